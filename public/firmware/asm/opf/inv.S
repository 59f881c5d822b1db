; opf_inv_euclid: r = 2^2n / A mod p, which is the inverse in Montgomery form. It is declared in ec/field/opf.h.
; r, A, the length in words and u are at r25:r24, r23:r22, r20 and r19:r18.
;
; The binary Euclidean algorithm on a = A / 2^2n. It keeps two rows (rest, factor) on the stack, with
; rest = factor·a mod p throughout. Its path and its time depend on A.
#include <avr/io.h>

#define RESULT r2
/* The row being worked on, and the other one: pairs that point at their numbers. */
#define REST r4
#define FACTOR r6
#define OTHER_REST r8
#define OTHER_FACTOR r10
#define SIZE_LOW r12
#define SIZE_HIGH r13
#define WORDS r14
/* Above the byte with this index both rests are 0. */
#define TOP r15
#define U0 r16
#define U1 r17

    .section .text.opf_inv_euclid, "ax", @progbits
    .global opf_inv_euclid
    .type opf_inv_euclid, @function
opf_inv_euclid:
opf_inv_euclid.enter:           ; save the caller’s registers, and make room for four numbers
    push r16
    push r17
#include "parts/save.S"
    movw RESULT, r24
    movw U0, r18
    mov  WORDS, r20
    ldi  r18, 4
    mul  WORDS, r18
    movw SIZE_LOW, r0
    clr  r1
    mov  TOP, SIZE_LOW
    dec  TOP
    movw r24, SIZE_LOW
1:
    push r1                     ; a byte for each of the four
    push r1
    push r1
    push r1
    sbiw r24, 1                 ; @loop
    brne 1b                     ; @loop
    in   YL, _SFR_IO_ADDR(SPL)
    in   YH, _SFR_IO_ADDR(SPH)
    adiw YL, 1
    movw REST, YL
    add  YL, SIZE_LOW
    adc  YH, SIZE_HIGH
    movw FACTOR, YL
    add  YL, SIZE_LOW
    adc  YH, SIZE_HIGH
    movw OTHER_REST, YL
    add  YL, SIZE_LOW
    adc  YH, SIZE_HIGH
    movw OTHER_FACTOR, YL
    add  YL, TOP
    adc  YH, r1                 ; Y = SP as it was

opf_inv_euclid.rows:            ; set up (a, 1) and (p, 0)
    movw ZL, FACTOR
    ldi  r18, 1
    st   Z, r18
    movw r24, REST
    movw r20, FACTOR
    mov  r18, WORDS
    call opf_mul_fips           ; A·1 / 2^n
    movw r24, REST
    movw r22, REST
    movw r20, FACTOR
    mov  r18, WORDS
    call opf_mul_fips           ; a, which is at most p
    movw ZL, OTHER_REST
    call opf_add_prime
    movw ZL, REST
    mov  r18, SIZE_LOW
1:
    ld   r0, Z+                 ; halving 0 would never end
    cpse r0, r1
    rjmp .Lis_even
    dec  r18                    ; @loop
    brne 1b                     ; @loop
    rjmp .Ldone

opf_inv_euclid.euclid:          ; until both rests are 1
opf_inv_euclid.euclid.subtract: ; the larger row loses the smaller
.Lsubtract:
    movw r24, FACTOR
    movw r22, OTHER_FACTOR
    mov  r20, WORDS
    call bytes_sub
    movw ZL, FACTOR
    cpse r24, r1                ; below 0?
    call opf_add_prime
    movw r24, REST
    movw r22, OTHER_REST
    mov  r20, TOP
    lsr  r20
    lsr  r20
    inc  r20                    ; the words in use
    call bytes_sub

opf_inv_euclid.euclid.halve:    ; halve the row while its rest is even
.Lis_even:
    movw ZL, REST
    ld   r0, Z
    sbrc r0, 0
    rjmp .Lcompare
    movw r24, REST
    clr  r22
    mov  r20, TOP
    lsr  r20
    lsr  r20
    inc  r20                    ; the words in use
    call bytes_halve
    movw ZL, FACTOR
    ld   r0, Z
    clr  r22
    sbrc r0, 0                  ; an odd factor is made even by adding p
    call opf_add_prime
    movw r24, FACTOR
    mov  r20, WORDS
    call bytes_halve
    rjmp .Lis_even              ; @loop

opf_inv_euclid.euclid.compare:  ; both rests are odd: find the larger
.Lcompare:
    movw XL, REST
    add  XL, TOP
    adc  XH, r1
    movw ZL, OTHER_REST
    add  ZL, TOP
    adc  ZH, r1
    ld   r18, X
    ld   r19, Z
    mov  r20, r18
    or   r20, r19
    brne 1f
    dec  TOP                    ; both have become a byte shorter
    rjmp .Lcompare
1:
    mov  r20, TOP
2:
    cp   r18, r19
    brne 3f
    subi r20, 1                 ; @loop
    brcs .Ldone                 ; they are equal
    ld   r18, -X
    ld   r19, -Z
    rjmp 2b                     ; @loop
3:
    brsh 4f
    movw r18, REST              ; swap the rows
    movw REST, OTHER_REST
    movw OTHER_REST, r18
    movw r18, FACTOR
    movw FACTOR, OTHER_FACTOR
    movw OTHER_FACTOR, r18
4:
    rjmp .Lsubtract             ; @loop

opf_inv_euclid.leave:           ; copy the factor to r, and restore the caller’s registers
.Ldone:
    movw XL, RESULT
    movw ZL, FACTOR
1:
    ld   r0, Z+
    st   X+, r0
    dec  SIZE_LOW               ; @loop
    brne 1b                     ; @loop
#include "parts/set_stack.S"
#include "parts/restore.S"
    pop  r17
    pop  r16
    ret
    .size opf_inv_euclid, . - opf_inv_euclid

; The number at Z += p, with the carry in r22. It reads its caller's registers, and is no C function.
; Only p's two ends are added: the carry of its 1 seldom gets past the first byte.
    .type opf_add_prime, @function
opf_add_prime:
    movw XL, ZL
    add  ZL, SIZE_LOW
    adc  ZH, SIZE_HIGH
    sbiw ZL, 2                  ; Z = the place of u
1:
    ld   r18, X
    subi r18, -1                ; + 1, which leaves the carry flag set unless it carries
    st   X+, r18
    brcs 2f
    cpse XL, ZL                 ; @loop
    rjmp 1b                     ; @loop
2:
    ldi  r18, 1
    sbc  r18, r1
    lsr  r18                    ; the carry that has come this far
    ld   r18, Z
    adc  r18, U0
    st   Z+, r18
    ld   r18, Z
    adc  r18, U1
    st   Z, r18
    clr  r22
    rol  r22
    ret
    .size opf_add_prime, . - opf_add_prime
