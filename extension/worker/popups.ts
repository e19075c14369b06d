// A popup that needs its opener must be opened by the browser, which gives it the focus. Adopt it and hand the focus back.
import { arm } from "./debugger";
import { attempt } from "./failure";
import { notify } from "./link";
import { type Held, hold, registry, whenLoaded, withPerson } from "./registry";
import { moveIntoWindow, regroup, showPlaceholder } from "./window";

/** A change of focus this close before a popup is the popup's doing, not the person's. */
const BLAME_MS = 300;
/** A new tab from a shared one is the person's own, unless a call has just run there. */
const SHARED_CALL_MS = 3000;

const NONE = chrome.windows.WINDOW_ID_NONE;
const focusHistory: { windowId: number; at: number }[] = [];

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
    whenLoaded(({ sourceTabId, tabId, timeStamp }) => {
      const opener = registry.tabs[sourceTabId];
      if (
        !opener ||
        opener.leftAt ||
        withPerson(opener) ||
        (opener.shared && Date.now() - opener.usedAt > SHARED_CALL_MS)
      )
        return undefined;
      return adopt(opener, tabId, timeStamp);
    }),
  );
}

async function adopt(opener: Held, tabId: number, openedAt: number): Promise<void> {
  const before = focusHistory.findLast(({ at }) => at < openedAt - BLAME_MS)?.windowId ?? NONE;
  const tab = await chrome.tabs.get(tabId);
  const record = hold(tab, { session: opener.session, opener: opener.id });
  // In Pillion's window the person is watching, or signing in by hand: the popup is theirs to see.
  if (before !== registry.windowId) {
    notify("event.disturbance", { session: opener.session, kind: "focus" });
    if (tab.windowId !== registry.windowId) await attempt(moveIntoWindow(tabId));
    await showPlaceholder();
    await handFocusBack(before);
  }
  // Moving a tab hides it, so it is armed only once it is in place.
  await Promise.all([opener.armed && attempt(Promise.resolve(arm(record))), regroup(record, "Pillion")]);
}

async function handFocusBack(windowId: number): Promise<void> {
  // Minimizing is the only way to give the focus to another program.
  const own = registry.windowId === undefined ? undefined : await attempt(chrome.windows.get(registry.windowId));
  if (own?.id !== undefined && own.state !== "minimized" && (own.focused || windowId === NONE)) {
    await attempt(chrome.windows.update(own.id, { state: "minimized" }));
  }
  if (windowId !== NONE) await attempt(chrome.windows.update(windowId, { focused: true }));
}
