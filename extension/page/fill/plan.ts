import type { Doubt, Need } from "../../wire";
import type { Job } from "../rpc/lease";

/** A Doubt is for a widget that took its input, but cannot be seen to hold it. */
export type Verdict = boolean | Doubt;

/** How to give one kind of field one value. */
export interface Plan {
  set?(job: Job): unknown;
  holds(): Verdict | Promise<Verdict>;
  /** What the field holds, where the plan knows better than the field's own line. */
  value?(): string | undefined;
  /** Puts the old value back, and says whether it is. */
  undo?(job: Job): boolean | Promise<boolean>;
  needs?: Need;
  /** The element that has the value now, where the page may draw its field anew. */
  current?(): Element | undefined;
  /** For the need "options": those to click, and the modifier bits to hold meanwhile. */
  options?: Element[];
  modifiers?: number;
}

export function announce(field: Element, ...types: string[]): void {
  for (const type of types) field.dispatchEvent(new Event(type, { bubbles: true, composed: type === "input" }));
}
