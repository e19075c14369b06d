// Finds a recorded target again. Only what fits in every way is given: a replay never guesses.

import type { Locator, Match, Matches, Query } from "../../wire";
import { describe } from "../dom/describe";
import { idOf } from "../dom/ids";
import { matches, textOf } from "../dom/members";
import { isRow } from "../dom/rows";
import { fold } from "../dom/strings";
import { closest, focusedElement, holds, isFrame, pageRoot, queryDeep } from "../dom/tree";
import { doTheSame } from "../dom/twins";
import { hasSurface, isRendered } from "../dom/visibility";
import { bears } from "./anchors";
import { unseenFieldOf } from "./form";
import { identityOf, isCalled, isDayOf, isSame, isSameButForNumbers } from "./identity";
import {
  dialogOf,
  isInForm,
  itemsOf,
  nearTexts,
  type RowText,
  regionsOf,
  rowOf,
  rowTexts,
  siblingsOf,
  textsIn,
  titleOf,
} from "./surroundings";

const MAX_ITEMS = 100_000;
const MAX_MATCHES = 10;

function innermost(nodes: Node[]): Node[] {
  return nodes.filter((node, at) => !(nodes[at + 1] && holds(node, nodes[at + 1] as Node)));
}

/** What the outline leaves out: a hidden file input, or words in the middle of a text. */
function unlisted({ role, name = "" }: Locator): Element[] {
  const start = fold(name).slice(0, 20);
  return queryDeep(pageRoot(), "*").filter(
    (element) =>
      matches(element, "input[type=file]") ||
      (role === "text" && !!start && fold(textOf(element).slice(0, 500)).startsWith(start) && isRendered(element)),
  );
}

function isInDialog(node: Node, wanted: Locator): boolean {
  return !!dialogOf(node) === !!wanted.dialog;
}

function isInRegion(node: Node, { region }: Locator): boolean {
  const dialog = dialogOf(node);
  if (!region || (dialog && isSameButForNumbers(titleOf(dialog), region))) return true;
  return regionsOf(node).some((name) => isSame(name, region));
}

function hasKeys(texts: RowText[], keys: string[]): boolean {
  return keys.every((key) => texts.some(({ text }) => isSame(text, key)));
}

function isInRow(node: Node, { row }: Locator, named: Node[]): boolean {
  if (!row) return true;
  const all = rowTexts(node, true);
  // Telling a row's count from its own number reads the rows round it, so only a row that fits is asked.
  if (all) return hasKeys(all, row) && hasKeys(rowTexts(node) ?? [], row);
  const rivals = named.filter((other) => other !== node);
  return hasKeys(nearTexts(node, rivals), row);
}

/** A row's keys were not always chosen against the other rows, and a day had no month. */
function isVague(node: Node, wanted: Locator): boolean {
  const { compared, row = [], anchors } = wanted;
  if (compared || anchors) return false;
  if (isDayOf(node, wanted)) return !wanted.region;
  const others = siblingsOf(rowOf(node)).map((other) => textsIn(other, other));
  const own = rowTexts(node) ?? [];
  const links = own.filter(({ isLink, isTitle }) => isLink && !isTitle);
  const isOnlyLinks = own.length > row.length && hasKeys(links, row);
  return row.length > 0 && (others.length ? others.every((texts) => hasKeys(texts, row)) : isOnlyLinks);
}

function matchOf(node: Node, wanted: Locator): Match {
  const unseen = wanted.fields && unseenFieldOf(node, wanted.fields);
  return { node: describe(node), score: 1, vague: isVague(node, wanted), unseen };
}

/** The focus may lie in a frame, which is then asked in its turn. */
function atFocus(wanted: Locator): Matches {
  const focused = focusedElement() ?? pageRoot();
  if (isFrame(focused)) return { matches: [], frames: [idOf(focused)] };
  const fits = isCalled(identityOf(focused), wanted) && isInDialog(focused, wanted);
  return { matches: fits ? [matchOf(focused, wanted)] : [], frames: [] };
}

export function relocate({ locator: wanted, focused }: Query): Matches {
  if (!wanted) return { matches: [], frames: [], invalid: true };
  if (focused) return atFocus(wanted);
  const items = itemsOf(pageRoot(), MAX_ITEMS);
  const frames = items.filter(({ node }) => isFrame(node) && hasSurface(node)).map(({ node }) => idOf(node));
  const called = (nodes: Node[]) =>
    innermost([...new Set(nodes)].filter((node) => isCalled(identityOf(node), wanted) && isInDialog(node, wanted)));
  const ofRole = items.filter(({ role }) => role === wanted.role || wanted.role === "text" || role === "clickable");
  let named = called(ofRole.map(({ node }) => node));
  if (!named.length) named = called(unlisted(wanted));
  const found = named
    .filter((node) => (wanted.anchors ?? []).every((anchor) => bears(node, anchor)))
    .filter((node) => isInRow(node, wanted, named) && isInRegion(node, wanted) && isInForm(node, wanted.form))
    .filter((node, at, all) => !at || !doTheSame(node, all[0] as Node));
  const first = wanted.row?.[0] ?? wanted.anchors?.find(({ where }) => where === "row")?.text;
  if (found.length || !first)
    return { matches: found.slice(0, MAX_MATCHES).map((node) => matchOf(node, wanted)), frames };
  const key = items.find(({ node }) => isSame(identityOf(node).name, first));
  const row = key && closest(key.node, isRow);
  return { matches: row ? [{ node: describe(row), score: 0 }] : [], frames };
}
