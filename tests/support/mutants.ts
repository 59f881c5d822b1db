import { Program } from '../../web/avr/formats/program';
import { readsCarry } from '../../web/avr/isa/effects';
import { FORMS } from '../../web/avr/isa/instructions';
import { Allowance, DEFAULT_BUDGET, divideBudget } from '../../web/lab/verdict/budget';
import { tryCases } from '../../web/lab/verdict/results';
import { DEFAULT_SEED } from '../../web/lab/verdict/verdict';

/** Every addition, subtraction and comparison of a run's program that takes in a carry. */
export const carryTakersOf = ({ program }) =>
  program.parts.functions
    .flatMap((symbol) => program.instructionsOf(symbol))
    .filter(({ form }) => readsCarry(form) && ['+', '-'].includes(form.operator));

const bitsOf = ({ pattern }) => parseInt(pattern.replace(/[^1]/g, '0'), 2);

/** The run's kernel with one instruction replaced by its twin that takes in no carry, as ADC by ADD. */
export function withoutCarry(run, { form, pc }) {
  const twin = FORMS.find(
    (other) =>
      other.effect === form.effect && `${other.operands}` === `${form.operands}` && !readsCarry(other),
  );
  const flash = run.program.flash.slice();
  flash[pc] ^= bitsOf(form) ^ bitsOf(twin);
  return { ...run, program: new Program({ ...run.program.parts, flash }) };
}

/** The failure that the default budget finds. It is neither shrunk nor explained, which would only take time. */
export function failureOf(run, engine, seed = DEFAULT_SEED) {
  const budget = { ...divideBudget(DEFAULT_BUDGET), shrinking: new Allowance(0), blame: new Allowance(0) };
  return tryCases(run, { seed, engine, budget, vectors: [] }).results.failure;
}
