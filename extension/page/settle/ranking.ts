// The order in which changes are told. The end of a long list is cut.
import { contains, parentNodeOf, textOf } from "../dom/members";
import type { Item } from "../read/outline";
import { ORDINARY, urgencies } from "../read/urgency";

const SURELY_REPORTED = 12;
const LONG_RUN = 10;
/** Of a row with more icons, only the first row shows them. */
const ICONS_IN_ROW = 2;

/** A toolbar's icons would crowd out the fields and words that come with them. */
function isIcon({ node, role }: Item): boolean {
  const isWordless = !(node instanceof HTMLInputElement) && !/\p{L}{2}/u.test(textOf(node));
  return /^(button|link|clickable)$/.test(role) && isWordless;
}

/** 0 keeps its place, and the others go to the end. An icon that would be parted from its row is left out. */
function lesserParts(items: Item[]): (number | undefined)[] {
  let alike = 0;
  let row: { node: Node; icons: number; isFirst: boolean } | undefined;
  return items.map((item, at) => {
    alike = item.role === items[at - 1]?.role ? alike + 1 : 0;
    if (item.role === "row") row = { node: item.node, icons: 0, isFirst: !row };
    if (items.length <= SURELY_REPORTED || !isIcon(item)) return +(alike >= LONG_RUN);
    if (!row || !contains(row.node, item.node)) return 2;
    return row.isFirst || ++row.icons <= ICONS_IN_ROW ? 0 : undefined;
  });
}

/** Notices, dialogs and questions come first; then what the latest of the call's actions brought. */
export function ranked(items: Item[], steps: Map<Node, number>): { items: Item[]; urgent: number } {
  const stepOf = (item: Item) => {
    let node: Node | null = item.node;
    while (node && !steps.has(node)) node = node instanceof ShadowRoot ? node.host : parentNodeOf(node);
    return (node && steps.get(node)) ?? 0;
  };
  const [urgency, lesser] = [urgencies(items), lesserParts(items)];
  const all = items
    .map((item, at) => ({ item, urgency: urgency[at] ?? ORDINARY, step: stepOf(item), lesser: lesser[at] }))
    .filter(({ lesser }) => lesser !== undefined)
    .sort((a, b) => a.urgency - b.urgency || b.step - a.step || (a.lesser ?? 0) - (b.lesser ?? 0));
  return { items: all.map(({ item }) => item), urgent: all.filter(({ urgency }) => urgency < ORDINARY).length };
}
