// Gathers the debugger's console and network events into small, bounded batches.
import type { Protocol } from "devtools-protocol";
import type { Exchange, Logs } from "../../wire";
import { beforeAnswers, notify } from "../bridge/connection";
import { originsOf } from "../cdp/contexts";
import type { OwnedTab } from "../tabs/registry";
import { consoleLine } from "./console";
import { takeCredentials } from "./cookies";
import { exchanges } from "./network";
import { socketUpdates } from "./sockets";

const MAX_LINES = 1000;
/** Of the lines that a flood pushes out, so many errors stay. */
const MAX_ERRORS = 100;
const MAX_MESSAGES = 200;
const BATCH_MS = 25;

const batches = new Map<number, Logs>();
let timer: ReturnType<typeof setTimeout> | undefined;

beforeAnswers(flushLogs);

export function flushLogs(): void {
  clearTimeout(timer);
  timer = undefined;
  for (const batch of batches.values()) {
    const extra = batch.console.splice(0, Math.max(0, batch.console.length - MAX_LINES));
    const errors = extra.filter(({ level }) => /^(error|exception)$/.test(level)).slice(-MAX_ERRORS);
    batch.console.unshift(...errors);
    notify("event.logs", {
      ...batch,
      skippedConsole: extra.length - errors.length,
      credentials: takeCredentials(batch.tab),
    });
  }
  batches.clear();
}

function batchOf(tab: number): Logs {
  const batch = batches.get(tab) ?? { tab, console: [], network: [] };
  batches.set(tab, batch);
  timer ??= setTimeout(flushLogs, BATCH_MS);
  return batch;
}

/** A socket's messages share one report, which keeps the newest. */
function addUpdate({ network }: Logs, update: Exchange): void {
  const earlier = update.messages && network.findLast(({ id, messages }) => id === update.id && messages);
  if (!earlier?.messages || !update.messages) return void network.push(update);
  if (earlier.messages.push(...update.messages) <= MAX_MESSAGES) return;
  earlier.messages.shift();
  earlier.skipped = (earlier.skipped ?? 0) + 1;
}

export function logEvent(record: OwnedTab, method: string, params: unknown, target?: string): void {
  if (method.startsWith("Network.")) {
    const all = socketUpdates(record.id, method, params, target) ?? exchanges(record.id, method, params, target);
    for (const update of all) addUpdate(batchOf(record.id), update);
    return;
  }
  const logged = consoleLine(method, params, { tab: record.id, target });
  // Attaching again replays what was logged before.
  if (logged && logged.at >= (record.disarmedAt ?? 0))
    batchOf(record.id).console.push({ ...logged.line, origins: originsOf(record.id, target, logged.context) });
  if (method === "Page.frameNavigated" && !target) {
    const { frame } = params as Protocol.Page.FrameNavigatedEvent;
    if (frame.parentId) return;
    batchOf(record.id).console.push({ level: "page", text: frame.loaderId, source: frame.url.slice(0, 2000) });
    flushLogs();
  }
}
