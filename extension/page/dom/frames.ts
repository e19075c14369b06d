// The browser numbers frames but does not say which element holds each. A frame posts a token to its parent, which
// knows the element by the message's source.
import type { NodeID, Token } from "../../wire";
import { until } from "../rpc/time";
import { idOf } from "./ids";
import { isFrame, queryDeep } from "./tree";

const KEY = "pillionFrame";
const TIMEOUT_MS = 500;
const MAX_TOKENS = 200;

const senders = new Map<unknown, MessageEventSource>();

export function listenForFrames(): void {
  const hear = (event: MessageEvent) => {
    const token: unknown = event.data?.[KEY];
    if (typeof token !== "string" || !event.source) return;
    event.stopImmediatePropagation();
    if (senders.size > MAX_TOKENS) senders.clear();
    if (!senders.has(token)) senders.set(token, event.source);
  };
  addEventListener("message", hear, true);
}

export function announce({ token }: Token): void {
  parent.postMessage({ [KEY]: token }, "*");
}

export async function frameOf({ token }: Token): Promise<NodeID> {
  await until(() => senders.has(token), TIMEOUT_MS, 2);
  const source = senders.get(token);
  senders.delete(token);
  const isSender = (element: Element) => !!source && isFrame(element) && element.contentWindow === source;
  const frame =
    [...document.querySelectorAll("iframe, frame")].find(isSender) ?? queryDeep(document, "iframe").find(isSender);
  return { id: frame ? idOf(frame) : 0 };
}
