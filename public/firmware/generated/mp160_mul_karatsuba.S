; mp160_mul_karatsuba: r = A·B, with levels = 2.
; A and B are 20 bytes at r23:r22 and r21:r20, and r is 40 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 26
    .comm scratch.L, 20
    .comm scratch.H, 5
    .comm scratch.M, 5
    .section .text.mp160_mul_karatsuba, "ax", @progbits
    .global mp160_mul_karatsuba
    .type mp160_mul_karatsuba, @function
mp160_mul_karatsuba:
mp160_mul_karatsuba.enter:      ; save the caller’s registers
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
    push r29
    movw r30, r22               ; pointer to A
    movw r28, r20               ; pointer to B
    sts  scratch.spill+0, r24   ; pointer to r
    sts  scratch.spill+1, r25
    sts  scratch.spill+2, r30   ; pointer to A
    sts  scratch.spill+3, r31
    sts  scratch.spill+4, r28   ; pointer to B
    sts  scratch.spill+5, r29
mp160_mul_karatsuba.L:          ; L = A[0..9]·B[0..9]
mp160_mul_karatsuba.L.L:        ; L = A[0..4]·B[0..4]
    ldd  r12, Z+0               ; A[0]
    ldd  r25, Y+0               ; B[0]
    mul  r12, r25               ; A[0]·B[0] → L.L[0]
    movw r4, r0                 ; place it in two empty bytes @r4=L.L[0] @r4=L[0] @r4=Z[0]
    sts  scratch.L+0, r4        ; Z[0]
    ldd  r24, Y+2               ; B[2]
    mul  r12, r24               ; A[0]·B[2] → L.L[2]
    movw r18, r0                ; place it in two empty bytes
    ldd  r9, Y+4                ; B[4]
    mul  r12, r9                ; A[0]·B[4] → L.L[4]
    movw r2, r0                 ; place it in two empty bytes
    ldd  r26, Y+1               ; B[1]
    mul  r12, r26               ; A[0]·B[1] → L.L[1]
    add  r5, r0                 ; L.L[1] + low
    adc  r18, r1                ; L.L[2] + high
    clr  r23                    ; zero
    adc  r19, r23               ; L.L[3] + carry
    ldd  r22, Y+3               ; B[3]
    mul  r12, r22               ; A[0]·B[3] → L.L[3]
    add  r19, r0                ; L.L[3] + low
    adc  r2, r1                 ; L.L[4] + high
    adc  r3, r23                ; L.L[5] + carry
    ldd  r13, Z+1               ; A[1]
    mul  r13, r9                ; A[1]·B[4] → L.L[5]
    movw r6, r0                 ; park it
    mul  r13, r25               ; A[1]·B[0] → L.L[1]
    movw r16, r0                ; park it
    mul  r13, r24               ; A[1]·B[2] → L.L[3]
    add  r5, r16                ; L.L[1] + parked low @r5=L.L[1] @r5=L[1] @r5=Z[1]
    sts  scratch.L+1, r5        ; Z[1]
    adc  r18, r17               ; L.L[2] + parked high
    adc  r19, r0                ; L.L[3] + low
    adc  r2, r1                 ; L.L[4] + high
    adc  r3, r6                 ; L.L[5] + parked low
    adc  r7, r23                ; parked high + carry
    mul  r13, r26               ; A[1]·B[1] → L.L[2]
    movw r10, r0                ; park it
    mul  r13, r22               ; A[1]·B[3] → L.L[4]
    add  r10, r18               ; L.L[2] + parked low
    adc  r19, r11               ; L.L[3] + parked high
    adc  r2, r0                 ; L.L[4] + low
    adc  r3, r1                 ; L.L[5] + high
    adc  r7, r23                ; parked high + carry
    ldd  r18, Z+2               ; A[2]
    mul  r18, r9                ; A[2]·B[4] → L.L[6]
    movw r4, r0                 ; park it
    mul  r18, r25               ; A[2]·B[0] → L.L[2]
    movw r14, r0                ; park it
    mul  r18, r24               ; A[2]·B[2] → L.L[4]
    add  r10, r14               ; L.L[2] + parked low @r10=L.L[2] @r10=L[2] @r10=Z[2]
    sts  scratch.L+2, r10       ; Z[2]
    adc  r19, r15               ; L.L[3] + parked high
    adc  r2, r0                 ; L.L[4] + low
    adc  r3, r1                 ; L.L[5] + high
    adc  r4, r7                 ; L.L[6] + parked low
    adc  r5, r23                ; parked high + carry
    mul  r18, r26               ; A[2]·B[1] → L.L[3]
    movw r6, r0                 ; park it
    mul  r18, r22               ; A[2]·B[3] → L.L[5]
    add  r19, r6                ; L.L[3] + parked low
    adc  r2, r7                 ; L.L[4] + parked high
    adc  r3, r0                 ; L.L[5] + low
    adc  r4, r1                 ; L.L[6] + high
    adc  r5, r23                ; parked high + carry
    ldd  r8, Z+3                ; A[3]
    mul  r8, r9                 ; A[3]·B[4] → L.L[7]
    movw r16, r0                ; park it
    mul  r8, r25                ; A[3]·B[0] → L.L[3]
    movw r14, r0                ; park it
    mul  r8, r24                ; A[3]·B[2] → L.L[5]
    add  r19, r14               ; L.L[3] + parked low @r19=L.L[3] @r19=L[3] @r19=Z[3]
    sts  scratch.L+3, r19       ; Z[3]
    adc  r2, r15                ; L.L[4] + parked high
    adc  r3, r0                 ; L.L[5] + low
    adc  r4, r1                 ; L.L[6] + high
    adc  r5, r16                ; L.L[7] + parked low
    adc  r17, r23               ; parked high + carry
    mul  r8, r26                ; A[3]·B[1] → L.L[4]
    movw r10, r0                ; park it
    mul  r8, r22                ; A[3]·B[3] → L.L[6]
    add  r2, r10                ; L.L[4] + parked low
    adc  r3, r11                ; L.L[5] + parked high
    adc  r4, r0                 ; L.L[6] + low
    adc  r5, r1                 ; L.L[7] + high
    adc  r17, r23               ; parked high + carry
    ldd  r16, Z+4               ; A[4]
    mul  r16, r9                ; A[4]·B[4] → L.L[8]
    movw r14, r0                ; park it
    mul  r16, r25               ; A[4]·B[0] → L.L[4]
    movw r6, r0                 ; park it
    mul  r16, r24               ; A[4]·B[2] → L.L[6]
    add  r6, r2                 ; L.L[4] + parked low @r6=L.L[4] @r6=L[4] @r6=Z[4]
    sts  scratch.L+4, r6        ; Z[4]
    adc  r3, r7                 ; L.L[5] + parked high
    adc  r4, r0                 ; L.L[6] + low
    adc  r5, r1                 ; L.L[7] + high
    adc  r17, r14               ; L.L[8] + parked low
    adc  r15, r23               ; parked high + carry
    mul  r16, r26               ; A[4]·B[1] → L.L[5]
    movw r20, r0                ; park it
    mul  r16, r22               ; A[4]·B[3] → L.L[7]
    add  r20, r3                ; L.L[5] + parked low @r20=L.L[5]
    adc  r21, r4                ; L.L[6] + parked high @r21=L.L[6]
    adc  r5, r0                 ; L.L[7] + low @r5=L.L[7]
    adc  r17, r1                ; L.L[8] + high @r17=L.L[8]
    adc  r15, r23               ; parked high + carry @r15=L.L[9]
mp160_mul_karatsuba.L.differences: ; |low half − high half|
    ldd  r14, Z+5               ; A[5]
    sub  r12, r14               ; A[0] − A[5]
    ldd  r27, Z+6               ; A[6]
    sbc  r13, r27               ; A[1] − A[6]
    ldd  r4, Z+7                ; A[7]
    sbc  r18, r4                ; A[2] − A[7]
    ldd  r7, Z+8                ; A[8]
    sbc  r8, r7                 ; A[3] − A[8]
    ldd  r19, Z+9               ; A[9]
    sbc  r16, r19               ; A[4] − A[9]
    sbc  r1, r1                 ; FF if that was negative
    eor  r12, r1                ; if so, negate: flip the bits and subtract −1
    sub  r12, r1                ; − mask
    eor  r13, r1                ; ⊕ mask
    sbc  r13, r1                ; − mask
    eor  r18, r1                ; ⊕ mask
    sbc  r18, r1                ; − mask
    eor  r8, r1                 ; ⊕ mask
    sbc  r8, r1                 ; − mask
    eor  r16, r1                ; ⊕ mask
    sbc  r16, r1                ; − mask
    ldd  r31, Y+5               ; B[5]
    sub  r25, r31               ; B[0] − B[5]
    ldd  r10, Y+6               ; B[6]
    sbc  r26, r10               ; B[1] − B[6]
    ldd  r30, Y+7               ; B[7]
    sbc  r24, r30               ; B[2] − B[7]
    ldd  r11, Y+8               ; B[8]
    sbc  r22, r11               ; B[3] − B[8]
    ldd  r6, Y+9                ; B[9]
    sbc  r9, r6                 ; B[4] − B[9]
    sbc  r28, r28               ; FF if that was negative
    eor  r25, r28               ; if so, negate: flip the bits and subtract −1
    sub  r25, r28               ; − mask
    eor  r26, r28               ; ⊕ mask
    sbc  r26, r28               ; − mask
    eor  r24, r28               ; ⊕ mask
    sbc  r24, r28               ; − mask
    eor  r22, r28               ; ⊕ mask
    sbc  r22, r28               ; − mask
    eor  r9, r28                ; ⊕ mask
    sbc  r9, r28                ; − mask
    eor  r1, r28                ; FF if the signs agree: then M is subtracted
    com  r1                     ; @r1=L.M.subtract
    sts  scratch.spill+6, r1    ; L.M.subtract
mp160_mul_karatsuba.L.H:        ; H′ = A[5..9]·B[5..9] + high half of L
    mul  r14, r6                ; A[5]·B[9] → L.H[4]
    movw r2, r0                 ; park it
    mul  r14, r31               ; A[5]·B[5] → L.H[0]
    movw r28, r0                ; park it
    mul  r14, r30               ; A[5]·B[7] → L.H[2]
    add  r28, r20               ; L.L[5] + parked low @r28=L.H′[0]
    adc  r29, r21               ; L.L[6] + parked high
    adc  r5, r0                 ; L.L[7] + low
    adc  r17, r1                ; L.L[8] + high
    adc  r15, r2                ; L.L[9] + parked low
    adc  r3, r23                ; parked high + carry
    mul  r14, r10               ; A[5]·B[6] → L.H[1]
    movw r20, r0                ; park it
    mul  r14, r11               ; A[5]·B[8] → L.H[3]
    add  r29, r20               ; L.H[1] + parked low
    adc  r5, r21                ; L.H[2] + parked high
    adc  r17, r0                ; L.H[3] + low
    adc  r15, r1                ; L.H[4] + high
    adc  r3, r23                ; parked high + carry
    mul  r27, r6                ; A[6]·B[9] → L.H[5]
    movw r20, r0                ; park it
    mul  r27, r31               ; A[6]·B[5] → L.H[1]
    mov  r2, r0                 ; park it
    mov  r14, r1
    mul  r27, r30               ; A[6]·B[7] → L.H[3]
    add  r29, r2                ; L.H[1] + parked low @r29=L.H′[1]
    adc  r14, r5                ; L.H[2] + parked high
    adc  r17, r0                ; L.H[3] + low
    adc  r15, r1                ; L.H[4] + high
    adc  r20, r3                ; L.H[5] + parked low
    adc  r21, r23               ; parked high + carry
    mul  r27, r10               ; A[6]·B[6] → L.H[2]
    movw r2, r0                 ; park it
    mul  r27, r11               ; A[6]·B[8] → L.H[4]
    add  r14, r2                ; L.H[2] + parked low
    adc  r17, r3                ; L.H[3] + parked high
    adc  r15, r0                ; L.H[4] + low
    adc  r20, r1                ; L.H[5] + high
    adc  r21, r23               ; parked high + carry
    mul  r4, r6                 ; A[7]·B[9] → L.H[6]
    mov  r5, r0                 ; park it
    mov  r27, r1
    mul  r4, r31                ; A[7]·B[5] → L.H[2]
    movw r2, r0                 ; park it
    mul  r4, r30                ; A[7]·B[7] → L.H[4]
    add  r14, r2                ; L.H[2] + parked low @r14=L.H′[2]
    adc  r17, r3                ; L.H[3] + parked high
    adc  r15, r0                ; L.H[4] + low
    adc  r20, r1                ; L.H[5] + high
    adc  r21, r5                ; L.H[6] + parked low
    adc  r27, r23               ; parked high + carry
    mul  r4, r10                ; A[7]·B[6] → L.H[3]
    movw r2, r0                 ; park it
    mul  r4, r11                ; A[7]·B[8] → L.H[5]
    add  r17, r2                ; L.H[3] + parked low
    adc  r15, r3                ; L.H[4] + parked high
    adc  r20, r0                ; L.H[5] + low
    adc  r21, r1                ; L.H[6] + high
    adc  r27, r23               ; parked high + carry
    mul  r7, r6                 ; A[8]·B[9] → L.H[7]
    movw r2, r0                 ; park it
    mul  r7, r31                ; A[8]·B[5] → L.H[3]
    movw r4, r0                 ; park it
    mul  r7, r30                ; A[8]·B[7] → L.H[5]
    add  r17, r4                ; L.H[3] + parked low @r17=L.H′[3]
    adc  r15, r5                ; L.H[4] + parked high
    adc  r20, r0                ; L.H[5] + low
    adc  r21, r1                ; L.H[6] + high
    adc  r27, r2                ; L.H[7] + parked low
    adc  r3, r23                ; parked high + carry
    mul  r7, r10                ; A[8]·B[6] → L.H[4]
    movw r4, r0                 ; park it
    mul  r7, r11                ; A[8]·B[8] → L.H[6]
    add  r15, r4                ; L.H[4] + parked low
    adc  r20, r5                ; L.H[5] + parked high
    adc  r21, r0                ; L.H[6] + low
    adc  r27, r1                ; L.H[7] + high
    adc  r3, r23                ; parked high + carry
    mul  r19, r6                ; A[9]·B[9] → L.H[8]
    movw r6, r0                 ; park it
    mul  r19, r31               ; A[9]·B[5] → L.H[4]
    movw r4, r0                 ; park it
    mul  r19, r30               ; A[9]·B[7] → L.H[6]
    add  r15, r4                ; L.H[4] + parked low @r15=L.H′[4]
    adc  r20, r5                ; L.H[5] + parked high
    adc  r21, r0                ; L.H[6] + low
    adc  r27, r1                ; L.H[7] + high
    adc  r6, r3                 ; L.H[8] + parked low
    adc  r7, r23                ; parked high + carry
    mul  r19, r10               ; A[9]·B[6] → L.H[5]
    movw r2, r0                 ; park it
    mul  r19, r11               ; A[9]·B[8] → L.H[7]
    add  r20, r2                ; L.H[5] + parked low @r20=L.H′[5]
    adc  r21, r3                ; L.H[6] + parked high @r21=L.H′[6]
    adc  r27, r0                ; L.H[7] + low @r27=L.H′[7]
    adc  r6, r1                 ; L.H[8] + high @r6=L.H′[8]
    adc  r7, r23                ; parked high + carry @r7=L.H′[9]
mp160_mul_karatsuba.L.M:        ; M = dA[0..4]·dB[0..4]
    mul  r12, r25               ; dA[0]·dB[0] → L.M[0]
    movw r2, r0                 ; place it in two empty bytes @r2=L.M[0]
    mul  r12, r24               ; dA[0]·dB[2] → L.M[2]
    movw r4, r0                 ; place it in two empty bytes
    mul  r12, r9                ; dA[0]·dB[4] → L.M[4]
    movw r30, r0                ; place it in two empty bytes
    mul  r12, r26               ; dA[0]·dB[1] → L.M[1]
    add  r3, r0                 ; L.M[1] + low
    adc  r4, r1                 ; L.M[2] + high
    adc  r5, r23                ; L.M[3] + carry
    mul  r12, r22               ; dA[0]·dB[3] → L.M[3]
    add  r5, r0                 ; L.M[3] + low
    adc  r30, r1                ; L.M[4] + high
    adc  r31, r23               ; L.M[5] + carry
    mul  r13, r9                ; dA[1]·dB[4] → L.M[5]
    mov  r12, r0                ; park it
    mov  r19, r1
    mul  r13, r25               ; dA[1]·dB[0] → L.M[1]
    movw r10, r0                ; park it
    mul  r13, r24               ; dA[1]·dB[2] → L.M[3]
    add  r3, r10                ; L.M[1] + parked low @r3=L.M[1]
    adc  r4, r11                ; L.M[2] + parked high
    adc  r5, r0                 ; L.M[3] + low
    adc  r30, r1                ; L.M[4] + high
    adc  r31, r12               ; L.M[5] + parked low
    adc  r19, r23               ; parked high + carry
    mul  r13, r26               ; dA[1]·dB[1] → L.M[2]
    movw r10, r0                ; park it
    mul  r13, r22               ; dA[1]·dB[3] → L.M[4]
    add  r4, r10                ; L.M[2] + parked low
    adc  r5, r11                ; L.M[3] + parked high
    adc  r30, r0                ; L.M[4] + low
    adc  r31, r1                ; L.M[5] + high
    adc  r19, r23               ; parked high + carry
    mul  r18, r9                ; dA[2]·dB[4] → L.M[6]
    movw r10, r0                ; park it
    mul  r18, r25               ; dA[2]·dB[0] → L.M[2]
    movw r12, r0                ; park it
    mul  r18, r24               ; dA[2]·dB[2] → L.M[4]
    add  r12, r4                ; L.M[2] + parked low @r12=L.M[2]
    adc  r13, r5                ; L.M[3] + parked high
    adc  r30, r0                ; L.M[4] + low
    adc  r31, r1                ; L.M[5] + high
    adc  r10, r19               ; L.M[6] + parked low
    adc  r11, r23               ; parked high + carry
    mul  r18, r26               ; dA[2]·dB[1] → L.M[3]
    movw r4, r0                 ; park it
    mul  r18, r22               ; dA[2]·dB[3] → L.M[5]
    add  r13, r4                ; L.M[3] + parked low
    adc  r30, r5                ; L.M[4] + parked high
    adc  r31, r0                ; L.M[5] + low
    adc  r10, r1                ; L.M[6] + high
    adc  r11, r23               ; parked high + carry
    mul  r8, r9                 ; dA[3]·dB[4] → L.M[7]
    movw r18, r0                ; park it
    mul  r8, r25                ; dA[3]·dB[0] → L.M[3]
    movw r4, r0                 ; park it
    mul  r8, r24                ; dA[3]·dB[2] → L.M[5]
    add  r13, r4                ; L.M[3] + parked low @r13=L.M[3]
    adc  r30, r5                ; L.M[4] + parked high
    adc  r31, r0                ; L.M[5] + low
    adc  r10, r1                ; L.M[6] + high
    adc  r11, r18               ; L.M[7] + parked low
    adc  r19, r23               ; parked high + carry
    mul  r8, r26                ; dA[3]·dB[1] → L.M[4]
    movw r4, r0                 ; park it
    mul  r8, r22                ; dA[3]·dB[3] → L.M[6]
    add  r4, r30                ; L.M[4] + parked low
    adc  r5, r31                ; L.M[5] + parked high
    adc  r10, r0                ; L.M[6] + low
    adc  r11, r1                ; L.M[7] + high
    adc  r19, r23               ; parked high + carry
    mul  r16, r9                ; dA[4]·dB[4] → L.M[8]
    movw r8, r0                 ; park it
    mul  r16, r25               ; dA[4]·dB[0] → L.M[4]
    movw r30, r0                ; park it
    mul  r16, r24               ; dA[4]·dB[2] → L.M[6]
    add  r30, r4                ; L.M[4] + parked low @r30=L.M[4]
    adc  r31, r5                ; L.M[5] + parked high
    adc  r10, r0                ; L.M[6] + low
    adc  r11, r1                ; L.M[7] + high
    adc  r19, r8                ; L.M[8] + parked low
    adc  r9, r23                ; parked high + carry
    mul  r16, r26               ; dA[4]·dB[1] → L.M[5]
    movw r4, r0                 ; park it
    mul  r16, r22               ; dA[4]·dB[3] → L.M[7]
    add  r31, r4                ; L.M[5] + parked low @r31=L.M[5]
    adc  r10, r5                ; L.M[6] + parked high @r10=L.M[6]
    adc  r11, r0                ; L.M[7] + low @r11=L.M[7]
    adc  r19, r1                ; L.M[8] + high @r19=L.M[8]
    adc  r9, r23                ; parked high + carry @r9=L.M[9]
mp160_mul_karatsuba.L.combine:  ; L + H ∓ M in the middle
    lds  r22, scratch.spill+6   ; L.M.subtract
    eor  r2, r22                ; −M is M with its bits flipped, plus 1
    eor  r3, r22                ; L.M[1] ⊕ L.M.subtract
    eor  r12, r22               ; L.M[2] ⊕ L.M.subtract
    eor  r13, r22               ; L.M[3] ⊕ L.M.subtract
    eor  r30, r22               ; L.M[4] ⊕ L.M.subtract
    eor  r31, r22               ; L.M[5] ⊕ L.M.subtract
    eor  r10, r22               ; L.M[6] ⊕ L.M.subtract
    eor  r11, r22               ; L.M[7] ⊕ L.M.subtract
    eor  r19, r22               ; L.M[8] ⊕ L.M.subtract
    eor  r9, r22                ; L.M[9] ⊕ L.M.subtract
    asr  r22
    lds  r5, scratch.L+0        ; Z[0]
    adc  r2, r5                 ; U ∓ M
    lds  r4, scratch.L+1        ; Z[1]
    adc  r3, r4                 ; + L.L[1]
    lds  r8, scratch.L+2        ; Z[2]
    adc  r12, r8                ; + L.L[2]
    lds  r26, scratch.L+3       ; Z[3]
    adc  r13, r26               ; + L.L[3]
    lds  r24, scratch.L+4       ; Z[4]
    adc  r30, r24               ; + L.L[4]
    adc  r31, r28               ; + L.H′[0]
    adc  r10, r29               ; + L.H′[1]
    adc  r11, r14               ; + L.H′[2]
    adc  r19, r17               ; + L.H′[3]
    adc  r9, r15                ; + L.H′[4]
    mov  r16, r22               ; copy it
    adc  r16, r23               ; + carry
    adc  r22, r23               ; + carry
    add  r2, r28                ; + H′, and the carries into its high half @r2=L[5] @r2=Z[5]
    sts  scratch.L+5, r2        ; Z[5]
    adc  r3, r29                ; + L.H′[1] @r3=L[6] @r3=Z[6]
    sts  scratch.L+6, r3        ; Z[6]
    adc  r12, r14               ; + L.H′[2] @r12=L[7] @r12=Z[7]
    sts  scratch.L+7, r12       ; Z[7]
    adc  r13, r17               ; + L.H′[3] @r13=L[8] @r13=Z[8]
    sts  scratch.L+8, r13       ; Z[8]
    adc  r30, r15               ; + L.H′[4] @r30=L[9] @r30=Z[9]
    sts  scratch.L+9, r30       ; Z[9]
    adc  r31, r20               ; + L.H′[5] @r31=L[10]
    sts  scratch.L+10, r31      ; L[10]
    adc  r10, r21               ; + L.H′[6] @r10=L[11]
    sts  scratch.L+11, r10      ; L[11]
    adc  r11, r27               ; + L.H′[7] @r11=L[12]
    sts  scratch.L+12, r11      ; L[12]
    adc  r19, r6                ; + L.H′[8] @r19=L[13]
    sts  scratch.L+13, r19      ; L[13]
    adc  r9, r7                 ; + L.H′[9] @r9=L[14]
    sts  scratch.L+14, r9       ; L[14]
    adc  r20, r16               ; @r20=L[15]
    sts  scratch.L+15, r20      ; L[15]
    adc  r21, r22               ; @r21=L[16]
    sts  scratch.L+16, r21      ; L[16]
    adc  r27, r22               ; @r27=L[17]
    sts  scratch.L+17, r27      ; L[17]
    adc  r6, r22                ; @r6=L[18]
    sts  scratch.L+18, r6       ; L[18]
    adc  r7, r22                ; @r7=L[19]
    sts  scratch.L+19, r7       ; L[19]
mp160_mul_karatsuba.H:          ; H = A[10..19]·B[10..19]
mp160_mul_karatsuba.H.L:        ; L = A[10..14]·B[10..14]
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r8, Z+10               ; A[10]
    lds  r28, scratch.spill+4   ; pointer to B
    lds  r29, scratch.spill+5
    ldd  r2, Y+10               ; B[10]
    mul  r8, r2                 ; A[10]·B[10] → H.L[0]
    movw r4, r0                 ; place it in two empty bytes @r4=H.L[0] @r4=H[0]
    sts  scratch.H+0, r4        ; H[0]
    ldd  r10, Y+12              ; B[12]
    mul  r8, r10                ; A[10]·B[12] → H.L[2]
    movw r16, r0                ; place it in two empty bytes
    ldd  r11, Y+14              ; B[14]
    mul  r8, r11                ; A[10]·B[14] → H.L[4]
    movw r26, r0                ; place it in two empty bytes
    ldd  r12, Y+11              ; B[11]
    mul  r8, r12                ; A[10]·B[11] → H.L[1]
    add  r5, r0                 ; H.L[1] + low
    adc  r16, r1                ; H.L[2] + high
    adc  r17, r23               ; H.L[3] + carry
    ldd  r22, Y+13              ; B[13]
    mul  r8, r22                ; A[10]·B[13] → H.L[3]
    add  r17, r0                ; H.L[3] + low
    adc  r26, r1                ; H.L[4] + high
    adc  r27, r23               ; H.L[5] + carry
    ldd  r9, Z+11               ; A[11]
    mul  r9, r11                ; A[11]·B[14] → H.L[5]
    movw r18, r0                ; park it
    mul  r9, r2                 ; A[11]·B[10] → H.L[1]
    movw r6, r0                 ; park it
    mul  r9, r10                ; A[11]·B[12] → H.L[3]
    add  r5, r6                 ; H.L[1] + parked low @r5=H.L[1] @r5=H[1]
    sts  scratch.H+1, r5        ; H[1]
    adc  r16, r7                ; H.L[2] + parked high
    adc  r17, r0                ; H.L[3] + low
    adc  r26, r1                ; H.L[4] + high
    adc  r27, r18               ; H.L[5] + parked low
    adc  r19, r23               ; parked high + carry
    mul  r9, r12                ; A[11]·B[11] → H.L[2]
    movw r14, r0                ; park it
    mul  r9, r22                ; A[11]·B[13] → H.L[4]
    add  r16, r14               ; H.L[2] + parked low
    adc  r17, r15               ; H.L[3] + parked high
    adc  r26, r0                ; H.L[4] + low
    adc  r27, r1                ; H.L[5] + high
    adc  r19, r23               ; parked high + carry
    ldd  r13, Z+12              ; A[12]
    mul  r13, r11               ; A[12]·B[14] → H.L[6]
    movw r24, r0                ; park it
    mul  r13, r2                ; A[12]·B[10] → H.L[2]
    movw r14, r0                ; park it
    mul  r13, r10               ; A[12]·B[12] → H.L[4]
    add  r16, r14               ; H.L[2] + parked low @r16=H.L[2] @r16=H[2]
    sts  scratch.H+2, r16       ; H[2]
    adc  r15, r17               ; H.L[3] + parked high
    adc  r26, r0                ; H.L[4] + low
    adc  r27, r1                ; H.L[5] + high
    adc  r24, r19               ; H.L[6] + parked low
    adc  r25, r23               ; parked high + carry
    mul  r13, r12               ; A[12]·B[11] → H.L[3]
    movw r18, r0                ; park it
    mul  r13, r22               ; A[12]·B[13] → H.L[5]
    add  r15, r18               ; H.L[3] + parked low
    adc  r26, r19               ; H.L[4] + parked high
    adc  r27, r0                ; H.L[5] + low
    adc  r24, r1                ; H.L[6] + high
    adc  r25, r23               ; parked high + carry
    ldd  r3, Z+13               ; A[13]
    mul  r3, r11                ; A[13]·B[14] → H.L[7]
    movw r18, r0                ; park it
    mul  r3, r2                 ; A[13]·B[10] → H.L[3]
    movw r20, r0                ; park it
    mul  r3, r10                ; A[13]·B[12] → H.L[5]
    add  r15, r20               ; H.L[3] + parked low @r15=H.L[3] @r15=H[3]
    sts  scratch.H+3, r15       ; H[3]
    adc  r26, r21               ; H.L[4] + parked high
    adc  r27, r0                ; H.L[5] + low
    adc  r24, r1                ; H.L[6] + high
    adc  r25, r18               ; H.L[7] + parked low
    adc  r19, r23               ; parked high + carry
    mul  r3, r12                ; A[13]·B[11] → H.L[4]
    movw r4, r0                 ; park it
    mul  r3, r22                ; A[13]·B[13] → H.L[6]
    add  r4, r26                ; H.L[4] + parked low
    adc  r27, r5                ; H.L[5] + parked high
    adc  r24, r0                ; H.L[6] + low
    adc  r25, r1                ; H.L[7] + high
    adc  r19, r23               ; parked high + carry
    ldd  r5, Z+14               ; A[14]
    mul  r5, r11                ; A[14]·B[14] → H.L[8]
    movw r20, r0                ; park it
    mul  r5, r2                 ; A[14]·B[10] → H.L[4]
    movw r16, r0                ; park it
    mul  r5, r10                ; A[14]·B[12] → H.L[6]
    add  r16, r4                ; H.L[4] + parked low @r16=H.L[4] @r16=H[4]
    sts  scratch.H+4, r16       ; H[4]
    adc  r17, r27               ; H.L[5] + parked high
    adc  r24, r0                ; H.L[6] + low
    adc  r25, r1                ; H.L[7] + high
    adc  r19, r20               ; H.L[8] + parked low
    adc  r21, r23               ; parked high + carry
    mul  r5, r12                ; A[14]·B[11] → H.L[5]
    movw r26, r0                ; park it
    mul  r5, r22                ; A[14]·B[13] → H.L[7]
    add  r26, r17               ; H.L[5] + parked low @r26=H.L[5]
    adc  r24, r27               ; H.L[6] + parked high @r24=H.L[6]
    adc  r25, r0                ; H.L[7] + low @r25=H.L[7]
    adc  r19, r1                ; H.L[8] + high @r19=H.L[8]
    adc  r21, r23               ; parked high + carry @r21=H.L[9]
mp160_mul_karatsuba.H.differences: ; |low half − high half|
    ldd  r15, Z+15              ; A[15]
    sub  r8, r15                ; A[10] − A[15]
    ldd  r14, Z+16              ; A[16]
    sbc  r9, r14                ; A[11] − A[16]
    ldd  r18, Z+17              ; A[17]
    sbc  r13, r18               ; A[12] − A[17]
    ldd  r16, Z+18              ; A[18]
    sbc  r3, r16                ; A[13] − A[18]
    ldd  r17, Z+19              ; A[19]
    sbc  r5, r17                ; A[14] − A[19]
    sbc  r7, r7                 ; FF if that was negative
    eor  r8, r7                 ; if so, negate: flip the bits and subtract −1
    sub  r8, r7                 ; − mask
    eor  r9, r7                 ; ⊕ mask
    sbc  r9, r7                 ; − mask
    eor  r13, r7                ; ⊕ mask
    sbc  r13, r7                ; − mask
    eor  r3, r7                 ; ⊕ mask
    sbc  r3, r7                 ; − mask
    eor  r5, r7                 ; ⊕ mask
    sbc  r5, r7                 ; − mask
    ldd  r31, Y+15              ; B[15]
    sub  r2, r31                ; B[10] − B[15]
    ldd  r30, Y+16              ; B[16]
    sbc  r12, r30               ; B[11] − B[16]
    ldd  r27, Y+17              ; B[17]
    sbc  r10, r27               ; B[12] − B[17]
    ldd  r4, Y+18               ; B[18]
    sbc  r22, r4                ; B[13] − B[18]
    ldd  r20, Y+19              ; B[19]
    sbc  r11, r20               ; B[14] − B[19]
    sbc  r28, r28               ; FF if that was negative
    eor  r2, r28                ; if so, negate: flip the bits and subtract −1
    sub  r2, r28                ; − mask
    eor  r12, r28               ; ⊕ mask
    sbc  r12, r28               ; − mask
    eor  r10, r28               ; ⊕ mask
    sbc  r10, r28               ; − mask
    eor  r22, r28               ; ⊕ mask
    sbc  r22, r28               ; − mask
    eor  r11, r28               ; ⊕ mask
    sbc  r11, r28               ; − mask
    eor  r7, r28                ; FF if the signs agree: then M is subtracted
    com  r7                     ; @r7=H.M.subtract
    sts  scratch.spill+6, r7    ; H.M.subtract
mp160_mul_karatsuba.H.H:        ; H′ = A[15..19]·B[15..19] + high half of L
    mul  r15, r20               ; A[15]·B[19] → H.H[4]
    movw r6, r0                 ; park it
    mul  r15, r31               ; A[15]·B[15] → H.H[0]
    movw r28, r0                ; park it
    mul  r15, r27               ; A[15]·B[17] → H.H[2]
    add  r26, r28               ; H.L[5] + parked low @r26=H.H′[0]
    adc  r24, r29               ; H.L[6] + parked high
    adc  r25, r0                ; H.L[7] + low
    adc  r19, r1                ; H.L[8] + high
    adc  r21, r6                ; H.L[9] + parked low
    adc  r7, r23                ; parked high + carry
    mul  r15, r30               ; A[15]·B[16] → H.H[1]
    movw r28, r0                ; park it
    mul  r15, r4                ; A[15]·B[18] → H.H[3]
    add  r24, r28               ; H.H[1] + parked low
    adc  r25, r29               ; H.H[2] + parked high
    adc  r19, r0                ; H.H[3] + low
    adc  r21, r1                ; H.H[4] + high
    adc  r7, r23                ; parked high + carry
    mul  r14, r20               ; A[16]·B[19] → H.H[5]
    movw r28, r0                ; park it
    mul  r14, r31               ; A[16]·B[15] → H.H[1]
    mov  r6, r0                 ; park it
    mov  r15, r1
    mul  r14, r27               ; A[16]·B[17] → H.H[3]
    add  r6, r24                ; H.H[1] + parked low @r6=H.H′[1]
    adc  r25, r15               ; H.H[2] + parked high
    adc  r19, r0                ; H.H[3] + low
    adc  r21, r1                ; H.H[4] + high
    adc  r7, r28                ; H.H[5] + parked low
    adc  r29, r23               ; parked high + carry
    mul  r14, r30               ; A[16]·B[16] → H.H[2]
    mov  r28, r0                ; park it
    mov  r15, r1
    mul  r14, r4                ; A[16]·B[18] → H.H[4]
    add  r28, r25               ; H.H[2] + parked low
    adc  r19, r15               ; H.H[3] + parked high
    adc  r21, r0                ; H.H[4] + low
    adc  r7, r1                 ; H.H[5] + high
    adc  r29, r23               ; parked high + carry
    mul  r18, r20               ; A[17]·B[19] → H.H[6]
    movw r24, r0                ; park it
    mul  r18, r31               ; A[17]·B[15] → H.H[2]
    movw r14, r0                ; park it
    mul  r18, r27               ; A[17]·B[17] → H.H[4]
    add  r28, r14               ; H.H[2] + parked low @r28=H.H′[2]
    adc  r19, r15               ; H.H[3] + parked high
    adc  r21, r0                ; H.H[4] + low
    adc  r7, r1                 ; H.H[5] + high
    adc  r24, r29               ; H.H[6] + parked low
    adc  r25, r23               ; parked high + carry
    mul  r18, r30               ; A[17]·B[16] → H.H[3]
    movw r14, r0                ; park it
    mul  r18, r4                ; A[17]·B[18] → H.H[5]
    add  r14, r19               ; H.H[3] + parked low
    adc  r21, r15               ; H.H[4] + parked high
    adc  r7, r0                 ; H.H[5] + low
    adc  r24, r1                ; H.H[6] + high
    adc  r25, r23               ; parked high + carry
    mul  r16, r20               ; A[18]·B[19] → H.H[7]
    mov  r15, r0                ; park it
    mov  r29, r1
    mul  r16, r31               ; A[18]·B[15] → H.H[3]
    movw r18, r0                ; park it
    mul  r16, r27               ; A[18]·B[17] → H.H[5]
    add  r18, r14               ; H.H[3] + parked low @r18=H.H′[3]
    adc  r19, r21               ; H.H[4] + parked high
    adc  r7, r0                 ; H.H[5] + low
    adc  r24, r1                ; H.H[6] + high
    adc  r25, r15               ; H.H[7] + parked low
    adc  r29, r23               ; parked high + carry
    mul  r16, r30               ; A[18]·B[16] → H.H[4]
    movw r14, r0                ; park it
    mul  r16, r4                ; A[18]·B[18] → H.H[6]
    add  r19, r14               ; H.H[4] + parked low
    adc  r7, r15                ; H.H[5] + parked high
    adc  r24, r0                ; H.H[6] + low
    adc  r25, r1                ; H.H[7] + high
    adc  r29, r23               ; parked high + carry
    mul  r17, r20               ; A[19]·B[19] → H.H[8]
    movw r20, r0                ; park it
    mul  r17, r31               ; A[19]·B[15] → H.H[4]
    movw r14, r0                ; park it
    mul  r17, r27               ; A[19]·B[17] → H.H[6]
    add  r19, r14               ; H.H[4] + parked low @r19=H.H′[4]
    adc  r7, r15                ; H.H[5] + parked high
    adc  r24, r0                ; H.H[6] + low
    adc  r25, r1                ; H.H[7] + high
    adc  r29, r20               ; H.H[8] + parked low
    adc  r21, r23               ; parked high + carry
    mul  r17, r30               ; A[19]·B[16] → H.H[5]
    movw r14, r0                ; park it
    mul  r17, r4                ; A[19]·B[18] → H.H[7]
    add  r7, r14                ; H.H[5] + parked low @r7=H.H′[5]
    adc  r24, r15               ; H.H[6] + parked high @r24=H.H′[6]
    adc  r25, r0                ; H.H[7] + low @r25=H.H′[7]
    adc  r29, r1                ; H.H[8] + high @r29=H.H′[8]
    adc  r21, r23               ; parked high + carry @r21=H.H′[9]
mp160_mul_karatsuba.H.M:        ; M = dA[0..4]·dB[0..4]
    mul  r8, r2                 ; dA[0]·dB[0] → H.M[0]
    movw r16, r0                ; place it in two empty bytes @r16=H.M[0]
    mul  r8, r10                ; dA[0]·dB[2] → H.M[2]
    mov  r4, r0                 ; place it in two empty bytes
    mov  r27, r1
    mul  r8, r11                ; dA[0]·dB[4] → H.M[4]
    movw r30, r0                ; place it in two empty bytes
    mul  r8, r12                ; dA[0]·dB[1] → H.M[1]
    add  r17, r0                ; H.M[1] + low
    adc  r4, r1                 ; H.M[2] + high
    adc  r27, r23               ; H.M[3] + carry
    mul  r8, r22                ; dA[0]·dB[3] → H.M[3]
    add  r27, r0                ; H.M[3] + low
    adc  r30, r1                ; H.M[4] + high
    adc  r31, r23               ; H.M[5] + carry
    mul  r9, r11                ; dA[1]·dB[4] → H.M[5]
    mov  r8, r0                 ; park it
    mov  r20, r1
    mul  r9, r2                 ; dA[1]·dB[0] → H.M[1]
    movw r14, r0                ; park it
    mul  r9, r10                ; dA[1]·dB[2] → H.M[3]
    add  r17, r14               ; H.M[1] + parked low @r17=H.M[1]
    adc  r4, r15                ; H.M[2] + parked high
    adc  r27, r0                ; H.M[3] + low
    adc  r30, r1                ; H.M[4] + high
    adc  r31, r8                ; H.M[5] + parked low
    adc  r20, r23               ; parked high + carry
    mul  r9, r12                ; dA[1]·dB[1] → H.M[2]
    movw r14, r0                ; park it
    mul  r9, r22                ; dA[1]·dB[3] → H.M[4]
    add  r4, r14                ; H.M[2] + parked low
    adc  r27, r15               ; H.M[3] + parked high
    adc  r30, r0                ; H.M[4] + low
    adc  r31, r1                ; H.M[5] + high
    adc  r20, r23               ; parked high + carry
    mul  r13, r11               ; dA[2]·dB[4] → H.M[6]
    movw r8, r0                 ; park it
    mul  r13, r2                ; dA[2]·dB[0] → H.M[2]
    movw r14, r0                ; park it
    mul  r13, r10               ; dA[2]·dB[2] → H.M[4]
    add  r4, r14                ; H.M[2] + parked low @r4=H.M[2]
    adc  r27, r15               ; H.M[3] + parked high
    adc  r30, r0                ; H.M[4] + low
    adc  r31, r1                ; H.M[5] + high
    adc  r20, r8                ; H.M[6] + parked low
    adc  r9, r23                ; parked high + carry
    mul  r13, r12               ; dA[2]·dB[1] → H.M[3]
    movw r14, r0                ; park it
    mul  r13, r22               ; dA[2]·dB[3] → H.M[5]
    add  r27, r14               ; H.M[3] + parked low
    adc  r30, r15               ; H.M[4] + parked high
    adc  r31, r0                ; H.M[5] + low
    adc  r20, r1                ; H.M[6] + high
    adc  r9, r23                ; parked high + carry
    mul  r3, r11                ; dA[3]·dB[4] → H.M[7]
    mov  r8, r0                 ; park it
    mov  r13, r1
    mul  r3, r2                 ; dA[3]·dB[0] → H.M[3]
    movw r14, r0                ; park it
    mul  r3, r10                ; dA[3]·dB[2] → H.M[5]
    add  r27, r14               ; H.M[3] + parked low @r27=H.M[3]
    adc  r30, r15               ; H.M[4] + parked high
    adc  r31, r0                ; H.M[5] + low
    adc  r20, r1                ; H.M[6] + high
    adc  r9, r8                 ; H.M[7] + parked low
    adc  r13, r23               ; parked high + carry
    mul  r3, r12                ; dA[3]·dB[1] → H.M[4]
    movw r14, r0                ; park it
    mul  r3, r22                ; dA[3]·dB[3] → H.M[6]
    add  r30, r14               ; H.M[4] + parked low
    adc  r31, r15               ; H.M[5] + parked high
    adc  r20, r0                ; H.M[6] + low
    adc  r9, r1                 ; H.M[7] + high
    adc  r13, r23               ; parked high + carry
    mul  r5, r11                ; dA[4]·dB[4] → H.M[8]
    movw r14, r0                ; park it
    mul  r5, r2                 ; dA[4]·dB[0] → H.M[4]
    movw r2, r0                 ; park it
    mul  r5, r10                ; dA[4]·dB[2] → H.M[6]
    add  r30, r2                ; H.M[4] + parked low @r30=H.M[4]
    adc  r31, r3                ; H.M[5] + parked high
    adc  r20, r0                ; H.M[6] + low
    adc  r9, r1                 ; H.M[7] + high
    adc  r13, r14               ; H.M[8] + parked low
    adc  r15, r23               ; parked high + carry
    mul  r5, r12                ; dA[4]·dB[1] → H.M[5]
    movw r2, r0                 ; park it
    mul  r5, r22                ; dA[4]·dB[3] → H.M[7]
    add  r31, r2                ; H.M[5] + parked low @r31=H.M[5]
    adc  r20, r3                ; H.M[6] + parked high @r20=H.M[6]
    adc  r9, r0                 ; H.M[7] + low @r9=H.M[7]
    adc  r13, r1                ; H.M[8] + high @r13=H.M[8]
    adc  r15, r23               ; parked high + carry @r15=H.M[9]
mp160_mul_karatsuba.H.combine:  ; L + H ∓ M in the middle
    lds  r8, scratch.spill+6    ; H.M.subtract
    eor  r16, r8                ; −M is M with its bits flipped, plus 1
    eor  r17, r8                ; H.M[1] ⊕ H.M.subtract
    eor  r4, r8                 ; H.M[2] ⊕ H.M.subtract
    eor  r27, r8                ; H.M[3] ⊕ H.M.subtract
    eor  r30, r8                ; H.M[4] ⊕ H.M.subtract
    eor  r31, r8                ; H.M[5] ⊕ H.M.subtract
    eor  r20, r8                ; H.M[6] ⊕ H.M.subtract
    eor  r9, r8                 ; H.M[7] ⊕ H.M.subtract
    eor  r13, r8                ; H.M[8] ⊕ H.M.subtract
    eor  r15, r8                ; H.M[9] ⊕ H.M.subtract
    asr  r8
    lds  r14, scratch.H+0       ; H[0]
    adc  r16, r14               ; U ∓ M
    lds  r5, scratch.H+1        ; H[1]
    adc  r17, r5                ; + H.L[1]
    lds  r10, scratch.H+2       ; H[2]
    adc  r4, r10                ; + H.L[2]
    lds  r22, scratch.H+3       ; H[3]
    adc  r27, r22               ; + H.L[3]
    lds  r12, scratch.H+4       ; H[4]
    adc  r30, r12               ; + H.L[4]
    adc  r31, r26               ; + H.H′[0]
    adc  r20, r6                ; + H.H′[1]
    adc  r9, r28                ; + H.H′[2]
    adc  r13, r18               ; + H.H′[3]
    adc  r15, r19               ; + H.H′[4]
    mov  r11, r8                ; copy it
    adc  r11, r23               ; + carry
    adc  r8, r23                ; + carry
    add  r16, r26               ; + H′, and the carries into its high half @r16=H[5]
    adc  r17, r6                ; + H.H′[1] @r17=H[6]
    adc  r4, r28                ; + H.H′[2] @r4=H[7]
    adc  r27, r18               ; + H.H′[3] @r27=H[8]
    adc  r30, r19               ; + H.H′[4] @r30=H[9]
    adc  r31, r7                ; + H.H′[5] @r31=H[10]
    adc  r20, r24               ; + H.H′[6] @r20=H[11]
    adc  r9, r25                ; + H.H′[7] @r9=H[12]
    adc  r13, r29               ; + H.H′[8] @r13=H[13]
    adc  r15, r21               ; + H.H′[9] @r15=H[14]
    adc  r7, r11                ; @r7=H[15]
    adc  r24, r8                ; @r24=H[16]
    adc  r25, r8                ; @r25=H[17]
    adc  r29, r8                ; @r29=H[18]
    adc  r21, r8                ; @r21=H[19]
mp160_mul_karatsuba.merge:      ; H′ = H + high half of L
    lds  r2, scratch.L+10       ; L[10]
    add  r14, r2                ; H[0] + L[10]
    sts  scratch.spill+6, r14   ; H′[0]
    lds  r6, scratch.L+11       ; L[11]
    adc  r5, r6                 ; H[1] + L[11]
    sts  scratch.spill+7, r5    ; H′[1]
    lds  r6, scratch.L+12       ; L[12]
    adc  r10, r6                ; H[2] + L[12]
    sts  scratch.spill+8, r10   ; H′[2]
    lds  r8, scratch.L+13       ; L[13]
    adc  r22, r8                ; H[3] + L[13]
    sts  scratch.spill+9, r22   ; H′[3]
    lds  r22, scratch.L+14      ; L[14]
    adc  r12, r22               ; H[4] + L[14]
    sts  scratch.spill+10, r12  ; H′[4]
    lds  r8, scratch.L+15       ; L[15]
    adc  r16, r8                ; H[5] + L[15]
    sts  scratch.spill+11, r16  ; H′[5]
    lds  r10, scratch.L+16      ; L[16]
    adc  r17, r10               ; H[6] + L[16]
    sts  scratch.spill+12, r17  ; H′[6]
    lds  r10, scratch.L+17      ; L[17]
    adc  r4, r10                ; H[7] + L[17]
    sts  scratch.spill+13, r4   ; H′[7]
    lds  r26, scratch.L+18      ; L[18]
    adc  r27, r26               ; H[8] + L[18]
    sts  scratch.spill+14, r27  ; H′[8]
    lds  r26, scratch.L+19      ; L[19]
    adc  r30, r26               ; H[9] + L[19]
    sts  scratch.spill+15, r30  ; H′[9]
    adc  r31, r23               ; H[10] + carry
    sts  scratch.spill+16, r31  ; H′[10]
    adc  r20, r23               ; H[11] + carry
    sts  scratch.spill+17, r20  ; H′[11]
    adc  r9, r23                ; H[12] + carry
    sts  scratch.spill+18, r9   ; H′[12]
    adc  r13, r23               ; H[13] + carry
    sts  scratch.spill+19, r13  ; H′[13]
    adc  r15, r23               ; H[14] + carry
    sts  scratch.spill+20, r15  ; H′[14]
    adc  r7, r23                ; H[15] + carry
    sts  scratch.spill+21, r7   ; H′[15]
    adc  r24, r23               ; H[16] + carry
    sts  scratch.spill+22, r24  ; H′[16]
    adc  r25, r23               ; H[17] + carry
    sts  scratch.spill+23, r25  ; H′[17]
    adc  r29, r23               ; H[18] + carry
    sts  scratch.spill+24, r29  ; H′[18]
    adc  r21, r23               ; H[19] + carry
    sts  scratch.spill+25, r21  ; H′[19]
mp160_mul_karatsuba.differences: ; |low half − high half|
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r24, Z+0               ; A[0]
    ldd  r19, Z+10              ; A[10]
    sub  r24, r19               ; A[0] − A[10]
    ldd  r26, Z+1               ; A[1]
    ldd  r12, Z+11              ; A[11]
    sbc  r26, r12               ; A[1] − A[11]
    ldd  r27, Z+2               ; A[2]
    ldd  r18, Z+12              ; A[12]
    sbc  r27, r18               ; A[2] − A[12]
    ldd  r29, Z+3               ; A[3]
    ldd  r12, Z+13              ; A[13]
    sbc  r29, r12               ; A[3] − A[13]
    ldd  r22, Z+4               ; A[4]
    ldd  r2, Z+14               ; A[14]
    sbc  r22, r2                ; A[4] − A[14]
    ldd  r5, Z+5                ; A[5]
    ldd  r8, Z+15               ; A[15]
    sbc  r5, r8                 ; A[5] − A[15]
    ldd  r20, Z+6               ; A[6]
    ldd  r0, Z+16               ; A[16]
    sbc  r20, r0                ; A[6] − A[16]
    ldd  r21, Z+7               ; A[7]
    ldd  r1, Z+17               ; A[17]
    sbc  r21, r1                ; A[7] − A[17]
    ldd  r17, Z+8               ; A[8]
    ldd  r18, Z+18              ; A[18]
    sbc  r17, r18               ; A[8] − A[18]
    ldd  r16, Z+9               ; A[9]
    ldd  r25, Z+19              ; A[19]
    sbc  r16, r25               ; A[9] − A[19]
    sbc  r18, r18               ; FF if that was negative
    eor  r24, r18               ; if so, negate: flip the bits and subtract −1
    sub  r24, r18               ; − mask
    eor  r26, r18               ; ⊕ mask
    sbc  r26, r18               ; − mask
    eor  r27, r18               ; ⊕ mask
    sbc  r27, r18               ; − mask
    eor  r29, r18               ; ⊕ mask
    sbc  r29, r18               ; − mask
    eor  r22, r18               ; ⊕ mask
    sbc  r22, r18               ; − mask
    eor  r5, r18                ; ⊕ mask
    sbc  r5, r18                ; − mask
    eor  r20, r18               ; ⊕ mask
    sbc  r20, r18               ; − mask
    eor  r21, r18               ; ⊕ mask
    sbc  r21, r18               ; − mask
    eor  r17, r18               ; ⊕ mask
    sbc  r17, r18               ; − mask
    eor  r16, r18               ; ⊕ mask
    sbc  r16, r18               ; − mask
    lds  r30, scratch.spill+4   ; pointer to B
    lds  r31, scratch.spill+5
    ldd  r8, Z+0                ; B[0]
    ldd  r9, Z+10               ; B[10]
    sub  r8, r9                 ; B[0] − B[10]
    ldd  r15, Z+1               ; B[1]
    ldd  r11, Z+11              ; B[11]
    sbc  r15, r11               ; B[1] − B[11]
    ldd  r14, Z+2               ; B[2]
    ldd  r28, Z+12              ; B[12]
    sbc  r14, r28               ; B[2] − B[12]
    ldd  r4, Z+3                ; B[3]
    ldd  r6, Z+13               ; B[13]
    sbc  r4, r6                 ; B[3] − B[13]
    ldd  r28, Z+4               ; B[4]
    ldd  r9, Z+14               ; B[14]
    sbc  r28, r9                ; B[4] − B[14]
    ldd  r13, Z+5               ; B[5]
    ldd  r25, Z+15              ; B[15]
    sbc  r13, r25               ; B[5] − B[15]
    ldd  r7, Z+6                ; B[6]
    ldd  r2, Z+16               ; B[16]
    sbc  r7, r2                 ; B[6] − B[16]
    ldd  r25, Z+7               ; B[7]
    ldd  r0, Z+17               ; B[17]
    sbc  r25, r0                ; B[7] − B[17]
    ldd  r6, Z+8                ; B[8]
    ldd  r3, Z+18               ; B[18]
    sbc  r6, r3                 ; B[8] − B[18]
    ldd  r12, Z+9               ; B[9]
    ldd  r10, Z+19              ; B[19]
    sbc  r12, r10               ; B[9] − B[19]
    sbc  r10, r10               ; FF if that was negative
    eor  r8, r10                ; if so, negate: flip the bits and subtract −1
    sub  r8, r10                ; − mask
    eor  r15, r10               ; ⊕ mask
    sbc  r15, r10               ; − mask
    eor  r14, r10               ; ⊕ mask
    sbc  r14, r10               ; − mask
    eor  r4, r10                ; ⊕ mask
    sbc  r4, r10                ; − mask
    eor  r28, r10               ; ⊕ mask
    sbc  r28, r10               ; − mask
    eor  r13, r10               ; ⊕ mask
    sbc  r13, r10               ; − mask
    eor  r7, r10                ; ⊕ mask
    sbc  r7, r10                ; − mask
    eor  r25, r10               ; ⊕ mask
    sbc  r25, r10               ; − mask
    eor  r6, r10                ; ⊕ mask
    sbc  r6, r10                ; − mask
    eor  r12, r10               ; ⊕ mask
    sbc  r12, r10               ; − mask
    eor  r18, r10               ; FF if the signs agree: then M is subtracted
    com  r18                    ; @r18=M.subtract
    sts  scratch.spill+2, r18   ; M.subtract
mp160_mul_karatsuba.M:          ; M = dA[0..9]·dB[0..9]
mp160_mul_karatsuba.M.L:        ; L = dA[0..4]·dB[0..4]
    mul  r24, r8                ; dA[0]·dB[0] → M.L[0]
    movw r18, r0                ; place it in two empty bytes @r18=M.L[0] @r18=M[0]
    sts  scratch.M+0, r18       ; M[0]
    mul  r24, r14               ; dA[0]·dB[2] → M.L[2]
    movw r10, r0                ; place it in two empty bytes
    mul  r24, r28               ; dA[0]·dB[4] → M.L[4]
    mov  r9, r0                 ; place it in two empty bytes
    mov  r18, r1
    mul  r24, r15               ; dA[0]·dB[1] → M.L[1]
    add  r19, r0                ; M.L[1] + low
    adc  r10, r1                ; M.L[2] + high
    adc  r11, r23               ; M.L[3] + carry
    mul  r24, r4                ; dA[0]·dB[3] → M.L[3]
    add  r11, r0                ; M.L[3] + low
    adc  r9, r1                 ; M.L[4] + high
    adc  r18, r23               ; M.L[5] + carry
    mul  r26, r28               ; dA[1]·dB[4] → M.L[5]
    movw r2, r0                 ; park it
    mul  r26, r8                ; dA[1]·dB[0] → M.L[1]
    movw r30, r0                ; park it
    mul  r26, r14               ; dA[1]·dB[2] → M.L[3]
    add  r19, r30               ; M.L[1] + parked low @r19=M.L[1] @r19=M[1]
    sts  scratch.M+1, r19       ; M[1]
    adc  r10, r31               ; M.L[2] + parked high
    adc  r11, r0                ; M.L[3] + low
    adc  r9, r1                 ; M.L[4] + high
    adc  r2, r18                ; M.L[5] + parked low
    adc  r3, r23                ; parked high + carry
    mul  r26, r15               ; dA[1]·dB[1] → M.L[2]
    movw r30, r0                ; park it
    mul  r26, r4                ; dA[1]·dB[3] → M.L[4]
    add  r30, r10               ; M.L[2] + parked low
    adc  r31, r11               ; M.L[3] + parked high
    adc  r9, r0                 ; M.L[4] + low
    adc  r2, r1                 ; M.L[5] + high
    adc  r3, r23                ; parked high + carry
    mul  r27, r28               ; dA[2]·dB[4] → M.L[6]
    movw r18, r0                ; park it
    mul  r27, r8                ; dA[2]·dB[0] → M.L[2]
    movw r10, r0                ; park it
    mul  r27, r14               ; dA[2]·dB[2] → M.L[4]
    add  r30, r10               ; M.L[2] + parked low @r30=M.L[2] @r30=M[2]
    sts  scratch.M+2, r30       ; M[2]
    adc  r11, r31               ; M.L[3] + parked high
    adc  r9, r0                 ; M.L[4] + low
    adc  r2, r1                 ; M.L[5] + high
    adc  r3, r18                ; M.L[6] + parked low
    adc  r19, r23               ; parked high + carry
    mul  r27, r15               ; dA[2]·dB[1] → M.L[3]
    movw r30, r0                ; park it
    mul  r27, r4                ; dA[2]·dB[3] → M.L[5]
    add  r30, r11               ; M.L[3] + parked low
    adc  r31, r9                ; M.L[4] + parked high
    adc  r2, r0                 ; M.L[5] + low
    adc  r3, r1                 ; M.L[6] + high
    adc  r19, r23               ; parked high + carry
    mul  r29, r28               ; dA[3]·dB[4] → M.L[7]
    mov  r18, r0                ; park it
    mov  r9, r1
    mul  r29, r8                ; dA[3]·dB[0] → M.L[3]
    movw r10, r0                ; park it
    mul  r29, r14               ; dA[3]·dB[2] → M.L[5]
    add  r30, r10               ; M.L[3] + parked low @r30=M.L[3] @r30=M[3]
    sts  scratch.M+3, r30       ; M[3]
    adc  r11, r31               ; M.L[4] + parked high
    adc  r2, r0                 ; M.L[5] + low
    adc  r3, r1                 ; M.L[6] + high
    adc  r19, r18               ; M.L[7] + parked low
    adc  r9, r23                ; parked high + carry
    mul  r29, r15               ; dA[3]·dB[1] → M.L[4]
    movw r30, r0                ; park it
    mul  r29, r4                ; dA[3]·dB[3] → M.L[6]
    add  r11, r30               ; M.L[4] + parked low
    adc  r2, r31                ; M.L[5] + parked high
    adc  r3, r0                 ; M.L[6] + low
    adc  r19, r1                ; M.L[7] + high
    adc  r9, r23                ; parked high + carry
    mul  r22, r28               ; dA[4]·dB[4] → M.L[8]
    mov  r10, r0                ; park it
    mov  r18, r1
    mul  r22, r8                ; dA[4]·dB[0] → M.L[4]
    movw r30, r0                ; park it
    mul  r22, r14               ; dA[4]·dB[2] → M.L[6]
    add  r30, r11               ; M.L[4] + parked low @r30=M.L[4] @r30=M[4]
    sts  scratch.M+4, r30       ; M[4]
    adc  r2, r31                ; M.L[5] + parked high
    adc  r3, r0                 ; M.L[6] + low
    adc  r19, r1                ; M.L[7] + high
    adc  r9, r10                ; M.L[8] + parked low
    adc  r18, r23               ; parked high + carry
    mul  r22, r15               ; dA[4]·dB[1] → M.L[5]
    movw r30, r0                ; park it
    mul  r22, r4                ; dA[4]·dB[3] → M.L[7]
    add  r30, r2                ; M.L[5] + parked low @r30=M.L[5]
    adc  r31, r3                ; M.L[6] + parked high @r31=M.L[6]
    adc  r19, r0                ; M.L[7] + low @r19=M.L[7]
    adc  r9, r1                 ; M.L[8] + high @r9=M.L[8]
    adc  r18, r23               ; parked high + carry @r18=M.L[9]
mp160_mul_karatsuba.M.differences: ; |low half − high half|
    sub  r24, r5                ; dA[0] − dA[5]
    sbc  r26, r20               ; dA[1] − dA[6]
    sbc  r27, r21               ; dA[2] − dA[7]
    sbc  r29, r17               ; dA[3] − dA[8]
    sbc  r22, r16               ; dA[4] − dA[9]
    sbc  r10, r10               ; FF if that was negative
    eor  r24, r10               ; if so, negate: flip the bits and subtract −1
    sub  r24, r10               ; − mask
    eor  r26, r10               ; ⊕ mask
    sbc  r26, r10               ; − mask
    eor  r27, r10               ; ⊕ mask
    sbc  r27, r10               ; − mask
    eor  r29, r10               ; ⊕ mask
    sbc  r29, r10               ; − mask
    eor  r22, r10               ; ⊕ mask
    sbc  r22, r10               ; − mask
    sub  r8, r13                ; dB[0] − dB[5]
    sbc  r15, r7                ; dB[1] − dB[6]
    sbc  r14, r25               ; dB[2] − dB[7]
    sbc  r4, r6                 ; dB[3] − dB[8]
    sbc  r28, r12               ; dB[4] − dB[9]
    sbc  r3, r3                 ; FF if that was negative
    eor  r8, r3                 ; if so, negate: flip the bits and subtract −1
    sub  r8, r3                 ; − mask
    eor  r15, r3                ; ⊕ mask
    sbc  r15, r3                ; − mask
    eor  r14, r3                ; ⊕ mask
    sbc  r14, r3                ; − mask
    eor  r4, r3                 ; ⊕ mask
    sbc  r4, r3                 ; − mask
    eor  r28, r3                ; ⊕ mask
    sbc  r28, r3                ; − mask
    eor  r10, r3                ; FF if the signs agree: then M is subtracted
    com  r10                    ; @r10=M.M.subtract
    sts  scratch.spill+3, r10   ; M.M.subtract
mp160_mul_karatsuba.M.H:        ; H′ = dA[5..9]·dB[5..9] + high half of L
    mul  r5, r12                ; dA[5]·dB[9] → M.H[4]
    movw r10, r0                ; park it
    mul  r5, r13                ; dA[5]·dB[5] → M.H[0]
    movw r2, r0                 ; park it
    mul  r5, r25                ; dA[5]·dB[7] → M.H[2]
    add  r30, r2                ; M.L[5] + parked low @r30=M.H′[0]
    adc  r31, r3                ; M.L[6] + parked high
    adc  r19, r0                ; M.L[7] + low
    adc  r9, r1                 ; M.L[8] + high
    adc  r18, r10               ; M.L[9] + parked low
    adc  r11, r23               ; parked high + carry
    mul  r5, r7                 ; dA[5]·dB[6] → M.H[1]
    movw r2, r0                 ; park it
    mul  r5, r6                 ; dA[5]·dB[8] → M.H[3]
    add  r31, r2                ; M.H[1] + parked low
    adc  r19, r3                ; M.H[2] + parked high
    adc  r9, r0                 ; M.H[3] + low
    adc  r18, r1                ; M.H[4] + high
    adc  r11, r23               ; parked high + carry
    mul  r20, r12               ; dA[6]·dB[9] → M.H[5]
    mov  r10, r0                ; park it
    mov  r5, r1
    mul  r20, r13               ; dA[6]·dB[5] → M.H[1]
    movw r2, r0                 ; park it
    mul  r20, r25               ; dA[6]·dB[7] → M.H[3]
    add  r31, r2                ; M.H[1] + parked low @r31=M.H′[1]
    adc  r19, r3                ; M.H[2] + parked high
    adc  r9, r0                 ; M.H[3] + low
    adc  r18, r1                ; M.H[4] + high
    adc  r10, r11               ; M.H[5] + parked low
    adc  r5, r23                ; parked high + carry
    mul  r20, r7                ; dA[6]·dB[6] → M.H[2]
    movw r2, r0                 ; park it
    mul  r20, r6                ; dA[6]·dB[8] → M.H[4]
    add  r19, r2                ; M.H[2] + parked low
    adc  r9, r3                 ; M.H[3] + parked high
    adc  r18, r0                ; M.H[4] + low
    adc  r10, r1                ; M.H[5] + high
    adc  r5, r23                ; parked high + carry
    mul  r21, r12               ; dA[7]·dB[9] → M.H[6]
    mov  r20, r0                ; park it
    mov  r11, r1
    mul  r21, r13               ; dA[7]·dB[5] → M.H[2]
    movw r2, r0                 ; park it
    mul  r21, r25               ; dA[7]·dB[7] → M.H[4]
    add  r19, r2                ; M.H[2] + parked low @r19=M.H′[2]
    adc  r9, r3                 ; M.H[3] + parked high
    adc  r18, r0                ; M.H[4] + low
    adc  r10, r1                ; M.H[5] + high
    adc  r5, r20                ; M.H[6] + parked low
    adc  r11, r23               ; parked high + carry
    mul  r21, r7                ; dA[7]·dB[6] → M.H[3]
    movw r2, r0                 ; park it
    mul  r21, r6                ; dA[7]·dB[8] → M.H[5]
    add  r9, r2                 ; M.H[3] + parked low
    adc  r18, r3                ; M.H[4] + parked high
    adc  r10, r0                ; M.H[5] + low
    adc  r5, r1                 ; M.H[6] + high
    adc  r11, r23               ; parked high + carry
    mul  r17, r12               ; dA[8]·dB[9] → M.H[7]
    movw r20, r0                ; park it
    mul  r17, r13               ; dA[8]·dB[5] → M.H[3]
    movw r2, r0                 ; park it
    mul  r17, r25               ; dA[8]·dB[7] → M.H[5]
    add  r9, r2                 ; M.H[3] + parked low @r9=M.H′[3]
    adc  r18, r3                ; M.H[4] + parked high
    adc  r10, r0                ; M.H[5] + low
    adc  r5, r1                 ; M.H[6] + high
    adc  r11, r20               ; M.H[7] + parked low
    adc  r21, r23               ; parked high + carry
    mul  r17, r7                ; dA[8]·dB[6] → M.H[4]
    movw r2, r0                 ; park it
    mul  r17, r6                ; dA[8]·dB[8] → M.H[6]
    add  r18, r2                ; M.H[4] + parked low
    adc  r10, r3                ; M.H[5] + parked high
    adc  r5, r0                 ; M.H[6] + low
    adc  r11, r1                ; M.H[7] + high
    adc  r21, r23               ; parked high + carry
    mul  r16, r12               ; dA[9]·dB[9] → M.H[8]
    movw r2, r0                 ; park it
    mul  r16, r13               ; dA[9]·dB[5] → M.H[4]
    movw r12, r0                ; park it
    mul  r16, r25               ; dA[9]·dB[7] → M.H[6]
    add  r18, r12               ; M.H[4] + parked low @r18=M.H′[4]
    adc  r10, r13               ; M.H[5] + parked high
    adc  r5, r0                 ; M.H[6] + low
    adc  r11, r1                ; M.H[7] + high
    adc  r2, r21                ; M.H[8] + parked low
    adc  r3, r23                ; parked high + carry
    mul  r16, r7                ; dA[9]·dB[6] → M.H[5]
    movw r20, r0                ; park it
    mul  r16, r6                ; dA[9]·dB[8] → M.H[7]
    add  r10, r20               ; M.H[5] + parked low @r10=M.H′[5]
    adc  r5, r21                ; M.H[6] + parked high @r5=M.H′[6]
    adc  r11, r0                ; M.H[7] + low @r11=M.H′[7]
    adc  r2, r1                 ; M.H[8] + high @r2=M.H′[8]
    adc  r3, r23                ; parked high + carry @r3=M.H′[9]
mp160_mul_karatsuba.M.M:        ; M = ddA[0..4]·ddB[0..4]
    mul  r24, r8                ; ddA[0]·ddB[0] → M.M[0]
    movw r16, r0                ; place it in two empty bytes @r16=M.M[0]
    mul  r24, r14               ; ddA[0]·ddB[2] → M.M[2]
    movw r6, r0                 ; place it in two empty bytes
    mul  r24, r28               ; ddA[0]·ddB[4] → M.M[4]
    movw r20, r0                ; place it in two empty bytes
    mul  r24, r15               ; ddA[0]·ddB[1] → M.M[1]
    add  r17, r0                ; M.M[1] + low
    adc  r6, r1                 ; M.M[2] + high
    adc  r7, r23                ; M.M[3] + carry
    mul  r24, r4                ; ddA[0]·ddB[3] → M.M[3]
    add  r7, r0                 ; M.M[3] + low
    adc  r20, r1                ; M.M[4] + high
    adc  r21, r23               ; M.M[5] + carry
    mul  r26, r28               ; ddA[1]·ddB[4] → M.M[5]
    movw r24, r0                ; park it
    mul  r26, r8                ; ddA[1]·ddB[0] → M.M[1]
    movw r12, r0                ; park it
    mul  r26, r14               ; ddA[1]·ddB[2] → M.M[3]
    add  r17, r12               ; M.M[1] + parked low @r17=M.M[1]
    adc  r6, r13                ; M.M[2] + parked high
    adc  r7, r0                 ; M.M[3] + low
    adc  r20, r1                ; M.M[4] + high
    adc  r21, r24               ; M.M[5] + parked low
    adc  r25, r23               ; parked high + carry
    mul  r26, r15               ; ddA[1]·ddB[1] → M.M[2]
    movw r12, r0                ; park it
    mul  r26, r4                ; ddA[1]·ddB[3] → M.M[4]
    add  r12, r6                ; M.M[2] + parked low
    adc  r13, r7                ; M.M[3] + parked high
    adc  r20, r0                ; M.M[4] + low
    adc  r21, r1                ; M.M[5] + high
    adc  r25, r23               ; parked high + carry
    mul  r27, r28               ; ddA[2]·ddB[4] → M.M[6]
    mov  r26, r0                ; park it
    mov  r24, r1
    mul  r27, r8                ; ddA[2]·ddB[0] → M.M[2]
    movw r6, r0                 ; park it
    mul  r27, r14               ; ddA[2]·ddB[2] → M.M[4]
    add  r6, r12                ; M.M[2] + parked low @r6=M.M[2]
    adc  r7, r13                ; M.M[3] + parked high
    adc  r20, r0                ; M.M[4] + low
    adc  r21, r1                ; M.M[5] + high
    adc  r25, r26               ; M.M[6] + parked low
    adc  r24, r23               ; parked high + carry
    mul  r27, r15               ; ddA[2]·ddB[1] → M.M[3]
    movw r12, r0                ; park it
    mul  r27, r4                ; ddA[2]·ddB[3] → M.M[5]
    add  r7, r12                ; M.M[3] + parked low
    adc  r20, r13               ; M.M[4] + parked high
    adc  r21, r0                ; M.M[5] + low
    adc  r25, r1                ; M.M[6] + high
    adc  r24, r23               ; parked high + carry
    mul  r29, r28               ; ddA[3]·ddB[4] → M.M[7]
    movw r26, r0                ; park it
    mul  r29, r8                ; ddA[3]·ddB[0] → M.M[3]
    movw r12, r0                ; park it
    mul  r29, r14               ; ddA[3]·ddB[2] → M.M[5]
    add  r7, r12                ; M.M[3] + parked low @r7=M.M[3]
    adc  r20, r13               ; M.M[4] + parked high
    adc  r21, r0                ; M.M[5] + low
    adc  r25, r1                ; M.M[6] + high
    adc  r26, r24               ; M.M[7] + parked low
    adc  r27, r23               ; parked high + carry
    mul  r29, r15               ; ddA[3]·ddB[1] → M.M[4]
    movw r12, r0                ; park it
    mul  r29, r4                ; ddA[3]·ddB[3] → M.M[6]
    add  r20, r12               ; M.M[4] + parked low
    adc  r21, r13               ; M.M[5] + parked high
    adc  r25, r0                ; M.M[6] + low
    adc  r26, r1                ; M.M[7] + high
    adc  r27, r23               ; parked high + carry
    mul  r22, r28               ; ddA[4]·ddB[4] → M.M[8]
    movw r28, r0                ; park it
    mul  r22, r8                ; ddA[4]·ddB[0] → M.M[4]
    movw r12, r0                ; park it
    mul  r22, r14               ; ddA[4]·ddB[2] → M.M[6]
    add  r20, r12               ; M.M[4] + parked low @r20=M.M[4]
    adc  r13, r21               ; M.M[5] + parked high
    adc  r25, r0                ; M.M[6] + low
    adc  r26, r1                ; M.M[7] + high
    adc  r27, r28               ; M.M[8] + parked low
    adc  r29, r23               ; parked high + carry
    mul  r22, r15               ; ddA[4]·ddB[1] → M.M[5]
    movw r14, r0                ; park it
    mul  r22, r4                ; ddA[4]·ddB[3] → M.M[7]
    add  r14, r13               ; M.M[5] + parked low @r14=M.M[5]
    adc  r15, r25               ; M.M[6] + parked high @r15=M.M[6]
    adc  r26, r0                ; M.M[7] + low @r26=M.M[7]
    adc  r27, r1                ; M.M[8] + high @r27=M.M[8]
    adc  r29, r23               ; parked high + carry @r29=M.M[9]
mp160_mul_karatsuba.M.combine:  ; L + H ∓ M in the middle
    lds  r12, scratch.spill+3   ; M.M.subtract
    eor  r16, r12               ; −M is M with its bits flipped, plus 1
    eor  r17, r12               ; M.M[1] ⊕ M.M.subtract
    eor  r6, r12                ; M.M[2] ⊕ M.M.subtract
    eor  r7, r12                ; M.M[3] ⊕ M.M.subtract
    eor  r20, r12               ; M.M[4] ⊕ M.M.subtract
    eor  r14, r12               ; M.M[5] ⊕ M.M.subtract
    eor  r15, r12               ; M.M[6] ⊕ M.M.subtract
    eor  r26, r12               ; M.M[7] ⊕ M.M.subtract
    eor  r27, r12               ; M.M[8] ⊕ M.M.subtract
    eor  r29, r12               ; M.M[9] ⊕ M.M.subtract
    asr  r12
    lds  r24, scratch.M+0       ; M[0]
    adc  r16, r24               ; U ∓ M
    lds  r22, scratch.M+1       ; M[1]
    adc  r17, r22               ; + M.L[1]
    lds  r4, scratch.M+2        ; M[2]
    adc  r6, r4                 ; + M.L[2]
    lds  r25, scratch.M+3       ; M[3]
    adc  r7, r25                ; + M.L[3]
    lds  r21, scratch.M+4       ; M[4]
    adc  r20, r21               ; + M.L[4]
    adc  r14, r30               ; + M.H′[0]
    adc  r15, r31               ; + M.H′[1]
    adc  r26, r19               ; + M.H′[2]
    adc  r27, r9                ; + M.H′[3]
    adc  r29, r18               ; + M.H′[4]
    mov  r13, r12               ; copy it
    adc  r13, r23               ; + carry
    adc  r12, r23               ; + carry
    add  r16, r30               ; + H′, and the carries into its high half @r16=M[5]
    adc  r17, r31               ; + M.H′[1] @r17=M[6]
    adc  r6, r19                ; + M.H′[2] @r6=M[7]
    adc  r7, r9                 ; + M.H′[3] @r7=M[8]
    adc  r20, r18               ; + M.H′[4] @r20=M[9]
    adc  r14, r10               ; + M.H′[5] @r14=M[10]
    adc  r15, r5                ; + M.H′[6] @r15=M[11]
    adc  r26, r11               ; + M.H′[7] @r26=M[12]
    adc  r27, r2                ; + M.H′[8] @r27=M[13]
    adc  r29, r3                ; + M.H′[9] @r29=M[14]
    adc  r10, r13               ; @r10=M[15]
    adc  r5, r12                ; @r5=M[16]
    adc  r11, r12               ; @r11=M[17]
    adc  r2, r12                ; @r2=M[18]
    adc  r3, r12                ; @r3=M[19]
mp160_mul_karatsuba.combine:    ; L + H ∓ M in the middle
    lds  r28, scratch.spill+2   ; M.subtract
    eor  r24, r28               ; −M is M with its bits flipped, plus 1
    eor  r22, r28               ; M[1] ⊕ M.subtract
    eor  r4, r28                ; M[2] ⊕ M.subtract
    eor  r25, r28               ; M[3] ⊕ M.subtract
    eor  r21, r28               ; M[4] ⊕ M.subtract
    eor  r16, r28               ; M[5] ⊕ M.subtract
    eor  r17, r28               ; M[6] ⊕ M.subtract
    eor  r6, r28                ; M[7] ⊕ M.subtract
    eor  r7, r28                ; M[8] ⊕ M.subtract
    eor  r20, r28               ; M[9] ⊕ M.subtract
    eor  r14, r28               ; M[10] ⊕ M.subtract
    eor  r15, r28               ; M[11] ⊕ M.subtract
    eor  r26, r28               ; M[12] ⊕ M.subtract
    eor  r27, r28               ; M[13] ⊕ M.subtract
    eor  r29, r28               ; M[14] ⊕ M.subtract
    eor  r10, r28               ; M[15] ⊕ M.subtract
    eor  r5, r28                ; M[16] ⊕ M.subtract
    eor  r11, r28               ; M[17] ⊕ M.subtract
    eor  r2, r28                ; M[18] ⊕ M.subtract
    eor  r3, r28                ; M[19] ⊕ M.subtract
    asr  r28
    lds  r13, scratch.L+0       ; Z[0]
    lds  r30, scratch.spill+0   ; pointer to r
    lds  r31, scratch.spill+1
    std  Z+0, r13               ; r[0]
    adc  r24, r13               ; U ∓ M
    lds  r13, scratch.L+1       ; Z[1]
    std  Z+1, r13               ; r[1]
    adc  r22, r13               ; + L[1]
    lds  r13, scratch.L+2       ; Z[2]
    std  Z+2, r13               ; r[2]
    adc  r4, r13                ; + L[2]
    lds  r13, scratch.L+3       ; Z[3]
    std  Z+3, r13               ; r[3]
    adc  r25, r13               ; + L[3]
    lds  r13, scratch.L+4       ; Z[4]
    std  Z+4, r13               ; r[4]
    adc  r21, r13               ; + L[4]
    lds  r13, scratch.L+5       ; Z[5]
    std  Z+5, r13               ; r[5]
    adc  r16, r13               ; + L[5]
    lds  r13, scratch.L+6       ; Z[6]
    std  Z+6, r13               ; r[6]
    adc  r17, r13               ; + L[6]
    lds  r13, scratch.L+7       ; Z[7]
    std  Z+7, r13               ; r[7]
    adc  r6, r13                ; + L[7]
    lds  r13, scratch.L+8       ; Z[8]
    std  Z+8, r13               ; r[8]
    adc  r7, r13                ; + L[8]
    lds  r13, scratch.L+9       ; Z[9]
    std  Z+9, r13               ; r[9]
    adc  r20, r13               ; + L[9]
    lds  r13, scratch.spill+6   ; H′[0]
    adc  r14, r13               ; + H′[0]
    lds  r8, scratch.spill+7    ; H′[1]
    adc  r15, r8                ; + H′[1]
    lds  r9, scratch.spill+8    ; H′[2]
    adc  r26, r9                ; + H′[2]
    lds  r12, scratch.spill+9   ; H′[3]
    adc  r27, r12               ; + H′[3]
    lds  r19, scratch.spill+10  ; H′[4]
    adc  r29, r19               ; + H′[4]
    lds  r18, scratch.spill+11  ; H′[5]
    adc  r10, r18               ; + H′[5]
    lds  r0, scratch.spill+12   ; H′[6]
    adc  r5, r0                 ; + H′[6]
    lds  r1, scratch.spill+13   ; H′[7]
    adc  r11, r1                ; + H′[7]
    sts  scratch.spill+0, r11
    lds  r11, scratch.spill+14  ; H′[8]
    adc  r2, r11                ; + H′[8]
    sts  scratch.spill+1, r2
    lds  r2, scratch.spill+15   ; H′[9]
    adc  r3, r2                 ; + H′[9]
    mov  r2, r28                ; copy it
    adc  r2, r23                ; + carry
    adc  r28, r23               ; + carry
    add  r24, r13               ; + H′, and the carries into its high half @r24=Z[10]
    std  Z+10, r24              ; r[10]
    adc  r8, r22                ; + H′[1] @r8=Z[11]
    std  Z+11, r8               ; r[11]
    adc  r9, r4                 ; + H′[2] @r9=Z[12]
    std  Z+12, r9               ; r[12]
    adc  r25, r12               ; + H′[3] @r25=Z[13]
    std  Z+13, r25              ; r[13]
    adc  r21, r19               ; + H′[4] @r21=Z[14]
    std  Z+14, r21              ; r[14]
    adc  r16, r18               ; + H′[5] @r16=Z[15]
    std  Z+15, r16              ; r[15]
    adc  r17, r0                ; + H′[6] @r17=Z[16]
    std  Z+16, r17              ; r[16]
    adc  r6, r1                 ; + H′[7] @r6=Z[17]
    std  Z+17, r6               ; r[17]
    adc  r7, r11                ; + H′[8] @r7=Z[18]
    std  Z+18, r7               ; r[18]
    lds  r22, scratch.spill+15  ; H′[9]
    adc  r20, r22               ; + H′[9] @r20=Z[19]
    std  Z+19, r20              ; r[19]
    lds  r24, scratch.spill+16  ; H′[10]
    adc  r14, r24               ; + H′[10] @r14=Z[20]
    std  Z+20, r14              ; r[20]
    lds  r25, scratch.spill+17  ; H′[11]
    adc  r15, r25               ; + H′[11] @r15=Z[21]
    std  Z+21, r15              ; r[21]
    lds  r6, scratch.spill+18   ; H′[12]
    adc  r26, r6                ; + H′[12] @r26=Z[22]
    std  Z+22, r26              ; r[22]
    lds  r16, scratch.spill+19  ; H′[13]
    adc  r27, r16               ; + H′[13] @r27=Z[23]
    std  Z+23, r27              ; r[23]
    lds  r18, scratch.spill+20  ; H′[14]
    adc  r29, r18               ; + H′[14] @r29=Z[24]
    std  Z+24, r29              ; r[24]
    lds  r22, scratch.spill+21  ; H′[15]
    adc  r10, r22               ; + H′[15] @r10=Z[25]
    std  Z+25, r10              ; r[25]
    lds  r20, scratch.spill+22  ; H′[16]
    adc  r5, r20                ; + H′[16] @r5=Z[26]
    std  Z+26, r5               ; r[26]
    lds  r7, scratch.spill+0
    lds  r29, scratch.spill+23  ; H′[17]
    adc  r7, r29                ; + H′[17] @r7=Z[27]
    std  Z+27, r7               ; r[27]
    lds  r7, scratch.spill+1
    lds  r5, scratch.spill+24   ; H′[18]
    adc  r7, r5                 ; + H′[18] @r7=Z[28]
    std  Z+28, r7               ; r[28]
    lds  r7, scratch.spill+25   ; H′[19]
    adc  r3, r7                 ; + H′[19] @r3=Z[29]
    std  Z+29, r3               ; r[29]
    adc  r24, r2                ; @r24=Z[30]
    std  Z+30, r24              ; r[30]
    adc  r25, r28               ; @r25=Z[31]
    std  Z+31, r25              ; r[31]
    adc  r6, r28                ; @r6=Z[32]
    std  Z+32, r6               ; r[32]
    adc  r16, r28               ; @r16=Z[33]
    std  Z+33, r16              ; r[33]
    adc  r18, r28               ; @r18=Z[34]
    std  Z+34, r18              ; r[34]
    adc  r22, r28               ; @r22=Z[35]
    std  Z+35, r22              ; r[35]
    adc  r20, r28               ; @r20=Z[36]
    std  Z+36, r20              ; r[36]
    adc  r29, r28               ; @r29=Z[37]
    std  Z+37, r29              ; r[37]
    adc  r5, r28                ; @r5=Z[38]
    std  Z+38, r5               ; r[38]
    adc  r7, r28                ; @r7=Z[39]
    std  Z+39, r7               ; r[39]
mp160_mul_karatsuba.leave:      ; restore the caller’s registers
    pop  r29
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
    clr  r1                     ; C code expects r1 = 0
    ret
    .size mp160_mul_karatsuba, . - mp160_mul_karatsuba
