// Which of the tabs that ended sessions left are due to close, unless they hold unsaved work.
import type { Tab } from "../../wire";

const LEFT_MS = 10 * 60_000;
const MAX_LEFT = 10;
/** A session of the command line ends after each call, and may come back for all its tabs. */
const LATEST_SESSIONS = 3;

type Left = Pick<Tab, "session" | "leftAt" | "keep">;

export function expired<T extends Left>(tabs: T[], now: number): T[] {
  const newestFirst = tabs.filter(({ leftAt }) => leftAt).sort((a, b) => (b.leftAt ?? 0) - (a.leftAt ?? 0));
  const latest = [...new Set(newestFirst.map(({ session }) => session))].slice(0, LATEST_SESSIONS);
  return newestFirst.filter(({ session, leftAt = 0, keep }, at) => {
    const isOld = now - leftAt > LEFT_MS;
    return (isOld && !keep) || (at >= MAX_LEFT && (isOld || !latest.includes(session)));
  });
}
