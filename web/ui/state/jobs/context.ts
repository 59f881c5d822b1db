import type { Kernel } from '../../../catalog/model/kernel';
import type { JobContext } from '../../../run/job-context';
import { useEngine } from '../engine';

/** The context of a job that runs these kernels. */
export const jobContext = (kernels: readonly Kernel[] = []): JobContext => ({
  base: document.baseURI,
  engine: useEngine.getState(),
  builds: kernels.flatMap(({ build }) => build ?? []),
});
