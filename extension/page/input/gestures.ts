// Input made of DOM events, for quiet mode and for tabs that the person shared.

import { CAPTURE } from "../../tracker/channel";
import type { Gesture, Point } from "../../wire";
import { blurField, focusOn } from "../dom/focus";
import { matches, own } from "../dom/members";
import { required } from "../dom/required";
import { takesText } from "../dom/roles";
import { closest, elementAt, focusedElement, holds, lineage, pageRoot } from "../dom/tree";
import type { Job } from "../rpc/lease";
import { nextTask, sleep, until } from "../rpc/time";
import { askTracker } from "../rpc/tracker";
import { rest } from "../settle/watch";
import { awaitRoom } from "./boxes";
import { dragPath } from "./drop";
import { modifiersOf, pressKey } from "./keys";

/** A hidden page's timers fire once a second. */
const CATCH_UP_MS = 1200;
/** A list may ignore the pointer while its last move is animated, with no timer to show for it. */
const STILL_MS = 300;
const MAX_REST_MS = 1500;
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
  const allowed = own(target).dispatchEvent(new PointerEvent(`pointer${type}`, init));
  return (allowed || type !== "down") && own(target).dispatchEvent(new MouseEvent(`mouse${type}`, init));
}

function moveTo(point: Point, more?: PointerEventInit, target: Element = under(point)): Element {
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

/** A press on something that takes no focus takes it from whatever has it, or later keys would go there. */
function moveFocusTo(pressed: Element, { x, y }: Point): void {
  const focusable = closest(pressed, (element) => matches(element, FOCUSABLE));
  const focused = focusedElement();
  if (focusable) focusOn(focusable, true);
  else if (focused instanceof HTMLElement && focused !== document.body) blurField(focused);
  const caret = (pressed as HTMLElement).isContentEditable && document.caretPositionFromPoint(x, y);
  if (caret && holds(pressed, caret.offsetNode)) getSelection()?.collapse(caret.offsetNode, caret.offset);
}

async function click({ point, right, clicks = 0, modifiers, hold }: Gesture): Promise<void> {
  moveTo(point);
  for (let detail = 1; detail <= clicks; detail++) {
    const init = at(point, { ...modifiersOf(modifiers), detail, button: right ? 2 : 0 });
    const pressed = under(point);
    if (both(pressed, "down", { ...init, buttons: right ? 2 : 1, pressure: 0.5 })) moveFocusTo(pressed, point);
    if (right) own(pressed).dispatchEvent(new PointerEvent("contextmenu", init));
    // Frameworks render in a microtask after the press, as they would between real events.
    await (hold ? sleep(hold) : Promise.resolve());
    const released = pressed.isConnected ? pressed : under(point);
    both(released, "up", init);
    if (!right) own(released).dispatchEvent(new PointerEvent("click", init));
    if (detail === 2) own(released).dispatchEvent(new MouseEvent("dblclick", init));
    if (detail === 3 && takesText(released)) document.execCommand("selectAll");
  }
}

/** Presses the pointer, and returns the element that the page has captured it for. */
function hold(pressed: Element, init: PointerEventInit): { allowed: boolean; captor?: Element } {
  let captor: Element | undefined;
  const hear = (event: Event) => {
    const { relatedTarget } = event as MouseEvent;
    if (relatedTarget instanceof Element) captor = relatedTarget;
  };
  addEventListener(CAPTURE, hear);
  const allowed = both(pressed, "down", init);
  removeEventListener(CAPTURE, hear);
  return { allowed, captor };
}

async function drag(from: Point, to: Point, job: Job): Promise<void> {
  const held = { buttons: 1, pressure: 0.5 };
  const pressed = moveTo(from);
  const { allowed, captor } = hold(pressed, at(from, held));
  const source = allowed && closest(pressed, (element) => (element as HTMLElement).draggable);
  const dataTransfer = new DataTransfer();
  const fire = (target: Element, type: string, point: Point) =>
    own(target).dispatchEvent(new DragEvent(type, { ...at(point, held), dataTransfer }));
  const native = source && fire(source, "dragstart", from);
  let over: Element | undefined;
  let accepted = false;
  const move = (point: Point) => {
    if (job.stopped) return;
    if (!native) return void moveTo(point, held, captor);
    if (under(point) !== over) fire(under(point), "dragenter", point);
    over = under(point);
    accepted = !fire(over, "dragover", point);
  };
  // Pages finish setting a drag up, and ignore moves for a while after each, on timers.
  const catchUp = () => until(() => job.stopped || !askTracker("status").pending.length, CATCH_UP_MS, 8);

  await catchUp();
  for (const point of dragPath(from, to, pressed === under(to))) {
    await nextTask();
    move(point);
  }
  await catchUp();
  const deadline = performance.now() + MAX_REST_MS;
  do move(to);
  while (!job.stopped && (await rest()) < STILL_MS && performance.now() < deadline);
  if (native) {
    if (accepted && over && !job.stopped) fire(over, "drop", to);
    fire(source, "dragend", to);
  } else if (job.stopped) own(pressed).dispatchEvent(new PointerEvent("pointercancel", at(to)));
  else both(captor ?? under(to), "up", at(to));
  job.check();
}

export async function perform(gesture: Gesture, job: Job): Promise<void> {
  await job.beginInput();
  if (gesture.id) return (required(gesture.id) as HTMLElement).click();
  if (gesture.to) return drag(gesture.point, gesture.to, job);
  if (!gesture.keys) return click(gesture);
  for (const key of gesture.keys) {
    pressKey(key);
    if (key.text) await awaitRoom();
    await Promise.resolve();
  }
}
