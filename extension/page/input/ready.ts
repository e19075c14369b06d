// The checks before an action: attached, visible, enabled, in view, still, and first under the pointer.

import type { Intent, Obstacle, Point } from "../../wire";
import { describe } from "../dom/describe";
import { blurField } from "../dom/focus";
import { boxesOf, fieldFrameOf, type Reach, reachOf } from "../dom/geometry";
import { imageOf } from "../dom/imagemap";
import { own, textOf } from "../dom/members";
import { editorBoxOf } from "../dom/relay";
import { controlAround, FIELDS, isDisabled, roleOf, takesText } from "../dom/roles";
import { closest, elementOf, focusedElement, holds, lineage } from "../dom/tree";
import { hasSurface, isRendered } from "../dom/visibility";
import type { Job } from "../rpc/lease";
import { frameWithin, sleep } from "../rpc/time";
import { askTracker } from "../rpc/tracker";

const RETRY_MS = 30;
const MAX_HOLDER_DISTANCE = 6;
const SLOW_FRAME_MS = 1000;
const MOVING = /transform|translate|scale|rotate|top|left|right|bottom|margin|inset|width|height/i;

export type Readiness =
  { obstacle: Obstacle } | { point: Point; surface: Node; scrolled: boolean; obstacle?: undefined };

/** What a person would press to use the node: a styled field is often a speck behind its label. */
function surfaceOf(node: Node): Node {
  if (!(node instanceof Element)) return node;
  const editor = editorBoxOf(node);
  if (editor || hasSurface(node)) return editor ?? node;
  const label = [...((node as HTMLInputElement).labels ?? [])].find(hasSurface);
  const isToggle = /^(checkbox|radio|file)$/.test((node as HTMLInputElement).type);
  if (label && isToggle) return label;
  return FIELDS.has(roleOf(node)) && isRendered(node) ? fieldFrameOf(node) : node;
}

/** Names the whole banner or dialog, not the speck of it that happens to be over the target. */
export function coveredBy(hit: Element, target: Node): Obstacle {
  const apart = [...lineage(hit)].filter((element) => !holds(element, target));
  const layer = apart.findLast((element) => /fixed|absolute|sticky/.test(getComputedStyle(element).position));
  const modal = document.querySelector("dialog:modal");
  const cover = modal && !holds(modal, target) ? modal : (layer ?? hit);
  const line = describe(cover);
  return {
    kind: "covered",
    cover: { ...line, name: line.name || describe(hit).name || textOf(cover).trim().slice(0, 80) },
  };
}

function isAnimated(element: Element): boolean {
  return document.getAnimations().some(({ effect, playState }) => {
    if (playState !== "running" || !(effect instanceof KeyframeEffect) || effect.pseudoElement || !effect.target)
      return false;
    return (
      holds(effect.target, element) &&
      effect.getKeyframes().some((frame) => Object.keys(frame).some((name) => MOVING.test(name)))
    );
  });
}

/** Watching a frame go by costs 16 ms, so it is done only where something could be moving the element. */
async function isMoving(surface: Node, scrolled: boolean): Promise<boolean> {
  if (!(scrolled || askTracker("status").restless || isAnimated(elementOf(surface)))) return false;
  const centre = () => {
    const box = boxesOf(surface)[0];
    return box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : { x: Number.NaN, y: Number.NaN };
  };
  const before = centre();
  // On a busy machine frames are slow, and no frame must not be taken for no movement.
  await frameWithin(SLOW_FRAME_MS);
  await frameWithin(SLOW_FRAME_MS);
  const after = centre();
  // A button that only pulses about its centre is still enough.
  return !(Math.hypot(after.x - before.x, after.y - before.y) < 0.5);
}

function isInView(surface: Node): boolean {
  const box = boxesOf(surface)[0];
  return !!box && box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth;
}

/** A fixed bar may cover the middle of the viewport, and leave room above or below. */
function reachPastBars(surface: Node, covered: Reach): Reach {
  const bar = covered.cover && closest(covered.cover, (at) => /fixed|sticky/.test(getComputedStyle(at).position));
  if (!bar || bar.getBoundingClientRect().height >= innerHeight) return covered;
  const before = scrollY;
  for (const share of [0.8, 0.2, 0.95, 0.05]) {
    const { top, height } = elementOf(surface).getBoundingClientRect();
    scrollBy({ top: top + height / 2 - innerHeight * share, behavior: "instant" });
    const reach = reachOf(surface);
    if (reach.point) return reach;
  }
  scrollTo({ top: before, behavior: "instant" });
  return covered;
}

/** A pinned column or header covers the edge of its box, where "nearest" leaves a target. */
function reachPastPinned(surface: Node, covered: Reach): Reach {
  const isPinned =
    covered.cover && closest(covered.cover, (at) => /sticky|absolute/.test(getComputedStyle(at).position));
  for (const place of isPinned ? (["center", "end", "start"] as const) : []) {
    own(elementOf(surface)).scrollIntoView({ block: "center", inline: place, behavior: "instant" });
    const reach = reachOf(surface);
    if (reach.point) return reach;
  }
  return covered;
}

async function check(node: Node, intent: Intent): Promise<Readiness> {
  if (!node.isConnected) return { obstacle: { kind: "stale" } };
  const surface = surfaceOf(node);
  const element = imageOf(surface) ?? elementOf(surface);
  const mustAct = intent === "press" || intent === "focus";
  if (!isRendered(element) || (intent !== "view" && !boxesOf(surface).length)) return { obstacle: { kind: "hidden" } };
  if (mustAct && isDisabled(controlAround(node) ?? elementOf(node))) return { obstacle: { kind: "disabled" } };
  let reach = intent === "view" ? {} : reachOf(surface);
  let scrolled = false;
  if (!reach.point || (!isInView(surface) && own(element).getBoundingClientRect().height < innerHeight)) {
    const { x, y } = own(element).getBoundingClientRect();
    own(element).scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
    reach = reachOf(surface);
    if (!reach.point) reach = reachPastPinned(surface, reach);
    if (!reach.point) reach = reachPastBars(surface, reach);
    const moved = own(element).getBoundingClientRect();
    scrolled = moved.x !== x || moved.y !== y;
  }
  if (intent === "view") return { point: reach.point ?? { x: 0, y: 0 }, surface, scrolled: true };
  if (!reach.point) {
    const { cover } = reach;
    const inert =
      closest(element, (at) => own(at).hasAttribute("inert")) || getComputedStyle(element).pointerEvents === "none";
    if (cover && (!holds(cover, surface) || document.querySelector("dialog:modal")))
      return { obstacle: coveredBy(cover, surface) };
    return { obstacle: { kind: inert ? "disabled" : cover ? "hidden" : "offscreen" } };
  }
  if (intent !== "focus" && (await isMoving(surface, scrolled))) return { obstacle: { kind: "moving" } };
  return { point: reach.point, surface, scrolled };
}

/** Pages show a row's or a card's actions only under the pointer. */
function revealerOf(node: Node): Element | undefined {
  if (isDisabled(controlAround(node) ?? elementOf(node))) return undefined;
  const takesPointer = (at: Element) => hasSurface(at) && getComputedStyle(at).pointerEvents !== "none";
  const holder = lineage(elementOf(node))
    .drop(1)
    .take(MAX_HOLDER_DISTANCE)
    .find((at) => takesPointer(at) && !isAway(at));
  return holder && own(holder).getBoundingClientRect().height < innerHeight / 2 ? holder : undefined;
}

function isAway(element: Element): boolean {
  return own(element).getBoundingClientRect().right + scrollX <= 0;
}

/** Waits up to timeout for the node to pass every check. A stale node never will. */
export async function makeReady(
  node: Node | undefined,
  intent: Intent,
  timeout: number,
  job: Job,
  reveal: boolean = false,
): Promise<Readiness> {
  if (!node) return { obstacle: { kind: "stale" } };
  const deadline = performance.now() + timeout;
  for (;;) {
    job.check();
    const readiness = await check(node, intent);
    if (!readiness.obstacle || readiness.obstacle.kind === "stale" || performance.now() >= deadline) return readiness;
    const holder = reveal && /^(hidden|offscreen|disabled)$/.test(readiness.obstacle.kind) && revealerOf(node);
    if (holder) return { obstacle: { ...readiness.obstacle, holder: describe(holder) } };
    // Many forms check a field, and enable the next control, only when the focus leaves it.
    const focused = readiness.obstacle.kind === "disabled" && focusedElement();
    if (focused instanceof HTMLElement && takesText(focused)) blurField(focused);
    await sleep(RETRY_MS);
  }
}
