import { type RefObject, useLayoutEffect, useRef } from 'react';

/** Below this, text is too small to read, and the canvas scrolls instead. */
const LEAST_ZOOM = 0.68;

/**
 * Zooms a canvas out until its content is whole. It only ever shrinks, so that it holds still while the cursor moves,
 * and starts again when its room or `content` changes.
 */
export function useShrinkToFit(content: unknown): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current as HTMLDivElement;
    const figure = canvas.parentElement as HTMLElement;
    let [frame, mustReset] = [0, false];
    const fit = (): void => {
      if (mustReset) canvas.style.zoom = '';
      mustReset = false;
      const { clientHeight, scrollHeight, style } = canvas;
      if (scrollHeight <= clientHeight + 1) return;
      style.zoom = `${Math.max(LEAST_ZOOM, (Number(style.zoom || 1) * clientHeight) / (scrollHeight + 1))}`;
    };
    const observer = new ResizeObserver((entries) => {
      mustReset ||= entries.some(({ target }) => target === figure);
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(fit);
    });
    for (const element of [figure, canvas, ...canvas.children]) observer.observe(element);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, [content]);
  return ref;
}
