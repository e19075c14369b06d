import type { RuleOption, Ruling } from "../wire";
import { type Asks, type Draft, PORT, type Reply, type Snapshot } from "./protocol";

let port: chrome.runtime.Port | undefined;

export function keepDraft(draft: Draft): void {
  port?.postMessage(draft);
}

/** Follows the state. Reconnecting also wakes a worker that the browser has ended, long before its alarm would. */
export function follow(show: (snapshot: Snapshot) => void): void {
  port = chrome.runtime.connect({ name: PORT });
  port.onMessage.addListener(show);
  port.onDisconnect.addListener(() => {
    void chrome.runtime.lastError; // Reading it marks it as handled.
    setTimeout(follow, 100, show);
  });
}

/** Asks the worker for something. The answer says why it failed, or is empty. */
export async function askWorker<M extends keyof Asks>(ask: M, params: Asks[M]): Promise<string> {
  try {
    const reply: Reply = await chrome.runtime.sendMessage({ ask, params });
    return reply.failure ?? "";
  } catch {
    return "The extension was restarting. Try again.";
  }
}

/** What the rules say of an address, and could. There is nothing for one that is no web page's, or while the bridge is away. */
export async function rulesFor(url = ""): Promise<{ ruling?: Ruling; options?: RuleOption[] }> {
  if (!/^https?:/.test(url)) return {};
  const resultOf = <T>(ask: keyof Asks, text: string) =>
    chrome.runtime.sendMessage({ ask, params: { url: text } }).then(
      ({ result }: Reply) => result as T | undefined,
      () => undefined,
    );
  const ruling = await resultOf<Ruling>("controls.check", url);
  return { ruling, options: ruling && (await resultOf<RuleOption[]>("controls.options", ruling.site)) };
}
