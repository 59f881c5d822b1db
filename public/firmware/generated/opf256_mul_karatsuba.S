; opf256_mul_karatsuba: r = A·B / 2^256 mod p, for p = 37266·2^240 + 1.
; r, A and B are 32 bytes, little-endian, at r25:r24, r23:r22 and r21:r20. r may alias an input.
; Values may exceed p unless said otherwise. Branch-free. Not re-entrant: the scratch is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 61
    .comm scratch.L, 32
    .comm scratch.H, 8
    .comm scratch.M, 8
    .comm scratch.Z, 64
    .section .rodata.opf256_mul_karatsuba.u, "a", @progbits
    .type constant.u, @object
    .size constant.u, 2
constant.u:
    .byte 146, 145
    .section .text.opf256_mul_karatsuba, "ax", @progbits
    .global opf256_mul_karatsuba
    .type opf256_mul_karatsuba, @function
opf256_mul_karatsuba:
opf256_mul_karatsuba.enter:     ; save the caller’s registers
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
opf256_mul_karatsuba.L:         ; L = A[0..15]·B[0..15]
opf256_mul_karatsuba.L.L:       ; L = A[0..7]·B[0..7]
    ldd  r8, Z+0                ; A[0]
    ldd  r11, Y+1               ; B[1]
    mul  r8, r11                ; A[0]·B[1] → L.L[1]
    movw r2, r0                 ; place it in two empty bytes
    ldd  r10, Y+3               ; B[3]
    mul  r8, r10                ; A[0]·B[3] → L.L[3]
    movw r24, r0                ; place it in two empty bytes
    ldd  r5, Y+5                ; B[5]
    mul  r8, r5                 ; A[0]·B[5] → L.L[5]
    movw r26, r0                ; place it in two empty bytes
    ldd  r21, Y+7               ; B[7]
    mul  r8, r21                ; A[0]·B[7] → L.L[7]
    movw r22, r0                ; place it in two empty bytes
    ldd  r4, Y+0                ; B[0]
    mul  r8, r4                 ; A[0]·B[0] → L.L[0] @r0=L.L[0] @r0=L[0] @r0=Z[0] @r0=Q[0]
    sts  scratch.L+0, r0        ; Q[0]
    add  r2, r1                 ; L.L[1] + high
    clr  r19                    ; zero
    adc  r3, r19                ; L.L[2] + carry
    ldd  r16, Y+2               ; B[2]
    mul  r8, r16                ; A[0]·B[2] → L.L[2]
    add  r3, r0                 ; L.L[2] + low
    adc  r24, r1                ; L.L[3] + high
    adc  r25, r19               ; L.L[4] + carry
    ldd  r17, Y+4               ; B[4]
    mul  r8, r17                ; A[0]·B[4] → L.L[4]
    add  r25, r0                ; L.L[4] + low
    adc  r26, r1                ; L.L[5] + high
    adc  r27, r19               ; L.L[6] + carry
    ldd  r9, Y+6                ; B[6]
    mul  r8, r9                 ; A[0]·B[6] → L.L[6]
    add  r27, r0                ; L.L[6] + low
    adc  r22, r1                ; L.L[7] + high
    adc  r23, r19               ; L.L[8] + carry
    ldd  r18, Z+1               ; A[1]
    mul  r18, r16               ; A[1]·B[2] → L.L[3]
    movw r6, r0                 ; park it
    mul  r18, r4                ; A[1]·B[0] → L.L[1]
    add  r2, r0                 ; L.L[1] + low @r2=L.L[1] @r2=L[1] @r2=Z[1] @r2=Q[1]
    sts  scratch.L+1, r2        ; Q[1]
    adc  r3, r1                 ; L.L[2] + high
    adc  r6, r24                ; L.L[3] + parked low
    adc  r7, r19                ; parked high + carry
    mul  r18, r11               ; A[1]·B[1] → L.L[2]
    add  r3, r0                 ; L.L[2] + low
    adc  r6, r1                 ; L.L[3] + high
    adc  r7, r19                ; parked high + carry
    mul  r18, r21               ; A[1]·B[7] → L.L[8]
    movw r12, r0                ; park it
    mul  r18, r10               ; A[1]·B[3] → L.L[4]
    movw r14, r0                ; park it
    mul  r18, r5                ; A[1]·B[5] → L.L[6]
    add  r25, r14               ; L.L[4] + parked low
    adc  r26, r15               ; L.L[5] + parked high
    adc  r27, r0                ; L.L[6] + low
    adc  r22, r1                ; L.L[7] + high
    adc  r12, r23               ; L.L[8] + parked low
    adc  r13, r19               ; parked high + carry
    mul  r18, r17               ; A[1]·B[4] → L.L[5]
    movw r14, r0                ; park it
    mul  r18, r9                ; A[1]·B[6] → L.L[7]
    add  r7, r25                ; L.L[4] + parked high
    adc  r26, r14               ; L.L[5] + parked low
    adc  r27, r15               ; L.L[6] + parked high
    adc  r22, r0                ; L.L[7] + low
    adc  r12, r1                ; L.L[8] + high
    adc  r13, r19               ; parked high + carry
    ldd  r23, Z+2               ; A[2]
    mul  r23, r16               ; A[2]·B[2] → L.L[4]
    movw r14, r0                ; park it
    mul  r23, r4                ; A[2]·B[0] → L.L[2]
    add  r3, r0                 ; L.L[2] + low @r3=L.L[2] @r3=L[2] @r3=Z[2] @r3=Q[2]
    sts  scratch.L+2, r3        ; Q[2]
    adc  r6, r1                 ; L.L[3] + high
    adc  r7, r14                ; L.L[4] + parked low
    adc  r15, r19               ; parked high + carry
    mul  r23, r11               ; A[2]·B[1] → L.L[3]
    add  r6, r0                 ; L.L[3] + low
    adc  r7, r1                 ; L.L[4] + high
    adc  r15, r19               ; parked high + carry
    mul  r23, r21               ; A[2]·B[7] → L.L[9]
    mov  r24, r0                ; park it
    mov  r20, r1
    mul  r23, r10               ; A[2]·B[3] → L.L[5]
    movw r2, r0                 ; park it
    mul  r23, r5                ; A[2]·B[5] → L.L[7]
    add  r2, r26                ; L.L[5] + parked low
    adc  r3, r27                ; L.L[6] + parked high
    adc  r22, r0                ; L.L[7] + low
    adc  r12, r1                ; L.L[8] + high
    adc  r13, r24               ; L.L[9] + parked low
    adc  r20, r19               ; parked high + carry
    mul  r23, r17               ; A[2]·B[4] → L.L[6]
    movw r24, r0                ; park it
    mul  r23, r9                ; A[2]·B[6] → L.L[8]
    add  r2, r15                ; L.L[5] + parked high
    adc  r3, r24                ; L.L[6] + parked low
    adc  r25, r22               ; L.L[7] + parked high
    adc  r12, r0                ; L.L[8] + low
    adc  r13, r1                ; L.L[9] + high
    adc  r20, r19               ; parked high + carry
    ldd  r22, Z+3               ; A[3]
    mul  r22, r16               ; A[3]·B[2] → L.L[5]
    movw r26, r0                ; park it
    mul  r22, r4                ; A[3]·B[0] → L.L[3]
    add  r6, r0                 ; L.L[3] + low @r6=L.L[3] @r6=L[3] @r6=Z[3] @r6=Q[3]
    sts  scratch.L+3, r6        ; Q[3]
    adc  r7, r1                 ; L.L[4] + high
    adc  r2, r26                ; L.L[5] + parked low
    adc  r27, r19               ; parked high + carry
    mul  r22, r11               ; A[3]·B[1] → L.L[4]
    add  r7, r0                 ; L.L[4] + low
    adc  r2, r1                 ; L.L[5] + high
    adc  r27, r19               ; parked high + carry
    mul  r22, r21               ; A[3]·B[7] → L.L[10]
    mov  r26, r0                ; park it
    mov  r24, r1
    mul  r22, r10               ; A[3]·B[3] → L.L[6]
    movw r14, r0                ; park it
    mul  r22, r5                ; A[3]·B[5] → L.L[8]
    add  r3, r14                ; L.L[6] + parked low
    adc  r25, r15               ; L.L[7] + parked high
    adc  r12, r0                ; L.L[8] + low
    adc  r13, r1                ; L.L[9] + high
    adc  r20, r26               ; L.L[10] + parked low
    adc  r24, r19               ; parked high + carry
    mul  r22, r17               ; A[3]·B[4] → L.L[7]
    movw r14, r0                ; park it
    mul  r22, r9                ; A[3]·B[6] → L.L[9]
    add  r27, r3                ; L.L[6] + parked high
    adc  r25, r14               ; L.L[7] + parked low
    adc  r12, r15               ; L.L[8] + parked high
    adc  r13, r0                ; L.L[9] + low
    adc  r20, r1                ; L.L[10] + high
    adc  r24, r19               ; parked high + carry
    ldd  r3, Z+4                ; A[4]
    mul  r3, r16                ; A[4]·B[2] → L.L[6]
    movw r14, r0                ; park it
    mul  r3, r4                 ; A[4]·B[0] → L.L[4]
    add  r7, r0                 ; L.L[4] + low @r7=L.L[4] @r7=L[4] @r7=Z[4] @r7=Q[4]
    sts  scratch.L+4, r7        ; Q[4]
    adc  r2, r1                 ; L.L[5] + high
    adc  r14, r27               ; L.L[6] + parked low
    adc  r15, r19               ; parked high + carry
    mul  r3, r11                ; A[4]·B[1] → L.L[5]
    add  r2, r0                 ; L.L[5] + low
    adc  r14, r1                ; L.L[6] + high
    adc  r15, r19               ; parked high + carry
    mul  r3, r21                ; A[4]·B[7] → L.L[11]
    movw r6, r0                 ; park it
    mul  r3, r10                ; A[4]·B[3] → L.L[7]
    movw r26, r0                ; park it
    mul  r3, r5                 ; A[4]·B[5] → L.L[9]
    add  r25, r26               ; L.L[7] + parked low
    adc  r12, r27               ; L.L[8] + parked high
    adc  r13, r0                ; L.L[9] + low
    adc  r20, r1                ; L.L[10] + high
    adc  r6, r24                ; L.L[11] + parked low
    adc  r7, r19                ; parked high + carry
    mul  r3, r17                ; A[4]·B[4] → L.L[8]
    movw r26, r0                ; park it
    mul  r3, r9                 ; A[4]·B[6] → L.L[10]
    add  r25, r15               ; L.L[7] + parked high
    adc  r12, r26               ; L.L[8] + parked low
    adc  r13, r27               ; L.L[9] + parked high
    adc  r20, r0                ; L.L[10] + low
    adc  r6, r1                 ; L.L[11] + high
    adc  r7, r19                ; parked high + carry
    ldd  r15, Z+5               ; A[5]
    mul  r15, r16               ; A[5]·B[2] → L.L[7]
    movw r26, r0                ; park it
    mul  r15, r4                ; A[5]·B[0] → L.L[5]
    add  r2, r0                 ; L.L[5] + low @r2=L.L[5] @r2=L[5] @r2=Z[5] @r2=Q[5]
    sts  scratch.L+5, r2        ; Q[5]
    adc  r14, r1                ; L.L[6] + high
    adc  r26, r25               ; L.L[7] + parked low
    adc  r27, r19               ; parked high + carry
    mul  r15, r11               ; A[5]·B[1] → L.L[6]
    add  r14, r0                ; L.L[6] + low
    adc  r26, r1                ; L.L[7] + high
    adc  r27, r19               ; parked high + carry
    mul  r15, r21               ; A[5]·B[7] → L.L[12]
    movw r2, r0                 ; park it
    mul  r15, r10               ; A[5]·B[3] → L.L[8]
    movw r24, r0                ; park it
    mul  r15, r5                ; A[5]·B[5] → L.L[10]
    add  r12, r24               ; L.L[8] + parked low
    adc  r13, r25               ; L.L[9] + parked high
    adc  r20, r0                ; L.L[10] + low
    adc  r6, r1                 ; L.L[11] + high
    adc  r2, r7                 ; L.L[12] + parked low
    adc  r3, r19                ; parked high + carry
    mul  r15, r17               ; A[5]·B[4] → L.L[9]
    movw r24, r0                ; park it
    mul  r15, r9                ; A[5]·B[6] → L.L[11]
    add  r27, r12               ; L.L[8] + parked high
    adc  r13, r24               ; L.L[9] + parked low
    adc  r20, r25               ; L.L[10] + parked high
    adc  r6, r0                 ; L.L[11] + low
    adc  r2, r1                 ; L.L[12] + high
    adc  r3, r19                ; parked high + carry
    ldd  r12, Z+6               ; A[6]
    mul  r12, r16               ; A[6]·B[2] → L.L[8]
    movw r24, r0                ; park it
    mul  r12, r4                ; A[6]·B[0] → L.L[6]
    add  r14, r0                ; L.L[6] + low @r14=L.L[6] @r14=L[6] @r14=Z[6] @r14=Q[6]
    sts  scratch.L+6, r14       ; Q[6]
    adc  r26, r1                ; L.L[7] + high
    adc  r27, r24               ; L.L[8] + parked low
    adc  r25, r19               ; parked high + carry
    mul  r12, r11               ; A[6]·B[1] → L.L[7]
    add  r26, r0                ; L.L[7] + low
    adc  r27, r1                ; L.L[8] + high
    adc  r25, r19               ; parked high + carry
    mul  r12, r21               ; A[6]·B[7] → L.L[13]
    mov  r7, r0                 ; park it
    mov  r24, r1
    mul  r12, r10               ; A[6]·B[3] → L.L[9]
    movw r14, r0                ; park it
    mul  r12, r5                ; A[6]·B[5] → L.L[11]
    add  r13, r14               ; L.L[9] + parked low
    adc  r20, r15               ; L.L[10] + parked high
    adc  r6, r0                 ; L.L[11] + low
    adc  r2, r1                 ; L.L[12] + high
    adc  r3, r7                 ; L.L[13] + parked low
    adc  r24, r19               ; parked high + carry
    mul  r12, r17               ; A[6]·B[4] → L.L[10]
    movw r14, r0                ; park it
    mul  r12, r9                ; A[6]·B[6] → L.L[12]
    add  r25, r13               ; L.L[9] + parked high
    adc  r14, r20               ; L.L[10] + parked low
    adc  r15, r6                ; L.L[11] + parked high
    adc  r2, r0                 ; L.L[12] + low
    adc  r3, r1                 ; L.L[13] + high
    adc  r24, r19               ; parked high + carry
    ldd  r13, Z+7               ; A[7]
    mul  r13, r16               ; A[7]·B[2] → L.L[9]
    movw r6, r0                 ; park it
    mul  r13, r4                ; A[7]·B[0] → L.L[7]
    add  r26, r0                ; L.L[7] + low @r26=L.L[7] @r26=L[7] @r26=Z[7] @r26=Q[7]
    sts  scratch.L+7, r26       ; Q[7]
    adc  r27, r1                ; L.L[8] + high
    adc  r25, r6                ; L.L[9] + parked low
    adc  r7, r19                ; parked high + carry
    mul  r13, r11               ; A[7]·B[1] → L.L[8]
    add  r27, r0                ; L.L[8] + low @r27=L.L[8]
    adc  r25, r1                ; L.L[9] + high @r25=L.L[9]
    adc  r7, r19                ; parked high + carry
    mul  r13, r21               ; A[7]·B[7] → L.L[14]
    mov  r6, r0                 ; park it
    mov  r26, r1
    mul  r13, r10               ; A[7]·B[3] → L.L[10]
    movw r20, r0                ; park it
    mul  r13, r5                ; A[7]·B[5] → L.L[12]
    add  r20, r14               ; L.L[10] + parked low
    adc  r21, r15               ; L.L[11] + parked high
    adc  r2, r0                 ; L.L[12] + low
    adc  r3, r1                 ; L.L[13] + high
    adc  r6, r24                ; L.L[14] + parked low
    adc  r26, r19               ; parked high + carry
    mul  r13, r17               ; A[7]·B[4] → L.L[11]
    movw r14, r0                ; park it
    mul  r13, r9                ; A[7]·B[6] → L.L[13]
    add  r7, r20                ; L.L[10] + parked high @r7=L.L[10]
    adc  r21, r14               ; L.L[11] + parked low @r21=L.L[11]
    adc  r2, r15                ; L.L[12] + parked high @r2=L.L[12]
    adc  r3, r0                 ; L.L[13] + low @r3=L.L[13]
    adc  r6, r1                 ; L.L[14] + high @r6=L.L[14]
    adc  r26, r19               ; parked high + carry @r26=L.L[15]
opf256_mul_karatsuba.L.differences: ; |low half − high half|
    ldd  r20, Z+8               ; A[8]
    sub  r8, r20                ; A[0] − A[8]
    ldd  r14, Z+9               ; A[9]
    sbc  r18, r14               ; A[1] − A[9]
    ldd  r15, Z+10              ; A[10]
    sbc  r23, r15               ; A[2] − A[10]
    ldd  r24, Z+11              ; A[11]
    sbc  r22, r24               ; A[3] − A[11]
    ldd  r0, Z+4                ; A[4]
    ldd  r1, Z+12               ; A[12]
    sbc  r0, r1                 ; A[4] − A[12]
    ldd  r1, Z+5                ; A[5]
    ldd  r24, Z+13              ; A[13]
    sbc  r1, r24                ; A[5] − A[13]
    ldd  r24, Z+14              ; A[14]
    sbc  r12, r24               ; A[6] − A[14]
    ldd  r24, Z+15              ; A[15]
    sbc  r13, r24               ; A[7] − A[15]
    sbc  r15, r15               ; FF if that was negative
    eor  r8, r15                ; if so, negate: flip the bits and subtract −1
    sub  r8, r15                ; − mask
    sts  scratch.spill+6, r8    ; dA[0]
    eor  r18, r15               ; ⊕ mask
    sbc  r18, r15               ; − mask
    sts  scratch.spill+7, r18   ; dA[1]
    eor  r23, r15               ; ⊕ mask
    sbc  r23, r15               ; − mask
    sts  scratch.spill+8, r23   ; dA[2]
    eor  r22, r15               ; ⊕ mask
    sbc  r22, r15               ; − mask
    sts  scratch.spill+9, r22   ; dA[3]
    eor  r0, r15                ; ⊕ mask
    sbc  r0, r15                ; − mask
    sts  scratch.spill+10, r0   ; dA[4]
    eor  r1, r15                ; ⊕ mask
    sbc  r1, r15                ; − mask
    sts  scratch.spill+11, r1   ; dA[5]
    eor  r12, r15               ; ⊕ mask
    sbc  r12, r15               ; − mask
    sts  scratch.spill+12, r12  ; dA[6]
    eor  r13, r15               ; ⊕ mask
    sbc  r13, r15               ; − mask
    sts  scratch.spill+13, r13  ; dA[7]
    ldd  r12, Y+8               ; B[8]
    sub  r4, r12                ; B[0] − B[8]
    ldd  r8, Y+9                ; B[9]
    sbc  r11, r8                ; B[1] − B[9]
    ldd  r1, Y+10               ; B[10]
    sbc  r16, r1                ; B[2] − B[10]
    ldd  r0, Y+11               ; B[11]
    sbc  r10, r0                ; B[3] − B[11]
    ldd  r13, Y+12              ; B[12]
    sbc  r17, r13               ; B[4] − B[12]
    ldd  r24, Y+13              ; B[13]
    sbc  r5, r24                ; B[5] − B[13]
    ldd  r23, Y+14              ; B[14]
    sbc  r9, r23                ; B[6] − B[14]
    ldd  r22, Y+7               ; B[7]
    ldd  r18, Y+15              ; B[15]
    sbc  r22, r18               ; B[7] − B[15]
    sbc  r28, r28               ; FF if that was negative
    eor  r4, r28                ; if so, negate: flip the bits and subtract −1
    sub  r4, r28                ; − mask
    eor  r11, r28               ; ⊕ mask
    sbc  r11, r28               ; − mask
    eor  r16, r28               ; ⊕ mask
    sbc  r16, r28               ; − mask
    sts  scratch.spill+14, r16  ; dB[2]
    eor  r10, r28               ; ⊕ mask
    sbc  r10, r28               ; − mask
    eor  r17, r28               ; ⊕ mask
    sbc  r17, r28               ; − mask
    sts  scratch.spill+15, r17  ; dB[4]
    eor  r5, r28                ; ⊕ mask
    sbc  r5, r28                ; − mask
    eor  r9, r28                ; ⊕ mask
    sbc  r9, r28                ; − mask
    sts  scratch.spill+16, r9   ; dB[6]
    eor  r22, r28               ; ⊕ mask
    sbc  r22, r28               ; − mask
    eor  r15, r28               ; FF if the signs agree: then M is subtracted
    com  r15                    ; @r15=L.M.subtract
    sts  scratch.spill+17, r15  ; L.M.subtract
opf256_mul_karatsuba.L.H:       ; H′ = A[8..15]·B[8..15] + high half of L
    mov  r9, r0                 ; B[11]
    mov  r29, r1                ; B[10]
    mul  r20, r29               ; A[8]·B[10] → L.H[2]
    mov  r16, r0                ; park it
    mov  r15, r1
    mul  r20, r12               ; A[8]·B[8] → L.H[0]
    add  r27, r0                ; L.L[8] + low @r27=L.H′[0]
    sts  scratch.spill+18, r27  ; L.H′[0]
    adc  r25, r1                ; L.L[9] + high
    adc  r7, r16                ; L.L[10] + parked low
    adc  r15, r19               ; parked high + carry
    mul  r20, r8                ; A[8]·B[9] → L.H[1]
    add  r25, r0                ; L.H[1] + low
    adc  r7, r1                 ; L.H[2] + high
    adc  r15, r19               ; parked high + carry
    mul  r20, r18               ; A[8]·B[15] → L.H[7]
    mov  r28, r0                ; park it
    mov  r27, r1
    mul  r20, r9                ; A[8]·B[11] → L.H[3]
    movw r16, r0                ; park it
    mul  r20, r24               ; A[8]·B[13] → L.H[5]
    add  r21, r16               ; L.L[11] + parked low
    adc  r2, r17                ; L.L[12] + parked high
    adc  r3, r0                 ; L.L[13] + low
    adc  r6, r1                 ; L.L[14] + high
    adc  r26, r28               ; L.L[15] + parked low
    adc  r27, r19               ; parked high + carry
    mul  r20, r13               ; A[8]·B[12] → L.H[4]
    movw r16, r0                ; park it
    mul  r20, r23               ; A[8]·B[14] → L.H[6]
    add  r15, r21               ; L.H[3] + parked high
    adc  r2, r16                ; L.H[4] + parked low
    adc  r3, r17                ; L.H[5] + parked high
    adc  r6, r0                 ; L.H[6] + low
    adc  r26, r1                ; L.H[7] + high
    adc  r27, r19               ; parked high + carry
    mul  r14, r29               ; A[9]·B[10] → L.H[3]
    mov  r20, r0                ; park it
    mov  r28, r1
    mul  r14, r12               ; A[9]·B[8] → L.H[1]
    add  r25, r0                ; L.H[1] + low @r25=L.H′[1]
    adc  r7, r1                 ; L.H[2] + high
    adc  r15, r20               ; L.H[3] + parked low
    adc  r28, r19               ; parked high + carry
    mul  r14, r8                ; A[9]·B[9] → L.H[2]
    add  r7, r0                 ; L.H[2] + low
    adc  r15, r1                ; L.H[3] + high
    adc  r28, r19               ; parked high + carry
    mul  r14, r18               ; A[9]·B[15] → L.H[8]
    movw r20, r0                ; park it
    mul  r14, r9                ; A[9]·B[11] → L.H[4]
    movw r16, r0                ; park it
    mul  r14, r24               ; A[9]·B[13] → L.H[6]
    add  r2, r16                ; L.H[4] + parked low
    adc  r3, r17                ; L.H[5] + parked high
    adc  r6, r0                 ; L.H[6] + low
    adc  r26, r1                ; L.H[7] + high
    adc  r27, r20               ; L.H[8] + parked low
    adc  r21, r19               ; parked high + carry
    mul  r14, r13               ; A[9]·B[12] → L.H[5]
    movw r16, r0                ; park it
    mul  r14, r23               ; A[9]·B[14] → L.H[7]
    add  r2, r28                ; L.H[4] + parked high
    adc  r3, r16                ; L.H[5] + parked low
    adc  r17, r6                ; L.H[6] + parked high
    adc  r26, r0                ; L.H[7] + low
    adc  r27, r1                ; L.H[8] + high
    adc  r21, r19               ; parked high + carry
    ldd  r16, Z+10              ; A[10]
    mul  r16, r29               ; A[10]·B[10] → L.H[4]
    mov  r20, r0                ; park it
    mov  r14, r1
    mul  r16, r12               ; A[10]·B[8] → L.H[2]
    add  r7, r0                 ; L.H[2] + low @r7=L.H′[2]
    sts  scratch.spill+19, r7   ; L.H′[2]
    adc  r15, r1                ; L.H[3] + high
    adc  r20, r2                ; L.H[4] + parked low
    adc  r14, r19               ; parked high + carry
    mul  r16, r8                ; A[10]·B[9] → L.H[3]
    add  r15, r0                ; L.H[3] + low
    adc  r20, r1                ; L.H[4] + high
    adc  r14, r19               ; parked high + carry
    mul  r16, r18               ; A[10]·B[15] → L.H[9]
    mov  r2, r0                 ; park it
    mov  r28, r1
    mul  r16, r9                ; A[10]·B[11] → L.H[5]
    movw r6, r0                 ; park it
    mul  r16, r24               ; A[10]·B[13] → L.H[7]
    add  r6, r3                 ; L.H[5] + parked low
    adc  r17, r7                ; L.H[6] + parked high
    adc  r26, r0                ; L.H[7] + low
    adc  r27, r1                ; L.H[8] + high
    adc  r21, r2                ; L.H[9] + parked low
    adc  r28, r19               ; parked high + carry
    mul  r16, r13               ; A[10]·B[12] → L.H[6]
    movw r2, r0                 ; park it
    mul  r16, r23               ; A[10]·B[14] → L.H[8]
    add  r6, r14                ; L.H[5] + parked high
    adc  r17, r2                ; L.H[6] + parked low
    adc  r26, r3                ; L.H[7] + parked high
    adc  r27, r0                ; L.H[8] + low
    adc  r21, r1                ; L.H[9] + high
    adc  r28, r19               ; parked high + carry
    ldd  r16, Z+11              ; A[11]
    mul  r16, r29               ; A[11]·B[10] → L.H[5]
    movw r2, r0                 ; park it
    mul  r16, r12               ; A[11]·B[8] → L.H[3]
    add  r15, r0                ; L.H[3] + low @r15=L.H′[3]
    sts  scratch.spill+20, r15  ; L.H′[3]
    adc  r20, r1                ; L.H[4] + high
    adc  r2, r6                 ; L.H[5] + parked low
    adc  r3, r19                ; parked high + carry
    mul  r16, r8                ; A[11]·B[9] → L.H[4]
    add  r20, r0                ; L.H[4] + low
    adc  r2, r1                 ; L.H[5] + high
    adc  r3, r19                ; parked high + carry
    mul  r16, r18               ; A[11]·B[15] → L.H[10]
    movw r14, r0                ; park it
    mul  r16, r9                ; A[11]·B[11] → L.H[6]
    movw r6, r0                 ; park it
    mul  r16, r24               ; A[11]·B[13] → L.H[8]
    add  r17, r6                ; L.H[6] + parked low
    adc  r26, r7                ; L.H[7] + parked high
    adc  r27, r0                ; L.H[8] + low
    adc  r21, r1                ; L.H[9] + high
    adc  r28, r14               ; L.H[10] + parked low
    adc  r15, r19               ; parked high + carry
    mul  r16, r13               ; A[11]·B[12] → L.H[7]
    movw r6, r0                 ; park it
    mul  r16, r23               ; A[11]·B[14] → L.H[9]
    add  r3, r17                ; L.H[6] + parked high
    adc  r26, r6                ; L.H[7] + parked low
    adc  r27, r7                ; L.H[8] + parked high
    adc  r21, r0                ; L.H[9] + low
    adc  r28, r1                ; L.H[10] + high
    adc  r15, r19               ; parked high + carry
    ldd  r14, Z+12              ; A[12]
    mul  r14, r29               ; A[12]·B[10] → L.H[6]
    movw r6, r0                 ; park it
    mul  r14, r12               ; A[12]·B[8] → L.H[4]
    add  r20, r0                ; L.H[4] + low @r20=L.H′[4]
    sts  scratch.spill+21, r20  ; L.H′[4]
    adc  r2, r1                 ; L.H[5] + high
    adc  r6, r3                 ; L.H[6] + parked low
    adc  r7, r19                ; parked high + carry
    mul  r14, r8                ; A[12]·B[9] → L.H[5]
    add  r2, r0                 ; L.H[5] + low
    adc  r6, r1                 ; L.H[6] + high
    adc  r7, r19                ; parked high + carry
    mul  r14, r18               ; A[12]·B[15] → L.H[11]
    movw r16, r0                ; park it
    mul  r14, r9                ; A[12]·B[11] → L.H[7]
    mov  r3, r0                 ; park it
    mov  r20, r1
    mul  r14, r24               ; A[12]·B[13] → L.H[9]
    add  r3, r26                ; L.H[7] + parked low
    adc  r20, r27               ; L.H[8] + parked high
    adc  r21, r0                ; L.H[9] + low
    adc  r28, r1                ; L.H[10] + high
    adc  r16, r15               ; L.H[11] + parked low
    adc  r17, r19               ; parked high + carry
    mul  r14, r13               ; A[12]·B[12] → L.H[8]
    movw r26, r0                ; park it
    mul  r14, r23               ; A[12]·B[14] → L.H[10]
    add  r3, r7                 ; L.H[7] + parked high
    adc  r26, r20               ; L.H[8] + parked low
    adc  r27, r21               ; L.H[9] + parked high
    adc  r28, r0                ; L.H[10] + low
    adc  r16, r1                ; L.H[11] + high
    adc  r17, r19               ; parked high + carry
    ldd  r7, Z+13               ; A[13]
    mul  r7, r29                ; A[13]·B[10] → L.H[7]
    movw r20, r0                ; park it
    mul  r7, r12                ; A[13]·B[8] → L.H[5]
    add  r2, r0                 ; L.H[5] + low @r2=L.H′[5]
    sts  scratch.spill+22, r2   ; L.H′[5]
    adc  r6, r1                 ; L.H[6] + high
    adc  r20, r3                ; L.H[7] + parked low
    adc  r21, r19               ; parked high + carry
    mul  r7, r8                 ; A[13]·B[9] → L.H[6]
    add  r6, r0                 ; L.H[6] + low
    adc  r20, r1                ; L.H[7] + high
    adc  r21, r19               ; parked high + carry
    mul  r7, r18                ; A[13]·B[15] → L.H[12]
    movw r14, r0                ; park it
    mul  r7, r9                 ; A[13]·B[11] → L.H[8]
    movw r2, r0                 ; park it
    mul  r7, r24                ; A[13]·B[13] → L.H[10]
    add  r2, r26                ; L.H[8] + parked low
    adc  r3, r27                ; L.H[9] + parked high
    adc  r28, r0                ; L.H[10] + low
    adc  r16, r1                ; L.H[11] + high
    adc  r17, r14               ; L.H[12] + parked low
    adc  r15, r19               ; parked high + carry
    mul  r7, r13                ; A[13]·B[12] → L.H[9]
    movw r26, r0                ; park it
    mul  r7, r23                ; A[13]·B[14] → L.H[11]
    add  r2, r21                ; L.H[8] + parked high
    adc  r3, r26                ; L.H[9] + parked low
    adc  r28, r27               ; L.H[10] + parked high
    adc  r16, r0                ; L.H[11] + low
    adc  r17, r1                ; L.H[12] + high
    adc  r15, r19               ; parked high + carry
    ldd  r14, Z+14              ; A[14]
    mul  r14, r29               ; A[14]·B[10] → L.H[8]
    movw r26, r0                ; park it
    mul  r14, r12               ; A[14]·B[8] → L.H[6]
    add  r6, r0                 ; L.H[6] + low @r6=L.H′[6]
    sts  scratch.spill+23, r6   ; L.H′[6]
    adc  r20, r1                ; L.H[7] + high
    adc  r2, r26                ; L.H[8] + parked low
    adc  r27, r19               ; parked high + carry
    mul  r14, r8                ; A[14]·B[9] → L.H[7]
    add  r20, r0                ; L.H[7] + low
    adc  r2, r1                 ; L.H[8] + high
    adc  r27, r19               ; parked high + carry
    mul  r14, r18               ; A[14]·B[15] → L.H[13]
    mov  r26, r0                ; park it
    mov  r21, r1
    mul  r14, r9                ; A[14]·B[11] → L.H[9]
    movw r6, r0                 ; park it
    mul  r14, r24               ; A[14]·B[13] → L.H[11]
    add  r3, r6                 ; L.H[9] + parked low
    adc  r28, r7                ; L.H[10] + parked high
    adc  r16, r0                ; L.H[11] + low
    adc  r17, r1                ; L.H[12] + high
    adc  r15, r26               ; L.H[13] + parked low
    adc  r21, r19               ; parked high + carry
    mul  r14, r13               ; A[14]·B[12] → L.H[10]
    movw r6, r0                 ; park it
    mul  r14, r23               ; A[14]·B[14] → L.H[12]
    add  r27, r3                ; L.H[9] + parked high
    adc  r6, r28                ; L.H[10] + parked low
    adc  r7, r16                ; L.H[11] + parked high
    adc  r17, r0                ; L.H[12] + low
    adc  r15, r1                ; L.H[13] + high
    adc  r21, r19               ; parked high + carry
    ldd  r14, Z+15              ; A[15]
    mul  r14, r29               ; A[15]·B[10] → L.H[9]
    movw r28, r0                ; park it
    mul  r14, r12               ; A[15]·B[8] → L.H[7]
    add  r20, r0                ; L.H[7] + low @r20=L.H′[7]
    sts  scratch.spill+24, r20  ; L.H′[7]
    adc  r2, r1                 ; L.H[8] + high
    adc  r27, r28               ; L.H[9] + parked low
    adc  r29, r19               ; parked high + carry
    mul  r14, r8                ; A[15]·B[9] → L.H[8]
    add  r2, r0                 ; L.H[8] + low @r2=L.H′[8]
    sts  scratch.spill+25, r2   ; L.H′[8]
    adc  r27, r1                ; L.H[9] + high @r27=L.H′[9]
    sts  scratch.spill+26, r27  ; L.H′[9]
    adc  r29, r19               ; parked high + carry
    mul  r14, r18               ; A[15]·B[15] → L.H[14]
    movw r26, r0                ; park it
    mul  r14, r9                ; A[15]·B[11] → L.H[10]
    movw r2, r0                 ; park it
    mul  r14, r24               ; A[15]·B[13] → L.H[12]
    add  r2, r6                 ; L.H[10] + parked low
    adc  r7, r3                 ; L.H[11] + parked high
    adc  r17, r0                ; L.H[12] + low
    adc  r15, r1                ; L.H[13] + high
    adc  r21, r26               ; L.H[14] + parked low
    adc  r27, r19               ; parked high + carry
    mul  r14, r13               ; A[15]·B[12] → L.H[11]
    movw r8, r0                 ; park it
    mul  r14, r23               ; A[15]·B[14] → L.H[13]
    add  r29, r2                ; L.H[10] + parked high @r29=L.H′[10]
    sts  scratch.spill+27, r29  ; L.H′[10]
    adc  r7, r8                 ; L.H[11] + parked low @r7=L.H′[11]
    sts  scratch.spill+28, r7   ; L.H′[11]
    adc  r9, r17                ; L.H[12] + parked high @r9=L.H′[12]
    sts  scratch.spill+29, r9   ; L.H′[12]
    adc  r15, r0                ; L.H[13] + low @r15=L.H′[13]
    sts  scratch.spill+30, r15  ; L.H′[13]
    adc  r21, r1                ; L.H[14] + high @r21=L.H′[14]
    sts  scratch.spill+31, r21  ; L.H′[14]
    adc  r27, r19               ; parked high + carry @r27=L.H′[15]
    sts  scratch.spill+32, r27  ; L.H′[15]
opf256_mul_karatsuba.L.M:       ; M = dA[0..7]·dB[0..7]
    lds  r20, scratch.spill+6   ; dA[0]
    mul  r20, r11               ; dA[0]·dB[1] → L.M[1]
    movw r2, r0                 ; place it in two empty bytes
    mul  r20, r10               ; dA[0]·dB[3] → L.M[3]
    movw r16, r0                ; place it in two empty bytes
    mul  r20, r5                ; dA[0]·dB[5] → L.M[5]
    movw r8, r0                 ; place it in two empty bytes
    mul  r20, r22               ; dA[0]·dB[7] → L.M[7]
    movw r26, r0                ; place it in two empty bytes
    mul  r20, r4                ; dA[0]·dB[0] → L.M[0] @r0=L.M[0]
    add  r2, r1                 ; L.M[1] + high
    adc  r3, r19                ; L.M[2] + carry
    lds  r23, scratch.spill+14  ; dB[2]
    mov  r29, r0                ; L.M[0]
    mul  r20, r23               ; dA[0]·dB[2] → L.M[2]
    add  r3, r0                 ; L.M[2] + low
    adc  r16, r1                ; L.M[3] + high
    adc  r17, r19               ; L.M[4] + carry
    lds  r24, scratch.spill+15  ; dB[4]
    mul  r20, r24               ; dA[0]·dB[4] → L.M[4]
    add  r17, r0                ; L.M[4] + low
    adc  r8, r1                 ; L.M[5] + high
    adc  r9, r19                ; L.M[6] + carry
    lds  r18, scratch.spill+16  ; dB[6]
    mul  r20, r18               ; dA[0]·dB[6] → L.M[6]
    add  r9, r0                 ; L.M[6] + low
    adc  r26, r1                ; L.M[7] + high
    adc  r27, r19               ; L.M[8] + carry
    lds  r28, scratch.spill+7   ; dA[1]
    mul  r28, r23               ; dA[1]·dB[2] → L.M[3]
    movw r12, r0                ; park it
    mul  r28, r4                ; dA[1]·dB[0] → L.M[1]
    add  r2, r0                 ; L.M[1] + low @r2=L.M[1]
    adc  r3, r1                 ; L.M[2] + high
    adc  r16, r12               ; L.M[3] + parked low
    adc  r13, r19               ; parked high + carry
    mul  r28, r11               ; dA[1]·dB[1] → L.M[2]
    add  r3, r0                 ; L.M[2] + low
    adc  r16, r1                ; L.M[3] + high
    adc  r13, r19               ; parked high + carry
    mul  r28, r22               ; dA[1]·dB[7] → L.M[8]
    movw r30, r0                ; park it
    mul  r28, r10               ; dA[1]·dB[3] → L.M[4]
    movw r20, r0                ; park it
    mul  r28, r5                ; dA[1]·dB[5] → L.M[6]
    add  r17, r20               ; L.M[4] + parked low
    adc  r8, r21                ; L.M[5] + parked high
    adc  r9, r0                 ; L.M[6] + low
    adc  r26, r1                ; L.M[7] + high
    adc  r30, r27               ; L.M[8] + parked low
    adc  r31, r19               ; parked high + carry
    mul  r28, r24               ; dA[1]·dB[4] → L.M[5]
    movw r6, r0                 ; park it
    mul  r28, r18               ; dA[1]·dB[6] → L.M[7]
    add  r17, r13               ; L.M[4] + parked high
    adc  r6, r8                 ; L.M[5] + parked low
    adc  r9, r7                 ; L.M[6] + parked high
    adc  r26, r0                ; L.M[7] + low
    adc  r30, r1                ; L.M[8] + high
    adc  r31, r19               ; parked high + carry
    lds  r8, scratch.spill+8    ; dA[2]
    mul  r8, r23                ; dA[2]·dB[2] → L.M[4]
    movw r12, r0                ; park it
    mul  r8, r4                 ; dA[2]·dB[0] → L.M[2]
    add  r3, r0                 ; L.M[2] + low @r3=L.M[2]
    adc  r16, r1                ; L.M[3] + high
    adc  r17, r12               ; L.M[4] + parked low
    adc  r13, r19               ; parked high + carry
    mul  r8, r11                ; dA[2]·dB[1] → L.M[3]
    add  r16, r0                ; L.M[3] + low
    adc  r17, r1                ; L.M[4] + high
    adc  r13, r19               ; parked high + carry
    mul  r8, r22                ; dA[2]·dB[7] → L.M[9]
    movw r14, r0                ; park it
    mul  r8, r10                ; dA[2]·dB[3] → L.M[5]
    mov  r28, r0                ; park it
    mov  r21, r1
    mul  r8, r5                 ; dA[2]·dB[5] → L.M[7]
    add  r28, r6                ; L.M[5] + parked low
    adc  r9, r21                ; L.M[6] + parked high
    adc  r26, r0                ; L.M[7] + low
    adc  r30, r1                ; L.M[8] + high
    adc  r31, r14               ; L.M[9] + parked low
    adc  r15, r19               ; parked high + carry
    mul  r8, r24                ; dA[2]·dB[4] → L.M[6]
    movw r20, r0                ; park it
    mul  r8, r18                ; dA[2]·dB[6] → L.M[8]
    add  r28, r13               ; L.M[5] + parked high
    adc  r9, r20                ; L.M[6] + parked low
    adc  r26, r21               ; L.M[7] + parked high
    adc  r30, r0                ; L.M[8] + low
    adc  r31, r1                ; L.M[9] + high
    adc  r15, r19               ; parked high + carry
    lds  r14, scratch.spill+9   ; dA[3]
    mul  r14, r23               ; dA[3]·dB[2] → L.M[5]
    movw r12, r0                ; park it
    mul  r14, r4                ; dA[3]·dB[0] → L.M[3]
    add  r16, r0                ; L.M[3] + low @r16=L.M[3]
    adc  r17, r1                ; L.M[4] + high
    adc  r28, r12               ; L.M[5] + parked low
    adc  r13, r19               ; parked high + carry
    mul  r14, r11               ; dA[3]·dB[1] → L.M[4]
    add  r17, r0                ; L.M[4] + low
    adc  r28, r1                ; L.M[5] + high
    adc  r13, r19               ; parked high + carry
    mul  r14, r22               ; dA[3]·dB[7] → L.M[10]
    movw r6, r0                 ; park it
    mul  r14, r10               ; dA[3]·dB[3] → L.M[6]
    movw r20, r0                ; park it
    mul  r14, r5                ; dA[3]·dB[5] → L.M[8]
    add  r20, r9                ; L.M[6] + parked low
    adc  r21, r26               ; L.M[7] + parked high
    adc  r30, r0                ; L.M[8] + low
    adc  r31, r1                ; L.M[9] + high
    adc  r15, r6                ; L.M[10] + parked low
    adc  r7, r19                ; parked high + carry
    mul  r14, r24               ; dA[3]·dB[4] → L.M[7]
    movw r8, r0                 ; park it
    mul  r14, r18               ; dA[3]·dB[6] → L.M[9]
    add  r20, r13               ; L.M[6] + parked high
    adc  r21, r8                ; L.M[7] + parked low
    adc  r30, r9                ; L.M[8] + parked high
    adc  r31, r0                ; L.M[9] + low
    adc  r15, r1                ; L.M[10] + high
    adc  r7, r19                ; parked high + carry
    lds  r14, scratch.spill+10  ; dA[4]
    mul  r14, r23               ; dA[4]·dB[2] → L.M[6]
    movw r26, r0                ; park it
    mul  r14, r4                ; dA[4]·dB[0] → L.M[4]
    add  r17, r0                ; L.M[4] + low @r17=L.M[4]
    adc  r28, r1                ; L.M[5] + high
    adc  r20, r26               ; L.M[6] + parked low
    adc  r27, r19               ; parked high + carry
    mul  r14, r11               ; dA[4]·dB[1] → L.M[5]
    add  r28, r0                ; L.M[5] + low
    adc  r20, r1                ; L.M[6] + high
    adc  r27, r19               ; parked high + carry
    mul  r14, r22               ; dA[4]·dB[7] → L.M[11]
    movw r8, r0                 ; park it
    mul  r14, r10               ; dA[4]·dB[3] → L.M[7]
    movw r12, r0                ; park it
    mul  r14, r5                ; dA[4]·dB[5] → L.M[9]
    add  r21, r12               ; L.M[7] + parked low
    adc  r30, r13               ; L.M[8] + parked high
    adc  r31, r0                ; L.M[9] + low
    adc  r15, r1                ; L.M[10] + high
    adc  r8, r7                 ; L.M[11] + parked low
    adc  r9, r19                ; parked high + carry
    mul  r14, r24               ; dA[4]·dB[4] → L.M[8]
    movw r12, r0                ; park it
    mul  r14, r18               ; dA[4]·dB[6] → L.M[10]
    add  r21, r27               ; L.M[7] + parked high
    adc  r30, r12               ; L.M[8] + parked low
    adc  r13, r31               ; L.M[9] + parked high
    adc  r15, r0                ; L.M[10] + low
    adc  r8, r1                 ; L.M[11] + high
    adc  r9, r19                ; parked high + carry
    lds  r12, scratch.spill+11  ; dA[5]
    mul  r12, r23               ; dA[5]·dB[2] → L.M[7]
    movw r26, r0                ; park it
    mul  r12, r4                ; dA[5]·dB[0] → L.M[5]
    add  r28, r0                ; L.M[5] + low @r28=L.M[5]
    adc  r20, r1                ; L.M[6] + high
    adc  r21, r26               ; L.M[7] + parked low
    adc  r27, r19               ; parked high + carry
    mul  r12, r11               ; dA[5]·dB[1] → L.M[6]
    add  r20, r0                ; L.M[6] + low
    adc  r21, r1                ; L.M[7] + high
    adc  r27, r19               ; parked high + carry
    mul  r12, r22               ; dA[5]·dB[7] → L.M[12]
    movw r6, r0                 ; park it
    mul  r12, r10               ; dA[5]·dB[3] → L.M[8]
    mov  r26, r0                ; park it
    mov  r31, r1
    mul  r12, r5                ; dA[5]·dB[5] → L.M[10]
    add  r26, r30               ; L.M[8] + parked low
    adc  r13, r31               ; L.M[9] + parked high
    adc  r15, r0                ; L.M[10] + low
    adc  r8, r1                 ; L.M[11] + high
    adc  r9, r6                 ; L.M[12] + parked low
    adc  r7, r19                ; parked high + carry
    mul  r12, r24               ; dA[5]·dB[4] → L.M[9]
    movw r30, r0                ; park it
    mul  r12, r18               ; dA[5]·dB[6] → L.M[11]
    add  r26, r27               ; L.M[8] + parked high
    adc  r30, r13               ; L.M[9] + parked low
    adc  r31, r15               ; L.M[10] + parked high
    adc  r8, r0                 ; L.M[11] + low
    adc  r9, r1                 ; L.M[12] + high
    adc  r7, r19                ; parked high + carry
    lds  r6, scratch.spill+12   ; dA[6]
    mul  r6, r23                ; dA[6]·dB[2] → L.M[8]
    movw r14, r0                ; park it
    mul  r6, r4                 ; dA[6]·dB[0] → L.M[6]
    add  r20, r0                ; L.M[6] + low @r20=L.M[6]
    adc  r21, r1                ; L.M[7] + high
    adc  r14, r26               ; L.M[8] + parked low
    adc  r15, r19               ; parked high + carry
    mul  r6, r11                ; dA[6]·dB[1] → L.M[7]
    add  r21, r0                ; L.M[7] + low
    adc  r14, r1                ; L.M[8] + high
    adc  r15, r19               ; parked high + carry
    mul  r6, r22                ; dA[6]·dB[7] → L.M[13]
    movw r26, r0                ; park it
    mul  r6, r10                ; dA[6]·dB[3] → L.M[9]
    movw r12, r0                ; park it
    mul  r6, r5                 ; dA[6]·dB[5] → L.M[11]
    add  r30, r12               ; L.M[9] + parked low
    adc  r31, r13               ; L.M[10] + parked high
    adc  r8, r0                 ; L.M[11] + low
    adc  r9, r1                 ; L.M[12] + high
    adc  r7, r26                ; L.M[13] + parked low
    adc  r27, r19               ; parked high + carry
    mul  r6, r24                ; dA[6]·dB[4] → L.M[10]
    movw r12, r0                ; park it
    mul  r6, r18                ; dA[6]·dB[6] → L.M[12]
    add  r15, r30               ; L.M[9] + parked high
    adc  r31, r12               ; L.M[10] + parked low
    adc  r8, r13                ; L.M[11] + parked high
    adc  r9, r0                 ; L.M[12] + low
    adc  r7, r1                 ; L.M[13] + high
    adc  r27, r19               ; parked high + carry
    lds  r6, scratch.spill+13   ; dA[7]
    mul  r6, r23                ; dA[7]·dB[2] → L.M[9]
    movw r12, r0                ; park it
    mul  r6, r4                 ; dA[7]·dB[0] → L.M[7]
    add  r21, r0                ; L.M[7] + low @r21=L.M[7]
    adc  r14, r1                ; L.M[8] + high
    adc  r15, r12               ; L.M[9] + parked low
    adc  r13, r19               ; parked high + carry
    mul  r6, r11                ; dA[7]·dB[1] → L.M[8]
    add  r14, r0                ; L.M[8] + low @r14=L.M[8]
    adc  r15, r1                ; L.M[9] + high @r15=L.M[9]
    adc  r13, r19               ; parked high + carry
    mul  r6, r22                ; dA[7]·dB[7] → L.M[14]
    movw r22, r0                ; park it
    mul  r6, r10                ; dA[7]·dB[3] → L.M[10]
    movw r10, r0                ; park it
    mul  r6, r5                 ; dA[7]·dB[5] → L.M[12]
    add  r10, r31               ; L.M[10] + parked low
    adc  r8, r11                ; L.M[11] + parked high
    adc  r9, r0                 ; L.M[12] + low
    adc  r7, r1                 ; L.M[13] + high
    adc  r27, r22               ; L.M[14] + parked low
    adc  r23, r19               ; parked high + carry
    mul  r6, r24                ; dA[7]·dB[4] → L.M[11]
    movw r4, r0                 ; park it
    mul  r6, r18                ; dA[7]·dB[6] → L.M[13]
    add  r10, r13               ; L.M[10] + parked high @r10=L.M[10]
    adc  r8, r4                 ; L.M[11] + parked low @r8=L.M[11]
    adc  r9, r5                 ; L.M[12] + parked high @r9=L.M[12]
    adc  r7, r0                 ; L.M[13] + low @r7=L.M[13]
    adc  r27, r1                ; L.M[14] + high @r27=L.M[14]
    adc  r23, r19               ; parked high + carry @r23=L.M[15]
opf256_mul_karatsuba.L.combine: ; L + H ∓ M in the middle
    lds  r26, scratch.spill+17  ; L.M.subtract
    eor  r29, r26               ; −M is M with its bits flipped, plus 1
    eor  r2, r26                ; L.M[1] ⊕ L.M.subtract
    eor  r3, r26                ; L.M[2] ⊕ L.M.subtract
    eor  r16, r26               ; L.M[3] ⊕ L.M.subtract
    eor  r17, r26               ; L.M[4] ⊕ L.M.subtract
    eor  r28, r26               ; L.M[5] ⊕ L.M.subtract
    eor  r20, r26               ; L.M[6] ⊕ L.M.subtract
    eor  r21, r26               ; L.M[7] ⊕ L.M.subtract
    eor  r14, r26               ; L.M[8] ⊕ L.M.subtract
    eor  r15, r26               ; L.M[9] ⊕ L.M.subtract
    eor  r10, r26               ; L.M[10] ⊕ L.M.subtract
    eor  r8, r26                ; L.M[11] ⊕ L.M.subtract
    eor  r9, r26                ; L.M[12] ⊕ L.M.subtract
    eor  r7, r26                ; L.M[13] ⊕ L.M.subtract
    eor  r27, r26               ; L.M[14] ⊕ L.M.subtract
    eor  r23, r26               ; L.M[15] ⊕ L.M.subtract
    asr  r26
    lds  r13, scratch.L+0       ; Q[0]
    adc  r29, r13               ; U ∓ M
    lds  r24, scratch.L+1       ; Q[1]
    adc  r2, r24                ; + L.L[1]
    lds  r18, scratch.L+2       ; Q[2]
    adc  r3, r18                ; + L.L[2]
    lds  r11, scratch.L+3       ; Q[3]
    adc  r16, r11               ; + L.L[3]
    lds  r6, scratch.L+4        ; Q[4]
    adc  r17, r6                ; + L.L[4]
    lds  r22, scratch.L+5       ; Q[5]
    adc  r28, r22               ; + L.L[5]
    lds  r4, scratch.L+6        ; Q[6]
    adc  r20, r4                ; + L.L[6]
    lds  r12, scratch.L+7       ; Q[7]
    adc  r21, r12               ; + L.L[7]
    lds  r31, scratch.spill+18  ; L.H′[0]
    adc  r14, r31               ; + L.H′[0]
    adc  r15, r25               ; + L.H′[1]
    lds  r30, scratch.spill+19  ; L.H′[2]
    adc  r10, r30               ; + L.H′[2]
    lds  r5, scratch.spill+20   ; L.H′[3]
    adc  r8, r5                 ; + L.H′[3]
    lds  r0, scratch.spill+21   ; L.H′[4]
    adc  r9, r0                 ; + L.H′[4]
    lds  r1, scratch.spill+22   ; L.H′[5]
    adc  r7, r1                 ; + L.H′[5]
    lds  r12, scratch.spill+23  ; L.H′[6]
    adc  r27, r12               ; + L.H′[6]
    lds  r4, scratch.spill+24   ; L.H′[7]
    adc  r23, r4                ; + L.H′[7]
    mov  r22, r26               ; copy it
    adc  r22, r19               ; + carry
    adc  r26, r19               ; + carry
    add  r29, r31               ; + H′, and the carries into its high half @r29=L[8] @r29=Z[8] @r29=Q[8]
    sts  scratch.L+8, r29       ; Q[8]
    adc  r2, r25                ; + L.H′[1] @r2=L[9] @r2=Z[9] @r2=Q[9]
    sts  scratch.L+9, r2        ; Q[9]
    adc  r3, r30                ; + L.H′[2] @r3=L[10] @r3=Z[10] @r3=Q[10]
    sts  scratch.L+10, r3       ; Q[10]
    adc  r16, r5                ; + L.H′[3] @r16=L[11] @r16=Z[11] @r16=Q[11]
    sts  scratch.L+11, r16      ; Q[11]
    adc  r17, r0                ; + L.H′[4] @r17=L[12] @r17=Z[12] @r17=Q[12]
    sts  scratch.L+12, r17      ; Q[12]
    adc  r28, r1                ; + L.H′[5] @r28=L[13] @r28=Z[13] @r28=Q[13]
    sts  scratch.L+13, r28      ; Q[13]
    adc  r20, r12               ; + L.H′[6] @r20=L[14] @r20=Z[14] @r20=Q[14]
    sts  scratch.L+14, r20      ; Q[14]
    adc  r21, r4                ; + L.H′[7] @r21=L[15] @r21=Z[15] @r21=Q[15]
    sts  scratch.L+15, r21      ; Q[15]
    lds  r5, scratch.spill+25   ; L.H′[8]
    adc  r14, r5                ; + L.H′[8] @r14=L[16]
    sts  scratch.L+16, r14      ; L[16]
    lds  r24, scratch.spill+26  ; L.H′[9]
    adc  r15, r24               ; + L.H′[9] @r15=L[17]
    sts  scratch.L+17, r15      ; L[17]
    lds  r6, scratch.spill+27   ; L.H′[10]
    adc  r10, r6                ; + L.H′[10] @r10=L[18]
    sts  scratch.L+18, r10      ; L[18]
    lds  r12, scratch.spill+28  ; L.H′[11]
    adc  r8, r12                ; + L.H′[11] @r8=L[19]
    sts  scratch.L+19, r8       ; L[19]
    lds  r4, scratch.spill+29   ; L.H′[12]
    adc  r9, r4                 ; + L.H′[12] @r9=L[20]
    sts  scratch.L+20, r9       ; L[20]
    lds  r31, scratch.spill+30  ; L.H′[13]
    adc  r7, r31                ; + L.H′[13] @r7=L[21]
    sts  scratch.L+21, r7       ; L[21]
    lds  r0, scratch.spill+31   ; L.H′[14]
    adc  r27, r0                ; + L.H′[14] @r27=L[22]
    sts  scratch.L+22, r27      ; L[22]
    lds  r1, scratch.spill+32   ; L.H′[15]
    adc  r23, r1                ; + L.H′[15] @r23=L[23]
    sts  scratch.L+23, r23      ; L[23]
    adc  r5, r22                ; @r5=L[24]
    sts  scratch.L+24, r5       ; L[24]
    adc  r24, r26               ; @r24=L[25]
    sts  scratch.L+25, r24      ; L[25]
    adc  r6, r26                ; @r6=L[26]
    sts  scratch.L+26, r6       ; L[26]
    adc  r12, r26               ; @r12=L[27]
    sts  scratch.L+27, r12      ; L[27]
    adc  r4, r26                ; @r4=L[28]
    sts  scratch.L+28, r4       ; L[28]
    adc  r31, r26               ; @r31=L[29]
    sts  scratch.L+29, r31      ; L[29]
    adc  r0, r26                ; @r0=L[30]
    sts  scratch.L+30, r0       ; L[30]
    adc  r1, r26                ; @r1=L[31]
    sts  scratch.L+31, r1       ; L[31]
opf256_mul_karatsuba.H:         ; H = A[16..31]·B[16..31]
opf256_mul_karatsuba.H.L:       ; L = A[16..23]·B[16..23]
    lds  r30, scratch.spill+4   ; pointer to A
    lds  r31, scratch.spill+5
    ldd  r24, Z+16              ; A[16]
    lds  r28, scratch.spill+2   ; pointer to B
    lds  r29, scratch.spill+3
    ldd  r27, Y+17              ; B[17]
    mul  r24, r27               ; A[16]·B[17] → H.L[1]
    movw r12, r0                ; place it in two empty bytes
    ldd  r26, Y+19              ; B[19]
    mul  r24, r26               ; A[16]·B[19] → H.L[3]
    movw r4, r0                 ; place it in two empty bytes
    ldd  r25, Y+21              ; B[21]
    mul  r24, r25               ; A[16]·B[21] → H.L[5]
    movw r8, r0                 ; place it in two empty bytes
    ldd  r17, Y+23              ; B[23]
    mul  r24, r17               ; A[16]·B[23] → H.L[7]
    movw r2, r0                 ; place it in two empty bytes
    ldd  r16, Y+16              ; B[16]
    mul  r24, r16               ; A[16]·B[16] → H.L[0] @r0=H.L[0] @r0=H[0]
    sts  scratch.H+0, r0        ; H[0]
    add  r12, r1                ; H.L[1] + high
    adc  r13, r19               ; H.L[2] + carry
    ldd  r7, Y+18               ; B[18]
    mul  r24, r7                ; A[16]·B[18] → H.L[2]
    add  r13, r0                ; H.L[2] + low
    adc  r4, r1                 ; H.L[3] + high
    adc  r5, r19                ; H.L[4] + carry
    ldd  r21, Y+20              ; B[20]
    mul  r24, r21               ; A[16]·B[20] → H.L[4]
    add  r5, r0                 ; H.L[4] + low
    adc  r8, r1                 ; H.L[5] + high
    adc  r9, r19                ; H.L[6] + carry
    ldd  r6, Y+22               ; B[22]
    mul  r24, r6                ; A[16]·B[22] → H.L[6]
    add  r9, r0                 ; H.L[6] + low
    adc  r2, r1                 ; H.L[7] + high
    adc  r3, r19                ; H.L[8] + carry
    ldd  r18, Z+17              ; A[17]
    mul  r18, r7                ; A[17]·B[18] → H.L[3]
    movw r28, r0                ; park it
    mul  r18, r16               ; A[17]·B[16] → H.L[1]
    add  r12, r0                ; H.L[1] + low @r12=H.L[1] @r12=H[1]
    sts  scratch.H+1, r12       ; H[1]
    adc  r13, r1                ; H.L[2] + high
    adc  r28, r4                ; H.L[3] + parked low
    adc  r29, r19               ; parked high + carry
    mul  r18, r27               ; A[17]·B[17] → H.L[2]
    add  r13, r0                ; H.L[2] + low
    adc  r28, r1                ; H.L[3] + high
    adc  r29, r19               ; parked high + carry
    mul  r18, r17               ; A[17]·B[23] → H.L[8]
    mov  r20, r0                ; park it
    mov  r15, r1
    mul  r18, r26               ; A[17]·B[19] → H.L[4]
    movw r10, r0                ; park it
    mul  r18, r25               ; A[17]·B[21] → H.L[6]
    add  r5, r10                ; H.L[4] + parked low
    adc  r8, r11                ; H.L[5] + parked high
    adc  r9, r0                 ; H.L[6] + low
    adc  r2, r1                 ; H.L[7] + high
    adc  r20, r3                ; H.L[8] + parked low
    adc  r15, r19               ; parked high + carry
    mul  r18, r21               ; A[17]·B[20] → H.L[5]
    movw r22, r0                ; park it
    mul  r18, r6                ; A[17]·B[22] → H.L[7]
    add  r29, r5                ; H.L[4] + parked high
    adc  r22, r8                ; H.L[5] + parked low
    adc  r23, r9                ; H.L[6] + parked high
    adc  r2, r0                 ; H.L[7] + low
    adc  r20, r1                ; H.L[8] + high
    adc  r15, r19               ; parked high + carry
    ldd  r12, Z+18              ; A[18]
    mul  r12, r7                ; A[18]·B[18] → H.L[4]
    movw r4, r0                 ; park it
    mul  r12, r16               ; A[18]·B[16] → H.L[2]
    add  r13, r0                ; H.L[2] + low @r13=H.L[2] @r13=H[2]
    sts  scratch.H+2, r13       ; H[2]
    adc  r28, r1                ; H.L[3] + high
    adc  r29, r4                ; H.L[4] + parked low
    adc  r5, r19                ; parked high + carry
    mul  r12, r27               ; A[18]·B[17] → H.L[3]
    add  r28, r0                ; H.L[3] + low
    adc  r29, r1                ; H.L[4] + high
    adc  r5, r19                ; parked high + carry
    mul  r12, r17               ; A[18]·B[23] → H.L[9]
    movw r8, r0                 ; park it
    mul  r12, r26               ; A[18]·B[19] → H.L[5]
    movw r10, r0                ; park it
    mul  r12, r25               ; A[18]·B[21] → H.L[7]
    add  r10, r22               ; H.L[5] + parked low
    adc  r23, r11               ; H.L[6] + parked high
    adc  r2, r0                 ; H.L[7] + low
    adc  r20, r1                ; H.L[8] + high
    adc  r8, r15                ; H.L[9] + parked low
    adc  r9, r19                ; parked high + carry
    mul  r12, r21               ; A[18]·B[20] → H.L[6]
    movw r14, r0                ; park it
    mul  r12, r6                ; A[18]·B[22] → H.L[8]
    add  r10, r5                ; H.L[5] + parked high
    adc  r23, r14               ; H.L[6] + parked low
    adc  r2, r15                ; H.L[7] + parked high
    adc  r20, r0                ; H.L[8] + low
    adc  r8, r1                 ; H.L[9] + high
    adc  r9, r19                ; parked high + carry
    ldd  r13, Z+19              ; A[19]
    mul  r13, r7                ; A[19]·B[18] → H.L[5]
    movw r4, r0                 ; park it
    mul  r13, r16               ; A[19]·B[16] → H.L[3]
    add  r28, r0                ; H.L[3] + low @r28=H.L[3] @r28=H[3]
    sts  scratch.H+3, r28       ; H[3]
    adc  r29, r1                ; H.L[4] + high
    adc  r4, r10                ; H.L[5] + parked low
    adc  r5, r19                ; parked high + carry
    mul  r13, r27               ; A[19]·B[17] → H.L[4]
    add  r29, r0                ; H.L[4] + low
    adc  r4, r1                 ; H.L[5] + high
    adc  r5, r19                ; parked high + carry
    mul  r13, r17               ; A[19]·B[23] → H.L[10]
    movw r10, r0                ; park it
    mul  r13, r26               ; A[19]·B[19] → H.L[6]
    movw r14, r0                ; park it
    mul  r13, r25               ; A[19]·B[21] → H.L[8]
    add  r23, r14               ; H.L[6] + parked low
    adc  r2, r15                ; H.L[7] + parked high
    adc  r20, r0                ; H.L[8] + low
    adc  r8, r1                 ; H.L[9] + high
    adc  r10, r9                ; H.L[10] + parked low
    adc  r11, r19               ; parked high + carry
    mul  r13, r21               ; A[19]·B[20] → H.L[7]
    movw r14, r0                ; park it
    mul  r13, r6                ; A[19]·B[22] → H.L[9]
    add  r5, r23                ; H.L[6] + parked high
    adc  r2, r14                ; H.L[7] + parked low
    adc  r20, r15               ; H.L[8] + parked high
    adc  r8, r0                 ; H.L[9] + low
    adc  r10, r1                ; H.L[10] + high
    adc  r11, r19               ; parked high + carry
    ldd  r3, Z+20               ; A[20]
    mul  r3, r7                 ; A[20]·B[18] → H.L[6]
    mov  r28, r0                ; park it
    mov  r9, r1
    mul  r3, r16                ; A[20]·B[16] → H.L[4]
    add  r29, r0                ; H.L[4] + low @r29=H.L[4] @r29=H[4]
    sts  scratch.H+4, r29       ; H[4]
    adc  r4, r1                 ; H.L[5] + high
    adc  r5, r28                ; H.L[6] + parked low
    adc  r9, r19                ; parked high + carry
    mul  r3, r27                ; A[20]·B[17] → H.L[5]
    add  r4, r0                 ; H.L[5] + low
    adc  r5, r1                 ; H.L[6] + high
    adc  r9, r19                ; parked high + carry
    mul  r3, r17                ; A[20]·B[23] → H.L[11]
    movw r28, r0                ; park it
    mul  r3, r26                ; A[20]·B[19] → H.L[7]
    movw r22, r0                ; park it
    mul  r3, r25                ; A[20]·B[21] → H.L[9]
    add  r2, r22                ; H.L[7] + parked low
    adc  r20, r23               ; H.L[8] + parked high
    adc  r8, r0                 ; H.L[9] + low
    adc  r10, r1                ; H.L[10] + high
    adc  r11, r28               ; H.L[11] + parked low
    adc  r29, r19               ; parked high + carry
    mul  r3, r21                ; A[20]·B[20] → H.L[8]
    movw r14, r0                ; park it
    mul  r3, r6                 ; A[20]·B[22] → H.L[10]
    add  r9, r2                 ; H.L[7] + parked high
    adc  r20, r14               ; H.L[8] + parked low
    adc  r8, r15                ; H.L[9] + parked high
    adc  r10, r0                ; H.L[10] + low
    adc  r11, r1                ; H.L[11] + high
    adc  r29, r19               ; parked high + carry
    ldd  r2, Z+21               ; A[21]
    mul  r2, r7                 ; A[21]·B[18] → H.L[7]
    movw r14, r0                ; park it
    mul  r2, r16                ; A[21]·B[16] → H.L[5]
    add  r4, r0                 ; H.L[5] + low @r4=H.L[5] @r4=H[5]
    sts  scratch.H+5, r4        ; H[5]
    adc  r5, r1                 ; H.L[6] + high
    adc  r9, r14                ; H.L[7] + parked low
    adc  r15, r19               ; parked high + carry
    mul  r2, r27                ; A[21]·B[17] → H.L[6]
    add  r5, r0                 ; H.L[6] + low
    adc  r9, r1                 ; H.L[7] + high
    adc  r15, r19               ; parked high + carry
    mul  r2, r17                ; A[21]·B[23] → H.L[12]
    mov  r28, r0                ; park it
    mov  r4, r1
    mul  r2, r26                ; A[21]·B[19] → H.L[8]
    movw r22, r0                ; park it
    mul  r2, r25                ; A[21]·B[21] → H.L[10]
    add  r20, r22               ; H.L[8] + parked low
    adc  r8, r23                ; H.L[9] + parked high
    adc  r10, r0                ; H.L[10] + low
    adc  r11, r1                ; H.L[11] + high
    adc  r28, r29               ; H.L[12] + parked low
    adc  r4, r19                ; parked high + carry
    mul  r2, r21                ; A[21]·B[20] → H.L[9]
    movw r22, r0                ; park it
    mul  r2, r6                 ; A[21]·B[22] → H.L[11]
    add  r20, r15               ; H.L[8] + parked high
    adc  r8, r22                ; H.L[9] + parked low
    adc  r10, r23               ; H.L[10] + parked high
    adc  r11, r0                ; H.L[11] + low
    adc  r28, r1                ; H.L[12] + high
    adc  r4, r19                ; parked high + carry
    ldd  r29, Z+22              ; A[22]
    mul  r29, r7                ; A[22]·B[18] → H.L[8]
    movw r22, r0                ; park it
    mul  r29, r16               ; A[22]·B[16] → H.L[6]
    add  r5, r0                 ; H.L[6] + low @r5=H.L[6] @r5=H[6]
    sts  scratch.H+6, r5        ; H[6]
    adc  r9, r1                 ; H.L[7] + high
    adc  r20, r22               ; H.L[8] + parked low
    adc  r23, r19               ; parked high + carry
    mul  r29, r27               ; A[22]·B[17] → H.L[7]
    add  r9, r0                 ; H.L[7] + low
    adc  r20, r1                ; H.L[8] + high
    adc  r23, r19               ; parked high + carry
    mul  r29, r17               ; A[22]·B[23] → H.L[13]
    movw r14, r0                ; park it
    mul  r29, r26               ; A[22]·B[19] → H.L[9]
    mov  r5, r0                 ; park it
    mov  r22, r1
    mul  r29, r25               ; A[22]·B[21] → H.L[11]
    add  r8, r5                 ; H.L[9] + parked low
    adc  r22, r10               ; H.L[10] + parked high
    adc  r11, r0                ; H.L[11] + low
    adc  r28, r1                ; H.L[12] + high
    adc  r14, r4                ; H.L[13] + parked low
    adc  r15, r19               ; parked high + carry
    mul  r29, r21               ; A[22]·B[20] → H.L[10]
    movw r4, r0                 ; park it
    mul  r29, r6                ; A[22]·B[22] → H.L[12]
    add  r8, r23                ; H.L[9] + parked high
    adc  r4, r22                ; H.L[10] + parked low
    adc  r5, r11                ; H.L[11] + parked high
    adc  r28, r0                ; H.L[12] + low
    adc  r14, r1                ; H.L[13] + high
    adc  r15, r19               ; parked high + carry
    ldd  r22, Z+23              ; A[23]
    mul  r22, r7                ; A[23]·B[18] → H.L[9]
    movw r10, r0                ; park it
    mul  r22, r16               ; A[23]·B[16] → H.L[7]
    add  r9, r0                 ; H.L[7] + low @r9=H.L[7] @r9=H[7]
    sts  scratch.H+7, r9        ; H[7]
    adc  r20, r1                ; H.L[8] + high
    adc  r10, r8                ; H.L[9] + parked low
    adc  r11, r19               ; parked high + carry
    mul  r22, r27               ; A[23]·B[17] → H.L[8]
    add  r20, r0                ; H.L[8] + low @r20=H.L[8]
    adc  r10, r1                ; H.L[9] + high @r10=H.L[9]
    adc  r11, r19               ; parked high + carry
    mul  r22, r17               ; A[23]·B[23] → H.L[14]
    mov  r23, r0                ; park it
    mov  r17, r1
    mul  r22, r26               ; A[23]·B[19] → H.L[10]
    movw r8, r0                 ; park it
    mul  r22, r25               ; A[23]·B[21] → H.L[12]
    add  r8, r4                 ; H.L[10] + parked low
    adc  r9, r5                 ; H.L[11] + parked high
    adc  r28, r0                ; H.L[12] + low
    adc  r14, r1                ; H.L[13] + high
    adc  r23, r15               ; H.L[14] + parked low
    adc  r17, r19               ; parked high + carry
    mul  r22, r21               ; A[23]·B[20] → H.L[11]
    movw r4, r0                 ; park it
    mul  r22, r6                ; A[23]·B[22] → H.L[13]
    add  r8, r11                ; H.L[10] + parked high @r8=H.L[10]
    adc  r9, r4                 ; H.L[11] + parked low @r9=H.L[11]
    adc  r5, r28                ; H.L[12] + parked high @r5=H.L[12]
    adc  r14, r0                ; H.L[13] + low @r14=H.L[13]
    adc  r23, r1                ; H.L[14] + high @r23=H.L[14]
    adc  r17, r19               ; parked high + carry @r17=H.L[15]
opf256_mul_karatsuba.H.differences: ; |low half − high half|
    ldd  r11, Z+24              ; A[24]
    sub  r24, r11               ; A[16] − A[24]
    ldd  r4, Z+25               ; A[25]
    sbc  r18, r4                ; A[17] − A[25]
    ldd  r15, Z+26              ; A[26]
    sbc  r12, r15               ; A[18] − A[26]
    ldd  r28, Z+27              ; A[27]
    sbc  r13, r28               ; A[19] − A[27]
    ldd  r0, Z+28               ; A[28]
    sbc  r3, r0                 ; A[20] − A[28]
    ldd  r1, Z+29               ; A[29]
    sbc  r2, r1                 ; A[21] − A[29]
    ldd  r1, Z+30               ; A[30]
    sbc  r29, r1                ; A[22] − A[30]
    ldd  r1, Z+31               ; A[31]
    sbc  r22, r1                ; A[23] − A[31]
    sbc  r1, r1                 ; FF if that was negative
    eor  r24, r1                ; if so, negate: flip the bits and subtract −1
    sub  r24, r1                ; − mask
    eor  r18, r1                ; ⊕ mask
    sbc  r18, r1                ; − mask
    sts  scratch.spill+6, r18   ; dA[1]
    eor  r12, r1                ; ⊕ mask
    sbc  r12, r1                ; − mask
    sts  scratch.spill+7, r12   ; dA[2]
    eor  r13, r1                ; ⊕ mask
    sbc  r13, r1                ; − mask
    sts  scratch.spill+8, r13   ; dA[3]
    eor  r3, r1                 ; ⊕ mask
    sbc  r3, r1                 ; − mask
    sts  scratch.spill+9, r3    ; dA[4]
    eor  r2, r1                 ; ⊕ mask
    sbc  r2, r1                 ; − mask
    sts  scratch.spill+10, r2   ; dA[5]
    eor  r29, r1                ; ⊕ mask
    sbc  r29, r1                ; − mask
    sts  scratch.spill+11, r29  ; dA[6]
    eor  r22, r1                ; ⊕ mask
    sbc  r22, r1                ; − mask
    sts  scratch.spill+12, r22  ; dA[7]
    mov  r30, r17               ; H.L[15]
    lds  r28, scratch.spill+2   ; pointer to B
    lds  r29, scratch.spill+3
    ldd  r2, Y+24               ; B[24]
    sub  r16, r2                ; B[16] − B[24]
    ldd  r12, Y+25              ; B[25]
    sbc  r27, r12               ; B[17] − B[25]
    ldd  r0, Y+26               ; B[26]
    sbc  r7, r0                 ; B[18] − B[26]
    ldd  r3, Y+27               ; B[27]
    sbc  r26, r3                ; B[19] − B[27]
    ldd  r22, Y+28              ; B[28]
    sbc  r21, r22               ; B[20] − B[28]
    ldd  r13, Y+29              ; B[29]
    sbc  r25, r13               ; B[21] − B[29]
    ldd  r18, Y+30              ; B[30]
    sbc  r6, r18                ; B[22] − B[30]
    ldd  r17, Y+23              ; B[23]
    ldd  r29, Y+31              ; B[31]
    sbc  r17, r29               ; B[23] − B[31]
    sbc  r28, r28               ; FF if that was negative
    eor  r16, r28               ; if so, negate: flip the bits and subtract −1
    sub  r16, r28               ; − mask
    eor  r27, r28               ; ⊕ mask
    sbc  r27, r28               ; − mask
    eor  r7, r28                ; ⊕ mask
    sbc  r7, r28                ; − mask
    sts  scratch.spill+13, r7   ; dB[2]
    eor  r26, r28               ; ⊕ mask
    sbc  r26, r28               ; − mask
    eor  r21, r28               ; ⊕ mask
    sbc  r21, r28               ; − mask
    sts  scratch.spill+14, r21  ; dB[4]
    eor  r25, r28               ; ⊕ mask
    sbc  r25, r28               ; − mask
    eor  r6, r28                ; ⊕ mask
    sbc  r6, r28                ; − mask
    sts  scratch.spill+15, r6   ; dB[6]
    eor  r17, r28               ; ⊕ mask
    sbc  r17, r28               ; − mask
    eor  r1, r28                ; FF if the signs agree: then M is subtracted
    com  r1                     ; @r1=H.M.subtract
    sts  scratch.spill+16, r1   ; H.M.subtract
opf256_mul_karatsuba.H.H:       ; H′ = A[24..31]·B[24..31] + high half of L
    mov  r28, r0                ; B[26]
    mul  r11, r28               ; A[24]·B[26] → H.H[2]
    movw r6, r0                 ; park it
    mul  r11, r2                ; A[24]·B[24] → H.H[0]
    add  r20, r0                ; H.L[8] + low @r20=H.H′[0]
    sts  scratch.spill+17, r20  ; H.H′[0]
    adc  r10, r1                ; H.L[9] + high
    adc  r8, r6                 ; H.L[10] + parked low
    adc  r7, r19                ; parked high + carry
    mul  r11, r12               ; A[24]·B[25] → H.H[1]
    add  r10, r0                ; H.H[1] + low
    adc  r8, r1                 ; H.H[2] + high
    adc  r7, r19                ; parked high + carry
    mul  r11, r29               ; A[24]·B[31] → H.H[7]
    mov  r6, r0                 ; park it
    mov  r31, r1
    mul  r11, r3                ; A[24]·B[27] → H.H[3]
    movw r20, r0                ; park it
    mul  r11, r13               ; A[24]·B[29] → H.H[5]
    add  r9, r20                ; H.L[11] + parked low
    adc  r5, r21                ; H.L[12] + parked high
    adc  r14, r0                ; H.L[13] + low
    adc  r23, r1                ; H.L[14] + high
    adc  r30, r6                ; H.L[15] + parked low
    adc  r31, r19               ; parked high + carry
    mul  r11, r22               ; A[24]·B[28] → H.H[4]
    movw r20, r0                ; park it
    mul  r11, r18               ; A[24]·B[30] → H.H[6]
    add  r9, r7                 ; H.H[3] + parked high
    adc  r5, r20                ; H.H[4] + parked low
    adc  r14, r21               ; H.H[5] + parked high
    adc  r23, r0                ; H.H[6] + low
    adc  r30, r1                ; H.H[7] + high
    adc  r31, r19               ; parked high + carry
    mul  r4, r28                ; A[25]·B[26] → H.H[3]
    movw r20, r0                ; park it
    mul  r4, r2                 ; A[25]·B[24] → H.H[1]
    add  r10, r0                ; H.H[1] + low @r10=H.H′[1]
    sts  scratch.spill+18, r10  ; H.H′[1]
    adc  r8, r1                 ; H.H[2] + high
    adc  r9, r20                ; H.H[3] + parked low
    adc  r21, r19               ; parked high + carry
    mul  r4, r12                ; A[25]·B[25] → H.H[2]
    add  r8, r0                 ; H.H[2] + low
    adc  r9, r1                 ; H.H[3] + high
    adc  r21, r19               ; parked high + carry
    mul  r4, r29                ; A[25]·B[31] → H.H[8]
    movw r6, r0                 ; park it
    mul  r4, r3                 ; A[25]·B[27] → H.H[4]
    movw r10, r0                ; park it
    mul  r4, r13                ; A[25]·B[29] → H.H[6]
    add  r5, r10                ; H.H[4] + parked low
    adc  r11, r14               ; H.H[5] + parked high
    adc  r23, r0                ; H.H[6] + low
    adc  r30, r1                ; H.H[7] + high
    adc  r6, r31                ; H.H[8] + parked low
    adc  r7, r19                ; parked high + carry
    mul  r4, r22                ; A[25]·B[28] → H.H[5]
    mov  r14, r0                ; park it
    mov  r31, r1
    mul  r4, r18                ; A[25]·B[30] → H.H[7]
    add  r21, r5                ; H.H[4] + parked high
    adc  r14, r11               ; H.H[5] + parked low
    adc  r23, r31               ; H.H[6] + parked high
    adc  r30, r0                ; H.H[7] + low
    adc  r6, r1                 ; H.H[8] + high
    adc  r7, r19                ; parked high + carry
    mul  r15, r28               ; A[26]·B[26] → H.H[4]
    movw r10, r0                ; park it
    mul  r15, r2                ; A[26]·B[24] → H.H[2]
    add  r8, r0                 ; H.H[2] + low @r8=H.H′[2]
    sts  scratch.spill+19, r8   ; H.H′[2]
    adc  r9, r1                 ; H.H[3] + high
    adc  r10, r21               ; H.H[4] + parked low
    adc  r11, r19               ; parked high + carry
    mul  r15, r12               ; A[26]·B[25] → H.H[3]
    add  r9, r0                 ; H.H[3] + low
    adc  r10, r1                ; H.H[4] + high
    adc  r11, r19               ; parked high + carry
    mul  r15, r29               ; A[26]·B[31] → H.H[9]
    movw r4, r0                 ; park it
    mul  r15, r3                ; A[26]·B[27] → H.H[5]
    movw r20, r0                ; park it
    mul  r15, r13               ; A[26]·B[29] → H.H[7]
    add  r14, r20               ; H.H[5] + parked low
    adc  r23, r21               ; H.H[6] + parked high
    adc  r30, r0                ; H.H[7] + low
    adc  r6, r1                 ; H.H[8] + high
    adc  r4, r7                 ; H.H[9] + parked low
    adc  r5, r19                ; parked high + carry
    mul  r15, r22               ; A[26]·B[28] → H.H[6]
    movw r20, r0                ; park it
    mul  r15, r18               ; A[26]·B[30] → H.H[8]
    add  r14, r11               ; H.H[5] + parked high
    adc  r23, r20               ; H.H[6] + parked low
    adc  r21, r30               ; H.H[7] + parked high
    adc  r6, r0                 ; H.H[8] + low
    adc  r4, r1                 ; H.H[9] + high
    adc  r5, r19                ; parked high + carry
    lds  r30, scratch.spill+4   ; pointer to A
    lds  r31, scratch.spill+5
    ldd  r20, Z+27              ; A[27]
    mul  r20, r28               ; A[27]·B[26] → H.H[5]
    mov  r7, r0                 ; park it
    mov  r11, r1
    mul  r20, r2                ; A[27]·B[24] → H.H[3]
    add  r9, r0                 ; H.H[3] + low @r9=H.H′[3]
    sts  scratch.spill+20, r9   ; H.H′[3]
    adc  r10, r1                ; H.H[4] + high
    adc  r7, r14                ; H.H[5] + parked low
    adc  r11, r19               ; parked high + carry
    mul  r20, r12               ; A[27]·B[25] → H.H[4]
    add  r10, r0                ; H.H[4] + low
    adc  r7, r1                 ; H.H[5] + high
    adc  r11, r19               ; parked high + carry
    mul  r20, r29               ; A[27]·B[31] → H.H[10]
    movw r14, r0                ; park it
    mul  r20, r3                ; A[27]·B[27] → H.H[6]
    movw r8, r0                 ; park it
    mul  r20, r13               ; A[27]·B[29] → H.H[8]
    add  r23, r8                ; H.H[6] + parked low
    adc  r21, r9                ; H.H[7] + parked high
    adc  r6, r0                 ; H.H[8] + low
    adc  r4, r1                 ; H.H[9] + high
    adc  r5, r14                ; H.H[10] + parked low
    adc  r15, r19               ; parked high + carry
    mul  r20, r22               ; A[27]·B[28] → H.H[7]
    movw r8, r0                 ; park it
    mul  r20, r18               ; A[27]·B[30] → H.H[9]
    add  r23, r11               ; H.H[6] + parked high
    adc  r8, r21                ; H.H[7] + parked low
    adc  r6, r9                 ; H.H[8] + parked high
    adc  r4, r0                 ; H.H[9] + low
    adc  r5, r1                 ; H.H[10] + high
    adc  r15, r19               ; parked high + carry
    ldd  r14, Z+28              ; A[28]
    mul  r14, r28               ; A[28]·B[26] → H.H[6]
    movw r20, r0                ; park it
    mul  r14, r2                ; A[28]·B[24] → H.H[4]
    add  r10, r0                ; H.H[4] + low @r10=H.H′[4]
    sts  scratch.spill+21, r10  ; H.H′[4]
    adc  r7, r1                 ; H.H[5] + high
    adc  r23, r20               ; H.H[6] + parked low
    adc  r21, r19               ; parked high + carry
    mul  r14, r12               ; A[28]·B[25] → H.H[5]
    add  r7, r0                 ; H.H[5] + low
    adc  r23, r1                ; H.H[6] + high
    adc  r21, r19               ; parked high + carry
    mul  r14, r29               ; A[28]·B[31] → H.H[11]
    movw r10, r0                ; park it
    mul  r14, r3                ; A[28]·B[27] → H.H[7]
    mov  r20, r0                ; park it
    mov  r9, r1
    mul  r14, r13               ; A[28]·B[29] → H.H[9]
    add  r20, r8                ; H.H[7] + parked low
    adc  r6, r9                 ; H.H[8] + parked high
    adc  r4, r0                 ; H.H[9] + low
    adc  r5, r1                 ; H.H[10] + high
    adc  r10, r15               ; H.H[11] + parked low
    adc  r11, r19               ; parked high + carry
    mul  r14, r22               ; A[28]·B[28] → H.H[8]
    movw r8, r0                 ; park it
    mul  r14, r18               ; A[28]·B[30] → H.H[10]
    add  r20, r21               ; H.H[7] + parked high
    adc  r8, r6                 ; H.H[8] + parked low
    adc  r9, r4                 ; H.H[9] + parked high
    adc  r5, r0                 ; H.H[10] + low
    adc  r10, r1                ; H.H[11] + high
    adc  r11, r19               ; parked high + carry
    ldd  r4, Z+29               ; A[29]
    mul  r4, r28                ; A[29]·B[26] → H.H[7]
    movw r14, r0                ; park it
    mul  r4, r2                 ; A[29]·B[24] → H.H[5]
    add  r7, r0                 ; H.H[5] + low @r7=H.H′[5]
    sts  scratch.spill+22, r7   ; H.H′[5]
    adc  r23, r1                ; H.H[6] + high
    adc  r14, r20               ; H.H[7] + parked low
    adc  r15, r19               ; parked high + carry
    mul  r4, r12                ; A[29]·B[25] → H.H[6]
    add  r23, r0                ; H.H[6] + low
    adc  r14, r1                ; H.H[7] + high
    adc  r15, r19               ; parked high + carry
    mul  r4, r29                ; A[29]·B[31] → H.H[12]
    movw r6, r0                 ; park it
    mul  r4, r3                 ; A[29]·B[27] → H.H[8]
    movw r20, r0                ; park it
    mul  r4, r13                ; A[29]·B[29] → H.H[10]
    add  r8, r20                ; H.H[8] + parked low
    adc  r9, r21                ; H.H[9] + parked high
    adc  r5, r0                 ; H.H[10] + low
    adc  r10, r1                ; H.H[11] + high
    adc  r11, r6                ; H.H[12] + parked low
    adc  r7, r19                ; parked high + carry
    mul  r4, r22                ; A[29]·B[28] → H.H[9]
    movw r20, r0                ; park it
    mul  r4, r18                ; A[29]·B[30] → H.H[11]
    add  r8, r15                ; H.H[8] + parked high
    adc  r20, r9                ; H.H[9] + parked low
    adc  r21, r5                ; H.H[10] + parked high
    adc  r10, r0                ; H.H[11] + low
    adc  r11, r1                ; H.H[12] + high
    adc  r7, r19                ; parked high + carry
    ldd  r15, Z+30              ; A[30]
    mul  r15, r28               ; A[30]·B[26] → H.H[8]
    movw r4, r0                 ; park it
    mul  r15, r2                ; A[30]·B[24] → H.H[6]
    add  r23, r0                ; H.H[6] + low @r23=H.H′[6]
    sts  scratch.spill+23, r23  ; H.H′[6]
    adc  r14, r1                ; H.H[7] + high
    adc  r4, r8                 ; H.H[8] + parked low
    adc  r5, r19                ; parked high + carry
    mul  r15, r12               ; A[30]·B[25] → H.H[7]
    add  r14, r0                ; H.H[7] + low
    adc  r4, r1                 ; H.H[8] + high
    adc  r5, r19                ; parked high + carry
    mul  r15, r29               ; A[30]·B[31] → H.H[13]
    movw r8, r0                 ; park it
    mul  r15, r3                ; A[30]·B[27] → H.H[9]
    mov  r6, r0                 ; park it
    mov  r23, r1
    mul  r15, r13               ; A[30]·B[29] → H.H[11]
    add  r20, r6                ; H.H[9] + parked low
    adc  r23, r21               ; H.H[10] + parked high
    adc  r10, r0                ; H.H[11] + low
    adc  r11, r1                ; H.H[12] + high
    adc  r8, r7                 ; H.H[13] + parked low
    adc  r9, r19                ; parked high + carry
    mul  r15, r22               ; A[30]·B[28] → H.H[10]
    movw r6, r0                 ; park it
    mul  r15, r18               ; A[30]·B[30] → H.H[12]
    add  r20, r5                ; H.H[9] + parked high
    adc  r23, r6                ; H.H[10] + parked low
    adc  r10, r7                ; H.H[11] + parked high
    adc  r11, r0                ; H.H[12] + low
    adc  r8, r1                 ; H.H[13] + high
    adc  r9, r19                ; parked high + carry
    ldd  r21, Z+31              ; A[31]
    mul  r21, r28               ; A[31]·B[26] → H.H[9]
    movw r30, r0                ; park it
    mul  r21, r2                ; A[31]·B[24] → H.H[7]
    add  r14, r0                ; H.H[7] + low @r14=H.H′[7]
    adc  r4, r1                 ; H.H[8] + high
    adc  r20, r30               ; H.H[9] + parked low
    adc  r31, r19               ; parked high + carry
    mul  r21, r12               ; A[31]·B[25] → H.H[8]
    add  r4, r0                 ; H.H[8] + low @r4=H.H′[8]
    sts  scratch.spill+24, r4   ; H.H′[8]
    adc  r20, r1                ; H.H[9] + high @r20=H.H′[9]
    sts  scratch.spill+25, r20  ; H.H′[9]
    adc  r31, r19               ; parked high + carry
    mul  r21, r29               ; A[31]·B[31] → H.H[14]
    movw r6, r0                 ; park it
    mul  r21, r3                ; A[31]·B[27] → H.H[10]
    movw r4, r0                 ; park it
    mul  r21, r13               ; A[31]·B[29] → H.H[12]
    add  r23, r4                ; H.H[10] + parked low
    adc  r10, r5                ; H.H[11] + parked high
    adc  r11, r0                ; H.H[12] + low
    adc  r8, r1                 ; H.H[13] + high
    adc  r6, r9                 ; H.H[14] + parked low
    adc  r7, r19                ; parked high + carry
    mul  r21, r22               ; A[31]·B[28] → H.H[11]
    movw r28, r0                ; park it
    mul  r21, r18               ; A[31]·B[30] → H.H[13]
    add  r23, r31               ; H.H[10] + parked high @r23=H.H′[10]
    sts  scratch.spill+26, r23  ; H.H′[10]
    adc  r28, r10               ; H.H[11] + parked low @r28=H.H′[11]
    sts  scratch.spill+27, r28  ; H.H′[11]
    adc  r11, r29               ; H.H[12] + parked high @r11=H.H′[12]
    sts  scratch.spill+28, r11  ; H.H′[12]
    adc  r8, r0                 ; H.H[13] + low @r8=H.H′[13]
    sts  scratch.spill+29, r8   ; H.H′[13]
    adc  r6, r1                 ; H.H[14] + high @r6=H.H′[14]
    sts  scratch.spill+30, r6   ; H.H′[14]
    adc  r7, r19                ; parked high + carry @r7=H.H′[15]
    sts  scratch.spill+31, r7   ; H.H′[15]
opf256_mul_karatsuba.H.M:       ; M = dA[0..7]·dB[0..7]
    mul  r24, r27               ; dA[0]·dB[1] → H.M[1]
    movw r4, r0                 ; place it in two empty bytes
    mul  r24, r26               ; dA[0]·dB[3] → H.M[3]
    movw r28, r0                ; place it in two empty bytes
    mul  r24, r25               ; dA[0]·dB[5] → H.M[5]
    movw r30, r0                ; place it in two empty bytes
    mul  r24, r17               ; dA[0]·dB[7] → H.M[7]
    movw r2, r0                 ; place it in two empty bytes
    mul  r24, r16               ; dA[0]·dB[0] → H.M[0] @r0=H.M[0]
    add  r4, r1                 ; H.M[1] + high
    adc  r5, r19                ; H.M[2] + carry
    lds  r15, scratch.spill+13  ; dB[2]
    mov  r6, r0                 ; H.M[0]
    mul  r24, r15               ; dA[0]·dB[2] → H.M[2]
    add  r5, r0                 ; H.M[2] + low
    adc  r28, r1                ; H.M[3] + high
    adc  r29, r19               ; H.M[4] + carry
    lds  r10, scratch.spill+14  ; dB[4]
    mul  r24, r10               ; dA[0]·dB[4] → H.M[4]
    add  r29, r0                ; H.M[4] + low
    adc  r30, r1                ; H.M[5] + high
    adc  r31, r19               ; H.M[6] + carry
    lds  r18, scratch.spill+15  ; dB[6]
    mul  r24, r18               ; dA[0]·dB[6] → H.M[6]
    add  r31, r0                ; H.M[6] + low
    adc  r2, r1                 ; H.M[7] + high
    adc  r3, r19                ; H.M[8] + carry
    lds  r11, scratch.spill+6   ; dA[1]
    mul  r11, r15               ; dA[1]·dB[2] → H.M[3]
    mov  r24, r0                ; park it
    mov  r21, r1
    mul  r11, r16               ; dA[1]·dB[0] → H.M[1]
    add  r4, r0                 ; H.M[1] + low @r4=H.M[1]
    adc  r5, r1                 ; H.M[2] + high
    adc  r24, r28               ; H.M[3] + parked low
    adc  r21, r19               ; parked high + carry
    mul  r11, r27               ; dA[1]·dB[1] → H.M[2]
    add  r5, r0                 ; H.M[2] + low
    adc  r24, r1                ; H.M[3] + high
    adc  r21, r19               ; parked high + carry
    mul  r11, r17               ; dA[1]·dB[7] → H.M[8]
    movw r22, r0                ; park it
    mul  r11, r26               ; dA[1]·dB[3] → H.M[4]
    movw r8, r0                 ; park it
    mul  r11, r25               ; dA[1]·dB[5] → H.M[6]
    add  r29, r8                ; H.M[4] + parked low
    adc  r9, r30                ; H.M[5] + parked high
    adc  r31, r0                ; H.M[6] + low
    adc  r2, r1                 ; H.M[7] + high
    adc  r3, r22                ; H.M[8] + parked low
    adc  r23, r19               ; parked high + carry
    mul  r11, r10               ; dA[1]·dB[4] → H.M[5]
    movw r12, r0                ; park it
    mul  r11, r18               ; dA[1]·dB[6] → H.M[7]
    add  r29, r21               ; H.M[4] + parked high
    adc  r9, r12                ; H.M[5] + parked low
    adc  r13, r31               ; H.M[6] + parked high
    adc  r2, r0                 ; H.M[7] + low
    adc  r3, r1                 ; H.M[8] + high
    adc  r23, r19               ; parked high + carry
    lds  r22, scratch.spill+7   ; dA[2]
    mul  r22, r15               ; dA[2]·dB[2] → H.M[4]
    movw r30, r0                ; park it
    mul  r22, r16               ; dA[2]·dB[0] → H.M[2]
    add  r5, r0                 ; H.M[2] + low @r5=H.M[2]
    adc  r24, r1                ; H.M[3] + high
    adc  r30, r29               ; H.M[4] + parked low
    adc  r31, r19               ; parked high + carry
    mul  r22, r27               ; dA[2]·dB[1] → H.M[3]
    add  r24, r0                ; H.M[3] + low
    adc  r30, r1                ; H.M[4] + high
    adc  r31, r19               ; parked high + carry
    mul  r22, r17               ; dA[2]·dB[7] → H.M[9]
    movw r20, r0                ; park it
    mul  r22, r26               ; dA[2]·dB[3] → H.M[5]
    movw r28, r0                ; park it
    mul  r22, r25               ; dA[2]·dB[5] → H.M[7]
    add  r9, r28                ; H.M[5] + parked low
    adc  r29, r13               ; H.M[6] + parked high
    adc  r2, r0                 ; H.M[7] + low
    adc  r3, r1                 ; H.M[8] + high
    adc  r20, r23               ; H.M[9] + parked low
    adc  r21, r19               ; parked high + carry
    mul  r22, r10               ; dA[2]·dB[4] → H.M[6]
    movw r12, r0                ; park it
    mul  r22, r18               ; dA[2]·dB[6] → H.M[8]
    add  r9, r31                ; H.M[5] + parked high
    adc  r29, r12               ; H.M[6] + parked low
    adc  r2, r13                ; H.M[7] + parked high
    adc  r3, r0                 ; H.M[8] + low
    adc  r20, r1                ; H.M[9] + high
    adc  r21, r19               ; parked high + carry
    lds  r11, scratch.spill+8   ; dA[3]
    mul  r11, r15               ; dA[3]·dB[2] → H.M[5]
    movw r12, r0                ; park it
    mul  r11, r16               ; dA[3]·dB[0] → H.M[3]
    add  r24, r0                ; H.M[3] + low @r24=H.M[3]
    adc  r30, r1                ; H.M[4] + high
    adc  r12, r9                ; H.M[5] + parked low
    adc  r13, r19               ; parked high + carry
    mul  r11, r27               ; dA[3]·dB[1] → H.M[4]
    add  r30, r0                ; H.M[4] + low
    adc  r12, r1                ; H.M[5] + high
    adc  r13, r19               ; parked high + carry
    mul  r11, r17               ; dA[3]·dB[7] → H.M[10]
    movw r22, r0                ; park it
    mul  r11, r26               ; dA[3]·dB[3] → H.M[6]
    movw r8, r0                 ; park it
    mul  r11, r25               ; dA[3]·dB[5] → H.M[8]
    add  r29, r8                ; H.M[6] + parked low
    adc  r2, r9                 ; H.M[7] + parked high
    adc  r3, r0                 ; H.M[8] + low
    adc  r20, r1                ; H.M[9] + high
    adc  r22, r21               ; H.M[10] + parked low
    adc  r23, r19               ; parked high + carry
    mul  r11, r10               ; dA[3]·dB[4] → H.M[7]
    movw r8, r0                 ; park it
    mul  r11, r18               ; dA[3]·dB[6] → H.M[9]
    add  r13, r29               ; H.M[6] + parked high
    adc  r8, r2                 ; H.M[7] + parked low
    adc  r9, r3                 ; H.M[8] + parked high
    adc  r20, r0                ; H.M[9] + low
    adc  r22, r1                ; H.M[10] + high
    adc  r23, r19               ; parked high + carry
    lds  r21, scratch.spill+9   ; dA[4]
    mul  r21, r15               ; dA[4]·dB[2] → H.M[6]
    mov  r28, r0                ; park it
    mov  r31, r1
    mul  r21, r16               ; dA[4]·dB[0] → H.M[4]
    add  r30, r0                ; H.M[4] + low @r30=H.M[4]
    adc  r12, r1                ; H.M[5] + high
    adc  r13, r28               ; H.M[6] + parked low
    adc  r31, r19               ; parked high + carry
    mul  r21, r27               ; dA[4]·dB[1] → H.M[5]
    add  r12, r0                ; H.M[5] + low
    adc  r13, r1                ; H.M[6] + high
    adc  r31, r19               ; parked high + carry
    mul  r21, r17               ; dA[4]·dB[7] → H.M[11]
    mov  r28, r0                ; park it
    mov  r11, r1
    mul  r21, r26               ; dA[4]·dB[3] → H.M[7]
    movw r2, r0                 ; park it
    mul  r21, r25               ; dA[4]·dB[5] → H.M[9]
    add  r2, r8                 ; H.M[7] + parked low
    adc  r9, r3                 ; H.M[8] + parked high
    adc  r20, r0                ; H.M[9] + low
    adc  r22, r1                ; H.M[10] + high
    adc  r23, r28               ; H.M[11] + parked low
    adc  r11, r19               ; parked high + carry
    mul  r21, r10               ; dA[4]·dB[4] → H.M[8]
    movw r28, r0                ; park it
    mul  r21, r18               ; dA[4]·dB[6] → H.M[10]
    add  r31, r2                ; H.M[7] + parked high
    adc  r9, r28                ; H.M[8] + parked low
    adc  r20, r29               ; H.M[9] + parked high
    adc  r22, r0                ; H.M[10] + low
    adc  r23, r1                ; H.M[11] + high
    adc  r11, r19               ; parked high + carry
    lds  r7, scratch.spill+10   ; dA[5]
    mul  r7, r15                ; dA[5]·dB[2] → H.M[7]
    movw r28, r0                ; park it
    mul  r7, r16                ; dA[5]·dB[0] → H.M[5]
    add  r12, r0                ; H.M[5] + low @r12=H.M[5]
    adc  r13, r1                ; H.M[6] + high
    adc  r31, r28               ; H.M[7] + parked low
    adc  r29, r19               ; parked high + carry
    mul  r7, r27                ; dA[5]·dB[1] → H.M[6]
    add  r13, r0                ; H.M[6] + low
    adc  r31, r1                ; H.M[7] + high
    adc  r29, r19               ; parked high + carry
    mul  r7, r17                ; dA[5]·dB[7] → H.M[12]
    mov  r28, r0                ; park it
    mov  r21, r1
    mul  r7, r26                ; dA[5]·dB[3] → H.M[8]
    movw r2, r0                 ; park it
    mul  r7, r25                ; dA[5]·dB[5] → H.M[10]
    add  r9, r2                 ; H.M[8] + parked low
    adc  r20, r3                ; H.M[9] + parked high
    adc  r22, r0                ; H.M[10] + low
    adc  r23, r1                ; H.M[11] + high
    adc  r11, r28               ; H.M[12] + parked low
    adc  r21, r19               ; parked high + carry
    mul  r7, r10                ; dA[5]·dB[4] → H.M[9]
    movw r2, r0                 ; park it
    mul  r7, r18                ; dA[5]·dB[6] → H.M[11]
    add  r9, r29                ; H.M[8] + parked high
    adc  r20, r2                ; H.M[9] + parked low
    adc  r22, r3                ; H.M[10] + parked high
    adc  r23, r0                ; H.M[11] + low
    adc  r11, r1                ; H.M[12] + high
    adc  r21, r19               ; parked high + carry
    lds  r7, scratch.spill+11   ; dA[6]
    mul  r7, r15                ; dA[6]·dB[2] → H.M[8]
    movw r2, r0                 ; park it
    mul  r7, r16                ; dA[6]·dB[0] → H.M[6]
    add  r13, r0                ; H.M[6] + low @r13=H.M[6]
    adc  r31, r1                ; H.M[7] + high
    adc  r2, r9                 ; H.M[8] + parked low
    adc  r3, r19                ; parked high + carry
    mul  r7, r27                ; dA[6]·dB[1] → H.M[7]
    add  r31, r0                ; H.M[7] + low
    adc  r2, r1                 ; H.M[8] + high
    adc  r3, r19                ; parked high + carry
    mul  r7, r17                ; dA[6]·dB[7] → H.M[13]
    movw r28, r0                ; park it
    mul  r7, r26                ; dA[6]·dB[3] → H.M[9]
    movw r8, r0                 ; park it
    mul  r7, r25                ; dA[6]·dB[5] → H.M[11]
    add  r20, r8                ; H.M[9] + parked low
    adc  r22, r9                ; H.M[10] + parked high
    adc  r23, r0                ; H.M[11] + low
    adc  r11, r1                ; H.M[12] + high
    adc  r21, r28               ; H.M[13] + parked low
    adc  r29, r19               ; parked high + carry
    mul  r7, r10                ; dA[6]·dB[4] → H.M[10]
    movw r8, r0                 ; park it
    mul  r7, r18                ; dA[6]·dB[6] → H.M[12]
    add  r20, r3                ; H.M[9] + parked high
    adc  r22, r8                ; H.M[10] + parked low
    adc  r23, r9                ; H.M[11] + parked high
    adc  r11, r0                ; H.M[12] + low
    adc  r21, r1                ; H.M[13] + high
    adc  r29, r19               ; parked high + carry
    lds  r28, scratch.spill+12  ; dA[7]
    mul  r28, r15               ; dA[7]·dB[2] → H.M[9]
    movw r8, r0                 ; park it
    mul  r28, r16               ; dA[7]·dB[0] → H.M[7]
    add  r31, r0                ; H.M[7] + low @r31=H.M[7]
    adc  r2, r1                 ; H.M[8] + high
    adc  r20, r8                ; H.M[9] + parked low
    adc  r9, r19                ; parked high + carry
    mul  r28, r27               ; dA[7]·dB[1] → H.M[8]
    add  r2, r0                 ; H.M[8] + low @r2=H.M[8]
    adc  r20, r1                ; H.M[9] + high @r20=H.M[9]
    adc  r9, r19                ; parked high + carry
    mul  r28, r17               ; dA[7]·dB[7] → H.M[14]
    mov  r8, r0                 ; park it
    mov  r3, r1
    mul  r28, r26               ; dA[7]·dB[3] → H.M[10]
    movw r16, r0                ; park it
    mul  r28, r25               ; dA[7]·dB[5] → H.M[12]
    add  r22, r16               ; H.M[10] + parked low
    adc  r23, r17               ; H.M[11] + parked high
    adc  r11, r0                ; H.M[12] + low
    adc  r21, r1                ; H.M[13] + high
    adc  r29, r8                ; H.M[14] + parked low
    adc  r3, r19                ; parked high + carry
    mul  r28, r10               ; dA[7]·dB[4] → H.M[11]
    movw r26, r0                ; park it
    mul  r28, r18               ; dA[7]·dB[6] → H.M[13]
    add  r22, r9                ; H.M[10] + parked high @r22=H.M[10]
    adc  r23, r26               ; H.M[11] + parked low @r23=H.M[11]
    adc  r11, r27               ; H.M[12] + parked high @r11=H.M[12]
    adc  r21, r0                ; H.M[13] + low @r21=H.M[13]
    adc  r29, r1                ; H.M[14] + high @r29=H.M[14]
    adc  r3, r19                ; parked high + carry @r3=H.M[15]
opf256_mul_karatsuba.H.combine: ; L + H ∓ M in the middle
    lds  r17, scratch.spill+16  ; H.M.subtract
    eor  r6, r17                ; −M is M with its bits flipped, plus 1
    eor  r4, r17                ; H.M[1] ⊕ H.M.subtract
    eor  r5, r17                ; H.M[2] ⊕ H.M.subtract
    eor  r24, r17               ; H.M[3] ⊕ H.M.subtract
    eor  r30, r17               ; H.M[4] ⊕ H.M.subtract
    eor  r12, r17               ; H.M[5] ⊕ H.M.subtract
    eor  r13, r17               ; H.M[6] ⊕ H.M.subtract
    eor  r31, r17               ; H.M[7] ⊕ H.M.subtract
    eor  r2, r17                ; H.M[8] ⊕ H.M.subtract
    eor  r20, r17               ; H.M[9] ⊕ H.M.subtract
    eor  r22, r17               ; H.M[10] ⊕ H.M.subtract
    eor  r23, r17               ; H.M[11] ⊕ H.M.subtract
    eor  r11, r17               ; H.M[12] ⊕ H.M.subtract
    eor  r21, r17               ; H.M[13] ⊕ H.M.subtract
    eor  r29, r17               ; H.M[14] ⊕ H.M.subtract
    eor  r3, r17                ; H.M[15] ⊕ H.M.subtract
    asr  r17
    lds  r27, scratch.H+0       ; H[0]
    adc  r6, r27                ; U ∓ M
    lds  r28, scratch.H+1       ; H[1]
    adc  r4, r28                ; + H.L[1]
    lds  r26, scratch.H+2       ; H[2]
    adc  r5, r26                ; + H.L[2]
    lds  r10, scratch.H+3       ; H[3]
    adc  r24, r10               ; + H.L[3]
    lds  r15, scratch.H+4       ; H[4]
    adc  r30, r15               ; + H.L[4]
    lds  r9, scratch.H+5        ; H[5]
    adc  r12, r9                ; + H.L[5]
    lds  r8, scratch.H+6        ; H[6]
    adc  r13, r8                ; + H.L[6]
    lds  r7, scratch.H+7        ; H[7]
    adc  r31, r7                ; + H.L[7]
    lds  r16, scratch.spill+17  ; H.H′[0]
    adc  r2, r16                ; + H.H′[0]
    lds  r25, scratch.spill+18  ; H.H′[1]
    adc  r20, r25               ; + H.H′[1]
    lds  r18, scratch.spill+19  ; H.H′[2]
    adc  r22, r18               ; + H.H′[2]
    lds  r0, scratch.spill+20   ; H.H′[3]
    adc  r23, r0                ; + H.H′[3]
    lds  r1, scratch.spill+21   ; H.H′[4]
    adc  r11, r1                ; + H.H′[4]
    lds  r7, scratch.spill+22   ; H.H′[5]
    adc  r21, r7                ; + H.H′[5]
    lds  r8, scratch.spill+23   ; H.H′[6]
    adc  r29, r8                ; + H.H′[6]
    adc  r3, r14                ; + H.H′[7]
    mov  r9, r17                ; copy it
    adc  r9, r19                ; + carry
    adc  r17, r19               ; + carry
    add  r6, r16                ; + H′, and the carries into its high half @r6=H[8]
    adc  r4, r25                ; + H.H′[1] @r4=H[9]
    adc  r5, r18                ; + H.H′[2] @r5=H[10]
    adc  r24, r0                ; + H.H′[3] @r24=H[11]
    adc  r30, r1                ; + H.H′[4] @r30=H[12]
    adc  r12, r7                ; + H.H′[5] @r12=H[13]
    adc  r13, r8                ; + H.H′[6] @r13=H[14]
    adc  r31, r14               ; + H.H′[7] @r31=H[15]
    lds  r8, scratch.spill+24   ; H.H′[8]
    adc  r2, r8                 ; + H.H′[8] @r2=H[16]
    lds  r14, scratch.spill+25  ; H.H′[9]
    adc  r20, r14               ; + H.H′[9] @r20=H[17]
    lds  r7, scratch.spill+26   ; H.H′[10]
    adc  r22, r7                ; + H.H′[10] @r22=H[18]
    lds  r18, scratch.spill+27  ; H.H′[11]
    adc  r23, r18               ; + H.H′[11] @r23=H[19]
    lds  r25, scratch.spill+28  ; H.H′[12]
    adc  r11, r25               ; + H.H′[12] @r11=H[20]
    lds  r16, scratch.spill+29  ; H.H′[13]
    adc  r21, r16               ; + H.H′[13] @r21=H[21]
    lds  r0, scratch.spill+30   ; H.H′[14]
    adc  r29, r0                ; + H.H′[14] @r29=H[22]
    lds  r1, scratch.spill+31   ; H.H′[15]
    adc  r3, r1                 ; + H.H′[15] @r3=H[23]
    adc  r8, r9                 ; @r8=H[24]
    adc  r14, r17               ; @r14=H[25]
    adc  r7, r17                ; @r7=H[26]
    adc  r18, r17               ; @r18=H[27]
    adc  r25, r17               ; @r25=H[28]
    adc  r16, r17               ; @r16=H[29]
    adc  r0, r17                ; @r0=H[30]
    adc  r1, r17                ; @r1=H[31]
opf256_mul_karatsuba.merge:     ; H′ = H + high half of L
    lds  r9, scratch.L+16       ; L[16]
    add  r27, r9                ; H[0] + L[16]
    sts  scratch.spill+6, r27   ; H′[0]
    lds  r9, scratch.L+17       ; L[17]
    adc  r28, r9                ; H[1] + L[17]
    sts  scratch.spill+7, r28   ; H′[1]
    lds  r9, scratch.L+18       ; L[18]
    adc  r26, r9                ; H[2] + L[18]
    sts  scratch.spill+8, r26   ; H′[2]
    lds  r9, scratch.L+19       ; L[19]
    adc  r10, r9                ; H[3] + L[19]
    sts  scratch.spill+9, r10   ; H′[3]
    lds  r9, scratch.L+20       ; L[20]
    adc  r15, r9                ; H[4] + L[20]
    sts  scratch.spill+10, r15  ; H′[4]
    lds  r9, scratch.H+5        ; H[5]
    lds  r17, scratch.L+21      ; L[21]
    adc  r9, r17                ; H[5] + L[21]
    sts  scratch.spill+11, r9   ; H′[5]
    lds  r17, scratch.H+6       ; H[6]
    lds  r9, scratch.L+22       ; L[22]
    adc  r17, r9                ; H[6] + L[22]
    sts  scratch.spill+12, r17  ; H′[6]
    lds  r9, scratch.H+7        ; H[7]
    lds  r17, scratch.L+23      ; L[23]
    adc  r9, r17                ; H[7] + L[23]
    sts  scratch.spill+13, r9   ; H′[7]
    lds  r17, scratch.L+24      ; L[24]
    adc  r6, r17                ; H[8] + L[24]
    sts  scratch.spill+14, r6   ; H′[8]
    lds  r17, scratch.L+25      ; L[25]
    adc  r4, r17                ; H[9] + L[25]
    sts  scratch.spill+15, r4   ; H′[9]
    lds  r17, scratch.L+26      ; L[26]
    adc  r5, r17                ; H[10] + L[26]
    sts  scratch.spill+16, r5   ; H′[10]
    lds  r17, scratch.L+27      ; L[27]
    adc  r24, r17               ; H[11] + L[27]
    sts  scratch.spill+17, r24  ; H′[11]
    lds  r6, scratch.L+28       ; L[28]
    adc  r30, r6                ; H[12] + L[28]
    sts  scratch.spill+18, r30  ; H′[12]
    lds  r26, scratch.L+29      ; L[29]
    adc  r12, r26               ; H[13] + L[29]
    sts  scratch.spill+19, r12  ; H′[13]
    lds  r12, scratch.L+30      ; L[30]
    adc  r13, r12               ; H[14] + L[30]
    sts  scratch.spill+20, r13  ; H′[14]
    lds  r12, scratch.L+31      ; L[31]
    adc  r31, r12               ; H[15] + L[31]
    sts  scratch.spill+21, r31  ; H′[15]
    adc  r2, r19                ; H[16] + carry
    sts  scratch.spill+22, r2   ; H′[16]
    adc  r20, r19               ; H[17] + carry
    sts  scratch.spill+23, r20  ; H′[17]
    adc  r22, r19               ; H[18] + carry
    sts  scratch.spill+24, r22  ; H′[18]
    adc  r23, r19               ; H[19] + carry
    sts  scratch.spill+25, r23  ; H′[19]
    adc  r11, r19               ; H[20] + carry
    sts  scratch.spill+26, r11  ; H′[20]
    adc  r21, r19               ; H[21] + carry
    sts  scratch.spill+27, r21  ; H′[21]
    adc  r29, r19               ; H[22] + carry
    sts  scratch.spill+28, r29  ; H′[22]
    adc  r3, r19                ; H[23] + carry
    sts  scratch.spill+29, r3   ; H′[23]
    adc  r8, r19                ; H[24] + carry
    sts  scratch.spill+30, r8   ; H′[24]
    adc  r14, r19               ; H[25] + carry
    sts  scratch.spill+31, r14  ; H′[25]
    adc  r7, r19                ; H[26] + carry
    sts  scratch.spill+32, r7   ; H′[26]
    adc  r18, r19               ; H[27] + carry
    sts  scratch.spill+33, r18  ; H′[27]
    adc  r25, r19               ; H[28] + carry
    sts  scratch.spill+34, r25  ; H′[28]
    adc  r16, r19               ; H[29] + carry
    sts  scratch.spill+35, r16  ; H′[29]
    adc  r0, r19                ; H[30] + carry
    sts  scratch.spill+36, r0   ; H′[30]
    adc  r1, r19                ; H[31] + carry
    sts  scratch.spill+37, r1   ; H′[31]
opf256_mul_karatsuba.differences: ; |low half − high half|
    lds  r30, scratch.spill+4   ; pointer to A
    lds  r31, scratch.spill+5
    ldd  r17, Z+0               ; A[0]
    ldd  r1, Z+16               ; A[16]
    sub  r17, r1                ; A[0] − A[16]
    ldd  r22, Z+1               ; A[1]
    ldd  r27, Z+17              ; A[17]
    sbc  r22, r27               ; A[1] − A[17]
    ldd  r13, Z+2               ; A[2]
    ldd  r12, Z+18              ; A[18]
    sbc  r13, r12               ; A[2] − A[18]
    ldd  r14, Z+3               ; A[3]
    ldd  r29, Z+19              ; A[19]
    sbc  r14, r29               ; A[3] − A[19]
    ldd  r21, Z+4               ; A[4]
    ldd  r18, Z+20              ; A[20]
    sbc  r21, r18               ; A[4] − A[20]
    ldd  r16, Z+5               ; A[5]
    ldd  r1, Z+21               ; A[21]
    sbc  r16, r1                ; A[5] − A[21]
    ldd  r12, Z+6               ; A[6]
    ldd  r29, Z+22              ; A[22]
    sbc  r12, r29               ; A[6] − A[22]
    ldd  r15, Z+7               ; A[7]
    ldd  r7, Z+23               ; A[23]
    sbc  r15, r7                ; A[7] − A[23]
    ldd  r5, Z+8                ; A[8]
    ldd  r27, Z+24              ; A[24]
    sbc  r5, r27                ; A[8] − A[24]
    ldd  r27, Z+9               ; A[9]
    ldd  r2, Z+25               ; A[25]
    sbc  r27, r2                ; A[9] − A[25]
    ldd  r4, Z+10               ; A[10]
    ldd  r0, Z+26               ; A[26]
    sbc  r4, r0                 ; A[10] − A[26]
    ldd  r0, Z+11               ; A[11]
    ldd  r23, Z+27              ; A[27]
    sbc  r0, r23                ; A[11] − A[27]
    ldd  r23, Z+12              ; A[12]
    ldd  r2, Z+28               ; A[28]
    sbc  r23, r2                ; A[12] − A[28]
    ldd  r2, Z+13               ; A[13]
    ldd  r20, Z+29              ; A[29]
    sbc  r2, r20                ; A[13] − A[29]
    ldd  r8, Z+14               ; A[14]
    ldd  r7, Z+30               ; A[30]
    sbc  r8, r7                 ; A[14] − A[30]
    ldd  r7, Z+15               ; A[15]
    ldd  r24, Z+31              ; A[31]
    sbc  r7, r24                ; A[15] − A[31]
    sbc  r6, r6                 ; FF if that was negative
    eor  r17, r6                ; if so, negate: flip the bits and subtract −1
    sub  r17, r6                ; − mask
    eor  r22, r6                ; ⊕ mask
    sbc  r22, r6                ; − mask
    eor  r13, r6                ; ⊕ mask
    sbc  r13, r6                ; − mask
    eor  r14, r6                ; ⊕ mask
    sbc  r14, r6                ; − mask
    eor  r21, r6                ; ⊕ mask
    sbc  r21, r6                ; − mask
    eor  r16, r6                ; ⊕ mask
    sbc  r16, r6                ; − mask
    eor  r12, r6                ; ⊕ mask
    sbc  r12, r6                ; − mask
    eor  r15, r6                ; ⊕ mask
    sbc  r15, r6                ; − mask
    eor  r5, r6                 ; ⊕ mask
    sbc  r5, r6                 ; − mask
    eor  r27, r6                ; ⊕ mask
    sbc  r27, r6                ; − mask
    sts  scratch.spill+4, r27   ; dA[9]
    eor  r4, r6                 ; ⊕ mask
    sbc  r4, r6                 ; − mask
    sts  scratch.spill+5, r4    ; dA[10]
    eor  r0, r6                 ; ⊕ mask
    sbc  r0, r6                 ; − mask
    sts  scratch.spill+38, r0   ; dA[11]
    eor  r23, r6                ; ⊕ mask
    sbc  r23, r6                ; − mask
    sts  scratch.spill+39, r23  ; dA[12]
    eor  r2, r6                 ; ⊕ mask
    sbc  r2, r6                 ; − mask
    sts  scratch.spill+40, r2   ; dA[13]
    eor  r8, r6                 ; ⊕ mask
    sbc  r8, r6                 ; − mask
    sts  scratch.spill+41, r8   ; dA[14]
    eor  r7, r6                 ; ⊕ mask
    sbc  r7, r6                 ; − mask
    sts  scratch.spill+42, r7   ; dA[15]
    lds  r30, scratch.spill+2   ; pointer to B
    lds  r31, scratch.spill+3
    ldd  r25, Z+0               ; B[0]
    ldd  r3, Z+16               ; B[16]
    sub  r25, r3                ; B[0] − B[16]
    ldd  r3, Z+1                ; B[1]
    ldd  r27, Z+17              ; B[17]
    sbc  r3, r27                ; B[1] − B[17]
    ldd  r10, Z+2               ; B[2]
    ldd  r18, Z+18              ; B[18]
    sbc  r10, r18               ; B[2] − B[18]
    ldd  r20, Z+3               ; B[3]
    ldd  r23, Z+19              ; B[19]
    sbc  r20, r23               ; B[3] − B[19]
    ldd  r11, Z+4               ; B[4]
    ldd  r4, Z+20               ; B[20]
    sbc  r11, r4                ; B[4] − B[20]
    ldd  r2, Z+5                ; B[5]
    ldd  r28, Z+21              ; B[21]
    sbc  r2, r28                ; B[5] − B[21]
    ldd  r23, Z+6               ; B[6]
    ldd  r27, Z+22              ; B[22]
    sbc  r23, r27               ; B[6] − B[22]
    ldd  r24, Z+7               ; B[7]
    ldd  r28, Z+23              ; B[23]
    sbc  r24, r28               ; B[7] − B[23]
    ldd  r28, Z+8               ; B[8]
    ldd  r1, Z+24               ; B[24]
    sbc  r28, r1                ; B[8] − B[24]
    ldd  r1, Z+9                ; B[9]
    ldd  r9, Z+25               ; B[25]
    sbc  r1, r9                 ; B[9] − B[25]
    ldd  r9, Z+10               ; B[10]
    ldd  r7, Z+26               ; B[26]
    sbc  r9, r7                 ; B[10] − B[26]
    ldd  r7, Z+11               ; B[11]
    ldd  r4, Z+27               ; B[27]
    sbc  r7, r4                 ; B[11] − B[27]
    ldd  r4, Z+12               ; B[12]
    ldd  r27, Z+28              ; B[28]
    sbc  r4, r27                ; B[12] − B[28]
    ldd  r27, Z+13              ; B[13]
    ldd  r18, Z+29              ; B[29]
    sbc  r27, r18               ; B[13] − B[29]
    ldd  r18, Z+14              ; B[14]
    ldd  r26, Z+30              ; B[30]
    sbc  r18, r26               ; B[14] − B[30]
    ldd  r26, Z+15              ; B[15]
    ldd  r0, Z+31               ; B[31]
    sbc  r26, r0                ; B[15] − B[31]
    sbc  r0, r0                 ; FF if that was negative
    eor  r25, r0                ; if so, negate: flip the bits and subtract −1
    sub  r25, r0                ; − mask
    eor  r3, r0                 ; ⊕ mask
    sbc  r3, r0                 ; − mask
    eor  r10, r0                ; ⊕ mask
    sbc  r10, r0                ; − mask
    eor  r20, r0                ; ⊕ mask
    sbc  r20, r0                ; − mask
    eor  r11, r0                ; ⊕ mask
    sbc  r11, r0                ; − mask
    eor  r2, r0                 ; ⊕ mask
    sbc  r2, r0                 ; − mask
    eor  r23, r0                ; ⊕ mask
    sbc  r23, r0                ; − mask
    eor  r24, r0                ; ⊕ mask
    sbc  r24, r0                ; − mask
    eor  r28, r0                ; ⊕ mask
    sbc  r28, r0                ; − mask
    sts  scratch.spill+2, r28   ; dB[8]
    eor  r1, r0                 ; ⊕ mask
    sbc  r1, r0                 ; − mask
    sts  scratch.spill+3, r1    ; dB[9]
    eor  r9, r0                 ; ⊕ mask
    sbc  r9, r0                 ; − mask
    sts  scratch.spill+43, r9   ; dB[10]
    eor  r7, r0                 ; ⊕ mask
    sbc  r7, r0                 ; − mask
    sts  scratch.spill+44, r7   ; dB[11]
    eor  r4, r0                 ; ⊕ mask
    sbc  r4, r0                 ; − mask
    sts  scratch.spill+45, r4   ; dB[12]
    eor  r27, r0                ; ⊕ mask
    sbc  r27, r0                ; − mask
    sts  scratch.spill+46, r27  ; dB[13]
    eor  r18, r0                ; ⊕ mask
    sbc  r18, r0                ; − mask
    sts  scratch.spill+47, r18  ; dB[14]
    eor  r26, r0                ; ⊕ mask
    sbc  r26, r0                ; − mask
    sts  scratch.spill+48, r26  ; dB[15]
    eor  r6, r0                 ; FF if the signs agree: then M is subtracted
    com  r6                     ; @r6=M.subtract
    sts  scratch.spill+49, r6   ; M.subtract
opf256_mul_karatsuba.M:         ; M = dA[0..15]·dB[0..15]
opf256_mul_karatsuba.M.L:       ; L = dA[0..7]·dB[0..7]
    mul  r17, r3                ; dA[0]·dB[1] → M.L[1]
    movw r30, r0                ; place it in two empty bytes
    mul  r17, r20               ; dA[0]·dB[3] → M.L[3]
    movw r28, r0                ; place it in two empty bytes
    mul  r17, r2                ; dA[0]·dB[5] → M.L[5]
    movw r8, r0                 ; place it in two empty bytes
    mul  r17, r24               ; dA[0]·dB[7] → M.L[7]
    movw r26, r0                ; place it in two empty bytes
    mul  r17, r25               ; dA[0]·dB[0] → M.L[0] @r0=M.L[0] @r0=M[0]
    sts  scratch.M+0, r0        ; M[0]
    add  r30, r1                ; M.L[1] + high
    adc  r31, r19               ; M.L[2] + carry
    mul  r17, r10               ; dA[0]·dB[2] → M.L[2]
    add  r31, r0                ; M.L[2] + low
    adc  r28, r1                ; M.L[3] + high
    adc  r29, r19               ; M.L[4] + carry
    mul  r17, r11               ; dA[0]·dB[4] → M.L[4]
    add  r29, r0                ; M.L[4] + low
    adc  r8, r1                 ; M.L[5] + high
    adc  r9, r19                ; M.L[6] + carry
    mul  r17, r23               ; dA[0]·dB[6] → M.L[6]
    add  r9, r0                 ; M.L[6] + low
    adc  r26, r1                ; M.L[7] + high
    adc  r27, r19               ; M.L[8] + carry
    mul  r22, r10               ; dA[1]·dB[2] → M.L[3]
    mov  r6, r0                 ; park it
    mov  r4, r1
    mul  r22, r25               ; dA[1]·dB[0] → M.L[1]
    add  r30, r0                ; M.L[1] + low @r30=M.L[1] @r30=M[1]
    sts  scratch.M+1, r30       ; M[1]
    adc  r31, r1                ; M.L[2] + high
    adc  r28, r6                ; M.L[3] + parked low
    adc  r4, r19                ; parked high + carry
    mul  r22, r3                ; dA[1]·dB[1] → M.L[2]
    add  r31, r0                ; M.L[2] + low
    adc  r28, r1                ; M.L[3] + high
    adc  r4, r19                ; parked high + carry
    mul  r22, r24               ; dA[1]·dB[7] → M.L[8]
    mov  r30, r0                ; park it
    mov  r18, r1
    mul  r22, r20               ; dA[1]·dB[3] → M.L[4]
    movw r6, r0                 ; park it
    mul  r22, r2                ; dA[1]·dB[5] → M.L[6]
    add  r29, r6                ; M.L[4] + parked low
    adc  r8, r7                 ; M.L[5] + parked high
    adc  r9, r0                 ; M.L[6] + low
    adc  r26, r1                ; M.L[7] + high
    adc  r27, r30               ; M.L[8] + parked low
    adc  r18, r19               ; parked high + carry
    mul  r22, r11               ; dA[1]·dB[4] → M.L[5]
    movw r6, r0                 ; park it
    mul  r22, r23               ; dA[1]·dB[6] → M.L[7]
    add  r4, r29                ; M.L[4] + parked high
    adc  r6, r8                 ; M.L[5] + parked low
    adc  r7, r9                 ; M.L[6] + parked high
    adc  r26, r0                ; M.L[7] + low
    adc  r27, r1                ; M.L[8] + high
    adc  r18, r19               ; parked high + carry
    mul  r13, r10               ; dA[2]·dB[2] → M.L[4]
    mov  r30, r0                ; park it
    mov  r29, r1
    mul  r13, r25               ; dA[2]·dB[0] → M.L[2]
    add  r31, r0                ; M.L[2] + low @r31=M.L[2] @r31=M[2]
    sts  scratch.M+2, r31       ; M[2]
    adc  r28, r1                ; M.L[3] + high
    adc  r4, r30                ; M.L[4] + parked low
    adc  r29, r19               ; parked high + carry
    mul  r13, r3                ; dA[2]·dB[1] → M.L[3]
    add  r28, r0                ; M.L[3] + low
    adc  r4, r1                 ; M.L[4] + high
    adc  r29, r19               ; parked high + carry
    mul  r13, r24               ; dA[2]·dB[7] → M.L[9]
    movw r8, r0                 ; park it
    mul  r13, r20               ; dA[2]·dB[3] → M.L[5]
    movw r30, r0                ; park it
    mul  r13, r2                ; dA[2]·dB[5] → M.L[7]
    add  r6, r30                ; M.L[5] + parked low
    adc  r7, r31                ; M.L[6] + parked high
    adc  r26, r0                ; M.L[7] + low
    adc  r27, r1                ; M.L[8] + high
    adc  r18, r8                ; M.L[9] + parked low
    adc  r9, r19                ; parked high + carry
    mul  r13, r11               ; dA[2]·dB[4] → M.L[6]
    movw r30, r0                ; park it
    mul  r13, r23               ; dA[2]·dB[6] → M.L[8]
    add  r6, r29                ; M.L[5] + parked high
    adc  r7, r30                ; M.L[6] + parked low
    adc  r26, r31               ; M.L[7] + parked high
    adc  r27, r0                ; M.L[8] + low
    adc  r18, r1                ; M.L[9] + high
    adc  r9, r19                ; parked high + carry
    mul  r14, r10               ; dA[3]·dB[2] → M.L[5]
    movw r30, r0                ; park it
    mul  r14, r25               ; dA[3]·dB[0] → M.L[3]
    add  r28, r0                ; M.L[3] + low @r28=M.L[3] @r28=M[3]
    sts  scratch.M+3, r28       ; M[3]
    adc  r4, r1                 ; M.L[4] + high
    adc  r30, r6                ; M.L[5] + parked low
    adc  r31, r19               ; parked high + carry
    mul  r14, r3                ; dA[3]·dB[1] → M.L[4]
    add  r4, r0                 ; M.L[4] + low
    adc  r30, r1                ; M.L[5] + high
    adc  r31, r19               ; parked high + carry
    mul  r14, r24               ; dA[3]·dB[7] → M.L[10]
    movw r28, r0                ; park it
    mul  r14, r20               ; dA[3]·dB[3] → M.L[6]
    mov  r6, r0                 ; park it
    mov  r8, r1
    mul  r14, r2                ; dA[3]·dB[5] → M.L[8]
    add  r7, r6                 ; M.L[6] + parked low
    adc  r26, r8                ; M.L[7] + parked high
    adc  r27, r0                ; M.L[8] + low
    adc  r18, r1                ; M.L[9] + high
    adc  r28, r9                ; M.L[10] + parked low
    adc  r29, r19               ; parked high + carry
    mul  r14, r11               ; dA[3]·dB[4] → M.L[7]
    movw r8, r0                 ; park it
    mul  r14, r23               ; dA[3]·dB[6] → M.L[9]
    add  r31, r7                ; M.L[6] + parked high
    adc  r26, r8                ; M.L[7] + parked low
    adc  r27, r9                ; M.L[8] + parked high
    adc  r18, r0                ; M.L[9] + low
    adc  r28, r1                ; M.L[10] + high
    adc  r29, r19               ; parked high + carry
    mul  r21, r10               ; dA[4]·dB[2] → M.L[6]
    movw r8, r0                 ; park it
    mul  r21, r25               ; dA[4]·dB[0] → M.L[4]
    add  r4, r0                 ; M.L[4] + low @r4=M.L[4] @r4=M[4]
    sts  scratch.M+4, r4        ; M[4]
    adc  r30, r1                ; M.L[5] + high
    adc  r31, r8                ; M.L[6] + parked low
    adc  r9, r19                ; parked high + carry
    mul  r21, r3                ; dA[4]·dB[1] → M.L[5]
    add  r30, r0                ; M.L[5] + low
    adc  r31, r1                ; M.L[6] + high
    adc  r9, r19                ; parked high + carry
    mul  r21, r24               ; dA[4]·dB[7] → M.L[11]
    movw r6, r0                 ; park it
    mul  r21, r20               ; dA[4]·dB[3] → M.L[7]
    mov  r8, r0                 ; park it
    mov  r4, r1
    mul  r21, r2                ; dA[4]·dB[5] → M.L[9]
    add  r8, r26                ; M.L[7] + parked low
    adc  r4, r27                ; M.L[8] + parked high
    adc  r18, r0                ; M.L[9] + low
    adc  r28, r1                ; M.L[10] + high
    adc  r6, r29                ; M.L[11] + parked low
    adc  r7, r19                ; parked high + carry
    mul  r21, r11               ; dA[4]·dB[4] → M.L[8]
    movw r26, r0                ; park it
    mul  r21, r23               ; dA[4]·dB[6] → M.L[10]
    add  r8, r9                 ; M.L[7] + parked high
    adc  r4, r26                ; M.L[8] + parked low
    adc  r18, r27               ; M.L[9] + parked high
    adc  r28, r0                ; M.L[10] + low
    adc  r6, r1                 ; M.L[11] + high
    adc  r7, r19                ; parked high + carry
    mul  r16, r10               ; dA[5]·dB[2] → M.L[7]
    movw r26, r0                ; park it
    mul  r16, r25               ; dA[5]·dB[0] → M.L[5]
    add  r30, r0                ; M.L[5] + low @r30=M.L[5] @r30=M[5]
    sts  scratch.M+5, r30       ; M[5]
    adc  r31, r1                ; M.L[6] + high
    adc  r26, r8                ; M.L[7] + parked low
    adc  r27, r19               ; parked high + carry
    mul  r16, r3                ; dA[5]·dB[1] → M.L[6]
    add  r31, r0                ; M.L[6] + low
    adc  r26, r1                ; M.L[7] + high
    adc  r27, r19               ; parked high + carry
    mul  r16, r24               ; dA[5]·dB[7] → M.L[12]
    mov  r30, r0                ; park it
    mov  r29, r1
    mul  r16, r20               ; dA[5]·dB[3] → M.L[8]
    movw r8, r0                 ; park it
    mul  r16, r2                ; dA[5]·dB[5] → M.L[10]
    add  r4, r8                 ; M.L[8] + parked low
    adc  r18, r9                ; M.L[9] + parked high
    adc  r28, r0                ; M.L[10] + low
    adc  r6, r1                 ; M.L[11] + high
    adc  r30, r7                ; M.L[12] + parked low
    adc  r29, r19               ; parked high + carry
    mul  r16, r11               ; dA[5]·dB[4] → M.L[9]
    movw r8, r0                 ; park it
    mul  r16, r23               ; dA[5]·dB[6] → M.L[11]
    add  r27, r4                ; M.L[8] + parked high
    adc  r18, r8                ; M.L[9] + parked low
    adc  r28, r9                ; M.L[10] + parked high
    adc  r6, r0                 ; M.L[11] + low
    adc  r30, r1                ; M.L[12] + high
    adc  r29, r19               ; parked high + carry
    mul  r12, r10               ; dA[6]·dB[2] → M.L[8]
    movw r8, r0                 ; park it
    mul  r12, r25               ; dA[6]·dB[0] → M.L[6]
    add  r31, r0                ; M.L[6] + low @r31=M.L[6] @r31=M[6]
    sts  scratch.M+6, r31       ; M[6]
    adc  r26, r1                ; M.L[7] + high
    adc  r27, r8                ; M.L[8] + parked low
    adc  r9, r19                ; parked high + carry
    mul  r12, r3                ; dA[6]·dB[1] → M.L[7]
    add  r26, r0                ; M.L[7] + low
    adc  r27, r1                ; M.L[8] + high
    adc  r9, r19                ; parked high + carry
    mul  r12, r24               ; dA[6]·dB[7] → M.L[13]
    mov  r4, r0                 ; park it
    mov  r31, r1
    mul  r12, r20               ; dA[6]·dB[3] → M.L[9]
    mov  r8, r0                 ; park it
    mov  r7, r1
    mul  r12, r2                ; dA[6]·dB[5] → M.L[11]
    add  r18, r8                ; M.L[9] + parked low
    adc  r7, r28                ; M.L[10] + parked high
    adc  r6, r0                 ; M.L[11] + low
    adc  r30, r1                ; M.L[12] + high
    adc  r4, r29                ; M.L[13] + parked low
    adc  r31, r19               ; parked high + carry
    mul  r12, r11               ; dA[6]·dB[4] → M.L[10]
    movw r28, r0                ; park it
    mul  r12, r23               ; dA[6]·dB[6] → M.L[12]
    add  r18, r9                ; M.L[9] + parked high
    adc  r28, r7                ; M.L[10] + parked low
    adc  r29, r6                ; M.L[11] + parked high
    adc  r30, r0                ; M.L[12] + low
    adc  r4, r1                 ; M.L[13] + high
    adc  r31, r19               ; parked high + carry
    mul  r15, r10               ; dA[7]·dB[2] → M.L[9]
    movw r8, r0                 ; park it
    mul  r15, r25               ; dA[7]·dB[0] → M.L[7]
    add  r26, r0                ; M.L[7] + low @r26=M.L[7] @r26=M[7]
    sts  scratch.M+7, r26       ; M[7]
    adc  r27, r1                ; M.L[8] + high
    adc  r18, r8                ; M.L[9] + parked low
    adc  r9, r19                ; parked high + carry
    mul  r15, r3                ; dA[7]·dB[1] → M.L[8]
    add  r27, r0                ; M.L[8] + low @r27=M.L[8]
    adc  r18, r1                ; M.L[9] + high @r18=M.L[9]
    adc  r9, r19                ; parked high + carry
    mul  r15, r24               ; dA[7]·dB[7] → M.L[14]
    mov  r26, r0                ; park it
    mov  r8, r1
    mul  r15, r20               ; dA[7]·dB[3] → M.L[10]
    movw r6, r0                 ; park it
    mul  r15, r2                ; dA[7]·dB[5] → M.L[12]
    add  r28, r6                ; M.L[10] + parked low
    adc  r29, r7                ; M.L[11] + parked high
    adc  r30, r0                ; M.L[12] + low
    adc  r4, r1                 ; M.L[13] + high
    adc  r26, r31               ; M.L[14] + parked low
    adc  r8, r19                ; parked high + carry
    mul  r15, r11               ; dA[7]·dB[4] → M.L[11]
    movw r6, r0                 ; park it
    mul  r15, r23               ; dA[7]·dB[6] → M.L[13]
    add  r28, r9                ; M.L[10] + parked high @r28=M.L[10]
    adc  r6, r29                ; M.L[11] + parked low @r6=M.L[11]
    adc  r7, r30                ; M.L[12] + parked high @r7=M.L[12]
    adc  r4, r0                 ; M.L[13] + low @r4=M.L[13]
    adc  r26, r1                ; M.L[14] + high @r26=M.L[14]
    adc  r8, r19                ; parked high + carry @r8=M.L[15]
opf256_mul_karatsuba.M.differences: ; |low half − high half|
    sub  r17, r5                ; dA[0] − dA[8]
    lds  r9, scratch.spill+4    ; dA[9]
    sbc  r22, r9                ; dA[1] − dA[9]
    lds  r29, scratch.spill+5   ; dA[10]
    sbc  r13, r29               ; dA[2] − dA[10]
    lds  r31, scratch.spill+38  ; dA[11]
    sbc  r14, r31               ; dA[3] − dA[11]
    lds  r30, scratch.spill+39  ; dA[12]
    sbc  r21, r30               ; dA[4] − dA[12]
    lds  r0, scratch.spill+40   ; dA[13]
    sbc  r16, r0                ; dA[5] − dA[13]
    lds  r1, scratch.spill+41   ; dA[14]
    sbc  r12, r1                ; dA[6] − dA[14]
    lds  r1, scratch.spill+42   ; dA[15]
    sbc  r15, r1                ; dA[7] − dA[15]
    sbc  r1, r1                 ; FF if that was negative
    eor  r17, r1                ; if so, negate: flip the bits and subtract −1
    sub  r17, r1                ; − mask
    eor  r22, r1                ; ⊕ mask
    sbc  r22, r1                ; − mask
    sts  scratch.spill+4, r22   ; ddA[1]
    eor  r13, r1                ; ⊕ mask
    sbc  r13, r1                ; − mask
    sts  scratch.spill+5, r13   ; ddA[2]
    eor  r14, r1                ; ⊕ mask
    sbc  r14, r1                ; − mask
    sts  scratch.spill+50, r14  ; ddA[3]
    eor  r21, r1                ; ⊕ mask
    sbc  r21, r1                ; − mask
    sts  scratch.spill+51, r21  ; ddA[4]
    eor  r16, r1                ; ⊕ mask
    sbc  r16, r1                ; − mask
    sts  scratch.spill+52, r16  ; ddA[5]
    eor  r12, r1                ; ⊕ mask
    sbc  r12, r1                ; − mask
    sts  scratch.spill+53, r12  ; ddA[6]
    eor  r15, r1                ; ⊕ mask
    sbc  r15, r1                ; − mask
    sts  scratch.spill+54, r15  ; ddA[7]
    lds  r30, scratch.spill+2   ; dB[8]
    sub  r25, r30               ; dB[0] − dB[8]
    lds  r13, scratch.spill+3   ; dB[9]
    sbc  r3, r13                ; dB[1] − dB[9]
    lds  r12, scratch.spill+43  ; dB[10]
    sbc  r10, r12               ; dB[2] − dB[10]
    lds  r31, scratch.spill+44  ; dB[11]
    sbc  r20, r31               ; dB[3] − dB[11]
    lds  r16, scratch.spill+45  ; dB[12]
    sbc  r11, r16               ; dB[4] − dB[12]
    lds  r21, scratch.spill+46  ; dB[13]
    sbc  r2, r21                ; dB[5] − dB[13]
    lds  r14, scratch.spill+47  ; dB[14]
    sbc  r23, r14               ; dB[6] − dB[14]
    lds  r15, scratch.spill+48  ; dB[15]
    sbc  r24, r15               ; dB[7] − dB[15]
    sbc  r0, r0                 ; FF if that was negative
    eor  r25, r0                ; if so, negate: flip the bits and subtract −1
    sub  r25, r0                ; − mask
    eor  r3, r0                 ; ⊕ mask
    sbc  r3, r0                 ; − mask
    eor  r10, r0                ; ⊕ mask
    sbc  r10, r0                ; − mask
    sts  scratch.spill+2, r10   ; ddB[2]
    eor  r20, r0                ; ⊕ mask
    sbc  r20, r0                ; − mask
    eor  r11, r0                ; ⊕ mask
    sbc  r11, r0                ; − mask
    sts  scratch.spill+3, r11   ; ddB[4]
    eor  r2, r0                 ; ⊕ mask
    sbc  r2, r0                 ; − mask
    eor  r23, r0                ; ⊕ mask
    sbc  r23, r0                ; − mask
    sts  scratch.spill+43, r23  ; ddB[6]
    eor  r24, r0                ; ⊕ mask
    sbc  r24, r0                ; − mask
    eor  r1, r0                 ; FF if the signs agree: then M is subtracted
    com  r1                     ; @r1=M.M.subtract
    sts  scratch.spill+44, r1   ; M.M.subtract
opf256_mul_karatsuba.M.H:       ; H′ = dA[8..15]·dB[8..15] + high half of L
    mul  r5, r12                ; dA[8]·dB[10] → M.H[2]
    movw r10, r0                ; park it
    mul  r5, r30                ; dA[8]·dB[8] → M.H[0]
    add  r27, r0                ; M.L[8] + low @r27=M.H′[0]
    sts  scratch.spill+45, r27  ; M.H′[0]
    adc  r18, r1                ; M.L[9] + high
    adc  r28, r10               ; M.L[10] + parked low
    adc  r11, r19               ; parked high + carry
    mul  r5, r13                ; dA[8]·dB[9] → M.H[1]
    add  r18, r0                ; M.H[1] + low
    adc  r28, r1                ; M.H[2] + high
    adc  r11, r19               ; parked high + carry
    mul  r5, r15                ; dA[8]·dB[15] → M.H[7]
    mov  r10, r0                ; park it
    mov  r27, r1
    mul  r5, r31                ; dA[8]·dB[11] → M.H[3]
    movw r22, r0                ; park it
    mul  r5, r21                ; dA[8]·dB[13] → M.H[5]
    add  r22, r6                ; M.L[11] + parked low
    adc  r23, r7                ; M.L[12] + parked high
    adc  r4, r0                 ; M.L[13] + low
    adc  r26, r1                ; M.L[14] + high
    adc  r8, r10                ; M.L[15] + parked low
    adc  r27, r19               ; parked high + carry
    mul  r5, r16                ; dA[8]·dB[12] → M.H[4]
    movw r6, r0                 ; park it
    mul  r5, r14                ; dA[8]·dB[14] → M.H[6]
    add  r22, r11               ; M.H[3] + parked high
    adc  r6, r23                ; M.H[4] + parked low
    adc  r7, r4                 ; M.H[5] + parked high
    adc  r26, r0                ; M.H[6] + low
    adc  r8, r1                 ; M.H[7] + high
    adc  r27, r19               ; parked high + carry
    mul  r9, r12                ; dA[9]·dB[10] → M.H[3]
    movw r10, r0                ; park it
    mul  r9, r30                ; dA[9]·dB[8] → M.H[1]
    add  r18, r0                ; M.H[1] + low @r18=M.H′[1]
    adc  r28, r1                ; M.H[2] + high
    adc  r10, r22               ; M.H[3] + parked low
    adc  r11, r19               ; parked high + carry
    mul  r9, r13                ; dA[9]·dB[9] → M.H[2]
    add  r28, r0                ; M.H[2] + low
    adc  r10, r1                ; M.H[3] + high
    adc  r11, r19               ; parked high + carry
    mul  r9, r15                ; dA[9]·dB[15] → M.H[8]
    movw r22, r0                ; park it
    mul  r9, r31                ; dA[9]·dB[11] → M.H[4]
    movw r4, r0                 ; park it
    mul  r9, r21                ; dA[9]·dB[13] → M.H[6]
    add  r6, r4                 ; M.H[4] + parked low
    adc  r7, r5                 ; M.H[5] + parked high
    adc  r26, r0                ; M.H[6] + low
    adc  r8, r1                 ; M.H[7] + high
    adc  r22, r27               ; M.H[8] + parked low
    adc  r23, r19               ; parked high + carry
    mul  r9, r16                ; dA[9]·dB[12] → M.H[5]
    movw r4, r0                 ; park it
    mul  r9, r14                ; dA[9]·dB[14] → M.H[7]
    add  r11, r6                ; M.H[4] + parked high
    adc  r4, r7                 ; M.H[5] + parked low
    adc  r5, r26                ; M.H[6] + parked high
    adc  r8, r0                 ; M.H[7] + low
    adc  r22, r1                ; M.H[8] + high
    adc  r23, r19               ; parked high + carry
    mul  r29, r12               ; dA[10]·dB[10] → M.H[4]
    mov  r26, r0                ; park it
    mov  r9, r1
    mul  r29, r30               ; dA[10]·dB[8] → M.H[2]
    add  r28, r0                ; M.H[2] + low @r28=M.H′[2]
    sts  scratch.spill+46, r28  ; M.H′[2]
    adc  r10, r1                ; M.H[3] + high
    adc  r11, r26               ; M.H[4] + parked low
    adc  r9, r19                ; parked high + carry
    mul  r29, r13               ; dA[10]·dB[9] → M.H[3]
    add  r10, r0                ; M.H[3] + low
    adc  r11, r1                ; M.H[4] + high
    adc  r9, r19                ; parked high + carry
    mul  r29, r15               ; dA[10]·dB[15] → M.H[9]
    movw r6, r0                 ; park it
    mul  r29, r31               ; dA[10]·dB[11] → M.H[5]
    movw r26, r0                ; park it
    mul  r29, r21               ; dA[10]·dB[13] → M.H[7]
    add  r26, r4                ; M.H[5] + parked low
    adc  r27, r5                ; M.H[6] + parked high
    adc  r8, r0                 ; M.H[7] + low
    adc  r22, r1                ; M.H[8] + high
    adc  r23, r6                ; M.H[9] + parked low
    adc  r7, r19                ; parked high + carry
    mul  r29, r16               ; dA[10]·dB[12] → M.H[6]
    mov  r6, r0                 ; park it
    mov  r4, r1
    mul  r29, r14               ; dA[10]·dB[14] → M.H[8]
    add  r26, r9                ; M.H[5] + parked high
    adc  r6, r27                ; M.H[6] + parked low
    adc  r4, r8                 ; M.H[7] + parked high
    adc  r22, r0                ; M.H[8] + low
    adc  r23, r1                ; M.H[9] + high
    adc  r7, r19                ; parked high + carry
    lds  r5, scratch.spill+38   ; dA[11]
    mul  r5, r12                ; dA[11]·dB[10] → M.H[5]
    movw r8, r0                 ; park it
    mul  r5, r30                ; dA[11]·dB[8] → M.H[3]
    add  r10, r0                ; M.H[3] + low @r10=M.H′[3]
    sts  scratch.spill+38, r10  ; M.H′[3]
    adc  r11, r1                ; M.H[4] + high
    adc  r8, r26                ; M.H[5] + parked low
    adc  r9, r19                ; parked high + carry
    mul  r5, r13                ; dA[11]·dB[9] → M.H[4]
    add  r11, r0                ; M.H[4] + low
    adc  r8, r1                 ; M.H[5] + high
    adc  r9, r19                ; parked high + carry
    mul  r5, r15                ; dA[11]·dB[15] → M.H[10]
    movw r28, r0                ; park it
    mul  r5, r31                ; dA[11]·dB[11] → M.H[6]
    movw r26, r0                ; park it
    mul  r5, r21                ; dA[11]·dB[13] → M.H[8]
    add  r26, r6                ; M.H[6] + parked low
    adc  r27, r4                ; M.H[7] + parked high
    adc  r22, r0                ; M.H[8] + low
    adc  r23, r1                ; M.H[9] + high
    adc  r28, r7                ; M.H[10] + parked low
    adc  r29, r19               ; parked high + carry
    mul  r5, r16                ; dA[11]·dB[12] → M.H[7]
    movw r6, r0                 ; park it
    mul  r5, r14                ; dA[11]·dB[14] → M.H[9]
    add  r26, r9                ; M.H[6] + parked high
    adc  r6, r27                ; M.H[7] + parked low
    adc  r7, r22                ; M.H[8] + parked high
    adc  r23, r0                ; M.H[9] + low
    adc  r28, r1                ; M.H[10] + high
    adc  r29, r19               ; parked high + carry
    lds  r9, scratch.spill+39   ; dA[12]
    mul  r9, r12                ; dA[12]·dB[10] → M.H[6]
    movw r4, r0                 ; park it
    mul  r9, r30                ; dA[12]·dB[8] → M.H[4]
    add  r11, r0                ; M.H[4] + low @r11=M.H′[4]
    sts  scratch.spill+39, r11  ; M.H′[4]
    adc  r8, r1                 ; M.H[5] + high
    adc  r4, r26                ; M.H[6] + parked low
    adc  r5, r19                ; parked high + carry
    mul  r9, r13                ; dA[12]·dB[9] → M.H[5]
    add  r8, r0                 ; M.H[5] + low
    adc  r4, r1                 ; M.H[6] + high
    adc  r5, r19                ; parked high + carry
    mul  r9, r15                ; dA[12]·dB[15] → M.H[11]
    movw r26, r0                ; park it
    mul  r9, r31                ; dA[12]·dB[11] → M.H[7]
    movw r10, r0                ; park it
    mul  r9, r21                ; dA[12]·dB[13] → M.H[9]
    add  r6, r10                ; M.H[7] + parked low
    adc  r7, r11                ; M.H[8] + parked high
    adc  r23, r0                ; M.H[9] + low
    adc  r28, r1                ; M.H[10] + high
    adc  r26, r29               ; M.H[11] + parked low
    adc  r27, r19               ; parked high + carry
    mul  r9, r16                ; dA[12]·dB[12] → M.H[8]
    movw r10, r0                ; park it
    mul  r9, r14                ; dA[12]·dB[14] → M.H[10]
    add  r5, r6                 ; M.H[7] + parked high
    adc  r7, r10                ; M.H[8] + parked low
    adc  r11, r23               ; M.H[9] + parked high
    adc  r28, r0                ; M.H[10] + low
    adc  r26, r1                ; M.H[11] + high
    adc  r27, r19               ; parked high + carry
    lds  r6, scratch.spill+40   ; dA[13]
    mul  r6, r12                ; dA[13]·dB[10] → M.H[7]
    mov  r10, r0                ; park it
    mov  r29, r1
    mul  r6, r30                ; dA[13]·dB[8] → M.H[5]
    add  r8, r0                 ; M.H[5] + low @r8=M.H′[5]
    sts  scratch.spill+40, r8   ; M.H′[5]
    adc  r4, r1                 ; M.H[6] + high
    adc  r5, r10                ; M.H[7] + parked low
    adc  r29, r19               ; parked high + carry
    mul  r6, r13                ; dA[13]·dB[9] → M.H[6]
    add  r4, r0                 ; M.H[6] + low
    adc  r5, r1                 ; M.H[7] + high
    adc  r29, r19               ; parked high + carry
    mul  r6, r15                ; dA[13]·dB[15] → M.H[12]
    movw r22, r0                ; park it
    mul  r6, r31                ; dA[13]·dB[11] → M.H[8]
    movw r8, r0                 ; park it
    mul  r6, r21                ; dA[13]·dB[13] → M.H[10]
    add  r7, r8                 ; M.H[8] + parked low
    adc  r11, r9                ; M.H[9] + parked high
    adc  r28, r0                ; M.H[10] + low
    adc  r26, r1                ; M.H[11] + high
    adc  r22, r27               ; M.H[12] + parked low
    adc  r23, r19               ; parked high + carry
    mul  r6, r16                ; dA[13]·dB[12] → M.H[9]
    movw r8, r0                 ; park it
    mul  r6, r14                ; dA[13]·dB[14] → M.H[11]
    add  r7, r29                ; M.H[8] + parked high
    adc  r11, r8                ; M.H[9] + parked low
    adc  r28, r9                ; M.H[10] + parked high
    adc  r26, r0                ; M.H[11] + low
    adc  r22, r1                ; M.H[12] + high
    adc  r23, r19               ; parked high + carry
    lds  r10, scratch.spill+41  ; dA[14]
    mul  r10, r12               ; dA[14]·dB[10] → M.H[8]
    movw r8, r0                 ; park it
    mul  r10, r30               ; dA[14]·dB[8] → M.H[6]
    add  r4, r0                 ; M.H[6] + low @r4=M.H′[6]
    sts  scratch.spill+41, r4   ; M.H′[6]
    adc  r5, r1                 ; M.H[7] + high
    adc  r8, r7                 ; M.H[8] + parked low
    adc  r9, r19                ; parked high + carry
    mul  r10, r13               ; dA[14]·dB[9] → M.H[7]
    add  r5, r0                 ; M.H[7] + low
    adc  r8, r1                 ; M.H[8] + high
    adc  r9, r19                ; parked high + carry
    mul  r10, r15               ; dA[14]·dB[15] → M.H[13]
    mov  r4, r0                 ; park it
    mov  r27, r1
    mul  r10, r31               ; dA[14]·dB[11] → M.H[9]
    movw r6, r0                 ; park it
    mul  r10, r21               ; dA[14]·dB[13] → M.H[11]
    add  r6, r11                ; M.H[9] + parked low
    adc  r7, r28                ; M.H[10] + parked high
    adc  r26, r0                ; M.H[11] + low
    adc  r22, r1                ; M.H[12] + high
    adc  r23, r4                ; M.H[13] + parked low
    adc  r27, r19               ; parked high + carry
    mul  r10, r16               ; dA[14]·dB[12] → M.H[10]
    movw r28, r0                ; park it
    mul  r10, r14               ; dA[14]·dB[14] → M.H[12]
    add  r6, r9                 ; M.H[9] + parked high
    adc  r7, r28                ; M.H[10] + parked low
    adc  r29, r26               ; M.H[11] + parked high
    adc  r22, r0                ; M.H[12] + low
    adc  r23, r1                ; M.H[13] + high
    adc  r27, r19               ; parked high + carry
    lds  r4, scratch.spill+42   ; dA[15]
    mul  r4, r12                ; dA[15]·dB[10] → M.H[9]
    movw r10, r0                ; park it
    mul  r4, r30                ; dA[15]·dB[8] → M.H[7]
    add  r5, r0                 ; M.H[7] + low @r5=M.H′[7]
    sts  scratch.spill+42, r5   ; M.H′[7]
    adc  r8, r1                 ; M.H[8] + high
    adc  r10, r6                ; M.H[9] + parked low
    adc  r11, r19               ; parked high + carry
    mul  r4, r13                ; dA[15]·dB[9] → M.H[8]
    add  r8, r0                 ; M.H[8] + low @r8=M.H′[8]
    sts  scratch.spill+47, r8   ; M.H′[8]
    adc  r10, r1                ; M.H[9] + high @r10=M.H′[9]
    sts  scratch.spill+48, r10  ; M.H′[9]
    adc  r11, r19               ; parked high + carry
    mul  r4, r15                ; dA[15]·dB[15] → M.H[14]
    movw r8, r0                 ; park it
    mul  r4, r31                ; dA[15]·dB[11] → M.H[10]
    movw r30, r0                ; park it
    mul  r4, r21                ; dA[15]·dB[13] → M.H[12]
    add  r7, r30                ; M.H[10] + parked low
    adc  r29, r31               ; M.H[11] + parked high
    adc  r22, r0                ; M.H[12] + low
    adc  r23, r1                ; M.H[13] + high
    adc  r27, r8                ; M.H[14] + parked low
    adc  r9, r19                ; parked high + carry
    mul  r4, r16                ; dA[15]·dB[12] → M.H[11]
    movw r30, r0                ; park it
    mul  r4, r14                ; dA[15]·dB[14] → M.H[13]
    add  r11, r7                ; M.H[10] + parked high @r11=M.H′[10]
    sts  scratch.spill+55, r11  ; M.H′[10]
    adc  r29, r30               ; M.H[11] + parked low @r29=M.H′[11]
    sts  scratch.spill+56, r29  ; M.H′[11]
    adc  r22, r31               ; M.H[12] + parked high @r22=M.H′[12]
    sts  scratch.spill+57, r22  ; M.H′[12]
    adc  r23, r0                ; M.H[13] + low @r23=M.H′[13]
    sts  scratch.spill+58, r23  ; M.H′[13]
    adc  r27, r1                ; M.H[14] + high @r27=M.H′[14]
    sts  scratch.spill+59, r27  ; M.H′[14]
    adc  r9, r19                ; parked high + carry @r9=M.H′[15]
    sts  scratch.spill+60, r9   ; M.H′[15]
opf256_mul_karatsuba.M.M:       ; M = ddA[0..7]·ddB[0..7]
    mul  r17, r3                ; ddA[0]·ddB[1] → M.M[1]
    movw r10, r0                ; place it in two empty bytes
    mul  r17, r20               ; ddA[0]·ddB[3] → M.M[3]
    mov  r30, r0                ; place it in two empty bytes
    mov  r21, r1
    mul  r17, r2                ; ddA[0]·ddB[5] → M.M[5]
    movw r14, r0                ; place it in two empty bytes
    mul  r17, r24               ; ddA[0]·ddB[7] → M.M[7]
    movw r8, r0                 ; place it in two empty bytes
    mul  r17, r25               ; ddA[0]·ddB[0] → M.M[0] @r0=M.M[0]
    add  r10, r1                ; M.M[1] + high
    adc  r11, r19               ; M.M[2] + carry
    lds  r6, scratch.spill+2    ; ddB[2]
    mov  r31, r0                ; M.M[0]
    mul  r17, r6                ; ddA[0]·ddB[2] → M.M[2]
    add  r11, r0                ; M.M[2] + low
    adc  r30, r1                ; M.M[3] + high
    adc  r21, r19               ; M.M[4] + carry
    lds  r27, scratch.spill+3   ; ddB[4]
    mul  r17, r27               ; ddA[0]·ddB[4] → M.M[4]
    add  r21, r0                ; M.M[4] + low
    adc  r14, r1                ; M.M[5] + high
    adc  r15, r19               ; M.M[6] + carry
    lds  r26, scratch.spill+43  ; ddB[6]
    mul  r17, r26               ; ddA[0]·ddB[6] → M.M[6]
    add  r15, r0                ; M.M[6] + low
    adc  r8, r1                 ; M.M[7] + high
    adc  r9, r19                ; M.M[8] + carry
    lds  r23, scratch.spill+4   ; ddA[1]
    mul  r23, r6                ; ddA[1]·ddB[2] → M.M[3]
    movw r16, r0                ; park it
    mul  r23, r25               ; ddA[1]·ddB[0] → M.M[1]
    add  r10, r0                ; M.M[1] + low @r10=M.M[1]
    adc  r11, r1                ; M.M[2] + high
    adc  r30, r16               ; M.M[3] + parked low
    adc  r17, r19               ; parked high + carry
    mul  r23, r3                ; ddA[1]·ddB[1] → M.M[2]
    add  r11, r0                ; M.M[2] + low
    adc  r30, r1                ; M.M[3] + high
    adc  r17, r19               ; parked high + carry
    mul  r23, r24               ; ddA[1]·ddB[7] → M.M[8]
    movw r28, r0                ; park it
    mul  r23, r20               ; ddA[1]·ddB[3] → M.M[4]
    movw r4, r0                 ; park it
    mul  r23, r2                ; ddA[1]·ddB[5] → M.M[6]
    add  r21, r4                ; M.M[4] + parked low
    adc  r14, r5                ; M.M[5] + parked high
    adc  r15, r0                ; M.M[6] + low
    adc  r8, r1                 ; M.M[7] + high
    adc  r9, r28                ; M.M[8] + parked low
    adc  r29, r19               ; parked high + carry
    mul  r23, r27               ; ddA[1]·ddB[4] → M.M[5]
    movw r4, r0                 ; park it
    mul  r23, r26               ; ddA[1]·ddB[6] → M.M[7]
    add  r21, r17               ; M.M[4] + parked high
    adc  r14, r4                ; M.M[5] + parked low
    adc  r15, r5                ; M.M[6] + parked high
    adc  r8, r0                 ; M.M[7] + low
    adc  r9, r1                 ; M.M[8] + high
    adc  r29, r19               ; parked high + carry
    lds  r5, scratch.spill+5    ; ddA[2]
    mul  r5, r6                 ; ddA[2]·ddB[2] → M.M[4]
    movw r16, r0                ; park it
    mul  r5, r25                ; ddA[2]·ddB[0] → M.M[2]
    add  r11, r0                ; M.M[2] + low @r11=M.M[2]
    adc  r30, r1                ; M.M[3] + high
    adc  r21, r16               ; M.M[4] + parked low
    adc  r17, r19               ; parked high + carry
    mul  r5, r3                 ; ddA[2]·ddB[1] → M.M[3]
    add  r30, r0                ; M.M[3] + low
    adc  r21, r1                ; M.M[4] + high
    adc  r17, r19               ; parked high + carry
    mul  r5, r24                ; ddA[2]·ddB[7] → M.M[9]
    movw r22, r0                ; park it
    mul  r5, r20                ; ddA[2]·ddB[3] → M.M[5]
    movw r12, r0                ; park it
    mul  r5, r2                 ; ddA[2]·ddB[5] → M.M[7]
    add  r14, r12               ; M.M[5] + parked low
    adc  r15, r13               ; M.M[6] + parked high
    adc  r8, r0                 ; M.M[7] + low
    adc  r9, r1                 ; M.M[8] + high
    adc  r22, r29               ; M.M[9] + parked low
    adc  r23, r19               ; parked high + carry
    mul  r5, r27                ; ddA[2]·ddB[4] → M.M[6]
    movw r12, r0                ; park it
    mul  r5, r26                ; ddA[2]·ddB[6] → M.M[8]
    add  r14, r17               ; M.M[5] + parked high
    adc  r15, r12               ; M.M[6] + parked low
    adc  r8, r13                ; M.M[7] + parked high
    adc  r9, r0                 ; M.M[8] + low
    adc  r22, r1                ; M.M[9] + high
    adc  r23, r19               ; parked high + carry
    lds  r7, scratch.spill+50   ; ddA[3]
    mul  r7, r6                 ; ddA[3]·ddB[2] → M.M[5]
    movw r12, r0                ; park it
    mul  r7, r25                ; ddA[3]·ddB[0] → M.M[3]
    add  r30, r0                ; M.M[3] + low @r30=M.M[3]
    adc  r21, r1                ; M.M[4] + high
    adc  r12, r14               ; M.M[5] + parked low
    adc  r13, r19               ; parked high + carry
    mul  r7, r3                 ; ddA[3]·ddB[1] → M.M[4]
    add  r21, r0                ; M.M[4] + low
    adc  r12, r1                ; M.M[5] + high
    adc  r13, r19               ; parked high + carry
    mul  r7, r24                ; ddA[3]·ddB[7] → M.M[10]
    movw r16, r0                ; park it
    mul  r7, r20                ; ddA[3]·ddB[3] → M.M[6]
    movw r4, r0                 ; park it
    mul  r7, r2                 ; ddA[3]·ddB[5] → M.M[8]
    add  r15, r4                ; M.M[6] + parked low
    adc  r8, r5                 ; M.M[7] + parked high
    adc  r9, r0                 ; M.M[8] + low
    adc  r22, r1                ; M.M[9] + high
    adc  r23, r16               ; M.M[10] + parked low
    adc  r17, r19               ; parked high + carry
    mul  r7, r27                ; ddA[3]·ddB[4] → M.M[7]
    movw r4, r0                 ; park it
    mul  r7, r26                ; ddA[3]·ddB[6] → M.M[9]
    add  r13, r15               ; M.M[6] + parked high
    adc  r8, r4                 ; M.M[7] + parked low
    adc  r9, r5                 ; M.M[8] + parked high
    adc  r22, r0                ; M.M[9] + low
    adc  r23, r1                ; M.M[10] + high
    adc  r17, r19               ; parked high + carry
    lds  r16, scratch.spill+51  ; ddA[4]
    mul  r16, r6                ; ddA[4]·ddB[2] → M.M[6]
    movw r14, r0                ; park it
    mul  r16, r25               ; ddA[4]·ddB[0] → M.M[4]
    add  r21, r0                ; M.M[4] + low @r21=M.M[4]
    adc  r12, r1                ; M.M[5] + high
    adc  r13, r14               ; M.M[6] + parked low
    adc  r15, r19               ; parked high + carry
    mul  r16, r3                ; ddA[4]·ddB[1] → M.M[5]
    add  r12, r0                ; M.M[5] + low
    adc  r13, r1                ; M.M[6] + high
    adc  r15, r19               ; parked high + carry
    mul  r16, r24               ; ddA[4]·ddB[7] → M.M[11]
    movw r28, r0                ; park it
    mul  r16, r20               ; ddA[4]·ddB[3] → M.M[7]
    movw r4, r0                 ; park it
    mul  r16, r2                ; ddA[4]·ddB[5] → M.M[9]
    add  r8, r4                 ; M.M[7] + parked low
    adc  r9, r5                 ; M.M[8] + parked high
    adc  r22, r0                ; M.M[9] + low
    adc  r23, r1                ; M.M[10] + high
    adc  r28, r17               ; M.M[11] + parked low
    adc  r29, r19               ; parked high + carry
    mul  r16, r27               ; ddA[4]·ddB[4] → M.M[8]
    movw r4, r0                 ; park it
    mul  r16, r26               ; ddA[4]·ddB[6] → M.M[10]
    add  r8, r15                ; M.M[7] + parked high
    adc  r9, r4                 ; M.M[8] + parked low
    adc  r22, r5                ; M.M[9] + parked high
    adc  r23, r0                ; M.M[10] + low
    adc  r28, r1                ; M.M[11] + high
    adc  r29, r19               ; parked high + carry
    lds  r7, scratch.spill+52   ; ddA[5]
    mul  r7, r6                 ; ddA[5]·ddB[2] → M.M[7]
    movw r4, r0                 ; park it
    mul  r7, r25                ; ddA[5]·ddB[0] → M.M[5]
    add  r12, r0                ; M.M[5] + low @r12=M.M[5]
    adc  r13, r1                ; M.M[6] + high
    adc  r8, r4                 ; M.M[7] + parked low
    adc  r5, r19                ; parked high + carry
    mul  r7, r3                 ; ddA[5]·ddB[1] → M.M[6]
    add  r13, r0                ; M.M[6] + low
    adc  r8, r1                 ; M.M[7] + high
    adc  r5, r19                ; parked high + carry
    mul  r7, r24                ; ddA[5]·ddB[7] → M.M[12]
    movw r14, r0                ; park it
    mul  r7, r20                ; ddA[5]·ddB[3] → M.M[8]
    movw r16, r0                ; park it
    mul  r7, r2                 ; ddA[5]·ddB[5] → M.M[10]
    add  r9, r16                ; M.M[8] + parked low
    adc  r22, r17               ; M.M[9] + parked high
    adc  r23, r0                ; M.M[10] + low
    adc  r28, r1                ; M.M[11] + high
    adc  r14, r29               ; M.M[12] + parked low
    adc  r15, r19               ; parked high + carry
    mul  r7, r27                ; ddA[5]·ddB[4] → M.M[9]
    movw r16, r0                ; park it
    mul  r7, r26                ; ddA[5]·ddB[6] → M.M[11]
    add  r9, r5                 ; M.M[8] + parked high
    adc  r16, r22               ; M.M[9] + parked low
    adc  r17, r23               ; M.M[10] + parked high
    adc  r28, r0                ; M.M[11] + low
    adc  r14, r1                ; M.M[12] + high
    adc  r15, r19               ; parked high + carry
    lds  r7, scratch.spill+53   ; ddA[6]
    mul  r7, r6                 ; ddA[6]·ddB[2] → M.M[8]
    mov  r22, r0                ; park it
    mov  r29, r1
    mul  r7, r25                ; ddA[6]·ddB[0] → M.M[6]
    add  r13, r0                ; M.M[6] + low @r13=M.M[6]
    adc  r8, r1                 ; M.M[7] + high
    adc  r9, r22                ; M.M[8] + parked low
    adc  r29, r19               ; parked high + carry
    mul  r7, r3                 ; ddA[6]·ddB[1] → M.M[7]
    add  r8, r0                 ; M.M[7] + low
    adc  r9, r1                 ; M.M[8] + high
    adc  r29, r19               ; parked high + carry
    mul  r7, r24                ; ddA[6]·ddB[7] → M.M[13]
    movw r4, r0                 ; park it
    mul  r7, r20                ; ddA[6]·ddB[3] → M.M[9]
    movw r22, r0                ; park it
    mul  r7, r2                 ; ddA[6]·ddB[5] → M.M[11]
    add  r16, r22               ; M.M[9] + parked low
    adc  r17, r23               ; M.M[10] + parked high
    adc  r28, r0                ; M.M[11] + low
    adc  r14, r1                ; M.M[12] + high
    adc  r4, r15                ; M.M[13] + parked low
    adc  r5, r19                ; parked high + carry
    mul  r7, r27                ; ddA[6]·ddB[4] → M.M[10]
    movw r22, r0                ; park it
    mul  r7, r26                ; ddA[6]·ddB[6] → M.M[12]
    add  r29, r16               ; M.M[9] + parked high
    adc  r17, r22               ; M.M[10] + parked low
    adc  r28, r23               ; M.M[11] + parked high
    adc  r14, r0                ; M.M[12] + low
    adc  r4, r1                 ; M.M[13] + high
    adc  r5, r19                ; parked high + carry
    lds  r16, scratch.spill+54  ; ddA[7]
    mul  r16, r6                ; ddA[7]·ddB[2] → M.M[9]
    movw r6, r0                 ; park it
    mul  r16, r25               ; ddA[7]·ddB[0] → M.M[7]
    add  r8, r0                 ; M.M[7] + low @r8=M.M[7]
    adc  r9, r1                 ; M.M[8] + high
    adc  r29, r6                ; M.M[9] + parked low
    adc  r7, r19                ; parked high + carry
    mul  r16, r3                ; ddA[7]·ddB[1] → M.M[8]
    add  r9, r0                 ; M.M[8] + low @r9=M.M[8]
    adc  r29, r1                ; M.M[9] + high @r29=M.M[9]
    adc  r7, r19                ; parked high + carry
    mul  r16, r24               ; ddA[7]·ddB[7] → M.M[14]
    movw r24, r0                ; park it
    mul  r16, r20               ; ddA[7]·ddB[3] → M.M[10]
    movw r22, r0                ; park it
    mul  r16, r2                ; ddA[7]·ddB[5] → M.M[12]
    add  r17, r22               ; M.M[10] + parked low
    adc  r28, r23               ; M.M[11] + parked high
    adc  r14, r0                ; M.M[12] + low
    adc  r4, r1                 ; M.M[13] + high
    adc  r5, r24                ; M.M[14] + parked low
    adc  r25, r19               ; parked high + carry
    mul  r16, r27               ; ddA[7]·ddB[4] → M.M[11]
    movw r22, r0                ; park it
    mul  r16, r26               ; ddA[7]·ddB[6] → M.M[13]
    add  r17, r7                ; M.M[10] + parked high @r17=M.M[10]
    adc  r22, r28               ; M.M[11] + parked low @r22=M.M[11]
    adc  r14, r23               ; M.M[12] + parked high @r14=M.M[12]
    adc  r4, r0                 ; M.M[13] + low @r4=M.M[13]
    adc  r5, r1                 ; M.M[14] + high @r5=M.M[14]
    adc  r25, r19               ; parked high + carry @r25=M.M[15]
opf256_mul_karatsuba.M.combine: ; L + H ∓ M in the middle
    lds  r28, scratch.spill+44  ; M.M.subtract
    eor  r31, r28               ; −M is M with its bits flipped, plus 1
    eor  r10, r28               ; M.M[1] ⊕ M.M.subtract
    eor  r11, r28               ; M.M[2] ⊕ M.M.subtract
    eor  r30, r28               ; M.M[3] ⊕ M.M.subtract
    eor  r21, r28               ; M.M[4] ⊕ M.M.subtract
    eor  r12, r28               ; M.M[5] ⊕ M.M.subtract
    eor  r13, r28               ; M.M[6] ⊕ M.M.subtract
    eor  r8, r28                ; M.M[7] ⊕ M.M.subtract
    eor  r9, r28                ; M.M[8] ⊕ M.M.subtract
    eor  r29, r28               ; M.M[9] ⊕ M.M.subtract
    eor  r17, r28               ; M.M[10] ⊕ M.M.subtract
    eor  r22, r28               ; M.M[11] ⊕ M.M.subtract
    eor  r14, r28               ; M.M[12] ⊕ M.M.subtract
    eor  r4, r28                ; M.M[13] ⊕ M.M.subtract
    eor  r5, r28                ; M.M[14] ⊕ M.M.subtract
    eor  r25, r28               ; M.M[15] ⊕ M.M.subtract
    asr  r28
    lds  r7, scratch.M+0        ; M[0]
    adc  r31, r7                ; U ∓ M
    lds  r2, scratch.M+1        ; M[1]
    adc  r10, r2                ; + M.L[1]
    lds  r3, scratch.M+2        ; M[2]
    adc  r11, r3                ; + M.L[2]
    lds  r26, scratch.M+3       ; M[3]
    adc  r30, r26               ; + M.L[3]
    lds  r6, scratch.M+4        ; M[4]
    adc  r21, r6                ; + M.L[4]
    lds  r24, scratch.M+5       ; M[5]
    adc  r12, r24               ; + M.L[5]
    lds  r15, scratch.M+6       ; M[6]
    adc  r13, r15               ; + M.L[6]
    lds  r23, scratch.M+7       ; M[7]
    adc  r8, r23                ; + M.L[7]
    lds  r24, scratch.spill+45  ; M.H′[0]
    adc  r9, r24                ; + M.H′[0]
    adc  r29, r18               ; + M.H′[1]
    lds  r23, scratch.spill+46  ; M.H′[2]
    adc  r17, r23               ; + M.H′[2]
    lds  r20, scratch.spill+38  ; M.H′[3]
    adc  r22, r20               ; + M.H′[3]
    lds  r0, scratch.spill+39   ; M.H′[4]
    adc  r14, r0                ; + M.H′[4]
    lds  r1, scratch.spill+40   ; M.H′[5]
    adc  r4, r1                 ; + M.H′[5]
    lds  r15, scratch.spill+41  ; M.H′[6]
    adc  r5, r15                ; + M.H′[6]
    lds  r16, scratch.spill+42  ; M.H′[7]
    adc  r25, r16               ; + M.H′[7]
    mov  r27, r28               ; copy it
    adc  r27, r19               ; + carry
    adc  r28, r19               ; + carry
    add  r31, r24               ; + H′, and the carries into its high half @r31=M[8]
    adc  r10, r18               ; + M.H′[1] @r10=M[9]
    adc  r11, r23               ; + M.H′[2] @r11=M[10]
    adc  r30, r20               ; + M.H′[3] @r30=M[11]
    adc  r21, r0                ; + M.H′[4] @r21=M[12]
    adc  r12, r1                ; + M.H′[5] @r12=M[13]
    adc  r13, r15               ; + M.H′[6] @r13=M[14]
    adc  r8, r16                ; + M.H′[7] @r8=M[15]
    lds  r19, scratch.spill+47  ; M.H′[8]
    adc  r9, r19                ; + M.H′[8] @r9=M[16]
    lds  r23, scratch.spill+48  ; M.H′[9]
    adc  r29, r23               ; + M.H′[9] @r29=M[17]
    lds  r16, scratch.spill+55  ; M.H′[10]
    adc  r17, r16               ; + M.H′[10] @r17=M[18]
    lds  r24, scratch.spill+56  ; M.H′[11]
    adc  r22, r24               ; + M.H′[11] @r22=M[19]
    lds  r20, scratch.spill+57  ; M.H′[12]
    adc  r14, r20               ; + M.H′[12] @r14=M[20]
    lds  r18, scratch.spill+58  ; M.H′[13]
    adc  r4, r18                ; + M.H′[13] @r4=M[21]
    lds  r0, scratch.spill+59   ; M.H′[14]
    adc  r5, r0                 ; + M.H′[14] @r5=M[22]
    lds  r15, scratch.spill+60  ; M.H′[15]
    adc  r25, r15               ; + M.H′[15] @r25=M[23]
    adc  r19, r27               ; @r19=M[24]
    adc  r23, r28               ; @r23=M[25]
    adc  r16, r28               ; @r16=M[26]
    adc  r24, r28               ; @r24=M[27]
    adc  r20, r28               ; @r20=M[28]
    adc  r18, r28               ; @r18=M[29]
    adc  r0, r28                ; @r0=M[30]
    adc  r15, r28               ; @r15=M[31]
opf256_mul_karatsuba.combine:   ; L + H ∓ M in the middle
    lds  r1, scratch.spill+49   ; M.subtract
    eor  r7, r1                 ; −M is M with its bits flipped, plus 1
    eor  r2, r1                 ; M[1] ⊕ M.subtract
    eor  r3, r1                 ; M[2] ⊕ M.subtract
    eor  r26, r1                ; M[3] ⊕ M.subtract
    eor  r6, r1                 ; M[4] ⊕ M.subtract
    lds  r28, scratch.M+5       ; M[5]
    eor  r28, r1                ; M[5] ⊕ M.subtract
    lds  r27, scratch.M+6       ; M[6]
    eor  r27, r1                ; M[6] ⊕ M.subtract
    sts  scratch.spill+2, r27
    lds  r27, scratch.M+7       ; M[7]
    eor  r27, r1                ; M[7] ⊕ M.subtract
    eor  r31, r1                ; M[8] ⊕ M.subtract
    eor  r10, r1                ; M[9] ⊕ M.subtract
    eor  r11, r1                ; M[10] ⊕ M.subtract
    eor  r30, r1                ; M[11] ⊕ M.subtract
    eor  r21, r1                ; M[12] ⊕ M.subtract
    eor  r12, r1                ; M[13] ⊕ M.subtract
    eor  r13, r1                ; M[14] ⊕ M.subtract
    eor  r8, r1                 ; M[15] ⊕ M.subtract
    eor  r9, r1                 ; M[16] ⊕ M.subtract
    eor  r29, r1                ; M[17] ⊕ M.subtract
    eor  r17, r1                ; M[18] ⊕ M.subtract
    eor  r22, r1                ; M[19] ⊕ M.subtract
    eor  r14, r1                ; M[20] ⊕ M.subtract
    eor  r4, r1                 ; M[21] ⊕ M.subtract
    eor  r5, r1                 ; M[22] ⊕ M.subtract
    eor  r25, r1                ; M[23] ⊕ M.subtract
    eor  r19, r1                ; M[24] ⊕ M.subtract
    eor  r23, r1                ; M[25] ⊕ M.subtract
    eor  r16, r1                ; M[26] ⊕ M.subtract
    eor  r24, r1                ; M[27] ⊕ M.subtract
    eor  r20, r1                ; M[28] ⊕ M.subtract
    eor  r18, r1                ; M[29] ⊕ M.subtract
    eor  r0, r1                 ; M[30] ⊕ M.subtract
    eor  r15, r1                ; M[31] ⊕ M.subtract
    asr  r1
    sts  scratch.spill+3, r1
    lds  r1, scratch.L+0        ; Q[0]
    adc  r7, r1                 ; U ∓ M
    lds  r1, scratch.L+1        ; Q[1]
    adc  r2, r1                 ; + L[1]
    lds  r1, scratch.L+2        ; Q[2]
    adc  r3, r1                 ; + L[2]
    lds  r1, scratch.L+3        ; Q[3]
    adc  r26, r1                ; + L[3]
    lds  r1, scratch.L+4        ; Q[4]
    adc  r6, r1                 ; + L[4]
    lds  r1, scratch.L+5        ; Q[5]
    adc  r28, r1                ; + L[5]
    sts  scratch.spill+4, r28
    lds  r1, scratch.spill+2
    lds  r28, scratch.L+6       ; Q[6]
    adc  r1, r28                ; + L[6]
    lds  r28, scratch.L+7       ; Q[7]
    adc  r27, r28               ; + L[7]
    lds  r28, scratch.L+8       ; Q[8]
    adc  r31, r28               ; + L[8]
    lds  r28, scratch.L+9       ; Q[9]
    adc  r10, r28               ; + L[9]
    lds  r28, scratch.L+10      ; Q[10]
    adc  r11, r28               ; + L[10]
    lds  r28, scratch.L+11      ; Q[11]
    adc  r30, r28               ; + L[11]
    lds  r28, scratch.L+12      ; Q[12]
    adc  r21, r28               ; + L[12]
    lds  r28, scratch.L+13      ; Q[13]
    adc  r12, r28               ; + L[13]
    lds  r28, scratch.L+14      ; Q[14]
    adc  r13, r28               ; + L[14]
    lds  r28, scratch.L+15      ; Q[15]
    adc  r8, r28                ; + L[15]
    lds  r28, scratch.spill+6   ; H′[0]
    adc  r9, r28                ; + H′[0]
    lds  r28, scratch.spill+7   ; H′[1]
    adc  r29, r28               ; + H′[1]
    lds  r28, scratch.spill+8   ; H′[2]
    adc  r17, r28               ; + H′[2]
    lds  r28, scratch.spill+9   ; H′[3]
    adc  r22, r28               ; + H′[3]
    lds  r28, scratch.spill+10  ; H′[4]
    adc  r14, r28               ; + H′[4]
    lds  r28, scratch.spill+11  ; H′[5]
    adc  r4, r28                ; + H′[5]
    lds  r28, scratch.spill+12  ; H′[6]
    adc  r5, r28                ; + H′[6]
    lds  r28, scratch.spill+13  ; H′[7]
    adc  r25, r28               ; + H′[7]
    lds  r28, scratch.spill+14  ; H′[8]
    adc  r19, r28               ; + H′[8]
    lds  r28, scratch.spill+15  ; H′[9]
    adc  r23, r28               ; + H′[9]
    lds  r28, scratch.spill+16  ; H′[10]
    adc  r16, r28               ; + H′[10]
    lds  r28, scratch.spill+17  ; H′[11]
    adc  r24, r28               ; + H′[11]
    lds  r28, scratch.spill+18  ; H′[12]
    adc  r20, r28               ; + H′[12]
    lds  r28, scratch.spill+19  ; H′[13]
    adc  r18, r28               ; + H′[13]
    lds  r28, scratch.spill+20  ; H′[14]
    adc  r0, r28                ; + H′[14]
    sts  scratch.spill+2, r0
    lds  r28, scratch.spill+21  ; H′[15]
    adc  r15, r28               ; + H′[15]
    sts  scratch.spill+5, r15
    lds  r28, scratch.spill+3
    clr  r15                    ; zero
    mov  r0, r28                ; copy it
    adc  r0, r15                ; + carry
    adc  r28, r15               ; + carry
    lds  r15, scratch.spill+6   ; H′[0]
    add  r15, r7                ; + H′, and the carries into its high half @r15=Z[16] @r15=Q[16]
    lds  r7, scratch.spill+7    ; H′[1]
    adc  r2, r7                 ; + H′[1] @r2=Z[17] @r2=Q[17]
    lds  r7, scratch.spill+8    ; H′[2]
    adc  r3, r7                 ; + H′[2] @r3=Z[18] @r3=Q[18]
    lds  r7, scratch.spill+9    ; H′[3]
    adc  r7, r26                ; + H′[3] @r7=Z[19] @r7=Q[19]
    lds  r26, scratch.spill+10  ; H′[4]
    adc  r6, r26                ; + H′[4] @r6=Z[20] @r6=Q[20]
    sts  scratch.Z+20, r6       ; Q[20]
    lds  r26, scratch.spill+4
    lds  r6, scratch.spill+11   ; H′[5]
    adc  r6, r26                ; + H′[5] @r6=Z[21] @r6=Q[21]
    lds  r26, scratch.spill+12  ; H′[6]
    adc  r26, r1                ; + H′[6] @r26=Z[22] @r26=Q[22]
    lds  r1, scratch.spill+13   ; H′[7]
    adc  r27, r1                ; + H′[7] @r27=Z[23] @r27=Q[23]
    lds  r1, scratch.spill+14   ; H′[8]
    adc  r31, r1                ; + H′[8] @r31=Z[24] @r31=Q[24]
    lds  r1, scratch.spill+15   ; H′[9]
    adc  r10, r1                ; + H′[9] @r10=Z[25] @r10=Q[25]
    lds  r1, scratch.spill+16   ; H′[10]
    adc  r11, r1                ; + H′[10] @r11=Z[26] @r11=Q[26]
    lds  r1, scratch.spill+17   ; H′[11]
    adc  r30, r1                ; + H′[11] @r30=Z[27] @r30=Q[27]
    lds  r1, scratch.spill+18   ; H′[12]
    adc  r21, r1                ; + H′[12] @r21=Z[28] @r21=Q[28]
    sts  scratch.Z+28, r21      ; Q[28]
    lds  r21, scratch.spill+19  ; H′[13]
    adc  r12, r21               ; + H′[13] @r12=Z[29] @r12=Q[29]
    sts  scratch.Z+29, r12      ; Q[29]
    lds  r21, scratch.spill+20  ; H′[14]
    adc  r13, r21               ; + H′[14] @r13=Z[30]
    lds  r21, scratch.spill+21  ; H′[15]
    adc  r8, r21                ; + H′[15] @r8=Z[31]
    lds  r21, scratch.spill+22  ; H′[16]
    adc  r9, r21                ; + H′[16] @r9=Z[32]
    sts  scratch.Z+32, r9       ; Z[32]
    lds  r9, scratch.spill+23   ; H′[17]
    adc  r29, r9                ; + H′[17] @r29=Z[33]
    sts  scratch.Z+33, r29      ; Z[33]
    lds  r29, scratch.spill+24  ; H′[18]
    adc  r17, r29               ; + H′[18] @r17=Z[34]
    sts  scratch.Z+34, r17      ; Z[34]
    lds  r12, scratch.spill+25  ; H′[19]
    adc  r22, r12               ; + H′[19] @r22=Z[35]
    sts  scratch.Z+35, r22      ; Z[35]
    lds  r22, scratch.spill+26  ; H′[20]
    adc  r14, r22               ; + H′[20] @r14=Z[36]
    sts  scratch.Z+36, r14      ; Z[36]
    lds  r14, scratch.spill+27  ; H′[21]
    adc  r4, r14                ; + H′[21] @r4=Z[37]
    sts  scratch.Z+37, r4       ; Z[37]
    lds  r17, scratch.spill+28  ; H′[22]
    adc  r5, r17                ; + H′[22] @r5=Z[38]
    sts  scratch.Z+38, r5       ; Z[38]
    lds  r5, scratch.spill+29   ; H′[23]
    adc  r25, r5                ; + H′[23] @r25=Z[39]
    sts  scratch.Z+39, r25      ; Z[39]
    lds  r25, scratch.spill+30  ; H′[24]
    adc  r19, r25               ; + H′[24] @r19=Z[40]
    sts  scratch.Z+40, r19      ; Z[40]
    lds  r19, scratch.spill+31  ; H′[25]
    adc  r23, r19               ; + H′[25] @r23=Z[41]
    sts  scratch.Z+41, r23      ; Z[41]
    lds  r4, scratch.spill+32   ; H′[26]
    adc  r16, r4                ; + H′[26] @r16=Z[42]
    sts  scratch.Z+42, r16      ; Z[42]
    lds  r16, scratch.spill+33  ; H′[27]
    adc  r24, r16               ; + H′[27] @r24=Z[43]
    sts  scratch.Z+43, r24      ; Z[43]
    lds  r24, scratch.spill+34  ; H′[28]
    adc  r20, r24               ; + H′[28] @r20=Z[44]
    sts  scratch.Z+44, r20      ; Z[44]
    lds  r23, scratch.spill+35  ; H′[29]
    adc  r18, r23               ; + H′[29] @r18=Z[45]
    sts  scratch.Z+45, r18      ; Z[45]
    lds  r1, scratch.spill+2
    lds  r18, scratch.spill+36  ; H′[30]
    adc  r1, r18                ; + H′[30] @r1=Z[46]
    sts  scratch.Z+46, r1       ; Z[46]
    lds  r1, scratch.spill+5
    lds  r20, scratch.spill+37  ; H′[31]
    adc  r1, r20                ; + H′[31] @r1=Z[47]
    sts  scratch.Z+47, r1       ; Z[47]
    adc  r21, r0                ; @r21=Z[48]
    sts  scratch.Z+48, r21      ; Z[48]
    adc  r9, r28                ; @r9=Z[49]
    sts  scratch.Z+49, r9       ; Z[49]
    adc  r29, r28               ; @r29=Z[50]
    sts  scratch.Z+50, r29      ; Z[50]
    adc  r12, r28               ; @r12=Z[51]
    sts  scratch.Z+51, r12      ; Z[51]
    adc  r22, r28               ; @r22=Z[52]
    sts  scratch.Z+52, r22      ; Z[52]
    adc  r14, r28               ; @r14=Z[53]
    sts  scratch.Z+53, r14      ; Z[53]
    adc  r17, r28               ; @r17=Z[54]
    sts  scratch.Z+54, r17      ; Z[54]
    adc  r5, r28                ; @r5=Z[55]
    sts  scratch.Z+55, r5       ; Z[55]
    adc  r25, r28               ; @r25=Z[56]
    sts  scratch.Z+56, r25      ; Z[56]
    adc  r19, r28               ; @r19=Z[57]
    sts  scratch.Z+57, r19      ; Z[57]
    adc  r4, r28                ; @r4=Z[58]
    sts  scratch.Z+58, r4       ; Z[58]
    adc  r16, r28               ; @r16=Z[59]
    sts  scratch.Z+59, r16      ; Z[59]
    adc  r24, r28               ; @r24=Z[60]
    sts  scratch.Z+60, r24      ; Z[60]
    adc  r23, r28               ; @r23=Z[61]
    sts  scratch.Z+61, r23      ; Z[61]
    adc  r18, r28               ; @r18=Z[62]
    sts  scratch.Z+62, r18      ; Z[62]
    adc  r20, r28               ; @r20=Z[63]
    sts  scratch.Z+63, r20      ; Z[63]
opf256_mul_karatsuba.quotient:  ; QU = the part of Q·p that lies above the low half
    lds  r24, scratch.L+0       ; Q[0]
    lds  r18, constant.u+1      ; u[1] @r18=u[1]
    mul  r24, r18               ; Q[0]·u[1] → Q·u[1]
    movw r20, r0                ; place it in two empty bytes
    lds  r9, constant.u+0       ; u[0] @r9=u[0]
    mul  r24, r9                ; Q[0]·u[0] → Q·u[0]
    add  r20, r1                ; Q·u[1] + high
    clr  r19                    ; zero
    adc  r21, r19               ; Q·u[2] + carry
    lds  r4, scratch.L+1        ; Q[1]
    mov  r28, r0                ; Q·u[0]
    mul  r4, r18                ; Q[1]·u[1] → Q·u[2]
    mov  r12, r0                ; park it
    mov  r29, r1
    mul  r4, r9                 ; Q[1]·u[0] → Q·u[1]
    add  r20, r0                ; Q·u[1] + low
    adc  r21, r1                ; Q·u[2] + high
    adc  r29, r19               ; parked high + carry
    add  r12, r21               ; Q·u[2] + parked low
    adc  r29, r19               ; parked high + carry
    sub  r13, r28               ; Q·u reaches into the top two bytes of Q @r13=Q[30]
    sbc  r8, r20                ; Z[31] − Q·u[1] @r8=Q[31]
    clr  r22
    adc  r22, r19               ; + carry
    lds  r24, scratch.L+2       ; Q[2]
    mul  r24, r18               ; Q[2]·u[1] → Q·u[3]
    movw r20, r0                ; park it
    mul  r24, r9                ; Q[2]·u[0] → Q·u[2]
    add  r12, r0                ; Q·u[2] + low
    adc  r29, r1                ; Q·u[3] + high
    adc  r21, r19               ; parked high + carry
    add  r12, r22               ; Q·u[2] + borrow @r12=QU[0]
    adc  r20, r29               ; Q·u[3] + parked low
    adc  r21, r19               ; parked high + carry
    lds  r5, scratch.L+3        ; Q[3]
    mul  r5, r18                ; Q[3]·u[1] → Q·u[4]
    movw r24, r0                ; park it
    mul  r5, r9                 ; Q[3]·u[0] → Q·u[3]
    add  r20, r0                ; Q·u[3] + low @r20=QU[1]
    adc  r21, r1                ; Q·u[4] + high
    adc  r25, r19               ; parked high + carry
    add  r21, r24               ; Q·u[4] + parked low
    adc  r25, r19               ; parked high + carry
    lds  r23, scratch.L+4       ; Q[4]
    mul  r23, r18               ; Q[4]·u[1] → Q·u[5]
    movw r4, r0                 ; park it
    mul  r23, r9                ; Q[4]·u[0] → Q·u[4]
    add  r21, r0                ; Q·u[4] + low @r21=QU[2]
    adc  r25, r1                ; Q·u[5] + high
    adc  r5, r19                ; parked high + carry
    add  r4, r25                ; Q·u[5] + parked low
    adc  r5, r19                ; parked high + carry
    lds  r17, scratch.L+5       ; Q[5]
    mul  r17, r18               ; Q[5]·u[1] → Q·u[6]
    movw r22, r0                ; park it
    mul  r17, r9                ; Q[5]·u[0] → Q·u[5]
    add  r4, r0                 ; Q·u[5] + low @r4=QU[3]
    adc  r5, r1                 ; Q·u[6] + high
    adc  r23, r19               ; parked high + carry
    add  r5, r22                ; Q·u[6] + parked low
    adc  r23, r19               ; parked high + carry
    lds  r28, scratch.L+6       ; Q[6]
    mul  r28, r18               ; Q[6]·u[1] → Q·u[7]
    movw r16, r0                ; park it
    mul  r28, r9                ; Q[6]·u[0] → Q·u[6]
    add  r5, r0                 ; Q·u[6] + low @r5=QU[4]
    adc  r23, r1                ; Q·u[7] + high
    adc  r17, r19               ; parked high + carry
    add  r16, r23               ; Q·u[7] + parked low
    adc  r17, r19               ; parked high + carry
    lds  r25, scratch.L+7       ; Q[7]
    mul  r25, r18               ; Q[7]·u[1] → Q·u[8]
    movw r28, r0                ; park it
    mul  r25, r9                ; Q[7]·u[0] → Q·u[7]
    add  r16, r0                ; Q·u[7] + low @r16=QU[5]
    adc  r17, r1                ; Q·u[8] + high
    adc  r29, r19               ; parked high + carry
    add  r17, r28               ; Q·u[8] + parked low
    adc  r29, r19               ; parked high + carry
    lds  r25, scratch.L+8       ; Q[8]
    mul  r25, r18               ; Q[8]·u[1] → Q·u[9]
    movw r22, r0                ; park it
    mul  r25, r9                ; Q[8]·u[0] → Q·u[8]
    add  r17, r0                ; Q·u[8] + low @r17=QU[6]
    adc  r29, r1                ; Q·u[9] + high
    adc  r23, r19               ; parked high + carry
    add  r29, r22               ; Q·u[9] + parked low
    adc  r23, r19               ; parked high + carry
    lds  r24, scratch.L+9       ; Q[9]
    mul  r24, r18               ; Q[9]·u[1] → Q·u[10]
    mov  r28, r0                ; park it
    mov  r25, r1
    mul  r24, r9                ; Q[9]·u[0] → Q·u[9]
    add  r29, r0                ; Q·u[9] + low @r29=QU[7]
    adc  r23, r1                ; Q·u[10] + high
    adc  r25, r19               ; parked high + carry
    add  r28, r23               ; Q·u[10] + parked low
    adc  r25, r19               ; parked high + carry
    lds  r24, scratch.L+10      ; Q[10]
    mul  r24, r18               ; Q[10]·u[1] → Q·u[11]
    movw r22, r0                ; park it
    mul  r24, r9                ; Q[10]·u[0] → Q·u[10]
    add  r28, r0                ; Q·u[10] + low @r28=QU[8]
    adc  r25, r1                ; Q·u[11] + high
    adc  r23, r19               ; parked high + carry
    add  r22, r25               ; Q·u[11] + parked low
    adc  r23, r19               ; parked high + carry
    lds  r14, scratch.L+11      ; Q[11]
    mul  r14, r18               ; Q[11]·u[1] → Q·u[12]
    movw r24, r0                ; park it
    mul  r14, r9                ; Q[11]·u[0] → Q·u[11]
    add  r22, r0                ; Q·u[11] + low @r22=QU[9]
    sts  scratch.spill+2, r22   ; QU[9]
    adc  r23, r1                ; Q·u[12] + high
    adc  r25, r19               ; parked high + carry
    add  r24, r23               ; Q·u[12] + parked low
    adc  r25, r19               ; parked high + carry
    lds  r14, scratch.L+12      ; Q[12]
    mul  r14, r18               ; Q[12]·u[1] → Q·u[13]
    movw r22, r0                ; park it
    mul  r14, r9                ; Q[12]·u[0] → Q·u[12]
    add  r24, r0                ; Q·u[12] + low @r24=QU[10]
    sts  scratch.spill+3, r24   ; QU[10]
    adc  r25, r1                ; Q·u[13] + high
    adc  r23, r19               ; parked high + carry
    add  r25, r22               ; Q·u[13] + parked low
    adc  r23, r19               ; parked high + carry
    lds  r24, scratch.L+13      ; Q[13]
    mul  r24, r18               ; Q[13]·u[1] → Q·u[14]
    mov  r22, r0                ; park it
    mov  r14, r1
    mul  r24, r9                ; Q[13]·u[0] → Q·u[13]
    add  r25, r0                ; Q·u[13] + low @r25=QU[11]
    sts  scratch.spill+4, r25   ; QU[11]
    adc  r23, r1                ; Q·u[14] + high
    adc  r14, r19               ; parked high + carry
    add  r23, r22               ; Q·u[14] + parked low
    adc  r14, r19               ; parked high + carry
    lds  r22, scratch.L+14      ; Q[14]
    mul  r22, r18               ; Q[14]·u[1] → Q·u[15]
    movw r24, r0                ; park it
    mul  r22, r9                ; Q[14]·u[0] → Q·u[14]
    add  r23, r0                ; Q·u[14] + low @r23=QU[12]
    sts  scratch.spill+5, r23   ; QU[12]
    adc  r14, r1                ; Q·u[15] + high
    adc  r25, r19               ; parked high + carry
    add  r24, r14               ; Q·u[15] + parked low
    adc  r25, r19               ; parked high + carry
    lds  r23, scratch.L+15      ; Q[15]
    mul  r23, r18               ; Q[15]·u[1] → Q·u[16]
    mov  r22, r0                ; park it
    mov  r14, r1
    mul  r23, r9                ; Q[15]·u[0] → Q·u[15]
    add  r24, r0                ; Q·u[15] + low @r24=QU[13]
    adc  r25, r1                ; Q·u[16] + high
    adc  r14, r19               ; parked high + carry
    add  r25, r22               ; Q·u[16] + parked low
    adc  r14, r19               ; parked high + carry
    mul  r15, r18               ; Q[16]·u[1] → Q·u[17]
    movw r22, r0                ; park it
    mul  r15, r9                ; Q[16]·u[0] → Q·u[16]
    add  r25, r0                ; Q·u[16] + low @r25=QU[14]
    adc  r14, r1                ; Q·u[17] + high
    adc  r23, r19               ; parked high + carry
    add  r22, r14               ; Q·u[17] + parked low
    adc  r23, r19               ; parked high + carry
    mul  r2, r18                ; Q[17]·u[1] → Q·u[18]
    movw r14, r0                ; park it
    mul  r2, r9                 ; Q[17]·u[0] → Q·u[17]
    add  r22, r0                ; Q·u[17] + low @r22=QU[15]
    adc  r23, r1                ; Q·u[18] + high
    adc  r15, r19               ; parked high + carry
    add  r23, r14               ; Q·u[18] + parked low
    adc  r15, r19               ; parked high + carry
    mul  r3, r18                ; Q[18]·u[1] → Q·u[19]
    mov  r2, r0                 ; park it
    mov  r14, r1
    mul  r3, r9                 ; Q[18]·u[0] → Q·u[18]
    add  r23, r0                ; Q·u[18] + low @r23=QU[16]
    adc  r15, r1                ; Q·u[19] + high
    adc  r14, r19               ; parked high + carry
    add  r15, r2                ; Q·u[19] + parked low
    adc  r14, r19               ; parked high + carry
    mul  r7, r18                ; Q[19]·u[1] → Q·u[20]
    movw r2, r0                 ; park it
    mul  r7, r9                 ; Q[19]·u[0] → Q·u[19]
    add  r15, r0                ; Q·u[19] + low @r15=QU[17]
    sts  scratch.spill+6, r15   ; QU[17]
    adc  r14, r1                ; Q·u[20] + high
    adc  r3, r19                ; parked high + carry
    add  r14, r2                ; Q·u[20] + parked low
    adc  r3, r19                ; parked high + carry
    lds  r2, scratch.Z+20       ; Q[20]
    mul  r2, r18                ; Q[20]·u[1] → Q·u[21]
    mov  r15, r0                ; park it
    mov  r7, r1
    mul  r2, r9                 ; Q[20]·u[0] → Q·u[20]
    add  r14, r0                ; Q·u[20] + low @r14=QU[18]
    adc  r3, r1                 ; Q·u[21] + high
    adc  r7, r19                ; parked high + carry
    add  r15, r3                ; Q·u[21] + parked low
    adc  r7, r19                ; parked high + carry
    mul  r6, r18                ; Q[21]·u[1] → Q·u[22]
    movw r2, r0                 ; park it
    mul  r6, r9                 ; Q[21]·u[0] → Q·u[21]
    add  r15, r0                ; Q·u[21] + low @r15=QU[19]
    adc  r7, r1                 ; Q·u[22] + high
    adc  r3, r19                ; parked high + carry
    add  r2, r7                 ; Q·u[22] + parked low
    adc  r3, r19                ; parked high + carry
    mul  r26, r18               ; Q[22]·u[1] → Q·u[23]
    movw r6, r0                 ; park it
    mul  r26, r9                ; Q[22]·u[0] → Q·u[22]
    add  r2, r0                 ; Q·u[22] + low @r2=QU[20]
    adc  r3, r1                 ; Q·u[23] + high
    adc  r7, r19                ; parked high + carry
    add  r3, r6                 ; Q·u[23] + parked low
    adc  r7, r19                ; parked high + carry
    mul  r27, r18               ; Q[23]·u[1] → Q·u[24]
    mov  r26, r0                ; park it
    mov  r6, r1
    mul  r27, r9                ; Q[23]·u[0] → Q·u[23]
    add  r3, r0                 ; Q·u[23] + low @r3=QU[21]
    adc  r7, r1                 ; Q·u[24] + high
    adc  r6, r19                ; parked high + carry
    add  r7, r26                ; Q·u[24] + parked low
    adc  r6, r19                ; parked high + carry
    mul  r31, r18               ; Q[24]·u[1] → Q·u[25]
    movw r26, r0                ; park it
    mul  r31, r9                ; Q[24]·u[0] → Q·u[24]
    add  r7, r0                 ; Q·u[24] + low @r7=QU[22]
    adc  r6, r1                 ; Q·u[25] + high
    adc  r27, r19               ; parked high + carry
    add  r26, r6                ; Q·u[25] + parked low
    adc  r27, r19               ; parked high + carry
    mul  r10, r18               ; Q[25]·u[1] → Q·u[26]
    mov  r6, r0                 ; park it
    mov  r31, r1
    mul  r10, r9                ; Q[25]·u[0] → Q·u[25]
    add  r26, r0                ; Q·u[25] + low @r26=QU[23]
    adc  r27, r1                ; Q·u[26] + high
    adc  r31, r19               ; parked high + carry
    add  r6, r27                ; Q·u[26] + parked low
    adc  r31, r19               ; parked high + carry
    mul  r11, r18               ; Q[26]·u[1] → Q·u[27]
    mov  r10, r0                ; park it
    mov  r27, r1
    mul  r11, r9                ; Q[26]·u[0] → Q·u[26]
    add  r6, r0                 ; Q·u[26] + low @r6=QU[24]
    adc  r31, r1                ; Q·u[27] + high
    adc  r27, r19               ; parked high + carry
    add  r31, r10               ; Q·u[27] + parked low
    adc  r27, r19               ; parked high + carry
    mul  r30, r18               ; Q[27]·u[1] → Q·u[28]
    movw r10, r0                ; park it
    mul  r30, r9                ; Q[27]·u[0] → Q·u[27]
    add  r31, r0                ; Q·u[27] + low @r31=QU[25]
    sts  scratch.spill+7, r31   ; QU[25]
    adc  r27, r1                ; Q·u[28] + high
    adc  r11, r19               ; parked high + carry
    add  r27, r10               ; Q·u[28] + parked low
    adc  r11, r19               ; parked high + carry
    lds  r10, scratch.Z+28      ; Q[28]
    mul  r10, r18               ; Q[28]·u[1] → Q·u[29]
    movw r30, r0                ; park it
    mul  r10, r9                ; Q[28]·u[0] → Q·u[28]
    add  r27, r0                ; Q·u[28] + low @r27=QU[26]
    sts  scratch.spill+8, r27   ; QU[26]
    adc  r11, r1                ; Q·u[29] + high
    adc  r31, r19               ; parked high + carry
    add  r11, r30               ; Q·u[29] + parked low
    adc  r31, r19               ; parked high + carry
    lds  r30, scratch.Z+29      ; Q[29]
    mul  r30, r18               ; Q[29]·u[1] → Q·u[30]
    mov  r10, r0                ; park it
    mov  r27, r1
    mul  r30, r9                ; Q[29]·u[0] → Q·u[29]
    add  r11, r0                ; Q·u[29] + low @r11=QU[27]
    adc  r31, r1                ; Q·u[30] + high
    adc  r27, r19               ; parked high + carry
    add  r10, r31               ; Q·u[30] + parked low
    adc  r27, r19               ; parked high + carry
    mul  r13, r18               ; Q[30]·u[1] → Q·u[31]
    movw r30, r0                ; park it
    mul  r13, r9                ; Q[30]·u[0] → Q·u[30]
    add  r10, r0                ; Q·u[30] + low @r10=QU[28]
    adc  r27, r1                ; Q·u[31] + high
    adc  r31, r19               ; parked high + carry
    add  r27, r30               ; Q·u[31] + parked low
    adc  r31, r19               ; parked high + carry
    mul  r8, r18                ; Q[31]·u[1] → Q·u[32]
    mov  r18, r0                ; park it
    mov  r30, r1
    mul  r8, r9                 ; Q[31]·u[0] → Q·u[31]
    add  r27, r0                ; Q·u[31] + low @r27=QU[29]
    adc  r31, r1                ; Q·u[32] + high
    adc  r30, r19               ; parked high + carry
    add  r31, r18               ; Q·u[32] + parked low @r31=QU[30]
    adc  r30, r19               ; parked high + carry @r30=QU[31]
opf256_mul_karatsuba.reduce:    ; the high half of Z, less QU
    lds  r13, scratch.Z+32      ; Z[32]
    sub  r13, r12               ; Z[32] − QU[0]
    lds  r18, scratch.Z+33      ; Z[33]
    sbc  r18, r20               ; Z[33] − QU[1]
    lds  r8, scratch.Z+34       ; Z[34]
    sbc  r8, r21                ; Z[34] − QU[2]
    lds  r20, scratch.Z+35      ; Z[35]
    sbc  r20, r4                ; Z[35] − QU[3]
    lds  r21, scratch.Z+36      ; Z[36]
    sbc  r21, r5                ; Z[36] − QU[4]
    lds  r19, scratch.Z+37      ; Z[37]
    sbc  r19, r16               ; Z[37] − QU[5]
    lds  r4, scratch.Z+38       ; Z[38]
    sbc  r4, r17                ; Z[38] − QU[6]
    lds  r16, scratch.Z+39      ; Z[39]
    sbc  r16, r29               ; Z[39] − QU[7]
    lds  r29, scratch.Z+40      ; Z[40]
    sbc  r29, r28               ; Z[40] − QU[8]
    lds  r28, scratch.Z+41      ; Z[41]
    lds  r17, scratch.spill+2   ; QU[9]
    sbc  r28, r17               ; Z[41] − QU[9]
    lds  r17, scratch.Z+42      ; Z[42]
    lds  r0, scratch.spill+3    ; QU[10]
    sbc  r17, r0                ; Z[42] − QU[10]
    lds  r0, scratch.Z+43       ; Z[43]
    lds  r1, scratch.spill+4    ; QU[11]
    sbc  r0, r1                 ; Z[43] − QU[11]
    lds  r1, scratch.Z+44       ; Z[44]
    lds  r5, scratch.spill+5    ; QU[12]
    sbc  r1, r5                 ; Z[44] − QU[12]
    lds  r5, scratch.Z+45       ; Z[45]
    sbc  r5, r24                ; Z[45] − QU[13]
    lds  r12, scratch.Z+46      ; Z[46]
    sbc  r12, r25               ; Z[46] − QU[14]
    lds  r25, scratch.Z+47      ; Z[47]
    sbc  r25, r22               ; Z[47] − QU[15]
    lds  r22, scratch.Z+48      ; Z[48]
    sbc  r22, r23               ; Z[48] − QU[16]
    lds  r23, scratch.Z+49      ; Z[49]
    lds  r24, scratch.spill+6   ; QU[17]
    sbc  r23, r24               ; Z[49] − QU[17]
    lds  r24, scratch.Z+50      ; Z[50]
    sbc  r24, r14               ; Z[50] − QU[18]
    lds  r14, scratch.Z+51      ; Z[51]
    sbc  r14, r15               ; Z[51] − QU[19]
    lds  r15, scratch.Z+52      ; Z[52]
    sbc  r15, r2                ; Z[52] − QU[20]
    lds  r2, scratch.Z+53       ; Z[53]
    sbc  r2, r3                 ; Z[53] − QU[21]
    lds  r3, scratch.Z+54       ; Z[54]
    sbc  r3, r7                 ; Z[54] − QU[22]
    lds  r7, scratch.Z+55       ; Z[55]
    sbc  r7, r26                ; Z[55] − QU[23]
    lds  r26, scratch.Z+56      ; Z[56]
    sbc  r26, r6                ; Z[56] − QU[24]
    sts  scratch.spill+2, r26   ; result[24]
    lds  r6, scratch.Z+57       ; Z[57]
    lds  r26, scratch.spill+7   ; QU[25]
    sbc  r6, r26                ; Z[57] − QU[25]
    sts  scratch.spill+3, r6    ; result[25]
    lds  r26, scratch.Z+58      ; Z[58]
    lds  r6, scratch.spill+8    ; QU[26]
    sbc  r26, r6                ; Z[58] − QU[26]
    lds  r6, scratch.Z+59       ; Z[59]
    sbc  r6, r11                ; Z[59] − QU[27]
    lds  r11, scratch.Z+60      ; Z[60]
    sbc  r11, r10               ; Z[60] − QU[28]
    lds  r10, scratch.Z+61      ; Z[61]
    sbc  r10, r27               ; Z[61] − QU[29]
    lds  r27, scratch.Z+62      ; Z[62]
    sbc  r27, r31               ; Z[62] − QU[30]
    lds  r31, scratch.Z+63      ; Z[63]
    sbc  r31, r30               ; Z[63] − QU[31]
    sts  scratch.spill+4, r31   ; result[31]
opf256_mul_karatsuba.correct:   ; add p if that was negative, else 0, and store
    sbc  r30, r30               ; FF after an overflow, else 00
    and  r9, r30                ; u[0] mask
    lds  r31, constant.u+1      ; u[1] @r31=u[1]
    and  r31, r30               ; u[1] mask
    sts  scratch.spill+5, r31   ; masked u[1]
    neg  r30                    ; p’s 1, or 0
    add  r13, r30
    lds  r30, scratch.spill+0   ; pointer to r
    lds  r31, scratch.spill+1
    std  Z+0, r13               ; r[0]
    clr  r13                    ; zero
    adc  r18, r13               ; result[1] + carry
    std  Z+1, r18               ; r[1]
    adc  r8, r13                ; result[2] + carry
    std  Z+2, r8                ; r[2]
    adc  r20, r13               ; result[3] + carry
    std  Z+3, r20               ; r[3]
    adc  r21, r13               ; result[4] + carry
    std  Z+4, r21               ; r[4]
    adc  r19, r13               ; result[5] + carry
    std  Z+5, r19               ; r[5]
    adc  r4, r13                ; result[6] + carry
    std  Z+6, r4                ; r[6]
    adc  r16, r13               ; result[7] + carry
    std  Z+7, r16               ; r[7]
    adc  r29, r13               ; result[8] + carry
    std  Z+8, r29               ; r[8]
    adc  r28, r13               ; result[9] + carry
    std  Z+9, r28               ; r[9]
    adc  r17, r13               ; result[10] + carry
    std  Z+10, r17              ; r[10]
    adc  r0, r13                ; result[11] + carry
    std  Z+11, r0               ; r[11]
    adc  r1, r13                ; result[12] + carry
    std  Z+12, r1               ; r[12]
    adc  r5, r13                ; result[13] + carry
    std  Z+13, r5               ; r[13]
    adc  r12, r13               ; result[14] + carry
    std  Z+14, r12              ; r[14]
    adc  r25, r13               ; result[15] + carry
    std  Z+15, r25              ; r[15]
    adc  r22, r13               ; result[16] + carry
    std  Z+16, r22              ; r[16]
    adc  r23, r13               ; result[17] + carry
    std  Z+17, r23              ; r[17]
    adc  r24, r13               ; result[18] + carry
    std  Z+18, r24              ; r[18]
    adc  r14, r13               ; result[19] + carry
    std  Z+19, r14              ; r[19]
    adc  r15, r13               ; result[20] + carry
    std  Z+20, r15              ; r[20]
    adc  r2, r13                ; result[21] + carry
    std  Z+21, r2               ; r[21]
    adc  r3, r13                ; result[22] + carry
    std  Z+22, r3               ; r[22]
    adc  r7, r13                ; result[23] + carry
    std  Z+23, r7               ; r[23]
    lds  r18, scratch.spill+2   ; result[24]
    adc  r18, r13               ; result[24] + carry
    std  Z+24, r18              ; r[24]
    lds  r18, scratch.spill+3   ; result[25]
    adc  r18, r13               ; result[25] + carry
    std  Z+25, r18              ; r[25]
    adc  r26, r13               ; result[26] + carry
    std  Z+26, r26              ; r[26]
    adc  r6, r13                ; result[27] + carry
    std  Z+27, r6               ; r[27]
    adc  r11, r13               ; result[28] + carry
    std  Z+28, r11              ; r[28]
    adc  r10, r13               ; result[29] + carry
    std  Z+29, r10              ; r[29]
    adc  r27, r9                ; result[30] + masked u[0]
    std  Z+30, r27              ; r[30]
    lds  r2, scratch.spill+4    ; result[31]
    lds  r3, scratch.spill+5    ; masked u[1]
    adc  r2, r3                 ; result[31] + masked u[1]
    std  Z+31, r2               ; r[31]
opf256_mul_karatsuba.leave:     ; restore the caller’s registers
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
    .size opf256_mul_karatsuba, . - opf256_mul_karatsuba
