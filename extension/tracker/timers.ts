import { cause, enter, framesAsked, start, tell, ticked } from "./work";
import { wrap } from "./wrap";

const MAX_DELAY_MS = 1000;
/** Frames are short, so more of them in a row are waited for than timers. */
const FRAME_DEPTH = 0.34;

export const nativeTimeout = setTimeout.bind(window);
const nativeCancelFrame = cancelAnimationFrame.bind(window);
const now = performance.now.bind(performance);

const frameCallbacks = new Map<number, (time: number) => void>();

type Scheduler = "setTimeout" | "setInterval" | "requestAnimationFrame";

function track(name: Scheduler, finishers: Map<unknown, () => void>): void {
  wrap(window, name, (call, [callback, ...rest]) => {
    if (typeof callback !== "function") return call(callback, ...rest);
    const isFrame = name === "requestAnimationFrame";
    const delay = isFrame ? 0 : Number(rest[0]) || 0;
    let of = cause(isFrame || delay < 5 ? FRAME_DEPTH : 1);
    const worthWaiting = isFrame
      ? !document.hidden || tell("frame")
      : delay <= (name === "setInterval" ? MAX_DELAY_MS / 4 : MAX_DELAY_MS);
    const finish = start(worthWaiting ? of : undefined, { label: isFrame ? "an animation" : "a timer" });
    function run(this: unknown, ...args: unknown[]): unknown {
      finishers.delete(id);
      if (isFrame) frameCallbacks.delete(id);
      if (delay < 100) ticked();
      enter(of);
      // Only an interval's first tick is waited for.
      of &&= { ...of, depth: of.depth + 1 };
      try {
        return Reflect.apply(callback as () => unknown, this, args);
      } finally {
        finish();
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
