/** Arithmetic on scalars, and reading their bits. */
import { POINTERS, type Routines, withY } from './parts';

export function scalars(bytes: number): Routines {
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
