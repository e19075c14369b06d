import type { Need } from "../../wire";
import type { Job } from "../rpc/lease";

/** "unsure" is for a widget that took its input, but shows nowhere what it holds. */
export type Verdict = boolean | "unsure";

/** How to give one kind of field one value. */
export interface Plan {
  set?(job: Job): unknown;
  holds(): Verdict | Promise<Verdict>;
  /** What the field holds, where the plan knows better than the field's own line. */
  value?(): string | undefined;
  /** Puts the old value back, and says whether it is. */
  undo?(job: Job): boolean | Promise<boolean>;
  needs?: Need;
  /** For the need "options": those to click, and the modifier bits to hold meanwhile. */
  options?: Element[];
  modifiers?: number;
}

export function announce(field: Element, ...types: string[]): void {
  for (const type of types) field.dispatchEvent(new Event(type, { bubbles: true, composed: type === "input" }));
}
