// Every console line crosses the whole browser on its way to the debugger, so a flood would stall every tab.
import { wrap } from "./wrap";

const LINES_A_SECOND = 1000;
/** Fewer than a tab's log keeps, so that the note about the rest is kept too. */
const HELD_LINES = 500;

/** Past a limit, holds lines until the second is over, and then passes on only the newest. */
export function limitConsole(): void {
  const later = setTimeout.bind(window);
  const { warn } = console;
  let lines = 0;
  let held: (() => unknown)[] = [];

  const release = () => {
    const newest = held.slice(-HELD_LINES);
    const dropped = lines - LINES_A_SECOND - newest.length;
    held = [];
    lines = 0;
    if (dropped > 0)
      warn(`Pillion dropped ${dropped} console lines here: the page logged over ${LINES_A_SECOND} a second.`);
    for (const write of newest) write();
  };

  for (const level of ["log", "info", "debug", "warn", "error"] as const) {
    wrap(console, level, (call, args) => {
      // A timer ends the second, not the clock: on a slow machine one loop would otherwise earn a new allowance.
      if (!lines) later(release, 1000);
      if (++lines <= LINES_A_SECOND) return call(...args);
      if (held.push(() => call(...args)) > 2 * HELD_LINES) held = held.slice(-HELD_LINES);
      return undefined;
    });
  }
}
