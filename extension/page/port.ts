// What crosses the port between the worker and the page script.
import type { Secrets, Error as WireError } from "../wire";

export interface PortRequest {
  id: number;
  document?: string;
  method: string;
  params: unknown;
}

export type PageMessage =
  | { id: number; document: string; result?: unknown; error?: WireError }
  | { open: string }
  | { popup: true }
  | { secrets: Omit<Secrets, "tab"> }
  | { id: number; sleep: number };
