// The one use of eval, in a file of its own. A store forbids it, so the store's zip has this file empty.
import type { ScriptOutcome } from "../wire";

declare global {
  var pillionEvaluate: typeof evaluate | undefined;
}

globalThis.pillionEvaluate = evaluate;

/** Runs in the page. It answers "barred", having run nothing, where the page's policy forbids eval. */
function evaluate(code: string, presenter: string, limit: number): Promise<ScriptOutcome> | "barred" {
  // biome-ignore lint/security/noGlobalEval: running the caller's code is the purpose.
  const globalEval = globalThis.eval;
  let show: (pending: unknown, limit: number) => Promise<ScriptOutcome>;
  try {
    show = globalEval(`(${presenter})`);
  } catch {
    return "barred";
  }
  const run = async () => globalEval(code);
  return show(run(), limit);
}
