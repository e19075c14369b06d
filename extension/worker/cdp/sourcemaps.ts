// Finds a script's source map, and traces positions through it. Nothing is kept: a map changes with each build.
import { AnyMap, originalPositionFor, sourceContentFor, type TraceMap } from "@jridgewell/trace-mapping";
import type { Protocol } from "devtools-protocol";
import {
  type BuiltFile,
  type MapRequest,
  MaxSourceMap,
  type Position,
  type SourcePosition,
  type Tracing,
} from "../../wire";
import { attempt } from "../bridge/errors";
import type { OwnedTab } from "../tabs/registry";
import { send, whileHearing } from "./debugger";

const FETCH_MS = 4000;
const TOO_LARGE = `it is over the limit of ${MaxSourceMap >> 20} MB`;

type Script = Protocol.Debugger.ScriptParsedEvent;

class Unusable extends Error {}

async function download(url: string, signedIn: boolean): Promise<{ text: string; headers: Headers }> {
  // A redirect could lead to a site that the bridge has not allowed.
  const options: RequestInit = { credentials: signedIn ? "include" : "omit", redirect: "error", cache: "no-store" };
  const response = await attempt(fetch(url, { ...options, signal: AbortSignal.timeout(FETCH_MS) }));
  if (!response?.ok) throw new Unusable(response ? `the server answers ${response.status}` : "it could not be fetched");
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MaxSourceMap) stream.error();
      else stream.enqueue(chunk);
    },
  });
  const text = await attempt(new Response(response.body?.pipeThrough(limit)).text());
  if (text === undefined) throw new Unusable(size > MaxSourceMap ? TOO_LARGE : "it did not arrive in time");
  return { text, headers: response.headers };
}

function originOf(map: TraceMap, lines: Map<string, string[]>, { line, column }: Position): SourcePosition {
  const found = originalPositionFor(map, { line, column: Math.max(column - 1, 0) });
  if (found.source === null) return { line, column };
  const source = lines.get(found.source) ?? sourceContentFor(map, found.source)?.split("\n") ?? [];
  lines.set(found.source, source);
  const text = source[found.line - 1]?.trim().slice(0, 200).toWellFormed();
  return { source: found.source.slice(0, 1000), line: found.line, column: found.column + 1, text };
}

export function trace(text: string, url: string, positions: Position[]): SourcePosition[] {
  // A server that has no such file often answers with its app's page.
  if (/^\s*</.test(text)) throw new Unusable("the server answers with a page");
  const map = AnyMap(text, url);
  const lines = new Map<string, string[]>();
  return positions.map((position) => originOf(map, lines, position));
}

async function orProblem(work: () => Promise<Tracing>): Promise<Tracing> {
  try {
    return await work();
  } catch (error) {
    return { problem: error instanceof Unusable ? error.message : "it is damaged" };
  }
}

export function readMap({ url, text, signedIn, positions }: MapRequest): Promise<Tracing> {
  return orProblem(async () => ({ origins: trace(text ?? (await download(url, !!signedIn)).text, url, positions) }));
}

/** Home is where the file really came from, which its own claim to a name does not tell. */
export function followMap(map: string | undefined, home: string, { url, positions }: BuiltFile): Promise<Tracing> {
  return orProblem(async () => {
    if (!map) return {};
    if (!map.startsWith("data:")) return { map: URL.parse(map, home)?.href.slice(0, 2000), home };
    return { origins: trace((await download(map, false)).text, url, positions) };
  });
}

/** The scripts as they ran, whatever has been built since. The debugger lists them as it is turned on. */
async function liveScripts(record: OwnedTab, urls: string[]): Promise<Script[]> {
  const scripts: Script[] = [];
  const hear = (script: Script) => urls.includes(script.url) && scripts.push(script);
  await whileHearing(record.id, "Debugger.scriptParsed", hear, () =>
    // Sent together, so that no debugger statement can hold the page.
    Promise.all([send(record.id, "Debugger.enable", { maxScriptsCacheSize: 0 }), send(record.id, "Debugger.disable")]),
  );
  return scripts;
}

async function refetch(file: BuiltFile): Promise<Tracing> {
  const script = await attempt(download(file.url, true));
  if (!script) return {};
  const { text, headers } = script;
  if (file.version && file.version !== (headers.get("etag") ?? headers.get("last-modified")))
    return { problem: "the script has changed since it ran" };
  const comment = /^\/\/[#@] sourceMappingURL=(\S+)/.exec(text.slice(text.lastIndexOf(" sourceMappingURL=") - 3));
  return { ...(await followMap(headers.get("sourcemap") ?? comment?.[1], file.url, file)), length: text.length };
}

export async function findMaps(record: OwnedTab, files: BuiltFile[]): Promise<Tracing[]> {
  const urls = files.filter(({ gone }) => !gone).map(({ url }) => url);
  const scripts = (record.attached && urls.length && (await attempt(liveScripts(record, urls)))) || [];
  const find = async (file: BuiltFile): Promise<Tracing> => {
    // A script within a page does not start at its first line, as a map would.
    const live = !file.gone && scripts.findLast(({ url }) => url === file.url);
    if (!live) return file.refetch ? refetch(file) : {};
    if (!live.hasSourceURL && (live.startLine || live.startColumn)) return {};
    const home = live.hasSourceURL ? (live.embedderName ?? "") : live.url;
    return { ...(await followMap(live.sourceMapURL, home, file)), length: live.length };
  };
  return Promise.all(files.map(find));
}
