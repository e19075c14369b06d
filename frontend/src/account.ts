import { call, usePolled } from "./bridge";

/** The browsers, clients and registrations on disk, kept fresh while the view that asks is open. */
export const useAccount = () => usePolled(() => call("account.get"), 1500);
