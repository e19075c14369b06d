// Answers the worker's requests.
import type { Methods } from "../../wire";
import { PageFault } from "./errors";
import { endLease, Job } from "./lease";
import type { PageAnswered, PortRequest } from "./protocol";
import { listenToWorker } from "./worker";

type PageMethod = Extract<keyof Methods, `page.${string}`>;
export type PageHandlers = {
  [M in PageMethod]: (
    params: Methods[M]["params"],
    job: Job,
  ) => Methods[M]["result"] extends undefined ? unknown : Methods[M]["result"] | Promise<Methods[M]["result"]>;
};

/** Names this copy of the script, and so the ids that it has given out. */
const documentName = crypto.getRandomValues(new Uint32Array(2)).join("-");
const deferred: (() => void)[] = [];

/** Puts work off until the answer has left. It still runs before any input can reach the page. */
export function afterAnswering(work: () => void): void {
  deferred.push(work);
}

interface Hooks {
  onRequest(request: PortRequest): void;
  beforeAnswer(): void;
  onRelease(): void;
  storesSignIn(): boolean;
}

export function serveWorker(handlers: PageHandlers, { onRequest, beforeAnswer, onRelease, storesSignIn }: Hooks): void {
  listenToWorker(
    async (request, send) => {
      if (request.method === "endLease") return endLease(request.id);
      onRequest(request);
      const answer = await serve(handlers, request);
      beforeAnswer();
      send({ ...answer, signedIn: request.askSignedIn && storesSignIn() });
      for (const work of deferred.splice(0)) work();
    },
    () => {
      endLease();
      onRelease();
    },
  );
}

async function serve(handlers: PageHandlers, request: PortRequest): Promise<PageAnswered> {
  const { id, document: wanted, method, params } = request;
  const answer = { id, document: documentName, origin: self.origin };
  try {
    if (wanted && wanted !== documentName) throw new PageFault("stale", "The page was replaced.");
    const handler = handlers[method as PageMethod] as ((params: unknown, job: Job) => unknown) | undefined;
    if (!handler)
      throw new PageFault("unknown_method", `The page script has no method ${method}. Reload the extension.`);
    return { ...answer, result: await handler(params, new Job(request)) };
  } catch (error) {
    const code = error instanceof PageFault ? error.code : "internal";
    return { ...answer, error: { code, message: error instanceof Error ? error.message : String(error) } };
  }
}
