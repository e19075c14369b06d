// Records that have no table's markup: a grid of plain boxes, a list, or a set of cards.

import { matches, own, tagOf, textOf } from "../dom/members";
import { drawnChildren } from "../dom/order";
import { tidy } from "../dom/strings";
import { childrenOf } from "../dom/tree";
import { isRendered } from "../dom/visibility";
import { cellText, type Row, type Source, VALUED } from "./table";

/** In CSS pixels: how far apart the edges of one column's cells may be. */
const ALIGNED = 12;
const SAMPLE = 5;

const elementsIn = (parent: Element) => childrenOf(parent).filter((child) => child instanceof Element);
const boxOf = (element: Element) => own(element).getBoundingClientRect();
const hasOwnText = (element: Element) => childrenOf(element).some((node) => node instanceof Text && node.data.trim());

/** What records of one set have in common. A class may tell odd from even, so it is not used. */
export function makeOf(element: Element): string {
  return `${tagOf(element)} ${own(element).getAttribute("role") ?? ""} ${Math.min(own(element).childElementCount, 1)}`;
}

/** A row's columns, below any wrappers. */
function partsOf(row: Element): Element[] {
  const parts = hasOwnText(row) ? [] : elementsIn(row).filter(isRendered);
  return parts.length === 1 ? partsOf(parts[0] as Element) : parts;
}

function linesUp(one: Element[], other: Element[]): boolean {
  const isLine = (parts: Element[]) =>
    parts.every(
      (part, at) =>
        !at ||
        (boxOf(part).top < boxOf(parts[0] as Element).bottom + ALIGNED / 2 - 1 &&
          boxOf(part).left !== boxOf(parts[0] as Element).left),
    );
  const meets = (part: Element, at: number) =>
    (["left", "right"] as const).some(
      (edge) => Math.abs(boxOf(part)[edge] - boxOf(other[at] as Element)[edge]) <= ALIGNED,
    );
  return one.length > 1 && one.length === other.length && isLine(one) && one.every(meets);
}

/** The line of names above a grid: its own first row if that looks different, or one just before it. */
function headerOf(rows: Element[]): Element | undefined {
  const [first, second = first, third = second] = rows as [Element, Element?, Element?];
  const lookOf = (row: Element) => {
    const { fontWeight, textTransform } = getComputedStyle(partsOf(row)[0] ?? row);
    return [fontWeight, textTransform, own(row).className, partsOf(row).map(tagOf)].join();
  };
  const isNames = (row: Element) => partsOf(row).every((part) => !/^[\d\W]+$/.test(tidy(textOf(part))));
  const holdsFigures = rows.slice(1, SAMPLE).every((row) => !isNames(row)) && rows.length > 1;
  const standsOut = lookOf(first) !== lookOf(second) && lookOf(first) !== lookOf(third);
  if (isNames(first) && (standsOut || holdsFigures)) return first;
  let at: Element | null = first;
  for (let up = 0; at && up < 4; up++, at = own(at).parentElement) {
    const before = own(at).previousElementSibling;
    if (before && linesUp(partsOf(before), partsOf(first))) return before;
  }
  return undefined;
}

function nameOfField(field: Element, row: Element): string {
  const term = matches(field, "dd") && own(field).previousElementSibling;
  const given = ["data-label", "itemprop", "name"].map((name) => own(field).getAttribute(name)).find(Boolean);
  if (term || given) return tidy(term ? textOf(term) : (given ?? ""));
  for (let at: Element | null = field; at && at !== row; at = own(at).parentElement) {
    // Many classes on one element say how it looks, not what it is.
    const [word] = own(at).classList.length <= 2 ? (/[a-z-]{3,}$/.exec(own(at).classList[0] ?? "") ?? []) : [];
    if (word) return word;
    if (/^h\d$/.test(tagOf(at))) return "title";
  }
  return { a: "link", time: "time", button: "button" }[tagOf(field)] ?? "text";
}

/** Each piece of a card, with the way to it. The same way leads to the same field in every card. */
function* fieldsOf(element: Element, path: string): Generator<[string, Element]> {
  if (hasOwnText(element) || matches(element, VALUED)) return yield [path, element];
  for (const child of elementsIn(element).filter((one) => isRendered(one) && !matches(one, "dt, script, style"))) {
    const term = matches(child, "dd") ? textOf(own(child).previousElementSibling ?? child) : "";
    yield* fieldsOf(child, `${path}/${tagOf(child)}.${own(child).classList[0] ?? ""}${term}`);
  }
}

function cardReader(names: Source["names"]): (row: Element) => Row["cells"] {
  const columns = new Map<string, number>();
  return (row) => {
    const cells: Row["cells"] = [];
    for (let [path, field] of fieldsOf(row, "")) {
      // Tags and list items are one field, however many there are.
      const isOneOfMany = matches(field, "li, a[class], span[class]");
      while (!isOneOfMany && cells[columns.get(path) ?? -1] !== undefined) path += "+";
      const column = columns.get(path) ?? names.push(nameOfField(field, row)) - 1;
      columns.set(path, column);
      cells[column] = [cells[column], cellText(field)].filter(Boolean).join(", ");
    }
    return cells;
  };
}

export function cardSource(root: Element, make: string): Source {
  const members = () => {
    const style = getComputedStyle(root);
    const children = drawnChildren(root, style, style.display) ?? childrenOf(root);
    return children.filter(
      (child): child is Element => child instanceof Element && makeOf(child) === make && isRendered(child),
    );
  };
  const sample = members().slice(0, SAMPLE);
  const isGrid = sample.length > 1 && sample.every((row) => linesUp(partsOf(row), partsOf(sample[0] as Element)));
  const header = isGrid ? headerOf(sample) : undefined;
  const names: Source["names"] = header ? partsOf(header).map((part) => tidy(cellText(part, true))) : [];
  const cellsOf = header ? (row: Element) => partsOf(row).map((part) => cellText(part)) : cardReader(names);
  const rows = () =>
    members()
      .filter((element) => element !== header)
      .map((element) => ({ element, cells: cellsOf(element), index: Number(own(element).ariaPosInSet) || undefined }));
  return { root, rows, names };
}
