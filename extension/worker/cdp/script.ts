// Runs the model's JavaScript in the page's own world.
import type { Protocol } from "devtools-protocol";
import type { Script, ScriptOutcome } from "../../wire";
import { isChromeError, messageOf } from "../bridge/chrome-errors";
import { attempt, Failure } from "../bridge/errors";
import type { Lease } from "../bridge/lease";
import type { OwnedTab } from "../tabs/registry";
import { attach, send } from "./debugger";
import { handleOf, inPageWorld } from "./elements";
import { withHelpers, withHelpersInConsole } from "./helpers";
import { type PreparedScript, prepareScript } from "./prepare-script";

const MAX_VALUE = 50_000;
/** Stops a loop of the script's own before the call's deadline, so that the tab stays usable. */
const RUN_LIMIT_MS = 25_000;

/** Runs in the page, so it must name nothing outside itself. */
async function present(pending: unknown, limit: number): Promise<ScriptOutcome> {
  const outcome = (text: string, thrown?: boolean) => ({
    value: text.slice(0, limit).toWellFormed(),
    length: text.length,
    thrown,
  });
  const ancestors: unknown[] = [];
  function plain(this: unknown, _key: string, value: unknown): unknown {
    if (typeof value === "bigint" || typeof value === "symbol" || typeof value === "function")
      return String(value).slice(0, 200);
    if (typeof value !== "object" || value === null) return value;
    if (value instanceof Element) return `${(value.cloneNode(false) as Element).outerHTML.replace(/<\/.*>$/, "")}`;
    if (value instanceof Node || value === globalThis) return `[${value.constructor.name}]`;
    if (value instanceof Error || value instanceof RegExp) return String(value);
    while (ancestors.length && ancestors.at(-1) !== this) ancestors.pop();
    if (ancestors.includes(value)) return "[circular]";
    const iterable = !Array.isArray(value) && Symbol.iterator in value;
    const shown = iterable ? Array.from(value as Iterable<unknown>) : value;
    ancestors.push(shown);
    return shown;
  }
  try {
    const value = await pending;
    if (typeof value !== "object" || value === null)
      return { ...outcome(String(value)), isText: typeof value === "string" };
    const text = JSON.stringify(value, plain);
    return text.startsWith('"') ? { ...outcome(JSON.parse(text)), isText: true } : outcome(text);
  } catch (error) {
    return outcome(error instanceof Error ? `${error.name}: ${error.message}` : String(error), true);
  }
}

/** Where a script runs, and how much of its value is wanted. */
interface Setting {
  tabId: number;
  limit: number;
  target?: string;
  contextId?: number;
}

function fromText(text: string, limit: number, thrown?: boolean): ScriptOutcome {
  return { value: text.slice(0, limit).toWellFormed(), length: text.length, thrown };
}

export async function runScript(record: OwnedTab, script: Script, lease: Lease): Promise<ScriptOutcome> {
  const { code, quiet, element, limit = MAX_VALUE } = script;
  const setting: Setting = { tabId: record.id, limit };
  const prepared = prepareScript(code);
  if (quiet && !record.attached && !element) {
    const outcome = await withHelpers(record.id, code, () => runWithoutDebugger(setting, prepared, lease));
    if (outcome) return outcome;
  }
  await attach(record);
  const subject = element && (await inPageWorld(record.id, await handleOf(record, element)));
  lease.check();
  try {
    return await withHelpersInConsole(record.id, code, subject, () =>
      runInConsole({ ...setting, ...subject }, prepared.forConsole),
    );
  } catch (error) {
    if (isChromeError(error, "scriptStopped"))
      return fromText(`It ran for ${RUN_LIMIT_MS / 1000} s and was stopped.`, limit, true);
    throw new Failure(isChromeError(error, "pageGone") ? "navigated" : "internal", messageOf(error));
  }
}

async function runInConsole(setting: Setting, code: string): Promise<ScriptOutcome> {
  const { tabId, limit, target, contextId } = setting;
  const objectGroup = "pillion";
  const evaluation = {
    expression: code,
    replMode: true,
    awaitPromise: true,
    timeout: RUN_LIMIT_MS,
    objectGroup,
    contextId,
  };
  const { result, exceptionDetails } = await send<Protocol.Runtime.EvaluateResponse>(
    tabId,
    "Runtime.evaluate",
    evaluation,
    target,
  );
  const value = exceptionDetails?.exception ?? result;
  if (!value.objectId)
    return {
      ...fromText(value.description ?? String(value.value), limit, !!exceptionDetails),
      isText: value.type === "string",
    };
  try {
    if (value.subtype === "error") return fromText(value.description ?? "Error", limit, !!exceptionDetails);
    const presenting = {
      objectId: value.objectId,
      functionDeclaration: String(present),
      arguments: [{ objectId: value.objectId }, { value: limit }],
      awaitPromise: true,
      returnByValue: true,
    };
    const shown = await send<Protocol.Runtime.CallFunctionOnResponse>(
      tabId,
      "Runtime.callFunctionOn",
      presenting,
      target,
    );
    const outcome: ScriptOutcome = shown.result.value;
    return { ...outcome, thrown: outcome.thrown || !!exceptionDetails };
  } finally {
    void attempt(send(tabId, "Runtime.releaseObjectGroup", { objectGroup }, target));
  }
}

async function runWithoutDebugger(
  setting: Setting,
  script: PreparedScript,
  lease: Lease,
): Promise<ScriptOutcome | undefined> {
  const { tabId, limit } = setting;
  const evaluate = globalThis.pillionEvaluate;
  if (!evaluate) return runAsUserScript(setting, script);
  const target = { tabId };
  let injected: { result?: unknown } | undefined;
  try {
    [injected] = await chrome.scripting.executeScript({
      target,
      world: "MAIN",
      injectImmediately: true,
      func: evaluate,
      args: [script.forEval, String(present), limit],
    });
  } catch (error) {
    if (isChromeError(error, "noAccess")) return undefined;
    throw new Failure("navigated", messageOf(error));
  }
  if (!injected?.result) throw new Failure("navigated", "The page was replaced.");
  if (injected.result !== "barred") return injected.result as ScriptOutcome;
  lease.check();
  return runAsUserScript(setting, script);
}

/** User scripts pass any page policy, once the person allows them. Only an expression can be run so. */
async function runAsUserScript(
  { tabId, limit }: Setting,
  { expression }: PreparedScript,
): Promise<ScriptOutcome | undefined> {
  if (!chrome.userScripts || !expression) return undefined;
  const wrapped = `(${present})((async () => (${expression}))(), ${limit})`;
  const results = await attempt(
    chrome.userScripts.execute({ target: { tabId }, world: "MAIN", injectImmediately: true, js: [{ code: wrapped }] }),
  );
  // The wrapper catches whatever the code throws, so no result means that it did not parse, and did not run.
  return (results?.[0]?.result as ScriptOutcome | null | undefined) ?? undefined;
}
