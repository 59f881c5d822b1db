import { useLayoutEffect } from 'react';

/** The page is laid out as for a window of about this size, and magnified to fill the real one. */
const ROOM = { width: 1000, height: 600 };
const LEAST_ZOOM = 1.25;
/** A phone has no room to give. */
const LEAST_WIDTH = 700;

/** A lesson and its picture need the room's whole width to stand side by side, which comes before large type. */
function zoomFor(width: number, height: number, hasLesson: boolean): number {
  const zoom = Math.max(LEAST_ZOOM, Math.min(width / ROOM.width, height / ROOM.height));
  return hasLesson && width > height ? Math.min(zoom, width / ROOM.width) : zoom;
}

/** Pictures are drawn in pixels with text among them, so they are magnified whole. */
export function useProjectorZoom(isOn: boolean, hasLesson: boolean): void {
  useLayoutEffect(() => {
    if (!isOn) return;
    const { style } = document.body;
    const fit = (): void => {
      style.zoom = innerWidth < LEAST_WIDTH ? '' : zoomFor(innerWidth, innerHeight, hasLesson).toFixed(2);
    };
    fit();
    addEventListener('resize', fit);
    return () => {
      removeEventListener('resize', fit);
      style.zoom = '';
    };
  }, [isOn, hasLesson]);
}
