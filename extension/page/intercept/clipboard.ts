// Acts out copy, cut and paste with the session's clipboard, so that the person's is neither read nor written.
import { CLIPPED } from "../../tracker/channel";
import { takesText } from "../dom/roles";
import { focusedElement, pageRoot } from "../dom/tree";
import { insertPasted } from "../input/insert";
import { edit, offerClipboard } from "../input/keys";
import { isUnattended } from "../rpc/lease";
import type { Clip } from "../rpc/protocol";
import { onTrackerEvent } from "../rpc/tracker";
import { notifyWorker } from "../rpc/worker";
import { reacted } from "../settle/watch";
import { atDefault } from "./defaults";

type Command = "copy" | "cut" | "paste";

const WITH_COMMAND_KEY: Record<string, Command> = { c: "copy", insert: "copy", x: "cut", v: "paste" };
const WITH_SHIFT: Record<string, Command> = { insert: "paste", delete: "cut" };

let clip: Clip | null = null;

export function setClip(given: Clip | null): void {
  clip = given;
}

export function keepCopy(data: Clip["data"]): void {
  clip = { data, origin };
  notifyWorker({ event: "copied", clip });
  reacted();
}

function selected(target: Element): Clip["data"] | undefined {
  if (target instanceof HTMLInputElement && target.type === "password") return undefined;
  const selection = getSelection();
  const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  const inField = isField && target.value.slice(target.selectionStart ?? 0, target.selectionEnd ?? 0);
  const text = inField || String(selection ?? "");
  if (!text) return undefined;
  if (isField || !selection?.rangeCount) return { "text/plain": text };
  const markup = document.createElement("div");
  markup.append(selection.getRangeAt(0).cloneContents());
  // What the person could not see is not copied.
  for (const hidden of markup.querySelectorAll("script, style, input, [hidden]")) hidden.remove();
  return { "text/plain": text, "text/html": markup.innerHTML };
}

function copy(command: "copy" | "cut"): void {
  const target = focusedElement() ?? pageRoot();
  const transfer = new DataTransfer();
  if (offerClipboard(target, command, transfer)) {
    const types = transfer.types.filter((type) => type !== "Files");
    if (types.length) keepCopy(Object.fromEntries(types.map((type) => [type, transfer.getData(type)])));
    return;
  }
  const data = selected(target);
  if (!data) return;
  keepCopy(data);
  if (command === "cut" && takesText(target)) edit(target, "deleteByCut", "delete");
}

function paste(target: Element, asText: boolean): void {
  reacted();
  if (!clip) {
    notifyWorker({ event: "emptyPaste" });
    return;
  }
  const transfer = new DataTransfer();
  for (const [type, text] of Object.entries(clip.data))
    if (!asText || type === "text/plain") transfer.setData(type, text);
  const text = clip.data["text/plain"];
  if (!offerClipboard(target, "paste", transfer) && text && takesText(target)) insertPasted(target, text);
}

function commandOf({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): Command | undefined {
  if (altKey) return undefined;
  const command = (ctrlKey || metaKey ? WITH_COMMAND_KEY : shiftKey ? WITH_SHIFT : {})[key?.toLowerCase()];
  return (ctrlKey || metaKey) && shiftKey && command !== "paste" ? undefined : command;
}

function pressed(event: KeyboardEvent, target: Element): void {
  const command = commandOf(event);
  if (!command) return;
  event.preventDefault();
  if (command === "paste") paste(focusedElement() ?? target, event.shiftKey && event.key !== "Insert");
  else copy(command);
}

export function interceptClipboard(): void {
  atDefault("keydown", pressed, commandOf);
  onTrackerEvent("copy", (command) => {
    if (isUnattended()) copy(command === "cut" ? "cut" : "copy");
    return isUnattended();
  });
  // A site reads what it copied itself. Anything else it gets only by a paste.
  onTrackerEvent("paste", () => {
    if (clip?.origin === origin) dispatchEvent(new CustomEvent(CLIPPED, { detail: clip.data["text/plain"] ?? "" }));
    return false;
  });
}
