; mp192_mul_karatsuba: r = A·B, with levels = 2.
; A and B are 24 bytes at r23:r22 and r21:r20, and r is 48 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 34
    .comm scratch.L, 24
    .comm scratch.H, 6
    .comm scratch.M, 6
    .section .text.mp192_mul_karatsuba, "ax", @progbits
    .global mp192_mul_karatsuba
    .type mp192_mul_karatsuba, @function
mp192_mul_karatsuba:
mp192_mul_karatsuba.enter:      ; save the caller’s registers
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
mp192_mul_karatsuba.L:          ; L = A[0..11]·B[0..11]
mp192_mul_karatsuba.L.L:        ; L = A[0..5]·B[0..5]
    ldd  r3, Z+0                ; A[0]
    ldd  r4, Y+1                ; B[1]
    mul  r3, r4                 ; A[0]·B[1] → L.L[1]
    movw r10, r0                ; place it in two empty bytes
    ldd  r16, Y+3               ; B[3]
    mul  r3, r16                ; A[0]·B[3] → L.L[3]
    movw r14, r0                ; place it in two empty bytes
    ldd  r25, Y+5               ; B[5]
    mul  r3, r25                ; A[0]·B[5] → L.L[5]
    movw r18, r0                ; place it in two empty bytes
    ldd  r5, Y+0                ; B[0]
    mul  r3, r5                 ; A[0]·B[0] → L.L[0] @r0=L.L[0] @r0=L[0] @r0=Z[0]
    sts  scratch.L+0, r0        ; Z[0]
    add  r10, r1                ; L.L[1] + high
    clr  r17                    ; zero
    adc  r11, r17               ; L.L[2] + carry
    ldd  r24, Y+2               ; B[2]
    mul  r3, r24                ; A[0]·B[2] → L.L[2]
    add  r11, r0                ; L.L[2] + low
    adc  r14, r1                ; L.L[3] + high
    adc  r15, r17               ; L.L[4] + carry
    ldd  r6, Y+4                ; B[4]
    mul  r3, r6                 ; A[0]·B[4] → L.L[4]
    add  r15, r0                ; L.L[4] + low
    adc  r18, r1                ; L.L[5] + high
    adc  r19, r17               ; L.L[6] + carry
    ldd  r2, Z+1                ; A[1]
    mul  r2, r24                ; A[1]·B[2] → L.L[3]
    movw r20, r0                ; park it
    mul  r2, r5                 ; A[1]·B[0] → L.L[1]
    add  r10, r0                ; L.L[1] + low @r10=L.L[1] @r10=L[1] @r10=Z[1]
    sts  scratch.L+1, r10       ; Z[1]
    adc  r11, r1                ; L.L[2] + high
    adc  r20, r14               ; L.L[3] + parked low
    adc  r21, r17               ; parked high + carry
    mul  r2, r4                 ; A[1]·B[1] → L.L[2]
    add  r11, r0                ; L.L[2] + low
    adc  r20, r1                ; L.L[3] + high
    adc  r21, r17               ; parked high + carry
    mul  r2, r25                ; A[1]·B[5] → L.L[6]
    movw r8, r0                 ; park it
    mul  r2, r16                ; A[1]·B[3] → L.L[4]
    add  r15, r0                ; L.L[4] + low
    adc  r18, r1                ; L.L[5] + high
    adc  r19, r8                ; L.L[6] + parked low
    adc  r9, r17                ; parked high + carry
    mul  r2, r6                 ; A[1]·B[4] → L.L[5]
    add  r21, r15               ; L.L[4] + parked high
    adc  r18, r0                ; L.L[5] + low
    adc  r19, r1                ; L.L[6] + high
    adc  r9, r17                ; parked high + carry
    ldd  r26, Z+2               ; A[2]
    mul  r26, r24               ; A[2]·B[2] → L.L[4]
    movw r22, r0                ; park it
    mul  r26, r5                ; A[2]·B[0] → L.L[2]
    add  r11, r0                ; L.L[2] + low @r11=L.L[2] @r11=L[2] @r11=Z[2]
    sts  scratch.L+2, r11       ; Z[2]
    adc  r20, r1                ; L.L[3] + high
    adc  r21, r22               ; L.L[4] + parked low
    adc  r23, r17               ; parked high + carry
    mul  r26, r4                ; A[2]·B[1] → L.L[3]
    add  r20, r0                ; L.L[3] + low
    adc  r21, r1                ; L.L[4] + high
    adc  r23, r17               ; parked high + carry
    mul  r26, r25               ; A[2]·B[5] → L.L[7]
    movw r10, r0                ; park it
    mul  r26, r16               ; A[2]·B[3] → L.L[5]
    add  r18, r0                ; L.L[5] + low
    adc  r19, r1                ; L.L[6] + high
    adc  r10, r9                ; L.L[7] + parked low
    adc  r11, r17               ; parked high + carry
    mul  r26, r6                ; A[2]·B[4] → L.L[6]
    add  r18, r23               ; L.L[5] + parked high
    adc  r19, r0                ; L.L[6] + low
    adc  r10, r1                ; L.L[7] + high
    adc  r11, r17               ; parked high + carry
    ldd  r27, Z+3               ; A[3]
    mul  r27, r24               ; A[3]·B[2] → L.L[5]
    movw r12, r0                ; park it
    mul  r27, r5                ; A[3]·B[0] → L.L[3]
    add  r20, r0                ; L.L[3] + low @r20=L.L[3] @r20=L[3] @r20=Z[3]
    sts  scratch.L+3, r20       ; Z[3]
    adc  r21, r1                ; L.L[4] + high
    adc  r12, r18               ; L.L[5] + parked low
    adc  r13, r17               ; parked high + carry
    mul  r27, r4                ; A[3]·B[1] → L.L[4]
    add  r21, r0                ; L.L[4] + low
    adc  r12, r1                ; L.L[5] + high
    adc  r13, r17               ; parked high + carry
    mul  r27, r25               ; A[3]·B[5] → L.L[8]
    movw r8, r0                 ; park it
    mul  r27, r16               ; A[3]·B[3] → L.L[6]
    add  r19, r0                ; L.L[6] + low
    adc  r10, r1                ; L.L[7] + high
    adc  r11, r8                ; L.L[8] + parked low
    adc  r9, r17                ; parked high + carry
    mul  r27, r6                ; A[3]·B[4] → L.L[7]
    add  r13, r19               ; L.L[6] + parked high
    adc  r10, r0                ; L.L[7] + low
    adc  r11, r1                ; L.L[8] + high
    adc  r9, r17                ; parked high + carry
    ldd  r23, Z+4               ; A[4]
    mul  r23, r24               ; A[4]·B[2] → L.L[6]
    movw r14, r0                ; park it
    mul  r23, r5                ; A[4]·B[0] → L.L[4]
    add  r21, r0                ; L.L[4] + low @r21=L.L[4] @r21=L[4] @r21=Z[4]
    sts  scratch.L+4, r21       ; Z[4]
    adc  r12, r1                ; L.L[5] + high
    adc  r13, r14               ; L.L[6] + parked low
    adc  r15, r17               ; parked high + carry
    mul  r23, r4                ; A[4]·B[1] → L.L[5]
    add  r12, r0                ; L.L[5] + low
    adc  r13, r1                ; L.L[6] + high
    adc  r15, r17               ; parked high + carry
    mul  r23, r25               ; A[4]·B[5] → L.L[9]
    movw r20, r0                ; park it
    mul  r23, r16               ; A[4]·B[3] → L.L[7]
    add  r10, r0                ; L.L[7] + low
    adc  r11, r1                ; L.L[8] + high
    adc  r9, r20                ; L.L[9] + parked low
    adc  r21, r17               ; parked high + carry
    mul  r23, r6                ; A[4]·B[4] → L.L[8]
    add  r10, r15               ; L.L[7] + parked high
    adc  r11, r0                ; L.L[8] + low
    adc  r9, r1                 ; L.L[9] + high
    adc  r21, r17               ; parked high + carry
    ldd  r22, Z+5               ; A[5]
    mul  r22, r24               ; A[5]·B[2] → L.L[7]
    movw r14, r0                ; park it
    mul  r22, r5                ; A[5]·B[0] → L.L[5]
    add  r12, r0                ; L.L[5] + low @r12=L.L[5] @r12=L[5] @r12=Z[5]
    sts  scratch.L+5, r12       ; Z[5]
    adc  r13, r1                ; L.L[6] + high
    adc  r14, r10               ; L.L[7] + parked low
    adc  r15, r17               ; parked high + carry
    mul  r22, r4                ; A[5]·B[1] → L.L[6]
    add  r13, r0                ; L.L[6] + low @r13=L.L[6]
    adc  r14, r1                ; L.L[7] + high @r14=L.L[7]
    adc  r15, r17               ; parked high + carry
    mul  r22, r25               ; A[5]·B[5] → L.L[10]
    movw r18, r0                ; park it
    mul  r22, r16               ; A[5]·B[3] → L.L[8]
    add  r11, r0                ; L.L[8] + low
    adc  r9, r1                 ; L.L[9] + high
    adc  r21, r18               ; L.L[10] + parked low
    adc  r19, r17               ; parked high + carry
    mul  r22, r6                ; A[5]·B[4] → L.L[9]
    add  r15, r11               ; L.L[8] + parked high @r15=L.L[8]
    adc  r9, r0                 ; L.L[9] + low @r9=L.L[9]
    adc  r21, r1                ; L.L[10] + high @r21=L.L[10]
    adc  r19, r17               ; parked high + carry @r19=L.L[11]
mp192_mul_karatsuba.L.differences: ; |low half − high half|
    ldd  r8, Z+6                ; A[6]
    sub  r3, r8                 ; A[0] − A[6]
    ldd  r20, Z+7               ; A[7]
    sbc  r2, r20                ; A[1] − A[7]
    ldd  r0, Z+8                ; A[8]
    sbc  r26, r0                ; A[2] − A[8]
    ldd  r1, Z+9                ; A[9]
    sbc  r27, r1                ; A[3] − A[9]
    ldd  r10, Z+10              ; A[10]
    sbc  r23, r10               ; A[4] − A[10]
    ldd  r10, Z+11              ; A[11]
    sbc  r22, r10               ; A[5] − A[11]
    sbc  r12, r12               ; FF if that was negative
    eor  r3, r12                ; if so, negate: flip the bits and subtract −1
    sub  r3, r12                ; − mask
    eor  r2, r12                ; ⊕ mask
    sbc  r2, r12                ; − mask
    eor  r26, r12               ; ⊕ mask
    sbc  r26, r12               ; − mask
    eor  r27, r12               ; ⊕ mask
    sbc  r27, r12               ; − mask
    eor  r23, r12               ; ⊕ mask
    sbc  r23, r12               ; − mask
    sts  scratch.spill+6, r23   ; dA[4]
    eor  r22, r12               ; ⊕ mask
    sbc  r22, r12               ; − mask
    sts  scratch.spill+7, r22   ; dA[5]
    ldd  r22, Y+6               ; B[6]
    sub  r5, r22                ; B[0] − B[6]
    ldd  r23, Y+7               ; B[7]
    sbc  r4, r23                ; B[1] − B[7]
    ldd  r11, Y+8               ; B[8]
    sbc  r24, r11               ; B[2] − B[8]
    ldd  r10, Y+9               ; B[9]
    sbc  r16, r10               ; B[3] − B[9]
    ldd  r18, Y+10              ; B[10]
    sbc  r6, r18                ; B[4] − B[10]
    ldd  r29, Y+11              ; B[11]
    sbc  r25, r29               ; B[5] − B[11]
    sbc  r28, r28               ; FF if that was negative
    eor  r5, r28                ; if so, negate: flip the bits and subtract −1
    sub  r5, r28                ; − mask
    eor  r4, r28                ; ⊕ mask
    sbc  r4, r28                ; − mask
    eor  r24, r28               ; ⊕ mask
    sbc  r24, r28               ; − mask
    eor  r16, r28               ; ⊕ mask
    sbc  r16, r28               ; − mask
    eor  r6, r28                ; ⊕ mask
    sbc  r6, r28                ; − mask
    eor  r25, r28               ; ⊕ mask
    sbc  r25, r28               ; − mask
    eor  r12, r28               ; FF if the signs agree: then M is subtracted
    com  r12                    ; @r12=L.M.subtract
    sts  scratch.spill+8, r12   ; L.M.subtract
mp192_mul_karatsuba.L.H:        ; H′ = A[6..11]·B[6..11] + high half of L
    mov  r28, r0                ; A[8]
    mul  r8, r11                ; A[6]·B[8] → L.H[2]
    mov  r12, r0                ; park it
    mov  r7, r1
    mul  r8, r22                ; A[6]·B[6] → L.H[0]
    add  r13, r0                ; L.L[6] + low @r13=L.H′[0]
    sts  scratch.spill+9, r13   ; L.H′[0]
    adc  r14, r1                ; L.L[7] + high
    adc  r15, r12               ; L.L[8] + parked low
    adc  r7, r17                ; parked high + carry
    mul  r8, r23                ; A[6]·B[7] → L.H[1]
    add  r14, r0                ; L.H[1] + low
    adc  r15, r1                ; L.H[2] + high
    adc  r7, r17                ; parked high + carry
    mul  r8, r29                ; A[6]·B[11] → L.H[5]
    movw r12, r0                ; park it
    mul  r8, r10                ; A[6]·B[9] → L.H[3]
    add  r9, r0                 ; L.L[9] + low
    adc  r21, r1                ; L.L[10] + high
    adc  r19, r12               ; L.L[11] + parked low
    adc  r13, r17               ; parked high + carry
    mul  r8, r18                ; A[6]·B[10] → L.H[4]
    add  r7, r9                 ; L.H[3] + parked high
    adc  r21, r0                ; L.H[4] + low
    adc  r19, r1                ; L.H[5] + high
    adc  r13, r17               ; parked high + carry
    mul  r20, r11               ; A[7]·B[8] → L.H[3]
    mov  r8, r0                 ; park it
    mov  r12, r1
    mul  r20, r22               ; A[7]·B[6] → L.H[1]
    add  r14, r0                ; L.H[1] + low @r14=L.H′[1]
    adc  r15, r1                ; L.H[2] + high
    adc  r7, r8                 ; L.H[3] + parked low
    adc  r12, r17               ; parked high + carry
    mul  r20, r23               ; A[7]·B[7] → L.H[2]
    add  r15, r0                ; L.H[2] + low
    adc  r7, r1                 ; L.H[3] + high
    adc  r12, r17               ; parked high + carry
    mul  r20, r29               ; A[7]·B[11] → L.H[6]
    movw r8, r0                 ; park it
    mul  r20, r10               ; A[7]·B[9] → L.H[4]
    add  r21, r0                ; L.H[4] + low
    adc  r19, r1                ; L.H[5] + high
    adc  r13, r8                ; L.H[6] + parked low
    adc  r9, r17                ; parked high + carry
    mul  r20, r18               ; A[7]·B[10] → L.H[5]
    add  r21, r12               ; L.H[4] + parked high
    adc  r19, r0                ; L.H[5] + low
    adc  r13, r1                ; L.H[6] + high
    adc  r9, r17                ; parked high + carry
    mul  r28, r11               ; A[8]·B[8] → L.H[4]
    mov  r12, r0                ; park it
    mov  r8, r1
    mul  r28, r22               ; A[8]·B[6] → L.H[2]
    add  r15, r0                ; L.H[2] + low @r15=L.H′[2]
    adc  r7, r1                 ; L.H[3] + high
    adc  r12, r21               ; L.H[4] + parked low
    adc  r8, r17                ; parked high + carry
    mul  r28, r23               ; A[8]·B[7] → L.H[3]
    add  r7, r0                 ; L.H[3] + low
    adc  r12, r1                ; L.H[4] + high
    adc  r8, r17                ; parked high + carry
    mul  r28, r29               ; A[8]·B[11] → L.H[7]
    movw r20, r0                ; park it
    mul  r28, r10               ; A[8]·B[9] → L.H[5]
    add  r19, r0                ; L.H[5] + low
    adc  r13, r1                ; L.H[6] + high
    adc  r20, r9                ; L.H[7] + parked low
    adc  r21, r17               ; parked high + carry
    mul  r28, r18               ; A[8]·B[10] → L.H[6]
    add  r19, r8                ; L.H[5] + parked high
    adc  r13, r0                ; L.H[6] + low
    adc  r20, r1                ; L.H[7] + high
    adc  r21, r17               ; parked high + carry
    ldd  r28, Z+9               ; A[9]
    mul  r28, r11               ; A[9]·B[8] → L.H[5]
    movw r8, r0                 ; park it
    mul  r28, r22               ; A[9]·B[6] → L.H[3]
    add  r7, r0                 ; L.H[3] + low @r7=L.H′[3]
    sts  scratch.spill+10, r7   ; L.H′[3]
    adc  r12, r1                ; L.H[4] + high
    adc  r19, r8                ; L.H[5] + parked low
    adc  r9, r17                ; parked high + carry
    mul  r28, r23               ; A[9]·B[7] → L.H[4]
    add  r12, r0                ; L.H[4] + low
    adc  r19, r1                ; L.H[5] + high
    adc  r9, r17                ; parked high + carry
    mul  r28, r29               ; A[9]·B[11] → L.H[8]
    mov  r8, r0                 ; park it
    mov  r7, r1
    mul  r28, r10               ; A[9]·B[9] → L.H[6]
    add  r13, r0                ; L.H[6] + low
    adc  r20, r1                ; L.H[7] + high
    adc  r21, r8                ; L.H[8] + parked low
    adc  r7, r17                ; parked high + carry
    mul  r28, r18               ; A[9]·B[10] → L.H[7]
    add  r13, r9                ; L.H[6] + parked high
    adc  r20, r0                ; L.H[7] + low
    adc  r21, r1                ; L.H[8] + high
    adc  r7, r17                ; parked high + carry
    ldd  r28, Z+10              ; A[10]
    mul  r28, r11               ; A[10]·B[8] → L.H[6]
    movw r8, r0                 ; park it
    mul  r28, r22               ; A[10]·B[6] → L.H[4]
    add  r12, r0                ; L.H[4] + low @r12=L.H′[4]
    sts  scratch.spill+11, r12  ; L.H′[4]
    adc  r19, r1                ; L.H[5] + high
    adc  r8, r13                ; L.H[6] + parked low
    adc  r9, r17                ; parked high + carry
    mul  r28, r23               ; A[10]·B[7] → L.H[5]
    add  r19, r0                ; L.H[5] + low
    adc  r8, r1                 ; L.H[6] + high
    adc  r9, r17                ; parked high + carry
    mul  r28, r29               ; A[10]·B[11] → L.H[9]
    movw r12, r0                ; park it
    mul  r28, r10               ; A[10]·B[9] → L.H[7]
    add  r20, r0                ; L.H[7] + low
    adc  r21, r1                ; L.H[8] + high
    adc  r7, r12                ; L.H[9] + parked low
    adc  r13, r17               ; parked high + carry
    mul  r28, r18               ; A[10]·B[10] → L.H[8]
    add  r20, r9                ; L.H[7] + parked high
    adc  r21, r0                ; L.H[8] + low
    adc  r7, r1                 ; L.H[9] + high
    adc  r13, r17               ; parked high + carry
    ldd  r12, Z+11              ; A[11]
    mul  r12, r11               ; A[11]·B[8] → L.H[7]
    movw r30, r0                ; park it
    mul  r12, r22               ; A[11]·B[6] → L.H[5]
    add  r19, r0                ; L.H[5] + low @r19=L.H′[5]
    adc  r8, r1                 ; L.H[6] + high
    adc  r30, r20               ; L.H[7] + parked low
    adc  r31, r17               ; parked high + carry
    mul  r12, r23               ; A[11]·B[7] → L.H[6]
    add  r8, r0                 ; L.H[6] + low @r8=L.H′[6]
    adc  r30, r1                ; L.H[7] + high @r30=L.H′[7]
    adc  r31, r17               ; parked high + carry
    mul  r12, r29               ; A[11]·B[11] → L.H[10]
    movw r28, r0                ; park it
    mul  r12, r10               ; A[11]·B[9] → L.H[8]
    add  r21, r0                ; L.H[8] + low
    adc  r7, r1                 ; L.H[9] + high
    adc  r28, r13               ; L.H[10] + parked low
    adc  r29, r17               ; parked high + carry
    mul  r12, r18               ; A[11]·B[10] → L.H[9]
    add  r31, r21               ; L.H[8] + parked high @r31=L.H′[8]
    adc  r7, r0                 ; L.H[9] + low @r7=L.H′[9]
    adc  r28, r1                ; L.H[10] + high @r28=L.H′[10]
    adc  r29, r17               ; parked high + carry @r29=L.H′[11]
mp192_mul_karatsuba.L.M:        ; M = dA[0..5]·dB[0..5]
    mul  r3, r4                 ; dA[0]·dB[1] → L.M[1]
    movw r22, r0                ; place it in two empty bytes
    mul  r3, r16                ; dA[0]·dB[3] → L.M[3]
    movw r12, r0                ; place it in two empty bytes
    mul  r3, r25                ; dA[0]·dB[5] → L.M[5]
    movw r10, r0                ; place it in two empty bytes
    mul  r3, r5                 ; dA[0]·dB[0] → L.M[0] @r0=L.M[0]
    add  r22, r1                ; L.M[1] + high
    adc  r23, r17               ; L.M[2] + carry
    mov  r9, r0                 ; L.M[0]
    mul  r3, r24                ; dA[0]·dB[2] → L.M[2]
    add  r23, r0                ; L.M[2] + low
    adc  r12, r1                ; L.M[3] + high
    adc  r13, r17               ; L.M[4] + carry
    mul  r3, r6                 ; dA[0]·dB[4] → L.M[4]
    add  r13, r0                ; L.M[4] + low
    adc  r10, r1                ; L.M[5] + high
    adc  r11, r17               ; L.M[6] + carry
    mul  r2, r24                ; dA[1]·dB[2] → L.M[3]
    movw r20, r0                ; park it
    mul  r2, r5                 ; dA[1]·dB[0] → L.M[1]
    add  r22, r0                ; L.M[1] + low @r22=L.M[1]
    adc  r23, r1                ; L.M[2] + high
    adc  r20, r12               ; L.M[3] + parked low
    adc  r21, r17               ; parked high + carry
    mul  r2, r4                 ; dA[1]·dB[1] → L.M[2]
    add  r23, r0                ; L.M[2] + low
    adc  r20, r1                ; L.M[3] + high
    adc  r21, r17               ; parked high + carry
    mul  r2, r25                ; dA[1]·dB[5] → L.M[6]
    mov  r12, r0                ; park it
    mov  r18, r1
    mul  r2, r16                ; dA[1]·dB[3] → L.M[4]
    add  r13, r0                ; L.M[4] + low
    adc  r10, r1                ; L.M[5] + high
    adc  r12, r11               ; L.M[6] + parked low
    adc  r18, r17               ; parked high + carry
    mul  r2, r6                 ; dA[1]·dB[4] → L.M[5]
    add  r13, r21               ; L.M[4] + parked high
    adc  r10, r0                ; L.M[5] + low
    adc  r12, r1                ; L.M[6] + high
    adc  r18, r17               ; parked high + carry
    mul  r26, r24               ; dA[2]·dB[2] → L.M[4]
    movw r2, r0                 ; park it
    mul  r26, r5                ; dA[2]·dB[0] → L.M[2]
    add  r23, r0                ; L.M[2] + low @r23=L.M[2]
    adc  r20, r1                ; L.M[3] + high
    adc  r13, r2                ; L.M[4] + parked low
    adc  r3, r17                ; parked high + carry
    mul  r26, r4                ; dA[2]·dB[1] → L.M[3]
    add  r20, r0                ; L.M[3] + low
    adc  r13, r1                ; L.M[4] + high
    adc  r3, r17                ; parked high + carry
    mul  r26, r25               ; dA[2]·dB[5] → L.M[7]
    mov  r2, r0                 ; park it
    mov  r21, r1
    mul  r26, r16               ; dA[2]·dB[3] → L.M[5]
    add  r10, r0                ; L.M[5] + low
    adc  r12, r1                ; L.M[6] + high
    adc  r18, r2                ; L.M[7] + parked low
    adc  r21, r17               ; parked high + carry
    mul  r26, r6                ; dA[2]·dB[4] → L.M[6]
    add  r3, r10                ; L.M[5] + parked high
    adc  r12, r0                ; L.M[6] + low
    adc  r18, r1                ; L.M[7] + high
    adc  r21, r17               ; parked high + carry
    mul  r27, r24               ; dA[3]·dB[2] → L.M[5]
    movw r10, r0                ; park it
    mul  r27, r5                ; dA[3]·dB[0] → L.M[3]
    add  r20, r0                ; L.M[3] + low @r20=L.M[3]
    adc  r13, r1                ; L.M[4] + high
    adc  r10, r3                ; L.M[5] + parked low
    adc  r11, r17               ; parked high + carry
    mul  r27, r4                ; dA[3]·dB[1] → L.M[4]
    add  r13, r0                ; L.M[4] + low
    adc  r10, r1                ; L.M[5] + high
    adc  r11, r17               ; parked high + carry
    mul  r27, r25               ; dA[3]·dB[5] → L.M[8]
    movw r2, r0                 ; park it
    mul  r27, r16               ; dA[3]·dB[3] → L.M[6]
    add  r12, r0                ; L.M[6] + low
    adc  r18, r1                ; L.M[7] + high
    adc  r21, r2                ; L.M[8] + parked low
    adc  r3, r17                ; parked high + carry
    mul  r27, r6                ; dA[3]·dB[4] → L.M[7]
    add  r12, r11               ; L.M[6] + parked high
    adc  r18, r0                ; L.M[7] + low
    adc  r21, r1                ; L.M[8] + high
    adc  r3, r17                ; parked high + carry
    lds  r2, scratch.spill+6    ; dA[4]
    mul  r2, r24                ; dA[4]·dB[2] → L.M[6]
    mov  r26, r0                ; park it
    mov  r11, r1
    mul  r2, r5                 ; dA[4]·dB[0] → L.M[4]
    add  r13, r0                ; L.M[4] + low @r13=L.M[4]
    adc  r10, r1                ; L.M[5] + high
    adc  r12, r26               ; L.M[6] + parked low
    adc  r11, r17               ; parked high + carry
    mul  r2, r4                 ; dA[4]·dB[1] → L.M[5]
    add  r10, r0                ; L.M[5] + low
    adc  r12, r1                ; L.M[6] + high
    adc  r11, r17               ; parked high + carry
    mul  r2, r25                ; dA[4]·dB[5] → L.M[9]
    movw r26, r0                ; park it
    mul  r2, r16                ; dA[4]·dB[3] → L.M[7]
    add  r18, r0                ; L.M[7] + low
    adc  r21, r1                ; L.M[8] + high
    adc  r26, r3                ; L.M[9] + parked low
    adc  r27, r17               ; parked high + carry
    mul  r2, r6                 ; dA[4]·dB[4] → L.M[8]
    add  r18, r11               ; L.M[7] + parked high
    adc  r21, r0                ; L.M[8] + low
    adc  r26, r1                ; L.M[9] + high
    adc  r27, r17               ; parked high + carry
    lds  r11, scratch.spill+7   ; dA[5]
    mul  r11, r24               ; dA[5]·dB[2] → L.M[7]
    movw r2, r0                 ; park it
    mul  r11, r5                ; dA[5]·dB[0] → L.M[5]
    add  r10, r0                ; L.M[5] + low @r10=L.M[5]
    adc  r12, r1                ; L.M[6] + high
    adc  r2, r18                ; L.M[7] + parked low
    adc  r3, r17                ; parked high + carry
    mul  r11, r4                ; dA[5]·dB[1] → L.M[6]
    add  r12, r0                ; L.M[6] + low @r12=L.M[6]
    adc  r2, r1                 ; L.M[7] + high @r2=L.M[7]
    adc  r3, r17                ; parked high + carry
    mul  r11, r25               ; dA[5]·dB[5] → L.M[10]
    movw r4, r0                 ; park it
    mul  r11, r16               ; dA[5]·dB[3] → L.M[8]
    add  r21, r0                ; L.M[8] + low
    adc  r26, r1                ; L.M[9] + high
    adc  r27, r4                ; L.M[10] + parked low
    adc  r5, r17                ; parked high + carry
    mul  r11, r6                ; dA[5]·dB[4] → L.M[9]
    add  r3, r21                ; L.M[8] + parked high @r3=L.M[8]
    adc  r26, r0                ; L.M[9] + low @r26=L.M[9]
    adc  r27, r1                ; L.M[10] + high @r27=L.M[10]
    adc  r5, r17                ; parked high + carry @r5=L.M[11]
mp192_mul_karatsuba.L.combine:  ; L + H ∓ M in the middle
    lds  r25, scratch.spill+8   ; L.M.subtract
    eor  r9, r25                ; −M is M with its bits flipped, plus 1
    eor  r22, r25               ; L.M[1] ⊕ L.M.subtract
    eor  r23, r25               ; L.M[2] ⊕ L.M.subtract
    eor  r20, r25               ; L.M[3] ⊕ L.M.subtract
    eor  r13, r25               ; L.M[4] ⊕ L.M.subtract
    eor  r10, r25               ; L.M[5] ⊕ L.M.subtract
    eor  r12, r25               ; L.M[6] ⊕ L.M.subtract
    eor  r2, r25                ; L.M[7] ⊕ L.M.subtract
    eor  r3, r25                ; L.M[8] ⊕ L.M.subtract
    eor  r26, r25               ; L.M[9] ⊕ L.M.subtract
    eor  r27, r25               ; L.M[10] ⊕ L.M.subtract
    eor  r5, r25                ; L.M[11] ⊕ L.M.subtract
    asr  r25
    lds  r6, scratch.L+0        ; Z[0]
    adc  r9, r6                 ; U ∓ M
    lds  r24, scratch.L+1       ; Z[1]
    adc  r22, r24               ; + L.L[1]
    lds  r16, scratch.L+2       ; Z[2]
    adc  r23, r16               ; + L.L[2]
    lds  r4, scratch.L+3        ; Z[3]
    adc  r20, r4                ; + L.L[3]
    lds  r11, scratch.L+4       ; Z[4]
    adc  r13, r11               ; + L.L[4]
    lds  r21, scratch.L+5       ; Z[5]
    adc  r10, r21               ; + L.L[5]
    lds  r18, scratch.spill+9   ; L.H′[0]
    adc  r12, r18               ; + L.H′[0]
    adc  r2, r14                ; + L.H′[1]
    adc  r3, r15                ; + L.H′[2]
    lds  r0, scratch.spill+10   ; L.H′[3]
    adc  r26, r0                ; + L.H′[3]
    lds  r1, scratch.spill+11   ; L.H′[4]
    adc  r27, r1                ; + L.H′[4]
    adc  r5, r19                ; + L.H′[5]
    mov  r21, r25               ; copy it
    adc  r21, r17               ; + carry
    adc  r25, r17               ; + carry
    add  r9, r18                ; + H′, and the carries into its high half @r9=L[6] @r9=Z[6]
    sts  scratch.L+6, r9        ; Z[6]
    adc  r22, r14               ; + L.H′[1] @r22=L[7] @r22=Z[7]
    sts  scratch.L+7, r22       ; Z[7]
    adc  r23, r15               ; + L.H′[2] @r23=L[8] @r23=Z[8]
    sts  scratch.L+8, r23       ; Z[8]
    adc  r20, r0                ; + L.H′[3] @r20=L[9] @r20=Z[9]
    sts  scratch.L+9, r20       ; Z[9]
    adc  r13, r1                ; + L.H′[4] @r13=L[10] @r13=Z[10]
    sts  scratch.L+10, r13      ; Z[10]
    adc  r10, r19               ; + L.H′[5] @r10=L[11] @r10=Z[11]
    sts  scratch.L+11, r10      ; Z[11]
    adc  r12, r8                ; + L.H′[6] @r12=L[12]
    sts  scratch.L+12, r12      ; L[12]
    adc  r2, r30                ; + L.H′[7] @r2=L[13]
    sts  scratch.L+13, r2       ; L[13]
    adc  r3, r31                ; + L.H′[8] @r3=L[14]
    sts  scratch.L+14, r3       ; L[14]
    adc  r26, r7                ; + L.H′[9] @r26=L[15]
    sts  scratch.L+15, r26      ; L[15]
    adc  r27, r28               ; + L.H′[10] @r27=L[16]
    sts  scratch.L+16, r27      ; L[16]
    adc  r5, r29                ; + L.H′[11] @r5=L[17]
    sts  scratch.L+17, r5       ; L[17]
    adc  r8, r21                ; @r8=L[18]
    sts  scratch.L+18, r8       ; L[18]
    adc  r30, r25               ; @r30=L[19]
    sts  scratch.L+19, r30      ; L[19]
    adc  r31, r25               ; @r31=L[20]
    sts  scratch.L+20, r31      ; L[20]
    adc  r7, r25                ; @r7=L[21]
    sts  scratch.L+21, r7       ; L[21]
    adc  r28, r25               ; @r28=L[22]
    sts  scratch.L+22, r28      ; L[22]
    adc  r29, r25               ; @r29=L[23]
    sts  scratch.L+23, r29      ; L[23]
mp192_mul_karatsuba.H:          ; H = A[12..23]·B[12..23]
mp192_mul_karatsuba.H.L:        ; L = A[12..17]·B[12..17]
    lds  r30, scratch.spill+4   ; pointer to A
    lds  r31, scratch.spill+5
    ldd  r22, Z+12              ; A[12]
    lds  r28, scratch.spill+2   ; pointer to B
    lds  r29, scratch.spill+3
    ldd  r27, Y+13              ; B[13]
    mul  r22, r27               ; A[12]·B[13] → H.L[1]
    movw r8, r0                 ; place it in two empty bytes
    ldd  r18, Y+15              ; B[15]
    mul  r22, r18               ; A[12]·B[15] → H.L[3]
    movw r10, r0                ; place it in two empty bytes
    ldd  r6, Y+17               ; B[17]
    mul  r22, r6                ; A[12]·B[17] → H.L[5]
    movw r20, r0                ; place it in two empty bytes
    ldd  r19, Y+12              ; B[12]
    mul  r22, r19               ; A[12]·B[12] → H.L[0] @r0=H.L[0] @r0=H[0]
    sts  scratch.H+0, r0        ; H[0]
    add  r8, r1                 ; H.L[1] + high
    adc  r9, r17                ; H.L[2] + carry
    ldd  r26, Y+14              ; B[14]
    mul  r22, r26               ; A[12]·B[14] → H.L[2]
    add  r9, r0                 ; H.L[2] + low
    adc  r10, r1                ; H.L[3] + high
    adc  r11, r17               ; H.L[4] + carry
    ldd  r16, Y+16              ; B[16]
    mul  r22, r16               ; A[12]·B[16] → H.L[4]
    add  r11, r0                ; H.L[4] + low
    adc  r20, r1                ; H.L[5] + high
    adc  r21, r17               ; H.L[6] + carry
    ldd  r23, Z+13              ; A[13]
    mul  r23, r26               ; A[13]·B[14] → H.L[3]
    movw r2, r0                 ; park it
    mul  r23, r19               ; A[13]·B[12] → H.L[1]
    add  r8, r0                 ; H.L[1] + low @r8=H.L[1] @r8=H[1]
    sts  scratch.H+1, r8        ; H[1]
    adc  r9, r1                 ; H.L[2] + high
    adc  r10, r2                ; H.L[3] + parked low
    adc  r3, r17                ; parked high + carry
    mul  r23, r27               ; A[13]·B[13] → H.L[2]
    add  r9, r0                 ; H.L[2] + low
    adc  r10, r1                ; H.L[3] + high
    adc  r3, r17                ; parked high + carry
    mul  r23, r6                ; A[13]·B[17] → H.L[6]
    movw r4, r0                 ; park it
    mul  r23, r18               ; A[13]·B[15] → H.L[4]
    add  r11, r0                ; H.L[4] + low
    adc  r20, r1                ; H.L[5] + high
    adc  r21, r4                ; H.L[6] + parked low
    adc  r5, r17                ; parked high + carry
    mul  r23, r16               ; A[13]·B[16] → H.L[5]
    add  r11, r3                ; H.L[4] + parked high
    adc  r20, r0                ; H.L[5] + low
    adc  r21, r1                ; H.L[6] + high
    adc  r5, r17                ; parked high + carry
    ldd  r7, Z+14               ; A[14]
    mul  r7, r26                ; A[14]·B[14] → H.L[4]
    movw r14, r0                ; park it
    mul  r7, r19                ; A[14]·B[12] → H.L[2]
    add  r9, r0                 ; H.L[2] + low @r9=H.L[2] @r9=H[2]
    sts  scratch.H+2, r9        ; H[2]
    adc  r10, r1                ; H.L[3] + high
    adc  r11, r14               ; H.L[4] + parked low
    adc  r15, r17               ; parked high + carry
    mul  r7, r27                ; A[14]·B[13] → H.L[3]
    add  r10, r0                ; H.L[3] + low
    adc  r11, r1                ; H.L[4] + high
    adc  r15, r17               ; parked high + carry
    mul  r7, r6                 ; A[14]·B[17] → H.L[7]
    movw r12, r0                ; park it
    mul  r7, r18                ; A[14]·B[15] → H.L[5]
    add  r20, r0                ; H.L[5] + low
    adc  r21, r1                ; H.L[6] + high
    adc  r12, r5                ; H.L[7] + parked low
    adc  r13, r17               ; parked high + carry
    mul  r7, r16                ; A[14]·B[16] → H.L[6]
    add  r20, r15               ; H.L[5] + parked high
    adc  r21, r0                ; H.L[6] + low
    adc  r12, r1                ; H.L[7] + high
    adc  r13, r17               ; parked high + carry
    ldd  r2, Z+15               ; A[15]
    mul  r2, r26                ; A[15]·B[14] → H.L[5]
    movw r8, r0                 ; park it
    mul  r2, r19                ; A[15]·B[12] → H.L[3]
    add  r10, r0                ; H.L[3] + low @r10=H.L[3] @r10=H[3]
    sts  scratch.H+3, r10       ; H[3]
    adc  r11, r1                ; H.L[4] + high
    adc  r20, r8                ; H.L[5] + parked low
    adc  r9, r17                ; parked high + carry
    mul  r2, r27                ; A[15]·B[13] → H.L[4]
    add  r11, r0                ; H.L[4] + low
    adc  r20, r1                ; H.L[5] + high
    adc  r9, r17                ; parked high + carry
    mul  r2, r6                 ; A[15]·B[17] → H.L[8]
    movw r24, r0                ; park it
    mul  r2, r18                ; A[15]·B[15] → H.L[6]
    add  r21, r0                ; H.L[6] + low
    adc  r12, r1                ; H.L[7] + high
    adc  r24, r13               ; H.L[8] + parked low
    adc  r25, r17               ; parked high + carry
    mul  r2, r16                ; A[15]·B[16] → H.L[7]
    add  r21, r9                ; H.L[6] + parked high
    adc  r12, r0                ; H.L[7] + low
    adc  r24, r1                ; H.L[8] + high
    adc  r25, r17               ; parked high + carry
    ldd  r14, Z+16              ; A[16]
    mul  r14, r26               ; A[16]·B[14] → H.L[6]
    movw r4, r0                 ; park it
    mul  r14, r19               ; A[16]·B[12] → H.L[4]
    add  r11, r0                ; H.L[4] + low @r11=H.L[4] @r11=H[4]
    sts  scratch.H+4, r11       ; H[4]
    adc  r20, r1                ; H.L[5] + high
    adc  r4, r21                ; H.L[6] + parked low
    adc  r5, r17                ; parked high + carry
    mul  r14, r27               ; A[16]·B[13] → H.L[5]
    add  r20, r0                ; H.L[5] + low
    adc  r4, r1                 ; H.L[6] + high
    adc  r5, r17                ; parked high + carry
    mul  r14, r6                ; A[16]·B[17] → H.L[9]
    movw r10, r0                ; park it
    mul  r14, r18               ; A[16]·B[15] → H.L[7]
    add  r12, r0                ; H.L[7] + low
    adc  r24, r1                ; H.L[8] + high
    adc  r25, r10               ; H.L[9] + parked low
    adc  r11, r17               ; parked high + carry
    mul  r14, r16               ; A[16]·B[16] → H.L[8]
    add  r12, r5                ; H.L[7] + parked high
    adc  r24, r0                ; H.L[8] + low
    adc  r25, r1                ; H.L[9] + high
    adc  r11, r17               ; parked high + carry
    ldd  r15, Z+17              ; A[17]
    mul  r15, r26               ; A[17]·B[14] → H.L[7]
    movw r8, r0                 ; park it
    mul  r15, r19               ; A[17]·B[12] → H.L[5]
    add  r20, r0                ; H.L[5] + low @r20=H.L[5] @r20=H[5]
    sts  scratch.H+5, r20       ; H[5]
    adc  r4, r1                 ; H.L[6] + high
    adc  r12, r8                ; H.L[7] + parked low
    adc  r9, r17                ; parked high + carry
    mul  r15, r27               ; A[17]·B[13] → H.L[6]
    add  r4, r0                 ; H.L[6] + low @r4=H.L[6]
    adc  r12, r1                ; H.L[7] + high @r12=H.L[7]
    adc  r9, r17                ; parked high + carry
    mul  r15, r6                ; A[17]·B[17] → H.L[10]
    movw r20, r0                ; park it
    mul  r15, r18               ; A[17]·B[15] → H.L[8]
    add  r24, r0                ; H.L[8] + low
    adc  r25, r1                ; H.L[9] + high
    adc  r11, r20               ; H.L[10] + parked low
    adc  r21, r17               ; parked high + carry
    mul  r15, r16               ; A[17]·B[16] → H.L[9]
    add  r24, r9                ; H.L[8] + parked high @r24=H.L[8]
    adc  r25, r0                ; H.L[9] + low @r25=H.L[9]
    adc  r11, r1                ; H.L[10] + high @r11=H.L[10]
    adc  r21, r17               ; parked high + carry @r21=H.L[11]
mp192_mul_karatsuba.H.differences: ; |low half − high half|
    ldd  r5, Z+18               ; A[18]
    sub  r22, r5                ; A[12] − A[18]
    ldd  r9, Z+19               ; A[19]
    sbc  r23, r9                ; A[13] − A[19]
    ldd  r20, Z+20              ; A[20]
    sbc  r7, r20                ; A[14] − A[20]
    ldd  r3, Z+21               ; A[21]
    sbc  r2, r3                 ; A[15] − A[21]
    ldd  r13, Z+22              ; A[22]
    sbc  r14, r13               ; A[16] − A[22]
    ldd  r13, Z+23              ; A[23]
    sbc  r15, r13               ; A[17] − A[23]
    sbc  r1, r1                 ; FF if that was negative
    eor  r22, r1                ; if so, negate: flip the bits and subtract −1
    sub  r22, r1                ; − mask
    eor  r23, r1                ; ⊕ mask
    sbc  r23, r1                ; − mask
    eor  r7, r1                 ; ⊕ mask
    sbc  r7, r1                 ; − mask
    eor  r2, r1                 ; ⊕ mask
    sbc  r2, r1                 ; − mask
    eor  r14, r1                ; ⊕ mask
    sbc  r14, r1                ; − mask
    eor  r15, r1                ; ⊕ mask
    sbc  r15, r1                ; − mask
    sts  scratch.spill+6, r15   ; dA[5]
    ldd  r31, Y+18              ; B[18]
    sub  r19, r31               ; B[12] − B[18]
    ldd  r30, Y+19              ; B[19]
    sbc  r27, r30               ; B[13] − B[19]
    ldd  r13, Y+20              ; B[20]
    sbc  r26, r13               ; B[14] − B[20]
    ldd  r10, Y+21              ; B[21]
    sbc  r18, r10               ; B[15] − B[21]
    ldd  r15, Y+22              ; B[22]
    sbc  r16, r15               ; B[16] − B[22]
    ldd  r8, Y+23               ; B[23]
    sbc  r6, r8                 ; B[17] − B[23]
    sbc  r28, r28               ; FF if that was negative
    eor  r19, r28               ; if so, negate: flip the bits and subtract −1
    sub  r19, r28               ; − mask
    eor  r27, r28               ; ⊕ mask
    sbc  r27, r28               ; − mask
    eor  r26, r28               ; ⊕ mask
    sbc  r26, r28               ; − mask
    eor  r18, r28               ; ⊕ mask
    sbc  r18, r28               ; − mask
    eor  r16, r28               ; ⊕ mask
    sbc  r16, r28               ; − mask
    eor  r6, r28                ; ⊕ mask
    sbc  r6, r28                ; − mask
    eor  r1, r28                ; FF if the signs agree: then M is subtracted
    com  r1                     ; @r1=H.M.subtract
    sts  scratch.spill+7, r1    ; H.M.subtract
mp192_mul_karatsuba.H.H:        ; H′ = A[18..23]·B[18..23] + high half of L
    mul  r5, r13                ; A[18]·B[20] → H.H[2]
    movw r28, r0                ; park it
    mul  r5, r31                ; A[18]·B[18] → H.H[0]
    add  r4, r0                 ; H.L[6] + low @r4=H.H′[0]
    sts  scratch.spill+8, r4    ; H.H′[0]
    adc  r12, r1                ; H.L[7] + high
    adc  r24, r28               ; H.L[8] + parked low
    adc  r29, r17               ; parked high + carry
    mul  r5, r30                ; A[18]·B[19] → H.H[1]
    add  r12, r0                ; H.H[1] + low
    adc  r24, r1                ; H.H[2] + high
    adc  r29, r17               ; parked high + carry
    mul  r5, r8                 ; A[18]·B[23] → H.H[5]
    mov  r4, r0                 ; park it
    mov  r28, r1
    mul  r5, r10                ; A[18]·B[21] → H.H[3]
    add  r25, r0                ; H.L[9] + low
    adc  r11, r1                ; H.L[10] + high
    adc  r21, r4                ; H.L[11] + parked low
    adc  r28, r17               ; parked high + carry
    mul  r5, r15                ; A[18]·B[22] → H.H[4]
    add  r29, r25               ; H.H[3] + parked high
    adc  r11, r0                ; H.H[4] + low
    adc  r21, r1                ; H.H[5] + high
    adc  r28, r17               ; parked high + carry
    mul  r9, r13                ; A[19]·B[20] → H.H[3]
    movw r4, r0                 ; park it
    mul  r9, r31                ; A[19]·B[18] → H.H[1]
    add  r12, r0                ; H.H[1] + low @r12=H.H′[1]
    adc  r24, r1                ; H.H[2] + high
    adc  r29, r4                ; H.H[3] + parked low
    adc  r5, r17                ; parked high + carry
    mul  r9, r30                ; A[19]·B[19] → H.H[2]
    add  r24, r0                ; H.H[2] + low
    adc  r29, r1                ; H.H[3] + high
    adc  r5, r17                ; parked high + carry
    mul  r9, r8                 ; A[19]·B[23] → H.H[6]
    mov  r4, r0                 ; park it
    mov  r25, r1
    mul  r9, r10                ; A[19]·B[21] → H.H[4]
    add  r11, r0                ; H.H[4] + low
    adc  r21, r1                ; H.H[5] + high
    adc  r28, r4                ; H.H[6] + parked low
    adc  r25, r17               ; parked high + carry
    mul  r9, r15                ; A[19]·B[22] → H.H[5]
    add  r11, r5                ; H.H[4] + parked high
    adc  r21, r0                ; H.H[5] + low
    adc  r28, r1                ; H.H[6] + high
    adc  r25, r17               ; parked high + carry
    mul  r20, r13               ; A[20]·B[20] → H.H[4]
    movw r4, r0                 ; park it
    mul  r20, r31               ; A[20]·B[18] → H.H[2]
    add  r24, r0                ; H.H[2] + low @r24=H.H′[2]
    sts  scratch.spill+9, r24   ; H.H′[2]
    adc  r29, r1                ; H.H[3] + high
    adc  r11, r4                ; H.H[4] + parked low
    adc  r5, r17                ; parked high + carry
    mul  r20, r30               ; A[20]·B[19] → H.H[3]
    add  r29, r0                ; H.H[3] + low
    adc  r11, r1                ; H.H[4] + high
    adc  r5, r17                ; parked high + carry
    mul  r20, r8                ; A[20]·B[23] → H.H[7]
    mov  r24, r0                ; park it
    mov  r9, r1
    mul  r20, r10               ; A[20]·B[21] → H.H[5]
    add  r21, r0                ; H.H[5] + low
    adc  r28, r1                ; H.H[6] + high
    adc  r25, r24               ; H.H[7] + parked low
    adc  r9, r17                ; parked high + carry
    mul  r20, r15               ; A[20]·B[22] → H.H[6]
    add  r21, r5                ; H.H[5] + parked high
    adc  r28, r0                ; H.H[6] + low
    adc  r25, r1                ; H.H[7] + high
    adc  r9, r17                ; parked high + carry
    mul  r3, r13                ; A[21]·B[20] → H.H[5]
    movw r4, r0                 ; park it
    mul  r3, r31                ; A[21]·B[18] → H.H[3]
    add  r29, r0                ; H.H[3] + low @r29=H.H′[3]
    sts  scratch.spill+10, r29  ; H.H′[3]
    adc  r11, r1                ; H.H[4] + high
    adc  r21, r4                ; H.H[5] + parked low
    adc  r5, r17                ; parked high + carry
    mul  r3, r30                ; A[21]·B[19] → H.H[4]
    add  r11, r0                ; H.H[4] + low
    adc  r21, r1                ; H.H[5] + high
    adc  r5, r17                ; parked high + carry
    mul  r3, r8                 ; A[21]·B[23] → H.H[8]
    mov  r20, r0                ; park it
    mov  r29, r1
    mul  r3, r10                ; A[21]·B[21] → H.H[6]
    add  r28, r0                ; H.H[6] + low
    adc  r25, r1                ; H.H[7] + high
    adc  r9, r20                ; H.H[8] + parked low
    adc  r29, r17               ; parked high + carry
    mul  r3, r15                ; A[21]·B[22] → H.H[7]
    add  r28, r5                ; H.H[6] + parked high
    adc  r25, r0                ; H.H[7] + low
    adc  r9, r1                 ; H.H[8] + high
    adc  r29, r17               ; parked high + carry
    mov  r20, r31               ; B[18]
    mov  r24, r30               ; B[19]
    lds  r30, scratch.spill+4   ; pointer to A
    lds  r31, scratch.spill+5
    ldd  r3, Z+22               ; A[22]
    mul  r3, r13                ; A[22]·B[20] → H.H[6]
    movw r4, r0                 ; park it
    mul  r3, r20                ; A[22]·B[18] → H.H[4]
    add  r11, r0                ; H.H[4] + low @r11=H.H′[4]
    sts  scratch.spill+11, r11  ; H.H′[4]
    adc  r21, r1                ; H.H[5] + high
    adc  r28, r4                ; H.H[6] + parked low
    adc  r5, r17                ; parked high + carry
    mul  r3, r24                ; A[22]·B[19] → H.H[5]
    add  r21, r0                ; H.H[5] + low
    adc  r28, r1                ; H.H[6] + high
    adc  r5, r17                ; parked high + carry
    mul  r3, r8                 ; A[22]·B[23] → H.H[9]
    mov  r4, r0                 ; park it
    mov  r11, r1
    mul  r3, r10                ; A[22]·B[21] → H.H[7]
    add  r25, r0                ; H.H[7] + low
    adc  r9, r1                 ; H.H[8] + high
    adc  r29, r4                ; H.H[9] + parked low
    adc  r11, r17               ; parked high + carry
    mul  r3, r15                ; A[22]·B[22] → H.H[8]
    add  r5, r25                ; H.H[7] + parked high
    adc  r9, r0                 ; H.H[8] + low
    adc  r29, r1                ; H.H[9] + high
    adc  r11, r17               ; parked high + carry
    ldd  r25, Z+23              ; A[23]
    mul  r25, r13               ; A[23]·B[20] → H.H[7]
    movw r30, r0                ; park it
    mul  r25, r20               ; A[23]·B[18] → H.H[5]
    add  r21, r0                ; H.H[5] + low @r21=H.H′[5]
    adc  r28, r1                ; H.H[6] + high
    adc  r30, r5                ; H.H[7] + parked low
    adc  r31, r17               ; parked high + carry
    mul  r25, r24               ; A[23]·B[19] → H.H[6]
    add  r28, r0                ; H.H[6] + low @r28=H.H′[6]
    adc  r30, r1                ; H.H[7] + high @r30=H.H′[7]
    adc  r31, r17               ; parked high + carry
    mul  r25, r8                ; A[23]·B[23] → H.H[10]
    mov  r20, r0                ; park it
    mov  r13, r1
    mul  r25, r10               ; A[23]·B[21] → H.H[8]
    add  r9, r0                 ; H.H[8] + low
    adc  r29, r1                ; H.H[9] + high
    adc  r20, r11               ; H.H[10] + parked low
    adc  r13, r17               ; parked high + carry
    mul  r25, r15               ; A[23]·B[22] → H.H[9]
    add  r31, r9                ; H.H[8] + parked high @r31=H.H′[8]
    adc  r29, r0                ; H.H[9] + low @r29=H.H′[9]
    adc  r20, r1                ; H.H[10] + high @r20=H.H′[10]
    adc  r13, r17               ; parked high + carry @r13=H.H′[11]
mp192_mul_karatsuba.H.M:        ; M = dA[0..5]·dB[0..5]
    mul  r22, r27               ; dA[0]·dB[1] → H.M[1]
    movw r4, r0                 ; place it in two empty bytes
    mul  r22, r18               ; dA[0]·dB[3] → H.M[3]
    movw r8, r0                 ; place it in two empty bytes
    mul  r22, r6                ; dA[0]·dB[5] → H.M[5]
    movw r10, r0                ; place it in two empty bytes
    mul  r22, r19               ; dA[0]·dB[0] → H.M[0] @r0=H.M[0]
    add  r4, r1                 ; H.M[1] + high
    adc  r5, r17                ; H.M[2] + carry
    mov  r15, r0                ; H.M[0]
    mul  r22, r26               ; dA[0]·dB[2] → H.M[2]
    add  r5, r0                 ; H.M[2] + low
    adc  r8, r1                 ; H.M[3] + high
    adc  r9, r17                ; H.M[4] + carry
    mul  r22, r16               ; dA[0]·dB[4] → H.M[4]
    add  r9, r0                 ; H.M[4] + low
    adc  r10, r1                ; H.M[5] + high
    adc  r11, r17               ; H.M[6] + carry
    mul  r23, r26               ; dA[1]·dB[2] → H.M[3]
    movw r24, r0                ; park it
    mul  r23, r19               ; dA[1]·dB[0] → H.M[1]
    add  r4, r0                 ; H.M[1] + low @r4=H.M[1]
    adc  r5, r1                 ; H.M[2] + high
    adc  r8, r24                ; H.M[3] + parked low
    adc  r25, r17               ; parked high + carry
    mul  r23, r27               ; dA[1]·dB[1] → H.M[2]
    add  r5, r0                 ; H.M[2] + low
    adc  r8, r1                 ; H.M[3] + high
    adc  r25, r17               ; parked high + carry
    mul  r23, r6                ; dA[1]·dB[5] → H.M[6]
    mov  r22, r0                ; park it
    mov  r3, r1
    mul  r23, r18               ; dA[1]·dB[3] → H.M[4]
    add  r9, r0                 ; H.M[4] + low
    adc  r10, r1                ; H.M[5] + high
    adc  r11, r22               ; H.M[6] + parked low
    adc  r3, r17                ; parked high + carry
    mul  r23, r16               ; dA[1]·dB[4] → H.M[5]
    add  r9, r25                ; H.M[4] + parked high
    adc  r10, r0                ; H.M[5] + low
    adc  r11, r1                ; H.M[6] + high
    adc  r3, r17                ; parked high + carry
    mul  r7, r26                ; dA[2]·dB[2] → H.M[4]
    movw r22, r0                ; park it
    mul  r7, r19                ; dA[2]·dB[0] → H.M[2]
    add  r5, r0                 ; H.M[2] + low @r5=H.M[2]
    adc  r8, r1                 ; H.M[3] + high
    adc  r9, r22                ; H.M[4] + parked low
    adc  r23, r17               ; parked high + carry
    mul  r7, r27                ; dA[2]·dB[1] → H.M[3]
    add  r8, r0                 ; H.M[3] + low
    adc  r9, r1                 ; H.M[4] + high
    adc  r23, r17               ; parked high + carry
    mul  r7, r6                 ; dA[2]·dB[5] → H.M[7]
    movw r24, r0                ; park it
    mul  r7, r18                ; dA[2]·dB[3] → H.M[5]
    add  r10, r0                ; H.M[5] + low
    adc  r11, r1                ; H.M[6] + high
    adc  r24, r3                ; H.M[7] + parked low
    adc  r25, r17               ; parked high + carry
    mul  r7, r16                ; dA[2]·dB[4] → H.M[6]
    add  r10, r23               ; H.M[5] + parked high
    adc  r11, r0                ; H.M[6] + low
    adc  r24, r1                ; H.M[7] + high
    adc  r25, r17               ; parked high + carry
    mul  r2, r26                ; dA[3]·dB[2] → H.M[5]
    movw r22, r0                ; park it
    mul  r2, r19                ; dA[3]·dB[0] → H.M[3]
    add  r8, r0                 ; H.M[3] + low @r8=H.M[3]
    adc  r9, r1                 ; H.M[4] + high
    adc  r22, r10               ; H.M[5] + parked low
    adc  r23, r17               ; parked high + carry
    mul  r2, r27                ; dA[3]·dB[1] → H.M[4]
    add  r9, r0                 ; H.M[4] + low
    adc  r22, r1                ; H.M[5] + high
    adc  r23, r17               ; parked high + carry
    mul  r2, r6                 ; dA[3]·dB[5] → H.M[8]
    mov  r10, r0                ; park it
    mov  r7, r1
    mul  r2, r18                ; dA[3]·dB[3] → H.M[6]
    add  r11, r0                ; H.M[6] + low
    adc  r24, r1                ; H.M[7] + high
    adc  r25, r10               ; H.M[8] + parked low
    adc  r7, r17                ; parked high + carry
    mul  r2, r16                ; dA[3]·dB[4] → H.M[7]
    add  r23, r11               ; H.M[6] + parked high
    adc  r24, r0                ; H.M[7] + low
    adc  r25, r1                ; H.M[8] + high
    adc  r7, r17                ; parked high + carry
    mul  r14, r26               ; dA[4]·dB[2] → H.M[6]
    movw r10, r0                ; park it
    mul  r14, r19               ; dA[4]·dB[0] → H.M[4]
    add  r9, r0                 ; H.M[4] + low @r9=H.M[4]
    adc  r22, r1                ; H.M[5] + high
    adc  r23, r10               ; H.M[6] + parked low
    adc  r11, r17               ; parked high + carry
    mul  r14, r27               ; dA[4]·dB[1] → H.M[5]
    add  r22, r0                ; H.M[5] + low
    adc  r23, r1                ; H.M[6] + high
    adc  r11, r17               ; parked high + carry
    mul  r14, r6                ; dA[4]·dB[5] → H.M[9]
    movw r2, r0                 ; park it
    mul  r14, r18               ; dA[4]·dB[3] → H.M[7]
    add  r24, r0                ; H.M[7] + low
    adc  r25, r1                ; H.M[8] + high
    adc  r2, r7                 ; H.M[9] + parked low
    adc  r3, r17                ; parked high + carry
    mul  r14, r16               ; dA[4]·dB[4] → H.M[8]
    add  r24, r11               ; H.M[7] + parked high
    adc  r25, r0                ; H.M[8] + low
    adc  r2, r1                 ; H.M[9] + high
    adc  r3, r17                ; parked high + carry
    lds  r14, scratch.spill+6   ; dA[5]
    mul  r14, r26               ; dA[5]·dB[2] → H.M[7]
    movw r10, r0                ; park it
    mul  r14, r19               ; dA[5]·dB[0] → H.M[5]
    add  r22, r0                ; H.M[5] + low @r22=H.M[5]
    adc  r23, r1                ; H.M[6] + high
    adc  r10, r24               ; H.M[7] + parked low
    adc  r11, r17               ; parked high + carry
    mul  r14, r27               ; dA[5]·dB[1] → H.M[6]
    add  r23, r0                ; H.M[6] + low @r23=H.M[6]
    adc  r10, r1                ; H.M[7] + high @r10=H.M[7]
    adc  r11, r17               ; parked high + carry
    mul  r14, r6                ; dA[5]·dB[5] → H.M[10]
    movw r6, r0                 ; park it
    mul  r14, r18               ; dA[5]·dB[3] → H.M[8]
    add  r25, r0                ; H.M[8] + low
    adc  r2, r1                 ; H.M[9] + high
    adc  r6, r3                 ; H.M[10] + parked low
    adc  r7, r17                ; parked high + carry
    mul  r14, r16               ; dA[5]·dB[4] → H.M[9]
    add  r25, r11               ; H.M[8] + parked high @r25=H.M[8]
    adc  r2, r0                 ; H.M[9] + low @r2=H.M[9]
    adc  r6, r1                 ; H.M[10] + high @r6=H.M[10]
    adc  r7, r17                ; parked high + carry @r7=H.M[11]
mp192_mul_karatsuba.H.combine:  ; L + H ∓ M in the middle
    lds  r18, scratch.spill+7   ; H.M.subtract
    eor  r15, r18               ; −M is M with its bits flipped, plus 1
    eor  r4, r18                ; H.M[1] ⊕ H.M.subtract
    eor  r5, r18                ; H.M[2] ⊕ H.M.subtract
    eor  r8, r18                ; H.M[3] ⊕ H.M.subtract
    eor  r9, r18                ; H.M[4] ⊕ H.M.subtract
    eor  r22, r18               ; H.M[5] ⊕ H.M.subtract
    eor  r23, r18               ; H.M[6] ⊕ H.M.subtract
    eor  r10, r18               ; H.M[7] ⊕ H.M.subtract
    eor  r25, r18               ; H.M[8] ⊕ H.M.subtract
    eor  r2, r18                ; H.M[9] ⊕ H.M.subtract
    eor  r6, r18                ; H.M[10] ⊕ H.M.subtract
    eor  r7, r18                ; H.M[11] ⊕ H.M.subtract
    asr  r18
    lds  r19, scratch.H+0       ; H[0]
    adc  r15, r19               ; U ∓ M
    lds  r11, scratch.H+1       ; H[1]
    adc  r4, r11                ; + H.L[1]
    lds  r26, scratch.H+2       ; H[2]
    adc  r5, r26                ; + H.L[2]
    lds  r16, scratch.H+3       ; H[3]
    adc  r8, r16                ; + H.L[3]
    lds  r27, scratch.H+4       ; H[4]
    adc  r9, r27                ; + H.L[4]
    lds  r14, scratch.H+5       ; H[5]
    adc  r22, r14               ; + H.L[5]
    lds  r3, scratch.spill+8    ; H.H′[0]
    adc  r23, r3                ; + H.H′[0]
    adc  r10, r12               ; + H.H′[1]
    lds  r0, scratch.spill+9    ; H.H′[2]
    adc  r25, r0                ; + H.H′[2]
    lds  r1, scratch.spill+10   ; H.H′[3]
    adc  r2, r1                 ; + H.H′[3]
    lds  r24, scratch.spill+11  ; H.H′[4]
    adc  r6, r24                ; + H.H′[4]
    adc  r7, r21                ; + H.H′[5]
    mov  r14, r18               ; copy it
    adc  r14, r17               ; + carry
    adc  r18, r17               ; + carry
    add  r15, r3                ; + H′, and the carries into its high half @r15=H[6]
    adc  r4, r12                ; + H.H′[1] @r4=H[7]
    adc  r5, r0                 ; + H.H′[2] @r5=H[8]
    adc  r8, r1                 ; + H.H′[3] @r8=H[9]
    adc  r9, r24                ; + H.H′[4] @r9=H[10]
    adc  r22, r21               ; + H.H′[5] @r22=H[11]
    adc  r23, r28               ; + H.H′[6] @r23=H[12]
    adc  r10, r30               ; + H.H′[7] @r10=H[13]
    adc  r25, r31               ; + H.H′[8] @r25=H[14]
    adc  r2, r29                ; + H.H′[9] @r2=H[15]
    adc  r6, r20                ; + H.H′[10] @r6=H[16]
    adc  r7, r13                ; + H.H′[11] @r7=H[17]
    adc  r28, r14               ; @r28=H[18]
    adc  r30, r18               ; @r30=H[19]
    adc  r31, r18               ; @r31=H[20]
    adc  r29, r18               ; @r29=H[21]
    adc  r20, r18               ; @r20=H[22]
    adc  r13, r18               ; @r13=H[23]
mp192_mul_karatsuba.merge:      ; H′ = H + high half of L
    lds  r21, scratch.L+12      ; L[12]
    add  r19, r21               ; H[0] + L[12]
    sts  scratch.spill+6, r19   ; H′[0]
    lds  r21, scratch.L+13      ; L[13]
    adc  r11, r21               ; H[1] + L[13]
    sts  scratch.spill+7, r11   ; H′[1]
    lds  r21, scratch.L+14      ; L[14]
    adc  r26, r21               ; H[2] + L[14]
    sts  scratch.spill+8, r26   ; H′[2]
    lds  r21, scratch.L+15      ; L[15]
    adc  r16, r21               ; H[3] + L[15]
    sts  scratch.spill+9, r16   ; H′[3]
    lds  r21, scratch.L+16      ; L[16]
    adc  r27, r21               ; H[4] + L[16]
    sts  scratch.spill+10, r27  ; H′[4]
    lds  r27, scratch.H+5       ; H[5]
    lds  r12, scratch.L+17      ; L[17]
    adc  r27, r12               ; H[5] + L[17]
    sts  scratch.spill+11, r27  ; H′[5]
    lds  r12, scratch.L+18      ; L[18]
    adc  r15, r12               ; H[6] + L[18]
    sts  scratch.spill+12, r15  ; H′[6]
    lds  r3, scratch.L+19       ; L[19]
    adc  r4, r3                 ; H[7] + L[19]
    sts  scratch.spill+13, r4   ; H′[7]
    lds  r26, scratch.L+20      ; L[20]
    adc  r5, r26                ; H[8] + L[20]
    sts  scratch.spill+14, r5   ; H′[8]
    lds  r26, scratch.L+21      ; L[21]
    adc  r8, r26                ; H[9] + L[21]
    sts  scratch.spill+15, r8   ; H′[9]
    lds  r24, scratch.L+22      ; L[22]
    adc  r9, r24                ; H[10] + L[22]
    sts  scratch.spill+16, r9   ; H′[10]
    lds  r24, scratch.L+23      ; L[23]
    adc  r22, r24               ; H[11] + L[23]
    sts  scratch.spill+17, r22  ; H′[11]
    adc  r23, r17               ; H[12] + carry
    sts  scratch.spill+18, r23  ; H′[12]
    adc  r10, r17               ; H[13] + carry
    sts  scratch.spill+19, r10  ; H′[13]
    adc  r25, r17               ; H[14] + carry
    sts  scratch.spill+20, r25  ; H′[14]
    adc  r2, r17                ; H[15] + carry
    sts  scratch.spill+21, r2   ; H′[15]
    adc  r6, r17                ; H[16] + carry
    sts  scratch.spill+22, r6   ; H′[16]
    adc  r7, r17                ; H[17] + carry
    sts  scratch.spill+23, r7   ; H′[17]
    adc  r28, r17               ; H[18] + carry
    sts  scratch.spill+24, r28  ; H′[18]
    adc  r30, r17               ; H[19] + carry
    sts  scratch.spill+25, r30  ; H′[19]
    adc  r31, r17               ; H[20] + carry
    sts  scratch.spill+26, r31  ; H′[20]
    adc  r29, r17               ; H[21] + carry
    sts  scratch.spill+27, r29  ; H′[21]
    adc  r20, r17               ; H[22] + carry
    sts  scratch.spill+28, r20  ; H′[22]
    adc  r13, r17               ; H[23] + carry
    sts  scratch.spill+29, r13  ; H′[23]
mp192_mul_karatsuba.differences: ; |low half − high half|
    lds  r30, scratch.spill+4   ; pointer to A
    lds  r31, scratch.spill+5
    ldd  r25, Z+0               ; A[0]
    ldd  r22, Z+12              ; A[12]
    sub  r25, r22               ; A[0] − A[12]
    ldd  r20, Z+1               ; A[1]
    ldd  r21, Z+13              ; A[13]
    sbc  r20, r21               ; A[1] − A[13]
    ldd  r5, Z+2                ; A[2]
    ldd  r0, Z+14               ; A[14]
    sbc  r5, r0                 ; A[2] − A[14]
    ldd  r9, Z+3                ; A[3]
    ldd  r1, Z+15               ; A[15]
    sbc  r9, r1                 ; A[3] − A[15]
    ldd  r21, Z+4               ; A[4]
    ldd  r24, Z+16              ; A[16]
    sbc  r21, r24               ; A[4] − A[16]
    ldd  r6, Z+5                ; A[5]
    ldd  r24, Z+17              ; A[17]
    sbc  r6, r24                ; A[5] − A[17]
    ldd  r12, Z+6               ; A[6]
    ldd  r18, Z+18              ; A[18]
    sbc  r12, r18               ; A[6] − A[18]
    ldd  r19, Z+7               ; A[7]
    ldd  r7, Z+19               ; A[19]
    sbc  r19, r7                ; A[7] − A[19]
    ldd  r23, Z+8               ; A[8]
    ldd  r2, Z+20               ; A[20]
    sbc  r23, r2                ; A[8] − A[20]
    ldd  r18, Z+9               ; A[9]
    ldd  r3, Z+21               ; A[21]
    sbc  r18, r3                ; A[9] − A[21]
    ldd  r13, Z+10              ; A[10]
    ldd  r29, Z+22              ; A[22]
    sbc  r13, r29               ; A[10] − A[22]
    ldd  r7, Z+11               ; A[11]
    ldd  r3, Z+23               ; A[23]
    sbc  r7, r3                 ; A[11] − A[23]
    sbc  r27, r27               ; FF if that was negative
    eor  r25, r27               ; if so, negate: flip the bits and subtract −1
    sub  r25, r27               ; − mask
    eor  r20, r27               ; ⊕ mask
    sbc  r20, r27               ; − mask
    eor  r5, r27                ; ⊕ mask
    sbc  r5, r27                ; − mask
    eor  r9, r27                ; ⊕ mask
    sbc  r9, r27                ; − mask
    eor  r21, r27               ; ⊕ mask
    sbc  r21, r27               ; − mask
    eor  r6, r27                ; ⊕ mask
    sbc  r6, r27                ; − mask
    eor  r12, r27               ; ⊕ mask
    sbc  r12, r27               ; − mask
    eor  r19, r27               ; ⊕ mask
    sbc  r19, r27               ; − mask
    eor  r23, r27               ; ⊕ mask
    sbc  r23, r27               ; − mask
    eor  r18, r27               ; ⊕ mask
    sbc  r18, r27               ; − mask
    eor  r13, r27               ; ⊕ mask
    sbc  r13, r27               ; − mask
    eor  r7, r27                ; ⊕ mask
    sbc  r7, r27                ; − mask
    lds  r30, scratch.spill+2   ; pointer to B
    lds  r31, scratch.spill+3
    ldd  r3, Z+0                ; B[0]
    ldd  r11, Z+12              ; B[12]
    sub  r3, r11                ; B[0] − B[12]
    ldd  r2, Z+1                ; B[1]
    ldd  r10, Z+13              ; B[13]
    sbc  r2, r10                ; B[1] − B[13]
    ldd  r4, Z+2                ; B[2]
    ldd  r16, Z+14              ; B[14]
    sbc  r4, r16                ; B[2] − B[14]
    ldd  r22, Z+3               ; B[3]
    ldd  r10, Z+15              ; B[15]
    sbc  r22, r10               ; B[3] − B[15]
    ldd  r10, Z+4               ; B[4]
    ldd  r28, Z+16              ; B[16]
    sbc  r10, r28               ; B[4] − B[16]
    ldd  r11, Z+5               ; B[5]
    ldd  r14, Z+17              ; B[17]
    sbc  r11, r14               ; B[5] − B[17]
    ldd  r16, Z+6               ; B[6]
    ldd  r8, Z+18               ; B[18]
    sbc  r16, r8                ; B[6] − B[18]
    ldd  r8, Z+7                ; B[7]
    ldd  r24, Z+19              ; B[19]
    sbc  r8, r24                ; B[7] − B[19]
    ldd  r24, Z+8               ; B[8]
    ldd  r29, Z+20              ; B[20]
    sbc  r24, r29               ; B[8] − B[20]
    ldd  r29, Z+9               ; B[9]
    ldd  r0, Z+21               ; B[21]
    sbc  r29, r0                ; B[9] − B[21]
    ldd  r0, Z+10               ; B[10]
    ldd  r1, Z+22               ; B[22]
    sbc  r0, r1                 ; B[10] − B[22]
    ldd  r1, Z+11               ; B[11]
    ldd  r28, Z+23              ; B[23]
    sbc  r1, r28                ; B[11] − B[23]
    sbc  r28, r28               ; FF if that was negative
    eor  r3, r28                ; if so, negate: flip the bits and subtract −1
    sub  r3, r28                ; − mask
    eor  r2, r28                ; ⊕ mask
    sbc  r2, r28                ; − mask
    eor  r4, r28                ; ⊕ mask
    sbc  r4, r28                ; − mask
    eor  r22, r28               ; ⊕ mask
    sbc  r22, r28               ; − mask
    eor  r10, r28               ; ⊕ mask
    sbc  r10, r28               ; − mask
    eor  r11, r28               ; ⊕ mask
    sbc  r11, r28               ; − mask
    eor  r16, r28               ; ⊕ mask
    sbc  r16, r28               ; − mask
    eor  r8, r28                ; ⊕ mask
    sbc  r8, r28                ; − mask
    eor  r24, r28               ; ⊕ mask
    sbc  r24, r28               ; − mask
    eor  r29, r28               ; ⊕ mask
    sbc  r29, r28               ; − mask
    sts  scratch.spill+2, r29   ; dB[9]
    eor  r0, r28                ; ⊕ mask
    sbc  r0, r28                ; − mask
    sts  scratch.spill+3, r0    ; dB[10]
    eor  r1, r28                ; ⊕ mask
    sbc  r1, r28                ; − mask
    sts  scratch.spill+4, r1    ; dB[11]
    eor  r27, r28               ; FF if the signs agree: then M is subtracted
    com  r27                    ; @r27=M.subtract
    sts  scratch.spill+5, r27   ; M.subtract
mp192_mul_karatsuba.M:          ; M = dA[0..11]·dB[0..11]
mp192_mul_karatsuba.M.L:        ; L = dA[0..5]·dB[0..5]
    mul  r25, r2                ; dA[0]·dB[1] → M.L[1]
    movw r30, r0                ; place it in two empty bytes
    mul  r25, r22               ; dA[0]·dB[3] → M.L[3]
    movw r26, r0                ; place it in two empty bytes
    mul  r25, r11               ; dA[0]·dB[5] → M.L[5]
    movw r28, r0                ; place it in two empty bytes
    mul  r25, r3                ; dA[0]·dB[0] → M.L[0] @r0=M.L[0] @r0=M[0]
    sts  scratch.M+0, r0        ; M[0]
    add  r30, r1                ; M.L[1] + high
    adc  r31, r17               ; M.L[2] + carry
    mul  r25, r4                ; dA[0]·dB[2] → M.L[2]
    add  r31, r0                ; M.L[2] + low
    adc  r26, r1                ; M.L[3] + high
    adc  r27, r17               ; M.L[4] + carry
    mul  r25, r10               ; dA[0]·dB[4] → M.L[4]
    add  r27, r0                ; M.L[4] + low
    adc  r28, r1                ; M.L[5] + high
    adc  r29, r17               ; M.L[6] + carry
    mul  r20, r4                ; dA[1]·dB[2] → M.L[3]
    movw r14, r0                ; park it
    mul  r20, r3                ; dA[1]·dB[0] → M.L[1]
    add  r30, r0                ; M.L[1] + low @r30=M.L[1] @r30=M[1]
    sts  scratch.M+1, r30       ; M[1]
    adc  r31, r1                ; M.L[2] + high
    adc  r26, r14               ; M.L[3] + parked low
    adc  r15, r17               ; parked high + carry
    mul  r20, r2                ; dA[1]·dB[1] → M.L[2]
    add  r31, r0                ; M.L[2] + low
    adc  r26, r1                ; M.L[3] + high
    adc  r15, r17               ; parked high + carry
    mul  r20, r11               ; dA[1]·dB[5] → M.L[6]
    mov  r30, r0                ; park it
    mov  r14, r1
    mul  r20, r22               ; dA[1]·dB[3] → M.L[4]
    add  r27, r0                ; M.L[4] + low
    adc  r28, r1                ; M.L[5] + high
    adc  r29, r30               ; M.L[6] + parked low
    adc  r14, r17               ; parked high + carry
    mul  r20, r10               ; dA[1]·dB[4] → M.L[5]
    add  r27, r15               ; M.L[4] + parked high
    adc  r28, r0                ; M.L[5] + low
    adc  r29, r1                ; M.L[6] + high
    adc  r14, r17               ; parked high + carry
    mul  r5, r4                 ; dA[2]·dB[2] → M.L[4]
    mov  r30, r0                ; park it
    mov  r15, r1
    mul  r5, r3                 ; dA[2]·dB[0] → M.L[2]
    add  r31, r0                ; M.L[2] + low @r31=M.L[2] @r31=M[2]
    sts  scratch.M+2, r31       ; M[2]
    adc  r26, r1                ; M.L[3] + high
    adc  r27, r30               ; M.L[4] + parked low
    adc  r15, r17               ; parked high + carry
    mul  r5, r2                 ; dA[2]·dB[1] → M.L[3]
    add  r26, r0                ; M.L[3] + low
    adc  r27, r1                ; M.L[4] + high
    adc  r15, r17               ; parked high + carry
    mul  r5, r11                ; dA[2]·dB[5] → M.L[7]
    movw r30, r0                ; park it
    mul  r5, r22                ; dA[2]·dB[3] → M.L[5]
    add  r28, r0                ; M.L[5] + low
    adc  r29, r1                ; M.L[6] + high
    adc  r30, r14               ; M.L[7] + parked low
    adc  r31, r17               ; parked high + carry
    mul  r5, r10                ; dA[2]·dB[4] → M.L[6]
    add  r28, r15               ; M.L[5] + parked high
    adc  r29, r0                ; M.L[6] + low
    adc  r30, r1                ; M.L[7] + high
    adc  r31, r17               ; parked high + carry
    mul  r9, r4                 ; dA[3]·dB[2] → M.L[5]
    movw r14, r0                ; park it
    mul  r9, r3                 ; dA[3]·dB[0] → M.L[3]
    add  r26, r0                ; M.L[3] + low @r26=M.L[3] @r26=M[3]
    sts  scratch.M+3, r26       ; M[3]
    adc  r27, r1                ; M.L[4] + high
    adc  r14, r28               ; M.L[5] + parked low
    adc  r15, r17               ; parked high + carry
    mul  r9, r2                 ; dA[3]·dB[1] → M.L[4]
    add  r27, r0                ; M.L[4] + low
    adc  r14, r1                ; M.L[5] + high
    adc  r15, r17               ; parked high + carry
    mul  r9, r11                ; dA[3]·dB[5] → M.L[8]
    mov  r28, r0                ; park it
    mov  r26, r1
    mul  r9, r22                ; dA[3]·dB[3] → M.L[6]
    add  r29, r0                ; M.L[6] + low
    adc  r30, r1                ; M.L[7] + high
    adc  r31, r28               ; M.L[8] + parked low
    adc  r26, r17               ; parked high + carry
    mul  r9, r10                ; dA[3]·dB[4] → M.L[7]
    add  r15, r29               ; M.L[6] + parked high
    adc  r30, r0                ; M.L[7] + low
    adc  r31, r1                ; M.L[8] + high
    adc  r26, r17               ; parked high + carry
    mul  r21, r4                ; dA[4]·dB[2] → M.L[6]
    movw r28, r0                ; park it
    mul  r21, r3                ; dA[4]·dB[0] → M.L[4]
    add  r27, r0                ; M.L[4] + low @r27=M.L[4] @r27=M[4]
    sts  scratch.M+4, r27       ; M[4]
    adc  r14, r1                ; M.L[5] + high
    adc  r15, r28               ; M.L[6] + parked low
    adc  r29, r17               ; parked high + carry
    mul  r21, r2                ; dA[4]·dB[1] → M.L[5]
    add  r14, r0                ; M.L[5] + low
    adc  r15, r1                ; M.L[6] + high
    adc  r29, r17               ; parked high + carry
    mul  r21, r11               ; dA[4]·dB[5] → M.L[9]
    mov  r28, r0                ; park it
    mov  r27, r1
    mul  r21, r22               ; dA[4]·dB[3] → M.L[7]
    add  r30, r0                ; M.L[7] + low
    adc  r31, r1                ; M.L[8] + high
    adc  r26, r28               ; M.L[9] + parked low
    adc  r27, r17               ; parked high + carry
    mul  r21, r10               ; dA[4]·dB[4] → M.L[8]
    add  r30, r29               ; M.L[7] + parked high
    adc  r31, r0                ; M.L[8] + low
    adc  r26, r1                ; M.L[9] + high
    adc  r27, r17               ; parked high + carry
    mul  r6, r4                 ; dA[5]·dB[2] → M.L[7]
    movw r28, r0                ; park it
    mul  r6, r3                 ; dA[5]·dB[0] → M.L[5]
    add  r14, r0                ; M.L[5] + low @r14=M.L[5] @r14=M[5]
    sts  scratch.M+5, r14       ; M[5]
    adc  r15, r1                ; M.L[6] + high
    adc  r30, r28               ; M.L[7] + parked low
    adc  r29, r17               ; parked high + carry
    mul  r6, r2                 ; dA[5]·dB[1] → M.L[6]
    add  r15, r0                ; M.L[6] + low @r15=M.L[6]
    adc  r30, r1                ; M.L[7] + high @r30=M.L[7]
    adc  r29, r17               ; parked high + carry
    mul  r6, r11                ; dA[5]·dB[5] → M.L[10]
    mov  r28, r0                ; park it
    mov  r14, r1
    mul  r6, r22                ; dA[5]·dB[3] → M.L[8]
    add  r31, r0                ; M.L[8] + low
    adc  r26, r1                ; M.L[9] + high
    adc  r27, r28               ; M.L[10] + parked low
    adc  r14, r17               ; parked high + carry
    mul  r6, r10                ; dA[5]·dB[4] → M.L[9]
    add  r31, r29               ; M.L[8] + parked high @r31=M.L[8]
    adc  r26, r0                ; M.L[9] + low @r26=M.L[9]
    adc  r27, r1                ; M.L[10] + high @r27=M.L[10]
    adc  r14, r17               ; parked high + carry @r14=M.L[11]
mp192_mul_karatsuba.M.differences: ; |low half − high half|
    sub  r25, r12               ; dA[0] − dA[6]
    sbc  r20, r19               ; dA[1] − dA[7]
    sbc  r5, r23                ; dA[2] − dA[8]
    sbc  r9, r18                ; dA[3] − dA[9]
    sbc  r21, r13               ; dA[4] − dA[10]
    sbc  r6, r7                 ; dA[5] − dA[11]
    sbc  r28, r28               ; FF if that was negative
    eor  r25, r28               ; if so, negate: flip the bits and subtract −1
    sub  r25, r28               ; − mask
    eor  r20, r28               ; ⊕ mask
    sbc  r20, r28               ; − mask
    eor  r5, r28                ; ⊕ mask
    sbc  r5, r28                ; − mask
    eor  r9, r28                ; ⊕ mask
    sbc  r9, r28                ; − mask
    sts  scratch.spill+30, r9   ; ddA[3]
    eor  r21, r28               ; ⊕ mask
    sbc  r21, r28               ; − mask
    sts  scratch.spill+31, r21  ; ddA[4]
    eor  r6, r28                ; ⊕ mask
    sbc  r6, r28                ; − mask
    sts  scratch.spill+32, r6   ; ddA[5]
    sub  r3, r16                ; dB[0] − dB[6]
    sbc  r2, r8                 ; dB[1] − dB[7]
    sbc  r4, r24                ; dB[2] − dB[8]
    lds  r21, scratch.spill+2   ; dB[9]
    sbc  r22, r21               ; dB[3] − dB[9]
    lds  r6, scratch.spill+3    ; dB[10]
    sbc  r10, r6                ; dB[4] − dB[10]
    lds  r9, scratch.spill+4    ; dB[11]
    sbc  r11, r9                ; dB[5] − dB[11]
    sbc  r0, r0                 ; FF if that was negative
    eor  r3, r0                 ; if so, negate: flip the bits and subtract −1
    sub  r3, r0                 ; − mask
    eor  r2, r0                 ; ⊕ mask
    sbc  r2, r0                 ; − mask
    eor  r4, r0                 ; ⊕ mask
    sbc  r4, r0                 ; − mask
    eor  r22, r0                ; ⊕ mask
    sbc  r22, r0                ; − mask
    eor  r10, r0                ; ⊕ mask
    sbc  r10, r0                ; − mask
    eor  r11, r0                ; ⊕ mask
    sbc  r11, r0                ; − mask
    eor  r28, r0                ; FF if the signs agree: then M is subtracted
    com  r28                    ; @r28=M.M.subtract
    sts  scratch.spill+2, r28   ; M.M.subtract
mp192_mul_karatsuba.M.H:        ; H′ = dA[6..11]·dB[6..11] + high half of L
    mul  r12, r24               ; dA[6]·dB[8] → M.H[2]
    movw r28, r0                ; park it
    mul  r12, r16               ; dA[6]·dB[6] → M.H[0]
    add  r15, r0                ; M.L[6] + low @r15=M.H′[0]
    sts  scratch.spill+3, r15   ; M.H′[0]
    adc  r30, r1                ; M.L[7] + high
    adc  r31, r28               ; M.L[8] + parked low
    adc  r29, r17               ; parked high + carry
    mul  r12, r8                ; dA[6]·dB[7] → M.H[1]
    add  r30, r0                ; M.H[1] + low
    adc  r31, r1                ; M.H[2] + high
    adc  r29, r17               ; parked high + carry
    mul  r12, r9                ; dA[6]·dB[11] → M.H[5]
    mov  r28, r0                ; park it
    mov  r15, r1
    mul  r12, r21               ; dA[6]·dB[9] → M.H[3]
    add  r26, r0                ; M.L[9] + low
    adc  r27, r1                ; M.L[10] + high
    adc  r14, r28               ; M.L[11] + parked low
    adc  r15, r17               ; parked high + carry
    mul  r12, r6                ; dA[6]·dB[10] → M.H[4]
    add  r26, r29               ; M.H[3] + parked high
    adc  r27, r0                ; M.H[4] + low
    adc  r14, r1                ; M.H[5] + high
    adc  r15, r17               ; parked high + carry
    mul  r19, r24               ; dA[7]·dB[8] → M.H[3]
    movw r28, r0                ; park it
    mul  r19, r16               ; dA[7]·dB[6] → M.H[1]
    add  r30, r0                ; M.H[1] + low @r30=M.H′[1]
    adc  r31, r1                ; M.H[2] + high
    adc  r26, r28               ; M.H[3] + parked low
    adc  r29, r17               ; parked high + carry
    mul  r19, r8                ; dA[7]·dB[7] → M.H[2]
    add  r31, r0                ; M.H[2] + low
    adc  r26, r1                ; M.H[3] + high
    adc  r29, r17               ; parked high + carry
    mul  r19, r9                ; dA[7]·dB[11] → M.H[6]
    mov  r28, r0                ; park it
    mov  r12, r1
    mul  r19, r21               ; dA[7]·dB[9] → M.H[4]
    add  r27, r0                ; M.H[4] + low
    adc  r14, r1                ; M.H[5] + high
    adc  r15, r28               ; M.H[6] + parked low
    adc  r12, r17               ; parked high + carry
    mul  r19, r6                ; dA[7]·dB[10] → M.H[5]
    add  r27, r29               ; M.H[4] + parked high
    adc  r14, r0                ; M.H[5] + low
    adc  r15, r1                ; M.H[6] + high
    adc  r12, r17               ; parked high + carry
    mul  r23, r24               ; dA[8]·dB[8] → M.H[4]
    movw r28, r0                ; park it
    mul  r23, r16               ; dA[8]·dB[6] → M.H[2]
    add  r31, r0                ; M.H[2] + low @r31=M.H′[2]
    adc  r26, r1                ; M.H[3] + high
    adc  r27, r28               ; M.H[4] + parked low
    adc  r29, r17               ; parked high + carry
    mul  r23, r8                ; dA[8]·dB[7] → M.H[3]
    add  r26, r0                ; M.H[3] + low
    adc  r27, r1                ; M.H[4] + high
    adc  r29, r17               ; parked high + carry
    mul  r23, r9                ; dA[8]·dB[11] → M.H[7]
    mov  r28, r0                ; park it
    mov  r19, r1
    mul  r23, r21               ; dA[8]·dB[9] → M.H[5]
    add  r14, r0                ; M.H[5] + low
    adc  r15, r1                ; M.H[6] + high
    adc  r12, r28               ; M.H[7] + parked low
    adc  r19, r17               ; parked high + carry
    mul  r23, r6                ; dA[8]·dB[10] → M.H[6]
    add  r14, r29               ; M.H[5] + parked high
    adc  r15, r0                ; M.H[6] + low
    adc  r12, r1                ; M.H[7] + high
    adc  r19, r17               ; parked high + carry
    mul  r18, r24               ; dA[9]·dB[8] → M.H[5]
    mov  r28, r0                ; park it
    mov  r23, r1
    mul  r18, r16               ; dA[9]·dB[6] → M.H[3]
    add  r26, r0                ; M.H[3] + low @r26=M.H′[3]
    adc  r27, r1                ; M.H[4] + high
    adc  r14, r28               ; M.H[5] + parked low
    adc  r23, r17               ; parked high + carry
    mul  r18, r8                ; dA[9]·dB[7] → M.H[4]
    add  r27, r0                ; M.H[4] + low
    adc  r14, r1                ; M.H[5] + high
    adc  r23, r17               ; parked high + carry
    mul  r18, r9                ; dA[9]·dB[11] → M.H[8]
    movw r28, r0                ; park it
    mul  r18, r21               ; dA[9]·dB[9] → M.H[6]
    add  r15, r0                ; M.H[6] + low
    adc  r12, r1                ; M.H[7] + high
    adc  r28, r19               ; M.H[8] + parked low
    adc  r29, r17               ; parked high + carry
    mul  r18, r6                ; dA[9]·dB[10] → M.H[7]
    add  r23, r15               ; M.H[6] + parked high
    adc  r12, r0                ; M.H[7] + low
    adc  r28, r1                ; M.H[8] + high
    adc  r29, r17               ; parked high + carry
    mul  r13, r24               ; dA[10]·dB[8] → M.H[6]
    mov  r18, r0                ; park it
    mov  r15, r1
    mul  r13, r16               ; dA[10]·dB[6] → M.H[4]
    add  r27, r0                ; M.H[4] + low @r27=M.H′[4]
    adc  r14, r1                ; M.H[5] + high
    adc  r23, r18               ; M.H[6] + parked low
    adc  r15, r17               ; parked high + carry
    mul  r13, r8                ; dA[10]·dB[7] → M.H[5]
    add  r14, r0                ; M.H[5] + low
    adc  r23, r1                ; M.H[6] + high
    adc  r15, r17               ; parked high + carry
    mul  r13, r9                ; dA[10]·dB[11] → M.H[9]
    movw r18, r0                ; park it
    mul  r13, r21               ; dA[10]·dB[9] → M.H[7]
    add  r12, r0                ; M.H[7] + low
    adc  r28, r1                ; M.H[8] + high
    adc  r29, r18               ; M.H[9] + parked low
    adc  r19, r17               ; parked high + carry
    mul  r13, r6                ; dA[10]·dB[10] → M.H[8]
    add  r15, r12               ; M.H[7] + parked high
    adc  r28, r0                ; M.H[8] + low
    adc  r29, r1                ; M.H[9] + high
    adc  r19, r17               ; parked high + carry
    mul  r7, r24                ; dA[11]·dB[8] → M.H[7]
    movw r12, r0                ; park it
    mul  r7, r16                ; dA[11]·dB[6] → M.H[5]
    add  r14, r0                ; M.H[5] + low @r14=M.H′[5]
    adc  r23, r1                ; M.H[6] + high
    adc  r15, r12               ; M.H[7] + parked low
    adc  r13, r17               ; parked high + carry
    mul  r7, r8                 ; dA[11]·dB[7] → M.H[6]
    add  r23, r0                ; M.H[6] + low @r23=M.H′[6]
    adc  r15, r1                ; M.H[7] + high @r15=M.H′[7]
    adc  r13, r17               ; parked high + carry
    mul  r7, r9                 ; dA[11]·dB[11] → M.H[10]
    movw r8, r0                 ; park it
    mul  r7, r21                ; dA[11]·dB[9] → M.H[8]
    add  r28, r0                ; M.H[8] + low
    adc  r29, r1                ; M.H[9] + high
    adc  r19, r8                ; M.H[10] + parked low
    adc  r9, r17                ; parked high + carry
    mul  r7, r6                 ; dA[11]·dB[10] → M.H[9]
    add  r28, r13               ; M.H[8] + parked high @r28=M.H′[8]
    adc  r29, r0                ; M.H[9] + low @r29=M.H′[9]
    adc  r19, r1                ; M.H[10] + high @r19=M.H′[10]
    sts  scratch.spill+4, r19   ; M.H′[10]
    adc  r9, r17                ; parked high + carry @r9=M.H′[11]
    sts  scratch.spill+33, r9   ; M.H′[11]
mp192_mul_karatsuba.M.M:        ; M = ddA[0..5]·ddB[0..5]
    mul  r25, r2                ; ddA[0]·ddB[1] → M.M[1]
    movw r18, r0                ; place it in two empty bytes
    mul  r25, r22               ; ddA[0]·ddB[3] → M.M[3]
    movw r6, r0                 ; place it in two empty bytes
    mul  r25, r11               ; ddA[0]·ddB[5] → M.M[5]
    movw r8, r0                 ; place it in two empty bytes
    mul  r25, r3                ; ddA[0]·ddB[0] → M.M[0] @r0=M.M[0]
    add  r18, r1                ; M.M[1] + high
    adc  r19, r17               ; M.M[2] + carry
    mov  r16, r0                ; M.M[0]
    mul  r25, r4                ; ddA[0]·ddB[2] → M.M[2]
    add  r19, r0                ; M.M[2] + low
    adc  r6, r1                 ; M.M[3] + high
    adc  r7, r17                ; M.M[4] + carry
    mul  r25, r10               ; ddA[0]·ddB[4] → M.M[4]
    add  r7, r0                 ; M.M[4] + low
    adc  r8, r1                 ; M.M[5] + high
    adc  r9, r17                ; M.M[6] + carry
    mul  r20, r4                ; ddA[1]·ddB[2] → M.M[3]
    movw r24, r0                ; park it
    mul  r20, r3                ; ddA[1]·ddB[0] → M.M[1]
    add  r18, r0                ; M.M[1] + low @r18=M.M[1]
    adc  r19, r1                ; M.M[2] + high
    adc  r24, r6                ; M.M[3] + parked low
    adc  r25, r17               ; parked high + carry
    mul  r20, r2                ; ddA[1]·ddB[1] → M.M[2]
    add  r19, r0                ; M.M[2] + low
    adc  r24, r1                ; M.M[3] + high
    adc  r25, r17               ; parked high + carry
    mul  r20, r11               ; ddA[1]·ddB[5] → M.M[6]
    movw r12, r0                ; park it
    mul  r20, r22               ; ddA[1]·ddB[3] → M.M[4]
    add  r7, r0                 ; M.M[4] + low
    adc  r8, r1                 ; M.M[5] + high
    adc  r12, r9                ; M.M[6] + parked low
    adc  r13, r17               ; parked high + carry
    mul  r20, r10               ; ddA[1]·ddB[4] → M.M[5]
    add  r25, r7                ; M.M[4] + parked high
    adc  r8, r0                 ; M.M[5] + low
    adc  r12, r1                ; M.M[6] + high
    adc  r13, r17               ; parked high + carry
    mul  r5, r4                 ; ddA[2]·ddB[2] → M.M[4]
    movw r20, r0                ; park it
    mul  r5, r3                 ; ddA[2]·ddB[0] → M.M[2]
    add  r19, r0                ; M.M[2] + low @r19=M.M[2]
    adc  r24, r1                ; M.M[3] + high
    adc  r25, r20               ; M.M[4] + parked low
    adc  r21, r17               ; parked high + carry
    mul  r5, r2                 ; ddA[2]·ddB[1] → M.M[3]
    add  r24, r0                ; M.M[3] + low
    adc  r25, r1                ; M.M[4] + high
    adc  r21, r17               ; parked high + carry
    mul  r5, r11                ; ddA[2]·ddB[5] → M.M[7]
    movw r6, r0                 ; park it
    mul  r5, r22                ; ddA[2]·ddB[3] → M.M[5]
    add  r8, r0                 ; M.M[5] + low
    adc  r12, r1                ; M.M[6] + high
    adc  r6, r13                ; M.M[7] + parked low
    adc  r7, r17                ; parked high + carry
    mul  r5, r10                ; ddA[2]·ddB[4] → M.M[6]
    add  r8, r21                ; M.M[5] + parked high
    adc  r12, r0                ; M.M[6] + low
    adc  r6, r1                 ; M.M[7] + high
    adc  r7, r17                ; parked high + carry
    lds  r5, scratch.spill+30   ; ddA[3]
    mul  r5, r4                 ; ddA[3]·ddB[2] → M.M[5]
    movw r20, r0                ; park it
    mul  r5, r3                 ; ddA[3]·ddB[0] → M.M[3]
    add  r24, r0                ; M.M[3] + low @r24=M.M[3]
    adc  r25, r1                ; M.M[4] + high
    adc  r20, r8                ; M.M[5] + parked low
    adc  r21, r17               ; parked high + carry
    mul  r5, r2                 ; ddA[3]·ddB[1] → M.M[4]
    add  r25, r0                ; M.M[4] + low
    adc  r20, r1                ; M.M[5] + high
    adc  r21, r17               ; parked high + carry
    mul  r5, r11                ; ddA[3]·ddB[5] → M.M[8]
    movw r8, r0                 ; park it
    mul  r5, r22                ; ddA[3]·ddB[3] → M.M[6]
    add  r12, r0                ; M.M[6] + low
    adc  r6, r1                 ; M.M[7] + high
    adc  r7, r8                 ; M.M[8] + parked low
    adc  r9, r17                ; parked high + carry
    mul  r5, r10                ; ddA[3]·ddB[4] → M.M[7]
    add  r21, r12               ; M.M[6] + parked high
    adc  r6, r0                 ; M.M[7] + low
    adc  r7, r1                 ; M.M[8] + high
    adc  r9, r17                ; parked high + carry
    lds  r8, scratch.spill+31   ; ddA[4]
    mul  r8, r4                 ; ddA[4]·ddB[2] → M.M[6]
    mov  r12, r0                ; park it
    mov  r5, r1
    mul  r8, r3                 ; ddA[4]·ddB[0] → M.M[4]
    add  r25, r0                ; M.M[4] + low @r25=M.M[4]
    adc  r20, r1                ; M.M[5] + high
    adc  r21, r12               ; M.M[6] + parked low
    adc  r5, r17                ; parked high + carry
    mul  r8, r2                 ; ddA[4]·ddB[1] → M.M[5]
    add  r20, r0                ; M.M[5] + low
    adc  r21, r1                ; M.M[6] + high
    adc  r5, r17                ; parked high + carry
    mul  r8, r11                ; ddA[4]·ddB[5] → M.M[9]
    movw r12, r0                ; park it
    mul  r8, r22                ; ddA[4]·ddB[3] → M.M[7]
    add  r6, r0                 ; M.M[7] + low
    adc  r7, r1                 ; M.M[8] + high
    adc  r12, r9                ; M.M[9] + parked low
    adc  r13, r17               ; parked high + carry
    mul  r8, r10                ; ddA[4]·ddB[4] → M.M[8]
    add  r5, r6                 ; M.M[7] + parked high
    adc  r7, r0                 ; M.M[8] + low
    adc  r12, r1                ; M.M[9] + high
    adc  r13, r17               ; parked high + carry
    lds  r6, scratch.spill+32   ; ddA[5]
    mul  r6, r4                 ; ddA[5]·ddB[2] → M.M[7]
    movw r8, r0                 ; park it
    mul  r6, r3                 ; ddA[5]·ddB[0] → M.M[5]
    add  r20, r0                ; M.M[5] + low @r20=M.M[5]
    adc  r21, r1                ; M.M[6] + high
    adc  r5, r8                 ; M.M[7] + parked low
    adc  r9, r17                ; parked high + carry
    mul  r6, r2                 ; ddA[5]·ddB[1] → M.M[6]
    add  r21, r0                ; M.M[6] + low @r21=M.M[6]
    adc  r5, r1                 ; M.M[7] + high @r5=M.M[7]
    adc  r9, r17                ; parked high + carry
    mul  r6, r11                ; ddA[5]·ddB[5] → M.M[10]
    movw r2, r0                 ; park it
    mul  r6, r22                ; ddA[5]·ddB[3] → M.M[8]
    add  r7, r0                 ; M.M[8] + low
    adc  r12, r1                ; M.M[9] + high
    adc  r13, r2                ; M.M[10] + parked low
    adc  r3, r17                ; parked high + carry
    mul  r6, r10                ; ddA[5]·ddB[4] → M.M[9]
    add  r9, r7                 ; M.M[8] + parked high @r9=M.M[8]
    adc  r12, r0                ; M.M[9] + low @r12=M.M[9]
    adc  r13, r1                ; M.M[10] + high @r13=M.M[10]
    adc  r3, r17                ; parked high + carry @r3=M.M[11]
mp192_mul_karatsuba.M.combine:  ; L + H ∓ M in the middle
    lds  r10, scratch.spill+2   ; M.M.subtract
    eor  r16, r10               ; −M is M with its bits flipped, plus 1
    eor  r18, r10               ; M.M[1] ⊕ M.M.subtract
    eor  r19, r10               ; M.M[2] ⊕ M.M.subtract
    eor  r24, r10               ; M.M[3] ⊕ M.M.subtract
    eor  r25, r10               ; M.M[4] ⊕ M.M.subtract
    eor  r20, r10               ; M.M[5] ⊕ M.M.subtract
    eor  r21, r10               ; M.M[6] ⊕ M.M.subtract
    eor  r5, r10                ; M.M[7] ⊕ M.M.subtract
    eor  r9, r10                ; M.M[8] ⊕ M.M.subtract
    eor  r12, r10               ; M.M[9] ⊕ M.M.subtract
    eor  r13, r10               ; M.M[10] ⊕ M.M.subtract
    eor  r3, r10                ; M.M[11] ⊕ M.M.subtract
    asr  r10
    lds  r4, scratch.M+0        ; M[0]
    adc  r16, r4                ; U ∓ M
    lds  r22, scratch.M+1       ; M[1]
    adc  r18, r22               ; + M.L[1]
    lds  r8, scratch.M+2        ; M[2]
    adc  r19, r8                ; + M.L[2]
    lds  r7, scratch.M+3        ; M[3]
    adc  r24, r7                ; + M.L[3]
    lds  r11, scratch.M+4       ; M[4]
    adc  r25, r11               ; + M.L[4]
    lds  r2, scratch.M+5        ; M[5]
    adc  r20, r2                ; + M.L[5]
    lds  r6, scratch.spill+3    ; M.H′[0]
    adc  r21, r6                ; + M.H′[0]
    adc  r5, r30                ; + M.H′[1]
    adc  r9, r31                ; + M.H′[2]
    adc  r12, r26               ; + M.H′[3]
    adc  r13, r27               ; + M.H′[4]
    adc  r3, r14                ; + M.H′[5]
    mov  r0, r10                ; copy it
    adc  r0, r17                ; + carry
    adc  r10, r17               ; + carry
    add  r16, r6                ; + H′, and the carries into its high half @r16=M[6]
    adc  r18, r30               ; + M.H′[1] @r18=M[7]
    adc  r19, r31               ; + M.H′[2] @r19=M[8]
    adc  r24, r26               ; + M.H′[3] @r24=M[9]
    adc  r25, r27               ; + M.H′[4] @r25=M[10]
    adc  r20, r14               ; + M.H′[5] @r20=M[11]
    adc  r21, r23               ; + M.H′[6] @r21=M[12]
    adc  r5, r15                ; + M.H′[7] @r5=M[13]
    adc  r9, r28                ; + M.H′[8] @r9=M[14]
    adc  r12, r29               ; + M.H′[9] @r12=M[15]
    lds  r27, scratch.spill+4   ; M.H′[10]
    adc  r13, r27               ; + M.H′[10] @r13=M[16]
    lds  r6, scratch.spill+33   ; M.H′[11]
    adc  r3, r6                 ; + M.H′[11] @r3=M[17]
    adc  r23, r0                ; @r23=M[18]
    adc  r15, r10               ; @r15=M[19]
    adc  r28, r10               ; @r28=M[20]
    adc  r29, r10               ; @r29=M[21]
    adc  r27, r10               ; @r27=M[22]
    adc  r6, r10                ; @r6=M[23]
mp192_mul_karatsuba.combine:    ; L + H ∓ M in the middle
    lds  r1, scratch.spill+5    ; M.subtract
    eor  r4, r1                 ; −M is M with its bits flipped, plus 1
    eor  r22, r1                ; M[1] ⊕ M.subtract
    eor  r8, r1                 ; M[2] ⊕ M.subtract
    eor  r7, r1                 ; M[3] ⊕ M.subtract
    eor  r11, r1                ; M[4] ⊕ M.subtract
    eor  r2, r1                 ; M[5] ⊕ M.subtract
    eor  r16, r1                ; M[6] ⊕ M.subtract
    eor  r18, r1                ; M[7] ⊕ M.subtract
    eor  r19, r1                ; M[8] ⊕ M.subtract
    eor  r24, r1                ; M[9] ⊕ M.subtract
    eor  r25, r1                ; M[10] ⊕ M.subtract
    eor  r20, r1                ; M[11] ⊕ M.subtract
    eor  r21, r1                ; M[12] ⊕ M.subtract
    eor  r5, r1                 ; M[13] ⊕ M.subtract
    eor  r9, r1                 ; M[14] ⊕ M.subtract
    eor  r12, r1                ; M[15] ⊕ M.subtract
    eor  r13, r1                ; M[16] ⊕ M.subtract
    eor  r3, r1                 ; M[17] ⊕ M.subtract
    eor  r23, r1                ; M[18] ⊕ M.subtract
    eor  r15, r1                ; M[19] ⊕ M.subtract
    eor  r28, r1                ; M[20] ⊕ M.subtract
    eor  r29, r1                ; M[21] ⊕ M.subtract
    eor  r27, r1                ; M[22] ⊕ M.subtract
    eor  r6, r1                 ; M[23] ⊕ M.subtract
    asr  r1
    lds  r10, scratch.L+0       ; Z[0]
    lds  r30, scratch.spill+0   ; pointer to r
    lds  r31, scratch.spill+1
    std  Z+0, r10               ; r[0]
    adc  r4, r10                ; U ∓ M
    lds  r10, scratch.L+1       ; Z[1]
    std  Z+1, r10               ; r[1]
    adc  r22, r10               ; + L[1]
    lds  r10, scratch.L+2       ; Z[2]
    std  Z+2, r10               ; r[2]
    adc  r8, r10                ; + L[2]
    lds  r10, scratch.L+3       ; Z[3]
    std  Z+3, r10               ; r[3]
    adc  r7, r10                ; + L[3]
    lds  r10, scratch.L+4       ; Z[4]
    std  Z+4, r10               ; r[4]
    adc  r11, r10               ; + L[4]
    lds  r10, scratch.L+5       ; Z[5]
    std  Z+5, r10               ; r[5]
    adc  r2, r10                ; + L[5]
    lds  r10, scratch.L+6       ; Z[6]
    std  Z+6, r10               ; r[6]
    adc  r16, r10               ; + L[6]
    lds  r10, scratch.L+7       ; Z[7]
    std  Z+7, r10               ; r[7]
    adc  r18, r10               ; + L[7]
    lds  r10, scratch.L+8       ; Z[8]
    std  Z+8, r10               ; r[8]
    adc  r19, r10               ; + L[8]
    lds  r10, scratch.L+9       ; Z[9]
    std  Z+9, r10               ; r[9]
    adc  r24, r10               ; + L[9]
    lds  r10, scratch.L+10      ; Z[10]
    std  Z+10, r10              ; r[10]
    adc  r25, r10               ; + L[10]
    lds  r10, scratch.L+11      ; Z[11]
    std  Z+11, r10              ; r[11]
    adc  r20, r10               ; + L[11]
    lds  r10, scratch.spill+6   ; H′[0]
    adc  r21, r10               ; + H′[0]
    lds  r14, scratch.spill+7   ; H′[1]
    adc  r5, r14                ; + H′[1]
    lds  r0, scratch.spill+8    ; H′[2]
    adc  r9, r0                 ; + H′[2]
    lds  r26, scratch.spill+9   ; H′[3]
    adc  r12, r26               ; + H′[3]
    lds  r26, scratch.spill+10  ; H′[4]
    adc  r13, r26               ; + H′[4]
    lds  r26, scratch.spill+11  ; H′[5]
    adc  r3, r26                ; + H′[5]
    lds  r26, scratch.spill+12  ; H′[6]
    adc  r23, r26               ; + H′[6]
    lds  r26, scratch.spill+13  ; H′[7]
    adc  r15, r26               ; + H′[7]
    lds  r26, scratch.spill+14  ; H′[8]
    adc  r28, r26               ; + H′[8]
    lds  r26, scratch.spill+15  ; H′[9]
    adc  r29, r26               ; + H′[9]
    lds  r26, scratch.spill+16  ; H′[10]
    adc  r27, r26               ; + H′[10]
    lds  r26, scratch.spill+17  ; H′[11]
    adc  r6, r26                ; + H′[11]
    mov  r26, r1                ; copy it
    adc  r26, r17               ; + carry
    adc  r1, r17                ; + carry
    add  r4, r10                ; + H′, and the carries into its high half @r4=Z[12]
    std  Z+12, r4               ; r[12]
    adc  r14, r22               ; + H′[1] @r14=Z[13]
    std  Z+13, r14              ; r[13]
    adc  r8, r0                 ; + H′[2] @r8=Z[14]
    std  Z+14, r8               ; r[14]
    lds  r14, scratch.spill+9   ; H′[3]
    adc  r7, r14                ; + H′[3] @r7=Z[15]
    std  Z+15, r7               ; r[15]
    lds  r14, scratch.spill+10  ; H′[4]
    adc  r11, r14               ; + H′[4] @r11=Z[16]
    std  Z+16, r11              ; r[16]
    lds  r14, scratch.spill+11  ; H′[5]
    adc  r2, r14                ; + H′[5] @r2=Z[17]
    std  Z+17, r2               ; r[17]
    lds  r22, scratch.spill+12  ; H′[6]
    adc  r16, r22               ; + H′[6] @r16=Z[18]
    std  Z+18, r16              ; r[18]
    lds  r2, scratch.spill+13   ; H′[7]
    adc  r18, r2                ; + H′[7] @r18=Z[19]
    std  Z+19, r18              ; r[19]
    lds  r2, scratch.spill+14   ; H′[8]
    adc  r19, r2                ; + H′[8] @r19=Z[20]
    std  Z+20, r19              ; r[20]
    lds  r11, scratch.spill+15  ; H′[9]
    adc  r24, r11               ; + H′[9] @r24=Z[21]
    std  Z+21, r24              ; r[21]
    lds  r10, scratch.spill+16  ; H′[10]
    adc  r25, r10               ; + H′[10] @r25=Z[22]
    std  Z+22, r25              ; r[22]
    lds  r24, scratch.spill+17  ; H′[11]
    adc  r20, r24               ; + H′[11] @r20=Z[23]
    std  Z+23, r20              ; r[23]
    lds  r4, scratch.spill+18   ; H′[12]
    adc  r21, r4                ; + H′[12] @r21=Z[24]
    std  Z+24, r21              ; r[24]
    lds  r24, scratch.spill+19  ; H′[13]
    adc  r5, r24                ; + H′[13] @r5=Z[25]
    std  Z+25, r5               ; r[25]
    lds  r19, scratch.spill+20  ; H′[14]
    adc  r9, r19                ; + H′[14] @r9=Z[26]
    std  Z+26, r9               ; r[26]
    lds  r17, scratch.spill+21  ; H′[15]
    adc  r12, r17               ; + H′[15] @r12=Z[27]
    std  Z+27, r12              ; r[27]
    lds  r20, scratch.spill+22  ; H′[16]
    adc  r13, r20               ; + H′[16] @r13=Z[28]
    std  Z+28, r13              ; r[28]
    lds  r10, scratch.spill+23  ; H′[17]
    adc  r3, r10                ; + H′[17] @r3=Z[29]
    std  Z+29, r3               ; r[29]
    lds  r21, scratch.spill+24  ; H′[18]
    adc  r23, r21               ; + H′[18] @r23=Z[30]
    std  Z+30, r23              ; r[30]
    lds  r5, scratch.spill+25   ; H′[19]
    adc  r15, r5                ; + H′[19] @r15=Z[31]
    std  Z+31, r15              ; r[31]
    lds  r15, scratch.spill+26  ; H′[20]
    adc  r28, r15               ; + H′[20] @r28=Z[32]
    std  Z+32, r28              ; r[32]
    lds  r3, scratch.spill+27   ; H′[21]
    adc  r29, r3                ; + H′[21] @r29=Z[33]
    std  Z+33, r29              ; r[33]
    lds  r18, scratch.spill+28  ; H′[22]
    adc  r27, r18               ; + H′[22] @r27=Z[34]
    std  Z+34, r27              ; r[34]
    lds  r9, scratch.spill+29   ; H′[23]
    adc  r6, r9                 ; + H′[23] @r6=Z[35]
    std  Z+35, r6               ; r[35]
    adc  r4, r26                ; @r4=Z[36]
    std  Z+36, r4               ; r[36]
    adc  r24, r1                ; @r24=Z[37]
    std  Z+37, r24              ; r[37]
    adc  r19, r1                ; @r19=Z[38]
    std  Z+38, r19              ; r[38]
    adc  r17, r1                ; @r17=Z[39]
    std  Z+39, r17              ; r[39]
    adc  r20, r1                ; @r20=Z[40]
    std  Z+40, r20              ; r[40]
    adc  r10, r1                ; @r10=Z[41]
    std  Z+41, r10              ; r[41]
    adc  r21, r1                ; @r21=Z[42]
    std  Z+42, r21              ; r[42]
    adc  r5, r1                 ; @r5=Z[43]
    std  Z+43, r5               ; r[43]
    adc  r15, r1                ; @r15=Z[44]
    std  Z+44, r15              ; r[44]
    adc  r3, r1                 ; @r3=Z[45]
    std  Z+45, r3               ; r[45]
    adc  r18, r1                ; @r18=Z[46]
    std  Z+46, r18              ; r[46]
    adc  r9, r1                 ; @r9=Z[47]
    std  Z+47, r9               ; r[47]
mp192_mul_karatsuba.leave:      ; restore the caller’s registers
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
    .size mp192_mul_karatsuba, . - mp192_mul_karatsuba
