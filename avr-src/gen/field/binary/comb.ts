/**
 * The comb method with windows of width 4 (Kargl et al., Algorithm 1 and Figure 3). Neighbouring nibbles of one
 * kind add their rows a byte apart, so 21 registers hold a window on the product C. From step to step one byte
 * leaves it, and the byte that enters takes its register: the registers rotate, and nothing is copied.
 */
import { range } from '../../integer/chains';
import { type DirectEmitter, halvesOf, type Register } from '../../emit/direct';
import { addRow, BYTES, finish, SPARE, xorInto } from './accumulator';
import { buildTable, pointAtRow } from './table';

const LAST = BYTES - 1;

export function comb(asm: DirectEmitter): void {
  const result = asm.argument(0);
  asm.point('X', asm.argument(1), 'A');
  asm.point('Z', asm.argument(2), 'B');
  buildTable(asm);
  const upper = [asm.claimUpper(), asm.claimUpper()];
  const window = new Window(asm);
  const [nibble] = halvesOf('Z');

  asm.phase('high', 'the high nibbles, as the window slides down', () => {
    asm.op('adiw', [halvesOf('X')[0], BYTES], 'past the end of A');
    for (const i of range(0, BYTES).reverse()) {
      asm.phase(`byte${i}`, `C += T[the high nibble of A[${i}]]·X^${8 * i}`, () => {
        asm.op('ld', [nibble, '-X'], `A[${i}]`);
        pointAtRow(asm, 'high', 2 * i + 1);
        if (i < LAST) window.leave(i + BYTES);
        addRow(asm, window.from(i), i, 'T[u]', i < LAST ? 1 : BYTES);
      });
    }
  });
  asm.phase('shift', 'C = C·X^4', () => shiftByFour(asm, window, upper));
  // The paper slides down again. Sliding up finds the window already in place, and ends on the half to be folded.
  asm.phase('low', 'the low nibbles, as the window slides back up', () => {
    for (const i of range(0, BYTES)) {
      asm.phase(`byte${i}`, `C += T[the low nibble of A[${i}]]·X^${8 * i}`, () => {
        asm.op('ld', [nibble, 'X+'], `A[${i}]`);
        pointAtRow(asm, 'low', 2 * i);
        if (i > 0) window.leave(i - 1);
        if (i > 0) window.load(window.registerOf(i + LAST), i + LAST);
        addRow(asm, window.from(i), i, 'T[u]');
      });
    }
  });
  const low = asm.phase('reduce', 'fold the upper bytes by X^168 = X^7 + X', () =>
    reduce(asm, window, upper),
  );
  finish(asm, low, upper[0], result);
}

/** C, with byte k in register k mod 21 while it is in the window, and else in scratch. */
class Window {
  private readonly registers: Register[];
  private readonly address: (offset: number) => string;

  constructor(private readonly asm: DirectEmitter) {
    this.registers = asm.claim(BYTES);
    this.address = asm.scratch('C', 2 * BYTES);
  }

  registerOf(k: number): Register {
    return this.registers[k % BYTES];
  }

  from(k: number): Register[] {
    return range(k, k + BYTES).map((index) => this.registerOf(index));
  }

  leave(k: number, register = this.registerOf(k)): void {
    this.asm.op('sts', [this.address(k), register], `C[${k}] leaves`);
  }

  load(register: Register, k: number): void {
    this.asm.op('lds', [register, this.address(k)], `C[${k}] enters`);
    this.asm.mark(register, 'C', k);
  }
}

/** C = C·X^4, from the lowest byte up. After a SWAP, a byte's low nibble is the one that moves to the next byte. */
function shiftByFour(asm: DirectEmitter, window: Window, upper: Register[]): void {
  const top = 2 * BYTES - 1;
  for (const k of range(0, top)) {
    const byte = k < BYTES ? window.registerOf(k) : SPARE;
    const [out, incoming] = [upper[k % 2], upper[1 - (k % 2)]];
    if (k >= BYTES) window.load(byte, k);
    asm.op('swap', [byte]);
    asm.op('mov', [out, byte]);
    asm.op('andi', [out, '0x0f'], `the nibble for C[${k + 1}]`);
    asm.op('eor', [byte, out]);
    if (k > 0) asm.op('eor', [byte, incoming]);
    asm.mark(byte, 'C', k);
    if (k >= BYTES) window.leave(k, byte);
  }
  const last = upper[1 - (top % 2)];
  asm.mark(last, 'C', top);
  window.leave(top, last);
}

/**
 * Adds to byte j the low part of H[j]·(X^7 + X) and the overflow of H[j − 1]·(X^7 + X), where H[j] is C[21 + j]. The
 * result reuses the registers of the bytes of H that are done. The overflow of byte 20 is left in upper[0].
 */
function reduce(asm: DirectEmitter, window: Window, [t, top]: Register[]): Register[] {
  window.load(top, 2 * BYTES - 1);
  const high = [...window.from(BYTES).slice(0, LAST), top];
  // A has been read, so X is free for the first two bytes.
  const low = [...halvesOf('X'), ...high.slice(0, LAST - 2), window.registerOf(LAST)];
  low.forEach((byte, j) => {
    const name = `C[${BYTES + j}]`;
    if (j < LAST) window.load(byte, j);
    asm.op('mov', [t, high[j]]);
    asm.op('lsr', [t]);
    asm.op(j ? 'mov' : 'clr', j ? [t, high[j - 1]] : [t]);
    asm.op('ror', [t]);
    asm.op('eor', [byte, t], `${name}·X^7`);
    if (j) asm.op('lsl', [high[j - 1]]);
    asm.op('mov', [t, high[j]]);
    asm.op(j ? 'rol' : 'lsl', [t]);
    xorInto(asm, byte, j, t, `${name}·X`);
  });
  asm.op('mov', [t, top]);
  asm.op('lsr', [t], 'it has three bits, so only X^7 pushes any out');
  return low;
}
