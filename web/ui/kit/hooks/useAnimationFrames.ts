import { useEffect, useEffectEvent } from 'react';

/** After a slow frame, or in a hidden tab, playback does not try to catch up. */
const LONGEST_FRAME_SECONDS = 0.1;

/** For those who ask for less motion, playback is a still picture this often. */
const REDUCED_MOTION_SECONDS = 1;

/** While playing, has each frame move on by the cycles owed and the time passed, and say what is still owed. */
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
