import { expect, test } from "vitest";
import { expired } from "./expired";

const MINUTE = 60_000;
const NOW = 1000 * MINUTE;

const left = (session, minutesAgo, keep = true) => ({ session, leftAt: NOW - minutesAgo * MINUTE, keep });

test("a tab that was only read closes after ten minutes, and one that was used stays", () => {
  const tabs = [left("a", 9, false), left("b", 11, false), left("c", 500), { session: "live" }];
  expect(expired(tabs, NOW)).toEqual([tabs[1]]);
});

test("past ten, the oldest go", () => {
  const tabs = Array.from({ length: 13 }, (_, at) => left(`s${at}`, at / 10));
  expect(expired(tabs, NOW)).toEqual(tabs.slice(10));
});

test("a session that has just ended keeps all its tabs, for ten minutes", () => {
  const tabs = Array.from({ length: 30 }, () => left("command line", 1));
  expect(expired(tabs, NOW)).toEqual([]);
  expect(expired(tabs, NOW + 10 * MINUTE)).toHaveLength(20);
});
