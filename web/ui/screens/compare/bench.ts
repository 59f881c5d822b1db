/** The page's side of Compare's worker. */
import type { Bench } from '../../../analysis/compare/entry';
import { USER_PREFIX } from '../../../run/own';
import { tellOfOwnKernels, WorkerPool } from '../../state/jobs/worker-pool';
import { useEngine, warnOfFallback } from '../../state/engine';
import type { Service } from './worker';

const workers = new WorkerPool<Service>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  tellOfOwnKernels,
);

/** Runs are exact, so what was measured in this visit is not measured again, unless it is the user's and may have changed. */
const MOST_KEPT = 2000;
const kept = new Map<string, unknown>();

export const keyOf = (...parts: unknown[]): string =>
  JSON.stringify(parts, (_, value: unknown) => (typeof value === 'bigint' ? value.toString(16) : value));

export function benchUntil(signal: AbortSignal): Bench {
  const engine = useEngine.getState();
  async function step<T>(name: keyof Bench, args: unknown[]): Promise<T> {
    const key = keyOf(engine, name, args);
    if (!kept.has(key) || key.includes(`"${USER_PREFIX}`)) {
      const { value, report } = await workers.do(signal, (service) =>
        service.step(document.baseURI, engine, name, args),
      );
      if (report) warnOfFallback(report);
      if (kept.size >= MOST_KEPT) kept.clear();
      kept.set(key, value);
    }
    return kept.get(key) as T;
  }
  return {
    plan: (...args) => step('plan', args),
    measure: (...args) => step('measure', args),
    spread: (...args) => step('spread', args),
  };
}
