// Sets a field the way its kind needs, then reads it back.

import type { Filled, FillRequest, Need, Obstacle } from "../wire";
import { GONE } from "./aim";
import { describe, isChecked, rawValueOf, reportedValueOf } from "./describe";
import { focusOn } from "./focus";
import { fieldFrameOf } from "./geometry";
import { dropGuard } from "./guard";
import { nodeOf } from "./ids";
import { edit, keyEvent, paste } from "./keys";
import type { Job } from "./lease";
import { matches } from "./members";
import { contentOf } from "./names";
import { makeReady } from "./ready";
import { FIELDS, hiddenInputOf, isEditor, roleOf, TOGGLES } from "./roles";
import { isCardField } from "./secrets";
import { nextTask } from "./time";
import { closest, elementOf, focusedElement, holds, queryDeep } from "./tree";
import { isRendered } from "./visibility";
import { beginAction, changes, explain, reacted, settle } from "./watch";
import { fold, wordsOf } from "./words";

/** How to give one kind of field one value. */
interface Plan {
  set?(job: Job): unknown;
  holds(): boolean;
  needs?: Need;
}

type TextField = HTMLInputElement | HTMLTextAreaElement;

const FORMATS: Record<string, string> = {
  date: "YYYY-MM-DD",
  time: "HH:MM",
  month: "YYYY-MM",
  week: "YYYY-Www",
  "datetime-local": "YYYY-MM-DDTHH:MM",
  color: "#rrggbb",
  range: "a number",
  number: "a number",
};

function isField(element: Element): boolean {
  return (
    FIELDS.has(roleOf(element)) ||
    element.hasAttribute("aria-pressed") ||
    matches(element, "input[type=file], [aria-haspopup=listbox]")
  );
}

/** The field that a ref means: itself, its label's field, the editor round it, or the one field inside it. */
export function fieldOf(node: Node): Element | undefined {
  const element = elementOf(node);
  if (element instanceof HTMLLabelElement && element.control) return element.control;
  if (isField(element) && (element.matches("input, select, textarea") || roleOf(element) !== "combobox"))
    return element;
  const inside = queryDeep(element, "*").filter((inner) => isField(inner) && isRendered(inner));
  if (inside.length === 1) return inside[0];
  return isField(element) ? element : closest(element, isEditor);
}

function announce(field: Element, ...types: string[]): void {
  for (const type of types) field.dispatchEvent(new Event(type, { bubbles: true, composed: type === "input" }));
}

function planToggle(field: Element, value: string): Plan | Obstacle {
  const word = fold(value);
  const isOwnName = word === fold(describe(field).name ?? "") || word === fold((field as HTMLInputElement).value ?? "");
  const wanted = /^(false|0|no|off|unchecked)$/.test(word)
    ? false
    : /^(true|1|yes|on|checked)$/.test(word) || isOwnName || undefined;
  if (wanted === undefined) return { kind: "format", details: ["true or false"] };
  const holdsIt = () => isChecked(field) === wanted;
  if (holdsIt()) return { holds: holdsIt };
  if (roleOf(field) === "radio" && !wanted)
    return { kind: "format", details: ["true; to clear a radio button, choose another"] };
  return field instanceof HTMLInputElement
    ? { set: () => field.click(), holds: holdsIt }
    : { needs: "click", holds: holdsIt };
}

function listOf(value: string): string[] | undefined {
  try {
    const parsed: unknown = JSON.parse(value);
    return Array.isArray(parsed) ? parsed.map(String) : undefined;
  } catch {
    return undefined;
  }
}

function planSelect(field: HTMLSelectElement, value: string): Plan | Obstacle {
  const options = [...field.options];
  const matching = (text: string) =>
    [
      options.filter((option) => option.label.trim() === text.trim()).slice(0, 1),
      options.filter((option) => option.value === text).slice(0, 1),
      options.filter((option) => fold(option.label) === fold(text) || fold(option.value) === fold(text)).slice(0, 1),
      options.filter(
        (option) => !!text.trim() && ` ${wordsOf(option.label).join(" ")} `.includes(` ${wordsOf(text).join(" ")} `),
      ),
    ].find((found) => found.length) ?? [];
  const texts = field.multiple
    ? (listOf(value) ?? (matching(value).length ? [value] : value.split(",").filter(Boolean)))
    : [value];
  const labels = (some: HTMLOptionElement[]) => some.slice(0, 30).map((option) => option.label);
  const chosen = new Set<HTMLOptionElement>();
  for (const text of texts) {
    const found = matching(text);
    if (found.length > 1) return { kind: "ambiguous", details: labels(found) };
    if (!found[0] || found[0].matches(":disabled"))
      return { kind: "no_option", details: labels(options.filter((option) => !option.matches(":disabled"))) };
    chosen.add(found[0]);
  }
  const values = (some: Iterable<HTMLOptionElement>) =>
    [...some]
      .map((option) => option.value)
      .sort()
      .join("\n");
  return {
    set() {
      for (const option of options) if (field.multiple || chosen.has(option)) option.selected = chosen.has(option);
      announce(field, "input", "change");
    },
    holds: () => values(field.selectedOptions) === values(chosen),
  };
}

/** Dates, colours and numbers are tried on a copy first, so that a bad one leaves the old value alone. */
function planFormatted(field: HTMLInputElement, value: string): Plan | Obstacle {
  const copy = field.cloneNode() as HTMLInputElement;
  const text = value.trim().replace(/^#(\w)(\w)(\w)$/, "#$1$1$2$2$3$3");
  copy.value = text;
  const kept =
    field.type === "range"
      ? Number(copy.value) === Number(text)
      : field.type === "color"
        ? copy.value === text.toLowerCase()
        : !!copy.value || !text;
  if (!kept || copy.validity.rangeOverflow || copy.validity.rangeUnderflow) {
    const bounds = ["min", "max", "step"]
      .filter((name) => field.hasAttribute(name))
      .map((name) => `${name} ${field.getAttribute(name)}`);
    return { kind: "format", details: [FORMATS[field.type] ?? "", ...bounds] };
  }
  return {
    set() {
      field.value = text;
      announce(field, "input", "change");
    },
    holds: () => field.value === copy.value,
  };
}

/** Digits and separators, perhaps with a unit. A further digit makes it another amount. */
const AMOUNT = /^[^\d+(\p{L}]*\d[\d.,'\s]*[^\d\p{L}]*$/u;

function isSameAmount(shown: string, given: string): boolean {
  const digits = (text: string) => text.replace(/\D/g, "");
  const withoutTrailingZeros = (text: string) => digits(text.replace(/([.,]\d??)0{1,2}\D*$/, "$1"));
  return digits(shown) === digits(given) || withoutTrailingZeros(shown) === withoutTrailingZeros(given);
}

/** A field may add punctuation or a prefix to what it is given, as a phone mask does, but may not drop any of it. */
function keeps(shown: string, given: string): boolean {
  if (AMOUNT.test(shown) && AMOUNT.test(given)) return isSameAmount(shown, given);
  const essence = (text: string) => wordsOf(text).join("");
  return (
    fold(shown) === fold(given) ||
    (!!essence(given) && essence(shown).includes(essence(given)) && essence(shown).length - essence(given).length <= 4)
  );
}

function planText(field: TextField, value: string): Plan | Obstacle {
  if (field.maxLength >= 0 && value.length > field.maxLength)
    return { kind: "too_long", details: [String(field.maxLength)] };
  const suggests =
    roleOf(field) === "combobox" &&
    field.type !== "search" &&
    !field.closest("[role=search], search") &&
    !/^(q|query|search)$/.test(field.name);
  return {
    set() {
      const stroke = { key: "Unidentified", code: "", keyCode: 229 };
      const before = field.value;
      field.select();
      field.dispatchEvent(keyEvent("keydown", stroke));
      if (focusedElement() === field && value.length < 10_000) {
        edit(field, value ? "insertText" : "deleteContentBackward", value ? "insertText" : "delete", value);
      } else if (before !== value) {
        field.value = value;
        announce(field, "input");
      }
      field.dispatchEvent(keyEvent("keyup", stroke));
      announce(field, "change");
    },
    holds: () =>
      keeps(field.value, value) ||
      (suggests && fold(contentOf(fieldFrameOf(field))).includes(fold(value))) ||
      keeps(spreadValue(field), value),
    needs: suggests && value ? "suggestion" : undefined,
  };
}

/** A row of one-digit boxes spreads a code over itself. */
function spreadValue(field: TextField): string {
  return field.value.length === 1
    ? [...(field.parentElement?.querySelectorAll("input") ?? [])].map((box) => box.value).join("")
    : field.value;
}

function planEditor(editor: HTMLElement, value: string): Plan {
  return {
    async set() {
      // An editor keeps its own selection, and may not have all of its text in the DOM.
      const modifiers = /Mac/.test(navigator.platform) ? 4 : 2;
      if (editor.dispatchEvent(keyEvent("keydown", { key: "a", code: "KeyA", keyCode: 65, modifiers }))) {
        getSelection()?.selectAllChildren(editor);
        document.dispatchEvent(new Event("selectionchange"));
      }
      await nextTask();
      if (!value) {
        const erase = { key: "Backspace", code: "Backspace", keyCode: 8 };
        return editor.dispatchEvent(keyEvent("keydown", erase)) && edit(editor, "deleteContentBackward", "delete");
      }
      return paste(editor, value) || edit(editor, "insertText", "insertText", value);
    },
    holds() {
      const [shown, wanted] = [editor.innerText, value].map((text) => fold(text).replaceAll(" ", "")) as [
        string,
        string,
      ];
      // A long text is only partly drawn.
      return shown === wanted || (shown.length > 500 && wanted.includes(shown.slice(-200)));
    },
  };
}

function planSlider(slider: Element, value: string): Plan | Obstacle {
  const wanted = Number(value);
  const now = () => Number(slider.getAttribute("aria-valuenow"));
  if (!value.trim() || Number.isNaN(wanted)) return { kind: "format", details: ["a number"] };
  return {
    async set(job) {
      const up = wanted > now();
      const key = up
        ? { key: "ArrowUp", code: "ArrowUp", keyCode: 38 }
        : { key: "ArrowDown", code: "ArrowDown", keyCode: 40 };
      for (
        let last = Number.NaN, presses = 0;
        last !== now() && (up ? now() < wanted : now() > wanted) && presses < 1000;
        presses++
      ) {
        job.check();
        last = now();
        for (const type of ["keydown", "keyup"]) slider.dispatchEvent(keyEvent(type, key));
        await nextTask();
      }
    },
    holds: () => now() === wanted,
  };
}

function planFor(field: Element, value: string): Plan | Obstacle {
  const role = roleOf(field);
  if (field instanceof HTMLSelectElement) return planSelect(field, value);
  if (TOGGLES.has(role) || field.hasAttribute("aria-pressed")) return planToggle(field, value);
  const chooses = {
    needs: "choice" as const,
    holds: () => fold(`${rawValueOf(field, "combobox")} ${contentOf(fieldFrameOf(field))}`).includes(fold(value)),
  };
  if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) {
    if (field.type === "file") return { kind: "file_input" };
    if (field.readOnly) return role === "combobox" ? chooses : { kind: "readonly" };
    return field instanceof HTMLInputElement && FORMATS[field.type]
      ? planFormatted(field, value)
      : planText(field, value);
  }
  if (isEditor(field)) return planEditor(field, value);
  if (role === "slider" || role === "spinbutton") return planSlider(field, value);
  return role === "textbox" ? { kind: "readonly" } : chooses;
}

function shownValue(field: Element): string {
  const role = roleOf(field);
  if (TOGGLES.has(role) || field.hasAttribute("aria-pressed")) return String(isChecked(field));
  return reportedValueOf(field, role === "button" ? "combobox" : role);
}

export async function fill(request: FillRequest, job: Job): Promise<Filled> {
  dropGuard();
  const node = nodeOf(request.id);
  if (!node) return { node: GONE, value: "", obstacle: { kind: "stale" } };
  const field = fieldOf(node);
  const standIn = node instanceof Element && hiddenInputOf(node) ? node : undefined;
  const line = describe(standIn ?? field ?? node);
  if (!field) return { node: line, value: "", obstacle: { kind: "no_field" } };
  const { obstacle } = request.check
    ? { obstacle: undefined }
    : await makeReady(standIn ?? field, "focus", request.patience, job);
  const plan = obstacle ?? planFor(field, request.value);
  if ("kind" in plan) return { node: line, value: "", obstacle: plan };
  if (!request.check) {
    if (!request.card && request.value && isCardField(field)) return { node: line, value: "", needs: "card" };
    if (plan.needs && !plan.set) return { node: line, value: "", needs: plan.needs };
    await job.beginInput();
    if (!field.isConnected) return { node: line, value: "", obstacle: { kind: "stale" } };
    beginAction(request.watch, field);
    if (!holds(field, focusedElement() ?? document)) focusOn(field);
    await plan.set?.(job);
    reacted();
  }
  explain(standIn ?? field);
  const waited = await settle({}, job);
  const needs = request.check ? undefined : plan.needs;
  const failed = field.isConnected && !needs && !waited.leaving && !plan.holds();
  const settled = { ...waited, changes: request.report && !needs ? changes() : undefined };
  return { node: line, value: shownValue(field), needs, settled, obstacle: failed ? { kind: "rejected" } : undefined };
}
