// Where a drag goes, and by what way.
import type { Point } from "../../wire";
import { own, tagOf } from "../dom/members";
import { lineage } from "../dom/tree";
import { hasSurface } from "../dom/visibility";

const STEPS = 8;
const STRIDE = 6;
const MAX_STROKE = 60;

/** Like real input's, it leaps between its ends unless it is a stroke: a board keeps a card in the last list that it crossed. */
export function dragPath(from: Point, to: Point, isStroke: boolean): Point[] {
  const points = Math.min(Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STRIDE), MAX_STROKE);
  const along = (part: number) => ({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
  if (isStroke && points > STEPS) return Array.from({ length: points }, (_, at) => along((at + 1) / points));
  const stride = Math.min(1 / STEPS, STRIDE / Math.hypot(to.x - from.x, to.y - from.y));
  return Array.from({ length: STEPS }, (_, at) => {
    const part = at < STEPS / 2 ? (at + 1) * stride : 1 - (STEPS - at - 1) * stride;
    return along(part);
  });
}

function isAlike(one: Element, other: Element): boolean {
  return tagOf(one) === tagOf(other) && own(one).classList[0] === own(other).classList[0];
}

/** A column's title stands for its list: the part under it that matches the list which the carried node is in. */
export function listUnder(title: Node, carried: Node): Element | undefined {
  const [there, here] = [title, carried].map((node) => [...lineage(node)].reverse()) as [Element[], Element[]];
  const fork = there.findIndex((element, depth) => element !== here[depth]);
  const apart = there.findIndex((element, depth) => !here[depth] || !isAlike(element, here[depth]));
  const [column, heading, ownList] = [there[apart - 1], there[apart], here[apart]];
  if (apart <= fork || !column || !heading || !ownList || ownList === here.at(-1)) return undefined;
  const { bottom } = own(heading).getBoundingClientRect();
  return [...own(column).children].find(
    (part) => isAlike(part, ownList) && hasSurface(part) && own(part).getBoundingClientRect().top >= bottom - 1,
  );
}
