import type { State } from "../../../extension/wire";

export interface ViewProps {
  state: State;
  /** Shows another view, by id. What follows a colon is what it is to be about. */
  go(view: string): void;
  about?: string;
}
