// Rows and cards: one of several alike.
import { matches, own, tagOf } from "./members";

export const ROWS = "tr, li, article, [role=row], [role=listitem], [role=article]";

function isAlike(one: Element | null, other: Element | null): boolean {
  return !!one && !!other && tagOf(one) === tagOf(other) && own(one).classList[0] === own(other).classList[0];
}

/** Cards are siblings that are built alike. A card's own columns are not. */
export function isRow(element: Element): boolean {
  if (matches(element, ROWS)) return true;
  const { childElementCount, firstElementChild, previousElementSibling, nextElementSibling } = own(element);
  const isTwin = (other: Element | null) =>
    !!other &&
    isAlike(element, other) &&
    own(other).childNodes.length > 1 &&
    isAlike(firstElementChild, own(other).firstElementChild);
  const isBuilt = childElementCount > 0 && own(element).childNodes.length > 1 && !/^t[dh]$/.test(tagOf(element));
  return isBuilt && (isTwin(previousElementSibling) || isTwin(nextElementSibling)) && !matches(element, "[role$=cell]");
}
