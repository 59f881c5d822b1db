; opf_sqr_fips: r = A² / 2^n mod p, for p = u·2^(n − 16) + 1. It is declared in ec/field/opf.h.
; r, A, the length in words and u are at r25:r24, r23:r22, r20 and r19:r18.
;
; The reduction is that of mul.S, but a column computes each cross product once. What T already holds must
; not be doubled with them, so T is halved before them, and its lowest bit waits in the T flag.
;
; Y points at a column's lowest word, and LEN is 4 for each further word. Bit 0 of LEN is set once the
; columns shrink.
#include <avr/io.h>
#include "parts/registers.h"

    .section .text.opf_sqr_fips, "ax", @progbits
    .global opf_sqr_fips
    .type opf_sqr_fips, @function
opf_sqr_fips:
opf_sqr_fips.enter:             ; save the caller’s registers, and clear the sum T
    push r16
    push r17
#include "parts/save.S"
    movw YL, r22                ; Y = A
    push r25                    ; r’s address
    push r24
    push r18                    ; u’s low byte
    mov  U1, r19
    mov  LONGEST, r20
#include "parts/start.S"
    rjmp .Lcolumn

opf_sqr_fips.quotient:          ; a word of Q = −T, and T = (T + Q) / 2^32
.Lquotient:
#include "parts/quotient.S"
    subi LEN, -4                ; the next column is a word longer @loop

opf_sqr_fips.products:          ; T += twice the cross products, and the squares
.Lcolumn:
    mov  END, YL                ; the passes go outwards from the middle, to here @loop
    mov  L1, LEN                ; @loop
    lsr  L1                     ; @loop
    subi L1, -2                 ; @loop
    andi L1, 0xfc               ; the bytes in half of the column’s words @loop
    add  YL, L1                 ; @loop
    adc  YH, ZERO               ; @loop
    movw XL, YL                 ; @loop
    sbrc LEN, 2                 ; an even number of words has none in the middle @loop
    rjmp .Lhalve                ; @loop

    ld   A0, X+                 ; A[0] of the middle word
    ld   A1, X+                 ; A[1]
    ld   A2, X+                 ; A[2]
    ld   A3, X+                 ; A[3]
    mul  A0, A0                 ; A[0]² → T[0]
    movw L3, r0                 ; park it
    mul  A1, A1                 ; A[1]² → T[2]
    movw L2, r0                 ; park it
    mul  A2, A2                 ; A[2]² → T[4]
    movw L1, r0                 ; park it
    mul  A3, A3                 ; A[3]² → T[6]
    add  T0, L3                 ; add all four
    adc  T1, H3
    adc  T2, L2
    adc  T3, H2
    adc  T4, L1
    adc  T5, H1
    adc  T6, r0
    adc  T7, r1
    adc  T8, ZERO
.Lhalve:
    bst  T0, 0                  ; halve T, but keep its lowest bit
    lsr  T8
    ror  T7
    ror  T6
    ror  T5
    ror  T4
    ror  T3
    ror  T2
    ror  T1
    ror  T0
    sbrc LEN, 2                 ; @loop
    rjmp .Ltest                 ; @loop

    mul  A1, A0                 ; A[1]·A[0] → T[1], within the middle word
    movw L3, r0                 ; park it
    mul  A3, A0                 ; A[3]·A[0] → T[3]
    movw L2, r0                 ; park it
    mul  A3, A2                 ; A[3]·A[2] → T[5]
    movw L1, r0                 ; park it: its high byte catches two carries
    mul  A2, A0                 ; A[2]·A[0] → T[2]
    movw L0, r0                 ; park it
    mul  A3, A1                 ; A[3]·A[1] → T[4]
    add  H3, L0                 ; sum the six apart from T: that fits in bytes 1 to 6
    adc  L2, H0
    adc  H2, r0
    adc  L1, r1
    adc  H1, ZERO
    mul  A2, A1                 ; A[2]·A[1] → T[3]
    add  L2, r0
    adc  H2, r1
    adc  L1, ZERO
    adc  H1, ZERO
    add  T1, L3                 ; T + that sum
    adc  T2, H3
    adc  T3, L2
    adc  T4, H2
    adc  T5, L1
    adc  T6, H1
    adc  T7, ZERO
    adc  T8, ZERO
    rjmp .Ltest                 ; @loop
.Lpass:
#include "parts/pass.S"
.Ltest:
    cpse YL, END                ; the end of the column? @loop
    rjmp .Lpass                 ; @loop

    lsl  T0                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  T1
    rol  T2
    rol  T3
    rol  T4
    rol  T5
    rol  T6
    rol  T7
    rol  T8
    bld  T0, 0                  ; the bit that was kept
    sbrc LEN, 0                 ; a shrinking column? @loop
    rjmp .Lhigh                 ; @loop
    cpse LEN, LONGEST           ; the longest column? @loop
    rjmp .Lquotient             ; @loop

opf_sqr_fips.first_u:           ; the longest column also takes the first Q·u
#include "parts/first_times_u.S"
opf_sqr_fips.last_quotient:     ; the last word of Q
#include "parts/quotient.S"
    push LEN
    rjmp .Lshrink               ; @loop

opf_sqr_fips.times_u:           ; T += a word of Q times u·2^16
.Lhigh:
    subi LEN, -3                ; 4 for each word, as in mul.S @loop
#include "parts/next_times_u.S"
opf_sqr_fips.result:            ; keep T’s lowest word, and T = T / 2^32
#include "parts/result.S"
    subi LEN, 4                 ; @loop
    breq .Lcorrect              ; that was the last column @loop
.Lshrink:
    subi LEN, 3                 ; the next column is a word shorter @loop
    adiw YL, 4                  ; and begins a word higher @loop
    rjmp .Lcolumn               ; @loop

opf_sqr_fips.correct:           ; subtract p if the result has n + 1 bits, else 0, and store
.Lcorrect:
#include "parts/subtract.S"
opf_sqr_fips.leave:             ; restore the caller’s registers
#include "parts/restore.S"
    pop  r17
    pop  r16
    clr  r1                     ; C code expects r1 = 0
    ret
    .size opf_sqr_fips, . - opf_sqr_fips
