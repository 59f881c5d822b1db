/**
 * Where in the scalar each digit of a table method lies. A digit's position is the number of doublings that follow
 * it, and its signs are those of the table entry that its step fetched.
 */
import { range } from '../../lib/collections';
import { memoize } from '../../lib/memoize';
import type { Call } from '../../run/record';
import type { Run } from '../../run/run';
import { type DigitStep, digitStepsOf, fetchIn, methodOf, tableHintsOf } from './digits';
import { roleOf } from './step';

/** The term value·2^position of one of the run's scalars. */
export interface Mark {
  scalar: number;
  position: number;
  value: number;
}

export interface Reading {
  step: DigitStep;
  /** The lowest bit of the step's window, or the column of its comb. */
  position: number;
  /** How many neighbouring bits the window covers. */
  width: number;
  /** The terms that the step contributes, the highest first. Those of all steps add up to the scalars. */
  marks: Mark[];
  /** The calls that double the sum before the entry is fetched, and those that then add it. */
  doublings: Call[];
  additions: Call[];
}

/** An odd digit as `width` signs: ±2^(width − 1) ± … ± 2 ± 1. */
function signsOf(digit: number, position: number, width: number): Mark[] {
  const bits = (digit + 2 ** width - 1) / 2;
  return range(width)
    .toReversed()
    .map((i) => ({ scalar: 0, position: position + i, value: (bits >> i) & 1 ? 1 : -1 }));
}

function windowOf(run: Run, step: DigitStep, position: number): Pick<Reading, 'width' | 'marks'> {
  const hints = tableHintsOf(run);
  const { taken, digits, doublings } = step;
  const marks = digits.map((value, scalar) => ({ scalar, position, value }));
  switch (hints.method) {
    case 'comb':
    case 'double-comb': {
      const teeth = (taken && methodOf(run).entries[taken.entry].teeth) ?? [];
      const negation = taken?.isNegated ? -1 : 1;
      return {
        width: 1,
        marks: teeth.map(({ exponent, sign }) => ({
          scalar: 0,
          position: position + exponent,
          value: negation * Number(sign),
        })),
      };
    }
    case 'window':
    case 'wide-window': {
      const widest = hints.method === 'wide-window' ? hints.windowBits : doublings;
      const width = Math.min(doublings, widest) || widest;
      return { width, marks: taken ? signsOf(digits[0], position, width) : [] };
    }
    case 'wnaf': {
      const width = !taken ? 1 : digits[0] === 0 ? hints.widths.key : hints.widths.generator;
      return { width, marks: marks.filter(({ value }) => value !== 0) };
    }
    case 'jsf':
    case 'glv':
      return { width: 1, marks };
  }
}

/** From the top digit down. */
export const readingsOf = memoize((run: Run): Reading[] => {
  let later = 0;
  const fromLowest = digitStepsOf(run)
    .toReversed()
    .map((step): Reading => {
      const position = later;
      later += step.doublings;
      const fetched = fetchIn(run, step.calls)?.start ?? Infinity;
      return {
        step,
        position,
        ...windowOf(run, step, position),
        doublings: step.calls.filter((call) => roleOf(run, call) === 'opens' && call.start < fetched),
        additions: step.calls.filter((call) => roleOf(run, call) === 'closes'),
      };
    });
  return fromLowest.toReversed();
});

/** The entries that one tooth pattern or one base point selects from. */
export interface TablePart {
  title: string;
  entries: number[];
}

/** A method's table, divided as its pictures show it. */
export const tablePartsOf = memoize((run: Run): TablePart[] => {
  const { method, tables } = tableHintsOf(run);
  const { entries } = methodOf(run);
  const part = (name: string, table: number, belongs: (entry: number) => boolean): TablePart => {
    const own = range(entries.length).filter(belongs);
    return {
      title: `${name}: ${own.length} points in ${tables[table].isInFlash ? 'flash' : 'RAM'}`,
      entries: own,
    };
  };
  if (method === 'double-comb')
    return [
      part('High table', 0, (entry) => entry >= entries.length / 2),
      part('Low table', 0, (entry) => entry < entries.length / 2),
    ];
  if (method !== 'wnaf') return [part('Table', 0, () => true)];
  return [
    part('G’s table', 1, (entry) => entries[entry].table === 1),
    part('Q’s table', 0, (entry) => entries[entry].table !== 1),
  ];
});
