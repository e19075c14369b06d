// Rows as objects. A column that is not there would read as undefined, and so pass or fail every test in silence.

import { tell } from "./host";

interface Records {
  columns: string[];
  rows: string[][];
  refs: string[];
  links: string[];
}

/** What a header gains when it is sorted: arrows, triangles and the glyphs of icon fonts. */
const SORT_MARKS = /[\u2190-\u21ff\u25a0-\u25ff\u2b00-\u2bff\p{Co}]\p{Variation_Selector}?/gu;
/** The language itself asks any object for these. */
const PROBED = new Set(["then", "toJSON"]);

let strictSource: string | undefined;

/** From now on a missing column throws, unless this source gives it a fallback. */
export function requireColumns(source: string): void {
  strictSource = source;
}

const fold = (name: string) =>
  name
    .replace(SORT_MARKS, "")
    .replace(/[\s_-]/g, "")
    .toLowerCase();

const hasFallback = (source: string, name: string) =>
  source.split(name).some((after, at) => at > 0 && /^(["'`]\])?\s*(\?\?|\|\|)/.test(after));

/** A record's prototype, which is reached only for a name that the record lacks. */
function lookupFor(columns: string[]): object {
  const known = new Map<string, string | undefined>();
  const find = (name: string) => {
    const [column, another] = columns.filter((column) => fold(column) === fold(name));
    if (column !== undefined && another === undefined) return column;
    if (strictSource !== undefined && !hasFallback(strictSource, name))
      throw new TypeError(`The rows have no column ${JSON.stringify(name)}, only ${JSON.stringify(columns)}.`);
    tell("missing", { name, columns, stack: new Error().stack });
    return undefined;
  };
  return new Proxy(
    {},
    {
      get(plain, name, record) {
        if (typeof name === "symbol" || name in plain || PROBED.has(name)) return Reflect.get(plain, name, record);
        if (!known.has(name)) known.set(name, find(name));
        const column = known.get(name);
        return column !== undefined && Object.hasOwn(record, column) ? record[column] : undefined;
      },
    },
  );
}

export function recordsOf({ columns, rows, refs, links }: Records): object[] {
  const lookup = lookupFor(columns);
  return (rows ?? []).map((cells, at) => {
    const record = Object.fromEntries(columns.map((name, column) => [name, cells[column] ?? ""]));
    for (const [name, value] of Object.entries({ ref: refs?.[at], href: links?.[at] }))
      if (value !== undefined && !Object.hasOwn(record, name))
        Object.defineProperty(record, name, { value, writable: true });
    return Object.setPrototypeOf(record, lookup);
  });
}
