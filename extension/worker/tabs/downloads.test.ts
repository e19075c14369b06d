import { beforeEach, expect, test, vi } from "vitest";

const link = vi.hoisted(() => ({ notify: vi.fn() }));
vi.mock("../bridge/connection", () => link);
vi.mock("./registry", () => ({ whenLoaded: (listener) => listener }));

const FILE = "https://shop.example/invoice.pdf";
let downloads;
let leases;
let begin;

beforeEach(async () => {
  vi.resetModules();
  vi.resetAllMocks();
  vi.useFakeTimers();
  const addListener = (created) => {
    begin = (url) => created({ id: 9, url, finalUrl: url, state: "in_progress" });
  };
  vi.stubGlobal("chrome", {
    downloads: { onCreated: { addListener }, onChanged: { addListener() {} }, search: async () => [] },
  });
  downloads = await import("./downloads");
  leases = await import("../bridge/lease");
  downloads.watchDownloads();
});

const reportedTabs = () => link.notify.mock.calls.map(([, download]) => download.tab);

test("a download goes to the tab that asked for its address, not to the last one used", () => {
  downloads.navigationBegins({ id: 1 }, 0, FILE);
  downloads.navigationBegins({ id: 2 }, 0, "https://shop.example/cart");
  begin(FILE);
  expect(reportedTabs()).toEqual([1]);
});

test("the person's own download goes to nobody", () => {
  leases.enterLease(1, { id: 5, acts: true });
  begin(FILE);
  downloads.navigationBegins({ id: 2, shared: true }, 0, FILE);
  downloads.pageBeginsDownload({ id: 3, leftAt: 1 }, FILE);
  begin(FILE);
  expect(reportedTabs()).toEqual([]);
});

test("a call's download in a shared tab is reported", () => {
  leases.enterLease(2, { id: 5, acts: true });
  downloads.navigationBegins({ id: 2, shared: true }, 0, FILE);
  begin(FILE);
  expect(reportedTabs()).toEqual([2]);
});

test("one click explains one download, though it is heard of twice", () => {
  downloads.pageBeginsDownload({ id: 1 }, FILE);
  downloads.navigationBegins({ id: 1 }, 0, FILE);
  begin(FILE);
  begin(FILE);
  expect(reportedTabs()).toEqual([1]);
});

test("a navigation that led to a page, or was long ago, explains none", () => {
  downloads.navigationBegins({ id: 1 }, 0, FILE);
  downloads.navigationEnds({ id: 1 }, 0);
  begin(FILE);
  downloads.navigationBegins({ id: 1 }, 0, FILE);
  vi.advanceTimersByTime(31_000);
  begin(FILE);
  expect(reportedTabs()).toEqual([]);
});

test("news of the request may come a moment after its download", () => {
  begin(FILE);
  downloads.downloadBegins({ id: 1, attached: true }, FILE);
  expect(reportedTabs()).toEqual([1]);
});
