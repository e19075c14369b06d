// Reads a query: what kind of element, which words, and which one of several.
import { HOLDERS, KINDS, type Kind, withEnglishKinds } from "./kinds";
import { isUnspaced, plain, singular, tokensOf } from "./tokens";
import { FILLERS, PREPOSITIONS, synonymsOf, VAGUE } from "./vocabulary";

export interface Term {
  word: string;
  /** The words as typed: two for a phrase such as "log in". */
  parts: string[];
  weight: number;
  /** It follows a preposition, so the element's surroundings may hold it as well as the element. */
  qualifies: boolean;
  /** The kind that the word could also name, as "select" does. */
  kind?: Kind;
}

export interface Wish {
  terms: Term[];
  /** The term that names the kind wanted. */
  noun?: Term;
  /** 1 for the first, -1 for the last. */
  position?: number;
  /** The ordinal and the word after it, which a page may use as a name: "Last updated". */
  positionWords: string[];
}

/** Terms below this weight cannot carry a match alone. */
export const TELLING = 0.45;
const FILLER_WEIGHT = 0.05;
const VAGUE_WEIGHT = 0.35;
const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split(" ");

function positionOf(word: string): number | undefined {
  if (word === "last" || word === "final") return -1;
  if (word === "secondlast" || word === "secondtolast" || word === "penultimate") return -2;
  return ORDINALS.indexOf(word) + 1 || Number(/^(\d+)(st|nd|rd|th)$/.exec(word)?.[1]) || undefined;
}

function isPhrase(parts: string[], following?: string): boolean {
  const word = singular(parts.join(""));
  // "The audit log in the sidebar" is not about logging in.
  if (following === "the" && PREPOSITIONS.has(parts.at(-1) ?? "") && word !== "nextto") return false;
  return KINDS.has(word) || PREPOSITIONS.has(word) || !!synonymsOf(word) || !!positionOf(word);
}

function phrasesOf(tokens: string[]): string[][] {
  const phrases: string[][] = [];
  for (let at = 0; at < tokens.length; ) {
    const fits = (count: number) =>
      at + count <= tokens.length && isPhrase(tokens.slice(at, at + count), tokens[at + count]);
    const length = [3, 2].find(fits) ?? 1;
    phrases.push(tokens.slice(at, at + length));
    at += length;
  }
  return phrases;
}

function weightOf(word: string): number {
  if (PREPOSITIONS.has(word) || FILLERS.has(word)) return FILLER_WEIGHT;
  if (VAGUE.has(word)) return VAGUE_WEIGHT;
  if (KINDS.has(word) || isUnspaced(word)) return 0.6;
  return /^\d/.test(word) ? 1.2 : 1;
}

/** With literal set, an ordinal is a word like any other. So is whatever the query puts in quotes. */
export function parse(text: string, literal = false): Wish {
  const quotes = text.match(/"[^"]+"|“[^”]+”|(?<!\w)'[^']+'(?!\w)/g) ?? [];
  const quoted = new Set(quotes.flatMap(tokensOf));
  const wish: Wish = { terms: [], positionWords: [] };
  const phrases = phrasesOf(tokensOf(withEnglishKinds(plain(text))));
  let qualifies = false;
  for (const [at, parts] of phrases.entries()) {
    const word = singular(parts.join(""));
    if (parts.every((part) => quoted.has(part))) {
      wish.terms.push({ word, parts, weight: 1, qualifies });
    } else if (!literal && !wish.position && positionOf(word)) {
      wish.position = positionOf(word);
      wish.positionWords = [...parts, ...(phrases[at + 1] ?? [])];
    } else {
      qualifies ||= at > 0 && PREPOSITIONS.has(word);
      const term = { word, parts, weight: weightOf(word), qualifies, kind: KINDS.get(word) };
      wish.terms.push(term);
      const mayName = !qualifies || (!HOLDERS.has(word) && (!wish.noun || wish.noun.qualifies));
      if (term.kind && mayName) wish.noun = term;
    }
  }
  if (wish.noun) wish.noun.weight = 0;
  // In "To field" and "the All tab", the small word is the name.
  if (!wish.position && wish.terms.every(({ weight }) => weight <= FILLER_WEIGHT)) {
    const isPlural = wish.noun?.parts.at(-1)?.endsWith("s");
    for (const term of wish.terms)
      if (term !== wish.noun && !isPlural && !/^(the|an?)$/.test(term.word)) term.weight = 1;
  }
  return wish;
}
