// Remembers which fields have been written in, for the worker to ask before it closes a left tab.
import { textOf } from "../dom/members";

export type EditsWorld = { pillionHasEdits?: () => boolean };

const KEPT = 200;

let edited: WeakRef<Element>[] = [];

function holdsEdit(field: Element | undefined): boolean {
  if (!field?.isConnected) return false;
  const isField = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
  // An editor may relay keys through a text area that it keeps empty.
  return isField ? !!field.value || field.offsetWidth < 20 : !!textOf(field).trim();
}

export function listenForEdits(): void {
  const hear = (event: Event) => {
    const [target] = event.composedPath();
    if (!(target instanceof Element)) return;
    const field = target.closest("[contenteditable]") ?? target;
    if (edited.at(-1)?.deref() !== field) edited = [...edited.slice(-KEPT), new WeakRef(field)];
  };
  for (const type of ["beforeinput", "input", "change", "paste", "drop"]) addEventListener(type, hear, true);
  (globalThis as EditsWorld).pillionHasEdits = () => edited.some((field) => holdsEdit(field.deref()));
}
