; mp96_mul_karatsuba: r = A·B, with levels = 1.
; A and B are 12 bytes at r23:r22 and r21:r20, and r is 24 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 8
    .comm scratch.L, 6
    .section .text.mp96_mul_karatsuba, "ax", @progbits
    .global mp96_mul_karatsuba
    .type mp96_mul_karatsuba, @function
mp96_mul_karatsuba:
mp96_mul_karatsuba.enter:       ; save the caller’s registers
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
mp96_mul_karatsuba.L:           ; L = A[0..5]·B[0..5]
    ldd  r9, Z+0                ; A[0]
    ldd  r24, Y+1               ; B[1]
    mul  r9, r24                ; A[0]·B[1] → L[1]
    movw r16, r0                ; place it in two empty bytes
    ldd  r18, Y+3               ; B[3]
    mul  r9, r18                ; A[0]·B[3] → L[3]
    movw r22, r0                ; place it in two empty bytes
    ldd  r25, Y+5               ; B[5]
    mul  r9, r25                ; A[0]·B[5] → L[5]
    movw r2, r0                 ; place it in two empty bytes
    ldd  r4, Y+0                ; B[0]
    mul  r9, r4                 ; A[0]·B[0] → L[0] @r0=L[0] @r0=Z[0]
    sts  scratch.L+0, r0        ; Z[0]
    add  r16, r1                ; L[1] + high
    clr  r19                    ; zero
    adc  r17, r19               ; L[2] + carry
    ldd  r5, Y+2                ; B[2]
    mul  r9, r5                 ; A[0]·B[2] → L[2]
    add  r17, r0                ; L[2] + low
    adc  r22, r1                ; L[3] + high
    adc  r23, r19               ; L[4] + carry
    ldd  r12, Y+4               ; B[4]
    mul  r9, r12                ; A[0]·B[4] → L[4]
    add  r23, r0                ; L[4] + low
    adc  r2, r1                 ; L[5] + high
    adc  r3, r19                ; L[6] + carry
    ldd  r21, Z+1               ; A[1]
    mul  r21, r5                ; A[1]·B[2] → L[3]
    movw r6, r0                 ; park it
    mul  r21, r4                ; A[1]·B[0] → L[1]
    add  r16, r0                ; L[1] + low @r16=L[1] @r16=Z[1]
    sts  scratch.L+1, r16       ; Z[1]
    adc  r17, r1                ; L[2] + high
    adc  r22, r6                ; L[3] + parked low
    adc  r7, r19                ; parked high + carry
    mul  r21, r24               ; A[1]·B[1] → L[2]
    add  r17, r0                ; L[2] + low
    adc  r22, r1                ; L[3] + high
    adc  r7, r19                ; parked high + carry
    mul  r21, r25               ; A[1]·B[5] → L[6]
    movw r10, r0                ; park it
    mul  r21, r18               ; A[1]·B[3] → L[4]
    add  r23, r0                ; L[4] + low
    adc  r2, r1                 ; L[5] + high
    adc  r3, r10                ; L[6] + parked low
    adc  r11, r19               ; parked high + carry
    mul  r21, r12               ; A[1]·B[4] → L[5]
    add  r7, r23                ; L[4] + parked high
    adc  r2, r0                 ; L[5] + low
    adc  r3, r1                 ; L[6] + high
    adc  r11, r19               ; parked high + carry
    ldd  r13, Z+2               ; A[2]
    mul  r13, r5                ; A[2]·B[2] → L[4]
    movw r26, r0                ; park it
    mul  r13, r4                ; A[2]·B[0] → L[2]
    add  r17, r0                ; L[2] + low @r17=L[2] @r17=Z[2]
    sts  scratch.L+2, r17       ; Z[2]
    adc  r22, r1                ; L[3] + high
    adc  r26, r7                ; L[4] + parked low
    adc  r27, r19               ; parked high + carry
    mul  r13, r24               ; A[2]·B[1] → L[3]
    add  r22, r0                ; L[3] + low
    adc  r26, r1                ; L[4] + high
    adc  r27, r19               ; parked high + carry
    mul  r13, r25               ; A[2]·B[5] → L[7]
    movw r16, r0                ; park it
    mul  r13, r18               ; A[2]·B[3] → L[5]
    add  r2, r0                 ; L[5] + low
    adc  r3, r1                 ; L[6] + high
    adc  r11, r16               ; L[7] + parked low
    adc  r17, r19               ; parked high + carry
    mul  r13, r12               ; A[2]·B[4] → L[6]
    add  r27, r2                ; L[5] + parked high
    adc  r3, r0                 ; L[6] + low
    adc  r11, r1                ; L[7] + high
    adc  r17, r19               ; parked high + carry
    ldd  r8, Z+3                ; A[3]
    mul  r8, r5                 ; A[3]·B[2] → L[5]
    movw r14, r0                ; park it
    mul  r8, r4                 ; A[3]·B[0] → L[3]
    add  r22, r0                ; L[3] + low @r22=L[3] @r22=Z[3]
    sts  scratch.L+3, r22       ; Z[3]
    adc  r26, r1                ; L[4] + high
    adc  r14, r27               ; L[5] + parked low
    adc  r15, r19               ; parked high + carry
    mul  r8, r24                ; A[3]·B[1] → L[4]
    add  r26, r0                ; L[4] + low
    adc  r14, r1                ; L[5] + high
    adc  r15, r19               ; parked high + carry
    mul  r8, r25                ; A[3]·B[5] → L[8]
    movw r6, r0                 ; park it
    mul  r8, r18                ; A[3]·B[3] → L[6]
    add  r3, r0                 ; L[6] + low
    adc  r11, r1                ; L[7] + high
    adc  r17, r6                ; L[8] + parked low
    adc  r7, r19                ; parked high + carry
    mul  r8, r12                ; A[3]·B[4] → L[7]
    add  r15, r3                ; L[6] + parked high
    adc  r11, r0                ; L[7] + low
    adc  r17, r1                ; L[8] + high
    adc  r7, r19                ; parked high + carry
    ldd  r10, Z+4               ; A[4]
    mul  r10, r5                ; A[4]·B[2] → L[6]
    movw r22, r0                ; park it
    mul  r10, r4                ; A[4]·B[0] → L[4]
    add  r26, r0                ; L[4] + low @r26=L[4] @r26=Z[4]
    sts  scratch.L+4, r26       ; Z[4]
    adc  r14, r1                ; L[5] + high
    adc  r15, r22               ; L[6] + parked low
    adc  r23, r19               ; parked high + carry
    mul  r10, r24               ; A[4]·B[1] → L[5]
    add  r14, r0                ; L[5] + low
    adc  r15, r1                ; L[6] + high
    adc  r23, r19               ; parked high + carry
    mul  r10, r25               ; A[4]·B[5] → L[9]
    movw r2, r0                 ; park it
    mul  r10, r18               ; A[4]·B[3] → L[7]
    add  r11, r0                ; L[7] + low
    adc  r17, r1                ; L[8] + high
    adc  r7, r2                 ; L[9] + parked low
    adc  r3, r19                ; parked high + carry
    mul  r10, r12               ; A[4]·B[4] → L[8]
    add  r11, r23               ; L[7] + parked high
    adc  r17, r0                ; L[8] + low
    adc  r7, r1                 ; L[9] + high
    adc  r3, r19                ; parked high + carry
    ldd  r2, Z+5                ; A[5]
    mul  r2, r5                 ; A[5]·B[2] → L[7]
    movw r26, r0                ; park it
    mul  r2, r4                 ; A[5]·B[0] → L[5]
    add  r14, r0                ; L[5] + low @r14=L[5] @r14=Z[5]
    sts  scratch.L+5, r14       ; Z[5]
    adc  r15, r1                ; L[6] + high
    adc  r11, r26               ; L[7] + parked low
    adc  r27, r19               ; parked high + carry
    mul  r2, r24                ; A[5]·B[1] → L[6]
    add  r15, r0                ; L[6] + low @r15=L[6]
    adc  r11, r1                ; L[7] + high @r11=L[7]
    adc  r27, r19               ; parked high + carry
    mul  r2, r25                ; A[5]·B[5] → L[10]
    movw r22, r0                ; park it
    mul  r2, r18                ; A[5]·B[3] → L[8]
    add  r17, r0                ; L[8] + low
    adc  r7, r1                 ; L[9] + high
    adc  r22, r3                ; L[10] + parked low
    adc  r23, r19               ; parked high + carry
    mul  r2, r12                ; A[5]·B[4] → L[9]
    add  r27, r17               ; L[8] + parked high @r27=L[8]
    adc  r7, r0                 ; L[9] + low @r7=L[9]
    adc  r22, r1                ; L[10] + high @r22=L[10]
    adc  r23, r19               ; parked high + carry @r23=L[11]
mp96_mul_karatsuba.differences: ; |low half − high half|
    ldd  r6, Z+6                ; A[6]
    sub  r9, r6                 ; A[0] − A[6]
    ldd  r26, Z+7               ; A[7]
    sbc  r21, r26               ; A[1] − A[7]
    ldd  r14, Z+8               ; A[8]
    sbc  r13, r14               ; A[2] − A[8]
    ldd  r1, Z+9                ; A[9]
    sbc  r8, r1                 ; A[3] − A[9]
    ldd  r16, Z+10              ; A[10]
    sbc  r10, r16               ; A[4] − A[10]
    ldd  r16, Z+11              ; A[11]
    sbc  r2, r16                ; A[5] − A[11]
    sbc  r0, r0                 ; FF if that was negative
    eor  r9, r0                 ; if so, negate: flip the bits and subtract −1
    sub  r9, r0                 ; − mask
    eor  r21, r0                ; ⊕ mask
    sbc  r21, r0                ; − mask
    eor  r13, r0                ; ⊕ mask
    sbc  r13, r0                ; − mask
    eor  r8, r0                 ; ⊕ mask
    sbc  r8, r0                 ; − mask
    eor  r10, r0                ; ⊕ mask
    sbc  r10, r0                ; − mask
    sts  scratch.spill+2, r10   ; dA[4]
    eor  r2, r0                 ; ⊕ mask
    sbc  r2, r0                 ; − mask
    sts  scratch.spill+3, r2    ; dA[5]
    ldd  r16, Y+6               ; B[6]
    sub  r4, r16                ; B[0] − B[6]
    ldd  r20, Y+7               ; B[7]
    sbc  r24, r20               ; B[1] − B[7]
    ldd  r17, Y+8               ; B[8]
    sbc  r5, r17                ; B[2] − B[8]
    ldd  r3, Y+9                ; B[9]
    sbc  r18, r3                ; B[3] − B[9]
    ldd  r2, Y+10               ; B[10]
    sbc  r12, r2                ; B[4] − B[10]
    ldd  r10, Y+11              ; B[11]
    sbc  r25, r10               ; B[5] − B[11]
    sbc  r28, r28               ; FF if that was negative
    eor  r4, r28                ; if so, negate: flip the bits and subtract −1
    sub  r4, r28                ; − mask
    eor  r24, r28               ; ⊕ mask
    sbc  r24, r28               ; − mask
    eor  r5, r28                ; ⊕ mask
    sbc  r5, r28                ; − mask
    eor  r18, r28               ; ⊕ mask
    sbc  r18, r28               ; − mask
    eor  r12, r28               ; ⊕ mask
    sbc  r12, r28               ; − mask
    eor  r25, r28               ; ⊕ mask
    sbc  r25, r28               ; − mask
    eor  r0, r28                ; FF if the signs agree: then M is subtracted
    com  r0                     ; @r0=M.subtract
    sts  scratch.spill+4, r0    ; M.subtract
mp96_mul_karatsuba.H:           ; H′ = A[6..11]·B[6..11] + high half of L
    mul  r6, r17                ; A[6]·B[8] → H[2]
    movw r28, r0                ; park it
    mul  r6, r16                ; A[6]·B[6] → H[0]
    add  r15, r0                ; L[6] + low @r15=H′[0]
    sts  scratch.spill+5, r15   ; H′[0]
    adc  r11, r1                ; L[7] + high
    adc  r27, r28               ; L[8] + parked low
    adc  r29, r19               ; parked high + carry
    mul  r6, r20                ; A[6]·B[7] → H[1]
    add  r11, r0                ; H[1] + low
    adc  r27, r1                ; H[2] + high
    adc  r29, r19               ; parked high + carry
    mul  r6, r10                ; A[6]·B[11] → H[5]
    mov  r28, r0                ; park it
    mov  r15, r1
    mul  r6, r3                 ; A[6]·B[9] → H[3]
    add  r7, r0                 ; L[9] + low
    adc  r22, r1                ; L[10] + high
    adc  r28, r23               ; L[11] + parked low
    adc  r15, r19               ; parked high + carry
    mul  r6, r2                 ; A[6]·B[10] → H[4]
    add  r29, r7                ; H[3] + parked high
    adc  r22, r0                ; H[4] + low
    adc  r28, r1                ; H[5] + high
    adc  r15, r19               ; parked high + carry
    mul  r26, r17               ; A[7]·B[8] → H[3]
    movw r6, r0                 ; park it
    mul  r26, r16               ; A[7]·B[6] → H[1]
    add  r11, r0                ; H[1] + low @r11=H′[1]
    adc  r27, r1                ; H[2] + high
    adc  r29, r6                ; H[3] + parked low
    adc  r7, r19                ; parked high + carry
    mul  r26, r20               ; A[7]·B[7] → H[2]
    add  r27, r0                ; H[2] + low
    adc  r29, r1                ; H[3] + high
    adc  r7, r19                ; parked high + carry
    mul  r26, r10               ; A[7]·B[11] → H[6]
    mov  r6, r0                 ; park it
    mov  r23, r1
    mul  r26, r3                ; A[7]·B[9] → H[4]
    add  r22, r0                ; H[4] + low
    adc  r28, r1                ; H[5] + high
    adc  r15, r6                ; H[6] + parked low
    adc  r23, r19               ; parked high + carry
    mul  r26, r2                ; A[7]·B[10] → H[5]
    add  r22, r7                ; H[4] + parked high
    adc  r28, r0                ; H[5] + low
    adc  r15, r1                ; H[6] + high
    adc  r23, r19               ; parked high + carry
    mul  r14, r17               ; A[8]·B[8] → H[4]
    movw r6, r0                 ; park it
    mul  r14, r16               ; A[8]·B[6] → H[2]
    add  r27, r0                ; H[2] + low @r27=H′[2]
    adc  r29, r1                ; H[3] + high
    adc  r22, r6                ; H[4] + parked low
    adc  r7, r19                ; parked high + carry
    mul  r14, r20               ; A[8]·B[7] → H[3]
    add  r29, r0                ; H[3] + low
    adc  r22, r1                ; H[4] + high
    adc  r7, r19                ; parked high + carry
    mul  r14, r10               ; A[8]·B[11] → H[7]
    mov  r6, r0                 ; park it
    mov  r26, r1
    mul  r14, r3                ; A[8]·B[9] → H[5]
    add  r28, r0                ; H[5] + low
    adc  r15, r1                ; H[6] + high
    adc  r23, r6                ; H[7] + parked low
    adc  r26, r19               ; parked high + carry
    mul  r14, r2                ; A[8]·B[10] → H[6]
    add  r28, r7                ; H[5] + parked high
    adc  r15, r0                ; H[6] + low
    adc  r23, r1                ; H[7] + high
    adc  r26, r19               ; parked high + carry
    ldd  r14, Z+9               ; A[9]
    mul  r14, r17               ; A[9]·B[8] → H[5]
    movw r6, r0                 ; park it
    mul  r14, r16               ; A[9]·B[6] → H[3]
    add  r29, r0                ; H[3] + low @r29=H′[3]
    sts  scratch.spill+6, r29   ; H′[3]
    adc  r22, r1                ; H[4] + high
    adc  r6, r28                ; H[5] + parked low
    adc  r7, r19                ; parked high + carry
    mul  r14, r20               ; A[9]·B[7] → H[4]
    add  r22, r0                ; H[4] + low
    adc  r6, r1                 ; H[5] + high
    adc  r7, r19                ; parked high + carry
    mul  r14, r10               ; A[9]·B[11] → H[8]
    movw r28, r0                ; park it
    mul  r14, r3                ; A[9]·B[9] → H[6]
    add  r15, r0                ; H[6] + low
    adc  r23, r1                ; H[7] + high
    adc  r26, r28               ; H[8] + parked low
    adc  r29, r19               ; parked high + carry
    mul  r14, r2                ; A[9]·B[10] → H[7]
    add  r7, r15                ; H[6] + parked high
    adc  r23, r0                ; H[7] + low
    adc  r26, r1                ; H[8] + high
    adc  r29, r19               ; parked high + carry
    ldd  r28, Z+10              ; A[10]
    mul  r28, r17               ; A[10]·B[8] → H[6]
    movw r14, r0                ; park it
    mul  r28, r16               ; A[10]·B[6] → H[4]
    add  r22, r0                ; H[4] + low @r22=H′[4]
    sts  scratch.spill+7, r22   ; H′[4]
    adc  r6, r1                 ; H[5] + high
    adc  r7, r14                ; H[6] + parked low
    adc  r15, r19               ; parked high + carry
    mul  r28, r20               ; A[10]·B[7] → H[5]
    add  r6, r0                 ; H[5] + low
    adc  r7, r1                 ; H[6] + high
    adc  r15, r19               ; parked high + carry
    mul  r28, r10               ; A[10]·B[11] → H[9]
    mov  r14, r0                ; park it
    mov  r22, r1
    mul  r28, r3                ; A[10]·B[9] → H[7]
    add  r23, r0                ; H[7] + low
    adc  r26, r1                ; H[8] + high
    adc  r14, r29               ; H[9] + parked low
    adc  r22, r19               ; parked high + carry
    mul  r28, r2                ; A[10]·B[10] → H[8]
    add  r15, r23               ; H[7] + parked high
    adc  r26, r0                ; H[8] + low
    adc  r14, r1                ; H[9] + high
    adc  r22, r19               ; parked high + carry
    ldd  r28, Z+11              ; A[11]
    mul  r28, r17               ; A[11]·B[8] → H[7]
    movw r30, r0                ; park it
    mul  r28, r16               ; A[11]·B[6] → H[5]
    add  r6, r0                 ; H[5] + low @r6=H′[5]
    adc  r7, r1                 ; H[6] + high
    adc  r15, r30               ; H[7] + parked low
    adc  r31, r19               ; parked high + carry
    mul  r28, r20               ; A[11]·B[7] → H[6]
    add  r7, r0                 ; H[6] + low @r7=H′[6]
    adc  r15, r1                ; H[7] + high @r15=H′[7]
    adc  r31, r19               ; parked high + carry
    mul  r28, r10               ; A[11]·B[11] → H[10]
    movw r16, r0                ; park it
    mul  r28, r3                ; A[11]·B[9] → H[8]
    add  r26, r0                ; H[8] + low
    adc  r14, r1                ; H[9] + high
    adc  r16, r22               ; H[10] + parked low
    adc  r17, r19               ; parked high + carry
    mul  r28, r2                ; A[11]·B[10] → H[9]
    add  r26, r31               ; H[8] + parked high @r26=H′[8]
    adc  r14, r0                ; H[9] + low @r14=H′[9]
    adc  r16, r1                ; H[10] + high @r16=H′[10]
    adc  r17, r19               ; parked high + carry @r17=H′[11]
mp96_mul_karatsuba.M:           ; M = dA[0..5]·dB[0..5]
    mul  r9, r24                ; dA[0]·dB[1] → M[1]
    movw r28, r0                ; place it in two empty bytes
    mul  r9, r18                ; dA[0]·dB[3] → M[3]
    movw r30, r0                ; place it in two empty bytes
    mul  r9, r25                ; dA[0]·dB[5] → M[5]
    movw r22, r0                ; place it in two empty bytes
    mul  r9, r4                 ; dA[0]·dB[0] → M[0] @r0=M[0]
    add  r28, r1                ; M[1] + high
    adc  r29, r19               ; M[2] + carry
    mov  r10, r0                ; M[0]
    mul  r9, r5                 ; dA[0]·dB[2] → M[2]
    add  r29, r0                ; M[2] + low
    adc  r30, r1                ; M[3] + high
    adc  r31, r19               ; M[4] + carry
    mul  r9, r12                ; dA[0]·dB[4] → M[4]
    add  r31, r0                ; M[4] + low
    adc  r22, r1                ; M[5] + high
    adc  r23, r19               ; M[6] + carry
    mul  r21, r5                ; dA[1]·dB[2] → M[3]
    movw r2, r0                 ; park it
    mul  r21, r4                ; dA[1]·dB[0] → M[1]
    add  r28, r0                ; M[1] + low @r28=M[1]
    adc  r29, r1                ; M[2] + high
    adc  r2, r30                ; M[3] + parked low
    adc  r3, r19                ; parked high + carry
    mul  r21, r24               ; dA[1]·dB[1] → M[2]
    add  r29, r0                ; M[2] + low
    adc  r2, r1                 ; M[3] + high
    adc  r3, r19                ; parked high + carry
    mul  r21, r25               ; dA[1]·dB[5] → M[6]
    mov  r30, r0                ; park it
    mov  r9, r1
    mul  r21, r18               ; dA[1]·dB[3] → M[4]
    add  r31, r0                ; M[4] + low
    adc  r22, r1                ; M[5] + high
    adc  r23, r30               ; M[6] + parked low
    adc  r9, r19                ; parked high + carry
    mul  r21, r12               ; dA[1]·dB[4] → M[5]
    add  r3, r31                ; M[4] + parked high
    adc  r22, r0                ; M[5] + low
    adc  r23, r1                ; M[6] + high
    adc  r9, r19                ; parked high + carry
    mul  r13, r5                ; dA[2]·dB[2] → M[4]
    movw r30, r0                ; park it
    mul  r13, r4                ; dA[2]·dB[0] → M[2]
    add  r29, r0                ; M[2] + low @r29=M[2]
    adc  r2, r1                 ; M[3] + high
    adc  r3, r30                ; M[4] + parked low
    adc  r31, r19               ; parked high + carry
    mul  r13, r24               ; dA[2]·dB[1] → M[3]
    add  r2, r0                 ; M[3] + low
    adc  r3, r1                 ; M[4] + high
    adc  r31, r19               ; parked high + carry
    mul  r13, r25               ; dA[2]·dB[5] → M[7]
    movw r20, r0                ; park it
    mul  r13, r18               ; dA[2]·dB[3] → M[5]
    add  r22, r0                ; M[5] + low
    adc  r23, r1                ; M[6] + high
    adc  r9, r20                ; M[7] + parked low
    adc  r21, r19               ; parked high + carry
    mul  r13, r12               ; dA[2]·dB[4] → M[6]
    add  r22, r31               ; M[5] + parked high
    adc  r23, r0                ; M[6] + low
    adc  r9, r1                 ; M[7] + high
    adc  r21, r19               ; parked high + carry
    mul  r8, r5                 ; dA[3]·dB[2] → M[5]
    movw r30, r0                ; park it
    mul  r8, r4                 ; dA[3]·dB[0] → M[3]
    add  r2, r0                 ; M[3] + low @r2=M[3]
    adc  r3, r1                 ; M[4] + high
    adc  r22, r30               ; M[5] + parked low
    adc  r31, r19               ; parked high + carry
    mul  r8, r24                ; dA[3]·dB[1] → M[4]
    add  r3, r0                 ; M[4] + low
    adc  r22, r1                ; M[5] + high
    adc  r31, r19               ; parked high + carry
    mul  r8, r25                ; dA[3]·dB[5] → M[8]
    mov  r30, r0                ; park it
    mov  r13, r1
    mul  r8, r18                ; dA[3]·dB[3] → M[6]
    add  r23, r0                ; M[6] + low
    adc  r9, r1                 ; M[7] + high
    adc  r30, r21               ; M[8] + parked low
    adc  r13, r19               ; parked high + carry
    mul  r8, r12                ; dA[3]·dB[4] → M[7]
    add  r23, r31               ; M[6] + parked high
    adc  r9, r0                 ; M[7] + low
    adc  r30, r1                ; M[8] + high
    adc  r13, r19               ; parked high + carry
    lds  r8, scratch.spill+2    ; dA[4]
    mul  r8, r5                 ; dA[4]·dB[2] → M[6]
    mov  r20, r0                ; park it
    mov  r31, r1
    mul  r8, r4                 ; dA[4]·dB[0] → M[4]
    add  r3, r0                 ; M[4] + low @r3=M[4]
    adc  r22, r1                ; M[5] + high
    adc  r23, r20               ; M[6] + parked low
    adc  r31, r19               ; parked high + carry
    mul  r8, r24                ; dA[4]·dB[1] → M[5]
    add  r22, r0                ; M[5] + low
    adc  r23, r1                ; M[6] + high
    adc  r31, r19               ; parked high + carry
    mul  r8, r25                ; dA[4]·dB[5] → M[9]
    movw r20, r0                ; park it
    mul  r8, r18                ; dA[4]·dB[3] → M[7]
    add  r9, r0                 ; M[7] + low
    adc  r30, r1                ; M[8] + high
    adc  r13, r20               ; M[9] + parked low
    adc  r21, r19               ; parked high + carry
    mul  r8, r12                ; dA[4]·dB[4] → M[8]
    add  r31, r9                ; M[7] + parked high
    adc  r30, r0                ; M[8] + low
    adc  r13, r1                ; M[9] + high
    adc  r21, r19               ; parked high + carry
    lds  r20, scratch.spill+3   ; dA[5]
    mul  r20, r5                ; dA[5]·dB[2] → M[7]
    movw r8, r0                 ; park it
    mul  r20, r4                ; dA[5]·dB[0] → M[5]
    add  r22, r0                ; M[5] + low @r22=M[5]
    adc  r23, r1                ; M[6] + high
    adc  r8, r31                ; M[7] + parked low
    adc  r9, r19                ; parked high + carry
    mul  r20, r24               ; dA[5]·dB[1] → M[6]
    add  r23, r0                ; M[6] + low @r23=M[6]
    adc  r8, r1                 ; M[7] + high @r8=M[7]
    adc  r9, r19                ; parked high + carry
    mul  r20, r25               ; dA[5]·dB[5] → M[10]
    movw r24, r0                ; park it
    mul  r20, r18               ; dA[5]·dB[3] → M[8]
    add  r30, r0                ; M[8] + low
    adc  r13, r1                ; M[9] + high
    adc  r24, r21               ; M[10] + parked low
    adc  r25, r19               ; parked high + carry
    mul  r20, r12               ; dA[5]·dB[4] → M[9]
    add  r9, r30                ; M[8] + parked high @r9=M[8]
    adc  r13, r0                ; M[9] + low @r13=M[9]
    adc  r24, r1                ; M[10] + high @r24=M[10]
    adc  r25, r19               ; parked high + carry @r25=M[11]
mp96_mul_karatsuba.combine:     ; L + H ∓ M in the middle
    lds  r20, scratch.spill+4   ; M.subtract
    eor  r10, r20               ; −M is M with its bits flipped, plus 1
    eor  r28, r20               ; M[1] ⊕ M.subtract
    eor  r29, r20               ; M[2] ⊕ M.subtract
    eor  r2, r20                ; M[3] ⊕ M.subtract
    eor  r3, r20                ; M[4] ⊕ M.subtract
    eor  r22, r20               ; M[5] ⊕ M.subtract
    eor  r23, r20               ; M[6] ⊕ M.subtract
    eor  r8, r20                ; M[7] ⊕ M.subtract
    eor  r9, r20                ; M[8] ⊕ M.subtract
    eor  r13, r20               ; M[9] ⊕ M.subtract
    eor  r24, r20               ; M[10] ⊕ M.subtract
    eor  r25, r20               ; M[11] ⊕ M.subtract
    asr  r20
    lds  r12, scratch.L+0       ; Z[0]
    lds  r30, scratch.spill+0   ; pointer to r
    lds  r31, scratch.spill+1
    std  Z+0, r12               ; r[0]
    adc  r10, r12               ; U ∓ M
    lds  r12, scratch.L+1       ; Z[1]
    std  Z+1, r12               ; r[1]
    adc  r28, r12               ; + L[1]
    lds  r12, scratch.L+2       ; Z[2]
    std  Z+2, r12               ; r[2]
    adc  r29, r12               ; + L[2]
    lds  r12, scratch.L+3       ; Z[3]
    std  Z+3, r12               ; r[3]
    adc  r2, r12                ; + L[3]
    lds  r12, scratch.L+4       ; Z[4]
    std  Z+4, r12               ; r[4]
    adc  r3, r12                ; + L[4]
    lds  r12, scratch.L+5       ; Z[5]
    std  Z+5, r12               ; r[5]
    adc  r22, r12               ; + L[5]
    lds  r12, scratch.spill+5   ; H′[0]
    adc  r23, r12               ; + H′[0]
    adc  r8, r11                ; + H′[1]
    adc  r9, r27                ; + H′[2]
    lds  r18, scratch.spill+6   ; H′[3]
    adc  r13, r18               ; + H′[3]
    lds  r5, scratch.spill+7    ; H′[4]
    adc  r24, r5                ; + H′[4]
    adc  r25, r6                ; + H′[5]
    mov  r4, r20                ; copy it
    adc  r4, r19                ; + carry
    adc  r20, r19               ; + carry
    add  r10, r12               ; + H′, and the carries into its high half @r10=Z[6]
    std  Z+6, r10               ; r[6]
    adc  r28, r11               ; + H′[1] @r28=Z[7]
    std  Z+7, r28               ; r[7]
    adc  r29, r27               ; + H′[2] @r29=Z[8]
    std  Z+8, r29               ; r[8]
    adc  r2, r18                ; + H′[3] @r2=Z[9]
    std  Z+9, r2                ; r[9]
    adc  r3, r5                 ; + H′[4] @r3=Z[10]
    std  Z+10, r3               ; r[10]
    adc  r22, r6                ; + H′[5] @r22=Z[11]
    std  Z+11, r22              ; r[11]
    adc  r23, r7                ; + H′[6] @r23=Z[12]
    std  Z+12, r23              ; r[12]
    adc  r8, r15                ; + H′[7] @r8=Z[13]
    std  Z+13, r8               ; r[13]
    adc  r9, r26                ; + H′[8] @r9=Z[14]
    std  Z+14, r9               ; r[14]
    adc  r13, r14               ; + H′[9] @r13=Z[15]
    std  Z+15, r13              ; r[15]
    adc  r24, r16               ; + H′[10] @r24=Z[16]
    std  Z+16, r24              ; r[16]
    adc  r25, r17               ; + H′[11] @r25=Z[17]
    std  Z+17, r25              ; r[17]
    adc  r7, r4                 ; @r7=Z[18]
    std  Z+18, r7               ; r[18]
    adc  r15, r20               ; @r15=Z[19]
    std  Z+19, r15              ; r[19]
    adc  r26, r20               ; @r26=Z[20]
    std  Z+20, r26              ; r[20]
    adc  r14, r20               ; @r14=Z[21]
    std  Z+21, r14              ; r[21]
    adc  r16, r20               ; @r16=Z[22]
    std  Z+22, r16              ; r[22]
    adc  r17, r20               ; @r17=Z[23]
    std  Z+23, r17              ; r[23]
mp96_mul_karatsuba.leave:       ; restore the caller’s registers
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
    .size mp96_mul_karatsuba, . - mp96_mul_karatsuba
