/** One call of a kernel on one case, checked against the reference. */
import type { EngineName } from '../../avr/sim/engine/choice';
import type { Machine } from '../../avr/sim/machine';
import { bothForms } from '../../catalog/model/encoding';
import type { Kernel } from '../../catalog/model/kernel';
import type { Operand, Values } from '../../catalog/model/operand';
import { STALE_BYTE } from '../../catalog/operations/operation';
import { addressesSetByCaller, layOut } from '../../run/call';
import { checkResult } from '../../run/check';
import type { Run } from '../../run/run';
import { budgetOf, engineAtCall, trapOf } from '../../run/unrecorded';
import { LEAST_CALL_CYCLES } from './budget';
import type { Case } from './cases';

export interface Trial {
  one: Case;
  /** A call is `unfinished` if it was cut off before the limit at which it counts as endless. */
  outcome: 'right' | 'wrong' | 'trap' | 'unfinished';
  cycles: number;
  /** The stored inputs, and the stored outputs of a call that returned. */
  inputs: Values;
  outputs: Values;
}

/** What a trial takes from the budget. */
export const costOf = ({ cycles }: Pick<Trial, 'cycles'>): number => Math.max(cycles, LEAST_CALL_CYCLES);

/** A call that takes more cycles than this is slow, compared with one that took `cycles`. */
export const slowAfter = ({ cycles }: Pick<Trial, 'cycles'>): number => 4 * cycles + 10_000;

/** The first output that breaks the kernel's promise to stay below a bound. */
export const outputAboveBound = ({ outputs, resultBelow }: Kernel, stored: Values): Operand | undefined =>
  outputs.find(({ role, name }) => resultBelow && role === 'element' && stored[name] >= resultBelow);

/** Gives the chip the static data that an earlier call left, and stale bytes in the RAM that the caller has not set. */
function addLeftovers(kernel: Kernel, { data, program }: Machine, leftovers: Uint8Array): void {
  const { chip, dataEnd } = program;
  const fresh = data.slice();
  data.set(leftovers.subarray(chip.ramStart, dataEnd), chip.ramStart);
  data.fill(STALE_BYTE, dataEnd);
  for (const address of addressesSetByCaller(kernel, layOut(kernel, program))) data[address] = fresh[address];
}

/** @param leftovers the data space after an earlier call. Without it, the call is the first, and free RAM holds zeros. */
export function tryCase(
  { kernel, program, reference }: Pick<Run, 'kernel' | 'program' | 'reference'>,
  one: Case,
  engineName: EngineName,
  mostCycles = Infinity,
  leftovers?: Uint8Array,
): Trial {
  const { values, stored: inputs } = bothForms(kernel, one.inputs, one.raw);
  const engine = engineAtCall(kernel, program, inputs, engineName);
  if (leftovers) addLeftovers(kernel, engine.machine, leftovers);
  const trap = trapOf(engine, Math.min(mostCycles, budgetOf(kernel)));
  const { cycle: cycles, data } = engine.machine;
  if (trap) {
    const outcome = trap.isEndless && mostCycles < budgetOf(kernel) ? 'unfinished' : 'trap';
    return { one, outcome, cycles, inputs, outputs: {} };
  }
  const { matches, outputs } = checkResult(kernel, reference, values, layOut(kernel, program).pointers, data);
  const isRight = matches && !outputAboveBound(kernel, outputs.stored);
  return { one, outcome: isRight ? 'right' : 'wrong', cycles, inputs, outputs: outputs.stored };
}
