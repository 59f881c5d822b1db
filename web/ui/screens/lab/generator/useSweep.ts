import { problemOf, sweepOf, type Swept } from '../../../../lab/generator';
import type { GeneratorSource } from '../../../../lab/work';
import { cachedStep, cacheKey, peekCache } from '../../../state/jobs/cache';
import { jobContext } from '../../../state/jobs/context';
import { inSteps, type JobState, useJob } from '../../../state/jobs/useJob';
import { labWorkers } from '../../../state/user-kernels/builds';

export interface SweepPoint {
  source: GeneratorSource;
  value: number;
  /** A point has either `cycles` or a `problem`, or neither while it waits to be measured. */
  cycles?: number;
  problem?: string;
}

const keyOf = ({ method, bytes, setting, isPolished }: GeneratorSource): string =>
  cacheKey(method, bytes, setting, isPolished);

/** Generates and runs the kernel at each value of one parameter, one after another. */
export function useSweep(source: GeneratorSource, swept: Swept): JobState & { points: SweepPoint[] } {
  const sources = sweepOf(source, swept);
  const state = useJob(
    `${swept} ${keyOf(sources[0])}`,
    inSteps(
      sources.filter((one) => !problemOf(one)),
      (one, { signal }) =>
        cachedStep(labWorkers, keyOf(one), () =>
          labWorkers.run(signal, (service) => service.measure(jobContext(), one)),
        ),
    ),
  );
  // Reading the cache, and not the job's results, shows at once the points that an earlier sweep has measured.
  const points = sources.map((one) => ({
    source: one,
    value: one[swept] ?? 0,
    cycles: peekCache(labWorkers, keyOf(one)) as number | undefined,
    problem: problemOf(one),
  }));
  return { ...state, points };
}
