import { FolderOpen } from "lucide-preact";
import type { Account } from "../../../extension/wire";
import { shortPath } from "../account";
import { call } from "../bridge";
import { Button, Copyable } from "./controls";

const pasteKeys: Record<string, string> = { darwin: "press ⌘⇧G and paste", linux: "press Ctrl+L and paste" };

/** The one step that only the person can do. */
export function LoadExtension({ account }: { account: Account }) {
  return (
    <div class="stack">
      <p>Paste this address into your browser:</p>
      <Copyable what="the address" text="chrome://extensions" />
      <p>
        Turn on <b>Developer mode</b>, then choose <b>Load unpacked</b>:
      </p>
      <div
        class="sketch"
        role="img"
        aria-label="On the extensions page, Developer mode is at the top right and Load unpacked at the top left."
      >
        <div class="line">
          <b class="grow">Extensions</b>
          <span class="pointed" data-step="1">
            Developer mode <i class="sketch-switch" />
          </span>
        </div>
        <div class="line">
          <span class="pointed" data-step="2">
            Load unpacked
          </span>
          <span class="sketch-button">Pack extension</span>
          <span class="sketch-button">Update</span>
        </div>
      </div>
      <p>In the folder picker, {pasteKeys[account.os] ?? "paste"} this path:</p>
      <Copyable what="the extension's folder" text={account.extension} shown={shortPath(account.extension, account)}>
        <Button onPress={() => call("account.reveal")}>
          <FolderOpen size={14} />
          Show folder
        </Button>
      </Copyable>
    </div>
  );
}
