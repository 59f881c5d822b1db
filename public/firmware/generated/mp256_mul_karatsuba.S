; mp256_mul_karatsuba: r = A·B, with levels = 2.
; A and B are 32 bytes at r23:r22 and r21:r20, and r is 64 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 61
    .comm scratch.L, 32
    .comm scratch.H, 8
    .comm scratch.M, 8
    .section .text.mp256_mul_karatsuba, "ax", @progbits
    .global mp256_mul_karatsuba
    .type mp256_mul_karatsuba, @function
mp256_mul_karatsuba:
mp256_mul_karatsuba.enter:      ; save the caller’s registers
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
mp256_mul_karatsuba.L:          ; L = A[0..15]·B[0..15]
mp256_mul_karatsuba.L.L:        ; L = A[0..7]·B[0..7]
    ldd  r16, Z+0               ; A[0]
    ldd  r27, Y+1               ; B[1]
    mul  r16, r27               ; A[0]·B[1] → L.L[1]
    movw r4, r0                 ; place it in two empty bytes
    ldd  r7, Y+3                ; B[3]
    mul  r16, r7                ; A[0]·B[3] → L.L[3]
    movw r8, r0                 ; place it in two empty bytes
    ldd  r6, Y+5                ; B[5]
    mul  r16, r6                ; A[0]·B[5] → L.L[5]
    movw r22, r0                ; place it in two empty bytes
    ldd  r14, Y+7               ; B[7]
    mul  r16, r14               ; A[0]·B[7] → L.L[7]
    movw r2, r0                 ; place it in two empty bytes
    ldd  r26, Y+0               ; B[0]
    mul  r16, r26               ; A[0]·B[0] → L.L[0] @r0=L.L[0] @r0=L[0] @r0=Z[0]
    sts  scratch.L+0, r0        ; Z[0]
    add  r4, r1                 ; L.L[1] + high
    clr  r17                    ; zero
    adc  r5, r17                ; L.L[2] + carry
    ldd  r24, Y+2               ; B[2]
    mul  r16, r24               ; A[0]·B[2] → L.L[2]
    add  r5, r0                 ; L.L[2] + low
    adc  r8, r1                 ; L.L[3] + high
    adc  r9, r17                ; L.L[4] + carry
    ldd  r21, Y+4               ; B[4]
    mul  r16, r21               ; A[0]·B[4] → L.L[4]
    add  r9, r0                 ; L.L[4] + low
    adc  r22, r1                ; L.L[5] + high
    adc  r23, r17               ; L.L[6] + carry
    ldd  r20, Y+6               ; B[6]
    mul  r16, r20               ; A[0]·B[6] → L.L[6]
    add  r23, r0                ; L.L[6] + low
    adc  r2, r1                 ; L.L[7] + high
    adc  r3, r17                ; L.L[8] + carry
    ldd  r25, Z+1               ; A[1]
    mul  r25, r24               ; A[1]·B[2] → L.L[3]
    movw r18, r0                ; park it
    mul  r25, r26               ; A[1]·B[0] → L.L[1]
    add  r4, r0                 ; L.L[1] + low @r4=L.L[1] @r4=L[1] @r4=Z[1]
    sts  scratch.L+1, r4        ; Z[1]
    adc  r5, r1                 ; L.L[2] + high
    adc  r8, r18                ; L.L[3] + parked low
    adc  r19, r17               ; parked high + carry
    mul  r25, r27               ; A[1]·B[1] → L.L[2]
    add  r5, r0                 ; L.L[2] + low
    adc  r8, r1                 ; L.L[3] + high
    adc  r19, r17               ; parked high + carry
    mul  r25, r14               ; A[1]·B[7] → L.L[8]
    mov  r4, r0                 ; park it
    mov  r15, r1
    mul  r25, r7                ; A[1]·B[3] → L.L[4]
    movw r12, r0                ; park it
    mul  r25, r6                ; A[1]·B[5] → L.L[6]
    add  r9, r12                ; L.L[4] + parked low
    adc  r13, r22               ; L.L[5] + parked high
    adc  r23, r0                ; L.L[6] + low
    adc  r2, r1                 ; L.L[7] + high
    adc  r3, r4                 ; L.L[8] + parked low
    adc  r15, r17               ; parked high + carry
    mul  r25, r21               ; A[1]·B[4] → L.L[5]
    movw r10, r0                ; park it
    mul  r25, r20               ; A[1]·B[6] → L.L[7]
    add  r19, r9                ; L.L[4] + parked high
    adc  r10, r13               ; L.L[5] + parked low
    adc  r23, r11               ; L.L[6] + parked high
    adc  r2, r0                 ; L.L[7] + low
    adc  r3, r1                 ; L.L[8] + high
    adc  r15, r17               ; parked high + carry
    ldd  r4, Z+2                ; A[2]
    mul  r4, r24                ; A[2]·B[2] → L.L[4]
    mov  r22, r0                ; park it
    mov  r9, r1
    mul  r4, r26                ; A[2]·B[0] → L.L[2]
    add  r5, r0                 ; L.L[2] + low @r5=L.L[2] @r5=L[2] @r5=Z[2]
    sts  scratch.L+2, r5        ; Z[2]
    adc  r8, r1                 ; L.L[3] + high
    adc  r22, r19               ; L.L[4] + parked low
    adc  r9, r17                ; parked high + carry
    mul  r4, r27                ; A[2]·B[1] → L.L[3]
    add  r8, r0                 ; L.L[3] + low
    adc  r22, r1                ; L.L[4] + high
    adc  r9, r17                ; parked high + carry
    mul  r4, r14                ; A[2]·B[7] → L.L[9]
    movw r12, r0                ; park it
    mul  r4, r7                 ; A[2]·B[3] → L.L[5]
    movw r18, r0                ; park it
    mul  r4, r6                 ; A[2]·B[5] → L.L[7]
    add  r18, r10               ; L.L[5] + parked low
    adc  r23, r19               ; L.L[6] + parked high
    adc  r2, r0                 ; L.L[7] + low
    adc  r3, r1                 ; L.L[8] + high
    adc  r15, r12               ; L.L[9] + parked low
    adc  r13, r17               ; parked high + carry
    mul  r4, r21                ; A[2]·B[4] → L.L[6]
    movw r10, r0                ; park it
    mul  r4, r20                ; A[2]·B[6] → L.L[8]
    add  r18, r9                ; L.L[5] + parked high
    adc  r23, r10               ; L.L[6] + parked low
    adc  r2, r11                ; L.L[7] + parked high
    adc  r3, r0                 ; L.L[8] + low
    adc  r15, r1                ; L.L[9] + high
    adc  r13, r17               ; parked high + carry
    ldd  r5, Z+3                ; A[3]
    mul  r5, r24                ; A[3]·B[2] → L.L[5]
    movw r10, r0                ; park it
    mul  r5, r26                ; A[3]·B[0] → L.L[3]
    add  r8, r0                 ; L.L[3] + low @r8=L.L[3] @r8=L[3] @r8=Z[3]
    sts  scratch.L+3, r8        ; Z[3]
    adc  r22, r1                ; L.L[4] + high
    adc  r10, r18               ; L.L[5] + parked low
    adc  r11, r17               ; parked high + carry
    mul  r5, r27                ; A[3]·B[1] → L.L[4]
    add  r22, r0                ; L.L[4] + low
    adc  r10, r1                ; L.L[5] + high
    adc  r11, r17               ; parked high + carry
    mul  r5, r14                ; A[3]·B[7] → L.L[10]
    movw r18, r0                ; park it
    mul  r5, r7                 ; A[3]·B[3] → L.L[6]
    movw r8, r0                 ; park it
    mul  r5, r6                 ; A[3]·B[5] → L.L[8]
    add  r8, r23                ; L.L[6] + parked low
    adc  r2, r9                 ; L.L[7] + parked high
    adc  r3, r0                 ; L.L[8] + low
    adc  r15, r1                ; L.L[9] + high
    adc  r13, r18               ; L.L[10] + parked low
    adc  r19, r17               ; parked high + carry
    mul  r5, r21                ; A[3]·B[4] → L.L[7]
    mov  r18, r0                ; park it
    mov  r23, r1
    mul  r5, r20                ; A[3]·B[6] → L.L[9]
    add  r8, r11                ; L.L[6] + parked high
    adc  r18, r2                ; L.L[7] + parked low
    adc  r3, r23                ; L.L[8] + parked high
    adc  r15, r0                ; L.L[9] + low
    adc  r13, r1                ; L.L[10] + high
    adc  r19, r17               ; parked high + carry
    ldd  r12, Z+4               ; A[4]
    mul  r12, r24               ; A[4]·B[2] → L.L[6]
    mov  r2, r0                 ; park it
    mov  r11, r1
    mul  r12, r26               ; A[4]·B[0] → L.L[4]
    add  r22, r0                ; L.L[4] + low @r22=L.L[4] @r22=L[4] @r22=Z[4]
    sts  scratch.L+4, r22       ; Z[4]
    adc  r10, r1                ; L.L[5] + high
    adc  r2, r8                 ; L.L[6] + parked low
    adc  r11, r17               ; parked high + carry
    mul  r12, r27               ; A[4]·B[1] → L.L[5]
    add  r10, r0                ; L.L[5] + low
    adc  r2, r1                 ; L.L[6] + high
    adc  r11, r17               ; parked high + carry
    mul  r12, r14               ; A[4]·B[7] → L.L[11]
    movw r22, r0                ; park it
    mul  r12, r7                ; A[4]·B[3] → L.L[7]
    movw r8, r0                 ; park it
    mul  r12, r6                ; A[4]·B[5] → L.L[9]
    add  r8, r18                ; L.L[7] + parked low
    adc  r3, r9                 ; L.L[8] + parked high
    adc  r15, r0                ; L.L[9] + low
    adc  r13, r1                ; L.L[10] + high
    adc  r22, r19               ; L.L[11] + parked low
    adc  r23, r17               ; parked high + carry
    mul  r12, r21               ; A[4]·B[4] → L.L[8]
    movw r18, r0                ; park it
    mul  r12, r20               ; A[4]·B[6] → L.L[10]
    add  r11, r8                ; L.L[7] + parked high
    adc  r3, r18                ; L.L[8] + parked low
    adc  r15, r19               ; L.L[9] + parked high
    adc  r13, r0                ; L.L[10] + low
    adc  r22, r1                ; L.L[11] + high
    adc  r23, r17               ; parked high + carry
    ldd  r12, Z+5               ; A[5]
    mul  r12, r24               ; A[5]·B[2] → L.L[7]
    movw r8, r0                 ; park it
    mul  r12, r26               ; A[5]·B[0] → L.L[5]
    add  r10, r0                ; L.L[5] + low @r10=L.L[5] @r10=L[5] @r10=Z[5]
    sts  scratch.L+5, r10       ; Z[5]
    adc  r2, r1                 ; L.L[6] + high
    adc  r8, r11                ; L.L[7] + parked low
    adc  r9, r17                ; parked high + carry
    mul  r12, r27               ; A[5]·B[1] → L.L[6]
    add  r2, r0                 ; L.L[6] + low
    adc  r8, r1                 ; L.L[7] + high
    adc  r9, r17                ; parked high + carry
    mul  r12, r14               ; A[5]·B[7] → L.L[12]
    movw r18, r0                ; park it
    mul  r12, r7                ; A[5]·B[3] → L.L[8]
    movw r10, r0                ; park it
    mul  r12, r6                ; A[5]·B[5] → L.L[10]
    add  r3, r10                ; L.L[8] + parked low
    adc  r15, r11               ; L.L[9] + parked high
    adc  r13, r0                ; L.L[10] + low
    adc  r22, r1                ; L.L[11] + high
    adc  r23, r18               ; L.L[12] + parked low
    adc  r19, r17               ; parked high + carry
    mul  r12, r21               ; A[5]·B[4] → L.L[9]
    movw r10, r0                ; park it
    mul  r12, r20               ; A[5]·B[6] → L.L[11]
    add  r3, r9                 ; L.L[8] + parked high
    adc  r15, r10               ; L.L[9] + parked low
    adc  r11, r13               ; L.L[10] + parked high
    adc  r22, r0                ; L.L[11] + low
    adc  r23, r1                ; L.L[12] + high
    adc  r19, r17               ; parked high + carry
    ldd  r18, Z+6               ; A[6]
    mul  r18, r24               ; A[6]·B[2] → L.L[8]
    movw r12, r0                ; park it
    mul  r18, r26               ; A[6]·B[0] → L.L[6]
    add  r2, r0                 ; L.L[6] + low @r2=L.L[6] @r2=L[6] @r2=Z[6]
    sts  scratch.L+6, r2        ; Z[6]
    adc  r8, r1                 ; L.L[7] + high
    adc  r12, r3                ; L.L[8] + parked low
    adc  r13, r17               ; parked high + carry
    mul  r18, r27               ; A[6]·B[1] → L.L[7]
    add  r8, r0                 ; L.L[7] + low
    adc  r12, r1                ; L.L[8] + high
    adc  r13, r17               ; parked high + carry
    mul  r18, r14               ; A[6]·B[7] → L.L[13]
    mov  r10, r0                ; park it
    mov  r9, r1
    mul  r18, r7                ; A[6]·B[3] → L.L[9]
    movw r2, r0                 ; park it
    mul  r18, r6                ; A[6]·B[5] → L.L[11]
    add  r15, r2                ; L.L[9] + parked low
    adc  r3, r11                ; L.L[10] + parked high
    adc  r22, r0                ; L.L[11] + low
    adc  r23, r1                ; L.L[12] + high
    adc  r19, r10               ; L.L[13] + parked low
    adc  r9, r17                ; parked high + carry
    mul  r18, r21               ; A[6]·B[4] → L.L[10]
    movw r10, r0                ; park it
    mul  r18, r20               ; A[6]·B[6] → L.L[12]
    add  r15, r13               ; L.L[9] + parked high
    adc  r10, r3                ; L.L[10] + parked low
    adc  r22, r11               ; L.L[11] + parked high
    adc  r23, r0                ; L.L[12] + low
    adc  r19, r1                ; L.L[13] + high
    adc  r9, r17                ; parked high + carry
    ldd  r13, Z+7               ; A[7]
    mul  r13, r24               ; A[7]·B[2] → L.L[9]
    mov  r2, r0                 ; park it
    mov  r11, r1
    mul  r13, r26               ; A[7]·B[0] → L.L[7]
    add  r8, r0                 ; L.L[7] + low @r8=L.L[7] @r8=L[7] @r8=Z[7]
    sts  scratch.L+7, r8        ; Z[7]
    adc  r12, r1                ; L.L[8] + high
    adc  r15, r2                ; L.L[9] + parked low
    adc  r11, r17               ; parked high + carry
    mul  r13, r27               ; A[7]·B[1] → L.L[8]
    add  r12, r0                ; L.L[8] + low @r12=L.L[8]
    adc  r15, r1                ; L.L[9] + high @r15=L.L[9]
    adc  r11, r17               ; parked high + carry
    mul  r13, r14               ; A[7]·B[7] → L.L[14]
    movw r2, r0                 ; park it
    mul  r13, r7                ; A[7]·B[3] → L.L[10]
    mov  r8, r0                 ; park it
    mov  r14, r1
    mul  r13, r6                ; A[7]·B[5] → L.L[12]
    add  r10, r8                ; L.L[10] + parked low
    adc  r22, r14               ; L.L[11] + parked high
    adc  r23, r0                ; L.L[12] + low
    adc  r19, r1                ; L.L[13] + high
    adc  r2, r9                 ; L.L[14] + parked low
    adc  r3, r17                ; parked high + carry
    mul  r13, r21               ; A[7]·B[4] → L.L[11]
    movw r8, r0                 ; park it
    mul  r13, r20               ; A[7]·B[6] → L.L[13]
    add  r10, r11               ; L.L[10] + parked high @r10=L.L[10]
    adc  r22, r8                ; L.L[11] + parked low @r22=L.L[11]
    adc  r9, r23                ; L.L[12] + parked high @r9=L.L[12]
    adc  r19, r0                ; L.L[13] + low @r19=L.L[13]
    adc  r2, r1                 ; L.L[14] + high @r2=L.L[14]
    adc  r3, r17                ; parked high + carry @r3=L.L[15]
mp256_mul_karatsuba.L.differences: ; |low half − high half|
    ldd  r23, Z+8               ; A[8]
    sub  r16, r23               ; A[0] − A[8]
    ldd  r11, Z+9               ; A[9]
    sbc  r25, r11               ; A[1] − A[9]
    ldd  r14, Z+10              ; A[10]
    sbc  r4, r14                ; A[2] − A[10]
    ldd  r8, Z+11               ; A[11]
    sbc  r5, r8                 ; A[3] − A[11]
    ldd  r14, Z+4               ; A[4]
    ldd  r1, Z+12               ; A[12]
    sbc  r14, r1                ; A[4] − A[12]
    ldd  r1, Z+5                ; A[5]
    ldd  r8, Z+13               ; A[13]
    sbc  r1, r8                 ; A[5] − A[13]
    ldd  r8, Z+14               ; A[14]
    sbc  r18, r8                ; A[6] − A[14]
    ldd  r8, Z+15               ; A[15]
    sbc  r13, r8                ; A[7] − A[15]
    sbc  r0, r0                 ; FF if that was negative
    eor  r16, r0                ; if so, negate: flip the bits and subtract −1
    sub  r16, r0                ; − mask
    sts  scratch.spill+6, r16   ; dA[0]
    eor  r25, r0                ; ⊕ mask
    sbc  r25, r0                ; − mask
    sts  scratch.spill+7, r25   ; dA[1]
    eor  r4, r0                 ; ⊕ mask
    sbc  r4, r0                 ; − mask
    sts  scratch.spill+8, r4    ; dA[2]
    eor  r5, r0                 ; ⊕ mask
    sbc  r5, r0                 ; − mask
    sts  scratch.spill+9, r5    ; dA[3]
    eor  r14, r0                ; ⊕ mask
    sbc  r14, r0                ; − mask
    sts  scratch.spill+10, r14  ; dA[4]
    eor  r1, r0                 ; ⊕ mask
    sbc  r1, r0                 ; − mask
    sts  scratch.spill+11, r1   ; dA[5]
    eor  r18, r0                ; ⊕ mask
    sbc  r18, r0                ; − mask
    sts  scratch.spill+12, r18  ; dA[6]
    eor  r13, r0                ; ⊕ mask
    sbc  r13, r0                ; − mask
    sts  scratch.spill+13, r13  ; dA[7]
    ldd  r14, Y+8               ; B[8]
    sub  r26, r14               ; B[0] − B[8]
    ldd  r16, Y+9               ; B[9]
    sbc  r27, r16               ; B[1] − B[9]
    ldd  r8, Y+10               ; B[10]
    sbc  r24, r8                ; B[2] − B[10]
    ldd  r1, Y+11               ; B[11]
    sbc  r7, r1                 ; B[3] − B[11]
    ldd  r4, Y+12               ; B[12]
    sbc  r21, r4                ; B[4] − B[12]
    ldd  r18, Y+13              ; B[13]
    sbc  r6, r18                ; B[5] − B[13]
    ldd  r25, Y+14              ; B[14]
    sbc  r20, r25               ; B[6] − B[14]
    ldd  r5, Y+7                ; B[7]
    ldd  r28, Y+15              ; B[15]
    sbc  r5, r28                ; B[7] − B[15]
    sbc  r13, r13               ; FF if that was negative
    eor  r26, r13               ; if so, negate: flip the bits and subtract −1
    sub  r26, r13               ; − mask
    eor  r27, r13               ; ⊕ mask
    sbc  r27, r13               ; − mask
    eor  r24, r13               ; ⊕ mask
    sbc  r24, r13               ; − mask
    sts  scratch.spill+14, r24  ; dB[2]
    eor  r7, r13                ; ⊕ mask
    sbc  r7, r13                ; − mask
    eor  r21, r13               ; ⊕ mask
    sbc  r21, r13               ; − mask
    sts  scratch.spill+15, r21  ; dB[4]
    eor  r6, r13                ; ⊕ mask
    sbc  r6, r13                ; − mask
    eor  r20, r13               ; ⊕ mask
    sbc  r20, r13               ; − mask
    sts  scratch.spill+16, r20  ; dB[6]
    eor  r5, r13                ; ⊕ mask
    sbc  r5, r13                ; − mask
    eor  r0, r13                ; FF if the signs agree: then M is subtracted
    com  r0                     ; @r0=L.M.subtract
    sts  scratch.spill+17, r0   ; L.M.subtract
mp256_mul_karatsuba.L.H:        ; H′ = A[8..15]·B[8..15] + high half of L
    mov  r24, r1                ; B[11]
    mul  r23, r8                ; A[8]·B[10] → L.H[2]
    mov  r21, r0                ; park it
    mov  r29, r1
    mul  r23, r14               ; A[8]·B[8] → L.H[0]
    add  r12, r0                ; L.L[8] + low @r12=L.H′[0]
    sts  scratch.spill+18, r12  ; L.H′[0]
    adc  r15, r1                ; L.L[9] + high
    adc  r10, r21               ; L.L[10] + parked low
    adc  r29, r17               ; parked high + carry
    mul  r23, r16               ; A[8]·B[9] → L.H[1]
    add  r15, r0                ; L.H[1] + low
    adc  r10, r1                ; L.H[2] + high
    adc  r29, r17               ; parked high + carry
    mul  r23, r28               ; A[8]·B[15] → L.H[7]
    movw r20, r0                ; park it
    mul  r23, r24               ; A[8]·B[11] → L.H[3]
    movw r12, r0                ; park it
    mul  r23, r18               ; A[8]·B[13] → L.H[5]
    add  r22, r12               ; L.L[11] + parked low
    adc  r9, r13                ; L.L[12] + parked high
    adc  r19, r0                ; L.L[13] + low
    adc  r2, r1                 ; L.L[14] + high
    adc  r3, r20                ; L.L[15] + parked low
    adc  r21, r17               ; parked high + carry
    mul  r23, r4                ; A[8]·B[12] → L.H[4]
    movw r12, r0                ; park it
    mul  r23, r25               ; A[8]·B[14] → L.H[6]
    add  r29, r22               ; L.H[3] + parked high
    adc  r9, r12                ; L.H[4] + parked low
    adc  r19, r13               ; L.H[5] + parked high
    adc  r2, r0                 ; L.H[6] + low
    adc  r3, r1                 ; L.H[7] + high
    adc  r21, r17               ; parked high + carry
    mul  r11, r8                ; A[9]·B[10] → L.H[3]
    movw r12, r0                ; park it
    mul  r11, r14               ; A[9]·B[8] → L.H[1]
    add  r15, r0                ; L.H[1] + low @r15=L.H′[1]
    adc  r10, r1                ; L.H[2] + high
    adc  r29, r12               ; L.H[3] + parked low
    adc  r13, r17               ; parked high + carry
    mul  r11, r16               ; A[9]·B[9] → L.H[2]
    add  r10, r0                ; L.H[2] + low
    adc  r29, r1                ; L.H[3] + high
    adc  r13, r17               ; parked high + carry
    mul  r11, r28               ; A[9]·B[15] → L.H[8]
    mov  r12, r0                ; park it
    mov  r20, r1
    mul  r11, r24               ; A[9]·B[11] → L.H[4]
    movw r22, r0                ; park it
    mul  r11, r18               ; A[9]·B[13] → L.H[6]
    add  r9, r22                ; L.H[4] + parked low
    adc  r19, r23               ; L.H[5] + parked high
    adc  r2, r0                 ; L.H[6] + low
    adc  r3, r1                 ; L.H[7] + high
    adc  r21, r12               ; L.H[8] + parked low
    adc  r20, r17               ; parked high + carry
    mul  r11, r4                ; A[9]·B[12] → L.H[5]
    movw r22, r0                ; park it
    mul  r11, r25               ; A[9]·B[14] → L.H[7]
    add  r9, r13                ; L.H[4] + parked high
    adc  r19, r22               ; L.H[5] + parked low
    adc  r23, r2                ; L.H[6] + parked high
    adc  r3, r0                 ; L.H[7] + low
    adc  r21, r1                ; L.H[8] + high
    adc  r20, r17               ; parked high + carry
    ldd  r22, Z+10              ; A[10]
    mul  r22, r8                ; A[10]·B[10] → L.H[4]
    mov  r12, r0                ; park it
    mov  r2, r1
    mul  r22, r14               ; A[10]·B[8] → L.H[2]
    add  r10, r0                ; L.H[2] + low @r10=L.H′[2]
    sts  scratch.spill+19, r10  ; L.H′[2]
    adc  r29, r1                ; L.H[3] + high
    adc  r9, r12                ; L.H[4] + parked low
    adc  r2, r17                ; parked high + carry
    mul  r22, r16               ; A[10]·B[9] → L.H[3]
    add  r29, r0                ; L.H[3] + low
    adc  r9, r1                 ; L.H[4] + high
    adc  r2, r17                ; parked high + carry
    mul  r22, r28               ; A[10]·B[15] → L.H[9]
    movw r12, r0                ; park it
    mul  r22, r24               ; A[10]·B[11] → L.H[5]
    movw r10, r0                ; park it
    mul  r22, r18               ; A[10]·B[13] → L.H[7]
    add  r19, r10               ; L.H[5] + parked low
    adc  r23, r11               ; L.H[6] + parked high
    adc  r3, r0                 ; L.H[7] + low
    adc  r21, r1                ; L.H[8] + high
    adc  r20, r12               ; L.H[9] + parked low
    adc  r13, r17               ; parked high + carry
    mul  r22, r4                ; A[10]·B[12] → L.H[6]
    movw r10, r0                ; park it
    mul  r22, r25               ; A[10]·B[14] → L.H[8]
    add  r19, r2                ; L.H[5] + parked high
    adc  r10, r23               ; L.H[6] + parked low
    adc  r11, r3                ; L.H[7] + parked high
    adc  r21, r0                ; L.H[8] + low
    adc  r20, r1                ; L.H[9] + high
    adc  r13, r17               ; parked high + carry
    ldd  r12, Z+11              ; A[11]
    mul  r12, r8                ; A[11]·B[10] → L.H[5]
    movw r22, r0                ; park it
    mul  r12, r14               ; A[11]·B[8] → L.H[3]
    add  r29, r0                ; L.H[3] + low @r29=L.H′[3]
    sts  scratch.spill+20, r29  ; L.H′[3]
    adc  r9, r1                 ; L.H[4] + high
    adc  r19, r22               ; L.H[5] + parked low
    adc  r23, r17               ; parked high + carry
    mul  r12, r16               ; A[11]·B[9] → L.H[4]
    add  r9, r0                 ; L.H[4] + low
    adc  r19, r1                ; L.H[5] + high
    adc  r23, r17               ; parked high + carry
    mul  r12, r28               ; A[11]·B[15] → L.H[10]
    mov  r22, r0                ; park it
    mov  r29, r1
    mul  r12, r24               ; A[11]·B[11] → L.H[6]
    movw r2, r0                 ; park it
    mul  r12, r18               ; A[11]·B[13] → L.H[8]
    add  r2, r10                ; L.H[6] + parked low
    adc  r3, r11                ; L.H[7] + parked high
    adc  r21, r0                ; L.H[8] + low
    adc  r20, r1                ; L.H[9] + high
    adc  r13, r22               ; L.H[10] + parked low
    adc  r29, r17               ; parked high + carry
    mul  r12, r4                ; A[11]·B[12] → L.H[7]
    movw r10, r0                ; park it
    mul  r12, r25               ; A[11]·B[14] → L.H[9]
    add  r2, r23                ; L.H[6] + parked high
    adc  r3, r10                ; L.H[7] + parked low
    adc  r21, r11               ; L.H[8] + parked high
    adc  r20, r0                ; L.H[9] + low
    adc  r13, r1                ; L.H[10] + high
    adc  r29, r17               ; parked high + carry
    ldd  r12, Z+12              ; A[12]
    mul  r12, r8                ; A[12]·B[10] → L.H[6]
    movw r22, r0                ; park it
    mul  r12, r14               ; A[12]·B[8] → L.H[4]
    add  r9, r0                 ; L.H[4] + low @r9=L.H′[4]
    sts  scratch.spill+21, r9   ; L.H′[4]
    adc  r19, r1                ; L.H[5] + high
    adc  r2, r22                ; L.H[6] + parked low
    adc  r23, r17               ; parked high + carry
    mul  r12, r16               ; A[12]·B[9] → L.H[5]
    add  r19, r0                ; L.H[5] + low
    adc  r2, r1                 ; L.H[6] + high
    adc  r23, r17               ; parked high + carry
    mul  r12, r28               ; A[12]·B[15] → L.H[11]
    mov  r22, r0                ; park it
    mov  r9, r1
    mul  r12, r24               ; A[12]·B[11] → L.H[7]
    movw r10, r0                ; park it
    mul  r12, r18               ; A[12]·B[13] → L.H[9]
    add  r3, r10                ; L.H[7] + parked low
    adc  r21, r11               ; L.H[8] + parked high
    adc  r20, r0                ; L.H[9] + low
    adc  r13, r1                ; L.H[10] + high
    adc  r29, r22               ; L.H[11] + parked low
    adc  r9, r17                ; parked high + carry
    mul  r12, r4                ; A[12]·B[12] → L.H[8]
    movw r10, r0                ; park it
    mul  r12, r25               ; A[12]·B[14] → L.H[10]
    add  r3, r23                ; L.H[7] + parked high
    adc  r21, r10               ; L.H[8] + parked low
    adc  r20, r11               ; L.H[9] + parked high
    adc  r13, r0                ; L.H[10] + low
    adc  r29, r1                ; L.H[11] + high
    adc  r9, r17                ; parked high + carry
    ldd  r12, Z+13              ; A[13]
    mul  r12, r8                ; A[13]·B[10] → L.H[7]
    movw r10, r0                ; park it
    mul  r12, r14               ; A[13]·B[8] → L.H[5]
    add  r19, r0                ; L.H[5] + low @r19=L.H′[5]
    sts  scratch.spill+22, r19  ; L.H′[5]
    adc  r2, r1                 ; L.H[6] + high
    adc  r10, r3                ; L.H[7] + parked low
    adc  r11, r17               ; parked high + carry
    mul  r12, r16               ; A[13]·B[9] → L.H[6]
    add  r2, r0                 ; L.H[6] + low
    adc  r10, r1                ; L.H[7] + high
    adc  r11, r17               ; parked high + carry
    mul  r12, r28               ; A[13]·B[15] → L.H[12]
    mov  r3, r0                 ; park it
    mov  r19, r1
    mul  r12, r24               ; A[13]·B[11] → L.H[8]
    movw r22, r0                ; park it
    mul  r12, r18               ; A[13]·B[13] → L.H[10]
    add  r21, r22               ; L.H[8] + parked low
    adc  r20, r23               ; L.H[9] + parked high
    adc  r13, r0                ; L.H[10] + low
    adc  r29, r1                ; L.H[11] + high
    adc  r3, r9                 ; L.H[12] + parked low
    adc  r19, r17               ; parked high + carry
    mul  r12, r4                ; A[13]·B[12] → L.H[9]
    movw r22, r0                ; park it
    mul  r12, r25               ; A[13]·B[14] → L.H[11]
    add  r11, r21               ; L.H[8] + parked high
    adc  r22, r20               ; L.H[9] + parked low
    adc  r23, r13               ; L.H[10] + parked high
    adc  r29, r0                ; L.H[11] + low
    adc  r3, r1                 ; L.H[12] + high
    adc  r19, r17               ; parked high + carry
    ldd  r9, Z+14               ; A[14]
    mul  r9, r8                 ; A[14]·B[10] → L.H[8]
    movw r20, r0                ; park it
    mul  r9, r14                ; A[14]·B[8] → L.H[6]
    add  r2, r0                 ; L.H[6] + low @r2=L.H′[6]
    sts  scratch.spill+23, r2   ; L.H′[6]
    adc  r10, r1                ; L.H[7] + high
    adc  r11, r20               ; L.H[8] + parked low
    adc  r21, r17               ; parked high + carry
    mul  r9, r16                ; A[14]·B[9] → L.H[7]
    add  r10, r0                ; L.H[7] + low
    adc  r11, r1                ; L.H[8] + high
    adc  r21, r17               ; parked high + carry
    mul  r9, r28                ; A[14]·B[15] → L.H[13]
    movw r12, r0                ; park it
    mul  r9, r24                ; A[14]·B[11] → L.H[9]
    mov  r20, r0                ; park it
    mov  r2, r1
    mul  r9, r18                ; A[14]·B[13] → L.H[11]
    add  r20, r22               ; L.H[9] + parked low
    adc  r2, r23                ; L.H[10] + parked high
    adc  r29, r0                ; L.H[11] + low
    adc  r3, r1                 ; L.H[12] + high
    adc  r12, r19               ; L.H[13] + parked low
    adc  r13, r17               ; parked high + carry
    mul  r9, r4                 ; A[14]·B[12] → L.H[10]
    movw r22, r0                ; park it
    mul  r9, r25                ; A[14]·B[14] → L.H[12]
    add  r21, r20               ; L.H[9] + parked high
    adc  r22, r2                ; L.H[10] + parked low
    adc  r23, r29               ; L.H[11] + parked high
    adc  r3, r0                 ; L.H[12] + low
    adc  r12, r1                ; L.H[13] + high
    adc  r13, r17               ; parked high + carry
    ldd  r29, Z+15              ; A[15]
    mul  r29, r8                ; A[15]·B[10] → L.H[9]
    movw r30, r0                ; park it
    mul  r29, r14               ; A[15]·B[8] → L.H[7]
    add  r10, r0                ; L.H[7] + low @r10=L.H′[7]
    sts  scratch.spill+24, r10  ; L.H′[7]
    adc  r11, r1                ; L.H[8] + high
    adc  r21, r30               ; L.H[9] + parked low
    adc  r31, r17               ; parked high + carry
    mul  r29, r16               ; A[15]·B[9] → L.H[8]
    add  r11, r0                ; L.H[8] + low @r11=L.H′[8]
    sts  scratch.spill+25, r11  ; L.H′[8]
    adc  r21, r1                ; L.H[9] + high @r21=L.H′[9]
    sts  scratch.spill+26, r21  ; L.H′[9]
    adc  r31, r17               ; parked high + carry
    mul  r29, r28               ; A[15]·B[15] → L.H[14]
    movw r8, r0                 ; park it
    mul  r29, r24               ; A[15]·B[11] → L.H[10]
    movw r20, r0                ; park it
    mul  r29, r18               ; A[15]·B[13] → L.H[12]
    add  r22, r20               ; L.H[10] + parked low
    adc  r21, r23               ; L.H[11] + parked high
    adc  r3, r0                 ; L.H[12] + low
    adc  r12, r1                ; L.H[13] + high
    adc  r13, r8                ; L.H[14] + parked low
    adc  r9, r17                ; parked high + carry
    mul  r29, r4                ; A[15]·B[12] → L.H[11]
    movw r18, r0                ; park it
    mul  r29, r25               ; A[15]·B[14] → L.H[13]
    add  r22, r31               ; L.H[10] + parked high @r22=L.H′[10]
    sts  scratch.spill+27, r22  ; L.H′[10]
    adc  r21, r18               ; L.H[11] + parked low @r21=L.H′[11]
    sts  scratch.spill+28, r21  ; L.H′[11]
    adc  r3, r19                ; L.H[12] + parked high @r3=L.H′[12]
    sts  scratch.spill+29, r3   ; L.H′[12]
    adc  r12, r0                ; L.H[13] + low @r12=L.H′[13]
    sts  scratch.spill+30, r12  ; L.H′[13]
    adc  r13, r1                ; L.H[14] + high @r13=L.H′[14]
    sts  scratch.spill+31, r13  ; L.H′[14]
    adc  r9, r17                ; parked high + carry @r9=L.H′[15]
    sts  scratch.spill+32, r9   ; L.H′[15]
mp256_mul_karatsuba.L.M:        ; M = dA[0..7]·dB[0..7]
    lds  r12, scratch.spill+6   ; dA[0]
    mul  r12, r27               ; dA[0]·dB[1] → L.M[1]
    movw r18, r0                ; place it in two empty bytes
    mul  r12, r7                ; dA[0]·dB[3] → L.M[3]
    movw r20, r0                ; place it in two empty bytes
    mul  r12, r6                ; dA[0]·dB[5] → L.M[5]
    movw r30, r0                ; place it in two empty bytes
    mul  r12, r5                ; dA[0]·dB[7] → L.M[7]
    movw r8, r0                 ; place it in two empty bytes
    mul  r12, r26               ; dA[0]·dB[0] → L.M[0] @r0=L.M[0]
    add  r18, r1                ; L.M[1] + high
    adc  r19, r17               ; L.M[2] + carry
    lds  r4, scratch.spill+14   ; dB[2]
    mov  r23, r0                ; L.M[0]
    mul  r12, r4                ; dA[0]·dB[2] → L.M[2]
    add  r19, r0                ; L.M[2] + low
    adc  r20, r1                ; L.M[3] + high
    adc  r21, r17               ; L.M[4] + carry
    lds  r14, scratch.spill+15  ; dB[4]
    mul  r12, r14               ; dA[0]·dB[4] → L.M[4]
    add  r21, r0                ; L.M[4] + low
    adc  r30, r1                ; L.M[5] + high
    adc  r31, r17               ; L.M[6] + carry
    lds  r16, scratch.spill+16  ; dB[6]
    mul  r12, r16               ; dA[0]·dB[6] → L.M[6]
    add  r31, r0                ; L.M[6] + low
    adc  r8, r1                 ; L.M[7] + high
    adc  r9, r17                ; L.M[8] + carry
    lds  r28, scratch.spill+7   ; dA[1]
    mul  r28, r4                ; dA[1]·dB[2] → L.M[3]
    movw r10, r0                ; park it
    mul  r28, r26               ; dA[1]·dB[0] → L.M[1]
    add  r18, r0                ; L.M[1] + low @r18=L.M[1]
    adc  r19, r1                ; L.M[2] + high
    adc  r10, r20               ; L.M[3] + parked low
    adc  r11, r17               ; parked high + carry
    mul  r28, r27               ; dA[1]·dB[1] → L.M[2]
    add  r19, r0                ; L.M[2] + low
    adc  r10, r1                ; L.M[3] + high
    adc  r11, r17               ; parked high + carry
    mul  r28, r5                ; dA[1]·dB[7] → L.M[8]
    movw r12, r0                ; park it
    mul  r28, r7                ; dA[1]·dB[3] → L.M[4]
    movw r2, r0                 ; park it
    mul  r28, r6                ; dA[1]·dB[5] → L.M[6]
    add  r21, r2                ; L.M[4] + parked low
    adc  r30, r3                ; L.M[5] + parked high
    adc  r31, r0                ; L.M[6] + low
    adc  r8, r1                 ; L.M[7] + high
    adc  r9, r12                ; L.M[8] + parked low
    adc  r13, r17               ; parked high + carry
    mul  r28, r14               ; dA[1]·dB[4] → L.M[5]
    movw r24, r0                ; park it
    mul  r28, r16               ; dA[1]·dB[6] → L.M[7]
    add  r11, r21               ; L.M[4] + parked high
    adc  r30, r24               ; L.M[5] + parked low
    adc  r31, r25               ; L.M[6] + parked high
    adc  r8, r0                 ; L.M[7] + low
    adc  r9, r1                 ; L.M[8] + high
    adc  r13, r17               ; parked high + carry
    lds  r22, scratch.spill+8   ; dA[2]
    mul  r22, r4                ; dA[2]·dB[2] → L.M[4]
    movw r24, r0                ; park it
    mul  r22, r26               ; dA[2]·dB[0] → L.M[2]
    add  r19, r0                ; L.M[2] + low @r19=L.M[2]
    adc  r10, r1                ; L.M[3] + high
    adc  r11, r24               ; L.M[4] + parked low
    adc  r25, r17               ; parked high + carry
    mul  r22, r27               ; dA[2]·dB[1] → L.M[3]
    add  r10, r0                ; L.M[3] + low
    adc  r11, r1                ; L.M[4] + high
    adc  r25, r17               ; parked high + carry
    mul  r22, r5                ; dA[2]·dB[7] → L.M[9]
    movw r20, r0                ; park it
    mul  r22, r7                ; dA[2]·dB[3] → L.M[5]
    movw r28, r0                ; park it
    mul  r22, r6                ; dA[2]·dB[5] → L.M[7]
    add  r28, r30               ; L.M[5] + parked low
    adc  r29, r31               ; L.M[6] + parked high
    adc  r8, r0                 ; L.M[7] + low
    adc  r9, r1                 ; L.M[8] + high
    adc  r20, r13               ; L.M[9] + parked low
    adc  r21, r17               ; parked high + carry
    mul  r22, r14               ; dA[2]·dB[4] → L.M[6]
    movw r30, r0                ; park it
    mul  r22, r16               ; dA[2]·dB[6] → L.M[8]
    add  r28, r25               ; L.M[5] + parked high
    adc  r29, r30               ; L.M[6] + parked low
    adc  r8, r31                ; L.M[7] + parked high
    adc  r9, r0                 ; L.M[8] + low
    adc  r20, r1                ; L.M[9] + high
    adc  r21, r17               ; parked high + carry
    lds  r22, scratch.spill+9   ; dA[3]
    mul  r22, r4                ; dA[3]·dB[2] → L.M[5]
    movw r12, r0                ; park it
    mul  r22, r26               ; dA[3]·dB[0] → L.M[3]
    add  r10, r0                ; L.M[3] + low @r10=L.M[3]
    adc  r11, r1                ; L.M[4] + high
    adc  r28, r12               ; L.M[5] + parked low
    adc  r13, r17               ; parked high + carry
    mul  r22, r27               ; dA[3]·dB[1] → L.M[4]
    add  r11, r0                ; L.M[4] + low
    adc  r28, r1                ; L.M[5] + high
    adc  r13, r17               ; parked high + carry
    mul  r22, r5                ; dA[3]·dB[7] → L.M[10]
    movw r24, r0                ; park it
    mul  r22, r7                ; dA[3]·dB[3] → L.M[6]
    movw r2, r0                 ; park it
    mul  r22, r6                ; dA[3]·dB[5] → L.M[8]
    add  r29, r2                ; L.M[6] + parked low
    adc  r8, r3                 ; L.M[7] + parked high
    adc  r9, r0                 ; L.M[8] + low
    adc  r20, r1                ; L.M[9] + high
    adc  r21, r24               ; L.M[10] + parked low
    adc  r25, r17               ; parked high + carry
    mul  r22, r14               ; dA[3]·dB[4] → L.M[7]
    movw r2, r0                 ; park it
    mul  r22, r16               ; dA[3]·dB[6] → L.M[9]
    add  r29, r13               ; L.M[6] + parked high
    adc  r8, r2                 ; L.M[7] + parked low
    adc  r9, r3                 ; L.M[8] + parked high
    adc  r20, r0                ; L.M[9] + low
    adc  r21, r1                ; L.M[10] + high
    adc  r25, r17               ; parked high + carry
    lds  r22, scratch.spill+10  ; dA[4]
    mul  r22, r4                ; dA[4]·dB[2] → L.M[6]
    movw r30, r0                ; park it
    mul  r22, r26               ; dA[4]·dB[0] → L.M[4]
    add  r11, r0                ; L.M[4] + low @r11=L.M[4]
    adc  r28, r1                ; L.M[5] + high
    adc  r29, r30               ; L.M[6] + parked low
    adc  r31, r17               ; parked high + carry
    mul  r22, r27               ; dA[4]·dB[1] → L.M[5]
    add  r28, r0                ; L.M[5] + low
    adc  r29, r1                ; L.M[6] + high
    adc  r31, r17               ; parked high + carry
    mul  r22, r5                ; dA[4]·dB[7] → L.M[11]
    movw r2, r0                 ; park it
    mul  r22, r7                ; dA[4]·dB[3] → L.M[7]
    movw r12, r0                ; park it
    mul  r22, r6                ; dA[4]·dB[5] → L.M[9]
    add  r8, r12                ; L.M[7] + parked low
    adc  r9, r13                ; L.M[8] + parked high
    adc  r20, r0                ; L.M[9] + low
    adc  r21, r1                ; L.M[10] + high
    adc  r2, r25                ; L.M[11] + parked low
    adc  r3, r17                ; parked high + carry
    mul  r22, r14               ; dA[4]·dB[4] → L.M[8]
    movw r12, r0                ; park it
    mul  r22, r16               ; dA[4]·dB[6] → L.M[10]
    add  r8, r31                ; L.M[7] + parked high
    adc  r9, r12                ; L.M[8] + parked low
    adc  r20, r13               ; L.M[9] + parked high
    adc  r21, r0                ; L.M[10] + low
    adc  r2, r1                 ; L.M[11] + high
    adc  r3, r17                ; parked high + carry
    lds  r22, scratch.spill+11  ; dA[5]
    mul  r22, r4                ; dA[5]·dB[2] → L.M[7]
    movw r12, r0                ; park it
    mul  r22, r26               ; dA[5]·dB[0] → L.M[5]
    add  r28, r0                ; L.M[5] + low @r28=L.M[5]
    adc  r29, r1                ; L.M[6] + high
    adc  r12, r8                ; L.M[7] + parked low
    adc  r13, r17               ; parked high + carry
    mul  r22, r27               ; dA[5]·dB[1] → L.M[6]
    add  r29, r0                ; L.M[6] + low
    adc  r12, r1                ; L.M[7] + high
    adc  r13, r17               ; parked high + carry
    mul  r22, r5                ; dA[5]·dB[7] → L.M[12]
    movw r30, r0                ; park it
    mul  r22, r7                ; dA[5]·dB[3] → L.M[8]
    movw r24, r0                ; park it
    mul  r22, r6                ; dA[5]·dB[5] → L.M[10]
    add  r9, r24                ; L.M[8] + parked low
    adc  r20, r25               ; L.M[9] + parked high
    adc  r21, r0                ; L.M[10] + low
    adc  r2, r1                 ; L.M[11] + high
    adc  r3, r30                ; L.M[12] + parked low
    adc  r31, r17               ; parked high + carry
    mul  r22, r14               ; dA[5]·dB[4] → L.M[9]
    movw r24, r0                ; park it
    mul  r22, r16               ; dA[5]·dB[6] → L.M[11]
    add  r9, r13                ; L.M[8] + parked high
    adc  r24, r20               ; L.M[9] + parked low
    adc  r25, r21               ; L.M[10] + parked high
    adc  r2, r0                 ; L.M[11] + low
    adc  r3, r1                 ; L.M[12] + high
    adc  r31, r17               ; parked high + carry
    lds  r22, scratch.spill+12  ; dA[6]
    mul  r22, r4                ; dA[6]·dB[2] → L.M[8]
    movw r20, r0                ; park it
    mul  r22, r26               ; dA[6]·dB[0] → L.M[6]
    add  r29, r0                ; L.M[6] + low @r29=L.M[6]
    adc  r12, r1                ; L.M[7] + high
    adc  r20, r9                ; L.M[8] + parked low
    adc  r21, r17               ; parked high + carry
    mul  r22, r27               ; dA[6]·dB[1] → L.M[7]
    add  r12, r0                ; L.M[7] + low
    adc  r20, r1                ; L.M[8] + high
    adc  r21, r17               ; parked high + carry
    mul  r22, r5                ; dA[6]·dB[7] → L.M[13]
    movw r8, r0                 ; park it
    mul  r22, r7                ; dA[6]·dB[3] → L.M[9]
    mov  r30, r0                ; park it
    mov  r13, r1
    mul  r22, r6                ; dA[6]·dB[5] → L.M[11]
    add  r30, r24               ; L.M[9] + parked low
    adc  r13, r25               ; L.M[10] + parked high
    adc  r2, r0                 ; L.M[11] + low
    adc  r3, r1                 ; L.M[12] + high
    adc  r31, r8                ; L.M[13] + parked low
    adc  r9, r17                ; parked high + carry
    mul  r22, r14               ; dA[6]·dB[4] → L.M[10]
    movw r24, r0                ; park it
    mul  r22, r16               ; dA[6]·dB[6] → L.M[12]
    add  r30, r21               ; L.M[9] + parked high
    adc  r13, r24               ; L.M[10] + parked low
    adc  r2, r25                ; L.M[11] + parked high
    adc  r3, r0                 ; L.M[12] + low
    adc  r31, r1                ; L.M[13] + high
    adc  r9, r17                ; parked high + carry
    lds  r21, scratch.spill+13  ; dA[7]
    mul  r21, r4                ; dA[7]·dB[2] → L.M[9]
    movw r24, r0                ; park it
    mul  r21, r26               ; dA[7]·dB[0] → L.M[7]
    add  r12, r0                ; L.M[7] + low @r12=L.M[7]
    adc  r20, r1                ; L.M[8] + high
    adc  r30, r24               ; L.M[9] + parked low
    adc  r25, r17               ; parked high + carry
    mul  r21, r27               ; dA[7]·dB[1] → L.M[8]
    add  r20, r0                ; L.M[8] + low @r20=L.M[8]
    adc  r30, r1                ; L.M[9] + high @r30=L.M[9]
    adc  r25, r17               ; parked high + carry
    mul  r21, r5                ; dA[7]·dB[7] → L.M[14]
    movw r4, r0                 ; park it
    mul  r21, r7                ; dA[7]·dB[3] → L.M[10]
    movw r26, r0                ; park it
    mul  r21, r6                ; dA[7]·dB[5] → L.M[12]
    add  r13, r26               ; L.M[10] + parked low
    adc  r27, r2                ; L.M[11] + parked high
    adc  r3, r0                 ; L.M[12] + low
    adc  r31, r1                ; L.M[13] + high
    adc  r4, r9                 ; L.M[14] + parked low
    adc  r5, r17                ; parked high + carry
    mul  r21, r14               ; dA[7]·dB[4] → L.M[11]
    movw r8, r0                 ; park it
    mul  r21, r16               ; dA[7]·dB[6] → L.M[13]
    add  r25, r13               ; L.M[10] + parked high @r25=L.M[10]
    adc  r27, r8                ; L.M[11] + parked low @r27=L.M[11]
    adc  r9, r3                 ; L.M[12] + parked high @r9=L.M[12]
    adc  r31, r0                ; L.M[13] + low @r31=L.M[13]
    adc  r4, r1                 ; L.M[14] + high @r4=L.M[14]
    adc  r5, r17                ; parked high + carry @r5=L.M[15]
mp256_mul_karatsuba.L.combine:  ; L + H ∓ M in the middle
    lds  r8, scratch.spill+17   ; L.M.subtract
    eor  r23, r8                ; −M is M with its bits flipped, plus 1
    eor  r18, r8                ; L.M[1] ⊕ L.M.subtract
    eor  r19, r8                ; L.M[2] ⊕ L.M.subtract
    eor  r10, r8                ; L.M[3] ⊕ L.M.subtract
    eor  r11, r8                ; L.M[4] ⊕ L.M.subtract
    eor  r28, r8                ; L.M[5] ⊕ L.M.subtract
    eor  r29, r8                ; L.M[6] ⊕ L.M.subtract
    eor  r12, r8                ; L.M[7] ⊕ L.M.subtract
    eor  r20, r8                ; L.M[8] ⊕ L.M.subtract
    eor  r30, r8                ; L.M[9] ⊕ L.M.subtract
    eor  r25, r8                ; L.M[10] ⊕ L.M.subtract
    eor  r27, r8                ; L.M[11] ⊕ L.M.subtract
    eor  r9, r8                 ; L.M[12] ⊕ L.M.subtract
    eor  r31, r8                ; L.M[13] ⊕ L.M.subtract
    eor  r4, r8                 ; L.M[14] ⊕ L.M.subtract
    eor  r5, r8                 ; L.M[15] ⊕ L.M.subtract
    asr  r8
    lds  r6, scratch.L+0        ; Z[0]
    adc  r23, r6                ; U ∓ M
    lds  r22, scratch.L+1       ; Z[1]
    adc  r18, r22               ; + L.L[1]
    lds  r21, scratch.L+2       ; Z[2]
    adc  r19, r21               ; + L.L[2]
    lds  r16, scratch.L+3       ; Z[3]
    adc  r10, r16               ; + L.L[3]
    lds  r24, scratch.L+4       ; Z[4]
    adc  r11, r24               ; + L.L[4]
    lds  r26, scratch.L+5       ; Z[5]
    adc  r28, r26               ; + L.L[5]
    lds  r14, scratch.L+6       ; Z[6]
    adc  r29, r14               ; + L.L[6]
    lds  r3, scratch.L+7        ; Z[7]
    adc  r12, r3                ; + L.L[7]
    lds  r13, scratch.spill+18  ; L.H′[0]
    adc  r20, r13               ; + L.H′[0]
    adc  r30, r15               ; + L.H′[1]
    lds  r2, scratch.spill+19   ; L.H′[2]
    adc  r25, r2                ; + L.H′[2]
    lds  r7, scratch.spill+20   ; L.H′[3]
    adc  r27, r7                ; + L.H′[3]
    lds  r0, scratch.spill+21   ; L.H′[4]
    adc  r9, r0                 ; + L.H′[4]
    lds  r1, scratch.spill+22   ; L.H′[5]
    adc  r31, r1                ; + L.H′[5]
    lds  r3, scratch.spill+23   ; L.H′[6]
    adc  r4, r3                 ; + L.H′[6]
    lds  r14, scratch.spill+24  ; L.H′[7]
    adc  r5, r14                ; + L.H′[7]
    mov  r6, r8                 ; copy it
    adc  r6, r17                ; + carry
    adc  r8, r17                ; + carry
    add  r23, r13               ; + H′, and the carries into its high half @r23=L[8] @r23=Z[8]
    sts  scratch.L+8, r23       ; Z[8]
    adc  r18, r15               ; + L.H′[1] @r18=L[9] @r18=Z[9]
    sts  scratch.L+9, r18       ; Z[9]
    adc  r19, r2                ; + L.H′[2] @r19=L[10] @r19=Z[10]
    sts  scratch.L+10, r19      ; Z[10]
    adc  r10, r7                ; + L.H′[3] @r10=L[11] @r10=Z[11]
    sts  scratch.L+11, r10      ; Z[11]
    adc  r11, r0                ; + L.H′[4] @r11=L[12] @r11=Z[12]
    sts  scratch.L+12, r11      ; Z[12]
    adc  r28, r1                ; + L.H′[5] @r28=L[13] @r28=Z[13]
    sts  scratch.L+13, r28      ; Z[13]
    adc  r29, r3                ; + L.H′[6] @r29=L[14] @r29=Z[14]
    sts  scratch.L+14, r29      ; Z[14]
    adc  r12, r14               ; + L.H′[7] @r12=L[15] @r12=Z[15]
    sts  scratch.L+15, r12      ; Z[15]
    lds  r23, scratch.spill+25  ; L.H′[8]
    adc  r20, r23               ; + L.H′[8] @r20=L[16]
    sts  scratch.L+16, r20      ; L[16]
    lds  r2, scratch.spill+26   ; L.H′[9]
    adc  r30, r2                ; + L.H′[9] @r30=L[17]
    sts  scratch.L+17, r30      ; L[17]
    lds  r30, scratch.spill+27  ; L.H′[10]
    adc  r25, r30               ; + L.H′[10] @r25=L[18]
    sts  scratch.L+18, r25      ; L[18]
    lds  r19, scratch.spill+28  ; L.H′[11]
    adc  r27, r19               ; + L.H′[11] @r27=L[19]
    sts  scratch.L+19, r27      ; L[19]
    lds  r10, scratch.spill+29  ; L.H′[12]
    adc  r9, r10                ; + L.H′[12] @r9=L[20]
    sts  scratch.L+20, r9       ; L[20]
    lds  r27, scratch.spill+30  ; L.H′[13]
    adc  r31, r27               ; + L.H′[13] @r31=L[21]
    sts  scratch.L+21, r31      ; L[21]
    lds  r18, scratch.spill+31  ; L.H′[14]
    adc  r4, r18                ; + L.H′[14] @r4=L[22]
    sts  scratch.L+22, r4       ; L[22]
    lds  r12, scratch.spill+32  ; L.H′[15]
    adc  r5, r12                ; + L.H′[15] @r5=L[23]
    sts  scratch.L+23, r5       ; L[23]
    adc  r23, r6                ; @r23=L[24]
    sts  scratch.L+24, r23      ; L[24]
    adc  r2, r8                 ; @r2=L[25]
    sts  scratch.L+25, r2       ; L[25]
    adc  r30, r8                ; @r30=L[26]
    sts  scratch.L+26, r30      ; L[26]
    adc  r19, r8                ; @r19=L[27]
    sts  scratch.L+27, r19      ; L[27]
    adc  r10, r8                ; @r10=L[28]
    sts  scratch.L+28, r10      ; L[28]
    adc  r27, r8                ; @r27=L[29]
    sts  scratch.L+29, r27      ; L[29]
    adc  r18, r8                ; @r18=L[30]
    sts  scratch.L+30, r18      ; L[30]
    adc  r12, r8                ; @r12=L[31]
    sts  scratch.L+31, r12      ; L[31]
mp256_mul_karatsuba.H:          ; H = A[16..31]·B[16..31]
mp256_mul_karatsuba.H.L:        ; L = A[16..23]·B[16..23]
    lds  r30, scratch.spill+4   ; pointer to A
    lds  r31, scratch.spill+5
    ldd  r16, Z+16              ; A[16]
    lds  r28, scratch.spill+2   ; pointer to B
    lds  r29, scratch.spill+3
    ldd  r24, Y+17              ; B[17]
    mul  r16, r24               ; A[16]·B[17] → H.L[1]
    movw r18, r0                ; place it in two empty bytes
    ldd  r25, Y+19              ; B[19]
    mul  r16, r25               ; A[16]·B[19] → H.L[3]
    movw r4, r0                 ; place it in two empty bytes
    ldd  r20, Y+21              ; B[21]
    mul  r16, r20               ; A[16]·B[21] → H.L[5]
    movw r8, r0                 ; place it in two empty bytes
    ldd  r12, Y+23              ; B[23]
    mul  r16, r12               ; A[16]·B[23] → H.L[7]
    mov  r13, r0                ; place it in two empty bytes
    mov  r23, r1
    ldd  r26, Y+16              ; B[16]
    mul  r16, r26               ; A[16]·B[16] → H.L[0] @r0=H.L[0] @r0=H[0]
    sts  scratch.H+0, r0        ; H[0]
    add  r18, r1                ; H.L[1] + high
    adc  r19, r17               ; H.L[2] + carry
    ldd  r22, Y+18              ; B[18]
    mul  r16, r22               ; A[16]·B[18] → H.L[2]
    add  r19, r0                ; H.L[2] + low
    adc  r4, r1                 ; H.L[3] + high
    adc  r5, r17                ; H.L[4] + carry
    ldd  r11, Y+20              ; B[20]
    mul  r16, r11               ; A[16]·B[20] → H.L[4]
    add  r5, r0                 ; H.L[4] + low
    adc  r8, r1                 ; H.L[5] + high
    adc  r9, r17                ; H.L[6] + carry
    ldd  r10, Y+22              ; B[22]
    mul  r16, r10               ; A[16]·B[22] → H.L[6]
    add  r9, r0                 ; H.L[6] + low
    adc  r13, r1                ; H.L[7] + high
    adc  r23, r17               ; H.L[8] + carry
    ldd  r27, Z+17              ; A[17]
    mul  r27, r22               ; A[17]·B[18] → H.L[3]
    movw r28, r0                ; park it
    mul  r27, r26               ; A[17]·B[16] → H.L[1]
    add  r18, r0                ; H.L[1] + low @r18=H.L[1] @r18=H[1]
    sts  scratch.H+1, r18       ; H[1]
    adc  r19, r1                ; H.L[2] + high
    adc  r4, r28                ; H.L[3] + parked low
    adc  r29, r17               ; parked high + carry
    mul  r27, r24               ; A[17]·B[17] → H.L[2]
    add  r19, r0                ; H.L[2] + low
    adc  r4, r1                 ; H.L[3] + high
    adc  r29, r17               ; parked high + carry
    mul  r27, r12               ; A[17]·B[23] → H.L[8]
    movw r6, r0                 ; park it
    mul  r27, r25               ; A[17]·B[19] → H.L[4]
    movw r2, r0                 ; park it
    mul  r27, r20               ; A[17]·B[21] → H.L[6]
    add  r5, r2                 ; H.L[4] + parked low
    adc  r8, r3                 ; H.L[5] + parked high
    adc  r9, r0                 ; H.L[6] + low
    adc  r13, r1                ; H.L[7] + high
    adc  r6, r23                ; H.L[8] + parked low
    adc  r7, r17                ; parked high + carry
    mul  r27, r11               ; A[17]·B[20] → H.L[5]
    movw r14, r0                ; park it
    mul  r27, r10               ; A[17]·B[22] → H.L[7]
    add  r29, r5                ; H.L[4] + parked high
    adc  r14, r8                ; H.L[5] + parked low
    adc  r15, r9                ; H.L[6] + parked high
    adc  r13, r0                ; H.L[7] + low
    adc  r6, r1                 ; H.L[8] + high
    adc  r7, r17                ; parked high + carry
    ldd  r21, Z+18              ; A[18]
    mul  r21, r22               ; A[18]·B[18] → H.L[4]
    movw r2, r0                 ; park it
    mul  r21, r26               ; A[18]·B[16] → H.L[2]
    add  r19, r0                ; H.L[2] + low @r19=H.L[2] @r19=H[2]
    sts  scratch.H+2, r19       ; H[2]
    adc  r4, r1                 ; H.L[3] + high
    adc  r2, r29                ; H.L[4] + parked low
    adc  r3, r17                ; parked high + carry
    mul  r21, r24               ; A[18]·B[17] → H.L[3]
    add  r4, r0                 ; H.L[3] + low
    adc  r2, r1                 ; H.L[4] + high
    adc  r3, r17                ; parked high + carry
    mul  r21, r12               ; A[18]·B[23] → H.L[9]
    movw r28, r0                ; park it
    mul  r21, r25               ; A[18]·B[19] → H.L[5]
    movw r18, r0                ; park it
    mul  r21, r20               ; A[18]·B[21] → H.L[7]
    add  r14, r18               ; H.L[5] + parked low
    adc  r15, r19               ; H.L[6] + parked high
    adc  r13, r0                ; H.L[7] + low
    adc  r6, r1                 ; H.L[8] + high
    adc  r7, r28                ; H.L[9] + parked low
    adc  r29, r17               ; parked high + carry
    mul  r21, r11               ; A[18]·B[20] → H.L[6]
    movw r8, r0                 ; park it
    mul  r21, r10               ; A[18]·B[22] → H.L[8]
    add  r14, r3                ; H.L[5] + parked high
    adc  r15, r8                ; H.L[6] + parked low
    adc  r13, r9                ; H.L[7] + parked high
    adc  r6, r0                 ; H.L[8] + low
    adc  r7, r1                 ; H.L[9] + high
    adc  r29, r17               ; parked high + carry
    ldd  r23, Z+19              ; A[19]
    mul  r23, r22               ; A[19]·B[18] → H.L[5]
    movw r8, r0                 ; park it
    mul  r23, r26               ; A[19]·B[16] → H.L[3]
    add  r4, r0                 ; H.L[3] + low @r4=H.L[3] @r4=H[3]
    sts  scratch.H+3, r4        ; H[3]
    adc  r2, r1                 ; H.L[4] + high
    adc  r8, r14                ; H.L[5] + parked low
    adc  r9, r17                ; parked high + carry
    mul  r23, r24               ; A[19]·B[17] → H.L[4]
    add  r2, r0                 ; H.L[4] + low
    adc  r8, r1                 ; H.L[5] + high
    adc  r9, r17                ; parked high + carry
    mul  r23, r12               ; A[19]·B[23] → H.L[10]
    movw r18, r0                ; park it
    mul  r23, r25               ; A[19]·B[19] → H.L[6]
    movw r4, r0                 ; park it
    mul  r23, r20               ; A[19]·B[21] → H.L[8]
    add  r15, r4                ; H.L[6] + parked low
    adc  r13, r5                ; H.L[7] + parked high
    adc  r6, r0                 ; H.L[8] + low
    adc  r7, r1                 ; H.L[9] + high
    adc  r29, r18               ; H.L[10] + parked low
    adc  r19, r17               ; parked high + carry
    mul  r23, r11               ; A[19]·B[20] → H.L[7]
    movw r4, r0                 ; park it
    mul  r23, r10               ; A[19]·B[22] → H.L[9]
    add  r15, r9                ; H.L[6] + parked high
    adc  r13, r4                ; H.L[7] + parked low
    adc  r5, r6                 ; H.L[8] + parked high
    adc  r7, r0                 ; H.L[9] + low
    adc  r29, r1                ; H.L[10] + high
    adc  r19, r17               ; parked high + carry
    ldd  r28, Z+20              ; A[20]
    mul  r28, r22               ; A[20]·B[18] → H.L[6]
    mov  r6, r0                 ; park it
    mov  r9, r1
    mul  r28, r26               ; A[20]·B[16] → H.L[4]
    add  r2, r0                 ; H.L[4] + low @r2=H.L[4] @r2=H[4]
    sts  scratch.H+4, r2        ; H[4]
    adc  r8, r1                 ; H.L[5] + high
    adc  r6, r15                ; H.L[6] + parked low
    adc  r9, r17                ; parked high + carry
    mul  r28, r24               ; A[20]·B[17] → H.L[5]
    add  r8, r0                 ; H.L[5] + low
    adc  r6, r1                 ; H.L[6] + high
    adc  r9, r17                ; parked high + carry
    mul  r28, r12               ; A[20]·B[23] → H.L[11]
    movw r2, r0                 ; park it
    mul  r28, r25               ; A[20]·B[19] → H.L[7]
    movw r14, r0                ; park it
    mul  r28, r20               ; A[20]·B[21] → H.L[9]
    add  r13, r14               ; H.L[7] + parked low
    adc  r5, r15                ; H.L[8] + parked high
    adc  r7, r0                 ; H.L[9] + low
    adc  r29, r1                ; H.L[10] + high
    adc  r2, r19                ; H.L[11] + parked low
    adc  r3, r17                ; parked high + carry
    mul  r28, r11               ; A[20]·B[20] → H.L[8]
    movw r14, r0                ; park it
    mul  r28, r10               ; A[20]·B[22] → H.L[10]
    add  r13, r9                ; H.L[7] + parked high
    adc  r14, r5                ; H.L[8] + parked low
    adc  r15, r7                ; H.L[9] + parked high
    adc  r29, r0                ; H.L[10] + low
    adc  r2, r1                 ; H.L[11] + high
    adc  r3, r17                ; parked high + carry
    ldd  r5, Z+21               ; A[21]
    mul  r5, r22                ; A[21]·B[18] → H.L[7]
    mov  r18, r0                ; park it
    mov  r7, r1
    mul  r5, r26                ; A[21]·B[16] → H.L[5]
    add  r8, r0                 ; H.L[5] + low @r8=H.L[5] @r8=H[5]
    sts  scratch.H+5, r8        ; H[5]
    adc  r6, r1                 ; H.L[6] + high
    adc  r13, r18               ; H.L[7] + parked low
    adc  r7, r17                ; parked high + carry
    mul  r5, r24                ; A[21]·B[17] → H.L[6]
    add  r6, r0                 ; H.L[6] + low
    adc  r13, r1                ; H.L[7] + high
    adc  r7, r17                ; parked high + carry
    mul  r5, r12                ; A[21]·B[23] → H.L[12]
    movw r8, r0                 ; park it
    mul  r5, r25                ; A[21]·B[19] → H.L[8]
    movw r18, r0                ; park it
    mul  r5, r20                ; A[21]·B[21] → H.L[10]
    add  r14, r18               ; H.L[8] + parked low
    adc  r15, r19               ; H.L[9] + parked high
    adc  r29, r0                ; H.L[10] + low
    adc  r2, r1                 ; H.L[11] + high
    adc  r8, r3                 ; H.L[12] + parked low
    adc  r9, r17                ; parked high + carry
    mul  r5, r11                ; A[21]·B[20] → H.L[9]
    mov  r3, r0                 ; park it
    mov  r19, r1
    mul  r5, r10                ; A[21]·B[22] → H.L[11]
    add  r14, r7                ; H.L[8] + parked high
    adc  r3, r15                ; H.L[9] + parked low
    adc  r29, r19               ; H.L[10] + parked high
    adc  r2, r0                 ; H.L[11] + low
    adc  r8, r1                 ; H.L[12] + high
    adc  r9, r17                ; parked high + carry
    ldd  r4, Z+22               ; A[22]
    mul  r4, r22                ; A[22]·B[18] → H.L[8]
    movw r18, r0                ; park it
    mul  r4, r26                ; A[22]·B[16] → H.L[6]
    add  r6, r0                 ; H.L[6] + low @r6=H.L[6] @r6=H[6]
    sts  scratch.H+6, r6        ; H[6]
    adc  r13, r1                ; H.L[7] + high
    adc  r18, r14               ; H.L[8] + parked low
    adc  r19, r17               ; parked high + carry
    mul  r4, r24                ; A[22]·B[17] → H.L[7]
    add  r13, r0                ; H.L[7] + low
    adc  r18, r1                ; H.L[8] + high
    adc  r19, r17               ; parked high + carry
    mul  r4, r12                ; A[22]·B[23] → H.L[13]
    movw r6, r0                 ; park it
    mul  r4, r25                ; A[22]·B[19] → H.L[9]
    movw r14, r0                ; park it
    mul  r4, r20                ; A[22]·B[21] → H.L[11]
    add  r3, r14                ; H.L[9] + parked low
    adc  r29, r15               ; H.L[10] + parked high
    adc  r2, r0                 ; H.L[11] + low
    adc  r8, r1                 ; H.L[12] + high
    adc  r6, r9                 ; H.L[13] + parked low
    adc  r7, r17                ; parked high + carry
    mul  r4, r11                ; A[22]·B[20] → H.L[10]
    movw r14, r0                ; park it
    mul  r4, r10                ; A[22]·B[22] → H.L[12]
    add  r19, r3                ; H.L[9] + parked high
    adc  r14, r29               ; H.L[10] + parked low
    adc  r15, r2                ; H.L[11] + parked high
    adc  r8, r0                 ; H.L[12] + low
    adc  r6, r1                 ; H.L[13] + high
    adc  r7, r17                ; parked high + carry
    ldd  r9, Z+23               ; A[23]
    mul  r9, r22                ; A[23]·B[18] → H.L[9]
    mov  r2, r0                 ; park it
    mov  r29, r1
    mul  r9, r26                ; A[23]·B[16] → H.L[7]
    add  r13, r0                ; H.L[7] + low @r13=H.L[7] @r13=H[7]
    sts  scratch.H+7, r13       ; H[7]
    adc  r18, r1                ; H.L[8] + high
    adc  r19, r2                ; H.L[9] + parked low
    adc  r29, r17               ; parked high + carry
    mul  r9, r24                ; A[23]·B[17] → H.L[8]
    add  r18, r0                ; H.L[8] + low @r18=H.L[8]
    adc  r19, r1                ; H.L[9] + high @r19=H.L[9]
    adc  r29, r17               ; parked high + carry
    mul  r9, r12                ; A[23]·B[23] → H.L[14]
    movw r12, r0                ; park it
    mul  r9, r25                ; A[23]·B[19] → H.L[10]
    movw r2, r0                 ; park it
    mul  r9, r20                ; A[23]·B[21] → H.L[12]
    add  r14, r2                ; H.L[10] + parked low
    adc  r15, r3                ; H.L[11] + parked high
    adc  r8, r0                 ; H.L[12] + low
    adc  r6, r1                 ; H.L[13] + high
    adc  r12, r7                ; H.L[14] + parked low
    adc  r13, r17               ; parked high + carry
    mul  r9, r11                ; A[23]·B[20] → H.L[11]
    movw r2, r0                 ; park it
    mul  r9, r10                ; A[23]·B[22] → H.L[13]
    add  r14, r29               ; H.L[10] + parked high @r14=H.L[10]
    adc  r15, r2                ; H.L[11] + parked low @r15=H.L[11]
    adc  r3, r8                 ; H.L[12] + parked high @r3=H.L[12]
    adc  r6, r0                 ; H.L[13] + low @r6=H.L[13]
    adc  r12, r1                ; H.L[14] + high @r12=H.L[14]
    adc  r13, r17               ; parked high + carry @r13=H.L[15]
mp256_mul_karatsuba.H.differences: ; |low half − high half|
    ldd  r7, Z+24               ; A[24]
    sub  r16, r7                ; A[16] − A[24]
    ldd  r2, Z+25               ; A[25]
    sbc  r27, r2                ; A[17] − A[25]
    ldd  r8, Z+26               ; A[26]
    sbc  r21, r8                ; A[18] − A[26]
    ldd  r29, Z+27              ; A[27]
    sbc  r23, r29               ; A[19] − A[27]
    ldd  r0, Z+28               ; A[28]
    sbc  r28, r0                ; A[20] − A[28]
    ldd  r1, Z+29               ; A[29]
    sbc  r5, r1                 ; A[21] − A[29]
    ldd  r1, Z+30               ; A[30]
    sbc  r4, r1                 ; A[22] − A[30]
    ldd  r1, Z+31               ; A[31]
    sbc  r9, r1                 ; A[23] − A[31]
    sbc  r1, r1                 ; FF if that was negative
    eor  r16, r1                ; if so, negate: flip the bits and subtract −1
    sub  r16, r1                ; − mask
    eor  r27, r1                ; ⊕ mask
    sbc  r27, r1                ; − mask
    sts  scratch.spill+6, r27   ; dA[1]
    eor  r21, r1                ; ⊕ mask
    sbc  r21, r1                ; − mask
    sts  scratch.spill+7, r21   ; dA[2]
    eor  r23, r1                ; ⊕ mask
    sbc  r23, r1                ; − mask
    sts  scratch.spill+8, r23   ; dA[3]
    eor  r28, r1                ; ⊕ mask
    sbc  r28, r1                ; − mask
    sts  scratch.spill+9, r28   ; dA[4]
    eor  r5, r1                 ; ⊕ mask
    sbc  r5, r1                 ; − mask
    sts  scratch.spill+10, r5   ; dA[5]
    eor  r4, r1                 ; ⊕ mask
    sbc  r4, r1                 ; − mask
    sts  scratch.spill+11, r4   ; dA[6]
    eor  r9, r1                 ; ⊕ mask
    sbc  r9, r1                 ; − mask
    sts  scratch.spill+12, r9   ; dA[7]
    mov  r31, r12               ; H.L[14]
    mov  r30, r13               ; H.L[15]
    lds  r28, scratch.spill+2   ; pointer to B
    lds  r29, scratch.spill+3
    ldd  r12, Y+24              ; B[24]
    sub  r26, r12               ; B[16] − B[24]
    ldd  r9, Y+25               ; B[25]
    sbc  r24, r9                ; B[17] − B[25]
    ldd  r0, Y+26               ; B[26]
    sbc  r22, r0                ; B[18] − B[26]
    ldd  r21, Y+27              ; B[27]
    sbc  r25, r21               ; B[19] − B[27]
    ldd  r13, Y+28              ; B[28]
    sbc  r11, r13               ; B[20] − B[28]
    ldd  r5, Y+29               ; B[29]
    sbc  r20, r5                ; B[21] − B[29]
    ldd  r4, Y+30               ; B[30]
    sbc  r10, r4                ; B[22] − B[30]
    ldd  r27, Y+23              ; B[23]
    ldd  r23, Y+31              ; B[31]
    sbc  r27, r23               ; B[23] − B[31]
    sbc  r28, r28               ; FF if that was negative
    eor  r26, r28               ; if so, negate: flip the bits and subtract −1
    sub  r26, r28               ; − mask
    eor  r24, r28               ; ⊕ mask
    sbc  r24, r28               ; − mask
    eor  r22, r28               ; ⊕ mask
    sbc  r22, r28               ; − mask
    sts  scratch.spill+13, r22  ; dB[2]
    eor  r25, r28               ; ⊕ mask
    sbc  r25, r28               ; − mask
    eor  r11, r28               ; ⊕ mask
    sbc  r11, r28               ; − mask
    sts  scratch.spill+14, r11  ; dB[4]
    eor  r20, r28               ; ⊕ mask
    sbc  r20, r28               ; − mask
    eor  r10, r28               ; ⊕ mask
    sbc  r10, r28               ; − mask
    sts  scratch.spill+15, r10  ; dB[6]
    eor  r27, r28               ; ⊕ mask
    sbc  r27, r28               ; − mask
    eor  r1, r28                ; FF if the signs agree: then M is subtracted
    com  r1                     ; @r1=H.M.subtract
    sts  scratch.spill+16, r1   ; H.M.subtract
mp256_mul_karatsuba.H.H:        ; H′ = A[24..31]·B[24..31] + high half of L
    mov  r22, r0                ; B[26]
    mul  r7, r22                ; A[24]·B[26] → H.H[2]
    movw r10, r0                ; park it
    mul  r7, r12                ; A[24]·B[24] → H.H[0]
    add  r18, r0                ; H.L[8] + low @r18=H.H′[0]
    sts  scratch.spill+17, r18  ; H.H′[0]
    adc  r19, r1                ; H.L[9] + high
    adc  r10, r14               ; H.L[10] + parked low
    adc  r11, r17               ; parked high + carry
    mul  r7, r9                 ; A[24]·B[25] → H.H[1]
    add  r19, r0                ; H.H[1] + low
    adc  r10, r1                ; H.H[2] + high
    adc  r11, r17               ; parked high + carry
    mul  r7, r23                ; A[24]·B[31] → H.H[7]
    mov  r18, r0                ; park it
    mov  r14, r1
    mul  r7, r21                ; A[24]·B[27] → H.H[3]
    movw r28, r0                ; park it
    mul  r7, r5                 ; A[24]·B[29] → H.H[5]
    add  r15, r28               ; H.L[11] + parked low
    adc  r3, r29                ; H.L[12] + parked high
    adc  r6, r0                 ; H.L[13] + low
    adc  r31, r1                ; H.L[14] + high
    adc  r30, r18               ; H.L[15] + parked low
    adc  r14, r17               ; parked high + carry
    mul  r7, r13                ; A[24]·B[28] → H.H[4]
    movw r28, r0                ; park it
    mul  r7, r4                 ; A[24]·B[30] → H.H[6]
    add  r11, r15               ; H.H[3] + parked high
    adc  r3, r28                ; H.H[4] + parked low
    adc  r6, r29                ; H.H[5] + parked high
    adc  r31, r0                ; H.H[6] + low
    adc  r30, r1                ; H.H[7] + high
    adc  r14, r17               ; parked high + carry
    mul  r2, r22                ; A[25]·B[26] → H.H[3]
    mov  r18, r0                ; park it
    mov  r7, r1
    mul  r2, r12                ; A[25]·B[24] → H.H[1]
    add  r19, r0                ; H.H[1] + low @r19=H.H′[1]
    sts  scratch.spill+18, r19  ; H.H′[1]
    adc  r10, r1                ; H.H[2] + high
    adc  r11, r18               ; H.H[3] + parked low
    adc  r7, r17                ; parked high + carry
    mul  r2, r9                 ; A[25]·B[25] → H.H[2]
    add  r10, r0                ; H.H[2] + low
    adc  r11, r1                ; H.H[3] + high
    adc  r7, r17                ; parked high + carry
    mul  r2, r23                ; A[25]·B[31] → H.H[8]
    movw r18, r0                ; park it
    mul  r2, r21                ; A[25]·B[27] → H.H[4]
    movw r28, r0                ; park it
    mul  r2, r5                 ; A[25]·B[29] → H.H[6]
    add  r3, r28                ; H.H[4] + parked low
    adc  r6, r29                ; H.H[5] + parked high
    adc  r31, r0                ; H.H[6] + low
    adc  r30, r1                ; H.H[7] + high
    adc  r18, r14               ; H.H[8] + parked low
    adc  r19, r17               ; parked high + carry
    mul  r2, r13                ; A[25]·B[28] → H.H[5]
    movw r28, r0                ; park it
    mul  r2, r4                 ; A[25]·B[30] → H.H[7]
    add  r3, r7                 ; H.H[4] + parked high
    adc  r28, r6                ; H.H[5] + parked low
    adc  r31, r29               ; H.H[6] + parked high
    adc  r30, r0                ; H.H[7] + low
    adc  r18, r1                ; H.H[8] + high
    adc  r19, r17               ; parked high + carry
    mul  r8, r22                ; A[26]·B[26] → H.H[4]
    movw r14, r0                ; park it
    mul  r8, r12                ; A[26]·B[24] → H.H[2]
    add  r10, r0                ; H.H[2] + low @r10=H.H′[2]
    sts  scratch.spill+19, r10  ; H.H′[2]
    adc  r11, r1                ; H.H[3] + high
    adc  r3, r14                ; H.H[4] + parked low
    adc  r15, r17               ; parked high + carry
    mul  r8, r9                 ; A[26]·B[25] → H.H[3]
    add  r11, r0                ; H.H[3] + low
    adc  r3, r1                 ; H.H[4] + high
    adc  r15, r17               ; parked high + carry
    mul  r8, r23                ; A[26]·B[31] → H.H[9]
    movw r6, r0                 ; park it
    mul  r8, r21                ; A[26]·B[27] → H.H[5]
    mov  r10, r0                ; park it
    mov  r2, r1
    mul  r8, r5                 ; A[26]·B[29] → H.H[7]
    add  r10, r28               ; H.H[5] + parked low
    adc  r2, r31                ; H.H[6] + parked high
    adc  r30, r0                ; H.H[7] + low
    adc  r18, r1                ; H.H[8] + high
    adc  r6, r19                ; H.H[9] + parked low
    adc  r7, r17                ; parked high + carry
    mul  r8, r13                ; A[26]·B[28] → H.H[6]
    movw r28, r0                ; park it
    mul  r8, r4                 ; A[26]·B[30] → H.H[8]
    add  r10, r15               ; H.H[5] + parked high
    adc  r2, r28                ; H.H[6] + parked low
    adc  r30, r29               ; H.H[7] + parked high
    adc  r18, r0                ; H.H[8] + low
    adc  r6, r1                 ; H.H[9] + high
    adc  r7, r17                ; parked high + carry
    mov  r19, r30               ; H.H[7]
    lds  r30, scratch.spill+4   ; pointer to A
    lds  r31, scratch.spill+5
    ldd  r8, Z+27               ; A[27]
    mul  r8, r22                ; A[27]·B[26] → H.H[5]
    movw r28, r0                ; park it
    mul  r8, r12                ; A[27]·B[24] → H.H[3]
    add  r11, r0                ; H.H[3] + low @r11=H.H′[3]
    sts  scratch.spill+20, r11  ; H.H′[3]
    adc  r3, r1                 ; H.H[4] + high
    adc  r28, r10               ; H.H[5] + parked low
    adc  r29, r17               ; parked high + carry
    mul  r8, r9                 ; A[27]·B[25] → H.H[4]
    add  r3, r0                 ; H.H[4] + low
    adc  r28, r1                ; H.H[5] + high
    adc  r29, r17               ; parked high + carry
    mul  r8, r23                ; A[27]·B[31] → H.H[10]
    movw r10, r0                ; park it
    mul  r8, r21                ; A[27]·B[27] → H.H[6]
    movw r14, r0                ; park it
    mul  r8, r5                 ; A[27]·B[29] → H.H[8]
    add  r2, r14                ; H.H[6] + parked low
    adc  r19, r15               ; H.H[7] + parked high
    adc  r18, r0                ; H.H[8] + low
    adc  r6, r1                 ; H.H[9] + high
    adc  r7, r10                ; H.H[10] + parked low
    adc  r11, r17               ; parked high + carry
    mul  r8, r13                ; A[27]·B[28] → H.H[7]
    movw r14, r0                ; park it
    mul  r8, r4                 ; A[27]·B[30] → H.H[9]
    add  r2, r29                ; H.H[6] + parked high
    adc  r19, r14               ; H.H[7] + parked low
    adc  r18, r15               ; H.H[8] + parked high
    adc  r6, r0                 ; H.H[9] + low
    adc  r7, r1                 ; H.H[10] + high
    adc  r11, r17               ; parked high + carry
    ldd  r10, Z+28              ; A[28]
    mul  r10, r22               ; A[28]·B[26] → H.H[6]
    mov  r8, r0                 ; park it
    mov  r29, r1
    mul  r10, r12               ; A[28]·B[24] → H.H[4]
    add  r3, r0                 ; H.H[4] + low @r3=H.H′[4]
    sts  scratch.spill+21, r3   ; H.H′[4]
    adc  r28, r1                ; H.H[5] + high
    adc  r8, r2                 ; H.H[6] + parked low
    adc  r29, r17               ; parked high + carry
    mul  r10, r9                ; A[28]·B[25] → H.H[5]
    add  r28, r0                ; H.H[5] + low
    adc  r8, r1                 ; H.H[6] + high
    adc  r29, r17               ; parked high + carry
    mul  r10, r23               ; A[28]·B[31] → H.H[11]
    movw r14, r0                ; park it
    mul  r10, r21               ; A[28]·B[27] → H.H[7]
    movw r2, r0                 ; park it
    mul  r10, r5                ; A[28]·B[29] → H.H[9]
    add  r2, r19                ; H.H[7] + parked low
    adc  r3, r18                ; H.H[8] + parked high
    adc  r6, r0                 ; H.H[9] + low
    adc  r7, r1                 ; H.H[10] + high
    adc  r14, r11               ; H.H[11] + parked low
    adc  r15, r17               ; parked high + carry
    mul  r10, r13               ; A[28]·B[28] → H.H[8]
    movw r18, r0                ; park it
    mul  r10, r4                ; A[28]·B[30] → H.H[10]
    add  r29, r2                ; H.H[7] + parked high
    adc  r3, r18                ; H.H[8] + parked low
    adc  r6, r19                ; H.H[9] + parked high
    adc  r7, r0                 ; H.H[10] + low
    adc  r14, r1                ; H.H[11] + high
    adc  r15, r17               ; parked high + carry
    ldd  r2, Z+29               ; A[29]
    mul  r2, r22                ; A[29]·B[26] → H.H[7]
    movw r18, r0                ; park it
    mul  r2, r12                ; A[29]·B[24] → H.H[5]
    add  r28, r0                ; H.H[5] + low @r28=H.H′[5]
    sts  scratch.spill+22, r28  ; H.H′[5]
    adc  r8, r1                 ; H.H[6] + high
    adc  r18, r29               ; H.H[7] + parked low
    adc  r19, r17               ; parked high + carry
    mul  r2, r9                 ; A[29]·B[25] → H.H[6]
    add  r8, r0                 ; H.H[6] + low
    adc  r18, r1                ; H.H[7] + high
    adc  r19, r17               ; parked high + carry
    mul  r2, r23                ; A[29]·B[31] → H.H[12]
    movw r28, r0                ; park it
    mul  r2, r21                ; A[29]·B[27] → H.H[8]
    movw r10, r0                ; park it
    mul  r2, r5                 ; A[29]·B[29] → H.H[10]
    add  r3, r10                ; H.H[8] + parked low
    adc  r6, r11                ; H.H[9] + parked high
    adc  r7, r0                 ; H.H[10] + low
    adc  r14, r1                ; H.H[11] + high
    adc  r28, r15               ; H.H[12] + parked low
    adc  r29, r17               ; parked high + carry
    mul  r2, r13                ; A[29]·B[28] → H.H[9]
    movw r10, r0                ; park it
    mul  r2, r4                 ; A[29]·B[30] → H.H[11]
    add  r3, r19                ; H.H[8] + parked high
    adc  r10, r6                ; H.H[9] + parked low
    adc  r11, r7                ; H.H[10] + parked high
    adc  r14, r0                ; H.H[11] + low
    adc  r28, r1                ; H.H[12] + high
    adc  r29, r17               ; parked high + carry
    ldd  r19, Z+30              ; A[30]
    mul  r19, r22               ; A[30]·B[26] → H.H[8]
    movw r6, r0                 ; park it
    mul  r19, r12               ; A[30]·B[24] → H.H[6]
    add  r8, r0                 ; H.H[6] + low @r8=H.H′[6]
    sts  scratch.spill+23, r8   ; H.H′[6]
    adc  r18, r1                ; H.H[7] + high
    adc  r6, r3                 ; H.H[8] + parked low
    adc  r7, r17                ; parked high + carry
    mul  r19, r9                ; A[30]·B[25] → H.H[7]
    add  r18, r0                ; H.H[7] + low
    adc  r6, r1                 ; H.H[8] + high
    adc  r7, r17                ; parked high + carry
    mul  r19, r23               ; A[30]·B[31] → H.H[13]
    mov  r8, r0                 ; park it
    mov  r15, r1
    mul  r19, r21               ; A[30]·B[27] → H.H[9]
    movw r2, r0                 ; park it
    mul  r19, r5                ; A[30]·B[29] → H.H[11]
    add  r2, r10                ; H.H[9] + parked low
    adc  r3, r11                ; H.H[10] + parked high
    adc  r14, r0                ; H.H[11] + low
    adc  r28, r1                ; H.H[12] + high
    adc  r29, r8                ; H.H[13] + parked low
    adc  r15, r17               ; parked high + carry
    mul  r19, r13               ; A[30]·B[28] → H.H[10]
    movw r10, r0                ; park it
    mul  r19, r4                ; A[30]·B[30] → H.H[12]
    add  r2, r7                 ; H.H[9] + parked high
    adc  r3, r10                ; H.H[10] + parked low
    adc  r14, r11               ; H.H[11] + parked high
    adc  r28, r0                ; H.H[12] + low
    adc  r29, r1                ; H.H[13] + high
    adc  r15, r17               ; parked high + carry
    ldd  r8, Z+31               ; A[31]
    mul  r8, r22                ; A[31]·B[26] → H.H[9]
    movw r10, r0                ; park it
    mul  r8, r12                ; A[31]·B[24] → H.H[7]
    add  r18, r0                ; H.H[7] + low @r18=H.H′[7]
    adc  r6, r1                 ; H.H[8] + high
    adc  r10, r2                ; H.H[9] + parked low
    adc  r11, r17               ; parked high + carry
    mul  r8, r9                 ; A[31]·B[25] → H.H[8]
    add  r6, r0                 ; H.H[8] + low @r6=H.H′[8]
    sts  scratch.spill+24, r6   ; H.H′[8]
    adc  r10, r1                ; H.H[9] + high @r10=H.H′[9]
    sts  scratch.spill+25, r10  ; H.H′[9]
    adc  r11, r17               ; parked high + carry
    mul  r8, r23                ; A[31]·B[31] → H.H[14]
    movw r6, r0                 ; park it
    mul  r8, r21                ; A[31]·B[27] → H.H[10]
    movw r30, r0                ; park it
    mul  r8, r5                 ; A[31]·B[29] → H.H[12]
    add  r30, r3                ; H.H[10] + parked low
    adc  r14, r31               ; H.H[11] + parked high
    adc  r28, r0                ; H.H[12] + low
    adc  r29, r1                ; H.H[13] + high
    adc  r6, r15                ; H.H[14] + parked low
    adc  r7, r17                ; parked high + carry
    mul  r8, r13                ; A[31]·B[28] → H.H[11]
    movw r2, r0                 ; park it
    mul  r8, r4                 ; A[31]·B[30] → H.H[13]
    add  r30, r11               ; H.H[10] + parked high @r30=H.H′[10]
    sts  scratch.spill+26, r30  ; H.H′[10]
    adc  r2, r14                ; H.H[11] + parked low @r2=H.H′[11]
    sts  scratch.spill+27, r2   ; H.H′[11]
    adc  r28, r3                ; H.H[12] + parked high @r28=H.H′[12]
    sts  scratch.spill+28, r28  ; H.H′[12]
    adc  r29, r0                ; H.H[13] + low @r29=H.H′[13]
    sts  scratch.spill+29, r29  ; H.H′[13]
    adc  r6, r1                 ; H.H[14] + high @r6=H.H′[14]
    sts  scratch.spill+30, r6   ; H.H′[14]
    adc  r7, r17                ; parked high + carry @r7=H.H′[15]
    sts  scratch.spill+31, r7   ; H.H′[15]
mp256_mul_karatsuba.H.M:        ; M = dA[0..7]·dB[0..7]
    mul  r16, r24               ; dA[0]·dB[1] → H.M[1]
    movw r28, r0                ; place it in two empty bytes
    mul  r16, r25               ; dA[0]·dB[3] → H.M[3]
    movw r30, r0                ; place it in two empty bytes
    mul  r16, r20               ; dA[0]·dB[5] → H.M[5]
    movw r10, r0                ; place it in two empty bytes
    mul  r16, r27               ; dA[0]·dB[7] → H.M[7]
    movw r4, r0                 ; place it in two empty bytes
    mul  r16, r26               ; dA[0]·dB[0] → H.M[0] @r0=H.M[0]
    add  r28, r1                ; H.M[1] + high
    adc  r29, r17               ; H.M[2] + carry
    lds  r7, scratch.spill+13   ; dB[2]
    mov  r6, r0                 ; H.M[0]
    mul  r16, r7                ; dA[0]·dB[2] → H.M[2]
    add  r29, r0                ; H.M[2] + low
    adc  r30, r1                ; H.M[3] + high
    adc  r31, r17               ; H.M[4] + carry
    lds  r21, scratch.spill+14  ; dB[4]
    mul  r16, r21               ; dA[0]·dB[4] → H.M[4]
    add  r31, r0                ; H.M[4] + low
    adc  r10, r1                ; H.M[5] + high
    adc  r11, r17               ; H.M[6] + carry
    lds  r19, scratch.spill+15  ; dB[6]
    mul  r16, r19               ; dA[0]·dB[6] → H.M[6]
    add  r11, r0                ; H.M[6] + low
    adc  r4, r1                 ; H.M[7] + high
    adc  r5, r17                ; H.M[8] + carry
    lds  r2, scratch.spill+6    ; dA[1]
    mul  r2, r7                 ; dA[1]·dB[2] → H.M[3]
    movw r8, r0                 ; park it
    mul  r2, r26                ; dA[1]·dB[0] → H.M[1]
    add  r28, r0                ; H.M[1] + low @r28=H.M[1]
    adc  r29, r1                ; H.M[2] + high
    adc  r8, r30                ; H.M[3] + parked low
    adc  r9, r17                ; parked high + carry
    mul  r2, r24                ; dA[1]·dB[1] → H.M[2]
    add  r29, r0                ; H.M[2] + low
    adc  r8, r1                 ; H.M[3] + high
    adc  r9, r17                ; parked high + carry
    mul  r2, r27                ; dA[1]·dB[7] → H.M[8]
    movw r12, r0                ; park it
    mul  r2, r25                ; dA[1]·dB[3] → H.M[4]
    movw r14, r0                ; park it
    mul  r2, r20                ; dA[1]·dB[5] → H.M[6]
    add  r31, r14               ; H.M[4] + parked low
    adc  r10, r15               ; H.M[5] + parked high
    adc  r11, r0                ; H.M[6] + low
    adc  r4, r1                 ; H.M[7] + high
    adc  r5, r12                ; H.M[8] + parked low
    adc  r13, r17               ; parked high + carry
    mul  r2, r21                ; dA[1]·dB[4] → H.M[5]
    movw r14, r0                ; park it
    mul  r2, r19                ; dA[1]·dB[6] → H.M[7]
    add  r9, r31                ; H.M[4] + parked high
    adc  r10, r14               ; H.M[5] + parked low
    adc  r11, r15               ; H.M[6] + parked high
    adc  r4, r0                 ; H.M[7] + low
    adc  r5, r1                 ; H.M[8] + high
    adc  r13, r17               ; parked high + carry
    lds  r16, scratch.spill+7   ; dA[2]
    mul  r16, r7                ; dA[2]·dB[2] → H.M[4]
    movw r22, r0                ; park it
    mul  r16, r26               ; dA[2]·dB[0] → H.M[2]
    add  r29, r0                ; H.M[2] + low @r29=H.M[2]
    adc  r8, r1                 ; H.M[3] + high
    adc  r9, r22                ; H.M[4] + parked low
    adc  r23, r17               ; parked high + carry
    mul  r16, r24               ; dA[2]·dB[1] → H.M[3]
    add  r8, r0                 ; H.M[3] + low
    adc  r9, r1                 ; H.M[4] + high
    adc  r23, r17               ; parked high + carry
    mul  r16, r27               ; dA[2]·dB[7] → H.M[9]
    movw r14, r0                ; park it
    mul  r16, r25               ; dA[2]·dB[3] → H.M[5]
    movw r2, r0                 ; park it
    mul  r16, r20               ; dA[2]·dB[5] → H.M[7]
    add  r10, r2                ; H.M[5] + parked low
    adc  r11, r3                ; H.M[6] + parked high
    adc  r4, r0                 ; H.M[7] + low
    adc  r5, r1                 ; H.M[8] + high
    adc  r13, r14               ; H.M[9] + parked low
    adc  r15, r17               ; parked high + carry
    mul  r16, r21               ; dA[2]·dB[4] → H.M[6]
    movw r2, r0                 ; park it
    mul  r16, r19               ; dA[2]·dB[6] → H.M[8]
    add  r10, r23               ; H.M[5] + parked high
    adc  r2, r11                ; H.M[6] + parked low
    adc  r4, r3                 ; H.M[7] + parked high
    adc  r5, r0                 ; H.M[8] + low
    adc  r13, r1                ; H.M[9] + high
    adc  r15, r17               ; parked high + carry
    lds  r12, scratch.spill+8   ; dA[3]
    mul  r12, r7                ; dA[3]·dB[2] → H.M[5]
    mov  r14, r0                ; park it
    mov  r3, r1
    mul  r12, r26               ; dA[3]·dB[0] → H.M[3]
    add  r8, r0                 ; H.M[3] + low @r8=H.M[3]
    adc  r9, r1                 ; H.M[4] + high
    adc  r14, r10               ; H.M[5] + parked low
    adc  r3, r17                ; parked high + carry
    mul  r12, r24               ; dA[3]·dB[1] → H.M[4]
    add  r9, r0                 ; H.M[4] + low
    adc  r14, r1                ; H.M[5] + high
    adc  r3, r17                ; parked high + carry
    mul  r12, r27               ; dA[3]·dB[7] → H.M[10]
    movw r10, r0                ; park it
    mul  r12, r25               ; dA[3]·dB[3] → H.M[6]
    movw r22, r0                ; park it
    mul  r12, r20               ; dA[3]·dB[5] → H.M[8]
    add  r2, r22                ; H.M[6] + parked low
    adc  r4, r23                ; H.M[7] + parked high
    adc  r5, r0                 ; H.M[8] + low
    adc  r13, r1                ; H.M[9] + high
    adc  r15, r10               ; H.M[10] + parked low
    adc  r11, r17               ; parked high + carry
    mul  r12, r21               ; dA[3]·dB[4] → H.M[7]
    movw r22, r0                ; park it
    mul  r12, r19               ; dA[3]·dB[6] → H.M[9]
    add  r3, r2                 ; H.M[6] + parked high
    adc  r22, r4                ; H.M[7] + parked low
    adc  r23, r5                ; H.M[8] + parked high
    adc  r13, r0                ; H.M[9] + low
    adc  r15, r1                ; H.M[10] + high
    adc  r11, r17               ; parked high + carry
    lds  r30, scratch.spill+9   ; dA[4]
    mul  r30, r7                ; dA[4]·dB[2] → H.M[6]
    mov  r16, r0                ; park it
    mov  r31, r1
    mul  r30, r26               ; dA[4]·dB[0] → H.M[4]
    add  r9, r0                 ; H.M[4] + low @r9=H.M[4]
    adc  r14, r1                ; H.M[5] + high
    adc  r16, r3                ; H.M[6] + parked low
    adc  r31, r17               ; parked high + carry
    mul  r30, r24               ; dA[4]·dB[1] → H.M[5]
    add  r14, r0                ; H.M[5] + low
    adc  r16, r1                ; H.M[6] + high
    adc  r31, r17               ; parked high + carry
    mul  r30, r27               ; dA[4]·dB[7] → H.M[11]
    movw r4, r0                 ; park it
    mul  r30, r25               ; dA[4]·dB[3] → H.M[7]
    movw r2, r0                 ; park it
    mul  r30, r20               ; dA[4]·dB[5] → H.M[9]
    add  r2, r22                ; H.M[7] + parked low
    adc  r3, r23                ; H.M[8] + parked high
    adc  r13, r0                ; H.M[9] + low
    adc  r15, r1                ; H.M[10] + high
    adc  r4, r11                ; H.M[11] + parked low
    adc  r5, r17                ; parked high + carry
    mul  r30, r21               ; dA[4]·dB[4] → H.M[8]
    movw r22, r0                ; park it
    mul  r30, r19               ; dA[4]·dB[6] → H.M[10]
    add  r31, r2                ; H.M[7] + parked high
    adc  r3, r22                ; H.M[8] + parked low
    adc  r23, r13               ; H.M[9] + parked high
    adc  r15, r0                ; H.M[10] + low
    adc  r4, r1                 ; H.M[11] + high
    adc  r5, r17                ; parked high + carry
    lds  r2, scratch.spill+10   ; dA[5]
    mul  r2, r7                 ; dA[5]·dB[2] → H.M[7]
    movw r12, r0                ; park it
    mul  r2, r26                ; dA[5]·dB[0] → H.M[5]
    add  r14, r0                ; H.M[5] + low @r14=H.M[5]
    adc  r16, r1                ; H.M[6] + high
    adc  r12, r31               ; H.M[7] + parked low
    adc  r13, r17               ; parked high + carry
    mul  r2, r24                ; dA[5]·dB[1] → H.M[6]
    add  r16, r0                ; H.M[6] + low
    adc  r12, r1                ; H.M[7] + high
    adc  r13, r17               ; parked high + carry
    mul  r2, r27                ; dA[5]·dB[7] → H.M[12]
    movw r10, r0                ; park it
    mul  r2, r25                ; dA[5]·dB[3] → H.M[8]
    movw r30, r0                ; park it
    mul  r2, r20                ; dA[5]·dB[5] → H.M[10]
    add  r3, r30                ; H.M[8] + parked low
    adc  r31, r23               ; H.M[9] + parked high
    adc  r15, r0                ; H.M[10] + low
    adc  r4, r1                 ; H.M[11] + high
    adc  r5, r10                ; H.M[12] + parked low
    adc  r11, r17               ; parked high + carry
    mul  r2, r21                ; dA[5]·dB[4] → H.M[9]
    movw r22, r0                ; park it
    mul  r2, r19                ; dA[5]·dB[6] → H.M[11]
    add  r13, r3                ; H.M[8] + parked high
    adc  r31, r22               ; H.M[9] + parked low
    adc  r15, r23               ; H.M[10] + parked high
    adc  r4, r0                 ; H.M[11] + low
    adc  r5, r1                 ; H.M[12] + high
    adc  r11, r17               ; parked high + carry
    lds  r30, scratch.spill+11  ; dA[6]
    mul  r30, r7                ; dA[6]·dB[2] → H.M[8]
    movw r2, r0                 ; park it
    mul  r30, r26               ; dA[6]·dB[0] → H.M[6]
    add  r16, r0                ; H.M[6] + low @r16=H.M[6]
    adc  r12, r1                ; H.M[7] + high
    adc  r2, r13                ; H.M[8] + parked low
    adc  r3, r17                ; parked high + carry
    mul  r30, r24               ; dA[6]·dB[1] → H.M[7]
    add  r12, r0                ; H.M[7] + low
    adc  r2, r1                 ; H.M[8] + high
    adc  r3, r17                ; parked high + carry
    mul  r30, r27               ; dA[6]·dB[7] → H.M[13]
    mov  r10, r0                ; park it
    mov  r13, r1
    mul  r30, r25               ; dA[6]·dB[3] → H.M[9]
    movw r22, r0                ; park it
    mul  r30, r20               ; dA[6]·dB[5] → H.M[11]
    add  r31, r22               ; H.M[9] + parked low
    adc  r15, r23               ; H.M[10] + parked high
    adc  r4, r0                 ; H.M[11] + low
    adc  r5, r1                 ; H.M[12] + high
    adc  r11, r10               ; H.M[13] + parked low
    adc  r13, r17               ; parked high + carry
    mul  r30, r21               ; dA[6]·dB[4] → H.M[10]
    movw r22, r0                ; park it
    mul  r30, r19               ; dA[6]·dB[6] → H.M[12]
    add  r3, r31                ; H.M[9] + parked high
    adc  r15, r22               ; H.M[10] + parked low
    adc  r4, r23                ; H.M[11] + parked high
    adc  r5, r0                 ; H.M[12] + low
    adc  r11, r1                ; H.M[13] + high
    adc  r13, r17               ; parked high + carry
    lds  r10, scratch.spill+12  ; dA[7]
    mul  r10, r7                ; dA[7]·dB[2] → H.M[9]
    movw r22, r0                ; park it
    mul  r10, r26               ; dA[7]·dB[0] → H.M[7]
    add  r12, r0                ; H.M[7] + low @r12=H.M[7]
    adc  r2, r1                 ; H.M[8] + high
    adc  r3, r22                ; H.M[9] + parked low
    adc  r23, r17               ; parked high + carry
    mul  r10, r24               ; dA[7]·dB[1] → H.M[8]
    add  r2, r0                 ; H.M[8] + low @r2=H.M[8]
    adc  r3, r1                 ; H.M[9] + high @r3=H.M[9]
    adc  r23, r17               ; parked high + carry
    mul  r10, r27               ; dA[7]·dB[7] → H.M[14]
    movw r26, r0                ; park it
    mul  r10, r25               ; dA[7]·dB[3] → H.M[10]
    movw r24, r0                ; park it
    mul  r10, r20               ; dA[7]·dB[5] → H.M[12]
    add  r15, r24               ; H.M[10] + parked low
    adc  r4, r25                ; H.M[11] + parked high
    adc  r5, r0                 ; H.M[12] + low
    adc  r11, r1                ; H.M[13] + high
    adc  r13, r26               ; H.M[14] + parked low
    adc  r27, r17               ; parked high + carry
    mul  r10, r21               ; dA[7]·dB[4] → H.M[11]
    movw r30, r0                ; park it
    mul  r10, r19               ; dA[7]·dB[6] → H.M[13]
    add  r23, r15               ; H.M[10] + parked high @r23=H.M[10]
    adc  r4, r30                ; H.M[11] + parked low @r4=H.M[11]
    adc  r5, r31                ; H.M[12] + parked high @r5=H.M[12]
    adc  r11, r0                ; H.M[13] + low @r11=H.M[13]
    adc  r13, r1                ; H.M[14] + high @r13=H.M[14]
    adc  r27, r17               ; parked high + carry @r27=H.M[15]
mp256_mul_karatsuba.H.combine:  ; L + H ∓ M in the middle
    lds  r25, scratch.spill+16  ; H.M.subtract
    eor  r6, r25                ; −M is M with its bits flipped, plus 1
    eor  r28, r25               ; H.M[1] ⊕ H.M.subtract
    eor  r29, r25               ; H.M[2] ⊕ H.M.subtract
    eor  r8, r25                ; H.M[3] ⊕ H.M.subtract
    eor  r9, r25                ; H.M[4] ⊕ H.M.subtract
    eor  r14, r25               ; H.M[5] ⊕ H.M.subtract
    eor  r16, r25               ; H.M[6] ⊕ H.M.subtract
    eor  r12, r25               ; H.M[7] ⊕ H.M.subtract
    eor  r2, r25                ; H.M[8] ⊕ H.M.subtract
    eor  r3, r25                ; H.M[9] ⊕ H.M.subtract
    eor  r23, r25               ; H.M[10] ⊕ H.M.subtract
    eor  r4, r25                ; H.M[11] ⊕ H.M.subtract
    eor  r5, r25                ; H.M[12] ⊕ H.M.subtract
    eor  r11, r25               ; H.M[13] ⊕ H.M.subtract
    eor  r13, r25               ; H.M[14] ⊕ H.M.subtract
    eor  r27, r25               ; H.M[15] ⊕ H.M.subtract
    asr  r25
    lds  r20, scratch.H+0       ; H[0]
    adc  r6, r20                ; U ∓ M
    lds  r19, scratch.H+1       ; H[1]
    adc  r28, r19               ; + H.L[1]
    lds  r30, scratch.H+2       ; H[2]
    adc  r29, r30               ; + H.L[2]
    lds  r26, scratch.H+3       ; H[3]
    adc  r8, r26                ; + H.L[3]
    lds  r15, scratch.H+4       ; H[4]
    adc  r9, r15                ; + H.L[4]
    lds  r7, scratch.H+5        ; H[5]
    adc  r14, r7                ; + H.L[5]
    lds  r22, scratch.H+6       ; H[6]
    adc  r16, r22               ; + H.L[6]
    lds  r31, scratch.H+7       ; H[7]
    adc  r12, r31               ; + H.L[7]
    lds  r10, scratch.spill+17  ; H.H′[0]
    adc  r2, r10                ; + H.H′[0]
    lds  r21, scratch.spill+18  ; H.H′[1]
    adc  r3, r21                ; + H.H′[1]
    lds  r24, scratch.spill+19  ; H.H′[2]
    adc  r23, r24               ; + H.H′[2]
    lds  r0, scratch.spill+20   ; H.H′[3]
    adc  r4, r0                 ; + H.H′[3]
    lds  r1, scratch.spill+21   ; H.H′[4]
    adc  r5, r1                 ; + H.H′[4]
    lds  r31, scratch.spill+22  ; H.H′[5]
    adc  r11, r31               ; + H.H′[5]
    lds  r22, scratch.spill+23  ; H.H′[6]
    adc  r13, r22               ; + H.H′[6]
    adc  r27, r18               ; + H.H′[7]
    mov  r7, r25                ; copy it
    adc  r7, r17                ; + carry
    adc  r25, r17               ; + carry
    add  r6, r10                ; + H′, and the carries into its high half @r6=H[8]
    adc  r28, r21               ; + H.H′[1] @r28=H[9]
    adc  r29, r24               ; + H.H′[2] @r29=H[10]
    adc  r8, r0                 ; + H.H′[3] @r8=H[11]
    adc  r9, r1                 ; + H.H′[4] @r9=H[12]
    adc  r14, r31               ; + H.H′[5] @r14=H[13]
    adc  r16, r22               ; + H.H′[6] @r16=H[14]
    adc  r12, r18               ; + H.H′[7] @r12=H[15]
    lds  r31, scratch.spill+24  ; H.H′[8]
    adc  r2, r31                ; + H.H′[8] @r2=H[16]
    lds  r22, scratch.spill+25  ; H.H′[9]
    adc  r3, r22                ; + H.H′[9] @r3=H[17]
    lds  r21, scratch.spill+26  ; H.H′[10]
    adc  r23, r21               ; + H.H′[10] @r23=H[18]
    lds  r10, scratch.spill+27  ; H.H′[11]
    adc  r4, r10                ; + H.H′[11] @r4=H[19]
    lds  r18, scratch.spill+28  ; H.H′[12]
    adc  r5, r18                ; + H.H′[12] @r5=H[20]
    lds  r24, scratch.spill+29  ; H.H′[13]
    adc  r11, r24               ; + H.H′[13] @r11=H[21]
    lds  r0, scratch.spill+30   ; H.H′[14]
    adc  r13, r0                ; + H.H′[14] @r13=H[22]
    lds  r1, scratch.spill+31   ; H.H′[15]
    adc  r27, r1                ; + H.H′[15] @r27=H[23]
    adc  r31, r7                ; @r31=H[24]
    adc  r22, r25               ; @r22=H[25]
    adc  r21, r25               ; @r21=H[26]
    adc  r10, r25               ; @r10=H[27]
    adc  r18, r25               ; @r18=H[28]
    adc  r24, r25               ; @r24=H[29]
    adc  r0, r25                ; @r0=H[30]
    adc  r1, r25                ; @r1=H[31]
mp256_mul_karatsuba.merge:      ; H′ = H + high half of L
    lds  r25, scratch.L+16      ; L[16]
    add  r20, r25               ; H[0] + L[16]
    sts  scratch.spill+6, r20   ; H′[0]
    lds  r25, scratch.L+17      ; L[17]
    adc  r19, r25               ; H[1] + L[17]
    sts  scratch.spill+7, r19   ; H′[1]
    lds  r25, scratch.L+18      ; L[18]
    adc  r30, r25               ; H[2] + L[18]
    sts  scratch.spill+8, r30   ; H′[2]
    lds  r25, scratch.L+19      ; L[19]
    adc  r26, r25               ; H[3] + L[19]
    sts  scratch.spill+9, r26   ; H′[3]
    lds  r25, scratch.L+20      ; L[20]
    adc  r15, r25               ; H[4] + L[20]
    sts  scratch.spill+10, r15  ; H′[4]
    lds  r25, scratch.H+5       ; H[5]
    lds  r7, scratch.L+21       ; L[21]
    adc  r25, r7                ; H[5] + L[21]
    sts  scratch.spill+11, r25  ; H′[5]
    lds  r7, scratch.H+6        ; H[6]
    lds  r25, scratch.L+22      ; L[22]
    adc  r7, r25                ; H[6] + L[22]
    sts  scratch.spill+12, r7   ; H′[6]
    lds  r25, scratch.H+7       ; H[7]
    lds  r7, scratch.L+23       ; L[23]
    adc  r25, r7                ; H[7] + L[23]
    sts  scratch.spill+13, r25  ; H′[7]
    lds  r7, scratch.L+24       ; L[24]
    adc  r6, r7                 ; H[8] + L[24]
    sts  scratch.spill+14, r6   ; H′[8]
    lds  r15, scratch.L+25      ; L[25]
    adc  r28, r15               ; H[9] + L[25]
    sts  scratch.spill+15, r28  ; H′[9]
    lds  r15, scratch.L+26      ; L[26]
    adc  r29, r15               ; H[10] + L[26]
    sts  scratch.spill+16, r29  ; H′[10]
    lds  r20, scratch.L+27      ; L[27]
    adc  r8, r20                ; H[11] + L[27]
    sts  scratch.spill+17, r8   ; H′[11]
    lds  r29, scratch.L+28      ; L[28]
    adc  r9, r29                ; H[12] + L[28]
    sts  scratch.spill+18, r9   ; H′[12]
    lds  r9, scratch.L+29       ; L[29]
    adc  r14, r9                ; H[13] + L[29]
    sts  scratch.spill+19, r14  ; H′[13]
    lds  r8, scratch.L+30       ; L[30]
    adc  r16, r8                ; H[14] + L[30]
    sts  scratch.spill+20, r16  ; H′[14]
    lds  r16, scratch.L+31      ; L[31]
    adc  r12, r16               ; H[15] + L[31]
    sts  scratch.spill+21, r12  ; H′[15]
    adc  r2, r17                ; H[16] + carry
    sts  scratch.spill+22, r2   ; H′[16]
    adc  r3, r17                ; H[17] + carry
    sts  scratch.spill+23, r3   ; H′[17]
    adc  r23, r17               ; H[18] + carry
    sts  scratch.spill+24, r23  ; H′[18]
    adc  r4, r17                ; H[19] + carry
    sts  scratch.spill+25, r4   ; H′[19]
    adc  r5, r17                ; H[20] + carry
    sts  scratch.spill+26, r5   ; H′[20]
    adc  r11, r17               ; H[21] + carry
    sts  scratch.spill+27, r11  ; H′[21]
    adc  r13, r17               ; H[22] + carry
    sts  scratch.spill+28, r13  ; H′[22]
    adc  r27, r17               ; H[23] + carry
    sts  scratch.spill+29, r27  ; H′[23]
    adc  r31, r17               ; H[24] + carry
    sts  scratch.spill+30, r31  ; H′[24]
    adc  r22, r17               ; H[25] + carry
    sts  scratch.spill+31, r22  ; H′[25]
    adc  r21, r17               ; H[26] + carry
    sts  scratch.spill+32, r21  ; H′[26]
    adc  r10, r17               ; H[27] + carry
    sts  scratch.spill+33, r10  ; H′[27]
    adc  r18, r17               ; H[28] + carry
    sts  scratch.spill+34, r18  ; H′[28]
    adc  r24, r17               ; H[29] + carry
    sts  scratch.spill+35, r24  ; H′[29]
    adc  r0, r17                ; H[30] + carry
    sts  scratch.spill+36, r0   ; H′[30]
    adc  r1, r17                ; H[31] + carry
    sts  scratch.spill+37, r1   ; H′[31]
mp256_mul_karatsuba.differences: ; |low half − high half|
    lds  r30, scratch.spill+4   ; pointer to A
    lds  r31, scratch.spill+5
    ldd  r25, Z+0               ; A[0]
    ldd  r1, Z+16               ; A[16]
    sub  r25, r1                ; A[0] − A[16]
    ldd  r16, Z+1               ; A[1]
    ldd  r21, Z+17              ; A[17]
    sbc  r16, r21               ; A[1] − A[17]
    ldd  r7, Z+2                ; A[2]
    ldd  r6, Z+18               ; A[18]
    sbc  r7, r6                 ; A[2] − A[18]
    ldd  r28, Z+3               ; A[3]
    ldd  r0, Z+19               ; A[19]
    sbc  r28, r0                ; A[3] − A[19]
    ldd  r19, Z+4               ; A[4]
    ldd  r20, Z+20              ; A[20]
    sbc  r19, r20               ; A[4] − A[20]
    ldd  r27, Z+5               ; A[5]
    ldd  r11, Z+21              ; A[21]
    sbc  r27, r11               ; A[5] − A[21]
    ldd  r23, Z+6               ; A[6]
    ldd  r15, Z+22              ; A[22]
    sbc  r23, r15               ; A[6] − A[22]
    ldd  r24, Z+7               ; A[7]
    ldd  r13, Z+23              ; A[23]
    sbc  r24, r13               ; A[7] − A[23]
    ldd  r11, Z+8               ; A[8]
    ldd  r9, Z+24               ; A[24]
    sbc  r11, r9                ; A[8] − A[24]
    ldd  r12, Z+9               ; A[9]
    ldd  r26, Z+25              ; A[25]
    sbc  r12, r26               ; A[9] − A[25]
    ldd  r26, Z+10              ; A[10]
    ldd  r22, Z+26              ; A[26]
    sbc  r26, r22               ; A[10] − A[26]
    ldd  r22, Z+11              ; A[11]
    ldd  r13, Z+27              ; A[27]
    sbc  r22, r13               ; A[11] − A[27]
    ldd  r15, Z+12              ; A[12]
    ldd  r14, Z+28              ; A[28]
    sbc  r15, r14               ; A[12] − A[28]
    ldd  r14, Z+13              ; A[13]
    ldd  r20, Z+29              ; A[29]
    sbc  r14, r20               ; A[13] − A[29]
    ldd  r20, Z+14              ; A[14]
    ldd  r5, Z+30               ; A[30]
    sbc  r20, r5                ; A[14] − A[30]
    ldd  r2, Z+15               ; A[15]
    ldd  r13, Z+31              ; A[31]
    sbc  r2, r13                ; A[15] − A[31]
    sbc  r5, r5                 ; FF if that was negative
    eor  r25, r5                ; if so, negate: flip the bits and subtract −1
    sub  r25, r5                ; − mask
    eor  r16, r5                ; ⊕ mask
    sbc  r16, r5                ; − mask
    eor  r7, r5                 ; ⊕ mask
    sbc  r7, r5                 ; − mask
    eor  r28, r5                ; ⊕ mask
    sbc  r28, r5                ; − mask
    eor  r19, r5                ; ⊕ mask
    sbc  r19, r5                ; − mask
    eor  r27, r5                ; ⊕ mask
    sbc  r27, r5                ; − mask
    eor  r23, r5                ; ⊕ mask
    sbc  r23, r5                ; − mask
    eor  r24, r5                ; ⊕ mask
    sbc  r24, r5                ; − mask
    eor  r11, r5                ; ⊕ mask
    sbc  r11, r5                ; − mask
    eor  r12, r5                ; ⊕ mask
    sbc  r12, r5                ; − mask
    sts  scratch.spill+4, r12   ; dA[9]
    eor  r26, r5                ; ⊕ mask
    sbc  r26, r5                ; − mask
    sts  scratch.spill+5, r26   ; dA[10]
    eor  r22, r5                ; ⊕ mask
    sbc  r22, r5                ; − mask
    sts  scratch.spill+38, r22  ; dA[11]
    eor  r15, r5                ; ⊕ mask
    sbc  r15, r5                ; − mask
    sts  scratch.spill+39, r15  ; dA[12]
    eor  r14, r5                ; ⊕ mask
    sbc  r14, r5                ; − mask
    sts  scratch.spill+40, r14  ; dA[13]
    eor  r20, r5                ; ⊕ mask
    sbc  r20, r5                ; − mask
    sts  scratch.spill+41, r20  ; dA[14]
    eor  r2, r5                 ; ⊕ mask
    sbc  r2, r5                 ; − mask
    sts  scratch.spill+42, r2   ; dA[15]
    lds  r30, scratch.spill+2   ; pointer to B
    lds  r31, scratch.spill+3
    ldd  r20, Z+0               ; B[0]
    ldd  r0, Z+16               ; B[16]
    sub  r20, r0                ; B[0] − B[16]
    ldd  r6, Z+1                ; B[1]
    ldd  r15, Z+17              ; B[17]
    sbc  r6, r15                ; B[1] − B[17]
    ldd  r13, Z+2               ; B[2]
    ldd  r2, Z+18               ; B[18]
    sbc  r13, r2                ; B[2] − B[18]
    ldd  r26, Z+3               ; B[3]
    ldd  r1, Z+19               ; B[19]
    sbc  r26, r1                ; B[3] − B[19]
    ldd  r29, Z+4               ; B[4]
    ldd  r14, Z+20              ; B[20]
    sbc  r29, r14               ; B[4] − B[20]
    ldd  r22, Z+5               ; B[5]
    ldd  r4, Z+21               ; B[21]
    sbc  r22, r4                ; B[5] − B[21]
    ldd  r12, Z+6               ; B[6]
    ldd  r8, Z+22               ; B[22]
    sbc  r12, r8                ; B[6] − B[22]
    ldd  r21, Z+7               ; B[7]
    ldd  r1, Z+23               ; B[23]
    sbc  r21, r1                ; B[7] − B[23]
    ldd  r1, Z+8                ; B[8]
    ldd  r0, Z+24               ; B[24]
    sbc  r1, r0                 ; B[8] − B[24]
    ldd  r0, Z+9                ; B[9]
    ldd  r2, Z+25               ; B[25]
    sbc  r0, r2                 ; B[9] − B[25]
    ldd  r2, Z+10               ; B[10]
    ldd  r15, Z+26              ; B[26]
    sbc  r2, r15                ; B[10] − B[26]
    ldd  r15, Z+11              ; B[11]
    ldd  r8, Z+27               ; B[27]
    sbc  r15, r8                ; B[11] − B[27]
    ldd  r8, Z+12               ; B[12]
    ldd  r4, Z+28               ; B[28]
    sbc  r8, r4                 ; B[12] − B[28]
    ldd  r4, Z+13               ; B[13]
    ldd  r14, Z+29              ; B[29]
    sbc  r4, r14                ; B[13] − B[29]
    ldd  r14, Z+14              ; B[14]
    ldd  r18, Z+30              ; B[30]
    sbc  r14, r18               ; B[14] − B[30]
    ldd  r18, Z+15              ; B[15]
    ldd  r3, Z+31               ; B[31]
    sbc  r18, r3                ; B[15] − B[31]
    sbc  r3, r3                 ; FF if that was negative
    eor  r20, r3                ; if so, negate: flip the bits and subtract −1
    sub  r20, r3                ; − mask
    eor  r6, r3                 ; ⊕ mask
    sbc  r6, r3                 ; − mask
    eor  r13, r3                ; ⊕ mask
    sbc  r13, r3                ; − mask
    eor  r26, r3                ; ⊕ mask
    sbc  r26, r3                ; − mask
    eor  r29, r3                ; ⊕ mask
    sbc  r29, r3                ; − mask
    eor  r22, r3                ; ⊕ mask
    sbc  r22, r3                ; − mask
    eor  r12, r3                ; ⊕ mask
    sbc  r12, r3                ; − mask
    eor  r21, r3                ; ⊕ mask
    sbc  r21, r3                ; − mask
    eor  r1, r3                 ; ⊕ mask
    sbc  r1, r3                 ; − mask
    sts  scratch.spill+2, r1    ; dB[8]
    eor  r0, r3                 ; ⊕ mask
    sbc  r0, r3                 ; − mask
    sts  scratch.spill+3, r0    ; dB[9]
    eor  r2, r3                 ; ⊕ mask
    sbc  r2, r3                 ; − mask
    sts  scratch.spill+43, r2   ; dB[10]
    eor  r15, r3                ; ⊕ mask
    sbc  r15, r3                ; − mask
    sts  scratch.spill+44, r15  ; dB[11]
    eor  r8, r3                 ; ⊕ mask
    sbc  r8, r3                 ; − mask
    sts  scratch.spill+45, r8   ; dB[12]
    eor  r4, r3                 ; ⊕ mask
    sbc  r4, r3                 ; − mask
    sts  scratch.spill+46, r4   ; dB[13]
    eor  r14, r3                ; ⊕ mask
    sbc  r14, r3                ; − mask
    sts  scratch.spill+47, r14  ; dB[14]
    eor  r18, r3                ; ⊕ mask
    sbc  r18, r3                ; − mask
    sts  scratch.spill+48, r18  ; dB[15]
    eor  r5, r3                 ; FF if the signs agree: then M is subtracted
    com  r5                     ; @r5=M.subtract
    sts  scratch.spill+49, r5   ; M.subtract
mp256_mul_karatsuba.M:          ; M = dA[0..15]·dB[0..15]
mp256_mul_karatsuba.M.L:        ; L = dA[0..7]·dB[0..7]
    mul  r25, r6                ; dA[0]·dB[1] → M.L[1]
    mov  r18, r0                ; place it in two empty bytes
    mov  r10, r1
    mul  r25, r26               ; dA[0]·dB[3] → M.L[3]
    movw r4, r0                 ; place it in two empty bytes
    mul  r25, r22               ; dA[0]·dB[5] → M.L[5]
    movw r8, r0                 ; place it in two empty bytes
    mul  r25, r21               ; dA[0]·dB[7] → M.L[7]
    movw r14, r0                ; place it in two empty bytes
    mul  r25, r20               ; dA[0]·dB[0] → M.L[0] @r0=M.L[0] @r0=M[0]
    sts  scratch.M+0, r0        ; M[0]
    add  r18, r1                ; M.L[1] + high
    adc  r10, r17               ; M.L[2] + carry
    mul  r25, r13               ; dA[0]·dB[2] → M.L[2]
    add  r10, r0                ; M.L[2] + low
    adc  r4, r1                 ; M.L[3] + high
    adc  r5, r17                ; M.L[4] + carry
    mul  r25, r29               ; dA[0]·dB[4] → M.L[4]
    add  r5, r0                 ; M.L[4] + low
    adc  r8, r1                 ; M.L[5] + high
    adc  r9, r17                ; M.L[6] + carry
    mul  r25, r12               ; dA[0]·dB[6] → M.L[6]
    add  r9, r0                 ; M.L[6] + low
    adc  r14, r1                ; M.L[7] + high
    adc  r15, r17               ; M.L[8] + carry
    mul  r16, r13               ; dA[1]·dB[2] → M.L[3]
    movw r2, r0                 ; park it
    mul  r16, r20               ; dA[1]·dB[0] → M.L[1]
    add  r18, r0                ; M.L[1] + low @r18=M.L[1] @r18=M[1]
    sts  scratch.M+1, r18       ; M[1]
    adc  r10, r1                ; M.L[2] + high
    adc  r2, r4                 ; M.L[3] + parked low
    adc  r3, r17                ; parked high + carry
    mul  r16, r6                ; dA[1]·dB[1] → M.L[2]
    add  r10, r0                ; M.L[2] + low
    adc  r2, r1                 ; M.L[3] + high
    adc  r3, r17                ; parked high + carry
    mul  r16, r21               ; dA[1]·dB[7] → M.L[8]
    mov  r4, r0                 ; park it
    mov  r18, r1
    mul  r16, r26               ; dA[1]·dB[3] → M.L[4]
    movw r30, r0                ; park it
    mul  r16, r22               ; dA[1]·dB[5] → M.L[6]
    add  r5, r30                ; M.L[4] + parked low
    adc  r8, r31                ; M.L[5] + parked high
    adc  r9, r0                 ; M.L[6] + low
    adc  r14, r1                ; M.L[7] + high
    adc  r4, r15                ; M.L[8] + parked low
    adc  r18, r17               ; parked high + carry
    mul  r16, r29               ; dA[1]·dB[4] → M.L[5]
    movw r30, r0                ; park it
    mul  r16, r12               ; dA[1]·dB[6] → M.L[7]
    add  r5, r3                 ; M.L[4] + parked high
    adc  r8, r30                ; M.L[5] + parked low
    adc  r9, r31                ; M.L[6] + parked high
    adc  r14, r0                ; M.L[7] + low
    adc  r4, r1                 ; M.L[8] + high
    adc  r18, r17               ; parked high + carry
    mul  r7, r13                ; dA[2]·dB[2] → M.L[4]
    movw r30, r0                ; park it
    mul  r7, r20                ; dA[2]·dB[0] → M.L[2]
    add  r10, r0                ; M.L[2] + low @r10=M.L[2] @r10=M[2]
    sts  scratch.M+2, r10       ; M[2]
    adc  r2, r1                 ; M.L[3] + high
    adc  r30, r5                ; M.L[4] + parked low
    adc  r31, r17               ; parked high + carry
    mul  r7, r6                 ; dA[2]·dB[1] → M.L[3]
    add  r2, r0                 ; M.L[3] + low
    adc  r30, r1                ; M.L[4] + high
    adc  r31, r17               ; parked high + carry
    mul  r7, r21                ; dA[2]·dB[7] → M.L[9]
    mov  r3, r0                 ; park it
    mov  r5, r1
    mul  r7, r26                ; dA[2]·dB[3] → M.L[5]
    mov  r10, r0                ; park it
    mov  r15, r1
    mul  r7, r22                ; dA[2]·dB[5] → M.L[7]
    add  r10, r8                ; M.L[5] + parked low
    adc  r15, r9                ; M.L[6] + parked high
    adc  r14, r0                ; M.L[7] + low
    adc  r4, r1                 ; M.L[8] + high
    adc  r18, r3                ; M.L[9] + parked low
    adc  r5, r17                ; parked high + carry
    mul  r7, r29                ; dA[2]·dB[4] → M.L[6]
    movw r8, r0                 ; park it
    mul  r7, r12                ; dA[2]·dB[6] → M.L[8]
    add  r10, r31               ; M.L[5] + parked high
    adc  r8, r15                ; M.L[6] + parked low
    adc  r9, r14                ; M.L[7] + parked high
    adc  r4, r0                 ; M.L[8] + low
    adc  r18, r1                ; M.L[9] + high
    adc  r5, r17                ; parked high + carry
    mul  r28, r13               ; dA[3]·dB[2] → M.L[5]
    movw r14, r0                ; park it
    mul  r28, r20               ; dA[3]·dB[0] → M.L[3]
    add  r2, r0                 ; M.L[3] + low @r2=M.L[3] @r2=M[3]
    sts  scratch.M+3, r2        ; M[3]
    adc  r30, r1                ; M.L[4] + high
    adc  r10, r14               ; M.L[5] + parked low
    adc  r15, r17               ; parked high + carry
    mul  r28, r6                ; dA[3]·dB[1] → M.L[4]
    add  r30, r0                ; M.L[4] + low
    adc  r10, r1                ; M.L[5] + high
    adc  r15, r17               ; parked high + carry
    mul  r28, r21               ; dA[3]·dB[7] → M.L[10]
    movw r2, r0                 ; park it
    mul  r28, r26               ; dA[3]·dB[3] → M.L[6]
    mov  r14, r0                ; park it
    mov  r31, r1
    mul  r28, r22               ; dA[3]·dB[5] → M.L[8]
    add  r14, r8                ; M.L[6] + parked low
    adc  r31, r9                ; M.L[7] + parked high
    adc  r4, r0                 ; M.L[8] + low
    adc  r18, r1                ; M.L[9] + high
    adc  r5, r2                 ; M.L[10] + parked low
    adc  r3, r17                ; parked high + carry
    mul  r28, r29               ; dA[3]·dB[4] → M.L[7]
    mov  r2, r0                 ; park it
    mov  r8, r1
    mul  r28, r12               ; dA[3]·dB[6] → M.L[9]
    add  r14, r15               ; M.L[6] + parked high
    adc  r2, r31                ; M.L[7] + parked low
    adc  r4, r8                 ; M.L[8] + parked high
    adc  r18, r0                ; M.L[9] + low
    adc  r5, r1                 ; M.L[10] + high
    adc  r3, r17                ; parked high + carry
    mul  r19, r13               ; dA[4]·dB[2] → M.L[6]
    movw r8, r0                 ; park it
    mul  r19, r20               ; dA[4]·dB[0] → M.L[4]
    add  r30, r0                ; M.L[4] + low @r30=M.L[4] @r30=M[4]
    sts  scratch.M+4, r30       ; M[4]
    adc  r10, r1                ; M.L[5] + high
    adc  r8, r14                ; M.L[6] + parked low
    adc  r9, r17                ; parked high + carry
    mul  r19, r6                ; dA[4]·dB[1] → M.L[5]
    add  r10, r0                ; M.L[5] + low
    adc  r8, r1                 ; M.L[6] + high
    adc  r9, r17                ; parked high + carry
    mul  r19, r21               ; dA[4]·dB[7] → M.L[11]
    movw r14, r0                ; park it
    mul  r19, r26               ; dA[4]·dB[3] → M.L[7]
    movw r30, r0                ; park it
    mul  r19, r22               ; dA[4]·dB[5] → M.L[9]
    add  r30, r2                ; M.L[7] + parked low
    adc  r4, r31                ; M.L[8] + parked high
    adc  r18, r0                ; M.L[9] + low
    adc  r5, r1                 ; M.L[10] + high
    adc  r14, r3                ; M.L[11] + parked low
    adc  r15, r17               ; parked high + carry
    mul  r19, r29               ; dA[4]·dB[4] → M.L[8]
    movw r2, r0                 ; park it
    mul  r19, r12               ; dA[4]·dB[6] → M.L[10]
    add  r9, r30                ; M.L[7] + parked high
    adc  r4, r2                 ; M.L[8] + parked low
    adc  r18, r3                ; M.L[9] + parked high
    adc  r5, r0                 ; M.L[10] + low
    adc  r14, r1                ; M.L[11] + high
    adc  r15, r17               ; parked high + carry
    mul  r27, r13               ; dA[5]·dB[2] → M.L[7]
    movw r2, r0                 ; park it
    mul  r27, r20               ; dA[5]·dB[0] → M.L[5]
    add  r10, r0                ; M.L[5] + low @r10=M.L[5] @r10=M[5]
    sts  scratch.M+5, r10       ; M[5]
    adc  r8, r1                 ; M.L[6] + high
    adc  r2, r9                 ; M.L[7] + parked low
    adc  r3, r17                ; parked high + carry
    mul  r27, r6                ; dA[5]·dB[1] → M.L[6]
    add  r8, r0                 ; M.L[6] + low
    adc  r2, r1                 ; M.L[7] + high
    adc  r3, r17                ; parked high + carry
    mul  r27, r21               ; dA[5]·dB[7] → M.L[12]
    mov  r9, r0                 ; park it
    mov  r10, r1
    mul  r27, r26               ; dA[5]·dB[3] → M.L[8]
    movw r30, r0                ; park it
    mul  r27, r22               ; dA[5]·dB[5] → M.L[10]
    add  r4, r30                ; M.L[8] + parked low
    adc  r18, r31               ; M.L[9] + parked high
    adc  r5, r0                 ; M.L[10] + low
    adc  r14, r1                ; M.L[11] + high
    adc  r15, r9                ; M.L[12] + parked low
    adc  r10, r17               ; parked high + carry
    mul  r27, r29               ; dA[5]·dB[4] → M.L[9]
    movw r30, r0                ; park it
    mul  r27, r12               ; dA[5]·dB[6] → M.L[11]
    add  r3, r4                 ; M.L[8] + parked high
    adc  r18, r30               ; M.L[9] + parked low
    adc  r31, r5                ; M.L[10] + parked high
    adc  r14, r0                ; M.L[11] + low
    adc  r15, r1                ; M.L[12] + high
    adc  r10, r17               ; parked high + carry
    mul  r23, r13               ; dA[6]·dB[2] → M.L[8]
    movw r4, r0                 ; park it
    mul  r23, r20               ; dA[6]·dB[0] → M.L[6]
    add  r8, r0                 ; M.L[6] + low @r8=M.L[6] @r8=M[6]
    sts  scratch.M+6, r8        ; M[6]
    adc  r2, r1                 ; M.L[7] + high
    adc  r4, r3                 ; M.L[8] + parked low
    adc  r5, r17                ; parked high + carry
    mul  r23, r6                ; dA[6]·dB[1] → M.L[7]
    add  r2, r0                 ; M.L[7] + low
    adc  r4, r1                 ; M.L[8] + high
    adc  r5, r17                ; parked high + carry
    mul  r23, r21               ; dA[6]·dB[7] → M.L[13]
    mov  r3, r0                 ; park it
    mov  r30, r1
    mul  r23, r26               ; dA[6]·dB[3] → M.L[9]
    movw r8, r0                 ; park it
    mul  r23, r22               ; dA[6]·dB[5] → M.L[11]
    add  r18, r8                ; M.L[9] + parked low
    adc  r31, r9                ; M.L[10] + parked high
    adc  r14, r0                ; M.L[11] + low
    adc  r15, r1                ; M.L[12] + high
    adc  r10, r3                ; M.L[13] + parked low
    adc  r30, r17               ; parked high + carry
    mul  r23, r29               ; dA[6]·dB[4] → M.L[10]
    movw r8, r0                 ; park it
    mul  r23, r12               ; dA[6]·dB[6] → M.L[12]
    add  r18, r5                ; M.L[9] + parked high
    adc  r31, r8                ; M.L[10] + parked low
    adc  r14, r9                ; M.L[11] + parked high
    adc  r15, r0                ; M.L[12] + low
    adc  r10, r1                ; M.L[13] + high
    adc  r30, r17               ; parked high + carry
    mul  r24, r13               ; dA[7]·dB[2] → M.L[9]
    mov  r8, r0                 ; park it
    mov  r5, r1
    mul  r24, r20               ; dA[7]·dB[0] → M.L[7]
    add  r2, r0                 ; M.L[7] + low @r2=M.L[7] @r2=M[7]
    sts  scratch.M+7, r2        ; M[7]
    adc  r4, r1                 ; M.L[8] + high
    adc  r18, r8                ; M.L[9] + parked low
    adc  r5, r17                ; parked high + carry
    mul  r24, r6                ; dA[7]·dB[1] → M.L[8]
    add  r4, r0                 ; M.L[8] + low @r4=M.L[8]
    adc  r18, r1                ; M.L[9] + high @r18=M.L[9]
    adc  r5, r17                ; parked high + carry
    mul  r24, r21               ; dA[7]·dB[7] → M.L[14]
    movw r2, r0                 ; park it
    mul  r24, r26               ; dA[7]·dB[3] → M.L[10]
    movw r8, r0                 ; park it
    mul  r24, r22               ; dA[7]·dB[5] → M.L[12]
    add  r31, r8                ; M.L[10] + parked low
    adc  r14, r9                ; M.L[11] + parked high
    adc  r15, r0                ; M.L[12] + low
    adc  r10, r1                ; M.L[13] + high
    adc  r30, r2                ; M.L[14] + parked low
    adc  r3, r17                ; parked high + carry
    mul  r24, r29               ; dA[7]·dB[4] → M.L[11]
    movw r8, r0                 ; park it
    mul  r24, r12               ; dA[7]·dB[6] → M.L[13]
    add  r5, r31                ; M.L[10] + parked high @r5=M.L[10]
    adc  r14, r8                ; M.L[11] + parked low @r14=M.L[11]
    adc  r15, r9                ; M.L[12] + parked high @r15=M.L[12]
    adc  r10, r0                ; M.L[13] + low @r10=M.L[13]
    adc  r30, r1                ; M.L[14] + high @r30=M.L[14]
    adc  r3, r17                ; parked high + carry @r3=M.L[15]
mp256_mul_karatsuba.M.differences: ; |low half − high half|
    sub  r25, r11               ; dA[0] − dA[8]
    lds  r31, scratch.spill+4   ; dA[9]
    sbc  r16, r31               ; dA[1] − dA[9]
    lds  r2, scratch.spill+5    ; dA[10]
    sbc  r7, r2                 ; dA[2] − dA[10]
    lds  r8, scratch.spill+38   ; dA[11]
    sbc  r28, r8                ; dA[3] − dA[11]
    lds  r9, scratch.spill+39   ; dA[12]
    sbc  r19, r9                ; dA[4] − dA[12]
    lds  r0, scratch.spill+40   ; dA[13]
    sbc  r27, r0                ; dA[5] − dA[13]
    lds  r1, scratch.spill+41   ; dA[14]
    sbc  r23, r1                ; dA[6] − dA[14]
    lds  r1, scratch.spill+42   ; dA[15]
    sbc  r24, r1                ; dA[7] − dA[15]
    sbc  r1, r1                 ; FF if that was negative
    eor  r25, r1                ; if so, negate: flip the bits and subtract −1
    sub  r25, r1                ; − mask
    eor  r16, r1                ; ⊕ mask
    sbc  r16, r1                ; − mask
    sts  scratch.spill+4, r16   ; ddA[1]
    eor  r7, r1                 ; ⊕ mask
    sbc  r7, r1                 ; − mask
    sts  scratch.spill+5, r7    ; ddA[2]
    eor  r28, r1                ; ⊕ mask
    sbc  r28, r1                ; − mask
    sts  scratch.spill+50, r28  ; ddA[3]
    eor  r19, r1                ; ⊕ mask
    sbc  r19, r1                ; − mask
    sts  scratch.spill+51, r19  ; ddA[4]
    eor  r27, r1                ; ⊕ mask
    sbc  r27, r1                ; − mask
    sts  scratch.spill+52, r27  ; ddA[5]
    eor  r23, r1                ; ⊕ mask
    sbc  r23, r1                ; − mask
    sts  scratch.spill+53, r23  ; ddA[6]
    eor  r24, r1                ; ⊕ mask
    sbc  r24, r1                ; − mask
    sts  scratch.spill+54, r24  ; ddA[7]
    lds  r23, scratch.spill+2   ; dB[8]
    sub  r20, r23               ; dB[0] − dB[8]
    lds  r8, scratch.spill+3    ; dB[9]
    sbc  r6, r8                 ; dB[1] − dB[9]
    lds  r19, scratch.spill+43  ; dB[10]
    sbc  r13, r19               ; dB[2] − dB[10]
    lds  r24, scratch.spill+44  ; dB[11]
    sbc  r26, r24               ; dB[3] − dB[11]
    lds  r16, scratch.spill+45  ; dB[12]
    sbc  r29, r16               ; dB[4] − dB[12]
    lds  r7, scratch.spill+46   ; dB[13]
    sbc  r22, r7                ; dB[5] − dB[13]
    lds  r27, scratch.spill+47  ; dB[14]
    sbc  r12, r27               ; dB[6] − dB[14]
    lds  r9, scratch.spill+48   ; dB[15]
    sbc  r21, r9                ; dB[7] − dB[15]
    sbc  r0, r0                 ; FF if that was negative
    eor  r20, r0                ; if so, negate: flip the bits and subtract −1
    sub  r20, r0                ; − mask
    eor  r6, r0                 ; ⊕ mask
    sbc  r6, r0                 ; − mask
    eor  r13, r0                ; ⊕ mask
    sbc  r13, r0                ; − mask
    sts  scratch.spill+2, r13   ; ddB[2]
    eor  r26, r0                ; ⊕ mask
    sbc  r26, r0                ; − mask
    eor  r29, r0                ; ⊕ mask
    sbc  r29, r0                ; − mask
    sts  scratch.spill+3, r29   ; ddB[4]
    eor  r22, r0                ; ⊕ mask
    sbc  r22, r0                ; − mask
    eor  r12, r0                ; ⊕ mask
    sbc  r12, r0                ; − mask
    sts  scratch.spill+43, r12  ; ddB[6]
    eor  r21, r0                ; ⊕ mask
    sbc  r21, r0                ; − mask
    eor  r1, r0                 ; FF if the signs agree: then M is subtracted
    com  r1                     ; @r1=M.M.subtract
    sts  scratch.spill+44, r1   ; M.M.subtract
mp256_mul_karatsuba.M.H:        ; H′ = dA[8..15]·dB[8..15] + high half of L
    mul  r11, r19               ; dA[8]·dB[10] → M.H[2]
    movw r28, r0                ; park it
    mul  r11, r23               ; dA[8]·dB[8] → M.H[0]
    add  r4, r0                 ; M.L[8] + low @r4=M.H′[0]
    sts  scratch.spill+45, r4   ; M.H′[0]
    adc  r18, r1                ; M.L[9] + high
    adc  r28, r5                ; M.L[10] + parked low
    adc  r29, r17               ; parked high + carry
    mul  r11, r8                ; dA[8]·dB[9] → M.H[1]
    add  r18, r0                ; M.H[1] + low
    adc  r28, r1                ; M.H[2] + high
    adc  r29, r17               ; parked high + carry
    mul  r11, r9                ; dA[8]·dB[15] → M.H[7]
    movw r12, r0                ; park it
    mul  r11, r24               ; dA[8]·dB[11] → M.H[3]
    movw r4, r0                 ; park it
    mul  r11, r7                ; dA[8]·dB[13] → M.H[5]
    add  r14, r4                ; M.L[11] + parked low
    adc  r15, r5                ; M.L[12] + parked high
    adc  r10, r0                ; M.L[13] + low
    adc  r30, r1                ; M.L[14] + high
    adc  r12, r3                ; M.L[15] + parked low
    adc  r13, r17               ; parked high + carry
    mul  r11, r16               ; dA[8]·dB[12] → M.H[4]
    movw r4, r0                 ; park it
    mul  r11, r27               ; dA[8]·dB[14] → M.H[6]
    add  r29, r14               ; M.H[3] + parked high
    adc  r4, r15                ; M.H[4] + parked low
    adc  r5, r10                ; M.H[5] + parked high
    adc  r30, r0                ; M.H[6] + low
    adc  r12, r1                ; M.H[7] + high
    adc  r13, r17               ; parked high + carry
    mul  r31, r19               ; dA[9]·dB[10] → M.H[3]
    movw r14, r0                ; park it
    mul  r31, r23               ; dA[9]·dB[8] → M.H[1]
    add  r18, r0                ; M.H[1] + low @r18=M.H′[1]
    adc  r28, r1                ; M.H[2] + high
    adc  r14, r29               ; M.H[3] + parked low
    adc  r15, r17               ; parked high + carry
    mul  r31, r8                ; dA[9]·dB[9] → M.H[2]
    add  r28, r0                ; M.H[2] + low
    adc  r14, r1                ; M.H[3] + high
    adc  r15, r17               ; parked high + carry
    mul  r31, r9                ; dA[9]·dB[15] → M.H[8]
    mov  r29, r0                ; park it
    mov  r3, r1
    mul  r31, r24               ; dA[9]·dB[11] → M.H[4]
    movw r10, r0                ; park it
    mul  r31, r7                ; dA[9]·dB[13] → M.H[6]
    add  r10, r4                ; M.H[4] + parked low
    adc  r11, r5                ; M.H[5] + parked high
    adc  r30, r0                ; M.H[6] + low
    adc  r12, r1                ; M.H[7] + high
    adc  r13, r29               ; M.H[8] + parked low
    adc  r3, r17                ; parked high + carry
    mul  r31, r16               ; dA[9]·dB[12] → M.H[5]
    movw r4, r0                 ; park it
    mul  r31, r27               ; dA[9]·dB[14] → M.H[7]
    add  r10, r15               ; M.H[4] + parked high
    adc  r11, r4                ; M.H[5] + parked low
    adc  r30, r5                ; M.H[6] + parked high
    adc  r12, r0                ; M.H[7] + low
    adc  r13, r1                ; M.H[8] + high
    adc  r3, r17                ; parked high + carry
    mul  r2, r19                ; dA[10]·dB[10] → M.H[4]
    movw r4, r0                 ; park it
    mul  r2, r23                ; dA[10]·dB[8] → M.H[2]
    add  r28, r0                ; M.H[2] + low @r28=M.H′[2]
    sts  scratch.spill+46, r28  ; M.H′[2]
    adc  r14, r1                ; M.H[3] + high
    adc  r4, r10                ; M.H[4] + parked low
    adc  r5, r17                ; parked high + carry
    mul  r2, r8                 ; dA[10]·dB[9] → M.H[3]
    add  r14, r0                ; M.H[3] + low
    adc  r4, r1                 ; M.H[4] + high
    adc  r5, r17                ; parked high + carry
    mul  r2, r9                 ; dA[10]·dB[15] → M.H[9]
    mov  r10, r0                ; park it
    mov  r31, r1
    mul  r2, r24                ; dA[10]·dB[11] → M.H[5]
    movw r28, r0                ; park it
    mul  r2, r7                 ; dA[10]·dB[13] → M.H[7]
    add  r28, r11               ; M.H[5] + parked low
    adc  r30, r29               ; M.H[6] + parked high
    adc  r12, r0                ; M.H[7] + low
    adc  r13, r1                ; M.H[8] + high
    adc  r3, r10                ; M.H[9] + parked low
    adc  r31, r17               ; parked high + carry
    mul  r2, r16                ; dA[10]·dB[12] → M.H[6]
    movw r10, r0                ; park it
    mul  r2, r27                ; dA[10]·dB[14] → M.H[8]
    add  r28, r5                ; M.H[5] + parked high
    adc  r10, r30               ; M.H[6] + parked low
    adc  r12, r11               ; M.H[7] + parked high
    adc  r13, r0                ; M.H[8] + low
    adc  r3, r1                 ; M.H[9] + high
    adc  r31, r17               ; parked high + carry
    lds  r2, scratch.spill+38   ; dA[11]
    mul  r2, r19                ; dA[11]·dB[10] → M.H[5]
    mov  r30, r0                ; park it
    mov  r11, r1
    mul  r2, r23                ; dA[11]·dB[8] → M.H[3]
    add  r14, r0                ; M.H[3] + low @r14=M.H′[3]
    sts  scratch.spill+38, r14  ; M.H′[3]
    adc  r4, r1                 ; M.H[4] + high
    adc  r30, r28               ; M.H[5] + parked low
    adc  r11, r17               ; parked high + carry
    mul  r2, r8                 ; dA[11]·dB[9] → M.H[4]
    add  r4, r0                 ; M.H[4] + low
    adc  r30, r1                ; M.H[5] + high
    adc  r11, r17               ; parked high + carry
    mul  r2, r9                 ; dA[11]·dB[15] → M.H[10]
    movw r14, r0                ; park it
    mul  r2, r24                ; dA[11]·dB[11] → M.H[6]
    movw r28, r0                ; park it
    mul  r2, r7                 ; dA[11]·dB[13] → M.H[8]
    add  r10, r28               ; M.H[6] + parked low
    adc  r12, r29               ; M.H[7] + parked high
    adc  r13, r0                ; M.H[8] + low
    adc  r3, r1                 ; M.H[9] + high
    adc  r14, r31               ; M.H[10] + parked low
    adc  r15, r17               ; parked high + carry
    mul  r2, r16                ; dA[11]·dB[12] → M.H[7]
    movw r28, r0                ; park it
    mul  r2, r27                ; dA[11]·dB[14] → M.H[9]
    add  r11, r10               ; M.H[6] + parked high
    adc  r28, r12               ; M.H[7] + parked low
    adc  r29, r13               ; M.H[8] + parked high
    adc  r3, r0                 ; M.H[9] + low
    adc  r14, r1                ; M.H[10] + high
    adc  r15, r17               ; parked high + carry
    lds  r31, scratch.spill+39  ; dA[12]
    mul  r31, r19               ; dA[12]·dB[10] → M.H[6]
    movw r12, r0                ; park it
    mul  r31, r23               ; dA[12]·dB[8] → M.H[4]
    add  r4, r0                 ; M.H[4] + low @r4=M.H′[4]
    sts  scratch.spill+39, r4   ; M.H′[4]
    adc  r30, r1                ; M.H[5] + high
    adc  r12, r11               ; M.H[6] + parked low
    adc  r13, r17               ; parked high + carry
    mul  r31, r8                ; dA[12]·dB[9] → M.H[5]
    add  r30, r0                ; M.H[5] + low
    adc  r12, r1                ; M.H[6] + high
    adc  r13, r17               ; parked high + carry
    mul  r31, r9                ; dA[12]·dB[15] → M.H[11]
    movw r10, r0                ; park it
    mul  r31, r24               ; dA[12]·dB[11] → M.H[7]
    movw r4, r0                 ; park it
    mul  r31, r7                ; dA[12]·dB[13] → M.H[9]
    add  r4, r28                ; M.H[7] + parked low
    adc  r5, r29                ; M.H[8] + parked high
    adc  r3, r0                 ; M.H[9] + low
    adc  r14, r1                ; M.H[10] + high
    adc  r15, r10               ; M.H[11] + parked low
    adc  r11, r17               ; parked high + carry
    mul  r31, r16               ; dA[12]·dB[12] → M.H[8]
    movw r28, r0                ; park it
    mul  r31, r27               ; dA[12]·dB[14] → M.H[10]
    add  r4, r13                ; M.H[7] + parked high
    adc  r5, r28                ; M.H[8] + parked low
    adc  r3, r29                ; M.H[9] + parked high
    adc  r14, r0                ; M.H[10] + low
    adc  r15, r1                ; M.H[11] + high
    adc  r11, r17               ; parked high + carry
    lds  r10, scratch.spill+40  ; dA[13]
    mul  r10, r19               ; dA[13]·dB[10] → M.H[7]
    mov  r2, r0                 ; park it
    mov  r13, r1
    mul  r10, r23               ; dA[13]·dB[8] → M.H[5]
    add  r30, r0                ; M.H[5] + low @r30=M.H′[5]
    sts  scratch.spill+40, r30  ; M.H′[5]
    adc  r12, r1                ; M.H[6] + high
    adc  r4, r2                 ; M.H[7] + parked low
    adc  r13, r17               ; parked high + carry
    mul  r10, r8                ; dA[13]·dB[9] → M.H[6]
    add  r12, r0                ; M.H[6] + low
    adc  r4, r1                 ; M.H[7] + high
    adc  r13, r17               ; parked high + carry
    mul  r10, r9                ; dA[13]·dB[15] → M.H[12]
    movw r30, r0                ; park it
    mul  r10, r24               ; dA[13]·dB[11] → M.H[8]
    movw r28, r0                ; park it
    mul  r10, r7                ; dA[13]·dB[13] → M.H[10]
    add  r5, r28                ; M.H[8] + parked low
    adc  r29, r3                ; M.H[9] + parked high
    adc  r14, r0                ; M.H[10] + low
    adc  r15, r1                ; M.H[11] + high
    adc  r30, r11               ; M.H[12] + parked low
    adc  r31, r17               ; parked high + carry
    mul  r10, r16               ; dA[13]·dB[12] → M.H[9]
    movw r2, r0                 ; park it
    mul  r10, r27               ; dA[13]·dB[14] → M.H[11]
    add  r5, r13                ; M.H[8] + parked high
    adc  r29, r2                ; M.H[9] + parked low
    adc  r14, r3                ; M.H[10] + parked high
    adc  r15, r0                ; M.H[11] + low
    adc  r30, r1                ; M.H[12] + high
    adc  r31, r17               ; parked high + carry
    lds  r28, scratch.spill+41  ; dA[14]
    mul  r28, r19               ; dA[14]·dB[10] → M.H[8]
    movw r10, r0                ; park it
    mul  r28, r23               ; dA[14]·dB[8] → M.H[6]
    add  r12, r0                ; M.H[6] + low @r12=M.H′[6]
    sts  scratch.spill+41, r12  ; M.H′[6]
    adc  r4, r1                 ; M.H[7] + high
    adc  r5, r10                ; M.H[8] + parked low
    adc  r11, r17               ; parked high + carry
    mul  r28, r8                ; dA[14]·dB[9] → M.H[7]
    add  r4, r0                 ; M.H[7] + low
    adc  r5, r1                 ; M.H[8] + high
    adc  r11, r17               ; parked high + carry
    mul  r28, r9                ; dA[14]·dB[15] → M.H[13]
    movw r12, r0                ; park it
    mul  r28, r24               ; dA[14]·dB[11] → M.H[9]
    movw r2, r0                 ; park it
    mul  r28, r7                ; dA[14]·dB[13] → M.H[11]
    add  r29, r2                ; M.H[9] + parked low
    adc  r14, r3                ; M.H[10] + parked high
    adc  r15, r0                ; M.H[11] + low
    adc  r30, r1                ; M.H[12] + high
    adc  r31, r12               ; M.H[13] + parked low
    adc  r13, r17               ; parked high + carry
    mul  r28, r16               ; dA[14]·dB[12] → M.H[10]
    movw r2, r0                 ; park it
    mul  r28, r27               ; dA[14]·dB[14] → M.H[12]
    add  r11, r29               ; M.H[9] + parked high
    adc  r14, r2                ; M.H[10] + parked low
    adc  r15, r3                ; M.H[11] + parked high
    adc  r30, r0                ; M.H[12] + low
    adc  r31, r1                ; M.H[13] + high
    adc  r13, r17               ; parked high + carry
    lds  r10, scratch.spill+42  ; dA[15]
    mul  r10, r19               ; dA[15]·dB[10] → M.H[9]
    movw r2, r0                 ; park it
    mul  r10, r23               ; dA[15]·dB[8] → M.H[7]
    add  r4, r0                 ; M.H[7] + low @r4=M.H′[7]
    sts  scratch.spill+42, r4   ; M.H′[7]
    adc  r5, r1                 ; M.H[8] + high
    adc  r11, r2                ; M.H[9] + parked low
    adc  r3, r17                ; parked high + carry
    mul  r10, r8                ; dA[15]·dB[9] → M.H[8]
    add  r5, r0                 ; M.H[8] + low @r5=M.H′[8]
    sts  scratch.spill+47, r5   ; M.H′[8]
    adc  r11, r1                ; M.H[9] + high @r11=M.H′[9]
    sts  scratch.spill+48, r11  ; M.H′[9]
    adc  r3, r17                ; parked high + carry
    mul  r10, r9                ; dA[15]·dB[15] → M.H[14]
    movw r28, r0                ; park it
    mul  r10, r24               ; dA[15]·dB[11] → M.H[10]
    movw r8, r0                 ; park it
    mul  r10, r7                ; dA[15]·dB[13] → M.H[12]
    add  r8, r14                ; M.H[10] + parked low
    adc  r9, r15                ; M.H[11] + parked high
    adc  r30, r0                ; M.H[12] + low
    adc  r31, r1                ; M.H[13] + high
    adc  r13, r28               ; M.H[14] + parked low
    adc  r29, r17               ; parked high + carry
    mul  r10, r16               ; dA[15]·dB[12] → M.H[11]
    movw r14, r0                ; park it
    mul  r10, r27               ; dA[15]·dB[14] → M.H[13]
    add  r8, r3                 ; M.H[10] + parked high @r8=M.H′[10]
    sts  scratch.spill+55, r8   ; M.H′[10]
    adc  r9, r14                ; M.H[11] + parked low @r9=M.H′[11]
    sts  scratch.spill+56, r9   ; M.H′[11]
    adc  r30, r15               ; M.H[12] + parked high @r30=M.H′[12]
    sts  scratch.spill+57, r30  ; M.H′[12]
    adc  r31, r0                ; M.H[13] + low @r31=M.H′[13]
    sts  scratch.spill+58, r31  ; M.H′[13]
    adc  r13, r1                ; M.H[14] + high @r13=M.H′[14]
    sts  scratch.spill+59, r13  ; M.H′[14]
    adc  r29, r17               ; parked high + carry @r29=M.H′[15]
    sts  scratch.spill+60, r29  ; M.H′[15]
mp256_mul_karatsuba.M.M:        ; M = ddA[0..7]·ddB[0..7]
    mul  r25, r6                ; ddA[0]·ddB[1] → M.M[1]
    movw r14, r0                ; place it in two empty bytes
    mul  r25, r26               ; ddA[0]·ddB[3] → M.M[3]
    movw r28, r0                ; place it in two empty bytes
    mul  r25, r22               ; ddA[0]·ddB[5] → M.M[5]
    movw r10, r0                ; place it in two empty bytes
    mul  r25, r21               ; ddA[0]·ddB[7] → M.M[7]
    movw r4, r0                 ; place it in two empty bytes
    mul  r25, r20               ; ddA[0]·ddB[0] → M.M[0] @r0=M.M[0]
    add  r14, r1                ; M.M[1] + high
    adc  r15, r17               ; M.M[2] + carry
    lds  r7, scratch.spill+2    ; ddB[2]
    mov  r27, r0                ; M.M[0]
    mul  r25, r7                ; ddA[0]·ddB[2] → M.M[2]
    add  r15, r0                ; M.M[2] + low
    adc  r28, r1                ; M.M[3] + high
    adc  r29, r17               ; M.M[4] + carry
    lds  r16, scratch.spill+3   ; ddB[4]
    mul  r25, r16               ; ddA[0]·ddB[4] → M.M[4]
    add  r29, r0                ; M.M[4] + low
    adc  r10, r1                ; M.M[5] + high
    adc  r11, r17               ; M.M[6] + carry
    lds  r23, scratch.spill+43  ; ddB[6]
    mul  r25, r23               ; ddA[0]·ddB[6] → M.M[6]
    add  r11, r0                ; M.M[6] + low
    adc  r4, r1                 ; M.M[7] + high
    adc  r5, r17                ; M.M[8] + carry
    lds  r25, scratch.spill+4   ; ddA[1]
    mul  r25, r7                ; ddA[1]·ddB[2] → M.M[3]
    movw r12, r0                ; park it
    mul  r25, r20               ; ddA[1]·ddB[0] → M.M[1]
    add  r14, r0                ; M.M[1] + low @r14=M.M[1]
    adc  r15, r1                ; M.M[2] + high
    adc  r28, r12               ; M.M[3] + parked low
    adc  r13, r17               ; parked high + carry
    mul  r25, r6                ; ddA[1]·ddB[1] → M.M[2]
    add  r15, r0                ; M.M[2] + low
    adc  r28, r1                ; M.M[3] + high
    adc  r13, r17               ; parked high + carry
    mul  r25, r21               ; ddA[1]·ddB[7] → M.M[8]
    movw r8, r0                 ; park it
    mul  r25, r26               ; ddA[1]·ddB[3] → M.M[4]
    movw r30, r0                ; park it
    mul  r25, r22               ; ddA[1]·ddB[5] → M.M[6]
    add  r29, r30               ; M.M[4] + parked low
    adc  r10, r31               ; M.M[5] + parked high
    adc  r11, r0                ; M.M[6] + low
    adc  r4, r1                 ; M.M[7] + high
    adc  r5, r8                 ; M.M[8] + parked low
    adc  r9, r17                ; parked high + carry
    mul  r25, r16               ; ddA[1]·ddB[4] → M.M[5]
    movw r30, r0                ; park it
    mul  r25, r23               ; ddA[1]·ddB[6] → M.M[7]
    add  r29, r13               ; M.M[4] + parked high
    adc  r10, r30               ; M.M[5] + parked low
    adc  r11, r31               ; M.M[6] + parked high
    adc  r4, r0                 ; M.M[7] + low
    adc  r5, r1                 ; M.M[8] + high
    adc  r9, r17                ; parked high + carry
    lds  r13, scratch.spill+5   ; ddA[2]
    mul  r13, r7                ; ddA[2]·ddB[2] → M.M[4]
    movw r24, r0                ; park it
    mul  r13, r20               ; ddA[2]·ddB[0] → M.M[2]
    add  r15, r0                ; M.M[2] + low @r15=M.M[2]
    adc  r28, r1                ; M.M[3] + high
    adc  r29, r24               ; M.M[4] + parked low
    adc  r25, r17               ; parked high + carry
    mul  r13, r6                ; ddA[2]·ddB[1] → M.M[3]
    add  r28, r0                ; M.M[3] + low
    adc  r29, r1                ; M.M[4] + high
    adc  r25, r17               ; parked high + carry
    mul  r13, r21               ; ddA[2]·ddB[7] → M.M[9]
    mov  r8, r0                 ; park it
    mov  r19, r1
    mul  r13, r26               ; ddA[2]·ddB[3] → M.M[5]
    movw r2, r0                 ; park it
    mul  r13, r22               ; ddA[2]·ddB[5] → M.M[7]
    add  r2, r10                ; M.M[5] + parked low
    adc  r3, r11                ; M.M[6] + parked high
    adc  r4, r0                 ; M.M[7] + low
    adc  r5, r1                 ; M.M[8] + high
    adc  r9, r8                 ; M.M[9] + parked low
    adc  r19, r17               ; parked high + carry
    mul  r13, r16               ; ddA[2]·ddB[4] → M.M[6]
    movw r10, r0                ; park it
    mul  r13, r23               ; ddA[2]·ddB[6] → M.M[8]
    add  r2, r25                ; M.M[5] + parked high
    adc  r3, r10                ; M.M[6] + parked low
    adc  r4, r11                ; M.M[7] + parked high
    adc  r5, r0                 ; M.M[8] + low
    adc  r9, r1                 ; M.M[9] + high
    adc  r19, r17               ; parked high + carry
    lds  r8, scratch.spill+50   ; ddA[3]
    mul  r8, r7                 ; ddA[3]·ddB[2] → M.M[5]
    movw r24, r0                ; park it
    mul  r8, r20                ; ddA[3]·ddB[0] → M.M[3]
    add  r28, r0                ; M.M[3] + low @r28=M.M[3]
    adc  r29, r1                ; M.M[4] + high
    adc  r2, r24                ; M.M[5] + parked low
    adc  r25, r17               ; parked high + carry
    mul  r8, r6                 ; ddA[3]·ddB[1] → M.M[4]
    add  r29, r0                ; M.M[4] + low
    adc  r2, r1                 ; M.M[5] + high
    adc  r25, r17               ; parked high + carry
    mul  r8, r21                ; ddA[3]·ddB[7] → M.M[10]
    movw r12, r0                ; park it
    mul  r8, r26                ; ddA[3]·ddB[3] → M.M[6]
    movw r30, r0                ; park it
    mul  r8, r22                ; ddA[3]·ddB[5] → M.M[8]
    add  r3, r30                ; M.M[6] + parked low
    adc  r4, r31                ; M.M[7] + parked high
    adc  r5, r0                 ; M.M[8] + low
    adc  r9, r1                 ; M.M[9] + high
    adc  r19, r12               ; M.M[10] + parked low
    adc  r13, r17               ; parked high + carry
    mul  r8, r16                ; ddA[3]·ddB[4] → M.M[7]
    movw r10, r0                ; park it
    mul  r8, r23                ; ddA[3]·ddB[6] → M.M[9]
    add  r3, r25                ; M.M[6] + parked high
    adc  r10, r4                ; M.M[7] + parked low
    adc  r11, r5                ; M.M[8] + parked high
    adc  r9, r0                 ; M.M[9] + low
    adc  r19, r1                ; M.M[10] + high
    adc  r13, r17               ; parked high + carry
    lds  r8, scratch.spill+51   ; ddA[4]
    mul  r8, r7                 ; ddA[4]·ddB[2] → M.M[6]
    movw r4, r0                 ; park it
    mul  r8, r20                ; ddA[4]·ddB[0] → M.M[4]
    add  r29, r0                ; M.M[4] + low @r29=M.M[4]
    adc  r2, r1                 ; M.M[5] + high
    adc  r3, r4                 ; M.M[6] + parked low
    adc  r5, r17                ; parked high + carry
    mul  r8, r6                 ; ddA[4]·ddB[1] → M.M[5]
    add  r2, r0                 ; M.M[5] + low
    adc  r3, r1                 ; M.M[6] + high
    adc  r5, r17                ; parked high + carry
    mul  r8, r21                ; ddA[4]·ddB[7] → M.M[11]
    movw r24, r0                ; park it
    mul  r8, r26                ; ddA[4]·ddB[3] → M.M[7]
    movw r30, r0                ; park it
    mul  r8, r22                ; ddA[4]·ddB[5] → M.M[9]
    add  r10, r30               ; M.M[7] + parked low
    adc  r11, r31               ; M.M[8] + parked high
    adc  r9, r0                 ; M.M[9] + low
    adc  r19, r1                ; M.M[10] + high
    adc  r24, r13               ; M.M[11] + parked low
    adc  r25, r17               ; parked high + carry
    mul  r8, r16                ; ddA[4]·ddB[4] → M.M[8]
    movw r12, r0                ; park it
    mul  r8, r23                ; ddA[4]·ddB[6] → M.M[10]
    add  r10, r5                ; M.M[7] + parked high
    adc  r11, r12               ; M.M[8] + parked low
    adc  r9, r13                ; M.M[9] + parked high
    adc  r19, r0                ; M.M[10] + low
    adc  r24, r1                ; M.M[11] + high
    adc  r25, r17               ; parked high + carry
    lds  r8, scratch.spill+52   ; ddA[5]
    mul  r8, r7                 ; ddA[5]·ddB[2] → M.M[7]
    movw r30, r0                ; park it
    mul  r8, r20                ; ddA[5]·ddB[0] → M.M[5]
    add  r2, r0                 ; M.M[5] + low @r2=M.M[5]
    adc  r3, r1                 ; M.M[6] + high
    adc  r30, r10               ; M.M[7] + parked low
    adc  r31, r17               ; parked high + carry
    mul  r8, r6                 ; ddA[5]·ddB[1] → M.M[6]
    add  r3, r0                 ; M.M[6] + low
    adc  r30, r1                ; M.M[7] + high
    adc  r31, r17               ; parked high + carry
    mul  r8, r21                ; ddA[5]·ddB[7] → M.M[12]
    movw r4, r0                 ; park it
    mul  r8, r26                ; ddA[5]·ddB[3] → M.M[8]
    movw r12, r0                ; park it
    mul  r8, r22                ; ddA[5]·ddB[5] → M.M[10]
    add  r11, r12               ; M.M[8] + parked low
    adc  r9, r13                ; M.M[9] + parked high
    adc  r19, r0                ; M.M[10] + low
    adc  r24, r1                ; M.M[11] + high
    adc  r25, r4                ; M.M[12] + parked low
    adc  r5, r17                ; parked high + carry
    mul  r8, r16                ; ddA[5]·ddB[4] → M.M[9]
    movw r12, r0                ; park it
    mul  r8, r23                ; ddA[5]·ddB[6] → M.M[11]
    add  r31, r11               ; M.M[8] + parked high
    adc  r9, r12                ; M.M[9] + parked low
    adc  r19, r13               ; M.M[10] + parked high
    adc  r24, r0                ; M.M[11] + low
    adc  r25, r1                ; M.M[12] + high
    adc  r5, r17                ; parked high + carry
    lds  r4, scratch.spill+53   ; ddA[6]
    mul  r4, r7                 ; ddA[6]·ddB[2] → M.M[8]
    mov  r10, r0                ; park it
    mov  r8, r1
    mul  r4, r20                ; ddA[6]·ddB[0] → M.M[6]
    add  r3, r0                 ; M.M[6] + low @r3=M.M[6]
    adc  r30, r1                ; M.M[7] + high
    adc  r31, r10               ; M.M[8] + parked low
    adc  r8, r17                ; parked high + carry
    mul  r4, r6                 ; ddA[6]·ddB[1] → M.M[7]
    add  r30, r0                ; M.M[7] + low
    adc  r31, r1                ; M.M[8] + high
    adc  r8, r17                ; parked high + carry
    mul  r4, r21                ; ddA[6]·ddB[7] → M.M[13]
    movw r10, r0                ; park it
    mul  r4, r26                ; ddA[6]·ddB[3] → M.M[9]
    movw r12, r0                ; park it
    mul  r4, r22                ; ddA[6]·ddB[5] → M.M[11]
    add  r9, r12                ; M.M[9] + parked low
    adc  r19, r13               ; M.M[10] + parked high
    adc  r24, r0                ; M.M[11] + low
    adc  r25, r1                ; M.M[12] + high
    adc  r5, r10                ; M.M[13] + parked low
    adc  r11, r17               ; parked high + carry
    mul  r4, r16                ; ddA[6]·ddB[4] → M.M[10]
    movw r12, r0                ; park it
    mul  r4, r23                ; ddA[6]·ddB[6] → M.M[12]
    add  r9, r8                 ; M.M[9] + parked high
    adc  r19, r12               ; M.M[10] + parked low
    adc  r24, r13               ; M.M[11] + parked high
    adc  r25, r0                ; M.M[12] + low
    adc  r5, r1                 ; M.M[13] + high
    adc  r11, r17               ; parked high + carry
    lds  r10, scratch.spill+54  ; ddA[7]
    mul  r10, r7                ; ddA[7]·ddB[2] → M.M[9]
    movw r12, r0                ; park it
    mul  r10, r20               ; ddA[7]·ddB[0] → M.M[7]
    add  r30, r0                ; M.M[7] + low @r30=M.M[7]
    adc  r31, r1                ; M.M[8] + high
    adc  r9, r12                ; M.M[9] + parked low
    adc  r13, r17               ; parked high + carry
    mul  r10, r6                ; ddA[7]·ddB[1] → M.M[8]
    add  r31, r0                ; M.M[8] + low @r31=M.M[8]
    adc  r9, r1                 ; M.M[9] + high @r9=M.M[9]
    adc  r13, r17               ; parked high + carry
    mul  r10, r21               ; ddA[7]·ddB[7] → M.M[14]
    movw r6, r0                 ; park it
    mul  r10, r26               ; ddA[7]·ddB[3] → M.M[10]
    movw r20, r0                ; park it
    mul  r10, r22               ; ddA[7]·ddB[5] → M.M[12]
    add  r19, r20               ; M.M[10] + parked low
    adc  r24, r21               ; M.M[11] + parked high
    adc  r25, r0                ; M.M[12] + low
    adc  r5, r1                 ; M.M[13] + high
    adc  r6, r11                ; M.M[14] + parked low
    adc  r7, r17                ; parked high + carry
    mul  r10, r16               ; ddA[7]·ddB[4] → M.M[11]
    movw r20, r0                ; park it
    mul  r10, r23               ; ddA[7]·ddB[6] → M.M[13]
    add  r19, r13               ; M.M[10] + parked high @r19=M.M[10]
    adc  r20, r24               ; M.M[11] + parked low @r20=M.M[11]
    adc  r25, r21               ; M.M[12] + parked high @r25=M.M[12]
    adc  r5, r0                 ; M.M[13] + low @r5=M.M[13]
    adc  r6, r1                 ; M.M[14] + high @r6=M.M[14]
    adc  r7, r17                ; parked high + carry @r7=M.M[15]
mp256_mul_karatsuba.M.combine:  ; L + H ∓ M in the middle
    lds  r23, scratch.spill+44  ; M.M.subtract
    eor  r27, r23               ; −M is M with its bits flipped, plus 1
    eor  r14, r23               ; M.M[1] ⊕ M.M.subtract
    eor  r15, r23               ; M.M[2] ⊕ M.M.subtract
    eor  r28, r23               ; M.M[3] ⊕ M.M.subtract
    eor  r29, r23               ; M.M[4] ⊕ M.M.subtract
    eor  r2, r23                ; M.M[5] ⊕ M.M.subtract
    eor  r3, r23                ; M.M[6] ⊕ M.M.subtract
    eor  r30, r23               ; M.M[7] ⊕ M.M.subtract
    eor  r31, r23               ; M.M[8] ⊕ M.M.subtract
    eor  r9, r23                ; M.M[9] ⊕ M.M.subtract
    eor  r19, r23               ; M.M[10] ⊕ M.M.subtract
    eor  r20, r23               ; M.M[11] ⊕ M.M.subtract
    eor  r25, r23               ; M.M[12] ⊕ M.M.subtract
    eor  r5, r23                ; M.M[13] ⊕ M.M.subtract
    eor  r6, r23                ; M.M[14] ⊕ M.M.subtract
    eor  r7, r23                ; M.M[15] ⊕ M.M.subtract
    asr  r23
    lds  r10, scratch.M+0       ; M[0]
    adc  r27, r10               ; U ∓ M
    lds  r21, scratch.M+1       ; M[1]
    adc  r14, r21               ; + M.L[1]
    lds  r4, scratch.M+2        ; M[2]
    adc  r15, r4                ; + M.L[2]
    lds  r16, scratch.M+3       ; M[3]
    adc  r28, r16               ; + M.L[3]
    lds  r8, scratch.M+4        ; M[4]
    adc  r29, r8                ; + M.L[4]
    lds  r24, scratch.M+5       ; M[5]
    adc  r2, r24                ; + M.L[5]
    lds  r11, scratch.M+6       ; M[6]
    adc  r3, r11                ; + M.L[6]
    lds  r12, scratch.M+7       ; M[7]
    adc  r30, r12               ; + M.L[7]
    lds  r26, scratch.spill+45  ; M.H′[0]
    adc  r31, r26               ; + M.H′[0]
    adc  r9, r18                ; + M.H′[1]
    lds  r13, scratch.spill+46  ; M.H′[2]
    adc  r19, r13               ; + M.H′[2]
    lds  r22, scratch.spill+38  ; M.H′[3]
    adc  r20, r22               ; + M.H′[3]
    lds  r0, scratch.spill+39   ; M.H′[4]
    adc  r25, r0                ; + M.H′[4]
    lds  r1, scratch.spill+40   ; M.H′[5]
    adc  r5, r1                 ; + M.H′[5]
    lds  r12, scratch.spill+41  ; M.H′[6]
    adc  r6, r12                ; + M.H′[6]
    lds  r11, scratch.spill+42  ; M.H′[7]
    adc  r7, r11                ; + M.H′[7]
    mov  r24, r23               ; copy it
    adc  r24, r17               ; + carry
    adc  r23, r17               ; + carry
    add  r27, r26               ; + H′, and the carries into its high half @r27=M[8]
    adc  r14, r18               ; + M.H′[1] @r14=M[9]
    adc  r15, r13               ; + M.H′[2] @r15=M[10]
    adc  r28, r22               ; + M.H′[3] @r28=M[11]
    adc  r29, r0                ; + M.H′[4] @r29=M[12]
    adc  r2, r1                 ; + M.H′[5] @r2=M[13]
    adc  r3, r12                ; + M.H′[6] @r3=M[14]
    adc  r30, r11               ; + M.H′[7] @r30=M[15]
    lds  r13, scratch.spill+47  ; M.H′[8]
    adc  r31, r13               ; + M.H′[8] @r31=M[16]
    lds  r26, scratch.spill+48  ; M.H′[9]
    adc  r9, r26                ; + M.H′[9] @r9=M[17]
    lds  r18, scratch.spill+55  ; M.H′[10]
    adc  r19, r18               ; + M.H′[10] @r19=M[18]
    lds  r22, scratch.spill+56  ; M.H′[11]
    adc  r20, r22               ; + M.H′[11] @r20=M[19]
    lds  r11, scratch.spill+57  ; M.H′[12]
    adc  r25, r11               ; + M.H′[12] @r25=M[20]
    lds  r17, scratch.spill+58  ; M.H′[13]
    adc  r5, r17                ; + M.H′[13] @r5=M[21]
    lds  r0, scratch.spill+59   ; M.H′[14]
    adc  r6, r0                 ; + M.H′[14] @r6=M[22]
    lds  r1, scratch.spill+60   ; M.H′[15]
    adc  r7, r1                 ; + M.H′[15] @r7=M[23]
    adc  r13, r24               ; @r13=M[24]
    adc  r26, r23               ; @r26=M[25]
    adc  r18, r23               ; @r18=M[26]
    adc  r22, r23               ; @r22=M[27]
    adc  r11, r23               ; @r11=M[28]
    adc  r17, r23               ; @r17=M[29]
    adc  r0, r23                ; @r0=M[30]
    adc  r1, r23                ; @r1=M[31]
mp256_mul_karatsuba.combine:    ; L + H ∓ M in the middle
    lds  r24, scratch.spill+49  ; M.subtract
    eor  r10, r24               ; −M is M with its bits flipped, plus 1
    eor  r21, r24               ; M[1] ⊕ M.subtract
    eor  r4, r24                ; M[2] ⊕ M.subtract
    eor  r16, r24               ; M[3] ⊕ M.subtract
    eor  r8, r24                ; M[4] ⊕ M.subtract
    lds  r23, scratch.M+5       ; M[5]
    eor  r23, r24               ; M[5] ⊕ M.subtract
    lds  r12, scratch.M+6       ; M[6]
    eor  r12, r24               ; M[6] ⊕ M.subtract
    sts  scratch.spill+2, r12
    lds  r12, scratch.M+7       ; M[7]
    eor  r12, r24               ; M[7] ⊕ M.subtract
    eor  r27, r24               ; M[8] ⊕ M.subtract
    eor  r14, r24               ; M[9] ⊕ M.subtract
    eor  r15, r24               ; M[10] ⊕ M.subtract
    eor  r28, r24               ; M[11] ⊕ M.subtract
    eor  r29, r24               ; M[12] ⊕ M.subtract
    eor  r2, r24                ; M[13] ⊕ M.subtract
    eor  r3, r24                ; M[14] ⊕ M.subtract
    eor  r30, r24               ; M[15] ⊕ M.subtract
    eor  r31, r24               ; M[16] ⊕ M.subtract
    eor  r9, r24                ; M[17] ⊕ M.subtract
    eor  r19, r24               ; M[18] ⊕ M.subtract
    eor  r20, r24               ; M[19] ⊕ M.subtract
    eor  r25, r24               ; M[20] ⊕ M.subtract
    eor  r5, r24                ; M[21] ⊕ M.subtract
    eor  r6, r24                ; M[22] ⊕ M.subtract
    eor  r7, r24                ; M[23] ⊕ M.subtract
    eor  r13, r24               ; M[24] ⊕ M.subtract
    eor  r26, r24               ; M[25] ⊕ M.subtract
    eor  r18, r24               ; M[26] ⊕ M.subtract
    eor  r22, r24               ; M[27] ⊕ M.subtract
    eor  r11, r24               ; M[28] ⊕ M.subtract
    eor  r17, r24               ; M[29] ⊕ M.subtract
    eor  r0, r24                ; M[30] ⊕ M.subtract
    sts  scratch.spill+3, r0
    eor  r1, r24                ; M[31] ⊕ M.subtract
    sts  scratch.spill+4, r1
    asr  r24
    sts  scratch.spill+5, r24
    lds  r24, scratch.L+0       ; Z[0]
    mov  r1, r30
    mov  r0, r31
    lds  r30, scratch.spill+0   ; pointer to r
    lds  r31, scratch.spill+1
    std  Z+0, r24               ; r[0]
    adc  r10, r24               ; U ∓ M
    lds  r24, scratch.L+1       ; Z[1]
    std  Z+1, r24               ; r[1]
    adc  r21, r24               ; + L[1]
    lds  r24, scratch.L+2       ; Z[2]
    std  Z+2, r24               ; r[2]
    adc  r4, r24                ; + L[2]
    lds  r24, scratch.L+3       ; Z[3]
    std  Z+3, r24               ; r[3]
    adc  r16, r24               ; + L[3]
    lds  r24, scratch.L+4       ; Z[4]
    std  Z+4, r24               ; r[4]
    adc  r8, r24                ; + L[4]
    lds  r24, scratch.L+5       ; Z[5]
    std  Z+5, r24               ; r[5]
    adc  r23, r24               ; + L[5]
    sts  scratch.spill+1, r23
    lds  r24, scratch.L+6       ; Z[6]
    std  Z+6, r24               ; r[6]
    lds  r23, scratch.spill+2
    adc  r23, r24               ; + L[6]
    lds  r24, scratch.L+7       ; Z[7]
    std  Z+7, r24               ; r[7]
    adc  r12, r24               ; + L[7]
    lds  r24, scratch.L+8       ; Z[8]
    std  Z+8, r24               ; r[8]
    adc  r27, r24               ; + L[8]
    lds  r24, scratch.L+9       ; Z[9]
    std  Z+9, r24               ; r[9]
    adc  r14, r24               ; + L[9]
    lds  r24, scratch.L+10      ; Z[10]
    std  Z+10, r24              ; r[10]
    adc  r15, r24               ; + L[10]
    lds  r24, scratch.L+11      ; Z[11]
    std  Z+11, r24              ; r[11]
    adc  r28, r24               ; + L[11]
    lds  r24, scratch.L+12      ; Z[12]
    std  Z+12, r24              ; r[12]
    adc  r29, r24               ; + L[12]
    lds  r24, scratch.L+13      ; Z[13]
    std  Z+13, r24              ; r[13]
    adc  r2, r24                ; + L[13]
    lds  r24, scratch.L+14      ; Z[14]
    std  Z+14, r24              ; r[14]
    adc  r3, r24                ; + L[14]
    lds  r24, scratch.L+15      ; Z[15]
    std  Z+15, r24              ; r[15]
    adc  r1, r24                ; + L[15]
    lds  r30, scratch.spill+6   ; H′[0]
    adc  r0, r30                ; + H′[0]
    lds  r24, scratch.spill+7   ; H′[1]
    adc  r9, r24                ; + H′[1]
    lds  r24, scratch.spill+8   ; H′[2]
    adc  r19, r24               ; + H′[2]
    lds  r24, scratch.spill+9   ; H′[3]
    adc  r20, r24               ; + H′[3]
    lds  r24, scratch.spill+10  ; H′[4]
    adc  r25, r24               ; + H′[4]
    lds  r24, scratch.spill+11  ; H′[5]
    adc  r5, r24                ; + H′[5]
    lds  r24, scratch.spill+12  ; H′[6]
    adc  r6, r24                ; + H′[6]
    lds  r24, scratch.spill+13  ; H′[7]
    adc  r7, r24                ; + H′[7]
    lds  r24, scratch.spill+14  ; H′[8]
    adc  r13, r24               ; + H′[8]
    lds  r24, scratch.spill+15  ; H′[9]
    adc  r26, r24               ; + H′[9]
    lds  r24, scratch.spill+16  ; H′[10]
    adc  r18, r24               ; + H′[10]
    lds  r24, scratch.spill+17  ; H′[11]
    adc  r22, r24               ; + H′[11]
    lds  r24, scratch.spill+18  ; H′[12]
    adc  r11, r24               ; + H′[12]
    sts  scratch.spill+2, r11
    lds  r24, scratch.spill+19  ; H′[13]
    adc  r17, r24               ; + H′[13]
    sts  scratch.spill+6, r17
    lds  r24, scratch.spill+3
    lds  r17, scratch.spill+20  ; H′[14]
    adc  r24, r17               ; + H′[14]
    sts  scratch.spill+3, r24
    lds  r17, scratch.spill+4
    lds  r24, scratch.spill+21  ; H′[15]
    adc  r17, r24               ; + H′[15]
    sts  scratch.spill+4, r17
    lds  r24, scratch.spill+5
    clr  r17                    ; zero
    mov  r11, r24               ; copy it
    adc  r11, r17               ; + carry
    adc  r24, r17               ; + carry
    add  r10, r30               ; + H′, and the carries into its high half @r10=Z[16]
    lds  r30, scratch.spill+0   ; pointer to r
    std  Z+16, r10              ; r[16]
    lds  r10, scratch.spill+7   ; H′[1]
    adc  r21, r10               ; + H′[1] @r21=Z[17]
    std  Z+17, r21              ; r[17]
    lds  r10, scratch.spill+8   ; H′[2]
    adc  r4, r10                ; + H′[2] @r4=Z[18]
    std  Z+18, r4               ; r[18]
    lds  r10, scratch.spill+9   ; H′[3]
    adc  r16, r10               ; + H′[3] @r16=Z[19]
    std  Z+19, r16              ; r[19]
    lds  r10, scratch.spill+10  ; H′[4]
    adc  r8, r10                ; + H′[4] @r8=Z[20]
    std  Z+20, r8               ; r[20]
    lds  r8, scratch.spill+1
    lds  r10, scratch.spill+11  ; H′[5]
    adc  r8, r10                ; + H′[5] @r8=Z[21]
    std  Z+21, r8               ; r[21]
    lds  r8, scratch.spill+12   ; H′[6]
    adc  r23, r8                ; + H′[6] @r23=Z[22]
    std  Z+22, r23              ; r[22]
    lds  r8, scratch.spill+13   ; H′[7]
    adc  r12, r8                ; + H′[7] @r12=Z[23]
    std  Z+23, r12              ; r[23]
    lds  r8, scratch.spill+14   ; H′[8]
    adc  r27, r8                ; + H′[8] @r27=Z[24]
    std  Z+24, r27              ; r[24]
    lds  r21, scratch.spill+15  ; H′[9]
    adc  r14, r21               ; + H′[9] @r14=Z[25]
    std  Z+25, r14              ; r[25]
    lds  r4, scratch.spill+16   ; H′[10]
    adc  r15, r4                ; + H′[10] @r15=Z[26]
    std  Z+26, r15              ; r[26]
    lds  r10, scratch.spill+17  ; H′[11]
    adc  r28, r10               ; + H′[11] @r28=Z[27]
    std  Z+27, r28              ; r[27]
    lds  r15, scratch.spill+18  ; H′[12]
    adc  r29, r15               ; + H′[12] @r29=Z[28]
    std  Z+28, r29              ; r[28]
    lds  r29, scratch.spill+19  ; H′[13]
    adc  r2, r29                ; + H′[13] @r2=Z[29]
    std  Z+29, r2               ; r[29]
    lds  r28, scratch.spill+20  ; H′[14]
    adc  r3, r28                ; + H′[14] @r3=Z[30]
    std  Z+30, r3               ; r[30]
    lds  r28, scratch.spill+21  ; H′[15]
    adc  r1, r28                ; + H′[15] @r1=Z[31]
    std  Z+31, r1               ; r[31]
    lds  r28, scratch.spill+22  ; H′[16]
    adc  r0, r28                ; + H′[16] @r0=Z[32]
    std  Z+32, r0               ; r[32]
    lds  r21, scratch.spill+23  ; H′[17]
    adc  r9, r21                ; + H′[17] @r9=Z[33]
    std  Z+33, r9               ; r[33]
    lds  r14, scratch.spill+24  ; H′[18]
    adc  r19, r14               ; + H′[18] @r19=Z[34]
    std  Z+34, r19              ; r[34]
    lds  r16, scratch.spill+25  ; H′[19]
    adc  r20, r16               ; + H′[19] @r20=Z[35]
    std  Z+35, r20              ; r[35]
    lds  r3, scratch.spill+26   ; H′[20]
    adc  r25, r3                ; + H′[20] @r25=Z[36]
    std  Z+36, r25              ; r[36]
    lds  r27, scratch.spill+27  ; H′[21]
    adc  r5, r27                ; + H′[21] @r5=Z[37]
    std  Z+37, r5               ; r[37]
    lds  r17, scratch.spill+28  ; H′[22]
    adc  r6, r17                ; + H′[22] @r6=Z[38]
    std  Z+38, r6               ; r[38]
    lds  r2, scratch.spill+29   ; H′[23]
    adc  r7, r2                 ; + H′[23] @r7=Z[39]
    std  Z+39, r7               ; r[39]
    lds  r7, scratch.spill+30   ; H′[24]
    adc  r13, r7                ; + H′[24] @r13=Z[40]
    std  Z+40, r13              ; r[40]
    lds  r10, scratch.spill+31  ; H′[25]
    adc  r26, r10               ; + H′[25] @r26=Z[41]
    std  Z+41, r26              ; r[41]
    lds  r8, scratch.spill+32   ; H′[26]
    adc  r18, r8                ; + H′[26] @r18=Z[42]
    std  Z+42, r18              ; r[42]
    lds  r25, scratch.spill+33  ; H′[27]
    adc  r22, r25               ; + H′[27] @r22=Z[43]
    std  Z+43, r22              ; r[43]
    lds  r23, scratch.spill+2
    lds  r29, scratch.spill+34  ; H′[28]
    adc  r23, r29               ; + H′[28] @r23=Z[44]
    std  Z+44, r23              ; r[44]
    lds  r23, scratch.spill+6
    lds  r6, scratch.spill+35   ; H′[29]
    adc  r23, r6                ; + H′[29] @r23=Z[45]
    std  Z+45, r23              ; r[45]
    lds  r20, scratch.spill+3
    lds  r23, scratch.spill+36  ; H′[30]
    adc  r20, r23               ; + H′[30] @r20=Z[46]
    std  Z+46, r20              ; r[46]
    lds  r20, scratch.spill+4
    lds  r18, scratch.spill+37  ; H′[31]
    adc  r20, r18               ; + H′[31] @r20=Z[47]
    std  Z+47, r20              ; r[47]
    adc  r28, r11               ; @r28=Z[48]
    std  Z+48, r28              ; r[48]
    adc  r21, r24               ; @r21=Z[49]
    std  Z+49, r21              ; r[49]
    adc  r14, r24               ; @r14=Z[50]
    std  Z+50, r14              ; r[50]
    adc  r16, r24               ; @r16=Z[51]
    std  Z+51, r16              ; r[51]
    adc  r3, r24                ; @r3=Z[52]
    std  Z+52, r3               ; r[52]
    adc  r27, r24               ; @r27=Z[53]
    std  Z+53, r27              ; r[53]
    adc  r17, r24               ; @r17=Z[54]
    std  Z+54, r17              ; r[54]
    adc  r2, r24                ; @r2=Z[55]
    std  Z+55, r2               ; r[55]
    adc  r7, r24                ; @r7=Z[56]
    std  Z+56, r7               ; r[56]
    adc  r10, r24               ; @r10=Z[57]
    std  Z+57, r10              ; r[57]
    adc  r8, r24                ; @r8=Z[58]
    std  Z+58, r8               ; r[58]
    adc  r25, r24               ; @r25=Z[59]
    std  Z+59, r25              ; r[59]
    adc  r29, r24               ; @r29=Z[60]
    std  Z+60, r29              ; r[60]
    adc  r6, r24                ; @r6=Z[61]
    std  Z+61, r6               ; r[61]
    adc  r23, r24               ; @r23=Z[62]
    std  Z+62, r23              ; r[62]
    adc  r18, r24               ; @r18=Z[63]
    std  Z+63, r18              ; r[63]
mp256_mul_karatsuba.leave:      ; restore the caller’s registers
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
    .size mp256_mul_karatsuba, . - mp256_mul_karatsuba
