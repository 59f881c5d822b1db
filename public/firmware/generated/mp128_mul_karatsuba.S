; mp128_mul_karatsuba: r = A·B, with levels = 2.
; A and B are 16 bytes at r23:r22 and r21:r20, and r is 32 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 22
    .comm scratch.L, 16
    .section .text.mp128_mul_karatsuba, "ax", @progbits
    .global mp128_mul_karatsuba
    .type mp128_mul_karatsuba, @function
mp128_mul_karatsuba:
mp128_mul_karatsuba.enter:      ; save the caller’s registers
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
mp128_mul_karatsuba.L:          ; L = A[0..7]·B[0..7]
mp128_mul_karatsuba.L.L:        ; L = A[0..3]·B[0..3]
    ldd  r21, Z+0               ; A[0]
    ldd  r14, Y+1               ; B[1]
    mul  r21, r14               ; A[0]·B[1] → L.L[1]
    movw r4, r0                 ; place it in two empty bytes
    ldd  r17, Y+3               ; B[3]
    mul  r21, r17               ; A[0]·B[3] → L.L[3]
    movw r6, r0                 ; place it in two empty bytes
    ldd  r16, Y+0               ; B[0]
    mul  r21, r16               ; A[0]·B[0] → L.L[0] @r0=L.L[0] @r0=L[0] @r0=Z[0]
    sts  scratch.L+0, r0        ; Z[0]
    add  r4, r1                 ; L.L[1] + high
    clr  r23                    ; zero
    adc  r5, r23                ; L.L[2] + carry
    ldd  r15, Y+2               ; B[2]
    mov  r22, r0                ; Z[0]
    mul  r21, r15               ; A[0]·B[2] → L.L[2]
    add  r5, r0                 ; L.L[2] + low
    adc  r6, r1                 ; L.L[3] + high
    adc  r7, r23                ; L.L[4] + carry
    ldd  r13, Z+1               ; A[1]
    mul  r13, r17               ; A[1]·B[3] → L.L[4]
    movw r8, r0                 ; park it
    mul  r13, r16               ; A[1]·B[0] → L.L[1]
    movw r10, r0                ; park it
    mul  r13, r15               ; A[1]·B[2] → L.L[3]
    add  r10, r4                ; L.L[1] + parked low @r10=L.L[1] @r10=L[1] @r10=Z[1]
    sts  scratch.L+1, r10       ; Z[1]
    adc  r11, r5                ; L.L[2] + parked high
    adc  r6, r0                 ; L.L[3] + low
    adc  r7, r1                 ; L.L[4] + high
    adc  r9, r23                ; parked high + carry
    mul  r13, r14               ; A[1]·B[1] → L.L[2]
    add  r11, r0                ; L.L[2] + low
    adc  r6, r1                 ; L.L[3] + high
    adc  r7, r8                 ; L.L[4] + parked low
    adc  r9, r23                ; parked high + carry
    ldd  r8, Z+2                ; A[2]
    mul  r8, r17                ; A[2]·B[3] → L.L[5]
    movw r18, r0                ; park it
    mul  r8, r16                ; A[2]·B[0] → L.L[2]
    movw r4, r0                 ; park it
    mul  r8, r15                ; A[2]·B[2] → L.L[4]
    add  r11, r4                ; L.L[2] + parked low @r11=L.L[2] @r11=L[2] @r11=Z[2]
    sts  scratch.L+2, r11       ; Z[2]
    adc  r5, r6                 ; L.L[3] + parked high
    adc  r7, r0                 ; L.L[4] + low
    adc  r9, r1                 ; L.L[5] + high
    adc  r19, r23               ; parked high + carry
    mul  r8, r14                ; A[2]·B[1] → L.L[3]
    add  r5, r0                 ; L.L[3] + low
    adc  r7, r1                 ; L.L[4] + high
    adc  r9, r18                ; L.L[5] + parked low
    adc  r19, r23               ; parked high + carry
    ldd  r12, Z+3               ; A[3]
    mul  r12, r17               ; A[3]·B[3] → L.L[6]
    movw r26, r0                ; park it
    mul  r12, r16               ; A[3]·B[0] → L.L[3]
    movw r2, r0                 ; park it
    mul  r12, r15               ; A[3]·B[2] → L.L[5]
    add  r5, r2                 ; L.L[3] + parked low @r5=L.L[3] @r5=L[3] @r5=Z[3]
    sts  scratch.L+3, r5        ; Z[3]
    adc  r3, r7                 ; L.L[4] + parked high
    adc  r9, r0                 ; L.L[5] + low
    adc  r19, r1                ; L.L[6] + high
    adc  r27, r23               ; parked high + carry
    mul  r12, r14               ; A[3]·B[1] → L.L[4]
    add  r3, r0                 ; L.L[4] + low @r3=L.L[4]
    adc  r9, r1                 ; L.L[5] + high @r9=L.L[5]
    adc  r19, r26               ; L.L[6] + parked low @r19=L.L[6]
    adc  r27, r23               ; parked high + carry @r27=L.L[7]
mp128_mul_karatsuba.L.differences: ; |low half − high half|
    ldd  r18, Z+4               ; A[4]
    sub  r21, r18               ; A[0] − A[4]
    ldd  r26, Z+5               ; A[5]
    sbc  r13, r26               ; A[1] − A[5]
    ldd  r2, Z+6                ; A[6]
    sbc  r8, r2                 ; A[2] − A[6]
    ldd  r31, Z+7               ; A[7]
    sbc  r12, r31               ; A[3] − A[7]
    sbc  r4, r4                 ; FF if that was negative
    eor  r21, r4                ; if so, negate: flip the bits and subtract −1
    sub  r21, r4                ; − mask
    eor  r13, r4                ; ⊕ mask
    sbc  r13, r4                ; − mask
    eor  r8, r4                 ; ⊕ mask
    sbc  r8, r4                 ; − mask
    eor  r12, r4                ; ⊕ mask
    sbc  r12, r4                ; − mask
    ldd  r6, Y+4                ; B[4]
    sub  r16, r6                ; B[0] − B[4]
    ldd  r20, Y+5               ; B[5]
    sbc  r14, r20               ; B[1] − B[5]
    ldd  r30, Y+6               ; B[6]
    sbc  r15, r30               ; B[2] − B[6]
    ldd  r7, Y+7                ; B[7]
    sbc  r17, r7                ; B[3] − B[7]
    sbc  r0, r0                 ; FF if that was negative
    eor  r16, r0                ; if so, negate: flip the bits and subtract −1
    sub  r16, r0                ; − mask
    eor  r14, r0                ; ⊕ mask
    sbc  r14, r0                ; − mask
    eor  r15, r0                ; ⊕ mask
    sbc  r15, r0                ; − mask
    eor  r17, r0                ; ⊕ mask
    sbc  r17, r0                ; − mask
    eor  r4, r0                 ; FF if the signs agree: then M is subtracted
    com  r4                     ; @r4=L.M.subtract
mp128_mul_karatsuba.L.H:        ; H′ = A[4..7]·B[4..7] + high half of L
    mul  r18, r7                ; A[4]·B[7] → L.H[3]
    movw r28, r0                ; park it
    mul  r18, r6                ; A[4]·B[4] → L.H[0]
    movw r24, r0                ; park it
    mul  r18, r30               ; A[4]·B[6] → L.H[2]
    add  r3, r24                ; L.L[4] + parked low @r3=L.H′[0]
    adc  r9, r25                ; L.L[5] + parked high
    adc  r19, r0                ; L.L[6] + low
    adc  r27, r1                ; L.L[7] + high
    adc  r29, r23               ; parked high + carry
    mul  r18, r20               ; A[4]·B[5] → L.H[1]
    add  r9, r0                 ; L.H[1] + low
    adc  r19, r1                ; L.H[2] + high
    adc  r28, r27               ; L.H[3] + parked low
    adc  r29, r23               ; parked high + carry
    mul  r26, r7                ; A[5]·B[7] → L.H[4]
    mov  r27, r0                ; park it
    mov  r18, r1
    mul  r26, r6                ; A[5]·B[4] → L.H[1]
    movw r24, r0                ; park it
    mul  r26, r30               ; A[5]·B[6] → L.H[3]
    add  r9, r24                ; L.H[1] + parked low @r9=L.H′[1]
    adc  r19, r25               ; L.H[2] + parked high
    adc  r28, r0                ; L.H[3] + low
    adc  r29, r1                ; L.H[4] + high
    adc  r18, r23               ; parked high + carry
    mul  r26, r20               ; A[5]·B[5] → L.H[2]
    add  r19, r0                ; L.H[2] + low
    adc  r28, r1                ; L.H[3] + high
    adc  r29, r27               ; L.H[4] + parked low
    adc  r18, r23               ; parked high + carry
    mul  r2, r7                 ; A[6]·B[7] → L.H[5]
    movw r24, r0                ; park it
    mul  r2, r6                 ; A[6]·B[4] → L.H[2]
    movw r26, r0                ; park it
    mul  r2, r30                ; A[6]·B[6] → L.H[4]
    add  r19, r26               ; L.H[2] + parked low @r19=L.H′[2]
    adc  r28, r27               ; L.H[3] + parked high
    adc  r29, r0                ; L.H[4] + low
    adc  r18, r1                ; L.H[5] + high
    adc  r25, r23               ; parked high + carry
    mul  r2, r20                ; A[6]·B[5] → L.H[3]
    add  r28, r0                ; L.H[3] + low
    adc  r29, r1                ; L.H[4] + high
    adc  r18, r24               ; L.H[5] + parked low
    adc  r25, r23               ; parked high + carry
    mul  r31, r7                ; A[7]·B[7] → L.H[6]
    movw r26, r0                ; park it
    mul  r31, r6                ; A[7]·B[4] → L.H[3]
    movw r6, r0                 ; park it
    mul  r31, r30               ; A[7]·B[6] → L.H[5]
    add  r6, r28                ; L.H[3] + parked low @r6=L.H′[3]
    adc  r7, r29                ; L.H[4] + parked high
    adc  r18, r0                ; L.H[5] + low
    adc  r25, r1                ; L.H[6] + high
    adc  r27, r23               ; parked high + carry
    mul  r31, r20               ; A[7]·B[5] → L.H[4]
    add  r7, r0                 ; L.H[4] + low @r7=L.H′[4]
    adc  r18, r1                ; L.H[5] + high @r18=L.H′[5]
    adc  r26, r25               ; L.H[6] + parked low @r26=L.H′[6]
    adc  r27, r23               ; parked high + carry @r27=L.H′[7]
mp128_mul_karatsuba.L.M:        ; M = dA[0..3]·dB[0..3]
    mul  r21, r14               ; dA[0]·dB[1] → L.M[1]
    movw r24, r0                ; place it in two empty bytes
    mul  r21, r17               ; dA[0]·dB[3] → L.M[3]
    movw r30, r0                ; place it in two empty bytes
    mul  r21, r16               ; dA[0]·dB[0] → L.M[0] @r0=L.M[0]
    add  r24, r1                ; L.M[1] + high
    adc  r25, r23               ; L.M[2] + carry
    mov  r2, r0                 ; L.M[0]
    mul  r21, r15               ; dA[0]·dB[2] → L.M[2]
    add  r25, r0                ; L.M[2] + low
    adc  r30, r1                ; L.M[3] + high
    adc  r31, r23               ; L.M[4] + carry
    mul  r13, r17               ; dA[1]·dB[3] → L.M[4]
    movw r20, r0                ; park it
    mul  r13, r16               ; dA[1]·dB[0] → L.M[1]
    movw r28, r0                ; park it
    mul  r13, r15               ; dA[1]·dB[2] → L.M[3]
    add  r24, r28               ; L.M[1] + parked low @r24=L.M[1]
    adc  r25, r29               ; L.M[2] + parked high
    adc  r30, r0                ; L.M[3] + low
    adc  r31, r1                ; L.M[4] + high
    adc  r21, r23               ; parked high + carry
    mul  r13, r14               ; dA[1]·dB[1] → L.M[2]
    add  r25, r0                ; L.M[2] + low
    adc  r30, r1                ; L.M[3] + high
    adc  r31, r20               ; L.M[4] + parked low
    adc  r21, r23               ; parked high + carry
    mul  r8, r17                ; dA[2]·dB[3] → L.M[5]
    movw r28, r0                ; park it
    mul  r8, r16                ; dA[2]·dB[0] → L.M[2]
    mov  r20, r0                ; park it
    mov  r13, r1
    mul  r8, r15                ; dA[2]·dB[2] → L.M[4]
    add  r25, r20               ; L.M[2] + parked low @r25=L.M[2]
    adc  r30, r13               ; L.M[3] + parked high
    adc  r31, r0                ; L.M[4] + low
    adc  r21, r1                ; L.M[5] + high
    adc  r29, r23               ; parked high + carry
    mul  r8, r14                ; dA[2]·dB[1] → L.M[3]
    add  r30, r0                ; L.M[3] + low
    adc  r31, r1                ; L.M[4] + high
    adc  r28, r21               ; L.M[5] + parked low
    adc  r29, r23               ; parked high + carry
    mul  r12, r17               ; dA[3]·dB[3] → L.M[6]
    movw r20, r0                ; park it
    mul  r12, r16               ; dA[3]·dB[0] → L.M[3]
    movw r16, r0                ; park it
    mul  r12, r15               ; dA[3]·dB[2] → L.M[5]
    add  r16, r30               ; L.M[3] + parked low @r16=L.M[3]
    adc  r31, r17               ; L.M[4] + parked high
    adc  r28, r0                ; L.M[5] + low
    adc  r29, r1                ; L.M[6] + high
    adc  r21, r23               ; parked high + carry
    mul  r12, r14               ; dA[3]·dB[1] → L.M[4]
    add  r31, r0                ; L.M[4] + low @r31=L.M[4]
    adc  r28, r1                ; L.M[5] + high @r28=L.M[5]
    adc  r20, r29               ; L.M[6] + parked low @r20=L.M[6]
    adc  r21, r23               ; parked high + carry @r21=L.M[7]
mp128_mul_karatsuba.L.combine:  ; L + H ∓ M in the middle
    eor  r2, r4                 ; −M is M with its bits flipped, plus 1
    eor  r24, r4                ; L.M[1] ⊕ L.M.subtract
    eor  r25, r4                ; L.M[2] ⊕ L.M.subtract
    eor  r16, r4                ; L.M[3] ⊕ L.M.subtract
    eor  r31, r4                ; L.M[4] ⊕ L.M.subtract
    eor  r28, r4                ; L.M[5] ⊕ L.M.subtract
    eor  r20, r4                ; L.M[6] ⊕ L.M.subtract
    eor  r21, r4                ; L.M[7] ⊕ L.M.subtract
    asr  r4
    adc  r2, r22                ; U ∓ M
    adc  r24, r10               ; + L.L[1]
    adc  r25, r11               ; + L.L[2]
    adc  r16, r5                ; + L.L[3]
    adc  r31, r3                ; + L.H′[0]
    adc  r28, r9                ; + L.H′[1]
    adc  r20, r19               ; + L.H′[2]
    adc  r21, r6                ; + L.H′[3]
    mov  r30, r4                ; copy it
    adc  r30, r23               ; + carry
    adc  r4, r23                ; + carry
    add  r2, r3                 ; + H′, and the carries into its high half @r2=L[4] @r2=Z[4]
    sts  scratch.L+4, r2        ; Z[4]
    adc  r24, r9                ; + L.H′[1] @r24=L[5] @r24=Z[5]
    sts  scratch.L+5, r24       ; Z[5]
    adc  r25, r19               ; + L.H′[2] @r25=L[6] @r25=Z[6]
    sts  scratch.L+6, r25       ; Z[6]
    adc  r16, r6                ; + L.H′[3] @r16=L[7] @r16=Z[7]
    sts  scratch.L+7, r16       ; Z[7]
    adc  r31, r7                ; + L.H′[4] @r31=L[8]
    sts  scratch.L+8, r31       ; L[8]
    adc  r28, r18               ; + L.H′[5] @r28=L[9]
    sts  scratch.L+9, r28       ; L[9]
    adc  r20, r26               ; + L.H′[6] @r20=L[10]
    sts  scratch.L+10, r20      ; L[10]
    adc  r21, r27               ; + L.H′[7] @r21=L[11]
    sts  scratch.L+11, r21      ; L[11]
    adc  r7, r30                ; @r7=L[12]
    sts  scratch.L+12, r7       ; L[12]
    adc  r18, r4                ; @r18=L[13]
    sts  scratch.L+13, r18      ; L[13]
    adc  r26, r4                ; @r26=L[14]
    sts  scratch.L+14, r26      ; L[14]
    adc  r27, r4                ; @r27=L[15]
    sts  scratch.L+15, r27      ; L[15]
mp128_mul_karatsuba.H:          ; H = A[8..15]·B[8..15]
mp128_mul_karatsuba.H.L:        ; L = A[8..11]·B[8..11]
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r7, Z+8                ; A[8]
    lds  r28, scratch.spill+4   ; pointer to B
    lds  r29, scratch.spill+5
    ldd  r16, Y+9               ; B[9]
    mul  r7, r16                ; A[8]·B[9] → H.L[1]
    movw r20, r0                ; place it in two empty bytes
    ldd  r10, Y+11              ; B[11]
    mul  r7, r10                ; A[8]·B[11] → H.L[3]
    movw r24, r0                ; place it in two empty bytes
    ldd  r11, Y+8               ; B[8]
    mul  r7, r11                ; A[8]·B[8] → H.L[0] @r0=H.L[0] @r0=H[0]
    add  r20, r1                ; H.L[1] + high
    adc  r21, r23               ; H.L[2] + carry
    ldd  r12, Y+10              ; B[10]
    mov  r17, r0                ; H[0]
    mul  r7, r12                ; A[8]·B[10] → H.L[2]
    add  r21, r0                ; H.L[2] + low
    adc  r24, r1                ; H.L[3] + high
    adc  r25, r23               ; H.L[4] + carry
    ldd  r26, Z+9               ; A[9]
    mul  r26, r10               ; A[9]·B[11] → H.L[4]
    movw r4, r0                 ; park it
    mul  r26, r11               ; A[9]·B[8] → H.L[1]
    movw r14, r0                ; park it
    mul  r26, r12               ; A[9]·B[10] → H.L[3]
    add  r20, r14               ; H.L[1] + parked low @r20=H.L[1] @r20=H[1]
    adc  r21, r15               ; H.L[2] + parked high
    adc  r24, r0                ; H.L[3] + low
    adc  r25, r1                ; H.L[4] + high
    adc  r5, r23                ; parked high + carry
    mul  r26, r16               ; A[9]·B[9] → H.L[2]
    add  r21, r0                ; H.L[2] + low
    adc  r24, r1                ; H.L[3] + high
    adc  r25, r4                ; H.L[4] + parked low
    adc  r5, r23                ; parked high + carry
    ldd  r22, Z+10              ; A[10]
    mul  r22, r10               ; A[10]·B[11] → H.L[5]
    movw r2, r0                 ; park it
    mul  r22, r11               ; A[10]·B[8] → H.L[2]
    movw r8, r0                 ; park it
    mul  r22, r12               ; A[10]·B[10] → H.L[4]
    add  r21, r8                ; H.L[2] + parked low @r21=H.L[2] @r21=H[2]
    adc  r24, r9                ; H.L[3] + parked high
    adc  r25, r0                ; H.L[4] + low
    adc  r5, r1                 ; H.L[5] + high
    adc  r3, r23                ; parked high + carry
    mul  r22, r16               ; A[10]·B[9] → H.L[3]
    add  r24, r0                ; H.L[3] + low
    adc  r25, r1                ; H.L[4] + high
    adc  r2, r5                 ; H.L[5] + parked low
    adc  r3, r23                ; parked high + carry
    ldd  r9, Z+11               ; A[11]
    mul  r9, r10                ; A[11]·B[11] → H.L[6]
    movw r18, r0                ; park it
    mul  r9, r11                ; A[11]·B[8] → H.L[3]
    movw r4, r0                 ; park it
    mul  r9, r12                ; A[11]·B[10] → H.L[5]
    add  r4, r24                ; H.L[3] + parked low @r4=H.L[3] @r4=H[3]
    adc  r5, r25                ; H.L[4] + parked high
    adc  r2, r0                 ; H.L[5] + low
    adc  r3, r1                 ; H.L[6] + high
    adc  r19, r23               ; parked high + carry
    mul  r9, r16                ; A[11]·B[9] → H.L[4]
    add  r5, r0                 ; H.L[4] + low @r5=H.L[4]
    adc  r2, r1                 ; H.L[5] + high @r2=H.L[5]
    adc  r18, r3                ; H.L[6] + parked low @r18=H.L[6]
    adc  r19, r23               ; parked high + carry @r19=H.L[7]
mp128_mul_karatsuba.H.differences: ; |low half − high half|
    ldd  r3, Z+12               ; A[12]
    sub  r7, r3                 ; A[8] − A[12]
    ldd  r15, Z+13              ; A[13]
    sbc  r26, r15               ; A[9] − A[13]
    ldd  r24, Z+14              ; A[14]
    sbc  r22, r24               ; A[10] − A[14]
    ldd  r8, Z+15               ; A[15]
    sbc  r9, r8                 ; A[11] − A[15]
    sbc  r13, r13               ; FF if that was negative
    eor  r7, r13                ; if so, negate: flip the bits and subtract −1
    sub  r7, r13                ; − mask
    eor  r26, r13               ; ⊕ mask
    sbc  r26, r13               ; − mask
    eor  r22, r13               ; ⊕ mask
    sbc  r22, r13               ; − mask
    eor  r9, r13                ; ⊕ mask
    sbc  r9, r13                ; − mask
    ldd  r6, Y+12               ; B[12]
    sub  r11, r6                ; B[8] − B[12]
    ldd  r27, Y+13              ; B[13]
    sbc  r16, r27               ; B[9] − B[13]
    ldd  r14, Y+14              ; B[14]
    sbc  r12, r14               ; B[10] − B[14]
    ldd  r25, Y+15              ; B[15]
    sbc  r10, r25               ; B[11] − B[15]
    sbc  r31, r31               ; FF if that was negative
    eor  r11, r31               ; if so, negate: flip the bits and subtract −1
    sub  r11, r31               ; − mask
    eor  r16, r31               ; ⊕ mask
    sbc  r16, r31               ; − mask
    eor  r12, r31               ; ⊕ mask
    sbc  r12, r31               ; − mask
    eor  r10, r31               ; ⊕ mask
    sbc  r10, r31               ; − mask
    eor  r13, r31               ; FF if the signs agree: then M is subtracted
    com  r13                    ; @r13=H.M.subtract
mp128_mul_karatsuba.H.H:        ; H′ = A[12..15]·B[12..15] + high half of L
    mul  r3, r25                ; A[12]·B[15] → H.H[3]
    movw r28, r0                ; park it
    mul  r3, r6                 ; A[12]·B[12] → H.H[0]
    movw r30, r0                ; park it
    mul  r3, r14                ; A[12]·B[14] → H.H[2]
    add  r5, r30                ; H.L[4] + parked low @r5=H.H′[0]
    adc  r2, r31                ; H.L[5] + parked high
    adc  r18, r0                ; H.L[6] + low
    adc  r19, r1                ; H.L[7] + high
    adc  r29, r23               ; parked high + carry
    mul  r3, r27                ; A[12]·B[13] → H.H[1]
    add  r2, r0                 ; H.H[1] + low
    adc  r18, r1                ; H.H[2] + high
    adc  r19, r28               ; H.H[3] + parked low
    adc  r29, r23               ; parked high + carry
    mul  r15, r25               ; A[13]·B[15] → H.H[4]
    movw r30, r0                ; park it
    mul  r15, r6                ; A[13]·B[12] → H.H[1]
    mov  r28, r0                ; park it
    mov  r3, r1
    mul  r15, r14               ; A[13]·B[14] → H.H[3]
    add  r28, r2                ; H.H[1] + parked low @r28=H.H′[1]
    adc  r18, r3                ; H.H[2] + parked high
    adc  r19, r0                ; H.H[3] + low
    adc  r29, r1                ; H.H[4] + high
    adc  r31, r23               ; parked high + carry
    mul  r15, r27               ; A[13]·B[13] → H.H[2]
    add  r18, r0                ; H.H[2] + low
    adc  r19, r1                ; H.H[3] + high
    adc  r29, r30               ; H.H[4] + parked low
    adc  r31, r23               ; parked high + carry
    mul  r24, r25               ; A[14]·B[15] → H.H[5]
    movw r2, r0                 ; park it
    mul  r24, r6                ; A[14]·B[12] → H.H[2]
    mov  r30, r0                ; park it
    mov  r15, r1
    mul  r24, r14               ; A[14]·B[14] → H.H[4]
    add  r30, r18               ; H.H[2] + parked low @r30=H.H′[2]
    adc  r15, r19               ; H.H[3] + parked high
    adc  r29, r0                ; H.H[4] + low
    adc  r31, r1                ; H.H[5] + high
    adc  r3, r23                ; parked high + carry
    mul  r24, r27               ; A[14]·B[13] → H.H[3]
    add  r15, r0                ; H.H[3] + low
    adc  r29, r1                ; H.H[4] + high
    adc  r31, r2                ; H.H[5] + parked low
    adc  r3, r23                ; parked high + carry
    mul  r8, r25                ; A[15]·B[15] → H.H[6]
    movw r18, r0                ; park it
    mul  r8, r6                 ; A[15]·B[12] → H.H[3]
    movw r24, r0                ; park it
    mul  r8, r14                ; A[15]·B[14] → H.H[5]
    add  r15, r24               ; H.H[3] + parked low @r15=H.H′[3]
    adc  r29, r25               ; H.H[4] + parked high
    adc  r31, r0                ; H.H[5] + low
    adc  r3, r1                 ; H.H[6] + high
    adc  r19, r23               ; parked high + carry
    mul  r8, r27                ; A[15]·B[13] → H.H[4]
    add  r29, r0                ; H.H[4] + low @r29=H.H′[4]
    adc  r31, r1                ; H.H[5] + high @r31=H.H′[5]
    adc  r18, r3                ; H.H[6] + parked low @r18=H.H′[6]
    adc  r19, r23               ; parked high + carry @r19=H.H′[7]
mp128_mul_karatsuba.H.M:        ; M = dA[0..3]·dB[0..3]
    mul  r7, r16                ; dA[0]·dB[1] → H.M[1]
    movw r24, r0                ; place it in two empty bytes
    mul  r7, r10                ; dA[0]·dB[3] → H.M[3]
    mov  r8, r0                 ; place it in two empty bytes
    mov  r27, r1
    mul  r7, r11                ; dA[0]·dB[0] → H.M[0] @r0=H.M[0]
    add  r24, r1                ; H.M[1] + high
    adc  r25, r23               ; H.M[2] + carry
    mov  r14, r0                ; H.M[0]
    mul  r7, r12                ; dA[0]·dB[2] → H.M[2]
    add  r25, r0                ; H.M[2] + low
    adc  r8, r1                 ; H.M[3] + high
    adc  r27, r23               ; H.M[4] + carry
    mul  r26, r10               ; dA[1]·dB[3] → H.M[4]
    movw r6, r0                 ; park it
    mul  r26, r11               ; dA[1]·dB[0] → H.M[1]
    movw r2, r0                 ; park it
    mul  r26, r12               ; dA[1]·dB[2] → H.M[3]
    add  r2, r24                ; H.M[1] + parked low @r2=H.M[1]
    adc  r3, r25                ; H.M[2] + parked high
    adc  r8, r0                 ; H.M[3] + low
    adc  r27, r1                ; H.M[4] + high
    adc  r7, r23                ; parked high + carry
    mul  r26, r16               ; dA[1]·dB[1] → H.M[2]
    add  r3, r0                 ; H.M[2] + low
    adc  r8, r1                 ; H.M[3] + high
    adc  r6, r27                ; H.M[4] + parked low
    adc  r7, r23                ; parked high + carry
    mul  r22, r10               ; dA[2]·dB[3] → H.M[5]
    movw r26, r0                ; park it
    mul  r22, r11               ; dA[2]·dB[0] → H.M[2]
    movw r24, r0                ; park it
    mul  r22, r12               ; dA[2]·dB[2] → H.M[4]
    add  r3, r24                ; H.M[2] + parked low @r3=H.M[2]
    adc  r8, r25                ; H.M[3] + parked high
    adc  r6, r0                 ; H.M[4] + low
    adc  r7, r1                 ; H.M[5] + high
    adc  r27, r23               ; parked high + carry
    mul  r22, r16               ; dA[2]·dB[1] → H.M[3]
    add  r8, r0                 ; H.M[3] + low
    adc  r6, r1                 ; H.M[4] + high
    adc  r7, r26                ; H.M[5] + parked low
    adc  r27, r23               ; parked high + carry
    mul  r9, r10                ; dA[3]·dB[3] → H.M[6]
    movw r24, r0                ; park it
    mul  r9, r11                ; dA[3]·dB[0] → H.M[3]
    movw r10, r0                ; park it
    mul  r9, r12                ; dA[3]·dB[2] → H.M[5]
    add  r8, r10                ; H.M[3] + parked low @r8=H.M[3]
    adc  r6, r11                ; H.M[4] + parked high
    adc  r7, r0                 ; H.M[5] + low
    adc  r27, r1                ; H.M[6] + high
    adc  r25, r23               ; parked high + carry
    mul  r9, r16                ; dA[3]·dB[1] → H.M[4]
    add  r6, r0                 ; H.M[4] + low @r6=H.M[4]
    adc  r7, r1                 ; H.M[5] + high @r7=H.M[5]
    adc  r27, r24               ; H.M[6] + parked low @r27=H.M[6]
    adc  r25, r23               ; parked high + carry @r25=H.M[7]
mp128_mul_karatsuba.H.combine:  ; L + H ∓ M in the middle
    eor  r14, r13               ; −M is M with its bits flipped, plus 1
    eor  r2, r13                ; H.M[1] ⊕ H.M.subtract
    eor  r3, r13                ; H.M[2] ⊕ H.M.subtract
    eor  r8, r13                ; H.M[3] ⊕ H.M.subtract
    eor  r6, r13                ; H.M[4] ⊕ H.M.subtract
    eor  r7, r13                ; H.M[5] ⊕ H.M.subtract
    eor  r27, r13               ; H.M[6] ⊕ H.M.subtract
    eor  r25, r13               ; H.M[7] ⊕ H.M.subtract
    asr  r13
    adc  r14, r17               ; U ∓ M
    adc  r2, r20                ; + H.L[1]
    adc  r3, r21                ; + H.L[2]
    adc  r8, r4                 ; + H.L[3]
    adc  r6, r5                 ; + H.H′[0]
    adc  r7, r28                ; + H.H′[1]
    adc  r27, r30               ; + H.H′[2]
    adc  r25, r15               ; + H.H′[3]
    mov  r22, r13               ; copy it
    adc  r22, r23               ; + carry
    adc  r13, r23               ; + carry
    add  r14, r5                ; + H′, and the carries into its high half @r14=H[4]
    adc  r2, r28                ; + H.H′[1] @r2=H[5]
    adc  r3, r30                ; + H.H′[2] @r3=H[6]
    adc  r8, r15                ; + H.H′[3] @r8=H[7]
    adc  r6, r29                ; + H.H′[4] @r6=H[8]
    adc  r7, r31                ; + H.H′[5] @r7=H[9]
    adc  r27, r18               ; + H.H′[6] @r27=H[10]
    adc  r25, r19               ; + H.H′[7] @r25=H[11]
    adc  r29, r22               ; @r29=H[12]
    adc  r31, r13               ; @r31=H[13]
    adc  r18, r13               ; @r18=H[14]
    adc  r19, r13               ; @r19=H[15]
mp128_mul_karatsuba.merge:      ; H′ = H + high half of L
    lds  r16, scratch.L+8       ; L[8]
    add  r17, r16               ; H[0] + L[8]
    sts  scratch.spill+6, r17   ; H′[0]
    lds  r16, scratch.L+9       ; L[9]
    adc  r20, r16               ; H[1] + L[9]
    sts  scratch.spill+7, r20   ; H′[1]
    lds  r10, scratch.L+10      ; L[10]
    adc  r21, r10               ; H[2] + L[10]
    sts  scratch.spill+8, r21   ; H′[2]
    lds  r10, scratch.L+11      ; L[11]
    adc  r4, r10                ; H[3] + L[11]
    sts  scratch.spill+9, r4    ; H′[3]
    lds  r16, scratch.L+12      ; L[12]
    adc  r14, r16               ; H[4] + L[12]
    sts  scratch.spill+10, r14  ; H′[4]
    lds  r16, scratch.L+13      ; L[13]
    adc  r2, r16                ; H[5] + L[13]
    sts  scratch.spill+11, r2   ; H′[5]
    lds  r5, scratch.L+14       ; L[14]
    adc  r3, r5                 ; H[6] + L[14]
    sts  scratch.spill+12, r3   ; H′[6]
    lds  r12, scratch.L+15      ; L[15]
    adc  r8, r12                ; H[7] + L[15]
    sts  scratch.spill+13, r8   ; H′[7]
    adc  r6, r23                ; H[8] + carry
    sts  scratch.spill+14, r6   ; H′[8]
    adc  r7, r23                ; H[9] + carry
    sts  scratch.spill+15, r7   ; H′[9]
    adc  r27, r23               ; H[10] + carry
    sts  scratch.spill+16, r27  ; H′[10]
    adc  r25, r23               ; H[11] + carry
    sts  scratch.spill+17, r25  ; H′[11]
    adc  r29, r23               ; H[12] + carry
    sts  scratch.spill+18, r29  ; H′[12]
    adc  r31, r23               ; H[13] + carry
    sts  scratch.spill+19, r31  ; H′[13]
    adc  r18, r23               ; H[14] + carry
    sts  scratch.spill+20, r18  ; H′[14]
    adc  r19, r23               ; H[15] + carry
    sts  scratch.spill+21, r19  ; H′[15]
mp128_mul_karatsuba.differences: ; |low half − high half|
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r4, Z+0                ; A[0]
    ldd  r9, Z+8                ; A[8]
    sub  r4, r9                 ; A[0] − A[8]
    ldd  r3, Z+1                ; A[1]
    ldd  r27, Z+9               ; A[9]
    sbc  r3, r27                ; A[1] − A[9]
    ldd  r11, Z+2               ; A[2]
    ldd  r5, Z+10               ; A[10]
    sbc  r11, r5                ; A[2] − A[10]
    ldd  r18, Z+3               ; A[3]
    ldd  r29, Z+11              ; A[11]
    sbc  r18, r29               ; A[3] − A[11]
    ldd  r14, Z+4               ; A[4]
    ldd  r20, Z+12              ; A[12]
    sbc  r14, r20               ; A[4] − A[12]
    ldd  r15, Z+5               ; A[5]
    ldd  r19, Z+13              ; A[13]
    sbc  r15, r19               ; A[5] − A[13]
    ldd  r8, Z+6                ; A[6]
    ldd  r26, Z+14              ; A[14]
    sbc  r8, r26                ; A[6] − A[14]
    ldd  r7, Z+7                ; A[7]
    ldd  r26, Z+15              ; A[15]
    sbc  r7, r26                ; A[7] − A[15]
    sbc  r13, r13               ; FF if that was negative
    eor  r4, r13                ; if so, negate: flip the bits and subtract −1
    sub  r4, r13                ; − mask
    eor  r3, r13                ; ⊕ mask
    sbc  r3, r13                ; − mask
    eor  r11, r13               ; ⊕ mask
    sbc  r11, r13               ; − mask
    eor  r18, r13               ; ⊕ mask
    sbc  r18, r13               ; − mask
    eor  r14, r13               ; ⊕ mask
    sbc  r14, r13               ; − mask
    eor  r15, r13               ; ⊕ mask
    sbc  r15, r13               ; − mask
    eor  r8, r13                ; ⊕ mask
    sbc  r8, r13                ; − mask
    eor  r7, r13                ; ⊕ mask
    sbc  r7, r13                ; − mask
    lds  r30, scratch.spill+4   ; pointer to B
    lds  r31, scratch.spill+5
    ldd  r22, Z+0               ; B[0]
    ldd  r20, Z+8               ; B[8]
    sub  r22, r20               ; B[0] − B[8]
    ldd  r27, Z+1               ; B[1]
    ldd  r0, Z+9                ; B[9]
    sbc  r27, r0                ; B[1] − B[9]
    ldd  r26, Z+2               ; B[2]
    ldd  r1, Z+10               ; B[10]
    sbc  r26, r1                ; B[2] − B[10]
    ldd  r10, Z+3               ; B[3]
    ldd  r2, Z+11               ; B[11]
    sbc  r10, r2                ; B[3] − B[11]
    ldd  r9, Z+4                ; B[4]
    ldd  r6, Z+12               ; B[12]
    sbc  r9, r6                 ; B[4] − B[12]
    ldd  r6, Z+5                ; B[5]
    ldd  r19, Z+13              ; B[13]
    sbc  r6, r19                ; B[5] − B[13]
    ldd  r5, Z+6                ; B[6]
    ldd  r29, Z+14              ; B[14]
    sbc  r5, r29                ; B[6] − B[14]
    ldd  r2, Z+7                ; B[7]
    ldd  r0, Z+15               ; B[15]
    sbc  r2, r0                 ; B[7] − B[15]
    sbc  r0, r0                 ; FF if that was negative
    eor  r22, r0                ; if so, negate: flip the bits and subtract −1
    sub  r22, r0                ; − mask
    eor  r27, r0                ; ⊕ mask
    sbc  r27, r0                ; − mask
    eor  r26, r0                ; ⊕ mask
    sbc  r26, r0                ; − mask
    eor  r10, r0                ; ⊕ mask
    sbc  r10, r0                ; − mask
    eor  r9, r0                 ; ⊕ mask
    sbc  r9, r0                 ; − mask
    eor  r6, r0                 ; ⊕ mask
    sbc  r6, r0                 ; − mask
    eor  r5, r0                 ; ⊕ mask
    sbc  r5, r0                 ; − mask
    eor  r2, r0                 ; ⊕ mask
    sbc  r2, r0                 ; − mask
    eor  r13, r0                ; FF if the signs agree: then M is subtracted
    com  r13                    ; @r13=M.subtract
    sts  scratch.spill+2, r13   ; M.subtract
mp128_mul_karatsuba.M:          ; M = dA[0..7]·dB[0..7]
mp128_mul_karatsuba.M.L:        ; L = dA[0..3]·dB[0..3]
    mul  r4, r27                ; dA[0]·dB[1] → M.L[1]
    movw r28, r0                ; place it in two empty bytes
    mul  r4, r10                ; dA[0]·dB[3] → M.L[3]
    movw r24, r0                ; place it in two empty bytes
    mul  r4, r22                ; dA[0]·dB[0] → M.L[0] @r0=M.L[0] @r0=M[0]
    add  r28, r1                ; M.L[1] + high
    adc  r29, r23               ; M.L[2] + carry
    mov  r19, r0                ; M[0]
    mul  r4, r26                ; dA[0]·dB[2] → M.L[2]
    add  r29, r0                ; M.L[2] + low
    adc  r24, r1                ; M.L[3] + high
    adc  r25, r23               ; M.L[4] + carry
    mul  r3, r10                ; dA[1]·dB[3] → M.L[4]
    movw r16, r0                ; park it
    mul  r3, r22                ; dA[1]·dB[0] → M.L[1]
    movw r12, r0                ; park it
    mul  r3, r26                ; dA[1]·dB[2] → M.L[3]
    add  r12, r28               ; M.L[1] + parked low @r12=M.L[1] @r12=M[1]
    adc  r13, r29               ; M.L[2] + parked high
    adc  r24, r0                ; M.L[3] + low
    adc  r25, r1                ; M.L[4] + high
    adc  r17, r23               ; parked high + carry
    mul  r3, r27                ; dA[1]·dB[1] → M.L[2]
    add  r13, r0                ; M.L[2] + low
    adc  r24, r1                ; M.L[3] + high
    adc  r16, r25               ; M.L[4] + parked low
    adc  r17, r23               ; parked high + carry
    mul  r11, r10               ; dA[2]·dB[3] → M.L[5]
    movw r30, r0                ; park it
    mul  r11, r22               ; dA[2]·dB[0] → M.L[2]
    movw r20, r0                ; park it
    mul  r11, r26               ; dA[2]·dB[2] → M.L[4]
    add  r13, r20               ; M.L[2] + parked low @r13=M.L[2] @r13=M[2]
    adc  r21, r24               ; M.L[3] + parked high
    adc  r16, r0                ; M.L[4] + low
    adc  r17, r1                ; M.L[5] + high
    adc  r31, r23               ; parked high + carry
    mul  r11, r27               ; dA[2]·dB[1] → M.L[3]
    add  r21, r0                ; M.L[3] + low
    adc  r16, r1                ; M.L[4] + high
    adc  r30, r17               ; M.L[5] + parked low
    adc  r31, r23               ; parked high + carry
    mul  r18, r10               ; dA[3]·dB[3] → M.L[6]
    movw r28, r0                ; park it
    mul  r18, r22               ; dA[3]·dB[0] → M.L[3]
    movw r24, r0                ; park it
    mul  r18, r26               ; dA[3]·dB[2] → M.L[5]
    add  r21, r24               ; M.L[3] + parked low @r21=M.L[3] @r21=M[3]
    adc  r16, r25               ; M.L[4] + parked high
    adc  r30, r0                ; M.L[5] + low
    adc  r31, r1                ; M.L[6] + high
    adc  r29, r23               ; parked high + carry
    mul  r18, r27               ; dA[3]·dB[1] → M.L[4]
    add  r16, r0                ; M.L[4] + low @r16=M.L[4]
    adc  r30, r1                ; M.L[5] + high @r30=M.L[5]
    adc  r31, r28               ; M.L[6] + parked low @r31=M.L[6]
    adc  r29, r23               ; parked high + carry @r29=M.L[7]
mp128_mul_karatsuba.M.differences: ; |low half − high half|
    sub  r4, r14                ; dA[0] − dA[4]
    sbc  r3, r15                ; dA[1] − dA[5]
    sbc  r11, r8                ; dA[2] − dA[6]
    sbc  r18, r7                ; dA[3] − dA[7]
    sbc  r20, r20               ; FF if that was negative
    eor  r4, r20                ; if so, negate: flip the bits and subtract −1
    sub  r4, r20                ; − mask
    eor  r3, r20                ; ⊕ mask
    sbc  r3, r20                ; − mask
    eor  r11, r20               ; ⊕ mask
    sbc  r11, r20               ; − mask
    eor  r18, r20               ; ⊕ mask
    sbc  r18, r20               ; − mask
    sub  r22, r9                ; dB[0] − dB[4]
    sbc  r27, r6                ; dB[1] − dB[5]
    sbc  r26, r5                ; dB[2] − dB[6]
    sbc  r10, r2                ; dB[3] − dB[7]
    sbc  r24, r24               ; FF if that was negative
    eor  r22, r24               ; if so, negate: flip the bits and subtract −1
    sub  r22, r24               ; − mask
    eor  r27, r24               ; ⊕ mask
    sbc  r27, r24               ; − mask
    eor  r26, r24               ; ⊕ mask
    sbc  r26, r24               ; − mask
    eor  r10, r24               ; ⊕ mask
    sbc  r10, r24               ; − mask
    eor  r20, r24               ; FF if the signs agree: then M is subtracted
    com  r20                    ; @r20=M.M.subtract
mp128_mul_karatsuba.M.H:        ; H′ = dA[4..7]·dB[4..7] + high half of L
    mul  r14, r2                ; dA[4]·dB[7] → M.H[3]
    mov  r28, r0                ; park it
    mov  r17, r1
    mul  r14, r9                ; dA[4]·dB[4] → M.H[0]
    movw r24, r0                ; park it
    mul  r14, r5                ; dA[4]·dB[6] → M.H[2]
    add  r16, r24               ; M.L[4] + parked low @r16=M.H′[0]
    adc  r30, r25               ; M.L[5] + parked high
    adc  r31, r0                ; M.L[6] + low
    adc  r29, r1                ; M.L[7] + high
    adc  r17, r23               ; parked high + carry
    mul  r14, r6                ; dA[4]·dB[5] → M.H[1]
    add  r30, r0                ; M.H[1] + low
    adc  r31, r1                ; M.H[2] + high
    adc  r28, r29               ; M.H[3] + parked low
    adc  r17, r23               ; parked high + carry
    mul  r15, r2                ; dA[5]·dB[7] → M.H[4]
    mov  r14, r0                ; park it
    mov  r29, r1
    mul  r15, r9                ; dA[5]·dB[4] → M.H[1]
    movw r24, r0                ; park it
    mul  r15, r5                ; dA[5]·dB[6] → M.H[3]
    add  r24, r30               ; M.H[1] + parked low @r24=M.H′[1]
    adc  r25, r31               ; M.H[2] + parked high
    adc  r28, r0                ; M.H[3] + low
    adc  r17, r1                ; M.H[4] + high
    adc  r29, r23               ; parked high + carry
    mul  r15, r6                ; dA[5]·dB[5] → M.H[2]
    add  r25, r0                ; M.H[2] + low
    adc  r28, r1                ; M.H[3] + high
    adc  r17, r14               ; M.H[4] + parked low
    adc  r29, r23               ; parked high + carry
    mul  r8, r2                 ; dA[6]·dB[7] → M.H[5]
    movw r14, r0                ; park it
    mul  r8, r9                 ; dA[6]·dB[4] → M.H[2]
    movw r30, r0                ; park it
    mul  r8, r5                 ; dA[6]·dB[6] → M.H[4]
    add  r30, r25               ; M.H[2] + parked low @r30=M.H′[2]
    adc  r31, r28               ; M.H[3] + parked high
    adc  r17, r0                ; M.H[4] + low
    adc  r29, r1                ; M.H[5] + high
    adc  r15, r23               ; parked high + carry
    mul  r8, r6                 ; dA[6]·dB[5] → M.H[3]
    add  r31, r0                ; M.H[3] + low
    adc  r17, r1                ; M.H[4] + high
    adc  r14, r29               ; M.H[5] + parked low
    adc  r15, r23               ; parked high + carry
    mul  r7, r2                 ; dA[7]·dB[7] → M.H[6]
    movw r28, r0                ; park it
    mul  r7, r9                 ; dA[7]·dB[4] → M.H[3]
    movw r8, r0                 ; park it
    mul  r7, r5                 ; dA[7]·dB[6] → M.H[5]
    add  r31, r8                ; M.H[3] + parked low @r31=M.H′[3]
    adc  r17, r9                ; M.H[4] + parked high
    adc  r14, r0                ; M.H[5] + low
    adc  r15, r1                ; M.H[6] + high
    adc  r29, r23               ; parked high + carry
    mul  r7, r6                 ; dA[7]·dB[5] → M.H[4]
    add  r17, r0                ; M.H[4] + low @r17=M.H′[4]
    adc  r14, r1                ; M.H[5] + high @r14=M.H′[5]
    adc  r15, r28               ; M.H[6] + parked low @r15=M.H′[6]
    adc  r29, r23               ; parked high + carry @r29=M.H′[7]
mp128_mul_karatsuba.M.M:        ; M = ddA[0..3]·ddB[0..3]
    mul  r4, r27                ; ddA[0]·ddB[1] → M.M[1]
    movw r6, r0                 ; place it in two empty bytes
    mul  r4, r10                ; ddA[0]·ddB[3] → M.M[3]
    movw r8, r0                 ; place it in two empty bytes
    mul  r4, r22                ; ddA[0]·ddB[0] → M.M[0] @r0=M.M[0]
    add  r6, r1                 ; M.M[1] + high
    adc  r7, r23                ; M.M[2] + carry
    mov  r28, r0                ; M.M[0]
    mul  r4, r26                ; ddA[0]·ddB[2] → M.M[2]
    add  r7, r0                 ; M.M[2] + low
    adc  r8, r1                 ; M.M[3] + high
    adc  r9, r23                ; M.M[4] + carry
    mul  r3, r10                ; ddA[1]·ddB[3] → M.M[4]
    mov  r2, r0                 ; park it
    mov  r25, r1
    mul  r3, r22                ; ddA[1]·ddB[0] → M.M[1]
    movw r4, r0                 ; park it
    mul  r3, r26                ; ddA[1]·ddB[2] → M.M[3]
    add  r6, r4                 ; M.M[1] + parked low @r6=M.M[1]
    adc  r7, r5                 ; M.M[2] + parked high
    adc  r8, r0                 ; M.M[3] + low
    adc  r9, r1                 ; M.M[4] + high
    adc  r25, r23               ; parked high + carry
    mul  r3, r27                ; ddA[1]·ddB[1] → M.M[2]
    add  r7, r0                 ; M.M[2] + low
    adc  r8, r1                 ; M.M[3] + high
    adc  r9, r2                 ; M.M[4] + parked low
    adc  r25, r23               ; parked high + carry
    mul  r11, r10               ; ddA[2]·ddB[3] → M.M[5]
    movw r4, r0                 ; park it
    mul  r11, r22               ; ddA[2]·ddB[0] → M.M[2]
    movw r2, r0                 ; park it
    mul  r11, r26               ; ddA[2]·ddB[2] → M.M[4]
    add  r7, r2                 ; M.M[2] + parked low @r7=M.M[2]
    adc  r8, r3                 ; M.M[3] + parked high
    adc  r9, r0                 ; M.M[4] + low
    adc  r25, r1                ; M.M[5] + high
    adc  r5, r23                ; parked high + carry
    mul  r11, r27               ; ddA[2]·ddB[1] → M.M[3]
    add  r8, r0                 ; M.M[3] + low
    adc  r9, r1                 ; M.M[4] + high
    adc  r4, r25                ; M.M[5] + parked low
    adc  r5, r23                ; parked high + carry
    mul  r18, r10               ; ddA[3]·ddB[3] → M.M[6]
    movw r2, r0                 ; park it
    mul  r18, r22               ; ddA[3]·ddB[0] → M.M[3]
    movw r10, r0                ; park it
    mul  r18, r26               ; ddA[3]·ddB[2] → M.M[5]
    add  r10, r8                ; M.M[3] + parked low @r10=M.M[3]
    adc  r11, r9                ; M.M[4] + parked high
    adc  r4, r0                 ; M.M[5] + low
    adc  r5, r1                 ; M.M[6] + high
    adc  r3, r23                ; parked high + carry
    mul  r18, r27               ; ddA[3]·ddB[1] → M.M[4]
    add  r11, r0                ; M.M[4] + low @r11=M.M[4]
    adc  r4, r1                 ; M.M[5] + high @r4=M.M[5]
    adc  r5, r2                 ; M.M[6] + parked low @r5=M.M[6]
    adc  r3, r23                ; parked high + carry @r3=M.M[7]
mp128_mul_karatsuba.M.combine:  ; L + H ∓ M in the middle
    eor  r28, r20               ; −M is M with its bits flipped, plus 1
    eor  r6, r20                ; M.M[1] ⊕ M.M.subtract
    eor  r7, r20                ; M.M[2] ⊕ M.M.subtract
    eor  r10, r20               ; M.M[3] ⊕ M.M.subtract
    eor  r11, r20               ; M.M[4] ⊕ M.M.subtract
    eor  r4, r20                ; M.M[5] ⊕ M.M.subtract
    eor  r5, r20                ; M.M[6] ⊕ M.M.subtract
    eor  r3, r20                ; M.M[7] ⊕ M.M.subtract
    asr  r20
    adc  r28, r19               ; U ∓ M
    adc  r6, r12                ; + M.L[1]
    adc  r7, r13                ; + M.L[2]
    adc  r10, r21               ; + M.L[3]
    adc  r11, r16               ; + M.H′[0]
    adc  r4, r24                ; + M.H′[1]
    adc  r5, r30                ; + M.H′[2]
    adc  r3, r31                ; + M.H′[3]
    mov  r22, r20               ; copy it
    adc  r22, r23               ; + carry
    adc  r20, r23               ; + carry
    add  r28, r16               ; + H′, and the carries into its high half @r28=M[4]
    adc  r6, r24                ; + M.H′[1] @r6=M[5]
    adc  r7, r30                ; + M.H′[2] @r7=M[6]
    adc  r10, r31               ; + M.H′[3] @r10=M[7]
    adc  r11, r17               ; + M.H′[4] @r11=M[8]
    adc  r4, r14                ; + M.H′[5] @r4=M[9]
    adc  r5, r15                ; + M.H′[6] @r5=M[10]
    adc  r3, r29                ; + M.H′[7] @r3=M[11]
    adc  r17, r22               ; @r17=M[12]
    adc  r14, r20               ; @r14=M[13]
    adc  r15, r20               ; @r15=M[14]
    adc  r29, r20               ; @r29=M[15]
mp128_mul_karatsuba.combine:    ; L + H ∓ M in the middle
    lds  r24, scratch.spill+2   ; M.subtract
    eor  r19, r24               ; −M is M with its bits flipped, plus 1
    eor  r12, r24               ; M[1] ⊕ M.subtract
    eor  r13, r24               ; M[2] ⊕ M.subtract
    eor  r21, r24               ; M[3] ⊕ M.subtract
    eor  r28, r24               ; M[4] ⊕ M.subtract
    eor  r6, r24                ; M[5] ⊕ M.subtract
    eor  r7, r24                ; M[6] ⊕ M.subtract
    eor  r10, r24               ; M[7] ⊕ M.subtract
    eor  r11, r24               ; M[8] ⊕ M.subtract
    eor  r4, r24                ; M[9] ⊕ M.subtract
    eor  r5, r24                ; M[10] ⊕ M.subtract
    eor  r3, r24                ; M[11] ⊕ M.subtract
    eor  r17, r24               ; M[12] ⊕ M.subtract
    eor  r14, r24               ; M[13] ⊕ M.subtract
    eor  r15, r24               ; M[14] ⊕ M.subtract
    eor  r29, r24               ; M[15] ⊕ M.subtract
    asr  r24
    lds  r16, scratch.L+0       ; Z[0]
    lds  r30, scratch.spill+0   ; pointer to r
    lds  r31, scratch.spill+1
    std  Z+0, r16               ; r[0]
    adc  r19, r16               ; U ∓ M
    lds  r16, scratch.L+1       ; Z[1]
    std  Z+1, r16               ; r[1]
    adc  r12, r16               ; + L[1]
    lds  r16, scratch.L+2       ; Z[2]
    std  Z+2, r16               ; r[2]
    adc  r13, r16               ; + L[2]
    lds  r16, scratch.L+3       ; Z[3]
    std  Z+3, r16               ; r[3]
    adc  r21, r16               ; + L[3]
    lds  r16, scratch.L+4       ; Z[4]
    std  Z+4, r16               ; r[4]
    adc  r28, r16               ; + L[4]
    lds  r16, scratch.L+5       ; Z[5]
    std  Z+5, r16               ; r[5]
    adc  r6, r16                ; + L[5]
    lds  r16, scratch.L+6       ; Z[6]
    std  Z+6, r16               ; r[6]
    adc  r7, r16                ; + L[6]
    lds  r16, scratch.L+7       ; Z[7]
    std  Z+7, r16               ; r[7]
    adc  r10, r16               ; + L[7]
    lds  r16, scratch.spill+6   ; H′[0]
    adc  r11, r16               ; + H′[0]
    lds  r25, scratch.spill+7   ; H′[1]
    adc  r4, r25                ; + H′[1]
    lds  r26, scratch.spill+8   ; H′[2]
    adc  r5, r26                ; + H′[2]
    lds  r22, scratch.spill+9   ; H′[3]
    adc  r3, r22                ; + H′[3]
    lds  r20, scratch.spill+10  ; H′[4]
    adc  r17, r20               ; + H′[4]
    lds  r18, scratch.spill+11  ; H′[5]
    adc  r14, r18               ; + H′[5]
    lds  r2, scratch.spill+12   ; H′[6]
    adc  r15, r2                ; + H′[6]
    lds  r8, scratch.spill+13   ; H′[7]
    adc  r29, r8                ; + H′[7]
    mov  r27, r24               ; copy it
    adc  r27, r23               ; + carry
    adc  r24, r23               ; + carry
    add  r19, r16               ; + H′, and the carries into its high half @r19=Z[8]
    std  Z+8, r19               ; r[8]
    adc  r25, r12               ; + H′[1] @r25=Z[9]
    std  Z+9, r25               ; r[9]
    adc  r13, r26               ; + H′[2] @r13=Z[10]
    std  Z+10, r13              ; r[10]
    adc  r21, r22               ; + H′[3] @r21=Z[11]
    std  Z+11, r21              ; r[11]
    adc  r28, r20               ; + H′[4] @r28=Z[12]
    std  Z+12, r28              ; r[12]
    adc  r6, r18                ; + H′[5] @r6=Z[13]
    std  Z+13, r6               ; r[13]
    adc  r7, r2                 ; + H′[6] @r7=Z[14]
    std  Z+14, r7               ; r[14]
    adc  r10, r8                ; + H′[7] @r10=Z[15]
    std  Z+15, r10              ; r[15]
    lds  r23, scratch.spill+14  ; H′[8]
    adc  r11, r23               ; + H′[8] @r11=Z[16]
    std  Z+16, r11              ; r[16]
    lds  r22, scratch.spill+15  ; H′[9]
    adc  r4, r22                ; + H′[9] @r4=Z[17]
    std  Z+17, r4               ; r[17]
    lds  r25, scratch.spill+16  ; H′[10]
    adc  r5, r25                ; + H′[10] @r5=Z[18]
    std  Z+18, r5               ; r[18]
    lds  r7, scratch.spill+17   ; H′[11]
    adc  r3, r7                 ; + H′[11] @r3=Z[19]
    std  Z+19, r3               ; r[19]
    lds  r2, scratch.spill+18   ; H′[12]
    adc  r17, r2                ; + H′[12] @r17=Z[20]
    std  Z+20, r17              ; r[20]
    lds  r12, scratch.spill+19  ; H′[13]
    adc  r14, r12               ; + H′[13] @r14=Z[21]
    std  Z+21, r14              ; r[21]
    lds  r9, scratch.spill+20   ; H′[14]
    adc  r15, r9                ; + H′[14] @r15=Z[22]
    std  Z+22, r15              ; r[22]
    lds  r21, scratch.spill+21  ; H′[15]
    adc  r29, r21               ; + H′[15] @r29=Z[23]
    std  Z+23, r29              ; r[23]
    adc  r23, r27               ; @r23=Z[24]
    std  Z+24, r23              ; r[24]
    adc  r22, r24               ; @r22=Z[25]
    std  Z+25, r22              ; r[25]
    adc  r25, r24               ; @r25=Z[26]
    std  Z+26, r25              ; r[26]
    adc  r7, r24                ; @r7=Z[27]
    std  Z+27, r7               ; r[27]
    adc  r2, r24                ; @r2=Z[28]
    std  Z+28, r2               ; r[28]
    adc  r12, r24               ; @r12=Z[29]
    std  Z+29, r12              ; r[29]
    adc  r9, r24                ; @r9=Z[30]
    std  Z+30, r9               ; r[30]
    adc  r21, r24               ; @r21=Z[31]
    std  Z+31, r21              ; r[31]
mp128_mul_karatsuba.leave:      ; restore the caller’s registers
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
    .size mp128_mul_karatsuba, . - mp128_mul_karatsuba
