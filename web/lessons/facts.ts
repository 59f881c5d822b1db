/** What a lesson may ask about a kernel's run. docs/writing-a-lesson.md lists it. */
import { productNear, rootOf } from '../analysis/base/calls';
import { phaseSpansOf } from '../analysis/base/phases';
import { stepsOf } from '../analysis/base/scopes';
import { costBreakdownOf } from '../analysis/cost/breakdown';
import { measure } from '../analysis/cost/measure';
import { profileOf } from '../analysis/cost/profile';
import { type AttackName, ATTACKS, scoreAttack } from '../analysis/leaks/attack';
import { withNoise } from '../analysis/leaks/noise';
import { powerOf } from '../analysis/leaks/power';
import { DEFAULT_SETTINGS } from '../analysis/leaks/settings';
import { karatsubaOf } from '../analysis/product/karatsuba';
import { reductionOf } from '../analysis/product/reduction';
import { rhombusOf } from '../analysis/product/rhombus';
import { SREG } from '../avr/isa/chip';
import { mnemonicOf } from '../avr/isa/disassemble';
import { FormatError } from '../lib/errors';
import { memoize } from '../lib/memoize';
import type { Run } from '../run/run';
import { asNumber, entryOf, type Facts, type LessonValue } from './expression';

function required<T>(found: T | undefined, what: string): T {
  if (found === undefined) throw new FormatError(`the run has no ${what}`);
  return found;
}

function costFacts(run: Run): Facts {
  const all = measure(run);
  return {
    cycles: () => all.cycles,
    body: () => all.bodyCycles,
    muls: () => all.muls,
    loads: () => all.loads,
    stores: () => all.stores,
    spent: (name) => entryOf('class', name, all.bodyByClass),
    flash: () => all.flashBytes,
    ram: () => all.staticRamBytes + all.stackBytes,
    seconds: () => all.seconds,
    millijoules: () => all.millijoules,
    published: () => required(all.published, 'published figure').cycles,
    secretBranches: () => all.leaks.branches,
    secretAddresses: () => all.leaks.addresses,
  };
}

function instructionFacts(run: Run): Facts {
  const totalOf = (name: LessonValue): { count: number; cycles: number } | undefined =>
    profileOf(run).opcodes.find(({ mnemonic }) => mnemonic === name);
  const dataAt = (cycle: LessonValue): Uint8Array => run.timeline.stateAt(asNumber(cycle)).data;
  return {
    count: (name) => totalOf(name)?.count ?? 0,
    cost(name) {
      const { cycles, count } = required(totalOf(name), `${name}`);
      return cycles / count;
    },
    at(name, nth = 1) {
      let cycle = 0;
      for (let left = asNumber(nth); left > 0; left--) {
        const next = run.timeline.find(cycle, 1, (instruction) => mnemonicOf(instruction) === name);
        cycle = required(next, `${name} number ${nth}`);
      }
      return cycle;
    },
    register: (number, cycle) => required(dataAt(cycle).subarray(0, 32)[asNumber(number)], `r${number}`),
    operand(nth, cycle) {
      const { pc, data } = run.timeline.stateAt(asNumber(cycle));
      const { d, r } = required(run.program.at(pc), `instruction at cycle ${cycle}`);
      return required(data[entryOf('operand', nth, { 1: d, 2: r })], `such register at cycle ${cycle}`);
    },
    carry: (cycle) => dataAt(cycle)[SREG] & 1,
  };
}

function valueFacts({ inputs, outputs, kernel }: Run): Facts {
  const stored = (name: LessonValue): bigint =>
    entryOf('operand', name, { ...inputs.stored, ...outputs.stored });
  const toLessonValue = (value: bigint): LessonValue =>
    value <= Number.MAX_SAFE_INTEGER ? Number(value) : `0x${value.toString(16)}`;
  return {
    bytes: () => kernel.family.bytes,
    value: (name) => toLessonValue(entryOf('operand', name, { ...inputs.values, ...outputs.values })),
    stored: (name) => toLessonValue(stored(name)),
    byte: (name, index) => Number((stored(name) >> BigInt(8 * asNumber(index))) & 0xffn),
  };
}

function structureFacts(run: Run): Facts {
  const spansOf = (name: LessonValue): { start: number; end: number }[] => {
    const spans = phaseSpansOf(run, rootOf(run)).filter(({ phase }) => phase.path === name);
    required(spans.at(0), `phase "${name}"`);
    return spans;
  };
  const product = (): ReturnType<typeof rootOf> => required(productNear(run, 0), 'product');
  const workOf = (letter: LessonValue): { calls: number; cycles: number } =>
    entryOf('field operation', letter, costBreakdownOf(run).items);
  return {
    phase: (name) => spansOf(name).reduce((total, { start, end }) => total + end - start, 0),
    start: (name) => spansOf(name)[0].start,
    column: (index) => rhombusOf(run, product()).dots.filter(({ i, j }) => i + j === index).length,
    sign: () => required(karatsubaOf(run, product()).root.children.find(({ sign }) => sign)?.sign, 'M').found,
    fold: (nth) => required(reductionOf(run, product()).folds[asNumber(nth) - 1], `fold ${nth}`).value,
    calls: (letter) => workOf(letter).calls,
    work: (letter) => workOf(letter).cycles,
  };
}

const runAttack = memoize((run: Run, how: string) => {
  const [name, sigma] = how.split(' ');
  const { read } = entryOf('attack', name, ATTACKS);
  const samples = withNoise(powerOf(run, DEFAULT_SETTINGS.model), {
    ...DEFAULT_SETTINGS,
    sigma: Number(sigma),
  });
  return scoreAttack(run, name as AttackName, read(samples));
});

function keyFacts(run: Run): Facts {
  const stepAt = (nth: LessonValue): ReturnType<typeof stepsOf>[number] =>
    required(stepsOf(run)[asNumber(nth)], `step ${nth}`);
  /** The first step may be the set-up, and the last may hold the conversion of the result. */
  const lengths = (): number[] =>
    stepsOf(run)
      .slice(1, -1)
      .map(({ start, end }) => end - start);
  return {
    steps: () => stepsOf(run).length,
    ones: () => stepsOf(run).filter(({ digits }) => digits.some((digit) => digit !== 0)).length,
    stepStart: (nth) => stepAt(nth).start,
    shortestStep: () => Math.min(...lengths()),
    longestStep: () => Math.max(...lengths()),
    attack(name, sigma = DEFAULT_SETTINGS.sigma) {
      const { right, bits } = runAttack(run, `${name} ${asNumber(sigma)}`);
      return right / required(bits.length || undefined, 'key bits');
    },
  };
}

export const factsOf = (run: Run): Facts => ({
  ...costFacts(run),
  ...instructionFacts(run),
  ...valueFacts(run),
  ...structureFacts(run),
  ...keyFacts(run),
});
