; opf160_mul_karatsuba: r = A·B / 2^160 mod p, for p = 52542·2^144 + 1.
; r, A and B are 20 bytes, little-endian, at r25:r24, r23:r22 and r21:r20. r may alias an input.
; Values may exceed p unless said otherwise. Branch-free. Not re-entrant: the scratch is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 26
    .comm scratch.L, 20
    .comm scratch.H, 5
    .comm scratch.M, 5
    .comm scratch.Z, 40
    .section .rodata.opf160_mul_karatsuba.u, "a", @progbits
    .type constant.u, @object
    .size constant.u, 2
constant.u:
    .byte 62, 205
    .section .text.opf160_mul_karatsuba, "ax", @progbits
    .global opf160_mul_karatsuba
    .type opf160_mul_karatsuba, @function
opf160_mul_karatsuba:
opf160_mul_karatsuba.enter:     ; save the caller’s registers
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
opf160_mul_karatsuba.L:         ; L = A[0..9]·B[0..9]
opf160_mul_karatsuba.L.L:       ; L = A[0..4]·B[0..4]
    ldd  r5, Z+0                ; A[0]
    ldd  r22, Y+0               ; B[0]
    mul  r5, r22                ; A[0]·B[0] → L.L[0]
    movw r2, r0                 ; place it in two empty bytes @r2=L.L[0] @r2=L[0] @r2=Z[0] @r2=Q[0]
    sts  scratch.L+0, r2        ; Q[0]
    ldd  r17, Y+2               ; B[2]
    mul  r5, r17                ; A[0]·B[2] → L.L[2]
    movw r20, r0                ; place it in two empty bytes
    ldd  r23, Y+4               ; B[4]
    mul  r5, r23                ; A[0]·B[4] → L.L[4]
    movw r12, r0                ; place it in two empty bytes
    ldd  r9, Y+1                ; B[1]
    mul  r5, r9                 ; A[0]·B[1] → L.L[1]
    add  r3, r0                 ; L.L[1] + low
    adc  r20, r1                ; L.L[2] + high
    clr  r8                     ; zero
    adc  r21, r8                ; L.L[3] + carry
    ldd  r16, Y+3               ; B[3]
    mul  r5, r16                ; A[0]·B[3] → L.L[3]
    add  r21, r0                ; L.L[3] + low
    adc  r12, r1                ; L.L[4] + high
    adc  r13, r8                ; L.L[5] + carry
    ldd  r10, Z+1               ; A[1]
    mul  r10, r23               ; A[1]·B[4] → L.L[5]
    movw r24, r0                ; park it
    mul  r10, r22               ; A[1]·B[0] → L.L[1]
    movw r6, r0                 ; park it
    mul  r10, r17               ; A[1]·B[2] → L.L[3]
    add  r3, r6                 ; L.L[1] + parked low @r3=L.L[1] @r3=L[1] @r3=Z[1] @r3=Q[1]
    sts  scratch.L+1, r3        ; Q[1]
    adc  r20, r7                ; L.L[2] + parked high
    adc  r21, r0                ; L.L[3] + low
    adc  r12, r1                ; L.L[4] + high
    adc  r13, r24               ; L.L[5] + parked low
    adc  r25, r8                ; parked high + carry
    mul  r10, r9                ; A[1]·B[1] → L.L[2]
    movw r6, r0                 ; park it
    mul  r10, r16               ; A[1]·B[3] → L.L[4]
    add  r6, r20                ; L.L[2] + parked low
    adc  r7, r21                ; L.L[3] + parked high
    adc  r12, r0                ; L.L[4] + low
    adc  r13, r1                ; L.L[5] + high
    adc  r25, r8                ; parked high + carry
    ldd  r11, Z+2               ; A[2]
    mul  r11, r23               ; A[2]·B[4] → L.L[6]
    movw r2, r0                 ; park it
    mul  r11, r22               ; A[2]·B[0] → L.L[2]
    movw r14, r0                ; park it
    mul  r11, r17               ; A[2]·B[2] → L.L[4]
    add  r6, r14                ; L.L[2] + parked low @r6=L.L[2] @r6=L[2] @r6=Z[2] @r6=Q[2]
    sts  scratch.L+2, r6        ; Q[2]
    adc  r15, r7                ; L.L[3] + parked high
    adc  r12, r0                ; L.L[4] + low
    adc  r13, r1                ; L.L[5] + high
    adc  r25, r2                ; L.L[6] + parked low
    adc  r3, r8                 ; parked high + carry
    mul  r11, r9                ; A[2]·B[1] → L.L[3]
    movw r20, r0                ; park it
    mul  r11, r16               ; A[2]·B[3] → L.L[5]
    add  r15, r20               ; L.L[3] + parked low
    adc  r12, r21               ; L.L[4] + parked high
    adc  r13, r0                ; L.L[5] + low
    adc  r25, r1                ; L.L[6] + high
    adc  r3, r8                 ; parked high + carry
    ldd  r2, Z+3                ; A[3]
    mul  r2, r23                ; A[3]·B[4] → L.L[7]
    movw r20, r0                ; park it
    mul  r2, r22                ; A[3]·B[0] → L.L[3]
    movw r26, r0                ; park it
    mul  r2, r17                ; A[3]·B[2] → L.L[5]
    add  r15, r26               ; L.L[3] + parked low @r15=L.L[3] @r15=L[3] @r15=Z[3] @r15=Q[3]
    sts  scratch.L+3, r15       ; Q[3]
    adc  r12, r27               ; L.L[4] + parked high
    adc  r13, r0                ; L.L[5] + low
    adc  r25, r1                ; L.L[6] + high
    adc  r3, r20                ; L.L[7] + parked low
    adc  r21, r8                ; parked high + carry
    mul  r2, r9                 ; A[3]·B[1] → L.L[4]
    movw r18, r0                ; park it
    mul  r2, r16                ; A[3]·B[3] → L.L[6]
    add  r18, r12               ; L.L[4] + parked low
    adc  r13, r19               ; L.L[5] + parked high
    adc  r25, r0                ; L.L[6] + low
    adc  r3, r1                 ; L.L[7] + high
    adc  r21, r8                ; parked high + carry
    ldd  r20, Z+4               ; A[4]
    mul  r20, r23               ; A[4]·B[4] → L.L[8]
    movw r6, r0                 ; park it
    mul  r20, r22               ; A[4]·B[0] → L.L[4]
    movw r26, r0                ; park it
    mul  r20, r17               ; A[4]·B[2] → L.L[6]
    add  r18, r26               ; L.L[4] + parked low @r18=L.L[4] @r18=L[4] @r18=Z[4] @r18=Q[4]
    sts  scratch.L+4, r18       ; Q[4]
    adc  r13, r27               ; L.L[5] + parked high
    adc  r25, r0                ; L.L[6] + low
    adc  r3, r1                 ; L.L[7] + high
    adc  r21, r6                ; L.L[8] + parked low
    adc  r7, r8                 ; parked high + carry
    mul  r20, r9                ; A[4]·B[1] → L.L[5]
    movw r26, r0                ; park it
    mul  r20, r16               ; A[4]·B[3] → L.L[7]
    add  r26, r13               ; L.L[5] + parked low @r26=L.L[5]
    adc  r27, r25               ; L.L[6] + parked high @r27=L.L[6]
    adc  r3, r0                 ; L.L[7] + low @r3=L.L[7]
    adc  r21, r1                ; L.L[8] + high @r21=L.L[8]
    adc  r7, r8                 ; parked high + carry @r7=L.L[9]
opf160_mul_karatsuba.L.differences: ; |low half − high half|
    ldd  r19, Z+5               ; A[5]
    sub  r5, r19                ; A[0] − A[5]
    ldd  r18, Z+6               ; A[6]
    sbc  r10, r18               ; A[1] − A[6]
    ldd  r6, Z+7                ; A[7]
    sbc  r11, r6                ; A[2] − A[7]
    ldd  r12, Z+8               ; A[8]
    sbc  r2, r12                ; A[3] − A[8]
    ldd  r31, Z+9               ; A[9]
    sbc  r20, r31               ; A[4] − A[9]
    sbc  r24, r24               ; FF if that was negative
    eor  r5, r24                ; if so, negate: flip the bits and subtract −1
    sub  r5, r24                ; − mask
    eor  r10, r24               ; ⊕ mask
    sbc  r10, r24               ; − mask
    eor  r11, r24               ; ⊕ mask
    sbc  r11, r24               ; − mask
    eor  r2, r24                ; ⊕ mask
    sbc  r2, r24                ; − mask
    eor  r20, r24               ; ⊕ mask
    sbc  r20, r24               ; − mask
    ldd  r4, Y+5                ; B[5]
    sub  r22, r4                ; B[0] − B[5]
    ldd  r14, Y+6               ; B[6]
    sbc  r9, r14                ; B[1] − B[6]
    ldd  r15, Y+7               ; B[7]
    sbc  r17, r15               ; B[2] − B[7]
    ldd  r30, Y+8               ; B[8]
    sbc  r16, r30               ; B[3] − B[8]
    ldd  r13, Y+9               ; B[9]
    sbc  r23, r13               ; B[4] − B[9]
    sbc  r28, r28               ; FF if that was negative
    eor  r22, r28               ; if so, negate: flip the bits and subtract −1
    sub  r22, r28               ; − mask
    eor  r9, r28                ; ⊕ mask
    sbc  r9, r28                ; − mask
    eor  r17, r28               ; ⊕ mask
    sbc  r17, r28               ; − mask
    eor  r16, r28               ; ⊕ mask
    sbc  r16, r28               ; − mask
    eor  r23, r28               ; ⊕ mask
    sbc  r23, r28               ; − mask
    eor  r24, r28               ; FF if the signs agree: then M is subtracted
    com  r24                    ; @r24=L.M.subtract
    sts  scratch.spill+6, r24   ; L.M.subtract
opf160_mul_karatsuba.L.H:       ; H′ = A[5..9]·B[5..9] + high half of L
    mul  r19, r13               ; A[5]·B[9] → L.H[4]
    movw r24, r0                ; park it
    mul  r19, r4                ; A[5]·B[5] → L.H[0]
    movw r28, r0                ; park it
    mul  r19, r15               ; A[5]·B[7] → L.H[2]
    add  r26, r28               ; L.L[5] + parked low @r26=L.H′[0]
    adc  r27, r29               ; L.L[6] + parked high
    adc  r3, r0                 ; L.L[7] + low
    adc  r21, r1                ; L.L[8] + high
    adc  r7, r24                ; L.L[9] + parked low
    adc  r25, r8                ; parked high + carry
    mul  r19, r14               ; A[5]·B[6] → L.H[1]
    movw r28, r0                ; park it
    mul  r19, r30               ; A[5]·B[8] → L.H[3]
    add  r27, r28               ; L.H[1] + parked low
    adc  r3, r29                ; L.H[2] + parked high
    adc  r21, r0                ; L.H[3] + low
    adc  r7, r1                 ; L.H[4] + high
    adc  r25, r8                ; parked high + carry
    mul  r18, r13               ; A[6]·B[9] → L.H[5]
    movw r28, r0                ; park it
    mul  r18, r4                ; A[6]·B[5] → L.H[1]
    mov  r24, r0                ; park it
    mov  r19, r1
    mul  r18, r15               ; A[6]·B[7] → L.H[3]
    add  r27, r24               ; L.H[1] + parked low @r27=L.H′[1]
    adc  r3, r19                ; L.H[2] + parked high
    adc  r21, r0                ; L.H[3] + low
    adc  r7, r1                 ; L.H[4] + high
    adc  r28, r25               ; L.H[5] + parked low
    adc  r29, r8                ; parked high + carry
    mul  r18, r14               ; A[6]·B[6] → L.H[2]
    movw r24, r0                ; park it
    mul  r18, r30               ; A[6]·B[8] → L.H[4]
    add  r3, r24                ; L.H[2] + parked low
    adc  r21, r25               ; L.H[3] + parked high
    adc  r7, r0                 ; L.H[4] + low
    adc  r28, r1                ; L.H[5] + high
    adc  r29, r8                ; parked high + carry
    mul  r6, r13                ; A[7]·B[9] → L.H[6]
    movw r18, r0                ; park it
    mul  r6, r4                 ; A[7]·B[5] → L.H[2]
    movw r24, r0                ; park it
    mul  r6, r15                ; A[7]·B[7] → L.H[4]
    add  r3, r24                ; L.H[2] + parked low @r3=L.H′[2]
    adc  r21, r25               ; L.H[3] + parked high
    adc  r7, r0                 ; L.H[4] + low
    adc  r28, r1                ; L.H[5] + high
    adc  r29, r18               ; L.H[6] + parked low
    adc  r19, r8                ; parked high + carry
    mul  r6, r14                ; A[7]·B[6] → L.H[3]
    mov  r24, r0                ; park it
    mov  r18, r1
    mul  r6, r30                ; A[7]·B[8] → L.H[5]
    add  r21, r24               ; L.H[3] + parked low
    adc  r18, r7                ; L.H[4] + parked high
    adc  r28, r0                ; L.H[5] + low
    adc  r29, r1                ; L.H[6] + high
    adc  r19, r8                ; parked high + carry
    mul  r12, r13               ; A[8]·B[9] → L.H[7]
    movw r24, r0                ; park it
    mul  r12, r4                ; A[8]·B[5] → L.H[3]
    movw r6, r0                 ; park it
    mul  r12, r15               ; A[8]·B[7] → L.H[5]
    add  r21, r6                ; L.H[3] + parked low @r21=L.H′[3]
    adc  r7, r18                ; L.H[4] + parked high
    adc  r28, r0                ; L.H[5] + low
    adc  r29, r1                ; L.H[6] + high
    adc  r24, r19               ; L.H[7] + parked low
    adc  r25, r8                ; parked high + carry
    mul  r12, r14               ; A[8]·B[6] → L.H[4]
    movw r18, r0                ; park it
    mul  r12, r30               ; A[8]·B[8] → L.H[6]
    add  r18, r7                ; L.H[4] + parked low
    adc  r28, r19               ; L.H[5] + parked high
    adc  r29, r0                ; L.H[6] + low
    adc  r24, r1                ; L.H[7] + high
    adc  r25, r8                ; parked high + carry
    mul  r31, r13               ; A[9]·B[9] → L.H[8]
    movw r6, r0                 ; park it
    mul  r31, r4                ; A[9]·B[5] → L.H[4]
    movw r12, r0                ; park it
    mul  r31, r15               ; A[9]·B[7] → L.H[6]
    add  r12, r18               ; L.H[4] + parked low @r12=L.H′[4]
    adc  r28, r13               ; L.H[5] + parked high
    adc  r29, r0                ; L.H[6] + low
    adc  r24, r1                ; L.H[7] + high
    adc  r25, r6                ; L.H[8] + parked low
    adc  r7, r8                 ; parked high + carry
    mul  r31, r14               ; A[9]·B[6] → L.H[5]
    mov  r6, r0                 ; park it
    mov  r13, r1
    mul  r31, r30               ; A[9]·B[8] → L.H[7]
    add  r6, r28                ; L.H[5] + parked low @r6=L.H′[5]
    adc  r13, r29               ; L.H[6] + parked high @r13=L.H′[6]
    adc  r24, r0                ; L.H[7] + low @r24=L.H′[7]
    adc  r25, r1                ; L.H[8] + high @r25=L.H′[8]
    adc  r7, r8                 ; parked high + carry @r7=L.H′[9]
opf160_mul_karatsuba.L.M:       ; M = dA[0..4]·dB[0..4]
    mul  r5, r22                ; dA[0]·dB[0] → L.M[0]
    movw r30, r0                ; place it in two empty bytes @r30=L.M[0]
    mul  r5, r17                ; dA[0]·dB[2] → L.M[2]
    movw r28, r0                ; place it in two empty bytes
    mul  r5, r23                ; dA[0]·dB[4] → L.M[4]
    movw r14, r0                ; place it in two empty bytes
    mul  r5, r9                 ; dA[0]·dB[1] → L.M[1]
    add  r31, r0                ; L.M[1] + low
    adc  r28, r1                ; L.M[2] + high
    adc  r29, r8                ; L.M[3] + carry
    mul  r5, r16                ; dA[0]·dB[3] → L.M[3]
    add  r29, r0                ; L.M[3] + low
    adc  r14, r1                ; L.M[4] + high
    adc  r15, r8                ; L.M[5] + carry
    mul  r10, r23               ; dA[1]·dB[4] → L.M[5]
    movw r18, r0                ; park it
    mul  r10, r22               ; dA[1]·dB[0] → L.M[1]
    movw r4, r0                 ; park it
    mul  r10, r17               ; dA[1]·dB[2] → L.M[3]
    add  r31, r4                ; L.M[1] + parked low @r31=L.M[1]
    adc  r28, r5                ; L.M[2] + parked high
    adc  r29, r0                ; L.M[3] + low
    adc  r14, r1                ; L.M[4] + high
    adc  r15, r18               ; L.M[5] + parked low
    adc  r19, r8                ; parked high + carry
    mul  r10, r9                ; dA[1]·dB[1] → L.M[2]
    movw r4, r0                 ; park it
    mul  r10, r16               ; dA[1]·dB[3] → L.M[4]
    add  r4, r28                ; L.M[2] + parked low
    adc  r5, r29                ; L.M[3] + parked high
    adc  r14, r0                ; L.M[4] + low
    adc  r15, r1                ; L.M[5] + high
    adc  r19, r8                ; parked high + carry
    mul  r11, r23               ; dA[2]·dB[4] → L.M[6]
    mov  r10, r0                ; park it
    mov  r18, r1
    mul  r11, r22               ; dA[2]·dB[0] → L.M[2]
    movw r28, r0                ; park it
    mul  r11, r17               ; dA[2]·dB[2] → L.M[4]
    add  r28, r4                ; L.M[2] + parked low @r28=L.M[2]
    adc  r29, r5                ; L.M[3] + parked high
    adc  r14, r0                ; L.M[4] + low
    adc  r15, r1                ; L.M[5] + high
    adc  r19, r10               ; L.M[6] + parked low
    adc  r18, r8                ; parked high + carry
    mul  r11, r9                ; dA[2]·dB[1] → L.M[3]
    movw r4, r0                 ; park it
    mul  r11, r16               ; dA[2]·dB[3] → L.M[5]
    add  r29, r4                ; L.M[3] + parked low
    adc  r14, r5                ; L.M[4] + parked high
    adc  r15, r0                ; L.M[5] + low
    adc  r19, r1                ; L.M[6] + high
    adc  r18, r8                ; parked high + carry
    mul  r2, r23                ; dA[3]·dB[4] → L.M[7]
    movw r10, r0                ; park it
    mul  r2, r22                ; dA[3]·dB[0] → L.M[3]
    movw r4, r0                 ; park it
    mul  r2, r17                ; dA[3]·dB[2] → L.M[5]
    add  r29, r4                ; L.M[3] + parked low @r29=L.M[3]
    adc  r14, r5                ; L.M[4] + parked high
    adc  r15, r0                ; L.M[5] + low
    adc  r19, r1                ; L.M[6] + high
    adc  r18, r10               ; L.M[7] + parked low
    adc  r11, r8                ; parked high + carry
    mul  r2, r9                 ; dA[3]·dB[1] → L.M[4]
    movw r4, r0                 ; park it
    mul  r2, r16                ; dA[3]·dB[3] → L.M[6]
    add  r14, r4                ; L.M[4] + parked low
    adc  r15, r5                ; L.M[5] + parked high
    adc  r19, r0                ; L.M[6] + low
    adc  r18, r1                ; L.M[7] + high
    adc  r11, r8                ; parked high + carry
    mul  r20, r23               ; dA[4]·dB[4] → L.M[8]
    movw r4, r0                 ; park it
    mul  r20, r22               ; dA[4]·dB[0] → L.M[4]
    movw r22, r0                ; park it
    mul  r20, r17               ; dA[4]·dB[2] → L.M[6]
    add  r22, r14               ; L.M[4] + parked low @r22=L.M[4]
    adc  r23, r15               ; L.M[5] + parked high
    adc  r19, r0                ; L.M[6] + low
    adc  r18, r1                ; L.M[7] + high
    adc  r4, r11                ; L.M[8] + parked low
    adc  r5, r8                 ; parked high + carry
    mul  r20, r9                ; dA[4]·dB[1] → L.M[5]
    movw r10, r0                ; park it
    mul  r20, r16               ; dA[4]·dB[3] → L.M[7]
    add  r23, r10               ; L.M[5] + parked low @r23=L.M[5]
    adc  r11, r19               ; L.M[6] + parked high @r11=L.M[6]
    adc  r18, r0                ; L.M[7] + low @r18=L.M[7]
    adc  r4, r1                 ; L.M[8] + high @r4=L.M[8]
    adc  r5, r8                 ; parked high + carry @r5=L.M[9]
opf160_mul_karatsuba.L.combine: ; L + H ∓ M in the middle
    lds  r15, scratch.spill+6   ; L.M.subtract
    eor  r30, r15               ; −M is M with its bits flipped, plus 1
    eor  r31, r15               ; L.M[1] ⊕ L.M.subtract
    eor  r28, r15               ; L.M[2] ⊕ L.M.subtract
    eor  r29, r15               ; L.M[3] ⊕ L.M.subtract
    eor  r22, r15               ; L.M[4] ⊕ L.M.subtract
    eor  r23, r15               ; L.M[5] ⊕ L.M.subtract
    eor  r11, r15               ; L.M[6] ⊕ L.M.subtract
    eor  r18, r15               ; L.M[7] ⊕ L.M.subtract
    eor  r4, r15                ; L.M[8] ⊕ L.M.subtract
    eor  r5, r15                ; L.M[9] ⊕ L.M.subtract
    asr  r15
    lds  r17, scratch.L+0       ; Q[0]
    adc  r30, r17               ; U ∓ M
    lds  r16, scratch.L+1       ; Q[1]
    adc  r31, r16               ; + L.L[1]
    lds  r9, scratch.L+2        ; Q[2]
    adc  r28, r9                ; + L.L[2]
    lds  r19, scratch.L+3       ; Q[3]
    adc  r29, r19               ; + L.L[3]
    lds  r20, scratch.L+4       ; Q[4]
    adc  r22, r20               ; + L.L[4]
    adc  r23, r26               ; + L.H′[0]
    adc  r11, r27               ; + L.H′[1]
    adc  r18, r3                ; + L.H′[2]
    adc  r4, r21                ; + L.H′[3]
    adc  r5, r12                ; + L.H′[4]
    mov  r14, r15               ; copy it
    adc  r14, r8                ; + carry
    adc  r15, r8                ; + carry
    add  r30, r26               ; + H′, and the carries into its high half @r30=L[5] @r30=Z[5] @r30=Q[5]
    sts  scratch.L+5, r30       ; Q[5]
    adc  r31, r27               ; + L.H′[1] @r31=L[6] @r31=Z[6] @r31=Q[6]
    sts  scratch.L+6, r31       ; Q[6]
    adc  r28, r3                ; + L.H′[2] @r28=L[7] @r28=Z[7] @r28=Q[7]
    sts  scratch.L+7, r28       ; Q[7]
    adc  r29, r21               ; + L.H′[3] @r29=L[8] @r29=Z[8] @r29=Q[8]
    sts  scratch.L+8, r29       ; Q[8]
    adc  r22, r12               ; + L.H′[4] @r22=L[9] @r22=Z[9] @r22=Q[9]
    sts  scratch.L+9, r22       ; Q[9]
    adc  r23, r6                ; + L.H′[5] @r23=L[10]
    sts  scratch.L+10, r23      ; L[10]
    adc  r11, r13               ; + L.H′[6] @r11=L[11]
    sts  scratch.L+11, r11      ; L[11]
    adc  r18, r24               ; + L.H′[7] @r18=L[12]
    sts  scratch.L+12, r18      ; L[12]
    adc  r4, r25                ; + L.H′[8] @r4=L[13]
    sts  scratch.L+13, r4       ; L[13]
    adc  r5, r7                 ; + L.H′[9] @r5=L[14]
    sts  scratch.L+14, r5       ; L[14]
    adc  r6, r14                ; @r6=L[15]
    sts  scratch.L+15, r6       ; L[15]
    adc  r13, r15               ; @r13=L[16]
    sts  scratch.L+16, r13      ; L[16]
    adc  r24, r15               ; @r24=L[17]
    sts  scratch.L+17, r24      ; L[17]
    adc  r25, r15               ; @r25=L[18]
    sts  scratch.L+18, r25      ; L[18]
    adc  r7, r15                ; @r7=L[19]
    sts  scratch.L+19, r7       ; L[19]
opf160_mul_karatsuba.H:         ; H = A[10..19]·B[10..19]
opf160_mul_karatsuba.H.L:       ; L = A[10..14]·B[10..14]
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r16, Z+10              ; A[10]
    lds  r28, scratch.spill+4   ; pointer to B
    lds  r29, scratch.spill+5
    ldd  r24, Y+10              ; B[10]
    mul  r16, r24               ; A[10]·B[10] → H.L[0]
    movw r2, r0                 ; place it in two empty bytes @r2=H.L[0] @r2=H[0]
    sts  scratch.H+0, r2        ; H[0]
    ldd  r5, Y+12               ; B[12]
    mul  r16, r5                ; A[10]·B[12] → H.L[2]
    movw r6, r0                 ; place it in two empty bytes
    ldd  r9, Y+14               ; B[14]
    mul  r16, r9                ; A[10]·B[14] → H.L[4]
    movw r20, r0                ; place it in two empty bytes
    ldd  r4, Y+11               ; B[11]
    mul  r16, r4                ; A[10]·B[11] → H.L[1]
    add  r3, r0                 ; H.L[1] + low
    adc  r6, r1                 ; H.L[2] + high
    adc  r7, r8                 ; H.L[3] + carry
    ldd  r19, Y+13              ; B[13]
    mul  r16, r19               ; A[10]·B[13] → H.L[3]
    add  r7, r0                 ; H.L[3] + low
    adc  r20, r1                ; H.L[4] + high
    adc  r21, r8                ; H.L[5] + carry
    ldd  r2, Z+11               ; A[11]
    mul  r2, r9                 ; A[11]·B[14] → H.L[5]
    movw r22, r0                ; park it
    mul  r2, r24                ; A[11]·B[10] → H.L[1]
    movw r14, r0                ; park it
    mul  r2, r5                 ; A[11]·B[12] → H.L[3]
    add  r3, r14                ; H.L[1] + parked low @r3=H.L[1] @r3=H[1]
    sts  scratch.H+1, r3        ; H[1]
    adc  r6, r15                ; H.L[2] + parked high
    adc  r7, r0                 ; H.L[3] + low
    adc  r20, r1                ; H.L[4] + high
    adc  r22, r21               ; H.L[5] + parked low
    adc  r23, r8                ; parked high + carry
    mul  r2, r4                 ; A[11]·B[11] → H.L[2]
    movw r12, r0                ; park it
    mul  r2, r19                ; A[11]·B[13] → H.L[4]
    add  r6, r12                ; H.L[2] + parked low
    adc  r7, r13                ; H.L[3] + parked high
    adc  r20, r0                ; H.L[4] + low
    adc  r22, r1                ; H.L[5] + high
    adc  r23, r8                ; parked high + carry
    ldd  r3, Z+12               ; A[12]
    mul  r3, r9                 ; A[12]·B[14] → H.L[6]
    movw r12, r0                ; park it
    mul  r3, r24                ; A[12]·B[10] → H.L[2]
    movw r26, r0                ; park it
    mul  r3, r5                 ; A[12]·B[12] → H.L[4]
    add  r6, r26                ; H.L[2] + parked low @r6=H.L[2] @r6=H[2]
    sts  scratch.H+2, r6        ; H[2]
    adc  r7, r27                ; H.L[3] + parked high
    adc  r20, r0                ; H.L[4] + low
    adc  r22, r1                ; H.L[5] + high
    adc  r23, r12               ; H.L[6] + parked low
    adc  r13, r8                ; parked high + carry
    mul  r3, r4                 ; A[12]·B[11] → H.L[3]
    movw r26, r0                ; park it
    mul  r3, r19                ; A[12]·B[13] → H.L[5]
    add  r7, r26                ; H.L[3] + parked low
    adc  r20, r27               ; H.L[4] + parked high
    adc  r22, r0                ; H.L[5] + low
    adc  r23, r1                ; H.L[6] + high
    adc  r13, r8                ; parked high + carry
    ldd  r25, Z+13              ; A[13]
    mul  r25, r9                ; A[13]·B[14] → H.L[7]
    movw r14, r0                ; park it
    mul  r25, r24               ; A[13]·B[10] → H.L[3]
    movw r10, r0                ; park it
    mul  r25, r5                ; A[13]·B[12] → H.L[5]
    add  r7, r10                ; H.L[3] + parked low @r7=H.L[3] @r7=H[3]
    sts  scratch.H+3, r7        ; H[3]
    adc  r20, r11               ; H.L[4] + parked high
    adc  r22, r0                ; H.L[5] + low
    adc  r23, r1                ; H.L[6] + high
    adc  r13, r14               ; H.L[7] + parked low
    adc  r15, r8                ; parked high + carry
    mul  r25, r4                ; A[13]·B[11] → H.L[4]
    movw r6, r0                 ; park it
    mul  r25, r19               ; A[13]·B[13] → H.L[6]
    add  r6, r20                ; H.L[4] + parked low
    adc  r7, r22                ; H.L[5] + parked high
    adc  r23, r0                ; H.L[6] + low
    adc  r13, r1                ; H.L[7] + high
    adc  r15, r8                ; parked high + carry
    ldd  r18, Z+14              ; A[14]
    mul  r18, r9                ; A[14]·B[14] → H.L[8]
    movw r20, r0                ; park it
    mul  r18, r24               ; A[14]·B[10] → H.L[4]
    movw r26, r0                ; park it
    mul  r18, r5                ; A[14]·B[12] → H.L[6]
    add  r26, r6                ; H.L[4] + parked low @r26=H.L[4] @r26=H[4]
    sts  scratch.H+4, r26       ; H[4]
    adc  r7, r27                ; H.L[5] + parked high
    adc  r23, r0                ; H.L[6] + low
    adc  r13, r1                ; H.L[7] + high
    adc  r20, r15               ; H.L[8] + parked low
    adc  r21, r8                ; parked high + carry
    mul  r18, r4                ; A[14]·B[11] → H.L[5]
    movw r10, r0                ; park it
    mul  r18, r19               ; A[14]·B[13] → H.L[7]
    add  r10, r7                ; H.L[5] + parked low @r10=H.L[5]
    adc  r11, r23               ; H.L[6] + parked high @r11=H.L[6]
    adc  r13, r0                ; H.L[7] + low @r13=H.L[7]
    adc  r20, r1                ; H.L[8] + high @r20=H.L[8]
    adc  r21, r8                ; parked high + carry @r21=H.L[9]
opf160_mul_karatsuba.H.differences: ; |low half − high half|
    ldd  r12, Z+15              ; A[15]
    sub  r16, r12               ; A[10] − A[15]
    ldd  r22, Z+16              ; A[16]
    sbc  r2, r22                ; A[11] − A[16]
    ldd  r23, Z+17              ; A[17]
    sbc  r3, r23                ; A[12] − A[17]
    ldd  r6, Z+18               ; A[18]
    sbc  r25, r6                ; A[13] − A[18]
    ldd  r31, Z+19              ; A[19]
    sbc  r18, r31               ; A[14] − A[19]
    sbc  r14, r14               ; FF if that was negative
    eor  r16, r14               ; if so, negate: flip the bits and subtract −1
    sub  r16, r14               ; − mask
    eor  r2, r14                ; ⊕ mask
    sbc  r2, r14                ; − mask
    eor  r3, r14                ; ⊕ mask
    sbc  r3, r14                ; − mask
    eor  r25, r14               ; ⊕ mask
    sbc  r25, r14               ; − mask
    eor  r18, r14               ; ⊕ mask
    sbc  r18, r14               ; − mask
    ldd  r7, Y+15               ; B[15]
    sub  r24, r7                ; B[10] − B[15]
    ldd  r26, Y+16              ; B[16]
    sbc  r4, r26                ; B[11] − B[16]
    ldd  r17, Y+17              ; B[17]
    sbc  r5, r17                ; B[12] − B[17]
    ldd  r27, Y+18              ; B[18]
    sbc  r19, r27               ; B[13] − B[18]
    ldd  r30, Y+19              ; B[19]
    sbc  r9, r30                ; B[14] − B[19]
    sbc  r28, r28               ; FF if that was negative
    eor  r24, r28               ; if so, negate: flip the bits and subtract −1
    sub  r24, r28               ; − mask
    eor  r4, r28                ; ⊕ mask
    sbc  r4, r28                ; − mask
    eor  r5, r28                ; ⊕ mask
    sbc  r5, r28                ; − mask
    eor  r19, r28               ; ⊕ mask
    sbc  r19, r28               ; − mask
    eor  r9, r28                ; ⊕ mask
    sbc  r9, r28                ; − mask
    eor  r14, r28               ; FF if the signs agree: then M is subtracted
    com  r14                    ; @r14=H.M.subtract
    sts  scratch.spill+6, r14   ; H.M.subtract
opf160_mul_karatsuba.H.H:       ; H′ = A[15..19]·B[15..19] + high half of L
    mul  r12, r30               ; A[15]·B[19] → H.H[4]
    movw r14, r0                ; park it
    mul  r12, r7                ; A[15]·B[15] → H.H[0]
    movw r28, r0                ; park it
    mul  r12, r17               ; A[15]·B[17] → H.H[2]
    add  r28, r10               ; H.L[5] + parked low @r28=H.H′[0]
    adc  r11, r29               ; H.L[6] + parked high
    adc  r13, r0                ; H.L[7] + low
    adc  r20, r1                ; H.L[8] + high
    adc  r21, r14               ; H.L[9] + parked low
    adc  r15, r8                ; parked high + carry
    mul  r12, r26               ; A[15]·B[16] → H.H[1]
    mov  r14, r0                ; park it
    mov  r29, r1
    mul  r12, r27               ; A[15]·B[18] → H.H[3]
    add  r14, r11               ; H.H[1] + parked low
    adc  r29, r13               ; H.H[2] + parked high
    adc  r20, r0                ; H.H[3] + low
    adc  r21, r1                ; H.H[4] + high
    adc  r15, r8                ; parked high + carry
    mul  r22, r30               ; A[16]·B[19] → H.H[5]
    movw r10, r0                ; park it
    mul  r22, r7                ; A[16]·B[15] → H.H[1]
    movw r12, r0                ; park it
    mul  r22, r17               ; A[16]·B[17] → H.H[3]
    add  r12, r14               ; H.H[1] + parked low @r12=H.H′[1]
    adc  r29, r13               ; H.H[2] + parked high
    adc  r20, r0                ; H.H[3] + low
    adc  r21, r1                ; H.H[4] + high
    adc  r10, r15               ; H.H[5] + parked low
    adc  r11, r8                ; parked high + carry
    mul  r22, r26               ; A[16]·B[16] → H.H[2]
    movw r14, r0                ; park it
    mul  r22, r27               ; A[16]·B[18] → H.H[4]
    add  r29, r14               ; H.H[2] + parked low
    adc  r20, r15               ; H.H[3] + parked high
    adc  r21, r0                ; H.H[4] + low
    adc  r10, r1                ; H.H[5] + high
    adc  r11, r8                ; parked high + carry
    mul  r23, r30               ; A[17]·B[19] → H.H[6]
    mov  r22, r0                ; park it
    mov  r13, r1
    mul  r23, r7                ; A[17]·B[15] → H.H[2]
    movw r14, r0                ; park it
    mul  r23, r17               ; A[17]·B[17] → H.H[4]
    add  r29, r14               ; H.H[2] + parked low @r29=H.H′[2]
    adc  r20, r15               ; H.H[3] + parked high
    adc  r21, r0                ; H.H[4] + low
    adc  r10, r1                ; H.H[5] + high
    adc  r11, r22               ; H.H[6] + parked low
    adc  r13, r8                ; parked high + carry
    mul  r23, r26               ; A[17]·B[16] → H.H[3]
    movw r14, r0                ; park it
    mul  r23, r27               ; A[17]·B[18] → H.H[5]
    add  r20, r14               ; H.H[3] + parked low
    adc  r21, r15               ; H.H[4] + parked high
    adc  r10, r0                ; H.H[5] + low
    adc  r11, r1                ; H.H[6] + high
    adc  r13, r8                ; parked high + carry
    mul  r6, r30                ; A[18]·B[19] → H.H[7]
    movw r14, r0                ; park it
    mul  r6, r7                 ; A[18]·B[15] → H.H[3]
    movw r22, r0                ; park it
    mul  r6, r17                ; A[18]·B[17] → H.H[5]
    add  r20, r22               ; H.H[3] + parked low @r20=H.H′[3]
    adc  r21, r23               ; H.H[4] + parked high
    adc  r10, r0                ; H.H[5] + low
    adc  r11, r1                ; H.H[6] + high
    adc  r14, r13               ; H.H[7] + parked low
    adc  r15, r8                ; parked high + carry
    mul  r6, r26                ; A[18]·B[16] → H.H[4]
    movw r22, r0                ; park it
    mul  r6, r27                ; A[18]·B[18] → H.H[6]
    add  r21, r22               ; H.H[4] + parked low
    adc  r10, r23               ; H.H[5] + parked high
    adc  r11, r0                ; H.H[6] + low
    adc  r14, r1                ; H.H[7] + high
    adc  r15, r8                ; parked high + carry
    mul  r31, r30               ; A[19]·B[19] → H.H[8]
    mov  r22, r0                ; park it
    mov  r13, r1
    mul  r31, r7                ; A[19]·B[15] → H.H[4]
    movw r6, r0                 ; park it
    mul  r31, r17               ; A[19]·B[17] → H.H[6]
    add  r21, r6                ; H.H[4] + parked low @r21=H.H′[4]
    adc  r10, r7                ; H.H[5] + parked high
    adc  r11, r0                ; H.H[6] + low
    adc  r14, r1                ; H.H[7] + high
    adc  r15, r22               ; H.H[8] + parked low
    adc  r13, r8                ; parked high + carry
    mul  r31, r26               ; A[19]·B[16] → H.H[5]
    movw r6, r0                 ; park it
    mul  r31, r27               ; A[19]·B[18] → H.H[7]
    add  r10, r6                ; H.H[5] + parked low @r10=H.H′[5]
    adc  r11, r7                ; H.H[6] + parked high @r11=H.H′[6]
    adc  r14, r0                ; H.H[7] + low @r14=H.H′[7]
    adc  r15, r1                ; H.H[8] + high @r15=H.H′[8]
    adc  r13, r8                ; parked high + carry @r13=H.H′[9]
opf160_mul_karatsuba.H.M:       ; M = dA[0..4]·dB[0..4]
    mul  r16, r24               ; dA[0]·dB[0] → H.M[0]
    movw r26, r0                ; place it in two empty bytes @r26=H.M[0]
    mul  r16, r5                ; dA[0]·dB[2] → H.M[2]
    movw r30, r0                ; place it in two empty bytes
    mul  r16, r9                ; dA[0]·dB[4] → H.M[4]
    movw r6, r0                 ; place it in two empty bytes
    mul  r16, r4                ; dA[0]·dB[1] → H.M[1]
    add  r27, r0                ; H.M[1] + low
    adc  r30, r1                ; H.M[2] + high
    adc  r31, r8                ; H.M[3] + carry
    mul  r16, r19               ; dA[0]·dB[3] → H.M[3]
    add  r31, r0                ; H.M[3] + low
    adc  r6, r1                 ; H.M[4] + high
    adc  r7, r8                 ; H.M[5] + carry
    mul  r2, r9                 ; dA[1]·dB[4] → H.M[5]
    movw r22, r0                ; park it
    mul  r2, r24                ; dA[1]·dB[0] → H.M[1]
    movw r16, r0                ; park it
    mul  r2, r5                 ; dA[1]·dB[2] → H.M[3]
    add  r27, r16               ; H.M[1] + parked low @r27=H.M[1]
    adc  r30, r17               ; H.M[2] + parked high
    adc  r31, r0                ; H.M[3] + low
    adc  r6, r1                 ; H.M[4] + high
    adc  r22, r7                ; H.M[5] + parked low
    adc  r23, r8                ; parked high + carry
    mul  r2, r4                 ; dA[1]·dB[1] → H.M[2]
    movw r16, r0                ; park it
    mul  r2, r19                ; dA[1]·dB[3] → H.M[4]
    add  r30, r16               ; H.M[2] + parked low
    adc  r31, r17               ; H.M[3] + parked high
    adc  r6, r0                 ; H.M[4] + low
    adc  r22, r1                ; H.M[5] + high
    adc  r23, r8                ; parked high + carry
    mul  r3, r9                 ; dA[2]·dB[4] → H.M[6]
    mov  r2, r0                 ; park it
    mov  r7, r1
    mul  r3, r24                ; dA[2]·dB[0] → H.M[2]
    movw r16, r0                ; park it
    mul  r3, r5                 ; dA[2]·dB[2] → H.M[4]
    add  r16, r30               ; H.M[2] + parked low @r16=H.M[2]
    adc  r17, r31               ; H.M[3] + parked high
    adc  r6, r0                 ; H.M[4] + low
    adc  r22, r1                ; H.M[5] + high
    adc  r23, r2                ; H.M[6] + parked low
    adc  r7, r8                 ; parked high + carry
    mul  r3, r4                 ; dA[2]·dB[1] → H.M[3]
    movw r30, r0                ; park it
    mul  r3, r19                ; dA[2]·dB[3] → H.M[5]
    add  r17, r30               ; H.M[3] + parked low
    adc  r6, r31                ; H.M[4] + parked high
    adc  r22, r0                ; H.M[5] + low
    adc  r23, r1                ; H.M[6] + high
    adc  r7, r8                 ; parked high + carry
    mul  r25, r9                ; dA[3]·dB[4] → H.M[7]
    movw r2, r0                 ; park it
    mul  r25, r24               ; dA[3]·dB[0] → H.M[3]
    movw r30, r0                ; park it
    mul  r25, r5                ; dA[3]·dB[2] → H.M[5]
    add  r17, r30               ; H.M[3] + parked low @r17=H.M[3]
    adc  r6, r31                ; H.M[4] + parked high
    adc  r22, r0                ; H.M[5] + low
    adc  r23, r1                ; H.M[6] + high
    adc  r7, r2                 ; H.M[7] + parked low
    adc  r3, r8                 ; parked high + carry
    mul  r25, r4                ; dA[3]·dB[1] → H.M[4]
    movw r30, r0                ; park it
    mul  r25, r19               ; dA[3]·dB[3] → H.M[6]
    add  r6, r30                ; H.M[4] + parked low
    adc  r22, r31               ; H.M[5] + parked high
    adc  r23, r0                ; H.M[6] + low
    adc  r7, r1                 ; H.M[7] + high
    adc  r3, r8                 ; parked high + carry
    mul  r18, r9                ; dA[4]·dB[4] → H.M[8]
    movw r30, r0                ; park it
    mul  r18, r24               ; dA[4]·dB[0] → H.M[4]
    movw r24, r0                ; park it
    mul  r18, r5                ; dA[4]·dB[2] → H.M[6]
    add  r6, r24                ; H.M[4] + parked low @r6=H.M[4]
    adc  r22, r25               ; H.M[5] + parked high
    adc  r23, r0                ; H.M[6] + low
    adc  r7, r1                 ; H.M[7] + high
    adc  r3, r30                ; H.M[8] + parked low
    adc  r31, r8                ; parked high + carry
    mul  r18, r4                ; dA[4]·dB[1] → H.M[5]
    movw r24, r0                ; park it
    mul  r18, r19               ; dA[4]·dB[3] → H.M[7]
    add  r22, r24               ; H.M[5] + parked low @r22=H.M[5]
    adc  r23, r25               ; H.M[6] + parked high @r23=H.M[6]
    adc  r7, r0                 ; H.M[7] + low @r7=H.M[7]
    adc  r3, r1                 ; H.M[8] + high @r3=H.M[8]
    adc  r31, r8                ; parked high + carry @r31=H.M[9]
opf160_mul_karatsuba.H.combine: ; L + H ∓ M in the middle
    lds  r24, scratch.spill+6   ; H.M.subtract
    eor  r26, r24               ; −M is M with its bits flipped, plus 1
    eor  r27, r24               ; H.M[1] ⊕ H.M.subtract
    eor  r16, r24               ; H.M[2] ⊕ H.M.subtract
    eor  r17, r24               ; H.M[3] ⊕ H.M.subtract
    eor  r6, r24                ; H.M[4] ⊕ H.M.subtract
    eor  r22, r24               ; H.M[5] ⊕ H.M.subtract
    eor  r23, r24               ; H.M[6] ⊕ H.M.subtract
    eor  r7, r24                ; H.M[7] ⊕ H.M.subtract
    eor  r3, r24                ; H.M[8] ⊕ H.M.subtract
    eor  r31, r24               ; H.M[9] ⊕ H.M.subtract
    asr  r24
    lds  r30, scratch.H+0       ; H[0]
    adc  r26, r30               ; U ∓ M
    lds  r9, scratch.H+1        ; H[1]
    adc  r27, r9                ; + H.L[1]
    lds  r5, scratch.H+2        ; H[2]
    adc  r16, r5                ; + H.L[2]
    lds  r18, scratch.H+3       ; H[3]
    adc  r17, r18               ; + H.L[3]
    lds  r19, scratch.H+4       ; H[4]
    adc  r6, r19                ; + H.L[4]
    adc  r22, r28               ; + H.H′[0]
    adc  r23, r12               ; + H.H′[1]
    adc  r7, r29                ; + H.H′[2]
    adc  r3, r20                ; + H.H′[3]
    adc  r31, r21               ; + H.H′[4]
    mov  r4, r24                ; copy it
    adc  r4, r8                 ; + carry
    adc  r24, r8                ; + carry
    add  r26, r28               ; + H′, and the carries into its high half @r26=H[5]
    adc  r27, r12               ; + H.H′[1] @r27=H[6]
    adc  r16, r29               ; + H.H′[2] @r16=H[7]
    adc  r17, r20               ; + H.H′[3] @r17=H[8]
    adc  r6, r21                ; + H.H′[4] @r6=H[9]
    adc  r22, r10               ; + H.H′[5] @r22=H[10]
    adc  r23, r11               ; + H.H′[6] @r23=H[11]
    adc  r7, r14                ; + H.H′[7] @r7=H[12]
    adc  r3, r15                ; + H.H′[8] @r3=H[13]
    adc  r31, r13               ; + H.H′[9] @r31=H[14]
    adc  r10, r4                ; @r10=H[15]
    adc  r11, r24               ; @r11=H[16]
    adc  r14, r24               ; @r14=H[17]
    adc  r15, r24               ; @r15=H[18]
    adc  r13, r24               ; @r13=H[19]
opf160_mul_karatsuba.merge:     ; H′ = H + high half of L
    lds  r20, scratch.L+10      ; L[10]
    add  r30, r20               ; H[0] + L[10]
    sts  scratch.spill+6, r30   ; H′[0]
    lds  r12, scratch.L+11      ; L[11]
    adc  r9, r12                ; H[1] + L[11]
    sts  scratch.spill+7, r9    ; H′[1]
    lds  r12, scratch.L+12      ; L[12]
    adc  r5, r12                ; H[2] + L[12]
    sts  scratch.spill+8, r5    ; H′[2]
    lds  r12, scratch.L+13      ; L[13]
    adc  r18, r12               ; H[3] + L[13]
    sts  scratch.spill+9, r18   ; H′[3]
    lds  r12, scratch.L+14      ; L[14]
    adc  r19, r12               ; H[4] + L[14]
    sts  scratch.spill+10, r19  ; H′[4]
    lds  r12, scratch.L+15      ; L[15]
    adc  r26, r12               ; H[5] + L[15]
    sts  scratch.spill+11, r26  ; H′[5]
    lds  r12, scratch.L+16      ; L[16]
    adc  r27, r12               ; H[6] + L[16]
    sts  scratch.spill+12, r27  ; H′[6]
    lds  r12, scratch.L+17      ; L[17]
    adc  r16, r12               ; H[7] + L[17]
    sts  scratch.spill+13, r16  ; H′[7]
    lds  r12, scratch.L+18      ; L[18]
    adc  r17, r12               ; H[8] + L[18]
    sts  scratch.spill+14, r17  ; H′[8]
    lds  r12, scratch.L+19      ; L[19]
    adc  r6, r12                ; H[9] + L[19]
    sts  scratch.spill+15, r6   ; H′[9]
    adc  r22, r8                ; H[10] + carry
    sts  scratch.spill+16, r22  ; H′[10]
    adc  r23, r8                ; H[11] + carry
    sts  scratch.spill+17, r23  ; H′[11]
    adc  r7, r8                 ; H[12] + carry
    sts  scratch.spill+18, r7   ; H′[12]
    adc  r3, r8                 ; H[13] + carry
    sts  scratch.spill+19, r3   ; H′[13]
    adc  r31, r8                ; H[14] + carry
    sts  scratch.spill+20, r31  ; H′[14]
    adc  r10, r8                ; H[15] + carry
    sts  scratch.spill+21, r10  ; H′[15]
    adc  r11, r8                ; H[16] + carry
    sts  scratch.spill+22, r11  ; H′[16]
    adc  r14, r8                ; H[17] + carry
    sts  scratch.spill+23, r14  ; H′[17]
    adc  r15, r8                ; H[18] + carry
    sts  scratch.spill+24, r15  ; H′[18]
    adc  r13, r8                ; H[19] + carry
    sts  scratch.spill+25, r13  ; H′[19]
opf160_mul_karatsuba.differences: ; |low half − high half|
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r2, Z+0                ; A[0]
    ldd  r22, Z+10              ; A[10]
    sub  r2, r22                ; A[0] − A[10]
    ldd  r4, Z+1                ; A[1]
    ldd  r13, Z+11              ; A[11]
    sbc  r4, r13                ; A[1] − A[11]
    ldd  r5, Z+2                ; A[2]
    ldd  r13, Z+12              ; A[12]
    sbc  r5, r13                ; A[2] − A[12]
    ldd  r25, Z+3               ; A[3]
    ldd  r14, Z+13              ; A[13]
    sbc  r25, r14               ; A[3] − A[13]
    ldd  r9, Z+4                ; A[4]
    ldd  r27, Z+14              ; A[14]
    sbc  r9, r27                ; A[4] − A[14]
    ldd  r7, Z+5                ; A[5]
    ldd  r17, Z+15              ; A[15]
    sbc  r7, r17                ; A[5] − A[15]
    ldd  r16, Z+6               ; A[6]
    ldd  r0, Z+16               ; A[16]
    sbc  r16, r0                ; A[6] − A[16]
    ldd  r17, Z+7               ; A[7]
    ldd  r1, Z+17               ; A[17]
    sbc  r17, r1                ; A[7] − A[17]
    ldd  r3, Z+8                ; A[8]
    ldd  r29, Z+18              ; A[18]
    sbc  r3, r29                ; A[8] − A[18]
    ldd  r18, Z+9               ; A[9]
    ldd  r11, Z+19              ; A[19]
    sbc  r18, r11               ; A[9] − A[19]
    sbc  r21, r21               ; FF if that was negative
    eor  r2, r21                ; if so, negate: flip the bits and subtract −1
    sub  r2, r21                ; − mask
    eor  r4, r21                ; ⊕ mask
    sbc  r4, r21                ; − mask
    eor  r5, r21                ; ⊕ mask
    sbc  r5, r21                ; − mask
    eor  r25, r21               ; ⊕ mask
    sbc  r25, r21               ; − mask
    eor  r9, r21                ; ⊕ mask
    sbc  r9, r21                ; − mask
    eor  r7, r21                ; ⊕ mask
    sbc  r7, r21                ; − mask
    eor  r16, r21               ; ⊕ mask
    sbc  r16, r21               ; − mask
    eor  r17, r21               ; ⊕ mask
    sbc  r17, r21               ; − mask
    eor  r3, r21                ; ⊕ mask
    sbc  r3, r21                ; − mask
    eor  r18, r21               ; ⊕ mask
    sbc  r18, r21               ; − mask
    lds  r30, scratch.spill+4   ; pointer to B
    lds  r31, scratch.spill+5
    ldd  r23, Z+0               ; B[0]
    ldd  r27, Z+10              ; B[10]
    sub  r23, r27               ; B[0] − B[10]
    ldd  r27, Z+1               ; B[1]
    ldd  r6, Z+11               ; B[11]
    sbc  r27, r6                ; B[1] − B[11]
    ldd  r24, Z+2               ; B[2]
    ldd  r13, Z+12              ; B[12]
    sbc  r24, r13               ; B[2] − B[12]
    ldd  r26, Z+3               ; B[3]
    ldd  r15, Z+13              ; B[13]
    sbc  r26, r15               ; B[3] − B[13]
    ldd  r22, Z+4               ; B[4]
    ldd  r1, Z+14               ; B[14]
    sbc  r22, r1                ; B[4] − B[14]
    ldd  r12, Z+5               ; B[5]
    ldd  r13, Z+15              ; B[15]
    sbc  r12, r13               ; B[5] − B[15]
    ldd  r11, Z+6               ; B[6]
    ldd  r19, Z+16              ; B[16]
    sbc  r11, r19               ; B[6] − B[16]
    ldd  r19, Z+7               ; B[7]
    ldd  r0, Z+17               ; B[17]
    sbc  r19, r0                ; B[7] − B[17]
    ldd  r10, Z+8               ; B[8]
    ldd  r29, Z+18              ; B[18]
    sbc  r10, r29               ; B[8] − B[18]
    ldd  r13, Z+9               ; B[9]
    ldd  r6, Z+19               ; B[19]
    sbc  r13, r6                ; B[9] − B[19]
    sbc  r6, r6                 ; FF if that was negative
    eor  r23, r6                ; if so, negate: flip the bits and subtract −1
    sub  r23, r6                ; − mask
    eor  r27, r6                ; ⊕ mask
    sbc  r27, r6                ; − mask
    eor  r24, r6                ; ⊕ mask
    sbc  r24, r6                ; − mask
    eor  r26, r6                ; ⊕ mask
    sbc  r26, r6                ; − mask
    eor  r22, r6                ; ⊕ mask
    sbc  r22, r6                ; − mask
    eor  r12, r6                ; ⊕ mask
    sbc  r12, r6                ; − mask
    eor  r11, r6                ; ⊕ mask
    sbc  r11, r6                ; − mask
    eor  r19, r6                ; ⊕ mask
    sbc  r19, r6                ; − mask
    eor  r10, r6                ; ⊕ mask
    sbc  r10, r6                ; − mask
    eor  r13, r6                ; ⊕ mask
    sbc  r13, r6                ; − mask
    eor  r21, r6                ; FF if the signs agree: then M is subtracted
    com  r21                    ; @r21=M.subtract
    sts  scratch.spill+2, r21   ; M.subtract
opf160_mul_karatsuba.M:         ; M = dA[0..9]·dB[0..9]
opf160_mul_karatsuba.M.L:       ; L = dA[0..4]·dB[0..4]
    mul  r2, r23                ; dA[0]·dB[0] → M.L[0]
    movw r30, r0                ; place it in two empty bytes @r30=M.L[0] @r30=M[0]
    sts  scratch.M+0, r30       ; M[0]
    mul  r2, r24                ; dA[0]·dB[2] → M.L[2]
    movw r20, r0                ; place it in two empty bytes
    mul  r2, r22                ; dA[0]·dB[4] → M.L[4]
    mov  r6, r0                 ; place it in two empty bytes
    mov  r30, r1
    mul  r2, r27                ; dA[0]·dB[1] → M.L[1]
    add  r31, r0                ; M.L[1] + low
    adc  r20, r1                ; M.L[2] + high
    adc  r21, r8                ; M.L[3] + carry
    mul  r2, r26                ; dA[0]·dB[3] → M.L[3]
    add  r21, r0                ; M.L[3] + low
    adc  r6, r1                 ; M.L[4] + high
    adc  r30, r8                ; M.L[5] + carry
    mul  r4, r22                ; dA[1]·dB[4] → M.L[5]
    movw r28, r0                ; park it
    mul  r4, r23                ; dA[1]·dB[0] → M.L[1]
    movw r14, r0                ; park it
    mul  r4, r24                ; dA[1]·dB[2] → M.L[3]
    add  r31, r14               ; M.L[1] + parked low @r31=M.L[1] @r31=M[1]
    sts  scratch.M+1, r31       ; M[1]
    adc  r20, r15               ; M.L[2] + parked high
    adc  r21, r0                ; M.L[3] + low
    adc  r6, r1                 ; M.L[4] + high
    adc  r28, r30               ; M.L[5] + parked low
    adc  r29, r8                ; parked high + carry
    mul  r4, r27                ; dA[1]·dB[1] → M.L[2]
    movw r30, r0                ; park it
    mul  r4, r26                ; dA[1]·dB[3] → M.L[4]
    add  r20, r30               ; M.L[2] + parked low
    adc  r21, r31               ; M.L[3] + parked high
    adc  r6, r0                 ; M.L[4] + low
    adc  r28, r1                ; M.L[5] + high
    adc  r29, r8                ; parked high + carry
    mul  r5, r22                ; dA[2]·dB[4] → M.L[6]
    movw r30, r0                ; park it
    mul  r5, r23                ; dA[2]·dB[0] → M.L[2]
    movw r14, r0                ; park it
    mul  r5, r24                ; dA[2]·dB[2] → M.L[4]
    add  r14, r20               ; M.L[2] + parked low @r14=M.L[2] @r14=M[2]
    sts  scratch.M+2, r14       ; M[2]
    adc  r15, r21               ; M.L[3] + parked high
    adc  r6, r0                 ; M.L[4] + low
    adc  r28, r1                ; M.L[5] + high
    adc  r30, r29               ; M.L[6] + parked low
    adc  r31, r8                ; parked high + carry
    mul  r5, r27                ; dA[2]·dB[1] → M.L[3]
    movw r20, r0                ; park it
    mul  r5, r26                ; dA[2]·dB[3] → M.L[5]
    add  r15, r20               ; M.L[3] + parked low
    adc  r6, r21                ; M.L[4] + parked high
    adc  r28, r0                ; M.L[5] + low
    adc  r30, r1                ; M.L[6] + high
    adc  r31, r8                ; parked high + carry
    mul  r25, r22               ; dA[3]·dB[4] → M.L[7]
    mov  r14, r0                ; park it
    mov  r29, r1
    mul  r25, r23               ; dA[3]·dB[0] → M.L[3]
    movw r20, r0                ; park it
    mul  r25, r24               ; dA[3]·dB[2] → M.L[5]
    add  r15, r20               ; M.L[3] + parked low @r15=M.L[3] @r15=M[3]
    sts  scratch.M+3, r15       ; M[3]
    adc  r6, r21                ; M.L[4] + parked high
    adc  r28, r0                ; M.L[5] + low
    adc  r30, r1                ; M.L[6] + high
    adc  r31, r14               ; M.L[7] + parked low
    adc  r29, r8                ; parked high + carry
    mul  r25, r27               ; dA[3]·dB[1] → M.L[4]
    movw r14, r0                ; park it
    mul  r25, r26               ; dA[3]·dB[3] → M.L[6]
    add  r6, r14                ; M.L[4] + parked low
    adc  r28, r15               ; M.L[5] + parked high
    adc  r30, r0                ; M.L[6] + low
    adc  r31, r1                ; M.L[7] + high
    adc  r29, r8                ; parked high + carry
    mul  r9, r22                ; dA[4]·dB[4] → M.L[8]
    movw r20, r0                ; park it
    mul  r9, r23                ; dA[4]·dB[0] → M.L[4]
    movw r14, r0                ; park it
    mul  r9, r24                ; dA[4]·dB[2] → M.L[6]
    add  r6, r14                ; M.L[4] + parked low @r6=M.L[4] @r6=M[4]
    sts  scratch.M+4, r6        ; M[4]
    adc  r28, r15               ; M.L[5] + parked high
    adc  r30, r0                ; M.L[6] + low
    adc  r31, r1                ; M.L[7] + high
    adc  r29, r20               ; M.L[8] + parked low
    adc  r21, r8                ; parked high + carry
    mul  r9, r27                ; dA[4]·dB[1] → M.L[5]
    movw r14, r0                ; park it
    mul  r9, r26                ; dA[4]·dB[3] → M.L[7]
    add  r28, r14               ; M.L[5] + parked low @r28=M.L[5]
    adc  r30, r15               ; M.L[6] + parked high @r30=M.L[6]
    adc  r31, r0                ; M.L[7] + low @r31=M.L[7]
    adc  r29, r1                ; M.L[8] + high @r29=M.L[8]
    adc  r21, r8                ; parked high + carry @r21=M.L[9]
opf160_mul_karatsuba.M.differences: ; |low half − high half|
    sub  r2, r7                 ; dA[0] − dA[5]
    sbc  r4, r16                ; dA[1] − dA[6]
    sbc  r5, r17                ; dA[2] − dA[7]
    sbc  r25, r3                ; dA[3] − dA[8]
    sbc  r9, r18                ; dA[4] − dA[9]
    sbc  r14, r14               ; FF if that was negative
    eor  r2, r14                ; if so, negate: flip the bits and subtract −1
    sub  r2, r14                ; − mask
    eor  r4, r14                ; ⊕ mask
    sbc  r4, r14                ; − mask
    eor  r5, r14                ; ⊕ mask
    sbc  r5, r14                ; − mask
    eor  r25, r14               ; ⊕ mask
    sbc  r25, r14               ; − mask
    eor  r9, r14                ; ⊕ mask
    sbc  r9, r14                ; − mask
    sub  r23, r12               ; dB[0] − dB[5]
    sbc  r27, r11               ; dB[1] − dB[6]
    sbc  r24, r19               ; dB[2] − dB[7]
    sbc  r26, r10               ; dB[3] − dB[8]
    sbc  r22, r13               ; dB[4] − dB[9]
    sbc  r20, r20               ; FF if that was negative
    eor  r23, r20               ; if so, negate: flip the bits and subtract −1
    sub  r23, r20               ; − mask
    eor  r27, r20               ; ⊕ mask
    sbc  r27, r20               ; − mask
    eor  r24, r20               ; ⊕ mask
    sbc  r24, r20               ; − mask
    eor  r26, r20               ; ⊕ mask
    sbc  r26, r20               ; − mask
    eor  r22, r20               ; ⊕ mask
    sbc  r22, r20               ; − mask
    eor  r14, r20               ; FF if the signs agree: then M is subtracted
    com  r14                    ; @r14=M.M.subtract
    sts  scratch.spill+3, r14   ; M.M.subtract
opf160_mul_karatsuba.M.H:       ; H′ = dA[5..9]·dB[5..9] + high half of L
    mul  r7, r13                ; dA[5]·dB[9] → M.H[4]
    movw r14, r0                ; park it
    mul  r7, r12                ; dA[5]·dB[5] → M.H[0]
    mov  r20, r0                ; park it
    mov  r6, r1
    mul  r7, r19                ; dA[5]·dB[7] → M.H[2]
    add  r28, r20               ; M.L[5] + parked low @r28=M.H′[0]
    adc  r30, r6                ; M.L[6] + parked high
    adc  r31, r0                ; M.L[7] + low
    adc  r29, r1                ; M.L[8] + high
    adc  r14, r21               ; M.L[9] + parked low
    adc  r15, r8                ; parked high + carry
    mul  r7, r11                ; dA[5]·dB[6] → M.H[1]
    movw r20, r0                ; park it
    mul  r7, r10                ; dA[5]·dB[8] → M.H[3]
    add  r30, r20               ; M.H[1] + parked low
    adc  r31, r21               ; M.H[2] + parked high
    adc  r29, r0                ; M.H[3] + low
    adc  r14, r1                ; M.H[4] + high
    adc  r15, r8                ; parked high + carry
    mul  r16, r13               ; dA[6]·dB[9] → M.H[5]
    movw r6, r0                 ; park it
    mul  r16, r12               ; dA[6]·dB[5] → M.H[1]
    movw r20, r0                ; park it
    mul  r16, r19               ; dA[6]·dB[7] → M.H[3]
    add  r30, r20               ; M.H[1] + parked low @r30=M.H′[1]
    adc  r31, r21               ; M.H[2] + parked high
    adc  r29, r0                ; M.H[3] + low
    adc  r14, r1                ; M.H[4] + high
    adc  r15, r6                ; M.H[5] + parked low
    adc  r7, r8                 ; parked high + carry
    mul  r16, r11               ; dA[6]·dB[6] → M.H[2]
    movw r20, r0                ; park it
    mul  r16, r10               ; dA[6]·dB[8] → M.H[4]
    add  r31, r20               ; M.H[2] + parked low
    adc  r29, r21               ; M.H[3] + parked high
    adc  r14, r0                ; M.H[4] + low
    adc  r15, r1                ; M.H[5] + high
    adc  r7, r8                 ; parked high + carry
    mul  r17, r13               ; dA[7]·dB[9] → M.H[6]
    mov  r16, r0                ; park it
    mov  r6, r1
    mul  r17, r12               ; dA[7]·dB[5] → M.H[2]
    movw r20, r0                ; park it
    mul  r17, r19               ; dA[7]·dB[7] → M.H[4]
    add  r31, r20               ; M.H[2] + parked low @r31=M.H′[2]
    adc  r29, r21               ; M.H[3] + parked high
    adc  r14, r0                ; M.H[4] + low
    adc  r15, r1                ; M.H[5] + high
    adc  r7, r16                ; M.H[6] + parked low
    adc  r6, r8                 ; parked high + carry
    mul  r17, r11               ; dA[7]·dB[6] → M.H[3]
    movw r20, r0                ; park it
    mul  r17, r10               ; dA[7]·dB[8] → M.H[5]
    add  r29, r20               ; M.H[3] + parked low
    adc  r14, r21               ; M.H[4] + parked high
    adc  r15, r0                ; M.H[5] + low
    adc  r7, r1                 ; M.H[6] + high
    adc  r6, r8                 ; parked high + carry
    mul  r3, r13                ; dA[8]·dB[9] → M.H[7]
    movw r16, r0                ; park it
    mul  r3, r12                ; dA[8]·dB[5] → M.H[3]
    movw r20, r0                ; park it
    mul  r3, r19                ; dA[8]·dB[7] → M.H[5]
    add  r29, r20               ; M.H[3] + parked low @r29=M.H′[3]
    adc  r14, r21               ; M.H[4] + parked high
    adc  r15, r0                ; M.H[5] + low
    adc  r7, r1                 ; M.H[6] + high
    adc  r6, r16                ; M.H[7] + parked low
    adc  r17, r8                ; parked high + carry
    mul  r3, r11                ; dA[8]·dB[6] → M.H[4]
    movw r20, r0                ; park it
    mul  r3, r10                ; dA[8]·dB[8] → M.H[6]
    add  r14, r20               ; M.H[4] + parked low
    adc  r15, r21               ; M.H[5] + parked high
    adc  r7, r0                 ; M.H[6] + low
    adc  r6, r1                 ; M.H[7] + high
    adc  r17, r8                ; parked high + carry
    mul  r18, r13               ; dA[9]·dB[9] → M.H[8]
    movw r20, r0                ; park it
    mul  r18, r12               ; dA[9]·dB[5] → M.H[4]
    movw r12, r0                ; park it
    mul  r18, r19               ; dA[9]·dB[7] → M.H[6]
    add  r14, r12               ; M.H[4] + parked low @r14=M.H′[4]
    adc  r15, r13               ; M.H[5] + parked high
    adc  r7, r0                 ; M.H[6] + low
    adc  r6, r1                 ; M.H[7] + high
    adc  r20, r17               ; M.H[8] + parked low
    adc  r21, r8                ; parked high + carry
    mul  r18, r11               ; dA[9]·dB[6] → M.H[5]
    movw r12, r0                ; park it
    mul  r18, r10               ; dA[9]·dB[8] → M.H[7]
    add  r15, r12               ; M.H[5] + parked low @r15=M.H′[5]
    adc  r7, r13                ; M.H[6] + parked high @r7=M.H′[6]
    adc  r6, r0                 ; M.H[7] + low @r6=M.H′[7]
    adc  r20, r1                ; M.H[8] + high @r20=M.H′[8]
    adc  r21, r8                ; parked high + carry @r21=M.H′[9]
opf160_mul_karatsuba.M.M:       ; M = ddA[0..4]·ddB[0..4]
    mul  r2, r23                ; ddA[0]·ddB[0] → M.M[0]
    movw r18, r0                ; place it in two empty bytes @r18=M.M[0]
    mul  r2, r24                ; ddA[0]·ddB[2] → M.M[2]
    movw r10, r0                ; place it in two empty bytes
    mul  r2, r22                ; ddA[0]·ddB[4] → M.M[4]
    movw r16, r0                ; place it in two empty bytes
    mul  r2, r27                ; ddA[0]·ddB[1] → M.M[1]
    add  r19, r0                ; M.M[1] + low
    adc  r10, r1                ; M.M[2] + high
    adc  r11, r8                ; M.M[3] + carry
    mul  r2, r26                ; ddA[0]·ddB[3] → M.M[3]
    add  r11, r0                ; M.M[3] + low
    adc  r16, r1                ; M.M[4] + high
    adc  r17, r8                ; M.M[5] + carry
    mul  r4, r22                ; ddA[1]·ddB[4] → M.M[5]
    movw r2, r0                 ; park it
    mul  r4, r23                ; ddA[1]·ddB[0] → M.M[1]
    movw r12, r0                ; park it
    mul  r4, r24                ; ddA[1]·ddB[2] → M.M[3]
    add  r19, r12               ; M.M[1] + parked low @r19=M.M[1]
    adc  r10, r13               ; M.M[2] + parked high
    adc  r11, r0                ; M.M[3] + low
    adc  r16, r1                ; M.M[4] + high
    adc  r17, r2                ; M.M[5] + parked low
    adc  r3, r8                 ; parked high + carry
    mul  r4, r27                ; ddA[1]·ddB[1] → M.M[2]
    movw r12, r0                ; park it
    mul  r4, r26                ; ddA[1]·ddB[3] → M.M[4]
    add  r12, r10               ; M.M[2] + parked low
    adc  r13, r11               ; M.M[3] + parked high
    adc  r16, r0                ; M.M[4] + low
    adc  r17, r1                ; M.M[5] + high
    adc  r3, r8                 ; parked high + carry
    mul  r5, r22                ; ddA[2]·ddB[4] → M.M[6]
    mov  r4, r0                 ; park it
    mov  r2, r1
    mul  r5, r23                ; ddA[2]·ddB[0] → M.M[2]
    movw r10, r0                ; park it
    mul  r5, r24                ; ddA[2]·ddB[2] → M.M[4]
    add  r10, r12               ; M.M[2] + parked low @r10=M.M[2]
    adc  r11, r13               ; M.M[3] + parked high
    adc  r16, r0                ; M.M[4] + low
    adc  r17, r1                ; M.M[5] + high
    adc  r3, r4                 ; M.M[6] + parked low
    adc  r2, r8                 ; parked high + carry
    mul  r5, r27                ; ddA[2]·ddB[1] → M.M[3]
    movw r12, r0                ; park it
    mul  r5, r26                ; ddA[2]·ddB[3] → M.M[5]
    add  r11, r12               ; M.M[3] + parked low
    adc  r16, r13               ; M.M[4] + parked high
    adc  r17, r0                ; M.M[5] + low
    adc  r3, r1                 ; M.M[6] + high
    adc  r2, r8                 ; parked high + carry
    mul  r25, r22               ; ddA[3]·ddB[4] → M.M[7]
    movw r4, r0                 ; park it
    mul  r25, r23               ; ddA[3]·ddB[0] → M.M[3]
    movw r12, r0                ; park it
    mul  r25, r24               ; ddA[3]·ddB[2] → M.M[5]
    add  r11, r12               ; M.M[3] + parked low @r11=M.M[3]
    adc  r16, r13               ; M.M[4] + parked high
    adc  r17, r0                ; M.M[5] + low
    adc  r3, r1                 ; M.M[6] + high
    adc  r4, r2                 ; M.M[7] + parked low
    adc  r5, r8                 ; parked high + carry
    mul  r25, r27               ; ddA[3]·ddB[1] → M.M[4]
    movw r12, r0                ; park it
    mul  r25, r26               ; ddA[3]·ddB[3] → M.M[6]
    add  r12, r16               ; M.M[4] + parked low
    adc  r13, r17               ; M.M[5] + parked high
    adc  r3, r0                 ; M.M[6] + low
    adc  r4, r1                 ; M.M[7] + high
    adc  r5, r8                 ; parked high + carry
    mul  r9, r22                ; ddA[4]·ddB[4] → M.M[8]
    movw r16, r0                ; park it
    mul  r9, r23                ; ddA[4]·ddB[0] → M.M[4]
    movw r22, r0                ; park it
    mul  r9, r24                ; ddA[4]·ddB[2] → M.M[6]
    add  r22, r12               ; M.M[4] + parked low @r22=M.M[4]
    adc  r23, r13               ; M.M[5] + parked high
    adc  r3, r0                 ; M.M[6] + low
    adc  r4, r1                 ; M.M[7] + high
    adc  r16, r5                ; M.M[8] + parked low
    adc  r17, r8                ; parked high + carry
    mul  r9, r27                ; ddA[4]·ddB[1] → M.M[5]
    movw r24, r0                ; park it
    mul  r9, r26                ; ddA[4]·ddB[3] → M.M[7]
    add  r23, r24               ; M.M[5] + parked low @r23=M.M[5]
    adc  r25, r3                ; M.M[6] + parked high @r25=M.M[6]
    adc  r4, r0                 ; M.M[7] + low @r4=M.M[7]
    adc  r16, r1                ; M.M[8] + high @r16=M.M[8]
    adc  r17, r8                ; parked high + carry @r17=M.M[9]
opf160_mul_karatsuba.M.combine: ; L + H ∓ M in the middle
    lds  r12, scratch.spill+3   ; M.M.subtract
    eor  r18, r12               ; −M is M with its bits flipped, plus 1
    eor  r19, r12               ; M.M[1] ⊕ M.M.subtract
    eor  r10, r12               ; M.M[2] ⊕ M.M.subtract
    eor  r11, r12               ; M.M[3] ⊕ M.M.subtract
    eor  r22, r12               ; M.M[4] ⊕ M.M.subtract
    eor  r23, r12               ; M.M[5] ⊕ M.M.subtract
    eor  r25, r12               ; M.M[6] ⊕ M.M.subtract
    eor  r4, r12                ; M.M[7] ⊕ M.M.subtract
    eor  r16, r12               ; M.M[8] ⊕ M.M.subtract
    eor  r17, r12               ; M.M[9] ⊕ M.M.subtract
    asr  r12
    lds  r26, scratch.M+0       ; M[0]
    adc  r18, r26               ; U ∓ M
    lds  r13, scratch.M+1       ; M[1]
    adc  r19, r13               ; + M.L[1]
    lds  r27, scratch.M+2       ; M[2]
    adc  r10, r27               ; + M.L[2]
    lds  r3, scratch.M+3        ; M[3]
    adc  r11, r3                ; + M.L[3]
    lds  r9, scratch.M+4        ; M[4]
    adc  r22, r9                ; + M.L[4]
    adc  r23, r28               ; + M.H′[0]
    adc  r25, r30               ; + M.H′[1]
    adc  r4, r31                ; + M.H′[2]
    adc  r16, r29               ; + M.H′[3]
    adc  r17, r14               ; + M.H′[4]
    mov  r24, r12               ; copy it
    adc  r24, r8                ; + carry
    adc  r12, r8                ; + carry
    add  r18, r28               ; + H′, and the carries into its high half @r18=M[5]
    adc  r19, r30               ; + M.H′[1] @r19=M[6]
    adc  r10, r31               ; + M.H′[2] @r10=M[7]
    adc  r11, r29               ; + M.H′[3] @r11=M[8]
    adc  r22, r14               ; + M.H′[4] @r22=M[9]
    adc  r23, r15               ; + M.H′[5] @r23=M[10]
    adc  r25, r7                ; + M.H′[6] @r25=M[11]
    adc  r4, r6                 ; + M.H′[7] @r4=M[12]
    adc  r16, r20               ; + M.H′[8] @r16=M[13]
    adc  r17, r21               ; + M.H′[9] @r17=M[14]
    adc  r15, r24               ; @r15=M[15]
    adc  r7, r12                ; @r7=M[16]
    adc  r6, r12                ; @r6=M[17]
    adc  r20, r12               ; @r20=M[18]
    adc  r21, r12               ; @r21=M[19]
opf160_mul_karatsuba.combine:   ; L + H ∓ M in the middle
    lds  r29, scratch.spill+2   ; M.subtract
    eor  r26, r29               ; −M is M with its bits flipped, plus 1
    eor  r13, r29               ; M[1] ⊕ M.subtract
    eor  r27, r29               ; M[2] ⊕ M.subtract
    eor  r3, r29                ; M[3] ⊕ M.subtract
    eor  r9, r29                ; M[4] ⊕ M.subtract
    eor  r18, r29               ; M[5] ⊕ M.subtract
    eor  r19, r29               ; M[6] ⊕ M.subtract
    eor  r10, r29               ; M[7] ⊕ M.subtract
    eor  r11, r29               ; M[8] ⊕ M.subtract
    eor  r22, r29               ; M[9] ⊕ M.subtract
    eor  r23, r29               ; M[10] ⊕ M.subtract
    eor  r25, r29               ; M[11] ⊕ M.subtract
    eor  r4, r29                ; M[12] ⊕ M.subtract
    eor  r16, r29               ; M[13] ⊕ M.subtract
    eor  r17, r29               ; M[14] ⊕ M.subtract
    eor  r15, r29               ; M[15] ⊕ M.subtract
    eor  r7, r29                ; M[16] ⊕ M.subtract
    eor  r6, r29                ; M[17] ⊕ M.subtract
    eor  r20, r29               ; M[18] ⊕ M.subtract
    eor  r21, r29               ; M[19] ⊕ M.subtract
    asr  r29
    lds  r14, scratch.L+0       ; Q[0]
    adc  r26, r14               ; U ∓ M
    lds  r24, scratch.L+1       ; Q[1]
    adc  r13, r24               ; + L[1]
    lds  r31, scratch.L+2       ; Q[2]
    adc  r27, r31               ; + L[2]
    lds  r5, scratch.L+3        ; Q[3]
    adc  r3, r5                 ; + L[3]
    lds  r28, scratch.L+4       ; Q[4]
    adc  r9, r28                ; + L[4]
    lds  r30, scratch.L+5       ; Q[5]
    adc  r18, r30               ; + L[5]
    lds  r2, scratch.L+6        ; Q[6]
    adc  r19, r2                ; + L[6]
    lds  r12, scratch.L+7       ; Q[7]
    adc  r10, r12               ; + L[7]
    lds  r0, scratch.L+8        ; Q[8]
    adc  r11, r0                ; + L[8]
    lds  r1, scratch.L+9        ; Q[9]
    adc  r22, r1                ; + L[9]
    lds  r1, scratch.spill+6    ; H′[0]
    adc  r23, r1                ; + H′[0]
    lds  r0, scratch.spill+7    ; H′[1]
    adc  r25, r0                ; + H′[1]
    lds  r31, scratch.spill+8   ; H′[2]
    adc  r4, r31                ; + H′[2]
    lds  r12, scratch.spill+9   ; H′[3]
    adc  r16, r12               ; + H′[3]
    lds  r24, scratch.spill+10  ; H′[4]
    adc  r17, r24               ; + H′[4]
    lds  r14, scratch.spill+11  ; H′[5]
    adc  r15, r14               ; + H′[5]
    lds  r30, scratch.spill+12  ; H′[6]
    adc  r7, r30                ; + H′[6]
    lds  r5, scratch.spill+13   ; H′[7]
    adc  r6, r5                 ; + H′[7]
    lds  r28, scratch.spill+14  ; H′[8]
    adc  r20, r28               ; + H′[8]
    lds  r2, scratch.spill+15   ; H′[9]
    adc  r21, r2                ; + H′[9]
    mov  r2, r29                ; copy it
    adc  r2, r8                 ; + carry
    adc  r29, r8                ; + carry
    add  r26, r1                ; + H′, and the carries into its high half @r26=Z[10] @r26=Q[10]
    adc  r13, r0                ; + H′[1] @r13=Z[11] @r13=Q[11]
    adc  r27, r31               ; + H′[2] @r27=Z[12] @r27=Q[12]
    adc  r12, r3                ; + H′[3] @r12=Z[13] @r12=Q[13]
    adc  r24, r9                ; + H′[4] @r24=Z[14] @r24=Q[14]
    adc  r18, r14               ; + H′[5] @r18=Z[15] @r18=Q[15]
    adc  r19, r30               ; + H′[6] @r19=Z[16] @r19=Q[16]
    adc  r10, r5                ; + H′[7] @r10=Z[17] @r10=Q[17]
    adc  r11, r28               ; + H′[8] @r11=Z[18]
    lds  r3, scratch.spill+15   ; H′[9]
    adc  r22, r3                ; + H′[9] @r22=Z[19]
    lds  r3, scratch.spill+16   ; H′[10]
    adc  r23, r3                ; + H′[10] @r23=Z[20]
    lds  r9, scratch.spill+17   ; H′[11]
    adc  r25, r9                ; + H′[11] @r25=Z[21]
    lds  r30, scratch.spill+18  ; H′[12]
    adc  r4, r30                ; + H′[12] @r4=Z[22]
    lds  r14, scratch.spill+19  ; H′[13]
    adc  r16, r14               ; + H′[13] @r16=Z[23]
    lds  r31, scratch.spill+20  ; H′[14]
    adc  r17, r31               ; + H′[14] @r17=Z[24]
    lds  r0, scratch.spill+21   ; H′[15]
    adc  r15, r0                ; + H′[15] @r15=Z[25]
    lds  r28, scratch.spill+22  ; H′[16]
    adc  r7, r28                ; + H′[16] @r7=Z[26]
    sts  scratch.Z+26, r7       ; Z[26]
    lds  r7, scratch.spill+23   ; H′[17]
    adc  r6, r7                 ; + H′[17] @r6=Z[27]
    sts  scratch.Z+27, r6       ; Z[27]
    lds  r1, scratch.spill+24   ; H′[18]
    adc  r20, r1                ; + H′[18] @r20=Z[28]
    sts  scratch.Z+28, r20      ; Z[28]
    lds  r5, scratch.spill+25   ; H′[19]
    adc  r21, r5                ; + H′[19] @r21=Z[29]
    sts  scratch.Z+29, r21      ; Z[29]
    adc  r3, r2                 ; @r3=Z[30]
    sts  scratch.Z+30, r3       ; Z[30]
    adc  r9, r29                ; @r9=Z[31]
    sts  scratch.Z+31, r9       ; Z[31]
    adc  r30, r29               ; @r30=Z[32]
    sts  scratch.Z+32, r30      ; Z[32]
    adc  r14, r29               ; @r14=Z[33]
    sts  scratch.Z+33, r14      ; Z[33]
    adc  r31, r29               ; @r31=Z[34]
    sts  scratch.Z+34, r31      ; Z[34]
    adc  r0, r29                ; @r0=Z[35]
    sts  scratch.Z+35, r0       ; Z[35]
    adc  r28, r29               ; @r28=Z[36]
    sts  scratch.Z+36, r28      ; Z[36]
    adc  r7, r29                ; @r7=Z[37]
    sts  scratch.Z+37, r7       ; Z[37]
    adc  r1, r29                ; @r1=Z[38]
    sts  scratch.Z+38, r1       ; Z[38]
    adc  r5, r29                ; @r5=Z[39]
    sts  scratch.Z+39, r5       ; Z[39]
opf160_mul_karatsuba.quotient:  ; QU = the part of Q·p that lies above the low half
    lds  r28, scratch.L+0       ; Q[0]
    lds  r9, constant.u+1       ; u[1] @r9=u[1]
    mul  r28, r9                ; Q[0]·u[1] → Q·u[1]
    movw r2, r0                 ; place it in two empty bytes
    lds  r14, constant.u+0      ; u[0] @r14=u[0]
    mul  r28, r14               ; Q[0]·u[0] → Q·u[0]
    add  r2, r1                 ; Q·u[1] + high
    adc  r3, r8                 ; Q·u[2] + carry
    lds  r20, scratch.L+1       ; Q[1]
    mov  r5, r0                 ; Q·u[0]
    mul  r20, r9                ; Q[1]·u[1] → Q·u[2]
    movw r6, r0                 ; park it
    mul  r20, r14               ; Q[1]·u[0] → Q·u[1]
    add  r2, r0                 ; Q·u[1] + low
    adc  r3, r1                 ; Q·u[2] + high
    adc  r7, r8                 ; parked high + carry
    add  r3, r6                 ; Q·u[2] + parked low
    adc  r7, r8                 ; parked high + carry
    sub  r11, r5                ; Q·u reaches into the top two bytes of Q @r11=Q[18]
    sbc  r22, r2                ; Z[19] − Q·u[1] @r22=Q[19]
    clr  r6
    adc  r6, r8                 ; + carry
    lds  r31, scratch.L+2       ; Q[2]
    mul  r31, r9                ; Q[2]·u[1] → Q·u[3]
    movw r28, r0                ; park it
    mul  r31, r14               ; Q[2]·u[0] → Q·u[2]
    add  r3, r0                 ; Q·u[2] + low
    adc  r7, r1                 ; Q·u[3] + high
    adc  r29, r8                ; parked high + carry
    add  r3, r6                 ; Q·u[2] + borrow @r3=QU[0]
    adc  r7, r28                ; Q·u[3] + parked low
    adc  r29, r8                ; parked high + carry
    lds  r31, scratch.L+3       ; Q[3]
    mul  r31, r9                ; Q[3]·u[1] → Q·u[4]
    mov  r2, r0                 ; park it
    mov  r5, r1
    mul  r31, r14               ; Q[3]·u[0] → Q·u[3]
    add  r7, r0                 ; Q·u[3] + low @r7=QU[1]
    adc  r29, r1                ; Q·u[4] + high
    adc  r5, r8                 ; parked high + carry
    add  r2, r29                ; Q·u[4] + parked low
    adc  r5, r8                 ; parked high + carry
    lds  r20, scratch.L+4       ; Q[4]
    mul  r20, r9                ; Q[4]·u[1] → Q·u[5]
    movw r30, r0                ; park it
    mul  r20, r14               ; Q[4]·u[0] → Q·u[4]
    add  r2, r0                 ; Q·u[4] + low @r2=QU[2]
    adc  r5, r1                 ; Q·u[5] + high
    adc  r31, r8                ; parked high + carry
    add  r5, r30                ; Q·u[5] + parked low
    adc  r31, r8                ; parked high + carry
    lds  r6, scratch.L+5        ; Q[5]
    mul  r6, r9                 ; Q[5]·u[1] → Q·u[6]
    movw r20, r0                ; park it
    mul  r6, r14                ; Q[5]·u[0] → Q·u[5]
    add  r5, r0                 ; Q·u[5] + low @r5=QU[3]
    adc  r31, r1                ; Q·u[6] + high
    adc  r21, r8                ; parked high + carry
    add  r20, r31               ; Q·u[6] + parked low
    adc  r21, r8                ; parked high + carry
    lds  r30, scratch.L+6       ; Q[6]
    mul  r30, r9                ; Q[6]·u[1] → Q·u[7]
    movw r28, r0                ; park it
    mul  r30, r14               ; Q[6]·u[0] → Q·u[6]
    add  r20, r0                ; Q·u[6] + low @r20=QU[4]
    adc  r21, r1                ; Q·u[7] + high
    adc  r29, r8                ; parked high + carry
    add  r21, r28               ; Q·u[7] + parked low
    adc  r29, r8                ; parked high + carry
    lds  r28, scratch.L+7       ; Q[7]
    mul  r28, r9                ; Q[7]·u[1] → Q·u[8]
    mov  r30, r0                ; park it
    mov  r6, r1
    mul  r28, r14               ; Q[7]·u[0] → Q·u[7]
    add  r21, r0                ; Q·u[7] + low @r21=QU[5]
    adc  r29, r1                ; Q·u[8] + high
    adc  r6, r8                 ; parked high + carry
    add  r29, r30               ; Q·u[8] + parked low
    adc  r6, r8                 ; parked high + carry
    lds  r28, scratch.L+8       ; Q[8]
    mul  r28, r9                ; Q[8]·u[1] → Q·u[9]
    movw r30, r0                ; park it
    mul  r28, r14               ; Q[8]·u[0] → Q·u[8]
    add  r29, r0                ; Q·u[8] + low @r29=QU[6]
    sts  scratch.spill+2, r29   ; QU[6]
    adc  r6, r1                 ; Q·u[9] + high
    adc  r31, r8                ; parked high + carry
    add  r6, r30                ; Q·u[9] + parked low
    adc  r31, r8                ; parked high + carry
    lds  r30, scratch.L+9       ; Q[9]
    mul  r30, r9                ; Q[9]·u[1] → Q·u[10]
    movw r28, r0                ; park it
    mul  r30, r14               ; Q[9]·u[0] → Q·u[9]
    add  r6, r0                 ; Q·u[9] + low @r6=QU[7]
    adc  r31, r1                ; Q·u[10] + high
    adc  r29, r8                ; parked high + carry
    add  r28, r31               ; Q·u[10] + parked low
    adc  r29, r8                ; parked high + carry
    mul  r26, r9                ; Q[10]·u[1] → Q·u[11]
    movw r30, r0                ; park it
    mul  r26, r14               ; Q[10]·u[0] → Q·u[10]
    add  r28, r0                ; Q·u[10] + low @r28=QU[8]
    adc  r29, r1                ; Q·u[11] + high
    adc  r31, r8                ; parked high + carry
    add  r29, r30               ; Q·u[11] + parked low
    adc  r31, r8                ; parked high + carry
    mul  r13, r9                ; Q[11]·u[1] → Q·u[12]
    mov  r26, r0                ; park it
    mov  r30, r1
    mul  r13, r14               ; Q[11]·u[0] → Q·u[11]
    add  r29, r0                ; Q·u[11] + low @r29=QU[9]
    adc  r31, r1                ; Q·u[12] + high
    adc  r30, r8                ; parked high + carry
    add  r31, r26               ; Q·u[12] + parked low
    adc  r30, r8                ; parked high + carry
    mul  r27, r9                ; Q[12]·u[1] → Q·u[13]
    mov  r26, r0                ; park it
    mov  r13, r1
    mul  r27, r14               ; Q[12]·u[0] → Q·u[12]
    add  r31, r0                ; Q·u[12] + low @r31=QU[10]
    adc  r30, r1                ; Q·u[13] + high
    adc  r13, r8                ; parked high + carry
    add  r30, r26               ; Q·u[13] + parked low
    adc  r13, r8                ; parked high + carry
    mul  r12, r9                ; Q[13]·u[1] → Q·u[14]
    movw r26, r0                ; park it
    mul  r12, r14               ; Q[13]·u[0] → Q·u[13]
    add  r30, r0                ; Q·u[13] + low @r30=QU[11]
    adc  r13, r1                ; Q·u[14] + high
    adc  r27, r8                ; parked high + carry
    add  r26, r13               ; Q·u[14] + parked low
    adc  r27, r8                ; parked high + carry
    mul  r24, r9                ; Q[14]·u[1] → Q·u[15]
    movw r12, r0                ; park it
    mul  r24, r14               ; Q[14]·u[0] → Q·u[14]
    add  r26, r0                ; Q·u[14] + low @r26=QU[12]
    adc  r27, r1                ; Q·u[15] + high
    adc  r13, r8                ; parked high + carry
    add  r12, r27               ; Q·u[15] + parked low
    adc  r13, r8                ; parked high + carry
    mul  r18, r9                ; Q[15]·u[1] → Q·u[16]
    mov  r24, r0                ; park it
    mov  r27, r1
    mul  r18, r14               ; Q[15]·u[0] → Q·u[15]
    add  r12, r0                ; Q·u[15] + low @r12=QU[13]
    adc  r13, r1                ; Q·u[16] + high
    adc  r27, r8                ; parked high + carry
    add  r24, r13               ; Q·u[16] + parked low
    adc  r27, r8                ; parked high + carry
    mul  r19, r9                ; Q[16]·u[1] → Q·u[17]
    mov  r18, r0                ; park it
    mov  r13, r1
    mul  r19, r14               ; Q[16]·u[0] → Q·u[16]
    add  r24, r0                ; Q·u[16] + low @r24=QU[14]
    adc  r27, r1                ; Q·u[17] + high
    adc  r13, r8                ; parked high + carry
    add  r27, r18               ; Q·u[17] + parked low
    adc  r13, r8                ; parked high + carry
    mul  r10, r9                ; Q[17]·u[1] → Q·u[18]
    movw r18, r0                ; park it
    mul  r10, r14               ; Q[17]·u[0] → Q·u[17]
    add  r27, r0                ; Q·u[17] + low @r27=QU[15]
    adc  r13, r1                ; Q·u[18] + high
    adc  r19, r8                ; parked high + carry
    add  r13, r18               ; Q·u[18] + parked low
    adc  r19, r8                ; parked high + carry
    mul  r11, r9                ; Q[18]·u[1] → Q·u[19]
    mov  r10, r0                ; park it
    mov  r18, r1
    mul  r11, r14               ; Q[18]·u[0] → Q·u[18]
    add  r13, r0                ; Q·u[18] + low @r13=QU[16]
    adc  r19, r1                ; Q·u[19] + high
    adc  r18, r8                ; parked high + carry
    add  r19, r10               ; Q·u[19] + parked low
    adc  r18, r8                ; parked high + carry
    mul  r22, r9                ; Q[19]·u[1] → Q·u[20]
    movw r10, r0                ; park it
    mul  r22, r14               ; Q[19]·u[0] → Q·u[19]
    add  r19, r0                ; Q·u[19] + low @r19=QU[17]
    adc  r18, r1                ; Q·u[20] + high
    adc  r11, r8                ; parked high + carry
    add  r18, r10               ; Q·u[20] + parked low @r18=QU[18]
    adc  r11, r8                ; parked high + carry @r11=QU[19]
opf160_mul_karatsuba.reduce:    ; the high half of Z, less QU
    sub  r23, r3                ; Z[20] − QU[0]
    sbc  r25, r7                ; Z[21] − QU[1]
    sbc  r4, r2                 ; Z[22] − QU[2]
    sbc  r16, r5                ; Z[23] − QU[3]
    sbc  r17, r20               ; Z[24] − QU[4]
    sbc  r15, r21               ; Z[25] − QU[5]
    lds  r5, scratch.Z+26       ; Z[26]
    lds  r10, scratch.spill+2   ; QU[6]
    sbc  r5, r10                ; Z[26] − QU[6]
    lds  r10, scratch.Z+27      ; Z[27]
    sbc  r10, r6                ; Z[27] − QU[7]
    lds  r20, scratch.Z+28      ; Z[28]
    sbc  r20, r28               ; Z[28] − QU[8]
    lds  r28, scratch.Z+29      ; Z[29]
    sbc  r28, r29               ; Z[29] − QU[9]
    lds  r3, scratch.Z+30       ; Z[30]
    sbc  r3, r31                ; Z[30] − QU[10]
    lds  r7, scratch.Z+31       ; Z[31]
    sbc  r7, r30                ; Z[31] − QU[11]
    lds  r2, scratch.Z+32       ; Z[32]
    sbc  r2, r26                ; Z[32] − QU[12]
    lds  r22, scratch.Z+33      ; Z[33]
    sbc  r22, r12               ; Z[33] − QU[13]
    lds  r26, scratch.Z+34      ; Z[34]
    sbc  r26, r24               ; Z[34] − QU[14]
    lds  r24, scratch.Z+35      ; Z[35]
    sbc  r24, r27               ; Z[35] − QU[15]
    lds  r12, scratch.Z+36      ; Z[36]
    sbc  r12, r13               ; Z[36] − QU[16]
    lds  r13, scratch.Z+37      ; Z[37]
    sbc  r13, r19               ; Z[37] − QU[17]
    lds  r29, scratch.Z+38      ; Z[38]
    sbc  r29, r18               ; Z[38] − QU[18]
    lds  r18, scratch.Z+39      ; Z[39]
    sbc  r18, r11               ; Z[39] − QU[19]
opf160_mul_karatsuba.correct:   ; add p if that was negative, else 0, and store
    sbc  r19, r19               ; FF after an overflow, else 00
    and  r14, r19               ; u[0] mask
    and  r9, r19                ; u[1] mask
    neg  r19                    ; p’s 1, or 0
    add  r23, r19
    lds  r30, scratch.spill+0   ; pointer to r
    lds  r31, scratch.spill+1
    std  Z+0, r23               ; r[0]
    adc  r25, r8                ; result[1] + carry
    std  Z+1, r25               ; r[1]
    adc  r4, r8                 ; result[2] + carry
    std  Z+2, r4                ; r[2]
    adc  r16, r8                ; result[3] + carry
    std  Z+3, r16               ; r[3]
    adc  r17, r8                ; result[4] + carry
    std  Z+4, r17               ; r[4]
    adc  r15, r8                ; result[5] + carry
    std  Z+5, r15               ; r[5]
    adc  r5, r8                 ; result[6] + carry
    std  Z+6, r5                ; r[6]
    adc  r10, r8                ; result[7] + carry
    std  Z+7, r10               ; r[7]
    adc  r20, r8                ; result[8] + carry
    std  Z+8, r20               ; r[8]
    adc  r28, r8                ; result[9] + carry
    std  Z+9, r28               ; r[9]
    adc  r3, r8                 ; result[10] + carry
    std  Z+10, r3               ; r[10]
    adc  r7, r8                 ; result[11] + carry
    std  Z+11, r7               ; r[11]
    adc  r2, r8                 ; result[12] + carry
    std  Z+12, r2               ; r[12]
    adc  r22, r8                ; result[13] + carry
    std  Z+13, r22              ; r[13]
    adc  r26, r8                ; result[14] + carry
    std  Z+14, r26              ; r[14]
    adc  r24, r8                ; result[15] + carry
    std  Z+15, r24              ; r[15]
    adc  r12, r8                ; result[16] + carry
    std  Z+16, r12              ; r[16]
    adc  r13, r8                ; result[17] + carry
    std  Z+17, r13              ; r[17]
    adc  r29, r14               ; result[18] + masked u[0]
    std  Z+18, r29              ; r[18]
    adc  r18, r9                ; result[19] + masked u[1]
    std  Z+19, r18              ; r[19]
opf160_mul_karatsuba.leave:     ; restore the caller’s registers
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
    .size opf160_mul_karatsuba, . - opf160_mul_karatsuba
