// Reads records whole. That can take minutes and megabytes, so the bridge asks again while there is more.

import type { Table, TableRequest, Undrawn } from "../../wire";
import { describe } from "../dom/describe";
import { idOf } from "../dom/ids";
import { own } from "../dom/members";
import { transcribe } from "../dom/rendered-text";
import { requiredElement } from "../dom/required";
import { shorten, tidy } from "../dom/strings";
import { isFrame, pageRoot, queryDeep } from "../dom/tree";
import { linkOf } from "../dom/url";
import { hasSurface } from "../dom/visibility";
import { PageFault } from "../rpc/errors";
import { recordsAt } from "./collections";
import { Sweep } from "./sweep";
import type { Source } from "./table";
import { undrawnIn } from "./undrawn";

const MAX_CHOICES = 10;
const TURN_MS = 1000;
const CELLS_IN_ANSWER = 50_000;
/** Later rows get no ref. */
const MAX_REFS = 10_000;

let reading: AsyncGenerator<Table> | undefined;
let abandon: ReturnType<typeof setTimeout> | undefined;

function missing(source: Source, rows: number, columns: number, gaveUp: boolean): Undrawn[] {
  // A grid counts its header among its rows.
  const headers = own(source.root).querySelectorAll("tr:has(> th), [role=row]:has([role=columnheader])").length;
  const counted = (undrawnIn(source.root) ?? [])
    .map((part) => ({ ...part, drawn: part.unit === "rows" ? rows + Math.min(headers, 3) : columns }))
    .filter(({ drawn, total }) => drawn < total);
  return gaveUp && !counted.length ? [{ unit: "rows", drawn: rows, total: -1 }] : counted;
}

function largestFrameIn(root: Element): number | undefined {
  const areaOf = (frame: Element) => frame.clientWidth * frame.clientHeight;
  const frames = isFrame(root) ? [root] : queryDeep(root, "iframe, frame").filter(hasSurface);
  const [largest] = frames.sort((a, b) => areaOf(b) - areaOf(a));
  return largest && idOf(largest);
}

async function* read(source: Source, limit: number): AsyncGenerator<Table> {
  const sweep = new Sweep(source, limit);
  try {
    let turnEnds = performance.now() + TURN_MS;
    for await (const _ of sweep.run()) {
      if (performance.now() < turnEnds) continue;
      yield { rows: [], more: true };
      turnEnds = performance.now() + TURN_MS;
    }
  } finally {
    await sweep.putBack();
  }
  const found = sweep.result().filter(({ cells }) => cells.some(Boolean));
  const width = found.reduce((most, { cells }) => Math.max(most, cells.length), source.names.length);
  const all = found.slice(0, limit);
  const size = Math.ceil(CELLS_IN_ANSWER / (width + 1));
  for (let from = 0; from === 0 || from < all.length; from += size) {
    const part = all.slice(from, from + size);
    yield {
      found: true,
      columns: Array.from({ length: width }, (_, at) => source.names[at] ?? ""),
      rows: part.map(({ cells }) => Array.from({ length: width }, (_, at) => cells[at] ?? "")),
      ids: part.map(({ element }, at) => (element && from + at < MAX_REFS ? idOf(element) : 0)),
      links: part.map(({ link }) => link ?? ""),
      more: from + size < all.length,
      cut: found.length > limit,
      undrawn: found.length > limit ? undefined : missing(source, sweep.result().length, width, sweep.gaveUp),
    };
  }
}

export async function readRecords({ id, limit, resume }: TableRequest): Promise<Table> {
  clearTimeout(abandon);
  if (!resume) {
    await reading?.return(undefined);
    const root = id ? requiredElement(id) : pageRoot();
    const source = isFrame(root) ? [] : recordsAt(root);
    const choice = (table: Element) => ({
      ...describe(table),
      name: shorten(tidy(transcribe([table], { limit: 80 }).text), 80),
    });
    if (Array.isArray(source))
      return {
        rows: [],
        choices: source.length ? source.slice(0, MAX_CHOICES).map(choice) : undefined,
        frame: largestFrameIn(root),
      };
    reading = read(
      { ...source, rows: () => source.rows().map((row) => ({ ...row, link: linkOf(row.element) })) },
      limit,
    );
  }
  const next = await reading?.next();
  if (!next || next.done) throw new PageFault("timeout", "The reading of the rows was cut off. Repeat it.");
  // A call that was stopped must not leave the list scrolled.
  abandon = setTimeout(() => reading?.return(undefined), 3 * TURN_MS);
  return next.value;
}
