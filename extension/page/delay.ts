// The moment from which a request's answer may come late, or never.

let listener: (() => void) | undefined;

/** Sets who is told of the next such moment, in place of whoever was. */
export function onDelay(next: (() => void) | undefined): void {
  listener = next;
}

/** Must be called before a wait, and when the page begins to leave, opens a dialog or sends a request. */
export function noteDelay(): void {
  const told = listener;
  listener = undefined;
  told?.();
}
