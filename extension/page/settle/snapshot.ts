// What is visible before and after an action, and the difference between the two.

import type { Changes, Node as Line } from "../../wire";
import { describe, rawValueOf, rowStateOf, stateOf } from "../dom/describe";
import { contains, own, parentNodeOf, textOf } from "../dom/members";
import { contentOf } from "../dom/names";
import { CONTROLS, FIELDS } from "../dom/roles";
import { shorten, tidy } from "../dom/strings";
import { focusedElement, holds, lineage, pageRoot, shadowOf } from "../dom/tree";
import { isBusy } from "../read/info";
import { type Item, LONG_LIST, lineOf, outline } from "../read/outline";
import { messageKindOf } from "../read/urgency";
import { noteIfSecret } from "../secrets/fields";
import { isInNotice } from "./notices";
import { ranked } from "./ranking";

const MAX_ITEMS = 15_000;
const MAX_REPORTED = 40;
/** So few redrawn controls are listed, since their refs are new. More are only counted. */
const FEW_REDRAWN = 3;
const MAX_KEYS = 500;
const NOTEWORTHY = new Set(["heading", "dialog", "alertdialog", "iframe", "img", "progressbar", "canvas"]);

interface Seen {
  item: Item;
  words: string;
  state: string;
  /** The words of the row that it is in. */
  row?: string;
}

export interface Snapshot {
  seen: Map<Node, Seen>;
  focused: Element | null;
  /** Set if the page was too large to be walked to its end. */
  isCut: boolean;
}

/** Nodes that the action touched, and nodes that something else did, such as a clock. */
export interface Traces {
  touched: Set<Node>;
  noisy: Set<Node>;
  /** Which of the call's actions last touched each node. */
  steps: Map<Node, number>;
  removedFromLongLists: Node[];
}

export function wordsFor({ node, role, text }: Item): string {
  if (text !== undefined || !(node instanceof Element)) return text ?? "";
  const content = role.endsWith("dialog") || role === "listbox" ? "" : textOf(node);
  return `${own(node).getAttribute("aria-label") ?? own(node).getAttribute("alt") ?? ""}${content}`;
}

/** A number by which another page can tell that it has the same line. */
export function keyOf(item: Item, words: string = wordsFor(item)): number {
  let key = 0;
  for (const character of `${item.role} ${words.slice(0, 1000).replace(/\s+/g, "").slice(0, 100)}`)
    key = (Math.imul(key, 31) + character.charCodeAt(0)) | 0;
  return key;
}

export function keysOf({ seen }: Snapshot): number[] {
  return [...seen.values().take(MAX_KEYS)].map(({ item, words }) => keyOf(item, words));
}

export function takeSnapshot(traces: Traces, onShadow: (root: ShadowRoot) => void): Snapshot {
  const seen = new Map<Node, Seen>();
  let nearAction: Set<Node> | undefined;
  let row: Item | undefined;
  const isWhole = outline(pageRoot(), {
    // Of a very long list, only the start and the entries that the action touched are compared.
    sample(_, children) {
      nearAction ??= new Set([...traces.touched].slice(0, 500).flatMap((node) => [...lineage(node)]));
      return children.filter((child, at) => at < LONG_LIST / 2 || nearAction?.has(child));
    },
    onShadowHost: (host) => onShadow(shadowOf(host) as ShadowRoot),
    visit(item) {
      const { node, role, text } = item;
      if (role === "row") row = item;
      if (text && !item.unseen)
        seen.set(node, { item, words: text, state: role === "row" ? rowStateOf(node as Element).join() : "" });
      else if (
        node instanceof Element &&
        (CONTROLS.has(role) || NOTEWORTHY.has(role)) &&
        !(item.unseen && !FIELDS.has(role))
      ) {
        if (role !== "link") noteIfSecret(node);
        const state =
          role === "link"
            ? (own(node).getAttribute("aria-current") ?? "")
            : stateOf(node, role).join() + rawValueOf(node, role);
        seen.set(node, {
          item,
          words: wordsFor(item),
          state,
          row: row && contains(row.node, node) ? row.text : undefined,
        });
      }
      return seen.size < MAX_ITEMS;
    },
  });
  return { seen, focused: focusedElement(), isCut: !isWhole };
}

function brief(item: Item): Line {
  const line = lineOf(item);
  return {
    ...line,
    depth: 0,
    name: shorten(line.name ?? "", 300),
    message: line.role === "text" ? messageKindOf(item.node) : undefined,
  };
}

/** Gives those that have a twin among the others: the same line, in another node. */
function twinned(these: Seen[], those: Seen[]): Set<Seen> {
  const counts = new Map<string, number>();
  const lineKey = ({ item, words, state, row }: Seen) => `${item.role} ${words} ${state} ${row}`;
  for (const other of those) counts.set(lineKey(other), (counts.get(lineKey(other)) ?? 0) + 1);
  const hasTwin = (entry: Seen) => {
    const twins = counts.get(lineKey(entry)) ?? 0;
    counts.set(lineKey(entry), twins - 1);
    return twins > 0;
  };
  return new Set(these.filter(hasTwin));
}

/** A notice that is said anew is news, and so are the controls of a new dialog. Other twins were only redrawn. */
function newsAmong(
  appeared: Seen[],
  left: Seen[],
  { steps }: Traces,
): Pick<Changes, "appearedCount" | "urgent" | "redrawn"> & { items: Item[] } {
  const twins = twinned(appeared, left);
  const dialogs = appeared.filter((entry) => entry.item.role.endsWith("dialog") && !twins.has(entry));
  const isNews = (entry: Seen) =>
    !twins.has(entry) || isInNotice(entry.item.node) || dialogs.some(({ item }) => holds(item.node, entry.item.node));
  const fresh = appeared.filter(isNews).map(({ item }) => item);
  const redrawn = appeared.filter((entry) => !isNews(entry) && CONTROLS.has(entry.item.role)).map(({ item }) => item);
  const { items, urgent } = ranked(fresh, steps);
  const listed = redrawn.length <= FEW_REDRAWN ? redrawn : [];
  return {
    items: [...items, ...listed],
    urgent,
    appearedCount: fresh.length + listed.length,
    redrawn: redrawn.length - listed.length,
  };
}

/** What the action put into a box is its own, though something else has changed that box too. */
function liesUntouchedIn(box: Node, node: Node, { touched }: Traces): boolean {
  if (!contains(box, node)) return false;
  for (let at: Node | null = node; at && at !== box; at = parentNodeOf(at)) if (touched.has(at)) return false;
  return true;
}

export function compare(before: Snapshot, after: Snapshot, traces: Traces, explained: Set<Node>): Changes {
  const noisy = [...traces.noisy].filter((node) => !traces.touched.has(node)).slice(0, 50);
  const isNoise = (node: Node) =>
    noisy.some((source) => source === node || parentNodeOf(source) === node || liesUntouchedIn(source, node, traces));
  const appeared: Seen[] = [];
  const changed: Seen[] = [];
  const left: Seen[] = [];
  for (const [node, now] of after.seen) {
    const then = before.seen.get(node);
    if ((then?.words === now.words && then.state === now.state) || explained.has(node) || isNoise(node)) continue;
    (then && (now.item.text === undefined || then.words === now.words) ? changed : appeared).push(now);
  }
  for (const [node, then] of before.seen) if (!after.seen.has(node) && !isNoise(node)) left.push(then);
  for (const node of traces.removedFromLongLists) {
    const words = node instanceof Element ? contentOf(node) : tidy(textOf(node));
    if (words && !node.isConnected && !before.seen.has(node))
      left.push({ item: { node, role: "text", depth: 0, text: words }, words, state: "" });
  }
  const { items: fresh, ...counts } = newsAmong(appeared, left, traces);
  // A control that comes back in another state is told as it is now.
  const stateless = (entries: Seen[]) => entries.map((entry) => ({ ...entry, state: "" }));
  const departed = stateless(left);
  const replaced = twinned(departed, stateless(appeared));
  const gone = departed.filter((entry) => !replaced.has(entry));
  const kept = (from: Snapshot, other: Snapshot) => [...from.seen.keys()].filter((node) => other.seen.has(node));
  const order = kept(before, after);
  const { focused } = after;
  const focusMoved = focused && focused !== before.focused && focused !== document.body;
  return {
    appeared: fresh.slice(0, MAX_REPORTED).map(brief),
    changed: ranked(
      changed.map(({ item }) => item),
      traces.steps,
    )
      .items.slice(0, MAX_REPORTED)
      .map(brief),
    left: gone.slice(0, 6).map(({ item }) => brief(item)),
    ...counts,
    partial: before.isCut || after.isCut,
    leftCount: gone.length,
    focused: focusMoved && ![...explained].some((node) => holds(node, focused)) ? describe(focused) : undefined,
    reordered: kept(after, before).some((node, at) => node !== order[at]),
    busy: isBusy(),
  };
}
