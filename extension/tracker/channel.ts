// The page script (isolated world) and the tracker (page world) talk through synchronous DOM events.
// The page can forge all of it. So it can shape a bounded wait, put its own words in a reply as quoted page text, set
// its session's clipboard, and while a call acts, have up to three tabs opened in the background and talk to those.

// An open page keeps its tracker through an upgrade, so the texts in this file must not change.
export const ASK = "pillion-ask";
export const ANSWER = "pillion-answer";
export const EVENT = "pillion-news";
export const PICKER = "pillion-picker";
export const CAPTURE = "pillion-capture";
/** The page script's answer to "paste". */
export const CLIPPED = "pillion-clipped";
/** The worker's word to the tracker: a Letter. */
export const LETTER = "pillion-letter";
/** The worker's word on where the page is to believe that it is: a latitude and a longitude, or null. */
export const PLACE = "pillion-place";
/** Begins the console line with which the page script shows an element to the debugger. */
export const EXPOSED = "pillion-exposed ";
/** The function that the debugger gives each new document, to reach the worker with. */
export const REPORT = "pillionReport";

/** "armed" and "disarmed" come from the worker: whether the tab is Pillion's own, with the debugger attached. */
export type Question = "begin" | "end" | "status" | "draw" | "armed" | "disarmed";

/** What the tracker tells the worker, through the page script where there is one. A relay's text is a Letter. */
export interface Report {
  kind: "asked" | "external" | "notified" | "alert" | "endless" | "copied" | "relay" | "logged" | "thrown";
  text: string;
}

/** A tab that a page opens, and will talk to by this id. */
export interface Opening {
  url: string;
  id?: string;
  /** The tab is to have no opener. */
  severed?: boolean;
  storage?: Record<string, string>;
}

/** One step of a script that reaches into the other tab. A call's result is kept in a slot, and slot 0 is the window. */
export type Reach = { from: number; path: string[] } & ({ args: unknown[]; into: number } | { value: unknown });

/** Passes between a tab and the one that it opened. */
export type Contents =
  | { op: "message"; data: unknown; targetOrigin: string }
  | { op: "go"; url: string }
  | { op: "reach"; reach: Reach }
  /** Closes the opened tab, whichever of the two asks. */
  | { op: "close" }
  /** The two needed more than letters can carry. */
  | { op: "exceeded" }
  /** These come from the worker alone. An address of another origin is left empty. */
  | { op: "opener" | "at"; url: string }
  | { op: "closed" };

/** The id names the opened tab, or is OPENER. The worker adds the sender's origin. */
export type Letter = Contents & { id: string; origin?: string };
export const OPENER = "opener";

export interface Status {
  /** What the action started and has not finished. */
  pending: string[];
  /** Those of them that a loading page is waited for: requests, and the tasks that render them. */
  requests: string[];
  /** What it started that is not waited for: too far off, too deep in a chain, or silent for too long. */
  unfollowed: string[];
  /** Whether more may come soon, and is worth a wait while the page shows nothing for the action. */
  promising: boolean;
  /** Whether the action started a request or sent a message. */
  reached: boolean;
  /** Whether the code now running belongs to something older than the action. */
  background: boolean;
  /** Whether script has been running on timers or frames, and so may be moving things. */
  restless: boolean;
}

export type TrackerEventKind =
  | "progress"
  | "frame"
  | "open"
  | "window"
  | "focus"
  | "confirm"
  | "unload"
  | "threw"
  | "report"
  | "copy"
  | "paste"
  /** Questions, answered by cancelling the event. */
  | "hold"
  | "driving"
  | "unattended"
  | "attended";

export interface TrackerEvent {
  kind: TrackerEventKind;
  text?: string;
}
