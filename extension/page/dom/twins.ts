// Elements that stand for each other.
import { own, tagOf, textOf } from "./members";
import { queryDeep } from "./tree";
import { isRendered } from "./visibility";

const SUBMITS = "button:not([type=button], [type=reset]), input[type=submit]";

/** Two links that lead to the same place are no rivals, nor are two buttons that send one form the same. */
export function doTheSame(one: Node, other: Node): boolean {
  if (!(one instanceof Element && other instanceof Element)) return false;
  // A script tells its elements apart by their attributes.
  const marks = (element: Element) =>
    [...element.attributes]
      .filter(({ name }) => /^(data-|on|form|name$|value$|download$)/.test(name))
      .map(({ name, value }) => `${name}=${value}`)
      .sort()
      .join();
  if (marks(one) !== marks(other)) return false;
  if (one instanceof HTMLAnchorElement && other instanceof HTMLAnchorElement)
    return (
      /^(https?|file):/.test(one.href) && !/^#?!?\/?$/.test(one.getAttribute("href") ?? "") && one.href === other.href
    );
  const { form } = one as HTMLButtonElement;
  const inRows = [one, other].some((button) => button.closest("tr, li, [role=row]"));
  return (
    !!form && !inRows && one.matches(SUBMITS) && other.matches(SUBMITS) && form === (other as HTMLButtonElement).form
  );
}

const IDENTIFYING = ["name", "aria-label", "placeholder", "role", "type", "href"];

/** What a page has drawn in the place of an element that it removed. */
export function successorsOf(gone: Element): Element[] {
  const isField = own(gone).matches("input, select, textarea, [contenteditable], [role=spinbutton]");
  const isBox = own(gone).matches("[type=checkbox], [type=radio]");
  const keyOf = (one: Element) =>
    [
      ...IDENTIFYING.map((name) => own(one).getAttribute(name)),
      isBox && own(one).getAttribute("value"),
      !isField && textOf(one),
    ].join("\n");
  const key = keyOf(gone);
  const alike = queryDeep(document, CSS.escape(tagOf(gone))).filter((one) => keyOf(one) === key && isRendered(one));
  const same = alike.filter((one) => own(gone).id && own(one).id === own(gone).id);
  return same.length ? same : alike;
}
