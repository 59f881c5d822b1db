/** The Web Worker in which everything long runs: recording kernels, and searching a recording or for a prime. */
import { expose, transfer } from 'comlink';
import type { EngineChoice, EngineName } from '../avr/sim/engine/choice';
import { nextPrimeU } from '../catalog/kernels/opf/primes';
import { ADOPTER } from './adopter';
import { execute, kernelNamed, type Request, type Result } from './execute';
import { measureLengths, type Series } from './lengths';
import { type AssetLoader, assetsOfSite } from './asset-loader';
import { type ProgressListener, throttled } from './progress';
import { buffersOf, type Recording } from './record';
import type { Stops } from './breakpoints';
import { Timeline } from './timeline';

export interface Search {
  kernel: string;
  recording: Recording;
  from: number;
  direction: 1 | -1;
  stops: Stops;
  engine: EngineName;
}

interface Options {
  engine: EngineChoice;
  keepsTrap: boolean;
}

let assets: AssetLoader | undefined;
const assetsAt = (base: string): AssetLoader => (assets ??= assetsOfSite(base));

/** `base` is the address of the site, which a worker's own address does not reveal. */
const service = {
  ...ADOPTER,

  async run(base: string, request: Request, options: Options, report: ProgressListener): Promise<Result> {
    const result = await execute(assetsAt(base), request, { ...options, onProgress: throttled(report) });
    return transfer(result, buffersOf(result.recording));
  },

  lengths(base: string, engine: EngineChoice, report: ProgressListener): Promise<Series[]> {
    return measureLengths(assetsAt(base), engine, throttled(report));
  },

  nextPrimeU,

  async search(base: string, search: Search, report: ProgressListener): Promise<number | undefined> {
    const program = await assetsAt(base).program(kernelNamed(search.kernel));
    const timeline = new Timeline(program, search.recording);
    return timeline.findStop(search.from, search.direction, search.stops, {
      engine: search.engine,
      onProgress: throttled(report),
    });
  },
};

export type Service = typeof service;

expose(service);
