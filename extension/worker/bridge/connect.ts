// Chooses the transport: the WebSocket once the person has paired this profile, and else the native host.
import { storedPairing } from "../../options/pairing";
import { setLink } from "./connection";
import { attempt, sleep } from "./errors";
import { connectNative, disconnectNative } from "./native";
import { runWebSocket } from "./websocket";

const RETRY_MS = 1000;

let chosen: AbortController | undefined;
let native = false;

export function connect(): void {
  if (native) connectNative();
  if (chosen) return;
  chosen = new AbortController();
  void attempt(keepConnected(chosen.signal));
}

async function keepConnected(signal: AbortSignal): Promise<void> {
  // Reading storage on each round also keeps the worker awake while the tray is away.
  for (let pairing = await storedPairing(); !signal.aborted; pairing = await storedPairing()) {
    if (!pairing) {
      native = true;
      return connectNative();
    }
    await runWebSocket(pairing, signal);
    await sleep(RETRY_MS);
  }
}

export function watchPairing(): void {
  chrome.storage.local.onChanged.addListener((changes) => {
    if (!changes.pairing) return;
    chosen?.abort();
    chosen = undefined;
    native = false;
    disconnectNative();
    setLink({ up: false });
    connect();
  });
}
