// The browser's own notifications, for systems where the tray has none that answer a click.

import { call, handle, onLinkStatus } from "../bridge/connection";
import { attempt } from "../bridge/errors";
import { registry, whenLoaded } from "../tabs/registry";
import { raise } from "../window/window";

/** The tab is part of the id, since a click may come to a later worker. */
const idOf = ({ id, tab }: { id: string; tab?: number }): string => `${tab ?? 0} ${id}`;

export function serveNotices(): void {
  handle("notice.show", async (notice) => {
    await chrome.notifications.create(idOf(notice), {
      type: "basic",
      iconUrl: "icons/128.png",
      title: `Pillion: ${notice.title}`,
      message: notice.body,
    });
  });
  handle("notice.withdraw", (notice) => void attempt(chrome.notifications.clear(idOf(notice))));
  chrome.notifications.onClicked.addListener(
    whenLoaded((id) => {
      const tab = Number.parseInt(id, 10);
      return registry.tabs[tab] ? raise(tab) : call("settings.open", { view: "" });
    }),
  );
  // A tray that has gone cannot withdraw its own.
  onLinkStatus(({ up }) => void (up || attempt(clearAll())));
}

async function clearAll(): Promise<void> {
  for (const id of Object.keys(await chrome.notifications.getAll())) await chrome.notifications.clear(id);
}
