/**
 * An exported picture cannot be scrolled, so content that scrolls sideways is laid out at full width while it is
 * drawn.
 */

/** Widening takes several rounds where columns share the added width, since the one that needs it gets only a part. */
const MAX_ROUNDS = 12;

const scrollsSideways = (element: Element): boolean =>
  element.scrollWidth > element.clientWidth && /auto|scroll/.test(getComputedStyle(element).overflowX);

/** Widens the element until nothing in it scrolls sideways, calls `draw`, and puts all back before the page is painted. */
export function atFullWidth<T>(element: HTMLElement, draw: () => T): T {
  const scrollers = [element, ...element.querySelectorAll('div, figure, section')].filter(scrollsSideways);
  const positions = scrollers.map(({ scrollLeft }) => scrollLeft);
  const { minWidth } = element.style;
  try {
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const hidden = Math.max(0, ...scrollers.map((one) => one.scrollWidth - one.clientWidth));
      if (hidden === 0) break;
      element.style.minWidth = `${element.offsetWidth + hidden + 1}px`;
    }
    return draw();
  } finally {
    element.style.minWidth = minWidth;
    scrollers.forEach((one, i) => (one.scrollLeft = positions[i]));
  }
}

/** Calls `draw` with a canvas that was shrunk to fit at its full size, since text would be measured at one size and drawn at another. */
export function atFullSize<T>(element: HTMLElement, draw: () => T): T {
  const canvas = element.querySelector<HTMLElement>('[style*="zoom"]');
  if (!canvas) return draw();
  const [outer, inner] = [element.style.cssText, canvas.style.cssText];
  const zoom = Number(canvas.style.zoom);
  const height = element.offsetHeight + canvas.offsetHeight * (1 - zoom);
  Object.assign(element.style, { minWidth: `${element.offsetWidth / zoom}px`, minHeight: `${height}px` });
  canvas.style.zoom = '';
  try {
    return draw();
  } finally {
    [element.style.cssText, canvas.style.cssText] = [outer, inner];
  }
}
