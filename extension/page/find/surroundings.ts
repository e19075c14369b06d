// What stands around each element: its row or card, its heading, its landmarks, the text just before it.
import { own, tagOf } from "../dom/members";
import { CONTROLS } from "../dom/roles";
import { parentOf } from "../dom/tree";
import type { Item } from "../read/outline";
import { identifiersOf } from "./clues";
import type { Matcher, Reading } from "./matcher";
import type { Term } from "./query";

/** An element that holds listed items. */
export interface Box {
  node: Node;
  parent?: Box;
  /** How many items it holds. */
  size: number;
  /** How strongly the names of those items hold each term. */
  inside?: number[];
  /** How strongly it, or a box above it, is itself called by each term. */
  called?: number[];
  inDialog: boolean;
  /** It holds text, a heading or a link. */
  describes?: boolean;
}

export interface Candidate {
  item: Item;
  name: string;
  reading?: Reading;
  box: Box;
  /** The nearest heading before it. */
  heading?: Candidate;
  previous?: Candidate;
}

const PLACES = /^(header|footer|nav|aside|main|form|dialog|table|article|search)$/;

function strongest(a: number[] | undefined, b: number[] | undefined, scale = 1): number[] | undefined {
  return b ? b.map((strength, at) => Math.max(strength * scale, a?.[at] ?? 0)) : a;
}

/** Returns a function that places items, given in reading order, in one tree of boxes. */
export function placer(terms: Term[], read: Matcher): (item: Item, name: string) => Candidate {
  const boxes = new Map<Node, Box>();
  let previous: Candidate | undefined;
  let heading: Candidate | undefined;

  const boxOf = (node: Node): Box => {
    const unplaced: Node[] = [];
    let at: Node | null = node;
    for (; at && !boxes.has(at) && (at === node || at !== document.documentElement); at = parentOf(at))
      unplaced.push(at);
    return unplaced.reduceRight(addBox, at ? boxes.get(at) : undefined) as Box;
  };

  const addBox = (parent: Box | undefined, node: Node): Box => {
    const box: Box = { node, parent, size: 0, called: parent?.called, inDialog: !!parent?.inDialog };
    if (parent && node instanceof Element) {
      const place = own(node).getAttribute("role") ?? (PLACES.test(tagOf(node)) ? tagOf(node) : "");
      box.inDialog ||= /dialog$/.test(place);
      box.called = strongest(box.called, read(place)?.strengths);
      box.called = strongest(box.called, read(identifiersOf(node))?.strengths, 0.75);
    }
    boxes.set(node, box);
    return box;
  };

  return (item, name) => {
    const box = boxOf(item.node);
    const reading = read(name);
    const isControl = CONTROLS.has(item.role);
    // A button named by the query is a rival to its neighbours more than a description of them.
    const lent = reading?.strengths.map((strength, at) =>
      isControl && item.role !== "link" && !terms[at]?.qualifies ? strength / 2 : strength,
    );
    for (let at: Box | undefined = box; at; at = at.parent) {
      at.size++;
      at.describes ||= /^(text|row|heading|link)$/.test(item.role);
      at.inside = strongest(at.inside, lent);
    }
    // A named group, table or dialog comes before its contents, which inherit this.
    if (!isControl && item.text === undefined) box.called = strongest(box.called, reading?.strengths, 0.9);
    previous = { item, name, reading, box, heading, previous };
    if (item.role === "heading") heading = previous;
    return previous;
  };
}

/** 1 for a box of two items, falling as it grows. */
function intimacy({ size, parent }: Box): number {
  const near = 1 / (1 + Math.max(0, size - 2) / 25);
  return parent ? near : near / 2;
}

function isUnder(candidate: Candidate, heading: Candidate): boolean {
  let section = heading.box;
  while (section.parent && section.size <= heading.box.size) section = section.parent;
  for (let at: Box | undefined = candidate.box; at; at = at.parent) if (at === section) return true;
  return false;
}

/** How strongly the surroundings hold each term. Call it once every item is placed. */
export function around(candidate: Candidate, visibleOnly: boolean = false): number[] | undefined {
  const { box, heading, previous } = candidate;
  let found = visibleOnly ? undefined : strongest(undefined, box.parent?.called, 0.85);
  for (let at: Box | undefined = box; at; at = at.parent) {
    // What shares a row belongs together, however many cells it has.
    const isRow = at.node instanceof HTMLTableRowElement && at.size < 30;
    found = strongest(found, at.inside, isRow ? Math.max(0.95, intimacy(at)) : intimacy(at));
    if (isRow && visibleOnly) break;
  }
  if (heading?.reading && isUnder(candidate, heading)) found = strongest(found, heading.reading.strengths, 0.92);
  if (previous?.item.role === "text") found = strongest(found, previous.reading?.strengths, 0.8);
  return found;
}
