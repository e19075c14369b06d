// Which records an element, or the page, is taken to mean.

import { matches, nearest, own, textOf } from "../dom/members";
import { closest, lineage, queryDeep } from "../dom/tree";
import { hasSurface } from "../dom/visibility";
import { cardSource, makeOf } from "./cards";
import { rowsIn, type Source, TABLES, tableSource } from "./table";

export const FURNITURE =
  "nav, aside, body > header, body > footer, [role=navigation], [role=banner], [role=contentinfo], [role=complementary]";
const MENUS = "[role=menu], [role=menubar], [role=tablist], [role=toolbar]";
const NO_RECORDS = `${TABLES}, select, datalist, svg, script, pre, ${MENUS}`;
/** By how much a set of boxes must outweigh a table to be the main records. One table must outweigh another twice over. */
const CLEARLY = 3;
/** How far around a heading or a row its records are looked for. */
const WIDENINGS = 4;
const FEW = 5;

interface Candidate {
  element: Element;
  weight: number;
  /** For a set of boxes: which of the element's children they are. */
  make?: string;
}

const lengthOf = (element: Element) => textOf(element).replace(/\s+/g, "").length;
/** The panes of an app are mostly menus, which say nothing of a record. */
const dataLengthOf = (element: Element) =>
  [...own(element).querySelectorAll(`:is(${MENUS}):not(:is(${MENUS}) *)`)].reduce(
    (rest, menu) => rest - lengthOf(menu),
    lengthOf(element),
  );
const standing = (element: Element, root: Element) =>
  nearest(element, FURNITURE) && !nearest(root, FURNITURE) ? 0.05 : 1;

/** Toolbars and page frames are laid out with tables too. */
function tableWeight(table: Element): number {
  const rows = rowsIn(table).take(1000).toArray();
  const hasHeader = !!rows[0] && !!own(rows[0]).querySelector(":scope > th, [role=columnheader]");
  const holdsData = hasHeader || (rows.length > 1 && !own(table).querySelector(TABLES));
  return holdsData ? lengthOf(table) * Math.log2(rows.length + 1) : 0;
}

/** Records are many, and of like size. The parts of a page's layout are few, and one holds nearly all. */
function* setsIn(parent: Element): Generator<Candidate> {
  const makes = Map.groupBy(own(parent).children, makeOf);
  for (const [make, members] of makes) {
    if (members.length < 2 || matches(members[0] as Element, "script, style, br, option")) continue;
    if (2 * members.filter((one) => own(one).querySelector(TABLES) || matches(one, TABLES)).length >= members.length)
      continue;
    // A few boxes are records only if they are built alike.
    const builds = Map.groupBy(
      members,
      (one) => `${own(one).childElementCount} ${own(one).firstElementChild?.className}`,
    );
    if (members.length < FEW && builds.size === members.length && !matches(members[0] as Element, "li, article"))
      continue;
    const lengths = members.map(dataLengthOf);
    const total = lengths.reduce((sum, length) => sum + length, 0);
    const largest = lengths.reduce((most, length) => Math.max(most, length), 0);
    const isRunningText =
      matches(members[0] as Element, "p") || getComputedStyle(members[0] as Element).display === "inline";
    yield {
      element: parent,
      make,
      weight: (total - largest) * Math.log2(members.length + 1) * (isRunningText ? 0.1 : 1),
    };
  }
}

function candidatesIn(root: Element): { tables: Candidate[]; sets: Candidate[] } {
  const all = [root, ...queryDeep(root, "*")];
  const weighed = (found: Candidate[]) =>
    found
      .filter(
        ({ element, weight }) =>
          weight > 0 &&
          (element === root || hasSurface(element) || hasSurface(own(element).lastElementChild ?? element)),
      )
      .map((one) => ({ ...one, weight: one.weight * standing(one.element, root) }))
      .sort((a, b) => b.weight - a.weight);
  const tables = weighed(
    all.filter((one) => matches(one, TABLES)).map((element) => ({ element, weight: tableWeight(element) })),
  );
  const parents = all.filter((one) => own(one).childElementCount > 1 && !nearest(one, NO_RECORDS));
  return { tables, sets: weighed(parents.flatMap((parent) => [...setsIn(parent)])) };
}

/** The records at, in or around an element; or the tables between which the caller must choose. */
export function recordsAt(start: Element): Source | Element[] {
  const table = closest(start, (element) => matches(element, TABLES));
  if (table && (table === start || !own(start).querySelector(TABLES))) return tableSource(table);
  if (matches(start, "ul, ol, [role=list], [role=listbox]"))
    return cardSource(start, makeOf(own(start).firstElementChild ?? start));
  for (const root of lineage(start).take(WIDENINGS)) {
    const { tables, sets } = candidatesIn(root);
    const [main, next] = tables;
    const [set] = sets;
    if (set?.make && set.weight > CLEARLY * (main?.weight ?? 0)) return cardSource(set.element, set.make);
    if (main && main.weight >= CLEARLY ** 2 * (next?.weight ?? 0)) return tableSource(main.element);
    if (main) return tables.map(({ element }) => element);
    const [only, another] = queryDeep(root, TABLES).filter(hasSurface);
    if (only && !another) return tableSource(only);
  }
  return [];
}
