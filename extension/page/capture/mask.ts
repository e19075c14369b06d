// Hides secret fields in the page itself. A picture of the whole page, or a PDF, is laid out anew, so no box that was
// measured before it would fit; and a PDF's text can be copied from under a box.
import type { Masked, MaskRequest } from "../../wire";
import { idOf, nodeOf } from "../dom/ids";
import { elementOf, isFrame, queryDeep } from "../dom/tree";
import { isSecret } from "../secrets/fields";
import { joined, piecesOfPage, type Stretch, stretchesOf } from "../secrets/shown";
import { later } from "./undo";

const GREY = "#606060";
const FIELD = {
  transition: "none",
  "-webkit-text-security": "disc",
  "-webkit-text-fill-color": GREY,
  "background-color": GREY,
  "background-image": "none",
  "-webkit-print-color-adjust": "exact",
};
const FRAME = { transition: "none", visibility: "hidden" };

const masked = new Set<Element>();

export function isMasked(element: Element): boolean {
  return masked.has(element);
}

function restyle(element: Element, styles: Record<string, string>): void {
  const { style } = element as HTMLElement;
  const hadStyle = element.hasAttribute("style");
  const before = Object.keys(styles).map(
    (name) => [name, style.getPropertyValue(name), style.getPropertyPriority(name)] as const,
  );
  for (const [name, value] of Object.entries(styles)) style.setProperty(name, value, "important");
  masked.add(element);
  later(() => {
    masked.delete(element);
    // Transitions come back last, once the rest has been applied.
    for (const [name, value, priority] of before.reverse()) {
      if (name === "transition") void getComputedStyle(element).color;
      style.setProperty(name, value, priority);
    }
    if (!hadStyle && !element.getAttribute("style")) element.removeAttribute("style");
  });
}

function maskFields(): number {
  const fields = queryDeep(document, "input:not([type=hidden]), select");
  const secret = fields.filter((field) => (field as HTMLInputElement).value && isSecret(field));
  for (const field of secret) if (!masked.has(field)) restyle(field, FIELD);
  return secret.length;
}

/** A change to an editor's text could be saved, so that is restyled, as a field is. */
function maskStretch({ piece, start, end }: Stretch): void {
  const element = elementOf(piece);
  if (!(piece instanceof Text) || (element as HTMLElement).isContentEditable) {
    restyle(element, FIELD);
    return;
  }
  const before = piece.data;
  piece.replaceData(start, end - start, "•".repeat(end - start));
  const after = piece.data;
  later(() => {
    if (piece.data === after) piece.data = before;
  });
}

export function mask({ frames, hide }: MaskRequest): Masked {
  for (const frame of (frames ?? []).map(nodeOf)) if (frame instanceof Element) restyle(frame, FRAME);
  if (hide) stretchesOf(hide, piecesOfPage()).forEach(maskStretch);
  if (frames || hide) return { secrets: 0, frames: [] };
  // A page may draw its fields anew for another size, or for print.
  const observer = new MutationObserver(maskFields);
  observer.observe(document, { childList: true, subtree: true });
  later(() => observer.disconnect());
  const all = queryDeep(document, "iframe, frame").filter(isFrame);
  return { secrets: maskFields(), frames: all.map(idOf), pixelRatio: devicePixelRatio, text: joined(piecesOfPage()) };
}
