// The column and the row that a cell stands in.
import { own, tagOf, textOf } from "./members";
import { tidy } from "./strings";
import { Columns, isCell } from "./table";
import { closest, lineage } from "./tree";

const FIELD = "input:not([type=hidden], [type=checkbox]), select, textarea";
const MAX_HEADER = 60;

export interface Place {
  column: string;
  row: string;
}

const wordsIn = (cell?: Element) =>
  cell && !own(cell).querySelector(FIELD) ? tidy((cell as HTMLElement).innerText ?? "") : "";

function cellsOf(row: Element): Map<number, Element> {
  const columns = Columns.inRow(row, tagOf(row));
  const cells = new Map<number, Element>();
  const all =
    row instanceof HTMLTableRowElement ? row.cells : own(row).querySelectorAll("[role$=cell], [role$=header]");
  for (const cell of all) {
    columns.advanceTo(cell);
    cells.set(
      Number(own(cell).getAttribute("aria-colindex")) - 1 >= 0
        ? Number(own(cell).getAttribute("aria-colindex")) - 1
        : columns.column,
      cell,
    );
  }
  return cells;
}

function isHeaderRow(row: Element): boolean {
  if (!(row instanceof HTMLTableRowElement)) return !!own(row).querySelector("[role=columnheader]");
  const worded = [...row.cells].filter((cell) => textOf(cell).trim());
  return (
    worded.length > 1 &&
    (row.parentElement?.localName === "thead" || worded.every(({ localName }) => localName === "th"))
  );
}

function placeInTable(cell: Element): Place | undefined {
  const row = closest(cell, (at) => own(at).matches("tr, [role=row]"));
  const table = row && closest(row, (at) => own(at).matches("table, [role=table], [role$=grid]"));
  if (!row || !table) return undefined;
  const all = table instanceof HTMLTableElement ? table.rows : own(table).querySelectorAll("[role=row]");
  const headers = Iterator.from(all)
    .take(4)
    .filter((one) => one !== row && isHeaderRow(one))
    .toArray();
  const cells = [...cellsOf(row)];
  const at = cells.find(([, one]) => one === cell)?.[0] ?? -1;
  // Of several header rows, the lowest that has words is the column's own.
  const column = headers.map((header) => wordsIn(cellsOf(header).get(at))).findLast(Boolean);
  if (!column) return undefined;
  const others = cells.map(([, one]) => one).filter((one) => one !== cell);
  const title =
    others.find((one) => own(one).matches("th, [role=rowheader]")) ??
    others
      .slice(0, 2)
      .find((one) => own(one).compareDocumentPosition(cell) & Node.DOCUMENT_POSITION_FOLLOWING && wordsIn(one));
  return { column, row: wordsIn(title) };
}

/** Rows of plain boxes are a table if the first has only words, and its columns line up with the field's. */
function placeInBoxes(field: Element): Place | undefined {
  for (const cell of lineage(field).take(4)) {
    const row = own(cell).parentElement;
    const header = row && own(row).parentElement?.firstElementChild;
    if (!row || !header || header === row || own(row).childElementCount < 2) continue;
    if (
      own(header).childElementCount !== own(row).childElementCount ||
      own(header).querySelector(`${FIELD}, button, label`)
    )
      continue;
    const titles = [...own(header).children];
    const at = [...own(row).children].indexOf(cell);
    const lefts = (parts: Element[]) => parts.map((part) => Math.round(own(part).getBoundingClientRect().left / 4));
    const [above, here] = [lefts(titles), lefts([...own(row).children])];
    const first = wordsIn(own(row).firstElementChild ?? undefined);
    const isTable =
      new Set(above).size === titles.length &&
      above.join() === here.join() &&
      titles.every((title) => /\p{L}[^:]*$/u.test(wordsIn(title)));
    if (!isTable || first.endsWith(":") || own(row).querySelector("label")) return undefined;
    // A list of labels and values looks the same, so what could be a label stays in the name.
    return { column: wordsIn(titles[at]), row: /^\p{Ll}/u.test(first) ? "" : first };
  }
  return undefined;
}

export function placeOf(element: Element): Place | undefined {
  const cell = lineage(element)
    .take(8)
    .find((at) => isCell(at, tagOf(at)));
  const place = cell ? placeInTable(cell) : placeInBoxes(element);
  return place && place.column.length <= MAX_HEADER
    ? { ...place, row: place.row.length <= MAX_HEADER ? place.row : "" }
    : undefined;
}
