// Scrolls through a grid or a list that draws only what is in view, and gathers its rows.

import { own, textOf } from "../dom/members";
import { lineage, pageRoot } from "../dom/tree";
import { nextFrame, simulateFrame, until } from "../rpc/time";
import type { Row, Source } from "./table";
import { undrawnIn } from "./undrawn";

/** How long rows may take to come after a scroll, and columns, which need no request. */
const ROWS_MS = 3000;
const FIRST_ROWS_MS = 1000;
const COLUMNS_MS = 200;
/** In CSS pixels: what a pinned header may take of the view. */
const HEADER = 120;

const boxOf = (element: Element) => own(element).getBoundingClientRect();
const wordsOf = ({ cells }: Row) => cells.join("\t");
const viewport = () => document.scrollingElement ?? pageRoot();

function scrollerOf(start: Element, axis: "X" | "Y"): Element | undefined {
  return lineage(start).find((element) => {
    const { scrollHeight, clientHeight, scrollWidth, clientWidth } = own(element);
    const range = axis === "Y" ? scrollHeight - clientHeight : scrollWidth - clientWidth;
    return (
      range > 1 &&
      element !== viewport() &&
      element !== document.body &&
      /auto|scroll/.test(getComputedStyle(element)[`overflow${axis}`])
    );
  });
}

export class Sweep {
  readonly #rows = new Map<number, Row>();
  #last: { words: string; offset: number } | undefined;
  #down: Element;
  #across: Element | undefined;
  /** How many columns a grid counts, if it draws only some. */
  readonly #width: number;
  #isRagged = false;
  #home: [top: number, left: number];
  /** Set if rows that the list has room for never came. */
  gaveUp = false;
  hasScrolled = false;

  constructor(
    private readonly source: Source,
    private readonly limit: number,
    private drawn: Row[] = source.rows(),
  ) {
    const row = drawn.at(-1)?.element ?? source.root;
    this.#width = undrawnIn(source.root)?.find(({ unit }) => unit === "columns")?.total ?? 0;
    const cell = [...own(row).querySelectorAll("[aria-colindex]")].at(-1) ?? row;
    this.#down = scrollerOf(row, "Y") ?? viewport();
    this.#across = this.#width ? scrollerOf(cell, "X") : undefined;
    this.#home = [this.#down.scrollTop, this.#across?.scrollLeft ?? 0];
  }

  get #view(): { top: number; bottom: number } {
    const top = this.#down === viewport() ? 0 : boxOf(this.#down).top;
    return { top, bottom: top + this.#down.clientHeight };
  }

  /** Where the rows would be if all were drawn: the outermost box that holds little else. */
  get #extent(): { top: number; bottom: number } {
    const { top } = this.#view;
    const parent = own(this.drawn.at(-1)?.element ?? this.source.root).parentElement ?? this.source.root;
    const holdsLittleElse = (box: Element) =>
      box !== document.body && textOf(box).length < 1.5 * textOf(parent).length + 200;
    let extent = parent;
    for (const box of lineage(parent)) {
      if (box === this.#down) return { top: top - box.scrollTop, bottom: top - box.scrollTop + box.scrollHeight };
      if (!holdsLittleElse(box)) break;
      extent = box;
    }
    return boxOf(extent);
  }

  /** The rows in and next to the view. A grid may keep a far one drawn, for its focus. */
  get #run(): DOMRect[] {
    const { top, bottom } = this.#view;
    const boxes = this.drawn.map(({ element }) => boxOf(element)).sort((a, b) => a.top - b.top);
    const near = boxes.filter((box) => box.bottom > top - HEADER);
    const gap = near.findIndex(
      (box, at) => box.top > bottom && box.top > (near[at - 1]?.bottom ?? bottom) + box.height,
    );
    return gap < 0 ? near : near.slice(0, gap);
  }

  get #isVirtual(): boolean {
    const [first, last] = [this.drawn[0], this.drawn.at(-1)];
    if (!first || !last) return false;
    const { top, bottom } = this.#extent;
    const unused = bottom - top - (boxOf(last.element).bottom - boxOf(first.element).top);
    const isCounted = undrawnIn(this.source.root)?.some(({ unit }) => unit === "rows");
    return (
      this.#down.scrollHeight > this.#down.clientHeight + 1 && unused > (isCounted ? HEADER : this.#down.clientHeight)
    );
  }

  /** A row that is still to be fetched is blank, or says what its neighbour says. */
  #hasPlaceholders(): boolean {
    const figures = (row: Row) => wordsOf(row).replace(/\t+$/, "");
    return this.drawn.some((row, at) => {
      const before = this.drawn[at - 1];
      return (
        own(row.element).ariaBusy === "true" || !figures(row).trim() || (!!before && figures(before) === figures(row))
      );
    });
  }

  #isCovered(): boolean {
    this.drawn = this.source.rows();
    const [run, view, extent] = [this.#run, this.#view, this.#extent];
    const [first, last] = [run[0], run.at(-1)];
    if (!first || !last) return false;
    return (
      first.top <= Math.max(view.top, extent.top) + HEADER + first.height &&
      last.bottom >= Math.min(view.bottom, extent.bottom) - Math.max(HEADER / 2, last.height / 2)
    );
  }

  async #scroll(scroller: Element, to: ScrollToOptions): Promise<boolean> {
    const before = [scroller.scrollTop, scroller.scrollLeft].join();
    scroller.scrollTo({ ...to, behavior: "instant" });
    if ([scroller.scrollTop, scroller.scrollLeft].join() === before) return false;
    this.hasScrolled = true;
    // The browser tells of it only with its next frame, which a hidden page never gets.
    (scroller === viewport() ? document : scroller).dispatchEvent(
      new Event("scroll", { bubbles: scroller === viewport() }),
    );
    if (document.hidden) simulateFrame();
    await nextFrame();
    return true;
  }

  #take(): void {
    if (this.drawn.every(({ index }) => index !== undefined)) {
      for (const row of this.drawn) {
        const cells = Object.assign(this.#rows.get(row.index as number)?.cells ?? [], row.cells);
        this.#rows.set(row.index as number, { ...row, cells });
      }
      return;
    }
    // Rows with no number go on from the last one taken, which is still drawn.
    const offsetOf = ({ element }: Row) => boxOf(element).top - this.#view.top + this.#down.scrollTop;
    const last = this.#last;
    const distance = (row: Row) => Math.abs(offsetOf(row) - (last?.offset ?? 0));
    const [anchor] = last
      ? this.drawn.filter((row) => wordsOf(row) === last.words).sort((a, b) => distance(a) - distance(b))
      : [];
    // It may have been a placeholder then, so the rows up to it are taken anew.
    const at = anchor
      ? this.drawn.indexOf(anchor)
      : this.drawn.findLastIndex((row) => !!last && offsetOf(row) <= last.offset + 2);
    const first = this.#rows.size - 1 - at;
    for (const [place, row] of this.drawn.entries()) if (first + place >= 0) this.#rows.set(first + place, row);
    const end = this.drawn.at(-1);
    if (end && at < this.drawn.length - 1) this.#last = { words: wordsOf(end), offset: offsetOf(end) };
  }

  async #passAcross(across: Element, patience: number): Promise<void> {
    const columnsOf = ({ index, cells }: Row) => `${index}:${Object.keys(cells)}`;
    const moveTo = async (left: number) => {
      const before = new Set(this.drawn.map(columnsOf));
      if (!(await this.#scroll(across, { left }))) return false;
      // A grid may draw its new columns row by row.
      const isDrawn = () => {
        this.drawn = this.source.rows();
        // One that it keeps for its focus may stay as it is.
        return this.drawn.filter((row) => before.has(columnsOf(row))).length <= (this.drawn.length > 1 ? 1 : 0);
      };
      await until(isDrawn, patience, 8);
      this.#take();
      return true;
    };
    await moveTo(0);
    const step = (getComputedStyle(across).direction === "rtl" ? -0.6 : 0.6) * across.clientWidth;
    while (await moveTo(across.scrollLeft + step));
  }

  /** How many cells the drawn rows still lack. */
  get #missing(): number {
    const lacks = ({ index = -1 }: Row) => this.#width - Object.keys(this.#rows.get(index)?.cells ?? {}).length;
    return this.drawn.reduce((sum, row) => sum + Math.max(0, lacks(row)), 0);
  }

  async #takeAllColumns(): Promise<void> {
    this.#take();
    if (!this.#across) return;
    await this.#passAcross(this.#across, COLUMNS_MS);
    // A busy page draws late. If a slower pass finds no more, the rows really lack those cells.
    for (let missing = this.#missing; missing && !this.#isRagged; missing = this.#missing) {
      await this.#passAcross(this.#across, FIRST_ROWS_MS);
      this.#isRagged = this.#missing >= missing;
    }
  }

  /** Yields between screens, so that the caller can answer meanwhile. */
  async *run(): AsyncGenerator<void> {
    if (!this.#isVirtual) return await this.#takeAllColumns();
    let expectsPlaceholders = true;
    let top = this.#down.scrollTop + this.#extent.top - this.#view.top;
    for (let screen = 0; this.#rows.size <= this.limit; screen++) {
      if (!(await this.#scroll(this.#down, { top })) && screen) return;
      const isReady = await until(
        () => this.#isCovered() && !(expectsPlaceholders && this.#hasPlaceholders()),
        screen > 1 ? ROWS_MS : FIRST_ROWS_MS,
        8,
      );
      const [had, isCovered] = [this.#rows.size, isReady || this.#isCovered()];
      // Some lists really have blank or equal rows.
      if (!isReady && isCovered) expectsPlaceholders = false;
      await this.#takeAllColumns();
      if (!isCovered && screen && this.#rows.size === had) {
        this.gaveUp = screen > 1 && this.#extent.bottom - this.#view.bottom > this.#down.clientHeight;
        return;
      }
      if (this.#extent.bottom <= this.#view.bottom + 1) return;
      const last = this.#run.at(-1)?.top ?? 0;
      top = this.#down.scrollTop + Math.max(last - this.#view.top - HEADER, this.#down.clientHeight / 2);
      yield;
    }
  }

  async putBack(): Promise<void> {
    const [top, left] = this.#home;
    const moved = await Promise.all([
      this.#scroll(this.#down, { top }),
      this.#across && this.#scroll(this.#across, { left }),
    ]);
    if (moved.some(Boolean)) await until(() => this.#isCovered(), COLUMNS_MS, 8);
  }

  /** In order. A list uses its elements again for other rows, so a row keeps one only if that shows it now. */
  result(): (Omit<Row, "element"> & { element?: Element })[] {
    const all = [...this.#rows].sort(([a], [b]) => a - b).map(([, row]) => row);
    if (!this.hasScrolled) return all;
    const keyOf = (row: Row) => row.index ?? wordsOf(row);
    const counts = Map.groupBy(all, keyOf);
    const shown = new Map(this.source.rows().map((row) => [keyOf(row), row.element]));
    return all.map((row) => ({
      ...row,
      element: counts.get(keyOf(row))?.length === 1 ? shown.get(keyOf(row)) : undefined,
    }));
  }
}
