// Describes a step's target for the history, just before the step changes it.

import type { Anchor, Kind, Locator, TargetInfo } from "../../wire";
import { isChecked, isMixed } from "../dom/describe";
import { idOf } from "../dom/ids";
import { labelsOf } from "../dom/labels";
import { matches, nearest, own, rootOf, tagOf, textOf } from "../dom/members";
import { contentOf, nameOf } from "../dom/names";
import { FIELDS, hiddenInputOf, TOGGLES } from "../dom/roles";
import { ROWS } from "../dom/rows";
import { fold } from "../dom/strings";
import { closest, elementOf, holds } from "../dom/tree";
import { doTheSame } from "../dom/twins";
import { isRendered } from "../dom/visibility";
import { notifyWorker } from "../rpc/worker";
import { isSecret } from "../secrets/fields";
import { signInPartOf } from "../secrets/sign-in";
import { captionOf, textsAround, titlesOver } from "./anchors";
import { fieldNamesOf, shortValuesWith } from "./form";
import { identityOf, isCalled, isDayOf, isSame, radiosWith } from "./identity";
import { newWording } from "./labels";
import {
  beginsItsRow,
  dialogOf,
  formOf,
  isInForm,
  nearTexts,
  type RowText,
  regionsOf,
  rowOf,
  rowTexts,
  siblingsOf,
  textsIn,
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
function keysFor(
  target: Node,
  { name = "", role }: Locator,
  rivals: Element[],
  others: RowText[][],
): [keys: string[], left: Element[]] {
  const textsOf = (node: Node) =>
    rowTexts(node) ??
    nearTexts(
      node,
      [target, ...rivals].filter((other) => other !== node),
    );
  // The parts of a form look alike, or each begin with a label. They are no rows of data.
  const start = closest(target, (element) => matches(element, ROWS))?.firstElementChild;
  const isLoneField = FIELDS.has(role) && (!start || (!holds(start, target) && isSame(contentOf(start), name)));
  const all = rivals.length ? textsOf(target) : isLoneField ? [] : (rowTexts(target) ?? []);
  // What every row says, such as a link to open it, tells none from another.
  const texts = all.filter(({ text }) => !others.length || !others.every((other) => holdsAll(other, [text])));
  const title = texts.find(({ isTitle }) => isTitle) ?? (others.length && texts[0]?.isLink ? texts[0] : undefined);
  const keys = (title ? [title] : texts.slice(0, others.length || !texts[0]?.isLink ? 2 : 3)).map(({ text }) => text);
  // A field that its row's label names needs no more, nor does the link or the text that begins one of several rows.
  const isOwnName = !others.some((other) => holdsAll(other, [name]));
  if (
    !rivals.length &&
    isOwnName &&
    (fold(name).includes(fold(keys[0] ?? "")) || (name && others.length && beginsItsRow(target)))
  )
    return [[], []];
  let alike = others.filter((other) => holdsAll(other, keys));
  for (const { text } of texts) {
    const without = alike.filter((other) => holdsAll(other, [text]));
    if (without.length === alike.length || keys.length === MAX_KEYS) continue;
    keys.push(text);
    alike = without;
  }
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

const KINDS: Record<string, Kind> = {
  number: "number",
  range: "number",
  date: "date",
  time: "time",
  checkbox: "switch",
};
const MAX_OPTIONS = 100;

function optionsOf(field: Element): string[] | undefined {
  if (field instanceof HTMLSelectElement) return [...field.options].slice(0, MAX_OPTIONS).map(({ text }) => text);
  return radiosWith(field)?.map((radio) => nameOf(radio, "radio"));
}

function anchorsAround(target: Node, others: RowText[][], isDay: boolean): Anchor[] {
  const isShared = ({ text, place }: RowText) =>
    others.some((other) => other.some((one) => one.place === place && isSame(one.text, text)));
  const caption = isDay && captionOf(target);
  return [
    ...(caption ? [{ text: caption, where: "caption" as const }] : []),
    ...(isDay ? [] : textsAround(target)).map((one) => ({
      text: one.text,
      place: one.place,
      where: "row" as const,
      shared: isShared(one),
    })),
    ...titlesOver(target).map((text) => ({ text, where: "title" as const })),
  ];
}

function targetInfoOf(target: Node, isFilled: boolean): Omit<TargetInfo, "tab" | "id"> {
  const locator = identityOf(target);
  const dialog = dialogOf(target);
  const rivals = rivalsOf(target, locator, dialog);
  const form = formOf(target, 3);
  const others = siblingsOf(rowOf(target)).map((other) => textsIn(other, other));
  const isDay = isDayOf(target, locator);
  const [row, left] =
    isDay && !rivals.length
      ? [[], []]
      : keysFor(
          target,
          locator,
          rivals.filter((rival) => isInForm(rival, form)),
          others,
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
      fields: isFilled ? undefined : fieldNamesOf(target),
    },
    around: anchorsAround(target, others, isDay).filter(
      ({ where }) => where !== "row" || !isFilled || !!nearest(field, ROWS),
    ),
    own: shortValuesWith(target),
    kind:
      field instanceof HTMLSelectElement && !field.multiple
        ? "choice"
        : field instanceof HTMLInputElement
          ? KINDS[field.type]
          : undefined,
    options: optionsOf(field),
    ...(FIELDS.has(locator.role) && newWording()),
    alone: !rivals.length,
    unsure: isBlank || locator.role === "canvas" || (left.length > 0 && !region),
    secret: isSecret(field),
    signIn: signInPartOf(target),
    toggle,
    flips: /^(checkbox|switch)$/.test(locator.role) && !isMixed(field) ? String(!isChecked(field)) : undefined,
    choice: field instanceof HTMLSelectElement || /^(radiogroup|group|listbox)$/.test(locator.role),
  };
}

/** Describes a target to the bridge, under the id by which the step knows it. The worker fills the tab in. */
export function describeTarget(target: Node, id: number = idOf(target), isFilled: boolean = false): void {
  try {
    notifyWorker({ event: "target", target: { ...targetInfoOf(target, isFilled), id, tab: 0 } });
  } catch {
    // The step matters more than its record, which then says that it cannot be replayed.
  }
}
