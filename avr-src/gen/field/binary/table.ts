/** The table of B's 16 small multiples. */
import { range } from '../../integer/chains';
import { type DirectEmitter, halvesOf, type Register } from '../../emit/direct';
import { GF167 } from '../../../curves/binary';
import { BYTES, DIGIT, hexByte, SPARE, TAIL, ZERO } from './accumulator';

/**
 * The table is aligned to 256 bytes and its rows are this far apart, so a nibble becomes an address in a few cycles.
 */
const ROW_PITCH = 32;
const rowOf = (u: number): string => `scratch.T${u}`;

/**
 * T[u] = u·B mod f for all 16 polynomials u of degree below 4; unreduced, an entry would not fit 21 bytes.
 * It goes byte by byte through B, which is behind Z: four shifted copies, and their sums in Gray code order.
 */
export function buildTable(asm: DirectEmitter): void {
  asm.declare([
    `    .section .bss.${asm.symbol}, "aw", @nobits`,
    '    .p2align 8',
    ...range(0, 16).flatMap((u) => [
      `    .type ${rowOf(u)}, @object`,
      `    .size ${rowOf(u)}, ${BYTES}`,
      `${rowOf(u)}: .skip ${ROW_PITCH}`,
    ]),
  ]);
  const claimFour = (): Register[] => range(0, 4).map(() => asm.claimUpper());
  let [shifted, before] = [claimFour(), claimFour()];
  asm.phase('table', 'T[u] = u·B mod f, for the 16 polynomials u of degree below 4', () => {
    for (const j of range(0, BYTES)) {
      asm.op('ldd', [shifted[0], `Z+${j}`], `B[${j}]`);
      if (j === 0) firstColumn(asm, shifted, before);
      else nextColumn(asm, shifted, before, j === BYTES - 1);
      asm.op('sts', [`${rowOf(0)}+${j}`, ZERO]);
      for (const n of range(1, 16)) {
        const [u, flipped] = [n ^ (n >> 1), Math.log2(n & -n)];
        asm.op(n > 1 ? 'eor' : 'mov', [SPARE, shifted[flipped]]);
        asm.op('sts', [`${rowOf(u)}+${j}`, SPARE]);
      }
      [shifted, before] = [before, shifted];
    }
  });
  asm.release([...shifted, ...before]);
}

/** The lowest byte of each shifted copy. Each shift pushes out one of B's top three bits, which reduces to X^6 + 1. */
function firstColumn(asm: DirectEmitter, shifted: Register[], [top, mask]: Register[]): void {
  asm.op('ldd', [top, `Z+${BYTES - 1}`], `B[${BYTES - 1}]`);
  asm.op('lsl', [top]);
  for (const n of range(1, 4)) {
    asm.op('lsl', [top]);
    asm.op('sbc', [mask, mask]);
    asm.op('andi', [mask, hexByte(TAIL)], `X^6 + 1 if B has X^${GF167.polynomials.degree - n}`);
    asm.op('mov', [shifted[n], shifted[n - 1]], `X^${n}·B`);
    asm.op('lsl', [shifted[n]]);
    asm.op('eor', [shifted[n], mask]);
  }
}

function nextColumn(asm: DirectEmitter, shifted: Register[], before: Register[], isLast: boolean): void {
  for (const n of range(1, 4)) {
    asm.op('lsl', [before[n - 1]]);
    asm.op('mov', [shifted[n], shifted[n - 1]], `X^${n}·B`);
    asm.op('rol', [shifted[n]]);
    if (isLast) asm.op('andi', [shifted[n], '0x7f'], 'X^167 is folded in already');
  }
}

/** Turns the byte of A in ZL into the address of the row for one of its nibbles, which is digit `index`. */
export function pointAtRow(asm: DirectEmitter, half: 'high' | 'low', index?: number): void {
  const [low, high] = halvesOf('Z');
  if (half === 'low') asm.op('swap', [low]);
  asm.op('andi', [low, '0xf0'], `its ${half} nibble is u`);
  asm.mark(low, DIGIT, index);
  asm.op('lsl', [low], `${ROW_PITCH}·u`);
  asm.op('ldi', [high, `hi8(${rowOf(0)})`]);
  asm.op('adc', [high, ZERO], 'Z = the address of T[u]');
}
