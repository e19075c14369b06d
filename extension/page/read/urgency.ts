// Which lines tell the outcome of an action, and so come before all others.

import type { MessageKind } from "../../wire";
import { nearest, own, textOf } from "../dom/members";
import { CONTROLS } from "../dom/roles";
import { closest, elementOf, lineage } from "../dom/tree";
import type { Item } from "./outline";

export const DIALOGS = "dialog[open], [role=dialog], [role=alertdialog]";
/** Pages that give a message no role still give it a class. */
export const MESSAGES = `[role=alert], [role=status], [aria-live=assertive], [aria-live=polite], ${"toast snackbar notification alert flash notice error warning success"
  .split(" ")
  .map((word) => `[class*=${word} i]`)
  .join(", ")}`;
/** A larger part with such a mark is a region of the page. */
const MAX_MESSAGE = 600;
/** How many lines after a question its answers may stand. */
const ANSWERS = 4;

/** Lower is more urgent. */
export const MESSAGE = 0;
export const DIALOG = 1;
export const QUESTION = 2;
export const ORDINARY = 3;

export function isMessage(element: Element): boolean {
  return !own(element).matches("html, body, form, a, button, input") && textOf(element).trim().length <= MAX_MESSAGE;
}

function isInMessage(node: Node): boolean {
  const holder = nearest(elementOf(node), MESSAGES);
  return !!holder && isMessage(holder);
}

export function messageKindOf(node: Node): MessageKind | undefined {
  if (!isInMessage(node)) return undefined;
  const holders = lineage(node).take(4).toArray();
  if (holders.some((one) => own(one).matches("[class*=error i], [class*=danger i], [class*=warn i]"))) return "warning";
  return nearest(elementOf(node), "[role=alert], [aria-live=assertive]") ? "alert" : "status";
}

/** Ranks items that are in reading order. */
export function urgencies(items: Item[]): number[] {
  let askedAt = Number.NEGATIVE_INFINITY;
  return items.map(({ node, role, text }, at) => {
    const isWords = role === "text" || role === "heading";
    if (isWords && isInMessage(node)) return MESSAGE;
    if (closest(node, (element) => own(element).matches(DIALOGS))) return DIALOG;
    if (isWords && /[?？؟]["”»)]?(\s|$)/.test(text ?? textOf(node)) && (text ?? textOf(node)).length <= MAX_MESSAGE) {
      // A question is one that can be answered.
      const isAnswered = items.slice(at + 1, at + 1 + ANSWERS).some((later) => later.role === "button");
      if (isAnswered) askedAt = at;
    }
    return at === askedAt || (at - askedAt <= ANSWERS && CONTROLS.has(role) && role !== "link") ? QUESTION : ORDINARY;
  });
}
