// Stands in for whatever would open a window, menu or picker of the browser's own, and so take the focus.

import { type Opening, PICKER, type Report, type TrackerEventKind } from "../../tracker/channel";
import type { ActionEventKind } from "../../wire";
import { describe } from "../dom/describe";
import { matches, own } from "../dom/members";
import { closest } from "../dom/tree";
import { nextOption } from "../input/caret";
import { IS_MAC } from "../input/keys";
import { pickerOpened } from "../input/upload";
import { activationLeft, isAttended, isDriving, isShared, isUnattended } from "../rpc/lease";
import { HELD, POPUP_PROMPT } from "../rpc/protocol";
import { onTrackerEvent } from "../rpc/tracker";
import { isConnected, notifyWorker } from "../rpc/worker";
import { action, countOf, note, reacted } from "../settle/watch";
import { keepCopy } from "./clipboard";
import { atDefault } from "./defaults";

const MAX_TABS_PER_ACTION = 3;
/** What a busy machine may need between the end of the wait and the popup. */
const OPENING_MS = 800;
const HAS_PICKER = /^(color|date|time|month|week|datetime-local)$/;

function openLink({ url, id, severed, storage }: Opening, kind: "opened" | "popup"): boolean {
  if (!isDriving() || !/^(https?:|about:blank$)/.test(url)) return false;
  if (countOf("opened") + countOf("popup") < MAX_TABS_PER_ACTION) {
    notifyWorker({ event: "link", url, id, severed, storage, origin });
    note(kind, url);
  }
  return true;
}

/** A form that only asks is a link. Only the browser can post one from this page to a new tab. */
function submitted(event: Event, form: Element): void {
  const { submitter } = event as SubmitEvent;
  if (!(form instanceof HTMLFormElement)) return;
  const setting = (name: string) => submitter?.getAttribute(`form${name}`) ?? own(form).getAttribute(name) ?? "";
  const url = URL.parse(setting("action") || document.URL, document.baseURI);
  const method = setting("method").toLowerCase();
  if (!url || method === "dialog" || !namesNewTab(setting("target"))) return;
  // A popup of that name may be open already, and fields may be meant for another encoding.
  if (method === "post" || setting("target") !== "_blank" || document.characterSet !== "UTF-8") {
    if (holdsPopupBack()) event.preventDefault();
    else notePopup();
    return;
  }
  const fields = [...new FormData(form, submitter)].map(([name, value]) => [
    name,
    value instanceof File ? value.name : value,
  ]);
  url.search = String(new URLSearchParams(fields));
  if (openLink({ url: url.href }, "opened")) event.preventDefault();
}

/**
 * A real popup takes the focus for a moment, and with it the keys of a person who is typing. Only a dialog can make a
 * page wait for them, and only while its press is still good.
 */
function holdsPopupBack(): boolean {
  const wait = activationLeft() - OPENING_MS;
  if (wait <= 0 || !navigator.userActivation.isActive || prompt(POPUP_PROMPT, String(Math.round(wait))) !== HELD)
    return false;
  note("held");
  return true;
}

/** The browser itself opens this one, and the worker adopts it. */
function notePopup(): void {
  note("window");
  notifyWorker({ event: "popup" });
}

export function noteDownload(url: string): void {
  if (isDriving()) note("download", url);
  if (isDriving() || !isShared()) notifyWorker({ event: "download", url });
}

function namesNewTab(given: string): boolean {
  const target = given || document.querySelector("base")?.target || "_self";
  const namesNoFrame =
    window === top && !target.startsWith("_") && target !== window.name && !document.getElementsByName(target).length;
  return target.toLowerCase() === "_blank" || namesNoFrame;
}

function opensNewTab(link: HTMLAnchorElement, event: MouseEvent): boolean {
  return namesNewTab(link.target) || event.ctrlKey || event.metaKey || event.shiftKey;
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
      const isPlain = link.protocol.startsWith("http") && !link.relList.contains("opener");
      if (isPlain && openLink({ url: link.href }, "opened")) event.preventDefault();
      else if (isShared()) notifyWorker({ event: "popup" });
      else if (holdsPopupBack()) event.preventDefault();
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

function stepOption(event: KeyboardEvent, select: HTMLSelectElement): void {
  const usable = [...select.options].map((option) => !option.matches(":disabled, [hidden]"));
  const next = nextOption(event.key, select.selectedIndex, usable);
  if (next === undefined) return;
  event.preventDefault();
  if (next === select.selectedIndex) return;
  select.selectedIndex = next;
  for (const type of ["input", "change"])
    select.dispatchEvent(new Event(type, { bubbles: true, composed: type === "input" }));
}

function hasPicker(element: Element): boolean {
  return isDropdown(element) || (element instanceof HTMLInputElement && HAS_PICKER.test(element.type));
}

function dropdownPressed(event: MouseEvent, target: Element): void {
  if (!isDropdown(target)) return;
  event.preventDefault();
  target.focus();
  note("list");
}

function keyPressedOnPicker(event: KeyboardEvent, target: Element): void {
  const opens = event.key === " " || event.key === "F4" || (event.altKey && event.key.startsWith("Arrow"));
  // On a Mac the arrows open the system's menu, and a key made of DOM events does nothing by itself.
  if (isDropdown(target) && !opens && (IS_MAC || !event.isTrusted)) stepOption(event, target);
  if (!hasPicker(target) || !(opens || (event.key === "Enter" && isDropdown(target)))) return;
  event.preventDefault();
  note("list");
}

export function interceptNatives(): void {
  atDefault("click", clicked);
  atDefault("submit", submitted);
  atDefault("contextmenu", (event) => event.preventDefault());
  atDefault("mousedown", dropdownPressed, (_, target) => isDropdown(target));
  atDefault("keydown", keyPressedOnPicker, (_, target) => hasPicker(target));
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
  onTrackerEvent("open", (opening) => openLink(JSON.parse(opening), "popup"));
  onTrackerEvent("driving", isDriving);
  onTrackerEvent("unattended", isUnattended);
  onTrackerEvent("attended", isAttended);
  onTrackerEvent("report", (told) => {
    const { kind, text }: Report = JSON.parse(told);
    if (kind === "copied" && isUnattended()) keepCopy({ "text/plain": String(text) });
    else notifyWorker({ event: "report", kind, text, origin });
    reacted();
    return isConnected();
  });
  const intercept = (kind: TrackerEventKind & ActionEventKind, applies: () => boolean) =>
    onTrackerEvent(kind, (text) => {
      const standsIn = isDriving() && applies();
      if (standsIn) note(kind, text);
      return standsIn;
    });
  // A page with the debugger attached counts as visible, and the debugger then reports these itself.
  intercept("threw", () => document.hidden);
  intercept("confirm", () => {
    action.asked ||= !document.hidden;
    return document.hidden;
  });
  onTrackerEvent("focus", isDriving);
  onTrackerEvent("hold", holdsPopupBack);
  onTrackerEvent("window", () => {
    if (!isDriving()) return false;
    notePopup();
    return true;
  });
}
