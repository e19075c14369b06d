import { cause, enter, framesAsked, start, ticked } from "./work";
import { wrap } from "./wrap";

const MAX_DELAY_MS = 1000;
/** Frames are short, so more of them in a row are waited for than timers. */
const FRAME_DEPTH = 0.34;

export const nativeTimeout = setTimeout.bind(window);

type Scheduler = "setTimeout" | "setInterval" | "requestAnimationFrame";

function track(name: Scheduler, finishers: Map<unknown, () => void>): void {
  wrap(window, name, (call, [callback, ...rest]) => {
    if (typeof callback !== "function") return call(callback, ...rest);
    const isFrame = name === "requestAnimationFrame";
    const delay = isFrame ? 0 : Number(rest[0]) || 0;
    let of = cause(isFrame || delay < 5 ? FRAME_DEPTH : 1);
    const worthWaiting = isFrame
      ? !document.hidden
      : delay <= (name === "setInterval" ? MAX_DELAY_MS / 4 : MAX_DELAY_MS);
    const finish = start(worthWaiting ? of : undefined, { label: isFrame ? "an animation" : "a timer" });
    const id = call(
      function (this: unknown, ...args: unknown[]) {
        finishers.delete(id);
        if (delay < 100) ticked();
        enter(of);
        // Only an interval's first tick is waited for.
        of &&= { ...of, depth: of.depth + 1 };
        try {
          return Reflect.apply(callback, this, args);
        } finally {
          finish();
        }
      },
      ...rest,
    );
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
    return call(id);
  });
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
