export type Child = Node | string | false | undefined | Child[];
type Attributes = Record<string, string | ((event: Event) => void) | undefined>;

/** Makes an element. A string child is always text, never markup; a function attribute is a listener. */
export function h(tag: string, attributes: Attributes, ...children: Child[]): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== undefined) element.setAttribute(name, value);
  }
  const append = (child: Child): void => {
    if (Array.isArray(child)) child.forEach(append);
    else if (child) element.append(child);
  };
  append(children);
  return element;
}

/**
 * Gives each section a place in parent, and returns a function that draws them.
 * A section that looks the same is left alone, with its focus and whatever is being typed in it,
 * so a control must name what it acts on in its data-key.
 */
export function mount<Model>(parent: Element, sections: ((model: Model) => HTMLElement | undefined)[]) {
  const places = sections.map((draw) => ({ draw, element: parent.appendChild(h("div", { hidden: "" })) }));
  return (model: Model) => {
    const key = document.activeElement?.getAttribute("data-key");
    for (const place of places) {
      const next = place.draw(model) ?? h("div", { hidden: "" });
      if (next.isEqualNode(place.element)) continue;
      place.element.replaceWith(next);
      place.element = next;
      if (key) next.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`)?.focus();
    }
  };
}
