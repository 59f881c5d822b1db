; mp224_mul_karatsuba: r = A·B, with levels = 2.
; A and B are 28 bytes at r23:r22 and r21:r20, and r is 56 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 49
    .comm scratch.L, 28
    .comm scratch.H, 7
    .comm scratch.M, 7
    .section .text.mp224_mul_karatsuba, "ax", @progbits
    .global mp224_mul_karatsuba
    .type mp224_mul_karatsuba, @function
mp224_mul_karatsuba:
mp224_mul_karatsuba.enter:      ; save the caller’s registers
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
    sts  scratch.spill+2, r28   ; pointer to B
    sts  scratch.spill+3, r29
    sts  scratch.spill+4, r30   ; pointer to A
    sts  scratch.spill+5, r31
mp224_mul_karatsuba.L:          ; L = A[0..13]·B[0..13]
mp224_mul_karatsuba.L.L:        ; L = A[0..6]·B[0..6]
    ldd  r7, Z+0                ; A[0]
    ldd  r18, Y+0               ; B[0]
    mul  r7, r18                ; A[0]·B[0] → L.L[0]
    movw r2, r0                 ; place it in two empty bytes @r2=L.L[0] @r2=L[0] @r2=Z[0]
    sts  scratch.L+0, r2        ; Z[0]
    ldd  r8, Y+2                ; B[2]
    mul  r7, r8                 ; A[0]·B[2] → L.L[2]
    movw r14, r0                ; place it in two empty bytes
    ldd  r9, Y+4                ; B[4]
    mul  r7, r9                 ; A[0]·B[4] → L.L[4]
    movw r12, r0                ; place it in two empty bytes
    ldd  r21, Y+6               ; B[6]
    mul  r7, r21                ; A[0]·B[6] → L.L[6]
    movw r26, r0                ; place it in two empty bytes
    ldd  r19, Y+1               ; B[1]
    mul  r7, r19                ; A[0]·B[1] → L.L[1]
    add  r3, r0                 ; L.L[1] + low
    adc  r14, r1                ; L.L[2] + high
    clr  r20                    ; zero
    adc  r15, r20               ; L.L[3] + carry
    ldd  r10, Y+3               ; B[3]
    mul  r7, r10                ; A[0]·B[3] → L.L[3]
    add  r15, r0                ; L.L[3] + low
    adc  r12, r1                ; L.L[4] + high
    adc  r13, r20               ; L.L[5] + carry
    ldd  r11, Y+5               ; B[5]
    mul  r7, r11                ; A[0]·B[5] → L.L[5]
    add  r13, r0                ; L.L[5] + low
    adc  r26, r1                ; L.L[6] + high
    adc  r27, r20               ; L.L[7] + carry
    ldd  r6, Z+1                ; A[1]
    mul  r6, r8                 ; A[1]·B[2] → L.L[3]
    movw r4, r0                 ; park it
    mul  r6, r18                ; A[1]·B[0] → L.L[1]
    add  r3, r0                 ; L.L[1] + low @r3=L.L[1] @r3=L[1] @r3=Z[1]
    sts  scratch.L+1, r3        ; Z[1]
    adc  r14, r1                ; L.L[2] + high
    adc  r15, r4                ; L.L[3] + parked low
    adc  r5, r20                ; parked high + carry
    mul  r6, r19                ; A[1]·B[1] → L.L[2]
    add  r14, r0                ; L.L[2] + low
    adc  r15, r1                ; L.L[3] + high
    adc  r5, r20                ; parked high + carry
    mul  r6, r21                ; A[1]·B[6] → L.L[7]
    movw r2, r0                 ; park it
    mul  r6, r10                ; A[1]·B[3] → L.L[4]
    movw r16, r0                ; park it
    mul  r6, r11                ; A[1]·B[5] → L.L[6]
    add  r16, r12               ; L.L[4] + parked low
    adc  r17, r13               ; L.L[5] + parked high
    adc  r26, r0                ; L.L[6] + low
    adc  r27, r1                ; L.L[7] + high
    adc  r3, r20                ; parked high + carry
    mul  r6, r9                 ; A[1]·B[4] → L.L[5]
    add  r5, r16                ; L.L[4] + parked high
    adc  r17, r0                ; L.L[5] + low
    adc  r26, r1                ; L.L[6] + high
    adc  r27, r2                ; L.L[7] + parked low
    adc  r3, r20                ; parked high + carry
    ldd  r16, Z+2               ; A[2]
    mul  r16, r8                ; A[2]·B[2] → L.L[4]
    movw r22, r0                ; park it
    mul  r16, r18               ; A[2]·B[0] → L.L[2]
    add  r14, r0                ; L.L[2] + low @r14=L.L[2] @r14=L[2] @r14=Z[2]
    sts  scratch.L+2, r14       ; Z[2]
    adc  r15, r1                ; L.L[3] + high
    adc  r5, r22                ; L.L[4] + parked low
    adc  r23, r20               ; parked high + carry
    mul  r16, r19               ; A[2]·B[1] → L.L[3]
    add  r15, r0                ; L.L[3] + low
    adc  r5, r1                 ; L.L[4] + high
    adc  r23, r20               ; parked high + carry
    mul  r16, r21               ; A[2]·B[6] → L.L[8]
    movw r12, r0                ; park it
    mul  r16, r10               ; A[2]·B[3] → L.L[5]
    movw r24, r0                ; park it
    mul  r16, r11               ; A[2]·B[5] → L.L[7]
    add  r17, r24               ; L.L[5] + parked low
    adc  r26, r25               ; L.L[6] + parked high
    adc  r27, r0                ; L.L[7] + low
    adc  r3, r1                 ; L.L[8] + high
    adc  r13, r20               ; parked high + carry
    mul  r16, r9                ; A[2]·B[4] → L.L[6]
    add  r17, r23               ; L.L[5] + parked high
    adc  r26, r0                ; L.L[6] + low
    adc  r27, r1                ; L.L[7] + high
    adc  r3, r12                ; L.L[8] + parked low
    adc  r13, r20               ; parked high + carry
    ldd  r2, Z+3                ; A[3]
    mul  r2, r8                 ; A[3]·B[2] → L.L[5]
    movw r24, r0                ; park it
    mul  r2, r18                ; A[3]·B[0] → L.L[3]
    add  r15, r0                ; L.L[3] + low @r15=L.L[3] @r15=L[3] @r15=Z[3]
    sts  scratch.L+3, r15       ; Z[3]
    adc  r5, r1                 ; L.L[4] + high
    adc  r17, r24               ; L.L[5] + parked low
    adc  r25, r20               ; parked high + carry
    mul  r2, r19                ; A[3]·B[1] → L.L[4]
    add  r5, r0                 ; L.L[4] + low
    adc  r17, r1                ; L.L[5] + high
    adc  r25, r20               ; parked high + carry
    mul  r2, r21                ; A[3]·B[6] → L.L[9]
    movw r22, r0                ; park it
    mul  r2, r10                ; A[3]·B[3] → L.L[6]
    movw r14, r0                ; park it
    mul  r2, r11                ; A[3]·B[5] → L.L[8]
    add  r26, r14               ; L.L[6] + parked low
    adc  r27, r15               ; L.L[7] + parked high
    adc  r3, r0                 ; L.L[8] + low
    adc  r13, r1                ; L.L[9] + high
    adc  r23, r20               ; parked high + carry
    mul  r2, r9                 ; A[3]·B[4] → L.L[7]
    add  r26, r25               ; L.L[6] + parked high
    adc  r27, r0                ; L.L[7] + low
    adc  r3, r1                 ; L.L[8] + high
    adc  r13, r22               ; L.L[9] + parked low
    adc  r23, r20               ; parked high + carry
    ldd  r12, Z+4               ; A[4]
    mul  r12, r8                ; A[4]·B[2] → L.L[6]
    movw r14, r0                ; park it
    mul  r12, r18               ; A[4]·B[0] → L.L[4]
    add  r5, r0                 ; L.L[4] + low @r5=L.L[4] @r5=L[4] @r5=Z[4]
    sts  scratch.L+4, r5        ; Z[4]
    adc  r17, r1                ; L.L[5] + high
    adc  r14, r26               ; L.L[6] + parked low
    adc  r15, r20               ; parked high + carry
    mul  r12, r19               ; A[4]·B[1] → L.L[5]
    add  r17, r0                ; L.L[5] + low
    adc  r14, r1                ; L.L[6] + high
    adc  r15, r20               ; parked high + carry
    mul  r12, r21               ; A[4]·B[6] → L.L[10]
    movw r4, r0                 ; park it
    mul  r12, r10               ; A[4]·B[3] → L.L[7]
    movw r24, r0                ; park it
    mul  r12, r11               ; A[4]·B[5] → L.L[9]
    add  r27, r24               ; L.L[7] + parked low
    adc  r3, r25                ; L.L[8] + parked high
    adc  r13, r0                ; L.L[9] + low
    adc  r23, r1                ; L.L[10] + high
    adc  r5, r20                ; parked high + carry
    mul  r12, r9                ; A[4]·B[4] → L.L[8]
    add  r27, r15               ; L.L[7] + parked high
    adc  r3, r0                 ; L.L[8] + low
    adc  r13, r1                ; L.L[9] + high
    adc  r23, r4                ; L.L[10] + parked low
    adc  r5, r20                ; parked high + carry
    ldd  r4, Z+5                ; A[5]
    mul  r4, r8                 ; A[5]·B[2] → L.L[7]
    mov  r22, r0                ; park it
    mov  r15, r1
    mul  r4, r18                ; A[5]·B[0] → L.L[5]
    add  r17, r0                ; L.L[5] + low @r17=L.L[5] @r17=L[5] @r17=Z[5]
    sts  scratch.L+5, r17       ; Z[5]
    adc  r14, r1                ; L.L[6] + high
    adc  r22, r27               ; L.L[7] + parked low
    adc  r15, r20               ; parked high + carry
    mul  r4, r19                ; A[5]·B[1] → L.L[6]
    add  r14, r0                ; L.L[6] + low
    adc  r22, r1                ; L.L[7] + high
    adc  r15, r20               ; parked high + carry
    mul  r4, r21                ; A[5]·B[6] → L.L[11]
    movw r26, r0                ; park it
    mul  r4, r10                ; A[5]·B[3] → L.L[8]
    movw r24, r0                ; park it
    mul  r4, r11                ; A[5]·B[5] → L.L[10]
    add  r3, r24                ; L.L[8] + parked low
    adc  r13, r25               ; L.L[9] + parked high
    adc  r23, r0                ; L.L[10] + low
    adc  r5, r1                 ; L.L[11] + high
    adc  r27, r20               ; parked high + carry
    mul  r4, r9                 ; A[5]·B[4] → L.L[9]
    add  r3, r15                ; L.L[8] + parked high
    adc  r13, r0                ; L.L[9] + low
    adc  r23, r1                ; L.L[10] + high
    adc  r5, r26                ; L.L[11] + parked low
    adc  r27, r20               ; parked high + carry
    ldd  r26, Z+6               ; A[6]
    mul  r26, r8                ; A[6]·B[2] → L.L[8]
    movw r24, r0                ; park it
    mul  r26, r18               ; A[6]·B[0] → L.L[6]
    add  r14, r0                ; L.L[6] + low @r14=L.L[6] @r14=L[6] @r14=Z[6]
    sts  scratch.L+6, r14       ; Z[6]
    adc  r22, r1                ; L.L[7] + high
    adc  r3, r24                ; L.L[8] + parked low
    adc  r25, r20               ; parked high + carry
    mul  r26, r19               ; A[6]·B[1] → L.L[7]
    add  r22, r0                ; L.L[7] + low @r22=L.L[7]
    adc  r3, r1                 ; L.L[8] + high @r3=L.L[8]
    adc  r25, r20               ; parked high + carry
    mul  r26, r21               ; A[6]·B[6] → L.L[12]
    movw r14, r0                ; park it
    mul  r26, r10               ; A[6]·B[3] → L.L[9]
    mov  r24, r0                ; park it
    mov  r17, r1
    mul  r26, r11               ; A[6]·B[5] → L.L[11]
    add  r13, r24               ; L.L[9] + parked low
    adc  r23, r17               ; L.L[10] + parked high
    adc  r5, r0                 ; L.L[11] + low
    adc  r27, r1                ; L.L[12] + high
    adc  r15, r20               ; parked high + carry
    mul  r26, r9                ; A[6]·B[4] → L.L[10]
    add  r13, r25               ; L.L[9] + parked high @r13=L.L[9]
    adc  r23, r0                ; L.L[10] + low @r23=L.L[10]
    adc  r5, r1                 ; L.L[11] + high @r5=L.L[11]
    adc  r14, r27               ; L.L[12] + parked low @r14=L.L[12]
    adc  r15, r20               ; parked high + carry @r15=L.L[13]
mp224_mul_karatsuba.L.differences: ; |low half − high half|
    ldd  r25, Z+7               ; A[7]
    sub  r7, r25                ; A[0] − A[7]
    ldd  r24, Z+8               ; A[8]
    sbc  r6, r24                ; A[1] − A[8]
    ldd  r27, Z+9               ; A[9]
    sbc  r16, r27               ; A[2] − A[9]
    ldd  r17, Z+10              ; A[10]
    sbc  r2, r17                ; A[3] − A[10]
    ldd  r0, Z+11               ; A[11]
    sbc  r12, r0                ; A[4] − A[11]
    ldd  r1, Z+12               ; A[12]
    sbc  r4, r1                 ; A[5] − A[12]
    ldd  r1, Z+13               ; A[13]
    sbc  r26, r1                ; A[6] − A[13]
    sbc  r1, r1                 ; FF if that was negative
    eor  r7, r1                 ; if so, negate: flip the bits and subtract −1
    sub  r7, r1                 ; − mask
    eor  r6, r1                 ; ⊕ mask
    sbc  r6, r1                 ; − mask
    sts  scratch.spill+6, r6    ; dA[1]
    eor  r16, r1                ; ⊕ mask
    sbc  r16, r1                ; − mask
    sts  scratch.spill+7, r16   ; dA[2]
    eor  r2, r1                 ; ⊕ mask
    sbc  r2, r1                 ; − mask
    sts  scratch.spill+8, r2    ; dA[3]
    eor  r12, r1                ; ⊕ mask
    sbc  r12, r1                ; − mask
    sts  scratch.spill+9, r12   ; dA[4]
    eor  r4, r1                 ; ⊕ mask
    sbc  r4, r1                 ; − mask
    sts  scratch.spill+10, r4   ; dA[5]
    eor  r26, r1                ; ⊕ mask
    sbc  r26, r1                ; − mask
    sts  scratch.spill+11, r26  ; dA[6]
    ldd  r17, Y+7               ; B[7]
    sub  r18, r17               ; B[0] − B[7]
    ldd  r12, Y+8               ; B[8]
    sbc  r19, r12               ; B[1] − B[8]
    ldd  r26, Y+9               ; B[9]
    sbc  r8, r26                ; B[2] − B[9]
    ldd  r4, Y+10               ; B[10]
    sbc  r10, r4                ; B[3] − B[10]
    ldd  r16, Y+11              ; B[11]
    sbc  r9, r16                ; B[4] − B[11]
    ldd  r2, Y+12               ; B[12]
    sbc  r11, r2                ; B[5] − B[12]
    ldd  r6, Y+13               ; B[13]
    sbc  r21, r6                ; B[6] − B[13]
    sbc  r28, r28               ; FF if that was negative
    eor  r18, r28               ; if so, negate: flip the bits and subtract −1
    sub  r18, r28               ; − mask
    eor  r19, r28               ; ⊕ mask
    sbc  r19, r28               ; − mask
    eor  r8, r28                ; ⊕ mask
    sbc  r8, r28                ; − mask
    eor  r10, r28               ; ⊕ mask
    sbc  r10, r28               ; − mask
    sts  scratch.spill+12, r10  ; dB[3]
    eor  r9, r28                ; ⊕ mask
    sbc  r9, r28                ; − mask
    eor  r11, r28               ; ⊕ mask
    sbc  r11, r28               ; − mask
    sts  scratch.spill+13, r11  ; dB[5]
    eor  r21, r28               ; ⊕ mask
    sbc  r21, r28               ; − mask
    eor  r1, r28                ; FF if the signs agree: then M is subtracted
    com  r1                     ; @r1=L.M.subtract
    sts  scratch.spill+14, r1   ; L.M.subtract
mp224_mul_karatsuba.L.H:        ; H′ = A[7..13]·B[7..13] + high half of L
    mul  r25, r26               ; A[7]·B[9] → L.H[2]
    movw r28, r0                ; park it
    mul  r25, r17               ; A[7]·B[7] → L.H[0]
    add  r22, r0                ; L.L[7] + low @r22=L.H′[0]
    sts  scratch.spill+15, r22  ; L.H′[0]
    adc  r3, r1                 ; L.L[8] + high
    adc  r13, r28               ; L.L[9] + parked low
    adc  r29, r20               ; parked high + carry
    mul  r25, r12               ; A[7]·B[8] → L.H[1]
    add  r3, r0                 ; L.H[1] + low
    adc  r13, r1                ; L.H[2] + high
    adc  r29, r20               ; parked high + carry
    mul  r25, r6                ; A[7]·B[13] → L.H[6]
    movw r10, r0                ; park it
    mul  r25, r4                ; A[7]·B[10] → L.H[3]
    mov  r28, r0                ; park it
    mov  r22, r1
    mul  r25, r2                ; A[7]·B[12] → L.H[5]
    add  r23, r28               ; L.L[10] + parked low
    adc  r5, r22                ; L.L[11] + parked high
    adc  r14, r0                ; L.L[12] + low
    adc  r15, r1                ; L.L[13] + high
    adc  r11, r20               ; parked high + carry
    mul  r25, r16               ; A[7]·B[11] → L.H[4]
    add  r23, r29               ; L.H[3] + parked high
    adc  r5, r0                 ; L.H[4] + low
    adc  r14, r1                ; L.H[5] + high
    adc  r15, r10               ; L.H[6] + parked low
    adc  r11, r20               ; parked high + carry
    mul  r24, r26               ; A[8]·B[9] → L.H[3]
    mov  r10, r0                ; park it
    mov  r25, r1
    mul  r24, r17               ; A[8]·B[7] → L.H[1]
    add  r3, r0                 ; L.H[1] + low @r3=L.H′[1]
    adc  r13, r1                ; L.H[2] + high
    adc  r10, r23               ; L.H[3] + parked low
    adc  r25, r20               ; parked high + carry
    mul  r24, r12               ; A[8]·B[8] → L.H[2]
    add  r13, r0                ; L.H[2] + low
    adc  r10, r1                ; L.H[3] + high
    adc  r25, r20               ; parked high + carry
    mul  r24, r6                ; A[8]·B[13] → L.H[7]
    movw r28, r0                ; park it
    mul  r24, r4                ; A[8]·B[10] → L.H[4]
    movw r22, r0                ; park it
    mul  r24, r2                ; A[8]·B[12] → L.H[6]
    add  r5, r22                ; L.H[4] + parked low
    adc  r14, r23               ; L.H[5] + parked high
    adc  r15, r0                ; L.H[6] + low
    adc  r11, r1                ; L.H[7] + high
    adc  r29, r20               ; parked high + carry
    mul  r24, r16               ; A[8]·B[11] → L.H[5]
    add  r5, r25                ; L.H[4] + parked high
    adc  r14, r0                ; L.H[5] + low
    adc  r15, r1                ; L.H[6] + high
    adc  r28, r11               ; L.H[7] + parked low
    adc  r29, r20               ; parked high + carry
    mul  r27, r26               ; A[9]·B[9] → L.H[4]
    mov  r24, r0                ; park it
    mov  r11, r1
    mul  r27, r17               ; A[9]·B[7] → L.H[2]
    add  r13, r0                ; L.H[2] + low @r13=L.H′[2]
    adc  r10, r1                ; L.H[3] + high
    adc  r5, r24                ; L.H[4] + parked low
    adc  r11, r20               ; parked high + carry
    mul  r27, r12               ; A[9]·B[8] → L.H[3]
    add  r10, r0                ; L.H[3] + low
    adc  r5, r1                 ; L.H[4] + high
    adc  r11, r20               ; parked high + carry
    mul  r27, r6                ; A[9]·B[13] → L.H[8]
    movw r24, r0                ; park it
    mul  r27, r4                ; A[9]·B[10] → L.H[5]
    movw r22, r0                ; park it
    mul  r27, r2                ; A[9]·B[12] → L.H[7]
    add  r14, r22               ; L.H[5] + parked low
    adc  r15, r23               ; L.H[6] + parked high
    adc  r28, r0                ; L.H[7] + low
    adc  r29, r1                ; L.H[8] + high
    adc  r25, r20               ; parked high + carry
    mul  r27, r16               ; A[9]·B[11] → L.H[6]
    add  r11, r14               ; L.H[5] + parked high
    adc  r15, r0                ; L.H[6] + low
    adc  r28, r1                ; L.H[7] + high
    adc  r24, r29               ; L.H[8] + parked low
    adc  r25, r20               ; parked high + carry
    ldd  r14, Z+10              ; A[10]
    mul  r14, r26               ; A[10]·B[9] → L.H[5]
    movw r22, r0                ; park it
    mul  r14, r17               ; A[10]·B[7] → L.H[3]
    add  r10, r0                ; L.H[3] + low @r10=L.H′[3]
    sts  scratch.spill+16, r10  ; L.H′[3]
    adc  r5, r1                 ; L.H[4] + high
    adc  r22, r11               ; L.H[5] + parked low
    adc  r23, r20               ; parked high + carry
    mul  r14, r12               ; A[10]·B[8] → L.H[4]
    add  r5, r0                 ; L.H[4] + low
    adc  r22, r1                ; L.H[5] + high
    adc  r23, r20               ; parked high + carry
    mul  r14, r6                ; A[10]·B[13] → L.H[9]
    movw r10, r0                ; park it
    mul  r14, r4                ; A[10]·B[10] → L.H[6]
    mov  r29, r0                ; park it
    mov  r27, r1
    mul  r14, r2                ; A[10]·B[12] → L.H[8]
    add  r15, r29               ; L.H[6] + parked low
    adc  r27, r28               ; L.H[7] + parked high
    adc  r24, r0                ; L.H[8] + low
    adc  r25, r1                ; L.H[9] + high
    adc  r11, r20               ; parked high + carry
    mul  r14, r16               ; A[10]·B[11] → L.H[7]
    add  r15, r23               ; L.H[6] + parked high
    adc  r27, r0                ; L.H[7] + low
    adc  r24, r1                ; L.H[8] + high
    adc  r25, r10               ; L.H[9] + parked low
    adc  r11, r20               ; parked high + carry
    ldd  r23, Z+11              ; A[11]
    mul  r23, r26               ; A[11]·B[9] → L.H[6]
    movw r28, r0                ; park it
    mul  r23, r17               ; A[11]·B[7] → L.H[4]
    add  r5, r0                 ; L.H[4] + low @r5=L.H′[4]
    sts  scratch.spill+17, r5   ; L.H′[4]
    adc  r22, r1                ; L.H[5] + high
    adc  r28, r15               ; L.H[6] + parked low
    adc  r29, r20               ; parked high + carry
    mul  r23, r12               ; A[11]·B[8] → L.H[5]
    add  r22, r0                ; L.H[5] + low
    adc  r28, r1                ; L.H[6] + high
    adc  r29, r20               ; parked high + carry
    mul  r23, r6                ; A[11]·B[13] → L.H[10]
    mov  r10, r0                ; park it
    mov  r5, r1
    mul  r23, r4                ; A[11]·B[10] → L.H[7]
    movw r14, r0                ; park it
    mul  r23, r2                ; A[11]·B[12] → L.H[9]
    add  r27, r14               ; L.H[7] + parked low
    adc  r24, r15               ; L.H[8] + parked high
    adc  r25, r0                ; L.H[9] + low
    adc  r11, r1                ; L.H[10] + high
    adc  r5, r20                ; parked high + carry
    mul  r23, r16               ; A[11]·B[11] → L.H[8]
    add  r29, r27               ; L.H[7] + parked high
    adc  r24, r0                ; L.H[8] + low
    adc  r25, r1                ; L.H[9] + high
    adc  r11, r10               ; L.H[10] + parked low
    adc  r5, r20                ; parked high + carry
    ldd  r10, Z+12              ; A[12]
    mul  r10, r26               ; A[12]·B[9] → L.H[7]
    mov  r14, r0                ; park it
    mov  r27, r1
    mul  r10, r17               ; A[12]·B[7] → L.H[5]
    add  r22, r0                ; L.H[5] + low @r22=L.H′[5]
    sts  scratch.spill+18, r22  ; L.H′[5]
    adc  r28, r1                ; L.H[6] + high
    adc  r29, r14               ; L.H[7] + parked low
    adc  r27, r20               ; parked high + carry
    mul  r10, r12               ; A[12]·B[8] → L.H[6]
    add  r28, r0                ; L.H[6] + low
    adc  r29, r1                ; L.H[7] + high
    adc  r27, r20               ; parked high + carry
    mul  r10, r6                ; A[12]·B[13] → L.H[11]
    movw r14, r0                ; park it
    mul  r10, r4                ; A[12]·B[10] → L.H[8]
    movw r22, r0                ; park it
    mul  r10, r2                ; A[12]·B[12] → L.H[10]
    add  r22, r24               ; L.H[8] + parked low
    adc  r25, r23               ; L.H[9] + parked high
    adc  r11, r0                ; L.H[10] + low
    adc  r5, r1                 ; L.H[11] + high
    adc  r15, r20               ; parked high + carry
    mul  r10, r16               ; A[12]·B[11] → L.H[9]
    add  r22, r27               ; L.H[8] + parked high
    adc  r25, r0                ; L.H[9] + low
    adc  r11, r1                ; L.H[10] + high
    adc  r14, r5                ; L.H[11] + parked low
    adc  r15, r20               ; parked high + carry
    ldd  r31, Z+13              ; A[13]
    mul  r31, r26               ; A[13]·B[9] → L.H[8]
    movw r26, r0                ; park it
    mul  r31, r17               ; A[13]·B[7] → L.H[6]
    add  r28, r0                ; L.H[6] + low @r28=L.H′[6]
    adc  r29, r1                ; L.H[7] + high
    adc  r22, r26               ; L.H[8] + parked low
    adc  r27, r20               ; parked high + carry
    mul  r31, r12               ; A[13]·B[8] → L.H[7]
    add  r29, r0                ; L.H[7] + low @r29=L.H′[7]
    adc  r22, r1                ; L.H[8] + high @r22=L.H′[8]
    sts  scratch.spill+19, r22  ; L.H′[8]
    adc  r27, r20               ; parked high + carry
    mul  r31, r6                ; A[13]·B[13] → L.H[12]
    movw r22, r0                ; park it
    mul  r31, r4                ; A[13]·B[10] → L.H[9]
    movw r4, r0                 ; park it
    mul  r31, r2                ; A[13]·B[12] → L.H[11]
    add  r25, r4                ; L.H[9] + parked low
    adc  r11, r5                ; L.H[10] + parked high
    adc  r14, r0                ; L.H[11] + low
    adc  r15, r1                ; L.H[12] + high
    adc  r23, r20               ; parked high + carry
    mul  r31, r16               ; A[13]·B[11] → L.H[10]
    add  r25, r27               ; L.H[9] + parked high @r25=L.H′[9]
    sts  scratch.spill+20, r25  ; L.H′[9]
    adc  r11, r0                ; L.H[10] + low @r11=L.H′[10]
    sts  scratch.spill+21, r11  ; L.H′[10]
    adc  r14, r1                ; L.H[11] + high @r14=L.H′[11]
    sts  scratch.spill+22, r14  ; L.H′[11]
    adc  r15, r22               ; L.H[12] + parked low @r15=L.H′[12]
    sts  scratch.spill+23, r15  ; L.H′[12]
    adc  r23, r20               ; parked high + carry @r23=L.H′[13]
    sts  scratch.spill+24, r23  ; L.H′[13]
mp224_mul_karatsuba.L.M:        ; M = dA[0..6]·dB[0..6]
    mul  r7, r18                ; dA[0]·dB[0] → L.M[0]
    movw r30, r0                ; place it in two empty bytes @r30=L.M[0]
    mul  r7, r8                 ; dA[0]·dB[2] → L.M[2]
    movw r10, r0                ; place it in two empty bytes
    mul  r7, r9                 ; dA[0]·dB[4] → L.M[4]
    movw r14, r0                ; place it in two empty bytes
    mul  r7, r21                ; dA[0]·dB[6] → L.M[6]
    movw r22, r0                ; place it in two empty bytes
    mul  r7, r19                ; dA[0]·dB[1] → L.M[1]
    add  r31, r0                ; L.M[1] + low
    adc  r10, r1                ; L.M[2] + high
    adc  r11, r20               ; L.M[3] + carry
    lds  r12, scratch.spill+12  ; dB[3]
    mul  r7, r12                ; dA[0]·dB[3] → L.M[3]
    add  r11, r0                ; L.M[3] + low
    adc  r14, r1                ; L.M[4] + high
    adc  r15, r20               ; L.M[5] + carry
    lds  r2, scratch.spill+13   ; dB[5]
    mul  r7, r2                 ; dA[0]·dB[5] → L.M[5]
    add  r15, r0                ; L.M[5] + low
    adc  r22, r1                ; L.M[6] + high
    adc  r23, r20               ; L.M[7] + carry
    lds  r24, scratch.spill+6   ; dA[1]
    mul  r24, r8                ; dA[1]·dB[2] → L.M[3]
    movw r6, r0                 ; park it
    mul  r24, r18               ; dA[1]·dB[0] → L.M[1]
    add  r31, r0                ; L.M[1] + low @r31=L.M[1]
    adc  r10, r1                ; L.M[2] + high
    adc  r11, r6                ; L.M[3] + parked low
    adc  r7, r20                ; parked high + carry
    mul  r24, r19               ; dA[1]·dB[1] → L.M[2]
    add  r10, r0                ; L.M[2] + low
    adc  r11, r1                ; L.M[3] + high
    adc  r7, r20                ; parked high + carry
    mul  r24, r21               ; dA[1]·dB[6] → L.M[7]
    movw r26, r0                ; park it
    mul  r24, r12               ; dA[1]·dB[3] → L.M[4]
    movw r16, r0                ; park it
    mul  r24, r2                ; dA[1]·dB[5] → L.M[6]
    add  r14, r16               ; L.M[4] + parked low
    adc  r15, r17               ; L.M[5] + parked high
    adc  r22, r0                ; L.M[6] + low
    adc  r23, r1                ; L.M[7] + high
    adc  r27, r20               ; parked high + carry
    mul  r24, r9                ; dA[1]·dB[4] → L.M[5]
    add  r14, r7                ; L.M[4] + parked high
    adc  r15, r0                ; L.M[5] + low
    adc  r22, r1                ; L.M[6] + high
    adc  r26, r23               ; L.M[7] + parked low
    adc  r27, r20               ; parked high + carry
    lds  r5, scratch.spill+7    ; dA[2]
    mul  r5, r8                 ; dA[2]·dB[2] → L.M[4]
    movw r6, r0                 ; park it
    mul  r5, r18                ; dA[2]·dB[0] → L.M[2]
    add  r10, r0                ; L.M[2] + low @r10=L.M[2]
    adc  r11, r1                ; L.M[3] + high
    adc  r6, r14                ; L.M[4] + parked low
    adc  r7, r20                ; parked high + carry
    mul  r5, r19                ; dA[2]·dB[1] → L.M[3]
    add  r11, r0                ; L.M[3] + low
    adc  r6, r1                 ; L.M[4] + high
    adc  r7, r20                ; parked high + carry
    mul  r5, r21                ; dA[2]·dB[6] → L.M[8]
    movw r24, r0                ; park it
    mul  r5, r12                ; dA[2]·dB[3] → L.M[5]
    movw r16, r0                ; park it
    mul  r5, r2                 ; dA[2]·dB[5] → L.M[7]
    add  r15, r16               ; L.M[5] + parked low
    adc  r17, r22               ; L.M[6] + parked high
    adc  r26, r0                ; L.M[7] + low
    adc  r27, r1                ; L.M[8] + high
    adc  r25, r20               ; parked high + carry
    mul  r5, r9                 ; dA[2]·dB[4] → L.M[6]
    add  r7, r15                ; L.M[5] + parked high
    adc  r17, r0                ; L.M[6] + low
    adc  r26, r1                ; L.M[7] + high
    adc  r27, r24               ; L.M[8] + parked low
    adc  r25, r20               ; parked high + carry
    lds  r16, scratch.spill+8   ; dA[3]
    mul  r16, r8                ; dA[3]·dB[2] → L.M[5]
    movw r14, r0                ; park it
    mul  r16, r18               ; dA[3]·dB[0] → L.M[3]
    add  r11, r0                ; L.M[3] + low @r11=L.M[3]
    adc  r6, r1                 ; L.M[4] + high
    adc  r7, r14                ; L.M[5] + parked low
    adc  r15, r20               ; parked high + carry
    mul  r16, r19               ; dA[3]·dB[1] → L.M[4]
    add  r6, r0                 ; L.M[4] + low
    adc  r7, r1                 ; L.M[5] + high
    adc  r15, r20               ; parked high + carry
    mul  r16, r21               ; dA[3]·dB[6] → L.M[9]
    movw r22, r0                ; park it
    mul  r16, r12               ; dA[3]·dB[3] → L.M[6]
    movw r4, r0                 ; park it
    mul  r16, r2                ; dA[3]·dB[5] → L.M[8]
    add  r4, r17                ; L.M[6] + parked low
    adc  r26, r5                ; L.M[7] + parked high
    adc  r27, r0                ; L.M[8] + low
    adc  r25, r1                ; L.M[9] + high
    adc  r23, r20               ; parked high + carry
    mul  r16, r9                ; dA[3]·dB[4] → L.M[7]
    add  r4, r15                ; L.M[6] + parked high
    adc  r26, r0                ; L.M[7] + low
    adc  r27, r1                ; L.M[8] + high
    adc  r22, r25               ; L.M[9] + parked low
    adc  r23, r20               ; parked high + carry
    lds  r15, scratch.spill+9   ; dA[4]
    mul  r15, r8                ; dA[4]·dB[2] → L.M[6]
    movw r24, r0                ; park it
    mul  r15, r18               ; dA[4]·dB[0] → L.M[4]
    add  r6, r0                 ; L.M[4] + low @r6=L.M[4]
    adc  r7, r1                 ; L.M[5] + high
    adc  r24, r4                ; L.M[6] + parked low
    adc  r25, r20               ; parked high + carry
    mul  r15, r19               ; dA[4]·dB[1] → L.M[5]
    add  r7, r0                 ; L.M[5] + low
    adc  r24, r1                ; L.M[6] + high
    adc  r25, r20               ; parked high + carry
    mul  r15, r21               ; dA[4]·dB[6] → L.M[10]
    movw r4, r0                 ; park it
    mul  r15, r12               ; dA[4]·dB[3] → L.M[7]
    movw r16, r0                ; park it
    mul  r15, r2                ; dA[4]·dB[5] → L.M[9]
    add  r16, r26               ; L.M[7] + parked low
    adc  r17, r27               ; L.M[8] + parked high
    adc  r22, r0                ; L.M[9] + low
    adc  r23, r1                ; L.M[10] + high
    adc  r5, r20                ; parked high + carry
    mul  r15, r9                ; dA[4]·dB[4] → L.M[8]
    add  r16, r25               ; L.M[7] + parked high
    adc  r17, r0                ; L.M[8] + low
    adc  r22, r1                ; L.M[9] + high
    adc  r23, r4                ; L.M[10] + parked low
    adc  r5, r20                ; parked high + carry
    lds  r4, scratch.spill+10   ; dA[5]
    mul  r4, r8                 ; dA[5]·dB[2] → L.M[7]
    movw r14, r0                ; park it
    mul  r4, r18                ; dA[5]·dB[0] → L.M[5]
    add  r7, r0                 ; L.M[5] + low @r7=L.M[5]
    adc  r24, r1                ; L.M[6] + high
    adc  r14, r16               ; L.M[7] + parked low
    adc  r15, r20               ; parked high + carry
    mul  r4, r19                ; dA[5]·dB[1] → L.M[6]
    add  r24, r0                ; L.M[6] + low
    adc  r14, r1                ; L.M[7] + high
    adc  r15, r20               ; parked high + carry
    mul  r4, r21                ; dA[5]·dB[6] → L.M[11]
    mov  r16, r0                ; park it
    mov  r25, r1
    mul  r4, r12                ; dA[5]·dB[3] → L.M[8]
    movw r26, r0                ; park it
    mul  r4, r2                 ; dA[5]·dB[5] → L.M[10]
    add  r26, r17               ; L.M[8] + parked low
    adc  r22, r27               ; L.M[9] + parked high
    adc  r23, r0                ; L.M[10] + low
    adc  r5, r1                 ; L.M[11] + high
    adc  r25, r20               ; parked high + carry
    mul  r4, r9                 ; dA[5]·dB[4] → L.M[9]
    add  r26, r15               ; L.M[8] + parked high
    adc  r22, r0                ; L.M[9] + low
    adc  r23, r1                ; L.M[10] + high
    adc  r5, r16                ; L.M[11] + parked low
    adc  r25, r20               ; parked high + carry
    lds  r4, scratch.spill+11   ; dA[6]
    mul  r4, r8                 ; dA[6]·dB[2] → L.M[8]
    movw r16, r0                ; park it
    mul  r4, r18                ; dA[6]·dB[0] → L.M[6]
    add  r24, r0                ; L.M[6] + low @r24=L.M[6]
    adc  r14, r1                ; L.M[7] + high
    adc  r16, r26               ; L.M[8] + parked low
    adc  r17, r20               ; parked high + carry
    mul  r4, r19                ; dA[6]·dB[1] → L.M[7]
    add  r14, r0                ; L.M[7] + low @r14=L.M[7]
    adc  r16, r1                ; L.M[8] + high @r16=L.M[8]
    adc  r17, r20               ; parked high + carry
    mul  r4, r21                ; dA[6]·dB[6] → L.M[12]
    movw r18, r0                ; park it
    mul  r4, r12                ; dA[6]·dB[3] → L.M[9]
    movw r26, r0                ; park it
    mul  r4, r2                 ; dA[6]·dB[5] → L.M[11]
    add  r26, r22               ; L.M[9] + parked low
    adc  r23, r27               ; L.M[10] + parked high
    adc  r5, r0                 ; L.M[11] + low
    adc  r25, r1                ; L.M[12] + high
    adc  r19, r20               ; parked high + carry
    mul  r4, r9                 ; dA[6]·dB[4] → L.M[10]
    add  r26, r17               ; L.M[9] + parked high @r26=L.M[9]
    adc  r23, r0                ; L.M[10] + low @r23=L.M[10]
    adc  r5, r1                 ; L.M[11] + high @r5=L.M[11]
    adc  r25, r18               ; L.M[12] + parked low @r25=L.M[12]
    adc  r19, r20               ; parked high + carry @r19=L.M[13]
mp224_mul_karatsuba.L.combine:  ; L + H ∓ M in the middle
    lds  r27, scratch.spill+14  ; L.M.subtract
    eor  r30, r27               ; −M is M with its bits flipped, plus 1
    eor  r31, r27               ; L.M[1] ⊕ L.M.subtract
    eor  r10, r27               ; L.M[2] ⊕ L.M.subtract
    eor  r11, r27               ; L.M[3] ⊕ L.M.subtract
    eor  r6, r27                ; L.M[4] ⊕ L.M.subtract
    eor  r7, r27                ; L.M[5] ⊕ L.M.subtract
    eor  r24, r27               ; L.M[6] ⊕ L.M.subtract
    eor  r14, r27               ; L.M[7] ⊕ L.M.subtract
    eor  r16, r27               ; L.M[8] ⊕ L.M.subtract
    eor  r26, r27               ; L.M[9] ⊕ L.M.subtract
    eor  r23, r27               ; L.M[10] ⊕ L.M.subtract
    eor  r5, r27                ; L.M[11] ⊕ L.M.subtract
    eor  r25, r27               ; L.M[12] ⊕ L.M.subtract
    eor  r19, r27               ; L.M[13] ⊕ L.M.subtract
    asr  r27
    lds  r4, scratch.L+0        ; Z[0]
    adc  r30, r4                ; U ∓ M
    lds  r12, scratch.L+1       ; Z[1]
    adc  r31, r12               ; + L.L[1]
    lds  r17, scratch.L+2       ; Z[2]
    adc  r10, r17               ; + L.L[2]
    lds  r15, scratch.L+3       ; Z[3]
    adc  r11, r15               ; + L.L[3]
    lds  r2, scratch.L+4        ; Z[4]
    adc  r6, r2                 ; + L.L[4]
    lds  r21, scratch.L+5       ; Z[5]
    adc  r7, r21                ; + L.L[5]
    lds  r18, scratch.L+6       ; Z[6]
    adc  r24, r18               ; + L.L[6]
    lds  r22, scratch.spill+15  ; L.H′[0]
    adc  r14, r22               ; + L.H′[0]
    adc  r16, r3                ; + L.H′[1]
    adc  r26, r13               ; + L.H′[2]
    lds  r8, scratch.spill+16   ; L.H′[3]
    adc  r23, r8                ; + L.H′[3]
    lds  r9, scratch.spill+17   ; L.H′[4]
    adc  r5, r9                 ; + L.H′[4]
    lds  r0, scratch.spill+18   ; L.H′[5]
    adc  r25, r0                ; + L.H′[5]
    adc  r19, r28               ; + L.H′[6]
    mov  r1, r27                ; copy it
    adc  r1, r20                ; + carry
    adc  r27, r20               ; + carry
    add  r30, r22               ; + H′, and the carries into its high half @r30=L[7] @r30=Z[7]
    sts  scratch.L+7, r30       ; Z[7]
    adc  r31, r3                ; + L.H′[1] @r31=L[8] @r31=Z[8]
    sts  scratch.L+8, r31       ; Z[8]
    adc  r10, r13               ; + L.H′[2] @r10=L[9] @r10=Z[9]
    sts  scratch.L+9, r10       ; Z[9]
    adc  r11, r8                ; + L.H′[3] @r11=L[10] @r11=Z[10]
    sts  scratch.L+10, r11      ; Z[10]
    adc  r6, r9                 ; + L.H′[4] @r6=L[11] @r6=Z[11]
    sts  scratch.L+11, r6       ; Z[11]
    adc  r7, r0                 ; + L.H′[5] @r7=L[12] @r7=Z[12]
    sts  scratch.L+12, r7       ; Z[12]
    adc  r24, r28               ; + L.H′[6] @r24=L[13] @r24=Z[13]
    sts  scratch.L+13, r24      ; Z[13]
    adc  r14, r29               ; + L.H′[7] @r14=L[14]
    sts  scratch.L+14, r14      ; L[14]
    lds  r11, scratch.spill+19  ; L.H′[8]
    adc  r16, r11               ; + L.H′[8] @r16=L[15]
    sts  scratch.L+15, r16      ; L[15]
    lds  r13, scratch.spill+20  ; L.H′[9]
    adc  r26, r13               ; + L.H′[9] @r26=L[16]
    sts  scratch.L+16, r26      ; L[16]
    lds  r9, scratch.spill+21   ; L.H′[10]
    adc  r23, r9                ; + L.H′[10] @r23=L[17]
    sts  scratch.L+17, r23      ; L[17]
    lds  r8, scratch.spill+22   ; L.H′[11]
    adc  r5, r8                 ; + L.H′[11] @r5=L[18]
    sts  scratch.L+18, r5       ; L[18]
    lds  r28, scratch.spill+23  ; L.H′[12]
    adc  r25, r28               ; + L.H′[12] @r25=L[19]
    sts  scratch.L+19, r25      ; L[19]
    lds  r30, scratch.spill+24  ; L.H′[13]
    adc  r19, r30               ; + L.H′[13] @r19=L[20]
    sts  scratch.L+20, r19      ; L[20]
    adc  r29, r1                ; @r29=L[21]
    sts  scratch.L+21, r29      ; L[21]
    adc  r11, r27               ; @r11=L[22]
    sts  scratch.L+22, r11      ; L[22]
    adc  r13, r27               ; @r13=L[23]
    sts  scratch.L+23, r13      ; L[23]
    adc  r9, r27                ; @r9=L[24]
    sts  scratch.L+24, r9       ; L[24]
    adc  r8, r27                ; @r8=L[25]
    sts  scratch.L+25, r8       ; L[25]
    adc  r28, r27               ; @r28=L[26]
    sts  scratch.L+26, r28      ; L[26]
    adc  r30, r27               ; @r30=L[27]
    sts  scratch.L+27, r30      ; L[27]
mp224_mul_karatsuba.H:          ; H = A[14..27]·B[14..27]
mp224_mul_karatsuba.H.L:        ; L = A[14..20]·B[14..20]
    lds  r30, scratch.spill+4   ; pointer to A
    lds  r31, scratch.spill+5
    ldd  r23, Z+14              ; A[14]
    lds  r28, scratch.spill+2   ; pointer to B
    lds  r29, scratch.spill+3
    ldd  r19, Y+14              ; B[14]
    mul  r23, r19               ; A[14]·B[14] → H.L[0]
    movw r10, r0                ; place it in two empty bytes @r10=H.L[0] @r10=H[0]
    sts  scratch.H+0, r10       ; H[0]
    ldd  r16, Y+16              ; B[16]
    mul  r23, r16               ; A[14]·B[16] → H.L[2]
    movw r12, r0                ; place it in two empty bytes
    ldd  r22, Y+18              ; B[18]
    mul  r23, r22               ; A[14]·B[18] → H.L[4]
    movw r2, r0                 ; place it in two empty bytes
    ldd  r4, Y+20               ; B[20]
    mul  r23, r4                ; A[14]·B[20] → H.L[6]
    movw r14, r0                ; place it in two empty bytes
    ldd  r18, Y+15              ; B[15]
    mul  r23, r18               ; A[14]·B[15] → H.L[1]
    add  r11, r0                ; H.L[1] + low
    adc  r12, r1                ; H.L[2] + high
    adc  r13, r20               ; H.L[3] + carry
    ldd  r21, Y+17              ; B[17]
    mul  r23, r21               ; A[14]·B[17] → H.L[3]
    add  r13, r0                ; H.L[3] + low
    adc  r2, r1                 ; H.L[4] + high
    adc  r3, r20                ; H.L[5] + carry
    ldd  r5, Y+19               ; B[19]
    mul  r23, r5                ; A[14]·B[19] → H.L[5]
    add  r3, r0                 ; H.L[5] + low
    adc  r14, r1                ; H.L[6] + high
    adc  r15, r20               ; H.L[7] + carry
    ldd  r26, Z+15              ; A[15]
    mul  r26, r16               ; A[15]·B[16] → H.L[3]
    movw r24, r0                ; park it
    mul  r26, r19               ; A[15]·B[14] → H.L[1]
    add  r11, r0                ; H.L[1] + low @r11=H.L[1] @r11=H[1]
    sts  scratch.H+1, r11       ; H[1]
    adc  r12, r1                ; H.L[2] + high
    adc  r13, r24               ; H.L[3] + parked low
    adc  r25, r20               ; parked high + carry
    mul  r26, r18               ; A[15]·B[15] → H.L[2]
    add  r12, r0                ; H.L[2] + low
    adc  r13, r1                ; H.L[3] + high
    adc  r25, r20               ; parked high + carry
    mul  r26, r4                ; A[15]·B[20] → H.L[7]
    movw r10, r0                ; park it
    mul  r26, r21               ; A[15]·B[17] → H.L[4]
    movw r8, r0                 ; park it
    mul  r26, r5                ; A[15]·B[19] → H.L[6]
    add  r8, r2                 ; H.L[4] + parked low
    adc  r9, r3                 ; H.L[5] + parked high
    adc  r14, r0                ; H.L[6] + low
    adc  r15, r1                ; H.L[7] + high
    adc  r11, r20               ; parked high + carry
    mul  r26, r22               ; A[15]·B[18] → H.L[5]
    add  r8, r25                ; H.L[4] + parked high
    adc  r9, r0                 ; H.L[5] + low
    adc  r14, r1                ; H.L[6] + high
    adc  r15, r10               ; H.L[7] + parked low
    adc  r11, r20               ; parked high + carry
    ldd  r27, Z+16              ; A[16]
    mul  r27, r16               ; A[16]·B[16] → H.L[4]
    movw r24, r0                ; park it
    mul  r27, r19               ; A[16]·B[14] → H.L[2]
    add  r12, r0                ; H.L[2] + low @r12=H.L[2] @r12=H[2]
    sts  scratch.H+2, r12       ; H[2]
    adc  r13, r1                ; H.L[3] + high
    adc  r8, r24                ; H.L[4] + parked low
    adc  r25, r20               ; parked high + carry
    mul  r27, r18               ; A[16]·B[15] → H.L[3]
    add  r13, r0                ; H.L[3] + low
    adc  r8, r1                 ; H.L[4] + high
    adc  r25, r20               ; parked high + carry
    mul  r27, r4                ; A[16]·B[20] → H.L[8]
    movw r2, r0                 ; park it
    mul  r27, r21               ; A[16]·B[17] → H.L[5]
    movw r6, r0                 ; park it
    mul  r27, r5                ; A[16]·B[19] → H.L[7]
    add  r9, r6                 ; H.L[5] + parked low
    adc  r14, r7                ; H.L[6] + parked high
    adc  r15, r0                ; H.L[7] + low
    adc  r11, r1                ; H.L[8] + high
    adc  r3, r20                ; parked high + carry
    mul  r27, r22               ; A[16]·B[18] → H.L[6]
    add  r9, r25                ; H.L[5] + parked high
    adc  r14, r0                ; H.L[6] + low
    adc  r15, r1                ; H.L[7] + high
    adc  r11, r2                ; H.L[8] + parked low
    adc  r3, r20                ; parked high + carry
    ldd  r10, Z+17              ; A[17]
    mul  r10, r16               ; A[17]·B[16] → H.L[5]
    movw r24, r0                ; park it
    mul  r10, r19               ; A[17]·B[14] → H.L[3]
    add  r13, r0                ; H.L[3] + low @r13=H.L[3] @r13=H[3]
    sts  scratch.H+3, r13       ; H[3]
    adc  r8, r1                 ; H.L[4] + high
    adc  r9, r24                ; H.L[5] + parked low
    adc  r25, r20               ; parked high + carry
    mul  r10, r18               ; A[17]·B[15] → H.L[4]
    add  r8, r0                 ; H.L[4] + low
    adc  r9, r1                 ; H.L[5] + high
    adc  r25, r20               ; parked high + carry
    mul  r10, r4                ; A[17]·B[20] → H.L[9]
    movw r6, r0                 ; park it
    mul  r10, r21               ; A[17]·B[17] → H.L[6]
    movw r12, r0                ; park it
    mul  r10, r5                ; A[17]·B[19] → H.L[8]
    add  r12, r14               ; H.L[6] + parked low
    adc  r13, r15               ; H.L[7] + parked high
    adc  r11, r0                ; H.L[8] + low
    adc  r3, r1                 ; H.L[9] + high
    adc  r7, r20                ; parked high + carry
    mul  r10, r22               ; A[17]·B[18] → H.L[7]
    add  r12, r25               ; H.L[6] + parked high
    adc  r13, r0                ; H.L[7] + low
    adc  r11, r1                ; H.L[8] + high
    adc  r6, r3                 ; H.L[9] + parked low
    adc  r7, r20                ; parked high + carry
    ldd  r17, Z+18              ; A[18]
    mul  r17, r16               ; A[18]·B[16] → H.L[6]
    movw r24, r0                ; park it
    mul  r17, r19               ; A[18]·B[14] → H.L[4]
    add  r8, r0                 ; H.L[4] + low @r8=H.L[4] @r8=H[4]
    sts  scratch.H+4, r8        ; H[4]
    adc  r9, r1                 ; H.L[5] + high
    adc  r12, r24               ; H.L[6] + parked low
    adc  r25, r20               ; parked high + carry
    mul  r17, r18               ; A[18]·B[15] → H.L[5]
    add  r9, r0                 ; H.L[5] + low
    adc  r12, r1                ; H.L[6] + high
    adc  r25, r20               ; parked high + carry
    mul  r17, r4                ; A[18]·B[20] → H.L[10]
    movw r2, r0                 ; park it
    mul  r17, r21               ; A[18]·B[17] → H.L[7]
    movw r14, r0                ; park it
    mul  r17, r5                ; A[18]·B[19] → H.L[9]
    add  r13, r14               ; H.L[7] + parked low
    adc  r11, r15               ; H.L[8] + parked high
    adc  r6, r0                 ; H.L[9] + low
    adc  r7, r1                 ; H.L[10] + high
    adc  r3, r20                ; parked high + carry
    mul  r17, r22               ; A[18]·B[18] → H.L[8]
    add  r13, r25               ; H.L[7] + parked high
    adc  r11, r0                ; H.L[8] + low
    adc  r6, r1                 ; H.L[9] + high
    adc  r7, r2                 ; H.L[10] + parked low
    adc  r3, r20                ; parked high + carry
    ldd  r2, Z+19               ; A[19]
    mul  r2, r16                ; A[19]·B[16] → H.L[7]
    movw r24, r0                ; park it
    mul  r2, r19                ; A[19]·B[14] → H.L[5]
    add  r9, r0                 ; H.L[5] + low @r9=H.L[5] @r9=H[5]
    sts  scratch.H+5, r9        ; H[5]
    adc  r12, r1                ; H.L[6] + high
    adc  r24, r13               ; H.L[7] + parked low
    adc  r25, r20               ; parked high + carry
    mul  r2, r18                ; A[19]·B[15] → H.L[6]
    add  r12, r0                ; H.L[6] + low
    adc  r24, r1                ; H.L[7] + high
    adc  r25, r20               ; parked high + carry
    mul  r2, r4                 ; A[19]·B[20] → H.L[11]
    movw r8, r0                 ; park it
    mul  r2, r21                ; A[19]·B[17] → H.L[8]
    movw r14, r0                ; park it
    mul  r2, r5                 ; A[19]·B[19] → H.L[10]
    add  r11, r14               ; H.L[8] + parked low
    adc  r6, r15                ; H.L[9] + parked high
    adc  r7, r0                 ; H.L[10] + low
    adc  r3, r1                 ; H.L[11] + high
    adc  r9, r20                ; parked high + carry
    mul  r2, r22                ; A[19]·B[18] → H.L[9]
    add  r25, r11               ; H.L[8] + parked high
    adc  r6, r0                 ; H.L[9] + low
    adc  r7, r1                 ; H.L[10] + high
    adc  r8, r3                 ; H.L[11] + parked low
    adc  r9, r20                ; parked high + carry
    ldd  r3, Z+20               ; A[20]
    mul  r3, r16                ; A[20]·B[16] → H.L[8]
    mov  r14, r0                ; park it
    mov  r11, r1
    mul  r3, r19                ; A[20]·B[14] → H.L[6]
    add  r12, r0                ; H.L[6] + low @r12=H.L[6] @r12=H[6]
    sts  scratch.H+6, r12       ; H[6]
    adc  r24, r1                ; H.L[7] + high
    adc  r25, r14               ; H.L[8] + parked low
    adc  r11, r20               ; parked high + carry
    mul  r3, r18                ; A[20]·B[15] → H.L[7]
    add  r24, r0                ; H.L[7] + low @r24=H.L[7]
    adc  r25, r1                ; H.L[8] + high @r25=H.L[8]
    adc  r11, r20               ; parked high + carry
    mul  r3, r4                 ; A[20]·B[20] → H.L[12]
    movw r14, r0                ; park it
    mul  r3, r21                ; A[20]·B[17] → H.L[9]
    movw r12, r0                ; park it
    mul  r3, r5                 ; A[20]·B[19] → H.L[11]
    add  r6, r12                ; H.L[9] + parked low
    adc  r13, r7                ; H.L[10] + parked high
    adc  r8, r0                 ; H.L[11] + low
    adc  r9, r1                 ; H.L[12] + high
    adc  r15, r20               ; parked high + carry
    mul  r3, r22                ; A[20]·B[18] → H.L[10]
    add  r6, r11                ; H.L[9] + parked high @r6=H.L[9]
    adc  r13, r0                ; H.L[10] + low @r13=H.L[10]
    adc  r8, r1                 ; H.L[11] + high @r8=H.L[11]
    adc  r14, r9                ; H.L[12] + parked low @r14=H.L[12]
    adc  r15, r20               ; parked high + carry @r15=H.L[13]
mp224_mul_karatsuba.H.differences: ; |low half − high half|
    ldd  r12, Z+21              ; A[21]
    sub  r23, r12               ; A[14] − A[21]
    ldd  r9, Z+22               ; A[22]
    sbc  r26, r9                ; A[15] − A[22]
    ldd  r7, Z+23               ; A[23]
    sbc  r27, r7                ; A[16] − A[23]
    ldd  r11, Z+24              ; A[24]
    sbc  r10, r11               ; A[17] − A[24]
    ldd  r0, Z+25               ; A[25]
    sbc  r17, r0                ; A[18] − A[25]
    ldd  r1, Z+26               ; A[26]
    sbc  r2, r1                 ; A[19] − A[26]
    ldd  r1, Z+27               ; A[27]
    sbc  r3, r1                 ; A[20] − A[27]
    sbc  r1, r1                 ; FF if that was negative
    eor  r23, r1                ; if so, negate: flip the bits and subtract −1
    sub  r23, r1                ; − mask
    eor  r26, r1                ; ⊕ mask
    sbc  r26, r1                ; − mask
    sts  scratch.spill+6, r26   ; dA[1]
    eor  r27, r1                ; ⊕ mask
    sbc  r27, r1                ; − mask
    sts  scratch.spill+7, r27   ; dA[2]
    eor  r10, r1                ; ⊕ mask
    sbc  r10, r1                ; − mask
    sts  scratch.spill+8, r10   ; dA[3]
    eor  r17, r1                ; ⊕ mask
    sbc  r17, r1                ; − mask
    sts  scratch.spill+9, r17   ; dA[4]
    eor  r2, r1                 ; ⊕ mask
    sbc  r2, r1                 ; − mask
    sts  scratch.spill+10, r2   ; dA[5]
    eor  r3, r1                 ; ⊕ mask
    sbc  r3, r1                 ; − mask
    sts  scratch.spill+11, r3   ; dA[6]
    ldd  r10, Y+21              ; B[21]
    sub  r19, r10               ; B[14] − B[21]
    ldd  r3, Y+22               ; B[22]
    sbc  r18, r3                ; B[15] − B[22]
    ldd  r26, Y+23              ; B[23]
    sbc  r16, r26               ; B[16] − B[23]
    ldd  r11, Y+24              ; B[24]
    sbc  r21, r11               ; B[17] − B[24]
    ldd  r17, Y+25              ; B[25]
    sbc  r22, r17               ; B[18] − B[25]
    ldd  r2, Y+26               ; B[26]
    sbc  r5, r2                 ; B[19] − B[26]
    ldd  r27, Y+27              ; B[27]
    sbc  r4, r27                ; B[20] − B[27]
    sbc  r31, r31               ; FF if that was negative
    eor  r19, r31               ; if so, negate: flip the bits and subtract −1
    sub  r19, r31               ; − mask
    eor  r18, r31               ; ⊕ mask
    sbc  r18, r31               ; − mask
    eor  r16, r31               ; ⊕ mask
    sbc  r16, r31               ; − mask
    eor  r21, r31               ; ⊕ mask
    sbc  r21, r31               ; − mask
    eor  r22, r31               ; ⊕ mask
    sbc  r22, r31               ; − mask
    eor  r5, r31                ; ⊕ mask
    sbc  r5, r31                ; − mask
    eor  r4, r31                ; ⊕ mask
    sbc  r4, r31                ; − mask
    eor  r1, r31                ; FF if the signs agree: then M is subtracted
    com  r1                     ; @r1=H.M.subtract
    sts  scratch.spill+12, r1   ; H.M.subtract
mp224_mul_karatsuba.H.H:        ; H′ = A[21..27]·B[21..27] + high half of L
    mul  r12, r26               ; A[21]·B[23] → H.H[2]
    movw r28, r0                ; park it
    mul  r12, r10               ; A[21]·B[21] → H.H[0]
    add  r24, r0                ; H.L[7] + low @r24=H.H′[0]
    sts  scratch.spill+13, r24  ; H.H′[0]
    adc  r25, r1                ; H.L[8] + high
    adc  r28, r6                ; H.L[9] + parked low
    adc  r29, r20               ; parked high + carry
    mul  r12, r3                ; A[21]·B[22] → H.H[1]
    add  r25, r0                ; H.H[1] + low
    adc  r28, r1                ; H.H[2] + high
    adc  r29, r20               ; parked high + carry
    mul  r12, r27               ; A[21]·B[27] → H.H[6]
    mov  r6, r0                 ; park it
    mov  r24, r1
    mul  r12, r11               ; A[21]·B[24] → H.H[3]
    movw r30, r0                ; park it
    mul  r12, r2                ; A[21]·B[26] → H.H[5]
    add  r13, r30               ; H.L[10] + parked low
    adc  r8, r31                ; H.L[11] + parked high
    adc  r14, r0                ; H.L[12] + low
    adc  r15, r1                ; H.L[13] + high
    adc  r24, r20               ; parked high + carry
    mul  r12, r17               ; A[21]·B[25] → H.H[4]
    add  r29, r13               ; H.H[3] + parked high
    adc  r8, r0                 ; H.H[4] + low
    adc  r14, r1                ; H.H[5] + high
    adc  r6, r15                ; H.H[6] + parked low
    adc  r24, r20               ; parked high + carry
    mul  r9, r26                ; A[22]·B[23] → H.H[3]
    movw r12, r0                ; park it
    mul  r9, r10                ; A[22]·B[21] → H.H[1]
    add  r25, r0                ; H.H[1] + low @r25=H.H′[1]
    sts  scratch.spill+14, r25  ; H.H′[1]
    adc  r28, r1                ; H.H[2] + high
    adc  r29, r12               ; H.H[3] + parked low
    adc  r13, r20               ; parked high + carry
    mul  r9, r3                 ; A[22]·B[22] → H.H[2]
    add  r28, r0                ; H.H[2] + low
    adc  r29, r1                ; H.H[3] + high
    adc  r13, r20               ; parked high + carry
    mul  r9, r27                ; A[22]·B[27] → H.H[7]
    movw r30, r0                ; park it
    mul  r9, r11                ; A[22]·B[24] → H.H[4]
    mov  r12, r0                ; park it
    mov  r25, r1
    mul  r9, r2                 ; A[22]·B[26] → H.H[6]
    add  r8, r12                ; H.H[4] + parked low
    adc  r25, r14               ; H.H[5] + parked high
    adc  r6, r0                 ; H.H[6] + low
    adc  r24, r1                ; H.H[7] + high
    adc  r31, r20               ; parked high + carry
    mul  r9, r17                ; A[22]·B[25] → H.H[5]
    add  r13, r8                ; H.H[4] + parked high
    adc  r25, r0                ; H.H[5] + low
    adc  r6, r1                 ; H.H[6] + high
    adc  r24, r30               ; H.H[7] + parked low
    adc  r31, r20               ; parked high + carry
    mul  r7, r26                ; A[23]·B[23] → H.H[4]
    movw r14, r0                ; park it
    mul  r7, r10                ; A[23]·B[21] → H.H[2]
    add  r28, r0                ; H.H[2] + low @r28=H.H′[2]
    sts  scratch.spill+15, r28  ; H.H′[2]
    adc  r29, r1                ; H.H[3] + high
    adc  r14, r13               ; H.H[4] + parked low
    adc  r15, r20               ; parked high + carry
    mul  r7, r3                 ; A[23]·B[22] → H.H[3]
    add  r29, r0                ; H.H[3] + low
    adc  r14, r1                ; H.H[4] + high
    adc  r15, r20               ; parked high + carry
    mul  r7, r27                ; A[23]·B[27] → H.H[8]
    movw r8, r0                 ; park it
    mul  r7, r11                ; A[23]·B[24] → H.H[5]
    movw r12, r0                ; park it
    mul  r7, r2                 ; A[23]·B[26] → H.H[7]
    add  r12, r25               ; H.H[5] + parked low
    adc  r13, r6                ; H.H[6] + parked high
    adc  r24, r0                ; H.H[7] + low
    adc  r31, r1                ; H.H[8] + high
    adc  r9, r20                ; parked high + carry
    mul  r7, r17                ; A[23]·B[25] → H.H[6]
    add  r12, r15               ; H.H[5] + parked high
    adc  r13, r0                ; H.H[6] + low
    adc  r24, r1                ; H.H[7] + high
    adc  r8, r31                ; H.H[8] + parked low
    adc  r9, r20                ; parked high + carry
    lds  r30, scratch.spill+4   ; pointer to A
    lds  r31, scratch.spill+5
    ldd  r15, Z+24              ; A[24]
    mul  r15, r26               ; A[24]·B[23] → H.H[5]
    movw r6, r0                 ; park it
    mul  r15, r10               ; A[24]·B[21] → H.H[3]
    add  r29, r0                ; H.H[3] + low @r29=H.H′[3]
    sts  scratch.spill+16, r29  ; H.H′[3]
    adc  r14, r1                ; H.H[4] + high
    adc  r12, r6                ; H.H[5] + parked low
    adc  r7, r20                ; parked high + carry
    mul  r15, r3                ; A[24]·B[22] → H.H[4]
    add  r14, r0                ; H.H[4] + low
    adc  r12, r1                ; H.H[5] + high
    adc  r7, r20                ; parked high + carry
    mul  r15, r27               ; A[24]·B[27] → H.H[9]
    mov  r6, r0                 ; park it
    mov  r25, r1
    mul  r15, r11               ; A[24]·B[24] → H.H[6]
    movw r28, r0                ; park it
    mul  r15, r2                ; A[24]·B[26] → H.H[8]
    add  r28, r13               ; H.H[6] + parked low
    adc  r24, r29               ; H.H[7] + parked high
    adc  r8, r0                 ; H.H[8] + low
    adc  r9, r1                 ; H.H[9] + high
    adc  r25, r20               ; parked high + carry
    mul  r15, r17               ; A[24]·B[25] → H.H[7]
    add  r28, r7                ; H.H[6] + parked high
    adc  r24, r0                ; H.H[7] + low
    adc  r8, r1                 ; H.H[8] + high
    adc  r9, r6                 ; H.H[9] + parked low
    adc  r25, r20               ; parked high + carry
    ldd  r13, Z+25              ; A[25]
    mul  r13, r26               ; A[25]·B[23] → H.H[6]
    movw r6, r0                 ; park it
    mul  r13, r10               ; A[25]·B[21] → H.H[4]
    add  r14, r0                ; H.H[4] + low @r14=H.H′[4]
    sts  scratch.spill+17, r14  ; H.H′[4]
    adc  r12, r1                ; H.H[5] + high
    adc  r6, r28                ; H.H[6] + parked low
    adc  r7, r20                ; parked high + carry
    mul  r13, r3                ; A[25]·B[22] → H.H[5]
    add  r12, r0                ; H.H[5] + low
    adc  r6, r1                 ; H.H[6] + high
    adc  r7, r20                ; parked high + carry
    mul  r13, r27               ; A[25]·B[27] → H.H[10]
    movw r14, r0                ; park it
    mul  r13, r11               ; A[25]·B[24] → H.H[7]
    movw r28, r0                ; park it
    mul  r13, r2                ; A[25]·B[26] → H.H[9]
    add  r24, r28               ; H.H[7] + parked low
    adc  r8, r29                ; H.H[8] + parked high
    adc  r9, r0                 ; H.H[9] + low
    adc  r25, r1                ; H.H[10] + high
    adc  r15, r20               ; parked high + carry
    mul  r13, r17               ; A[25]·B[25] → H.H[8]
    add  r7, r24                ; H.H[7] + parked high
    adc  r8, r0                 ; H.H[8] + low
    adc  r9, r1                 ; H.H[9] + high
    adc  r14, r25               ; H.H[10] + parked low
    adc  r15, r20               ; parked high + carry
    ldd  r24, Z+26              ; A[26]
    mul  r24, r26               ; A[26]·B[23] → H.H[7]
    mov  r28, r0                ; park it
    mov  r25, r1
    mul  r24, r10               ; A[26]·B[21] → H.H[5]
    add  r12, r0                ; H.H[5] + low @r12=H.H′[5]
    sts  scratch.spill+18, r12  ; H.H′[5]
    adc  r6, r1                 ; H.H[6] + high
    adc  r7, r28                ; H.H[7] + parked low
    adc  r25, r20               ; parked high + carry
    mul  r24, r3                ; A[26]·B[22] → H.H[6]
    add  r6, r0                 ; H.H[6] + low
    adc  r7, r1                 ; H.H[7] + high
    adc  r25, r20               ; parked high + carry
    mul  r24, r27               ; A[26]·B[27] → H.H[11]
    movw r28, r0                ; park it
    mul  r24, r11               ; A[26]·B[24] → H.H[8]
    movw r12, r0                ; park it
    mul  r24, r2                ; A[26]·B[26] → H.H[10]
    add  r8, r12                ; H.H[8] + parked low
    adc  r13, r9                ; H.H[9] + parked high
    adc  r14, r0                ; H.H[10] + low
    adc  r15, r1                ; H.H[11] + high
    adc  r29, r20               ; parked high + carry
    mul  r24, r17               ; A[26]·B[25] → H.H[9]
    add  r8, r25                ; H.H[8] + parked high
    adc  r13, r0                ; H.H[9] + low
    adc  r14, r1                ; H.H[10] + high
    adc  r15, r28               ; H.H[11] + parked low
    adc  r29, r20               ; parked high + carry
    ldd  r12, Z+27              ; A[27]
    mul  r12, r26               ; A[27]·B[23] → H.H[8]
    movw r30, r0                ; park it
    mul  r12, r10               ; A[27]·B[21] → H.H[6]
    add  r6, r0                 ; H.H[6] + low @r6=H.H′[6]
    adc  r7, r1                 ; H.H[7] + high
    adc  r30, r8                ; H.H[8] + parked low
    adc  r31, r20               ; parked high + carry
    mul  r12, r3                ; A[27]·B[22] → H.H[7]
    add  r7, r0                 ; H.H[7] + low @r7=H.H′[7]
    adc  r30, r1                ; H.H[8] + high @r30=H.H′[8]
    adc  r31, r20               ; parked high + carry
    mul  r12, r27               ; A[27]·B[27] → H.H[12]
    movw r24, r0                ; park it
    mul  r12, r11               ; A[27]·B[24] → H.H[9]
    movw r10, r0                ; park it
    mul  r12, r2                ; A[27]·B[26] → H.H[11]
    add  r10, r13               ; H.H[9] + parked low
    adc  r11, r14               ; H.H[10] + parked high
    adc  r15, r0                ; H.H[11] + low
    adc  r29, r1                ; H.H[12] + high
    adc  r25, r20               ; parked high + carry
    mul  r12, r17               ; A[27]·B[25] → H.H[10]
    add  r31, r10               ; H.H[9] + parked high @r31=H.H′[9]
    adc  r11, r0                ; H.H[10] + low @r11=H.H′[10]
    sts  scratch.spill+19, r11  ; H.H′[10]
    adc  r15, r1                ; H.H[11] + high @r15=H.H′[11]
    sts  scratch.spill+20, r15  ; H.H′[11]
    adc  r29, r24               ; H.H[12] + parked low @r29=H.H′[12]
    sts  scratch.spill+21, r29  ; H.H′[12]
    adc  r25, r20               ; parked high + carry @r25=H.H′[13]
    sts  scratch.spill+22, r25  ; H.H′[13]
mp224_mul_karatsuba.H.M:        ; M = dA[0..6]·dB[0..6]
    mul  r23, r19               ; dA[0]·dB[0] → H.M[0]
    movw r10, r0                ; place it in two empty bytes @r10=H.M[0]
    mul  r23, r16               ; dA[0]·dB[2] → H.M[2]
    movw r28, r0                ; place it in two empty bytes
    mul  r23, r22               ; dA[0]·dB[4] → H.M[4]
    movw r8, r0                 ; place it in two empty bytes
    mul  r23, r4                ; dA[0]·dB[6] → H.M[6]
    movw r2, r0                 ; place it in two empty bytes
    mul  r23, r18               ; dA[0]·dB[1] → H.M[1]
    add  r11, r0                ; H.M[1] + low
    adc  r28, r1                ; H.M[2] + high
    adc  r29, r20               ; H.M[3] + carry
    mul  r23, r21               ; dA[0]·dB[3] → H.M[3]
    add  r29, r0                ; H.M[3] + low
    adc  r8, r1                 ; H.M[4] + high
    adc  r9, r20                ; H.M[5] + carry
    mul  r23, r5                ; dA[0]·dB[5] → H.M[5]
    add  r9, r0                 ; H.M[5] + low
    adc  r2, r1                 ; H.M[6] + high
    adc  r3, r20                ; H.M[7] + carry
    lds  r23, scratch.spill+6   ; dA[1]
    mul  r23, r16               ; dA[1]·dB[2] → H.M[3]
    movw r24, r0                ; park it
    mul  r23, r19               ; dA[1]·dB[0] → H.M[1]
    add  r11, r0                ; H.M[1] + low @r11=H.M[1]
    adc  r28, r1                ; H.M[2] + high
    adc  r29, r24               ; H.M[3] + parked low
    adc  r25, r20               ; parked high + carry
    mul  r23, r18               ; dA[1]·dB[1] → H.M[2]
    add  r28, r0                ; H.M[2] + low
    adc  r29, r1                ; H.M[3] + high
    adc  r25, r20               ; parked high + carry
    mul  r23, r4                ; dA[1]·dB[6] → H.M[7]
    movw r26, r0                ; park it
    mul  r23, r21               ; dA[1]·dB[3] → H.M[4]
    movw r12, r0                ; park it
    mul  r23, r5                ; dA[1]·dB[5] → H.M[6]
    add  r12, r8                ; H.M[4] + parked low
    adc  r13, r9                ; H.M[5] + parked high
    adc  r2, r0                 ; H.M[6] + low
    adc  r3, r1                 ; H.M[7] + high
    adc  r27, r20               ; parked high + carry
    mul  r23, r22               ; dA[1]·dB[4] → H.M[5]
    add  r12, r25               ; H.M[4] + parked high
    adc  r13, r0                ; H.M[5] + low
    adc  r2, r1                 ; H.M[6] + high
    adc  r26, r3                ; H.M[7] + parked low
    adc  r27, r20               ; parked high + carry
    lds  r23, scratch.spill+7   ; dA[2]
    mul  r23, r16               ; dA[2]·dB[2] → H.M[4]
    movw r24, r0                ; park it
    mul  r23, r19               ; dA[2]·dB[0] → H.M[2]
    add  r28, r0                ; H.M[2] + low @r28=H.M[2]
    adc  r29, r1                ; H.M[3] + high
    adc  r12, r24               ; H.M[4] + parked low
    adc  r25, r20               ; parked high + carry
    mul  r23, r18               ; dA[2]·dB[1] → H.M[3]
    add  r29, r0                ; H.M[3] + low
    adc  r12, r1                ; H.M[4] + high
    adc  r25, r20               ; parked high + carry
    mul  r23, r4                ; dA[2]·dB[6] → H.M[8]
    mov  r24, r0                ; park it
    mov  r17, r1
    mul  r23, r21               ; dA[2]·dB[3] → H.M[5]
    movw r14, r0                ; park it
    mul  r23, r5                ; dA[2]·dB[5] → H.M[7]
    add  r13, r14               ; H.M[5] + parked low
    adc  r15, r2                ; H.M[6] + parked high
    adc  r26, r0                ; H.M[7] + low
    adc  r27, r1                ; H.M[8] + high
    adc  r17, r20               ; parked high + carry
    mul  r23, r22               ; dA[2]·dB[4] → H.M[6]
    add  r13, r25               ; H.M[5] + parked high
    adc  r15, r0                ; H.M[6] + low
    adc  r26, r1                ; H.M[7] + high
    adc  r27, r24               ; H.M[8] + parked low
    adc  r17, r20               ; parked high + carry
    lds  r14, scratch.spill+8   ; dA[3]
    mul  r14, r16               ; dA[3]·dB[2] → H.M[5]
    movw r8, r0                 ; park it
    mul  r14, r19               ; dA[3]·dB[0] → H.M[3]
    add  r29, r0                ; H.M[3] + low @r29=H.M[3]
    adc  r12, r1                ; H.M[4] + high
    adc  r13, r8                ; H.M[5] + parked low
    adc  r9, r20                ; parked high + carry
    mul  r14, r18               ; dA[3]·dB[1] → H.M[4]
    add  r12, r0                ; H.M[4] + low
    adc  r13, r1                ; H.M[5] + high
    adc  r9, r20                ; parked high + carry
    mul  r14, r4                ; dA[3]·dB[6] → H.M[9]
    movw r24, r0                ; park it
    mul  r14, r21               ; dA[3]·dB[3] → H.M[6]
    movw r2, r0                 ; park it
    mul  r14, r5                ; dA[3]·dB[5] → H.M[8]
    add  r15, r2                ; H.M[6] + parked low
    adc  r26, r3                ; H.M[7] + parked high
    adc  r27, r0                ; H.M[8] + low
    adc  r17, r1                ; H.M[9] + high
    adc  r25, r20               ; parked high + carry
    mul  r14, r22               ; dA[3]·dB[4] → H.M[7]
    add  r9, r15                ; H.M[6] + parked high
    adc  r26, r0                ; H.M[7] + low
    adc  r27, r1                ; H.M[8] + high
    adc  r17, r24               ; H.M[9] + parked low
    adc  r25, r20               ; parked high + carry
    lds  r24, scratch.spill+9   ; dA[4]
    mul  r24, r16               ; dA[4]·dB[2] → H.M[6]
    movw r14, r0                ; park it
    mul  r24, r19               ; dA[4]·dB[0] → H.M[4]
    add  r12, r0                ; H.M[4] + low @r12=H.M[4]
    adc  r13, r1                ; H.M[5] + high
    adc  r9, r14                ; H.M[6] + parked low
    adc  r15, r20               ; parked high + carry
    mul  r24, r18               ; dA[4]·dB[1] → H.M[5]
    add  r13, r0                ; H.M[5] + low
    adc  r9, r1                 ; H.M[6] + high
    adc  r15, r20               ; parked high + carry
    mul  r24, r4                ; dA[4]·dB[6] → H.M[10]
    mov  r8, r0                 ; park it
    mov  r23, r1
    mul  r24, r21               ; dA[4]·dB[3] → H.M[7]
    movw r2, r0                 ; park it
    mul  r24, r5                ; dA[4]·dB[5] → H.M[9]
    add  r2, r26                ; H.M[7] + parked low
    adc  r3, r27                ; H.M[8] + parked high
    adc  r17, r0                ; H.M[9] + low
    adc  r25, r1                ; H.M[10] + high
    adc  r23, r20               ; parked high + carry
    mul  r24, r22               ; dA[4]·dB[4] → H.M[8]
    add  r15, r2                ; H.M[7] + parked high
    adc  r3, r0                 ; H.M[8] + low
    adc  r17, r1                ; H.M[9] + high
    adc  r8, r25                ; H.M[10] + parked low
    adc  r23, r20               ; parked high + carry
    lds  r2, scratch.spill+10   ; dA[5]
    mul  r2, r16                ; dA[5]·dB[2] → H.M[7]
    movw r24, r0                ; park it
    mul  r2, r19                ; dA[5]·dB[0] → H.M[5]
    add  r13, r0                ; H.M[5] + low @r13=H.M[5]
    adc  r9, r1                 ; H.M[6] + high
    adc  r24, r15               ; H.M[7] + parked low
    adc  r25, r20               ; parked high + carry
    mul  r2, r18                ; dA[5]·dB[1] → H.M[6]
    add  r9, r0                 ; H.M[6] + low
    adc  r24, r1                ; H.M[7] + high
    adc  r25, r20               ; parked high + carry
    mul  r2, r4                 ; dA[5]·dB[6] → H.M[11]
    movw r14, r0                ; park it
    mul  r2, r21                ; dA[5]·dB[3] → H.M[8]
    movw r26, r0                ; park it
    mul  r2, r5                 ; dA[5]·dB[5] → H.M[10]
    add  r26, r3                ; H.M[8] + parked low
    adc  r27, r17               ; H.M[9] + parked high
    adc  r8, r0                 ; H.M[10] + low
    adc  r23, r1                ; H.M[11] + high
    adc  r15, r20               ; parked high + carry
    mul  r2, r22                ; dA[5]·dB[4] → H.M[9]
    add  r26, r25               ; H.M[8] + parked high
    adc  r27, r0                ; H.M[9] + low
    adc  r8, r1                 ; H.M[10] + high
    adc  r23, r14               ; H.M[11] + parked low
    adc  r15, r20               ; parked high + carry
    lds  r14, scratch.spill+11  ; dA[6]
    mul  r14, r16               ; dA[6]·dB[2] → H.M[8]
    movw r2, r0                 ; park it
    mul  r14, r19               ; dA[6]·dB[0] → H.M[6]
    add  r9, r0                 ; H.M[6] + low @r9=H.M[6]
    adc  r24, r1                ; H.M[7] + high
    adc  r2, r26                ; H.M[8] + parked low
    adc  r3, r20                ; parked high + carry
    mul  r14, r18               ; dA[6]·dB[1] → H.M[7]
    add  r24, r0                ; H.M[7] + low @r24=H.M[7]
    adc  r2, r1                 ; H.M[8] + high @r2=H.M[8]
    adc  r3, r20                ; parked high + carry
    mul  r14, r4                ; dA[6]·dB[6] → H.M[12]
    movw r18, r0                ; park it
    mul  r14, r21               ; dA[6]·dB[3] → H.M[9]
    movw r16, r0                ; park it
    mul  r14, r5                ; dA[6]·dB[5] → H.M[11]
    add  r27, r16               ; H.M[9] + parked low
    adc  r8, r17                ; H.M[10] + parked high
    adc  r23, r0                ; H.M[11] + low
    adc  r15, r1                ; H.M[12] + high
    adc  r19, r20               ; parked high + carry
    mul  r14, r22               ; dA[6]·dB[4] → H.M[10]
    add  r3, r27                ; H.M[9] + parked high @r3=H.M[9]
    adc  r8, r0                 ; H.M[10] + low @r8=H.M[10]
    adc  r23, r1                ; H.M[11] + high @r23=H.M[11]
    adc  r15, r18               ; H.M[12] + parked low @r15=H.M[12]
    adc  r19, r20               ; parked high + carry @r19=H.M[13]
mp224_mul_karatsuba.H.combine:  ; L + H ∓ M in the middle
    lds  r14, scratch.spill+12  ; H.M.subtract
    eor  r10, r14               ; −M is M with its bits flipped, plus 1
    eor  r11, r14               ; H.M[1] ⊕ H.M.subtract
    eor  r28, r14               ; H.M[2] ⊕ H.M.subtract
    eor  r29, r14               ; H.M[3] ⊕ H.M.subtract
    eor  r12, r14               ; H.M[4] ⊕ H.M.subtract
    eor  r13, r14               ; H.M[5] ⊕ H.M.subtract
    eor  r9, r14                ; H.M[6] ⊕ H.M.subtract
    eor  r24, r14               ; H.M[7] ⊕ H.M.subtract
    eor  r2, r14                ; H.M[8] ⊕ H.M.subtract
    eor  r3, r14                ; H.M[9] ⊕ H.M.subtract
    eor  r8, r14                ; H.M[10] ⊕ H.M.subtract
    eor  r23, r14               ; H.M[11] ⊕ H.M.subtract
    eor  r15, r14               ; H.M[12] ⊕ H.M.subtract
    eor  r19, r14               ; H.M[13] ⊕ H.M.subtract
    asr  r14
    lds  r21, scratch.H+0       ; H[0]
    adc  r10, r21               ; U ∓ M
    lds  r26, scratch.H+1       ; H[1]
    adc  r11, r26               ; + H.L[1]
    lds  r5, scratch.H+2        ; H[2]
    adc  r28, r5                ; + H.L[2]
    lds  r16, scratch.H+3       ; H[3]
    adc  r29, r16               ; + H.L[3]
    lds  r18, scratch.H+4       ; H[4]
    adc  r12, r18               ; + H.L[4]
    lds  r22, scratch.H+5       ; H[5]
    adc  r13, r22               ; + H.L[5]
    lds  r27, scratch.H+6       ; H[6]
    adc  r9, r27                ; + H.L[6]
    lds  r25, scratch.spill+13  ; H.H′[0]
    adc  r24, r25               ; + H.H′[0]
    lds  r4, scratch.spill+14   ; H.H′[1]
    adc  r2, r4                 ; + H.H′[1]
    lds  r17, scratch.spill+15  ; H.H′[2]
    adc  r3, r17                ; + H.H′[2]
    lds  r0, scratch.spill+16   ; H.H′[3]
    adc  r8, r0                 ; + H.H′[3]
    lds  r1, scratch.spill+17   ; H.H′[4]
    adc  r23, r1                ; + H.H′[4]
    lds  r27, scratch.spill+18  ; H.H′[5]
    adc  r15, r27               ; + H.H′[5]
    adc  r19, r6                ; + H.H′[6]
    mov  r22, r14               ; copy it
    adc  r22, r20               ; + carry
    adc  r14, r20               ; + carry
    add  r10, r25               ; + H′, and the carries into its high half @r10=H[7]
    adc  r11, r4                ; + H.H′[1] @r11=H[8]
    adc  r28, r17               ; + H.H′[2] @r28=H[9]
    adc  r29, r0                ; + H.H′[3] @r29=H[10]
    adc  r12, r1                ; + H.H′[4] @r12=H[11]
    adc  r13, r27               ; + H.H′[5] @r13=H[12]
    adc  r9, r6                 ; + H.H′[6] @r9=H[13]
    adc  r24, r7                ; + H.H′[7] @r24=H[14]
    adc  r2, r30                ; + H.H′[8] @r2=H[15]
    adc  r3, r31                ; + H.H′[9] @r3=H[16]
    lds  r4, scratch.spill+19   ; H.H′[10]
    adc  r8, r4                 ; + H.H′[10] @r8=H[17]
    lds  r27, scratch.spill+20  ; H.H′[11]
    adc  r23, r27               ; + H.H′[11] @r23=H[18]
    lds  r25, scratch.spill+21  ; H.H′[12]
    adc  r15, r25               ; + H.H′[12] @r15=H[19]
    lds  r6, scratch.spill+22   ; H.H′[13]
    adc  r19, r6                ; + H.H′[13] @r19=H[20]
    adc  r7, r22                ; @r7=H[21]
    adc  r30, r14               ; @r30=H[22]
    adc  r31, r14               ; @r31=H[23]
    adc  r4, r14                ; @r4=H[24]
    adc  r27, r14               ; @r27=H[25]
    adc  r25, r14               ; @r25=H[26]
    adc  r6, r14                ; @r6=H[27]
mp224_mul_karatsuba.merge:      ; H′ = H + high half of L
    lds  r22, scratch.L+14      ; L[14]
    add  r21, r22               ; H[0] + L[14]
    sts  scratch.spill+6, r21   ; H′[0]
    lds  r22, scratch.L+15      ; L[15]
    adc  r26, r22               ; H[1] + L[15]
    sts  scratch.spill+7, r26   ; H′[1]
    lds  r22, scratch.L+16      ; L[16]
    adc  r5, r22                ; H[2] + L[16]
    sts  scratch.spill+8, r5    ; H′[2]
    lds  r22, scratch.L+17      ; L[17]
    adc  r16, r22               ; H[3] + L[17]
    sts  scratch.spill+9, r16   ; H′[3]
    lds  r22, scratch.L+18      ; L[18]
    adc  r18, r22               ; H[4] + L[18]
    sts  scratch.spill+10, r18  ; H′[4]
    lds  r22, scratch.H+5       ; H[5]
    lds  r14, scratch.L+19      ; L[19]
    adc  r22, r14               ; H[5] + L[19]
    sts  scratch.spill+11, r22  ; H′[5]
    lds  r14, scratch.H+6       ; H[6]
    lds  r17, scratch.L+20      ; L[20]
    adc  r14, r17               ; H[6] + L[20]
    sts  scratch.spill+12, r14  ; H′[6]
    lds  r17, scratch.L+21      ; L[21]
    adc  r10, r17               ; H[7] + L[21]
    sts  scratch.spill+13, r10  ; H′[7]
    lds  r17, scratch.L+22      ; L[22]
    adc  r11, r17               ; H[8] + L[22]
    sts  scratch.spill+14, r11  ; H′[8]
    lds  r21, scratch.L+23      ; L[23]
    adc  r28, r21               ; H[9] + L[23]
    sts  scratch.spill+15, r28  ; H′[9]
    lds  r21, scratch.L+24      ; L[24]
    adc  r29, r21               ; H[10] + L[24]
    sts  scratch.spill+16, r29  ; H′[10]
    lds  r17, scratch.L+25      ; L[25]
    adc  r12, r17               ; H[11] + L[25]
    sts  scratch.spill+17, r12  ; H′[11]
    lds  r17, scratch.L+26      ; L[26]
    adc  r13, r17               ; H[12] + L[26]
    sts  scratch.spill+18, r13  ; H′[12]
    lds  r10, scratch.L+27      ; L[27]
    adc  r9, r10                ; H[13] + L[27]
    sts  scratch.spill+19, r9   ; H′[13]
    adc  r24, r20               ; H[14] + carry
    sts  scratch.spill+20, r24  ; H′[14]
    adc  r2, r20                ; H[15] + carry
    sts  scratch.spill+21, r2   ; H′[15]
    adc  r3, r20                ; H[16] + carry
    sts  scratch.spill+22, r3   ; H′[16]
    adc  r8, r20                ; H[17] + carry
    sts  scratch.spill+23, r8   ; H′[17]
    adc  r23, r20               ; H[18] + carry
    sts  scratch.spill+24, r23  ; H′[18]
    adc  r15, r20               ; H[19] + carry
    sts  scratch.spill+25, r15  ; H′[19]
    adc  r19, r20               ; H[20] + carry
    sts  scratch.spill+26, r19  ; H′[20]
    adc  r7, r20                ; H[21] + carry
    sts  scratch.spill+27, r7   ; H′[21]
    adc  r30, r20               ; H[22] + carry
    sts  scratch.spill+28, r30  ; H′[22]
    adc  r31, r20               ; H[23] + carry
    sts  scratch.spill+29, r31  ; H′[23]
    adc  r4, r20                ; H[24] + carry
    sts  scratch.spill+30, r4   ; H′[24]
    adc  r27, r20               ; H[25] + carry
    sts  scratch.spill+31, r27  ; H′[25]
    adc  r25, r20               ; H[26] + carry
    sts  scratch.spill+32, r25  ; H′[26]
    adc  r6, r20                ; H[27] + carry
    sts  scratch.spill+33, r6   ; H′[27]
mp224_mul_karatsuba.differences: ; |low half − high half|
    lds  r30, scratch.spill+4   ; pointer to A
    lds  r31, scratch.spill+5
    ldd  r9, Z+0                ; A[0]
    ldd  r0, Z+14               ; A[14]
    sub  r9, r0                 ; A[0] − A[14]
    ldd  r8, Z+1                ; A[1]
    ldd  r17, Z+15              ; A[15]
    sbc  r8, r17                ; A[1] − A[15]
    ldd  r10, Z+2               ; A[2]
    ldd  r4, Z+16               ; A[16]
    sbc  r10, r4                ; A[2] − A[16]
    ldd  r2, Z+3                ; A[3]
    ldd  r23, Z+17              ; A[17]
    sbc  r2, r23                ; A[3] − A[17]
    ldd  r21, Z+4               ; A[4]
    ldd  r23, Z+18              ; A[18]
    sbc  r21, r23               ; A[4] − A[18]
    ldd  r4, Z+5                ; A[5]
    ldd  r19, Z+19              ; A[19]
    sbc  r4, r19                ; A[5] − A[19]
    ldd  r19, Z+6               ; A[6]
    ldd  r5, Z+20               ; A[20]
    sbc  r19, r5                ; A[6] − A[20]
    ldd  r18, Z+7               ; A[7]
    ldd  r29, Z+21              ; A[21]
    sbc  r18, r29               ; A[7] − A[21]
    ldd  r14, Z+8               ; A[8]
    ldd  r5, Z+22               ; A[22]
    sbc  r14, r5                ; A[8] − A[22]
    ldd  r5, Z+9                ; A[9]
    ldd  r1, Z+23               ; A[23]
    sbc  r5, r1                 ; A[9] − A[23]
    ldd  r17, Z+10              ; A[10]
    ldd  r12, Z+24              ; A[24]
    sbc  r17, r12               ; A[10] − A[24]
    ldd  r12, Z+11              ; A[11]
    ldd  r7, Z+25               ; A[25]
    sbc  r12, r7                ; A[11] − A[25]
    ldd  r16, Z+12              ; A[12]
    ldd  r0, Z+26               ; A[26]
    sbc  r16, r0                ; A[12] − A[26]
    ldd  r0, Z+13               ; A[13]
    ldd  r24, Z+27              ; A[27]
    sbc  r0, r24                ; A[13] − A[27]
    sbc  r13, r13               ; FF if that was negative
    eor  r9, r13                ; if so, negate: flip the bits and subtract −1
    sub  r9, r13                ; − mask
    eor  r8, r13                ; ⊕ mask
    sbc  r8, r13                ; − mask
    eor  r10, r13               ; ⊕ mask
    sbc  r10, r13               ; − mask
    eor  r2, r13                ; ⊕ mask
    sbc  r2, r13                ; − mask
    eor  r21, r13               ; ⊕ mask
    sbc  r21, r13               ; − mask
    eor  r4, r13                ; ⊕ mask
    sbc  r4, r13                ; − mask
    eor  r19, r13               ; ⊕ mask
    sbc  r19, r13               ; − mask
    eor  r18, r13               ; ⊕ mask
    sbc  r18, r13               ; − mask
    eor  r14, r13               ; ⊕ mask
    sbc  r14, r13               ; − mask
    eor  r5, r13                ; ⊕ mask
    sbc  r5, r13                ; − mask
    eor  r17, r13               ; ⊕ mask
    sbc  r17, r13               ; − mask
    eor  r12, r13               ; ⊕ mask
    sbc  r12, r13               ; − mask
    sts  scratch.spill+4, r12   ; dA[11]
    eor  r16, r13               ; ⊕ mask
    sbc  r16, r13               ; − mask
    sts  scratch.spill+5, r16   ; dA[12]
    eor  r0, r13                ; ⊕ mask
    sbc  r0, r13                ; − mask
    sts  scratch.spill+34, r0   ; dA[13]
    lds  r30, scratch.spill+2   ; pointer to B
    lds  r31, scratch.spill+3
    ldd  r28, Z+0               ; B[0]
    ldd  r25, Z+14              ; B[14]
    sub  r28, r25               ; B[0] − B[14]
    ldd  r29, Z+1               ; B[1]
    ldd  r25, Z+15              ; B[15]
    sbc  r29, r25               ; B[1] − B[15]
    ldd  r26, Z+2               ; B[2]
    ldd  r24, Z+16              ; B[16]
    sbc  r26, r24               ; B[2] − B[16]
    ldd  r16, Z+3               ; B[3]
    ldd  r3, Z+17               ; B[17]
    sbc  r16, r3                ; B[3] − B[17]
    ldd  r11, Z+4               ; B[4]
    ldd  r22, Z+18              ; B[18]
    sbc  r11, r22               ; B[4] − B[18]
    ldd  r15, Z+5               ; B[5]
    ldd  r7, Z+19               ; B[19]
    sbc  r15, r7                ; B[5] − B[19]
    ldd  r27, Z+6               ; B[6]
    ldd  r22, Z+20              ; B[20]
    sbc  r27, r22               ; B[6] − B[20]
    ldd  r22, Z+7               ; B[7]
    ldd  r24, Z+21              ; B[21]
    sbc  r22, r24               ; B[7] − B[21]
    ldd  r24, Z+8               ; B[8]
    ldd  r3, Z+22               ; B[22]
    sbc  r24, r3                ; B[8] − B[22]
    ldd  r3, Z+9                ; B[9]
    ldd  r6, Z+23               ; B[23]
    sbc  r3, r6                 ; B[9] − B[23]
    ldd  r6, Z+10               ; B[10]
    ldd  r12, Z+24              ; B[24]
    sbc  r6, r12                ; B[10] − B[24]
    ldd  r12, Z+11              ; B[11]
    ldd  r7, Z+25               ; B[25]
    sbc  r12, r7                ; B[11] − B[25]
    ldd  r7, Z+12               ; B[12]
    ldd  r1, Z+26               ; B[26]
    sbc  r7, r1                 ; B[12] − B[26]
    ldd  r1, Z+13               ; B[13]
    ldd  r0, Z+27               ; B[27]
    sbc  r1, r0                 ; B[13] − B[27]
    sbc  r0, r0                 ; FF if that was negative
    eor  r28, r0                ; if so, negate: flip the bits and subtract −1
    sub  r28, r0                ; − mask
    eor  r29, r0                ; ⊕ mask
    sbc  r29, r0                ; − mask
    eor  r26, r0                ; ⊕ mask
    sbc  r26, r0                ; − mask
    eor  r16, r0                ; ⊕ mask
    sbc  r16, r0                ; − mask
    eor  r11, r0                ; ⊕ mask
    sbc  r11, r0                ; − mask
    eor  r15, r0                ; ⊕ mask
    sbc  r15, r0                ; − mask
    eor  r27, r0                ; ⊕ mask
    sbc  r27, r0                ; − mask
    eor  r22, r0                ; ⊕ mask
    sbc  r22, r0                ; − mask
    sts  scratch.spill+2, r22   ; dB[7]
    eor  r24, r0                ; ⊕ mask
    sbc  r24, r0                ; − mask
    sts  scratch.spill+3, r24   ; dB[8]
    eor  r3, r0                 ; ⊕ mask
    sbc  r3, r0                 ; − mask
    sts  scratch.spill+35, r3   ; dB[9]
    eor  r6, r0                 ; ⊕ mask
    sbc  r6, r0                 ; − mask
    sts  scratch.spill+36, r6   ; dB[10]
    eor  r12, r0                ; ⊕ mask
    sbc  r12, r0                ; − mask
    sts  scratch.spill+37, r12  ; dB[11]
    eor  r7, r0                 ; ⊕ mask
    sbc  r7, r0                 ; − mask
    sts  scratch.spill+38, r7   ; dB[12]
    eor  r1, r0                 ; ⊕ mask
    sbc  r1, r0                 ; − mask
    sts  scratch.spill+39, r1   ; dB[13]
    eor  r13, r0                ; FF if the signs agree: then M is subtracted
    com  r13                    ; @r13=M.subtract
    sts  scratch.spill+40, r13  ; M.subtract
mp224_mul_karatsuba.M:          ; M = dA[0..13]·dB[0..13]
mp224_mul_karatsuba.M.L:        ; L = dA[0..6]·dB[0..6]
    mul  r9, r28                ; dA[0]·dB[0] → M.L[0]
    movw r22, r0                ; place it in two empty bytes @r22=M.L[0] @r22=M[0]
    sts  scratch.M+0, r22       ; M[0]
    mul  r9, r26                ; dA[0]·dB[2] → M.L[2]
    movw r30, r0                ; place it in two empty bytes
    mul  r9, r11                ; dA[0]·dB[4] → M.L[4]
    movw r24, r0                ; place it in two empty bytes
    mul  r9, r27                ; dA[0]·dB[6] → M.L[6]
    movw r12, r0                ; place it in two empty bytes
    mul  r9, r29                ; dA[0]·dB[1] → M.L[1]
    add  r23, r0                ; M.L[1] + low
    adc  r30, r1                ; M.L[2] + high
    adc  r31, r20               ; M.L[3] + carry
    mul  r9, r16                ; dA[0]·dB[3] → M.L[3]
    add  r31, r0                ; M.L[3] + low
    adc  r24, r1                ; M.L[4] + high
    adc  r25, r20               ; M.L[5] + carry
    mul  r9, r15                ; dA[0]·dB[5] → M.L[5]
    add  r25, r0                ; M.L[5] + low
    adc  r12, r1                ; M.L[6] + high
    adc  r13, r20               ; M.L[7] + carry
    mul  r8, r26                ; dA[1]·dB[2] → M.L[3]
    movw r6, r0                 ; park it
    mul  r8, r28                ; dA[1]·dB[0] → M.L[1]
    add  r23, r0                ; M.L[1] + low @r23=M.L[1] @r23=M[1]
    sts  scratch.M+1, r23       ; M[1]
    adc  r30, r1                ; M.L[2] + high
    adc  r31, r6                ; M.L[3] + parked low
    adc  r7, r20                ; parked high + carry
    mul  r8, r29                ; dA[1]·dB[1] → M.L[2]
    add  r30, r0                ; M.L[2] + low
    adc  r31, r1                ; M.L[3] + high
    adc  r7, r20                ; parked high + carry
    mul  r8, r27                ; dA[1]·dB[6] → M.L[7]
    mov  r6, r0                 ; park it
    mov  r3, r1
    mul  r8, r16                ; dA[1]·dB[3] → M.L[4]
    movw r22, r0                ; park it
    mul  r8, r15                ; dA[1]·dB[5] → M.L[6]
    add  r24, r22               ; M.L[4] + parked low
    adc  r25, r23               ; M.L[5] + parked high
    adc  r12, r0                ; M.L[6] + low
    adc  r13, r1                ; M.L[7] + high
    adc  r3, r20                ; parked high + carry
    mul  r8, r11                ; dA[1]·dB[4] → M.L[5]
    add  r24, r7                ; M.L[4] + parked high
    adc  r25, r0                ; M.L[5] + low
    adc  r12, r1                ; M.L[6] + high
    adc  r13, r6                ; M.L[7] + parked low
    adc  r3, r20                ; parked high + carry
    mul  r10, r26               ; dA[2]·dB[2] → M.L[4]
    movw r6, r0                 ; park it
    mul  r10, r28               ; dA[2]·dB[0] → M.L[2]
    add  r30, r0                ; M.L[2] + low @r30=M.L[2] @r30=M[2]
    sts  scratch.M+2, r30       ; M[2]
    adc  r31, r1                ; M.L[3] + high
    adc  r24, r6                ; M.L[4] + parked low
    adc  r7, r20                ; parked high + carry
    mul  r10, r29               ; dA[2]·dB[1] → M.L[3]
    add  r31, r0                ; M.L[3] + low
    adc  r24, r1                ; M.L[4] + high
    adc  r7, r20                ; parked high + carry
    mul  r10, r27               ; dA[2]·dB[6] → M.L[8]
    movw r22, r0                ; park it
    mul  r10, r16               ; dA[2]·dB[3] → M.L[5]
    mov  r30, r0                ; park it
    mov  r6, r1
    mul  r10, r15               ; dA[2]·dB[5] → M.L[7]
    add  r25, r30               ; M.L[5] + parked low
    adc  r12, r6                ; M.L[6] + parked high
    adc  r13, r0                ; M.L[7] + low
    adc  r3, r1                 ; M.L[8] + high
    adc  r23, r20               ; parked high + carry
    mul  r10, r11               ; dA[2]·dB[4] → M.L[6]
    add  r7, r25                ; M.L[5] + parked high
    adc  r12, r0                ; M.L[6] + low
    adc  r13, r1                ; M.L[7] + high
    adc  r3, r22                ; M.L[8] + parked low
    adc  r23, r20               ; parked high + carry
    mul  r2, r26                ; dA[3]·dB[2] → M.L[5]
    mov  r22, r0                ; park it
    mov  r25, r1
    mul  r2, r28                ; dA[3]·dB[0] → M.L[3]
    add  r31, r0                ; M.L[3] + low @r31=M.L[3] @r31=M[3]
    sts  scratch.M+3, r31       ; M[3]
    adc  r24, r1                ; M.L[4] + high
    adc  r22, r7                ; M.L[5] + parked low
    adc  r25, r20               ; parked high + carry
    mul  r2, r29                ; dA[3]·dB[1] → M.L[4]
    add  r24, r0                ; M.L[4] + low
    adc  r22, r1                ; M.L[5] + high
    adc  r25, r20               ; parked high + carry
    mul  r2, r27                ; dA[3]·dB[6] → M.L[9]
    movw r30, r0                ; park it
    mul  r2, r16                ; dA[3]·dB[3] → M.L[6]
    movw r6, r0                 ; park it
    mul  r2, r15                ; dA[3]·dB[5] → M.L[8]
    add  r12, r6                ; M.L[6] + parked low
    adc  r7, r13                ; M.L[7] + parked high
    adc  r3, r0                 ; M.L[8] + low
    adc  r23, r1                ; M.L[9] + high
    adc  r31, r20               ; parked high + carry
    mul  r2, r11                ; dA[3]·dB[4] → M.L[7]
    add  r12, r25               ; M.L[6] + parked high
    adc  r7, r0                 ; M.L[7] + low
    adc  r3, r1                 ; M.L[8] + high
    adc  r30, r23               ; M.L[9] + parked low
    adc  r31, r20               ; parked high + carry
    mul  r21, r26               ; dA[4]·dB[2] → M.L[6]
    mov  r6, r0                 ; park it
    mov  r23, r1
    mul  r21, r28               ; dA[4]·dB[0] → M.L[4]
    add  r24, r0                ; M.L[4] + low @r24=M.L[4] @r24=M[4]
    sts  scratch.M+4, r24       ; M[4]
    adc  r22, r1                ; M.L[5] + high
    adc  r6, r12                ; M.L[6] + parked low
    adc  r23, r20               ; parked high + carry
    mul  r21, r29               ; dA[4]·dB[1] → M.L[5]
    add  r22, r0                ; M.L[5] + low
    adc  r6, r1                 ; M.L[6] + high
    adc  r23, r20               ; parked high + carry
    mul  r21, r27               ; dA[4]·dB[6] → M.L[10]
    movw r24, r0                ; park it
    mul  r21, r16               ; dA[4]·dB[3] → M.L[7]
    movw r12, r0                ; park it
    mul  r21, r15               ; dA[4]·dB[5] → M.L[9]
    add  r7, r12                ; M.L[7] + parked low
    adc  r3, r13                ; M.L[8] + parked high
    adc  r30, r0                ; M.L[9] + low
    adc  r31, r1                ; M.L[10] + high
    adc  r25, r20               ; parked high + carry
    mul  r21, r11               ; dA[4]·dB[4] → M.L[8]
    add  r7, r23                ; M.L[7] + parked high
    adc  r3, r0                 ; M.L[8] + low
    adc  r30, r1                ; M.L[9] + high
    adc  r24, r31               ; M.L[10] + parked low
    adc  r25, r20               ; parked high + carry
    mul  r4, r26                ; dA[5]·dB[2] → M.L[7]
    mov  r12, r0                ; park it
    mov  r31, r1
    mul  r4, r28                ; dA[5]·dB[0] → M.L[5]
    add  r22, r0                ; M.L[5] + low @r22=M.L[5] @r22=M[5]
    sts  scratch.M+5, r22       ; M[5]
    adc  r6, r1                 ; M.L[6] + high
    adc  r7, r12                ; M.L[7] + parked low
    adc  r31, r20               ; parked high + carry
    mul  r4, r29                ; dA[5]·dB[1] → M.L[6]
    add  r6, r0                 ; M.L[6] + low
    adc  r7, r1                 ; M.L[7] + high
    adc  r31, r20               ; parked high + carry
    mul  r4, r27                ; dA[5]·dB[6] → M.L[11]
    movw r22, r0                ; park it
    mul  r4, r16                ; dA[5]·dB[3] → M.L[8]
    movw r12, r0                ; park it
    mul  r4, r15                ; dA[5]·dB[5] → M.L[10]
    add  r12, r3                ; M.L[8] + parked low
    adc  r30, r13               ; M.L[9] + parked high
    adc  r24, r0                ; M.L[10] + low
    adc  r25, r1                ; M.L[11] + high
    adc  r23, r20               ; parked high + carry
    mul  r4, r11                ; dA[5]·dB[4] → M.L[9]
    add  r31, r12               ; M.L[8] + parked high
    adc  r30, r0                ; M.L[9] + low
    adc  r24, r1                ; M.L[10] + high
    adc  r22, r25               ; M.L[11] + parked low
    adc  r23, r20               ; parked high + carry
    mul  r19, r26               ; dA[6]·dB[2] → M.L[8]
    movw r12, r0                ; park it
    mul  r19, r28               ; dA[6]·dB[0] → M.L[6]
    add  r6, r0                 ; M.L[6] + low @r6=M.L[6] @r6=M[6]
    sts  scratch.M+6, r6        ; M[6]
    adc  r7, r1                 ; M.L[7] + high
    adc  r31, r12               ; M.L[8] + parked low
    adc  r13, r20               ; parked high + carry
    mul  r19, r29               ; dA[6]·dB[1] → M.L[7]
    add  r7, r0                 ; M.L[7] + low @r7=M.L[7]
    adc  r31, r1                ; M.L[8] + high @r31=M.L[8]
    adc  r13, r20               ; parked high + carry
    mul  r19, r27               ; dA[6]·dB[6] → M.L[12]
    mov  r12, r0                ; park it
    mov  r25, r1
    mul  r19, r16               ; dA[6]·dB[3] → M.L[9]
    mov  r6, r0                 ; park it
    mov  r3, r1
    mul  r19, r15               ; dA[6]·dB[5] → M.L[11]
    add  r30, r6                ; M.L[9] + parked low
    adc  r24, r3                ; M.L[10] + parked high
    adc  r22, r0                ; M.L[11] + low
    adc  r23, r1                ; M.L[12] + high
    adc  r25, r20               ; parked high + carry
    mul  r19, r11               ; dA[6]·dB[4] → M.L[10]
    add  r30, r13               ; M.L[9] + parked high @r30=M.L[9]
    adc  r24, r0                ; M.L[10] + low @r24=M.L[10]
    adc  r22, r1                ; M.L[11] + high @r22=M.L[11]
    adc  r23, r12               ; M.L[12] + parked low @r23=M.L[12]
    adc  r25, r20               ; parked high + carry @r25=M.L[13]
mp224_mul_karatsuba.M.differences: ; |low half − high half|
    sub  r9, r18                ; dA[0] − dA[7]
    sbc  r8, r14                ; dA[1] − dA[8]
    sbc  r10, r5                ; dA[2] − dA[9]
    sbc  r2, r17                ; dA[3] − dA[10]
    lds  r6, scratch.spill+4    ; dA[11]
    sbc  r21, r6                ; dA[4] − dA[11]
    lds  r13, scratch.spill+5   ; dA[12]
    sbc  r4, r13                ; dA[5] − dA[12]
    lds  r3, scratch.spill+34   ; dA[13]
    sbc  r19, r3                ; dA[6] − dA[13]
    sbc  r1, r1                 ; FF if that was negative
    eor  r9, r1                 ; if so, negate: flip the bits and subtract −1
    sub  r9, r1                 ; − mask
    eor  r8, r1                 ; ⊕ mask
    sbc  r8, r1                 ; − mask
    sts  scratch.spill+41, r8   ; ddA[1]
    eor  r10, r1                ; ⊕ mask
    sbc  r10, r1                ; − mask
    sts  scratch.spill+42, r10  ; ddA[2]
    eor  r2, r1                 ; ⊕ mask
    sbc  r2, r1                 ; − mask
    sts  scratch.spill+43, r2   ; ddA[3]
    eor  r21, r1                ; ⊕ mask
    sbc  r21, r1                ; − mask
    sts  scratch.spill+44, r21  ; ddA[4]
    eor  r4, r1                 ; ⊕ mask
    sbc  r4, r1                 ; − mask
    sts  scratch.spill+45, r4   ; ddA[5]
    eor  r19, r1                ; ⊕ mask
    sbc  r19, r1                ; − mask
    sts  scratch.spill+46, r19  ; ddA[6]
    lds  r21, scratch.spill+2   ; dB[7]
    sub  r28, r21               ; dB[0] − dB[7]
    lds  r10, scratch.spill+3   ; dB[8]
    sbc  r29, r10               ; dB[1] − dB[8]
    lds  r3, scratch.spill+35   ; dB[9]
    sbc  r26, r3                ; dB[2] − dB[9]
    lds  r12, scratch.spill+36  ; dB[10]
    sbc  r16, r12               ; dB[3] − dB[10]
    lds  r13, scratch.spill+37  ; dB[11]
    sbc  r11, r13               ; dB[4] − dB[11]
    lds  r8, scratch.spill+38   ; dB[12]
    sbc  r15, r8                ; dB[5] − dB[12]
    lds  r2, scratch.spill+39   ; dB[13]
    sbc  r27, r2                ; dB[6] − dB[13]
    sbc  r0, r0                 ; FF if that was negative
    eor  r28, r0                ; if so, negate: flip the bits and subtract −1
    sub  r28, r0                ; − mask
    eor  r29, r0                ; ⊕ mask
    sbc  r29, r0                ; − mask
    eor  r26, r0                ; ⊕ mask
    sbc  r26, r0                ; − mask
    eor  r16, r0                ; ⊕ mask
    sbc  r16, r0                ; − mask
    eor  r11, r0                ; ⊕ mask
    sbc  r11, r0                ; − mask
    eor  r15, r0                ; ⊕ mask
    sbc  r15, r0                ; − mask
    sts  scratch.spill+2, r15   ; ddB[5]
    eor  r27, r0                ; ⊕ mask
    sbc  r27, r0                ; − mask
    eor  r1, r0                 ; FF if the signs agree: then M is subtracted
    com  r1                     ; @r1=M.M.subtract
    sts  scratch.spill+3, r1    ; M.M.subtract
mp224_mul_karatsuba.M.H:        ; H′ = dA[7..13]·dB[7..13] + high half of L
    mul  r18, r3                ; dA[7]·dB[9] → M.H[2]
    mov  r6, r0                 ; park it
    mov  r19, r1
    mul  r18, r21               ; dA[7]·dB[7] → M.H[0]
    add  r7, r0                 ; M.L[7] + low @r7=M.H′[0]
    sts  scratch.spill+35, r7   ; M.H′[0]
    adc  r31, r1                ; M.L[8] + high
    adc  r30, r6                ; M.L[9] + parked low
    adc  r19, r20               ; parked high + carry
    mul  r18, r10               ; dA[7]·dB[8] → M.H[1]
    add  r31, r0                ; M.H[1] + low
    adc  r30, r1                ; M.H[2] + high
    adc  r19, r20               ; parked high + carry
    mul  r18, r2                ; dA[7]·dB[13] → M.H[6]
    mov  r4, r0                 ; park it
    mov  r15, r1
    mul  r18, r12               ; dA[7]·dB[10] → M.H[3]
    movw r6, r0                 ; park it
    mul  r18, r8                ; dA[7]·dB[12] → M.H[5]
    add  r24, r6                ; M.L[10] + parked low
    adc  r22, r7                ; M.L[11] + parked high
    adc  r23, r0                ; M.L[12] + low
    adc  r25, r1                ; M.L[13] + high
    adc  r15, r20               ; parked high + carry
    mul  r18, r13               ; dA[7]·dB[11] → M.H[4]
    add  r24, r19               ; M.H[3] + parked high
    adc  r22, r0                ; M.H[4] + low
    adc  r23, r1                ; M.H[5] + high
    adc  r4, r25                ; M.H[6] + parked low
    adc  r15, r20               ; parked high + carry
    mul  r14, r3                ; dA[8]·dB[9] → M.H[3]
    movw r6, r0                 ; park it
    mul  r14, r21               ; dA[8]·dB[7] → M.H[1]
    add  r31, r0                ; M.H[1] + low @r31=M.H′[1]
    adc  r30, r1                ; M.H[2] + high
    adc  r6, r24                ; M.H[3] + parked low
    adc  r7, r20                ; parked high + carry
    mul  r14, r10               ; dA[8]·dB[8] → M.H[2]
    add  r30, r0                ; M.H[2] + low
    adc  r6, r1                 ; M.H[3] + high
    adc  r7, r20                ; parked high + carry
    mul  r14, r2                ; dA[8]·dB[13] → M.H[7]
    movw r24, r0                ; park it
    mul  r14, r12               ; dA[8]·dB[10] → M.H[4]
    movw r18, r0                ; park it
    mul  r14, r8                ; dA[8]·dB[12] → M.H[6]
    add  r18, r22               ; M.H[4] + parked low
    adc  r19, r23               ; M.H[5] + parked high
    adc  r4, r0                 ; M.H[6] + low
    adc  r15, r1                ; M.H[7] + high
    adc  r25, r20               ; parked high + carry
    mul  r14, r13               ; dA[8]·dB[11] → M.H[5]
    add  r18, r7                ; M.H[4] + parked high
    adc  r19, r0                ; M.H[5] + low
    adc  r4, r1                 ; M.H[6] + high
    adc  r24, r15               ; M.H[7] + parked low
    adc  r25, r20               ; parked high + carry
    mul  r5, r3                 ; dA[9]·dB[9] → M.H[4]
    movw r14, r0                ; park it
    mul  r5, r21                ; dA[9]·dB[7] → M.H[2]
    add  r30, r0                ; M.H[2] + low @r30=M.H′[2]
    adc  r6, r1                 ; M.H[3] + high
    adc  r18, r14               ; M.H[4] + parked low
    adc  r15, r20               ; parked high + carry
    mul  r5, r10                ; dA[9]·dB[8] → M.H[3]
    add  r6, r0                 ; M.H[3] + low
    adc  r18, r1                ; M.H[4] + high
    adc  r15, r20               ; parked high + carry
    mul  r5, r2                 ; dA[9]·dB[13] → M.H[8]
    movw r22, r0                ; park it
    mul  r5, r12                ; dA[9]·dB[10] → M.H[5]
    mov  r14, r0                ; park it
    mov  r7, r1
    mul  r5, r8                 ; dA[9]·dB[12] → M.H[7]
    add  r19, r14               ; M.H[5] + parked low
    adc  r7, r4                 ; M.H[6] + parked high
    adc  r24, r0                ; M.H[7] + low
    adc  r25, r1                ; M.H[8] + high
    adc  r23, r20               ; parked high + carry
    mul  r5, r13                ; dA[9]·dB[11] → M.H[6]
    add  r19, r15               ; M.H[5] + parked high
    adc  r7, r0                 ; M.H[6] + low
    adc  r24, r1                ; M.H[7] + high
    adc  r22, r25               ; M.H[8] + parked low
    adc  r23, r20               ; parked high + carry
    mul  r17, r3                ; dA[10]·dB[9] → M.H[5]
    movw r4, r0                 ; park it
    mul  r17, r21               ; dA[10]·dB[7] → M.H[3]
    add  r6, r0                 ; M.H[3] + low @r6=M.H′[3]
    adc  r18, r1                ; M.H[4] + high
    adc  r4, r19                ; M.H[5] + parked low
    adc  r5, r20                ; parked high + carry
    mul  r17, r10               ; dA[10]·dB[8] → M.H[4]
    add  r18, r0                ; M.H[4] + low
    adc  r4, r1                 ; M.H[5] + high
    adc  r5, r20                ; parked high + carry
    mul  r17, r2                ; dA[10]·dB[13] → M.H[9]
    mov  r19, r0                ; park it
    mov  r25, r1
    mul  r17, r12               ; dA[10]·dB[10] → M.H[6]
    movw r14, r0                ; park it
    mul  r17, r8                ; dA[10]·dB[12] → M.H[8]
    add  r7, r14                ; M.H[6] + parked low
    adc  r24, r15               ; M.H[7] + parked high
    adc  r22, r0                ; M.H[8] + low
    adc  r23, r1                ; M.H[9] + high
    adc  r25, r20               ; parked high + carry
    mul  r17, r13               ; dA[10]·dB[11] → M.H[7]
    add  r7, r5                 ; M.H[6] + parked high
    adc  r24, r0                ; M.H[7] + low
    adc  r22, r1                ; M.H[8] + high
    adc  r23, r19               ; M.H[9] + parked low
    adc  r25, r20               ; parked high + carry
    lds  r17, scratch.spill+4   ; dA[11]
    mul  r17, r3                ; dA[11]·dB[9] → M.H[6]
    mov  r14, r0                ; park it
    mov  r5, r1
    mul  r17, r21               ; dA[11]·dB[7] → M.H[4]
    add  r18, r0                ; M.H[4] + low @r18=M.H′[4]
    sts  scratch.spill+4, r18   ; M.H′[4]
    adc  r4, r1                 ; M.H[5] + high
    adc  r7, r14                ; M.H[6] + parked low
    adc  r5, r20                ; parked high + carry
    mul  r17, r10               ; dA[11]·dB[8] → M.H[5]
    add  r4, r0                 ; M.H[5] + low
    adc  r7, r1                 ; M.H[6] + high
    adc  r5, r20                ; parked high + carry
    mul  r17, r2                ; dA[11]·dB[13] → M.H[10]
    movw r18, r0                ; park it
    mul  r17, r12               ; dA[11]·dB[10] → M.H[7]
    movw r14, r0                ; park it
    mul  r17, r8                ; dA[11]·dB[12] → M.H[9]
    add  r24, r14               ; M.H[7] + parked low
    adc  r22, r15               ; M.H[8] + parked high
    adc  r23, r0                ; M.H[9] + low
    adc  r25, r1                ; M.H[10] + high
    adc  r19, r20               ; parked high + carry
    mul  r17, r13               ; dA[11]·dB[11] → M.H[8]
    add  r5, r24                ; M.H[7] + parked high
    adc  r22, r0                ; M.H[8] + low
    adc  r23, r1                ; M.H[9] + high
    adc  r18, r25               ; M.H[10] + parked low
    adc  r19, r20               ; parked high + carry
    lds  r17, scratch.spill+5   ; dA[12]
    mul  r17, r3                ; dA[12]·dB[9] → M.H[7]
    movw r24, r0                ; park it
    mul  r17, r21               ; dA[12]·dB[7] → M.H[5]
    add  r4, r0                 ; M.H[5] + low @r4=M.H′[5]
    sts  scratch.spill+5, r4    ; M.H′[5]
    adc  r7, r1                 ; M.H[6] + high
    adc  r24, r5                ; M.H[7] + parked low
    adc  r25, r20               ; parked high + carry
    mul  r17, r10               ; dA[12]·dB[8] → M.H[6]
    add  r7, r0                 ; M.H[6] + low
    adc  r24, r1                ; M.H[7] + high
    adc  r25, r20               ; parked high + carry
    mul  r17, r2                ; dA[12]·dB[13] → M.H[11]
    movw r14, r0                ; park it
    mul  r17, r12               ; dA[12]·dB[10] → M.H[8]
    movw r4, r0                 ; park it
    mul  r17, r8                ; dA[12]·dB[12] → M.H[10]
    add  r22, r4                ; M.H[8] + parked low
    adc  r23, r5                ; M.H[9] + parked high
    adc  r18, r0                ; M.H[10] + low
    adc  r19, r1                ; M.H[11] + high
    adc  r15, r20               ; parked high + carry
    mul  r17, r13               ; dA[12]·dB[11] → M.H[9]
    add  r22, r25               ; M.H[8] + parked high
    adc  r23, r0                ; M.H[9] + low
    adc  r18, r1                ; M.H[10] + high
    adc  r19, r14               ; M.H[11] + parked low
    adc  r15, r20               ; parked high + carry
    lds  r17, scratch.spill+34  ; dA[13]
    mul  r17, r3                ; dA[13]·dB[9] → M.H[8]
    movw r4, r0                 ; park it
    mul  r17, r21               ; dA[13]·dB[7] → M.H[6]
    add  r7, r0                 ; M.H[6] + low @r7=M.H′[6]
    adc  r24, r1                ; M.H[7] + high
    adc  r4, r22                ; M.H[8] + parked low
    adc  r5, r20                ; parked high + carry
    mul  r17, r10               ; dA[13]·dB[8] → M.H[7]
    add  r24, r0                ; M.H[7] + low @r24=M.H′[7]
    sts  scratch.spill+34, r24  ; M.H′[7]
    adc  r4, r1                 ; M.H[8] + high @r4=M.H′[8]
    sts  scratch.spill+36, r4   ; M.H′[8]
    adc  r5, r20                ; parked high + carry
    mul  r17, r2                ; dA[13]·dB[13] → M.H[12]
    movw r24, r0                ; park it
    mul  r17, r12               ; dA[13]·dB[10] → M.H[9]
    movw r2, r0                 ; park it
    mul  r17, r8                ; dA[13]·dB[12] → M.H[11]
    add  r23, r2                ; M.H[9] + parked low
    adc  r3, r18                ; M.H[10] + parked high
    adc  r19, r0                ; M.H[11] + low
    adc  r15, r1                ; M.H[12] + high
    adc  r25, r20               ; parked high + carry
    mul  r17, r13               ; dA[13]·dB[11] → M.H[10]
    add  r23, r5                ; M.H[9] + parked high @r23=M.H′[9]
    sts  scratch.spill+37, r23  ; M.H′[9]
    adc  r3, r0                 ; M.H[10] + low @r3=M.H′[10]
    sts  scratch.spill+38, r3   ; M.H′[10]
    adc  r19, r1                ; M.H[11] + high @r19=M.H′[11]
    sts  scratch.spill+39, r19  ; M.H′[11]
    adc  r15, r24               ; M.H[12] + parked low @r15=M.H′[12]
    sts  scratch.spill+47, r15  ; M.H′[12]
    adc  r25, r20               ; parked high + carry @r25=M.H′[13]
    sts  scratch.spill+48, r25  ; M.H′[13]
mp224_mul_karatsuba.M.M:        ; M = ddA[0..6]·ddB[0..6]
    mul  r9, r28                ; ddA[0]·ddB[0] → M.M[0]
    movw r24, r0                ; place it in two empty bytes @r24=M.M[0]
    mul  r9, r26                ; ddA[0]·ddB[2] → M.M[2]
    movw r22, r0                ; place it in two empty bytes
    mul  r9, r11                ; ddA[0]·ddB[4] → M.M[4]
    movw r18, r0                ; place it in two empty bytes
    mul  r9, r27                ; ddA[0]·ddB[6] → M.M[6]
    movw r12, r0                ; place it in two empty bytes
    mul  r9, r29                ; ddA[0]·ddB[1] → M.M[1]
    add  r25, r0                ; M.M[1] + low
    adc  r22, r1                ; M.M[2] + high
    adc  r23, r20               ; M.M[3] + carry
    mul  r9, r16                ; ddA[0]·ddB[3] → M.M[3]
    add  r23, r0                ; M.M[3] + low
    adc  r18, r1                ; M.M[4] + high
    adc  r19, r20               ; M.M[5] + carry
    lds  r10, scratch.spill+2   ; ddB[5]
    mul  r9, r10                ; ddA[0]·ddB[5] → M.M[5]
    add  r19, r0                ; M.M[5] + low
    adc  r12, r1                ; M.M[6] + high
    adc  r13, r20               ; M.M[7] + carry
    lds  r21, scratch.spill+41  ; ddA[1]
    mul  r21, r26               ; ddA[1]·ddB[2] → M.M[3]
    movw r8, r0                 ; park it
    mul  r21, r28               ; ddA[1]·ddB[0] → M.M[1]
    add  r25, r0                ; M.M[1] + low @r25=M.M[1]
    adc  r22, r1                ; M.M[2] + high
    adc  r23, r8                ; M.M[3] + parked low
    adc  r9, r20                ; parked high + carry
    mul  r21, r29               ; ddA[1]·ddB[1] → M.M[2]
    add  r22, r0                ; M.M[2] + low
    adc  r23, r1                ; M.M[3] + high
    adc  r9, r20                ; parked high + carry
    mul  r21, r27               ; ddA[1]·ddB[6] → M.M[7]
    movw r4, r0                 ; park it
    mul  r21, r16               ; ddA[1]·ddB[3] → M.M[4]
    movw r14, r0                ; park it
    mul  r21, r10               ; ddA[1]·ddB[5] → M.M[6]
    add  r14, r18               ; M.M[4] + parked low
    adc  r15, r19               ; M.M[5] + parked high
    adc  r12, r0                ; M.M[6] + low
    adc  r13, r1                ; M.M[7] + high
    adc  r5, r20                ; parked high + carry
    mul  r21, r11               ; ddA[1]·ddB[4] → M.M[5]
    add  r14, r9                ; M.M[4] + parked high
    adc  r15, r0                ; M.M[5] + low
    adc  r12, r1                ; M.M[6] + high
    adc  r13, r4                ; M.M[7] + parked low
    adc  r5, r20                ; parked high + carry
    lds  r17, scratch.spill+42  ; ddA[2]
    mul  r17, r26               ; ddA[2]·ddB[2] → M.M[4]
    movw r2, r0                 ; park it
    mul  r17, r28               ; ddA[2]·ddB[0] → M.M[2]
    add  r22, r0                ; M.M[2] + low @r22=M.M[2]
    adc  r23, r1                ; M.M[3] + high
    adc  r14, r2                ; M.M[4] + parked low
    adc  r3, r20                ; parked high + carry
    mul  r17, r29               ; ddA[2]·ddB[1] → M.M[3]
    add  r23, r0                ; M.M[3] + low
    adc  r14, r1                ; M.M[4] + high
    adc  r3, r20                ; parked high + carry
    mul  r17, r27               ; ddA[2]·ddB[6] → M.M[8]
    mov  r18, r0                ; park it
    mov  r21, r1
    mul  r17, r16               ; ddA[2]·ddB[3] → M.M[5]
    movw r8, r0                 ; park it
    mul  r17, r10               ; ddA[2]·ddB[5] → M.M[7]
    add  r15, r8                ; M.M[5] + parked low
    adc  r9, r12                ; M.M[6] + parked high
    adc  r13, r0                ; M.M[7] + low
    adc  r5, r1                 ; M.M[8] + high
    adc  r21, r20               ; parked high + carry
    mul  r17, r11               ; ddA[2]·ddB[4] → M.M[6]
    add  r15, r3                ; M.M[5] + parked high
    adc  r9, r0                 ; M.M[6] + low
    adc  r13, r1                ; M.M[7] + high
    adc  r18, r5                ; M.M[8] + parked low
    adc  r21, r20               ; parked high + carry
    lds  r8, scratch.spill+43   ; ddA[3]
    mul  r8, r26                ; ddA[3]·ddB[2] → M.M[5]
    movw r4, r0                 ; park it
    mul  r8, r28                ; ddA[3]·ddB[0] → M.M[3]
    add  r23, r0                ; M.M[3] + low @r23=M.M[3]
    adc  r14, r1                ; M.M[4] + high
    adc  r15, r4                ; M.M[5] + parked low
    adc  r5, r20                ; parked high + carry
    mul  r8, r29                ; ddA[3]·ddB[1] → M.M[4]
    add  r14, r0                ; M.M[4] + low
    adc  r15, r1                ; M.M[5] + high
    adc  r5, r20                ; parked high + carry
    mul  r8, r27                ; ddA[3]·ddB[6] → M.M[9]
    mov  r12, r0                ; park it
    mov  r17, r1
    mul  r8, r16                ; ddA[3]·ddB[3] → M.M[6]
    movw r2, r0                 ; park it
    mul  r8, r10                ; ddA[3]·ddB[5] → M.M[8]
    add  r9, r2                 ; M.M[6] + parked low
    adc  r13, r3                ; M.M[7] + parked high
    adc  r18, r0                ; M.M[8] + low
    adc  r21, r1                ; M.M[9] + high
    adc  r17, r20               ; parked high + carry
    mul  r8, r11                ; ddA[3]·ddB[4] → M.M[7]
    add  r5, r9                 ; M.M[6] + parked high
    adc  r13, r0                ; M.M[7] + low
    adc  r18, r1                ; M.M[8] + high
    adc  r21, r12               ; M.M[9] + parked low
    adc  r17, r20               ; parked high + carry
    lds  r12, scratch.spill+44  ; ddA[4]
    mul  r12, r26               ; ddA[4]·ddB[2] → M.M[6]
    movw r2, r0                 ; park it
    mul  r12, r28               ; ddA[4]·ddB[0] → M.M[4]
    add  r14, r0                ; M.M[4] + low @r14=M.M[4]
    adc  r15, r1                ; M.M[5] + high
    adc  r2, r5                 ; M.M[6] + parked low
    adc  r3, r20                ; parked high + carry
    mul  r12, r29               ; ddA[4]·ddB[1] → M.M[5]
    add  r15, r0                ; M.M[5] + low
    adc  r2, r1                 ; M.M[6] + high
    adc  r3, r20                ; parked high + carry
    mul  r12, r27               ; ddA[4]·ddB[6] → M.M[10]
    movw r4, r0                 ; park it
    mul  r12, r16               ; ddA[4]·ddB[3] → M.M[7]
    movw r8, r0                 ; park it
    mul  r12, r10               ; ddA[4]·ddB[5] → M.M[9]
    add  r8, r13                ; M.M[7] + parked low
    adc  r9, r18                ; M.M[8] + parked high
    adc  r21, r0                ; M.M[9] + low
    adc  r17, r1                ; M.M[10] + high
    adc  r5, r20                ; parked high + carry
    mul  r12, r11               ; ddA[4]·ddB[4] → M.M[8]
    add  r8, r3                 ; M.M[7] + parked high
    adc  r9, r0                 ; M.M[8] + low
    adc  r21, r1                ; M.M[9] + high
    adc  r17, r4                ; M.M[10] + parked low
    adc  r5, r20                ; parked high + carry
    lds  r4, scratch.spill+45   ; ddA[5]
    mul  r4, r26                ; ddA[5]·ddB[2] → M.M[7]
    movw r18, r0                ; park it
    mul  r4, r28                ; ddA[5]·ddB[0] → M.M[5]
    add  r15, r0                ; M.M[5] + low @r15=M.M[5]
    adc  r2, r1                 ; M.M[6] + high
    adc  r18, r8                ; M.M[7] + parked low
    adc  r19, r20               ; parked high + carry
    mul  r4, r29                ; ddA[5]·ddB[1] → M.M[6]
    add  r2, r0                 ; M.M[6] + low
    adc  r18, r1                ; M.M[7] + high
    adc  r19, r20               ; parked high + carry
    mul  r4, r27                ; ddA[5]·ddB[6] → M.M[11]
    mov  r8, r0                 ; park it
    mov  r3, r1
    mul  r4, r16                ; ddA[5]·ddB[3] → M.M[8]
    movw r12, r0                ; park it
    mul  r4, r10                ; ddA[5]·ddB[5] → M.M[10]
    add  r9, r12                ; M.M[8] + parked low
    adc  r21, r13               ; M.M[9] + parked high
    adc  r17, r0                ; M.M[10] + low
    adc  r5, r1                 ; M.M[11] + high
    adc  r3, r20                ; parked high + carry
    mul  r4, r11                ; ddA[5]·ddB[4] → M.M[9]
    add  r19, r9                ; M.M[8] + parked high
    adc  r21, r0                ; M.M[9] + low
    adc  r17, r1                ; M.M[10] + high
    adc  r5, r8                 ; M.M[11] + parked low
    adc  r3, r20                ; parked high + carry
    lds  r4, scratch.spill+46   ; ddA[6]
    mul  r4, r26                ; ddA[6]·ddB[2] → M.M[8]
    movw r12, r0                ; park it
    mul  r4, r28                ; ddA[6]·ddB[0] → M.M[6]
    add  r2, r0                 ; M.M[6] + low @r2=M.M[6]
    adc  r18, r1                ; M.M[7] + high
    adc  r19, r12               ; M.M[8] + parked low
    adc  r13, r20               ; parked high + carry
    mul  r4, r29                ; ddA[6]·ddB[1] → M.M[7]
    add  r18, r0                ; M.M[7] + low @r18=M.M[7]
    adc  r19, r1                ; M.M[8] + high @r19=M.M[8]
    adc  r13, r20               ; parked high + carry
    mul  r4, r27                ; ddA[6]·ddB[6] → M.M[12]
    movw r8, r0                 ; park it
    mul  r4, r16                ; ddA[6]·ddB[3] → M.M[9]
    movw r28, r0                ; park it
    mul  r4, r10                ; ddA[6]·ddB[5] → M.M[11]
    add  r21, r28               ; M.M[9] + parked low
    adc  r17, r29               ; M.M[10] + parked high
    adc  r5, r0                 ; M.M[11] + low
    adc  r3, r1                 ; M.M[12] + high
    adc  r9, r20                ; parked high + carry
    mul  r4, r11                ; ddA[6]·ddB[4] → M.M[10]
    add  r21, r13               ; M.M[9] + parked high @r21=M.M[9]
    adc  r17, r0                ; M.M[10] + low @r17=M.M[10]
    adc  r5, r1                 ; M.M[11] + high @r5=M.M[11]
    adc  r3, r8                 ; M.M[12] + parked low @r3=M.M[12]
    adc  r9, r20                ; parked high + carry @r9=M.M[13]
mp224_mul_karatsuba.M.combine:  ; L + H ∓ M in the middle
    lds  r0, scratch.spill+3    ; M.M.subtract
    eor  r24, r0                ; −M is M with its bits flipped, plus 1
    eor  r25, r0                ; M.M[1] ⊕ M.M.subtract
    eor  r22, r0                ; M.M[2] ⊕ M.M.subtract
    eor  r23, r0                ; M.M[3] ⊕ M.M.subtract
    eor  r14, r0                ; M.M[4] ⊕ M.M.subtract
    eor  r15, r0                ; M.M[5] ⊕ M.M.subtract
    eor  r2, r0                 ; M.M[6] ⊕ M.M.subtract
    eor  r18, r0                ; M.M[7] ⊕ M.M.subtract
    eor  r19, r0                ; M.M[8] ⊕ M.M.subtract
    eor  r21, r0                ; M.M[9] ⊕ M.M.subtract
    eor  r17, r0                ; M.M[10] ⊕ M.M.subtract
    eor  r5, r0                 ; M.M[11] ⊕ M.M.subtract
    eor  r3, r0                 ; M.M[12] ⊕ M.M.subtract
    eor  r9, r0                 ; M.M[13] ⊕ M.M.subtract
    asr  r0
    lds  r28, scratch.M+0       ; M[0]
    adc  r24, r28               ; U ∓ M
    lds  r4, scratch.M+1        ; M[1]
    adc  r25, r4                ; + M.L[1]
    lds  r11, scratch.M+2       ; M[2]
    adc  r22, r11               ; + M.L[2]
    lds  r29, scratch.M+3       ; M[3]
    adc  r23, r29               ; + M.L[3]
    lds  r8, scratch.M+4        ; M[4]
    adc  r14, r8                ; + M.L[4]
    lds  r12, scratch.M+5       ; M[5]
    adc  r15, r12               ; + M.L[5]
    lds  r27, scratch.M+6       ; M[6]
    adc  r2, r27                ; + M.L[6]
    lds  r13, scratch.spill+35  ; M.H′[0]
    adc  r18, r13               ; + M.H′[0]
    adc  r19, r31               ; + M.H′[1]
    adc  r21, r30               ; + M.H′[2]
    adc  r17, r6                ; + M.H′[3]
    lds  r16, scratch.spill+4   ; M.H′[4]
    adc  r5, r16                ; + M.H′[4]
    lds  r10, scratch.spill+5   ; M.H′[5]
    adc  r3, r10                ; + M.H′[5]
    adc  r9, r7                 ; + M.H′[6]
    mov  r26, r0                ; copy it
    adc  r26, r20               ; + carry
    adc  r0, r20                ; + carry
    add  r24, r13               ; + H′, and the carries into its high half @r24=M[7]
    adc  r25, r31               ; + M.H′[1] @r25=M[8]
    adc  r22, r30               ; + M.H′[2] @r22=M[9]
    adc  r23, r6                ; + M.H′[3] @r23=M[10]
    adc  r14, r16               ; + M.H′[4] @r14=M[11]
    adc  r15, r10               ; + M.H′[5] @r15=M[12]
    adc  r2, r7                 ; + M.H′[6] @r2=M[13]
    lds  r6, scratch.spill+34   ; M.H′[7]
    adc  r18, r6                ; + M.H′[7] @r18=M[14]
    lds  r16, scratch.spill+36  ; M.H′[8]
    adc  r19, r16               ; + M.H′[8] @r19=M[15]
    lds  r20, scratch.spill+37  ; M.H′[9]
    adc  r21, r20               ; + M.H′[9] @r21=M[16]
    lds  r7, scratch.spill+38   ; M.H′[10]
    adc  r17, r7                ; + M.H′[10] @r17=M[17]
    lds  r13, scratch.spill+39  ; M.H′[11]
    adc  r5, r13                ; + M.H′[11] @r5=M[18]
    lds  r1, scratch.spill+47   ; M.H′[12]
    adc  r3, r1                 ; + M.H′[12] @r3=M[19]
    lds  r10, scratch.spill+48  ; M.H′[13]
    adc  r9, r10                ; + M.H′[13] @r9=M[20]
    adc  r6, r26                ; @r6=M[21]
    adc  r16, r0                ; @r16=M[22]
    adc  r20, r0                ; @r20=M[23]
    adc  r7, r0                 ; @r7=M[24]
    adc  r13, r0                ; @r13=M[25]
    adc  r1, r0                 ; @r1=M[26]
    adc  r10, r0                ; @r10=M[27]
mp224_mul_karatsuba.combine:    ; L + H ∓ M in the middle
    lds  r26, scratch.spill+40  ; M.subtract
    eor  r28, r26               ; −M is M with its bits flipped, plus 1
    eor  r4, r26                ; M[1] ⊕ M.subtract
    eor  r11, r26               ; M[2] ⊕ M.subtract
    eor  r29, r26               ; M[3] ⊕ M.subtract
    eor  r8, r26                ; M[4] ⊕ M.subtract
    eor  r12, r26               ; M[5] ⊕ M.subtract
    eor  r27, r26               ; M[6] ⊕ M.subtract
    eor  r24, r26               ; M[7] ⊕ M.subtract
    eor  r25, r26               ; M[8] ⊕ M.subtract
    eor  r22, r26               ; M[9] ⊕ M.subtract
    eor  r23, r26               ; M[10] ⊕ M.subtract
    eor  r14, r26               ; M[11] ⊕ M.subtract
    eor  r15, r26               ; M[12] ⊕ M.subtract
    eor  r2, r26                ; M[13] ⊕ M.subtract
    eor  r18, r26               ; M[14] ⊕ M.subtract
    eor  r19, r26               ; M[15] ⊕ M.subtract
    eor  r21, r26               ; M[16] ⊕ M.subtract
    eor  r17, r26               ; M[17] ⊕ M.subtract
    eor  r5, r26                ; M[18] ⊕ M.subtract
    eor  r3, r26                ; M[19] ⊕ M.subtract
    eor  r9, r26                ; M[20] ⊕ M.subtract
    eor  r6, r26                ; M[21] ⊕ M.subtract
    eor  r16, r26               ; M[22] ⊕ M.subtract
    eor  r20, r26               ; M[23] ⊕ M.subtract
    eor  r7, r26                ; M[24] ⊕ M.subtract
    eor  r13, r26               ; M[25] ⊕ M.subtract
    eor  r1, r26                ; M[26] ⊕ M.subtract
    eor  r10, r26               ; M[27] ⊕ M.subtract
    asr  r26
    lds  r0, scratch.L+0        ; Z[0]
    lds  r30, scratch.spill+0   ; pointer to r
    lds  r31, scratch.spill+1
    std  Z+0, r0                ; r[0]
    adc  r28, r0                ; U ∓ M
    lds  r0, scratch.L+1        ; Z[1]
    std  Z+1, r0                ; r[1]
    adc  r4, r0                 ; + L[1]
    lds  r0, scratch.L+2        ; Z[2]
    std  Z+2, r0                ; r[2]
    adc  r11, r0                ; + L[2]
    lds  r0, scratch.L+3        ; Z[3]
    std  Z+3, r0                ; r[3]
    adc  r29, r0                ; + L[3]
    lds  r0, scratch.L+4        ; Z[4]
    std  Z+4, r0                ; r[4]
    adc  r8, r0                 ; + L[4]
    lds  r0, scratch.L+5        ; Z[5]
    std  Z+5, r0                ; r[5]
    adc  r12, r0                ; + L[5]
    lds  r0, scratch.L+6        ; Z[6]
    std  Z+6, r0                ; r[6]
    adc  r27, r0                ; + L[6]
    lds  r0, scratch.L+7        ; Z[7]
    std  Z+7, r0                ; r[7]
    adc  r24, r0                ; + L[7]
    lds  r0, scratch.L+8        ; Z[8]
    std  Z+8, r0                ; r[8]
    adc  r25, r0                ; + L[8]
    lds  r0, scratch.L+9        ; Z[9]
    std  Z+9, r0                ; r[9]
    adc  r22, r0                ; + L[9]
    lds  r0, scratch.L+10       ; Z[10]
    std  Z+10, r0               ; r[10]
    adc  r23, r0                ; + L[10]
    lds  r0, scratch.L+11       ; Z[11]
    std  Z+11, r0               ; r[11]
    adc  r14, r0                ; + L[11]
    lds  r0, scratch.L+12       ; Z[12]
    std  Z+12, r0               ; r[12]
    adc  r15, r0                ; + L[12]
    lds  r0, scratch.L+13       ; Z[13]
    std  Z+13, r0               ; r[13]
    adc  r2, r0                 ; + L[13]
    lds  r0, scratch.spill+6    ; H′[0]
    adc  r18, r0                ; + H′[0]
    lds  r30, scratch.spill+7   ; H′[1]
    adc  r19, r30               ; + H′[1]
    lds  r30, scratch.spill+8   ; H′[2]
    adc  r21, r30               ; + H′[2]
    lds  r30, scratch.spill+9   ; H′[3]
    adc  r17, r30               ; + H′[3]
    lds  r30, scratch.spill+10  ; H′[4]
    adc  r5, r30                ; + H′[4]
    lds  r30, scratch.spill+11  ; H′[5]
    adc  r3, r30                ; + H′[5]
    lds  r30, scratch.spill+12  ; H′[6]
    adc  r9, r30                ; + H′[6]
    lds  r30, scratch.spill+13  ; H′[7]
    adc  r6, r30                ; + H′[7]
    lds  r30, scratch.spill+14  ; H′[8]
    adc  r16, r30               ; + H′[8]
    lds  r30, scratch.spill+15  ; H′[9]
    adc  r20, r30               ; + H′[9]
    lds  r30, scratch.spill+16  ; H′[10]
    adc  r7, r30                ; + H′[10]
    lds  r30, scratch.spill+17  ; H′[11]
    adc  r13, r30               ; + H′[11]
    lds  r30, scratch.spill+18  ; H′[12]
    adc  r1, r30                ; + H′[12]
    lds  r30, scratch.spill+19  ; H′[13]
    adc  r10, r30               ; + H′[13]
    sts  scratch.spill+1, r10
    clr  r30                    ; zero
    mov  r10, r26               ; copy it
    adc  r10, r30               ; + carry
    adc  r26, r30               ; + carry
    add  r28, r0                ; + H′, and the carries into its high half @r28=Z[14]
    lds  r30, scratch.spill+0   ; pointer to r
    std  Z+14, r28              ; r[14]
    lds  r28, scratch.spill+7   ; H′[1]
    adc  r4, r28                ; + H′[1] @r4=Z[15]
    std  Z+15, r4               ; r[15]
    lds  r28, scratch.spill+8   ; H′[2]
    adc  r11, r28               ; + H′[2] @r11=Z[16]
    std  Z+16, r11              ; r[16]
    lds  r28, scratch.spill+9   ; H′[3]
    adc  r29, r28               ; + H′[3] @r29=Z[17]
    std  Z+17, r29              ; r[17]
    lds  r28, scratch.spill+10  ; H′[4]
    adc  r8, r28                ; + H′[4] @r8=Z[18]
    std  Z+18, r8               ; r[18]
    lds  r28, scratch.spill+11  ; H′[5]
    adc  r12, r28               ; + H′[5] @r12=Z[19]
    std  Z+19, r12              ; r[19]
    lds  r28, scratch.spill+12  ; H′[6]
    adc  r27, r28               ; + H′[6] @r27=Z[20]
    std  Z+20, r27              ; r[20]
    lds  r28, scratch.spill+13  ; H′[7]
    adc  r24, r28               ; + H′[7] @r24=Z[21]
    std  Z+21, r24              ; r[21]
    lds  r12, scratch.spill+14  ; H′[8]
    adc  r25, r12               ; + H′[8] @r25=Z[22]
    std  Z+22, r25              ; r[22]
    lds  r8, scratch.spill+15   ; H′[9]
    adc  r22, r8                ; + H′[9] @r22=Z[23]
    std  Z+23, r22              ; r[23]
    lds  r4, scratch.spill+16   ; H′[10]
    adc  r23, r4                ; + H′[10] @r23=Z[24]
    std  Z+24, r23              ; r[24]
    lds  r28, scratch.spill+17  ; H′[11]
    adc  r14, r28               ; + H′[11] @r14=Z[25]
    std  Z+25, r14              ; r[25]
    lds  r22, scratch.spill+18  ; H′[12]
    adc  r15, r22               ; + H′[12] @r15=Z[26]
    std  Z+26, r15              ; r[26]
    lds  r22, scratch.spill+19  ; H′[13]
    adc  r2, r22                ; + H′[13] @r2=Z[27]
    std  Z+27, r2               ; r[27]
    lds  r2, scratch.spill+20   ; H′[14]
    adc  r18, r2                ; + H′[14] @r18=Z[28]
    std  Z+28, r18              ; r[28]
    lds  r24, scratch.spill+21  ; H′[15]
    adc  r19, r24               ; + H′[15] @r19=Z[29]
    std  Z+29, r19              ; r[29]
    lds  r27, scratch.spill+22  ; H′[16]
    adc  r21, r27               ; + H′[16] @r21=Z[30]
    std  Z+30, r21              ; r[30]
    lds  r15, scratch.spill+23  ; H′[17]
    adc  r17, r15               ; + H′[17] @r17=Z[31]
    std  Z+31, r17              ; r[31]
    lds  r21, scratch.spill+24  ; H′[18]
    adc  r5, r21                ; + H′[18] @r5=Z[32]
    std  Z+32, r5               ; r[32]
    lds  r18, scratch.spill+25  ; H′[19]
    adc  r3, r18                ; + H′[19] @r3=Z[33]
    std  Z+33, r3               ; r[33]
    lds  r3, scratch.spill+26   ; H′[20]
    adc  r9, r3                 ; + H′[20] @r9=Z[34]
    std  Z+34, r9               ; r[34]
    lds  r29, scratch.spill+27  ; H′[21]
    adc  r6, r29                ; + H′[21] @r6=Z[35]
    std  Z+35, r6               ; r[35]
    lds  r14, scratch.spill+28  ; H′[22]
    adc  r16, r14               ; + H′[22] @r16=Z[36]
    std  Z+36, r16              ; r[36]
    lds  r11, scratch.spill+29  ; H′[23]
    adc  r20, r11               ; + H′[23] @r20=Z[37]
    std  Z+37, r20              ; r[37]
    lds  r16, scratch.spill+30  ; H′[24]
    adc  r7, r16                ; + H′[24] @r7=Z[38]
    std  Z+38, r7               ; r[38]
    lds  r7, scratch.spill+31   ; H′[25]
    adc  r13, r7                ; + H′[25] @r13=Z[39]
    std  Z+39, r13              ; r[39]
    lds  r12, scratch.spill+32  ; H′[26]
    adc  r1, r12                ; + H′[26] @r1=Z[40]
    std  Z+40, r1               ; r[40]
    lds  r25, scratch.spill+1
    lds  r20, scratch.spill+33  ; H′[27]
    adc  r25, r20               ; + H′[27] @r25=Z[41]
    std  Z+41, r25              ; r[41]
    adc  r2, r10                ; @r2=Z[42]
    std  Z+42, r2               ; r[42]
    adc  r24, r26               ; @r24=Z[43]
    std  Z+43, r24              ; r[43]
    adc  r27, r26               ; @r27=Z[44]
    std  Z+44, r27              ; r[44]
    adc  r15, r26               ; @r15=Z[45]
    std  Z+45, r15              ; r[45]
    adc  r21, r26               ; @r21=Z[46]
    std  Z+46, r21              ; r[46]
    adc  r18, r26               ; @r18=Z[47]
    std  Z+47, r18              ; r[47]
    adc  r3, r26                ; @r3=Z[48]
    std  Z+48, r3               ; r[48]
    adc  r29, r26               ; @r29=Z[49]
    std  Z+49, r29              ; r[49]
    adc  r14, r26               ; @r14=Z[50]
    std  Z+50, r14              ; r[50]
    adc  r11, r26               ; @r11=Z[51]
    std  Z+51, r11              ; r[51]
    adc  r16, r26               ; @r16=Z[52]
    std  Z+52, r16              ; r[52]
    adc  r7, r26                ; @r7=Z[53]
    std  Z+53, r7               ; r[53]
    adc  r12, r26               ; @r12=Z[54]
    std  Z+54, r12              ; r[54]
    adc  r20, r26               ; @r20=Z[55]
    std  Z+55, r20              ; r[55]
mp224_mul_karatsuba.leave:      ; restore the caller’s registers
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
    .size mp224_mul_karatsuba, . - mp224_mul_karatsuba
