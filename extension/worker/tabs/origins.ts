// An address such as about:blank names no site, yet its document may have the origin, and so the powers, of the page
// that made it. Site rules must check it by that.
import { OriginPending } from "../../wire";
import { attempt } from "../bridge/errors";
import { type OwnedTab, ownedTabs, update } from "./registry";

/** The latest question put to each tab. An earlier one's answer is about a document that has gone. */
const questions = new WeakMap<OwnedTab, object>();

export function namesNoSite(url: string): boolean {
  return /^(about:|data:|blob:null\/|$)/.test(url);
}

/** What to record of a tab whose top document is now at url. An origin that has to be asked for follows later. */
export function newDocument(record: OwnedTab, url: string): Partial<OwnedTab> {
  if (!namesNoSite(url)) {
    questions.delete(record);
    return { origin: undefined, creator: undefined, empty: undefined };
  }
  if (record.empty) return {};
  void askOrigin(record);
  return { origin: OriginPending };
}

export async function askOrigin(record: OwnedTab): Promise<void> {
  const question = {};
  questions.set(record, question);
  const injected = await attempt(
    chrome.scripting.executeScript({ target: { tabId: record.id }, injectImmediately: true, func: () => self.origin }),
  );
  if (questions.get(record) !== question) return;
  // A sandboxed page, a file's, or one that cannot be asked, counts as its creator's.
  const origin = injected?.[0]?.result ?? "";
  update(record, { origin: /^https?:/.test(origin) ? origin : record.creator });
}

/** Asks again what an earlier worker had no answer to. */
export function resumeOrigins(): void {
  for (const record of ownedTabs()) if (record.origin === OriginPending) void askOrigin(record);
}
