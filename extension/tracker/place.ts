// Answers for an emulated location. The debugger can set one, but cannot give the page the permission to ask for it.
import type { LatLng } from "../wire";
import { nativeTimeout } from "./timers";
import { cause, enter, start } from "./work";
import { wrap } from "./wrap";

/** Above any number that the browser gives a watch. */
const FIRST_WATCH = 1_000_000;

let place: LatLng | null = null;
const watches = new Map<number, PositionCallback>();
let lastWatch = FIRST_WATCH;

function deliver(callback: PositionCallback): void {
  const coords = { ...place, accuracy: 10, altitude: null, altitudeAccuracy: null, heading: null, speed: null };
  const of = cause();
  const finish = start(of, { label: "a location", delaysArrival: true });
  nativeTimeout(() => {
    enter(of);
    finish();
    callback({ coords, timestamp: Date.now() } as GeolocationPosition);
  });
}

export function hearPlace(event: Event): void {
  const { detail } = event as CustomEvent<string>;
  if (detail === JSON.stringify(place)) return;
  place = JSON.parse(detail);
  if (place) watches.forEach(deliver);
}

/** It must come after the polyfills for prompts, so as to be asked before them. */
export function trackPlace(): void {
  const geolocation = window.Geolocation?.prototype;
  wrap(geolocation, "getCurrentPosition", (call, args) =>
    place ? deliver(args[0] as PositionCallback) : call(...args),
  );
  wrap(geolocation, "watchPosition", (call, args) => {
    if (!place) return call(...args);
    watches.set(++lastWatch, args[0] as PositionCallback);
    deliver(args[0] as PositionCallback);
    return lastWatch;
  });
  wrap(geolocation, "clearWatch", (call, [id]) => (watches.delete(Number(id)) ? undefined : call(id)));
  wrap(window.Permissions?.prototype, "query", (call, args) => {
    const status: Promise<PermissionStatus> = call(...args);
    if (!place || (args[0] as PermissionDescriptor | undefined)?.name !== "geolocation") return status;
    return status.then((real) => Object.defineProperty(real, "state", { value: "granted" }));
  });
}
