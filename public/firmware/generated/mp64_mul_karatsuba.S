; mp64_mul_karatsuba: r = A·B, with levels = 1.
; A and B are 8 bytes at r23:r22 and r21:r20, and r is 16 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.L, 4
    .section .text.mp64_mul_karatsuba, "ax", @progbits
    .global mp64_mul_karatsuba
    .type mp64_mul_karatsuba, @function
mp64_mul_karatsuba:
mp64_mul_karatsuba.enter:       ; save the caller’s registers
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
mp64_mul_karatsuba.L:           ; L = A[0..3]·B[0..3]
    ldd  r6, Z+0                ; A[0]
    ldd  r21, Y+1               ; B[1]
    mul  r6, r21                ; A[0]·B[1] → L[1]
    movw r18, r0                ; place it in two empty bytes
    ldd  r4, Y+3                ; B[3]
    mul  r6, r4                 ; A[0]·B[3] → L[3]
    movw r8, r0                 ; place it in two empty bytes
    ldd  r5, Y+0                ; B[0]
    mul  r6, r5                 ; A[0]·B[0] → L[0] @r0=L[0] @r0=Z[0]
    add  r18, r1                ; L[1] + high
    clr  r14                    ; zero
    adc  r19, r14               ; L[2] + carry
    ldd  r15, Y+2               ; B[2]
    mov  r20, r0                ; Z[0]
    mul  r6, r15                ; A[0]·B[2] → L[2]
    add  r19, r0                ; L[2] + low
    adc  r8, r1                 ; L[3] + high
    adc  r9, r14                ; L[4] + carry
    ldd  r7, Z+1                ; A[1]
    mul  r7, r4                 ; A[1]·B[3] → L[4]
    movw r10, r0                ; park it
    mul  r7, r5                 ; A[1]·B[0] → L[1]
    movw r2, r0                 ; park it
    mul  r7, r15                ; A[1]·B[2] → L[3]
    add  r18, r2                ; L[1] + parked low @r18=L[1] @r18=Z[1]
    adc  r3, r19                ; L[2] + parked high
    adc  r8, r0                 ; L[3] + low
    adc  r9, r1                 ; L[4] + high
    adc  r11, r14               ; parked high + carry
    mul  r7, r21                ; A[1]·B[1] → L[2]
    add  r3, r0                 ; L[2] + low
    adc  r8, r1                 ; L[3] + high
    adc  r9, r10                ; L[4] + parked low
    adc  r11, r14               ; parked high + carry
    ldd  r10, Z+2               ; A[2]
    mul  r10, r4                ; A[2]·B[3] → L[5]
    movw r16, r0                ; park it
    mul  r10, r5                ; A[2]·B[0] → L[2]
    movw r22, r0                ; park it
    mul  r10, r15               ; A[2]·B[2] → L[4]
    add  r3, r22                ; L[2] + parked low @r3=L[2] @r3=Z[2]
    sts  scratch.L+2, r3        ; Z[2]
    adc  r8, r23                ; L[3] + parked high
    adc  r9, r0                 ; L[4] + low
    adc  r11, r1                ; L[5] + high
    adc  r17, r14               ; parked high + carry
    mul  r10, r21               ; A[2]·B[1] → L[3]
    add  r8, r0                 ; L[3] + low
    adc  r9, r1                 ; L[4] + high
    adc  r11, r16               ; L[5] + parked low
    adc  r17, r14               ; parked high + carry
    ldd  r19, Z+3               ; A[3]
    mul  r19, r4                ; A[3]·B[3] → L[6]
    movw r12, r0                ; park it
    mul  r19, r5                ; A[3]·B[0] → L[3]
    movw r26, r0                ; park it
    mul  r19, r15               ; A[3]·B[2] → L[5]
    add  r8, r26                ; L[3] + parked low @r8=L[3] @r8=Z[3]
    sts  scratch.L+3, r8        ; Z[3]
    adc  r9, r27                ; L[4] + parked high
    adc  r11, r0                ; L[5] + low
    adc  r17, r1                ; L[6] + high
    adc  r13, r14               ; parked high + carry
    mul  r19, r21               ; A[3]·B[1] → L[4]
    add  r9, r0                 ; L[4] + low @r9=L[4]
    adc  r11, r1                ; L[5] + high @r11=L[5]
    adc  r17, r12               ; L[6] + parked low @r17=L[6]
    adc  r13, r14               ; parked high + carry @r13=L[7]
mp64_mul_karatsuba.differences: ; |low half − high half|
    ldd  r23, Z+4               ; A[4]
    sub  r6, r23                ; A[0] − A[4]
    ldd  r22, Z+5               ; A[5]
    sbc  r7, r22                ; A[1] − A[5]
    ldd  r27, Z+6               ; A[6]
    sbc  r10, r27               ; A[2] − A[6]
    ldd  r8, Z+7                ; A[7]
    sbc  r19, r8                ; A[3] − A[7]
    sbc  r16, r16               ; FF if that was negative
    eor  r6, r16                ; if so, negate: flip the bits and subtract −1
    sub  r6, r16                ; − mask
    eor  r7, r16                ; ⊕ mask
    sbc  r7, r16                ; − mask
    eor  r10, r16               ; ⊕ mask
    sbc  r10, r16               ; − mask
    eor  r19, r16               ; ⊕ mask
    sbc  r19, r16               ; − mask
    ldd  r12, Y+4               ; B[4]
    sub  r5, r12                ; B[0] − B[4]
    ldd  r31, Y+5               ; B[5]
    sbc  r21, r31               ; B[1] − B[5]
    ldd  r30, Y+6               ; B[6]
    sbc  r15, r30               ; B[2] − B[6]
    ldd  r26, Y+7               ; B[7]
    sbc  r4, r26                ; B[3] − B[7]
    sbc  r0, r0                 ; FF if that was negative
    eor  r5, r0                 ; if so, negate: flip the bits and subtract −1
    sub  r5, r0                 ; − mask
    eor  r21, r0                ; ⊕ mask
    sbc  r21, r0                ; − mask
    eor  r15, r0                ; ⊕ mask
    sbc  r15, r0                ; − mask
    eor  r4, r0                 ; ⊕ mask
    sbc  r4, r0                 ; − mask
    eor  r16, r0                ; FF if the signs agree: then M is subtracted
    com  r16                    ; @r16=M.subtract
mp64_mul_karatsuba.H:           ; H′ = A[4..7]·B[4..7] + high half of L
    mul  r23, r26               ; A[4]·B[7] → H[3]
    movw r2, r0                 ; park it
    mul  r23, r12               ; A[4]·B[4] → H[0]
    movw r28, r0                ; park it
    mul  r23, r30               ; A[4]·B[6] → H[2]
    add  r9, r28                ; L[4] + parked low @r9=H′[0]
    adc  r11, r29               ; L[5] + parked high
    adc  r17, r0                ; L[6] + low
    adc  r13, r1                ; L[7] + high
    adc  r3, r14                ; parked high + carry
    mul  r23, r31               ; A[4]·B[5] → H[1]
    add  r11, r0                ; H[1] + low
    adc  r17, r1                ; H[2] + high
    adc  r2, r13                ; H[3] + parked low
    adc  r3, r14                ; parked high + carry
    mul  r22, r26               ; A[5]·B[7] → H[4]
    mov  r23, r0                ; park it
    mov  r13, r1
    mul  r22, r12               ; A[5]·B[4] → H[1]
    movw r28, r0                ; park it
    mul  r22, r30               ; A[5]·B[6] → H[3]
    add  r11, r28               ; H[1] + parked low @r11=H′[1]
    adc  r17, r29               ; H[2] + parked high
    adc  r2, r0                 ; H[3] + low
    adc  r3, r1                 ; H[4] + high
    adc  r13, r14               ; parked high + carry
    mul  r22, r31               ; A[5]·B[5] → H[2]
    add  r17, r0                ; H[2] + low
    adc  r2, r1                 ; H[3] + high
    adc  r3, r23                ; H[4] + parked low
    adc  r13, r14               ; parked high + carry
    mul  r27, r26               ; A[6]·B[7] → H[5]
    movw r28, r0                ; park it
    mul  r27, r12               ; A[6]·B[4] → H[2]
    movw r22, r0                ; park it
    mul  r27, r30               ; A[6]·B[6] → H[4]
    add  r17, r22               ; H[2] + parked low @r17=H′[2]
    adc  r2, r23                ; H[3] + parked high
    adc  r3, r0                 ; H[4] + low
    adc  r13, r1                ; H[5] + high
    adc  r29, r14               ; parked high + carry
    mul  r27, r31               ; A[6]·B[5] → H[3]
    add  r2, r0                 ; H[3] + low
    adc  r3, r1                 ; H[4] + high
    adc  r28, r13               ; H[5] + parked low
    adc  r29, r14               ; parked high + carry
    mul  r8, r26                ; A[7]·B[7] → H[6]
    movw r26, r0                ; park it
    mul  r8, r12                ; A[7]·B[4] → H[3]
    movw r22, r0                ; park it
    mul  r8, r30                ; A[7]·B[6] → H[5]
    add  r22, r2                ; H[3] + parked low @r22=H′[3]
    adc  r23, r3                ; H[4] + parked high
    adc  r28, r0                ; H[5] + low
    adc  r29, r1                ; H[6] + high
    adc  r27, r14               ; parked high + carry
    mul  r8, r31                ; A[7]·B[5] → H[4]
    add  r23, r0                ; H[4] + low @r23=H′[4]
    adc  r28, r1                ; H[5] + high @r28=H′[5]
    adc  r29, r26               ; H[6] + parked low @r29=H′[6]
    adc  r27, r14               ; parked high + carry @r27=H′[7]
mp64_mul_karatsuba.M:           ; M = dA[0..3]·dB[0..3]
    mul  r6, r21                ; dA[0]·dB[1] → M[1]
    movw r2, r0                 ; place it in two empty bytes
    mul  r6, r4                 ; dA[0]·dB[3] → M[3]
    movw r30, r0                ; place it in two empty bytes
    mul  r6, r5                 ; dA[0]·dB[0] → M[0] @r0=M[0]
    add  r2, r1                 ; M[1] + high
    adc  r3, r14                ; M[2] + carry
    mov  r8, r0                 ; M[0]
    mul  r6, r15                ; dA[0]·dB[2] → M[2]
    add  r3, r0                 ; M[2] + low
    adc  r30, r1                ; M[3] + high
    adc  r31, r14               ; M[4] + carry
    mul  r7, r4                 ; dA[1]·dB[3] → M[4]
    mov  r6, r0                 ; park it
    mov  r26, r1
    mul  r7, r5                 ; dA[1]·dB[0] → M[1]
    movw r12, r0                ; park it
    mul  r7, r15                ; dA[1]·dB[2] → M[3]
    add  r12, r2                ; M[1] + parked low @r12=M[1]
    adc  r13, r3                ; M[2] + parked high
    adc  r30, r0                ; M[3] + low
    adc  r31, r1                ; M[4] + high
    adc  r26, r14               ; parked high + carry
    mul  r7, r21                ; dA[1]·dB[1] → M[2]
    add  r13, r0                ; M[2] + low
    adc  r30, r1                ; M[3] + high
    adc  r31, r6                ; M[4] + parked low
    adc  r26, r14               ; parked high + carry
    mul  r10, r4                ; dA[2]·dB[3] → M[5]
    movw r6, r0                 ; park it
    mul  r10, r5                ; dA[2]·dB[0] → M[2]
    movw r2, r0                 ; park it
    mul  r10, r15               ; dA[2]·dB[2] → M[4]
    add  r13, r2                ; M[2] + parked low @r13=M[2]
    adc  r30, r3                ; M[3] + parked high
    adc  r31, r0                ; M[4] + low
    adc  r26, r1                ; M[5] + high
    adc  r7, r14                ; parked high + carry
    mul  r10, r21               ; dA[2]·dB[1] → M[3]
    add  r30, r0                ; M[3] + low
    adc  r31, r1                ; M[4] + high
    adc  r6, r26                ; M[5] + parked low
    adc  r7, r14                ; parked high + carry
    mul  r19, r4                ; dA[3]·dB[3] → M[6]
    movw r2, r0                 ; park it
    mul  r19, r5                ; dA[3]·dB[0] → M[3]
    movw r4, r0                 ; park it
    mul  r19, r15               ; dA[3]·dB[2] → M[5]
    add  r4, r30                ; M[3] + parked low @r4=M[3]
    adc  r5, r31                ; M[4] + parked high
    adc  r6, r0                 ; M[5] + low
    adc  r7, r1                 ; M[6] + high
    adc  r3, r14                ; parked high + carry
    mul  r19, r21               ; dA[3]·dB[1] → M[4]
    add  r5, r0                 ; M[4] + low @r5=M[4]
    adc  r6, r1                 ; M[5] + high @r6=M[5]
    adc  r7, r2                 ; M[6] + parked low @r7=M[6]
    adc  r3, r14                ; parked high + carry @r3=M[7]
mp64_mul_karatsuba.combine:     ; L + H ∓ M in the middle
    eor  r8, r16                ; −M is M with its bits flipped, plus 1
    eor  r12, r16               ; M[1] ⊕ M.subtract
    eor  r13, r16               ; M[2] ⊕ M.subtract
    eor  r4, r16                ; M[3] ⊕ M.subtract
    eor  r5, r16                ; M[4] ⊕ M.subtract
    eor  r6, r16                ; M[5] ⊕ M.subtract
    eor  r7, r16                ; M[6] ⊕ M.subtract
    eor  r3, r16                ; M[7] ⊕ M.subtract
    asr  r16
    movw r30, r24               ; pointer to r
    std  Z+0, r20               ; r[0]
    adc  r8, r20                ; U ∓ M
    std  Z+1, r18               ; r[1]
    adc  r12, r18               ; + L[1]
    lds  r19, scratch.L+2       ; Z[2]
    std  Z+2, r19               ; r[2]
    adc  r13, r19               ; + L[2]
    lds  r19, scratch.L+3       ; Z[3]
    std  Z+3, r19               ; r[3]
    adc  r4, r19                ; + L[3]
    adc  r5, r9                 ; + H′[0]
    adc  r6, r11                ; + H′[1]
    adc  r7, r17                ; + H′[2]
    adc  r3, r22                ; + H′[3]
    mov  r19, r16               ; copy it
    adc  r19, r14               ; + carry
    adc  r16, r14               ; + carry
    add  r8, r9                 ; + H′, and the carries into its high half @r8=Z[4]
    std  Z+4, r8                ; r[4]
    adc  r12, r11               ; + H′[1] @r12=Z[5]
    std  Z+5, r12               ; r[5]
    adc  r13, r17               ; + H′[2] @r13=Z[6]
    std  Z+6, r13               ; r[6]
    adc  r4, r22                ; + H′[3] @r4=Z[7]
    std  Z+7, r4                ; r[7]
    adc  r5, r23                ; + H′[4] @r5=Z[8]
    std  Z+8, r5                ; r[8]
    adc  r6, r28                ; + H′[5] @r6=Z[9]
    std  Z+9, r6                ; r[9]
    adc  r7, r29                ; + H′[6] @r7=Z[10]
    std  Z+10, r7               ; r[10]
    adc  r3, r27                ; + H′[7] @r3=Z[11]
    std  Z+11, r3               ; r[11]
    adc  r23, r19               ; @r23=Z[12]
    std  Z+12, r23              ; r[12]
    adc  r28, r16               ; @r28=Z[13]
    std  Z+13, r28              ; r[13]
    adc  r29, r16               ; @r29=Z[14]
    std  Z+14, r29              ; r[14]
    adc  r27, r16               ; @r27=Z[15]
    std  Z+15, r27              ; r[15]
mp64_mul_karatsuba.leave:       ; restore the caller’s registers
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
    .size mp64_mul_karatsuba, . - mp64_mul_karatsuba
