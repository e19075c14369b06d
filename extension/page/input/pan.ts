// A phone lays a page that is too wide out in a viewport of that width, and shows only a part of it at a time.
import type { Actionability, Point } from "../../wire";
import { elementAt } from "../dom/tree";
import { nextFrame } from "../rpc/time";

export function pan(): Point {
  const view = window === top ? visualViewport : null;
  return { x: view?.offsetLeft ?? 0, y: view?.offsetTop ?? 0 };
}

function isShown({ x, y }: Point, { offsetLeft, offsetTop, width, height }: VisualViewport): boolean {
  return x >= offsetLeft && y >= offsetTop && x < offsetLeft + width && y < offsetTop + height;
}

/** Moves that part to a target's point, if it must. */
export async function panTo(checked: Actionability): Promise<Actionability> {
  const view = visualViewport;
  // A scroll bar makes it a little narrower too.
  if (window !== top || !view || (view.width > innerWidth - 30 && view.height > innerHeight - 30) || checked.obstacle)
    return checked;
  const hit = elementAt(checked.point.x, checked.point.y);
  if (!hit || isShown(checked.point, view)) return { ...checked, pan: pan() };
  const before = hit.getBoundingClientRect();
  hit.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  await nextFrame().then(nextFrame);
  const after = hit.getBoundingClientRect();
  return {
    ...checked,
    point: { x: checked.point.x + after.x - before.x, y: checked.point.y + after.y - before.y },
    pan: pan(),
  };
}
