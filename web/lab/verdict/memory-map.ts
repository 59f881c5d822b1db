/** The memory map of one call: which bytes the caller sets, which the kernel may write, and what each is called. */
import { RAM_END, RAM_START } from '../../avr/isa/chip';
import type { Operand } from '../../catalog/model/operand';
import { passedOperands } from '../../catalog/model/operand-layout';
import { range } from '../../lib/collections';
import { hex } from '../../lib/format';
import { addressesSetByCaller, addressOf, layOut } from '../../run/call';
import type { Run } from '../../run/run';

/** Where the caller's return address lies. */
export const RETURN_ADDRESS = RAM_END - 2;

export class MemoryMap {
  readonly pointers: number[];
  /** The addresses that the caller sets: r1, the arguments, the inputs and the static data. */
  readonly given: number[];
  /** Besides the stack, the kernel may write its outputs and the static data. */
  readonly writable: ReadonlySet<number>;

  constructor(private readonly run: Pick<Run, 'kernel' | 'program'>) {
    const { kernel, program } = run;
    const layout = layOut(kernel, program);
    this.pointers = layout.pointers;
    const statics = range(program.parts.initialRam.length).map((i) => RAM_START + i);
    const scratch = layout.scratch.flatMap(({ address, size }) => range(size).map((i) => address + i));
    this.given = [...addressesSetByCaller(kernel, layout), ...statics];
    this.writable = new Set([...this.bytesOf(kernel.outputs), ...scratch, ...statics]);
  }

  bytesOf(operands: readonly Operand[]): number[] {
    return operands.flatMap((operand) =>
      range(operand.size).map((i) => addressOf(operand, this.pointers) + i),
    );
  }

  /** As in `a[3]`, `scratch+2` or `address 0x0800`. */
  nameOf(address: number): string {
    const { kernel, program } = this.run;
    const operand = [...passedOperands(kernel), ...kernel.outputs].find((one) =>
      this.bytesOf([one]).includes(address),
    );
    if (operand) return `${operand.name}[${address - addressOf(operand, this.pointers)}]`;
    if (address >= RETURN_ADDRESS) return 'the return address';
    return program.nameOfData(address) ?? `address 0x${hex(address, 4)}`;
  }
}
