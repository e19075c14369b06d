// Which column each cell of a row stands in.
import { own } from "./members";

const CELL_ROLES = /^(cell|gridcell|columnheader|rowheader)$/;
const MAX_SPAN = 50;
/** How far above a row a cell that spans it is looked for. */
const MAX_ROWS_ABOVE = 200;

export function isCell(element: Element, tag: string): boolean {
  return tag === "td" || tag === "th" || CELL_ROLES.test(own(element).getAttribute("role") ?? "");
}

function spanOf(cell: Element): number {
  if (!own(cell).hasAttributes()) return 1;
  const span = Number(own(cell).getAttribute("colspan") ?? own(cell).getAttribute("aria-colspan"));
  return Math.min(Math.max(span || 1, 1), MAX_SPAN);
}

/** Kept only until the running script returns, so that they cannot go stale. */
const spanning = new Map<Element, boolean>();
const covered = new Map<Element, number[]>();

function hasRowSpans(section: Element): boolean {
  if (!spanning.size) queueMicrotask(() => [spanning, covered].map((cache) => cache.clear()));
  if (!spanning.has(section)) {
    // The browser finds that no element has an attribute far sooner than that none fits a longer selector.
    const mayHave = own(section).querySelector("[rowspan]");
    spanning.set(section, !!mayHave && !!own(section).querySelector(':scope > tr > [rowspan]:not([rowspan="1"])'));
  }
  return !!spanning.get(section);
}

/** For each column, how many more rows a cell from above covers, this row included. */
function coverOf(row: Element, above: number = MAX_ROWS_ABOVE): number[] {
  const previous = row.previousElementSibling;
  if (!(previous instanceof HTMLTableRowElement) || !above) return [];
  let cover = covered.get(row);
  if (cover) return cover;
  const left = [...coverOf(previous, above - 1)];
  let column = 0;
  for (const cell of previous.cells) {
    while (left[column]) column++;
    for (let span = spanOf(cell); span > 0; span--) left[column++] = cell.rowSpan || Number.POSITIVE_INFINITY;
  }
  cover = Array.from(left, (rows) => Math.max(0, (rows ?? 0) - 1));
  covered.set(row, cover);
  return cover;
}

export class Columns {
  #column = 0;
  #next = 0;

  private constructor(private readonly cover: number[]) {}

  /** Undefined for what is no row, and for a row that only lays other tables out. */
  static of(element: Element, tag: string): Columns | undefined {
    if (tag !== "tr" && own(element).getAttribute("role") !== "row") return undefined;
    if (own(element).querySelector("tr, [role=row], pre")) return undefined;
    return Columns.inRow(element, tag);
  }

  static inRow(element: Element, tag: string): Columns {
    const section = own(element).parentElement;
    return new Columns(tag === "tr" && section && hasRowSpans(section) ? coverOf(element) : []);
  }

  /** The column of the latest cell. */
  get column(): number {
    return this.#column;
  }

  /** How many columns it takes. */
  get span(): number {
    return this.#next - this.#column;
  }

  /** Moves on to the row's next cell, and returns by how many columns. */
  advanceTo(cell: Element): number {
    while (this.cover[this.#next]) this.#next++;
    const moved = this.#next - this.#column;
    this.#column = this.#next;
    this.#next += spanOf(cell);
    return moved;
  }
}
