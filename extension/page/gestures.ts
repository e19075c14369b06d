// Input made of DOM events, for quiet mode and for tabs that the person shared.

import type { Gesture, Point } from "../wire";
import { focusOn } from "./focus";
import { modifiersOf, pressKey } from "./keys";
import type { Job } from "./lease";
import { matches } from "./members";
import { takesText } from "./roles";
import { nextTask } from "./time";
import { closest, elementAt, lineage, pageRoot } from "./tree";

const DRAG_STEPS = 8;
const FOCUSABLE = "a[href], button, input, select, textarea, summary, [tabindex], [contenteditable]";

let hovered: Element[] = [];

function under({ x, y }: Point): Element {
  return elementAt(x, y) ?? pageRoot();
}

function at({ x, y }: Point, more?: PointerEventInit): PointerEventInit {
  const base = {
    bubbles: true,
    cancelable: true,
    composed: true,
    view: window,
    pointerId: 1,
    pointerType: "mouse",
    isPrimary: true,
  };
  return { ...base, clientX: x, clientY: y, screenX: x, screenY: y, ...more };
}

/** Sends the pointer event and its mouse twin, and returns false if the page prevented the mouse event. */
function both(target: Element, type: string, init: PointerEventInit): boolean {
  const allowed = target.dispatchEvent(new PointerEvent(`pointer${type}`, init));
  return (allowed || type !== "down") && target.dispatchEvent(new MouseEvent(`mouse${type}`, init));
}

function moveTo(point: Point, more?: PointerEventInit): Element {
  const target = under(point);
  const chain = [...lineage(target)];
  const [previous] = hovered;
  if (previous !== target) {
    if (previous) both(previous, "out", at(point, { ...more, relatedTarget: target }));
    for (const left of hovered) if (!chain.includes(left)) both(left, "leave", at(point, { bubbles: false }));
    both(target, "over", at(point, { ...more, relatedTarget: previous }));
    for (const entered of chain.toReversed())
      if (!hovered.includes(entered)) both(entered, "enter", at(point, { bubbles: false }));
    hovered = chain;
  }
  both(target, "move", at(point, more));
  return target;
}

async function click({ point, right, clicks = 0, modifiers }: Gesture): Promise<void> {
  moveTo(point);
  for (let detail = 1; detail <= clicks; detail++) {
    const init = at(point, { ...modifiersOf(modifiers), detail, button: right ? 2 : 0 });
    const pressed = under(point);
    const focusable = closest(pressed, (element) => matches(element, FOCUSABLE));
    if (both(pressed, "down", { ...init, buttons: right ? 2 : 1, pressure: 0.5 }) && focusable)
      focusOn(focusable, true);
    if (right) pressed.dispatchEvent(new PointerEvent("contextmenu", init));
    // Frameworks render in a microtask after the press, as they would between real events.
    await Promise.resolve();
    const released = pressed.isConnected ? pressed : under(point);
    both(released, "up", init);
    if (!right) released.dispatchEvent(new PointerEvent("click", init));
    if (detail === 2) released.dispatchEvent(new MouseEvent("dblclick", init));
    if (detail === 3 && takesText(released)) document.execCommand("selectAll");
  }
}

async function drag(from: Point, to: Point): Promise<void> {
  const held = { buttons: 1, pressure: 0.5 };
  const pressed = moveTo(from);
  const source =
    both(pressed, "down", at(from, held)) && closest(pressed, (element) => (element as HTMLElement).draggable);
  const dataTransfer = new DataTransfer();
  const fire = (target: Element, type: string, point: Point) =>
    target.dispatchEvent(new DragEvent(type, { ...at(point, held), dataTransfer }));
  const native = source && fire(source, "dragstart", from);
  let over: Element | undefined;
  let accepted = false;
  for (let step = 1; step <= DRAG_STEPS; step++) {
    await nextTask();
    const point = {
      x: from.x + ((to.x - from.x) * step) / DRAG_STEPS,
      y: from.y + ((to.y - from.y) * step) / DRAG_STEPS,
    };
    if (!native) {
      moveTo(point, held);
      continue;
    }
    if (under(point) !== over) fire(under(point), "dragenter", point);
    over = under(point);
    accepted = !fire(over, "dragover", point);
  }
  if (!native) return void both(under(to), "up", at(to));
  if (accepted && over) fire(over, "drop", to);
  fire(source, "dragend", to);
}

export async function perform(gesture: Gesture, job: Job): Promise<void> {
  await job.beginInput();
  if (gesture.to) return drag(gesture.point, gesture.to);
  if (!gesture.keys) return click(gesture);
  for (const key of gesture.keys) {
    pressKey(key);
    await Promise.resolve();
  }
}
