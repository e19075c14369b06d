// A real popup is opened by the browser, which gives it the focus. Adopt it and hand the focus back.

import { HELD } from "../../page/rpc/protocol";
import { OriginPending } from "../../wire";
import { call, notify } from "../bridge/connection";
import { attempt, sleep } from "../bridge/errors";
import { isActing } from "../bridge/lease";
import { attach, send } from "../cdp/debugger";
import { handFocusBack, placeBefore, sampleFocus } from "../window/focus";
import { moveIntoWindow, showPlaceholder } from "../window/window";
import { blockDuring } from "./blocking";
import { askOrigin, namesNoSite } from "./origins";
import { hold, type OwnedTab, registry, whenLoaded, withPerson } from "./registry";

/** How far apart the page script's event for a popup and the browser's may come. */
const EVENT_GAP_MS = 300;
const ACTIVATION_MS = 5000;

/** When a page script last said that a call had opened a popup, and when the browser last did. */
const announced = new WeakMap<OwnedTab, number>();
const created = new WeakMap<OwnedTab, number>();

export function watchPopups(): void {
  chrome.webNavigation.onCreatedNavigationTarget.addListener(
    whenLoaded(async ({ sourceTabId, tabId, timeStamp }) => {
      const opener = registry.tabs[sourceTabId];
      if (!opener || opener.leftAt || withPerson(opener)) return;
      created.set(opener, timeStamp);
      if (opener.shared && !(await wasOpenedByCall(opener, timeStamp))) return;
      await blockDuring(tabId, () => adopt(opener, tabId, timeStamp));
    }),
  );
}

/** A new tab from a shared one is the person's, unless the page script saw a call's input open it. */
async function wasOpenedByCall(opener: OwnedTab, openedAt: number): Promise<boolean> {
  const isAnnounced = () => (announced.get(opener) ?? 0) > openedAt - EVENT_GAP_MS;
  if (!isAnnounced() && isActing(opener.id)) await sleep(EVENT_GAP_MS);
  return isAnnounced() && announced.delete(opener);
}

export function popupOpened(opener: OwnedTab): Promise<void> {
  announced.set(opener, Date.now());
  return undoReuse(opener);
}

const showAgain = (tabId?: number) =>
  tabId ? attempt(chrome.tabs.update(tabId, { active: true })) : showPlaceholder();

async function adopt(opener: OwnedTab, tabId: number, openedAt: number): Promise<void> {
  const before = placeBefore(openedAt, tabId);
  const isApart = (await chrome.tabs.get(tabId)).windowId !== registry.windowId;
  // A person who is watching the opener is left to see its popup.
  if (before.tabId === opener.id) return holdPopup(opener, tabId);
  notify("event.interruption", { session: opener.session, kind: "focus" });
  await handFocusBack(
    before,
    async () => isApart && attempt(moveIntoWindow(tabId)),
    async () => {
      // A tab that has changed windows draws no frames until it has once been at the front.
      if (isApart) await chrome.tabs.update(tabId, { active: true });
      if (before.tabId) await showAgain(before.tabId);
      await holdPopup(opener, tabId);
      await showAgain(before.tabId);
    },
  );
}

async function holdPopup(opener: OwnedTab, tabId: number): Promise<void> {
  const tab = await chrome.tabs.get(tabId);
  // Until it has loaded a page, a popup's document belongs to whoever opened it.
  const inherited = namesNoSite(tab.url ?? "") && { origin: OriginPending, creator: opener.origin ?? opener.url };
  const record = hold(tab, { session: opener.session, opener: opener.id, ...inherited });
  if (inherited) void askOrigin(record);
  if (opener.attached) await attempt(Promise.resolve(attach(record)));
}

/** Opening a named popup again makes no new tab, but still raises the one that it reuses. */
async function undoReuse(opener: OwnedTab): Promise<void> {
  const askedAt = Date.now();
  const before = placeBefore(askedAt);
  await sleep(EVENT_GAP_MS);
  if ((created.get(opener) ?? 0) > askedAt - EVENT_GAP_MS || withPerson(opener)) return;
  if (before.windowId === registry.windowId || registry.windowId === undefined) return;
  if (!(await chrome.windows.get(registry.windowId)).focused) return;
  notify("event.interruption", { session: opener.session, kind: "focus" });
  await handFocusBack(before, showPlaceholder, async () => undefined);
}

/** Answers the prompt with which a page script keeps a popup waiting. Its default text says for how long it can. */
export async function awaitPerson(opener: OwnedTab, wait: string, sessionId?: string): Promise<void> {
  const rested = await attempt(call("person.awaitRest", { timeout: Math.min(Number(wait) || 0, ACTIVATION_MS) }));
  sampleFocus();
  await send(
    opener.id,
    "Page.handleJavaScriptDialog",
    { accept: true, promptText: rested === false ? HELD : "" },
    sessionId,
  );
}
