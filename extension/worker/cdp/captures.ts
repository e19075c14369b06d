// Takes a tab's pictures one at a time, and sees to it that each comes.
import { attempt, sleep } from "../bridge/errors";

/** A capture that has taken this long may never end, and holds up no other. */
const CAPTURE_MS = 8000;
const NUDGE_MS = 250;
/** Too slight to change a pixel. */
const NUDGE = "void document.documentElement.animate({opacity: [1, 0.9999]}, 50)";

const captures = new Map<number, Promise<unknown>>();

/** A capture can miss the frame that was drawn for it. It then waits for the next, which a still page never draws. */
async function nudging<T>(tabId: number, run: () => Promise<T>): Promise<T> {
  const nudge = () => void attempt(chrome.debugger.sendCommand({ tabId }, "Runtime.evaluate", { expression: NUDGE }));
  const timer = setInterval(nudge, NUDGE_MS);
  const picture = run();
  await Promise.race([attempt(picture), sleep(CAPTURE_MS)]);
  clearInterval(timer);
  return picture;
}

/** A capture changes the page's metrics and restores them, so a thumbnail and a screenshot must not overlap. */
export function capture<T>(tabId: number, run: () => Promise<T>): Promise<T> {
  const begin = () => nudging(tabId, run);
  const picture = captures.get(tabId)?.then(begin) ?? begin();
  const turn: Promise<unknown> = Promise.race([attempt(picture), sleep(CAPTURE_MS)]).then(
    () => captures.get(tabId) === turn && captures.delete(tabId),
  );
  captures.set(tabId, turn);
  return picture;
}
