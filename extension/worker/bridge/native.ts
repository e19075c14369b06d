// The native-messaging transport. While its port is open, the browser keeps this worker alive.
import type { Link, Message } from "../../wire";
import { explainHostError } from "./chrome-errors";
import { receive, setLink } from "./connection";

const HOST = "app.pillion.host";
const FIRST_RETRY_MS = 100;
const LAST_RETRY_MS = 2000;

let port: chrome.runtime.Port | undefined;
let retryMs = FIRST_RETRY_MS;
let retry: ReturnType<typeof setTimeout> | undefined;

export function connectNative(): void {
  if (port) return;
  clearTimeout(retry);
  const opened = chrome.runtime.connectNative(HOST);
  port = opened;
  opened.onMessage.addListener((message: Message) => {
    retryMs = FIRST_RETRY_MS;
    if (message?.method === "link.changed") setLink(message.params as Link, (out) => opened.postMessage(out));
    else receive(message);
  });
  opened.onDisconnect.addListener(() => {
    port = undefined;
    const message = explainHostError(chrome.runtime.lastError?.message ?? "");
    setLink({ up: false, error: { code: "no_tray", message } });
    retry = setTimeout(connectNative, retryMs);
    retryMs = Math.min(retryMs * 2, LAST_RETRY_MS);
  });
}

export function disconnectNative(): void {
  clearTimeout(retry);
  port?.disconnect();
  port = undefined;
}
