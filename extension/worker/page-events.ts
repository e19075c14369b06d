// What a page script says unasked, and what follows from the end of a lease.
import type { PageNews } from "../page/rpc/protocol";
import { notify } from "./bridge/connection";
import { onLeaseEnd, setPersonTurn } from "./bridge/lease";
import { keepClip } from "./page/clipboard";
import { endLeaseInPages, onPageNews } from "./page/ports";
import { updateFence } from "./tabs/blocking";
import { pageBeginsDownload } from "./tabs/downloads";
import { hearReport, reportIncident } from "./tabs/events";
import { openLink } from "./tabs/openers";
import { popupOpened } from "./tabs/popups";
import type { Held } from "./tabs/registry";

export function watchPages(): void {
  onPageNews(hear);
  onLeaseEnd((tab, lease) => {
    endLeaseInPages(tab, lease.id);
    updateFence();
  });
}

function hear(record: Held, message: PageNews, frame: number): unknown {
  switch (message.news) {
    case "input":
      setPersonTurn(record.id, false);
      updateFence();
      return notify("event.input", { tab: record.id, id: message.lease });
    case "shown":
      return notify("event.shown", { tab: record.id, keys: message.keys });
    case "sighted":
      return notify("event.target", { ...message.sighting, tab: record.id });
    case "person":
      setPersonTurn(record.id, true);
      return updateFence();
    case "link":
      return openLink(record, frame, message.origin, message);
    case "report":
      return hearReport(record, message, message.origin);
    case "copied":
      return keepClip(record, message.clip);
    case "emptyPaste":
      return reportIncident(record, "emptyPaste", "");
    case "popup":
      return popupOpened(record);
    case "download":
      return pageBeginsDownload(record, message.url);
    case "secrets":
      return notify("event.secrets", { tab: record.id, typed: message.typed, hidden: message.hidden });
  }
}
