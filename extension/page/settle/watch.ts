// Follows one call's effects in this document, and waits for what each of its actions starts.

import type {
  ActionEvent,
  ActionEventKind,
  Changes,
  ExpectedText,
  ExpectedTextRequest,
  Settled,
  SettleRequest,
  Watch as WatchRequest,
} from "../../wire";
import { idOf } from "../dom/ids";
import { matches, nearest, own, textOf } from "../dom/members";
import { takesText } from "../dom/roles";
import { focusedElement, holds, isFrame } from "../dom/tree";
import { hasSurface, isRendered } from "../dom/visibility";
import { LONG_LIST } from "../read/outline";
import { ACTIVATION_MS, beginTurn, isDriving, type Job, markAction } from "../rpc/lease";
import { afterAnswering } from "../rpc/serve";
import { nextFrame, nextTask, simulateFrame, sleep } from "../rpc/time";
import { askTracker, onTrackerEvent } from "../rpc/tracker";
import { notifyWorker } from "../rpc/worker";
import { expectedTextOfPage, expectedTextOfStep } from "./expected-text";
import { markTold, noteShadow, untold } from "./news";
import { collectNotices, type Notices, vanishedNotices } from "./notices";
import { compare, keysOf, type Snapshot, type Traces, takeSnapshot } from "./snapshot";
import { noteRestyling, type Restyling, restyled, uncompared } from "./styles";

const SETTLE_LIMIT_MS = 3000;
/** How long an action that has shown no effect yet is given to show one. */
const GRACE_MS = 150;
const MAX_ANIMATION_MS = 1000;
const MAX_TRACES = 5000;
const OBSERVED: MutationObserverInit = { subtree: true, childList: true, attributeOldValue: true, characterData: true };
/** A browser repeats dragover about this often while the pointer rests. */
const REST_MS = 40;
/** Animations of these can bring something into view; one of colour cannot. */
const REVEALING = /opacity|transform|translate|scale|height|width|visibility|display|top|left|right|bottom|clip|grid/i;

interface Watch extends Traces {
  id: number;
  before: Snapshot;
  /** Fields whose change the reply already states. */
  explained: Set<Node>;
  mutated: boolean;
  notices: Notices;
  restyling: Restyling;
  /** How many actions the call has begun here. */
  step: number;
  /** How many of the notices came before the latest of them. */
  noticesBefore: number;
  /** The frames that have loaded a page. */
  loaded: Set<Element>;
}

/** The latest action. */
export const action = {
  reacted: false,
  redrawn: false,
  scrolled: false,
  leaving: false,
  loadsFrame: false,
  /** Whether the page has opened a confirm or a prompt. */
  asked: false,
  /** What became of the press, if the action was one. */
  verdict: (): "hit" | "missed" | "unheard" | undefined => undefined,
  animationsBefore: new Set<Animation>(),
};

let watch: Watch | undefined;
/** The page as the last reply saw it. */
let lastSeen: Snapshot | undefined;
let events: ActionEvent[] = [];
let observer: MutationObserver | undefined;
let expiry: ReturnType<typeof setTimeout> | undefined;
/** Numbers the waits: one that the bridge gave up on must not take the outcome of the next. */
let settling = 0;
let stirredAt = 0;
let wake: (() => void) | undefined;

export function reacted(): void {
  action.reacted = true;
  wake?.();
}

export function note(kind: ActionEventKind, text?: string): void {
  if (events.length < 10) events.push({ kind: kind, text: text?.slice(0, 1000) });
  reacted();
}

export function countOf(kind: ActionEventKind): number {
  return events.filter((event) => event.kind === kind).length;
}

export function explain(node: Node): void {
  watch?.explained.add(node);
}

/** What the latest action has added to the page, or changed in it. */
export function touchedByAction(): Node[] {
  record(observer?.takeRecords() ?? []);
  return [...(watch?.steps ?? [])].filter(([, step]) => step === watch?.step).map(([node]) => node);
}

function isTypingIn(field: Element | null): boolean {
  return !!field && takesText(field) && !field.matches(":read-only, [role=combobox], [aria-haspopup]");
}

function noteFrameTarget({ target }: Event): void {
  const name = target instanceof Element && nearest(target, "a[target], form[target]")?.getAttribute("target");
  action.loadsFrame ||= !!name && [...document.getElementsByName(name)].some(isFrame);
}

function givesFrameAPage({ target, attributeName, addedNodes }: MutationRecord): boolean {
  const FRAMES = "iframe:is([src], [srcdoc]):not([loading=lazy])";
  if (attributeName) return /^src/.test(attributeName) && isFrame(target);
  return [...addedNodes].some(
    (node) => node instanceof Element && (matches(node, FRAMES) || own(node).querySelector(FRAMES)),
  );
}

export function listenForProgress(): void {
  onTrackerEvent("progress", () => {
    wake?.();
    return false;
  });
  onTrackerEvent("frame", () => {
    if (isDriving()) simulateFrame();
    return isDriving();
  });
  for (const type of ["input", "toggle", "hashchange", "popstate"]) addEventListener(type, reacted, true);
  document.addEventListener(
    "load",
    ({ target }) => isFrame(target as Node) && watch?.loaded.add(target as Element),
    true,
  );
  for (const type of ["click", "formdata"]) addEventListener(type, noteFrameTarget, true);
  // The caret is all that a click in a text field is meant to bring.
  addEventListener("focusin", () => isTypingIn(focusedElement()) && reacted(), true);
}

function wasEntryOfLongList(node: Node, list: Node): boolean {
  if (!(list instanceof Element) || own(list).childNodes.length <= LONG_LIST / 2) return false;
  const wasHidden = node instanceof Element && matches(node, "script, style, template, noscript, [hidden]");
  return !wasHidden && isRendered(list);
}

function record(records: MutationRecord[]): void {
  if (!watch || !records.length) return;
  const { background } = askTracker("status");
  const traces = background ? watch.noisy : watch.touched;
  for (const { type, target, addedNodes, removedNodes } of records) {
    if (traces.size > MAX_TRACES) break;
    const isOwn = type === "characterData" || (type === "attributes" && !background);
    for (const node of isOwn ? [target] : addedNodes) {
      traces.add(node);
      if (!background) watch.steps.set(node, watch.step);
    }
    for (const node of removedNodes) {
      if (background) traces.add(node);
      else if (wasEntryOfLongList(node, target)) watch.removedFromLongLists.push(node);
    }
    if (background && type === "childList" && !(target as Element).childElementCount) traces.add(target);
  }
  if (background) return;
  watch.mutated = true;
  stirredAt = performance.now();
  noteRestyling(records, watch.restyling);
  collectNotices(records, watch.notices);
  action.loadsFrame ||= records.slice(0, MAX_TRACES).some(givesFrameAPage);
  action.redrawn ||= records.some(({ type }) => type !== "attributes");
  reacted();
}

function beginWatch(id: number, target: Node | undefined, resume: boolean = false): void {
  const fresh = new MutationObserver(record);
  observer = fresh;
  fresh.observe(document, OBSERVED);
  const touched = new Set(target ? [target] : []);
  const traces: Traces = { touched, noisy: new Set(), steps: new Map(), removedFromLongLists: [] };
  const now = takeSnapshot(traces, (root) => {
    fresh.observe(root, OBSERVED);
    noteShadow(root);
  });
  const before = (resume && lastSeen) || now;
  // What no reply has told of counts as new, unless the action is on it.
  for (const fresh of untold().filter((element) => !target || !holds(element, target)))
    for (const node of before.seen.keys()) if (holds(fresh, node)) before.seen.delete(node);
  watch = {
    ...traces,
    id,
    before,
    explained: new Set(),
    mutated: false,
    notices: new Map(),
    restyling: new Map(),
    step: 0,
    noticesBefore: 0,
    loaded: new Set(),
  };
}

/**
 * Starts an action, and the watch of its call if this is the call's first here.
 * Where the input is yet to be sent, the page gets its snapshot while it is on its way.
 */
export function beginAction(id: number, target?: Node, inputFollows: boolean = false): void {
  clearTimeout(expiry);
  if (watch?.id !== id) {
    endWatch();
    if (inputFollows) afterAnswering(() => beginWatch(id, target));
    else beginWatch(id, target);
  } else {
    watch.step++;
    watch.noticesBefore = watch.notices.size;
  }
  stirredAt = performance.now();
  Object.assign(action, {
    reacted: false,
    redrawn: false,
    scrolled: false,
    asked: false,
    leaving: false,
    loadsFrame: false,
    verdict: () => undefined,
  });
  beginTurn();
  action.animationsBefore = new Set(document.getAnimations());
  if (askTracker("begin").restless && document.hidden) simulateFrame();
}

/** For a step with no target. A wait takes up what the last action left under way. */
export function watchPage({ watch: id, resume }: WatchRequest): void {
  if (!resume || watch?.id === id) {
    beginAction(id);
    return;
  }
  clearTimeout(expiry);
  observer?.disconnect();
  beginWatch(id, undefined, true);
  Object.assign(action, {
    reacted: false,
    redrawn: false,
    leaving: false,
    loadsFrame: false,
    verdict: () => undefined,
  });
  if (askTracker("status").background) askTracker("begin");
}

/** A read shows the page as it is, so a later wait need not tell what changed before it. */
export function forgetLastSeen(): void {
  lastSeen = undefined;
  markTold();
}

/** Lets the preview of the next page leave out what this one had too. */
export function tellShown(): void {
  if (watch && window === top) notifyWorker({ event: "shown", keys: keysOf(watch.before) });
}

export function endWatch(): void {
  observer?.disconnect();
  watch = observer = undefined;
  askTracker("end");
}

function revealingAnimations(): Animation[] {
  if (document.hidden) return [];
  return document.getAnimations().filter((animation) => {
    const { effect } = animation;
    if (
      action.animationsBefore.has(animation) ||
      animation.playState !== "running" ||
      !(effect instanceof KeyframeEffect)
    )
      return false;
    // A ripple or a spinner holds nothing to read.
    if (effect.pseudoElement || !effect.target || !(textOf(effect.target).trim() || effect.target.childElementCount))
      return false;
    const brief = Number(effect.getComputedTiming().endTime) <= MAX_ANIMATION_MS;
    return brief && effect.getKeyframes().some((frame) => Object.keys(frame).some((name) => REVEALING.test(name)));
  });
}

/** Waits until nothing that the action started is pending, and returns what still is at the limit. */
async function awaitIdle(turn: number, grace: number, job: Job): Promise<string[]> {
  const started = performance.now();
  for (;;) {
    // Frameworks render a task or two after the event that they handle.
    await nextTask();
    await nextTask();
    job.check();
    const { pending, reached, promising } = askTracker("status");
    const animations = revealingAnimations();
    const waited = performance.now() - started;
    action.reacted ||= reached;
    // A press that has shown nothing yet is worth the wait for a late timer, or for a worker's second answer.
    const isOwed = grace > 0 && promising && !action.redrawn && !isTypingIn(focusedElement());
    const idle = !pending.length && !animations.length && !isOwed;
    if (turn !== settling || action.leaving || (idle && (action.reacted || waited >= grace))) return [];
    if (waited >= SETTLE_LIMIT_MS) return [...new Set(pending.length ? pending : animations.map(() => "an animation"))];
    const ended = animations.map(({ finished }) => finished.catch(() => undefined));
    await Promise.race([nextProgress((idle ? grace : SETTLE_LIMIT_MS) - waited), ...ended]);
  }
}

export async function settle({ grace, report, expectedText: wantsText }: SettleRequest, job: Job): Promise<Settled> {
  const turn = ++settling;
  const verdict = action.verdict();
  if (verdict === "missed") return { missed: true };
  // Scroll and intersection handlers run with the next frame, and report in the one after.
  if (action.scrolled) await nextFrame().then(nextFrame);
  action.scrolled = false;
  const busy = await awaitIdle(turn, grace ? GRACE_MS : 0, job).finally(job.onStop(() => wake?.()));
  if (turn !== settling) return {};
  const settled: Settled = {
    reacted: action.reacted,
    redrawn: action.redrawn,
    busy,
    unfollowed: [...new Set(askTracker("status").unfollowed)],
    loadsFrame: action.loadsFrame,
    leaving: action.leaving,
    events,
  };
  // A listener of the page's may have kept the press from the guard, but not without some effect.
  settled.unheard = verdict === "unheard" && !action.reacted;
  settled.dropped = settled.unheard && !navigator.userActivation.isActive;
  events = [];
  action.loadsFrame = false;
  if (isDriving()) markAction();
  if (wantsText && !action.leaving) settled.expectedText = expectedText({});
  return report ? { ...settled, changes: changes() } : settled;
}

export function expectedText(request: ExpectedTextRequest): ExpectedText {
  if (!watch) return expectedTextOfPage(request);
  const touched = touchedByAction();
  const { before, notices, noticesBefore } = watch;
  return expectedTextOfStep(touched, before, new Map([...notices].slice(noticesBefore)), !!request.all);
}

/** The watch goes on for a while, because the bridge may learn of more to wait for and ask again. */
export function changes(): Changes | undefined {
  if (!watch) return undefined;
  record(observer?.takeRecords() ?? []);
  clearTimeout(expiry);
  expiry = setTimeout(endWatch, ACTIVATION_MS);
  const after = takeSnapshot(watch, noteShadow);
  lastSeen = after;
  markTold();
  const changed = compare(watch.before, after, watch, watch.explained);
  const vanished = vanishedNotices(watch.notices);
  changed.appeared.unshift(...vanished.map((line) => ({ ...line, message: "status" as const })));
  changed.appearedCount += vanished.length;
  changed.urgent = (changed.urgent ?? 0) + vanished.length;
  changed.loaded = [...watch.loaded].filter(hasSurface).map(idOf);
  const isSilent = !changed.appearedCount && !changed.leftCount && !changed.changed.length;
  const beyond = isSilent && { styled: restyled(watch.restyling, watch.explained), ...uncompared() };
  return { ...changed, ...beyond, restyled: watch.mutated };
}

/** Lets a moment pass, and says for how long the page has neither changed nor moved. */
export async function rest(): Promise<number> {
  await sleep(REST_MS);
  if (revealingAnimations().length) stirredAt = performance.now();
  return Math.round(performance.now() - stirredAt);
}

export function nextProgress(timeout: number): Promise<void> {
  return new Promise((resolve) => {
    wake = resolve;
    void sleep(timeout).then(resolve);
  });
}
