// A notice that comes and goes while an action settles is in neither snapshot, yet it is often the whole result.

import type { Node as Line } from "../../wire";
import { nearest, textOf } from "../dom/members";
import { shorten, tidy } from "../dom/strings";
import { elementOf } from "../dom/tree";
import { isRendered } from "../dom/visibility";

const NOTICE =
  "[role=alert], [role=status], [aria-live], [class*=toast i], [class*=snackbar i], [class*=notification i]";
const MAX_NOTICES = 5;
const MAX_RECORDS = 20;

/** The text of each notice that was shown, and the element that showed it. */
export type Notices = Map<string, Element>;

export function isInNotice(node: Node): boolean {
  return !!nearest(elementOf(node), NOTICE);
}

export function collectNotices(records: MutationRecord[], notices: Notices): void {
  for (const { type, target, addedNodes } of records.slice(0, MAX_RECORDS)) {
    const node = type === "characterData" ? target : addedNodes[0];
    const element = node instanceof Element ? node : node?.parentElement;
    if (!element || !isInNotice(element) || notices.size >= MAX_NOTICES || !isRendered(element)) continue;
    const text = tidy((element as HTMLElement).innerText ?? "");
    if (text) notices.set(text, element);
  }
}

export function vanishedNotices(notices: Notices): Line[] {
  return [...notices]
    .filter(([, element]) => !element.isConnected || !isRendered(element) || !textOf(element).trim())
    .map(([text]) => ({ id: 0, role: "text", name: shorten(text, 300), attrs: ["shown", "briefly"] }));
}
