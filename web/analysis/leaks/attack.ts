/** Running an attack, and marking what it read against the run, which it never saw. */
import { keyOf } from '../../catalog/model/secrets';
import type { Run } from '../../run/run';
import type { Span } from '../../run/timeline';
import { contains } from '../base/calls';
import { count } from '../../lib/format';
import { ladderOf } from '../scalar/ladder';
import { readByAmplitude } from './attacks/amplitude';
import type { RecoveredKey, Samples } from './attacks/reading';
import { readByShape } from './attacks/shape';
import type { Trace } from './trace';

interface Attack {
  read(samples: Samples): RecoveredKey;
  /** It finds two groups of steps, but not which of them is the ones. */
  isAmbiguous: boolean;
}

export const ATTACKS = {
  shape: { read: readByShape, isAmbiguous: false },
  amplitude: { read: readByAmplitude, isAmbiguous: true },
} satisfies Record<string, Attack>;
export type AttackName = keyof typeof ATTACKS;

export interface MarkedBit extends Span {
  /** Its place in the scalar that the kernel walks. */
  index: number;
  truth: number;
  /** Undefined if the attack found no step here. */
  read?: number;
}

export interface Marks {
  /** One for each bit that has a step. A leading 1 has none, and anyone who knows the method knows of it. */
  bits: MarkedBit[];
  hasLeadingOne: boolean;
  right: number;
  wrong: number;
  missed: number;
  /** Steps that it read where there are none. */
  extra: number;
  /** The better of two candidates was the one with every bit flipped. */
  isFlipped: boolean;
  /** The number that its bits spell, and the one that the kernel walked. */
  spelt: bigint;
  walked: bigint;
  /** That is the key itself, not a padded form of it. */
  walksKey: boolean;
}

export interface Attacked {
  trace: Trace;
  reading: RecoveredKey;
  marks: Marks;
}

export function marksOf(run: Run, attack: AttackName, reading: RecoveredKey): Marks {
  const all = ladderOf(run);
  const leading = all.at(0)?.start === 0 ? 1 : 0;
  const steps = all.slice(leading);
  const found = steps.map(
    (step) => reading.bits.find(({ start, end }) => contains(step, (start + end) / 2))?.bit,
  );
  const present = found.filter((bit) => bit !== undefined).length;
  const agreeing = steps.filter(({ bit }, n) => found[n] === bit).length;
  const isFlipped = ATTACKS[attack].isAmbiguous && 2 * agreeing < present;
  const flip = Number(isFlipped);
  const right = isFlipped ? present - agreeing : agreeing;
  const walked = all.at(-1)?.multiple ?? 0n;
  return {
    bits: steps.map(({ start, end, index, bit }, n) => {
      const read = found[n];
      return { start, end, index, truth: bit, read: read === undefined ? undefined : read ^ flip };
    }),
    hasLeadingOne: leading > 0,
    right,
    wrong: present - right,
    missed: steps.length - present,
    extra: reading.bits.length - present,
    isFlipped,
    spelt: reading.bits.reduce((number, { bit }) => 2n * number + BigInt(bit ^ flip), BigInt(leading)),
    walked,
    walksKey: walked === run.inputs.values[keyOf(run.kernel)?.name ?? ''],
  };
}

export const isRecovered = ({ bits, spelt, walked }: Marks): boolean => bits.length > 0 && spelt === walked;

/** A bit that was not read would be guessed, and is so half right. */
export const shareOf = ({ bits, right, missed }: Marks): number => (right + missed / 2) / (bits.length || 1);

/** Of all guesses, 99.7% come within three standard deviations of half. */
export const reachOfChance = ({ bits }: Marks): number => 1.5 / Math.sqrt(bits.length || 1);

export function outcomeOf(marks: Marks): string {
  const { bits, right, wrong, missed, extra } = marks;
  const which = `${count(bits.length)} bits${marks.hasLeadingOne ? ' after its leading 1' : ''}`;
  if (isRecovered(marks)) return `The attack read the whole key: all ${which} are right.`;
  if (right + wrong === 0) return 'The attack found no repeating step in this trace, and read nothing.';
  const slips = [missed && `, ${count(missed)} not found`, extra && `, ${count(extra)} imagined`];
  const tally = `${count(right)} right, ${count(wrong)} wrong${slips.filter(Boolean).join('')}`;
  const answers = new Set(bits.map(({ read }) => read).filter((read) => read !== undefined));
  if (answers.size === 1 && missed < bits.length / 10)
    return `Every step looks alike, so the attack learned nothing: ${tally}.`;
  return shareOf(marks) > 0.5 + reachOfChance(marks)
    ? `The attack read part of the key: ${tally}.`
    : `The attack did no better than chance: ${tally}.`;
}
