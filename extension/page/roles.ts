// What an element is, as a person would use it.
import { matches, nearest, tagOf } from "./members";
import { closest } from "./tree";
import { hasSurface } from "./visibility";

const words = (list: string) => new Set(list.split(" "));

export const CONTROLS = words(
  "button link checkbox radio switch textbox searchbox combobox listbox option slider spinbutton tab treeitem menuitem menuitemcheckbox menuitemradio clickable",
);
export const NAMED_BY_CONTENT = words(
  "button link checkbox radio switch option tab treeitem menuitem menuitemcheckbox menuitemradio clickable heading",
);
export const TOGGLES = words("checkbox radio switch menuitemcheckbox menuitemradio");
export const FIELDS = new Set([...TOGGLES, ...words("textbox searchbox combobox listbox slider spinbutton")]);
const STRUCTURE = words(
  "alert alertdialog article banner complementary contentinfo dialog form grid group heading img list log main menu menubar navigation progressbar radiogroup region row search status table tablist tabpanel toolbar tooltip tree treegrid",
);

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

export function isEditor(element: Element): element is HTMLElement {
  return (
    (element as HTMLElement).isContentEditable === true &&
    (element === document.body ||
      (element.hasAttribute("contenteditable") && !element.parentElement?.isContentEditable))
  );
}

/** The checkbox, radio or file input that a label stands in for, when the input itself is out of sight. */
export function hiddenInputOf(element: Element): HTMLInputElement | undefined {
  if (element.localName !== "label") return undefined;
  const input = (element as HTMLLabelElement).control;
  return input instanceof HTMLInputElement && /^(checkbox|radio|file)$/.test(input.type) && !hasSurface(input)
    ? input
    : undefined;
}

/** The role that markup gives an element, or "". */
export function roleOf(element: Element): string {
  const declared = element.getAttribute("role")?.trim().split(/\s+/)[0]?.toLowerCase();
  if (declared && (CONTROLS.has(declared) || STRUCTURE.has(declared))) return declared;
  switch (tagOf(element)) {
    case "a":
    case "area":
      return element.hasAttribute("href") ? "link" : "";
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
  if (isEditor(element)) return "textbox";
  const role = TAG_ROLES[tagOf(element)] ?? "";
  return (declared === "presentation" || declared === "none") && !CONTROLS.has(role) ? "" : role;
}

const GRABS = /^(pointer|grab|move)$/;

/** Weaker signs that an element with no role takes a click. */
export function looksClickable(element: Element, cursor: string, parentCursor: string): boolean {
  const invites =
    (cursor !== parentCursor && GRABS.test(cursor)) ||
    (element.hasAttributes() &&
      (element.hasAttribute("onclick") ||
        element.getAttribute("draggable") === "true" ||
        element.getAttribute("tabindex") === "0"));
  return invites && !/^(body|label|slot)$/.test(element.localName);
}

/** The role of an element met on its own, outside a walk of the page. */
export function roleAlone(element: Element): string {
  const cursorOf = (at: Element | null) => (at ? getComputedStyle(at).cursor : "");
  return (
    roleOf(element) || (looksClickable(element, cursorOf(element), cursorOf(element.parentElement)) ? "clickable" : "")
  );
}

export function controlAround(node: Node): Element | undefined {
  return (
    closest(node, (element) => CONTROLS.has(roleOf(element))) ??
    closest(node, (element) => roleAlone(element) === "clickable")
  );
}

export function isDisabled(element: Element): boolean {
  const subject = hiddenInputOf(element) ?? element;
  return matches(subject, ":disabled") || !!nearest(subject, '[aria-disabled="true"], button:disabled');
}

const TYPED_INPUTS = /^(text|search|email|url|tel|password|number|date|time|month|week|datetime-local)$/;

export function takesText(element: Element): boolean {
  if (element instanceof HTMLInputElement) return TYPED_INPUTS.test(element.type);
  return element instanceof HTMLTextAreaElement || (element instanceof HTMLElement && element.isContentEditable);
}
