// Introduces this profile each time the link comes up.
import { Protocol, Version } from "../wire";
import { call, dropHeld, onLinkStatus, releaseHeld, setLink } from "./bridge/connection";
import { toWire } from "./bridge/errors";
import { loaded, ownedTabs, registry } from "./tabs/registry";
import { endCalls } from "./tabs/tabs";
import { agent, platform } from "./window/platform";

/** go generate replaces this with a digest of the built files. */
const BUILD = "PILLION_BUILD_DIGEST";

export const identity = { id: "" };

export function joinOnEachLink(): void {
  onLinkStatus((link) => {
    if (!link.up) return void loaded.then(endCalls);
    join().catch((error: unknown) => {
      const fault = toWire(error);
      if (fault.code !== "link_lost" && fault.code !== "no_tray") setLink({ up: false, error: fault });
    });
  });
}

async function join(): Promise<void> {
  await loaded.then(endCalls);
  identity.id ||= await storedId();
  const brands = agent()?.brands.map(({ brand }) => brand) ?? [];
  // Sent after the list, it would bring back for a moment a tab that has just been given up.
  dropHeld("event.tab");
  const admission = await call("worker.join", {
    protocol: Protocol,
    id: identity.id,
    run: registry.run,
    brand: brands.find((brand) => !/not.a.brand|chromium/i.test(brand)) ?? "Chromium",
    platform: platform(),
    build: BUILD,
    version: Version,
    tabs: ownedTabs(),
  });
  releaseHeld();
  if (admission.id === identity.id) return;
  identity.id = admission.id;
  await chrome.storage.local.set({ profile: identity.id });
}

async function storedId(): Promise<string> {
  const { profile } = await chrome.storage.local.get<{ profile?: string }>("profile");
  if (profile) return profile;
  const created = crypto.randomUUID().replaceAll("-", "").slice(-16);
  await chrome.storage.local.set({ profile: created });
  return created;
}
