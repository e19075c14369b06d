// One walk of the rendered page, from which reading, finding and change reports all work.

import type { Node as Line } from "../wire";
import { describeAs } from "./describe";
import { idOf } from "./ids";
import { labelsOf } from "./labels";
import { contains, firstChildOf, nodeTypeOf, parentNodeOf, tagOf, textOf } from "./members";
import { CONTROLS, isEditor, looksClickable, NAMED_BY_CONTENT, roleOf } from "./roles";
import { childNodesOf, chosenChildren, holdsOnlyText, parentOf, shadowOf } from "./tree";
import { hasSurface, hidesItsText, overflowOf, presenceOf, skipsItsContent } from "./visibility";
import { shorten, tidy } from "./words";

export interface Item {
  node: Node;
  role: string;
  /** How many listed items hold this one. */
  depth: number;
  /** The words of a text or a row. */
  text?: string;
  unseen?: boolean;
  scrolls?: boolean;
}

export interface Walk {
  /** Returns false to end the walk. */
  visit(item: Item): boolean;
  /** Begin at this node instead of the root. */
  from?: Node;
  skip?: Set<Element>;
  /** Chooses which children of a very long list are worth the walk. */
  sample?(parent: Element, children: Node[]): Node[];
  onShadowHost?(element: Element): void;
}

interface Context {
  depth: number;
  cursor: string;
  /** Text here is already some item's name. */
  named: boolean;
  inControl: boolean;
  unseen: boolean;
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
const STRONG_CONTROL = "a[href], button, input, select, textarea, [role=button], [role=link], [contenteditable]";

export function lineOf(item: Item): Line {
  const line: Line =
    item.text === undefined
      ? describeAs(item.node as Element, item.role)
      : { id: idOf(item.node), role: item.role, name: shorten(item.text, MAX_TEXT) };
  if (item.unseen && item.text !== undefined) line.attrs = ["unseen", "true"];
  if (item.scrolls) line.attrs = [...(line.attrs ?? []), "scrollable", "true"];
  line.depth = item.depth;
  return line;
}

/** Walks root in reading order, and returns false if the visitor ended the walk. */
export function outline(root: Element, walk: Walk): boolean {
  const toward = pathTo(walk.from === root ? undefined : walk.from);
  let seeking = toward.size > 0;
  let going = true;
  let run: { first: Text; text: string; context: Context; unseen: boolean } | undefined;
  /** Collects the items of the row being read, so that its cells can share a line. */
  let row: Item[] | undefined;

  const emit = (item: Item) => {
    if (row) row.push(item);
    else going &&= walk.visit(item);
  };

  const flush = () => {
    if (!run) return;
    const { first, context, unseen } = run;
    const text = tidy(run.text);
    run = undefined;
    // An element outlives the text in it, so it makes the better ref.
    const parent = first.nextSibling || first.previousSibling ? null : first.parentElement;
    const node = parent && !roleOf(parent) ? parent : first;
    emit({ node, role: "text", depth: context.depth, text, unseen });
  };

  const addText = (node: Text, style: CSSStyleDeclaration, context: Context) => {
    if (context.named) return;
    const { data } = node;
    const blank = !/\S/.test(data);
    if ((blank && !run) || style.visibility !== "visible") return;
    const unseen = context.unseen || hidesItsText(style);
    if (run && run.unseen !== unseen && !blank) flush();
    run ??= { first: node, text: "", context, unseen };
    run.text += data;
  };

  const emitText = (element: Element, style: CSSStyleDeclaration, context: Context) => {
    const text = tidy(textOf(element));
    if (text && style.visibility === "visible")
      emit({ node: element, role: "text", depth: context.depth, text, unseen: context.unseen || hidesItsText(style) });
  };

  const enterChildren = (element: Element, style: CSSStyleDeclaration, context: Context) => {
    const shadow = shadowOf(element);
    if (shadow) walk.onShadowHost?.(element);
    const holder = shadow ?? element;
    const start = seeking ? toward.get(element) : undefined;
    let chosen = chosenChildren(element);
    if (walk.sample && (chosen ?? holder.childNodes).length > LONG_LIST)
      chosen = walk.sample(element, chosen ?? childNodesOf(holder));
    if (chosen) {
      for (const child of chosen) if (going) enterChild(child, style, context);
      return;
    }
    // Going from sibling to sibling, one page of a long list costs no more than its own rows.
    for (
      let child = start && parentNodeOf(start) === holder ? start : firstChildOf(holder);
      child && going;
      child = child.nextSibling
    )
      enterChild(child, style, context);
  };

  const enterChild = (child: Node, style: CSSStyleDeclaration, context: Context) => {
    if (child === walk.from) seeking = false;
    if (seeking && !toward.has(child)) return;
    const type = nodeTypeOf(child);
    if (type === TEXT_NODE) addText(child as Text, style, context);
    else if (type === ELEMENT_NODE) enter(child as Element, context);
  };

  const enterRow = (element: Element, style: CSSStyleDeclaration, context: Context) => {
    // A walk that begins inside a row reads all of it, to know which cells the row's own line has said.
    const resumes = seeking;
    seeking = false;
    const items: Item[] = [];
    row = items;
    enterChildren(element, style, context);
    flush();
    row = undefined;
    const isCell = (item: Item) => item.role === "text" && item.unseen === context.unseen;
    const text = items
      .filter(isCell)
      .map((item) => item.text)
      .join(" | ");
    const fits = text.length <= MAX_ROW;
    if (resumes)
      items.splice(
        0,
        items.findIndex(({ node }) => node === walk.from),
      );
    else emit({ node: element, role: "row", depth: context.depth - 1, text: fits ? text : "", unseen: context.unseen });
    for (const item of items) if (!fits || !isCell(item)) emit(item);
  };

  const enter = (element: Element, outer: Context) => {
    if (walk.skip?.has(element)) return;
    const style = getComputedStyle(element);
    const { display } = style;
    const tag = tagOf(element);
    const overflow = overflowOf(tag, style, display);
    const presence = presenceOf(element, style, display, overflow);
    if (presence === "gone") return;
    // Inside a control, nothing is listed for its cursor.
    const cursor = outer.inControl ? outer.cursor : style.cursor;
    const scrolls = overflow !== "visible" && /auto|scroll/.test(overflow) && overflows(element);
    let role = listedRole(element, cursor, outer) || (scrolls ? "region" : "");
    if (role && style.visibility !== "visible") role = "";
    const breaks = !!role || tag === "br" || (display !== "inline" && display !== "contents");
    if (breaks) flush();
    const context: Context = {
      depth: outer.depth + (role ? 1 : 0),
      cursor,
      named: outer.named || givesItsTextAway(element, role),
      inControl: outer.inControl || (CONTROLS.has(role) && role !== "clickable" && role !== "listbox"),
      unseen: outer.unseen || presence === "unseen",
    };
    if (role === "row" && !row && !element.querySelector("tr, [role=row]")) return enterRow(element, style, context);
    if (role && !seeking) emit({ node: element, role, depth: outer.depth, unseen: context.unseen, scrolls });
    if (LEAVES.has(tag) || (role === "textbox" && isEditor(element)) || skipsItsContent(style, display)) return;
    // Most elements hold only text. Leaving their text nodes untouched spares the browser an object for each.
    if (!breaks || (role && !context.named) || seeking || !holdsOnlyText(element))
      enterChildren(element, style, context);
    else if (!context.named) emitText(element, style, context);
    if (breaks) flush();
  };

  enter(root, { depth: 0, cursor: "auto", named: false, inControl: false, unseen: false });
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
  return element.scrollHeight > element.clientHeight + 4 || element.scrollWidth > element.clientWidth + 4;
}

function listedRole(element: Element, cursor: string, outer: Context): string {
  const role = roleOf(element);
  if (CONTROLS.has(role)) {
    // Its label is listed in its place.
    const replaced =
      element instanceof HTMLInputElement && /^(checkbox|radio|file)$/.test(element.type) && !hasSurface(element);
    return replaced && labelsOf(element).some(hasSurface) ? "" : role;
  }
  if (
    !outer.inControl &&
    role !== "row" &&
    role !== "iframe" &&
    role !== "canvas" &&
    looksClickable(element, cursor, outer.cursor)
  ) {
    if (!outer.named && !wrapsOneControl(element))
      return role && role !== "img" && role !== "heading" ? role : "clickable";
  }
  if (role === "img")
    return outer.named || !(element.getAttribute("alt") || element.getAttribute("aria-label")) ? "" : role;
  if (role === "heading" && outer.named) return "";
  return role || (element.getAttribute("aria-busy") === "true" ? "region" : "");
}

/** A weak sign of clickability gives way to a real control that says the same. */
function wrapsOneControl(element: Element): boolean {
  const inner = element.querySelector(STRONG_CONTROL) ?? element.shadowRoot?.querySelector(STRONG_CONTROL);
  return !!inner && (!contains(element, inner) || tidy(textOf(inner)) === tidy(textOf(element)));
}

function givesItsTextAway(element: Element, role: string): boolean {
  if (!role && element.localName === "label" && element instanceof HTMLLabelElement) {
    const field = element.control;
    return !!field && !field.hasAttribute("aria-label") && hasSurface(field);
  }
  if (role === "combobox" || element.localName === "legend" || element.localName === "caption") return true;
  if (!NAMED_BY_CONTENT.has(role)) return false;
  // A name is cut short, and a label may say something else: the text is then listed as well.
  const length = element.textContent?.trim().length ?? 0;
  return (
    length < 200 && (length < 4 || role === "heading" || !element.hasAttribute("aria-label") || sameWords(element))
  );
}

function sameWords(element: Element): boolean {
  return (element.getAttribute("aria-label") ?? "").toLowerCase().includes(tidy(textOf(element)).toLowerCase());
}
