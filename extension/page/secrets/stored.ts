// What a script in this document could read of the person's sign-in.
import type { Named, TabStorage } from "../../wire";

const MAX_ITEMS = 200;
const MAX_VALUE = 20_000;
const CREDENTIAL = /token|auth|jwt|credential|session.?(id|key)|secret/i;
const HOLDS_TOKEN = /eyJ[\w-]{8,}\.[\w-]{8,}\.|token"\s*:\s*"[^"]{8}/i;

function itemsOf(store: Storage): Named[] {
  return Object.keys(store)
    .slice(0, MAX_ITEMS)
    .map((name) => ({ name, value: (Storage.prototype.getItem.call(store, name) ?? "").slice(0, MAX_VALUE) }));
}

/** A sandboxed document may use none of them. */
function unlessDenied(read: () => Named[]): Named[] {
  try {
    return read();
  } catch {
    return [];
  }
}

export const storedItems = (): Named[] => unlessDenied(() => [...itemsOf(localStorage), ...itemsOf(sessionStorage)]);

export const cookies = (): Named[] =>
  unlessDenied(() =>
    document.cookie.split("; ").map((pair) => {
      const equals = pair.indexOf("=");
      return { name: pair.slice(0, Math.max(equals, 0)), value: pair.slice(equals + 1) };
    }),
  );

/** An app may keep its sign-in in storage, and use no cookie. */
export function storesSignIn(): boolean {
  return storedItems().some(
    ({ name, value }) => (CREDENTIAL.test(name) && value.length >= 8) || HOLDS_TOKEN.test(value),
  );
}

export const tabStorage = (): TabStorage => ({
  origin,
  items: unlessDenied(() => Object.entries<string>(sessionStorage).map(([name, value]) => ({ name, value }))),
});

export function setTabStorage(wanted: TabStorage): boolean {
  if (wanted.origin !== origin) return false;
  for (const { name, value } of wanted.items) Storage.prototype.setItem.call(sessionStorage, name, value);
  return true;
}
