// Stops requests from Pillion's tabs to blocked sites. While nothing is blocked it does nothing.
import type { RequestFilter } from "../../wire";
import { handle } from "../bridge/connection";
import { attempt } from "../bridge/errors";
import { isActing } from "../bridge/lease";
import { REDIRECT_RULE } from "./redirects";
import { type OwnedTab, onChange, ownedTabs, withPerson } from "./registry";

type Rule = chrome.declarativeNetRequest.Rule;
type Scope = Partial<Rule["condition"]>;

/** How long after a request a popup from one of Pillion's own tabs is still expected. */
const IN_USE_MS = 3000;
/** By then a new tab is known to be a popup of Pillion's, or the person's. */
const NEW_TAB_MS = 500;
const ARRIVAL_MS = 60_000;

/** Undefined until the bridge has spoken: the rules of an earlier worker stand meanwhile. */
let filters: RequestFilter[] | undefined;
let raisedFor: RequestFilter[] | undefined;
let standing: string | undefined;
let applied: Promise<void> = Promise.resolve();
let cooling: ReturnType<typeof setTimeout> | undefined;
/** Tabs that may yet turn out to be Pillion's: those just made, and popups on their way into the record. */
const newTabs = new Set<number>();
const adopting = new Set<number>();

/**
 * The browser drops a page load that is under way when an extension with this permission arrives, as at a start with
 * --load-extension and an address. Such a tab is left empty and idle, so its load is begun again.
 */
async function resumeDroppedLoads(): Promise<void> {
  for (const { id, url, pendingUrl, status, lastAccessed = 0 } of await chrome.tabs.query({})) {
    if (id !== undefined && !url && pendingUrl && status === "complete" && Date.now() - lastAccessed < ARRIVAL_MS)
      await chrome.tabs.update(id, { url: pendingUrl });
  }
}

export function serveBlocking(): void {
  const arrived = () => {
    for (const delay of [0, 1000, 4000]) setTimeout(() => attempt(resumeDroppedLoads()), delay);
  };
  chrome.runtime.onInstalled.addListener(arrived);
  handle("worker.filters", (given) => {
    filters = given.filters;
    return sync();
  });
  onChange(updateBlocking);
  chrome.tabs.onCreated.addListener(({ id }) => {
    if (!filters?.length || id === undefined) return;
    newTabs.add(id);
    setTimeout(() => {
      newTabs.delete(id);
      rebuild();
    }, NEW_TAB_MS);
  });
}

export function updateBlocking(): void {
  if (filters?.length) void attempt(sync());
}

/** For a change among the person's tabs, which sync does not look at. */
function rebuild(): void {
  standing = undefined;
  updateBlocking();
}

export const isBeingAdopted = (tabId: number): boolean => adopting.has(tabId);

/** Keeps a popup from being taken for the person's tab, however long its adoption takes. */
export async function blockDuring(tabId: number, adoption: () => Promise<void>): Promise<void> {
  adopting.add(tabId);
  try {
    await adoption();
  } finally {
    adopting.delete(tabId);
    rebuild();
  }
}

/** Resolves once the fence stands round the tabs as they are now. If the browser refuses it, so does every call. */
export function blockingApplied(): Promise<void> | undefined {
  if (!filters?.length) return undefined;
  clearTimeout(cooling);
  cooling = setTimeout(updateBlocking, IN_USE_MS + 50);
  return sync();
}

const inUse = (record: OwnedTab) => isActing(record.id) || (!record.shared && Date.now() - record.usedAt < IN_USE_MS);

/** The person browses freely in a tab that they shared, or that was handed or left to them. */
const fencedTabs = () => ownedTabs().filter((tab) => !tab.leftAt && !withPerson(tab) && (!tab.shared || inUse(tab)));

const mayBeOurs = (id: number) => newTabs.has(id) || adopting.has(id) || fencedTabs().some((tab) => tab.id === id);

function sync(): Promise<void> {
  const given = filters ?? [];
  const tabs = fencedTabs();
  const tabIds = given.length ? tabs.map(({ id }) => id) : [];
  const hosts = given.length ? tabs.filter(inUse).map(({ url }) => URL.parse(url)?.hostname ?? "") : [];
  const openers = [...new Set(hosts)].filter(Boolean);
  const wanted = JSON.stringify([tabIds, openers]);
  if (wanted === standing && given === raisedFor) return applied;
  standing = wanted;
  raisedFor = given;
  const raiseNext = () => raise(given, tabIds, openers);
  applied = applied.then(raiseNext, raiseNext);
  return applied;
}

async function raise(given: RequestFilter[], tabIds: number[], openers: string[]): Promise<void> {
  const { declarativeNetRequest: network } = chrome;
  const [old, all] = await Promise.all([network.getSessionRules(), openers.length ? chrome.tabs.query({}) : []]);
  const scopes: Scope[] = [];
  if (tabIds.length) scopes.push({ tabIds, resourceTypes: Object.values(network.ResourceType) });
  // A popup's first request leaves before its tab is known.
  // It is told by its opener's site, and by being in none of the person's tabs.
  if (openers.length) {
    const theirs = all.flatMap(({ id }) => id ?? []).filter((id) => !mayBeOurs(id));
    const excludedTabIds = [chrome.tabs.TAB_ID_NONE, ...theirs];
    scopes.push({ initiatorDomains: openers, excludedTabIds, resourceTypes: ["main_frame"] });
  }
  const addRules = scopes
    .flatMap((scope) => given.map((filter) => ({ scope, filter })))
    .map(
      ({ scope, filter }, at): Rule => ({
        id: at + 1,
        priority: filter.priority,
        action: { type: filter.block ? "block" : "allow" },
        // The browser's spelling is lower case, and a case-sensitive expression is the smaller.
        condition: {
          ...scope,
          requestDomains: filter.domains,
          regexFilter: filter.regex,
          isUrlFilterCaseSensitive: true,
        },
      }),
    );
  const removeRuleIds = old.map(({ id }) => id).filter((id) => id !== REDIRECT_RULE);
  if (removeRuleIds.length || addRules.length) await network.updateSessionRules({ removeRuleIds, addRules });
}
