import { useState } from 'react';
import { type Entry, survey } from '../../analysis/compare/entry';
import type { Setting } from '../../analysis/compare/inputs';
import type { Kernel } from '../../catalog/kernel';
import { type JobState, useJob } from '../shared/useJob';
import { useEngine } from '../shell/engine';
import { benchUntil, keyOf } from './bench';

/** Short kernels finish faster than it is worth drawing them. */
const SHOW_EVERY_MS = 120;

const NOTHING: Entry[] = [];

export interface Survey extends JobState {
  kernels: readonly Kernel[];
  /** Those measured so far, in the kernels' order. They stay if the rest is cancelled. */
  entries: Entry[];
}

/** Measures the kernels whenever they, their inputs or the engine change. */
export function useSurvey(kernels: readonly Kernel[], setting: Setting): Survey {
  const key = keyOf(
    kernels.map(({ id }) => id),
    setting,
    useEngine(),
  );
  const [partial, setPartial] = useState<{ key: string; entries: Entry[] }>();
  const { result, ...state } = useJob(key, ({ signal }) => {
    let latest: Entry[] | undefined;
    const show = (): void => {
      if (latest && !signal.aborted) setPartial({ key, entries: latest });
      latest = undefined;
    };
    return survey(benchUntil(signal), kernels, setting, (entries) => {
      if (!latest) setTimeout(show, SHOW_EVERY_MS);
      latest = entries;
    });
  });
  const soFar = partial?.key === key ? partial.entries : NOTHING;
  return { ...state, kernels, entries: state.status.kind === 'done' ? (result ?? NOTHING) : soFar };
}
