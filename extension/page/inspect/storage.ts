// What the document's origin keeps in the browser.
import type { Stored, StoredItem } from "../../wire";
import { shorten } from "../dom/strings";

const MAX_ITEMS = 500;
const MAX_VALUE = 400;

function itemsOf(store: Storage): StoredItem[] {
  return Object.keys(store)
    .sort()
    .slice(0, MAX_ITEMS)
    .map((key) => {
      const value = Storage.prototype.getItem.call(store, key) ?? "";
      return { key: shorten(key, 200), value: shorten(value, MAX_VALUE), length: value.length };
    });
}

export async function storage(): Promise<Stored> {
  const none = { origin, local: [], session: [], databases: [], caches: [] };
  try {
    return {
      ...none,
      local: itemsOf(localStorage),
      session: itemsOf(sessionStorage),
      databases: (await indexedDB.databases()).slice(0, MAX_ITEMS).map(({ name }) => shorten(name ?? "", 100)),
      // A page that is not secure has neither of these.
      caches: ((await globalThis.caches?.keys()) ?? []).slice(0, MAX_ITEMS).map((name) => shorten(name, 100)),
      worker: navigator.serviceWorker?.controller?.scriptURL,
    };
  } catch {
    return { ...none, denied: true };
  }
}
