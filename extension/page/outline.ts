// One walk of the rendered page, from which reading, finding and change reports all work.
import type { Node as Line } from "../wire";
import { describeAs } from "./describe";
import { idOf } from "./ids";
import { labelsOf } from "./labels";
import { shorten, tidy } from "./names";
import { CONTROLS, isEditor, looksClickable, NAMED_BY_CONTENT, roleOf } from "./roles";
import { childrenOf, lineage, parentOf } from "./tree";
import { hasSurface, hidesItsText, presenceOf } from "./visibility";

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
  const above = new Set<Node>(walk.from && walk.from !== root ? lineage(parentOf(walk.from) ?? root) : []);
  let seeking = above.size > 0;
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
    const parent = first.parentElement;
    // An element outlives the text in it, so it makes the better ref.
    const node = parent && parent.childNodes.length === 1 && !roleOf(parent) ? parent : first;
    emit({ node, role: "text", depth: context.depth, text, unseen });
  };

  const addText = (node: Text, style: CSSStyleDeclaration, context: Context) => {
    if (context.named || (!run && !/\S/.test(node.data)) || style.visibility !== "visible") return;
    const unseen = context.unseen || hidesItsText(style);
    if (run && run.unseen !== unseen && /\S/.test(node.data)) flush();
    run ??= { first: node, text: "", context, unseen };
    run.text += node.data;
  };

  const enterChildren = (element: Element, style: CSSStyleDeclaration, context: Context) => {
    let children = childrenOf(element);
    if (children[0] && children[0].parentNode instanceof ShadowRoot) walk.onShadowHost?.(element);
    if (children.length > LONG_LIST && walk.sample) children = walk.sample(element, children);
    for (const child of children) {
      if (!going) return;
      if (child === walk.from) seeking = false;
      if (seeking && !above.has(child)) continue;
      if (child.nodeType === Node.TEXT_NODE) addText(child as Text, style, context);
      else if (child instanceof Element) enter(child, context);
    }
  };

  const enterRow = (element: Element, style: CSSStyleDeclaration, context: Context) => {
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
    emit({ node: element, role: "row", depth: context.depth - 1, text: fits ? text : "", unseen: context.unseen });
    for (const item of items) if (!fits || !isCell(item)) emit(item);
  };

  const enter = (element: Element, outer: Context) => {
    if (walk.skip?.has(element)) return;
    const style = getComputedStyle(element);
    const presence = presenceOf(element, style);
    if (presence === "gone") return;
    const { cursor, display } = style;
    const scrolls = /auto|scroll/.test(style.overflow) && overflows(element);
    let role = listedRole(element, cursor, outer) || (scrolls ? "region" : "");
    if (role && style.visibility !== "visible") role = "";
    const breaks = !!role || element.localName === "br" || (display !== "inline" && display !== "contents");
    if (breaks) flush();
    const context: Context = {
      depth: outer.depth + (role ? 1 : 0),
      cursor,
      named: outer.named || givesItsTextAway(element, role),
      inControl: outer.inControl || (CONTROLS.has(role) && role !== "clickable" && role !== "listbox"),
      unseen: outer.unseen || presence === "unseen",
    };
    if (role === "row" && !seeking && !row && !element.querySelector("tr, [role=row]"))
      return enterRow(element, style, context);
    if (role && !seeking) emit({ node: element, role, depth: outer.depth, unseen: context.unseen, scrolls });
    if (
      !LEAVES.has(element.localName) &&
      !(role === "textbox" && isEditor(element)) &&
      style.contentVisibility !== "hidden"
    ) {
      enterChildren(element, style, context);
    }
    if (breaks) flush();
  };

  enter(root, { depth: 0, cursor: "auto", named: false, inControl: false, unseen: false });
  flush();
  return going;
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
  return !!inner && (!element.contains(inner) || tidy(inner.textContent ?? "") === tidy(element.textContent ?? ""));
}

function givesItsTextAway(element: Element, role: string): boolean {
  if (element instanceof HTMLLabelElement && !role) {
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
  return (element.getAttribute("aria-label") ?? "")
    .toLowerCase()
    .includes(tidy(element.textContent ?? "").toLowerCase());
}
