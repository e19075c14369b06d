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
  const compile = (body: string): (() => unknown) | undefined => {
    try {
      return globalEval(`(async () => {${body}\n})`);
    } catch {
      return undefined;
    }
  };
  const run = async () => {
    const whole = code.replace(/[\s;]+$/, "");
    const expression = /^\s*(async\s+)?(function|class)\b/.test(whole) ? undefined : compile(`return (${whole}\n)`);
    if (expression) return expression();
    if (!/\b(await|return)\b/.test(code)) return globalEval(code);
    // Top-level await needs a function around it, and that function must return the last statement.
    for (let at = whole.length - 1; at > 0; at--) {
      const split =
        ";\n}".includes(whole.charAt(at)) && compile(`${whole.slice(0, at + 1)};return (${whole.slice(at + 1)}\n)`);
      if (split) return split();
    }
    return (compile(code) ?? (() => globalEval(code)))();
  };
  return show(run(), limit);
}
