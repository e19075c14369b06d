// The text that a picture of the document would show, and where given words stand in it.
import { childrenOf, pageRoot } from "../dom/tree";

const MAX_TEXT = 2_000_000;
const MAX_MEASURED = 20_000;
const NOT_DRAWN = new Set(["script", "style", "noscript", "template", "head"]);

/** A text, or a field, which draws its value. */
export type Piece = Text | HTMLInputElement | HTMLTextAreaElement;

export interface Stretch {
  piece: Piece;
  start: number;
  end: number;
}

function textIn(piece: Piece): string {
  if (piece instanceof Text) return piece.data;
  return /^(hidden|password|checkbox|radio)$/.test(piece.type) ? "" : `\n${piece.value}\n`;
}

export function piecesOfPage(): Piece[] {
  const pieces: Piece[] = [];
  const stack: Node[] = [pageRoot()];
  for (let node = stack.pop(); node; node = stack.pop()) {
    if (node instanceof Text || node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement)
      pieces.push(node);
    else if (node instanceof Element && !NOT_DRAWN.has(node.localName))
      for (const child of childrenOf(node).reverse()) stack.push(child);
  }
  return pieces;
}

/** Nothing is put between the pieces, since a number may be spread over several. */
export function joined(pieces: Piece[]): string {
  return pieces.map(textIn).join("").slice(0, MAX_TEXT).toWellFormed();
}

export function boxesOfStretch({ piece, start, end }: Stretch): DOMRect[] {
  if (!(piece instanceof Text)) return [...piece.getClientRects()];
  const range = new Range();
  range.setStart(piece, start);
  range.setEnd(piece, end);
  // The text of a closed list has no box of its own.
  return [...(piece.parentElement?.closest("select") ?? range).getClientRects()];
}

export const isInViewport = ({ left, top, right, bottom }: DOMRect): boolean =>
  right > 0 && bottom > 0 && left < innerWidth && top < innerHeight && right > left;

export function textInView(pieces: Piece[]): string {
  const isInView = (piece: Piece) => {
    const element = piece instanceof Text ? piece.parentElement : piece;
    return !!element && isInViewport(Element.prototype.getBoundingClientRect.call(element));
  };
  const worded = pieces.filter((piece) => /\S/.test(textIn(piece))).slice(0, MAX_MEASURED);
  return worded.filter(isInView).map(textIn).join(" ").slice(0, MAX_TEXT).toWellFormed();
}

export function stretchesOf(wanted: string[], pieces: Piece[]): Stretch[] {
  const text = joined(pieces);
  const places = wanted.flatMap((words) => {
    const found: [number, number][] = [];
    for (let at = text.indexOf(words); at >= 0; at = text.indexOf(words, at + 1)) found.push([at, at + words.length]);
    return found;
  });
  let offset = 0;
  return pieces.flatMap((piece) => {
    const [from, to] = [offset, offset + textIn(piece).length];
    offset = to;
    return places
      .filter(([start, end]) => start < to && end > from)
      .map(([start, end]) => ({ piece, start: Math.max(start, from) - from, end: Math.min(end, to) - from }));
  });
}
