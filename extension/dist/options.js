"use strict";
(() => {
  // options/pairing.ts
  function parseCode(text) {
    const code2 = text.toLowerCase().replace(/[\s"']/g, "");
    const [, port, id, secret] = /^pillion1-(\d{4,5})-([0-9a-f]{8})-([0-9a-f]{64})$/.exec(code2) ?? [];
    return id && secret && Number(port) <= 65535 ? { version: 1, port: Number(port), id, secret } : void 0;
  }
  async function storedPairing() {
    return (await chrome.storage.local.get("pairing")).pairing;
  }

  // options/main.ts
  var form = document.querySelector("form");
  var code = document.querySelector("#code");
  var status = document.querySelector("#status");
  var forget = document.querySelector("#forget");
  function say(text, bad = false) {
    status.textContent = text;
    status.parentElement?.classList.toggle("bad", bad);
  }
  async function show() {
    const pairing = await storedPairing();
    const { pairedLink } = await chrome.storage.session.get("pairedLink");
    forget.hidden = !pairing;
    if (!pairing) say("Not paired. This profile uses the native host.");
    else if (pairedLink?.id !== pairing.id) say("Connecting\u2026");
    else if (pairedLink.up) say(`Connected to Pillion at 127.0.0.1:${pairing.port}.`);
    else say(pairedLink.error?.message ?? "Connecting\u2026", true);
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
})();
