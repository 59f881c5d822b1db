; mp48_mul_karatsuba: r = A·B, with levels = 1.
; A and B are 6 bytes at r23:r22 and r21:r20, and r is 12 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .section .text.mp48_mul_karatsuba, "ax", @progbits
    .global mp48_mul_karatsuba
    .type mp48_mul_karatsuba, @function
mp48_mul_karatsuba:
mp48_mul_karatsuba.enter:       ; save the caller’s registers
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
mp48_mul_karatsuba.L:           ; L = A[0..2]·B[0..2]
    ldd  r7, Z+0                ; A[0]
    ldd  r11, Y+0               ; B[0]
    mul  r7, r11                ; A[0]·B[0] → L[0]
    movw r16, r0                ; place it in two empty bytes @r16=L[0] @r16=Z[0]
    ldd  r26, Y+2               ; B[2]
    mul  r7, r26                ; A[0]·B[2] → L[2]
    movw r12, r0                ; place it in two empty bytes
    ldd  r6, Y+1                ; B[1]
    mul  r7, r6                 ; A[0]·B[1] → L[1]
    add  r17, r0                ; L[1] + low
    adc  r12, r1                ; L[2] + high
    clr  r10                    ; zero
    adc  r13, r10               ; L[3] + carry
    ldd  r20, Z+1               ; A[1]
    mul  r20, r26               ; A[1]·B[2] → L[3]
    movw r18, r0                ; park it
    mul  r20, r11               ; A[1]·B[0] → L[1]
    add  r17, r0                ; L[1] + low @r17=L[1] @r17=Z[1]
    adc  r12, r1                ; L[2] + high
    adc  r13, r18               ; L[3] + parked low
    adc  r19, r10               ; parked high + carry
    mul  r20, r6                ; A[1]·B[1] → L[2]
    add  r12, r0                ; L[2] + low
    adc  r13, r1                ; L[3] + high
    adc  r19, r10               ; parked high + carry
    ldd  r18, Z+2               ; A[2]
    mul  r18, r26               ; A[2]·B[2] → L[4]
    movw r4, r0                 ; park it
    mul  r18, r11               ; A[2]·B[0] → L[2]
    add  r12, r0                ; L[2] + low @r12=L[2] @r12=Z[2]
    adc  r13, r1                ; L[3] + high
    adc  r19, r4                ; L[4] + parked low
    adc  r5, r10                ; parked high + carry
    mul  r18, r6                ; A[2]·B[1] → L[3]
    add  r13, r0                ; L[3] + low @r13=L[3]
    adc  r19, r1                ; L[4] + high @r19=L[4]
    adc  r5, r10                ; parked high + carry @r5=L[5]
mp48_mul_karatsuba.differences: ; |low half − high half|
    ldd  r4, Z+3                ; A[3]
    sub  r7, r4                 ; A[0] − A[3]
    ldd  r27, Z+4               ; A[4]
    sbc  r20, r27               ; A[1] − A[4]
    ldd  r21, Z+5               ; A[5]
    sbc  r18, r21               ; A[2] − A[5]
    sbc  r14, r14               ; FF if that was negative
    eor  r7, r14                ; if so, negate: flip the bits and subtract −1
    sub  r7, r14                ; − mask
    eor  r20, r14               ; ⊕ mask
    sbc  r20, r14               ; − mask
    eor  r18, r14               ; ⊕ mask
    sbc  r18, r14               ; − mask
    ldd  r15, Y+3               ; B[3]
    sub  r11, r15               ; B[0] − B[3]
    ldd  r22, Y+4               ; B[4]
    sbc  r6, r22                ; B[1] − B[4]
    ldd  r31, Y+5               ; B[5]
    sbc  r26, r31               ; B[2] − B[5]
    sbc  r8, r8                 ; FF if that was negative
    eor  r11, r8                ; if so, negate: flip the bits and subtract −1
    sub  r11, r8                ; − mask
    eor  r6, r8                 ; ⊕ mask
    sbc  r6, r8                 ; − mask
    eor  r26, r8                ; ⊕ mask
    sbc  r26, r8                ; − mask
    eor  r14, r8                ; FF if the signs agree: then M is subtracted
    com  r14                    ; @r14=M.subtract
mp48_mul_karatsuba.H:           ; H′ = A[3..5]·B[3..5] + high half of L
    mul  r4, r31                ; A[3]·B[5] → H[2]
    movw r28, r0                ; park it
    mul  r4, r15                ; A[3]·B[3] → H[0]
    add  r13, r0                ; L[3] + low @r13=H′[0]
    adc  r19, r1                ; L[4] + high
    adc  r5, r28                ; L[5] + parked low
    adc  r29, r10               ; parked high + carry
    mul  r4, r22                ; A[3]·B[4] → H[1]
    add  r19, r0                ; H[1] + low
    adc  r5, r1                 ; H[2] + high
    adc  r29, r10               ; parked high + carry
    mul  r27, r31               ; A[4]·B[5] → H[3]
    movw r8, r0                 ; park it
    mul  r27, r15               ; A[4]·B[3] → H[1]
    add  r19, r0                ; H[1] + low @r19=H′[1]
    adc  r5, r1                 ; H[2] + high
    adc  r29, r8                ; H[3] + parked low
    adc  r9, r10                ; parked high + carry
    mul  r27, r22               ; A[4]·B[4] → H[2]
    add  r5, r0                 ; H[2] + low
    adc  r29, r1                ; H[3] + high
    adc  r9, r10                ; parked high + carry
    mul  r21, r31               ; A[5]·B[5] → H[4]
    movw r2, r0                 ; park it
    mul  r21, r15               ; A[5]·B[3] → H[2]
    add  r5, r0                 ; H[2] + low @r5=H′[2]
    adc  r29, r1                ; H[3] + high
    adc  r2, r9                 ; H[4] + parked low
    adc  r3, r10                ; parked high + carry
    mul  r21, r22               ; A[5]·B[4] → H[3]
    add  r29, r0                ; H[3] + low @r29=H′[3]
    adc  r2, r1                 ; H[4] + high @r2=H′[4]
    adc  r3, r10                ; parked high + carry @r3=H′[5]
mp48_mul_karatsuba.M:           ; M = dA[0..2]·dB[0..2]
    mul  r7, r11                ; dA[0]·dB[0] → M[0]
    movw r8, r0                 ; place it in two empty bytes @r8=M[0]
    mul  r7, r26                ; dA[0]·dB[2] → M[2]
    movw r22, r0                ; place it in two empty bytes
    mul  r7, r6                 ; dA[0]·dB[1] → M[1]
    add  r9, r0                 ; M[1] + low
    adc  r22, r1                ; M[2] + high
    adc  r23, r10               ; M[3] + carry
    mul  r20, r26               ; dA[1]·dB[2] → M[3]
    movw r30, r0                ; park it
    mul  r20, r11               ; dA[1]·dB[0] → M[1]
    add  r9, r0                 ; M[1] + low @r9=M[1]
    adc  r22, r1                ; M[2] + high
    adc  r23, r30               ; M[3] + parked low
    adc  r31, r10               ; parked high + carry
    mul  r20, r6                ; dA[1]·dB[1] → M[2]
    add  r22, r0                ; M[2] + low
    adc  r23, r1                ; M[3] + high
    adc  r31, r10               ; parked high + carry
    mul  r18, r26               ; dA[2]·dB[2] → M[4]
    movw r26, r0                ; park it
    mul  r18, r11               ; dA[2]·dB[0] → M[2]
    add  r22, r0                ; M[2] + low @r22=M[2]
    adc  r23, r1                ; M[3] + high
    adc  r26, r31               ; M[4] + parked low
    adc  r27, r10               ; parked high + carry
    mul  r18, r6                ; dA[2]·dB[1] → M[3]
    add  r23, r0                ; M[3] + low @r23=M[3]
    adc  r26, r1                ; M[4] + high @r26=M[4]
    adc  r27, r10               ; parked high + carry @r27=M[5]
mp48_mul_karatsuba.combine:     ; L + H ∓ M in the middle
    eor  r8, r14                ; −M is M with its bits flipped, plus 1
    eor  r9, r14                ; M[1] ⊕ M.subtract
    eor  r22, r14               ; M[2] ⊕ M.subtract
    eor  r23, r14               ; M[3] ⊕ M.subtract
    eor  r26, r14               ; M[4] ⊕ M.subtract
    eor  r27, r14               ; M[5] ⊕ M.subtract
    asr  r14
    movw r30, r24               ; pointer to r
    std  Z+0, r16               ; r[0]
    adc  r8, r16                ; U ∓ M
    std  Z+1, r17               ; r[1]
    adc  r9, r17                ; + L[1]
    std  Z+2, r12               ; r[2]
    adc  r22, r12               ; + L[2]
    adc  r23, r13               ; + H′[0]
    adc  r26, r19               ; + H′[1]
    adc  r27, r5                ; + H′[2]
    mov  r18, r14               ; copy it
    adc  r18, r10               ; + carry
    adc  r14, r10               ; + carry
    add  r8, r13                ; + H′, and the carries into its high half @r8=Z[3]
    std  Z+3, r8                ; r[3]
    adc  r9, r19                ; + H′[1] @r9=Z[4]
    std  Z+4, r9                ; r[4]
    adc  r22, r5                ; + H′[2] @r22=Z[5]
    std  Z+5, r22               ; r[5]
    adc  r23, r29               ; + H′[3] @r23=Z[6]
    std  Z+6, r23               ; r[6]
    adc  r26, r2                ; + H′[4] @r26=Z[7]
    std  Z+7, r26               ; r[7]
    adc  r27, r3                ; + H′[5] @r27=Z[8]
    std  Z+8, r27               ; r[8]
    adc  r29, r18               ; @r29=Z[9]
    std  Z+9, r29               ; r[9]
    adc  r2, r14                ; @r2=Z[10]
    std  Z+10, r2               ; r[10]
    adc  r3, r14                ; @r3=Z[11]
    std  Z+11, r3               ; r[11]
mp48_mul_karatsuba.leave:       ; restore the caller’s registers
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
    .size mp48_mul_karatsuba, . - mp48_mul_karatsuba
