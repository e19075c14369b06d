// Runs axe-core, which the worker has put into this world.
import type axeCore from "axe-core";
import type { Audit, NodeID, Violation } from "../../wire";
import { describe } from "../dom/describe";
import { idOf } from "../dom/ids";
import { own } from "../dom/members";
import { requiredElement } from "../dom/required";
import { isFrame, pageRoot, queryDeep } from "../dom/tree";
import { hasSurface } from "../dom/visibility";
import { PageFault } from "../rpc/errors";

declare const axe: typeof axeCore;

const MAX_ELEMENTS = 15_000;
const MAX_NAMED = 8;

function violationOf({ id, impact, help, nodes }: axeCore.Result): Violation {
  const measured = nodes[0]?.any.find(({ data }) => data?.contrastRatio)?.data;
  return {
    rule: id,
    impact: impact ?? "minor",
    help,
    count: nodes.length,
    nodes: nodes.slice(0, MAX_NAMED).flatMap(({ element }) => (element ? [describe(element)] : [])),
    detail:
      measured &&
      `${measured.fgColor} on ${measured.bgColor} is ${measured.contrastRatio}:1, for ${measured.expectedContrastRatio}`,
  };
}

export async function audit({ id }: NodeID): Promise<Audit> {
  const root = id ? requiredElement(id) : pageRoot();
  const count = own(root).querySelectorAll("*").length;
  if (count > MAX_ELEMENTS)
    throw new PageFault(
      "too_large",
      `That has ${count} elements, over the limit of ${MAX_ELEMENTS} for one check. Give the ref of a part of it.`,
    );
  // The bridge goes into the frames that the session may see. A frame is no page, with landmarks and a heading of its own.
  const options: axeCore.RunOptions = {
    elementRef: true,
    iframes: false,
    preload: false,
    selectors: false,
    resultTypes: ["violations"],
  };
  const { violations, incomplete } = await axe.run(
    id ? root : window === top ? document : (document.body ?? root),
    options,
  );
  return {
    violations: violations.filter((each) => window === top || each.id !== "region").map(violationOf),
    undecided: incomplete.filter((each) => each.id !== "frame-tested").length,
    frames: queryDeep(root, "iframe, frame").filter(isFrame).filter(hasSurface).map(idOf),
  };
}
