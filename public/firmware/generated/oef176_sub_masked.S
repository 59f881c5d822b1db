; oef176_sub_masked: r = A − B in F_p[X] / (X^11 − 3), for p = 2^16 − 129.
; r, A and B are 22 bytes, little-endian, at r25:r24, r23:r22 and r21:r20. r may alias an input.
; They are 11 coefficients below p; a(i) is that of X^i, and a(0) comes first. Constant time. Not re-entrant.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .section .text.oef176_sub_masked, "ax", @progbits
    .global oef176_sub_masked
    .type oef176_sub_masked, @function
oef176_sub_masked:
oef176_sub_masked.enter:        ; save the caller’s registers
    push r28
    push r29
    movw r28, r24               ; pointer to r
    movw r26, r22               ; pointer to A
    movw r30, r20               ; pointer to B
    ldi  r22, 11                ; coefficients left @loop
oef176_sub_masked.coefficient:  ; a(k) − b(k) mod p
1:
    ld   r18, X+                ; a(k)
    ld   r19, X+
    ld   r20, Z+                ; b(k)
    ld   r21, Z+
    sub  r18, r20
    sbc  r19, r21
    sbc  r21, r21               ; FF if that is negative
    mov  r20, r21
    andi r20, 127               ; p, or 0
    add  r18, r20
    adc  r19, r21
    st   Y+, r18                ; r(k)
    st   Y+, r19
    dec  r22                    ; @loop
    brne 1b                     ; @loop
oef176_sub_masked.leave:        ; restore the caller’s registers
    pop  r29
    pop  r28
    ret
    .size oef176_sub_masked, . - oef176_sub_masked
