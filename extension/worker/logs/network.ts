// Turns the debugger's events about HTTP requests into updates for the bridge's log.
import type { Protocol } from "devtools-protocol";
import type { Exchange, Timing } from "../../wire";
import { sentCookies, setCookies } from "./cookies";
import { callers, cut, headers, position } from "./shorten";

const MAX_BODY = 16_384;
const MAX_FOLLOWED = 1000;
const MAX_CALLERS = 6;

type Update = Omit<Exchange, "id">;

/**
 * What really went over the wire, cookies included, comes from another process, before or after the rest. All hops of
 * a redirect share an id, and not each has such an event. So it waits here until its hop is known.
 */
interface Followed {
  /** When the latest hop began, on the debugger's clock. */
  began?: number;
  hops: number;
  /** For each direction: the hops that are owed an update, and the updates that have no hop yet. */
  sent: { owed: number[]; updates: Update[] };
  received: { owed: number[]; updates: Update[] };
  answered?: boolean;
  fromMemory?: boolean;
  mocked?: boolean;
  /** How much of the body has come, once it is decompressed. */
  contentSize?: number;
}

const followed = new Map<string, Followed>();

function follow(tab: number, id: string): Followed {
  const key = `${tab} ${id}`;
  const request = followed.get(key) ?? {
    hops: 0,
    sent: { owed: [], updates: [] },
    received: { owed: [], updates: [] },
  };
  if (followed.set(key, request).size > MAX_FOLLOWED) followed.delete(followed.keys().next().value as string);
  return request;
}

export function noteMocked(tab: number, id: string): void {
  follow(tab, id).mocked = true;
}

function expectExtraInfo({ sent, received, hops }: Followed): void {
  sent.owed.push(hops);
  received.owed.push(hops);
}

function pairedUpdates(request: Followed): Update[] {
  const paired: Update[] = [];
  for (const { owed, updates } of [request.sent, request.received]) {
    while (owed.length && updates.length) {
      const back = request.hops - (owed.shift() as number);
      const { status, responseHeaders, ...rest } = updates.shift() as Update;
      // These two are known already, unless the page was not let see the response.
      paired.push(request.answered || back ? { ...rest, back } : { ...rest, status, responseHeaders });
    }
  }
  return paired;
}

export function exchanges(tab: number, method: string, params: unknown, target?: string): Exchange[] {
  const handler = HANDLERS[method];
  if (!handler) return [];
  const { requestId: id } = params as { requestId: string };
  const request = follow(tab, id);
  const updates = [...handler(request, params as never, tab, target), ...pairedUpdates(request)];
  return updates.map((each) => ({ ...each, id }));
}

const milliseconds = (seconds: number) => Math.max(0, Math.round(seconds * 10_000) / 10);

function tookUntil({ began }: Followed, timestamp: number): number | undefined {
  return began === undefined ? undefined : milliseconds(timestamp - began);
}

function timingOf({ began }: Followed, timing?: Protocol.Network.ResourceTiming): Timing | undefined {
  if (!timing || began === undefined || timing.requestTime < began) return undefined;
  const span = (from: number, to: number) => (from < 0 ? 0 : milliseconds((to - from) / 1000));
  const dns = span(timing.dnsStart, timing.dnsEnd);
  const connect = span(timing.connectStart, timing.connectEnd);
  return {
    blocked: milliseconds(timing.requestTime - began + (timing.sendStart - dns - connect) / 1000),
    dns,
    connect,
    send: span(timing.sendStart, timing.sendEnd),
    wait: span(timing.sendEnd, timing.receiveHeadersEnd),
  };
}

function answer(request: Followed, response: Protocol.Network.Response): Update {
  const { status, protocol, fromServiceWorker, fromDiskCache, fromPrefetchCache } = response;
  const { fromMemory, mocked } = request;
  request.fromMemory = request.mocked = undefined;
  const fromDisk = fromDiskCache || fromPrefetchCache;
  const cache = fromMemory ? "memory" : fromServiceWorker ? "worker" : fromDisk ? "disk" : undefined;
  const timing = timingOf(request, response.timing);
  return { status, protocol, cache, mocked, timing, responseHeaders: headers(response.headers) };
}

export function initiatorOf(initiator: Protocol.Network.Initiator | undefined, most: number = MAX_CALLERS): string[] {
  const stack = callers(initiator?.stack);
  return (stack.length ? stack.slice(0, most) : [initiator]).flatMap((place) => position(place) ?? []);
}

/** The debugger gives no bytes for a file, nor for a large body. */
function bodyOf({ postDataEntries: parts = [] }: Protocol.Network.Request): Update {
  const binary = parts.map(({ bytes }) => atob(bytes ?? "")).join("");
  if (!binary || binary.length > MAX_BODY || parts.some(({ bytes }) => bytes === undefined)) return { requestSize: -1 };
  const bytes = Uint8Array.from(binary, (char) => char.charCodeAt(0));
  return { requestSize: bytes.length, requestBody: new TextDecoder().decode(bytes) };
}

function begin(
  request: Followed,
  event: Protocol.Network.RequestWillBeSentEvent,
  _: number,
  target?: string,
): Update[] {
  const { request: asked, redirectResponse: hop, type, timestamp } = event;
  if (/^(data|chrome-extension):/.test(asked.url)) return [];
  const ended = hop && {
    ...answer(request, hop),
    done: true,
    took: tookUntil(request, timestamp),
    size: hop.encodedDataLength,
  };
  if (hop && event.redirectHasExtraInfo) expectExtraInfo(request);
  request.hops++;
  request.began = timestamp;
  const sent: Update = {
    target,
    type,
    url: cut(asked.url),
    method: asked.method,
    at: event.wallTime * 1000,
    document: event.documentURL.slice(0, 300),
    requestHeaders: headers(asked.headers),
    initiator: initiatorOf(event.initiator, /^(XHR|Fetch|EventSource|Document)$/.test(type ?? "") ? MAX_CALLERS : 1),
  };
  // Only the worker itself is told how the request for its script ends.
  if (type === "Script" && !event.loaderId) Object.assign(sent, { type: "Worker", done: true });
  if (asked.hasPostData) Object.assign(sent, bodyOf(asked));
  return ended ? [ended, sent] : [sent];
}

function fail(request: Followed, event: Protocol.Network.LoadingFailedEvent): Update[] {
  const { errorText, blockedReason, corsErrorStatus: cors, timestamp } = event;
  // The page may not see a response that broke a CORS rule, but it came.
  if (!request.answered) expectExtraInfo(request);
  const error = blockedReason && blockedReason !== "inspector" ? `blocked (${blockedReason})` : errorText;
  const { mocked } = request;
  const took = tookUntil(request, timestamp);
  const culprit = cors && cut(cors.failedParameter, 200);
  return [{ done: true, error: error || "net::ERR_FAILED", cors: cors?.corsError, culprit, mocked, took }];
}

const HANDLERS: Record<string, (request: Followed, event: never, tab: number, target?: string) => Update[]> = {
  "Network.requestWillBeSent": begin,
  "Network.loadingFailed": fail,
  "Network.requestServedFromCache"(request) {
    request.fromMemory = true;
    return [];
  },
  "Network.responseReceived"(request, { response, hasExtraInfo }: Protocol.Network.ResponseReceivedEvent) {
    request.answered = true;
    if (hasExtraInfo) expectExtraInfo(request);
    return [answer(request, response)];
  },
  "Network.dataReceived"(request, { dataLength }: Protocol.Network.DataReceivedEvent) {
    request.contentSize = (request.contentSize ?? 0) + dataLength;
    return [];
  },
  "Network.loadingFinished"(request, { timestamp, encodedDataLength }: Protocol.Network.LoadingFinishedEvent) {
    const { contentSize } = request;
    return [{ done: true, took: tookUntil(request, timestamp), size: Math.max(0, encodedDataLength), contentSize }];
  },
  "Network.requestWillBeSentExtraInfo"(request, event: Protocol.Network.RequestWillBeSentExtraInfoEvent, tab) {
    request.sent.updates.push({
      requestHeaders: headers(event.headers),
      cookies: sentCookies(tab, event.associatedCookies),
    });
    return [];
  },
  "Network.responseReceivedExtraInfo"(request, event: Protocol.Network.ResponseReceivedExtraInfoEvent, tab) {
    request.received.updates.push({
      status: event.statusCode,
      responseHeaders: headers(event.headers),
      setCookies: setCookies(tab, event),
      cache: event.statusCode === 304 ? "revalidated" : undefined,
    });
    return [];
  },
};
