// What an element says about itself, besides its name.
import { placeOf } from "../dom/headers";
import { matches, own } from "../dom/members";
import { contentOf } from "../dom/names";
import { CONTROLS, FIELDS, hiddenInputOf } from "../dom/roles";
import type { Item } from "../read/outline";
import { isSecret } from "../secrets/fields";
import { spaced } from "./tokens";

export interface Clue {
  text: string;
  /** How far it is trusted, where the name counts 1. */
  trust: number;
  /** The word that a reply uses for it. */
  why: string;
}

const LABELS = ["title", "aria-description", "data-tooltip", "data-original-title", "data-bs-title"];
const IDENTIFIERS = ["id", "name", "class", "data-testid", "data-test", "data-action", "data-icon", "icon", "rel"];
const MAX_CLUE = 300;
const MAX_OPTIONS = 300;

function attributes(element: Element, names: string[]): string {
  if (!own(element).hasAttributes()) return "";
  return names.map((name) => own(element).getAttribute(name)?.slice(0, MAX_CLUE) ?? "").join(" ");
}

/** The words that a page's authors use for an element in their code. */
export function identifiersOf(element: Element): string {
  // Utility classes describe looks, in words that would pass for meaning.
  const utilities =
    /\S*[:[]\S*|\b(text|font|bg|border|flex|items|justify|overflow|max|min|top|bottom|left|right|select)-\S+/g;
  return spaced(attributes(element, IDENTIFIERS).replace(utilities, "")).trim();
}

function iconsOf(element: Element): string {
  if (!own(element).firstElementChild) return "";
  const parts = [...own(element).querySelectorAll("i, span, svg, use, img, [icon], [name]")].slice(0, 6);
  const fileOf = (part: Element) =>
    /[^/#]{0,60}$/.exec(attributes(part, ["src", "href", "xlink:href"]).trim())?.[0] ?? "";
  return parts.map((part) => `${identifiersOf(part)} ${fileOf(part)}`).join(" ");
}

/** What the markup implies, in the words that a query would use. */
function purposeOf(element: Element, role: string): string {
  const words: string[] = [];
  if (element instanceof HTMLInputElement) {
    if (!/^(text|button|submit|checkbox|radio)$/.test(element.type)) words.push(element.type);
    if (element.type === "file") words.push("upload");
    if (element.name === "q") words.push("search");
    words.push(element.autocomplete.replace(/^(on|off)$/, ""));
  }
  const { type, form } = element as HTMLInputElement;
  if (form && (type === "submit" || type === "image")) words.push("submit");
  if (role === "link" && own(element).getAttribute("href") === "/") words.push("home logo");
  if (role === "link" && own(element).hasAttribute("download")) words.push("download");
  if (element.localName === "h1") words.push("main page title");
  if (element.localName === "time") words.push("date time");
  if (role === "alert" || role === "status") words.push("message");
  if (role === "checkbox" && element.closest("th, thead, [role=columnheader]")) words.push("select all");
  if (role === "searchbox") words.push("search");
  else if (!CONTROLS.has(role) && role !== "text") words.push(role);
  if (matches(element, "[aria-current]:not([aria-current=false]), [aria-selected=true], :checked"))
    words.push("current selected active checked");
  return words.join(" ");
}

function columnOf(element: Element): string {
  return (element.closest("td, [role=gridcell], [role=cell]") && placeOf(element)?.column) || "";
}

function valueClue(element: Element): string {
  if (element instanceof HTMLSelectElement)
    return [...element.options]
      .slice(0, MAX_OPTIONS)
      .map((option) => option.label)
      .join(" | ");
  const isTyped = element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
  // Matching on a secret would give it away, a guess at a time.
  if (!isTyped || /^(checkbox|radio)$/.test(element.type) || !element.value || isSecret(element)) return "";
  return element.value.slice(0, MAX_CLUE);
}

export function cluesOf({ node, role }: Item): Clue[] {
  const shown = node instanceof Element ? node : own(node).parentElement;
  if (!shown) return [];
  const element = hiddenInputOf(shown) ?? shown;
  const clues: Clue[] = [];
  const add = (text: string, trust: number, why: string) => text.trim() && clues.push({ text, trust, why });
  add(identifiersOf(element), 0.62, "markup");
  if (node === shown) add(purposeOf(element, role), 0.75, "type");
  add(attributes(shown, LABELS), 0.9, "tooltip");
  if (role === "text" || CONTROLS.has(role))
    add(columnOf(shown), /^(text|gridcell)$/.test(role) ? 0.95 : 0.65, "column");
  if (!CONTROLS.has(role)) return clues;
  if (FIELDS.has(role)) {
    add(attributes(element, ["placeholder", "aria-placeholder", "data-placeholder"]), 0.85, "placeholder");
    add(valueClue(element), 0.6, "value");
  }
  const hidesItsWords =
    role === "combobox" || shown.hasAttribute("aria-label") || shown.hasAttribute("aria-labelledby");
  if (hidesItsWords && !shown.matches("select, textarea, [contenteditable], [role=listbox], [role=textbox]"))
    add(contentOf(shown), 0.9, "text");
  add(iconsOf(shown), 0.72, "icon");
  if (role === "link") add(attributes(shown, ["href"]), 0.55, "address");
  return clues;
}
