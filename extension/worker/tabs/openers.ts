// Opens a page's new tabs in the background, since the browser's own way would raise the window, and carries letters
// between a tab and the one that it opened.
import { type Contents, LETTER, type Letter, OPENER, type Opening } from "../../tracker/channel";
import { notify } from "../bridge/connection";
import { attempt, queue, sleep } from "../bridge/errors";
import { gate } from "../bridge/gate";
import { isActing } from "../bridge/lease";
import { greetAnew } from "../cdp/debugger";
import { inheritedStorage } from "../page/greeting";
import { connect } from "../page/ports";
import { blockingApplied } from "./blocking";
import { objectsToLeaving } from "./left";
import { type OwnedTab, ownedTabs, registry, withPerson } from "./registry";
import { closeTab, openTab } from "./tabs";

/** A page that does not take its letter must not hold up the others. */
const DELIVERY_MS = 2000;

/** Letters keep their order, and wait for the tab that they are addressed to. */
const inOrder = queue();
const underWay = new Set<Promise<unknown>>();

function inTurn(job: () => Promise<void>): Promise<void> {
  const done = inOrder(job).finally(() => underWay.delete(done));
  underWay.add(done);
  return done;
}

/** Lets a call find in one tab what the last call sent from the other. */
export function lettersDelivered(): Promise<unknown> | undefined {
  return underWay.size ? Promise.race([Promise.allSettled(underWay), sleep(DELIVERY_MS)]) : undefined;
}

const isWeb = (url: unknown) => typeof url === "string" && /^https?:/.test(url);

export function openLink(
  opener: OwnedTab,
  frame: number,
  origin: string,
  { url, id, severed, storage }: Opening,
): Promise<void> {
  return inTurn(async () => {
    if (!gate.open || opener.leftAt || !(isWeb(url) || id)) return;
    const link = id
      ? { id, frame, origin, severed, url: opener.url.startsWith(`${origin}/`) ? opener.url : origin }
      : undefined;
    const record = await openTab({ session: opener.session, opener: opener.id, attach: opener.attached }, link);
    if (link && storage && Object.keys(storage).length) {
      inheritedStorage.set(record, storage);
      await attempt(greetAnew(record));
    }
    if (isWeb(url)) await load(record, url);
  });
}

async function load(record: OwnedTab, url: string): Promise<void> {
  await blockingApplied();
  await chrome.tabs.update(record.id, { url });
}

/** Runs in the page's isolated world, so that a letter for another origin is never shown to the page. */
function handIn(event: string, letter: string, onlyTo: string): void {
  if (onlyTo === "*" || onlyTo === origin) dispatchEvent(new CustomEvent(event, { detail: letter }));
}

function deliver(tabId: number, frame: number, letter: Letter, onlyTo: string): Promise<unknown> {
  const target = { tabId, frameIds: [frame] };
  const args: [string, string, string] = [LETTER, JSON.stringify(letter), onlyTo];
  const delivery = chrome.scripting.executeScript({ target, injectImmediately: true, func: handIn, args });
  return Promise.race([attempt(delivery), sleep(DELIVERY_MS)]);
}

/** A tab that the person has taken is out of reach. */
async function tellOpener({ opener = 0, link }: OwnedTab, contents: Contents, origin?: string): Promise<void> {
  if (!link || !registry.tabs[opener]) return;
  const mayHear = recipient(contents, origin ?? link.origin);
  if (mayHear === "*" || mayHear === link.origin)
    await deliver(opener, link.frame, { ...contents, id: link.id, origin }, link.origin);
}

/** Which origin a letter may be shown to. A page may only reach into one of its own. */
function recipient(contents: Contents, sender: string): string {
  return contents.op === "message" ? String(contents.targetOrigin) : contents.op === "reach" ? sender : "*";
}

/** Passes on a letter that a page wrote. Its origin is known here, and is not the page's word. */
export function relay(sender: OwnedTab, text: string, origin: string): Promise<void> {
  const { id, ...contents }: Letter = JSON.parse(text);
  const isFromChild = id === OPENER;
  const findChild = () =>
    isFromChild ? sender : ownedTabs().find(({ opener, link }) => opener === sender.id && link?.id === id);
  if (contents.op === "exceeded") return reportExceeded(sender, findChild(), origin);
  return inTurn(async () => {
    const child = findChild();
    if (isFromChild && child?.link?.severed) return;
    if (!child?.link || !gate.open || (contents.op === "go" && !isWeb(contents.url))) return;
    if (contents.op === "close") {
      if (withPerson(child) || child.empty || !(await objectsToLeaving(child))) {
        await closeTab(child);
        await tellOpener(child, { op: "closed" });
      }
    } else if (contents.op !== "message" && contents.op !== "reach" && contents.op !== "go") return;
    else if (isFromChild) await tellOpener(child, contents, origin);
    else if (contents.op === "go" && child.empty) await load(child, contents.url);
    else await deliver(child.id, 0, { ...contents, id: OPENER, origin }, recipient(contents, origin));
  });
}

async function reportExceeded(sender: OwnedTab, child: OwnedTab | undefined, source: string): Promise<void> {
  const tab = child?.opener && isActing(child.opener) ? child.opener : sender.id;
  notify("event.tabEvent", { tab, kind: "unlinked", source });
  if (child) await inTurn(() => tellOpener(child, { op: "exceeded" }));
}

export function linkedTabMoved(record: OwnedTab, url: string, isNewDocument: boolean): void {
  if (!record.link || !isWeb(url)) return;
  const isOwn = new URL(url).origin === record.link.origin;
  void attempt(inTurn(() => tellOpener(record, { op: "at", url: isOwn ? url : "" })));
  if (!isNewDocument || !gate.open) return;
  const greeted =
    record.attached || withPerson(record) || record.leftAt ? Promise.resolve() : attempt(connect(record, 0));
  void attempt(greeted.then(async () => inheritedStorage.delete(record) && greetAnew(record)));
}

export function linkedTabClosed(record: OwnedTab): void {
  if (record.link) void attempt(inTurn(() => tellOpener(record, { op: "closed" })));
}
