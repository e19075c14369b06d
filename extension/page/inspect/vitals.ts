// How the page has loaded and responded, from the entries that the browser keeps by itself.
import type { Moment, Vitals } from "../../wire";
import { describe } from "../dom/describe";
import { shorten } from "../dom/strings";

const MAX_RESOURCES = 300;
/** CLS is the worst run of shifts that are less than a second apart, within five seconds. */
const SHIFT_GAP_MS = 1000;
const SHIFT_RUN_MS = 5000;

type Paint = PerformanceEntry & { element?: Element | null; url: string };
type Shift = PerformanceEntry & { value: number; hadRecentInput: boolean; sources: { node?: Node | null }[] };
type Interaction = PerformanceEventTiming & { interactionId: number };
type Script = PerformanceEntry & { sourceURL: string; invoker: string; sourceFunctionName: string };
type LongFrame = PerformanceEntry & { scripts: Script[] };
type Resource = PerformanceResourceTiming & { renderBlockingStatus: string };

function kept<T extends PerformanceEntry>(type: string): T[] {
  const observer = new PerformanceObserver(() => undefined);
  observer.observe({ type, buffered: true });
  const entries = observer.takeRecords();
  observer.disconnect();
  return entries as T[];
}

const lineOf = (node?: Node | null) => (node?.isConnected ? describe(node) : undefined);
const longestFirst = <T extends PerformanceEntry>(entries: T[]) => entries.toSorted((a, b) => b.duration - a.duration);

function layoutShifts(): Pick<Vitals, "cls" | "shift"> {
  const sum = (run: Shift[]) => run.reduce((total, { value }) => total + value, 0);
  let worst: Shift[] = [];
  let run: Shift[] = [];
  for (const shift of kept<Shift>("layout-shift").filter(({ hadRecentInput }) => !hadRecentInput)) {
    const since = (earlier?: Shift) => shift.startTime - (earlier?.startTime ?? 0);
    run = since(run.at(-1)) < SHIFT_GAP_MS && since(run[0]) < SHIFT_RUN_MS ? [...run, shift] : [shift];
    if (sum(run) > sum(worst)) worst = run;
  }
  const [largest] = worst.toSorted((a, b) => b.value - a.value);
  return { cls: sum(worst), shift: largest && { start: largest.startTime, node: lineOf(largest.sources[0]?.node) } };
}

function slowestInteraction(): Pick<Vitals, "interactions" | "inp"> {
  const entries = [
    ...kept<Interaction>("event").filter((entry) => entry.interactionId),
    ...kept<Interaction>("first-input"),
  ];
  const [slowest] = longestFirst(entries);
  return {
    interactions: (performance as { interactionCount?: number }).interactionCount ?? entries.length,
    inp: slowest && {
      start: slowest.startTime,
      took: slowest.duration,
      kind: slowest.name,
      node: lineOf(slowest.target),
    },
  };
}

/** A long task does not say which script it ran, but the long frame around it does. */
function longTasks(): Moment[] {
  const scripts = longestFirst(kept<LongFrame>("long-animation-frame").flatMap((frame) => frame.scripts));
  return kept("longtask").map(({ startTime: start, duration: took }) => {
    const script = scripts.find(
      ({ startTime, duration }) => startTime < start + took && startTime + duration > start + 1,
    );
    const kind = script?.sourceFunctionName || (script?.invoker === script?.sourceURL ? undefined : script?.invoker);
    return { start, took, url: script && shorten(script.sourceURL, 500), kind: kind && shorten(kind, 60) };
  });
}

function resources(): Moment[] {
  return longestFirst(performance.getEntriesByType("resource") as Resource[])
    .slice(0, MAX_RESOURCES)
    .map((entry) => ({
      start: entry.startTime,
      took: entry.duration,
      kind: entry.initiatorType,
      url: shorten(entry.name, 500),
      size: entry.transferSize,
      blocking: entry.renderBlockingStatus === "blocking",
    }));
}

export function vitals(): Vitals {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const paint = kept<Paint>("largest-contentful-paint").at(-1);
  return {
    firstByte: navigation?.responseStart ?? 0,
    load: navigation?.loadEventEnd,
    fcp: performance.getEntriesByName("first-contentful-paint")[0]?.startTime,
    lcp: paint && { start: paint.startTime, url: shorten(paint.url, 500), node: lineOf(paint.element) },
    ...layoutShifts(),
    ...slowestInteraction(),
    tasks: longTasks(),
    resources: resources(),
  };
}
