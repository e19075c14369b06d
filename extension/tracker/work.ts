// Which asynchronous work the current action started. Work inherits the cause of the code that starts it.
import { EVENT, type Status, type TrackerEventKind } from "./channel";

/** An action's number and how many waits deep the work is; undefined for work that no action started. */
export type Cause = { action: number; depth: number } | undefined;

export interface Work {
  label: string;
  /** Whether it is a sign that the action has had an effect. */
  leavesPage?: boolean;
  /** Whether a page that is loading is waited for until it ends. */
  delaysArrival?: boolean;
  /** Whether it is only reported, and not waited for. */
  isLoose?: boolean;
  /** For loose work: whether it should end within a wait's time. */
  isPromising?: boolean;
  /** For loose work: whether it is a mere chance, not worth a word once the page has shown a result. */
  isChance?: boolean;
}

const RESTLESS_MS = 120;

const { stringify } = JSON;
const dispatch = window.dispatchEvent;
const now = performance.now.bind(performance);
const pending = new Set<Work>();
const loose = new Set<Work>();
const { port1, port2 } = new MessageChannel();

/** Animation frames that the page has asked for and not yet had, each with what ends the wait for it. */
export const framesAsked = new Map<unknown, () => void>();

let action = 0;
/** The cause of code that Pillion cannot trace, such as event handlers. Loading counts as the first action. */
let ambient: Cause = document.readyState === "loading" ? { action, depth: 0 } : undefined;
let current: Cause = ambient;
let restoring = false;
let reached = false;
let tickedAt = Number.NEGATIVE_INFINITY;

port1.onmessage = () => {
  restoring = false;
  current = ambient;
};

/** Tells the page script, and returns whether it took charge. */
export function tell(kind: TrackerEventKind, text?: string, view: Window = window): boolean {
  return !dispatch.call(view, new CustomEvent(EVENT, { detail: stringify({ kind, text }), cancelable: true }));
}

export function begin(): void {
  pending.clear();
  loose.clear();
  reached = false;
  current = ambient = { action: ++action, depth: 0 };
}

export function end(): void {
  pending.clear();
  loose.clear();
  action++;
  current = ambient = undefined;
}

export function status(): Status {
  return {
    pending: [...pending].map(({ label }) => label),
    requests: [...pending].filter(({ delaysArrival }) => delaysArrival).map(({ label }) => label),
    unfollowed: [...loose].filter(({ isChance }) => !isChance).map(({ label }) => label),
    promising: [...loose].some(({ isPromising }) => isPromising),
    reached,
    background: !current,
    restless: framesAsked.size > 0 || now() - tickedAt < RESTLESS_MS,
  };
}

export function cause(deeper: number = 0): Cause {
  return current && { action: current.action, depth: current.depth + deeper };
}

/** Input from the browser is the action's own, whatever ran just before it. */
export function inputArrived(): void {
  current = ambient &&= { action, depth: 0 };
}

/** Marks the code about to run, and its microtasks, with a cause. */
export function enter(of: Cause): void {
  if (!ambient) return;
  current = of?.action === action ? of : undefined;
  if (current) ambient = current;
  else if (!restoring) {
    restoring = true;
    port2.postMessage(0);
  }
}

export function ticked(): void {
  tickedAt = now();
}

const MAX_DEPTH = 4;

/** Counts work as pending, if the action started it, and returns what to call when it ends. */
export function start(of: Cause, work: Work): () => void {
  const mine = { ...work };
  if (isCurrent(of)) {
    (work.isLoose || of.depth > MAX_DEPTH ? loose : pending).add(mine);
    reached ||= !!work.leavesPage;
  }
  return () => void ((pending.delete(mine) || loose.delete(mine)) && tell("progress"));
}

export function isCurrent(of: Cause): of is NonNullable<Cause> {
  return of?.action === action;
}
