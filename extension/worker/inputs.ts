// The bridge must hear that a page has given input only if the answer, which says so too, is late or lost.
import type { Lease, Sighting } from "../wire";
import { notify } from "./link";

const HELD_MS = 40;

const held = new Map<number, { lease: number; sighting?: Sighting; timer: ReturnType<typeof setTimeout> }>();

export function holdInputNews(tab: number, lease: number, sighting?: Sighting): void {
  release(tab, true);
  held.set(tab, { lease, sighting, timer: setTimeout(() => release(tab, true), HELD_MS) });
}

function release(tab: number, tell: boolean): void {
  const news = held.get(tab);
  if (!news) return;
  held.delete(tab);
  clearTimeout(news.timer);
  if (tell && news.sighting) notify("event.sighted", { ...news.sighting, tab });
  if (tell) notify("event.input", { tab, id: news.lease });
}

/** Passes a page's answer on. If it fails, the news of any input goes first. */
export async function withInputNews<T>(tab: number, lease: Lease | undefined, answer: Promise<T>): Promise<T> {
  try {
    const result = await answer;
    if (held.get(tab)?.lease === lease?.id) release(tab, false);
    return result;
  } catch (error) {
    release(tab, true);
    throw error;
  }
}
