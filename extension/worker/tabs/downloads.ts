// The browser does not say which tab a download came from. So one is reported only if a held tab was seen to ask for
// that very address, and each such request explains one download.
import type { Protocol } from "devtools-protocol";
import { notify } from "../bridge/connection";
import { attempt, sleep } from "../bridge/errors";
import { isActing } from "../bridge/lease";
import { type OwnedTab, whenLoaded } from "./registry";

type Item = chrome.downloads.DownloadItem;

/** How long a server may take to begin its answer. */
const ANSWER_MS = 30_000;
/** How long the event for a request may trail that of its download. */
const TRAILING_MS = 1000;
/** By then the browser has named a file, unless it is asking the person. */
const NAMING_MS = 2000;
const MAX_ADDRESS = 500;
const KEPT_DOWNLOADS = 20;

/** Oldest first. One that has a frame is a navigation, which may turn out to be a file. */
let requests: { tab: number; frame?: number; url: string; at: number }[] = [];
let unclaimed: { item: Item; at: number }[] = [];
let begun: { tab: number; item: Item; at: number }[] = [];
const owners = new Map<number, number>();

const isFor = (url: string, item: Item) => [item.url, item.finalUrl].some((own) => own.slice(0, MAX_ADDRESS) === url);

/** The debugger's word, which is all that an attached tab needs. */
export function downloadBegins(record: OwnedTab, url: string): void {
  expect(record, url);
}

export function pageBeginsDownload(record: OwnedTab, url: string): void {
  if (!record.attached) expect(record, url);
  void reportIfWithheld(record, url);
}

export function answerBegins(record: OwnedTab, { type, response }: Protocol.Network.ResponseReceivedEvent): void {
  if (type !== "Document") return;
  const disposition = Object.entries(response.headers).find(([name]) => /^content-disposition$/i.test(name));
  if (/^attachment/i.test(disposition?.[1] ?? "")) void reportIfWithheld(record, response.url);
}

/** The browser allows a page one download for each press. It holds the next behind a prompt, and tells nobody. */
async function reportIfWithheld(record: OwnedTab, url: string): Promise<void> {
  if (record.leftAt || (record.shared && !isActing(record.id))) return;
  const askedAt = Date.now() - TRAILING_MS;
  await sleep(TRAILING_MS);
  const own = begun.filter(({ tab }) => tab === record.id);
  if (!own.length || own.some(({ item, at }) => at > askedAt && isFor(url.slice(0, MAX_ADDRESS), item))) return;
  notify("event.tabEvent", {
    tab: record.id,
    kind: "download",
    text: url.slice(0, 300),
    source: URL.parse(url)?.origin,
  });
}

export function navigationBegins(record: OwnedTab, frame: number, url: string): void {
  if (!record.attached) expect(record, url, frame);
}

/** A navigation that has led to a page is no download. */
export function navigationEnds(record: OwnedTab, frame: number): void {
  requests = requests.filter((request) => request.tab !== record.id || request.frame !== frame);
}

function expect(record: OwnedTab, address: string, frame?: number): void {
  if (record.leftAt || (record.shared && !isActing(record.id))) return;
  const url = address.slice(0, MAX_ADDRESS);
  dropExpired();
  const early = frame === undefined && unclaimed.find(({ item }) => isFor(url, item));
  if (!early) return void requests.push({ tab: record.id, frame, url, at: Date.now() });
  unclaimed = unclaimed.filter((other) => other !== early);
  claim(record.id, early.item);
  void attempt(reportIfEnded(early.item.id));
}

function dropExpired(): void {
  requests = requests.filter(({ at }) => Date.now() - at < ANSWER_MS);
  unclaimed = unclaimed.filter(({ at }) => Date.now() - at < TRAILING_MS);
}

function created(item: Item): unknown {
  dropExpired();
  const tab = requests.find(({ url }) => isFor(url, item))?.tab;
  if (tab === undefined) return unclaimed.push({ item, at: Date.now() });
  // One click can be heard of twice: as a link's, and as a navigation.
  requests = requests.filter((request) => request.tab !== tab || !isFor(request.url, item));
  claim(tab, item);
  return item.state === "in_progress" || reportIfEnded(item.id);
}

function claim(tab: number, item: Item): void {
  const { id, url } = item;
  begun = [...begun.slice(-KEPT_DOWNLOADS), { tab, item, at: Date.now() }];
  owners.set(id, tab);
  notify("event.download", { tab, id, url: url.slice(0, 300) });
  void attempt(reportIfAsking(tab, id));
}

/** A profile can be set to ask where to save each file. No extension can see that, or keep the dialog from opening. */
async function reportIfAsking(tab: number, id: number): Promise<void> {
  await sleep(NAMING_MS);
  const [item] = owners.has(id) ? await chrome.downloads.search({ id }) : [];
  if (item?.state === "in_progress" && !item.filename) notify("event.tabEvent", { tab, kind: "saveAs" });
}

async function reportIfEnded(id: number): Promise<void> {
  const [item] = await chrome.downloads.search({ id });
  const tab = owners.get(id);
  if (tab === undefined || !item || item.state === "in_progress") return;
  owners.delete(id);
  notify("event.download", {
    tab,
    id,
    url: item.url.slice(0, 300),
    done: true,
    path: item.filename,
    error: item.error,
  });
}

export function watchDownloads(): void {
  chrome.downloads.onCreated.addListener(whenLoaded(created));
  chrome.downloads.onChanged.addListener(whenLoaded(({ id, state }) => state && owners.has(id) && reportIfEnded(id)));
}
