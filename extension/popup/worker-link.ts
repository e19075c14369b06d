import type { Ruling } from "../wire";
import { type Asks, PORT, type Reply, type Snapshot } from "./protocol";

/** Follows the state. Reconnecting also wakes a worker that the browser has ended, long before its alarm would. */
export function follow(show: (snapshot: Snapshot) => void): void {
  const port = chrome.runtime.connect({ name: PORT });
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

/** The ruling for an address. There is none for one that is no web page's, or while the bridge is away. */
export async function rulingFor(url = ""): Promise<Ruling | undefined> {
  if (!/^https?:/.test(url)) return undefined;
  const asked: Promise<Reply> = chrome.runtime.sendMessage({ ask: "controls.check", params: { url } });
  return asked.then(
    ({ result }) => result as Ruling | undefined,
    () => undefined,
  );
}
