/** The figures by which kernels are compared. */
import { CYCLE_CLASSES, type CycleClass } from '../../avr/isa/instructions';
import type { LeakCounts, ProofOutcome } from '../../catalog/model/figures';
import type { Published } from '../../catalog/papers/citations';
import { conventionOf } from '../../run/convention';
import type { Run } from '../../run/run';
import { costOn, MICAZ } from './mote';
import { executedInstructions, totalsByClass } from './profile';

export interface Measurement {
  kernel: string;
  cycles: number;
  bodyCycles: number;
  /** The body's cycles by class, which add up to `bodyCycles`. */
  bodyByClass: Record<CycleClass, number>;
  /** Instructions executed in the body. Loads and stores include the stack's. */
  muls: number;
  loads: number;
  stores: number;
  flashBytes: number;
  staticRamBytes: number;
  stackBytes: number;
  seconds: number;
  millijoules: number;
  timing: string;
  /** What taint tracking found in the run of the kernel's example. */
  leaks: LeakCounts;
  /** Taint tracking found a branch that depends on a secret. */
  leaky: boolean;
  /** The kernel leaks on purpose, in order to teach about leaks. */
  deliberatelyLeaky: boolean;
  reference: 'match' | 'mismatch';
  /** The outcome of the kernel's proof, if one was tried. */
  proof?: ProofOutcome;
  /** `ratio` is our count of the same kind, divided by theirs. */
  published?: {
    cycles: number;
    counts: Published['counts'];
    source: string;
    ratio: number;
    flashBytes?: number;
  };
}

export function measure(run: Run): Measurement {
  const { kernel, cycles, bodyCycles, figures, recording } = run;
  const convention = conventionOf(run.program, recording);
  const body = totalsByClass(
    run,
    executedInstructions(run).filter((instruction) => !convention.includes(instruction)),
  );
  const { published } = kernel;
  return {
    kernel: kernel.id,
    cycles,
    bodyCycles,
    bodyByClass: Object.fromEntries(
      CYCLE_CLASSES.map((name) => [name, body[name].cycles]),
    ) as Measurement['bodyByClass'],
    muls: body.multiply.count,
    loads: body.load.count,
    stores: body.store.count,
    flashBytes: figures.flashBytes,
    staticRamBytes: figures.staticRamBytes,
    stackBytes: recording.stackBytes,
    ...costOn(MICAZ, cycles),
    timing: kernel.timing,
    leaks: figures.leaks,
    leaky: figures.leaks.branches > 0,
    deliberatelyLeaky: kernel.isLeaky ?? false,
    reference: run.matches ? 'match' : 'mismatch',
    proof: figures.proof,
    published: published && {
      cycles: published.cycles,
      counts: published.counts,
      source: published.paper.short,
      ratio: run[published.counts] / published.cycles,
      flashBytes: published.flashBytes,
    },
  };
}
