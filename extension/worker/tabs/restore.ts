// The browser saves for its next start the windows that close last, and Pillion's is often one of them, or the only one.
// This gives the person theirs back, and puts Pillion's away.
import { queue, sleep } from "../bridge/errors";
import { inTurn, isPlaceholder, moveIntoWindow } from "../window/window";
import { closeExpired, holdsWork } from "./left";
import { hold, isNewRun, type OwnedTab, onChange, ownedTabs, registry, whenLoaded } from "./registry";
import { digest, type Remembered, recall, remember } from "./remembered";

type Tab = chrome.tabs.Tab;

/** How long the browser takes to fill a window that it restores. */
const FILLING_MS = 150;
/** By then a start has restored all that it will. */
const START_MS = 5000;

const oneByOne = queue();
const saveInTurn = queue();
let previous: Promise<Remembered>;
let saved = "";

const addressOf = ({ url, pendingUrl }: Pick<Tab, "url" | "pendingUrl">) => (url || pendingUrl || "").slice(0, 8000);
const idsOf = (tabs: Tab[]) => tabs.map(({ id }) => id as number);
const tabsOf = ({ window, tab }: chrome.sessions.Session) => window?.tabs ?? (tab ? [tab] : []);
const digestOf = (closed: chrome.sessions.Session) => digest(tabsOf(closed).map(addressOf).join("\n"));
const allWindows = () => chrome.windows.getAll({ populate: true, windowTypes: ["normal"] });
const isPersons = ({ id, tabs }: chrome.windows.Window) => id !== registry.windowId && !tabs?.some(isPlaceholder);

const digests = new WeakMap<OwnedTab, { url: string; of: Promise<string> }>();

function digestOfTab(record: OwnedTab): Promise<string> {
  const known = digests.get(record);
  const fresh = known?.url === record.url ? known : { url: record.url, of: digest(record.url) };
  digests.set(record, fresh);
  return fresh.of;
}

/** The browser may be closed at any moment, and says nothing beforehand. */
function rememberTabs(): Promise<unknown> {
  return saveInTurn(async () => {
    if (registry.windowId === undefined) return;
    const tabs: Record<string, boolean> = {};
    for (const record of ownedTabs().filter(({ shared }) => !shared)) {
      const key = await digestOfTab(record);
      tabs[key] ||= !!record.keep;
    }
    if (saved === JSON.stringify(tabs)) return;
    saved = JSON.stringify(tabs);
    await remember({ tabs });
  });
}

async function windowClosed(id: number): Promise<void> {
  const windows = await chrome.windows.getAll({ windowTypes: ["normal"] });
  const [own] = windows;
  if (id === registry.windowId || windows.length !== 1 || own?.id === undefined || own.id !== registry.windowId) return;
  // A tab of Pillion's may have closed at the same moment. A window with one tab may be listed as that tab.
  const recent = (await chrome.sessions.getRecentlyClosed()).filter(
    ({ lastModified }) => Date.now() - lastModified * 1000 < START_MS,
  );
  const last = recent.find(({ window }) => window) ?? recent[0];
  if (last) await remember({ closed: await digestOf(last) });
  // Without Pillion's window the browser would have ended now. It goes on only for a session, or for unsaved work.
  if (own.focused || ownedTabs().some(({ leftAt }) => !leftAt)) return;
  if (!(await Promise.all(ownedTabs().map(holdsWork))).includes(true)) await chrome.windows.remove(own.id);
}

async function personsLastWindow(closed: string | undefined): Promise<chrome.sessions.Session | undefined> {
  const entries = await chrome.sessions.getRecentlyClosed();
  const named = await Promise.all(entries.map(digestOf));
  return (
    entries[named.indexOf(closed ?? "")] ?? entries.find(({ window }) => window && !window.tabs?.some(isPlaceholder))
  );
}

/** Reopens the window that the person closed last, unless the browser has. It returns the window that it made. */
async function reopenPersonsWindow(): Promise<number | undefined> {
  const { closed } = await recall();
  const theirs = (await allWindows()).filter(isPersons).flatMap(({ tabs = [] }) => tabs.map(addressOf));
  // The browser may have ended before that could be noted. It has then brought back no window of theirs.
  if (!closed && theirs.length) return undefined;
  await remember({ closed: undefined });
  const entry = await personsLastWindow(closed);
  const addresses = entry ? tabsOf(entry).map(addressOf) : [];
  if (!entry || addresses.filter((address) => theirs.includes(address)).length * 2 > addresses.length) return undefined;
  const { window, tab } = await chrome.sessions.restore((entry.window ?? entry.tab)?.sessionId);
  return window?.id ?? tab?.windowId;
}

/** The person opened the browser again while Pillion's window kept it running, so it restored nothing. */
async function windowOpened({ id, type }: chrome.windows.Window): Promise<void> {
  await inTurn(() => sleep(0));
  const { closed, restores } = await recall();
  if (!closed || type !== "normal" || id === undefined || id === registry.windowId || registry.windowId === undefined)
    return;
  if (restores === false) return void (await remember({ closed: undefined }));
  const reopened = await reopenPersonsWindow();
  const tabs = await chrome.tabs.query({ windowId: id });
  const isEmpty = tabs.length === 1 && tabs.every((tab) => /^[\w-]+:\/\/new-?tab/.test(addressOf(tab)));
  if (reopened !== undefined && reopened !== id && isEmpty) await chrome.windows.remove(id);
}

/** Tells the tabs of a window that the browser has restored apart. One that is not known for Pillion's is the person's. */
async function sort(tabs: Tab[]): Promise<Record<"kept" | "spent" | "theirs", Tab[]>> {
  const known = (await previous).tabs ?? {};
  const sorted = { kept: [] as Tab[], spent: [] as Tab[], theirs: [] as Tab[] };
  for (const tab of tabs) {
    const keep = known[await digest(addressOf(tab))];
    sorted[isPlaceholder(tab) || keep === false ? "spent" : keep ? "kept" : "theirs"].push(tab);
  }
  return sorted;
}

async function putAwayRestored(): Promise<void> {
  await inTurn(() => sleep(0));
  const restored = (await allWindows()).filter((window) => window.id !== registry.windowId && !isPersons(window));
  if (!restored.length) return;
  if (registry.windowId === undefined) await remember({ restores: true });
  const reopened = await reopenPersonsWindow();
  for (const { id: windowId } of restored) {
    const tabs = await chrome.tabs.query({ windowId });
    // The person may have reopened a placeholder among their own tabs.
    const { kept, spent, theirs } = await sort(tabs[0] && isPlaceholder(tabs[0]) ? tabs : tabs.filter(isPlaceholder));
    // Closing the last window would end the browser that they have just started.
    if (!theirs.length && tabs.length === kept.length + spent.length && !(await allWindows()).some(isPersons))
      await chrome.windows.create({});
    if (reopened !== undefined && theirs.length)
      await chrome.tabs.move(idsOf(theirs), { windowId: reopened, index: -1 });
    await keep(kept);
    await chrome.tabs.remove(idsOf(spent));
  }
  await closeExpired();
}

async function keep(tabs: Tab[]): Promise<void> {
  for (const tab of tabs) {
    hold(tab, { session: "", leftAt: Date.now(), keep: true });
    await moveIntoWindow(tab.id as number);
  }
}

async function started(): Promise<void> {
  await oneByOne(putAwayRestored);
  const { closed } = await previous;
  if (!isNewRun() || !closed) return;
  await sleep(START_MS);
  if ((await recall()).closed === closed) await remember({ closed: undefined, restores: false });
}

export function watchRestores(): void {
  previous = recall();
  onChange(rememberTabs);
  whenLoaded(started)();
  const noticePlaceholder = async (tab: Tab) => {
    if (!isPlaceholder(tab) || tab.windowId === registry.windowId) return;
    await sleep(FILLING_MS);
    await oneByOne(putAwayRestored);
  };
  chrome.tabs.onCreated.addListener(whenLoaded(noticePlaceholder));
  chrome.tabs.onUpdated.addListener(whenLoaded((id, { url }) => url && registry.tabs[id] && rememberTabs()));
  chrome.windows.onCreated.addListener(whenLoaded((window) => oneByOne(() => windowOpened(window))));
  chrome.windows.onRemoved.addListener(
    whenLoaded((id) => oneByOne(() => windowClosed(id))),
    { windowTypes: ["normal"] },
  );
}
