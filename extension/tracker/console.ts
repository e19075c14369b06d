// Describes the objects that a page logs, and holds back a flood: every console line crosses the whole browser on its
// way to the debugger, and too many would stall every tab.
import { tellDebugger } from "./presence";
import { describeValue, isObject } from "./values";
import { wrap } from "./wrap";

const LINES_A_SECOND = 1000;
const DESCRIBED_A_SECOND = 200;
/** Fewer than a tab's log keeps, so that the note about the rest is kept too. */
const HELD_LINES = 500;

const { stringify } = JSON;

export function describeThrown(error: unknown): void {
  if (isObject(error)) tellDebugger("thrown", () => describeValue(error) ?? "");
}

/** Past a limit, holds lines until the second is over, and then passes on only the newest. */
export function trackConsole(): void {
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

  for (const level of ["log", "info", "debug", "warn", "error", "dir", "table"] as const) {
    wrap(console, level, (call, args) => {
      // A timer ends the second, not the clock: on a slow machine one loop would otherwise earn a new allowance.
      if (!lines) later(release, 1000);
      if (lines < DESCRIBED_A_SECOND && args.some(isObject))
        tellDebugger("logged", () => stringify(args.map(describeValue)));
      if (++lines <= LINES_A_SECOND) return call(...args);
      if (held.push(() => call(...args)) > 2 * HELD_LINES) held = held.slice(-HELD_LINES);
      return undefined;
    });
  }
}
