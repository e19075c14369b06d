// Begins a page request that the bridge has said will follow, while the answer before it is still on its way there.
import type { PageAnswer, PageRequest } from "../wire";
import { attempt } from "./failure";
import type { Lease } from "./lease";

const begun = new WeakMap<Lease, { turn: number; request: string; answer: Promise<PageAnswer> }>();

/** Does work, and then begins the next request, unless the bridge has gone on to another meanwhile. */
export async function thenBegin<T>(
  lease: Lease,
  work: Promise<T>,
  next: PageRequest | undefined,
  ask: (request: PageRequest) => Promise<PageAnswer>,
): Promise<T> {
  const turn = lease.requests;
  const result = await work;
  if (next && turn === lease.requests) {
    const answer = ask(next);
    void attempt(answer); // It may never be asked for.
    begun.set(lease, { turn: turn + 1, request: JSON.stringify(next), answer });
  }
  return result;
}

/** Only the very next request can have it, so an answer is never an old one. */
export function answerBegun(lease: Lease, request: PageRequest): Promise<PageAnswer> | undefined {
  const early = begun.get(lease);
  begun.delete(lease);
  return early?.turn === lease.requests && early.request === JSON.stringify(request) ? early.answer : undefined;
}
