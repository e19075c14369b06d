// Words the debugger's console events.
import type { Protocol } from "devtools-protocol";
import type { ConsoleLine } from "../../wire";
import { callers, cut, position } from "./shorten";

const MAX_TEXT = 4000;
/** The tracker's frames, and those of code that has no file. */
const NAMELESS_FRAME = /\n +at (.*\()?(<anonymous>|chrome-extension:\S+?):\d+:\d+\)?(?=\n|$)/g;

type Described = "logged" | "thrown";

interface Logged {
  line: ConsoleLine;
  at: number;
  context?: number;
}

/**
 * The debugger shows an object one level deep, so the tracker describes it in full just before it is logged. These are
 * the latest such words, by tab, debugger target and script context: no page may get another's.
 */
const descriptions = new Map<string, string>();
const MAX_WAITING = 100;

export interface Speaker {
  tab: number;
  target?: string;
}

function keyOf(kind: Described, { tab, target }: Speaker, context?: number): string {
  return `${kind} ${tab} ${target} ${context}`;
}

export function hearDescription(kind: Described, text: string, speaker: Speaker, context: number): void {
  if (descriptions.size >= MAX_WAITING) descriptions.clear();
  descriptions.set(keyOf(kind, speaker, context), text);
}

function takeDescription(kind: Described, speaker: Speaker, context?: number): string | undefined {
  const text = descriptions.get(keyOf(kind, speaker, context));
  descriptions.delete(keyOf(kind, speaker, context));
  return text;
}

function lineOf(level: string, text: string, source: string | undefined, notable?: boolean): ConsoleLine {
  return { level, text: cut(text.replace(NAMELESS_FRAME, ""), MAX_TEXT), source, notable: notable || undefined };
}

export function consoleLine(method: string, params: unknown, speaker: Speaker): Logged | undefined {
  switch (method) {
    case "Runtime.consoleAPICalled":
      return call(params as Protocol.Runtime.ConsoleAPICalledEvent, speaker);
    case "Runtime.exceptionThrown":
      return exception(params as Protocol.Runtime.ExceptionThrownEvent, speaker);
    case "Log.entryAdded": {
      const { entry } = params as Protocol.Log.EntryAddedEvent;
      const notable = entry.level === "error" && entry.source !== "network" && entry.category !== "cors";
      const source = position(callers(entry.stackTrace)[0] ?? entry);
      const text = entry.source === "worker" ? `In a worker: ${entry.text}` : entry.text;
      return { line: lineOf(entry.level, text, source, notable), at: entry.timestamp };
    }
  }
  return undefined;
}

function call(event: Protocol.Runtime.ConsoleAPICalledEvent, speaker: Speaker): Logged {
  const { type, args, stackTrace, timestamp: at, executionContextId: context } = event;
  const described: unknown = JSON.parse(takeDescription("logged", speaker, context) ?? "[]");
  const full: unknown[] = Array.isArray(described) && described.length === args.length ? described : [];
  const level = type === "assert" ? "error" : type;
  const values = args.map((value, index) => (typeof full[index] === "string" ? full[index] : show(value)));
  const text = args[0]?.type === "string" ? format(values) : values.join(" ");
  return { line: lineOf(level, text, position(callers(stackTrace)[0]), level === "error"), at, context };
}

function exception(
  { exceptionDetails: details, timestamp: at }: Protocol.Runtime.ExceptionThrownEvent,
  speaker: Speaker,
): Logged {
  const { exception: value, text, stackTrace } = details;
  const [headline = ""] = value?.description?.split("\n") ?? [];
  const thrown = takeDescription("thrown", speaker, details.executionContextId) ?? "";
  // The page may have handled the last one that the tracker saw.
  const isSame = value?.subtype === "error" && !!thrown && thrown.startsWith(headline);
  const shown = value ? `${text} ${isSame ? thrown : show(value)}` : text;
  const source = position(callers(stackTrace)[0] ?? details);
  return { line: lineOf("exception", shown, source), at, context: details.executionContextId ?? 0 };
}

/** Applies a leading format string, as the console does. */
function format([pattern = "", ...rest]: string[]): string {
  const first = pattern.replace(/%[sdifoOc]/g, (mark) => {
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
