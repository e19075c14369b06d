// Where the person's focus was before a popup took it, and the way back there.
import { attempt, sleep } from "../bridge/errors";
import { registry, whenLoaded } from "../tabs/registry";
import { platform, windowRules } from "./platform";

/** A change of focus this close before a popup is the popup's doing, not the person's. */
const BLAME_MS = 300;
/** The desktop may get round to raising a popup after the focus has been handed back, so that is checked again. */
const CHECKS_MS = [20, 40, 80, 160, 300];
const KEPT = 20;

const NONE = chrome.windows.WINDOW_ID_NONE;

/** The focused window, and if that is Pillion's, the tab in front there. */
export interface Place {
  windowId: number;
  tabId?: number;
}

const history: { windowId: number; from: number }[] = [];
const fronts: { tabId: number; at: number }[] = [];
/** Set while the focus is on its way back. */
let returning: { to: Place } | undefined;

export const isFocusBorrowed = (): boolean => !!returning;

function keep<T>(list: T[], entry: T): void {
  if (list.push(entry) > KEPT) list.shift();
}

/** The browser announces only some changes of focus, so it is asked as well, before a call's input. */
export function sampleFocus(): void {
  const from = Date.now();
  if (returning) return;
  void attempt(
    chrome.windows.getLastFocused().then(({ id = NONE, focused, state }) => {
      keep(history, { windowId: focused && state !== "minimized" ? id : NONE, from });
    }),
  );
}

export function placeBefore(moment: number, popup?: number): Place {
  if (returning) return returning.to;
  const windowId = history.findLast(({ from }) => from <= moment)?.windowId ?? NONE;
  const front = fronts.findLast(({ tabId, at }) => tabId !== popup && at <= moment);
  return { windowId, tabId: windowId === registry.windowId ? front?.tabId : undefined };
}

async function stepAside({ windowId }: Place, isFirst: boolean): Promise<void> {
  const own = registry.windowId === undefined ? undefined : await attempt(chrome.windows.get(registry.windowId));
  // No window of another program can be focused, so Pillion's has to give way.
  if (own?.id !== undefined && own.id !== windowId && own.state !== "minimized")
    await attempt(chrome.windows.update(own.id, windowRules(platform()).retreat));
  // If the way back leads to Pillion's own window, raising it again could only fetch back a person who is leaving it.
  const isTakenAgain = own?.focused && own.id !== windowId;
  if (windowId !== NONE && (isFirst || isTakenAgain)) await attempt(chrome.windows.update(windowId, { focused: true }));
}

/** Hands the focus back, and goes on doing so during the work and for a moment after. */
export async function handFocusBack(
  to: Place,
  first: () => Promise<unknown>,
  then: () => Promise<unknown>,
): Promise<void> {
  const mine = { to };
  returning = mine;
  const finish = async () => {
    for (const delay of CHECKS_MS) {
      await sleep(delay);
      if (returning !== mine) return;
      await stepAside(to, false);
    }
    returning = undefined;
    keep(history, { windowId: to.windowId, from: Date.now() });
  };
  try {
    await first();
    await stepAside(to, true);
    await then();
  } finally {
    void finish();
  }
}

/** The person has asked to see Pillion's window. */
export function stopHandingBack(): void {
  returning = undefined;
}

export function watchFocus(): void {
  sampleFocus();
  chrome.windows.onFocusChanged.addListener((windowId) => keep(history, { windowId, from: Date.now() + BLAME_MS }));
  chrome.tabs.onActivated.addListener(
    whenLoaded(({ tabId, windowId }) => windowId === registry.windowId && keep(fronts, { tabId, at: Date.now() })),
  );
}
