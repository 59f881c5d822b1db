/** Checks that a kernel is right wherever its operands lie. A pointer that loses a carry is right at most addresses. */
import { dataAddress } from '../../../avr/isa/access';
import type { EngineName } from '../../../avr/sim/engine/choice';
import { type Machine, Trap } from '../../../avr/sim/machine';
import type { Kernel } from '../../../catalog/model/kernel';
import { range } from '../../../lib/collections';
import { layOut } from '../../../run/call';
import type { Run } from '../../../run/run';
import { engineAtCall } from '../../../run/unrecorded';
import type { Allowance } from '../budget';
import { costOf, slowAfter, tryCase } from '../trial';
import { type AbiViolation, violationAt } from './violation';

const PAGE = 256;

/** It is coprime to PAGE, so that a search that is cut short has still tried places all over the operands. */
const STRIDE = 97;

const MESSAGE =
  'the result is wrong if the operands lie across a multiple of 256, so a pointer loses a carry into its high byte';

const accessOf = ({ next, data }: Machine): number | undefined =>
  next.form.effect === 'load' || next.form.effect === 'store' ? dataAddress(next, data) : undefined;

/** Runs the example in both places side by side, up to the first access that misses its byte, or the first other turn. */
function firstDifference({ kernel, program, inputs, cycles }: Run, moved: Kernel): Machine {
  const [usual, other] = [kernel, moved].map(
    (one) => engineAtCall(one, program, inputs.stored, 'avr8js').machine,
  );
  const { end } = layOut(kernel, program);
  try {
    while (usual.pc === other.pc && usual.cycle < cycles) {
      const address = accessOf(usual);
      const isOperand = address !== undefined && address >= program.dataEnd && address < end;
      if (accessOf(other) !== (isOperand ? address + (moved.operandGap ?? 0) : address)) break;
      other.step();
      usual.step();
    }
  } catch (error) {
    if (!(error instanceof Trap)) throw error;
  }
  return usual;
}

/** Repeats the example with a multiple of 256 at each place in its operands, as far as RAM and the allowance permit. */
export function checkAddresses(run: Run, engine: EngineName, allowance: Allowance): AbiViolation | undefined {
  const { kernel, program, recording, request } = run;
  const { end } = layOut(kernel, program);
  const spare = program.chip.ramEnd - end - recording.stackBytes;
  const crosses = (gap: number): boolean =>
    Math.floor((program.dataEnd + gap) / PAGE) < Math.floor((end + gap) / PAGE);
  const gaps = range(PAGE).map((i) => (i * STRIDE) % PAGE);
  for (const operandGap of gaps.filter((gap) => gap > 0 && gap <= spare && crosses(gap))) {
    if (costOf(run) > allowance.left) break;
    const moved = { ...kernel, operandGap };
    const trial = tryCase({ ...run, kernel: moved }, { kind: 'random', ...request }, engine, slowAfter(run));
    allowance.spend(costOf(trial));
    if (trial.outcome !== 'right') return violationAt(firstDifference(run, moved), 'pointer', MESSAGE);
  }
  return undefined;
}
