// What a field offers for the text that it was given.
import { fieldFrameOf } from "../dom/geometry";
import { own, textOf } from "../dom/members";
import { roleOf } from "../dom/roles";
import { fold } from "../dom/strings";
import { closest, elementOf, holds } from "../dom/tree";
import { isRendered } from "../dom/visibility";
import { touchedByAction } from "../settle/watch";
import { listsOf } from "./dropdown";

const floats = (element: Element) => /absolute|fixed/.test(getComputedStyle(element).position);

/** The lists and layers that offer something for what was typed. They would close with the focus. */
export function suggestionsFor(field: Element, value: string): Element[] {
  const start = fold(value).slice(0, 3);
  const brought = touchedByAction()
    .slice(0, 100)
    .filter((node) => node.isConnected)
    .map(elementOf);
  const layers = [
    ...new Set(brought.map((element) => closest(element, (at) => floats(at) || roleOf(at) === "listbox"))),
  ];
  const offering = layers
    .filter((layer) => !!layer)
    .filter((layer) => start && !holds(layer, field) && fold(textOf(layer)).includes(start));
  const expanded = closest(field, (at) => own(at).ariaExpanded === "true" && roleOf(at) === "combobox")
    ? [fieldFrameOf(field)]
    : [];
  return [...listsOf(field), ...offering, ...expanded].filter(
    (list) => isRendered(list) && (textOf(list).trim() || expanded.includes(list)),
  );
}
