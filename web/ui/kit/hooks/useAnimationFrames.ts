import { useEffect, useEffectEvent } from 'react';

/** After a slow frame, or in a hidden tab, playback does not try to catch up. */
const LONGEST_FRAME_SECONDS = 0.1;

/** With `prefers-reduced-motion`, playback advances only once in this many seconds. */
const REDUCED_MOTION_SECONDS = 1;

/**
 * Calls `onFrame` for each animation frame while playing. It gets the cycles left over from the previous frame and
 * the seconds since then, and returns the cycles that it could not yet advance by.
 */
export function useAnimationFrames(
  isPlaying: boolean,
  onFrame: (owed: number, seconds: number) => number,
): void {
  const advance = useEffectEvent(onFrame);
  useEffect(() => {
    if (!isPlaying) return;
    let [owed, before] = [0, performance.now()];
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) {
      const timer = setInterval(
        () => (owed = advance(owed, REDUCED_MOTION_SECONDS)),
        1000 * REDUCED_MOTION_SECONDS,
      );
      return () => clearInterval(timer);
    }
    let frame = requestAnimationFrame(function tick(now) {
      owed = advance(owed, Math.max(0, Math.min((now - before) / 1000, LONGEST_FRAME_SECONDS)));
      before = now;
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [isPlaying]);
}
