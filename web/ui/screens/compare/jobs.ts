/** The page's side of Compare's worker. */
import type { Bench } from '../../../analysis/compare/entry';
import { Catalog, type KernelReference } from '../../../catalog/catalog';
import { warnOfFallback } from '../../state/engine';
import { jobContext } from '../../state/jobs/context';
import { WorkerPool } from '../../state/jobs/worker-pool';
import type { Service } from './worker';

const workers = new WorkerPool<Service>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

/** Runs are exact, so what was measured in this visit is not measured again. A user's kernel counts by its digest. */
const MOST_KEPT = 2000;
const kept = new Map<string, unknown>();

export const keyOf = (...parts: unknown[]): string =>
  JSON.stringify(parts, (_, value: unknown) => (typeof value === 'bigint' ? value.toString(16) : value));

export function benchUntil(signal: AbortSignal, catalog: Catalog): Bench {
  async function step<T>(name: keyof Bench, kernels: KernelReference[], args: unknown[]): Promise<T> {
    const context = jobContext(kernels.map(catalog.resolve));
    const key = keyOf(
      context.engine,
      context.builds.map(({ digest }) => digest),
      name,
      args,
    );
    if (!kept.has(key)) {
      const { value, report } = await workers.do(signal, (service) => service.step(context, name, args));
      if (report) warnOfFallback(report);
      if (kept.size >= MOST_KEPT) kept.clear();
      kept.set(key, value);
    }
    return kept.get(key) as T;
  }
  return {
    plan: (...args) => step('plan', args[0], args),
    measure: (...args) => step('measure', [args[0].request], args),
    spread: (...args) => step('spread', [args[0]], args),
  };
}
