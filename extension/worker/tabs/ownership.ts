// Pillion's window holds Pillion's tabs, and no others. One that leaves it is the person's, and one of theirs that lands
// in it goes to their window.

import { notify } from "../bridge/connection";
import { attempt, sleep } from "../bridge/errors";
import { stopWork } from "../bridge/lease";
import { ensurePlaceholder, inTurn, isPlaceholder } from "../window/window";
import { isBeingAdopted } from "./blocking";
import { forget, type OwnedTab, ownedTabs, registry, whenLoaded } from "./registry";
import { release } from "./tabs";

/** By then a new tab is known to be a popup of Pillion's, or not. */
const POPUP_EVENT_MS = 60;
/** A tab cannot be moved while it is being dragged. */
const DRAG_RETRY_MS = 250;
const DRAG_RETRIES = 40;
/** How the browser says that an address was the person's own choice. */
const CHOSEN = ["typed", "auto_bookmark", "generated", "keyword"];

let personWindow: number | undefined;

async function giveUp(record: OwnedTab): Promise<void> {
  notify("event.taken", { tab: record.id });
  const stopped = stopWork(record.id);
  forget(record.id);
  await stopped;
  // An open dialog is theirs to answer now.
  record.dialog = undefined;
  await release(record);
  await chrome.tabs.update(record.id, { autoDiscardable: true });
}

const isForeign = (tab: chrome.tabs.Tab) =>
  !!tab.id && !registry.tabs[tab.id] && !isBeingAdopted(tab.id) && !isPlaceholder(tab);

async function moveToPerson(tabId: number, show: boolean): Promise<void> {
  const theirs = (await chrome.windows.getAll({ windowTypes: ["normal"] })).filter(
    ({ id, incognito }) => id !== registry.windowId && !incognito,
  );
  const windowId = (theirs.find(({ id }) => id === personWindow) ?? theirs.at(-1))?.id;
  if (windowId === undefined) return void (await chrome.windows.create({ tabId, focused: show }));
  await chrome.tabs.move(tabId, { windowId, index: -1 });
  if (show)
    await Promise.all([
      chrome.tabs.update(tabId, { active: true }),
      chrome.windows.update(windowId, { focused: true }),
    ]);
}

function evictForeignTabs(): Promise<boolean> {
  return inTurn(async () => {
    const { windowId } = registry;
    const window = windowId === undefined ? undefined : await attempt(chrome.windows.get(windowId, { populate: true }));
    const foreign = window?.tabs?.filter(isForeign) ?? [];
    if (windowId === undefined || !foreign.length) return true;
    const placeholder = await ensurePlaceholder(windowId);
    // One that came to the front was opened to be looked at.
    for (const { id = 0, active } of foreign) await moveToPerson(id, active);
    if (foreign.some(({ active }) => active)) await chrome.tabs.update(placeholder, { active: true });
    return true;
  });
}

async function tidyWindow(): Promise<void> {
  await sleep(POPUP_EVENT_MS);
  for (let tries = 0; tries < DRAG_RETRIES && !(await attempt(evictForeignTabs())); tries++) await sleep(DRAG_RETRY_MS);
}

/** For what happened while no worker was watching. */
async function catchUp(): Promise<void> {
  const own = ownedTabs().filter(({ shared }) => !shared);
  for (const { windowId, id } of own.length ? await chrome.tabs.query({ windowType: "normal" }) : []) {
    const record = own.find((held) => held.id === id);
    if (record && windowId !== registry.windowId) await giveUp(record);
  }
  await tidyWindow();
}

export function watchOwnership(): void {
  whenLoaded(catchUp)();
  const isOurs = (windowId: number) => windowId === registry.windowId;
  const landed = ({ id = 0, windowId }: chrome.tabs.Tab) => isOurs(windowId) && !registry.tabs[id] && tidyWindow();
  chrome.tabs.onCreated.addListener(whenLoaded(landed));
  chrome.tabs.onUpdated.addListener(whenLoaded((_, { url }, tab) => url && landed(tab)));
  chrome.tabs.onAttached.addListener(
    whenLoaded(async (id, { newWindowId }) => {
      const record = registry.tabs[id];
      if (isOurs(newWindowId)) return record ? undefined : tidyWindow();
      if (record) return record.shared || giveUp(record);
      return isPlaceholder(await chrome.tabs.get(id)) && chrome.tabs.remove(id);
    }),
  );
  chrome.webNavigation.onCommitted.addListener(
    whenLoaded(async ({ tabId, frameId, transitionType, transitionQualifiers }) => {
      const record = registry.tabs[tabId];
      const isChosen = CHOSEN.includes(transitionType) && !transitionQualifiers.includes("forward_back");
      if (frameId !== 0 || !record?.leftAt || !record.visited || !isChosen) return;
      await giveUp(record);
      await tidyWindow();
    }),
  );
  chrome.windows.onFocusChanged.addListener(
    whenLoaded((id) => {
      if (id !== chrome.windows.WINDOW_ID_NONE && !isOurs(id)) personWindow = id;
    }),
    { windowTypes: ["normal"] },
  );
}
