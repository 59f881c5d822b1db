/** Finds the instruction whose dropped carry explains a wrong result. */
import type { Moment } from '../../../analysis/dataflow/flow';
import { isField, isPolynomial } from '../../../catalog/model/curves';
import { bothForms, definiteOutputs, outputValues } from '../../../catalog/model/encoding';
import type { Operand, Values } from '../../../catalog/model/operand';
import { groupBy } from '../../../lib/collections';
import { expectedOutcome } from '../../../run/expected';
import type { Run } from '../../../run/run';
import type { Allowance } from '../budget';
import type { Trial } from '../trial';
import { LONGEST_TAPED_CALL, recordTape } from './recorder';
import { isConstant, type Sum, type Tape } from './tape';

/** The outputs, had the sums each taken in one more as their carry. */
function outputsWith(tape: Tape, inputs: Values, steps: readonly number[]): Values {
  tape.play(inputs);
  for (const step of steps) tape.nudge(step, 1);
  return tape.outputs;
}

/** The outputs, had each carry gone into the next sum, as when an ADD stands for an ADC. */
function withCarriesPassedOn(tape: Tape, inputs: Values, dropped: readonly Sum[]): Values | undefined {
  const { sums, steps } = tape.parts;
  const next = dropped.map((sum) => sums.at(sums.indexOf(sum) + 1)?.step ?? 0);
  return next.every((step) => step > 0 && isConstant(steps[4 * step + 3]))
    ? outputsWith(tape, inputs, next)
    : undefined;
}

/** The outputs, had each carry been added anywhere at its weight, which is 256 times that of its sum's own byte. */
function withCarriesAdded(tape: Tape, { inputs, outputs }: Trial, dropped: readonly Sum[]): Values {
  const nudged = outputsWith(
    tape,
    inputs,
    dropped.map(({ step }) => step),
  );
  return Object.fromEntries(
    Object.entries(outputs).map(([name, found]) => [name, found + 256n * (nudged[name] - found)]),
  );
}

/** The first carry that a call sets and drops at one of these instructions. */
export function firstDroppedAt(run: Run, stored: Values, pcs: readonly number[]): Moment | undefined {
  const tape = pcs.length > 0 ? recordTape(run, stored, LONGEST_TAPED_CALL) : undefined;
  const sum = tape?.parts.sums.find(
    ({ isUsed, pc, step }) => !isUsed && pcs.includes(pc) && tape.carryOf(step) === 1,
  );
  return sum && { pc: sum.pc, cycle: sum.cycle };
}

/**
 * An instruction is named only if it sets a carry that is then dropped, if the result is right once that carry is
 * put back, and if no other instruction fits as well.
 * @param wasSeenSet whether a right call has had the carry set, which tells apart those that are dropped on purpose
 */
export function droppedCarryOf(
  run: Run,
  failed: Trial,
  wasSeenSet: (sum: Sum) => boolean,
  allowance: Allowance,
): Moment | undefined {
  const { kernel, reference } = run;
  if (allowance.isSpent || failed.cycles > LONGEST_TAPED_CALL || isPolynomial(kernel.family))
    return undefined;
  const tape = recordTape(run, failed.inputs, failed.cycles);
  if (!tape) return undefined;
  const { values } = bothForms(kernel, failed.one.inputs, failed.one.raw);
  const expected = expectedOutcome(reference, kernel, values).values;
  const { family } = kernel;
  const isRight = (stored?: Values): boolean => {
    const found = stored && outputValues(kernel, stored, values);
    const agrees = ({ name, size }: Operand): boolean =>
      found !== undefined &&
      (found[name] - expected[name]) % (isField(family) ? family.p : 1n << BigInt(8 * size)) === 0n;
    return definiteOutputs(kernel).every((output) => output.name in expected && agrees(output));
  };
  if (isRight(failed.outputs)) return undefined;

  const dropped = tape.parts.sums.filter(({ isUsed, step }) => !isUsed && tape.carryOf(step) === 1);
  const suspects = [...groupBy(dropped, ({ pc }) => pc).values()].flatMap((atPc) => {
    const unseen = atPc.filter((sum) => !wasSeenSet(sum));
    return unseen.length > 0 && unseen.length < atPc.length ? [[unseen, atPc]] : [[atPc]];
  });
  const explaining: Sum[][] = [];
  for (const choices of suspects) {
    if (allowance.isSpent) return undefined;
    const sums = choices.find((some) => {
      allowance.spend((2 + some.length) * tape.length);
      return (
        isRight(withCarriesAdded(tape, failed, some)) ||
        isRight(withCarriesPassedOn(tape, failed.inputs, some))
      );
    });
    if (sums) explaining.push(sums);
  }
  const likeliest = explaining.length > 1 ? explaining.filter((sums) => !sums.some(wasSeenSet)) : explaining;
  if (likeliest.length !== 1) return undefined;
  const [[{ pc, cycle }]] = likeliest;
  return { pc, cycle };
}
