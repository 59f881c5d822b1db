/** What each pass of a loop reads of the scalars, and which multiple the bits read so far make. */
import type { Loop } from '../../catalog/programs/info';
import { groupBy } from '../../lib/collections';
import type { Span } from '../../run/replay';
import type { Run } from '../../run/run';
import type { BitReadEvent, LoopPass } from './events';
import { curveOf } from './values';
import { type Variable, variablesAt } from './variables';

export interface Pass extends LoopPass {
  reads: BitReadEvent[];
}

export interface Progress {
  /** The lowest bit that the pass reads. If it reads none, the value of the loop's variable. */
  position: number;
  /** One for each scalar of the operation. */
  digits: number[];
  /** The loop reads the operation's scalars themselves, or one scalar that stands for k, and no recoded digits. */
  readsScalar: boolean;
  /** The loop goes from the lowest bit up, so its sum is never doubled. */
  isAscending: boolean;
  /** By how many bits the position moves in each pass. */
  stride: number;
  /**
   * The multiples of the base points that the bits make, before and after the pass. Bits that lie before the loop's
   * first count as read. These say what a usual method would hold, and nothing of what the program does.
   */
  expectedBefore?: bigint[];
  expected?: bigint[];
}

/** The names of the operation's scalars, in the order of their base points. */
export const scalarNamesOf = ({ kernel }: Run): string[] =>
  kernel.operation === 'double' ? ['k', 'l'] : ['k'];

/** The small integers that the loop's function assigns in a span, in order of time. */
function integersIn(run: Run, pass: Span, from: number): Variable[] {
  const frame = variablesAt(run, pass.end).findLast(({ call }) => call.start < pass.start);
  return (frame?.variables ?? [])
    .filter(({ cycle, location }) => cycle >= from && location.kind === 'integer')
    .sort((a, b) => a.cycle - b.cycle);
}

const numberIn = (variable: Variable | undefined): number | undefined =>
  variable && 'value' in variable.value ? Number(variable.value.value) : undefined;

/** A digit that is put together from several reads, or fetched from a list, is the next integer to be assigned. */
function digitIn(run: Run, loop: Loop, pass: Pass): number {
  const reads = [...new Map(pass.reads.map((read) => [`${read.scalar} ${read.index}`, read])).values()];
  if (reads.length === 1) return reads[0].result;
  const assigned = integersIn(run, pass, pass.reads.at(-1)?.cycle ?? pass.start);
  return (
    numberIn(assigned.find(({ name }) => name !== loop.variable)) ??
    reads
      .sort((a, b) => b.index - a.index)
      .reduce((all, { read, result }) => all * 2 ** read.width + result, 0)
  );
}

const maskOf = ({ index, read }: BitReadEvent): bigint => ((1n << BigInt(read.width)) - 1n) << BigInt(index);

/** The bits of one scalar that are read before the first pass, and after each. */
function bitsSoFar(scalar: bigint, passes: Pass[], isAscending: boolean): bigint[] {
  const masks = passes.map(({ reads }) =>
    reads.reduce((mask, read) => (read.scalar === scalar ? mask | maskOf(read) : mask), 0n),
  );
  const all = masks.reduce((a, b) => a | b);
  let mask = isAscending ? (all & -all) - 1n : -1n << BigInt(all.toString(2).length);
  return [0n, ...masks].map((more) => scalar & (mask |= more));
}

export function progressOf(run: Run, loop: Loop, given: Pass[]): Progress[] {
  // A read decodes its scalar whenever it is asked for it.
  const passes = given.map((pass) => ({ ...pass, reads: pass.reads.map((read) => ({ ...read })) }));
  const counterIn = (pass: Pass): number =>
    numberIn(
      integersIn(run, { ...pass, end: pass.start + 64 }, pass.start).find(
        ({ name }) => name === loop.variable,
      ),
    ) ?? 0;
  const positions = passes.map((pass) =>
    pass.reads.length > 0
      ? pass.reads.reduce((least, { index }) => Math.min(least, index), Infinity)
      : counterIn(pass),
  );
  const move = passes.length > 1 ? positions[1] - positions[0] : -(passes[0].reads.at(0)?.read.width ?? 1);
  const [isAscending, stride] = [move > 0, Math.min(Math.abs(move), 16) || 1];
  const scalars = [
    ...groupBy(
      passes.flatMap(({ reads }) => reads),
      ({ scalar }) => scalar,
    ).keys(),
  ];
  const names = scalarNamesOf(run);
  const { n: order } = curveOf(run);
  const ofBases =
    names.length === 1
      ? [scalars.length === 1 ? scalars[0] : undefined]
      : names.map((name) => scalars.find((scalar) => (scalar - run.inputs.values[name]) % order === 0n));
  const isPlain = scalars.length > 0 && scalars.every((scalar) => ofBases.includes(scalar));

  const digits = passes.map((pass) => {
    if (!isPlain || names.length === 1) return [digitIn(run, loop, pass)];
    return ofBases.map(
      (scalar) =>
        digitIn(run, loop, { ...pass, reads: pass.reads.filter((read) => read.scalar === scalar) }) *
        Number(scalar !== undefined),
    );
  });
  let totals: bigint[][] | undefined;
  if (isPlain) {
    const shifts = [positions[0] + stride, ...positions].map((position) =>
      BigInt(isAscending ? 0 : Math.max(0, position)),
    );
    const bits = ofBases.map((scalar) =>
      scalar === undefined ? [] : bitsSoFar(scalar, passes, isAscending),
    );
    totals = shifts.map((shift, n) => bits.map((soFar) => (soFar.at(n) ?? 0n) >> shift));
  } else if (scalars.length > 1 && names.length === 1 && !isAscending) {
    // The digits come from several scalars, as those of the non-adjacent form come from k and 3k.
    let total = 0n;
    totals = [[0], ...digits].map(([digit]) => [(total = (total << BigInt(stride)) + BigInt(digit))]);
  }
  return positions.map((position, n) => ({
    position,
    digits: digits[n],
    readsScalar: isPlain,
    isAscending,
    stride,
    expectedBefore: totals?.[n],
    expected: totals?.[n + 1],
  }));
}
