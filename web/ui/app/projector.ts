import { useLayoutEffect } from 'react';

/** The page is laid out as for a window of about this size, and magnified to fill the real one. */
const LAYOUT_SIZE = { width: 1000, height: 600 };
const MIN_ZOOM = 1.25;
/** A phone has no room to give. */
const MIN_WIDTH = 700;

/** A lesson and its picture need the room's whole width to stand side by side, which comes before large type. */
function zoomFor(width: number, height: number, hasLesson: boolean): number {
  const zoom = Math.max(MIN_ZOOM, Math.min(width / LAYOUT_SIZE.width, height / LAYOUT_SIZE.height));
  return hasLesson && width > height ? Math.min(zoom, width / LAYOUT_SIZE.width) : zoom;
}

/** Pictures are drawn in pixels with text among them, so they are magnified whole. */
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
