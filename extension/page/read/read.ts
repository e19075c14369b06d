import type { Node as Line, Listing, ReadRequest } from "../../wire";
import { contains, matches } from "../dom/members";
import { required } from "../dom/required";
import { CONTROLS } from "../dom/roles";
import { fold } from "../dom/strings";
import { elementOf, holds, pageRoot } from "../dom/tree";
import { isRendered } from "../dom/visibility";
import { describePage, isBusy } from "./info";
import { type Item, lineOf, outline } from "./outline";
import { isPdf, listPdf } from "./pdf";
import { isCrowded, shortener } from "./shorten";
import { undrawnIn } from "./undrawn";

/** What a flat listing keeps besides controls and text. */
const LANDMARKS = new Set(["iframe", "heading", "dialog", "alertdialog", "canvas"]);
/** What the bridge adds to a line: quotes, the ref, a line break. */
const LINE_OVERHEAD = 14;

export function mainContent(): Element | undefined {
  const shown = (selector: string) => [...document.querySelectorAll(selector)].filter(isRendered);
  const [main] = shown("main, [role=main]");
  const articles = main ? [] : shown("article");
  return main ?? (articles.length === 1 ? articles[0] : undefined);
}

export function openDialogs(): Element[] {
  return [...document.querySelectorAll("dialog[open], [role=dialog], [role=alertdialog]")].filter(
    (dialog) => isRendered(dialog) && !matches(dialog, ":is(dialog, [role=dialog]) *"),
  );
}

/** Keeps matching lines, and the controls of a matching row. */
function wordFilter(filter: string): (item: Item, line: Line) => boolean {
  const alternatives = filter
    .split("|")
    .map((words) => fold(words).split(" "))
    .filter((words) => words[0]);
  let matchedRow: Node | undefined;
  return (item, line) => {
    const text = fold([line.role, line.name, ...(line.attrs ?? [])].join(" "));
    const fits = alternatives.some((words) => words.every((word) => text.includes(word)));
    if (item.role === "row") matchedRow = fits ? item.node : undefined;
    return fits || item.role === "iframe" || !!(matchedRow && contains(matchedRow, item.node));
  };
}

export function read(request: ReadRequest): Listing | Promise<Listing> {
  if (isPdf()) return listPdf(request, request.filter ? wordFilter(request.filter) : () => true);
  const listing: Listing = { nodes: [], info: describePage(!request.after && isBusy()) };
  const from = request.after ? required(request.after) : undefined;
  const passes = request.filter ? wordFilter(request.filter) : undefined;
  const isWanted = ({ role, text, scrolls }: Item) => {
    if (CONTROLS.has(role) || role === "iframe" || scrolls) return true;
    if (request.flat) return LANDMARKS.has(role) || (!request.interactive && (!!text || role === "img"));
    return !request.interactive;
  };
  /** The depths of the listed items that hold the current one. */
  const open: number[] = [];
  let room = request.maxChars;
  const shorten = request.interactive && !request.root && isCrowded() ? shortener() : undefined;

  const visit = (item: Item): boolean => {
    while ((open.at(-1) ?? -1) >= item.depth) open.pop();
    if (!isWanted(item) || item.node === from) return true;
    const depth = request.flat ? 0 : request.interactive ? open.length : item.depth;
    if (depth >= request.depth) {
      listing.tooDeep = true;
      return true;
    }
    const line = lineOf(item);
    line.depth = depth;
    if (passes && !passes(item, line)) return true;
    if (room < 0 || listing.nodes.length >= request.maxNodes) return false;
    if (shorten?.(item, line)) listing.brief = true;
    room -= LINE_OVERHEAD + depth + line.role.length + (line.name?.length ?? 0) + (line.attrs?.join("= ").length ?? 0);
    listing.nodes.push(line);
    open.push(item.depth);
    return true;
  };

  const top = request.root ? elementOf(required(request.root)) : pageRoot();
  const first = request.flat && !request.root ? [...openDialogs(), mainContent()].filter((part) => !!part) : [];
  const parts = [...new Set([...first, top])];
  const start = from
    ? Math.max(
        0,
        parts.findIndex((part) => holds(part, from)),
      )
    : 0;
  listing.more = !parts.every((part, at) => {
    return (
      at < start || outline(part, { visit, from: at === start ? from : undefined, skip: new Set(parts.slice(0, at)) })
    );
  });
  return { ...listing, undrawn: request.after ? undefined : undrawnIn(top) };
}
