// Pillion's own window. Its active tab is always the placeholder, because real input to an active tab raises its window.
import { attempt, Failure, queue } from "./failure";
import { type Held, heldTabs, maybeInFront, registry, save, update } from "./registry";

const PLACEHOLDER = chrome.runtime.getURL("placeholder.html");
const LEFT_LABEL = "Left by Pillion";

/** Sessions that open tabs at the same moment must not each make a window, or a group. */
const inTurn = queue();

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
  const [before, { os }] = await Promise.all([
    attempt(chrome.windows.getLastFocused()),
    chrome.runtime.getPlatformInfo(),
  ]);
  // On Linux an unfocused window can still stack above the person's; elsewhere a minimized one has no viewport.
  const shape = os === "linux" ? { state: "minimized" as const } : { width: 1280, height: 900 };
  const created = await chrome.windows.create({ url: PLACEHOLDER, focused: false, ...shape });
  if (created?.id === undefined) throw new Failure("internal", "The browser would not open Pillion's window.");
  registry.windowId = created.id;
  save();
  if (before?.focused && before.id !== undefined && (await chrome.windows.get(created.id)).focused) {
    await attempt(chrome.windows.update(before.id, { focused: true }));
  }
  return created.id;
}

function isPlaceholder(tab: chrome.tabs.Tab): boolean {
  return (tab.url || tab.pendingUrl || "").startsWith(PLACEHOLDER);
}

async function ensurePlaceholder(windowId: number): Promise<number> {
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
export async function stepBack(record: Held): Promise<void> {
  if (!maybeInFront.delete(record.id)) return;
  const tab = await chrome.tabs.get(record.id);
  if (tab.active) maybeInFront.add(record.id);
  if (!tab.active || (await chrome.windows.get(tab.windowId)).focused) return;
  if (tab.windowId !== registry.windowId) {
    throw new Failure("debugger", "the tab is at the front of another window, which real input would raise");
  }
  await showPlaceholder();
}

/** Puts a tab in its session's group. Groups are only a courtesy: some browsers have none. */
export function regroup(record: Held, label: string = LEFT_LABEL): Promise<unknown> {
  const belongs = (other: Held) =>
    other !== record &&
    !other.shared &&
    (record.leftAt ? other.leftAt : !other.leftAt && other.session === record.session);
  return attempt(
    inTurn(async () => {
      const { windowId } = await chrome.tabs.get(record.id);
      if (windowId !== registry.windowId) return;
      const groups = await chrome.tabGroups.query({ windowId });
      const usable = (id?: number) =>
        groups.some((group) => group.id === id && (group.title === LEFT_LABEL) === !!record.leftAt);
      const existing = heldTabs().find((other) => belongs(other) && usable(other.group))?.group;
      // With no window named, the browser would move the tab to the person's window.
      const place = existing === undefined ? { createProperties: { windowId } } : { groupId: existing };
      const group = await chrome.tabs.group({ tabIds: record.id, ...place });
      update(record, { group });
      if (existing === undefined) {
        await chrome.tabGroups.update(group, { title: label, color: record.leftAt ? "grey" : "cyan" });
      }
    }),
  );
}

/** The one way that Pillion raises a window, and only when asked to. */
export async function raise(tabId: number): Promise<void> {
  const tab = await chrome.tabs.update(tabId, { active: true });
  if (tab) await chrome.windows.update(tab.windowId, { focused: true });
}

export function raiseWindow(): Promise<void> {
  return inTurn(async () => {
    await chrome.windows.update(await ensureWindow(), { focused: true });
  });
}

export function closeWindowIfEmpty(): Promise<void> {
  return inTurn(async () => {
    if (registry.windowId === undefined) return;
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
