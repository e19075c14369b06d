// The texts by which a step shows what it did. A replay looks for them again.

import type { ExpectedText, ExpectedTextRequest } from "../../wire";
import { unmarked } from "../dom/marks";
import { nearest, own } from "../dom/members";
import { nameOf } from "../dom/names";
import { CONTROLS, takesText } from "../dom/roles";
import { shorten, tidy } from "../dom/strings";
import { elementOf, focusedElement, pageRoot } from "../dom/tree";
import { type Item, outline } from "../read/outline";
import { mainContent, openDialogs } from "../read/read";
import { messageKindOf } from "../read/urgency";
import { isInNotice, type Notices } from "./notices";
import { keyOf, type Snapshot, wordsFor } from "./snapshot";

const FEW = 5;
const FEW_ITEMS = 60;
const FEW_ROOTS = 20;
const ALL = 1000;
const ALL_ITEMS = 15_000;
const MAX_TEXT = 200;

function itemsOf(root: Element, most: number): Item[] {
  const items: Item[] = [];
  outline(root, { visit: (item) => items.push(item) < most });
  return items;
}

/** A field's value is never among them. */
function textOfItem({ node, role, text, unseen }: Item): string {
  const isNamed = CONTROLS.has(role) || role === "heading" || role.endsWith("dialog");
  const words = text ?? (isNamed ? nameOf(node as Element, role) : "");
  return unseen || nearest(elementOf(node), "time, [datetime]") ? "" : shorten(tidy(unmarked(words ?? "")), MAX_TEXT);
}

/** Where the page gives notices, they say what came of the step, and the rest may vary. */
function expectedTextOf(items: Item[], passing: Notices, all: boolean): ExpectedText {
  const textsOf = (some: Item[]) =>
    some
      .values()
      .map(textOfItem)
      .filter(Boolean)
      .take(all ? ALL : FEW)
      .toArray();
  const alerts = textsOf(items.filter(({ node }) => nearest(elementOf(node), "[role=alert]")));
  const shown = textsOf(items.filter(({ node }) => isInNotice(node)));
  const notices = shown.length ? shown : [...passing.keys()].map((text) => shorten(text, MAX_TEXT));
  // A stop quotes the first text that was not expected, which should be the page's error.
  const urgency = ({ node }: Item) => ["status", "alert", "warning"].indexOf(messageKindOf(node) as string);
  const messages = () =>
    items
      .slice(0, ALL)
      .filter((item) => item.role === "text" && urgency(item) >= 0)
      .sort((a, b) => urgency(b) - urgency(a));
  if (all) return { texts: [...textsOf(messages()), ...textsOf(items), ...passing.keys()], alerts };
  // A refusal often has the same links and buttons as a success.
  const words = notices.length ? notices : textsOf(items.filter(({ role }) => !CONTROLS.has(role)));
  return { texts: words.length ? words : textsOf(items), notices: notices.length > 0, alerts };
}

/** Of a document that the step loaded. */
export function expectedTextOfPage({ all = false, known = [] }: ExpectedTextRequest): ExpectedText {
  const old = new Set(known);
  const first = [...openDialogs(), ...document.querySelectorAll("[role=alert], [role=status]")].slice(0, FEW_ROOTS);
  const roots = all ? [pageRoot()] : [...first, mainContent() ?? pageRoot()];
  const items = roots.flatMap((root) => itemsOf(root, all ? ALL_ITEMS : 2 * FEW_ITEMS));
  const expected = expectedTextOf(
    items.filter((item) => !old.has(keyOf(item))),
    new Map(),
    all,
  );
  return all ? { ...expected, texts: expectedTextOf(items, new Map(), all).texts } : expected;
}

/** Of what a step touched in its own document. All of them take in whatever else is new since the snapshot. */
export function expectedTextOfStep(touched: Node[], before: Snapshot, passing: Notices, all: boolean): ExpectedText {
  const isNew = (item: Item) => before.seen.get(item.node)?.words !== wordsFor(item);
  const roots = [...new Set(touched.filter((node) => node.isConnected).map(elementOf))];
  if (all) {
    const touchedItems = roots.slice(0, FEW_ROOTS).flatMap((root) => itemsOf(root, ALL));
    const fresh = itemsOf(pageRoot(), ALL_ITEMS).filter(isNew);
    const { texts } = expectedTextOf([...touchedItems.filter(isNew), ...fresh, ...touchedItems], passing, all);
    return { texts, alerts: expectedTextOf(withoutRedrawn(fresh, before), new Map(), all).alerts };
  }
  const items: Item[] = [];
  for (const root of roots.slice(0, FEW_ROOTS))
    if (items.length < FEW_ITEMS) items.push(...itemsOf(root, FEW_ITEMS).filter(isNew));
  // A notice may stand after more than that of what was only redrawn.
  for (const notice of roots
    .slice(0, FEW_ROOTS)
    .flatMap((root) => [...own(root).querySelectorAll("[role=alert], [role=status]")])
    .slice(0, FEW))
    items.push(
      ...itemsOf(notice, FEW_ITEMS).filter((item) => isNew(item) && !items.some(({ node }) => node === item.node)),
    );
  const brought = withoutRedrawn(items, before);
  return { ...expectedTextOf(brought, passing, all), opened: openedField(brought, before) };
}

function openedField(brought: Item[], before: Snapshot): string[] | undefined {
  const field = focusedElement();
  if (!field || !takesText(field) || before.seen.has(field)) return undefined;
  const item = brought.find(({ node }) => node === field);
  const name = item && textOfItem(item);
  if (!name) return undefined;
  const dialogs = brought.filter(({ role }) => role.endsWith("dialog"));
  return [...dialogs.map(textOfItem).filter(Boolean).slice(0, FEW), name];
}

/** A page that draws itself anew shows its old words in new nodes. */
function withoutRedrawn(items: Item[], before: Snapshot): Item[] {
  const fresh = new Set(items.map(wordsFor));
  if (fresh.size) for (const { words } of before.seen.values()) fresh.delete(words);
  return items.filter((item) => fresh.has(wordsFor(item)));
}
