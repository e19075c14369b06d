import { expect, test } from "vitest";
import { windowRules } from "./platform";

const minimized = { state: "minimized" };
const sized = { width: 1280, height: 900 };

test.each([
  ["Linux", minimized, minimized, true],
  ["Windows", sized, minimized, true],
  ["Chrome OS", sized, minimized, true],
  ["macOS", sized, { focused: false }, false],
])("the window on %s", (platform, shape, retreat, drawsMinimized) => {
  expect(windowRules(platform)).toEqual({ shape, retreat, drawsMinimized });
});
