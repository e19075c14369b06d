import { Failure } from "./errors";

/** The worker's own enforcement of pause and standby. It starts closed, and only the bridge opens it. */
export const gate = {
  open: false,
  check(): void {
    if (!this.open) throw new Failure("paused", "Pillion is paused in this browser. Ask the person to resume it.");
  },
};
