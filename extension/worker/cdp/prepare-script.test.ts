import { createContext, runInContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { prepareScript } from "./prepare-script";

/** Runs source as a classic script. The script can call log, and what it logged is part of the outcome. */
async function outcomeOf(source: string, globals: object = {}) {
  const logged: unknown[] = [];
  const context = createContext(Object.assign(globals, { log: (value: unknown) => logged.push(value) }));
  try {
    return { value: await runInContext(source, context), logged };
  } catch (error) {
    return { thrown: String(error), logged };
  }
}

const run = (code: string, globals?: object) => outcomeOf(prepareScript(code).forEval, globals);

// V8 is the reference: an await of a plain value changes neither what runs nor the result.
describe("with a top-level await, a script does what V8 does without it", () => {
  test.each([
    "if (await false)\n  log(1)",
    "if (await true)\n  log(1)",
    "if (await false) log(1)\nelse\n  log(2)",
    "if (await true) 'yes'; else 'no'",
    "'before'; if (await false) 'yes'",
    "if (await true) if (false) 1; else 2",
    "for (const n of await [1, 2, 3])\n  log(n)",
    "for (let n = await 0; n < 3; n++)\n  log(n)",
    "for (const key in await { a: 1, b: 2 }) key",
    "let n = await 0; while (n < 3)\n  log(n++)",
    "'before'; while (await false) 1",
    "let n = await 0; do log(n)\nwhile (++n < 2) log('after')",
    "for (const n of await [1, 2]) { n; if (n == 2) break }",
    "outer: for (const a of await [1, 2]) for (const b of [3, 4]) { log(a * b); continue outer }",
    "'before'; a: b: for (const n of await [1]) continue a",
    "done: { await 1; break done; log(2) }",
    "switch (await 2) { case 1: log(1); case 2: log(2); default: log(3); break; case 4: log(4) }",
    "'before'; switch (await 1) {}",
    "try { await 1 } finally { log(2); 3 }",
    "try { await 1; null.a } catch ({ name }) { name }",
    "try { await 1; throw 2 } catch {}",
    "log(await 1); throw new RangeError('no'); log(2)",
    "with (await { a: 1 }) a",
    "await 1; const a = 2; function f() {} class C {} ;;",
    "await 1 // log(2)",
    "/* a; */ await 1 /* } */; // b;\n/* c */",
    "const a = await 5\n-2",
    "const f = await log\n(1)",
    "const a = await [[1, 2]]\n[0]",
    "let a = await 1, b = 1\na\n++\nb",
    "const a = await `;\n}`\na + `\n`",
    "const a = await 8, g = 2\na\n/2/g",
    "(await 1), (log(2), 3)",
    "await 0; (function () {}).name",
    "await 0; [1, 2].map((n) => { n; log(n) }).length",
    "const $result = await 1; $result + 1",
    "'use strict'; await 0; undeclared = 1",
    "'use strict'; function f() { return this } await f()",
    "log(f()); function f() { return 1 } await 2",
    "log(a); var a = await 1, { b, c: [d = 4, ...e] } = { b: 2, c: [] }, f; log([a, b, d, e, f].join())",
    "let a = await log\nvar b = 1\nb",
    "await 1; var a = 2",
    "if (await false) var a = log(1)\nelse var b = log(2)",
    "for (var i = await 0, n = ('a' in {}); i < 2; i++) var last = i; [i, n, last].join()",
    "for (var [a, b] of await [[1, 2]]) log(a + b)",
    "var f = () => {}; await f.name",
  ])("%j", async (code) => {
    const expected = await outcomeOf(code.replaceAll("await ", ""));
    expect(expected.thrown ?? "").not.toContain("SyntaxError");
    expect(await run(code)).toEqual(expected);
  });
});

test.each([
  ["return 1", 1],
  ["if (false)\n  return 1\nreturn 2", 2],
  ["if (false) return 1\n2", 2],
  ["return\n1", undefined],
  ["await (Promise.resolve(1))", 1],
  ["for await (const n of [Promise.resolve(4)]) n", 4],
  ["({ [await 'a']: 1 })", { a: 1 }],
  ["{a: 1}", { a: 1 }],
  ["{a: await 1, b: 2}; // an object", { a: 1, b: 2 }],
  ["{ const a = 1; a }", 1],
  ["{a: 1}\n{b: 2}", 2],
  ["", undefined],
])("%j gives %j", async (code, value) => {
  expect(await run(code)).toEqual({ value, logged: [] });
});

test.each([
  "log(1)), (log(2)",
  "{a: log(1)}), ({b: 2}",
  "return log(1)}); (() => {",
  "log(await 1); let let",
  "log(await 1) /*",
  "if (await log(1))",
])("%j is a syntax error, and none of it runs", async (code) => {
  const { forEval, forConsole } = prepareScript(code);
  for (const source of [forEval, forConsole])
    expect(await outcomeOf(source)).toEqual({ thrown: expect.stringContaining("SyntaxError"), logged: [] });
});

test("a syntax error is not blamed on an await that is allowed", async () => {
  expect((await run("await 1;\n1 +* 2")).thrown).toBe("SyntaxError: Unexpected token (2:3)");
});

test("var and function declarations stay for the next script", async () => {
  const globals = {};
  await run("var { a } = await { a: 2 }; function twice(n) { var local = 2; return local * n }", globals);
  expect((await run("[twice(a), typeof local]", globals)).value).toEqual([4, "undefined"]);
});

test("a script that returns is a function's body, so its variables are its own", async () => {
  const globals = { name: "the page's" };
  expect((await run("var name = 1; return name", globals)).value).toBe(1);
  expect(globals.name).toBe("the page's");
});

test("a script is left as it is where it needs no function around it", () => {
  const nested = "async function f() { return await 1 } 'await' // return";
  expect(prepareScript(nested)).toEqual({ forConsole: nested, forEval: nested });
  expect(prepareScript("let a = await 1").forConsole).toBe("let a = await 1");
});

test("only a single expression is offered as one", () => {
  expect(prepareScript("await f(';',\n1); // done").expression).toBe("await f(';',\n1)");
  for (const code of ["f()\ng()", "function f() {}", "f()), (g()"])
    expect(prepareScript(code).expression).toBeUndefined();
});
