; gf167_mul_window: r = A·B in GF(2)[X] / (X^167 + X^6 + 1).
; r, A and B are 21 bytes, little-endian, at r25:r24, r23:r22 and r21:r20. r may alias an input.
; Bit i is the coefficient of X^i, and bit 167 is 0. Constant time. Not re-entrant.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.pointer_r, 2
    .section .bss.gf167_mul_window, "aw", @nobits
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
    .section .text.gf167_mul_window, "ax", @progbits
    .global gf167_mul_window
    .type gf167_mul_window, @function
gf167_mul_window:
gf167_mul_window.enter:         ; save the caller’s registers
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
    movw r26, r22               ; pointer to A
    movw r30, r20               ; pointer to B
    sts  scratch.pointer_r+0, r24 ; pointer to r
    sts  scratch.pointer_r+1, r25
gf167_mul_window.table:         ; T[u] = u·B mod f, for the 16 polynomials u of degree below 4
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
    mov  r24, r23               ; X^2·B
    rol  r24
    lsl  r20
    mov  r25, r24               ; X^3·B
    rol  r25
    sts  scratch.T0+1, r1
    mov  r0, r22
    sts  scratch.T1+1, r0
    eor  r0, r23
    sts  scratch.T3+1, r0
    eor  r0, r22
    sts  scratch.T2+1, r0
    eor  r0, r24
    sts  scratch.T6+1, r0
    eor  r0, r22
    sts  scratch.T7+1, r0
    eor  r0, r23
    sts  scratch.T5+1, r0
    eor  r0, r22
    sts  scratch.T4+1, r0
    eor  r0, r25
    sts  scratch.T12+1, r0
    eor  r0, r22
    sts  scratch.T13+1, r0
    eor  r0, r23
    sts  scratch.T15+1, r0
    eor  r0, r22
    sts  scratch.T14+1, r0
    eor  r0, r24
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
    lsl  r24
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
    mov  r24, r23               ; X^2·B
    rol  r24
    lsl  r20
    mov  r25, r24               ; X^3·B
    rol  r25
    sts  scratch.T0+3, r1
    mov  r0, r22
    sts  scratch.T1+3, r0
    eor  r0, r23
    sts  scratch.T3+3, r0
    eor  r0, r22
    sts  scratch.T2+3, r0
    eor  r0, r24
    sts  scratch.T6+3, r0
    eor  r0, r22
    sts  scratch.T7+3, r0
    eor  r0, r23
    sts  scratch.T5+3, r0
    eor  r0, r22
    sts  scratch.T4+3, r0
    eor  r0, r25
    sts  scratch.T12+3, r0
    eor  r0, r22
    sts  scratch.T13+3, r0
    eor  r0, r23
    sts  scratch.T15+3, r0
    eor  r0, r22
    sts  scratch.T14+3, r0
    eor  r0, r24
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
    lsl  r24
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
    mov  r24, r23               ; X^2·B
    rol  r24
    lsl  r20
    mov  r25, r24               ; X^3·B
    rol  r25
    sts  scratch.T0+5, r1
    mov  r0, r22
    sts  scratch.T1+5, r0
    eor  r0, r23
    sts  scratch.T3+5, r0
    eor  r0, r22
    sts  scratch.T2+5, r0
    eor  r0, r24
    sts  scratch.T6+5, r0
    eor  r0, r22
    sts  scratch.T7+5, r0
    eor  r0, r23
    sts  scratch.T5+5, r0
    eor  r0, r22
    sts  scratch.T4+5, r0
    eor  r0, r25
    sts  scratch.T12+5, r0
    eor  r0, r22
    sts  scratch.T13+5, r0
    eor  r0, r23
    sts  scratch.T15+5, r0
    eor  r0, r22
    sts  scratch.T14+5, r0
    eor  r0, r24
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
    lsl  r24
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
    mov  r24, r23               ; X^2·B
    rol  r24
    lsl  r20
    mov  r25, r24               ; X^3·B
    rol  r25
    sts  scratch.T0+7, r1
    mov  r0, r22
    sts  scratch.T1+7, r0
    eor  r0, r23
    sts  scratch.T3+7, r0
    eor  r0, r22
    sts  scratch.T2+7, r0
    eor  r0, r24
    sts  scratch.T6+7, r0
    eor  r0, r22
    sts  scratch.T7+7, r0
    eor  r0, r23
    sts  scratch.T5+7, r0
    eor  r0, r22
    sts  scratch.T4+7, r0
    eor  r0, r25
    sts  scratch.T12+7, r0
    eor  r0, r22
    sts  scratch.T13+7, r0
    eor  r0, r23
    sts  scratch.T15+7, r0
    eor  r0, r22
    sts  scratch.T14+7, r0
    eor  r0, r24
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
    lsl  r24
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
    mov  r24, r23               ; X^2·B
    rol  r24
    lsl  r20
    mov  r25, r24               ; X^3·B
    rol  r25
    sts  scratch.T0+9, r1
    mov  r0, r22
    sts  scratch.T1+9, r0
    eor  r0, r23
    sts  scratch.T3+9, r0
    eor  r0, r22
    sts  scratch.T2+9, r0
    eor  r0, r24
    sts  scratch.T6+9, r0
    eor  r0, r22
    sts  scratch.T7+9, r0
    eor  r0, r23
    sts  scratch.T5+9, r0
    eor  r0, r22
    sts  scratch.T4+9, r0
    eor  r0, r25
    sts  scratch.T12+9, r0
    eor  r0, r22
    sts  scratch.T13+9, r0
    eor  r0, r23
    sts  scratch.T15+9, r0
    eor  r0, r22
    sts  scratch.T14+9, r0
    eor  r0, r24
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
    lsl  r24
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
    mov  r24, r23               ; X^2·B
    rol  r24
    lsl  r20
    mov  r25, r24               ; X^3·B
    rol  r25
    sts  scratch.T0+11, r1
    mov  r0, r22
    sts  scratch.T1+11, r0
    eor  r0, r23
    sts  scratch.T3+11, r0
    eor  r0, r22
    sts  scratch.T2+11, r0
    eor  r0, r24
    sts  scratch.T6+11, r0
    eor  r0, r22
    sts  scratch.T7+11, r0
    eor  r0, r23
    sts  scratch.T5+11, r0
    eor  r0, r22
    sts  scratch.T4+11, r0
    eor  r0, r25
    sts  scratch.T12+11, r0
    eor  r0, r22
    sts  scratch.T13+11, r0
    eor  r0, r23
    sts  scratch.T15+11, r0
    eor  r0, r22
    sts  scratch.T14+11, r0
    eor  r0, r24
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
    lsl  r24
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
    mov  r24, r23               ; X^2·B
    rol  r24
    lsl  r20
    mov  r25, r24               ; X^3·B
    rol  r25
    sts  scratch.T0+13, r1
    mov  r0, r22
    sts  scratch.T1+13, r0
    eor  r0, r23
    sts  scratch.T3+13, r0
    eor  r0, r22
    sts  scratch.T2+13, r0
    eor  r0, r24
    sts  scratch.T6+13, r0
    eor  r0, r22
    sts  scratch.T7+13, r0
    eor  r0, r23
    sts  scratch.T5+13, r0
    eor  r0, r22
    sts  scratch.T4+13, r0
    eor  r0, r25
    sts  scratch.T12+13, r0
    eor  r0, r22
    sts  scratch.T13+13, r0
    eor  r0, r23
    sts  scratch.T15+13, r0
    eor  r0, r22
    sts  scratch.T14+13, r0
    eor  r0, r24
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
    lsl  r24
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
    mov  r24, r23               ; X^2·B
    rol  r24
    lsl  r20
    mov  r25, r24               ; X^3·B
    rol  r25
    sts  scratch.T0+15, r1
    mov  r0, r22
    sts  scratch.T1+15, r0
    eor  r0, r23
    sts  scratch.T3+15, r0
    eor  r0, r22
    sts  scratch.T2+15, r0
    eor  r0, r24
    sts  scratch.T6+15, r0
    eor  r0, r22
    sts  scratch.T7+15, r0
    eor  r0, r23
    sts  scratch.T5+15, r0
    eor  r0, r22
    sts  scratch.T4+15, r0
    eor  r0, r25
    sts  scratch.T12+15, r0
    eor  r0, r22
    sts  scratch.T13+15, r0
    eor  r0, r23
    sts  scratch.T15+15, r0
    eor  r0, r22
    sts  scratch.T14+15, r0
    eor  r0, r24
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
    lsl  r24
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
    mov  r24, r23               ; X^2·B
    rol  r24
    lsl  r20
    mov  r25, r24               ; X^3·B
    rol  r25
    sts  scratch.T0+17, r1
    mov  r0, r22
    sts  scratch.T1+17, r0
    eor  r0, r23
    sts  scratch.T3+17, r0
    eor  r0, r22
    sts  scratch.T2+17, r0
    eor  r0, r24
    sts  scratch.T6+17, r0
    eor  r0, r22
    sts  scratch.T7+17, r0
    eor  r0, r23
    sts  scratch.T5+17, r0
    eor  r0, r22
    sts  scratch.T4+17, r0
    eor  r0, r25
    sts  scratch.T12+17, r0
    eor  r0, r22
    sts  scratch.T13+17, r0
    eor  r0, r23
    sts  scratch.T15+17, r0
    eor  r0, r22
    sts  scratch.T14+17, r0
    eor  r0, r24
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
    lsl  r24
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
    mov  r24, r23               ; X^2·B
    rol  r24
    lsl  r20
    mov  r25, r24               ; X^3·B
    rol  r25
    sts  scratch.T0+19, r1
    mov  r0, r22
    sts  scratch.T1+19, r0
    eor  r0, r23
    sts  scratch.T3+19, r0
    eor  r0, r22
    sts  scratch.T2+19, r0
    eor  r0, r24
    sts  scratch.T6+19, r0
    eor  r0, r22
    sts  scratch.T7+19, r0
    eor  r0, r23
    sts  scratch.T5+19, r0
    eor  r0, r22
    sts  scratch.T4+19, r0
    eor  r0, r25
    sts  scratch.T12+19, r0
    eor  r0, r22
    sts  scratch.T13+19, r0
    eor  r0, r23
    sts  scratch.T15+19, r0
    eor  r0, r22
    sts  scratch.T14+19, r0
    eor  r0, r24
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
    lsl  r24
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
gf167_mul_window.clear:         ; C = 0
    clr  r2
    clr  r3
    movw r4, r2
    movw r6, r2
    movw r8, r2
    movw r10, r2
    movw r12, r2
    movw r14, r2
    clr  r16
    movw r20, r2
    movw r22, r2
    movw r24, r2                ; @r20=C[0] @r21=C[1] @r22=C[2] @r23=C[3] @r24=C[4] @r25=C[5] @r2=C[6] @r3=C[7] @r4=C[8] @r5=C[9] @r6=C[10] @r7=C[11] @r8=C[12] @r9=C[13] @r10=C[14] @r11=C[15] @r12=C[16] @r13=C[17] @r14=C[18] @r15=C[19] @r16=C[20]
    adiw r26, 21                ; past the end of A
    ldi  r19, 21                ; bytes of A left @loop
1:
gf167_mul_window.high:          ; the high nibble of the next byte of A
gf167_mul_window.high.shift:    ; C = C·X^4
    lsl  r20                    ; C·X @r20=C[0]
    rol  r21                    ; @r21=C[1]
    rol  r22                    ; @r22=C[2]
    rol  r23                    ; @r23=C[3]
    rol  r24                    ; @r24=C[4]
    rol  r25                    ; @r25=C[5]
    rol  r2                     ; @r2=C[6]
    rol  r3                     ; @r3=C[7]
    rol  r4                     ; @r4=C[8]
    rol  r5                     ; @r5=C[9]
    rol  r6                     ; @r6=C[10]
    rol  r7                     ; @r7=C[11]
    rol  r8                     ; @r8=C[12]
    rol  r9                     ; @r9=C[13]
    rol  r10                    ; @r10=C[14]
    rol  r11                    ; @r11=C[15]
    rol  r12                    ; @r12=C[16]
    rol  r13                    ; @r13=C[17]
    rol  r14                    ; @r14=C[18]
    rol  r15                    ; @r15=C[19]
    rol  r16                    ; @r16=C[20]
    sbc  r18, r18
    andi r18, 0x82              ; X^7 + X if X^168 came out
    eor  r20, r18               ; @r20=C[0]
    lsl  r20                    ; C·X @r20=C[0]
    rol  r21                    ; @r21=C[1]
    rol  r22                    ; @r22=C[2]
    rol  r23                    ; @r23=C[3]
    rol  r24                    ; @r24=C[4]
    rol  r25                    ; @r25=C[5]
    rol  r2                     ; @r2=C[6]
    rol  r3                     ; @r3=C[7]
    rol  r4                     ; @r4=C[8]
    rol  r5                     ; @r5=C[9]
    rol  r6                     ; @r6=C[10]
    rol  r7                     ; @r7=C[11]
    rol  r8                     ; @r8=C[12]
    rol  r9                     ; @r9=C[13]
    rol  r10                    ; @r10=C[14]
    rol  r11                    ; @r11=C[15]
    rol  r12                    ; @r12=C[16]
    rol  r13                    ; @r13=C[17]
    rol  r14                    ; @r14=C[18]
    rol  r15                    ; @r15=C[19]
    rol  r16                    ; @r16=C[20]
    sbc  r18, r18
    andi r18, 0x82              ; X^7 + X if X^168 came out
    eor  r20, r18               ; @r20=C[0]
    lsl  r20                    ; C·X @r20=C[0]
    rol  r21                    ; @r21=C[1]
    rol  r22                    ; @r22=C[2]
    rol  r23                    ; @r23=C[3]
    rol  r24                    ; @r24=C[4]
    rol  r25                    ; @r25=C[5]
    rol  r2                     ; @r2=C[6]
    rol  r3                     ; @r3=C[7]
    rol  r4                     ; @r4=C[8]
    rol  r5                     ; @r5=C[9]
    rol  r6                     ; @r6=C[10]
    rol  r7                     ; @r7=C[11]
    rol  r8                     ; @r8=C[12]
    rol  r9                     ; @r9=C[13]
    rol  r10                    ; @r10=C[14]
    rol  r11                    ; @r11=C[15]
    rol  r12                    ; @r12=C[16]
    rol  r13                    ; @r13=C[17]
    rol  r14                    ; @r14=C[18]
    rol  r15                    ; @r15=C[19]
    rol  r16                    ; @r16=C[20]
    sbc  r18, r18
    andi r18, 0x82              ; X^7 + X if X^168 came out
    eor  r20, r18               ; @r20=C[0]
    lsl  r20                    ; C·X @r20=C[0]
    rol  r21                    ; @r21=C[1]
    rol  r22                    ; @r22=C[2]
    rol  r23                    ; @r23=C[3]
    rol  r24                    ; @r24=C[4]
    rol  r25                    ; @r25=C[5]
    rol  r2                     ; @r2=C[6]
    rol  r3                     ; @r3=C[7]
    rol  r4                     ; @r4=C[8]
    rol  r5                     ; @r5=C[9]
    rol  r6                     ; @r6=C[10]
    rol  r7                     ; @r7=C[11]
    rol  r8                     ; @r8=C[12]
    rol  r9                     ; @r9=C[13]
    rol  r10                    ; @r10=C[14]
    rol  r11                    ; @r11=C[15]
    rol  r12                    ; @r12=C[16]
    rol  r13                    ; @r13=C[17]
    rol  r14                    ; @r14=C[18]
    rol  r15                    ; @r15=C[19]
    rol  r16                    ; @r16=C[20]
    sbc  r18, r18
    andi r18, 0x82              ; X^7 + X if X^168 came out
    eor  r20, r18               ; @r20=C[0]
gf167_mul_window.high.add:      ; C += T[u]
    ld   r30, -X                ; A[i]
    andi r30, 0xf0              ; its high nibble is u @r30=digit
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
    eor  r24, r0                ; @r24=C[4]
    ldd  r0, Z+5                ; T[u][5]
    eor  r25, r0                ; @r25=C[5]
    ldd  r0, Z+6                ; T[u][6]
    eor  r2, r0                 ; @r2=C[6]
    ldd  r0, Z+7                ; T[u][7]
    eor  r3, r0                 ; @r3=C[7]
    ldd  r0, Z+8                ; T[u][8]
    eor  r4, r0                 ; @r4=C[8]
    ldd  r0, Z+9                ; T[u][9]
    eor  r5, r0                 ; @r5=C[9]
    ldd  r0, Z+10               ; T[u][10]
    eor  r6, r0                 ; @r6=C[10]
    ldd  r0, Z+11               ; T[u][11]
    eor  r7, r0                 ; @r7=C[11]
    ldd  r0, Z+12               ; T[u][12]
    eor  r8, r0                 ; @r8=C[12]
    ldd  r0, Z+13               ; T[u][13]
    eor  r9, r0                 ; @r9=C[13]
    ldd  r0, Z+14               ; T[u][14]
    eor  r10, r0                ; @r10=C[14]
    ldd  r0, Z+15               ; T[u][15]
    eor  r11, r0                ; @r11=C[15]
    ldd  r0, Z+16               ; T[u][16]
    eor  r12, r0                ; @r12=C[16]
    ldd  r0, Z+17               ; T[u][17]
    eor  r13, r0                ; @r13=C[17]
    ldd  r0, Z+18               ; T[u][18]
    eor  r14, r0                ; @r14=C[18]
    ldd  r0, Z+19               ; T[u][19]
    eor  r15, r0                ; @r15=C[19]
    ldd  r0, Z+20               ; T[u][20]
    eor  r16, r0                ; @r16=C[20]
gf167_mul_window.low:           ; the low nibble of the next byte of A
gf167_mul_window.low.shift:     ; C = C·X^4
    lsl  r20                    ; C·X @r20=C[0]
    rol  r21                    ; @r21=C[1]
    rol  r22                    ; @r22=C[2]
    rol  r23                    ; @r23=C[3]
    rol  r24                    ; @r24=C[4]
    rol  r25                    ; @r25=C[5]
    rol  r2                     ; @r2=C[6]
    rol  r3                     ; @r3=C[7]
    rol  r4                     ; @r4=C[8]
    rol  r5                     ; @r5=C[9]
    rol  r6                     ; @r6=C[10]
    rol  r7                     ; @r7=C[11]
    rol  r8                     ; @r8=C[12]
    rol  r9                     ; @r9=C[13]
    rol  r10                    ; @r10=C[14]
    rol  r11                    ; @r11=C[15]
    rol  r12                    ; @r12=C[16]
    rol  r13                    ; @r13=C[17]
    rol  r14                    ; @r14=C[18]
    rol  r15                    ; @r15=C[19]
    rol  r16                    ; @r16=C[20]
    sbc  r18, r18
    andi r18, 0x82              ; X^7 + X if X^168 came out
    eor  r20, r18               ; @r20=C[0]
    lsl  r20                    ; C·X @r20=C[0]
    rol  r21                    ; @r21=C[1]
    rol  r22                    ; @r22=C[2]
    rol  r23                    ; @r23=C[3]
    rol  r24                    ; @r24=C[4]
    rol  r25                    ; @r25=C[5]
    rol  r2                     ; @r2=C[6]
    rol  r3                     ; @r3=C[7]
    rol  r4                     ; @r4=C[8]
    rol  r5                     ; @r5=C[9]
    rol  r6                     ; @r6=C[10]
    rol  r7                     ; @r7=C[11]
    rol  r8                     ; @r8=C[12]
    rol  r9                     ; @r9=C[13]
    rol  r10                    ; @r10=C[14]
    rol  r11                    ; @r11=C[15]
    rol  r12                    ; @r12=C[16]
    rol  r13                    ; @r13=C[17]
    rol  r14                    ; @r14=C[18]
    rol  r15                    ; @r15=C[19]
    rol  r16                    ; @r16=C[20]
    sbc  r18, r18
    andi r18, 0x82              ; X^7 + X if X^168 came out
    eor  r20, r18               ; @r20=C[0]
    lsl  r20                    ; C·X @r20=C[0]
    rol  r21                    ; @r21=C[1]
    rol  r22                    ; @r22=C[2]
    rol  r23                    ; @r23=C[3]
    rol  r24                    ; @r24=C[4]
    rol  r25                    ; @r25=C[5]
    rol  r2                     ; @r2=C[6]
    rol  r3                     ; @r3=C[7]
    rol  r4                     ; @r4=C[8]
    rol  r5                     ; @r5=C[9]
    rol  r6                     ; @r6=C[10]
    rol  r7                     ; @r7=C[11]
    rol  r8                     ; @r8=C[12]
    rol  r9                     ; @r9=C[13]
    rol  r10                    ; @r10=C[14]
    rol  r11                    ; @r11=C[15]
    rol  r12                    ; @r12=C[16]
    rol  r13                    ; @r13=C[17]
    rol  r14                    ; @r14=C[18]
    rol  r15                    ; @r15=C[19]
    rol  r16                    ; @r16=C[20]
    sbc  r18, r18
    andi r18, 0x82              ; X^7 + X if X^168 came out
    eor  r20, r18               ; @r20=C[0]
    lsl  r20                    ; C·X @r20=C[0]
    rol  r21                    ; @r21=C[1]
    rol  r22                    ; @r22=C[2]
    rol  r23                    ; @r23=C[3]
    rol  r24                    ; @r24=C[4]
    rol  r25                    ; @r25=C[5]
    rol  r2                     ; @r2=C[6]
    rol  r3                     ; @r3=C[7]
    rol  r4                     ; @r4=C[8]
    rol  r5                     ; @r5=C[9]
    rol  r6                     ; @r6=C[10]
    rol  r7                     ; @r7=C[11]
    rol  r8                     ; @r8=C[12]
    rol  r9                     ; @r9=C[13]
    rol  r10                    ; @r10=C[14]
    rol  r11                    ; @r11=C[15]
    rol  r12                    ; @r12=C[16]
    rol  r13                    ; @r13=C[17]
    rol  r14                    ; @r14=C[18]
    rol  r15                    ; @r15=C[19]
    rol  r16                    ; @r16=C[20]
    sbc  r18, r18
    andi r18, 0x82              ; X^7 + X if X^168 came out
    eor  r20, r18               ; @r20=C[0]
gf167_mul_window.low.add:       ; C += T[u]
    ld   r30, X                 ; A[i]
    swap r30
    andi r30, 0xf0              ; its low nibble is u @r30=digit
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
    eor  r24, r0                ; @r24=C[4]
    ldd  r0, Z+5                ; T[u][5]
    eor  r25, r0                ; @r25=C[5]
    ldd  r0, Z+6                ; T[u][6]
    eor  r2, r0                 ; @r2=C[6]
    ldd  r0, Z+7                ; T[u][7]
    eor  r3, r0                 ; @r3=C[7]
    ldd  r0, Z+8                ; T[u][8]
    eor  r4, r0                 ; @r4=C[8]
    ldd  r0, Z+9                ; T[u][9]
    eor  r5, r0                 ; @r5=C[9]
    ldd  r0, Z+10               ; T[u][10]
    eor  r6, r0                 ; @r6=C[10]
    ldd  r0, Z+11               ; T[u][11]
    eor  r7, r0                 ; @r7=C[11]
    ldd  r0, Z+12               ; T[u][12]
    eor  r8, r0                 ; @r8=C[12]
    ldd  r0, Z+13               ; T[u][13]
    eor  r9, r0                 ; @r9=C[13]
    ldd  r0, Z+14               ; T[u][14]
    eor  r10, r0                ; @r10=C[14]
    ldd  r0, Z+15               ; T[u][15]
    eor  r11, r0                ; @r11=C[15]
    ldd  r0, Z+16               ; T[u][16]
    eor  r12, r0                ; @r12=C[16]
    ldd  r0, Z+17               ; T[u][17]
    eor  r13, r0                ; @r13=C[17]
    ldd  r0, Z+18               ; T[u][18]
    eor  r14, r0                ; @r14=C[18]
    ldd  r0, Z+19               ; T[u][19]
    eor  r15, r0                ; @r15=C[19]
    ldd  r0, Z+20               ; T[u][20]
    eor  r16, r0                ; @r16=C[20]
    dec  r19                    ; @loop
    breq 9f                     ; @loop
    rjmp 1b                     ; the next byte of A @loop
9:
    clr  r18
gf167_mul_window.store:         ; fold X^167 and up by X^167 = X^6 + 1, and store
    lsl  r16
    rol  r18                    ; the terms from X^167 up
    lsr  r16                    ; @r16=C[20]
    eor  r20, r18               ; times 1 @r20=C[0]
    clr  r0
    lsr  r18                    ; times X^6 = X^8 / X^2
    ror  r0
    lsr  r18
    ror  r0
    eor  r20, r0                ; @r20=C[0]
    eor  r21, r18               ; @r21=C[1]
    lds  r30, scratch.pointer_r+0 ; pointer to r
    lds  r31, scratch.pointer_r+1
    std  Z+0, r20               ; r[0]
    std  Z+1, r21               ; r[1]
    std  Z+2, r22               ; r[2]
    std  Z+3, r23               ; r[3]
    std  Z+4, r24               ; r[4]
    std  Z+5, r25               ; r[5]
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
    std  Z+20, r16              ; r[20]
gf167_mul_window.leave:         ; restore the caller’s registers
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
    .size gf167_mul_window, . - gf167_mul_window
