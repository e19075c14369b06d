// What the person does with tabs: sharing theirs, looking at an agent's, and taking one over for a while.
import type { OwnTab, TabHandOver, Thumbnail } from "../../wire";
import { call, handle, notify } from "../bridge/connection";
import { attempt, Failure } from "../bridge/errors";
import { gate } from "../bridge/gate";
import { greetAnew, send } from "../cdp/debugger";
import { endOverrides } from "../cdp/overrides";
import { greetFrames } from "../page/greeting";
import { disconnect } from "../page/ports";
import { raise, raiseWindow } from "../window/window";
import { newDocument } from "./origins";
import { describe, hold, type OwnedTab, ownedTab, ownedTabs, registry, update, VISITED, withPerson } from "./registry";
import { orphan, release } from "./tabs";

/** Twice the width at which the settings window shows it. */
const THUMBNAIL_WIDTH = 416;

export function servePerson(): void {
  handle("window.show", ({ tab }) => (tab ? raise(ownedTab(tab).id) : raiseWindow()));
  handle("session.thumbnail", ({ session }) => thumbnail(session));
  handle("tab.handover", setHandOver);
  handle("person.tabs", ownTabs);
  handle("person.borrow", ({ tab, session, once }) => {
    gate.check();
    return lend(tab, { session, once, borrowed: true });
  });
}

async function ownTabs(): Promise<OwnTab[]> {
  gate.check();
  const tabs = await chrome.tabs.query({ url: ["http://*/*", "https://*/*"] });
  return tabs
    .filter(({ id = 0, incognito }) => !incognito && !registry.tabs[id])
    .sort((a, b) => (b.lastAccessed ?? 0) - (a.lastAccessed ?? 0))
    .map((tab, at) => ({
      id: tab.id ?? 0,
      title: describe(tab).title,
      url: new URL(describe(tab).url).origin,
      latest: at === 0,
    }));
}

export async function share(tabId: number, session: string): Promise<void> {
  await call("popup.share", { session });
  await lend(tabId, { session });
  notify("event.sharing", { tab: tabId, on: true });
}

/** Brings a tab of the person's within reach: they pressed Share, or approved the session's request for it. */
async function lend(tabId: number, terms: Pick<OwnedTab, "session" | "once" | "borrowed">): Promise<void> {
  const tab = await chrome.tabs.get(tabId);
  if (!/^https?:/.test(tab.url ?? "")) throw new Failure("refused", "Only web pages can be shared.");
  const record = registry.tabs[tabId];
  if (record && !record.leftAt) throw new Failure("refused", "Another session is using this tab.");
  hold(tab, { ...terms, shared: true, ...VISITED, lastRef: record?.lastRef });
}

export async function unshare(tabId: number): Promise<void> {
  const record = registry.tabs[tabId];
  if (!record?.shared) return;
  notify("event.sharing", { tab: tabId, on: false });
  await orphan(record);
}

async function setHandOver({ tab, handOver }: TabHandOver): Promise<void> {
  const record = ownedTab(tab);
  if (handOver?.outcome && withPerson(record)) {
    // Nothing was reported meanwhile, so the bridge is told where the person left the tab.
    const now = describe(await chrome.tabs.get(tab));
    for (const stage of ["committed", "loaded"] as const)
      notify("event.navigation", { tab, frame: 0, stage, url: now.url });
    update(record, { ...now, ...newDocument(record, now.url), handOver });
    await attempt(greetAnew(record));
    return;
  }
  update(record, { handOver, ...VISITED });
  if (!withPerson(record)) return;
  endOverrides(record);
  if (!record.link || !record.attached || record.dialog) return release(record);
  // A sign-in's last page posts to its opener at once, and only the debugger is there in time to give it one.
  disconnect(tab);
  await Promise.all([greetAnew(record), greetFrames(record)]);
}

/** Never attaches the debugger, and never counts as use of the tab: looking must change nothing. */
async function thumbnail(session: string): Promise<Thumbnail> {
  const [record] = ownedTabs()
    .filter((tab) => tab.session === session && !tab.leftAt)
    .sort((a, b) => b.usedAt - a.usedAt);
  if (!record) return { absent: "No tabs" };
  if (withPerson(record)) return { absent: "Handed to you" };
  if (!gate.open) return { absent: "Paused" };
  if (record.dialog || record.crashed) return { absent: record.crashed ? "The tab crashed" : "A dialog is open" };
  if (!record.attached) return { absent: "No live view while the debugger is off" };
  const { data } = await send<{ data: string }>(record.id, "Page.captureScreenshot", { format: "jpeg", quality: 70 });
  // A scaled capture would resize the page under the agent, so the picture is scaled here.
  const whole = await (await fetch(`data:image/jpeg;base64,${data}`)).blob();
  const bitmap = await createImageBitmap(whole, { resizeWidth: THUMBNAIL_WIDTH, resizeQuality: "high" });
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap);
  const small = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.85 });
  return {
    jpeg: btoa(Array.from(new Uint8Array(await small.arrayBuffer()), (byte) => String.fromCharCode(byte)).join("")),
  };
}
