// Waits for a new document's first paint, before which it takes no input and shows in no picture.
import { frameWithin, until } from "../rpc/time";

const FIRST_PAINT_MS = 700;
const REPORT_MS = 300;
const FRESH_MS = 2000;

function paintedAt(): number | undefined {
  return performance.getEntriesByType("paint")[0]?.startTime;
}

function loadedAt(): number | undefined {
  if (document.readyState !== "complete") return undefined;
  return performance.getEntriesByType("navigation")[0]?.duration ?? 0;
}

function isPainted(): boolean {
  return paintedAt() !== undefined;
}

let awaitedPaint = false;

/** The browser drops presses and keys until a page has been painted. An empty page never is. */
export async function firstPaint(): Promise<void> {
  if (awaitedPaint || document.hidden || window !== top) return;
  await until(isPainted, FIRST_PAINT_MS, 4);
  awaitedPaint = true;
}

let pictured = false;

/** Waits until this frame can be seen, and says whether a picture that was begun a moment ago may lack it. */
export async function awaitFreshPaint(): Promise<boolean> {
  if (pictured) return false;
  pictured = true;
  // A frame that loaded long ago without a paint is empty.
  const since = paintedAt() ?? loadedAt();
  if (since !== undefined && performance.now() - since > FRESH_MS) return false;
  if (isPainted()) return true;
  // No frame comes while a stylesheet holds up rendering. The paint is reported once it has reached the screen.
  await frameWithin(FIRST_PAINT_MS);
  await until(isPainted, REPORT_MS, 4);
  return true;
}
