import type { Browser, RuleOption, Ruling } from "../wire";
import { h, mount } from "./dom";
import { ignoreRepeatedPresses, READING_MS, timeLeft } from "./presses";
import type { Asks, Snapshot } from "./protocol";
import { askWorker, follow, rulesFor } from "./worker-link";

/** All that a section draws from. */
export interface Model extends Snapshot {
  /** This profile. */
  self?: Browser;
  /** The tab that the popup was opened on. */
  tab?: chrome.tabs.Tab;
  /** What the site rules say of that tab. */
  ruling?: Ruling;
  /** The rules that could be made for it. */
  options?: RuleOption[];
  /** Whether the requests have only just changed. */
  isFresh: boolean;
  /** What the person has chosen in the popup, and not yet carried out. */
  picked: Record<string, string | undefined>;
  pick(name: string, value?: string): void;
  /** Why the last thing asked did not happen. */
  failure: string;
  ask<M extends keyof Asks>(method: M, params: Asks[M]): Promise<void>;
}

export type Section = (model: Model) => HTMLElement | undefined;

/** Draws sections in the page's main element, and again on every change. */
export function start(sections: Section[], tab?: chrome.tabs.Tab): void {
  const draw = mount(document.querySelector("main") as HTMLElement, sections);
  let snapshot: Snapshot = { profile: "" };
  let failure = "";
  let rules: Pick<Model, "ruling" | "options"> = {};
  let reading: ReturnType<typeof setTimeout> | undefined;
  const picked: Model["picked"] = {};
  const ask: Model["ask"] = async (method, params) => {
    failure = await askWorker(method, params);
    redraw();
  };
  const pick: Model["pick"] = (name, value) => {
    picked[name] = value;
    redraw();
  };
  const tick = () => {
    for (const note of document.querySelectorAll<HTMLElement>("[data-expires]"))
      note.textContent = timeLeft(note.dataset.expires);
  };
  const redraw = () => {
    const self = snapshot.state?.browsers.find(({ id }) => id === snapshot.profile);
    draw({ ...snapshot, ...rules, self, tab, failure, ask, picked, pick, isFresh: reading !== undefined });
  };
  const requestsOf = ({ state }: Snapshot) => state?.requests.map(({ id }) => id).join() ?? "";
  ignoreRepeatedPresses();
  setInterval(tick, 1000);
  redraw();
  follow((next) => {
    if (snapshot.state && requestsOf(next) !== requestsOf(snapshot)) {
      clearTimeout(reading);
      reading = setTimeout(() => {
        reading = undefined;
        redraw();
      }, READING_MS);
    }
    snapshot = next;
    redraw();
    // A change to the rules is a change of state too.
    void rulesFor(tab?.url).then((found) => {
      rules = found;
      redraw();
    });
  });
}

/** A button. Its key names what it acts on. */
export function button(
  text: string,
  key: string,
  click: () => unknown,
  attributes: Record<string, string | undefined> = {},
) {
  return h("button", { type: "button", "data-key": key, click, ...attributes }, text);
}

export const failureSection: Section = ({ failure }) =>
  failure ? h("p", { class: "notice bad", role: "alert" }, failure) : undefined;
