; mp32_mul_karatsuba: r = A·B, with levels = 1.
; A and B are 4 bytes at r23:r22 and r21:r20, and r is 8 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .section .text.mp32_mul_karatsuba, "ax", @progbits
    .global mp32_mul_karatsuba
    .type mp32_mul_karatsuba, @function
mp32_mul_karatsuba:
mp32_mul_karatsuba.enter:       ; save the caller’s registers
    push r2
    push r3
    push r4
    push r5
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
mp32_mul_karatsuba.L:           ; L = A[0..1]·B[0..1]
    ldd  r26, Z+0               ; A[0]
    ldd  r7, Y+1                ; B[1]
    mul  r26, r7                ; A[0]·B[1] → L[1]
    movw r8, r0                 ; place it in two empty bytes
    ldd  r2, Y+0                ; B[0]
    mul  r26, r2                ; A[0]·B[0] → L[0] @r0=L[0] @r0=Z[0]
    add  r8, r1                 ; L[1] + high
    clr  r3                     ; zero
    adc  r9, r3                 ; L[2] + carry
    ldd  r12, Z+1               ; A[1]
    mov  r13, r0                ; Z[0]
    mul  r12, r7                ; A[1]·B[1] → L[2]
    movw r14, r0                ; park it
    mul  r12, r2                ; A[1]·B[0] → L[1]
    add  r8, r0                 ; L[1] + low @r8=L[1] @r8=Z[1]
    adc  r9, r1                 ; L[2] + high
    adc  r15, r3                ; parked high + carry
    add  r9, r14                ; L[2] + parked low @r9=L[2]
    adc  r15, r3                ; parked high + carry @r15=L[3]
mp32_mul_karatsuba.differences: ; |low half − high half|
    ldd  r18, Z+2               ; A[2]
    sub  r26, r18               ; A[0] − A[2]
    ldd  r20, Z+3               ; A[3]
    sbc  r12, r20               ; A[1] − A[3]
    sbc  r21, r21               ; FF if that was negative
    eor  r26, r21               ; if so, negate: flip the bits and subtract −1
    sub  r26, r21               ; − mask
    eor  r12, r21               ; ⊕ mask
    sbc  r12, r21               ; − mask
    ldd  r22, Y+2               ; B[2]
    sub  r2, r22                ; B[0] − B[2]
    ldd  r17, Y+3               ; B[3]
    sbc  r7, r17                ; B[1] − B[3]
    sbc  r16, r16               ; FF if that was negative
    eor  r2, r16                ; if so, negate: flip the bits and subtract −1
    sub  r2, r16                ; − mask
    eor  r7, r16                ; ⊕ mask
    sbc  r7, r16                ; − mask
    eor  r21, r16               ; FF if the signs agree: then M is subtracted
    com  r21                    ; @r21=M.subtract
mp32_mul_karatsuba.H:           ; H′ = A[2..3]·B[2..3] + high half of L
    mul  r18, r17               ; A[2]·B[3] → H[1]
    movw r4, r0                 ; park it
    mul  r18, r22               ; A[2]·B[2] → H[0]
    add  r9, r0                 ; L[2] + low @r9=H′[0]
    adc  r15, r1                ; L[3] + high
    adc  r5, r3                 ; parked high + carry
    add  r15, r4                ; H[1] + parked low
    adc  r5, r3                 ; parked high + carry
    mul  r20, r17               ; A[3]·B[3] → H[2]
    movw r18, r0                ; park it
    mul  r20, r22               ; A[3]·B[2] → H[1]
    add  r15, r0                ; H[1] + low @r15=H′[1]
    adc  r5, r1                 ; H[2] + high
    adc  r19, r3                ; parked high + carry
    add  r5, r18                ; H[2] + parked low @r5=H′[2]
    adc  r19, r3                ; parked high + carry @r19=H′[3]
mp32_mul_karatsuba.M:           ; M = dA[0..1]·dB[0..1]
    mul  r26, r7                ; dA[0]·dB[1] → M[1]
    movw r10, r0                ; place it in two empty bytes
    mul  r26, r2                ; dA[0]·dB[0] → M[0] @r0=M[0]
    add  r10, r1                ; M[1] + high
    adc  r11, r3                ; M[2] + carry
    mov  r20, r0                ; M[0]
    mul  r12, r7                ; dA[1]·dB[1] → M[2]
    movw r26, r0                ; park it
    mul  r12, r2                ; dA[1]·dB[0] → M[1]
    add  r10, r0                ; M[1] + low @r10=M[1]
    adc  r11, r1                ; M[2] + high
    adc  r27, r3                ; parked high + carry
    add  r11, r26               ; M[2] + parked low @r11=M[2]
    adc  r27, r3                ; parked high + carry @r27=M[3]
mp32_mul_karatsuba.combine:     ; L + H ∓ M in the middle
    eor  r20, r21               ; −M is M with its bits flipped, plus 1
    eor  r10, r21               ; M[1] ⊕ M.subtract
    eor  r11, r21               ; M[2] ⊕ M.subtract
    eor  r27, r21               ; M[3] ⊕ M.subtract
    asr  r21
    movw r30, r24               ; pointer to r
    std  Z+0, r13               ; r[0]
    adc  r20, r13               ; U ∓ M
    std  Z+1, r8                ; r[1]
    adc  r10, r8                ; + L[1]
    adc  r11, r9                ; + H′[0]
    adc  r27, r15               ; + H′[1]
    mov  r7, r21                ; copy it
    adc  r7, r3                 ; + carry
    adc  r21, r3                ; + carry
    add  r20, r9                ; + H′, and the carries into its high half @r20=Z[2]
    std  Z+2, r20               ; r[2]
    adc  r10, r15               ; + H′[1] @r10=Z[3]
    std  Z+3, r10               ; r[3]
    adc  r11, r5                ; + H′[2] @r11=Z[4]
    std  Z+4, r11               ; r[4]
    adc  r27, r19               ; + H′[3] @r27=Z[5]
    std  Z+5, r27               ; r[5]
    adc  r5, r7                 ; @r5=Z[6]
    std  Z+6, r5                ; r[6]
    adc  r19, r21               ; @r19=Z[7]
    std  Z+7, r19               ; r[7]
mp32_mul_karatsuba.leave:       ; restore the caller’s registers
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
    pop  r5
    pop  r4
    pop  r3
    pop  r2
    clr  r1                     ; C code expects r1 = 0
    ret
    .size mp32_mul_karatsuba, . - mp32_mul_karatsuba
