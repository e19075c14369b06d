// A tab, as a script has it. Each method only sends a request.

import { request } from "./host";
import { recordsOf } from "./records";

type Fields = Record<string, unknown>;

/** Names from other libraries, and ours for each. */
const INSTEAD: Record<string, string> = {
  goto: "tab.go(url)",
  navigate: "tab.go(url)",
  goBack: "tab.back()",
  goForward: "tab.forward()",
  evaluate: "tab.eval(fn, arg)",
  $eval: "tab.eval(fn, arg)",
  $$eval: 'tab.all("css:…") or tab.eval(fn, arg)',
  $: 'tab.all("css:…")',
  $$: 'tab.all("css:…")',
  textContent: "tab.text(T)",
  innerText: "tab.text(T)",
  content: "tab.text()",
  title: "tab.eval(() => document.title)",
  inputValue: "(await tab.all(T))[0].value",
  selectOption: "tab.fill(T, option)",
  check: "tab.fill(T, true)",
  uncheck: "tab.fill(T, false)",
  dblclick: "tab.click(T, {count: 2})",
  setInputFiles: "tab.upload(T, {files})",
  dragAndDrop: "tab.drag(T, {to})",
  keyboard: "tab.press(keys) or tab.type(text)",
  mouse: 'call("computer", …)',
  on: 'tab.dialog("accept") after the step that opens one',
  context: "open(url)",
};

function insteadOf(name: string): string {
  if (name.startsWith("waitFor")) return 'tab.wait(text, ms or "url:PART"), but each step waits by itself';
  if (/^(getBy|locator|frame)/.test(name))
    return 'a name or "css:…" as the target, as in tab.click("Save", {in: "Order 7"}); frames are searched too';
  return Object.hasOwn(INSTEAD, name) ? (INSTEAD[name] as string) : "";
}

/** An element or a row stands for its ref. */
function targetOf(given: unknown): unknown {
  if (given instanceof Promise) throw new TypeError("A promise was given. Put await before it.");
  if (typeof given !== "object" || given === null || !("ref" in given)) return given;
  if (!given.ref)
    throw new TypeError(
      "That row is not drawn now, so it has no ref. Bring it into view, with a search or a scroll, and read the rows again.",
    );
  return given.ref;
}

function fieldsOf(given: unknown, usage: string): Fields {
  if (given === undefined || given === null) return {};
  if (typeof given !== "object" || Array.isArray(given))
    throw new TypeError(`The last argument of ${usage} is an object of fields.`);
  return Object.fromEntries(Object.entries(given).map(([name, value]) => [name, targetOf(value)]));
}

function evaluated({ text, isText }: { text: string; isText: boolean }): unknown {
  if (isText) return text;
  try {
    return JSON.parse(text);
  } catch {
    return text === "undefined" ? undefined : text;
  }
}

function sourceOf(code: unknown, arg: unknown): string {
  const isFunction =
    typeof code === "function" || /^\s*(async\s*)?(function\s*\(|(\([^()]*\)|\w+)\s*=>)/.test(String(code));
  return isFunction ? `await (${code})(${JSON.stringify(arg)})` : String(code);
}

export function tabOf(handle: number, verbs: string[]): object {
  const ask = <T>(method: string, args: object, shape?: (value: T) => unknown) => request(handle, method, args, shape);
  const step = (verb: string, value: unknown, fields: Fields) => {
    if (value === undefined && !/^(back|forward|reload|sign_in)$/.test(verb))
      throw new TypeError(`tab.${verb} was given undefined.`);
    return ask("act", { actions: [{ ...fields, [verb]: targetOf(value) ?? true }] });
  };
  const reading = (method: string) => (target?: unknown, fields?: unknown) => {
    const hasOnlyFields =
      typeof target === "object" && target !== null && !("ref" in target) && !(target instanceof Promise);
    const args = hasOnlyFields
      ? fieldsOf(target, method)
      : { ...fieldsOf(fields, `tab.${method}`), target: targetOf(target) };
    return ask(method, args, method === "rows" ? recordsOf : undefined);
  };
  const methods: Fields = {
    ...Object.fromEntries(
      verbs.map((verb) => [
        verb,
        (value?: unknown, fields?: unknown) => step(verb, value, fieldsOf(fields, `tab.${verb}`)),
      ]),
    ),
    ...Object.fromEntries(["text", "read", "all", "find", "rows"].map((method) => [method, reading(method)])),
    fill: (target: unknown, value: unknown, fields?: unknown) =>
      step("fill", target, {
        ...fieldsOf(fields, "tab.fill"),
        value: Array.isArray(value) ? JSON.stringify(value) : targetOf(value),
      }),
    upload: (target: unknown, fields: unknown) =>
      step(
        "upload",
        target,
        typeof fields === "string" || Array.isArray(fields) ? { files: fields } : fieldsOf(fields, "tab.upload"),
      ),
    act: (actions: unknown[]) => ask("act", { actions: actions.map((one) => fieldsOf(one, "tab.act")) }),
    url: () => ask("url", {}),
    eval: (code: unknown, arg?: unknown) => ask("eval", { code: sourceOf(code, arg) }, evaluated),
    screenshot: (fields?: unknown) => ask("screenshot", fieldsOf(fields, "tab.screenshot")),
    close: (fields?: unknown) => ask("close", fieldsOf(fields, "tab.close")),
  };
  return new Proxy(methods, {
    get(_, name) {
      if (typeof name === "symbol" || name in methods || name === "then" || name === "toJSON")
        return Reflect.get(methods, name);
      const ours = insteadOf(name);
      throw new TypeError(
        `A tab has no ${name}. ${ours ? `Use ${ours}.` : `It has ${Object.keys(methods).join(", ")}.`}`,
      );
    },
  });
}

/** Stands where a script written for another library looks for its page. */
export const page: object = new Proxy(
  {},
  {
    get(_, name) {
      const ours = insteadOf(String(name)) || `tab.${String(name)}`;
      throw new TypeError(`There is no page.${String(name)}: this is not Playwright. Use ${ours}.`);
    },
  },
);
