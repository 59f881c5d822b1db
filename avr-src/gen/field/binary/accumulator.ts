/** C, the sum that each routine of GF(2^167) builds. f = X^167 + X^6 + 1, so X^167 = X^6 + 1 and X^168 = X^7 + X. */
import { hex } from '../../../../web/lib/format';
import { GF167 } from '../../../curves/binary';
import {
  type PointerLocation,
  type DirectEmitter,
  halvesOf,
  type Register,
  SHIFT_RIGHT,
} from '../../emit/direct';

export const BYTES = GF167.bytes;
export const TAIL = Number(GF167.polynomials.tail);

/** These routines have no MUL, so r1 stays the zero that C leaves there. */
export const [SPARE, ZERO] = ['r0', 'r1'] as const;

export const hexByte = (value: number): string => `0x${hex(value, 2)}`;

/** The pictures follow the bytes marked C, and begin a new step at each mark with this name. */
export const DIGIT = 'digit';

/** Adds a byte to C[index], which is in `byte`. */
export function xorInto(
  asm: DirectEmitter,
  byte: Register,
  index: number,
  source: Register,
  comment = '',
): void {
  asm.op('eor', [byte, source], comment);
  asm.mark(byte, 'C', index);
}

/** Folds bit 167, and up to six bits above it, back into the lowest two bytes. Stores the result. */
export function finish(asm: DirectEmitter, c: Register[], above: Register, result: PointerLocation): void {
  asm.phase('store', 'fold X^167 and up by X^167 = X^6 + 1, and store', () => {
    const top = c[BYTES - 1];
    asm.op('lsl', [top]);
    asm.op('rol', [above], 'the terms from X^167 up');
    asm.op('lsr', [top]);
    asm.mark(top, 'C', BYTES - 1);
    xorInto(asm, c[0], 0, above, 'times 1');
    asm.op('clr', [SPARE]);
    for (const step of [0, 1])
      asm.chain(SHIFT_RIGHT, [above, SPARE], [], step ? '' : 'times X^6 = X^8 / X^2');
    xorInto(asm, c[0], 0, SPARE);
    xorInto(asm, c[1], 1, above);
    asm.release(halvesOf('Z'));
    asm.point('Z', result, 'r');
    c.forEach((byte, i) => asm.op('std', [`Z+${i}`, byte], `r[${i}]`));
  });
}

/** Adds the 21 bytes behind Z to the bytes of C from `at` up. The first `fresh` of those held nothing before. */
export function addRow(
  asm: DirectEmitter,
  c: readonly Register[],
  at: number,
  name: string,
  fresh = 0,
): void {
  c.forEach((byte, t) => {
    asm.op('ldd', [t < fresh ? byte : SPARE, `Z+${t}`], `${name}[${t}]`);
    if (t < fresh) asm.mark(byte, 'C', at + t);
    else xorInto(asm, byte, at + t, SPARE);
  });
}
