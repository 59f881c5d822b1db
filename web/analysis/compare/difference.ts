/** Why one run is faster than another. */
import { CLASS_TITLES, CYCLE_CLASSES, type CycleClass } from '../../avr/isa/instructions';
import { nameAmong } from '../../catalog/groups';
import type { Kernel } from '../../catalog/model/kernel';
import { operationOf } from '../../catalog/model/specification';
import { kernelOfSymbol } from '../../catalog/symbols';
import { groupBy, sum } from '../../lib/collections';
import { count, percent } from '../../lib/format';
import type { Run } from '../../run/run';
import { shortName } from '../base/calls';
import { mergedName } from '../cost/merged';
import { profileOf } from '../cost/profile';

export interface Change {
  name: string;
  /** The cycles of each of the two runs. `change` is the first's cycles minus the second's. */
  cycles: [number, number];
  change: number;
}

/** Each list adds up to the two runs' cycles. All but the classes have the largest change first. */
export interface Difference {
  byClass: Change[];
  byOpcode: Change[];
  byPhase: Change[];
  sentence: string;
}

type Share = [name: string, cycles: number];

function changesOf(runs: readonly Run[], sharesOf: (run: Run) => Share[]): Change[] {
  const all = runs.flatMap((run, side) => sharesOf(run).map(([name, cycles]) => ({ name, cycles, side })));
  return [...groupBy(all, ({ name }) => name)].map(([name, shares]) => {
    const [first, second] = [0, 1].map((side) =>
      sum(shares.filter((one) => one.side === side).map(({ cycles }) => cycles)),
    );
    return { name, cycles: [first, second], change: first - second };
  });
}

const largestFirst = (changes: Change[]): Change[] =>
  changes.toSorted((a, b) => Math.abs(b.change) - Math.abs(a.change));

/** A run's cycles by phase. For a kernel that calls others, the phases are the callees, each with its self time. */
function phaseShares(run: Run): Share[] {
  const { functions, phases } = profileOf(run);
  if (functions.length > 1) {
    return functions.map(({ name, selfCycles }) => {
      const callee = kernelOfSymbol(name, run.kernel);
      if (name === run.kernel.symbol) return ['its own code', selfCycles];
      return [callee ? operationOf(callee).title.toLowerCase() : shortName(run, name), selfCycles];
    });
  }
  // Numbered rows and columns are merged, since row 3 of one method has nothing to do with row 3 of another.
  const shares = phases.map(({ phase, cycles }): Share => [mergedName(phase), cycles]);
  return [...shares, ['the call', run.cycles - sum(shares.map(([, cycles]) => cycles))]];
}

const CLASS_NOUNS: Record<CycleClass, string> = {
  multiply: 'multiplying',
  alu: 'ALU instructions',
  load: 'loads',
  store: 'stores',
  other: 'other instructions',
};

interface Side {
  kernel: Kernel;
  cycles: number;
  byClass: Record<CycleClass, number>;
}

/** Quotes a name that has a comma, which would otherwise read as part of the sentence. */
export const quoteIfComma = (name: string): string => (name.includes(',') ? `“${name}”` : name);

const prose = new Intl.ListFormat('en-GB');

/** Says in one sentence why one kernel is faster. `unit` names the kind of cycles that were counted. */
export function describeDifference(sides: readonly Side[], unit = 'cycles'): string {
  const [fast, slow] = sides.toSorted((a, b) => a.cycles - b.cycles);
  const kernels = sides.map(({ kernel }) => kernel);
  const [winner, loser] = [fast, slow].map(({ kernel }) => quoteIfComma(nameAmong(kernel, kernels)));
  const listed = (sign: number, more = ''): string =>
    prose.format(
      CYCLE_CLASSES.map((name) => ({ name, cycles: sign * (slow.byClass[name] - fast.byClass[name]) }))
        .filter(({ cycles }) => cycles > 0)
        .sort((a, b) => b.cycles - a.cycles)
        .map(({ name, cycles }) => `${count(cycles)}${more} on ${CLASS_NOUNS[name]}`),
    );
  const [savings, costs] = [listed(1), listed(-1, ' more')];
  const saved = slow.cycles - fast.cycles;
  const outcome = saved
    ? `takes ${count(saved)} ${unit} (${percent(saved / slow.cycles)}) fewer than ${loser}`
    : `takes the same ${count(fast.cycles)} ${unit} as ${loser}`;
  return `${winner} ${outcome}${savings && `: it saves ${savings}`}${costs && `, but spends ${costs}`}.`;
}

export function differenceOf(runs: readonly Run[]): Difference {
  const sides = runs.map((run) => ({
    kernel: run.kernel,
    cycles: run.cycles,
    byClass: Object.fromEntries(
      CYCLE_CLASSES.map((name) => [name, profileOf(run).classes[name].cycles]),
    ) as Side['byClass'],
  }));
  return {
    byClass: changesOf(runs, (run) =>
      CYCLE_CLASSES.map((name) => [CLASS_TITLES[name], profileOf(run).classes[name].cycles]),
    ),
    byOpcode: largestFirst(
      changesOf(runs, (run) => profileOf(run).opcodes.map(({ mnemonic, cycles }) => [mnemonic, cycles])),
    ),
    byPhase: largestFirst(changesOf(runs, phaseShares)),
    sentence: describeDifference(sides),
  };
}
