// Defines a script's globals, and the two functions by which Go runs it.

import { answer, fail, request, show, tell } from "./host";
import { recordsOf, requireColumns } from "./records";
import { page, tabOf } from "./tab";

interface Setup {
  verbs: string[];
  values: object | null;
  strict: boolean;
}

/** The queue of what concerns no tab. */
const NO_TAB = -1;

function tableOf(rows: unknown[]): unknown[][] {
  if (rows.every((row) => typeof row !== "object" || Array.isArray(row))) return rows.map((row) => [row].flat());
  const columns = [...new Set(rows.flatMap((row) => Object.keys(row as object)))];
  const cellsOf = (row: Record<string, unknown>) =>
    columns.map((name) => (Object.hasOwn(row, name) ? row[name] : undefined));
  return [columns, ...(rows as Record<string, unknown>[]).map(cellsOf)];
}

const files = {
  read: (path: string) => request(NO_TAB, "files.read", { path }),
  rows: (path: string) => request(NO_TAB, "files.rows", { path }, recordsOf),
  write(path: string, content: unknown, fields?: object) {
    if (content === undefined || content instanceof Promise)
      throw new TypeError("files.write takes a text or rows. Is an await missing?");
    const isTable = Array.isArray(content) && !/\.json$/i.test(path);
    const text = typeof content === "string" ? content : isTable ? undefined : JSON.stringify(content, null, 2);
    return request(NO_TAB, "files.write", { ...fields, path, text, rows: isTable ? tableOf(content) : undefined });
  },
};

function timers(): object {
  const due = new Set<number>();
  let count = 0;
  return {
    setTimeout(then: (...args: unknown[]) => void, ms: number = 0, ...args: unknown[]): number {
      const id = ++count;
      due.add(id);
      request(NO_TAB, "sleep", { ms: Number(ms) || 0 })
        .then(() => due.delete(id) && then(...args))
        .catch(fail);
      return id;
    },
    clearTimeout: (id: number) => void due.delete(id),
  };
}

function start(json: string, script: () => Promise<unknown>): void {
  const { verbs, values, strict }: Setup = JSON.parse(json);
  if (strict) requireColumns(String(script));
  const log = (...parts: unknown[]) => tell("log", parts.map(show).join(" "));
  let handles = 0;
  Object.assign(globalThis, timers(), {
    page,
    files,
    values: values ?? {},
    tab: tabOf(0, verbs),
    console: { log, info: log, warn: log, error: log, debug: log, table: log },
    call: (name: string, args: object = {}) => request(0, "call", { name, args }),
    open(place: unknown) {
      const handle = ++handles;
      return request(handle, "open", typeof place === "number" ? { tab: place } : { url: place }, () =>
        tabOf(handle, verbs),
      );
    },
  });
  script()
    .then((value) => tell("returned", value === undefined ? null : show(value)))
    .catch(fail);
}

Object.assign(globalThis, { pillionStart: start, pillionAnswer: answer });
