// What can be said of a document as a whole.
import type { PageInfo } from "../../wire";
import { shorten } from "../dom/strings";

/** In a long page these are found several times as fast one by one as in a list. */
const BUSY_MARKS = ['[aria-busy="true"]', '[role="progressbar"]:not([aria-valuenow])', "progress:not([value])"];

export function isBusy(): boolean {
  const shows = (mark: Element) => mark.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  return BUSY_MARKS.some((selector) => [...document.querySelectorAll(selector)].some(shows));
}

/** A picture's coordinates begin at the page's left edge, and a right-to-left page's own at its right. */
export function hiddenLeft(): number {
  const page = document.scrollingElement;
  const isRightToLeft = page && getComputedStyle(document.body ?? page).direction === "rtl";
  return isRightToLeft ? page.scrollWidth - page.clientWidth : 0;
}

/** Looking for busy marks takes a pass over the whole page, which the later parts of a long listing are spared. */
export function describePage(busy: boolean = isBusy()): PageInfo {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return {
    title: shorten(document.title, 500),
    url: shorten(location.href, 2000),
    viewport: { width: innerWidth, height: innerHeight },
    hiddenLeft: hiddenLeft(),
    status: navigation?.responseStatus,
    type: document.contentType,
    loading: document.readyState !== "complete",
    pixelRatio: devicePixelRatio,
    activated: navigator.userActivation.hasBeenActive,
    busy,
    bare: !document.querySelector("a[href], button, input, select, textarea"),
  };
}
