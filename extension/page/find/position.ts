// Picks "the third" or "the last" among the elements that fit a query about equally.
import { nearest } from "../dom/members";
import type { Scored } from "./score";
import type { Box } from "./surroundings";

const ABOUT_EQUAL = 0.9;

/** The same for the same part of each row or card. */
function slotOf({ candidate: { box, item } }: Scored): string {
  let slot = item.role;
  // Rows and cards are themselves what repeats.
  if (item.role !== "row" && item.role !== "clickable" && item.node instanceof Element) {
    const isTwin = item.node.previousElementSibling?.localName === item.node.localName;
    slot += isTwin ? " later" : " first";
  }
  for (let at: Box | undefined = box; at; at = at.parent) slot += ` ${at.node.nodeName}`;
  return slot;
}

const isHeaderRow = ({ candidate: { item } }: Scored) =>
  item.node instanceof Element &&
  !!nearest(item.node, "tr, [role=row]")?.matches(":has(> th):not(:has(> td)), :has(> [role=columnheader])");

const wordiness = (series: Scored[]) =>
  series.reduce((sum, { candidate }) => sum + Math.min(candidate.name.length, 40), 0);

/** found is in reading order. */
export function pick(found: Scored[], position: number): Scored | undefined {
  const best = found.reduce((most, { fit }) => Math.max(most, fit), 0);
  const equals = found.filter((one) => one.fit >= best * ABOUT_EQUAL && !isHeaderRow(one));
  const nth = (series: Scored[]) => series.at(position > 0 ? position - 1 : position);
  const exact = equals.filter(({ fit }) => fit >= best * 0.97);
  if (new Set(exact.map(({ candidate }) => candidate.name)).size === 1 && exact.length > 1) return nth(exact);
  // Among unlike elements, count those that repeat down a list: its titles, rather than its tags or its buttons.
  const slots = [...Map.groupBy(equals, slotOf).entries()];
  const series = slots
    .filter(([slot, members]) => members.length > 1 && !slot.includes(" later"))
    .map(([, members]) => members)
    .sort((a, b) => wordiness(b) - wordiness(a))[0];
  return nth(series ?? (exact.length > 1 ? exact : equals));
}
