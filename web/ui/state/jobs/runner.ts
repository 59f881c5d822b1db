/** Runs firmware in the simulator's workers. */
import { proxy, type Remote } from 'comlink';
import { attachFlows } from '../../../analysis/dataflow/transfer';
import type { Kernel } from '../../../catalog/model/kernel';
import { sum } from '../../../lib/collections';
import { assetsOfSite } from '../../../run/asset-loader';
import type { Request } from '../../../run/execute';
import type { Series } from '../../../run/lengths';
import { openRun, type Run } from '../../../run/run';
import { currentCatalog } from '../catalog';
import { warnOfFallback } from '../engine';
import { jobContext } from './context';
import type { PackedRun } from './packed-run';
import type { Search, Service } from './run-worker';
import { WorkerPool } from './worker-pool';

export const workers = new WorkerPool<Service>(
  () => new Worker(new URL('./run-worker.ts', import.meta.url), { type: 'module' }),
);

export const assets = assetsOfSite(document.baseURI);

export interface JobControl {
  signal: AbortSignal;
  onProgress?(cycle: number): void;
}

/**
 * Runs a job that reports progress. Reports travel on their own channel, so any that arrive after the result are
 * dropped.
 */
export async function withProgress<S, T>(
  pool: WorkerPool<S>,
  { signal, onProgress }: JobControl,
  job: (service: Remote<S>, report: (cycle: number) => void) => Promise<T>,
): Promise<T> {
  let isOver = false;
  const report = proxy((cycle: number) => (isOver ? undefined : onProgress?.(cycle)));
  try {
    return await pool.run(signal, (service) => job(service, report));
  } finally {
    isOver = true;
  }
}

export async function receiveRun({ result, flows, trace }: PackedRun, kernel: Kernel): Promise<Run> {
  warnOfFallback(result.engine);
  const run = await openRun(assets, result, true, kernel);
  attachFlows(run, flows);
  if (trace) {
    // The second module gives `stepsOf` the passes of a curve program's loops.
    const [{ attachTrace }] = await Promise.all([
      import('../../../analysis/program/trace'),
      import('../../../analysis/program/steps'),
    ]);
    attachTrace(run, trace);
  }
  return run;
}

export async function runInWorker(request: Request, control: JobControl, keepsTrap = false): Promise<Run> {
  const kernel = currentCatalog().resolve(request);
  const packed = await withProgress(workers, control, (service, report) =>
    service.run(jobContext([kernel]), request, keepsTrap, report),
  );
  return receiveRun(packed, kernel);
}

/** Runs the kernels' examples one after another. The progress is the sum of their cycles. */
export async function runExamples(
  ids: readonly string[],
  { signal, onProgress }: JobControl,
): Promise<Run[]> {
  const runs: Run[] = [];
  for (const kernel of ids) {
    const before = sum(runs.map(({ cycles }) => cycles));
    const control = { signal, onProgress: (cycle: number) => onProgress?.(before + cycle) };
    runs.push(await runInWorker({ kernel, inputs: {}, raw: false }, control));
  }
  return runs;
}

export const searchInWorker = (
  kernel: Kernel,
  search: Search,
  control: JobControl,
): Promise<number | undefined> =>
  withProgress(workers, control, (service, report) => service.search(jobContext([kernel]), search, report));

export const lengthsInWorker = (control: JobControl): Promise<Series[]> =>
  withProgress(workers, control, (service, report) => service.lengths(jobContext(), report));
