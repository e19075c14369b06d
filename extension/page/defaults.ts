// Takes the place of what the browser would do for an event of Pillion's.
import { isDriving } from "./lease";
import { own } from "./members";
import { elementAt, focusedElement, shadowOf } from "./tree";

/** Runs after the page's own listeners, even those that stop the event, unless one of them prevents its default. */
export function atDefault(type: string, act: (event: MouseEvent & KeyboardEvent, target: Element) => void): void {
  const follow = (event: Event) => {
    if (!isDriving()) return;
    const path = event.composedPath();
    const done = new AbortController();
    const last = ({ currentTarget }: Event) => {
      if (!event.cancelBubble && currentTarget !== window && event.bubbles) return;
      done.abort();
      if (!event.defaultPrevented && path[0] instanceof Element)
        act(event as MouseEvent & KeyboardEvent, trueTarget(event, path[0]));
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
