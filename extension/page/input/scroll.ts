import type { Scrolled, ScrollRequest } from "../../wire";
import { own } from "../dom/members";
import { elementAt, lineage, pageRoot } from "../dom/tree";
import type { Job } from "../rpc/lease";
import { action } from "../settle/watch";
import { modifiersOf } from "./keys";

function scrolls(element: Element, sideways: boolean): boolean {
  const range = sideways
    ? own(element).scrollWidth - own(element).clientWidth
    : own(element).scrollHeight - own(element).clientHeight;
  const style = getComputedStyle(element);
  return (
    range > 1 &&
    (element === document.scrollingElement || /auto|scroll/.test(sideways ? style.overflowX : style.overflowY))
  );
}

/** With no point given: the page if it scrolls, else the largest box that does. */
function mainScroller(sideways: boolean): Element[] {
  const page = document.scrollingElement ?? pageRoot();
  const modal = document.querySelector("dialog:modal, [aria-modal=true]");
  if (!modal && scrolls(page, sideways)) return [page];
  const within = modal ?? pageRoot();
  const area = (element: Element) => own(element).clientWidth * own(element).clientHeight;
  const boxes = [within, ...within.querySelectorAll("*")].filter(
    (element) => own(element).scrollHeight > own(element).clientHeight || sideways,
  );
  return [
    ...boxes
      .filter((element) => scrolls(element, sideways))
      .sort((a, b) => area(b) - area(a))
      .slice(0, 1),
    page,
  ];
}

export async function scroll({ point: given, by, modifiers }: ScrollRequest, job: Job): Promise<Scrolled> {
  await job.beginInput();
  const sideways = by.y === 0;
  // A wheel with a key held is meant for the page's own listeners, so it needs a place.
  const point = given ?? (modifiers ? { x: innerWidth / 2, y: innerHeight / 2 } : undefined);
  const under = point && elementAt(point.x, point.y);
  action.scrolled = true;
  const wheel = {
    ...modifiersOf(modifiers),
    deltaX: by.x,
    deltaY: by.y,
    clientX: point?.x,
    clientY: point?.y,
    bubbles: true,
    cancelable: true,
    composed: true,
  };
  if (under && !own(under).dispatchEvent(new WheelEvent("wheel", wheel)))
    return { moved: 0, position: 0, range: 0, handled: true };
  if (modifiers) return { moved: 0, position: 0, range: 0 };
  const position = (element: Element) => Math.round(sideways ? element.scrollLeft : element.scrollTop);
  let outcome: Scrolled | undefined;
  for (const element of under ? [...lineage(under), document.scrollingElement ?? pageRoot()] : mainScroller(sideways)) {
    if (!scrolls(element, sideways)) continue;
    const before = position(element);
    element.scrollBy({ left: by.x, top: by.y, behavior: "instant" });
    const range = sideways
      ? own(element).scrollWidth - own(element).clientWidth
      : own(element).scrollHeight - own(element).clientHeight;
    outcome = { moved: Math.abs(position(element) - before), position: position(element), range };
    if (outcome.moved) break;
  }
  return outcome ?? { moved: 0, position: 0, range: 0 };
}
