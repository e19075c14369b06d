// Changes that show in no text or control, and the parts of a page that are not compared at all.
import type { Changes, Node as Line } from "../../wire";
import { describe } from "../dom/describe";
import { own } from "../dom/members";
import { shorten } from "../dom/strings";
import { hasSurface, isRendered } from "../dom/visibility";

const MAX_FOLLOWED = 30;
const MAX_LISTED = 3;
const LOOKS = /^(class|style|src|d|transform|fill|stroke|points|x|y|cx|cy|width|height)$/;

/** For each element, the first values of the attributes that changed its looks. */
export type Restyling = Map<Element, Map<string, string>>;

export function noteRestyling(records: MutationRecord[], restyling: Restyling): void {
  for (const { target, attributeName, oldValue } of records) {
    if (!attributeName || !LOOKS.test(attributeName)) continue;
    const before = restyling.get(target as Element) ?? new Map<string, string>();
    if (!before.has(attributeName)) before.set(attributeName, oldValue ?? "");
    if (restyling.size < MAX_FOLLOWED) restyling.set(target as Element, before);
  }
}

function difference(name: string, before: string, now: string): string {
  if (name !== "class" && name !== "style") return before === now ? "" : "changed";
  const [then, current] = [before, now].map((list) => new Set(list.split(name === "class" ? /\s+/ : /;\s*/))) as [
    Set<string>,
    Set<string>,
  ];
  const marked = (parts: Set<string>, sign: string) => [...parts].filter(Boolean).map((part) => sign + part);
  return [...marked(current.difference(then), "+"), ...marked(then.difference(current), "-")].join(" ");
}

export function restyled(restyling: Restyling, explained: Set<Node>): Line[] {
  const lines: Line[] = [];
  for (const [element, before] of restyling) {
    if (lines.length === MAX_LISTED || explained.has(element) || !element.isConnected || !isRendered(element)) continue;
    const attrs = [...before].flatMap(([name, value]) => {
      const changed = difference(name, value, own(element).getAttribute(name) ?? "");
      return changed ? [name, shorten(changed, 60)] : [];
    });
    const { role, name, id } = describe(element);
    if (attrs.length) lines.push({ id, role, name: shorten(name ?? "", 40), attrs });
  }
  return lines;
}

export function uncompared(): Pick<Changes, "canvas" | "frames"> {
  const shown = (selector: string) => [...document.querySelectorAll(selector)].filter(hasSurface).length;
  return { canvas: shown("canvas") > 0, frames: shown("iframe, frame") };
}
