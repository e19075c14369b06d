// Stands in for whatever would open a window, menu or picker of the browser's own, and so take the focus.

import { type NewsKind, PICKER } from "../tracker/channel";
import type { HappeningKind } from "../wire";
import { describe } from "./describe";
import { isDriving, isShared } from "./lease";
import { matches, own } from "./members";
import { onNews } from "./tracking";
import { closest, elementAt, focusedElement, shadowOf } from "./tree";
import { pickerOpened } from "./upload";
import { countOf, note } from "./watch";
import { tellWorker } from "./worker";

const MAX_TABS_PER_ACTION = 3;
const HAS_PICKER = /^(color|date|time|month|week|datetime-local)$/;

/** Runs after the page's own listeners, even those that stop the event, unless one of them prevents its default. */
function atDefault(type: string, act: (event: MouseEvent & KeyboardEvent, target: Element) => void): void {
  const follow = (event: Event) => {
    if (!isDriving()) return;
    const path = event.composedPath();
    const done = new AbortController();
    const last = ({ currentTarget }: Event) => {
      if (!event.cancelBubble && currentTarget !== window && event.bubbles) return;
      done.abort();
      if (!event.defaultPrevented && path[0] instanceof Element)
        act(event as MouseEvent & KeyboardEvent, trueTarget(event, path[0]));
    };
    for (const stop of path)
      own(stop).addEventListener(type, (seen) => seen === event && last(seen), { signal: done.signal });
    setTimeout(() => done.abort());
  };
  addEventListener(type, follow, true);
}

/** An event's path stops at a closed shadow root. */
function trueTarget(event: Event, seen: Element): Element {
  if (!shadowOf(seen)) return seen;
  return (
    (event instanceof MouseEvent && event.detail ? elementAt(event.clientX, event.clientY) : focusedElement()) ?? seen
  );
}

function openLink(url: string, kind: "opened" | "popup"): boolean {
  if (!isDriving() || !/^https?:/.test(url)) return false;
  if (countOf("opened") + countOf("popup") < MAX_TABS_PER_ACTION) {
    tellWorker({ news: "link", url });
    note(kind, url);
  }
  return true;
}

/** The browser itself opens this one, and the worker adopts it. */
export function notePopup(): void {
  note("window");
  tellWorker({ news: "popup" });
}

export function noteDownload(url: string): void {
  if (isDriving()) note("download");
  if (isDriving() || !isShared()) tellWorker({ news: "download", url });
}

function opensNewTab(link: HTMLAnchorElement, event: MouseEvent): boolean {
  const target = link.target || document.querySelector("base")?.target || "_self";
  const namesNoFrame =
    window === top && !target.startsWith("_") && target !== window.name && !document.getElementsByName(target).length;
  return target.toLowerCase() === "_blank" || namesNoFrame || event.ctrlKey || event.metaKey || event.shiftKey;
}

function clicked(event: MouseEvent, target: Element): void {
  const link = closest(target, (element) => matches(element, "a[href], area[href]")) as HTMLAnchorElement | undefined;
  if (target instanceof HTMLInputElement && (target.type === "file" || target.type === "color")) {
    event.preventDefault();
    offerPicker(target);
  } else if (link && typeof link.href === "string") {
    if (link.hasAttribute("download")) noteDownload(link.href);
    else if (!/^(https?|file|blob|data|about|javascript):$/.test(link.protocol)) {
      event.preventDefault();
      note("external", link.href);
    } else if (opensNewTab(link, event)) {
      if (!link.relList.contains("opener") && openLink(link.href, "opened")) event.preventDefault();
      else if (isShared()) tellWorker({ news: "popup" });
    }
  }
}

function offerPicker(input: HTMLInputElement): void {
  if (input.type === "file") pickerOpened(input);
  else note("list");
}

function isDropdown(element: Element): element is HTMLSelectElement {
  return element instanceof HTMLSelectElement && !element.multiple && element.size <= 1;
}

export function standInForNatives(): void {
  atDefault("click", clicked);
  atDefault("contextmenu", (event) => event.preventDefault());
  atDefault("mousedown", (event, target) => {
    if (!isDropdown(target)) return;
    event.preventDefault();
    target.focus();
    note("list");
  });
  atDefault("keydown", (event, target) => {
    const opens = event.key === " " || event.key === "F4" || (event.altKey && event.key.startsWith("Arrow"));
    const hasPopup = isDropdown(target) || (target instanceof HTMLInputElement && HAS_PICKER.test(target.type));
    if (!hasPopup || !(opens || (event.key === "Enter" && isDropdown(target)))) return;
    event.preventDefault();
    note("list");
  });
  addEventListener(PICKER, (event) => {
    const input = (event as MouseEvent).relatedTarget;
    if (!isDriving() || !(input instanceof HTMLInputElement)) return;
    event.preventDefault();
    offerPicker(input);
  });
  addEventListener(
    "invalid",
    ({ target }) => {
      const field = target as HTMLInputElement;
      if (isDriving() && field.form && matches(field.form, ":has(:user-invalid)"))
        note("invalid", `${describe(field).name}: ${field.validationMessage}`);
    },
    true,
  );
  onNews("open", (url) => openLink(url, "popup"));
  const standIn = (kind: NewsKind & HappeningKind, applies: () => boolean) =>
    onNews(kind, (text) => {
      const standsIn = isDriving() && applies();
      if (standsIn) note(kind, text);
      return standsIn;
    });
  // A page with the debugger attached counts as visible, and the debugger then reports these itself.
  for (const kind of ["alert", "confirm", "threw"] as const) standIn(kind, () => document.hidden);
  standIn("takeover", () => true);
  onNews("focus", isDriving);
  onNews("window", () => {
    if (!isDriving()) return false;
    notePopup();
    return true;
  });
}
