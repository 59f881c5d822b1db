; p256_mul_rsr: R = A·B / 2^128 mod p, for p = 2^256 − 2^224 + 2^192 + 2^96 − 1.
; R, A and B are 32 bytes, little-endian, at r25:r24, r23:r22 and r21:r20. R may alias an input.
; Values may exceed p unless said otherwise. Branch-free. Not re-entrant: the scratch is static.
; Generated from avr-src/gen. A mark such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 55
    .comm scratch.M, 32
    .comm scratch.L, 32
    .comm scratch.H, 32
    .comm scratch.T, 17
    .section .text.p256_mul_rsr, "ax", @progbits
    .global p256_mul_rsr
    .type p256_mul_rsr, @function
p256_mul_rsr:
p256_mul_rsr.enter:             ; save the caller’s registers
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
    sts  scratch.spill+2, r30   ; pointer to A
    sts  scratch.spill+3, r31
    sts  scratch.spill+4, r28   ; pointer to B
    sts  scratch.spill+5, r29
p256_mul_rsr.differences:       ; |low half − high half|
    ldd  r16, Z+0               ; A[0]
    ldd  r3, Z+16               ; A[16]
    sub  r16, r3                ; A[0] − A[16]
    ldd  r14, Z+1               ; A[1]
    ldd  r5, Z+17               ; A[17]
    sbc  r14, r5                ; A[1] − A[17]
    ldd  r15, Z+2               ; A[2]
    ldd  r19, Z+18              ; A[18]
    sbc  r15, r19               ; A[2] − A[18]
    ldd  r26, Z+3               ; A[3]
    ldd  r13, Z+19              ; A[19]
    sbc  r26, r13               ; A[3] − A[19]
    ldd  r27, Z+4               ; A[4]
    ldd  r19, Z+20              ; A[20]
    sbc  r27, r19               ; A[4] − A[20]
    ldd  r20, Z+5               ; A[5]
    ldd  r4, Z+21               ; A[21]
    sbc  r20, r4                ; A[5] − A[21]
    ldd  r21, Z+6               ; A[6]
    ldd  r12, Z+22              ; A[22]
    sbc  r21, r12               ; A[6] − A[22]
    ldd  r22, Z+7               ; A[7]
    ldd  r5, Z+23               ; A[23]
    sbc  r22, r5                ; A[7] − A[23]
    ldd  r6, Z+8                ; A[8]
    ldd  r9, Z+24               ; A[24]
    sbc  r6, r9                 ; A[8] − A[24]
    ldd  r24, Z+9               ; A[9]
    ldd  r19, Z+25              ; A[25]
    sbc  r24, r19               ; A[9] − A[25]
    ldd  r2, Z+10               ; A[10]
    ldd  r10, Z+26              ; A[26]
    sbc  r2, r10                ; A[10] − A[26]
    ldd  r12, Z+11              ; A[11]
    ldd  r25, Z+27              ; A[27]
    sbc  r12, r25               ; A[11] − A[27]
    ldd  r0, Z+12               ; A[12]
    ldd  r1, Z+28               ; A[28]
    sbc  r0, r1                 ; A[12] − A[28]
    ldd  r1, Z+13               ; A[13]
    ldd  r25, Z+29              ; A[29]
    sbc  r1, r25                ; A[13] − A[29]
    ldd  r23, Z+14              ; A[14]
    ldd  r10, Z+30              ; A[30]
    sbc  r23, r10               ; A[14] − A[30]
    ldd  r10, Z+15              ; A[15]
    ldd  r19, Z+31              ; A[31]
    sbc  r10, r19               ; A[15] − A[31]
    sbc  r11, r11               ; FF if that was negative
    eor  r16, r11               ; if so, negate: flip the bits and subtract −1
    sub  r16, r11               ; − mask
    sts  scratch.spill+6, r16   ; dA[0]
    eor  r14, r11               ; ⊕ mask
    sbc  r14, r11               ; − mask
    sts  scratch.spill+7, r14   ; dA[1]
    eor  r15, r11               ; ⊕ mask
    sbc  r15, r11               ; − mask
    sts  scratch.spill+8, r15   ; dA[2]
    eor  r26, r11               ; ⊕ mask
    sbc  r26, r11               ; − mask
    sts  scratch.spill+9, r26   ; dA[3]
    eor  r27, r11               ; ⊕ mask
    sbc  r27, r11               ; − mask
    sts  scratch.spill+10, r27  ; dA[4]
    eor  r20, r11               ; ⊕ mask
    sbc  r20, r11               ; − mask
    sts  scratch.spill+11, r20  ; dA[5]
    eor  r21, r11               ; ⊕ mask
    sbc  r21, r11               ; − mask
    sts  scratch.spill+12, r21  ; dA[6]
    eor  r22, r11               ; ⊕ mask
    sbc  r22, r11               ; − mask
    sts  scratch.spill+13, r22  ; dA[7]
    eor  r6, r11                ; ⊕ mask
    sbc  r6, r11                ; − mask
    sts  scratch.spill+14, r6   ; dA[8]
    eor  r24, r11               ; ⊕ mask
    sbc  r24, r11               ; − mask
    sts  scratch.spill+15, r24  ; dA[9]
    eor  r2, r11                ; ⊕ mask
    sbc  r2, r11                ; − mask
    sts  scratch.spill+16, r2   ; dA[10]
    eor  r12, r11               ; ⊕ mask
    sbc  r12, r11               ; − mask
    sts  scratch.spill+17, r12  ; dA[11]
    eor  r0, r11                ; ⊕ mask
    sbc  r0, r11                ; − mask
    sts  scratch.spill+18, r0   ; dA[12]
    eor  r1, r11                ; ⊕ mask
    sbc  r1, r11                ; − mask
    sts  scratch.spill+19, r1   ; dA[13]
    eor  r23, r11               ; ⊕ mask
    sbc  r23, r11               ; − mask
    sts  scratch.spill+20, r23  ; dA[14]
    eor  r10, r11               ; ⊕ mask
    sbc  r10, r11               ; − mask
    sts  scratch.spill+21, r10  ; dA[15]
    ldd  r25, Y+0               ; B[0]
    ldd  r23, Y+16              ; B[16]
    sub  r25, r23               ; B[0] − B[16]
    ldd  r2, Y+1                ; B[1]
    ldd  r17, Y+17              ; B[17]
    sbc  r2, r17                ; B[1] − B[17]
    ldd  r30, Y+2               ; B[2]
    ldd  r17, Y+18              ; B[18]
    sbc  r30, r17               ; B[2] − B[18]
    ldd  r31, Y+3               ; B[3]
    ldd  r5, Y+19               ; B[19]
    sbc  r31, r5                ; B[3] − B[19]
    ldd  r23, Y+4               ; B[4]
    ldd  r3, Y+20               ; B[20]
    sbc  r23, r3                ; B[4] − B[20]
    ldd  r5, Y+5                ; B[5]
    ldd  r13, Y+21              ; B[21]
    sbc  r5, r13                ; B[5] − B[21]
    ldd  r4, Y+6                ; B[6]
    ldd  r10, Y+22              ; B[22]
    sbc  r4, r10                ; B[6] − B[22]
    ldd  r3, Y+7                ; B[7]
    ldd  r13, Y+23              ; B[23]
    sbc  r3, r13                ; B[7] − B[23]
    ldd  r13, Y+8               ; B[8]
    ldd  r8, Y+24               ; B[24]
    sbc  r13, r8                ; B[8] − B[24]
    ldd  r8, Y+9                ; B[9]
    ldd  r6, Y+25               ; B[25]
    sbc  r8, r6                 ; B[9] − B[25]
    ldd  r6, Y+10               ; B[10]
    ldd  r7, Y+26               ; B[26]
    sbc  r6, r7                 ; B[10] − B[26]
    ldd  r7, Y+11               ; B[11]
    ldd  r19, Y+27              ; B[27]
    sbc  r7, r19                ; B[11] − B[27]
    ldd  r19, Y+12              ; B[12]
    ldd  r17, Y+28              ; B[28]
    sbc  r19, r17               ; B[12] − B[28]
    ldd  r17, Y+13              ; B[13]
    ldd  r9, Y+29               ; B[29]
    sbc  r17, r9                ; B[13] − B[29]
    ldd  r9, Y+14               ; B[14]
    ldd  r1, Y+30               ; B[30]
    sbc  r9, r1                 ; B[14] − B[30]
    ldd  r1, Y+15               ; B[15]
    ldd  r0, Y+31               ; B[31]
    sbc  r1, r0                 ; B[15] − B[31]
    sbc  r0, r0                 ; FF if that was negative
    eor  r25, r0                ; if so, negate: flip the bits and subtract −1
    sub  r25, r0                ; − mask
    sts  scratch.spill+22, r25  ; dB[0]
    eor  r2, r0                 ; ⊕ mask
    sbc  r2, r0                 ; − mask
    sts  scratch.spill+23, r2   ; dB[1]
    eor  r30, r0                ; ⊕ mask
    sbc  r30, r0                ; − mask
    sts  scratch.spill+24, r30  ; dB[2]
    eor  r31, r0                ; ⊕ mask
    sbc  r31, r0                ; − mask
    sts  scratch.spill+25, r31  ; dB[3]
    eor  r23, r0                ; ⊕ mask
    sbc  r23, r0                ; − mask
    sts  scratch.spill+26, r23  ; dB[4]
    eor  r5, r0                 ; ⊕ mask
    sbc  r5, r0                 ; − mask
    sts  scratch.spill+27, r5   ; dB[5]
    eor  r4, r0                 ; ⊕ mask
    sbc  r4, r0                 ; − mask
    sts  scratch.spill+28, r4   ; dB[6]
    eor  r3, r0                 ; ⊕ mask
    sbc  r3, r0                 ; − mask
    sts  scratch.spill+29, r3   ; dB[7]
    eor  r13, r0                ; ⊕ mask
    sbc  r13, r0                ; − mask
    sts  scratch.spill+30, r13  ; dB[8]
    eor  r8, r0                 ; ⊕ mask
    sbc  r8, r0                 ; − mask
    sts  scratch.spill+31, r8   ; dB[9]
    eor  r6, r0                 ; ⊕ mask
    sbc  r6, r0                 ; − mask
    sts  scratch.spill+32, r6   ; dB[10]
    eor  r7, r0                 ; ⊕ mask
    sbc  r7, r0                 ; − mask
    sts  scratch.spill+33, r7   ; dB[11]
    eor  r19, r0                ; ⊕ mask
    sbc  r19, r0                ; − mask
    sts  scratch.spill+34, r19  ; dB[12]
    eor  r17, r0                ; ⊕ mask
    sbc  r17, r0                ; − mask
    sts  scratch.spill+35, r17  ; dB[13]
    eor  r9, r0                 ; ⊕ mask
    sbc  r9, r0                 ; − mask
    sts  scratch.spill+36, r9   ; dB[14]
    eor  r1, r0                 ; ⊕ mask
    sbc  r1, r0                 ; − mask
    sts  scratch.spill+37, r1   ; dB[15]
    eor  r11, r0                ; FF if the signs agree: then M is subtracted
    com  r11                    ; @r11=M.subtract
    sts  scratch.spill+38, r11  ; M.subtract
p256_mul_rsr.M:                 ; M = dA[0..15]·dB[0..15]
p256_mul_rsr.M.L:               ; L = dA[0..7]·dB[0..7]
p256_mul_rsr.M.L.L:             ; L = dA[0..3]·dB[0..3]
    mul  r16, r25               ; dA[0]·dB[0] → M.L.L[0]
    movw r10, r0                ; place it in two empty bytes @r10=M.L.L[0] @r10=M.L[0] @r10=M[0]
    sts  scratch.M+0, r10       ; M[0]
    mul  r16, r30               ; dA[0]·dB[2] → M.L.L[2]
    movw r18, r0                ; place it in two empty bytes
    mul  r16, r2                ; dA[0]·dB[1] → M.L.L[1]
    add  r11, r0                ; M.L.L[1] + low
    adc  r18, r1                ; M.L.L[2] + high
    clr  r0                     ; zero
    adc  r19, r0                ; M.L.L[3] + carry
    mov  r17, r0                ; zero
    mul  r14, r31               ; dA[1]·dB[3] → M.L.L[4]
    movw r28, r0                ; place it in two empty bytes
    mul  r16, r31               ; dA[0]·dB[3] → M.L.L[3]
    movw r12, r0                ; park it
    mul  r14, r25               ; dA[1]·dB[0] → M.L.L[1]
    add  r11, r0                ; M.L.L[1] + low @r11=M.L.L[1] @r11=M.L[1] @r11=M[1]
    sts  scratch.M+1, r11       ; M[1]
    adc  r18, r1                ; M.L.L[2] + high
    adc  r19, r12               ; M.L.L[3] + parked low
    adc  r13, r17               ; parked high + carry
    mul  r14, r2                ; dA[1]·dB[1] → M.L.L[2]
    add  r18, r0                ; M.L.L[2] + low
    adc  r19, r1                ; M.L.L[3] + high
    adc  r13, r17               ; parked high + carry
    mul  r15, r31               ; dA[2]·dB[3] → M.L.L[5]
    clr  r12
    add  r28, r13               ; M.L.L[4] + parked high
    adc  r29, r0                ; M.L.L[5] + low
    adc  r12, r1                ; + high
    mul  r15, r30               ; dA[2]·dB[2] → M.L.L[4]
    movw r6, r0                 ; park it
    mul  r15, r25               ; dA[2]·dB[0] → M.L.L[2]
    add  r18, r0                ; M.L.L[2] + low @r18=M.L.L[2] @r18=M.L[2] @r18=M[2]
    sts  scratch.M+2, r18       ; M[2]
    adc  r19, r1                ; M.L.L[3] + high
    adc  r28, r6                ; M.L.L[4] + parked low
    adc  r7, r17                ; parked high + carry
    mul  r14, r30               ; dA[1]·dB[2] → M.L.L[3]
    add  r19, r0                ; M.L.L[3] + low
    adc  r28, r1                ; M.L.L[4] + high
    adc  r7, r17                ; parked high + carry
    mul  r26, r31               ; dA[3]·dB[3] → M.L.L[6]
    clr  r24
    add  r29, r7                ; M.L.L[5] + parked high
    adc  r12, r0                ; M.L.L[6] + low
    adc  r24, r1                ; + high
    mul  r26, r2                ; dA[3]·dB[1] → M.L.L[4]
    movw r6, r0                 ; park it
    mul  r15, r2                ; dA[2]·dB[1] → M.L.L[3]
    add  r19, r0                ; M.L.L[3] + low
    adc  r6, r1                 ; parked low + high
    adc  r7, r17                ; parked high + carry
    mul  r26, r25               ; dA[3]·dB[0] → M.L.L[3]
    add  r19, r0                ; M.L.L[3] + low @r19=M.L.L[3] @r19=M.L[3] @r19=M[3]
    sts  scratch.M+3, r19       ; M[3]
    adc  r6, r1                 ; parked low + high
    adc  r7, r17                ; parked high + carry
    mul  r26, r30               ; dA[3]·dB[2] → M.L.L[5]
    add  r28, r6                ; M.L.L[4] + parked low @r28=M.L.L[4]
    adc  r0, r7                 ; low + parked high
    adc  r1, r17                ; high + carry
    add  r29, r0                ; M.L.L[5] + low @r29=M.L.L[5]
    adc  r12, r1                ; M.L.L[6] + high @r12=M.L.L[6]
    adc  r24, r17               ; M.L.L[7] + carry @r24=M.L.L[7]
p256_mul_rsr.M.L.differences:   ; |low half − high half|
    sub  r16, r27               ; dA[0] − dA[4]
    sbc  r14, r20               ; dA[1] − dA[5]
    sbc  r15, r21               ; dA[2] − dA[6]
    sbc  r26, r22               ; dA[3] − dA[7]
    sbc  r13, r13               ; FF if that was negative
    eor  r16, r13               ; if so, negate: flip the bits and subtract −1
    sub  r16, r13               ; − mask
    eor  r14, r13               ; ⊕ mask
    sbc  r14, r13               ; − mask
    eor  r15, r13               ; ⊕ mask
    sbc  r15, r13               ; − mask
    eor  r26, r13               ; ⊕ mask
    sbc  r26, r13               ; − mask
    sub  r25, r23               ; dB[0] − dB[4]
    sbc  r2, r5                 ; dB[1] − dB[5]
    sbc  r30, r4                ; dB[2] − dB[6]
    sbc  r31, r3                ; dB[3] − dB[7]
    sbc  r9, r9                 ; FF if that was negative
    eor  r25, r9                ; if so, negate: flip the bits and subtract −1
    sub  r25, r9                ; − mask
    eor  r2, r9                 ; ⊕ mask
    sbc  r2, r9                 ; − mask
    eor  r30, r9                ; ⊕ mask
    sbc  r30, r9                ; − mask
    eor  r31, r9                ; ⊕ mask
    sbc  r31, r9                ; − mask
    eor  r13, r9                ; FF if the signs agree: then M is subtracted
    com  r13                    ; @r13=M.L.M.subtract
p256_mul_rsr.M.L.H:             ; H′ = dA[4..7]·dB[4..7] + high half of L
    mul  r27, r4                ; dA[4]·dB[6] → M.L.H[2]
    movw r8, r0                 ; park it
    mul  r27, r23               ; dA[4]·dB[4] → M.L.H[0]
    add  r28, r0                ; M.L.L[4] + low @r28=M.L.H′[0]
    adc  r29, r1                ; M.L.L[5] + high
    adc  r12, r8                ; M.L.L[6] + parked low
    adc  r9, r17                ; parked high + carry
    mul  r27, r5                ; dA[4]·dB[5] → M.L.H[1]
    add  r29, r0                ; M.L.H[1] + low
    adc  r12, r1                ; M.L.H[2] + high
    adc  r9, r17                ; parked high + carry
    mul  r20, r3                ; dA[5]·dB[7] → M.L.H[4]
    movw r6, r0                 ; place it in two empty bytes
    add  r24, r9                ; M.L.L[7] + parked high
    adc  r6, r17                ; M.L.H[4] + carry
    adc  r7, r17                ; M.L.H[5] + carry
    mul  r27, r3                ; dA[4]·dB[7] → M.L.H[3]
    movw r8, r0                 ; park it
    mul  r20, r23               ; dA[5]·dB[4] → M.L.H[1]
    add  r29, r0                ; M.L.H[1] + low @r29=M.L.H′[1]
    adc  r12, r1                ; M.L.H[2] + high
    adc  r24, r8                ; M.L.H[3] + parked low
    adc  r9, r17                ; parked high + carry
    mul  r20, r5                ; dA[5]·dB[5] → M.L.H[2]
    add  r12, r0                ; M.L.H[2] + low
    adc  r24, r1                ; M.L.H[3] + high
    adc  r9, r17                ; parked high + carry
    mul  r21, r3                ; dA[6]·dB[7] → M.L.H[5]
    clr  r27
    add  r6, r9                 ; M.L.H[4] + parked high
    adc  r7, r0                 ; M.L.H[5] + low
    adc  r27, r1                ; + high
    mul  r21, r4                ; dA[6]·dB[6] → M.L.H[4]
    movw r8, r0                 ; park it
    mul  r21, r23               ; dA[6]·dB[4] → M.L.H[2]
    add  r12, r0                ; M.L.H[2] + low @r12=M.L.H′[2]
    adc  r24, r1                ; M.L.H[3] + high
    adc  r6, r8                 ; M.L.H[4] + parked low
    adc  r9, r17                ; parked high + carry
    mul  r20, r4                ; dA[5]·dB[6] → M.L.H[3]
    add  r24, r0                ; M.L.H[3] + low
    adc  r6, r1                 ; M.L.H[4] + high
    adc  r9, r17                ; parked high + carry
    mul  r22, r3                ; dA[7]·dB[7] → M.L.H[6]
    clr  r3
    add  r7, r9                 ; M.L.H[5] + parked high
    adc  r27, r0                ; M.L.H[6] + low
    adc  r3, r1                 ; + high
    mul  r22, r5                ; dA[7]·dB[5] → M.L.H[4]
    movw r8, r0                 ; park it
    mul  r21, r5                ; dA[6]·dB[5] → M.L.H[3]
    add  r24, r0                ; M.L.H[3] + low
    adc  r8, r1                 ; parked low + high
    adc  r9, r17                ; parked high + carry
    mul  r22, r23               ; dA[7]·dB[4] → M.L.H[3]
    add  r24, r0                ; M.L.H[3] + low @r24=M.L.H′[3]
    adc  r8, r1                 ; parked low + high
    adc  r9, r17                ; parked high + carry
    mul  r22, r4                ; dA[7]·dB[6] → M.L.H[5]
    add  r6, r8                 ; M.L.H[4] + parked low @r6=M.L.H′[4]
    adc  r0, r9                 ; low + parked high
    adc  r1, r17                ; high + carry
    add  r7, r0                 ; M.L.H[5] + low @r7=M.L.H′[5]
    adc  r27, r1                ; M.L.H[6] + high @r27=M.L.H′[6]
    adc  r3, r17                ; M.L.H[7] + carry @r3=M.L.H′[7]
p256_mul_rsr.M.L.M:             ; M = ddA[0..3]·ddB[0..3]
    mul  r16, r25               ; ddA[0]·ddB[0] → M.L.M[0]
    movw r22, r0                ; place it in two empty bytes @r22=M.L.M[0]
    mul  r16, r30               ; ddA[0]·ddB[2] → M.L.M[2]
    movw r8, r0                 ; place it in two empty bytes
    mul  r16, r2                ; ddA[0]·ddB[1] → M.L.M[1]
    add  r23, r0                ; M.L.M[1] + low
    adc  r8, r1                 ; M.L.M[2] + high
    adc  r9, r17                ; M.L.M[3] + carry
    mul  r14, r31               ; ddA[1]·ddB[3] → M.L.M[4]
    movw r4, r0                 ; place it in two empty bytes
    mul  r16, r31               ; ddA[0]·ddB[3] → M.L.M[3]
    movw r20, r0                ; park it
    mul  r14, r25               ; ddA[1]·ddB[0] → M.L.M[1]
    add  r23, r0                ; M.L.M[1] + low @r23=M.L.M[1]
    adc  r8, r1                 ; M.L.M[2] + high
    adc  r9, r20                ; M.L.M[3] + parked low
    adc  r21, r17               ; parked high + carry
    mul  r14, r2                ; ddA[1]·ddB[1] → M.L.M[2]
    add  r8, r0                 ; M.L.M[2] + low
    adc  r9, r1                 ; M.L.M[3] + high
    adc  r21, r17               ; parked high + carry
    mul  r15, r31               ; ddA[2]·ddB[3] → M.L.M[5]
    clr  r16
    add  r4, r21                ; M.L.M[4] + parked high
    adc  r5, r0                 ; M.L.M[5] + low
    adc  r16, r1                ; + high
    mul  r15, r30               ; ddA[2]·ddB[2] → M.L.M[4]
    movw r20, r0                ; park it
    mul  r15, r25               ; ddA[2]·ddB[0] → M.L.M[2]
    add  r8, r0                 ; M.L.M[2] + low @r8=M.L.M[2]
    adc  r9, r1                 ; M.L.M[3] + high
    adc  r4, r20                ; M.L.M[4] + parked low
    adc  r21, r17               ; parked high + carry
    mul  r14, r30               ; ddA[1]·ddB[2] → M.L.M[3]
    add  r9, r0                 ; M.L.M[3] + low
    adc  r4, r1                 ; M.L.M[4] + high
    adc  r21, r17               ; parked high + carry
    mul  r26, r31               ; ddA[3]·ddB[3] → M.L.M[6]
    clr  r14
    add  r5, r21                ; M.L.M[5] + parked high
    adc  r16, r0                ; M.L.M[6] + low
    adc  r14, r1                ; + high
    mul  r26, r2                ; ddA[3]·ddB[1] → M.L.M[4]
    movw r20, r0                ; park it
    mul  r15, r2                ; ddA[2]·ddB[1] → M.L.M[3]
    add  r9, r0                 ; M.L.M[3] + low
    adc  r20, r1                ; parked low + high
    adc  r21, r17               ; parked high + carry
    mul  r26, r25               ; ddA[3]·ddB[0] → M.L.M[3]
    add  r9, r0                 ; M.L.M[3] + low @r9=M.L.M[3]
    adc  r20, r1                ; parked low + high
    adc  r21, r17               ; parked high + carry
    mul  r26, r30               ; ddA[3]·ddB[2] → M.L.M[5]
    add  r4, r20                ; M.L.M[4] + parked low @r4=M.L.M[4]
    adc  r0, r21                ; low + parked high
    adc  r1, r17                ; high + carry
    add  r5, r0                 ; M.L.M[5] + low @r5=M.L.M[5]
    adc  r16, r1                ; M.L.M[6] + high @r16=M.L.M[6]
    adc  r14, r17               ; M.L.M[7] + carry @r14=M.L.M[7]
p256_mul_rsr.M.L.combine:       ; L + H ∓ M in the middle
    eor  r22, r13               ; −M is M with its bits flipped, plus 1
    eor  r23, r13               ; M.L.M[1] ⊕ M.L.M.subtract
    eor  r8, r13                ; M.L.M[2] ⊕ M.L.M.subtract
    eor  r9, r13                ; M.L.M[3] ⊕ M.L.M.subtract
    eor  r4, r13                ; M.L.M[4] ⊕ M.L.M.subtract
    eor  r5, r13                ; M.L.M[5] ⊕ M.L.M.subtract
    eor  r16, r13               ; M.L.M[6] ⊕ M.L.M.subtract
    eor  r14, r13               ; M.L.M[7] ⊕ M.L.M.subtract
    asr  r13
    adc  r22, r10               ; U ∓ M
    adc  r23, r11               ; + M.L.L[1]
    adc  r8, r18                ; + M.L.L[2]
    adc  r9, r19                ; + M.L.L[3]
    adc  r4, r28                ; + M.L.H′[0]
    adc  r5, r29                ; + M.L.H′[1]
    adc  r16, r12               ; + M.L.H′[2]
    adc  r14, r24               ; + M.L.H′[3]
    mov  r21, r13               ; copy it
    adc  r21, r17               ; + carry
    adc  r13, r17               ; + carry
    add  r22, r28               ; + H′, and the carries into its high half @r22=M.L[4] @r22=M[4]
    sts  scratch.M+4, r22       ; M[4]
    adc  r23, r29               ; + M.L.H′[1] @r23=M.L[5] @r23=M[5]
    sts  scratch.M+5, r23       ; M[5]
    adc  r8, r12                ; + M.L.H′[2] @r8=M.L[6] @r8=M[6]
    sts  scratch.M+6, r8        ; M[6]
    adc  r9, r24                ; + M.L.H′[3] @r9=M.L[7] @r9=M[7]
    sts  scratch.M+7, r9        ; M[7]
    adc  r4, r6                 ; + M.L.H′[4] @r4=M.L[8]
    sts  scratch.spill+39, r4   ; M.L[8]
    adc  r5, r7                 ; + M.L.H′[5] @r5=M.L[9]
    sts  scratch.spill+40, r5   ; M.L[9]
    adc  r16, r27               ; + M.L.H′[6] @r16=M.L[10]
    sts  scratch.spill+41, r16  ; M.L[10]
    adc  r14, r3                ; + M.L.H′[7] @r14=M.L[11]
    sts  scratch.spill+42, r14  ; M.L[11]
    adc  r6, r21                ; @r6=M.L[12]
    sts  scratch.spill+43, r6   ; M.L[12]
    adc  r7, r13                ; @r7=M.L[13]
    sts  scratch.spill+44, r7   ; M.L[13]
    adc  r27, r13               ; @r27=M.L[14]
    sts  scratch.spill+45, r27  ; M.L[14]
    adc  r3, r13                ; @r3=M.L[15]
    sts  scratch.spill+46, r3   ; M.L[15]
p256_mul_rsr.M.H:               ; H = dA[8..15]·dB[8..15]
p256_mul_rsr.M.H.L:             ; L = dA[8..11]·dB[8..11]
    lds  r31, scratch.spill+14  ; dA[8]
    lds  r10, scratch.spill+15  ; dA[9]
    lds  r30, scratch.spill+16  ; dA[10]
    lds  r21, scratch.spill+17  ; dA[11]
    lds  r22, scratch.spill+30  ; dB[8]
    lds  r23, scratch.spill+31  ; dB[9]
    lds  r7, scratch.spill+32   ; dB[10]
    lds  r20, scratch.spill+33  ; dB[11]
    mul  r31, r22               ; dA[8]·dB[8] → M.H.L[0]
    movw r14, r0                ; place it in two empty bytes @r14=M.H.L[0] @r14=M.H[0]
    mul  r31, r7                ; dA[8]·dB[10] → M.H.L[2]
    movw r2, r0                 ; place it in two empty bytes
    mul  r31, r23               ; dA[8]·dB[9] → M.H.L[1]
    add  r15, r0                ; M.H.L[1] + low
    adc  r2, r1                 ; M.H.L[2] + high
    adc  r3, r17                ; M.H.L[3] + carry
    mul  r10, r20               ; dA[9]·dB[11] → M.H.L[4]
    movw r26, r0                ; place it in two empty bytes
    mul  r31, r20               ; dA[8]·dB[11] → M.H.L[3]
    movw r28, r0                ; park it
    mul  r10, r22               ; dA[9]·dB[8] → M.H.L[1]
    add  r15, r0                ; M.H.L[1] + low @r15=M.H.L[1] @r15=M.H[1]
    adc  r2, r1                 ; M.H.L[2] + high
    adc  r3, r28                ; M.H.L[3] + parked low
    adc  r29, r17               ; parked high + carry
    mul  r10, r23               ; dA[9]·dB[9] → M.H.L[2]
    add  r2, r0                 ; M.H.L[2] + low
    adc  r3, r1                 ; M.H.L[3] + high
    adc  r29, r17               ; parked high + carry
    mul  r30, r20               ; dA[10]·dB[11] → M.H.L[5]
    clr  r6
    add  r26, r29               ; M.H.L[4] + parked high
    adc  r27, r0                ; M.H.L[5] + low
    adc  r6, r1                 ; + high
    mul  r30, r7                ; dA[10]·dB[10] → M.H.L[4]
    movw r8, r0                 ; park it
    mul  r30, r22               ; dA[10]·dB[8] → M.H.L[2]
    add  r2, r0                 ; M.H.L[2] + low @r2=M.H.L[2] @r2=M.H[2]
    adc  r3, r1                 ; M.H.L[3] + high
    adc  r26, r8                ; M.H.L[4] + parked low
    adc  r9, r17                ; parked high + carry
    mul  r10, r7                ; dA[9]·dB[10] → M.H.L[3]
    add  r3, r0                 ; M.H.L[3] + low
    adc  r26, r1                ; M.H.L[4] + high
    adc  r9, r17                ; parked high + carry
    mul  r21, r20               ; dA[11]·dB[11] → M.H.L[6]
    clr  r11
    add  r27, r9                ; M.H.L[5] + parked high
    adc  r6, r0                 ; M.H.L[6] + low
    adc  r11, r1                ; + high
    mul  r21, r23               ; dA[11]·dB[9] → M.H.L[4]
    movw r18, r0                ; park it
    mul  r30, r23               ; dA[10]·dB[9] → M.H.L[3]
    add  r3, r0                 ; M.H.L[3] + low
    adc  r18, r1                ; parked low + high
    adc  r19, r17               ; parked high + carry
    mul  r21, r22               ; dA[11]·dB[8] → M.H.L[3]
    add  r3, r0                 ; M.H.L[3] + low @r3=M.H.L[3] @r3=M.H[3]
    adc  r18, r1                ; parked low + high
    adc  r19, r17               ; parked high + carry
    mul  r21, r7                ; dA[11]·dB[10] → M.H.L[5]
    add  r26, r18               ; M.H.L[4] + parked low @r26=M.H.L[4]
    adc  r0, r19                ; low + parked high
    adc  r1, r17                ; high + carry
    add  r27, r0                ; M.H.L[5] + low @r27=M.H.L[5]
    adc  r6, r1                 ; M.H.L[6] + high @r6=M.H.L[6]
    adc  r11, r17               ; M.H.L[7] + carry @r11=M.H.L[7]
p256_mul_rsr.M.H.differences:   ; |low half − high half|
    lds  r16, scratch.spill+18  ; dA[12]
    sub  r31, r16               ; dA[8] − dA[12]
    lds  r9, scratch.spill+19   ; dA[13]
    sbc  r10, r9                ; dA[9] − dA[13]
    lds  r0, scratch.spill+20   ; dA[14]
    sbc  r30, r0                ; dA[10] − dA[14]
    lds  r1, scratch.spill+21   ; dA[15]
    sbc  r21, r1                ; dA[11] − dA[15]
    sbc  r19, r19               ; FF if that was negative
    eor  r31, r19               ; if so, negate: flip the bits and subtract −1
    sub  r31, r19               ; − mask
    eor  r10, r19               ; ⊕ mask
    sbc  r10, r19               ; − mask
    eor  r30, r19               ; ⊕ mask
    sbc  r30, r19               ; − mask
    eor  r21, r19               ; ⊕ mask
    sbc  r21, r19               ; − mask
    lds  r25, scratch.spill+34  ; dB[12]
    sub  r22, r25               ; dB[8] − dB[12]
    lds  r5, scratch.spill+35   ; dB[13]
    sbc  r23, r5                ; dB[9] − dB[13]
    lds  r24, scratch.spill+36  ; dB[14]
    sbc  r7, r24                ; dB[10] − dB[14]
    lds  r18, scratch.spill+37  ; dB[15]
    sbc  r20, r18               ; dB[11] − dB[15]
    sbc  r28, r28               ; FF if that was negative
    eor  r22, r28               ; if so, negate: flip the bits and subtract −1
    sub  r22, r28               ; − mask
    eor  r23, r28               ; ⊕ mask
    sbc  r23, r28               ; − mask
    eor  r7, r28                ; ⊕ mask
    sbc  r7, r28                ; − mask
    eor  r20, r28               ; ⊕ mask
    sbc  r20, r28               ; − mask
    eor  r19, r28               ; FF if the signs agree: then M is subtracted
    com  r19                    ; @r19=M.H.M.subtract
p256_mul_rsr.M.H.H:             ; H′ = dA[12..15]·dB[12..15] + high half of L
    mov  r4, r0                 ; dA[14]
    mov  r8, r1                 ; dA[15]
    mul  r16, r24               ; dA[12]·dB[14] → M.H.H[2]
    movw r12, r0                ; park it
    mul  r16, r25               ; dA[12]·dB[12] → M.H.H[0]
    add  r26, r0                ; M.H.L[4] + low @r26=M.H.H′[0]
    adc  r27, r1                ; M.H.L[5] + high
    adc  r6, r12                ; M.H.L[6] + parked low
    adc  r13, r17               ; parked high + carry
    mul  r16, r5                ; dA[12]·dB[13] → M.H.H[1]
    add  r27, r0                ; M.H.H[1] + low
    adc  r6, r1                 ; M.H.H[2] + high
    adc  r13, r17               ; parked high + carry
    mul  r9, r18                ; dA[13]·dB[15] → M.H.H[4]
    movw r28, r0                ; place it in two empty bytes
    add  r11, r13               ; M.H.L[7] + parked high
    adc  r28, r17               ; M.H.H[4] + carry
    adc  r29, r17               ; M.H.H[5] + carry
    mul  r16, r18               ; dA[12]·dB[15] → M.H.H[3]
    movw r12, r0                ; park it
    mul  r9, r25                ; dA[13]·dB[12] → M.H.H[1]
    add  r27, r0                ; M.H.H[1] + low @r27=M.H.H′[1]
    adc  r6, r1                 ; M.H.H[2] + high
    adc  r11, r12               ; M.H.H[3] + parked low
    adc  r13, r17               ; parked high + carry
    mul  r9, r5                 ; dA[13]·dB[13] → M.H.H[2]
    add  r6, r0                 ; M.H.H[2] + low
    adc  r11, r1                ; M.H.H[3] + high
    adc  r13, r17               ; parked high + carry
    mul  r4, r18                ; dA[14]·dB[15] → M.H.H[5]
    clr  r16
    add  r28, r13               ; M.H.H[4] + parked high
    adc  r29, r0                ; M.H.H[5] + low
    adc  r16, r1                ; + high
    mul  r4, r24                ; dA[14]·dB[14] → M.H.H[4]
    movw r12, r0                ; park it
    mul  r4, r25                ; dA[14]·dB[12] → M.H.H[2]
    add  r6, r0                 ; M.H.H[2] + low @r6=M.H.H′[2]
    adc  r11, r1                ; M.H.H[3] + high
    adc  r28, r12               ; M.H.H[4] + parked low
    adc  r13, r17               ; parked high + carry
    mul  r9, r24                ; dA[13]·dB[14] → M.H.H[3]
    add  r11, r0                ; M.H.H[3] + low
    adc  r28, r1                ; M.H.H[4] + high
    adc  r13, r17               ; parked high + carry
    mul  r8, r18                ; dA[15]·dB[15] → M.H.H[6]
    clr  r18
    add  r29, r13               ; M.H.H[5] + parked high
    adc  r16, r0                ; M.H.H[6] + low
    adc  r18, r1                ; + high
    mul  r8, r5                 ; dA[15]·dB[13] → M.H.H[4]
    movw r12, r0                ; park it
    mul  r4, r5                 ; dA[14]·dB[13] → M.H.H[3]
    add  r11, r0                ; M.H.H[3] + low
    adc  r12, r1                ; parked low + high
    adc  r13, r17               ; parked high + carry
    mul  r8, r25                ; dA[15]·dB[12] → M.H.H[3]
    add  r11, r0                ; M.H.H[3] + low @r11=M.H.H′[3]
    adc  r12, r1                ; parked low + high
    adc  r13, r17               ; parked high + carry
    mul  r8, r24                ; dA[15]·dB[14] → M.H.H[5]
    add  r28, r12               ; M.H.H[4] + parked low @r28=M.H.H′[4]
    adc  r0, r13                ; low + parked high
    adc  r1, r17                ; high + carry
    add  r29, r0                ; M.H.H[5] + low @r29=M.H.H′[5]
    adc  r16, r1                ; M.H.H[6] + high @r16=M.H.H′[6]
    adc  r18, r17               ; M.H.H[7] + carry @r18=M.H.H′[7]
p256_mul_rsr.M.H.M:             ; M = ddA[0..3]·ddB[0..3]
    mul  r31, r22               ; ddA[0]·ddB[0] → M.H.M[0]
    movw r8, r0                 ; place it in two empty bytes @r8=M.H.M[0]
    mul  r31, r7                ; ddA[0]·ddB[2] → M.H.M[2]
    movw r4, r0                 ; place it in two empty bytes
    mul  r31, r23               ; ddA[0]·ddB[1] → M.H.M[1]
    add  r9, r0                 ; M.H.M[1] + low
    adc  r4, r1                 ; M.H.M[2] + high
    adc  r5, r17                ; M.H.M[3] + carry
    mul  r10, r20               ; ddA[1]·ddB[3] → M.H.M[4]
    movw r12, r0                ; place it in two empty bytes
    mul  r31, r20               ; ddA[0]·ddB[3] → M.H.M[3]
    movw r24, r0                ; park it
    mul  r10, r22               ; ddA[1]·ddB[0] → M.H.M[1]
    add  r9, r0                 ; M.H.M[1] + low @r9=M.H.M[1]
    adc  r4, r1                 ; M.H.M[2] + high
    adc  r5, r24                ; M.H.M[3] + parked low
    adc  r25, r17               ; parked high + carry
    mul  r10, r23               ; ddA[1]·ddB[1] → M.H.M[2]
    add  r4, r0                 ; M.H.M[2] + low
    adc  r5, r1                 ; M.H.M[3] + high
    adc  r25, r17               ; parked high + carry
    mul  r30, r20               ; ddA[2]·ddB[3] → M.H.M[5]
    clr  r31
    add  r12, r25               ; M.H.M[4] + parked high
    adc  r13, r0                ; M.H.M[5] + low
    adc  r31, r1                ; + high
    mul  r30, r7                ; ddA[2]·ddB[2] → M.H.M[4]
    movw r24, r0                ; park it
    mul  r30, r22               ; ddA[2]·ddB[0] → M.H.M[2]
    add  r4, r0                 ; M.H.M[2] + low @r4=M.H.M[2]
    adc  r5, r1                 ; M.H.M[3] + high
    adc  r12, r24               ; M.H.M[4] + parked low
    adc  r25, r17               ; parked high + carry
    mul  r10, r7                ; ddA[1]·ddB[2] → M.H.M[3]
    add  r5, r0                 ; M.H.M[3] + low
    adc  r12, r1                ; M.H.M[4] + high
    adc  r25, r17               ; parked high + carry
    mul  r21, r20               ; ddA[3]·ddB[3] → M.H.M[6]
    clr  r10
    add  r13, r25               ; M.H.M[5] + parked high
    adc  r31, r0                ; M.H.M[6] + low
    adc  r10, r1                ; + high
    mul  r21, r23               ; ddA[3]·ddB[1] → M.H.M[4]
    movw r24, r0                ; park it
    mul  r30, r23               ; ddA[2]·ddB[1] → M.H.M[3]
    add  r5, r0                 ; M.H.M[3] + low
    adc  r24, r1                ; parked low + high
    adc  r25, r17               ; parked high + carry
    mul  r21, r22               ; ddA[3]·ddB[0] → M.H.M[3]
    add  r5, r0                 ; M.H.M[3] + low @r5=M.H.M[3]
    adc  r24, r1                ; parked low + high
    adc  r25, r17               ; parked high + carry
    mul  r21, r7                ; ddA[3]·ddB[2] → M.H.M[5]
    add  r12, r24               ; M.H.M[4] + parked low @r12=M.H.M[4]
    adc  r0, r25                ; low + parked high
    adc  r1, r17                ; high + carry
    add  r13, r0                ; M.H.M[5] + low @r13=M.H.M[5]
    adc  r31, r1                ; M.H.M[6] + high @r31=M.H.M[6]
    adc  r10, r17               ; M.H.M[7] + carry @r10=M.H.M[7]
p256_mul_rsr.M.H.combine:       ; L + H ∓ M in the middle
    eor  r8, r19                ; −M is M with its bits flipped, plus 1
    eor  r9, r19                ; M.H.M[1] ⊕ M.H.M.subtract
    eor  r4, r19                ; M.H.M[2] ⊕ M.H.M.subtract
    eor  r5, r19                ; M.H.M[3] ⊕ M.H.M.subtract
    eor  r12, r19               ; M.H.M[4] ⊕ M.H.M.subtract
    eor  r13, r19               ; M.H.M[5] ⊕ M.H.M.subtract
    eor  r31, r19               ; M.H.M[6] ⊕ M.H.M.subtract
    eor  r10, r19               ; M.H.M[7] ⊕ M.H.M.subtract
    asr  r19
    adc  r8, r14                ; U ∓ M
    adc  r9, r15                ; + M.H.L[1]
    adc  r4, r2                 ; + M.H.L[2]
    adc  r5, r3                 ; + M.H.L[3]
    adc  r12, r26               ; + M.H.H′[0]
    adc  r13, r27               ; + M.H.H′[1]
    adc  r31, r6                ; + M.H.H′[2]
    adc  r10, r11               ; + M.H.H′[3]
    mov  r24, r19               ; copy it
    adc  r24, r17               ; + carry
    adc  r19, r17               ; + carry
    add  r8, r26                ; + H′, and the carries into its high half @r8=M.H[4]
    adc  r9, r27                ; + M.H.H′[1] @r9=M.H[5]
    adc  r4, r6                 ; + M.H.H′[2] @r4=M.H[6]
    adc  r5, r11                ; + M.H.H′[3] @r5=M.H[7]
    adc  r12, r28               ; + M.H.H′[4] @r12=M.H[8]
    adc  r13, r29               ; + M.H.H′[5] @r13=M.H[9]
    adc  r31, r16               ; + M.H.H′[6] @r31=M.H[10]
    adc  r10, r18               ; + M.H.H′[7] @r10=M.H[11]
    adc  r28, r24               ; @r28=M.H[12]
    adc  r29, r19               ; @r29=M.H[13]
    adc  r16, r19               ; @r16=M.H[14]
    adc  r18, r19               ; @r18=M.H[15]
p256_mul_rsr.M.merge:           ; H′ = H + high half of L
    lds  r27, scratch.spill+39  ; M.L[8]
    add  r14, r27               ; M.H[0] + M.L[8]
    sts  scratch.spill+39, r14  ; M.H′[0]
    lds  r27, scratch.spill+40  ; M.L[9]
    adc  r15, r27               ; M.H[1] + M.L[9]
    sts  scratch.spill+40, r15  ; M.H′[1]
    lds  r11, scratch.spill+41  ; M.L[10]
    adc  r2, r11                ; M.H[2] + M.L[10]
    sts  scratch.spill+41, r2   ; M.H′[2]
    lds  r11, scratch.spill+42  ; M.L[11]
    adc  r3, r11                ; M.H[3] + M.L[11]
    sts  scratch.spill+42, r3   ; M.H′[3]
    lds  r7, scratch.spill+43   ; M.L[12]
    adc  r8, r7                 ; M.H[4] + M.L[12]
    sts  scratch.spill+43, r8   ; M.H′[4]
    lds  r7, scratch.spill+44   ; M.L[13]
    adc  r9, r7                 ; M.H[5] + M.L[13]
    sts  scratch.spill+44, r9   ; M.H′[5]
    lds  r27, scratch.spill+45  ; M.L[14]
    adc  r4, r27                ; M.H[6] + M.L[14]
    sts  scratch.spill+45, r4   ; M.H′[6]
    lds  r27, scratch.spill+46  ; M.L[15]
    adc  r5, r27                ; M.H[7] + M.L[15]
    sts  scratch.spill+46, r5   ; M.H′[7]
    adc  r12, r17               ; M.H[8] + carry
    sts  scratch.spill+47, r12  ; M.H′[8]
    adc  r13, r17               ; M.H[9] + carry
    sts  scratch.spill+48, r13  ; M.H′[9]
    adc  r31, r17               ; M.H[10] + carry
    sts  scratch.spill+49, r31  ; M.H′[10]
    adc  r10, r17               ; M.H[11] + carry
    sts  scratch.spill+50, r10  ; M.H′[11]
    adc  r28, r17               ; M.H[12] + carry
    sts  scratch.spill+51, r28  ; M.H′[12]
    adc  r29, r17               ; M.H[13] + carry
    sts  scratch.spill+52, r29  ; M.H′[13]
    adc  r16, r17               ; M.H[14] + carry
    sts  scratch.spill+53, r16  ; M.H′[14]
    adc  r18, r17               ; M.H[15] + carry
    sts  scratch.spill+54, r18  ; M.H′[15]
p256_mul_rsr.M.differences:     ; |low half − high half|
    lds  r10, scratch.spill+6   ; dA[0]
    lds  r7, scratch.spill+14   ; dA[8]
    sub  r10, r7                ; dA[0] − dA[8]
    lds  r20, scratch.spill+7   ; dA[1]
    lds  r31, scratch.spill+15  ; dA[9]
    sbc  r20, r31               ; dA[1] − dA[9]
    lds  r13, scratch.spill+8   ; dA[2]
    lds  r24, scratch.spill+16  ; dA[10]
    sbc  r13, r24               ; dA[2] − dA[10]
    lds  r6, scratch.spill+9    ; dA[3]
    lds  r11, scratch.spill+17  ; dA[11]
    sbc  r6, r11                ; dA[3] − dA[11]
    lds  r25, scratch.spill+10  ; dA[4]
    lds  r11, scratch.spill+18  ; dA[12]
    sbc  r25, r11               ; dA[4] − dA[12]
    lds  r29, scratch.spill+11  ; dA[5]
    lds  r5, scratch.spill+19   ; dA[13]
    sbc  r29, r5                ; dA[5] − dA[13]
    lds  r28, scratch.spill+12  ; dA[6]
    lds  r7, scratch.spill+20   ; dA[14]
    sbc  r28, r7                ; dA[6] − dA[14]
    lds  r14, scratch.spill+13  ; dA[7]
    lds  r11, scratch.spill+21  ; dA[15]
    sbc  r14, r11               ; dA[7] − dA[15]
    sbc  r8, r8                 ; FF if that was negative
    eor  r10, r8                ; if so, negate: flip the bits and subtract −1
    sub  r10, r8                ; − mask
    eor  r20, r8                ; ⊕ mask
    sbc  r20, r8                ; − mask
    eor  r13, r8                ; ⊕ mask
    sbc  r13, r8                ; − mask
    eor  r6, r8                 ; ⊕ mask
    sbc  r6, r8                 ; − mask
    eor  r25, r8                ; ⊕ mask
    sbc  r25, r8                ; − mask
    eor  r29, r8                ; ⊕ mask
    sbc  r29, r8                ; − mask
    eor  r28, r8                ; ⊕ mask
    sbc  r28, r8                ; − mask
    eor  r14, r8                ; ⊕ mask
    sbc  r14, r8                ; − mask
    lds  r21, scratch.spill+22  ; dB[0]
    lds  r23, scratch.spill+30  ; dB[8]
    sub  r21, r23               ; dB[0] − dB[8]
    lds  r12, scratch.spill+23  ; dB[1]
    lds  r5, scratch.spill+31   ; dB[9]
    sbc  r12, r5                ; dB[1] − dB[9]
    lds  r24, scratch.spill+24  ; dB[2]
    lds  r30, scratch.spill+32  ; dB[10]
    sbc  r24, r30               ; dB[2] − dB[10]
    lds  r27, scratch.spill+25  ; dB[3]
    lds  r0, scratch.spill+33   ; dB[11]
    sbc  r27, r0                ; dB[3] − dB[11]
    lds  r0, scratch.spill+26   ; dB[4]
    lds  r1, scratch.spill+34   ; dB[12]
    sbc  r0, r1                 ; dB[4] − dB[12]
    lds  r1, scratch.spill+27   ; dB[5]
    lds  r15, scratch.spill+35  ; dB[13]
    sbc  r1, r15                ; dB[5] − dB[13]
    lds  r31, scratch.spill+28  ; dB[6]
    lds  r9, scratch.spill+36   ; dB[14]
    sbc  r31, r9                ; dB[6] − dB[14]
    lds  r7, scratch.spill+29   ; dB[7]
    lds  r9, scratch.spill+37   ; dB[15]
    sbc  r7, r9                 ; dB[7] − dB[15]
    sbc  r9, r9                 ; FF if that was negative
    eor  r21, r9                ; if so, negate: flip the bits and subtract −1
    sub  r21, r9                ; − mask
    eor  r12, r9                ; ⊕ mask
    sbc  r12, r9                ; − mask
    eor  r24, r9                ; ⊕ mask
    sbc  r24, r9                ; − mask
    eor  r27, r9                ; ⊕ mask
    sbc  r27, r9                ; − mask
    eor  r0, r9                 ; ⊕ mask
    sbc  r0, r9                 ; − mask
    eor  r1, r9                 ; ⊕ mask
    sbc  r1, r9                 ; − mask
    eor  r31, r9                ; ⊕ mask
    sbc  r31, r9                ; − mask
    eor  r7, r9                 ; ⊕ mask
    sbc  r7, r9                 ; − mask
    eor  r8, r9                 ; FF if the signs agree: then M is subtracted
    com  r8                     ; @r8=M.M.subtract
    sts  scratch.spill+6, r8    ; M.M.subtract
p256_mul_rsr.M.M:               ; M = ddA[0..7]·ddB[0..7]
p256_mul_rsr.M.M.L:             ; L = ddA[0..3]·ddB[0..3]
    mov  r15, r0                ; ddB[4]
    mov  r30, r1                ; ddB[5]
    mul  r10, r21               ; ddA[0]·ddB[0] → M.M.L[0]
    movw r4, r0                 ; place it in two empty bytes @r4=M.M.L[0] @r4=M.M[0]
    mul  r10, r24               ; ddA[0]·ddB[2] → M.M.L[2]
    movw r18, r0                ; place it in two empty bytes
    mul  r10, r12               ; ddA[0]·ddB[1] → M.M.L[1]
    add  r5, r0                 ; M.M.L[1] + low
    adc  r18, r1                ; M.M.L[2] + high
    adc  r19, r17               ; M.M.L[3] + carry
    mul  r20, r27               ; ddA[1]·ddB[3] → M.M.L[4]
    movw r22, r0                ; place it in two empty bytes
    mul  r10, r27               ; ddA[0]·ddB[3] → M.M.L[3]
    movw r2, r0                 ; park it
    mul  r20, r21               ; ddA[1]·ddB[0] → M.M.L[1]
    add  r5, r0                 ; M.M.L[1] + low @r5=M.M.L[1] @r5=M.M[1]
    adc  r18, r1                ; M.M.L[2] + high
    adc  r19, r2                ; M.M.L[3] + parked low
    adc  r3, r17                ; parked high + carry
    mul  r20, r12               ; ddA[1]·ddB[1] → M.M.L[2]
    add  r18, r0                ; M.M.L[2] + low
    adc  r19, r1                ; M.M.L[3] + high
    adc  r3, r17                ; parked high + carry
    mul  r13, r27               ; ddA[2]·ddB[3] → M.M.L[5]
    clr  r16
    add  r22, r3                ; M.M.L[4] + parked high
    adc  r23, r0                ; M.M.L[5] + low
    adc  r16, r1                ; + high
    mul  r13, r24               ; ddA[2]·ddB[2] → M.M.L[4]
    movw r8, r0                 ; park it
    mul  r13, r21               ; ddA[2]·ddB[0] → M.M.L[2]
    add  r18, r0                ; M.M.L[2] + low @r18=M.M.L[2] @r18=M.M[2]
    adc  r19, r1                ; M.M.L[3] + high
    adc  r22, r8                ; M.M.L[4] + parked low
    adc  r9, r17                ; parked high + carry
    mul  r20, r24               ; ddA[1]·ddB[2] → M.M.L[3]
    add  r19, r0                ; M.M.L[3] + low
    adc  r22, r1                ; M.M.L[4] + high
    adc  r9, r17                ; parked high + carry
    mul  r6, r27                ; ddA[3]·ddB[3] → M.M.L[6]
    clr  r26
    add  r23, r9                ; M.M.L[5] + parked high
    adc  r16, r0                ; M.M.L[6] + low
    adc  r26, r1                ; + high
    mul  r6, r12                ; ddA[3]·ddB[1] → M.M.L[4]
    movw r8, r0                 ; park it
    mul  r13, r12               ; ddA[2]·ddB[1] → M.M.L[3]
    add  r19, r0                ; M.M.L[3] + low
    adc  r8, r1                 ; parked low + high
    adc  r9, r17                ; parked high + carry
    mul  r6, r21                ; ddA[3]·ddB[0] → M.M.L[3]
    add  r19, r0                ; M.M.L[3] + low @r19=M.M.L[3] @r19=M.M[3]
    adc  r8, r1                 ; parked low + high
    adc  r9, r17                ; parked high + carry
    mul  r6, r24                ; ddA[3]·ddB[2] → M.M.L[5]
    add  r22, r8                ; M.M.L[4] + parked low @r22=M.M.L[4]
    adc  r0, r9                 ; low + parked high
    adc  r1, r17                ; high + carry
    add  r23, r0                ; M.M.L[5] + low @r23=M.M.L[5]
    adc  r16, r1                ; M.M.L[6] + high @r16=M.M.L[6]
    adc  r26, r17               ; M.M.L[7] + carry @r26=M.M.L[7]
p256_mul_rsr.M.M.differences:   ; |low half − high half|
    sub  r10, r25               ; ddA[0] − ddA[4]
    sbc  r20, r29               ; ddA[1] − ddA[5]
    sbc  r13, r28               ; ddA[2] − ddA[6]
    sbc  r6, r14                ; ddA[3] − ddA[7]
    sbc  r11, r11               ; FF if that was negative
    eor  r10, r11               ; if so, negate: flip the bits and subtract −1
    sub  r10, r11               ; − mask
    eor  r20, r11               ; ⊕ mask
    sbc  r20, r11               ; − mask
    eor  r13, r11               ; ⊕ mask
    sbc  r13, r11               ; − mask
    eor  r6, r11                ; ⊕ mask
    sbc  r6, r11                ; − mask
    sub  r21, r15               ; ddB[0] − ddB[4]
    sbc  r12, r30               ; ddB[1] − ddB[5]
    sbc  r24, r31               ; ddB[2] − ddB[6]
    sbc  r27, r7                ; ddB[3] − ddB[7]
    sbc  r2, r2                 ; FF if that was negative
    eor  r21, r2                ; if so, negate: flip the bits and subtract −1
    sub  r21, r2                ; − mask
    eor  r12, r2                ; ⊕ mask
    sbc  r12, r2                ; − mask
    eor  r24, r2                ; ⊕ mask
    sbc  r24, r2                ; − mask
    eor  r27, r2                ; ⊕ mask
    sbc  r27, r2                ; − mask
    eor  r11, r2                ; FF if the signs agree: then M is subtracted
    com  r11                    ; @r11=M.M.M.subtract
p256_mul_rsr.M.M.H:             ; H′ = ddA[4..7]·ddB[4..7] + high half of L
    mul  r25, r31               ; ddA[4]·ddB[6] → M.M.H[2]
    movw r2, r0                 ; park it
    mul  r25, r15               ; ddA[4]·ddB[4] → M.M.H[0]
    add  r22, r0                ; M.M.L[4] + low @r22=M.M.H′[0]
    adc  r23, r1                ; M.M.L[5] + high
    adc  r16, r2                ; M.M.L[6] + parked low
    adc  r3, r17                ; parked high + carry
    mul  r25, r30               ; ddA[4]·ddB[5] → M.M.H[1]
    add  r23, r0                ; M.M.H[1] + low
    adc  r16, r1                ; M.M.H[2] + high
    adc  r3, r17                ; parked high + carry
    mul  r29, r7                ; ddA[5]·ddB[7] → M.M.H[4]
    movw r8, r0                 ; place it in two empty bytes
    add  r26, r3                ; M.M.L[7] + parked high
    adc  r8, r17                ; M.M.H[4] + carry
    adc  r9, r17                ; M.M.H[5] + carry
    mul  r25, r7                ; ddA[4]·ddB[7] → M.M.H[3]
    movw r2, r0                 ; park it
    mul  r29, r15               ; ddA[5]·ddB[4] → M.M.H[1]
    add  r23, r0                ; M.M.H[1] + low @r23=M.M.H′[1]
    adc  r16, r1                ; M.M.H[2] + high
    adc  r26, r2                ; M.M.H[3] + parked low
    adc  r3, r17                ; parked high + carry
    mul  r29, r30               ; ddA[5]·ddB[5] → M.M.H[2]
    add  r16, r0                ; M.M.H[2] + low
    adc  r26, r1                ; M.M.H[3] + high
    adc  r3, r17                ; parked high + carry
    mul  r28, r7                ; ddA[6]·ddB[7] → M.M.H[5]
    clr  r25
    add  r8, r3                 ; M.M.H[4] + parked high
    adc  r9, r0                 ; M.M.H[5] + low
    adc  r25, r1                ; + high
    mul  r28, r31               ; ddA[6]·ddB[6] → M.M.H[4]
    movw r2, r0                 ; park it
    mul  r28, r15               ; ddA[6]·ddB[4] → M.M.H[2]
    add  r16, r0                ; M.M.H[2] + low @r16=M.M.H′[2]
    adc  r26, r1                ; M.M.H[3] + high
    adc  r8, r2                 ; M.M.H[4] + parked low
    adc  r3, r17                ; parked high + carry
    mul  r29, r31               ; ddA[5]·ddB[6] → M.M.H[3]
    add  r26, r0                ; M.M.H[3] + low
    adc  r8, r1                 ; M.M.H[4] + high
    adc  r3, r17                ; parked high + carry
    mul  r14, r7                ; ddA[7]·ddB[7] → M.M.H[6]
    clr  r7
    add  r9, r3                 ; M.M.H[5] + parked high
    adc  r25, r0                ; M.M.H[6] + low
    adc  r7, r1                 ; + high
    mul  r14, r30               ; ddA[7]·ddB[5] → M.M.H[4]
    movw r2, r0                 ; park it
    mul  r28, r30               ; ddA[6]·ddB[5] → M.M.H[3]
    add  r26, r0                ; M.M.H[3] + low
    adc  r2, r1                 ; parked low + high
    adc  r3, r17                ; parked high + carry
    mul  r14, r15               ; ddA[7]·ddB[4] → M.M.H[3]
    add  r26, r0                ; M.M.H[3] + low @r26=M.M.H′[3]
    adc  r2, r1                 ; parked low + high
    adc  r3, r17                ; parked high + carry
    mul  r14, r31               ; ddA[7]·ddB[6] → M.M.H[5]
    add  r8, r2                 ; M.M.H[4] + parked low @r8=M.M.H′[4]
    adc  r0, r3                 ; low + parked high
    adc  r1, r17                ; high + carry
    add  r9, r0                 ; M.M.H[5] + low @r9=M.M.H′[5]
    adc  r25, r1                ; M.M.H[6] + high @r25=M.M.H′[6]
    adc  r7, r17                ; M.M.H[7] + carry @r7=M.M.H′[7]
p256_mul_rsr.M.M.M:             ; M = dddA[0..3]·dddB[0..3]
    mul  r10, r21               ; dddA[0]·dddB[0] → M.M.M[0]
    movw r2, r0                 ; place it in two empty bytes @r2=M.M.M[0]
    mul  r10, r24               ; dddA[0]·dddB[2] → M.M.M[2]
    movw r14, r0                ; place it in two empty bytes
    mul  r10, r12               ; dddA[0]·dddB[1] → M.M.M[1]
    add  r3, r0                 ; M.M.M[1] + low
    adc  r14, r1                ; M.M.M[2] + high
    adc  r15, r17               ; M.M.M[3] + carry
    mul  r20, r27               ; dddA[1]·dddB[3] → M.M.M[4]
    movw r28, r0                ; place it in two empty bytes
    mul  r10, r27               ; dddA[0]·dddB[3] → M.M.M[3]
    movw r30, r0                ; park it
    mul  r20, r21               ; dddA[1]·dddB[0] → M.M.M[1]
    add  r3, r0                 ; M.M.M[1] + low @r3=M.M.M[1]
    adc  r14, r1                ; M.M.M[2] + high
    adc  r15, r30               ; M.M.M[3] + parked low
    adc  r31, r17               ; parked high + carry
    mul  r20, r12               ; dddA[1]·dddB[1] → M.M.M[2]
    add  r14, r0                ; M.M.M[2] + low
    adc  r15, r1                ; M.M.M[3] + high
    adc  r31, r17               ; parked high + carry
    mul  r13, r27               ; dddA[2]·dddB[3] → M.M.M[5]
    clr  r10
    add  r28, r31               ; M.M.M[4] + parked high
    adc  r29, r0                ; M.M.M[5] + low
    adc  r10, r1                ; + high
    mul  r13, r24               ; dddA[2]·dddB[2] → M.M.M[4]
    movw r30, r0                ; park it
    mul  r13, r21               ; dddA[2]·dddB[0] → M.M.M[2]
    add  r14, r0                ; M.M.M[2] + low @r14=M.M.M[2]
    adc  r15, r1                ; M.M.M[3] + high
    adc  r28, r30               ; M.M.M[4] + parked low
    adc  r31, r17               ; parked high + carry
    mul  r20, r24               ; dddA[1]·dddB[2] → M.M.M[3]
    add  r15, r0                ; M.M.M[3] + low
    adc  r28, r1                ; M.M.M[4] + high
    adc  r31, r17               ; parked high + carry
    mul  r6, r27                ; dddA[3]·dddB[3] → M.M.M[6]
    clr  r20
    add  r29, r31               ; M.M.M[5] + parked high
    adc  r10, r0                ; M.M.M[6] + low
    adc  r20, r1                ; + high
    mul  r6, r12                ; dddA[3]·dddB[1] → M.M.M[4]
    movw r30, r0                ; park it
    mul  r13, r12               ; dddA[2]·dddB[1] → M.M.M[3]
    add  r15, r0                ; M.M.M[3] + low
    adc  r30, r1                ; parked low + high
    adc  r31, r17               ; parked high + carry
    mul  r6, r21                ; dddA[3]·dddB[0] → M.M.M[3]
    add  r15, r0                ; M.M.M[3] + low @r15=M.M.M[3]
    adc  r30, r1                ; parked low + high
    adc  r31, r17               ; parked high + carry
    mul  r6, r24                ; dddA[3]·dddB[2] → M.M.M[5]
    add  r28, r30               ; M.M.M[4] + parked low @r28=M.M.M[4]
    adc  r0, r31                ; low + parked high
    adc  r1, r17                ; high + carry
    add  r29, r0                ; M.M.M[5] + low @r29=M.M.M[5]
    adc  r10, r1                ; M.M.M[6] + high @r10=M.M.M[6]
    adc  r20, r17               ; M.M.M[7] + carry @r20=M.M.M[7]
p256_mul_rsr.M.M.combine:       ; L + H ∓ M in the middle
    eor  r2, r11                ; −M is M with its bits flipped, plus 1
    eor  r3, r11                ; M.M.M[1] ⊕ M.M.M.subtract
    eor  r14, r11               ; M.M.M[2] ⊕ M.M.M.subtract
    eor  r15, r11               ; M.M.M[3] ⊕ M.M.M.subtract
    eor  r28, r11               ; M.M.M[4] ⊕ M.M.M.subtract
    eor  r29, r11               ; M.M.M[5] ⊕ M.M.M.subtract
    eor  r10, r11               ; M.M.M[6] ⊕ M.M.M.subtract
    eor  r20, r11               ; M.M.M[7] ⊕ M.M.M.subtract
    asr  r11
    adc  r2, r4                 ; U ∓ M
    adc  r3, r5                 ; + M.M.L[1]
    adc  r14, r18               ; + M.M.L[2]
    adc  r15, r19               ; + M.M.L[3]
    adc  r28, r22               ; + M.M.H′[0]
    adc  r29, r23               ; + M.M.H′[1]
    adc  r10, r16               ; + M.M.H′[2]
    adc  r20, r26               ; + M.M.H′[3]
    mov  r31, r11               ; copy it
    adc  r31, r17               ; + carry
    adc  r11, r17               ; + carry
    add  r2, r22                ; + H′, and the carries into its high half @r2=M.M[4]
    adc  r3, r23                ; + M.M.H′[1] @r3=M.M[5]
    adc  r14, r16               ; + M.M.H′[2] @r14=M.M[6]
    adc  r15, r26               ; + M.M.H′[3] @r15=M.M[7]
    adc  r28, r8                ; + M.M.H′[4] @r28=M.M[8]
    adc  r29, r9                ; + M.M.H′[5] @r29=M.M[9]
    adc  r10, r25               ; + M.M.H′[6] @r10=M.M[10]
    adc  r20, r7                ; + M.M.H′[7] @r20=M.M[11]
    adc  r8, r31                ; @r8=M.M[12]
    adc  r9, r11                ; @r9=M.M[13]
    adc  r25, r11               ; @r25=M.M[14]
    adc  r7, r11                ; @r7=M.M[15]
p256_mul_rsr.M.combine:         ; L + H ∓ M in the middle
    lds  r6, scratch.spill+6    ; M.M.subtract
    eor  r4, r6                 ; −M is M with its bits flipped, plus 1
    eor  r5, r6                 ; M.M[1] ⊕ M.M.subtract
    eor  r18, r6                ; M.M[2] ⊕ M.M.subtract
    eor  r19, r6                ; M.M[3] ⊕ M.M.subtract
    eor  r2, r6                 ; M.M[4] ⊕ M.M.subtract
    eor  r3, r6                 ; M.M[5] ⊕ M.M.subtract
    eor  r14, r6                ; M.M[6] ⊕ M.M.subtract
    eor  r15, r6                ; M.M[7] ⊕ M.M.subtract
    eor  r28, r6                ; M.M[8] ⊕ M.M.subtract
    eor  r29, r6                ; M.M[9] ⊕ M.M.subtract
    eor  r10, r6                ; M.M[10] ⊕ M.M.subtract
    eor  r20, r6                ; M.M[11] ⊕ M.M.subtract
    eor  r8, r6                 ; M.M[12] ⊕ M.M.subtract
    eor  r9, r6                 ; M.M[13] ⊕ M.M.subtract
    eor  r25, r6                ; M.M[14] ⊕ M.M.subtract
    eor  r7, r6                 ; M.M[15] ⊕ M.M.subtract
    asr  r6
    lds  r21, scratch.M+0       ; M[0]
    adc  r4, r21                ; U ∓ M
    lds  r16, scratch.M+1       ; M[1]
    adc  r5, r16                ; + M.L[1]
    lds  r13, scratch.M+2       ; M[2]
    adc  r18, r13               ; + M.L[2]
    lds  r12, scratch.M+3       ; M[3]
    adc  r19, r12               ; + M.L[3]
    lds  r31, scratch.M+4       ; M[4]
    adc  r2, r31                ; + M.L[4]
    lds  r24, scratch.M+5       ; M[5]
    adc  r3, r24                ; + M.L[5]
    lds  r22, scratch.M+6       ; M[6]
    adc  r14, r22               ; + M.L[6]
    lds  r11, scratch.M+7       ; M[7]
    adc  r15, r11               ; + M.L[7]
    lds  r24, scratch.spill+39  ; M.H′[0]
    adc  r28, r24               ; + M.H′[0]
    lds  r30, scratch.spill+40  ; M.H′[1]
    adc  r29, r30               ; + M.H′[1]
    lds  r23, scratch.spill+41  ; M.H′[2]
    adc  r10, r23               ; + M.H′[2]
    lds  r27, scratch.spill+42  ; M.H′[3]
    adc  r20, r27               ; + M.H′[3]
    lds  r0, scratch.spill+43   ; M.H′[4]
    adc  r8, r0                 ; + M.H′[4]
    lds  r1, scratch.spill+44   ; M.H′[5]
    adc  r9, r1                 ; + M.H′[5]
    lds  r11, scratch.spill+45  ; M.H′[6]
    adc  r25, r11               ; + M.H′[6]
    lds  r22, scratch.spill+46  ; M.H′[7]
    adc  r7, r22                ; + M.H′[7]
    mov  r26, r6                ; copy it
    adc  r26, r17               ; + carry
    adc  r6, r17                ; + carry
    add  r4, r24                ; + H′, and the carries into its high half @r4=M[8]
    sts  scratch.M+8, r4        ; M[8]
    adc  r5, r30                ; + M.H′[1] @r5=M[9]
    sts  scratch.M+9, r5        ; M[9]
    adc  r18, r23               ; + M.H′[2] @r18=M[10]
    sts  scratch.M+10, r18      ; M[10]
    adc  r19, r27               ; + M.H′[3] @r19=M[11]
    sts  scratch.M+11, r19      ; M[11]
    adc  r2, r0                 ; + M.H′[4] @r2=M[12]
    sts  scratch.M+12, r2       ; M[12]
    adc  r3, r1                 ; + M.H′[5] @r3=M[13]
    sts  scratch.M+13, r3       ; M[13]
    adc  r14, r11               ; + M.H′[6] @r14=M[14]
    sts  scratch.M+14, r14      ; M[14]
    adc  r15, r22               ; + M.H′[7] @r15=M[15]
    sts  scratch.M+15, r15      ; M[15]
    lds  r13, scratch.spill+47  ; M.H′[8]
    adc  r28, r13               ; + M.H′[8] @r28=M[16]
    sts  scratch.M+16, r28      ; M[16]
    lds  r31, scratch.spill+48  ; M.H′[9]
    adc  r29, r31               ; + M.H′[9] @r29=M[17]
    sts  scratch.M+17, r29      ; M[17]
    lds  r23, scratch.spill+49  ; M.H′[10]
    adc  r10, r23               ; + M.H′[10] @r10=M[18]
    sts  scratch.M+18, r10      ; M[18]
    lds  r27, scratch.spill+50  ; M.H′[11]
    adc  r20, r27               ; + M.H′[11] @r20=M[19]
    sts  scratch.M+19, r20      ; M[19]
    lds  r22, scratch.spill+51  ; M.H′[12]
    adc  r8, r22                ; + M.H′[12] @r8=M[20]
    sts  scratch.M+20, r8       ; M[20]
    lds  r14, scratch.spill+52  ; M.H′[13]
    adc  r9, r14                ; + M.H′[13] @r9=M[21]
    sts  scratch.M+21, r9       ; M[21]
    lds  r0, scratch.spill+53   ; M.H′[14]
    adc  r25, r0                ; + M.H′[14] @r25=M[22]
    sts  scratch.M+22, r25      ; M[22]
    lds  r1, scratch.spill+54   ; M.H′[15]
    adc  r7, r1                 ; + M.H′[15] @r7=M[23]
    sts  scratch.M+23, r7       ; M[23]
    adc  r13, r26               ; @r13=M[24]
    sts  scratch.M+24, r13      ; M[24]
    adc  r31, r6                ; @r31=M[25]
    sts  scratch.M+25, r31      ; M[25]
    adc  r23, r6                ; @r23=M[26]
    sts  scratch.M+26, r23      ; M[26]
    adc  r27, r6                ; @r27=M[27]
    sts  scratch.M+27, r27      ; M[27]
    adc  r22, r6                ; @r22=M[28]
    sts  scratch.M+28, r22      ; M[28]
    adc  r14, r6                ; @r14=M[29]
    sts  scratch.M+29, r14      ; M[29]
    adc  r0, r6                 ; @r0=M[30]
    sts  scratch.M+30, r0       ; M[30]
    adc  r1, r6                 ; @r1=M[31]
    sts  scratch.M+31, r1       ; M[31]
p256_mul_rsr.L:                 ; L = A[0..15]·B[0..15]
p256_mul_rsr.L.L:               ; L = A[0..7]·B[0..7]
p256_mul_rsr.L.L.L:             ; L = A[0..3]·B[0..3]
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r26, Z+0               ; A[0]
    ldd  r22, Z+1               ; A[1]
    ldd  r18, Z+2               ; A[2]
    ldd  r3, Z+3                ; A[3]
    lds  r28, scratch.spill+4   ; pointer to B
    lds  r29, scratch.spill+5
    ldd  r0, Y+0                ; B[0]
    ldd  r13, Y+1               ; B[1]
    ldd  r2, Y+2                ; B[2]
    ldd  r23, Y+3               ; B[3]
    mov  r16, r0                ; B[0]
    mul  r26, r16               ; A[0]·B[0] → L.L.L[0]
    movw r6, r0                 ; place it in two empty bytes @r6=L.L.L[0] @r6=L.L[0] @r6=L[0]
    sts  scratch.L+0, r6        ; L[0]
    mul  r26, r2                ; A[0]·B[2] → L.L.L[2]
    movw r24, r0                ; place it in two empty bytes
    mul  r26, r13               ; A[0]·B[1] → L.L.L[1]
    add  r7, r0                 ; L.L.L[1] + low
    adc  r24, r1                ; L.L.L[2] + high
    adc  r25, r17               ; L.L.L[3] + carry
    mul  r22, r23               ; A[1]·B[3] → L.L.L[4]
    movw r8, r0                 ; place it in two empty bytes
    mul  r26, r23               ; A[0]·B[3] → L.L.L[3]
    movw r20, r0                ; park it
    mul  r22, r16               ; A[1]·B[0] → L.L.L[1]
    add  r7, r0                 ; L.L.L[1] + low @r7=L.L.L[1] @r7=L.L[1] @r7=L[1]
    sts  scratch.L+1, r7        ; L[1]
    adc  r24, r1                ; L.L.L[2] + high
    adc  r25, r20               ; L.L.L[3] + parked low
    adc  r21, r17               ; parked high + carry
    mul  r22, r13               ; A[1]·B[1] → L.L.L[2]
    add  r24, r0                ; L.L.L[2] + low
    adc  r25, r1                ; L.L.L[3] + high
    adc  r21, r17               ; parked high + carry
    mul  r18, r23               ; A[2]·B[3] → L.L.L[5]
    clr  r5
    add  r8, r21                ; L.L.L[4] + parked high
    adc  r9, r0                 ; L.L.L[5] + low
    adc  r5, r1                 ; + high
    mul  r18, r2                ; A[2]·B[2] → L.L.L[4]
    movw r14, r0                ; park it
    mul  r18, r16               ; A[2]·B[0] → L.L.L[2]
    add  r24, r0                ; L.L.L[2] + low @r24=L.L.L[2] @r24=L.L[2] @r24=L[2]
    sts  scratch.L+2, r24       ; L[2]
    adc  r25, r1                ; L.L.L[3] + high
    adc  r8, r14                ; L.L.L[4] + parked low
    adc  r15, r17               ; parked high + carry
    mul  r22, r2                ; A[1]·B[2] → L.L.L[3]
    add  r25, r0                ; L.L.L[3] + low
    adc  r8, r1                 ; L.L.L[4] + high
    adc  r15, r17               ; parked high + carry
    mul  r3, r23                ; A[3]·B[3] → L.L.L[6]
    clr  r12
    add  r9, r15                ; L.L.L[5] + parked high
    adc  r5, r0                 ; L.L.L[6] + low
    adc  r12, r1                ; + high
    mul  r3, r13                ; A[3]·B[1] → L.L.L[4]
    movw r20, r0                ; park it
    mul  r18, r13               ; A[2]·B[1] → L.L.L[3]
    add  r25, r0                ; L.L.L[3] + low
    adc  r20, r1                ; parked low + high
    adc  r21, r17               ; parked high + carry
    mul  r3, r16                ; A[3]·B[0] → L.L.L[3]
    add  r25, r0                ; L.L.L[3] + low @r25=L.L.L[3] @r25=L.L[3] @r25=L[3]
    sts  scratch.L+3, r25       ; L[3]
    adc  r20, r1                ; parked low + high
    adc  r21, r17               ; parked high + carry
    mul  r3, r2                 ; A[3]·B[2] → L.L.L[5]
    add  r8, r20                ; L.L.L[4] + parked low @r8=L.L.L[4]
    adc  r0, r21                ; low + parked high
    adc  r1, r17                ; high + carry
    add  r9, r0                 ; L.L.L[5] + low @r9=L.L.L[5]
    adc  r5, r1                 ; L.L.L[6] + high @r5=L.L.L[6]
    adc  r12, r17               ; L.L.L[7] + carry @r12=L.L.L[7]
p256_mul_rsr.L.L.differences:   ; |low half − high half|
    ldd  r14, Z+4               ; A[4]
    sub  r26, r14               ; A[0] − A[4]
    ldd  r20, Z+5               ; A[5]
    sbc  r22, r20               ; A[1] − A[5]
    ldd  r0, Z+6                ; A[6]
    sbc  r18, r0                ; A[2] − A[6]
    ldd  r1, Z+7                ; A[7]
    sbc  r3, r1                 ; A[3] − A[7]
    sbc  r19, r19               ; FF if that was negative
    eor  r26, r19               ; if so, negate: flip the bits and subtract −1
    sub  r26, r19               ; − mask
    eor  r22, r19               ; ⊕ mask
    sbc  r22, r19               ; − mask
    eor  r18, r19               ; ⊕ mask
    sbc  r18, r19               ; − mask
    eor  r3, r19                ; ⊕ mask
    sbc  r3, r19                ; − mask
    ldd  r31, Y+4               ; B[4]
    sub  r16, r31               ; B[0] − B[4]
    ldd  r30, Y+5               ; B[5]
    sbc  r13, r30               ; B[1] − B[5]
    ldd  r27, Y+6               ; B[6]
    sbc  r2, r27                ; B[2] − B[6]
    ldd  r4, Y+7                ; B[7]
    sbc  r23, r4                ; B[3] − B[7]
    sbc  r15, r15               ; FF if that was negative
    eor  r16, r15               ; if so, negate: flip the bits and subtract −1
    sub  r16, r15               ; − mask
    eor  r13, r15               ; ⊕ mask
    sbc  r13, r15               ; − mask
    eor  r2, r15                ; ⊕ mask
    sbc  r2, r15                ; − mask
    eor  r23, r15               ; ⊕ mask
    sbc  r23, r15               ; − mask
    eor  r19, r15               ; FF if the signs agree: then M is subtracted
    com  r19                    ; @r19=L.L.M.subtract
p256_mul_rsr.L.L.H:             ; H′ = A[4..7]·B[4..7] + high half of L
    mov  r10, r0                ; A[6]
    mov  r11, r1                ; A[7]
    mul  r14, r27               ; A[4]·B[6] → L.L.H[2]
    mov  r28, r0                ; park it
    mov  r15, r1
    mul  r14, r31               ; A[4]·B[4] → L.L.H[0]
    add  r8, r0                 ; L.L.L[4] + low @r8=L.L.H′[0]
    adc  r9, r1                 ; L.L.L[5] + high
    adc  r5, r28                ; L.L.L[6] + parked low
    adc  r15, r17               ; parked high + carry
    mul  r14, r30               ; A[4]·B[5] → L.L.H[1]
    add  r9, r0                 ; L.L.H[1] + low
    adc  r5, r1                 ; L.L.H[2] + high
    adc  r15, r17               ; parked high + carry
    mul  r20, r4                ; A[5]·B[7] → L.L.H[4]
    movw r28, r0                ; place it in two empty bytes
    add  r12, r15               ; L.L.L[7] + parked high
    adc  r28, r17               ; L.L.H[4] + carry
    adc  r29, r17               ; L.L.H[5] + carry
    mul  r14, r4                ; A[4]·B[7] → L.L.H[3]
    movw r14, r0                ; park it
    mul  r20, r31               ; A[5]·B[4] → L.L.H[1]
    add  r9, r0                 ; L.L.H[1] + low @r9=L.L.H′[1]
    adc  r5, r1                 ; L.L.H[2] + high
    adc  r12, r14               ; L.L.H[3] + parked low
    adc  r15, r17               ; parked high + carry
    mul  r20, r30               ; A[5]·B[5] → L.L.H[2]
    add  r5, r0                 ; L.L.H[2] + low
    adc  r12, r1                ; L.L.H[3] + high
    adc  r15, r17               ; parked high + carry
    mul  r10, r4                ; A[6]·B[7] → L.L.H[5]
    clr  r14
    add  r28, r15               ; L.L.H[4] + parked high
    adc  r29, r0                ; L.L.H[5] + low
    adc  r14, r1                ; + high
    mul  r10, r27               ; A[6]·B[6] → L.L.H[4]
    mov  r15, r0                ; park it
    mov  r21, r1
    mul  r10, r31               ; A[6]·B[4] → L.L.H[2]
    add  r5, r0                 ; L.L.H[2] + low @r5=L.L.H′[2]
    adc  r12, r1                ; L.L.H[3] + high
    adc  r28, r15               ; L.L.H[4] + parked low
    adc  r21, r17               ; parked high + carry
    mul  r20, r27               ; A[5]·B[6] → L.L.H[3]
    add  r12, r0                ; L.L.H[3] + low
    adc  r28, r1                ; L.L.H[4] + high
    adc  r21, r17               ; parked high + carry
    mul  r11, r4                ; A[7]·B[7] → L.L.H[6]
    clr  r4
    add  r29, r21               ; L.L.H[5] + parked high
    adc  r14, r0                ; L.L.H[6] + low
    adc  r4, r1                 ; + high
    mul  r11, r30               ; A[7]·B[5] → L.L.H[4]
    movw r20, r0                ; park it
    mul  r10, r30               ; A[6]·B[5] → L.L.H[3]
    add  r12, r0                ; L.L.H[3] + low
    adc  r20, r1                ; parked low + high
    adc  r21, r17               ; parked high + carry
    mul  r11, r31               ; A[7]·B[4] → L.L.H[3]
    add  r12, r0                ; L.L.H[3] + low @r12=L.L.H′[3]
    adc  r20, r1                ; parked low + high
    adc  r21, r17               ; parked high + carry
    mul  r11, r27               ; A[7]·B[6] → L.L.H[5]
    add  r28, r20               ; L.L.H[4] + parked low @r28=L.L.H′[4]
    adc  r0, r21                ; low + parked high
    adc  r1, r17                ; high + carry
    add  r29, r0                ; L.L.H[5] + low @r29=L.L.H′[5]
    adc  r14, r1                ; L.L.H[6] + high @r14=L.L.H′[6]
    adc  r4, r17                ; L.L.H[7] + carry @r4=L.L.H′[7]
p256_mul_rsr.L.L.M:             ; M = dA[0..3]·dB[0..3]
    mul  r26, r16               ; dA[0]·dB[0] → L.L.M[0]
    movw r30, r0                ; place it in two empty bytes @r30=L.L.M[0]
    mul  r26, r2                ; dA[0]·dB[2] → L.L.M[2]
    movw r10, r0                ; place it in two empty bytes
    mul  r26, r13               ; dA[0]·dB[1] → L.L.M[1]
    add  r31, r0                ; L.L.M[1] + low
    adc  r10, r1                ; L.L.M[2] + high
    adc  r11, r17               ; L.L.M[3] + carry
    mul  r22, r23               ; dA[1]·dB[3] → L.L.M[4]
    movw r20, r0                ; place it in two empty bytes
    mul  r26, r23               ; dA[0]·dB[3] → L.L.M[3]
    movw r26, r0                ; park it
    mul  r22, r16               ; dA[1]·dB[0] → L.L.M[1]
    add  r31, r0                ; L.L.M[1] + low @r31=L.L.M[1]
    adc  r10, r1                ; L.L.M[2] + high
    adc  r11, r26               ; L.L.M[3] + parked low
    adc  r27, r17               ; parked high + carry
    mul  r22, r13               ; dA[1]·dB[1] → L.L.M[2]
    add  r10, r0                ; L.L.M[2] + low
    adc  r11, r1                ; L.L.M[3] + high
    adc  r27, r17               ; parked high + carry
    mul  r18, r23               ; dA[2]·dB[3] → L.L.M[5]
    clr  r15
    add  r20, r27               ; L.L.M[4] + parked high
    adc  r21, r0                ; L.L.M[5] + low
    adc  r15, r1                ; + high
    mul  r18, r2                ; dA[2]·dB[2] → L.L.M[4]
    movw r26, r0                ; park it
    mul  r18, r16               ; dA[2]·dB[0] → L.L.M[2]
    add  r10, r0                ; L.L.M[2] + low @r10=L.L.M[2]
    adc  r11, r1                ; L.L.M[3] + high
    adc  r20, r26               ; L.L.M[4] + parked low
    adc  r27, r17               ; parked high + carry
    mul  r22, r2                ; dA[1]·dB[2] → L.L.M[3]
    add  r11, r0                ; L.L.M[3] + low
    adc  r20, r1                ; L.L.M[4] + high
    adc  r27, r17               ; parked high + carry
    mul  r3, r23                ; dA[3]·dB[3] → L.L.M[6]
    clr  r26
    add  r21, r27               ; L.L.M[5] + parked high
    adc  r15, r0                ; L.L.M[6] + low
    adc  r26, r1                ; + high
    mul  r3, r13                ; dA[3]·dB[1] → L.L.M[4]
    movw r22, r0                ; park it
    mul  r18, r13               ; dA[2]·dB[1] → L.L.M[3]
    add  r11, r0                ; L.L.M[3] + low
    adc  r22, r1                ; parked low + high
    adc  r23, r17               ; parked high + carry
    mul  r3, r16                ; dA[3]·dB[0] → L.L.M[3]
    add  r11, r0                ; L.L.M[3] + low @r11=L.L.M[3]
    adc  r22, r1                ; parked low + high
    adc  r23, r17               ; parked high + carry
    mul  r3, r2                 ; dA[3]·dB[2] → L.L.M[5]
    add  r20, r22               ; L.L.M[4] + parked low @r20=L.L.M[4]
    adc  r0, r23                ; low + parked high
    adc  r1, r17                ; high + carry
    add  r21, r0                ; L.L.M[5] + low @r21=L.L.M[5]
    adc  r15, r1                ; L.L.M[6] + high @r15=L.L.M[6]
    adc  r26, r17               ; L.L.M[7] + carry @r26=L.L.M[7]
p256_mul_rsr.L.L.combine:       ; L + H ∓ M in the middle
    eor  r30, r19               ; −M is M with its bits flipped, plus 1
    eor  r31, r19               ; L.L.M[1] ⊕ L.L.M.subtract
    eor  r10, r19               ; L.L.M[2] ⊕ L.L.M.subtract
    eor  r11, r19               ; L.L.M[3] ⊕ L.L.M.subtract
    eor  r20, r19               ; L.L.M[4] ⊕ L.L.M.subtract
    eor  r21, r19               ; L.L.M[5] ⊕ L.L.M.subtract
    eor  r15, r19               ; L.L.M[6] ⊕ L.L.M.subtract
    eor  r26, r19               ; L.L.M[7] ⊕ L.L.M.subtract
    asr  r19
    adc  r30, r6                ; U ∓ M
    adc  r31, r7                ; + L.L.L[1]
    adc  r10, r24               ; + L.L.L[2]
    adc  r11, r25               ; + L.L.L[3]
    adc  r20, r8                ; + L.L.H′[0]
    adc  r21, r9                ; + L.L.H′[1]
    adc  r15, r5                ; + L.L.H′[2]
    adc  r26, r12               ; + L.L.H′[3]
    mov  r18, r19               ; copy it
    adc  r18, r17               ; + carry
    adc  r19, r17               ; + carry
    add  r30, r8                ; + H′, and the carries into its high half @r30=L.L[4] @r30=L[4]
    sts  scratch.L+4, r30       ; L[4]
    adc  r31, r9                ; + L.L.H′[1] @r31=L.L[5] @r31=L[5]
    sts  scratch.L+5, r31       ; L[5]
    adc  r10, r5                ; + L.L.H′[2] @r10=L.L[6] @r10=L[6]
    sts  scratch.L+6, r10       ; L[6]
    adc  r11, r12               ; + L.L.H′[3] @r11=L.L[7] @r11=L[7]
    sts  scratch.L+7, r11       ; L[7]
    adc  r20, r28               ; + L.L.H′[4] @r20=L.L[8]
    sts  scratch.spill+6, r20   ; L.L[8]
    adc  r21, r29               ; + L.L.H′[5] @r21=L.L[9]
    sts  scratch.spill+7, r21   ; L.L[9]
    adc  r15, r14               ; + L.L.H′[6] @r15=L.L[10]
    sts  scratch.spill+8, r15   ; L.L[10]
    adc  r26, r4                ; + L.L.H′[7] @r26=L.L[11]
    sts  scratch.spill+9, r26   ; L.L[11]
    adc  r28, r18               ; @r28=L.L[12]
    sts  scratch.spill+10, r28  ; L.L[12]
    adc  r29, r19               ; @r29=L.L[13]
    sts  scratch.spill+11, r29  ; L.L[13]
    adc  r14, r19               ; @r14=L.L[14]
    sts  scratch.spill+12, r14  ; L.L[14]
    adc  r4, r19                ; @r4=L.L[15]
    sts  scratch.spill+13, r4   ; L.L[15]
p256_mul_rsr.L.H:               ; H = A[8..15]·B[8..15]
p256_mul_rsr.L.H.L:             ; L = A[8..11]·B[8..11]
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r24, Z+8               ; A[8]
    ldd  r15, Z+9               ; A[9]
    ldd  r5, Z+10               ; A[10]
    ldd  r11, Z+11              ; A[11]
    lds  r28, scratch.spill+4   ; pointer to B
    lds  r29, scratch.spill+5
    ldd  r19, Y+8               ; B[8]
    ldd  r4, Y+9                ; B[9]
    ldd  r18, Y+10              ; B[10]
    ldd  r14, Y+11              ; B[11]
    mul  r24, r19               ; A[8]·B[8] → L.H.L[0]
    movw r6, r0                 ; place it in two empty bytes @r6=L.H.L[0] @r6=L.H[0]
    mul  r24, r18               ; A[8]·B[10] → L.H.L[2]
    movw r22, r0                ; place it in two empty bytes
    mul  r24, r4                ; A[8]·B[9] → L.H.L[1]
    add  r7, r0                 ; L.H.L[1] + low
    adc  r22, r1                ; L.H.L[2] + high
    adc  r23, r17               ; L.H.L[3] + carry
    mul  r15, r14               ; A[9]·B[11] → L.H.L[4]
    movw r26, r0                ; place it in two empty bytes
    mul  r24, r14               ; A[8]·B[11] → L.H.L[3]
    movw r20, r0                ; park it
    mul  r15, r19               ; A[9]·B[8] → L.H.L[1]
    add  r7, r0                 ; L.H.L[1] + low @r7=L.H.L[1] @r7=L.H[1]
    adc  r22, r1                ; L.H.L[2] + high
    adc  r23, r20               ; L.H.L[3] + parked low
    adc  r21, r17               ; parked high + carry
    mul  r15, r4                ; A[9]·B[9] → L.H.L[2]
    add  r22, r0                ; L.H.L[2] + low
    adc  r23, r1                ; L.H.L[3] + high
    adc  r21, r17               ; parked high + carry
    mul  r5, r14                ; A[10]·B[11] → L.H.L[5]
    clr  r16
    add  r26, r21               ; L.H.L[4] + parked high
    adc  r27, r0                ; L.H.L[5] + low
    adc  r16, r1                ; + high
    mul  r5, r18                ; A[10]·B[10] → L.H.L[4]
    movw r2, r0                 ; park it
    mul  r5, r19                ; A[10]·B[8] → L.H.L[2]
    add  r22, r0                ; L.H.L[2] + low @r22=L.H.L[2] @r22=L.H[2]
    adc  r23, r1                ; L.H.L[3] + high
    adc  r26, r2                ; L.H.L[4] + parked low
    adc  r3, r17                ; parked high + carry
    mul  r15, r18               ; A[9]·B[10] → L.H.L[3]
    add  r23, r0                ; L.H.L[3] + low
    adc  r26, r1                ; L.H.L[4] + high
    adc  r3, r17                ; parked high + carry
    mul  r11, r14               ; A[11]·B[11] → L.H.L[6]
    clr  r10
    add  r27, r3                ; L.H.L[5] + parked high
    adc  r16, r0                ; L.H.L[6] + low
    adc  r10, r1                ; + high
    mul  r11, r4                ; A[11]·B[9] → L.H.L[4]
    movw r20, r0                ; park it
    mul  r5, r4                 ; A[10]·B[9] → L.H.L[3]
    add  r23, r0                ; L.H.L[3] + low
    adc  r20, r1                ; parked low + high
    adc  r21, r17               ; parked high + carry
    mul  r11, r19               ; A[11]·B[8] → L.H.L[3]
    add  r23, r0                ; L.H.L[3] + low @r23=L.H.L[3] @r23=L.H[3]
    adc  r20, r1                ; parked low + high
    adc  r21, r17               ; parked high + carry
    mul  r11, r18               ; A[11]·B[10] → L.H.L[5]
    add  r26, r20               ; L.H.L[4] + parked low @r26=L.H.L[4]
    adc  r0, r21                ; low + parked high
    adc  r1, r17                ; high + carry
    add  r27, r0                ; L.H.L[5] + low @r27=L.H.L[5]
    adc  r16, r1                ; L.H.L[6] + high @r16=L.H.L[6]
    adc  r10, r17               ; L.H.L[7] + carry @r10=L.H.L[7]
p256_mul_rsr.L.H.differences:   ; |low half − high half|
    ldd  r3, Z+12               ; A[12]
    sub  r24, r3                ; A[8] − A[12]
    ldd  r2, Z+13               ; A[13]
    sbc  r15, r2                ; A[9] − A[13]
    ldd  r0, Z+14               ; A[14]
    sbc  r5, r0                 ; A[10] − A[14]
    ldd  r1, Z+15               ; A[15]
    sbc  r11, r1                ; A[11] − A[15]
    sbc  r8, r8                 ; FF if that was negative
    eor  r24, r8                ; if so, negate: flip the bits and subtract −1
    sub  r24, r8                ; − mask
    eor  r15, r8                ; ⊕ mask
    sbc  r15, r8                ; − mask
    eor  r5, r8                 ; ⊕ mask
    sbc  r5, r8                 ; − mask
    eor  r11, r8                ; ⊕ mask
    sbc  r11, r8                ; − mask
    ldd  r31, Y+12              ; B[12]
    sub  r19, r31               ; B[8] − B[12]
    ldd  r20, Y+13              ; B[13]
    sbc  r4, r20                ; B[9] − B[13]
    ldd  r25, Y+14              ; B[14]
    sbc  r18, r25               ; B[10] − B[14]
    ldd  r9, Y+15               ; B[15]
    sbc  r14, r9                ; B[11] − B[15]
    sbc  r28, r28               ; FF if that was negative
    eor  r19, r28               ; if so, negate: flip the bits and subtract −1
    sub  r19, r28               ; − mask
    eor  r4, r28                ; ⊕ mask
    sbc  r4, r28                ; − mask
    eor  r18, r28               ; ⊕ mask
    sbc  r18, r28               ; − mask
    eor  r14, r28               ; ⊕ mask
    sbc  r14, r28               ; − mask
    eor  r8, r28                ; FF if the signs agree: then M is subtracted
    com  r8                     ; @r8=L.H.M.subtract
p256_mul_rsr.L.H.H:             ; H′ = A[12..15]·B[12..15] + high half of L
    mov  r30, r0                ; A[14]
    mov  r21, r1                ; A[15]
    mul  r3, r25                ; A[12]·B[14] → L.H.H[2]
    movw r28, r0                ; park it
    mul  r3, r31                ; A[12]·B[12] → L.H.H[0]
    add  r26, r0                ; L.H.L[4] + low @r26=L.H.H′[0]
    adc  r27, r1                ; L.H.L[5] + high
    adc  r16, r28               ; L.H.L[6] + parked low
    adc  r29, r17               ; parked high + carry
    mul  r3, r20                ; A[12]·B[13] → L.H.H[1]
    add  r27, r0                ; L.H.H[1] + low
    adc  r16, r1                ; L.H.H[2] + high
    adc  r29, r17               ; parked high + carry
    mul  r2, r9                 ; A[13]·B[15] → L.H.H[4]
    movw r12, r0                ; place it in two empty bytes
    add  r10, r29               ; L.H.L[7] + parked high
    adc  r12, r17               ; L.H.H[4] + carry
    adc  r13, r17               ; L.H.H[5] + carry
    mul  r3, r9                 ; A[12]·B[15] → L.H.H[3]
    movw r28, r0                ; park it
    mul  r2, r31                ; A[13]·B[12] → L.H.H[1]
    add  r27, r0                ; L.H.H[1] + low @r27=L.H.H′[1]
    adc  r16, r1                ; L.H.H[2] + high
    adc  r10, r28               ; L.H.H[3] + parked low
    adc  r29, r17               ; parked high + carry
    mul  r2, r20                ; A[13]·B[13] → L.H.H[2]
    add  r16, r0                ; L.H.H[2] + low
    adc  r10, r1                ; L.H.H[3] + high
    adc  r29, r17               ; parked high + carry
    mul  r30, r9                ; A[14]·B[15] → L.H.H[5]
    clr  r3
    add  r12, r29               ; L.H.H[4] + parked high
    adc  r13, r0                ; L.H.H[5] + low
    adc  r3, r1                 ; + high
    mul  r30, r25               ; A[14]·B[14] → L.H.H[4]
    movw r28, r0                ; park it
    mul  r30, r31               ; A[14]·B[12] → L.H.H[2]
    add  r16, r0                ; L.H.H[2] + low @r16=L.H.H′[2]
    adc  r10, r1                ; L.H.H[3] + high
    adc  r12, r28               ; L.H.H[4] + parked low
    adc  r29, r17               ; parked high + carry
    mul  r2, r25                ; A[13]·B[14] → L.H.H[3]
    add  r10, r0                ; L.H.H[3] + low
    adc  r12, r1                ; L.H.H[4] + high
    adc  r29, r17               ; parked high + carry
    mul  r21, r9                ; A[15]·B[15] → L.H.H[6]
    clr  r2
    add  r13, r29               ; L.H.H[5] + parked high
    adc  r3, r0                 ; L.H.H[6] + low
    adc  r2, r1                 ; + high
    mul  r21, r20               ; A[15]·B[13] → L.H.H[4]
    movw r28, r0                ; park it
    mul  r30, r20               ; A[14]·B[13] → L.H.H[3]
    add  r10, r0                ; L.H.H[3] + low
    adc  r28, r1                ; parked low + high
    adc  r29, r17               ; parked high + carry
    mul  r21, r31               ; A[15]·B[12] → L.H.H[3]
    add  r10, r0                ; L.H.H[3] + low @r10=L.H.H′[3]
    adc  r28, r1                ; parked low + high
    adc  r29, r17               ; parked high + carry
    mul  r21, r25               ; A[15]·B[14] → L.H.H[5]
    add  r12, r28               ; L.H.H[4] + parked low @r12=L.H.H′[4]
    adc  r0, r29                ; low + parked high
    adc  r1, r17                ; high + carry
    add  r13, r0                ; L.H.H[5] + low @r13=L.H.H′[5]
    adc  r3, r1                 ; L.H.H[6] + high @r3=L.H.H′[6]
    adc  r2, r17                ; L.H.H[7] + carry @r2=L.H.H′[7]
p256_mul_rsr.L.H.M:             ; M = dA[0..3]·dB[0..3]
    mul  r24, r19               ; dA[0]·dB[0] → L.H.M[0]
    movw r30, r0                ; place it in two empty bytes @r30=L.H.M[0]
    mul  r24, r18               ; dA[0]·dB[2] → L.H.M[2]
    movw r20, r0                ; place it in two empty bytes
    mul  r24, r4                ; dA[0]·dB[1] → L.H.M[1]
    add  r31, r0                ; L.H.M[1] + low
    adc  r20, r1                ; L.H.M[2] + high
    adc  r21, r17               ; L.H.M[3] + carry
    mul  r15, r14               ; dA[1]·dB[3] → L.H.M[4]
    mov  r29, r0                ; place it in two empty bytes
    mov  r9, r1
    mul  r24, r14               ; dA[0]·dB[3] → L.H.M[3]
    movw r24, r0                ; park it
    mul  r15, r19               ; dA[1]·dB[0] → L.H.M[1]
    add  r31, r0                ; L.H.M[1] + low @r31=L.H.M[1]
    adc  r20, r1                ; L.H.M[2] + high
    adc  r21, r24               ; L.H.M[3] + parked low
    adc  r25, r17               ; parked high + carry
    mul  r15, r4                ; dA[1]·dB[1] → L.H.M[2]
    add  r20, r0                ; L.H.M[2] + low
    adc  r21, r1                ; L.H.M[3] + high
    adc  r25, r17               ; parked high + carry
    mul  r5, r14                ; dA[2]·dB[3] → L.H.M[5]
    clr  r28
    add  r29, r25               ; L.H.M[4] + parked high
    adc  r9, r0                 ; L.H.M[5] + low
    adc  r28, r1                ; + high
    mul  r5, r18                ; dA[2]·dB[2] → L.H.M[4]
    movw r24, r0                ; park it
    mul  r5, r19                ; dA[2]·dB[0] → L.H.M[2]
    add  r20, r0                ; L.H.M[2] + low @r20=L.H.M[2]
    adc  r21, r1                ; L.H.M[3] + high
    adc  r29, r24               ; L.H.M[4] + parked low
    adc  r25, r17               ; parked high + carry
    mul  r15, r18               ; dA[1]·dB[2] → L.H.M[3]
    add  r21, r0                ; L.H.M[3] + low
    adc  r29, r1                ; L.H.M[4] + high
    adc  r25, r17               ; parked high + carry
    mul  r11, r14               ; dA[3]·dB[3] → L.H.M[6]
    clr  r14
    add  r9, r25                ; L.H.M[5] + parked high
    adc  r28, r0                ; L.H.M[6] + low
    adc  r14, r1                ; + high
    mul  r11, r4                ; dA[3]·dB[1] → L.H.M[4]
    movw r24, r0                ; park it
    mul  r5, r4                 ; dA[2]·dB[1] → L.H.M[3]
    add  r21, r0                ; L.H.M[3] + low
    adc  r24, r1                ; parked low + high
    adc  r25, r17               ; parked high + carry
    mul  r11, r19               ; dA[3]·dB[0] → L.H.M[3]
    add  r21, r0                ; L.H.M[3] + low @r21=L.H.M[3]
    adc  r24, r1                ; parked low + high
    adc  r25, r17               ; parked high + carry
    mul  r11, r18               ; dA[3]·dB[2] → L.H.M[5]
    add  r29, r24               ; L.H.M[4] + parked low @r29=L.H.M[4]
    adc  r0, r25                ; low + parked high
    adc  r1, r17                ; high + carry
    add  r9, r0                 ; L.H.M[5] + low @r9=L.H.M[5]
    adc  r28, r1                ; L.H.M[6] + high @r28=L.H.M[6]
    adc  r14, r17               ; L.H.M[7] + carry @r14=L.H.M[7]
p256_mul_rsr.L.H.combine:       ; L + H ∓ M in the middle
    eor  r30, r8                ; −M is M with its bits flipped, plus 1
    eor  r31, r8                ; L.H.M[1] ⊕ L.H.M.subtract
    eor  r20, r8                ; L.H.M[2] ⊕ L.H.M.subtract
    eor  r21, r8                ; L.H.M[3] ⊕ L.H.M.subtract
    eor  r29, r8                ; L.H.M[4] ⊕ L.H.M.subtract
    eor  r9, r8                 ; L.H.M[5] ⊕ L.H.M.subtract
    eor  r28, r8                ; L.H.M[6] ⊕ L.H.M.subtract
    eor  r14, r8                ; L.H.M[7] ⊕ L.H.M.subtract
    asr  r8
    adc  r30, r6                ; U ∓ M
    adc  r31, r7                ; + L.H.L[1]
    adc  r20, r22               ; + L.H.L[2]
    adc  r21, r23               ; + L.H.L[3]
    adc  r29, r26               ; + L.H.H′[0]
    adc  r9, r27                ; + L.H.H′[1]
    adc  r28, r16               ; + L.H.H′[2]
    adc  r14, r10               ; + L.H.H′[3]
    mov  r4, r8                 ; copy it
    adc  r4, r17                ; + carry
    adc  r8, r17                ; + carry
    add  r30, r26               ; + H′, and the carries into its high half @r30=L.H[4]
    adc  r31, r27               ; + L.H.H′[1] @r31=L.H[5]
    adc  r20, r16               ; + L.H.H′[2] @r20=L.H[6]
    adc  r21, r10               ; + L.H.H′[3] @r21=L.H[7]
    adc  r29, r12               ; + L.H.H′[4] @r29=L.H[8]
    adc  r9, r13                ; + L.H.H′[5] @r9=L.H[9]
    adc  r28, r3                ; + L.H.H′[6] @r28=L.H[10]
    adc  r14, r2                ; + L.H.H′[7] @r14=L.H[11]
    adc  r12, r4                ; @r12=L.H[12]
    adc  r13, r8                ; @r13=L.H[13]
    adc  r3, r8                 ; @r3=L.H[14]
    adc  r2, r8                 ; @r2=L.H[15]
p256_mul_rsr.L.merge:           ; H′ = H + high half of L
    lds  r16, scratch.spill+6   ; L.L[8]
    add  r6, r16                ; L.H[0] + L.L[8]
    sts  scratch.spill+6, r6    ; L.H′[0]
    lds  r4, scratch.spill+7    ; L.L[9]
    adc  r7, r4                 ; L.H[1] + L.L[9]
    sts  scratch.spill+7, r7    ; L.H′[1]
    lds  r4, scratch.spill+8    ; L.L[10]
    adc  r22, r4                ; L.H[2] + L.L[10]
    sts  scratch.spill+8, r22   ; L.H′[2]
    lds  r22, scratch.spill+9   ; L.L[11]
    adc  r23, r22               ; L.H[3] + L.L[11]
    sts  scratch.spill+9, r23   ; L.H′[3]
    lds  r22, scratch.spill+10  ; L.L[12]
    adc  r30, r22               ; L.H[4] + L.L[12]
    sts  scratch.spill+10, r30  ; L.H′[4]
    lds  r16, scratch.spill+11  ; L.L[13]
    adc  r31, r16               ; L.H[5] + L.L[13]
    sts  scratch.spill+11, r31  ; L.H′[5]
    lds  r16, scratch.spill+12  ; L.L[14]
    adc  r20, r16               ; L.H[6] + L.L[14]
    sts  scratch.spill+12, r20  ; L.H′[6]
    lds  r26, scratch.spill+13  ; L.L[15]
    adc  r21, r26               ; L.H[7] + L.L[15]
    sts  scratch.spill+13, r21  ; L.H′[7]
    adc  r29, r17               ; L.H[8] + carry
    sts  scratch.spill+14, r29  ; L.H′[8]
    adc  r9, r17                ; L.H[9] + carry
    sts  scratch.spill+15, r9   ; L.H′[9]
    adc  r28, r17               ; L.H[10] + carry
    sts  scratch.spill+16, r28  ; L.H′[10]
    adc  r14, r17               ; L.H[11] + carry
    sts  scratch.spill+17, r14  ; L.H′[11]
    adc  r12, r17               ; L.H[12] + carry
    sts  scratch.spill+18, r12  ; L.H′[12]
    adc  r13, r17               ; L.H[13] + carry
    sts  scratch.spill+19, r13  ; L.H′[13]
    adc  r3, r17                ; L.H[14] + carry
    sts  scratch.spill+20, r3   ; L.H′[14]
    adc  r2, r17                ; L.H[15] + carry
    sts  scratch.spill+21, r2   ; L.H′[15]
p256_mul_rsr.L.differences:     ; |low half − high half|
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r7, Z+0                ; A[0]
    ldd  r10, Z+8               ; A[8]
    sub  r7, r10                ; A[0] − A[8]
    ldd  r8, Z+1                ; A[1]
    ldd  r23, Z+9               ; A[9]
    sbc  r8, r23                ; A[1] − A[9]
    ldd  r23, Z+2               ; A[2]
    ldd  r6, Z+10               ; A[10]
    sbc  r23, r6                ; A[2] − A[10]
    ldd  r16, Z+3               ; A[3]
    ldd  r20, Z+11              ; A[11]
    sbc  r16, r20               ; A[3] − A[11]
    ldd  r22, Z+4               ; A[4]
    ldd  r12, Z+12              ; A[12]
    sbc  r22, r12               ; A[4] − A[12]
    ldd  r18, Z+5               ; A[5]
    ldd  r13, Z+13              ; A[13]
    sbc  r18, r13               ; A[5] − A[13]
    ldd  r5, Z+6                ; A[6]
    ldd  r24, Z+14              ; A[14]
    sbc  r5, r24                ; A[6] − A[14]
    ldd  r25, Z+7               ; A[7]
    ldd  r6, Z+15               ; A[15]
    sbc  r25, r6                ; A[7] − A[15]
    sbc  r20, r20               ; FF if that was negative
    eor  r7, r20                ; if so, negate: flip the bits and subtract −1
    sub  r7, r20                ; − mask
    eor  r8, r20                ; ⊕ mask
    sbc  r8, r20                ; − mask
    eor  r23, r20               ; ⊕ mask
    sbc  r23, r20               ; − mask
    eor  r16, r20               ; ⊕ mask
    sbc  r16, r20               ; − mask
    eor  r22, r20               ; ⊕ mask
    sbc  r22, r20               ; − mask
    eor  r18, r20               ; ⊕ mask
    sbc  r18, r20               ; − mask
    eor  r5, r20                ; ⊕ mask
    sbc  r5, r20                ; − mask
    eor  r25, r20               ; ⊕ mask
    sbc  r25, r20               ; − mask
    lds  r28, scratch.spill+4   ; pointer to B
    lds  r29, scratch.spill+5
    ldd  r0, Y+0                ; B[0]
    ldd  r1, Y+8                ; B[8]
    sub  r0, r1                 ; B[0] − B[8]
    ldd  r1, Y+1                ; B[1]
    ldd  r30, Y+9               ; B[9]
    sbc  r1, r30                ; B[1] − B[9]
    ldd  r15, Y+2               ; B[2]
    ldd  r13, Y+10              ; B[10]
    sbc  r15, r13               ; B[2] − B[10]
    ldd  r9, Y+3                ; B[3]
    ldd  r4, Y+11               ; B[11]
    sbc  r9, r4                 ; B[3] − B[11]
    ldd  r11, Y+4               ; B[4]
    ldd  r24, Y+12              ; B[12]
    sbc  r11, r24               ; B[4] − B[12]
    ldd  r4, Y+5                ; B[5]
    ldd  r21, Y+13              ; B[13]
    sbc  r4, r21                ; B[5] − B[13]
    ldd  r6, Y+6                ; B[6]
    ldd  r27, Y+14              ; B[14]
    sbc  r6, r27                ; B[6] − B[14]
    ldd  r10, Y+7               ; B[7]
    ldd  r30, Y+15              ; B[15]
    sbc  r10, r30               ; B[7] − B[15]
    sbc  r30, r30               ; FF if that was negative
    eor  r0, r30                ; if so, negate: flip the bits and subtract −1
    sub  r0, r30                ; − mask
    eor  r1, r30                ; ⊕ mask
    sbc  r1, r30                ; − mask
    eor  r15, r30               ; ⊕ mask
    sbc  r15, r30               ; − mask
    eor  r9, r30                ; ⊕ mask
    sbc  r9, r30                ; − mask
    eor  r11, r30               ; ⊕ mask
    sbc  r11, r30               ; − mask
    eor  r4, r30                ; ⊕ mask
    sbc  r4, r30                ; − mask
    eor  r6, r30                ; ⊕ mask
    sbc  r6, r30                ; − mask
    eor  r10, r30               ; ⊕ mask
    sbc  r10, r30               ; − mask
    eor  r20, r30               ; FF if the signs agree: then M is subtracted
    com  r20                    ; @r20=L.M.subtract
    sts  scratch.spill+22, r20  ; L.M.subtract
p256_mul_rsr.L.M:               ; M = dA[0..7]·dB[0..7]
p256_mul_rsr.L.M.L:             ; L = dA[0..3]·dB[0..3]
    mov  r19, r0                ; dB[0]
    mov  r14, r1                ; dB[1]
    mul  r7, r19                ; dA[0]·dB[0] → L.M.L[0]
    movw r12, r0                ; place it in two empty bytes @r12=L.M.L[0] @r12=L.M[0]
    mul  r7, r15                ; dA[0]·dB[2] → L.M.L[2]
    movw r26, r0                ; place it in two empty bytes
    mul  r7, r14                ; dA[0]·dB[1] → L.M.L[1]
    add  r13, r0                ; L.M.L[1] + low
    adc  r26, r1                ; L.M.L[2] + high
    adc  r27, r17               ; L.M.L[3] + carry
    mul  r8, r9                 ; dA[1]·dB[3] → L.M.L[4]
    movw r20, r0                ; place it in two empty bytes
    mul  r7, r9                 ; dA[0]·dB[3] → L.M.L[3]
    movw r2, r0                 ; park it
    mul  r8, r19                ; dA[1]·dB[0] → L.M.L[1]
    add  r13, r0                ; L.M.L[1] + low @r13=L.M.L[1] @r13=L.M[1]
    adc  r26, r1                ; L.M.L[2] + high
    adc  r27, r2                ; L.M.L[3] + parked low
    adc  r3, r17                ; parked high + carry
    mul  r8, r14                ; dA[1]·dB[1] → L.M.L[2]
    add  r26, r0                ; L.M.L[2] + low
    adc  r27, r1                ; L.M.L[3] + high
    adc  r3, r17                ; parked high + carry
    mul  r23, r9                ; dA[2]·dB[3] → L.M.L[5]
    clr  r24
    add  r20, r3                ; L.M.L[4] + parked high
    adc  r21, r0                ; L.M.L[5] + low
    adc  r24, r1                ; + high
    mul  r23, r15               ; dA[2]·dB[2] → L.M.L[4]
    movw r2, r0                 ; park it
    mul  r23, r19               ; dA[2]·dB[0] → L.M.L[2]
    add  r26, r0                ; L.M.L[2] + low @r26=L.M.L[2] @r26=L.M[2]
    adc  r27, r1                ; L.M.L[3] + high
    adc  r20, r2                ; L.M.L[4] + parked low
    adc  r3, r17                ; parked high + carry
    mul  r8, r15                ; dA[1]·dB[2] → L.M.L[3]
    add  r27, r0                ; L.M.L[3] + low
    adc  r20, r1                ; L.M.L[4] + high
    adc  r3, r17                ; parked high + carry
    mul  r16, r9                ; dA[3]·dB[3] → L.M.L[6]
    clr  r30
    add  r21, r3                ; L.M.L[5] + parked high
    adc  r24, r0                ; L.M.L[6] + low
    adc  r30, r1                ; + high
    mul  r16, r14               ; dA[3]·dB[1] → L.M.L[4]
    movw r28, r0                ; park it
    mul  r23, r14               ; dA[2]·dB[1] → L.M.L[3]
    add  r27, r0                ; L.M.L[3] + low
    adc  r28, r1                ; parked low + high
    adc  r29, r17               ; parked high + carry
    mul  r16, r19               ; dA[3]·dB[0] → L.M.L[3]
    add  r27, r0                ; L.M.L[3] + low @r27=L.M.L[3] @r27=L.M[3]
    adc  r28, r1                ; parked low + high
    adc  r29, r17               ; parked high + carry
    mul  r16, r15               ; dA[3]·dB[2] → L.M.L[5]
    add  r20, r28               ; L.M.L[4] + parked low @r20=L.M.L[4]
    adc  r0, r29                ; low + parked high
    adc  r1, r17                ; high + carry
    add  r21, r0                ; L.M.L[5] + low @r21=L.M.L[5]
    adc  r24, r1                ; L.M.L[6] + high @r24=L.M.L[6]
    adc  r30, r17               ; L.M.L[7] + carry @r30=L.M.L[7]
p256_mul_rsr.L.M.differences:   ; |low half − high half|
    sub  r7, r22                ; dA[0] − dA[4]
    sbc  r8, r18                ; dA[1] − dA[5]
    sbc  r23, r5                ; dA[2] − dA[6]
    sbc  r16, r25               ; dA[3] − dA[7]
    sbc  r31, r31               ; FF if that was negative
    eor  r7, r31                ; if so, negate: flip the bits and subtract −1
    sub  r7, r31                ; − mask
    eor  r8, r31                ; ⊕ mask
    sbc  r8, r31                ; − mask
    eor  r23, r31               ; ⊕ mask
    sbc  r23, r31               ; − mask
    eor  r16, r31               ; ⊕ mask
    sbc  r16, r31               ; − mask
    sub  r19, r11               ; dB[0] − dB[4]
    sbc  r14, r4                ; dB[1] − dB[5]
    sbc  r15, r6                ; dB[2] − dB[6]
    sbc  r9, r10                ; dB[3] − dB[7]
    sbc  r2, r2                 ; FF if that was negative
    eor  r19, r2                ; if so, negate: flip the bits and subtract −1
    sub  r19, r2                ; − mask
    eor  r14, r2                ; ⊕ mask
    sbc  r14, r2                ; − mask
    eor  r15, r2                ; ⊕ mask
    sbc  r15, r2                ; − mask
    eor  r9, r2                 ; ⊕ mask
    sbc  r9, r2                 ; − mask
    eor  r31, r2                ; FF if the signs agree: then M is subtracted
    com  r31                    ; @r31=L.M.M.subtract
p256_mul_rsr.L.M.H:             ; H′ = dA[4..7]·dB[4..7] + high half of L
    mul  r22, r6                ; dA[4]·dB[6] → L.M.H[2]
    movw r28, r0                ; park it
    mul  r22, r11               ; dA[4]·dB[4] → L.M.H[0]
    add  r20, r0                ; L.M.L[4] + low @r20=L.M.H′[0]
    adc  r21, r1                ; L.M.L[5] + high
    adc  r24, r28               ; L.M.L[6] + parked low
    adc  r29, r17               ; parked high + carry
    mul  r22, r4                ; dA[4]·dB[5] → L.M.H[1]
    add  r21, r0                ; L.M.H[1] + low
    adc  r24, r1                ; L.M.H[2] + high
    adc  r29, r17               ; parked high + carry
    mul  r18, r10               ; dA[5]·dB[7] → L.M.H[4]
    movw r2, r0                 ; place it in two empty bytes
    add  r30, r29               ; L.M.L[7] + parked high
    adc  r2, r17                ; L.M.H[4] + carry
    adc  r3, r17                ; L.M.H[5] + carry
    mul  r22, r10               ; dA[4]·dB[7] → L.M.H[3]
    movw r28, r0                ; park it
    mul  r18, r11               ; dA[5]·dB[4] → L.M.H[1]
    add  r21, r0                ; L.M.H[1] + low @r21=L.M.H′[1]
    adc  r24, r1                ; L.M.H[2] + high
    adc  r30, r28               ; L.M.H[3] + parked low
    adc  r29, r17               ; parked high + carry
    mul  r18, r4                ; dA[5]·dB[5] → L.M.H[2]
    add  r24, r0                ; L.M.H[2] + low
    adc  r30, r1                ; L.M.H[3] + high
    adc  r29, r17               ; parked high + carry
    mul  r5, r10                ; dA[6]·dB[7] → L.M.H[5]
    clr  r22
    add  r2, r29                ; L.M.H[4] + parked high
    adc  r3, r0                 ; L.M.H[5] + low
    adc  r22, r1                ; + high
    mul  r5, r6                 ; dA[6]·dB[6] → L.M.H[4]
    movw r28, r0                ; park it
    mul  r5, r11                ; dA[6]·dB[4] → L.M.H[2]
    add  r24, r0                ; L.M.H[2] + low @r24=L.M.H′[2]
    adc  r30, r1                ; L.M.H[3] + high
    adc  r2, r28                ; L.M.H[4] + parked low
    adc  r29, r17               ; parked high + carry
    mul  r18, r6                ; dA[5]·dB[6] → L.M.H[3]
    add  r30, r0                ; L.M.H[3] + low
    adc  r2, r1                 ; L.M.H[4] + high
    adc  r29, r17               ; parked high + carry
    mul  r25, r10               ; dA[7]·dB[7] → L.M.H[6]
    clr  r18
    add  r3, r29                ; L.M.H[5] + parked high
    adc  r22, r0                ; L.M.H[6] + low
    adc  r18, r1                ; + high
    mul  r25, r4                ; dA[7]·dB[5] → L.M.H[4]
    movw r28, r0                ; park it
    mul  r5, r4                 ; dA[6]·dB[5] → L.M.H[3]
    add  r30, r0                ; L.M.H[3] + low
    adc  r28, r1                ; parked low + high
    adc  r29, r17               ; parked high + carry
    mul  r25, r11               ; dA[7]·dB[4] → L.M.H[3]
    add  r30, r0                ; L.M.H[3] + low @r30=L.M.H′[3]
    adc  r28, r1                ; parked low + high
    adc  r29, r17               ; parked high + carry
    mul  r25, r6                ; dA[7]·dB[6] → L.M.H[5]
    add  r2, r28                ; L.M.H[4] + parked low @r2=L.M.H′[4]
    adc  r0, r29                ; low + parked high
    adc  r1, r17                ; high + carry
    add  r3, r0                 ; L.M.H[5] + low @r3=L.M.H′[5]
    adc  r22, r1                ; L.M.H[6] + high @r22=L.M.H′[6]
    adc  r18, r17               ; L.M.H[7] + carry @r18=L.M.H′[7]
p256_mul_rsr.L.M.M:             ; M = ddA[0..3]·ddB[0..3]
    mul  r7, r19                ; ddA[0]·ddB[0] → L.M.M[0]
    movw r28, r0                ; place it in two empty bytes @r28=L.M.M[0]
    mul  r7, r15                ; ddA[0]·ddB[2] → L.M.M[2]
    movw r4, r0                 ; place it in two empty bytes
    mul  r7, r14                ; ddA[0]·ddB[1] → L.M.M[1]
    add  r29, r0                ; L.M.M[1] + low
    adc  r4, r1                 ; L.M.M[2] + high
    adc  r5, r17                ; L.M.M[3] + carry
    mul  r8, r9                 ; ddA[1]·ddB[3] → L.M.M[4]
    movw r10, r0                ; place it in two empty bytes
    mul  r7, r9                 ; ddA[0]·ddB[3] → L.M.M[3]
    movw r6, r0                 ; park it
    mul  r8, r19                ; ddA[1]·ddB[0] → L.M.M[1]
    add  r29, r0                ; L.M.M[1] + low @r29=L.M.M[1]
    adc  r4, r1                 ; L.M.M[2] + high
    adc  r5, r6                 ; L.M.M[3] + parked low
    adc  r7, r17                ; parked high + carry
    mul  r8, r14                ; ddA[1]·ddB[1] → L.M.M[2]
    add  r4, r0                 ; L.M.M[2] + low
    adc  r5, r1                 ; L.M.M[3] + high
    adc  r7, r17                ; parked high + carry
    mul  r23, r9                ; ddA[2]·ddB[3] → L.M.M[5]
    clr  r25
    add  r10, r7                ; L.M.M[4] + parked high
    adc  r11, r0                ; L.M.M[5] + low
    adc  r25, r1                ; + high
    mul  r23, r15               ; ddA[2]·ddB[2] → L.M.M[4]
    movw r6, r0                 ; park it
    mul  r23, r19               ; ddA[2]·ddB[0] → L.M.M[2]
    add  r4, r0                 ; L.M.M[2] + low @r4=L.M.M[2]
    adc  r5, r1                 ; L.M.M[3] + high
    adc  r10, r6                ; L.M.M[4] + parked low
    adc  r7, r17                ; parked high + carry
    mul  r8, r15                ; ddA[1]·ddB[2] → L.M.M[3]
    add  r5, r0                 ; L.M.M[3] + low
    adc  r10, r1                ; L.M.M[4] + high
    adc  r7, r17                ; parked high + carry
    mul  r16, r9                ; ddA[3]·ddB[3] → L.M.M[6]
    clr  r8
    add  r11, r7                ; L.M.M[5] + parked high
    adc  r25, r0                ; L.M.M[6] + low
    adc  r8, r1                 ; + high
    mul  r16, r14               ; ddA[3]·ddB[1] → L.M.M[4]
    movw r6, r0                 ; park it
    mul  r23, r14               ; ddA[2]·ddB[1] → L.M.M[3]
    add  r5, r0                 ; L.M.M[3] + low
    adc  r6, r1                 ; parked low + high
    adc  r7, r17                ; parked high + carry
    mul  r16, r19               ; ddA[3]·ddB[0] → L.M.M[3]
    add  r5, r0                 ; L.M.M[3] + low @r5=L.M.M[3]
    adc  r6, r1                 ; parked low + high
    adc  r7, r17                ; parked high + carry
    mul  r16, r15               ; ddA[3]·ddB[2] → L.M.M[5]
    add  r10, r6                ; L.M.M[4] + parked low @r10=L.M.M[4]
    adc  r0, r7                 ; low + parked high
    adc  r1, r17                ; high + carry
    add  r11, r0                ; L.M.M[5] + low @r11=L.M.M[5]
    adc  r25, r1                ; L.M.M[6] + high @r25=L.M.M[6]
    adc  r8, r17                ; L.M.M[7] + carry @r8=L.M.M[7]
p256_mul_rsr.L.M.combine:       ; L + H ∓ M in the middle
    eor  r28, r31               ; −M is M with its bits flipped, plus 1
    eor  r29, r31               ; L.M.M[1] ⊕ L.M.M.subtract
    eor  r4, r31                ; L.M.M[2] ⊕ L.M.M.subtract
    eor  r5, r31                ; L.M.M[3] ⊕ L.M.M.subtract
    eor  r10, r31               ; L.M.M[4] ⊕ L.M.M.subtract
    eor  r11, r31               ; L.M.M[5] ⊕ L.M.M.subtract
    eor  r25, r31               ; L.M.M[6] ⊕ L.M.M.subtract
    eor  r8, r31                ; L.M.M[7] ⊕ L.M.M.subtract
    asr  r31
    adc  r28, r12               ; U ∓ M
    adc  r29, r13               ; + L.M.L[1]
    adc  r4, r26                ; + L.M.L[2]
    adc  r5, r27                ; + L.M.L[3]
    adc  r10, r20               ; + L.M.H′[0]
    adc  r11, r21               ; + L.M.H′[1]
    adc  r25, r24               ; + L.M.H′[2]
    adc  r8, r30                ; + L.M.H′[3]
    mov  r15, r31               ; copy it
    adc  r15, r17               ; + carry
    adc  r31, r17               ; + carry
    add  r28, r20               ; + H′, and the carries into its high half @r28=L.M[4]
    adc  r29, r21               ; + L.M.H′[1] @r29=L.M[5]
    adc  r4, r24                ; + L.M.H′[2] @r4=L.M[6]
    adc  r5, r30                ; + L.M.H′[3] @r5=L.M[7]
    adc  r10, r2                ; + L.M.H′[4] @r10=L.M[8]
    adc  r11, r3                ; + L.M.H′[5] @r11=L.M[9]
    adc  r25, r22               ; + L.M.H′[6] @r25=L.M[10]
    adc  r8, r18                ; + L.M.H′[7] @r8=L.M[11]
    adc  r2, r15                ; @r2=L.M[12]
    adc  r3, r31                ; @r3=L.M[13]
    adc  r22, r31               ; @r22=L.M[14]
    adc  r18, r31               ; @r18=L.M[15]
p256_mul_rsr.L.combine:         ; L + H ∓ M in the middle
    lds  r21, scratch.spill+22  ; L.M.subtract
    eor  r12, r21               ; −M is M with its bits flipped, plus 1
    eor  r13, r21               ; L.M[1] ⊕ L.M.subtract
    eor  r26, r21               ; L.M[2] ⊕ L.M.subtract
    eor  r27, r21               ; L.M[3] ⊕ L.M.subtract
    eor  r28, r21               ; L.M[4] ⊕ L.M.subtract
    eor  r29, r21               ; L.M[5] ⊕ L.M.subtract
    eor  r4, r21                ; L.M[6] ⊕ L.M.subtract
    eor  r5, r21                ; L.M[7] ⊕ L.M.subtract
    eor  r10, r21               ; L.M[8] ⊕ L.M.subtract
    eor  r11, r21               ; L.M[9] ⊕ L.M.subtract
    eor  r25, r21               ; L.M[10] ⊕ L.M.subtract
    eor  r8, r21                ; L.M[11] ⊕ L.M.subtract
    eor  r2, r21                ; L.M[12] ⊕ L.M.subtract
    eor  r3, r21                ; L.M[13] ⊕ L.M.subtract
    eor  r22, r21               ; L.M[14] ⊕ L.M.subtract
    eor  r18, r21               ; L.M[15] ⊕ L.M.subtract
    asr  r21
    lds  r14, scratch.L+0       ; L[0]
    adc  r12, r14               ; U ∓ M
    lds  r24, scratch.L+1       ; L[1]
    adc  r13, r24               ; + L.L[1]
    lds  r30, scratch.L+2       ; L[2]
    adc  r26, r30               ; + L.L[2]
    lds  r23, scratch.L+3       ; L[3]
    adc  r27, r23               ; + L.L[3]
    lds  r20, scratch.L+4       ; L[4]
    adc  r28, r20               ; + L.L[4]
    lds  r9, scratch.L+5        ; L[5]
    adc  r29, r9                ; + L.L[5]
    lds  r16, scratch.L+6       ; L[6]
    adc  r4, r16                ; + L.L[6]
    lds  r15, scratch.L+7       ; L[7]
    adc  r5, r15                ; + L.L[7]
    lds  r7, scratch.spill+6    ; L.H′[0]
    adc  r10, r7                ; + L.H′[0]
    lds  r6, scratch.spill+7    ; L.H′[1]
    adc  r11, r6                ; + L.H′[1]
    lds  r31, scratch.spill+8   ; L.H′[2]
    adc  r25, r31               ; + L.H′[2]
    lds  r19, scratch.spill+9   ; L.H′[3]
    adc  r8, r19                ; + L.H′[3]
    lds  r0, scratch.spill+10   ; L.H′[4]
    adc  r2, r0                 ; + L.H′[4]
    lds  r1, scratch.spill+11   ; L.H′[5]
    adc  r3, r1                 ; + L.H′[5]
    lds  r15, scratch.spill+12  ; L.H′[6]
    adc  r22, r15               ; + L.H′[6]
    lds  r16, scratch.spill+13  ; L.H′[7]
    adc  r18, r16               ; + L.H′[7]
    mov  r9, r21                ; copy it
    adc  r9, r17                ; + carry
    adc  r21, r17               ; + carry
    add  r12, r7                ; + H′, and the carries into its high half @r12=L[8]
    sts  scratch.L+8, r12       ; L[8]
    adc  r13, r6                ; + L.H′[1] @r13=L[9]
    sts  scratch.L+9, r13       ; L[9]
    adc  r26, r31               ; + L.H′[2] @r26=L[10]
    sts  scratch.L+10, r26      ; L[10]
    adc  r27, r19               ; + L.H′[3] @r27=L[11]
    sts  scratch.L+11, r27      ; L[11]
    adc  r28, r0                ; + L.H′[4] @r28=L[12]
    sts  scratch.L+12, r28      ; L[12]
    adc  r29, r1                ; + L.H′[5] @r29=L[13]
    sts  scratch.L+13, r29      ; L[13]
    adc  r4, r15                ; + L.H′[6] @r4=L[14]
    sts  scratch.L+14, r4       ; L[14]
    adc  r5, r16                ; + L.H′[7] @r5=L[15]
    sts  scratch.L+15, r5       ; L[15]
    lds  r16, scratch.spill+14  ; L.H′[8]
    adc  r10, r16               ; + L.H′[8] @r10=L[16]
    sts  scratch.L+16, r10      ; L[16]
    lds  r30, scratch.spill+15  ; L.H′[9]
    adc  r11, r30               ; + L.H′[9] @r11=L[17]
    sts  scratch.L+17, r11      ; L[17]
    lds  r23, scratch.spill+16  ; L.H′[10]
    adc  r25, r23               ; + L.H′[10] @r25=L[18]
    sts  scratch.L+18, r25      ; L[18]
    lds  r28, scratch.spill+17  ; L.H′[11]
    adc  r8, r28                ; + L.H′[11] @r8=L[19]
    sts  scratch.L+19, r8       ; L[19]
    lds  r27, scratch.spill+18  ; L.H′[12]
    adc  r2, r27                ; + L.H′[12] @r2=L[20]
    sts  scratch.L+20, r2       ; L[20]
    lds  r31, scratch.spill+19  ; L.H′[13]
    adc  r3, r31                ; + L.H′[13] @r3=L[21]
    sts  scratch.L+21, r3       ; L[21]
    lds  r0, scratch.spill+20   ; L.H′[14]
    adc  r22, r0                ; + L.H′[14] @r22=L[22]
    sts  scratch.L+22, r22      ; L[22]
    lds  r1, scratch.spill+21   ; L.H′[15]
    adc  r18, r1                ; + L.H′[15] @r18=L[23]
    sts  scratch.L+23, r18      ; L[23]
    adc  r16, r9                ; @r16=L[24]
    sts  scratch.L+24, r16      ; L[24]
    adc  r30, r21               ; @r30=L[25]
    sts  scratch.L+25, r30      ; L[25]
    adc  r23, r21               ; @r23=L[26]
    sts  scratch.L+26, r23      ; L[26]
    adc  r28, r21               ; @r28=L[27]
    sts  scratch.L+27, r28      ; L[27]
    adc  r27, r21               ; @r27=L[28]
    sts  scratch.L+28, r27      ; L[28]
    adc  r31, r21               ; @r31=L[29]
    sts  scratch.L+29, r31      ; L[29]
    adc  r0, r21                ; @r0=L[30]
    sts  scratch.L+30, r0       ; L[30]
    adc  r1, r21                ; @r1=L[31]
    sts  scratch.L+31, r1       ; L[31]
p256_mul_rsr.H:                 ; H = A[16..31]·B[16..31]
p256_mul_rsr.H.L:               ; L = A[16..23]·B[16..23]
p256_mul_rsr.H.L.L:             ; L = A[16..19]·B[16..19]
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r26, Z+16              ; A[16]
    ldd  r11, Z+17              ; A[17]
    ldd  r10, Z+18              ; A[18]
    ldd  r15, Z+19              ; A[19]
    lds  r28, scratch.spill+4   ; pointer to B
    lds  r29, scratch.spill+5
    ldd  r2, Y+16               ; B[16]
    ldd  r24, Y+17              ; B[17]
    ldd  r3, Y+18               ; B[18]
    ldd  r14, Y+19              ; B[19]
    mul  r26, r2                ; A[16]·B[16] → H.L.L[0]
    movw r4, r0                 ; place it in two empty bytes @r4=H.L.L[0] @r4=H.L[0] @r4=H[0]
    sts  scratch.H+0, r4        ; H[0]
    mul  r26, r3                ; A[16]·B[18] → H.L.L[2]
    movw r6, r0                 ; place it in two empty bytes
    mul  r26, r24               ; A[16]·B[17] → H.L.L[1]
    add  r5, r0                 ; H.L.L[1] + low
    adc  r6, r1                 ; H.L.L[2] + high
    adc  r7, r17                ; H.L.L[3] + carry
    mul  r11, r14               ; A[17]·B[19] → H.L.L[4]
    movw r18, r0                ; place it in two empty bytes
    mul  r26, r14               ; A[16]·B[19] → H.L.L[3]
    movw r20, r0                ; park it
    mul  r11, r2                ; A[17]·B[16] → H.L.L[1]
    add  r5, r0                 ; H.L.L[1] + low @r5=H.L.L[1] @r5=H.L[1] @r5=H[1]
    sts  scratch.H+1, r5        ; H[1]
    adc  r6, r1                 ; H.L.L[2] + high
    adc  r7, r20                ; H.L.L[3] + parked low
    adc  r21, r17               ; parked high + carry
    mul  r11, r24               ; A[17]·B[17] → H.L.L[2]
    add  r6, r0                 ; H.L.L[2] + low
    adc  r7, r1                 ; H.L.L[3] + high
    adc  r21, r17               ; parked high + carry
    mul  r10, r14               ; A[18]·B[19] → H.L.L[5]
    clr  r27
    add  r18, r21               ; H.L.L[4] + parked high
    adc  r19, r0                ; H.L.L[5] + low
    adc  r27, r1                ; + high
    mul  r10, r3                ; A[18]·B[18] → H.L.L[4]
    movw r22, r0                ; park it
    mul  r10, r2                ; A[18]·B[16] → H.L.L[2]
    add  r6, r0                 ; H.L.L[2] + low @r6=H.L.L[2] @r6=H.L[2] @r6=H[2]
    sts  scratch.H+2, r6        ; H[2]
    adc  r7, r1                 ; H.L.L[3] + high
    adc  r18, r22               ; H.L.L[4] + parked low
    adc  r23, r17               ; parked high + carry
    mul  r11, r3                ; A[17]·B[18] → H.L.L[3]
    add  r7, r0                 ; H.L.L[3] + low
    adc  r18, r1                ; H.L.L[4] + high
    adc  r23, r17               ; parked high + carry
    mul  r15, r14               ; A[19]·B[19] → H.L.L[6]
    clr  r25
    add  r19, r23               ; H.L.L[5] + parked high
    adc  r27, r0                ; H.L.L[6] + low
    adc  r25, r1                ; + high
    mul  r15, r24               ; A[19]·B[17] → H.L.L[4]
    movw r22, r0                ; park it
    mul  r10, r24               ; A[18]·B[17] → H.L.L[3]
    add  r7, r0                 ; H.L.L[3] + low
    adc  r22, r1                ; parked low + high
    adc  r23, r17               ; parked high + carry
    mul  r15, r2                ; A[19]·B[16] → H.L.L[3]
    add  r7, r0                 ; H.L.L[3] + low @r7=H.L.L[3] @r7=H.L[3] @r7=H[3]
    sts  scratch.H+3, r7        ; H[3]
    adc  r22, r1                ; parked low + high
    adc  r23, r17               ; parked high + carry
    mul  r15, r3                ; A[19]·B[18] → H.L.L[5]
    add  r18, r22               ; H.L.L[4] + parked low @r18=H.L.L[4]
    adc  r0, r23                ; low + parked high
    adc  r1, r17                ; high + carry
    add  r19, r0                ; H.L.L[5] + low @r19=H.L.L[5]
    adc  r27, r1                ; H.L.L[6] + high @r27=H.L.L[6]
    adc  r25, r17               ; H.L.L[7] + carry @r25=H.L.L[7]
p256_mul_rsr.H.L.differences:   ; |low half − high half|
    ldd  r20, Z+20              ; A[20]
    sub  r26, r20               ; A[16] − A[20]
    ldd  r13, Z+21              ; A[21]
    sbc  r11, r13               ; A[17] − A[21]
    ldd  r0, Z+22               ; A[22]
    sbc  r10, r0                ; A[18] − A[22]
    ldd  r1, Z+23               ; A[23]
    sbc  r15, r1                ; A[19] − A[23]
    sbc  r21, r21               ; FF if that was negative
    eor  r26, r21               ; if so, negate: flip the bits and subtract −1
    sub  r26, r21               ; − mask
    eor  r11, r21               ; ⊕ mask
    sbc  r11, r21               ; − mask
    eor  r10, r21               ; ⊕ mask
    sbc  r10, r21               ; − mask
    eor  r15, r21               ; ⊕ mask
    sbc  r15, r21               ; − mask
    ldd  r31, Y+20              ; B[20]
    sub  r2, r31                ; B[16] − B[20]
    ldd  r9, Y+21               ; B[21]
    sbc  r24, r9                ; B[17] − B[21]
    ldd  r12, Y+22              ; B[22]
    sbc  r3, r12                ; B[18] − B[22]
    ldd  r16, Y+23              ; B[23]
    sbc  r14, r16               ; B[19] − B[23]
    sbc  r30, r30               ; FF if that was negative
    eor  r2, r30                ; if so, negate: flip the bits and subtract −1
    sub  r2, r30                ; − mask
    eor  r24, r30               ; ⊕ mask
    sbc  r24, r30               ; − mask
    eor  r3, r30                ; ⊕ mask
    sbc  r3, r30                ; − mask
    eor  r14, r30               ; ⊕ mask
    sbc  r14, r30               ; − mask
    eor  r21, r30               ; FF if the signs agree: then M is subtracted
    com  r21                    ; @r21=H.L.M.subtract
p256_mul_rsr.H.L.H:             ; H′ = A[20..23]·B[20..23] + high half of L
    mov  r30, r0                ; A[22]
    mov  r8, r1                 ; A[23]
    mul  r20, r12               ; A[20]·B[22] → H.L.H[2]
    mov  r29, r0                ; park it
    mov  r22, r1
    mul  r20, r31               ; A[20]·B[20] → H.L.H[0]
    add  r18, r0                ; H.L.L[4] + low @r18=H.L.H′[0]
    adc  r19, r1                ; H.L.L[5] + high
    adc  r27, r29               ; H.L.L[6] + parked low
    adc  r22, r17               ; parked high + carry
    mul  r20, r9                ; A[20]·B[21] → H.L.H[1]
    add  r19, r0                ; H.L.H[1] + low
    adc  r27, r1                ; H.L.H[2] + high
    adc  r22, r17               ; parked high + carry
    mul  r13, r16               ; A[21]·B[23] → H.L.H[4]
    movw r28, r0                ; place it in two empty bytes
    add  r25, r22               ; H.L.L[7] + parked high
    adc  r28, r17               ; H.L.H[4] + carry
    adc  r29, r17               ; H.L.H[5] + carry
    mul  r20, r16               ; A[20]·B[23] → H.L.H[3]
    mov  r20, r0                ; park it
    mov  r22, r1
    mul  r13, r31               ; A[21]·B[20] → H.L.H[1]
    add  r19, r0                ; H.L.H[1] + low @r19=H.L.H′[1]
    adc  r27, r1                ; H.L.H[2] + high
    adc  r25, r20               ; H.L.H[3] + parked low
    adc  r22, r17               ; parked high + carry
    mul  r13, r9                ; A[21]·B[21] → H.L.H[2]
    add  r27, r0                ; H.L.H[2] + low
    adc  r25, r1                ; H.L.H[3] + high
    adc  r22, r17               ; parked high + carry
    mul  r30, r16               ; A[22]·B[23] → H.L.H[5]
    clr  r20
    add  r28, r22               ; H.L.H[4] + parked high
    adc  r29, r0                ; H.L.H[5] + low
    adc  r20, r1                ; + high
    mul  r30, r12               ; A[22]·B[22] → H.L.H[4]
    movw r22, r0                ; park it
    mul  r30, r31               ; A[22]·B[20] → H.L.H[2]
    add  r27, r0                ; H.L.H[2] + low @r27=H.L.H′[2]
    adc  r25, r1                ; H.L.H[3] + high
    adc  r28, r22               ; H.L.H[4] + parked low
    adc  r23, r17               ; parked high + carry
    mul  r13, r12               ; A[21]·B[22] → H.L.H[3]
    add  r25, r0                ; H.L.H[3] + low
    adc  r28, r1                ; H.L.H[4] + high
    adc  r23, r17               ; parked high + carry
    mul  r8, r16                ; A[23]·B[23] → H.L.H[6]
    clr  r16
    add  r29, r23               ; H.L.H[5] + parked high
    adc  r20, r0                ; H.L.H[6] + low
    adc  r16, r1                ; + high
    mul  r8, r9                 ; A[23]·B[21] → H.L.H[4]
    movw r22, r0                ; park it
    mul  r30, r9                ; A[22]·B[21] → H.L.H[3]
    add  r25, r0                ; H.L.H[3] + low
    adc  r22, r1                ; parked low + high
    adc  r23, r17               ; parked high + carry
    mul  r8, r31                ; A[23]·B[20] → H.L.H[3]
    add  r25, r0                ; H.L.H[3] + low @r25=H.L.H′[3]
    adc  r22, r1                ; parked low + high
    adc  r23, r17               ; parked high + carry
    mul  r8, r12                ; A[23]·B[22] → H.L.H[5]
    add  r28, r22               ; H.L.H[4] + parked low @r28=H.L.H′[4]
    adc  r0, r23                ; low + parked high
    adc  r1, r17                ; high + carry
    add  r29, r0                ; H.L.H[5] + low @r29=H.L.H′[5]
    adc  r20, r1                ; H.L.H[6] + high @r20=H.L.H′[6]
    adc  r16, r17               ; H.L.H[7] + carry @r16=H.L.H′[7]
p256_mul_rsr.H.L.M:             ; M = dA[0..3]·dB[0..3]
    mul  r26, r2                ; dA[0]·dB[0] → H.L.M[0]
    movw r8, r0                 ; place it in two empty bytes @r8=H.L.M[0]
    mul  r26, r3                ; dA[0]·dB[2] → H.L.M[2]
    movw r30, r0                ; place it in two empty bytes
    mul  r26, r24               ; dA[0]·dB[1] → H.L.M[1]
    add  r9, r0                 ; H.L.M[1] + low
    adc  r30, r1                ; H.L.M[2] + high
    adc  r31, r17               ; H.L.M[3] + carry
    mul  r11, r14               ; dA[1]·dB[3] → H.L.M[4]
    movw r22, r0                ; place it in two empty bytes
    mul  r26, r14               ; dA[0]·dB[3] → H.L.M[3]
    movw r12, r0                ; park it
    mul  r11, r2                ; dA[1]·dB[0] → H.L.M[1]
    add  r9, r0                 ; H.L.M[1] + low @r9=H.L.M[1]
    adc  r30, r1                ; H.L.M[2] + high
    adc  r31, r12               ; H.L.M[3] + parked low
    adc  r13, r17               ; parked high + carry
    mul  r11, r24               ; dA[1]·dB[1] → H.L.M[2]
    add  r30, r0                ; H.L.M[2] + low
    adc  r31, r1                ; H.L.M[3] + high
    adc  r13, r17               ; parked high + carry
    mul  r10, r14               ; dA[2]·dB[3] → H.L.M[5]
    clr  r26
    add  r22, r13               ; H.L.M[4] + parked high
    adc  r23, r0                ; H.L.M[5] + low
    adc  r26, r1                ; + high
    mul  r10, r3                ; dA[2]·dB[2] → H.L.M[4]
    movw r12, r0                ; park it
    mul  r10, r2                ; dA[2]·dB[0] → H.L.M[2]
    add  r30, r0                ; H.L.M[2] + low @r30=H.L.M[2]
    adc  r31, r1                ; H.L.M[3] + high
    adc  r22, r12               ; H.L.M[4] + parked low
    adc  r13, r17               ; parked high + carry
    mul  r11, r3                ; dA[1]·dB[2] → H.L.M[3]
    add  r31, r0                ; H.L.M[3] + low
    adc  r22, r1                ; H.L.M[4] + high
    adc  r13, r17               ; parked high + carry
    mul  r15, r14               ; dA[3]·dB[3] → H.L.M[6]
    clr  r14
    add  r23, r13               ; H.L.M[5] + parked high
    adc  r26, r0                ; H.L.M[6] + low
    adc  r14, r1                ; + high
    mul  r15, r24               ; dA[3]·dB[1] → H.L.M[4]
    movw r12, r0                ; park it
    mul  r10, r24               ; dA[2]·dB[1] → H.L.M[3]
    add  r31, r0                ; H.L.M[3] + low
    adc  r12, r1                ; parked low + high
    adc  r13, r17               ; parked high + carry
    mul  r15, r2                ; dA[3]·dB[0] → H.L.M[3]
    add  r31, r0                ; H.L.M[3] + low @r31=H.L.M[3]
    adc  r12, r1                ; parked low + high
    adc  r13, r17               ; parked high + carry
    mul  r15, r3                ; dA[3]·dB[2] → H.L.M[5]
    add  r22, r12               ; H.L.M[4] + parked low @r22=H.L.M[4]
    adc  r0, r13                ; low + parked high
    adc  r1, r17                ; high + carry
    add  r23, r0                ; H.L.M[5] + low @r23=H.L.M[5]
    adc  r26, r1                ; H.L.M[6] + high @r26=H.L.M[6]
    adc  r14, r17               ; H.L.M[7] + carry @r14=H.L.M[7]
p256_mul_rsr.H.L.combine:       ; L + H ∓ M in the middle
    eor  r8, r21                ; −M is M with its bits flipped, plus 1
    eor  r9, r21                ; H.L.M[1] ⊕ H.L.M.subtract
    eor  r30, r21               ; H.L.M[2] ⊕ H.L.M.subtract
    eor  r31, r21               ; H.L.M[3] ⊕ H.L.M.subtract
    eor  r22, r21               ; H.L.M[4] ⊕ H.L.M.subtract
    eor  r23, r21               ; H.L.M[5] ⊕ H.L.M.subtract
    eor  r26, r21               ; H.L.M[6] ⊕ H.L.M.subtract
    eor  r14, r21               ; H.L.M[7] ⊕ H.L.M.subtract
    asr  r21
    adc  r8, r4                 ; U ∓ M
    adc  r9, r5                 ; + H.L.L[1]
    adc  r30, r6                ; + H.L.L[2]
    adc  r31, r7                ; + H.L.L[3]
    adc  r22, r18               ; + H.L.H′[0]
    adc  r23, r19               ; + H.L.H′[1]
    adc  r26, r27               ; + H.L.H′[2]
    adc  r14, r25               ; + H.L.H′[3]
    mov  r10, r21               ; copy it
    adc  r10, r17               ; + carry
    adc  r21, r17               ; + carry
    add  r8, r18                ; + H′, and the carries into its high half @r8=H.L[4] @r8=H[4]
    sts  scratch.H+4, r8        ; H[4]
    adc  r9, r19                ; + H.L.H′[1] @r9=H.L[5] @r9=H[5]
    sts  scratch.H+5, r9        ; H[5]
    adc  r30, r27               ; + H.L.H′[2] @r30=H.L[6] @r30=H[6]
    sts  scratch.H+6, r30       ; H[6]
    adc  r31, r25               ; + H.L.H′[3] @r31=H.L[7] @r31=H[7]
    sts  scratch.H+7, r31       ; H[7]
    adc  r22, r28               ; + H.L.H′[4] @r22=H.L[8]
    sts  scratch.spill+6, r22   ; H.L[8]
    adc  r23, r29               ; + H.L.H′[5] @r23=H.L[9]
    sts  scratch.spill+7, r23   ; H.L[9]
    adc  r26, r20               ; + H.L.H′[6] @r26=H.L[10]
    sts  scratch.spill+8, r26   ; H.L[10]
    adc  r14, r16               ; + H.L.H′[7] @r14=H.L[11]
    sts  scratch.spill+9, r14   ; H.L[11]
    adc  r28, r10               ; @r28=H.L[12]
    sts  scratch.spill+10, r28  ; H.L[12]
    adc  r29, r21               ; @r29=H.L[13]
    sts  scratch.spill+11, r29  ; H.L[13]
    adc  r20, r21               ; @r20=H.L[14]
    sts  scratch.spill+12, r20  ; H.L[14]
    adc  r16, r21               ; @r16=H.L[15]
    sts  scratch.spill+13, r16  ; H.L[15]
p256_mul_rsr.H.H:               ; H = A[24..31]·B[24..31]
p256_mul_rsr.H.H.L:             ; L = A[24..27]·B[24..27]
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r21, Z+24              ; A[24]
    ldd  r9, Z+25               ; A[25]
    ldd  r3, Z+26               ; A[26]
    ldd  r18, Z+27              ; A[27]
    lds  r28, scratch.spill+4   ; pointer to B
    lds  r29, scratch.spill+5
    ldd  r19, Y+24              ; B[24]
    ldd  r24, Y+25              ; B[25]
    ldd  r13, Y+26              ; B[26]
    ldd  r25, Y+27              ; B[27]
    mul  r21, r19               ; A[24]·B[24] → H.H.L[0]
    movw r22, r0                ; place it in two empty bytes @r22=H.H.L[0] @r22=H.H[0]
    mul  r21, r13               ; A[24]·B[26] → H.H.L[2]
    movw r26, r0                ; place it in two empty bytes
    mul  r21, r24               ; A[24]·B[25] → H.H.L[1]
    add  r23, r0                ; H.H.L[1] + low
    adc  r26, r1                ; H.H.L[2] + high
    adc  r27, r17               ; H.H.L[3] + carry
    mul  r9, r25                ; A[25]·B[27] → H.H.L[4]
    movw r6, r0                 ; place it in two empty bytes
    mul  r21, r25               ; A[24]·B[27] → H.H.L[3]
    movw r4, r0                 ; park it
    mul  r9, r19                ; A[25]·B[24] → H.H.L[1]
    add  r23, r0                ; H.H.L[1] + low @r23=H.H.L[1] @r23=H.H[1]
    adc  r26, r1                ; H.H.L[2] + high
    adc  r27, r4                ; H.H.L[3] + parked low
    adc  r5, r17                ; parked high + carry
    mul  r9, r24                ; A[25]·B[25] → H.H.L[2]
    add  r26, r0                ; H.H.L[2] + low
    adc  r27, r1                ; H.H.L[3] + high
    adc  r5, r17                ; parked high + carry
    mul  r3, r25                ; A[26]·B[27] → H.H.L[5]
    clr  r12
    add  r6, r5                 ; H.H.L[4] + parked high
    adc  r7, r0                 ; H.H.L[5] + low
    adc  r12, r1                ; + high
    mul  r3, r13                ; A[26]·B[26] → H.H.L[4]
    movw r14, r0                ; park it
    mul  r3, r19                ; A[26]·B[24] → H.H.L[2]
    add  r26, r0                ; H.H.L[2] + low @r26=H.H.L[2] @r26=H.H[2]
    adc  r27, r1                ; H.H.L[3] + high
    adc  r6, r14                ; H.H.L[4] + parked low
    adc  r15, r17               ; parked high + carry
    mul  r9, r13                ; A[25]·B[26] → H.H.L[3]
    add  r27, r0                ; H.H.L[3] + low
    adc  r6, r1                 ; H.H.L[4] + high
    adc  r15, r17               ; parked high + carry
    mul  r18, r25               ; A[27]·B[27] → H.H.L[6]
    clr  r10
    add  r7, r15                ; H.H.L[5] + parked high
    adc  r12, r0                ; H.H.L[6] + low
    adc  r10, r1                ; + high
    mul  r18, r24               ; A[27]·B[25] → H.H.L[4]
    movw r14, r0                ; park it
    mul  r3, r24                ; A[26]·B[25] → H.H.L[3]
    add  r27, r0                ; H.H.L[3] + low
    adc  r14, r1                ; parked low + high
    adc  r15, r17               ; parked high + carry
    mul  r18, r19               ; A[27]·B[24] → H.H.L[3]
    add  r27, r0                ; H.H.L[3] + low @r27=H.H.L[3] @r27=H.H[3]
    adc  r14, r1                ; parked low + high
    adc  r15, r17               ; parked high + carry
    mul  r18, r13               ; A[27]·B[26] → H.H.L[5]
    add  r6, r14                ; H.H.L[4] + parked low @r6=H.H.L[4]
    adc  r0, r15                ; low + parked high
    adc  r1, r17                ; high + carry
    add  r7, r0                 ; H.H.L[5] + low @r7=H.H.L[5]
    adc  r12, r1                ; H.H.L[6] + high @r12=H.H.L[6]
    adc  r10, r17               ; H.H.L[7] + carry @r10=H.H.L[7]
p256_mul_rsr.H.H.differences:   ; |low half − high half|
    ldd  r11, Z+28              ; A[28]
    sub  r21, r11               ; A[24] − A[28]
    ldd  r2, Z+29               ; A[29]
    sbc  r9, r2                 ; A[25] − A[29]
    ldd  r0, Z+30               ; A[30]
    sbc  r3, r0                 ; A[26] − A[30]
    ldd  r1, Z+31               ; A[31]
    sbc  r18, r1                ; A[27] − A[31]
    sbc  r16, r16               ; FF if that was negative
    eor  r21, r16               ; if so, negate: flip the bits and subtract −1
    sub  r21, r16               ; − mask
    eor  r9, r16                ; ⊕ mask
    sbc  r9, r16                ; − mask
    eor  r3, r16                ; ⊕ mask
    sbc  r3, r16                ; − mask
    eor  r18, r16               ; ⊕ mask
    sbc  r18, r16               ; − mask
    ldd  r5, Y+28               ; B[28]
    sub  r19, r5                ; B[24] − B[28]
    ldd  r4, Y+29               ; B[29]
    sbc  r24, r4                ; B[25] − B[29]
    ldd  r8, Y+30               ; B[30]
    sbc  r13, r8                ; B[26] − B[30]
    ldd  r20, Y+31              ; B[31]
    sbc  r25, r20               ; B[27] − B[31]
    sbc  r28, r28               ; FF if that was negative
    eor  r19, r28               ; if so, negate: flip the bits and subtract −1
    sub  r19, r28               ; − mask
    eor  r24, r28               ; ⊕ mask
    sbc  r24, r28               ; − mask
    eor  r13, r28               ; ⊕ mask
    sbc  r13, r28               ; − mask
    eor  r25, r28               ; ⊕ mask
    sbc  r25, r28               ; − mask
    eor  r16, r28               ; FF if the signs agree: then M is subtracted
    com  r16                    ; @r16=H.H.M.subtract
p256_mul_rsr.H.H.H:             ; H′ = A[28..31]·B[28..31] + high half of L
    mov  r30, r0                ; A[30]
    mov  r31, r1                ; A[31]
    mul  r11, r8                ; A[28]·B[30] → H.H.H[2]
    movw r14, r0                ; park it
    mul  r11, r5                ; A[28]·B[28] → H.H.H[0]
    add  r6, r0                 ; H.H.L[4] + low @r6=H.H.H′[0]
    adc  r7, r1                 ; H.H.L[5] + high
    adc  r12, r14               ; H.H.L[6] + parked low
    adc  r15, r17               ; parked high + carry
    mul  r11, r4                ; A[28]·B[29] → H.H.H[1]
    add  r7, r0                 ; H.H.H[1] + low
    adc  r12, r1                ; H.H.H[2] + high
    adc  r15, r17               ; parked high + carry
    mul  r2, r20                ; A[29]·B[31] → H.H.H[4]
    movw r28, r0                ; place it in two empty bytes
    add  r10, r15               ; H.H.L[7] + parked high
    adc  r28, r17               ; H.H.H[4] + carry
    adc  r29, r17               ; H.H.H[5] + carry
    mul  r11, r20               ; A[28]·B[31] → H.H.H[3]
    movw r14, r0                ; park it
    mul  r2, r5                 ; A[29]·B[28] → H.H.H[1]
    add  r7, r0                 ; H.H.H[1] + low @r7=H.H.H′[1]
    adc  r12, r1                ; H.H.H[2] + high
    adc  r10, r14               ; H.H.H[3] + parked low
    adc  r15, r17               ; parked high + carry
    mul  r2, r4                 ; A[29]·B[29] → H.H.H[2]
    add  r12, r0                ; H.H.H[2] + low
    adc  r10, r1                ; H.H.H[3] + high
    adc  r15, r17               ; parked high + carry
    mul  r30, r20               ; A[30]·B[31] → H.H.H[5]
    clr  r11
    add  r28, r15               ; H.H.H[4] + parked high
    adc  r29, r0                ; H.H.H[5] + low
    adc  r11, r1                ; + high
    mul  r30, r8                ; A[30]·B[30] → H.H.H[4]
    movw r14, r0                ; park it
    mul  r30, r5                ; A[30]·B[28] → H.H.H[2]
    add  r12, r0                ; H.H.H[2] + low @r12=H.H.H′[2]
    adc  r10, r1                ; H.H.H[3] + high
    adc  r28, r14               ; H.H.H[4] + parked low
    adc  r15, r17               ; parked high + carry
    mul  r2, r8                 ; A[29]·B[30] → H.H.H[3]
    add  r10, r0                ; H.H.H[3] + low
    adc  r28, r1                ; H.H.H[4] + high
    adc  r15, r17               ; parked high + carry
    mul  r31, r20               ; A[31]·B[31] → H.H.H[6]
    clr  r2
    add  r29, r15               ; H.H.H[5] + parked high
    adc  r11, r0                ; H.H.H[6] + low
    adc  r2, r1                 ; + high
    mul  r31, r4                ; A[31]·B[29] → H.H.H[4]
    movw r14, r0                ; park it
    mul  r30, r4                ; A[30]·B[29] → H.H.H[3]
    add  r10, r0                ; H.H.H[3] + low
    adc  r14, r1                ; parked low + high
    adc  r15, r17               ; parked high + carry
    mul  r31, r5                ; A[31]·B[28] → H.H.H[3]
    add  r10, r0                ; H.H.H[3] + low @r10=H.H.H′[3]
    adc  r14, r1                ; parked low + high
    adc  r15, r17               ; parked high + carry
    mul  r31, r8                ; A[31]·B[30] → H.H.H[5]
    add  r28, r14               ; H.H.H[4] + parked low @r28=H.H.H′[4]
    adc  r0, r15                ; low + parked high
    adc  r1, r17                ; high + carry
    add  r29, r0                ; H.H.H[5] + low @r29=H.H.H′[5]
    adc  r11, r1                ; H.H.H[6] + high @r11=H.H.H′[6]
    adc  r2, r17                ; H.H.H[7] + carry @r2=H.H.H′[7]
p256_mul_rsr.H.H.M:             ; M = dA[0..3]·dB[0..3]
    mul  r21, r19               ; dA[0]·dB[0] → H.H.M[0]
    movw r4, r0                 ; place it in two empty bytes @r4=H.H.M[0]
    mul  r21, r13               ; dA[0]·dB[2] → H.H.M[2]
    movw r14, r0                ; place it in two empty bytes
    mul  r21, r24               ; dA[0]·dB[1] → H.H.M[1]
    add  r5, r0                 ; H.H.M[1] + low
    adc  r14, r1                ; H.H.M[2] + high
    adc  r15, r17               ; H.H.M[3] + carry
    mul  r9, r25                ; dA[1]·dB[3] → H.H.M[4]
    movw r30, r0                ; place it in two empty bytes
    mul  r21, r25               ; dA[0]·dB[3] → H.H.M[3]
    movw r20, r0                ; park it
    mul  r9, r19                ; dA[1]·dB[0] → H.H.M[1]
    add  r5, r0                 ; H.H.M[1] + low @r5=H.H.M[1]
    adc  r14, r1                ; H.H.M[2] + high
    adc  r15, r20               ; H.H.M[3] + parked low
    adc  r21, r17               ; parked high + carry
    mul  r9, r24                ; dA[1]·dB[1] → H.H.M[2]
    add  r14, r0                ; H.H.M[2] + low
    adc  r15, r1                ; H.H.M[3] + high
    adc  r21, r17               ; parked high + carry
    mul  r3, r25                ; dA[2]·dB[3] → H.H.M[5]
    clr  r8
    add  r30, r21               ; H.H.M[4] + parked high
    adc  r31, r0                ; H.H.M[5] + low
    adc  r8, r1                 ; + high
    mul  r3, r13                ; dA[2]·dB[2] → H.H.M[4]
    movw r20, r0                ; park it
    mul  r3, r19                ; dA[2]·dB[0] → H.H.M[2]
    add  r14, r0                ; H.H.M[2] + low @r14=H.H.M[2]
    adc  r15, r1                ; H.H.M[3] + high
    adc  r30, r20               ; H.H.M[4] + parked low
    adc  r21, r17               ; parked high + carry
    mul  r9, r13                ; dA[1]·dB[2] → H.H.M[3]
    add  r15, r0                ; H.H.M[3] + low
    adc  r30, r1                ; H.H.M[4] + high
    adc  r21, r17               ; parked high + carry
    mul  r18, r25               ; dA[3]·dB[3] → H.H.M[6]
    clr  r9
    add  r31, r21               ; H.H.M[5] + parked high
    adc  r8, r0                 ; H.H.M[6] + low
    adc  r9, r1                 ; + high
    mul  r18, r24               ; dA[3]·dB[1] → H.H.M[4]
    movw r20, r0                ; park it
    mul  r3, r24                ; dA[2]·dB[1] → H.H.M[3]
    add  r15, r0                ; H.H.M[3] + low
    adc  r20, r1                ; parked low + high
    adc  r21, r17               ; parked high + carry
    mul  r18, r19               ; dA[3]·dB[0] → H.H.M[3]
    add  r15, r0                ; H.H.M[3] + low @r15=H.H.M[3]
    adc  r20, r1                ; parked low + high
    adc  r21, r17               ; parked high + carry
    mul  r18, r13               ; dA[3]·dB[2] → H.H.M[5]
    add  r30, r20               ; H.H.M[4] + parked low @r30=H.H.M[4]
    adc  r0, r21                ; low + parked high
    adc  r1, r17                ; high + carry
    add  r31, r0                ; H.H.M[5] + low @r31=H.H.M[5]
    adc  r8, r1                 ; H.H.M[6] + high @r8=H.H.M[6]
    adc  r9, r17                ; H.H.M[7] + carry @r9=H.H.M[7]
p256_mul_rsr.H.H.combine:       ; L + H ∓ M in the middle
    eor  r4, r16                ; −M is M with its bits flipped, plus 1
    eor  r5, r16                ; H.H.M[1] ⊕ H.H.M.subtract
    eor  r14, r16               ; H.H.M[2] ⊕ H.H.M.subtract
    eor  r15, r16               ; H.H.M[3] ⊕ H.H.M.subtract
    eor  r30, r16               ; H.H.M[4] ⊕ H.H.M.subtract
    eor  r31, r16               ; H.H.M[5] ⊕ H.H.M.subtract
    eor  r8, r16                ; H.H.M[6] ⊕ H.H.M.subtract
    eor  r9, r16                ; H.H.M[7] ⊕ H.H.M.subtract
    asr  r16
    adc  r4, r22                ; U ∓ M
    adc  r5, r23                ; + H.H.L[1]
    adc  r14, r26               ; + H.H.L[2]
    adc  r15, r27               ; + H.H.L[3]
    adc  r30, r6                ; + H.H.H′[0]
    adc  r31, r7                ; + H.H.H′[1]
    adc  r8, r12                ; + H.H.H′[2]
    adc  r9, r10                ; + H.H.H′[3]
    mov  r20, r16               ; copy it
    adc  r20, r17               ; + carry
    adc  r16, r17               ; + carry
    add  r4, r6                 ; + H′, and the carries into its high half @r4=H.H[4]
    adc  r5, r7                 ; + H.H.H′[1] @r5=H.H[5]
    adc  r14, r12               ; + H.H.H′[2] @r14=H.H[6]
    adc  r15, r10               ; + H.H.H′[3] @r15=H.H[7]
    adc  r30, r28               ; + H.H.H′[4] @r30=H.H[8]
    adc  r31, r29               ; + H.H.H′[5] @r31=H.H[9]
    adc  r8, r11                ; + H.H.H′[6] @r8=H.H[10]
    adc  r9, r2                 ; + H.H.H′[7] @r9=H.H[11]
    adc  r28, r20               ; @r28=H.H[12]
    adc  r29, r16               ; @r29=H.H[13]
    adc  r11, r16               ; @r11=H.H[14]
    adc  r2, r16                ; @r2=H.H[15]
p256_mul_rsr.H.merge:           ; H′ = H + high half of L
    lds  r20, scratch.spill+6   ; H.L[8]
    add  r22, r20               ; H.H[0] + H.L[8]
    sts  scratch.spill+6, r22   ; H.H′[0]
    lds  r10, scratch.spill+7   ; H.L[9]
    adc  r23, r10               ; H.H[1] + H.L[9]
    sts  scratch.spill+7, r23   ; H.H′[1]
    lds  r10, scratch.spill+8   ; H.L[10]
    adc  r26, r10               ; H.H[2] + H.L[10]
    sts  scratch.spill+8, r26   ; H.H′[2]
    lds  r18, scratch.spill+9   ; H.L[11]
    adc  r27, r18               ; H.H[3] + H.L[11]
    sts  scratch.spill+9, r27   ; H.H′[3]
    lds  r18, scratch.spill+10  ; H.L[12]
    adc  r4, r18                ; H.H[4] + H.L[12]
    sts  scratch.spill+10, r4   ; H.H′[4]
    lds  r6, scratch.spill+11   ; H.L[13]
    adc  r5, r6                 ; H.H[5] + H.L[13]
    sts  scratch.spill+11, r5   ; H.H′[5]
    lds  r6, scratch.spill+12   ; H.L[14]
    adc  r14, r6                ; H.H[6] + H.L[14]
    sts  scratch.spill+12, r14  ; H.H′[6]
    lds  r12, scratch.spill+13  ; H.L[15]
    adc  r15, r12               ; H.H[7] + H.L[15]
    sts  scratch.spill+13, r15  ; H.H′[7]
    adc  r30, r17               ; H.H[8] + carry
    sts  scratch.spill+14, r30  ; H.H′[8]
    adc  r31, r17               ; H.H[9] + carry
    sts  scratch.spill+15, r31  ; H.H′[9]
    adc  r8, r17                ; H.H[10] + carry
    sts  scratch.spill+16, r8   ; H.H′[10]
    adc  r9, r17                ; H.H[11] + carry
    sts  scratch.spill+17, r9   ; H.H′[11]
    adc  r28, r17               ; H.H[12] + carry
    sts  scratch.spill+18, r28  ; H.H′[12]
    adc  r29, r17               ; H.H[13] + carry
    sts  scratch.spill+19, r29  ; H.H′[13]
    adc  r11, r17               ; H.H[14] + carry
    sts  scratch.spill+20, r11  ; H.H′[14]
    adc  r2, r17                ; H.H[15] + carry
    sts  scratch.spill+21, r2   ; H.H′[15]
p256_mul_rsr.H.differences:     ; |low half − high half|
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r18, Z+16              ; A[16]
    ldd  r12, Z+24              ; A[24]
    sub  r18, r12               ; A[16] − A[24]
    ldd  r19, Z+17              ; A[17]
    ldd  r4, Z+25               ; A[25]
    sbc  r19, r4                ; A[17] − A[25]
    ldd  r10, Z+18              ; A[18]
    ldd  r6, Z+26               ; A[26]
    sbc  r10, r6                ; A[18] − A[26]
    ldd  r11, Z+19              ; A[19]
    ldd  r12, Z+27              ; A[27]
    sbc  r11, r12               ; A[19] − A[27]
    ldd  r4, Z+20               ; A[20]
    ldd  r7, Z+28               ; A[28]
    sbc  r4, r7                 ; A[20] − A[28]
    ldd  r9, Z+21               ; A[21]
    ldd  r2, Z+29               ; A[29]
    sbc  r9, r2                 ; A[21] − A[29]
    ldd  r24, Z+22              ; A[22]
    ldd  r23, Z+30              ; A[30]
    sbc  r24, r23               ; A[22] − A[30]
    ldd  r27, Z+23              ; A[23]
    ldd  r28, Z+31              ; A[31]
    sbc  r27, r28               ; A[23] − A[31]
    sbc  r23, r23               ; FF if that was negative
    eor  r18, r23               ; if so, negate: flip the bits and subtract −1
    sub  r18, r23               ; − mask
    eor  r19, r23               ; ⊕ mask
    sbc  r19, r23               ; − mask
    eor  r10, r23               ; ⊕ mask
    sbc  r10, r23               ; − mask
    eor  r11, r23               ; ⊕ mask
    sbc  r11, r23               ; − mask
    eor  r4, r23                ; ⊕ mask
    sbc  r4, r23                ; − mask
    eor  r9, r23                ; ⊕ mask
    sbc  r9, r23                ; − mask
    eor  r24, r23               ; ⊕ mask
    sbc  r24, r23               ; − mask
    eor  r27, r23               ; ⊕ mask
    sbc  r27, r23               ; − mask
    lds  r30, scratch.spill+4   ; pointer to B
    lds  r31, scratch.spill+5
    ldd  r13, Z+16              ; B[16]
    ldd  r12, Z+24              ; B[24]
    sub  r13, r12               ; B[16] − B[24]
    ldd  r16, Z+17              ; B[17]
    ldd  r0, Z+25               ; B[25]
    sbc  r16, r0                ; B[17] − B[25]
    ldd  r0, Z+18               ; B[18]
    ldd  r1, Z+26               ; B[26]
    sbc  r0, r1                 ; B[18] − B[26]
    ldd  r1, Z+19               ; B[19]
    ldd  r5, Z+27               ; B[27]
    sbc  r1, r5                 ; B[19] − B[27]
    ldd  r26, Z+20              ; B[20]
    ldd  r25, Z+28              ; B[28]
    sbc  r26, r25               ; B[20] − B[28]
    ldd  r25, Z+21              ; B[21]
    ldd  r12, Z+29              ; B[29]
    sbc  r25, r12               ; B[21] − B[29]
    ldd  r8, Z+22               ; B[22]
    ldd  r29, Z+30              ; B[30]
    sbc  r8, r29                ; B[22] − B[30]
    ldd  r3, Z+23               ; B[23]
    ldd  r21, Z+31              ; B[31]
    sbc  r3, r21                ; B[23] − B[31]
    sbc  r21, r21               ; FF if that was negative
    eor  r13, r21               ; if so, negate: flip the bits and subtract −1
    sub  r13, r21               ; − mask
    eor  r16, r21               ; ⊕ mask
    sbc  r16, r21               ; − mask
    eor  r0, r21                ; ⊕ mask
    sbc  r0, r21                ; − mask
    eor  r1, r21                ; ⊕ mask
    sbc  r1, r21                ; − mask
    eor  r26, r21               ; ⊕ mask
    sbc  r26, r21               ; − mask
    eor  r25, r21               ; ⊕ mask
    sbc  r25, r21               ; − mask
    eor  r8, r21                ; ⊕ mask
    sbc  r8, r21                ; − mask
    eor  r3, r21                ; ⊕ mask
    sbc  r3, r21                ; − mask
    eor  r23, r21               ; FF if the signs agree: then M is subtracted
    com  r23                    ; @r23=H.M.subtract
    sts  scratch.spill+2, r23   ; H.M.subtract
p256_mul_rsr.H.M:               ; M = dA[0..7]·dB[0..7]
p256_mul_rsr.H.M.L:             ; L = dA[0..3]·dB[0..3]
    mov  r12, r0                ; dB[2]
    mov  r22, r1                ; dB[3]
    mul  r18, r13               ; dA[0]·dB[0] → H.M.L[0]
    movw r20, r0                ; place it in two empty bytes @r20=H.M.L[0] @r20=H.M[0]
    mul  r18, r12               ; dA[0]·dB[2] → H.M.L[2]
    movw r14, r0                ; place it in two empty bytes
    mul  r18, r16               ; dA[0]·dB[1] → H.M.L[1]
    add  r21, r0                ; H.M.L[1] + low
    adc  r14, r1                ; H.M.L[2] + high
    adc  r15, r17               ; H.M.L[3] + carry
    mul  r19, r22               ; dA[1]·dB[3] → H.M.L[4]
    movw r6, r0                 ; place it in two empty bytes
    mul  r18, r22               ; dA[0]·dB[3] → H.M.L[3]
    movw r30, r0                ; park it
    mul  r19, r13               ; dA[1]·dB[0] → H.M.L[1]
    add  r21, r0                ; H.M.L[1] + low @r21=H.M.L[1] @r21=H.M[1]
    adc  r14, r1                ; H.M.L[2] + high
    adc  r15, r30               ; H.M.L[3] + parked low
    adc  r31, r17               ; parked high + carry
    mul  r19, r16               ; dA[1]·dB[1] → H.M.L[2]
    add  r14, r0                ; H.M.L[2] + low
    adc  r15, r1                ; H.M.L[3] + high
    adc  r31, r17               ; parked high + carry
    mul  r10, r22               ; dA[2]·dB[3] → H.M.L[5]
    clr  r2
    add  r6, r31                ; H.M.L[4] + parked high
    adc  r7, r0                 ; H.M.L[5] + low
    adc  r2, r1                 ; + high
    mul  r10, r12               ; dA[2]·dB[2] → H.M.L[4]
    movw r30, r0                ; park it
    mul  r10, r13               ; dA[2]·dB[0] → H.M.L[2]
    add  r14, r0                ; H.M.L[2] + low @r14=H.M.L[2] @r14=H.M[2]
    adc  r15, r1                ; H.M.L[3] + high
    adc  r6, r30                ; H.M.L[4] + parked low
    adc  r31, r17               ; parked high + carry
    mul  r19, r12               ; dA[1]·dB[2] → H.M.L[3]
    add  r15, r0                ; H.M.L[3] + low
    adc  r6, r1                 ; H.M.L[4] + high
    adc  r31, r17               ; parked high + carry
    mul  r11, r22               ; dA[3]·dB[3] → H.M.L[6]
    clr  r23
    add  r7, r31                ; H.M.L[5] + parked high
    adc  r2, r0                 ; H.M.L[6] + low
    adc  r23, r1                ; + high
    mul  r11, r16               ; dA[3]·dB[1] → H.M.L[4]
    movw r30, r0                ; park it
    mul  r10, r16               ; dA[2]·dB[1] → H.M.L[3]
    add  r15, r0                ; H.M.L[3] + low
    adc  r30, r1                ; parked low + high
    adc  r31, r17               ; parked high + carry
    mul  r11, r13               ; dA[3]·dB[0] → H.M.L[3]
    add  r15, r0                ; H.M.L[3] + low @r15=H.M.L[3] @r15=H.M[3]
    adc  r30, r1                ; parked low + high
    adc  r31, r17               ; parked high + carry
    mul  r11, r12               ; dA[3]·dB[2] → H.M.L[5]
    add  r6, r30                ; H.M.L[4] + parked low @r6=H.M.L[4]
    adc  r0, r31                ; low + parked high
    adc  r1, r17                ; high + carry
    add  r7, r0                 ; H.M.L[5] + low @r7=H.M.L[5]
    adc  r2, r1                 ; H.M.L[6] + high @r2=H.M.L[6]
    adc  r23, r17               ; H.M.L[7] + carry @r23=H.M.L[7]
p256_mul_rsr.H.M.differences:   ; |low half − high half|
    sub  r18, r4                ; dA[0] − dA[4]
    sbc  r19, r9                ; dA[1] − dA[5]
    sbc  r10, r24               ; dA[2] − dA[6]
    sbc  r11, r27               ; dA[3] − dA[7]
    sbc  r30, r30               ; FF if that was negative
    eor  r18, r30               ; if so, negate: flip the bits and subtract −1
    sub  r18, r30               ; − mask
    eor  r19, r30               ; ⊕ mask
    sbc  r19, r30               ; − mask
    eor  r10, r30               ; ⊕ mask
    sbc  r10, r30               ; − mask
    eor  r11, r30               ; ⊕ mask
    sbc  r11, r30               ; − mask
    sub  r13, r26               ; dB[0] − dB[4]
    sbc  r16, r25               ; dB[1] − dB[5]
    sbc  r12, r8                ; dB[2] − dB[6]
    sbc  r22, r3                ; dB[3] − dB[7]
    sbc  r29, r29               ; FF if that was negative
    eor  r13, r29               ; if so, negate: flip the bits and subtract −1
    sub  r13, r29               ; − mask
    eor  r16, r29               ; ⊕ mask
    sbc  r16, r29               ; − mask
    eor  r12, r29               ; ⊕ mask
    sbc  r12, r29               ; − mask
    eor  r22, r29               ; ⊕ mask
    sbc  r22, r29               ; − mask
    eor  r30, r29               ; FF if the signs agree: then M is subtracted
    com  r30                    ; @r30=H.M.M.subtract
p256_mul_rsr.H.M.H:             ; H′ = dA[4..7]·dB[4..7] + high half of L
    mul  r4, r8                 ; dA[4]·dB[6] → H.M.H[2]
    movw r28, r0                ; park it
    mul  r4, r26                ; dA[4]·dB[4] → H.M.H[0]
    add  r6, r0                 ; H.M.L[4] + low @r6=H.M.H′[0]
    adc  r7, r1                 ; H.M.L[5] + high
    adc  r2, r28                ; H.M.L[6] + parked low
    adc  r29, r17               ; parked high + carry
    mul  r4, r25                ; dA[4]·dB[5] → H.M.H[1]
    add  r7, r0                 ; H.M.H[1] + low
    adc  r2, r1                 ; H.M.H[2] + high
    adc  r29, r17               ; parked high + carry
    mul  r9, r3                 ; dA[5]·dB[7] → H.M.H[4]
    mov  r28, r0                ; place it in two empty bytes
    mov  r31, r1
    add  r23, r29               ; H.M.L[7] + parked high
    adc  r28, r17               ; H.M.H[4] + carry
    adc  r31, r17               ; H.M.H[5] + carry
    mul  r4, r3                 ; dA[4]·dB[7] → H.M.H[3]
    movw r4, r0                 ; park it
    mul  r9, r26                ; dA[5]·dB[4] → H.M.H[1]
    add  r7, r0                 ; H.M.H[1] + low @r7=H.M.H′[1]
    adc  r2, r1                 ; H.M.H[2] + high
    adc  r23, r4                ; H.M.H[3] + parked low
    adc  r5, r17                ; parked high + carry
    mul  r9, r25                ; dA[5]·dB[5] → H.M.H[2]
    add  r2, r0                 ; H.M.H[2] + low
    adc  r23, r1                ; H.M.H[3] + high
    adc  r5, r17                ; parked high + carry
    mul  r24, r3                ; dA[6]·dB[7] → H.M.H[5]
    clr  r29
    add  r28, r5                ; H.M.H[4] + parked high
    adc  r31, r0                ; H.M.H[5] + low
    adc  r29, r1                ; + high
    mul  r24, r8                ; dA[6]·dB[6] → H.M.H[4]
    movw r4, r0                 ; park it
    mul  r24, r26               ; dA[6]·dB[4] → H.M.H[2]
    add  r2, r0                 ; H.M.H[2] + low @r2=H.M.H′[2]
    adc  r23, r1                ; H.M.H[3] + high
    adc  r28, r4                ; H.M.H[4] + parked low
    adc  r5, r17                ; parked high + carry
    mul  r9, r8                 ; dA[5]·dB[6] → H.M.H[3]
    add  r23, r0                ; H.M.H[3] + low
    adc  r28, r1                ; H.M.H[4] + high
    adc  r5, r17                ; parked high + carry
    mul  r27, r3                ; dA[7]·dB[7] → H.M.H[6]
    clr  r3
    add  r31, r5                ; H.M.H[5] + parked high
    adc  r29, r0                ; H.M.H[6] + low
    adc  r3, r1                 ; + high
    mul  r27, r25               ; dA[7]·dB[5] → H.M.H[4]
    movw r4, r0                 ; park it
    mul  r24, r25               ; dA[6]·dB[5] → H.M.H[3]
    add  r23, r0                ; H.M.H[3] + low
    adc  r4, r1                 ; parked low + high
    adc  r5, r17                ; parked high + carry
    mul  r27, r26               ; dA[7]·dB[4] → H.M.H[3]
    add  r23, r0                ; H.M.H[3] + low @r23=H.M.H′[3]
    adc  r4, r1                 ; parked low + high
    adc  r5, r17                ; parked high + carry
    mul  r27, r8                ; dA[7]·dB[6] → H.M.H[5]
    add  r28, r4                ; H.M.H[4] + parked low @r28=H.M.H′[4]
    adc  r0, r5                 ; low + parked high
    adc  r1, r17                ; high + carry
    add  r31, r0                ; H.M.H[5] + low @r31=H.M.H′[5]
    adc  r29, r1                ; H.M.H[6] + high @r29=H.M.H′[6]
    adc  r3, r17                ; H.M.H[7] + carry @r3=H.M.H′[7]
p256_mul_rsr.H.M.M:             ; M = ddA[0..3]·ddB[0..3]
    mul  r18, r13               ; ddA[0]·ddB[0] → H.M.M[0]
    movw r4, r0                 ; place it in two empty bytes @r4=H.M.M[0]
    mul  r18, r12               ; ddA[0]·ddB[2] → H.M.M[2]
    movw r24, r0                ; place it in two empty bytes
    mul  r18, r16               ; ddA[0]·ddB[1] → H.M.M[1]
    add  r5, r0                 ; H.M.M[1] + low
    adc  r24, r1                ; H.M.M[2] + high
    adc  r25, r17               ; H.M.M[3] + carry
    mul  r19, r22               ; ddA[1]·ddB[3] → H.M.M[4]
    movw r8, r0                 ; place it in two empty bytes
    mul  r18, r22               ; ddA[0]·ddB[3] → H.M.M[3]
    movw r26, r0                ; park it
    mul  r19, r13               ; ddA[1]·ddB[0] → H.M.M[1]
    add  r5, r0                 ; H.M.M[1] + low @r5=H.M.M[1]
    adc  r24, r1                ; H.M.M[2] + high
    adc  r25, r26               ; H.M.M[3] + parked low
    adc  r27, r17               ; parked high + carry
    mul  r19, r16               ; ddA[1]·ddB[1] → H.M.M[2]
    add  r24, r0                ; H.M.M[2] + low
    adc  r25, r1                ; H.M.M[3] + high
    adc  r27, r17               ; parked high + carry
    mul  r10, r22               ; ddA[2]·ddB[3] → H.M.M[5]
    clr  r18
    add  r8, r27                ; H.M.M[4] + parked high
    adc  r9, r0                 ; H.M.M[5] + low
    adc  r18, r1                ; + high
    mul  r10, r12               ; ddA[2]·ddB[2] → H.M.M[4]
    movw r26, r0                ; park it
    mul  r10, r13               ; ddA[2]·ddB[0] → H.M.M[2]
    add  r24, r0                ; H.M.M[2] + low @r24=H.M.M[2]
    adc  r25, r1                ; H.M.M[3] + high
    adc  r8, r26                ; H.M.M[4] + parked low
    adc  r27, r17               ; parked high + carry
    mul  r19, r12               ; ddA[1]·ddB[2] → H.M.M[3]
    add  r25, r0                ; H.M.M[3] + low
    adc  r8, r1                 ; H.M.M[4] + high
    adc  r27, r17               ; parked high + carry
    mul  r11, r22               ; ddA[3]·ddB[3] → H.M.M[6]
    clr  r19
    add  r9, r27                ; H.M.M[5] + parked high
    adc  r18, r0                ; H.M.M[6] + low
    adc  r19, r1                ; + high
    mul  r11, r16               ; ddA[3]·ddB[1] → H.M.M[4]
    movw r26, r0                ; park it
    mul  r10, r16               ; ddA[2]·ddB[1] → H.M.M[3]
    add  r25, r0                ; H.M.M[3] + low
    adc  r26, r1                ; parked low + high
    adc  r27, r17               ; parked high + carry
    mul  r11, r13               ; ddA[3]·ddB[0] → H.M.M[3]
    add  r25, r0                ; H.M.M[3] + low @r25=H.M.M[3]
    adc  r26, r1                ; parked low + high
    adc  r27, r17               ; parked high + carry
    mul  r11, r12               ; ddA[3]·ddB[2] → H.M.M[5]
    add  r8, r26                ; H.M.M[4] + parked low @r8=H.M.M[4]
    adc  r0, r27                ; low + parked high
    adc  r1, r17                ; high + carry
    add  r9, r0                 ; H.M.M[5] + low @r9=H.M.M[5]
    adc  r18, r1                ; H.M.M[6] + high @r18=H.M.M[6]
    adc  r19, r17               ; H.M.M[7] + carry @r19=H.M.M[7]
p256_mul_rsr.H.M.combine:       ; L + H ∓ M in the middle
    eor  r4, r30                ; −M is M with its bits flipped, plus 1
    eor  r5, r30                ; H.M.M[1] ⊕ H.M.M.subtract
    eor  r24, r30               ; H.M.M[2] ⊕ H.M.M.subtract
    eor  r25, r30               ; H.M.M[3] ⊕ H.M.M.subtract
    eor  r8, r30                ; H.M.M[4] ⊕ H.M.M.subtract
    eor  r9, r30                ; H.M.M[5] ⊕ H.M.M.subtract
    eor  r18, r30               ; H.M.M[6] ⊕ H.M.M.subtract
    eor  r19, r30               ; H.M.M[7] ⊕ H.M.M.subtract
    asr  r30
    adc  r4, r20                ; U ∓ M
    adc  r5, r21                ; + H.M.L[1]
    adc  r24, r14               ; + H.M.L[2]
    adc  r25, r15               ; + H.M.L[3]
    adc  r8, r6                 ; + H.M.H′[0]
    adc  r9, r7                 ; + H.M.H′[1]
    adc  r18, r2                ; + H.M.H′[2]
    adc  r19, r23               ; + H.M.H′[3]
    mov  r10, r30               ; copy it
    adc  r10, r17               ; + carry
    adc  r30, r17               ; + carry
    add  r4, r6                 ; + H′, and the carries into its high half @r4=H.M[4]
    adc  r5, r7                 ; + H.M.H′[1] @r5=H.M[5]
    adc  r24, r2                ; + H.M.H′[2] @r24=H.M[6]
    adc  r25, r23               ; + H.M.H′[3] @r25=H.M[7]
    adc  r8, r28                ; + H.M.H′[4] @r8=H.M[8]
    adc  r9, r31                ; + H.M.H′[5] @r9=H.M[9]
    adc  r18, r29               ; + H.M.H′[6] @r18=H.M[10]
    adc  r19, r3                ; + H.M.H′[7] @r19=H.M[11]
    adc  r28, r10               ; @r28=H.M[12]
    adc  r31, r30               ; @r31=H.M[13]
    adc  r29, r30               ; @r29=H.M[14]
    adc  r3, r30                ; @r3=H.M[15]
p256_mul_rsr.H.combine:         ; L + H ∓ M in the middle
    lds  r27, scratch.spill+2   ; H.M.subtract
    eor  r20, r27               ; −M is M with its bits flipped, plus 1
    eor  r21, r27               ; H.M[1] ⊕ H.M.subtract
    eor  r14, r27               ; H.M[2] ⊕ H.M.subtract
    eor  r15, r27               ; H.M[3] ⊕ H.M.subtract
    eor  r4, r27                ; H.M[4] ⊕ H.M.subtract
    eor  r5, r27                ; H.M[5] ⊕ H.M.subtract
    eor  r24, r27               ; H.M[6] ⊕ H.M.subtract
    eor  r25, r27               ; H.M[7] ⊕ H.M.subtract
    eor  r8, r27                ; H.M[8] ⊕ H.M.subtract
    eor  r9, r27                ; H.M[9] ⊕ H.M.subtract
    eor  r18, r27               ; H.M[10] ⊕ H.M.subtract
    eor  r19, r27               ; H.M[11] ⊕ H.M.subtract
    eor  r28, r27               ; H.M[12] ⊕ H.M.subtract
    eor  r31, r27               ; H.M[13] ⊕ H.M.subtract
    eor  r29, r27               ; H.M[14] ⊕ H.M.subtract
    eor  r3, r27                ; H.M[15] ⊕ H.M.subtract
    asr  r27
    lds  r26, scratch.H+0       ; H[0]
    adc  r20, r26               ; U ∓ M
    lds  r12, scratch.H+1       ; H[1]
    adc  r21, r12               ; + H.L[1]
    lds  r7, scratch.H+2        ; H[2]
    adc  r14, r7                ; + H.L[2]
    lds  r13, scratch.H+3       ; H[3]
    adc  r15, r13               ; + H.L[3]
    lds  r30, scratch.H+4       ; H[4]
    adc  r4, r30                ; + H.L[4]
    lds  r22, scratch.H+5       ; H[5]
    adc  r5, r22                ; + H.L[5]
    lds  r6, scratch.H+6        ; H[6]
    adc  r24, r6                ; + H.L[6]
    lds  r10, scratch.H+7       ; H[7]
    adc  r25, r10               ; + H.L[7]
    lds  r10, scratch.spill+6   ; H.H′[0]
    adc  r8, r10                ; + H.H′[0]
    lds  r23, scratch.spill+7   ; H.H′[1]
    adc  r9, r23                ; + H.H′[1]
    lds  r16, scratch.spill+8   ; H.H′[2]
    adc  r18, r16               ; + H.H′[2]
    lds  r11, scratch.spill+9   ; H.H′[3]
    adc  r19, r11               ; + H.H′[3]
    lds  r0, scratch.spill+10   ; H.H′[4]
    adc  r28, r0                ; + H.H′[4]
    lds  r1, scratch.spill+11   ; H.H′[5]
    adc  r31, r1                ; + H.H′[5]
    lds  r22, scratch.spill+12  ; H.H′[6]
    adc  r29, r22               ; + H.H′[6]
    lds  r6, scratch.spill+13   ; H.H′[7]
    adc  r3, r6                 ; + H.H′[7]
    mov  r2, r27                ; copy it
    adc  r2, r17                ; + carry
    adc  r27, r17               ; + carry
    add  r20, r10               ; + H′, and the carries into its high half @r20=H[8]
    adc  r21, r23               ; + H.H′[1] @r21=H[9]
    adc  r14, r16               ; + H.H′[2] @r14=H[10]
    adc  r15, r11               ; + H.H′[3] @r15=H[11]
    adc  r4, r0                 ; + H.H′[4] @r4=H[12]
    adc  r5, r1                 ; + H.H′[5] @r5=H[13]
    adc  r24, r22               ; + H.H′[6] @r24=H[14]
    adc  r25, r6                ; + H.H′[7] @r25=H[15]
    lds  r22, scratch.spill+14  ; H.H′[8]
    adc  r8, r22                ; + H.H′[8] @r8=H[16]
    sts  scratch.H+16, r8       ; H[16]
    lds  r6, scratch.spill+15   ; H.H′[9]
    adc  r9, r6                 ; + H.H′[9] @r9=H[17]
    sts  scratch.H+17, r9       ; H[17]
    lds  r10, scratch.spill+16  ; H.H′[10]
    adc  r18, r10               ; + H.H′[10] @r18=H[18]
    sts  scratch.H+18, r18      ; H[18]
    lds  r23, scratch.spill+17  ; H.H′[11]
    adc  r19, r23               ; + H.H′[11] @r19=H[19]
    sts  scratch.H+19, r19      ; H[19]
    lds  r16, scratch.spill+18  ; H.H′[12]
    adc  r28, r16               ; + H.H′[12] @r28=H[20]
    lds  r11, scratch.spill+19  ; H.H′[13]
    adc  r31, r11               ; + H.H′[13] @r31=H[21]
    lds  r0, scratch.spill+20   ; H.H′[14]
    adc  r29, r0                ; + H.H′[14] @r29=H[22]
    lds  r1, scratch.spill+21   ; H.H′[15]
    adc  r3, r1                 ; + H.H′[15] @r3=H[23]
    adc  r22, r2                ; @r22=H[24]
    adc  r6, r27                ; @r6=H[25]
    sts  scratch.H+25, r6       ; H[25]
    adc  r10, r27               ; @r10=H[26]
    sts  scratch.H+26, r10      ; H[26]
    adc  r23, r27               ; @r23=H[27]
    sts  scratch.H+27, r23      ; H[27]
    adc  r16, r27               ; @r16=H[28]
    sts  scratch.H+28, r16      ; H[28]
    adc  r11, r27               ; @r11=H[29]
    sts  scratch.H+29, r11      ; H[29]
    adc  r0, r27                ; @r0=H[30]
    sts  scratch.H+30, r0       ; H[30]
    adc  r1, r27                ; @r1=H[31]
    sts  scratch.H+31, r1       ; H[31]
p256_mul_rsr.T:                 ; T = HA + HB + LA + LB, needed in both halves
    add  r26, r8                ; H[0] + H[16]
    adc  r12, r9                ; H[1] + H[17]
    adc  r7, r18                ; H[2] + H[18]
    adc  r13, r19               ; H[3] + H[19]
    adc  r30, r28               ; H[4] + H[20]
    lds  r9, scratch.H+5        ; H[5]
    adc  r9, r31                ; H[5] + H[21]
    lds  r8, scratch.H+6        ; H[6]
    adc  r8, r29                ; H[6] + H[22]
    lds  r2, scratch.H+7        ; H[7]
    adc  r2, r3                 ; H[7] + H[23]
    adc  r20, r22               ; H[8] + H[24]
    adc  r21, r6                ; H[9] + H[25]
    adc  r14, r10               ; H[10] + H[26]
    adc  r15, r23               ; H[11] + H[27]
    adc  r4, r16                ; H[12] + H[28]
    adc  r5, r11                ; H[13] + H[29]
    adc  r24, r0                ; H[14] + H[30]
    adc  r25, r1                ; H[15] + H[31]
    adc  r17, r17               ; zero + carry
    lds  r27, scratch.L+16      ; L[16]
    add  r26, r27               ; + L[16]
    lds  r27, scratch.L+17      ; L[17]
    adc  r12, r27               ; + L[17]
    lds  r27, scratch.L+18      ; L[18]
    adc  r7, r27                ; + L[18]
    lds  r27, scratch.L+19      ; L[19]
    adc  r13, r27               ; + L[19]
    lds  r27, scratch.L+20      ; L[20]
    adc  r30, r27               ; + L[20]
    lds  r27, scratch.L+21      ; L[21]
    adc  r9, r27                ; + L[21]
    lds  r27, scratch.L+22      ; L[22]
    adc  r8, r27                ; + L[22]
    lds  r27, scratch.L+23      ; L[23]
    adc  r2, r27                ; + L[23]
    lds  r27, scratch.L+24      ; L[24]
    adc  r20, r27               ; + L[24]
    lds  r27, scratch.L+25      ; L[25]
    adc  r21, r27               ; + L[25]
    lds  r27, scratch.L+26      ; L[26]
    adc  r14, r27               ; + L[26]
    lds  r27, scratch.L+27      ; L[27]
    adc  r15, r27               ; + L[27]
    lds  r27, scratch.L+28      ; L[28]
    adc  r4, r27                ; + L[28]
    lds  r27, scratch.L+29      ; L[29]
    adc  r5, r27                ; + L[29]
    lds  r27, scratch.L+30      ; L[30]
    adc  r24, r27               ; + L[30]
    lds  r27, scratch.L+31      ; L[31]
    adc  r25, r27               ; + L[31]
    clr  r27                    ; zero
    adc  r17, r27               ; + carry
    lds  r18, scratch.L+0       ; L[0]
    add  r26, r18               ; + L[0] @r26=T[0]
    sts  scratch.T+0, r26       ; T[0]
    lds  r10, scratch.L+1       ; L[1]
    adc  r12, r10               ; + L[1] @r12=T[1]
    sts  scratch.T+1, r12       ; T[1]
    lds  r1, scratch.L+2        ; L[2]
    adc  r7, r1                 ; + L[2] @r7=T[2]
    sts  scratch.T+2, r7        ; T[2]
    lds  r0, scratch.L+3        ; L[3]
    adc  r13, r0                ; + L[3] @r13=T[3]
    sts  scratch.T+3, r13       ; T[3]
    lds  r6, scratch.L+4        ; L[4]
    adc  r30, r6                ; + L[4] @r30=T[4]
    sts  scratch.T+4, r30       ; T[4]
    lds  r11, scratch.L+5       ; L[5]
    adc  r9, r11                ; + L[5] @r9=T[5]
    sts  scratch.T+5, r9        ; T[5]
    lds  r23, scratch.L+6       ; L[6]
    adc  r8, r23                ; + L[6] @r8=T[6]
    sts  scratch.T+6, r8        ; T[6]
    lds  r16, scratch.L+7       ; L[7]
    adc  r2, r16                ; + L[7] @r2=T[7]
    sts  scratch.T+7, r2        ; T[7]
    lds  r19, scratch.L+8       ; L[8]
    adc  r20, r19               ; + L[8] @r20=T[8]
    sts  scratch.T+8, r20       ; T[8]
    lds  r19, scratch.L+9       ; L[9]
    adc  r21, r19               ; + L[9] @r21=T[9]
    sts  scratch.T+9, r21       ; T[9]
    lds  r19, scratch.L+10      ; L[10]
    adc  r14, r19               ; + L[10] @r14=T[10]
    sts  scratch.T+10, r14      ; T[10]
    lds  r19, scratch.L+11      ; L[11]
    adc  r15, r19               ; + L[11] @r15=T[11]
    sts  scratch.T+11, r15      ; T[11]
    lds  r19, scratch.L+12      ; L[12]
    adc  r4, r19                ; + L[12] @r4=T[12]
    sts  scratch.T+12, r4       ; T[12]
    lds  r19, scratch.L+13      ; L[13]
    adc  r5, r19                ; + L[13] @r5=T[13]
    sts  scratch.T+13, r5       ; T[13]
    lds  r19, scratch.L+14      ; L[14]
    adc  r24, r19               ; + L[14] @r24=T[14]
    sts  scratch.T+14, r24      ; T[14]
    lds  r19, scratch.L+15      ; L[15]
    adc  r25, r19               ; + L[15] @r25=T[15]
    sts  scratch.T+15, r25      ; T[15]
    adc  r17, r27               ; + carry @r17=T[16]
    sts  scratch.T+16, r17      ; T[16]
p256_mul_rsr.reduce1:           ; reduction part 1: words 0 to 3
    add  r20, r18               ; step 14: + (0, 0, l0, l1)
    adc  r21, r10               ; T[9] + L[1]
    adc  r14, r1                ; T[10] + L[2]
    adc  r15, r0                ; T[11] + L[3]
    adc  r4, r6                 ; T[12] + L[4]
    adc  r5, r11                ; T[13] + L[5]
    adc  r24, r23               ; T[14] + L[6]
    adc  r25, r16               ; T[15] + L[7]
    adc  r17, r27               ; count the carry
    add  r20, r18               ; step 14: + (0, 0, l0, 0)
    adc  r21, r10               ; sum[9] + L[1]
    adc  r14, r1                ; sum[10] + L[2]
    adc  r15, r0                ; sum[11] + L[3]
    adc  r4, r27                ; sum[12] + carry
    adc  r5, r27                ; sum[13] + carry
    adc  r24, r27               ; sum[14] + carry
    adc  r25, r27               ; sum[15] + carry
    adc  r17, r27               ; count the carry
    sub  r4, r18                ; step 15: − (0, 0, 0, l0)
    sbc  r5, r10                ; sum[13] − L[1]
    sbc  r24, r1                ; sum[14] − L[2]
    sbc  r25, r0                ; sum[15] − L[3]
    clr  r0
    adc  r0, r27                ; count the borrow
    add  r26, r6                ; step 16: + (l1, l2, l3, 0)
    adc  r12, r11               ; T[1] + L[5]
    adc  r7, r23                ; T[2] + L[6]
    adc  r13, r16               ; T[3] + L[7]
    lds  r16, scratch.L+8       ; L[8]
    adc  r30, r16               ; T[4] + L[8]
    lds  r23, scratch.L+9       ; L[9]
    adc  r9, r23                ; T[5] + L[9]
    lds  r11, scratch.L+10      ; L[10]
    adc  r8, r11                ; T[6] + L[10]
    lds  r6, scratch.L+11       ; L[11]
    adc  r2, r6                 ; T[7] + L[11]
    lds  r6, scratch.L+12       ; L[12]
    adc  r20, r6                ; sum[8] + L[12]
    lds  r6, scratch.L+13       ; L[13]
    adc  r21, r6                ; sum[9] + L[13]
    lds  r6, scratch.L+14       ; L[14]
    adc  r14, r6                ; sum[10] + L[14]
    adc  r15, r19               ; sum[11] + L[15]
    adc  r4, r27                ; sum[12] + carry
    adc  r5, r27                ; sum[13] + carry
    adc  r24, r27               ; sum[14] + carry
    adc  r25, r27               ; sum[15] + carry
    adc  r17, r27               ; count the carry
    lds  r6, scratch.spill+38   ; M.subtract
    mov  r19, r6                ; copy M.subtract
    asr  r19                    ; step 17: ∓ (m0, m1, m2, m3), by the signs of the differences
    lds  r19, scratch.M+0       ; M[0]
    eor  r19, r6                ; M[0] ⊕ M.subtract
    adc  r26, r19
    lds  r19, scratch.M+1       ; M[1]
    eor  r19, r6                ; M[1] ⊕ M.subtract
    adc  r12, r19
    lds  r19, scratch.M+2       ; M[2]
    eor  r19, r6                ; M[2] ⊕ M.subtract
    adc  r7, r19
    lds  r19, scratch.M+3       ; M[3]
    eor  r19, r6                ; M[3] ⊕ M.subtract
    adc  r13, r19
    lds  r19, scratch.M+4       ; M[4]
    eor  r19, r6                ; M[4] ⊕ M.subtract
    adc  r30, r19
    lds  r19, scratch.M+5       ; M[5]
    eor  r19, r6                ; M[5] ⊕ M.subtract
    adc  r9, r19
    lds  r19, scratch.M+6       ; M[6]
    eor  r19, r6                ; M[6] ⊕ M.subtract
    adc  r8, r19
    lds  r19, scratch.M+7       ; M[7]
    eor  r19, r6                ; M[7] ⊕ M.subtract
    adc  r2, r19
    lds  r19, scratch.M+8       ; M[8]
    eor  r19, r6                ; M[8] ⊕ M.subtract
    adc  r20, r19
    lds  r19, scratch.M+9       ; M[9]
    eor  r19, r6                ; M[9] ⊕ M.subtract
    adc  r21, r19
    lds  r19, scratch.M+10      ; M[10]
    eor  r19, r6                ; M[10] ⊕ M.subtract
    adc  r14, r19
    lds  r19, scratch.M+11      ; M[11]
    eor  r19, r6                ; M[11] ⊕ M.subtract
    adc  r15, r19
    lds  r19, scratch.M+12      ; M[12]
    eor  r19, r6                ; M[12] ⊕ M.subtract
    adc  r4, r19
    lds  r19, scratch.M+13      ; M[13]
    eor  r19, r6                ; M[13] ⊕ M.subtract
    adc  r5, r19
    lds  r19, scratch.M+14      ; M[14]
    eor  r19, r6                ; M[14] ⊕ M.subtract
    adc  r24, r19
    lds  r19, scratch.M+15      ; M[15]
    eor  r19, r6                ; M[15] ⊕ M.subtract
    adc  r25, r19
    adc  r17, r27               ; count the carry
    add  r26, r28               ; step 11: + (h1, h2, h3, h3)
    adc  r12, r31               ; sum[1] + H[21]
    adc  r7, r29                ; sum[2] + H[22]
    adc  r13, r3                ; sum[3] + H[23]
    adc  r30, r22               ; sum[4] + H[24]
    lds  r16, scratch.H+25      ; H[25]
    adc  r9, r16                ; sum[5] + H[25]
    lds  r19, scratch.H+26      ; H[26]
    adc  r8, r19                ; sum[6] + H[26]
    lds  r18, scratch.H+27      ; H[27]
    adc  r2, r18                ; sum[7] + H[27]
    lds  r23, scratch.H+28      ; H[28]
    adc  r20, r23               ; sum[8] + H[28]
    lds  r11, scratch.H+29      ; H[29]
    adc  r21, r11               ; sum[9] + H[29]
    lds  r1, scratch.H+30       ; H[30]
    adc  r14, r1                ; sum[10] + H[30]
    lds  r10, scratch.H+31      ; H[31]
    adc  r15, r10               ; sum[11] + H[31]
    adc  r4, r23                ; sum[12] + H[28]
    adc  r5, r11                ; sum[13] + H[29]
    adc  r24, r1                ; sum[14] + H[30]
    adc  r25, r10               ; sum[15] + H[31]
    adc  r17, r27               ; count the carry
    sub  r26, r23               ; step 12: − (h3, 0, 0, h1)
    sts  scratch.spill+2, r26   ; sum[0]
    sbc  r12, r11               ; sum[1] − H[29]
    sts  scratch.spill+3, r12   ; sum[1]
    sbc  r7, r1                 ; sum[2] − H[30]
    sts  scratch.spill+4, r7    ; sum[2]
    sbc  r13, r10               ; sum[3] − H[31]
    sts  scratch.spill+5, r13   ; sum[3]
    sbc  r30, r27               ; sum[4] − borrow
    sts  scratch.spill+6, r30   ; sum[4]
    sbc  r9, r27                ; sum[5] − borrow
    sts  scratch.spill+7, r9    ; sum[5]
    sbc  r8, r27                ; sum[6] − borrow
    sts  scratch.spill+8, r8    ; sum[6]
    sbc  r2, r27                ; sum[7] − borrow
    sts  scratch.spill+9, r2    ; sum[7]
    sbc  r20, r27               ; sum[8] − borrow
    sts  scratch.spill+10, r20  ; sum[8]
    sbc  r21, r27               ; sum[9] − borrow
    sts  scratch.spill+11, r21  ; sum[9]
    sbc  r14, r27               ; sum[10] − borrow
    sts  scratch.spill+12, r14  ; sum[10]
    sbc  r15, r27               ; sum[11] − borrow
    sts  scratch.spill+13, r15  ; sum[11]
    sbc  r4, r28                ; sum[12] − H[20]
    sbc  r5, r31                ; sum[13] − H[21]
    sbc  r24, r29               ; sum[14] − H[22]
    sbc  r25, r3                ; sum[15] − H[23]
    adc  r0, r27                ; count the borrow
    lds  r30, scratch.H+16      ; H[16]
    sub  r4, r30                ; step 13: − (0, 0, 0, h0)
    sts  scratch.spill+14, r4   ; sum[12]
    lds  r14, scratch.H+17      ; H[17]
    sbc  r5, r14                ; sum[13] − H[17]
    sts  scratch.spill+15, r5   ; sum[13]
    lds  r4, scratch.H+18       ; H[18]
    sbc  r24, r4                ; sum[14] − H[18]
    sts  scratch.spill+16, r24  ; sum[14]
    lds  r12, scratch.H+19      ; H[19]
    sbc  r25, r12               ; sum[15] − H[19]
    sts  scratch.spill+17, r25  ; sum[15]
    adc  r0, r27                ; count the borrow
p256_mul_rsr.reduce2:           ; reduction part 2: words 4 to 7
    lds  r15, scratch.T+0       ; T[0]
    sub  r15, r28               ; step 25: − (h1, h2, h1, 0)
    lds  r7, scratch.T+1        ; T[1]
    sbc  r7, r31                ; T[1] − H[21]
    lds  r21, scratch.T+2       ; T[2]
    sbc  r21, r29               ; T[2] − H[22]
    lds  r24, scratch.T+3       ; T[3]
    sbc  r24, r3                ; T[3] − H[23]
    lds  r5, scratch.T+4        ; T[4]
    sbc  r5, r22                ; T[4] − H[24]
    lds  r9, scratch.T+5        ; T[5]
    sbc  r9, r16                ; T[5] − H[25]
    lds  r26, scratch.T+6       ; T[6]
    sbc  r26, r19               ; T[6] − H[26]
    lds  r2, scratch.T+7        ; T[7]
    sbc  r2, r18                ; T[7] − H[27]
    lds  r20, scratch.T+8       ; T[8]
    sbc  r20, r28               ; T[8] − H[20]
    lds  r6, scratch.T+9        ; T[9]
    sbc  r6, r31                ; T[9] − H[21]
    lds  r28, scratch.T+10      ; T[10]
    sbc  r28, r29               ; T[10] − H[22]
    lds  r29, scratch.T+11      ; T[11]
    sbc  r29, r3                ; T[11] − H[23]
    lds  r8, scratch.T+12       ; T[12]
    sbc  r8, r27                ; T[12] − borrow
    lds  r13, scratch.T+13      ; T[13]
    sbc  r13, r27               ; T[13] − borrow
    lds  r31, scratch.T+14      ; T[14]
    sbc  r31, r27               ; T[14] − borrow
    lds  r3, scratch.T+15       ; T[15]
    sbc  r3, r27                ; T[15] − borrow
    lds  r25, scratch.T+16      ; T[16]
    sbc  r25, r27               ; count the borrow
    sub  r15, r22               ; step 24: − (h2, h3, h0, h3)
    sbc  r7, r16                ; sum[17] − H[25]
    sbc  r21, r19               ; sum[18] − H[26]
    sbc  r24, r18               ; sum[19] − H[27]
    sbc  r5, r23                ; sum[20] − H[28]
    sbc  r9, r11                ; sum[21] − H[29]
    sbc  r26, r1                ; sum[22] − H[30]
    sbc  r2, r10                ; sum[23] − H[31]
    sbc  r20, r30               ; sum[24] − H[16]
    sbc  r6, r14                ; sum[25] − H[17]
    sbc  r28, r4                ; sum[26] − H[18]
    sbc  r29, r12               ; sum[27] − H[19]
    sbc  r8, r23                ; sum[28] − H[28]
    sbc  r13, r11               ; sum[29] − H[29]
    sbc  r31, r1                ; sum[30] − H[30]
    sbc  r3, r10                ; sum[31] − H[31]
    sbc  r25, r27               ; count the borrow
    sub  r15, r0                ; step 23: − (borrows, 0, l0, h2)
    sbc  r7, r27                ; sum[17] − borrow
    sbc  r21, r27               ; sum[18] − borrow
    sbc  r24, r27               ; sum[19] − borrow
    sbc  r5, r27                ; sum[20] − borrow
    sbc  r9, r27                ; sum[21] − borrow
    sbc  r26, r27               ; sum[22] − borrow
    sbc  r2, r27                ; sum[23] − borrow
    lds  r10, scratch.L+0       ; L[0]
    sbc  r20, r10               ; sum[24] − L[0]
    lds  r11, scratch.L+1       ; L[1]
    sbc  r6, r11                ; sum[25] − L[1]
    lds  r23, scratch.L+2       ; L[2]
    sbc  r28, r23               ; sum[26] − L[2]
    lds  r0, scratch.L+3        ; L[3]
    sbc  r29, r0                ; sum[27] − L[3]
    sbc  r8, r22                ; sum[28] − H[24]
    sbc  r13, r16               ; sum[29] − H[25]
    sbc  r31, r19               ; sum[30] − H[26]
    sbc  r3, r18                ; sum[31] − H[27]
    sbc  r25, r27               ; count the borrow
    add  r15, r17               ; step 22: + (carries, l0, 0, h0)
    adc  r7, r27                ; sum[17] + carry
    adc  r21, r27               ; sum[18] + carry
    adc  r24, r27               ; sum[19] + carry
    adc  r5, r10                ; sum[20] + L[0]
    adc  r9, r11                ; sum[21] + L[1]
    adc  r26, r23               ; sum[22] + L[2]
    adc  r2, r0                 ; sum[23] + L[3]
    adc  r20, r27               ; sum[24] + carry
    adc  r6, r27                ; sum[25] + carry
    adc  r28, r27               ; sum[26] + carry
    adc  r29, r27               ; sum[27] + carry
    adc  r8, r30                ; sum[28] + H[16]
    adc  r13, r14               ; sum[29] + H[17]
    adc  r31, r4                ; sum[30] + H[18]
    adc  r3, r12                ; sum[31] + H[19]
    adc  r25, r27               ; count the carry
    lds  r14, scratch.L+8       ; L[8]
    add  r15, r14               ; step 21: + (l2, l3, 0, l0)
    lds  r17, scratch.L+9       ; L[9]
    adc  r7, r17                ; sum[17] + L[9]
    lds  r18, scratch.L+10      ; L[10]
    adc  r21, r18               ; sum[18] + L[10]
    lds  r22, scratch.L+11      ; L[11]
    adc  r24, r22               ; sum[19] + L[11]
    lds  r4, scratch.L+12       ; L[12]
    adc  r5, r4                 ; sum[20] + L[12]
    lds  r30, scratch.L+13      ; L[13]
    adc  r9, r30                ; sum[21] + L[13]
    lds  r12, scratch.L+14      ; L[14]
    adc  r26, r12               ; sum[22] + L[14]
    lds  r19, scratch.L+15      ; L[15]
    adc  r2, r19                ; sum[23] + L[15]
    adc  r20, r27               ; sum[24] + carry
    adc  r6, r27                ; sum[25] + carry
    adc  r28, r27               ; sum[26] + carry
    adc  r29, r27               ; sum[27] + carry
    adc  r8, r10                ; sum[28] + L[0]
    adc  r13, r11               ; sum[29] + L[1]
    adc  r31, r23               ; sum[30] + L[2]
    adc  r3, r0                 ; sum[31] + L[3]
    adc  r25, r27               ; count the carry
    lds  r10, scratch.L+4       ; L[4]
    sub  r15, r10               ; step 20: − (l1, l2, l3, 0)
    lds  r10, scratch.L+5       ; L[5]
    sbc  r7, r10                ; sum[17] − L[5]
    lds  r10, scratch.L+6       ; L[6]
    sbc  r21, r10               ; sum[18] − L[6]
    lds  r10, scratch.L+7       ; L[7]
    sbc  r24, r10               ; sum[19] − L[7]
    sbc  r5, r14                ; sum[20] − L[8]
    sbc  r9, r17                ; sum[21] − L[9]
    sbc  r26, r18               ; sum[22] − L[10]
    sbc  r2, r22                ; sum[23] − L[11]
    sbc  r20, r4                ; sum[24] − L[12]
    sbc  r6, r30                ; sum[25] − L[13]
    sbc  r28, r12               ; sum[26] − L[14]
    sbc  r29, r19               ; sum[27] − L[15]
    sbc  r8, r27                ; sum[28] − borrow
    sbc  r13, r27               ; sum[29] − borrow
    sbc  r31, r27               ; sum[30] − borrow
    sbc  r3, r27                ; sum[31] − borrow
    sbc  r25, r27               ; count the borrow
    lds  r23, scratch.M+16      ; M[16]
    lds  r30, scratch.spill+38  ; M.subtract
    eor  r23, r30               ; step 19: ∓ (m4, m5, m6, m7), by the signs of the differences
    add  r15, r23
    lds  r23, scratch.M+17      ; M[17]
    eor  r23, r30               ; M[17] ⊕ M.subtract
    adc  r7, r23
    lds  r23, scratch.M+18      ; M[18]
    eor  r23, r30               ; M[18] ⊕ M.subtract
    adc  r21, r23
    lds  r23, scratch.M+19      ; M[19]
    eor  r23, r30               ; M[19] ⊕ M.subtract
    adc  r24, r23
    lds  r23, scratch.M+20      ; M[20]
    eor  r23, r30               ; M[20] ⊕ M.subtract
    adc  r5, r23
    lds  r23, scratch.M+21      ; M[21]
    eor  r23, r30               ; M[21] ⊕ M.subtract
    adc  r9, r23
    lds  r23, scratch.M+22      ; M[22]
    eor  r23, r30               ; M[22] ⊕ M.subtract
    adc  r26, r23
    lds  r23, scratch.M+23      ; M[23]
    eor  r23, r30               ; M[23] ⊕ M.subtract
    adc  r2, r23
    lds  r23, scratch.M+24      ; M[24]
    eor  r23, r30               ; M[24] ⊕ M.subtract
    adc  r20, r23
    lds  r23, scratch.M+25      ; M[25]
    eor  r23, r30               ; M[25] ⊕ M.subtract
    adc  r6, r23
    lds  r23, scratch.M+26      ; M[26]
    eor  r23, r30               ; M[26] ⊕ M.subtract
    adc  r28, r23
    lds  r23, scratch.M+27      ; M[27]
    eor  r23, r30               ; M[27] ⊕ M.subtract
    adc  r29, r23
    lds  r23, scratch.M+28      ; M[28]
    eor  r23, r30               ; M[28] ⊕ M.subtract
    adc  r8, r23
    lds  r23, scratch.M+29      ; M[29]
    eor  r23, r30               ; M[29] ⊕ M.subtract
    adc  r13, r23
    lds  r23, scratch.M+30      ; M[30]
    eor  r23, r30               ; M[30] ⊕ M.subtract
    adc  r31, r23
    lds  r23, scratch.M+31      ; M[31]
    eor  r23, r30               ; M[31] ⊕ M.subtract
    adc  r3, r23
    adc  r25, r30               ; count the carry @r25=c[0]
p256_mul_rsr.fold1:             ; fold the carry back in
    mov  r23, r25               ; copy c[0]
    lsl  r23                    ; FF if c < 0
    sbc  r30, r30
    mov  r18, r25               ; copy c[0]
    neg  r18
    mov  r11, r18               ; copy it
    lsl  r11                    ; FF if c > 0
    sbc  r11, r11
    mov  r27, r18               ; copy it
    add  r27, r30               ; + mask
    add  r18, r11               ; + mask
    mov  r23, r25               ; copy c[0]
    add  r23, r11               ; c[0] + mask
    lds  r12, scratch.spill+2   ; sum[0]
    add  r12, r25               ; +c in words 0 and 7, −c in words 3 and 6
    lds  r19, scratch.spill+3   ; sum[1]
    adc  r19, r30               ; sum[1] + mask
    lds  r4, scratch.spill+4    ; sum[2]
    adc  r4, r30                ; sum[2] + mask
    lds  r14, scratch.spill+5   ; sum[3]
    adc  r14, r30               ; sum[3] + mask
    lds  r16, scratch.spill+6   ; sum[4]
    adc  r16, r30               ; sum[4] + mask
    lds  r25, scratch.spill+7   ; sum[5]
    adc  r25, r30               ; sum[5] + mask
    lds  r10, scratch.spill+8   ; sum[6]
    adc  r10, r30               ; sum[6] + mask
    lds  r17, scratch.spill+9   ; sum[7]
    adc  r17, r30               ; sum[7] + mask
    lds  r0, scratch.spill+10   ; sum[8]
    adc  r0, r30                ; sum[8] + mask
    lds  r1, scratch.spill+11   ; sum[9]
    adc  r1, r30                ; sum[9] + mask
    lds  r22, scratch.spill+12  ; sum[10]
    adc  r22, r30               ; sum[10] + mask
    sts  scratch.spill+2, r22   ; sum[10]
    lds  r22, scratch.spill+13  ; sum[11]
    adc  r22, r30               ; sum[11] + mask
    sts  scratch.spill+3, r22   ; sum[11]
    lds  r22, scratch.spill+14  ; sum[12]
    adc  r22, r27
    lds  r27, scratch.spill+15  ; sum[13]
    adc  r27, r11               ; sum[13] + mask
    sts  scratch.spill+4, r27   ; sum[13]
    lds  r27, scratch.spill+16  ; sum[14]
    adc  r27, r11               ; sum[14] + mask
    sts  scratch.spill+5, r27   ; sum[14]
    lds  r27, scratch.spill+17  ; sum[15]
    adc  r27, r11               ; sum[15] + mask
    adc  r15, r11               ; sum[16] + mask
    adc  r7, r11                ; sum[17] + mask
    adc  r21, r11               ; sum[18] + mask
    adc  r24, r11               ; sum[19] + mask
    adc  r5, r11                ; sum[20] + mask
    adc  r9, r11                ; sum[21] + mask
    adc  r26, r11               ; sum[22] + mask
    adc  r2, r11                ; sum[23] + mask
    adc  r20, r18
    adc  r6, r11                ; sum[25] + mask
    adc  r28, r11               ; sum[26] + mask
    adc  r29, r11               ; sum[27] + mask
    adc  r8, r23
    adc  r13, r30               ; sum[29] + mask
    sts  scratch.spill+6, r13   ; sum[29]
    adc  r31, r30               ; sum[30] + mask
    sts  scratch.spill+7, r31   ; sum[30]
    adc  r3, r30                ; sum[31] + mask
    sts  scratch.spill+8, r3    ; sum[31]
    clr  r23                    ; zero
    adc  r30, r23               ; mask + carry @r30=c′[0]
p256_mul_rsr.fold2:             ; fold the carry of the first fold, and store
    mov  r23, r30               ; copy c′[0]
    lsl  r23                    ; FF if c′ < 0
    sbc  r23, r23
    mov  r3, r30                ; copy c′[0]
    neg  r3
    mov  r11, r3                ; copy it
    lsl  r11                    ; FF if c′ > 0
    sbc  r11, r11
    mov  r18, r3                ; copy it
    add  r18, r23               ; + mask
    add  r3, r11                ; + mask
    mov  r13, r30               ; copy c′[0]
    add  r13, r11               ; c′[0] + mask
    add  r12, r30               ; +c′ in words 0 and 7, −c′ in words 3 and 6
    lds  r30, scratch.spill+0   ; pointer to R
    lds  r31, scratch.spill+1
    std  Z+0, r12               ; R[0]
    adc  r19, r23               ; sum[1] + mask
    std  Z+1, r19               ; R[1]
    adc  r4, r23                ; sum[2] + mask
    std  Z+2, r4                ; R[2]
    adc  r14, r23               ; sum[3] + mask
    std  Z+3, r14               ; R[3]
    adc  r16, r23               ; sum[4] + mask
    std  Z+4, r16               ; R[4]
    adc  r25, r23               ; sum[5] + mask
    std  Z+5, r25               ; R[5]
    adc  r10, r23               ; sum[6] + mask
    std  Z+6, r10               ; R[6]
    adc  r17, r23               ; sum[7] + mask
    std  Z+7, r17               ; R[7]
    adc  r0, r23                ; sum[8] + mask
    std  Z+8, r0                ; R[8]
    adc  r1, r23                ; sum[9] + mask
    std  Z+9, r1                ; R[9]
    lds  r4, scratch.spill+2    ; sum[10]
    adc  r4, r23                ; sum[10] + mask
    std  Z+10, r4               ; R[10]
    lds  r4, scratch.spill+3    ; sum[11]
    adc  r4, r23                ; sum[11] + mask
    std  Z+11, r4               ; R[11]
    adc  r22, r18
    std  Z+12, r22              ; R[12]
    lds  r16, scratch.spill+4   ; sum[13]
    adc  r16, r11               ; sum[13] + mask
    std  Z+13, r16              ; R[13]
    lds  r16, scratch.spill+5   ; sum[14]
    adc  r16, r11               ; sum[14] + mask
    std  Z+14, r16              ; R[14]
    adc  r27, r11               ; sum[15] + mask
    std  Z+15, r27              ; R[15]
    adc  r15, r11               ; sum[16] + mask
    std  Z+16, r15              ; R[16]
    adc  r7, r11                ; sum[17] + mask
    std  Z+17, r7               ; R[17]
    adc  r21, r11               ; sum[18] + mask
    std  Z+18, r21              ; R[18]
    adc  r24, r11               ; sum[19] + mask
    std  Z+19, r24              ; R[19]
    adc  r5, r11                ; sum[20] + mask
    std  Z+20, r5               ; R[20]
    adc  r9, r11                ; sum[21] + mask
    std  Z+21, r9               ; R[21]
    adc  r26, r11               ; sum[22] + mask
    std  Z+22, r26              ; R[22]
    adc  r2, r11                ; sum[23] + mask
    std  Z+23, r2               ; R[23]
    adc  r20, r3
    std  Z+24, r20              ; R[24]
    adc  r6, r11                ; sum[25] + mask
    std  Z+25, r6               ; R[25]
    adc  r28, r11               ; sum[26] + mask
    std  Z+26, r28              ; R[26]
    adc  r29, r11               ; sum[27] + mask
    std  Z+27, r29              ; R[27]
    adc  r8, r13
    std  Z+28, r8               ; R[28]
    lds  r8, scratch.spill+6    ; sum[29]
    adc  r8, r23                ; sum[29] + mask
    std  Z+29, r8               ; R[29]
    lds  r8, scratch.spill+7    ; sum[30]
    adc  r8, r23                ; sum[30] + mask
    std  Z+30, r8               ; R[30]
    lds  r8, scratch.spill+8    ; sum[31]
    adc  r8, r23                ; sum[31] + mask
    std  Z+31, r8               ; R[31]
p256_mul_rsr.leave:             ; restore the caller’s registers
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
    .size p256_mul_rsr, . - p256_mul_rsr
