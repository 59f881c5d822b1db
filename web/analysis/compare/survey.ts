/** One kernel's row in a comparison, and how it is measured. */
import { DEFAULT_CHIP } from '../../avr/isa/chips';
import { Catalog, type KernelReference } from '../../catalog/catalog';
import { isRunError } from '../../catalog/model/errors';
import type { Kernel } from '../../catalog/model/kernel';
import type { Values } from '../../catalog/model/operand';
import { range, sum } from '../../lib/collections';
import type { AssetLoader } from '../../run/asset-loader';
import type { Request, Result } from '../../run/execute';
import { randomInputs } from '../../run/random';
import { openRun, type Run } from '../../run/run';
import { rootOf } from '../base/calls';
import { engineTitle } from '../base/engine';
import { instructionCountsOf } from '../cost/instruction-counts';
import { measure, type Measurement } from '../cost/measure';
import { trafficOf } from '../product/montgomery';
import { type InputChoice, type PlannedRun, planRuns } from './inputs';

export const SPREAD_RUNS = 16;

/** The first seed of a spread, in a comparison that has no seed of its own. */
export const DEFAULT_SEED = 1;

/** The spread of a kernel's cycles over the inputs of consecutive seeds. */
export interface Spread {
  firstSeed: number;
  runs: number;
  mean: number;
  min: number;
  max: number;
  /** The reference agrees with every run. */
  matches: boolean;
}

/** Plain data, so that it can pass from a worker to the page. */
export interface ComparisonRow extends Measurement {
  inputs: Values;
  notes: string[];
  engine: string;
  /** Further figures that only some paper's table needs. */
  details: Record<string, number>;
  /** The spread of a kernel whose time varies, once it has been measured. */
  spread?: Spread;
}

export const varies = ({ timing }: Pick<Measurement, 'timing'>): boolean => timing !== 'constant';

export const isComplete = (entry: ComparisonRow): boolean => !varies(entry) || entry.spread !== undefined;

export const isRight = ({ reference, spread }: ComparisonRow): boolean =>
  reference === 'match' && (spread?.matches ?? true);

function instructionDetails(run: Run): Record<string, number> {
  const found = instructionCountsOf(run, rootOf(run));
  if (!found) return {};
  const { table, covered, total } = found;
  const rows: [string, number[]][] = [
    ...covered.map(({ phase, counts }): [string, number[]] => [phase.name, counts]),
    ['total', total.counts],
    ['cycles', total.cyclesByKind],
  ];
  const cells = rows.flatMap(([row, counts]): [string, number][] => [
    ...table.kinds.map((kind, i): [string, number] => [`${row}.${kind}`, counts[i]]),
    [`${row}.all`, sum(counts)],
  ]);
  return Object.fromEntries(cells);
}

function trafficDetails(run: Run): Record<string, number> {
  const phase = run.kernel.published?.traffic?.phase;
  if (!phase) return {};
  const { loads, stores } = trafficOf(run, rootOf(run), phase);
  return { loads: loads[0], stores: stores[0], accesses: loads[0] + stores[0] };
}

export const referenceTo = ({ id, params }: Kernel): KernelReference => ({ kernel: id, params });

/** The steps of a comparison. The page runs them in a worker, and the command line runs them directly. */
export interface Bench {
  plan(kernels: KernelReference[], setting: InputChoice): Promise<PlannedRun[]>;
  measure(trial: PlannedRun): Promise<ComparisonRow>;
  spread(kernel: KernelReference, firstSeed: number): Promise<Spread>;
}

export const createBench = (
  assets: AssetLoader,
  execute: (request: Request) => Promise<Result>,
  catalog: Catalog,
): Bench => ({
  plan: async (kernels, setting) => planRuns(kernels.map(catalog.resolve), setting, await assets.reference()),

  async measure({ request, notes }) {
    const kernel = catalog.resolve(request);
    const needsNames = kernel.published?.traffic !== undefined;
    const run = await openRun(assets, await execute(request), needsNames, kernel);
    const {
      chip,
      parts: { flashBytes, initialRam },
    } = run.program;
    return {
      ...measure(run),
      inputs: run.request.inputs,
      notes: [
        ...notes,
        ...(run.refusal ? [`refused its inputs: ${run.refusal.message}`] : []),
        ...(chip === DEFAULT_CHIP ? [] : [`runs on the ${chip.title}, with that chip’s cycles`]),
      ],
      engine: engineTitle(run),
      details: {
        imageFlashBytes: flashBytes,
        imageRamBytes: initialRam.length + run.recording.stackBytes,
        ...trafficDetails(run),
        ...instructionDetails(run),
      },
    };
  },

  async spread(kernel, firstSeed) {
    const reference = await assets.reference();
    const cycles: number[] = [];
    let matches = true;
    for (const n of range(SPREAD_RUNS)) {
      const inputs = randomInputs(catalog.resolve(kernel), (firstSeed + n) >>> 0, reference);
      const result = await execute({ ...kernel, inputs, raw: false });
      cycles.push(result.cycles);
      matches &&= result.matches;
    }
    const [min, max] = [Math.min(...cycles), Math.max(...cycles)];
    return { firstSeed, runs: SPREAD_RUNS, mean: sum(cycles) / SPREAD_RUNS, min, max, matches };
  },
});

/** A user's kernel that has no figures, because it fails the Lab's verdict or traps. */
export interface UnrankedKernel {
  kernel: string;
  reason: string;
}

/**
 * Measures each kernel once, and then the spreads, which take longest. `report` is called after every step. A
 * user's kernel that fails is only reported, and gets no row, so that nothing can rank it.
 */
export async function survey(
  bench: Bench,
  kernels: readonly Kernel[],
  setting: InputChoice,
  catalog: Catalog,
  report?: (entries: ComparisonRow[], failures: UnrankedKernel[]) => void,
): Promise<ComparisonRow[]> {
  const entries = new Map<Kernel, ComparisonRow>();
  let failures: UnrankedKernel[] = [];
  const step = async (kernel: Kernel, measure: () => Promise<ComparisonRow>): Promise<void> => {
    const outcome = await entryOrReason(kernel, catalog, measure);
    if (typeof outcome === 'string') {
      entries.delete(kernel);
      failures = [...failures, { kernel: kernel.id, reason: outcome }];
    } else entries.set(kernel, outcome);
    report?.([...entries.values()], failures);
  };
  const trials = await bench.plan(kernels.map(referenceTo), setting);
  for (const [i, kernel] of kernels.entries()) await step(kernel, () => bench.measure(trials[i]));
  for (const [kernel, entry] of [...entries].filter(([one]) => varies(one)))
    await step(kernel, async () => ({
      ...entry,
      spread: await bench.spread(referenceTo(kernel), setting.seed ?? DEFAULT_SEED),
    }));
  return [...entries.values()];
}

async function entryOrReason(
  kernel: Kernel,
  catalog: Catalog,
  measure: () => Promise<ComparisonRow>,
): Promise<ComparisonRow | string> {
  if (!kernel.build) return measure();
  const problem = catalog.verdictOn(kernel)?.problem;
  if (problem) return `It fails in the Lab. ${problem}`;
  try {
    const entry = await measure();
    return isRight(entry) ? entry : 'Its result on these inputs differs from the reference.';
  } catch (error) {
    if (!isRunError(error)) throw error;
    return `It cannot run on these inputs: ${error.message}.`;
  }
}
