// Dialogs and notices that came while no call was watching.
import type { Listing } from "../../wire";
import { own, textOf } from "../dom/members";
import { shorten } from "../dom/strings";
import { holds } from "../dom/tree";
import { hasSurface } from "../dom/visibility";
import { describePage } from "../read/info";
import { type Item, lineOf, outline } from "../read/outline";
import { DIALOGS, isMessage } from "../read/urgency";

const ANNOUNCED = `${DIALOGS}, [role=alert], [role=status], [class*=toast i], [class*=snackbar i]`;
const MAX_ANNOUNCED = 50;
const MAX_LINES = 12;

/** What each showed when a reply was last made. Undefined until the first. */
let told: Map<Element, string> | undefined;
const shadows = new Set<WeakRef<ShadowRoot>>();
const hosts = new WeakSet<ShadowRoot>();

/** Searching every element for a shadow root is slow, so only those that a walk has met are looked in. */
export function noteShadow(root: ShadowRoot): void {
  if (hosts.has(root) || shadows.size >= 500) return;
  hosts.add(root);
  shadows.add(new WeakRef(root));
}

function announced(): Map<Element, string> {
  for (const known of shadows) if (!known.deref()?.isConnected) shadows.delete(known);
  const roots = [document, ...[...shadows].flatMap((known) => known.deref() ?? [])];
  const all = roots.flatMap((root) => [...root.querySelectorAll(ANNOUNCED)]).slice(0, MAX_ANNOUNCED);
  const shown = all.filter((element) => hasSurface(element) && (own(element).matches(DIALOGS) || isMessage(element)));
  // A dialog is news once. A counter that ticks is none.
  return new Map(
    shown.map((one) => [one, own(one).matches(DIALOGS) ? "dialog" : textOf(one).trim().replace(/\d+/g, "0")]),
  );
}

export function markTold(): void {
  told = announced();
}

export function untold(): Element[] {
  const before = told;
  const fresh = before ? [...announced()].filter(([element, text]) => text && before.get(element) !== text) : [];
  return fresh
    .map(([element]) => element)
    .filter((one, _, all) => !all.some((outer) => outer !== one && holds(outer, one)));
}

export function news(): Listing {
  const items: Item[] = [];
  const visit = (item: Item) =>
    item.unseen || /^(alert|status|group|form)$/.test(item.role) || items.push(item) <= MAX_LINES;
  for (const element of untold()) outline(element, { visit });
  markTold();
  const nodes = items.map(lineOf).map((line) => ({ ...line, depth: 0, name: shorten(line.name ?? "", 300) }));
  return { nodes: nodes.slice(0, MAX_LINES), more: nodes.length > MAX_LINES, info: describePage(false) };
}
