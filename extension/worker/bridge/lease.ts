// Which call is at work in each tab. A lease begins with the first request that carries it, and lasts until the
// bridge ends it, or the link or the gate closes.
import type { Lease as Carried } from "../../wire";
import { Failure, sleep } from "./errors";
import { gate } from "./gate";

/** How long input that has left is given to be answered, so that the call can say what became of it. */
const ANSWER_MS = 500;

export class Lease {
  acts = false;
  ended = false;
  tabClosed = false;
  /** Set from the person's own input in the tab until the call's next. */
  personHasTurn = false;
  readonly work = new Set<Promise<unknown>>();

  /** A request that carries no lease gets one of its own, with the id 0. */
  constructor(readonly id: number = 0) {}

  /** Must pass just before anything is sent to the page, with no wait between the two. */
  check(): void {
    gate.check();
    if (this.tabClosed) throw new Failure("no_tab", "The tab has closed.");
    if (this.ended) throw new Failure("cancelled", "The call was stopped.");
  }

  async track<T>(work: Promise<T>): Promise<T> {
    this.work.add(work);
    try {
      return await work;
    } finally {
      this.work.delete(work);
    }
  }
}

const leases = new Map<number, Lease>();
const endListeners: ((tab: number, lease: Lease) => void)[] = [];

export function onLeaseEnd(listener: (tab: number, lease: Lease) => void): void {
  endListeners.push(listener);
}

export function enterLease(tab: number, carried: Carried | undefined): Lease {
  if (!carried) return new Lease();
  let lease = leases.get(tab);
  if (lease?.id !== carried.id) {
    endLease(tab);
    lease = new Lease(carried.id);
    leases.set(tab, lease);
  }
  lease.acts ||= !!carried.acts;
  return lease;
}

/** Ends the tab's lease; given an id, only that one. It stays known until the next, for the answers still to come. */
export function endLease(tab: number, id?: number): void {
  const lease = leases.get(tab);
  if (!lease || lease.ended || (id !== undefined && id !== lease.id)) return;
  lease.ended = true;
  for (const listener of endListeners) listener(tab, lease);
}

export function forgetLease(tab: number): void {
  const lease = leases.get(tab);
  if (lease) lease.tabClosed = true;
  endLease(tab);
  leases.delete(tab);
}

/** Ends the tab's lease, and resolves once its requests have been answered or have had their time. */
export async function stopWork(tab: number): Promise<void> {
  endLease(tab);
  const work = leases.get(tab)?.work;
  if (work?.size) await Promise.race([Promise.allSettled(work), sleep(ANSWER_MS)]);
}

export function setPersonTurn(tab: number, hasTurn: boolean): void {
  const lease = leases.get(tab);
  if (lease) lease.personHasTurn = hasTurn;
}

/** Whether what happens in a tab now is a call's doing. */
export function isActing(tab: number): boolean {
  const lease = leases.get(tab);
  return !!lease && lease.acts && !lease.ended && !lease.personHasTurn;
}
