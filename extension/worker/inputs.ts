// The bridge must hear that a page has given input only if the answer, which says so too, is late or lost.
import type { InputNews } from "../page/port";
import type { Lease } from "../wire";
import { notify } from "./link";

const HELD_MS = 40;

const held = new Map<number, InputNews & { timer: ReturnType<typeof setTimeout> }>();

export function holdInputNews(tab: number, news: InputNews): void {
  // The end of a series says all that its beginning did.
  release(tab, !news.series);
  held.set(tab, { ...news, timer: setTimeout(() => release(tab, true), HELD_MS) });
}

function release(tab: number, tell: boolean): void {
  const news = held.get(tab);
  if (!news) return;
  held.delete(tab);
  clearTimeout(news.timer);
  if (tell && news.sighting) notify("event.sighted", { ...news.sighting, tab });
  if (tell) notify("event.input", { tab, id: news.lease, series: news.series });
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
