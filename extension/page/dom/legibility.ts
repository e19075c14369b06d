// Whether text that is rendered can be read: its colour against what is behind it, its opacity, and what clips it.
import { own } from "./members";
import { lineage, parentOf } from "./tree";

type Colour = [red: number, green: number, blue: number, alpha: number];

/** A tenth of a channel's range: #e6e6e6 on white, or black at an opacity of 0.1. */
const MAX_FAINT = 26;
/** A taller box that hides its overflow may be one that a script scrolls. */
const MAX_CLIPPER = 100;
const MAX_NEIGHBOURS = 200;
const MEDIA = "img, picture, video, canvas, svg, iframe, object, embed";
const EMPTY_PATH =
  /^(inset\((5\d|[6-9]\d|100)%|circle\(0(px|%)?[ )]|ellipse\(0(px|%)? |polygon\((0(px|%)? 0(px|%)?(, )?)+\))/;

/** What an element's ancestors do to its text. */
interface Setting {
  /** Undefined over a picture, or where colours are blended. */
  backdrop?: Colour;
  painter?: Element;
  opacity: number;
  clipper?: Element;
}

const colours = new Map<string, Colour>();
/** Good until the running script ends. */
const settings = new Map<Element, Setting>();

function colourOf(css: string): Colour {
  let colour = colours.get(css);
  if (!colour) {
    // A canvas reads every notation that a style can have.
    const pen = new OffscreenCanvas(1, 1).getContext("2d", {
      willReadFrequently: true,
    }) as OffscreenCanvasRenderingContext2D;
    pen.fillStyle = css;
    pen.fillRect(0, 0, 1, 1);
    const [red = 0, green = 0, blue = 0, alpha = 0] = pen.getImageData(0, 0, 1, 1).data;
    colour = [red, green, blue, alpha / 255];
    if (colours.size > 1000) colours.clear();
    colours.set(css, colour);
  }
  return colour;
}

function over(top: Colour, below: Colour): Colour {
  const mix = (at: 0 | 1 | 2) => top[at] * top[3] + below[at] * (1 - top[3]);
  return [mix(0), mix(1), mix(2), 1];
}

/** A frame shows its parent through, which only a frame of the same origin can see. */
function canvasSetting(): Setting {
  const scheme = `${getComputedStyle(document.documentElement).colorScheme} ${document.querySelector<HTMLMetaElement>("meta[name=color-scheme]")?.content}`;
  const isDark =
    scheme.includes("dark") && (!scheme.includes("light") || matchMedia("(prefers-color-scheme: dark)").matches);
  let backdrop: Colour = isDark ? [18, 18, 18, 1] : [255, 255, 255, 1];
  const around: Element[] = [];
  for (let at = frameElement; at; at = at.parentElement) around.unshift(at);
  for (const element of around) backdrop = over(colourOf(getComputedStyle(element).backgroundColor), backdrop);
  return { backdrop, opacity: 1 };
}

function opacityOf(element: Element, style: CSSStyleDeclaration): number {
  const { opacity, filter, transform, scale, clipPath } = style;
  if (opacity === "1" && filter === "none" && transform === "none" && scale === "none" && clipPath === "none") return 1;
  if (own(element).getAnimations().length) return 1; // It is on its way in.
  const { a, b, c, d } = new DOMMatrix(transform);
  const isCollapsed = Math.abs(a * d - b * c) < 0.01 || /^0(\.0\d*)?( |$)/.test(scale) || EMPTY_PATH.test(clipPath);
  return isCollapsed ? 0 : Number(opacity) * Number(/opacity\(([\d.]+)\)/.exec(filter)?.[1] ?? 1);
}

function settingWithin(outer: Setting, element: Element): Setting {
  const style = getComputedStyle(element);
  const setting = { ...outer, opacity: outer.opacity * opacityOf(element, style) };
  const paint = colourOf(style.backgroundColor);
  if (style.backgroundImage !== "none") setting.backdrop = undefined;
  else if (paint[3] === 1) Object.assign(setting, { backdrop: paint, painter: element });
  else if (paint[3] && outer.backdrop) setting.backdrop = over(paint, outer.backdrop);
  const overflow = style.overflowY;
  if (overflow === "visible") {
    if (outer.clipper && /absolute|fixed/.test(style.position)) setting.clipper = undefined;
  } else {
    const clips =
      /hidden|clip/.test(overflow) &&
      style.display !== "inline" &&
      element !== document.body &&
      element !== document.documentElement;
    setting.clipper = clips && own(element).clientHeight < MAX_CLIPPER ? element : undefined;
  }
  return setting;
}

function settingOf(element: Element): Setting {
  if (!settings.size) queueMicrotask(() => settings.clear());
  const unknown: Element[] = [];
  let at: Element | null = element;
  for (; at && !settings.has(at); at = parentOf(at)) unknown.push(at);
  let setting = (at && settings.get(at)) || canvasSetting();
  for (const inner of unknown.reverse()) {
    setting = settingWithin(setting, inner);
    settings.set(inner, setting);
  }
  return setting;
}

function boxOfText(node: Node): DOMRect {
  const range = new Range();
  range.selectNodeContents(node);
  return range.getBoundingClientRect();
}

const overlap = (a: DOMRect, b: DOMRect) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

const paints = (style: CSSStyleDeclaration) =>
  style.backgroundImage !== "none" || colourOf(style.backgroundColor)[3] > 0 || style.boxShadow.includes("inset");

/** White words on a white page are plain to read if a photo, or a layer of colour, lies between. */
function hasLayerBehind(node: Node, painter: Element | undefined): boolean {
  const box = boxOfText(node);
  const line = [...lineage(node)];
  let looked = 0;
  for (const holder of line) {
    const style = getComputedStyle(holder);
    const decorations = ["::before", "::after"].map((part) => getComputedStyle(holder, part));
    if (style.mixBlendMode !== "normal" || style.backdropFilter !== "none" || style.boxShadow.includes("inset"))
      return true;
    if (decorations.some((part) => part.content !== "none" && paints(part))) return true;
    for (const sibling of own(holder).children) {
      if (line.includes(sibling) || ++looked > MAX_NEIGHBOURS) continue;
      const place = own(sibling).getBoundingClientRect();
      // A wrapper with no size of its own may hold a layer that is positioned.
      if (place.height && !overlap(place, box)) continue;
      const layers = [sibling, ...Iterator.from(own(sibling).querySelectorAll("*")).take(20)];
      const liesBehind = (layer: Element) =>
        overlap(own(layer).getBoundingClientRect(), box) &&
        (own(layer).matches(MEDIA) || paints(getComputedStyle(layer)));
      if (layers.some(liesBehind)) return true;
    }
    if (holder === painter) break;
  }
  return false;
}

function isClippedAway(node: Node, clipper: Element, style: CSSStyleDeclaration): boolean {
  const [box, frame] = [boxOfText(node), own(clipper).getBoundingClientRect()];
  const size = Number.parseFloat(style.fontSize);
  const shown = Math.min(box.bottom, frame.bottom) - Math.max(box.top, frame.top);
  // A strip of tabs is moved sideways by a script, so across only an indent or a sliver counts.
  const isPushedOut = style.textIndent !== "0px" && (box.left >= frame.right || box.right <= frame.left);
  return box.height > 0 && (shown < Math.min(size, box.height) / 3 || frame.width < size / 3 || isPushedOut);
}

/** Node is a text in the element, or the element itself. */
export function isIllegible(node: Node, element: Element, style: CSSStyleDeclaration): boolean {
  const { backdrop, painter, opacity, clipper } = settingOf(element);
  if (opacity * 255 <= MAX_FAINT) return true;
  if (clipper && !(element as HTMLElement).isContentEditable && isClippedAway(node, clipper, style)) return true;
  const ink = colourOf(style.webkitTextFillColor);
  const contrast = backdrop ? Math.max(...([0, 1, 2] as const).map((at) => Math.abs(ink[at] - backdrop[at]))) : 255;
  if (contrast * ink[3] * opacity > MAX_FAINT || element instanceof SVGElement) return false;
  const isOutlined = style.textShadow !== "none" || style.webkitTextStrokeWidth !== "0px";
  const showsBackground =
    ink[3] < 1 && lineage(element).some((at) => getComputedStyle(at).backgroundClip.includes("text"));
  if (isOutlined || showsBackground) return false;
  return ink[3] * opacity * 255 <= MAX_FAINT || !hasLayerBehind(node, painter);
}
