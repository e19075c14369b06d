import { beforeEach, expect, test, vi } from "vitest";
import { holdInputNews, withInputNews } from "./inputs";

const link = vi.hoisted(() => ({ notify: vi.fn() }));
vi.mock("./link", () => link);

const NEWS = [["event.input", { tab: 1, id: 7 }]];

beforeEach(() => {
  vi.resetAllMocks();
  vi.useFakeTimers();
  holdInputNews(1, { news: "input", lease: 7 });
});

test("an answer in time makes the news needless", async () => {
  await withInputNews(1, { id: 7 }, Promise.resolve());
  vi.runAllTimers();
  expect(link.notify).not.toHaveBeenCalled();
});

test("the news goes when the answer is late, or is another call's", async () => {
  await withInputNews(1, { id: 6 }, Promise.resolve());
  vi.runAllTimers();
  expect(link.notify.mock.calls).toEqual(NEWS);
});

test("the news goes before a failure does", async () => {
  await expect(withInputNews(1, { id: 7 }, Promise.reject(new Error("gone")))).rejects.toThrow("gone");
  expect(link.notify.mock.calls).toEqual(NEWS);
});

test("the end of a series takes the place of its beginning", () => {
  const series = { earlier: [], latest: { node: { id: 3, role: "textbox" }, value: "" } };
  holdInputNews(1, { news: "input", lease: 7, series });
  vi.runAllTimers();
  expect(link.notify.mock.calls).toEqual([["event.input", { tab: 1, id: 7, series }]]);
});
