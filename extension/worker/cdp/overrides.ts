// Sets and ends a tab's emulation and mocks. They are in its record, from which each attachment sets them anew.
import type { Overrides, Size, TabEmulation, TabMocks } from "../../wire";
import { protocolMessage } from "../bridge/chrome-errors";
import { attempt, Failure } from "../bridge/errors";
import type { Lease } from "../bridge/lease";
import { type OwnedTab, update } from "../tabs/registry";
import { targetsOf } from "./contexts";
import { attach, greetAnew, send } from "./debugger";
import { forgetMocks, keepAnswers } from "./mocks";
import { metricsOf, overrideCommands } from "./override-commands";

async function change(record: OwnedTab, wanted: Overrides | undefined, viewport: Size | undefined): Promise<void> {
  const before = { ...record };
  const overrides = wanted?.mocks?.length || Object.keys(wanted?.emulation ?? {}).length ? wanted : undefined;
  update(record, { overrides, viewport });
  if (!record.attached) return;
  const commands = await overrideCommands(before.overrides, overrides);
  const [then, now] = await Promise.all([metricsOf(before), metricsOf(record)]);
  // A frame of another site may go at any moment.
  for (const target of targetsOf(record.id))
    for (const [method, params] of commands) void attempt(send(record.id, method, params, target));
  if (JSON.stringify(then) !== JSON.stringify(now))
    commands.push(now ? ["Emulation.setDeviceMetricsOverride", now] : ["Emulation.clearDeviceMetricsOverride"]);
  await Promise.all(commands.map(([method, params]) => send(record.id, method, params)));
  if (before.overrides?.emulation.location || overrides?.emulation.location) await greetAnew(record);
}

async function changeOrUndo(
  record: OwnedTab,
  wanted: Overrides,
  viewport: Size | undefined,
  lease: Lease,
): Promise<void> {
  const before = { ...record };
  await attach(record);
  lease.check();
  try {
    await change(record, wanted, viewport);
  } catch (error) {
    await attempt(change(record, before.overrides, before.viewport));
    throw new Failure("refused", `The browser refused that: ${protocolMessage(error)}.`);
  }
}

/** The browser's own spelling, unless it knows the zone by an older name. */
function timeZoneOf(timeZone: string): string {
  try {
    const spelled = new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
    return spelled.toLowerCase() === timeZone.toLowerCase() ? spelled : timeZone;
  } catch {
    throw new Failure("refused", "The browser knows no such time zone. Give a name such as Europe/Berlin or UTC.");
  }
}

async function localeOf(tag: string): Promise<string> {
  const known = await attempt(Promise.resolve(tag.replaceAll("_", "-")).then(Intl.DateTimeFormat.supportedLocalesOf));
  if (!known?.[0]) throw new Failure("refused", "The browser knows no such locale. Give a tag such as de-DE or ja.");
  return known[0];
}

export async function emulate(record: OwnedTab, { emulation, viewport }: TabEmulation, lease: Lease): Promise<void> {
  if (emulation.timezone) emulation.timezone = timeZoneOf(emulation.timezone);
  if (emulation.locale) emulation.locale = await localeOf(emulation.locale);
  await changeOrUndo(record, { ...record.overrides, emulation }, viewport, lease);
}

export async function mock(record: OwnedTab, { mocks, answer }: TabMocks, lease: Lease): Promise<void> {
  await attach(record);
  lease.check();
  await keepAnswers(record.id, mocks, answer);
  await changeOrUndo(record, { emulation: record.overrides?.emulation ?? {}, mocks }, record.viewport, lease);
}

/** For a tab that is no longer the agent's. Its record changes at once; a stuck page may never take the commands. */
export function endOverrides(record: OwnedTab): void {
  if (!record.overrides) return;
  forgetMocks(record.id);
  void attempt(change(record, undefined, record.viewport));
}

/** Without the debugger, requests that are meant to be mocked or to fail would reach the real server. */
export function holdsBackRequests({ overrides }: OwnedTab): boolean {
  return !!overrides?.mocks?.length || overrides?.emulation.network === "offline";
}
