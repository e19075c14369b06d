// Files reach a page through a DataTransfer, which needs no access to the disk from the browser.

import type { FilePiece, Filled, UploadRequest } from "../../wire";
import { describe } from "../dom/describe";
import { nodeOf } from "../dom/ids";
import { matches, own } from "../dom/members";
import { roleOf } from "../dom/roles";
import { elementOf, queryDeep } from "../dom/tree";
import { describeTarget } from "../recording/locator";
import type { Job } from "../rpc/lease";
import { nextTask } from "../rpc/time";
import { beginAction, note, reacted, settle } from "../settle/watch";
import { GONE } from "./actionability";
import { makeReady } from "./ready";

let staged: { name: string; type: string; parts: Uint8Array<ArrayBuffer>[] }[] = [];
/** Set while a click is expected to open a picker; afterwards, what became of the files. */
let picking: "waiting" | "given" | "one_file" | undefined;

export function stage({ first, index, name, type, data }: FilePiece): void {
  if (first) staged = [];
  const binary = atob(data ?? "");
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  staged[index] ??= { name, type, parts: [] };
  staged[index].parts.push(bytes);
}

export function dropStaged(): void {
  staged = [];
  picking = undefined;
}

function transfer(): DataTransfer {
  const files = new DataTransfer();
  for (const { name, type, parts } of staged) files.items.add(new File(parts, name, { type }));
  return files;
}

function giveTo(input: HTMLInputElement): boolean {
  if (staged.length > 1 && !input.multiple) return false;
  input.files = transfer().files;
  for (const type of ["input", "change"])
    input.dispatchEvent(new Event(type, { bubbles: true, composed: type === "input" }));
  reacted();
  return true;
}

export function pickerOpened(input: HTMLInputElement): void {
  if (picking !== "waiting") {
    note("picker");
    return;
  }
  reacted();
  // The page may add its change listener just after it opens the picker.
  void nextTask().then(() => {
    picking = giveTo(input) ? "given" : "one_file";
  });
}

function inputOf(element: Element): HTMLInputElement | undefined {
  const direct = element instanceof HTMLLabelElement ? element.control : element;
  const inputs = direct && matches(direct, "input[type=file]") ? [direct] : queryDeep(element, "input[type=file]");
  return inputs.length === 1 ? (inputs[0] as HTMLInputElement) : undefined;
}

/** Returns whether the page took the drop for itself. */
function dropOn(element: Element): boolean {
  const { x, y, width, height } = own(element).getBoundingClientRect();
  const init = {
    dataTransfer: transfer(),
    clientX: x + width / 2,
    clientY: y + height / 2,
    bubbles: true,
    cancelable: true,
    composed: true,
  };
  const fire = (type: string) => !own(element).dispatchEvent(new DragEvent(type, init));
  fire("dragenter");
  if (fire("dragover")) return fire("drop");
  fire("dragleave");
  return false;
}

export async function upload(
  { watch, id, afterClick, describe: wantsDescription }: UploadRequest,
  job: Job,
): Promise<Filled> {
  const node = nodeOf(id);
  const outcome: Filled = { node: node ? describe(node) : GONE, value: "" };
  const finish = (more: Partial<Filled>): Filled => {
    dropStaged();
    return { ...outcome, ...more };
  };
  if (afterClick && picking !== "waiting") return finish(picking === "given" ? {} : { obstacle: { kind: "one_file" } });
  if (!node) return finish({ obstacle: { kind: "stale" } });
  if (wantsDescription && !afterClick) describeTarget(node);
  const element = elementOf(node);
  const input = inputOf(element);
  if (input?.disabled) return finish({ obstacle: { kind: "disabled" } });
  if (input) {
    await job.beginInput();
    beginAction(watch, input);
    return finish(giveTo(input) ? { settled: await settle({}, job) } : { obstacle: { kind: "one_file" } });
  }
  // A button is clicked before a drop is tried; anything else, after.
  if (/^(button|link|menuitem)$/.test(roleOf(element)) === !!afterClick) {
    const { obstacle } = await makeReady(node, "hover", 2000, job);
    if (obstacle) return finish({ obstacle });
    await job.beginInput();
    beginAction(watch, node);
    const settled = dropOn(element) ? await settle({ grace: true }, job) : undefined;
    if (settled?.reacted) return finish({ settled });
  }
  if (afterClick) return finish({ obstacle: { kind: "rejected" } });
  picking = "waiting";
  // A picker that opens after the call has ended must not get its files.
  job.onStop(dropStaged);
  return { ...outcome, needs: "click" };
}
