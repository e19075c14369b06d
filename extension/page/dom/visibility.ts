// Whether a person could see something.

import { imageOf } from "./imagemap";
import { isIllegible } from "./legibility";
import { own, textOf } from "./members";
import { hasEditContext, isRelay } from "./relay";
import { closest, focusedElement, holds, lineage } from "./tree";

const NEVER_SHOWN = new Set([
  "script",
  "style",
  "template",
  "noscript",
  "head",
  "datalist",
  "title",
  "desc",
  "defs",
  "metadata",
]);

const MAX_GUTTER = 100;

/**
 * "gone" is not rendered. "unseen" is rendered where or how nobody can read it, as text for screen readers is.
 * "parked" waits off screen until something brings it in, as a closed drawer does.
 */
export type Presence = "shown" | "unseen" | "parked" | "gone";

/** Overflow has no effect on a row, or on a link or span within a line, and they are much of a long page. */
export function overflowOf(tag: string, style: CSSStyleDeclaration, display: string): string {
  const unaffected = display === "table-row" || (display === "inline" && (tag === "a" || tag === "span"));
  // A cell grows to the height of its content, and one property is cheaper to read than the pair.
  return unaffected || (display === "table-cell" && style.overflowX === "visible") ? "visible" : style.overflow;
}

/** Reading styles is most of what a walk costs, so the two that its caller needs too are read once, and passed in. */
export function presenceOf(element: Element, style: CSSStyleDeclaration, display: string, overflow: string): Presence {
  if (display === "none") return imageOf(element) ? "shown" : "gone";
  if (NEVER_SHOWN.has(element.localName)) return "gone";
  const clips = overflow !== "visible";
  const floats = style.position !== "static";
  if (
    (clips || floats) &&
    element !== document.body &&
    element !== document.documentElement &&
    display !== "contents"
  ) {
    const box = own(element).getBoundingClientRect();
    if (clips && (box.width === 0 || box.height === 0) && !holdsEscapee(element))
      return hasEditContext(element) ? "unseen" : "gone";
    if (floats && isGutter(element, box)) return "gone";
    if (clips && box.width === 1 && box.height === 1) return "unseen";
    if (floats && isParked(element, box, style)) return "parked";
    if (floats && isOutOfReach(box, style)) return "unseen";
  }
  return style.opacity === "0" && !own(element).getAnimations().length ? "unseen" : "shown";
}

const MIN_PANEL = 30;

function isParked(element: Element, box: DOMRect, { position }: CSSStyleDeclaration): boolean {
  const isBeside = box.left >= innerWidth || box.right <= 0;
  const isOutside = isBeside || box.top >= innerHeight || box.bottom <= 0;
  if (!isOutside || box.width < MIN_PANEL || box.height < MIN_PANEL || !/fixed|absolute/.test(position)) return false;
  if (own(element).getAnimations().length || holds(element, focusedElement() ?? document)) return false;
  for (const at of lineage(element)) {
    const style = getComputedStyle(at);
    const overflow = at === element ? "visible" : isBeside ? style.overflowX : style.overflowY;
    const isPage = at === document.body || at === document.documentElement;
    // A script may scroll a box that hides its overflow, but seldom sideways across the whole page.
    if (/auto|scroll/.test(overflow) || (overflow === "hidden" && !(isBeside && isPage))) return false;
    if (style.position === "fixed" || (isBeside && box.left > 0 && overflow !== "visible")) return true;
  }
  return false;
}

/** An editor's line numbers are no part of its text. */
function isGutter(element: Element, { width, height }: DOMRect): boolean {
  const isStrip = width < MAX_GUTTER && own(element).childElementCount > 0 && own(element).ariaHidden === "true";
  if (!isStrip || !/^\P{L}*\d\P{L}*$/u.test(textOf(element))) return false;
  const isOneLines =
    own(element).nextElementSibling?.localName === "pre" || (element as HTMLElement).contentEditable === "false";
  return isOneLines || (height > width / 2 && !!own(element).querySelector(":scope > * > *"));
}

/** A positioned descendant is drawn outside a box that clips. */
function holdsEscapee(element: Element): boolean {
  const inside = [...own(element).querySelectorAll("*")].slice(0, 20);
  return (
    // So is the field of a code editor, in effect.
    (inside[0] instanceof HTMLTextAreaElement && isRelay(inside[0])) ||
    inside.some((child) => getComputedStyle(child).position === "fixed") ||
    (own(element).shadowRoot?.childElementCount ?? 0) > 0
  );
}

function isOutOfReach(box: DOMRect, style: CSSStyleDeclaration): boolean {
  if (/^rect\(([01]px,? ?){4}\)$/.test(style.clip) || /^inset\((50|100)%\)$/.test(style.clipPath)) return true;
  if (box.width === 0 || box.height === 0) return false;
  if (style.position === "fixed")
    return box.right <= 0 || box.bottom <= 0 || box.left >= innerWidth || box.top >= innerHeight;
  // What reaches into the viewport can be scrolled to. That is far cheaper to know than an offset.
  if (box.right > 0 && box.bottom > 0) return false;
  const pushedOut = Number.parseFloat(style.left) < -box.width || Number.parseFloat(style.top) < -box.height;
  return pushedOut && (box.right + scrollX <= 0 || box.bottom + scrollY <= 0);
}

/** Whether content-visibility keeps an element's children from being drawn. It has no effect on these displays. */
export function skipsItsContent(style: CSSStyleDeclaration, display: string): boolean {
  return display !== "inline" && display !== "table-row" && style.contentVisibility === "hidden";
}

/** Whether a text in an element, or else all of the element's own, is drawn too small, too faint or too far away to read. */
export function hidesItsText(element: Element, style: CSSStyleDeclaration, text: Node = element): boolean {
  const { fontSize, textIndent } = style;
  const isFarAway = textIndent[0] === "-" && Number.parseFloat(textIndent) < -500;
  return /^[01]\D/.test(fontSize) || isFarAway || isIllegible(text, element, style);
}

const isVisible = (element: Element) => own(element).checkVisibility({ visibilityProperty: true });

export function isRendered(element: Element): boolean {
  const drawn = imageOf(element) ?? element;
  if (isVisible(drawn)) return true;
  const boxed = closest(drawn, (at) => getComputedStyle(at).display !== "contents");
  return !!boxed && boxed !== drawn && isVisible(boxed);
}

/** Rendered, and large enough to click. */
export function hasSurface(element: Element): boolean {
  const box = own(element).getBoundingClientRect();
  return box.width > 1 && box.height > 1 && isRendered(element) && !isOutOfReach(box, getComputedStyle(element));
}
