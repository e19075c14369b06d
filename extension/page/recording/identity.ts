// What an element is called, the same way when a step is recorded and when it is replayed.
import type { Locator } from "../../wire";
import { tellingClassOf } from "../dom/describe";
import { matches, own, textOf } from "../dom/members";
import { contentOf, nameOf } from "../dom/names";
import { roleAlone } from "../dom/roles";
import { fold, shorten, tidy } from "../dom/strings";

const MAX_NAME = 100;

/** Whether text looks clickable depends on the pointer and on style, so the two count as one role. */
export function identityOf(node: Node): Locator {
  if (!(node instanceof Element)) return { role: "text", name: shorten(tidy(textOf(node)), MAX_NAME) };
  const role = roleAlone(node) || "text";
  const isWhole = node === document.body || node === document.documentElement;
  const isDropdown = role === "combobox" && !matches(node, "input, select, textarea, [contenteditable]");
  const name = isWhole ? "" : shorten(nameOf(node, role) || (isDropdown ? contentOf(node) : ""), MAX_NAME);
  const isPressed = role === "clickable" || role === "button";
  return {
    role: role === "clickable" ? "text" : role,
    name,
    class: !name && isPressed ? tellingClassOf(node) : undefined,
    link: /\d/.test(name) ? destinationOf(node) : undefined,
  };
}

/** The path that a link leads to on its own site. One with a query may carry a token, and is not kept. */
function destinationOf(element: Element): string | undefined {
  const isPlain = element instanceof HTMLAnchorElement && element.origin === location.origin && !element.search;
  return isPlain && !own(element).getAttribute("href")?.startsWith("#") ? element.pathname : undefined;
}

export function isSame(one: string = "", other: string = ""): boolean {
  return fold(one) === fold(other);
}

export function isSameButForNumbers(one: string = "", other: string = ""): boolean {
  const plain = (text: string) => text.replace(/\d+/g, "0");
  return isSame(plain(one), plain(other));
}

/** A link such as "Issues 7" is the same one when its count has changed. */
export function isCalled(found: Locator, wanted: Locator): boolean {
  if (found.role !== wanted.role || (found.class ?? "") !== (wanted.class ?? "")) return false;
  const isSameLink = !!wanted.link && found.link === wanted.link;
  return (isSameLink ? isSameButForNumbers : isSame)(found.name, wanted.name);
}
