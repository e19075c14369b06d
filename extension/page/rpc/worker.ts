// This document's port to the worker.
import type { PageEvent, PageMessage, PortRequest } from "./protocol";

const sleepers = new Map<number, () => void>();
let port: chrome.runtime.Port | undefined;
let lastSleep = 0;

export function isConnected(): boolean {
  return !!port;
}

export function notifyWorker(event: PageEvent): void {
  port?.postMessage(event);
}

export function sleepInWorker(ms: number): Promise<void> {
  return new Promise((resolve) => {
    if (!port) return void setTimeout(resolve, ms);
    sleepers.set(++lastSleep, resolve);
    port.postMessage({ id: lastSleep, sleep: ms } satisfies PageMessage);
  });
}

export function listenToWorker(
  onRequest: (request: PortRequest, answer: (message: PageMessage) => void) => void,
  onRelease: () => void,
): void {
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
    opened.onMessage.addListener((request: PortRequest) => {
      if (request.method !== "wake") return onRequest(request, (answer) => port === opened && port.postMessage(answer));
      sleepers.get(request.id)?.();
      sleepers.delete(request.id);
    });
  });
}
