/**
 * Multiplication in GF(2^167) by Horner's rule (Kargl et al., section 3.3): from the top of A down, C = C·X + a·B.
 * C stays in 21 registers, and is kept within them by X^168 = X^7 + X.
 */
import { range } from '../../integer/chains';
import {
  type PointerLocation,
  type DirectEmitter,
  halvesOf,
  type Register,
  SHIFT_LEFT,
} from '../../emit/direct';
import { addRow, BYTES, DIGIT, finish, hexByte, TAIL } from './accumulator';
import { buildTable, pointAtRow } from './table';

interface Registers {
  c: Register[];
  /** `mask` and `bytesLeft` are upper registers, since they take immediate operands. */
  mask: Register;
  bytesLeft: Register;
}

function enter(asm: DirectEmitter): PointerLocation {
  const result = asm.argument(0);
  asm.point('X', asm.argument(1), 'A');
  asm.point('Z', asm.argument(2), 'B');
  return asm.spillPointer(result, 'r');
}

/** Runs `body` once for each byte of A, which it loads by -X, and then stores C. */
function overBytes(asm: DirectEmitter, result: PointerLocation, body: (registers: Registers) => void): void {
  const [mask, bytesLeft] = [asm.claimUpper(), asm.claimUpper()];
  const c = asm.claim(BYTES);
  asm.phase('clear', 'C = 0', () => {
    asm.clear(c);
    c.forEach((byte, i) => asm.mark(byte, 'C', i));
    asm.op('adiw', [halvesOf('X')[0], BYTES], 'past the end of A');
    asm.op('ldi', [bytesLeft, BYTES], 'bytes of A left @loop');
  });
  asm.label(1);
  body({ c, mask, bytesLeft });
  asm.op('dec', [bytesLeft], '@loop');
  asm.op('breq', ['9f'], '@loop');
  asm.op('rjmp', ['1b'], 'the next byte of A @loop');
  asm.label(9);
  asm.op('clr', [mask]);
  finish(asm, c, mask, result);
}

function shiftOnce(asm: DirectEmitter, { c, mask }: Registers): void {
  c.forEach((byte, i) => {
    asm.op(SHIFT_LEFT[i ? 1 : 0], [byte], i ? '' : 'C·X');
    asm.mark(byte, 'C', i);
  });
  asm.op('sbc', [mask, mask]);
  asm.op('andi', [mask, hexByte(TAIL << 1)], 'X^7 + X if X^168 came out');
  asm.op('eor', [c[0], mask]);
  asm.mark(c[0], 'C', 0);
}

/** Shift-and-add. It adds B only for a 1 bit, so its time leaks the Hamming weight of A. */
export function shiftAndAdd(asm: DirectEmitter): void {
  const result = enter(asm);
  const [bits, bitsLeft] = [asm.claimOne(), asm.claimUpper()];
  overBytes(asm, result, (registers) => {
    asm.phase('fetch', 'the next byte of A', () => {
      asm.op('ld', [bits, '-X'], 'A[i]');
      asm.op('ldi', [bitsLeft, 8], 'bits left @loop');
    });
    asm.phase('shift', 'C = C·X', () => {
      asm.label(2);
      shiftOnce(asm, registers);
    });
    asm.phase('add', 'C += B if the next bit of A is 1', () => {
      asm.op('lsl', [bits], 'the bit');
      asm.mark(bits, DIGIT);
      asm.op('brcc', ['3f'], 'nothing to add for a 0');
      addRow(asm, registers.c, 0, 'B');
      asm.label(3);
      asm.op('dec', [bitsLeft], '@loop');
      asm.op('breq', ['4f'], '@loop');
      asm.op('rjmp', ['2b'], 'the next bit @loop');
      asm.label(4);
    });
  });
}

/** The window method: four bits at a time, with the comb's table. T[0] is added like any other row. */
export function window(asm: DirectEmitter): void {
  const result = enter(asm);
  buildTable(asm);
  overBytes(asm, result, (registers) => {
    for (const half of ['high', 'low'] as const) {
      asm.phase(half, `the ${half} nibble of the next byte of A`, () => {
        asm.phase('shift', 'C = C·X^4', () => range(0, 4).forEach(() => shiftOnce(asm, registers)));
        asm.phase('add', 'C += T[u]', () => {
          asm.op('ld', [halvesOf('Z')[0], half === 'high' ? '-X' : 'X'], 'A[i]');
          pointAtRow(asm, half);
          addRow(asm, registers.c, 0, 'T[u]');
        });
      });
    }
  });
}
