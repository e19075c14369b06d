import type { Browser, Ruling } from "../wire";
import { h, mount } from "./dom";
import type { Asks, Snapshot } from "./protocol";
import { askWorker, follow, rulingFor } from "./worker-link";

/** All that a section draws from. */
export interface Model extends Snapshot {
  /** This profile. */
  self?: Browser;
  /** The tab that the popup was opened on. */
  tab?: chrome.tabs.Tab;
  /** What the site rules say of that tab. */
  ruling?: Ruling;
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
  let ruling: Ruling | undefined;
  const ask: Model["ask"] = async (method, params) => {
    failure = await askWorker(method, params);
    redraw();
  };
  const redraw = () => {
    const self = snapshot.state?.browsers.find(({ id }) => id === snapshot.profile);
    draw({ ...snapshot, self, tab, ruling, failure, ask });
  };
  redraw();
  follow((next) => {
    snapshot = next;
    redraw();
    // A change to the rules is a change of state too.
    void rulingFor(tab?.url).then((found) => {
      ruling = found;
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
