// Navigates a tab without asking its page, and without any prompt.
import type { TabURL } from "../../wire";
import { attempt, Failure } from "../bridge/errors";
import { attach, send } from "../cdp/debugger";
import type { OwnedTab } from "./registry";

export async function loadTab(record: OwnedTab, { url, hard, resend }: TabURL): Promise<void> {
  const { id } = record;
  if (url && !/^(https?|file|data|about):/.test(url))
    throw new Failure("refused", "The extension does not load that kind of address.");
  if (url) await chrome.tabs.update(id, { url });
  else if (!record.posted) await chrome.tabs.reload(id, { bypassCache: !!hard });
  else if (resend) await sendAgain(record, !!hard);
  else throw new Failure("refused", "This page is the answer to a form, and a reload would send the form again.");
}

/** The browser asks the person about its own reload, but not about the page's or the debugger's. */
async function sendAgain(record: OwnedTab, ignoreCache: boolean): Promise<void> {
  if (!record.attached && !ignoreCache) {
    const inPage = { target: { tabId: record.id }, injectImmediately: true };
    // An error page refuses scripts. Asking first keeps a lost answer from sending the form twice.
    if (await attempt(chrome.scripting.executeScript({ ...inPage, func: () => true }))) {
      await attempt(chrome.scripting.executeScript({ ...inPage, func: () => location.reload() }));
      return;
    }
  }
  await attach(record);
  await send(record.id, "Page.reload", { ignoreCache });
}
