// Waits for a new document to be usable.
import type { Arrival, Patience } from "../wire";
import { describePage } from "./info";
import { nextTask, sleep } from "./time";
import { askTracker } from "./tracking";
import { nextProgress } from "./watch";

/** Once the document is parsed, its images and first requests get this long. Its timers may run for ever, and get none. */
const EXTRAS_MS = 1500;

function nextReadyState(timeout: number): Promise<unknown> {
  return Promise.race([
    new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true })),
    sleep(timeout),
  ]);
}

function pendingRequests(): string[] {
  return askTracker("status").requests;
}

export async function arrive({ patience }: Patience): Promise<Arrival> {
  let deadline = performance.now() + patience;
  const left = () => Math.max(0, deadline - performance.now());
  if (document.readyState === "loading") await nextReadyState(left());
  deadline = Math.min(deadline, performance.now() + EXTRAS_MS);
  if (document.readyState === "interactive") await nextReadyState(left());
  await nextTask();
  while (pendingRequests().length && left()) {
    await nextProgress(left());
    await nextTask();
    await nextTask();
  }
  return { busy: pendingRequests(), info: describePage() };
}
