/** A run on its way from a worker to the page, with the analyses that would be too slow to make there. `receiveRun` opens it. */
import { buffersOfFlow, openingFlows, type PackedFlow } from '../../../analysis/dataflow/transfer';
import type { Trace } from '../../../analysis/program/trace';
import type { Kernel } from '../../../catalog/model/kernel';
import type { AssetLoader } from '../../../run/asset-loader';
import type { Result } from '../../../run/execute';
import { buffersOf } from '../../../run/record';
import { openRun, type Run } from '../../../run/run';

export interface PackedRun {
  result: Result;
  flows: PackedFlow[];
  /** Only the run of a curve program has one. */
  trace?: Trace;
}

/** @param traceOf is passed in for a curve program, so that a worker need not load it for any other kernel */
export async function packRun(
  assets: AssetLoader,
  result: Result,
  kernel: Kernel,
  traceOf?: (run: Run) => Trace,
): Promise<PackedRun> {
  const run = await openRun(assets, result, true, kernel);
  return { result, flows: openingFlows(run), trace: traceOf?.(run) };
}

/** The buffers that the worker can give away rather than copy. */
export const buffersOfRun = ({ result, flows, trace }: PackedRun): ArrayBufferLike[] => [
  ...buffersOf(result.recording),
  ...flows.flatMap(buffersOfFlow),
  ...(trace ? [trace.cycles, trace.pcs, trace.offsets, trace.bytes].map(({ buffer }) => buffer) : []),
];
