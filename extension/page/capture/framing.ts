// Where an element is for its picture. Whatever is scrolled to show it is put back afterwards.

import type { Box, Framing, Subject } from "../../wire";
import { boxesOf, outOfFrame } from "../dom/geometry";
import { own } from "../dom/members";
import { required } from "../dom/required";
import { elementOf, lineage } from "../dom/tree";
import { isRendered } from "../dom/visibility";
import { hiddenLeft } from "../read/info";
import { PageFault } from "../rpc/errors";
import { isMasked } from "./mask";
import { later } from "./undo";

interface Edges {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

function edgesOf(node: Node, inner?: Box): Edges {
  if (inner) {
    const start = outOfFrame(node as HTMLElement, inner);
    const end = outOfFrame(node as HTMLElement, { x: inner.x + inner.width, y: inner.y + inner.height });
    return { left: start.x, top: start.y, right: end.x, bottom: end.y };
  }
  const boxes = boxesOf(node);
  const extreme = (pick: (...values: number[]) => number, side: keyof Edges) => pick(...boxes.map((box) => box[side]));
  return {
    left: extreme(Math.min, "left"),
    top: extreme(Math.min, "top"),
    right: extreme(Math.max, "right"),
    bottom: extreme(Math.max, "bottom"),
  };
}

function windowOf(scroller: Element): Edges {
  const { clientLeft, clientTop, clientWidth, clientHeight } = own(scroller);
  const box = scroller === document.scrollingElement ? { left: 0, top: 0 } : own(scroller).getBoundingClientRect();
  const [left, top] = [box.left + clientLeft, box.top + clientTop];
  return { left, top, right: left + clientWidth, bottom: top + clientHeight };
}

/** The ancestors that cut an element off, innermost first. One that is positioned escapes those that are not. */
function clippersOf(element: Element): Element[] {
  const clippers: Element[] = [];
  let { position } = getComputedStyle(element);
  for (const ancestor of lineage(element).drop(1)) {
    const style = getComputedStyle(ancestor);
    if (position === "fixed" || ancestor === document.documentElement) break;
    if (position === "absolute" && style.position === "static") continue;
    // The body's overflow is the page's, unless the root has its own.
    const isPage = ancestor === document.body && getComputedStyle(document.documentElement).overflow === "visible";
    if (style.overflow !== "visible" && style.display !== "inline" && !isPage) clippers.push(ancestor);
    position = style.position;
  }
  return window === top || !document.scrollingElement ? clippers : [...clippers, document.scrollingElement];
}

/** How far to scroll so that as much as fits is in view, its start first. */
function distance(start: number, end: number, from: number, to: number): number {
  return start < from ? start - from : Math.max(0, Math.min(end - to, start - from));
}

function scrollTo(scroller: Element, wanted: Edges): void {
  const view = windowOf(scroller);
  const { scrollLeft, scrollTop } = own(scroller);
  const left = distance(wanted.left, wanted.right, view.left, view.right);
  const top = distance(wanted.top, wanted.bottom, view.top, view.bottom);
  if (!left && !top) return;
  own(scroller).scrollBy({ left, top, behavior: "instant" });
  later(() => own(scroller).scrollTo({ left: scrollLeft, top: scrollTop, behavior: "instant" }));
}

/** What fits is brought to the middle, clear of any sticky header. A larger thing is pictured past the viewport. */
function scrollPageTo(wanted: Edges): void {
  const page = document.scrollingElement;
  if (!page) return;
  const view = windowOf(page);
  const spare = view.bottom - (wanted.bottom - wanted.top);
  const isInView = wanted.top >= 0 && wanted.bottom <= view.bottom;
  const margin = isInView ? 0 : spare / 2;
  if (spare >= 0) scrollTo(page, { ...wanted, top: wanted.top - margin, bottom: wanted.bottom + margin });
}

export function framing({ id, inner }: Subject): Framing {
  const node = required(id);
  const clippers = clippersOf(elementOf(node));
  for (const clipper of clippers) scrollTo(clipper, edgesOf(node, inner));
  if (window === top) scrollPageTo(edgesOf(node, inner));
  const whole = edgesOf(node, inner);
  const all = [whole, ...clippers.map(windowOf)];
  const [x, y] = [Math.max(...all.map(({ left }) => left)), Math.max(...all.map(({ top }) => top))];
  const width = Math.min(...all.map(({ right }) => right)) - x;
  const height = Math.min(...all.map(({ bottom }) => bottom)) - y;
  if (!(width >= 1 && height >= 1) || !(isRendered(elementOf(node)) || isMasked(elementOf(node))))
    throw new PageFault("target", "That element is hidden or has no size, so there is nothing to picture.");
  const hidesSome =
    node instanceof Element &&
    !inner &&
    own(node).scrollHeight > own(node).clientHeight + 4 &&
    getComputedStyle(node).overflowY !== "visible";
  const clipped = hidesSome || width < whole.right - whole.left - 2 || height < whole.bottom - whole.top - 2;
  const shift = window === top ? { x: scrollX + hiddenLeft(), y: scrollY } : { x: 0, y: 0 };
  return { box: { x: x + shift.x, y: y + shift.y, width, height }, clipped };
}
