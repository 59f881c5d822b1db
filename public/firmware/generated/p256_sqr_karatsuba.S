; p256_sqr_karatsuba: R = A² mod p, for p = 2^256 − 2^224 + 2^192 + 2^96 − 1.
; R, A and B are 32 bytes, little-endian, at r25:r24, r23:r22 and r21:r20. R may alias an input.
; Values may exceed p unless said otherwise. Branch-free. Not re-entrant: the scratch is static.
; Generated from avr-src/gen. A mark such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 60
    .comm scratch.L, 32
    .comm scratch.H, 8
    .comm scratch.M, 8
    .comm scratch.Z, 64
    .section .text.p256_sqr_karatsuba, "ax", @progbits
    .global p256_sqr_karatsuba
    .type p256_sqr_karatsuba, @function
p256_sqr_karatsuba:
p256_sqr_karatsuba.enter:       ; save the caller’s registers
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
    sts  scratch.spill+0, r24   ; pointer to R
    sts  scratch.spill+1, r25
    sts  scratch.spill+2, r30   ; pointer to A
    sts  scratch.spill+3, r31
p256_sqr_karatsuba.L:           ; L = A[0..15]²
p256_sqr_karatsuba.L.L:         ; L = A[0..7]²
    ldd  r4, Z+0                ; A[0]
    ldd  r17, Z+1               ; A[1]
    ldd  r25, Z+2               ; A[2]
    ldd  r20, Z+3               ; A[3]
    ldd  r16, Z+4               ; A[4]
    ldd  r27, Z+5               ; A[5]
    ldd  r26, Z+6               ; A[6]
    ldd  r21, Z+7               ; A[7]
    mul  r4, r17                ; A[0]·A[1] → L.L[1]
    movw r2, r0
    mul  r4, r20                ; A[0]·A[3] → L.L[3]
    movw r14, r0
    mul  r25, r20               ; A[2]·A[3] → L.L[5]
    movw r6, r0
    mul  r17, r20               ; A[1]·A[3] → L.L[4]
    movw r12, r0
    mul  r17, r25               ; A[1]·A[2] → L.L[3]
    add  r14, r0
    adc  r12, r1
    clr  r5                     ; zero
    adc  r13, r5
    mul  r4, r25                ; A[0]·A[2] → L.L[2]
    add  r3, r0
    adc  r14, r1
    adc  r15, r12
    adc  r6, r13
    adc  r7, r5
    mul  r4, r26                ; A[0]·A[6] → L.L[6]
    movw r10, r0
    mul  r4, r16                ; A[0]·A[4] → L.L[4]
    add  r15, r0
    adc  r6, r1
    adc  r7, r10
    adc  r11, r5
    mul  r4, r27                ; A[0]·A[5] → L.L[5]
    add  r6, r0
    adc  r7, r1
    adc  r11, r5
    mul  r17, r21               ; A[1]·A[7] → L.L[8]
    movw r22, r0
    mul  r4, r21                ; A[0]·A[7] → L.L[7]
    movw r28, r0
    mul  r17, r16               ; A[1]·A[4] → L.L[5]
    add  r6, r0
    adc  r7, r1
    adc  r11, r28
    adc  r29, r5
    mul  r17, r27               ; A[1]·A[5] → L.L[6]
    add  r7, r0
    adc  r11, r1
    adc  r29, r5
    mul  r25, r21               ; A[2]·A[7] → L.L[9]
    clr  r10
    add  r22, r29
    adc  r23, r0
    adc  r10, r1
    mul  r25, r26               ; A[2]·A[6] → L.L[8]
    movw r8, r0
    mul  r25, r16               ; A[2]·A[4] → L.L[6]
    add  r7, r0
    adc  r11, r1
    adc  r22, r8
    adc  r9, r5
    mul  r17, r26               ; A[1]·A[6] → L.L[7]
    add  r11, r0
    adc  r22, r1
    adc  r9, r5
    mul  r20, r21               ; A[3]·A[7] → L.L[10]
    clr  r24
    add  r23, r9
    adc  r10, r0
    adc  r24, r1
    mul  r20, r27               ; A[3]·A[5] → L.L[8]
    movw r8, r0
    mul  r25, r27               ; A[2]·A[5] → L.L[7]
    add  r11, r0
    adc  r8, r1
    adc  r9, r5
    mul  r20, r16               ; A[3]·A[4] → L.L[7]
    add  r11, r0
    adc  r8, r1
    adc  r9, r5
    mul  r20, r26               ; A[3]·A[6] → L.L[9]
    add  r22, r8
    adc  r0, r9
    adc  r1, r5
    add  r23, r0
    adc  r10, r1
    adc  r24, r5
    mul  r16, r27               ; A[4]·A[5] → L.L[9]
    movw r18, r0
    mul  r16, r21               ; A[4]·A[7] → L.L[11]
    movw r12, r0
    mul  r26, r21               ; A[6]·A[7] → L.L[13]
    movw r28, r0
    mul  r27, r21               ; A[5]·A[7] → L.L[12]
    movw r8, r0
    mul  r27, r26               ; A[5]·A[6] → L.L[11]
    add  r12, r0
    adc  r8, r1
    adc  r9, r5
    mul  r16, r26               ; A[4]·A[6] → L.L[10]
    add  r19, r0
    adc  r12, r1
    adc  r13, r8
    adc  r28, r9
    adc  r29, r5
    add  r18, r23
    adc  r19, r10
    adc  r12, r24
    adc  r13, r5
    adc  r28, r5
    adc  r29, r5
    clr  r10
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r14
    rol  r15
    rol  r6
    rol  r7
    rol  r11
    rol  r22
    rol  r18
    rol  r19
    rol  r12
    rol  r13
    rol  r28
    rol  r29
    rol  r10
    mul  r4, r4                 ; A[0]·A[0] → L.L[0]
    movw r8, r0                 ; @r8=L.L[0] @r8=L[0] @r8=Z[0]
    sts  scratch.L+0, r8        ; Z[0]
    mul  r17, r17               ; A[1]·A[1] → L.L[2]
    mov  r8, r0
    mov  r23, r1
    mul  r25, r25               ; A[2]·A[2] → L.L[4]
    movw r24, r0
    mul  r20, r20               ; A[3]·A[3] → L.L[6]
    add  r2, r9                 ; @r2=L.L[1] @r2=L[1] @r2=Z[1]
    sts  scratch.L+1, r2        ; Z[1]
    adc  r3, r8                 ; @r3=L.L[2] @r3=L[2] @r3=Z[2]
    sts  scratch.L+2, r3        ; Z[2]
    adc  r14, r23               ; @r14=L.L[3] @r14=L[3] @r14=Z[3]
    sts  scratch.L+3, r14       ; Z[3]
    adc  r15, r24               ; @r15=L.L[4] @r15=L[4] @r15=Z[4]
    sts  scratch.L+4, r15       ; Z[4]
    adc  r6, r25                ; @r6=L.L[5] @r6=L[5] @r6=Z[5]
    sts  scratch.L+5, r6        ; Z[5]
    adc  r7, r0                 ; @r7=L.L[6] @r7=L[6] @r7=Z[6]
    sts  scratch.L+6, r7        ; Z[6]
    adc  r11, r1                ; @r11=L.L[7] @r11=L[7] @r11=Z[7]
    sts  scratch.L+7, r11       ; Z[7]
    sbc  r23, r23               ; keep the carry across the MULs
    mul  r16, r16               ; A[4]·A[4] → L.L[8]
    movw r8, r0
    mul  r27, r27               ; A[5]·A[5] → L.L[10]
    movw r24, r0
    mul  r26, r26               ; A[6]·A[6] → L.L[12]
    movw r16, r0
    mul  r21, r21               ; A[7]·A[7] → L.L[14]
    asr  r23
    adc  r22, r8                ; @r22=L.L[8]
    adc  r18, r9                ; @r18=L.L[9]
    adc  r19, r24               ; @r19=L.L[10]
    sts  scratch.spill+4, r19   ; L.L[10]
    adc  r12, r25               ; @r12=L.L[11]
    sts  scratch.spill+5, r12   ; L.L[11]
    adc  r13, r16               ; @r13=L.L[12]
    sts  scratch.spill+6, r13   ; L.L[12]
    adc  r28, r17               ; @r28=L.L[13]
    sts  scratch.spill+7, r28   ; L.L[13]
    adc  r29, r0                ; @r29=L.L[14]
    sts  scratch.spill+8, r29   ; L.L[14]
    adc  r10, r1                ; @r10=L.L[15]
    sts  scratch.spill+9, r10   ; L.L[15]
p256_sqr_karatsuba.L.H:         ; H = A[8..15]²
    ldd  r4, Z+8                ; A[8]
    ldd  r29, Z+9               ; A[9]
    ldd  r28, Z+10              ; A[10]
    ldd  r23, Z+11              ; A[11]
    ldd  r19, Z+12              ; A[12]
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Z+14               ; A[14]
    ldd  r0, Z+15               ; A[15]
    mov  r10, r0                ; A[15]
    mul  r4, r29                ; A[8]·A[9] → L.H[1]
    movw r26, r0
    mul  r4, r23                ; A[8]·A[11] → L.H[3]
    movw r14, r0
    mul  r28, r23               ; A[10]·A[11] → L.H[5]
    movw r30, r0
    mul  r29, r23               ; A[9]·A[11] → L.H[4]
    movw r16, r0
    mul  r29, r28               ; A[9]·A[10] → L.H[3]
    add  r14, r0
    adc  r16, r1
    adc  r17, r5
    mul  r4, r28                ; A[8]·A[10] → L.H[2]
    add  r27, r0
    adc  r14, r1
    adc  r15, r16
    adc  r30, r17
    adc  r31, r5
    mul  r4, r7                 ; A[8]·A[14] → L.H[6]
    movw r20, r0
    mul  r4, r19                ; A[8]·A[12] → L.H[4]
    add  r15, r0
    adc  r30, r1
    adc  r31, r20
    adc  r21, r5
    mul  r4, r6                 ; A[8]·A[13] → L.H[5]
    add  r30, r0
    adc  r31, r1
    adc  r21, r5
    mul  r29, r10               ; A[9]·A[15] → L.H[8]
    movw r8, r0
    mul  r4, r10                ; A[8]·A[15] → L.H[7]
    movw r24, r0
    mul  r29, r19               ; A[9]·A[12] → L.H[5]
    add  r30, r0
    adc  r31, r1
    adc  r21, r24
    adc  r25, r5
    mul  r29, r6                ; A[9]·A[13] → L.H[6]
    add  r31, r0
    adc  r21, r1
    adc  r25, r5
    mul  r28, r10               ; A[10]·A[15] → L.H[9]
    clr  r20
    add  r8, r25
    adc  r9, r0
    adc  r20, r1
    mul  r28, r7                ; A[10]·A[14] → L.H[8]
    movw r12, r0
    mul  r28, r19               ; A[10]·A[12] → L.H[6]
    add  r31, r0
    adc  r21, r1
    adc  r8, r12
    adc  r13, r5
    mul  r29, r7                ; A[9]·A[14] → L.H[7]
    add  r21, r0
    adc  r8, r1
    adc  r13, r5
    mul  r23, r10               ; A[11]·A[15] → L.H[10]
    clr  r11
    add  r9, r13
    adc  r20, r0
    adc  r11, r1
    mul  r23, r6                ; A[11]·A[13] → L.H[8]
    movw r2, r0
    mul  r28, r6                ; A[10]·A[13] → L.H[7]
    add  r21, r0
    adc  r2, r1
    adc  r3, r5
    mul  r23, r19               ; A[11]·A[12] → L.H[7]
    add  r21, r0
    adc  r2, r1
    adc  r3, r5
    mul  r23, r7                ; A[11]·A[14] → L.H[9]
    add  r8, r2
    adc  r0, r3
    adc  r1, r5
    add  r9, r0
    adc  r20, r1
    adc  r11, r5
    mul  r19, r6                ; A[12]·A[13] → L.H[9]
    movw r16, r0
    mul  r19, r10               ; A[12]·A[15] → L.H[11]
    movw r2, r0
    mul  r7, r10                ; A[14]·A[15] → L.H[13]
    movw r12, r0
    mul  r6, r10                ; A[13]·A[15] → L.H[12]
    movw r24, r0
    mul  r6, r7                 ; A[13]·A[14] → L.H[11]
    add  r2, r0
    adc  r24, r1
    adc  r25, r5
    mul  r19, r7                ; A[12]·A[14] → L.H[10]
    add  r17, r0
    adc  r2, r1
    adc  r3, r24
    adc  r12, r25
    adc  r13, r5
    add  r16, r9
    adc  r17, r20
    adc  r2, r11
    adc  r3, r5
    adc  r12, r5
    adc  r13, r5
    clr  r9
    lsl  r26                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r27
    rol  r14
    rol  r15
    rol  r30
    rol  r31
    rol  r21
    rol  r8
    rol  r16
    rol  r17
    rol  r2
    rol  r3
    rol  r12
    rol  r13
    rol  r9
    mul  r4, r4                 ; A[8]·A[8] → L.H[0]
    mov  r20, r0                ; @r20=L.H[0]
    mov  r11, r1
    mul  r29, r29               ; A[9]·A[9] → L.H[2]
    movw r24, r0
    mul  r28, r28               ; A[10]·A[10] → L.H[4]
    movw r28, r0
    mul  r23, r23               ; A[11]·A[11] → L.H[6]
    add  r26, r11               ; @r26=L.H[1]
    adc  r27, r24               ; @r27=L.H[2]
    adc  r14, r25               ; @r14=L.H[3]
    adc  r15, r28               ; @r15=L.H[4]
    adc  r30, r29               ; @r30=L.H[5]
    adc  r31, r0                ; @r31=L.H[6]
    adc  r21, r1                ; @r21=L.H[7]
    sbc  r11, r11               ; keep the carry across the MULs
    mul  r19, r19               ; A[12]·A[12] → L.H[8]
    movw r24, r0
    mul  r6, r6                 ; A[13]·A[13] → L.H[10]
    movw r28, r0
    mul  r7, r7                 ; A[14]·A[14] → L.H[12]
    movw r6, r0
    mul  r10, r10               ; A[15]·A[15] → L.H[14]
    asr  r11
    adc  r8, r24                ; @r8=L.H[8]
    adc  r16, r25               ; @r16=L.H[9]
    adc  r17, r28               ; @r17=L.H[10]
    adc  r2, r29                ; @r2=L.H[11]
    adc  r3, r6                 ; @r3=L.H[12]
    adc  r12, r7                ; @r12=L.H[13]
    adc  r13, r0                ; @r13=L.H[14]
    adc  r9, r1                 ; @r9=L.H[15]
p256_sqr_karatsuba.L.merge:     ; H′ = H + high half of L
    add  r20, r22
    adc  r26, r18
    lds  r7, scratch.spill+4    ; L.L[10]
    adc  r27, r7
    sts  scratch.spill+4, r27
    lds  r29, scratch.spill+5   ; L.L[11]
    adc  r14, r29
    sts  scratch.spill+5, r14
    lds  r29, scratch.spill+6   ; L.L[12]
    adc  r15, r29
    sts  scratch.spill+6, r15
    lds  r11, scratch.spill+7   ; L.L[13]
    adc  r30, r11
    sts  scratch.spill+7, r30
    lds  r11, scratch.spill+8   ; L.L[14]
    adc  r31, r11
    sts  scratch.spill+8, r31
    lds  r25, scratch.spill+9   ; L.L[15]
    adc  r21, r25
    sts  scratch.spill+9, r21
    adc  r8, r5
    sts  scratch.spill+10, r8
    adc  r16, r5
    sts  scratch.spill+11, r16
    adc  r17, r5
    sts  scratch.spill+12, r17
    adc  r2, r5
    sts  scratch.spill+13, r2
    adc  r3, r5
    sts  scratch.spill+14, r3
    adc  r12, r5
    sts  scratch.spill+15, r12
    adc  r13, r5
    sts  scratch.spill+16, r13
    adc  r9, r5
    sts  scratch.spill+17, r9
p256_sqr_karatsuba.L.differences: ; |low half − high half|
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r6, Z+0                ; A[0]
    sub  r6, r4                 ; dA = low half − high half
    ldd  r25, Z+1               ; A[1]
    ldd  r29, Z+9               ; A[9]
    sbc  r25, r29
    ldd  r7, Z+2                ; A[2]
    ldd  r12, Z+10              ; A[10]
    sbc  r7, r12
    ldd  r4, Z+3                ; A[3]
    sbc  r4, r23
    ldd  r9, Z+4                ; A[4]
    sbc  r9, r19
    ldd  r0, Z+5                ; A[5]
    ldd  r1, Z+13               ; A[13]
    sbc  r0, r1
    ldd  r1, Z+6                ; A[6]
    ldd  r19, Z+14              ; A[14]
    sbc  r1, r19
    ldd  r27, Z+7               ; A[7]
    sbc  r27, r10
    sbc  r12, r12               ; FF if that was negative
    eor  r6, r12                ; if so, negate: flip the bits and subtract −1
    sub  r6, r12
    eor  r25, r12
    sbc  r25, r12
    eor  r7, r12
    sbc  r7, r12
    eor  r4, r12
    sbc  r4, r12
    eor  r9, r12
    sbc  r9, r12
    eor  r0, r12
    sbc  r0, r12
    eor  r1, r12
    sbc  r1, r12
    eor  r27, r12
    sbc  r27, r12
p256_sqr_karatsuba.L.M:         ; M = dA[0..7]²
    mov  r8, r0                 ; dA[5]
    mov  r21, r1                ; dA[6]
    mul  r6, r25                ; dA[0]·dA[1] → L.M[1]
    movw r28, r0
    mul  r6, r4                 ; dA[0]·dA[3] → L.M[3]
    movw r16, r0
    mul  r7, r4                 ; dA[2]·dA[3] → L.M[5]
    movw r30, r0
    mul  r25, r4                ; dA[1]·dA[3] → L.M[4]
    movw r12, r0
    mul  r25, r7                ; dA[1]·dA[2] → L.M[3]
    add  r16, r0
    adc  r12, r1
    adc  r13, r5
    mul  r6, r7                 ; dA[0]·dA[2] → L.M[2]
    add  r29, r0
    adc  r16, r1
    adc  r17, r12
    adc  r30, r13
    adc  r31, r5
    mul  r6, r21                ; dA[0]·dA[6] → L.M[6]
    movw r22, r0
    mul  r6, r9                 ; dA[0]·dA[4] → L.M[4]
    add  r17, r0
    adc  r30, r1
    adc  r31, r22
    adc  r23, r5
    mul  r6, r8                 ; dA[0]·dA[5] → L.M[5]
    add  r30, r0
    adc  r31, r1
    adc  r23, r5
    mul  r25, r27               ; dA[1]·dA[7] → L.M[8]
    movw r2, r0
    mul  r6, r27                ; dA[0]·dA[7] → L.M[7]
    movw r10, r0
    mul  r25, r9                ; dA[1]·dA[4] → L.M[5]
    add  r30, r0
    adc  r31, r1
    adc  r23, r10
    adc  r11, r5
    mul  r25, r8                ; dA[1]·dA[5] → L.M[6]
    add  r31, r0
    adc  r23, r1
    adc  r11, r5
    mul  r7, r27                ; dA[2]·dA[7] → L.M[9]
    clr  r24
    add  r2, r11
    adc  r3, r0
    adc  r24, r1
    mul  r7, r21                ; dA[2]·dA[6] → L.M[8]
    movw r12, r0
    mul  r7, r9                 ; dA[2]·dA[4] → L.M[6]
    add  r31, r0
    adc  r23, r1
    adc  r2, r12
    adc  r13, r5
    mul  r25, r21               ; dA[1]·dA[6] → L.M[7]
    add  r23, r0
    adc  r2, r1
    adc  r13, r5
    mul  r4, r27                ; dA[3]·dA[7] → L.M[10]
    clr  r22
    add  r3, r13
    adc  r24, r0
    adc  r22, r1
    mul  r4, r8                 ; dA[3]·dA[5] → L.M[8]
    movw r10, r0
    mul  r7, r8                 ; dA[2]·dA[5] → L.M[7]
    add  r23, r0
    adc  r10, r1
    adc  r11, r5
    mul  r4, r9                 ; dA[3]·dA[4] → L.M[7]
    add  r23, r0
    adc  r10, r1
    adc  r11, r5
    mul  r4, r21                ; dA[3]·dA[6] → L.M[9]
    add  r2, r10
    adc  r0, r11
    adc  r1, r5
    add  r3, r0
    adc  r24, r1
    adc  r22, r5
    mul  r9, r8                 ; dA[4]·dA[5] → L.M[9]
    movw r18, r0
    mul  r9, r27                ; dA[4]·dA[7] → L.M[11]
    movw r12, r0
    mul  r21, r27               ; dA[6]·dA[7] → L.M[13]
    movw r14, r0
    mul  r8, r27                ; dA[5]·dA[7] → L.M[12]
    movw r10, r0
    mul  r8, r21                ; dA[5]·dA[6] → L.M[11]
    add  r12, r0
    adc  r10, r1
    adc  r11, r5
    mul  r9, r21                ; dA[4]·dA[6] → L.M[10]
    add  r19, r0
    adc  r12, r1
    adc  r13, r10
    adc  r14, r11
    adc  r15, r5
    add  r18, r3
    adc  r19, r24
    adc  r12, r22
    adc  r13, r5
    adc  r14, r5
    adc  r15, r5
    clr  r3
    lsl  r28                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r29
    rol  r16
    rol  r17
    rol  r30
    rol  r31
    rol  r23
    rol  r2
    rol  r18
    rol  r19
    rol  r12
    rol  r13
    rol  r14
    rol  r15
    rol  r3
    mul  r6, r6                 ; dA[0]·dA[0] → L.M[0]
    movw r10, r0                ; @r10=L.M[0]
    mul  r25, r25               ; dA[1]·dA[1] → L.M[2]
    movw r24, r0
    mul  r7, r7                 ; dA[2]·dA[2] → L.M[4]
    movw r6, r0
    mul  r4, r4                 ; dA[3]·dA[3] → L.M[6]
    add  r28, r11               ; @r28=L.M[1]
    adc  r29, r24               ; @r29=L.M[2]
    adc  r16, r25               ; @r16=L.M[3]
    adc  r17, r6                ; @r17=L.M[4]
    adc  r30, r7                ; @r30=L.M[5]
    adc  r31, r0                ; @r31=L.M[6]
    adc  r23, r1                ; @r23=L.M[7]
    sbc  r11, r11               ; keep the carry across the MULs
    mul  r9, r9                 ; dA[4]·dA[4] → L.M[8]
    movw r24, r0
    mul  r8, r8                 ; dA[5]·dA[5] → L.M[10]
    movw r6, r0
    mul  r21, r21               ; dA[6]·dA[6] → L.M[12]
    movw r8, r0
    mul  r27, r27               ; dA[7]·dA[7] → L.M[14]
    asr  r11
    adc  r2, r24                ; @r2=L.M[8]
    adc  r18, r25               ; @r18=L.M[9]
    adc  r19, r6                ; @r19=L.M[10]
    adc  r12, r7                ; @r12=L.M[11]
    adc  r13, r8                ; @r13=L.M[12]
    adc  r14, r9                ; @r14=L.M[13]
    adc  r15, r0                ; @r15=L.M[14]
    adc  r3, r1                 ; @r3=L.M[15]
p256_sqr_karatsuba.L.combine:   ; L + H − M in the middle
    lds  r9, scratch.L+0        ; Z[0]
    sub  r9, r10                ; U − M
    lds  r6, scratch.L+1        ; Z[1]
    sbc  r6, r28
    lds  r4, scratch.L+2        ; Z[2]
    sbc  r4, r29
    lds  r10, scratch.L+3       ; Z[3]
    sbc  r10, r16
    lds  r8, scratch.L+4        ; Z[4]
    sbc  r8, r17
    lds  r25, scratch.L+5       ; Z[5]
    sbc  r25, r30
    lds  r22, scratch.L+6       ; Z[6]
    sbc  r22, r31
    lds  r27, scratch.L+7       ; Z[7]
    sbc  r27, r23
    mov  r11, r20
    sbc  r11, r2
    mov  r2, r26
    sbc  r2, r18
    lds  r21, scratch.spill+4
    mov  r24, r21
    sbc  r24, r19
    lds  r30, scratch.spill+5
    mov  r31, r30
    sbc  r31, r12
    lds  r28, scratch.spill+6
    mov  r18, r28
    sbc  r18, r13
    lds  r16, scratch.spill+7
    mov  r7, r16
    sbc  r7, r14
    lds  r12, scratch.spill+8
    mov  r14, r12
    sbc  r14, r15
    lds  r23, scratch.spill+9
    mov  r15, r23
    sbc  r15, r3
    sbc  r19, r19
    add  r9, r20                ; + H′, and the carries into its high half @r9=L[8] @r9=Z[8]
    sts  scratch.L+8, r9        ; Z[8]
    adc  r6, r26                ; @r6=L[9] @r6=Z[9]
    sts  scratch.L+9, r6        ; Z[9]
    adc  r4, r21                ; @r4=L[10] @r4=Z[10]
    sts  scratch.L+10, r4       ; Z[10]
    adc  r10, r30               ; @r10=L[11] @r10=Z[11]
    sts  scratch.L+11, r10      ; Z[11]
    adc  r8, r28                ; @r8=L[12] @r8=Z[12]
    sts  scratch.L+12, r8       ; Z[12]
    adc  r25, r16               ; @r25=L[13] @r25=Z[13]
    sts  scratch.L+13, r25      ; Z[13]
    adc  r22, r12               ; @r22=L[14] @r22=Z[14]
    sts  scratch.L+14, r22      ; Z[14]
    adc  r27, r23               ; @r27=L[15] @r27=Z[15]
    sts  scratch.L+15, r27      ; Z[15]
    lds  r21, scratch.spill+10
    adc  r11, r21               ; @r11=L[16]
    sts  scratch.L+16, r11      ; L[16]
    lds  r29, scratch.spill+11
    adc  r2, r29                ; @r2=L[17]
    sts  scratch.L+17, r2       ; L[17]
    lds  r25, scratch.spill+12
    adc  r24, r25               ; @r24=L[18]
    sts  scratch.L+18, r24      ; L[18]
    lds  r16, scratch.spill+13
    adc  r31, r16               ; @r31=L[19]
    sts  scratch.L+19, r31      ; L[19]
    lds  r8, scratch.spill+14
    adc  r18, r8                ; @r18=L[20]
    sts  scratch.L+20, r18      ; L[20]
    lds  r17, scratch.spill+15
    adc  r7, r17                ; @r7=L[21]
    sts  scratch.L+21, r7       ; L[21]
    lds  r26, scratch.spill+16
    adc  r14, r26               ; @r14=L[22]
    sts  scratch.L+22, r14      ; L[22]
    lds  r22, scratch.spill+17
    adc  r15, r22               ; @r15=L[23]
    sts  scratch.L+23, r15      ; L[23]
    adc  r21, r19               ; @r21=L[24]
    sts  scratch.L+24, r21      ; L[24]
    adc  r29, r19               ; @r29=L[25]
    sts  scratch.L+25, r29      ; L[25]
    adc  r25, r19               ; @r25=L[26]
    sts  scratch.L+26, r25      ; L[26]
    adc  r16, r19               ; @r16=L[27]
    sts  scratch.L+27, r16      ; L[27]
    adc  r8, r19                ; @r8=L[28]
    sts  scratch.L+28, r8       ; L[28]
    adc  r17, r19               ; @r17=L[29]
    sts  scratch.L+29, r17      ; L[29]
    adc  r26, r19               ; @r26=L[30]
    sts  scratch.L+30, r26      ; L[30]
    adc  r22, r19               ; @r22=L[31]
    sts  scratch.L+31, r22      ; L[31]
p256_sqr_karatsuba.H:           ; H = A[16..31]²
p256_sqr_karatsuba.H.L:         ; L = A[16..23]²
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r22, Z+16              ; A[16]
    ldd  r8, Z+17               ; A[17]
    ldd  r23, Z+18              ; A[18]
    ldd  r0, Z+19               ; A[19]
    ldd  r1, Z+20               ; A[20]
    ldd  r16, Z+21              ; A[21]
    ldd  r12, Z+22              ; A[22]
    ldd  r13, Z+23              ; A[23]
    mov  r4, r0                 ; A[19]
    mov  r17, r1                ; A[20]
    mul  r22, r8                ; A[16]·A[17] → H.L[1]
    movw r18, r0
    mul  r22, r4                ; A[16]·A[19] → H.L[3]
    movw r2, r0
    mul  r23, r4                ; A[18]·A[19] → H.L[5]
    movw r20, r0
    mul  r8, r4                 ; A[17]·A[19] → H.L[4]
    movw r6, r0
    mul  r8, r23                ; A[17]·A[18] → H.L[3]
    add  r2, r0
    adc  r6, r1
    adc  r7, r5
    mul  r22, r23               ; A[16]·A[18] → H.L[2]
    add  r19, r0
    adc  r2, r1
    adc  r3, r6
    adc  r20, r7
    adc  r21, r5
    mul  r22, r12               ; A[16]·A[22] → H.L[6]
    movw r10, r0
    mul  r22, r17               ; A[16]·A[20] → H.L[4]
    add  r3, r0
    adc  r20, r1
    adc  r21, r10
    adc  r11, r5
    mul  r22, r16               ; A[16]·A[21] → H.L[5]
    add  r20, r0
    adc  r21, r1
    adc  r11, r5
    mul  r8, r13                ; A[17]·A[23] → H.L[8]
    movw r26, r0
    mul  r22, r13               ; A[16]·A[23] → H.L[7]
    movw r28, r0
    mul  r8, r17                ; A[17]·A[20] → H.L[5]
    add  r20, r0
    adc  r21, r1
    adc  r11, r28
    adc  r29, r5
    mul  r8, r16                ; A[17]·A[21] → H.L[6]
    add  r21, r0
    adc  r11, r1
    adc  r29, r5
    mul  r23, r13               ; A[18]·A[23] → H.L[9]
    clr  r9
    add  r26, r29
    adc  r27, r0
    adc  r9, r1
    mul  r23, r12               ; A[18]·A[22] → H.L[8]
    movw r14, r0
    mul  r23, r17               ; A[18]·A[20] → H.L[6]
    add  r21, r0
    adc  r11, r1
    adc  r26, r14
    adc  r15, r5
    mul  r8, r12                ; A[17]·A[22] → H.L[7]
    add  r11, r0
    adc  r26, r1
    adc  r15, r5
    mul  r4, r13                ; A[19]·A[23] → H.L[10]
    clr  r10
    add  r27, r15
    adc  r9, r0
    adc  r10, r1
    mul  r4, r16                ; A[19]·A[21] → H.L[8]
    movw r6, r0
    mul  r23, r16               ; A[18]·A[21] → H.L[7]
    add  r11, r0
    adc  r6, r1
    adc  r7, r5
    mul  r4, r17                ; A[19]·A[20] → H.L[7]
    add  r11, r0
    adc  r6, r1
    adc  r7, r5
    mul  r4, r12                ; A[19]·A[22] → H.L[9]
    add  r26, r6
    adc  r0, r7
    adc  r1, r5
    add  r27, r0
    adc  r9, r1
    adc  r10, r5
    mul  r17, r16               ; A[20]·A[21] → H.L[9]
    movw r6, r0
    mul  r17, r13               ; A[20]·A[23] → H.L[11]
    movw r28, r0
    mul  r12, r13               ; A[22]·A[23] → H.L[13]
    movw r24, r0
    mul  r16, r13               ; A[21]·A[23] → H.L[12]
    movw r14, r0
    mul  r16, r12               ; A[21]·A[22] → H.L[11]
    add  r28, r0
    adc  r14, r1
    adc  r15, r5
    mul  r17, r12               ; A[20]·A[22] → H.L[10]
    add  r7, r0
    adc  r28, r1
    adc  r29, r14
    adc  r24, r15
    adc  r25, r5
    add  r6, r27
    adc  r7, r9
    adc  r28, r10
    adc  r29, r5
    adc  r24, r5
    adc  r25, r5
    clr  r27
    lsl  r18                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r19
    rol  r2
    rol  r3
    rol  r20
    rol  r21
    rol  r11
    rol  r26
    rol  r6
    rol  r7
    rol  r28
    rol  r29
    rol  r24
    rol  r25
    rol  r27
    mul  r22, r22               ; A[16]·A[16] → H.L[0]
    movw r14, r0                ; @r14=H.L[0] @r14=H[0]
    sts  scratch.H+0, r14       ; H[0]
    mul  r8, r8                 ; A[17]·A[17] → H.L[2]
    movw r8, r0
    mul  r23, r23               ; A[18]·A[18] → H.L[4]
    movw r22, r0
    mul  r4, r4                 ; A[19]·A[19] → H.L[6]
    add  r18, r15               ; @r18=H.L[1] @r18=H[1]
    sts  scratch.H+1, r18       ; H[1]
    adc  r19, r8                ; @r19=H.L[2] @r19=H[2]
    sts  scratch.H+2, r19       ; H[2]
    adc  r2, r9                 ; @r2=H.L[3] @r2=H[3]
    sts  scratch.H+3, r2        ; H[3]
    adc  r3, r22                ; @r3=H.L[4] @r3=H[4]
    sts  scratch.H+4, r3        ; H[4]
    adc  r20, r23               ; @r20=H.L[5] @r20=H[5]
    sts  scratch.H+5, r20       ; H[5]
    adc  r21, r0                ; @r21=H.L[6] @r21=H[6]
    sts  scratch.H+6, r21       ; H[6]
    adc  r11, r1                ; @r11=H.L[7] @r11=H[7]
    sts  scratch.H+7, r11       ; H[7]
    sbc  r9, r9                 ; keep the carry across the MULs
    mul  r17, r17               ; A[20]·A[20] → H.L[8]
    movw r22, r0
    mul  r16, r16               ; A[21]·A[21] → H.L[10]
    movw r16, r0
    mul  r12, r12               ; A[22]·A[22] → H.L[12]
    movw r14, r0
    mul  r13, r13               ; A[23]·A[23] → H.L[14]
    asr  r9
    adc  r26, r22               ; @r26=H.L[8]
    adc  r6, r23                ; @r6=H.L[9]
    adc  r7, r16                ; @r7=H.L[10]
    sts  scratch.spill+4, r7    ; H.L[10]
    adc  r28, r17               ; @r28=H.L[11]
    sts  scratch.spill+5, r28   ; H.L[11]
    adc  r29, r14               ; @r29=H.L[12]
    sts  scratch.spill+6, r29   ; H.L[12]
    adc  r24, r15               ; @r24=H.L[13]
    sts  scratch.spill+7, r24   ; H.L[13]
    adc  r25, r0                ; @r25=H.L[14]
    sts  scratch.spill+8, r25   ; H.L[14]
    adc  r27, r1                ; @r27=H.L[15]
    sts  scratch.spill+9, r27   ; H.L[15]
p256_sqr_karatsuba.H.H:         ; H = A[24..31]²
    ldd  r4, Z+24               ; A[24]
    ldd  r18, Z+25              ; A[25]
    ldd  r19, Z+26              ; A[26]
    ldd  r7, Z+27               ; A[27]
    ldd  r29, Z+28              ; A[28]
    ldd  r2, Z+29               ; A[29]
    ldd  r3, Z+30               ; A[30]
    ldd  r0, Z+31               ; A[31]
    mov  r28, r0                ; A[31]
    mul  r4, r18                ; A[24]·A[25] → H.H[1]
    movw r14, r0
    mul  r4, r7                 ; A[24]·A[27] → H.H[3]
    movw r22, r0
    mul  r19, r7                ; A[26]·A[27] → H.H[5]
    movw r8, r0
    mul  r18, r7                ; A[25]·A[27] → H.H[4]
    movw r20, r0
    mul  r18, r19               ; A[25]·A[26] → H.H[3]
    add  r22, r0
    adc  r20, r1
    adc  r21, r5
    mul  r4, r19                ; A[24]·A[26] → H.H[2]
    add  r15, r0
    adc  r22, r1
    adc  r23, r20
    adc  r8, r21
    adc  r9, r5
    mul  r4, r3                 ; A[24]·A[30] → H.H[6]
    movw r20, r0
    mul  r4, r29                ; A[24]·A[28] → H.H[4]
    add  r23, r0
    adc  r8, r1
    adc  r9, r20
    adc  r21, r5
    mul  r4, r2                 ; A[24]·A[29] → H.H[5]
    add  r8, r0
    adc  r9, r1
    adc  r21, r5
    mul  r18, r28               ; A[25]·A[31] → H.H[8]
    mov  r20, r0
    mov  r27, r1
    mul  r4, r28                ; A[24]·A[31] → H.H[7]
    movw r24, r0
    mul  r18, r29               ; A[25]·A[28] → H.H[5]
    add  r8, r0
    adc  r9, r1
    adc  r21, r24
    adc  r25, r5
    mul  r18, r2                ; A[25]·A[29] → H.H[6]
    add  r9, r0
    adc  r21, r1
    adc  r25, r5
    mul  r19, r28               ; A[26]·A[31] → H.H[9]
    clr  r30
    add  r20, r25
    adc  r27, r0
    adc  r30, r1
    mul  r19, r3                ; A[26]·A[30] → H.H[8]
    movw r16, r0
    mul  r19, r29               ; A[26]·A[28] → H.H[6]
    add  r9, r0
    adc  r21, r1
    adc  r20, r16
    adc  r17, r5
    mul  r18, r3                ; A[25]·A[30] → H.H[7]
    add  r21, r0
    adc  r20, r1
    adc  r17, r5
    mul  r7, r28                ; A[27]·A[31] → H.H[10]
    clr  r31
    add  r27, r17
    adc  r30, r0
    adc  r31, r1
    mul  r7, r2                 ; A[27]·A[29] → H.H[8]
    movw r10, r0
    mul  r19, r2                ; A[26]·A[29] → H.H[7]
    add  r21, r0
    adc  r10, r1
    adc  r11, r5
    mul  r7, r29                ; A[27]·A[28] → H.H[7]
    add  r21, r0
    adc  r10, r1
    adc  r11, r5
    mul  r7, r3                 ; A[27]·A[30] → H.H[9]
    add  r20, r10
    adc  r0, r11
    adc  r1, r5
    add  r27, r0
    adc  r30, r1
    adc  r31, r5
    mul  r29, r2                ; A[28]·A[29] → H.H[9]
    movw r16, r0
    mul  r29, r28               ; A[28]·A[31] → H.H[11]
    movw r12, r0
    mul  r3, r28                ; A[30]·A[31] → H.H[13]
    movw r10, r0
    mul  r2, r28                ; A[29]·A[31] → H.H[12]
    movw r24, r0
    mul  r2, r3                 ; A[29]·A[30] → H.H[11]
    add  r12, r0
    adc  r24, r1
    adc  r25, r5
    mul  r29, r3                ; A[28]·A[30] → H.H[10]
    add  r17, r0
    adc  r12, r1
    adc  r13, r24
    adc  r10, r25
    adc  r11, r5
    add  r16, r27
    adc  r17, r30
    adc  r12, r31
    adc  r13, r5
    adc  r10, r5
    adc  r11, r5
    clr  r27
    lsl  r14                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r15
    rol  r22
    rol  r23
    rol  r8
    rol  r9
    rol  r21
    rol  r20
    rol  r16
    rol  r17
    rol  r12
    rol  r13
    rol  r10
    rol  r11
    rol  r27
    mul  r4, r4                 ; A[24]·A[24] → H.H[0]
    movw r24, r0                ; @r24=H.H[0]
    mul  r18, r18               ; A[25]·A[25] → H.H[2]
    movw r30, r0
    mul  r19, r19               ; A[26]·A[26] → H.H[4]
    movw r18, r0
    mul  r7, r7                 ; A[27]·A[27] → H.H[6]
    add  r14, r25               ; @r14=H.H[1]
    adc  r15, r30               ; @r15=H.H[2]
    adc  r22, r31               ; @r22=H.H[3]
    adc  r23, r18               ; @r23=H.H[4]
    adc  r8, r19                ; @r8=H.H[5]
    adc  r9, r0                 ; @r9=H.H[6]
    adc  r21, r1                ; @r21=H.H[7]
    sbc  r25, r25               ; keep the carry across the MULs
    mul  r29, r29               ; A[28]·A[28] → H.H[8]
    movw r18, r0
    mul  r2, r2                 ; A[29]·A[29] → H.H[10]
    movw r30, r0
    mul  r3, r3                 ; A[30]·A[30] → H.H[12]
    movw r2, r0
    mul  r28, r28               ; A[31]·A[31] → H.H[14]
    asr  r25
    adc  r20, r18               ; @r20=H.H[8]
    adc  r16, r19               ; @r16=H.H[9]
    adc  r17, r30               ; @r17=H.H[10]
    adc  r12, r31               ; @r12=H.H[11]
    adc  r13, r2                ; @r13=H.H[12]
    adc  r10, r3                ; @r10=H.H[13]
    adc  r11, r0                ; @r11=H.H[14]
    adc  r27, r1                ; @r27=H.H[15]
p256_sqr_karatsuba.H.merge:     ; H′ = H + high half of L
    add  r24, r26
    adc  r14, r6
    lds  r3, scratch.spill+4    ; H.L[10]
    adc  r15, r3
    sts  scratch.spill+4, r15
    lds  r3, scratch.spill+5    ; H.L[11]
    adc  r22, r3
    sts  scratch.spill+5, r22
    lds  r6, scratch.spill+6    ; H.L[12]
    adc  r23, r6
    sts  scratch.spill+6, r23
    lds  r6, scratch.spill+7    ; H.L[13]
    adc  r8, r6
    sts  scratch.spill+7, r8
    lds  r31, scratch.spill+8   ; H.L[14]
    adc  r9, r31
    sts  scratch.spill+8, r9
    lds  r25, scratch.spill+9   ; H.L[15]
    adc  r21, r25
    sts  scratch.spill+9, r21
    adc  r20, r5
    sts  scratch.spill+10, r20
    adc  r16, r5
    sts  scratch.spill+11, r16
    adc  r17, r5
    sts  scratch.spill+12, r17
    adc  r12, r5
    sts  scratch.spill+13, r12
    adc  r13, r5
    sts  scratch.spill+14, r13
    adc  r10, r5
    sts  scratch.spill+15, r10
    adc  r11, r5
    sts  scratch.spill+16, r11
    adc  r27, r5
    sts  scratch.spill+17, r27
p256_sqr_karatsuba.H.differences: ; |low half − high half|
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r11, Z+16              ; A[16]
    sub  r11, r4                ; dA = low half − high half
    ldd  r23, Z+17              ; A[17]
    ldd  r17, Z+25              ; A[25]
    sbc  r23, r17
    ldd  r22, Z+18              ; A[18]
    ldd  r13, Z+26              ; A[26]
    sbc  r22, r13
    ldd  r25, Z+19              ; A[19]
    sbc  r25, r7
    ldd  r7, Z+20               ; A[20]
    sbc  r7, r29
    ldd  r0, Z+21               ; A[21]
    ldd  r1, Z+29               ; A[29]
    sbc  r0, r1
    ldd  r1, Z+22               ; A[22]
    ldd  r10, Z+30              ; A[30]
    sbc  r1, r10
    ldd  r4, Z+23               ; A[23]
    sbc  r4, r28
    sbc  r26, r26               ; FF if that was negative
    eor  r11, r26               ; if so, negate: flip the bits and subtract −1
    sub  r11, r26
    eor  r23, r26
    sbc  r23, r26
    eor  r22, r26
    sbc  r22, r26
    eor  r25, r26
    sbc  r25, r26
    eor  r7, r26
    sbc  r7, r26
    eor  r0, r26
    sbc  r0, r26
    eor  r1, r26
    sbc  r1, r26
    eor  r4, r26
    sbc  r4, r26
p256_sqr_karatsuba.H.M:         ; M = dA[0..7]²
    mov  r6, r0                 ; dA[5]
    mov  r15, r1                ; dA[6]
    mul  r11, r23               ; dA[0]·dA[1] → H.M[1]
    movw r26, r0
    mul  r11, r25               ; dA[0]·dA[3] → H.M[3]
    movw r20, r0
    mul  r22, r25               ; dA[2]·dA[3] → H.M[5]
    movw r12, r0
    mul  r23, r25               ; dA[1]·dA[3] → H.M[4]
    movw r16, r0
    mul  r23, r22               ; dA[1]·dA[2] → H.M[3]
    add  r20, r0
    adc  r16, r1
    adc  r17, r5
    mul  r11, r22               ; dA[0]·dA[2] → H.M[2]
    add  r27, r0
    adc  r20, r1
    adc  r21, r16
    adc  r12, r17
    adc  r13, r5
    mul  r11, r15               ; dA[0]·dA[6] → H.M[6]
    movw r2, r0
    mul  r11, r7                ; dA[0]·dA[4] → H.M[4]
    add  r21, r0
    adc  r12, r1
    adc  r13, r2
    adc  r3, r5
    mul  r11, r6                ; dA[0]·dA[5] → H.M[5]
    add  r12, r0
    adc  r13, r1
    adc  r3, r5
    mul  r23, r4                ; dA[1]·dA[7] → H.M[8]
    movw r8, r0
    mul  r11, r4                ; dA[0]·dA[7] → H.M[7]
    movw r18, r0
    mul  r23, r7                ; dA[1]·dA[4] → H.M[5]
    add  r12, r0
    adc  r13, r1
    adc  r3, r18
    adc  r19, r5
    mul  r23, r6                ; dA[1]·dA[5] → H.M[6]
    add  r13, r0
    adc  r3, r1
    adc  r19, r5
    mul  r22, r4                ; dA[2]·dA[7] → H.M[9]
    clr  r10
    add  r8, r19
    adc  r9, r0
    adc  r10, r1
    mul  r22, r15               ; dA[2]·dA[6] → H.M[8]
    movw r16, r0
    mul  r22, r7                ; dA[2]·dA[4] → H.M[6]
    add  r13, r0
    adc  r3, r1
    adc  r8, r16
    adc  r17, r5
    mul  r23, r15               ; dA[1]·dA[6] → H.M[7]
    add  r3, r0
    adc  r8, r1
    adc  r17, r5
    mul  r25, r4                ; dA[3]·dA[7] → H.M[10]
    clr  r2
    add  r9, r17
    adc  r10, r0
    adc  r2, r1
    mul  r25, r6                ; dA[3]·dA[5] → H.M[8]
    movw r16, r0
    mul  r22, r6                ; dA[2]·dA[5] → H.M[7]
    add  r3, r0
    adc  r16, r1
    adc  r17, r5
    mul  r25, r7                ; dA[3]·dA[4] → H.M[7]
    add  r3, r0
    adc  r16, r1
    adc  r17, r5
    mul  r25, r15               ; dA[3]·dA[6] → H.M[9]
    add  r8, r16
    adc  r0, r17
    adc  r1, r5
    add  r9, r0
    adc  r10, r1
    adc  r2, r5
    mul  r7, r6                 ; dA[4]·dA[5] → H.M[9]
    movw r28, r0
    mul  r7, r4                 ; dA[4]·dA[7] → H.M[11]
    movw r16, r0
    mul  r15, r4                ; dA[6]·dA[7] → H.M[13]
    movw r30, r0
    mul  r6, r4                 ; dA[5]·dA[7] → H.M[12]
    movw r18, r0
    mul  r6, r15                ; dA[5]·dA[6] → H.M[11]
    add  r16, r0
    adc  r18, r1
    adc  r19, r5
    mul  r7, r15                ; dA[4]·dA[6] → H.M[10]
    add  r29, r0
    adc  r16, r1
    adc  r17, r18
    adc  r30, r19
    adc  r31, r5
    add  r28, r9
    adc  r29, r10
    adc  r16, r2
    adc  r17, r5
    adc  r30, r5
    adc  r31, r5
    clr  r2
    lsl  r26                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r27
    rol  r20
    rol  r21
    rol  r12
    rol  r13
    rol  r3
    rol  r8
    rol  r28
    rol  r29
    rol  r16
    rol  r17
    rol  r30
    rol  r31
    rol  r2
    mul  r11, r11               ; dA[0]·dA[0] → H.M[0]
    movw r10, r0                ; @r10=H.M[0]
    mul  r23, r23               ; dA[1]·dA[1] → H.M[2]
    movw r18, r0
    mul  r22, r22               ; dA[2]·dA[2] → H.M[4]
    movw r22, r0
    mul  r25, r25               ; dA[3]·dA[3] → H.M[6]
    add  r26, r11               ; @r26=H.M[1]
    adc  r27, r18               ; @r27=H.M[2]
    adc  r20, r19               ; @r20=H.M[3]
    adc  r21, r22               ; @r21=H.M[4]
    adc  r12, r23               ; @r12=H.M[5]
    adc  r13, r0                ; @r13=H.M[6]
    adc  r3, r1                 ; @r3=H.M[7]
    sbc  r9, r9                 ; keep the carry across the MULs
    mul  r7, r7                 ; dA[4]·dA[4] → H.M[8]
    movw r18, r0
    mul  r6, r6                 ; dA[5]·dA[5] → H.M[10]
    movw r22, r0
    mul  r15, r15               ; dA[6]·dA[6] → H.M[12]
    movw r6, r0
    mul  r4, r4                 ; dA[7]·dA[7] → H.M[14]
    asr  r9
    adc  r8, r18                ; @r8=H.M[8]
    adc  r28, r19               ; @r28=H.M[9]
    adc  r29, r22               ; @r29=H.M[10]
    adc  r16, r23               ; @r16=H.M[11]
    adc  r17, r6                ; @r17=H.M[12]
    adc  r30, r7                ; @r30=H.M[13]
    adc  r31, r0                ; @r31=H.M[14]
    adc  r2, r1                 ; @r2=H.M[15]
p256_sqr_karatsuba.H.combine:   ; L + H − M in the middle
    lds  r23, scratch.H+0       ; H[0]
    sub  r23, r10               ; U − M
    lds  r6, scratch.H+1        ; H[1]
    sbc  r6, r26
    lds  r19, scratch.H+2       ; H[2]
    sbc  r19, r27
    lds  r15, scratch.H+3       ; H[3]
    sbc  r15, r20
    lds  r26, scratch.H+4       ; H[4]
    sbc  r26, r21
    lds  r7, scratch.H+5        ; H[5]
    sbc  r7, r12
    lds  r18, scratch.H+6       ; H[6]
    sbc  r18, r13
    lds  r12, scratch.H+7       ; H[7]
    sbc  r12, r3
    mov  r10, r24
    sbc  r10, r8
    mov  r3, r14
    sbc  r3, r28
    lds  r20, scratch.spill+4
    mov  r4, r20
    sbc  r4, r29
    lds  r22, scratch.spill+5
    mov  r25, r22
    sbc  r25, r16
    lds  r9, scratch.spill+6
    mov  r8, r9
    sbc  r8, r17
    lds  r21, scratch.spill+7
    mov  r11, r21
    sbc  r11, r30
    lds  r13, scratch.spill+8
    mov  r16, r13
    sbc  r16, r31
    lds  r17, scratch.spill+9
    mov  r29, r17
    sbc  r29, r2
    sbc  r30, r30
    add  r23, r24               ; + H′, and the carries into its high half @r23=H[8]
    adc  r6, r14                ; @r6=H[9]
    adc  r19, r20               ; @r19=H[10]
    adc  r15, r22               ; @r15=H[11]
    adc  r26, r9                ; @r26=H[12]
    adc  r7, r21                ; @r7=H[13]
    adc  r18, r13               ; @r18=H[14]
    adc  r12, r17               ; @r12=H[15]
    lds  r14, scratch.spill+10
    adc  r10, r14               ; @r10=H[16]
    lds  r31, scratch.spill+11
    adc  r3, r31                ; @r3=H[17]
    lds  r9, scratch.spill+12
    adc  r4, r9                 ; @r4=H[18]
    lds  r28, scratch.spill+13
    adc  r25, r28               ; @r25=H[19]
    lds  r13, scratch.spill+14
    adc  r8, r13                ; @r8=H[20]
    lds  r21, scratch.spill+15
    adc  r11, r21               ; @r11=H[21]
    lds  r27, scratch.spill+16
    adc  r16, r27               ; @r16=H[22]
    lds  r20, scratch.spill+17
    adc  r29, r20               ; @r29=H[23]
    adc  r14, r30               ; @r14=H[24]
    adc  r31, r30               ; @r31=H[25]
    adc  r9, r30                ; @r9=H[26]
    adc  r28, r30               ; @r28=H[27]
    adc  r13, r30               ; @r13=H[28]
    adc  r21, r30               ; @r21=H[29]
    adc  r27, r30               ; @r27=H[30]
    adc  r20, r30               ; @r20=H[31]
p256_sqr_karatsuba.merge:       ; H′ = H + high half of L
    lds  r2, scratch.H+0        ; H[0]
    lds  r17, scratch.L+16      ; L[16]
    add  r2, r17
    sts  scratch.spill+4, r2
    lds  r17, scratch.H+1       ; H[1]
    lds  r24, scratch.L+17      ; L[17]
    adc  r17, r24
    sts  scratch.spill+5, r17
    lds  r24, scratch.H+2       ; H[2]
    lds  r22, scratch.L+18      ; L[18]
    adc  r24, r22
    sts  scratch.spill+6, r24
    lds  r22, scratch.H+3       ; H[3]
    lds  r30, scratch.L+19      ; L[19]
    adc  r22, r30
    sts  scratch.spill+7, r22
    lds  r30, scratch.H+4       ; H[4]
    lds  r0, scratch.L+20       ; L[20]
    adc  r30, r0
    sts  scratch.spill+8, r30
    lds  r0, scratch.H+5        ; H[5]
    lds  r1, scratch.L+21       ; L[21]
    adc  r0, r1
    sts  scratch.spill+9, r0
    lds  r1, scratch.H+6        ; H[6]
    lds  r0, scratch.L+22       ; L[22]
    adc  r1, r0
    sts  scratch.spill+10, r1
    lds  r0, scratch.H+7        ; H[7]
    lds  r1, scratch.L+23       ; L[23]
    adc  r0, r1
    sts  scratch.spill+11, r0
    lds  r1, scratch.L+24       ; L[24]
    adc  r23, r1
    sts  scratch.spill+12, r23
    lds  r1, scratch.L+25       ; L[25]
    adc  r6, r1
    sts  scratch.spill+13, r6
    lds  r1, scratch.L+26       ; L[26]
    adc  r19, r1
    sts  scratch.spill+14, r19
    lds  r1, scratch.L+27       ; L[27]
    adc  r15, r1
    sts  scratch.spill+15, r15
    lds  r1, scratch.L+28       ; L[28]
    adc  r26, r1
    sts  scratch.spill+16, r26
    lds  r1, scratch.L+29       ; L[29]
    adc  r7, r1
    sts  scratch.spill+17, r7
    lds  r1, scratch.L+30       ; L[30]
    adc  r18, r1
    sts  scratch.spill+18, r18
    lds  r1, scratch.L+31       ; L[31]
    adc  r12, r1
    sts  scratch.spill+19, r12
    adc  r10, r5
    sts  scratch.spill+20, r10
    adc  r3, r5
    sts  scratch.spill+21, r3
    adc  r4, r5
    sts  scratch.spill+22, r4
    adc  r25, r5
    sts  scratch.spill+23, r25
    adc  r8, r5
    sts  scratch.spill+24, r8
    adc  r11, r5
    sts  scratch.spill+25, r11
    adc  r16, r5
    sts  scratch.spill+26, r16
    adc  r29, r5
    sts  scratch.spill+27, r29
    adc  r14, r5
    sts  scratch.spill+28, r14
    adc  r31, r5
    sts  scratch.spill+29, r31
    adc  r9, r5
    sts  scratch.spill+30, r9
    adc  r28, r5
    sts  scratch.spill+31, r28
    adc  r13, r5
    sts  scratch.spill+32, r13
    adc  r21, r5
    sts  scratch.spill+33, r21
    adc  r27, r5
    sts  scratch.spill+34, r27
    adc  r20, r5
    sts  scratch.spill+35, r20
p256_sqr_karatsuba.differences: ; |low half − high half|
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r27, Z+0               ; A[0]
    ldd  r3, Z+16               ; A[16]
    sub  r27, r3                ; dA = low half − high half
    ldd  r12, Z+1               ; A[1]
    ldd  r11, Z+17              ; A[17]
    sbc  r12, r11
    ldd  r13, Z+2               ; A[2]
    ldd  r9, Z+18               ; A[18]
    sbc  r13, r9
    ldd  r11, Z+3               ; A[3]
    ldd  r6, Z+19               ; A[19]
    sbc  r11, r6
    ldd  r4, Z+4                ; A[4]
    ldd  r10, Z+20              ; A[20]
    sbc  r4, r10
    ldd  r24, Z+5               ; A[5]
    ldd  r15, Z+21              ; A[21]
    sbc  r24, r15
    ldd  r15, Z+6               ; A[6]
    ldd  r3, Z+22               ; A[22]
    sbc  r15, r3
    ldd  r10, Z+7               ; A[7]
    ldd  r17, Z+23              ; A[23]
    sbc  r10, r17
    ldd  r25, Z+8               ; A[8]
    ldd  r7, Z+24               ; A[24]
    sbc  r25, r7
    ldd  r14, Z+9               ; A[9]
    ldd  r26, Z+25              ; A[25]
    sbc  r14, r26
    ldd  r26, Z+10              ; A[10]
    ldd  r6, Z+26               ; A[26]
    sbc  r26, r6
    ldd  r6, Z+11               ; A[11]
    ldd  r28, Z+27              ; A[27]
    sbc  r6, r28
    ldd  r28, Z+12              ; A[12]
    ldd  r20, Z+28              ; A[28]
    sbc  r28, r20
    ldd  r20, Z+13              ; A[13]
    ldd  r21, Z+29              ; A[29]
    sbc  r20, r21
    ldd  r21, Z+14              ; A[14]
    ldd  r9, Z+30               ; A[30]
    sbc  r21, r9
    ldd  r9, Z+15               ; A[15]
    ldd  r8, Z+31               ; A[31]
    sbc  r9, r8
    sbc  r8, r8                 ; FF if that was negative
    eor  r27, r8                ; if so, negate: flip the bits and subtract −1
    sub  r27, r8
    sts  scratch.spill+2, r27   ; dA[0]
    eor  r12, r8
    sbc  r12, r8
    sts  scratch.spill+3, r12   ; dA[1]
    eor  r13, r8
    sbc  r13, r8
    sts  scratch.spill+36, r13  ; dA[2]
    eor  r11, r8
    sbc  r11, r8
    sts  scratch.spill+37, r11  ; dA[3]
    eor  r4, r8
    sbc  r4, r8
    sts  scratch.spill+38, r4   ; dA[4]
    eor  r24, r8
    sbc  r24, r8
    sts  scratch.spill+39, r24  ; dA[5]
    eor  r15, r8
    sbc  r15, r8
    sts  scratch.spill+40, r15  ; dA[6]
    eor  r10, r8
    sbc  r10, r8
    sts  scratch.spill+41, r10  ; dA[7]
    eor  r25, r8
    sbc  r25, r8
    eor  r14, r8
    sbc  r14, r8
    sts  scratch.spill+42, r14  ; dA[9]
    eor  r26, r8
    sbc  r26, r8
    sts  scratch.spill+43, r26  ; dA[10]
    eor  r6, r8
    sbc  r6, r8
    sts  scratch.spill+44, r6   ; dA[11]
    eor  r28, r8
    sbc  r28, r8
    sts  scratch.spill+45, r28  ; dA[12]
    eor  r20, r8
    sbc  r20, r8
    sts  scratch.spill+46, r20  ; dA[13]
    eor  r21, r8
    sbc  r21, r8
    sts  scratch.spill+47, r21  ; dA[14]
    eor  r9, r8
    sbc  r9, r8
    sts  scratch.spill+48, r9   ; dA[15]
p256_sqr_karatsuba.M:           ; M = dA[0..15]²
p256_sqr_karatsuba.M.L:         ; L = dA[0..7]²
    mul  r27, r12               ; dA[0]·dA[1] → M.L[1]
    movw r2, r0
    mul  r27, r11               ; dA[0]·dA[3] → M.L[3]
    movw r6, r0
    mul  r13, r11               ; dA[2]·dA[3] → M.L[5]
    movw r22, r0
    mul  r12, r11               ; dA[1]·dA[3] → M.L[4]
    movw r28, r0
    mul  r12, r13               ; dA[1]·dA[2] → M.L[3]
    add  r6, r0
    adc  r28, r1
    adc  r29, r5
    mul  r27, r13               ; dA[0]·dA[2] → M.L[2]
    add  r3, r0
    adc  r6, r1
    adc  r7, r28
    adc  r22, r29
    adc  r23, r5
    mul  r27, r15               ; dA[0]·dA[6] → M.L[6]
    movw r8, r0
    mul  r27, r4                ; dA[0]·dA[4] → M.L[4]
    add  r7, r0
    adc  r22, r1
    adc  r23, r8
    adc  r9, r5
    mul  r27, r24               ; dA[0]·dA[5] → M.L[5]
    add  r22, r0
    adc  r23, r1
    adc  r9, r5
    mul  r12, r10               ; dA[1]·dA[7] → M.L[8]
    movw r30, r0
    mul  r27, r10               ; dA[0]·dA[7] → M.L[7]
    movw r18, r0
    mul  r12, r4                ; dA[1]·dA[4] → M.L[5]
    add  r22, r0
    adc  r23, r1
    adc  r9, r18
    adc  r19, r5
    mul  r12, r24               ; dA[1]·dA[5] → M.L[6]
    add  r23, r0
    adc  r9, r1
    adc  r19, r5
    mul  r13, r10               ; dA[2]·dA[7] → M.L[9]
    clr  r8
    add  r30, r19
    adc  r31, r0
    adc  r8, r1
    mul  r13, r15               ; dA[2]·dA[6] → M.L[8]
    movw r20, r0
    mul  r13, r4                ; dA[2]·dA[4] → M.L[6]
    add  r23, r0
    adc  r9, r1
    adc  r30, r20
    adc  r21, r5
    mul  r12, r15               ; dA[1]·dA[6] → M.L[7]
    add  r9, r0
    adc  r30, r1
    adc  r21, r5
    mul  r11, r10               ; dA[3]·dA[7] → M.L[10]
    clr  r26
    add  r31, r21
    adc  r8, r0
    adc  r26, r1
    mul  r11, r24               ; dA[3]·dA[5] → M.L[8]
    movw r16, r0
    mul  r13, r24               ; dA[2]·dA[5] → M.L[7]
    add  r9, r0
    adc  r16, r1
    adc  r17, r5
    mul  r11, r4                ; dA[3]·dA[4] → M.L[7]
    add  r9, r0
    adc  r16, r1
    adc  r17, r5
    mul  r11, r15               ; dA[3]·dA[6] → M.L[9]
    add  r30, r16
    adc  r0, r17
    adc  r1, r5
    add  r31, r0
    adc  r8, r1
    adc  r26, r5
    mul  r4, r24                ; dA[4]·dA[5] → M.L[9]
    movw r18, r0
    mul  r4, r10                ; dA[4]·dA[7] → M.L[11]
    movw r16, r0
    mul  r15, r10               ; dA[6]·dA[7] → M.L[13]
    movw r28, r0
    mul  r24, r10               ; dA[5]·dA[7] → M.L[12]
    movw r20, r0
    mul  r24, r15               ; dA[5]·dA[6] → M.L[11]
    add  r16, r0
    adc  r20, r1
    adc  r21, r5
    mul  r4, r15                ; dA[4]·dA[6] → M.L[10]
    add  r19, r0
    adc  r16, r1
    adc  r17, r20
    adc  r28, r21
    adc  r29, r5
    add  r18, r31
    adc  r19, r8
    adc  r16, r26
    adc  r17, r5
    adc  r28, r5
    adc  r29, r5
    clr  r8
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r6
    rol  r7
    rol  r22
    rol  r23
    rol  r9
    rol  r30
    rol  r18
    rol  r19
    rol  r16
    rol  r17
    rol  r28
    rol  r29
    rol  r8
    mul  r27, r27               ; dA[0]·dA[0] → M.L[0]
    movw r20, r0                ; @r20=M.L[0] @r20=M[0]
    sts  scratch.M+0, r20       ; M[0]
    mul  r12, r12               ; dA[1]·dA[1] → M.L[2]
    movw r26, r0
    mul  r13, r13               ; dA[2]·dA[2] → M.L[4]
    movw r12, r0
    mul  r11, r11               ; dA[3]·dA[3] → M.L[6]
    add  r2, r21                ; @r2=M.L[1] @r2=M[1]
    sts  scratch.M+1, r2        ; M[1]
    adc  r3, r26                ; @r3=M.L[2] @r3=M[2]
    sts  scratch.M+2, r3        ; M[2]
    adc  r6, r27                ; @r6=M.L[3] @r6=M[3]
    sts  scratch.M+3, r6        ; M[3]
    adc  r7, r12                ; @r7=M.L[4] @r7=M[4]
    sts  scratch.M+4, r7        ; M[4]
    adc  r22, r13               ; @r22=M.L[5] @r22=M[5]
    sts  scratch.M+5, r22       ; M[5]
    adc  r23, r0                ; @r23=M.L[6] @r23=M[6]
    sts  scratch.M+6, r23       ; M[6]
    adc  r9, r1                 ; @r9=M.L[7] @r9=M[7]
    sts  scratch.M+7, r9        ; M[7]
    sbc  r23, r23               ; keep the carry across the MULs
    mul  r4, r4                 ; dA[4]·dA[4] → M.L[8]
    movw r26, r0
    mul  r24, r24               ; dA[5]·dA[5] → M.L[10]
    movw r2, r0
    mul  r15, r15               ; dA[6]·dA[6] → M.L[12]
    movw r20, r0
    mul  r10, r10               ; dA[7]·dA[7] → M.L[14]
    asr  r23
    adc  r30, r26               ; @r30=M.L[8]
    adc  r18, r27               ; @r18=M.L[9]
    adc  r19, r2                ; @r19=M.L[10]
    sts  scratch.spill+49, r19  ; M.L[10]
    adc  r16, r3                ; @r16=M.L[11]
    sts  scratch.spill+50, r16  ; M.L[11]
    adc  r17, r20               ; @r17=M.L[12]
    sts  scratch.spill+51, r17  ; M.L[12]
    adc  r28, r21               ; @r28=M.L[13]
    sts  scratch.spill+52, r28  ; M.L[13]
    adc  r29, r0                ; @r29=M.L[14]
    sts  scratch.spill+53, r29  ; M.L[14]
    adc  r8, r1                 ; @r8=M.L[15]
    sts  scratch.spill+54, r8   ; M.L[15]
p256_sqr_karatsuba.M.H:         ; H = dA[8..15]²
    lds  r22, scratch.spill+43  ; dA[10]
    lds  r24, scratch.spill+44  ; dA[11]
    lds  r31, scratch.spill+45  ; dA[12]
    lds  r28, scratch.spill+46  ; dA[13]
    lds  r29, scratch.spill+47  ; dA[14]
    lds  r4, scratch.spill+48   ; dA[15]
    mul  r25, r14               ; dA[8]·dA[9] → M.H[1]
    movw r8, r0
    mul  r25, r24               ; dA[8]·dA[11] → M.H[3]
    movw r2, r0
    mul  r22, r24               ; dA[10]·dA[11] → M.H[5]
    movw r10, r0
    mul  r14, r24               ; dA[9]·dA[11] → M.H[4]
    movw r6, r0
    mul  r14, r22               ; dA[9]·dA[10] → M.H[3]
    add  r2, r0
    adc  r6, r1
    adc  r7, r5
    mul  r25, r22               ; dA[8]·dA[10] → M.H[2]
    add  r9, r0
    adc  r2, r1
    adc  r3, r6
    adc  r10, r7
    adc  r11, r5
    mul  r25, r29               ; dA[8]·dA[14] → M.H[6]
    movw r16, r0
    mul  r25, r31               ; dA[8]·dA[12] → M.H[4]
    add  r3, r0
    adc  r10, r1
    adc  r11, r16
    adc  r17, r5
    mul  r25, r28               ; dA[8]·dA[13] → M.H[5]
    add  r10, r0
    adc  r11, r1
    adc  r17, r5
    mul  r14, r4                ; dA[9]·dA[15] → M.H[8]
    mov  r19, r0
    mov  r23, r1
    mul  r25, r4                ; dA[8]·dA[15] → M.H[7]
    movw r20, r0
    mul  r14, r31               ; dA[9]·dA[12] → M.H[5]
    add  r10, r0
    adc  r11, r1
    adc  r17, r20
    adc  r21, r5
    mul  r14, r28               ; dA[9]·dA[13] → M.H[6]
    add  r11, r0
    adc  r17, r1
    adc  r21, r5
    mul  r22, r4                ; dA[10]·dA[15] → M.H[9]
    clr  r15
    add  r19, r21
    adc  r23, r0
    adc  r15, r1
    mul  r22, r29               ; dA[10]·dA[14] → M.H[8]
    movw r12, r0
    mul  r22, r31               ; dA[10]·dA[12] → M.H[6]
    add  r11, r0
    adc  r17, r1
    adc  r19, r12
    adc  r13, r5
    mul  r14, r29               ; dA[9]·dA[14] → M.H[7]
    add  r17, r0
    adc  r19, r1
    adc  r13, r5
    mul  r24, r4                ; dA[11]·dA[15] → M.H[10]
    clr  r16
    add  r23, r13
    adc  r15, r0
    adc  r16, r1
    mul  r24, r28               ; dA[11]·dA[13] → M.H[8]
    movw r6, r0
    mul  r22, r28               ; dA[10]·dA[13] → M.H[7]
    add  r17, r0
    adc  r6, r1
    adc  r7, r5
    mul  r24, r31               ; dA[11]·dA[12] → M.H[7]
    add  r17, r0
    adc  r6, r1
    adc  r7, r5
    mul  r24, r29               ; dA[11]·dA[14] → M.H[9]
    add  r19, r6
    adc  r0, r7
    adc  r1, r5
    add  r23, r0
    adc  r15, r1
    adc  r16, r5
    mul  r31, r28               ; dA[12]·dA[13] → M.H[9]
    movw r20, r0
    mul  r31, r4                ; dA[12]·dA[15] → M.H[11]
    movw r12, r0
    mul  r29, r4                ; dA[14]·dA[15] → M.H[13]
    movw r6, r0
    mul  r28, r4                ; dA[13]·dA[15] → M.H[12]
    movw r26, r0
    mul  r28, r29               ; dA[13]·dA[14] → M.H[11]
    add  r12, r0
    adc  r26, r1
    adc  r27, r5
    mul  r31, r29               ; dA[12]·dA[14] → M.H[10]
    add  r21, r0
    adc  r12, r1
    adc  r13, r26
    adc  r6, r27
    adc  r7, r5
    add  r20, r23
    adc  r21, r15
    adc  r12, r16
    adc  r13, r5
    adc  r6, r5
    adc  r7, r5
    clr  r16
    lsl  r8                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r9
    rol  r2
    rol  r3
    rol  r10
    rol  r11
    rol  r17
    rol  r19
    rol  r20
    rol  r21
    rol  r12
    rol  r13
    rol  r6
    rol  r7
    rol  r16
    mul  r25, r25               ; dA[8]·dA[8] → M.H[0]
    movw r26, r0                ; @r26=M.H[0]
    mul  r14, r14               ; dA[9]·dA[9] → M.H[2]
    movw r14, r0
    mul  r22, r22               ; dA[10]·dA[10] → M.H[4]
    movw r22, r0
    mul  r24, r24               ; dA[11]·dA[11] → M.H[6]
    add  r8, r27                ; @r8=M.H[1]
    adc  r9, r14                ; @r9=M.H[2]
    adc  r2, r15                ; @r2=M.H[3]
    adc  r3, r22                ; @r3=M.H[4]
    adc  r10, r23               ; @r10=M.H[5]
    adc  r11, r0                ; @r11=M.H[6]
    adc  r17, r1                ; @r17=M.H[7]
    sbc  r27, r27               ; keep the carry across the MULs
    mul  r31, r31               ; dA[12]·dA[12] → M.H[8]
    movw r22, r0
    mul  r28, r28               ; dA[13]·dA[13] → M.H[10]
    movw r14, r0
    mul  r29, r29               ; dA[14]·dA[14] → M.H[12]
    movw r28, r0
    mul  r4, r4                 ; dA[15]·dA[15] → M.H[14]
    asr  r27
    adc  r19, r22               ; @r19=M.H[8]
    adc  r20, r23               ; @r20=M.H[9]
    adc  r21, r14               ; @r21=M.H[10]
    adc  r12, r15               ; @r12=M.H[11]
    adc  r13, r28               ; @r13=M.H[12]
    adc  r6, r29                ; @r6=M.H[13]
    adc  r7, r0                 ; @r7=M.H[14]
    adc  r16, r1                ; @r16=M.H[15]
p256_sqr_karatsuba.M.merge:     ; H′ = H + high half of L
    add  r26, r30
    adc  r8, r18
    lds  r22, scratch.spill+49  ; M.L[10]
    adc  r9, r22
    sts  scratch.spill+44, r9
    lds  r22, scratch.spill+50  ; M.L[11]
    adc  r2, r22
    sts  scratch.spill+45, r2
    lds  r27, scratch.spill+51  ; M.L[12]
    adc  r3, r27
    sts  scratch.spill+48, r3
    lds  r27, scratch.spill+52  ; M.L[13]
    adc  r10, r27
    sts  scratch.spill+49, r10
    lds  r27, scratch.spill+53  ; M.L[14]
    adc  r11, r27
    sts  scratch.spill+50, r11
    lds  r11, scratch.spill+54  ; M.L[15]
    adc  r17, r11
    sts  scratch.spill+51, r17
    adc  r19, r5
    sts  scratch.spill+52, r19
    adc  r20, r5
    sts  scratch.spill+53, r20
    adc  r21, r5
    sts  scratch.spill+54, r21
    adc  r12, r5
    sts  scratch.spill+55, r12
    adc  r13, r5
    sts  scratch.spill+56, r13
    adc  r6, r5
    sts  scratch.spill+57, r6
    adc  r7, r5
    sts  scratch.spill+58, r7
    adc  r16, r5
    sts  scratch.spill+59, r16
p256_sqr_karatsuba.M.differences: ; |low half − high half|
    lds  r19, scratch.spill+2   ; dA[0]
    sub  r19, r25               ; ddA = low half − high half
    lds  r18, scratch.spill+3   ; dA[1]
    lds  r13, scratch.spill+42  ; dA[9]
    sbc  r18, r13
    lds  r9, scratch.spill+36   ; dA[2]
    lds  r14, scratch.spill+43  ; dA[10]
    sbc  r9, r14
    lds  r17, scratch.spill+37  ; dA[3]
    sbc  r17, r24
    lds  r3, scratch.spill+38   ; dA[4]
    sbc  r3, r31
    lds  r2, scratch.spill+39   ; dA[5]
    lds  r14, scratch.spill+46  ; dA[13]
    sbc  r2, r14
    lds  r16, scratch.spill+40  ; dA[6]
    lds  r20, scratch.spill+47  ; dA[14]
    sbc  r16, r20
    lds  r27, scratch.spill+41  ; dA[7]
    sbc  r27, r4
    sbc  r31, r31               ; FF if that was negative
    eor  r19, r31               ; if so, negate: flip the bits and subtract −1
    sub  r19, r31
    eor  r18, r31
    sbc  r18, r31
    eor  r9, r31
    sbc  r9, r31
    eor  r17, r31
    sbc  r17, r31
    eor  r3, r31
    sbc  r3, r31
    eor  r2, r31
    sbc  r2, r31
    eor  r16, r31
    sbc  r16, r31
    eor  r27, r31
    sbc  r27, r31
p256_sqr_karatsuba.M.M:         ; M = ddA[0..7]²
    mul  r19, r18               ; ddA[0]·ddA[1] → M.M[1]
    movw r30, r0
    mul  r19, r17               ; ddA[0]·ddA[3] → M.M[3]
    movw r28, r0
    mul  r9, r17                ; ddA[2]·ddA[3] → M.M[5]
    movw r22, r0
    mul  r18, r17               ; ddA[1]·ddA[3] → M.M[4]
    movw r14, r0
    mul  r18, r9                ; ddA[1]·ddA[2] → M.M[3]
    add  r28, r0
    adc  r14, r1
    adc  r15, r5
    mul  r19, r9                ; ddA[0]·ddA[2] → M.M[2]
    add  r31, r0
    adc  r28, r1
    adc  r29, r14
    adc  r22, r15
    adc  r23, r5
    mul  r19, r16               ; ddA[0]·ddA[6] → M.M[6]
    movw r10, r0
    mul  r19, r3                ; ddA[0]·ddA[4] → M.M[4]
    add  r29, r0
    adc  r22, r1
    adc  r23, r10
    adc  r11, r5
    mul  r19, r2                ; ddA[0]·ddA[5] → M.M[5]
    add  r22, r0
    adc  r23, r1
    adc  r11, r5
    mul  r18, r27               ; ddA[1]·ddA[7] → M.M[8]
    movw r14, r0
    mul  r19, r27               ; ddA[0]·ddA[7] → M.M[7]
    movw r12, r0
    mul  r18, r3                ; ddA[1]·ddA[4] → M.M[5]
    add  r22, r0
    adc  r23, r1
    adc  r11, r12
    adc  r13, r5
    mul  r18, r2                ; ddA[1]·ddA[5] → M.M[6]
    add  r23, r0
    adc  r11, r1
    adc  r13, r5
    mul  r9, r27                ; ddA[2]·ddA[7] → M.M[9]
    clr  r10
    add  r14, r13
    adc  r15, r0
    adc  r10, r1
    mul  r9, r16                ; ddA[2]·ddA[6] → M.M[8]
    movw r20, r0
    mul  r9, r3                 ; ddA[2]·ddA[4] → M.M[6]
    add  r23, r0
    adc  r11, r1
    adc  r14, r20
    adc  r21, r5
    mul  r18, r16               ; ddA[1]·ddA[6] → M.M[7]
    add  r11, r0
    adc  r14, r1
    adc  r21, r5
    mul  r17, r27               ; ddA[3]·ddA[7] → M.M[10]
    clr  r4
    add  r15, r21
    adc  r10, r0
    adc  r4, r1
    mul  r17, r2                ; ddA[3]·ddA[5] → M.M[8]
    movw r6, r0
    mul  r9, r2                 ; ddA[2]·ddA[5] → M.M[7]
    add  r11, r0
    adc  r6, r1
    adc  r7, r5
    mul  r17, r3                ; ddA[3]·ddA[4] → M.M[7]
    add  r11, r0
    adc  r6, r1
    adc  r7, r5
    mul  r17, r16               ; ddA[3]·ddA[6] → M.M[9]
    add  r14, r6
    adc  r0, r7
    adc  r1, r5
    add  r15, r0
    adc  r10, r1
    adc  r4, r5
    mul  r3, r2                 ; ddA[4]·ddA[5] → M.M[9]
    movw r12, r0
    mul  r3, r27                ; ddA[4]·ddA[7] → M.M[11]
    movw r6, r0
    mul  r16, r27               ; ddA[6]·ddA[7] → M.M[13]
    movw r24, r0
    mul  r2, r27                ; ddA[5]·ddA[7] → M.M[12]
    movw r20, r0
    mul  r2, r16                ; ddA[5]·ddA[6] → M.M[11]
    add  r6, r0
    adc  r20, r1
    adc  r21, r5
    mul  r3, r16                ; ddA[4]·ddA[6] → M.M[10]
    add  r13, r0
    adc  r6, r1
    adc  r7, r20
    adc  r24, r21
    adc  r25, r5
    add  r12, r15
    adc  r13, r10
    adc  r6, r4
    adc  r7, r5
    adc  r24, r5
    adc  r25, r5
    clr  r10
    lsl  r30                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r31
    rol  r28
    rol  r29
    rol  r22
    rol  r23
    rol  r11
    rol  r14
    rol  r12
    rol  r13
    rol  r6
    rol  r7
    rol  r24
    rol  r25
    rol  r10
    mul  r19, r19               ; ddA[0]·ddA[0] → M.M[0]
    movw r4, r0                 ; @r4=M.M[0]
    mul  r18, r18               ; ddA[1]·ddA[1] → M.M[2]
    movw r18, r0
    mul  r9, r9                 ; ddA[2]·ddA[2] → M.M[4]
    movw r20, r0
    mul  r17, r17               ; ddA[3]·ddA[3] → M.M[6]
    add  r30, r5                ; @r30=M.M[1]
    adc  r31, r18               ; @r31=M.M[2]
    adc  r28, r19               ; @r28=M.M[3]
    adc  r29, r20               ; @r29=M.M[4]
    adc  r22, r21               ; @r22=M.M[5]
    adc  r23, r0                ; @r23=M.M[6]
    adc  r11, r1                ; @r11=M.M[7]
    sbc  r5, r5                 ; keep the carry across the MULs
    mul  r3, r3                 ; ddA[4]·ddA[4] → M.M[8]
    movw r20, r0
    mul  r2, r2                 ; ddA[5]·ddA[5] → M.M[10]
    movw r2, r0
    mul  r16, r16               ; ddA[6]·ddA[6] → M.M[12]
    movw r16, r0
    mul  r27, r27               ; ddA[7]·ddA[7] → M.M[14]
    asr  r5
    adc  r14, r20               ; @r14=M.M[8]
    adc  r12, r21               ; @r12=M.M[9]
    adc  r13, r2                ; @r13=M.M[10]
    adc  r6, r3                 ; @r6=M.M[11]
    adc  r7, r16                ; @r7=M.M[12]
    adc  r24, r17               ; @r24=M.M[13]
    adc  r25, r0                ; @r25=M.M[14]
    adc  r10, r1                ; @r10=M.M[15]
p256_sqr_karatsuba.M.combine:   ; L + H − M in the middle
    lds  r21, scratch.M+0       ; M[0]
    sub  r21, r4                ; U − M
    lds  r2, scratch.M+1        ; M[1]
    sbc  r2, r30
    lds  r3, scratch.M+2        ; M[2]
    sbc  r3, r31
    lds  r27, scratch.M+3       ; M[3]
    sbc  r27, r28
    lds  r20, scratch.M+4       ; M[4]
    sbc  r20, r29
    lds  r30, scratch.M+5       ; M[5]
    sbc  r30, r22
    lds  r28, scratch.M+6       ; M[6]
    sbc  r28, r23
    lds  r16, scratch.M+7       ; M[7]
    sbc  r16, r11
    mov  r31, r26
    sbc  r31, r14
    mov  r5, r8
    sbc  r5, r12
    lds  r4, scratch.spill+44
    mov  r29, r4
    sbc  r29, r13
    lds  r13, scratch.spill+45
    mov  r22, r13
    sbc  r22, r6
    lds  r15, scratch.spill+48
    mov  r23, r15
    sbc  r23, r7
    lds  r18, scratch.spill+49
    mov  r7, r18
    sbc  r7, r24
    lds  r14, scratch.spill+50
    mov  r11, r14
    sbc  r11, r25
    lds  r25, scratch.spill+51
    mov  r6, r25
    sbc  r6, r10
    sbc  r17, r17
    add  r21, r26               ; + H′, and the carries into its high half @r21=M[8]
    adc  r2, r8                 ; @r2=M[9]
    adc  r3, r4                 ; @r3=M[10]
    adc  r27, r13               ; @r27=M[11]
    adc  r20, r15               ; @r20=M[12]
    adc  r30, r18               ; @r30=M[13]
    adc  r28, r14               ; @r28=M[14]
    adc  r16, r25               ; @r16=M[15]
    lds  r19, scratch.spill+52
    adc  r31, r19               ; @r31=M[16]
    lds  r25, scratch.spill+53
    adc  r5, r25                ; @r5=M[17]
    lds  r24, scratch.spill+54
    adc  r29, r24               ; @r29=M[18]
    lds  r18, scratch.spill+55
    adc  r22, r18               ; @r22=M[19]
    lds  r12, scratch.spill+56
    adc  r23, r12               ; @r23=M[20]
    lds  r13, scratch.spill+57
    adc  r7, r13                ; @r7=M[21]
    lds  r15, scratch.spill+58
    adc  r11, r15               ; @r11=M[22]
    lds  r26, scratch.spill+59
    adc  r6, r26                ; @r6=M[23]
    adc  r19, r17               ; @r19=M[24]
    adc  r25, r17               ; @r25=M[25]
    adc  r24, r17               ; @r24=M[26]
    adc  r18, r17               ; @r18=M[27]
    adc  r12, r17               ; @r12=M[28]
    adc  r13, r17               ; @r13=M[29]
    adc  r15, r17               ; @r15=M[30]
    adc  r26, r17               ; @r26=M[31]
p256_sqr_karatsuba.combine:     ; L + H − M in the middle
    lds  r14, scratch.L+0       ; Z[0]
    lds  r9, scratch.M+0        ; M[0]
    sub  r14, r9                ; U − M
    lds  r9, scratch.L+1        ; Z[1]
    lds  r8, scratch.M+1        ; M[1]
    sbc  r9, r8
    lds  r8, scratch.L+2        ; Z[2]
    lds  r4, scratch.M+2        ; M[2]
    sbc  r8, r4
    lds  r4, scratch.L+3        ; Z[3]
    lds  r17, scratch.M+3       ; M[3]
    sbc  r4, r17
    lds  r17, scratch.L+4       ; Z[4]
    lds  r0, scratch.M+4        ; M[4]
    sbc  r17, r0
    lds  r0, scratch.L+5        ; Z[5]
    lds  r1, scratch.M+5        ; M[5]
    sbc  r0, r1
    lds  r1, scratch.L+6        ; Z[6]
    lds  r10, scratch.M+6       ; M[6]
    sbc  r1, r10
    sts  scratch.spill+2, r1
    lds  r10, scratch.L+7       ; Z[7]
    lds  r1, scratch.M+7        ; M[7]
    sbc  r10, r1
    lds  r1, scratch.L+8        ; Z[8]
    sbc  r1, r21
    lds  r21, scratch.L+9       ; Z[9]
    sbc  r21, r2
    lds  r2, scratch.L+10       ; Z[10]
    sbc  r2, r3
    lds  r3, scratch.L+11       ; Z[11]
    sbc  r3, r27
    lds  r27, scratch.L+12      ; Z[12]
    sbc  r27, r20
    lds  r20, scratch.L+13      ; Z[13]
    sbc  r20, r30
    lds  r30, scratch.L+14      ; Z[14]
    sbc  r30, r28
    lds  r28, scratch.L+15      ; Z[15]
    sbc  r28, r16
    lds  r16, scratch.spill+4
    sbc  r16, r31
    lds  r31, scratch.spill+5
    sbc  r31, r5
    lds  r5, scratch.spill+6
    sbc  r5, r29
    lds  r29, scratch.spill+7
    sbc  r29, r22
    lds  r22, scratch.spill+8
    sbc  r22, r23
    lds  r23, scratch.spill+9
    sbc  r23, r7
    lds  r7, scratch.spill+10
    sbc  r7, r11
    lds  r11, scratch.spill+11
    sbc  r11, r6
    lds  r6, scratch.spill+12
    sbc  r6, r19
    lds  r19, scratch.spill+13
    sbc  r19, r25
    lds  r25, scratch.spill+14
    sbc  r25, r24
    lds  r24, scratch.spill+15
    sbc  r24, r18
    lds  r18, scratch.spill+16
    sbc  r18, r12
    lds  r12, scratch.spill+17
    sbc  r12, r13
    lds  r13, scratch.spill+18
    sbc  r13, r15
    lds  r15, scratch.spill+19
    sbc  r15, r26
    sbc  r26, r26
    sts  scratch.spill+3, r26   ; mask
    lds  r26, scratch.spill+4
    add  r14, r26               ; + H′, and the carries into its high half @r14=Z[16]
    sts  scratch.Z+16, r14      ; Z[16]
    lds  r26, scratch.spill+5
    adc  r9, r26                ; @r9=Z[17]
    sts  scratch.Z+17, r9       ; Z[17]
    lds  r26, scratch.spill+6
    adc  r8, r26                ; @r8=Z[18]
    sts  scratch.Z+18, r8       ; Z[18]
    lds  r26, scratch.spill+7
    adc  r4, r26                ; @r4=Z[19]
    sts  scratch.Z+19, r4       ; Z[19]
    lds  r26, scratch.spill+8
    adc  r17, r26               ; @r17=Z[20]
    sts  scratch.Z+20, r17      ; Z[20]
    lds  r26, scratch.spill+9
    adc  r0, r26                ; @r0=Z[21]
    sts  scratch.Z+21, r0       ; Z[21]
    lds  r26, scratch.spill+2
    lds  r0, scratch.spill+10
    adc  r26, r0                ; @r26=Z[22]
    sts  scratch.Z+22, r26      ; Z[22]
    lds  r0, scratch.spill+11
    adc  r10, r0                ; @r10=Z[23]
    sts  scratch.Z+23, r10      ; Z[23]
    lds  r0, scratch.spill+12
    adc  r1, r0                 ; @r1=Z[24]
    sts  scratch.Z+24, r1       ; Z[24]
    lds  r0, scratch.spill+13
    adc  r21, r0                ; @r21=Z[25]
    sts  scratch.Z+25, r21      ; Z[25]
    lds  r0, scratch.spill+14
    adc  r2, r0                 ; @r2=Z[26]
    sts  scratch.Z+26, r2       ; Z[26]
    lds  r0, scratch.spill+15
    adc  r3, r0                 ; @r3=Z[27]
    sts  scratch.Z+27, r3       ; Z[27]
    lds  r0, scratch.spill+16
    adc  r27, r0                ; @r27=Z[28]
    sts  scratch.Z+28, r27      ; Z[28]
    lds  r0, scratch.spill+17
    adc  r20, r0                ; @r20=Z[29]
    sts  scratch.Z+29, r20      ; Z[29]
    lds  r0, scratch.spill+18
    adc  r30, r0                ; @r30=Z[30]
    sts  scratch.Z+30, r30      ; Z[30]
    lds  r0, scratch.spill+19
    adc  r28, r0                ; @r28=Z[31]
    sts  scratch.Z+31, r28      ; Z[31]
    lds  r0, scratch.spill+20
    adc  r16, r0                ; @r16=Z[32]
    sts  scratch.Z+32, r16      ; Z[32]
    lds  r17, scratch.spill+21
    adc  r31, r17               ; @r31=Z[33]
    sts  scratch.Z+33, r31      ; Z[33]
    lds  r4, scratch.spill+22
    adc  r5, r4                 ; @r5=Z[34]
    sts  scratch.Z+34, r5       ; Z[34]
    lds  r9, scratch.spill+23
    adc  r29, r9                ; @r29=Z[35]
    sts  scratch.Z+35, r29      ; Z[35]
    lds  r30, scratch.spill+24
    adc  r22, r30               ; @r22=Z[36]
    sts  scratch.Z+36, r22      ; Z[36]
    lds  r14, scratch.spill+25
    adc  r23, r14               ; @r23=Z[37]
    sts  scratch.Z+37, r23      ; Z[37]
    lds  r20, scratch.spill+26
    adc  r7, r20                ; @r7=Z[38]
    sts  scratch.Z+38, r7       ; Z[38]
    lds  r3, scratch.spill+27
    adc  r11, r3                ; @r11=Z[39]
    sts  scratch.Z+39, r11      ; Z[39]
    lds  r1, scratch.spill+28
    adc  r6, r1                 ; @r6=Z[40]
    sts  scratch.Z+40, r6       ; Z[40]
    lds  r21, scratch.spill+29
    adc  r19, r21               ; @r19=Z[41]
    sts  scratch.Z+41, r19      ; Z[41]
    lds  r27, scratch.spill+30
    adc  r25, r27               ; @r25=Z[42]
    sts  scratch.Z+42, r25      ; Z[42]
    lds  r26, scratch.spill+31
    adc  r24, r26               ; @r24=Z[43]
    sts  scratch.Z+43, r24      ; Z[43]
    lds  r8, scratch.spill+32
    adc  r18, r8                ; @r18=Z[44]
    sts  scratch.Z+44, r18      ; Z[44]
    lds  r28, scratch.spill+33
    adc  r12, r28               ; @r12=Z[45]
    sts  scratch.Z+45, r12      ; Z[45]
    lds  r10, scratch.spill+34
    adc  r13, r10               ; @r13=Z[46]
    sts  scratch.Z+46, r13      ; Z[46]
    lds  r2, scratch.spill+35
    adc  r15, r2                ; @r15=Z[47]
    sts  scratch.Z+47, r15      ; Z[47]
    lds  r15, scratch.spill+3   ; mask
    adc  r0, r15                ; @r0=Z[48]
    adc  r17, r15               ; @r17=Z[49]
    adc  r4, r15                ; @r4=Z[50]
    sts  scratch.Z+50, r4       ; Z[50]
    adc  r9, r15                ; @r9=Z[51]
    sts  scratch.Z+51, r9       ; Z[51]
    adc  r30, r15               ; @r30=Z[52]
    sts  scratch.Z+52, r30      ; Z[52]
    adc  r14, r15               ; @r14=Z[53]
    sts  scratch.Z+53, r14      ; Z[53]
    adc  r20, r15               ; @r20=Z[54]
    sts  scratch.Z+54, r20      ; Z[54]
    adc  r3, r15                ; @r3=Z[55]
    sts  scratch.Z+55, r3       ; Z[55]
    adc  r1, r15                ; @r1=Z[56]
    adc  r21, r15               ; @r21=Z[57]
    adc  r27, r15               ; @r27=Z[58]
    adc  r26, r15               ; @r26=Z[59]
    sts  scratch.Z+59, r26      ; Z[59]
    adc  r8, r15                ; @r8=Z[60]
    sts  scratch.Z+60, r8       ; Z[60]
    adc  r28, r15               ; @r28=Z[61]
    sts  scratch.Z+61, r28      ; Z[61]
    adc  r10, r15               ; @r10=Z[62]
    sts  scratch.Z+62, r10      ; Z[62]
    adc  r2, r15                ; @r2=Z[63]
    sts  scratch.Z+63, r2       ; Z[63]
p256_sqr_karatsuba.reduce:      ; NIST reduction
p256_sqr_karatsuba.reduce.part1: ; words 0 to 1
    lds  r10, scratch.L+0       ; Z[0]
    add  r10, r16               ; + (z8, z9)
    lds  r15, scratch.L+1       ; Z[1]
    adc  r15, r31
    lds  r26, scratch.L+2       ; Z[2]
    adc  r26, r5
    lds  r2, scratch.L+3        ; Z[3]
    adc  r2, r29
    lds  r16, scratch.L+4       ; Z[4]
    adc  r16, r22
    lds  r31, scratch.L+5       ; Z[5]
    adc  r31, r23
    lds  r29, scratch.L+6       ; Z[6]
    adc  r29, r7
    lds  r8, scratch.L+7        ; Z[7]
    adc  r8, r11
    clr  r28
    clr  r5                     ; zero
    adc  r28, r5                ; count the carry
    add  r10, r22               ; + (z9, z10)
    adc  r15, r23
    adc  r26, r7
    adc  r2, r11
    adc  r16, r6
    adc  r31, r19
    adc  r29, r25
    adc  r8, r24
    adc  r28, r5                ; count the carry
    sub  r10, r18               ; − (z11, z12)
    sbc  r15, r12
    sbc  r26, r13
    lds  r11, scratch.Z+47      ; Z[47]
    sbc  r2, r11
    sbc  r16, r0
    sbc  r31, r17
    sbc  r29, r4
    sbc  r8, r9
    clr  r7
    adc  r7, r5                 ; count the borrow
    sub  r10, r0                ; − (z12, z13)
    sbc  r15, r17
    sbc  r26, r4
    sbc  r2, r9
    sbc  r16, r30
    sbc  r31, r14
    sbc  r29, r20
    sbc  r8, r3
    adc  r7, r5                 ; count the borrow
    sub  r10, r30               ; − (z13, z14)
    sbc  r15, r14
    sbc  r26, r20
    sbc  r2, r3
    sbc  r16, r1
    sbc  r31, r21
    sbc  r29, r27
    lds  r23, scratch.Z+59      ; Z[59]
    sbc  r8, r23
    adc  r7, r5                 ; count the borrow
    sub  r10, r1                ; − (z14, z15)
    sts  scratch.spill+2, r10
    sbc  r15, r21
    sts  scratch.spill+3, r15
    sbc  r26, r27
    sts  scratch.spill+4, r26
    sbc  r2, r23
    sts  scratch.spill+5, r2
    lds  r15, scratch.Z+60      ; Z[60]
    sbc  r16, r15
    sts  scratch.spill+6, r16
    lds  r2, scratch.Z+61       ; Z[61]
    sbc  r31, r2
    sts  scratch.spill+7, r31
    lds  r31, scratch.Z+62      ; Z[62]
    sbc  r29, r31
    sts  scratch.spill+8, r29
    lds  r26, scratch.Z+63      ; Z[63]
    sbc  r8, r26
    sts  scratch.spill+9, r8
    adc  r7, r5                 ; count the borrow
    sts  scratch.spill+10, r7
p256_sqr_karatsuba.reduce.part2: ; words 2 to 3
    lds  r29, scratch.L+8       ; Z[8]
    add  r29, r6                ; + (z10, z11)
    lds  r6, scratch.L+9        ; Z[9]
    adc  r6, r19
    lds  r10, scratch.L+10      ; Z[10]
    adc  r10, r25
    lds  r19, scratch.L+11      ; Z[11]
    adc  r19, r24
    lds  r7, scratch.L+12       ; Z[12]
    adc  r7, r18
    lds  r24, scratch.L+13      ; Z[13]
    adc  r24, r12
    lds  r8, scratch.L+14       ; Z[14]
    adc  r8, r13
    lds  r16, scratch.L+15      ; Z[15]
    adc  r16, r11
    clr  r25
    adc  r25, r5                ; count the carry
    add  r29, r18               ; + (z11, z11)
    adc  r6, r12
    adc  r10, r13
    adc  r19, r11
    adc  r7, r18
    adc  r24, r12
    adc  r8, r13
    adc  r16, r11
    adc  r25, r5                ; count the carry
    add  r29, r28               ; + (carries, z12)
    adc  r6, r5
    adc  r10, r5
    adc  r19, r5
    adc  r7, r0
    adc  r24, r17
    adc  r8, r4
    adc  r16, r9
    adc  r25, r5                ; count the carry
    add  r7, r0                 ; + (0, z12)
    adc  r24, r17
    adc  r8, r4
    adc  r16, r9
    adc  r25, r5                ; count the carry
    add  r7, r30                ; + (0, z13)
    adc  r24, r14
    adc  r8, r20
    adc  r16, r3
    adc  r25, r5                ; count the carry
    sts  scratch.spill+11, r25
    sub  r29, r30               ; − (z13, z15)
    sbc  r6, r14
    sbc  r10, r20
    sbc  r19, r3
    sbc  r7, r15
    sbc  r24, r2
    sbc  r8, r31
    sbc  r16, r26
    clr  r25
    adc  r25, r5                ; count the borrow
    sub  r29, r1                ; − (z14, z8)
    sbc  r6, r21
    sbc  r10, r27
    sbc  r19, r23
    lds  r18, scratch.Z+32      ; Z[32]
    sbc  r7, r18
    lds  r28, scratch.Z+33      ; Z[33]
    sbc  r24, r28
    lds  r12, scratch.Z+34      ; Z[34]
    sbc  r8, r12
    lds  r11, scratch.Z+35      ; Z[35]
    sbc  r16, r11
    adc  r25, r5                ; count the borrow
    sub  r29, r15               ; − (z15, z9)
    sbc  r6, r2
    sbc  r10, r31
    sbc  r19, r26
    sbc  r7, r22
    lds  r11, scratch.Z+37      ; Z[37]
    sbc  r24, r11
    lds  r11, scratch.Z+38      ; Z[38]
    sbc  r8, r11
    lds  r11, scratch.Z+39      ; Z[39]
    sbc  r16, r11
    adc  r25, r5                ; count the borrow
    lds  r11, scratch.spill+10
    sub  r29, r11               ; − (borrows, 0)
    sts  scratch.spill+10, r29
    sbc  r6, r5
    sts  scratch.spill+12, r6
    sbc  r10, r5
    sts  scratch.spill+13, r10
    sbc  r19, r5
    sts  scratch.spill+14, r19
    sbc  r7, r5
    sts  scratch.spill+15, r7
    sbc  r24, r5
    sts  scratch.spill+16, r24
    sbc  r8, r5
    sts  scratch.spill+17, r8
    sbc  r16, r5
    sts  scratch.spill+18, r16
    adc  r25, r5                ; count the borrow
    sts  scratch.spill+19, r25
p256_sqr_karatsuba.reduce.part3: ; words 4 to 7
    lds  r22, scratch.Z+16      ; Z[16]
    add  r22, r0                ; + (z12, z13, z13, z15)
    lds  r12, scratch.Z+17      ; Z[17]
    adc  r12, r17
    lds  r6, scratch.Z+18       ; Z[18]
    adc  r6, r4
    lds  r8, scratch.Z+19       ; Z[19]
    adc  r8, r9
    lds  r24, scratch.Z+20      ; Z[20]
    adc  r24, r30
    lds  r18, scratch.Z+21      ; Z[21]
    adc  r18, r14
    lds  r29, scratch.Z+22      ; Z[22]
    adc  r29, r20
    lds  r13, scratch.Z+23      ; Z[23]
    adc  r13, r3
    lds  r16, scratch.Z+24      ; Z[24]
    adc  r16, r30
    lds  r28, scratch.Z+25      ; Z[25]
    adc  r28, r14
    lds  r19, scratch.Z+26      ; Z[26]
    adc  r19, r20
    lds  r7, scratch.Z+27       ; Z[27]
    adc  r7, r3
    lds  r10, scratch.Z+28      ; Z[28]
    adc  r10, r15
    lds  r11, scratch.Z+29      ; Z[29]
    adc  r11, r2
    lds  r25, scratch.Z+30      ; Z[30]
    adc  r25, r31
    lds  r31, scratch.Z+31      ; Z[31]
    adc  r31, r26
    clr  r26
    adc  r26, r5                ; count the carry
    add  r22, r0                ; + (z12, z13, z14, z15)
    adc  r12, r17
    adc  r6, r4
    adc  r8, r9
    adc  r24, r30
    adc  r18, r14
    adc  r29, r20
    adc  r13, r3
    adc  r16, r1
    adc  r28, r21
    adc  r19, r27
    adc  r7, r23
    adc  r10, r15
    adc  r11, r2
    lds  r9, scratch.Z+62       ; Z[62]
    adc  r25, r9
    lds  r4, scratch.Z+63       ; Z[63]
    adc  r31, r4
    adc  r26, r5                ; count the carry
    add  r22, r30               ; + (z13, z14, z14, z15)
    adc  r12, r14
    adc  r6, r20
    adc  r8, r3
    adc  r24, r1
    adc  r18, r21
    adc  r29, r27
    adc  r13, r23
    adc  r16, r1
    adc  r28, r21
    adc  r19, r27
    adc  r7, r23
    adc  r10, r15
    adc  r11, r2
    adc  r25, r9
    adc  r31, r4
    adc  r26, r5                ; count the carry
    add  r22, r30               ; + (z13, z14, z14, z8)
    adc  r12, r14
    adc  r6, r20
    adc  r8, r3
    adc  r24, r1
    adc  r18, r21
    adc  r29, r27
    adc  r13, r23
    adc  r16, r1
    adc  r28, r21
    adc  r19, r27
    adc  r7, r23
    lds  r3, scratch.Z+32       ; Z[32]
    adc  r10, r3
    lds  r20, scratch.Z+33      ; Z[33]
    adc  r11, r20
    lds  r14, scratch.Z+34      ; Z[34]
    adc  r25, r14
    lds  r30, scratch.Z+35      ; Z[35]
    adc  r31, r30
    adc  r26, r5                ; count the carry
    add  r22, r1                ; + (z14, z15, z15, 0)
    adc  r12, r21
    adc  r6, r27
    adc  r8, r23
    adc  r24, r15
    adc  r18, r2
    adc  r29, r9
    adc  r13, r4
    adc  r16, r15
    adc  r28, r2
    adc  r19, r9
    adc  r7, r4
    adc  r10, r5
    adc  r11, r5
    adc  r25, r5
    adc  r31, r5
    adc  r26, r5                ; count the carry
    lds  r21, scratch.spill+11
    add  r22, r21               ; + (carries, 0, z15, 0)
    adc  r12, r5
    adc  r6, r5
    adc  r8, r5
    adc  r24, r5
    adc  r18, r5
    adc  r29, r5
    adc  r13, r5
    adc  r16, r15
    adc  r28, r2
    adc  r19, r9
    adc  r7, r4
    adc  r10, r5
    adc  r11, r5
    adc  r25, r5
    adc  r31, r5
    adc  r26, r5                ; count the carry
    lds  r4, scratch.Z+36       ; Z[36]
    sub  r22, r4                ; − (z9, z10, z8, z10)
    lds  r27, scratch.Z+37      ; Z[37]
    sbc  r12, r27
    lds  r2, scratch.Z+38       ; Z[38]
    sbc  r6, r2
    lds  r23, scratch.Z+39      ; Z[39]
    sbc  r8, r23
    lds  r21, scratch.Z+40      ; Z[40]
    sbc  r24, r21
    lds  r15, scratch.Z+41      ; Z[41]
    sbc  r18, r15
    lds  r9, scratch.Z+42       ; Z[42]
    sbc  r29, r9
    lds  r1, scratch.Z+43       ; Z[43]
    sbc  r13, r1
    sbc  r16, r3
    sbc  r28, r20
    sbc  r19, r14
    sbc  r7, r30
    sbc  r10, r21
    sbc  r11, r15
    sbc  r25, r9
    sbc  r31, r1
    sbc  r26, r5                ; count the borrow
    sub  r22, r21               ; − (z10, z11, z9, z11)
    sbc  r12, r15
    sbc  r6, r9
    sbc  r8, r1
    lds  r9, scratch.Z+44       ; Z[44]
    sbc  r24, r9
    lds  r30, scratch.Z+45      ; Z[45]
    sbc  r18, r30
    lds  r20, scratch.Z+46      ; Z[46]
    sbc  r29, r20
    lds  r21, scratch.Z+47      ; Z[47]
    sbc  r13, r21
    sbc  r16, r4
    sbc  r28, r27
    sbc  r19, r2
    sbc  r7, r23
    sbc  r10, r9
    sbc  r11, r30
    sbc  r25, r20
    sbc  r31, r21
    sbc  r26, r5                ; count the borrow
    lds  r2, scratch.spill+19
    sub  r22, r2                ; − (borrows, 0, 0, z12)
    sbc  r12, r5
    sbc  r6, r5
    sbc  r8, r5
    sbc  r24, r5
    sbc  r18, r5
    sbc  r29, r5
    sbc  r13, r5
    sbc  r16, r5
    sbc  r28, r5
    sbc  r19, r5
    sbc  r7, r5
    sbc  r10, r0
    sbc  r11, r17
    lds  r2, scratch.Z+50       ; Z[50]
    sbc  r25, r2
    lds  r2, scratch.Z+51       ; Z[51]
    sbc  r31, r2
    sbc  r26, r5                ; count the borrow
    lds  r2, scratch.Z+52       ; Z[52]
    sub  r10, r2                ; − (0, 0, 0, z13)
    lds  r2, scratch.Z+53       ; Z[53]
    sbc  r11, r2
    lds  r2, scratch.Z+54       ; Z[54]
    sbc  r25, r2
    lds  r2, scratch.Z+55       ; Z[55]
    sbc  r31, r2
    sbc  r26, r5                ; count the borrow @r26=c[0]
p256_sqr_karatsuba.fold1:       ; fold the carry back in
    mov  r2, r26
    lsl  r2                     ; FF if c < 0
    sbc  r30, r30
    mov  r23, r26
    neg  r23
    mov  r20, r23
    lsl  r20                    ; FF if c > 0
    sbc  r20, r20
    mov  r21, r23
    add  r21, r30
    add  r23, r20
    mov  r2, r26
    add  r2, r20
    lds  r9, scratch.spill+2
    add  r9, r26                ; +c in words 0 and 7, −c in words 3 and 6
    lds  r14, scratch.spill+3
    adc  r14, r30
    lds  r26, scratch.spill+4
    adc  r26, r30
    lds  r4, scratch.spill+5
    adc  r4, r30
    lds  r15, scratch.spill+6
    adc  r15, r30
    lds  r27, scratch.spill+7
    adc  r27, r30
    lds  r17, scratch.spill+8
    adc  r17, r30
    lds  r3, scratch.spill+9
    adc  r3, r30
    lds  r0, scratch.spill+10
    adc  r0, r30
    lds  r1, scratch.spill+12
    adc  r1, r30
    sts  scratch.spill+2, r1
    lds  r1, scratch.spill+13
    adc  r1, r30
    sts  scratch.spill+3, r1
    lds  r1, scratch.spill+14
    adc  r1, r30
    sts  scratch.spill+4, r1
    lds  r1, scratch.spill+15
    adc  r1, r21
    lds  r21, scratch.spill+16
    adc  r21, r20
    sts  scratch.spill+5, r21
    lds  r21, scratch.spill+17
    adc  r21, r20
    sts  scratch.spill+6, r21
    lds  r21, scratch.spill+18
    adc  r21, r20
    adc  r22, r20
    adc  r12, r20
    adc  r6, r20
    adc  r8, r20
    adc  r24, r20
    adc  r18, r20
    adc  r29, r20
    adc  r13, r20
    adc  r16, r23
    adc  r28, r20
    adc  r19, r20
    adc  r7, r20
    adc  r10, r2
    adc  r11, r30
    adc  r25, r30
    sts  scratch.spill+7, r25
    adc  r31, r30
    sts  scratch.spill+8, r31
    adc  r30, r5                ; @r30=c′[0]
p256_sqr_karatsuba.fold2:       ; fold the carry of the first fold, and store
    mov  r5, r30
    lsl  r5                     ; FF if c′ < 0
    sbc  r5, r5
    mov  r23, r30
    neg  r23
    mov  r2, r23
    lsl  r2                     ; FF if c′ > 0
    sbc  r2, r2
    mov  r31, r23
    add  r31, r5
    add  r23, r2
    mov  r25, r30
    add  r25, r2
    add  r9, r30                ; +c′ in words 0 and 7, −c′ in words 3 and 6
    mov  r20, r31
    lds  r30, scratch.spill+0   ; pointer to R
    lds  r31, scratch.spill+1
    std  Z+0, r9                ; R[0]
    adc  r14, r5
    std  Z+1, r14               ; R[1]
    adc  r26, r5
    std  Z+2, r26               ; R[2]
    adc  r4, r5
    std  Z+3, r4                ; R[3]
    adc  r15, r5
    std  Z+4, r15               ; R[4]
    adc  r27, r5
    std  Z+5, r27               ; R[5]
    adc  r17, r5
    std  Z+6, r17               ; R[6]
    adc  r3, r5
    std  Z+7, r3                ; R[7]
    adc  r0, r5
    std  Z+8, r0                ; R[8]
    lds  r9, scratch.spill+2
    adc  r9, r5
    std  Z+9, r9                ; R[9]
    lds  r9, scratch.spill+3
    adc  r9, r5
    std  Z+10, r9               ; R[10]
    lds  r9, scratch.spill+4
    adc  r9, r5
    std  Z+11, r9               ; R[11]
    adc  r1, r20
    std  Z+12, r1               ; R[12]
    lds  r17, scratch.spill+5
    adc  r17, r2
    std  Z+13, r17              ; R[13]
    lds  r17, scratch.spill+6
    adc  r17, r2
    std  Z+14, r17              ; R[14]
    adc  r21, r2
    std  Z+15, r21              ; R[15]
    adc  r22, r2
    std  Z+16, r22              ; R[16]
    adc  r12, r2
    std  Z+17, r12              ; R[17]
    adc  r6, r2
    std  Z+18, r6               ; R[18]
    adc  r8, r2
    std  Z+19, r8               ; R[19]
    adc  r24, r2
    std  Z+20, r24              ; R[20]
    adc  r18, r2
    std  Z+21, r18              ; R[21]
    adc  r29, r2
    std  Z+22, r29              ; R[22]
    adc  r13, r2
    std  Z+23, r13              ; R[23]
    adc  r16, r23
    std  Z+24, r16              ; R[24]
    adc  r28, r2
    std  Z+25, r28              ; R[25]
    adc  r19, r2
    std  Z+26, r19              ; R[26]
    adc  r7, r2
    std  Z+27, r7               ; R[27]
    adc  r10, r25
    std  Z+28, r10              ; R[28]
    adc  r11, r5
    std  Z+29, r11              ; R[29]
    lds  r12, scratch.spill+7
    adc  r12, r5
    std  Z+30, r12              ; R[30]
    lds  r12, scratch.spill+8
    adc  r12, r5
    std  Z+31, r12              ; R[31]
p256_sqr_karatsuba.leave:       ; restore the caller’s registers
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
    .size p256_sqr_karatsuba, . - p256_sqr_karatsuba
