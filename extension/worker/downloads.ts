// The browser does not say which tab a download came from, so it is matched by address. Others are never reported.
import { notify } from "./link";
import { heldTabs, whenLoaded } from "./registry";

const MATCH_MS = 30_000;
const CALL_MS = 5000;

const expected = new Map<string, { tab: number; at: number }>();
const owners = new Map<number, number>();

/** Notes an address that a held tab is loading, in case it turns out to be a file. */
export function expectDownload(tab: number, url: string): void {
  for (const [address, { at }] of expected) if (Date.now() - at > MATCH_MS) expected.delete(address);
  expected.set(url.slice(0, 500), { tab, at: Date.now() });
}

function ownerOf({ url, finalUrl, referrer }: chrome.downloads.DownloadItem): number | undefined {
  const match = expected.get(url.slice(0, 500)) ?? expected.get(finalUrl.slice(0, 500));
  if (match && Date.now() - match.at < MATCH_MS) return match.tab;
  // With no debugger to announce it, a download belongs to the tab that was just used and that it came from.
  const from = URL.parse(referrer || url)?.origin;
  return heldTabs().find(
    (tab) => !tab.armed && Date.now() - tab.usedAt < CALL_MS && URL.parse(tab.url)?.origin === from,
  )?.id;
}

function report(item: chrome.downloads.DownloadItem): void {
  const about = { id: item.id, url: item.url.slice(0, 300) };
  let tab = owners.get(item.id);
  if (tab === undefined) {
    tab = Date.now() - Date.parse(item.startTime) < MATCH_MS ? ownerOf(item) : undefined;
    if (tab === undefined) return;
    owners.set(item.id, tab);
    notify("event.download", { tab, ...about });
  }
  if (item.state === "in_progress") return;
  owners.delete(item.id);
  notify("event.download", { tab, ...about, done: true, path: item.filename, error: item.error });
}

export function watchDownloads(): void {
  chrome.downloads.onCreated.addListener(whenLoaded(report));
  chrome.downloads.onChanged.addListener(
    whenLoaded(async ({ id, state }) => {
      if (state || !owners.has(id)) (await chrome.downloads.search({ id })).forEach(report);
    }),
  );
}
