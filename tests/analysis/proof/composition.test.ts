/**
 * The equations of a whole program, with its branches and its changes of form, describe what the chip does. This needs
 * no claim that can be proved, so it reaches programs that compute nothing useful.
 */
import { expect, test } from 'vitest';
import { postDominatorOf } from '../../../web/analysis/proof/search/joins';
import { SAMPLES, Samples } from '../../../web/analysis/proof/search/samples';
import { bounded } from '../../../web/analysis/proof/trusted/bytes';
import { variablesOf } from '../../../web/analysis/proof/trusted/polynomial';
import { lift } from '../../../web/analysis/proof/trusted/table';
import { verify } from '../../../web/analysis/proof/trusted/verify';
import { SREG } from '../../../web/avr/isa/chip';
import { range } from '../../../web/lib/collections';
import { engineAtCall, trapOf } from '../../../web/run/unrecorded';
import { Dice } from '../../support/avr/random-programs';
import { DEPTH } from '../../support/depth';
import { compiled, sourceOf } from '../../support/proof/exhaustive';
import { REGISTERS } from '../../support/proof/idioms';
import { wildProgram } from '../../support/proof/small-programs';

const WATCHED = [0, 1, ...['A', 'B', 'P', 'Q', 'T', 'U', 'LO', 'HI'].map((name) => REGISTERS[name])];

/** The first path that returns, with the value of each variable on some samples. Its claims are never argued. */
function firstPathOf({ kernel, program }, mergesArms) {
  const [stop, found] = [new Error('the path has returned'), {}];
  const proverFor = (system, inputs) => ({
    onInstruction() {},
    onSum: () => () => {},
    joinOf: ({ pc }) => (mergesArms ? { pc: postDominatorOf(program, pc) } : undefined),
    onFailedMerge() {},
    onFork() {},
    dismiss() {},
    argue(path) {
      Object.assign(found, { path, system, samples: new Samples(system, inputs) });
      throw stop;
    },
  });
  expect(() => verify({ kernel, terms: [] }, program, proverFor)).toThrow(stop);
  return found;
}

/** Whatever the symbolic execution says of one sample, and is not so. */
function* faultsOn(sample, { kernel, program }, { path, system, samples }) {
  const valueOf = (value) =>
    Number(
      [...lift(value)].reduce(
        (sum, [{ factors }, k]) => sum + factors.reduce((x, f) => x * BigInt(samples.of(f)[sample]), k),
        0n,
      ),
    );
  const isWithin = (variable, { lo, hi }) =>
    samples.of(variable)[sample] >= lo && samples.of(variable)[sample] <= hi;
  // Reading a flag may add equations, so the flags come first.
  const flags = range(7).map((bit) => valueOf(path.state.flags[bit]()));
  for (const variable of system.variables) {
    if (!isWithin(variable, variable)) yield `variable ${variable.id} is out of range`;
    for (const [other, implied] of variable.implies?.(samples.of(variable)[sample]) ?? [])
      if (!isWithin(other, implied)) yield `variable ${variable.id} implies too much`;
  }
  for (const { kind, expression, polynomial, index } of system.equations) {
    // The samples give an input's bytes, and not the whole number, so some value in its range must fit them.
    const holds =
      kind === 'input'
        ? valueOf(expression) - valueOf(polynomial) <= variablesOf(expression)[0].hi
        : valueOf(polynomial) === 0;
    if (!holds) yield `equation ${index} is false`;
  }
  if (path.literals.some(([bit, value]) => samples.of(bit)[sample] !== value)) return;

  const engine = engineAtCall(kernel, program, samples.inputs[sample], 'avr8js');
  if (trapOf(engine, 10_000)) yield 'the chip traps';
  const { data } = engine.machine;
  for (const [bit, flag] of flags.entries())
    if (flag !== ((data[SREG] >> bit) & 1)) yield `flag ${bit} is wrong`;
  for (const register of WATCHED) {
    const { value, lo, hi, bits } = bounded(path.state.read(register));
    const number = valueOf(value);
    if ((number & 255) !== data[register] || number < lo || number > hi) yield `r${register} is wrong`;
    if (bits?.().some((bit, i) => valueOf(bit) !== ((data[register] >> i) & 1)))
      yield `the bits of r${register} are wrong`;
  }
}

test.each([
  ['merged', true],
  ['kept apart', false],
])(
  'random instructions leave the registers and flags that their equations give, with arms %s',
  { timeout: 120_000 * DEPTH },
  (_, mergesArms) => {
    for (const seed of range(60 * DEPTH)) {
      const subject = compiled(wildProgram(new Dice(seed), 30));
      const execution = firstPathOf(subject, mergesArms);
      const faults = SAMPLES.slice(0, 64).flatMap((sample) => [...faultsOn(sample, subject, execution)]);
      expect([...new Set(faults)], `seed ${seed}:\n${sourceOf(subject)}\n`).toEqual([]);
    }
  },
);
