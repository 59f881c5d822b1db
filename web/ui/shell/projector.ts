import { useLayoutEffect } from 'react';

/** The page is laid out as for a window of about this size, and magnified to fill the real one. */
const ROOM = { width: 1000, height: 600 };
const LEAST_ZOOM = 1.25;
/** A phone has no room to give. */
const LEAST_WIDTH = 700;

/** Pictures are drawn in pixels with text among them, so they are magnified whole. */
export function useProjectorZoom(isOn: boolean): void {
  useLayoutEffect(() => {
    if (!isOn) return;
    const { style } = document.body;
    const fit = (): void => {
      const filling = Math.min(innerWidth / ROOM.width, innerHeight / ROOM.height);
      style.zoom = innerWidth < LEAST_WIDTH ? '' : Math.max(LEAST_ZOOM, filling).toFixed(2);
    };
    fit();
    addEventListener('resize', fit);
    return () => {
      removeEventListener('resize', fit);
      style.zoom = '';
    };
  }, [isOn]);
}
