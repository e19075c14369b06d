// Resolves a step's target, a visible name or a selector. It is strict where find is generous: a step acts on the result.

import { type Match, type Matches, type Query, ScorePreferred, ScoreSameWords } from "../../wire";
import { describe, reportedValueOf } from "../dom/describe";
import { placeOf } from "../dom/headers";
import { idOf, nodeOf } from "../dom/ids";
import { unmarked } from "../dom/marks";
import { matches, nearest, own, tagOf, textOf } from "../dom/members";
import { contentOf, nameOf } from "../dom/names";
import { CONTROLS, FIELDS, isDisabled, roleOf } from "../dom/roles";
import { isRow, ROWS } from "../dom/rows";
import { fold, isTypo, tidy, wordsOf } from "../dom/strings";
import { closest, elementOf, holds, lineage, pageRoot, queryDeep } from "../dom/tree";
import { doTheSame } from "../dom/twins";
import { hasSurface, isRendered } from "../dom/visibility";
import { isForeignOption, listsOf } from "../fill/dropdown";
import { formInUse } from "../input/commit";
import { type Item, lineOf, outline } from "../read/outline";
import { openDialogs } from "../read/read";
import { PageFault } from "../rpc/errors";
import { detailsOf, MAX_ALL } from "./details";

const MAX_MATCHES = 10;

const PLACES =
  /^(dialog|alertdialog|region|form|group|radiogroup|tabpanel|menu|toolbar|navigation|complementary|table|grid|list|tree|article|iframe)$/;
const UNITS =
  "tr, li, dialog, form, fieldset, section, article, [role=row], [role=listitem], [role$=dialog], [role=tabpanel]";

export function locate(query: Query): Matches {
  const within = query.within ? nodeOf(query.within) : undefined;
  if (query.within && !within) throw new PageFault("stale", "The element is no longer in the page.");
  const isSelector = !query.literal && query.text.startsWith("css:");
  const search = (root: Element) =>
    isSelector ? bySelector(query.text.slice(4), root, query.all) : byName(query, [root]);
  if (!within) return search(pageRoot());
  if (query.prefer !== "option") return searchAround(elementOf(within), search, query.all);
  const lists = listsOf(elementOf(within)).filter(isRendered);
  return lists.length ? byName({ ...query, prefer: "any" }, lists) : search(pageRoot());
}

/** One of several alike, such as a row or a card. What lies outside it belongs to another. */
function isUnit(element: Element): boolean {
  const isTwin = (other: Element | null) =>
    other && tagOf(other) === tagOf(element) && own(other).className === own(element).className;
  const { childElementCount, previousElementSibling, nextElementSibling } = own(element);
  const { parentElement } = own(element);
  const isColumn = !!parentElement && !isRow(element) && isRow(parentElement);
  const isPartOfRow = isColumn || !!nearest(element, "tr, [role=row]");
  const repeats = childElementCount > 1 && (isTwin(previousElementSibling) || isTwin(nextElementSibling));
  return matches(element, UNITS) || PLACES.test(roleOf(element)) || (!!repeats && !isPartOfRow);
}

/** Words stand for the row, card or panel that holds them, so the search widens until it has covered that. */
function searchAround(start: Element, search: (root: Element) => Matches, wantsAll?: boolean): Matches {
  let found: Matches = { matches: [], frames: [] };
  for (const root of lineage(start)) {
    if (root !== start && root === document.body) break;
    found = search(root);
    if (
      found.invalid ||
      isUnit(root) ||
      (wantsAll && found.matches.length) ||
      found.matches.some(({ clickable }) => clickable)
    )
      break;
  }
  return found;
}

function bySelector(selector: string, root: Element, wantsAll?: boolean): Matches {
  let found: Element[];
  try {
    found = selector === ":scope" ? [root] : queryDeep(root === pageRoot() ? document : root, selector);
  } catch {
    return { matches: [], frames: [], invalid: true };
  }
  const frames = queryDeep(root, "iframe, frame").filter(hasSurface).map(idOf);
  if (wantsAll) {
    const shown = found.filter((element) =>
      isRendered(matches(element, "option") ? (element.closest("select") ?? element) : element),
    );
    return {
      matches: shown.slice(0, MAX_ALL + 1).map((one) => ({ node: describe(one), score: 1, ...detailsOf(one) })),
      frames,
    };
  }
  const all = found.slice(0, 200).map((element) => ({
    node: describe(element),
    score: isRendered(element) ? 2 : 1,
    hidden: !hasSurface(element) || !own(element).checkVisibility({ opacityProperty: true }),
  }));
  return { matches: all.sort((a, b) => b.score - a.score).slice(0, MAX_MATCHES), frames };
}

/** 3 for the very name, 2 for the same words, 1 for a name that holds the words, 0 for a near miss. */
function closeness(wanted: string, name: string): number | undefined {
  if (name === wanted) return 3;
  const [ours, theirs] = [wordsOf(wanted), wordsOf(name)];
  if (!ours.length) return fold(name) === fold(wanted) ? 2 : undefined;
  if (theirs.join(" ") === ours.join(" ")) return 2;
  if (
    ` ${theirs.join(" ")} `.includes(` ${ours.join(" ")} `) ||
    (/[^ -~]/.test(fold(wanted)) && fold(name).includes(fold(wanted)))
  )
    return 1;
  return ours.some((word) => theirs.some((other) => (other === word && word.length > 2) || isTypo(word, other)))
    ? 0
    : undefined;
}

function namesOf({ node, role, text }: Item, prefer?: string): string[] {
  if (text !== undefined) return [unmarked(text)];
  const element = node as Element;
  const showsOtherWords = role === "combobox" || (role !== "listbox" && own(element).hasAttribute("aria-label"));
  const visible = CONTROLS.has(role) && showsOtherWords && tagOf(element) !== "select" ? contentOf(element) : "";
  const name = nameOf(element, role);
  // An icon's text is part of a name, but no part of what a person reads.
  const words = role === "link" || role === "button" ? tidy(textOf(element)) : "";
  const column = FIELDS.has(role) && name.endsWith(")") ? placeOf(element)?.column : "";
  return [
    name,
    own(element).getAttribute("placeholder") ?? "",
    visible,
    name.includes(words) ? words : "",
    column ?? "",
    // A row of fields is known by what they hold.
    prefer === "scope" && role === "textbox" && nearest(element, ROWS) ? reportedValueOf(element, role) : "",
  ];
}

function isPreferred(role: string, prefer: string | undefined): boolean {
  if (prefer === "field") return FIELDS.has(role) || role === "radiogroup";
  if (prefer === "scope") return PLACES.test(role);
  // In a field's own list, whatever is there is an option.
  if (prefer === "any") return !/^(listbox|menu|tree|textbox|searchbox|combobox)$/.test(role);
  return prefer === "option" && /^(option|menuitem|treeitem)/.test(role);
}

/**
 * Between equal names: a control before text, the kind that the step needs, what is in an open dialog,
 * what is enabled, the button of the form that was just filled.
 */
function scoreOf(item: Item, close: number, prefer: string | undefined, dialogs: Element[]): number {
  const isControl = CONTROLS.has(item.role);
  const preferred = isPreferred(item.role, prefer);
  if (!close || (prefer === "option" && (!preferred || isForeignOption(item.node)))) return 0;
  const inDialog = dialogs.some((dialog) => holds(dialog, item.node));
  const isWritten = item.role === "text" && (elementOf(item.node) as HTMLElement).isContentEditable;
  const usable = !(isControl && isDisabled(item.node as Element)) && !item.unseen && !isWritten;
  return (
    (preferred && (close > 1 || prefer !== "scope") ? ScorePreferred : 0) +
    (close > 1 ? ScoreSameWords : ScoreSameWords / 2) +
    (isControl && prefer !== "scope" ? 50 : 0) +
    (inDialog ? 20 : 0) +
    (usable ? 10 : 0) +
    (item.role === "button" && (item.node as HTMLButtonElement).form === formInUse() && formInUse() ? 5 : 0) +
    close
  );
}

export function contextOf(node: Node, name: string): string {
  const holder = closest(
    node,
    (element) => element !== node && element !== document.body && contentOf(element, 100).length > name.length + 2,
  );
  return holder ? contentOf(holder, 100) : "";
}

interface Found {
  item: Item;
  score: number;
  close: number;
}

function byName({ text, prefer, all: wantsAll }: Query, roots: Element[]): Matches {
  const wanted = text.trim();
  const dialogs = openDialogs();
  const frames: number[] = [];
  let found: Found[] = [];
  const consider = (item: Item) => {
    const close = Math.max(...namesOf(item, prefer).map((name) => (name ? (closeness(wanted, name) ?? -1) : -1)));
    const offered = (prefer === "option" || prefer === "any") && item.role === "option" && !isForeignOption(item.node);
    if (close < 0 && !offered) return;
    // Only the latest can hold this one.
    const around = found
      .slice(wantsAll ? -20 : 0)
      .filter(({ item: other }) => other.text === undefined && holds(other.node, item.node));
    // The words inside a control are that control, not a rival to it.
    if (
      item.role === "text" &&
      around.some((other) => CONTROLS.has(roleOf(elementOf(other.item.node))) && other.item.role !== "textbox")
    )
      return;
    const score = scoreOf(item, Math.max(close, 0), prefer, dialogs);
    // Nor is a wrapper a rival to what it wraps.
    if (around.length) found = found.filter((other) => other.score !== score || !around.includes(other));
    if (wantsAll) return void (close > 0 && !item.unseen && found.push({ item, score, close }));
    if (found.some((other) => other.score === score && doTheSame(other.item.node, item.node))) return;
    found.push({ item, score, close });
    if (found.length > 200) found.sort((a, b) => b.score - a.score).length = 50;
  };
  const visit = (item: Item) => {
    if (item.role === "iframe" && hasSurface(item.node as Element)) frames.push(idOf(item.node));
    // A press on a row's middle would land on some other cell than the one that was named.
    for (const part of item.cells?.filter(({ role, unseen }) => role === "text" && unseen === item.unseen) ?? [item])
      consider(part);
    return true;
  };
  for (const root of roots) outline(root, { visit, thorough: true });
  if (wantsAll) {
    // Elements that have the very name leave out those that only hold its words.
    const best = found.some(({ close }) => close > 1) ? found.filter(({ close }) => close > 1) : found;
    const listed = best.slice(0, MAX_ALL + 1).map(({ item }) => ({
      node: lineOf(item),
      score: 1,
      ...detailsOf(item.node),
      ...(item.text && { text: item.text }),
    }));
    return { matches: listed, frames };
  }
  const best = found.sort((a, b) => b.score - a.score).slice(0, MAX_MATCHES);
  const all = best.map(({ item, score, close }): Match => {
    const exact = item.role === "clickable" && close === 1 && prefer !== "field" ? partNamed(item, wanted) : undefined;
    const node = exact ? describe(exact) : { ...lineOf(item), depth: 0 };
    return {
      node,
      score,
      context: best.length > 1 && score === best[1]?.score ? contextOf(item.node, node.name ?? "") : undefined,
      clickable: close > 1 && CONTROLS.has(item.role),
      hidden: item.unseen,
    };
  });
  return { matches: all, frames };
}

/** Of a box that only looks clickable, the named words are what must be pressed: its parts may do different things. */
function partNamed({ node }: Item, wanted: string): Element | undefined {
  const parts = [...own(node as Element).querySelectorAll("*")].slice(0, 100);
  return parts.findLast((part) => (closeness(wanted, contentOf(part)) ?? 0) > 1 && hasSurface(part));
}
