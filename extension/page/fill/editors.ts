// Rich and code editors. They keep their own text and selection, and may draw only some of it.

import { isRelay } from "../dom/relay";
import { drawnTextOf } from "../dom/rendered-text";
import { fold } from "../dom/strings";
import { hasSameLines, linesOf } from "../dom/values";
import { pasteInEditor } from "../input/insert";
import { COMMAND_KEY, edit, keyEvent, relayKey } from "../input/keys";
import { nextTask } from "../rpc/time";
import type { Plan } from "./plan";

/** No editor that drops text keeps so many lines of its end. */
const TELLING_TAIL = 10;

async function selectAll(editor: Element): Promise<void> {
  if (editor.dispatchEvent(keyEvent("keydown", { key: "a", code: "KeyA", keyCode: 65, modifiers: COMMAND_KEY }))) {
    if (editor instanceof HTMLTextAreaElement) editor.select();
    else getSelection()?.selectAllChildren(editor);
    document.dispatchEvent(new Event("selectionchange"));
  }
  await nextTask();
}

/** An editor's whole text, as it would give it to the clipboard. The real clipboard is not involved. */
async function copyOf(editor: Element): Promise<string | undefined> {
  await selectAll(editor);
  const clipboardData = new DataTransfer();
  editor.dispatchEvent(new ClipboardEvent("copy", { clipboardData, bubbles: true, cancelable: true, composed: true }));
  const selected = editor instanceof HTMLTextAreaElement ? editor.value : undefined;
  if (relayKey(editor, { key: "ArrowRight", code: "ArrowRight", keyCode: 39 }))
    getSelection()?.modify("move", "forward", "character");
  return clipboardData.types.includes("text/plain") ? clipboardData.getData("text/plain") : selected;
}

function isCode(editor: Element): boolean {
  const { whiteSpaceCollapse, textWrapMode, fontFamily } = getComputedStyle(editor);
  return (
    isRelay(editor) || /mono/i.test(fontFamily) || (whiteSpaceCollapse === "preserve" && textWrapMode === "nowrap")
  );
}

export function planEditor(editor: Element, value: string): Plan {
  // Prose is laid out by its editor, but the white space of code is part of it.
  const withoutSpace = (text: string) => fold(text).replaceAll(" ", "");
  const isValue = (text: string) =>
    isCode(editor) ? hasSameLines(text, value) : withoutSpace(text) === withoutSpace(value);
  let held: string | undefined;
  return {
    async set() {
      await selectAll(editor);
      if (value) return (await pasteInEditor(editor, value)) || edit(editor, "insertText", "insertText", value);
      const erase = { key: "Backspace", code: "Backspace", keyCode: 8 };
      return relayKey(editor, erase) && edit(editor, "deleteContentBackward", "delete");
    },
    async holds() {
      const drawn = drawnTextOf(editor);
      if (isValue(drawn) && !isRelay(editor)) return true;
      // With nothing selected, editors copy the caret's line, or leave the event alone.
      held = value ? await copyOf(editor) : drawn;
      if (held !== undefined) return isValue(held);
      const tail = linesOf(drawn);
      const isTail = tail.length >= TELLING_TAIL && hasSameLines(drawn, linesOf(value).slice(-tail.length).join("\n"));
      if (isTail) held = value;
      return isTail || isValue(drawn);
    },
    value: () => held?.replaceAll("\r\n", "\n"),
  };
}
