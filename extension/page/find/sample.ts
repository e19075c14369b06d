// Chooses the children of a very long list that are worth walking, by a cheap look at their text.
import { firstChildOf, own, parentNodeOf, textOf } from "../dom/members";
import { shadowOf } from "../dom/tree";
import { LONG_LIST } from "../read/outline";
import type { Matcher } from "./matcher";
import { TELLING, type Wish } from "./query";
import { plain } from "./tokens";

const BEST_KEPT = 25;
const ENDS_KEPT = 21;
const MAX_VARIANTS = 30;
/** A tag this rare in a long list is not one of its rows. */
const RARE = 10;

export interface Sampler {
  sample(parent: Element, children: Node[]): Node[];
  /** Some list was cut. */
  cut: boolean;
  /** Some list was cut although its rows hold shadow roots, whose words it cannot see. */
  incomplete: boolean;
}

const markupOf = (row: Node) => (row instanceof Element ? row.outerHTML : textOf(row));

/** Unlike textContent, this keeps the numbers of neighbouring cells apart. */
function spacedText(node: Node): string {
  const first = firstChildOf(node);
  if (!first) return textOf(node);
  let text = "";
  for (let child: Node | null = first; child; child = own(child).nextSibling) text += ` ${spacedText(child)}`;
  return text;
}

/** Looking at the markup is slower than at the text, and also sees labels, tooltips, synonyms and slips. */
export function samplerFor({ terms, position = 0 }: Wish, read: Matcher, by: "text" | "markup"): Sampler {
  const typed = terms
    .filter(({ weight }) => weight >= TELLING)
    .map(({ word, parts }) => (parts.length > 1 ? (parts[0] ?? word) : word.replace(/(?<=...)y$/, "")));

  /** The list's own words that would match a term: synonyms, other endings, near spellings. */
  const variants = (texts: string[]): string[] => {
    const words = new Set(texts.join(" ").match(/[a-z]+|[^ -~]+/g));
    const tells = (strength: number, at: number) => strength >= 0.5 && (terms[at]?.weight ?? 0) >= TELLING;
    return [...words].filter((word) => read(word)?.strengths.some(tells)).slice(0, MAX_VARIANTS);
  };

  /** The rows that hold a word which not all rows hold, best first. */
  const standouts = (rows: Node[], quick: (row: Node) => string, exact: (row: Node) => string): number[] => {
    if (!typed.length) return [];
    const texts = rows.map((row) => plain(quick(row)));
    const needles = by === "text" ? typed : [...typed, ...variants(texts)];
    const hits = needles
      .map((needle) => [...texts.keys()].filter((at) => texts[at]?.includes(needle)))
      .filter((holders) => holders.length < rows.length - RARE);
    // Where one word is rare, the rows that hold only common ones need no closer look.
    const rare = hits.filter((holders) => holders.length > 0 && holders.length <= BEST_KEPT);
    const worth = (at: number) =>
      read(exact(rows[at] as Node))?.strengths.reduce(
        (sum, strength, term) => sum + strength * (terms[term]?.weight ?? 0),
        0,
      ) ?? 0;
    return [...new Set((rare.length ? rare : hits).flat())]
      .map((at) => ({ at, worth: worth(at) }))
      .sort((a, b) => b.worth - a.worth || (position < 0 ? b.at - a.at : a.at - b.at))
      .map(({ at }) => at);
  };

  const sampler: Sampler = {
    cut: false,
    incomplete: false,
    sample(parent, children) {
      const rows = children.filter((child) => child instanceof Element || /\S/.test(child.nodeValue ?? ""));
      const middle = rows[rows.length >> 1];
      // The text of a shadow root cannot be seen from outside it.
      if (rows.length <= LONG_LIST || (middle instanceof Element && shadowOf(middle))) return children;
      const best = by === "text" ? standouts(rows, textOf, spacedText) : standouts(rows, markupOf, markupOf);
      sampler.cut = true;
      sampler.incomplete ||= middle instanceof Element && [...middle.querySelectorAll("*")].some(shadowOf);
      const reach = Math.abs(position);
      const kept = new Set([...rows.slice(0, ENDS_KEPT + reach), ...rows.slice(position < 0 ? -ENDS_KEPT : -3)]);
      // In a flat list, a field or a button stands beside its text.
      for (const at of best.slice(0, BEST_KEPT + reach))
        for (const row of rows.slice(Math.max(0, at - 1), at + 3)) kept.add(row);
      for (const alike of Map.groupBy(rows, (row) => row.nodeName).values())
        if (alike.length < RARE) for (const row of alike) kept.add(row);
      for (const frame of own(parent).querySelectorAll("iframe, dialog[open], [role=dialog]")) {
        let row: Node = frame;
        for (let up = parentNodeOf(row); up && up !== parent; up = parentNodeOf(up)) row = up;
        kept.add(row);
      }
      return children.filter(
        (child) => kept.has(child) || (child instanceof Text && kept.has(own(child).previousSibling as Node)),
      );
    },
  };
  return sampler;
}
