import { expect, test } from "vitest";
import { caretMove, nextOption } from "./caret";

test.each([
  ["ArrowLeft", {}, ["left", "character"]],
  ["ArrowLeft", { ctrlKey: true }, ["left", "word"]],
  ["Backspace", { altKey: true }, ["backward", "word"]],
  ["ArrowRight", { metaKey: true }, ["right", "lineboundary"]],
  ["End", { ctrlKey: true }, ["forward", "documentboundary"]],
  ["a", { ctrlKey: true }, undefined],
])("%s with %o moves the caret", (key, held, move) => {
  expect(caretMove(key, held)).toEqual(move);
});

test.each([
  ["ArrowDown", 1, 3],
  ["ArrowDown", 3, 3],
  ["ArrowDown", -1, 1],
  ["ArrowUp", 3, 1],
  ["ArrowUp", 1, 1],
  ["Home", 3, 1],
  ["End", 1, 3],
  ["a", 1, undefined],
])("%s from option %i passes over those that are disabled", (key, selected, next) => {
  expect(nextOption(key, selected, [false, true, false, true, false])).toBe(next);
});
