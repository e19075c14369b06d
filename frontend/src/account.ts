import type { Account } from "../../extension/wire";
import { call, usePolled } from "./bridge";

/** The browsers, clients and registrations on disk, kept fresh while the view that asks is open. */
export const useAccount = () => usePolled(() => call("account.get"), 1500);

/** A path as the person would write it. Windows has no such shorthand. */
export function shortPath(path: string, account?: Account): string {
  return account && account.os !== "windows" && path.startsWith(`${account.home}/`)
    ? `~${path.slice(account.home.length)}`
    : path;
}
