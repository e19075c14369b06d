// What the popup and the placeholder exchange with the worker.
import type { Methods, State } from "../wire";

export const PORT = "surface";

/** Pushed over the port on every change. With no state, problem says why. */
export interface Snapshot {
  state?: State;
  problem?: string;
  /** This profile's id. */
  profile: string;
  /** The id of Pillion's window, if it is open. */
  window?: number;
  /** How many tabs ended sessions have left. */
  left?: number;
}

/** Sent over the port: a name that is being typed. A popup closes with no event, so the worker saves it then. */
export interface Draft {
  name: string;
}

/** The worker passes these on to the bridge, which has the same list. */
export const RELAYED = [
  "pause",
  "resume",
  "browser.use",
  "browser.edit",
  "request.answer",
  "window.show",
  "settings.open",
  "controls.check",
  "controls.options",
  "controls.edit",
] as const;

export type Asks = { [M in (typeof RELAYED)[number]]: Methods[M]["params"] } & {
  share: { tab: number; session: string };
  unshare: { tab: number };
  closeLeft: undefined;
};

export type Ask = { [M in keyof Asks]: { ask: M; params: Asks[M] } }[keyof Asks];

export interface Reply {
  failure?: string;
  result?: unknown;
}
