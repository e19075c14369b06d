// Whether a field ended up with the text that was typed or pasted. Editors indent, close brackets and complete words.
import type { Echo, Words } from "../../wire";
import { MAX_VALUE, rawValueOf } from "../dom/describe";
import { hasGaps, isRelay } from "../dom/relay";
import { shorten } from "../dom/strings";
import { focusedElement } from "../dom/tree";
import { linesOf } from "../dom/values";
import { isSecret, MASK } from "../secrets/fields";
import { typedField } from "./actionability";

/** So many lines before the caret are drawn even in a small editor. */
const LINES_IN_VIEW = 3;

export function echo({ text }: Words): Echo {
  const field = typedField();
  // The focus may have moved on with some of the text, and a date's parts are not read as they are typed.
  if (!field || field !== focusedElement() || /date|time|month|week/.test((field as HTMLInputElement).type)) return {};
  const value = rawValueOf(field, "textbox");
  const isOneLine = field instanceof HTMLInputElement;
  // Enter has sent the text on.
  if (text.includes("\n") && (isOneLine || !value.trim())) return {};
  const held = linesOf(value).join("\n");
  const given = linesOf(text);
  const lastDrawn = Math.max(LINES_IN_VIEW, Math.floor(linesOf(value).length / 2));
  const wanted = isRelay(field) || hasGaps(field) ? given.slice(-lastDrawn) : given;
  const startsLine = text.startsWith("\n") || wanted.length < given.length;
  if (`\n${held}`.includes((startsLine ? "\n" : "") + wanted.join("\n"))) return {};
  return { altered: true, value: isSecret(field) ? MASK : aroundDifference(held, wanted) };
}

/** A long text is quoted from the line before the first that differs. */
function aroundDifference(held: string, wanted: string[]): string {
  if (held.length <= MAX_VALUE) return held;
  const first = wanted.findIndex((_, at) => !held.includes(wanted.slice(0, at + 1).join("\n")));
  const agreed = wanted.slice(0, first).join("\n");
  const from = first > 0 ? held.indexOf(agreed) + agreed.lastIndexOf("\n") + 1 : 0;
  return (from ? "…" : "") + shorten(held.slice(from), MAX_VALUE);
}
