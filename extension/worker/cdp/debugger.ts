// With the debugger attached and a screencast open, an inactive tab renders and takes real input.

import type { Protocol } from "devtools-protocol";
import { REPORT } from "../../tracker/channel";
import type { Command } from "../../wire";
import { isChromeError, protocolMessage } from "../bridge/chrome-errors";
import { notify } from "../bridge/connection";
import { attempt, Failure, sleep } from "../bridge/errors";
import { gate } from "../bridge/gate";
import type { Lease } from "../bridge/lease";
import { greetFrames, greetingSource } from "../page/greeting";
import { type OwnedTab, save, update } from "../tabs/registry";
import { stepBack } from "../window/window";
import { capture } from "./captures";
import { forgetContexts } from "./contexts";
import { metricsOf, overrideCommands } from "./override-commands";

/** All that the bridge may send. */
const ALLOWED = new Set([
  "Input.dispatchDragEvent",
  "Input.dispatchKeyEvent",
  "Input.dispatchMouseEvent",
  "Input.dispatchTouchEvent",
  "Input.insertText",
  "Input.setInterceptDrags",
  "Network.getResponseBody",
  "Emulation.setDeviceMetricsOverride",
  "Page.captureScreenshot",
  "Page.getLayoutMetrics",
  "Page.getNavigationHistory",
  "Page.handleJavaScriptDialog",
  "Page.navigate",
  "Page.navigateToHistoryEntry",
  "Page.printToPDF",
]);

/** The browser asks the system for the program's name before it prompts. */
const PROMPT_MS = 1500;
const PROBE_MS = 150;
const attaching = new Map<number, Promise<void>>();
/** Where the mouse button went down, in tabs where it has not come up. */
const pressedAt = new Map<number, object>();
let trackerSource: Promise<string> | undefined;

export function send<T = unknown>(tabId: number, method: string, params?: unknown, sessionId?: string): Promise<T> {
  const run = () =>
    chrome.debugger.sendCommand({ tabId, sessionId }, method, params as Record<string, unknown>) as Promise<T>;
  return method === "Page.captureScreenshot" ? capture(tabId, run) : run();
}

/** Listens for an event of the tab's while some work runs. Those that a command causes come before its answer. */
export async function whileHearing<E, T>(
  tabId: number,
  event: string,
  hear: (params: E) => unknown,
  work: () => Promise<T>,
): Promise<T> {
  const listener = (source: { tabId?: number }, method: string, params?: unknown) =>
    void (source.tabId === tabId && method === event && hear(params as E));
  chrome.debugger.onEvent.addListener(listener);
  try {
    return await work();
  } finally {
    chrome.debugger.onEvent.removeListener(listener);
  }
}

export function attach(record: OwnedTab): Promise<void> | undefined {
  if (record.attached) return record.frozen ? wake(record) : undefined;
  const started = attaching.get(record.id) ?? attachNow(record).finally(() => attaching.delete(record.id));
  attaching.set(record.id, started);
  return started;
}

async function attachNow(record: OwnedTab): Promise<void> {
  try {
    await chrome.debugger.attach({ tabId: record.id }, "1.3");
    notify("event.interruption", { session: record.session, kind: "attach" });
  } catch (error) {
    // An attachment outlives the worker that made it.
    if (!isChromeError(error, "alreadyAttached")) throw explain(error);
  }
  try {
    if (record.frozen) await wake(record);
    const metrics = await metricsOf(record);
    await Promise.all([
      instrument(record),
      send(record.id, "Emulation.setFocusEmulationEnabled", { enabled: true }),
      // Its frames are never acknowledged, so it costs nothing; without it a hidden tab barely paints.
      send(record.id, "Page.startScreencast", { format: "jpeg", quality: 1, maxWidth: 16, maxHeight: 16 }),
      metrics && send(record.id, "Emulation.setDeviceMetricsOverride", metrics),
    ]);
    gate.check();
  } catch (error) {
    await attempt(chrome.debugger.detach({ tabId: record.id }));
    throw explain(error);
  }
  update(record, { attached: true });
}

async function wake(record: OwnedTab): Promise<void> {
  await send(record.id, "Page.setWebLifecycleState", { state: "active" });
  update(record, { frozen: false });
}

/** Prepares a tab, or one of its out-of-process frames. */
export async function instrument(record: OwnedTab, sessionId?: string): Promise<void> {
  trackerSource ??= fetch(chrome.runtime.getURL("tracker.js")).then((response) => response.text());
  const commands: [string, object?][] = [
    ["Page.enable"],
    ["Runtime.addBinding", { name: REPORT }],
    ["Page.addScriptToEvaluateOnNewDocument", { source: await trackerSource, runImmediately: true }],
    ["Runtime.enable"],
    ["Log.enable"],
    ["Network.enable", { maxTotalBufferSize: 16 << 20, maxResourceBufferSize: 4 << 20, maxPostDataSize: 16 << 10 }],
    // Having new frames wait for the debugger would also stop every web worker, for good.
    [
      "Target.setAutoAttach",
      { autoAttach: true, flatten: true, waitForDebuggerOnStart: false, filter: [{ type: "iframe" }] },
    ],
    ...(record.overrides ? await overrideCommands(undefined, record.overrides) : []),
  ];
  await Promise.all([
    ...commands.map(([method, params]) => send(record.id, method, params, sessionId)),
    addGreeting(record, sessionId),
  ]);
}

async function addGreeting(record: OwnedTab, sessionId?: string): Promise<void> {
  const script = { source: greetingSource(record), runImmediately: true };
  const added = await send<{ identifier: string }>(
    record.id,
    "Page.addScriptToEvaluateOnNewDocument",
    script,
    sessionId,
  );
  if (!sessionId) record.greeting = added.identifier;
}

/** For when what the greeting says has changed. */
export async function greetAnew(record: OwnedTab): Promise<void> {
  if (!record.attached) return;
  const identifier = record.greeting;
  await Promise.all([addGreeting(record), send(record.id, "Page.removeScriptToEvaluateOnNewDocument", { identifier })]);
  save();
}

/** Detaches, unless a dialog is open: no later attachment could answer it. */
export async function detach(record: OwnedTab): Promise<void> {
  if (!record.attached || record.dialog) return;
  releaseButton(record.id);
  detached(record);
  await attempt(chrome.debugger.detach({ tabId: record.id }));
}

/** Lets go of the mouse button, if a drag was cut off with it down. */
export function releaseButton(tabId: number): void {
  const point = pressedAt.get(tabId);
  pressedAt.delete(tabId);
  if (point) void attempt(send(tabId, "Input.dispatchMouseEvent", { ...point, type: "mouseReleased", buttons: 0 }));
}

export function detached(record: OwnedTab): void {
  pressedAt.delete(record.id);
  forgetContexts(record.id);
  void greetFrames(record);
  update(record, { attached: false, dialog: undefined, disarmedAt: Date.now() });
}

export async function sendAll(record: OwnedTab, commands: Command[], lease: Lease): Promise<unknown[]> {
  const barred = commands.find(({ method }) => !ALLOWED.has(method));
  if (barred) throw new Failure("refused", `The extension does not send ${barred.method}.`);
  await attach(record);
  if (commands.some(isInput)) {
    await stepBack(record);
    if (record.promptedAt) await checkInputArrives(record, record.promptedAt);
  }
  lease.check();
  for (const { params } of commands) {
    const type = (params as { type?: string } | undefined)?.type;
    if (type === "mousePressed") pressedAt.set(record.id, params as object);
    if (type === "mouseReleased") pressedAt.delete(record.id);
  }
  try {
    return await Promise.all(commands.map(({ method, params, target }) => send(record.id, method, params, target)));
  } catch (error) {
    if (isChromeError(error, "barredPage")) throw explain(error);
    throw new Failure(isChromeError(error, "pageGone") ? "navigated" : "internal", protocolMessage(error));
  }
}

function isInput({ method }: Command): boolean {
  return method.startsWith("Input.");
}

/** While a prompt lies over a tab, the browser drops its input without a word. So a move of the pointer is tried. */
async function checkInputArrives(record: OwnedTab, promptedAt: number): Promise<void> {
  await sleep(promptedAt + PROMPT_MS - Date.now());
  const evaluate = (expression: string) =>
    send<Protocol.Runtime.EvaluateResponse>(record.id, "Runtime.evaluate", { expression, awaitPromise: true });
  const heard = evaluate(
    `new Promise((say) => { addEventListener("pointermove", () => say(true), {capture: true, once: true}); setTimeout(say, ${PROBE_MS}) })`,
  );
  await evaluate("0");
  await send(record.id, "Input.dispatchMouseEvent", { type: "mouseMoved", x: 0, y: 0 });
  if ((await heard).result.value) return update(record, { promptedAt: undefined });
  throw new Failure("debugger", "the browser's prompt to open another program lies over this tab, out of sight");
}

/** A "debugger" failure promises that nothing was sent, so the bridge may fall back to DOM input. */
function explain(error: unknown): unknown {
  if (error instanceof Failure || isChromeError(error, "noTab")) return error;
  if (isChromeError(error, "barredPage"))
    return new Failure(
      "debugger",
      'the browser bars it here: by a policy, on a warning page or another of its own, or on a file: page without "Allow access to file URLs"',
    );
  if (isChromeError(error, "foreignFrame")) {
    return new Failure("debugger", "another extension, such as a password manager, has put its own frame in this page");
  }
  return new Failure("debugger", `the browser refused: ${protocolMessage(error)}`);
}
