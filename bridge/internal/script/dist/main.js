"use strict";
(() => {
  // runtime/host.ts
  var host = pillionHost;
  var { stringify, parse } = JSON;
  var waiting = /* @__PURE__ */ new Map();
  var last = 0;
  var Answer = class extends Promise {
    isAwaited = false;
    static get [Symbol.species]() {
      return Promise;
    }
    // biome-ignore lint/suspicious/noThenProperty: it is a promise.
    then(...handlers) {
      this.isAwaited = true;
      return super.then(...handlers);
    }
    toJSON() {
      return "[a promise: put await before it]";
    }
    toString() {
      return this.toJSON();
    }
  };
  function tell(kind, message) {
    host(kind, stringify(message));
  }
  function request(tab, method, args, shape) {
    const id = ++last;
    const error = new Error();
    const entry = { error };
    entry.promise = new Answer((resolve, reject) => {
      Object.assign(entry, { resolve: (value) => resolve(shape ? shape(value) : value), reject });
    });
    tell("request", { id, tab, method, args, stack: error.stack });
    waiting.set(id, entry);
    return entry.promise;
  }
  function fail(error) {
    const {
      name = "",
      message = show(error),
      stack = "",
      request: request2 = 0
    } = error instanceof Error ? error : {};
    tell("failed", { name, message, stack, request: request2 });
  }
  function answer(json) {
    const { id, value, error } = parse(json);
    const entry = waiting.get(id);
    if (!entry) return;
    waiting.delete(id);
    if (!error) {
      entry.resolve(value ?? void 0);
      return;
    }
    Object.defineProperty(Object.assign(entry.error, error), "request", { value: id });
    entry.reject(entry.error);
    if (!entry.promise.isAwaited) fail(entry.error);
  }
  function plain(_key, value) {
    if (value instanceof Error) return String(value);
    if (value instanceof Map) return Object.fromEntries(value);
    if (value instanceof Promise) return Answer.prototype.toJSON();
    if (value instanceof Set) return [...value];
    return typeof value === "bigint" ? String(value) : value;
  }
  function show(value) {
    if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
    const isLong = Array.isArray(value) && value.length > 1 && value.some((item) => typeof item === "object");
    return isLong ? `[${value.map((item) => stringify(item, plain)).join(",\n")}]` : stringify(value, plain);
  }

  // runtime/records.ts
  var SORT_MARKS = /[\u2190-\u21ff\u25a0-\u25ff\u2b00-\u2bff\p{Co}]\p{Variation_Selector}?/gu;
  var PROBED = /* @__PURE__ */ new Set(["then", "toJSON"]);
  var strictSource;
  function requireColumns(source) {
    strictSource = source;
  }
  var fold = (name) => name.replace(SORT_MARKS, "").replace(/[\s_-]/g, "").toLowerCase();
  var hasFallback = (source, name) => source.split(name).some((after, at) => at > 0 && /^(["'`]\])?\s*(\?\?|\|\|)/.test(after));
  function lookupFor(columns) {
    const known = /* @__PURE__ */ new Map();
    const find = (name) => {
      const [column, another] = columns.filter((column2) => fold(column2) === fold(name));
      if (column !== void 0 && another === void 0) return column;
      if (strictSource !== void 0 && !hasFallback(strictSource, name))
        throw new TypeError(`The rows have no column ${JSON.stringify(name)}, only ${JSON.stringify(columns)}.`);
      tell("missing", { name, columns, stack: new Error().stack });
      return void 0;
    };
    return new Proxy(
      {},
      {
        get(plain2, name, record) {
          if (typeof name === "symbol" || name in plain2 || PROBED.has(name)) return Reflect.get(plain2, name, record);
          if (!known.has(name)) known.set(name, find(name));
          const column = known.get(name);
          return column !== void 0 && Object.hasOwn(record, column) ? record[column] : void 0;
        }
      }
    );
  }
  function recordsOf({ columns, rows, refs, links }) {
    const lookup = lookupFor(columns);
    return (rows ?? []).map((cells, at) => {
      const record = Object.fromEntries(columns.map((name, column) => [name, cells[column] ?? ""]));
      for (const [name, value] of Object.entries({ ref: refs?.[at], href: links?.[at] }))
        if (value !== void 0 && !Object.hasOwn(record, name))
          Object.defineProperty(record, name, { value, writable: true });
      return Object.setPrototypeOf(record, lookup);
    });
  }

  // runtime/tab.ts
  var INSTEAD = {
    goto: "tab.go(url)",
    navigate: "tab.go(url)",
    goBack: "tab.back()",
    goForward: "tab.forward()",
    evaluate: "tab.eval(fn, arg)",
    $eval: "tab.eval(fn, arg)",
    $$eval: 'tab.all("css:\u2026") or tab.eval(fn, arg)',
    $: 'tab.all("css:\u2026")',
    $$: 'tab.all("css:\u2026")',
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
    mouse: 'call("computer", \u2026)',
    on: 'tab.dialog("accept") after the step that opens one',
    context: "open(url)"
  };
  function insteadOf(name) {
    if (name.startsWith("waitFor")) return 'tab.wait(text, ms or "url:PART"), but each step waits by itself';
    if (/^(getBy|locator|frame)/.test(name))
      return 'a name or "css:\u2026" as the target, as in tab.click("Save", {in: "Order 7"}); frames are searched too';
    return Object.hasOwn(INSTEAD, name) ? INSTEAD[name] : "";
  }
  function targetOf(given) {
    if (given instanceof Promise) throw new TypeError("A promise was given. Put await before it.");
    if (typeof given !== "object" || given === null || !("ref" in given)) return given;
    if (!given.ref)
      throw new TypeError(
        "That row is not drawn now, so it has no ref. Bring it into view, with a search or a scroll, and read the rows again."
      );
    return given.ref;
  }
  function fieldsOf(given, usage) {
    if (given === void 0 || given === null) return {};
    if (typeof given !== "object" || Array.isArray(given))
      throw new TypeError(`The last argument of ${usage} is an object of fields.`);
    return Object.fromEntries(Object.entries(given).map(([name, value]) => [name, targetOf(value)]));
  }
  function evaluated({ text, isText }) {
    if (isText) return text;
    try {
      return JSON.parse(text);
    } catch {
      return text === "undefined" ? void 0 : text;
    }
  }
  function sourceOf(code, arg) {
    const isFunction = typeof code === "function" || /^\s*(async\s*)?(function\s*\(|(\([^()]*\)|\w+)\s*=>)/.test(String(code));
    return isFunction ? `await (${code})(${JSON.stringify(arg)})` : String(code);
  }
  function tabOf(handle, verbs) {
    const ask = (method, args, shape) => request(handle, method, args, shape);
    const step = (verb, value, fields) => {
      if (value === void 0 && !/^(back|forward|reload|sign_in)$/.test(verb))
        throw new TypeError(`tab.${verb} was given undefined.`);
      return ask("act", { actions: [{ ...fields, [verb]: targetOf(value) ?? true }] });
    };
    const reading = (method) => (target, fields) => {
      const hasOnlyFields = typeof target === "object" && target !== null && !("ref" in target) && !(target instanceof Promise);
      const args = hasOnlyFields ? fieldsOf(target, method) : { ...fieldsOf(fields, `tab.${method}`), target: targetOf(target) };
      return ask(method, args, method === "rows" ? recordsOf : void 0);
    };
    const methods = {
      ...Object.fromEntries(
        verbs.map((verb) => [
          verb,
          (value, fields) => step(verb, value, fieldsOf(fields, `tab.${verb}`))
        ])
      ),
      ...Object.fromEntries(["text", "read", "all", "find", "rows"].map((method) => [method, reading(method)])),
      fill: (target, value, fields) => step("fill", target, {
        ...fieldsOf(fields, "tab.fill"),
        value: Array.isArray(value) ? JSON.stringify(value) : targetOf(value)
      }),
      upload: (target, fields) => step(
        "upload",
        target,
        typeof fields === "string" || Array.isArray(fields) ? { files: fields } : fieldsOf(fields, "tab.upload")
      ),
      act: (actions) => ask("act", { actions: actions.map((one) => fieldsOf(one, "tab.act")) }),
      url: () => ask("url", {}),
      eval: (code, arg) => ask("eval", { code: sourceOf(code, arg) }, evaluated),
      screenshot: (fields) => ask("screenshot", fieldsOf(fields, "tab.screenshot")),
      close: (fields) => ask("close", fieldsOf(fields, "tab.close"))
    };
    return new Proxy(methods, {
      get(_, name) {
        if (typeof name === "symbol" || name in methods || name === "then" || name === "toJSON")
          return Reflect.get(methods, name);
        const ours = insteadOf(name);
        throw new TypeError(
          `A tab has no ${name}. ${ours ? `Use ${ours}.` : `It has ${Object.keys(methods).join(", ")}.`}`
        );
      }
    });
  }
  var page = new Proxy(
    {},
    {
      get(_, name) {
        const ours = insteadOf(String(name)) || `tab.${String(name)}`;
        throw new TypeError(`There is no page.${String(name)}: this is not Playwright. Use ${ours}.`);
      }
    }
  );

  // runtime/main.ts
  var NO_TAB = -1;
  function tableOf(rows) {
    if (rows.every((row) => typeof row !== "object" || Array.isArray(row))) return rows.map((row) => [row].flat());
    const columns = [...new Set(rows.flatMap((row) => Object.keys(row)))];
    const cellsOf = (row) => columns.map((name) => Object.hasOwn(row, name) ? row[name] : void 0);
    return [columns, ...rows.map(cellsOf)];
  }
  var files = {
    read: (path) => request(NO_TAB, "files.read", { path }),
    rows: (path) => request(NO_TAB, "files.rows", { path }, recordsOf),
    write(path, content, fields) {
      if (content === void 0 || content instanceof Promise)
        throw new TypeError("files.write takes a text or rows. Is an await missing?");
      const isTable = Array.isArray(content) && !/\.json$/i.test(path);
      const text = typeof content === "string" ? content : isTable ? void 0 : JSON.stringify(content, null, 2);
      return request(NO_TAB, "files.write", { ...fields, path, text, rows: isTable ? tableOf(content) : void 0 });
    }
  };
  function timers() {
    const due = /* @__PURE__ */ new Set();
    let count = 0;
    return {
      setTimeout(then, ms = 0, ...args) {
        const id = ++count;
        due.add(id);
        request(NO_TAB, "sleep", { ms: Number(ms) || 0 }).then(() => due.delete(id) && then(...args)).catch(fail);
        return id;
      },
      clearTimeout: (id) => void due.delete(id)
    };
  }
  function start(json, script) {
    const { verbs, values, strict } = JSON.parse(json);
    if (strict) requireColumns(String(script));
    const log = (...parts) => tell("log", parts.map(show).join(" "));
    let handles = 0;
    Object.assign(globalThis, timers(), {
      page,
      files,
      values: values ?? {},
      tab: tabOf(0, verbs),
      console: { log, info: log, warn: log, error: log, debug: log, table: log },
      call: (name, args = {}) => request(0, "call", { name, args }),
      open(place) {
        const handle = ++handles;
        return request(
          handle,
          "open",
          typeof place === "number" ? { tab: place } : { url: place },
          () => tabOf(handle, verbs)
        );
      }
    });
    script().then((value) => tell("returned", value === void 0 ? null : show(value))).catch(fail);
  }
  Object.assign(globalThis, { pillionStart: start, pillionAnswer: answer });
})();
