// Fields that take text or a number.
import type { Obstacle } from "../../wire";
import { roleOf } from "../dom/roles";
import { focusedElement } from "../dom/tree";
import { keeps } from "../dom/values";
import { edit, keyEvent, relayKey } from "../input/keys";
import type { Job } from "../rpc/lease";
import { nextFrame, nextTask } from "../rpc/time";
import { planDropdown } from "./dropdown";
import { announce, type Plan } from "./plan";

type TextField = HTMLInputElement | HTMLTextAreaElement;

export const FORMATS: Record<string, string> = {
  date: "YYYY-MM-DD",
  time: "HH:MM",
  month: "YYYY-MM",
  week: "YYYY-Www",
  "datetime-local": "YYYY-MM-DDTHH:MM",
  color: "#rrggbb",
  range: "a number",
  number: "a number",
};

/** Dates, colours and numbers are tried on a copy first, so that a bad one leaves the old value alone. */
export function planFormatted(field: HTMLInputElement, value: string): Plan | Obstacle {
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

function put(field: TextField, value: string): void {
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
}

export function planText(field: TextField, value: string): Plan | Obstacle {
  if (field.maxLength >= 0 && value.length > field.maxLength)
    return { kind: "too_long", details: [String(field.maxLength)] };
  const suggests =
    roleOf(field) === "combobox" &&
    field.type !== "search" &&
    !field.closest("[role=search], search") &&
    !/^(q|query|search)$/.test(field.name);
  const dropdown = suggests && value ? planDropdown(field, value) : undefined;
  const before = field.value;
  return {
    set: () => put(field, value),
    holds: () => keeps(field.value, value) || keeps(spreadValue(field), value) || (dropdown?.holds() ?? false),
    value: () => (field.value ? undefined : dropdown?.value?.()),
    undo() {
      // A field that emptied itself may have used the text, as a tag box does.
      if (field.value === before || !field.value || dropdown) return false;
      put(field, before);
      return field.value === before;
    },
    needs: dropdown && "suggestion",
  };
}

/** A row of one-digit boxes spreads a code over itself. */
function spreadValue(field: TextField): string {
  return field.value.length === 1
    ? [...(field.parentElement?.querySelectorAll("input") ?? [])].map((box) => box.value).join("")
    : field.value;
}

const MAX_PRESSES = 1000;
const ARROWS = { ArrowUp: 38, ArrowDown: 40, ArrowRight: 39, ArrowLeft: 37 };

/** Presses an arrow key until the value is reached or passed, or no longer moves. */
async function slide(slider: Element, wanted: number, job: Job): Promise<void> {
  const now = () => Number(slider.ariaValueNow);
  const up = wanted > now();
  for (const key of up ? (["ArrowUp", "ArrowRight"] as const) : (["ArrowDown", "ArrowLeft"] as const)) {
    for (let presses = 0; (up ? now() < wanted : now() > wanted) && presses < MAX_PRESSES; presses++) {
      job.check();
      const last = now();
      relayKey(slider, { key, code: key, keyCode: ARROWS[key] });
      await nextTask();
      if (now() === last) await nextFrame();
      if (now() === last) break;
    }
  }
}

export function planSlider(slider: Element, value: string): Plan | Obstacle {
  const wanted = Number(value);
  const { ariaValueMin: min, ariaValueMax: max, ariaValueNow: before } = slider;
  if (!value.trim() || !(wanted >= Number(min ?? -Infinity) && wanted <= Number(max ?? Infinity)))
    return { kind: "format", details: ["a number", ...(min ? [`min ${min}`] : []), ...(max ? [`max ${max}`] : [])] };
  return {
    set: (job) => slide(slider, wanted, job),
    holds: () => slider.ariaValueNow !== null && Number(slider.ariaValueNow) === wanted,
    async undo(job) {
      if (slider.ariaValueNow === before) return false;
      await slide(slider, Number(before), job);
      return slider.ariaValueNow === before;
    },
  };
}
