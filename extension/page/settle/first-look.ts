// The few lines of a new page that tell most: its messages, then its own content, and last what the site shows everywhere.
import type { Listing, ReadRequest } from "../../wire";
import { matches, nearest, own } from "../dom/members";
import { transcribe } from "../dom/rendered-text";
import { CONTROLS, FIELDS } from "../dom/roles";
import { shorten, tidy } from "../dom/strings";
import { elementOf, holds, pageRoot } from "../dom/tree";
import { hasSurface } from "../dom/visibility";
import { FURNITURE } from "../read/collections";
import { describePage } from "../read/info";
import { type Item, lineOf, outline } from "../read/outline";
import { mainContent, openDialogs } from "../read/read";
import { MESSAGE, MESSAGES, messageKindOf, ORDINARY, urgencies } from "../read/urgency";
import { markTold } from "./news";
import { keyOf } from "./snapshot";

const MAX_WALKED = 300;
const MAX_MESSAGES = 10;
const MAX_LINKS = 3;
const MAX_TEXT = 240;
const INLINE = "a, b, i, em, strong, code, span";
/** In characters. A form that is cut before its buttons costs a read of the whole page. */
const ROOM = 700;
const FORM_ROOM = 1500;

function candidates(root: Element): { items: Item[]; isWhole: boolean } {
  const found = new Map<Node, Item>();
  const walk = (part: Element) => {
    const limit = found.size + MAX_WALKED;
    const isWanted = ({ role, text, unseen }: Item) =>
      (!unseen || FIELDS.has(role)) && (!!text || CONTROLS.has(role) || /^(heading|iframe|canvas)$|dialog$/.test(role));
    return outline(part, { visit: (item) => !isWanted(item) || found.set(item.node, item).size < limit });
  };
  // In a long page these lie past the end of the walk.
  const messages = Iterator.from(document.querySelectorAll(MESSAGES))
    .take(MAX_WALKED)
    .filter(hasSurface)
    .take(MAX_MESSAGES)
    .toArray();
  const parts = [...openDialogs(), mainContent() ?? [], root, ...messages].flat().filter((part) => holds(root, part));
  const isWhole = parts.map(walk)[parts.indexOf(root)] ?? true;
  return { items: [...found.values()], isWhole };
}

/** Undefined for what the last page had too. Of that, only a form with something new in it is needed again. */
function ranksOf(items: Item[], known: Set<number>): (number | undefined)[] {
  const main = mainContent();
  const isNew = (item: Item) => !known.has(keyOf(item));
  const formOf = ({ node }: Item) => nearest(elementOf(node), "form");
  const changedForms = new Set(items.filter(isNew).map(formOf));
  let links = 0;
  return urgencies(items).map((urgency, at) => {
    const item = items[at] as Item;
    // A breadcrumb's separators say nothing, and a long run of links is a menu.
    if (item.role === "text" && !/[\p{L}\p{N}]/u.test(item.text ?? "")) return undefined;
    links = item.role === "link" ? links + 1 : 0;
    const inMain = !!main && holds(main, item.node);
    const isAside = links > MAX_LINKS || !!nearest(elementOf(item.node), FURNITURE) || (!!main && !inMain);
    if (urgency < ORDINARY && (!isAside || isNew(item) || item.role !== "text")) return urgency;
    const isRowsOwn =
      !/^(text|combo|search)box$/.test(item.role) && !!nearest(elementOf(item.node), "tr:has(~ tr ~ tr), tr ~ tr ~ tr");
    const isFormPart = (item.role === "button" || FIELDS.has(item.role)) && !isRowsOwn;
    const isNeeded = isFormPart && !isAside && (inMain || (!!formOf(item) && changedForms.has(formOf(item))));
    if (!isNew(item) && !isNeeded) return undefined;
    return ORDINARY + (isAside ? 2 - +FIELDS.has(item.role) : 0);
  });
}

/** The message that an item is a piece of, where a link stands in the middle of it. */
function sentenceOf({ node, role }: Item): Element | undefined {
  const holder = elementOf(node);
  const parts = [...own(holder).children];
  const isSentence = parts.some((part) => matches(part, "a")) && parts.every((part) => matches(part, INLINE));
  return role === "text" && isSentence ? holder : undefined;
}

export function firstLook(request: ReadRequest): Listing {
  markTold();
  const { items, isWhole } = candidates(pageRoot());
  const ranks = ranksOf(items, new Set(request.known));
  const chosen = items.map((item, at) => ({ item, rank: ranks[at] ?? -1 })).filter(({ rank }) => rank >= 0);
  if (!chosen.length && request.known?.length) return firstLook({ ...request, known: undefined });
  chosen.sort((a, b) => a.rank - b.rank);
  const hasForm = chosen
    .slice(0, 30)
    .some(({ item, rank }) => rank <= ORDINARY && /^(textbox|combobox)$/.test(item.role));
  let room = hasForm ? FORM_ROOM : ROOM;
  const nodes: Listing["nodes"] = [];
  const told = new Set<Element>();
  let seen = 0;
  for (const { item, rank } of chosen) {
    if (room <= 0) break;
    seen++;
    const line = lineOf(item);
    const sentence = rank === MESSAGE ? sentenceOf(item) : undefined;
    if (sentence && told.has(sentence)) continue;
    if (sentence) {
      told.add(sentence);
      line.name = tidy(transcribe([sentence], { labelUnseen: true, marks: true }).text);
    }
    nodes.push({
      ...line,
      depth: 0,
      name: shorten(line.name ?? "", MAX_TEXT),
      message: rank === MESSAGE ? messageKindOf(item.node) : undefined,
    });
    const length =
      14 + line.role.length + Math.min(line.name?.length ?? 0, MAX_TEXT) + (line.attrs?.join("= ").length ?? 0);
    room -= rank < ORDINARY ? length / 3 : length;
  }
  return { nodes, more: seen < chosen.length || !isWhole, info: describePage(false) };
}
