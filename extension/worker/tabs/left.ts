// Tidies what sessions leave behind: idle tabs, left tabs and an empty window.

import type { EditsWorld } from "../../page/intercept/edits";
import type { Objection } from "../../wire";
import { linkStatus, notify } from "../bridge/connection";
import { attempt, queue, sleep } from "../bridge/errors";
import { isActing } from "../bridge/lease";
import { holdsBackRequests } from "../cdp/overrides";
import { callPage } from "../page/ports";
import { closeWindowIfEmpty } from "../window/window";
import { expired } from "./expired";
import { type OwnedTab, ownedTabs, update, withPerson } from "./registry";
import { closeTab, release } from "./tabs";

const IDLE_MS = 5 * 60_000;
const PROBE_MS = 3000;

const inTurn = queue();
/** Left tabs that were found to hold work, and when they were left. They are not asked again. */
const holdingWork = new WeakMap<OwnedTab, number | undefined>();
let busyAt = Date.now();

/** It answers undefined if the page does not. With force, the page is cleared to leave without the browser's prompt. */
export async function objectsToLeaving(record: OwnedTab, force?: boolean): Promise<boolean | undefined> {
  const request = { tab: record.id, frame: 0, method: "page.leave", params: { force } };
  const answer = await Promise.race([attempt(callPage(record, request)), sleep(PROBE_MS)]);
  return (answer?.result as Objection | undefined)?.objects ?? (answer ? false : undefined);
}

/** Runs in each frame, so it must name nothing outside itself. A restored page has values that no event announced. */
function hasEdits(): boolean {
  const fields = document.querySelectorAll<HTMLInputElement>("textarea, input:read-write");
  return (
    !!(globalThis as EditsWorld).pillionHasEdits?.() ||
    [...fields].some(({ value, defaultValue }) => !!value && value !== defaultValue)
  );
}

export async function holdsWork(record: OwnedTab): Promise<boolean> {
  if (record.dialog || record.visited) return true;
  if (record.empty || record.discarded || record.crashed) return false;
  if (record.unsaved || (await objectsToLeaving(record))) return true;
  if (!record.keep) return false;
  const asked = chrome.scripting.executeScript({ target: { tabId: record.id, allFrames: true }, func: hasEdits });
  // An error page refuses the question, and holds nothing. A page that gives no answer may hold anything.
  const answers = await Promise.race([asked.catch(() => []), sleep(PROBE_MS)]);
  return answers?.some(({ result }) => result) ?? true;
}

async function closeAndTell(record: OwnedTab, byPerson: boolean): Promise<void> {
  await closeTab(record);
  if (!record.empty) notify("event.leftTabClosed", { session: record.session, url: record.url, byPerson });
}

export function closeExpired(): Promise<void> {
  return inTurn(async () => {
    if (!linkStatus().up) return; // The history would not hear of it.
    for (const record of expired(ownedTabs(), Date.now())) {
      const { leftAt } = record;
      if (holdingWork.get(record) === leftAt) continue;
      const isWork = await holdsWork(record);
      if (record.leftAt !== leftAt) continue; // A session has taken it meanwhile.
      if (isWork) {
        holdingWork.set(record, leftAt);
        update(record, { keep: true });
      }
      await attempt(isWork ? release(record) : closeAndTell(record, false));
    }
  });
}

/** The person's own order, so unsaved work goes too. */
export async function closeLeft(): Promise<void> {
  const close = async (record: OwnedTab) => {
    if (!record.dialog) await objectsToLeaving(record, true);
    if (record.leftAt) await attempt(closeAndTell(record, true));
  };
  await Promise.all(
    ownedTabs()
      .filter(({ leftAt }) => leftAt)
      .map(close),
  );
  await closeWindowIfEmpty();
}

export async function sweep(): Promise<void> {
  await closeExpired();
  for (const record of ownedTabs()) {
    busyAt = Date.now();
    const isIdle = Date.now() - record.usedAt > IDLE_MS && !isActing(record.id) && !withPerson(record);
    if (isIdle && !holdsBackRequests(record)) await release(record);
  }
  if (Date.now() - busyAt > IDLE_MS) await closeWindowIfEmpty();
}
