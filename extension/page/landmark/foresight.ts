// Forms are mostly filled in order, so the next field is described while the bridge is getting to its step.
import type { Sighting } from "../../wire";
import { own } from "../members";
import { pageState } from "../watch";
import { sight } from "./sight";

let foreseen: { field: WeakRef<Element>; state: number; sighting: Sighting } | undefined;

function fieldAfter(field: Element): Element | undefined {
  const { form } = field as HTMLInputElement;
  if (!(form instanceof HTMLFormElement)) return undefined;
  const fields = own(form).querySelectorAll("input:not([type=hidden]), select, textarea");
  return fields[Array.prototype.indexOf.call(fields, field) + 1];
}

export function foreseeAfter(filled: Element): void {
  const field = fieldAfter(filled);
  const state = pageState();
  const sighting = field && state ? sight(field, 0) : undefined;
  foreseen = field && state && sighting ? { field: new WeakRef(field), state, sighting } : undefined;
}

/** Is sight, but for nothing if the field was foreseen and the page has been still since. */
export function sightField(field: Element, id: number): Sighting | undefined {
  const known = foreseen;
  foreseen = undefined;
  const holds = known?.field.deref() === field && known.state === pageState();
  return holds ? { ...known.sighting, id } : sight(field, id);
}
