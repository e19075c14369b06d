// The tabs that Pillion holds. The record lives in storage.session, which outlasts this worker.
import type { Tab } from "../../wire";
import { notify } from "../bridge/connection";
import { attempt, Failure } from "../bridge/errors";

export interface OwnedTab extends Tab {
  usedAt: number;
  disarmedAt?: number;
  /** Set while a tab that Pillion opened has loaded nothing. */
  empty?: boolean;
  /** The address of the page that opened a popup. */
  creator?: string;
  /** Set for a tab that a page's script opened, and holds a proxy for. */
  link?: { id: string; frame: number; origin: string; url: string; severed?: boolean };
  /** The debugger's name for the script that greets each new document. */
  greeting?: string;
  /** When the browser was asked to open another program, for as long as its prompt may lie over the tab. */
  promptedAt?: number;
  /** The origin whose password a sign-in puts into this tab. */
  passwordFor?: string;
}

interface Saved {
  run: string;
  windowId?: number;
  /** Set where making the window takes the focus, so that it is made once. */
  keepsWindow?: boolean;
  tabs: Record<number, OwnedTab>;
  /** By tab, held or not: the addresses in its history that answered a POST, and whether its page is one. */
  posted?: Record<number, { urls: string[]; now: boolean }>;
}

/** How long a record carried across an extension reload stays good. */
const CARRY_MS = 60_000;

/** What is recorded of a tab once the person has had it in their hands. */
export const VISITED: Partial<OwnedTab> = { keep: true, visited: true };

export const registry: Saved = { run: "", tabs: {} };

/** Owned tabs that may be their window's active tab. The others need no asking before real input. */
export const maybeInFront = new Set<number>();

let beganRun = false;

/** Whether this worker is the first since the browser started. */
export const isNewRun = (): boolean => beganRun;

/** Listeners register before this resolves, and wait for it. */
export const loaded: Promise<void> = load();

async function load(): Promise<void> {
  const [{ saved }, { carried }, live, targets] = await Promise.all([
    chrome.storage.session.get<{ saved?: Saved }>("saved"),
    chrome.storage.local.get<{ carried?: { saved: Saved; at: number } }>("carried"),
    chrome.tabs.query({}),
    chrome.debugger.getTargets(),
  ]);
  const fresh = carried && Date.now() - carried.at < CARRY_MS ? carried.saved : undefined;
  Object.assign(registry, saved ?? fresh ?? { run: crypto.randomUUID() });
  beganRun = !saved && !fresh;
  if (carried) await chrome.storage.local.remove("carried");
  for (const record of ownedTabs()) {
    const tab = live.find(({ id }) => id === record.id);
    if (!tab) delete registry.tabs[record.id];
    else if (!withPerson(record)) Object.assign(record, describe(tab));
    if (tab?.active) maybeInFront.add(record.id);
    record.attached &&= !!saved && targets.some((target) => target.tabId === record.id && target.attached);
    if (!record.attached) record.dialog = undefined;
  }
  await chrome.storage.session.set({ saved: registry });
}

const DESCRIBED = ["title", "url", "discarded", "frozen"];

export function describe(tab: chrome.tabs.Tab): Pick<Tab, "title" | "url" | "discarded" | "frozen"> {
  return {
    title: (tab.title ?? "").slice(0, 500),
    url: (tab.url || tab.pendingUrl || "about:blank").slice(0, 8000),
    discarded: tab.discarded,
    frozen: tab.frozen,
  };
}

export function ownedTabs(): OwnedTab[] {
  return Object.values(registry.tabs);
}

/** The second check of tab scope: whatever the bridge asks, the person's own tabs are out of reach. */
export function ownedTab(id: number): OwnedTab {
  const record = registry.tabs[id];
  if (!record) throw new Failure("no_tab", `Tab ${id} is not one of Pillion's tabs.`);
  return record;
}

/** While a tab is handed over to the person, nothing reads it, touches it or reports on it. */
export function withPerson({ handOver }: OwnedTab): boolean {
  return !!handOver && !handOver.outcome;
}

export function hold(tab: chrome.tabs.Tab, fields: Pick<Tab, "session"> & Partial<OwnedTab>): OwnedTab {
  if (tab.id === undefined) throw new Failure("no_tab", "The browser gave the tab no id.");
  const posted = registry.posted?.[tab.id]?.now;
  const record: OwnedTab = { id: tab.id, usedAt: Date.now(), posted, ...describe(tab), ...fields };
  registry.tabs[record.id] = record;
  if (tab.active) maybeInFront.add(record.id);
  notify("event.tab", record);
  save();
  return record;
}

export function update(record: OwnedTab, changes: Partial<OwnedTab>): void {
  const differs = (key: string) => record[key as keyof OwnedTab] !== changes[key as keyof OwnedTab];
  if (registry.tabs[record.id] !== record || !Object.keys(changes).some(differs)) return;
  Object.assign(record, changes);
  notify("event.tab", record);
  // The rest is read afresh from the browser when the worker starts.
  if (Object.keys(changes).some((key) => !DESCRIBED.includes(key))) save();
}

export function forget(id: number): void {
  if (!registry.tabs[id]) return;
  delete registry.tabs[id];
  maybeInFront.delete(id);
  notify("event.removed", { tab: id });
  save();
}

let saving = false;
const changeListeners: (() => unknown)[] = [];

export function onChange(listener: () => unknown): void {
  changeListeners.push(listener);
}

export function save(): void {
  if (saving) return;
  saving = true;
  queueMicrotask(() => {
    saving = false;
    for (const listener of changeListeners) listener();
    void attempt(chrome.storage.session.set({ saved: registry }));
  });
}

/** Reloading the extension empties storage.session, so the record crosses it in storage.local. */
export function carryAcrossReload(): Promise<void> {
  return chrome.storage.local.set({ carried: { saved: registry, at: Date.now() } });
}

/** Wraps a browser event's listener so that it runs, in order, once the record is loaded. */
export function whenLoaded<A extends unknown[]>(listener: (...args: A) => unknown): (...args: A) => undefined {
  return (...args) => void attempt(loaded.then(() => listener(...args)));
}
