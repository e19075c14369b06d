// Which elements get a line of their own in an outline.
import { labelsOf } from "../dom/labels";
import { contains, own, textOf } from "../dom/members";
import {
  asksForClicks,
  CONTROLS,
  looksClickable,
  NAMED_BY_CONTENT,
  opensSomething,
  STRONG_CONTROL,
} from "../dom/roles";
import { tidy } from "../dom/strings";
import { hasSurface } from "../dom/visibility";

/** What an element's ancestors have settled for it. */
export interface Context {
  depth: number;
  cursor: string;
  /** Text here is already some item's name. */
  named: boolean;
  inControl: boolean;
  inClickable: boolean;
  unseen: boolean;
  /** The mark of all the text here. */
  change?: string;
  /** The children of the clickable above that are targets of their own. */
  parts?: Element[];
}

const MAX_PARTS = 8;
const MAX_PART_LENGTH = 24;
const PART_GAP = 12;

export function listedRole(element: Element, role: string, cursor: string, outer: Context): string {
  if (CONTROLS.has(role)) {
    // An editor may keep a spare field, for input methods or for measuring.
    if (element instanceof HTMLTextAreaElement && element.readOnly && element.ariaHidden === "true") return "";
    // Its label is listed in its place.
    const replaced =
      element instanceof HTMLInputElement && /^(checkbox|radio|file)$/.test(element.type) && !hasSurface(element);
    return replaced && labelsOf(element).some(hasSurface) ? "" : role;
  }
  if (outer.parts?.includes(element)) return "clickable";
  const mayBeClickable = !outer.inControl && role !== "row" && role !== "iframe" && role !== "canvas";
  if (mayBeClickable && looksClickable(element, cursor, outer.cursor)) {
    const standsOut = !outer.named || (outer.inClickable && (asksForClicks(element) || cursor !== outer.cursor));
    if (standsOut && !wrapsOneControl(element))
      return role && role !== "img" && role !== "heading" && !opensSomething(element) ? role : "clickable";
  }
  if (role === "img")
    return outer.named || !(own(element).getAttribute("alt") || own(element).getAttribute("aria-label")) ? "" : role;
  if (role === "heading" && outer.named) return "";
  return role || (own(element).getAttribute("aria-busy") === "true" ? "region" : "");
}

/** A bar of short words that stand apart may give each its own listener, which cannot be seen from here. */
export function partsOf(clickable: Element): Element[] | undefined {
  if (own(clickable).childElementCount < 2 || own(clickable).childElementCount > MAX_PARTS || asksForClicks(clickable))
    return undefined;
  const worded = [...clickable.children].filter((child) => /\p{L}/u.test(textOf(child)));
  if (worded.length < 2 || worded.some((child) => tidy(textOf(child)).length > MAX_PART_LENGTH)) return undefined;
  const boxes = worded.map((child) => own(child).getBoundingClientRect());
  const standsApart = (box: DOMRect, before?: DOMRect) =>
    !before || (Math.abs(box.top - before.top) < box.height / 2 && box.left - before.right >= PART_GAP);
  return boxes.every((box, at) => standsApart(box, boxes[at - 1])) ? worded : undefined;
}

/** A weak sign of clickability gives way to a real control that says the same. */
function wrapsOneControl(element: Element): boolean {
  const inner = own(element).querySelector(STRONG_CONTROL) ?? own(element).shadowRoot?.querySelector(STRONG_CONTROL);
  return !!inner && (!contains(element, inner) || tidy(textOf(inner)) === tidy(textOf(element)));
}

export function givesItsTextAway(element: Element, role: string): boolean {
  if (!role && element.localName === "label" && element instanceof HTMLLabelElement) {
    const field = element.control;
    return !!field && !field.hasAttribute("aria-label") && hasSurface(field);
  }
  if (role === "combobox" || element.localName === "legend" || element.localName === "caption") return true;
  if (!NAMED_BY_CONTENT.has(role)) return false;
  // A name is cut short, and a label may say something else: the text is then listed as well.
  const length = own(element).textContent?.trim().length ?? 0;
  return length < 200 && (role === "heading" || !labelHidesItsText(element));
}

export function labelHidesItsText(element: Element): boolean {
  const label = own(element).getAttribute("aria-label");
  const text = label === null ? "" : tidy(textOf(element));
  return text.length >= 4 && !label?.toLowerCase().includes(text.toLowerCase());
}
