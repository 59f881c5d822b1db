/** Sends Compare's measurements to its worker. */
import type { Bench } from '../../../analysis/compare/survey';
import { Catalog, type KernelReference } from '../../../catalog/catalog';
import { warnOfFallback } from '../../state/engine';
import { cachedStep, cacheKey } from '../../state/jobs/cache';
import { jobContext } from '../../state/jobs/context';
import { WorkerPool } from '../../state/jobs/worker-pool';
import type { CompareService } from './worker';

const workers = new WorkerPool<CompareService>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

/** Measures in the worker until `signal` aborts. Each step is cached for the visit, a user kernel's by its digest. */
export function workerBench(signal: AbortSignal, catalog: Catalog): Bench {
  function step<T>(name: keyof Bench, kernels: KernelReference[], args: unknown[]): Promise<T> {
    const context = jobContext(kernels.map(catalog.resolve));
    const key = cacheKey(
      context.engine,
      context.builds.map(({ digest }) => digest),
      name,
      args,
    );
    return cachedStep(workers, key, async () => {
      const { value, report } = await workers.run(signal, (service) => service.step(context, name, args));
      if (report) warnOfFallback(report);
      return value as T;
    });
  }
  return {
    plan: (...args) => step('plan', args[0], args),
    measure: (...args) => step('measure', [args[0].request], args),
    spread: (...args) => step('spread', [args[0]], args),
  };
}
