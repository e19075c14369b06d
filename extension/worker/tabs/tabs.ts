// A held tab's life: opened, released, left by its session, and closed.
import { ScheduleSession, SignInSession, type TabSpec } from "../../wire";
import { attempt } from "../bridge/errors";
import { gate } from "../bridge/gate";
import { stopWork } from "../bridge/lease";
import { attach, detach, releaseButton } from "../cdp/debugger";
import { endOverrides } from "../cdp/overrides";
import { disconnect } from "../page/ports";
import { createInactiveTab } from "../window/window";
import { objectsToLeaving } from "./left";
import { forget, hold, type OwnedTab, ownedTabs, update } from "./registry";

export async function openTab(
  { session, opener, attach: attached }: TabSpec,
  link?: OwnedTab["link"],
): Promise<OwnedTab> {
  const record = hold(await createInactiveTab(), { session, opener, link, empty: true });
  await Promise.all([
    attempt(chrome.tabs.update(record.id, { autoDiscardable: false })),
    attached && attempt(Promise.resolve(attach(record))),
  ]);
  return record;
}

/** Takes Pillion's hands off a tab, until a call needs it again. */
export async function release(record: OwnedTab): Promise<void> {
  if (!record.dialog) disconnect(record.id);
  await detach(record);
}

/** Stops all work, and lets go of every tab. */
export async function closeGate(): Promise<void> {
  gate.open = false;
  await Promise.all(ownedTabs().map(({ id }) => stopWork(id)));
  if (!gate.open) await Promise.all(ownedTabs().map(release));
}

/** No call outlives its link. So its work stops, and a tab that was lent or opened for it alone is given up. */
export function endCalls(): Promise<unknown> {
  return Promise.all(
    ownedTabs().map((record) => {
      releaseButton(record.id);
      return attempt(record.once || isTransient(record) ? orphan(record) : stopWork(record.id));
    }),
  );
}

const isTransient = ({ session }: OwnedTab) => session.startsWith(SignInSession) || session.startsWith(ScheduleSession);

/** Marks a tab as left by its session. A shared one goes back to the person. */
export async function orphan(record: OwnedTab): Promise<void> {
  update(record, { leftAt: record.leftAt ?? Date.now(), handOver: undefined });
  await stopWork(record.id);
  if (!record.leftAt) return; // Its session has come back.
  if (isTransient(record)) {
    if (!record.dialog && !record.empty) await objectsToLeaving(record, true);
    return closeTab(record);
  }
  endOverrides(record);
  await release(record);
  if (record.shared) return forget(record.id);
  await attempt(chrome.tabs.update(record.id, { autoDiscardable: !record.keep }));
}

export async function closeTab(record: OwnedTab): Promise<void> {
  // With the debugger attached, the browser would wait for a stuck page for ever.
  await release(record);
  if (!record.shared) await chrome.tabs.remove(record.id);
  forget(record.id);
}
