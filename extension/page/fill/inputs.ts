// Fields that take a value in a fixed form, and sliders.
import type { Obstacle } from "../../wire";
import { relayKey } from "../input/keys";
import type { Job } from "../rpc/lease";
import { nextFrame, nextTask } from "../rpc/time";
import { announce, type Plan } from "./plan";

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
