import { useState } from 'react';
import { problemOf, sweepOf, type Swept } from '../../../../lab/generator';
import type { GeneratorSource } from '../../../../lab/work';
import { jobContext } from '../../../state/jobs/context';
import { type JobState, useJob } from '../../../state/jobs/useJob';
import { workers } from '../../../state/user-kernels/builds';

export interface SweepPoint {
  source: GeneratorSource;
  value: number;
  /** One of these; or neither, while it waits to be measured. */
  cycles?: number;
  problem?: string;
}

/** For the whole visit, since a generator always writes the same. */
const measured = new Map<string, number>();

const keyOf = ({ method, bytes, setting: own, isPolished }: GeneratorSource): string =>
  [method, bytes, own, isPolished].join();

/** Generates and runs the kernel at each value of one parameter, one after another. */
export function useSweep(source: GeneratorSource, swept: Swept): JobState & { points: SweepPoint[] } {
  const all = sweepOf(source, swept);
  const [, setCount] = useState(0);
  const state = useJob(`${swept} ${keyOf(all[0])}`, async ({ signal }) => {
    for (const one of all.filter((own) => !problemOf(own) && !measured.has(keyOf(own)))) {
      measured.set(keyOf(one), await workers.do(signal, (service) => service.measure(jobContext(), one)));
      setCount(measured.size);
    }
  });
  const points = all.map((one) => ({
    source: one,
    value: one[swept] ?? 0,
    cycles: measured.get(keyOf(one)),
    problem: problemOf(one),
  }));
  return { ...state, points };
}
