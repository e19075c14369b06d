// The page's own wording before a field gets a value, so that the history can tell a label from an echo of the value.

import type { TargetInfo } from "../../wire";
import { own, textOf } from "../dom/members";
import { ROWS } from "../dom/rows";

const FIELD_LABELS = "label, legend, th, input, textarea, select";
const LABELS = `${FIELD_LABELS}, button, summary, [role=button], [role=tab], [role=textbox]`;
const OTHERS = "a, h1, h2, h3";
const MAX_ELEMENTS = 400;
const MAX_LENGTH = 80;

const told = new Set<string>();

/** A field's content is a value, not a label. */
function wordingOf(element: Element): string[] {
  const attributes = ["aria-label", "placeholder", "title"].map((name) => own(element).getAttribute(name) ?? "");
  const isField = own(element).matches("textarea, select, [role=textbox]");
  const isShort = own(element).childElementCount < 5;
  return isField || !isShort ? attributes : [...attributes, textOf(element).trim()];
}

export function newWording(): Pick<TargetInfo, "labels" | "texts"> {
  const labels: string[] = [];
  const texts: string[] = [];
  const first = (selector: string) => Iterator.from(document.querySelectorAll(selector)).take(MAX_ELEMENTS);
  for (const element of [...first(LABELS), ...first(OTHERS)]) {
    for (const text of wordingOf(element)) {
      if (!text || text.length > MAX_LENGTH || told.has(text)) continue;
      told.add(text);
      // A button in a row may be named for its record.
      const isLabel =
        own(element).matches(FIELD_LABELS) || (own(element).matches(LABELS) && !own(element).closest(ROWS));
      (isLabel ? labels : texts).push(text.toWellFormed());
    }
  }
  return { labels, texts };
}

/** The next session to connect has been told nothing. */
export function forgetWording(): void {
  told.clear();
}
