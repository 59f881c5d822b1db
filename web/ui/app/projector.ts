import { useLayoutEffect } from 'react';

/** The page is laid out as for a window of about this size, and magnified to fill the real one. */
const LAYOUT_SIZE = { width: 1000, height: 600 };
const MIN_ZOOM = 1.25;
/** A window narrower than this, such as a phone's, is not magnified. */
const MIN_WIDTH = 700;

/** With a lesson, the zoom is limited so that the lesson and its picture still fit side by side. */
function zoomFor(width: number, height: number, hasLesson: boolean): number {
  const zoom = Math.max(MIN_ZOOM, Math.min(width / LAYOUT_SIZE.width, height / LAYOUT_SIZE.height));
  return hasLesson && width > height ? Math.min(zoom, width / LAYOUT_SIZE.width) : zoom;
}

/** Projector mode magnifies the whole page, since pictures are drawn in pixels and would not follow a larger font. */
export function useProjectorZoom(isOn: boolean, hasLesson: boolean): void {
  useLayoutEffect(() => {
    if (!isOn) return;
    const { style } = document.body;
    const fit = (): void => {
      style.zoom = innerWidth < MIN_WIDTH ? '' : zoomFor(innerWidth, innerHeight, hasLesson).toFixed(2);
    };
    fit();
    addEventListener('resize', fit);
    return () => {
      removeEventListener('resize', fit);
      style.zoom = '';
    };
  }, [isOn, hasLesson]);
}
