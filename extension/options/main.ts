// The options page: pairs this profile with the tray's WebSocket.
import { type PairedLink, parseCode, storedPairing } from "./pairing";

const form = document.querySelector("form") as HTMLFormElement;
const code = document.querySelector("#code") as HTMLInputElement;
const status = document.querySelector("#status") as HTMLElement;
const forget = document.querySelector("#forget") as HTMLButtonElement;

function say(text: string, bad = false): void {
  status.textContent = text;
  status.parentElement?.classList.toggle("bad", bad);
}

async function show(): Promise<void> {
  const pairing = await storedPairing();
  const { pairedLink } = await chrome.storage.session.get<{ pairedLink?: PairedLink }>("pairedLink");
  forget.hidden = !pairing;
  if (!pairing) say("Not paired. This profile uses the native host.");
  else if (pairedLink?.id !== pairing.id) say("Connecting…");
  else if (pairedLink.up) say(`Connected to Pillion at 127.0.0.1:${pairing.port}.`);
  else say(pairedLink.error?.message ?? "Connecting…", true);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const pairing = parseCode(code.value);
  if (!pairing) return say("That is not a whole pairing code. Copy it again; it starts with pillion1-.", true);
  await chrome.storage.local.set({ pairing });
  form.reset();
});
forget.addEventListener("click", () => chrome.storage.local.remove("pairing"));
chrome.storage.onChanged.addListener((changes) => {
  if (changes.pairing || changes.pairedLink) void show();
});
void show();
