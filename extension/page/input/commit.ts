// A value counts once the focus has left its field: only then do many pages check it, and hear of its change.
import type { Obstacle } from "../../wire";
import { describe, reportedValueOf } from "../dom/describe";
import { blurField, focusOn } from "../dom/focus";
import { fieldFrameOf } from "../dom/geometry";
import { roleOf, takesText } from "../dom/roles";
import { closest, focusedElement, holds } from "../dom/tree";
import type { Job } from "../rpc/lease";
import { nextTask } from "../rpc/time";

/** A field that was left with the focus, because it shows suggestions or its typing was cut short. */
let open: { field: Element; isKept: () => unknown; layers: Element[] } | undefined;
/** The field that a fill took the focus from. Keys that follow are meant for it. */
let left: WeakRef<Element> | undefined;

export function leaveOpen(field: typeof open): void {
  open = field;
}

/** It returns whether the field had the focus. */
export function commit(field: Element): boolean {
  const focused = focusedElement();
  open = undefined;
  if (!(focused instanceof HTMLElement) || !holds(field, focused)) return false;
  blurField(focused);
  left = new WeakRef(focused);
  return true;
}

/** For keys: they go where the last fill was, and whatever they do to its value is their own effect. */
export function returnFocus(): void {
  const field = left?.deref();
  if (field?.isConnected && (focusedElement() ?? document.body) === document.body) focusOn(field, true);
  left = open = undefined;
}

/** Before a step on another element: a field that drops its value as the focus leaves must stop that step. */
export async function commitBefore(target: Node, job: Job): Promise<Obstacle | undefined> {
  const earlier = open;
  left = open = undefined;
  if (!earlier || focusedElement() !== earlier.field) return undefined;
  const isChoice = closest(target, (at) => /^(option|menuitem|treeitem)/.test(roleOf(at)));
  if (isChoice || [fieldFrameOf(earlier.field), ...earlier.layers].some((part) => holds(part, target)))
    return undefined;
  job.check();
  commit(earlier.field);
  left = undefined;
  await nextTask();
  await nextTask();
  if (!earlier.field.isConnected || (await earlier.isKept())) return undefined;
  return { kind: "lost", cover: describe(earlier.field), details: [reportedValueOf(earlier.field, "textbox")] };
}

/** The form that the last step typed in, if it did. */
export function formInUse(): HTMLFormElement | undefined {
  const field = left?.deref() ?? focusedElement();
  return (
    (field && takesText(field) && (field as HTMLInputElement).value && (field as HTMLInputElement).form) || undefined
  );
}
