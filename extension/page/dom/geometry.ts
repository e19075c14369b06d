// Where on an element the pointer would really land.

import type { Point } from "../../wire";
import { boxOfArea, imageOf } from "./imagemap";
import { matches, own } from "./members";
import { controlAround, FIELDS, roleOf } from "./roles";
import { closest, elementAt, elementOf, holds, lineage } from "./tree";

const SPOTS = [0.5, 0.25, 0.75, 0.08, 0.92];
/** No taller than this, a box round a field is the field's own decoration. */
const FIELD_FRAME_HEIGHT = 100;

export function boxesOf(node: Node): DOMRect[] {
  const hasArea = (box: DOMRect) => box.width > 0 && box.height > 0;
  const image = imageOf(node);
  if (image) return [boxOfArea(node as HTMLAreaElement, image)].filter(hasArea);
  const boxes = node instanceof Element ? [...own(node).getClientRects()].filter(hasArea) : [];
  if (boxes.length) return boxes;
  const range = new Range();
  range.selectNodeContents(node);
  return [...range.getClientRects()].filter(hasArea);
}

export function fieldFrameOf(field: Element): Element {
  const isSmall = (element: Element) =>
    element !== document.body && own(element).getBoundingClientRect().height <= FIELD_FRAME_HEIGHT;
  let frame = field;
  for (const outer of lineage(field).drop(1).take(4)) {
    if (!isSmall(outer) || own(outer).querySelectorAll("input:not([type=hidden]), select, textarea").length > 1) break;
    frame = outer;
  }
  return frame;
}

/** Whether input that lands on hit counts as input to the target. */
export function reaches(target: Node, hit: Element): boolean {
  const element = elementOf(target);
  if (holds(element, hit) || (element instanceof HTMLSlotElement && holds(hit, element))) return true;
  const label = closest(hit, (at) => at instanceof HTMLLabelElement) as HTMLLabelElement | undefined;
  if (label?.control === element || (element instanceof HTMLLabelElement && element.control === hit)) return true;
  // Text that lets the pointer through belongs to the control behind it.
  if (
    getComputedStyle(element).pointerEvents === "none" &&
    !roleOf(element) &&
    controlAround(element) === controlAround(hit) &&
    holds(hit, element)
  )
    return true;
  // A placeholder or a drawn tick often lies over its field.
  return (
    FIELDS.has(roleOf(element)) &&
    holds(fieldFrameOf(element), hit) &&
    !closest(hit, (at) => matches(at, "button, a[href]"))
  );
}

export interface Reach {
  point?: Point;
  cover?: Element;
}

/** Looks for a point in the viewport that reaches the target, best of all one on no other control inside it. */
export function reachOf(target: Node): Reach {
  const control = controlAround(target);
  const reach: Reach = {};
  for (const box of boxesOf(target).slice(0, 5)) {
    const left = Math.max(box.left, 0);
    const top = Math.max(box.top, 0);
    const width = Math.min(box.right, innerWidth) - left;
    const height = Math.min(box.bottom, innerHeight) - top;
    if (width <= 0 || height <= 0) continue;
    for (const down of SPOTS) {
      for (const across of SPOTS) {
        const point = { x: left + width * across, y: top + height * down };
        const hit = elementAt(point.x, point.y);
        if (!hit) continue;
        if (!reaches(target, hit)) reach.cover ??= hit;
        else if (controlAround(hit) === control || !holds(target, hit)) return { point };
        else reach.point ??= point;
      }
    }
  }
  return reach;
}

/** The mapping between a frame's viewport and this document's. */
function frameMapping(frame: HTMLElement): { origin: Point; scale: Point } {
  const box = frame.getBoundingClientRect();
  const style = getComputedStyle(frame);
  const scale = { x: box.width / (frame.offsetWidth || 1), y: box.height / (frame.offsetHeight || 1) };
  const x = box.left + (frame.clientLeft + Number.parseFloat(style.paddingLeft)) * scale.x;
  const y = box.top + (frame.clientTop + Number.parseFloat(style.paddingTop)) * scale.y;
  return { origin: { x, y }, scale };
}

export function outOfFrame(frame: HTMLElement, inner: Point): Point {
  const { origin, scale } = frameMapping(frame);
  return { x: origin.x + inner.x * scale.x, y: origin.y + inner.y * scale.y };
}

export function intoFrame(frame: HTMLElement, outer: Point): Point {
  const { origin, scale } = frameMapping(frame);
  return { x: (outer.x - origin.x) / scale.x, y: (outer.y - origin.y) / scale.y };
}
