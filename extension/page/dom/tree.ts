// The page as it is rendered: shadow roots, open or closed, and slots, flattened into one tree.
import { contains, firstChildOf, nextSiblingOf, own, parentNodeOf, rootOf, tagOf } from "./members";

const MAY_HOST = new Set(
  "article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span".split(" "),
);

export function shadowOf(element: Element): ShadowRoot | null {
  const tag = tagOf(element);
  if (!MAY_HOST.has(tag) && !tag.includes("-")) return null;
  return (
    own(element).shadowRoot ??
    (element instanceof HTMLElement ? chrome.dom.openOrClosedShadowRoot(element) : null) ??
    null
  );
}

/** The children of an element that shows other nodes than its own, or only some. */
export function chosenChildren(element: Element): Node[] | undefined {
  const tag = element.localName;
  if (tag === "slot" && element instanceof HTMLSlotElement) {
    const assigned = element.assignedNodes();
    return assigned.length ? assigned : undefined;
  }
  if (tag === "details" && element instanceof HTMLDetailsElement && !element.open)
    return [...element.children].filter((child) => child.localName === "summary");
  return undefined;
}

export function holdsOnlyText(element: Element): boolean {
  return !own(element).childElementCount && !shadowOf(element) && !chosenChildren(element);
}

export function childNodesOf(parent: Node): Node[] {
  const children: Node[] = [];
  for (let child = firstChildOf(parent); child; child = nextSiblingOf(child)) children.push(child);
  return children;
}

export function childrenOf(element: Element): Node[] {
  return chosenChildren(element) ?? childNodesOf(shadowOf(element) ?? element);
}

export function parentOf(node: Node): Element | null {
  const parent = parentNodeOf(node);
  if (parent instanceof ShadowRoot) return parent.host;
  if (!(parent instanceof Element)) return null;
  // assignedSlot hides the slots of a closed root.
  const slots = shadowOf(parent)?.querySelectorAll("slot");
  return (slots && [...slots].find((slot) => slot.assignedNodes().includes(node))) ?? parent;
}

/** The node's element, then each of its ancestors. */
export function* lineage(node: Node): Generator<Element> {
  for (let at = node instanceof Element ? node : parentOf(node); at; at = parentOf(at)) yield at;
}

export function closest(node: Node, test: (element: Element) => unknown): Element | undefined {
  let at = node instanceof Element ? node : parentOf(node);
  while (at && !test(at)) at = parentOf(at);
  return at ?? undefined;
}

export function holds(ancestor: Node, node: Node): boolean {
  if (contains(ancestor, node)) return true;
  // Slots and shadow roots only join elements of different trees.
  return rootOf(ancestor) !== rootOf(node) && !!closest(node, (element) => element === ancestor);
}

export function elementOf(node: Node): Element {
  return node instanceof Element ? node : (parentOf(node) ?? document.documentElement);
}

/** Every element below root that matches, through shadow roots. */
export function queryDeep(root: Element | Document | ShadowRoot, selector: string): Element[] {
  const found = [...own(root).querySelectorAll(selector)];
  for (const element of [...(root instanceof Element ? [root] : []), ...own(root).querySelectorAll("*")]) {
    const shadow = shadowOf(element);
    if (shadow) found.push(...queryDeep(shadow, selector));
  }
  return found;
}

function descend(top: Element | null, within: (root: ShadowRoot) => Element | null): Element | null {
  let element = top;
  while (element) {
    const shadow = shadowOf(element);
    const inner = shadow && within(shadow);
    if (!inner || inner === element || !shadow.contains(inner)) break;
    element = inner;
  }
  return element;
}

export function elementAt(x: number, y: number): Element | null {
  // Slotted text reports its host; the list of all hits also holds what is drawn behind that text.
  const within = (root: ShadowRoot) => root.elementsFromPoint(x, y).find((hit) => root.contains(hit)) ?? null;
  return descend(document.elementFromPoint(x, y), within);
}

export function focusedElement(): Element | null {
  return descend(document.activeElement, (root) => root.activeElement);
}

export function isFrame(node: Node): node is HTMLIFrameElement {
  return node instanceof HTMLIFrameElement || node.nodeName === "FRAME";
}

export function pageRoot(): Element {
  return document.documentElement ?? document.createElement("html");
}
