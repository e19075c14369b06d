import { useLayoutEffect, useState } from "preact/hooks";
import type { Browser, RuleOption, Ruling } from "../wire";
import { READING_MS } from "./presses";
import type { Asks, Snapshot } from "./protocol";
import { askWorker, follow, rulesFor } from "./worker-link";

/** All that the popup and the placeholder draw from. */
export interface Model extends Snapshot {
  /** This profile. */
  self?: Browser;
  /** The tab that the popup was opened on, what the site rules say of it, and the rules that could be made for it. */
  tab?: chrome.tabs.Tab;
  ruling?: Ruling;
  options?: RuleOption[];
  /** Whether the requests have only just changed. */
  isFresh: boolean;
  /** Why the last thing asked did not happen. */
  failure: string;
  ask<M extends keyof Asks>(method: M, params: Asks[M]): Promise<void>;
}

const requestsOf = ({ state }: Snapshot) => state?.requests.map(({ id }) => id).join() ?? "";

export function useModel(tab?: chrome.tabs.Tab): Model {
  const [{ snapshot, isFresh }, setState] = useState({ snapshot: { profile: "" } as Snapshot, isFresh: false });
  const [rules, setRules] = useState<Pick<Model, "ruling" | "options">>({});
  const [failure, setFailure] = useState("");
  const requests = requestsOf(snapshot);
  // A plain effect would wait for a frame, which a hidden page does not draw.
  useLayoutEffect(() => {
    follow((next) => {
      setState((was) => ({
        snapshot: next,
        isFresh: was.isFresh || (!!was.snapshot.state && requestsOf(next) !== requestsOf(was.snapshot)),
      }));
      // A change to the rules is a change of state too.
      void rulesFor(tab?.url).then(setRules);
    });
  }, [tab]);
  // Each change of the requests starts the time again.
  useLayoutEffect(() => {
    const reading = setTimeout(() => setState((was) => ({ ...was, isFresh: false })), READING_MS);
    return () => clearTimeout(reading);
  }, [requests]);
  const self = snapshot.state?.browsers.find(({ id }) => id === snapshot.profile);
  const ask: Model["ask"] = async (method, params) => setFailure(await askWorker(method, params));
  return { ...snapshot, ...rules, self, tab, isFresh, failure, ask };
}
