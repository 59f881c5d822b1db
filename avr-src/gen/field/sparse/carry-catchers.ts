/**
 * The accumulator of the hybrid method, with Scott and Szczechowiak's carry catchers. A carry does not propagate up
 * the sum: it goes into a register that only counts carries, and the counts are added when the column is done.
 */
import { range } from '../../integer/chains';
import { ADD, type DirectEmitter, PRODUCT, type Register, type RegisterPair } from '../../emit/direct';

/** An operand byte in a register. */
export interface Factor {
  register: Register;
  name: string;
  index: number;
}

/** A row is one byte times `width` adjacent bytes. Its lowest product goes to byte `at`. */
export interface RowShape {
  at: number;
  width: number;
}

/** Products two bytes apart do not overlap, and so share a chain. */
const chainsOf = (width: number): number[][] =>
  [[0, 2], [1, 3], [4]].map((js) => js.filter((j) => j < width)).filter((js) => js.length > 0);

export class CarryCatcherSum {
  /** The registers of the sum's bytes and of the catchers, each keyed by byte position in the product. */
  private readonly bytes = new Map<number, Register>();
  private readonly catchers = new Map<number, Register>();
  private readonly parked: RegisterPair;

  /** @param end the first byte that the product does not reach */
  constructor(
    private readonly asm: DirectEmitter,
    private readonly zero: Register,
    private readonly end: number,
  ) {
    this.parked = asm.claimPair();
  }

  /** Claims and clears every register that a column's rows will add to. */
  open(rows: readonly RowShape[]): void {
    const positions = rows.flatMap(({ at, width }) => range(at, at + width + 1));
    const ends = rows.flatMap(({ at, width }) => chainsOf(width).map((js) => at + Math.max(...js) + 2));
    const claim = (held: Map<number, Register>, wanted: number[]): Register[] => {
      const fresh = [...new Set(wanted)].filter((position) => position < this.end && !held.has(position));
      const registers = this.asm.claim(fresh.length);
      fresh.forEach((position, i) => held.set(position, registers[i]));
      return registers;
    };
    const fresh = [...claim(this.bytes, positions), ...claim(this.catchers, ends)];
    this.asm.clear(fresh, 'clear the sum’s new bytes, and the carry catchers', [this.zero]);
  }

  /** Adds x·y at byte `at`: five cycles for each product. */
  addRow(x: Factor, y: readonly Factor[], at: number): void {
    const { asm, parked } = this;
    for (const js of chainsOf(y.length)) {
      js.forEach((j, n) => {
        if (n > 0) asm.copy(parked, PRODUCT, 'park it');
        asm.op('mul', [x.register, y[j].register], `${x.name}·${y[j].name} → C[${at + j}]`);
      });
      const addend = js.length > 1 ? [...parked, ...PRODUCT] : PRODUCT;
      const top = at + js[0] + addend.length;
      asm.chain(ADD, this.held(range(at + js[0], top)), addend);
      const catcher = this.catchers.get(top);
      if (catcher) asm.op('adc', [catcher, this.zero], `catch the carry into C[${top}]`);
    }
  }

  /** Adds the catchers to the sum. The highest becomes the sum's top byte. */
  close(): void {
    const { asm, bytes, catchers } = this;
    if (catchers.size === 0) return;
    const positions = range(Math.min(...catchers.keys()), Math.max(...catchers.keys(), ...bytes.keys()) + 1);
    const addends = positions.map((position) => (bytes.has(position) ? catchers.get(position) : undefined));
    for (const [position, catcher] of catchers) if (!bytes.has(position)) bytes.set(position, catcher);
    const sources = addends.map((catcher) => catcher ?? this.zero);
    asm.chain(ADD, this.held(positions), sources, 'add the caught carries');
    asm.release(addends.filter((catcher) => catcher !== undefined));
    catchers.clear();
  }

  /** Hands over the registers of finished bytes, which the caller releases. Any that no row reached are 0. */
  retire(from: number, to: number): Register[] {
    return range(from, to).map((position) => {
      const held = this.bytes.get(position);
      const register = held ?? this.asm.claimOne();
      if (!held) this.asm.op('clr', [register]);
      this.bytes.delete(position);
      return register;
    });
  }

  /** Releases the registers in which products were parked. */
  finish(): void {
    this.asm.release(this.parked);
  }

  private held(positions: readonly number[]): Register[] {
    return positions.map((position) => {
      const register = this.bytes.get(position);
      if (!register) throw new Error(`byte ${position} of the sum is not in a register`);
      return register;
    });
  }
}
