// An image map's areas are links with no box of their own: the image shows them.

/** The image that shows an element, if that is an area. */
export function imageOf(element: Node): HTMLImageElement | undefined {
  const map = element instanceof HTMLAreaElement && element.closest("map");
  if (!map) return undefined;
  const images = (map.getRootNode() as ParentNode).querySelectorAll<HTMLImageElement>("img[usemap]");
  return [...images].find(
    (image) =>
      [`#${map.name}`, `#${map.id}`].includes(image.useMap) && image.checkVisibility({ visibilityProperty: true }),
  );
}

/** The box round an area's shape, in the viewport. */
export function boxOfArea({ shape, coords }: HTMLAreaElement, image: HTMLImageElement): DOMRect {
  const whole = image.getBoundingClientRect();
  if (/^default$/i.test(shape)) return whole;
  let numbers = (coords.match(/-?[\d.]+/g) ?? []).map(Number);
  const [x = 0, y = 0, radius = 0] = numbers;
  if (/^circ/i.test(shape)) numbers = [x - radius, y - radius, x + radius, y + radius];
  const [xs, ys] = [numbers.filter((_, at) => at % 2 === 0), numbers.filter((_, at) => at % 2 === 1)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return new DOMRect(whole.left + left, whole.top + top, Math.max(...xs) - left, Math.max(...ys) - top);
}
