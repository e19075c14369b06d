// The row, the region and the dialog round an element, which tell it from others of its name.
import { placeOf } from "../dom/headers";
import { labelsOf } from "../dom/labels";
import { matches, nearest, own } from "../dom/members";
import { contentOf, nameOf } from "../dom/names";
import { editorBoxOf } from "../dom/relay";
import { roleOf, TOGGLES } from "../dom/roles";
import { isRow, ROWS } from "../dom/rows";
import { fold, shorten, tidy } from "../dom/strings";
import { childrenOf, closest, elementOf, holds, lineage } from "../dom/tree";
import { isRendered } from "../dom/visibility";
import { type Item, outline } from "../read/outline";

const MAX_TEXT = 80;
const MAX_ITEMS = 60;
const MAX_SIBLINGS = 15;
const DIALOGS = "dialog, [role=dialog], [role=alertdialog]";
const HEADINGS = "h1, h2, h3, h4, h5, h6, legend, caption, [role=heading]";
const FORM_FIELDS =
  "select, textarea, input:not([type=hidden], [type=checkbox], [type=radio], [type=submit], [type=button], [type=reset])";
const TIMES = "time, [datetime]";
const REGIONS =
  /^(region|form|group|radiogroup|tabpanel|menu|menubar|toolbar|navigation|complementary|table|grid|list)$/;

export interface RowText {
  text: string;
  /** The page itself marks it as what the row is about. */
  isTitle: boolean;
  isLink: boolean;
  /** It is the label of a box in the row. */
  isLabel: boolean;
  /** Its column, or its part of a card. */
  place: string;
}

function wordsOfItem({ node, role, text, unseen }: Item): string {
  if (unseen || nearest(elementOf(node), TIMES)) return "";
  if (role === "text") return text ?? "";
  return /^(link|heading|clickable|gridcell)$/.test(role) ? nameOf(node as Element, role) : "";
}

/** A listing has a box's label as the name of the box, but to a reader it is a text of the row, where it stands. */
function withLabelsAsTexts(items: Item[]): Item[] {
  const labelOf = ({ node, role }: Item) =>
    TOGGLES.has(role) ? labelsOf(node as Element).find((label) => label.offsetWidth > 1) : undefined;
  const labels = items.flatMap((item): Item[] => {
    const label = labelOf(item);
    return label ? [{ ...item, node: label, role: "text", text: contentOf(label) }] : [];
  });
  const all = [...items];
  for (const label of labels) {
    const follows = ({ node }: Item) => label.node.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_FOLLOWING;
    const next = all.findIndex(follows);
    all.splice(next < 0 ? all.length : next, 0, label);
  }
  return all;
}

function isOtherRow(element: Element, holder: Element): boolean {
  // In a declared row, boxes that look alike are its columns.
  return matches(holder, ROWS) ? matches(element, ROWS) : isRow(element);
}

/** The first items of an element, with each row's cells in their order. */
export function itemsOf(root: Element, most: number): Item[] {
  const items = new Set<Item>();
  outline(root, {
    visit(item) {
      for (const part of [item, ...(item.cells ?? [])]) items.add(part);
      return items.size < most;
    },
  });
  return [...items];
}

function placeIn(holder: Element, node: Node): string {
  const element = elementOf(node);
  const cell = nearest(element, "td, th, [role$=cell]");
  if (cell && holds(holder, cell))
    return placeOf(element)?.column || `#${[...(own(cell).parentElement?.children ?? [])].indexOf(cell)}`;
  const path = [...lineage(element)].filter((at) => at !== holder && holds(holder, at));
  const alike = (at: Element) =>
    [...(own(at).parentElement?.children ?? [])].filter(
      (one) => one.localName === at.localName && one.className === at.className,
    );
  return shorten(
    path.map((at) => `${at.localName}${alike(at).indexOf(at)}.${own(at).classList[0] ?? ""}`).join("<"),
    MAX_TEXT,
  );
}

/** What a holder says besides the target. Other rows in it, buttons and times do not count. */
export function textsIn(holder: Element, target: Node): RowText[] {
  const path = new Set(lineage(target));
  const isOwn = (node: Node) => path.has(closest(node, (at) => path.has(at) || isOtherRow(at, holder)) ?? holder);
  const whole = (target instanceof Element && editorBoxOf(target)) || target;
  const texts: RowText[] = [];
  for (const item of withLabelsAsTexts(itemsOf(holder, MAX_ITEMS))) {
    const text = shorten(tidy(wordsOfItem(item)), MAX_TEXT);
    const box = item.node instanceof HTMLLabelElement ? item.node.control : null;
    const isTarget = target !== holder && (holds(item.node, target) || holds(whole, item.node) || box === target);
    if (isTarget || !/[\p{L}\p{N}]/u.test(text) || !isOwn(item.node)) continue;
    const title = nearest(elementOf(item.node), `${HEADINGS}, th, [role=rowheader]`);
    texts.push({
      text,
      isTitle: !!title && holds(holder, title),
      isLink: item.role === "link",
      isLabel: !!box,
      place: placeIn(holder, item.node),
    });
  }
  return texts;
}

function firstWithTexts(target: Node, holders: Iterable<Element>): [Element, RowText[]] | undefined {
  for (const holder of holders) {
    const texts = textsIn(holder, target);
    if (texts.length) return [holder, texts];
  }
  return undefined;
}

/** The target's ancestors, as far as its dialog or the body. */
function holdersOf(target: Node): Element[] {
  const all = [...lineage(target)];
  const end = all.findIndex((element) => element === document.body || matches(element, DIALOGS));
  return end < 0 ? all : all.slice(0, end);
}

export function rowOf(target: Node): Element | undefined {
  return firstWithTexts(target, holdersOf(target).values().filter(isRow))?.[0];
}

/** The nearest rows like one. A header is none. */
export function siblingsOf(row: Element | undefined): Element[] {
  const all = row ? [...(own(row).parentElement?.children ?? [])] : [];
  const at = all.indexOf(row as Element);
  const isHeader = (other: Element) => matches(other, "tr") && !own(other).querySelector("td");
  return all
    .slice(Math.max(0, at - MAX_SIBLINGS), at + MAX_SIBLINGS)
    .filter((other) => other !== row && other.localName === row?.localName && !isHeader(other) && isRendered(other));
}

function beginsWithItsPlace(row: Element, texts: RowText[]): boolean {
  const place = [...(own(row).parentElement?.children ?? [])].indexOf(row);
  const first = texts.find(({ isLabel }) => !isLabel)?.text.replace(/^#|[.)]$/g, "");
  return first === String(place) || first === String(place + 1);
}

/** The texts of the nearest row that has any. A number that only counts the rows changes with their order. */
export function rowTexts(target: Node, keepsCount: boolean = false): RowText[] | undefined {
  const [row, texts] = firstWithTexts(target, holdersOf(target).values().filter(isRow)) ?? [];
  if (!row || !texts || keepsCount || texts.length < 2 || !beginsWithItsPlace(row, texts)) return texts;
  // A record's own number may equal its place by chance, but then those of the other rows do not.
  const others = siblingsOf(row);
  const counted = others.filter((other) => beginsWithItsPlace(other, textsIn(other, other)));
  const count = texts.find(({ isLabel }) => !isLabel);
  return 2 * counted.length >= others.length ? texts.filter((text) => text !== count) : texts;
}

export function beginsItsRow(target: Node): boolean {
  const row = holdersOf(target).find(isRow);
  const first = row && itemsOf(row, MAX_ITEMS).find((item) => wordsOfItem(item));
  return !!first && (holds(first.node, target) || holds(target, first.node));
}

/** The texts nearest to a target that is in no row, short of any element that holds one of its rivals too. */
export function nearTexts(target: Node, rivals: Node[]): RowText[] {
  // A mere wrapper has no texts but those of its child, and a page may nest thousands.
  const holders = holdersOf(target).filter(
    (holder) => childrenOf(holder).length > 1 && !rivals.some((rival) => holds(holder, rival)),
  );
  return firstWithTexts(target, holders)?.[1] ?? [];
}

export function dialogOf(target: Node): Element | undefined {
  return closest(target, (element) => matches(element, DIALOGS));
}

export function titleOf(dialog: Element): string {
  const heading = own(dialog).querySelector(HEADINGS);
  return shorten(nameOf(dialog, "dialog") || (heading ? contentOf(heading) : ""), MAX_TEXT);
}

/** The heading that an element comes under among its siblings. */
function headingBefore(element: Element): string {
  for (let at = own(element).previousElementSibling; at; at = own(at).previousElementSibling) {
    const heading = matches(at, HEADINGS) ? at : matches(at, "header") && own(at).querySelector(HEADINGS);
    if (heading && isRendered(heading)) return contentOf(heading);
  }
  return "";
}

/** The names of the sections that a target is in, from the inside out. */
export function regionsOf(target: Node): string[] {
  const names = holdersOf(target).flatMap((holder) => {
    const role = roleOf(holder);
    return [holder !== target && REGIONS.test(role) ? nameOf(holder, role) : "", headingBefore(holder)];
  });
  return names.filter(Boolean).map((name) => shorten(name, MAX_TEXT));
}

/** The names of the first other fields of a target's form. Those of a list's rows come and go. */
export function formOf(target: Node, most: number): string[] {
  const element = elementOf(target);
  const form = (element as HTMLInputElement).form ?? nearest(element, "form");
  if (!(form instanceof HTMLFormElement)) return [];
  return own(form)
    .querySelectorAll(FORM_FIELDS)
    .values()
    .take(10 * most)
    .filter((field) => field !== element && !nearest(field, ROWS) && isRendered(field))
    .map((field) => shorten(nameOf(field, roleOf(field)), MAX_TEXT))
    .filter(Boolean)
    .take(most)
    .toArray();
}

export function isInForm(target: Node, names: string[] = []): boolean {
  const has = names.length ? formOf(target, MAX_ITEMS).map(fold) : [];
  return !names.length || 2 * names.filter((name) => has.includes(fold(name))).length > names.length;
}
