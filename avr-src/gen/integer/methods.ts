/** Each way to multiply or square plain integers, as a routine for any size and setting that it allows. */
import type { Byte, Emitter } from '../emit/emitter';
import type { Routine } from '../emit/routine';
import { product } from './karatsuba';
import { consecutiveCaching, operandCaching } from './caching';
import { hybrid } from './hybrid';
import { lazyDoubling } from './lazy-doubling';
import { argument, inOutput } from './memory';
import { operandScanning, productScanning, productScanningSquare } from './scanning';
import { type MethodName, symbolOf } from './settings';

export const SIZES = { min: 4, max: 32 };

export interface Method {
  /** The name of the method's one parameter besides the size, if it has one. */
  parameter?: 'd' | 'e' | 'levels';
  /** The method's definition does not say where intermediate values are kept, so they may be spilled. */
  maySpill?: boolean;
  /** Returns the reason why this size and setting cannot be built, if there is one. */
  problem?(bytes: number, setting: number): string | undefined;
  body(asm: Emitter, bytes: number, setting: number): void;
}

const checkRegisters =
  (needed: (setting: number) => number) =>
  (bytes: number, setting: number): string | undefined => {
    if (setting > bytes) return `exceeds the ${bytes} bytes of an operand`;
    return needed(setting) > 32 ? `needs ${needed(setting)} registers, and the chip has 32` : undefined;
  };

const operands = (
  asm: Emitter,
  bytes: number,
): [ReturnType<typeof argument>, ReturnType<typeof argument>] => [
  argument(asm, 'A', bytes),
  argument(asm, 'B', bytes),
];

const storeAll = (asm: Emitter, result: readonly Byte[]): void =>
  result.forEach((byte, offset) => asm.storeEarlier(offset, byte));

/** Up to these settings all three pointers stay in registers. Above them, two are spilled in turn. */
const LARGEST_CACHE_BESIDE_X = 10;
const WIDEST_BLOCK_BESIDE_X = 4;

const caching = (scan: typeof operandCaching): Method => ({
  parameter: 'e',
  // The registers hold both caches, three bytes of sum, r1:r0, a zero and two pointers.
  problem: checkRegisters((e) => 2 * e + 10),
  body(asm, bytes, e) {
    const [a, b] = operands(asm, bytes);
    if (e <= LARGEST_CACHE_BESIDE_X) asm.walk(a.pointer);
    scan(asm, a, b, inOutput(asm), e);
  },
});

const karatsuba = (names: string[]): Method => ({
  parameter: 'levels',
  maySpill: true,
  problem(bytes, levels) {
    if (bytes % 2 ** levels !== 0) return `needs a size that ${2 ** levels} divides`;
    return bytes === 2 ** levels ? 'leaves blocks of one byte, and the least is two' : undefined;
  },
  body(asm, bytes, levels) {
    const factors = names.map((name) => asm.input(name, bytes));
    storeAll(asm, asm.name('Z', product(asm, factors, levels)));
  },
});

export const METHODS: Record<MethodName, Method> = {
  'mul/operand-scanning': {
    body(asm, bytes) {
      const [a, b] = operands(asm, bytes);
      asm.walk(a.pointer);
      operandScanning(asm, a, b, inOutput(asm));
    },
  },
  'mul/product-scanning': {
    body(asm, bytes) {
      asm.walk(asm.output);
      productScanning(asm, ...operands(asm, bytes), inOutput(asm));
    },
  },
  'mul/hybrid': {
    parameter: 'd',
    // The registers hold B's block, a byte of A, the sum, the block's upper half, r1:r0, a zero and a pointer.
    problem: checkRegisters((d) => 4 * d + 8),
    body(asm, bytes, d) {
      if (d <= WIDEST_BLOCK_BESIDE_X) asm.walk(asm.output);
      hybrid(asm, ...operands(asm, bytes), inOutput(asm), d);
    },
  },
  'mul/operand-caching': caching(operandCaching),
  'mul/coc': caching(consecutiveCaching),
  'mul/karatsuba': karatsuba(['A', 'B']),
  'sqr/product-scanning': {
    body(asm, bytes) {
      asm.walk(asm.output);
      productScanningSquare(asm, argument(asm, 'A', bytes), inOutput(asm));
    },
  },
  'sqr/lazy-doubling': {
    parameter: 'e',
    maySpill: true,
    // The registers hold the window, three bytes of sum, r1:r0, a zero and one pointer.
    problem: checkRegisters((e) => 2 * e + 8),
    body: (asm, bytes, e) => storeAll(asm, lazyDoubling(asm, argument(asm, 'A', bytes), e)),
  },
  'sqr/karatsuba': karatsuba(['A']),
};

/** Why a method cannot be built with these parameters, if it cannot. */
export function problemWith(name: MethodName, bytes: number, setting?: number): string | undefined {
  const { parameter, problem } = METHODS[name];
  if (!Number.isInteger(bytes) || bytes < SIZES.min || bytes > SIZES.max)
    return `the size must be a whole number of bytes from ${SIZES.min} to ${SIZES.max}`;
  if (!parameter) return setting === undefined ? undefined : 'this method has no parameter but its size';
  if (setting === undefined || !Number.isInteger(setting) || setting < 1)
    return `${parameter} must be a whole number from 1 up`;
  const reason = problem?.(bytes, setting);
  return reason && `${parameter} = ${setting} ${reason}`;
}

export function methodRoutine(name: MethodName, bytes: number, setting?: number): Routine {
  const problem = problemWith(name, bytes, setting);
  if (problem) throw new RangeError(`${name}: ${problem}`);
  const { parameter, maySpill = false, body } = METHODS[name];
  const symbol = symbolOf(name, 8 * bytes);
  const [equation, inputs] = name.startsWith('mul')
    ? ['r = A·B', `A and B are ${bytes} bytes at r23:r22 and r21:r20`]
    : ['r = A²', `A is ${bytes} bytes at r23:r22`];
  return {
    symbol,
    contract: [
      `${symbol}: ${equation}${parameter ? `, with ${parameter} = ${setting}` : ''}.`,
      `${inputs}, and r is ${2 * bytes} bytes at r25:r24, all little-endian.`,
      'r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.',
    ],
    body(asm) {
      asm.outputIsDisjoint = true;
      asm.productName = 'r';
      asm.maySpill = maySpill;
      body(asm, bytes, setting ?? 0);
    },
  };
}
