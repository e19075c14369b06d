// Resolves a step's target, a visible name or a selector. It is strict where find is generous: a step acts on the result.
import { type Match, type Matches, type Query, ScorePreferred, ScoreSameWords } from "../wire";
import { describe } from "./describe";
import { idOf } from "./ids";
import { contentOf, nameOf } from "./names";
import { type Item, lineOf, outline } from "./outline";
import { openDialogs } from "./read";
import { CONTROLS, FIELDS, isDisabled, roleOf } from "./roles";
import { closest, elementOf, holds, pageRoot, queryDeep } from "./tree";
import { hasSurface, isRendered } from "./visibility";
import { fold, isTypo, wordsOf } from "./words";

const MAX_MATCHES = 10;

export function locate(query: Query): Matches {
  return query.text.startsWith("css:") ? bySelector(query.text.slice(4)) : byName(query);
}

function bySelector(selector: string): Matches {
  let found: Element[];
  try {
    found = queryDeep(document, selector);
  } catch {
    return { matches: [], frames: [], invalid: true };
  }
  const matches = found
    .slice(0, 200)
    .map((element) => ({ node: describe(element), score: isRendered(element) ? 2 : 1 }));
  const frames = queryDeep(document, "iframe, frame").filter(hasSurface).map(idOf);
  return { matches: matches.sort((a, b) => b.score - a.score).slice(0, MAX_MATCHES), frames };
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

function namesOf({ node, role, text }: Item): string[] {
  if (text !== undefined) return role === "row" ? text.split(" | ") : [text];
  const element = node as Element;
  const visible =
    CONTROLS.has(role) && role !== "listbox" && element.hasAttribute("aria-label") ? contentOf(element) : "";
  return [nameOf(element, role), element.getAttribute("placeholder") ?? "", visible];
}

/** Between equal names: a control before text, the kind that the step needs, what is in an open dialog, what is enabled. */
function scoreOf(item: Item, close: number, prefer: string | undefined, dialogs: Element[]): number {
  const isControl = CONTROLS.has(item.role);
  const preferred =
    prefer === "field" ? FIELDS.has(item.role) : prefer === "option" && /^(option|menuitem|treeitem)/.test(item.role);
  if (!close || (prefer === "option" && !preferred)) return 0;
  const inDialog = dialogs.some((dialog) => holds(dialog, item.node));
  const usable = !(isControl && isDisabled(item.node as Element)) && !item.unseen;
  return (
    (preferred ? ScorePreferred : 0) +
    (close > 1 ? ScoreSameWords : ScoreSameWords / 2) +
    (isControl ? 50 : 0) +
    (inDialog ? 20 : 0) +
    (usable ? 10 : 0) +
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

function byName({ text, prefer }: Query): Matches {
  const wanted = text.trim();
  const dialogs = openDialogs();
  const frames: number[] = [];
  const found: { item: Item; score: number }[] = [];
  outline(pageRoot(), {
    visit(item) {
      if (item.role === "iframe" && hasSurface(item.node as Element)) frames.push(idOf(item.node));
      const close = Math.max(...namesOf(item).map((name) => (name ? (closeness(wanted, name) ?? -1) : -1)));
      const offered = prefer === "option" && item.role === "option";
      // The words inside a control are that control, not a rival to it.
      const isEcho =
        item.role === "text" &&
        found.some(
          ({ item: other }) =>
            other.text === undefined && CONTROLS.has(roleOf(elementOf(other.node))) && holds(other.node, item.node),
        );
      if ((close >= 0 || offered) && !isEcho)
        found.push({ item, score: scoreOf(item, Math.max(close, 0), prefer, dialogs) });
      if (found.length > 200) found.sort((a, b) => b.score - a.score).length = 50;
      return true;
    },
  });
  const best = found.sort((a, b) => b.score - a.score).slice(0, MAX_MATCHES);
  const matches = best.map(({ item, score }): Match => {
    const node = { ...lineOf(item), depth: 0 };
    return {
      node,
      score,
      context: best.length > 1 && score === best[1]?.score ? contextOf(item.node, node.name ?? "") : undefined,
    };
  });
  return { matches, frames };
}
