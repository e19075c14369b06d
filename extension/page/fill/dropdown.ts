// A widget whose options come when it is opened or typed in, and which may show its value anywhere.
import { rawValueOf } from "../dom/describe";
import { fieldFrameOf } from "../dom/geometry";
import { own } from "../dom/members";
import { nameOf } from "../dom/names";
import { transcribe } from "../dom/rendered-text";
import { roleOf } from "../dom/roles";
import { wordsOf } from "../dom/strings";
import { holds, lineage, pageRoot, queryDeep } from "../dom/tree";
import { isRendered } from "../dom/visibility";
import type { Plan, Verdict } from "./plan";

const LISTS = "[role=listbox], [role=menu], [role=tree]";

/** The lists that were open before the latest dropdown was used, and so belong to other widgets. */
let foreignLists: Element[] = [];
let stopListening = (): void => undefined;

/** The lists that a field says are its own. */
export function listsOf(field: Element): Element[] {
  const root = field.getRootNode() as Document;
  const owners = [
    field,
    ...lineage(field)
      .drop(1)
      .take(2)
      .filter((at) => roleOf(at) === "combobox"),
  ];
  const ids = owners.flatMap((at) =>
    ["aria-controls", "aria-owns"].flatMap((name) => own(at).getAttribute(name) ?? []),
  );
  const named = ids.flatMap((list) => list.split(/\s+/)).flatMap((id) => root.getElementById?.(id) ?? []);
  if (named.length) return named;
  return roleOf(field) === "listbox" ? [field] : [...own(field).querySelectorAll(LISTS)];
}

export function isForeignOption(option: Node): boolean {
  return foreignLists.some((list) => holds(list, option));
}

/** An empty list is a closed one, though it is rendered. */
function openLists(): Element[] {
  return queryDeep(document, LISTS).filter((list) => list.childElementCount > 0 && isRendered(list));
}

function countOf(phrase: string, text: string): number {
  return ` ${wordsOf(text).join("  ")} `.split(` ${wordsOf(phrase).join("  ")} `).length - 1;
}

export function planDropdown(field: Element, value: string): Plan {
  const lists = () => [...listsOf(field), ...openLists()];
  const mentions = (root: Element) => countOf(value, transcribe([root], { skip: lists() }).text);
  const mentionsBefore = mentions(pageRoot());
  const isOpen = field.ariaExpanded === "true" || roleOf(field) === "listbox";
  foreignLists = isOpen ? [] : openLists();
  let clicked: { option: Element; markup: string; name: string } | undefined;
  const hear = (event: Event) => {
    const [target] = event.composedPath();
    const option = lineage(target as Node).find((at) => /^(option|menuitem\w*|treeitem|link)$/.test(roleOf(at)));
    if (option) clicked = { option, markup: option.outerHTML, name: nameOf(option, "option") };
  };
  stopListening();
  addEventListener("pointerdown", hear, true);
  stopListening = () => removeEventListener("pointerdown", hear, true);

  const verdict = (): Verdict => {
    stopListening();
    const typed = field instanceof HTMLInputElement ? rawValueOf(field, "combobox") : "";
    // The box round the field may also hold the choice, as a chip or a label.
    if (countOf(value, typed) || mentions(fieldFrameOf(field)) || mentions(pageRoot()) > mentionsBefore) return true;
    if (!clicked) return false;
    const { option, markup } = clicked;
    if (option.ariaSelected === "true" || option.ariaChecked === "true") return true;
    return isRendered(option) && option.outerHTML !== markup && option.ariaSelected !== "false" && "unconfirmed";
  };
  return { needs: "choice", holds: verdict, value: () => (verdict() === true ? clicked?.name : undefined) };
}
