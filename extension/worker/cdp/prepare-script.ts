// Rewrites a script so that it runs as in the DevTools console: with top-level await, and its last value as the result.
import { type AnyNode, type Options, type Program, parse, parseExpressionAt, type VariableDeclaration } from "acorn";

export interface PreparedScript {
  /** For the debugger, which takes a top-level await but no top-level return. */
  forConsole: string;
  /** For an indirect eval, which takes neither. */
  forEval: string;
  /** The script's text, if it is one expression. */
  expression?: string;
}

const SYNTAX: Options = {
  ecmaVersion: "latest",
  allowAwaitOutsideFunction: true,
  allowReturnOutsideFunction: true,
  allowHashBang: false,
  preserveParens: true,
};

export function prepareScript(text: string): PreparedScript {
  const code = asObjectLiteral(text) ?? text;
  let program: Program;
  try {
    program = parse(code, SYNTAX);
  } catch (error) {
    // The browser may know newer syntax, so it decides, unless it would blame an await or a return that is allowed.
    const refusal = `throw new SyntaxError(${JSON.stringify((error as Error).message)})`;
    return {
      forConsole: /\breturn\b/.test(code) ? refusal : code,
      forEval: /\b(await|return)\b/.test(code) ? refusal : code,
    };
  }
  const nodes = topLevelNodes(program);
  const returns = nodes.some(({ type }) => type === "ReturnStatement");
  const forEval = returns || nodes.some(awaits) ? inAsyncFunction(code, program, !returns) : code;
  const only = program.body.length === 1 && program.body[0]?.type === "ExpressionStatement" && program.body[0];
  const expression = only ? code.slice(only.expression.start, only.expression.end) : undefined;
  return { forConsole: returns ? forEval : code, forEval, expression };
}

/** The console reads {a: 1} as an object, not as a block. */
function asObjectLiteral(code: string): string | undefined {
  if (!/^\s*\{/.test(code)) return undefined;
  try {
    const { end } = parseExpressionAt(code, 0, SYNTAX);
    const rest = parse(code.slice(end), SYNTAX).body;
    return rest.every(({ type }) => type === "EmptyStatement") ? `(${code.slice(0, end)})` : undefined;
  } catch {
    return undefined;
  }
}

function awaits(node: AnyNode): boolean {
  if (node.type === "ForOfStatement") return node.await;
  return node.type === "VariableDeclaration" ? node.kind === "await using" : node.type === "AwaitExpression";
}

/** The nodes directly inside one, unless it has a scope of its own for var, await and return. */
function childrenOf(node: AnyNode): AnyNode[] {
  if (/Function|StaticBlock/.test(node.type)) return [];
  return Object.values(node)
    .flat()
    .filter((child) => typeof child?.type === "string");
}

/** Not recursive: a long chain of operators is a deep tree. */
function topLevelNodes(root: AnyNode): AnyNode[] {
  const nodes = [root];
  for (const node of nodes) for (const child of childrenOf(node)) nodes.push(child);
  return nodes;
}

function namesIn(pattern: AnyNode): string[] {
  if (pattern.type === "Identifier") return [pattern.name];
  if (pattern.type === "Property") return namesIn(pattern.value);
  return (pattern.type === "AssignmentPattern" ? [pattern.left] : childrenOf(pattern)).flatMap(namesIn);
}

/** These yield undefined unless a statement inside them has a value. https://tc39.es/ecma262/#sec-updateempty */
function resetsResult(node: AnyNode): boolean {
  if (node.type === "LabeledStatement") return resetsResult(node.body);
  return /^(If|For|ForIn|ForOf|While|DoWhile|Switch|Try|With)Statement$/.test(node.type);
}

/**
 * Wraps the script in an async function that returns the value of the last statement that ran. Each statement stays
 * where it is and records its own value. With isGlobal, var and function declarations outlive the function.
 */
function inAsyncFunction(code: string, program: Program, isGlobal: boolean): string {
  let holder = "$result";
  while (code.includes(holder)) holder += "_";
  const reset = `${holder}.value = void 0;`;
  const globals: string[] = [];
  const text = ({ start, end }: AnyNode) => code.slice(start, end);

  function asAssignments({ declarations }: VariableDeclaration, parent: AnyNode, isHead: boolean): string {
    globals.push(...declarations.flatMap(({ id }) => namesIn(id)));
    const list = declarations.map(text).join(", ");
    if (!isHead) return `{(${list});}`;
    return parent.type === "ForStatement" ? `(${list})` : list;
  }

  function rewrite(node: AnyNode, parent: AnyNode, records: boolean): string {
    if (node.type === "ExpressionStatement" && node.directive === undefined && records)
      return `{${holder}.value = (${text(node.expression)});}`;
    if (node.type === "VariableDeclaration" && node.kind === "var" && isGlobal)
      return asAssignments(node, parent, parent.type.startsWith("For") && "body" in parent && parent.body !== node);
    const inner = /Statement|Clause|Case/.test(node.type) ? rewriteInside(node, records) : text(node);
    // A label must stay next to its loop, so the reset goes before the label.
    const resets = resetsResult(node) ? parent.type !== "LabeledStatement" : parent.type === "CatchClause";
    return records && resets && node.type.endsWith("Statement") ? `{${reset}${inner}}` : inner;
  }

  function rewriteInside(node: AnyNode, records: boolean): string {
    let rewritten = "";
    let copied = node.start;
    for (const child of childrenOf(node).sort((a, b) => a.start - b.start)) {
      const isFinally = node.type === "TryStatement" && child === node.finalizer;
      rewritten += code.slice(copied, child.start) + rewrite(child, node, records && !isFinally);
      copied = child.end;
    }
    return rewritten + code.slice(copied, node.end);
  }

  const body = rewriteInside(program, true);
  const functions = program.body.flatMap((node) =>
    isGlobal && node.type === "FunctionDeclaration" ? node.id.name : [],
  );
  const isStrict = program.body.some((node) => node.type === "ExpressionStatement" && node.directive === "use strict");
  const prologue = (isStrict ? '"use strict";' : "") + functions.map((name) => `this.${name} = ${name};`).join("");
  const declared = globals.length ? `var ${globals.join(", ")};` : "";
  return `${declared}(async (${holder}) => {${prologue}${body}\n;return ${holder}.value})({})`;
}
