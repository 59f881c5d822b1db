/**
 * Reduction in one pass, for a prime p = 2^n − δ with a short δ. A sum that has carried c out of n bits needs c·δ
 * added, which can carry once more. The sum's top bytes predict that second carry, so one addition of k·δ suffices.
 */
import { chain, chainToResult, compare, continueChain, repeat, type Sign } from '../integer/chains';
import type { Byte, Emitter } from '../emit/emitter';
import type { Sum } from './word-sum';

export interface OnePassPrime {
  bytes: number;
  /** The index of the lowest of the top bytes. δ is close to 256^topFrom. */
  topFrom: number;
  /**
   * Adding c·δ overflows when adding e to the top bytes does, for a small signed e that depends on c. Returns −e as
   * its low byte and its sign extension, which is FF if and only if e > 0.
   */
  threshold(asm: Emitter, c: Byte): [low: Byte, extension: Byte];
  /** k·δ in two's complement, for a small signed k, and the byte that extends it. */
  multiple(asm: Emitter, k: Byte): { bytes: Byte[]; sign: Byte };
}

/** Predicts the k for which sum − k·p is in [0, 2^n). It is c − 1, c or c + 1. */
function predict(asm: Emitter, prime: OnePassPrime, { bytes, carry }: Sum): Byte {
  const top = bytes.slice(prime.topFrom);
  const [low, extension] = prime.threshold(asm, carry);
  asm.note('will the top bytes overflow?');
  compare(asm, top, [low, ...repeat(extension, top.length)]);
  asm.note('the carry, and what folding it in will carry');
  return asm.op('sbc', carry, extension);
}

/** Brings a sum below 2^n and stores it as the result. */
export function foldOnce(asm: Emitter, prime: OnePassPrime, sum: Sum): void {
  asm.phase('fold', 'fold the carry back in, with what that will carry, and store', () => {
    const [k] = asm.name('c', [predict(asm, prime, sum)]);
    chainToResult(asm, '+', sum.bytes, prime.multiple(asm, k).bytes);
  });
}

/** Like `foldOnce`, but stores half the sum. If the reduced sum would be odd it keeps one more p, in n + 1 bits. */
function foldAndHalve(asm: Emitter, prime: OnePassPrime, sum: Sum): void {
  const even = asm.phase('fold', 'add the multiple of p that leaves an even number in range', () => {
    const inRange = predict(asm, prime, sum);
    asm.note('odd?');
    asm.op('lsr', asm.op('eor', inRange, sum.bytes[0]));
    const k = asm.op('sbc', inRange, asm.zero);
    const above = asm.op('sub', sum.carry, k);
    const { bytes, sign } = prime.multiple(asm, k);
    return asm.label('sum', chain(asm, '+', [...sum.bytes, above], [...bytes, sign]));
  });
  asm.phase('halve', 'shift right, and store', () => {
    asm.op('lsr', even[prime.bytes]);
    for (let i = prime.bytes - 1; i >= 0; i--) asm.store(i, asm.op('ror', even[i]));
  });
}

/** x ± y, where each may have a carry above it. */
function addOrSubtract(asm: Emitter, x: Partial<Sum> & Pick<Sum, 'bytes'>, sign: Sign, y: typeof x): Sum {
  const bytes = asm.label('sum', chain(asm, sign, x.bytes, y.bytes));
  asm.note('count the carry');
  const [carry] = continueChain(asm, sign, [x.carry ?? asm.clear()], y.carry && [y.carry]);
  return { bytes, carry };
}

function double(asm: Emitter, x: readonly Byte[]): Sum {
  const bytes = x.map((byte, i) => asm.op(i ? 'rol' : 'lsl', byte));
  return { bytes: asm.label('twice', bytes), carry: asm.op('rol', asm.clear()) };
}

/** r = a − 2b mod p. */
export function lessTwice(asm: Emitter, prime: OnePassPrime): void {
  const [a, b] = ['A', 'B'].map((name) => asm.input(name, prime.bytes));
  const sum = asm.phase('sum', 'A − 2·B', () => addOrSubtract(asm, { bytes: a }, '-', double(asm, b)));
  foldOnce(asm, prime, sum);
}

/** r = 3a / 2 mod p. */
export function threeHalves(asm: Emitter, prime: OnePassPrime): void {
  const a = asm.input('A', prime.bytes);
  const sum = asm.phase('sum', '2·A + A', () => addOrSubtract(asm, double(asm, a), '+', { bytes: a }));
  foldAndHalve(asm, prime, sum);
}

/** r = (a − b − c) / 2 mod p, which is x·y for a = (x + y)², b = x² and c = y². */
export function halfExcess(asm: Emitter, prime: OnePassPrime): void {
  const [a, b, c] = ['A', 'B', 'C'].map((name) => ({ bytes: asm.input(name, prime.bytes) }));
  const sum = asm.phase('sum', 'A − B − C', () => addOrSubtract(asm, addOrSubtract(asm, a, '-', b), '-', c));
  foldAndHalve(asm, prime, sum);
}
