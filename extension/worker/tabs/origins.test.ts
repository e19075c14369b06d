import { expect, test, vi } from "vitest";
import { OriginPending } from "../../wire";
import { newDocument } from "./origins";

vi.mock("./registry", () => ({ update: Object.assign }));

/** Loads an address in a tab, and returns a function that gives the page's answer about its origin. */
function load(record, url) {
  let answer;
  const executeScript = () => new Promise((resolve) => (answer = resolve));
  vi.stubGlobal("chrome", { scripting: { executeScript } });
  Object.assign(record, newDocument(record, url));
  return async (result) => {
    answer([{ result }]);
    await new Promise(setImmediate);
  };
}

test("a page with no site in its address has no known origin until it answers", async () => {
  const record = { id: 1 };
  const answer = load(record, "about:blank");
  expect(record.origin).toBe(OriginPending);
  await answer("https://bank.example");
  expect(record.origin).toBe("https://bank.example");
});

test("a sandboxed popup counts as its creator's", async () => {
  const record = { id: 1, creator: "https://bank.example/home" };
  await load(record, "data:text/html,hello")("null");
  expect(record.origin).toBe("https://bank.example/home");
});

test("an answer from a document that has gone is dropped", async () => {
  const record = { id: 1 };
  const answer = load(record, "about:blank");
  load(record, "https://shop.example/");
  await answer("https://bank.example");
  expect(record.origin).toBeUndefined();
});
