// The rows that a table or an ARIA grid draws now.

import { isChecked, rawValueOf } from "../dom/describe";
import { matches, own, tagOf } from "../dom/members";
import { nameOf } from "../dom/names";
import { drawnChildren } from "../dom/order";
import { transcribe } from "../dom/rendered-text";
import { roleOf, TOGGLES } from "../dom/roles";
import { tidy } from "../dom/strings";
import { Columns, isCell } from "../dom/table";
import { childrenOf, shadowOf } from "../dom/tree";
import { isRendered } from "../dom/visibility";
import { isSecret, MASK } from "../secrets/fields";

export const TABLES = "table:not([role=presentation], [role=none]), [role=table], [role=grid], [role=treegrid]";
const ROWS = "tr, [role=row]";
const MAX_COLUMNS = 16_384;

export interface Row {
  element: Element;
  /** A column that is not drawn has a hole. */
  cells: (string | undefined)[];
  /** Its number among all rows, if the page gives one. */
  index?: number;
  link?: string;
}

/** Records of any make. */
export interface Source {
  root: Element;
  rows(): Row[];
  /** The columns' names, as far as rows has met them. */
  names: (string | undefined)[];
}

/** The outermost elements below a parent that pass a test, as they are rendered. */
function* below(parent: Element, isWanted: (element: Element) => boolean): Generator<Element> {
  const style = getComputedStyle(parent);
  for (const child of (!shadowOf(parent) && drawnChildren(parent, style, style.display)) || childrenOf(parent)) {
    if (!(child instanceof Element) || getComputedStyle(child).display === "none") continue;
    if (isWanted(child)) yield child;
    else yield* below(child, isWanted);
  }
}

export const rowsIn = (table: Element): Generator<Element> => below(table, (element) => matches(element, ROWS));

function fieldText(field: Element): string {
  const role = roleOf(field);
  if (TOGGLES.has(role)) return String(isChecked(field));
  const value = role === "button" ? "" : rawValueOf(field, role);
  return value && isSecret(field) ? MASK : value;
}

export const VALUED = "input, select, textarea, [role=checkbox], [role=switch]";

/** A header's own controls are no part of its name. */
export function cellText(cell: Element, isHeader: boolean = false): string {
  if (matches(cell, VALUED)) return fieldText(cell);
  const { text } = transcribe([cell], { marks: true });
  if (!own(cell).childElementCount || (isHeader && text.trim())) return text.trim();
  const shown = (selector: string) => [...own(cell).querySelectorAll(selector)].filter(isRendered);
  const besideWords = (field: Element) =>
    TOGGLES.has(roleOf(field)) ? `[${isChecked(field) ? "x" : " "}]` : fieldText(field);
  const words = [text, ...(isHeader ? [] : shown(VALUED).map(text.trim() ? besideWords : fieldText))];
  const pictures = () => shown("img, [role=img]").map((picture) => nameOf(picture, "img"));
  return words.filter(Boolean).join(" ").trim() || tidy(pictures().join(" "));
}

/** A grid may draw a row in parts, or out of order. Then its rows and cells say where they belong. */
function numberOf(element: Element, attribute: string): number | undefined {
  const place = Number(own(element).getAttribute(attribute));
  return place >= 1 ? place - 1 : undefined;
}

function isHeader(row: Element, cells: Element[]): boolean {
  const heads = (cell: Element) => matches(cell, "th:not([scope=row]), [role=columnheader]");
  const isBlank = (cell: Element) => !own(cell).textContent?.trim();
  return !!own(row).closest("thead") || (cells.some(heads) && cells.every((cell) => heads(cell) || isBlank(cell)));
}

export function tableSource(root: Element): Source {
  const names: Source["names"] = [];
  const rows = () => {
    const drawn: Row[] = [];
    const heads: string[][] = [];
    const hasTiers =
      rowsIn(root)
        .take(2)
        .filter((row) => isHeader(row, [...row.children]))
        .toArray().length > 1;
    for (const element of rowsIn(root).filter(isRendered)) {
      const parts = [...below(element, (part) => isCell(part, tagOf(part)))];
      const isHead = isHeader(element, parts);
      const columns = Columns.inRow(element, tagOf(element));
      const cells: Row["cells"] = [];
      for (const part of parts) {
        columns.advanceTo(part);
        const column = Math.min(numberOf(part, "aria-colindex") ?? columns.column, MAX_COLUMNS);
        const text = cellText(part, isHead);
        cells[column] = text;
        // A heading over several columns is part of each one's name.
        for (let span = isHead && !drawn.length ? (hasTiers ? columns.span : 1) : 0; span--; ) {
          heads[column + span] ??= [];
          heads[column + span]?.push(tidy(text));
        }
      }
      const isNamed = (text: string) => !text || heads.some((words) => words.includes(tidy(text)));
      const repeatsNames = isHead
        ? cells.every((cell, at) => !cell || !!heads[at]?.includes(tidy(cell)))
        : !!own(element).closest("tfoot") && parts.every((part) => isNamed(cellText(part, true)));
      if (!repeatsNames && parts.length) drawn.push({ element, cells, index: numberOf(element, "aria-rowindex") });
    }
    heads.forEach((words, at) => {
      names[at] = [...new Set(words)].join(" ").trim();
    });
    return drawn;
  };
  return { root, rows, names };
}
