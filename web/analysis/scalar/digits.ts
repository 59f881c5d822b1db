/**
 * The steps of a comb, a window or a joint sparse form, digit by digit. Each digit is read from the run: from the
 * table entry that its step fetched, and from whether the step negated that entry.
 */
import type { TableMethodHints } from '../../catalog/model/hints';
import { memoize } from '../../lib/memoize';
import type { Call } from '../../run/record';
import type { Run } from '../../run/run';
import { childrenOf, symbolOf } from '../base/calls';
import type { ScalarStep } from './step';
import { describeTables, type TableMethod } from './table-methods';

export interface DigitStep extends ScalarStep {
  call: Call;
  /** How many times the step doubles the sum before it adds. */
  doublings: number;
  /** The table entry that the step adds. A column of zeros adds none. */
  taken?: { entry: number; isNegated: boolean };
  /** After this step the sum is these multiples of the base points. */
  multiples: bigint[];
}

export function tableHintsOf({ kernel }: Run): TableMethodHints {
  if (!kernel.hints?.tableMethod) throw new Error(`${kernel.id} has no table of points`);
  return kernel.hints?.tableMethod;
}

export const methodOf = memoize((run: Run): TableMethod =>
  describeTables(tableHintsOf(run), run.kernel.family),
);

/** Where each entry lies, in RAM or in flash. */
export const entryLocationsOf = memoize((run: Run): { address: number; isInFlash: boolean }[] => {
  const { entries } = methodOf(run);
  return entries.map(({ table }, i) => {
    const { name, isInFlash = false } = tableHintsOf(run).tables[table ?? 0];
    const start = isInFlash ? run.program.flashAddressOf(name) : run.program.addressOf(name);
    const slot = i - entries.findIndex((first) => first.table === table);
    return { address: start + 2 * run.kernel.family.bytes * slot, isInFlash };
  });
});

/** The call that fetches a step's entry. */
export const fetchIn = (run: Run, calls: readonly Call[]): Call | undefined =>
  calls.find((call) => tableHintsOf(run).tables.some(({ takes }) => takes === symbolOf(run, call)));

function takenIn(run: Run, calls: readonly Call[]): DigitStep['taken'] {
  const fetch = fetchIn(run, calls);
  if (!fetch) return undefined;
  const [, address, mask] = fetch.pointers;
  const { isInFlash = false } =
    tableHintsOf(run).tables.find(({ takes }) => takes === symbolOf(run, fetch)) ?? {};
  const entry = entryLocationsOf(run).findIndex(
    (place) => place.address === address && place.isInFlash === isInFlash,
  );
  return entry < 0 ? undefined : { entry, isNegated: (mask & 0xff) !== 0 };
}

/** The steps from the top digit down. There are none if the kernel refused its inputs before it began. */
export const digitStepsOf = memoize((run: Run): DigitStep[] => {
  const shape = run.kernel.hints?.tableMethod;
  if (!shape) return [];
  const { bases, doublings: usual, entries } = methodOf(run);
  const targets = shape.steps.map((symbol) => run.program.functionNamed(symbol)?.start);
  const stepCalls = run.recording.calls.filter(({ target }) => targets.includes(target));

  let multiples = bases.map(() => 0n);
  return stepCalls.map((call, n) => {
    const calls = [...childrenOf(run, call)];
    const doublings = usual ?? call.pointers[0];
    const taken = takenIn(run, calls);
    const meant = taken && entries.at(taken.entry);
    const sign = taken?.isNegated ? -1 : 1;
    multiples = multiples.map(
      (m, i) => (m << BigInt(doublings)) + BigInt(sign) * (meant?.multiples[i] ?? 0n),
    );
    const index = stepCalls.length - 1 - n;
    return {
      start: call.start,
      end: stepCalls.at(n + 1)?.start ?? call.end,
      index,
      label: `digit ${index}`,
      digits: bases.map((_, i) => sign * (meant?.digits[i] ?? 0) || 0),
      calls,
      settled: call.end,
      call,
      doublings,
      taken,
      multiples,
    };
  });
});
