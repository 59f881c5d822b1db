import { useState } from 'react';
import type { Control } from '../../state/jobs/runner';
import { type JobState, useJob } from '../../state/jobs/useJob';

/** Short steps finish faster than it is worth drawing them. */
const SHOW_EVERY_MS = 120;

/** A job of many steps, whose results show as they come. They stay if the rest is cancelled. */
export function useSeries<S, T>(
  name: string,
  steps: readonly S[],
  take: (step: S, control: Control) => Promise<T>,
): JobState & { results: T[] } {
  const [partial, setPartial] = useState<{ name: string; results: T[] }>();
  const { result, ...state } = useJob(name, async ({ signal }) => {
    const results: T[] = [];
    let shown = performance.now();
    for (const step of steps) {
      results.push(await take(step, { signal }));
      signal.throwIfAborted();
      if (performance.now() - shown < SHOW_EVERY_MS) continue;
      shown = performance.now();
      setPartial({ name, results: [...results] });
    }
    return results;
  });
  const soFar = partial?.name === name ? partial.results : [];
  return { ...state, results: (state.status.kind === 'done' && result) || soFar };
}
