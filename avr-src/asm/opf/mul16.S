; opf_mul16_rolled: r = A·c mod p, for p = u·2^k + 1 and a 16-bit c. It is declared in ec/field/opf.h.
; r, A, c, the length in words and u are at r25:r24, r23:r22, r21:r20, r18 and r17:r16.
;
; A Montgomery reduction would divide by 2^n. Instead, write A·c = N·2^k + low and N = q·u + r. Then
; A·c − q·p = r·2^k + low − q. Taking r from 1 to u, unless N is 0, keeps that from going below 0.
#include <avr/io.h>

#define BYTE r14
#define ZERO r15
#define U0 r16
#define U1 r17
#define WORDS r18
#define COUNT r19
#define C0 r20
#define C1 r21
/* The two bytes that the product carries on. They pass back and forth between these pairs. */
#define W0 r22
#define W1 r23
#define V0 r28
#define V1 r29
/* Afterwards N is W1:W0:N1:N0. Its upper half becomes r, and its lower half q. */
#define N0 r20
#define N1 r21
#define OVER r14
#define IS_POSITIVE r26

    .section .text.opf_mul16_rolled, "ax", @progbits
    .global opf_mul16_rolled
    .type opf_mul16_rolled, @function
opf_mul16_rolled:
opf_mul16_rolled.enter:         ; save the caller’s registers
    push r14
    push r15
    push r28
    push r29
    movw ZL, r24                ; Z = r
    movw XL, r22                ; X = A

opf_mul16_rolled.product:       ; A·c, two bytes of A in each pass
    clr  ZERO
    clr  W0
    clr  W1
    mov  COUNT, WORDS           ; @loop
    lsl  COUNT                  ; @loop
1:
    ld   BYTE, X+
    mul  BYTE, C1               ; a byte of A times c[1]
    movw V0, r0                 ; park it
    mul  BYTE, C0               ; times c[0]
    add  r0, W0                 ; + what the byte before carried on
    adc  r1, W1
    adc  V1, ZERO
    add  V0, r1
    adc  V1, ZERO
    st   Z+, r0
    ld   BYTE, X+
    mul  BYTE, C1               ; the next byte times c[1]
    movw W0, r0                 ; park it
    mul  BYTE, C0               ; times c[0]
    add  r0, V0                 ; + what the byte before carried on
    adc  r1, V1
    adc  W1, ZERO
    add  W0, r1
    adc  W1, ZERO
    st   Z+, r0
    dec  COUNT                  ; @loop
    brne 1b                     ; @loop

opf_mul16_rolled.divide:        ; the top 32 bits by u, a bit in each pass
    ld   N1, -Z
    ld   N0, -Z
    cp   ZERO, N0               ; is N above 0?
    cpc  ZERO, N1
    cpc  ZERO, W0
    cpc  ZERO, W1
    sbc  IS_POSITIVE, IS_POSITIVE
    sbc  N0, ZERO               ; if so, divide N − 1, and add 1 to the remainder
    sbc  N1, ZERO
    sbc  W0, ZERO
    sbc  W1, ZERO
    clr  OVER
    ldi  COUNT, 17              ; u is at least 2^15, so q has 17 bits @loop
1:
    sub  W0, U0                 ; try to take u from the remainder
    sbc  W1, U1
    sbc  OVER, ZERO             ; FF if it was too small, else 00
    movw V0, U0
    and  V0, OVER
    and  V1, OVER
    add  W0, V0                 ; if so, give u back, which carries
    adc  W1, V1
    rol  N0                     ; that bit of q comes in, inverted
    rol  N1
    rol  W0                     ; and the next bit of N joins the remainder
    rol  W1
    clr  OVER
    rol  OVER
    dec  COUNT                  ; @loop
    brne 1b                     ; @loop
    lsr  OVER                   ; undo the last shift of the remainder
    ror  W1
    ror  W0
    sbc  OVER, OVER             ; q’s top bit, inverted, as FF or 00
    inc  OVER                   ; q[2]
    com  N0                     ; q[0]
    com  N1                     ; q[1]
    sub  W0, IS_POSITIVE        ; r
    sbc  W1, IS_POSITIVE
    st   Z+, W0
    st   Z+, W1

opf_mul16_rolled.subtract:      ; less q
    movw ZL, r24                ; Z = r @loop
    clc
1:
    ld   r0, Z
    sbc  r0, N0                 ; q in the first pass, and then 0
    st   Z+, r0
    ld   r0, Z
    sbc  r0, N1
    st   Z+, r0
    ld   r0, Z
    sbc  r0, OVER
    st   Z+, r0
    ld   r0, Z
    sbc  r0, ZERO
    st   Z+, r0
    clr  OVER                   ; @loop
    movw N0, OVER               ; @loop
    dec  WORDS                  ; one word less; keeps the borrow @loop
    brne 1b                     ; @loop

opf_mul16_rolled.leave:         ; restore the caller’s registers
    pop  r29
    pop  r28
    pop  r15
    pop  r14
    clr  r1                     ; C code expects r1 = 0
    ret
    .size opf_mul16_rolled, . - opf_mul16_rolled
