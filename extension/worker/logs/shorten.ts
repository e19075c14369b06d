// Bounds for what goes into a tab's logs.
import type { Protocol } from "devtools-protocol";

const MAX_HEADERS = 60;

export function cut(text: string, limit: number = 2000): string {
  return text.length > limit
    ? `${text.slice(0, limit).toWellFormed()}… (${text.length - limit} more characters cut)`
    : text;
}

export function position(at?: { url?: string; lineNumber?: number; columnNumber?: number }): string | undefined {
  if (!at?.url) return undefined;
  const numbers = [at.lineNumber, at.columnNumber].filter((n) => n !== undefined).map((n) => `:${n + 1}`);
  return cut(at.url, 300) + numbers.join("");
}

/** The page's own frames. The tracker's, which head a stack, have no address or the extension's. */
export function callers(stack?: Protocol.Runtime.StackTrace): Protocol.Runtime.CallFrame[] {
  return stack?.callFrames.filter(({ url }) => url && !url.startsWith("chrome-extension:")) ?? [];
}

/** Cookies are told apart, without their values. */
export function headers(all: Protocol.Network.Headers): Record<string, string> {
  const kept = Object.entries(all).filter(([name]) => !/^((set-)?cookie$|:)/i.test(name));
  return Object.fromEntries(kept.slice(0, MAX_HEADERS).map(([name, value]) => [name, cut(value, 500)]));
}
