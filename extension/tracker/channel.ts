// The page script (isolated world) and the tracker (page world) talk through synchronous DOM events.
// The page can forge all of it. So it can shape a bounded wait, put its own words in a reply as quoted page text, and
// while a call acts, have up to three links opened in the background. It can do nothing else with it.

export const ASK = "pillion-ask";
export const ANSWER = "pillion-answer";
export const NEWS = "pillion-news";
export const PICKER = "pillion-picker";
export const CAPTURE = "pillion-capture";
/** A function that the debugger gives each new document, to reach the worker with. */
export const ARRIVED = "pillionArrived";

export type Question = "begin" | "end" | "status" | "draw";

export interface Status {
  /** What the action started and has not finished. */
  pending: string[];
  /** Those of them that a loading page is waited for: requests, and the tasks that render them. */
  requests: string[];
  /** Whether the action started a request or sent a message. */
  reached: boolean;
  /** Whether the code now running belongs to something older than the action. */
  background: boolean;
  /** Whether script has been running on timers or frames, and so may be moving things. */
  restless: boolean;
}

export type NewsKind =
  "progress" | "frame" | "open" | "window" | "takeover" | "focus" | "alert" | "confirm" | "unload" | "threw";

export interface News {
  kind: NewsKind;
  text?: string;
}
