// Waits for a tab's new document. Injecting the page script while a quick page loads would hold up the reply,
// so in an armed tab the tracker first gets a moment to say that the page has arrived.
import type { Arrival, PageInfo, TabPatience } from "../wire";
import { attempt } from "./failure";
import { gate } from "./gate";
import { callPage, connect } from "./pages";
import { type Held, withPerson } from "./registry";

const HEAD_START_MS = 80;
/** An honest announcement is shorter. */
const MAX_ANNOUNCEMENT = 10_000;

/** The tabs whose new document is within its head start. */
const expected = new Map<number, PromiseWithResolvers<PageInfo | undefined>>();

export function expectArrival(record: Held): void {
  expected.get(record.id)?.resolve(undefined);
  const mine = Promise.withResolvers<PageInfo | undefined>();
  expected.set(record.id, mine);
  setTimeout(() => {
    mine.resolve(undefined);
    if (expected.get(record.id) === mine) expected.delete(record.id);
  }, HEAD_START_MS);
  // Connecting ahead saves the next call the wait. The timer lets this call's answer leave first.
  const mayConnect = () => record.armed && gate.open && !record.leftAt && !withPerson(record);
  void mine.promise.then(() => setTimeout(() => mayConnect() && attempt(connect(record, 0))));
}

export function announced(record: Held, payload: string): void {
  expected.get(record.id)?.resolve(payload.length < MAX_ANNOUNCEMENT ? parse(payload) : undefined);
}

/** The page can tamper with the tracker, so nothing is passed on that the bridge could not read. */
function parse(payload: string): PageInfo | undefined {
  try {
    const info: PageInfo = JSON.parse(payload);
    const { title, url, type, status, viewport, scrollY, scrollHeight } = info;
    const { width, height } = viewport;
    const sound =
      [title, url, type].every((text) => typeof text === "string") &&
      [status ?? 0, width, height, scrollY, scrollHeight].every(Number.isSafeInteger);
    const flags = { busy: !!info.busy, bare: !!info.bare, activated: !!info.activated };
    return sound
      ? { title, url, type, status, ...flags, viewport: { width, height }, scrollY, scrollHeight }
      : undefined;
  } catch {
    return undefined;
  }
}

export async function awaitArrival(record: Held, { patience }: TabPatience): Promise<Arrival> {
  const mine = expected.get(record.id);
  const info = await mine?.promise;
  // It serves once: a move within the document that follows must be looked at afresh.
  if (info && expected.get(record.id) === mine && expected.delete(record.id)) return { info, busy: [] };
  const request = { tab: record.id, frame: 0, method: "page.arrive", params: { patience } };
  return (await callPage(record, request)).result as Arrival;
}
