import { expect, test, vi } from "vitest";
import { exchanges } from "./network";

vi.mock("../bridge/connection", () => ({ onLinkStatus: () => undefined }));

const hop = (url, more = {}) => [
  "requestWillBeSent",
  { request: { url, headers: {} }, documentURL: "", timestamp: 1, wallTime: 1, ...more },
];
const redirect = (url, redirectHasExtraInfo) =>
  hop(url, { redirectResponse: { status: 302, headers: {} }, redirectHasExtraInfo });
const sets = (name) => ["responseReceivedExtraInfo", { headers: { "set-cookie": `${name}=1` }, blockedCookies: [] }];
const answered = ["responseReceived", { response: { status: 200, headers: {} }, hasExtraInfo: true }];

let lastId = 0;

/** Plays events as the bridge would take them, and gives each hop's cookies. */
function cookiesByHop(events) {
  const hops = [];
  const requestId = String(++lastId);
  for (const [name, params] of events) {
    for (const updates of exchanges(1, `Network.${name}`, { ...params, requestId })) {
      if (updates.url) hops.push(updates.url);
      else if (updates.setCookies) hops[hops.length - 1 - (updates.back ?? 0)] += ` ${updates.setCookies[0].name}`;
    }
  }
  return hops;
}

test("each hop of a redirect gets its own cookies, whenever their updates comes", () => {
  const hops = [hop("cached"), redirect("first", false), redirect("last", true), answered];
  for (let one = 0; one <= hops.length; one++) {
    for (let two = one; two <= hops.length; two++) {
      const events = hops.toSpliced(two, 0, sets("b")).toSpliced(one, 0, sets("a"));
      expect(cookiesByHop(events)).toEqual(["cached", "first a", "last b"]);
    }
  }
});
