// A form's field hides the form's own member of the same name, in this world too. Code that may be handed a form
// reads it through these.

const PAST_FIELDS: ProxyHandler<EventTarget> = {
  get(form, name) {
    const member = Reflect.get(FORM, name, form);
    return typeof member === "function" ? member.bind(form) : member;
  },
};

/** A walk calls own for each member that it reads, and this test is several times as fast as instanceof. */
const FORM = HTMLFormElement.prototype;

/** The node with its own members. It is only for reading those: it is not the node, to compare or to pass on. */
export function own<T extends EventTarget>(node: T): T {
  return Object.getPrototypeOf(node) === FORM ? new Proxy<T>(node, PAST_FIELDS) : node;
}

function getter<T>(prototype: object, name: string): (node: Node) => T {
  const get = Object.getOwnPropertyDescriptor(prototype, name)?.get as (this: Node) => T;
  return (node) => get.call(node);
}

export const tagOf: (element: Element) => string = getter(Element.prototype, "localName");
export const nodeTypeOf: (node: Node) => number = getter(Node.prototype, "nodeType");
export const parentNodeOf: (node: Node) => ParentNode | null = getter(Node.prototype, "parentNode");
export const firstChildOf: (node: Node) => ChildNode | null = getter(Node.prototype, "firstChild");
export const nextSiblingOf: (node: Node) => ChildNode | null = getter(Node.prototype, "nextSibling");
const textContentOf: (node: Node) => string | null = getter(Node.prototype, "textContent");

export function textOf(node: Node): string {
  return textContentOf(node) ?? "";
}

export function matches(element: Element, selector: string): boolean {
  return Element.prototype.matches.call(element, selector);
}

/** The element or its nearest ancestor that matches, within one tree. */
export function nearest(element: Element, selector: string): Element | null {
  return Element.prototype.closest.call(element, selector);
}

export function contains(ancestor: Node, node: Node): boolean {
  return Node.prototype.contains.call(ancestor, node);
}

export function rootOf(node: Node): Node {
  return Node.prototype.getRootNode.call(node);
}
