// Turns the debugger's console and network events into small, bounded batches.
import type { Protocol } from "devtools-protocol";
import type { ConsoleLine, Exchange, Logs } from "../wire";
import { originsOf } from "./contexts";
import { beforeAnswers, notify } from "./link";
import type { Held } from "./registry";

const MAX_LINES = 1000;
const MAX_TEXT = 2000;
const MAX_BODY = 16_384;
const MAX_HEADERS = 60;
const BATCH_MS = 25;

const batches = new Map<number, Logs>();
let timer: ReturnType<typeof setTimeout> | undefined;

beforeAnswers(flushLogs);

export function flushLogs(): void {
  clearTimeout(timer);
  timer = undefined;
  for (const batch of batches.values()) {
    const extra = batch.console.splice(0, Math.max(0, batch.console.length - MAX_LINES));
    notify("event.logs", { ...batch, skippedConsole: extra.length });
  }
  batches.clear();
}

function batchOf(tab: number): Logs {
  const batch = batches.get(tab) ?? { tab, console: [], network: [] };
  batches.set(tab, batch);
  timer ??= setTimeout(flushLogs, BATCH_MS);
  return batch;
}

function cut(text: string, limit: number = MAX_TEXT): string {
  return text.length > limit
    ? `${text.slice(0, limit).toWellFormed()}… (${text.length - limit} more characters cut)`
    : text;
}

export function logEvent(record: Held, method: string, params: unknown, target?: string): void {
  const line = consoleLine(method, params);
  // Attaching again replays what was logged before.
  if (line && line.at >= (record.disarmedAt ?? 0)) {
    const origins = originsOf(record.id, target, line.context);
    batchOf(record.id).console.push({ level: line.level, text: cut(line.text), source: line.source, origins });
  }
  for (const news of exchanges(method, params, target)) batchOf(record.id).network.push(news);
  if (method === "Page.frameNavigated" && !target) {
    const { frame } = params as Protocol.Page.FrameNavigatedEvent;
    if (frame.parentId) return;
    batchOf(record.id).console.push({ level: "page", text: frame.loaderId });
    flushLogs();
  }
}

function position(at?: { url?: string; lineNumber?: number; columnNumber?: number }): string | undefined {
  if (!at?.url) return undefined;
  const numbers = [at.lineNumber, at.columnNumber].filter((n) => n !== undefined).map((n) => `:${n + 1}`);
  return cut(at.url, 300) + numbers.join("");
}

function consoleLine(method: string, params: unknown): (ConsoleLine & { at: number; context?: number }) | undefined {
  switch (method) {
    case "Runtime.consoleAPICalled": {
      const { type, args, stackTrace, timestamp, executionContextId } =
        params as Protocol.Runtime.ConsoleAPICalledEvent;
      const level = type === "assert" ? "error" : type;
      // The first frames are the tracker's.
      const caller = stackTrace?.callFrames.find(({ url }) => url && !url.startsWith(location.origin));
      return { level, text: format(args), source: position(caller), at: timestamp, context: executionContextId };
    }
    case "Runtime.exceptionThrown": {
      const { exceptionDetails: details, timestamp } = params as Protocol.Runtime.ExceptionThrownEvent;
      const text = details.exception ? `${details.text} ${show(details.exception)}` : details.text;
      return {
        level: "exception",
        text,
        source: position(details),
        at: timestamp,
        context: details.executionContextId ?? 0,
      };
    }
    case "Log.entryAdded": {
      const { entry } = params as Protocol.Log.EntryAddedEvent;
      return { level: entry.level, text: entry.text, source: position(entry), at: entry.timestamp };
    }
  }
  return undefined;
}

/** Applies a leading format string, as the console does. */
function format(args: Protocol.Runtime.RemoteObject[]): string {
  const rest = args.map(show);
  if (args[0]?.type !== "string") return rest.join(" ");
  const first = (rest.shift() as string).replace(/%[sdifoOc]/g, (mark) => {
    const value = rest.shift();
    return value === undefined ? mark : mark === "%c" ? "" : value;
  });
  return [first, ...rest].join(" ");
}

function show(value: Protocol.Runtime.RemoteObject): string {
  const { preview, subtype } = value;
  if (!preview || (subtype && subtype !== "array")) return value.description ?? String(value.value);
  const items = preview.properties.map((property) => {
    const text = property.type === "string" ? JSON.stringify(property.value) : property.value;
    return subtype === "array" ? text : `${property.name}: ${text}`;
  });
  if (preview.overflow) items.push("…");
  return subtype === "array" ? `[${items.join(", ")}]` : `{${items.join(", ")}}`;
}

function headers(all: Protocol.Network.Headers): Record<string, string> {
  const kept = Object.entries(all).slice(0, MAX_HEADERS);
  return Object.fromEntries(kept.map(([name, value]) => [name, cut(value, 500)]));
}

function exchanges(method: string, params: unknown, target?: string): Exchange[] {
  switch (method) {
    case "Network.requestWillBeSent": {
      const { requestId: id, request, redirectResponse: hop, type } = params as Protocol.Network.RequestWillBeSentEvent;
      if (/^(data|chrome-extension):/.test(request.url)) return [];
      const sent: Exchange = { id, target, type, url: cut(request.url), method: request.method };
      // Only the worker itself is told how the request for its script ends.
      if (type === "Script" && !(params as Protocol.Network.RequestWillBeSentEvent).loaderId)
        Object.assign(sent, { type: "Worker", done: true });
      sent.document = (params as Protocol.Network.RequestWillBeSentEvent).documentURL.slice(0, 300);
      sent.requestHeaders = headers(request.headers);
      if (request.hasPostData)
        sent.requestBody = cut(request.postData ?? "(a file, or over 16 KB; not kept)", MAX_BODY);
      return hop ? [{ id, status: hop.status, responseHeaders: headers(hop.headers), done: true }, sent] : [sent];
    }
    case "Network.responseReceived": {
      const { requestId: id, response } = params as Protocol.Network.ResponseReceivedEvent;
      return [{ id, status: response.status, responseHeaders: headers(response.headers) }];
    }
    case "Network.loadingFinished":
      return [{ id: (params as Protocol.Network.LoadingFinishedEvent).requestId, done: true }];
    case "Network.loadingFailed": {
      const { requestId: id, errorText, blockedReason } = params as Protocol.Network.LoadingFailedEvent;
      return [{ id, done: true, error: errorText || `blocked (${blockedReason})` }];
    }
  }
  return [];
}
