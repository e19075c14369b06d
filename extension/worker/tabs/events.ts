// What pages tried that the person alone can answer, and the browser's prompts that could not be kept off a tab.
import type { Report } from "../../tracker/channel";
import type { TabEventKind } from "../../wire";
import { notify } from "../bridge/connection";
import { attempt } from "../bridge/errors";
import { gate } from "../bridge/gate";
import { isActing } from "../bridge/lease";
import { keepClip } from "../page/clipboard";
import { relay } from "./openers";
import { loaded, type OwnedTab, registry, update, whenLoaded, withPerson } from "./registry";

const MAX_TEXT = 500;
const FROM_PAGES: TabEventKind[] = ["asked", "external", "notified", "alert", "endless"];

const isAgents = (record: OwnedTab) => !record.leftAt && !withPerson(record) && (!record.shared || isActing(record.id));

export function reportTabEvent(record: OwnedTab, kind: TabEventKind, text: string, source?: string): void {
  if (isAgents(record))
    notify("event.tabEvent", { tab: record.id, kind, text: text.slice(0, MAX_TEXT).toWellFormed(), source });
}

/** The page can forge a report, but not the origin. */
export function hearReport(record: OwnedTab, { kind, text }: Report, origin: string): unknown {
  if (kind === "relay") return relay(record, text, origin);
  if (kind === "copied") return isAgents(record) && keepClip(record, { data: { "text/plain": String(text) }, origin });
  const tabEvent = FROM_PAGES.find((known) => known === kind);
  return tabEvent && reportTabEvent(record, tabEvent, String(text), origin);
}

/** A frame's address or a redirect can name another program where no script sees it. The browser then prompts. */
export function noteDestination(record: OwnedTab, url: string): void {
  if (!url || /^(https?|file|blob|data|about|javascript|chrome[\w-]*):/.test(url)) return;
  update(record, { promptedAt: Date.now() });
  reportTabEvent(record, "launched", url);
}

async function isWatched(tabId: number): Promise<boolean> {
  const { active, windowId } = await chrome.tabs.get(tabId);
  return active && (await chrome.windows.get(windowId)).focused;
}

async function cancelsSignIn({ tabId, type, isProxy, url }: chrome.webRequest.OnAuthRequiredDetails): Promise<boolean> {
  await loaded;
  const record = registry.tabs[tabId];
  if (!record || isProxy || !gate.open || !isAgents(record)) return false;
  // A page's own prompt stays out of sight in its tab, where the person finds it at a hand-over.
  if (!record.shared && (type === "main_frame" || (await isWatched(tabId)))) return false;
  reportTabEvent(record, "asked", "signIn", new URL(url).origin);
  return true;
}

export function watchRequests(): void {
  chrome.webRequest.onBeforeRedirect.addListener(
    whenLoaded(({ tabId, redirectUrl }) => registry.tabs[tabId] && noteDestination(registry.tabs[tabId], redirectUrl)),
    { urls: ["<all_urls>"], types: ["main_frame", "sub_frame"] },
  );
  chrome.webRequest.onAuthRequired.addListener(
    (details, answer) => void attempt(cancelsSignIn(details)).then((cancel) => answer?.(cancel ? { cancel } : {})),
    { urls: ["<all_urls>"] },
    ["asyncBlocking"],
  );
}
