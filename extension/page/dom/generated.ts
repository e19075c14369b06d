// Words that a style sheet draws from an element's data, such as the line numbers and signs of a diff.
import { firstChildOf, nextSiblingOf, own } from "./members";

const isData = (attribute: string) => attribute.startsWith("data-");

/** Looking costs two more styles, so only empty elements with data are looked at. An editor's placeholder is not its text. */
export function generatedTextOf(element: Element): string {
  if (!own(element).hasAttributes() || !own(element).getAttributeNames().some(isData)) return "";
  const child = firstChildOf(element);
  const isEmpty = !child || (child instanceof Element && !firstChildOf(child) && !nextSiblingOf(child));
  if (!isEmpty) return "";
  const data = Object.values((own(element) as HTMLElement).dataset ?? {});
  if ((own(element) as HTMLElement).isContentEditable) return "";
  const text = drawnWordsOf(element);
  return data.includes(text) ? text : "";
}

/** What a style sheet writes before or after an element, unless it is an icon font's glyph. */
export function drawnWordsOf(element: Element): string {
  for (const part of ["::before", "::after"]) {
    const { content, display, visibility, opacity } = getComputedStyle(element, part);
    const [, text = ""] = /^"([^"]*)"$/.exec(content) ?? [];
    const isShown = display !== "none" && visibility === "visible" && opacity !== "0";
    if (isShown && /[\p{L}\p{N}\p{Sm}\p{Pd}]/u.test(text)) return text;
  }
  return "";
}
