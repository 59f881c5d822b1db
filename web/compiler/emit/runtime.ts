/**
 * The small routines that compiled code calls beside the field kernels. Each takes the same time whatever its data,
 * so the passes of a ladder are all equally long. They use only the registers that a callee may change.
 */
import type { Curve } from '../../catalog/model/curves';
import { toLittleEndian } from '../../lib/bigint';
import { hex } from '../../lib/format';
import type { Kind } from '../ir';

type Routines = Record<string, [purpose: string, code: string]>;

/** The two pointers in r25:r24 and r23:r22 go to X and Z. */
const POINTERS = `
    movw r26, r24
    movw r30, r22`;

/** A third pointer, in r21:r20, goes to Y, which belongs to the caller. */
const withY = (code: string): string => `
    push r28
    push r29
    movw r28, r20${code}
    pop  r29
    pop  r28`;

const moves = (kind: Kind, bytes: number): Routines => ({
  [`${kind}_copy`]: [
    'r = a',
    `${POINTERS}
.rept ${bytes}
    ld   r0, Z+
    st   X+, r0
.endr`,
  ],
  [`${kind}_select`]: [
    'r = u if the bit in r18 is 1, and v if it is 0',
    withY(`${POINTERS}
    neg  r18                ; a mask of FF or 00
.rept ${bytes}
    ld   r20, Z+
    ld   r21, Y+
    eor  r20, r21
    and  r20, r18
    eor  r20, r21
    st   X+, r20
.endr`),
  ],
  [`${kind}_swap`]: [
    'exchanges u and v if the bit in r18 is 1',
    `${POINTERS}
    neg  r18                ; a mask of FF or 00
.rept ${bytes}
    ld   r20, X
    ld   r21, Z
    mov  r0, r20
    eor  r0, r21
    and  r0, r18
    eor  r20, r0
    eor  r21, r0
    st   X+, r20
    st   Z+, r21
.endr`,
  ],
});

function elements({ p, bytes }: Curve): Routines {
  const eachByteOfP = (code: string): string =>
    `\n.irp byte, ${[...toLittleEndian(p, bytes)].map((byte) => `0x${hex(byte, 2)}`).join(', ')}${code}\n.endr`;
  return {
    element_reduce: [
      'r = a mod p, for a below 2p',
      `${POINTERS}
    clc${eachByteOfP(`
    ld   r20, Z+
    sbci r20, \\byte`)}
    sbc  r18, r18
    com  r18                ; FF if a is at least p
    movw r30, r22
    clc${eachByteOfP(`
    ld   r20, Z+
    ldi  r21, \\byte
    and  r21, r18
    sbc  r20, r21
    st   X+, r20`)}`,
    ],
    element_is_zero: [
      'r22 = 1 if a is 0 or p, and else 0',
      `
    movw r30, r24
    ldi  r18, 0             ; the bits in which a differs from 0
    ldi  r19, 0             ; and from p${eachByteOfP(`
    ld   r20, Z+
    or   r18, r20
    subi r20, \\byte
    or   r19, r20`)}
    ldi  r22, 0
    cpi  r18, 1
    adc  r22, r1
    cpi  r19, 1
    adc  r22, r1`,
    ],
  };
}

function scalars(bytes: number): Routines {
  const chain = (mnemonic: string, store: string): string =>
    withY(`${POINTERS}
    ldi  r18, ${bytes}
    clc
1:  ld   r20, Z+
    ld   r21, Y+
    ${mnemonic}  r20, r21${store}
    dec  r18
    brne 1b`);
  const stored = '\n    st   X+, r20';
  return {
    scalar_add: ['r = a + b, with the carry in C', chain('adc', stored)],
    scalar_subtract: ['r = a − b, with the borrow in C', chain('sbc', stored)],
    scalar_compare: ['C = 1 if the scalar at r23:r22 is below that at r21:r20', chain('sbc', '')],
    scalar_extend: [
      'r = the r18 bytes of a, with zeros above them',
      `${POINTERS}
    ldi  r19, ${bytes}
    sub  r19, r18
1:  ld   r0, Z+
    st   X+, r0
    dec  r18
    brne 1b
2:  st   X+, r1
    dec  r19
    brne 2b`,
    ],
    scalar_multiply: [
      'r = a·b, for a b of r18 bytes, by Horner’s rule. C = 1 if the product does not fit. r may not alias an input',
      withY(`
    push r16
    push r17
    movw r26, r24
    ldi  r19, ${bytes}
1:  st   X+, r1
    dec  r19
    brne 1b
    add  r28, r18           ; Y passes the top byte of b
    adc  r29, r1
    ldi  r17, 0             ; the bits that do not fit
2:  movw r26, r24           ; r = 256·r + a·(the next byte of b)
    movw r30, r22
    ldi  r19, ${bytes}
    ldi  r20, 0             ; the byte of r that moves up
    ldi  r21, 0             ; the carry
    sbiw r28, 1
3:  ld   r0, Z+
    ld   r16, Y
    mul  r0, r16
    ldi  r16, 0
    add  r0, r20
    adc  r1, r16
    add  r0, r21
    adc  r1, r16
    mov  r21, r1
    ld   r20, X
    st   X+, r0
    dec  r19
    brne 3b
    or   r17, r20
    or   r17, r21
    dec  r18
    brne 2b
    clr  r1
    cp   r1, r17
    pop  r17
    pop  r16`),
    ],
    scalar_bits: [
      'r23:r22 = the 16 bits of a from bit r19:r18 up',
      `
    movw r30, r18
.rept 3
    lsr  r31
    ror  r30
.endr
    add  r30, r24
    adc  r31, r25
    ldi  r19, 0x80          ; 2^(7 − the place in the byte). A skip takes as long as what it skips
    sbrc r18, 2
    swap r19
.rept 2
    sbrc r18, 1
    lsr  r19
.endr
    sbrc r18, 0
    lsr  r19
    ld   r0, Z              ; three bytes times that
    mul  r0, r19
    mov  r21, r0
    mov  r22, r1
    ldd  r0, Z+2
    mul  r0, r19
    mov  r23, r0
    ldd  r0, Z+1
    mul  r0, r19
    add  r22, r0
    adc  r23, r1
    clr  r1
    lsl  r21                ; divided by 2^7
    rol  r22
    rol  r23`,
    ],
  };
}

/** Adds the second operand, where the mask in r31 is FF, to the number in r30:r27:r26. */
const MASKED_SUM = [26, 27, 30]
  .map((to, i) => `\n    mov  r0, r${18 + i}\n    and  r0, r31\n    ${i ? 'adc' : 'add'}  r${to}, r0`)
  .join('');

/** Negates three registers where the mask in r31 is FF. */
const maskedNegation = (low: number): string =>
  [0, 1, 2].map((i) => `\n    eor  r${low + i}, r31`).join('') +
  [0, 1, 2].map((i) => `\n    ${i ? 'sbc' : 'sub'}  r${low + i}, r31`).join('');

/** Each takes r24:r23:r22 and r20:r19:r18, and leaves its result in the first. A top byte is 00 or FF. */
const INTEGERS: Routines = {
  integer_multiply: [
    'a·b. r25 is 0 if the product fits in 24 bits',
    `
    ldi  r21, 0
    mul  r22, r18           ; r31:r30:r27:r26 = the product of the low words
    movw r26, r0
    mul  r23, r19
    movw r30, r0
    mul  r22, r19
    add  r27, r0
    adc  r30, r1
    adc  r31, r21
    mul  r23, r18
    add  r27, r0
    adc  r30, r1
    adc  r31, r21
    clr  r1
    and  r18, r24           ; a negative factor takes 2^16 times the other off
    and  r19, r24
    and  r22, r20
    and  r23, r20
    and  r20, r24
    sub  r21, r20           ; and two of them add 2^32
    sub  r30, r18
    sbc  r31, r19
    sbc  r21, r1
    sub  r30, r22
    sbc  r31, r23
    sbc  r21, r1
    movw r22, r26
    mov  r24, r30
    eor  r31, r30
    eor  r21, r30
    or   r31, r21
    mov  r25, r31`,
  ],
  integer_divide: [
    'a/b, rounded down',
    `
    mov  r31, r20           ; make b positive${maskedNegation(18)}${maskedNegation(22)}
    mov  r25, r24           ; for a negative a, divide its complement and complement the result
    lsl  r25
    sbc  r25, r25
    eor  r22, r25
    eor  r23, r25
    eor  r24, r25
    ldi  r26, 0             ; the remainder
    ldi  r27, 0
    ldi  r30, 0
    ldi  r21, 24
1:  lsl  r22
    rol  r23
    rol  r24
    rol  r26
    rol  r27
    rol  r30
    sub  r26, r18
    sbc  r27, r19
    sbc  r30, r20
    sbc  r31, r31${MASKED_SUM}
    inc  r31
    or   r22, r31
    dec  r21
    brne 1b
    eor  r22, r25
    eor  r23, r25
    eor  r24, r25`,
  ],
  integer_power_of_2: [
    '2^a, for a from 0 to 15',
    `
    mov  r20, r22
    ldi  r21, 15
1:  mov  r25, r20
    eor  r25, r21
    cpi  r25, 1             ; C = 1 at bit a
    rol  r22
    rol  r23
    subi r21, 1
    brcc 1b`,
  ],
};

export const functionLines = (symbol: string, code: readonly string[]): string[] => [
  `    .section .text.${symbol}, "ax", @progbits`,
  `    .type ${symbol}, @function`,
  `${symbol}:`,
  ...code,
  `    .size ${symbol}, . - ${symbol}`,
];

export function runtimeLines(symbols: Iterable<string>, curve: Curve, sizes: Record<Kind, number>): string[] {
  const routines: Routines = {
    ...moves('element', sizes.element),
    ...moves('integer', sizes.integer),
    ...moves('scalar', sizes.scalar),
    ...elements(curve),
    ...scalars(sizes.scalar),
    ...INTEGERS,
  };
  return [...symbols].sort().flatMap((symbol) => {
    const [purpose, code] = routines[symbol];
    return [
      '',
      `; ${symbol}: ${purpose}.`,
      ...functionLines(symbol, [...code.split('\n').slice(1), '    ret']),
    ];
  });
}
