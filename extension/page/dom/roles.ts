// What an element is, as a person would use it.
import { matches, nearest, own, tagOf, textOf } from "./members";
import { hasEditContext } from "./relay";
import { closest } from "./tree";
import { hasSurface } from "./visibility";

const words = (list: string) => new Set(list.split(" "));

export const CONTROLS = words(
  "button link checkbox radio switch textbox searchbox combobox listbox option slider spinbutton tab treeitem menuitem menuitemcheckbox menuitemradio clickable gridcell columnheader",
);
export const NAMED_BY_CONTENT = words(
  "button link checkbox radio switch option tab treeitem menuitem menuitemcheckbox menuitemradio clickable gridcell columnheader heading",
);
export const TOGGLES = words("checkbox radio switch menuitemcheckbox menuitemradio");
export const FIELDS = new Set([...TOGGLES, ...words("textbox searchbox combobox listbox slider spinbutton")]);
const STRUCTURE = words(
  "alert alertdialog article banner complementary contentinfo dialog form grid group heading img list log main menu menubar navigation progressbar radiogroup region row search status table tablist tabpanel toolbar tooltip tree treegrid",
);

export const STRONG_CONTROL =
  "a[href], button, input, select, textarea, [role=button], [role=link], [role^=menuitem], [role=option], [role=tab], [role=treeitem], [contenteditable]";

const TAG_ROLES: Record<string, string> = {
  article: "article",
  aside: "complementary",
  audio: "audio",
  button: "button",
  canvas: "canvas",
  dialog: "dialog",
  fieldset: "group",
  footer: "contentinfo",
  form: "form",
  frame: "iframe",
  h1: "heading",
  h2: "heading",
  h3: "heading",
  h4: "heading",
  h5: "heading",
  h6: "heading",
  header: "banner",
  iframe: "iframe",
  img: "img",
  main: "main",
  meter: "progressbar",
  nav: "navigation",
  ol: "list",
  progress: "progressbar",
  search: "search",
  summary: "button",
  table: "table",
  textarea: "textbox",
  tr: "row",
  ul: "list",
  video: "video",
};

const INPUT_ROLES: Record<string, string> = {
  button: "button",
  checkbox: "checkbox",
  file: "button",
  hidden: "",
  image: "button",
  number: "spinbutton",
  radio: "radio",
  range: "slider",
  reset: "button",
  search: "searchbox",
  submit: "button",
};

function isEditable(element: Element | null): boolean {
  return (element as HTMLElement | null)?.isContentEditable === true;
}

export function isEditor(element: Element): element is HTMLElement {
  if (tagOf(element) === "body") return isEditable(element);
  // The attribute comes first, as it is far cheaper to ask for.
  return own(element).hasAttribute("contenteditable") && isEditable(element) && !isEditable(own(element).parentElement);
}

/** The checkbox, radio or file input that a label stands in for, when the input itself is out of sight. */
export function hiddenInputOf(element: Element): HTMLInputElement | undefined {
  if (element.localName !== "label") return undefined;
  const input = (element as HTMLLabelElement).control;
  return input instanceof HTMLInputElement && /^(checkbox|radio|file)$/.test(input.type) && !hasSurface(input)
    ? input
    : undefined;
}

/** A cell is listed apart from its row if it can be chosen, or sorts its column. */
function cellRole(cell: Element): string {
  if (own(cell).hasAttribute("aria-sort")) return "columnheader";
  const canBeChosen = own(cell).hasAttribute("tabindex") || own(cell).hasAttribute("aria-selected");
  if (!canBeChosen || !nearest(cell, "[role=grid], [role=treegrid]")) return "";
  if (own(cell).querySelector("a[href], button, input, select, textarea")) return "";
  return matches(cell, "th, [role=columnheader]") ? "columnheader" : "gridcell";
}

/** The role that markup gives an element, or "". */
export function roleOf(element: Element): string {
  const declared = own(element).getAttribute("role")?.trim().split(/\s+/)[0]?.toLowerCase();
  if (declared === "gridcell" || declared === "columnheader") return cellRole(element);
  if (declared && (CONTROLS.has(declared) || STRUCTURE.has(declared))) return declared;
  switch (tagOf(element)) {
    case "td":
    case "th":
      return own(element).hasAttributes() ? cellRole(element) : "";
    case "section":
      return matches(element, "[aria-label], [aria-labelledby]") && !declared ? "region" : "";
    case "a":
    case "area":
      return own(element).hasAttribute("href") ? "link" : "";
    case "input":
      return INPUT_ROLES[(element as HTMLInputElement).type] ?? "textbox";
    case "select":
      return (element as HTMLSelectElement).multiple || (element as HTMLSelectElement).size > 1
        ? "listbox"
        : "combobox";
    case "label": {
      const input = hiddenInputOf(element);
      return input ? roleOf(input) : "";
    }
  }
  if (isEditor(element) || hasEditContext(element)) return "textbox";
  const role = TAG_ROLES[tagOf(element)] ?? "";
  return (declared === "presentation" || declared === "none") && !CONTROLS.has(role) ? "" : role;
}

const GRABS = /^(pointer|grab|move)$/;
const ICON_SIZE = 48;

/** A small picture whose only words are a tooltip. */
function isTitledIcon(element: Element): boolean {
  if (textOf(element).trim() || own(element).querySelector("a, button, input, select, textarea, [role]")) return false;
  const { width, height } = own(element).getBoundingClientRect();
  return width > 4 && height > 4 && width <= ICON_SIZE && height <= ICON_SIZE && !own(element).getAttribute("alt");
}

/** Whether the markup itself says that an element with no role takes a click. */
export function asksForClicks(element: Element): boolean {
  return own(element).hasAttribute("onclick") || own(element).getAttribute("draggable") === "true";
}

/** Weaker signs that an element with no role takes a click. */
export function looksClickable(element: Element, cursor: string, parentCursor: string): boolean {
  const invites =
    (cursor !== parentCursor && (GRABS.test(cursor) || (cursor === "crosshair" && element instanceof SVGElement))) ||
    (own(element).hasAttributes() &&
      (asksForClicks(element) ||
        // A wrapper takes the focus for the keys of the controls in it.
        (own(element).getAttribute("tabindex") === "0" && !own(element).querySelector(STRONG_CONTROL)) ||
        (!!own(element).getAttribute("title") && !GRABS.test(parentCursor) && isTitledIcon(element))));
  return invites && !/^(body|label|slot)$/.test(tagOf(element));
}

/** Some pages give a menu's role to the button that opens it. */
export function opensSomething(element: Element): boolean {
  return own(element).hasAttribute("aria-expanded") || own(element).hasAttribute("aria-haspopup");
}

/** The role of an element met on its own, outside a walk of the page. */
export function roleAlone(element: Element): string {
  const cursorOf = (at: Element | null) => (at ? getComputedStyle(at).cursor : "");
  const role = roleOf(element);
  if (CONTROLS.has(role) || (role && (role === "row" || !opensSomething(element)))) return role;
  return looksClickable(element, cursorOf(element), cursorOf(own(element).parentElement)) ? "clickable" : role;
}

export function controlAround(node: Node): Element | undefined {
  return (
    closest(node, (element) => CONTROLS.has(roleOf(element))) ??
    closest(node, (element) => roleAlone(element) === "clickable")
  );
}

export function isDisabled(element: Element): boolean {
  const subject = hiddenInputOf(element) ?? element;
  return (
    (tagOf(subject) !== "a" && matches(subject, ":disabled")) ||
    !!nearest(subject, '[aria-disabled="true"], button:disabled')
  );
}

const TYPED_INPUTS = /^(text|search|email|url|tel|password|number|date|time|month|week|datetime-local)$/;

export function takesText(element: Element): boolean {
  if (element instanceof HTMLInputElement) return TYPED_INPUTS.test(element.type);
  return element instanceof HTMLTextAreaElement || isEditable(element) || hasEditContext(element);
}

/** One number of a date or a time that is typed in parts. */
export function isPart(element: Element): boolean {
  return roleOf(element) === "spinbutton" && (element as HTMLElement).isContentEditable;
}
