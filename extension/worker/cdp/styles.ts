// The rules that reach an element, with where each is written. The bridge works out which of them win.
import type { Protocol } from "devtools-protocol";
import type { Declaration, Position, StyleRule, StyleSheet, Styles, TabElement } from "../../wire";
import { attempt } from "../bridge/errors";
import { cut } from "../logs/shorten";
import type { OwnedTab } from "../tabs/registry";
import { send, whileHearing } from "./debugger";
import { handleOf } from "./elements";
import { followMap } from "./sourcemaps";

const MAX_ANCESTORS = 30;

type Header = Protocol.CSS.CSSStyleSheetHeader;
type Ask = <T>(method: string, params?: object) => Promise<T>;

function declarationsOf({ cssProperties: all }: Protocol.CSS.CSSStyle): Declaration[] {
  // What was written comes first, with a range. The rest repeats it, unless the rule was made by a script.
  const written = all.some(({ range }) => range) ? all.filter(({ range, disabled }) => range && !disabled) : all;
  return written
    .filter(({ name }) => !name.startsWith("--"))
    .map(({ name, value, important, parsedOk }) => ({
      name: cut(name, 60),
      value: cut(value.replace(/\s*!important$/, ""), 120),
      important,
      longhands: parsedOk === false ? [] : [name],
    }));
}

function conditionsOf({ media = [], containerQueries = [], supports = [] }: Protocol.CSS.CSSRule): string {
  const named = (rule: string, all: { text: string }[]) => all.map(({ text }) => `@${rule} ${text}`);
  return cut(
    [...named("media", media), ...named("container", containerQueries), ...named("supports", supports)].join(" "),
    120,
  );
}

/** Gathers rules, and for each sheet the places of those in it. */
class Cascade {
  readonly rules: StyleRule[] = [];
  readonly places = new Map<string, Position[]>();

  add(
    entry: Pick<Protocol.CSS.GetMatchedStylesForNodeResponse, "matchedCSSRules" | "inlineStyle">,
    distance: number,
  ): void {
    for (const { rule, matchingSelectors } of entry.matchedCSSRules ?? []) {
      const selectors = matchingSelectors.map((at) => rule.selectorList.selectors[at]);
      const nesting = [...(rule.nestingSelectors ?? [])].reverse();
      this.rules.push({
        selector: cut([...nesting, selectors.map((selector) => selector?.text).join(", ")].join(" { "), 120),
        conditions: conditionsOf(rule),
        layer: rule.layers?.map(({ text }) => text || "(unnamed)").join("."),
        builtIn: rule.origin === "user-agent",
        distance,
        declarations: declarationsOf(rule.style),
        ...this.#place(rule.styleSheetId, selectors[0]?.range),
      });
    }
    const declarations = entry.inlineStyle ? declarationsOf(entry.inlineStyle) : [];
    if (declarations.length) this.rules.push({ selector: "", distance, declarations });
  }

  #place(sheet?: string, range?: Protocol.CSS.SourceRange): Pick<StyleRule, "sheet" | "place"> {
    if (!sheet || !range) return {};
    const positions = this.places.get(sheet) ?? [];
    this.places.set(sheet, positions);
    const place = positions.push({ line: range.startLine + 1, column: range.startColumn + 1 }) - 1;
    return { sheet: [...this.places.keys()].indexOf(sheet) + 1, place };
  }
}

/** A dev server puts a file's styles into a style element, and names the file in an attribute of it. */
async function fileNamedBy(ask: Ask, backendNodeId?: number): Promise<string | undefined> {
  if (!backendNodeId) return undefined;
  const { node } = await ask<Protocol.DOM.DescribeNodeResponse>("DOM.describeNode", { backendNodeId });
  return node.attributes?.find((value) => /\/[^/]+\.\w*(css|less|styl|vue|svelte)\b/.test(value));
}

async function describeSheet(ask: Ask, header: Header | undefined, positions: Position[]): Promise<StyleSheet> {
  if (!header) return { file: { url: "", positions }, tracing: {} };
  const { sourceURL: url, sourceMapURL, hasSourceURL, isInline, startLine, length, styleSheetId } = header;
  const isFile = !isInline && !!url && !hasSourceURL;
  const named = isFile ? undefined : await fileNamedBy(ask, header.ownerNode);
  const tracing = await followMap(sourceMapURL, hasSourceURL ? "" : url, { url: named ?? url, positions });
  if (named && !tracing.origins) {
    const lines = (
      await ask<Protocol.CSS.GetStyleSheetTextResponse>("CSS.getStyleSheetText", { styleSheetId })
    ).text.split("\n");
    tracing.origins = positions.map((at) => ({ ...at, source: named, text: lines[at.line - 1]?.trim().slice(0, 200) }));
  }
  // In a page, a style element does not start at the first line.
  const placed = positions.map(({ line, column }) => ({ line: line + (isInline ? startLine : 0), column }));
  return { file: { url: cut(url), positions: placed }, tracing: { ...tracing, length: isFile ? length : undefined } };
}

/** Runs in the page, so it must name nothing outside itself. */
function longhandsOf(names: string[]): string[][] {
  return names.map((name) => {
    const { style } = document.createElement("div");
    style.setProperty(name, "initial");
    return [...style];
  });
}

/** The debugger does not expand a shorthand that holds a variable, so the page is asked about them all. */
async function expand(ask: Ask, objectId: string, rules: StyleRule[]): Promise<void> {
  const valid = rules.flatMap(({ declarations }) => declarations).filter(({ longhands }) => longhands.length);
  const { result } = await ask<Protocol.Runtime.CallFunctionOnResponse>("Runtime.callFunctionOn", {
    objectId,
    functionDeclaration: String(longhandsOf),
    arguments: [{ value: valid.map(({ name }) => name) }],
    returnByValue: true,
  });
  for (const [at, declaration] of valid.entries())
    if (result.value?.[at]?.length) declaration.longhands = result.value[at];
}

export async function readStyles(record: OwnedTab, element: TabElement): Promise<Styles> {
  const { objectId, target } = await handleOf(record, element);
  const ask: Ask = (method, params) => send(record.id, method, params, target);
  const headers = new Map<string, Header>();
  const hear = ({ header }: Protocol.CSS.StyleSheetAddedEvent) => headers.set(header.styleSheetId, header);
  try {
    await ask("DOM.getDocument", { depth: 0 });
    await whileHearing(record.id, "CSS.styleSheetAdded", hear, () => ask("CSS.enable"));
    const node = await ask<Protocol.DOM.RequestNodeResponse>("DOM.requestNode", { objectId });
    const matched = await ask<Protocol.CSS.GetMatchedStylesForNodeResponse>("CSS.getMatchedStylesForNode", node);
    const cascade = new Cascade();
    const lineage = [matched, ...(matched.inherited ?? []).slice(0, MAX_ANCESTORS)];
    for (const [distance, entry] of [...lineage.entries()].reverse()) cascade.add(entry, distance);
    await expand(ask, objectId, cascade.rules);
    const sheets = [...cascade.places].map(([id, positions]) => describeSheet(ask, headers.get(id), positions));
    return { rules: cascade.rules, sheets: await Promise.all(sheets) };
  } finally {
    // Left on, they would report every change to the page.
    await attempt(Promise.all([ask("CSS.disable"), ask("DOM.disable")]));
  }
}
