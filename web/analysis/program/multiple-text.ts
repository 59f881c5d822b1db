/** Multiples of the base points, as text. */
import { abs } from '../../lib/bigint';
import type { Run } from '../../run/run';
import { groupOf } from './group';
import type { Held } from './points';

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

const powerText = (exponent: number): string =>
  `2${`${exponent}`.replace(/\d/g, (digit) => SUPERSCRIPTS[+digit])}`;

/** A large number shows `keep` hex digits at each end, or is a sum of powers of 2 if that is no longer. */
function factorText(m: bigint, keep: number): string {
  if (m < 10n ** BigInt(Math.min(keep + 2, 9))) return m === 1n ? '' : `${m}`;
  const bits = [...m.toString(2)];
  const exponents = bits.flatMap((bit, i) => (bit === '1' ? bits.length - 1 - i : []));
  if (exponents.length === 1) return powerText(exponents[0]);
  if (exponents.length < Math.min(keep, 5))
    return `(${exponents.map((exponent) => (exponent ? powerText(exponent) : 1)).join('+')})`;
  const digits = m.toString(16);
  return `0x${digits.length > 2 * keep + 1 ? `${digits.slice(0, keep)}…${digits.slice(-keep)}` : digits}·`;
}

/** A sum such as `4A+2G−Q`. It is empty if every factor is 0. */
export const sumText = (factors: bigint[], names: string[], keep: number): string =>
  factors
    .map((m, i) => (m === 0n ? '' : `${m < 0n ? '−' : '+'}${factorText(abs(m), keep)}${names[i]}`))
    .join('')
    .replace(/^\+/, '');

/** As in `∞`, `5P`, `3G+Q` or `0x1a2b3…4c5d6·P`. */
export const multipleText = (run: Run, times: bigint[], keep = 5): string =>
  sumText(times, groupOf(run).names, keep) || '∞';

const PROBLEMS = { void: 'all zeros', 'off the curve': 'off the curve', unknown: 'not known' };

/** What a point variable holds. */
export const heldText = (run: Run, { multiple, problem = 'unknown' }: Held, keep?: number): string =>
  multiple ? multipleText(run, multiple.times, keep) : PROBLEMS[problem];

/** The name of loose coordinates is put in brackets. */
export const pointName = ({ variable: { name } }: Held): string => (name.includes(',') ? `(${name})` : name);
