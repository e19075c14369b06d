import { expect, test } from "vitest";
import { Reacher, replay } from "./reach";

/** Runs a script against a stand-in for a window, replays it on the real one, and says whether that fell short. */
async function exceeds(real, script) {
  let exceeded = false;
  const exceed = () => {
    exceeded = true;
  };
  const slots = new Map([[0, real]]);
  script(new Reacher((reach) => replay(JSON.parse(JSON.stringify(reach)), slots) || exceed(), exceed).window);
  await Promise.resolve();
  return exceeded;
}

test("calls and assignments are replayed once each", async () => {
  const field = { value: "" };
  const calls = [];
  const real = { find: (id) => calls.push(id) && field, done: (what) => calls.push(what) };
  const script = (opener) => {
    opener.find("day").value = "Monday";
    if (opener.done) opener.done({ n: 1 });
  };
  expect(await exceeds(real, script)).toBe(false);
  expect([field.value, calls]).toEqual(["Monday", ["day", { n: 1 }]]);
});

test.each([
  ["a comparison", (opener) => opener.mode === "edit"],
  ["a value in a text", (opener) => `${opener.get()}`],
  ["a function as an argument", (opener) => opener.get(() => 1)],
  ["a date as an argument", (opener) => opener.get(new Date())],
  ["a call that throws there", (opener) => opener.missing()],
])("%s is known to fall short", async (_, script) => {
  expect(await exceeds({ mode: "edit", get: () => 1 }, script)).toBe(true);
});
