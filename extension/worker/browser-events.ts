// Follows what the browser says about held tabs, and passes it on. Other tabs' events stop here.

import type { Protocol } from "devtools-protocol";
import { POPUP_PROMPT } from "../page/rpc/protocol";
import { REPORT, type Report } from "../tracker/channel";
import type { Stage } from "../wire";
import { ABORTED } from "./bridge/chrome-errors";
import { notify } from "./bridge/connection";
import { attempt } from "./bridge/errors";
import { gate } from "./bridge/gate";
import { forgetLease } from "./bridge/lease";
import { followContexts, forgetContexts, originsOf } from "./cdp/contexts";
import { detached, instrument, send } from "./cdp/debugger";
import { hearExposure } from "./cdp/elements";
import { answerRequest, forgetMocks } from "./cdp/mocks";
import { hearDescription } from "./logs/console";
import { forgetCredentials } from "./logs/cookies";
import { flushLogs, logEvent } from "./logs/logs";
import { connect, disconnect } from "./page/ports";
import { answerBegins, downloadBegins, navigationBegins, navigationEnds } from "./tabs/downloads";
import { hearReport, noteDestination } from "./tabs/events";
import { linkedTabClosed, linkedTabMoved } from "./tabs/openers";
import { namesNoSite, newDocument } from "./tabs/origins";
import { awaitPerson } from "./tabs/popups";
import { noteMethod } from "./tabs/posted";
import {
  describe,
  forget,
  hold,
  maybeInFront,
  type OwnedTab,
  registry,
  update,
  VISITED,
  whenLoaded,
  withPerson,
} from "./tabs/registry";
import { closeGate, release } from "./tabs/tabs";
import { isFocusBorrowed } from "./window/focus";

const MAX_REPORT = 2_000_000;

function ifOwned(id: number | undefined, act: (record: OwnedTab) => unknown): unknown {
  const record = id === undefined ? undefined : registry.tabs[id];
  return record && act(record);
}

function ifWatched(id: number, act: (record: OwnedTab) => unknown): unknown {
  return ifOwned(id, (record) => withPerson(record) || act(record));
}

function redescribe(record: OwnedTab, tab: chrome.tabs.Tab): void {
  const now = describe(tab);
  // The new address may come before the event for its document.
  const hidesSite = namesNoSite(now.url) && !namesNoSite(record.url);
  update(record, hidesSite ? { ...now, ...newDocument(record, now.url) } : now);
}

export function watchTabs(): void {
  chrome.tabs.onUpdated.addListener(whenLoaded((id, _, tab) => ifWatched(id, (record) => redescribe(record, tab))));
  chrome.tabs.onRemoved.addListener(
    whenLoaded((id) => {
      ifOwned(id, linkedTabClosed);
      disconnect(id);
      forgetContexts(id);
      forgetCredentials(id);
      forgetMocks(id);
      forgetLease(id);
      forget(id);
    }),
  );
  chrome.tabs.onReplaced.addListener(
    whenLoaded((added, removed) =>
      ifOwned(removed, async ({ session, keep, visited, shared, borrowed, once, leftAt }) => {
        forget(removed);
        hold(await chrome.tabs.get(added), { session, keep, visited, shared, borrowed, once, leftAt });
      }),
    ),
  );
  chrome.tabs.onActivated.addListener(
    whenLoaded(({ tabId, windowId }) =>
      ifOwned(tabId, async (record) => {
        maybeInFront.add(tabId);
        if ((await chrome.windows.get(windowId)).focused && !isFocusBorrowed()) update(record, VISITED);
      }),
    ),
  );
  chrome.windows.onFocusChanged.addListener(
    whenLoaded(async (windowId) => {
      if (windowId !== registry.windowId) return;
      const [front] = await chrome.tabs.query({ windowId, active: true });
      if (!isFocusBorrowed()) ifOwned(front?.id, (record) => update(record, VISITED));
    }),
  );
}

type NavigationDetails = { tabId: number; frameId: number; url: string; error?: string; documentLifecycle?: string };

export function watchNavigation(): void {
  const { webNavigation: events } = chrome;
  const stages: [Stage, { addListener(listener: (details: NavigationDetails) => void): void }][] = [
    ["started", events.onBeforeNavigate],
    ["committed", events.onCommitted],
    ["parsed", events.onDOMContentLoaded],
    ["loaded", events.onCompleted],
    ["failed", events.onErrorOccurred],
    ["moved", events.onHistoryStateUpdated],
    ["moved", events.onReferenceFragmentUpdated],
  ];
  for (const [stage, event] of stages) {
    event.addListener(whenLoaded((details) => ifOwned(details.tabId, (record) => navigated(record, stage, details))));
  }
}

function navigated(
  record: OwnedTab,
  stage: Stage,
  { frameId: frame, url, error, documentLifecycle }: NavigationDetails,
): void {
  if (documentLifecycle === "prerender") return;
  if (!withPerson(record)) notifyBridge(record, stage, frame, url, error);
  if (frame === 0 && (stage === "committed" || stage === "moved")) linkedTabMoved(record, url, stage === "committed");
}

function notifyBridge(record: OwnedTab, stage: Stage, frame: number, url: string, error?: string): void {
  if (stage === "started") navigationBegins(record, frame, url);
  if (stage === "committed" || (stage === "failed" && error !== ABORTED)) {
    navigationEnds(record, frame);
    disconnect(record.id, frame || undefined);
    if (frame === 0)
      update(record, { url: url.slice(0, 8000), crashed: false, unsaved: false, ...newDocument(record, url) });
  }
  // Connecting while the page loads saves the next call the wait.
  const isInUse =
    gate.open && !record.leftAt && !withPerson(record) && (record.attached || Date.now() - record.usedAt < 15_000);
  if (stage === "committed" && frame === 0 && isInUse) void attempt(connect(record, 0));
  flushLogs();
  notify("event.navigation", { tab: record.id, frame, stage, url: url.slice(0, 8000), error });
}

export function watchDebugger(): void {
  chrome.debugger.onEvent.addListener(
    whenLoaded(({ tabId, sessionId }, method, params) =>
      ifOwned(tabId, (record) => debuggerSaid(record, method, params, sessionId)),
    ),
  );
  chrome.debugger.onDetach.addListener(
    whenLoaded(({ tabId }, reason) => {
      ifOwned(tabId, detached);
      if (reason !== "canceled_by_user") return undefined;
      notify("event.cancelled", undefined);
      return closeGate();
    }),
  );
}

function debuggerSaid(record: OwnedTab, method: string, params: unknown, sessionId?: string): unknown {
  followContexts(record.id, method, params, sessionId);
  if (method === "Runtime.bindingCalled")
    return bindingCalled(record, params as Protocol.Runtime.BindingCalledEvent, sessionId);
  if (method === "Fetch.requestPaused")
    return answerRequest(record, params as Protocol.Fetch.RequestPausedEvent, sessionId);
  // A tab that is handed over stays attached only for its letters.
  if (withPerson(record) && !record.dialog) return undefined;
  switch (method) {
    case "Target.attachedToTarget":
      return instrument(record, (params as Protocol.Target.AttachedToTargetEvent).sessionId);
    case "Page.javascriptDialogOpening": {
      const { type, message, defaultPrompt, url } = params as Protocol.Page.JavascriptDialogOpeningEvent;
      if (type === "prompt" && message === POPUP_PROMPT) return awaitPerson(record, defaultPrompt ?? "", sessionId);
      update(record, {
        dialog: {
          type,
          message: message.slice(0, 2000),
          default: defaultPrompt?.slice(0, 2000),
          url: url.slice(0, 2000),
        },
      });
      return (
        type === "alert" && gate.open && send(record.id, "Page.handleJavaScriptDialog", { accept: true }, sessionId)
      );
    }
    case "Page.javascriptDialogClosed":
      update(record, { dialog: undefined });
      return (!gate.open || record.leftAt || withPerson(record)) && release(record);
    case "Network.requestWillBeSent": {
      const sent = params as Protocol.Network.RequestWillBeSentEvent;
      if (sent.type === "Document") noteMethod(record.id, sent.request.url, sent.request.method);
      return logEvent(record, method, params, sessionId);
    }
    case "Runtime.consoleAPICalled":
      return (
        hearExposure(params as Protocol.Runtime.ConsoleAPICalledEvent, sessionId) ||
        logEvent(record, method, params, sessionId)
      );
    case "Page.frameStartedNavigating":
      return noteDestination(record, (params as Protocol.Page.FrameStartedNavigatingEvent).url);
    case "Network.responseReceived":
      answerBegins(record, params as Protocol.Network.ResponseReceivedEvent);
      return logEvent(record, method, params, sessionId);
    // It is deprecated, but its successor is for the whole browser, to which no extension can attach.
    case "Page.downloadWillBegin":
      return downloadBegins(record, (params as Protocol.Page.DownloadWillBeginEvent).url);
    case "Input.dragIntercepted":
      return notify("event.drag", { tab: record.id, data: (params as Protocol.Input.DragInterceptedEvent).data });
    case "Inspector.targetCrashed":
      return sessionId || update(record, { crashed: true, dialog: undefined });
    default:
      return logEvent(record, method, params, sessionId);
  }
}

function bindingCalled(record: OwnedTab, call: Protocol.Runtime.BindingCalledEvent, sessionId?: string): unknown {
  if (call.name !== REPORT || call.payload.length >= MAX_REPORT) return undefined;
  const report: Report = JSON.parse(call.payload);
  if (report.kind === "logged" || report.kind === "thrown")
    return hearDescription(
      report.kind,
      String(report.text),
      { tab: record.id, target: sessionId },
      call.executionContextId,
    );
  const [origin = "null"] = originsOf(record.id, sessionId, call.executionContextId);
  return hearReport(record, report, origin);
}
