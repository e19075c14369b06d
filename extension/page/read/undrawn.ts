// Grids and lists that have more than they draw.
import type { Undrawn } from "../../wire";
import { own } from "../dom/members";
import { virtualLists } from "../dom/order";
import { holds } from "../dom/tree";
import { isRendered } from "../dom/visibility";

const COUNTED = "[aria-rowcount], [aria-colcount]";
const CELLS = "td, th, [role=gridcell], [role=cell], [role=columnheader], [role=rowheader]";

/** A row or a column may be drawn in several parts, which share its number. */
function countOf(parts: Element[], index: string): number {
  const numbers = new Set(parts.map((part) => own(part).getAttribute(index)).filter(Boolean));
  return numbers.size || parts.length;
}

function undrawnOf(grid: Element): Undrawn[] {
  const rows = [...own(grid).querySelectorAll("tr, [role=row]")];
  const columns = Math.max(
    countOf([...own(grid).querySelectorAll("[aria-colindex]")], "aria-colindex"),
    ...rows.slice(0, 5).map((row) => own(row).querySelectorAll(CELLS).length),
  );
  const total = (name: string) => Number(own(grid).getAttribute(name));
  return [
    { unit: "rows", drawn: countOf(rows, "aria-rowindex"), total: total("aria-rowcount") },
    { unit: "columns", drawn: columns, total: total("aria-colcount") },
  ].filter(({ drawn, total }) => total > drawn || total === -1);
}

/** It must follow a walk of the root, which meets the lists that say nothing of their size. */
export function undrawnIn(root: Element): Undrawn[] | undefined {
  const grids = [...(own(root).matches(COUNTED) ? [root] : []), ...own(root).querySelectorAll(COUNTED)].filter(
    isRendered,
  );
  const lists = [...virtualLists].filter(([list]) => holds(root, list) && !grids.some((grid) => holds(grid, list)));
  const all = [...grids.flatMap(undrawnOf), ...lists.map(([, drawn]) => ({ unit: "rows", drawn, total: -1 }))];
  return all.length ? all : undefined;
}
