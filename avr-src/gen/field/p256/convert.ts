/** Conversions between plain integers and the forms in which the two fields store their elements. */
import type { Emitter } from '../../emit/emitter';
import { type Sum, sumTable, wordsOf } from '../../reduce/word-sum';
import { BYTES, foldTwice, reduceFully } from './prime';

/** Algorithm 4 of Park et al., by result word. */
const ENCODE = [
  'a4 +a5 -a7',
  'a5 +a6',
  'a6 +a7',
  'a7 +a7 -a5 -a4',
  'a0 -a6 -a5',
  'a1 -a7 -a6',
  'a2 -a5 -a4',
  'a3 +a4 -a6 -a7',
];

/** Algorithm 5. */
const DECODE = [
  'a4 +a1',
  'a5 +a2',
  'a6 +a3 +a0 +a0',
  'a7 +a1 -a0',
  'a0 +a2 -a1',
  'a1 +a3 +a0 -a2',
  'a2 -a3 -a0',
  'a3 +a0',
];

function sumOfInput(asm: Emitter, table: string[], title: string): Sum {
  const words = wordsOf('a', asm.input('A', BYTES));
  return asm.phase('shift', title, () => sumTable(asm, table, words, [4, 4]));
}

/** r = a·2^128 mod p. The sum carries −2 to 1, so it needs both folds. */
export function encode(asm: Emitter): void {
  foldTwice(asm, sumOfInput(asm, ENCODE, 'multiply by 2^128'));
}

/** r = a / 2^128 mod p, fully reduced. The sum is below 2^128 + p. */
export function decode(asm: Emitter): void {
  reduceFully(asm, sumOfInput(asm, DECODE, 'divide by 2^128'));
}

/** r = a mod p, fully reduced. */
export function canonical(asm: Emitter): void {
  reduceFully(asm, { bytes: asm.input('A', BYTES), carry: asm.zero });
}
