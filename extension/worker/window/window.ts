// Pillion's own window. Its active tab is always the placeholder, because real input to an active tab raises its window.
import type { Focus } from "../../wire";
import { attempt, Failure, queue, sleep } from "../bridge/errors";
import { maybeInFront, type OwnedTab, registry, save } from "../tabs/registry";
import { stopHandingBack } from "./focus";
import { platform, windowRules } from "./platform";

const PLACEHOLDER = chrome.runtime.getURL("placeholder.html");
const FOCUS_CHECKS_MS = [0, 100, 200];

let drawsMinimized: boolean | undefined;
let raisedOnRequest = false;
let focusChecked: Promise<unknown> | undefined;

/** Sessions that open tabs at the same moment must not each make a window. */
export const inTurn = queue();

export function createInactiveTab(): Promise<chrome.tabs.Tab> {
  return inTurn(async () => chrome.tabs.create({ windowId: await ensureWindow(), url: "about:blank", active: false }));
}

export function moveIntoWindow(tabId: number): Promise<unknown> {
  return inTurn(async () => chrome.tabs.move(tabId, { windowId: await ensureWindow(), index: -1 }));
}

async function ensureWindow(): Promise<number> {
  if (registry.windowId !== undefined && (await attempt(chrome.windows.get(registry.windowId)))) {
    await ensurePlaceholder(registry.windowId);
    return registry.windowId;
  }
  const before = await attempt(chrome.windows.getLastFocused());
  raisedOnRequest = false;
  const created = await chrome.windows.create({ url: PLACEHOLDER, focused: false, ...windowRules(platform()).shape });
  if (created?.id === undefined) throw new Failure("internal", "The browser would not open Pillion's window.");
  registry.windowId = created.id;
  save();
  focusChecked = attempt(checkFocusStayed(created.id, before?.focused ? before.id : undefined));
  return created.id;
}

/** Some compositors focus every new window, a moment after it is made. */
async function checkFocusStayed(windowId: number, before: number | undefined): Promise<void> {
  for (const delay of FOCUS_CHECKS_MS) {
    await sleep(delay);
    if (raisedOnRequest) return;
    if (!(await chrome.windows.get(windowId)).focused) continue;
    registry.keepsWindow = true;
    save();
    if (before !== undefined) await chrome.windows.update(before, { focused: true });
    return;
  }
}

export async function whereIsFocus(): Promise<Focus> {
  await focusChecked;
  const focused = (await chrome.windows.getAll()).find((window) => window.focused && window.state !== "minimized");
  return { browser: !!focused, pillion: !!focused && focused.id === registry.windowId, taken: registry.keepsWindow };
}

/** Brings the window back if it has been minimized on a system where its tabs then stop drawing. */
export function keepDrawing(): Promise<unknown> | undefined {
  const { windowId } = registry;
  drawsMinimized ??= windowRules(platform()).drawsMinimized;
  return windowId === undefined || drawsMinimized ? undefined : attempt(restore(windowId));
}

async function restore(windowId: number): Promise<void> {
  const { state } = await chrome.windows.get(windowId);
  if (state === "minimized") await chrome.windows.update(windowId, { state: "normal", focused: false });
}

export function isPlaceholder(tab: chrome.tabs.Tab): boolean {
  return (tab.url || tab.pendingUrl || "").startsWith(PLACEHOLDER);
}

export async function ensurePlaceholder(windowId: number): Promise<number> {
  const tab =
    (await chrome.tabs.query({ windowId })).find(isPlaceholder) ??
    (await chrome.tabs.create({ windowId, url: PLACEHOLDER, active: false, index: 0 }));
  return tab.id as number;
}

export function showPlaceholder(): Promise<void> {
  return inTurn(async () => {
    await chrome.tabs.update(await ensurePlaceholder(registry.windowId as number), { active: true });
  });
}

/** Makes it safe to send real input to a tab. While the person is in its window, watching, it is left alone. */
export async function stepBack(record: OwnedTab): Promise<void> {
  if (!maybeInFront.delete(record.id)) return;
  const tab = await chrome.tabs.get(record.id);
  if (tab.active) maybeInFront.add(record.id);
  if (!tab.active || (await chrome.windows.get(tab.windowId)).focused) return;
  if (tab.windowId !== registry.windowId) {
    throw new Failure("debugger", "the tab is at the front of another window, which real input would raise");
  }
  await showPlaceholder();
}

/** The one way that Pillion raises a window, and only when asked to. */
export async function raise(tabId: number): Promise<void> {
  raisedOnRequest = true;
  stopHandingBack();
  const tab = await chrome.tabs.update(tabId, { active: true });
  if (tab) await chrome.windows.update(tab.windowId, { focused: true });
}

export function raiseWindow(): Promise<void> {
  return inTurn(async () => {
    const windowId = await ensureWindow();
    raisedOnRequest = true;
    stopHandingBack();
    await chrome.windows.update(windowId, { focused: true });
  });
}

export function closeWindowIfEmpty(): Promise<void> {
  return inTurn(async () => {
    if (registry.windowId === undefined || registry.keepsWindow) return;
    const [window, all] = await Promise.all([
      attempt(chrome.windows.get(registry.windowId, { populate: true })),
      chrome.windows.getAll(),
    ]);
    // Closing the last window would end the browser.
    if (all.length > 1 && window && !window.focused && window.tabs?.every(isPlaceholder)) {
      await chrome.windows.remove(registry.windowId);
    }
  });
}
