import { type ComparisonRow, survey, type UnrankedKernel } from '../../../analysis/compare/survey';
import type { InputChoice } from '../../../analysis/compare/inputs';
import type { Kernel } from '../../../catalog/model/kernel';
import { useCatalog } from '../../state/catalog';
import { cacheKey } from '../../state/jobs/cache';
import { type JobState, useJob } from '../../state/jobs/useJob';
import { workerBench } from './jobs';

interface Measured {
  /** The kernels measured so far, in their given order. They stay if the rest is cancelled. */
  entries: ComparisonRow[];
  failures: UnrankedKernel[];
}

const NOTHING: Measured = { entries: [], failures: [] };

export interface Survey extends JobState, Measured {
  kernels: readonly Kernel[];
}

/** Measures the kernels whenever they, their inputs or the engine change. */
export function useSurvey(kernels: readonly Kernel[], setting: InputChoice): Survey {
  const catalog = useCatalog();
  // A proof may refute a user's kernel after it has been ranked.
  const key = cacheKey(
    kernels.map((kernel) => [kernel.id, catalog.verdictOn(kernel)?.problem]),
    setting,
  );
  const { resultSoFar = NOTHING, ...state } = useJob<Measured>(key, async ({ signal }, publish) => {
    let measured = NOTHING;
    const onMeasured = (entries: ComparisonRow[], failures: UnrankedKernel[]): void => {
      measured = { entries, failures };
      publish(measured);
    };
    await survey(workerBench(signal, catalog), kernels, setting, catalog, onMeasured);
    return measured;
  });
  return { ...state, ...resultSoFar, kernels };
}

/** The kernels that have not failed. */
export const rankedKernels = (kernels: readonly Kernel[], { failures }: Survey): Kernel[] =>
  kernels.filter(({ id }) => !failures.some(({ kernel }) => kernel === id));
