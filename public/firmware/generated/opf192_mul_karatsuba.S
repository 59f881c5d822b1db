; opf192_mul_karatsuba: r = A·B / 2^192 mod p, for p = 55218·2^176 + 1.
; r, A and B are 24 bytes, little-endian, at r25:r24, r23:r22 and r21:r20. r may alias an input.
; Values may exceed p unless said otherwise. Branch-free. Not re-entrant: the scratch is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 34
    .comm scratch.L, 24
    .comm scratch.H, 6
    .comm scratch.M, 6
    .comm scratch.Z, 48
    .section .rodata.opf192_mul_karatsuba.u, "a", @progbits
    .type constant.u, @object
    .size constant.u, 2
constant.u:
    .byte 178, 215
    .section .text.opf192_mul_karatsuba, "ax", @progbits
    .global opf192_mul_karatsuba
    .type opf192_mul_karatsuba, @function
opf192_mul_karatsuba:
opf192_mul_karatsuba.enter:     ; save the caller’s registers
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
opf192_mul_karatsuba.L:         ; L = A[0..11]·B[0..11]
opf192_mul_karatsuba.L.L:       ; L = A[0..5]·B[0..5]
    ldd  r14, Z+0               ; A[0]
    ldd  r7, Y+1                ; B[1]
    mul  r14, r7                ; A[0]·B[1] → L.L[1]
    movw r22, r0                ; place it in two empty bytes
    ldd  r6, Y+3                ; B[3]
    mul  r14, r6                ; A[0]·B[3] → L.L[3]
    movw r24, r0                ; place it in two empty bytes
    ldd  r9, Y+5                ; B[5]
    mul  r14, r9                ; A[0]·B[5] → L.L[5]
    movw r20, r0                ; place it in two empty bytes
    ldd  r8, Y+0                ; B[0]
    mul  r14, r8                ; A[0]·B[0] → L.L[0] @r0=L.L[0] @r0=L[0] @r0=Z[0] @r0=Q[0]
    sts  scratch.L+0, r0        ; Q[0]
    add  r22, r1                ; L.L[1] + high
    clr  r26                    ; zero
    adc  r23, r26               ; L.L[2] + carry
    ldd  r2, Y+2                ; B[2]
    mul  r14, r2                ; A[0]·B[2] → L.L[2]
    add  r23, r0                ; L.L[2] + low
    adc  r24, r1                ; L.L[3] + high
    adc  r25, r26               ; L.L[4] + carry
    ldd  r27, Y+4               ; B[4]
    mul  r14, r27               ; A[0]·B[4] → L.L[4]
    add  r25, r0                ; L.L[4] + low
    adc  r20, r1                ; L.L[5] + high
    adc  r21, r26               ; L.L[6] + carry
    ldd  r15, Z+1               ; A[1]
    mul  r15, r2                ; A[1]·B[2] → L.L[3]
    movw r4, r0                 ; park it
    mul  r15, r8                ; A[1]·B[0] → L.L[1]
    add  r22, r0                ; L.L[1] + low @r22=L.L[1] @r22=L[1] @r22=Z[1] @r22=Q[1]
    sts  scratch.L+1, r22       ; Q[1]
    adc  r23, r1                ; L.L[2] + high
    adc  r24, r4                ; L.L[3] + parked low
    adc  r5, r26                ; parked high + carry
    mul  r15, r7                ; A[1]·B[1] → L.L[2]
    add  r23, r0                ; L.L[2] + low
    adc  r24, r1                ; L.L[3] + high
    adc  r5, r26                ; parked high + carry
    mul  r15, r9                ; A[1]·B[5] → L.L[6]
    movw r16, r0                ; park it
    mul  r15, r6                ; A[1]·B[3] → L.L[4]
    add  r25, r0                ; L.L[4] + low
    adc  r20, r1                ; L.L[5] + high
    adc  r21, r16               ; L.L[6] + parked low
    adc  r17, r26               ; parked high + carry
    mul  r15, r27               ; A[1]·B[4] → L.L[5]
    add  r25, r5                ; L.L[4] + parked high
    adc  r20, r0                ; L.L[5] + low
    adc  r21, r1                ; L.L[6] + high
    adc  r17, r26               ; parked high + carry
    ldd  r22, Z+2               ; A[2]
    mul  r22, r2                ; A[2]·B[2] → L.L[4]
    movw r12, r0                ; park it
    mul  r22, r8                ; A[2]·B[0] → L.L[2]
    add  r23, r0                ; L.L[2] + low @r23=L.L[2] @r23=L[2] @r23=Z[2] @r23=Q[2]
    sts  scratch.L+2, r23       ; Q[2]
    adc  r24, r1                ; L.L[3] + high
    adc  r25, r12               ; L.L[4] + parked low
    adc  r13, r26               ; parked high + carry
    mul  r22, r7                ; A[2]·B[1] → L.L[3]
    add  r24, r0                ; L.L[3] + low
    adc  r25, r1                ; L.L[4] + high
    adc  r13, r26               ; parked high + carry
    mul  r22, r9                ; A[2]·B[5] → L.L[7]
    movw r18, r0                ; park it
    mul  r22, r6                ; A[2]·B[3] → L.L[5]
    add  r20, r0                ; L.L[5] + low
    adc  r21, r1                ; L.L[6] + high
    adc  r18, r17               ; L.L[7] + parked low
    adc  r19, r26               ; parked high + carry
    mul  r22, r27               ; A[2]·B[4] → L.L[6]
    add  r20, r13               ; L.L[5] + parked high
    adc  r21, r0                ; L.L[6] + low
    adc  r18, r1                ; L.L[7] + high
    adc  r19, r26               ; parked high + carry
    ldd  r3, Z+3                ; A[3]
    mul  r3, r2                 ; A[3]·B[2] → L.L[5]
    movw r4, r0                 ; park it
    mul  r3, r8                 ; A[3]·B[0] → L.L[3]
    add  r24, r0                ; L.L[3] + low @r24=L.L[3] @r24=L[3] @r24=Z[3] @r24=Q[3]
    sts  scratch.L+3, r24       ; Q[3]
    adc  r25, r1                ; L.L[4] + high
    adc  r20, r4                ; L.L[5] + parked low
    adc  r5, r26                ; parked high + carry
    mul  r3, r7                 ; A[3]·B[1] → L.L[4]
    add  r25, r0                ; L.L[4] + low
    adc  r20, r1                ; L.L[5] + high
    adc  r5, r26                ; parked high + carry
    mul  r3, r9                 ; A[3]·B[5] → L.L[8]
    movw r12, r0                ; park it
    mul  r3, r6                 ; A[3]·B[3] → L.L[6]
    add  r21, r0                ; L.L[6] + low
    adc  r18, r1                ; L.L[7] + high
    adc  r12, r19               ; L.L[8] + parked low
    adc  r13, r26               ; parked high + carry
    mul  r3, r27                ; A[3]·B[4] → L.L[7]
    add  r21, r5                ; L.L[6] + parked high
    adc  r18, r0                ; L.L[7] + low
    adc  r12, r1                ; L.L[8] + high
    adc  r13, r26               ; parked high + carry
    ldd  r24, Z+4               ; A[4]
    mul  r24, r2                ; A[4]·B[2] → L.L[6]
    movw r10, r0                ; park it
    mul  r24, r8                ; A[4]·B[0] → L.L[4]
    add  r25, r0                ; L.L[4] + low @r25=L.L[4] @r25=L[4] @r25=Z[4] @r25=Q[4]
    sts  scratch.L+4, r25       ; Q[4]
    adc  r20, r1                ; L.L[5] + high
    adc  r10, r21               ; L.L[6] + parked low
    adc  r11, r26               ; parked high + carry
    mul  r24, r7                ; A[4]·B[1] → L.L[5]
    add  r20, r0                ; L.L[5] + low
    adc  r10, r1                ; L.L[6] + high
    adc  r11, r26               ; parked high + carry
    mul  r24, r9                ; A[4]·B[5] → L.L[9]
    movw r16, r0                ; park it
    mul  r24, r6                ; A[4]·B[3] → L.L[7]
    add  r18, r0                ; L.L[7] + low
    adc  r12, r1                ; L.L[8] + high
    adc  r13, r16               ; L.L[9] + parked low
    adc  r17, r26               ; parked high + carry
    mul  r24, r27               ; A[4]·B[4] → L.L[8]
    add  r18, r11               ; L.L[7] + parked high
    adc  r12, r0                ; L.L[8] + low
    adc  r13, r1                ; L.L[9] + high
    adc  r17, r26               ; parked high + carry
    ldd  r21, Z+5               ; A[5]
    mul  r21, r2                ; A[5]·B[2] → L.L[7]
    movw r4, r0                 ; park it
    mul  r21, r8                ; A[5]·B[0] → L.L[5]
    add  r20, r0                ; L.L[5] + low @r20=L.L[5] @r20=L[5] @r20=Z[5] @r20=Q[5]
    sts  scratch.L+5, r20       ; Q[5]
    adc  r10, r1                ; L.L[6] + high
    adc  r4, r18                ; L.L[7] + parked low
    adc  r5, r26                ; parked high + carry
    mul  r21, r7                ; A[5]·B[1] → L.L[6]
    add  r10, r0                ; L.L[6] + low @r10=L.L[6]
    adc  r4, r1                 ; L.L[7] + high @r4=L.L[7]
    adc  r5, r26                ; parked high + carry
    mul  r21, r9                ; A[5]·B[5] → L.L[10]
    movw r18, r0                ; park it
    mul  r21, r6                ; A[5]·B[3] → L.L[8]
    add  r12, r0                ; L.L[8] + low
    adc  r13, r1                ; L.L[9] + high
    adc  r17, r18               ; L.L[10] + parked low
    adc  r19, r26               ; parked high + carry
    mul  r21, r27               ; A[5]·B[4] → L.L[9]
    add  r5, r12                ; L.L[8] + parked high @r5=L.L[8]
    adc  r13, r0                ; L.L[9] + low @r13=L.L[9]
    adc  r17, r1                ; L.L[10] + high @r17=L.L[10]
    adc  r19, r26               ; parked high + carry @r19=L.L[11]
opf192_mul_karatsuba.L.differences: ; |low half − high half|
    ldd  r12, Z+6               ; A[6]
    sub  r14, r12               ; A[0] − A[6]
    ldd  r11, Z+7               ; A[7]
    sbc  r15, r11               ; A[1] − A[7]
    ldd  r0, Z+8                ; A[8]
    sbc  r22, r0                ; A[2] − A[8]
    ldd  r16, Z+9               ; A[9]
    sbc  r3, r16                ; A[3] − A[9]
    ldd  r18, Z+10              ; A[10]
    sbc  r24, r18               ; A[4] − A[10]
    ldd  r25, Z+11              ; A[11]
    sbc  r21, r25               ; A[5] − A[11]
    sbc  r30, r30               ; FF if that was negative
    eor  r14, r30               ; if so, negate: flip the bits and subtract −1
    sub  r14, r30               ; − mask
    eor  r15, r30               ; ⊕ mask
    sbc  r15, r30               ; − mask
    eor  r22, r30               ; ⊕ mask
    sbc  r22, r30               ; − mask
    eor  r3, r30                ; ⊕ mask
    sbc  r3, r30                ; − mask
    eor  r24, r30               ; ⊕ mask
    sbc  r24, r30               ; − mask
    sts  scratch.spill+6, r24   ; dA[4]
    eor  r21, r30               ; ⊕ mask
    sbc  r21, r30               ; − mask
    sts  scratch.spill+7, r21   ; dA[5]
    ldd  r31, Y+6               ; B[6]
    sub  r8, r31                ; B[0] − B[6]
    ldd  r20, Y+7               ; B[7]
    sbc  r7, r20                ; B[1] − B[7]
    ldd  r24, Y+8               ; B[8]
    sbc  r2, r24                ; B[2] − B[8]
    ldd  r25, Y+9               ; B[9]
    sbc  r6, r25                ; B[3] − B[9]
    ldd  r23, Y+10              ; B[10]
    sbc  r27, r23               ; B[4] − B[10]
    ldd  r21, Y+11              ; B[11]
    sbc  r9, r21                ; B[5] − B[11]
    sbc  r28, r28               ; FF if that was negative
    eor  r8, r28                ; if so, negate: flip the bits and subtract −1
    sub  r8, r28                ; − mask
    eor  r7, r28                ; ⊕ mask
    sbc  r7, r28                ; − mask
    eor  r2, r28                ; ⊕ mask
    sbc  r2, r28                ; − mask
    eor  r6, r28                ; ⊕ mask
    sbc  r6, r28                ; − mask
    eor  r27, r28               ; ⊕ mask
    sbc  r27, r28               ; − mask
    eor  r9, r28                ; ⊕ mask
    sbc  r9, r28                ; − mask
    eor  r30, r28               ; FF if the signs agree: then M is subtracted
    com  r30                    ; @r30=L.M.subtract
    sts  scratch.spill+8, r30   ; L.M.subtract
opf192_mul_karatsuba.L.H:       ; H′ = A[6..11]·B[6..11] + high half of L
    mov  r30, r0                ; A[8]
    mul  r12, r24               ; A[6]·B[8] → L.H[2]
    movw r28, r0                ; park it
    mul  r12, r31               ; A[6]·B[6] → L.H[0]
    add  r10, r0                ; L.L[6] + low @r10=L.H′[0]
    sts  scratch.spill+9, r10   ; L.H′[0]
    adc  r4, r1                 ; L.L[7] + high
    adc  r5, r28                ; L.L[8] + parked low
    adc  r29, r26               ; parked high + carry
    mul  r12, r20               ; A[6]·B[7] → L.H[1]
    add  r4, r0                 ; L.H[1] + low
    adc  r5, r1                 ; L.H[2] + high
    adc  r29, r26               ; parked high + carry
    mul  r12, r21               ; A[6]·B[11] → L.H[5]
    mov  r28, r0                ; park it
    mov  r10, r1
    mul  r12, r25               ; A[6]·B[9] → L.H[3]
    add  r13, r0                ; L.L[9] + low
    adc  r17, r1                ; L.L[10] + high
    adc  r19, r28               ; L.L[11] + parked low
    adc  r10, r26               ; parked high + carry
    mul  r12, r23               ; A[6]·B[10] → L.H[4]
    add  r13, r29               ; L.H[3] + parked high
    adc  r17, r0                ; L.H[4] + low
    adc  r19, r1                ; L.H[5] + high
    adc  r10, r26               ; parked high + carry
    mul  r11, r24               ; A[7]·B[8] → L.H[3]
    movw r28, r0                ; park it
    mul  r11, r31               ; A[7]·B[6] → L.H[1]
    add  r4, r0                 ; L.H[1] + low @r4=L.H′[1]
    adc  r5, r1                 ; L.H[2] + high
    adc  r28, r13               ; L.H[3] + parked low
    adc  r29, r26               ; parked high + carry
    mul  r11, r20               ; A[7]·B[7] → L.H[2]
    add  r5, r0                 ; L.H[2] + low
    adc  r28, r1                ; L.H[3] + high
    adc  r29, r26               ; parked high + carry
    mul  r11, r21               ; A[7]·B[11] → L.H[6]
    movw r12, r0                ; park it
    mul  r11, r25               ; A[7]·B[9] → L.H[4]
    add  r17, r0                ; L.H[4] + low
    adc  r19, r1                ; L.H[5] + high
    adc  r12, r10               ; L.H[6] + parked low
    adc  r13, r26               ; parked high + carry
    mul  r11, r23               ; A[7]·B[10] → L.H[5]
    add  r29, r17               ; L.H[4] + parked high
    adc  r19, r0                ; L.H[5] + low
    adc  r12, r1                ; L.H[6] + high
    adc  r13, r26               ; parked high + carry
    mul  r30, r24               ; A[8]·B[8] → L.H[4]
    mov  r10, r0                ; park it
    mov  r17, r1
    mul  r30, r31               ; A[8]·B[6] → L.H[2]
    add  r5, r0                 ; L.H[2] + low @r5=L.H′[2]
    adc  r28, r1                ; L.H[3] + high
    adc  r29, r10               ; L.H[4] + parked low
    adc  r17, r26               ; parked high + carry
    mul  r30, r20               ; A[8]·B[7] → L.H[3]
    add  r28, r0                ; L.H[3] + low
    adc  r29, r1                ; L.H[4] + high
    adc  r17, r26               ; parked high + carry
    mul  r30, r21               ; A[8]·B[11] → L.H[7]
    movw r10, r0                ; park it
    mul  r30, r25               ; A[8]·B[9] → L.H[5]
    add  r19, r0                ; L.H[5] + low
    adc  r12, r1                ; L.H[6] + high
    adc  r10, r13               ; L.H[7] + parked low
    adc  r11, r26               ; parked high + carry
    mul  r30, r23               ; A[8]·B[10] → L.H[6]
    add  r19, r17               ; L.H[5] + parked high
    adc  r12, r0                ; L.H[6] + low
    adc  r10, r1                ; L.H[7] + high
    adc  r11, r26               ; parked high + carry
    mul  r16, r24               ; A[9]·B[8] → L.H[5]
    mov  r30, r0                ; park it
    mov  r17, r1
    mul  r16, r31               ; A[9]·B[6] → L.H[3]
    add  r28, r0                ; L.H[3] + low @r28=L.H′[3]
    adc  r29, r1                ; L.H[4] + high
    adc  r19, r30               ; L.H[5] + parked low
    adc  r17, r26               ; parked high + carry
    mul  r16, r20               ; A[9]·B[7] → L.H[4]
    add  r29, r0                ; L.H[4] + low
    adc  r19, r1                ; L.H[5] + high
    adc  r17, r26               ; parked high + carry
    mul  r16, r21               ; A[9]·B[11] → L.H[8]
    mov  r30, r0                ; park it
    mov  r13, r1
    mul  r16, r25               ; A[9]·B[9] → L.H[6]
    add  r12, r0                ; L.H[6] + low
    adc  r10, r1                ; L.H[7] + high
    adc  r11, r30               ; L.H[8] + parked low
    adc  r13, r26               ; parked high + carry
    mul  r16, r23               ; A[9]·B[10] → L.H[7]
    add  r12, r17               ; L.H[6] + parked high
    adc  r10, r0                ; L.H[7] + low
    adc  r11, r1                ; L.H[8] + high
    adc  r13, r26               ; parked high + carry
    mul  r18, r24               ; A[10]·B[8] → L.H[6]
    mov  r16, r0                ; park it
    mov  r30, r1
    mul  r18, r31               ; A[10]·B[6] → L.H[4]
    add  r29, r0                ; L.H[4] + low @r29=L.H′[4]
    adc  r19, r1                ; L.H[5] + high
    adc  r12, r16               ; L.H[6] + parked low
    adc  r30, r26               ; parked high + carry
    mul  r18, r20               ; A[10]·B[7] → L.H[5]
    add  r19, r0                ; L.H[5] + low
    adc  r12, r1                ; L.H[6] + high
    adc  r30, r26               ; parked high + carry
    mul  r18, r21               ; A[10]·B[11] → L.H[9]
    movw r16, r0                ; park it
    mul  r18, r25               ; A[10]·B[9] → L.H[7]
    add  r10, r0                ; L.H[7] + low
    adc  r11, r1                ; L.H[8] + high
    adc  r13, r16               ; L.H[9] + parked low
    adc  r17, r26               ; parked high + carry
    mul  r18, r23               ; A[10]·B[10] → L.H[8]
    add  r10, r30               ; L.H[7] + parked high
    adc  r11, r0                ; L.H[8] + low
    adc  r13, r1                ; L.H[9] + high
    adc  r17, r26               ; parked high + carry
    mov  r16, r31               ; B[6]
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r18, Z+11              ; A[11]
    mul  r18, r24               ; A[11]·B[8] → L.H[7]
    movw r30, r0                ; park it
    mul  r18, r16               ; A[11]·B[6] → L.H[5]
    add  r19, r0                ; L.H[5] + low @r19=L.H′[5]
    adc  r12, r1                ; L.H[6] + high
    adc  r30, r10               ; L.H[7] + parked low
    adc  r31, r26               ; parked high + carry
    mul  r18, r20               ; A[11]·B[7] → L.H[6]
    add  r12, r0                ; L.H[6] + low @r12=L.H′[6]
    adc  r30, r1                ; L.H[7] + high @r30=L.H′[7]
    adc  r31, r26               ; parked high + carry
    mul  r18, r21               ; A[11]·B[11] → L.H[10]
    movw r20, r0                ; park it
    mul  r18, r25               ; A[11]·B[9] → L.H[8]
    add  r11, r0                ; L.H[8] + low
    adc  r13, r1                ; L.H[9] + high
    adc  r17, r20               ; L.H[10] + parked low
    adc  r21, r26               ; parked high + carry
    mul  r18, r23               ; A[11]·B[10] → L.H[9]
    add  r31, r11               ; L.H[8] + parked high @r31=L.H′[8]
    adc  r13, r0                ; L.H[9] + low @r13=L.H′[9]
    adc  r17, r1                ; L.H[10] + high @r17=L.H′[10]
    sts  scratch.spill+10, r17  ; L.H′[10]
    adc  r21, r26               ; parked high + carry @r21=L.H′[11]
    sts  scratch.spill+11, r21  ; L.H′[11]
opf192_mul_karatsuba.L.M:       ; M = dA[0..5]·dB[0..5]
    mul  r14, r7                ; dA[0]·dB[1] → L.M[1]
    movw r20, r0                ; place it in two empty bytes
    mul  r14, r6                ; dA[0]·dB[3] → L.M[3]
    movw r24, r0                ; place it in two empty bytes
    mul  r14, r9                ; dA[0]·dB[5] → L.M[5]
    movw r16, r0                ; place it in two empty bytes
    mul  r14, r8                ; dA[0]·dB[0] → L.M[0] @r0=L.M[0]
    add  r20, r1                ; L.M[1] + high
    adc  r21, r26               ; L.M[2] + carry
    mov  r18, r0                ; L.M[0]
    mul  r14, r2                ; dA[0]·dB[2] → L.M[2]
    add  r21, r0                ; L.M[2] + low
    adc  r24, r1                ; L.M[3] + high
    adc  r25, r26               ; L.M[4] + carry
    mul  r14, r27               ; dA[0]·dB[4] → L.M[4]
    add  r25, r0                ; L.M[4] + low
    adc  r16, r1                ; L.M[5] + high
    adc  r17, r26               ; L.M[6] + carry
    mul  r15, r2                ; dA[1]·dB[2] → L.M[3]
    movw r10, r0                ; park it
    mul  r15, r8                ; dA[1]·dB[0] → L.M[1]
    add  r20, r0                ; L.M[1] + low @r20=L.M[1]
    adc  r21, r1                ; L.M[2] + high
    adc  r24, r10               ; L.M[3] + parked low
    adc  r11, r26               ; parked high + carry
    mul  r15, r7                ; dA[1]·dB[1] → L.M[2]
    add  r21, r0                ; L.M[2] + low
    adc  r24, r1                ; L.M[3] + high
    adc  r11, r26               ; parked high + carry
    mul  r15, r9                ; dA[1]·dB[5] → L.M[6]
    mov  r10, r0                ; park it
    mov  r23, r1
    mul  r15, r6                ; dA[1]·dB[3] → L.M[4]
    add  r25, r0                ; L.M[4] + low
    adc  r16, r1                ; L.M[5] + high
    adc  r17, r10               ; L.M[6] + parked low
    adc  r23, r26               ; parked high + carry
    mul  r15, r27               ; dA[1]·dB[4] → L.M[5]
    add  r25, r11               ; L.M[4] + parked high
    adc  r16, r0                ; L.M[5] + low
    adc  r17, r1                ; L.M[6] + high
    adc  r23, r26               ; parked high + carry
    mul  r22, r2                ; dA[2]·dB[2] → L.M[4]
    movw r10, r0                ; park it
    mul  r22, r8                ; dA[2]·dB[0] → L.M[2]
    add  r21, r0                ; L.M[2] + low @r21=L.M[2]
    adc  r24, r1                ; L.M[3] + high
    adc  r25, r10               ; L.M[4] + parked low
    adc  r11, r26               ; parked high + carry
    mul  r22, r7                ; dA[2]·dB[1] → L.M[3]
    add  r24, r0                ; L.M[3] + low
    adc  r25, r1                ; L.M[4] + high
    adc  r11, r26               ; parked high + carry
    mul  r22, r9                ; dA[2]·dB[5] → L.M[7]
    movw r14, r0                ; park it
    mul  r22, r6                ; dA[2]·dB[3] → L.M[5]
    add  r16, r0                ; L.M[5] + low
    adc  r17, r1                ; L.M[6] + high
    adc  r14, r23               ; L.M[7] + parked low
    adc  r15, r26               ; parked high + carry
    mul  r22, r27               ; dA[2]·dB[4] → L.M[6]
    add  r16, r11               ; L.M[5] + parked high
    adc  r17, r0                ; L.M[6] + low
    adc  r14, r1                ; L.M[7] + high
    adc  r15, r26               ; parked high + carry
    mul  r3, r2                 ; dA[3]·dB[2] → L.M[5]
    movw r10, r0                ; park it
    mul  r3, r8                 ; dA[3]·dB[0] → L.M[3]
    add  r24, r0                ; L.M[3] + low @r24=L.M[3]
    adc  r25, r1                ; L.M[4] + high
    adc  r10, r16               ; L.M[5] + parked low
    adc  r11, r26               ; parked high + carry
    mul  r3, r7                 ; dA[3]·dB[1] → L.M[4]
    add  r25, r0                ; L.M[4] + low
    adc  r10, r1                ; L.M[5] + high
    adc  r11, r26               ; parked high + carry
    mul  r3, r9                 ; dA[3]·dB[5] → L.M[8]
    movw r22, r0                ; park it
    mul  r3, r6                 ; dA[3]·dB[3] → L.M[6]
    add  r17, r0                ; L.M[6] + low
    adc  r14, r1                ; L.M[7] + high
    adc  r15, r22               ; L.M[8] + parked low
    adc  r23, r26               ; parked high + carry
    mul  r3, r27                ; dA[3]·dB[4] → L.M[7]
    add  r11, r17               ; L.M[6] + parked high
    adc  r14, r0                ; L.M[7] + low
    adc  r15, r1                ; L.M[8] + high
    adc  r23, r26               ; parked high + carry
    lds  r3, scratch.spill+6    ; dA[4]
    mul  r3, r2                 ; dA[4]·dB[2] → L.M[6]
    movw r16, r0                ; park it
    mul  r3, r8                 ; dA[4]·dB[0] → L.M[4]
    add  r25, r0                ; L.M[4] + low @r25=L.M[4]
    adc  r10, r1                ; L.M[5] + high
    adc  r16, r11               ; L.M[6] + parked low
    adc  r17, r26               ; parked high + carry
    mul  r3, r7                 ; dA[4]·dB[1] → L.M[5]
    add  r10, r0                ; L.M[5] + low
    adc  r16, r1                ; L.M[6] + high
    adc  r17, r26               ; parked high + carry
    mul  r3, r9                 ; dA[4]·dB[5] → L.M[9]
    mov  r22, r0                ; park it
    mov  r11, r1
    mul  r3, r6                 ; dA[4]·dB[3] → L.M[7]
    add  r14, r0                ; L.M[7] + low
    adc  r15, r1                ; L.M[8] + high
    adc  r23, r22               ; L.M[9] + parked low
    adc  r11, r26               ; parked high + carry
    mul  r3, r27                ; dA[4]·dB[4] → L.M[8]
    add  r17, r14               ; L.M[7] + parked high
    adc  r15, r0                ; L.M[8] + low
    adc  r23, r1                ; L.M[9] + high
    adc  r11, r26               ; parked high + carry
    lds  r14, scratch.spill+7   ; dA[5]
    mul  r14, r2                ; dA[5]·dB[2] → L.M[7]
    movw r2, r0                 ; park it
    mul  r14, r8                ; dA[5]·dB[0] → L.M[5]
    add  r10, r0                ; L.M[5] + low @r10=L.M[5]
    adc  r16, r1                ; L.M[6] + high
    adc  r17, r2                ; L.M[7] + parked low
    adc  r3, r26                ; parked high + carry
    mul  r14, r7                ; dA[5]·dB[1] → L.M[6]
    add  r16, r0                ; L.M[6] + low @r16=L.M[6]
    adc  r17, r1                ; L.M[7] + high @r17=L.M[7]
    adc  r3, r26                ; parked high + carry
    mul  r14, r9                ; dA[5]·dB[5] → L.M[10]
    movw r8, r0                 ; park it
    mul  r14, r6                ; dA[5]·dB[3] → L.M[8]
    add  r15, r0                ; L.M[8] + low
    adc  r23, r1                ; L.M[9] + high
    adc  r11, r8                ; L.M[10] + parked low
    adc  r9, r26                ; parked high + carry
    mul  r14, r27               ; dA[5]·dB[4] → L.M[9]
    add  r15, r3                ; L.M[8] + parked high @r15=L.M[8]
    adc  r23, r0                ; L.M[9] + low @r23=L.M[9]
    adc  r11, r1                ; L.M[10] + high @r11=L.M[10]
    adc  r9, r26                ; parked high + carry @r9=L.M[11]
opf192_mul_karatsuba.L.combine: ; L + H ∓ M in the middle
    lds  r0, scratch.spill+8    ; L.M.subtract
    eor  r18, r0                ; −M is M with its bits flipped, plus 1
    eor  r20, r0                ; L.M[1] ⊕ L.M.subtract
    eor  r21, r0                ; L.M[2] ⊕ L.M.subtract
    eor  r24, r0                ; L.M[3] ⊕ L.M.subtract
    eor  r25, r0                ; L.M[4] ⊕ L.M.subtract
    eor  r10, r0                ; L.M[5] ⊕ L.M.subtract
    eor  r16, r0                ; L.M[6] ⊕ L.M.subtract
    eor  r17, r0                ; L.M[7] ⊕ L.M.subtract
    eor  r15, r0                ; L.M[8] ⊕ L.M.subtract
    eor  r23, r0                ; L.M[9] ⊕ L.M.subtract
    eor  r11, r0                ; L.M[10] ⊕ L.M.subtract
    eor  r9, r0                 ; L.M[11] ⊕ L.M.subtract
    asr  r0
    lds  r27, scratch.L+0       ; Q[0]
    adc  r18, r27               ; U ∓ M
    lds  r8, scratch.L+1        ; Q[1]
    adc  r20, r8                ; + L.L[1]
    lds  r6, scratch.L+2        ; Q[2]
    adc  r21, r6                ; + L.L[2]
    lds  r22, scratch.L+3       ; Q[3]
    adc  r24, r22               ; + L.L[3]
    lds  r14, scratch.L+4       ; Q[4]
    adc  r25, r14               ; + L.L[4]
    lds  r3, scratch.L+5        ; Q[5]
    adc  r10, r3                ; + L.L[5]
    lds  r7, scratch.spill+9    ; L.H′[0]
    adc  r16, r7                ; + L.H′[0]
    adc  r17, r4                ; + L.H′[1]
    adc  r15, r5                ; + L.H′[2]
    adc  r23, r28               ; + L.H′[3]
    adc  r11, r29               ; + L.H′[4]
    adc  r9, r19                ; + L.H′[5]
    mov  r2, r0                 ; copy it
    adc  r2, r26                ; + carry
    adc  r0, r26                ; + carry
    add  r18, r7                ; + H′, and the carries into its high half @r18=L[6] @r18=Z[6] @r18=Q[6]
    sts  scratch.L+6, r18       ; Q[6]
    adc  r20, r4                ; + L.H′[1] @r20=L[7] @r20=Z[7] @r20=Q[7]
    sts  scratch.L+7, r20       ; Q[7]
    adc  r21, r5                ; + L.H′[2] @r21=L[8] @r21=Z[8] @r21=Q[8]
    sts  scratch.L+8, r21       ; Q[8]
    adc  r24, r28               ; + L.H′[3] @r24=L[9] @r24=Z[9] @r24=Q[9]
    sts  scratch.L+9, r24       ; Q[9]
    adc  r25, r29               ; + L.H′[4] @r25=L[10] @r25=Z[10] @r25=Q[10]
    sts  scratch.L+10, r25      ; Q[10]
    adc  r10, r19               ; + L.H′[5] @r10=L[11] @r10=Z[11] @r10=Q[11]
    sts  scratch.L+11, r10      ; Q[11]
    adc  r16, r12               ; + L.H′[6] @r16=L[12]
    sts  scratch.L+12, r16      ; L[12]
    adc  r17, r30               ; + L.H′[7] @r17=L[13]
    sts  scratch.L+13, r17      ; L[13]
    adc  r15, r31               ; + L.H′[8] @r15=L[14]
    sts  scratch.L+14, r15      ; L[14]
    adc  r23, r13               ; + L.H′[9] @r23=L[15]
    sts  scratch.L+15, r23      ; L[15]
    lds  r3, scratch.spill+10   ; L.H′[10]
    adc  r11, r3                ; + L.H′[10] @r11=L[16]
    sts  scratch.L+16, r11      ; L[16]
    lds  r25, scratch.spill+11  ; L.H′[11]
    adc  r9, r25                ; + L.H′[11] @r9=L[17]
    sts  scratch.L+17, r9       ; L[17]
    adc  r12, r2                ; @r12=L[18]
    sts  scratch.L+18, r12      ; L[18]
    adc  r30, r0                ; @r30=L[19]
    sts  scratch.L+19, r30      ; L[19]
    adc  r31, r0                ; @r31=L[20]
    sts  scratch.L+20, r31      ; L[20]
    adc  r13, r0                ; @r13=L[21]
    sts  scratch.L+21, r13      ; L[21]
    adc  r3, r0                 ; @r3=L[22]
    sts  scratch.L+22, r3       ; L[22]
    adc  r25, r0                ; @r25=L[23]
    sts  scratch.L+23, r25      ; L[23]
opf192_mul_karatsuba.H:         ; H = A[12..23]·B[12..23]
opf192_mul_karatsuba.H.L:       ; L = A[12..17]·B[12..17]
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r8, Z+12               ; A[12]
    lds  r28, scratch.spill+4   ; pointer to B
    lds  r29, scratch.spill+5
    ldd  r25, Y+13              ; B[13]
    mul  r8, r25                ; A[12]·B[13] → H.L[1]
    movw r10, r0                ; place it in two empty bytes
    ldd  r27, Y+15              ; B[15]
    mul  r8, r27                ; A[12]·B[15] → H.L[3]
    movw r12, r0                ; place it in two empty bytes
    ldd  r18, Y+17              ; B[17]
    mul  r8, r18                ; A[12]·B[17] → H.L[5]
    movw r6, r0                 ; place it in two empty bytes
    ldd  r24, Y+12              ; B[12]
    mul  r8, r24                ; A[12]·B[12] → H.L[0] @r0=H.L[0] @r0=H[0]
    sts  scratch.H+0, r0        ; H[0]
    add  r10, r1                ; H.L[1] + high
    adc  r11, r26               ; H.L[2] + carry
    ldd  r20, Y+14              ; B[14]
    mul  r8, r20                ; A[12]·B[14] → H.L[2]
    add  r11, r0                ; H.L[2] + low
    adc  r12, r1                ; H.L[3] + high
    adc  r13, r26               ; H.L[4] + carry
    ldd  r22, Y+16              ; B[16]
    mul  r8, r22                ; A[12]·B[16] → H.L[4]
    add  r13, r0                ; H.L[4] + low
    adc  r6, r1                 ; H.L[5] + high
    adc  r7, r26                ; H.L[6] + carry
    ldd  r19, Z+13              ; A[13]
    mul  r19, r20               ; A[13]·B[14] → H.L[3]
    movw r16, r0                ; park it
    mul  r19, r24               ; A[13]·B[12] → H.L[1]
    add  r10, r0                ; H.L[1] + low @r10=H.L[1] @r10=H[1]
    sts  scratch.H+1, r10       ; H[1]
    adc  r11, r1                ; H.L[2] + high
    adc  r16, r12               ; H.L[3] + parked low
    adc  r17, r26               ; parked high + carry
    mul  r19, r25               ; A[13]·B[13] → H.L[2]
    add  r11, r0                ; H.L[2] + low
    adc  r16, r1                ; H.L[3] + high
    adc  r17, r26               ; parked high + carry
    mul  r19, r18               ; A[13]·B[17] → H.L[6]
    movw r4, r0                 ; park it
    mul  r19, r27               ; A[13]·B[15] → H.L[4]
    add  r13, r0                ; H.L[4] + low
    adc  r6, r1                 ; H.L[5] + high
    adc  r7, r4                 ; H.L[6] + parked low
    adc  r5, r26                ; parked high + carry
    mul  r19, r22               ; A[13]·B[16] → H.L[5]
    add  r17, r13               ; H.L[4] + parked high
    adc  r6, r0                 ; H.L[5] + low
    adc  r7, r1                 ; H.L[6] + high
    adc  r5, r26                ; parked high + carry
    ldd  r4, Z+14               ; A[14]
    mul  r4, r20                ; A[14]·B[14] → H.L[4]
    movw r14, r0                ; park it
    mul  r4, r24                ; A[14]·B[12] → H.L[2]
    add  r11, r0                ; H.L[2] + low @r11=H.L[2] @r11=H[2]
    sts  scratch.H+2, r11       ; H[2]
    adc  r16, r1                ; H.L[3] + high
    adc  r17, r14               ; H.L[4] + parked low
    adc  r15, r26               ; parked high + carry
    mul  r4, r25                ; A[14]·B[13] → H.L[3]
    add  r16, r0                ; H.L[3] + low
    adc  r17, r1                ; H.L[4] + high
    adc  r15, r26               ; parked high + carry
    mul  r4, r18                ; A[14]·B[17] → H.L[7]
    movw r10, r0                ; park it
    mul  r4, r27                ; A[14]·B[15] → H.L[5]
    add  r6, r0                 ; H.L[5] + low
    adc  r7, r1                 ; H.L[6] + high
    adc  r5, r10                ; H.L[7] + parked low
    adc  r11, r26               ; parked high + carry
    mul  r4, r22                ; A[14]·B[16] → H.L[6]
    add  r6, r15                ; H.L[5] + parked high
    adc  r7, r0                 ; H.L[6] + low
    adc  r5, r1                 ; H.L[7] + high
    adc  r11, r26               ; parked high + carry
    ldd  r21, Z+15              ; A[15]
    mul  r21, r20               ; A[15]·B[14] → H.L[5]
    movw r2, r0                 ; park it
    mul  r21, r24               ; A[15]·B[12] → H.L[3]
    add  r16, r0                ; H.L[3] + low @r16=H.L[3] @r16=H[3]
    sts  scratch.H+3, r16       ; H[3]
    adc  r17, r1                ; H.L[4] + high
    adc  r2, r6                 ; H.L[5] + parked low
    adc  r3, r26                ; parked high + carry
    mul  r21, r25               ; A[15]·B[13] → H.L[4]
    add  r17, r0                ; H.L[4] + low
    adc  r2, r1                 ; H.L[5] + high
    adc  r3, r26                ; parked high + carry
    mul  r21, r18               ; A[15]·B[17] → H.L[8]
    movw r14, r0                ; park it
    mul  r21, r27               ; A[15]·B[15] → H.L[6]
    add  r7, r0                 ; H.L[6] + low
    adc  r5, r1                 ; H.L[7] + high
    adc  r11, r14               ; H.L[8] + parked low
    adc  r15, r26               ; parked high + carry
    mul  r21, r22               ; A[15]·B[16] → H.L[7]
    add  r3, r7                 ; H.L[6] + parked high
    adc  r5, r0                 ; H.L[7] + low
    adc  r11, r1                ; H.L[8] + high
    adc  r15, r26               ; parked high + carry
    ldd  r7, Z+16               ; A[16]
    mul  r7, r20                ; A[16]·B[14] → H.L[6]
    movw r12, r0                ; park it
    mul  r7, r24                ; A[16]·B[12] → H.L[4]
    add  r17, r0                ; H.L[4] + low @r17=H.L[4] @r17=H[4]
    sts  scratch.H+4, r17       ; H[4]
    adc  r2, r1                 ; H.L[5] + high
    adc  r3, r12                ; H.L[6] + parked low
    adc  r13, r26               ; parked high + carry
    mul  r7, r25                ; A[16]·B[13] → H.L[5]
    add  r2, r0                 ; H.L[5] + low
    adc  r3, r1                 ; H.L[6] + high
    adc  r13, r26               ; parked high + carry
    mul  r7, r18                ; A[16]·B[17] → H.L[9]
    movw r16, r0                ; park it
    mul  r7, r27                ; A[16]·B[15] → H.L[7]
    add  r5, r0                 ; H.L[7] + low
    adc  r11, r1                ; H.L[8] + high
    adc  r16, r15               ; H.L[9] + parked low
    adc  r17, r26               ; parked high + carry
    mul  r7, r22                ; A[16]·B[16] → H.L[8]
    add  r13, r5                ; H.L[7] + parked high
    adc  r11, r0                ; H.L[8] + low
    adc  r16, r1                ; H.L[9] + high
    adc  r17, r26               ; parked high + carry
    ldd  r23, Z+17              ; A[17]
    mul  r23, r20               ; A[17]·B[14] → H.L[7]
    movw r14, r0                ; park it
    mul  r23, r24               ; A[17]·B[12] → H.L[5]
    add  r2, r0                 ; H.L[5] + low @r2=H.L[5] @r2=H[5]
    sts  scratch.H+5, r2        ; H[5]
    adc  r3, r1                 ; H.L[6] + high
    adc  r14, r13               ; H.L[7] + parked low
    adc  r15, r26               ; parked high + carry
    mul  r23, r25               ; A[17]·B[13] → H.L[6]
    add  r3, r0                 ; H.L[6] + low @r3=H.L[6]
    adc  r14, r1                ; H.L[7] + high @r14=H.L[7]
    adc  r15, r26               ; parked high + carry
    mul  r23, r18               ; A[17]·B[17] → H.L[10]
    mov  r10, r0                ; park it
    mov  r5, r1
    mul  r23, r27               ; A[17]·B[15] → H.L[8]
    add  r11, r0                ; H.L[8] + low
    adc  r16, r1                ; H.L[9] + high
    adc  r10, r17               ; H.L[10] + parked low
    adc  r5, r26                ; parked high + carry
    mul  r23, r22               ; A[17]·B[16] → H.L[9]
    add  r15, r11               ; H.L[8] + parked high @r15=H.L[8]
    adc  r16, r0                ; H.L[9] + low @r16=H.L[9]
    adc  r10, r1                ; H.L[10] + high @r10=H.L[10]
    adc  r5, r26                ; parked high + carry @r5=H.L[11]
opf192_mul_karatsuba.H.differences: ; |low half − high half|
    ldd  r17, Z+18              ; A[18]
    sub  r8, r17                ; A[12] − A[18]
    ldd  r11, Z+19              ; A[19]
    sbc  r19, r11               ; A[13] − A[19]
    ldd  r0, Z+20               ; A[20]
    sbc  r4, r0                 ; A[14] − A[20]
    ldd  r2, Z+21               ; A[21]
    sbc  r21, r2                ; A[15] − A[21]
    ldd  r9, Z+22               ; A[22]
    sbc  r7, r9                 ; A[16] − A[22]
    ldd  r13, Z+23              ; A[23]
    sbc  r23, r13               ; A[17] − A[23]
    sbc  r30, r30               ; FF if that was negative
    eor  r8, r30                ; if so, negate: flip the bits and subtract −1
    sub  r8, r30                ; − mask
    eor  r19, r30               ; ⊕ mask
    sbc  r19, r30               ; − mask
    eor  r4, r30                ; ⊕ mask
    sbc  r4, r30                ; − mask
    eor  r21, r30               ; ⊕ mask
    sbc  r21, r30               ; − mask
    eor  r7, r30                ; ⊕ mask
    sbc  r7, r30                ; − mask
    sts  scratch.spill+6, r7    ; dA[4]
    eor  r23, r30               ; ⊕ mask
    sbc  r23, r30               ; − mask
    sts  scratch.spill+7, r23   ; dA[5]
    ldd  r31, Y+18              ; B[18]
    sub  r24, r31               ; B[12] − B[18]
    ldd  r23, Y+19              ; B[19]
    sbc  r25, r23               ; B[13] − B[19]
    ldd  r6, Y+20               ; B[20]
    sbc  r20, r6                ; B[14] − B[20]
    ldd  r12, Y+21              ; B[21]
    sbc  r27, r12               ; B[15] − B[21]
    ldd  r13, Y+22              ; B[22]
    sbc  r22, r13               ; B[16] − B[22]
    ldd  r7, Y+23               ; B[23]
    sbc  r18, r7                ; B[17] − B[23]
    sbc  r28, r28               ; FF if that was negative
    eor  r24, r28               ; if so, negate: flip the bits and subtract −1
    sub  r24, r28               ; − mask
    eor  r25, r28               ; ⊕ mask
    sbc  r25, r28               ; − mask
    eor  r20, r28               ; ⊕ mask
    sbc  r20, r28               ; − mask
    eor  r27, r28               ; ⊕ mask
    sbc  r27, r28               ; − mask
    eor  r22, r28               ; ⊕ mask
    sbc  r22, r28               ; − mask
    eor  r18, r28               ; ⊕ mask
    sbc  r18, r28               ; − mask
    eor  r30, r28               ; FF if the signs agree: then M is subtracted
    com  r30                    ; @r30=H.M.subtract
    sts  scratch.spill+8, r30   ; H.M.subtract
opf192_mul_karatsuba.H.H:       ; H′ = A[18..23]·B[18..23] + high half of L
    mov  r30, r0                ; A[20]
    mul  r17, r6                ; A[18]·B[20] → H.H[2]
    movw r28, r0                ; park it
    mul  r17, r31               ; A[18]·B[18] → H.H[0]
    add  r3, r0                 ; H.L[6] + low @r3=H.H′[0]
    sts  scratch.spill+9, r3    ; H.H′[0]
    adc  r14, r1                ; H.L[7] + high
    adc  r15, r28               ; H.L[8] + parked low
    adc  r29, r26               ; parked high + carry
    mul  r17, r23               ; A[18]·B[19] → H.H[1]
    add  r14, r0                ; H.H[1] + low
    adc  r15, r1                ; H.H[2] + high
    adc  r29, r26               ; parked high + carry
    mul  r17, r7                ; A[18]·B[23] → H.H[5]
    mov  r28, r0                ; park it
    mov  r3, r1
    mul  r17, r12               ; A[18]·B[21] → H.H[3]
    add  r16, r0                ; H.L[9] + low
    adc  r10, r1                ; H.L[10] + high
    adc  r5, r28                ; H.L[11] + parked low
    adc  r3, r26                ; parked high + carry
    mul  r17, r13               ; A[18]·B[22] → H.H[4]
    add  r29, r16               ; H.H[3] + parked high
    adc  r10, r0                ; H.H[4] + low
    adc  r5, r1                 ; H.H[5] + high
    adc  r3, r26                ; parked high + carry
    mul  r11, r6                ; A[19]·B[20] → H.H[3]
    movw r16, r0                ; park it
    mul  r11, r31               ; A[19]·B[18] → H.H[1]
    add  r14, r0                ; H.H[1] + low @r14=H.H′[1]
    adc  r15, r1                ; H.H[2] + high
    adc  r16, r29               ; H.H[3] + parked low
    adc  r17, r26               ; parked high + carry
    mul  r11, r23               ; A[19]·B[19] → H.H[2]
    add  r15, r0                ; H.H[2] + low
    adc  r16, r1                ; H.H[3] + high
    adc  r17, r26               ; parked high + carry
    mul  r11, r7                ; A[19]·B[23] → H.H[6]
    movw r28, r0                ; park it
    mul  r11, r12               ; A[19]·B[21] → H.H[4]
    add  r10, r0                ; H.H[4] + low
    adc  r5, r1                 ; H.H[5] + high
    adc  r28, r3                ; H.H[6] + parked low
    adc  r29, r26               ; parked high + carry
    mul  r11, r13               ; A[19]·B[22] → H.H[5]
    add  r17, r10               ; H.H[4] + parked high
    adc  r5, r0                 ; H.H[5] + low
    adc  r28, r1                ; H.H[6] + high
    adc  r29, r26               ; parked high + carry
    mul  r30, r6                ; A[20]·B[20] → H.H[4]
    movw r10, r0                ; park it
    mul  r30, r31               ; A[20]·B[18] → H.H[2]
    add  r15, r0                ; H.H[2] + low @r15=H.H′[2]
    adc  r16, r1                ; H.H[3] + high
    adc  r17, r10               ; H.H[4] + parked low
    adc  r11, r26               ; parked high + carry
    mul  r30, r23               ; A[20]·B[19] → H.H[3]
    add  r16, r0                ; H.H[3] + low
    adc  r17, r1                ; H.H[4] + high
    adc  r11, r26               ; parked high + carry
    mul  r30, r7                ; A[20]·B[23] → H.H[7]
    mov  r10, r0                ; park it
    mov  r3, r1
    mul  r30, r12               ; A[20]·B[21] → H.H[5]
    add  r5, r0                 ; H.H[5] + low
    adc  r28, r1                ; H.H[6] + high
    adc  r29, r10               ; H.H[7] + parked low
    adc  r3, r26                ; parked high + carry
    mul  r30, r13               ; A[20]·B[22] → H.H[6]
    add  r5, r11                ; H.H[5] + parked high
    adc  r28, r0                ; H.H[6] + low
    adc  r29, r1                ; H.H[7] + high
    adc  r3, r26                ; parked high + carry
    mul  r2, r6                 ; A[21]·B[20] → H.H[5]
    movw r10, r0                ; park it
    mul  r2, r31                ; A[21]·B[18] → H.H[3]
    add  r16, r0                ; H.H[3] + low @r16=H.H′[3]
    adc  r17, r1                ; H.H[4] + high
    adc  r5, r10                ; H.H[5] + parked low
    adc  r11, r26               ; parked high + carry
    mul  r2, r23                ; A[21]·B[19] → H.H[4]
    add  r17, r0                ; H.H[4] + low
    adc  r5, r1                 ; H.H[5] + high
    adc  r11, r26               ; parked high + carry
    mul  r2, r7                 ; A[21]·B[23] → H.H[8]
    mov  r10, r0                ; park it
    mov  r30, r1
    mul  r2, r12                ; A[21]·B[21] → H.H[6]
    add  r28, r0                ; H.H[6] + low
    adc  r29, r1                ; H.H[7] + high
    adc  r10, r3                ; H.H[8] + parked low
    adc  r30, r26               ; parked high + carry
    mul  r2, r13                ; A[21]·B[22] → H.H[7]
    add  r28, r11               ; H.H[6] + parked high
    adc  r29, r0                ; H.H[7] + low
    adc  r10, r1                ; H.H[8] + high
    adc  r30, r26               ; parked high + carry
    mul  r9, r6                 ; A[22]·B[20] → H.H[6]
    movw r2, r0                 ; park it
    mul  r9, r31                ; A[22]·B[18] → H.H[4]
    add  r17, r0                ; H.H[4] + low @r17=H.H′[4]
    adc  r5, r1                 ; H.H[5] + high
    adc  r28, r2                ; H.H[6] + parked low
    adc  r3, r26                ; parked high + carry
    mul  r9, r23                ; A[22]·B[19] → H.H[5]
    add  r5, r0                 ; H.H[5] + low
    adc  r28, r1                ; H.H[6] + high
    adc  r3, r26                ; parked high + carry
    mul  r9, r7                 ; A[22]·B[23] → H.H[9]
    mov  r11, r0                ; park it
    mov  r2, r1
    mul  r9, r12                ; A[22]·B[21] → H.H[7]
    add  r29, r0                ; H.H[7] + low
    adc  r10, r1                ; H.H[8] + high
    adc  r11, r30               ; H.H[9] + parked low
    adc  r2, r26                ; parked high + carry
    mul  r9, r13                ; A[22]·B[22] → H.H[8]
    add  r29, r3                ; H.H[7] + parked high
    adc  r10, r0                ; H.H[8] + low
    adc  r11, r1                ; H.H[9] + high
    adc  r2, r26                ; parked high + carry
    mov  r3, r31                ; B[18]
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r9, Z+23               ; A[23]
    mul  r9, r6                 ; A[23]·B[20] → H.H[7]
    movw r30, r0                ; park it
    mul  r9, r3                 ; A[23]·B[18] → H.H[5]
    add  r5, r0                 ; H.H[5] + low @r5=H.H′[5]
    adc  r28, r1                ; H.H[6] + high
    adc  r29, r30               ; H.H[7] + parked low
    adc  r31, r26               ; parked high + carry
    mul  r9, r23                ; A[23]·B[19] → H.H[6]
    add  r28, r0                ; H.H[6] + low @r28=H.H′[6]
    adc  r29, r1                ; H.H[7] + high @r29=H.H′[7]
    adc  r31, r26               ; parked high + carry
    mul  r9, r7                 ; A[23]·B[23] → H.H[10]
    movw r6, r0                 ; park it
    mul  r9, r12                ; A[23]·B[21] → H.H[8]
    add  r10, r0                ; H.H[8] + low
    adc  r11, r1                ; H.H[9] + high
    adc  r6, r2                 ; H.H[10] + parked low
    adc  r7, r26                ; parked high + carry
    mul  r9, r13                ; A[23]·B[22] → H.H[9]
    add  r10, r31               ; H.H[8] + parked high @r10=H.H′[8]
    adc  r11, r0                ; H.H[9] + low @r11=H.H′[9]
    adc  r6, r1                 ; H.H[10] + high @r6=H.H′[10]
    sts  scratch.spill+10, r6   ; H.H′[10]
    adc  r7, r26                ; parked high + carry @r7=H.H′[11]
    sts  scratch.spill+11, r7   ; H.H′[11]
opf192_mul_karatsuba.H.M:       ; M = dA[0..5]·dB[0..5]
    mul  r8, r25                ; dA[0]·dB[1] → H.M[1]
    movw r2, r0                 ; place it in two empty bytes
    mul  r8, r27                ; dA[0]·dB[3] → H.M[3]
    movw r12, r0                ; place it in two empty bytes
    mul  r8, r18                ; dA[0]·dB[5] → H.M[5]
    movw r30, r0                ; place it in two empty bytes
    mul  r8, r24                ; dA[0]·dB[0] → H.M[0] @r0=H.M[0]
    add  r2, r1                 ; H.M[1] + high
    adc  r3, r26                ; H.M[2] + carry
    mov  r23, r0                ; H.M[0]
    mul  r8, r20                ; dA[0]·dB[2] → H.M[2]
    add  r3, r0                 ; H.M[2] + low
    adc  r12, r1                ; H.M[3] + high
    adc  r13, r26               ; H.M[4] + carry
    mul  r8, r22                ; dA[0]·dB[4] → H.M[4]
    add  r13, r0                ; H.M[4] + low
    adc  r30, r1                ; H.M[5] + high
    adc  r31, r26               ; H.M[6] + carry
    mul  r19, r20               ; dA[1]·dB[2] → H.M[3]
    movw r6, r0                 ; park it
    mul  r19, r24               ; dA[1]·dB[0] → H.M[1]
    add  r2, r0                 ; H.M[1] + low @r2=H.M[1]
    adc  r3, r1                 ; H.M[2] + high
    adc  r6, r12                ; H.M[3] + parked low
    adc  r7, r26                ; parked high + carry
    mul  r19, r25               ; dA[1]·dB[1] → H.M[2]
    add  r3, r0                 ; H.M[2] + low
    adc  r6, r1                 ; H.M[3] + high
    adc  r7, r26                ; parked high + carry
    mul  r19, r18               ; dA[1]·dB[5] → H.M[6]
    movw r8, r0                 ; park it
    mul  r19, r27               ; dA[1]·dB[3] → H.M[4]
    add  r13, r0                ; H.M[4] + low
    adc  r30, r1                ; H.M[5] + high
    adc  r31, r8                ; H.M[6] + parked low
    adc  r9, r26                ; parked high + carry
    mul  r19, r22               ; dA[1]·dB[4] → H.M[5]
    add  r7, r13                ; H.M[4] + parked high
    adc  r30, r0                ; H.M[5] + low
    adc  r31, r1                ; H.M[6] + high
    adc  r9, r26                ; parked high + carry
    mul  r4, r20                ; dA[2]·dB[2] → H.M[4]
    movw r12, r0                ; park it
    mul  r4, r24                ; dA[2]·dB[0] → H.M[2]
    add  r3, r0                 ; H.M[2] + low @r3=H.M[2]
    adc  r6, r1                 ; H.M[3] + high
    adc  r7, r12                ; H.M[4] + parked low
    adc  r13, r26               ; parked high + carry
    mul  r4, r25                ; dA[2]·dB[1] → H.M[3]
    add  r6, r0                 ; H.M[3] + low
    adc  r7, r1                 ; H.M[4] + high
    adc  r13, r26               ; parked high + carry
    mul  r4, r18                ; dA[2]·dB[5] → H.M[7]
    mov  r12, r0                ; park it
    mov  r19, r1
    mul  r4, r27                ; dA[2]·dB[3] → H.M[5]
    add  r30, r0                ; H.M[5] + low
    adc  r31, r1                ; H.M[6] + high
    adc  r12, r9                ; H.M[7] + parked low
    adc  r19, r26               ; parked high + carry
    mul  r4, r22                ; dA[2]·dB[4] → H.M[6]
    add  r30, r13               ; H.M[5] + parked high
    adc  r31, r0                ; H.M[6] + low
    adc  r12, r1                ; H.M[7] + high
    adc  r19, r26               ; parked high + carry
    mul  r21, r20               ; dA[3]·dB[2] → H.M[5]
    mov  r4, r0                 ; park it
    mov  r13, r1
    mul  r21, r24               ; dA[3]·dB[0] → H.M[3]
    add  r6, r0                 ; H.M[3] + low @r6=H.M[3]
    adc  r7, r1                 ; H.M[4] + high
    adc  r4, r30                ; H.M[5] + parked low
    adc  r13, r26               ; parked high + carry
    mul  r21, r25               ; dA[3]·dB[1] → H.M[4]
    add  r7, r0                 ; H.M[4] + low
    adc  r4, r1                 ; H.M[5] + high
    adc  r13, r26               ; parked high + carry
    mul  r21, r18               ; dA[3]·dB[5] → H.M[8]
    movw r8, r0                 ; park it
    mul  r21, r27               ; dA[3]·dB[3] → H.M[6]
    add  r31, r0                ; H.M[6] + low
    adc  r12, r1                ; H.M[7] + high
    adc  r8, r19                ; H.M[8] + parked low
    adc  r9, r26                ; parked high + carry
    mul  r21, r22               ; dA[3]·dB[4] → H.M[7]
    add  r13, r31               ; H.M[6] + parked high
    adc  r12, r0                ; H.M[7] + low
    adc  r8, r1                 ; H.M[8] + high
    adc  r9, r26                ; parked high + carry
    lds  r21, scratch.spill+6   ; dA[4]
    mul  r21, r20               ; dA[4]·dB[2] → H.M[6]
    movw r30, r0                ; park it
    mul  r21, r24               ; dA[4]·dB[0] → H.M[4]
    add  r7, r0                 ; H.M[4] + low @r7=H.M[4]
    adc  r4, r1                 ; H.M[5] + high
    adc  r13, r30               ; H.M[6] + parked low
    adc  r31, r26               ; parked high + carry
    mul  r21, r25               ; dA[4]·dB[1] → H.M[5]
    add  r4, r0                 ; H.M[5] + low
    adc  r13, r1                ; H.M[6] + high
    adc  r31, r26               ; parked high + carry
    mul  r21, r18               ; dA[4]·dB[5] → H.M[9]
    mov  r30, r0                ; park it
    mov  r19, r1
    mul  r21, r27               ; dA[4]·dB[3] → H.M[7]
    add  r12, r0                ; H.M[7] + low
    adc  r8, r1                 ; H.M[8] + high
    adc  r9, r30                ; H.M[9] + parked low
    adc  r19, r26               ; parked high + carry
    mul  r21, r22               ; dA[4]·dB[4] → H.M[8]
    add  r12, r31               ; H.M[7] + parked high
    adc  r8, r0                 ; H.M[8] + low
    adc  r9, r1                 ; H.M[9] + high
    adc  r19, r26               ; parked high + carry
    lds  r21, scratch.spill+7   ; dA[5]
    mul  r21, r20               ; dA[5]·dB[2] → H.M[7]
    movw r30, r0                ; park it
    mul  r21, r24               ; dA[5]·dB[0] → H.M[5]
    add  r4, r0                 ; H.M[5] + low @r4=H.M[5]
    adc  r13, r1                ; H.M[6] + high
    adc  r30, r12               ; H.M[7] + parked low
    adc  r31, r26               ; parked high + carry
    mul  r21, r25               ; dA[5]·dB[1] → H.M[6]
    add  r13, r0                ; H.M[6] + low @r13=H.M[6]
    adc  r30, r1                ; H.M[7] + high @r30=H.M[7]
    adc  r31, r26               ; parked high + carry
    mul  r21, r18               ; dA[5]·dB[5] → H.M[10]
    movw r24, r0                ; park it
    mul  r21, r27               ; dA[5]·dB[3] → H.M[8]
    add  r8, r0                 ; H.M[8] + low
    adc  r9, r1                 ; H.M[9] + high
    adc  r24, r19               ; H.M[10] + parked low
    adc  r25, r26               ; parked high + carry
    mul  r21, r22               ; dA[5]·dB[4] → H.M[9]
    add  r31, r8                ; H.M[8] + parked high @r31=H.M[8]
    adc  r9, r0                 ; H.M[9] + low @r9=H.M[9]
    adc  r24, r1                ; H.M[10] + high @r24=H.M[10]
    adc  r25, r26               ; parked high + carry @r25=H.M[11]
opf192_mul_karatsuba.H.combine: ; L + H ∓ M in the middle
    lds  r12, scratch.spill+8   ; H.M.subtract
    eor  r23, r12               ; −M is M with its bits flipped, plus 1
    eor  r2, r12                ; H.M[1] ⊕ H.M.subtract
    eor  r3, r12                ; H.M[2] ⊕ H.M.subtract
    eor  r6, r12                ; H.M[3] ⊕ H.M.subtract
    eor  r7, r12                ; H.M[4] ⊕ H.M.subtract
    eor  r4, r12                ; H.M[5] ⊕ H.M.subtract
    eor  r13, r12               ; H.M[6] ⊕ H.M.subtract
    eor  r30, r12               ; H.M[7] ⊕ H.M.subtract
    eor  r31, r12               ; H.M[8] ⊕ H.M.subtract
    eor  r9, r12                ; H.M[9] ⊕ H.M.subtract
    eor  r24, r12               ; H.M[10] ⊕ H.M.subtract
    eor  r25, r12               ; H.M[11] ⊕ H.M.subtract
    asr  r12
    lds  r27, scratch.H+0       ; H[0]
    adc  r23, r27               ; U ∓ M
    lds  r19, scratch.H+1       ; H[1]
    adc  r2, r19                ; + H.L[1]
    lds  r20, scratch.H+2       ; H[2]
    adc  r3, r20                ; + H.L[2]
    lds  r22, scratch.H+3       ; H[3]
    adc  r6, r22                ; + H.L[3]
    lds  r18, scratch.H+4       ; H[4]
    adc  r7, r18                ; + H.L[4]
    lds  r8, scratch.H+5        ; H[5]
    adc  r4, r8                 ; + H.L[5]
    lds  r21, scratch.spill+9   ; H.H′[0]
    adc  r13, r21               ; + H.H′[0]
    adc  r30, r14               ; + H.H′[1]
    adc  r31, r15               ; + H.H′[2]
    adc  r9, r16                ; + H.H′[3]
    adc  r24, r17               ; + H.H′[4]
    adc  r25, r5                ; + H.H′[5]
    mov  r0, r12                ; copy it
    adc  r0, r26                ; + carry
    adc  r12, r26               ; + carry
    add  r23, r21               ; + H′, and the carries into its high half @r23=H[6]
    adc  r2, r14                ; + H.H′[1] @r2=H[7]
    adc  r3, r15                ; + H.H′[2] @r3=H[8]
    adc  r6, r16                ; + H.H′[3] @r6=H[9]
    adc  r7, r17                ; + H.H′[4] @r7=H[10]
    adc  r4, r5                 ; + H.H′[5] @r4=H[11]
    adc  r13, r28               ; + H.H′[6] @r13=H[12]
    adc  r30, r29               ; + H.H′[7] @r30=H[13]
    adc  r31, r10               ; + H.H′[8] @r31=H[14]
    adc  r9, r11                ; + H.H′[9] @r9=H[15]
    lds  r16, scratch.spill+10  ; H.H′[10]
    adc  r24, r16               ; + H.H′[10] @r24=H[16]
    lds  r17, scratch.spill+11  ; H.H′[11]
    adc  r25, r17               ; + H.H′[11] @r25=H[17]
    adc  r28, r0                ; @r28=H[18]
    adc  r29, r12               ; @r29=H[19]
    adc  r10, r12               ; @r10=H[20]
    adc  r11, r12               ; @r11=H[21]
    adc  r16, r12               ; @r16=H[22]
    adc  r17, r12               ; @r17=H[23]
opf192_mul_karatsuba.merge:     ; H′ = H + high half of L
    lds  r12, scratch.L+12      ; L[12]
    add  r27, r12               ; H[0] + L[12]
    sts  scratch.spill+6, r27   ; H′[0]
    lds  r12, scratch.L+13      ; L[13]
    adc  r19, r12               ; H[1] + L[13]
    sts  scratch.spill+7, r19   ; H′[1]
    lds  r12, scratch.L+14      ; L[14]
    adc  r20, r12               ; H[2] + L[14]
    sts  scratch.spill+8, r20   ; H′[2]
    lds  r12, scratch.L+15      ; L[15]
    adc  r22, r12               ; H[3] + L[15]
    sts  scratch.spill+9, r22   ; H′[3]
    lds  r12, scratch.L+16      ; L[16]
    adc  r18, r12               ; H[4] + L[16]
    sts  scratch.spill+10, r18  ; H′[4]
    lds  r18, scratch.L+17      ; L[17]
    adc  r8, r18                ; H[5] + L[17]
    sts  scratch.spill+11, r8   ; H′[5]
    lds  r18, scratch.L+18      ; L[18]
    adc  r23, r18               ; H[6] + L[18]
    sts  scratch.spill+12, r23  ; H′[6]
    lds  r18, scratch.L+19      ; L[19]
    adc  r2, r18                ; H[7] + L[19]
    sts  scratch.spill+13, r2   ; H′[7]
    lds  r18, scratch.L+20      ; L[20]
    adc  r3, r18                ; H[8] + L[20]
    sts  scratch.spill+14, r3   ; H′[8]
    lds  r18, scratch.L+21      ; L[21]
    adc  r6, r18                ; H[9] + L[21]
    sts  scratch.spill+15, r6   ; H′[9]
    lds  r20, scratch.L+22      ; L[22]
    adc  r7, r20                ; H[10] + L[22]
    sts  scratch.spill+16, r7   ; H′[10]
    lds  r12, scratch.L+23      ; L[23]
    adc  r4, r12                ; H[11] + L[23]
    sts  scratch.spill+17, r4   ; H′[11]
    adc  r13, r26               ; H[12] + carry
    sts  scratch.spill+18, r13  ; H′[12]
    adc  r30, r26               ; H[13] + carry
    sts  scratch.spill+19, r30  ; H′[13]
    adc  r31, r26               ; H[14] + carry
    sts  scratch.spill+20, r31  ; H′[14]
    adc  r9, r26                ; H[15] + carry
    sts  scratch.spill+21, r9   ; H′[15]
    adc  r24, r26               ; H[16] + carry
    sts  scratch.spill+22, r24  ; H′[16]
    adc  r25, r26               ; H[17] + carry
    sts  scratch.spill+23, r25  ; H′[17]
    adc  r28, r26               ; H[18] + carry
    sts  scratch.spill+24, r28  ; H′[18]
    adc  r29, r26               ; H[19] + carry
    sts  scratch.spill+25, r29  ; H′[19]
    adc  r10, r26               ; H[20] + carry
    sts  scratch.spill+26, r10  ; H′[20]
    adc  r11, r26               ; H[21] + carry
    sts  scratch.spill+27, r11  ; H′[21]
    adc  r16, r26               ; H[22] + carry
    sts  scratch.spill+28, r16  ; H′[22]
    adc  r17, r26               ; H[23] + carry
    sts  scratch.spill+29, r17  ; H′[23]
opf192_mul_karatsuba.differences: ; |low half − high half|
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r6, Z+0                ; A[0]
    ldd  r22, Z+12              ; A[12]
    sub  r6, r22                ; A[0] − A[12]
    ldd  r25, Z+1               ; A[1]
    ldd  r13, Z+13              ; A[13]
    sbc  r25, r13               ; A[1] − A[13]
    ldd  r24, Z+2               ; A[2]
    ldd  r0, Z+14               ; A[14]
    sbc  r24, r0                ; A[2] − A[14]
    ldd  r16, Z+3               ; A[3]
    ldd  r1, Z+15               ; A[15]
    sbc  r16, r1                ; A[3] − A[15]
    ldd  r17, Z+4               ; A[4]
    ldd  r1, Z+16               ; A[16]
    sbc  r17, r1                ; A[4] − A[16]
    ldd  r3, Z+5                ; A[5]
    ldd  r13, Z+17              ; A[17]
    sbc  r3, r13                ; A[5] − A[17]
    ldd  r7, Z+6                ; A[6]
    ldd  r10, Z+18              ; A[18]
    sbc  r7, r10                ; A[6] − A[18]
    ldd  r23, Z+7               ; A[7]
    ldd  r19, Z+19              ; A[19]
    sbc  r23, r19               ; A[7] − A[19]
    ldd  r5, Z+8                ; A[8]
    ldd  r19, Z+20              ; A[20]
    sbc  r5, r19                ; A[8] − A[20]
    ldd  r22, Z+9               ; A[9]
    ldd  r28, Z+21              ; A[21]
    sbc  r22, r28               ; A[9] − A[21]
    ldd  r19, Z+10              ; A[10]
    ldd  r0, Z+22               ; A[22]
    sbc  r19, r0                ; A[10] − A[22]
    ldd  r2, Z+11               ; A[11]
    ldd  r11, Z+23              ; A[23]
    sbc  r2, r11                ; A[11] − A[23]
    sbc  r15, r15               ; FF if that was negative
    eor  r6, r15                ; if so, negate: flip the bits and subtract −1
    sub  r6, r15                ; − mask
    eor  r25, r15               ; ⊕ mask
    sbc  r25, r15               ; − mask
    eor  r24, r15               ; ⊕ mask
    sbc  r24, r15               ; − mask
    eor  r16, r15               ; ⊕ mask
    sbc  r16, r15               ; − mask
    eor  r17, r15               ; ⊕ mask
    sbc  r17, r15               ; − mask
    eor  r3, r15                ; ⊕ mask
    sbc  r3, r15                ; − mask
    eor  r7, r15                ; ⊕ mask
    sbc  r7, r15                ; − mask
    eor  r23, r15               ; ⊕ mask
    sbc  r23, r15               ; − mask
    eor  r5, r15                ; ⊕ mask
    sbc  r5, r15                ; − mask
    eor  r22, r15               ; ⊕ mask
    sbc  r22, r15               ; − mask
    eor  r19, r15               ; ⊕ mask
    sbc  r19, r15               ; − mask
    eor  r2, r15                ; ⊕ mask
    sbc  r2, r15                ; − mask
    lds  r30, scratch.spill+4   ; pointer to B
    lds  r31, scratch.spill+5
    ldd  r27, Z+0               ; B[0]
    ldd  r0, Z+12               ; B[12]
    sub  r27, r0                ; B[0] − B[12]
    ldd  r13, Z+1               ; B[1]
    ldd  r29, Z+13              ; B[13]
    sbc  r13, r29               ; B[1] − B[13]
    ldd  r9, Z+2                ; B[2]
    ldd  r28, Z+14              ; B[14]
    sbc  r9, r28                ; B[2] − B[14]
    ldd  r4, Z+3                ; B[3]
    ldd  r8, Z+15               ; B[15]
    sbc  r4, r8                 ; B[3] − B[15]
    ldd  r8, Z+4                ; B[4]
    ldd  r14, Z+16              ; B[16]
    sbc  r8, r14                ; B[4] − B[16]
    ldd  r12, Z+5               ; B[5]
    ldd  r1, Z+17               ; B[17]
    sbc  r12, r1                ; B[5] − B[17]
    ldd  r20, Z+6               ; B[6]
    ldd  r21, Z+18              ; B[18]
    sbc  r20, r21               ; B[6] − B[18]
    ldd  r21, Z+7               ; B[7]
    ldd  r18, Z+19              ; B[19]
    sbc  r21, r18               ; B[7] − B[19]
    ldd  r18, Z+8               ; B[8]
    ldd  r11, Z+20              ; B[20]
    sbc  r18, r11               ; B[8] − B[20]
    ldd  r11, Z+9               ; B[9]
    ldd  r10, Z+21              ; B[21]
    sbc  r11, r10               ; B[9] − B[21]
    ldd  r10, Z+10              ; B[10]
    ldd  r28, Z+22              ; B[22]
    sbc  r10, r28               ; B[10] − B[22]
    ldd  r28, Z+11              ; B[11]
    ldd  r0, Z+23               ; B[23]
    sbc  r28, r0                ; B[11] − B[23]
    sbc  r0, r0                 ; FF if that was negative
    eor  r27, r0                ; if so, negate: flip the bits and subtract −1
    sub  r27, r0                ; − mask
    eor  r13, r0                ; ⊕ mask
    sbc  r13, r0                ; − mask
    eor  r9, r0                 ; ⊕ mask
    sbc  r9, r0                 ; − mask
    eor  r4, r0                 ; ⊕ mask
    sbc  r4, r0                 ; − mask
    eor  r8, r0                 ; ⊕ mask
    sbc  r8, r0                 ; − mask
    eor  r12, r0                ; ⊕ mask
    sbc  r12, r0                ; − mask
    eor  r20, r0                ; ⊕ mask
    sbc  r20, r0                ; − mask
    eor  r21, r0                ; ⊕ mask
    sbc  r21, r0                ; − mask
    eor  r18, r0                ; ⊕ mask
    sbc  r18, r0                ; − mask
    eor  r11, r0                ; ⊕ mask
    sbc  r11, r0                ; − mask
    sts  scratch.spill+2, r11   ; dB[9]
    eor  r10, r0                ; ⊕ mask
    sbc  r10, r0                ; − mask
    sts  scratch.spill+3, r10   ; dB[10]
    eor  r28, r0                ; ⊕ mask
    sbc  r28, r0                ; − mask
    sts  scratch.spill+4, r28   ; dB[11]
    eor  r15, r0                ; FF if the signs agree: then M is subtracted
    com  r15                    ; @r15=M.subtract
    sts  scratch.spill+5, r15   ; M.subtract
opf192_mul_karatsuba.M:         ; M = dA[0..11]·dB[0..11]
opf192_mul_karatsuba.M.L:       ; L = dA[0..5]·dB[0..5]
    mul  r6, r13                ; dA[0]·dB[1] → M.L[1]
    movw r10, r0                ; place it in two empty bytes
    mul  r6, r4                 ; dA[0]·dB[3] → M.L[3]
    movw r14, r0                ; place it in two empty bytes
    mul  r6, r12                ; dA[0]·dB[5] → M.L[5]
    movw r30, r0                ; place it in two empty bytes
    mul  r6, r27                ; dA[0]·dB[0] → M.L[0] @r0=M.L[0] @r0=M[0]
    sts  scratch.M+0, r0        ; M[0]
    add  r10, r1                ; M.L[1] + high
    adc  r11, r26               ; M.L[2] + carry
    mul  r6, r9                 ; dA[0]·dB[2] → M.L[2]
    add  r11, r0                ; M.L[2] + low
    adc  r14, r1                ; M.L[3] + high
    adc  r15, r26               ; M.L[4] + carry
    mul  r6, r8                 ; dA[0]·dB[4] → M.L[4]
    add  r15, r0                ; M.L[4] + low
    adc  r30, r1                ; M.L[5] + high
    adc  r31, r26               ; M.L[6] + carry
    mul  r25, r9                ; dA[1]·dB[2] → M.L[3]
    movw r28, r0                ; park it
    mul  r25, r27               ; dA[1]·dB[0] → M.L[1]
    add  r10, r0                ; M.L[1] + low @r10=M.L[1] @r10=M[1]
    sts  scratch.M+1, r10       ; M[1]
    adc  r11, r1                ; M.L[2] + high
    adc  r14, r28               ; M.L[3] + parked low
    adc  r29, r26               ; parked high + carry
    mul  r25, r13               ; dA[1]·dB[1] → M.L[2]
    add  r11, r0                ; M.L[2] + low
    adc  r14, r1                ; M.L[3] + high
    adc  r29, r26               ; parked high + carry
    mul  r25, r12               ; dA[1]·dB[5] → M.L[6]
    mov  r10, r0                ; park it
    mov  r28, r1
    mul  r25, r4                ; dA[1]·dB[3] → M.L[4]
    add  r15, r0                ; M.L[4] + low
    adc  r30, r1                ; M.L[5] + high
    adc  r31, r10               ; M.L[6] + parked low
    adc  r28, r26               ; parked high + carry
    mul  r25, r8                ; dA[1]·dB[4] → M.L[5]
    add  r15, r29               ; M.L[4] + parked high
    adc  r30, r0                ; M.L[5] + low
    adc  r31, r1                ; M.L[6] + high
    adc  r28, r26               ; parked high + carry
    mul  r24, r9                ; dA[2]·dB[2] → M.L[4]
    mov  r10, r0                ; park it
    mov  r29, r1
    mul  r24, r27               ; dA[2]·dB[0] → M.L[2]
    add  r11, r0                ; M.L[2] + low @r11=M.L[2] @r11=M[2]
    sts  scratch.M+2, r11       ; M[2]
    adc  r14, r1                ; M.L[3] + high
    adc  r15, r10               ; M.L[4] + parked low
    adc  r29, r26               ; parked high + carry
    mul  r24, r13               ; dA[2]·dB[1] → M.L[3]
    add  r14, r0                ; M.L[3] + low
    adc  r15, r1                ; M.L[4] + high
    adc  r29, r26               ; parked high + carry
    mul  r24, r12               ; dA[2]·dB[5] → M.L[7]
    movw r10, r0                ; park it
    mul  r24, r4                ; dA[2]·dB[3] → M.L[5]
    add  r30, r0                ; M.L[5] + low
    adc  r31, r1                ; M.L[6] + high
    adc  r10, r28               ; M.L[7] + parked low
    adc  r11, r26               ; parked high + carry
    mul  r24, r8                ; dA[2]·dB[4] → M.L[6]
    add  r30, r29               ; M.L[5] + parked high
    adc  r31, r0                ; M.L[6] + low
    adc  r10, r1                ; M.L[7] + high
    adc  r11, r26               ; parked high + carry
    mul  r16, r9                ; dA[3]·dB[2] → M.L[5]
    movw r28, r0                ; park it
    mul  r16, r27               ; dA[3]·dB[0] → M.L[3]
    add  r14, r0                ; M.L[3] + low @r14=M.L[3] @r14=M[3]
    sts  scratch.M+3, r14       ; M[3]
    adc  r15, r1                ; M.L[4] + high
    adc  r30, r28               ; M.L[5] + parked low
    adc  r29, r26               ; parked high + carry
    mul  r16, r13               ; dA[3]·dB[1] → M.L[4]
    add  r15, r0                ; M.L[4] + low
    adc  r30, r1                ; M.L[5] + high
    adc  r29, r26               ; parked high + carry
    mul  r16, r12               ; dA[3]·dB[5] → M.L[8]
    mov  r14, r0                ; park it
    mov  r28, r1
    mul  r16, r4                ; dA[3]·dB[3] → M.L[6]
    add  r31, r0                ; M.L[6] + low
    adc  r10, r1                ; M.L[7] + high
    adc  r11, r14               ; M.L[8] + parked low
    adc  r28, r26               ; parked high + carry
    mul  r16, r8                ; dA[3]·dB[4] → M.L[7]
    add  r31, r29               ; M.L[6] + parked high
    adc  r10, r0                ; M.L[7] + low
    adc  r11, r1                ; M.L[8] + high
    adc  r28, r26               ; parked high + carry
    mul  r17, r9                ; dA[4]·dB[2] → M.L[6]
    mov  r14, r0                ; park it
    mov  r29, r1
    mul  r17, r27               ; dA[4]·dB[0] → M.L[4]
    add  r15, r0                ; M.L[4] + low @r15=M.L[4] @r15=M[4]
    sts  scratch.M+4, r15       ; M[4]
    adc  r30, r1                ; M.L[5] + high
    adc  r31, r14               ; M.L[6] + parked low
    adc  r29, r26               ; parked high + carry
    mul  r17, r13               ; dA[4]·dB[1] → M.L[5]
    add  r30, r0                ; M.L[5] + low
    adc  r31, r1                ; M.L[6] + high
    adc  r29, r26               ; parked high + carry
    mul  r17, r12               ; dA[4]·dB[5] → M.L[9]
    movw r14, r0                ; park it
    mul  r17, r4                ; dA[4]·dB[3] → M.L[7]
    add  r10, r0                ; M.L[7] + low
    adc  r11, r1                ; M.L[8] + high
    adc  r14, r28               ; M.L[9] + parked low
    adc  r15, r26               ; parked high + carry
    mul  r17, r8                ; dA[4]·dB[4] → M.L[8]
    add  r10, r29               ; M.L[7] + parked high
    adc  r11, r0                ; M.L[8] + low
    adc  r14, r1                ; M.L[9] + high
    adc  r15, r26               ; parked high + carry
    mul  r3, r9                 ; dA[5]·dB[2] → M.L[7]
    movw r28, r0                ; park it
    mul  r3, r27                ; dA[5]·dB[0] → M.L[5]
    add  r30, r0                ; M.L[5] + low @r30=M.L[5] @r30=M[5]
    sts  scratch.M+5, r30       ; M[5]
    adc  r31, r1                ; M.L[6] + high
    adc  r28, r10               ; M.L[7] + parked low
    adc  r29, r26               ; parked high + carry
    mul  r3, r13                ; dA[5]·dB[1] → M.L[6]
    add  r31, r0                ; M.L[6] + low @r31=M.L[6]
    adc  r28, r1                ; M.L[7] + high @r28=M.L[7]
    adc  r29, r26               ; parked high + carry
    mul  r3, r12                ; dA[5]·dB[5] → M.L[10]
    mov  r10, r0                ; park it
    mov  r30, r1
    mul  r3, r4                 ; dA[5]·dB[3] → M.L[8]
    add  r11, r0                ; M.L[8] + low
    adc  r14, r1                ; M.L[9] + high
    adc  r15, r10               ; M.L[10] + parked low
    adc  r30, r26               ; parked high + carry
    mul  r3, r8                 ; dA[5]·dB[4] → M.L[9]
    add  r29, r11               ; M.L[8] + parked high @r29=M.L[8]
    adc  r14, r0                ; M.L[9] + low @r14=M.L[9]
    adc  r15, r1                ; M.L[10] + high @r15=M.L[10]
    adc  r30, r26               ; parked high + carry @r30=M.L[11]
opf192_mul_karatsuba.M.differences: ; |low half − high half|
    sub  r6, r7                 ; dA[0] − dA[6]
    sbc  r25, r23               ; dA[1] − dA[7]
    sbc  r24, r5                ; dA[2] − dA[8]
    sbc  r16, r22               ; dA[3] − dA[9]
    sbc  r17, r19               ; dA[4] − dA[10]
    sbc  r3, r2                 ; dA[5] − dA[11]
    sbc  r1, r1                 ; FF if that was negative
    eor  r6, r1                 ; if so, negate: flip the bits and subtract −1
    sub  r6, r1                 ; − mask
    eor  r25, r1                ; ⊕ mask
    sbc  r25, r1                ; − mask
    eor  r24, r1                ; ⊕ mask
    sbc  r24, r1                ; − mask
    eor  r16, r1                ; ⊕ mask
    sbc  r16, r1                ; − mask
    sts  scratch.spill+30, r16  ; ddA[3]
    eor  r17, r1                ; ⊕ mask
    sbc  r17, r1                ; − mask
    sts  scratch.spill+31, r17  ; ddA[4]
    eor  r3, r1                 ; ⊕ mask
    sbc  r3, r1                 ; − mask
    sts  scratch.spill+32, r3   ; ddA[5]
    sub  r27, r20               ; dB[0] − dB[6]
    sbc  r13, r21               ; dB[1] − dB[7]
    sbc  r9, r18                ; dB[2] − dB[8]
    lds  r11, scratch.spill+2   ; dB[9]
    sbc  r4, r11                ; dB[3] − dB[9]
    lds  r3, scratch.spill+3    ; dB[10]
    sbc  r8, r3                 ; dB[4] − dB[10]
    lds  r10, scratch.spill+4   ; dB[11]
    sbc  r12, r10               ; dB[5] − dB[11]
    sbc  r0, r0                 ; FF if that was negative
    eor  r27, r0                ; if so, negate: flip the bits and subtract −1
    sub  r27, r0                ; − mask
    eor  r13, r0                ; ⊕ mask
    sbc  r13, r0                ; − mask
    eor  r9, r0                 ; ⊕ mask
    sbc  r9, r0                 ; − mask
    eor  r4, r0                 ; ⊕ mask
    sbc  r4, r0                 ; − mask
    eor  r8, r0                 ; ⊕ mask
    sbc  r8, r0                 ; − mask
    eor  r12, r0                ; ⊕ mask
    sbc  r12, r0                ; − mask
    eor  r1, r0                 ; FF if the signs agree: then M is subtracted
    com  r1                     ; @r1=M.M.subtract
    sts  scratch.spill+2, r1    ; M.M.subtract
opf192_mul_karatsuba.M.H:       ; H′ = dA[6..11]·dB[6..11] + high half of L
    mul  r7, r18                ; dA[6]·dB[8] → M.H[2]
    movw r16, r0                ; park it
    mul  r7, r20                ; dA[6]·dB[6] → M.H[0]
    add  r31, r0                ; M.L[6] + low @r31=M.H′[0]
    sts  scratch.spill+3, r31   ; M.H′[0]
    adc  r28, r1                ; M.L[7] + high
    adc  r29, r16               ; M.L[8] + parked low
    adc  r17, r26               ; parked high + carry
    mul  r7, r21                ; dA[6]·dB[7] → M.H[1]
    add  r28, r0                ; M.H[1] + low
    adc  r29, r1                ; M.H[2] + high
    adc  r17, r26               ; parked high + carry
    mul  r7, r10                ; dA[6]·dB[11] → M.H[5]
    mov  r16, r0                ; park it
    mov  r31, r1
    mul  r7, r11                ; dA[6]·dB[9] → M.H[3]
    add  r14, r0                ; M.L[9] + low
    adc  r15, r1                ; M.L[10] + high
    adc  r30, r16               ; M.L[11] + parked low
    adc  r31, r26               ; parked high + carry
    mul  r7, r3                 ; dA[6]·dB[10] → M.H[4]
    add  r14, r17               ; M.H[3] + parked high
    adc  r15, r0                ; M.H[4] + low
    adc  r30, r1                ; M.H[5] + high
    adc  r31, r26               ; parked high + carry
    mul  r23, r18               ; dA[7]·dB[8] → M.H[3]
    movw r16, r0                ; park it
    mul  r23, r20               ; dA[7]·dB[6] → M.H[1]
    add  r28, r0                ; M.H[1] + low @r28=M.H′[1]
    adc  r29, r1                ; M.H[2] + high
    adc  r16, r14               ; M.H[3] + parked low
    adc  r17, r26               ; parked high + carry
    mul  r23, r21               ; dA[7]·dB[7] → M.H[2]
    add  r29, r0                ; M.H[2] + low
    adc  r16, r1                ; M.H[3] + high
    adc  r17, r26               ; parked high + carry
    mul  r23, r10               ; dA[7]·dB[11] → M.H[6]
    mov  r14, r0                ; park it
    mov  r7, r1
    mul  r23, r11               ; dA[7]·dB[9] → M.H[4]
    add  r15, r0                ; M.H[4] + low
    adc  r30, r1                ; M.H[5] + high
    adc  r31, r14               ; M.H[6] + parked low
    adc  r7, r26                ; parked high + carry
    mul  r23, r3                ; dA[7]·dB[10] → M.H[5]
    add  r17, r15               ; M.H[4] + parked high
    adc  r30, r0                ; M.H[5] + low
    adc  r31, r1                ; M.H[6] + high
    adc  r7, r26                ; parked high + carry
    mul  r5, r18                ; dA[8]·dB[8] → M.H[4]
    movw r14, r0                ; park it
    mul  r5, r20                ; dA[8]·dB[6] → M.H[2]
    add  r29, r0                ; M.H[2] + low @r29=M.H′[2]
    adc  r16, r1                ; M.H[3] + high
    adc  r17, r14               ; M.H[4] + parked low
    adc  r15, r26               ; parked high + carry
    mul  r5, r21                ; dA[8]·dB[7] → M.H[3]
    add  r16, r0                ; M.H[3] + low
    adc  r17, r1                ; M.H[4] + high
    adc  r15, r26               ; parked high + carry
    mul  r5, r10                ; dA[8]·dB[11] → M.H[7]
    mov  r14, r0                ; park it
    mov  r23, r1
    mul  r5, r11                ; dA[8]·dB[9] → M.H[5]
    add  r30, r0                ; M.H[5] + low
    adc  r31, r1                ; M.H[6] + high
    adc  r7, r14                ; M.H[7] + parked low
    adc  r23, r26               ; parked high + carry
    mul  r5, r3                 ; dA[8]·dB[10] → M.H[6]
    add  r30, r15               ; M.H[5] + parked high
    adc  r31, r0                ; M.H[6] + low
    adc  r7, r1                 ; M.H[7] + high
    adc  r23, r26               ; parked high + carry
    mul  r22, r18               ; dA[9]·dB[8] → M.H[5]
    movw r14, r0                ; park it
    mul  r22, r20               ; dA[9]·dB[6] → M.H[3]
    add  r16, r0                ; M.H[3] + low @r16=M.H′[3]
    adc  r17, r1                ; M.H[4] + high
    adc  r30, r14               ; M.H[5] + parked low
    adc  r15, r26               ; parked high + carry
    mul  r22, r21               ; dA[9]·dB[7] → M.H[4]
    add  r17, r0                ; M.H[4] + low
    adc  r30, r1                ; M.H[5] + high
    adc  r15, r26               ; parked high + carry
    mul  r22, r10               ; dA[9]·dB[11] → M.H[8]
    mov  r14, r0                ; park it
    mov  r5, r1
    mul  r22, r11               ; dA[9]·dB[9] → M.H[6]
    add  r31, r0                ; M.H[6] + low
    adc  r7, r1                 ; M.H[7] + high
    adc  r14, r23               ; M.H[8] + parked low
    adc  r5, r26                ; parked high + carry
    mul  r22, r3                ; dA[9]·dB[10] → M.H[7]
    add  r15, r31               ; M.H[6] + parked high
    adc  r7, r0                 ; M.H[7] + low
    adc  r14, r1                ; M.H[8] + high
    adc  r5, r26                ; parked high + carry
    mul  r19, r18               ; dA[10]·dB[8] → M.H[6]
    mov  r22, r0                ; park it
    mov  r31, r1
    mul  r19, r20               ; dA[10]·dB[6] → M.H[4]
    add  r17, r0                ; M.H[4] + low @r17=M.H′[4]
    adc  r30, r1                ; M.H[5] + high
    adc  r15, r22               ; M.H[6] + parked low
    adc  r31, r26               ; parked high + carry
    mul  r19, r21               ; dA[10]·dB[7] → M.H[5]
    add  r30, r0                ; M.H[5] + low
    adc  r15, r1                ; M.H[6] + high
    adc  r31, r26               ; parked high + carry
    mul  r19, r10               ; dA[10]·dB[11] → M.H[9]
    movw r22, r0                ; park it
    mul  r19, r11               ; dA[10]·dB[9] → M.H[7]
    add  r7, r0                 ; M.H[7] + low
    adc  r14, r1                ; M.H[8] + high
    adc  r5, r22                ; M.H[9] + parked low
    adc  r23, r26               ; parked high + carry
    mul  r19, r3                ; dA[10]·dB[10] → M.H[8]
    add  r7, r31                ; M.H[7] + parked high
    adc  r14, r0                ; M.H[8] + low
    adc  r5, r1                 ; M.H[9] + high
    adc  r23, r26               ; parked high + carry
    mul  r2, r18                ; dA[11]·dB[8] → M.H[7]
    movw r18, r0                ; park it
    mul  r2, r20                ; dA[11]·dB[6] → M.H[5]
    add  r30, r0                ; M.H[5] + low @r30=M.H′[5]
    adc  r15, r1                ; M.H[6] + high
    adc  r18, r7                ; M.H[7] + parked low
    adc  r19, r26               ; parked high + carry
    mul  r2, r21                ; dA[11]·dB[7] → M.H[6]
    add  r15, r0                ; M.H[6] + low @r15=M.H′[6]
    adc  r18, r1                ; M.H[7] + high @r18=M.H′[7]
    adc  r19, r26               ; parked high + carry
    mul  r2, r10                ; dA[11]·dB[11] → M.H[10]
    movw r20, r0                ; park it
    mul  r2, r11                ; dA[11]·dB[9] → M.H[8]
    add  r14, r0                ; M.H[8] + low
    adc  r5, r1                 ; M.H[9] + high
    adc  r23, r20               ; M.H[10] + parked low
    adc  r21, r26               ; parked high + carry
    mul  r2, r3                 ; dA[11]·dB[10] → M.H[9]
    add  r14, r19               ; M.H[8] + parked high @r14=M.H′[8]
    adc  r5, r0                 ; M.H[9] + low @r5=M.H′[9]
    adc  r23, r1                ; M.H[10] + high @r23=M.H′[10]
    sts  scratch.spill+4, r23   ; M.H′[10]
    adc  r21, r26               ; parked high + carry @r21=M.H′[11]
    sts  scratch.spill+33, r21  ; M.H′[11]
opf192_mul_karatsuba.M.M:       ; M = ddA[0..5]·ddB[0..5]
    mul  r6, r13                ; ddA[0]·ddB[1] → M.M[1]
    movw r10, r0                ; place it in two empty bytes
    mul  r6, r4                 ; ddA[0]·ddB[3] → M.M[3]
    movw r22, r0                ; place it in two empty bytes
    mul  r6, r12                ; ddA[0]·ddB[5] → M.M[5]
    movw r20, r0                ; place it in two empty bytes
    mul  r6, r27                ; ddA[0]·ddB[0] → M.M[0] @r0=M.M[0]
    add  r10, r1                ; M.M[1] + high
    adc  r11, r26               ; M.M[2] + carry
    mov  r31, r0                ; M.M[0]
    mul  r6, r9                 ; ddA[0]·ddB[2] → M.M[2]
    add  r11, r0                ; M.M[2] + low
    adc  r22, r1                ; M.M[3] + high
    adc  r23, r26               ; M.M[4] + carry
    mul  r6, r8                 ; ddA[0]·ddB[4] → M.M[4]
    add  r23, r0                ; M.M[4] + low
    adc  r20, r1                ; M.M[5] + high
    adc  r21, r26               ; M.M[6] + carry
    mul  r25, r9                ; ddA[1]·ddB[2] → M.M[3]
    movw r6, r0                 ; park it
    mul  r25, r27               ; ddA[1]·ddB[0] → M.M[1]
    add  r10, r0                ; M.M[1] + low @r10=M.M[1]
    adc  r11, r1                ; M.M[2] + high
    adc  r6, r22                ; M.M[3] + parked low
    adc  r7, r26                ; parked high + carry
    mul  r25, r13               ; ddA[1]·ddB[1] → M.M[2]
    add  r11, r0                ; M.M[2] + low
    adc  r6, r1                 ; M.M[3] + high
    adc  r7, r26                ; parked high + carry
    mul  r25, r12               ; ddA[1]·ddB[5] → M.M[6]
    movw r2, r0                 ; park it
    mul  r25, r4                ; ddA[1]·ddB[3] → M.M[4]
    add  r23, r0                ; M.M[4] + low
    adc  r20, r1                ; M.M[5] + high
    adc  r21, r2                ; M.M[6] + parked low
    adc  r3, r26                ; parked high + carry
    mul  r25, r8                ; ddA[1]·ddB[4] → M.M[5]
    add  r7, r23                ; M.M[4] + parked high
    adc  r20, r0                ; M.M[5] + low
    adc  r21, r1                ; M.M[6] + high
    adc  r3, r26                ; parked high + carry
    mul  r24, r9                ; ddA[2]·ddB[2] → M.M[4]
    movw r22, r0                ; park it
    mul  r24, r27               ; ddA[2]·ddB[0] → M.M[2]
    add  r11, r0                ; M.M[2] + low @r11=M.M[2]
    adc  r6, r1                 ; M.M[3] + high
    adc  r7, r22                ; M.M[4] + parked low
    adc  r23, r26               ; parked high + carry
    mul  r24, r13               ; ddA[2]·ddB[1] → M.M[3]
    add  r6, r0                 ; M.M[3] + low
    adc  r7, r1                 ; M.M[4] + high
    adc  r23, r26               ; parked high + carry
    mul  r24, r12               ; ddA[2]·ddB[5] → M.M[7]
    mov  r2, r0                 ; park it
    mov  r19, r1
    mul  r24, r4                ; ddA[2]·ddB[3] → M.M[5]
    add  r20, r0                ; M.M[5] + low
    adc  r21, r1                ; M.M[6] + high
    adc  r2, r3                 ; M.M[7] + parked low
    adc  r19, r26               ; parked high + carry
    mul  r24, r8                ; ddA[2]·ddB[4] → M.M[6]
    add  r23, r20               ; M.M[5] + parked high
    adc  r21, r0                ; M.M[6] + low
    adc  r2, r1                 ; M.M[7] + high
    adc  r19, r26               ; parked high + carry
    lds  r20, scratch.spill+30  ; ddA[3]
    mul  r20, r9                ; ddA[3]·ddB[2] → M.M[5]
    movw r24, r0                ; park it
    mul  r20, r27               ; ddA[3]·ddB[0] → M.M[3]
    add  r6, r0                 ; M.M[3] + low @r6=M.M[3]
    adc  r7, r1                 ; M.M[4] + high
    adc  r24, r23               ; M.M[5] + parked low
    adc  r25, r26               ; parked high + carry
    mul  r20, r13               ; ddA[3]·ddB[1] → M.M[4]
    add  r7, r0                 ; M.M[4] + low
    adc  r24, r1                ; M.M[5] + high
    adc  r25, r26               ; parked high + carry
    mul  r20, r12               ; ddA[3]·ddB[5] → M.M[8]
    movw r22, r0                ; park it
    mul  r20, r4                ; ddA[3]·ddB[3] → M.M[6]
    add  r21, r0                ; M.M[6] + low
    adc  r2, r1                 ; M.M[7] + high
    adc  r22, r19               ; M.M[8] + parked low
    adc  r23, r26               ; parked high + carry
    mul  r20, r8                ; ddA[3]·ddB[4] → M.M[7]
    add  r25, r21               ; M.M[6] + parked high
    adc  r2, r0                 ; M.M[7] + low
    adc  r22, r1                ; M.M[8] + high
    adc  r23, r26               ; parked high + carry
    lds  r19, scratch.spill+31  ; ddA[4]
    mul  r19, r9                ; ddA[4]·ddB[2] → M.M[6]
    movw r20, r0                ; park it
    mul  r19, r27               ; ddA[4]·ddB[0] → M.M[4]
    add  r7, r0                 ; M.M[4] + low @r7=M.M[4]
    adc  r24, r1                ; M.M[5] + high
    adc  r25, r20               ; M.M[6] + parked low
    adc  r21, r26               ; parked high + carry
    mul  r19, r13               ; ddA[4]·ddB[1] → M.M[5]
    add  r24, r0                ; M.M[5] + low
    adc  r25, r1                ; M.M[6] + high
    adc  r21, r26               ; parked high + carry
    mul  r19, r12               ; ddA[4]·ddB[5] → M.M[9]
    mov  r20, r0                ; park it
    mov  r3, r1
    mul  r19, r4                ; ddA[4]·ddB[3] → M.M[7]
    add  r2, r0                 ; M.M[7] + low
    adc  r22, r1                ; M.M[8] + high
    adc  r23, r20               ; M.M[9] + parked low
    adc  r3, r26                ; parked high + carry
    mul  r19, r8                ; ddA[4]·ddB[4] → M.M[8]
    add  r2, r21                ; M.M[7] + parked high
    adc  r22, r0                ; M.M[8] + low
    adc  r23, r1                ; M.M[9] + high
    adc  r3, r26                ; parked high + carry
    lds  r19, scratch.spill+32  ; ddA[5]
    mul  r19, r9                ; ddA[5]·ddB[2] → M.M[7]
    movw r20, r0                ; park it
    mul  r19, r27               ; ddA[5]·ddB[0] → M.M[5]
    add  r24, r0                ; M.M[5] + low @r24=M.M[5]
    adc  r25, r1                ; M.M[6] + high
    adc  r2, r20                ; M.M[7] + parked low
    adc  r21, r26               ; parked high + carry
    mul  r19, r13               ; ddA[5]·ddB[1] → M.M[6]
    add  r25, r0                ; M.M[6] + low @r25=M.M[6]
    adc  r2, r1                 ; M.M[7] + high @r2=M.M[7]
    adc  r21, r26               ; parked high + carry
    mul  r19, r12               ; ddA[5]·ddB[5] → M.M[10]
    movw r12, r0                ; park it
    mul  r19, r4                ; ddA[5]·ddB[3] → M.M[8]
    add  r22, r0                ; M.M[8] + low
    adc  r23, r1                ; M.M[9] + high
    adc  r12, r3                ; M.M[10] + parked low
    adc  r13, r26               ; parked high + carry
    mul  r19, r8                ; ddA[5]·ddB[4] → M.M[9]
    add  r22, r21               ; M.M[8] + parked high @r22=M.M[8]
    adc  r23, r0                ; M.M[9] + low @r23=M.M[9]
    adc  r12, r1                ; M.M[10] + high @r12=M.M[10]
    adc  r13, r26               ; parked high + carry @r13=M.M[11]
opf192_mul_karatsuba.M.combine: ; L + H ∓ M in the middle
    lds  r3, scratch.spill+2    ; M.M.subtract
    eor  r31, r3                ; −M is M with its bits flipped, plus 1
    eor  r10, r3                ; M.M[1] ⊕ M.M.subtract
    eor  r11, r3                ; M.M[2] ⊕ M.M.subtract
    eor  r6, r3                 ; M.M[3] ⊕ M.M.subtract
    eor  r7, r3                 ; M.M[4] ⊕ M.M.subtract
    eor  r24, r3                ; M.M[5] ⊕ M.M.subtract
    eor  r25, r3                ; M.M[6] ⊕ M.M.subtract
    eor  r2, r3                 ; M.M[7] ⊕ M.M.subtract
    eor  r22, r3                ; M.M[8] ⊕ M.M.subtract
    eor  r23, r3                ; M.M[9] ⊕ M.M.subtract
    eor  r12, r3                ; M.M[10] ⊕ M.M.subtract
    eor  r13, r3                ; M.M[11] ⊕ M.M.subtract
    asr  r3
    lds  r20, scratch.M+0       ; M[0]
    adc  r31, r20               ; U ∓ M
    lds  r27, scratch.M+1       ; M[1]
    adc  r10, r27               ; + M.L[1]
    lds  r9, scratch.M+2        ; M[2]
    adc  r11, r9                ; + M.L[2]
    lds  r4, scratch.M+3        ; M[3]
    adc  r6, r4                 ; + M.L[3]
    lds  r21, scratch.M+4       ; M[4]
    adc  r7, r21                ; + M.L[4]
    lds  r8, scratch.M+5        ; M[5]
    adc  r24, r8                ; + M.L[5]
    lds  r19, scratch.spill+3   ; M.H′[0]
    adc  r25, r19               ; + M.H′[0]
    adc  r2, r28                ; + M.H′[1]
    adc  r22, r29               ; + M.H′[2]
    adc  r23, r16               ; + M.H′[3]
    adc  r12, r17               ; + M.H′[4]
    adc  r13, r30               ; + M.H′[5]
    mov  r0, r3                 ; copy it
    adc  r0, r26                ; + carry
    adc  r3, r26                ; + carry
    add  r31, r19               ; + H′, and the carries into its high half @r31=M[6]
    adc  r10, r28               ; + M.H′[1] @r10=M[7]
    adc  r11, r29               ; + M.H′[2] @r11=M[8]
    adc  r6, r16                ; + M.H′[3] @r6=M[9]
    adc  r7, r17                ; + M.H′[4] @r7=M[10]
    adc  r24, r30               ; + M.H′[5] @r24=M[11]
    adc  r25, r15               ; + M.H′[6] @r25=M[12]
    adc  r2, r18                ; + M.H′[7] @r2=M[13]
    adc  r22, r14               ; + M.H′[8] @r22=M[14]
    adc  r23, r5                ; + M.H′[9] @r23=M[15]
    lds  r28, scratch.spill+4   ; M.H′[10]
    adc  r12, r28               ; + M.H′[10] @r12=M[16]
    lds  r19, scratch.spill+33  ; M.H′[11]
    adc  r13, r19               ; + M.H′[11] @r13=M[17]
    adc  r15, r0                ; @r15=M[18]
    adc  r18, r3                ; @r18=M[19]
    adc  r14, r3                ; @r14=M[20]
    adc  r5, r3                 ; @r5=M[21]
    adc  r28, r3                ; @r28=M[22]
    adc  r19, r3                ; @r19=M[23]
opf192_mul_karatsuba.combine:   ; L + H ∓ M in the middle
    lds  r3, scratch.spill+5    ; M.subtract
    eor  r20, r3                ; −M is M with its bits flipped, plus 1
    eor  r27, r3                ; M[1] ⊕ M.subtract
    eor  r9, r3                 ; M[2] ⊕ M.subtract
    eor  r4, r3                 ; M[3] ⊕ M.subtract
    eor  r21, r3                ; M[4] ⊕ M.subtract
    eor  r8, r3                 ; M[5] ⊕ M.subtract
    eor  r31, r3                ; M[6] ⊕ M.subtract
    eor  r10, r3                ; M[7] ⊕ M.subtract
    eor  r11, r3                ; M[8] ⊕ M.subtract
    eor  r6, r3                 ; M[9] ⊕ M.subtract
    eor  r7, r3                 ; M[10] ⊕ M.subtract
    eor  r24, r3                ; M[11] ⊕ M.subtract
    eor  r25, r3                ; M[12] ⊕ M.subtract
    eor  r2, r3                 ; M[13] ⊕ M.subtract
    eor  r22, r3                ; M[14] ⊕ M.subtract
    eor  r23, r3                ; M[15] ⊕ M.subtract
    eor  r12, r3                ; M[16] ⊕ M.subtract
    eor  r13, r3                ; M[17] ⊕ M.subtract
    eor  r15, r3                ; M[18] ⊕ M.subtract
    eor  r18, r3                ; M[19] ⊕ M.subtract
    eor  r14, r3                ; M[20] ⊕ M.subtract
    eor  r5, r3                 ; M[21] ⊕ M.subtract
    eor  r28, r3                ; M[22] ⊕ M.subtract
    eor  r19, r3                ; M[23] ⊕ M.subtract
    asr  r3
    lds  r30, scratch.L+0       ; Q[0]
    adc  r20, r30               ; U ∓ M
    lds  r17, scratch.L+1       ; Q[1]
    adc  r27, r17               ; + L[1]
    lds  r29, scratch.L+2       ; Q[2]
    adc  r9, r29                ; + L[2]
    lds  r16, scratch.L+3       ; Q[3]
    adc  r4, r16                ; + L[3]
    lds  r0, scratch.L+4        ; Q[4]
    adc  r21, r0                ; + L[4]
    lds  r1, scratch.L+5        ; Q[5]
    adc  r8, r1                 ; + L[5]
    lds  r1, scratch.L+6        ; Q[6]
    adc  r31, r1                ; + L[6]
    lds  r1, scratch.L+7        ; Q[7]
    adc  r10, r1                ; + L[7]
    lds  r1, scratch.L+8        ; Q[8]
    adc  r11, r1                ; + L[8]
    lds  r1, scratch.L+9        ; Q[9]
    adc  r6, r1                 ; + L[9]
    lds  r1, scratch.L+10       ; Q[10]
    adc  r7, r1                 ; + L[10]
    lds  r1, scratch.L+11       ; Q[11]
    adc  r24, r1                ; + L[11]
    lds  r1, scratch.spill+6    ; H′[0]
    adc  r25, r1                ; + H′[0]
    lds  r0, scratch.spill+7    ; H′[1]
    adc  r2, r0                 ; + H′[1]
    lds  r16, scratch.spill+8   ; H′[2]
    adc  r22, r16               ; + H′[2]
    lds  r17, scratch.spill+9   ; H′[3]
    adc  r23, r17               ; + H′[3]
    lds  r30, scratch.spill+10  ; H′[4]
    adc  r12, r30               ; + H′[4]
    lds  r29, scratch.spill+11  ; H′[5]
    adc  r13, r29               ; + H′[5]
    lds  r29, scratch.spill+12  ; H′[6]
    adc  r15, r29               ; + H′[6]
    lds  r29, scratch.spill+13  ; H′[7]
    adc  r18, r29               ; + H′[7]
    lds  r29, scratch.spill+14  ; H′[8]
    adc  r14, r29               ; + H′[8]
    lds  r29, scratch.spill+15  ; H′[9]
    adc  r5, r29                ; + H′[9]
    lds  r29, scratch.spill+16  ; H′[10]
    adc  r28, r29               ; + H′[10]
    lds  r29, scratch.spill+17  ; H′[11]
    adc  r19, r29               ; + H′[11]
    mov  r29, r3                ; copy it
    adc  r29, r26               ; + carry
    adc  r3, r26                ; + carry
    add  r20, r1                ; + H′, and the carries into its high half @r20=Z[12] @r20=Q[12]
    adc  r27, r0                ; + H′[1] @r27=Z[13] @r27=Q[13]
    adc  r16, r9                ; + H′[2] @r16=Z[14] @r16=Q[14]
    adc  r17, r4                ; + H′[3] @r17=Z[15] @r17=Q[15]
    adc  r21, r30               ; + H′[4] @r21=Z[16] @r21=Q[16]
    lds  r30, scratch.spill+11  ; H′[5]
    adc  r30, r8                ; + H′[5] @r30=Z[17] @r30=Q[17]
    lds  r8, scratch.spill+12   ; H′[6]
    adc  r31, r8                ; + H′[6] @r31=Z[18] @r31=Q[18]
    lds  r8, scratch.spill+13   ; H′[7]
    adc  r10, r8                ; + H′[7] @r10=Z[19] @r10=Q[19]
    lds  r8, scratch.spill+14   ; H′[8]
    adc  r11, r8                ; + H′[8] @r11=Z[20] @r11=Q[20]
    lds  r8, scratch.spill+15   ; H′[9]
    adc  r6, r8                 ; + H′[9] @r6=Z[21] @r6=Q[21]
    lds  r8, scratch.spill+16   ; H′[10]
    adc  r7, r8                 ; + H′[10] @r7=Z[22]
    lds  r8, scratch.spill+17   ; H′[11]
    adc  r24, r8                ; + H′[11] @r24=Z[23]
    lds  r8, scratch.spill+18   ; H′[12]
    adc  r25, r8                ; + H′[12] @r25=Z[24]
    lds  r4, scratch.spill+19   ; H′[13]
    adc  r2, r4                 ; + H′[13] @r2=Z[25]
    lds  r9, scratch.spill+20   ; H′[14]
    adc  r22, r9                ; + H′[14] @r22=Z[26]
    lds  r0, scratch.spill+21   ; H′[15]
    adc  r23, r0                ; + H′[15] @r23=Z[27]
    lds  r1, scratch.spill+22   ; H′[16]
    adc  r12, r1                ; + H′[16] @r12=Z[28]
    sts  scratch.Z+28, r12      ; Z[28]
    lds  r12, scratch.spill+23  ; H′[17]
    adc  r13, r12               ; + H′[17] @r13=Z[29]
    sts  scratch.Z+29, r13      ; Z[29]
    lds  r13, scratch.spill+24  ; H′[18]
    adc  r15, r13               ; + H′[18] @r15=Z[30]
    sts  scratch.Z+30, r15      ; Z[30]
    lds  r15, scratch.spill+25  ; H′[19]
    adc  r18, r15               ; + H′[19] @r18=Z[31]
    sts  scratch.Z+31, r18      ; Z[31]
    lds  r18, scratch.spill+26  ; H′[20]
    adc  r14, r18               ; + H′[20] @r14=Z[32]
    sts  scratch.Z+32, r14      ; Z[32]
    lds  r14, scratch.spill+27  ; H′[21]
    adc  r5, r14                ; + H′[21] @r5=Z[33]
    sts  scratch.Z+33, r5       ; Z[33]
    lds  r5, scratch.spill+28   ; H′[22]
    adc  r28, r5                ; + H′[22] @r28=Z[34]
    sts  scratch.Z+34, r28      ; Z[34]
    lds  r28, scratch.spill+29  ; H′[23]
    adc  r19, r28               ; + H′[23] @r19=Z[35]
    sts  scratch.Z+35, r19      ; Z[35]
    adc  r8, r29                ; @r8=Z[36]
    sts  scratch.Z+36, r8       ; Z[36]
    adc  r4, r3                 ; @r4=Z[37]
    sts  scratch.Z+37, r4       ; Z[37]
    adc  r9, r3                 ; @r9=Z[38]
    sts  scratch.Z+38, r9       ; Z[38]
    adc  r0, r3                 ; @r0=Z[39]
    sts  scratch.Z+39, r0       ; Z[39]
    adc  r1, r3                 ; @r1=Z[40]
    sts  scratch.Z+40, r1       ; Z[40]
    adc  r12, r3                ; @r12=Z[41]
    sts  scratch.Z+41, r12      ; Z[41]
    adc  r13, r3                ; @r13=Z[42]
    sts  scratch.Z+42, r13      ; Z[42]
    adc  r15, r3                ; @r15=Z[43]
    sts  scratch.Z+43, r15      ; Z[43]
    adc  r18, r3                ; @r18=Z[44]
    sts  scratch.Z+44, r18      ; Z[44]
    adc  r14, r3                ; @r14=Z[45]
    sts  scratch.Z+45, r14      ; Z[45]
    adc  r5, r3                 ; @r5=Z[46]
    sts  scratch.Z+46, r5       ; Z[46]
    adc  r28, r3                ; @r28=Z[47]
    sts  scratch.Z+47, r28      ; Z[47]
opf192_mul_karatsuba.quotient:  ; QU = the part of Q·p that lies above the low half
    lds  r8, scratch.L+0        ; Q[0]
    lds  r14, constant.u+1      ; u[1] @r14=u[1]
    mul  r8, r14                ; Q[0]·u[1] → Q·u[1]
    movw r12, r0                ; place it in two empty bytes
    lds  r15, constant.u+0      ; u[0] @r15=u[0]
    mul  r8, r15                ; Q[0]·u[0] → Q·u[0]
    add  r12, r1                ; Q·u[1] + high
    adc  r13, r26               ; Q·u[2] + carry
    lds  r4, scratch.L+1        ; Q[1]
    mov  r19, r0                ; Q·u[0]
    mul  r4, r14                ; Q[1]·u[1] → Q·u[2]
    movw r28, r0                ; park it
    mul  r4, r15                ; Q[1]·u[0] → Q·u[1]
    add  r12, r0                ; Q·u[1] + low
    adc  r13, r1                ; Q·u[2] + high
    adc  r29, r26               ; parked high + carry
    add  r28, r13               ; Q·u[2] + parked low
    adc  r29, r26               ; parked high + carry
    sub  r7, r19                ; Q·u reaches into the top two bytes of Q @r7=Q[22]
    sbc  r24, r12               ; Z[23] − Q·u[1] @r24=Q[23]
    clr  r19
    adc  r19, r26               ; + carry
    lds  r13, scratch.L+2       ; Q[2]
    mul  r13, r14               ; Q[2]·u[1] → Q·u[3]
    mov  r8, r0                 ; park it
    mov  r3, r1
    mul  r13, r15               ; Q[2]·u[0] → Q·u[2]
    add  r28, r0                ; Q·u[2] + low
    adc  r29, r1                ; Q·u[3] + high
    adc  r3, r26                ; parked high + carry
    add  r28, r19               ; Q·u[2] + borrow @r28=QU[0]
    adc  r29, r8                ; Q·u[3] + parked low
    adc  r3, r26                ; parked high + carry
    lds  r13, scratch.L+3       ; Q[3]
    mul  r13, r14               ; Q[3]·u[1] → Q·u[4]
    movw r18, r0                ; park it
    mul  r13, r15               ; Q[3]·u[0] → Q·u[3]
    add  r29, r0                ; Q·u[3] + low @r29=QU[1]
    adc  r3, r1                 ; Q·u[4] + high
    adc  r19, r26               ; parked high + carry
    add  r3, r18                ; Q·u[4] + parked low
    adc  r19, r26               ; parked high + carry
    lds  r12, scratch.L+4       ; Q[4]
    mul  r12, r14               ; Q[4]·u[1] → Q·u[5]
    movw r8, r0                 ; park it
    mul  r12, r15               ; Q[4]·u[0] → Q·u[4]
    add  r3, r0                 ; Q·u[4] + low @r3=QU[2]
    adc  r19, r1                ; Q·u[5] + high
    adc  r9, r26                ; parked high + carry
    add  r8, r19                ; Q·u[5] + parked low
    adc  r9, r26                ; parked high + carry
    lds  r13, scratch.L+5       ; Q[5]
    mul  r13, r14               ; Q[5]·u[1] → Q·u[6]
    movw r4, r0                 ; park it
    mul  r13, r15               ; Q[5]·u[0] → Q·u[5]
    add  r8, r0                 ; Q·u[5] + low @r8=QU[3]
    adc  r9, r1                 ; Q·u[6] + high
    adc  r5, r26                ; parked high + carry
    add  r9, r4                 ; Q·u[6] + parked low
    adc  r5, r26                ; parked high + carry
    lds  r13, scratch.L+6       ; Q[6]
    mul  r13, r14               ; Q[6]·u[1] → Q·u[7]
    movw r18, r0                ; park it
    mul  r13, r15               ; Q[6]·u[0] → Q·u[6]
    add  r9, r0                 ; Q·u[6] + low @r9=QU[4]
    adc  r5, r1                 ; Q·u[7] + high
    adc  r19, r26               ; parked high + carry
    add  r18, r5                ; Q·u[7] + parked low
    adc  r19, r26               ; parked high + carry
    lds  r5, scratch.L+7        ; Q[7]
    mul  r5, r14                ; Q[7]·u[1] → Q·u[8]
    movw r12, r0                ; park it
    mul  r5, r15                ; Q[7]·u[0] → Q·u[7]
    add  r18, r0                ; Q·u[7] + low @r18=QU[5]
    adc  r19, r1                ; Q·u[8] + high
    adc  r13, r26               ; parked high + carry
    add  r19, r12               ; Q·u[8] + parked low
    adc  r13, r26               ; parked high + carry
    lds  r12, scratch.L+8       ; Q[8]
    mul  r12, r14               ; Q[8]·u[1] → Q·u[9]
    movw r4, r0                 ; park it
    mul  r12, r15               ; Q[8]·u[0] → Q·u[8]
    add  r19, r0                ; Q·u[8] + low @r19=QU[6]
    sts  scratch.spill+2, r19   ; QU[6]
    adc  r13, r1                ; Q·u[9] + high
    adc  r5, r26                ; parked high + carry
    add  r13, r4                ; Q·u[9] + parked low
    adc  r5, r26                ; parked high + carry
    lds  r12, scratch.L+9       ; Q[9]
    mul  r12, r14               ; Q[9]·u[1] → Q·u[10]
    mov  r4, r0                 ; park it
    mov  r19, r1
    mul  r12, r15               ; Q[9]·u[0] → Q·u[9]
    add  r13, r0                ; Q·u[9] + low @r13=QU[7]
    sts  scratch.spill+3, r13   ; QU[7]
    adc  r5, r1                 ; Q·u[10] + high
    adc  r19, r26               ; parked high + carry
    add  r4, r5                 ; Q·u[10] + parked low
    adc  r19, r26               ; parked high + carry
    lds  r5, scratch.L+10       ; Q[10]
    mul  r5, r14                ; Q[10]·u[1] → Q·u[11]
    movw r12, r0                ; park it
    mul  r5, r15                ; Q[10]·u[0] → Q·u[10]
    add  r4, r0                 ; Q·u[10] + low @r4=QU[8]
    sts  scratch.spill+4, r4    ; QU[8]
    adc  r19, r1                ; Q·u[11] + high
    adc  r13, r26               ; parked high + carry
    add  r19, r12               ; Q·u[11] + parked low
    adc  r13, r26               ; parked high + carry
    lds  r12, scratch.L+11      ; Q[11]
    mul  r12, r14               ; Q[11]·u[1] → Q·u[12]
    movw r4, r0                 ; park it
    mul  r12, r15               ; Q[11]·u[0] → Q·u[11]
    add  r19, r0                ; Q·u[11] + low @r19=QU[9]
    adc  r13, r1                ; Q·u[12] + high
    adc  r5, r26                ; parked high + carry
    add  r4, r13                ; Q·u[12] + parked low
    adc  r5, r26                ; parked high + carry
    mul  r20, r14               ; Q[12]·u[1] → Q·u[13]
    movw r12, r0                ; park it
    mul  r20, r15               ; Q[12]·u[0] → Q·u[12]
    add  r4, r0                 ; Q·u[12] + low @r4=QU[10]
    adc  r5, r1                 ; Q·u[13] + high
    adc  r13, r26               ; parked high + carry
    add  r5, r12                ; Q·u[13] + parked low
    adc  r13, r26               ; parked high + carry
    mul  r27, r14               ; Q[13]·u[1] → Q·u[14]
    mov  r20, r0                ; park it
    mov  r12, r1
    mul  r27, r15               ; Q[13]·u[0] → Q·u[13]
    add  r5, r0                 ; Q·u[13] + low @r5=QU[11]
    adc  r13, r1                ; Q·u[14] + high
    adc  r12, r26               ; parked high + carry
    add  r13, r20               ; Q·u[14] + parked low
    adc  r12, r26               ; parked high + carry
    mul  r16, r14               ; Q[14]·u[1] → Q·u[15]
    mov  r20, r0                ; park it
    mov  r27, r1
    mul  r16, r15               ; Q[14]·u[0] → Q·u[14]
    add  r13, r0                ; Q·u[14] + low @r13=QU[12]
    adc  r12, r1                ; Q·u[15] + high
    adc  r27, r26               ; parked high + carry
    add  r12, r20               ; Q·u[15] + parked low
    adc  r27, r26               ; parked high + carry
    mul  r17, r14               ; Q[15]·u[1] → Q·u[16]
    mov  r16, r0                ; park it
    mov  r20, r1
    mul  r17, r15               ; Q[15]·u[0] → Q·u[15]
    add  r12, r0                ; Q·u[15] + low @r12=QU[13]
    adc  r27, r1                ; Q·u[16] + high
    adc  r20, r26               ; parked high + carry
    add  r27, r16               ; Q·u[16] + parked low
    adc  r20, r26               ; parked high + carry
    mul  r21, r14               ; Q[16]·u[1] → Q·u[17]
    movw r16, r0                ; park it
    mul  r21, r15               ; Q[16]·u[0] → Q·u[16]
    add  r27, r0                ; Q·u[16] + low @r27=QU[14]
    adc  r20, r1                ; Q·u[17] + high
    adc  r17, r26               ; parked high + carry
    add  r16, r20               ; Q·u[17] + parked low
    adc  r17, r26               ; parked high + carry
    mul  r30, r14               ; Q[17]·u[1] → Q·u[18]
    movw r20, r0                ; park it
    mul  r30, r15               ; Q[17]·u[0] → Q·u[17]
    add  r16, r0                ; Q·u[17] + low @r16=QU[15]
    adc  r17, r1                ; Q·u[18] + high
    adc  r21, r26               ; parked high + carry
    add  r17, r20               ; Q·u[18] + parked low
    adc  r21, r26               ; parked high + carry
    mul  r31, r14               ; Q[18]·u[1] → Q·u[19]
    mov  r30, r0                ; park it
    mov  r20, r1
    mul  r31, r15               ; Q[18]·u[0] → Q·u[18]
    add  r17, r0                ; Q·u[18] + low @r17=QU[16]
    adc  r21, r1                ; Q·u[19] + high
    adc  r20, r26               ; parked high + carry
    add  r21, r30               ; Q·u[19] + parked low
    adc  r20, r26               ; parked high + carry
    mul  r10, r14               ; Q[19]·u[1] → Q·u[20]
    movw r30, r0                ; park it
    mul  r10, r15               ; Q[19]·u[0] → Q·u[19]
    add  r21, r0                ; Q·u[19] + low @r21=QU[17]
    adc  r20, r1                ; Q·u[20] + high
    adc  r31, r26               ; parked high + carry
    add  r20, r30               ; Q·u[20] + parked low
    adc  r31, r26               ; parked high + carry
    mul  r11, r14               ; Q[20]·u[1] → Q·u[21]
    mov  r10, r0                ; park it
    mov  r30, r1
    mul  r11, r15               ; Q[20]·u[0] → Q·u[20]
    add  r20, r0                ; Q·u[20] + low @r20=QU[18]
    adc  r31, r1                ; Q·u[21] + high
    adc  r30, r26               ; parked high + carry
    add  r31, r10               ; Q·u[21] + parked low
    adc  r30, r26               ; parked high + carry
    mul  r6, r14                ; Q[21]·u[1] → Q·u[22]
    movw r10, r0                ; park it
    mul  r6, r15                ; Q[21]·u[0] → Q·u[21]
    add  r31, r0                ; Q·u[21] + low @r31=QU[19]
    adc  r30, r1                ; Q·u[22] + high
    adc  r11, r26               ; parked high + carry
    add  r10, r30               ; Q·u[22] + parked low
    adc  r11, r26               ; parked high + carry
    mul  r7, r14                ; Q[22]·u[1] → Q·u[23]
    mov  r6, r0                 ; park it
    mov  r30, r1
    mul  r7, r15                ; Q[22]·u[0] → Q·u[22]
    add  r10, r0                ; Q·u[22] + low @r10=QU[20]
    adc  r11, r1                ; Q·u[23] + high
    adc  r30, r26               ; parked high + carry
    add  r11, r6                ; Q·u[23] + parked low
    adc  r30, r26               ; parked high + carry
    mul  r24, r14               ; Q[23]·u[1] → Q·u[24]
    movw r6, r0                 ; park it
    mul  r24, r15               ; Q[23]·u[0] → Q·u[23]
    add  r11, r0                ; Q·u[23] + low @r11=QU[21]
    adc  r30, r1                ; Q·u[24] + high
    adc  r7, r26                ; parked high + carry
    add  r30, r6                ; Q·u[24] + parked low @r30=QU[22]
    adc  r7, r26                ; parked high + carry @r7=QU[23]
opf192_mul_karatsuba.reduce:    ; the high half of Z, less QU
    sub  r25, r28               ; Z[24] − QU[0]
    sbc  r2, r29                ; Z[25] − QU[1]
    sbc  r22, r3                ; Z[26] − QU[2]
    sbc  r23, r8                ; Z[27] − QU[3]
    lds  r24, scratch.Z+28      ; Z[28]
    sbc  r24, r9                ; Z[28] − QU[4]
    lds  r9, scratch.Z+29       ; Z[29]
    sbc  r9, r18                ; Z[29] − QU[5]
    lds  r3, scratch.Z+30       ; Z[30]
    lds  r6, scratch.spill+2    ; QU[6]
    sbc  r3, r6                 ; Z[30] − QU[6]
    lds  r6, scratch.Z+31       ; Z[31]
    lds  r29, scratch.spill+3   ; QU[7]
    sbc  r6, r29                ; Z[31] − QU[7]
    lds  r29, scratch.Z+32      ; Z[32]
    lds  r18, scratch.spill+4   ; QU[8]
    sbc  r29, r18               ; Z[32] − QU[8]
    lds  r18, scratch.Z+33      ; Z[33]
    sbc  r18, r19               ; Z[33] − QU[9]
    lds  r19, scratch.Z+34      ; Z[34]
    sbc  r19, r4                ; Z[34] − QU[10]
    lds  r28, scratch.Z+35      ; Z[35]
    sbc  r28, r5                ; Z[35] − QU[11]
    lds  r4, scratch.Z+36       ; Z[36]
    sbc  r4, r13                ; Z[36] − QU[12]
    lds  r13, scratch.Z+37      ; Z[37]
    sbc  r13, r12               ; Z[37] − QU[13]
    lds  r8, scratch.Z+38       ; Z[38]
    sbc  r8, r27                ; Z[38] − QU[14]
    lds  r5, scratch.Z+39       ; Z[39]
    sbc  r5, r16                ; Z[39] − QU[15]
    lds  r16, scratch.Z+40      ; Z[40]
    sbc  r16, r17               ; Z[40] − QU[16]
    lds  r17, scratch.Z+41      ; Z[41]
    sbc  r17, r21               ; Z[41] − QU[17]
    lds  r27, scratch.Z+42      ; Z[42]
    sbc  r27, r20               ; Z[42] − QU[18]
    lds  r20, scratch.Z+43      ; Z[43]
    sbc  r20, r31               ; Z[43] − QU[19]
    lds  r21, scratch.Z+44      ; Z[44]
    sbc  r21, r10               ; Z[44] − QU[20]
    lds  r10, scratch.Z+45      ; Z[45]
    sbc  r10, r11               ; Z[45] − QU[21]
    lds  r11, scratch.Z+46      ; Z[46]
    sbc  r11, r30               ; Z[46] − QU[22]
    lds  r12, scratch.Z+47      ; Z[47]
    sbc  r12, r7                ; Z[47] − QU[23]
opf192_mul_karatsuba.correct:   ; add p if that was negative, else 0, and store
    sbc  r7, r7                 ; FF after an overflow, else 00
    and  r15, r7                ; u[0] mask
    and  r14, r7                ; u[1] mask
    neg  r7                     ; p’s 1, or 0
    add  r25, r7
    lds  r30, scratch.spill+0   ; pointer to r
    lds  r31, scratch.spill+1
    std  Z+0, r25               ; r[0]
    adc  r2, r26                ; result[1] + carry
    std  Z+1, r2                ; r[1]
    adc  r22, r26               ; result[2] + carry
    std  Z+2, r22               ; r[2]
    adc  r23, r26               ; result[3] + carry
    std  Z+3, r23               ; r[3]
    adc  r24, r26               ; result[4] + carry
    std  Z+4, r24               ; r[4]
    adc  r9, r26                ; result[5] + carry
    std  Z+5, r9                ; r[5]
    adc  r3, r26                ; result[6] + carry
    std  Z+6, r3                ; r[6]
    adc  r6, r26                ; result[7] + carry
    std  Z+7, r6                ; r[7]
    adc  r29, r26               ; result[8] + carry
    std  Z+8, r29               ; r[8]
    adc  r18, r26               ; result[9] + carry
    std  Z+9, r18               ; r[9]
    adc  r19, r26               ; result[10] + carry
    std  Z+10, r19              ; r[10]
    adc  r28, r26               ; result[11] + carry
    std  Z+11, r28              ; r[11]
    adc  r4, r26                ; result[12] + carry
    std  Z+12, r4               ; r[12]
    adc  r13, r26               ; result[13] + carry
    std  Z+13, r13              ; r[13]
    adc  r8, r26                ; result[14] + carry
    std  Z+14, r8               ; r[14]
    adc  r5, r26                ; result[15] + carry
    std  Z+15, r5               ; r[15]
    adc  r16, r26               ; result[16] + carry
    std  Z+16, r16              ; r[16]
    adc  r17, r26               ; result[17] + carry
    std  Z+17, r17              ; r[17]
    adc  r27, r26               ; result[18] + carry
    std  Z+18, r27              ; r[18]
    adc  r20, r26               ; result[19] + carry
    std  Z+19, r20              ; r[19]
    adc  r21, r26               ; result[20] + carry
    std  Z+20, r21              ; r[20]
    adc  r10, r26               ; result[21] + carry
    std  Z+21, r10              ; r[21]
    adc  r11, r15               ; result[22] + masked u[0]
    std  Z+22, r11              ; r[22]
    adc  r12, r14               ; result[23] + masked u[1]
    std  Z+23, r12              ; r[23]
opf192_mul_karatsuba.leave:     ; restore the caller’s registers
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
    .size opf192_mul_karatsuba, . - opf192_mul_karatsuba
