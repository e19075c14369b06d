import { expect, test, vi } from "vitest";
import { recall, remember } from "./remembered";

function storing(windows) {
  const stored = { windows };
  vi.stubGlobal("chrome", {
    storage: { local: { get: async () => stored, set: async (more) => Object.assign(stored, more) } },
  });
  return stored;
}

test("version 1 opens whole, and keeps what a change does not name", async () => {
  const sample = { version: 1, tabs: { "0123456789abcdef": true }, closed: "fedcba9876543210", restores: true };
  storing(sample);
  await remember({ restores: false });
  expect(await recall()).toEqual({ ...sample, restores: false });
});

test("a newer version's record is neither used nor overwritten", async () => {
  const stored = storing({ version: 2, closed: "other" });
  await remember({ closed: "mine" });
  expect([await recall(), stored.windows]).toEqual([{ version: 1 }, { version: 2, closed: "other" }]);
});
