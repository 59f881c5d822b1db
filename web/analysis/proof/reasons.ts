/** Says in a sentence why a dropped carry does no harm, or why that could not be decided. */
import { addressText } from '../../avr/formats/outline';
import type { Instruction } from '../../avr/isa/decode';
import { count } from '../../lib/format';
import type { DroppedCarry } from './findings';
import type { Case, Settled } from './search/case';
import type { Sum } from './trusted/alu';
import { constantOf, type Polynomial, type Variable, variablesOf } from './trusted/polynomial';
import type { SystemView } from './trusted/system';

export type Mark = Omit<DroppedCarry, 'pc'>;

/** A path that has reached the return. */
export interface PathNotes {
  within: Case;
  /** What the identity left over before any case analysis, if it got that far. */
  remainder?: Polynomial;
  /** The result has the right value on this path. */
  isProved: boolean;
}

/** A sentence names at most this many other instructions. */
const MOST_PARTNERS = 3;

function wordOf({ form: { operator, effect } }: Instruction): string {
  if (operator === '>>') return 'bit that is shifted out';
  return operator === '-' || effect === 'negate' ? 'borrow' : 'carry';
}

export const unusedMark = (instruction: Instruction): Mark => ({
  status: 'harmless',
  reason: `The ${wordOf(instruction)} may be 1, but the result does not depend on it.`,
  partners: [],
});

/** The mark of a carry that needed no lemma: the operands' ranges decide it, or it belongs to a mask. */
export function markByRanges(instruction: Instruction, { isSigned, carry, total }: Sum): Mark {
  const word = wordOf(instruction);
  const value = isSigned ? undefined : carry();
  if (value === 1) return unusedMark(instruction);
  if (value !== 0) {
    const reason = `The byte holds a mask or a small signed number, so the ${word} only follows from its sign.`;
    return { status: 'harmless', reason, partners: [] };
  }
  const bound =
    total &&
    (word === 'borrow'
      ? total.lo >= 0 && `the difference is at least ${total.lo}`
      : total.hi < 256 && `the sum is at most ${total.hi}`);
  const why = bound || 'none of the values that the operands can have sets it';
  return { status: 'zero', reason: `The ${word} is 0, since ${why}.`, partners: [] };
}

const pcsOf = (bits: readonly Variable[], system: SystemView): number[] =>
  [...new Set(bits.flatMap((bit) => system.definitionOf(bit)?.pc ?? []))].slice(0, MOST_PARTNERS);

/** A bit as the reader can find it in the listing. */
function describe(bit: Variable, system: SystemView): string {
  const equation = system.definitionOf(bit);
  if (!equation) return 'a flag that the caller left';
  const { kind, digits, weights, pc } = equation;
  const at = `at ${addressText(pc)}`;
  if (kind === 'sum') return `the ${weights[1] < 0n ? 'borrow' : 'carry'} ${at}`;
  return kind === 'bits' ? `bit ${digits.indexOf(bit)} of the byte ${at}` : `the bit that is computed ${at}`;
}

/** As in "1 − the borrow at 0x01a2". */
function identityText(value: Polynomial, system: SystemView): string {
  const bits = [...new Set(variablesOf(value))];
  const places = pcsOf(bits, system).map(addressText).join(' and ');
  const isUnary = (bit: Variable): boolean => system.definitionOf(bit)?.kind === 'unary';
  if (bits.length === 1 && isUnary(bits[0])) return `follows the sign of the small number at ${places}`;
  if (bits.length > 2 || bits.some(isUnary)) return `follows from the carries and signs at ${places}`;
  const terms = [...value]
    .sort(([, x], [, y]) => Number(y > 0n) - Number(x > 0n))
    .map(([{ factors }, coefficient], i) => {
      const size = coefficient < 0n ? -coefficient : coefficient;
      const words = [
        ...(size === 1n && factors.length > 0 ? [] : [`${size}`]),
        ...factors.map((bit) => describe(bit, system)),
      ];
      return `${coefficient < 0n ? '− ' : i > 0 ? '+ ' : ''}${words.join(' × ')}`;
    });
  return `equals ${terms.join(' ')}`;
}

function whyZero({ margin, cases, oldestPc }: Settled): string {
  const equations = `the equations back to ${addressText(oldestPc)}`;
  if (cases > 1)
    return `${equations} bound it below 1 in each of ${count(cases)} cases of the masks and signs`;
  if (margin === undefined) return `${equations} leave it no other value`;
  return `it is a whole number, and ${equations} bound it by ${margin === 0 ? '0' : `1 − 2^−${margin}`}`;
}

/** The mark of a carry that is a digit of an equation, and that nothing uses. */
export function markOfDigit(
  instruction: Instruction,
  bit: Variable,
  { within, remainder, isProved }: PathNotes,
): Mark {
  const { system, settled } = within.knowledge;
  const word = wordOf(instruction);
  const leftOver = remainder && variablesOf(remainder);
  const lemma = settled.get(bit);
  if (lemma && constantOf(lemma.value) === 0n)
    return { status: 'zero', reason: `The ${word} is 0: ${whyZero(lemma)}.`, partners: [lemma.oldestPc] };

  if (lemma) {
    const bits = variablesOf(lemma.value);
    const [identity, partners] = [identityText(lemma.value, system), pcsOf(bits, system)];
    return !isProved && bits.some((one) => leftOver?.includes(one))
      ? {
          status: 'open',
          reason: `The ${word} ${identity}, and nothing was found that makes up for it.`,
          partners,
        }
      : { status: 'cancelled', reason: `The ${word} ${identity}, and they cancel in the result.`, partners };
  }
  if (leftOver?.includes(bit) !== false && !isProved) {
    const why = within.observed(bit).has(1)
      ? 'Some inputs set it, and nothing was found that makes up for it.'
      : 'It is seldom set, if ever, but no bound was found that keeps it at 0.';
    return { status: 'open', reason: `The ${word} could not be decided. ${why}`, partners: [] };
  }
  if (leftOver?.includes(bit)) {
    const partners = pcsOf(
      leftOver.filter((one) => one !== bit),
      system,
    );
    const others =
      partners.length > 0
        ? `the carries and signs at ${partners.map(addressText).join(' and ')}`
        : 'the masks';
    return {
      status: 'cancelled',
      reason: `The ${word} cancels in the result, in each case of ${others}.`,
      partners,
    };
  }
  const partner = [...settled].find(([, { value }]) => value.has(bit.monomial))?.[0];
  if (!partner) return unusedMark(instruction);
  const reason = `The ${word} may be 1, and ${describe(partner, system)} then makes up for it.`;
  return { status: 'cancelled', reason, partners: pcsOf([partner], system) };
}
