// Several fills in one request. It ends at the first that does more than give its field a value.
import type { Filled, FilledSeries, FillRequest, FillSeries } from "../../wire";
import { noteDelay, onDelay } from "../delay";
import { isDriving, type Job } from "../lease";
import { carryOut, type Prepared, prepare } from "./fill";

/** The bridge gives a request only so long, and looks at the person's rules between two. */
const MAX_MS = 250;

function isUneventful({ settled, obstacle, needs, unconfirmed }: Filled): boolean {
  return !!settled && !obstacle && !needs && !unconfirmed && !settled.redrawn && !settled.happenings?.length;
}

/** Any other is left to the bridge, which can wait, ask the person and click. */
async function prepareIfPlain(request: FillRequest | undefined, job: Job): Promise<Prepared | undefined> {
  if (!request || job.stopped || !isDriving()) return undefined;
  const prepared = await prepare({ ...request, patience: 0 }, job);
  return "plan" in prepared && !prepared.plan.needs ? prepared : undefined;
}

export async function fillSeries({ fills }: FillSeries, job: Job): Promise<FilledSeries> {
  const earlier: Filled[] = [];
  const first = await prepare(fills[0] as FillRequest, job);
  if (!("plan" in first)) return { earlier, latest: first };
  await job.beginInput(first.untouched.sighting);
  const deadline = performance.now() + MAX_MS;
  let current = first;
  let hasEnded = false;
  onDelay(() => {
    hasEnded = true;
    job.tellOfInput({ series: { earlier, latest: current.untouched } });
  });
  try {
    for (;;) {
      const latest = await carryOut(current, job);
      // The wait that ended that fill has let in any news of a stop, and no task runs between it and the next input.
      const mayGoOn = !hasEnded && isUneventful(latest) && performance.now() < deadline;
      const next = mayGoOn && (await prepareIfPlain(fills[earlier.length + 1], job));
      if (!next || hasEnded) return { earlier, latest };
      earlier.push(latest);
      current = next;
    }
  } catch (error) {
    noteDelay();
    throw error;
  } finally {
    onDelay(undefined);
  }
}
