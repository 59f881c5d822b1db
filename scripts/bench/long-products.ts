/** Unrolled products of up to 1,024 bits, which is longer than the Lab offers. Each is `multiply(r, a, b)`. */
import type { Emitter } from '../../avr-src/gen/emit/emitter';
import { EFFORTS, generate } from '../../avr-src/gen/emit/routine';
import { product } from '../../avr-src/gen/integer/karatsuba';
import { argument, inOutput, type OperandSource } from '../../avr-src/gen/integer/memory';
import { productScanning } from '../../avr-src/gen/integer/scanning';

/** A displacement reaches only 64 bytes, so each half of an operand gets a pointer of its own. */
const HALVES = ['AL', 'BL', 'AH', 'BH'];

/** Calls `halves(r, a, b, a + half, b + half)`. */
const callerText = (half: number): string => `
    .text
    .global multiply
multiply:
    push r16
    push r17
    movw r18, r22
    subi r18, lo8(-${half})
    sbci r19, hi8(-${half})
    movw r16, r20
    subi r16, lo8(-${half})
    sbci r17, hi8(-${half})
    call halves
    pop  r17
    pop  r16
    ret
`;

/** The longest product has too many values for the search that pairs moves, and a proof does not notice moves. */
const EFFORT = { ...EFFORTS.draft, trialsPerMove: 0 };

function assemblyOf(bytes: number, multiply: (asm: Emitter) => void): string {
  const body = (asm: Emitter): void => {
    asm.outputIsDisjoint = true;
    asm.walk(asm.output);
    multiply(asm);
  };
  return callerText(bytes / 2) + generate({ symbol: 'halves', contract: [], body }, EFFORT);
}

export const longProductScanning = (bytes: number): string =>
  assemblyOf(bytes, (asm) => {
    const [aLow, bLow, aHigh, bHigh] = HALVES.map((name) => argument(asm, name, bytes / 2));
    const whole = (low: OperandSource, high: OperandSource): OperandSource => ({
      size: bytes,
      load: (index) => (index < low.size ? low.load(index) : high.load(index - low.size)),
    });
    productScanning(asm, whole(aLow, aHigh), whole(bLow, bHigh), inOutput(asm));
  });

/** The recursion goes down to blocks of 8 bytes, as it does in `mp256/mul/karatsuba`. */
export const longKaratsuba = (bytes: number): string =>
  assemblyOf(bytes, (asm) => {
    const [aLow, bLow, aHigh, bHigh] = HALVES.map((name) => asm.input(name, bytes / 2));
    const factors = [aLow.concat(aHigh), bLow.concat(bHigh)];
    product(asm, factors, Math.log2(bytes / 8)).forEach((byte, offset) => asm.store(offset, byte));
  });
