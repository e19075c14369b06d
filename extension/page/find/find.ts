// Ranks the page's elements against a query in plain words.
import type { Matches, Query } from "../../wire";
import { idOf } from "../ids";
import { contextOf } from "../locate";
import { nameOf } from "../names";
import { type Item, lineOf, outline } from "../outline";
import { CONTROLS } from "../roles";
import { pageRoot } from "../tree";
import { hasSurface } from "../visibility";
import { fold, isTypo, wordsOf } from "../words";

const MAX_MATCHES = 20;

export function find({ text }: Query): Matches {
  const wanted = wordsOf(text);
  const frames: number[] = [];
  const found: { item: Item; score: number }[] = [];
  let row: Item | undefined;
  const share = (words: string[]) =>
    wanted.filter((word) => words.some((other) => other === word || isTypo(word, other))).length;
  outline(pageRoot(), {
    visit(item) {
      if (item.role === "iframe" && hasSurface(item.node as Element)) frames.push(idOf(item.node));
      if (item.role === "row") row = item;
      const name = item.text ?? nameOf(item.node as Element, item.role);
      const own = wordsOf(name);
      const around = row !== item && row?.node.contains(item.node) ? wordsOf(row.text ?? "") : [];
      const named = share(own) || (fold(name).includes(fold(text)) ? wanted.length : 0);
      const score = 2 * named + share([item.role]) + 1.5 * share(around);
      if (score) found.push({ item, score: score + (CONTROLS.has(item.role) ? 0.5 : 0) + named / (own.length + 1) });
      return true;
    },
  });
  const best = found.sort((a, b) => b.score - a.score).slice(0, MAX_MATCHES);
  return {
    frames,
    matches: best.map(({ item, score }) => {
      const node = { ...lineOf(item), depth: 0 };
      return {
        node,
        score,
        why: ["name"],
        context: item.role === "row" ? undefined : contextOf(item.node, node.name ?? ""),
      };
    }),
  };
}
