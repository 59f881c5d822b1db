; opf_mul_fips: r = A·B / 2^n mod p, for p = u·2^(n − 16) + 1. It is declared in ec/field/opf.h.
; r, A, B, the length in words and u are at r25:r24, r23:r22, r21:r20, r18 and r17:r16.
;
; Finely integrated product scanning: Algorithm 1 of Liu, Großschädl and Wong. Each column of words of A·B
; is followed at once by its share of Q·p. Q lies on the stack, not in r, so that r may alias an input.
#include <avr/io.h>
#include "parts/registers.h"

    .section .text.opf_mul_fips, "ax", @progbits
    .global opf_mul_fips
    .type opf_mul_fips, @function
opf_mul_fips:
opf_mul_fips.enter:             ; save the caller’s registers, and clear the sum T
#include "parts/save.S"
    movw XL, r22                ; X = A
    movw YL, r20                ; Y = B
    push r25                    ; r’s address
    push r24
    push U0
    mov  LONGEST, r18
    mov  END, YL                ; these columns end at B’s lowest word
    adiw YL, 4
#include "parts/start.S"
    rjmp .Llow_pass

opf_mul_fips.low:               ; the growing columns, each cancelled by a word of Q
opf_mul_fips.low.quotient:      ; a word of Q = −T, and T = (T + Q) / 2^32
.Llow_column:
#include "parts/quotient.S"
    subi LEN, -4                ; this column is a word longer @loop
    sub  XL, LEN                ; back to A’s lowest word @loop
    sbc  XH, ZERO               ; @loop
    add  YL, LEN                ; and past the word of B that goes with it @loop
    adc  YH, ZERO               ; @loop
    adiw YL, 4                  ; @loop
opf_mul_fips.low.products:      ; T += a word of A times a word of B
.Llow_pass:
#include "parts/pass.S"
    cpse YL, END                ; the end of the column? @loop
    rjmp .Llow_pass             ; @loop
    cpse LEN, LONGEST           ; the longest column? @loop
    rjmp .Llow_column           ; @loop

opf_mul_fips.middle:            ; the longest column also takes the first Q·u
opf_mul_fips.middle.times_u:    ; T += a word of Q times u·2^16
#include "parts/first_times_u.S"
opf_mul_fips.middle.quotient:   ; the last word of Q
#include "parts/quotient.S"
    push LEN
    mov  END, XL                ; the other columns end at A’s highest word @loop
    add  YL, LEN                ; and begin at B’s @loop
    adc  YH, ZERO               ; @loop
    adiw YL, 4                  ; @loop

opf_mul_fips.high:              ; the shrinking columns, each a word of the result
opf_mul_fips.high.products:     ; T += a word of A times a word of B
.Lhigh_column:
    sub  XL, LEN                ; back to this column’s first word of A @loop
    sbc  XH, ZERO               ; @loop
.Lhigh_pass:
#include "parts/pass.S"
    cpse XL, END                ; the end of the column? @loop
    rjmp .Lhigh_pass            ; @loop
opf_mul_fips.high.times_u:      ; T += a word of Q times u·2^16
#include "parts/next_times_u.S"
opf_mul_fips.high.result:       ; keep T’s lowest word, and T = T / 2^32
#include "parts/result.S"
    add  YL, LEN                ; back past B’s highest word @loop
    adc  YH, ZERO               ; @loop
    subi LEN, 4                 ; the next column is a word shorter @loop
    cpse LEN, ZERO              ; @loop
    rjmp .Lhigh_column          ; @loop

opf_mul_fips.correct:           ; subtract p if the result has n + 1 bits, else 0, and store
#include "parts/subtract.S"
opf_mul_fips.leave:             ; restore the caller’s registers
#include "parts/restore.S"
    clr  r1                     ; C code expects r1 = 0
    ret
    .size opf_mul_fips, . - opf_mul_fips
