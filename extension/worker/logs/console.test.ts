import { expect, test } from "vitest";
import { consoleLine, hearDescription } from "./console";

const logged = (tab) =>
  consoleLine(
    "Runtime.consoleAPICalled",
    { type: "log", args: [{ description: "Object" }], executionContextId: 1 },
    { tab },
  ).line.text;

test("a description serves once, and only the page that gave it", () => {
  hearDescription("logged", '["{mine: 1}"]', { tab: 1 }, 1);
  expect([logged(2), logged(1), logged(1)]).toEqual(["Object", "{mine: 1}", "Object"]);
});

test("a page that has spoiled its description still has its line logged", () => {
  hearDescription("logged", "null", { tab: 1 }, 1);
  expect(logged(1)).toBe("Object");
});
