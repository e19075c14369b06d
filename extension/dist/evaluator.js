"use strict";
(() => {
  // evaluator/main.ts
  globalThis.pillionEvaluate = evaluate;
  function evaluate(code, presenter, limit) {
    const globalEval = globalThis.eval;
    let show;
    try {
      show = globalEval(`(${presenter})`);
    } catch {
      return "barred";
    }
    const compile = (body) => {
      try {
        return globalEval(`(async () => {${body}
})`);
      } catch {
        return void 0;
      }
    };
    const run = async () => {
      const whole = code.replace(/[\s;]+$/, "");
      const expression = /^\s*(async\s+)?(function|class)\b/.test(whole) ? void 0 : compile(`return (${whole}
)`);
      if (expression) return expression();
      if (!/\b(await|return)\b/.test(code)) return globalEval(code);
      for (let at = whole.length - 1; at > 0; at--) {
        const split = ";\n}".includes(whole.charAt(at)) && compile(`${whole.slice(0, at + 1)};return (${whole.slice(at + 1)}
)`);
        if (split) return split();
      }
      return (compile(code) ?? (() => globalEval(code)))();
    };
    return show(run(), limit);
  }
})();
