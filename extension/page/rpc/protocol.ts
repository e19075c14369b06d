// What crosses the port between the worker and the page script.
import type { Opening, Report } from "../../tracker/channel";
import type { Lease, Secrets, TargetInfo, Error as WireError } from "../../wire";

/** Besides the page methods there are two that get no answer: "wake" for a sleep's id, and "endLease" for a lease's. */
export interface PortRequest {
  id: number;
  method: string;
  document?: string;
  params?: unknown;
  lease?: Lease;
  /** Whether the tab is the person's own. */
  shared?: boolean;
  /** Whether the debugger is attached. */
  attached?: boolean;
  askSignedIn?: boolean;
  /** The session's clipboard, if it has changed since this document was last told. */
  clip?: Clip | null;
}

/** What a session has copied, by media type, and the origin that it was copied from. */
export interface Clip {
  data: Record<string, string>;
  origin: string;
}

/** What the page script says unasked. */
export type PageEvent =
  /** A request is about to give the page input. */
  | { event: "input"; lease: number }
  /** The person has used the page during a call. */
  | { event: "person" }
  /** The page would have opened a link in a new tab. */
  | ({ event: "link"; origin: string } & Opening)
  | ({ event: "report"; origin: string } & Report)
  | { event: "copied"; clip: Clip }
  | { event: "emptyPaste" }
  /** The page has had the browser itself open a popup. */
  | { event: "popup" }
  /** The page is leaving. It had a line for each of these. */
  | { event: "shown"; keys: number[] }
  | { event: "target"; target: TargetInfo }
  | { event: "download"; url: string }
  | ({ event: "secrets" } & Omit<Secrets, "tab">);

export interface PageAnswered {
  id: number;
  document: string;
  origin: string;
  result?: unknown;
  error?: WireError;
  signedIn?: boolean;
}

export type PageMessage = PageAnswered | { id: number; sleep: number } | PageEvent;

/** A prompt with this text holds a popup back. The worker answers it, with HELD if the person is still at their keys. */
export const POPUP_PROMPT = "Pillion is waiting to open a popup.";
export const HELD = "held";
