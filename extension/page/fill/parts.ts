// Dates and times in parts, each of which takes digits as keys.
import type { Obstacle } from "../../wire";
import { focusOn } from "../dom/focus";
import { textOf } from "../dom/members";
import { isPart } from "../dom/roles";
import { queryDeep } from "../dom/tree";
import { successorsOf } from "../dom/twins";
import { isRendered } from "../dom/visibility";
import { keyFor, pressKey } from "../input/keys";
import type { Job } from "../rpc/lease";
import { nextFrame, nextTask } from "../rpc/time";
import type { Plan } from "./plan";

export function partsOf(group: Element): Element[] {
  return queryDeep(group, "[role=spinbutton]").filter((part) => isPart(part) && isRendered(part));
}

const latest = (part: Element) => (part.isConnected ? part : successorsOf(part)[0]);
const shownBy = (part?: Element) =>
  part
    ? textOf(part)
        .replace(/\p{Cf}/gu, "")
        .trim()
    : "";

function shows(part: Element | undefined, text: string): boolean {
  if (!/^\d+$/.test(text)) return shownBy(part).toLowerCase().startsWith(text.toLowerCase());
  return [shownBy(part), part?.ariaValueNow].some((held) => held && Number(held) === Number(text));
}

async function typeInto(part: Element | undefined, text: string, job: Job): Promise<void> {
  if (!part) return;
  job.check();
  // A part that is entered anew starts its number anew.
  (part as HTMLElement).blur();
  focusOn(part);
  await nextFrame();
  for (const character of /^\d/.test(text) ? text : text.slice(0, 3)) {
    getSelection()?.selectAllChildren(latest(part) ?? part);
    pressKey(keyFor(character));
    await nextTask();
    await nextTask();
    if (!/^\d/.test(text) && shows(latest(part), text)) return;
  }
}

/** A date that begins with its year is ISO's, whatever the order of the parts. They are told by their ranges. */
function inOrderOf(parts: Element[], texts: string[]): string[] {
  const placeOf = (part: Element) => {
    const most = Number(part.ariaValueMax);
    const name = part.ariaLabel ?? "";
    if (most > 999 || (!most && /year/i.test(name))) return 0;
    return most === 12 || (!most && /month/i.test(name)) ? 1 : 2;
  };
  const places = parts.slice(0, 3).map(placeOf);
  const isISO = texts[0]?.length === 4 && new Set(places).size === 3;
  return isISO ? [...places.map((at) => texts[at] ?? ""), ...texts.slice(3)] : texts;
}

export function planParts(parts: Element[], value: string): Plan | Obstacle {
  const given = value.replace(/(?<=\d)T(?=\d)/, " ").match(/\d+|\p{L}+/gu) ?? [];
  if (given.length !== parts.length)
    return { kind: "format", details: [parts.map((part) => part.ariaLabel ?? "a number").join(", ")] };
  const before = parts.map(shownBy);
  const writeAll = async (texts: string[], job: Job) => {
    for (const [at, part] of parts.entries())
      if (!shows(latest(part), texts[at] ?? "")) await typeInto(latest(part), texts[at] ?? "", job);
  };
  const showAll = (texts: string[]) => parts.every((part, at) => shows(latest(part), texts[at] ?? ""));
  const texts = inOrderOf(parts, given);
  return {
    set: (job) => writeAll(texts, job),
    current: () => latest(parts[0] as Element),
    holds: () => showAll(texts),
    value: () => parts.map((part) => shownBy(latest(part))).join(" "),
    async undo(job) {
      if (showAll(before) || !before.every((text) => /^\d/.test(text))) return false;
      await writeAll(before, job);
      return showAll(before);
    },
  };
}
