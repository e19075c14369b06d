// The WebSocket transport, for a browser that cannot start the native host.
import type { PairedLink, Pairing } from "../../options/pairing";
import { type Challenge, type Link, type Message, Protocol, Version } from "../../wire";
import { receive, setLink, type Transport } from "./connection";
import { deriveKeys, type Keys, toHex } from "./encryption";
import { attempt, Failure, toWire } from "./errors";

const HANDSHAKE_MS = 8000;
/** The browser ends a worker whose WebSocket has been silent for 30 seconds. */
const PING_MS = 20_000;

/** Serves one connection, and says how it ended. Aborting it leaves the link's status to the caller. */
export async function runWebSocket(pairing: Pairing, signal: AbortSignal): Promise<void> {
  const socket = new WebSocket(`ws://127.0.0.1:${pairing.port}/`);
  socket.binaryType = "arraybuffer";
  const close = () => socket.close();
  signal.addEventListener("abort", close);
  const next = inbox(socket, pairing.port);
  const report = (link: Link, through?: Transport) => {
    if (signal.aborted) return;
    setLink(link, through);
    void attempt(chrome.storage.session.set({ pairedLink: { ...link, id: pairing.id } satisfies PairedLink }));
  };
  const deadline = setTimeout(close, HANDSHAKE_MS);
  let ping: ReturnType<typeof setInterval> | undefined;
  try {
    const keys = await handshake(socket, next, pairing);
    const send = sender(socket, keys);
    const read = async () => (await keys.open((await next()) as ArrayBuffer)) as Message;
    send({ id: 1, method: "hello", params: { protocol: Protocol, version: Version, role: "host" } });
    const { error } = await read();
    if (error) throw new Failure(error.code, error.message);
    clearTimeout(deadline);
    ping = setInterval(() => send({ method: "ping" }), PING_MS);
    report({ up: true }, send);
    for (let message = await read(); !signal.aborted; message = await read()) receive(message);
  } catch (error) {
    report({ up: false, error: toWire(error) });
  } finally {
    clearTimeout(deadline);
    clearInterval(ping);
    signal.removeEventListener("abort", close);
    close();
  }
}

/** Turns a socket's events into a queue. Its first item is the opening. */
function inbox(socket: WebSocket, port: number): () => Promise<unknown> {
  const reader = new ReadableStream<unknown>({
    start(queue) {
      socket.onopen = () => queue.enqueue("open");
      socket.onmessage = (event) => queue.enqueue(event.data);
      socket.onclose = () => queue.close();
    },
  }).getReader();
  return async () => {
    const { done, value } = await reader.read();
    if (!done) return value;
    throw new Failure("no_tray", `Pillion does not answer at 127.0.0.1:${port}. Open it, and turn its WebSocket on.`);
  };
}

async function handshake(socket: WebSocket, next: () => Promise<unknown>, pairing: Pairing): Promise<Keys> {
  await next();
  const nonce = toHex(crypto.getRandomValues(new Uint8Array(32)));
  socket.send(JSON.stringify({ pairing: pairing.id, nonce } satisfies Challenge));
  // Until the other end has proved itself, its words could be anybody's, and none is shown.
  const answer = parseChallenge(await next());
  if (answer.error?.code === "timeout") {
    throw new Failure("refused", "Pillion cannot read this pairing's secret. Unlock your keyring.");
  }
  if (answer.error) {
    throw new Failure("refused", "This pairing was revoked, or is not for a browser. Pair again in the options.");
  }
  const keys = await deriveKeys(pairing.secret, pairing.id, nonce, String(answer.nonce));
  if (!(await keys.provesServer(String(answer.proof)))) {
    throw new Failure("refused", `The program on port ${pairing.port} could not prove that it is your Pillion.`);
  }
  socket.send(JSON.stringify({ proof: keys.clientProof } satisfies Challenge));
  return keys;
}

function parseChallenge(data: unknown): Challenge {
  try {
    return JSON.parse(String(data)) ?? {};
  } catch {
    return {};
  }
}

/** Sealing is asynchronous, and messages must leave in the order that they were numbered. */
function sender(socket: WebSocket, keys: Keys): Transport {
  let previous = Promise.resolve();
  return (message) => {
    const sealed = keys.seal(message);
    previous = previous.then(async () => socket.send(await sealed)).catch(() => socket.close());
  };
}
