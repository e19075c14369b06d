// Accessible names, as a person would read them. Unlike the standard's, they see into closed shadow roots,
// never quote a field's value, and fall back on the text beside an unlabelled field.

import { drawnWordsOf } from "./generated";
import { placeOf } from "./headers";
import { labelsOf } from "./labels";
import { marksOf } from "./marks";
import { matches, own, parentNodeOf, rootOf, tagOf, textOf } from "./members";
import { FIELDS, hiddenInputOf, NAMED_BY_CONTENT, TOGGLES } from "./roles";
import { shorten, tidy } from "./strings";
import { childrenOf, holdsOnlyText } from "./tree";

const MAX_NAME = 200;
/** A name with a hyphen is a custom element's, which may take part in forms. */
const HAS_NATIVE_LABEL = /^(button|input|select|textarea|meter|progress|output|fieldset|table)$|-/;
const SILENT = new Set(["script", "style", "template", "noscript", "input", "select", "textarea"]);

/** The text inside an element. If the element itself is hidden, as a label may be, all of it counts. */
export function contentOf(root: Element, limit: number = MAX_NAME): string {
  if (holdsOnlyText(root)) {
    const words = textOf(root).trimStart();
    return shorten(tidy(words.slice(0, limit * 50)), limit);
  }
  const skipHidden = own(root).checkVisibility();
  let text = "";
  // A branch can be deeper than the call stack.
  const levels = [{ children: childrenOf(root).values(), gap: "" }];
  for (let level = levels.at(-1); level && text.length <= limit * 4; level = levels.at(-1)) {
    const child = level.children.next().value;
    if (!child) text += levels.pop()?.gap;
    if (child instanceof Text) text += child.data.replace(/\s+/g, " ");
    if (!(child instanceof Element) || SILENT.has(tagOf(child))) continue;
    // A dropdown is called the same whether it is open or closed.
    if (text.trim() && /^(menu|listbox)$/.test(own(child).getAttribute("role") ?? "")) continue;
    const style = getComputedStyle(child);
    const { display, visibility } = style;
    if (skipHidden && tagOf(child) !== "title" && (display === "none" || visibility === "hidden")) continue;
    const label = own(child).getAttribute("aria-label") || own(child).getAttribute("alt");
    const gap = tagOf(child) === "br" || !/^(inline|contents|)$/.test(display) ? " " : "";
    const [before, after] = display.startsWith("inline") ? marksOf(child, style) : [];
    text += label ? ` ${label} ` : before || gap;
    if (!label) levels.push({ children: childrenOf(child).values(), gap: after || gap });
  }
  return shorten(tidy(text), limit);
}

function labelledBy(element: Element): string {
  const ids = own(element).getAttribute("aria-labelledby");
  if (!ids) return "";
  const root = rootOf(element) as Document;
  const labels = ids.split(/\s+/).map((id) => root.getElementById?.(id));
  return labels.map((label) => (label ? label.getAttribute("aria-label") || contentOf(label) : "")).join(" ");
}

function nativeLabel(element: Element): string {
  if (!HAS_NATIVE_LABEL.test(tagOf(element))) return own(element).getAttribute("alt") ?? "";
  const labels = element instanceof HTMLButtonElement && own(element).textContent?.trim() ? [] : labelsOf(element);
  if (labels.length) return labels.map((label) => contentOf(label)).join(" ");
  if (element instanceof HTMLInputElement && /^(submit|reset|button)$/.test(element.type)) {
    return element.value || (element.type === "submit" ? "Submit" : element.type === "reset" ? "Reset" : "");
  }
  if (element instanceof HTMLFieldSetElement || element instanceof HTMLTableElement) {
    const caption = own(element).querySelector(":scope > legend, :scope > caption");
    return caption ? contentOf(caption) : "";
  }
  return own(element).getAttribute("alt") ?? "";
}

/** An editor's line numbers are not its label. */
function isDecoration(element: Element, field: Element): boolean {
  return own(element).ariaHidden === "true" && (field as HTMLElement).isContentEditable;
}

/** The text that a person takes for a field's label when the markup gives none. */
function textBeside(field: Element, role: string): string {
  const side = role === "checkbox" || role === "radio" ? "nextSibling" : "previousSibling";
  let at: Node | null = field;
  for (let level = 0; at && at !== document.body && level < 5; level++) {
    for (let sibling: Node | null = at[side]; sibling; sibling = sibling[side]) {
      if (sibling instanceof Element && (!own(sibling).checkVisibility() || isDecoration(sibling, field))) continue;
      // A link is no label, and the row above is another's.
      if (
        sibling instanceof Element &&
        (matches(sibling, "a[href]") || own(sibling).querySelector(":scope > :is(td, th) + :is(td, th), :scope > tr"))
      )
        return "";
      if (
        sibling instanceof Element &&
        (matches(sibling, "input, select, textarea, button") || own(sibling).querySelector("input, select, textarea"))
      )
        return "";
      const text = sibling instanceof Element ? contentOf(sibling) : sibling instanceof Text ? tidy(sibling.data) : "";
      if (text) return text.length <= 60 ? text : "";
    }
    const parent: Node | null = parentNodeOf(at);
    at = parent instanceof ShadowRoot ? parent.host : parent;
  }
  return "";
}

/** A box with words right beside it, in its own cell, is known by those. */
function nameInTable(field: Element, role: string): string {
  const place = placeOf(field);
  const cell = place && own(field).closest("td, [role=gridcell], [role=cell]");
  const hasOwnWords = cell && role !== "combobox" && contentOf(cell);
  return !place || (hasOwnWords && TOGGLES.has(role))
    ? ""
    : place.row
      ? `${place.column} (${place.row})`
      : place.column;
}

/** What an icon's class or file says, for a control that has no words at all. */
function iconHint(element: Element): string {
  for (const part of [element, ...own(element).querySelectorAll("i, span, svg, use, img")].slice(0, 6)) {
    const hint =
      /\b(?:fa|bi|mdi|[a-z]*icons?|lucide|ti|ri)-(?!solid|regular|fw|lg|sm|btn|button|only)([a-z-]+)/.exec(
        part.getAttribute("class") ?? "",
      )?.[1] ??
      part.getAttribute("data-icon") ??
      (part.localName === "use" ? part.getAttribute("href")?.split("#")[1] : undefined);
    if (hint) return `${hint.replaceAll("-", " ")} icon`;
  }
  return "";
}

/** Scripts that draw tooltips keep their words in a data attribute. */
function tooltipOf(element: Element): string | null {
  const attribute = own(element)
    .getAttributeNames()
    .find((name) => /^data-(.+-)?(title|tooltip|tip)(-content|-text)?$/.test(name));
  return attribute ? own(element).getAttribute(attribute) : null;
}

/** Where a name may come from, best first. */
const SOURCES: ((element: Element, role: string) => string | null | undefined)[] = [
  labelledBy,
  (element) => own(element).getAttribute("aria-label"),
  nativeLabel,
  (element, role) => (NAMED_BY_CONTENT.has(role) || role === "text" ? contentOf(element) : ""),
  (element) => hiddenInputOf(element)?.getAttribute("aria-label"),
  (element) => own(element).getAttribute("title"),
  (element) =>
    own(element).getAttribute("placeholder") ||
    own(element).getAttribute("aria-placeholder") ||
    own(element).getAttribute("data-placeholder"),
  (element, role) => (FIELDS.has(role) ? (rootOf(element) as ShadowRoot).host?.getAttribute("aria-label") : ""),
  (element, role) =>
    FIELDS.has(role) || (element as HTMLInputElement).type === "file"
      ? nameInTable(element, role) || textBeside(element, role) || own(element).getAttribute("name")
      : "",
  (element, role) =>
    NAMED_BY_CONTENT.has(role) ? tooltipOf(element) || drawnWordsOf(element) || iconHint(element) : "",
];

export function nameOf(element: Element, role: string): string {
  for (const source of SOURCES) {
    const given = source(element, role);
    const name = given && tidy(given);
    if (name) return shorten(name, MAX_NAME);
  }
  return "";
}
