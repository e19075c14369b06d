// A row of boxes that take one character each.
import { own } from "../dom/members";
import { focusedElement, lineage } from "../dom/tree";
import { until } from "../rpc/time";

/** A page moves the focus on after its next render. */
const MOVE_MS = 200;
/** A hidden page's timers fire once a second. */
const HIDDEN_MOVE_MS = 1200;
const MIN_BOXES = 3;
const MAX_BOX_WIDTH = 80;

function isBox(field: Element): field is HTMLInputElement {
  if (!(field instanceof HTMLInputElement) || !/^(text|tel|number|password)$/.test(field.type)) return false;
  return field.maxLength === 1 || (field.autocomplete === "one-time-code" && field.offsetWidth <= MAX_BOX_WIDTH);
}

/** The boxes from this one on, if it is one of such a row. */
export function boxesOfCode(field: Element): HTMLInputElement[] | undefined {
  if (!isBox(field)) return undefined;
  const rows = lineage(field)
    .drop(1)
    .take(4)
    .map((holder) => [...own(holder).querySelectorAll("input")].filter(isBox));
  const all = rows.toArray().findLast((boxes) => boxes.length >= MIN_BOXES);
  return all?.slice(all.indexOf(field));
}

/** Waits until the field that has the focus can take another character. */
export async function awaitRoom(): Promise<void> {
  const full = focusedElement();
  const hasNext = !!full && (boxesOfCode(full)?.length ?? 0) > 1;
  if (full && isBox(full) && full.value)
    await until(() => focusedElement() !== full, document.hidden && hasNext ? HIDDEN_MOVE_MS : MOVE_MS, 4);
}
