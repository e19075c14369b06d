// The elements that a target which cannot be used may have been meant for.
import type { Obstacle } from "../../wire";
import { describe } from "../dom/describe";
import { removedElementOf } from "../dom/ids";
import { FIELDS, roleOf } from "../dom/roles";
import { lineage, queryDeep } from "../dom/tree";
import { successorsOf } from "../dom/twins";
import { isRendered } from "../dom/visibility";

const MAX_OFFERED = 6;

export function staleObstacle(id: number): Obstacle {
  const gone = removedElementOf(id);
  const meant = gone ? successorsOf(gone) : [];
  return { kind: "stale", meant: meant.length <= MAX_OFFERED ? meant.map(describe) : undefined };
}

export function noFieldObstacle(node: Node): Obstacle {
  const fieldsIn = (box: Element) =>
    queryDeep(box, "input, select, textarea, [role], [contenteditable]").filter(
      (one) => FIELDS.has(roleOf(one)) && isRendered(one),
    );
  const nearest = lineage(node)
    .take(5)
    .map(fieldsIn)
    .find((fields) => fields.length);
  return { kind: "no_field", meant: nearest?.slice(0, MAX_OFFERED).map(describe) };
}
