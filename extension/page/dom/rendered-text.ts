// Visible text with its lines, columns and indentation. Unlike innerText, it sees into shadow roots.

import { generatedTextOf } from "./generated";
import { changeOf, marksOf, withChange, wordOfPicture } from "./marks";
import { own, tagOf, textOf } from "./members";
import { drawnChildren } from "./order";
import { editorBoxOf, hasGaps } from "./relay";
import { roleOf } from "./roles";
import { Columns, isCell } from "./table";
import { childrenOf, holdsOnlyText, isFrame, shadowOf } from "./tree";
import { hasSurface, hidesItsText, overflowOf, presenceOf, skipsItsContent } from "./visibility";

const OPAQUE = new Set(["select", "textarea", "canvas", "video", "audio", "object"]);
/** The page's own text cannot end this label early, because brackets inside it are replaced. */
const UNSEEN = ["[unseen: ", "]"];
const MIN_DRAWING = 100;

export interface Transcript {
  text: string;
  frames: Element[];
  /** An editor draws only some of its text. */
  partial: boolean;
  canvas: boolean;
}

interface Options {
  limit?: number;
  /** Keeps text that no person can read, marked as such. */
  labelUnseen?: boolean;
  /** Marks text that is struck, raised, removed or added. */
  marks?: boolean;
  skip?: Element[];
}

/** An element whose children are being read. */
interface Level {
  element: Element;
  children: Iterator<Node>;
  style: CSSStyleDeclaration;
  unseen: boolean;
  inEditor: boolean;
  /** What separates it from the text after it. */
  end: string;
  row?: Columns;
  /** The mark of all the text in it. */
  change?: string;
}

class Writer {
  text = "";
  /** How many cells the current one lies in. Within one, a line break would start a false row. */
  #cells = 0;
  #gap = "";

  separate(by: string): void {
    const wanted = this.#cells && by === "\n" ? " " : by;
    if (wanted === "\n" || (wanted && !this.#gap)) this.#gap = wanted;
  }

  breakLine(): void {
    if (this.#gap === "\n" && this.text && !this.#cells) this.text += "\n";
    this.separate("\n");
  }

  nextColumns(count: number): void {
    if (count) this.write("\t".repeat(count), this.#gap === "\n" ? "\n" : "");
  }

  inCell(by: number): void {
    this.#cells += by;
  }

  write(words: string, gap: string = this.#gap): void {
    const isCellStart = gap === " " && this.text.endsWith("\t");
    this.text += (this.text && !isCellStart ? gap : "") + words;
    this.#gap = "";
  }
}

function separatorOf(display: string): string {
  if (display === "inline" || display === "contents") return "";
  return display.startsWith("inline") ? " " : "\n";
}

/** An editor that draws its own lines draws its placeholder too, as a layer that the pointer passes through. */
export function isPlaceholder(element: Element, style: CSSStyleDeclaration = getComputedStyle(element)): boolean {
  if (style.pointerEvents !== "none" || style.position !== "absolute" || !holdsOnlyText(element)) return false;
  return /\S/.test(textOf(element)) && getComputedStyle(own(element).parentElement ?? element).pointerEvents !== "none";
}

function isEmptyLine(element: Element): boolean {
  const neighbour = element.previousElementSibling ?? element.nextElementSibling;
  const isLine = neighbour?.className === element.className && own(element).getBoundingClientRect().height > 0;
  return isLine && !textOf(element) && !own(element).querySelector("br") && !!own(element).parentElement?.textContent;
}

export function transcribe(
  roots: Element[],
  { limit = 5_000_000, labelUnseen, marks, skip }: Options = {},
): Transcript {
  const found: Omit<Transcript, "text"> = { frames: [], partial: false, canvas: false };
  const out = new Writer();
  const levels: Level[] = [];
  const relays = roots.flatMap((root) => [...own(root).querySelectorAll("textarea, [role=textbox]")]);
  const editors = new Set(relays.map(editorBoxOf));

  const add = (
    data: string,
    { element, style, unseen, change }: Pick<Level, "element" | "style" | "unseen" | "change">,
    node?: Text,
  ) => {
    const blank = !/\S/.test(data);
    if (!blank && style.visibility !== "visible") return;
    const keepsSpaces = /[\n\t]|^ | $| {2}/.test(data) && style.whiteSpaceCollapse !== "collapse";
    const verbatim = keepsSpaces || data.startsWith("\u00a0\u00a0");
    if (!verbatim && /^\s/.test(data)) out.separate(" ");
    if (blank && !verbatim) return;
    let words = (verbatim ? data : data.replace(/[ \t\n\r\f]+/g, " ").trim()).replaceAll("\u00a0", " ");
    if (!blank && (unseen || hidesItsText(element, style, node))) {
      if (!labelUnseen) return;
      words = UNSEEN[0] + words.replaceAll("]", ")") + UNSEEN[1];
    }
    out.write(withChange(change, words));
    if (!verbatim && /\s$/.test(data)) out.separate(" ");
  };

  const enter = (element: Element, outer?: Level) => {
    const style = getComputedStyle(element);
    const { display } = style;
    const tag = tagOf(element);
    const presence = presenceOf(element, style, display, overflowOf(tag, style, display));
    if (presence === "gone" || (presence === "parked" && outer) || skip?.includes(element)) return;
    found.canvas ||= tag === "canvas" && isDrawing(element);
    if (OPAQUE.has(tag)) return;
    if (isFrame(element)) return void (hasSurface(element) && found.frames.push(element));
    if (tag === "br") return out.breakLine();
    if (outer?.inEditor && isPlaceholder(element, style)) return;
    const inEditor = !!outer?.inEditor || editors.has(element);
    found.partial ||= inEditor || (own(element).hasAttribute("contenteditable") && hasGaps(element));
    if (inEditor && display === "block" && isEmptyLine(element)) out.breakLine();
    const columns = outer?.row && isCell(element, tag) ? outer.row : undefined;
    if (columns) {
      out.nextColumns(columns.advanceTo(element));
      out.inCell(1);
    }
    // A grid may wrap the cells of a row.
    const wrapsCells = !!outer?.row && !columns;
    const [before, after] = display.startsWith("inline") ? marksOf(element, style) : ["", ""];
    const isFigure = !!before.trim();
    const end = columns ? "\t" : wrapsCells ? "" : display === "table-cell" ? " " : after || separatorOf(display);
    if (isFigure && marks) out.write(before, "");
    else if (!columns && !wrapsCells)
      out.separate((!isFigure && before) || (display === "table-cell" ? " " : separatorOf(display)));
    const unseen = !!outer?.unseen || presence === "unseen";
    if (element instanceof HTMLInputElement && roleOf(element) === "button" && element.type !== "file")
      add(element.value, { element, style, unseen });
    const generated = generatedTextOf(element) || wordOfPicture(element, tag);
    if (generated) add(generated, { element, style, unseen });
    const children = skipsItsContent(style, display)
      ? []
      : shadowOf(element)
        ? childrenOf(element)
        : (drawnChildren(element, style, display) ?? childrenOf(element));
    const row = Columns.of(element, tag) ?? (wrapsCells ? outer?.row : undefined);
    levels.push({
      element,
      children: children.values(),
      change: marks ? (outer?.change ?? changeOf(tag, style)) : undefined,
      style,
      unseen,
      inEditor,
      end,
      row,
    });
  };

  for (const root of roots) {
    enter(root);
    for (let level = levels.at(-1); level && out.text.length <= limit; level = levels.at(-1)) {
      const child: Node | undefined = level.children.next().value;
      if (child instanceof Text) add(child.data, level, child);
      else if (child instanceof Element) enter(child, level);
      else if (!child && levels.pop()?.end === "\t") out.inCell(-1);
      else if (!child) out.separate(level.end);
    }
    if (out.text.length > limit) break;
  }
  return { text: out.text, ...found };
}

/** Whether a canvas is large enough to be more than an icon or a scroll bar. */
export function isDrawing(canvas: Element): boolean {
  return canvas.clientWidth >= MIN_DRAWING && canvas.clientHeight >= MIN_DRAWING;
}

/** What a field that is not an input shows. */
export function drawnTextOf(editor: Element): string {
  return transcribe([editorBoxOf(editor) ?? editor]).text;
}
