// Tells the bridge where secret fields are and what they hold, so that it can mask them in pictures and logs.

import type { Box, Exposure, ExposureRequest, Secrets } from "../../wire";
import { outOfFrame } from "../dom/geometry";
import { idOf } from "../dom/ids";
import { focusedElement, isFrame, queryDeep } from "../dom/tree";
import { hasSurface } from "../dom/visibility";
import { isConnected, notifyWorker } from "../rpc/worker";
import { isCardField, isSecret } from "./fields";
import { boxesOfStretch, isInViewport, joined, piecesOfPage, stretchesOf, textInView } from "./shown";
import { cookies, storedItems } from "./stored";

const MAX_FIELDS = 300;
const MAX_VALUE = 4000;

const plainBox = ({ x, y, width, height }: DOMRect): Box => ({ x, y, width, height });
const boxOf = (element: Element) => plainBox(element.getBoundingClientRect());

function frameBox(frame: HTMLIFrameElement): Box {
  const start = outOfFrame(frame, { x: 0, y: 0 });
  const end = outOfFrame(frame, { x: frame.clientWidth, y: frame.clientHeight });
  const width = end.x - start.x;
  return { id: idOf(frame), ...start, width, height: end.y - start.y, scale: width / (frame.clientWidth || 1) };
}

export function exposure({ text, hide }: ExposureRequest): Exposure {
  const pieces = piecesOfPage();
  const inText = hide ? stretchesOf(hide, pieces).flatMap(boxesOfStretch).filter(isInViewport) : [];
  const all = queryDeep(document, "input, select, iframe, frame").filter((element) =>
    isInViewport(element.getBoundingClientRect()),
  );
  const filled = all.filter((field) => (field as HTMLInputElement).value && isSecret(field));
  const isPassword = (field: Element) => field.matches("[type=password]");
  return {
    secrets: [...filled.filter((field) => !isPassword(field)).map(boxOf), ...inText.map(plainBox)],
    inView: textInView(pieces),
    text: text ? joined(pieces) : undefined,
    passwords: filled.filter(isPassword).map(boxOf),
    frames: all.filter(isFrame).filter(hasSurface).map(frameBox),
    cards: [...all, ...[...document.querySelectorAll("input")].slice(0, MAX_FIELDS)].some(isCardField),
  };
}

function secretsIn(fields: Element[]): Pick<Secrets, "typed" | "hidden"> {
  const secret = fields.filter(
    (field): field is HTMLInputElement =>
      field instanceof HTMLInputElement && !!field.value && field.value.length <= MAX_VALUE && isSecret(field),
  );
  return {
    typed: secret.filter(({ type }) => type !== "hidden").map(({ value }) => value),
    hidden: secret.filter(({ type }) => type === "hidden").map(({ name, id, value }) => ({ name: name || id, value })),
  };
}

/** All that a script could come upon here. */
export function heldSecrets(): Secrets {
  const all = queryDeep(document, "input, iframe, frame");
  const tokens = [...document.querySelectorAll<HTMLMetaElement>("meta[name*=token i]")];
  return {
    tab: 0,
    ...secretsIn(all),
    stored: [...cookies(), ...storedItems(), ...tokens.map(({ name, content }) => ({ name, value: content }))],
    frames: all.filter(isFrame).map(idOf),
  };
}

let checked = new WeakMap<Element, string>();

/** Reports the values that are new since it last ran. */
export function noteSecrets(): void {
  if (!isConnected()) return;
  const changed: Element[] = [];
  for (const field of [focusedElement(), ...Iterator.from(document.getElementsByTagName("input")).take(MAX_FIELDS)]) {
    if (!(field instanceof HTMLInputElement) || checked.get(field) === field.value) continue;
    checked.set(field, field.value);
    changed.push(field);
  }
  const { typed, hidden } = secretsIn(changed);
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
