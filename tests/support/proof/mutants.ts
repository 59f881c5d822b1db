/** Kernels with one fault each, and what the prover and the search make of them. */
import { expect } from 'vitest';
import { attemptProof } from '../../../web/analysis/proof/attempt';
import { Program } from '../../../web/avr/formats/program';
import { disassemble } from '../../../web/avr/isa/disassemble';
import { BUILT_IN } from '../../../web/catalog/catalog';
import { prove } from '../../../web/lab/proof/prove';
import { quickFailureOf, searchedFailureOf } from '../../../web/lab/proof/refute';
import { SMALL_WORK } from '../../../web/lab/starts';
import { sum } from '../../../web/lib/collections';
import { executeOn } from '../../../web/run/execute';
import { Dice } from '../avr/random-programs';
import { carryTakersOf, withoutCarry } from '../carry-mutants';
import { built, copyOf, withText } from '../lab';
import { counterexampleOf, sourceOf } from './exhaustive';
import { addModulo, fold, MULTIPLY, reduceByte } from './idioms';

const NOP = 0;

/** Flips one bit of one of the instruction's fields that have these letters. */
function withBitFlipped(flash, { form, pc }, letters, dice) {
  const places = [...form.pattern].flatMap((letter, i) => (letters.includes(letter) ? [i] : []));
  const place = dice.pick(places);
  return flash.with(pc + (place >> 4), flash[pc + (place >> 4)] ^ (0x8000 >> (place & 15)));
}

const hasField = (letters) => (instruction) =>
  [...letters].some((letter) => instruction.form.pattern.includes(letter));

/** For each kind of fault: the instructions that can have it, and the flash that has it. */
const faultsOf = (run, code, dice) => ({
  'lost carry': [
    carryTakersOf(run).filter(({ pc }) => run.recording.counts[pc] > 0),
    (instruction) => withoutCarry(run, instruction).program.flash,
  ],
  'wrong register': [
    code.filter(hasField('dr')),
    (one) => withBitFlipped(run.program.flash, one, 'dr', dice),
  ],
  'wrong constant': [
    code.filter(hasField('Kqb')),
    (one) => withBitFlipped(run.program.flash, one, 'Kqb', dice),
  ],
  'missing instruction': [code, ({ pc, words }) => run.program.flash.slice().fill(NOP, pc, pc + words)],
});

/** A limit on one call, so that a mutant with an endless loop takes little time. */
const MAX_CYCLES = 200_000;

export const runOfWork = async (work) =>
  (await built({ ...work, description: { ...work.description, maxCycles: MAX_CYCLES } })).run;

/** One mutant for each kind of fault at each instruction that can have it, or a seeded sample of `most` of each kind. */
export function* mutantsOf(run, most = Infinity) {
  const { kernel, program, reference, request } = run;
  const dice = new Dice(1);
  const code = program.parts.functions.flatMap((symbol) => program.instructionsOf(symbol));
  for (const [fault, [instructions, flashWith]] of Object.entries(faultsOf(run, code, dice))) {
    const left = [...instructions];
    for (let n = 0; n < most && left.length > 0; n++) {
      const [instruction] = left.splice(dice.below(left.length), 1);
      const changed = new Program({ ...program.parts, flash: flashWith(instruction) });
      const options = { engine: 'avr8js', catalog: BUILT_IN.with(kernel), keepsTrap: true };
      const result = executeOn(changed, reference, request, options);
      yield { fault, instruction, run: { ...run, ...result, program: changed } };
    }
  }
}

const onBytes = (...steps) => ['mov P, A', 'mov Q, B', ...steps];
const IN_FIELD = { p: 251, inputsBelow: 251, resultBelow: 251 };

/** Kernels on two bytes, whose mutants can be run on every input. */
const TINY = {
  'a product by shifts and masks': {
    as: 'mp8/mul',
    lines: onBytes(
      MULTIPLY.find((way) => way.includes('lsr Q')),
      'movw LO, r0',
    ),
    terms: [[1n, 'a', 'b']],
  },
  'a product modulo 251': {
    ...IN_FIELD,
    as: 'mod8/mul',
    lines: onBytes('mul P, Q', fold(5)[0], reduceByte(251)[0], 'mov LO, P'),
    terms: [[1n, 'a', 'b']],
  },
  'a sum modulo 251': {
    ...IN_FIELD,
    as: 'mod8/add',
    lines: onBytes(addModulo(251)[0], 'mov LO, P'),
    terms: [
      [1n, 'a'],
      [1n, 'b'],
    ],
  },
};

export const TINY_KERNELS = Object.keys(TINY);

function workOf(subject) {
  const field = subject.p && { modulus: `0x${subject.p.toString(16)}`, inputsBelow: 'p', resultBelow: 'p' };
  return {
    ...withText(SMALL_WORK, sourceOf(subject)),
    description: { entry: 'f', as: subject.as, ...field },
  };
}

/**
 * Tries to prove mutants of a kernel, and counts the outcomes. Unlike `prove`, it searches for a failure of those
 * that are proved too, and the test fails if it finds one.
 * @param name a kernel of the catalogue, or a tiny one
 */
export async function outcomesOfMutants(name, most) {
  const tiny = TINY[name];
  const original = await runOfWork(tiny ? workOf(tiny) : await copyOf(name));
  const { outcome, milliseconds } = prove(original, { seconds: 120 });
  expect(outcome, name).toBe('proved');
  const counts = { proved: 0, refuted: 0, open: 0 };
  for (const { fault, instruction, run } of mutantsOf(original, most)) {
    const what = `${name}: ${fault} at ${disassemble(instruction)}, pc ${instruction.pc}`;
    // A proof that ran out of time would show nothing, so each gets longer than the original took.
    const findings = attemptProof(run.kernel, run.program, { seconds: 0.5 + milliseconds / 500 });
    const effort = { seed: 1, deadline: Infinity };
    const failure = quickFailureOf(run, effort) ?? searchedFailureOf(run, findings, effort);
    // A proof is of one place for the operands, and `prove` tests the others.
    if (findings.isProved && !failure?.status?.includes('a pointer loses'))
      expect(failure, what).toBeUndefined();
    if (tiny && !failure) expect(counterexampleOf({ ...tiny, ...run }), what).toBeUndefined();
    counts[failure ? 'refuted' : findings.isProved ? 'proved' : 'open']++;
  }
  return counts;
}

/** The share of the mutants that are not proved, and that an input refutes. Those left open may well be right. */
export function shareRefuted(allCounts) {
  const [refuted, open] = ['refuted', 'open'].map((outcome) =>
    sum(allCounts.map((counts) => counts[outcome])),
  );
  return refuted / (refuted + open);
}
