// The order in which an element's children are drawn, where that is not the order in which they stand.
import { own, tagOf } from "./members";

/** Lists that are much taller than the rows that they hold. Kept only until the running script returns. */
export const virtualLists = new Map<Element, number>();

/** A grid moves its rows with styles of their own, so the last child is enough to tell. */
function placesItsChildren(parent: Element): boolean {
  const last = own(parent).lastElementChild;
  const other = last && own(last).previousElementSibling;
  if (!last || !other || tagOf(last) !== tagOf(other)) return false;
  if (!own(last).hasAttribute("style") && !own(other).hasAttribute("style")) return false;
  const [one, two] = [getComputedStyle(last), getComputedStyle(other)];
  const isAlike = own(last).getAttribute("role") === own(other).getAttribute("role");
  return one.order !== two.order || (isAlike && one.position === "absolute" && two.position === "absolute");
}

function noteIfVirtual(parent: Element, boxes: DOMRect[]): void {
  const [first, last] = [boxes[0], boxes.at(-1)];
  const isColumn = first && last && boxes.length > 3 && first.left === last.left && first.width === last.width;
  if (!isColumn || own(parent).scrollHeight < 2 * (last.bottom - first.top) || own(parent).scrollHeight < innerHeight)
    return;
  if (!virtualLists.size) queueMicrotask(() => virtualLists.clear());
  virtualLists.set(parent, boxes.length);
}

/** Undefined where the order is the document's. */
export function drawnChildren(parent: Element, style: CSSStyleDeclaration, display: string): Node[] | undefined {
  if (own(parent).childElementCount < 2) return undefined;
  if (display.endsWith("flex") && style.flexDirection === "column-reverse")
    return [...own(parent).childNodes].reverse();
  if (
    !placesItsChildren(parent) ||
    [...own(parent).childNodes].some((node) => node instanceof Text && node.data.trim())
  )
    return undefined;
  const across = style.direction === "rtl" ? -1 : 1;
  const placed = [...own(parent).children].map((child) => ({ child, box: own(child).getBoundingClientRect() }));
  placed.sort((a, b) => Math.round(a.box.top - b.box.top) || across * (a.box.left - b.box.left));
  noteIfVirtual(
    parent,
    placed.map(({ box }) => box).filter(({ height }) => height),
  );
  return placed.map(({ child }) => child);
}
