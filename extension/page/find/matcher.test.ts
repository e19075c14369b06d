import { expect, test, vi } from "vitest";
import { matcherFor } from "./matcher";
import { parse } from "./query";

// These read the DOM as they load, and nothing here needs one.
vi.mock("../dom/members", () => ({}));
vi.mock("../dom/roles", () => ({}));

function strength(query, name) {
  const reading = matcherFor(parse(query).terms)(name);
  return reading ? Math.max(...reading.strengths) * reading.share : 0;
}

test.each([
  ["delete", ["Delete", "Deleted", "Remove", "Dleete", "Save"]],
  ["invoice", ["Invoices", "Invoice 12", "Invoice settings", "Orders"]],
  ["42", ["42", "042", "421"]],
])("for %s, each name ranks above the next", (query, names) => {
  const strengths = names.map((name) => strength(query, name));
  expect(strengths).toEqual([...new Set(strengths)].sort((a, b) => b - a));
  expect(strengths.at(-1)).toBe(0);
});

test.each([
  ["timezone", "Time zone"],
  ["time zone", "Timezone"],
  ["log in", "Sign in"],
  ["strasse", "Straße"],
  ["設定", "アカウント設定"],
])("%s finds %s", (query, name) => {
  expect(strength(query, name)).toBeGreaterThan(0);
});

test("a short word is not taken for a slip of another", () => {
  expect(strength("cart", "Card")).toBe(0);
});

test("a query gives a kind, a position and the words around the element", () => {
  const wish = parse("the second edit button in the billing table");
  expect([wish.position, wish.noun.word]).toEqual([2, "button"]);
  expect(wish.terms.filter((term) => term.weight === 1).map((term) => [term.word, term.qualifies])).toEqual([
    ["edit", false],
    ["billing", true],
  ]);
});

test("an ordinal in quotes is part of the name", () => {
  expect(parse('"Last updated" link').position).toBeUndefined();
  expect(parse("last updated link").position).toBe(-1);
});
