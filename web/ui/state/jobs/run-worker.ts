/** The Web Worker in which everything long runs: recording kernels, following their data flow, and searching a recording or for a prime. */
import { expose, transfer } from 'comlink';
import type { EngineName } from '../../../avr/sim/engine/choice';
import type { OpfParams } from '../../../catalog/kernels/opf/params';
import type { Stops } from '../../../run/breakpoints';
import { execute, type Request } from '../../../run/execute';
import { type JobContext, openContext } from '../../../run/job-context';
import type { Series } from '../../../run/lengths';
import { type ProgressListener, throttled } from '../../../run/progress';
import type { Recording } from '../../../run/record';
import { Timeline } from '../../../run/timeline';
import { buffersOfRun, type PackedRun, packRun } from './packed-run';

export interface Search {
  kernel: string;
  recording: Recording;
  from: number;
  direction: 1 | -1;
  stops: Stops;
  engine: EngineName;
}

const service = {
  async run(
    context: JobContext,
    request: Request,
    keepsTrap: boolean,
    report: ProgressListener,
  ): Promise<PackedRun> {
    const { assets, ...options } = await openContext(context);
    const result = await execute(assets, request, { ...options, keepsTrap, onProgress: throttled(report) });
    const kernel = options.catalog.resolve(request);
    const tracing = kernel.build?.curveProgram && (await import('../../../analysis/program/trace'));
    const packed = await packRun(assets, result, kernel, tracing?.traceOf);
    return transfer(packed, buffersOfRun(packed));
  },

  async lengths(context: JobContext, report: ProgressListener): Promise<Series[]> {
    const { assets, engine } = await openContext(context);
    const { measureLengths } = await import('../../../run/lengths');
    return measureLengths(assets, engine, throttled(report));
  },

  async nextPrimeU(params: OpfParams): Promise<number> {
    return (await import('../../../catalog/kernels/opf/primes')).nextPrimeU(params);
  },

  async search(context: JobContext, search: Search, report: ProgressListener): Promise<number | undefined> {
    const { assets, catalog } = await openContext(context);
    const timeline = new Timeline(await assets.program(catalog.get(search.kernel)), search.recording);
    return timeline.findStop(search.from, search.direction, search.stops, {
      engine: search.engine,
      onProgress: throttled(report),
    });
  },
};

export type Service = typeof service;

expose(service);
