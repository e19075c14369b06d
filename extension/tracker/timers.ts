import { cause, enter, framesAsked, start, tell, ticked, type Work } from "./work";
import { wrap } from "./wrap";

const MAX_DELAY_MS = 1000;
/** A later timer is reported, up to this delay. One beyond it is housekeeping, such as a session's timeout. */
const MAX_REPORTED_MS = 30_000;
const MAX_PROMISING_MS = 2800;
/** Frames are short, so more of them in a row are waited for than timers. A timer of no length only yields. */
const FRAME_DEPTH = 0.1;
const YIELD_DEPTH = 0.02;

export const nativeTimeout = setTimeout.bind(window);
const nativeCancelFrame = cancelAnimationFrame.bind(window);
const now = performance.now.bind(performance);

const frameCallbacks = new Map<number, (time: number) => void>();

type Scheduler = "setTimeout" | "setInterval" | "requestAnimationFrame";

const REPEATING: Work = { label: "a repeating timer", isLoose: true };

/** Undefined for one that is neither waited for nor reported. */
function workOf(name: Scheduler, delay: number): Work | undefined {
  if (name === "requestAnimationFrame")
    return !document.hidden || tell("frame") ? { label: "an animation" } : undefined;
  if (delay > MAX_REPORTED_MS) return undefined;
  if (name === "setInterval") return delay > MAX_DELAY_MS / 4 ? REPEATING : { label: "a timer" };
  if (delay <= MAX_DELAY_MS) return { label: "a timer" };
  return {
    label: `a timer of ${Math.round(delay / 100) / 10} s`,
    isLoose: true,
    isPromising: delay <= MAX_PROMISING_MS,
  };
}

function track(name: Scheduler, finishers: Map<unknown, () => void>): void {
  wrap(window, name, (call, [callback, ...rest]) => {
    if (typeof callback !== "function") return call(callback, ...rest);
    const isFrame = name === "requestAnimationFrame";
    const delay = isFrame ? 0 : Number(rest[0]) || 0;
    let of = cause(isFrame ? FRAME_DEPTH : delay < 5 ? YIELD_DEPTH : Math.min(1, delay / 100));
    const work = workOf(name, delay);
    const finish = start(work && of, work ?? REPEATING);
    function run(this: unknown, ...args: unknown[]): unknown {
      const finishLast = finishers.get(id) ?? finish;
      finishers.delete(id);
      if (isFrame) frameCallbacks.delete(id);
      if (delay < 100) ticked();
      enter(of);
      // Only an interval's first tick is waited for.
      if (name === "setInterval" && work) finishers.set(id, start(of, REPEATING));
      of &&= { ...of, depth: of.depth + 1 };
      try {
        return Reflect.apply(callback as () => unknown, this, args);
      } finally {
        finishLast();
      }
    }
    const id = call(run, ...rest);
    if (isFrame) frameCallbacks.set(id, run);
    if (of || isFrame) finishers.set(id, finish);
    return id;
  });
}

function trackCancel(
  name: "clearTimeout" | "clearInterval" | "cancelAnimationFrame",
  finishers: Map<unknown, () => void>,
): void {
  wrap(window, name, (call, [id]) => {
    finishers.get(id)?.();
    finishers.delete(id);
    if (finishers === framesAsked) frameCallbacks.delete(id as number);
    return call(id);
  });
}

/** Runs what waits for a frame in a hidden page, where none comes. */
export function runFrames(): void {
  const time = now();
  for (const [id, run] of [...frameCallbacks]) {
    if (!frameCallbacks.has(id)) continue;
    nativeCancelFrame(id);
    try {
      run(time);
    } catch (error) {
      reportError(error);
    }
  }
}

export function trackTimers(): void {
  const timers = new Map<unknown, () => void>();
  track("setTimeout", timers);
  track("setInterval", timers);
  track("requestAnimationFrame", framesAsked);
  trackCancel("clearTimeout", timers);
  trackCancel("clearInterval", timers);
  trackCancel("cancelAnimationFrame", framesAsked);
}
