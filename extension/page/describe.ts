// An element's line: its role, its name and the state that matters.

import type { Node as Line } from "../wire";
import { addressOf } from "./address";
import { idOf } from "./ids";
import { tagOf, textOf } from "./members";
import { contentOf, nameOf } from "./names";
import { CONTROLS, hiddenInputOf, isDisabled, isEditor, roleAlone, TOGGLES } from "./roles";
import { isSecret, MASK } from "./secrets";
import { shorten, tidy } from "./words";

const MAX_VALUE = 200;
const MAX_OPTIONS = 25;
const ARIA_STATES = ["expanded", "pressed", "selected", "current", "invalid", "busy"].map(
  (name) => [name, `aria-${name}`] as const,
);

export function isChecked(element: Element): boolean {
  const subject = hiddenInputOf(element) ?? element;
  if (subject instanceof HTMLInputElement) return subject.checked;
  return (subject.getAttribute("aria-checked") ?? subject.getAttribute("aria-pressed")) === "true";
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
  if (subject instanceof HTMLInputElement || subject instanceof HTMLTextAreaElement) return subject.value;
  if (subject instanceof HTMLProgressElement || subject instanceof HTMLMeterElement) return String(subject.value);
  if (role === "textbox" && isEditor(subject)) return subject.innerText.trim();
  if (role === "combobox" || role === "textbox") return contentOf(subject);
  return subject.getAttribute("aria-valuetext") ?? subject.getAttribute("aria-valuenow") ?? "";
}

export function reportedValueOf(element: Element, role: string): string {
  const value = rawValueOf(element, role);
  return isSecret(element) && value ? MASK : shorten(value, MAX_VALUE);
}

/** The attributes that an action can change, as names and values in turn. */
export function stateOf(element: Element, role: string): string[] {
  const state: string[] = [];
  const value = reportedValueOf(element, role);
  if (value) state.push("value", value);
  if (TOGGLES.has(role)) {
    const mixed = (element as HTMLInputElement).indeterminate || element.getAttribute("aria-checked") === "mixed";
    state.push("checked", mixed ? "mixed" : String(isChecked(element)));
  }
  if (element.localName === "summary") state.push("expanded", String(!!element.parentElement?.hasAttribute("open")));
  for (const [name, attribute] of ARIA_STATES) {
    const given = element.getAttribute(attribute);
    if (given && (given !== "false" || name === "expanded" || name === "pressed")) state.push(name, shorten(given, 20));
  }
  if (CONTROLS.has(role) && isDisabled(element)) state.push("disabled", "true");
  return state;
}

function factsOf(element: Element, role: string, name: string): string[] {
  const facts: string[] = [];
  const add = (key: string, value?: string | null | false) => value && facts.push(key, value);
  const subject = hiddenInputOf(element) ?? element;
  if (role === "link") add("href", addressOf(element));
  if (subject instanceof HTMLInputElement || subject instanceof HTMLTextAreaElement) {
    add("type", !/^(text|textarea|search|checkbox|radio|button|submit|range)$/.test(subject.type) && subject.type);
    add("placeholder", tidy(subject.placeholder) !== name && !subject.value && shorten(tidy(subject.placeholder), 80));
    add("min", subject.getAttribute("min"));
    add("max", subject.getAttribute("max"));
    add("readonly", subject.readOnly && "true");
  }
  if (subject instanceof HTMLSelectElement) {
    const labels = [...subject.options].slice(0, MAX_OPTIONS).map((option) => shorten(option.label, 60));
    if (subject.length > MAX_OPTIONS) labels.push(`… ${subject.length - MAX_OPTIONS} more`);
    add("options", labels.join(" | "));
  }
  add("required", (subject as HTMLInputElement).required === true && "true");
  add("draggable", element.getAttribute("draggable") === "true" && "true");
  return facts;
}

export function describeAs(element: Element, role: string, name: string = nameOf(element, role)): Line {
  const attrs = [...stateOf(element, role), ...factsOf(element, role, name)];
  return { id: idOf(element), role, name, attrs: attrs.length ? attrs : undefined };
}

export function describe(node: Node): Line {
  if (!(node instanceof Element)) return { id: idOf(node), role: "text", name: shorten(tidy(textOf(node)), 80) };
  const role = roleAlone(node);
  if (role) return describeAs(node, role);
  const name = node === document.body || node === document.documentElement ? "" : shorten(nameOf(node, "text"), 80);
  return { id: idOf(node), role: name ? "text" : "generic", name, attrs: name ? undefined : ["tag", selectorOf(node)] };
}

function selectorOf(element: Element): string {
  const id = element.getAttribute("id");
  const detail = id ? `#${id}` : element.classList[0] ? `.${element.classList[0]}` : "";
  return shorten(tagOf(element) + detail, 60);
}
