// Waits for a new document to be usable.
import type { Arrival, Timeout } from "../../wire";
import { matches, own } from "../dom/members";
import { transcribe } from "../dom/rendered-text";
import { STRONG_CONTROL } from "../dom/roles";
import { elementAt, lineage, queryDeep } from "../dom/tree";
import { describePage } from "../read/info";
import { nextFrame, nextTask, sleep, until } from "../rpc/time";
import { askTracker } from "../rpc/tracker";
import { nextProgress } from "./watch";

/** Once the document is parsed, its images and first requests get this long. Its timers may run for ever, and get none. */
const EXTRAS_MS = 1500;
const CURTAIN_POLL_MS = 50;

function nextReadyState(timeout: number): Promise<unknown> {
  return Promise.race([
    new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true })),
    sleep(timeout),
  ]);
}

function pendingRequests(): string[] {
  return askTracker("status").requests;
}

/** Whether an opaque layer with nothing to read or use fills the viewport, as a splash screen does. */
function isCurtained(): boolean {
  const hit = elementAt(innerWidth / 2, innerHeight / 2);
  const isCurtain = (layer: Element) => {
    const { position, backgroundColor } = getComputedStyle(layer);
    const { width, height } = own(layer).getBoundingClientRect();
    const fills = width >= innerWidth * 0.95 && height >= innerHeight * 0.95;
    const isOpaque = /^(fixed|absolute)$/.test(position) && backgroundColor.startsWith("rgb(");
    return fills && isOpaque && !/\p{L}/u.test(transcribe([layer], { limit: 100 }).text) && !hasContent(layer);
  };
  return !!hit && lineage(hit).some(isCurtain);
}

function hasContent(layer: Element): boolean {
  const content = `${STRONG_CONTROL}, canvas, iframe, video`;
  return matches(layer, content) || queryDeep(layer, content).length > 0;
}

/** Lets the page run what it has got, and waits for its splash screen to go. It answers whether that has. */
export async function awaitSplash({ timeout }: Timeout): Promise<boolean> {
  await nextFrame();
  return until(() => !isCurtained(), timeout, CURTAIN_POLL_MS);
}

export async function arrive({ timeout }: Timeout): Promise<Arrival> {
  let deadline = performance.now() + timeout;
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
