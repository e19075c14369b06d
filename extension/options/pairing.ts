// What the options page and the worker share through storage.
import type { Link } from "../wire";

export interface Pairing {
  version: 1;
  port: number;
  id: string;
  secret: string;
}

export function parseCode(text: string): Pairing | undefined {
  const code = text.toLowerCase().replace(/[\s"']/g, "");
  const [, port, id, secret] = /^pillion1-(\d{4,5})-([0-9a-f]{8})-([0-9a-f]{64})$/.exec(code) ?? [];
  return id && secret && Number(port) <= 65535 ? { version: 1, port: Number(port), id, secret } : undefined;
}

export async function storedPairing(): Promise<Pairing | undefined> {
  return (await chrome.storage.local.get<{ pairing?: Pairing }>("pairing")).pairing;
}

/** How the link of one pairing stands. */
export interface PairedLink extends Link {
  id: string;
}
