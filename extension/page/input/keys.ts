// A key made of DOM events has no default action, so the common ones are acted out here.

import type { Key } from "../../wire";
import { focusOn } from "../dom/focus";
import { matches, own } from "../dom/members";
import { hasEditContext } from "../dom/relay";
import { takesText } from "../dom/roles";
import { focusedElement, pageRoot, queryDeep } from "../dom/tree";
import { isRendered } from "../dom/visibility";
import { caretMove } from "./caret";

const CHORD_COMMANDS: Record<string, string> = { a: "selectAll", z: "undo", y: "redo" };

const MARK_CODES: Record<string, number> = { ",": 188, "-": 189, ".": 190, "/": 191 };

export const IS_MAC = /Mac/.test(navigator.platform);
/** The modifier bit of shortcuts such as select all. */
export const COMMAND_KEY = IS_MAC ? 4 : 2;

export function modifiersOf(bits: number = 0): EventModifierInit {
  return { altKey: !!(bits & 1), ctrlKey: !!(bits & 2), metaKey: !!(bits & 4), shiftKey: !!(bits & 8) };
}

/** Edits as typing does: the page hears beforeinput, and may do the edit itself. */
export function edit(target: Element, inputType: string, command: string, data?: string): void {
  if (
    own(target).dispatchEvent(
      new InputEvent("beforeinput", { inputType, data, bubbles: true, cancelable: true, composed: true }),
    )
  ) {
    // The browser's edit commands do not reach an EditContext.
    if (hasEditContext(target) && (data || inputType === "insertParagraph")) paste(target, data ?? "\n");
    else document.execCommand(command, false, data);
  }
}

/** Editors handle a paste themselves, line breaks and all. It returns whether this one did. */
export function paste(editor: Element, text: string): boolean {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  return offerClipboard(editor, "paste", clipboardData);
}

/** It returns whether the page handled the event itself. */
export function offerClipboard(target: Element, type: "copy" | "cut" | "paste", clipboardData: DataTransfer): boolean {
  return !own(target).dispatchEvent(
    new ClipboardEvent(type, { clipboardData, bubbles: true, cancelable: true, composed: true }),
  );
}

export function keyEvent(type: string, { key, code, keyCode, text, modifiers }: Key): KeyboardEvent {
  const charCode = type === "keypress" ? (text?.codePointAt(0) ?? 0) : 0;
  const legacy = { keyCode: charCode || keyCode, which: charCode || keyCode, charCode };
  return new KeyboardEvent(type, {
    key,
    code,
    ...legacy,
    ...modifiersOf(modifiers),
    bubbles: true,
    cancelable: true,
    composed: true,
  });
}

/** Gives a key to a widget that handles it itself. It returns false if the widget did. */
export function relayKey(widget: Element, key: Key): boolean {
  const unhandled = widget.dispatchEvent(keyEvent("keydown", key));
  widget.dispatchEvent(keyEvent("keyup", key));
  return unhandled;
}

/** The key that types a character. Only letters and digits have a place that a page could know. */
export function keyFor(character: string): Key {
  const upper = character.toUpperCase();
  const isKnown = /^[A-Z\d ]$/.test(upper);
  const code = character === " " ? "Space" : !isKnown ? "" : /\d/.test(upper) ? `Digit${upper}` : `Key${upper}`;
  const keyCode = isKnown ? upper.charCodeAt(0) : (MARK_CODES[character] ?? 0);
  return { key: character, code, keyCode, text: character, modifiers: /^[A-Z]$/.test(character) ? 8 : 0 };
}

/** It returns false if the page kept the key from its usual effect. */
export function pressKey(key: Key): boolean {
  const target = focusedElement() ?? pageRoot();
  const isLeftAlone =
    own(target).dispatchEvent(keyEvent("keydown", key)) &&
    (!key.text || own(target).dispatchEvent(keyEvent("keypress", key)));
  if (isLeftAlone) actOut(focusedElement() ?? target, key);
  own(focusedElement() ?? target).dispatchEvent(keyEvent("keyup", key));
  return isLeftAlone;
}

function actOut(target: Element, { key, text, modifiers }: Key): unknown {
  const held = modifiersOf(modifiers);
  const { ctrlKey, metaKey, shiftKey } = held;
  const command = shiftKey && key === "Z" ? "redo" : CHORD_COMMANDS[key.toLowerCase()];
  const move = caretMove(key, held);
  if ((ctrlKey || metaKey) && !move) return void (command && document.execCommand(command));
  if (key === "Tab") return moveFocus(target, shiftKey ? -1 : 1);
  if (key === "Escape") return document.querySelector<HTMLDialogElement>("dialog:modal")?.close();
  if (key === "Enter" && target instanceof HTMLInputElement && takesText(target)) return submitImplicitly(target);
  if (!takesText(target)) {
    const activates =
      key === "Enter" ? "a[href], button, summary, input" : key === " " ? "button, summary, input" : undefined;
    return void (activates && target.matches(activates) && (target as HTMLElement).click());
  }
  if (key === "Enter")
    edit(target, "insertParagraph", target instanceof HTMLTextAreaElement ? "insertLineBreak" : "insertParagraph");
  else if (move && (key === "Backspace" || key === "Delete")) erase(target, ...move);
  else if (move) getSelection()?.modify(shiftKey ? "extend" : "move", ...move);
  else if (text) edit(target, "insertText", "insertText", text);
}

function erase(target: Element, direction: string, reach: string): void {
  if (reach !== "character" && !String(getSelection())) getSelection()?.modify("extend", direction, reach);
  if (direction === "backward") edit(target, "deleteContentBackward", "delete");
  else edit(target, "deleteContentForward", "forwardDelete");
}

function submitImplicitly({ form }: HTMLInputElement): void {
  const parts = [...(form?.elements ?? [])] as HTMLInputElement[];
  const button = parts.find(({ type }) => type === "submit");
  if (button) button.click();
  else if (parts.filter((part) => part instanceof HTMLInputElement && takesText(part)).length === 1)
    form?.requestSubmit();
}

function moveFocus(from: Element, by: number): void {
  const stops = queryDeep(
    document,
    "a[href], button, input, select, textarea, summary, [tabindex], [contenteditable]",
  ).filter(
    (element) =>
      element === from ||
      ((element as HTMLElement).tabIndex >= 0 && !matches(element, ":disabled") && isRendered(element)),
  );
  const next = stops.at((stops.indexOf(from) + by) % stops.length);
  if (next) focusOn(next);
}
