import { beforeEach, expect, test, vi } from "vitest";

const worker = vi.hoisted(() => ({ isConnected: vi.fn(), notifyWorker: vi.fn() }));
vi.mock("./worker", () => worker);
vi.mock("./time", () => ({ nextTask: async () => {} }));

let page;
let personPresses;

beforeEach(async () => {
  vi.resetModules();
  vi.resetAllMocks();
  vi.useFakeTimers();
  worker.isConnected.mockReturnValue(true);
  vi.stubGlobal("addEventListener", (_type, hear) => {
    personPresses = () => hear({ isTrusted: true });
  });
  page = await import("./lease");
  page.listenForPerson();
});

function act(shared = false) {
  const job = new page.Job({ lease: { id: 7, acts: true }, shared });
  page.beginTurn();
  return job;
}

test("input is announced, and a stop that is next in line comes first", async () => {
  const job = act();
  await job.beginInput();
  expect(worker.notifyWorker.mock.calls).toEqual([[{ event: "input", lease: 7 }]]);

  const late = act().beginInput();
  page.endLease(7);
  await expect(late).rejects.toMatchObject({ code: "cancelled" });
  expect(worker.notifyWorker).toHaveBeenCalledOnce();
});

test("a job that has given input never claims to have been cancelled", async () => {
  const job = act();
  await job.beginInput();
  page.endLease(7);
  expect(() => job.check()).toThrow(expect.objectContaining({ code: "internal" }));
});

test("the end of an earlier lease does not stop this one, but the loss of the worker does", () => {
  const job = act();
  page.endLease(6);
  expect(() => job.check()).not.toThrow();
  worker.isConnected.mockReturnValue(false);
  expect(() => job.check()).toThrow();
});

test("a shared tab is the person's when the call ends, and when they press during it", async () => {
  const job = act(true);
  expect(page.isDriving()).toBe(true);
  personPresses();
  expect(page.isDriving()).toBe(false);
  await job.beginInput();
  expect(page.isDriving()).toBe(true);
  page.endLease(7);
  expect(page.isDriving()).toBe(false);
});

test("reading drives nothing", () => {
  new page.Job({ shared: true }).check();
  expect(page.isDriving()).toBe(false);
});

test("in Pillion's own tab its press still counts after the call, until it lapses or the person presses", () => {
  act();
  personPresses(); // During a call this is Pillion's own real input.
  page.endLease(7);
  expect(page.isDriving()).toBe(true);
  vi.advanceTimersByTime(page.ACTIVATION_MS);
  expect(page.isDriving()).toBe(false);

  act();
  page.endLease(7);
  personPresses();
  expect(page.isDriving()).toBe(false);
});
