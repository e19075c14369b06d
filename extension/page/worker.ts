// This document's port to the worker.
import type { Methods, Secrets } from "../wire";
import { PageFault } from "./fault";
import type { PageMessage, PortRequest } from "./port";

type PageMethod = Extract<keyof Methods, `page.${string}`>;
export type PageHandlers = {
  [M in PageMethod]: (
    params: Methods[M]["params"],
  ) => Methods[M]["result"] extends undefined ? unknown : Methods[M]["result"] | Promise<Methods[M]["result"]>;
};

/** Names this copy of the script, and so the ids that it has given out. */
const documentName = crypto.getRandomValues(new Uint32Array(2)).join("-");
const sleepers = new Map<number, () => void>();
const chores: (() => void)[] = [];
let port: chrome.runtime.Port | undefined;
let lastSleep = 0;

export function isConnected(): boolean {
  return !!port;
}

export function openInBackground(url: string): void {
  port?.postMessage({ open: url } satisfies PageMessage);
}

export function reportPopup(): void {
  port?.postMessage({ popup: true } satisfies PageMessage);
}

export function tellSecrets(secrets: Omit<Secrets, "tab">): void {
  port?.postMessage({ secrets } satisfies PageMessage);
}

export function sleepInWorker(ms: number): Promise<void> {
  return new Promise((resolve) => {
    if (!port) return void setTimeout(resolve, ms);
    sleepers.set(++lastSleep, resolve);
    port.postMessage({ id: lastSleep, sleep: ms } satisfies PageMessage);
  });
}

/** Puts work off until the answer has left. It still runs before any input can reach the page. */
export function afterAnswering(chore: () => void): void {
  chores.push(chore);
}

export function serveWorker(handlers: PageHandlers, beforeAnswer: () => void, onRelease: () => void): void {
  chrome.runtime.onConnect.addListener((opened) => {
    port = opened;
    opened.onDisconnect.addListener(() => {
      void chrome.runtime.lastError; // Reading it marks it as handled.
      if (port !== opened) return;
      port = undefined;
      for (const wake of sleepers.values()) wake();
      sleepers.clear();
      onRelease();
    });
    opened.onMessage.addListener(async (request: PortRequest) => {
      if (request.method === "wake") {
        sleepers.get(request.id)?.();
        return void sleepers.delete(request.id);
      }
      const answer = await serve(handlers, request);
      beforeAnswer();
      if (port === opened) opened.postMessage(answer);
      for (const chore of chores.splice(0)) chore();
    });
  });
}

async function serve(
  handlers: PageHandlers,
  { id, document: wanted, method, params }: PortRequest,
): Promise<PageMessage> {
  try {
    if (wanted && wanted !== documentName) throw new PageFault("stale", "The page was replaced.");
    const handler = handlers[method as PageMethod] as ((params: unknown) => unknown) | undefined;
    if (!handler)
      throw new PageFault("unknown_method", `The page script has no method ${method}. Reload the extension.`);
    return { id, document: documentName, result: await handler(params) };
  } catch (error) {
    const code = error instanceof PageFault ? error.code : "internal";
    return {
      id,
      document: documentName,
      error: { code, message: error instanceof Error ? error.message : String(error) },
    };
  }
}
