// Words the debugger's console events.
import type { Protocol } from "devtools-protocol";
import type { ConsoleLine } from "../wire";
import { callers, cut, position } from "./brief";

const MAX_TEXT = 4000;
/** The tracker's frames, and those of code that has no file. */
const NAMELESS_FRAME = /\n +at (.*\()?(<anonymous>|chrome-extension:\S+?):\d+:\d+\)?(?=\n|$)/g;

interface Logged {
  line: ConsoleLine;
  at: number;
  context?: number;
}

/** The debugger shows an object one level deep. The tracker describes it in full, just before it is logged. */
let described: { context: number; values: (string | null)[] } | undefined;
let thrown = "";

export function hearDescription(kind: "logged" | "thrown", text: string, context: number): void {
  if (kind === "thrown") thrown = text;
  else described = { context, values: JSON.parse(text) };
}

function lineOf(level: string, text: string, source: string | undefined, notable?: boolean): ConsoleLine {
  return { level, text: cut(text.replace(NAMELESS_FRAME, ""), MAX_TEXT), source, notable: notable || undefined };
}

export function consoleLine(method: string, params: unknown): Logged | undefined {
  switch (method) {
    case "Runtime.consoleAPICalled":
      return call(params as Protocol.Runtime.ConsoleAPICalledEvent);
    case "Runtime.exceptionThrown":
      return exception(params as Protocol.Runtime.ExceptionThrownEvent);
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

function call(event: Protocol.Runtime.ConsoleAPICalledEvent): Logged {
  const { type, args, stackTrace, timestamp: at, executionContextId: context } = event;
  const fits = described?.context === context && described.values.length === args.length;
  const full = (fits && described?.values) || [];
  described = undefined;
  const level = type === "assert" ? "error" : type;
  const values = args.map((value, index) => (typeof full[index] === "string" ? full[index] : show(value)));
  const text = args[0]?.type === "string" ? format(values) : values.join(" ");
  return { line: lineOf(level, text, position(callers(stackTrace)[0]), level === "error"), at, context };
}

function exception({ exceptionDetails: details, timestamp: at }: Protocol.Runtime.ExceptionThrownEvent): Logged {
  const { exception: value, text, stackTrace } = details;
  const [headline = ""] = value?.description?.split("\n") ?? [];
  // The page may have handled the last one that the tracker saw.
  const isSame = value?.subtype === "error" && thrown.startsWith(headline);
  const shown = value ? `${text} ${isSame ? thrown : show(value)}` : text;
  thrown = "";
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
