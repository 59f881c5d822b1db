/**
 * Tells which functions of a run are field operations. The catalogue knows its own by their symbols. Any other, such
 * as a user's, is recognised by the values of a few of its calls.
 */
import { argumentRegister } from '../../avr/isa/chip';
import { fieldOf, isField } from '../../catalog/model/curves';
import type { Kernel } from '../../catalog/model/kernel';
import { sum } from '../../lib/collections';
import { memoize } from '../../lib/memoize';
import type { Call } from '../../run/record';
import type { Run } from '../../run/run';
import { childrenOf, kernelOf } from '../base/calls';
import { FIELD_OPERATIONS, fieldOperation, type FieldOperationName } from './operations';
import { recognise } from './recognise';
import type { Signature } from './signature';

export interface Routine extends Signature {
  /** The routine is known as a kernel, so a call that does not satisfy it is wrong. */
  isDeclared: boolean;
}

function declaredBy(run: Run, kernel: Kernel): Routine | undefined {
  const isSameField = isField(kernel.family) && kernel.family.p === fieldOf(run.kernel).p;
  if (!isSameField || !(kernel.operation in FIELD_OPERATIONS)) return undefined;
  const operation = kernel.operation as FieldOperationName;
  const { arity, takesWord } = fieldOperation(operation);
  const inputs = kernel.inputs.slice(0, arity + (takesWord ? 1 : 0));
  const [given, returned] = [sum(inputs.map(({ shift }) => shift)), kernel.outputs[0].shift];
  const shifts: Partial<Record<FieldOperationName, number>> = {
    mul: given - returned,
    sqr: 2 * given - returned,
    mul16: given - returned,
    decode: given - returned,
    encode: returned - given,
    inv: given + returned,
  };
  return {
    operation,
    result: argumentRegister(kernel.outputs[0].argument),
    args: inputs.map(({ argument }) => argumentRegister(argument)),
    shift: shifts[operation] ?? 0,
    isDeclared: true,
  };
}

function identify(run: Run, call: Call): Routine | undefined {
  const kernel = kernelOf(run, call);
  if (kernel) return declaredBy(run, kernel);
  // A function that calls the catalogue's routines one after another is a formula, so its values need no search.
  if (childrenOf(run, call).filter((inner) => kernelOf(run, inner)).length > 2) return undefined;
  const signature = recognise(run, call.target);
  return signature && { ...signature, isDeclared: false };
}

const routinesSeen = memoize<Run, [], Map<number, Routine | undefined>>(() => new Map());

/** The field operation that a call's function computes, if it is one. */
export function routineOf(run: Run, call: Call): Routine | undefined {
  const seen = routinesSeen(run);
  if (!seen.has(call.target)) seen.set(call.target, identify(run, call));
  return seen.get(call.target);
}
