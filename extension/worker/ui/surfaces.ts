// Serves the popup and the placeholder, and keeps the toolbar icon in step with the bridge.
import { type Ask, type Draft, PORT, RELAYED, type Reply, type Snapshot } from "../../popup/protocol";
import type { State } from "../../wire";
import { messageOf } from "../bridge/chrome-errors";
import { call, handle, linkStatus, onLinkStatus } from "../bridge/connection";
import { attempt, Failure } from "../bridge/errors";
import { identity } from "../join";
import { closeLeft } from "../tabs/left";
import { loaded, onChange, ownedTabs, registry } from "../tabs/registry";
import { share, unshare } from "../tabs/sharing";

const ports = new Set<chrome.runtime.Port>();
let state: State | undefined;
let toolbar = "";

export function serveSurfaces(): void {
  handle("state.changed", show);
  onLinkStatus(() => show(undefined));
  let left = 0;
  onChange(() => {
    const before = left;
    left = snapshot().left ?? 0;
    if (left !== before) show(state);
  });
  chrome.runtime.onConnect.addListener((port) => {
    if (port.name !== PORT || !isSurface(port.sender)) return;
    ports.add(port);
    let name = "";
    port.onMessage.addListener((draft: Draft) => {
      name = draft.name;
    });
    port.onDisconnect.addListener(() => {
      ports.delete(port);
      if (name.trim())
        void attempt(serve({ ask: "browser.edit", params: { browser: identity.id, name } }, port.sender ?? {}));
    });
    port.postMessage(snapshot());
  });
  chrome.runtime.onMessage.addListener((message: Ask, sender, reply: (reply: Reply) => void) => {
    if (!message?.ask || !isSurface(sender)) return false;
    serve(message, sender).then(
      (result) => reply({ result }),
      (error) => reply({ failure: messageOf(error) }),
    );
    return true;
  });
}

/** The page script has the same channels, but a web page's origin. */
function isSurface(sender?: chrome.runtime.MessageSender): boolean {
  return sender?.origin === location.origin;
}

async function serve({ ask, params }: Ask, sender: chrome.runtime.MessageSender): Promise<unknown> {
  await loaded;
  if (registry.tabs[sender.tab?.id ?? -1])
    throw new Failure("refused", "This tab is an agent's. Use Pillion's toolbar button.");
  if (ask === "share") return share(params.tab, params.session);
  if (ask === "unshare") return unshare(params.tab);
  if (ask === "closeLeft") return closeLeft();
  if (!RELAYED.includes(ask)) throw new Failure("refused", `The popup may not ask for ${ask}.`);
  return call(ask, params);
}

function snapshot(): Snapshot {
  const left = ownedTabs().filter(({ leftAt }) => leftAt).length;
  return { state, problem: linkStatus().error?.message, profile: identity.id, window: registry.windowId, left };
}

function show(next: State | undefined): void {
  state = next;
  for (const port of ports) port.postMessage(snapshot());
  const serves = state?.browsers.some(({ id, state }) => id === identity.id && state === "active");
  const { kind, title } =
    state && (serves || state.paused)
      ? state.status
      : { kind: "offline", title: state ? "Not in use here" : "Not connected" };
  const waiting = state?.requests.length || "";
  if (toolbar === `${kind} ${title} ${waiting}`) return;
  toolbar = `${kind} ${title} ${waiting}`;
  // The badge says the same as the attention icon, and would cover its sign.
  void attempt(chrome.action.setIcon({ path: { 32: `icons/${waiting ? "ready" : kind}.png` } }));
  void attempt(chrome.action.setTitle({ title: `Pillion: ${title}` }));
  void attempt(chrome.action.setBadgeBackgroundColor({ color: "#fbbf24" }));
  void attempt(chrome.action.setBadgeText({ text: String(waiting) }));
}
