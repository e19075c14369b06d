// Scores one element. A score never depends on how well other elements did, so frames can be compared.
import { CONTROLS, FIELDS, isDisabled } from "../dom/roles";
import { cluesOf } from "./clues";
import { listedFit, otherFit, traitsOf } from "./kinds";
import type { Matcher } from "./matcher";
import { TELLING, type Wish } from "./query";
import { around, type Candidate } from "./surroundings";

export interface Scored {
  candidate: Candidate;
  /** The share of the query's words that it accounts for, scaled by how well its role fits. */
  fit: number;
  /** The fit, with what tells equals apart. */
  score: number;
  /** No telling word of the query is missing from it and its surroundings. */
  complete: boolean;
  why: string[];
}

const MIN_COVERAGE = 0.25;
const EXACTNESS = 0.2;
const CONTENT = /^(link|row|clickable|option|heading)$/;

function ownEvidence({ item, reading }: Candidate, read: Matcher, count: number) {
  const strengths = reading ? [...reading.strengths] : new Array<number>(count).fill(0);
  const sources = strengths.map((): string => (item.text === undefined ? "name" : "text"));
  for (const { text, trust, why } of cluesOf(item)) {
    for (const [at, strength] of read(text)?.strengths.entries() ?? []) {
      if (strength * trust <= (strengths[at] ?? 0)) continue;
      strengths[at] = strength * trust;
      sources[at] = why;
    }
  }
  return { strengths, sources };
}

function standing({ item, box }: Candidate): number {
  const isOff = CONTROLS.has(item.role) && isDisabled(item.node as Element);
  return (box.inDialog ? 1.12 : 1) * (item.unseen ? 0.85 : 1) * (isOff ? 0.95 : 1);
}

export function scorer({ terms, noun, position }: Wish, read: Matcher): (candidate: Candidate) => Scored | undefined {
  const total = terms.reduce((sum, { weight }) => sum + weight, 0);
  const isTelling = terms.some(({ weight }) => weight >= TELLING);
  const hasSubject = terms.some(({ weight, qualifies }) => weight >= TELLING && !qualifies);
  // "Checkbox", "links in the footer" and "first result" name no element: a kind or a position picks it.
  const base = !isTelling && (noun || position) ? 0.4 : 0;

  return (candidate) => {
    const { role, node } = candidate.item;
    const traits = traitsOf(node, role);
    const own = ownEvidence(candidate, read, terms.length);
    const near = around(candidate);
    const why = new Set<string>();
    let roleFit = noun?.kind ? listedFit(noun.kind, role, traits) : 0;
    if (roleFit >= 0.85) why.add("role");
    // A field is often known only by the words beside it.
    const borrowing = FIELDS.has(role) && roleFit >= 0.9 ? 0.7 : 0.6;
    let [complete, isSubject] = [true, !hasSubject];
    let [covered, ownBest, nearBest] = [0, 0, 0];
    for (const [at, term] of terms.entries()) {
      const mine = own.strengths[at] ?? 0;
      if (term === noun) {
        // A button called "Menu" is the menu.
        if (CONTROLS.has(role) && candidate.reading?.strengths[at] === 1) roleFit = Math.max(roleFit, 0.9);
        continue;
      }
      const byRole = term.kind && !term.qualifies && listedFit(term.kind, role, traits) > 0.9 ? 0.8 : 0;
      const fromMe = term.qualifies && hasSubject ? mine * 0.85 : mine;
      const fromNear = (near?.[at] ?? 0) * (term.qualifies || term.weight < TELLING ? 0.85 : borrowing);
      // The lesser of the two still tells apart elements that share a name.
      covered += term.weight * (Math.max(fromMe, fromNear, byRole) + 0.03 * Math.min(fromMe, fromNear));
      if (term.weight < TELLING && isTelling) continue;
      complete &&= Math.max(mine, byRole, near?.[at] ?? 0) >= 0.5;
      isSubject ||= !term.qualifies && mine > 0;
      ownBest = Math.max(ownBest, mine, byRole);
      nearBest = Math.max(nearBest, near?.[at] ?? 0);
      if (mine && fromMe >= fromNear) why.add(own.sources[at] ?? "name");
      else if (fromNear >= 0.35) why.add("nearby text");
    }
    const coverage = (covered + base) / (total + base || 1);
    // With no word of its own, an element must be of the kind asked for, and close to the words.
    const stands = ownBest >= 0.4 || (roleFit >= 0.8 && (base > 0 || nearBest >= 0.6)) || (!noun && base > 0);
    if (!stands || coverage < MIN_COVERAGE) return undefined;
    // "The email from Billing" is a piece of content, not a control that stands in it.
    const unasked = noun || isSubject ? otherFit(noun?.kind, role) : CONTENT.test(role) ? 0.9 : 0.75;
    const fit = coverage * Math.max(roleFit, unasked) * standing(candidate);
    return {
      candidate,
      fit,
      complete,
      score: fit * (1 + EXACTNESS * exactness(candidate, terms, hasSubject)),
      why: [...why],
    };
  };
}

/** How nearly the name is just what was asked for. Being named for the place, as a row's link is, does not count. */
function exactness({ reading }: Candidate, terms: Wish["terms"], hasSubject: boolean): number {
  const namesSubject = terms.some((term, at) => !term.qualifies && reading?.strengths[at]);
  return reading && (namesSubject || !hasSubject) ? reading.share : 0;
}
