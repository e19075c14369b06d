// An element's line: its role, its name and the state that matters.

import type { Node as Line } from "../../wire";
import { isSecret, MASK } from "../secrets/fields";
import { idOf } from "./ids";
import { isStruck } from "./marks";
import { own, rootOf, tagOf, textOf } from "./members";
import { contentOf, nameOf } from "./names";
import { editorBoxOf, hasGaps, isRelay } from "./relay";
import { drawnTextOf, isDrawing, isPlaceholder } from "./rendered-text";
import { CONTROLS, FIELDS, hiddenInputOf, isDisabled, isEditor, NAMED_BY_CONTENT, roleAlone, TOGGLES } from "./roles";
import { shorten, tidy } from "./strings";
import { addressOf } from "./url";
import { isRendered } from "./visibility";

export const MAX_VALUE = 200;
const MAX_OPTIONS = 25;
const ARIA_STATES = ["expanded", "pressed", "selected", "current", "invalid", "busy", "sort"].map(
  (name) => [name, `aria-${name}`] as const,
);

export function isChecked(element: Element): boolean {
  const subject = hiddenInputOf(element) ?? element;
  if (subject instanceof HTMLInputElement) return subject.checked;
  return (own(subject).getAttribute("aria-checked") ?? own(subject).getAttribute("aria-pressed")) === "true";
}

export function isMixed(element: Element): boolean {
  const subject = hiddenInputOf(element) ?? element;
  return (subject as HTMLInputElement).indeterminate === true || own(subject).getAttribute("aria-checked") === "mixed";
}

/** A field's value as it stands, secret or not. */
export function rawValueOf(element: Element, role: string): string {
  if (role === "link" && element.localName === "a") return "";
  const subject = hiddenInputOf(element) ?? element;
  if (subject instanceof HTMLSelectElement)
    return [...subject.selectedOptions].map((option) => option.label).join(", ");
  if (subject instanceof HTMLInputElement && subject.type === "file")
    return [...(subject.files ?? [])].map((file) => file.name).join(", ");
  if (TOGGLES.has(role) || role === "button") return "";
  if (role === "textbox" && isRelay(subject)) return drawnTextOf(subject);
  if (subject instanceof HTMLInputElement || subject instanceof HTMLTextAreaElement) return subject.value;
  if (subject instanceof HTMLProgressElement || subject instanceof HTMLMeterElement) return String(subject.value);
  if (role === "textbox" && isEditor(subject)) return drawnTextOf(subject);
  if (role === "combobox" || role === "textbox") return contentOf(subject);
  return own(subject).getAttribute("aria-valuetext") ?? own(subject).getAttribute("aria-valuenow") ?? "";
}

export function reportedValueOf(element: Element, role: string): string {
  const value = rawValueOf(element, role);
  return isSecret(element) && value ? MASK : shorten(value, MAX_VALUE);
}

function isAria(attribute: string): boolean {
  return attribute.startsWith("aria-");
}

function ariaStateOf(element: Element): string[] {
  const state: string[] = [];
  for (const [name, attribute] of ARIA_STATES) {
    const given = own(element).getAttribute(attribute);
    if (given && (given !== "false" || name === "expanded" || name === "pressed")) state.push(name, shorten(given, 20));
  }
  const active = own(element).getAttribute("aria-activedescendant");
  const option = active && (rootOf(element) as Document).getElementById?.(active);
  if (option && isRendered(option)) state.push("active", shorten(nameOf(option, "option"), 60));
  return state;
}

/** The attributes besides its value that an action can change, as names and values in turn. */
export function stateOf(element: Element, role: string): string[] {
  const state: string[] = [];
  if (TOGGLES.has(role)) state.push("checked", isMixed(element) ? "mixed" : String(isChecked(element)));
  if (element.localName === "summary")
    state.push("expanded", String(!!own(element).parentElement?.hasAttribute("open")));
  if (own(element).getAttributeNames().some(isAria)) state.push(...ariaStateOf(element));
  if (CONTROLS.has(role) && isDisabled(element)) state.push("disabled", "true");
  return state;
}

/** A tree grid's row has a level, and may be open. */
export function rowStateOf(row: Element): string[] {
  if (!own(row).hasAttributes()) return [];
  const { ariaLevel, ariaExpanded, ariaSelected } = own(row);
  const state = { level: ariaLevel, expanded: ariaExpanded, selected: ariaSelected === "true" && ariaSelected };
  return Object.entries(state).flatMap(([name, value]) => (value ? [name, shorten(value, 10)] : []));
}

/** A name is matched by its words, so what is struck out of it is told beside it. */
function struckIn(element: Element, name: string): string {
  const parts =
    own(element).childElementCount && /\d/.test(name) ? Iterator.from(own(element).querySelectorAll("*")).take(20) : [];
  const struck = [element, ...parts].find((part) => isStruck(getComputedStyle(part)));
  return struck ? shorten(tidy(textOf(struck)), 40) : "";
}

/** What a field asks of its value, in HTML or in ARIA. */
function limitsOf(field: Element): string[] {
  const aria = (name: string) => field.getAttribute(`aria-${name}`);
  const { required, readOnly, multiple } = field as HTMLInputElement;
  const flag = (native: unknown, name: string) => (native === true || aria(name) === "true" ? "true" : "");
  const number = aria("valuetext") && aria("valuetext") !== aria("valuenow") && !isSecret(field) && aria("valuenow");
  return Object.entries({
    number,
    min: field.getAttribute("min") ?? aria("valuemin"),
    max: field.getAttribute("max") ?? aria("valuemax"),
    readonly: flag(readOnly, "readonly"),
    required: flag(required, "required"),
    multiselectable: flag(field instanceof HTMLSelectElement && multiple, "multiselectable"),
  }).flatMap(([name, value]) => (value ? [name, shorten(value, 40)] : []));
}

/** All that tells nameless controls apart, such as the ports of a diagram. A shape is classed by its group. */
export function tellingClassOf(element: Element): string {
  const group = element instanceof SVGGeometryElement ? (element.parentElement?.classList ?? []) : [];
  const [longest = ""] = [...own(element).classList, ...group].sort((a, b) => b.length - a.length);
  return shorten(longest, 40);
}

function factsOf(element: Element, role: string, name: string): string[] {
  const facts: string[] = [];
  const add = (key: string, value?: string | null | false) => value && facts.push(key, value);
  const subject = hiddenInputOf(element) ?? element;
  if (role === "link") add("href", addressOf(element));
  if (name && NAMED_BY_CONTENT.has(role)) add("struck", struckIn(element, name));
  const drawnHint =
    role === "textbox" &&
    [...(editorBoxOf(element)?.querySelectorAll("*") ?? [])].slice(0, 50).find((part) => isPlaceholder(part));
  add("placeholder", drawnHint && shorten(tidy(textOf(drawnHint)), 80));
  if (subject instanceof HTMLInputElement || subject instanceof HTMLTextAreaElement) {
    add("type", !/^(text|textarea|search|checkbox|radio|button|submit|range)$/.test(subject.type) && subject.type);
    add("placeholder", tidy(subject.placeholder) !== name && !subject.value && shorten(tidy(subject.placeholder), 80));
  }
  if (subject instanceof HTMLSelectElement) {
    const labels = [...subject.options].slice(0, MAX_OPTIONS).map((option) => shorten(option.label, 60));
    if (subject.length > MAX_OPTIONS) labels.push(`… ${subject.length - MAX_OPTIONS} more`);
    add("options", labels.join(" | "));
  }
  if (role === "heading" || role === "treeitem")
    add("level", own(element).getAttribute("aria-level") ?? /^h(\d)$/.exec(tagOf(element))?.[1]);
  if (role === "canvas" && isDrawing(element)) add("content", "a drawing; take a screenshot to see it");
  if (role === "textbox" && !drawnHint && (isRelay(element) || (isEditor(element) && hasGaps(element))))
    add(
      "partial",
      document.hidden ? "its lines may not be drawn until a screenshot is taken" : "only the lines in view are read",
    );
  if (FIELDS.has(role) || /group$|grid$|^tree$|^progressbar$/.test(role)) facts.push(...limitsOf(subject));
  if (!name && (role === "clickable" || role === "button")) add("class", tellingClassOf(element));
  add("draggable", own(element).getAttribute("draggable") === "true" && "true");
  return facts;
}

export function describeAs(element: Element, role: string, name: string = nameOf(element, role)): Line {
  const value = reportedValueOf(element, role);
  const attrs = [...(value ? ["value", value] : []), ...stateOf(element, role), ...factsOf(element, role, name)];
  return { id: idOf(element), role, name, attrs: attrs.length ? attrs : undefined };
}

export function describe(node: Node): Line {
  if (!(node instanceof Element)) return { id: idOf(node), role: "text", name: shorten(tidy(textOf(node)), 80) };
  const role = roleAlone(node);
  if (role) return describeAs(node, role);
  const name = node === document.body || node === document.documentElement ? "" : shorten(nameOf(node, "text"), 80);
  return { id: idOf(node), role: name ? "text" : "generic", name, attrs: name ? undefined : ["tag", selectorOf(node)] };
}

export function selectorOf(element: Element): string {
  const id = own(element).getAttribute("id");
  const detail = id ? `#${id}` : own(element).classList[0] ? `.${own(element).classList[0]}` : "";
  return shorten(tagOf(element) + detail, 60);
}
