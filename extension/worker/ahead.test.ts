import { beforeEach, expect, test, vi } from "vitest";
import { answerBegun, thenBegin } from "./ahead";
import { Lease } from "./lease";

const SETTLE = { tab: 1, frame: 0, method: "page.settle" };
const ask = vi.fn(async () => ({ document: "early" }));
let lease;

beforeEach(() => {
  ask.mockClear();
  lease = new Lease(7);
});

function arrives(request) {
  lease.requests++;
  return answerBegun(lease, request);
}

test("the request that was announced gets the answer, once", async () => {
  expect(await thenBegin(lease, Promise.resolve("sent"), SETTLE, ask)).toBe("sent");
  expect(await arrives({ ...SETTLE })).toEqual({ document: "early" });
  expect(arrives(SETTLE)).toBeUndefined();
});

test("another request gets none, nor does a later one", async () => {
  await thenBegin(lease, Promise.resolve(), SETTLE, ask);
  expect(arrives({ ...SETTLE, frame: 2 })).toBeUndefined();
  await thenBegin(lease, Promise.resolve(), SETTLE, ask);
  lease.requests++;
  expect(arrives(SETTLE)).toBeUndefined();
});

test("nothing is begun after input that failed, or that a dialog held up past the next request", async () => {
  await expect(thenBegin(lease, Promise.reject(new Error("refused")), SETTLE, ask)).rejects.toThrow("refused");
  const heldUp = thenBegin(lease, Promise.resolve(), SETTLE, ask);
  lease.requests++;
  await heldUp;
  expect(ask).not.toHaveBeenCalled();
});
