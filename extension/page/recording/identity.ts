// What an element is called, the same way when a step is recorded and when it is replayed.
import type { Locator } from "../../wire";
import { tellingClassOf } from "../dom/describe";
import { matches, nearest, own, textOf } from "../dom/members";
import { contentOf, nameOf } from "../dom/names";
import { hiddenInputOf, roleAlone } from "../dom/roles";
import { fold, shorten, tidy } from "../dom/strings";
import { closest } from "../dom/tree";

const MAX_NAME = 100;

/** Whether text looks clickable depends on the pointer and on style, so the two count as one role. */
export function identityOf(node: Node): Locator {
  if (!(node instanceof Element)) return { role: "text", name: shorten(tidy(textOf(node)), MAX_NAME) };
  const role = roleAlone(node) || "text";
  const isWhole = node === document.body || node === document.documentElement;
  const isDropdown = role === "combobox" && !matches(node, "input, select, textarea, [contenteditable]");
  const name = isWhole ? "" : shorten(nameOf(node, role) || (isDropdown ? contentOf(node) : ""), MAX_NAME);
  // A name such as pick[3] only gives the place of its row.
  const isPlace = !!name && name === own(node).getAttribute("name") && /\d/.test(name);
  const isPressed = role === "clickable" || role === "button";
  return {
    role: role === "clickable" ? "text" : role,
    name: isPlace ? name.replace(/\d+/g, "") : name,
    group: role === "radio" ? groupOf(hiddenInputOf(node) ?? node) : undefined,
    class: !name && isPressed ? tellingClassOf(node) : undefined,
    link: /\d/.test(name) ? destinationOf(node) : undefined,
  };
}

/** The set that a radio button is one of. */
export function radiosWith(radio: Element): Element[] | undefined {
  if (roleAlone(radio) !== "radio") return undefined;
  const { name, form } = radio as HTMLInputElement;
  const group = nearest(radio, "[role=radiogroup]");
  const all = name
    ? [...document.getElementsByName(name)].filter((one) => (one as HTMLInputElement).form === form)
    : [];
  return group ? [...own(group).querySelectorAll("[role=radio], [type=radio]")] : all;
}

/** Radio buttons that each have a row of a table choose a record, and are no value. */
function groupOf(radio: Element): string | undefined {
  const holder = nearest(radio, "[role=radiogroup], fieldset");
  if ((radiosWith(radio)?.length ?? 0) < 2 || nearest(radio, "table:has(> thead) tr")) return undefined;
  return shorten((holder && nameOf(holder, "group")) || (own(radio).getAttribute("name") ?? ""), MAX_NAME) || undefined;
}

/** A number among several others, as in a calendar. */
export function isDayOf(node: Node, { name = "" }: Locator): boolean {
  const isDay = (text: string) => /^\d\d?$/.test(text.trim());
  const cell = closest(node, (at) => own(own(at).parentElement ?? at).childElementCount >= 7);
  const days = [...(cell?.parentElement?.children ?? [])].filter(
    (other) => isDay(textOf(other)) || !textOf(other).trim(),
  );
  return isDay(name) && !!cell && isDay(textOf(cell)) && days.length >= 7;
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
  if (wanted.group && !isSame(found.group, wanted.group)) return false;
  const isSameLink = !!wanted.link && found.link === wanted.link;
  return (isSameLink ? isSameButForNumbers : isSame)(found.name, wanted.name);
}
