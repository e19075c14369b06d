// Lends a script the console's $, $$, $x and $0. The debugger's own are gone after the first await.

import { attempt } from "../bridge/errors";
import { send } from "./debugger";
import type { Handle } from "./elements";

const NAMES_ONE = /(?<![\w$.])\$[$x0]?(?![\w${])/;

/** Runs in the page, so it must name nothing outside itself. The page's own $ stays, as it does in the console. */
function lend(element?: Element): void {
  const $x = (path: string, root: Node = document) => {
    const found = document.evaluate(path, root);
    if (found.resultType === found.NUMBER_TYPE) return found.numberValue;
    if (found.resultType === found.STRING_TYPE) return found.stringValue;
    if (found.resultType === found.BOOLEAN_TYPE) return found.booleanValue;
    const nodes = document.evaluate(path, root, null, found.ORDERED_NODE_SNAPSHOT_TYPE);
    return Array.from({ length: nodes.snapshotLength }, (_, at) => nodes.snapshotItem(at));
  };
  const helpers = {
    $: (selector: string, root: ParentNode = document) => root.querySelector(selector),
    $$: (selector: string, root: ParentNode = document) => [...root.querySelectorAll(selector)],
    $x,
    $0: element,
  };
  const lent = Object.entries(helpers).filter(([name, value]) => value && !(name in window));
  for (const [name, value] of lent) Object.defineProperty(window, name, { value, writable: true, configurable: true });
  const takeBack = () => {
    for (const [name, value] of lent) if (Reflect.get(window, name) === value) Reflect.deleteProperty(window, name);
  };
  addEventListener("pillion-script-ended", takeBack, { once: true });
}

function end(): void {
  dispatchEvent(new Event("pillion-script-ended"));
}

export async function withHelpers<T>(tabId: number, code: string, run: () => Promise<T>): Promise<T> {
  if (!NAMES_ONE.test(code)) return run();
  const inPage = (func: () => void) =>
    attempt(chrome.scripting.executeScript({ target: { tabId }, world: "MAIN", injectImmediately: true, func }));
  await inPage(lend);
  return run().finally(() => inPage(end));
}

export function withHelpersInConsole<T>(
  tabId: number,
  code: string,
  subject: (Handle & { contextId: number }) | undefined,
  run: () => Promise<T>,
): Promise<T> {
  if (!NAMES_ONE.test(code)) return run();
  const { objectId, contextId, target } = subject ?? {};
  const evaluate = (source: () => void) =>
    send(tabId, "Runtime.evaluate", { expression: `(${source})()`, contextId }, target);
  const lending = { objectId, functionDeclaration: String(lend), arguments: [{ objectId }] };
  // Commands run in the order that they are sent.
  void attempt(subject ? send(tabId, "Runtime.callFunctionOn", lending, target) : evaluate(lend));
  return run().finally(() => void attempt(evaluate(end)));
}
