// One walk of the rendered page, from which reading, finding and change reports all work.

import type { Node as Line } from "../../wire";
import { describeAs, rowStateOf } from "../dom/describe";
import { generatedTextOf } from "../dom/generated";
import { idOf } from "../dom/ids";
import { changeOf, marksOf, withChange } from "../dom/marks";
import { firstChildOf, nextSiblingOf, nodeTypeOf, own, parentNodeOf, tagOf, textOf } from "../dom/members";
import { nameOf } from "../dom/names";
import { drawnChildren } from "../dom/order";
import { editorBoxOf } from "../dom/relay";
import { CONTROLS, isEditor, roleOf, STRONG_CONTROL } from "../dom/roles";
import { shorten, tidy } from "../dom/strings";
import { Columns, isCell } from "../dom/table";
import { childNodesOf, chosenChildren, holdsOnlyText, parentOf, shadowOf } from "../dom/tree";
import { hidesItsText, overflowOf, presenceOf, skipsItsContent } from "../dom/visibility";
import { type Context, givesItsTextAway, labelHidesItsText, listedRole, partsOf } from "./listed";

export interface Item {
  node: Node;
  role: string;
  /** How many listed items hold this one. */
  depth: number;
  /** The words of a text or a row. */
  text?: string;
  /** An element's name, once it has been worked out. */
  name?: string;
  unseen?: boolean;
  scrolls?: boolean;
  /** For a row whose line stands for its texts: all that it holds. */
  cells?: Item[];
  /** Where it stands in its row. */
  column?: number;
}

export interface Walk {
  /** Returns false to end the walk. */
  visit(item: Item): boolean;
  /** Begin at this node instead of the root. */
  from?: Node;
  skip?: Set<Element>;
  /** For finding a target: also visits the text in editors, and what is parked off screen. */
  thorough?: boolean;
  /** Chooses which children of a very long list are worth the walk. */
  sample?(parent: Element, children: Node[]): Node[];
  onShadowHost?(element: Element): void;
}

/** An element whose children are being walked. They are kept in a list, as a branch can be deeper than the call stack. */
interface Level {
  element: Element;
  style: CSSStyleDeclaration;
  context: Context;
  display: string;
  breaks: boolean;
  /** What follows its text within a line. */
  after?: string;
  /** Going from sibling to sibling, one page of a long list costs no more than its own rows. */
  next?: Node | null;
  chosen?: Iterator<Node>;
}

/** The row being read. Its items are held back, so that its cells can share a line. */
interface Row {
  element: Element;
  columns: Columns;
  items: Item[];
  cell?: Element;
  /** The walk began inside it. */
  resumes: boolean;
}

export const LONG_LIST = 200;
const { ELEMENT_NODE, TEXT_NODE } = Node;
const MAX_TEXT = 2000;
const MAX_ROW = 500;
const LEAVES = new Set([
  "input",
  "select",
  "textarea",
  "img",
  "iframe",
  "frame",
  "canvas",
  "video",
  "audio",
  "progress",
  "meter",
]);
const HOLDS_TARGETS = new Set(["clickable", "listbox", "gridcell", "columnheader"]);
const NAMES_A_CELL = new Set(["link", "clickable", "heading", "img"]);
const MAX_CELL_NAME = 60;

function isOneTarget(role: string): boolean {
  return CONTROLS.has(role) && !HOLDS_TARGETS.has(role);
}

function nameOfItem(item: Item): string {
  item.name ??= nameOf(item.node as Element, item.role);
  return item.name;
}

/** A row's columns in their places. A cell that begins with a link is known by it; other controls leave a mark. */
function rowName(cells: Item[], unseen?: boolean): string {
  const words: string[] = [];
  const marks: string[] = [];
  let at = 0;
  for (const item of cells) {
    const { role, text = "", column = at } = item;
    at++;
    if (!item.unseen !== !unseen) continue;
    if (role === "text") words[column] = words[column] ? `${words[column]} ${text}` : text;
    else if (NAMES_A_CELL.has(role)) words[column] ||= cellName(item);
    else if (CONTROLS.has(role)) marks[column] ??= `[${role}]`;
  }
  const first = words.length ? undefined : cells.find(({ role }) => CONTROLS.has(role));
  if (first) return cellName(first);
  let name = words[0] || marks[0] || "";
  for (let column = 1; column < words.length; column++) {
    const text = words[column] || marks[column];
    name += (name ? " |" : "|") + (text ? ` ${text}` : "");
  }
  return name;
}

function cellName(item: Item): string {
  return shorten(nameOfItem(item), MAX_CELL_NAME);
}

export function lineOf(item: Item): Line {
  const { node, role, text, cells, unseen } = item;
  const line: Line =
    text === undefined
      ? describeAs(node as Element, role, nameOfItem(item))
      : { id: idOf(node), role, name: shorten(cells ? rowName(cells, unseen) : text, MAX_TEXT) };
  if (unseen && text !== undefined) line.attrs = ["unseen", "true"];
  const state = role === "row" ? rowStateOf(node as Element) : [];
  if (state.length) line.attrs = [...(line.attrs ?? []), ...state];
  if (item.scrolls) line.attrs = [...(line.attrs ?? []), "scrollable", "true"];
  line.depth = item.depth;
  return line;
}

function keepsSpaces({ whiteSpaceCollapse }: CSSStyleDeclaration): boolean {
  return whiteSpaceCollapse === "preserve" || whiteSpaceCollapse === "break-spaces";
}

function isIndent(text: string, style: CSSStyleDeclaration): boolean {
  return /^[ \t]{2,}$/.test(text) && keepsSpaces(style);
}

/** Code keeps its lines and its indentation. */
function wordsIn(text: string, style: CSSStyleDeclaration): string {
  const words = tidy(text);
  const mayBeCode = words !== text && /\S\s*\n\s*\S|^[ \t]{2}/.test(text);
  return mayBeCode && keepsSpaces(style) ? text.replace(/^\s*\n/, "").trimEnd() : words;
}

/** Walks root in reading order, and returns false if the visitor ended the walk. */
export function outline(root: Element, walk: Walk): boolean {
  const toward = pathTo(walk.from === root ? undefined : walk.from);
  const levels: Level[] = [];
  let seeking = toward.size > 0;
  let going = true;
  let run: { first: Text; text: string; level: Level; unseen: boolean } | undefined;
  let row: Row | undefined;

  const emit = (item: Item) => {
    if (row?.cell) item.column = row.columns.column;
    if (row) row.items.push(item);
    else going &&= walk.visit(item);
  };

  const flush = () => {
    if (!run) return;
    const { first, level, unseen } = run;
    const text = wordsIn(run.text, level.style);
    run = undefined;
    if (!text) return;
    // An element outlives the text in it, so it makes the better ref.
    const parent = first.nextSibling || first.previousSibling ? null : first.parentElement;
    const node = parent && !roleOf(parent) ? parent : first;
    emit({ node, role: "text", depth: level.context.depth, text, unseen });
  };

  const addText = (node: Text, level: Level) => {
    const { style, context } = level;
    if (context.named) return;
    const { data } = node;
    const blank = !/\S/.test(data);
    if ((blank && !run && !isIndent(data, style)) || style.visibility !== "visible") return;
    const unseen = context.unseen || (!blank && hidesItsText(level.element, style, node));
    if (run && run.unseen !== unseen && !blank) flush();
    run ??= { first: node, text: "", level, unseen };
    run.text += withChange(context.change, data);
  };

  const emitText = (element: Element, style: CSSStyleDeclaration, context: Context) => {
    const text = withChange(context.change, wordsIn(textOf(element), style));
    if (text && style.visibility === "visible")
      emit({
        node: element,
        role: "text",
        depth: context.depth,
        text,
        unseen: context.unseen || hidesItsText(element, style),
      });
  };

  const descend = (level: Level) => {
    const { element } = level;
    const shadow = shadowOf(element);
    if (shadow) walk.onShadowHost?.(element);
    const holder = shadow ?? element;
    const start = seeking ? toward.get(element) : undefined;
    let chosen = chosenChildren(element) ?? (shadow ? undefined : drawnChildren(element, level.style, level.display));
    if (walk.sample && (chosen ?? own(holder).childNodes).length > LONG_LIST)
      chosen = walk.sample(element, chosen ?? childNodesOf(holder));
    if (chosen) level.chosen = chosen.values();
    else level.next = start && parentNodeOf(start) === holder ? start : firstChildOf(holder);
    levels.push(level);
  };

  const endRow = ({ element, items, resumes }: Row, { depth, unseen }: Context) => {
    row = undefined;
    const isText = (item: Item) => item.role === "text" && item.unseen === unseen;
    let text = "";
    for (const item of items) if (isText(item)) text += text ? ` | ${item.text}` : item.text;
    const fits = text.length <= MAX_ROW;
    if (resumes)
      items.splice(
        0,
        items.findIndex(({ node }) => node === walk.from),
      );
    else
      emit({
        node: element,
        role: "row",
        depth: depth - 1,
        text: fits ? text : "",
        unseen,
        cells: fits ? items : undefined,
      });
    for (const item of items) if (!fits || !isText(item)) emit(item);
  };

  const leave = ({ element, context, breaks, after }: Level) => {
    if (run && after) run.text += after;
    if (breaks) flush();
    if (row?.element === element) endRow(row, context);
  };

  const enter = (element: Element, outer: Context) => {
    if (walk.skip?.has(element)) return;
    const style = getComputedStyle(element);
    const { display } = style;
    const tag = tagOf(element);
    const overflow = overflowOf(tag, style, display);
    const presence = presenceOf(element, style, display, overflow);
    if (presence === "gone" || (presence === "parked" && !walk.thorough && element !== root)) return;
    const given = roleOf(element);
    // From a control inwards, nothing is listed for its cursor.
    const cursor = outer.inControl || isOneTarget(given) ? outer.cursor : style.cursor;
    const scrolls = overflow !== "visible" && /auto|scroll/.test(overflow) && overflows(element);
    let role = listedRole(element, given, cursor, outer) || (scrolls ? "region" : "");
    if (role && style.visibility !== "visible") role = "";
    const [before, after] = role || outer.named || !display.startsWith("inline") ? [] : marksOf(element, style);
    const isFigure = !!run && !!before?.trim();
    const breaks = !!role || tag === "br" || (display !== "inline" && display !== "contents" && !isFigure);
    if (run && before) run.text += before;
    if (breaks) flush();
    if (row && isCell(element, tag)) {
      row.columns.advanceTo(element);
      row.cell = element;
    }
    const edits = role === "textbox" && isEditor(element) && !walk.thorough;
    const context: Context = {
      depth: outer.depth + (role ? 1 : 0),
      cursor,
      named:
        (outer.named && !(outer.inClickable && labelHidesItsText(element)) && role !== "row") ||
        edits ||
        givesItsTextAway(element, role),
      inControl: outer.inControl || isOneTarget(role),
      inClickable: outer.inClickable || role === "clickable",
      unseen: outer.unseen || presence !== "shown",
      change: outer.change ?? changeOf(tag, style),
      parts: role === "clickable" && !outer.inClickable ? partsOf(element) : undefined,
    };
    const columns = role === "row" && !row ? Columns.of(element, tag) : undefined;
    if (columns) {
      // A walk that begins inside a row reads all of it, to know which cells the row's own line has said.
      row = { element, columns, items: [], resumes: seeking };
      seeking = false;
    } else if (role && !seeking) {
      const unseen = context.unseen && !(role === "textbox" && editorBoxOf(element));
      emit({ node: element, role, depth: outer.depth, unseen, scrolls });
    }
    const isLeaf = LEAVES.has(tag) || skipsItsContent(style, display);
    if (!columns && (isLeaf || (edits && !own(element).querySelector(STRONG_CONTROL)))) return;
    const generated = !context.named && !seeking && generatedTextOf(element);
    if (generated) {
      flush();
      emit({ node: element, role: "text", depth: context.depth, text: generated, unseen: context.unseen });
    }
    // Most elements hold only text. Leaving their text nodes untouched spares the browser an object for each.
    if (!breaks || (role && !context.named) || columns || seeking || !holdsOnlyText(element))
      descend({ element, style, display, context, breaks, after });
    else if (!context.named) emitText(element, style, context);
  };

  enter(root, { depth: 0, cursor: "auto", named: false, inControl: false, inClickable: false, unseen: false });
  for (let level = levels.at(-1); level && going; level = levels.at(-1)) {
    const child: Node | null | undefined = level.chosen ? level.chosen.next().value : level.next;
    if (!child) {
      levels.pop();
      leave(level);
      continue;
    }
    level.next = nextSiblingOf(child);
    if (child === walk.from) seeking = false;
    if (seeking && !toward.has(child)) continue;
    const type = nodeTypeOf(child);
    if (type === TEXT_NODE) addText(child as Text, level);
    else if (type === ELEMENT_NODE) enter(child as Element, level.context);
  }
  flush();
  return going;
}

/** Each ancestor of a node, with its child on the way there. */
function pathTo(node: Node | undefined): Map<Node, Node> {
  const path = new Map<Node, Node>();
  for (let child = node, parent = node && parentOf(node); child && parent; child = parent, parent = parentOf(parent))
    path.set(parent, child);
  return path;
}

function overflows(element: Element): boolean {
  if (element === document.documentElement || element instanceof HTMLTextAreaElement) return false;
  return (
    own(element).scrollHeight > own(element).clientHeight + 4 || own(element).scrollWidth > own(element).clientWidth + 4
  );
}
