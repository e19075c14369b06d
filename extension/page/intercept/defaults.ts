// Takes the place of what the browser would do for an event of Pillion's.

import { own } from "../dom/members";
import { elementAt, focusedElement, shadowOf } from "../dom/tree";
import { isDriving } from "../rpc/lease";

type Listener<T> = (event: MouseEvent & KeyboardEvent, target: Element) => T;

/**
 * Runs after the page's own listeners, even those that stop the event, unless one of them prevents its default.
 * Following an event that far is slow, so concerns can pass it over.
 */
export function atDefault(type: string, act: Listener<void>, concerns?: Listener<unknown>): void {
  const follow = (event: Event) => {
    if (!isDriving()) return;
    const path = event.composedPath();
    const [first] = path;
    if (!(first instanceof Element)) return;
    const tell = <T>(listener: Listener<T>) => listener(event as MouseEvent & KeyboardEvent, trueTarget(event, first));
    if (concerns && !tell(concerns)) return;
    const done = new AbortController();
    const last = ({ currentTarget }: Event) => {
      if (!event.cancelBubble && currentTarget !== window && event.bubbles) return;
      done.abort();
      if (!event.defaultPrevented) tell(act);
    };
    for (const stop of path)
      own(stop).addEventListener(type, (seen) => seen === event && last(seen), { signal: done.signal });
    setTimeout(() => done.abort());
  };
  addEventListener(type, follow, true);
}

/** An event's path stops at a closed shadow root. */
function trueTarget(event: Event, seen: Element): Element {
  if (!shadowOf(seen)) return seen;
  return (
    (event instanceof MouseEvent && event.detail ? elementAt(event.clientX, event.clientY) : focusedElement()) ?? seen
  );
}
