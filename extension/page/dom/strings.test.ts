import { expect, test } from "vitest";
import { fold, isTypo, shorten, wordsOf } from "./strings";

test("names that a person reads alike fold to the same text", () => {
  expect(fold("  Crème\u00a0 Brû\u00adlée\u200b ")).toBe("creme brulee");
  expect(fold("Don’t ＳＡＶＥ")).toBe("don't save");
  expect(wordsOf("Save & close (2) 🗑")).toEqual(["save", "close", "2", "🗑"]);
});

test.each([
  ["submit", "sumbit", true],
  ["submit", "submt", true],
  ["submit", "submits", true],
  ["submit", "summed", false],
  ["yes", "yet", false],
  ["1042", "1043", false],
])("%s and %s differ by a slip: %s", (a, b, expected) => {
  expect(isTypo(a, b)).toBe(expected);
});

test("shortening does not cut a character in half", () => {
  expect(shorten("ab😀cd", 4)).toBe("ab…");
  expect(shorten("abcd", 4)).toBe("abcd");
});
