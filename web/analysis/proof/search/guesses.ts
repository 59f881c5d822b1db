/** What the samples suggest about the digits of one path. Nothing here is known until the checker has confirmed it. */
import { groupBy } from '../../../lib/collections';
import {
  combine,
  constant,
  minus,
  type Polynomial,
  polynomialOf,
  type Variable,
} from '../trusted/polynomial';
import type { Equation } from '../trusted/system';
import type { Case } from './case';
import { SAMPLES } from './samples';

/** Fewer samples than this say too little about what is constant. */
const LEAST_SAMPLES = 12;

/** So many samples tell two bytes apart. */
const TWIN_SAMPLES = 24;

/** A carry that varies is looked for among so many controls. */
const NEAREST_CONTROLS = 3;

/** Logic is compared with so many of the latest dropped carries. */
const RECENT_CARRIES = 4;

export const hasEnoughSamples = ({ samples }: Case): boolean => samples.length >= LEAST_SAMPLES;

const samplesOf = (within: Case): readonly number[] => (hasEnoughSamples(within) ? within.samples : SAMPLES);

/** The one value that a digit has on the samples, if it has only one. */
export function constantIn(within: Case, digit: Variable): number | undefined {
  const values = within.knowledge.samples.of(digit);
  const samples = samplesOf(within);
  return samples.every((sample) => values[sample] === values[samples[0]]) ? values[samples[0]] : undefined;
}

export class Guesses {
  /** The signatures of the controls and dropped carries so far that were not settled. */
  private readonly earlier = new Set<string>();
  /** The dropped carries so far that were not settled. */
  private readonly dropped: Variable[] = [];
  private liveBits?: Set<string>;
  private bytes?: Map<string, Variable[]>;

  constructor(private readonly path: Case) {}

  /** Takes note of an equation whose digits have been dealt with. */
  add({ kind, digits }: Equation): void {
    const { cone } = this.path.knowledge;
    for (const bit of digits) {
      const isDropped = !cone.isLive(bit);
      if (!bit.isBit || !this.path.isFree(bit) || !(isDropped || cone.isControl(bit))) continue;
      this.earlier.add(this.signatureOf(bit));
      if (isDropped && kind === 'sum' && cone.isLive(digits[0])) this.dropped.push(bit);
    }
  }

  copiesEarlierBit(bit: Variable): boolean {
    return this.earlier.has(this.signatureOf(bit));
  }

  /** Whether the code finds a dropped carry again, as C code does by a comparison. */
  hasLiveCopy(bit: Variable): boolean {
    const { cone } = this.path.knowledge;
    this.liveBits ??= new Set(
      cone.variables.filter((one) => one.isBit && !cone.isCarryIn(one)).map((one) => this.signatureOf(one)),
    );
    return this.liveBits.has(this.signatureOf(bit));
  }

  /** A constant for a low digit or, for a byte that is dropped, an earlier byte with the same values. */
  valueOfLow(within: Case, digit: Variable): Polynomial | undefined {
    const { samples, cone } = this.path.knowledge;
    const value = constantIn(within, digit);
    if (value !== undefined) return constant(value);
    if (digit.isBit || cone.isLive(digit)) return undefined;
    const keyOf = (byte: Variable): string =>
      String.fromCharCode(...samples.of(byte).subarray(0, TWIN_SAMPLES));
    this.bytes ??= groupBy(
      cone.variables.filter(({ lo, hi }) => lo >= 0n && hi > 1n && hi < 256n),
      keyOf,
    );
    const twin = this.bytes.get(keyOf(digit))?.find(({ id }) => id < digit.id);
    return twin && polynomialOf(twin);
  }

  /** Logic on carries often only adds them up, or finds again one or two that were dropped just before. */
  valuesOfLogic(within: Case, { expression, digits: [bit] }: Equation): Polynomial[] {
    const recent = this.dropped.slice(-RECENT_CARRIES).reverse().map(polynomialOf);
    const linearPart = new Map([...expression].filter(([{ factors }]) => factors.length <= 1));
    const pairs = recent.flatMap((a, i) => recent.slice(i + 1).map((b) => combine([1, a], [1, b])));
    return [linearPart, ...recent, ...pairs].filter((guess) => {
      const errors = within.knowledge.samples.evaluate(minus(polynomialOf(bit), guess));
      return within.samples.every((sample) => errors[sample] === 0n);
    });
  }

  /** A split is in vain if two samples agree on the nearest controls and the last dropped carry, and not on the bit. */
  followsFrom(within: Case, bit: Variable, controls: Set<Variable>): boolean {
    const { samples, isThorough } = within.knowledge;
    const numbers = [...new Set([...controls].map(({ unary }) => unary))];
    const nearest = [
      ...numbers.slice(0, isThorough ? undefined : NEAREST_CONTROLS).flat(),
      ...this.dropped.slice(-1),
    ];
    const groups = groupBy(within.samples, (sample) =>
      nearest.map((one) => samples.of(one)[sample]).join(''),
    );
    const values = samples.of(bit);
    return [...groups.values()].every((group) =>
      group.every((sample) => values[sample] === values[group[0]]),
    );
  }

  /** A bit's values on the samples. Its complement has the same signature. */
  private signatureOf(bit: Variable): string {
    const values = this.path.knowledge.samples.of(bit);
    const samples = samplesOf(this.path);
    return String.fromCharCode(...samples.map((sample) => values[sample] ^ values[samples[0]]));
  }
}
