/** The chip's registers, flags and memory during a symbolic execution. */
import type { Program } from '../../../avr/formats/program';
import { EIND, IO_START, RAMPZ, SPL, SREG } from '../../../avr/isa/chip';
import { range } from '../../../lib/collections';
import type { Alu } from './alu';
import type { Bit, Byte } from './bytes';
import type { Polynomial } from './polynomial';

/** A flag is computed when it is read. */
export type Flag = () => Bit;

/** The I/O registers that hold what was last written to them. Any other may give any value at each read. */
const isPlainIo = (address: number): boolean => [SPL, SPL + 1, RAMPZ, EIND].includes(address);

/** What the data space holds before the call. Whatever the caller and the program do not set is unknown. */
export class InitialMemory {
  /** The static variables whose initial values were read. */
  readonly staticsRead = new Set<number>();
  readonly data: Uint8Array;
  private readonly unknown = new Map<number, Byte>();

  constructor(
    private readonly program: Program,
    private readonly alu: Alu,
  ) {
    this.data = program.initialData();
  }

  at(address: number): Byte {
    const { chip, dataEnd } = this.program;
    const isStatic = address >= chip.ramStart && address < dataEnd;
    if (isStatic) this.staticsRead.add(address);
    if (isStatic || (isPlainIo(address) && address !== RAMPZ)) return this.data[address];
    if (!this.unknown.has(address)) this.unknown.set(address, this.alu.unknown(255));
    return this.unknown.get(address) as Byte;
  }
}

export class State {
  /** Where the calls that are open should return to. That only helps to find where two arms meet. */
  calls: readonly number[] = [];

  /** @param written what has been written to each address, if anything */
  constructor(
    readonly alu: Alu,
    readonly initial: InitialMemory,
    private readonly ramStart: number,
    public pc: number,
    readonly written: (Byte | undefined)[] = new Array<undefined>(initial.data.length).fill(undefined),
    public flags: Flag[] = range(8).map((): Flag => {
      const { value } = alu.unknown(1);
      return () => value;
    }),
  ) {}

  copy(): State {
    const copy = new State(
      this.alu,
      this.initial,
      this.ramStart,
      this.pc,
      [...this.written],
      [...this.flags],
    );
    copy.calls = this.calls;
    return copy;
  }

  read(address: number): Byte {
    if (address >= IO_START && address < this.ramStart && !isPlainIo(address))
      return address === SREG ? this.alu.fromBits(this.flags.map((flag) => flag())) : this.alu.unknown(255);
    return this.written[address] ?? this.initial.at(address);
  }

  write(address: number, byte: Byte): void {
    if (address === SREG) this.flags = range(8).map((i) => () => this.alu.bitsOf(byte)[i]);
    else this.written[address] = byte;
  }

  /** Becomes `ifClear` where the bit is 0, and `ifSet` where it is 1. Both must stand at the same instruction. */
  merge(bit: Polynomial, ifClear: State, ifSet: State): void {
    const { alu, initial, written } = this;
    for (let address = 0; address < written.length; address++) {
      const [a, b] = [ifClear.written[address], ifSet.written[address]];
      written[address] = a === b ? a : alu.choose(bit, a ?? initial.at(address), b ?? initial.at(address));
    }
    this.flags = ifClear.flags.map((a, i) => {
      const b = ifSet.flags[i];
      let merged: Bit | undefined;
      return a === b ? a : () => (merged ??= alu.boolean((c, x, y) => (c ? y : x), bit, a(), b()));
    });
    this.pc = ifSet.pc;
    this.calls = ifSet.calls;
  }
}
