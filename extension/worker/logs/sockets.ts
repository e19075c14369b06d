// Turns the debugger's events about WebSockets and event streams into updates for the bridge's log.
import type { Protocol } from "devtools-protocol";
import { ConnectionFailed, type Exchange, OriginPending, type SocketMessage } from "../../wire";
import { originsOf } from "../cdp/contexts";
import { initiatorOf } from "./network";
import { cut, headers } from "./shorten";

const MAX_MESSAGE = 2000;
const TEXT_FRAME = 1;

function frame({ response: { opcode, payloadData } }: Protocol.Network.WebSocketFrameSentEvent): SocketMessage {
  const at = Date.now();
  if (opcode === TEXT_FRAME) return { at, text: cut(payloadData, MAX_MESSAGE) };
  const padding = payloadData.endsWith("==") ? 2 : Number(payloadData.endsWith("="));
  return { at, text: "", binary: (payloadData.length / 4) * 3 - padding };
}

function opened(tab: number, event: Protocol.Network.WebSocketCreatedEvent, target?: string): Partial<Exchange> {
  // Until its handshake, nothing says which frame opened it.
  const [origin = OriginPending, other] = originsOf(tab, target, undefined);
  return {
    type: "WebSocket",
    method: "GET",
    url: cut(event.url),
    at: Date.now(),
    document: other ? OriginPending : origin,
    initiator: initiatorOf(event.initiator),
  };
}

function handshake({ request }: Protocol.Network.WebSocketWillSendHandshakeRequestEvent): Partial<Exchange> {
  const sent = new Map(Object.entries(request.headers).map(([name, value]) => [name.toLowerCase(), value]));
  const [origin, jar] = [sent.get("origin"), sent.get("cookie")];
  const names = jar?.split("; ").map((pair) => cut(pair.slice(0, Math.max(pair.indexOf("="), 0)), 100));
  return {
    requestHeaders: headers(request.headers),
    document: origin?.startsWith("http") ? origin : undefined,
    cookies: names?.map((name) => ({ name })),
  };
}

const HANDLERS: Record<string, (event: never, tab: number, target?: string) => Partial<Exchange>> = {
  "Network.webSocketCreated": (event, tab, target) => opened(tab, event, target),
  "Network.webSocketWillSendHandshakeRequest": handshake,
  "Network.webSocketHandshakeResponseReceived": ({
    response,
  }: Protocol.Network.WebSocketHandshakeResponseReceivedEvent) => ({
    status: response.status,
    responseHeaders: headers(response.headers),
  }),
  "Network.webSocketFrameSent": (event) => ({ messages: [{ ...frame(event), sent: true }] }),
  "Network.webSocketFrameReceived": (event) => ({ messages: [frame(event)] }),
  "Network.webSocketFrameError": ({ errorMessage }: Protocol.Network.WebSocketFrameErrorEvent) => ({
    error: cut(errorMessage, 200) || ConnectionFailed,
  }),
  "Network.webSocketClosed": () => ({ done: true }),
  "Network.eventSourceMessageReceived": ({ eventName, data }: Protocol.Network.EventSourceMessageReceivedEvent) => ({
    messages: [{ at: Date.now(), event: cut(eventName, 100), text: cut(data, MAX_MESSAGE) }],
  }),
};

/** Undefined for an event that is about neither. */
export function socketUpdates(tab: number, method: string, params: unknown, target?: string): Exchange[] | undefined {
  const update = HANDLERS[method]?.(params as never, tab, target);
  return update && [{ ...update, id: (params as { requestId: string }).requestId }];
}
