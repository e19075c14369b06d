// What a page script says unasked, and what follows from the end of a lease.
import type { PageEvent } from "../page/rpc/protocol";
import { notify } from "./bridge/connection";
import { onLeaseEnd, setPersonTurn } from "./bridge/lease";
import { keepClip } from "./page/clipboard";
import { endLeaseInPages, onPageEvent } from "./page/ports";
import { updateBlocking } from "./tabs/blocking";
import { pageBeginsDownload } from "./tabs/downloads";
import { hearReport, reportTabEvent } from "./tabs/events";
import { openLink } from "./tabs/openers";
import { popupOpened } from "./tabs/popups";
import type { OwnedTab } from "./tabs/registry";

export function watchPages(): void {
  onPageEvent(hear);
  onLeaseEnd((tab, lease) => {
    endLeaseInPages(tab, lease.id);
    updateBlocking();
  });
}

function hear(record: OwnedTab, message: PageEvent, frame: number): unknown {
  switch (message.event) {
    case "input":
      setPersonTurn(record.id, false);
      updateBlocking();
      return notify("event.input", { tab: record.id, id: message.lease });
    case "shown":
      return notify("event.shown", { tab: record.id, keys: message.keys });
    case "target":
      return notify("event.target", { ...message.target, tab: record.id });
    case "person":
      setPersonTurn(record.id, true);
      return updateBlocking();
    case "link":
      return openLink(record, frame, message.origin, message);
    case "report":
      return hearReport(record, message, message.origin);
    case "copied":
      return keepClip(record, message.clip);
    case "emptyPaste":
      return reportTabEvent(record, "emptyPaste", "");
    case "popup":
      return popupOpened(record);
    case "download":
      return pageBeginsDownload(record, message.url);
    case "secrets":
      return notify("event.secrets", { tab: record.id, typed: message.typed, hidden: message.hidden });
  }
}
