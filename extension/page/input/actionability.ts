import type { Actionability, ActionabilityRequest, Point } from "../../wire";
import { describe, rawValueOf } from "../dom/describe";
import { focusOn } from "../dom/focus";
import { intoFrame, outOfFrame } from "../dom/geometry";
import { nodeOf } from "../dom/ids";
import { own } from "../dom/members";
import { controlAround, isDisabled, takesText } from "../dom/roles";
import { elementAt, elementOf, focusedElement, holds, isFrame, pageRoot, queryDeep } from "../dom/tree";
import { isRendered } from "../dom/visibility";
import { describeTarget } from "../recording/locator";
import type { Job } from "../rpc/lease";
import { nextFrame } from "../rpc/time";
import { isCardField } from "../secrets/fields";
import { action, beginAction } from "../settle/watch";
import { boxesOfCode } from "./boxes";
import { commitBefore, returnFocus } from "./commit";
import { listUnder } from "./drop";
import { staleObstacle } from "./meant";
import { firstPaint } from "./paint";
import { pan, panTo } from "./pan";
import { paidByKey, paidByPress } from "./payments";
import { dropGuard, guardPress } from "./press-guard";
import { coveredBy, makeReady } from "./ready";

const ORIGIN: Point = { x: 0, y: 0 };
export const GONE = { id: 0, role: "" };

let scrolls = 0;
let typedIn: { field: Element; before: string; heard: boolean } | undefined;

/** The field that the keys of this step were sent to. */
export function typedField(): Element | undefined {
  return typedIn?.field;
}

export function wasTypedIn(): boolean {
  return !typedIn || typedIn.heard || rawValueOf(typedIn.field, "textbox") !== typedIn.before;
}

/** A field may end as it began, as a chat box does after Enter, so its first input event counts too. */
function expectTyping(field: Element): void {
  const mine = { field, before: rawValueOf(field, "textbox"), heard: false };
  typedIn = mine;
  field.addEventListener(
    "input",
    () => {
      mine.heard = rawValueOf(field, "textbox") !== mine.before || !field.isConnected;
    },
    { once: true },
  );
}

export async function checkActionable(request: ActionabilityRequest, job: Job): Promise<Actionability> {
  const checked = await checkTarget(request, job);
  const target = request.describe && !checked.inner && !(request.id && request.point) && nodeOf(checked.node.id);
  if (target) describeTarget(target);
  const node = !checked.obstacle && !checked.inner && nodeOf(checked.node.id);
  if (node && request.intent === "press") checked.pays = paidByPress(node);
  if (node && request.intent === "focus") checked.pays = paidByKey(elementOf(node));
  return checked;
}

async function checkTarget(request: ActionabilityRequest, job: Job): Promise<Actionability> {
  dropGuard();
  await firstPaint();
  job.check();
  const { id, point } = request;
  if (id)
    return panTo(await (point ? checkThroughFrame(request, nodeOf(id), point) : checkNode(request, nodeOf(id), job)));
  if (!point) return checkFocus(request);
  const from = pan();
  return { ...checkPoint(request, { x: point.x + from.x, y: point.y + from.y }), pan: from };
}

async function checkNode(request: ActionabilityRequest, node: Node | undefined, job: Job): Promise<Actionability> {
  const { watch, intent, timeout, reveal, offset, carrying } = request;
  const carried = carrying && !offset ? nodeOf(carrying) : undefined;
  const list = node && carried && listUnder(node, carried);
  // What scrolling brings into the page is this action's result too.
  if (intent === "view") beginAction(watch, node);
  if (!node) return { node: GONE, point: ORIGIN, obstacle: staleObstacle(request.id ?? 0) };
  const lost = intent === "press" && (await commitBefore(node, job));
  if (lost) return { node: describe(node), point: ORIGIN, obstacle: lost };
  if (intent === "press" && isForScreenReaders(node)) {
    beginAction(watch, node);
    return { node: describe(node), point: ORIGIN, unreachable: true };
  }
  const readiness = await makeReady(list ?? node, intent, timeout, job, reveal);
  const line = describe(node);
  if (readiness.obstacle) return { node: line, point: ORIGIN, obstacle: readiness.obstacle };
  if (intent !== "view") beginAction(watch, node, intent !== "focus");
  action.scrolled = intent === "view";
  if (readiness.scrolled) scrolls++;
  if (intent === "press" || intent === "hover") guardPress(readiness.surface, intent === "press");
  if (offset) return { node: line, scroll: scrolls, ...atOffset(elementOf(node), offset) };
  if (intent !== "focus") return { node: line, point: readiness.point, scroll: scrolls };
  const element = elementOf(node);
  const field = takesText(element)
    ? element
    : queryDeep(element, "input, textarea, [contenteditable]").find((at) => takesText(at) && isRendered(at));
  focusOn(field ?? element, true);
  return { ...describeFocus(), point: readiness.point };
}

/** An app that draws on a canvas offers a speck of a button outside the viewport, which turns its controls on. */
function isForScreenReaders(node: Node): boolean {
  if (!(node instanceof HTMLElement) || own(node).getAttribute("role") !== "button" || !isRendered(node)) return false;
  const { width, height, right, bottom } = node.getBoundingClientRect();
  return width === 1 && height === 1 && (right <= 0 || bottom <= 0);
}

function atOffset(element: Element, offset: Point): Pick<Actionability, "point" | "obstacle"> {
  const { left, top } = own(element).getBoundingClientRect();
  const point = { x: left + offset.x, y: top + offset.y };
  const hit = elementAt(point.x, point.y);
  return { point, obstacle: hit && holds(element, hit) ? undefined : { kind: "offset" } };
}

function checkPoint({ watch, intent }: ActionabilityRequest, point: Point): Actionability {
  const hit = point.x < innerWidth && point.y < innerHeight ? (elementAt(point.x, point.y) ?? pageRoot()) : null;
  if (!hit) return { node: GONE, point, obstacle: { kind: "offscreen" } };
  beginAction(watch, hit);
  if (isFrame(hit)) return { node: describe(hit), point, inner: intoFrame(hit, point) };
  const control = controlAround(hit);
  const blocked = intent === "press" && control && isDisabled(control);
  return {
    node: describe(control ?? hit),
    point,
    scroll: scrolls,
    obstacle: blocked ? { kind: "disabled" } : undefined,
  };
}

function describeFocus(): Actionability {
  const focused = focusedElement() ?? pageRoot();
  const editable = takesText(focused);
  const checked: Actionability = { node: describe(focused), point: ORIGIN, editable, card: isCardField(focused) };
  checked.oneCharacter = !!boxesOfCode(focused);
  typedIn = undefined;
  if (editable) expectTyping(focused);
  if (isFrame(focused)) checked.inner = ORIGIN;
  else if (editable && (focused as HTMLInputElement).readOnly) checked.obstacle = { kind: "readonly" };
  else if (!editable && (focused === document.body || focused === pageRoot())) checked.obstacle = { kind: "no_field" };
  return checked;
}

function checkFocus({ watch }: ActionabilityRequest): Actionability {
  returnFocus();
  beginAction(watch, focusedElement() ?? undefined);
  return describeFocus();
}

/** Carries a point out of a frame, scrolling if need be, and checks that nothing here covers it. */
async function checkThroughFrame(
  { watch, intent }: ActionabilityRequest,
  frame: Node | undefined,
  inner: Point,
): Promise<Actionability> {
  if (!frame || !isFrame(frame)) return { node: GONE, point: ORIGIN, obstacle: { kind: "stale" } };
  const node = describe(frame);
  const probe = () => {
    const point = outOfFrame(frame, inner);
    return { point, hit: elementAt(point.x, point.y) };
  };
  if (probe().hit !== frame) {
    frame.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
    if (probe().hit !== frame) scrollBy({ top: probe().point.y - innerHeight / 2, behavior: "instant" });
    // The compositor routes input to frames by what it last drew.
    await nextFrame().then(nextFrame);
  }
  const { point, hit } = probe();
  if (hit !== frame && intent !== "view") {
    return {
      node,
      point,
      obstacle: !isRendered(frame) ? { kind: "hidden" } : hit ? coveredBy(hit, frame) : { kind: "offscreen" },
    };
  }
  beginAction(watch, frame);
  return { node, point };
}
