import { useState } from 'react';
import { type ComparisonRow, survey, type UnrankedKernel } from '../../../analysis/compare/entry';
import type { InputChoice } from '../../../analysis/compare/inputs';
import type { Kernel } from '../../../catalog/model/kernel';
import { currentCatalog } from '../../state/catalog';
import { useEngine } from '../../state/engine';
import { type JobState, useJob } from '../../state/jobs/useJob';
import { benchUntil, keyOf } from './jobs';

/** Short kernels finish faster than it is worth drawing them. */
const SHOW_EVERY_MS = 120;

interface Measured {
  /** Those measured so far, in the kernels' order. They stay if the rest is cancelled. */
  entries: ComparisonRow[];
  failures: UnrankedKernel[];
}

const NOTHING: Measured = { entries: [], failures: [] };

export interface Survey extends JobState, Measured {
  kernels: readonly Kernel[];
}

/** Measures the kernels whenever they, their inputs or the engine change. */
export function useSurvey(kernels: readonly Kernel[], setting: InputChoice): Survey {
  const key = keyOf(
    kernels.map(({ id }) => id),
    setting,
    useEngine(),
  );
  const [partial, setPartial] = useState<{ key: string; measured: Measured }>();
  const { result, ...state } = useJob(key, async ({ signal }) => {
    let measured = NOTHING;
    let timer: number | undefined;
    const show = (): void => {
      if (!signal.aborted) setPartial({ key, measured });
      timer = undefined;
    };
    const catalog = currentCatalog();
    await survey(
      benchUntil(signal, catalog),
      kernels,
      setting,
      (entries, failures) => {
        measured = { entries, failures };
        timer ??= window.setTimeout(show, SHOW_EVERY_MS);
      },
      catalog,
    );
    return measured;
  });
  const soFar = partial?.key === key ? partial.measured : NOTHING;
  return { ...state, kernels, ...(state.status.kind === 'done' ? (result ?? NOTHING) : soFar) };
}

/** The kernels that have not failed. */
export const ranked = (kernels: readonly Kernel[], { failures }: Survey): Kernel[] =>
  kernels.filter(({ id }) => !failures.some(({ kernel }) => kernel === id));
