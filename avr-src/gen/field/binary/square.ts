/**
 * Squaring in GF(2^167) (Kargl et al., Figure 4). It only spreads the bits: X^i becomes X^2i. One table gives the
 * byte for a nibble of the lower half. Those of the upper half land at X^168 and above, and a second table gives
 * them reduced already, as two bytes.
 */
import { range } from '../../integer/chains';
import { type DirectEmitter, halvesOf } from '../../emit/direct';
import { constantDirectives } from '../../emit/frame';
import { BYTES, DIGIT, finish, SPARE, xorInto } from './accumulator';

const NIBBLES = range(0, 16);
const spread = (u: number): number => range(0, 4).reduce((all, i) => all | (((u >> i) & 1) << (2 * i)), 0);
/** u²·(X^7 + X) */
const folded = (u: number): number => (spread(u) << 7) ^ (spread(u) << 1);

/** The tables are adjacent within one 256-byte page, so a look-up changes only ZL. */
const TABLES = {
  spread: NIBBLES.map(spread),
  folded_low: NIBBLES.map((u) => folded(u) & 0xff),
  folded_high: NIBBLES.map((u) => folded(u) >> 8),
};

export function squareByTable(asm: DirectEmitter): void {
  asm.declare([
    `    .section .rodata.${asm.symbol}, "a", @progbits`,
    '    .p2align 6',
    ...Object.entries(TABLES).flatMap(([name, values]) => constantDirectives(name, values)),
  ]);
  const result = asm.argument(0);
  asm.point('X', asm.argument(1), 'A');
  const [index, page] = asm.take(halvesOf('Z'));
  const byte = asm.claimOne();
  const c = asm.claim(BYTES + 1);
  asm.op('ldi', [page, 'hi8(constant.spread)'], 'the tables’ page');

  const lookUp = (n: number): void => {
    if (n % 2 === 0) asm.op('ld', [byte, 'X+'], `A[${n / 2}]`);
    asm.op('mov', [index, byte]);
    if (n % 2) asm.op('swap', [index]);
    asm.op('andi', [index, '0x0f'], `u, its ${n % 2 ? 'high' : 'low'} nibble`);
    asm.mark(index, DIGIT, n);
    asm.op('subi', [index, 'lo8(-(constant.spread))']);
  };
  asm.phase('spread', 'the lower 21 nibbles each become a byte', () => {
    for (const n of range(0, BYTES)) {
      lookUp(n);
      asm.op('ldd', [c[n], 'Z+0'], 'u²');
      asm.mark(c[n], 'C', n);
    }
  });
  asm.phase('fold', 'the upper 21 are spread and reduced in one look-up', () => {
    for (const j of range(0, BYTES)) {
      lookUp(BYTES + j);
      for (const half of [0, 1]) {
        const isFresh = j + half === BYTES;
        const comment = `u²·(X^7 + X), ${half ? 'high' : 'low'} byte`;
        asm.op('ldd', [isFresh ? c[BYTES] : SPARE, `Z+${16 * (half + 1)}`], comment);
        if (isFresh) asm.mark(c[BYTES], 'C', BYTES);
        else xorInto(asm, c[j + half], j + half, SPARE);
      }
    }
  });
  finish(asm, c.slice(0, BYTES), c[BYTES], result);
}
