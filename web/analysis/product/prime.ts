/** A prime as a signed sum of powers of two, and the congruences that follow from it. */
import { fieldOf, opfOf } from '../../catalog/model/curves';
import type { Kernel } from '../../catalog/model/kernel';
import { mod } from '../../lib/bigint';

/** The number times·2^bit. */
export interface Power {
  bit: number;
  times: number;
}

/** A positive number with the fewest terms ±2^bit (its non-adjacent form), highest first. */
export function signedPowersOf(value: bigint): Power[] {
  const powers: Power[] = [];
  for (let [rest, bit] = [value, 0]; rest > 0n; [rest, bit] = [rest >> 1n, bit + 1]) {
    if (rest % 2n === 0n) continue;
    const times = 2n - (rest % 4n);
    powers.unshift({ bit, times: Number(times) });
    rest -= times;
  }
  return powers;
}

/** A congruence modulo p: 2^bit ≡ the sum of `powers`. */
export interface FoldRule {
  bit: number;
  powers: Power[];
}

/** Solves p ≡ 0 for the highest term of p. The rule moves a word that lies above the range down. */
export function highRuleOf(p: bigint): FoldRule {
  const [top, ...rest] = signedPowersOf(p);
  return { bit: top.bit, powers: rest.map(({ bit, times }) => ({ bit, times: -times })) };
}

/** Solves p ≡ 0 for the lowest term of an odd p, and divides by one word. The rule moves a word up into the range. */
export function lowRuleOf(p: bigint, wordBits: number): FoldRule {
  const powers = signedPowersOf(p);
  const [lowest] = powers.splice(-1);
  return {
    bit: -wordBits,
    powers: powers.map(({ bit, times }) => ({ bit: bit - wordBits, times: -lowest.times * times })),
  };
}

/** Whether a rule holds modulo an odd p. Its powers may be negative. */
export function holdsModulo({ bit, powers }: FoldRule, p: bigint): boolean {
  const all = [{ bit, times: -1 }, ...powers];
  const lowest = Math.min(...all.map((power) => power.bit));
  const total = all.reduce((sum, power) => sum + (BigInt(power.times) << BigInt(power.bit - lowest)), 0n);
  return mod(total, p) === 0n;
}

/** A power of two, as in `2^96`, `2^−32` and `1`. */
export const formatPower = (bit: number): string => (bit === 0 ? '1' : `2^${bit}`.replace('-', '−'));

/** A sum, as in `2^224 − 3·2^96 + 1`. */
export function formatPowers(powers: readonly Power[]): string {
  const terms = powers.map(({ bit, times }) => {
    const size = Math.abs(times);
    const term = bit === 0 ? `${size}` : `${size === 1 ? '' : `${size}·`}${formatPower(bit)}`;
    return `${times < 0 ? '−' : '+'} ${term}`;
  });
  return terms.join(' ').replace(/^\+ /, '').replace(/^− /, '−') || '0';
}

export const formatRule = ({ bit, powers }: FoldRule): string =>
  `${formatPower(bit)} ≡ ${formatPowers(powers)}`;

/** The kernel's modulus in the form that its reduction relies on. */
export function formatModulus(kernel: Kernel): string {
  const opf = opfOf(kernel);
  return opf ? `${opf.u}·2^${opf.bits - 16} + 1` : formatPowers(signedPowersOf(fieldOf(kernel).p));
}

/** A multiple of p with its sign, as in `− p` and `+ 2p`. */
export const formatMultiple = (times: number): string =>
  `${times < 0 ? '−' : '+'} ${Math.abs(times) === 1 ? '' : Math.abs(times)}p`;
