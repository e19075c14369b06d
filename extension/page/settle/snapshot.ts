// What is visible before and after an action, and the difference between the two.

import type { Changes, Node as Line } from "../../wire";
import { describe, rawValueOf, stateOf } from "../dom/describe";
import { contains, own, parentNodeOf, textOf } from "../dom/members";
import { contentOf } from "../dom/names";
import { CONTROLS, FIELDS } from "../dom/roles";
import { shorten, tidy } from "../dom/strings";
import { focusedElement, holds, lineage, pageRoot, shadowOf } from "../dom/tree";
import { isBusy } from "../read/info";
import { type Item, LONG_LIST, lineOf, outline } from "../read/outline";
import { noteIfSecret } from "../secrets/fields";
import { isInNotice } from "./notices";

const MAX_ITEMS = 15_000;
const MAX_REPORTED = 40;
const SURELY_REPORTED = 12;
const LONG_RUN = 10;
const MAX_KEYS = 500;
const NOTEWORTHY = new Set(["heading", "dialog", "alertdialog", "iframe", "img", "progressbar", "canvas"]);

interface Seen {
  item: Item;
  words: string;
  state: string;
}

export interface Snapshot {
  seen: Map<Node, Seen>;
  focused: Element | null;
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

/** A toolbar's icons would crowd out the fields and words that come with them. */
function isIcon({ item: { node, role } }: Seen): boolean {
  const isWordless = !(node instanceof HTMLInputElement) && !/\p{L}{2}/u.test(textOf(node));
  return /^(button|link|clickable)$/.test(role) && isWordless;
}

/** The end of a long list is cut. So what the latest action brought comes first, and icons and the tails of long runs last. */
function latestFirst(entries: Seen[], { steps }: Traces): Seen[] {
  const stepOf = ({ item }: Seen) => {
    let node: Node | null = item.node;
    while (node && !steps.has(node)) node = node instanceof ShadowRoot ? node.host : parentNodeOf(node);
    return (node && steps.get(node)) ?? 0;
  };
  const isLong = entries.length > SURELY_REPORTED;
  let alike = 0;
  const ranked = entries.map((entry, at) => {
    alike = entry.item.role === entries[at - 1]?.item.role ? alike + 1 : 0;
    return { entry, step: stepOf(entry), minor: isLong && isIcon(entry) ? 2 : +(alike >= LONG_RUN) };
  });
  return ranked.sort((a, b) => b.step - a.step || a.minor - b.minor).map(({ entry }) => entry);
}

export function takeSnapshot(traces: Traces, onShadow: (root: ShadowRoot) => void): Snapshot {
  const seen = new Map<Node, Seen>();
  let nearAction: Set<Node> | undefined;
  outline(pageRoot(), {
    // Of a very long list, only the start and the entries that the action touched are compared.
    sample(_, children) {
      nearAction ??= new Set([...traces.touched].slice(0, 500).flatMap((node) => [...lineage(node)]));
      return children.filter((child, at) => at < LONG_LIST / 2 || nearAction?.has(child));
    },
    onShadowHost: (host) => onShadow(shadowOf(host) as ShadowRoot),
    visit(item) {
      const { node, role, text } = item;
      if (text && !item.unseen) seen.set(node, { item, words: text, state: "" });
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
        seen.set(node, { item, words: wordsFor(item), state });
      }
      return seen.size < MAX_ITEMS;
    },
  });
  return { seen, focused: focusedElement() };
}

function brief(item: Item): Line {
  const line = lineOf(item);
  return { ...line, depth: 0, name: shorten(line.name ?? "", 300) };
}

/** Takes out text that only moved to a new node. A control that did so has a new ref, and a notice is said anew: both are changes. */
function withoutTwins(these: Seen[], those: Seen[], keepNotable: boolean): Seen[] {
  const counts = new Map<string, number>();
  const lineKey = ({ item, words }: Seen) => `${item.role} ${words}`;
  for (const other of those) counts.set(lineKey(other), (counts.get(lineKey(other)) ?? 0) + 1);
  return these.filter((entry) => {
    const twins = counts.get(lineKey(entry)) ?? 0;
    counts.set(lineKey(entry), twins - 1);
    return twins <= 0 || (keepNotable && (CONTROLS.has(entry.item.role) || isInNotice(entry.item.node)));
  });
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
    (then && now.item.text === undefined ? changed : appeared).push(now);
  }
  for (const [node, then] of before.seen) if (!after.seen.has(node) && !isNoise(node)) left.push(then);
  for (const node of traces.removedFromLongLists) {
    const words = node instanceof Element ? contentOf(node) : tidy(textOf(node));
    if (words && !node.isConnected && !before.seen.has(node))
      left.push({ item: { node, role: "text", depth: 0, text: words }, words, state: "" });
  }
  const fresh = latestFirst(withoutTwins(appeared, left, true), traces);
  const gone = withoutTwins(left, appeared, false);
  const kept = (from: Snapshot, other: Snapshot) => [...from.seen.keys()].filter((node) => other.seen.has(node));
  const order = kept(before, after);
  const { focused } = after;
  const focusMoved = focused && focused !== before.focused && focused !== document.body;
  return {
    appeared: fresh.slice(0, MAX_REPORTED).map(({ item }) => brief(item)),
    changed: latestFirst(changed, traces)
      .slice(0, MAX_REPORTED)
      .map(({ item }) => brief(item)),
    left: gone.slice(0, 6).map(({ item }) => brief(item)),
    appearedCount: fresh.length,
    leftCount: gone.length,
    focused: focusMoved && ![...explained].some((node) => holds(node, focused)) ? describe(focused) : undefined,
    reordered: kept(after, before).some((node, at) => node !== order[at]),
    busy: isBusy(),
  };
}
