; p256_mul_karatsuba: R = A·B mod p, for p = 2^256 − 2^224 + 2^192 + 2^96 − 1.
; R, A and B are 32 bytes, little-endian, at r25:r24, r23:r22 and r21:r20. R may alias an input.
; Values may exceed p unless said otherwise. Branch-free. Not re-entrant: the scratch is static.
; Generated from avr-src/gen. A mark such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 83
    .comm scratch.L, 32
    .comm scratch.H, 8
    .comm scratch.M, 8
    .comm scratch.Z, 64
    .section .text.p256_mul_karatsuba, "ax", @progbits
    .global p256_mul_karatsuba
    .type p256_mul_karatsuba, @function
p256_mul_karatsuba:
p256_mul_karatsuba.enter:       ; save the caller’s registers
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
    sts  scratch.spill+0, r24   ; pointer to R
    sts  scratch.spill+1, r25
    sts  scratch.spill+2, r28   ; pointer to B
    sts  scratch.spill+3, r29
    sts  scratch.spill+4, r30   ; pointer to A
    sts  scratch.spill+5, r31
p256_mul_karatsuba.L:           ; L = A[0..15]·B[0..15]
p256_mul_karatsuba.L.L:         ; L = A[0..7]·B[0..7]
p256_mul_karatsuba.L.L.L:       ; L = A[0..3]·B[0..3]
    ldd  r13, Z+0               ; A[0]
    ldd  r9, Z+1                ; A[1]
    ldd  r27, Z+2               ; A[2]
    ldd  r15, Z+3               ; A[3]
    ldd  r26, Y+0               ; B[0]
    ldd  r10, Y+1               ; B[1]
    ldd  r12, Y+2               ; B[2]
    ldd  r5, Y+3                ; B[3]
    mul  r13, r26               ; A[0]·B[0] → L.L.L[0]
    movw r24, r0                ; place it in two empty bytes @r24=L.L.L[0] @r24=L.L[0] @r24=L[0] @r24=Z[0]
    sts  scratch.L+0, r24       ; Z[0]
    mul  r13, r12               ; A[0]·B[2] → L.L.L[2]
    movw r2, r0                 ; place it in two empty bytes
    mul  r13, r10               ; A[0]·B[1] → L.L.L[1]
    add  r25, r0                ; L.L.L[1] + low
    adc  r2, r1                 ; L.L.L[2] + high
    clr  r8                     ; zero
    adc  r3, r8                 ; L.L.L[3] + carry
    mul  r9, r5                 ; A[1]·B[3] → L.L.L[4]
    movw r20, r0                ; place it in two empty bytes
    mul  r13, r5                ; A[0]·B[3] → L.L.L[3]
    movw r22, r0                ; park it
    mul  r9, r26                ; A[1]·B[0] → L.L.L[1]
    add  r25, r0                ; L.L.L[1] + low @r25=L.L.L[1] @r25=L.L[1] @r25=L[1] @r25=Z[1]
    sts  scratch.L+1, r25       ; Z[1]
    adc  r2, r1                 ; L.L.L[2] + high
    adc  r3, r22                ; L.L.L[3] + parked low
    adc  r23, r8                ; parked high + carry
    mul  r9, r10                ; A[1]·B[1] → L.L.L[2]
    add  r2, r0                 ; L.L.L[2] + low
    adc  r3, r1                 ; L.L.L[3] + high
    adc  r23, r8                ; parked high + carry
    mul  r27, r5                ; A[2]·B[3] → L.L.L[5]
    clr  r19
    add  r20, r23               ; L.L.L[4] + parked high
    adc  r21, r0                ; L.L.L[5] + low
    adc  r19, r1                ; + high
    mul  r27, r12               ; A[2]·B[2] → L.L.L[4]
    movw r22, r0                ; park it
    mul  r27, r26               ; A[2]·B[0] → L.L.L[2]
    add  r2, r0                 ; L.L.L[2] + low @r2=L.L.L[2] @r2=L.L[2] @r2=L[2] @r2=Z[2]
    sts  scratch.L+2, r2        ; Z[2]
    adc  r3, r1                 ; L.L.L[3] + high
    adc  r20, r22               ; L.L.L[4] + parked low
    adc  r23, r8                ; parked high + carry
    mul  r9, r12                ; A[1]·B[2] → L.L.L[3]
    add  r3, r0                 ; L.L.L[3] + low
    adc  r20, r1                ; L.L.L[4] + high
    adc  r23, r8                ; parked high + carry
    mul  r15, r5                ; A[3]·B[3] → L.L.L[6]
    clr  r14
    add  r21, r23               ; L.L.L[5] + parked high
    adc  r19, r0                ; L.L.L[6] + low
    adc  r14, r1                ; + high
    mul  r15, r10               ; A[3]·B[1] → L.L.L[4]
    movw r22, r0                ; park it
    mul  r27, r10               ; A[2]·B[1] → L.L.L[3]
    add  r3, r0                 ; L.L.L[3] + low
    adc  r22, r1                ; parked low + high
    adc  r23, r8                ; parked high + carry
    mul  r15, r26               ; A[3]·B[0] → L.L.L[3]
    add  r3, r0                 ; L.L.L[3] + low @r3=L.L.L[3] @r3=L.L[3] @r3=L[3] @r3=Z[3]
    sts  scratch.L+3, r3        ; Z[3]
    adc  r22, r1                ; parked low + high
    adc  r23, r8                ; parked high + carry
    mul  r15, r12               ; A[3]·B[2] → L.L.L[5]
    add  r20, r22               ; L.L.L[4] + parked low @r20=L.L.L[4]
    adc  r0, r23                ; low + parked high
    adc  r1, r8                 ; high + carry
    add  r21, r0                ; L.L.L[5] + low @r21=L.L.L[5]
    adc  r19, r1                ; L.L.L[6] + high @r19=L.L.L[6]
    adc  r14, r8                ; L.L.L[7] + carry @r14=L.L.L[7]
p256_mul_karatsuba.L.L.differences: ; |low half − high half|
    ldd  r4, Z+4                ; A[4]
    sub  r13, r4                ; A[0] − A[4]
    ldd  r22, Z+5               ; A[5]
    sbc  r9, r22                ; A[1] − A[5]
    ldd  r23, Z+6               ; A[6]
    sbc  r27, r23               ; A[2] − A[6]
    ldd  r6, Z+7                ; A[7]
    sbc  r15, r6                ; A[3] − A[7]
    sbc  r11, r11               ; FF if that was negative
    eor  r13, r11               ; if so, negate: flip the bits and subtract −1
    sub  r13, r11               ; − mask
    eor  r9, r11                ; ⊕ mask
    sbc  r9, r11                ; − mask
    eor  r27, r11               ; ⊕ mask
    sbc  r27, r11               ; − mask
    eor  r15, r11               ; ⊕ mask
    sbc  r15, r11               ; − mask
    ldd  r7, Y+4                ; B[4]
    sub  r26, r7                ; B[0] − B[4]
    ldd  r17, Y+5               ; B[5]
    sbc  r10, r17               ; B[1] − B[5]
    ldd  r0, Y+6                ; B[6]
    sbc  r12, r0                ; B[2] − B[6]
    ldd  r1, Y+7                ; B[7]
    sbc  r5, r1                 ; B[3] − B[7]
    sbc  r18, r18               ; FF if that was negative
    eor  r26, r18               ; if so, negate: flip the bits and subtract −1
    sub  r26, r18               ; − mask
    eor  r10, r18               ; ⊕ mask
    sbc  r10, r18               ; − mask
    eor  r12, r18               ; ⊕ mask
    sbc  r12, r18               ; − mask
    eor  r5, r18                ; ⊕ mask
    sbc  r5, r18                ; − mask
    eor  r11, r18               ; FF if the signs agree: then M is subtracted
    com  r11                    ; @r11=L.L.M.subtract
p256_mul_karatsuba.L.L.H:       ; H′ = A[4..7]·B[4..7] + high half of L
    mov  r16, r0                ; B[6]
    mov  r18, r1                ; B[7]
    mul  r4, r16                ; A[4]·B[6] → L.L.H[2]
    mov  r28, r0                ; park it
    mov  r30, r1
    mul  r4, r7                 ; A[4]·B[4] → L.L.H[0]
    add  r20, r0                ; L.L.L[4] + low @r20=L.L.H′[0]
    adc  r21, r1                ; L.L.L[5] + high
    adc  r19, r28               ; L.L.L[6] + parked low
    adc  r30, r8                ; parked high + carry
    mul  r4, r17                ; A[4]·B[5] → L.L.H[1]
    add  r21, r0                ; L.L.H[1] + low
    adc  r19, r1                ; L.L.H[2] + high
    adc  r30, r8                ; parked high + carry
    mul  r22, r18               ; A[5]·B[7] → L.L.H[4]
    movw r28, r0                ; place it in two empty bytes
    add  r14, r30               ; L.L.L[7] + parked high
    adc  r28, r8                ; L.L.H[4] + carry
    adc  r29, r8                ; L.L.H[5] + carry
    mul  r4, r18                ; A[4]·B[7] → L.L.H[3]
    mov  r4, r0                 ; park it
    mov  r30, r1
    mul  r22, r7                ; A[5]·B[4] → L.L.H[1]
    add  r21, r0                ; L.L.H[1] + low @r21=L.L.H′[1]
    adc  r19, r1                ; L.L.H[2] + high
    adc  r14, r4                ; L.L.H[3] + parked low
    adc  r30, r8                ; parked high + carry
    mul  r22, r17               ; A[5]·B[5] → L.L.H[2]
    add  r19, r0                ; L.L.H[2] + low
    adc  r14, r1                ; L.L.H[3] + high
    adc  r30, r8                ; parked high + carry
    mul  r23, r18               ; A[6]·B[7] → L.L.H[5]
    clr  r4
    add  r28, r30               ; L.L.H[4] + parked high
    adc  r29, r0                ; L.L.H[5] + low
    adc  r4, r1                 ; + high
    mul  r23, r16               ; A[6]·B[6] → L.L.H[4]
    movw r30, r0                ; park it
    mul  r23, r7                ; A[6]·B[4] → L.L.H[2]
    add  r19, r0                ; L.L.H[2] + low @r19=L.L.H′[2]
    adc  r14, r1                ; L.L.H[3] + high
    adc  r28, r30               ; L.L.H[4] + parked low
    adc  r31, r8                ; parked high + carry
    mul  r22, r16               ; A[5]·B[6] → L.L.H[3]
    add  r14, r0                ; L.L.H[3] + low
    adc  r28, r1                ; L.L.H[4] + high
    adc  r31, r8                ; parked high + carry
    mul  r6, r18                ; A[7]·B[7] → L.L.H[6]
    clr  r18
    add  r29, r31               ; L.L.H[5] + parked high
    adc  r4, r0                 ; L.L.H[6] + low
    adc  r18, r1                ; + high
    mul  r6, r17                ; A[7]·B[5] → L.L.H[4]
    movw r30, r0                ; park it
    mul  r23, r17               ; A[6]·B[5] → L.L.H[3]
    add  r14, r0                ; L.L.H[3] + low
    adc  r30, r1                ; parked low + high
    adc  r31, r8                ; parked high + carry
    mul  r6, r7                 ; A[7]·B[4] → L.L.H[3]
    add  r14, r0                ; L.L.H[3] + low @r14=L.L.H′[3]
    adc  r30, r1                ; parked low + high
    adc  r31, r8                ; parked high + carry
    mul  r6, r16                ; A[7]·B[6] → L.L.H[5]
    add  r28, r30               ; L.L.H[4] + parked low @r28=L.L.H′[4]
    adc  r0, r31                ; low + parked high
    adc  r1, r8                 ; high + carry
    add  r29, r0                ; L.L.H[5] + low @r29=L.L.H′[5]
    adc  r4, r1                 ; L.L.H[6] + high @r4=L.L.H′[6]
    adc  r18, r8                ; L.L.H[7] + carry @r18=L.L.H′[7]
p256_mul_karatsuba.L.L.M:       ; M = dA[0..3]·dB[0..3]
    mul  r13, r26               ; dA[0]·dB[0] → L.L.M[0]
    movw r30, r0                ; place it in two empty bytes @r30=L.L.M[0]
    mul  r13, r12               ; dA[0]·dB[2] → L.L.M[2]
    movw r6, r0                 ; place it in two empty bytes
    mul  r13, r10               ; dA[0]·dB[1] → L.L.M[1]
    add  r31, r0                ; L.L.M[1] + low
    adc  r6, r1                 ; L.L.M[2] + high
    adc  r7, r8                 ; L.L.M[3] + carry
    mul  r9, r5                 ; dA[1]·dB[3] → L.L.M[4]
    movw r16, r0                ; place it in two empty bytes
    mul  r13, r5                ; dA[0]·dB[3] → L.L.M[3]
    movw r22, r0                ; park it
    mul  r9, r26                ; dA[1]·dB[0] → L.L.M[1]
    add  r31, r0                ; L.L.M[1] + low @r31=L.L.M[1]
    adc  r6, r1                 ; L.L.M[2] + high
    adc  r7, r22                ; L.L.M[3] + parked low
    adc  r23, r8                ; parked high + carry
    mul  r9, r10                ; dA[1]·dB[1] → L.L.M[2]
    add  r6, r0                 ; L.L.M[2] + low
    adc  r7, r1                 ; L.L.M[3] + high
    adc  r23, r8                ; parked high + carry
    mul  r27, r5                ; dA[2]·dB[3] → L.L.M[5]
    clr  r13
    add  r16, r23               ; L.L.M[4] + parked high
    adc  r17, r0                ; L.L.M[5] + low
    adc  r13, r1                ; + high
    mul  r27, r12               ; dA[2]·dB[2] → L.L.M[4]
    movw r22, r0                ; park it
    mul  r27, r26               ; dA[2]·dB[0] → L.L.M[2]
    add  r6, r0                 ; L.L.M[2] + low @r6=L.L.M[2]
    adc  r7, r1                 ; L.L.M[3] + high
    adc  r16, r22               ; L.L.M[4] + parked low
    adc  r23, r8                ; parked high + carry
    mul  r9, r12                ; dA[1]·dB[2] → L.L.M[3]
    add  r7, r0                 ; L.L.M[3] + low
    adc  r16, r1                ; L.L.M[4] + high
    adc  r23, r8                ; parked high + carry
    mul  r15, r5                ; dA[3]·dB[3] → L.L.M[6]
    clr  r9
    add  r17, r23               ; L.L.M[5] + parked high
    adc  r13, r0                ; L.L.M[6] + low
    adc  r9, r1                 ; + high
    mul  r15, r10               ; dA[3]·dB[1] → L.L.M[4]
    movw r22, r0                ; park it
    mul  r27, r10               ; dA[2]·dB[1] → L.L.M[3]
    add  r7, r0                 ; L.L.M[3] + low
    adc  r22, r1                ; parked low + high
    adc  r23, r8                ; parked high + carry
    mul  r15, r26               ; dA[3]·dB[0] → L.L.M[3]
    add  r7, r0                 ; L.L.M[3] + low @r7=L.L.M[3]
    adc  r22, r1                ; parked low + high
    adc  r23, r8                ; parked high + carry
    mul  r15, r12               ; dA[3]·dB[2] → L.L.M[5]
    add  r16, r22               ; L.L.M[4] + parked low @r16=L.L.M[4]
    adc  r0, r23                ; low + parked high
    adc  r1, r8                 ; high + carry
    add  r17, r0                ; L.L.M[5] + low @r17=L.L.M[5]
    adc  r13, r1                ; L.L.M[6] + high @r13=L.L.M[6]
    adc  r9, r8                 ; L.L.M[7] + carry @r9=L.L.M[7]
p256_mul_karatsuba.L.L.combine: ; L + H ∓ M in the middle
    eor  r30, r11               ; −M is M with its bits flipped, plus 1
    eor  r31, r11               ; L.L.M[1] ⊕ L.L.M.subtract
    eor  r6, r11                ; L.L.M[2] ⊕ L.L.M.subtract
    eor  r7, r11                ; L.L.M[3] ⊕ L.L.M.subtract
    eor  r16, r11               ; L.L.M[4] ⊕ L.L.M.subtract
    eor  r17, r11               ; L.L.M[5] ⊕ L.L.M.subtract
    eor  r13, r11               ; L.L.M[6] ⊕ L.L.M.subtract
    eor  r9, r11                ; L.L.M[7] ⊕ L.L.M.subtract
    asr  r11
    adc  r30, r24               ; U ∓ M
    adc  r31, r25               ; + L.L.L[1]
    adc  r6, r2                 ; + L.L.L[2]
    adc  r7, r3                 ; + L.L.L[3]
    adc  r16, r20               ; + L.L.H′[0]
    adc  r17, r21               ; + L.L.H′[1]
    adc  r13, r19               ; + L.L.H′[2]
    adc  r9, r14                ; + L.L.H′[3]
    mov  r27, r11               ; copy it
    adc  r27, r8                ; + carry
    adc  r11, r8                ; + carry
    add  r30, r20               ; + H′, and the carries into its high half @r30=L.L[4] @r30=L[4] @r30=Z[4]
    sts  scratch.L+4, r30       ; Z[4]
    adc  r31, r21               ; + L.L.H′[1] @r31=L.L[5] @r31=L[5] @r31=Z[5]
    sts  scratch.L+5, r31       ; Z[5]
    adc  r6, r19                ; + L.L.H′[2] @r6=L.L[6] @r6=L[6] @r6=Z[6]
    sts  scratch.L+6, r6        ; Z[6]
    adc  r7, r14                ; + L.L.H′[3] @r7=L.L[7] @r7=L[7] @r7=Z[7]
    sts  scratch.L+7, r7        ; Z[7]
    adc  r16, r28               ; + L.L.H′[4] @r16=L.L[8]
    sts  scratch.spill+6, r16   ; L.L[8]
    adc  r17, r29               ; + L.L.H′[5] @r17=L.L[9]
    sts  scratch.spill+7, r17   ; L.L[9]
    adc  r13, r4                ; + L.L.H′[6] @r13=L.L[10]
    sts  scratch.spill+8, r13   ; L.L[10]
    adc  r9, r18                ; + L.L.H′[7] @r9=L.L[11]
    sts  scratch.spill+9, r9    ; L.L[11]
    adc  r28, r27               ; @r28=L.L[12]
    sts  scratch.spill+10, r28  ; L.L[12]
    adc  r29, r11               ; @r29=L.L[13]
    sts  scratch.spill+11, r29  ; L.L[13]
    adc  r4, r11                ; @r4=L.L[14]
    sts  scratch.spill+12, r4   ; L.L[14]
    adc  r18, r11               ; @r18=L.L[15]
    sts  scratch.spill+13, r18  ; L.L[15]
p256_mul_karatsuba.L.H:         ; H = A[8..15]·B[8..15]
p256_mul_karatsuba.L.H.L:       ; L = A[8..11]·B[8..11]
    lds  r30, scratch.spill+4   ; pointer to A
    lds  r31, scratch.spill+5
    ldd  r10, Z+8               ; A[8]
    ldd  r6, Z+9                ; A[9]
    ldd  r19, Z+10              ; A[10]
    ldd  r25, Z+11              ; A[11]
    lds  r28, scratch.spill+2   ; pointer to B
    lds  r29, scratch.spill+3
    ldd  r11, Y+8               ; B[8]
    ldd  r24, Y+9               ; B[9]
    ldd  r27, Y+10              ; B[10]
    ldd  r18, Y+11              ; B[11]
    mul  r10, r11               ; A[8]·B[8] → L.H.L[0]
    movw r14, r0                ; place it in two empty bytes @r14=L.H.L[0] @r14=L.H[0]
    mul  r10, r27               ; A[8]·B[10] → L.H.L[2]
    movw r22, r0                ; place it in two empty bytes
    mul  r10, r24               ; A[8]·B[9] → L.H.L[1]
    add  r15, r0                ; L.H.L[1] + low
    adc  r22, r1                ; L.H.L[2] + high
    adc  r23, r8                ; L.H.L[3] + carry
    mul  r6, r18                ; A[9]·B[11] → L.H.L[4]
    movw r16, r0                ; place it in two empty bytes
    mul  r10, r18               ; A[8]·B[11] → L.H.L[3]
    movw r20, r0                ; park it
    mul  r6, r11                ; A[9]·B[8] → L.H.L[1]
    add  r15, r0                ; L.H.L[1] + low @r15=L.H.L[1] @r15=L.H[1]
    adc  r22, r1                ; L.H.L[2] + high
    adc  r23, r20               ; L.H.L[3] + parked low
    adc  r21, r8                ; parked high + carry
    mul  r6, r24                ; A[9]·B[9] → L.H.L[2]
    add  r22, r0                ; L.H.L[2] + low
    adc  r23, r1                ; L.H.L[3] + high
    adc  r21, r8                ; parked high + carry
    mul  r19, r18               ; A[10]·B[11] → L.H.L[5]
    clr  r26
    add  r16, r21               ; L.H.L[4] + parked high
    adc  r17, r0                ; L.H.L[5] + low
    adc  r26, r1                ; + high
    mul  r19, r27               ; A[10]·B[10] → L.H.L[4]
    movw r2, r0                 ; park it
    mul  r19, r11               ; A[10]·B[8] → L.H.L[2]
    add  r22, r0                ; L.H.L[2] + low @r22=L.H.L[2] @r22=L.H[2]
    adc  r23, r1                ; L.H.L[3] + high
    adc  r16, r2                ; L.H.L[4] + parked low
    adc  r3, r8                 ; parked high + carry
    mul  r6, r27                ; A[9]·B[10] → L.H.L[3]
    add  r23, r0                ; L.H.L[3] + low
    adc  r16, r1                ; L.H.L[4] + high
    adc  r3, r8                 ; parked high + carry
    mul  r25, r18               ; A[11]·B[11] → L.H.L[6]
    clr  r21
    add  r17, r3                ; L.H.L[5] + parked high
    adc  r26, r0                ; L.H.L[6] + low
    adc  r21, r1                ; + high
    mul  r25, r24               ; A[11]·B[9] → L.H.L[4]
    movw r4, r0                 ; park it
    mul  r19, r24               ; A[10]·B[9] → L.H.L[3]
    add  r23, r0                ; L.H.L[3] + low
    adc  r4, r1                 ; parked low + high
    adc  r5, r8                 ; parked high + carry
    mul  r25, r11               ; A[11]·B[8] → L.H.L[3]
    add  r23, r0                ; L.H.L[3] + low @r23=L.H.L[3] @r23=L.H[3]
    adc  r4, r1                 ; parked low + high
    adc  r5, r8                 ; parked high + carry
    mul  r25, r27               ; A[11]·B[10] → L.H.L[5]
    add  r16, r4                ; L.H.L[4] + parked low @r16=L.H.L[4]
    adc  r0, r5                 ; low + parked high
    adc  r1, r8                 ; high + carry
    add  r17, r0                ; L.H.L[5] + low @r17=L.H.L[5]
    adc  r26, r1                ; L.H.L[6] + high @r26=L.H.L[6]
    adc  r21, r8                ; L.H.L[7] + carry @r21=L.H.L[7]
p256_mul_karatsuba.L.H.differences: ; |low half − high half|
    ldd  r20, Z+12              ; A[12]
    sub  r10, r20               ; A[8] − A[12]
    ldd  r9, Z+13               ; A[13]
    sbc  r6, r9                 ; A[9] − A[13]
    ldd  r0, Z+14               ; A[14]
    sbc  r19, r0                ; A[10] − A[14]
    ldd  r1, Z+15               ; A[15]
    sbc  r25, r1                ; A[11] − A[15]
    sbc  r7, r7                 ; FF if that was negative
    eor  r10, r7                ; if so, negate: flip the bits and subtract −1
    sub  r10, r7                ; − mask
    eor  r6, r7                 ; ⊕ mask
    sbc  r6, r7                 ; − mask
    eor  r19, r7                ; ⊕ mask
    sbc  r19, r7                ; − mask
    eor  r25, r7                ; ⊕ mask
    sbc  r25, r7                ; − mask
    ldd  r5, Y+12               ; B[12]
    sub  r11, r5                ; B[8] − B[12]
    ldd  r4, Y+13               ; B[13]
    sbc  r24, r4                ; B[9] − B[13]
    ldd  r30, Y+14              ; B[14]
    sbc  r27, r30               ; B[10] − B[14]
    ldd  r3, Y+15               ; B[15]
    sbc  r18, r3                ; B[11] − B[15]
    sbc  r28, r28               ; FF if that was negative
    eor  r11, r28               ; if so, negate: flip the bits and subtract −1
    sub  r11, r28               ; − mask
    eor  r24, r28               ; ⊕ mask
    sbc  r24, r28               ; − mask
    eor  r27, r28               ; ⊕ mask
    sbc  r27, r28               ; − mask
    eor  r18, r28               ; ⊕ mask
    sbc  r18, r28               ; − mask
    eor  r7, r28                ; FF if the signs agree: then M is subtracted
    com  r7                     ; @r7=L.H.M.subtract
p256_mul_karatsuba.L.H.H:       ; H′ = A[12..15]·B[12..15] + high half of L
    mov  r2, r0                 ; A[14]
    mov  r31, r1                ; A[15]
    mul  r20, r30               ; A[12]·B[14] → L.H.H[2]
    movw r12, r0                ; park it
    mul  r20, r5                ; A[12]·B[12] → L.H.H[0]
    add  r16, r0                ; L.H.L[4] + low @r16=L.H.H′[0]
    adc  r17, r1                ; L.H.L[5] + high
    adc  r26, r12               ; L.H.L[6] + parked low
    adc  r13, r8                ; parked high + carry
    mul  r20, r4                ; A[12]·B[13] → L.H.H[1]
    add  r17, r0                ; L.H.H[1] + low
    adc  r26, r1                ; L.H.H[2] + high
    adc  r13, r8                ; parked high + carry
    mul  r9, r3                 ; A[13]·B[15] → L.H.H[4]
    movw r28, r0                ; place it in two empty bytes
    add  r21, r13               ; L.H.L[7] + parked high
    adc  r28, r8                ; L.H.H[4] + carry
    adc  r29, r8                ; L.H.H[5] + carry
    mul  r20, r3                ; A[12]·B[15] → L.H.H[3]
    movw r12, r0                ; park it
    mul  r9, r5                 ; A[13]·B[12] → L.H.H[1]
    add  r17, r0                ; L.H.H[1] + low @r17=L.H.H′[1]
    adc  r26, r1                ; L.H.H[2] + high
    adc  r21, r12               ; L.H.H[3] + parked low
    adc  r13, r8                ; parked high + carry
    mul  r9, r4                 ; A[13]·B[13] → L.H.H[2]
    add  r26, r0                ; L.H.H[2] + low
    adc  r21, r1                ; L.H.H[3] + high
    adc  r13, r8                ; parked high + carry
    mul  r2, r3                 ; A[14]·B[15] → L.H.H[5]
    clr  r20
    add  r28, r13               ; L.H.H[4] + parked high
    adc  r29, r0                ; L.H.H[5] + low
    adc  r20, r1                ; + high
    mul  r2, r30                ; A[14]·B[14] → L.H.H[4]
    movw r12, r0                ; park it
    mul  r2, r5                 ; A[14]·B[12] → L.H.H[2]
    add  r26, r0                ; L.H.H[2] + low @r26=L.H.H′[2]
    adc  r21, r1                ; L.H.H[3] + high
    adc  r28, r12               ; L.H.H[4] + parked low
    adc  r13, r8                ; parked high + carry
    mul  r9, r30                ; A[13]·B[14] → L.H.H[3]
    add  r21, r0                ; L.H.H[3] + low
    adc  r28, r1                ; L.H.H[4] + high
    adc  r13, r8                ; parked high + carry
    mul  r31, r3                ; A[15]·B[15] → L.H.H[6]
    clr  r9
    add  r29, r13               ; L.H.H[5] + parked high
    adc  r20, r0                ; L.H.H[6] + low
    adc  r9, r1                 ; + high
    mul  r31, r4                ; A[15]·B[13] → L.H.H[4]
    movw r12, r0                ; park it
    mul  r2, r4                 ; A[14]·B[13] → L.H.H[3]
    add  r21, r0                ; L.H.H[3] + low
    adc  r12, r1                ; parked low + high
    adc  r13, r8                ; parked high + carry
    mul  r31, r5                ; A[15]·B[12] → L.H.H[3]
    add  r21, r0                ; L.H.H[3] + low @r21=L.H.H′[3]
    adc  r12, r1                ; parked low + high
    adc  r13, r8                ; parked high + carry
    mul  r31, r30               ; A[15]·B[14] → L.H.H[5]
    add  r28, r12               ; L.H.H[4] + parked low @r28=L.H.H′[4]
    adc  r0, r13                ; low + parked high
    adc  r1, r8                 ; high + carry
    add  r29, r0                ; L.H.H[5] + low @r29=L.H.H′[5]
    adc  r20, r1                ; L.H.H[6] + high @r20=L.H.H′[6]
    adc  r9, r8                 ; L.H.H[7] + carry @r9=L.H.H′[7]
p256_mul_karatsuba.L.H.M:       ; M = dA[0..3]·dB[0..3]
    mul  r10, r11               ; dA[0]·dB[0] → L.H.M[0]
    movw r30, r0                ; place it in two empty bytes @r30=L.H.M[0]
    mul  r10, r27               ; dA[0]·dB[2] → L.H.M[2]
    movw r2, r0                 ; place it in two empty bytes
    mul  r10, r24               ; dA[0]·dB[1] → L.H.M[1]
    add  r31, r0                ; L.H.M[1] + low
    adc  r2, r1                 ; L.H.M[2] + high
    adc  r3, r8                 ; L.H.M[3] + carry
    mul  r6, r18                ; dA[1]·dB[3] → L.H.M[4]
    movw r12, r0                ; place it in two empty bytes
    mul  r10, r18               ; dA[0]·dB[3] → L.H.M[3]
    movw r4, r0                 ; park it
    mul  r6, r11                ; dA[1]·dB[0] → L.H.M[1]
    add  r31, r0                ; L.H.M[1] + low @r31=L.H.M[1]
    adc  r2, r1                 ; L.H.M[2] + high
    adc  r3, r4                 ; L.H.M[3] + parked low
    adc  r5, r8                 ; parked high + carry
    mul  r6, r24                ; dA[1]·dB[1] → L.H.M[2]
    add  r2, r0                 ; L.H.M[2] + low
    adc  r3, r1                 ; L.H.M[3] + high
    adc  r5, r8                 ; parked high + carry
    mul  r19, r18               ; dA[2]·dB[3] → L.H.M[5]
    clr  r10
    add  r12, r5                ; L.H.M[4] + parked high
    adc  r13, r0                ; L.H.M[5] + low
    adc  r10, r1                ; + high
    mul  r19, r27               ; dA[2]·dB[2] → L.H.M[4]
    movw r4, r0                 ; park it
    mul  r19, r11               ; dA[2]·dB[0] → L.H.M[2]
    add  r2, r0                 ; L.H.M[2] + low @r2=L.H.M[2]
    adc  r3, r1                 ; L.H.M[3] + high
    adc  r12, r4                ; L.H.M[4] + parked low
    adc  r5, r8                 ; parked high + carry
    mul  r6, r27                ; dA[1]·dB[2] → L.H.M[3]
    add  r3, r0                 ; L.H.M[3] + low
    adc  r12, r1                ; L.H.M[4] + high
    adc  r5, r8                 ; parked high + carry
    mul  r25, r18               ; dA[3]·dB[3] → L.H.M[6]
    clr  r18
    add  r13, r5                ; L.H.M[5] + parked high
    adc  r10, r0                ; L.H.M[6] + low
    adc  r18, r1                ; + high
    mul  r25, r24               ; dA[3]·dB[1] → L.H.M[4]
    movw r4, r0                 ; park it
    mul  r19, r24               ; dA[2]·dB[1] → L.H.M[3]
    add  r3, r0                 ; L.H.M[3] + low
    adc  r4, r1                 ; parked low + high
    adc  r5, r8                 ; parked high + carry
    mul  r25, r11               ; dA[3]·dB[0] → L.H.M[3]
    add  r3, r0                 ; L.H.M[3] + low @r3=L.H.M[3]
    adc  r4, r1                 ; parked low + high
    adc  r5, r8                 ; parked high + carry
    mul  r25, r27               ; dA[3]·dB[2] → L.H.M[5]
    add  r12, r4                ; L.H.M[4] + parked low @r12=L.H.M[4]
    adc  r0, r5                 ; low + parked high
    adc  r1, r8                 ; high + carry
    add  r13, r0                ; L.H.M[5] + low @r13=L.H.M[5]
    adc  r10, r1                ; L.H.M[6] + high @r10=L.H.M[6]
    adc  r18, r8                ; L.H.M[7] + carry @r18=L.H.M[7]
p256_mul_karatsuba.L.H.combine: ; L + H ∓ M in the middle
    eor  r30, r7                ; −M is M with its bits flipped, plus 1
    eor  r31, r7                ; L.H.M[1] ⊕ L.H.M.subtract
    eor  r2, r7                 ; L.H.M[2] ⊕ L.H.M.subtract
    eor  r3, r7                 ; L.H.M[3] ⊕ L.H.M.subtract
    eor  r12, r7                ; L.H.M[4] ⊕ L.H.M.subtract
    eor  r13, r7                ; L.H.M[5] ⊕ L.H.M.subtract
    eor  r10, r7                ; L.H.M[6] ⊕ L.H.M.subtract
    eor  r18, r7                ; L.H.M[7] ⊕ L.H.M.subtract
    asr  r7
    adc  r30, r14               ; U ∓ M
    adc  r31, r15               ; + L.H.L[1]
    adc  r2, r22                ; + L.H.L[2]
    adc  r3, r23                ; + L.H.L[3]
    adc  r12, r16               ; + L.H.H′[0]
    adc  r13, r17               ; + L.H.H′[1]
    adc  r10, r26               ; + L.H.H′[2]
    adc  r18, r21               ; + L.H.H′[3]
    mov  r11, r7                ; copy it
    adc  r11, r8                ; + carry
    adc  r7, r8                 ; + carry
    add  r30, r16               ; + H′, and the carries into its high half @r30=L.H[4]
    adc  r31, r17               ; + L.H.H′[1] @r31=L.H[5]
    adc  r2, r26                ; + L.H.H′[2] @r2=L.H[6]
    adc  r3, r21                ; + L.H.H′[3] @r3=L.H[7]
    adc  r12, r28               ; + L.H.H′[4] @r12=L.H[8]
    adc  r13, r29               ; + L.H.H′[5] @r13=L.H[9]
    adc  r10, r20               ; + L.H.H′[6] @r10=L.H[10]
    adc  r18, r9                ; + L.H.H′[7] @r18=L.H[11]
    adc  r28, r11               ; @r28=L.H[12]
    adc  r29, r7                ; @r29=L.H[13]
    adc  r20, r7                ; @r20=L.H[14]
    adc  r9, r7                 ; @r9=L.H[15]
p256_mul_karatsuba.L.merge:     ; H′ = H + high half of L
    lds  r25, scratch.spill+6   ; L.L[8]
    add  r14, r25               ; L.H[0] + L.L[8]
    sts  scratch.spill+6, r14   ; L.H′[0]
    lds  r25, scratch.spill+7   ; L.L[9]
    adc  r15, r25               ; L.H[1] + L.L[9]
    sts  scratch.spill+7, r15   ; L.H′[1]
    lds  r19, scratch.spill+8   ; L.L[10]
    adc  r22, r19               ; L.H[2] + L.L[10]
    sts  scratch.spill+8, r22   ; L.H′[2]
    lds  r19, scratch.spill+9   ; L.L[11]
    adc  r23, r19               ; L.H[3] + L.L[11]
    sts  scratch.spill+9, r23   ; L.H′[3]
    lds  r15, scratch.spill+10  ; L.L[12]
    adc  r30, r15               ; L.H[4] + L.L[12]
    sts  scratch.spill+10, r30  ; L.H′[4]
    lds  r15, scratch.spill+11  ; L.L[13]
    adc  r31, r15               ; L.H[5] + L.L[13]
    sts  scratch.spill+11, r31  ; L.H′[5]
    lds  r27, scratch.spill+12  ; L.L[14]
    adc  r2, r27                ; L.H[6] + L.L[14]
    sts  scratch.spill+12, r2   ; L.H′[6]
    lds  r27, scratch.spill+13  ; L.L[15]
    adc  r3, r27                ; L.H[7] + L.L[15]
    sts  scratch.spill+13, r3   ; L.H′[7]
    adc  r12, r8                ; L.H[8] + carry
    sts  scratch.spill+14, r12  ; L.H′[8]
    adc  r13, r8                ; L.H[9] + carry
    sts  scratch.spill+15, r13  ; L.H′[9]
    adc  r10, r8                ; L.H[10] + carry
    sts  scratch.spill+16, r10  ; L.H′[10]
    adc  r18, r8                ; L.H[11] + carry
    sts  scratch.spill+17, r18  ; L.H′[11]
    adc  r28, r8                ; L.H[12] + carry
    sts  scratch.spill+18, r28  ; L.H′[12]
    adc  r29, r8                ; L.H[13] + carry
    sts  scratch.spill+19, r29  ; L.H′[13]
    adc  r20, r8                ; L.H[14] + carry
    sts  scratch.spill+20, r20  ; L.H′[14]
    adc  r9, r8                 ; L.H[15] + carry
    sts  scratch.spill+21, r9   ; L.H′[15]
p256_mul_karatsuba.L.differences: ; |low half − high half|
    lds  r30, scratch.spill+4   ; pointer to A
    lds  r31, scratch.spill+5
    ldd  r18, Z+0               ; A[0]
    ldd  r9, Z+8                ; A[8]
    sub  r18, r9                ; A[0] − A[8]
    ldd  r9, Z+1                ; A[1]
    ldd  r17, Z+9               ; A[9]
    sbc  r9, r17                ; A[1] − A[9]
    ldd  r19, Z+2               ; A[2]
    ldd  r22, Z+10              ; A[10]
    sbc  r19, r22               ; A[2] − A[10]
    ldd  r16, Z+3               ; A[3]
    ldd  r3, Z+11               ; A[11]
    sbc  r16, r3                ; A[3] − A[11]
    ldd  r3, Z+4                ; A[4]
    ldd  r7, Z+12               ; A[12]
    sbc  r3, r7                 ; A[4] − A[12]
    ldd  r28, Z+5               ; A[5]
    ldd  r0, Z+13               ; A[13]
    sbc  r28, r0                ; A[5] − A[13]
    ldd  r1, Z+6                ; A[6]
    ldd  r0, Z+14               ; A[14]
    sbc  r1, r0                 ; A[6] − A[14]
    ldd  r0, Z+7                ; A[7]
    ldd  r7, Z+15               ; A[15]
    sbc  r0, r7                 ; A[7] − A[15]
    sbc  r23, r23               ; FF if that was negative
    eor  r18, r23               ; if so, negate: flip the bits and subtract −1
    sub  r18, r23               ; − mask
    eor  r9, r23                ; ⊕ mask
    sbc  r9, r23                ; − mask
    eor  r19, r23               ; ⊕ mask
    sbc  r19, r23               ; − mask
    eor  r16, r23               ; ⊕ mask
    sbc  r16, r23               ; − mask
    eor  r3, r23                ; ⊕ mask
    sbc  r3, r23                ; − mask
    eor  r28, r23               ; ⊕ mask
    sbc  r28, r23               ; − mask
    eor  r1, r23                ; ⊕ mask
    sbc  r1, r23                ; − mask
    eor  r0, r23                ; ⊕ mask
    sbc  r0, r23                ; − mask
    mov  r26, r28               ; dA[5]
    lds  r28, scratch.spill+2   ; pointer to B
    lds  r29, scratch.spill+3
    ldd  r27, Y+0               ; B[0]
    ldd  r5, Y+8                ; B[8]
    sub  r27, r5                ; B[0] − B[8]
    ldd  r13, Y+1               ; B[1]
    ldd  r6, Y+9                ; B[9]
    sbc  r13, r6                ; B[1] − B[9]
    ldd  r5, Y+2                ; B[2]
    ldd  r11, Y+10              ; B[10]
    sbc  r5, r11                ; B[2] − B[10]
    ldd  r2, Y+3                ; B[3]
    ldd  r31, Y+11              ; B[11]
    sbc  r2, r31                ; B[3] − B[11]
    ldd  r30, Y+4               ; B[4]
    ldd  r12, Y+12              ; B[12]
    sbc  r30, r12               ; B[4] − B[12]
    ldd  r24, Y+5               ; B[5]
    ldd  r31, Y+13              ; B[13]
    sbc  r24, r31               ; B[5] − B[13]
    ldd  r31, Y+6               ; B[6]
    ldd  r14, Y+14              ; B[14]
    sbc  r31, r14               ; B[6] − B[14]
    ldd  r10, Y+7               ; B[7]
    ldd  r14, Y+15              ; B[15]
    sbc  r10, r14               ; B[7] − B[15]
    sbc  r14, r14               ; FF if that was negative
    eor  r27, r14               ; if so, negate: flip the bits and subtract −1
    sub  r27, r14               ; − mask
    eor  r13, r14               ; ⊕ mask
    sbc  r13, r14               ; − mask
    eor  r5, r14                ; ⊕ mask
    sbc  r5, r14                ; − mask
    eor  r2, r14                ; ⊕ mask
    sbc  r2, r14                ; − mask
    eor  r30, r14               ; ⊕ mask
    sbc  r30, r14               ; − mask
    eor  r24, r14               ; ⊕ mask
    sbc  r24, r14               ; − mask
    eor  r31, r14               ; ⊕ mask
    sbc  r31, r14               ; − mask
    eor  r10, r14               ; ⊕ mask
    sbc  r10, r14               ; − mask
    eor  r23, r14               ; FF if the signs agree: then M is subtracted
    com  r23                    ; @r23=L.M.subtract
    sts  scratch.spill+22, r23  ; L.M.subtract
p256_mul_karatsuba.L.M:         ; M = dA[0..7]·dB[0..7]
p256_mul_karatsuba.L.M.L:       ; L = dA[0..3]·dB[0..3]
    mov  r25, r0                ; dA[7]
    mov  r11, r1                ; dA[6]
    mul  r18, r27               ; dA[0]·dB[0] → L.M.L[0]
    movw r20, r0                ; place it in two empty bytes @r20=L.M.L[0] @r20=L.M[0]
    mul  r18, r5                ; dA[0]·dB[2] → L.M.L[2]
    movw r6, r0                 ; place it in two empty bytes
    mul  r18, r13               ; dA[0]·dB[1] → L.M.L[1]
    add  r21, r0                ; L.M.L[1] + low
    adc  r6, r1                 ; L.M.L[2] + high
    adc  r7, r8                 ; L.M.L[3] + carry
    mul  r9, r2                 ; dA[1]·dB[3] → L.M.L[4]
    movw r22, r0                ; place it in two empty bytes
    mul  r18, r2                ; dA[0]·dB[3] → L.M.L[3]
    movw r14, r0                ; park it
    mul  r9, r27                ; dA[1]·dB[0] → L.M.L[1]
    add  r21, r0                ; L.M.L[1] + low @r21=L.M.L[1] @r21=L.M[1]
    adc  r6, r1                 ; L.M.L[2] + high
    adc  r7, r14                ; L.M.L[3] + parked low
    adc  r15, r8                ; parked high + carry
    mul  r9, r13                ; dA[1]·dB[1] → L.M.L[2]
    add  r6, r0                 ; L.M.L[2] + low
    adc  r7, r1                 ; L.M.L[3] + high
    adc  r15, r8                ; parked high + carry
    mul  r19, r2                ; dA[2]·dB[3] → L.M.L[5]
    clr  r4
    add  r22, r15               ; L.M.L[4] + parked high
    adc  r23, r0                ; L.M.L[5] + low
    adc  r4, r1                 ; + high
    mul  r19, r5                ; dA[2]·dB[2] → L.M.L[4]
    movw r14, r0                ; park it
    mul  r19, r27               ; dA[2]·dB[0] → L.M.L[2]
    add  r6, r0                 ; L.M.L[2] + low @r6=L.M.L[2] @r6=L.M[2]
    adc  r7, r1                 ; L.M.L[3] + high
    adc  r22, r14               ; L.M.L[4] + parked low
    adc  r15, r8                ; parked high + carry
    mul  r9, r5                 ; dA[1]·dB[2] → L.M.L[3]
    add  r7, r0                 ; L.M.L[3] + low
    adc  r22, r1                ; L.M.L[4] + high
    adc  r15, r8                ; parked high + carry
    mul  r16, r2                ; dA[3]·dB[3] → L.M.L[6]
    clr  r12
    add  r23, r15               ; L.M.L[5] + parked high
    adc  r4, r0                 ; L.M.L[6] + low
    adc  r12, r1                ; + high
    mul  r16, r13               ; dA[3]·dB[1] → L.M.L[4]
    movw r14, r0                ; park it
    mul  r19, r13               ; dA[2]·dB[1] → L.M.L[3]
    add  r7, r0                 ; L.M.L[3] + low
    adc  r14, r1                ; parked low + high
    adc  r15, r8                ; parked high + carry
    mul  r16, r27               ; dA[3]·dB[0] → L.M.L[3]
    add  r7, r0                 ; L.M.L[3] + low @r7=L.M.L[3] @r7=L.M[3]
    adc  r14, r1                ; parked low + high
    adc  r15, r8                ; parked high + carry
    mul  r16, r5                ; dA[3]·dB[2] → L.M.L[5]
    add  r22, r14               ; L.M.L[4] + parked low @r22=L.M.L[4]
    adc  r0, r15                ; low + parked high
    adc  r1, r8                 ; high + carry
    add  r23, r0                ; L.M.L[5] + low @r23=L.M.L[5]
    adc  r4, r1                 ; L.M.L[6] + high @r4=L.M.L[6]
    adc  r12, r8                ; L.M.L[7] + carry @r12=L.M.L[7]
p256_mul_karatsuba.L.M.differences: ; |low half − high half|
    sub  r18, r3                ; dA[0] − dA[4]
    sbc  r9, r26                ; dA[1] − dA[5]
    sbc  r19, r11               ; dA[2] − dA[6]
    sbc  r16, r25               ; dA[3] − dA[7]
    sbc  r17, r17               ; FF if that was negative
    eor  r18, r17               ; if so, negate: flip the bits and subtract −1
    sub  r18, r17               ; − mask
    eor  r9, r17                ; ⊕ mask
    sbc  r9, r17                ; − mask
    eor  r19, r17               ; ⊕ mask
    sbc  r19, r17               ; − mask
    eor  r16, r17               ; ⊕ mask
    sbc  r16, r17               ; − mask
    sub  r27, r30               ; dB[0] − dB[4]
    sbc  r13, r24               ; dB[1] − dB[5]
    sbc  r5, r31                ; dB[2] − dB[6]
    sbc  r2, r10                ; dB[3] − dB[7]
    sbc  r14, r14               ; FF if that was negative
    eor  r27, r14               ; if so, negate: flip the bits and subtract −1
    sub  r27, r14               ; − mask
    eor  r13, r14               ; ⊕ mask
    sbc  r13, r14               ; − mask
    eor  r5, r14                ; ⊕ mask
    sbc  r5, r14                ; − mask
    eor  r2, r14                ; ⊕ mask
    sbc  r2, r14                ; − mask
    eor  r17, r14               ; FF if the signs agree: then M is subtracted
    com  r17                    ; @r17=L.M.M.subtract
p256_mul_karatsuba.L.M.H:       ; H′ = dA[4..7]·dB[4..7] + high half of L
    mul  r3, r31                ; dA[4]·dB[6] → L.M.H[2]
    movw r28, r0                ; park it
    mul  r3, r30                ; dA[4]·dB[4] → L.M.H[0]
    add  r22, r0                ; L.M.L[4] + low @r22=L.M.H′[0]
    adc  r23, r1                ; L.M.L[5] + high
    adc  r4, r28                ; L.M.L[6] + parked low
    adc  r29, r8                ; parked high + carry
    mul  r3, r24                ; dA[4]·dB[5] → L.M.H[1]
    add  r23, r0                ; L.M.H[1] + low
    adc  r4, r1                 ; L.M.H[2] + high
    adc  r29, r8                ; parked high + carry
    mul  r26, r10               ; dA[5]·dB[7] → L.M.H[4]
    movw r14, r0                ; place it in two empty bytes
    add  r12, r29               ; L.M.L[7] + parked high
    adc  r14, r8                ; L.M.H[4] + carry
    adc  r15, r8                ; L.M.H[5] + carry
    mul  r3, r10                ; dA[4]·dB[7] → L.M.H[3]
    movw r28, r0                ; park it
    mul  r26, r30               ; dA[5]·dB[4] → L.M.H[1]
    add  r23, r0                ; L.M.H[1] + low @r23=L.M.H′[1]
    adc  r4, r1                 ; L.M.H[2] + high
    adc  r12, r28               ; L.M.H[3] + parked low
    adc  r29, r8                ; parked high + carry
    mul  r26, r24               ; dA[5]·dB[5] → L.M.H[2]
    add  r4, r0                 ; L.M.H[2] + low
    adc  r12, r1                ; L.M.H[3] + high
    adc  r29, r8                ; parked high + carry
    mul  r11, r10               ; dA[6]·dB[7] → L.M.H[5]
    clr  r3
    add  r14, r29               ; L.M.H[4] + parked high
    adc  r15, r0                ; L.M.H[5] + low
    adc  r3, r1                 ; + high
    mul  r11, r31               ; dA[6]·dB[6] → L.M.H[4]
    movw r28, r0                ; park it
    mul  r11, r30               ; dA[6]·dB[4] → L.M.H[2]
    add  r4, r0                 ; L.M.H[2] + low @r4=L.M.H′[2]
    adc  r12, r1                ; L.M.H[3] + high
    adc  r14, r28               ; L.M.H[4] + parked low
    adc  r29, r8                ; parked high + carry
    mul  r26, r31               ; dA[5]·dB[6] → L.M.H[3]
    add  r12, r0                ; L.M.H[3] + low
    adc  r14, r1                ; L.M.H[4] + high
    adc  r29, r8                ; parked high + carry
    mul  r25, r10               ; dA[7]·dB[7] → L.M.H[6]
    clr  r26
    add  r15, r29               ; L.M.H[5] + parked high
    adc  r3, r0                 ; L.M.H[6] + low
    adc  r26, r1                ; + high
    mul  r25, r24               ; dA[7]·dB[5] → L.M.H[4]
    movw r28, r0                ; park it
    mul  r11, r24               ; dA[6]·dB[5] → L.M.H[3]
    add  r12, r0                ; L.M.H[3] + low
    adc  r28, r1                ; parked low + high
    adc  r29, r8                ; parked high + carry
    mul  r25, r30               ; dA[7]·dB[4] → L.M.H[3]
    add  r12, r0                ; L.M.H[3] + low @r12=L.M.H′[3]
    adc  r28, r1                ; parked low + high
    adc  r29, r8                ; parked high + carry
    mul  r25, r31               ; dA[7]·dB[6] → L.M.H[5]
    add  r14, r28               ; L.M.H[4] + parked low @r14=L.M.H′[4]
    adc  r0, r29                ; low + parked high
    adc  r1, r8                 ; high + carry
    add  r15, r0                ; L.M.H[5] + low @r15=L.M.H′[5]
    adc  r3, r1                 ; L.M.H[6] + high @r3=L.M.H′[6]
    adc  r26, r8                ; L.M.H[7] + carry @r26=L.M.H′[7]
p256_mul_karatsuba.L.M.M:       ; M = ddA[0..3]·ddB[0..3]
    mul  r18, r27               ; ddA[0]·ddB[0] → L.M.M[0]
    movw r24, r0                ; place it in two empty bytes @r24=L.M.M[0]
    mul  r18, r5                ; ddA[0]·ddB[2] → L.M.M[2]
    movw r28, r0                ; place it in two empty bytes
    mul  r18, r13               ; ddA[0]·ddB[1] → L.M.M[1]
    add  r25, r0                ; L.M.M[1] + low
    adc  r28, r1                ; L.M.M[2] + high
    adc  r29, r8                ; L.M.M[3] + carry
    mul  r9, r2                 ; ddA[1]·ddB[3] → L.M.M[4]
    movw r10, r0                ; place it in two empty bytes
    mul  r18, r2                ; ddA[0]·ddB[3] → L.M.M[3]
    mov  r18, r0                ; park it
    mov  r30, r1
    mul  r9, r27                ; ddA[1]·ddB[0] → L.M.M[1]
    add  r25, r0                ; L.M.M[1] + low @r25=L.M.M[1]
    adc  r28, r1                ; L.M.M[2] + high
    adc  r29, r18               ; L.M.M[3] + parked low
    adc  r30, r8                ; parked high + carry
    mul  r9, r13                ; ddA[1]·ddB[1] → L.M.M[2]
    add  r28, r0                ; L.M.M[2] + low
    adc  r29, r1                ; L.M.M[3] + high
    adc  r30, r8                ; parked high + carry
    mul  r19, r2                ; ddA[2]·ddB[3] → L.M.M[5]
    clr  r18
    add  r10, r30               ; L.M.M[4] + parked high
    adc  r11, r0                ; L.M.M[5] + low
    adc  r18, r1                ; + high
    mul  r19, r5                ; ddA[2]·ddB[2] → L.M.M[4]
    movw r30, r0                ; park it
    mul  r19, r27               ; ddA[2]·ddB[0] → L.M.M[2]
    add  r28, r0                ; L.M.M[2] + low @r28=L.M.M[2]
    adc  r29, r1                ; L.M.M[3] + high
    adc  r10, r30               ; L.M.M[4] + parked low
    adc  r31, r8                ; parked high + carry
    mul  r9, r5                 ; ddA[1]·ddB[2] → L.M.M[3]
    add  r29, r0                ; L.M.M[3] + low
    adc  r10, r1                ; L.M.M[4] + high
    adc  r31, r8                ; parked high + carry
    mul  r16, r2                ; ddA[3]·ddB[3] → L.M.M[6]
    clr  r2
    add  r11, r31               ; L.M.M[5] + parked high
    adc  r18, r0                ; L.M.M[6] + low
    adc  r2, r1                 ; + high
    mul  r16, r13               ; ddA[3]·ddB[1] → L.M.M[4]
    movw r30, r0                ; park it
    mul  r19, r13               ; ddA[2]·ddB[1] → L.M.M[3]
    add  r29, r0                ; L.M.M[3] + low
    adc  r30, r1                ; parked low + high
    adc  r31, r8                ; parked high + carry
    mul  r16, r27               ; ddA[3]·ddB[0] → L.M.M[3]
    add  r29, r0                ; L.M.M[3] + low @r29=L.M.M[3]
    adc  r30, r1                ; parked low + high
    adc  r31, r8                ; parked high + carry
    mul  r16, r5                ; ddA[3]·ddB[2] → L.M.M[5]
    add  r10, r30               ; L.M.M[4] + parked low @r10=L.M.M[4]
    adc  r0, r31                ; low + parked high
    adc  r1, r8                 ; high + carry
    add  r11, r0                ; L.M.M[5] + low @r11=L.M.M[5]
    adc  r18, r1                ; L.M.M[6] + high @r18=L.M.M[6]
    adc  r2, r8                 ; L.M.M[7] + carry @r2=L.M.M[7]
p256_mul_karatsuba.L.M.combine: ; L + H ∓ M in the middle
    eor  r24, r17               ; −M is M with its bits flipped, plus 1
    eor  r25, r17               ; L.M.M[1] ⊕ L.M.M.subtract
    eor  r28, r17               ; L.M.M[2] ⊕ L.M.M.subtract
    eor  r29, r17               ; L.M.M[3] ⊕ L.M.M.subtract
    eor  r10, r17               ; L.M.M[4] ⊕ L.M.M.subtract
    eor  r11, r17               ; L.M.M[5] ⊕ L.M.M.subtract
    eor  r18, r17               ; L.M.M[6] ⊕ L.M.M.subtract
    eor  r2, r17                ; L.M.M[7] ⊕ L.M.M.subtract
    asr  r17
    adc  r24, r20               ; U ∓ M
    adc  r25, r21               ; + L.M.L[1]
    adc  r28, r6                ; + L.M.L[2]
    adc  r29, r7                ; + L.M.L[3]
    adc  r10, r22               ; + L.M.H′[0]
    adc  r11, r23               ; + L.M.H′[1]
    adc  r18, r4                ; + L.M.H′[2]
    adc  r2, r12                ; + L.M.H′[3]
    mov  r13, r17               ; copy it
    adc  r13, r8                ; + carry
    adc  r17, r8                ; + carry
    add  r24, r22               ; + H′, and the carries into its high half @r24=L.M[4]
    adc  r25, r23               ; + L.M.H′[1] @r25=L.M[5]
    adc  r28, r4                ; + L.M.H′[2] @r28=L.M[6]
    adc  r29, r12               ; + L.M.H′[3] @r29=L.M[7]
    adc  r10, r14               ; + L.M.H′[4] @r10=L.M[8]
    adc  r11, r15               ; + L.M.H′[5] @r11=L.M[9]
    adc  r18, r3                ; + L.M.H′[6] @r18=L.M[10]
    adc  r2, r26                ; + L.M.H′[7] @r2=L.M[11]
    adc  r14, r13               ; @r14=L.M[12]
    adc  r15, r17               ; @r15=L.M[13]
    adc  r3, r17                ; @r3=L.M[14]
    adc  r26, r17               ; @r26=L.M[15]
p256_mul_karatsuba.L.combine:   ; L + H ∓ M in the middle
    lds  r9, scratch.spill+22   ; L.M.subtract
    eor  r20, r9                ; −M is M with its bits flipped, plus 1
    eor  r21, r9                ; L.M[1] ⊕ L.M.subtract
    eor  r6, r9                 ; L.M[2] ⊕ L.M.subtract
    eor  r7, r9                 ; L.M[3] ⊕ L.M.subtract
    eor  r24, r9                ; L.M[4] ⊕ L.M.subtract
    eor  r25, r9                ; L.M[5] ⊕ L.M.subtract
    eor  r28, r9                ; L.M[6] ⊕ L.M.subtract
    eor  r29, r9                ; L.M[7] ⊕ L.M.subtract
    eor  r10, r9                ; L.M[8] ⊕ L.M.subtract
    eor  r11, r9                ; L.M[9] ⊕ L.M.subtract
    eor  r18, r9                ; L.M[10] ⊕ L.M.subtract
    eor  r2, r9                 ; L.M[11] ⊕ L.M.subtract
    eor  r14, r9                ; L.M[12] ⊕ L.M.subtract
    eor  r15, r9                ; L.M[13] ⊕ L.M.subtract
    eor  r3, r9                 ; L.M[14] ⊕ L.M.subtract
    eor  r26, r9                ; L.M[15] ⊕ L.M.subtract
    asr  r9
    lds  r23, scratch.L+0       ; Z[0]
    adc  r20, r23               ; U ∓ M
    lds  r17, scratch.L+1       ; Z[1]
    adc  r21, r17               ; + L.L[1]
    lds  r19, scratch.L+2       ; Z[2]
    adc  r6, r19                ; + L.L[2]
    lds  r4, scratch.L+3        ; Z[3]
    adc  r7, r4                 ; + L.L[3]
    lds  r30, scratch.L+4       ; Z[4]
    adc  r24, r30               ; + L.L[4]
    lds  r22, scratch.L+5       ; Z[5]
    adc  r25, r22               ; + L.L[5]
    lds  r27, scratch.L+6       ; Z[6]
    adc  r28, r27               ; + L.L[6]
    lds  r31, scratch.L+7       ; Z[7]
    adc  r29, r31               ; + L.L[7]
    lds  r16, scratch.spill+6   ; L.H′[0]
    adc  r10, r16               ; + L.H′[0]
    lds  r13, scratch.spill+7   ; L.H′[1]
    adc  r11, r13               ; + L.H′[1]
    lds  r5, scratch.spill+8    ; L.H′[2]
    adc  r18, r5                ; + L.H′[2]
    lds  r12, scratch.spill+9   ; L.H′[3]
    adc  r2, r12                ; + L.H′[3]
    lds  r0, scratch.spill+10   ; L.H′[4]
    adc  r14, r0                ; + L.H′[4]
    lds  r1, scratch.spill+11   ; L.H′[5]
    adc  r15, r1                ; + L.H′[5]
    lds  r31, scratch.spill+12  ; L.H′[6]
    adc  r3, r31                ; + L.H′[6]
    lds  r27, scratch.spill+13  ; L.H′[7]
    adc  r26, r27               ; + L.H′[7]
    mov  r22, r9                ; copy it
    adc  r22, r8                ; + carry
    adc  r9, r8                 ; + carry
    add  r20, r16               ; + H′, and the carries into its high half @r20=L[8] @r20=Z[8]
    sts  scratch.L+8, r20       ; Z[8]
    adc  r21, r13               ; + L.H′[1] @r21=L[9] @r21=Z[9]
    sts  scratch.L+9, r21       ; Z[9]
    adc  r6, r5                 ; + L.H′[2] @r6=L[10] @r6=Z[10]
    sts  scratch.L+10, r6       ; Z[10]
    adc  r7, r12                ; + L.H′[3] @r7=L[11] @r7=Z[11]
    sts  scratch.L+11, r7       ; Z[11]
    adc  r24, r0                ; + L.H′[4] @r24=L[12] @r24=Z[12]
    sts  scratch.L+12, r24      ; Z[12]
    adc  r25, r1                ; + L.H′[5] @r25=L[13] @r25=Z[13]
    sts  scratch.L+13, r25      ; Z[13]
    adc  r28, r31               ; + L.H′[6] @r28=L[14] @r28=Z[14]
    sts  scratch.L+14, r28      ; Z[14]
    adc  r29, r27               ; + L.H′[7] @r29=L[15] @r29=Z[15]
    sts  scratch.L+15, r29      ; Z[15]
    lds  r13, scratch.spill+14  ; L.H′[8]
    adc  r10, r13               ; + L.H′[8] @r10=L[16]
    sts  scratch.L+16, r10      ; L[16]
    lds  r23, scratch.spill+15  ; L.H′[9]
    adc  r11, r23               ; + L.H′[9] @r11=L[17]
    sts  scratch.L+17, r11      ; L[17]
    lds  r24, scratch.spill+16  ; L.H′[10]
    adc  r18, r24               ; + L.H′[10] @r18=L[18]
    sts  scratch.L+18, r18      ; L[18]
    lds  r28, scratch.spill+17  ; L.H′[11]
    adc  r2, r28                ; + L.H′[11] @r2=L[19]
    sts  scratch.L+19, r2       ; L[19]
    lds  r30, scratch.spill+18  ; L.H′[12]
    adc  r14, r30               ; + L.H′[12] @r14=L[20]
    sts  scratch.L+20, r14      ; L[20]
    lds  r31, scratch.spill+19  ; L.H′[13]
    adc  r15, r31               ; + L.H′[13] @r15=L[21]
    sts  scratch.L+21, r15      ; L[21]
    lds  r0, scratch.spill+20   ; L.H′[14]
    adc  r3, r0                 ; + L.H′[14] @r3=L[22]
    sts  scratch.L+22, r3       ; L[22]
    lds  r1, scratch.spill+21   ; L.H′[15]
    adc  r26, r1                ; + L.H′[15] @r26=L[23]
    sts  scratch.L+23, r26      ; L[23]
    adc  r13, r22               ; @r13=L[24]
    sts  scratch.L+24, r13      ; L[24]
    adc  r23, r9                ; @r23=L[25]
    sts  scratch.L+25, r23      ; L[25]
    adc  r24, r9                ; @r24=L[26]
    sts  scratch.L+26, r24      ; L[26]
    adc  r28, r9                ; @r28=L[27]
    sts  scratch.L+27, r28      ; L[27]
    adc  r30, r9                ; @r30=L[28]
    sts  scratch.L+28, r30      ; L[28]
    adc  r31, r9                ; @r31=L[29]
    sts  scratch.L+29, r31      ; L[29]
    adc  r0, r9                 ; @r0=L[30]
    sts  scratch.L+30, r0       ; L[30]
    adc  r1, r9                 ; @r1=L[31]
    sts  scratch.L+31, r1       ; L[31]
p256_mul_karatsuba.H:           ; H = A[16..31]·B[16..31]
p256_mul_karatsuba.H.L:         ; L = A[16..23]·B[16..23]
p256_mul_karatsuba.H.L.L:       ; L = A[16..19]·B[16..19]
    lds  r30, scratch.spill+4   ; pointer to A
    lds  r31, scratch.spill+5
    ldd  r20, Z+16              ; A[16]
    ldd  r25, Z+17              ; A[17]
    ldd  r13, Z+18              ; A[18]
    ldd  r16, Z+19              ; A[19]
    lds  r28, scratch.spill+2   ; pointer to B
    lds  r29, scratch.spill+3
    ldd  r9, Y+16               ; B[16]
    ldd  r17, Y+17              ; B[17]
    ldd  r6, Y+18               ; B[18]
    ldd  r7, Y+19               ; B[19]
    mul  r20, r9                ; A[16]·B[16] → H.L.L[0]
    movw r4, r0                 ; place it in two empty bytes @r4=H.L.L[0] @r4=H.L[0] @r4=H[0]
    sts  scratch.H+0, r4        ; H[0]
    mul  r20, r6                ; A[16]·B[18] → H.L.L[2]
    movw r22, r0                ; place it in two empty bytes
    mul  r20, r17               ; A[16]·B[17] → H.L.L[1]
    add  r5, r0                 ; H.L.L[1] + low
    adc  r22, r1                ; H.L.L[2] + high
    adc  r23, r8                ; H.L.L[3] + carry
    mul  r25, r7                ; A[17]·B[19] → H.L.L[4]
    movw r14, r0                ; place it in two empty bytes
    mul  r20, r7                ; A[16]·B[19] → H.L.L[3]
    movw r10, r0                ; park it
    mul  r25, r9                ; A[17]·B[16] → H.L.L[1]
    add  r5, r0                 ; H.L.L[1] + low @r5=H.L.L[1] @r5=H.L[1] @r5=H[1]
    sts  scratch.H+1, r5        ; H[1]
    adc  r22, r1                ; H.L.L[2] + high
    adc  r23, r10               ; H.L.L[3] + parked low
    adc  r11, r8                ; parked high + carry
    mul  r25, r17               ; A[17]·B[17] → H.L.L[2]
    add  r22, r0                ; H.L.L[2] + low
    adc  r23, r1                ; H.L.L[3] + high
    adc  r11, r8                ; parked high + carry
    mul  r13, r7                ; A[18]·B[19] → H.L.L[5]
    clr  r26
    add  r14, r11               ; H.L.L[4] + parked high
    adc  r15, r0                ; H.L.L[5] + low
    adc  r26, r1                ; + high
    mul  r13, r6                ; A[18]·B[18] → H.L.L[4]
    movw r2, r0                 ; park it
    mul  r13, r9                ; A[18]·B[16] → H.L.L[2]
    add  r22, r0                ; H.L.L[2] + low @r22=H.L.L[2] @r22=H.L[2] @r22=H[2]
    sts  scratch.H+2, r22       ; H[2]
    adc  r23, r1                ; H.L.L[3] + high
    adc  r14, r2                ; H.L.L[4] + parked low
    adc  r3, r8                 ; parked high + carry
    mul  r25, r6                ; A[17]·B[18] → H.L.L[3]
    add  r23, r0                ; H.L.L[3] + low
    adc  r14, r1                ; H.L.L[4] + high
    adc  r3, r8                 ; parked high + carry
    mul  r16, r7                ; A[19]·B[19] → H.L.L[6]
    clr  r24
    add  r15, r3                ; H.L.L[5] + parked high
    adc  r26, r0                ; H.L.L[6] + low
    adc  r24, r1                ; + high
    mul  r16, r17               ; A[19]·B[17] → H.L.L[4]
    movw r2, r0                 ; park it
    mul  r13, r17               ; A[18]·B[17] → H.L.L[3]
    add  r23, r0                ; H.L.L[3] + low
    adc  r2, r1                 ; parked low + high
    adc  r3, r8                 ; parked high + carry
    mul  r16, r9                ; A[19]·B[16] → H.L.L[3]
    add  r23, r0                ; H.L.L[3] + low @r23=H.L.L[3] @r23=H.L[3] @r23=H[3]
    sts  scratch.H+3, r23       ; H[3]
    adc  r2, r1                 ; parked low + high
    adc  r3, r8                 ; parked high + carry
    mul  r16, r6                ; A[19]·B[18] → H.L.L[5]
    add  r14, r2                ; H.L.L[4] + parked low @r14=H.L.L[4]
    adc  r0, r3                 ; low + parked high
    adc  r1, r8                 ; high + carry
    add  r15, r0                ; H.L.L[5] + low @r15=H.L.L[5]
    adc  r26, r1                ; H.L.L[6] + high @r26=H.L.L[6]
    adc  r24, r8                ; H.L.L[7] + carry @r24=H.L.L[7]
p256_mul_karatsuba.H.L.differences: ; |low half − high half|
    ldd  r18, Z+20              ; A[20]
    sub  r20, r18               ; A[16] − A[20]
    ldd  r27, Z+21              ; A[21]
    sbc  r25, r27               ; A[17] − A[21]
    ldd  r0, Z+22               ; A[22]
    sbc  r13, r0                ; A[18] − A[22]
    ldd  r1, Z+23               ; A[23]
    sbc  r16, r1                ; A[19] − A[23]
    sbc  r12, r12               ; FF if that was negative
    eor  r20, r12               ; if so, negate: flip the bits and subtract −1
    sub  r20, r12               ; − mask
    eor  r25, r12               ; ⊕ mask
    sbc  r25, r12               ; − mask
    eor  r13, r12               ; ⊕ mask
    sbc  r13, r12               ; − mask
    eor  r16, r12               ; ⊕ mask
    sbc  r16, r12               ; − mask
    ldd  r11, Y+20              ; B[20]
    sub  r9, r11                ; B[16] − B[20]
    ldd  r21, Y+21              ; B[21]
    sbc  r17, r21               ; B[17] − B[21]
    ldd  r10, Y+22              ; B[22]
    sbc  r6, r10                ; B[18] − B[22]
    ldd  r29, Y+23              ; B[23]
    sbc  r7, r29                ; B[19] − B[23]
    sbc  r3, r3                 ; FF if that was negative
    eor  r9, r3                 ; if so, negate: flip the bits and subtract −1
    sub  r9, r3                 ; − mask
    eor  r17, r3                ; ⊕ mask
    sbc  r17, r3                ; − mask
    eor  r6, r3                 ; ⊕ mask
    sbc  r6, r3                 ; − mask
    eor  r7, r3                 ; ⊕ mask
    sbc  r7, r3                 ; − mask
    eor  r12, r3                ; FF if the signs agree: then M is subtracted
    com  r12                    ; @r12=H.L.M.subtract
p256_mul_karatsuba.H.L.H:       ; H′ = A[20..23]·B[20..23] + high half of L
    mov  r31, r0                ; A[22]
    mov  r30, r1                ; A[23]
    mul  r18, r10               ; A[20]·B[22] → H.L.H[2]
    movw r2, r0                 ; park it
    mul  r18, r11               ; A[20]·B[20] → H.L.H[0]
    add  r14, r0                ; H.L.L[4] + low @r14=H.L.H′[0]
    adc  r15, r1                ; H.L.L[5] + high
    adc  r26, r2                ; H.L.L[6] + parked low
    adc  r3, r8                 ; parked high + carry
    mul  r18, r21               ; A[20]·B[21] → H.L.H[1]
    add  r15, r0                ; H.L.H[1] + low
    adc  r26, r1                ; H.L.H[2] + high
    adc  r3, r8                 ; parked high + carry
    mul  r27, r29               ; A[21]·B[23] → H.L.H[4]
    mov  r28, r0                ; place it in two empty bytes
    mov  r2, r1
    add  r24, r3                ; H.L.L[7] + parked high
    adc  r28, r8                ; H.L.H[4] + carry
    adc  r2, r8                 ; H.L.H[5] + carry
    mul  r18, r29               ; A[20]·B[23] → H.L.H[3]
    mov  r3, r0                 ; park it
    mov  r18, r1
    mul  r27, r11               ; A[21]·B[20] → H.L.H[1]
    add  r15, r0                ; H.L.H[1] + low @r15=H.L.H′[1]
    adc  r26, r1                ; H.L.H[2] + high
    adc  r24, r3                ; H.L.H[3] + parked low
    adc  r18, r8                ; parked high + carry
    mul  r27, r21               ; A[21]·B[21] → H.L.H[2]
    add  r26, r0                ; H.L.H[2] + low
    adc  r24, r1                ; H.L.H[3] + high
    adc  r18, r8                ; parked high + carry
    mul  r31, r29               ; A[22]·B[23] → H.L.H[5]
    clr  r3
    add  r28, r18               ; H.L.H[4] + parked high
    adc  r2, r0                 ; H.L.H[5] + low
    adc  r3, r1                 ; + high
    mul  r31, r10               ; A[22]·B[22] → H.L.H[4]
    movw r18, r0                ; park it
    mul  r31, r11               ; A[22]·B[20] → H.L.H[2]
    add  r26, r0                ; H.L.H[2] + low @r26=H.L.H′[2]
    adc  r24, r1                ; H.L.H[3] + high
    adc  r28, r18               ; H.L.H[4] + parked low
    adc  r19, r8                ; parked high + carry
    mul  r27, r10               ; A[21]·B[22] → H.L.H[3]
    add  r24, r0                ; H.L.H[3] + low
    adc  r28, r1                ; H.L.H[4] + high
    adc  r19, r8                ; parked high + carry
    mul  r30, r29               ; A[23]·B[23] → H.L.H[6]
    clr  r29
    add  r2, r19                ; H.L.H[5] + parked high
    adc  r3, r0                 ; H.L.H[6] + low
    adc  r29, r1                ; + high
    mul  r30, r21               ; A[23]·B[21] → H.L.H[4]
    movw r18, r0                ; park it
    mul  r31, r21               ; A[22]·B[21] → H.L.H[3]
    add  r24, r0                ; H.L.H[3] + low
    adc  r18, r1                ; parked low + high
    adc  r19, r8                ; parked high + carry
    mul  r30, r11               ; A[23]·B[20] → H.L.H[3]
    add  r24, r0                ; H.L.H[3] + low @r24=H.L.H′[3]
    adc  r18, r1                ; parked low + high
    adc  r19, r8                ; parked high + carry
    mul  r30, r10               ; A[23]·B[22] → H.L.H[5]
    add  r28, r18               ; H.L.H[4] + parked low @r28=H.L.H′[4]
    adc  r0, r19                ; low + parked high
    adc  r1, r8                 ; high + carry
    add  r2, r0                 ; H.L.H[5] + low @r2=H.L.H′[5]
    adc  r3, r1                 ; H.L.H[6] + high @r3=H.L.H′[6]
    adc  r29, r8                ; H.L.H[7] + carry @r29=H.L.H′[7]
p256_mul_karatsuba.H.L.M:       ; M = dA[0..3]·dB[0..3]
    mul  r20, r9                ; dA[0]·dB[0] → H.L.M[0]
    movw r30, r0                ; place it in two empty bytes @r30=H.L.M[0]
    mul  r20, r6                ; dA[0]·dB[2] → H.L.M[2]
    movw r18, r0                ; place it in two empty bytes
    mul  r20, r17               ; dA[0]·dB[1] → H.L.M[1]
    add  r31, r0                ; H.L.M[1] + low
    adc  r18, r1                ; H.L.M[2] + high
    adc  r19, r8                ; H.L.M[3] + carry
    mul  r25, r7                ; dA[1]·dB[3] → H.L.M[4]
    movw r10, r0                ; place it in two empty bytes
    mul  r20, r7                ; dA[0]·dB[3] → H.L.M[3]
    movw r20, r0                ; park it
    mul  r25, r9                ; dA[1]·dB[0] → H.L.M[1]
    add  r31, r0                ; H.L.M[1] + low @r31=H.L.M[1]
    adc  r18, r1                ; H.L.M[2] + high
    adc  r19, r20               ; H.L.M[3] + parked low
    adc  r21, r8                ; parked high + carry
    mul  r25, r17               ; dA[1]·dB[1] → H.L.M[2]
    add  r18, r0                ; H.L.M[2] + low
    adc  r19, r1                ; H.L.M[3] + high
    adc  r21, r8                ; parked high + carry
    mul  r13, r7                ; dA[2]·dB[3] → H.L.M[5]
    clr  r27
    add  r10, r21               ; H.L.M[4] + parked high
    adc  r11, r0                ; H.L.M[5] + low
    adc  r27, r1                ; + high
    mul  r13, r6                ; dA[2]·dB[2] → H.L.M[4]
    movw r20, r0                ; park it
    mul  r13, r9                ; dA[2]·dB[0] → H.L.M[2]
    add  r18, r0                ; H.L.M[2] + low @r18=H.L.M[2]
    adc  r19, r1                ; H.L.M[3] + high
    adc  r10, r20               ; H.L.M[4] + parked low
    adc  r21, r8                ; parked high + carry
    mul  r25, r6                ; dA[1]·dB[2] → H.L.M[3]
    add  r19, r0                ; H.L.M[3] + low
    adc  r10, r1                ; H.L.M[4] + high
    adc  r21, r8                ; parked high + carry
    mul  r16, r7                ; dA[3]·dB[3] → H.L.M[6]
    clr  r7
    add  r11, r21               ; H.L.M[5] + parked high
    adc  r27, r0                ; H.L.M[6] + low
    adc  r7, r1                 ; + high
    mul  r16, r17               ; dA[3]·dB[1] → H.L.M[4]
    movw r20, r0                ; park it
    mul  r13, r17               ; dA[2]·dB[1] → H.L.M[3]
    add  r19, r0                ; H.L.M[3] + low
    adc  r20, r1                ; parked low + high
    adc  r21, r8                ; parked high + carry
    mul  r16, r9                ; dA[3]·dB[0] → H.L.M[3]
    add  r19, r0                ; H.L.M[3] + low @r19=H.L.M[3]
    adc  r20, r1                ; parked low + high
    adc  r21, r8                ; parked high + carry
    mul  r16, r6                ; dA[3]·dB[2] → H.L.M[5]
    add  r10, r20               ; H.L.M[4] + parked low @r10=H.L.M[4]
    adc  r0, r21                ; low + parked high
    adc  r1, r8                 ; high + carry
    add  r11, r0                ; H.L.M[5] + low @r11=H.L.M[5]
    adc  r27, r1                ; H.L.M[6] + high @r27=H.L.M[6]
    adc  r7, r8                 ; H.L.M[7] + carry @r7=H.L.M[7]
p256_mul_karatsuba.H.L.combine: ; L + H ∓ M in the middle
    eor  r30, r12               ; −M is M with its bits flipped, plus 1
    eor  r31, r12               ; H.L.M[1] ⊕ H.L.M.subtract
    eor  r18, r12               ; H.L.M[2] ⊕ H.L.M.subtract
    eor  r19, r12               ; H.L.M[3] ⊕ H.L.M.subtract
    eor  r10, r12               ; H.L.M[4] ⊕ H.L.M.subtract
    eor  r11, r12               ; H.L.M[5] ⊕ H.L.M.subtract
    eor  r27, r12               ; H.L.M[6] ⊕ H.L.M.subtract
    eor  r7, r12                ; H.L.M[7] ⊕ H.L.M.subtract
    asr  r12
    adc  r30, r4                ; U ∓ M
    adc  r31, r5                ; + H.L.L[1]
    adc  r18, r22               ; + H.L.L[2]
    adc  r19, r23               ; + H.L.L[3]
    adc  r10, r14               ; + H.L.H′[0]
    adc  r11, r15               ; + H.L.H′[1]
    adc  r27, r26               ; + H.L.H′[2]
    adc  r7, r24                ; + H.L.H′[3]
    mov  r22, r12               ; copy it
    adc  r22, r8                ; + carry
    adc  r12, r8                ; + carry
    add  r30, r14               ; + H′, and the carries into its high half @r30=H.L[4] @r30=H[4]
    sts  scratch.H+4, r30       ; H[4]
    adc  r31, r15               ; + H.L.H′[1] @r31=H.L[5] @r31=H[5]
    sts  scratch.H+5, r31       ; H[5]
    adc  r18, r26               ; + H.L.H′[2] @r18=H.L[6] @r18=H[6]
    sts  scratch.H+6, r18       ; H[6]
    adc  r19, r24               ; + H.L.H′[3] @r19=H.L[7] @r19=H[7]
    sts  scratch.H+7, r19       ; H[7]
    adc  r10, r28               ; + H.L.H′[4] @r10=H.L[8]
    sts  scratch.spill+6, r10   ; H.L[8]
    adc  r11, r2                ; + H.L.H′[5] @r11=H.L[9]
    sts  scratch.spill+7, r11   ; H.L[9]
    adc  r27, r3                ; + H.L.H′[6] @r27=H.L[10]
    sts  scratch.spill+8, r27   ; H.L[10]
    adc  r7, r29                ; + H.L.H′[7] @r7=H.L[11]
    sts  scratch.spill+9, r7    ; H.L[11]
    adc  r28, r22               ; @r28=H.L[12]
    sts  scratch.spill+10, r28  ; H.L[12]
    adc  r2, r12                ; @r2=H.L[13]
    sts  scratch.spill+11, r2   ; H.L[13]
    adc  r3, r12                ; @r3=H.L[14]
    sts  scratch.spill+12, r3   ; H.L[14]
    adc  r29, r12               ; @r29=H.L[15]
    sts  scratch.spill+13, r29  ; H.L[15]
p256_mul_karatsuba.H.H:         ; H = A[24..31]·B[24..31]
p256_mul_karatsuba.H.H.L:       ; L = A[24..27]·B[24..27]
    lds  r30, scratch.spill+4   ; pointer to A
    lds  r31, scratch.spill+5
    ldd  r9, Z+24               ; A[24]
    ldd  r27, Z+25              ; A[25]
    ldd  r4, Z+26               ; A[26]
    ldd  r5, Z+27               ; A[27]
    lds  r28, scratch.spill+2   ; pointer to B
    lds  r29, scratch.spill+3
    ldd  r20, Y+24              ; B[24]
    ldd  r26, Y+25              ; B[25]
    ldd  r23, Y+26              ; B[26]
    ldd  r17, Y+27              ; B[27]
    mul  r9, r20                ; A[24]·B[24] → H.H.L[0]
    movw r18, r0                ; place it in two empty bytes @r18=H.H.L[0] @r18=H.H[0]
    mul  r9, r23                ; A[24]·B[26] → H.H.L[2]
    movw r12, r0                ; place it in two empty bytes
    mul  r9, r26                ; A[24]·B[25] → H.H.L[1]
    add  r19, r0                ; H.H.L[1] + low
    adc  r12, r1                ; H.H.L[2] + high
    adc  r13, r8                ; H.H.L[3] + carry
    mul  r27, r17               ; A[25]·B[27] → H.H.L[4]
    movw r10, r0                ; place it in two empty bytes
    mul  r9, r17                ; A[24]·B[27] → H.H.L[3]
    movw r14, r0                ; park it
    mul  r27, r20               ; A[25]·B[24] → H.H.L[1]
    add  r19, r0                ; H.H.L[1] + low @r19=H.H.L[1] @r19=H.H[1]
    adc  r12, r1                ; H.H.L[2] + high
    adc  r13, r14               ; H.H.L[3] + parked low
    adc  r15, r8                ; parked high + carry
    mul  r27, r26               ; A[25]·B[25] → H.H.L[2]
    add  r12, r0                ; H.H.L[2] + low
    adc  r13, r1                ; H.H.L[3] + high
    adc  r15, r8                ; parked high + carry
    mul  r4, r17                ; A[26]·B[27] → H.H.L[5]
    clr  r21
    add  r10, r15               ; H.H.L[4] + parked high
    adc  r11, r0                ; H.H.L[5] + low
    adc  r21, r1                ; + high
    mul  r4, r23                ; A[26]·B[26] → H.H.L[4]
    movw r14, r0                ; park it
    mul  r4, r20                ; A[26]·B[24] → H.H.L[2]
    add  r12, r0                ; H.H.L[2] + low @r12=H.H.L[2] @r12=H.H[2]
    adc  r13, r1                ; H.H.L[3] + high
    adc  r10, r14               ; H.H.L[4] + parked low
    adc  r15, r8                ; parked high + carry
    mul  r27, r23               ; A[25]·B[26] → H.H.L[3]
    add  r13, r0                ; H.H.L[3] + low
    adc  r10, r1                ; H.H.L[4] + high
    adc  r15, r8                ; parked high + carry
    mul  r5, r17                ; A[27]·B[27] → H.H.L[6]
    clr  r16
    add  r11, r15               ; H.H.L[5] + parked high
    adc  r21, r0                ; H.H.L[6] + low
    adc  r16, r1                ; + high
    mul  r5, r26                ; A[27]·B[25] → H.H.L[4]
    movw r2, r0                 ; park it
    mul  r4, r26                ; A[26]·B[25] → H.H.L[3]
    add  r13, r0                ; H.H.L[3] + low
    adc  r2, r1                 ; parked low + high
    adc  r3, r8                 ; parked high + carry
    mul  r5, r20                ; A[27]·B[24] → H.H.L[3]
    add  r13, r0                ; H.H.L[3] + low @r13=H.H.L[3] @r13=H.H[3]
    adc  r2, r1                 ; parked low + high
    adc  r3, r8                 ; parked high + carry
    mul  r5, r23                ; A[27]·B[26] → H.H.L[5]
    add  r10, r2                ; H.H.L[4] + parked low @r10=H.H.L[4]
    adc  r0, r3                 ; low + parked high
    adc  r1, r8                 ; high + carry
    add  r11, r0                ; H.H.L[5] + low @r11=H.H.L[5]
    adc  r21, r1                ; H.H.L[6] + high @r21=H.H.L[6]
    adc  r16, r8                ; H.H.L[7] + carry @r16=H.H.L[7]
p256_mul_karatsuba.H.H.differences: ; |low half − high half|
    ldd  r3, Z+28               ; A[28]
    sub  r9, r3                 ; A[24] − A[28]
    ldd  r24, Z+29              ; A[29]
    sbc  r27, r24               ; A[25] − A[29]
    ldd  r0, Z+30               ; A[30]
    sbc  r4, r0                 ; A[26] − A[30]
    ldd  r1, Z+31               ; A[31]
    sbc  r5, r1                 ; A[27] − A[31]
    sbc  r22, r22               ; FF if that was negative
    eor  r9, r22                ; if so, negate: flip the bits and subtract −1
    sub  r9, r22                ; − mask
    eor  r27, r22               ; ⊕ mask
    sbc  r27, r22               ; − mask
    eor  r4, r22                ; ⊕ mask
    sbc  r4, r22                ; − mask
    eor  r5, r22                ; ⊕ mask
    sbc  r5, r22                ; − mask
    ldd  r15, Y+28              ; B[28]
    sub  r20, r15               ; B[24] − B[28]
    ldd  r14, Y+29              ; B[29]
    sbc  r26, r14               ; B[25] − B[29]
    ldd  r25, Y+30              ; B[30]
    sbc  r23, r25               ; B[26] − B[30]
    ldd  r2, Y+31               ; B[31]
    sbc  r17, r2                ; B[27] − B[31]
    sbc  r28, r28               ; FF if that was negative
    eor  r20, r28               ; if so, negate: flip the bits and subtract −1
    sub  r20, r28               ; − mask
    eor  r26, r28               ; ⊕ mask
    sbc  r26, r28               ; − mask
    eor  r23, r28               ; ⊕ mask
    sbc  r23, r28               ; − mask
    eor  r17, r28               ; ⊕ mask
    sbc  r17, r28               ; − mask
    eor  r22, r28               ; FF if the signs agree: then M is subtracted
    com  r22                    ; @r22=H.H.M.subtract
p256_mul_karatsuba.H.H.H:       ; H′ = A[28..31]·B[28..31] + high half of L
    mov  r6, r0                 ; A[30]
    mov  r7, r1                 ; A[31]
    mul  r3, r25                ; A[28]·B[30] → H.H.H[2]
    movw r28, r0                ; park it
    mul  r3, r15                ; A[28]·B[28] → H.H.H[0]
    add  r10, r0                ; H.H.L[4] + low @r10=H.H.H′[0]
    adc  r11, r1                ; H.H.L[5] + high
    adc  r21, r28               ; H.H.L[6] + parked low
    adc  r29, r8                ; parked high + carry
    mul  r3, r14                ; A[28]·B[29] → H.H.H[1]
    add  r11, r0                ; H.H.H[1] + low
    adc  r21, r1                ; H.H.H[2] + high
    adc  r29, r8                ; parked high + carry
    mul  r24, r2                ; A[29]·B[31] → H.H.H[4]
    movw r30, r0                ; place it in two empty bytes
    add  r16, r29               ; H.H.L[7] + parked high
    adc  r30, r8                ; H.H.H[4] + carry
    adc  r31, r8                ; H.H.H[5] + carry
    mul  r3, r2                 ; A[28]·B[31] → H.H.H[3]
    movw r28, r0                ; park it
    mul  r24, r15               ; A[29]·B[28] → H.H.H[1]
    add  r11, r0                ; H.H.H[1] + low @r11=H.H.H′[1]
    adc  r21, r1                ; H.H.H[2] + high
    adc  r16, r28               ; H.H.H[3] + parked low
    adc  r29, r8                ; parked high + carry
    mul  r24, r14               ; A[29]·B[29] → H.H.H[2]
    add  r21, r0                ; H.H.H[2] + low
    adc  r16, r1                ; H.H.H[3] + high
    adc  r29, r8                ; parked high + carry
    mul  r6, r2                 ; A[30]·B[31] → H.H.H[5]
    clr  r3
    add  r30, r29               ; H.H.H[4] + parked high
    adc  r31, r0                ; H.H.H[5] + low
    adc  r3, r1                 ; + high
    mul  r6, r25                ; A[30]·B[30] → H.H.H[4]
    movw r28, r0                ; park it
    mul  r6, r15                ; A[30]·B[28] → H.H.H[2]
    add  r21, r0                ; H.H.H[2] + low @r21=H.H.H′[2]
    adc  r16, r1                ; H.H.H[3] + high
    adc  r30, r28               ; H.H.H[4] + parked low
    adc  r29, r8                ; parked high + carry
    mul  r24, r25               ; A[29]·B[30] → H.H.H[3]
    add  r16, r0                ; H.H.H[3] + low
    adc  r30, r1                ; H.H.H[4] + high
    adc  r29, r8                ; parked high + carry
    mul  r7, r2                 ; A[31]·B[31] → H.H.H[6]
    clr  r2
    add  r31, r29               ; H.H.H[5] + parked high
    adc  r3, r0                 ; H.H.H[6] + low
    adc  r2, r1                 ; + high
    mul  r7, r14                ; A[31]·B[29] → H.H.H[4]
    movw r28, r0                ; park it
    mul  r6, r14                ; A[30]·B[29] → H.H.H[3]
    add  r16, r0                ; H.H.H[3] + low
    adc  r28, r1                ; parked low + high
    adc  r29, r8                ; parked high + carry
    mul  r7, r15                ; A[31]·B[28] → H.H.H[3]
    add  r16, r0                ; H.H.H[3] + low @r16=H.H.H′[3]
    adc  r28, r1                ; parked low + high
    adc  r29, r8                ; parked high + carry
    mul  r7, r25                ; A[31]·B[30] → H.H.H[5]
    add  r30, r28               ; H.H.H[4] + parked low @r30=H.H.H′[4]
    adc  r0, r29                ; low + parked high
    adc  r1, r8                 ; high + carry
    add  r31, r0                ; H.H.H[5] + low @r31=H.H.H′[5]
    adc  r3, r1                 ; H.H.H[6] + high @r3=H.H.H′[6]
    adc  r2, r8                 ; H.H.H[7] + carry @r2=H.H.H′[7]
p256_mul_karatsuba.H.H.M:       ; M = dA[0..3]·dB[0..3]
    mul  r9, r20                ; dA[0]·dB[0] → H.H.M[0]
    movw r24, r0                ; place it in two empty bytes @r24=H.H.M[0]
    mul  r9, r23                ; dA[0]·dB[2] → H.H.M[2]
    movw r6, r0                 ; place it in two empty bytes
    mul  r9, r26                ; dA[0]·dB[1] → H.H.M[1]
    add  r25, r0                ; H.H.M[1] + low
    adc  r6, r1                 ; H.H.M[2] + high
    adc  r7, r8                 ; H.H.M[3] + carry
    mul  r27, r17               ; dA[1]·dB[3] → H.H.M[4]
    movw r28, r0                ; place it in two empty bytes
    mul  r9, r17                ; dA[0]·dB[3] → H.H.M[3]
    movw r14, r0                ; park it
    mul  r27, r20               ; dA[1]·dB[0] → H.H.M[1]
    add  r25, r0                ; H.H.M[1] + low @r25=H.H.M[1]
    adc  r6, r1                 ; H.H.M[2] + high
    adc  r7, r14                ; H.H.M[3] + parked low
    adc  r15, r8                ; parked high + carry
    mul  r27, r26               ; dA[1]·dB[1] → H.H.M[2]
    add  r6, r0                 ; H.H.M[2] + low
    adc  r7, r1                 ; H.H.M[3] + high
    adc  r15, r8                ; parked high + carry
    mul  r4, r17                ; dA[2]·dB[3] → H.H.M[5]
    clr  r9
    add  r28, r15               ; H.H.M[4] + parked high
    adc  r29, r0                ; H.H.M[5] + low
    adc  r9, r1                 ; + high
    mul  r4, r23                ; dA[2]·dB[2] → H.H.M[4]
    movw r14, r0                ; park it
    mul  r4, r20                ; dA[2]·dB[0] → H.H.M[2]
    add  r6, r0                 ; H.H.M[2] + low @r6=H.H.M[2]
    adc  r7, r1                 ; H.H.M[3] + high
    adc  r28, r14               ; H.H.M[4] + parked low
    adc  r15, r8                ; parked high + carry
    mul  r27, r23               ; dA[1]·dB[2] → H.H.M[3]
    add  r7, r0                 ; H.H.M[3] + low
    adc  r28, r1                ; H.H.M[4] + high
    adc  r15, r8                ; parked high + carry
    mul  r5, r17                ; dA[3]·dB[3] → H.H.M[6]
    clr  r27
    add  r29, r15               ; H.H.M[5] + parked high
    adc  r9, r0                 ; H.H.M[6] + low
    adc  r27, r1                ; + high
    mul  r5, r26                ; dA[3]·dB[1] → H.H.M[4]
    movw r14, r0                ; park it
    mul  r4, r26                ; dA[2]·dB[1] → H.H.M[3]
    add  r7, r0                 ; H.H.M[3] + low
    adc  r14, r1                ; parked low + high
    adc  r15, r8                ; parked high + carry
    mul  r5, r20                ; dA[3]·dB[0] → H.H.M[3]
    add  r7, r0                 ; H.H.M[3] + low @r7=H.H.M[3]
    adc  r14, r1                ; parked low + high
    adc  r15, r8                ; parked high + carry
    mul  r5, r23                ; dA[3]·dB[2] → H.H.M[5]
    add  r28, r14               ; H.H.M[4] + parked low @r28=H.H.M[4]
    adc  r0, r15                ; low + parked high
    adc  r1, r8                 ; high + carry
    add  r29, r0                ; H.H.M[5] + low @r29=H.H.M[5]
    adc  r9, r1                 ; H.H.M[6] + high @r9=H.H.M[6]
    adc  r27, r8                ; H.H.M[7] + carry @r27=H.H.M[7]
p256_mul_karatsuba.H.H.combine: ; L + H ∓ M in the middle
    eor  r24, r22               ; −M is M with its bits flipped, plus 1
    eor  r25, r22               ; H.H.M[1] ⊕ H.H.M.subtract
    eor  r6, r22                ; H.H.M[2] ⊕ H.H.M.subtract
    eor  r7, r22                ; H.H.M[3] ⊕ H.H.M.subtract
    eor  r28, r22               ; H.H.M[4] ⊕ H.H.M.subtract
    eor  r29, r22               ; H.H.M[5] ⊕ H.H.M.subtract
    eor  r9, r22                ; H.H.M[6] ⊕ H.H.M.subtract
    eor  r27, r22               ; H.H.M[7] ⊕ H.H.M.subtract
    asr  r22
    adc  r24, r18               ; U ∓ M
    adc  r25, r19               ; + H.H.L[1]
    adc  r6, r12                ; + H.H.L[2]
    adc  r7, r13                ; + H.H.L[3]
    adc  r28, r10               ; + H.H.H′[0]
    adc  r29, r11               ; + H.H.H′[1]
    adc  r9, r21                ; + H.H.H′[2]
    adc  r27, r16               ; + H.H.H′[3]
    mov  r4, r22                ; copy it
    adc  r4, r8                 ; + carry
    adc  r22, r8                ; + carry
    add  r24, r10               ; + H′, and the carries into its high half @r24=H.H[4]
    adc  r25, r11               ; + H.H.H′[1] @r25=H.H[5]
    adc  r6, r21                ; + H.H.H′[2] @r6=H.H[6]
    adc  r7, r16                ; + H.H.H′[3] @r7=H.H[7]
    adc  r28, r30               ; + H.H.H′[4] @r28=H.H[8]
    adc  r29, r31               ; + H.H.H′[5] @r29=H.H[9]
    adc  r9, r3                 ; + H.H.H′[6] @r9=H.H[10]
    adc  r27, r2                ; + H.H.H′[7] @r27=H.H[11]
    adc  r30, r4                ; @r30=H.H[12]
    adc  r31, r22               ; @r31=H.H[13]
    adc  r3, r22                ; @r3=H.H[14]
    adc  r2, r22                ; @r2=H.H[15]
p256_mul_karatsuba.H.merge:     ; H′ = H + high half of L
    lds  r22, scratch.spill+6   ; H.L[8]
    add  r18, r22               ; H.H[0] + H.L[8]
    sts  scratch.spill+6, r18   ; H.H′[0]
    lds  r22, scratch.spill+7   ; H.L[9]
    adc  r19, r22               ; H.H[1] + H.L[9]
    sts  scratch.spill+7, r19   ; H.H′[1]
    lds  r22, scratch.spill+8   ; H.L[10]
    adc  r12, r22               ; H.H[2] + H.L[10]
    sts  scratch.spill+8, r12   ; H.H′[2]
    lds  r4, scratch.spill+9    ; H.L[11]
    adc  r13, r4                ; H.H[3] + H.L[11]
    sts  scratch.spill+9, r13   ; H.H′[3]
    lds  r4, scratch.spill+10   ; H.L[12]
    adc  r24, r4                ; H.H[4] + H.L[12]
    sts  scratch.spill+10, r24  ; H.H′[4]
    lds  r18, scratch.spill+11  ; H.L[13]
    adc  r25, r18               ; H.H[5] + H.L[13]
    sts  scratch.spill+11, r25  ; H.H′[5]
    lds  r18, scratch.spill+12  ; H.L[14]
    adc  r6, r18                ; H.H[6] + H.L[14]
    sts  scratch.spill+12, r6   ; H.H′[6]
    lds  r6, scratch.spill+13   ; H.L[15]
    adc  r7, r6                 ; H.H[7] + H.L[15]
    sts  scratch.spill+13, r7   ; H.H′[7]
    adc  r28, r8                ; H.H[8] + carry
    sts  scratch.spill+14, r28  ; H.H′[8]
    adc  r29, r8                ; H.H[9] + carry
    sts  scratch.spill+15, r29  ; H.H′[9]
    adc  r9, r8                 ; H.H[10] + carry
    sts  scratch.spill+16, r9   ; H.H′[10]
    adc  r27, r8                ; H.H[11] + carry
    sts  scratch.spill+17, r27  ; H.H′[11]
    adc  r30, r8                ; H.H[12] + carry
    sts  scratch.spill+18, r30  ; H.H′[12]
    adc  r31, r8                ; H.H[13] + carry
    sts  scratch.spill+19, r31  ; H.H′[13]
    adc  r3, r8                 ; H.H[14] + carry
    sts  scratch.spill+20, r3   ; H.H′[14]
    adc  r2, r8                 ; H.H[15] + carry
    sts  scratch.spill+21, r2   ; H.H′[15]
p256_mul_karatsuba.H.differences: ; |low half − high half|
    lds  r30, scratch.spill+4   ; pointer to A
    lds  r31, scratch.spill+5
    ldd  r4, Z+16               ; A[16]
    ldd  r15, Z+24              ; A[24]
    sub  r4, r15                ; A[16] − A[24]
    ldd  r9, Z+17               ; A[17]
    ldd  r6, Z+25               ; A[25]
    sbc  r9, r6                 ; A[17] − A[25]
    ldd  r7, Z+18               ; A[18]
    ldd  r23, Z+26              ; A[26]
    sbc  r7, r23                ; A[18] − A[26]
    ldd  r26, Z+19              ; A[19]
    ldd  r19, Z+27              ; A[27]
    sbc  r26, r19               ; A[19] − A[27]
    ldd  r13, Z+20              ; A[20]
    ldd  r11, Z+28              ; A[28]
    sbc  r13, r11               ; A[20] − A[28]
    ldd  r29, Z+21              ; A[21]
    ldd  r0, Z+29               ; A[29]
    sbc  r29, r0                ; A[21] − A[29]
    ldd  r1, Z+22               ; A[22]
    ldd  r0, Z+30               ; A[30]
    sbc  r1, r0                 ; A[22] − A[30]
    ldd  r0, Z+23               ; A[23]
    ldd  r11, Z+31              ; A[31]
    sbc  r0, r11                ; A[23] − A[31]
    sbc  r14, r14               ; FF if that was negative
    eor  r4, r14                ; if so, negate: flip the bits and subtract −1
    sub  r4, r14                ; − mask
    eor  r9, r14                ; ⊕ mask
    sbc  r9, r14                ; − mask
    eor  r7, r14                ; ⊕ mask
    sbc  r7, r14                ; − mask
    eor  r26, r14               ; ⊕ mask
    sbc  r26, r14               ; − mask
    eor  r13, r14               ; ⊕ mask
    sbc  r13, r14               ; − mask
    eor  r29, r14               ; ⊕ mask
    sbc  r29, r14               ; − mask
    eor  r1, r14                ; ⊕ mask
    sbc  r1, r14                ; − mask
    eor  r0, r14                ; ⊕ mask
    sbc  r0, r14                ; − mask
    mov  r20, r29               ; dA[5]
    lds  r28, scratch.spill+2   ; pointer to B
    lds  r29, scratch.spill+3
    ldd  r6, Y+16               ; B[16]
    ldd  r17, Y+24              ; B[24]
    sub  r6, r17                ; B[16] − B[24]
    ldd  r23, Y+17              ; B[17]
    ldd  r31, Y+25              ; B[25]
    sbc  r23, r31               ; B[17] − B[25]
    ldd  r17, Y+18              ; B[18]
    ldd  r21, Y+26              ; B[26]
    sbc  r17, r21               ; B[18] − B[26]
    ldd  r22, Y+19              ; B[19]
    ldd  r25, Y+27              ; B[27]
    sbc  r22, r25               ; B[19] − B[27]
    ldd  r25, Y+20              ; B[20]
    ldd  r18, Y+28              ; B[28]
    sbc  r25, r18               ; B[20] − B[28]
    ldd  r24, Y+21              ; B[21]
    ldd  r16, Y+29              ; B[29]
    sbc  r24, r16               ; B[21] − B[29]
    ldd  r15, Y+22              ; B[22]
    ldd  r5, Y+30               ; B[30]
    sbc  r15, r5                ; B[22] − B[30]
    ldd  r27, Y+23              ; B[23]
    ldd  r30, Y+31              ; B[31]
    sbc  r27, r30               ; B[23] − B[31]
    sbc  r30, r30               ; FF if that was negative
    eor  r6, r30                ; if so, negate: flip the bits and subtract −1
    sub  r6, r30                ; − mask
    eor  r23, r30               ; ⊕ mask
    sbc  r23, r30               ; − mask
    eor  r17, r30               ; ⊕ mask
    sbc  r17, r30               ; − mask
    eor  r22, r30               ; ⊕ mask
    sbc  r22, r30               ; − mask
    eor  r25, r30               ; ⊕ mask
    sbc  r25, r30               ; − mask
    eor  r24, r30               ; ⊕ mask
    sbc  r24, r30               ; − mask
    eor  r15, r30               ; ⊕ mask
    sbc  r15, r30               ; − mask
    eor  r27, r30               ; ⊕ mask
    sbc  r27, r30               ; − mask
    eor  r14, r30               ; FF if the signs agree: then M is subtracted
    com  r14                    ; @r14=H.M.subtract
    sts  scratch.spill+22, r14  ; H.M.subtract
p256_mul_karatsuba.H.M:         ; M = dA[0..7]·dB[0..7]
p256_mul_karatsuba.H.M.L:       ; L = dA[0..3]·dB[0..3]
    mov  r14, r0                ; dA[7]
    mov  r21, r1                ; dA[6]
    mul  r4, r6                 ; dA[0]·dB[0] → H.M.L[0]
    movw r10, r0                ; place it in two empty bytes @r10=H.M.L[0] @r10=H.M[0]
    mul  r4, r17                ; dA[0]·dB[2] → H.M.L[2]
    movw r30, r0                ; place it in two empty bytes
    mul  r4, r23                ; dA[0]·dB[1] → H.M.L[1]
    add  r11, r0                ; H.M.L[1] + low
    adc  r30, r1                ; H.M.L[2] + high
    adc  r31, r8                ; H.M.L[3] + carry
    mul  r9, r22                ; dA[1]·dB[3] → H.M.L[4]
    movw r18, r0                ; place it in two empty bytes
    mul  r4, r22                ; dA[0]·dB[3] → H.M.L[3]
    movw r28, r0                ; park it
    mul  r9, r6                 ; dA[1]·dB[0] → H.M.L[1]
    add  r11, r0                ; H.M.L[1] + low @r11=H.M.L[1] @r11=H.M[1]
    adc  r30, r1                ; H.M.L[2] + high
    adc  r31, r28               ; H.M.L[3] + parked low
    adc  r29, r8                ; parked high + carry
    mul  r9, r23                ; dA[1]·dB[1] → H.M.L[2]
    add  r30, r0                ; H.M.L[2] + low
    adc  r31, r1                ; H.M.L[3] + high
    adc  r29, r8                ; parked high + carry
    mul  r7, r22                ; dA[2]·dB[3] → H.M.L[5]
    clr  r12
    add  r18, r29               ; H.M.L[4] + parked high
    adc  r19, r0                ; H.M.L[5] + low
    adc  r12, r1                ; + high
    mul  r7, r17                ; dA[2]·dB[2] → H.M.L[4]
    movw r28, r0                ; park it
    mul  r7, r6                 ; dA[2]·dB[0] → H.M.L[2]
    add  r30, r0                ; H.M.L[2] + low @r30=H.M.L[2] @r30=H.M[2]
    adc  r31, r1                ; H.M.L[3] + high
    adc  r18, r28               ; H.M.L[4] + parked low
    adc  r29, r8                ; parked high + carry
    mul  r9, r17                ; dA[1]·dB[2] → H.M.L[3]
    add  r31, r0                ; H.M.L[3] + low
    adc  r18, r1                ; H.M.L[4] + high
    adc  r29, r8                ; parked high + carry
    mul  r26, r22               ; dA[3]·dB[3] → H.M.L[6]
    clr  r5
    add  r19, r29               ; H.M.L[5] + parked high
    adc  r12, r0                ; H.M.L[6] + low
    adc  r5, r1                 ; + high
    mul  r26, r23               ; dA[3]·dB[1] → H.M.L[4]
    movw r28, r0                ; park it
    mul  r7, r23                ; dA[2]·dB[1] → H.M.L[3]
    add  r31, r0                ; H.M.L[3] + low
    adc  r28, r1                ; parked low + high
    adc  r29, r8                ; parked high + carry
    mul  r26, r6                ; dA[3]·dB[0] → H.M.L[3]
    add  r31, r0                ; H.M.L[3] + low @r31=H.M.L[3] @r31=H.M[3]
    adc  r28, r1                ; parked low + high
    adc  r29, r8                ; parked high + carry
    mul  r26, r17               ; dA[3]·dB[2] → H.M.L[5]
    add  r18, r28               ; H.M.L[4] + parked low @r18=H.M.L[4]
    adc  r0, r29                ; low + parked high
    adc  r1, r8                 ; high + carry
    add  r19, r0                ; H.M.L[5] + low @r19=H.M.L[5]
    adc  r12, r1                ; H.M.L[6] + high @r12=H.M.L[6]
    adc  r5, r8                 ; H.M.L[7] + carry @r5=H.M.L[7]
p256_mul_karatsuba.H.M.differences: ; |low half − high half|
    sub  r4, r13                ; dA[0] − dA[4]
    sbc  r9, r20                ; dA[1] − dA[5]
    sbc  r7, r21                ; dA[2] − dA[6]
    sbc  r26, r14               ; dA[3] − dA[7]
    sbc  r16, r16               ; FF if that was negative
    eor  r4, r16                ; if so, negate: flip the bits and subtract −1
    sub  r4, r16                ; − mask
    eor  r9, r16                ; ⊕ mask
    sbc  r9, r16                ; − mask
    eor  r7, r16                ; ⊕ mask
    sbc  r7, r16                ; − mask
    eor  r26, r16               ; ⊕ mask
    sbc  r26, r16               ; − mask
    sub  r6, r25                ; dB[0] − dB[4]
    sbc  r23, r24               ; dB[1] − dB[5]
    sbc  r17, r15               ; dB[2] − dB[6]
    sbc  r22, r27               ; dB[3] − dB[7]
    sbc  r29, r29               ; FF if that was negative
    eor  r6, r29                ; if so, negate: flip the bits and subtract −1
    sub  r6, r29                ; − mask
    eor  r23, r29               ; ⊕ mask
    sbc  r23, r29               ; − mask
    eor  r17, r29               ; ⊕ mask
    sbc  r17, r29               ; − mask
    eor  r22, r29               ; ⊕ mask
    sbc  r22, r29               ; − mask
    eor  r16, r29               ; FF if the signs agree: then M is subtracted
    com  r16                    ; @r16=H.M.M.subtract
p256_mul_karatsuba.H.M.H:       ; H′ = dA[4..7]·dB[4..7] + high half of L
    mul  r13, r15               ; dA[4]·dB[6] → H.M.H[2]
    movw r2, r0                 ; park it
    mul  r13, r25               ; dA[4]·dB[4] → H.M.H[0]
    add  r18, r0                ; H.M.L[4] + low @r18=H.M.H′[0]
    adc  r19, r1                ; H.M.L[5] + high
    adc  r12, r2                ; H.M.L[6] + parked low
    adc  r3, r8                 ; parked high + carry
    mul  r13, r24               ; dA[4]·dB[5] → H.M.H[1]
    add  r19, r0                ; H.M.H[1] + low
    adc  r12, r1                ; H.M.H[2] + high
    adc  r3, r8                 ; parked high + carry
    mul  r20, r27               ; dA[5]·dB[7] → H.M.H[4]
    movw r28, r0                ; place it in two empty bytes
    add  r5, r3                 ; H.M.L[7] + parked high
    adc  r28, r8                ; H.M.H[4] + carry
    adc  r29, r8                ; H.M.H[5] + carry
    mul  r13, r27               ; dA[4]·dB[7] → H.M.H[3]
    movw r2, r0                 ; park it
    mul  r20, r25               ; dA[5]·dB[4] → H.M.H[1]
    add  r19, r0                ; H.M.H[1] + low @r19=H.M.H′[1]
    adc  r12, r1                ; H.M.H[2] + high
    adc  r5, r2                 ; H.M.H[3] + parked low
    adc  r3, r8                 ; parked high + carry
    mul  r20, r24               ; dA[5]·dB[5] → H.M.H[2]
    add  r12, r0                ; H.M.H[2] + low
    adc  r5, r1                 ; H.M.H[3] + high
    adc  r3, r8                 ; parked high + carry
    mul  r21, r27               ; dA[6]·dB[7] → H.M.H[5]
    clr  r13
    add  r28, r3                ; H.M.H[4] + parked high
    adc  r29, r0                ; H.M.H[5] + low
    adc  r13, r1                ; + high
    mul  r21, r15               ; dA[6]·dB[6] → H.M.H[4]
    movw r2, r0                 ; park it
    mul  r21, r25               ; dA[6]·dB[4] → H.M.H[2]
    add  r12, r0                ; H.M.H[2] + low @r12=H.M.H′[2]
    adc  r5, r1                 ; H.M.H[3] + high
    adc  r28, r2                ; H.M.H[4] + parked low
    adc  r3, r8                 ; parked high + carry
    mul  r20, r15               ; dA[5]·dB[6] → H.M.H[3]
    add  r5, r0                 ; H.M.H[3] + low
    adc  r28, r1                ; H.M.H[4] + high
    adc  r3, r8                 ; parked high + carry
    mul  r14, r27               ; dA[7]·dB[7] → H.M.H[6]
    clr  r27
    add  r29, r3                ; H.M.H[5] + parked high
    adc  r13, r0                ; H.M.H[6] + low
    adc  r27, r1                ; + high
    mul  r14, r24               ; dA[7]·dB[5] → H.M.H[4]
    movw r2, r0                 ; park it
    mul  r21, r24               ; dA[6]·dB[5] → H.M.H[3]
    add  r5, r0                 ; H.M.H[3] + low
    adc  r2, r1                 ; parked low + high
    adc  r3, r8                 ; parked high + carry
    mul  r14, r25               ; dA[7]·dB[4] → H.M.H[3]
    add  r5, r0                 ; H.M.H[3] + low @r5=H.M.H′[3]
    adc  r2, r1                 ; parked low + high
    adc  r3, r8                 ; parked high + carry
    mul  r14, r15               ; dA[7]·dB[6] → H.M.H[5]
    add  r28, r2                ; H.M.H[4] + parked low @r28=H.M.H′[4]
    adc  r0, r3                 ; low + parked high
    adc  r1, r8                 ; high + carry
    add  r29, r0                ; H.M.H[5] + low @r29=H.M.H′[5]
    adc  r13, r1                ; H.M.H[6] + high @r13=H.M.H′[6]
    adc  r27, r8                ; H.M.H[7] + carry @r27=H.M.H′[7]
p256_mul_karatsuba.H.M.M:       ; M = ddA[0..3]·ddB[0..3]
    mul  r4, r6                 ; ddA[0]·ddB[0] → H.M.M[0]
    movw r24, r0                ; place it in two empty bytes @r24=H.M.M[0]
    mul  r4, r17                ; ddA[0]·ddB[2] → H.M.M[2]
    movw r20, r0                ; place it in two empty bytes
    mul  r4, r23                ; ddA[0]·ddB[1] → H.M.M[1]
    add  r25, r0                ; H.M.M[1] + low
    adc  r20, r1                ; H.M.M[2] + high
    adc  r21, r8                ; H.M.M[3] + carry
    mul  r9, r22                ; ddA[1]·ddB[3] → H.M.M[4]
    movw r14, r0                ; place it in two empty bytes
    mul  r4, r22                ; ddA[0]·ddB[3] → H.M.M[3]
    movw r2, r0                 ; park it
    mul  r9, r6                 ; ddA[1]·ddB[0] → H.M.M[1]
    add  r25, r0                ; H.M.M[1] + low @r25=H.M.M[1]
    adc  r20, r1                ; H.M.M[2] + high
    adc  r21, r2                ; H.M.M[3] + parked low
    adc  r3, r8                 ; parked high + carry
    mul  r9, r23                ; ddA[1]·ddB[1] → H.M.M[2]
    add  r20, r0                ; H.M.M[2] + low
    adc  r21, r1                ; H.M.M[3] + high
    adc  r3, r8                 ; parked high + carry
    mul  r7, r22                ; ddA[2]·ddB[3] → H.M.M[5]
    clr  r4
    add  r14, r3                ; H.M.M[4] + parked high
    adc  r15, r0                ; H.M.M[5] + low
    adc  r4, r1                 ; + high
    mul  r7, r17                ; ddA[2]·ddB[2] → H.M.M[4]
    movw r2, r0                 ; park it
    mul  r7, r6                 ; ddA[2]·ddB[0] → H.M.M[2]
    add  r20, r0                ; H.M.M[2] + low @r20=H.M.M[2]
    adc  r21, r1                ; H.M.M[3] + high
    adc  r14, r2                ; H.M.M[4] + parked low
    adc  r3, r8                 ; parked high + carry
    mul  r9, r17                ; ddA[1]·ddB[2] → H.M.M[3]
    add  r21, r0                ; H.M.M[3] + low
    adc  r14, r1                ; H.M.M[4] + high
    adc  r3, r8                 ; parked high + carry
    mul  r26, r22               ; ddA[3]·ddB[3] → H.M.M[6]
    clr  r9
    add  r15, r3                ; H.M.M[5] + parked high
    adc  r4, r0                 ; H.M.M[6] + low
    adc  r9, r1                 ; + high
    mul  r26, r23               ; ddA[3]·ddB[1] → H.M.M[4]
    movw r2, r0                 ; park it
    mul  r7, r23                ; ddA[2]·ddB[1] → H.M.M[3]
    add  r21, r0                ; H.M.M[3] + low
    adc  r2, r1                 ; parked low + high
    adc  r3, r8                 ; parked high + carry
    mul  r26, r6                ; ddA[3]·ddB[0] → H.M.M[3]
    add  r21, r0                ; H.M.M[3] + low @r21=H.M.M[3]
    adc  r2, r1                 ; parked low + high
    adc  r3, r8                 ; parked high + carry
    mul  r26, r17               ; ddA[3]·ddB[2] → H.M.M[5]
    add  r14, r2                ; H.M.M[4] + parked low @r14=H.M.M[4]
    adc  r0, r3                 ; low + parked high
    adc  r1, r8                 ; high + carry
    add  r15, r0                ; H.M.M[5] + low @r15=H.M.M[5]
    adc  r4, r1                 ; H.M.M[6] + high @r4=H.M.M[6]
    adc  r9, r8                 ; H.M.M[7] + carry @r9=H.M.M[7]
p256_mul_karatsuba.H.M.combine: ; L + H ∓ M in the middle
    eor  r24, r16               ; −M is M with its bits flipped, plus 1
    eor  r25, r16               ; H.M.M[1] ⊕ H.M.M.subtract
    eor  r20, r16               ; H.M.M[2] ⊕ H.M.M.subtract
    eor  r21, r16               ; H.M.M[3] ⊕ H.M.M.subtract
    eor  r14, r16               ; H.M.M[4] ⊕ H.M.M.subtract
    eor  r15, r16               ; H.M.M[5] ⊕ H.M.M.subtract
    eor  r4, r16                ; H.M.M[6] ⊕ H.M.M.subtract
    eor  r9, r16                ; H.M.M[7] ⊕ H.M.M.subtract
    asr  r16
    adc  r24, r10               ; U ∓ M
    adc  r25, r11               ; + H.M.L[1]
    adc  r20, r30               ; + H.M.L[2]
    adc  r21, r31               ; + H.M.L[3]
    adc  r14, r18               ; + H.M.H′[0]
    adc  r15, r19               ; + H.M.H′[1]
    adc  r4, r12                ; + H.M.H′[2]
    adc  r9, r5                 ; + H.M.H′[3]
    mov  r2, r16                ; copy it
    adc  r2, r8                 ; + carry
    adc  r16, r8                ; + carry
    add  r24, r18               ; + H′, and the carries into its high half @r24=H.M[4]
    adc  r25, r19               ; + H.M.H′[1] @r25=H.M[5]
    adc  r20, r12               ; + H.M.H′[2] @r20=H.M[6]
    adc  r21, r5                ; + H.M.H′[3] @r21=H.M[7]
    adc  r14, r28               ; + H.M.H′[4] @r14=H.M[8]
    adc  r15, r29               ; + H.M.H′[5] @r15=H.M[9]
    adc  r4, r13                ; + H.M.H′[6] @r4=H.M[10]
    adc  r9, r27                ; + H.M.H′[7] @r9=H.M[11]
    adc  r28, r2                ; @r28=H.M[12]
    adc  r29, r16               ; @r29=H.M[13]
    adc  r13, r16               ; @r13=H.M[14]
    adc  r27, r16               ; @r27=H.M[15]
p256_mul_karatsuba.H.combine:   ; L + H ∓ M in the middle
    lds  r12, scratch.spill+22  ; H.M.subtract
    eor  r10, r12               ; −M is M with its bits flipped, plus 1
    eor  r11, r12               ; H.M[1] ⊕ H.M.subtract
    eor  r30, r12               ; H.M[2] ⊕ H.M.subtract
    eor  r31, r12               ; H.M[3] ⊕ H.M.subtract
    eor  r24, r12               ; H.M[4] ⊕ H.M.subtract
    eor  r25, r12               ; H.M[5] ⊕ H.M.subtract
    eor  r20, r12               ; H.M[6] ⊕ H.M.subtract
    eor  r21, r12               ; H.M[7] ⊕ H.M.subtract
    eor  r14, r12               ; H.M[8] ⊕ H.M.subtract
    eor  r15, r12               ; H.M[9] ⊕ H.M.subtract
    eor  r4, r12                ; H.M[10] ⊕ H.M.subtract
    eor  r9, r12                ; H.M[11] ⊕ H.M.subtract
    eor  r28, r12               ; H.M[12] ⊕ H.M.subtract
    eor  r29, r12               ; H.M[13] ⊕ H.M.subtract
    eor  r13, r12               ; H.M[14] ⊕ H.M.subtract
    eor  r27, r12               ; H.M[15] ⊕ H.M.subtract
    asr  r12
    lds  r7, scratch.H+0        ; H[0]
    adc  r10, r7                ; U ∓ M
    lds  r23, scratch.H+1       ; H[1]
    adc  r11, r23               ; + H.L[1]
    lds  r22, scratch.H+2       ; H[2]
    adc  r30, r22               ; + H.L[2]
    lds  r6, scratch.H+3        ; H[3]
    adc  r31, r6                ; + H.L[3]
    lds  r5, scratch.H+4        ; H[4]
    adc  r24, r5                ; + H.L[4]
    lds  r2, scratch.H+5        ; H[5]
    adc  r25, r2                ; + H.L[5]
    lds  r19, scratch.H+6       ; H[6]
    adc  r20, r19               ; + H.L[6]
    lds  r16, scratch.H+7       ; H[7]
    adc  r21, r16               ; + H.L[7]
    lds  r18, scratch.spill+6   ; H.H′[0]
    adc  r14, r18               ; + H.H′[0]
    lds  r26, scratch.spill+7   ; H.H′[1]
    adc  r15, r26               ; + H.H′[1]
    lds  r17, scratch.spill+8   ; H.H′[2]
    adc  r4, r17                ; + H.H′[2]
    lds  r3, scratch.spill+9    ; H.H′[3]
    adc  r9, r3                 ; + H.H′[3]
    lds  r0, scratch.spill+10   ; H.H′[4]
    adc  r28, r0                ; + H.H′[4]
    lds  r1, scratch.spill+11   ; H.H′[5]
    adc  r29, r1                ; + H.H′[5]
    lds  r16, scratch.spill+12  ; H.H′[6]
    adc  r13, r16               ; + H.H′[6]
    lds  r19, scratch.spill+13  ; H.H′[7]
    adc  r27, r19               ; + H.H′[7]
    mov  r2, r12                ; copy it
    adc  r2, r8                 ; + carry
    adc  r12, r8                ; + carry
    add  r10, r18               ; + H′, and the carries into its high half @r10=H[8]
    adc  r11, r26               ; + H.H′[1] @r11=H[9]
    adc  r30, r17               ; + H.H′[2] @r30=H[10]
    adc  r31, r3                ; + H.H′[3] @r31=H[11]
    adc  r24, r0                ; + H.H′[4] @r24=H[12]
    adc  r25, r1                ; + H.H′[5] @r25=H[13]
    adc  r20, r16               ; + H.H′[6] @r20=H[14]
    adc  r21, r19               ; + H.H′[7] @r21=H[15]
    lds  r19, scratch.spill+14  ; H.H′[8]
    adc  r14, r19               ; + H.H′[8] @r14=H[16]
    lds  r16, scratch.spill+15  ; H.H′[9]
    adc  r15, r16               ; + H.H′[9] @r15=H[17]
    lds  r18, scratch.spill+16  ; H.H′[10]
    adc  r4, r18                ; + H.H′[10] @r4=H[18]
    lds  r26, scratch.spill+17  ; H.H′[11]
    adc  r9, r26                ; + H.H′[11] @r9=H[19]
    lds  r17, scratch.spill+18  ; H.H′[12]
    adc  r28, r17               ; + H.H′[12] @r28=H[20]
    lds  r3, scratch.spill+19   ; H.H′[13]
    adc  r29, r3                ; + H.H′[13] @r29=H[21]
    lds  r0, scratch.spill+20   ; H.H′[14]
    adc  r13, r0                ; + H.H′[14] @r13=H[22]
    lds  r1, scratch.spill+21   ; H.H′[15]
    adc  r27, r1                ; + H.H′[15] @r27=H[23]
    adc  r19, r2                ; @r19=H[24]
    adc  r16, r12               ; @r16=H[25]
    adc  r18, r12               ; @r18=H[26]
    adc  r26, r12               ; @r26=H[27]
    adc  r17, r12               ; @r17=H[28]
    adc  r3, r12                ; @r3=H[29]
    adc  r0, r12                ; @r0=H[30]
    adc  r1, r12                ; @r1=H[31]
p256_mul_karatsuba.merge:       ; H′ = H + high half of L
    lds  r12, scratch.L+16      ; L[16]
    add  r7, r12                ; H[0] + L[16]
    sts  scratch.spill+6, r7    ; H′[0]
    lds  r12, scratch.L+17      ; L[17]
    adc  r23, r12               ; H[1] + L[17]
    sts  scratch.spill+7, r23   ; H′[1]
    lds  r12, scratch.L+18      ; L[18]
    adc  r22, r12               ; H[2] + L[18]
    sts  scratch.spill+8, r22   ; H′[2]
    lds  r12, scratch.L+19      ; L[19]
    adc  r6, r12                ; H[3] + L[19]
    sts  scratch.spill+9, r6    ; H′[3]
    lds  r12, scratch.L+20      ; L[20]
    adc  r5, r12                ; H[4] + L[20]
    sts  scratch.spill+10, r5   ; H′[4]
    lds  r12, scratch.H+5       ; H[5]
    lds  r2, scratch.L+21       ; L[21]
    adc  r12, r2                ; H[5] + L[21]
    sts  scratch.spill+11, r12  ; H′[5]
    lds  r2, scratch.H+6        ; H[6]
    lds  r12, scratch.L+22      ; L[22]
    adc  r2, r12                ; H[6] + L[22]
    sts  scratch.spill+12, r2   ; H′[6]
    lds  r12, scratch.H+7       ; H[7]
    lds  r2, scratch.L+23       ; L[23]
    adc  r12, r2                ; H[7] + L[23]
    sts  scratch.spill+13, r12  ; H′[7]
    lds  r2, scratch.L+24       ; L[24]
    adc  r10, r2                ; H[8] + L[24]
    sts  scratch.spill+14, r10  ; H′[8]
    lds  r10, scratch.L+25      ; L[25]
    adc  r11, r10               ; H[9] + L[25]
    sts  scratch.spill+15, r11  ; H′[9]
    lds  r10, scratch.L+26      ; L[26]
    adc  r30, r10               ; H[10] + L[26]
    sts  scratch.spill+16, r30  ; H′[10]
    lds  r12, scratch.L+27      ; L[27]
    adc  r31, r12               ; H[11] + L[27]
    sts  scratch.spill+17, r31  ; H′[11]
    lds  r6, scratch.L+28       ; L[28]
    adc  r24, r6                ; H[12] + L[28]
    sts  scratch.spill+18, r24  ; H′[12]
    lds  r24, scratch.L+29      ; L[29]
    adc  r25, r24               ; H[13] + L[29]
    sts  scratch.spill+19, r25  ; H′[13]
    lds  r24, scratch.L+30      ; L[30]
    adc  r20, r24               ; H[14] + L[30]
    sts  scratch.spill+20, r20  ; H′[14]
    lds  r12, scratch.L+31      ; L[31]
    adc  r21, r12               ; H[15] + L[31]
    sts  scratch.spill+21, r21  ; H′[15]
    adc  r14, r8                ; H[16] + carry
    sts  scratch.spill+22, r14  ; H′[16]
    adc  r15, r8                ; H[17] + carry
    sts  scratch.spill+23, r15  ; H′[17]
    adc  r4, r8                 ; H[18] + carry
    sts  scratch.spill+24, r4   ; H′[18]
    adc  r9, r8                 ; H[19] + carry
    sts  scratch.spill+25, r9   ; H′[19]
    adc  r28, r8                ; H[20] + carry
    sts  scratch.spill+26, r28  ; H′[20]
    adc  r29, r8                ; H[21] + carry
    sts  scratch.spill+27, r29  ; H′[21]
    adc  r13, r8                ; H[22] + carry
    sts  scratch.spill+28, r13  ; H′[22]
    adc  r27, r8                ; H[23] + carry
    sts  scratch.spill+29, r27  ; H′[23]
    adc  r19, r8                ; H[24] + carry
    sts  scratch.spill+30, r19  ; H′[24]
    adc  r16, r8                ; H[25] + carry
    sts  scratch.spill+31, r16  ; H′[25]
    adc  r18, r8                ; H[26] + carry
    sts  scratch.spill+32, r18  ; H′[26]
    adc  r26, r8                ; H[27] + carry
    sts  scratch.spill+33, r26  ; H′[27]
    adc  r17, r8                ; H[28] + carry
    sts  scratch.spill+34, r17  ; H′[28]
    adc  r3, r8                 ; H[29] + carry
    sts  scratch.spill+35, r3   ; H′[29]
    adc  r0, r8                 ; H[30] + carry
    sts  scratch.spill+36, r0   ; H′[30]
    adc  r1, r8                 ; H[31] + carry
    sts  scratch.spill+37, r1   ; H′[31]
p256_mul_karatsuba.differences: ; |low half − high half|
    lds  r30, scratch.spill+4   ; pointer to A
    lds  r31, scratch.spill+5
    ldd  r0, Z+0                ; A[0]
    ldd  r1, Z+16               ; A[16]
    sub  r0, r1                 ; A[0] − A[16]
    ldd  r1, Z+1                ; A[1]
    ldd  r16, Z+17              ; A[17]
    sbc  r1, r16                ; A[1] − A[17]
    ldd  r28, Z+2               ; A[2]
    ldd  r15, Z+18              ; A[18]
    sbc  r28, r15               ; A[2] − A[18]
    ldd  r5, Z+3                ; A[3]
    ldd  r13, Z+19              ; A[19]
    sbc  r5, r13                ; A[3] − A[19]
    ldd  r18, Z+4               ; A[4]
    ldd  r12, Z+20              ; A[20]
    sbc  r18, r12               ; A[4] − A[20]
    ldd  r22, Z+5               ; A[5]
    ldd  r27, Z+21              ; A[21]
    sbc  r22, r27               ; A[5] − A[21]
    ldd  r15, Z+6               ; A[6]
    ldd  r26, Z+22              ; A[22]
    sbc  r15, r26               ; A[6] − A[22]
    ldd  r20, Z+7               ; A[7]
    ldd  r9, Z+23               ; A[23]
    sbc  r20, r9                ; A[7] − A[23]
    ldd  r23, Z+8               ; A[8]
    ldd  r29, Z+24              ; A[24]
    sbc  r23, r29               ; A[8] − A[24]
    ldd  r27, Z+9               ; A[9]
    ldd  r21, Z+25              ; A[25]
    sbc  r27, r21               ; A[9] − A[25]
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Z+26               ; A[26]
    sbc  r6, r7                 ; A[10] − A[26]
    ldd  r25, Z+11              ; A[11]
    ldd  r4, Z+27               ; A[27]
    sbc  r25, r4                ; A[11] − A[27]
    ldd  r12, Z+12              ; A[12]
    ldd  r10, Z+28              ; A[28]
    sbc  r12, r10               ; A[12] − A[28]
    ldd  r19, Z+13              ; A[13]
    ldd  r29, Z+29              ; A[29]
    sbc  r19, r29               ; A[13] − A[29]
    ldd  r9, Z+14               ; A[14]
    ldd  r21, Z+30              ; A[30]
    sbc  r9, r21                ; A[14] − A[30]
    ldd  r13, Z+15              ; A[15]
    ldd  r21, Z+31              ; A[31]
    sbc  r13, r21               ; A[15] − A[31]
    sbc  r11, r11               ; FF if that was negative
    eor  r0, r11                ; if so, negate: flip the bits and subtract −1
    sub  r0, r11                ; − mask
    sts  scratch.spill+4, r0    ; dA[0]
    eor  r1, r11                ; ⊕ mask
    sbc  r1, r11                ; − mask
    sts  scratch.spill+5, r1    ; dA[1]
    eor  r28, r11               ; ⊕ mask
    sbc  r28, r11               ; − mask
    sts  scratch.spill+38, r28  ; dA[2]
    eor  r5, r11                ; ⊕ mask
    sbc  r5, r11                ; − mask
    sts  scratch.spill+39, r5   ; dA[3]
    eor  r18, r11               ; ⊕ mask
    sbc  r18, r11               ; − mask
    sts  scratch.spill+40, r18  ; dA[4]
    eor  r22, r11               ; ⊕ mask
    sbc  r22, r11               ; − mask
    sts  scratch.spill+41, r22  ; dA[5]
    eor  r15, r11               ; ⊕ mask
    sbc  r15, r11               ; − mask
    sts  scratch.spill+42, r15  ; dA[6]
    eor  r20, r11               ; ⊕ mask
    sbc  r20, r11               ; − mask
    sts  scratch.spill+43, r20  ; dA[7]
    eor  r23, r11               ; ⊕ mask
    sbc  r23, r11               ; − mask
    sts  scratch.spill+44, r23  ; dA[8]
    eor  r27, r11               ; ⊕ mask
    sbc  r27, r11               ; − mask
    sts  scratch.spill+45, r27  ; dA[9]
    eor  r6, r11                ; ⊕ mask
    sbc  r6, r11                ; − mask
    sts  scratch.spill+46, r6   ; dA[10]
    eor  r25, r11               ; ⊕ mask
    sbc  r25, r11               ; − mask
    sts  scratch.spill+47, r25  ; dA[11]
    eor  r12, r11               ; ⊕ mask
    sbc  r12, r11               ; − mask
    sts  scratch.spill+48, r12  ; dA[12]
    eor  r19, r11               ; ⊕ mask
    sbc  r19, r11               ; − mask
    sts  scratch.spill+49, r19  ; dA[13]
    eor  r9, r11                ; ⊕ mask
    sbc  r9, r11                ; − mask
    sts  scratch.spill+50, r9   ; dA[14]
    eor  r13, r11               ; ⊕ mask
    sbc  r13, r11               ; − mask
    sts  scratch.spill+51, r13  ; dA[15]
    lds  r30, scratch.spill+2   ; pointer to B
    lds  r31, scratch.spill+3
    ldd  r9, Z+0                ; B[0]
    ldd  r4, Z+16               ; B[16]
    sub  r9, r4                 ; B[0] − B[16]
    ldd  r27, Z+1               ; B[1]
    ldd  r12, Z+17              ; B[17]
    sbc  r27, r12               ; B[1] − B[17]
    ldd  r4, Z+2                ; B[2]
    ldd  r29, Z+18              ; B[18]
    sbc  r4, r29                ; B[2] − B[18]
    ldd  r12, Z+3               ; B[3]
    ldd  r6, Z+19               ; B[19]
    sbc  r12, r6                ; B[3] − B[19]
    ldd  r16, Z+4               ; B[4]
    ldd  r6, Z+20               ; B[20]
    sbc  r16, r6                ; B[4] − B[20]
    ldd  r17, Z+5               ; B[5]
    ldd  r7, Z+21               ; B[21]
    sbc  r17, r7                ; B[5] − B[21]
    ldd  r14, Z+6               ; B[6]
    ldd  r7, Z+22               ; B[22]
    sbc  r14, r7                ; B[6] − B[22]
    ldd  r19, Z+7               ; B[7]
    ldd  r6, Z+23               ; B[23]
    sbc  r19, r6                ; B[7] − B[23]
    ldd  r6, Z+8                ; B[8]
    ldd  r24, Z+24              ; B[24]
    sbc  r6, r24                ; B[8] − B[24]
    ldd  r24, Z+9               ; B[9]
    ldd  r26, Z+25              ; B[25]
    sbc  r24, r26               ; B[9] − B[25]
    ldd  r26, Z+10              ; B[10]
    ldd  r13, Z+26              ; B[26]
    sbc  r26, r13               ; B[10] − B[26]
    ldd  r13, Z+11              ; B[11]
    ldd  r21, Z+27              ; B[27]
    sbc  r13, r21               ; B[11] − B[27]
    ldd  r21, Z+12              ; B[12]
    ldd  r29, Z+28              ; B[28]
    sbc  r21, r29               ; B[12] − B[28]
    ldd  r29, Z+13              ; B[13]
    ldd  r23, Z+29              ; B[29]
    sbc  r29, r23               ; B[13] − B[29]
    ldd  r23, Z+14              ; B[14]
    ldd  r3, Z+30               ; B[30]
    sbc  r23, r3                ; B[14] − B[30]
    ldd  r3, Z+15               ; B[15]
    ldd  r25, Z+31              ; B[31]
    sbc  r3, r25                ; B[15] − B[31]
    sbc  r25, r25               ; FF if that was negative
    eor  r9, r25                ; if so, negate: flip the bits and subtract −1
    sub  r9, r25                ; − mask
    sts  scratch.spill+2, r9    ; dB[0]
    eor  r27, r25               ; ⊕ mask
    sbc  r27, r25               ; − mask
    sts  scratch.spill+3, r27   ; dB[1]
    eor  r4, r25                ; ⊕ mask
    sbc  r4, r25                ; − mask
    sts  scratch.spill+52, r4   ; dB[2]
    eor  r12, r25               ; ⊕ mask
    sbc  r12, r25               ; − mask
    sts  scratch.spill+53, r12  ; dB[3]
    eor  r16, r25               ; ⊕ mask
    sbc  r16, r25               ; − mask
    sts  scratch.spill+54, r16  ; dB[4]
    eor  r17, r25               ; ⊕ mask
    sbc  r17, r25               ; − mask
    sts  scratch.spill+55, r17  ; dB[5]
    eor  r14, r25               ; ⊕ mask
    sbc  r14, r25               ; − mask
    sts  scratch.spill+56, r14  ; dB[6]
    eor  r19, r25               ; ⊕ mask
    sbc  r19, r25               ; − mask
    sts  scratch.spill+57, r19  ; dB[7]
    eor  r6, r25                ; ⊕ mask
    sbc  r6, r25                ; − mask
    sts  scratch.spill+58, r6   ; dB[8]
    eor  r24, r25               ; ⊕ mask
    sbc  r24, r25               ; − mask
    sts  scratch.spill+59, r24  ; dB[9]
    eor  r26, r25               ; ⊕ mask
    sbc  r26, r25               ; − mask
    sts  scratch.spill+60, r26  ; dB[10]
    eor  r13, r25               ; ⊕ mask
    sbc  r13, r25               ; − mask
    sts  scratch.spill+61, r13  ; dB[11]
    eor  r21, r25               ; ⊕ mask
    sbc  r21, r25               ; − mask
    sts  scratch.spill+62, r21  ; dB[12]
    eor  r29, r25               ; ⊕ mask
    sbc  r29, r25               ; − mask
    sts  scratch.spill+63, r29  ; dB[13]
    eor  r23, r25               ; ⊕ mask
    sbc  r23, r25               ; − mask
    sts  scratch.spill+64, r23  ; dB[14]
    eor  r3, r25                ; ⊕ mask
    sbc  r3, r25                ; − mask
    sts  scratch.spill+65, r3   ; dB[15]
    eor  r11, r25               ; FF if the signs agree: then M is subtracted
    com  r11                    ; @r11=M.subtract
    sts  scratch.spill+66, r11  ; M.subtract
p256_mul_karatsuba.M:           ; M = dA[0..15]·dB[0..15]
p256_mul_karatsuba.M.L:         ; L = dA[0..7]·dB[0..7]
p256_mul_karatsuba.M.L.L:       ; L = dA[0..3]·dB[0..3]
    mov  r23, r0                ; dA[0]
    mov  r26, r1                ; dA[1]
    mul  r23, r9                ; dA[0]·dB[0] → M.L.L[0]
    movw r30, r0                ; place it in two empty bytes @r30=M.L.L[0] @r30=M.L[0] @r30=M[0]
    sts  scratch.M+0, r30       ; M[0]
    mul  r23, r4                ; dA[0]·dB[2] → M.L.L[2]
    movw r6, r0                 ; place it in two empty bytes
    mul  r23, r27               ; dA[0]·dB[1] → M.L.L[1]
    add  r31, r0                ; M.L.L[1] + low
    adc  r6, r1                 ; M.L.L[2] + high
    adc  r7, r8                 ; M.L.L[3] + carry
    mul  r26, r12               ; dA[1]·dB[3] → M.L.L[4]
    movw r2, r0                 ; place it in two empty bytes
    mul  r23, r12               ; dA[0]·dB[3] → M.L.L[3]
    movw r10, r0                ; park it
    mul  r26, r9                ; dA[1]·dB[0] → M.L.L[1]
    add  r31, r0                ; M.L.L[1] + low @r31=M.L.L[1] @r31=M.L[1] @r31=M[1]
    sts  scratch.M+1, r31       ; M[1]
    adc  r6, r1                 ; M.L.L[2] + high
    adc  r7, r10                ; M.L.L[3] + parked low
    adc  r11, r8                ; parked high + carry
    mul  r26, r27               ; dA[1]·dB[1] → M.L.L[2]
    add  r6, r0                 ; M.L.L[2] + low
    adc  r7, r1                 ; M.L.L[3] + high
    adc  r11, r8                ; parked high + carry
    mul  r28, r12               ; dA[2]·dB[3] → M.L.L[5]
    clr  r13
    add  r2, r11                ; M.L.L[4] + parked high
    adc  r3, r0                 ; M.L.L[5] + low
    adc  r13, r1                ; + high
    mul  r28, r4                ; dA[2]·dB[2] → M.L.L[4]
    movw r10, r0                ; park it
    mul  r28, r9                ; dA[2]·dB[0] → M.L.L[2]
    add  r6, r0                 ; M.L.L[2] + low @r6=M.L.L[2] @r6=M.L[2] @r6=M[2]
    sts  scratch.M+2, r6        ; M[2]
    adc  r7, r1                 ; M.L.L[3] + high
    adc  r2, r10                ; M.L.L[4] + parked low
    adc  r11, r8                ; parked high + carry
    mul  r26, r4                ; dA[1]·dB[2] → M.L.L[3]
    add  r7, r0                 ; M.L.L[3] + low
    adc  r2, r1                 ; M.L.L[4] + high
    adc  r11, r8                ; parked high + carry
    mul  r5, r12                ; dA[3]·dB[3] → M.L.L[6]
    clr  r21
    add  r3, r11                ; M.L.L[5] + parked high
    adc  r13, r0                ; M.L.L[6] + low
    adc  r21, r1                ; + high
    mul  r5, r27                ; dA[3]·dB[1] → M.L.L[4]
    movw r10, r0                ; park it
    mul  r28, r27               ; dA[2]·dB[1] → M.L.L[3]
    add  r7, r0                 ; M.L.L[3] + low
    adc  r10, r1                ; parked low + high
    adc  r11, r8                ; parked high + carry
    mul  r5, r9                 ; dA[3]·dB[0] → M.L.L[3]
    add  r7, r0                 ; M.L.L[3] + low @r7=M.L.L[3] @r7=M.L[3] @r7=M[3]
    sts  scratch.M+3, r7        ; M[3]
    adc  r10, r1                ; parked low + high
    adc  r11, r8                ; parked high + carry
    mul  r5, r4                 ; dA[3]·dB[2] → M.L.L[5]
    add  r2, r10                ; M.L.L[4] + parked low @r2=M.L.L[4]
    adc  r0, r11                ; low + parked high
    adc  r1, r8                 ; high + carry
    add  r3, r0                 ; M.L.L[5] + low @r3=M.L.L[5]
    adc  r13, r1                ; M.L.L[6] + high @r13=M.L.L[6]
    adc  r21, r8                ; M.L.L[7] + carry @r21=M.L.L[7]
p256_mul_karatsuba.M.L.differences: ; |low half − high half|
    sub  r23, r18               ; dA[0] − dA[4]
    sbc  r26, r22               ; dA[1] − dA[5]
    sbc  r28, r15               ; dA[2] − dA[6]
    sbc  r5, r20                ; dA[3] − dA[7]
    sbc  r29, r29               ; FF if that was negative
    eor  r23, r29               ; if so, negate: flip the bits and subtract −1
    sub  r23, r29               ; − mask
    eor  r26, r29               ; ⊕ mask
    sbc  r26, r29               ; − mask
    eor  r28, r29               ; ⊕ mask
    sbc  r28, r29               ; − mask
    eor  r5, r29                ; ⊕ mask
    sbc  r5, r29                ; − mask
    sub  r9, r16                ; dB[0] − dB[4]
    sbc  r27, r17               ; dB[1] − dB[5]
    sbc  r4, r14                ; dB[2] − dB[6]
    sbc  r12, r19               ; dB[3] − dB[7]
    sbc  r10, r10               ; FF if that was negative
    eor  r9, r10                ; if so, negate: flip the bits and subtract −1
    sub  r9, r10                ; − mask
    eor  r27, r10               ; ⊕ mask
    sbc  r27, r10               ; − mask
    eor  r4, r10                ; ⊕ mask
    sbc  r4, r10                ; − mask
    eor  r12, r10               ; ⊕ mask
    sbc  r12, r10               ; − mask
    eor  r29, r10               ; FF if the signs agree: then M is subtracted
    com  r29                    ; @r29=M.L.M.subtract
p256_mul_karatsuba.M.L.H:       ; H′ = dA[4..7]·dB[4..7] + high half of L
    mul  r18, r14               ; dA[4]·dB[6] → M.L.H[2]
    movw r10, r0                ; park it
    mul  r18, r16               ; dA[4]·dB[4] → M.L.H[0]
    add  r2, r0                 ; M.L.L[4] + low @r2=M.L.H′[0]
    adc  r3, r1                 ; M.L.L[5] + high
    adc  r13, r10               ; M.L.L[6] + parked low
    adc  r11, r8                ; parked high + carry
    mul  r18, r17               ; dA[4]·dB[5] → M.L.H[1]
    add  r3, r0                 ; M.L.H[1] + low
    adc  r13, r1                ; M.L.H[2] + high
    adc  r11, r8                ; parked high + carry
    mul  r22, r19               ; dA[5]·dB[7] → M.L.H[4]
    movw r24, r0                ; place it in two empty bytes
    add  r21, r11               ; M.L.L[7] + parked high
    adc  r24, r8                ; M.L.H[4] + carry
    adc  r25, r8                ; M.L.H[5] + carry
    mul  r18, r19               ; dA[4]·dB[7] → M.L.H[3]
    movw r10, r0                ; park it
    mul  r22, r16               ; dA[5]·dB[4] → M.L.H[1]
    add  r3, r0                 ; M.L.H[1] + low @r3=M.L.H′[1]
    adc  r13, r1                ; M.L.H[2] + high
    adc  r21, r10               ; M.L.H[3] + parked low
    adc  r11, r8                ; parked high + carry
    mul  r22, r17               ; dA[5]·dB[5] → M.L.H[2]
    add  r13, r0                ; M.L.H[2] + low
    adc  r21, r1                ; M.L.H[3] + high
    adc  r11, r8                ; parked high + carry
    mul  r15, r19               ; dA[6]·dB[7] → M.L.H[5]
    clr  r18
    add  r24, r11               ; M.L.H[4] + parked high
    adc  r25, r0                ; M.L.H[5] + low
    adc  r18, r1                ; + high
    mul  r15, r14               ; dA[6]·dB[6] → M.L.H[4]
    movw r10, r0                ; park it
    mul  r15, r16               ; dA[6]·dB[4] → M.L.H[2]
    add  r13, r0                ; M.L.H[2] + low @r13=M.L.H′[2]
    adc  r21, r1                ; M.L.H[3] + high
    adc  r24, r10               ; M.L.H[4] + parked low
    adc  r11, r8                ; parked high + carry
    mul  r22, r14               ; dA[5]·dB[6] → M.L.H[3]
    add  r21, r0                ; M.L.H[3] + low
    adc  r24, r1                ; M.L.H[4] + high
    adc  r11, r8                ; parked high + carry
    mul  r20, r19               ; dA[7]·dB[7] → M.L.H[6]
    clr  r19
    add  r25, r11               ; M.L.H[5] + parked high
    adc  r18, r0                ; M.L.H[6] + low
    adc  r19, r1                ; + high
    mul  r20, r17               ; dA[7]·dB[5] → M.L.H[4]
    movw r10, r0                ; park it
    mul  r15, r17               ; dA[6]·dB[5] → M.L.H[3]
    add  r21, r0                ; M.L.H[3] + low
    adc  r10, r1                ; parked low + high
    adc  r11, r8                ; parked high + carry
    mul  r20, r16               ; dA[7]·dB[4] → M.L.H[3]
    add  r21, r0                ; M.L.H[3] + low @r21=M.L.H′[3]
    adc  r10, r1                ; parked low + high
    adc  r11, r8                ; parked high + carry
    mul  r20, r14               ; dA[7]·dB[6] → M.L.H[5]
    add  r24, r10               ; M.L.H[4] + parked low @r24=M.L.H′[4]
    adc  r0, r11                ; low + parked high
    adc  r1, r8                 ; high + carry
    add  r25, r0                ; M.L.H[5] + low @r25=M.L.H′[5]
    adc  r18, r1                ; M.L.H[6] + high @r18=M.L.H′[6]
    adc  r19, r8                ; M.L.H[7] + carry @r19=M.L.H′[7]
p256_mul_karatsuba.M.L.M:       ; M = ddA[0..3]·ddB[0..3]
    mul  r23, r9                ; ddA[0]·ddB[0] → M.L.M[0]
    movw r14, r0                ; place it in two empty bytes @r14=M.L.M[0]
    mul  r23, r4                ; ddA[0]·ddB[2] → M.L.M[2]
    movw r10, r0                ; place it in two empty bytes
    mul  r23, r27               ; ddA[0]·ddB[1] → M.L.M[1]
    add  r15, r0                ; M.L.M[1] + low
    adc  r10, r1                ; M.L.M[2] + high
    adc  r11, r8                ; M.L.M[3] + carry
    mul  r26, r12               ; ddA[1]·ddB[3] → M.L.M[4]
    movw r16, r0                ; place it in two empty bytes
    mul  r23, r12               ; ddA[0]·ddB[3] → M.L.M[3]
    movw r22, r0                ; park it
    mul  r26, r9                ; ddA[1]·ddB[0] → M.L.M[1]
    add  r15, r0                ; M.L.M[1] + low @r15=M.L.M[1]
    adc  r10, r1                ; M.L.M[2] + high
    adc  r11, r22               ; M.L.M[3] + parked low
    adc  r23, r8                ; parked high + carry
    mul  r26, r27               ; ddA[1]·ddB[1] → M.L.M[2]
    add  r10, r0                ; M.L.M[2] + low
    adc  r11, r1                ; M.L.M[3] + high
    adc  r23, r8                ; parked high + carry
    mul  r28, r12               ; ddA[2]·ddB[3] → M.L.M[5]
    clr  r20
    add  r16, r23               ; M.L.M[4] + parked high
    adc  r17, r0                ; M.L.M[5] + low
    adc  r20, r1                ; + high
    mul  r28, r4                ; ddA[2]·ddB[2] → M.L.M[4]
    movw r22, r0                ; park it
    mul  r28, r9                ; ddA[2]·ddB[0] → M.L.M[2]
    add  r10, r0                ; M.L.M[2] + low @r10=M.L.M[2]
    adc  r11, r1                ; M.L.M[3] + high
    adc  r16, r22               ; M.L.M[4] + parked low
    adc  r23, r8                ; parked high + carry
    mul  r26, r4                ; ddA[1]·ddB[2] → M.L.M[3]
    add  r11, r0                ; M.L.M[3] + low
    adc  r16, r1                ; M.L.M[4] + high
    adc  r23, r8                ; parked high + carry
    mul  r5, r12                ; ddA[3]·ddB[3] → M.L.M[6]
    clr  r26
    add  r17, r23               ; M.L.M[5] + parked high
    adc  r20, r0                ; M.L.M[6] + low
    adc  r26, r1                ; + high
    mul  r5, r27                ; ddA[3]·ddB[1] → M.L.M[4]
    movw r22, r0                ; park it
    mul  r28, r27               ; ddA[2]·ddB[1] → M.L.M[3]
    add  r11, r0                ; M.L.M[3] + low
    adc  r22, r1                ; parked low + high
    adc  r23, r8                ; parked high + carry
    mul  r5, r9                 ; ddA[3]·ddB[0] → M.L.M[3]
    add  r11, r0                ; M.L.M[3] + low @r11=M.L.M[3]
    adc  r22, r1                ; parked low + high
    adc  r23, r8                ; parked high + carry
    mul  r5, r4                 ; ddA[3]·ddB[2] → M.L.M[5]
    add  r16, r22               ; M.L.M[4] + parked low @r16=M.L.M[4]
    adc  r0, r23                ; low + parked high
    adc  r1, r8                 ; high + carry
    add  r17, r0                ; M.L.M[5] + low @r17=M.L.M[5]
    adc  r20, r1                ; M.L.M[6] + high @r20=M.L.M[6]
    adc  r26, r8                ; M.L.M[7] + carry @r26=M.L.M[7]
p256_mul_karatsuba.M.L.combine: ; L + H ∓ M in the middle
    eor  r14, r29               ; −M is M with its bits flipped, plus 1
    eor  r15, r29               ; M.L.M[1] ⊕ M.L.M.subtract
    eor  r10, r29               ; M.L.M[2] ⊕ M.L.M.subtract
    eor  r11, r29               ; M.L.M[3] ⊕ M.L.M.subtract
    eor  r16, r29               ; M.L.M[4] ⊕ M.L.M.subtract
    eor  r17, r29               ; M.L.M[5] ⊕ M.L.M.subtract
    eor  r20, r29               ; M.L.M[6] ⊕ M.L.M.subtract
    eor  r26, r29               ; M.L.M[7] ⊕ M.L.M.subtract
    asr  r29
    adc  r14, r30               ; U ∓ M
    adc  r15, r31               ; + M.L.L[1]
    adc  r10, r6                ; + M.L.L[2]
    adc  r11, r7                ; + M.L.L[3]
    adc  r16, r2                ; + M.L.H′[0]
    adc  r17, r3                ; + M.L.H′[1]
    adc  r20, r13               ; + M.L.H′[2]
    adc  r26, r21               ; + M.L.H′[3]
    mov  r28, r29               ; copy it
    adc  r28, r8                ; + carry
    adc  r29, r8                ; + carry
    add  r14, r2                ; + H′, and the carries into its high half @r14=M.L[4] @r14=M[4]
    sts  scratch.M+4, r14       ; M[4]
    adc  r15, r3                ; + M.L.H′[1] @r15=M.L[5] @r15=M[5]
    sts  scratch.M+5, r15       ; M[5]
    adc  r10, r13               ; + M.L.H′[2] @r10=M.L[6] @r10=M[6]
    sts  scratch.M+6, r10       ; M[6]
    adc  r11, r21               ; + M.L.H′[3] @r11=M.L[7] @r11=M[7]
    sts  scratch.M+7, r11       ; M[7]
    adc  r16, r24               ; + M.L.H′[4] @r16=M.L[8]
    sts  scratch.spill+67, r16  ; M.L[8]
    adc  r17, r25               ; + M.L.H′[5] @r17=M.L[9]
    sts  scratch.spill+68, r17  ; M.L[9]
    adc  r20, r18               ; + M.L.H′[6] @r20=M.L[10]
    sts  scratch.spill+69, r20  ; M.L[10]
    adc  r26, r19               ; + M.L.H′[7] @r26=M.L[11]
    sts  scratch.spill+70, r26  ; M.L[11]
    adc  r24, r28               ; @r24=M.L[12]
    sts  scratch.spill+71, r24  ; M.L[12]
    adc  r25, r29               ; @r25=M.L[13]
    sts  scratch.spill+72, r25  ; M.L[13]
    adc  r18, r29               ; @r18=M.L[14]
    sts  scratch.spill+73, r18  ; M.L[14]
    adc  r19, r29               ; @r19=M.L[15]
    sts  scratch.spill+74, r19  ; M.L[15]
p256_mul_karatsuba.M.H:         ; H = dA[8..15]·dB[8..15]
p256_mul_karatsuba.M.H.L:       ; L = dA[8..11]·dB[8..11]
    lds  r22, scratch.spill+44  ; dA[8]
    lds  r20, scratch.spill+45  ; dA[9]
    lds  r15, scratch.spill+46  ; dA[10]
    lds  r25, scratch.spill+47  ; dA[11]
    lds  r26, scratch.spill+58  ; dB[8]
    lds  r18, scratch.spill+59  ; dB[9]
    lds  r24, scratch.spill+60  ; dB[10]
    lds  r9, scratch.spill+61   ; dB[11]
    mul  r22, r26               ; dA[8]·dB[8] → M.H.L[0]
    movw r30, r0                ; place it in two empty bytes @r30=M.H.L[0] @r30=M.H[0]
    mul  r22, r24               ; dA[8]·dB[10] → M.H.L[2]
    movw r16, r0                ; place it in two empty bytes
    mul  r22, r18               ; dA[8]·dB[9] → M.H.L[1]
    add  r31, r0                ; M.H.L[1] + low
    adc  r16, r1                ; M.H.L[2] + high
    adc  r17, r8                ; M.H.L[3] + carry
    mul  r20, r9                ; dA[9]·dB[11] → M.H.L[4]
    movw r12, r0                ; place it in two empty bytes
    mul  r22, r9                ; dA[8]·dB[11] → M.H.L[3]
    movw r2, r0                 ; park it
    mul  r20, r26               ; dA[9]·dB[8] → M.H.L[1]
    add  r31, r0                ; M.H.L[1] + low @r31=M.H.L[1] @r31=M.H[1]
    adc  r16, r1                ; M.H.L[2] + high
    adc  r17, r2                ; M.H.L[3] + parked low
    adc  r3, r8                 ; parked high + carry
    mul  r20, r18               ; dA[9]·dB[9] → M.H.L[2]
    add  r16, r0                ; M.H.L[2] + low
    adc  r17, r1                ; M.H.L[3] + high
    adc  r3, r8                 ; parked high + carry
    mul  r15, r9                ; dA[10]·dB[11] → M.H.L[5]
    clr  r19
    add  r12, r3                ; M.H.L[4] + parked high
    adc  r13, r0                ; M.H.L[5] + low
    adc  r19, r1                ; + high
    mul  r15, r24               ; dA[10]·dB[10] → M.H.L[4]
    movw r4, r0                 ; park it
    mul  r15, r26               ; dA[10]·dB[8] → M.H.L[2]
    add  r16, r0                ; M.H.L[2] + low @r16=M.H.L[2] @r16=M.H[2]
    adc  r17, r1                ; M.H.L[3] + high
    adc  r12, r4                ; M.H.L[4] + parked low
    adc  r5, r8                 ; parked high + carry
    mul  r20, r24               ; dA[9]·dB[10] → M.H.L[3]
    add  r17, r0                ; M.H.L[3] + low
    adc  r12, r1                ; M.H.L[4] + high
    adc  r5, r8                 ; parked high + carry
    mul  r25, r9                ; dA[11]·dB[11] → M.H.L[6]
    clr  r27
    add  r13, r5                ; M.H.L[5] + parked high
    adc  r19, r0                ; M.H.L[6] + low
    adc  r27, r1                ; + high
    mul  r25, r18               ; dA[11]·dB[9] → M.H.L[4]
    movw r2, r0                 ; park it
    mul  r15, r18               ; dA[10]·dB[9] → M.H.L[3]
    add  r17, r0                ; M.H.L[3] + low
    adc  r2, r1                 ; parked low + high
    adc  r3, r8                 ; parked high + carry
    mul  r25, r26               ; dA[11]·dB[8] → M.H.L[3]
    add  r17, r0                ; M.H.L[3] + low @r17=M.H.L[3] @r17=M.H[3]
    adc  r2, r1                 ; parked low + high
    adc  r3, r8                 ; parked high + carry
    mul  r25, r24               ; dA[11]·dB[10] → M.H.L[5]
    add  r12, r2                ; M.H.L[4] + parked low @r12=M.H.L[4]
    adc  r0, r3                 ; low + parked high
    adc  r1, r8                 ; high + carry
    add  r13, r0                ; M.H.L[5] + low @r13=M.H.L[5]
    adc  r19, r1                ; M.H.L[6] + high @r19=M.H.L[6]
    adc  r27, r8                ; M.H.L[7] + carry @r27=M.H.L[7]
p256_mul_karatsuba.M.H.differences: ; |low half − high half|
    lds  r14, scratch.spill+48  ; dA[12]
    sub  r22, r14               ; dA[8] − dA[12]
    lds  r29, scratch.spill+49  ; dA[13]
    sbc  r20, r29               ; dA[9] − dA[13]
    lds  r0, scratch.spill+50   ; dA[14]
    sbc  r15, r0                ; dA[10] − dA[14]
    lds  r1, scratch.spill+51   ; dA[15]
    sbc  r25, r1                ; dA[11] − dA[15]
    sbc  r21, r21               ; FF if that was negative
    eor  r22, r21               ; if so, negate: flip the bits and subtract −1
    sub  r22, r21               ; − mask
    eor  r20, r21               ; ⊕ mask
    sbc  r20, r21               ; − mask
    eor  r15, r21               ; ⊕ mask
    sbc  r15, r21               ; − mask
    eor  r25, r21               ; ⊕ mask
    sbc  r25, r21               ; − mask
    lds  r6, scratch.spill+62   ; dB[12]
    sub  r26, r6                ; dB[8] − dB[12]
    lds  r4, scratch.spill+63   ; dB[13]
    sbc  r18, r4                ; dB[9] − dB[13]
    lds  r23, scratch.spill+64  ; dB[14]
    sbc  r24, r23               ; dB[10] − dB[14]
    lds  r28, scratch.spill+65  ; dB[15]
    sbc  r9, r28                ; dB[11] − dB[15]
    sbc  r7, r7                 ; FF if that was negative
    eor  r26, r7                ; if so, negate: flip the bits and subtract −1
    sub  r26, r7                ; − mask
    eor  r18, r7                ; ⊕ mask
    sbc  r18, r7                ; − mask
    eor  r24, r7                ; ⊕ mask
    sbc  r24, r7                ; − mask
    eor  r9, r7                 ; ⊕ mask
    sbc  r9, r7                 ; − mask
    eor  r21, r7                ; FF if the signs agree: then M is subtracted
    com  r21                    ; @r21=M.H.M.subtract
p256_mul_karatsuba.M.H.H:       ; H′ = dA[12..15]·dB[12..15] + high half of L
    mov  r5, r0                 ; dA[14]
    mov  r7, r1                 ; dA[15]
    mul  r14, r23               ; dA[12]·dB[14] → M.H.H[2]
    movw r10, r0                ; park it
    mul  r14, r6                ; dA[12]·dB[12] → M.H.H[0]
    add  r12, r0                ; M.H.L[4] + low @r12=M.H.H′[0]
    adc  r13, r1                ; M.H.L[5] + high
    adc  r19, r10               ; M.H.L[6] + parked low
    adc  r11, r8                ; parked high + carry
    mul  r14, r4                ; dA[12]·dB[13] → M.H.H[1]
    add  r13, r0                ; M.H.H[1] + low
    adc  r19, r1                ; M.H.H[2] + high
    adc  r11, r8                ; parked high + carry
    mul  r29, r28               ; dA[13]·dB[15] → M.H.H[4]
    movw r2, r0                 ; place it in two empty bytes
    add  r27, r11               ; M.H.L[7] + parked high
    adc  r2, r8                 ; M.H.H[4] + carry
    adc  r3, r8                 ; M.H.H[5] + carry
    mul  r14, r28               ; dA[12]·dB[15] → M.H.H[3]
    movw r10, r0                ; park it
    mul  r29, r6                ; dA[13]·dB[12] → M.H.H[1]
    add  r13, r0                ; M.H.H[1] + low @r13=M.H.H′[1]
    adc  r19, r1                ; M.H.H[2] + high
    adc  r27, r10               ; M.H.H[3] + parked low
    adc  r11, r8                ; parked high + carry
    mul  r29, r4                ; dA[13]·dB[13] → M.H.H[2]
    add  r19, r0                ; M.H.H[2] + low
    adc  r27, r1                ; M.H.H[3] + high
    adc  r11, r8                ; parked high + carry
    mul  r5, r28                ; dA[14]·dB[15] → M.H.H[5]
    clr  r14
    add  r2, r11                ; M.H.H[4] + parked high
    adc  r3, r0                 ; M.H.H[5] + low
    adc  r14, r1                ; + high
    mul  r5, r23                ; dA[14]·dB[14] → M.H.H[4]
    movw r10, r0                ; park it
    mul  r5, r6                 ; dA[14]·dB[12] → M.H.H[2]
    add  r19, r0                ; M.H.H[2] + low @r19=M.H.H′[2]
    adc  r27, r1                ; M.H.H[3] + high
    adc  r2, r10                ; M.H.H[4] + parked low
    adc  r11, r8                ; parked high + carry
    mul  r29, r23               ; dA[13]·dB[14] → M.H.H[3]
    add  r27, r0                ; M.H.H[3] + low
    adc  r2, r1                 ; M.H.H[4] + high
    adc  r11, r8                ; parked high + carry
    mul  r7, r28                ; dA[15]·dB[15] → M.H.H[6]
    clr  r28
    add  r3, r11                ; M.H.H[5] + parked high
    adc  r14, r0                ; M.H.H[6] + low
    adc  r28, r1                ; + high
    mul  r7, r4                 ; dA[15]·dB[13] → M.H.H[4]
    movw r10, r0                ; park it
    mul  r5, r4                 ; dA[14]·dB[13] → M.H.H[3]
    add  r27, r0                ; M.H.H[3] + low
    adc  r10, r1                ; parked low + high
    adc  r11, r8                ; parked high + carry
    mul  r7, r6                 ; dA[15]·dB[12] → M.H.H[3]
    add  r27, r0                ; M.H.H[3] + low @r27=M.H.H′[3]
    adc  r10, r1                ; parked low + high
    adc  r11, r8                ; parked high + carry
    mul  r7, r23                ; dA[15]·dB[14] → M.H.H[5]
    add  r2, r10                ; M.H.H[4] + parked low @r2=M.H.H′[4]
    adc  r0, r11                ; low + parked high
    adc  r1, r8                 ; high + carry
    add  r3, r0                 ; M.H.H[5] + low @r3=M.H.H′[5]
    adc  r14, r1                ; M.H.H[6] + high @r14=M.H.H′[6]
    adc  r28, r8                ; M.H.H[7] + carry @r28=M.H.H′[7]
p256_mul_karatsuba.M.H.M:       ; M = ddA[0..3]·ddB[0..3]
    mul  r22, r26               ; ddA[0]·ddB[0] → M.H.M[0]
    movw r10, r0                ; place it in two empty bytes @r10=M.H.M[0]
    mul  r22, r24               ; ddA[0]·ddB[2] → M.H.M[2]
    movw r4, r0                 ; place it in two empty bytes
    mul  r22, r18               ; ddA[0]·ddB[1] → M.H.M[1]
    add  r11, r0                ; M.H.M[1] + low
    adc  r4, r1                 ; M.H.M[2] + high
    adc  r5, r8                 ; M.H.M[3] + carry
    mul  r20, r9                ; ddA[1]·ddB[3] → M.H.M[4]
    movw r6, r0                 ; place it in two empty bytes
    mul  r22, r9                ; ddA[0]·ddB[3] → M.H.M[3]
    movw r22, r0                ; park it
    mul  r20, r26               ; ddA[1]·ddB[0] → M.H.M[1]
    add  r11, r0                ; M.H.M[1] + low @r11=M.H.M[1]
    adc  r4, r1                 ; M.H.M[2] + high
    adc  r5, r22                ; M.H.M[3] + parked low
    adc  r23, r8                ; parked high + carry
    mul  r20, r18               ; ddA[1]·ddB[1] → M.H.M[2]
    add  r4, r0                 ; M.H.M[2] + low
    adc  r5, r1                 ; M.H.M[3] + high
    adc  r23, r8                ; parked high + carry
    mul  r15, r9                ; ddA[2]·ddB[3] → M.H.M[5]
    clr  r29
    add  r6, r23                ; M.H.M[4] + parked high
    adc  r7, r0                 ; M.H.M[5] + low
    adc  r29, r1                ; + high
    mul  r15, r24               ; ddA[2]·ddB[2] → M.H.M[4]
    movw r22, r0                ; park it
    mul  r15, r26               ; ddA[2]·ddB[0] → M.H.M[2]
    add  r4, r0                 ; M.H.M[2] + low @r4=M.H.M[2]
    adc  r5, r1                 ; M.H.M[3] + high
    adc  r6, r22                ; M.H.M[4] + parked low
    adc  r23, r8                ; parked high + carry
    mul  r20, r24               ; ddA[1]·ddB[2] → M.H.M[3]
    add  r5, r0                 ; M.H.M[3] + low
    adc  r6, r1                 ; M.H.M[4] + high
    adc  r23, r8                ; parked high + carry
    mul  r25, r9                ; ddA[3]·ddB[3] → M.H.M[6]
    clr  r20
    add  r7, r23                ; M.H.M[5] + parked high
    adc  r29, r0                ; M.H.M[6] + low
    adc  r20, r1                ; + high
    mul  r25, r18               ; ddA[3]·ddB[1] → M.H.M[4]
    movw r22, r0                ; park it
    mul  r15, r18               ; ddA[2]·ddB[1] → M.H.M[3]
    add  r5, r0                 ; M.H.M[3] + low
    adc  r22, r1                ; parked low + high
    adc  r23, r8                ; parked high + carry
    mul  r25, r26               ; ddA[3]·ddB[0] → M.H.M[3]
    add  r5, r0                 ; M.H.M[3] + low @r5=M.H.M[3]
    adc  r22, r1                ; parked low + high
    adc  r23, r8                ; parked high + carry
    mul  r25, r24               ; ddA[3]·ddB[2] → M.H.M[5]
    add  r6, r22                ; M.H.M[4] + parked low @r6=M.H.M[4]
    adc  r0, r23                ; low + parked high
    adc  r1, r8                 ; high + carry
    add  r7, r0                 ; M.H.M[5] + low @r7=M.H.M[5]
    adc  r29, r1                ; M.H.M[6] + high @r29=M.H.M[6]
    adc  r20, r8                ; M.H.M[7] + carry @r20=M.H.M[7]
p256_mul_karatsuba.M.H.combine: ; L + H ∓ M in the middle
    eor  r10, r21               ; −M is M with its bits flipped, plus 1
    eor  r11, r21               ; M.H.M[1] ⊕ M.H.M.subtract
    eor  r4, r21                ; M.H.M[2] ⊕ M.H.M.subtract
    eor  r5, r21                ; M.H.M[3] ⊕ M.H.M.subtract
    eor  r6, r21                ; M.H.M[4] ⊕ M.H.M.subtract
    eor  r7, r21                ; M.H.M[5] ⊕ M.H.M.subtract
    eor  r29, r21               ; M.H.M[6] ⊕ M.H.M.subtract
    eor  r20, r21               ; M.H.M[7] ⊕ M.H.M.subtract
    asr  r21
    adc  r10, r30               ; U ∓ M
    adc  r11, r31               ; + M.H.L[1]
    adc  r4, r16                ; + M.H.L[2]
    adc  r5, r17                ; + M.H.L[3]
    adc  r6, r12                ; + M.H.H′[0]
    adc  r7, r13                ; + M.H.H′[1]
    adc  r29, r19               ; + M.H.H′[2]
    adc  r20, r27               ; + M.H.H′[3]
    mov  r15, r21               ; copy it
    adc  r15, r8                ; + carry
    adc  r21, r8                ; + carry
    add  r10, r12               ; + H′, and the carries into its high half @r10=M.H[4]
    adc  r11, r13               ; + M.H.H′[1] @r11=M.H[5]
    adc  r4, r19                ; + M.H.H′[2] @r4=M.H[6]
    adc  r5, r27                ; + M.H.H′[3] @r5=M.H[7]
    adc  r6, r2                 ; + M.H.H′[4] @r6=M.H[8]
    adc  r7, r3                 ; + M.H.H′[5] @r7=M.H[9]
    adc  r29, r14               ; + M.H.H′[6] @r29=M.H[10]
    adc  r20, r28               ; + M.H.H′[7] @r20=M.H[11]
    adc  r2, r15                ; @r2=M.H[12]
    adc  r3, r21                ; @r3=M.H[13]
    adc  r14, r21               ; @r14=M.H[14]
    adc  r28, r21               ; @r28=M.H[15]
p256_mul_karatsuba.M.merge:     ; H′ = H + high half of L
    lds  r24, scratch.spill+67  ; M.L[8]
    add  r30, r24               ; M.H[0] + M.L[8]
    sts  scratch.spill+67, r30  ; M.H′[0]
    lds  r18, scratch.spill+68  ; M.L[9]
    adc  r31, r18               ; M.H[1] + M.L[9]
    sts  scratch.spill+68, r31  ; M.H′[1]
    lds  r18, scratch.spill+69  ; M.L[10]
    adc  r16, r18               ; M.H[2] + M.L[10]
    sts  scratch.spill+69, r16  ; M.H′[2]
    lds  r24, scratch.spill+70  ; M.L[11]
    adc  r17, r24               ; M.H[3] + M.L[11]
    sts  scratch.spill+70, r17  ; M.H′[3]
    lds  r12, scratch.spill+71  ; M.L[12]
    adc  r10, r12               ; M.H[4] + M.L[12]
    sts  scratch.spill+71, r10  ; M.H′[4]
    lds  r18, scratch.spill+72  ; M.L[13]
    adc  r11, r18               ; M.H[5] + M.L[13]
    sts  scratch.spill+72, r11  ; M.H′[5]
    lds  r18, scratch.spill+73  ; M.L[14]
    adc  r4, r18                ; M.H[6] + M.L[14]
    sts  scratch.spill+73, r4   ; M.H′[6]
    lds  r12, scratch.spill+74  ; M.L[15]
    adc  r5, r12                ; M.H[7] + M.L[15]
    sts  scratch.spill+74, r5   ; M.H′[7]
    adc  r6, r8                 ; M.H[8] + carry
    sts  scratch.spill+75, r6   ; M.H′[8]
    adc  r7, r8                 ; M.H[9] + carry
    sts  scratch.spill+76, r7   ; M.H′[9]
    adc  r29, r8                ; M.H[10] + carry
    sts  scratch.spill+77, r29  ; M.H′[10]
    adc  r20, r8                ; M.H[11] + carry
    sts  scratch.spill+78, r20  ; M.H′[11]
    adc  r2, r8                 ; M.H[12] + carry
    sts  scratch.spill+79, r2   ; M.H′[12]
    adc  r3, r8                 ; M.H[13] + carry
    sts  scratch.spill+80, r3   ; M.H′[13]
    adc  r14, r8                ; M.H[14] + carry
    sts  scratch.spill+81, r14  ; M.H′[14]
    adc  r28, r8                ; M.H[15] + carry
    sts  scratch.spill+82, r28  ; M.H′[15]
p256_mul_karatsuba.M.differences: ; |low half − high half|
    lds  r3, scratch.spill+4    ; dA[0]
    lds  r31, scratch.spill+44  ; dA[8]
    sub  r3, r31                ; dA[0] − dA[8]
    lds  r24, scratch.spill+5   ; dA[1]
    lds  r29, scratch.spill+45  ; dA[9]
    sbc  r24, r29               ; dA[1] − dA[9]
    lds  r13, scratch.spill+38  ; dA[2]
    lds  r6, scratch.spill+46   ; dA[10]
    sbc  r13, r6                ; dA[2] − dA[10]
    lds  r29, scratch.spill+39  ; dA[3]
    lds  r6, scratch.spill+47   ; dA[11]
    sbc  r29, r6                ; dA[3] − dA[11]
    lds  r9, scratch.spill+40   ; dA[4]
    lds  r21, scratch.spill+48  ; dA[12]
    sbc  r9, r21                ; dA[4] − dA[12]
    lds  r30, scratch.spill+41  ; dA[5]
    lds  r11, scratch.spill+49  ; dA[13]
    sbc  r30, r11               ; dA[5] − dA[13]
    lds  r18, scratch.spill+42  ; dA[6]
    lds  r10, scratch.spill+50  ; dA[14]
    sbc  r18, r10               ; dA[6] − dA[14]
    lds  r22, scratch.spill+43  ; dA[7]
    lds  r5, scratch.spill+51   ; dA[15]
    sbc  r22, r5                ; dA[7] − dA[15]
    sbc  r15, r15               ; FF if that was negative
    eor  r3, r15                ; if so, negate: flip the bits and subtract −1
    sub  r3, r15                ; − mask
    eor  r24, r15               ; ⊕ mask
    sbc  r24, r15               ; − mask
    eor  r13, r15               ; ⊕ mask
    sbc  r13, r15               ; − mask
    eor  r29, r15               ; ⊕ mask
    sbc  r29, r15               ; − mask
    eor  r9, r15                ; ⊕ mask
    sbc  r9, r15                ; − mask
    eor  r30, r15               ; ⊕ mask
    sbc  r30, r15               ; − mask
    eor  r18, r15               ; ⊕ mask
    sbc  r18, r15               ; − mask
    eor  r22, r15               ; ⊕ mask
    sbc  r22, r15               ; − mask
    lds  r31, scratch.spill+2   ; dB[0]
    lds  r19, scratch.spill+58  ; dB[8]
    sub  r31, r19               ; dB[0] − dB[8]
    lds  r10, scratch.spill+3   ; dB[1]
    lds  r17, scratch.spill+59  ; dB[9]
    sbc  r10, r17               ; dB[1] − dB[9]
    lds  r14, scratch.spill+52  ; dB[2]
    lds  r26, scratch.spill+60  ; dB[10]
    sbc  r14, r26               ; dB[2] − dB[10]
    lds  r25, scratch.spill+53  ; dB[3]
    lds  r0, scratch.spill+61   ; dB[11]
    sbc  r25, r0                ; dB[3] − dB[11]
    lds  r0, scratch.spill+54   ; dB[4]
    lds  r1, scratch.spill+62   ; dB[12]
    sbc  r0, r1                 ; dB[4] − dB[12]
    lds  r1, scratch.spill+55   ; dB[5]
    lds  r21, scratch.spill+63  ; dB[13]
    sbc  r1, r21                ; dB[5] − dB[13]
    lds  r23, scratch.spill+56  ; dB[6]
    lds  r12, scratch.spill+64  ; dB[14]
    sbc  r23, r12               ; dB[6] − dB[14]
    lds  r12, scratch.spill+57  ; dB[7]
    lds  r4, scratch.spill+65   ; dB[15]
    sbc  r12, r4                ; dB[7] − dB[15]
    sbc  r4, r4                 ; FF if that was negative
    eor  r31, r4                ; if so, negate: flip the bits and subtract −1
    sub  r31, r4                ; − mask
    eor  r10, r4                ; ⊕ mask
    sbc  r10, r4                ; − mask
    eor  r14, r4                ; ⊕ mask
    sbc  r14, r4                ; − mask
    eor  r25, r4                ; ⊕ mask
    sbc  r25, r4                ; − mask
    eor  r0, r4                 ; ⊕ mask
    sbc  r0, r4                 ; − mask
    eor  r1, r4                 ; ⊕ mask
    sbc  r1, r4                 ; − mask
    eor  r23, r4                ; ⊕ mask
    sbc  r23, r4                ; − mask
    eor  r12, r4                ; ⊕ mask
    sbc  r12, r4                ; − mask
    eor  r15, r4                ; FF if the signs agree: then M is subtracted
    com  r15                    ; @r15=M.M.subtract
    sts  scratch.spill+2, r15   ; M.M.subtract
p256_mul_karatsuba.M.M:         ; M = ddA[0..7]·ddB[0..7]
p256_mul_karatsuba.M.M.L:       ; L = ddA[0..3]·ddB[0..3]
    mov  r19, r0                ; ddB[4]
    mov  r2, r1                 ; ddB[5]
    mul  r3, r31                ; ddA[0]·ddB[0] → M.M.L[0]
    movw r6, r0                 ; place it in two empty bytes @r6=M.M.L[0] @r6=M.M[0]
    mul  r3, r14                ; ddA[0]·ddB[2] → M.M.L[2]
    movw r26, r0                ; place it in two empty bytes
    mul  r3, r10                ; ddA[0]·ddB[1] → M.M.L[1]
    add  r7, r0                 ; M.M.L[1] + low
    adc  r26, r1                ; M.M.L[2] + high
    adc  r27, r8                ; M.M.L[3] + carry
    mul  r24, r25               ; ddA[1]·ddB[3] → M.M.L[4]
    movw r16, r0                ; place it in two empty bytes
    mul  r3, r25                ; ddA[0]·ddB[3] → M.M.L[3]
    movw r20, r0                ; park it
    mul  r24, r31               ; ddA[1]·ddB[0] → M.M.L[1]
    add  r7, r0                 ; M.M.L[1] + low @r7=M.M.L[1] @r7=M.M[1]
    adc  r26, r1                ; M.M.L[2] + high
    adc  r27, r20               ; M.M.L[3] + parked low
    adc  r21, r8                ; parked high + carry
    mul  r24, r10               ; ddA[1]·ddB[1] → M.M.L[2]
    add  r26, r0                ; M.M.L[2] + low
    adc  r27, r1                ; M.M.L[3] + high
    adc  r21, r8                ; parked high + carry
    mul  r13, r25               ; ddA[2]·ddB[3] → M.M.L[5]
    clr  r11
    add  r16, r21               ; M.M.L[4] + parked high
    adc  r17, r0                ; M.M.L[5] + low
    adc  r11, r1                ; + high
    mul  r13, r14               ; ddA[2]·ddB[2] → M.M.L[4]
    movw r20, r0                ; park it
    mul  r13, r31               ; ddA[2]·ddB[0] → M.M.L[2]
    add  r26, r0                ; M.M.L[2] + low @r26=M.M.L[2] @r26=M.M[2]
    adc  r27, r1                ; M.M.L[3] + high
    adc  r16, r20               ; M.M.L[4] + parked low
    adc  r21, r8                ; parked high + carry
    mul  r24, r14               ; ddA[1]·ddB[2] → M.M.L[3]
    add  r27, r0                ; M.M.L[3] + low
    adc  r16, r1                ; M.M.L[4] + high
    adc  r21, r8                ; parked high + carry
    mul  r29, r25               ; ddA[3]·ddB[3] → M.M.L[6]
    clr  r28
    add  r17, r21               ; M.M.L[5] + parked high
    adc  r11, r0                ; M.M.L[6] + low
    adc  r28, r1                ; + high
    mul  r29, r10               ; ddA[3]·ddB[1] → M.M.L[4]
    movw r4, r0                 ; park it
    mul  r13, r10               ; ddA[2]·ddB[1] → M.M.L[3]
    add  r27, r0                ; M.M.L[3] + low
    adc  r4, r1                 ; parked low + high
    adc  r5, r8                 ; parked high + carry
    mul  r29, r31               ; ddA[3]·ddB[0] → M.M.L[3]
    add  r27, r0                ; M.M.L[3] + low @r27=M.M.L[3] @r27=M.M[3]
    adc  r4, r1                 ; parked low + high
    adc  r5, r8                 ; parked high + carry
    mul  r29, r14               ; ddA[3]·ddB[2] → M.M.L[5]
    add  r16, r4                ; M.M.L[4] + parked low @r16=M.M.L[4]
    adc  r0, r5                 ; low + parked high
    adc  r1, r8                 ; high + carry
    add  r17, r0                ; M.M.L[5] + low @r17=M.M.L[5]
    adc  r11, r1                ; M.M.L[6] + high @r11=M.M.L[6]
    adc  r28, r8                ; M.M.L[7] + carry @r28=M.M.L[7]
p256_mul_karatsuba.M.M.differences: ; |low half − high half|
    sub  r3, r9                 ; ddA[0] − ddA[4]
    sbc  r24, r30               ; ddA[1] − ddA[5]
    sbc  r13, r18               ; ddA[2] − ddA[6]
    sbc  r29, r22               ; ddA[3] − ddA[7]
    sbc  r15, r15               ; FF if that was negative
    eor  r3, r15                ; if so, negate: flip the bits and subtract −1
    sub  r3, r15                ; − mask
    eor  r24, r15               ; ⊕ mask
    sbc  r24, r15               ; − mask
    eor  r13, r15               ; ⊕ mask
    sbc  r13, r15               ; − mask
    eor  r29, r15               ; ⊕ mask
    sbc  r29, r15               ; − mask
    sub  r31, r19               ; ddB[0] − ddB[4]
    sbc  r10, r2                ; ddB[1] − ddB[5]
    sbc  r14, r23               ; ddB[2] − ddB[6]
    sbc  r25, r12               ; ddB[3] − ddB[7]
    sbc  r5, r5                 ; FF if that was negative
    eor  r31, r5                ; if so, negate: flip the bits and subtract −1
    sub  r31, r5                ; − mask
    eor  r10, r5                ; ⊕ mask
    sbc  r10, r5                ; − mask
    eor  r14, r5                ; ⊕ mask
    sbc  r14, r5                ; − mask
    eor  r25, r5                ; ⊕ mask
    sbc  r25, r5                ; − mask
    eor  r15, r5                ; FF if the signs agree: then M is subtracted
    com  r15                    ; @r15=M.M.M.subtract
p256_mul_karatsuba.M.M.H:       ; H′ = ddA[4..7]·ddB[4..7] + high half of L
    mul  r9, r23                ; ddA[4]·ddB[6] → M.M.H[2]
    movw r20, r0                ; park it
    mul  r9, r19                ; ddA[4]·ddB[4] → M.M.H[0]
    add  r16, r0                ; M.M.L[4] + low @r16=M.M.H′[0]
    adc  r17, r1                ; M.M.L[5] + high
    adc  r11, r20               ; M.M.L[6] + parked low
    adc  r21, r8                ; parked high + carry
    mul  r9, r2                 ; ddA[4]·ddB[5] → M.M.H[1]
    add  r17, r0                ; M.M.H[1] + low
    adc  r11, r1                ; M.M.H[2] + high
    adc  r21, r8                ; parked high + carry
    mul  r30, r12               ; ddA[5]·ddB[7] → M.M.H[4]
    movw r4, r0                 ; place it in two empty bytes
    add  r28, r21               ; M.M.L[7] + parked high
    adc  r4, r8                 ; M.M.H[4] + carry
    adc  r5, r8                 ; M.M.H[5] + carry
    mul  r9, r12                ; ddA[4]·ddB[7] → M.M.H[3]
    movw r20, r0                ; park it
    mul  r30, r19               ; ddA[5]·ddB[4] → M.M.H[1]
    add  r17, r0                ; M.M.H[1] + low @r17=M.M.H′[1]
    adc  r11, r1                ; M.M.H[2] + high
    adc  r28, r20               ; M.M.H[3] + parked low
    adc  r21, r8                ; parked high + carry
    mul  r30, r2                ; ddA[5]·ddB[5] → M.M.H[2]
    add  r11, r0                ; M.M.H[2] + low
    adc  r28, r1                ; M.M.H[3] + high
    adc  r21, r8                ; parked high + carry
    mul  r18, r12               ; ddA[6]·ddB[7] → M.M.H[5]
    clr  r9
    add  r4, r21                ; M.M.H[4] + parked high
    adc  r5, r0                 ; M.M.H[5] + low
    adc  r9, r1                 ; + high
    mul  r18, r23               ; ddA[6]·ddB[6] → M.M.H[4]
    movw r20, r0                ; park it
    mul  r18, r19               ; ddA[6]·ddB[4] → M.M.H[2]
    add  r11, r0                ; M.M.H[2] + low @r11=M.M.H′[2]
    adc  r28, r1                ; M.M.H[3] + high
    adc  r4, r20                ; M.M.H[4] + parked low
    adc  r21, r8                ; parked high + carry
    mul  r30, r23               ; ddA[5]·ddB[6] → M.M.H[3]
    add  r28, r0                ; M.M.H[3] + low
    adc  r4, r1                 ; M.M.H[4] + high
    adc  r21, r8                ; parked high + carry
    mul  r22, r12               ; ddA[7]·ddB[7] → M.M.H[6]
    clr  r12
    add  r5, r21                ; M.M.H[5] + parked high
    adc  r9, r0                 ; M.M.H[6] + low
    adc  r12, r1                ; + high
    mul  r22, r2                ; ddA[7]·ddB[5] → M.M.H[4]
    movw r20, r0                ; park it
    mul  r18, r2                ; ddA[6]·ddB[5] → M.M.H[3]
    add  r28, r0                ; M.M.H[3] + low
    adc  r20, r1                ; parked low + high
    adc  r21, r8                ; parked high + carry
    mul  r22, r19               ; ddA[7]·ddB[4] → M.M.H[3]
    add  r28, r0                ; M.M.H[3] + low @r28=M.M.H′[3]
    adc  r20, r1                ; parked low + high
    adc  r21, r8                ; parked high + carry
    mul  r22, r23               ; ddA[7]·ddB[6] → M.M.H[5]
    add  r4, r20                ; M.M.H[4] + parked low @r4=M.M.H′[4]
    adc  r0, r21                ; low + parked high
    adc  r1, r8                 ; high + carry
    add  r5, r0                 ; M.M.H[5] + low @r5=M.M.H′[5]
    adc  r9, r1                 ; M.M.H[6] + high @r9=M.M.H′[6]
    adc  r12, r8                ; M.M.H[7] + carry @r12=M.M.H′[7]
p256_mul_karatsuba.M.M.M:       ; M = dddA[0..3]·dddB[0..3]
    mul  r3, r31                ; dddA[0]·dddB[0] → M.M.M[0]
    movw r22, r0                ; place it in two empty bytes @r22=M.M.M[0]
    mul  r3, r14                ; dddA[0]·dddB[2] → M.M.M[2]
    movw r20, r0                ; place it in two empty bytes
    mul  r3, r10                ; dddA[0]·dddB[1] → M.M.M[1]
    add  r23, r0                ; M.M.M[1] + low
    adc  r20, r1                ; M.M.M[2] + high
    adc  r21, r8                ; M.M.M[3] + carry
    mul  r24, r25               ; dddA[1]·dddB[3] → M.M.M[4]
    movw r18, r0                ; place it in two empty bytes
    mul  r3, r25                ; dddA[0]·dddB[3] → M.M.M[3]
    movw r2, r0                 ; park it
    mul  r24, r31               ; dddA[1]·dddB[0] → M.M.M[1]
    add  r23, r0                ; M.M.M[1] + low @r23=M.M.M[1]
    adc  r20, r1                ; M.M.M[2] + high
    adc  r21, r2                ; M.M.M[3] + parked low
    adc  r3, r8                 ; parked high + carry
    mul  r24, r10               ; dddA[1]·dddB[1] → M.M.M[2]
    add  r20, r0                ; M.M.M[2] + low
    adc  r21, r1                ; M.M.M[3] + high
    adc  r3, r8                 ; parked high + carry
    mul  r13, r25               ; dddA[2]·dddB[3] → M.M.M[5]
    clr  r30
    add  r18, r3                ; M.M.M[4] + parked high
    adc  r19, r0                ; M.M.M[5] + low
    adc  r30, r1                ; + high
    mul  r13, r14               ; dddA[2]·dddB[2] → M.M.M[4]
    movw r2, r0                 ; park it
    mul  r13, r31               ; dddA[2]·dddB[0] → M.M.M[2]
    add  r20, r0                ; M.M.M[2] + low @r20=M.M.M[2]
    adc  r21, r1                ; M.M.M[3] + high
    adc  r18, r2                ; M.M.M[4] + parked low
    adc  r3, r8                 ; parked high + carry
    mul  r24, r14               ; dddA[1]·dddB[2] → M.M.M[3]
    add  r21, r0                ; M.M.M[3] + low
    adc  r18, r1                ; M.M.M[4] + high
    adc  r3, r8                 ; parked high + carry
    mul  r29, r25               ; dddA[3]·dddB[3] → M.M.M[6]
    clr  r2
    add  r19, r3                ; M.M.M[5] + parked high
    adc  r30, r0                ; M.M.M[6] + low
    adc  r2, r1                 ; + high
    mul  r29, r10               ; dddA[3]·dddB[1] → M.M.M[4]
    movw r24, r0                ; park it
    mul  r13, r10               ; dddA[2]·dddB[1] → M.M.M[3]
    add  r21, r0                ; M.M.M[3] + low
    adc  r24, r1                ; parked low + high
    adc  r25, r8                ; parked high + carry
    mul  r29, r31               ; dddA[3]·dddB[0] → M.M.M[3]
    add  r21, r0                ; M.M.M[3] + low @r21=M.M.M[3]
    adc  r24, r1                ; parked low + high
    adc  r25, r8                ; parked high + carry
    mul  r29, r14               ; dddA[3]·dddB[2] → M.M.M[5]
    add  r18, r24               ; M.M.M[4] + parked low @r18=M.M.M[4]
    adc  r0, r25                ; low + parked high
    adc  r1, r8                 ; high + carry
    add  r19, r0                ; M.M.M[5] + low @r19=M.M.M[5]
    adc  r30, r1                ; M.M.M[6] + high @r30=M.M.M[6]
    adc  r2, r8                 ; M.M.M[7] + carry @r2=M.M.M[7]
p256_mul_karatsuba.M.M.combine: ; L + H ∓ M in the middle
    eor  r22, r15               ; −M is M with its bits flipped, plus 1
    eor  r23, r15               ; M.M.M[1] ⊕ M.M.M.subtract
    eor  r20, r15               ; M.M.M[2] ⊕ M.M.M.subtract
    eor  r21, r15               ; M.M.M[3] ⊕ M.M.M.subtract
    eor  r18, r15               ; M.M.M[4] ⊕ M.M.M.subtract
    eor  r19, r15               ; M.M.M[5] ⊕ M.M.M.subtract
    eor  r30, r15               ; M.M.M[6] ⊕ M.M.M.subtract
    eor  r2, r15                ; M.M.M[7] ⊕ M.M.M.subtract
    asr  r15
    adc  r22, r6                ; U ∓ M
    adc  r23, r7                ; + M.M.L[1]
    adc  r20, r26               ; + M.M.L[2]
    adc  r21, r27               ; + M.M.L[3]
    adc  r18, r16               ; + M.M.H′[0]
    adc  r19, r17               ; + M.M.H′[1]
    adc  r30, r11               ; + M.M.H′[2]
    adc  r2, r28                ; + M.M.H′[3]
    mov  r31, r15               ; copy it
    adc  r31, r8                ; + carry
    adc  r15, r8                ; + carry
    add  r22, r16               ; + H′, and the carries into its high half @r22=M.M[4]
    adc  r23, r17               ; + M.M.H′[1] @r23=M.M[5]
    adc  r20, r11               ; + M.M.H′[2] @r20=M.M[6]
    adc  r21, r28               ; + M.M.H′[3] @r21=M.M[7]
    adc  r18, r4                ; + M.M.H′[4] @r18=M.M[8]
    adc  r19, r5                ; + M.M.H′[5] @r19=M.M[9]
    adc  r30, r9                ; + M.M.H′[6] @r30=M.M[10]
    adc  r2, r12                ; + M.M.H′[7] @r2=M.M[11]
    adc  r4, r31                ; @r4=M.M[12]
    adc  r5, r15                ; @r5=M.M[13]
    adc  r9, r15                ; @r9=M.M[14]
    adc  r12, r15               ; @r12=M.M[15]
p256_mul_karatsuba.M.combine:   ; L + H ∓ M in the middle
    lds  r13, scratch.spill+2   ; M.M.subtract
    eor  r6, r13                ; −M is M with its bits flipped, plus 1
    eor  r7, r13                ; M.M[1] ⊕ M.M.subtract
    eor  r26, r13               ; M.M[2] ⊕ M.M.subtract
    eor  r27, r13               ; M.M[3] ⊕ M.M.subtract
    eor  r22, r13               ; M.M[4] ⊕ M.M.subtract
    eor  r23, r13               ; M.M[5] ⊕ M.M.subtract
    eor  r20, r13               ; M.M[6] ⊕ M.M.subtract
    eor  r21, r13               ; M.M[7] ⊕ M.M.subtract
    eor  r18, r13               ; M.M[8] ⊕ M.M.subtract
    eor  r19, r13               ; M.M[9] ⊕ M.M.subtract
    eor  r30, r13               ; M.M[10] ⊕ M.M.subtract
    eor  r2, r13                ; M.M[11] ⊕ M.M.subtract
    eor  r4, r13                ; M.M[12] ⊕ M.M.subtract
    eor  r5, r13                ; M.M[13] ⊕ M.M.subtract
    eor  r9, r13                ; M.M[14] ⊕ M.M.subtract
    eor  r12, r13               ; M.M[15] ⊕ M.M.subtract
    asr  r13
    lds  r24, scratch.M+0       ; M[0]
    adc  r6, r24                ; U ∓ M
    lds  r31, scratch.M+1       ; M[1]
    adc  r7, r31                ; + M.L[1]
    lds  r25, scratch.M+2       ; M[2]
    adc  r26, r25               ; + M.L[2]
    lds  r29, scratch.M+3       ; M[3]
    adc  r27, r29               ; + M.L[3]
    lds  r14, scratch.M+4       ; M[4]
    adc  r22, r14               ; + M.L[4]
    lds  r16, scratch.M+5       ; M[5]
    adc  r23, r16               ; + M.L[5]
    lds  r17, scratch.M+6       ; M[6]
    adc  r20, r17               ; + M.L[6]
    lds  r10, scratch.M+7       ; M[7]
    adc  r21, r10               ; + M.L[7]
    lds  r15, scratch.spill+67  ; M.H′[0]
    adc  r18, r15               ; + M.H′[0]
    lds  r3, scratch.spill+68   ; M.H′[1]
    adc  r19, r3                ; + M.H′[1]
    lds  r28, scratch.spill+69  ; M.H′[2]
    adc  r30, r28               ; + M.H′[2]
    lds  r11, scratch.spill+70  ; M.H′[3]
    adc  r2, r11                ; + M.H′[3]
    lds  r0, scratch.spill+71   ; M.H′[4]
    adc  r4, r0                 ; + M.H′[4]
    lds  r1, scratch.spill+72   ; M.H′[5]
    adc  r5, r1                 ; + M.H′[5]
    lds  r10, scratch.spill+73  ; M.H′[6]
    adc  r9, r10                ; + M.H′[6]
    lds  r17, scratch.spill+74  ; M.H′[7]
    adc  r12, r17               ; + M.H′[7]
    mov  r16, r13               ; copy it
    adc  r16, r8                ; + carry
    adc  r13, r8                ; + carry
    add  r6, r15                ; + H′, and the carries into its high half @r6=M[8]
    adc  r7, r3                 ; + M.H′[1] @r7=M[9]
    adc  r26, r28               ; + M.H′[2] @r26=M[10]
    adc  r27, r11               ; + M.H′[3] @r27=M[11]
    adc  r22, r0                ; + M.H′[4] @r22=M[12]
    adc  r23, r1                ; + M.H′[5] @r23=M[13]
    adc  r20, r10               ; + M.H′[6] @r20=M[14]
    adc  r21, r17               ; + M.H′[7] @r21=M[15]
    lds  r17, scratch.spill+75  ; M.H′[8]
    adc  r18, r17               ; + M.H′[8] @r18=M[16]
    lds  r10, scratch.spill+76  ; M.H′[9]
    adc  r19, r10               ; + M.H′[9] @r19=M[17]
    lds  r15, scratch.spill+77  ; M.H′[10]
    adc  r30, r15               ; + M.H′[10] @r30=M[18]
    lds  r3, scratch.spill+78   ; M.H′[11]
    adc  r2, r3                 ; + M.H′[11] @r2=M[19]
    lds  r28, scratch.spill+79  ; M.H′[12]
    adc  r4, r28                ; + M.H′[12] @r4=M[20]
    lds  r11, scratch.spill+80  ; M.H′[13]
    adc  r5, r11                ; + M.H′[13] @r5=M[21]
    lds  r0, scratch.spill+81   ; M.H′[14]
    adc  r9, r0                 ; + M.H′[14] @r9=M[22]
    lds  r1, scratch.spill+82   ; M.H′[15]
    adc  r12, r1                ; + M.H′[15] @r12=M[23]
    adc  r17, r16               ; @r17=M[24]
    adc  r10, r13               ; @r10=M[25]
    adc  r15, r13               ; @r15=M[26]
    adc  r3, r13                ; @r3=M[27]
    adc  r28, r13               ; @r28=M[28]
    adc  r11, r13               ; @r11=M[29]
    adc  r0, r13                ; @r0=M[30]
    adc  r1, r13                ; @r1=M[31]
p256_mul_karatsuba.combine:     ; L + H ∓ M in the middle
    lds  r16, scratch.spill+66  ; M.subtract
    eor  r24, r16               ; −M is M with its bits flipped, plus 1
    eor  r31, r16               ; M[1] ⊕ M.subtract
    eor  r25, r16               ; M[2] ⊕ M.subtract
    eor  r29, r16               ; M[3] ⊕ M.subtract
    eor  r14, r16               ; M[4] ⊕ M.subtract
    lds  r8, scratch.M+5        ; M[5]
    eor  r8, r16                ; M[5] ⊕ M.subtract
    lds  r13, scratch.M+6       ; M[6]
    eor  r13, r16               ; M[6] ⊕ M.subtract
    sts  scratch.spill+2, r13
    lds  r13, scratch.M+7       ; M[7]
    eor  r13, r16               ; M[7] ⊕ M.subtract
    eor  r6, r16                ; M[8] ⊕ M.subtract
    eor  r7, r16                ; M[9] ⊕ M.subtract
    eor  r26, r16               ; M[10] ⊕ M.subtract
    eor  r27, r16               ; M[11] ⊕ M.subtract
    eor  r22, r16               ; M[12] ⊕ M.subtract
    eor  r23, r16               ; M[13] ⊕ M.subtract
    eor  r20, r16               ; M[14] ⊕ M.subtract
    eor  r21, r16               ; M[15] ⊕ M.subtract
    eor  r18, r16               ; M[16] ⊕ M.subtract
    eor  r19, r16               ; M[17] ⊕ M.subtract
    eor  r30, r16               ; M[18] ⊕ M.subtract
    eor  r2, r16                ; M[19] ⊕ M.subtract
    eor  r4, r16                ; M[20] ⊕ M.subtract
    eor  r5, r16                ; M[21] ⊕ M.subtract
    eor  r9, r16                ; M[22] ⊕ M.subtract
    eor  r12, r16               ; M[23] ⊕ M.subtract
    eor  r17, r16               ; M[24] ⊕ M.subtract
    eor  r10, r16               ; M[25] ⊕ M.subtract
    eor  r15, r16               ; M[26] ⊕ M.subtract
    eor  r3, r16                ; M[27] ⊕ M.subtract
    eor  r28, r16               ; M[28] ⊕ M.subtract
    eor  r11, r16               ; M[29] ⊕ M.subtract
    eor  r0, r16                ; M[30] ⊕ M.subtract
    eor  r1, r16                ; M[31] ⊕ M.subtract
    asr  r16
    sts  scratch.spill+3, r16
    lds  r16, scratch.L+0       ; Z[0]
    adc  r24, r16               ; U ∓ M
    lds  r16, scratch.L+1       ; Z[1]
    adc  r31, r16               ; + L[1]
    lds  r16, scratch.L+2       ; Z[2]
    adc  r25, r16               ; + L[2]
    lds  r16, scratch.L+3       ; Z[3]
    adc  r29, r16               ; + L[3]
    lds  r16, scratch.L+4       ; Z[4]
    adc  r14, r16               ; + L[4]
    lds  r16, scratch.L+5       ; Z[5]
    adc  r8, r16                ; + L[5]
    sts  scratch.spill+4, r8
    lds  r16, scratch.spill+2
    lds  r8, scratch.L+6        ; Z[6]
    adc  r16, r8                ; + L[6]
    lds  r8, scratch.L+7        ; Z[7]
    adc  r13, r8                ; + L[7]
    lds  r8, scratch.L+8        ; Z[8]
    adc  r6, r8                 ; + L[8]
    lds  r8, scratch.L+9        ; Z[9]
    adc  r7, r8                 ; + L[9]
    lds  r8, scratch.L+10       ; Z[10]
    adc  r26, r8                ; + L[10]
    lds  r8, scratch.L+11       ; Z[11]
    adc  r27, r8                ; + L[11]
    lds  r8, scratch.L+12       ; Z[12]
    adc  r22, r8                ; + L[12]
    lds  r8, scratch.L+13       ; Z[13]
    adc  r23, r8                ; + L[13]
    lds  r8, scratch.L+14       ; Z[14]
    adc  r20, r8                ; + L[14]
    lds  r8, scratch.L+15       ; Z[15]
    adc  r21, r8                ; + L[15]
    lds  r8, scratch.spill+6    ; H′[0]
    adc  r18, r8                ; + H′[0]
    lds  r8, scratch.spill+7    ; H′[1]
    adc  r19, r8                ; + H′[1]
    lds  r8, scratch.spill+8    ; H′[2]
    adc  r30, r8                ; + H′[2]
    lds  r8, scratch.spill+9    ; H′[3]
    adc  r2, r8                 ; + H′[3]
    lds  r8, scratch.spill+10   ; H′[4]
    adc  r4, r8                 ; + H′[4]
    lds  r8, scratch.spill+11   ; H′[5]
    adc  r5, r8                 ; + H′[5]
    lds  r8, scratch.spill+12   ; H′[6]
    adc  r9, r8                 ; + H′[6]
    lds  r8, scratch.spill+13   ; H′[7]
    adc  r12, r8                ; + H′[7]
    lds  r8, scratch.spill+14   ; H′[8]
    adc  r17, r8                ; + H′[8]
    lds  r8, scratch.spill+15   ; H′[9]
    adc  r10, r8                ; + H′[9]
    lds  r8, scratch.spill+16   ; H′[10]
    adc  r15, r8                ; + H′[10]
    lds  r8, scratch.spill+17   ; H′[11]
    adc  r3, r8                 ; + H′[11]
    lds  r8, scratch.spill+18   ; H′[12]
    adc  r28, r8                ; + H′[12]
    lds  r8, scratch.spill+19   ; H′[13]
    adc  r11, r8                ; + H′[13]
    lds  r8, scratch.spill+20   ; H′[14]
    adc  r0, r8                 ; + H′[14]
    sts  scratch.spill+2, r0
    lds  r8, scratch.spill+21   ; H′[15]
    adc  r1, r8                 ; + H′[15]
    sts  scratch.spill+5, r1
    lds  r8, scratch.spill+3
    clr  r1                     ; zero
    mov  r0, r8                 ; copy it
    adc  r0, r1                 ; + carry
    adc  r8, r1                 ; + carry
    lds  r1, scratch.spill+6    ; H′[0]
    add  r24, r1                ; + H′, and the carries into its high half @r24=Z[16]
    sts  scratch.Z+16, r24      ; Z[16]
    lds  r1, scratch.spill+7    ; H′[1]
    adc  r31, r1                ; + H′[1] @r31=Z[17]
    sts  scratch.Z+17, r31      ; Z[17]
    lds  r1, scratch.spill+8    ; H′[2]
    adc  r25, r1                ; + H′[2] @r25=Z[18]
    sts  scratch.Z+18, r25      ; Z[18]
    lds  r1, scratch.spill+9    ; H′[3]
    adc  r29, r1                ; + H′[3] @r29=Z[19]
    sts  scratch.Z+19, r29      ; Z[19]
    lds  r1, scratch.spill+10   ; H′[4]
    adc  r14, r1                ; + H′[4] @r14=Z[20]
    sts  scratch.Z+20, r14      ; Z[20]
    lds  r1, scratch.spill+4
    lds  r14, scratch.spill+11  ; H′[5]
    adc  r1, r14                ; + H′[5] @r1=Z[21]
    sts  scratch.Z+21, r1       ; Z[21]
    lds  r14, scratch.spill+12  ; H′[6]
    adc  r16, r14               ; + H′[6] @r16=Z[22]
    sts  scratch.Z+22, r16      ; Z[22]
    lds  r14, scratch.spill+13  ; H′[7]
    adc  r13, r14               ; + H′[7] @r13=Z[23]
    sts  scratch.Z+23, r13      ; Z[23]
    lds  r14, scratch.spill+14  ; H′[8]
    adc  r6, r14                ; + H′[8] @r6=Z[24]
    sts  scratch.Z+24, r6       ; Z[24]
    lds  r29, scratch.spill+15  ; H′[9]
    adc  r7, r29                ; + H′[9] @r7=Z[25]
    sts  scratch.Z+25, r7       ; Z[25]
    lds  r7, scratch.spill+16   ; H′[10]
    adc  r26, r7                ; + H′[10] @r26=Z[26]
    sts  scratch.Z+26, r26      ; Z[26]
    lds  r25, scratch.spill+17  ; H′[11]
    adc  r27, r25               ; + H′[11] @r27=Z[27]
    sts  scratch.Z+27, r27      ; Z[27]
    lds  r7, scratch.spill+18   ; H′[12]
    adc  r22, r7                ; + H′[12] @r22=Z[28]
    sts  scratch.Z+28, r22      ; Z[28]
    lds  r6, scratch.spill+19   ; H′[13]
    adc  r23, r6                ; + H′[13] @r23=Z[29]
    sts  scratch.Z+29, r23      ; Z[29]
    lds  r31, scratch.spill+20  ; H′[14]
    adc  r20, r31               ; + H′[14] @r20=Z[30]
    sts  scratch.Z+30, r20      ; Z[30]
    lds  r31, scratch.spill+21  ; H′[15]
    adc  r21, r31               ; + H′[15] @r21=Z[31]
    sts  scratch.Z+31, r21      ; Z[31]
    lds  r24, scratch.spill+22  ; H′[16]
    adc  r18, r24               ; + H′[16] @r18=Z[32]
    sts  scratch.Z+32, r18      ; Z[32]
    lds  r23, scratch.spill+23  ; H′[17]
    adc  r19, r23               ; + H′[17] @r19=Z[33]
    sts  scratch.Z+33, r19      ; Z[33]
    lds  r14, scratch.spill+24  ; H′[18]
    adc  r30, r14               ; + H′[18] @r30=Z[34]
    sts  scratch.Z+34, r30      ; Z[34]
    lds  r7, scratch.spill+25   ; H′[19]
    adc  r2, r7                 ; + H′[19] @r2=Z[35]
    sts  scratch.Z+35, r2       ; Z[35]
    lds  r20, scratch.spill+26  ; H′[20]
    adc  r4, r20                ; + H′[20] @r4=Z[36]
    sts  scratch.Z+36, r4       ; Z[36]
    lds  r6, scratch.spill+27   ; H′[21]
    adc  r5, r6                 ; + H′[21] @r5=Z[37]
    sts  scratch.Z+37, r5       ; Z[37]
    lds  r13, scratch.spill+28  ; H′[22]
    adc  r9, r13                ; + H′[22] @r9=Z[38]
    sts  scratch.Z+38, r9       ; Z[38]
    lds  r16, scratch.spill+29  ; H′[23]
    adc  r12, r16               ; + H′[23] @r12=Z[39]
    sts  scratch.Z+39, r12      ; Z[39]
    lds  r27, scratch.spill+30  ; H′[24]
    adc  r17, r27               ; + H′[24] @r17=Z[40]
    sts  scratch.Z+40, r17      ; Z[40]
    lds  r21, scratch.spill+31  ; H′[25]
    adc  r10, r21               ; + H′[25] @r10=Z[41]
    sts  scratch.Z+41, r10      ; Z[41]
    lds  r25, scratch.spill+32  ; H′[26]
    adc  r15, r25               ; + H′[26] @r15=Z[42]
    sts  scratch.Z+42, r15      ; Z[42]
    lds  r1, scratch.spill+33   ; H′[27]
    adc  r3, r1                 ; + H′[27] @r3=Z[43]
    sts  scratch.Z+43, r3       ; Z[43]
    lds  r31, scratch.spill+34  ; H′[28]
    adc  r28, r31               ; + H′[28] @r28=Z[44]
    sts  scratch.Z+44, r28      ; Z[44]
    lds  r29, scratch.spill+35  ; H′[29]
    adc  r11, r29               ; + H′[29] @r11=Z[45]
    sts  scratch.Z+45, r11      ; Z[45]
    lds  r26, scratch.spill+2
    lds  r11, scratch.spill+36  ; H′[30]
    adc  r26, r11               ; + H′[30] @r26=Z[46]
    sts  scratch.Z+46, r26      ; Z[46]
    lds  r26, scratch.spill+5
    lds  r22, scratch.spill+37  ; H′[31]
    adc  r26, r22               ; + H′[31] @r26=Z[47]
    sts  scratch.Z+47, r26      ; Z[47]
    adc  r24, r0                ; @r24=Z[48]
    adc  r23, r8                ; @r23=Z[49]
    adc  r14, r8                ; @r14=Z[50]
    sts  scratch.Z+50, r14      ; Z[50]
    adc  r7, r8                 ; @r7=Z[51]
    sts  scratch.Z+51, r7       ; Z[51]
    adc  r20, r8                ; @r20=Z[52]
    adc  r6, r8                 ; @r6=Z[53]
    adc  r13, r8                ; @r13=Z[54]
    sts  scratch.Z+54, r13      ; Z[54]
    adc  r16, r8                ; @r16=Z[55]
    sts  scratch.Z+55, r16      ; Z[55]
    adc  r27, r8                ; @r27=Z[56]
    adc  r21, r8                ; @r21=Z[57]
    adc  r25, r8                ; @r25=Z[58]
    adc  r1, r8                 ; @r1=Z[59]
    adc  r31, r8                ; @r31=Z[60]
    sts  scratch.Z+60, r31      ; Z[60]
    adc  r29, r8                ; @r29=Z[61]
    sts  scratch.Z+61, r29      ; Z[61]
    adc  r11, r8                ; @r11=Z[62]
    sts  scratch.Z+62, r11      ; Z[62]
    adc  r22, r8                ; @r22=Z[63]
    sts  scratch.Z+63, r22      ; Z[63]
p256_mul_karatsuba.reduce:      ; NIST reduction
p256_mul_karatsuba.reduce.part1: ; words 0 to 1
    lds  r31, scratch.L+0       ; Z[0]
    add  r31, r18               ; + (z8, z9)
    lds  r0, scratch.L+1        ; Z[1]
    adc  r0, r19                ; Z[1] + Z[33]
    lds  r11, scratch.L+2       ; Z[2]
    adc  r11, r30               ; Z[2] + Z[34]
    lds  r29, scratch.L+3       ; Z[3]
    adc  r29, r2                ; Z[3] + Z[35]
    lds  r2, scratch.L+4        ; Z[4]
    adc  r2, r4                 ; Z[4] + Z[36]
    lds  r18, scratch.L+5       ; Z[5]
    adc  r18, r5                ; Z[5] + Z[37]
    lds  r30, scratch.L+6       ; Z[6]
    adc  r30, r9                ; Z[6] + Z[38]
    lds  r19, scratch.L+7       ; Z[7]
    adc  r19, r12               ; Z[7] + Z[39]
    clr  r8
    clr  r22                    ; zero
    adc  r8, r22                ; count the carry
    add  r31, r4                ; + (z9, z10)
    adc  r0, r5                 ; sum[1] + Z[37]
    adc  r11, r9                ; sum[2] + Z[38]
    adc  r29, r12               ; sum[3] + Z[39]
    adc  r2, r17                ; sum[4] + Z[40]
    adc  r18, r10               ; sum[5] + Z[41]
    adc  r30, r15               ; sum[6] + Z[42]
    adc  r19, r3                ; sum[7] + Z[43]
    adc  r8, r22                ; count the carry
    sub  r31, r28               ; − (z11, z12)
    lds  r9, scratch.Z+45       ; Z[45]
    sbc  r0, r9                 ; sum[1] − Z[45]
    lds  r5, scratch.Z+46       ; Z[46]
    sbc  r11, r5                ; sum[2] − Z[46]
    sbc  r29, r26               ; sum[3] − Z[47]
    sbc  r2, r24                ; sum[4] − Z[48]
    sbc  r18, r23               ; sum[5] − Z[49]
    sbc  r30, r14               ; sum[6] − Z[50]
    sbc  r19, r7                ; sum[7] − Z[51]
    clr  r12
    adc  r12, r22               ; count the borrow
    sub  r31, r24               ; − (z12, z13)
    sbc  r0, r23                ; sum[1] − Z[49]
    sbc  r11, r14               ; sum[2] − Z[50]
    sbc  r29, r7                ; sum[3] − Z[51]
    sbc  r2, r20                ; sum[4] − Z[52]
    sbc  r18, r6                ; sum[5] − Z[53]
    sbc  r30, r13               ; sum[6] − Z[54]
    sbc  r19, r16               ; sum[7] − Z[55]
    adc  r12, r22               ; count the borrow
    sub  r31, r20               ; − (z13, z14)
    sbc  r0, r6                 ; sum[1] − Z[53]
    sbc  r11, r13               ; sum[2] − Z[54]
    sbc  r29, r16               ; sum[3] − Z[55]
    sbc  r2, r27                ; sum[4] − Z[56]
    sbc  r18, r21               ; sum[5] − Z[57]
    sbc  r30, r25               ; sum[6] − Z[58]
    sbc  r19, r1                ; sum[7] − Z[59]
    adc  r12, r22               ; count the borrow
    sub  r31, r27               ; − (z14, z15)
    sts  scratch.spill+2, r31   ; sum[0]
    sbc  r0, r21                ; sum[1] − Z[57]
    sts  scratch.spill+3, r0    ; sum[1]
    sbc  r11, r25               ; sum[2] − Z[58]
    sts  scratch.spill+4, r11   ; sum[2]
    sbc  r29, r1                ; sum[3] − Z[59]
    sts  scratch.spill+5, r29   ; sum[3]
    lds  r31, scratch.Z+60      ; Z[60]
    sbc  r2, r31                ; sum[4] − Z[60]
    sts  scratch.spill+6, r2    ; sum[4]
    lds  r11, scratch.Z+61      ; Z[61]
    sbc  r18, r11               ; sum[5] − Z[61]
    sts  scratch.spill+7, r18   ; sum[5]
    lds  r2, scratch.Z+62       ; Z[62]
    sbc  r30, r2                ; sum[6] − Z[62]
    sts  scratch.spill+8, r30   ; sum[6]
    lds  r18, scratch.Z+63      ; Z[63]
    sbc  r19, r18               ; sum[7] − Z[63]
    sts  scratch.spill+9, r19   ; sum[7]
    adc  r12, r22               ; count the borrow
p256_mul_karatsuba.reduce.part2: ; words 2 to 3
    lds  r29, scratch.L+8       ; Z[8]
    add  r29, r17               ; + (z10, z11)
    lds  r17, scratch.L+9       ; Z[9]
    adc  r17, r10               ; Z[9] + Z[41]
    lds  r0, scratch.L+10       ; Z[10]
    adc  r0, r15                ; Z[10] + Z[42]
    lds  r30, scratch.L+11      ; Z[11]
    adc  r30, r3                ; Z[11] + Z[43]
    lds  r10, scratch.L+12      ; Z[12]
    adc  r10, r28               ; Z[12] + Z[44]
    lds  r3, scratch.L+13       ; Z[13]
    adc  r3, r9                 ; Z[13] + Z[45]
    lds  r18, scratch.L+14      ; Z[14]
    adc  r18, r5                ; Z[14] + Z[46]
    lds  r15, scratch.L+15      ; Z[15]
    adc  r15, r26               ; Z[15] + Z[47]
    clr  r19
    adc  r19, r22               ; count the carry
    add  r29, r28               ; + (z11, z11)
    adc  r17, r9                ; sum[9] + Z[45]
    adc  r0, r5                 ; sum[10] + Z[46]
    adc  r30, r26               ; sum[11] + Z[47]
    adc  r10, r28               ; sum[12] + Z[44]
    adc  r3, r9                 ; sum[13] + Z[45]
    adc  r18, r5                ; sum[14] + Z[46]
    adc  r15, r26               ; sum[15] + Z[47]
    adc  r19, r22               ; count the carry
    add  r29, r8                ; + (carries, z12)
    adc  r17, r22               ; sum[9] + carry
    adc  r0, r22                ; sum[10] + carry
    adc  r30, r22               ; sum[11] + carry
    adc  r10, r24               ; sum[12] + Z[48]
    adc  r3, r23                ; sum[13] + Z[49]
    adc  r18, r14               ; sum[14] + Z[50]
    adc  r15, r7                ; sum[15] + Z[51]
    adc  r19, r22               ; count the carry
    add  r10, r24               ; + (0, z12)
    adc  r3, r23                ; sum[13] + Z[49]
    adc  r18, r14               ; sum[14] + Z[50]
    adc  r15, r7                ; sum[15] + Z[51]
    adc  r19, r22               ; count the carry
    add  r10, r20               ; + (0, z13)
    adc  r3, r6                 ; sum[13] + Z[53]
    adc  r18, r13               ; sum[14] + Z[54]
    adc  r15, r16               ; sum[15] + Z[55]
    adc  r19, r22               ; count the carry
    sts  scratch.spill+10, r19  ; carries
    sub  r29, r20               ; − (z13, z15)
    sbc  r17, r6                ; sum[9] − Z[53]
    sbc  r0, r13                ; sum[10] − Z[54]
    sbc  r30, r16               ; sum[11] − Z[55]
    sbc  r10, r31               ; sum[12] − Z[60]
    sbc  r3, r11                ; sum[13] − Z[61]
    sbc  r18, r2                ; sum[14] − Z[62]
    lds  r26, scratch.Z+63      ; Z[63]
    sbc  r15, r26               ; sum[15] − Z[63]
    clr  r8
    adc  r8, r22                ; count the borrow
    sub  r29, r27               ; − (z14, z8)
    sbc  r17, r21               ; sum[9] − Z[57]
    sbc  r0, r25                ; sum[10] − Z[58]
    sbc  r30, r1                ; sum[11] − Z[59]
    lds  r9, scratch.Z+32       ; Z[32]
    sbc  r10, r9                ; sum[12] − Z[32]
    lds  r9, scratch.Z+33       ; Z[33]
    sbc  r3, r9                 ; sum[13] − Z[33]
    lds  r9, scratch.Z+34       ; Z[34]
    sbc  r18, r9                ; sum[14] − Z[34]
    lds  r9, scratch.Z+35       ; Z[35]
    sbc  r15, r9                ; sum[15] − Z[35]
    adc  r8, r22                ; count the borrow
    sub  r29, r31               ; − (z15, z9)
    sbc  r17, r11               ; sum[9] − Z[61]
    sbc  r0, r2                 ; sum[10] − Z[62]
    sbc  r30, r26               ; sum[11] − Z[63]
    sbc  r10, r4                ; sum[12] − Z[36]
    lds  r28, scratch.Z+37      ; Z[37]
    sbc  r3, r28                ; sum[13] − Z[37]
    lds  r28, scratch.Z+38      ; Z[38]
    sbc  r18, r28               ; sum[14] − Z[38]
    lds  r28, scratch.Z+39      ; Z[39]
    sbc  r15, r28               ; sum[15] − Z[39]
    adc  r8, r22                ; count the borrow
    sub  r29, r12               ; − (borrows, 0)
    sts  scratch.spill+11, r29  ; sum[8]
    sbc  r17, r22               ; sum[9] − borrow
    sts  scratch.spill+12, r17  ; sum[9]
    sbc  r0, r22                ; sum[10] − borrow
    sts  scratch.spill+13, r0   ; sum[10]
    sbc  r30, r22               ; sum[11] − borrow
    sts  scratch.spill+14, r30  ; sum[11]
    sbc  r10, r22               ; sum[12] − borrow
    sts  scratch.spill+15, r10  ; sum[12]
    sbc  r3, r22                ; sum[13] − borrow
    sts  scratch.spill+16, r3   ; sum[13]
    sbc  r18, r22               ; sum[14] − borrow
    sts  scratch.spill+17, r18  ; sum[14]
    sbc  r15, r22               ; sum[15] − borrow
    sts  scratch.spill+18, r15  ; sum[15]
    adc  r8, r22                ; count the borrow
    sts  scratch.spill+19, r8   ; borrows
p256_mul_karatsuba.reduce.part3: ; words 4 to 7
    lds  r3, scratch.Z+16       ; Z[16]
    add  r3, r24                ; + (z12, z13, z13, z15)
    lds  r8, scratch.Z+17       ; Z[17]
    adc  r8, r23                ; Z[17] + Z[49]
    lds  r9, scratch.Z+18       ; Z[18]
    adc  r9, r14                ; Z[18] + Z[50]
    lds  r28, scratch.Z+19      ; Z[19]
    adc  r28, r7                ; Z[19] + Z[51]
    lds  r15, scratch.Z+20      ; Z[20]
    adc  r15, r20               ; Z[20] + Z[52]
    lds  r12, scratch.Z+21      ; Z[21]
    adc  r12, r6                ; Z[21] + Z[53]
    lds  r5, scratch.Z+22       ; Z[22]
    adc  r5, r13                ; Z[22] + Z[54]
    lds  r0, scratch.Z+23       ; Z[23]
    adc  r0, r16                ; Z[23] + Z[55]
    lds  r19, scratch.Z+24      ; Z[24]
    adc  r19, r20               ; Z[24] + Z[52]
    lds  r18, scratch.Z+25      ; Z[25]
    adc  r18, r6                ; Z[25] + Z[53]
    lds  r4, scratch.Z+26       ; Z[26]
    adc  r4, r13                ; Z[26] + Z[54]
    lds  r17, scratch.Z+27      ; Z[27]
    adc  r17, r16               ; Z[27] + Z[55]
    lds  r29, scratch.Z+28      ; Z[28]
    adc  r29, r31               ; Z[28] + Z[60]
    lds  r10, scratch.Z+29      ; Z[29]
    adc  r10, r11               ; Z[29] + Z[61]
    lds  r30, scratch.Z+30      ; Z[30]
    adc  r30, r2                ; Z[30] + Z[62]
    lds  r2, scratch.Z+31       ; Z[31]
    adc  r2, r26                ; Z[31] + Z[63]
    clr  r26
    adc  r26, r22               ; count the carry
    add  r3, r24                ; + (z12, z13, z14, z15)
    adc  r8, r23                ; sum[17] + Z[49]
    adc  r9, r14                ; sum[18] + Z[50]
    adc  r28, r7                ; sum[19] + Z[51]
    adc  r15, r20               ; sum[20] + Z[52]
    adc  r12, r6                ; sum[21] + Z[53]
    adc  r5, r13                ; sum[22] + Z[54]
    adc  r0, r16                ; sum[23] + Z[55]
    adc  r19, r27               ; sum[24] + Z[56]
    adc  r18, r21               ; sum[25] + Z[57]
    adc  r4, r25                ; sum[26] + Z[58]
    adc  r17, r1                ; sum[27] + Z[59]
    adc  r29, r31               ; sum[28] + Z[60]
    adc  r10, r11               ; sum[29] + Z[61]
    lds  r7, scratch.Z+62       ; Z[62]
    adc  r30, r7                ; sum[30] + Z[62]
    lds  r14, scratch.Z+63      ; Z[63]
    adc  r2, r14                ; sum[31] + Z[63]
    adc  r26, r22               ; count the carry
    add  r3, r20                ; + (z13, z14, z14, z15)
    adc  r8, r6                 ; sum[17] + Z[53]
    adc  r9, r13                ; sum[18] + Z[54]
    adc  r28, r16               ; sum[19] + Z[55]
    adc  r15, r27               ; sum[20] + Z[56]
    adc  r12, r21               ; sum[21] + Z[57]
    adc  r5, r25                ; sum[22] + Z[58]
    adc  r0, r1                 ; sum[23] + Z[59]
    adc  r19, r27               ; sum[24] + Z[56]
    adc  r18, r21               ; sum[25] + Z[57]
    adc  r4, r25                ; sum[26] + Z[58]
    adc  r17, r1                ; sum[27] + Z[59]
    adc  r29, r31               ; sum[28] + Z[60]
    adc  r10, r11               ; sum[29] + Z[61]
    adc  r30, r7                ; sum[30] + Z[62]
    adc  r2, r14                ; sum[31] + Z[63]
    adc  r26, r22               ; count the carry
    add  r3, r20                ; + (z13, z14, z14, z8)
    adc  r8, r6                 ; sum[17] + Z[53]
    adc  r9, r13                ; sum[18] + Z[54]
    adc  r28, r16               ; sum[19] + Z[55]
    adc  r15, r27               ; sum[20] + Z[56]
    adc  r12, r21               ; sum[21] + Z[57]
    adc  r5, r25                ; sum[22] + Z[58]
    adc  r0, r1                 ; sum[23] + Z[59]
    adc  r19, r27               ; sum[24] + Z[56]
    adc  r18, r21               ; sum[25] + Z[57]
    adc  r4, r25                ; sum[26] + Z[58]
    adc  r17, r1                ; sum[27] + Z[59]
    lds  r16, scratch.Z+32      ; Z[32]
    adc  r29, r16               ; sum[28] + Z[32]
    lds  r16, scratch.Z+33      ; Z[33]
    adc  r10, r16               ; sum[29] + Z[33]
    lds  r16, scratch.Z+34      ; Z[34]
    adc  r30, r16               ; sum[30] + Z[34]
    lds  r16, scratch.Z+35      ; Z[35]
    adc  r2, r16                ; sum[31] + Z[35]
    adc  r26, r22               ; count the carry
    add  r3, r27                ; + (z14, z15, z15, 0)
    adc  r8, r21                ; sum[17] + Z[57]
    adc  r9, r25                ; sum[18] + Z[58]
    adc  r28, r1                ; sum[19] + Z[59]
    adc  r15, r31               ; sum[20] + Z[60]
    adc  r12, r11               ; sum[21] + Z[61]
    adc  r5, r7                 ; sum[22] + Z[62]
    adc  r0, r14                ; sum[23] + Z[63]
    adc  r19, r31               ; sum[24] + Z[60]
    adc  r18, r11               ; sum[25] + Z[61]
    adc  r4, r7                 ; sum[26] + Z[62]
    adc  r17, r14               ; sum[27] + Z[63]
    adc  r29, r22               ; sum[28] + carry
    adc  r10, r22               ; sum[29] + carry
    adc  r30, r22               ; sum[30] + carry
    adc  r2, r22                ; sum[31] + carry
    adc  r26, r22               ; count the carry
    lds  r27, scratch.spill+10  ; carries
    add  r3, r27                ; + (carries, 0, z15, 0)
    adc  r8, r22                ; sum[17] + carry
    adc  r9, r22                ; sum[18] + carry
    adc  r28, r22               ; sum[19] + carry
    adc  r15, r22               ; sum[20] + carry
    adc  r12, r22               ; sum[21] + carry
    adc  r5, r22                ; sum[22] + carry
    adc  r0, r22                ; sum[23] + carry
    adc  r19, r31               ; sum[24] + Z[60]
    adc  r18, r11               ; sum[25] + Z[61]
    adc  r4, r7                 ; sum[26] + Z[62]
    adc  r17, r14               ; sum[27] + Z[63]
    adc  r29, r22               ; sum[28] + carry
    adc  r10, r22               ; sum[29] + carry
    adc  r30, r22               ; sum[30] + carry
    adc  r2, r22                ; sum[31] + carry
    adc  r26, r22               ; count the carry
    lds  r31, scratch.Z+36      ; Z[36]
    sub  r3, r31                ; − (z9, z10, z8, z10)
    lds  r25, scratch.Z+37      ; Z[37]
    sbc  r8, r25                ; sum[17] − Z[37]
    lds  r21, scratch.Z+38      ; Z[38]
    sbc  r9, r21                ; sum[18] − Z[38]
    lds  r11, scratch.Z+39      ; Z[39]
    sbc  r28, r11               ; sum[19] − Z[39]
    lds  r27, scratch.Z+40      ; Z[40]
    sbc  r15, r27               ; sum[20] − Z[40]
    lds  r7, scratch.Z+41       ; Z[41]
    sbc  r12, r7                ; sum[21] − Z[41]
    lds  r13, scratch.Z+42      ; Z[42]
    sbc  r5, r13                ; sum[22] − Z[42]
    lds  r1, scratch.Z+43       ; Z[43]
    sbc  r0, r1                 ; sum[23] − Z[43]
    lds  r14, scratch.Z+32      ; Z[32]
    sbc  r19, r14               ; sum[24] − Z[32]
    lds  r14, scratch.Z+33      ; Z[33]
    sbc  r18, r14               ; sum[25] − Z[33]
    lds  r14, scratch.Z+34      ; Z[34]
    sbc  r4, r14                ; sum[26] − Z[34]
    sbc  r17, r16               ; sum[27] − Z[35]
    sbc  r29, r27               ; sum[28] − Z[40]
    sbc  r10, r7                ; sum[29] − Z[41]
    sbc  r30, r13               ; sum[30] − Z[42]
    sbc  r2, r1                 ; sum[31] − Z[43]
    sbc  r26, r22               ; count the borrow
    sub  r3, r27                ; − (z10, z11, z9, z11)
    sbc  r8, r7                 ; sum[17] − Z[41]
    sbc  r9, r13                ; sum[18] − Z[42]
    sbc  r28, r1                ; sum[19] − Z[43]
    lds  r13, scratch.Z+44      ; Z[44]
    sbc  r15, r13               ; sum[20] − Z[44]
    lds  r16, scratch.Z+45      ; Z[45]
    sbc  r12, r16               ; sum[21] − Z[45]
    lds  r27, scratch.Z+46      ; Z[46]
    sbc  r5, r27                ; sum[22] − Z[46]
    lds  r7, scratch.Z+47       ; Z[47]
    sbc  r0, r7                 ; sum[23] − Z[47]
    sbc  r19, r31               ; sum[24] − Z[36]
    sbc  r18, r25               ; sum[25] − Z[37]
    sbc  r4, r21                ; sum[26] − Z[38]
    sbc  r17, r11               ; sum[27] − Z[39]
    sbc  r29, r13               ; sum[28] − Z[44]
    sbc  r10, r16               ; sum[29] − Z[45]
    sbc  r30, r27               ; sum[30] − Z[46]
    sbc  r2, r7                 ; sum[31] − Z[47]
    sbc  r26, r22               ; count the borrow
    lds  r31, scratch.spill+19  ; borrows
    sub  r3, r31                ; − (borrows, 0, 0, z12)
    sbc  r8, r22                ; sum[17] − borrow
    sbc  r9, r22                ; sum[18] − borrow
    sbc  r28, r22               ; sum[19] − borrow
    sbc  r15, r22               ; sum[20] − borrow
    sbc  r12, r22               ; sum[21] − borrow
    sbc  r5, r22                ; sum[22] − borrow
    sbc  r0, r22                ; sum[23] − borrow
    sbc  r19, r22               ; sum[24] − borrow
    sbc  r18, r22               ; sum[25] − borrow
    sbc  r4, r22                ; sum[26] − borrow
    sbc  r17, r22               ; sum[27] − borrow
    sbc  r29, r24               ; sum[28] − Z[48]
    sbc  r10, r23               ; sum[29] − Z[49]
    lds  r31, scratch.Z+50      ; Z[50]
    sbc  r30, r31               ; sum[30] − Z[50]
    lds  r31, scratch.Z+51      ; Z[51]
    sbc  r2, r31                ; sum[31] − Z[51]
    sbc  r26, r22               ; count the borrow
    sub  r29, r20               ; − (0, 0, 0, z13)
    sbc  r10, r6                ; sum[29] − Z[53]
    lds  r31, scratch.Z+54      ; Z[54]
    sbc  r30, r31               ; sum[30] − Z[54]
    lds  r31, scratch.Z+55      ; Z[55]
    sbc  r2, r31                ; sum[31] − Z[55]
    sbc  r26, r22               ; count the borrow @r26=c[0]
p256_mul_karatsuba.fold1:       ; fold the carry back in
    mov  r31, r26               ; copy c[0]
    lsl  r31                    ; FF if c < 0
    sbc  r31, r31
    mov  r6, r26                ; copy c[0]
    neg  r6
    mov  r21, r6                ; copy it
    lsl  r21                    ; FF if c > 0
    sbc  r21, r21
    mov  r24, r6                ; copy it
    add  r24, r31               ; + mask
    add  r6, r21                ; + mask
    mov  r20, r26               ; copy c[0]
    add  r20, r21               ; c[0] + mask
    lds  r27, scratch.spill+2   ; sum[0]
    add  r27, r26               ; +c in words 0 and 7, −c in words 3 and 6
    lds  r23, scratch.spill+3   ; sum[1]
    adc  r23, r31               ; sum[1] + mask
    lds  r26, scratch.spill+4   ; sum[2]
    adc  r26, r31               ; sum[2] + mask
    lds  r14, scratch.spill+5   ; sum[3]
    adc  r14, r31               ; sum[3] + mask
    lds  r25, scratch.spill+6   ; sum[4]
    adc  r25, r31               ; sum[4] + mask
    lds  r13, scratch.spill+7   ; sum[5]
    adc  r13, r31               ; sum[5] + mask
    lds  r7, scratch.spill+8    ; sum[6]
    adc  r7, r31                ; sum[6] + mask
    lds  r16, scratch.spill+9   ; sum[7]
    adc  r16, r31               ; sum[7] + mask
    lds  r11, scratch.spill+11  ; sum[8]
    adc  r11, r31               ; sum[8] + mask
    lds  r1, scratch.spill+12   ; sum[9]
    adc  r1, r31                ; sum[9] + mask
    sts  scratch.spill+2, r1    ; sum[9]
    lds  r1, scratch.spill+13   ; sum[10]
    adc  r1, r31                ; sum[10] + mask
    sts  scratch.spill+3, r1    ; sum[10]
    lds  r1, scratch.spill+14   ; sum[11]
    adc  r1, r31                ; sum[11] + mask
    sts  scratch.spill+4, r1    ; sum[11]
    lds  r1, scratch.spill+15   ; sum[12]
    adc  r1, r24
    lds  r24, scratch.spill+16  ; sum[13]
    adc  r24, r21               ; sum[13] + mask
    sts  scratch.spill+5, r24   ; sum[13]
    lds  r24, scratch.spill+17  ; sum[14]
    adc  r24, r21               ; sum[14] + mask
    sts  scratch.spill+6, r24   ; sum[14]
    lds  r24, scratch.spill+18  ; sum[15]
    adc  r24, r21               ; sum[15] + mask
    adc  r3, r21                ; sum[16] + mask
    adc  r8, r21                ; sum[17] + mask
    adc  r9, r21                ; sum[18] + mask
    adc  r28, r21               ; sum[19] + mask
    adc  r15, r21               ; sum[20] + mask
    adc  r12, r21               ; sum[21] + mask
    adc  r5, r21                ; sum[22] + mask
    adc  r0, r21                ; sum[23] + mask
    adc  r19, r6
    adc  r18, r21               ; sum[25] + mask
    adc  r4, r21                ; sum[26] + mask
    adc  r17, r21               ; sum[27] + mask
    adc  r29, r20
    adc  r10, r31               ; sum[29] + mask
    adc  r30, r31               ; sum[30] + mask
    sts  scratch.spill+7, r30   ; sum[30]
    adc  r2, r31                ; sum[31] + mask
    sts  scratch.spill+8, r2    ; sum[31]
    adc  r31, r22               ; mask + carry @r31=c′[0]
p256_mul_karatsuba.fold2:       ; fold the carry of the first fold, and store
    mov  r21, r31               ; copy c′[0]
    lsl  r21                    ; FF if c′ < 0
    sbc  r21, r21
    mov  r20, r31               ; copy c′[0]
    neg  r20
    mov  r6, r20                ; copy it
    lsl  r6                     ; FF if c′ > 0
    sbc  r6, r6
    mov  r2, r20                ; copy it
    add  r2, r21                ; + mask
    add  r20, r6                ; + mask
    mov  r22, r31               ; copy c′[0]
    add  r22, r6                ; c′[0] + mask
    add  r27, r31               ; +c′ in words 0 and 7, −c′ in words 3 and 6
    lds  r30, scratch.spill+0   ; pointer to R
    lds  r31, scratch.spill+1
    std  Z+0, r27               ; R[0]
    adc  r23, r21               ; sum[1] + mask
    std  Z+1, r23               ; R[1]
    adc  r26, r21               ; sum[2] + mask
    std  Z+2, r26               ; R[2]
    adc  r14, r21               ; sum[3] + mask
    std  Z+3, r14               ; R[3]
    adc  r25, r21               ; sum[4] + mask
    std  Z+4, r25               ; R[4]
    adc  r13, r21               ; sum[5] + mask
    std  Z+5, r13               ; R[5]
    adc  r7, r21                ; sum[6] + mask
    std  Z+6, r7                ; R[6]
    adc  r16, r21               ; sum[7] + mask
    std  Z+7, r16               ; R[7]
    adc  r11, r21               ; sum[8] + mask
    std  Z+8, r11               ; R[8]
    lds  r27, scratch.spill+2   ; sum[9]
    adc  r27, r21               ; sum[9] + mask
    std  Z+9, r27               ; R[9]
    lds  r27, scratch.spill+3   ; sum[10]
    adc  r27, r21               ; sum[10] + mask
    std  Z+10, r27              ; R[10]
    lds  r27, scratch.spill+4   ; sum[11]
    adc  r27, r21               ; sum[11] + mask
    std  Z+11, r27              ; R[11]
    adc  r1, r2
    std  Z+12, r1               ; R[12]
    lds  r11, scratch.spill+5   ; sum[13]
    adc  r11, r6                ; sum[13] + mask
    std  Z+13, r11              ; R[13]
    lds  r11, scratch.spill+6   ; sum[14]
    adc  r11, r6                ; sum[14] + mask
    std  Z+14, r11              ; R[14]
    adc  r24, r6                ; sum[15] + mask
    std  Z+15, r24              ; R[15]
    adc  r3, r6                 ; sum[16] + mask
    std  Z+16, r3               ; R[16]
    adc  r8, r6                 ; sum[17] + mask
    std  Z+17, r8               ; R[17]
    adc  r9, r6                 ; sum[18] + mask
    std  Z+18, r9               ; R[18]
    adc  r28, r6                ; sum[19] + mask
    std  Z+19, r28              ; R[19]
    adc  r15, r6                ; sum[20] + mask
    std  Z+20, r15              ; R[20]
    adc  r12, r6                ; sum[21] + mask
    std  Z+21, r12              ; R[21]
    adc  r5, r6                 ; sum[22] + mask
    std  Z+22, r5               ; R[22]
    adc  r0, r6                 ; sum[23] + mask
    std  Z+23, r0               ; R[23]
    adc  r19, r20
    std  Z+24, r19              ; R[24]
    adc  r18, r6                ; sum[25] + mask
    std  Z+25, r18              ; R[25]
    adc  r4, r6                 ; sum[26] + mask
    std  Z+26, r4               ; R[26]
    adc  r17, r6                ; sum[27] + mask
    std  Z+27, r17              ; R[27]
    adc  r29, r22
    std  Z+28, r29              ; R[28]
    adc  r10, r21               ; sum[29] + mask
    std  Z+29, r10              ; R[29]
    lds  r17, scratch.spill+7   ; sum[30]
    adc  r17, r21               ; sum[30] + mask
    std  Z+30, r17              ; R[30]
    lds  r17, scratch.spill+8   ; sum[31]
    adc  r17, r21               ; sum[31] + mask
    std  Z+31, r17              ; R[31]
p256_mul_karatsuba.leave:       ; restore the caller’s registers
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
    .size p256_mul_karatsuba, . - p256_mul_karatsuba
