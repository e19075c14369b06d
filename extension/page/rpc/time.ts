// Waiting, in pages that may be hidden, where timers fire once a second and frames never come.
import { askTracker } from "./tracker";
import { sleepInWorker } from "./worker";

const FRAME_MS = 16;

export function sleep(ms: number): Promise<void> {
  return document.hidden ? sleepInWorker(ms) : new Promise((resolve) => setTimeout(resolve, ms));
}

const turns: (() => void)[] = [];
const channel = new MessageChannel();
channel.port1.onmessage = () => turns.shift()?.();

/** Lets tasks that are already queued run first. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    turns.push(resolve);
    channel.port2.postMessage(0);
  });
}

let simulated: Promise<void> | undefined;

/** Gives a hidden page the frame that it waits for. Otherwise an action would take effect when the page is next shown. */
export function simulateFrame(): void {
  simulated ??= sleepInWorker(FRAME_MS).then(() => {
    simulated = undefined;
    if (document.hidden) askTracker("draw");
  });
}

/** A frame that is out of view gets no frames either, hence the limit. */
export async function frameWithin(limit: number): Promise<void> {
  if (document.hidden) return simulated ?? nextTask();
  await Promise.race([new Promise(requestAnimationFrame), sleep(limit)]);
  await nextTask();
}

export function nextFrame(): Promise<void> {
  return frameWithin(100);
}

/** Waits for a condition that sends no event, checking less often the more a check costs. */
export async function until(test: () => boolean, timeout: number, every: number): Promise<boolean> {
  const deadline = performance.now() + timeout;
  for (;;) {
    const started = performance.now();
    if (test()) return true;
    const now = performance.now();
    if (now >= deadline) return false;
    await sleep(Math.min(deadline - now, Math.max(every, 2 * (now - started))));
  }
}
