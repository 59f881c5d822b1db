/** The memory map of one call: which bytes the caller sets, which the kernel may write, and what each is called. */
import { REGISTER_COUNT } from '../../../avr/isa/chip';
import type { Convention } from '../../../avr/isa/conventions';
import type { Operand } from '../../../catalog/model/operand';
import { passedOperands } from '../../../catalog/model/operand-layout';
import { range } from '../../../lib/collections';
import { hex } from '../../../lib/format';
import {
  addressesSetByCaller,
  byteAddressesOf,
  callingConventionOf,
  layOut,
  type OperandLayout,
} from '../../../run/call';
import type { Run } from '../../../run/run';

const addressesIn = ({ address, size }: { address: number; size: number }): number[] =>
  range(size).map((i) => address + i);

export class MemoryMap {
  readonly convention: Convention;
  readonly layout: OperandLayout;
  /** The lowest byte of the caller's return address. */
  readonly returnAddress: number;
  /** The registers and the bytes of RAM that hold nothing for the kernel at the call. */
  readonly unset: number[];
  /** The bytes of the result, with the status. */
  readonly outputs: number[];
  /** The bytes of RAM that must hold the inputs again at the return. */
  readonly keptInputs: number[];
  /** By address, 1 for the operands, the scratch memory and the static data. */
  readonly isOwned: Uint8Array;

  constructor(private readonly run: Pick<Run, 'kernel' | 'program'>) {
    const { kernel, program } = run;
    const { ramStart, ramEnd, pcBytes } = program.chip;
    this.convention = callingConventionOf(kernel);
    this.layout = layOut(kernel, program);
    this.returnAddress = ramEnd - pcBytes;
    const given = new Set(addressesSetByCaller(kernel, this.layout));
    this.unset = range(ramEnd).filter(
      (address) => (address < REGISTER_COUNT || address >= program.dataEnd) && !given.has(address),
    );
    const status = kernel.returnsStatus ? [this.convention.returnRegister] : [];
    this.outputs = [...this.bytesOf(kernel.outputs), ...status];
    // An input that the result replaces, even in part, is the kernel's to destroy. So is one in a scratch buffer.
    const isFree = new Set([...this.outputs, ...this.layout.scratch.flatMap(addressesIn)]);
    const kept = passedOperands(kernel).filter(
      (input) => !input.passing && !this.bytesOf([input]).some((address) => isFree.has(address)),
    );
    this.keptInputs = this.bytesOf(kept);
    this.isOwned = new Uint8Array(ramEnd).fill(1, ramStart, program.dataEnd);
    const buffers = [...given, ...this.outputs, ...this.layout.scratch.flatMap(addressesIn)];
    for (const address of buffers) if (address >= ramStart) this.isOwned[address] = 1;
  }

  /** As in `a[3]`, `scratch+2` or `address 0x0800`. The index of an operand's byte is its offset in memory. */
  nameOf(address: number): string {
    const { kernel, program } = this.run;
    if (address < REGISTER_COUNT) return `r${address}`;
    for (const operand of [...passedOperands(kernel), ...kernel.outputs]) {
      const bytes = this.bytesOf([operand]);
      if (!operand.passing && bytes.includes(address))
        return `${operand.name}[${address - Math.min(...bytes)}]`;
    }
    if (address >= this.returnAddress) return 'the return address';
    return program.nameOfData(address) ?? `address 0x${hex(address, 4)}`;
  }

  private bytesOf(operands: readonly Operand[]): number[] {
    return operands.flatMap((operand) => byteAddressesOf(operand, this.layout.pointers));
  }
}
