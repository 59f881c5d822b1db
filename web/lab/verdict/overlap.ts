/** Tries the kernel with its result written over each of its inputs in turn. */
import type { Moment } from '../../analysis/dataflow/flow';
import { dataAddress } from '../../avr/isa/access';
import type { EngineName } from '../../avr/sim/engine/choice';
import type { Kernel } from '../../catalog/model/kernel';
import type { Operand } from '../../catalog/model/operand';
import { passedOperands } from '../../catalog/model/operand-layout';
import { groupBy } from '../../lib/collections';
import { byteAddressesOf, layOut } from '../../run/call';
import { observe } from '../../run/replay';
import type { Run } from '../../run/run';
import { engineAtCall } from '../../run/unrecorded';
import type { Allowance } from './budget';
import type { Case } from './cases';
import { costOf, slowAfter, type Trial, tryCase } from './trial';

export interface Overlap {
  /** The first operands of the two buffers that were made one. */
  output: string;
  input: string;
  /** The number of cases that were run so. */
  tried: number;
  /** The first case that then went wrong. The overlap is safe, as far as it was tested, if there is none. */
  failure?: {
    one: Case;
    /** With separate buffers, the first load of an input's byte after a store to the same place in the result. */
    lateRead?: Moment & { index: number; name: string };
  };
}

/** The operands in RAM, by the argument that points to them. */
const buffersOf = (operands: readonly Operand[]): Map<number, Operand[]> =>
  groupBy(
    operands.filter(({ passing }) => !passing),
    ({ argument }) => argument,
  );

function lateReadOf(
  { kernel, program }: Run,
  { inputs, cycles }: Trial,
  output: Operand,
  operands: readonly Operand[],
): NonNullable<Overlap['failure']>['lateRead'] {
  const { pointers } = layOut(kernel, program);
  const distance = pointers[output.argument] - pointers[operands[0].argument];
  const bytes = new Map(
    operands.flatMap((one) =>
      byteAddressesOf(one, pointers).map((at, index) => [at, { name: one.name, index }] as const),
    ),
  );
  const written = new Set<number>();
  let found: ReturnType<typeof lateReadOf>;
  const { machine } = engineAtCall(kernel, program, inputs, 'avr8js');
  observe(
    machine,
    {
      isDone: () => found !== undefined,
      before({ next, data, pc, cycle }) {
        const { effect } = next.form;
        if (effect === 'store') written.add(dataAddress(next, data) - distance);
        const address = effect === 'load' ? dataAddress(next, data) : -1;
        const byte = written.has(address) && bytes.get(address);
        if (byte) found = { ...byte, pc, cycle };
      },
    },
    cycles,
  );
  return found;
}

/** The pairs of buffers that a caller could make one. A result that already shares its buffer has none. */
function pairsOf(kernel: Kernel): { outputs: Operand[]; inputs: Operand[] }[] {
  const inputBuffers = buffersOf(passedOperands(kernel));
  // Nobody writes a result over a constant such as the modulus.
  const variable = [...inputBuffers.values()].filter((buffer) =>
    buffer.some((one) => kernel.inputs.includes(one)),
  );
  return [...buffersOf(kernel.overlap ? [] : kernel.outputs)]
    .filter(([argument]) => !inputBuffers.has(argument))
    .flatMap(([, outputs]) => variable.map((inputs) => ({ outputs, inputs })));
}

/** The kernel as it is called with each such pair made one. */
export const overlappingCallsOf = (
  kernel: Kernel,
): { kernel: Kernel; output: Operand; inputs: Operand[] }[] =>
  pairsOf(kernel).map(({ outputs: [output], inputs }) => ({
    kernel: { ...kernel, overlap: { output: output.argument, input: inputs[0].argument } },
    output,
    inputs,
  }));

/** @param passed calls that were right with separate buffers. Each overlap is tried on the first, at least. */
export function overlapsOf(
  run: Run,
  passed: readonly Trial[],
  engine: EngineName,
  allowance: Allowance,
): Overlap[] {
  const pairs = overlappingCallsOf(run.kernel);
  return pairs.map(({ kernel, output, inputs }, i) => {
    const overlap: Overlap = { output: output.name, input: inputs[0].name, tried: 0 };
    for (const trial of passed) {
      const hasHadItsShare =
        allowance.isSpent || allowance.spent + costOf(trial) > (allowance.cycles * (i + 1)) / pairs.length;
      if (overlap.tried > 0 && hasHadItsShare) continue;
      const again = tryCase({ ...run, kernel }, trial.one, engine, slowAfter(trial));
      allowance.spend(costOf(again));
      overlap.tried++;
      if (again.outcome === 'right') continue;
      const lateRead = kernel.mayOverlap ? lateReadOf(run, trial, output, inputs) : undefined;
      return { ...overlap, failure: { one: trial.one, lateRead } };
    }
    return overlap;
  });
}
