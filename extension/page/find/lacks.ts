// The numbers and names of a query that a match does not show. Ranking also trusts ids and addresses, where a number
// can mean something else.
import { rawValueOf } from "../dom/describe";
import { isSecret } from "../secrets/fields";
import type { Wish } from "./query";
import { around, type Candidate } from "./surroundings";
import { singular, tokensOf } from "./tokens";

/** What shares a row or a card, or stands in the heading above, is at least this near. */
const NEAR = 0.55;

export interface Name {
  word: string;
  /** Its place among the query's terms. */
  term: number;
}

/** Numbers, and words with a capital that do not begin the query. */
export function namesIn(query: string, { terms, noun }: Wish): Name[] {
  const words = query.trim().match(/(?<![\p{L}\d])\d+(?![\p{L}\d])|(?<=[\s"“'])\p{Lu}[\p{L}\d]+/gu) ?? [];
  return [...new Set(words)].flatMap((word) => {
    const token = singular(tokensOf(word)[0] ?? "");
    const term = terms.findIndex((at) => at !== noun && !at.kind && at.weight >= 1 && at.word === token);
    return term < 0 ? [] : [{ word, term }];
  });
}

export function lacking(names: Name[], candidate: Candidate): string[] | undefined {
  if (!names.length) return undefined;
  const { node, role } = candidate.item;
  const value = node instanceof Element && !isSecret(node) ? tokensOf(rawValueOf(node, role)) : [];
  const near = around(candidate, true);
  const shows = ({ word, term }: Name) =>
    Math.max(candidate.reading?.strengths[term] ?? 0, near?.[term] ?? 0) >= NEAR ||
    value.includes(tokensOf(word)[0] ?? "");
  return names.filter((name) => !shows(name)).map(({ word }) => word);
}
