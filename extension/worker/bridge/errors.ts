import type { Code, Error as WireError } from "../../wire";
import { isChromeError, messageOf } from "./chrome-errors";

/** An error that keeps its code when it crosses the link. */
export class Failure extends Error {
  constructor(
    readonly code: Code,
    message: string,
  ) {
    super(message);
  }
}

export function toWire(error: unknown): WireError {
  const message = messageOf(error);
  if (error instanceof Failure) return { code: error.code, message };
  return { code: isChromeError(error, "noTab") ? "no_tab" : "internal", message };
}

/** For work whose failure changes nothing, such as tidying a tab that may have closed. */
export async function attempt<T>(work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    console.debug("ignored:", messageOf(error));
    return undefined;
  }
}

/** Runs jobs one after another, whether or not the earlier ones failed. */
export function queue(): <T>(job: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (job) => {
    const result = last.then(job, job);
    last = result;
    return result;
  };
}

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
