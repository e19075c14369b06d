import type { Code } from "../../wire";

/** An error that keeps its code on the way to the bridge. */
export class PageFault extends Error {
  constructor(
    readonly code: Code,
    message: string,
  ) {
    super(message);
  }
}
