// Ranks the page's elements against a query in plain words. docs/reference/find.md describes the ranking.
import type { Match, Matches, Query } from "../../wire";
import { idOf } from "../dom/ids";
import { contentOf, nameOf } from "../dom/names";
import { CONTROLS } from "../dom/roles";
import { pageRoot } from "../dom/tree";
import { hasSurface } from "../dom/visibility";
import { lineOf, outline, type Walk } from "../read/outline";
import { detailsOf } from "./details";
import { lacking, namesIn } from "./lacks";
import { type Matcher, matcherFor } from "./matcher";
import { pick } from "./position";
import { parse, type Wish } from "./query";
import { samplerFor } from "./sample";
import { type Scored, scorer } from "./score";
import { type Candidate, placer } from "./surroundings";
import { tokensOf } from "./tokens";

/** Matches that tie with the best are all listed, up to MAX_MATCHES. Of the rest, only a few close ones are. */
const MAX_MATCHES = 20;
const TIE = 0.97;
const MAX_RUNNERS_UP = 4;
const CLOSE = 0.7;
const MAX_CONTEXT = 80;
/** A match this good is accepted without walking the rows that sampling left out. */
const CONVINCING = 0.6;

interface Ranking {
  candidates: Candidate[];
  /** In reading order. */
  found: Scored[];
}

export function find({ text, details }: Query): Matches {
  let wish = parse(text);
  let ranking = search(wish);
  if (wish.position && ranking.candidates.some((candidate) => isNamed(candidate, wish.positionWords))) {
    wish = parse(text, true);
    ranking = search(wish);
  }
  const frames = ranking.candidates
    .filter(({ item }) => item.role === "iframe" && hasSurface(item.node as Element))
    .map(({ item }) => idOf(item.node));
  const chosen = wish.position ? pick(ranking.found, wish.position) : undefined;
  const ranked = ranking.found.sort((a, b) => b.score - a.score);
  const names = namesIn(text, wish);
  const withLacks = (listed: Scored[]) =>
    listed.map((scored) => ({
      ...matchOf(scored, listed),
      lacks: lacking(names, scored.candidate),
      ...(details && detailsOf(scored.candidate.item.node)),
    }));
  if (!chosen) return { frames, matches: withLacks(shortlist(ranked)) };
  const first = { ...chosen, score: (ranked[0]?.score ?? 0) * 1.1, why: [...chosen.why, "position"] };
  const others = shortlist(ranked.filter((other) => other !== chosen)).slice(0, 2);
  return { frames, matches: withLacks([first, ...others]) };
}

/** Whether a control is called by the ordinal itself, as "Last updated" and a pager's "Last" are. */
function isNamed({ item, name }: Candidate, words: string[]): boolean {
  if (!CONTROLS.has(item.role) || name.length > 60) return false;
  const tokens = tokensOf(name).filter((token) => /^\w/.test(token));
  const isPager = tokens.length === 1 && tokens[0] === words[0] && /^(page|button|link|)$/.test(words[1] ?? "");
  return isPager || ` ${tokens.join(" ")} `.includes(` ${words.join(" ")} `);
}

/** Takes a quick look at long lists, and a closer one unless that gives a good match. */
function search(wish: Wish): Ranking {
  const read = matcherFor(wish.terms);
  const byText = samplerFor(wish, read, "text");
  const quick = rank(wish, read, byText.sample);
  if (!byText.cut || quick.found.some(({ complete, fit }) => complete && fit >= CONVINCING)) return quick;
  return rank(wish, read, byText.incomplete ? undefined : samplerFor(wish, read, "markup").sample);
}

function rank(wish: Wish, read: Matcher, sample?: Walk["sample"]): Ranking {
  const place = placer(wish.terms, read);
  const candidates: Candidate[] = [];
  const wantsCell = wish.terms.some(({ word }) => word === "cell");
  outline(pageRoot(), {
    sample,
    thorough: wantsCell,
    visit(item) {
      candidates.push(place(item, item.text ?? nameOf(item.node as Element, item.role)));
      for (const cell of (wantsCell && item.cells) || [])
        if (cell.role === "text") candidates.push(place(cell, cell.text ?? ""));
      return true;
    },
  });
  const found = candidates.map(scorer(wish, read)).filter((scored) => scored !== undefined);
  return { candidates, found };
}

function shortlist(ranked: Scored[]): Scored[] {
  const best = ranked[0]?.score ?? 0;
  return ranked.slice(0, MAX_MATCHES).filter(({ score }, at) => score >= best * (at > MAX_RUNNERS_UP ? TIE : CLOSE));
}

function matchOf({ candidate, score, why }: Scored, listed: Scored[]): Match {
  const { item, name } = candidate;
  const hasTwin = listed.some((other) => other.candidate !== candidate && other.candidate.name === name);
  const needsContext =
    item.role !== "row" && (hasTwin || !name || why.includes("nearby text") || why.includes("position"));
  const node = { ...lineOf(item), depth: 0 };
  if (/^(alert|status)$/.test(item.role)) node.name ||= contentOf(item.node as Element, 300);
  return { node, score, why, context: needsContext ? contextAround(candidate) : undefined };
}

/** The text of the element's row or card: the nearest box that holds more than buttons and fields. */
function contextAround({ box, name }: Candidate): string {
  let holder = box.parent;
  while (holder?.parent && !holder.describes) holder = holder.parent;
  const text = holder?.parent ? contentOf(holder.node as Element, MAX_CONTEXT) : "";
  return text === name ? "" : text;
}
