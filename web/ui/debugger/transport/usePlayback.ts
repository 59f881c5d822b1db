import { useState } from 'react';
import { contains } from '../../../analysis/base/calls';
import { engineOf } from '../../../analysis/base/engine';
import { restingPoint, stepAt, stepsOf } from '../../../analysis/base/scopes';
import { CLOCK_HZ } from '../../../avr/isa/chip';
import type { Run } from '../../../run/run';
import { useAnimationFrames } from '../../kit/hooks/useAnimationFrames';
import { useDebuggerActions } from '../../state/cursor/actions';
import type { Inspection } from '../../state/cursor/inspection';
import { stopsOf } from '../../state/cursor/search';

/** The speeds on offer, in cycles per second. At speed 0, playing the timeline takes `FITTED_SECONDS`. */
export const SPEEDS = [0, 4, 30, 250, 2000, 15_000, 120_000, 1_000_000, CLOCK_HZ];

const FITTED_SECONDS = 15;
const BRIEF_SECONDS = 0.25;

export interface Playback {
  isPlaying: boolean;
  toggle(): void;
  pause(): void;
}

/**
 * At high speed the cursor snaps to the steps of a scalar multiplication. Showing a different field operation in
 * every animation frame would be a blur.
 */
function snapCursor(run: Run, cycle: number, rate: number): number {
  const step = stepAt(stepsOf(run), cycle);
  const isBrief = step && contains(step, cycle) && step.end - step.start < rate * BRIEF_SECONDS;
  return isBrief ? step.start : run.timeline.align(cycle);
}

/** Plays to the end of what the timeline shows, or to a breakpoint. */
export function usePlayback({ run, cursor, scope }: Inspection, speed: number): Playback {
  const { currentRoute, moveCursor } = useDebuggerActions();
  const [isPlaying, setIsPlaying] = useState(false);

  useAnimationFrames(isPlaying, (remainder, seconds) => {
    const last = restingPoint(run, scope);
    const rate = speed || (scope.end - scope.start) / FITTED_SECONDS;
    const wanted = cursor + remainder + seconds * rate;
    const limit = wanted >= last ? last : Math.max(cursor, snapCursor(run, Math.floor(wanted), rate));
    const stops = stopsOf(run, currentRoute());
    const hasStops = stops.breakpoints.length + stops.watchpoints.length > 0;
    const stop = hasStops
      ? run.timeline.findStop(cursor, 1, stops, { limit, engine: engineOf(run) })
      : undefined;
    if (stop !== undefined || limit === last) setIsPlaying(false);
    if (limit > cursor) moveCursor(stop ?? limit);
    return wanted - limit;
  });

  return {
    isPlaying,
    toggle() {
      if (!isPlaying && cursor >= restingPoint(run, scope)) moveCursor(scope.start);
      setIsPlaying(!isPlaying);
    },
    pause: () => setIsPlaying(false),
  };
}
