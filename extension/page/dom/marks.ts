// What a text's look adds to its words: that it is struck out, raised, or set apart from its neighbour.
import { own, textOf } from "./members";

/** In CSS pixels. A highlight within a word has less padding. */
const MIN_GAP = 4;
const MARK = /\[(?:struck|removed|added): ([^\]]*)\]/g;

/** What goes before and after an element's text. */
export type Marks = readonly [before: string, after: string];
const NONE: Marks = ["", ""];

export function isStruck(style: CSSStyleDeclaration): boolean {
  return style.textDecorationLine.includes("line-through");
}

/** The name of the mark that all of an element's text gets, if any. */
export function changeOf(tag: string, style: CSSStyleDeclaration): string | undefined {
  if (tag === "ins") return "added";
  if (tag === "del") return "removed";
  return isStruck(style) ? "struck" : undefined;
}

export const withChange = (change: string | undefined, words: string): string =>
  change && /\S/.test(words)
    ? words.replace(/\S(?:.*\S)?/s, (text) => `[${change}: ${text.replaceAll("]", ")")}]`)
    : words;

export const unmarked = (text: string): string => text.replace(MARK, "$1");

function hasGap(style: CSSStyleDeclaration, side: "Left" | "Right"): boolean {
  return Number.parseFloat(style[`margin${side}`]) + Number.parseFloat(style[`padding${side}`]) >= MIN_GAP;
}

/** A price's cents are often just smaller and higher, with no tag that says so. */
function figureMark(element: Element, style: CSSStyleDeclaration): string {
  const before = element.previousSibling;
  if (!before || !/^[\d−-]/.test(textOf(element))) return "";
  const followsDigit = /\d$/.test(textOf(before));
  const { verticalAlign, fontSize } = style;
  if (verticalAlign === "sub") return followsDigit ? "_" : "";
  if (verticalAlign === "super" || element.localName === "sup") return "^";
  const neighbour = before instanceof Element ? before : own(element).parentElement;
  const isSmaller =
    followsDigit &&
    neighbour &&
    Number.parseFloat(fontSize) < 0.9 * Number.parseFloat(getComputedStyle(neighbour).fontSize);
  return isSmaller ? "^" : "";
}

/** For an element within a line. */
export function marksOf(element: Element, style: CSSStyleDeclaration): Marks {
  const { previousSibling, nextSibling } = own(element);
  if (!previousSibling && !nextSibling) return NONE;
  const before = previousSibling ? figureMark(element, style) || (hasGap(style, "Left") ? " " : "") : "";
  return [before, nextSibling && hasGap(style, "Right") ? " " : ""];
}

const MAX_WORD_PICTURE = 64;

/** The word that a small picture stands for: an emoji, a tick, a flag. */
export function wordOfPicture(element: Element, tag: string): string {
  const isPicture = tag === "img" || own(element).getAttribute("role") === "img";
  const word = isPicture
    ? (own(element).getAttribute("alt") ?? own(element).getAttribute("aria-label") ?? "").trim()
    : "";
  if (!word || textOf(element).trim() || own(element).getBoundingClientRect().height > MAX_WORD_PICTURE) return "";
  const beside = own(element).parentElement;
  return /\p{L}/u.test(word) && beside && textOf(beside).includes(word) ? "" : word;
}
