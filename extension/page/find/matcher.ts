// Measures how strongly a text holds each term of a query.
import { isTypo } from "../dom/strings";
import type { Term } from "./query";
import { isUnspaced, isWord, singular, stem, tokensOf } from "./tokens";
import { FILLERS, PREPOSITIONS, synonymsOf } from "./vocabulary";

export interface Reading {
  /** From 0 to 1 for each term. */
  strengths: number[];
  /** How much of the text the query accounts for. */
  share: number;
}

export type Matcher = (text: string) => Reading | undefined;

const SYNONYM = 0.8;
const isSmall = (word: string) => FILLERS.has(word) || PREPOSITIONS.has(word);

function likeness({ word, parts }: Term, token: string): number {
  if (token === word) return 1;
  if (/^\d/.test(word)) return Number(word) === Number(token) ? 0.9 : 0;
  const synonyms = synonymsOf(word);
  if (synonyms?.includes(token)) return isSmall(token) || isSmall(word) ? 0.6 : SYNONYM;
  if (isUnspaced(word)) return token.includes(word) ? 0.8 : 0;
  if (isSmall(word) || isSmall(token)) return 0;
  if (stem(word) === stem(token)) return 0.85;
  // Two words that are both known, such as "forward" and "forwards", or short, such as "cart" and "card", are no slip.
  if (Math.max(word.length, token.length) > 4 && !(synonyms && synonymsOf(token)) && isTypo(word, token)) return 0.75;
  const [short, long] = word.length < token.length ? [word, token] : [token, word];
  if (parts.length > 1)
    return parts.includes(token) && !parts.some((part) => /^(in|on|out|off|up)$/.test(part)) ? 0.45 : 0;
  if (short.length >= 4 && long.startsWith(short)) return 0.6;
  // Compounds, and the particles that Arabic and Hebrew join to a word.
  return word.length >= (/^[a-z]/.test(word) ? 5 : 3) && token.includes(word) ? 0.55 : 0;
}

function remembering<T>(compute: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as T;
  };
}

export function matcherFor(terms: Term[]): Matcher {
  // One side may write as two words what the other writes as one: "time zone" and "timezone".
  const joined = new Map<string, number[]>();
  const join = (word: string, at: number, strength: number) => {
    const strengths = joined.get(word) ?? terms.map(() => 0);
    joined.set(word, strengths.with(at, Math.max(strengths[at] ?? 0, strength)));
  };
  for (const [at, term] of terms.entries()) {
    join(term.word, at, /^\d/.test(term.word) ? 0.7 : 1);
    for (const synonym of synonymsOf(term.word) ?? []) join(synonym, at, SYNONYM);
    const next = terms[at + 1];
    if (next)
      for (const side of [at, at + 1]) join(term.parts.join("") + next.word, side, /^\d/.test(term.word) ? 0.9 : 1);
  }

  const ofToken = remembering((token) => {
    const word = singular(token);
    const strengths = terms.map((term, at) => Math.max(likeness(term, word), joined.get(word)?.[at] ?? 0));
    return strengths.some(Boolean) ? strengths : undefined;
  });

  return remembering((text) => {
    const tokens = tokensOf(text);
    const strengths = terms.map(() => 0);
    const used = tokens.map(() => 0);
    const note = (found: number[] | undefined, from: number, to: number) => {
      for (const [at, strength] of found?.entries() ?? []) {
        strengths[at] = Math.max(strengths[at] ?? 0, strength);
        for (let token = from; token <= to; token++) used[token] = Math.max(used[token] ?? 0, strength);
      }
    };
    for (const [at, token] of tokens.entries()) {
      note(ofToken(token), at, at);
      if (at > 0) note(joined.get(singular(tokens[at - 1] + token)), at - 1, at);
    }
    if (!strengths.some(Boolean)) return undefined;
    // Counts, arrows and small words beside a name hardly make it another name.
    const sizes = tokens.map((token, at) =>
      isSmall(token) || (!used[at] && (!isWord(token) || /^\d/.test(token))) ? 0.2 : 1,
    );
    const total = sizes.reduce((sum: number, size) => sum + size, 0);
    return { strengths, share: sizes.reduce((sum: number, size, at) => sum + size * (used[at] ?? 0), 0) / total };
  });
}
