// Fields that take text. They get it key by key, as masks and boxes for one digit expect.
import type { Obstacle } from "../../wire";
import { focusOn } from "../dom/focus";
import { roleOf } from "../dom/roles";
import { focusedElement } from "../dom/tree";
import { successorsOf } from "../dom/twins";
import { keeps } from "../dom/values";
import { awaitRoom, boxesOfCode } from "../input/boxes";
import { edit, keyEvent, keyFor, pressKey } from "../input/keys";
import { PageFault } from "../rpc/errors";
import type { Job } from "../rpc/lease";
import { nextTask } from "../rpc/time";
import { action } from "../settle/watch";
import { planDropdown } from "./dropdown";
import { announce, type Plan } from "./plan";

type TextField = HTMLInputElement | HTMLTextAreaElement;

/** No mask takes more, and a person would paste it. */
const MAX_TYPED = 64;
/** A page that is slow at each key gets the rest at once. */
const MAX_TYPING_MS = 1000;
const MAX_EDIT = 10_000;
const BACKSPACE = { key: "Backspace", code: "Backspace", keyCode: 8 };

/** The browser sends the change itself, when the focus leaves. Only a value that was assigned needs telling. */
function put(field: TextField, value: string): void {
  const stroke = { key: "Unidentified", code: "", keyCode: 229 };
  field.select();
  field.dispatchEvent(keyEvent("keydown", stroke));
  if (focusedElement() === field && value.length < MAX_EDIT) {
    edit(field, value ? "insertText" : "deleteContentBackward", value ? "insertText" : "delete", value);
  } else if (field.value !== value) {
    field.value = value;
    announce(field, "input", "change");
  }
  field.dispatchEvent(keyEvent("keyup", stroke));
}

/** Follows a field that is drawn anew with each key. */
class Typist {
  /** Whether the page has kept a key from the field, to deal with it itself. */
  tookKeys = false;
  /** Kept here too, since the next action may begin before the next key. */
  private openedDialog = false;

  constructor(
    public field: TextField,
    private readonly job: Job,
  ) {}

  private check(): void {
    this.job.check();
    // The call ended at the dialog, though word of that may not have come yet.
    if (action.asked || this.openedDialog) throw new PageFault("internal", "The call was stopped.");
  }

  async press(key: Parameters<typeof pressKey>[0]): Promise<boolean> {
    this.check();
    // The rest of the text was not meant for wherever the focus has gone.
    if (focusedElement() !== this.field) return false;
    if (!pressKey(key)) this.tookKeys = true;
    this.openedDialog = action.asked;
    await nextTask();
    const focused = focusedElement();
    if (!this.field.isConnected && focused && successorsOf(this.field).includes(focused))
      this.field = focused as TextField;
    return true;
  }

  async type(text: string): Promise<void> {
    const began = performance.now();
    const left = [...text];
    while (left.length) {
      this.check();
      if (performance.now() - began > MAX_TYPING_MS && !this.tookKeys && focusedElement() === this.field)
        return void edit(this.field, "insertText", "insertText", left.join(""));
      if (!(await this.press(keyFor(left.shift() as string)))) return;
    }
  }

  async overtype(text: string): Promise<void> {
    this.field.select();
    await (text ? this.type(text) : this.press(BACKSPACE));
  }

  /** For a mask that knows nothing of a selection. */
  async eraseAndType(text: string): Promise<void> {
    getSelection()?.modify("move", "forward", "documentboundary");
    for (let before = "", left = MAX_TYPED; this.field.value !== before && left; left--) {
      before = this.field.value;
      if (!(await this.press(BACKSPACE))) return;
    }
    await this.type(text);
  }
}

/** Tries what a person would, in turn, until the field shows the text. */
async function write(typist: Typist, text: string): Promise<void> {
  const canType =
    typist.field instanceof HTMLInputElement &&
    text.length <= MAX_TYPED &&
    /^[^\p{C}\p{M}\p{Extended_Pictographic}]*$/u.test(text);
  if (!canType || focusedElement() !== typist.field) return put(typist.field, text);
  const before = typist.field.value;
  // A field that has emptied itself may have used the text, as a tag box does.
  const isDone = () => keeps(typist.field.value, text) || focusedElement() !== typist.field || !typist.field.value;
  await typist.overtype(text);
  if (isDone() || (/[,; ]/.test(text) && text.endsWith(typist.field.value))) return;
  if (before) await typist.eraseAndType(text);
  if (isDone()) return;
  // A mask that moves the caret at each key can still take the whole. One that acts on keys alone would not hear of it.
  if (!typist.tookKeys) put(typist.field, text);
}

function planCode(boxes: HTMLInputElement[], value: string): Plan | Obstacle {
  const code = value.replace(/[\s-]/g, "");
  if (code.length > boxes.length) return { kind: "too_long", details: [String(boxes.length)] };
  const held = () => boxes.map((box) => box.value).join("");
  return {
    async set(job) {
      for (const [at, character] of [...code].entries()) {
        const box = boxes[at] as HTMLInputElement;
        if (!box.isConnected) return;
        focusOn(box);
        await new Typist(box, job).overtype(character);
        if (at < code.length - 1) await awaitRoom();
      }
    },
    holds: () => held().toLowerCase() === code.toLowerCase(),
    value: held,
  };
}

export function planText(first: TextField, value: string): Plan | Obstacle {
  const boxes = value.length > 1 && boxesOfCode(first);
  if (boxes) return planCode(boxes, value);
  if (first.maxLength >= 0 && value.length > first.maxLength)
    return { kind: "too_long", details: [String(first.maxLength)] };
  const offers = roleOf(first) === "combobox" || /list|both/.test(first.ariaAutoComplete ?? "");
  const searches =
    first.type === "search" || first.closest("[role=search], search") || /^(q|query|search)$/.test(first.name);
  const dropdown = offers && !searches && value ? planDropdown(first, value) : undefined;
  const before = first.value;
  let typist: Typist | undefined;
  const current = () => {
    const field = typist?.field ?? first;
    const [successor, another] = field.isConnected ? [field] : successorsOf(field);
    return another ? undefined : (successor as TextField | undefined);
  };
  const held = () => current()?.value ?? "";
  return {
    set(job) {
      typist = new Typist(first, job);
      return write(typist, value);
    },
    current,
    holds: () => keeps(held(), value) || (dropdown?.holds() ?? false),
    value: () => (held() ? undefined : dropdown?.value?.()),
    async undo(job) {
      const field = current();
      if (!field || held() === before || !held() || dropdown) return false;
      focusOn(field);
      await write(new Typist(field, job), before);
      return held() === before;
    },
    needs: dropdown && "suggestion",
  };
}
