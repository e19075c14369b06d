// Knows which pages are the answer to a POST: reloading one brings a prompt whose default sends the form again.
// No page can tell, and the person may share a tab afterwards, so this follows every tab's top frame.
import { ABORTED } from "../bridge/chrome-errors";
import { registry, save, update, whenLoaded } from "./registry";

const KEPT_ADDRESSES = 50;

/** By tab: the addresses last asked for by POST, since its page was loaded. */
const posts = new Map<number, Set<string>>();

const withoutFragment = (url: string) => url.replace(/#.*/s, "").slice(0, 2000);

export const postedAddresses = (tab: number): string[] => registry.posted?.[tab]?.urls ?? [];

/** The debugger's events count too, since a site's service worker hides a request from the browser's. */
export function noteMethod(tab: number, url: string, method: string): void {
  if (method === "POST") posts.set(tab, (posts.get(tab) ?? new Set<string>()).add(withoutFragment(url)));
  else posts.get(tab)?.delete(withoutFragment(url));
}

function record(tab: number, now: boolean, urls: string[]): void {
  if (!now && !registry.posted?.[tab]) return;
  registry.posted ??= {};
  if (urls.length) registry.posted[tab] = { now, urls: [...new Set(urls)].slice(-KEPT_ADDRESSES) };
  else delete registry.posted[tab];
  const held = registry.tabs[tab];
  if (held) update(held, { posted: now });
  save();
}

type Details = { tabId: number; frameId: number; url: string; error?: string; transitionQualifiers?: string[] };

function arrived({ tabId, frameId, url, error }: Details): void {
  if (frameId !== 0 || error === ABORTED) return;
  const now = !!posts.get(tabId)?.has(withoutFragment(url));
  posts.delete(tabId);
  record(tabId, now, now ? [...postedAddresses(tabId), withoutFragment(url)] : postedAddresses(tabId));
}

/** An entry that a script has made or replaced is no form's answer. */
function movedInPage({ tabId, frameId, url, transitionQualifiers }: Details): void {
  if (frameId !== 0) return;
  const urls = postedAddresses(tabId);
  if (transitionQualifiers?.includes("forward_back")) record(tabId, urls.includes(withoutFragment(url)), urls);
  else
    record(
      tabId,
      false,
      urls.filter((other) => other !== withoutFragment(url)),
    );
}

export function watchPosts(): void {
  chrome.webRequest.onBeforeRequest.addListener(
    whenLoaded(({ tabId, url, method }) => noteMethod(tabId, url, method)),
    { urls: ["<all_urls>"], types: ["main_frame"] },
  );
  chrome.webNavigation.onCommitted.addListener(whenLoaded(arrived));
  chrome.webNavigation.onErrorOccurred.addListener(whenLoaded(arrived));
  chrome.webNavigation.onHistoryStateUpdated.addListener(whenLoaded(movedInPage));
  chrome.tabs.onRemoved.addListener(
    whenLoaded((tab: number) => {
      posts.delete(tab);
      record(tab, false, []);
    }),
  );
}
