// What the worker must know in the browser's next run. It holds digests of addresses, and no address.

import { toHex } from "../bridge/encryption";
import { attempt, queue } from "../bridge/errors";

export interface Remembered {
  version: 1;
  /** The pages in Pillion's window, and whether each may hold work. */
  tabs?: Record<string, boolean>;
  /** The window that the person closed last, while only Pillion's remained. */
  closed?: string;
  /** Whether this profile continues where it left off, once that has been seen. */
  restores?: boolean;
}

const inTurn = queue();

export async function digest(text: string): Promise<string> {
  return toHex(new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text)), 0, 8));
}

async function read(): Promise<Remembered | undefined> {
  const { windows = { version: 1 } } = await chrome.storage.local.get<{ windows?: Remembered }>("windows");
  return windows.version === 1 ? windows : undefined;
}

export async function recall(): Promise<Remembered> {
  return (await inTurn(read)) ?? { version: 1 };
}

/** A newer version's record is left as it is. */
export function remember(changes: Partial<Remembered>): Promise<unknown> {
  return attempt(
    inTurn(async () => {
      const before = await read();
      if (before) await chrome.storage.local.set({ windows: { ...before, ...changes } });
    }),
  );
}
