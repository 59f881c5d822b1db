; gf167_mul_comb: r = A·B in GF(2)[X] / (X^167 + X^6 + 1).
; r, A and B are 21 bytes, little-endian, at r25:r24, r23:r22 and r21:r20. r may alias an input.
; Bit i is the coefficient of X^i, and bit 167 is 0. Constant time. Not re-entrant.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .section .bss.gf167_mul_comb, "aw", @nobits
    .p2align 8
    .type scratch.T0, @object
    .size scratch.T0, 21
scratch.T0: .skip 32
    .type scratch.T1, @object
    .size scratch.T1, 21
scratch.T1: .skip 32
    .type scratch.T2, @object
    .size scratch.T2, 21
scratch.T2: .skip 32
    .type scratch.T3, @object
    .size scratch.T3, 21
scratch.T3: .skip 32
    .type scratch.T4, @object
    .size scratch.T4, 21
scratch.T4: .skip 32
    .type scratch.T5, @object
    .size scratch.T5, 21
scratch.T5: .skip 32
    .type scratch.T6, @object
    .size scratch.T6, 21
scratch.T6: .skip 32
    .type scratch.T7, @object
    .size scratch.T7, 21
scratch.T7: .skip 32
    .type scratch.T8, @object
    .size scratch.T8, 21
scratch.T8: .skip 32
    .type scratch.T9, @object
    .size scratch.T9, 21
scratch.T9: .skip 32
    .type scratch.T10, @object
    .size scratch.T10, 21
scratch.T10: .skip 32
    .type scratch.T11, @object
    .size scratch.T11, 21
scratch.T11: .skip 32
    .type scratch.T12, @object
    .size scratch.T12, 21
scratch.T12: .skip 32
    .type scratch.T13, @object
    .size scratch.T13, 21
scratch.T13: .skip 32
    .type scratch.T14, @object
    .size scratch.T14, 21
scratch.T14: .skip 32
    .type scratch.T15, @object
    .size scratch.T15, 21
scratch.T15: .skip 32
    .comm scratch.C, 42
    .section .text.gf167_mul_comb, "ax", @progbits
    .global gf167_mul_comb
    .type gf167_mul_comb, @function
gf167_mul_comb:
gf167_mul_comb.enter:           ; save the caller’s registers
    push r2
    push r3
    push r4
    push r5
    push r6
    push r7
    push r8
    push r9
    push r10
    push r11
    push r12
    push r13
    push r14
    push r15
    push r16
    push r17
    push r28
    movw r26, r22               ; pointer to A
    movw r30, r20               ; pointer to B
gf167_mul_comb.table:           ; T[u] = u·B mod f, for the 16 polynomials u of degree below 4
    ldd  r18, Z+0               ; B[0]
    ldd  r22, Z+20              ; B[20]
    lsl  r22
    lsl  r22
    sbc  r23, r23
    andi r23, 0x41              ; X^6 + 1 if B has X^166
    mov  r19, r18               ; X^1·B
    lsl  r19
    eor  r19, r23
    lsl  r22
    sbc  r23, r23
    andi r23, 0x41              ; X^6 + 1 if B has X^165
    mov  r20, r19               ; X^2·B
    lsl  r20
    eor  r20, r23
    lsl  r22
    sbc  r23, r23
    andi r23, 0x41              ; X^6 + 1 if B has X^164
    mov  r21, r20               ; X^3·B
    lsl  r21
    eor  r21, r23
    sts  scratch.T0+0, r1
    mov  r0, r18
    sts  scratch.T1+0, r0
    eor  r0, r19
    sts  scratch.T3+0, r0
    eor  r0, r18
    sts  scratch.T2+0, r0
    eor  r0, r20
    sts  scratch.T6+0, r0
    eor  r0, r18
    sts  scratch.T7+0, r0
    eor  r0, r19
    sts  scratch.T5+0, r0
    eor  r0, r18
    sts  scratch.T4+0, r0
    eor  r0, r21
    sts  scratch.T12+0, r0
    eor  r0, r18
    sts  scratch.T13+0, r0
    eor  r0, r19
    sts  scratch.T15+0, r0
    eor  r0, r18
    sts  scratch.T14+0, r0
    eor  r0, r20
    sts  scratch.T10+0, r0
    eor  r0, r18
    sts  scratch.T11+0, r0
    eor  r0, r19
    sts  scratch.T9+0, r0
    eor  r0, r18
    sts  scratch.T8+0, r0
    ldd  r22, Z+1               ; B[1]
    lsl  r18
    mov  r23, r22               ; X^1·B
    rol  r23
    lsl  r19
    mov  r16, r23               ; X^2·B
    rol  r16
    lsl  r20
    mov  r17, r16               ; X^3·B
    rol  r17
    sts  scratch.T0+1, r1
    mov  r0, r22
    sts  scratch.T1+1, r0
    eor  r0, r23
    sts  scratch.T3+1, r0
    eor  r0, r22
    sts  scratch.T2+1, r0
    eor  r0, r16
    sts  scratch.T6+1, r0
    eor  r0, r22
    sts  scratch.T7+1, r0
    eor  r0, r23
    sts  scratch.T5+1, r0
    eor  r0, r22
    sts  scratch.T4+1, r0
    eor  r0, r17
    sts  scratch.T12+1, r0
    eor  r0, r22
    sts  scratch.T13+1, r0
    eor  r0, r23
    sts  scratch.T15+1, r0
    eor  r0, r22
    sts  scratch.T14+1, r0
    eor  r0, r16
    sts  scratch.T10+1, r0
    eor  r0, r22
    sts  scratch.T11+1, r0
    eor  r0, r23
    sts  scratch.T9+1, r0
    eor  r0, r22
    sts  scratch.T8+1, r0
    ldd  r18, Z+2               ; B[2]
    lsl  r22
    mov  r19, r18               ; X^1·B
    rol  r19
    lsl  r23
    mov  r20, r19               ; X^2·B
    rol  r20
    lsl  r16
    mov  r21, r20               ; X^3·B
    rol  r21
    sts  scratch.T0+2, r1
    mov  r0, r18
    sts  scratch.T1+2, r0
    eor  r0, r19
    sts  scratch.T3+2, r0
    eor  r0, r18
    sts  scratch.T2+2, r0
    eor  r0, r20
    sts  scratch.T6+2, r0
    eor  r0, r18
    sts  scratch.T7+2, r0
    eor  r0, r19
    sts  scratch.T5+2, r0
    eor  r0, r18
    sts  scratch.T4+2, r0
    eor  r0, r21
    sts  scratch.T12+2, r0
    eor  r0, r18
    sts  scratch.T13+2, r0
    eor  r0, r19
    sts  scratch.T15+2, r0
    eor  r0, r18
    sts  scratch.T14+2, r0
    eor  r0, r20
    sts  scratch.T10+2, r0
    eor  r0, r18
    sts  scratch.T11+2, r0
    eor  r0, r19
    sts  scratch.T9+2, r0
    eor  r0, r18
    sts  scratch.T8+2, r0
    ldd  r22, Z+3               ; B[3]
    lsl  r18
    mov  r23, r22               ; X^1·B
    rol  r23
    lsl  r19
    mov  r16, r23               ; X^2·B
    rol  r16
    lsl  r20
    mov  r17, r16               ; X^3·B
    rol  r17
    sts  scratch.T0+3, r1
    mov  r0, r22
    sts  scratch.T1+3, r0
    eor  r0, r23
    sts  scratch.T3+3, r0
    eor  r0, r22
    sts  scratch.T2+3, r0
    eor  r0, r16
    sts  scratch.T6+3, r0
    eor  r0, r22
    sts  scratch.T7+3, r0
    eor  r0, r23
    sts  scratch.T5+3, r0
    eor  r0, r22
    sts  scratch.T4+3, r0
    eor  r0, r17
    sts  scratch.T12+3, r0
    eor  r0, r22
    sts  scratch.T13+3, r0
    eor  r0, r23
    sts  scratch.T15+3, r0
    eor  r0, r22
    sts  scratch.T14+3, r0
    eor  r0, r16
    sts  scratch.T10+3, r0
    eor  r0, r22
    sts  scratch.T11+3, r0
    eor  r0, r23
    sts  scratch.T9+3, r0
    eor  r0, r22
    sts  scratch.T8+3, r0
    ldd  r18, Z+4               ; B[4]
    lsl  r22
    mov  r19, r18               ; X^1·B
    rol  r19
    lsl  r23
    mov  r20, r19               ; X^2·B
    rol  r20
    lsl  r16
    mov  r21, r20               ; X^3·B
    rol  r21
    sts  scratch.T0+4, r1
    mov  r0, r18
    sts  scratch.T1+4, r0
    eor  r0, r19
    sts  scratch.T3+4, r0
    eor  r0, r18
    sts  scratch.T2+4, r0
    eor  r0, r20
    sts  scratch.T6+4, r0
    eor  r0, r18
    sts  scratch.T7+4, r0
    eor  r0, r19
    sts  scratch.T5+4, r0
    eor  r0, r18
    sts  scratch.T4+4, r0
    eor  r0, r21
    sts  scratch.T12+4, r0
    eor  r0, r18
    sts  scratch.T13+4, r0
    eor  r0, r19
    sts  scratch.T15+4, r0
    eor  r0, r18
    sts  scratch.T14+4, r0
    eor  r0, r20
    sts  scratch.T10+4, r0
    eor  r0, r18
    sts  scratch.T11+4, r0
    eor  r0, r19
    sts  scratch.T9+4, r0
    eor  r0, r18
    sts  scratch.T8+4, r0
    ldd  r22, Z+5               ; B[5]
    lsl  r18
    mov  r23, r22               ; X^1·B
    rol  r23
    lsl  r19
    mov  r16, r23               ; X^2·B
    rol  r16
    lsl  r20
    mov  r17, r16               ; X^3·B
    rol  r17
    sts  scratch.T0+5, r1
    mov  r0, r22
    sts  scratch.T1+5, r0
    eor  r0, r23
    sts  scratch.T3+5, r0
    eor  r0, r22
    sts  scratch.T2+5, r0
    eor  r0, r16
    sts  scratch.T6+5, r0
    eor  r0, r22
    sts  scratch.T7+5, r0
    eor  r0, r23
    sts  scratch.T5+5, r0
    eor  r0, r22
    sts  scratch.T4+5, r0
    eor  r0, r17
    sts  scratch.T12+5, r0
    eor  r0, r22
    sts  scratch.T13+5, r0
    eor  r0, r23
    sts  scratch.T15+5, r0
    eor  r0, r22
    sts  scratch.T14+5, r0
    eor  r0, r16
    sts  scratch.T10+5, r0
    eor  r0, r22
    sts  scratch.T11+5, r0
    eor  r0, r23
    sts  scratch.T9+5, r0
    eor  r0, r22
    sts  scratch.T8+5, r0
    ldd  r18, Z+6               ; B[6]
    lsl  r22
    mov  r19, r18               ; X^1·B
    rol  r19
    lsl  r23
    mov  r20, r19               ; X^2·B
    rol  r20
    lsl  r16
    mov  r21, r20               ; X^3·B
    rol  r21
    sts  scratch.T0+6, r1
    mov  r0, r18
    sts  scratch.T1+6, r0
    eor  r0, r19
    sts  scratch.T3+6, r0
    eor  r0, r18
    sts  scratch.T2+6, r0
    eor  r0, r20
    sts  scratch.T6+6, r0
    eor  r0, r18
    sts  scratch.T7+6, r0
    eor  r0, r19
    sts  scratch.T5+6, r0
    eor  r0, r18
    sts  scratch.T4+6, r0
    eor  r0, r21
    sts  scratch.T12+6, r0
    eor  r0, r18
    sts  scratch.T13+6, r0
    eor  r0, r19
    sts  scratch.T15+6, r0
    eor  r0, r18
    sts  scratch.T14+6, r0
    eor  r0, r20
    sts  scratch.T10+6, r0
    eor  r0, r18
    sts  scratch.T11+6, r0
    eor  r0, r19
    sts  scratch.T9+6, r0
    eor  r0, r18
    sts  scratch.T8+6, r0
    ldd  r22, Z+7               ; B[7]
    lsl  r18
    mov  r23, r22               ; X^1·B
    rol  r23
    lsl  r19
    mov  r16, r23               ; X^2·B
    rol  r16
    lsl  r20
    mov  r17, r16               ; X^3·B
    rol  r17
    sts  scratch.T0+7, r1
    mov  r0, r22
    sts  scratch.T1+7, r0
    eor  r0, r23
    sts  scratch.T3+7, r0
    eor  r0, r22
    sts  scratch.T2+7, r0
    eor  r0, r16
    sts  scratch.T6+7, r0
    eor  r0, r22
    sts  scratch.T7+7, r0
    eor  r0, r23
    sts  scratch.T5+7, r0
    eor  r0, r22
    sts  scratch.T4+7, r0
    eor  r0, r17
    sts  scratch.T12+7, r0
    eor  r0, r22
    sts  scratch.T13+7, r0
    eor  r0, r23
    sts  scratch.T15+7, r0
    eor  r0, r22
    sts  scratch.T14+7, r0
    eor  r0, r16
    sts  scratch.T10+7, r0
    eor  r0, r22
    sts  scratch.T11+7, r0
    eor  r0, r23
    sts  scratch.T9+7, r0
    eor  r0, r22
    sts  scratch.T8+7, r0
    ldd  r18, Z+8               ; B[8]
    lsl  r22
    mov  r19, r18               ; X^1·B
    rol  r19
    lsl  r23
    mov  r20, r19               ; X^2·B
    rol  r20
    lsl  r16
    mov  r21, r20               ; X^3·B
    rol  r21
    sts  scratch.T0+8, r1
    mov  r0, r18
    sts  scratch.T1+8, r0
    eor  r0, r19
    sts  scratch.T3+8, r0
    eor  r0, r18
    sts  scratch.T2+8, r0
    eor  r0, r20
    sts  scratch.T6+8, r0
    eor  r0, r18
    sts  scratch.T7+8, r0
    eor  r0, r19
    sts  scratch.T5+8, r0
    eor  r0, r18
    sts  scratch.T4+8, r0
    eor  r0, r21
    sts  scratch.T12+8, r0
    eor  r0, r18
    sts  scratch.T13+8, r0
    eor  r0, r19
    sts  scratch.T15+8, r0
    eor  r0, r18
    sts  scratch.T14+8, r0
    eor  r0, r20
    sts  scratch.T10+8, r0
    eor  r0, r18
    sts  scratch.T11+8, r0
    eor  r0, r19
    sts  scratch.T9+8, r0
    eor  r0, r18
    sts  scratch.T8+8, r0
    ldd  r22, Z+9               ; B[9]
    lsl  r18
    mov  r23, r22               ; X^1·B
    rol  r23
    lsl  r19
    mov  r16, r23               ; X^2·B
    rol  r16
    lsl  r20
    mov  r17, r16               ; X^3·B
    rol  r17
    sts  scratch.T0+9, r1
    mov  r0, r22
    sts  scratch.T1+9, r0
    eor  r0, r23
    sts  scratch.T3+9, r0
    eor  r0, r22
    sts  scratch.T2+9, r0
    eor  r0, r16
    sts  scratch.T6+9, r0
    eor  r0, r22
    sts  scratch.T7+9, r0
    eor  r0, r23
    sts  scratch.T5+9, r0
    eor  r0, r22
    sts  scratch.T4+9, r0
    eor  r0, r17
    sts  scratch.T12+9, r0
    eor  r0, r22
    sts  scratch.T13+9, r0
    eor  r0, r23
    sts  scratch.T15+9, r0
    eor  r0, r22
    sts  scratch.T14+9, r0
    eor  r0, r16
    sts  scratch.T10+9, r0
    eor  r0, r22
    sts  scratch.T11+9, r0
    eor  r0, r23
    sts  scratch.T9+9, r0
    eor  r0, r22
    sts  scratch.T8+9, r0
    ldd  r18, Z+10              ; B[10]
    lsl  r22
    mov  r19, r18               ; X^1·B
    rol  r19
    lsl  r23
    mov  r20, r19               ; X^2·B
    rol  r20
    lsl  r16
    mov  r21, r20               ; X^3·B
    rol  r21
    sts  scratch.T0+10, r1
    mov  r0, r18
    sts  scratch.T1+10, r0
    eor  r0, r19
    sts  scratch.T3+10, r0
    eor  r0, r18
    sts  scratch.T2+10, r0
    eor  r0, r20
    sts  scratch.T6+10, r0
    eor  r0, r18
    sts  scratch.T7+10, r0
    eor  r0, r19
    sts  scratch.T5+10, r0
    eor  r0, r18
    sts  scratch.T4+10, r0
    eor  r0, r21
    sts  scratch.T12+10, r0
    eor  r0, r18
    sts  scratch.T13+10, r0
    eor  r0, r19
    sts  scratch.T15+10, r0
    eor  r0, r18
    sts  scratch.T14+10, r0
    eor  r0, r20
    sts  scratch.T10+10, r0
    eor  r0, r18
    sts  scratch.T11+10, r0
    eor  r0, r19
    sts  scratch.T9+10, r0
    eor  r0, r18
    sts  scratch.T8+10, r0
    ldd  r22, Z+11              ; B[11]
    lsl  r18
    mov  r23, r22               ; X^1·B
    rol  r23
    lsl  r19
    mov  r16, r23               ; X^2·B
    rol  r16
    lsl  r20
    mov  r17, r16               ; X^3·B
    rol  r17
    sts  scratch.T0+11, r1
    mov  r0, r22
    sts  scratch.T1+11, r0
    eor  r0, r23
    sts  scratch.T3+11, r0
    eor  r0, r22
    sts  scratch.T2+11, r0
    eor  r0, r16
    sts  scratch.T6+11, r0
    eor  r0, r22
    sts  scratch.T7+11, r0
    eor  r0, r23
    sts  scratch.T5+11, r0
    eor  r0, r22
    sts  scratch.T4+11, r0
    eor  r0, r17
    sts  scratch.T12+11, r0
    eor  r0, r22
    sts  scratch.T13+11, r0
    eor  r0, r23
    sts  scratch.T15+11, r0
    eor  r0, r22
    sts  scratch.T14+11, r0
    eor  r0, r16
    sts  scratch.T10+11, r0
    eor  r0, r22
    sts  scratch.T11+11, r0
    eor  r0, r23
    sts  scratch.T9+11, r0
    eor  r0, r22
    sts  scratch.T8+11, r0
    ldd  r18, Z+12              ; B[12]
    lsl  r22
    mov  r19, r18               ; X^1·B
    rol  r19
    lsl  r23
    mov  r20, r19               ; X^2·B
    rol  r20
    lsl  r16
    mov  r21, r20               ; X^3·B
    rol  r21
    sts  scratch.T0+12, r1
    mov  r0, r18
    sts  scratch.T1+12, r0
    eor  r0, r19
    sts  scratch.T3+12, r0
    eor  r0, r18
    sts  scratch.T2+12, r0
    eor  r0, r20
    sts  scratch.T6+12, r0
    eor  r0, r18
    sts  scratch.T7+12, r0
    eor  r0, r19
    sts  scratch.T5+12, r0
    eor  r0, r18
    sts  scratch.T4+12, r0
    eor  r0, r21
    sts  scratch.T12+12, r0
    eor  r0, r18
    sts  scratch.T13+12, r0
    eor  r0, r19
    sts  scratch.T15+12, r0
    eor  r0, r18
    sts  scratch.T14+12, r0
    eor  r0, r20
    sts  scratch.T10+12, r0
    eor  r0, r18
    sts  scratch.T11+12, r0
    eor  r0, r19
    sts  scratch.T9+12, r0
    eor  r0, r18
    sts  scratch.T8+12, r0
    ldd  r22, Z+13              ; B[13]
    lsl  r18
    mov  r23, r22               ; X^1·B
    rol  r23
    lsl  r19
    mov  r16, r23               ; X^2·B
    rol  r16
    lsl  r20
    mov  r17, r16               ; X^3·B
    rol  r17
    sts  scratch.T0+13, r1
    mov  r0, r22
    sts  scratch.T1+13, r0
    eor  r0, r23
    sts  scratch.T3+13, r0
    eor  r0, r22
    sts  scratch.T2+13, r0
    eor  r0, r16
    sts  scratch.T6+13, r0
    eor  r0, r22
    sts  scratch.T7+13, r0
    eor  r0, r23
    sts  scratch.T5+13, r0
    eor  r0, r22
    sts  scratch.T4+13, r0
    eor  r0, r17
    sts  scratch.T12+13, r0
    eor  r0, r22
    sts  scratch.T13+13, r0
    eor  r0, r23
    sts  scratch.T15+13, r0
    eor  r0, r22
    sts  scratch.T14+13, r0
    eor  r0, r16
    sts  scratch.T10+13, r0
    eor  r0, r22
    sts  scratch.T11+13, r0
    eor  r0, r23
    sts  scratch.T9+13, r0
    eor  r0, r22
    sts  scratch.T8+13, r0
    ldd  r18, Z+14              ; B[14]
    lsl  r22
    mov  r19, r18               ; X^1·B
    rol  r19
    lsl  r23
    mov  r20, r19               ; X^2·B
    rol  r20
    lsl  r16
    mov  r21, r20               ; X^3·B
    rol  r21
    sts  scratch.T0+14, r1
    mov  r0, r18
    sts  scratch.T1+14, r0
    eor  r0, r19
    sts  scratch.T3+14, r0
    eor  r0, r18
    sts  scratch.T2+14, r0
    eor  r0, r20
    sts  scratch.T6+14, r0
    eor  r0, r18
    sts  scratch.T7+14, r0
    eor  r0, r19
    sts  scratch.T5+14, r0
    eor  r0, r18
    sts  scratch.T4+14, r0
    eor  r0, r21
    sts  scratch.T12+14, r0
    eor  r0, r18
    sts  scratch.T13+14, r0
    eor  r0, r19
    sts  scratch.T15+14, r0
    eor  r0, r18
    sts  scratch.T14+14, r0
    eor  r0, r20
    sts  scratch.T10+14, r0
    eor  r0, r18
    sts  scratch.T11+14, r0
    eor  r0, r19
    sts  scratch.T9+14, r0
    eor  r0, r18
    sts  scratch.T8+14, r0
    ldd  r22, Z+15              ; B[15]
    lsl  r18
    mov  r23, r22               ; X^1·B
    rol  r23
    lsl  r19
    mov  r16, r23               ; X^2·B
    rol  r16
    lsl  r20
    mov  r17, r16               ; X^3·B
    rol  r17
    sts  scratch.T0+15, r1
    mov  r0, r22
    sts  scratch.T1+15, r0
    eor  r0, r23
    sts  scratch.T3+15, r0
    eor  r0, r22
    sts  scratch.T2+15, r0
    eor  r0, r16
    sts  scratch.T6+15, r0
    eor  r0, r22
    sts  scratch.T7+15, r0
    eor  r0, r23
    sts  scratch.T5+15, r0
    eor  r0, r22
    sts  scratch.T4+15, r0
    eor  r0, r17
    sts  scratch.T12+15, r0
    eor  r0, r22
    sts  scratch.T13+15, r0
    eor  r0, r23
    sts  scratch.T15+15, r0
    eor  r0, r22
    sts  scratch.T14+15, r0
    eor  r0, r16
    sts  scratch.T10+15, r0
    eor  r0, r22
    sts  scratch.T11+15, r0
    eor  r0, r23
    sts  scratch.T9+15, r0
    eor  r0, r22
    sts  scratch.T8+15, r0
    ldd  r18, Z+16              ; B[16]
    lsl  r22
    mov  r19, r18               ; X^1·B
    rol  r19
    lsl  r23
    mov  r20, r19               ; X^2·B
    rol  r20
    lsl  r16
    mov  r21, r20               ; X^3·B
    rol  r21
    sts  scratch.T0+16, r1
    mov  r0, r18
    sts  scratch.T1+16, r0
    eor  r0, r19
    sts  scratch.T3+16, r0
    eor  r0, r18
    sts  scratch.T2+16, r0
    eor  r0, r20
    sts  scratch.T6+16, r0
    eor  r0, r18
    sts  scratch.T7+16, r0
    eor  r0, r19
    sts  scratch.T5+16, r0
    eor  r0, r18
    sts  scratch.T4+16, r0
    eor  r0, r21
    sts  scratch.T12+16, r0
    eor  r0, r18
    sts  scratch.T13+16, r0
    eor  r0, r19
    sts  scratch.T15+16, r0
    eor  r0, r18
    sts  scratch.T14+16, r0
    eor  r0, r20
    sts  scratch.T10+16, r0
    eor  r0, r18
    sts  scratch.T11+16, r0
    eor  r0, r19
    sts  scratch.T9+16, r0
    eor  r0, r18
    sts  scratch.T8+16, r0
    ldd  r22, Z+17              ; B[17]
    lsl  r18
    mov  r23, r22               ; X^1·B
    rol  r23
    lsl  r19
    mov  r16, r23               ; X^2·B
    rol  r16
    lsl  r20
    mov  r17, r16               ; X^3·B
    rol  r17
    sts  scratch.T0+17, r1
    mov  r0, r22
    sts  scratch.T1+17, r0
    eor  r0, r23
    sts  scratch.T3+17, r0
    eor  r0, r22
    sts  scratch.T2+17, r0
    eor  r0, r16
    sts  scratch.T6+17, r0
    eor  r0, r22
    sts  scratch.T7+17, r0
    eor  r0, r23
    sts  scratch.T5+17, r0
    eor  r0, r22
    sts  scratch.T4+17, r0
    eor  r0, r17
    sts  scratch.T12+17, r0
    eor  r0, r22
    sts  scratch.T13+17, r0
    eor  r0, r23
    sts  scratch.T15+17, r0
    eor  r0, r22
    sts  scratch.T14+17, r0
    eor  r0, r16
    sts  scratch.T10+17, r0
    eor  r0, r22
    sts  scratch.T11+17, r0
    eor  r0, r23
    sts  scratch.T9+17, r0
    eor  r0, r22
    sts  scratch.T8+17, r0
    ldd  r18, Z+18              ; B[18]
    lsl  r22
    mov  r19, r18               ; X^1·B
    rol  r19
    lsl  r23
    mov  r20, r19               ; X^2·B
    rol  r20
    lsl  r16
    mov  r21, r20               ; X^3·B
    rol  r21
    sts  scratch.T0+18, r1
    mov  r0, r18
    sts  scratch.T1+18, r0
    eor  r0, r19
    sts  scratch.T3+18, r0
    eor  r0, r18
    sts  scratch.T2+18, r0
    eor  r0, r20
    sts  scratch.T6+18, r0
    eor  r0, r18
    sts  scratch.T7+18, r0
    eor  r0, r19
    sts  scratch.T5+18, r0
    eor  r0, r18
    sts  scratch.T4+18, r0
    eor  r0, r21
    sts  scratch.T12+18, r0
    eor  r0, r18
    sts  scratch.T13+18, r0
    eor  r0, r19
    sts  scratch.T15+18, r0
    eor  r0, r18
    sts  scratch.T14+18, r0
    eor  r0, r20
    sts  scratch.T10+18, r0
    eor  r0, r18
    sts  scratch.T11+18, r0
    eor  r0, r19
    sts  scratch.T9+18, r0
    eor  r0, r18
    sts  scratch.T8+18, r0
    ldd  r22, Z+19              ; B[19]
    lsl  r18
    mov  r23, r22               ; X^1·B
    rol  r23
    lsl  r19
    mov  r16, r23               ; X^2·B
    rol  r16
    lsl  r20
    mov  r17, r16               ; X^3·B
    rol  r17
    sts  scratch.T0+19, r1
    mov  r0, r22
    sts  scratch.T1+19, r0
    eor  r0, r23
    sts  scratch.T3+19, r0
    eor  r0, r22
    sts  scratch.T2+19, r0
    eor  r0, r16
    sts  scratch.T6+19, r0
    eor  r0, r22
    sts  scratch.T7+19, r0
    eor  r0, r23
    sts  scratch.T5+19, r0
    eor  r0, r22
    sts  scratch.T4+19, r0
    eor  r0, r17
    sts  scratch.T12+19, r0
    eor  r0, r22
    sts  scratch.T13+19, r0
    eor  r0, r23
    sts  scratch.T15+19, r0
    eor  r0, r22
    sts  scratch.T14+19, r0
    eor  r0, r16
    sts  scratch.T10+19, r0
    eor  r0, r22
    sts  scratch.T11+19, r0
    eor  r0, r23
    sts  scratch.T9+19, r0
    eor  r0, r22
    sts  scratch.T8+19, r0
    ldd  r18, Z+20              ; B[20]
    lsl  r22
    mov  r19, r18               ; X^1·B
    rol  r19
    andi r19, 0x7f              ; X^167 is folded in already
    lsl  r23
    mov  r20, r19               ; X^2·B
    rol  r20
    andi r20, 0x7f              ; X^167 is folded in already
    lsl  r16
    mov  r21, r20               ; X^3·B
    rol  r21
    andi r21, 0x7f              ; X^167 is folded in already
    sts  scratch.T0+20, r1
    mov  r0, r18
    sts  scratch.T1+20, r0
    eor  r0, r19
    sts  scratch.T3+20, r0
    eor  r0, r18
    sts  scratch.T2+20, r0
    eor  r0, r20
    sts  scratch.T6+20, r0
    eor  r0, r18
    sts  scratch.T7+20, r0
    eor  r0, r19
    sts  scratch.T5+20, r0
    eor  r0, r18
    sts  scratch.T4+20, r0
    eor  r0, r21
    sts  scratch.T12+20, r0
    eor  r0, r18
    sts  scratch.T13+20, r0
    eor  r0, r19
    sts  scratch.T15+20, r0
    eor  r0, r18
    sts  scratch.T14+20, r0
    eor  r0, r20
    sts  scratch.T10+20, r0
    eor  r0, r18
    sts  scratch.T11+20, r0
    eor  r0, r19
    sts  scratch.T9+20, r0
    eor  r0, r18
    sts  scratch.T8+20, r0
gf167_mul_comb.high:            ; the high nibbles, as the window slides down
    adiw r26, 21                ; past the end of A
gf167_mul_comb.high.byte20:     ; C += T[the high nibble of A[20]]·X^160
    ld   r30, -X                ; A[20]
    andi r30, 0xf0              ; its high nibble is u @r30=digit[41]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    ldd  r28, Z+0               ; T[u][0] @r28=C[20]
    ldd  r20, Z+1               ; T[u][1] @r20=C[21]
    ldd  r21, Z+2               ; T[u][2] @r21=C[22]
    ldd  r22, Z+3               ; T[u][3] @r22=C[23]
    ldd  r23, Z+4               ; T[u][4] @r23=C[24]
    ldd  r2, Z+5                ; T[u][5] @r2=C[25]
    ldd  r3, Z+6                ; T[u][6] @r3=C[26]
    ldd  r4, Z+7                ; T[u][7] @r4=C[27]
    ldd  r5, Z+8                ; T[u][8] @r5=C[28]
    ldd  r6, Z+9                ; T[u][9] @r6=C[29]
    ldd  r7, Z+10               ; T[u][10] @r7=C[30]
    ldd  r8, Z+11               ; T[u][11] @r8=C[31]
    ldd  r9, Z+12               ; T[u][12] @r9=C[32]
    ldd  r10, Z+13              ; T[u][13] @r10=C[33]
    ldd  r11, Z+14              ; T[u][14] @r11=C[34]
    ldd  r12, Z+15              ; T[u][15] @r12=C[35]
    ldd  r13, Z+16              ; T[u][16] @r13=C[36]
    ldd  r14, Z+17              ; T[u][17] @r14=C[37]
    ldd  r15, Z+18              ; T[u][18] @r15=C[38]
    ldd  r16, Z+19              ; T[u][19] @r16=C[39]
    ldd  r17, Z+20              ; T[u][20] @r17=C[40]
gf167_mul_comb.high.byte19:     ; C += T[the high nibble of A[19]]·X^152
    ld   r30, -X                ; A[19]
    andi r30, 0xf0              ; its high nibble is u @r30=digit[39]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+40, r17      ; C[40] leaves
    ldd  r17, Z+0               ; T[u][0] @r17=C[19]
    ldd  r0, Z+1                ; T[u][1]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+2                ; T[u][2]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+3                ; T[u][3]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+4                ; T[u][4]
    eor  r22, r0                ; @r22=C[23]
    ldd  r0, Z+5                ; T[u][5]
    eor  r23, r0                ; @r23=C[24]
    ldd  r0, Z+6                ; T[u][6]
    eor  r2, r0                 ; @r2=C[25]
    ldd  r0, Z+7                ; T[u][7]
    eor  r3, r0                 ; @r3=C[26]
    ldd  r0, Z+8                ; T[u][8]
    eor  r4, r0                 ; @r4=C[27]
    ldd  r0, Z+9                ; T[u][9]
    eor  r5, r0                 ; @r5=C[28]
    ldd  r0, Z+10               ; T[u][10]
    eor  r6, r0                 ; @r6=C[29]
    ldd  r0, Z+11               ; T[u][11]
    eor  r7, r0                 ; @r7=C[30]
    ldd  r0, Z+12               ; T[u][12]
    eor  r8, r0                 ; @r8=C[31]
    ldd  r0, Z+13               ; T[u][13]
    eor  r9, r0                 ; @r9=C[32]
    ldd  r0, Z+14               ; T[u][14]
    eor  r10, r0                ; @r10=C[33]
    ldd  r0, Z+15               ; T[u][15]
    eor  r11, r0                ; @r11=C[34]
    ldd  r0, Z+16               ; T[u][16]
    eor  r12, r0                ; @r12=C[35]
    ldd  r0, Z+17               ; T[u][17]
    eor  r13, r0                ; @r13=C[36]
    ldd  r0, Z+18               ; T[u][18]
    eor  r14, r0                ; @r14=C[37]
    ldd  r0, Z+19               ; T[u][19]
    eor  r15, r0                ; @r15=C[38]
    ldd  r0, Z+20               ; T[u][20]
    eor  r16, r0                ; @r16=C[39]
gf167_mul_comb.high.byte18:     ; C += T[the high nibble of A[18]]·X^144
    ld   r30, -X                ; A[18]
    andi r30, 0xf0              ; its high nibble is u @r30=digit[37]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+39, r16      ; C[39] leaves
    ldd  r16, Z+0               ; T[u][0] @r16=C[18]
    ldd  r0, Z+1                ; T[u][1]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+2                ; T[u][2]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+3                ; T[u][3]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+4                ; T[u][4]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+5                ; T[u][5]
    eor  r22, r0                ; @r22=C[23]
    ldd  r0, Z+6                ; T[u][6]
    eor  r23, r0                ; @r23=C[24]
    ldd  r0, Z+7                ; T[u][7]
    eor  r2, r0                 ; @r2=C[25]
    ldd  r0, Z+8                ; T[u][8]
    eor  r3, r0                 ; @r3=C[26]
    ldd  r0, Z+9                ; T[u][9]
    eor  r4, r0                 ; @r4=C[27]
    ldd  r0, Z+10               ; T[u][10]
    eor  r5, r0                 ; @r5=C[28]
    ldd  r0, Z+11               ; T[u][11]
    eor  r6, r0                 ; @r6=C[29]
    ldd  r0, Z+12               ; T[u][12]
    eor  r7, r0                 ; @r7=C[30]
    ldd  r0, Z+13               ; T[u][13]
    eor  r8, r0                 ; @r8=C[31]
    ldd  r0, Z+14               ; T[u][14]
    eor  r9, r0                 ; @r9=C[32]
    ldd  r0, Z+15               ; T[u][15]
    eor  r10, r0                ; @r10=C[33]
    ldd  r0, Z+16               ; T[u][16]
    eor  r11, r0                ; @r11=C[34]
    ldd  r0, Z+17               ; T[u][17]
    eor  r12, r0                ; @r12=C[35]
    ldd  r0, Z+18               ; T[u][18]
    eor  r13, r0                ; @r13=C[36]
    ldd  r0, Z+19               ; T[u][19]
    eor  r14, r0                ; @r14=C[37]
    ldd  r0, Z+20               ; T[u][20]
    eor  r15, r0                ; @r15=C[38]
gf167_mul_comb.high.byte17:     ; C += T[the high nibble of A[17]]·X^136
    ld   r30, -X                ; A[17]
    andi r30, 0xf0              ; its high nibble is u @r30=digit[35]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+38, r15      ; C[38] leaves
    ldd  r15, Z+0               ; T[u][0] @r15=C[17]
    ldd  r0, Z+1                ; T[u][1]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+2                ; T[u][2]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+3                ; T[u][3]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+4                ; T[u][4]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+5                ; T[u][5]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+6                ; T[u][6]
    eor  r22, r0                ; @r22=C[23]
    ldd  r0, Z+7                ; T[u][7]
    eor  r23, r0                ; @r23=C[24]
    ldd  r0, Z+8                ; T[u][8]
    eor  r2, r0                 ; @r2=C[25]
    ldd  r0, Z+9                ; T[u][9]
    eor  r3, r0                 ; @r3=C[26]
    ldd  r0, Z+10               ; T[u][10]
    eor  r4, r0                 ; @r4=C[27]
    ldd  r0, Z+11               ; T[u][11]
    eor  r5, r0                 ; @r5=C[28]
    ldd  r0, Z+12               ; T[u][12]
    eor  r6, r0                 ; @r6=C[29]
    ldd  r0, Z+13               ; T[u][13]
    eor  r7, r0                 ; @r7=C[30]
    ldd  r0, Z+14               ; T[u][14]
    eor  r8, r0                 ; @r8=C[31]
    ldd  r0, Z+15               ; T[u][15]
    eor  r9, r0                 ; @r9=C[32]
    ldd  r0, Z+16               ; T[u][16]
    eor  r10, r0                ; @r10=C[33]
    ldd  r0, Z+17               ; T[u][17]
    eor  r11, r0                ; @r11=C[34]
    ldd  r0, Z+18               ; T[u][18]
    eor  r12, r0                ; @r12=C[35]
    ldd  r0, Z+19               ; T[u][19]
    eor  r13, r0                ; @r13=C[36]
    ldd  r0, Z+20               ; T[u][20]
    eor  r14, r0                ; @r14=C[37]
gf167_mul_comb.high.byte16:     ; C += T[the high nibble of A[16]]·X^128
    ld   r30, -X                ; A[16]
    andi r30, 0xf0              ; its high nibble is u @r30=digit[33]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+37, r14      ; C[37] leaves
    ldd  r14, Z+0               ; T[u][0] @r14=C[16]
    ldd  r0, Z+1                ; T[u][1]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+2                ; T[u][2]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+3                ; T[u][3]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+4                ; T[u][4]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+5                ; T[u][5]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+6                ; T[u][6]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+7                ; T[u][7]
    eor  r22, r0                ; @r22=C[23]
    ldd  r0, Z+8                ; T[u][8]
    eor  r23, r0                ; @r23=C[24]
    ldd  r0, Z+9                ; T[u][9]
    eor  r2, r0                 ; @r2=C[25]
    ldd  r0, Z+10               ; T[u][10]
    eor  r3, r0                 ; @r3=C[26]
    ldd  r0, Z+11               ; T[u][11]
    eor  r4, r0                 ; @r4=C[27]
    ldd  r0, Z+12               ; T[u][12]
    eor  r5, r0                 ; @r5=C[28]
    ldd  r0, Z+13               ; T[u][13]
    eor  r6, r0                 ; @r6=C[29]
    ldd  r0, Z+14               ; T[u][14]
    eor  r7, r0                 ; @r7=C[30]
    ldd  r0, Z+15               ; T[u][15]
    eor  r8, r0                 ; @r8=C[31]
    ldd  r0, Z+16               ; T[u][16]
    eor  r9, r0                 ; @r9=C[32]
    ldd  r0, Z+17               ; T[u][17]
    eor  r10, r0                ; @r10=C[33]
    ldd  r0, Z+18               ; T[u][18]
    eor  r11, r0                ; @r11=C[34]
    ldd  r0, Z+19               ; T[u][19]
    eor  r12, r0                ; @r12=C[35]
    ldd  r0, Z+20               ; T[u][20]
    eor  r13, r0                ; @r13=C[36]
gf167_mul_comb.high.byte15:     ; C += T[the high nibble of A[15]]·X^120
    ld   r30, -X                ; A[15]
    andi r30, 0xf0              ; its high nibble is u @r30=digit[31]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+36, r13      ; C[36] leaves
    ldd  r13, Z+0               ; T[u][0] @r13=C[15]
    ldd  r0, Z+1                ; T[u][1]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+2                ; T[u][2]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+3                ; T[u][3]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+4                ; T[u][4]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+5                ; T[u][5]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+6                ; T[u][6]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+7                ; T[u][7]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+8                ; T[u][8]
    eor  r22, r0                ; @r22=C[23]
    ldd  r0, Z+9                ; T[u][9]
    eor  r23, r0                ; @r23=C[24]
    ldd  r0, Z+10               ; T[u][10]
    eor  r2, r0                 ; @r2=C[25]
    ldd  r0, Z+11               ; T[u][11]
    eor  r3, r0                 ; @r3=C[26]
    ldd  r0, Z+12               ; T[u][12]
    eor  r4, r0                 ; @r4=C[27]
    ldd  r0, Z+13               ; T[u][13]
    eor  r5, r0                 ; @r5=C[28]
    ldd  r0, Z+14               ; T[u][14]
    eor  r6, r0                 ; @r6=C[29]
    ldd  r0, Z+15               ; T[u][15]
    eor  r7, r0                 ; @r7=C[30]
    ldd  r0, Z+16               ; T[u][16]
    eor  r8, r0                 ; @r8=C[31]
    ldd  r0, Z+17               ; T[u][17]
    eor  r9, r0                 ; @r9=C[32]
    ldd  r0, Z+18               ; T[u][18]
    eor  r10, r0                ; @r10=C[33]
    ldd  r0, Z+19               ; T[u][19]
    eor  r11, r0                ; @r11=C[34]
    ldd  r0, Z+20               ; T[u][20]
    eor  r12, r0                ; @r12=C[35]
gf167_mul_comb.high.byte14:     ; C += T[the high nibble of A[14]]·X^112
    ld   r30, -X                ; A[14]
    andi r30, 0xf0              ; its high nibble is u @r30=digit[29]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+35, r12      ; C[35] leaves
    ldd  r12, Z+0               ; T[u][0] @r12=C[14]
    ldd  r0, Z+1                ; T[u][1]
    eor  r13, r0                ; @r13=C[15]
    ldd  r0, Z+2                ; T[u][2]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+3                ; T[u][3]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+4                ; T[u][4]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+5                ; T[u][5]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+6                ; T[u][6]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+7                ; T[u][7]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+8                ; T[u][8]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+9                ; T[u][9]
    eor  r22, r0                ; @r22=C[23]
    ldd  r0, Z+10               ; T[u][10]
    eor  r23, r0                ; @r23=C[24]
    ldd  r0, Z+11               ; T[u][11]
    eor  r2, r0                 ; @r2=C[25]
    ldd  r0, Z+12               ; T[u][12]
    eor  r3, r0                 ; @r3=C[26]
    ldd  r0, Z+13               ; T[u][13]
    eor  r4, r0                 ; @r4=C[27]
    ldd  r0, Z+14               ; T[u][14]
    eor  r5, r0                 ; @r5=C[28]
    ldd  r0, Z+15               ; T[u][15]
    eor  r6, r0                 ; @r6=C[29]
    ldd  r0, Z+16               ; T[u][16]
    eor  r7, r0                 ; @r7=C[30]
    ldd  r0, Z+17               ; T[u][17]
    eor  r8, r0                 ; @r8=C[31]
    ldd  r0, Z+18               ; T[u][18]
    eor  r9, r0                 ; @r9=C[32]
    ldd  r0, Z+19               ; T[u][19]
    eor  r10, r0                ; @r10=C[33]
    ldd  r0, Z+20               ; T[u][20]
    eor  r11, r0                ; @r11=C[34]
gf167_mul_comb.high.byte13:     ; C += T[the high nibble of A[13]]·X^104
    ld   r30, -X                ; A[13]
    andi r30, 0xf0              ; its high nibble is u @r30=digit[27]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+34, r11      ; C[34] leaves
    ldd  r11, Z+0               ; T[u][0] @r11=C[13]
    ldd  r0, Z+1                ; T[u][1]
    eor  r12, r0                ; @r12=C[14]
    ldd  r0, Z+2                ; T[u][2]
    eor  r13, r0                ; @r13=C[15]
    ldd  r0, Z+3                ; T[u][3]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+4                ; T[u][4]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+5                ; T[u][5]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+6                ; T[u][6]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+7                ; T[u][7]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+8                ; T[u][8]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+9                ; T[u][9]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+10               ; T[u][10]
    eor  r22, r0                ; @r22=C[23]
    ldd  r0, Z+11               ; T[u][11]
    eor  r23, r0                ; @r23=C[24]
    ldd  r0, Z+12               ; T[u][12]
    eor  r2, r0                 ; @r2=C[25]
    ldd  r0, Z+13               ; T[u][13]
    eor  r3, r0                 ; @r3=C[26]
    ldd  r0, Z+14               ; T[u][14]
    eor  r4, r0                 ; @r4=C[27]
    ldd  r0, Z+15               ; T[u][15]
    eor  r5, r0                 ; @r5=C[28]
    ldd  r0, Z+16               ; T[u][16]
    eor  r6, r0                 ; @r6=C[29]
    ldd  r0, Z+17               ; T[u][17]
    eor  r7, r0                 ; @r7=C[30]
    ldd  r0, Z+18               ; T[u][18]
    eor  r8, r0                 ; @r8=C[31]
    ldd  r0, Z+19               ; T[u][19]
    eor  r9, r0                 ; @r9=C[32]
    ldd  r0, Z+20               ; T[u][20]
    eor  r10, r0                ; @r10=C[33]
gf167_mul_comb.high.byte12:     ; C += T[the high nibble of A[12]]·X^96
    ld   r30, -X                ; A[12]
    andi r30, 0xf0              ; its high nibble is u @r30=digit[25]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+33, r10      ; C[33] leaves
    ldd  r10, Z+0               ; T[u][0] @r10=C[12]
    ldd  r0, Z+1                ; T[u][1]
    eor  r11, r0                ; @r11=C[13]
    ldd  r0, Z+2                ; T[u][2]
    eor  r12, r0                ; @r12=C[14]
    ldd  r0, Z+3                ; T[u][3]
    eor  r13, r0                ; @r13=C[15]
    ldd  r0, Z+4                ; T[u][4]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+5                ; T[u][5]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+6                ; T[u][6]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+7                ; T[u][7]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+8                ; T[u][8]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+9                ; T[u][9]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+10               ; T[u][10]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+11               ; T[u][11]
    eor  r22, r0                ; @r22=C[23]
    ldd  r0, Z+12               ; T[u][12]
    eor  r23, r0                ; @r23=C[24]
    ldd  r0, Z+13               ; T[u][13]
    eor  r2, r0                 ; @r2=C[25]
    ldd  r0, Z+14               ; T[u][14]
    eor  r3, r0                 ; @r3=C[26]
    ldd  r0, Z+15               ; T[u][15]
    eor  r4, r0                 ; @r4=C[27]
    ldd  r0, Z+16               ; T[u][16]
    eor  r5, r0                 ; @r5=C[28]
    ldd  r0, Z+17               ; T[u][17]
    eor  r6, r0                 ; @r6=C[29]
    ldd  r0, Z+18               ; T[u][18]
    eor  r7, r0                 ; @r7=C[30]
    ldd  r0, Z+19               ; T[u][19]
    eor  r8, r0                 ; @r8=C[31]
    ldd  r0, Z+20               ; T[u][20]
    eor  r9, r0                 ; @r9=C[32]
gf167_mul_comb.high.byte11:     ; C += T[the high nibble of A[11]]·X^88
    ld   r30, -X                ; A[11]
    andi r30, 0xf0              ; its high nibble is u @r30=digit[23]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+32, r9       ; C[32] leaves
    ldd  r9, Z+0                ; T[u][0] @r9=C[11]
    ldd  r0, Z+1                ; T[u][1]
    eor  r10, r0                ; @r10=C[12]
    ldd  r0, Z+2                ; T[u][2]
    eor  r11, r0                ; @r11=C[13]
    ldd  r0, Z+3                ; T[u][3]
    eor  r12, r0                ; @r12=C[14]
    ldd  r0, Z+4                ; T[u][4]
    eor  r13, r0                ; @r13=C[15]
    ldd  r0, Z+5                ; T[u][5]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+6                ; T[u][6]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+7                ; T[u][7]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+8                ; T[u][8]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+9                ; T[u][9]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+10               ; T[u][10]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+11               ; T[u][11]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+12               ; T[u][12]
    eor  r22, r0                ; @r22=C[23]
    ldd  r0, Z+13               ; T[u][13]
    eor  r23, r0                ; @r23=C[24]
    ldd  r0, Z+14               ; T[u][14]
    eor  r2, r0                 ; @r2=C[25]
    ldd  r0, Z+15               ; T[u][15]
    eor  r3, r0                 ; @r3=C[26]
    ldd  r0, Z+16               ; T[u][16]
    eor  r4, r0                 ; @r4=C[27]
    ldd  r0, Z+17               ; T[u][17]
    eor  r5, r0                 ; @r5=C[28]
    ldd  r0, Z+18               ; T[u][18]
    eor  r6, r0                 ; @r6=C[29]
    ldd  r0, Z+19               ; T[u][19]
    eor  r7, r0                 ; @r7=C[30]
    ldd  r0, Z+20               ; T[u][20]
    eor  r8, r0                 ; @r8=C[31]
gf167_mul_comb.high.byte10:     ; C += T[the high nibble of A[10]]·X^80
    ld   r30, -X                ; A[10]
    andi r30, 0xf0              ; its high nibble is u @r30=digit[21]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+31, r8       ; C[31] leaves
    ldd  r8, Z+0                ; T[u][0] @r8=C[10]
    ldd  r0, Z+1                ; T[u][1]
    eor  r9, r0                 ; @r9=C[11]
    ldd  r0, Z+2                ; T[u][2]
    eor  r10, r0                ; @r10=C[12]
    ldd  r0, Z+3                ; T[u][3]
    eor  r11, r0                ; @r11=C[13]
    ldd  r0, Z+4                ; T[u][4]
    eor  r12, r0                ; @r12=C[14]
    ldd  r0, Z+5                ; T[u][5]
    eor  r13, r0                ; @r13=C[15]
    ldd  r0, Z+6                ; T[u][6]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+7                ; T[u][7]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+8                ; T[u][8]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+9                ; T[u][9]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+10               ; T[u][10]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+11               ; T[u][11]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+12               ; T[u][12]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+13               ; T[u][13]
    eor  r22, r0                ; @r22=C[23]
    ldd  r0, Z+14               ; T[u][14]
    eor  r23, r0                ; @r23=C[24]
    ldd  r0, Z+15               ; T[u][15]
    eor  r2, r0                 ; @r2=C[25]
    ldd  r0, Z+16               ; T[u][16]
    eor  r3, r0                 ; @r3=C[26]
    ldd  r0, Z+17               ; T[u][17]
    eor  r4, r0                 ; @r4=C[27]
    ldd  r0, Z+18               ; T[u][18]
    eor  r5, r0                 ; @r5=C[28]
    ldd  r0, Z+19               ; T[u][19]
    eor  r6, r0                 ; @r6=C[29]
    ldd  r0, Z+20               ; T[u][20]
    eor  r7, r0                 ; @r7=C[30]
gf167_mul_comb.high.byte9:      ; C += T[the high nibble of A[9]]·X^72
    ld   r30, -X                ; A[9]
    andi r30, 0xf0              ; its high nibble is u @r30=digit[19]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+30, r7       ; C[30] leaves
    ldd  r7, Z+0                ; T[u][0] @r7=C[9]
    ldd  r0, Z+1                ; T[u][1]
    eor  r8, r0                 ; @r8=C[10]
    ldd  r0, Z+2                ; T[u][2]
    eor  r9, r0                 ; @r9=C[11]
    ldd  r0, Z+3                ; T[u][3]
    eor  r10, r0                ; @r10=C[12]
    ldd  r0, Z+4                ; T[u][4]
    eor  r11, r0                ; @r11=C[13]
    ldd  r0, Z+5                ; T[u][5]
    eor  r12, r0                ; @r12=C[14]
    ldd  r0, Z+6                ; T[u][6]
    eor  r13, r0                ; @r13=C[15]
    ldd  r0, Z+7                ; T[u][7]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+8                ; T[u][8]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+9                ; T[u][9]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+10               ; T[u][10]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+11               ; T[u][11]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+12               ; T[u][12]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+13               ; T[u][13]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+14               ; T[u][14]
    eor  r22, r0                ; @r22=C[23]
    ldd  r0, Z+15               ; T[u][15]
    eor  r23, r0                ; @r23=C[24]
    ldd  r0, Z+16               ; T[u][16]
    eor  r2, r0                 ; @r2=C[25]
    ldd  r0, Z+17               ; T[u][17]
    eor  r3, r0                 ; @r3=C[26]
    ldd  r0, Z+18               ; T[u][18]
    eor  r4, r0                 ; @r4=C[27]
    ldd  r0, Z+19               ; T[u][19]
    eor  r5, r0                 ; @r5=C[28]
    ldd  r0, Z+20               ; T[u][20]
    eor  r6, r0                 ; @r6=C[29]
gf167_mul_comb.high.byte8:      ; C += T[the high nibble of A[8]]·X^64
    ld   r30, -X                ; A[8]
    andi r30, 0xf0              ; its high nibble is u @r30=digit[17]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+29, r6       ; C[29] leaves
    ldd  r6, Z+0                ; T[u][0] @r6=C[8]
    ldd  r0, Z+1                ; T[u][1]
    eor  r7, r0                 ; @r7=C[9]
    ldd  r0, Z+2                ; T[u][2]
    eor  r8, r0                 ; @r8=C[10]
    ldd  r0, Z+3                ; T[u][3]
    eor  r9, r0                 ; @r9=C[11]
    ldd  r0, Z+4                ; T[u][4]
    eor  r10, r0                ; @r10=C[12]
    ldd  r0, Z+5                ; T[u][5]
    eor  r11, r0                ; @r11=C[13]
    ldd  r0, Z+6                ; T[u][6]
    eor  r12, r0                ; @r12=C[14]
    ldd  r0, Z+7                ; T[u][7]
    eor  r13, r0                ; @r13=C[15]
    ldd  r0, Z+8                ; T[u][8]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+9                ; T[u][9]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+10               ; T[u][10]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+11               ; T[u][11]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+12               ; T[u][12]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+13               ; T[u][13]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+14               ; T[u][14]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+15               ; T[u][15]
    eor  r22, r0                ; @r22=C[23]
    ldd  r0, Z+16               ; T[u][16]
    eor  r23, r0                ; @r23=C[24]
    ldd  r0, Z+17               ; T[u][17]
    eor  r2, r0                 ; @r2=C[25]
    ldd  r0, Z+18               ; T[u][18]
    eor  r3, r0                 ; @r3=C[26]
    ldd  r0, Z+19               ; T[u][19]
    eor  r4, r0                 ; @r4=C[27]
    ldd  r0, Z+20               ; T[u][20]
    eor  r5, r0                 ; @r5=C[28]
gf167_mul_comb.high.byte7:      ; C += T[the high nibble of A[7]]·X^56
    ld   r30, -X                ; A[7]
    andi r30, 0xf0              ; its high nibble is u @r30=digit[15]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+28, r5       ; C[28] leaves
    ldd  r5, Z+0                ; T[u][0] @r5=C[7]
    ldd  r0, Z+1                ; T[u][1]
    eor  r6, r0                 ; @r6=C[8]
    ldd  r0, Z+2                ; T[u][2]
    eor  r7, r0                 ; @r7=C[9]
    ldd  r0, Z+3                ; T[u][3]
    eor  r8, r0                 ; @r8=C[10]
    ldd  r0, Z+4                ; T[u][4]
    eor  r9, r0                 ; @r9=C[11]
    ldd  r0, Z+5                ; T[u][5]
    eor  r10, r0                ; @r10=C[12]
    ldd  r0, Z+6                ; T[u][6]
    eor  r11, r0                ; @r11=C[13]
    ldd  r0, Z+7                ; T[u][7]
    eor  r12, r0                ; @r12=C[14]
    ldd  r0, Z+8                ; T[u][8]
    eor  r13, r0                ; @r13=C[15]
    ldd  r0, Z+9                ; T[u][9]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+10               ; T[u][10]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+11               ; T[u][11]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+12               ; T[u][12]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+13               ; T[u][13]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+14               ; T[u][14]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+15               ; T[u][15]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+16               ; T[u][16]
    eor  r22, r0                ; @r22=C[23]
    ldd  r0, Z+17               ; T[u][17]
    eor  r23, r0                ; @r23=C[24]
    ldd  r0, Z+18               ; T[u][18]
    eor  r2, r0                 ; @r2=C[25]
    ldd  r0, Z+19               ; T[u][19]
    eor  r3, r0                 ; @r3=C[26]
    ldd  r0, Z+20               ; T[u][20]
    eor  r4, r0                 ; @r4=C[27]
gf167_mul_comb.high.byte6:      ; C += T[the high nibble of A[6]]·X^48
    ld   r30, -X                ; A[6]
    andi r30, 0xf0              ; its high nibble is u @r30=digit[13]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+27, r4       ; C[27] leaves
    ldd  r4, Z+0                ; T[u][0] @r4=C[6]
    ldd  r0, Z+1                ; T[u][1]
    eor  r5, r0                 ; @r5=C[7]
    ldd  r0, Z+2                ; T[u][2]
    eor  r6, r0                 ; @r6=C[8]
    ldd  r0, Z+3                ; T[u][3]
    eor  r7, r0                 ; @r7=C[9]
    ldd  r0, Z+4                ; T[u][4]
    eor  r8, r0                 ; @r8=C[10]
    ldd  r0, Z+5                ; T[u][5]
    eor  r9, r0                 ; @r9=C[11]
    ldd  r0, Z+6                ; T[u][6]
    eor  r10, r0                ; @r10=C[12]
    ldd  r0, Z+7                ; T[u][7]
    eor  r11, r0                ; @r11=C[13]
    ldd  r0, Z+8                ; T[u][8]
    eor  r12, r0                ; @r12=C[14]
    ldd  r0, Z+9                ; T[u][9]
    eor  r13, r0                ; @r13=C[15]
    ldd  r0, Z+10               ; T[u][10]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+11               ; T[u][11]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+12               ; T[u][12]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+13               ; T[u][13]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+14               ; T[u][14]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+15               ; T[u][15]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+16               ; T[u][16]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+17               ; T[u][17]
    eor  r22, r0                ; @r22=C[23]
    ldd  r0, Z+18               ; T[u][18]
    eor  r23, r0                ; @r23=C[24]
    ldd  r0, Z+19               ; T[u][19]
    eor  r2, r0                 ; @r2=C[25]
    ldd  r0, Z+20               ; T[u][20]
    eor  r3, r0                 ; @r3=C[26]
gf167_mul_comb.high.byte5:      ; C += T[the high nibble of A[5]]·X^40
    ld   r30, -X                ; A[5]
    andi r30, 0xf0              ; its high nibble is u @r30=digit[11]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+26, r3       ; C[26] leaves
    ldd  r3, Z+0                ; T[u][0] @r3=C[5]
    ldd  r0, Z+1                ; T[u][1]
    eor  r4, r0                 ; @r4=C[6]
    ldd  r0, Z+2                ; T[u][2]
    eor  r5, r0                 ; @r5=C[7]
    ldd  r0, Z+3                ; T[u][3]
    eor  r6, r0                 ; @r6=C[8]
    ldd  r0, Z+4                ; T[u][4]
    eor  r7, r0                 ; @r7=C[9]
    ldd  r0, Z+5                ; T[u][5]
    eor  r8, r0                 ; @r8=C[10]
    ldd  r0, Z+6                ; T[u][6]
    eor  r9, r0                 ; @r9=C[11]
    ldd  r0, Z+7                ; T[u][7]
    eor  r10, r0                ; @r10=C[12]
    ldd  r0, Z+8                ; T[u][8]
    eor  r11, r0                ; @r11=C[13]
    ldd  r0, Z+9                ; T[u][9]
    eor  r12, r0                ; @r12=C[14]
    ldd  r0, Z+10               ; T[u][10]
    eor  r13, r0                ; @r13=C[15]
    ldd  r0, Z+11               ; T[u][11]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+12               ; T[u][12]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+13               ; T[u][13]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+14               ; T[u][14]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+15               ; T[u][15]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+16               ; T[u][16]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+17               ; T[u][17]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+18               ; T[u][18]
    eor  r22, r0                ; @r22=C[23]
    ldd  r0, Z+19               ; T[u][19]
    eor  r23, r0                ; @r23=C[24]
    ldd  r0, Z+20               ; T[u][20]
    eor  r2, r0                 ; @r2=C[25]
gf167_mul_comb.high.byte4:      ; C += T[the high nibble of A[4]]·X^32
    ld   r30, -X                ; A[4]
    andi r30, 0xf0              ; its high nibble is u @r30=digit[9]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+25, r2       ; C[25] leaves
    ldd  r2, Z+0                ; T[u][0] @r2=C[4]
    ldd  r0, Z+1                ; T[u][1]
    eor  r3, r0                 ; @r3=C[5]
    ldd  r0, Z+2                ; T[u][2]
    eor  r4, r0                 ; @r4=C[6]
    ldd  r0, Z+3                ; T[u][3]
    eor  r5, r0                 ; @r5=C[7]
    ldd  r0, Z+4                ; T[u][4]
    eor  r6, r0                 ; @r6=C[8]
    ldd  r0, Z+5                ; T[u][5]
    eor  r7, r0                 ; @r7=C[9]
    ldd  r0, Z+6                ; T[u][6]
    eor  r8, r0                 ; @r8=C[10]
    ldd  r0, Z+7                ; T[u][7]
    eor  r9, r0                 ; @r9=C[11]
    ldd  r0, Z+8                ; T[u][8]
    eor  r10, r0                ; @r10=C[12]
    ldd  r0, Z+9                ; T[u][9]
    eor  r11, r0                ; @r11=C[13]
    ldd  r0, Z+10               ; T[u][10]
    eor  r12, r0                ; @r12=C[14]
    ldd  r0, Z+11               ; T[u][11]
    eor  r13, r0                ; @r13=C[15]
    ldd  r0, Z+12               ; T[u][12]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+13               ; T[u][13]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+14               ; T[u][14]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+15               ; T[u][15]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+16               ; T[u][16]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+17               ; T[u][17]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+18               ; T[u][18]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+19               ; T[u][19]
    eor  r22, r0                ; @r22=C[23]
    ldd  r0, Z+20               ; T[u][20]
    eor  r23, r0                ; @r23=C[24]
gf167_mul_comb.high.byte3:      ; C += T[the high nibble of A[3]]·X^24
    ld   r30, -X                ; A[3]
    andi r30, 0xf0              ; its high nibble is u @r30=digit[7]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+24, r23      ; C[24] leaves
    ldd  r23, Z+0               ; T[u][0] @r23=C[3]
    ldd  r0, Z+1                ; T[u][1]
    eor  r2, r0                 ; @r2=C[4]
    ldd  r0, Z+2                ; T[u][2]
    eor  r3, r0                 ; @r3=C[5]
    ldd  r0, Z+3                ; T[u][3]
    eor  r4, r0                 ; @r4=C[6]
    ldd  r0, Z+4                ; T[u][4]
    eor  r5, r0                 ; @r5=C[7]
    ldd  r0, Z+5                ; T[u][5]
    eor  r6, r0                 ; @r6=C[8]
    ldd  r0, Z+6                ; T[u][6]
    eor  r7, r0                 ; @r7=C[9]
    ldd  r0, Z+7                ; T[u][7]
    eor  r8, r0                 ; @r8=C[10]
    ldd  r0, Z+8                ; T[u][8]
    eor  r9, r0                 ; @r9=C[11]
    ldd  r0, Z+9                ; T[u][9]
    eor  r10, r0                ; @r10=C[12]
    ldd  r0, Z+10               ; T[u][10]
    eor  r11, r0                ; @r11=C[13]
    ldd  r0, Z+11               ; T[u][11]
    eor  r12, r0                ; @r12=C[14]
    ldd  r0, Z+12               ; T[u][12]
    eor  r13, r0                ; @r13=C[15]
    ldd  r0, Z+13               ; T[u][13]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+14               ; T[u][14]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+15               ; T[u][15]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+16               ; T[u][16]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+17               ; T[u][17]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+18               ; T[u][18]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+19               ; T[u][19]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+20               ; T[u][20]
    eor  r22, r0                ; @r22=C[23]
gf167_mul_comb.high.byte2:      ; C += T[the high nibble of A[2]]·X^16
    ld   r30, -X                ; A[2]
    andi r30, 0xf0              ; its high nibble is u @r30=digit[5]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+23, r22      ; C[23] leaves
    ldd  r22, Z+0               ; T[u][0] @r22=C[2]
    ldd  r0, Z+1                ; T[u][1]
    eor  r23, r0                ; @r23=C[3]
    ldd  r0, Z+2                ; T[u][2]
    eor  r2, r0                 ; @r2=C[4]
    ldd  r0, Z+3                ; T[u][3]
    eor  r3, r0                 ; @r3=C[5]
    ldd  r0, Z+4                ; T[u][4]
    eor  r4, r0                 ; @r4=C[6]
    ldd  r0, Z+5                ; T[u][5]
    eor  r5, r0                 ; @r5=C[7]
    ldd  r0, Z+6                ; T[u][6]
    eor  r6, r0                 ; @r6=C[8]
    ldd  r0, Z+7                ; T[u][7]
    eor  r7, r0                 ; @r7=C[9]
    ldd  r0, Z+8                ; T[u][8]
    eor  r8, r0                 ; @r8=C[10]
    ldd  r0, Z+9                ; T[u][9]
    eor  r9, r0                 ; @r9=C[11]
    ldd  r0, Z+10               ; T[u][10]
    eor  r10, r0                ; @r10=C[12]
    ldd  r0, Z+11               ; T[u][11]
    eor  r11, r0                ; @r11=C[13]
    ldd  r0, Z+12               ; T[u][12]
    eor  r12, r0                ; @r12=C[14]
    ldd  r0, Z+13               ; T[u][13]
    eor  r13, r0                ; @r13=C[15]
    ldd  r0, Z+14               ; T[u][14]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+15               ; T[u][15]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+16               ; T[u][16]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+17               ; T[u][17]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+18               ; T[u][18]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+19               ; T[u][19]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+20               ; T[u][20]
    eor  r21, r0                ; @r21=C[22]
gf167_mul_comb.high.byte1:      ; C += T[the high nibble of A[1]]·X^8
    ld   r30, -X                ; A[1]
    andi r30, 0xf0              ; its high nibble is u @r30=digit[3]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+22, r21      ; C[22] leaves
    ldd  r21, Z+0               ; T[u][0] @r21=C[1]
    ldd  r0, Z+1                ; T[u][1]
    eor  r22, r0                ; @r22=C[2]
    ldd  r0, Z+2                ; T[u][2]
    eor  r23, r0                ; @r23=C[3]
    ldd  r0, Z+3                ; T[u][3]
    eor  r2, r0                 ; @r2=C[4]
    ldd  r0, Z+4                ; T[u][4]
    eor  r3, r0                 ; @r3=C[5]
    ldd  r0, Z+5                ; T[u][5]
    eor  r4, r0                 ; @r4=C[6]
    ldd  r0, Z+6                ; T[u][6]
    eor  r5, r0                 ; @r5=C[7]
    ldd  r0, Z+7                ; T[u][7]
    eor  r6, r0                 ; @r6=C[8]
    ldd  r0, Z+8                ; T[u][8]
    eor  r7, r0                 ; @r7=C[9]
    ldd  r0, Z+9                ; T[u][9]
    eor  r8, r0                 ; @r8=C[10]
    ldd  r0, Z+10               ; T[u][10]
    eor  r9, r0                 ; @r9=C[11]
    ldd  r0, Z+11               ; T[u][11]
    eor  r10, r0                ; @r10=C[12]
    ldd  r0, Z+12               ; T[u][12]
    eor  r11, r0                ; @r11=C[13]
    ldd  r0, Z+13               ; T[u][13]
    eor  r12, r0                ; @r12=C[14]
    ldd  r0, Z+14               ; T[u][14]
    eor  r13, r0                ; @r13=C[15]
    ldd  r0, Z+15               ; T[u][15]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+16               ; T[u][16]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+17               ; T[u][17]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+18               ; T[u][18]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+19               ; T[u][19]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+20               ; T[u][20]
    eor  r20, r0                ; @r20=C[21]
gf167_mul_comb.high.byte0:      ; C += T[the high nibble of A[0]]·X^0
    ld   r30, -X                ; A[0]
    andi r30, 0xf0              ; its high nibble is u @r30=digit[1]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+21, r20      ; C[21] leaves
    ldd  r20, Z+0               ; T[u][0] @r20=C[0]
    ldd  r0, Z+1                ; T[u][1]
    eor  r21, r0                ; @r21=C[1]
    ldd  r0, Z+2                ; T[u][2]
    eor  r22, r0                ; @r22=C[2]
    ldd  r0, Z+3                ; T[u][3]
    eor  r23, r0                ; @r23=C[3]
    ldd  r0, Z+4                ; T[u][4]
    eor  r2, r0                 ; @r2=C[4]
    ldd  r0, Z+5                ; T[u][5]
    eor  r3, r0                 ; @r3=C[5]
    ldd  r0, Z+6                ; T[u][6]
    eor  r4, r0                 ; @r4=C[6]
    ldd  r0, Z+7                ; T[u][7]
    eor  r5, r0                 ; @r5=C[7]
    ldd  r0, Z+8                ; T[u][8]
    eor  r6, r0                 ; @r6=C[8]
    ldd  r0, Z+9                ; T[u][9]
    eor  r7, r0                 ; @r7=C[9]
    ldd  r0, Z+10               ; T[u][10]
    eor  r8, r0                 ; @r8=C[10]
    ldd  r0, Z+11               ; T[u][11]
    eor  r9, r0                 ; @r9=C[11]
    ldd  r0, Z+12               ; T[u][12]
    eor  r10, r0                ; @r10=C[12]
    ldd  r0, Z+13               ; T[u][13]
    eor  r11, r0                ; @r11=C[13]
    ldd  r0, Z+14               ; T[u][14]
    eor  r12, r0                ; @r12=C[14]
    ldd  r0, Z+15               ; T[u][15]
    eor  r13, r0                ; @r13=C[15]
    ldd  r0, Z+16               ; T[u][16]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+17               ; T[u][17]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+18               ; T[u][18]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+19               ; T[u][19]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+20               ; T[u][20]
    eor  r28, r0                ; @r28=C[20]
gf167_mul_comb.shift:           ; C = C·X^4
    swap r20
    mov  r18, r20
    andi r18, 0x0f              ; the nibble for C[1]
    eor  r20, r18               ; @r20=C[0]
    swap r21
    mov  r19, r21
    andi r19, 0x0f              ; the nibble for C[2]
    eor  r21, r19
    eor  r21, r18               ; @r21=C[1]
    swap r22
    mov  r18, r22
    andi r18, 0x0f              ; the nibble for C[3]
    eor  r22, r18
    eor  r22, r19               ; @r22=C[2]
    swap r23
    mov  r19, r23
    andi r19, 0x0f              ; the nibble for C[4]
    eor  r23, r19
    eor  r23, r18               ; @r23=C[3]
    swap r2
    mov  r18, r2
    andi r18, 0x0f              ; the nibble for C[5]
    eor  r2, r18
    eor  r2, r19                ; @r2=C[4]
    swap r3
    mov  r19, r3
    andi r19, 0x0f              ; the nibble for C[6]
    eor  r3, r19
    eor  r3, r18                ; @r3=C[5]
    swap r4
    mov  r18, r4
    andi r18, 0x0f              ; the nibble for C[7]
    eor  r4, r18
    eor  r4, r19                ; @r4=C[6]
    swap r5
    mov  r19, r5
    andi r19, 0x0f              ; the nibble for C[8]
    eor  r5, r19
    eor  r5, r18                ; @r5=C[7]
    swap r6
    mov  r18, r6
    andi r18, 0x0f              ; the nibble for C[9]
    eor  r6, r18
    eor  r6, r19                ; @r6=C[8]
    swap r7
    mov  r19, r7
    andi r19, 0x0f              ; the nibble for C[10]
    eor  r7, r19
    eor  r7, r18                ; @r7=C[9]
    swap r8
    mov  r18, r8
    andi r18, 0x0f              ; the nibble for C[11]
    eor  r8, r18
    eor  r8, r19                ; @r8=C[10]
    swap r9
    mov  r19, r9
    andi r19, 0x0f              ; the nibble for C[12]
    eor  r9, r19
    eor  r9, r18                ; @r9=C[11]
    swap r10
    mov  r18, r10
    andi r18, 0x0f              ; the nibble for C[13]
    eor  r10, r18
    eor  r10, r19               ; @r10=C[12]
    swap r11
    mov  r19, r11
    andi r19, 0x0f              ; the nibble for C[14]
    eor  r11, r19
    eor  r11, r18               ; @r11=C[13]
    swap r12
    mov  r18, r12
    andi r18, 0x0f              ; the nibble for C[15]
    eor  r12, r18
    eor  r12, r19               ; @r12=C[14]
    swap r13
    mov  r19, r13
    andi r19, 0x0f              ; the nibble for C[16]
    eor  r13, r19
    eor  r13, r18               ; @r13=C[15]
    swap r14
    mov  r18, r14
    andi r18, 0x0f              ; the nibble for C[17]
    eor  r14, r18
    eor  r14, r19               ; @r14=C[16]
    swap r15
    mov  r19, r15
    andi r19, 0x0f              ; the nibble for C[18]
    eor  r15, r19
    eor  r15, r18               ; @r15=C[17]
    swap r16
    mov  r18, r16
    andi r18, 0x0f              ; the nibble for C[19]
    eor  r16, r18
    eor  r16, r19               ; @r16=C[18]
    swap r17
    mov  r19, r17
    andi r19, 0x0f              ; the nibble for C[20]
    eor  r17, r19
    eor  r17, r18               ; @r17=C[19]
    swap r28
    mov  r18, r28
    andi r18, 0x0f              ; the nibble for C[21]
    eor  r28, r18
    eor  r28, r19               ; @r28=C[20]
    lds  r0, scratch.C+21       ; C[21] enters @r0=C[21]
    swap r0
    mov  r19, r0
    andi r19, 0x0f              ; the nibble for C[22]
    eor  r0, r19
    eor  r0, r18                ; @r0=C[21]
    sts  scratch.C+21, r0       ; C[21] leaves
    lds  r0, scratch.C+22       ; C[22] enters @r0=C[22]
    swap r0
    mov  r18, r0
    andi r18, 0x0f              ; the nibble for C[23]
    eor  r0, r18
    eor  r0, r19                ; @r0=C[22]
    sts  scratch.C+22, r0       ; C[22] leaves
    lds  r0, scratch.C+23       ; C[23] enters @r0=C[23]
    swap r0
    mov  r19, r0
    andi r19, 0x0f              ; the nibble for C[24]
    eor  r0, r19
    eor  r0, r18                ; @r0=C[23]
    sts  scratch.C+23, r0       ; C[23] leaves
    lds  r0, scratch.C+24       ; C[24] enters @r0=C[24]
    swap r0
    mov  r18, r0
    andi r18, 0x0f              ; the nibble for C[25]
    eor  r0, r18
    eor  r0, r19                ; @r0=C[24]
    sts  scratch.C+24, r0       ; C[24] leaves
    lds  r0, scratch.C+25       ; C[25] enters @r0=C[25]
    swap r0
    mov  r19, r0
    andi r19, 0x0f              ; the nibble for C[26]
    eor  r0, r19
    eor  r0, r18                ; @r0=C[25]
    sts  scratch.C+25, r0       ; C[25] leaves
    lds  r0, scratch.C+26       ; C[26] enters @r0=C[26]
    swap r0
    mov  r18, r0
    andi r18, 0x0f              ; the nibble for C[27]
    eor  r0, r18
    eor  r0, r19                ; @r0=C[26]
    sts  scratch.C+26, r0       ; C[26] leaves
    lds  r0, scratch.C+27       ; C[27] enters @r0=C[27]
    swap r0
    mov  r19, r0
    andi r19, 0x0f              ; the nibble for C[28]
    eor  r0, r19
    eor  r0, r18                ; @r0=C[27]
    sts  scratch.C+27, r0       ; C[27] leaves
    lds  r0, scratch.C+28       ; C[28] enters @r0=C[28]
    swap r0
    mov  r18, r0
    andi r18, 0x0f              ; the nibble for C[29]
    eor  r0, r18
    eor  r0, r19                ; @r0=C[28]
    sts  scratch.C+28, r0       ; C[28] leaves
    lds  r0, scratch.C+29       ; C[29] enters @r0=C[29]
    swap r0
    mov  r19, r0
    andi r19, 0x0f              ; the nibble for C[30]
    eor  r0, r19
    eor  r0, r18                ; @r0=C[29]
    sts  scratch.C+29, r0       ; C[29] leaves
    lds  r0, scratch.C+30       ; C[30] enters @r0=C[30]
    swap r0
    mov  r18, r0
    andi r18, 0x0f              ; the nibble for C[31]
    eor  r0, r18
    eor  r0, r19                ; @r0=C[30]
    sts  scratch.C+30, r0       ; C[30] leaves
    lds  r0, scratch.C+31       ; C[31] enters @r0=C[31]
    swap r0
    mov  r19, r0
    andi r19, 0x0f              ; the nibble for C[32]
    eor  r0, r19
    eor  r0, r18                ; @r0=C[31]
    sts  scratch.C+31, r0       ; C[31] leaves
    lds  r0, scratch.C+32       ; C[32] enters @r0=C[32]
    swap r0
    mov  r18, r0
    andi r18, 0x0f              ; the nibble for C[33]
    eor  r0, r18
    eor  r0, r19                ; @r0=C[32]
    sts  scratch.C+32, r0       ; C[32] leaves
    lds  r0, scratch.C+33       ; C[33] enters @r0=C[33]
    swap r0
    mov  r19, r0
    andi r19, 0x0f              ; the nibble for C[34]
    eor  r0, r19
    eor  r0, r18                ; @r0=C[33]
    sts  scratch.C+33, r0       ; C[33] leaves
    lds  r0, scratch.C+34       ; C[34] enters @r0=C[34]
    swap r0
    mov  r18, r0
    andi r18, 0x0f              ; the nibble for C[35]
    eor  r0, r18
    eor  r0, r19                ; @r0=C[34]
    sts  scratch.C+34, r0       ; C[34] leaves
    lds  r0, scratch.C+35       ; C[35] enters @r0=C[35]
    swap r0
    mov  r19, r0
    andi r19, 0x0f              ; the nibble for C[36]
    eor  r0, r19
    eor  r0, r18                ; @r0=C[35]
    sts  scratch.C+35, r0       ; C[35] leaves
    lds  r0, scratch.C+36       ; C[36] enters @r0=C[36]
    swap r0
    mov  r18, r0
    andi r18, 0x0f              ; the nibble for C[37]
    eor  r0, r18
    eor  r0, r19                ; @r0=C[36]
    sts  scratch.C+36, r0       ; C[36] leaves
    lds  r0, scratch.C+37       ; C[37] enters @r0=C[37]
    swap r0
    mov  r19, r0
    andi r19, 0x0f              ; the nibble for C[38]
    eor  r0, r19
    eor  r0, r18                ; @r0=C[37]
    sts  scratch.C+37, r0       ; C[37] leaves
    lds  r0, scratch.C+38       ; C[38] enters @r0=C[38]
    swap r0
    mov  r18, r0
    andi r18, 0x0f              ; the nibble for C[39]
    eor  r0, r18
    eor  r0, r19                ; @r0=C[38]
    sts  scratch.C+38, r0       ; C[38] leaves
    lds  r0, scratch.C+39       ; C[39] enters @r0=C[39]
    swap r0
    mov  r19, r0
    andi r19, 0x0f              ; the nibble for C[40]
    eor  r0, r19
    eor  r0, r18                ; @r0=C[39]
    sts  scratch.C+39, r0       ; C[39] leaves
    lds  r0, scratch.C+40       ; C[40] enters @r0=C[40]
    swap r0
    mov  r18, r0
    andi r18, 0x0f              ; the nibble for C[41]
    eor  r0, r18
    eor  r0, r19                ; @r0=C[40]
    sts  scratch.C+40, r0       ; C[40] leaves @r18=C[41]
    sts  scratch.C+41, r18      ; C[41] leaves
gf167_mul_comb.low:             ; the low nibbles, as the window slides back up
gf167_mul_comb.low.byte0:       ; C += T[the low nibble of A[0]]·X^0
    ld   r30, X+                ; A[0]
    swap r30
    andi r30, 0xf0              ; its low nibble is u @r30=digit[0]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    ldd  r0, Z+0                ; T[u][0]
    eor  r20, r0                ; @r20=C[0]
    ldd  r0, Z+1                ; T[u][1]
    eor  r21, r0                ; @r21=C[1]
    ldd  r0, Z+2                ; T[u][2]
    eor  r22, r0                ; @r22=C[2]
    ldd  r0, Z+3                ; T[u][3]
    eor  r23, r0                ; @r23=C[3]
    ldd  r0, Z+4                ; T[u][4]
    eor  r2, r0                 ; @r2=C[4]
    ldd  r0, Z+5                ; T[u][5]
    eor  r3, r0                 ; @r3=C[5]
    ldd  r0, Z+6                ; T[u][6]
    eor  r4, r0                 ; @r4=C[6]
    ldd  r0, Z+7                ; T[u][7]
    eor  r5, r0                 ; @r5=C[7]
    ldd  r0, Z+8                ; T[u][8]
    eor  r6, r0                 ; @r6=C[8]
    ldd  r0, Z+9                ; T[u][9]
    eor  r7, r0                 ; @r7=C[9]
    ldd  r0, Z+10               ; T[u][10]
    eor  r8, r0                 ; @r8=C[10]
    ldd  r0, Z+11               ; T[u][11]
    eor  r9, r0                 ; @r9=C[11]
    ldd  r0, Z+12               ; T[u][12]
    eor  r10, r0                ; @r10=C[12]
    ldd  r0, Z+13               ; T[u][13]
    eor  r11, r0                ; @r11=C[13]
    ldd  r0, Z+14               ; T[u][14]
    eor  r12, r0                ; @r12=C[14]
    ldd  r0, Z+15               ; T[u][15]
    eor  r13, r0                ; @r13=C[15]
    ldd  r0, Z+16               ; T[u][16]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+17               ; T[u][17]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+18               ; T[u][18]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+19               ; T[u][19]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+20               ; T[u][20]
    eor  r28, r0                ; @r28=C[20]
gf167_mul_comb.low.byte1:       ; C += T[the low nibble of A[1]]·X^8
    ld   r30, X+                ; A[1]
    swap r30
    andi r30, 0xf0              ; its low nibble is u @r30=digit[2]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+0, r20       ; C[0] leaves
    lds  r20, scratch.C+21      ; C[21] enters @r20=C[21]
    ldd  r0, Z+0                ; T[u][0]
    eor  r21, r0                ; @r21=C[1]
    ldd  r0, Z+1                ; T[u][1]
    eor  r22, r0                ; @r22=C[2]
    ldd  r0, Z+2                ; T[u][2]
    eor  r23, r0                ; @r23=C[3]
    ldd  r0, Z+3                ; T[u][3]
    eor  r2, r0                 ; @r2=C[4]
    ldd  r0, Z+4                ; T[u][4]
    eor  r3, r0                 ; @r3=C[5]
    ldd  r0, Z+5                ; T[u][5]
    eor  r4, r0                 ; @r4=C[6]
    ldd  r0, Z+6                ; T[u][6]
    eor  r5, r0                 ; @r5=C[7]
    ldd  r0, Z+7                ; T[u][7]
    eor  r6, r0                 ; @r6=C[8]
    ldd  r0, Z+8                ; T[u][8]
    eor  r7, r0                 ; @r7=C[9]
    ldd  r0, Z+9                ; T[u][9]
    eor  r8, r0                 ; @r8=C[10]
    ldd  r0, Z+10               ; T[u][10]
    eor  r9, r0                 ; @r9=C[11]
    ldd  r0, Z+11               ; T[u][11]
    eor  r10, r0                ; @r10=C[12]
    ldd  r0, Z+12               ; T[u][12]
    eor  r11, r0                ; @r11=C[13]
    ldd  r0, Z+13               ; T[u][13]
    eor  r12, r0                ; @r12=C[14]
    ldd  r0, Z+14               ; T[u][14]
    eor  r13, r0                ; @r13=C[15]
    ldd  r0, Z+15               ; T[u][15]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+16               ; T[u][16]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+17               ; T[u][17]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+18               ; T[u][18]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+19               ; T[u][19]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+20               ; T[u][20]
    eor  r20, r0                ; @r20=C[21]
gf167_mul_comb.low.byte2:       ; C += T[the low nibble of A[2]]·X^16
    ld   r30, X+                ; A[2]
    swap r30
    andi r30, 0xf0              ; its low nibble is u @r30=digit[4]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+1, r21       ; C[1] leaves
    lds  r21, scratch.C+22      ; C[22] enters @r21=C[22]
    ldd  r0, Z+0                ; T[u][0]
    eor  r22, r0                ; @r22=C[2]
    ldd  r0, Z+1                ; T[u][1]
    eor  r23, r0                ; @r23=C[3]
    ldd  r0, Z+2                ; T[u][2]
    eor  r2, r0                 ; @r2=C[4]
    ldd  r0, Z+3                ; T[u][3]
    eor  r3, r0                 ; @r3=C[5]
    ldd  r0, Z+4                ; T[u][4]
    eor  r4, r0                 ; @r4=C[6]
    ldd  r0, Z+5                ; T[u][5]
    eor  r5, r0                 ; @r5=C[7]
    ldd  r0, Z+6                ; T[u][6]
    eor  r6, r0                 ; @r6=C[8]
    ldd  r0, Z+7                ; T[u][7]
    eor  r7, r0                 ; @r7=C[9]
    ldd  r0, Z+8                ; T[u][8]
    eor  r8, r0                 ; @r8=C[10]
    ldd  r0, Z+9                ; T[u][9]
    eor  r9, r0                 ; @r9=C[11]
    ldd  r0, Z+10               ; T[u][10]
    eor  r10, r0                ; @r10=C[12]
    ldd  r0, Z+11               ; T[u][11]
    eor  r11, r0                ; @r11=C[13]
    ldd  r0, Z+12               ; T[u][12]
    eor  r12, r0                ; @r12=C[14]
    ldd  r0, Z+13               ; T[u][13]
    eor  r13, r0                ; @r13=C[15]
    ldd  r0, Z+14               ; T[u][14]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+15               ; T[u][15]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+16               ; T[u][16]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+17               ; T[u][17]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+18               ; T[u][18]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+19               ; T[u][19]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+20               ; T[u][20]
    eor  r21, r0                ; @r21=C[22]
gf167_mul_comb.low.byte3:       ; C += T[the low nibble of A[3]]·X^24
    ld   r30, X+                ; A[3]
    swap r30
    andi r30, 0xf0              ; its low nibble is u @r30=digit[6]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+2, r22       ; C[2] leaves
    lds  r22, scratch.C+23      ; C[23] enters @r22=C[23]
    ldd  r0, Z+0                ; T[u][0]
    eor  r23, r0                ; @r23=C[3]
    ldd  r0, Z+1                ; T[u][1]
    eor  r2, r0                 ; @r2=C[4]
    ldd  r0, Z+2                ; T[u][2]
    eor  r3, r0                 ; @r3=C[5]
    ldd  r0, Z+3                ; T[u][3]
    eor  r4, r0                 ; @r4=C[6]
    ldd  r0, Z+4                ; T[u][4]
    eor  r5, r0                 ; @r5=C[7]
    ldd  r0, Z+5                ; T[u][5]
    eor  r6, r0                 ; @r6=C[8]
    ldd  r0, Z+6                ; T[u][6]
    eor  r7, r0                 ; @r7=C[9]
    ldd  r0, Z+7                ; T[u][7]
    eor  r8, r0                 ; @r8=C[10]
    ldd  r0, Z+8                ; T[u][8]
    eor  r9, r0                 ; @r9=C[11]
    ldd  r0, Z+9                ; T[u][9]
    eor  r10, r0                ; @r10=C[12]
    ldd  r0, Z+10               ; T[u][10]
    eor  r11, r0                ; @r11=C[13]
    ldd  r0, Z+11               ; T[u][11]
    eor  r12, r0                ; @r12=C[14]
    ldd  r0, Z+12               ; T[u][12]
    eor  r13, r0                ; @r13=C[15]
    ldd  r0, Z+13               ; T[u][13]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+14               ; T[u][14]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+15               ; T[u][15]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+16               ; T[u][16]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+17               ; T[u][17]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+18               ; T[u][18]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+19               ; T[u][19]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+20               ; T[u][20]
    eor  r22, r0                ; @r22=C[23]
gf167_mul_comb.low.byte4:       ; C += T[the low nibble of A[4]]·X^32
    ld   r30, X+                ; A[4]
    swap r30
    andi r30, 0xf0              ; its low nibble is u @r30=digit[8]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+3, r23       ; C[3] leaves
    lds  r23, scratch.C+24      ; C[24] enters @r23=C[24]
    ldd  r0, Z+0                ; T[u][0]
    eor  r2, r0                 ; @r2=C[4]
    ldd  r0, Z+1                ; T[u][1]
    eor  r3, r0                 ; @r3=C[5]
    ldd  r0, Z+2                ; T[u][2]
    eor  r4, r0                 ; @r4=C[6]
    ldd  r0, Z+3                ; T[u][3]
    eor  r5, r0                 ; @r5=C[7]
    ldd  r0, Z+4                ; T[u][4]
    eor  r6, r0                 ; @r6=C[8]
    ldd  r0, Z+5                ; T[u][5]
    eor  r7, r0                 ; @r7=C[9]
    ldd  r0, Z+6                ; T[u][6]
    eor  r8, r0                 ; @r8=C[10]
    ldd  r0, Z+7                ; T[u][7]
    eor  r9, r0                 ; @r9=C[11]
    ldd  r0, Z+8                ; T[u][8]
    eor  r10, r0                ; @r10=C[12]
    ldd  r0, Z+9                ; T[u][9]
    eor  r11, r0                ; @r11=C[13]
    ldd  r0, Z+10               ; T[u][10]
    eor  r12, r0                ; @r12=C[14]
    ldd  r0, Z+11               ; T[u][11]
    eor  r13, r0                ; @r13=C[15]
    ldd  r0, Z+12               ; T[u][12]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+13               ; T[u][13]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+14               ; T[u][14]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+15               ; T[u][15]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+16               ; T[u][16]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+17               ; T[u][17]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+18               ; T[u][18]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+19               ; T[u][19]
    eor  r22, r0                ; @r22=C[23]
    ldd  r0, Z+20               ; T[u][20]
    eor  r23, r0                ; @r23=C[24]
gf167_mul_comb.low.byte5:       ; C += T[the low nibble of A[5]]·X^40
    ld   r30, X+                ; A[5]
    swap r30
    andi r30, 0xf0              ; its low nibble is u @r30=digit[10]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+4, r2        ; C[4] leaves
    lds  r2, scratch.C+25       ; C[25] enters @r2=C[25]
    ldd  r0, Z+0                ; T[u][0]
    eor  r3, r0                 ; @r3=C[5]
    ldd  r0, Z+1                ; T[u][1]
    eor  r4, r0                 ; @r4=C[6]
    ldd  r0, Z+2                ; T[u][2]
    eor  r5, r0                 ; @r5=C[7]
    ldd  r0, Z+3                ; T[u][3]
    eor  r6, r0                 ; @r6=C[8]
    ldd  r0, Z+4                ; T[u][4]
    eor  r7, r0                 ; @r7=C[9]
    ldd  r0, Z+5                ; T[u][5]
    eor  r8, r0                 ; @r8=C[10]
    ldd  r0, Z+6                ; T[u][6]
    eor  r9, r0                 ; @r9=C[11]
    ldd  r0, Z+7                ; T[u][7]
    eor  r10, r0                ; @r10=C[12]
    ldd  r0, Z+8                ; T[u][8]
    eor  r11, r0                ; @r11=C[13]
    ldd  r0, Z+9                ; T[u][9]
    eor  r12, r0                ; @r12=C[14]
    ldd  r0, Z+10               ; T[u][10]
    eor  r13, r0                ; @r13=C[15]
    ldd  r0, Z+11               ; T[u][11]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+12               ; T[u][12]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+13               ; T[u][13]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+14               ; T[u][14]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+15               ; T[u][15]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+16               ; T[u][16]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+17               ; T[u][17]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+18               ; T[u][18]
    eor  r22, r0                ; @r22=C[23]
    ldd  r0, Z+19               ; T[u][19]
    eor  r23, r0                ; @r23=C[24]
    ldd  r0, Z+20               ; T[u][20]
    eor  r2, r0                 ; @r2=C[25]
gf167_mul_comb.low.byte6:       ; C += T[the low nibble of A[6]]·X^48
    ld   r30, X+                ; A[6]
    swap r30
    andi r30, 0xf0              ; its low nibble is u @r30=digit[12]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+5, r3        ; C[5] leaves
    lds  r3, scratch.C+26       ; C[26] enters @r3=C[26]
    ldd  r0, Z+0                ; T[u][0]
    eor  r4, r0                 ; @r4=C[6]
    ldd  r0, Z+1                ; T[u][1]
    eor  r5, r0                 ; @r5=C[7]
    ldd  r0, Z+2                ; T[u][2]
    eor  r6, r0                 ; @r6=C[8]
    ldd  r0, Z+3                ; T[u][3]
    eor  r7, r0                 ; @r7=C[9]
    ldd  r0, Z+4                ; T[u][4]
    eor  r8, r0                 ; @r8=C[10]
    ldd  r0, Z+5                ; T[u][5]
    eor  r9, r0                 ; @r9=C[11]
    ldd  r0, Z+6                ; T[u][6]
    eor  r10, r0                ; @r10=C[12]
    ldd  r0, Z+7                ; T[u][7]
    eor  r11, r0                ; @r11=C[13]
    ldd  r0, Z+8                ; T[u][8]
    eor  r12, r0                ; @r12=C[14]
    ldd  r0, Z+9                ; T[u][9]
    eor  r13, r0                ; @r13=C[15]
    ldd  r0, Z+10               ; T[u][10]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+11               ; T[u][11]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+12               ; T[u][12]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+13               ; T[u][13]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+14               ; T[u][14]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+15               ; T[u][15]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+16               ; T[u][16]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+17               ; T[u][17]
    eor  r22, r0                ; @r22=C[23]
    ldd  r0, Z+18               ; T[u][18]
    eor  r23, r0                ; @r23=C[24]
    ldd  r0, Z+19               ; T[u][19]
    eor  r2, r0                 ; @r2=C[25]
    ldd  r0, Z+20               ; T[u][20]
    eor  r3, r0                 ; @r3=C[26]
gf167_mul_comb.low.byte7:       ; C += T[the low nibble of A[7]]·X^56
    ld   r30, X+                ; A[7]
    swap r30
    andi r30, 0xf0              ; its low nibble is u @r30=digit[14]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+6, r4        ; C[6] leaves
    lds  r4, scratch.C+27       ; C[27] enters @r4=C[27]
    ldd  r0, Z+0                ; T[u][0]
    eor  r5, r0                 ; @r5=C[7]
    ldd  r0, Z+1                ; T[u][1]
    eor  r6, r0                 ; @r6=C[8]
    ldd  r0, Z+2                ; T[u][2]
    eor  r7, r0                 ; @r7=C[9]
    ldd  r0, Z+3                ; T[u][3]
    eor  r8, r0                 ; @r8=C[10]
    ldd  r0, Z+4                ; T[u][4]
    eor  r9, r0                 ; @r9=C[11]
    ldd  r0, Z+5                ; T[u][5]
    eor  r10, r0                ; @r10=C[12]
    ldd  r0, Z+6                ; T[u][6]
    eor  r11, r0                ; @r11=C[13]
    ldd  r0, Z+7                ; T[u][7]
    eor  r12, r0                ; @r12=C[14]
    ldd  r0, Z+8                ; T[u][8]
    eor  r13, r0                ; @r13=C[15]
    ldd  r0, Z+9                ; T[u][9]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+10               ; T[u][10]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+11               ; T[u][11]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+12               ; T[u][12]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+13               ; T[u][13]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+14               ; T[u][14]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+15               ; T[u][15]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+16               ; T[u][16]
    eor  r22, r0                ; @r22=C[23]
    ldd  r0, Z+17               ; T[u][17]
    eor  r23, r0                ; @r23=C[24]
    ldd  r0, Z+18               ; T[u][18]
    eor  r2, r0                 ; @r2=C[25]
    ldd  r0, Z+19               ; T[u][19]
    eor  r3, r0                 ; @r3=C[26]
    ldd  r0, Z+20               ; T[u][20]
    eor  r4, r0                 ; @r4=C[27]
gf167_mul_comb.low.byte8:       ; C += T[the low nibble of A[8]]·X^64
    ld   r30, X+                ; A[8]
    swap r30
    andi r30, 0xf0              ; its low nibble is u @r30=digit[16]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+7, r5        ; C[7] leaves
    lds  r5, scratch.C+28       ; C[28] enters @r5=C[28]
    ldd  r0, Z+0                ; T[u][0]
    eor  r6, r0                 ; @r6=C[8]
    ldd  r0, Z+1                ; T[u][1]
    eor  r7, r0                 ; @r7=C[9]
    ldd  r0, Z+2                ; T[u][2]
    eor  r8, r0                 ; @r8=C[10]
    ldd  r0, Z+3                ; T[u][3]
    eor  r9, r0                 ; @r9=C[11]
    ldd  r0, Z+4                ; T[u][4]
    eor  r10, r0                ; @r10=C[12]
    ldd  r0, Z+5                ; T[u][5]
    eor  r11, r0                ; @r11=C[13]
    ldd  r0, Z+6                ; T[u][6]
    eor  r12, r0                ; @r12=C[14]
    ldd  r0, Z+7                ; T[u][7]
    eor  r13, r0                ; @r13=C[15]
    ldd  r0, Z+8                ; T[u][8]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+9                ; T[u][9]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+10               ; T[u][10]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+11               ; T[u][11]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+12               ; T[u][12]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+13               ; T[u][13]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+14               ; T[u][14]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+15               ; T[u][15]
    eor  r22, r0                ; @r22=C[23]
    ldd  r0, Z+16               ; T[u][16]
    eor  r23, r0                ; @r23=C[24]
    ldd  r0, Z+17               ; T[u][17]
    eor  r2, r0                 ; @r2=C[25]
    ldd  r0, Z+18               ; T[u][18]
    eor  r3, r0                 ; @r3=C[26]
    ldd  r0, Z+19               ; T[u][19]
    eor  r4, r0                 ; @r4=C[27]
    ldd  r0, Z+20               ; T[u][20]
    eor  r5, r0                 ; @r5=C[28]
gf167_mul_comb.low.byte9:       ; C += T[the low nibble of A[9]]·X^72
    ld   r30, X+                ; A[9]
    swap r30
    andi r30, 0xf0              ; its low nibble is u @r30=digit[18]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+8, r6        ; C[8] leaves
    lds  r6, scratch.C+29       ; C[29] enters @r6=C[29]
    ldd  r0, Z+0                ; T[u][0]
    eor  r7, r0                 ; @r7=C[9]
    ldd  r0, Z+1                ; T[u][1]
    eor  r8, r0                 ; @r8=C[10]
    ldd  r0, Z+2                ; T[u][2]
    eor  r9, r0                 ; @r9=C[11]
    ldd  r0, Z+3                ; T[u][3]
    eor  r10, r0                ; @r10=C[12]
    ldd  r0, Z+4                ; T[u][4]
    eor  r11, r0                ; @r11=C[13]
    ldd  r0, Z+5                ; T[u][5]
    eor  r12, r0                ; @r12=C[14]
    ldd  r0, Z+6                ; T[u][6]
    eor  r13, r0                ; @r13=C[15]
    ldd  r0, Z+7                ; T[u][7]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+8                ; T[u][8]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+9                ; T[u][9]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+10               ; T[u][10]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+11               ; T[u][11]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+12               ; T[u][12]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+13               ; T[u][13]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+14               ; T[u][14]
    eor  r22, r0                ; @r22=C[23]
    ldd  r0, Z+15               ; T[u][15]
    eor  r23, r0                ; @r23=C[24]
    ldd  r0, Z+16               ; T[u][16]
    eor  r2, r0                 ; @r2=C[25]
    ldd  r0, Z+17               ; T[u][17]
    eor  r3, r0                 ; @r3=C[26]
    ldd  r0, Z+18               ; T[u][18]
    eor  r4, r0                 ; @r4=C[27]
    ldd  r0, Z+19               ; T[u][19]
    eor  r5, r0                 ; @r5=C[28]
    ldd  r0, Z+20               ; T[u][20]
    eor  r6, r0                 ; @r6=C[29]
gf167_mul_comb.low.byte10:      ; C += T[the low nibble of A[10]]·X^80
    ld   r30, X+                ; A[10]
    swap r30
    andi r30, 0xf0              ; its low nibble is u @r30=digit[20]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+9, r7        ; C[9] leaves
    lds  r7, scratch.C+30       ; C[30] enters @r7=C[30]
    ldd  r0, Z+0                ; T[u][0]
    eor  r8, r0                 ; @r8=C[10]
    ldd  r0, Z+1                ; T[u][1]
    eor  r9, r0                 ; @r9=C[11]
    ldd  r0, Z+2                ; T[u][2]
    eor  r10, r0                ; @r10=C[12]
    ldd  r0, Z+3                ; T[u][3]
    eor  r11, r0                ; @r11=C[13]
    ldd  r0, Z+4                ; T[u][4]
    eor  r12, r0                ; @r12=C[14]
    ldd  r0, Z+5                ; T[u][5]
    eor  r13, r0                ; @r13=C[15]
    ldd  r0, Z+6                ; T[u][6]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+7                ; T[u][7]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+8                ; T[u][8]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+9                ; T[u][9]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+10               ; T[u][10]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+11               ; T[u][11]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+12               ; T[u][12]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+13               ; T[u][13]
    eor  r22, r0                ; @r22=C[23]
    ldd  r0, Z+14               ; T[u][14]
    eor  r23, r0                ; @r23=C[24]
    ldd  r0, Z+15               ; T[u][15]
    eor  r2, r0                 ; @r2=C[25]
    ldd  r0, Z+16               ; T[u][16]
    eor  r3, r0                 ; @r3=C[26]
    ldd  r0, Z+17               ; T[u][17]
    eor  r4, r0                 ; @r4=C[27]
    ldd  r0, Z+18               ; T[u][18]
    eor  r5, r0                 ; @r5=C[28]
    ldd  r0, Z+19               ; T[u][19]
    eor  r6, r0                 ; @r6=C[29]
    ldd  r0, Z+20               ; T[u][20]
    eor  r7, r0                 ; @r7=C[30]
gf167_mul_comb.low.byte11:      ; C += T[the low nibble of A[11]]·X^88
    ld   r30, X+                ; A[11]
    swap r30
    andi r30, 0xf0              ; its low nibble is u @r30=digit[22]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+10, r8       ; C[10] leaves
    lds  r8, scratch.C+31       ; C[31] enters @r8=C[31]
    ldd  r0, Z+0                ; T[u][0]
    eor  r9, r0                 ; @r9=C[11]
    ldd  r0, Z+1                ; T[u][1]
    eor  r10, r0                ; @r10=C[12]
    ldd  r0, Z+2                ; T[u][2]
    eor  r11, r0                ; @r11=C[13]
    ldd  r0, Z+3                ; T[u][3]
    eor  r12, r0                ; @r12=C[14]
    ldd  r0, Z+4                ; T[u][4]
    eor  r13, r0                ; @r13=C[15]
    ldd  r0, Z+5                ; T[u][5]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+6                ; T[u][6]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+7                ; T[u][7]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+8                ; T[u][8]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+9                ; T[u][9]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+10               ; T[u][10]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+11               ; T[u][11]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+12               ; T[u][12]
    eor  r22, r0                ; @r22=C[23]
    ldd  r0, Z+13               ; T[u][13]
    eor  r23, r0                ; @r23=C[24]
    ldd  r0, Z+14               ; T[u][14]
    eor  r2, r0                 ; @r2=C[25]
    ldd  r0, Z+15               ; T[u][15]
    eor  r3, r0                 ; @r3=C[26]
    ldd  r0, Z+16               ; T[u][16]
    eor  r4, r0                 ; @r4=C[27]
    ldd  r0, Z+17               ; T[u][17]
    eor  r5, r0                 ; @r5=C[28]
    ldd  r0, Z+18               ; T[u][18]
    eor  r6, r0                 ; @r6=C[29]
    ldd  r0, Z+19               ; T[u][19]
    eor  r7, r0                 ; @r7=C[30]
    ldd  r0, Z+20               ; T[u][20]
    eor  r8, r0                 ; @r8=C[31]
gf167_mul_comb.low.byte12:      ; C += T[the low nibble of A[12]]·X^96
    ld   r30, X+                ; A[12]
    swap r30
    andi r30, 0xf0              ; its low nibble is u @r30=digit[24]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+11, r9       ; C[11] leaves
    lds  r9, scratch.C+32       ; C[32] enters @r9=C[32]
    ldd  r0, Z+0                ; T[u][0]
    eor  r10, r0                ; @r10=C[12]
    ldd  r0, Z+1                ; T[u][1]
    eor  r11, r0                ; @r11=C[13]
    ldd  r0, Z+2                ; T[u][2]
    eor  r12, r0                ; @r12=C[14]
    ldd  r0, Z+3                ; T[u][3]
    eor  r13, r0                ; @r13=C[15]
    ldd  r0, Z+4                ; T[u][4]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+5                ; T[u][5]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+6                ; T[u][6]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+7                ; T[u][7]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+8                ; T[u][8]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+9                ; T[u][9]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+10               ; T[u][10]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+11               ; T[u][11]
    eor  r22, r0                ; @r22=C[23]
    ldd  r0, Z+12               ; T[u][12]
    eor  r23, r0                ; @r23=C[24]
    ldd  r0, Z+13               ; T[u][13]
    eor  r2, r0                 ; @r2=C[25]
    ldd  r0, Z+14               ; T[u][14]
    eor  r3, r0                 ; @r3=C[26]
    ldd  r0, Z+15               ; T[u][15]
    eor  r4, r0                 ; @r4=C[27]
    ldd  r0, Z+16               ; T[u][16]
    eor  r5, r0                 ; @r5=C[28]
    ldd  r0, Z+17               ; T[u][17]
    eor  r6, r0                 ; @r6=C[29]
    ldd  r0, Z+18               ; T[u][18]
    eor  r7, r0                 ; @r7=C[30]
    ldd  r0, Z+19               ; T[u][19]
    eor  r8, r0                 ; @r8=C[31]
    ldd  r0, Z+20               ; T[u][20]
    eor  r9, r0                 ; @r9=C[32]
gf167_mul_comb.low.byte13:      ; C += T[the low nibble of A[13]]·X^104
    ld   r30, X+                ; A[13]
    swap r30
    andi r30, 0xf0              ; its low nibble is u @r30=digit[26]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+12, r10      ; C[12] leaves
    lds  r10, scratch.C+33      ; C[33] enters @r10=C[33]
    ldd  r0, Z+0                ; T[u][0]
    eor  r11, r0                ; @r11=C[13]
    ldd  r0, Z+1                ; T[u][1]
    eor  r12, r0                ; @r12=C[14]
    ldd  r0, Z+2                ; T[u][2]
    eor  r13, r0                ; @r13=C[15]
    ldd  r0, Z+3                ; T[u][3]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+4                ; T[u][4]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+5                ; T[u][5]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+6                ; T[u][6]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+7                ; T[u][7]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+8                ; T[u][8]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+9                ; T[u][9]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+10               ; T[u][10]
    eor  r22, r0                ; @r22=C[23]
    ldd  r0, Z+11               ; T[u][11]
    eor  r23, r0                ; @r23=C[24]
    ldd  r0, Z+12               ; T[u][12]
    eor  r2, r0                 ; @r2=C[25]
    ldd  r0, Z+13               ; T[u][13]
    eor  r3, r0                 ; @r3=C[26]
    ldd  r0, Z+14               ; T[u][14]
    eor  r4, r0                 ; @r4=C[27]
    ldd  r0, Z+15               ; T[u][15]
    eor  r5, r0                 ; @r5=C[28]
    ldd  r0, Z+16               ; T[u][16]
    eor  r6, r0                 ; @r6=C[29]
    ldd  r0, Z+17               ; T[u][17]
    eor  r7, r0                 ; @r7=C[30]
    ldd  r0, Z+18               ; T[u][18]
    eor  r8, r0                 ; @r8=C[31]
    ldd  r0, Z+19               ; T[u][19]
    eor  r9, r0                 ; @r9=C[32]
    ldd  r0, Z+20               ; T[u][20]
    eor  r10, r0                ; @r10=C[33]
gf167_mul_comb.low.byte14:      ; C += T[the low nibble of A[14]]·X^112
    ld   r30, X+                ; A[14]
    swap r30
    andi r30, 0xf0              ; its low nibble is u @r30=digit[28]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+13, r11      ; C[13] leaves
    lds  r11, scratch.C+34      ; C[34] enters @r11=C[34]
    ldd  r0, Z+0                ; T[u][0]
    eor  r12, r0                ; @r12=C[14]
    ldd  r0, Z+1                ; T[u][1]
    eor  r13, r0                ; @r13=C[15]
    ldd  r0, Z+2                ; T[u][2]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+3                ; T[u][3]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+4                ; T[u][4]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+5                ; T[u][5]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+6                ; T[u][6]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+7                ; T[u][7]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+8                ; T[u][8]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+9                ; T[u][9]
    eor  r22, r0                ; @r22=C[23]
    ldd  r0, Z+10               ; T[u][10]
    eor  r23, r0                ; @r23=C[24]
    ldd  r0, Z+11               ; T[u][11]
    eor  r2, r0                 ; @r2=C[25]
    ldd  r0, Z+12               ; T[u][12]
    eor  r3, r0                 ; @r3=C[26]
    ldd  r0, Z+13               ; T[u][13]
    eor  r4, r0                 ; @r4=C[27]
    ldd  r0, Z+14               ; T[u][14]
    eor  r5, r0                 ; @r5=C[28]
    ldd  r0, Z+15               ; T[u][15]
    eor  r6, r0                 ; @r6=C[29]
    ldd  r0, Z+16               ; T[u][16]
    eor  r7, r0                 ; @r7=C[30]
    ldd  r0, Z+17               ; T[u][17]
    eor  r8, r0                 ; @r8=C[31]
    ldd  r0, Z+18               ; T[u][18]
    eor  r9, r0                 ; @r9=C[32]
    ldd  r0, Z+19               ; T[u][19]
    eor  r10, r0                ; @r10=C[33]
    ldd  r0, Z+20               ; T[u][20]
    eor  r11, r0                ; @r11=C[34]
gf167_mul_comb.low.byte15:      ; C += T[the low nibble of A[15]]·X^120
    ld   r30, X+                ; A[15]
    swap r30
    andi r30, 0xf0              ; its low nibble is u @r30=digit[30]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+14, r12      ; C[14] leaves
    lds  r12, scratch.C+35      ; C[35] enters @r12=C[35]
    ldd  r0, Z+0                ; T[u][0]
    eor  r13, r0                ; @r13=C[15]
    ldd  r0, Z+1                ; T[u][1]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+2                ; T[u][2]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+3                ; T[u][3]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+4                ; T[u][4]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+5                ; T[u][5]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+6                ; T[u][6]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+7                ; T[u][7]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+8                ; T[u][8]
    eor  r22, r0                ; @r22=C[23]
    ldd  r0, Z+9                ; T[u][9]
    eor  r23, r0                ; @r23=C[24]
    ldd  r0, Z+10               ; T[u][10]
    eor  r2, r0                 ; @r2=C[25]
    ldd  r0, Z+11               ; T[u][11]
    eor  r3, r0                 ; @r3=C[26]
    ldd  r0, Z+12               ; T[u][12]
    eor  r4, r0                 ; @r4=C[27]
    ldd  r0, Z+13               ; T[u][13]
    eor  r5, r0                 ; @r5=C[28]
    ldd  r0, Z+14               ; T[u][14]
    eor  r6, r0                 ; @r6=C[29]
    ldd  r0, Z+15               ; T[u][15]
    eor  r7, r0                 ; @r7=C[30]
    ldd  r0, Z+16               ; T[u][16]
    eor  r8, r0                 ; @r8=C[31]
    ldd  r0, Z+17               ; T[u][17]
    eor  r9, r0                 ; @r9=C[32]
    ldd  r0, Z+18               ; T[u][18]
    eor  r10, r0                ; @r10=C[33]
    ldd  r0, Z+19               ; T[u][19]
    eor  r11, r0                ; @r11=C[34]
    ldd  r0, Z+20               ; T[u][20]
    eor  r12, r0                ; @r12=C[35]
gf167_mul_comb.low.byte16:      ; C += T[the low nibble of A[16]]·X^128
    ld   r30, X+                ; A[16]
    swap r30
    andi r30, 0xf0              ; its low nibble is u @r30=digit[32]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+15, r13      ; C[15] leaves
    lds  r13, scratch.C+36      ; C[36] enters @r13=C[36]
    ldd  r0, Z+0                ; T[u][0]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+1                ; T[u][1]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+2                ; T[u][2]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+3                ; T[u][3]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+4                ; T[u][4]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+5                ; T[u][5]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+6                ; T[u][6]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+7                ; T[u][7]
    eor  r22, r0                ; @r22=C[23]
    ldd  r0, Z+8                ; T[u][8]
    eor  r23, r0                ; @r23=C[24]
    ldd  r0, Z+9                ; T[u][9]
    eor  r2, r0                 ; @r2=C[25]
    ldd  r0, Z+10               ; T[u][10]
    eor  r3, r0                 ; @r3=C[26]
    ldd  r0, Z+11               ; T[u][11]
    eor  r4, r0                 ; @r4=C[27]
    ldd  r0, Z+12               ; T[u][12]
    eor  r5, r0                 ; @r5=C[28]
    ldd  r0, Z+13               ; T[u][13]
    eor  r6, r0                 ; @r6=C[29]
    ldd  r0, Z+14               ; T[u][14]
    eor  r7, r0                 ; @r7=C[30]
    ldd  r0, Z+15               ; T[u][15]
    eor  r8, r0                 ; @r8=C[31]
    ldd  r0, Z+16               ; T[u][16]
    eor  r9, r0                 ; @r9=C[32]
    ldd  r0, Z+17               ; T[u][17]
    eor  r10, r0                ; @r10=C[33]
    ldd  r0, Z+18               ; T[u][18]
    eor  r11, r0                ; @r11=C[34]
    ldd  r0, Z+19               ; T[u][19]
    eor  r12, r0                ; @r12=C[35]
    ldd  r0, Z+20               ; T[u][20]
    eor  r13, r0                ; @r13=C[36]
gf167_mul_comb.low.byte17:      ; C += T[the low nibble of A[17]]·X^136
    ld   r30, X+                ; A[17]
    swap r30
    andi r30, 0xf0              ; its low nibble is u @r30=digit[34]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+16, r14      ; C[16] leaves
    lds  r14, scratch.C+37      ; C[37] enters @r14=C[37]
    ldd  r0, Z+0                ; T[u][0]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+1                ; T[u][1]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+2                ; T[u][2]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+3                ; T[u][3]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+4                ; T[u][4]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+5                ; T[u][5]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+6                ; T[u][6]
    eor  r22, r0                ; @r22=C[23]
    ldd  r0, Z+7                ; T[u][7]
    eor  r23, r0                ; @r23=C[24]
    ldd  r0, Z+8                ; T[u][8]
    eor  r2, r0                 ; @r2=C[25]
    ldd  r0, Z+9                ; T[u][9]
    eor  r3, r0                 ; @r3=C[26]
    ldd  r0, Z+10               ; T[u][10]
    eor  r4, r0                 ; @r4=C[27]
    ldd  r0, Z+11               ; T[u][11]
    eor  r5, r0                 ; @r5=C[28]
    ldd  r0, Z+12               ; T[u][12]
    eor  r6, r0                 ; @r6=C[29]
    ldd  r0, Z+13               ; T[u][13]
    eor  r7, r0                 ; @r7=C[30]
    ldd  r0, Z+14               ; T[u][14]
    eor  r8, r0                 ; @r8=C[31]
    ldd  r0, Z+15               ; T[u][15]
    eor  r9, r0                 ; @r9=C[32]
    ldd  r0, Z+16               ; T[u][16]
    eor  r10, r0                ; @r10=C[33]
    ldd  r0, Z+17               ; T[u][17]
    eor  r11, r0                ; @r11=C[34]
    ldd  r0, Z+18               ; T[u][18]
    eor  r12, r0                ; @r12=C[35]
    ldd  r0, Z+19               ; T[u][19]
    eor  r13, r0                ; @r13=C[36]
    ldd  r0, Z+20               ; T[u][20]
    eor  r14, r0                ; @r14=C[37]
gf167_mul_comb.low.byte18:      ; C += T[the low nibble of A[18]]·X^144
    ld   r30, X+                ; A[18]
    swap r30
    andi r30, 0xf0              ; its low nibble is u @r30=digit[36]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+17, r15      ; C[17] leaves
    lds  r15, scratch.C+38      ; C[38] enters @r15=C[38]
    ldd  r0, Z+0                ; T[u][0]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+1                ; T[u][1]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+2                ; T[u][2]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+3                ; T[u][3]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+4                ; T[u][4]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+5                ; T[u][5]
    eor  r22, r0                ; @r22=C[23]
    ldd  r0, Z+6                ; T[u][6]
    eor  r23, r0                ; @r23=C[24]
    ldd  r0, Z+7                ; T[u][7]
    eor  r2, r0                 ; @r2=C[25]
    ldd  r0, Z+8                ; T[u][8]
    eor  r3, r0                 ; @r3=C[26]
    ldd  r0, Z+9                ; T[u][9]
    eor  r4, r0                 ; @r4=C[27]
    ldd  r0, Z+10               ; T[u][10]
    eor  r5, r0                 ; @r5=C[28]
    ldd  r0, Z+11               ; T[u][11]
    eor  r6, r0                 ; @r6=C[29]
    ldd  r0, Z+12               ; T[u][12]
    eor  r7, r0                 ; @r7=C[30]
    ldd  r0, Z+13               ; T[u][13]
    eor  r8, r0                 ; @r8=C[31]
    ldd  r0, Z+14               ; T[u][14]
    eor  r9, r0                 ; @r9=C[32]
    ldd  r0, Z+15               ; T[u][15]
    eor  r10, r0                ; @r10=C[33]
    ldd  r0, Z+16               ; T[u][16]
    eor  r11, r0                ; @r11=C[34]
    ldd  r0, Z+17               ; T[u][17]
    eor  r12, r0                ; @r12=C[35]
    ldd  r0, Z+18               ; T[u][18]
    eor  r13, r0                ; @r13=C[36]
    ldd  r0, Z+19               ; T[u][19]
    eor  r14, r0                ; @r14=C[37]
    ldd  r0, Z+20               ; T[u][20]
    eor  r15, r0                ; @r15=C[38]
gf167_mul_comb.low.byte19:      ; C += T[the low nibble of A[19]]·X^152
    ld   r30, X+                ; A[19]
    swap r30
    andi r30, 0xf0              ; its low nibble is u @r30=digit[38]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+18, r16      ; C[18] leaves
    lds  r16, scratch.C+39      ; C[39] enters @r16=C[39]
    ldd  r0, Z+0                ; T[u][0]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+1                ; T[u][1]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+2                ; T[u][2]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+3                ; T[u][3]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+4                ; T[u][4]
    eor  r22, r0                ; @r22=C[23]
    ldd  r0, Z+5                ; T[u][5]
    eor  r23, r0                ; @r23=C[24]
    ldd  r0, Z+6                ; T[u][6]
    eor  r2, r0                 ; @r2=C[25]
    ldd  r0, Z+7                ; T[u][7]
    eor  r3, r0                 ; @r3=C[26]
    ldd  r0, Z+8                ; T[u][8]
    eor  r4, r0                 ; @r4=C[27]
    ldd  r0, Z+9                ; T[u][9]
    eor  r5, r0                 ; @r5=C[28]
    ldd  r0, Z+10               ; T[u][10]
    eor  r6, r0                 ; @r6=C[29]
    ldd  r0, Z+11               ; T[u][11]
    eor  r7, r0                 ; @r7=C[30]
    ldd  r0, Z+12               ; T[u][12]
    eor  r8, r0                 ; @r8=C[31]
    ldd  r0, Z+13               ; T[u][13]
    eor  r9, r0                 ; @r9=C[32]
    ldd  r0, Z+14               ; T[u][14]
    eor  r10, r0                ; @r10=C[33]
    ldd  r0, Z+15               ; T[u][15]
    eor  r11, r0                ; @r11=C[34]
    ldd  r0, Z+16               ; T[u][16]
    eor  r12, r0                ; @r12=C[35]
    ldd  r0, Z+17               ; T[u][17]
    eor  r13, r0                ; @r13=C[36]
    ldd  r0, Z+18               ; T[u][18]
    eor  r14, r0                ; @r14=C[37]
    ldd  r0, Z+19               ; T[u][19]
    eor  r15, r0                ; @r15=C[38]
    ldd  r0, Z+20               ; T[u][20]
    eor  r16, r0                ; @r16=C[39]
gf167_mul_comb.low.byte20:      ; C += T[the low nibble of A[20]]·X^160
    ld   r30, X+                ; A[20]
    swap r30
    andi r30, 0xf0              ; its low nibble is u @r30=digit[40]
    lsl  r30                    ; 32·u
    ldi  r31, hi8(scratch.T0)
    adc  r31, r1                ; Z = the address of T[u]
    sts  scratch.C+19, r17      ; C[19] leaves
    lds  r17, scratch.C+40      ; C[40] enters @r17=C[40]
    ldd  r0, Z+0                ; T[u][0]
    eor  r28, r0                ; @r28=C[20]
    ldd  r0, Z+1                ; T[u][1]
    eor  r20, r0                ; @r20=C[21]
    ldd  r0, Z+2                ; T[u][2]
    eor  r21, r0                ; @r21=C[22]
    ldd  r0, Z+3                ; T[u][3]
    eor  r22, r0                ; @r22=C[23]
    ldd  r0, Z+4                ; T[u][4]
    eor  r23, r0                ; @r23=C[24]
    ldd  r0, Z+5                ; T[u][5]
    eor  r2, r0                 ; @r2=C[25]
    ldd  r0, Z+6                ; T[u][6]
    eor  r3, r0                 ; @r3=C[26]
    ldd  r0, Z+7                ; T[u][7]
    eor  r4, r0                 ; @r4=C[27]
    ldd  r0, Z+8                ; T[u][8]
    eor  r5, r0                 ; @r5=C[28]
    ldd  r0, Z+9                ; T[u][9]
    eor  r6, r0                 ; @r6=C[29]
    ldd  r0, Z+10               ; T[u][10]
    eor  r7, r0                 ; @r7=C[30]
    ldd  r0, Z+11               ; T[u][11]
    eor  r8, r0                 ; @r8=C[31]
    ldd  r0, Z+12               ; T[u][12]
    eor  r9, r0                 ; @r9=C[32]
    ldd  r0, Z+13               ; T[u][13]
    eor  r10, r0                ; @r10=C[33]
    ldd  r0, Z+14               ; T[u][14]
    eor  r11, r0                ; @r11=C[34]
    ldd  r0, Z+15               ; T[u][15]
    eor  r12, r0                ; @r12=C[35]
    ldd  r0, Z+16               ; T[u][16]
    eor  r13, r0                ; @r13=C[36]
    ldd  r0, Z+17               ; T[u][17]
    eor  r14, r0                ; @r14=C[37]
    ldd  r0, Z+18               ; T[u][18]
    eor  r15, r0                ; @r15=C[38]
    ldd  r0, Z+19               ; T[u][19]
    eor  r16, r0                ; @r16=C[39]
    ldd  r0, Z+20               ; T[u][20]
    eor  r17, r0                ; @r17=C[40]
gf167_mul_comb.reduce:          ; fold the upper bytes by X^168 = X^7 + X
    lds  r19, scratch.C+41      ; C[41] enters @r19=C[41]
    lds  r26, scratch.C+0       ; C[0] enters @r26=C[0]
    mov  r18, r20
    lsr  r18
    clr  r18
    ror  r18
    eor  r26, r18               ; C[21]·X^7
    mov  r18, r20
    lsl  r18
    eor  r26, r18               ; C[21]·X @r26=C[0]
    lds  r27, scratch.C+1       ; C[1] enters @r27=C[1]
    mov  r18, r21
    lsr  r18
    mov  r18, r20
    ror  r18
    eor  r27, r18               ; C[22]·X^7
    lsl  r20
    mov  r18, r21
    rol  r18
    eor  r27, r18               ; C[22]·X @r27=C[1]
    lds  r20, scratch.C+2       ; C[2] enters @r20=C[2]
    mov  r18, r22
    lsr  r18
    mov  r18, r21
    ror  r18
    eor  r20, r18               ; C[23]·X^7
    lsl  r21
    mov  r18, r22
    rol  r18
    eor  r20, r18               ; C[23]·X @r20=C[2]
    lds  r21, scratch.C+3       ; C[3] enters @r21=C[3]
    mov  r18, r23
    lsr  r18
    mov  r18, r22
    ror  r18
    eor  r21, r18               ; C[24]·X^7
    lsl  r22
    mov  r18, r23
    rol  r18
    eor  r21, r18               ; C[24]·X @r21=C[3]
    lds  r22, scratch.C+4       ; C[4] enters @r22=C[4]
    mov  r18, r2
    lsr  r18
    mov  r18, r23
    ror  r18
    eor  r22, r18               ; C[25]·X^7
    lsl  r23
    mov  r18, r2
    rol  r18
    eor  r22, r18               ; C[25]·X @r22=C[4]
    lds  r23, scratch.C+5       ; C[5] enters @r23=C[5]
    mov  r18, r3
    lsr  r18
    mov  r18, r2
    ror  r18
    eor  r23, r18               ; C[26]·X^7
    lsl  r2
    mov  r18, r3
    rol  r18
    eor  r23, r18               ; C[26]·X @r23=C[5]
    lds  r2, scratch.C+6        ; C[6] enters @r2=C[6]
    mov  r18, r4
    lsr  r18
    mov  r18, r3
    ror  r18
    eor  r2, r18                ; C[27]·X^7
    lsl  r3
    mov  r18, r4
    rol  r18
    eor  r2, r18                ; C[27]·X @r2=C[6]
    lds  r3, scratch.C+7        ; C[7] enters @r3=C[7]
    mov  r18, r5
    lsr  r18
    mov  r18, r4
    ror  r18
    eor  r3, r18                ; C[28]·X^7
    lsl  r4
    mov  r18, r5
    rol  r18
    eor  r3, r18                ; C[28]·X @r3=C[7]
    lds  r4, scratch.C+8        ; C[8] enters @r4=C[8]
    mov  r18, r6
    lsr  r18
    mov  r18, r5
    ror  r18
    eor  r4, r18                ; C[29]·X^7
    lsl  r5
    mov  r18, r6
    rol  r18
    eor  r4, r18                ; C[29]·X @r4=C[8]
    lds  r5, scratch.C+9        ; C[9] enters @r5=C[9]
    mov  r18, r7
    lsr  r18
    mov  r18, r6
    ror  r18
    eor  r5, r18                ; C[30]·X^7
    lsl  r6
    mov  r18, r7
    rol  r18
    eor  r5, r18                ; C[30]·X @r5=C[9]
    lds  r6, scratch.C+10       ; C[10] enters @r6=C[10]
    mov  r18, r8
    lsr  r18
    mov  r18, r7
    ror  r18
    eor  r6, r18                ; C[31]·X^7
    lsl  r7
    mov  r18, r8
    rol  r18
    eor  r6, r18                ; C[31]·X @r6=C[10]
    lds  r7, scratch.C+11       ; C[11] enters @r7=C[11]
    mov  r18, r9
    lsr  r18
    mov  r18, r8
    ror  r18
    eor  r7, r18                ; C[32]·X^7
    lsl  r8
    mov  r18, r9
    rol  r18
    eor  r7, r18                ; C[32]·X @r7=C[11]
    lds  r8, scratch.C+12       ; C[12] enters @r8=C[12]
    mov  r18, r10
    lsr  r18
    mov  r18, r9
    ror  r18
    eor  r8, r18                ; C[33]·X^7
    lsl  r9
    mov  r18, r10
    rol  r18
    eor  r8, r18                ; C[33]·X @r8=C[12]
    lds  r9, scratch.C+13       ; C[13] enters @r9=C[13]
    mov  r18, r11
    lsr  r18
    mov  r18, r10
    ror  r18
    eor  r9, r18                ; C[34]·X^7
    lsl  r10
    mov  r18, r11
    rol  r18
    eor  r9, r18                ; C[34]·X @r9=C[13]
    lds  r10, scratch.C+14      ; C[14] enters @r10=C[14]
    mov  r18, r12
    lsr  r18
    mov  r18, r11
    ror  r18
    eor  r10, r18               ; C[35]·X^7
    lsl  r11
    mov  r18, r12
    rol  r18
    eor  r10, r18               ; C[35]·X @r10=C[14]
    lds  r11, scratch.C+15      ; C[15] enters @r11=C[15]
    mov  r18, r13
    lsr  r18
    mov  r18, r12
    ror  r18
    eor  r11, r18               ; C[36]·X^7
    lsl  r12
    mov  r18, r13
    rol  r18
    eor  r11, r18               ; C[36]·X @r11=C[15]
    lds  r12, scratch.C+16      ; C[16] enters @r12=C[16]
    mov  r18, r14
    lsr  r18
    mov  r18, r13
    ror  r18
    eor  r12, r18               ; C[37]·X^7
    lsl  r13
    mov  r18, r14
    rol  r18
    eor  r12, r18               ; C[37]·X @r12=C[16]
    lds  r13, scratch.C+17      ; C[17] enters @r13=C[17]
    mov  r18, r15
    lsr  r18
    mov  r18, r14
    ror  r18
    eor  r13, r18               ; C[38]·X^7
    lsl  r14
    mov  r18, r15
    rol  r18
    eor  r13, r18               ; C[38]·X @r13=C[17]
    lds  r14, scratch.C+18      ; C[18] enters @r14=C[18]
    mov  r18, r16
    lsr  r18
    mov  r18, r15
    ror  r18
    eor  r14, r18               ; C[39]·X^7
    lsl  r15
    mov  r18, r16
    rol  r18
    eor  r14, r18               ; C[39]·X @r14=C[18]
    lds  r15, scratch.C+19      ; C[19] enters @r15=C[19]
    mov  r18, r17
    lsr  r18
    mov  r18, r16
    ror  r18
    eor  r15, r18               ; C[40]·X^7
    lsl  r16
    mov  r18, r17
    rol  r18
    eor  r15, r18               ; C[40]·X @r15=C[19]
    mov  r18, r19
    lsr  r18
    mov  r18, r17
    ror  r18
    eor  r28, r18               ; C[41]·X^7
    lsl  r17
    mov  r18, r19
    rol  r18
    eor  r28, r18               ; C[41]·X @r28=C[20]
    mov  r18, r19
    lsr  r18                    ; it has three bits, so only X^7 pushes any out
gf167_mul_comb.store:           ; fold X^167 and up by X^167 = X^6 + 1, and store
    lsl  r28
    rol  r18                    ; the terms from X^167 up
    lsr  r28                    ; @r28=C[20]
    eor  r26, r18               ; times 1 @r26=C[0]
    clr  r0
    lsr  r18                    ; times X^6 = X^8 / X^2
    ror  r0
    lsr  r18
    ror  r0
    eor  r26, r0                ; @r26=C[0]
    eor  r27, r18               ; @r27=C[1]
    movw r30, r24               ; pointer to r
    std  Z+0, r26               ; r[0]
    std  Z+1, r27               ; r[1]
    std  Z+2, r20               ; r[2]
    std  Z+3, r21               ; r[3]
    std  Z+4, r22               ; r[4]
    std  Z+5, r23               ; r[5]
    std  Z+6, r2                ; r[6]
    std  Z+7, r3                ; r[7]
    std  Z+8, r4                ; r[8]
    std  Z+9, r5                ; r[9]
    std  Z+10, r6               ; r[10]
    std  Z+11, r7               ; r[11]
    std  Z+12, r8               ; r[12]
    std  Z+13, r9               ; r[13]
    std  Z+14, r10              ; r[14]
    std  Z+15, r11              ; r[15]
    std  Z+16, r12              ; r[16]
    std  Z+17, r13              ; r[17]
    std  Z+18, r14              ; r[18]
    std  Z+19, r15              ; r[19]
    std  Z+20, r28              ; r[20]
gf167_mul_comb.leave:           ; restore the caller’s registers
    pop  r28
    pop  r17
    pop  r16
    pop  r15
    pop  r14
    pop  r13
    pop  r12
    pop  r11
    pop  r10
    pop  r9
    pop  r8
    pop  r7
    pop  r6
    pop  r5
    pop  r4
    pop  r3
    pop  r2
    ret
    .size gf167_mul_comb, . - gf167_mul_comb
