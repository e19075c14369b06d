// The browser gives its errors no codes, so they are told apart by their text, and only here.
const TEXTS = {
  noTab: /^No tab with/,
  noFrame: /No frame with|was removed/,
  noAccess: /^Cannot access/,
  alreadyAttached: /already attached/i,
  barredPage: /Cannot attach to this target/,
  foreignFrame: /different extension/,
  pageGone: /detached while|navigated|destroyed|find context|collected/i,
  scriptStopped: /terminated/i,
};

export const ABORTED = "net::ERR_ABORTED";

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The debugger wraps its message in JSON. */
export function protocolMessage(error: unknown): string {
  return /"message":"(.*?)"[,}]/.exec(messageOf(error))?.[1] ?? messageOf(error);
}

export function isChromeError(error: unknown, kind: keyof typeof TEXTS): boolean {
  return TEXTS[kind].test(protocolMessage(error));
}

/** Says why the native host cannot be reached. */
export function explainHostError(browserSays: string): string {
  if (/not found/i.test(browserSays)) {
    return "Pillion's app is not registered with this browser. Open Pillion, or run `pillion install`.";
  }
  if (/forbidden|disabled/i.test(browserSays)) {
    return "This browser is not allowed to start Pillion's app. Run `pillion doctor` to see why.";
  }
  return "Pillion's helper program stopped. If this lasts, run `pillion doctor`.";
}
