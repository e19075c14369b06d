import { beforeEach, expect, test, vi } from "vitest";
import { gate } from "./gate";
import { endLease, enterLease, forgetLease, isActing, setPersonTurn, stopWork } from "./lease";

const TAB = 1;

beforeEach(() => {
  vi.useFakeTimers();
  gate.open = true;
  forgetLease(TAB);
});

test("a lease that has ended lets nothing more through, even a request that comes late", () => {
  const lease = enterLease(TAB, { id: 5 });
  endLease(TAB, 4);
  expect(() => lease.check()).not.toThrow();
  endLease(TAB, 5);
  expect(() => enterLease(TAB, { id: 5 }).check()).toThrow(expect.objectContaining({ code: "cancelled" }));
});

test("the next call ends the last one's lease", () => {
  const first = enterLease(TAB, { id: 5 });
  enterLease(TAB, { id: 6 }).check();
  expect(() => first.check()).toThrow();
});

test("a closed gate stops a request that has no lease", () => {
  gate.open = false;
  expect(() => enterLease(TAB, undefined).check()).toThrow(expect.objectContaining({ code: "paused" }));
});

test("a call acts from its first step to its end, except in the person's turn", () => {
  const seen = [
    () => enterLease(TAB, { id: 5 }),
    () => enterLease(TAB, { id: 5, acts: true }),
    () => setPersonTurn(TAB, true),
    () => setPersonTurn(TAB, false),
    () => endLease(TAB),
  ].map((step) => {
    step();
    return isActing(TAB);
  });
  expect(seen).toEqual([false, true, false, true, false]);
});

test("stopping waits for input that has left, but not for ever", async () => {
  void enterLease(TAB, { id: 5 }).track(new Promise(() => {}));
  const stopped = vi.fn();
  void stopWork(TAB).then(stopped);
  await vi.advanceTimersByTimeAsync(400);
  expect(stopped).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(200);
  expect(stopped).toHaveBeenCalled();
});

test("a request that a closing tab overtakes says that the tab is gone, and not that the call was stopped", () => {
  const lease = enterLease(TAB, { id: 5 });
  forgetLease(TAB);
  expect(() => lease.check()).toThrow(expect.objectContaining({ code: "no_tab" }));
});
