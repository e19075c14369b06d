// Readies the page for a picture of more than its viewport.

import type { Box, Spread } from "../../wire";
import { own } from "../dom/members";
import { closest, elementAt, isFrame, queryDeep } from "../dom/tree";
import { hasSurface } from "../dom/visibility";
import { nextFrame, until } from "../rpc/time";
import { later } from "./undo";

const IMAGES_MS = 3000;
const MAX_IMAGES = 300;

async function loadImages(): Promise<void> {
  const waiting = (queryDeep(document, "img[loading=lazy]") as HTMLImageElement[]).filter((image) => !image.complete);
  const images = waiting.filter((image) => image.checkVisibility()).slice(0, MAX_IMAGES);
  for (const image of images) {
    image.loading = "eager";
    later(() => image.setAttribute("loading", "lazy"));
  }
  await until(() => images.every((image) => image.complete), IMAGES_MS, 25);
}

/** The browser takes such a picture without scroll bars, which moves the rest, and by itself never brings them back. */
function hideScrollbars(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { scrollbar-width: none !important }");
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  later(() => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
  });
}

function scrollsWithin(): boolean {
  const scrolls = (element: Element) =>
    element !== document.scrollingElement &&
    own(element).scrollHeight > own(element).clientHeight + 4 &&
    /auto|scroll/.test(getComputedStyle(element).overflowY);
  const middle = elementAt(innerWidth / 2, innerHeight / 2);
  return !!middle && !!closest(middle, scrolls);
}

function undrawnFrames(): Box[] {
  const foreign = queryDeep(document, "iframe").filter(
    (frame) => isFrame(frame) && !frame.contentDocument && hasSurface(frame),
  );
  return foreign
    .map((frame) => frame.getBoundingClientRect())
    .filter(({ top, left, bottom, right }) => top < 0 || left < 0 || bottom > innerHeight + 1 || right > innerWidth + 1)
    .map(({ x, y, width, height }) => ({ x: x + scrollX, y: y + scrollY, width, height }));
}

const MAX_SCREENS = 20;
const REVEAL_MS = 1000;

/** Parts that wait, transparent, to be scrolled to. */
function unrevealed(): Element[] {
  const parts = Iterator.from(document.querySelectorAll("section, article, div, h2, p, img")).take(3000);
  return parts
    .filter((part) => {
      const { top, height } = own(part).getBoundingClientRect();
      if (top < innerHeight || height < 20) return false;
      const { opacity, position, pointerEvents } = getComputedStyle(part);
      return opacity === "0" && !/absolute|fixed/.test(position) && pointerEvents !== "none" && part.checkVisibility();
    })
    .toArray();
}

/** It returns whether some are blank even so. */
async function reveal(): Promise<boolean> {
  const [left, top] = [scrollX, scrollY];
  const waiting = unrevealed();
  let screens = 0;
  for (const part of waiting) {
    const place = own(part).getBoundingClientRect();
    if ((place.top >= 0 && place.top < innerHeight * 0.6) || ++screens > MAX_SCREENS) continue;
    scrollBy({ top: place.top - innerHeight / 4, behavior: "instant" });
    await nextFrame().then(nextFrame);
  }
  scrollTo({ left, top, behavior: "instant" });
  return !(await until(() => waiting.every((part) => getComputedStyle(part).opacity === "1"), REVEAL_MS, 25));
}

export async function spread(): Promise<Spread> {
  hideScrollbars();
  const unrevealed = await reveal();
  await loadImages();
  return { unrevealed, innerScroll: scrollsWithin(), undrawn: undrawnFrames() };
}
