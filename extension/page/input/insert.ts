// Puts text at the caret in one edit. A field lays itself out anew for each line that is typed.

import type { InsertRequest, Words } from "../../wire";
import { isRelay } from "../dom/relay";
import { drawnTextOf } from "../dom/rendered-text";
import { isEditor } from "../dom/roles";
import { focusedElement, pageRoot } from "../dom/tree";
import { hasSameLines } from "../dom/values";
import { hasSurface } from "../dom/visibility";
import type { Job } from "../rpc/lease";
import { until } from "../rpc/time";
import { reacted } from "../settle/watch";
import { typedField } from "./actionability";
import { boxesOfCode } from "./boxes";
import { edit, paste } from "./keys";

const DRAW_MS = 2000;

const withoutSpace = (text: string) => text.replace(/\s/g, "");

/** Answers false, with the field as it was, where the lines must be typed one by one. */
export async function insert({ typed, text }: InsertRequest, job: Job): Promise<boolean> {
  await job.beginInput();
  const field = typedField();
  if (!field || field !== focusedElement()) return false;
  const isTextArea = field instanceof HTMLTextAreaElement && hasSurface(field) && !isRelay(field);
  if (!isTextArea && !isEditor(field)) return false;
  const content = () => (isTextArea ? field.value : (field.textContent ?? ""));
  const before = content();
  // If Enter took the first line away, as in a chat box, it must do so for each.
  if (!withoutSpace(before).includes(withoutSpace(typed))) return false;
  if (isTextArea) return field.value[field.selectionStart - 1] === "\n" && insertInTextArea(field, text);
  if (!paste(field, text)) return document.execCommand("insertHTML", false, markupOf(text));
  // The editor has taken the paste: it may draw it later, or have refused it.
  const changed = await until(() => content() !== before, DRAW_MS, 5);
  if (changed) reacted();
  return changed;
}

/** An editor that takes a paste may apply it later, and drops it if a key or a selection comes first. */
export async function pasteInEditor(editor: Element, text: string): Promise<boolean> {
  const before = drawnTextOf(editor);
  if (!paste(editor, text)) return false;
  if (!hasSameLines(before, text)) await until(() => drawnTextOf(editor) !== before, DRAW_MS, 5);
  return true;
}

/** The page hears a paste, and no key. */
export async function pasteText({ text }: Words, job: Job): Promise<boolean> {
  const field = focusedElement() ?? pageRoot();
  // A row of boxes spreads a paste over itself.
  if (
    (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) &&
    !hasRoom(field, text) &&
    !boxesOfCode(field)
  )
    return false;
  await job.beginInput();
  const isHandled = isRelay(field) || isEditor(field) ? await pasteInEditor(field, text) : paste(field, text);
  if (!isHandled) insertPasted(field, text);
  else reacted();
  return true;
}

/** What the browser does with a paste that the page has left to it. */
export function insertPasted(field: Element, text: string): void {
  const isLong = text.includes("\n");
  if (field instanceof HTMLTextAreaElement && isLong && hasRoom(field, text)) insertInTextArea(field, text);
  else if (isEditor(field) && isLong) document.execCommand("insertHTML", false, markupOf(text));
  else edit(field, "insertFromPaste", "insertText", text);
}

function hasRoom(field: HTMLInputElement | HTMLTextAreaElement, text: string): boolean {
  const replaced = (field.selectionEnd ?? 0) - (field.selectionStart ?? 0);
  return field.maxLength < 0 || field.value.length - replaced + text.length <= field.maxLength;
}

function insertInTextArea(field: HTMLTextAreaElement, text: string): boolean {
  const { selectionStart: start, selectionEnd: end, value } = field;
  const init = { inputType: "insertText", data: text, bubbles: true, composed: true };
  if (!hasRoom(field, text)) return false;
  if (!field.dispatchEvent(new InputEvent("beforeinput", { ...init, cancelable: true }))) return field.value !== value;
  field.setRangeText(text, start, end, "end");
  field.dispatchEvent(new InputEvent("input", init));
  // The browser sends none on blur for a value that a script has set.
  field.dispatchEvent(new Event("change", { bubbles: true }));
  return true;
}

/** The markup that typing the text would make. */
function markupOf(text: string): string {
  const block = document.createElement("div");
  const lineOf = (line: string) => {
    block.textContent = line.replace(/^ | $|(?<= ) /g, "\u00a0");
    return line ? block.outerHTML : "<div><br></div>";
  };
  return text.split("\n").map(lineOf).join("");
}
