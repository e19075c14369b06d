// Keeps a redirect from resending a password elsewhere, in a sign-in's tab that has lost the debugger and so its mock.
import { call } from "../bridge/connection";
import { attempt } from "../bridge/errors";
import { onChange, ownedTabs } from "./registry";

/** Its id and its priority, which are above those of every rule for a blocked site. */
export const REDIRECT_RULE = 1_000_000;
/** No address leaves its origin without one of these. The browser drops a tab, and takes a backslash for a slash. */
const MAY_LEAVE = ["*:*", "*//*", "*\\\\*", "*\t*"];

let standing: number | undefined;
let applied: Promise<void> | undefined;

function tellBridge({
  tabId,
  url,
  statusCode,
  responseHeaders,
}: chrome.webRequest.OnHeadersReceivedDetails): undefined {
  const location = responseHeaders?.find(({ name }) => name.toLowerCase() === "location")?.value;
  const address = location && URL.parse(location, url)?.href;
  if (address && (statusCode === 307 || statusCode === 308))
    void attempt(call("worker.mayMock", { tab: tabId, addresses: [address], resends: true }));
}

/** A rule cannot see the status, so a redirect that drops the body is held too. The sign-in then loads its page again. */
function ruleFor(tab: number, origin: string): chrome.declarativeNetRequest.Rule {
  return {
    id: REDIRECT_RULE,
    priority: REDIRECT_RULE,
    action: { type: "modifyHeaders", responseHeaders: [{ header: "location", operation: "remove" }] },
    condition: {
      tabIds: [tab],
      excludedRequestMethods: ["get"],
      resourceTypes: Object.values(chrome.declarativeNetRequest.ResourceType),
      responseHeaders: [{ header: "location", values: MAY_LEAVE, excludedValues: [origin, `${origin}/*`] }],
    },
  };
}

/** Resolves once the rule stands, if a tab needs it. If the browser refuses it, so does every call. */
export function redirectsHeld(): Promise<void> | undefined {
  const { id, passwordFor = "" } = ownedTabs().find(({ passwordFor, attached }) => passwordFor && !attached) ?? {};
  if (id !== standing) {
    standing = id;
    chrome.webRequest.onHeadersReceived.removeListener(tellBridge);
    if (id)
      chrome.webRequest.onHeadersReceived.addListener(tellBridge, { tabId: id, urls: ["<all_urls>"] }, [
        "responseHeaders",
      ]);
    applied = chrome.declarativeNetRequest.updateSessionRules({
      removeRuleIds: [REDIRECT_RULE],
      addRules: id ? [ruleFor(id, passwordFor)] : [],
    });
  }
  return id ? applied : undefined;
}

export function guardRedirects(): void {
  onChange(() => redirectsHeld()?.catch(() => undefined));
}
