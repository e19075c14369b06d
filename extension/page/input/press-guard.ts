// The page can change between the hit test and the press. A press that would land elsewhere is swallowed whole.
import { reaches } from "../dom/geometry";
import { elementAt } from "../dom/tree";
import { isDriving } from "../rpc/lease";
import { action } from "../settle/watch";

const PRESS_EVENTS = [
  "pointerdown",
  "mousedown",
  "pointerup",
  "mouseup",
  "click",
  "auxclick",
  "dblclick",
  "contextmenu",
];

let aimed: { target: Node; hovered: boolean; verdict?: "hit" | "missed" } | undefined;

export function guardPress(target: Node, mustPress: boolean): void {
  const mine: typeof aimed = { target, hovered: false };
  aimed = mine;
  action.verdict = () => {
    if (aimed === mine) aimed = undefined;
    return mustPress ? (mine.verdict ?? "unheard") : undefined;
  };
}

export function dropGuard(): void {
  aimed = undefined;
}

export function isHovered(): boolean {
  return !!aimed?.hovered;
}

function landsOnTarget({ clientX, clientY }: MouseEvent, target: Node): boolean {
  const hit = elementAt(clientX, clientY);
  return !!hit && target.isConnected && reaches(target, hit);
}

export function listenForPresses(): void {
  addEventListener(
    "pointermove",
    (event) => {
      if (aimed) aimed.hovered ||= landsOnTarget(event, aimed.target);
    },
    { capture: true, passive: true },
  );
  const judge = (event: Event) => {
    if (!aimed || !isDriving() || (!aimed.verdict && event.type !== "pointerdown")) return;
    aimed.verdict ??= landsOnTarget(event as MouseEvent, aimed.target) ? "hit" : "missed";
    if (aimed.verdict === "hit") return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of PRESS_EVENTS) addEventListener(type, judge, true);
}
