// How an element and its parent are laid out.
import type { Box, BoxModel, NodeID } from "../../wire";
import { describe, selectorOf } from "../dom/describe";
import { own } from "../dom/members";
import { requiredElement } from "../dom/required";
import { lineage } from "../dom/tree";

/** Each with the values that are not worth a mention. */
const SHARED = {
  display: /^$/,
  position: /^static$/,
  padding: /^0px$/,
  "border-width": /^0px$/,
  overflow: /^visible$/,
};
const OWN = {
  margin: /^0px$/,
  inset: /^(auto|0px)$/,
  "box-sizing": /^content-box$/,
  transform: /^none$/,
  "z-index": /^auto$/,
  "align-self": /^auto$/,
  "vertical-align": /^baseline$/,
  float: /^none$/,
  opacity: /^1$/,
  visibility: /^visible$/,
  color: /^$/,
  "background-color": /^rgba\(0, 0, 0, 0\)$/,
  "font-size": /^$/,
};
const OF_PARENT = {
  "flex-flow": /^row( nowrap)?$/,
  "grid-template-columns": /^none$/,
  "align-items": /^normal$/,
  "justify-content": /^normal$/,
  gap: /^normal$/,
  "text-align": /^start$/,
};

function stylesOf(element: Element, wanted: Record<string, RegExp>): string[] {
  const style = getComputedStyle(element);
  return Object.entries({ ...SHARED, ...wanted }).flatMap(([name, usual]) => {
    const value = style.getPropertyValue(name);
    return usual.test(value) ? [] : [name, value.slice(0, 80)];
  });
}

function boxOf(element: Element): Box {
  const { x, y, width, height } = own(element).getBoundingClientRect();
  return { x: x + scrollX, y: y + scrollY, width, height };
}

function sidesOf({ writingMode, direction }: CSSStyleDeclaration): Record<string, string> {
  const isVertical = writingMode !== "horizontal-tb";
  const inline = isVertical ? ["top", "bottom"] : ["left", "right"];
  const block = !isVertical ? ["top", "bottom"] : writingMode.endsWith("rl") ? ["right", "left"] : ["left", "right"];
  if (direction === "rtl") inline.reverse();
  const sizes = isVertical ? ["height", "width"] : ["width", "height"];
  const names = ["inline-start", "inline-end", "block-start", "block-end", "inline-size", "block-size"];
  return Object.fromEntries([...inline, ...block, ...sizes].map((side, at) => [names[at], side]));
}

export function boxModel({ id }: NodeID): BoxModel {
  const element = requiredElement(id);
  const parent =
    lineage(element)
      .drop(1)
      .find((at) => getComputedStyle(at).display !== "contents") ?? element;
  return {
    node: describe(element),
    box: boxOf(element),
    styles: stylesOf(element, OWN),
    parent: selectorOf(parent),
    parentBox: boxOf(parent),
    parentStyles: stylesOf(parent, OF_PARENT),
    sides: sidesOf(getComputedStyle(element)),
  };
}
