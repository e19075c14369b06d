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

let guarded: { target: Node; hovered: boolean; verdict?: "hit" | "missed" } | undefined;

export function guardPress(target: Node, mustPress: boolean): void {
  const mine: typeof guarded = { target, hovered: false };
  guarded = mine;
  action.verdict = () => {
    if (guarded === mine) guarded = undefined;
    return mustPress ? (mine.verdict ?? "unheard") : undefined;
  };
}

export function dropGuard(): void {
  guarded = undefined;
}

export function isHovered(): boolean {
  return !!guarded?.hovered;
}

function landsOnTarget({ clientX, clientY }: MouseEvent, target: Node): boolean {
  const hit = elementAt(clientX, clientY);
  return !!hit && target.isConnected && reaches(target, hit);
}

export function listenForPresses(): void {
  addEventListener(
    "pointermove",
    (event) => {
      if (guarded) guarded.hovered ||= landsOnTarget(event, guarded.target);
    },
    { capture: true, passive: true },
  );
  const checkPress = (event: Event) => {
    if (!guarded || !isDriving() || (!guarded.verdict && event.type !== "pointerdown")) return;
    guarded.verdict ??= landsOnTarget(event as MouseEvent, guarded.target) ? "hit" : "missed";
    if (guarded.verdict === "hit") return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of PRESS_EVENTS) addEventListener(type, checkPress, true);
}
