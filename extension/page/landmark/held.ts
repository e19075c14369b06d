// A message of its own costs a click more than describing its target does. So the description waits for the answer
// about settling, unless that may be lost.
import type { Sighting } from "../../wire";
import { onDelay } from "../delay";
import { tellWorker } from "../worker";

let held: Sighting | undefined;

export function tellSighting(sighting: Sighting | undefined): void {
  if (sighting) tellWorker({ news: "sighted", sighting });
}

export function holdSighting(sighting: Sighting | undefined): void {
  held = sighting;
  onDelay(() => tellSighting(takeSighting()));
}

export function takeSighting(): Sighting | undefined {
  const sighting = held;
  held = undefined;
  return sighting;
}
