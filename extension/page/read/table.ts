// A table or a grid as rows of cells, for a spreadsheet.

import type { NodeID, Table } from "../../wire";
import { describe, isChecked, rawValueOf } from "../dom/describe";
import { matches, own, tagOf } from "../dom/members";
import { nameOf } from "../dom/names";
import { drawnChildren } from "../dom/order";
import { transcribe } from "../dom/rendered-text";
import { requiredElement } from "../dom/required";
import { roleOf, TOGGLES } from "../dom/roles";
import { shorten, tidy } from "../dom/strings";
import { Columns, isCell } from "../dom/table";
import { childrenOf, closest, pageRoot, queryDeep, shadowOf } from "../dom/tree";
import { hasSurface, isRendered } from "../dom/visibility";
import { PageFault } from "../rpc/errors";
import { isSecret, MASK } from "../secrets/fields";
import { undrawnIn } from "./undrawn";

const TABLES = "table:not([role=presentation], [role=none]), [role=table], [role=grid], [role=treegrid]";
const ROWS = "tr, [role=row]";
const MAX_CELLS = 200_000;
const MAX_CHOICES = 10;

/** The outermost elements below a parent that pass a test, as they are rendered. */
function* below(parent: Element, isWanted: (element: Element) => boolean): Generator<Element> {
  const style = getComputedStyle(parent);
  for (const child of (!shadowOf(parent) && drawnChildren(parent, style, style.display)) || childrenOf(parent)) {
    if (!(child instanceof Element) || getComputedStyle(child).display === "none") continue;
    if (isWanted(child)) yield child;
    else yield* below(child, isWanted);
  }
}

function fieldText(field: Element): string {
  const role = roleOf(field);
  if (TOGGLES.has(role)) return String(isChecked(field));
  const value = rawValueOf(field, role);
  return value && isSecret(field) ? MASK : value;
}

function cellText(cell: Element): string {
  const { text } = transcribe([cell], { marks: true });
  if (!own(cell).childElementCount) return text.trim();
  const shown = (selector: string) => [...own(cell).querySelectorAll(selector)].filter(isRendered);
  const words = [text, ...shown("input, select, textarea, [role=checkbox], [role=switch]").map(fieldText)];
  const pictures = () => shown("img, [role=img]").map((picture) => nameOf(picture, "img"));
  return words.filter(Boolean).join(" ").trim() || tidy(pictures().join(" "));
}

/** A grid may draw a row in parts, or out of order. Then its rows and cells say where they belong. */
function placeOf(element: Element, attribute: string): number | undefined {
  const place = Number(own(element).getAttribute(attribute));
  return place >= 1 && place <= MAX_CELLS ? place - 1 : undefined;
}

function rowsOf(table: Element): string[][] {
  const all = [...below(table, (element) => matches(element, ROWS))].filter(isRendered);
  const isNumbered = all.every((row) => own(row).hasAttribute("aria-rowindex"));
  const rows = new Map<number, string[]>();
  let count = 0;
  for (const [at, row] of all.entries()) {
    const place = isNumbered ? Number(own(row).getAttribute("aria-rowindex")) : at;
    const cells = rows.get(place) ?? [];
    rows.set(place, cells);
    const columns = Columns.inRow(row, tagOf(row));
    for (const cell of below(row, (element) => isCell(element, tagOf(element)))) {
      if (++count > MAX_CELLS)
        throw new PageFault(
          "too_large",
          `That table has over ${MAX_CELLS} cells, which is the limit. Filter it first.`,
        );
      columns.advanceTo(cell);
      cells[placeOf(cell, "aria-colindex") ?? columns.column] = cellText(cell);
    }
  }
  return [...rows].sort(([a], [b]) => a - b).map(([, cells]) => Array.from(cells, (cell) => cell ?? ""));
}

function holdsData(table: Element): boolean {
  const rows = below(table, (element) => matches(element, ROWS))
    .take(2)
    .toArray();
  const hasHeader = !!rows[0] && !!own(rows[0]).querySelector(":scope > th, [role=columnheader]");
  return rows.length > 1 && (hasHeader || !own(table).querySelector(TABLES));
}

export function readTable({ id }: NodeID): Table {
  const root = id ? requiredElement(id) : pageRoot();
  const isTable = (element: Element) => matches(element, TABLES);
  const inside = isTable(root) ? [root] : queryDeep(root, TABLES).filter(hasSurface);
  // Toolbars and page frames are laid out with tables too.
  const withData = inside.length > 1 ? inside.filter(holdsData) : inside;
  const [table = closest(root, isTable), other] = withData.length ? withData : inside;
  if (!table || other) {
    const choice = (each: Element) => ({
      ...describe(each),
      name: shorten(tidy(transcribe([each], { limit: 80 }).text), 80),
    });
    return { rows: [], choices: (withData.length ? withData : inside).slice(0, MAX_CHOICES).map(choice) };
  }
  return { rows: rowsOf(table), undrawn: undrawnIn(table) };
}
