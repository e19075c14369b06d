// Whose doing an event in this document is, a call's or the person's, and whether a call's work may go on.
import { PageFault } from "./errors";
import type { PortRequest } from "./protocol";
import { nextTask } from "./time";
import { isConnected, notifyWorker } from "./worker";

/** How long the browser lets a page use a press, to open a window for instance. */
export const ACTIVATION_MS = 5000;

class Lease {
  acts = false;
  readonly end = new AbortController();

  constructor(readonly id: number) {}
}

/** The latest. */
let lease: Lease | undefined;
/** Undefined until the first request. */
let shared: boolean | undefined;
let attached = false;
let personHasTurn = false;
let pressedAt = Number.NEGATIVE_INFINITY;
let actedAt = Number.NEGATIVE_INFINITY;

/** One request's work. */
export class Job {
  readonly #lease: Lease | undefined;
  #gaveInput = false;

  constructor(request: Pick<PortRequest, "lease" | "shared" | "attached">) {
    shared = !!request.shared;
    attached = !!request.attached;
    if (!request.lease) return;
    // A lease that was cut short by the loss of the port goes on when that is back.
    if (lease?.id !== request.lease.id || lease.end.signal.aborted) {
      endLease();
      lease = new Lease(request.lease.id);
    }
    lease.acts ||= !!request.lease.acts;
    this.#lease = lease;
  }

  get stopped(): boolean {
    return !isConnected() || !!this.#lease?.end.signal.aborted;
  }

  /** Throws once the call has been stopped. The code "cancelled" promises that the page got no input. */
  check(): void {
    if (!this.stopped) return;
    throw new PageFault(this.#gaveInput ? "internal" : "cancelled", "The call was stopped.");
  }

  /** Must be awaited just before input, with no other wait between the two. */
  async beginInput(): Promise<void> {
    // In a page that has been busy, the message that the call has stopped may be next in line.
    await nextTask();
    this.check();
    this.#gaveInput = true;
    personHasTurn = false;
    if (this.#lease) notifyWorker({ event: "input", lease: this.#lease.id });
  }

  /** Calls back if the call is stopped, until the returned function is called. */
  onStop(listener: () => void): () => void {
    const signal = this.#lease?.end.signal;
    signal?.addEventListener("abort", listener);
    return () => signal?.removeEventListener("abort", listener);
  }
}

export function endLease(id: number | undefined = lease?.id): void {
  if (lease?.id === id) lease?.end.abort();
}

/** Notes that an action begins, or has just been waited for. */
export function markAction(): void {
  actedAt = performance.now();
}

export function beginTurn(): void {
  markAction();
  // In a shared tab the turn changes only with the input itself.
  personHasTurn &&= !!shared;
}

export function hasActed(): boolean {
  return Number.isFinite(actedAt);
}

const actedLately = () => performance.now() - actedAt < ACTIVATION_MS;

const isActing = () => !!lease?.acts && !lease.end.signal.aborted;

/**
 * Whether what the page does now is Pillion's doing. In a tab of Pillion's own that outlasts the call, since the page
 * may still use its last press to take the focus.
 */
export function isDriving(): boolean {
  return isConnected() && !personHasTurn && (isActing() || (!shared && actedLately()));
}

/** How much longer the page may use Pillion's last real press. */
export function activationLeft(): number {
  return attached && !shared && isDriving() ? Math.max(0, ACTIVATION_MS - (performance.now() - actedAt)) : 0;
}

export function isShared(): boolean {
  return !!shared;
}

/** Whether a prompt would find nobody to answer it. */
export function isUnattended(): boolean {
  return isDriving() || (isConnected() && shared === false && document.hidden);
}

export function isAttended(): boolean {
  return isConnected() && (!!shared || (personHasTurn && performance.now() - pressedAt < ACTIVATION_MS));
}

/** Must come before the other listeners for presses and keys. */
export function listenForPerson(): void {
  // Pillion gives real input only during a call, and never in a shared tab.
  const hear = ({ isTrusted }: Event) => {
    if (!isTrusted || (!personHasTurn && !shared && isActing())) return;
    pressedAt = performance.now();
    if (personHasTurn) return;
    personHasTurn = true;
    if (isActing()) notifyWorker({ event: "person" });
  };
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, hear, true);
}
