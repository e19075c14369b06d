// The texts that say which record a target belongs to. Where a value stood in one, its new value must stand in a replay.

import type { Anchor } from "../../wire";
import { matches, own, textOf } from "../dom/members";
import { contentOf } from "../dom/names";
import { fold, shorten, tidy } from "../dom/strings";
import { lineage, pageRoot, queryDeep } from "../dom/tree";
import { isRendered } from "../dom/visibility";
import { dialogOf, nearTexts, type RowText, rowOf, rowTexts, siblingsOf, textsIn } from "./surroundings";

const MAX_TITLES = 8;
const MAX_TEXT = 120;
const YEAR = /\b(19|20)\d\d\b/;

/** Those of its row, or if it is in none, the nearest. */
export function textsAround(target: Node): RowText[] {
  return rowTexts(target, true) ?? nearTexts(target, []);
}

/** What the page, and the target's dialog, say that they are about. */
export function titlesOver(target: Node): string[] {
  const dialog = dialogOf(target);
  const headings = queryDeep(pageRoot(), "h1, h2, [role=heading]").filter((one) => isRendered(one) && !rowOf(one));
  const texts = [
    ...(dialog
      ? textsIn(dialog, target)
          .slice(0, 3)
          .map(({ text }) => text)
      : []),
    ...headings.slice(0, MAX_TITLES).map((heading) => contentOf(heading)),
  ];
  return texts.map((text) => shorten(tidy(text), MAX_TEXT));
}

/** A day of a calendar is only a number. Its month and year stand somewhere above it, as text or in lists. */
export function captionOf(target: Node): string {
  for (const holder of lineage(target).drop(1).take(10)) {
    if (holder === document.body) break;
    const wordsOf = (part: Element) =>
      part instanceof HTMLSelectElement
        ? (part.selectedOptions[0]?.text ?? "")
        : part instanceof HTMLInputElement
          ? part.value
          : textOf(part);
    const parts = [...own(holder).querySelectorAll("*")]
      .slice(0, 300)
      .filter(
        (part) =>
          (matches(part, "select") || !own(part).childElementCount) && !matches(part, "option") && isRendered(part),
      )
      .map((part) => tidy(wordsOf(part)))
      .filter((words) => words.length < 40 && (YEAR.test(words) || /\p{L}{3}/u.test(words)));
    const year = parts.findIndex((words) => YEAR.test(words));
    if (year >= 0)
      return /\p{L}/u.test(parts[year] ?? "")
        ? (parts[year] as string)
        : parts.slice(Math.max(0, year - 1), year + 1).join(" ");
    const heading = own(holder).querySelector("caption, h1, h2, h3, h4, h5, h6, [role=heading]");
    if (heading && isRendered(heading)) return shorten(contentOf(heading), MAX_TEXT);
  }
  return "";
}

const JOINED_BEFORE = /([\p{L}\p{N}]|[\p{L}\p{N}][-_./@,])$/u;
const JOINED_AFTER = /^([\p{L}\p{N}]|[-_./@][\p{L}\p{N}]|,\d)/u;

/** 7 is not in 17, nor in 7.5 or A-7. */
function standsIn({ text: wanted, openStart, openEnd }: Anchor, text: string): boolean {
  const [part, whole] = [fold(wanted), fold(text)];
  for (let at = whole.indexOf(part); at >= 0 && part; at = whole.indexOf(part, at + 1)) {
    const [before, after] = [whole.slice(0, at), whole.slice(at + part.length)];
    if ((openStart ? !JOINED_BEFORE.test(before) : !before) && (openEnd ? !JOINED_AFTER.test(after) : !after))
      return true;
  }
  return false;
}

export function bears(target: Node, anchor: Anchor): boolean {
  if (anchor.where === "caption") return standsIn(anchor, captionOf(target));
  if (anchor.where === "title") return titlesOver(target).some((title) => standsIn(anchor, title));
  const texts = textsAround(target);
  const fitting = texts.filter(({ text }) => standsIn(anchor, text));
  if (!anchor.place || !fitting.length || fitting.some(({ place }) => place === anchor.place))
    return fitting.length > 0;
  // The value stands in another column. That counts only if the page no longer has the one that it stood in.
  const others = siblingsOf(rowOf(target)).flatMap((row) => textsIn(row, row));
  return (
    fitting.length === 1 &&
    !/^\d*$/.test(anchor.text) &&
    ![...texts, ...others].some(({ place }) => place === anchor.place)
  );
}
