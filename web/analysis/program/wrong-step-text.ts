/** The first wrong step of a scalar multiplication, in the words that the verdict and the ladder's picture share. */
import { abs, mod } from '../../lib/bigint';
import type { Run } from '../../run/run';
import { hasDigits } from '../base/scopes';
import { bitReadsOf } from './events';
import { groupOf } from './group';
import { heldText, multipleText, pointName, sumText } from './multiple-text';
import { isPartial } from './point-forms';
import type { Held } from './points';
import { scalarNamesOf } from './scalar-reading';
import { curveOf } from './values';
import { heldAt, type WrongStep } from './wrong-step';

function strayText(run: Run, { problem, variable }: Held): string {
  const multiple = `multiple of ${groupOf(run).names.join(' and ')}`;
  if (problem === 'void')
    return 'is all zeros, which is no point. A formula gives that for a case that it does not cover';
  if (problem === 'off the curve') return 'is not on the curve';
  const where = isPartial(variable.form) ? 'is' : 'is on the curve, but is';
  return `${where} no ${multiple} that doubling and adding the earlier points was found to give`;
}

function unreadText(run: Run, { step }: WrongStep): string {
  if (!step.readsScalar) return '';
  const reads = bitReadsOf(run);
  const isRead = (bit: number): boolean =>
    reads.some(({ index, read }) => index <= bit && bit < index + read.width);
  const unread = Array.from({ length: curveOf(run).scalarBits }, (_, bit) => bit).find((bit) => !isRead(bit));
  return unread === undefined ? '' : ` Bit ${unread} is never read.`;
}

/** From here on, a wrong multiple says more in terms of k than in digits. */
const LARGE = 1n << 32n;

function relationOf(m: bigint, reduced: bigint, k: bigint): string | undefined {
  if (reduced === -k) return '−k';
  if (m === k >> 1n) return '⌊k/2⌋';
  if (m === 2n * k) return '2k';
  const isShort = (d: bigint): boolean => d < 1000n || (d & (d - 1n)) === 0n;
  const difference = [m - k, reduced - k].find((d) => d !== 0n && isShort(abs(d)));
  if (difference === undefined) return undefined;
  return `(k ${difference < 0n ? '−' : '+'} ${sumText([abs(difference)], [''], 5) || 1})`;
}

/** Which multiple the result is. It is reduced modulo n where every point has that order. */
function outcomeText(run: Run, computes: bigint[], wanted: bigint[]): string {
  const { n, cofactor } = curveOf(run);
  const isPrimeOrder = cofactor === 1 && run.kernel.operation !== 'xmul';
  const reduced = (m: bigint, i: number): bigint =>
    (m < 0n || m >= n) && (m + wanted[i]) % n === 0n ? -wanted[i] : mod(m, n);
  const found = isPrimeOrder ? computes.map(reduced) : computes;
  const relation = wanted.length === 1 && wanted[0] >= LARGE && relationOf(computes[0], found[0], wanted[0]);
  const [base] = groupOf(run).names;
  if (relation) return `It computes ${relation}·${base} instead of k·${base}. `;
  return `It computes ${multipleText(run, found)} instead of ${multipleText(run, wanted)}. `;
}

function findingText(run: Run, wrong: WrongStep): string {
  const { kind, step, isBefore, held, computes } = wrong;
  const when = isBefore ? 'Before the loop' : `After ${step.label}`;
  const holds = (one: Held): string => `${pointName(one)} ${one.multiple ? '=' : 'is'} ${heldText(run, one)}`;
  const unit = hasDigits(run) ? 'digits' : 'bits';
  const all = heldAt(run, wrong);
  const ends = `The loop ends with ${holds(held)}`;
  switch (kind) {
    case 'point':
      return `${when}, ${pointName(held)} ${strayText(run, held)}.`;
    case 'multiple': {
      const expected = (isBefore ? step.expectedBefore : step.expected) ?? [];
      const bits = isBefore
        ? `the bits ${step.isAscending ? 'below' : 'above'} its first`
        : `the ${unit} so far`;
      const make = expected.some(Boolean) ? `make ${multipleText(run, expected)}` : 'are all 0';
      return `${when}, ${all.slice(0, 3).map(holds).join(' and ')}, but ${bits} ${make}.${unreadText(run, wrong)}`;
    }
    case 'bits':
      return step.expected
        ? `${ends}. That follows the ${unit} that it reads, but they do not make the scalar.${unreadText(run, wrong)}`
        : `${ends}, which is not the scalar’s multiple.`;
    case 'end': {
      const other = computes && all.find((one) => one !== held && one.multiple === computes);
      if (other) return `${ends}, but the result is made from ${pointName(other)}.`;
      const sign = isPartial(held.variable.form) ? ' up to its sign' : '';
      return `${ends}, which is right${sign}. So the mistake comes after it, as in the conversion to affine coordinates.`;
    }
  }
}

export function wrongStepText(run: Run, wrong: WrongStep): string {
  const { kind, computes } = wrong;
  const wanted = scalarNamesOf(run).map((name) => run.inputs.values[name]);
  return (
    (computes && kind !== 'point' ? outcomeText(run, computes.times, wanted) : '') + findingText(run, wrong)
  );
}
