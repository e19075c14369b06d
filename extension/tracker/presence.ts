// Whether a person is there to answer the browser's prompts, and how to report those that were held back.
import { ASK, type Question, REPORT, type Report } from "./channel";
import { tell } from "./work";

/** How long the browser lets a page use a press. */
const PRESS_MS = 5000;

const { stringify } = JSON;
const now = performance.now.bind(performance);
const world = globalThis as { [REPORT]?: (report: string) => void };
const reportDirectly = world[REPORT];
delete world[REPORT];

let attached = false;
let pressedAt = Number.NEGATIVE_INFINITY;

export function setAttached(isAttached: boolean): void {
  attached = isAttached;
}

/** Another origin's window hides its prototype. */
export const isReachable = (view: Window | null | undefined): view is Window => !!view && !!Object.getPrototypeOf(view);

/** A tracker that is listening cancels the question. */
export function hasTracker(view: Window): boolean {
  return !view.dispatchEvent(new CustomEvent<Question>(ASK, { detail: "status", cancelable: true }));
}

/** A frame that has no page script of its own may turn to the top's. */
const nearViews = () => (top !== window && isReachable(top) ? [window, top] : [window]);

export function isUnattended(): boolean {
  for (const view of nearViews()) {
    if (tell("unattended", "", view)) return true;
    if (tell("attended", "", view)) return false;
  }
  return attached && now() - pressedAt > PRESS_MS;
}

export function report(kind: Report["kind"], text: string): void {
  const told = stringify({ kind, text });
  if (!nearViews().some((view) => tell("report", told, view))) reportDirectly?.(told);
}

/** For what only the debugger has a use for. The words are not worked out if there is none. */
export function tellDebugger(kind: Report["kind"], words: () => string): void {
  reportDirectly?.(stringify({ kind, text: words() }));
}

/** Pillion presses only where it has a page script, so a press anywhere else is the person's. */
export function notePress({ isTrusted }: Event): void {
  if (isTrusted && !tell("driving") && !tell("attended")) pressedAt = now();
}
