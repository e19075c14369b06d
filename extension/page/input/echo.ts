// Whether a field ended up with the text that was typed or pasted. Editors indent, close brackets and complete words.

import type { Echo, Words } from "../../wire";
import { MAX_VALUE, rawValueOf } from "../dom/describe";
import { hasGaps, isRelay } from "../dom/relay";
import { isPart } from "../dom/roles";
import { shorten } from "../dom/strings";
import { focusedElement } from "../dom/tree";
import { linesOf } from "../dom/values";
import { hasSurface } from "../dom/visibility";
import { isSecret, MASK } from "../secrets/fields";
import { typedField } from "./actionability";
import { boxesOfCode } from "./boxes";

/** So many lines before the caret are drawn even in a small editor. */
const LINES_IN_VIEW = 3;

export function echo({ text }: Words): Echo {
  const field = typedField();
  // A date's parts are not read as they are typed, and a Tab takes the rest of the text elsewhere.
  if (
    !field?.isConnected ||
    /date|time|month|week/.test((field as HTMLInputElement).type) ||
    isPart(field) ||
    text.includes("\t")
  )
    return {};
  const boxes = boxesOfCode(field);
  const value = boxes ? boxes.map((box) => box.value).join("") : rawValueOf(field, "textbox");
  const shown = isSecret(field) ? MASK : undefined;
  const isOneLine = field instanceof HTMLInputElement;
  if (!boxes && field !== focusedElement() && text.startsWith(value)) return {}; // The focus has moved on with the rest.
  if (!value.trim() && !text.includes("\n") && isOffScreen(field)) return { relayed: true };
  // Enter has sent the text on.
  if (text.endsWith("\n") && linesOf(text).length === 1 && (isOneLine || !value.trim())) return {};
  const last = text.slice(text.lastIndexOf("\n") + 1);
  const taken = linesOf(text).length - linesOf(last).length;
  if (taken > 0 && value.trim() === last.trim() && !isRelay(field))
    return { taken, value: shown ?? shorten(value, MAX_VALUE) };
  if (isOneLine && text.includes("\n")) return {};
  const held = linesOf(value).join("\n");
  const given = linesOf(text);
  const lastDrawn = Math.max(LINES_IN_VIEW, Math.floor(linesOf(value).length / 2));
  const wanted = isRelay(field) || hasGaps(field) ? given.slice(-lastDrawn) : given;
  const startsLine = text.startsWith("\n") || wanted.length < given.length;
  if (`\n${held}`.includes((startsLine ? "\n" : "") + wanted.join("\n")))
    return isOneLine && value !== text ? { joined: true, value: shown ?? shorten(value, MAX_VALUE) } : {};
  return { altered: true, value: shown ?? aroundDifference(held, wanted) };
}

/** A page that draws its text keeps its real field out of sight, often in a frame of no size. */
function isOffScreen(field: Element): boolean {
  return innerHeight < 20 || innerWidth < 20 || !hasSurface(field);
}

/** A long text is quoted from the line before the first that differs. */
function aroundDifference(held: string, wanted: string[]): string {
  if (held.length <= MAX_VALUE) return held;
  const first = wanted.findIndex((_, at) => !held.includes(wanted.slice(0, at + 1).join("\n")));
  const agreed = wanted.slice(0, first).join("\n");
  const from = first > 0 ? held.indexOf(agreed) + agreed.lastIndexOf("\n") + 1 : 0;
  return (from ? "…" : "") + shorten(held.slice(from), MAX_VALUE);
}
