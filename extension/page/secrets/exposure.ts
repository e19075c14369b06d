// Tells the bridge where secret fields are and what they hold, so that it can mask them in pictures and logs.
import type { Box, Exposure } from "../../wire";
import { outOfFrame } from "../dom/geometry";
import { idOf } from "../dom/ids";
import { focusedElement, isFrame, queryDeep } from "../dom/tree";
import { hasSurface } from "../dom/visibility";
import { isConnected, notifyWorker } from "../rpc/worker";
import { isCardField, isSecret } from "./fields";

const MAX_FIELDS = 300;
const MAX_VALUE = 4000;

function inViewport(element: Element): boolean {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return right > 0 && bottom > 0 && left < innerWidth && top < innerHeight && right > left;
}

function boxOf(element: Element): Box {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x, y, width, height };
}

function frameBox(frame: HTMLIFrameElement): Box {
  const start = outOfFrame(frame, { x: 0, y: 0 });
  const end = outOfFrame(frame, { x: frame.clientWidth, y: frame.clientHeight });
  const width = end.x - start.x;
  return { id: idOf(frame), ...start, width, height: end.y - start.y, scale: width / (frame.clientWidth || 1) };
}

export function exposure(): Exposure {
  const all = queryDeep(document, "input, select, iframe, frame").filter(inViewport);
  const filled = all.filter((field) => (field as HTMLInputElement).value && isSecret(field));
  const isPassword = (field: Element) => field.matches("[type=password]");
  return {
    secrets: filled.filter((field) => !isPassword(field)).map(boxOf),
    passwords: filled.filter(isPassword).map(boxOf),
    frames: all.filter(isFrame).filter(hasSurface).map(frameBox),
    cards: [...all, ...[...document.querySelectorAll("input")].slice(0, MAX_FIELDS)].some(isCardField),
  };
}

let checked = new WeakMap<Element, string>();

/** Reports the values that are new since it last ran. */
export function noteSecrets(): void {
  if (!isConnected()) return;
  const typed: string[] = [];
  const hidden: string[] = [];
  const inputs = document.getElementsByTagName("input");
  for (const field of [focusedElement(), ...Iterator.from(inputs).take(MAX_FIELDS)]) {
    if (!(field instanceof HTMLInputElement) || !field.value || checked.get(field) === field.value) continue;
    checked.set(field, field.value);
    if (field.value.length <= MAX_VALUE && isSecret(field))
      (field.type === "hidden" ? hidden : typed).push(field.value);
  }
  if (typed.length || hidden.length) notifyWorker({ event: "secrets", typed, hidden });
}

/** The next session to connect has been told nothing. */
export function forgetSecrets(): void {
  checked = new WeakMap();
}

/** A page may send a value and clear its field in one go. */
export function listenForSecrets(): void {
  for (const type of ["change", "click", "formdata"]) addEventListener(type, noteSecrets, true);
  addEventListener("keydown", ({ key }) => key === "Enter" && noteSecrets(), true);
}
