// A held tab's life: opened, released when idle, left by its session, and at last closed.
import type { Objection, TabSpec } from "../wire";
import { arm, disarm, releaseButton } from "./debugger";
import { attempt, sleep } from "./failure";
import { fenced } from "./fence";
import { gate } from "./gate";
import { isActing, stopWork } from "./lease";
import { callPage, disconnect } from "./pages";
import { forget, type Held, heldTabs, hold, update } from "./registry";
import { closeWindowIfEmpty, createInactiveTab, regroup } from "./window";

const IDLE_MS = 5 * 60_000;
const LEFT_MS = 10 * 60_000;
const PROBE_MS = 3000;

let busyAt = Date.now();

export async function openTab({ session, label, opener, arm: armed }: TabSpec): Promise<Held> {
  const record = hold(await createInactiveTab(), { session, opener, empty: true });
  await Promise.all([
    regroup(record, label),
    attempt(chrome.tabs.update(record.id, { autoDiscardable: false })),
    armed && attempt(Promise.resolve(arm(record))),
  ]);
  return record;
}

/** Opens a link in the background: the browser's own way of opening it would raise the window. */
export async function openLink(opener: Held, url: string): Promise<void> {
  if (!gate.open || opener.leftAt || !/^https?:/.test(url)) return;
  const record = await openTab({ session: opener.session, label: "Pillion", opener: opener.id, arm: opener.armed });
  await fenced();
  await chrome.tabs.update(record.id, { url });
}

/** Takes Pillion's hands off a tab, until a call needs it again. */
export async function release(record: Held): Promise<void> {
  if (!record.dialog) disconnect(record.id);
  await disarm(record);
}

/** Stops all work, and lets go of every tab. */
export async function closeGate(): Promise<void> {
  gate.open = false;
  await Promise.all(heldTabs().map(({ id }) => stopWork(id)));
  if (!gate.open) await Promise.all(heldTabs().map(release));
}

/** No call outlives its link. So its work stops, and a tab that was lent for it alone goes back to the person. */
export function endCalls(): Promise<unknown> {
  return Promise.all(
    heldTabs().map((record) => {
      releaseButton(record.id);
      return attempt(record.once ? orphan(record) : stopWork(record.id));
    }),
  );
}

/** Marks a tab as left by its session. A shared one goes back to the person. */
export async function orphan(record: Held): Promise<void> {
  update(record, { leftAt: record.leftAt ?? Date.now(), handOver: undefined });
  await stopWork(record.id);
  if (!record.leftAt) return; // Its session has come back.
  await release(record);
  if (record.shared) return forget(record.id);
  await Promise.all([regroup(record), attempt(chrome.tabs.update(record.id, { autoDiscardable: !record.keep }))]);
}

export async function closeTab(record: Held): Promise<void> {
  // With the debugger attached, the browser would wait for a stuck page for ever.
  await release(record);
  if (!record.shared) await chrome.tabs.remove(record.id);
  forget(record.id);
}

async function objectsToLeaving(record: Held): Promise<boolean> {
  const answer = await Promise.race([
    attempt(callPage(record, { tab: record.id, frame: 0, method: "page.leave", params: {} })),
    sleep(PROBE_MS),
  ]);
  return !!(answer?.result as Objection | undefined)?.objects;
}

export async function sweep(): Promise<void> {
  for (const record of heldTabs()) {
    busyAt = Date.now();
    if (record.leftAt && !record.keep && !record.dialog && Date.now() - record.leftAt > LEFT_MS) {
      if (await objectsToLeaving(record)) update(record, { keep: true });
      else if (record.leftAt) await attempt(closeTab(record));
    }
    if (Date.now() - record.usedAt > IDLE_MS && !isActing(record.id)) await release(record);
  }
  if (Date.now() - busyAt > IDLE_MS) await closeWindowIfEmpty();
}
