// The node that a request names.
import { PageFault } from "../rpc/errors";
import { nodeOf } from "./ids";
import { elementOf } from "./tree";

export function required(id: number): Node {
  const node = nodeOf(id);
  if (!node) throw new PageFault("stale", "The element is no longer in the page.");
  return node;
}

/** For a text, the element that holds it. */
export function requiredElement(id: number): Element {
  return elementOf(required(id));
}
