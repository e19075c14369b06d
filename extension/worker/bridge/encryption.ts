// The WebSocket's proofs and ciphers. bridge/remote/channel.go mirrors this.
const MAX_FRAME = 64 << 20;
const encoder = new TextEncoder();

export function toHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function fromHex(hex: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}

export interface Keys {
  provesServer(proof: string): Promise<boolean>;
  clientProof: string;
  seal(message: unknown): Promise<ArrayBuffer>;
  open(sealed: ArrayBuffer): Promise<unknown>;
}

export async function deriveKeys(secret: string, id: string, clientNonce: string, serverNonce: string): Promise<Keys> {
  const hmac = { name: "HMAC", hash: "SHA-256" };
  const master = await crypto.subtle.importKey("raw", fromHex(secret), hmac, false, ["sign", "verify"]);
  const labelled = (label: string) => encoder.encode(`pillion1|${label}|${id}|${clientNonce}|${serverNonce}`);
  const derive = (label: string) => crypto.subtle.sign("HMAC", master, labelled(label));
  const outKey = await crypto.subtle.importKey("raw", await derive("client key"), "AES-GCM", false, ["encrypt"]);
  const inKey = await crypto.subtle.importKey("raw", await derive("server key"), "AES-GCM", false, ["decrypt"]);
  let sent = 0n;
  let received = 0n;
  return {
    provesServer: (proof) => crypto.subtle.verify("HMAC", master, fromHex(proof), labelled("server proof")),
    clientProof: toHex(new Uint8Array(await derive("client proof"))),
    seal(message) {
      const frame = framed(message); // It may refuse, and then no number is used up.
      return crypto.subtle.encrypt(numbered(++sent), outKey, frame);
    },
    async open(sealed) {
      const frame = await crypto.subtle.decrypt(numbered(++received), inKey, sealed);
      return JSON.parse(new TextDecoder().decode(new Uint8Array(frame, 4)));
    },
  };
}

function numbered(count: bigint): AesGcmParams {
  const iv = new Uint8Array(12);
  new DataView(iv.buffer).setBigUint64(4, count);
  return { name: "AES-GCM", iv };
}

function framed(message: unknown): Uint8Array<ArrayBuffer> {
  const json = encoder.encode(JSON.stringify(message));
  if (json.length > MAX_FRAME) throw new Error(`it is over ${MAX_FRAME >> 20} MiB`);
  const frame = new Uint8Array(4 + json.length);
  new DataView(frame.buffer).setUint32(0, json.length, true);
  frame.set(json, 4);
  return frame;
}
