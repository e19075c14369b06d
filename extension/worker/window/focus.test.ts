import { beforeEach, expect, test, vi } from "vitest";

const OWN = 1;
const THEIRS = 2;
vi.mock("../tabs/registry", () => ({ registry: { windowId: 1 } }));
vi.mock("./platform", () => ({ platform() {}, windowRules: () => ({ retreat: { focused: false } }) }));

let focus;
let raised;

beforeEach(async () => {
  vi.resetModules();
  vi.useFakeTimers();
  raised = [];
  // The browser still says that Pillion's window has the focus, as it does for a moment after the person has left.
  const get = async (id) => ({ id, focused: true, state: "normal" });
  const update = async (id, { focused }) => focused && raised.push(id);
  vi.stubGlobal("chrome", { windows: { WINDOW_ID_NONE: -1, get, update } });
  focus = await import("./focus");
});

async function handBackTo(windowId) {
  const nothing = async () => {};
  await focus.handFocusBack({ windowId }, nothing, nothing);
  await vi.runAllTimersAsync();
}

test("the person's window gets the focus again while Pillion's has it", async () => {
  await handBackTo(THEIRS);
  expect(raised.length).toBeGreaterThan(1);
  expect(raised).not.toContain(OWN);
});

test("a person who was watching Pillion's window is put back once, and may then leave", async () => {
  await handBackTo(OWN);
  expect(raised).toEqual([OWN]);
});
