// Describes a step's target for the history, just before the step changes it.

import type { Locator, TargetInfo } from "../../wire";
import { isChecked, isMixed } from "../dom/describe";
import { idOf } from "../dom/ids";
import { labelsOf } from "../dom/labels";
import { matches, own, rootOf, tagOf, textOf } from "../dom/members";
import { contentOf } from "../dom/names";
import { FIELDS, hiddenInputOf, TOGGLES } from "../dom/roles";
import { ROWS } from "../dom/rows";
import { fold } from "../dom/strings";
import { closest, elementOf, holds } from "../dom/tree";
import { doTheSame } from "../dom/twins";
import { isRendered } from "../dom/visibility";
import { notifyWorker } from "../rpc/worker";
import { isSecret } from "../secrets/fields";
import { identityOf, isCalled, isSame } from "./identity";
import { newWording } from "./labels";
import {
  beginsItsRow,
  dialogOf,
  formOf,
  isInForm,
  nearTexts,
  type RowText,
  regionsOf,
  rowTexts,
  titleOf,
} from "./surroundings";

// Every step pays for this, so it looks at only so much. A replay looks at the whole page, and stops at a rival that was missed here.
const MAX_COMPARED = 3000;
const MAX_NAMED = 40;
const MAX_KEYS = 4;

/** The nearest elements of the same tag, role and name, in the same dialog or in none. */
function rivalsOf(target: Node, locator: Locator, dialog: Element | undefined): Element[] {
  const element = elementOf(target);
  const root = rootOf(element) as Document;
  const all = root.querySelectorAll(CSS.escape(tagOf(element)));
  const at = Array.prototype.indexOf.call(all, element);
  // Working a name out is slow, so only elements that could have it are asked. A field's content is not its name.
  const isByContent = !!locator.name && !FIELDS.has(locator.role);
  const looksOf = (one: Element) =>
    `${own(one).getAttribute("role")} ${own(one).getAttribute("aria-label")} ${own(one).getAttribute("type")}`;
  const [looks, words, children] = [looksOf(element), textOf(element), own(element).childElementCount];
  const labelOf = (one: Element) => (one instanceof HTMLInputElement ? labelsOf(one).map(textOf).join().trim() : "");
  const label = labelOf(element);
  const couldBe = (other: Element) =>
    isByContent
      ? own(other).childElementCount === children && textOf(other) === words && looksOf(other) === looks
      : looksOf(other) === looks &&
        labelOf(other) === label &&
        (!locator.class || own(other).className === own(element).className || other instanceof SVGElement);
  const rivals: Element[] = [];
  for (let step = 1, named = 0; step < Math.min(2 * all.length, MAX_COMPARED) && named < MAX_NAMED; step++) {
    const other = all[at + (step % 2 ? (step + 1) / 2 : -step / 2)];
    if (!other || !couldBe(other)) continue;
    named++;
    const isApart = !holds(other, target) && !holds(element, other) && !doTheSame(element, other);
    if (isApart && isRendered(other) && dialogOf(other) === dialog && isCalled(identityOf(other), locator))
      rivals.push(other);
  }
  return rivals;
}

const holdsAll = (texts: RowText[], keys: string[]) => keys.every((key) => texts.some(({ text }) => isSame(text, key)));

/**
 * A row is known by its title, or else by its first two texts, and by more if a rival's has those too. That holds
 * with no rival as well: the only row of today may be another tomorrow.
 */
function keysFor(target: Node, { name = "", role }: Locator, rivals: Element[]): [keys: string[], left: Element[]] {
  const textsOf = (node: Node) =>
    rowTexts(node) ??
    nearTexts(
      node,
      [target, ...rivals].filter((other) => other !== node),
    );
  // The parts of a form look alike, or each begin with a label. They are no rows of data.
  const start = closest(target, (element) => matches(element, ROWS))?.firstElementChild;
  const isLoneField = FIELDS.has(role) && (!start || (!holds(start, target) && isSame(contentOf(start), name)));
  const texts = rivals.length ? textsOf(target) : isLoneField ? [] : (rowTexts(target) ?? []);
  const title = texts.find(({ isTitle }) => isTitle);
  const keys = (title ? [title] : texts.slice(0, 2)).map(({ text }) => text);
  // A field that its row's label names needs no more, nor does the link or the text that begins a row.
  if (!rivals.length)
    return [fold(name).includes(fold(keys[0] ?? "")) || (name && beginsItsRow(target)) ? [] : keys, []];
  const mayHold = (rival: Element) => holdsAll(textsOf(rival), keys);
  let left = rivals.filter(mayHold);
  for (const { text } of texts) {
    const without = left.filter((rival) => holdsAll(textsOf(rival), [text]));
    if (without.length < left.length && keys.length < MAX_KEYS) {
      keys.push(text);
      left = without;
    }
  }
  return [keys, left];
}

function targetInfoOf(target: Node): Omit<TargetInfo, "tab" | "id"> {
  const locator = identityOf(target);
  const dialog = dialogOf(target);
  const rivals = rivalsOf(target, locator, dialog);
  const form = formOf(target, 3);
  const [row, left] = keysFor(
    target,
    locator,
    rivals.filter((rival) => isInForm(rival, form)),
  );
  const isOwn = (region: string) => !left.some((rival) => regionsOf(rival).includes(region));
  const region = left.length ? regionsOf(target).find(isOwn) : dialog && titleOf(dialog);
  const isBlank = /^(text|canvas|img|iframe)$/.test(locator.role) && !locator.name && !locator.class;
  const field = hiddenInputOf(elementOf(target)) ?? elementOf(target);
  const toggle = TOGGLES.has(locator.role) || own(field).hasAttribute("aria-pressed");
  return {
    locator: {
      ...locator,
      row: row.length ? row : undefined,
      form: form.length ? form : undefined,
      region,
      dialog: !!dialog,
    },
    ...(FIELDS.has(locator.role) && newWording()),
    alone: !rivals.length,
    unsure: isBlank || locator.role === "canvas" || (left.length > 0 && !region),
    secret: isSecret(field),
    toggle,
    flips: /^(checkbox|switch)$/.test(locator.role) && !isMixed(field) ? String(!isChecked(field)) : undefined,
    choice: field instanceof HTMLSelectElement || /^(radiogroup|group|listbox)$/.test(locator.role),
  };
}

/** Describes a target to the bridge, under the id by which the step knows it. The worker fills the tab in. */
export function describeTarget(target: Node, id: number = idOf(target)): void {
  try {
    notifyWorker({ event: "target", target: { ...targetInfoOf(target), id, tab: 0 } });
  } catch {
    // The step matters more than its record, which then says that it cannot be replayed.
  }
}
