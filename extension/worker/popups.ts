// A popup that needs its opener must be opened by the browser, which gives it the focus. Adopt it and hand the focus back.
import { OriginPending } from "../wire";
import { arm } from "./debugger";
import { attempt, sleep } from "./failure";
import { fenceDuring } from "./fence";
import { isActing } from "./lease";
import { notify } from "./link";
import { askOrigin, namesNoSite } from "./origins";
import { type Held, hold, registry, whenLoaded, withPerson } from "./registry";
import { moveIntoWindow, regroup, showPlaceholder } from "./window";

/** A change of focus this close before a popup is the popup's doing, not the person's. */
const BLAME_MS = 300;
/** How far apart the page script's news of a popup and the browser's may come. */
const NEWS_MS = 300;

const NONE = chrome.windows.WINDOW_ID_NONE;
const focusHistory: { windowId: number; at: number }[] = [];
/** When a page script last said that a call had opened a popup. */
const announced = new WeakMap<Held, number>();

export function watchPopups(): void {
  void attempt(
    chrome.windows
      .getLastFocused()
      .then(({ id = NONE, focused }) => focusHistory.unshift({ windowId: focused ? id : NONE, at: 0 })),
  );
  chrome.windows.onFocusChanged.addListener((windowId) => {
    if (focusHistory.push({ windowId, at: Date.now() }) > 20) focusHistory.shift();
  });
  chrome.webNavigation.onCreatedNavigationTarget.addListener(
    whenLoaded(async ({ sourceTabId, tabId, timeStamp }) => {
      const opener = registry.tabs[sourceTabId];
      if (!opener || opener.leftAt || withPerson(opener)) return;
      if (opener.shared && !(await wasOpenedByCall(opener, timeStamp))) return;
      await fenceDuring(tabId, () => adopt(opener, tabId, timeStamp));
    }),
  );
}

/** A new tab from a shared one is the person's, unless the page script saw a call's input open it. */
async function wasOpenedByCall(opener: Held, openedAt: number): Promise<boolean> {
  const isAnnounced = () => (announced.get(opener) ?? 0) > openedAt - NEWS_MS;
  if (!isAnnounced() && isActing(opener.id)) await sleep(NEWS_MS);
  return isAnnounced() && announced.delete(opener);
}

export function popupOpened(opener: Held): Promise<void> {
  announced.set(opener, Date.now());
  return undoReuse(opener);
}

function focusBefore(moment: number): number {
  return focusHistory.findLast(({ at }) => at < moment - BLAME_MS)?.windowId ?? NONE;
}

async function adopt(opener: Held, tabId: number, openedAt: number): Promise<void> {
  const before = focusBefore(openedAt);
  // In Pillion's window the person is watching, or signing in by hand: the popup is theirs to see.
  const takeAway = before !== registry.windowId;
  const isApart = (await chrome.tabs.get(tabId)).windowId !== registry.windowId;
  if (takeAway) {
    notify("event.disturbance", { session: opener.session, kind: "focus" });
    if (isApart) await attempt(moveIntoWindow(tabId));
    await handFocusBack(before);
  }
  const tab = await chrome.tabs.get(tabId);
  // Until it has loaded a page, a popup's document belongs to whoever opened it.
  const inherited = namesNoSite(tab.url ?? "") && { origin: OriginPending, creator: opener.origin ?? opener.url };
  const record = hold(tab, { session: opener.session, opener: opener.id, ...inherited });
  if (inherited) void askOrigin(record);
  // A tab that has changed windows draws no frames until it has once been at the front.
  if (takeAway && isApart) await chrome.tabs.update(tabId, { active: true });
  if (opener.armed) await attempt(Promise.resolve(arm(record)));
  if (takeAway) await showPlaceholder();
  await regroup(record, "Pillion");
}

/** Opening a named popup again makes no new tab, but still raises the one that it reuses. */
async function undoReuse(opener: Held): Promise<void> {
  const before = focusBefore(Date.now());
  await sleep(BLAME_MS);
  if (before === registry.windowId || registry.windowId === undefined || withPerson(opener)) return;
  if (!(await chrome.windows.get(registry.windowId)).focused) return;
  notify("event.disturbance", { session: opener.session, kind: "focus" });
  await showPlaceholder();
  await handFocusBack(before);
}

async function handFocusBack(windowId: number): Promise<void> {
  // Minimizing is the only way to give the focus to another program.
  const own = registry.windowId === undefined ? undefined : await attempt(chrome.windows.get(registry.windowId));
  if (own?.id !== undefined && own.state !== "minimized" && (own.focused || windowId === NONE)) {
    await attempt(chrome.windows.update(own.id, { state: "minimized" }));
  }
  if (windowId !== NONE) await attempt(chrome.windows.update(windowId, { focused: true }));
}
