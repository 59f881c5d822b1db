; opf_add_masked and opf_sub_masked: r = A ± B mod p, for p = u·2^(n − 16) + 1. They are declared in ec/field/opf.h.
; r, A, B, the length in words and u are at r25:r24, r23:r22, r21:r20, r18 and r17:r16.
;
; Operands may exceed p, so one correction is not enough; two are, as p > 2^(n − 1).
#include <avr/io.h>

#define WORDS r18
#define COUNT r19
#define MASK r21
#define ROUNDS r22

#define FIRST adc
#define UNDO sbc
    .section .text.opf_add_masked, "ax", @progbits
    .global opf_add_masked
    .type opf_add_masked, @function
opf_add_masked:
opf_add_masked.enter:           ; save the caller’s registers
    push YL
    push YH
    movw ZL, r24                ; Z = r
    movw XL, r22                ; X = A
    movw YL, r20                ; Y = B
opf_add_masked.sum:             ; A + B
#include "parts/sum.S"
opf_add_masked.correct:         ; twice: subtract p if out of range, else 0
#include "parts/corrections.S"
opf_add_masked.leave:           ; restore the caller’s registers
    pop  YH
    pop  YL
    ret
    .size opf_add_masked, . - opf_add_masked
#undef FIRST
#undef UNDO

#define FIRST sbc
#define UNDO adc
    .section .text.opf_sub_masked, "ax", @progbits
    .global opf_sub_masked
    .type opf_sub_masked, @function
opf_sub_masked:
opf_sub_masked.enter:           ; save the caller’s registers
    push YL
    push YH
    movw ZL, r24                ; Z = r
    movw XL, r22                ; X = A
    movw YL, r20                ; Y = B
opf_sub_masked.difference:      ; A − B
#include "parts/sum.S"
opf_sub_masked.correct:         ; twice: add p if out of range, else 0
#include "parts/corrections.S"
opf_sub_masked.leave:           ; restore the caller’s registers
    pop  YH
    pop  YL
    ret
    .size opf_sub_masked, . - opf_sub_masked
