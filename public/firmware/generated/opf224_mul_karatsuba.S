; opf224_mul_karatsuba: r = A·B / 2^224 mod p, for p = 50643·2^208 + 1.
; r, A and B are 28 bytes, little-endian, at r25:r24, r23:r22 and r21:r20. r may alias an input.
; Values may exceed p unless said otherwise. Branch-free. Not re-entrant: the scratch is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 49
    .comm scratch.L, 28
    .comm scratch.H, 7
    .comm scratch.M, 7
    .comm scratch.Z, 56
    .section .rodata.opf224_mul_karatsuba.u, "a", @progbits
    .type constant.u, @object
    .size constant.u, 2
constant.u:
    .byte 211, 197
    .section .text.opf224_mul_karatsuba, "ax", @progbits
    .global opf224_mul_karatsuba
    .type opf224_mul_karatsuba, @function
opf224_mul_karatsuba:
opf224_mul_karatsuba.enter:     ; save the caller’s registers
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
opf224_mul_karatsuba.L:         ; L = A[0..13]·B[0..13]
opf224_mul_karatsuba.L.L:       ; L = A[0..6]·B[0..6]
    ldd  r8, Z+0                ; A[0]
    ldd  r23, Y+0               ; B[0]
    mul  r8, r23                ; A[0]·B[0] → L.L[0]
    movw r26, r0                ; place it in two empty bytes @r26=L.L[0] @r26=L[0] @r26=Z[0] @r26=Q[0]
    sts  scratch.L+0, r26       ; Q[0]
    ldd  r22, Y+2               ; B[2]
    mul  r8, r22                ; A[0]·B[2] → L.L[2]
    movw r10, r0                ; place it in two empty bytes
    ldd  r13, Y+4               ; B[4]
    mul  r8, r13                ; A[0]·B[4] → L.L[4]
    movw r24, r0                ; place it in two empty bytes
    ldd  r12, Y+6               ; B[6]
    mul  r8, r12                ; A[0]·B[6] → L.L[6]
    movw r6, r0                 ; place it in two empty bytes
    ldd  r4, Y+1                ; B[1]
    mul  r8, r4                 ; A[0]·B[1] → L.L[1]
    add  r27, r0                ; L.L[1] + low
    adc  r10, r1                ; L.L[2] + high
    clr  r5                     ; zero
    adc  r11, r5                ; L.L[3] + carry
    ldd  r17, Y+3               ; B[3]
    mul  r8, r17                ; A[0]·B[3] → L.L[3]
    add  r11, r0                ; L.L[3] + low
    adc  r24, r1                ; L.L[4] + high
    adc  r25, r5                ; L.L[5] + carry
    ldd  r16, Y+5               ; B[5]
    mul  r8, r16                ; A[0]·B[5] → L.L[5]
    add  r25, r0                ; L.L[5] + low
    adc  r6, r1                 ; L.L[6] + high
    adc  r7, r5                 ; L.L[7] + carry
    ldd  r9, Z+1                ; A[1]
    mul  r9, r22                ; A[1]·B[2] → L.L[3]
    movw r20, r0                ; park it
    mul  r9, r23                ; A[1]·B[0] → L.L[1]
    add  r27, r0                ; L.L[1] + low @r27=L.L[1] @r27=L[1] @r27=Z[1] @r27=Q[1]
    sts  scratch.L+1, r27       ; Q[1]
    adc  r10, r1                ; L.L[2] + high
    adc  r11, r20               ; L.L[3] + parked low
    adc  r21, r5                ; parked high + carry
    mul  r9, r4                 ; A[1]·B[1] → L.L[2]
    add  r10, r0                ; L.L[2] + low
    adc  r11, r1                ; L.L[3] + high
    adc  r21, r5                ; parked high + carry
    mul  r9, r12                ; A[1]·B[6] → L.L[7]
    movw r26, r0                ; park it
    mul  r9, r17                ; A[1]·B[3] → L.L[4]
    movw r14, r0                ; park it
    mul  r9, r16                ; A[1]·B[5] → L.L[6]
    add  r24, r14               ; L.L[4] + parked low
    adc  r15, r25               ; L.L[5] + parked high
    adc  r6, r0                 ; L.L[6] + low
    adc  r7, r1                 ; L.L[7] + high
    adc  r27, r5                ; parked high + carry
    mul  r9, r13                ; A[1]·B[4] → L.L[5]
    add  r24, r21               ; L.L[4] + parked high
    adc  r15, r0                ; L.L[5] + low
    adc  r6, r1                 ; L.L[6] + high
    adc  r7, r26                ; L.L[7] + parked low
    adc  r27, r5                ; parked high + carry
    ldd  r14, Z+2               ; A[2]
    mul  r14, r22               ; A[2]·B[2] → L.L[4]
    movw r2, r0                 ; park it
    mul  r14, r23               ; A[2]·B[0] → L.L[2]
    add  r10, r0                ; L.L[2] + low @r10=L.L[2] @r10=L[2] @r10=Z[2] @r10=Q[2]
    sts  scratch.L+2, r10       ; Q[2]
    adc  r11, r1                ; L.L[3] + high
    adc  r24, r2                ; L.L[4] + parked low
    adc  r3, r5                 ; parked high + carry
    mul  r14, r4                ; A[2]·B[1] → L.L[3]
    add  r11, r0                ; L.L[3] + low
    adc  r24, r1                ; L.L[4] + high
    adc  r3, r5                 ; parked high + carry
    mul  r14, r12               ; A[2]·B[6] → L.L[8]
    movw r18, r0                ; park it
    mul  r14, r17               ; A[2]·B[3] → L.L[5]
    movw r20, r0                ; park it
    mul  r14, r16               ; A[2]·B[5] → L.L[7]
    add  r20, r15               ; L.L[5] + parked low
    adc  r6, r21                ; L.L[6] + parked high
    adc  r7, r0                 ; L.L[7] + low
    adc  r27, r1                ; L.L[8] + high
    adc  r19, r5                ; parked high + carry
    mul  r14, r13               ; A[2]·B[4] → L.L[6]
    add  r20, r3                ; L.L[5] + parked high
    adc  r6, r0                 ; L.L[6] + low
    adc  r7, r1                 ; L.L[7] + high
    adc  r18, r27               ; L.L[8] + parked low
    adc  r19, r5                ; parked high + carry
    ldd  r15, Z+3               ; A[3]
    mul  r15, r22               ; A[3]·B[2] → L.L[5]
    movw r26, r0                ; park it
    mul  r15, r23               ; A[3]·B[0] → L.L[3]
    add  r11, r0                ; L.L[3] + low @r11=L.L[3] @r11=L[3] @r11=Z[3] @r11=Q[3]
    sts  scratch.L+3, r11       ; Q[3]
    adc  r24, r1                ; L.L[4] + high
    adc  r20, r26               ; L.L[5] + parked low
    adc  r27, r5                ; parked high + carry
    mul  r15, r4                ; A[3]·B[1] → L.L[4]
    add  r24, r0                ; L.L[4] + low
    adc  r20, r1                ; L.L[5] + high
    adc  r27, r5                ; parked high + carry
    mul  r15, r12               ; A[3]·B[6] → L.L[9]
    movw r2, r0                 ; park it
    mul  r15, r17               ; A[3]·B[3] → L.L[6]
    movw r10, r0                ; park it
    mul  r15, r16               ; A[3]·B[5] → L.L[8]
    add  r10, r6                ; L.L[6] + parked low
    adc  r11, r7                ; L.L[7] + parked high
    adc  r18, r0                ; L.L[8] + low
    adc  r19, r1                ; L.L[9] + high
    adc  r3, r5                 ; parked high + carry
    mul  r15, r13               ; A[3]·B[4] → L.L[7]
    add  r10, r27               ; L.L[6] + parked high
    adc  r11, r0                ; L.L[7] + low
    adc  r18, r1                ; L.L[8] + high
    adc  r19, r2                ; L.L[9] + parked low
    adc  r3, r5                 ; parked high + carry
    ldd  r2, Z+4                ; A[4]
    mul  r2, r22                ; A[4]·B[2] → L.L[6]
    movw r6, r0                 ; park it
    mul  r2, r23                ; A[4]·B[0] → L.L[4]
    add  r24, r0                ; L.L[4] + low @r24=L.L[4] @r24=L[4] @r24=Z[4] @r24=Q[4]
    sts  scratch.L+4, r24       ; Q[4]
    adc  r20, r1                ; L.L[5] + high
    adc  r6, r10                ; L.L[6] + parked low
    adc  r7, r5                 ; parked high + carry
    mul  r2, r4                 ; A[4]·B[1] → L.L[5]
    add  r20, r0                ; L.L[5] + low
    adc  r6, r1                 ; L.L[6] + high
    adc  r7, r5                 ; parked high + carry
    mul  r2, r12                ; A[4]·B[6] → L.L[10]
    movw r26, r0                ; park it
    mul  r2, r17                ; A[4]·B[3] → L.L[7]
    movw r24, r0                ; park it
    mul  r2, r16                ; A[4]·B[5] → L.L[9]
    add  r11, r24               ; L.L[7] + parked low
    adc  r18, r25               ; L.L[8] + parked high
    adc  r19, r0                ; L.L[9] + low
    adc  r3, r1                 ; L.L[10] + high
    adc  r27, r5                ; parked high + carry
    mul  r2, r13                ; A[4]·B[4] → L.L[8]
    add  r7, r11                ; L.L[7] + parked high
    adc  r18, r0                ; L.L[8] + low
    adc  r19, r1                ; L.L[9] + high
    adc  r26, r3                ; L.L[10] + parked low
    adc  r27, r5                ; parked high + carry
    ldd  r3, Z+5                ; A[5]
    mul  r3, r22                ; A[5]·B[2] → L.L[7]
    movw r10, r0                ; park it
    mul  r3, r23                ; A[5]·B[0] → L.L[5]
    add  r20, r0                ; L.L[5] + low @r20=L.L[5] @r20=L[5] @r20=Z[5] @r20=Q[5]
    sts  scratch.L+5, r20       ; Q[5]
    adc  r6, r1                 ; L.L[6] + high
    adc  r10, r7                ; L.L[7] + parked low
    adc  r11, r5                ; parked high + carry
    mul  r3, r4                 ; A[5]·B[1] → L.L[6]
    add  r6, r0                 ; L.L[6] + low
    adc  r10, r1                ; L.L[7] + high
    adc  r11, r5                ; parked high + carry
    mul  r3, r12                ; A[5]·B[6] → L.L[11]
    movw r24, r0                ; park it
    mul  r3, r17                ; A[5]·B[3] → L.L[8]
    movw r20, r0                ; park it
    mul  r3, r16                ; A[5]·B[5] → L.L[10]
    add  r18, r20               ; L.L[8] + parked low
    adc  r19, r21               ; L.L[9] + parked high
    adc  r26, r0                ; L.L[10] + low
    adc  r27, r1                ; L.L[11] + high
    adc  r25, r5                ; parked high + carry
    mul  r3, r13                ; A[5]·B[4] → L.L[9]
    add  r18, r11               ; L.L[8] + parked high
    adc  r19, r0                ; L.L[9] + low
    adc  r26, r1                ; L.L[10] + high
    adc  r27, r24               ; L.L[11] + parked low
    adc  r25, r5                ; parked high + carry
    ldd  r24, Z+6               ; A[6]
    mul  r24, r22               ; A[6]·B[2] → L.L[8]
    movw r20, r0                ; park it
    mul  r24, r23               ; A[6]·B[0] → L.L[6]
    add  r6, r0                 ; L.L[6] + low @r6=L.L[6] @r6=L[6] @r6=Z[6] @r6=Q[6]
    sts  scratch.L+6, r6        ; Q[6]
    adc  r10, r1                ; L.L[7] + high
    adc  r18, r20               ; L.L[8] + parked low
    adc  r21, r5                ; parked high + carry
    mul  r24, r4                ; A[6]·B[1] → L.L[7]
    add  r10, r0                ; L.L[7] + low @r10=L.L[7]
    adc  r18, r1                ; L.L[8] + high @r18=L.L[8]
    adc  r21, r5                ; parked high + carry
    mul  r24, r12               ; A[6]·B[6] → L.L[12]
    mov  r20, r0                ; park it
    mov  r11, r1
    mul  r24, r17               ; A[6]·B[3] → L.L[9]
    movw r6, r0                 ; park it
    mul  r24, r16               ; A[6]·B[5] → L.L[11]
    add  r19, r6                ; L.L[9] + parked low
    adc  r26, r7                ; L.L[10] + parked high
    adc  r27, r0                ; L.L[11] + low
    adc  r25, r1                ; L.L[12] + high
    adc  r11, r5                ; parked high + carry
    mul  r24, r13               ; A[6]·B[4] → L.L[10]
    add  r19, r21               ; L.L[9] + parked high @r19=L.L[9]
    adc  r26, r0                ; L.L[10] + low @r26=L.L[10]
    adc  r27, r1                ; L.L[11] + high @r27=L.L[11]
    adc  r20, r25               ; L.L[12] + parked low @r20=L.L[12]
    adc  r11, r5                ; parked high + carry @r11=L.L[13]
opf224_mul_karatsuba.L.differences: ; |low half − high half|
    ldd  r7, Z+7                ; A[7]
    sub  r8, r7                 ; A[0] − A[7]
    ldd  r21, Z+8               ; A[8]
    sbc  r9, r21                ; A[1] − A[8]
    ldd  r6, Z+9                ; A[9]
    sbc  r14, r6                ; A[2] − A[9]
    ldd  r25, Z+10              ; A[10]
    sbc  r15, r25               ; A[3] − A[10]
    ldd  r0, Z+11               ; A[11]
    sbc  r2, r0                 ; A[4] − A[11]
    ldd  r1, Z+12               ; A[12]
    sbc  r3, r1                 ; A[5] − A[12]
    ldd  r1, Z+13               ; A[13]
    sbc  r24, r1                ; A[6] − A[13]
    sbc  r1, r1                 ; FF if that was negative
    eor  r8, r1                 ; if so, negate: flip the bits and subtract −1
    sub  r8, r1                 ; − mask
    eor  r9, r1                 ; ⊕ mask
    sbc  r9, r1                 ; − mask
    sts  scratch.spill+6, r9    ; dA[1]
    eor  r14, r1                ; ⊕ mask
    sbc  r14, r1                ; − mask
    sts  scratch.spill+7, r14   ; dA[2]
    eor  r15, r1                ; ⊕ mask
    sbc  r15, r1                ; − mask
    sts  scratch.spill+8, r15   ; dA[3]
    eor  r2, r1                 ; ⊕ mask
    sbc  r2, r1                 ; − mask
    sts  scratch.spill+9, r2    ; dA[4]
    eor  r3, r1                 ; ⊕ mask
    sbc  r3, r1                 ; − mask
    sts  scratch.spill+10, r3   ; dA[5]
    eor  r24, r1                ; ⊕ mask
    sbc  r24, r1                ; − mask
    sts  scratch.spill+11, r24  ; dA[6]
    ldd  r3, Y+7                ; B[7]
    sub  r23, r3                ; B[0] − B[7]
    ldd  r2, Y+8                ; B[8]
    sbc  r4, r2                 ; B[1] − B[8]
    ldd  r14, Y+9               ; B[9]
    sbc  r22, r14               ; B[2] − B[9]
    ldd  r9, Y+10               ; B[10]
    sbc  r17, r9                ; B[3] − B[10]
    ldd  r25, Y+11              ; B[11]
    sbc  r13, r25               ; B[4] − B[11]
    ldd  r24, Y+12              ; B[12]
    sbc  r16, r24               ; B[5] − B[12]
    ldd  r15, Y+13              ; B[13]
    sbc  r12, r15               ; B[6] − B[13]
    sbc  r28, r28               ; FF if that was negative
    eor  r23, r28               ; if so, negate: flip the bits and subtract −1
    sub  r23, r28               ; − mask
    eor  r4, r28                ; ⊕ mask
    sbc  r4, r28                ; − mask
    eor  r22, r28               ; ⊕ mask
    sbc  r22, r28               ; − mask
    eor  r17, r28               ; ⊕ mask
    sbc  r17, r28               ; − mask
    sts  scratch.spill+12, r17  ; dB[3]
    eor  r13, r28               ; ⊕ mask
    sbc  r13, r28               ; − mask
    eor  r16, r28               ; ⊕ mask
    sbc  r16, r28               ; − mask
    sts  scratch.spill+13, r16  ; dB[5]
    eor  r12, r28               ; ⊕ mask
    sbc  r12, r28               ; − mask
    eor  r1, r28                ; FF if the signs agree: then M is subtracted
    com  r1                     ; @r1=L.M.subtract
    sts  scratch.spill+14, r1   ; L.M.subtract
opf224_mul_karatsuba.L.H:       ; H′ = A[7..13]·B[7..13] + high half of L
    mul  r7, r14                ; A[7]·B[9] → L.H[2]
    movw r28, r0                ; park it
    mul  r7, r3                 ; A[7]·B[7] → L.H[0]
    add  r10, r0                ; L.L[7] + low @r10=L.H′[0]
    sts  scratch.spill+15, r10  ; L.H′[0]
    adc  r18, r1                ; L.L[8] + high
    adc  r19, r28               ; L.L[9] + parked low
    adc  r29, r5                ; parked high + carry
    mul  r7, r2                 ; A[7]·B[8] → L.H[1]
    add  r18, r0                ; L.H[1] + low
    adc  r19, r1                ; L.H[2] + high
    adc  r29, r5                ; parked high + carry
    mul  r7, r15                ; A[7]·B[13] → L.H[6]
    movw r16, r0                ; park it
    mul  r7, r9                 ; A[7]·B[10] → L.H[3]
    mov  r10, r0                ; park it
    mov  r28, r1
    mul  r7, r24                ; A[7]·B[12] → L.H[5]
    add  r10, r26               ; L.L[10] + parked low
    adc  r28, r27               ; L.L[11] + parked high
    adc  r20, r0                ; L.L[12] + low
    adc  r11, r1                ; L.L[13] + high
    adc  r17, r5                ; parked high + carry
    mul  r7, r25                ; A[7]·B[11] → L.H[4]
    add  r29, r10               ; L.H[3] + parked high
    adc  r28, r0                ; L.H[4] + low
    adc  r20, r1                ; L.H[5] + high
    adc  r16, r11               ; L.H[6] + parked low
    adc  r17, r5                ; parked high + carry
    mul  r21, r14               ; A[8]·B[9] → L.H[3]
    movw r26, r0                ; park it
    mul  r21, r3                ; A[8]·B[7] → L.H[1]
    add  r18, r0                ; L.H[1] + low @r18=L.H′[1]
    adc  r19, r1                ; L.H[2] + high
    adc  r29, r26               ; L.H[3] + parked low
    adc  r27, r5                ; parked high + carry
    mul  r21, r2                ; A[8]·B[8] → L.H[2]
    add  r19, r0                ; L.H[2] + low
    adc  r29, r1                ; L.H[3] + high
    adc  r27, r5                ; parked high + carry
    mul  r21, r15               ; A[8]·B[13] → L.H[7]
    movw r10, r0                ; park it
    mul  r21, r9                ; A[8]·B[10] → L.H[4]
    mov  r26, r0                ; park it
    mov  r7, r1
    mul  r21, r24               ; A[8]·B[12] → L.H[6]
    add  r26, r28               ; L.H[4] + parked low
    adc  r7, r20                ; L.H[5] + parked high
    adc  r16, r0                ; L.H[6] + low
    adc  r17, r1                ; L.H[7] + high
    adc  r11, r5                ; parked high + carry
    mul  r21, r25               ; A[8]·B[11] → L.H[5]
    add  r26, r27               ; L.H[4] + parked high
    adc  r7, r0                 ; L.H[5] + low
    adc  r16, r1                ; L.H[6] + high
    adc  r10, r17               ; L.H[7] + parked low
    adc  r11, r5                ; parked high + carry
    mul  r6, r14                ; A[9]·B[9] → L.H[4]
    movw r20, r0                ; park it
    mul  r6, r3                 ; A[9]·B[7] → L.H[2]
    add  r19, r0                ; L.H[2] + low @r19=L.H′[2]
    adc  r29, r1                ; L.H[3] + high
    adc  r20, r26               ; L.H[4] + parked low
    adc  r21, r5                ; parked high + carry
    mul  r6, r2                 ; A[9]·B[8] → L.H[3]
    add  r29, r0                ; L.H[3] + low
    adc  r20, r1                ; L.H[4] + high
    adc  r21, r5                ; parked high + carry
    mul  r6, r15                ; A[9]·B[13] → L.H[8]
    mov  r28, r0                ; park it
    mov  r17, r1
    mul  r6, r9                 ; A[9]·B[10] → L.H[5]
    movw r26, r0                ; park it
    mul  r6, r24                ; A[9]·B[12] → L.H[7]
    add  r7, r26                ; L.H[5] + parked low
    adc  r16, r27               ; L.H[6] + parked high
    adc  r10, r0                ; L.H[7] + low
    adc  r11, r1                ; L.H[8] + high
    adc  r17, r5                ; parked high + carry
    mul  r6, r25                ; A[9]·B[11] → L.H[6]
    add  r7, r21                ; L.H[5] + parked high
    adc  r16, r0                ; L.H[6] + low
    adc  r10, r1                ; L.H[7] + high
    adc  r11, r28               ; L.H[8] + parked low
    adc  r17, r5                ; parked high + carry
    ldd  r21, Z+10              ; A[10]
    mul  r21, r14               ; A[10]·B[9] → L.H[5]
    movw r26, r0                ; park it
    mul  r21, r3                ; A[10]·B[7] → L.H[3]
    add  r29, r0                ; L.H[3] + low @r29=L.H′[3]
    sts  scratch.spill+16, r29  ; L.H′[3]
    adc  r20, r1                ; L.H[4] + high
    adc  r7, r26                ; L.H[5] + parked low
    adc  r27, r5                ; parked high + carry
    mul  r21, r2                ; A[10]·B[8] → L.H[4]
    add  r20, r0                ; L.H[4] + low
    adc  r7, r1                 ; L.H[5] + high
    adc  r27, r5                ; parked high + carry
    mul  r21, r15               ; A[10]·B[13] → L.H[9]
    movw r28, r0                ; park it
    mul  r21, r9                ; A[10]·B[10] → L.H[6]
    mov  r26, r0                ; park it
    mov  r6, r1
    mul  r21, r24               ; A[10]·B[12] → L.H[8]
    add  r26, r16               ; L.H[6] + parked low
    adc  r10, r6                ; L.H[7] + parked high
    adc  r11, r0                ; L.H[8] + low
    adc  r17, r1                ; L.H[9] + high
    adc  r29, r5                ; parked high + carry
    mul  r21, r25               ; A[10]·B[11] → L.H[7]
    add  r26, r27               ; L.H[6] + parked high
    adc  r10, r0                ; L.H[7] + low
    adc  r11, r1                ; L.H[8] + high
    adc  r28, r17               ; L.H[9] + parked low
    adc  r29, r5                ; parked high + carry
    ldd  r6, Z+11               ; A[11]
    mul  r6, r14                ; A[11]·B[9] → L.H[6]
    movw r16, r0                ; park it
    mul  r6, r3                 ; A[11]·B[7] → L.H[4]
    add  r20, r0                ; L.H[4] + low @r20=L.H′[4]
    sts  scratch.spill+17, r20  ; L.H′[4]
    adc  r7, r1                 ; L.H[5] + high
    adc  r26, r16               ; L.H[6] + parked low
    adc  r17, r5                ; parked high + carry
    mul  r6, r2                 ; A[11]·B[8] → L.H[5]
    add  r7, r0                 ; L.H[5] + low
    adc  r26, r1                ; L.H[6] + high
    adc  r17, r5                ; parked high + carry
    mul  r6, r15                ; A[11]·B[13] → L.H[10]
    mov  r16, r0                ; park it
    mov  r27, r1
    mul  r6, r9                 ; A[11]·B[10] → L.H[7]
    movw r20, r0                ; park it
    mul  r6, r24                ; A[11]·B[12] → L.H[9]
    add  r20, r10               ; L.H[7] + parked low
    adc  r21, r11               ; L.H[8] + parked high
    adc  r28, r0                ; L.H[9] + low
    adc  r29, r1                ; L.H[10] + high
    adc  r27, r5                ; parked high + carry
    mul  r6, r25                ; A[11]·B[11] → L.H[8]
    add  r17, r20               ; L.H[7] + parked high
    adc  r21, r0                ; L.H[8] + low
    adc  r28, r1                ; L.H[9] + high
    adc  r29, r16               ; L.H[10] + parked low
    adc  r27, r5                ; parked high + carry
    ldd  r20, Z+12              ; A[12]
    mul  r20, r14               ; A[12]·B[9] → L.H[7]
    movw r10, r0                ; park it
    mul  r20, r3                ; A[12]·B[7] → L.H[5]
    add  r7, r0                 ; L.H[5] + low @r7=L.H′[5]
    sts  scratch.spill+18, r7   ; L.H′[5]
    adc  r26, r1                ; L.H[6] + high
    adc  r10, r17               ; L.H[7] + parked low
    adc  r11, r5                ; parked high + carry
    mul  r20, r2                ; A[12]·B[8] → L.H[6]
    add  r26, r0                ; L.H[6] + low
    adc  r10, r1                ; L.H[7] + high
    adc  r11, r5                ; parked high + carry
    mul  r20, r15               ; A[12]·B[13] → L.H[11]
    movw r6, r0                 ; park it
    mul  r20, r9                ; A[12]·B[10] → L.H[8]
    movw r16, r0                ; park it
    mul  r20, r24               ; A[12]·B[12] → L.H[10]
    add  r21, r16               ; L.H[8] + parked low
    adc  r28, r17               ; L.H[9] + parked high
    adc  r29, r0                ; L.H[10] + low
    adc  r27, r1                ; L.H[11] + high
    adc  r7, r5                 ; parked high + carry
    mul  r20, r25               ; A[12]·B[11] → L.H[9]
    add  r11, r21               ; L.H[8] + parked high
    adc  r28, r0                ; L.H[9] + low
    adc  r29, r1                ; L.H[10] + high
    adc  r27, r6                ; L.H[11] + parked low
    adc  r7, r5                 ; parked high + carry
    ldd  r17, Z+13              ; A[13]
    mul  r17, r14               ; A[13]·B[9] → L.H[8]
    movw r20, r0                ; park it
    mul  r17, r3                ; A[13]·B[7] → L.H[6]
    add  r26, r0                ; L.H[6] + low @r26=L.H′[6]
    adc  r10, r1                ; L.H[7] + high
    adc  r20, r11               ; L.H[8] + parked low
    adc  r21, r5                ; parked high + carry
    mul  r17, r2                ; A[13]·B[8] → L.H[7]
    add  r10, r0                ; L.H[7] + low @r10=L.H′[7]
    adc  r20, r1                ; L.H[8] + high @r20=L.H′[8]
    sts  scratch.spill+19, r20  ; L.H′[8]
    adc  r21, r5                ; parked high + carry
    mul  r17, r15               ; A[13]·B[13] → L.H[12]
    movw r30, r0                ; park it
    mul  r17, r9                ; A[13]·B[10] → L.H[9]
    movw r14, r0                ; park it
    mul  r17, r24               ; A[13]·B[12] → L.H[11]
    add  r14, r28               ; L.H[9] + parked low
    adc  r29, r15               ; L.H[10] + parked high
    adc  r27, r0                ; L.H[11] + low
    adc  r7, r1                 ; L.H[12] + high
    adc  r31, r5                ; parked high + carry
    mul  r17, r25               ; A[13]·B[11] → L.H[10]
    add  r14, r21               ; L.H[9] + parked high @r14=L.H′[9]
    sts  scratch.spill+20, r14  ; L.H′[9]
    adc  r29, r0                ; L.H[10] + low @r29=L.H′[10]
    sts  scratch.spill+21, r29  ; L.H′[10]
    adc  r27, r1                ; L.H[11] + high @r27=L.H′[11]
    sts  scratch.spill+22, r27  ; L.H′[11]
    adc  r7, r30                ; L.H[12] + parked low @r7=L.H′[12]
    sts  scratch.spill+23, r7   ; L.H′[12]
    adc  r31, r5                ; parked high + carry @r31=L.H′[13]
    sts  scratch.spill+24, r31  ; L.H′[13]
opf224_mul_karatsuba.L.M:       ; M = dA[0..6]·dB[0..6]
    mul  r8, r23                ; dA[0]·dB[0] → L.M[0]
    movw r14, r0                ; place it in two empty bytes @r14=L.M[0]
    mul  r8, r22                ; dA[0]·dB[2] → L.M[2]
    movw r2, r0                 ; place it in two empty bytes
    mul  r8, r13                ; dA[0]·dB[4] → L.M[4]
    movw r24, r0                ; place it in two empty bytes
    mul  r8, r12                ; dA[0]·dB[6] → L.M[6]
    movw r30, r0                ; place it in two empty bytes
    mul  r8, r4                 ; dA[0]·dB[1] → L.M[1]
    add  r15, r0                ; L.M[1] + low
    adc  r2, r1                 ; L.M[2] + high
    adc  r3, r5                 ; L.M[3] + carry
    lds  r27, scratch.spill+12  ; dB[3]
    mul  r8, r27                ; dA[0]·dB[3] → L.M[3]
    add  r3, r0                 ; L.M[3] + low
    adc  r24, r1                ; L.M[4] + high
    adc  r25, r5                ; L.M[5] + carry
    lds  r11, scratch.spill+13  ; dB[5]
    mul  r8, r11                ; dA[0]·dB[5] → L.M[5]
    add  r25, r0                ; L.M[5] + low
    adc  r30, r1                ; L.M[6] + high
    adc  r31, r5                ; L.M[7] + carry
    lds  r28, scratch.spill+6   ; dA[1]
    mul  r28, r22               ; dA[1]·dB[2] → L.M[3]
    movw r8, r0                 ; park it
    mul  r28, r23               ; dA[1]·dB[0] → L.M[1]
    add  r15, r0                ; L.M[1] + low @r15=L.M[1]
    adc  r2, r1                 ; L.M[2] + high
    adc  r3, r8                 ; L.M[3] + parked low
    adc  r9, r5                 ; parked high + carry
    mul  r28, r4                ; dA[1]·dB[1] → L.M[2]
    add  r2, r0                 ; L.M[2] + low
    adc  r3, r1                 ; L.M[3] + high
    adc  r9, r5                 ; parked high + carry
    mul  r28, r12               ; dA[1]·dB[6] → L.M[7]
    movw r20, r0                ; park it
    mul  r28, r27               ; dA[1]·dB[3] → L.M[4]
    movw r16, r0                ; park it
    mul  r28, r11               ; dA[1]·dB[5] → L.M[6]
    add  r24, r16               ; L.M[4] + parked low
    adc  r25, r17               ; L.M[5] + parked high
    adc  r30, r0                ; L.M[6] + low
    adc  r31, r1                ; L.M[7] + high
    adc  r21, r5                ; parked high + carry
    mul  r28, r13               ; dA[1]·dB[4] → L.M[5]
    add  r24, r9                ; L.M[4] + parked high
    adc  r25, r0                ; L.M[5] + low
    adc  r30, r1                ; L.M[6] + high
    adc  r20, r31               ; L.M[7] + parked low
    adc  r21, r5                ; parked high + carry
    lds  r29, scratch.spill+7   ; dA[2]
    mul  r29, r22               ; dA[2]·dB[2] → L.M[4]
    movw r8, r0                 ; park it
    mul  r29, r23               ; dA[2]·dB[0] → L.M[2]
    add  r2, r0                 ; L.M[2] + low @r2=L.M[2]
    adc  r3, r1                 ; L.M[3] + high
    adc  r8, r24                ; L.M[4] + parked low
    adc  r9, r5                 ; parked high + carry
    mul  r29, r4                ; dA[2]·dB[1] → L.M[3]
    add  r3, r0                 ; L.M[3] + low
    adc  r8, r1                 ; L.M[4] + high
    adc  r9, r5                 ; parked high + carry
    mul  r29, r12               ; dA[2]·dB[6] → L.M[8]
    movw r6, r0                 ; park it
    mul  r29, r27               ; dA[2]·dB[3] → L.M[5]
    movw r16, r0                ; park it
    mul  r29, r11               ; dA[2]·dB[5] → L.M[7]
    add  r25, r16               ; L.M[5] + parked low
    adc  r30, r17               ; L.M[6] + parked high
    adc  r20, r0                ; L.M[7] + low
    adc  r21, r1                ; L.M[8] + high
    adc  r7, r5                 ; parked high + carry
    mul  r29, r13               ; dA[2]·dB[4] → L.M[6]
    add  r9, r25                ; L.M[5] + parked high
    adc  r30, r0                ; L.M[6] + low
    adc  r20, r1                ; L.M[7] + high
    adc  r6, r21                ; L.M[8] + parked low
    adc  r7, r5                 ; parked high + carry
    lds  r31, scratch.spill+8   ; dA[3]
    mul  r31, r22               ; dA[3]·dB[2] → L.M[5]
    movw r24, r0                ; park it
    mul  r31, r23               ; dA[3]·dB[0] → L.M[3]
    add  r3, r0                 ; L.M[3] + low @r3=L.M[3]
    adc  r8, r1                 ; L.M[4] + high
    adc  r9, r24                ; L.M[5] + parked low
    adc  r25, r5                ; parked high + carry
    mul  r31, r4                ; dA[3]·dB[1] → L.M[4]
    add  r8, r0                 ; L.M[4] + low
    adc  r9, r1                 ; L.M[5] + high
    adc  r25, r5                ; parked high + carry
    mul  r31, r12               ; dA[3]·dB[6] → L.M[9]
    movw r16, r0                ; park it
    mul  r31, r27               ; dA[3]·dB[3] → L.M[6]
    movw r28, r0                ; park it
    mul  r31, r11               ; dA[3]·dB[5] → L.M[8]
    add  r28, r30               ; L.M[6] + parked low
    adc  r20, r29               ; L.M[7] + parked high
    adc  r6, r0                 ; L.M[8] + low
    adc  r7, r1                 ; L.M[9] + high
    adc  r17, r5                ; parked high + carry
    mul  r31, r13               ; dA[3]·dB[4] → L.M[7]
    add  r28, r25               ; L.M[6] + parked high
    adc  r20, r0                ; L.M[7] + low
    adc  r6, r1                 ; L.M[8] + high
    adc  r7, r16                ; L.M[9] + parked low
    adc  r17, r5                ; parked high + carry
    lds  r21, scratch.spill+9   ; dA[4]
    mul  r21, r22               ; dA[4]·dB[2] → L.M[6]
    movw r30, r0                ; park it
    mul  r21, r23               ; dA[4]·dB[0] → L.M[4]
    add  r8, r0                 ; L.M[4] + low @r8=L.M[4]
    adc  r9, r1                 ; L.M[5] + high
    adc  r30, r28               ; L.M[6] + parked low
    adc  r31, r5                ; parked high + carry
    mul  r21, r4                ; dA[4]·dB[1] → L.M[5]
    add  r9, r0                 ; L.M[5] + low
    adc  r30, r1                ; L.M[6] + high
    adc  r31, r5                ; parked high + carry
    mul  r21, r12               ; dA[4]·dB[6] → L.M[10]
    movw r28, r0                ; park it
    mul  r21, r27               ; dA[4]·dB[3] → L.M[7]
    movw r24, r0                ; park it
    mul  r21, r11               ; dA[4]·dB[5] → L.M[9]
    add  r24, r20               ; L.M[7] + parked low
    adc  r6, r25                ; L.M[8] + parked high
    adc  r7, r0                 ; L.M[9] + low
    adc  r17, r1                ; L.M[10] + high
    adc  r29, r5                ; parked high + carry
    mul  r21, r13               ; dA[4]·dB[4] → L.M[8]
    add  r31, r24               ; L.M[7] + parked high
    adc  r6, r0                 ; L.M[8] + low
    adc  r7, r1                 ; L.M[9] + high
    adc  r28, r17               ; L.M[10] + parked low
    adc  r29, r5                ; parked high + carry
    lds  r20, scratch.spill+10  ; dA[5]
    mul  r20, r22               ; dA[5]·dB[2] → L.M[7]
    movw r16, r0                ; park it
    mul  r20, r23               ; dA[5]·dB[0] → L.M[5]
    add  r9, r0                 ; L.M[5] + low @r9=L.M[5]
    adc  r30, r1                ; L.M[6] + high
    adc  r31, r16               ; L.M[7] + parked low
    adc  r17, r5                ; parked high + carry
    mul  r20, r4                ; dA[5]·dB[1] → L.M[6]
    add  r30, r0                ; L.M[6] + low
    adc  r31, r1                ; L.M[7] + high
    adc  r17, r5                ; parked high + carry
    mul  r20, r12               ; dA[5]·dB[6] → L.M[11]
    movw r24, r0                ; park it
    mul  r20, r27               ; dA[5]·dB[3] → L.M[8]
    mov  r16, r0                ; park it
    mov  r21, r1
    mul  r20, r11               ; dA[5]·dB[5] → L.M[10]
    add  r16, r6                ; L.M[8] + parked low
    adc  r21, r7                ; L.M[9] + parked high
    adc  r28, r0                ; L.M[10] + low
    adc  r29, r1                ; L.M[11] + high
    adc  r25, r5                ; parked high + carry
    mul  r20, r13               ; dA[5]·dB[4] → L.M[9]
    add  r17, r16               ; L.M[8] + parked high
    adc  r21, r0                ; L.M[9] + low
    adc  r28, r1                ; L.M[10] + high
    adc  r29, r24               ; L.M[11] + parked low
    adc  r25, r5                ; parked high + carry
    lds  r20, scratch.spill+11  ; dA[6]
    mul  r20, r22               ; dA[6]·dB[2] → L.M[8]
    movw r6, r0                 ; park it
    mul  r20, r23               ; dA[6]·dB[0] → L.M[6]
    add  r30, r0                ; L.M[6] + low @r30=L.M[6]
    adc  r31, r1                ; L.M[7] + high
    adc  r6, r17                ; L.M[8] + parked low
    adc  r7, r5                 ; parked high + carry
    mul  r20, r4                ; dA[6]·dB[1] → L.M[7]
    add  r31, r0                ; L.M[7] + low @r31=L.M[7]
    adc  r6, r1                 ; L.M[8] + high @r6=L.M[8]
    adc  r7, r5                 ; parked high + carry
    mul  r20, r12               ; dA[6]·dB[6] → L.M[12]
    movw r16, r0                ; park it
    mul  r20, r27               ; dA[6]·dB[3] → L.M[9]
    movw r22, r0                ; park it
    mul  r20, r11               ; dA[6]·dB[5] → L.M[11]
    add  r22, r21               ; L.M[9] + parked low
    adc  r23, r28               ; L.M[10] + parked high
    adc  r29, r0                ; L.M[11] + low
    adc  r25, r1                ; L.M[12] + high
    adc  r17, r5                ; parked high + carry
    mul  r20, r13               ; dA[6]·dB[4] → L.M[10]
    add  r22, r7                ; L.M[9] + parked high @r22=L.M[9]
    adc  r23, r0                ; L.M[10] + low @r23=L.M[10]
    adc  r29, r1                ; L.M[11] + high @r29=L.M[11]
    adc  r25, r16               ; L.M[12] + parked low @r25=L.M[12]
    adc  r17, r5                ; parked high + carry @r17=L.M[13]
opf224_mul_karatsuba.L.combine: ; L + H ∓ M in the middle
    lds  r28, scratch.spill+14  ; L.M.subtract
    eor  r14, r28               ; −M is M with its bits flipped, plus 1
    eor  r15, r28               ; L.M[1] ⊕ L.M.subtract
    eor  r2, r28                ; L.M[2] ⊕ L.M.subtract
    eor  r3, r28                ; L.M[3] ⊕ L.M.subtract
    eor  r8, r28                ; L.M[4] ⊕ L.M.subtract
    eor  r9, r28                ; L.M[5] ⊕ L.M.subtract
    eor  r30, r28               ; L.M[6] ⊕ L.M.subtract
    eor  r31, r28               ; L.M[7] ⊕ L.M.subtract
    eor  r6, r28                ; L.M[8] ⊕ L.M.subtract
    eor  r22, r28               ; L.M[9] ⊕ L.M.subtract
    eor  r23, r28               ; L.M[10] ⊕ L.M.subtract
    eor  r29, r28               ; L.M[11] ⊕ L.M.subtract
    eor  r25, r28               ; L.M[12] ⊕ L.M.subtract
    eor  r17, r28               ; L.M[13] ⊕ L.M.subtract
    asr  r28
    lds  r21, scratch.L+0       ; Q[0]
    adc  r14, r21               ; U ∓ M
    lds  r11, scratch.L+1       ; Q[1]
    adc  r15, r11               ; + L.L[1]
    lds  r16, scratch.L+2       ; Q[2]
    adc  r2, r16                ; + L.L[2]
    lds  r24, scratch.L+3       ; Q[3]
    adc  r3, r24                ; + L.L[3]
    lds  r7, scratch.L+4        ; Q[4]
    adc  r8, r7                 ; + L.L[4]
    lds  r4, scratch.L+5        ; Q[5]
    adc  r9, r4                 ; + L.L[5]
    lds  r13, scratch.L+6       ; Q[6]
    adc  r30, r13               ; + L.L[6]
    lds  r27, scratch.spill+15  ; L.H′[0]
    adc  r31, r27               ; + L.H′[0]
    adc  r6, r18                ; + L.H′[1]
    adc  r22, r19               ; + L.H′[2]
    lds  r12, scratch.spill+16  ; L.H′[3]
    adc  r23, r12               ; + L.H′[3]
    lds  r20, scratch.spill+17  ; L.H′[4]
    adc  r29, r20               ; + L.H′[4]
    lds  r0, scratch.spill+18   ; L.H′[5]
    adc  r25, r0                ; + L.H′[5]
    adc  r17, r26               ; + L.H′[6]
    mov  r1, r28                ; copy it
    adc  r1, r5                 ; + carry
    adc  r28, r5                ; + carry
    add  r14, r27               ; + H′, and the carries into its high half @r14=L[7] @r14=Z[7] @r14=Q[7]
    sts  scratch.L+7, r14       ; Q[7]
    adc  r15, r18               ; + L.H′[1] @r15=L[8] @r15=Z[8] @r15=Q[8]
    sts  scratch.L+8, r15       ; Q[8]
    adc  r2, r19                ; + L.H′[2] @r2=L[9] @r2=Z[9] @r2=Q[9]
    sts  scratch.L+9, r2        ; Q[9]
    adc  r3, r12                ; + L.H′[3] @r3=L[10] @r3=Z[10] @r3=Q[10]
    sts  scratch.L+10, r3       ; Q[10]
    adc  r8, r20                ; + L.H′[4] @r8=L[11] @r8=Z[11] @r8=Q[11]
    sts  scratch.L+11, r8       ; Q[11]
    adc  r9, r0                 ; + L.H′[5] @r9=L[12] @r9=Z[12] @r9=Q[12]
    sts  scratch.L+12, r9       ; Q[12]
    adc  r30, r26               ; + L.H′[6] @r30=L[13] @r30=Z[13] @r30=Q[13]
    sts  scratch.L+13, r30      ; Q[13]
    adc  r31, r10               ; + L.H′[7] @r31=L[14]
    sts  scratch.L+14, r31      ; L[14]
    lds  r7, scratch.spill+19   ; L.H′[8]
    adc  r6, r7                 ; + L.H′[8] @r6=L[15]
    sts  scratch.L+15, r6       ; L[15]
    lds  r11, scratch.spill+20  ; L.H′[9]
    adc  r22, r11               ; + L.H′[9] @r22=L[16]
    sts  scratch.L+16, r22      ; L[16]
    lds  r22, scratch.spill+21  ; L.H′[10]
    adc  r23, r22               ; + L.H′[10] @r23=L[17]
    sts  scratch.L+17, r23      ; L[17]
    lds  r9, scratch.spill+22   ; L.H′[11]
    adc  r29, r9                ; + L.H′[11] @r29=L[18]
    sts  scratch.L+18, r29      ; L[18]
    lds  r12, scratch.spill+23  ; L.H′[12]
    adc  r25, r12               ; + L.H′[12] @r25=L[19]
    sts  scratch.L+19, r25      ; L[19]
    lds  r16, scratch.spill+24  ; L.H′[13]
    adc  r17, r16               ; + L.H′[13] @r17=L[20]
    sts  scratch.L+20, r17      ; L[20]
    adc  r10, r1                ; @r10=L[21]
    sts  scratch.L+21, r10      ; L[21]
    adc  r7, r28                ; @r7=L[22]
    sts  scratch.L+22, r7       ; L[22]
    adc  r11, r28               ; @r11=L[23]
    sts  scratch.L+23, r11      ; L[23]
    adc  r22, r28               ; @r22=L[24]
    sts  scratch.L+24, r22      ; L[24]
    adc  r9, r28                ; @r9=L[25]
    sts  scratch.L+25, r9       ; L[25]
    adc  r12, r28               ; @r12=L[26]
    sts  scratch.L+26, r12      ; L[26]
    adc  r16, r28               ; @r16=L[27]
    sts  scratch.L+27, r16      ; L[27]
opf224_mul_karatsuba.H:         ; H = A[14..27]·B[14..27]
opf224_mul_karatsuba.H.L:       ; L = A[14..20]·B[14..20]
    lds  r30, scratch.spill+4   ; pointer to A
    lds  r31, scratch.spill+5
    ldd  r23, Z+14              ; A[14]
    lds  r28, scratch.spill+2   ; pointer to B
    lds  r29, scratch.spill+3
    ldd  r11, Y+14              ; B[14]
    mul  r23, r11               ; A[14]·B[14] → H.L[0]
    movw r20, r0                ; place it in two empty bytes @r20=H.L[0] @r20=H[0]
    sts  scratch.H+0, r20       ; H[0]
    ldd  r8, Y+16               ; B[16]
    mul  r23, r8                ; A[14]·B[16] → H.L[2]
    movw r2, r0                 ; place it in two empty bytes
    ldd  r14, Y+18              ; B[18]
    mul  r23, r14               ; A[14]·B[18] → H.L[4]
    movw r12, r0                ; place it in two empty bytes
    ldd  r10, Y+20              ; B[20]
    mul  r23, r10               ; A[14]·B[20] → H.L[6]
    movw r16, r0                ; place it in two empty bytes
    ldd  r15, Y+15              ; B[15]
    mul  r23, r15               ; A[14]·B[15] → H.L[1]
    add  r21, r0                ; H.L[1] + low
    adc  r2, r1                 ; H.L[2] + high
    adc  r3, r5                 ; H.L[3] + carry
    ldd  r9, Y+17               ; B[17]
    mul  r23, r9                ; A[14]·B[17] → H.L[3]
    add  r3, r0                 ; H.L[3] + low
    adc  r12, r1                ; H.L[4] + high
    adc  r13, r5                ; H.L[5] + carry
    ldd  r4, Y+19               ; B[19]
    mul  r23, r4                ; A[14]·B[19] → H.L[5]
    add  r13, r0                ; H.L[5] + low
    adc  r16, r1                ; H.L[6] + high
    adc  r17, r5                ; H.L[7] + carry
    ldd  r22, Z+15              ; A[15]
    mul  r22, r8                ; A[15]·B[16] → H.L[3]
    movw r24, r0                ; park it
    mul  r22, r11               ; A[15]·B[14] → H.L[1]
    add  r21, r0                ; H.L[1] + low @r21=H.L[1] @r21=H[1]
    sts  scratch.H+1, r21       ; H[1]
    adc  r2, r1                 ; H.L[2] + high
    adc  r24, r3                ; H.L[3] + parked low
    adc  r25, r5                ; parked high + carry
    mul  r22, r15               ; A[15]·B[15] → H.L[2]
    add  r2, r0                 ; H.L[2] + low
    adc  r24, r1                ; H.L[3] + high
    adc  r25, r5                ; parked high + carry
    mul  r22, r10               ; A[15]·B[20] → H.L[7]
    movw r6, r0                 ; park it
    mul  r22, r9                ; A[15]·B[17] → H.L[4]
    movw r18, r0                ; park it
    mul  r22, r4                ; A[15]·B[19] → H.L[6]
    add  r18, r12               ; H.L[4] + parked low
    adc  r19, r13               ; H.L[5] + parked high
    adc  r16, r0                ; H.L[6] + low
    adc  r17, r1                ; H.L[7] + high
    adc  r7, r5                 ; parked high + carry
    mul  r22, r14               ; A[15]·B[18] → H.L[5]
    add  r18, r25               ; H.L[4] + parked high
    adc  r19, r0                ; H.L[5] + low
    adc  r16, r1                ; H.L[6] + high
    adc  r6, r17                ; H.L[7] + parked low
    adc  r7, r5                 ; parked high + carry
    ldd  r27, Z+16              ; A[16]
    mul  r27, r8                ; A[16]·B[16] → H.L[4]
    movw r12, r0                ; park it
    mul  r27, r11               ; A[16]·B[14] → H.L[2]
    add  r2, r0                 ; H.L[2] + low @r2=H.L[2] @r2=H[2]
    sts  scratch.H+2, r2        ; H[2]
    adc  r24, r1                ; H.L[3] + high
    adc  r12, r18               ; H.L[4] + parked low
    adc  r13, r5                ; parked high + carry
    mul  r27, r15               ; A[16]·B[15] → H.L[3]
    add  r24, r0                ; H.L[3] + low
    adc  r12, r1                ; H.L[4] + high
    adc  r13, r5                ; parked high + carry
    mul  r27, r10               ; A[16]·B[20] → H.L[8]
    movw r2, r0                 ; park it
    mul  r27, r9                ; A[16]·B[17] → H.L[5]
    movw r20, r0                ; park it
    mul  r27, r4                ; A[16]·B[19] → H.L[7]
    add  r19, r20               ; H.L[5] + parked low
    adc  r21, r16               ; H.L[6] + parked high
    adc  r6, r0                 ; H.L[7] + low
    adc  r7, r1                 ; H.L[8] + high
    adc  r3, r5                 ; parked high + carry
    mul  r27, r14               ; A[16]·B[18] → H.L[6]
    add  r13, r19               ; H.L[5] + parked high
    adc  r21, r0                ; H.L[6] + low
    adc  r6, r1                 ; H.L[7] + high
    adc  r2, r7                 ; H.L[8] + parked low
    adc  r3, r5                 ; parked high + carry
    ldd  r26, Z+17              ; A[17]
    mul  r26, r8                ; A[17]·B[16] → H.L[5]
    movw r16, r0                ; park it
    mul  r26, r11               ; A[17]·B[14] → H.L[3]
    add  r24, r0                ; H.L[3] + low @r24=H.L[3] @r24=H[3]
    sts  scratch.H+3, r24       ; H[3]
    adc  r12, r1                ; H.L[4] + high
    adc  r13, r16               ; H.L[5] + parked low
    adc  r17, r5                ; parked high + carry
    mul  r26, r15               ; A[17]·B[15] → H.L[4]
    add  r12, r0                ; H.L[4] + low
    adc  r13, r1                ; H.L[5] + high
    adc  r17, r5                ; parked high + carry
    mul  r26, r10               ; A[17]·B[20] → H.L[9]
    movw r24, r0                ; park it
    mul  r26, r9                ; A[17]·B[17] → H.L[6]
    movw r18, r0                ; park it
    mul  r26, r4                ; A[17]·B[19] → H.L[8]
    add  r18, r21               ; H.L[6] + parked low
    adc  r19, r6                ; H.L[7] + parked high
    adc  r2, r0                 ; H.L[8] + low
    adc  r3, r1                 ; H.L[9] + high
    adc  r25, r5                ; parked high + carry
    mul  r26, r14               ; A[17]·B[18] → H.L[7]
    add  r18, r17               ; H.L[6] + parked high
    adc  r19, r0                ; H.L[7] + low
    adc  r2, r1                 ; H.L[8] + high
    adc  r24, r3                ; H.L[9] + parked low
    adc  r25, r5                ; parked high + carry
    ldd  r3, Z+18               ; A[18]
    mul  r3, r8                 ; A[18]·B[16] → H.L[6]
    movw r16, r0                ; park it
    mul  r3, r11                ; A[18]·B[14] → H.L[4]
    add  r12, r0                ; H.L[4] + low @r12=H.L[4] @r12=H[4]
    sts  scratch.H+4, r12       ; H[4]
    adc  r13, r1                ; H.L[5] + high
    adc  r18, r16               ; H.L[6] + parked low
    adc  r17, r5                ; parked high + carry
    mul  r3, r15                ; A[18]·B[15] → H.L[5]
    add  r13, r0                ; H.L[5] + low
    adc  r18, r1                ; H.L[6] + high
    adc  r17, r5                ; parked high + carry
    mul  r3, r10                ; A[18]·B[20] → H.L[10]
    movw r6, r0                 ; park it
    mul  r3, r9                 ; A[18]·B[17] → H.L[7]
    movw r20, r0                ; park it
    mul  r3, r4                 ; A[18]·B[19] → H.L[9]
    add  r19, r20               ; H.L[7] + parked low
    adc  r2, r21                ; H.L[8] + parked high
    adc  r24, r0                ; H.L[9] + low
    adc  r25, r1                ; H.L[10] + high
    adc  r7, r5                 ; parked high + carry
    mul  r3, r14                ; A[18]·B[18] → H.L[8]
    add  r19, r17               ; H.L[7] + parked high
    adc  r2, r0                 ; H.L[8] + low
    adc  r24, r1                ; H.L[9] + high
    adc  r25, r6                ; H.L[10] + parked low
    adc  r7, r5                 ; parked high + carry
    ldd  r6, Z+19               ; A[19]
    mul  r6, r8                 ; A[19]·B[16] → H.L[7]
    movw r16, r0                ; park it
    mul  r6, r11                ; A[19]·B[14] → H.L[5]
    add  r13, r0                ; H.L[5] + low @r13=H.L[5] @r13=H[5]
    sts  scratch.H+5, r13       ; H[5]
    adc  r18, r1                ; H.L[6] + high
    adc  r19, r16               ; H.L[7] + parked low
    adc  r17, r5                ; parked high + carry
    mul  r6, r15                ; A[19]·B[15] → H.L[6]
    add  r18, r0                ; H.L[6] + low
    adc  r19, r1                ; H.L[7] + high
    adc  r17, r5                ; parked high + carry
    mul  r6, r10                ; A[19]·B[20] → H.L[11]
    movw r20, r0                ; park it
    mul  r6, r9                 ; A[19]·B[17] → H.L[8]
    movw r12, r0                ; park it
    mul  r6, r4                 ; A[19]·B[19] → H.L[10]
    add  r2, r12                ; H.L[8] + parked low
    adc  r24, r13               ; H.L[9] + parked high
    adc  r25, r0                ; H.L[10] + low
    adc  r7, r1                 ; H.L[11] + high
    adc  r21, r5                ; parked high + carry
    mul  r6, r14                ; A[19]·B[18] → H.L[9]
    add  r17, r2                ; H.L[8] + parked high
    adc  r24, r0                ; H.L[9] + low
    adc  r25, r1                ; H.L[10] + high
    adc  r20, r7                ; H.L[11] + parked low
    adc  r21, r5                ; parked high + carry
    ldd  r7, Z+20               ; A[20]
    mul  r7, r8                 ; A[20]·B[16] → H.L[8]
    movw r12, r0                ; park it
    mul  r7, r11                ; A[20]·B[14] → H.L[6]
    add  r18, r0                ; H.L[6] + low @r18=H.L[6] @r18=H[6]
    sts  scratch.H+6, r18       ; H[6]
    adc  r19, r1                ; H.L[7] + high
    adc  r12, r17               ; H.L[8] + parked low
    adc  r13, r5                ; parked high + carry
    mul  r7, r15                ; A[20]·B[15] → H.L[7]
    add  r19, r0                ; H.L[7] + low @r19=H.L[7]
    adc  r12, r1                ; H.L[8] + high @r12=H.L[8]
    adc  r13, r5                ; parked high + carry
    mul  r7, r10                ; A[20]·B[20] → H.L[12]
    movw r16, r0                ; park it
    mul  r7, r9                 ; A[20]·B[17] → H.L[9]
    mov  r18, r0                ; park it
    mov  r2, r1
    mul  r7, r4                 ; A[20]·B[19] → H.L[11]
    add  r24, r18               ; H.L[9] + parked low
    adc  r25, r2                ; H.L[10] + parked high
    adc  r20, r0                ; H.L[11] + low
    adc  r21, r1                ; H.L[12] + high
    adc  r17, r5                ; parked high + carry
    mul  r7, r14                ; A[20]·B[18] → H.L[10]
    add  r13, r24               ; H.L[9] + parked high @r13=H.L[9]
    adc  r25, r0                ; H.L[10] + low @r25=H.L[10]
    adc  r20, r1                ; H.L[11] + high @r20=H.L[11]
    adc  r16, r21               ; H.L[12] + parked low @r16=H.L[12]
    adc  r17, r5                ; parked high + carry @r17=H.L[13]
opf224_mul_karatsuba.H.differences: ; |low half − high half|
    ldd  r24, Z+21              ; A[21]
    sub  r23, r24               ; A[14] − A[21]
    ldd  r21, Z+22              ; A[22]
    sbc  r22, r21               ; A[15] − A[22]
    ldd  r18, Z+23              ; A[23]
    sbc  r27, r18               ; A[16] − A[23]
    ldd  r2, Z+24               ; A[24]
    sbc  r26, r2                ; A[17] − A[24]
    ldd  r0, Z+25               ; A[25]
    sbc  r3, r0                 ; A[18] − A[25]
    ldd  r1, Z+26               ; A[26]
    sbc  r6, r1                 ; A[19] − A[26]
    ldd  r1, Z+27               ; A[27]
    sbc  r7, r1                 ; A[20] − A[27]
    sbc  r1, r1                 ; FF if that was negative
    eor  r23, r1                ; if so, negate: flip the bits and subtract −1
    sub  r23, r1                ; − mask
    eor  r22, r1                ; ⊕ mask
    sbc  r22, r1                ; − mask
    sts  scratch.spill+6, r22   ; dA[1]
    eor  r27, r1                ; ⊕ mask
    sbc  r27, r1                ; − mask
    sts  scratch.spill+7, r27   ; dA[2]
    eor  r26, r1                ; ⊕ mask
    sbc  r26, r1                ; − mask
    sts  scratch.spill+8, r26   ; dA[3]
    eor  r3, r1                 ; ⊕ mask
    sbc  r3, r1                 ; − mask
    sts  scratch.spill+9, r3    ; dA[4]
    eor  r6, r1                 ; ⊕ mask
    sbc  r6, r1                 ; − mask
    sts  scratch.spill+10, r6   ; dA[5]
    eor  r7, r1                 ; ⊕ mask
    sbc  r7, r1                 ; − mask
    sts  scratch.spill+11, r7   ; dA[6]
    ldd  r27, Y+21              ; B[21]
    sub  r11, r27               ; B[14] − B[21]
    ldd  r3, Y+22               ; B[22]
    sbc  r15, r3                ; B[15] − B[22]
    ldd  r6, Y+23               ; B[23]
    sbc  r8, r6                 ; B[16] − B[23]
    ldd  r26, Y+24              ; B[24]
    sbc  r9, r26                ; B[17] − B[24]
    ldd  r2, Y+25               ; B[25]
    sbc  r14, r2                ; B[18] − B[25]
    ldd  r22, Y+26              ; B[26]
    sbc  r4, r22                ; B[19] − B[26]
    ldd  r7, Y+27               ; B[27]
    sbc  r10, r7                ; B[20] − B[27]
    sbc  r31, r31               ; FF if that was negative
    eor  r11, r31               ; if so, negate: flip the bits and subtract −1
    sub  r11, r31               ; − mask
    eor  r15, r31               ; ⊕ mask
    sbc  r15, r31               ; − mask
    eor  r8, r31                ; ⊕ mask
    sbc  r8, r31                ; − mask
    eor  r9, r31                ; ⊕ mask
    sbc  r9, r31                ; − mask
    eor  r14, r31               ; ⊕ mask
    sbc  r14, r31               ; − mask
    eor  r4, r31                ; ⊕ mask
    sbc  r4, r31                ; − mask
    eor  r10, r31               ; ⊕ mask
    sbc  r10, r31               ; − mask
    eor  r1, r31                ; FF if the signs agree: then M is subtracted
    com  r1                     ; @r1=H.M.subtract
    sts  scratch.spill+12, r1   ; H.M.subtract
opf224_mul_karatsuba.H.H:       ; H′ = A[21..27]·B[21..27] + high half of L
    mul  r24, r6                ; A[21]·B[23] → H.H[2]
    movw r30, r0                ; park it
    mul  r24, r27               ; A[21]·B[21] → H.H[0]
    add  r19, r0                ; H.L[7] + low @r19=H.H′[0]
    sts  scratch.spill+13, r19  ; H.H′[0]
    adc  r12, r1                ; H.L[8] + high
    adc  r13, r30               ; H.L[9] + parked low
    adc  r31, r5                ; parked high + carry
    mul  r24, r3                ; A[21]·B[22] → H.H[1]
    add  r12, r0                ; H.H[1] + low
    adc  r13, r1                ; H.H[2] + high
    adc  r31, r5                ; parked high + carry
    mul  r24, r7                ; A[21]·B[27] → H.H[6]
    mov  r30, r0                ; park it
    mov  r19, r1
    mul  r24, r26               ; A[21]·B[24] → H.H[3]
    movw r28, r0                ; park it
    mul  r24, r22               ; A[21]·B[26] → H.H[5]
    add  r25, r28               ; H.L[10] + parked low
    adc  r20, r29               ; H.L[11] + parked high
    adc  r16, r0                ; H.L[12] + low
    adc  r17, r1                ; H.L[13] + high
    adc  r19, r5                ; parked high + carry
    mul  r24, r2                ; A[21]·B[25] → H.H[4]
    add  r31, r25               ; H.H[3] + parked high
    adc  r20, r0                ; H.H[4] + low
    adc  r16, r1                ; H.H[5] + high
    adc  r17, r30               ; H.H[6] + parked low
    adc  r19, r5                ; parked high + carry
    mul  r21, r6                ; A[22]·B[23] → H.H[3]
    movw r24, r0                ; park it
    mul  r21, r27               ; A[22]·B[21] → H.H[1]
    add  r12, r0                ; H.H[1] + low @r12=H.H′[1]
    sts  scratch.spill+14, r12  ; H.H′[1]
    adc  r13, r1                ; H.H[2] + high
    adc  r24, r31               ; H.H[3] + parked low
    adc  r25, r5                ; parked high + carry
    mul  r21, r3                ; A[22]·B[22] → H.H[2]
    add  r13, r0                ; H.H[2] + low
    adc  r24, r1                ; H.H[3] + high
    adc  r25, r5                ; parked high + carry
    mul  r21, r7                ; A[22]·B[27] → H.H[7]
    movw r28, r0                ; park it
    mul  r21, r26               ; A[22]·B[24] → H.H[4]
    movw r30, r0                ; park it
    mul  r21, r22               ; A[22]·B[26] → H.H[6]
    add  r20, r30               ; H.H[4] + parked low
    adc  r16, r31               ; H.H[5] + parked high
    adc  r17, r0                ; H.H[6] + low
    adc  r19, r1                ; H.H[7] + high
    adc  r29, r5                ; parked high + carry
    mul  r21, r2                ; A[22]·B[25] → H.H[5]
    add  r25, r20               ; H.H[4] + parked high
    adc  r16, r0                ; H.H[5] + low
    adc  r17, r1                ; H.H[6] + high
    adc  r28, r19               ; H.H[7] + parked low
    adc  r29, r5                ; parked high + carry
    mul  r18, r6                ; A[23]·B[23] → H.H[4]
    movw r20, r0                ; park it
    mul  r18, r27               ; A[23]·B[21] → H.H[2]
    add  r13, r0                ; H.H[2] + low @r13=H.H′[2]
    sts  scratch.spill+15, r13  ; H.H′[2]
    adc  r24, r1                ; H.H[3] + high
    adc  r25, r20               ; H.H[4] + parked low
    adc  r21, r5                ; parked high + carry
    mul  r18, r3                ; A[23]·B[22] → H.H[3]
    add  r24, r0                ; H.H[3] + low
    adc  r25, r1                ; H.H[4] + high
    adc  r21, r5                ; parked high + carry
    mul  r18, r7                ; A[23]·B[27] → H.H[8]
    movw r12, r0                ; park it
    mul  r18, r26               ; A[23]·B[24] → H.H[5]
    movw r30, r0                ; park it
    mul  r18, r22               ; A[23]·B[26] → H.H[7]
    add  r16, r30               ; H.H[5] + parked low
    adc  r17, r31               ; H.H[6] + parked high
    adc  r28, r0                ; H.H[7] + low
    adc  r29, r1                ; H.H[8] + high
    adc  r13, r5                ; parked high + carry
    mul  r18, r2                ; A[23]·B[25] → H.H[6]
    add  r16, r21               ; H.H[5] + parked high
    adc  r17, r0                ; H.H[6] + low
    adc  r28, r1                ; H.H[7] + high
    adc  r29, r12               ; H.H[8] + parked low
    adc  r13, r5                ; parked high + carry
    lds  r30, scratch.spill+4   ; pointer to A
    lds  r31, scratch.spill+5
    ldd  r12, Z+24              ; A[24]
    mul  r12, r6                ; A[24]·B[23] → H.H[5]
    movw r18, r0                ; park it
    mul  r12, r27               ; A[24]·B[21] → H.H[3]
    add  r24, r0                ; H.H[3] + low @r24=H.H′[3]
    sts  scratch.spill+16, r24  ; H.H′[3]
    adc  r25, r1                ; H.H[4] + high
    adc  r16, r18               ; H.H[5] + parked low
    adc  r19, r5                ; parked high + carry
    mul  r12, r3                ; A[24]·B[22] → H.H[4]
    add  r25, r0                ; H.H[4] + low
    adc  r16, r1                ; H.H[5] + high
    adc  r19, r5                ; parked high + carry
    mul  r12, r7                ; A[24]·B[27] → H.H[9]
    mov  r18, r0                ; park it
    mov  r24, r1
    mul  r12, r26               ; A[24]·B[24] → H.H[6]
    movw r20, r0                ; park it
    mul  r12, r22               ; A[24]·B[26] → H.H[8]
    add  r17, r20               ; H.H[6] + parked low
    adc  r28, r21               ; H.H[7] + parked high
    adc  r29, r0                ; H.H[8] + low
    adc  r13, r1                ; H.H[9] + high
    adc  r24, r5                ; parked high + carry
    mul  r12, r2                ; A[24]·B[25] → H.H[7]
    add  r19, r17               ; H.H[6] + parked high
    adc  r28, r0                ; H.H[7] + low
    adc  r29, r1                ; H.H[8] + high
    adc  r18, r13               ; H.H[9] + parked low
    adc  r24, r5                ; parked high + carry
    ldd  r17, Z+25              ; A[25]
    mul  r17, r6                ; A[25]·B[23] → H.H[6]
    movw r12, r0                ; park it
    mul  r17, r27               ; A[25]·B[21] → H.H[4]
    add  r25, r0                ; H.H[4] + low @r25=H.H′[4]
    sts  scratch.spill+17, r25  ; H.H′[4]
    adc  r16, r1                ; H.H[5] + high
    adc  r19, r12               ; H.H[6] + parked low
    adc  r13, r5                ; parked high + carry
    mul  r17, r3                ; A[25]·B[22] → H.H[5]
    add  r16, r0                ; H.H[5] + low
    adc  r19, r1                ; H.H[6] + high
    adc  r13, r5                ; parked high + carry
    mul  r17, r7                ; A[25]·B[27] → H.H[10]
    movw r20, r0                ; park it
    mul  r17, r26               ; A[25]·B[24] → H.H[7]
    mov  r12, r0                ; park it
    mov  r25, r1
    mul  r17, r22               ; A[25]·B[26] → H.H[9]
    add  r12, r28               ; H.H[7] + parked low
    adc  r25, r29               ; H.H[8] + parked high
    adc  r18, r0                ; H.H[9] + low
    adc  r24, r1                ; H.H[10] + high
    adc  r21, r5                ; parked high + carry
    mul  r17, r2                ; A[25]·B[25] → H.H[8]
    add  r12, r13               ; H.H[7] + parked high
    adc  r25, r0                ; H.H[8] + low
    adc  r18, r1                ; H.H[9] + high
    adc  r20, r24               ; H.H[10] + parked low
    adc  r21, r5                ; parked high + carry
    ldd  r24, Z+26              ; A[26]
    mul  r24, r6                ; A[26]·B[23] → H.H[7]
    movw r28, r0                ; park it
    mul  r24, r27               ; A[26]·B[21] → H.H[5]
    add  r16, r0                ; H.H[5] + low @r16=H.H′[5]
    sts  scratch.spill+18, r16  ; H.H′[5]
    adc  r19, r1                ; H.H[6] + high
    adc  r28, r12               ; H.H[7] + parked low
    adc  r29, r5                ; parked high + carry
    mul  r24, r3                ; A[26]·B[22] → H.H[6]
    add  r19, r0                ; H.H[6] + low
    adc  r28, r1                ; H.H[7] + high
    adc  r29, r5                ; parked high + carry
    mul  r24, r7                ; A[26]·B[27] → H.H[11]
    movw r16, r0                ; park it
    mul  r24, r26               ; A[26]·B[24] → H.H[8]
    movw r12, r0                ; park it
    mul  r24, r22               ; A[26]·B[26] → H.H[10]
    add  r25, r12               ; H.H[8] + parked low
    adc  r18, r13               ; H.H[9] + parked high
    adc  r20, r0                ; H.H[10] + low
    adc  r21, r1                ; H.H[11] + high
    adc  r17, r5                ; parked high + carry
    mul  r24, r2                ; A[26]·B[25] → H.H[9]
    add  r29, r25               ; H.H[8] + parked high
    adc  r18, r0                ; H.H[9] + low
    adc  r20, r1                ; H.H[10] + high
    adc  r21, r16               ; H.H[11] + parked low
    adc  r17, r5                ; parked high + carry
    ldd  r13, Z+27              ; A[27]
    mul  r13, r6                ; A[27]·B[23] → H.H[8]
    movw r24, r0                ; park it
    mul  r13, r27               ; A[27]·B[21] → H.H[6]
    add  r19, r0                ; H.H[6] + low @r19=H.H′[6]
    adc  r28, r1                ; H.H[7] + high
    adc  r29, r24               ; H.H[8] + parked low
    adc  r25, r5                ; parked high + carry
    mul  r13, r3                ; A[27]·B[22] → H.H[7]
    add  r28, r0                ; H.H[7] + low @r28=H.H′[7]
    adc  r29, r1                ; H.H[8] + high @r29=H.H′[8]
    adc  r25, r5                ; parked high + carry
    mul  r13, r7                ; A[27]·B[27] → H.H[12]
    movw r30, r0                ; park it
    mul  r13, r26               ; A[27]·B[24] → H.H[9]
    movw r6, r0                 ; park it
    mul  r13, r22               ; A[27]·B[26] → H.H[11]
    add  r18, r6                ; H.H[9] + parked low
    adc  r7, r20                ; H.H[10] + parked high
    adc  r21, r0                ; H.H[11] + low
    adc  r17, r1                ; H.H[12] + high
    adc  r31, r5                ; parked high + carry
    mul  r13, r2                ; A[27]·B[25] → H.H[10]
    add  r18, r25               ; H.H[9] + parked high @r18=H.H′[9]
    adc  r7, r0                 ; H.H[10] + low @r7=H.H′[10]
    sts  scratch.spill+19, r7   ; H.H′[10]
    adc  r21, r1                ; H.H[11] + high @r21=H.H′[11]
    sts  scratch.spill+20, r21  ; H.H′[11]
    adc  r17, r30               ; H.H[12] + parked low @r17=H.H′[12]
    sts  scratch.spill+21, r17  ; H.H′[12]
    adc  r31, r5                ; parked high + carry @r31=H.H′[13]
    sts  scratch.spill+22, r31  ; H.H′[13]
opf224_mul_karatsuba.H.M:       ; M = dA[0..6]·dB[0..6]
    mul  r23, r11               ; dA[0]·dB[0] → H.M[0]
    movw r30, r0                ; place it in two empty bytes @r30=H.M[0]
    mul  r23, r8                ; dA[0]·dB[2] → H.M[2]
    movw r6, r0                 ; place it in two empty bytes
    mul  r23, r14               ; dA[0]·dB[4] → H.M[4]
    movw r20, r0                ; place it in two empty bytes
    mul  r23, r10               ; dA[0]·dB[6] → H.M[6]
    movw r16, r0                ; place it in two empty bytes
    mul  r23, r15               ; dA[0]·dB[1] → H.M[1]
    add  r31, r0                ; H.M[1] + low
    adc  r6, r1                 ; H.M[2] + high
    adc  r7, r5                 ; H.M[3] + carry
    mul  r23, r9                ; dA[0]·dB[3] → H.M[3]
    add  r7, r0                 ; H.M[3] + low
    adc  r20, r1                ; H.M[4] + high
    adc  r21, r5                ; H.M[5] + carry
    mul  r23, r4                ; dA[0]·dB[5] → H.M[5]
    add  r21, r0                ; H.M[5] + low
    adc  r16, r1                ; H.M[6] + high
    adc  r17, r5                ; H.M[7] + carry
    lds  r25, scratch.spill+6   ; dA[1]
    mul  r25, r8                ; dA[1]·dB[2] → H.M[3]
    movw r12, r0                ; park it
    mul  r25, r11               ; dA[1]·dB[0] → H.M[1]
    add  r31, r0                ; H.M[1] + low @r31=H.M[1]
    adc  r6, r1                 ; H.M[2] + high
    adc  r7, r12                ; H.M[3] + parked low
    adc  r13, r5                ; parked high + carry
    mul  r25, r15               ; dA[1]·dB[1] → H.M[2]
    add  r6, r0                 ; H.M[2] + low
    adc  r7, r1                 ; H.M[3] + high
    adc  r13, r5                ; parked high + carry
    mul  r25, r10               ; dA[1]·dB[6] → H.M[7]
    movw r2, r0                 ; park it
    mul  r25, r9                ; dA[1]·dB[3] → H.M[4]
    movw r26, r0                ; park it
    mul  r25, r4                ; dA[1]·dB[5] → H.M[6]
    add  r20, r26               ; H.M[4] + parked low
    adc  r21, r27               ; H.M[5] + parked high
    adc  r16, r0                ; H.M[6] + low
    adc  r17, r1                ; H.M[7] + high
    adc  r3, r5                 ; parked high + carry
    mul  r25, r14               ; dA[1]·dB[4] → H.M[5]
    add  r13, r20               ; H.M[4] + parked high
    adc  r21, r0                ; H.M[5] + low
    adc  r16, r1                ; H.M[6] + high
    adc  r2, r17                ; H.M[7] + parked low
    adc  r3, r5                 ; parked high + carry
    lds  r20, scratch.spill+7   ; dA[2]
    mul  r20, r8                ; dA[2]·dB[2] → H.M[4]
    movw r22, r0                ; park it
    mul  r20, r11               ; dA[2]·dB[0] → H.M[2]
    add  r6, r0                 ; H.M[2] + low @r6=H.M[2]
    adc  r7, r1                 ; H.M[3] + high
    adc  r13, r22               ; H.M[4] + parked low
    adc  r23, r5                ; parked high + carry
    mul  r20, r15               ; dA[2]·dB[1] → H.M[3]
    add  r7, r0                 ; H.M[3] + low
    adc  r13, r1                ; H.M[4] + high
    adc  r23, r5                ; parked high + carry
    mul  r20, r10               ; dA[2]·dB[6] → H.M[8]
    movw r24, r0                ; park it
    mul  r20, r9                ; dA[2]·dB[3] → H.M[5]
    movw r26, r0                ; park it
    mul  r20, r4                ; dA[2]·dB[5] → H.M[7]
    add  r21, r26               ; H.M[5] + parked low
    adc  r16, r27               ; H.M[6] + parked high
    adc  r2, r0                 ; H.M[7] + low
    adc  r3, r1                 ; H.M[8] + high
    adc  r25, r5                ; parked high + carry
    mul  r20, r14               ; dA[2]·dB[4] → H.M[6]
    add  r23, r21               ; H.M[5] + parked high
    adc  r16, r0                ; H.M[6] + low
    adc  r2, r1                 ; H.M[7] + high
    adc  r24, r3                ; H.M[8] + parked low
    adc  r25, r5                ; parked high + carry
    lds  r12, scratch.spill+8   ; dA[3]
    mul  r12, r8                ; dA[3]·dB[2] → H.M[5]
    movw r26, r0                ; park it
    mul  r12, r11               ; dA[3]·dB[0] → H.M[3]
    add  r7, r0                 ; H.M[3] + low @r7=H.M[3]
    adc  r13, r1                ; H.M[4] + high
    adc  r26, r23               ; H.M[5] + parked low
    adc  r27, r5                ; parked high + carry
    mul  r12, r15               ; dA[3]·dB[1] → H.M[4]
    add  r13, r0                ; H.M[4] + low
    adc  r26, r1                ; H.M[5] + high
    adc  r27, r5                ; parked high + carry
    mul  r12, r10               ; dA[3]·dB[6] → H.M[9]
    movw r22, r0                ; park it
    mul  r12, r9                ; dA[3]·dB[3] → H.M[6]
    movw r20, r0                ; park it
    mul  r12, r4                ; dA[3]·dB[5] → H.M[8]
    add  r16, r20               ; H.M[6] + parked low
    adc  r2, r21                ; H.M[7] + parked high
    adc  r24, r0                ; H.M[8] + low
    adc  r25, r1                ; H.M[9] + high
    adc  r23, r5                ; parked high + carry
    mul  r12, r14               ; dA[3]·dB[4] → H.M[7]
    add  r16, r27               ; H.M[6] + parked high
    adc  r2, r0                 ; H.M[7] + low
    adc  r24, r1                ; H.M[8] + high
    adc  r25, r22               ; H.M[9] + parked low
    adc  r23, r5                ; parked high + carry
    lds  r3, scratch.spill+9    ; dA[4]
    mul  r3, r8                 ; dA[4]·dB[2] → H.M[6]
    mov  r12, r0                ; park it
    mov  r27, r1
    mul  r3, r11                ; dA[4]·dB[0] → H.M[4]
    add  r13, r0                ; H.M[4] + low @r13=H.M[4]
    adc  r26, r1                ; H.M[5] + high
    adc  r12, r16               ; H.M[6] + parked low
    adc  r27, r5                ; parked high + carry
    mul  r3, r15                ; dA[4]·dB[1] → H.M[5]
    add  r26, r0                ; H.M[5] + low
    adc  r12, r1                ; H.M[6] + high
    adc  r27, r5                ; parked high + carry
    mul  r3, r10                ; dA[4]·dB[6] → H.M[10]
    movw r20, r0                ; park it
    mul  r3, r9                 ; dA[4]·dB[3] → H.M[7]
    movw r16, r0                ; park it
    mul  r3, r4                 ; dA[4]·dB[5] → H.M[9]
    add  r16, r2                ; H.M[7] + parked low
    adc  r24, r17               ; H.M[8] + parked high
    adc  r25, r0                ; H.M[9] + low
    adc  r23, r1                ; H.M[10] + high
    adc  r21, r5                ; parked high + carry
    mul  r3, r14                ; dA[4]·dB[4] → H.M[8]
    add  r16, r27               ; H.M[7] + parked high
    adc  r24, r0                ; H.M[8] + low
    adc  r25, r1                ; H.M[9] + high
    adc  r20, r23               ; H.M[10] + parked low
    adc  r21, r5                ; parked high + carry
    lds  r27, scratch.spill+10  ; dA[5]
    mul  r27, r8                ; dA[5]·dB[2] → H.M[7]
    movw r2, r0                 ; park it
    mul  r27, r11               ; dA[5]·dB[0] → H.M[5]
    add  r26, r0                ; H.M[5] + low @r26=H.M[5]
    adc  r12, r1                ; H.M[6] + high
    adc  r2, r16                ; H.M[7] + parked low
    adc  r3, r5                 ; parked high + carry
    mul  r27, r15               ; dA[5]·dB[1] → H.M[6]
    add  r12, r0                ; H.M[6] + low
    adc  r2, r1                 ; H.M[7] + high
    adc  r3, r5                 ; parked high + carry
    mul  r27, r10               ; dA[5]·dB[6] → H.M[11]
    movw r16, r0                ; park it
    mul  r27, r9                ; dA[5]·dB[3] → H.M[8]
    movw r22, r0                ; park it
    mul  r27, r4                ; dA[5]·dB[5] → H.M[10]
    add  r24, r22               ; H.M[8] + parked low
    adc  r23, r25               ; H.M[9] + parked high
    adc  r20, r0                ; H.M[10] + low
    adc  r21, r1                ; H.M[11] + high
    adc  r17, r5                ; parked high + carry
    mul  r27, r14               ; dA[5]·dB[4] → H.M[9]
    add  r3, r24                ; H.M[8] + parked high
    adc  r23, r0                ; H.M[9] + low
    adc  r20, r1                ; H.M[10] + high
    adc  r21, r16               ; H.M[11] + parked low
    adc  r17, r5                ; parked high + carry
    lds  r16, scratch.spill+11  ; dA[6]
    mul  r16, r8                ; dA[6]·dB[2] → H.M[8]
    movw r24, r0                ; park it
    mul  r16, r11               ; dA[6]·dB[0] → H.M[6]
    add  r12, r0                ; H.M[6] + low @r12=H.M[6]
    adc  r2, r1                 ; H.M[7] + high
    adc  r3, r24                ; H.M[8] + parked low
    adc  r25, r5                ; parked high + carry
    mul  r16, r15               ; dA[6]·dB[1] → H.M[7]
    add  r2, r0                 ; H.M[7] + low @r2=H.M[7]
    adc  r3, r1                 ; H.M[8] + high @r3=H.M[8]
    adc  r25, r5                ; parked high + carry
    mul  r16, r10               ; dA[6]·dB[6] → H.M[12]
    movw r10, r0                ; park it
    mul  r16, r9                ; dA[6]·dB[3] → H.M[9]
    movw r8, r0                 ; park it
    mul  r16, r4                ; dA[6]·dB[5] → H.M[11]
    add  r23, r8                ; H.M[9] + parked low
    adc  r20, r9                ; H.M[10] + parked high
    adc  r21, r0                ; H.M[11] + low
    adc  r17, r1                ; H.M[12] + high
    adc  r11, r5                ; parked high + carry
    mul  r16, r14               ; dA[6]·dB[4] → H.M[10]
    add  r23, r25               ; H.M[9] + parked high @r23=H.M[9]
    adc  r20, r0                ; H.M[10] + low @r20=H.M[10]
    adc  r21, r1                ; H.M[11] + high @r21=H.M[11]
    adc  r17, r10               ; H.M[12] + parked low @r17=H.M[12]
    adc  r11, r5                ; parked high + carry @r11=H.M[13]
opf224_mul_karatsuba.H.combine: ; L + H ∓ M in the middle
    lds  r14, scratch.spill+12  ; H.M.subtract
    eor  r30, r14               ; −M is M with its bits flipped, plus 1
    eor  r31, r14               ; H.M[1] ⊕ H.M.subtract
    eor  r6, r14                ; H.M[2] ⊕ H.M.subtract
    eor  r7, r14                ; H.M[3] ⊕ H.M.subtract
    eor  r13, r14               ; H.M[4] ⊕ H.M.subtract
    eor  r26, r14               ; H.M[5] ⊕ H.M.subtract
    eor  r12, r14               ; H.M[6] ⊕ H.M.subtract
    eor  r2, r14                ; H.M[7] ⊕ H.M.subtract
    eor  r3, r14                ; H.M[8] ⊕ H.M.subtract
    eor  r23, r14               ; H.M[9] ⊕ H.M.subtract
    eor  r20, r14               ; H.M[10] ⊕ H.M.subtract
    eor  r21, r14               ; H.M[11] ⊕ H.M.subtract
    eor  r17, r14               ; H.M[12] ⊕ H.M.subtract
    eor  r11, r14               ; H.M[13] ⊕ H.M.subtract
    asr  r14
    lds  r8, scratch.H+0        ; H[0]
    adc  r30, r8                ; U ∓ M
    lds  r9, scratch.H+1        ; H[1]
    adc  r31, r9                ; + H.L[1]
    lds  r24, scratch.H+2       ; H[2]
    adc  r6, r24                ; + H.L[2]
    lds  r22, scratch.H+3       ; H[3]
    adc  r7, r22                ; + H.L[3]
    lds  r16, scratch.H+4       ; H[4]
    adc  r13, r16               ; + H.L[4]
    lds  r15, scratch.H+5       ; H[5]
    adc  r26, r15               ; + H.L[5]
    lds  r4, scratch.H+6        ; H[6]
    adc  r12, r4                ; + H.L[6]
    lds  r27, scratch.spill+13  ; H.H′[0]
    adc  r2, r27                ; + H.H′[0]
    lds  r10, scratch.spill+14  ; H.H′[1]
    adc  r3, r10                ; + H.H′[1]
    lds  r25, scratch.spill+15  ; H.H′[2]
    adc  r23, r25               ; + H.H′[2]
    lds  r0, scratch.spill+16   ; H.H′[3]
    adc  r20, r0                ; + H.H′[3]
    lds  r1, scratch.spill+17   ; H.H′[4]
    adc  r21, r1                ; + H.H′[4]
    lds  r4, scratch.spill+18   ; H.H′[5]
    adc  r17, r4                ; + H.H′[5]
    adc  r11, r19               ; + H.H′[6]
    mov  r15, r14               ; copy it
    adc  r15, r5                ; + carry
    adc  r14, r5                ; + carry
    add  r30, r27               ; + H′, and the carries into its high half @r30=H[7]
    adc  r31, r10               ; + H.H′[1] @r31=H[8]
    adc  r6, r25                ; + H.H′[2] @r6=H[9]
    adc  r7, r0                 ; + H.H′[3] @r7=H[10]
    adc  r13, r1                ; + H.H′[4] @r13=H[11]
    adc  r26, r4                ; + H.H′[5] @r26=H[12]
    adc  r12, r19               ; + H.H′[6] @r12=H[13]
    adc  r2, r28                ; + H.H′[7] @r2=H[14]
    adc  r3, r29                ; + H.H′[8] @r3=H[15]
    adc  r23, r18               ; + H.H′[9] @r23=H[16]
    lds  r25, scratch.spill+19  ; H.H′[10]
    adc  r20, r25               ; + H.H′[10] @r20=H[17]
    lds  r19, scratch.spill+20  ; H.H′[11]
    adc  r21, r19               ; + H.H′[11] @r21=H[18]
    lds  r4, scratch.spill+21   ; H.H′[12]
    adc  r17, r4                ; + H.H′[12] @r17=H[19]
    lds  r10, scratch.spill+22  ; H.H′[13]
    adc  r11, r10               ; + H.H′[13] @r11=H[20]
    adc  r28, r15               ; @r28=H[21]
    adc  r29, r14               ; @r29=H[22]
    adc  r18, r14               ; @r18=H[23]
    adc  r25, r14               ; @r25=H[24]
    adc  r19, r14               ; @r19=H[25]
    adc  r4, r14                ; @r4=H[26]
    adc  r10, r14               ; @r10=H[27]
opf224_mul_karatsuba.merge:     ; H′ = H + high half of L
    lds  r14, scratch.L+14      ; L[14]
    add  r8, r14                ; H[0] + L[14]
    sts  scratch.spill+6, r8    ; H′[0]
    lds  r14, scratch.L+15      ; L[15]
    adc  r9, r14                ; H[1] + L[15]
    sts  scratch.spill+7, r9    ; H′[1]
    lds  r14, scratch.L+16      ; L[16]
    adc  r24, r14               ; H[2] + L[16]
    sts  scratch.spill+8, r24   ; H′[2]
    lds  r14, scratch.L+17      ; L[17]
    adc  r22, r14               ; H[3] + L[17]
    sts  scratch.spill+9, r22   ; H′[3]
    lds  r14, scratch.L+18      ; L[18]
    adc  r16, r14               ; H[4] + L[18]
    sts  scratch.spill+10, r16  ; H′[4]
    lds  r14, scratch.H+5       ; H[5]
    lds  r15, scratch.L+19      ; L[19]
    adc  r14, r15               ; H[5] + L[19]
    sts  scratch.spill+11, r14  ; H′[5]
    lds  r15, scratch.H+6       ; H[6]
    lds  r27, scratch.L+20      ; L[20]
    adc  r15, r27               ; H[6] + L[20]
    sts  scratch.spill+12, r15  ; H′[6]
    lds  r27, scratch.L+21      ; L[21]
    adc  r30, r27               ; H[7] + L[21]
    sts  scratch.spill+13, r30  ; H′[7]
    lds  r27, scratch.L+22      ; L[22]
    adc  r31, r27               ; H[8] + L[22]
    sts  scratch.spill+14, r31  ; H′[8]
    lds  r27, scratch.L+23      ; L[23]
    adc  r6, r27                ; H[9] + L[23]
    sts  scratch.spill+15, r6   ; H′[9]
    lds  r27, scratch.L+24      ; L[24]
    adc  r7, r27                ; H[10] + L[24]
    sts  scratch.spill+16, r7   ; H′[10]
    lds  r27, scratch.L+25      ; L[25]
    adc  r13, r27               ; H[11] + L[25]
    sts  scratch.spill+17, r13  ; H′[11]
    lds  r31, scratch.L+26      ; L[26]
    adc  r26, r31               ; H[12] + L[26]
    sts  scratch.spill+18, r26  ; H′[12]
    lds  r31, scratch.L+27      ; L[27]
    adc  r12, r31               ; H[13] + L[27]
    sts  scratch.spill+19, r12  ; H′[13]
    adc  r2, r5                 ; H[14] + carry
    sts  scratch.spill+20, r2   ; H′[14]
    adc  r3, r5                 ; H[15] + carry
    sts  scratch.spill+21, r3   ; H′[15]
    adc  r23, r5                ; H[16] + carry
    sts  scratch.spill+22, r23  ; H′[16]
    adc  r20, r5                ; H[17] + carry
    sts  scratch.spill+23, r20  ; H′[17]
    adc  r21, r5                ; H[18] + carry
    sts  scratch.spill+24, r21  ; H′[18]
    adc  r17, r5                ; H[19] + carry
    sts  scratch.spill+25, r17  ; H′[19]
    adc  r11, r5                ; H[20] + carry
    sts  scratch.spill+26, r11  ; H′[20]
    adc  r28, r5                ; H[21] + carry
    sts  scratch.spill+27, r28  ; H′[21]
    adc  r29, r5                ; H[22] + carry
    sts  scratch.spill+28, r29  ; H′[22]
    adc  r18, r5                ; H[23] + carry
    sts  scratch.spill+29, r18  ; H′[23]
    adc  r25, r5                ; H[24] + carry
    sts  scratch.spill+30, r25  ; H′[24]
    adc  r19, r5                ; H[25] + carry
    sts  scratch.spill+31, r19  ; H′[25]
    adc  r4, r5                 ; H[26] + carry
    sts  scratch.spill+32, r4   ; H′[26]
    adc  r10, r5                ; H[27] + carry
    sts  scratch.spill+33, r10  ; H′[27]
opf224_mul_karatsuba.differences: ; |low half − high half|
    lds  r30, scratch.spill+4   ; pointer to A
    lds  r31, scratch.spill+5
    ldd  r18, Z+0               ; A[0]
    ldd  r0, Z+14               ; A[14]
    sub  r18, r0                ; A[0] − A[14]
    ldd  r15, Z+1               ; A[1]
    ldd  r13, Z+15              ; A[15]
    sbc  r15, r13               ; A[1] − A[15]
    ldd  r19, Z+2               ; A[2]
    ldd  r20, Z+16              ; A[16]
    sbc  r19, r20               ; A[2] − A[16]
    ldd  r8, Z+3                ; A[3]
    ldd  r23, Z+17              ; A[17]
    sbc  r8, r23                ; A[3] − A[17]
    ldd  r28, Z+4               ; A[4]
    ldd  r16, Z+18              ; A[18]
    sbc  r28, r16               ; A[4] − A[18]
    ldd  r9, Z+5                ; A[5]
    ldd  r11, Z+19              ; A[19]
    sbc  r9, r11                ; A[5] − A[19]
    ldd  r27, Z+6               ; A[6]
    ldd  r0, Z+20               ; A[20]
    sbc  r27, r0                ; A[6] − A[20]
    ldd  r25, Z+7               ; A[7]
    ldd  r11, Z+21              ; A[21]
    sbc  r25, r11               ; A[7] − A[21]
    ldd  r29, Z+8               ; A[8]
    ldd  r17, Z+22              ; A[22]
    sbc  r29, r17               ; A[8] − A[22]
    ldd  r24, Z+9               ; A[9]
    ldd  r20, Z+23              ; A[23]
    sbc  r24, r20               ; A[9] − A[23]
    ldd  r26, Z+10              ; A[10]
    ldd  r2, Z+24               ; A[24]
    sbc  r26, r2                ; A[10] − A[24]
    ldd  r14, Z+11              ; A[11]
    ldd  r11, Z+25              ; A[25]
    sbc  r14, r11               ; A[11] − A[25]
    ldd  r23, Z+12              ; A[12]
    ldd  r1, Z+26               ; A[26]
    sbc  r23, r1                ; A[12] − A[26]
    ldd  r6, Z+13               ; A[13]
    ldd  r1, Z+27               ; A[27]
    sbc  r6, r1                 ; A[13] − A[27]
    sbc  r13, r13               ; FF if that was negative
    eor  r18, r13               ; if so, negate: flip the bits and subtract −1
    sub  r18, r13               ; − mask
    eor  r15, r13               ; ⊕ mask
    sbc  r15, r13               ; − mask
    eor  r19, r13               ; ⊕ mask
    sbc  r19, r13               ; − mask
    eor  r8, r13                ; ⊕ mask
    sbc  r8, r13                ; − mask
    eor  r28, r13               ; ⊕ mask
    sbc  r28, r13               ; − mask
    eor  r9, r13                ; ⊕ mask
    sbc  r9, r13                ; − mask
    eor  r27, r13               ; ⊕ mask
    sbc  r27, r13               ; − mask
    eor  r25, r13               ; ⊕ mask
    sbc  r25, r13               ; − mask
    eor  r29, r13               ; ⊕ mask
    sbc  r29, r13               ; − mask
    eor  r24, r13               ; ⊕ mask
    sbc  r24, r13               ; − mask
    eor  r26, r13               ; ⊕ mask
    sbc  r26, r13               ; − mask
    eor  r14, r13               ; ⊕ mask
    sbc  r14, r13               ; − mask
    sts  scratch.spill+4, r14   ; dA[11]
    eor  r23, r13               ; ⊕ mask
    sbc  r23, r13               ; − mask
    sts  scratch.spill+5, r23   ; dA[12]
    eor  r6, r13                ; ⊕ mask
    sbc  r6, r13                ; − mask
    sts  scratch.spill+34, r6   ; dA[13]
    lds  r30, scratch.spill+2   ; pointer to B
    lds  r31, scratch.spill+3
    ldd  r17, Z+0               ; B[0]
    ldd  r4, Z+14               ; B[14]
    sub  r17, r4                ; B[0] − B[14]
    ldd  r22, Z+1               ; B[1]
    ldd  r0, Z+15               ; B[15]
    sbc  r22, r0                ; B[1] − B[15]
    ldd  r11, Z+2               ; B[2]
    ldd  r20, Z+16              ; B[16]
    sbc  r11, r20               ; B[2] − B[16]
    ldd  r23, Z+3               ; B[3]
    ldd  r10, Z+17              ; B[17]
    sbc  r23, r10               ; B[3] − B[17]
    ldd  r4, Z+4                ; B[4]
    ldd  r1, Z+18               ; B[18]
    sbc  r4, r1                 ; B[4] − B[18]
    ldd  r14, Z+5               ; B[5]
    ldd  r1, Z+19               ; B[19]
    sbc  r14, r1                ; B[5] − B[19]
    ldd  r16, Z+6               ; B[6]
    ldd  r12, Z+20              ; B[20]
    sbc  r16, r12               ; B[6] − B[20]
    ldd  r12, Z+7               ; B[7]
    ldd  r21, Z+21              ; B[21]
    sbc  r12, r21               ; B[7] − B[21]
    ldd  r21, Z+8               ; B[8]
    ldd  r20, Z+22              ; B[22]
    sbc  r21, r20               ; B[8] − B[22]
    ldd  r20, Z+9               ; B[9]
    ldd  r3, Z+23               ; B[23]
    sbc  r20, r3                ; B[9] − B[23]
    ldd  r3, Z+10               ; B[10]
    ldd  r10, Z+24              ; B[24]
    sbc  r3, r10                ; B[10] − B[24]
    ldd  r10, Z+11              ; B[11]
    ldd  r2, Z+25               ; B[25]
    sbc  r10, r2                ; B[11] − B[25]
    ldd  r2, Z+12               ; B[12]
    ldd  r7, Z+26               ; B[26]
    sbc  r2, r7                 ; B[12] − B[26]
    ldd  r7, Z+13               ; B[13]
    ldd  r0, Z+27               ; B[27]
    sbc  r7, r0                 ; B[13] − B[27]
    sbc  r0, r0                 ; FF if that was negative
    eor  r17, r0                ; if so, negate: flip the bits and subtract −1
    sub  r17, r0                ; − mask
    eor  r22, r0                ; ⊕ mask
    sbc  r22, r0                ; − mask
    eor  r11, r0                ; ⊕ mask
    sbc  r11, r0                ; − mask
    eor  r23, r0                ; ⊕ mask
    sbc  r23, r0                ; − mask
    eor  r4, r0                 ; ⊕ mask
    sbc  r4, r0                 ; − mask
    eor  r14, r0                ; ⊕ mask
    sbc  r14, r0                ; − mask
    eor  r16, r0                ; ⊕ mask
    sbc  r16, r0                ; − mask
    eor  r12, r0                ; ⊕ mask
    sbc  r12, r0                ; − mask
    sts  scratch.spill+2, r12   ; dB[7]
    eor  r21, r0                ; ⊕ mask
    sbc  r21, r0                ; − mask
    sts  scratch.spill+3, r21   ; dB[8]
    eor  r20, r0                ; ⊕ mask
    sbc  r20, r0                ; − mask
    sts  scratch.spill+35, r20  ; dB[9]
    eor  r3, r0                 ; ⊕ mask
    sbc  r3, r0                 ; − mask
    sts  scratch.spill+36, r3   ; dB[10]
    eor  r10, r0                ; ⊕ mask
    sbc  r10, r0                ; − mask
    sts  scratch.spill+37, r10  ; dB[11]
    eor  r2, r0                 ; ⊕ mask
    sbc  r2, r0                 ; − mask
    sts  scratch.spill+38, r2   ; dB[12]
    eor  r7, r0                 ; ⊕ mask
    sbc  r7, r0                 ; − mask
    sts  scratch.spill+39, r7   ; dB[13]
    eor  r13, r0                ; FF if the signs agree: then M is subtracted
    com  r13                    ; @r13=M.subtract
    sts  scratch.spill+40, r13  ; M.subtract
opf224_mul_karatsuba.M:         ; M = dA[0..13]·dB[0..13]
opf224_mul_karatsuba.M.L:       ; L = dA[0..6]·dB[0..6]
    mul  r18, r17               ; dA[0]·dB[0] → M.L[0]
    movw r6, r0                 ; place it in two empty bytes @r6=M.L[0] @r6=M[0]
    sts  scratch.M+0, r6        ; M[0]
    mul  r18, r11               ; dA[0]·dB[2] → M.L[2]
    movw r30, r0                ; place it in two empty bytes
    mul  r18, r4                ; dA[0]·dB[4] → M.L[4]
    movw r12, r0                ; place it in two empty bytes
    mul  r18, r16               ; dA[0]·dB[6] → M.L[6]
    movw r2, r0                 ; place it in two empty bytes
    mul  r18, r22               ; dA[0]·dB[1] → M.L[1]
    add  r7, r0                 ; M.L[1] + low
    adc  r30, r1                ; M.L[2] + high
    adc  r31, r5                ; M.L[3] + carry
    mul  r18, r23               ; dA[0]·dB[3] → M.L[3]
    add  r31, r0                ; M.L[3] + low
    adc  r12, r1                ; M.L[4] + high
    adc  r13, r5                ; M.L[5] + carry
    mul  r18, r14               ; dA[0]·dB[5] → M.L[5]
    add  r13, r0                ; M.L[5] + low
    adc  r2, r1                 ; M.L[6] + high
    adc  r3, r5                 ; M.L[7] + carry
    mul  r15, r11               ; dA[1]·dB[2] → M.L[3]
    movw r20, r0                ; park it
    mul  r15, r17               ; dA[1]·dB[0] → M.L[1]
    add  r7, r0                 ; M.L[1] + low @r7=M.L[1] @r7=M[1]
    sts  scratch.M+1, r7        ; M[1]
    adc  r30, r1                ; M.L[2] + high
    adc  r20, r31               ; M.L[3] + parked low
    adc  r21, r5                ; parked high + carry
    mul  r15, r22               ; dA[1]·dB[1] → M.L[2]
    add  r30, r0                ; M.L[2] + low
    adc  r20, r1                ; M.L[3] + high
    adc  r21, r5                ; parked high + carry
    mul  r15, r16               ; dA[1]·dB[6] → M.L[7]
    mov  r10, r0                ; park it
    mov  r31, r1
    mul  r15, r23               ; dA[1]·dB[3] → M.L[4]
    movw r6, r0                 ; park it
    mul  r15, r14               ; dA[1]·dB[5] → M.L[6]
    add  r6, r12                ; M.L[4] + parked low
    adc  r7, r13                ; M.L[5] + parked high
    adc  r2, r0                 ; M.L[6] + low
    adc  r3, r1                 ; M.L[7] + high
    adc  r31, r5                ; parked high + carry
    mul  r15, r4                ; dA[1]·dB[4] → M.L[5]
    add  r6, r21                ; M.L[4] + parked high
    adc  r7, r0                 ; M.L[5] + low
    adc  r2, r1                 ; M.L[6] + high
    adc  r10, r3                ; M.L[7] + parked low
    adc  r31, r5                ; parked high + carry
    mul  r19, r11               ; dA[2]·dB[2] → M.L[4]
    mov  r3, r0                 ; park it
    mov  r21, r1
    mul  r19, r17               ; dA[2]·dB[0] → M.L[2]
    add  r30, r0                ; M.L[2] + low @r30=M.L[2] @r30=M[2]
    sts  scratch.M+2, r30       ; M[2]
    adc  r20, r1                ; M.L[3] + high
    adc  r3, r6                 ; M.L[4] + parked low
    adc  r21, r5                ; parked high + carry
    mul  r19, r22               ; dA[2]·dB[1] → M.L[3]
    add  r20, r0                ; M.L[3] + low
    adc  r3, r1                 ; M.L[4] + high
    adc  r21, r5                ; parked high + carry
    mul  r19, r16               ; dA[2]·dB[6] → M.L[8]
    mov  r6, r0                 ; park it
    mov  r30, r1
    mul  r19, r23               ; dA[2]·dB[3] → M.L[5]
    movw r12, r0                ; park it
    mul  r19, r14               ; dA[2]·dB[5] → M.L[7]
    add  r7, r12                ; M.L[5] + parked low
    adc  r2, r13                ; M.L[6] + parked high
    adc  r10, r0                ; M.L[7] + low
    adc  r31, r1                ; M.L[8] + high
    adc  r30, r5                ; parked high + carry
    mul  r19, r4                ; dA[2]·dB[4] → M.L[6]
    add  r21, r7                ; M.L[5] + parked high
    adc  r2, r0                 ; M.L[6] + low
    adc  r10, r1                ; M.L[7] + high
    adc  r31, r6                ; M.L[8] + parked low
    adc  r30, r5                ; parked high + carry
    mul  r8, r11                ; dA[3]·dB[2] → M.L[5]
    movw r12, r0                ; park it
    mul  r8, r17                ; dA[3]·dB[0] → M.L[3]
    add  r20, r0                ; M.L[3] + low @r20=M.L[3] @r20=M[3]
    sts  scratch.M+3, r20       ; M[3]
    adc  r3, r1                 ; M.L[4] + high
    adc  r12, r21               ; M.L[5] + parked low
    adc  r13, r5                ; parked high + carry
    mul  r8, r22                ; dA[3]·dB[1] → M.L[4]
    add  r3, r0                 ; M.L[4] + low
    adc  r12, r1                ; M.L[5] + high
    adc  r13, r5                ; parked high + carry
    mul  r8, r16                ; dA[3]·dB[6] → M.L[9]
    movw r6, r0                 ; park it
    mul  r8, r23                ; dA[3]·dB[3] → M.L[6]
    movw r20, r0                ; park it
    mul  r8, r14                ; dA[3]·dB[5] → M.L[8]
    add  r20, r2                ; M.L[6] + parked low
    adc  r10, r21               ; M.L[7] + parked high
    adc  r31, r0                ; M.L[8] + low
    adc  r30, r1                ; M.L[9] + high
    adc  r7, r5                 ; parked high + carry
    mul  r8, r4                 ; dA[3]·dB[4] → M.L[7]
    add  r20, r13               ; M.L[6] + parked high
    adc  r10, r0                ; M.L[7] + low
    adc  r31, r1                ; M.L[8] + high
    adc  r6, r30                ; M.L[9] + parked low
    adc  r7, r5                 ; parked high + carry
    mul  r28, r11               ; dA[4]·dB[2] → M.L[6]
    mov  r30, r0                ; park it
    mov  r13, r1
    mul  r28, r17               ; dA[4]·dB[0] → M.L[4]
    add  r3, r0                 ; M.L[4] + low @r3=M.L[4] @r3=M[4]
    sts  scratch.M+4, r3        ; M[4]
    adc  r12, r1                ; M.L[5] + high
    adc  r30, r20               ; M.L[6] + parked low
    adc  r13, r5                ; parked high + carry
    mul  r28, r22               ; dA[4]·dB[1] → M.L[5]
    add  r12, r0                ; M.L[5] + low
    adc  r30, r1                ; M.L[6] + high
    adc  r13, r5                ; parked high + carry
    mul  r28, r16               ; dA[4]·dB[6] → M.L[10]
    movw r20, r0                ; park it
    mul  r28, r23               ; dA[4]·dB[3] → M.L[7]
    movw r2, r0                 ; park it
    mul  r28, r14               ; dA[4]·dB[5] → M.L[9]
    add  r10, r2                ; M.L[7] + parked low
    adc  r31, r3                ; M.L[8] + parked high
    adc  r6, r0                 ; M.L[9] + low
    adc  r7, r1                 ; M.L[10] + high
    adc  r21, r5                ; parked high + carry
    mul  r28, r4                ; dA[4]·dB[4] → M.L[8]
    add  r10, r13               ; M.L[7] + parked high
    adc  r31, r0                ; M.L[8] + low
    adc  r6, r1                 ; M.L[9] + high
    adc  r20, r7                ; M.L[10] + parked low
    adc  r21, r5                ; parked high + carry
    mul  r9, r11                ; dA[5]·dB[2] → M.L[7]
    movw r2, r0                 ; park it
    mul  r9, r17                ; dA[5]·dB[0] → M.L[5]
    add  r12, r0                ; M.L[5] + low @r12=M.L[5] @r12=M[5]
    sts  scratch.M+5, r12       ; M[5]
    adc  r30, r1                ; M.L[6] + high
    adc  r10, r2                ; M.L[7] + parked low
    adc  r3, r5                 ; parked high + carry
    mul  r9, r22                ; dA[5]·dB[1] → M.L[6]
    add  r30, r0                ; M.L[6] + low
    adc  r10, r1                ; M.L[7] + high
    adc  r3, r5                 ; parked high + carry
    mul  r9, r16                ; dA[5]·dB[6] → M.L[11]
    mov  r2, r0                 ; park it
    mov  r7, r1
    mul  r9, r23                ; dA[5]·dB[3] → M.L[8]
    movw r12, r0                ; park it
    mul  r9, r14                ; dA[5]·dB[5] → M.L[10]
    add  r12, r31               ; M.L[8] + parked low
    adc  r6, r13                ; M.L[9] + parked high
    adc  r20, r0                ; M.L[10] + low
    adc  r21, r1                ; M.L[11] + high
    adc  r7, r5                 ; parked high + carry
    mul  r9, r4                 ; dA[5]·dB[4] → M.L[9]
    add  r3, r12                ; M.L[8] + parked high
    adc  r6, r0                 ; M.L[9] + low
    adc  r20, r1                ; M.L[10] + high
    adc  r21, r2                ; M.L[11] + parked low
    adc  r7, r5                 ; parked high + carry
    mul  r27, r11               ; dA[6]·dB[2] → M.L[8]
    movw r12, r0                ; park it
    mul  r27, r17               ; dA[6]·dB[0] → M.L[6]
    add  r30, r0                ; M.L[6] + low @r30=M.L[6] @r30=M[6]
    sts  scratch.M+6, r30       ; M[6]
    adc  r10, r1                ; M.L[7] + high
    adc  r12, r3                ; M.L[8] + parked low
    adc  r13, r5                ; parked high + carry
    mul  r27, r22               ; dA[6]·dB[1] → M.L[7]
    add  r10, r0                ; M.L[7] + low @r10=M.L[7]
    adc  r12, r1                ; M.L[8] + high @r12=M.L[8]
    adc  r13, r5                ; parked high + carry
    mul  r27, r16               ; dA[6]·dB[6] → M.L[12]
    movw r2, r0                 ; park it
    mul  r27, r23               ; dA[6]·dB[3] → M.L[9]
    movw r30, r0                ; park it
    mul  r27, r14               ; dA[6]·dB[5] → M.L[11]
    add  r30, r6                ; M.L[9] + parked low
    adc  r20, r31               ; M.L[10] + parked high
    adc  r21, r0                ; M.L[11] + low
    adc  r7, r1                 ; M.L[12] + high
    adc  r3, r5                 ; parked high + carry
    mul  r27, r4                ; dA[6]·dB[4] → M.L[10]
    add  r13, r30               ; M.L[9] + parked high @r13=M.L[9]
    adc  r20, r0                ; M.L[10] + low @r20=M.L[10]
    adc  r21, r1                ; M.L[11] + high @r21=M.L[11]
    adc  r2, r7                 ; M.L[12] + parked low @r2=M.L[12]
    adc  r3, r5                 ; parked high + carry @r3=M.L[13]
opf224_mul_karatsuba.M.differences: ; |low half − high half|
    sub  r18, r25               ; dA[0] − dA[7]
    sbc  r15, r29               ; dA[1] − dA[8]
    sbc  r19, r24               ; dA[2] − dA[9]
    sbc  r8, r26                ; dA[3] − dA[10]
    lds  r31, scratch.spill+4   ; dA[11]
    sbc  r28, r31               ; dA[4] − dA[11]
    lds  r30, scratch.spill+5   ; dA[12]
    sbc  r9, r30                ; dA[5] − dA[12]
    lds  r7, scratch.spill+34   ; dA[13]
    sbc  r27, r7                ; dA[6] − dA[13]
    sbc  r1, r1                 ; FF if that was negative
    eor  r18, r1                ; if so, negate: flip the bits and subtract −1
    sub  r18, r1                ; − mask
    eor  r15, r1                ; ⊕ mask
    sbc  r15, r1                ; − mask
    sts  scratch.spill+41, r15  ; ddA[1]
    eor  r19, r1                ; ⊕ mask
    sbc  r19, r1                ; − mask
    sts  scratch.spill+42, r19  ; ddA[2]
    eor  r8, r1                 ; ⊕ mask
    sbc  r8, r1                 ; − mask
    sts  scratch.spill+43, r8   ; ddA[3]
    eor  r28, r1                ; ⊕ mask
    sbc  r28, r1                ; − mask
    sts  scratch.spill+44, r28  ; ddA[4]
    eor  r9, r1                 ; ⊕ mask
    sbc  r9, r1                 ; − mask
    sts  scratch.spill+45, r9   ; ddA[5]
    eor  r27, r1                ; ⊕ mask
    sbc  r27, r1                ; − mask
    sts  scratch.spill+46, r27  ; ddA[6]
    lds  r7, scratch.spill+2    ; dB[7]
    sub  r17, r7                ; dB[0] − dB[7]
    lds  r27, scratch.spill+3   ; dB[8]
    sbc  r22, r27               ; dB[1] − dB[8]
    lds  r31, scratch.spill+35  ; dB[9]
    sbc  r11, r31               ; dB[2] − dB[9]
    lds  r30, scratch.spill+36  ; dB[10]
    sbc  r23, r30               ; dB[3] − dB[10]
    lds  r9, scratch.spill+37   ; dB[11]
    sbc  r4, r9                 ; dB[4] − dB[11]
    lds  r8, scratch.spill+38   ; dB[12]
    sbc  r14, r8                ; dB[5] − dB[12]
    lds  r6, scratch.spill+39   ; dB[13]
    sbc  r16, r6                ; dB[6] − dB[13]
    sbc  r0, r0                 ; FF if that was negative
    eor  r17, r0                ; if so, negate: flip the bits and subtract −1
    sub  r17, r0                ; − mask
    eor  r22, r0                ; ⊕ mask
    sbc  r22, r0                ; − mask
    eor  r11, r0                ; ⊕ mask
    sbc  r11, r0                ; − mask
    eor  r23, r0                ; ⊕ mask
    sbc  r23, r0                ; − mask
    eor  r4, r0                 ; ⊕ mask
    sbc  r4, r0                 ; − mask
    eor  r14, r0                ; ⊕ mask
    sbc  r14, r0                ; − mask
    sts  scratch.spill+2, r14   ; ddB[5]
    eor  r16, r0                ; ⊕ mask
    sbc  r16, r0                ; − mask
    eor  r1, r0                 ; FF if the signs agree: then M is subtracted
    com  r1                     ; @r1=M.M.subtract
    sts  scratch.spill+3, r1    ; M.M.subtract
opf224_mul_karatsuba.M.H:       ; H′ = dA[7..13]·dB[7..13] + high half of L
    mul  r25, r31               ; dA[7]·dB[9] → M.H[2]
    movw r14, r0                ; park it
    mul  r25, r7                ; dA[7]·dB[7] → M.H[0]
    add  r10, r0                ; M.L[7] + low @r10=M.H′[0]
    sts  scratch.spill+35, r10  ; M.H′[0]
    adc  r12, r1                ; M.L[8] + high
    adc  r13, r14               ; M.L[9] + parked low
    adc  r15, r5                ; parked high + carry
    mul  r25, r27               ; dA[7]·dB[8] → M.H[1]
    add  r12, r0                ; M.H[1] + low
    adc  r13, r1                ; M.H[2] + high
    adc  r15, r5                ; parked high + carry
    mul  r25, r6                ; dA[7]·dB[13] → M.H[6]
    mov  r14, r0                ; park it
    mov  r28, r1
    mul  r25, r30               ; dA[7]·dB[10] → M.H[3]
    mov  r10, r0                ; park it
    mov  r19, r1
    mul  r25, r8                ; dA[7]·dB[12] → M.H[5]
    add  r10, r20               ; M.L[10] + parked low
    adc  r19, r21               ; M.L[11] + parked high
    adc  r2, r0                 ; M.L[12] + low
    adc  r3, r1                 ; M.L[13] + high
    adc  r28, r5                ; parked high + carry
    mul  r25, r9                ; dA[7]·dB[11] → M.H[4]
    add  r10, r15               ; M.H[3] + parked high
    adc  r19, r0                ; M.H[4] + low
    adc  r2, r1                 ; M.H[5] + high
    adc  r3, r14                ; M.H[6] + parked low
    adc  r28, r5                ; parked high + carry
    mul  r29, r31               ; dA[8]·dB[9] → M.H[3]
    mov  r14, r0                ; park it
    mov  r25, r1
    mul  r29, r7                ; dA[8]·dB[7] → M.H[1]
    add  r12, r0                ; M.H[1] + low @r12=M.H′[1]
    adc  r13, r1                ; M.H[2] + high
    adc  r10, r14               ; M.H[3] + parked low
    adc  r25, r5                ; parked high + carry
    mul  r29, r27               ; dA[8]·dB[8] → M.H[2]
    add  r13, r0                ; M.H[2] + low
    adc  r10, r1                ; M.H[3] + high
    adc  r25, r5                ; parked high + carry
    mul  r29, r6                ; dA[8]·dB[13] → M.H[7]
    movw r14, r0                ; park it
    mul  r29, r30               ; dA[8]·dB[10] → M.H[4]
    movw r20, r0                ; park it
    mul  r29, r8                ; dA[8]·dB[12] → M.H[6]
    add  r19, r20               ; M.H[4] + parked low
    adc  r2, r21                ; M.H[5] + parked high
    adc  r3, r0                 ; M.H[6] + low
    adc  r28, r1                ; M.H[7] + high
    adc  r15, r5                ; parked high + carry
    mul  r29, r9                ; dA[8]·dB[11] → M.H[5]
    add  r25, r19               ; M.H[4] + parked high
    adc  r2, r0                 ; M.H[5] + low
    adc  r3, r1                 ; M.H[6] + high
    adc  r14, r28               ; M.H[7] + parked low
    adc  r15, r5                ; parked high + carry
    mul  r24, r31               ; dA[9]·dB[9] → M.H[4]
    movw r20, r0                ; park it
    mul  r24, r7                ; dA[9]·dB[7] → M.H[2]
    add  r13, r0                ; M.H[2] + low @r13=M.H′[2]
    adc  r10, r1                ; M.H[3] + high
    adc  r25, r20               ; M.H[4] + parked low
    adc  r21, r5                ; parked high + carry
    mul  r24, r27               ; dA[9]·dB[8] → M.H[3]
    add  r10, r0                ; M.H[3] + low
    adc  r25, r1                ; M.H[4] + high
    adc  r21, r5                ; parked high + carry
    mul  r24, r6                ; dA[9]·dB[13] → M.H[8]
    mov  r20, r0                ; park it
    mov  r19, r1
    mul  r24, r30               ; dA[9]·dB[10] → M.H[5]
    movw r28, r0                ; park it
    mul  r24, r8                ; dA[9]·dB[12] → M.H[7]
    add  r2, r28                ; M.H[5] + parked low
    adc  r3, r29                ; M.H[6] + parked high
    adc  r14, r0                ; M.H[7] + low
    adc  r15, r1                ; M.H[8] + high
    adc  r19, r5                ; parked high + carry
    mul  r24, r9                ; dA[9]·dB[11] → M.H[6]
    add  r2, r21                ; M.H[5] + parked high
    adc  r3, r0                 ; M.H[6] + low
    adc  r14, r1                ; M.H[7] + high
    adc  r15, r20               ; M.H[8] + parked low
    adc  r19, r5                ; parked high + carry
    mul  r26, r31               ; dA[10]·dB[9] → M.H[5]
    movw r20, r0                ; park it
    mul  r26, r7                ; dA[10]·dB[7] → M.H[3]
    add  r10, r0                ; M.H[3] + low @r10=M.H′[3]
    adc  r25, r1                ; M.H[4] + high
    adc  r20, r2                ; M.H[5] + parked low
    adc  r21, r5                ; parked high + carry
    mul  r26, r27               ; dA[10]·dB[8] → M.H[4]
    add  r25, r0                ; M.H[4] + low
    adc  r20, r1                ; M.H[5] + high
    adc  r21, r5                ; parked high + carry
    mul  r26, r6                ; dA[10]·dB[13] → M.H[9]
    mov  r24, r0                ; park it
    mov  r2, r1
    mul  r26, r30               ; dA[10]·dB[10] → M.H[6]
    movw r28, r0                ; park it
    mul  r26, r8                ; dA[10]·dB[12] → M.H[8]
    add  r3, r28                ; M.H[6] + parked low
    adc  r14, r29               ; M.H[7] + parked high
    adc  r15, r0                ; M.H[8] + low
    adc  r19, r1                ; M.H[9] + high
    adc  r2, r5                 ; parked high + carry
    mul  r26, r9                ; dA[10]·dB[11] → M.H[7]
    add  r3, r21                ; M.H[6] + parked high
    adc  r14, r0                ; M.H[7] + low
    adc  r15, r1                ; M.H[8] + high
    adc  r19, r24               ; M.H[9] + parked low
    adc  r2, r5                 ; parked high + carry
    lds  r21, scratch.spill+4   ; dA[11]
    mul  r21, r31               ; dA[11]·dB[9] → M.H[6]
    movw r28, r0                ; park it
    mul  r21, r7                ; dA[11]·dB[7] → M.H[4]
    add  r25, r0                ; M.H[4] + low @r25=M.H′[4]
    sts  scratch.spill+4, r25   ; M.H′[4]
    adc  r20, r1                ; M.H[5] + high
    adc  r3, r28                ; M.H[6] + parked low
    adc  r29, r5                ; parked high + carry
    mul  r21, r27               ; dA[11]·dB[8] → M.H[5]
    add  r20, r0                ; M.H[5] + low
    adc  r3, r1                 ; M.H[6] + high
    adc  r29, r5                ; parked high + carry
    mul  r21, r6                ; dA[11]·dB[13] → M.H[10]
    movw r24, r0                ; park it
    mul  r21, r30               ; dA[11]·dB[10] → M.H[7]
    mov  r28, r0                ; park it
    mov  r26, r1
    mul  r21, r8                ; dA[11]·dB[12] → M.H[9]
    add  r14, r28               ; M.H[7] + parked low
    adc  r26, r15               ; M.H[8] + parked high
    adc  r19, r0                ; M.H[9] + low
    adc  r2, r1                 ; M.H[10] + high
    adc  r25, r5                ; parked high + carry
    mul  r21, r9                ; dA[11]·dB[11] → M.H[8]
    add  r14, r29               ; M.H[7] + parked high
    adc  r26, r0                ; M.H[8] + low
    adc  r19, r1                ; M.H[9] + high
    adc  r2, r24                ; M.H[10] + parked low
    adc  r25, r5                ; parked high + carry
    lds  r24, scratch.spill+5   ; dA[12]
    mul  r24, r31               ; dA[12]·dB[9] → M.H[7]
    movw r28, r0                ; park it
    mul  r24, r7                ; dA[12]·dB[7] → M.H[5]
    add  r20, r0                ; M.H[5] + low @r20=M.H′[5]
    sts  scratch.spill+5, r20   ; M.H′[5]
    adc  r3, r1                 ; M.H[6] + high
    adc  r28, r14               ; M.H[7] + parked low
    adc  r29, r5                ; parked high + carry
    mul  r24, r27               ; dA[12]·dB[8] → M.H[6]
    add  r3, r0                 ; M.H[6] + low
    adc  r28, r1                ; M.H[7] + high
    adc  r29, r5                ; parked high + carry
    mul  r24, r6                ; dA[12]·dB[13] → M.H[11]
    movw r14, r0                ; park it
    mul  r24, r30               ; dA[12]·dB[10] → M.H[8]
    movw r20, r0                ; park it
    mul  r24, r8                ; dA[12]·dB[12] → M.H[10]
    add  r26, r20               ; M.H[8] + parked low
    adc  r21, r19               ; M.H[9] + parked high
    adc  r2, r0                 ; M.H[10] + low
    adc  r25, r1                ; M.H[11] + high
    adc  r15, r5                ; parked high + carry
    mul  r24, r9                ; dA[12]·dB[11] → M.H[9]
    add  r26, r29               ; M.H[8] + parked high
    adc  r21, r0                ; M.H[9] + low
    adc  r2, r1                 ; M.H[10] + high
    adc  r14, r25               ; M.H[11] + parked low
    adc  r15, r5                ; parked high + carry
    lds  r29, scratch.spill+34  ; dA[13]
    mul  r29, r31               ; dA[13]·dB[9] → M.H[8]
    movw r24, r0                ; park it
    mul  r29, r7                ; dA[13]·dB[7] → M.H[6]
    add  r3, r0                 ; M.H[6] + low @r3=M.H′[6]
    adc  r28, r1                ; M.H[7] + high
    adc  r24, r26               ; M.H[8] + parked low
    adc  r25, r5                ; parked high + carry
    mul  r29, r27               ; dA[13]·dB[8] → M.H[7]
    add  r28, r0                ; M.H[7] + low @r28=M.H′[7]
    sts  scratch.spill+34, r28  ; M.H′[7]
    adc  r24, r1                ; M.H[8] + high @r24=M.H′[8]
    sts  scratch.spill+36, r24  ; M.H′[8]
    adc  r25, r5                ; parked high + carry
    mul  r29, r6                ; dA[13]·dB[13] → M.H[12]
    movw r26, r0                ; park it
    mul  r29, r30               ; dA[13]·dB[10] → M.H[9]
    movw r30, r0                ; park it
    mul  r29, r8                ; dA[13]·dB[12] → M.H[11]
    add  r21, r30               ; M.H[9] + parked low
    adc  r2, r31                ; M.H[10] + parked high
    adc  r14, r0                ; M.H[11] + low
    adc  r15, r1                ; M.H[12] + high
    adc  r27, r5                ; parked high + carry
    mul  r29, r9                ; dA[13]·dB[11] → M.H[10]
    add  r25, r21               ; M.H[9] + parked high @r25=M.H′[9]
    sts  scratch.spill+37, r25  ; M.H′[9]
    adc  r2, r0                 ; M.H[10] + low @r2=M.H′[10]
    sts  scratch.spill+38, r2   ; M.H′[10]
    adc  r14, r1                ; M.H[11] + high @r14=M.H′[11]
    sts  scratch.spill+39, r14  ; M.H′[11]
    adc  r26, r15               ; M.H[12] + parked low @r26=M.H′[12]
    sts  scratch.spill+47, r26  ; M.H′[12]
    adc  r27, r5                ; parked high + carry @r27=M.H′[13]
    sts  scratch.spill+48, r27  ; M.H′[13]
opf224_mul_karatsuba.M.M:       ; M = ddA[0..6]·ddB[0..6]
    mul  r18, r17               ; ddA[0]·ddB[0] → M.M[0]
    movw r28, r0                ; place it in two empty bytes @r28=M.M[0]
    mul  r18, r11               ; ddA[0]·ddB[2] → M.M[2]
    movw r20, r0                ; place it in two empty bytes
    mul  r18, r4                ; ddA[0]·ddB[4] → M.M[4]
    movw r30, r0                ; place it in two empty bytes
    mul  r18, r16               ; ddA[0]·ddB[6] → M.M[6]
    movw r26, r0                ; place it in two empty bytes
    mul  r18, r22               ; ddA[0]·ddB[1] → M.M[1]
    add  r29, r0                ; M.M[1] + low
    adc  r20, r1                ; M.M[2] + high
    adc  r21, r5                ; M.M[3] + carry
    mul  r18, r23               ; ddA[0]·ddB[3] → M.M[3]
    add  r21, r0                ; M.M[3] + low
    adc  r30, r1                ; M.M[4] + high
    adc  r31, r5                ; M.M[5] + carry
    lds  r2, scratch.spill+2    ; ddB[5]
    mul  r18, r2                ; ddA[0]·ddB[5] → M.M[5]
    add  r31, r0                ; M.M[5] + low
    adc  r26, r1                ; M.M[6] + high
    adc  r27, r5                ; M.M[7] + carry
    lds  r19, scratch.spill+41  ; ddA[1]
    mul  r19, r11               ; ddA[1]·ddB[2] → M.M[3]
    movw r14, r0                ; park it
    mul  r19, r17               ; ddA[1]·ddB[0] → M.M[1]
    add  r29, r0                ; M.M[1] + low @r29=M.M[1]
    adc  r20, r1                ; M.M[2] + high
    adc  r21, r14               ; M.M[3] + parked low
    adc  r15, r5                ; parked high + carry
    mul  r19, r22               ; ddA[1]·ddB[1] → M.M[2]
    add  r20, r0                ; M.M[2] + low
    adc  r21, r1                ; M.M[3] + high
    adc  r15, r5                ; parked high + carry
    mul  r19, r16               ; ddA[1]·ddB[6] → M.M[7]
    movw r6, r0                 ; park it
    mul  r19, r23               ; ddA[1]·ddB[3] → M.M[4]
    movw r24, r0                ; park it
    mul  r19, r2                ; ddA[1]·ddB[5] → M.M[6]
    add  r30, r24               ; M.M[4] + parked low
    adc  r31, r25               ; M.M[5] + parked high
    adc  r26, r0                ; M.M[6] + low
    adc  r27, r1                ; M.M[7] + high
    adc  r7, r5                 ; parked high + carry
    mul  r19, r4                ; ddA[1]·ddB[4] → M.M[5]
    add  r30, r15               ; M.M[4] + parked high
    adc  r31, r0                ; M.M[5] + low
    adc  r26, r1                ; M.M[6] + high
    adc  r27, r6                ; M.M[7] + parked low
    adc  r7, r5                 ; parked high + carry
    lds  r6, scratch.spill+42   ; ddA[2]
    mul  r6, r11                ; ddA[2]·ddB[2] → M.M[4]
    movw r14, r0                ; park it
    mul  r6, r17                ; ddA[2]·ddB[0] → M.M[2]
    add  r20, r0                ; M.M[2] + low @r20=M.M[2]
    adc  r21, r1                ; M.M[3] + high
    adc  r30, r14               ; M.M[4] + parked low
    adc  r15, r5                ; parked high + carry
    mul  r6, r22                ; ddA[2]·ddB[1] → M.M[3]
    add  r21, r0                ; M.M[3] + low
    adc  r30, r1                ; M.M[4] + high
    adc  r15, r5                ; parked high + carry
    mul  r6, r16                ; ddA[2]·ddB[6] → M.M[8]
    movw r18, r0                ; park it
    mul  r6, r23                ; ddA[2]·ddB[3] → M.M[5]
    movw r24, r0                ; park it
    mul  r6, r2                 ; ddA[2]·ddB[5] → M.M[7]
    add  r31, r24               ; M.M[5] + parked low
    adc  r26, r25               ; M.M[6] + parked high
    adc  r27, r0                ; M.M[7] + low
    adc  r7, r1                 ; M.M[8] + high
    adc  r19, r5                ; parked high + carry
    mul  r6, r4                 ; ddA[2]·ddB[4] → M.M[6]
    add  r31, r15               ; M.M[5] + parked high
    adc  r26, r0                ; M.M[6] + low
    adc  r27, r1                ; M.M[7] + high
    adc  r18, r7                ; M.M[8] + parked low
    adc  r19, r5                ; parked high + carry
    lds  r25, scratch.spill+43  ; ddA[3]
    mul  r25, r11               ; ddA[3]·ddB[2] → M.M[5]
    movw r14, r0                ; park it
    mul  r25, r17               ; ddA[3]·ddB[0] → M.M[3]
    add  r21, r0                ; M.M[3] + low @r21=M.M[3]
    adc  r30, r1                ; M.M[4] + high
    adc  r31, r14               ; M.M[5] + parked low
    adc  r15, r5                ; parked high + carry
    mul  r25, r22               ; ddA[3]·ddB[1] → M.M[4]
    add  r30, r0                ; M.M[4] + low
    adc  r31, r1                ; M.M[5] + high
    adc  r15, r5                ; parked high + carry
    mul  r25, r16               ; ddA[3]·ddB[6] → M.M[9]
    movw r8, r0                 ; park it
    mul  r25, r23               ; ddA[3]·ddB[3] → M.M[6]
    movw r6, r0                 ; park it
    mul  r25, r2                ; ddA[3]·ddB[5] → M.M[8]
    add  r26, r6                ; M.M[6] + parked low
    adc  r27, r7                ; M.M[7] + parked high
    adc  r18, r0                ; M.M[8] + low
    adc  r19, r1                ; M.M[9] + high
    adc  r9, r5                 ; parked high + carry
    mul  r25, r4                ; ddA[3]·ddB[4] → M.M[7]
    add  r26, r15               ; M.M[6] + parked high
    adc  r27, r0                ; M.M[7] + low
    adc  r18, r1                ; M.M[8] + high
    adc  r19, r8                ; M.M[9] + parked low
    adc  r9, r5                 ; parked high + carry
    lds  r8, scratch.spill+44   ; ddA[4]
    mul  r8, r11                ; ddA[4]·ddB[2] → M.M[6]
    movw r14, r0                ; park it
    mul  r8, r17                ; ddA[4]·ddB[0] → M.M[4]
    add  r30, r0                ; M.M[4] + low @r30=M.M[4]
    adc  r31, r1                ; M.M[5] + high
    adc  r26, r14               ; M.M[6] + parked low
    adc  r15, r5                ; parked high + carry
    mul  r8, r22                ; ddA[4]·ddB[1] → M.M[5]
    add  r31, r0                ; M.M[5] + low
    adc  r26, r1                ; M.M[6] + high
    adc  r15, r5                ; parked high + carry
    mul  r8, r16                ; ddA[4]·ddB[6] → M.M[10]
    movw r6, r0                 ; park it
    mul  r8, r23                ; ddA[4]·ddB[3] → M.M[7]
    movw r24, r0                ; park it
    mul  r8, r2                 ; ddA[4]·ddB[5] → M.M[9]
    add  r27, r24               ; M.M[7] + parked low
    adc  r18, r25               ; M.M[8] + parked high
    adc  r19, r0                ; M.M[9] + low
    adc  r9, r1                 ; M.M[10] + high
    adc  r7, r5                 ; parked high + carry
    mul  r8, r4                 ; ddA[4]·ddB[4] → M.M[8]
    add  r27, r15               ; M.M[7] + parked high
    adc  r18, r0                ; M.M[8] + low
    adc  r19, r1                ; M.M[9] + high
    adc  r6, r9                 ; M.M[10] + parked low
    adc  r7, r5                 ; parked high + carry
    lds  r14, scratch.spill+45  ; ddA[5]
    mul  r14, r11               ; ddA[5]·ddB[2] → M.M[7]
    movw r8, r0                 ; park it
    mul  r14, r17               ; ddA[5]·ddB[0] → M.M[5]
    add  r31, r0                ; M.M[5] + low @r31=M.M[5]
    adc  r26, r1                ; M.M[6] + high
    adc  r27, r8                ; M.M[7] + parked low
    adc  r9, r5                 ; parked high + carry
    mul  r14, r22               ; ddA[5]·ddB[1] → M.M[6]
    add  r26, r0                ; M.M[6] + low
    adc  r27, r1                ; M.M[7] + high
    adc  r9, r5                 ; parked high + carry
    mul  r14, r16               ; ddA[5]·ddB[6] → M.M[11]
    movw r24, r0                ; park it
    mul  r14, r23               ; ddA[5]·ddB[3] → M.M[8]
    mov  r8, r0                 ; park it
    mov  r15, r1
    mul  r14, r2                ; ddA[5]·ddB[5] → M.M[10]
    add  r8, r18                ; M.M[8] + parked low
    adc  r15, r19               ; M.M[9] + parked high
    adc  r6, r0                 ; M.M[10] + low
    adc  r7, r1                 ; M.M[11] + high
    adc  r25, r5                ; parked high + carry
    mul  r14, r4                ; ddA[5]·ddB[4] → M.M[9]
    add  r8, r9                 ; M.M[8] + parked high
    adc  r15, r0                ; M.M[9] + low
    adc  r6, r1                 ; M.M[10] + high
    adc  r7, r24                ; M.M[11] + parked low
    adc  r25, r5                ; parked high + carry
    lds  r9, scratch.spill+46   ; ddA[6]
    mul  r9, r11                ; ddA[6]·ddB[2] → M.M[8]
    movw r18, r0                ; park it
    mul  r9, r17                ; ddA[6]·ddB[0] → M.M[6]
    add  r26, r0                ; M.M[6] + low @r26=M.M[6]
    adc  r27, r1                ; M.M[7] + high
    adc  r18, r8                ; M.M[8] + parked low
    adc  r19, r5                ; parked high + carry
    mul  r9, r22                ; ddA[6]·ddB[1] → M.M[7]
    add  r27, r0                ; M.M[7] + low @r27=M.M[7]
    adc  r18, r1                ; M.M[8] + high @r18=M.M[8]
    adc  r19, r5                ; parked high + carry
    mul  r9, r16                ; ddA[6]·ddB[6] → M.M[12]
    movw r16, r0                ; park it
    mul  r9, r23                ; ddA[6]·ddB[3] → M.M[9]
    movw r22, r0                ; park it
    mul  r9, r2                 ; ddA[6]·ddB[5] → M.M[11]
    add  r15, r22               ; M.M[9] + parked low
    adc  r6, r23                ; M.M[10] + parked high
    adc  r7, r0                 ; M.M[11] + low
    adc  r25, r1                ; M.M[12] + high
    adc  r17, r5                ; parked high + carry
    mul  r9, r4                 ; ddA[6]·ddB[4] → M.M[10]
    add  r19, r15               ; M.M[9] + parked high @r19=M.M[9]
    adc  r6, r0                 ; M.M[10] + low @r6=M.M[10]
    adc  r7, r1                 ; M.M[11] + high @r7=M.M[11]
    adc  r25, r16               ; M.M[12] + parked low @r25=M.M[12]
    adc  r17, r5                ; parked high + carry @r17=M.M[13]
opf224_mul_karatsuba.M.combine: ; L + H ∓ M in the middle
    lds  r11, scratch.spill+3   ; M.M.subtract
    eor  r28, r11               ; −M is M with its bits flipped, plus 1
    eor  r29, r11               ; M.M[1] ⊕ M.M.subtract
    eor  r20, r11               ; M.M[2] ⊕ M.M.subtract
    eor  r21, r11               ; M.M[3] ⊕ M.M.subtract
    eor  r30, r11               ; M.M[4] ⊕ M.M.subtract
    eor  r31, r11               ; M.M[5] ⊕ M.M.subtract
    eor  r26, r11               ; M.M[6] ⊕ M.M.subtract
    eor  r27, r11               ; M.M[7] ⊕ M.M.subtract
    eor  r18, r11               ; M.M[8] ⊕ M.M.subtract
    eor  r19, r11               ; M.M[9] ⊕ M.M.subtract
    eor  r6, r11                ; M.M[10] ⊕ M.M.subtract
    eor  r7, r11                ; M.M[11] ⊕ M.M.subtract
    eor  r25, r11               ; M.M[12] ⊕ M.M.subtract
    eor  r17, r11               ; M.M[13] ⊕ M.M.subtract
    asr  r11
    lds  r4, scratch.M+0        ; M[0]
    adc  r28, r4                ; U ∓ M
    lds  r8, scratch.M+1        ; M[1]
    adc  r29, r8                ; + M.L[1]
    lds  r22, scratch.M+2       ; M[2]
    adc  r20, r22               ; + M.L[2]
    lds  r23, scratch.M+3       ; M[3]
    adc  r21, r23               ; + M.L[3]
    lds  r15, scratch.M+4       ; M[4]
    adc  r30, r15               ; + M.L[4]
    lds  r9, scratch.M+5        ; M[5]
    adc  r31, r9                ; + M.L[5]
    lds  r14, scratch.M+6       ; M[6]
    adc  r26, r14               ; + M.L[6]
    lds  r2, scratch.spill+35   ; M.H′[0]
    adc  r27, r2                ; + M.H′[0]
    adc  r18, r12               ; + M.H′[1]
    adc  r19, r13               ; + M.H′[2]
    adc  r6, r10                ; + M.H′[3]
    lds  r16, scratch.spill+4   ; M.H′[4]
    adc  r7, r16                ; + M.H′[4]
    lds  r24, scratch.spill+5   ; M.H′[5]
    adc  r25, r24               ; + M.H′[5]
    adc  r17, r3                ; + M.H′[6]
    mov  r0, r11                ; copy it
    adc  r0, r5                 ; + carry
    adc  r11, r5                ; + carry
    add  r28, r2                ; + H′, and the carries into its high half @r28=M[7]
    adc  r29, r12               ; + M.H′[1] @r29=M[8]
    adc  r20, r13               ; + M.H′[2] @r20=M[9]
    adc  r21, r10               ; + M.H′[3] @r21=M[10]
    adc  r30, r16               ; + M.H′[4] @r30=M[11]
    adc  r31, r24               ; + M.H′[5] @r31=M[12]
    adc  r26, r3                ; + M.H′[6] @r26=M[13]
    lds  r13, scratch.spill+34  ; M.H′[7]
    adc  r27, r13               ; + M.H′[7] @r27=M[14]
    lds  r3, scratch.spill+36   ; M.H′[8]
    adc  r18, r3                ; + M.H′[8] @r18=M[15]
    lds  r24, scratch.spill+37  ; M.H′[9]
    adc  r19, r24               ; + M.H′[9] @r19=M[16]
    lds  r12, scratch.spill+38  ; M.H′[10]
    adc  r6, r12                ; + M.H′[10] @r6=M[17]
    lds  r16, scratch.spill+39  ; M.H′[11]
    adc  r7, r16                ; + M.H′[11] @r7=M[18]
    lds  r10, scratch.spill+47  ; M.H′[12]
    adc  r25, r10               ; + M.H′[12] @r25=M[19]
    lds  r2, scratch.spill+48   ; M.H′[13]
    adc  r17, r2                ; + M.H′[13] @r17=M[20]
    adc  r13, r0                ; @r13=M[21]
    adc  r3, r11                ; @r3=M[22]
    adc  r24, r11               ; @r24=M[23]
    adc  r12, r11               ; @r12=M[24]
    adc  r16, r11               ; @r16=M[25]
    adc  r10, r11               ; @r10=M[26]
    adc  r2, r11                ; @r2=M[27]
opf224_mul_karatsuba.combine:   ; L + H ∓ M in the middle
    lds  r11, scratch.spill+40  ; M.subtract
    eor  r4, r11                ; −M is M with its bits flipped, plus 1
    eor  r8, r11                ; M[1] ⊕ M.subtract
    eor  r22, r11               ; M[2] ⊕ M.subtract
    eor  r23, r11               ; M[3] ⊕ M.subtract
    eor  r15, r11               ; M[4] ⊕ M.subtract
    eor  r9, r11                ; M[5] ⊕ M.subtract
    eor  r14, r11               ; M[6] ⊕ M.subtract
    eor  r28, r11               ; M[7] ⊕ M.subtract
    eor  r29, r11               ; M[8] ⊕ M.subtract
    eor  r20, r11               ; M[9] ⊕ M.subtract
    eor  r21, r11               ; M[10] ⊕ M.subtract
    eor  r30, r11               ; M[11] ⊕ M.subtract
    eor  r31, r11               ; M[12] ⊕ M.subtract
    eor  r26, r11               ; M[13] ⊕ M.subtract
    eor  r27, r11               ; M[14] ⊕ M.subtract
    eor  r18, r11               ; M[15] ⊕ M.subtract
    eor  r19, r11               ; M[16] ⊕ M.subtract
    eor  r6, r11                ; M[17] ⊕ M.subtract
    eor  r7, r11                ; M[18] ⊕ M.subtract
    eor  r25, r11               ; M[19] ⊕ M.subtract
    eor  r17, r11               ; M[20] ⊕ M.subtract
    eor  r13, r11               ; M[21] ⊕ M.subtract
    eor  r3, r11                ; M[22] ⊕ M.subtract
    eor  r24, r11               ; M[23] ⊕ M.subtract
    eor  r12, r11               ; M[24] ⊕ M.subtract
    eor  r16, r11               ; M[25] ⊕ M.subtract
    eor  r10, r11               ; M[26] ⊕ M.subtract
    eor  r2, r11                ; M[27] ⊕ M.subtract
    asr  r11
    lds  r0, scratch.L+0        ; Q[0]
    adc  r4, r0                 ; U ∓ M
    lds  r1, scratch.L+1        ; Q[1]
    adc  r8, r1                 ; + L[1]
    lds  r1, scratch.L+2        ; Q[2]
    adc  r22, r1                ; + L[2]
    lds  r1, scratch.L+3        ; Q[3]
    adc  r23, r1                ; + L[3]
    lds  r1, scratch.L+4        ; Q[4]
    adc  r15, r1                ; + L[4]
    lds  r1, scratch.L+5        ; Q[5]
    adc  r9, r1                 ; + L[5]
    lds  r1, scratch.L+6        ; Q[6]
    adc  r14, r1                ; + L[6]
    lds  r1, scratch.L+7        ; Q[7]
    adc  r28, r1                ; + L[7]
    lds  r1, scratch.L+8        ; Q[8]
    adc  r29, r1                ; + L[8]
    lds  r1, scratch.L+9        ; Q[9]
    adc  r20, r1                ; + L[9]
    lds  r1, scratch.L+10       ; Q[10]
    adc  r21, r1                ; + L[10]
    lds  r1, scratch.L+11       ; Q[11]
    adc  r30, r1                ; + L[11]
    lds  r1, scratch.L+12       ; Q[12]
    adc  r31, r1                ; + L[12]
    lds  r1, scratch.L+13       ; Q[13]
    adc  r26, r1                ; + L[13]
    lds  r1, scratch.spill+6    ; H′[0]
    adc  r27, r1                ; + H′[0]
    lds  r0, scratch.spill+7    ; H′[1]
    adc  r18, r0                ; + H′[1]
    lds  r0, scratch.spill+8    ; H′[2]
    adc  r19, r0                ; + H′[2]
    lds  r0, scratch.spill+9    ; H′[3]
    adc  r6, r0                 ; + H′[3]
    lds  r0, scratch.spill+10   ; H′[4]
    adc  r7, r0                 ; + H′[4]
    lds  r0, scratch.spill+11   ; H′[5]
    adc  r25, r0                ; + H′[5]
    lds  r0, scratch.spill+12   ; H′[6]
    adc  r17, r0                ; + H′[6]
    lds  r0, scratch.spill+13   ; H′[7]
    adc  r13, r0                ; + H′[7]
    lds  r0, scratch.spill+14   ; H′[8]
    adc  r3, r0                 ; + H′[8]
    lds  r0, scratch.spill+15   ; H′[9]
    adc  r24, r0                ; + H′[9]
    lds  r0, scratch.spill+16   ; H′[10]
    adc  r12, r0                ; + H′[10]
    lds  r0, scratch.spill+17   ; H′[11]
    adc  r16, r0                ; + H′[11]
    lds  r0, scratch.spill+18   ; H′[12]
    adc  r10, r0                ; + H′[12]
    lds  r0, scratch.spill+19   ; H′[13]
    adc  r2, r0                 ; + H′[13]
    mov  r0, r11                ; copy it
    adc  r0, r5                 ; + carry
    adc  r11, r5                ; + carry
    add  r4, r1                 ; + H′, and the carries into its high half @r4=Z[14] @r4=Q[14]
    lds  r1, scratch.spill+7    ; H′[1]
    adc  r8, r1                 ; + H′[1] @r8=Z[15] @r8=Q[15]
    lds  r1, scratch.spill+8    ; H′[2]
    adc  r22, r1                ; + H′[2] @r22=Z[16] @r22=Q[16]
    lds  r1, scratch.spill+9    ; H′[3]
    adc  r23, r1                ; + H′[3] @r23=Z[17] @r23=Q[17]
    lds  r1, scratch.spill+10   ; H′[4]
    adc  r15, r1                ; + H′[4] @r15=Z[18] @r15=Q[18]
    lds  r1, scratch.spill+11   ; H′[5]
    adc  r9, r1                 ; + H′[5] @r9=Z[19] @r9=Q[19]
    lds  r1, scratch.spill+12   ; H′[6]
    adc  r14, r1                ; + H′[6] @r14=Z[20] @r14=Q[20]
    lds  r1, scratch.spill+13   ; H′[7]
    adc  r28, r1                ; + H′[7] @r28=Z[21] @r28=Q[21]
    lds  r1, scratch.spill+14   ; H′[8]
    adc  r29, r1                ; + H′[8] @r29=Z[22] @r29=Q[22]
    lds  r1, scratch.spill+15   ; H′[9]
    adc  r20, r1                ; + H′[9] @r20=Z[23] @r20=Q[23]
    lds  r1, scratch.spill+16   ; H′[10]
    adc  r21, r1                ; + H′[10] @r21=Z[24] @r21=Q[24]
    lds  r1, scratch.spill+17   ; H′[11]
    adc  r30, r1                ; + H′[11] @r30=Z[25] @r30=Q[25]
    lds  r1, scratch.spill+18   ; H′[12]
    adc  r31, r1                ; + H′[12] @r31=Z[26]
    lds  r1, scratch.spill+19   ; H′[13]
    adc  r26, r1                ; + H′[13] @r26=Z[27]
    lds  r1, scratch.spill+20   ; H′[14]
    adc  r27, r1                ; + H′[14] @r27=Z[28]
    sts  scratch.Z+28, r27      ; Z[28]
    lds  r27, scratch.spill+21  ; H′[15]
    adc  r18, r27               ; + H′[15] @r18=Z[29]
    sts  scratch.Z+29, r18      ; Z[29]
    lds  r18, scratch.spill+22  ; H′[16]
    adc  r19, r18               ; + H′[16] @r19=Z[30]
    sts  scratch.Z+30, r19      ; Z[30]
    lds  r19, scratch.spill+23  ; H′[17]
    adc  r6, r19                ; + H′[17] @r6=Z[31]
    sts  scratch.Z+31, r6       ; Z[31]
    lds  r6, scratch.spill+24   ; H′[18]
    adc  r7, r6                 ; + H′[18] @r7=Z[32]
    sts  scratch.Z+32, r7       ; Z[32]
    lds  r7, scratch.spill+25   ; H′[19]
    adc  r25, r7                ; + H′[19] @r25=Z[33]
    sts  scratch.Z+33, r25      ; Z[33]
    lds  r25, scratch.spill+26  ; H′[20]
    adc  r17, r25               ; + H′[20] @r17=Z[34]
    sts  scratch.Z+34, r17      ; Z[34]
    lds  r17, scratch.spill+27  ; H′[21]
    adc  r13, r17               ; + H′[21] @r13=Z[35]
    sts  scratch.Z+35, r13      ; Z[35]
    lds  r13, scratch.spill+28  ; H′[22]
    adc  r3, r13                ; + H′[22] @r3=Z[36]
    sts  scratch.Z+36, r3       ; Z[36]
    lds  r3, scratch.spill+29   ; H′[23]
    adc  r24, r3                ; + H′[23] @r24=Z[37]
    sts  scratch.Z+37, r24      ; Z[37]
    lds  r24, scratch.spill+30  ; H′[24]
    adc  r12, r24               ; + H′[24] @r12=Z[38]
    sts  scratch.Z+38, r12      ; Z[38]
    lds  r12, scratch.spill+31  ; H′[25]
    adc  r16, r12               ; + H′[25] @r16=Z[39]
    sts  scratch.Z+39, r16      ; Z[39]
    lds  r16, scratch.spill+32  ; H′[26]
    adc  r10, r16               ; + H′[26] @r10=Z[40]
    sts  scratch.Z+40, r10      ; Z[40]
    lds  r10, scratch.spill+33  ; H′[27]
    adc  r2, r10                ; + H′[27] @r2=Z[41]
    sts  scratch.Z+41, r2       ; Z[41]
    adc  r1, r0                 ; @r1=Z[42]
    sts  scratch.Z+42, r1       ; Z[42]
    adc  r27, r11               ; @r27=Z[43]
    sts  scratch.Z+43, r27      ; Z[43]
    adc  r18, r11               ; @r18=Z[44]
    sts  scratch.Z+44, r18      ; Z[44]
    adc  r19, r11               ; @r19=Z[45]
    sts  scratch.Z+45, r19      ; Z[45]
    adc  r6, r11                ; @r6=Z[46]
    sts  scratch.Z+46, r6       ; Z[46]
    adc  r7, r11                ; @r7=Z[47]
    sts  scratch.Z+47, r7       ; Z[47]
    adc  r25, r11               ; @r25=Z[48]
    sts  scratch.Z+48, r25      ; Z[48]
    adc  r17, r11               ; @r17=Z[49]
    sts  scratch.Z+49, r17      ; Z[49]
    adc  r13, r11               ; @r13=Z[50]
    sts  scratch.Z+50, r13      ; Z[50]
    adc  r3, r11                ; @r3=Z[51]
    sts  scratch.Z+51, r3       ; Z[51]
    adc  r24, r11               ; @r24=Z[52]
    sts  scratch.Z+52, r24      ; Z[52]
    adc  r12, r11               ; @r12=Z[53]
    sts  scratch.Z+53, r12      ; Z[53]
    adc  r16, r11               ; @r16=Z[54]
    sts  scratch.Z+54, r16      ; Z[54]
    adc  r10, r11               ; @r10=Z[55]
    sts  scratch.Z+55, r10      ; Z[55]
opf224_mul_karatsuba.quotient:  ; QU = the part of Q·p that lies above the low half
    lds  r16, scratch.L+0       ; Q[0]
    lds  r27, constant.u+1      ; u[1] @r27=u[1]
    mul  r16, r27               ; Q[0]·u[1] → Q·u[1]
    movw r6, r0                 ; place it in two empty bytes
    lds  r10, constant.u+0      ; u[0] @r10=u[0]
    mul  r16, r10               ; Q[0]·u[0] → Q·u[0]
    add  r6, r1                 ; Q·u[1] + high
    adc  r7, r5                 ; Q·u[2] + carry
    lds  r2, scratch.L+1        ; Q[1]
    mov  r13, r0                ; Q·u[0]
    mul  r2, r27                ; Q[1]·u[1] → Q·u[2]
    movw r16, r0                ; park it
    mul  r2, r10                ; Q[1]·u[0] → Q·u[1]
    add  r6, r0                 ; Q·u[1] + low
    adc  r7, r1                 ; Q·u[2] + high
    adc  r17, r5                ; parked high + carry
    add  r7, r16                ; Q·u[2] + parked low
    adc  r17, r5                ; parked high + carry
    sub  r31, r13               ; Q·u reaches into the top two bytes of Q @r31=Q[26]
    sbc  r26, r6                ; Z[27] − Q·u[1] @r26=Q[27]
    clr  r6
    adc  r6, r5                 ; + carry
    lds  r19, scratch.L+2       ; Q[2]
    mul  r19, r27               ; Q[2]·u[1] → Q·u[3]
    movw r24, r0                ; park it
    mul  r19, r10               ; Q[2]·u[0] → Q·u[2]
    add  r7, r0                 ; Q·u[2] + low
    adc  r17, r1                ; Q·u[3] + high
    adc  r25, r5                ; parked high + carry
    add  r7, r6                 ; Q·u[2] + borrow @r7=QU[0]
    adc  r24, r17               ; Q·u[3] + parked low
    adc  r25, r5                ; parked high + carry
    lds  r6, scratch.L+3        ; Q[3]
    mul  r6, r27                ; Q[3]·u[1] → Q·u[4]
    movw r16, r0                ; park it
    mul  r6, r10                ; Q[3]·u[0] → Q·u[3]
    add  r24, r0                ; Q·u[3] + low @r24=QU[1]
    adc  r25, r1                ; Q·u[4] + high
    adc  r17, r5                ; parked high + carry
    add  r25, r16               ; Q·u[4] + parked low
    adc  r17, r5                ; parked high + carry
    lds  r6, scratch.L+4        ; Q[4]
    mul  r6, r27                ; Q[4]·u[1] → Q·u[5]
    movw r18, r0                ; park it
    mul  r6, r10                ; Q[4]·u[0] → Q·u[4]
    add  r25, r0                ; Q·u[4] + low @r25=QU[2]
    adc  r17, r1                ; Q·u[5] + high
    adc  r19, r5                ; parked high + carry
    add  r18, r17               ; Q·u[5] + parked low
    adc  r19, r5                ; parked high + carry
    lds  r12, scratch.L+5       ; Q[5]
    mul  r12, r27               ; Q[5]·u[1] → Q·u[6]
    movw r2, r0                 ; park it
    mul  r12, r10               ; Q[5]·u[0] → Q·u[5]
    add  r18, r0                ; Q·u[5] + low @r18=QU[3]
    adc  r19, r1                ; Q·u[6] + high
    adc  r3, r5                 ; parked high + carry
    add  r2, r19                ; Q·u[6] + parked low
    adc  r3, r5                 ; parked high + carry
    lds  r6, scratch.L+6        ; Q[6]
    mul  r6, r27                ; Q[6]·u[1] → Q·u[7]
    movw r16, r0                ; park it
    mul  r6, r10                ; Q[6]·u[0] → Q·u[6]
    add  r2, r0                 ; Q·u[6] + low @r2=QU[4]
    adc  r3, r1                 ; Q·u[7] + high
    adc  r17, r5                ; parked high + carry
    add  r3, r16                ; Q·u[7] + parked low
    adc  r17, r5                ; parked high + carry
    lds  r12, scratch.L+7       ; Q[7]
    mul  r12, r27               ; Q[7]·u[1] → Q·u[8]
    mov  r6, r0                 ; park it
    mov  r19, r1
    mul  r12, r10               ; Q[7]·u[0] → Q·u[7]
    add  r3, r0                 ; Q·u[7] + low @r3=QU[5]
    adc  r17, r1                ; Q·u[8] + high
    adc  r19, r5                ; parked high + carry
    add  r6, r17                ; Q·u[8] + parked low
    adc  r19, r5                ; parked high + carry
    lds  r12, scratch.L+8       ; Q[8]
    mul  r12, r27               ; Q[8]·u[1] → Q·u[9]
    movw r16, r0                ; park it
    mul  r12, r10               ; Q[8]·u[0] → Q·u[8]
    add  r6, r0                 ; Q·u[8] + low @r6=QU[6]
    adc  r19, r1                ; Q·u[9] + high
    adc  r17, r5                ; parked high + carry
    add  r19, r16               ; Q·u[9] + parked low
    adc  r17, r5                ; parked high + carry
    lds  r16, scratch.L+9       ; Q[9]
    mul  r16, r27               ; Q[9]·u[1] → Q·u[10]
    movw r12, r0                ; park it
    mul  r16, r10               ; Q[9]·u[0] → Q·u[9]
    add  r19, r0                ; Q·u[9] + low @r19=QU[7]
    adc  r17, r1                ; Q·u[10] + high
    adc  r13, r5                ; parked high + carry
    add  r12, r17               ; Q·u[10] + parked low
    adc  r13, r5                ; parked high + carry
    lds  r11, scratch.L+10      ; Q[10]
    mul  r11, r27               ; Q[10]·u[1] → Q·u[11]
    movw r16, r0                ; park it
    mul  r11, r10               ; Q[10]·u[0] → Q·u[10]
    add  r12, r0                ; Q·u[10] + low @r12=QU[8]
    sts  scratch.spill+2, r12   ; QU[8]
    adc  r13, r1                ; Q·u[11] + high
    adc  r17, r5                ; parked high + carry
    add  r16, r13               ; Q·u[11] + parked low
    adc  r17, r5                ; parked high + carry
    lds  r13, scratch.L+11      ; Q[11]
    mul  r13, r27               ; Q[11]·u[1] → Q·u[12]
    mov  r12, r0                ; park it
    mov  r11, r1
    mul  r13, r10               ; Q[11]·u[0] → Q·u[11]
    add  r16, r0                ; Q·u[11] + low @r16=QU[9]
    sts  scratch.spill+3, r16   ; QU[9]
    adc  r17, r1                ; Q·u[12] + high
    adc  r11, r5                ; parked high + carry
    add  r17, r12               ; Q·u[12] + parked low
    adc  r11, r5                ; parked high + carry
    lds  r16, scratch.L+12      ; Q[12]
    mul  r16, r27               ; Q[12]·u[1] → Q·u[13]
    movw r12, r0                ; park it
    mul  r16, r10               ; Q[12]·u[0] → Q·u[12]
    add  r17, r0                ; Q·u[12] + low @r17=QU[10]
    sts  scratch.spill+4, r17   ; QU[10]
    adc  r11, r1                ; Q·u[13] + high
    adc  r13, r5                ; parked high + carry
    add  r11, r12               ; Q·u[13] + parked low
    adc  r13, r5                ; parked high + carry
    lds  r12, scratch.L+13      ; Q[13]
    mul  r12, r27               ; Q[13]·u[1] → Q·u[14]
    movw r16, r0                ; park it
    mul  r12, r10               ; Q[13]·u[0] → Q·u[13]
    add  r11, r0                ; Q·u[13] + low @r11=QU[11]
    adc  r13, r1                ; Q·u[14] + high
    adc  r17, r5                ; parked high + carry
    add  r16, r13               ; Q·u[14] + parked low
    adc  r17, r5                ; parked high + carry
    mul  r4, r27                ; Q[14]·u[1] → Q·u[15]
    movw r12, r0                ; park it
    mul  r4, r10                ; Q[14]·u[0] → Q·u[14]
    add  r16, r0                ; Q·u[14] + low @r16=QU[12]
    adc  r17, r1                ; Q·u[15] + high
    adc  r13, r5                ; parked high + carry
    add  r17, r12               ; Q·u[15] + parked low
    adc  r13, r5                ; parked high + carry
    mul  r8, r27                ; Q[15]·u[1] → Q·u[16]
    mov  r4, r0                 ; park it
    mov  r12, r1
    mul  r8, r10                ; Q[15]·u[0] → Q·u[15]
    add  r17, r0                ; Q·u[15] + low @r17=QU[13]
    adc  r13, r1                ; Q·u[16] + high
    adc  r12, r5                ; parked high + carry
    add  r13, r4                ; Q·u[16] + parked low
    adc  r12, r5                ; parked high + carry
    mul  r22, r27               ; Q[16]·u[1] → Q·u[17]
    mov  r8, r0                 ; park it
    mov  r4, r1
    mul  r22, r10               ; Q[16]·u[0] → Q·u[16]
    add  r13, r0                ; Q·u[16] + low @r13=QU[14]
    adc  r12, r1                ; Q·u[17] + high
    adc  r4, r5                 ; parked high + carry
    add  r12, r8                ; Q·u[17] + parked low
    adc  r4, r5                 ; parked high + carry
    mul  r23, r27               ; Q[17]·u[1] → Q·u[18]
    mov  r22, r0                ; park it
    mov  r8, r1
    mul  r23, r10               ; Q[17]·u[0] → Q·u[17]
    add  r12, r0                ; Q·u[17] + low @r12=QU[15]
    adc  r4, r1                 ; Q·u[18] + high
    adc  r8, r5                 ; parked high + carry
    add  r4, r22                ; Q·u[18] + parked low
    adc  r8, r5                 ; parked high + carry
    mul  r15, r27               ; Q[18]·u[1] → Q·u[19]
    movw r22, r0                ; park it
    mul  r15, r10               ; Q[18]·u[0] → Q·u[18]
    add  r4, r0                 ; Q·u[18] + low @r4=QU[16]
    adc  r8, r1                 ; Q·u[19] + high
    adc  r23, r5                ; parked high + carry
    add  r22, r8                ; Q·u[19] + parked low
    adc  r23, r5                ; parked high + carry
    mul  r9, r27                ; Q[19]·u[1] → Q·u[20]
    mov  r8, r0                 ; park it
    mov  r15, r1
    mul  r9, r10                ; Q[19]·u[0] → Q·u[19]
    add  r22, r0                ; Q·u[19] + low @r22=QU[17]
    adc  r23, r1                ; Q·u[20] + high
    adc  r15, r5                ; parked high + carry
    add  r23, r8                ; Q·u[20] + parked low
    adc  r15, r5                ; parked high + carry
    mul  r14, r27               ; Q[20]·u[1] → Q·u[21]
    movw r8, r0                 ; park it
    mul  r14, r10               ; Q[20]·u[0] → Q·u[20]
    add  r23, r0                ; Q·u[20] + low @r23=QU[18]
    adc  r15, r1                ; Q·u[21] + high
    adc  r9, r5                 ; parked high + carry
    add  r8, r15                ; Q·u[21] + parked low
    adc  r9, r5                 ; parked high + carry
    mul  r28, r27               ; Q[21]·u[1] → Q·u[22]
    movw r14, r0                ; park it
    mul  r28, r10               ; Q[21]·u[0] → Q·u[21]
    add  r8, r0                 ; Q·u[21] + low @r8=QU[19]
    adc  r9, r1                 ; Q·u[22] + high
    adc  r15, r5                ; parked high + carry
    add  r9, r14                ; Q·u[22] + parked low
    adc  r15, r5                ; parked high + carry
    mul  r29, r27               ; Q[22]·u[1] → Q·u[23]
    mov  r28, r0                ; park it
    mov  r14, r1
    mul  r29, r10               ; Q[22]·u[0] → Q·u[22]
    add  r9, r0                 ; Q·u[22] + low @r9=QU[20]
    adc  r15, r1                ; Q·u[23] + high
    adc  r14, r5                ; parked high + carry
    add  r15, r28               ; Q·u[23] + parked low
    adc  r14, r5                ; parked high + carry
    mul  r20, r27               ; Q[23]·u[1] → Q·u[24]
    movw r28, r0                ; park it
    mul  r20, r10               ; Q[23]·u[0] → Q·u[23]
    add  r15, r0                ; Q·u[23] + low @r15=QU[21]
    adc  r14, r1                ; Q·u[24] + high
    adc  r29, r5                ; parked high + carry
    add  r14, r28               ; Q·u[24] + parked low
    adc  r29, r5                ; parked high + carry
    mul  r21, r27               ; Q[24]·u[1] → Q·u[25]
    mov  r20, r0                ; park it
    mov  r28, r1
    mul  r21, r10               ; Q[24]·u[0] → Q·u[24]
    add  r14, r0                ; Q·u[24] + low @r14=QU[22]
    adc  r29, r1                ; Q·u[25] + high
    adc  r28, r5                ; parked high + carry
    add  r29, r20               ; Q·u[25] + parked low
    adc  r28, r5                ; parked high + carry
    mul  r30, r27               ; Q[25]·u[1] → Q·u[26]
    movw r20, r0                ; park it
    mul  r30, r10               ; Q[25]·u[0] → Q·u[25]
    add  r29, r0                ; Q·u[25] + low @r29=QU[23]
    adc  r28, r1                ; Q·u[26] + high
    adc  r21, r5                ; parked high + carry
    add  r20, r28               ; Q·u[26] + parked low
    adc  r21, r5                ; parked high + carry
    mul  r31, r27               ; Q[26]·u[1] → Q·u[27]
    mov  r30, r0                ; park it
    mov  r28, r1
    mul  r31, r10               ; Q[26]·u[0] → Q·u[26]
    add  r20, r0                ; Q·u[26] + low @r20=QU[24]
    adc  r21, r1                ; Q·u[27] + high
    adc  r28, r5                ; parked high + carry
    add  r21, r30               ; Q·u[27] + parked low
    adc  r28, r5                ; parked high + carry
    mul  r26, r27               ; Q[27]·u[1] → Q·u[28]
    movw r30, r0                ; park it
    mul  r26, r10               ; Q[27]·u[0] → Q·u[27]
    add  r21, r0                ; Q·u[27] + low @r21=QU[25]
    adc  r28, r1                ; Q·u[28] + high
    adc  r31, r5                ; parked high + carry
    add  r30, r28               ; Q·u[28] + parked low @r30=QU[26]
    adc  r31, r5                ; parked high + carry @r31=QU[27]
opf224_mul_karatsuba.reduce:    ; the high half of Z, less QU
    lds  r26, scratch.Z+28      ; Z[28]
    sub  r26, r7                ; Z[28] − QU[0]
    lds  r7, scratch.Z+29       ; Z[29]
    sbc  r7, r24                ; Z[29] − QU[1]
    lds  r24, scratch.Z+30      ; Z[30]
    sbc  r24, r25               ; Z[30] − QU[2]
    lds  r25, scratch.Z+31      ; Z[31]
    sbc  r25, r18               ; Z[31] − QU[3]
    lds  r18, scratch.Z+32      ; Z[32]
    sbc  r18, r2                ; Z[32] − QU[4]
    lds  r2, scratch.Z+33       ; Z[33]
    sbc  r2, r3                 ; Z[33] − QU[5]
    lds  r28, scratch.Z+34      ; Z[34]
    sbc  r28, r6                ; Z[34] − QU[6]
    lds  r3, scratch.Z+35       ; Z[35]
    sbc  r3, r19                ; Z[35] − QU[7]
    lds  r19, scratch.Z+36      ; Z[36]
    lds  r6, scratch.spill+2    ; QU[8]
    sbc  r19, r6                ; Z[36] − QU[8]
    lds  r6, scratch.Z+37       ; Z[37]
    lds  r0, scratch.spill+3    ; QU[9]
    sbc  r6, r0                 ; Z[37] − QU[9]
    lds  r0, scratch.Z+38       ; Z[38]
    lds  r1, scratch.spill+4    ; QU[10]
    sbc  r0, r1                 ; Z[38] − QU[10]
    lds  r1, scratch.Z+39       ; Z[39]
    sbc  r1, r11                ; Z[39] − QU[11]
    lds  r11, scratch.Z+40      ; Z[40]
    sbc  r11, r16               ; Z[40] − QU[12]
    lds  r16, scratch.Z+41      ; Z[41]
    sbc  r16, r17               ; Z[41] − QU[13]
    lds  r17, scratch.Z+42      ; Z[42]
    sbc  r17, r13               ; Z[42] − QU[14]
    lds  r13, scratch.Z+43      ; Z[43]
    sbc  r13, r12               ; Z[43] − QU[15]
    lds  r12, scratch.Z+44      ; Z[44]
    sbc  r12, r4                ; Z[44] − QU[16]
    lds  r4, scratch.Z+45       ; Z[45]
    sbc  r4, r22                ; Z[45] − QU[17]
    lds  r22, scratch.Z+46      ; Z[46]
    sbc  r22, r23               ; Z[46] − QU[18]
    lds  r23, scratch.Z+47      ; Z[47]
    sbc  r23, r8                ; Z[47] − QU[19]
    lds  r8, scratch.Z+48       ; Z[48]
    sbc  r8, r9                 ; Z[48] − QU[20]
    lds  r9, scratch.Z+49       ; Z[49]
    sbc  r9, r15                ; Z[49] − QU[21]
    lds  r15, scratch.Z+50      ; Z[50]
    sbc  r15, r14               ; Z[50] − QU[22]
    lds  r14, scratch.Z+51      ; Z[51]
    sbc  r14, r29               ; Z[51] − QU[23]
    lds  r29, scratch.Z+52      ; Z[52]
    sbc  r29, r20               ; Z[52] − QU[24]
    lds  r20, scratch.Z+53      ; Z[53]
    sbc  r20, r21               ; Z[53] − QU[25]
    lds  r21, scratch.Z+54      ; Z[54]
    sbc  r21, r30               ; Z[54] − QU[26]
    lds  r30, scratch.Z+55      ; Z[55]
    sbc  r30, r31               ; Z[55] − QU[27]
    sts  scratch.spill+2, r30   ; result[27]
opf224_mul_karatsuba.correct:   ; add p if that was negative, else 0, and store
    sbc  r30, r30               ; FF after an overflow, else 00
    and  r10, r30               ; u[0] mask
    and  r27, r30               ; u[1] mask
    neg  r30                    ; p’s 1, or 0
    add  r26, r30
    lds  r30, scratch.spill+0   ; pointer to r
    lds  r31, scratch.spill+1
    std  Z+0, r26               ; r[0]
    adc  r7, r5                 ; result[1] + carry
    std  Z+1, r7                ; r[1]
    adc  r24, r5                ; result[2] + carry
    std  Z+2, r24               ; r[2]
    adc  r25, r5                ; result[3] + carry
    std  Z+3, r25               ; r[3]
    adc  r18, r5                ; result[4] + carry
    std  Z+4, r18               ; r[4]
    adc  r2, r5                 ; result[5] + carry
    std  Z+5, r2                ; r[5]
    adc  r28, r5                ; result[6] + carry
    std  Z+6, r28               ; r[6]
    adc  r3, r5                 ; result[7] + carry
    std  Z+7, r3                ; r[7]
    adc  r19, r5                ; result[8] + carry
    std  Z+8, r19               ; r[8]
    adc  r6, r5                 ; result[9] + carry
    std  Z+9, r6                ; r[9]
    adc  r0, r5                 ; result[10] + carry
    std  Z+10, r0               ; r[10]
    adc  r1, r5                 ; result[11] + carry
    std  Z+11, r1               ; r[11]
    adc  r11, r5                ; result[12] + carry
    std  Z+12, r11              ; r[12]
    adc  r16, r5                ; result[13] + carry
    std  Z+13, r16              ; r[13]
    adc  r17, r5                ; result[14] + carry
    std  Z+14, r17              ; r[14]
    adc  r13, r5                ; result[15] + carry
    std  Z+15, r13              ; r[15]
    adc  r12, r5                ; result[16] + carry
    std  Z+16, r12              ; r[16]
    adc  r4, r5                 ; result[17] + carry
    std  Z+17, r4               ; r[17]
    adc  r22, r5                ; result[18] + carry
    std  Z+18, r22              ; r[18]
    adc  r23, r5                ; result[19] + carry
    std  Z+19, r23              ; r[19]
    adc  r8, r5                 ; result[20] + carry
    std  Z+20, r8               ; r[20]
    adc  r9, r5                 ; result[21] + carry
    std  Z+21, r9               ; r[21]
    adc  r15, r5                ; result[22] + carry
    std  Z+22, r15              ; r[22]
    adc  r14, r5                ; result[23] + carry
    std  Z+23, r14              ; r[23]
    adc  r29, r5                ; result[24] + carry
    std  Z+24, r29              ; r[24]
    adc  r20, r5                ; result[25] + carry
    std  Z+25, r20              ; r[25]
    adc  r21, r10               ; result[26] + masked u[0]
    std  Z+26, r21              ; r[26]
    lds  r21, scratch.spill+2   ; result[27]
    adc  r21, r27               ; result[27] + masked u[1]
    std  Z+27, r21              ; r[27]
opf224_mul_karatsuba.leave:     ; restore the caller’s registers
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
    .size opf224_mul_karatsuba, . - opf224_mul_karatsuba
