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
    const run = async () => globalEval(code);
    return show(run(), limit);
  }
})();
