// On a page crowded with links, half of a list of controls would be addresses and each row's title over again.
import type { Node as Line } from "../../wire";
import { contains, nearest, textOf } from "../dom/members";
import { tidy } from "../dom/strings";
import type { Item } from "./outline";

const MANY_LINKS = 150;

export function isCrowded(): boolean {
  return !!document.links[MANY_LINKS];
}

/** Returns a function that shortens each line of a listing in turn, and says whether it left out an address. */
export function shortener(): (item: Item, line: Line) => boolean {
  let row: { element: Element; title: string } | undefined;
  return ({ node, role }, line) => {
    if (role !== "link" && role !== "button") return false;
    const words = tidy(textOf(node));
    if (row && contains(row.element, node)) {
      if (
        row.title &&
        /\p{L}/u.test(words) &&
        words.length < (line.name ?? "").length &&
        line.name?.includes(row.title)
      )
        line.name = words;
    } else {
      const element = nearest(node as Element, "tr, [role=row]");
      row = element ? { element, title: words } : undefined;
    }
    const at = line.attrs?.findIndex((name, index) => index % 2 === 0 && name === "href") ?? -1;
    return at >= 0 && /^[/#]/.test(line.attrs?.[at + 1] ?? "") && !!line.attrs?.splice(at, 2);
  };
}
