// Each session's own clipboard. It is never stored, so it goes with this worker.
import type { Clip } from "../../page/rpc/protocol";
import { notify } from "../bridge/connection";
import type { OwnedTab } from "../tabs/registry";

const KEPT_SESSIONS = 32;
/** More than a reply shows. */
const MAX_SENT = 5000;

const clips = new Map<string, Clip>();

export const clipOf = ({ session }: OwnedTab): Clip | null => clips.get(session) ?? null;

export function keepClip({ id, session }: OwnedTab, clip: Clip): void {
  clips.delete(session);
  clips.set(session, clip);
  for (const oldest of [...clips.keys()].slice(0, -KEPT_SESSIONS)) clips.delete(oldest);
  const text = (clip.data["text/plain"] ?? "").slice(0, MAX_SENT).toWellFormed();
  notify("event.tabEvent", { tab: id, kind: "copied", text, source: clip.origin });
}
