// Everything that the bridge can ask of this browser.

import type { Lease as Carried, Methods } from "../wire";
import { handle, type Params } from "./bridge/connection";
import { attempt, Failure } from "./bridge/errors";
import { gate } from "./bridge/gate";
import { endLease, enterLease, isActing, type Lease } from "./bridge/lease";
import { readCookies } from "./cdp/cookies";
import { attach, sendAll } from "./cdp/debugger";
import { emulate, mock } from "./cdp/overrides";
import { runScript } from "./cdp/script";
import { findMaps, readMap } from "./cdp/sourcemaps";
import { readStyles } from "./cdp/styles";
import { callPageForBridge } from "./page/sign-in";
import { blockingApplied } from "./tabs/blocking";
import { closeExpired, closeLeft } from "./tabs/left";
import { loadTab } from "./tabs/load";
import { lettersDelivered, linkedTabClosed } from "./tabs/openers";
import { postedAddresses } from "./tabs/posted";
import { redirectsHeld } from "./tabs/redirects";
import { carryAcrossReload, type OwnedTab, ownedTab, ownedTabs, update, withPerson } from "./tabs/registry";
import { closeGate, closeTab, openTab, orphan, release } from "./tabs/tabs";
import { sampleFocus } from "./window/focus";
import { keepDrawing, raise, whereIsFocus } from "./window/window";

type TabMethod = { [M in keyof Methods]: Params<M> extends { tab: number } ? M : never }[keyof Methods];

/** Serves a method that touches a page: only while the gate is open, and only in a held tab. */
function handleInTab<M extends TabMethod>(
  method: M,
  run: (record: OwnedTab, params: Params<M>, lease: Lease) => unknown,
): void {
  handle(method, ((params: Params<M> & { tab: number; lease?: Carried }) => {
    gate.check();
    const record = ownedTab(params.tab);
    if (withPerson(record)) throw new Failure("refused", `Tab ${record.id} is with the person until they press Done.`);
    update(record, { handOver: undefined }); // An outcome that no call collected is stale from here on.
    record.usedAt = Date.now();
    if (params.lease?.acts && !isActing(record.id)) sampleFocus();
    const lease = enterLease(record.id, params.lease);
    const begin = async () => {
      lease.check();
      return run(record, params, lease);
    };
    const waits = [blockingApplied(), redirectsHeld(), lettersDelivered(), keepDrawing()].filter(Boolean);
    return lease.track(waits.length ? Promise.all(waits).then(begin) : begin());
  }) as never);
}

export function serveBridge(): void {
  handle("ping", () => undefined);
  handle("worker.gate", async ({ on }) => {
    if (on) gate.open = true;
    else await closeGate();
  });
  handle("worker.reload", async () => {
    await Promise.all(ownedTabs().map(release));
    await carryAcrossReload();
    setTimeout(() => chrome.runtime.reload(), 20); // The answer goes out first.
  });
  handle("tab.create", (spec) => {
    gate.check();
    return openTab(spec);
  });
  handle("tab.leave", async ({ tab }) => {
    await orphan(ownedTab(tab));
    void attempt(closeExpired());
  });
  handle("window.closeLeft", closeLeft);
  handle("window.focus", whereIsFocus);
  handle("tab.endLease", ({ tab, id }) => endLease(tab, id));
  handle("tab.detach", ({ tab }) => release(ownedTab(tab)));
  handle("tab.assign", ({ tab, session }) => update(ownedTab(tab), { session, leftAt: undefined, usedAt: Date.now() }));
  handle("tab.note", ({ tab, ...note }) => update(ownedTab(tab), note));
  handleInTab("tab.close", async (record) => {
    await closeTab(record);
    linkedTabClosed(record);
  });
  handleInTab("tab.attach", attach);
  handleInTab("tab.show", ({ id }) => raise(id));
  handleInTab("tab.commands", (record, { commands }, lease) => sendAll(record, commands, lease));
  handleInTab("tab.page", callPageForBridge);
  handleInTab("tab.script", runScript);
  handleInTab("tab.load", loadTab);
  handleInTab("tab.emulate", emulate);
  handleInTab("tab.mock", mock);
  handleInTab("tab.findMaps", (record, { files }) => findMaps(record, files));
  handleInTab("tab.readMap", (_, request) => readMap(request));
  handleInTab("tab.styles", readStyles);
  handleInTab("tab.cookies", readCookies);
  handleInTab("tab.loadAxe", async ({ id }, { frame }) => {
    await chrome.scripting.executeScript({ target: { tabId: id, frameIds: [frame] }, files: ["axe.js"] });
  });
  handleInTab("tab.posted", ({ id }) => postedAddresses(id));
  handleInTab("tab.frames", async ({ id }) => {
    const frames = (await chrome.webNavigation.getAllFrames({ tabId: id })) ?? [];
    return frames
      .filter((frame) => frame.parentFrameId >= 0 && frame.documentLifecycle === "active")
      .map((frame) => ({
        id: frame.frameId,
        parent: frame.parentFrameId,
        url: frame.url.slice(0, 2000),
        document: frame.documentId,
      }));
  });
}
