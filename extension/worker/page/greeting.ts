// Tells a tab's trackers what only the worker knows: whether anybody is there, who opened the tab, and where it is.
import { ASK, LETTER, type Letter, OPENER, PLACE, type Question } from "../../tracker/channel";
import { attempt } from "../bridge/errors";
import { type OwnedTab, withPerson } from "../tabs/registry";

interface Greeting {
  events: { ask: string; letter: string; place: string };
  question: Question;
  /** The emulated location, as JSON. */
  place: string;
  opener?: { letter?: Letter; origin: string; storage?: Record<string, string> };
}

/** A tab starts with a copy of its opener's sessionStorage, which is kept here until its first page has it. */
export const inheritedStorage = new WeakMap<OwnedTab, Record<string, string>>();

/** Runs in the page, so it must name nothing outside itself. */
function greet({ events, question, place, opener }: Greeting): void {
  dispatchEvent(new CustomEvent(events.ask, { detail: question }));
  dispatchEvent(new CustomEvent(events.place, { detail: place }));
  if (!opener || window !== top) return;
  const isOwn = origin === opener.origin;
  for (const [key, value] of Object.entries((isOwn && opener.storage) || {})) sessionStorage.setItem(key, value);
  if (!opener.letter) return;
  const letter = isOwn ? opener.letter : { ...opener.letter, url: "" };
  dispatchEvent(new CustomEvent(events.letter, { detail: JSON.stringify(letter) }));
}

function greetingFor(record: OwnedTab, attached: boolean): Greeting {
  const { link, shared } = record;
  return {
    events: { ask: ASK, letter: LETTER, place: PLACE },
    place: JSON.stringify((attached && record.overrides?.emulation.location) || null),
    question: attached && !shared && !withPerson(record) ? "armed" : "disarmed",
    opener: link && {
      letter: link.severed ? undefined : { op: "opener", id: OPENER, url: link.url },
      origin: link.origin,
      storage: inheritedStorage.get(record),
    },
  };
}

/** For the debugger to run in each new document. */
export function greetingSource(record: OwnedTab): string {
  return `(${greet})(${JSON.stringify(greetingFor(record, true))})`;
}

/** For the documents that are there now, without the debugger. */
export function greetFrames(record: OwnedTab): Promise<unknown> {
  const target = { tabId: record.id, allFrames: true };
  return attempt(
    chrome.scripting.executeScript({
      target,
      injectImmediately: true,
      func: greet,
      args: [greetingFor(record, false)],
    }),
  );
}
