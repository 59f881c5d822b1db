; mp128_sqr_karatsuba: r = A², with levels = 1.
; A is 16 bytes at r23:r22, and r is 32 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 13
    .comm scratch.L, 8
    .section .text.mp128_sqr_karatsuba, "ax", @progbits
    .global mp128_sqr_karatsuba
    .type mp128_sqr_karatsuba, @function
mp128_sqr_karatsuba:
mp128_sqr_karatsuba.enter:      ; save the caller’s registers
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
    sts  scratch.spill+0, r24   ; pointer to r
    sts  scratch.spill+1, r25
    sts  scratch.spill+2, r30   ; pointer to A
    sts  scratch.spill+3, r31
mp128_sqr_karatsuba.L:          ; L = A[0..7]²
    ldd  r14, Z+0               ; A[0]
    ldd  r15, Z+1               ; A[1]
    mul  r14, r15               ; A[0]·A[1] → L[1]
    movw r6, r0                 ; place it in two empty bytes
    ldd  r8, Z+3                ; A[3]
    mul  r14, r8                ; A[0]·A[3] → L[3]
    movw r22, r0                ; place it in two empty bytes
    ldd  r16, Z+5               ; A[5]
    mul  r14, r16               ; A[0]·A[5] → L[5]
    movw r12, r0                ; place it in two empty bytes
    ldd  r10, Z+7               ; A[7]
    mul  r14, r10               ; A[0]·A[7] → L[7]
    movw r4, r0                 ; place it in two empty bytes
    ldd  r17, Z+2               ; A[2]
    mul  r14, r17               ; A[0]·A[2] → L[2]
    add  r7, r0                 ; L[2] + low
    adc  r22, r1                ; L[3] + high
    clr  r11                    ; zero
    adc  r23, r11               ; L[4] + carry
    ldd  r9, Z+4                ; A[4]
    mul  r14, r9                ; A[0]·A[4] → L[4]
    add  r23, r0                ; L[4] + low
    adc  r12, r1                ; L[5] + high
    adc  r13, r11               ; L[6] + carry
    ldd  r26, Z+6               ; A[6]
    mul  r14, r26               ; A[0]·A[6] → L[6]
    add  r13, r0                ; L[6] + low
    adc  r4, r1                 ; L[7] + high
    adc  r5, r11                ; L[8] + carry
    mul  r15, r9                ; A[1]·A[4] → L[5]
    movw r28, r0                ; park it
    mul  r15, r17               ; A[1]·A[2] → L[3]
    add  r22, r0                ; L[3] + low
    adc  r23, r1                ; L[4] + high
    adc  r12, r28               ; L[5] + parked low
    adc  r29, r11               ; parked high + carry
    mul  r15, r8                ; A[1]·A[3] → L[4]
    add  r23, r0                ; L[4] + low
    adc  r12, r1                ; L[5] + high
    adc  r29, r11               ; parked high + carry
    mul  r15, r10               ; A[1]·A[7] → L[8]
    movw r18, r0                ; park it
    mul  r15, r16               ; A[1]·A[5] → L[6]
    add  r13, r0                ; L[6] + low
    adc  r4, r1                 ; L[7] + high
    adc  r5, r18                ; L[8] + parked low
    adc  r19, r11               ; parked high + carry
    mul  r15, r26               ; A[1]·A[6] → L[7]
    add  r13, r29               ; L[6] + parked high
    adc  r4, r0                 ; L[7] + low
    adc  r5, r1                 ; L[8] + high
    adc  r19, r11               ; parked high + carry
    mul  r17, r10               ; A[2]·A[7] → L[9]
    movw r24, r0                ; park it
    mul  r17, r8                ; A[2]·A[3] → L[5]
    movw r2, r0                 ; park it
    mul  r17, r16               ; A[2]·A[5] → L[7]
    add  r12, r2                ; L[5] + parked low
    adc  r13, r3                ; L[6] + parked high
    adc  r4, r0                 ; L[7] + low
    adc  r5, r1                 ; L[8] + high
    adc  r24, r19               ; L[9] + parked low
    adc  r25, r11               ; parked high + carry
    mul  r17, r9                ; A[2]·A[4] → L[6]
    movw r28, r0                ; park it
    mul  r17, r26               ; A[2]·A[6] → L[8]
    add  r13, r28               ; L[6] + parked low
    adc  r4, r29                ; L[7] + parked high
    adc  r5, r0                 ; L[8] + low
    adc  r24, r1                ; L[9] + high
    adc  r25, r11               ; parked high + carry
    mul  r8, r10                ; A[3]·A[7] → L[10]
    movw r20, r0                ; park it
    mul  r8, r9                 ; A[3]·A[4] → L[7]
    movw r18, r0                ; park it
    mul  r8, r26                ; A[3]·A[6] → L[9]
    add  r4, r18                ; L[7] + parked low
    adc  r5, r19                ; L[8] + parked high
    adc  r24, r0                ; L[9] + low
    adc  r25, r1                ; L[10] + high
    adc  r21, r11               ; parked high + carry
    mul  r8, r16                ; A[3]·A[5] → L[8]
    add  r5, r0                 ; L[8] + low
    adc  r24, r1                ; L[9] + high
    adc  r25, r20               ; L[10] + parked low
    adc  r21, r11               ; parked high + carry
    mul  r9, r10                ; A[4]·A[7] → L[11]
    movw r2, r0                 ; park it
    mul  r9, r16                ; A[4]·A[5] → L[9]
    add  r24, r0                ; L[9] + low
    adc  r25, r1                ; L[10] + high
    adc  r2, r21                ; L[11] + parked low
    adc  r3, r11                ; parked high + carry
    mul  r9, r26                ; A[4]·A[6] → L[10]
    add  r25, r0                ; L[10] + low
    adc  r2, r1                 ; L[11] + high
    adc  r3, r11                ; parked high + carry
    mul  r16, r10               ; A[5]·A[7] → L[12]
    movw r18, r0                ; park it
    mul  r16, r26               ; A[5]·A[6] → L[11]
    add  r2, r0                 ; L[11] + low
    adc  r3, r1                 ; L[12] + high
    adc  r19, r11               ; parked high + carry
    add  r18, r3                ; L[12] + parked low
    adc  r19, r11               ; parked high + carry
    mul  r26, r10               ; A[6]·A[7] → L[13]
    movw r20, r0                ; park it
    add  r19, r20               ; L[13] + parked low
    adc  r21, r11               ; parked high + carry
    mul  r14, r14               ; A[0]² → L[0]
    movw r28, r0                ; park it @r28=L[0] @r28=Z[0]
    sts  scratch.L+0, r28       ; Z[0]
    mul  r15, r15               ; A[1]² → L[2]
    movw r14, r0                ; park it
    mul  r17, r17               ; A[2]² → L[4]
    lsl  r6                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r7
    rol  r22
    adc  r0, r11                ; low + carry
    add  r6, r29                ; L[1] + parked high @r6=L[1] @r6=Z[1]
    sts  scratch.L+1, r6        ; Z[1]
    adc  r7, r14                ; L[2] + parked low @r7=L[2] @r7=Z[2]
    sts  scratch.L+2, r7        ; Z[2]
    adc  r22, r15               ; L[3] + parked high @r22=L[3] @r22=Z[3]
    sts  scratch.L+3, r22       ; Z[3]
    adc  r0, r11                ; + carry
    movw r14, r0                ; park it
    mul  r8, r8                 ; A[3]² → L[6]
    movw r28, r0                ; park it
    mul  r9, r9                 ; A[4]² → L[8]
    lsl  r23                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r12
    rol  r13
    rol  r4
    adc  r0, r11                ; low + carry
    add  r23, r14               ; L[4] + parked low @r23=L[4] @r23=Z[4]
    sts  scratch.L+4, r23       ; Z[4]
    adc  r12, r15               ; L[5] + parked high @r12=L[5] @r12=Z[5]
    sts  scratch.L+5, r12       ; Z[5]
    adc  r13, r28               ; L[6] + parked low @r13=L[6] @r13=Z[6]
    sts  scratch.L+6, r13       ; Z[6]
    adc  r4, r29                ; L[7] + parked high @r4=L[7] @r4=Z[7]
    sts  scratch.L+7, r4        ; Z[7]
    adc  r0, r11                ; + carry
    movw r6, r0                 ; park it
    mul  r16, r16               ; A[5]² → L[10]
    movw r16, r0                ; park it
    mul  r26, r26               ; A[6]² → L[12]
    lsl  r5                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r24
    rol  r25
    rol  r2
    adc  r0, r11                ; low + carry
    add  r5, r6                 ; L[8] + parked low @r5=L[8]
    adc  r24, r7                ; L[9] + parked high @r24=L[9]
    adc  r25, r16               ; L[10] + parked low @r25=L[10]
    adc  r2, r17                ; L[11] + parked high @r2=L[11]
    adc  r0, r11                ; + carry
    movw r28, r0                ; park it
    mul  r10, r10               ; A[7]² → L[14]
    clr  r22
    lsl  r18                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r19
    rol  r21
    rol  r22
    add  r28, r18               ; L[12] + parked low @r28=L[12]
    adc  r29, r19               ; L[13] + parked high @r29=L[13]
    adc  r21, r0                ; L[14] + low @r21=L[14]
    adc  r22, r1                ; L[15] + high @r22=L[15]
mp128_sqr_karatsuba.H:          ; H′ = A[8..15]² + high half of L
    ldd  r14, Z+8               ; A[8]
    ldd  r4, Z+9                ; A[9]
    mul  r14, r4                ; A[8]·A[9] → H[1]
    movw r16, r0                ; place it in two empty bytes
    ldd  r23, Z+11              ; A[11]
    mul  r14, r23               ; A[8]·A[11] → H[3]
    movw r8, r0                 ; place it in two empty bytes
    ldd  r3, Z+13               ; A[13]
    mul  r14, r3                ; A[8]·A[13] → H[5]
    movw r12, r0                ; place it in two empty bytes
    ldd  r7, Z+15               ; A[15]
    mul  r14, r7                ; A[8]·A[15] → H[7]
    movw r26, r0                ; place it in two empty bytes
    ldd  r15, Z+10              ; A[10]
    mul  r14, r15               ; A[8]·A[10] → H[2]
    add  r17, r0                ; H[2] + low
    adc  r8, r1                 ; H[3] + high
    adc  r9, r11                ; H[4] + carry
    ldd  r10, Z+12              ; A[12]
    mul  r14, r10               ; A[8]·A[12] → H[4]
    add  r9, r0                 ; H[4] + low
    adc  r12, r1                ; H[5] + high
    adc  r13, r11               ; H[6] + carry
    ldd  r6, Z+14               ; A[14]
    mul  r14, r6                ; A[8]·A[14] → H[6]
    add  r13, r0                ; H[6] + low
    adc  r26, r1                ; H[7] + high
    adc  r27, r11               ; H[8] + carry
    mul  r4, r10                ; A[9]·A[12] → H[5]
    movw r18, r0                ; park it
    mul  r4, r15                ; A[9]·A[10] → H[3]
    add  r8, r0                 ; H[3] + low
    adc  r9, r1                 ; H[4] + high
    adc  r18, r12               ; H[5] + parked low
    adc  r19, r11               ; parked high + carry
    mul  r4, r23                ; A[9]·A[11] → H[4]
    add  r9, r0                 ; H[4] + low
    adc  r18, r1                ; H[5] + high
    adc  r19, r11               ; parked high + carry
    mul  r4, r7                 ; A[9]·A[15] → H[8]
    movw r30, r0                ; park it
    mul  r4, r3                 ; A[9]·A[13] → H[6]
    add  r13, r0                ; H[6] + low
    adc  r26, r1                ; H[7] + high
    adc  r27, r30               ; H[8] + parked low
    adc  r31, r11               ; parked high + carry
    mul  r4, r6                 ; A[9]·A[14] → H[7]
    add  r19, r13               ; H[6] + parked high
    adc  r26, r0                ; H[7] + low
    adc  r27, r1                ; H[8] + high
    adc  r31, r11               ; parked high + carry
    mul  r15, r7                ; A[10]·A[15] → H[9]
    movw r12, r0                ; park it
    mul  r15, r23               ; A[10]·A[11] → H[5]
    mov  r20, r0                ; park it
    mov  r30, r1
    mul  r15, r3                ; A[10]·A[13] → H[7]
    add  r20, r18               ; H[5] + parked low
    adc  r19, r30               ; H[6] + parked high
    adc  r26, r0                ; H[7] + low
    adc  r27, r1                ; H[8] + high
    adc  r12, r31               ; H[9] + parked low
    adc  r13, r11               ; parked high + carry
    mul  r15, r10               ; A[10]·A[12] → H[6]
    movw r30, r0                ; park it
    mul  r15, r6                ; A[10]·A[14] → H[8]
    add  r19, r30               ; H[6] + parked low
    sts  scratch.spill+4, r19   ; H[6]
    adc  r26, r31               ; H[7] + parked high
    adc  r27, r0                ; H[8] + low
    adc  r12, r1                ; H[9] + high
    adc  r13, r11               ; parked high + carry
    mul  r23, r7                ; A[11]·A[15] → H[10]
    movw r30, r0                ; park it
    mul  r23, r10               ; A[11]·A[12] → H[7]
    movw r18, r0                ; park it
    mul  r23, r6                ; A[11]·A[14] → H[9]
    add  r18, r26               ; H[7] + parked low
    adc  r19, r27               ; H[8] + parked high
    adc  r12, r0                ; H[9] + low
    adc  r13, r1                ; H[10] + high
    adc  r31, r11               ; parked high + carry
    mul  r23, r3                ; A[11]·A[13] → H[8]
    add  r19, r0                ; H[8] + low
    adc  r12, r1                ; H[9] + high
    adc  r13, r30               ; H[10] + parked low
    adc  r31, r11               ; parked high + carry
    mul  r10, r7                ; A[12]·A[15] → H[11]
    movw r26, r0                ; park it
    mul  r10, r3                ; A[12]·A[13] → H[9]
    add  r12, r0                ; H[9] + low
    adc  r13, r1                ; H[10] + high
    adc  r26, r31               ; H[11] + parked low
    adc  r27, r11               ; parked high + carry
    mul  r10, r6                ; A[12]·A[14] → H[10]
    add  r13, r0                ; H[10] + low
    adc  r26, r1                ; H[11] + high
    adc  r27, r11               ; parked high + carry
    mul  r3, r7                 ; A[13]·A[15] → H[12]
    movw r30, r0                ; park it
    mul  r3, r6                 ; A[13]·A[14] → H[11]
    add  r26, r0                ; H[11] + low
    adc  r27, r1                ; H[12] + high
    adc  r31, r11               ; parked high + carry
    add  r27, r30               ; H[12] + parked low
    adc  r31, r11               ; parked high + carry
    mul  r6, r7                 ; A[14]·A[15] → H[13]
    movw r6, r0                 ; park it
    add  r6, r31                ; H[13] + parked low
    adc  r7, r11                ; parked high + carry
    mul  r14, r14               ; A[8]² → H[0]
    mov  r14, r0                ; park it
    mov  r31, r1
    mul  r4, r4                 ; A[9]² → H[2]
    mov  r4, r0                 ; park it
    mov  r30, r1
    mul  r15, r15               ; A[10]² → H[4]
    add  r14, r5                ; parked low + L[8] @r14=H′[0]
    adc  r31, r24               ; parked high + L[9]
    adc  r4, r25                ; parked low + L[10]
    adc  r30, r2                ; parked high + L[11]
    adc  r0, r11                ; low + carry
    lsl  r16                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r17
    rol  r8
    adc  r0, r11                ; + carry
    add  r16, r31               ; @r16=H′[1]
    adc  r17, r4                ; @r17=H′[2]
    adc  r8, r30                ; @r8=H′[3]
    adc  r0, r11                ; + carry
    movw r4, r0                 ; park it
    mul  r23, r23               ; A[11]² → H[6]
    movw r24, r0                ; park it
    mul  r10, r10               ; A[12]² → H[8]
    add  r4, r28                ; parked low + L[12]
    adc  r5, r29                ; parked high + L[13]
    adc  r24, r21               ; parked low + L[14]
    adc  r25, r22               ; parked high + L[15]
    adc  r0, r11                ; low + carry
    lsl  r9                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r20
    lds  r22, scratch.spill+4   ; H[6]
    rol  r22
    rol  r18
    adc  r0, r11                ; + carry
    add  r9, r4                 ; @r9=H′[4]
    adc  r5, r20                ; @r5=H′[5]
    sts  scratch.spill+4, r5    ; H′[5]
    adc  r22, r24               ; @r22=H′[6]
    sts  scratch.spill+5, r22   ; H′[6]
    adc  r18, r25               ; @r18=H′[7]
    sts  scratch.spill+6, r18   ; H′[7]
    adc  r0, r11                ; + carry
    movw r20, r0                ; park it
    mul  r3, r3                 ; A[13]² → H[10]
    movw r28, r0                ; park it
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r5, Z+14               ; A[14]
    mul  r5, r5                 ; A[14]² → H[12]
    lsl  r19                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r12
    rol  r13
    rol  r26
    adc  r0, r11                ; low + carry
    add  r20, r19               ; H[8] + parked low @r20=H′[8]
    sts  scratch.spill+2, r20   ; H′[8]
    adc  r12, r21               ; H[9] + parked high @r12=H′[9]
    sts  scratch.spill+3, r12   ; H′[9]
    adc  r13, r28               ; H[10] + parked low @r13=H′[10]
    sts  scratch.spill+7, r13   ; H′[10]
    adc  r29, r26               ; H[11] + parked high @r29=H′[11]
    sts  scratch.spill+8, r29   ; H′[11]
    adc  r0, r11                ; + carry
    movw r20, r0                ; park it
    ldd  r22, Z+15              ; A[15]
    mul  r22, r22               ; A[15]² → H[14]
    clr  r4
    lsl  r27                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r6
    rol  r7
    rol  r4
    add  r27, r20               ; H[12] + parked low @r27=H′[12]
    sts  scratch.spill+9, r27   ; H′[12]
    adc  r6, r21                ; H[13] + parked high @r6=H′[13]
    sts  scratch.spill+10, r6   ; H′[13]
    adc  r7, r0                 ; H[14] + low @r7=H′[14]
    sts  scratch.spill+11, r7   ; H′[14]
    adc  r4, r1                 ; H[15] + high @r4=H′[15]
    sts  scratch.spill+12, r4   ; H′[15]
mp128_sqr_karatsuba.differences: ; |low half − high half|
    ldd  r20, Z+0               ; A[0]
    ldd  r29, Z+8               ; A[8]
    sub  r20, r29               ; A[0] − A[8]
    ldd  r21, Z+1               ; A[1]
    ldd  r28, Z+9               ; A[9]
    sbc  r21, r28               ; A[1] − A[9]
    ldd  r24, Z+2               ; A[2]
    sbc  r24, r15               ; A[2] − A[10]
    ldd  r25, Z+3               ; A[3]
    sbc  r25, r23               ; A[3] − A[11]
    ldd  r27, Z+4               ; A[4]
    sbc  r27, r10               ; A[4] − A[12]
    ldd  r26, Z+5               ; A[5]
    sbc  r26, r3                ; A[5] − A[13]
    ldd  r10, Z+6               ; A[6]
    sbc  r10, r5                ; A[6] − A[14]
    ldd  r15, Z+7               ; A[7]
    sbc  r15, r22               ; A[7] − A[15]
    sbc  r22, r22               ; FF if that was negative
    eor  r20, r22               ; if so, negate: flip the bits and subtract −1
    sub  r20, r22               ; − mask
    eor  r21, r22               ; ⊕ mask
    sbc  r21, r22               ; − mask
    eor  r24, r22               ; ⊕ mask
    sbc  r24, r22               ; − mask
    eor  r25, r22               ; ⊕ mask
    sbc  r25, r22               ; − mask
    eor  r27, r22               ; ⊕ mask
    sbc  r27, r22               ; − mask
    eor  r26, r22               ; ⊕ mask
    sbc  r26, r22               ; − mask
    eor  r10, r22               ; ⊕ mask
    sbc  r10, r22               ; − mask
    eor  r15, r22               ; ⊕ mask
    sbc  r15, r22               ; − mask
mp128_sqr_karatsuba.M:          ; M = dA[0..7]²
    mul  r20, r21               ; dA[0]·dA[1] → M[1]
    movw r6, r0                 ; place it in two empty bytes
    mul  r20, r25               ; dA[0]·dA[3] → M[3]
    movw r18, r0                ; place it in two empty bytes
    mul  r20, r26               ; dA[0]·dA[5] → M[5]
    movw r2, r0                 ; place it in two empty bytes
    mul  r20, r15               ; dA[0]·dA[7] → M[7]
    movw r30, r0                ; place it in two empty bytes
    mul  r20, r24               ; dA[0]·dA[2] → M[2]
    add  r7, r0                 ; M[2] + low
    adc  r18, r1                ; M[3] + high
    adc  r19, r11               ; M[4] + carry
    mul  r20, r27               ; dA[0]·dA[4] → M[4]
    add  r19, r0                ; M[4] + low
    adc  r2, r1                 ; M[5] + high
    adc  r3, r11                ; M[6] + carry
    mul  r20, r10               ; dA[0]·dA[6] → M[6]
    add  r3, r0                 ; M[6] + low
    adc  r30, r1                ; M[7] + high
    adc  r31, r11               ; M[8] + carry
    mul  r21, r27               ; dA[1]·dA[4] → M[5]
    movw r22, r0                ; park it
    mul  r21, r24               ; dA[1]·dA[2] → M[3]
    add  r18, r0                ; M[3] + low
    adc  r19, r1                ; M[4] + high
    adc  r22, r2                ; M[5] + parked low
    adc  r23, r11               ; parked high + carry
    mul  r21, r25               ; dA[1]·dA[3] → M[4]
    add  r19, r0                ; M[4] + low
    adc  r22, r1                ; M[5] + high
    adc  r23, r11               ; parked high + carry
    mul  r21, r15               ; dA[1]·dA[7] → M[8]
    movw r4, r0                 ; park it
    mul  r21, r26               ; dA[1]·dA[5] → M[6]
    add  r3, r0                 ; M[6] + low
    adc  r30, r1                ; M[7] + high
    adc  r31, r4                ; M[8] + parked low
    adc  r5, r11                ; parked high + carry
    mul  r21, r10               ; dA[1]·dA[6] → M[7]
    add  r23, r3                ; M[6] + parked high
    adc  r30, r0                ; M[7] + low
    adc  r31, r1                ; M[8] + high
    adc  r5, r11                ; parked high + carry
    mul  r24, r15               ; dA[2]·dA[7] → M[9]
    movw r2, r0                 ; park it
    mul  r24, r25               ; dA[2]·dA[3] → M[5]
    movw r12, r0                ; park it
    mul  r24, r26               ; dA[2]·dA[5] → M[7]
    add  r22, r12               ; M[5] + parked low
    adc  r23, r13               ; M[6] + parked high
    adc  r30, r0                ; M[7] + low
    adc  r31, r1                ; M[8] + high
    adc  r2, r5                 ; M[9] + parked low
    adc  r3, r11                ; parked high + carry
    mul  r24, r27               ; dA[2]·dA[4] → M[6]
    movw r4, r0                 ; park it
    mul  r24, r10               ; dA[2]·dA[6] → M[8]
    add  r23, r4                ; M[6] + parked low
    adc  r30, r5                ; M[7] + parked high
    adc  r31, r0                ; M[8] + low
    adc  r2, r1                 ; M[9] + high
    adc  r3, r11                ; parked high + carry
    mul  r25, r15               ; dA[3]·dA[7] → M[10]
    movw r4, r0                 ; park it
    mul  r25, r27               ; dA[3]·dA[4] → M[7]
    movw r12, r0                ; park it
    mul  r25, r10               ; dA[3]·dA[6] → M[9]
    add  r12, r30               ; M[7] + parked low
    adc  r13, r31               ; M[8] + parked high
    adc  r2, r0                 ; M[9] + low
    adc  r3, r1                 ; M[10] + high
    adc  r5, r11                ; parked high + carry
    mul  r25, r26               ; dA[3]·dA[5] → M[8]
    add  r13, r0                ; M[8] + low
    adc  r2, r1                 ; M[9] + high
    adc  r3, r4                 ; M[10] + parked low
    adc  r5, r11                ; parked high + carry
    mul  r27, r15               ; dA[4]·dA[7] → M[11]
    movw r28, r0                ; park it
    mul  r27, r26               ; dA[4]·dA[5] → M[9]
    add  r2, r0                 ; M[9] + low
    adc  r3, r1                 ; M[10] + high
    adc  r28, r5                ; M[11] + parked low
    adc  r29, r11               ; parked high + carry
    mul  r27, r10               ; dA[4]·dA[6] → M[10]
    add  r3, r0                 ; M[10] + low
    adc  r28, r1                ; M[11] + high
    adc  r29, r11               ; parked high + carry
    mul  r26, r15               ; dA[5]·dA[7] → M[12]
    movw r30, r0                ; park it
    mul  r26, r10               ; dA[5]·dA[6] → M[11]
    add  r28, r0                ; M[11] + low
    adc  r29, r1                ; M[12] + high
    adc  r31, r11               ; parked high + carry
    add  r30, r29               ; M[12] + parked low
    adc  r31, r11               ; parked high + carry
    mul  r10, r15               ; dA[6]·dA[7] → M[13]
    mov  r4, r0                 ; park it
    mov  r29, r1
    add  r31, r4                ; M[13] + parked low
    adc  r29, r11               ; parked high + carry
    mul  r20, r20               ; dA[0]² → M[0]
    movw r4, r0                 ; park it @r4=M[0]
    mul  r21, r21               ; dA[1]² → M[2]
    movw r20, r0                ; park it
    mul  r24, r24               ; dA[2]² → M[4]
    lsl  r6                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r7
    rol  r18
    adc  r0, r11                ; low + carry
    add  r6, r5                 ; M[1] + parked high @r6=M[1]
    adc  r7, r20                ; M[2] + parked low @r7=M[2]
    adc  r18, r21               ; M[3] + parked high @r18=M[3]
    adc  r0, r11                ; + carry
    movw r20, r0                ; park it
    mul  r25, r25               ; dA[3]² → M[6]
    movw r24, r0                ; park it
    mul  r27, r27               ; dA[4]² → M[8]
    lsl  r19                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r22
    rol  r23
    rol  r12
    adc  r0, r11                ; low + carry
    add  r19, r20               ; M[4] + parked low @r19=M[4]
    adc  r22, r21               ; M[5] + parked high @r22=M[5]
    adc  r23, r24               ; M[6] + parked low @r23=M[6]
    adc  r12, r25               ; M[7] + parked high @r12=M[7]
    adc  r0, r11                ; + carry
    movw r20, r0                ; park it
    mul  r26, r26               ; dA[5]² → M[10]
    movw r26, r0                ; park it
    mul  r10, r10               ; dA[6]² → M[12]
    lsl  r13                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r2
    rol  r3
    rol  r28
    adc  r0, r11                ; low + carry
    add  r13, r20               ; M[8] + parked low @r13=M[8]
    adc  r2, r21                ; M[9] + parked high @r2=M[9]
    adc  r26, r3                ; M[10] + parked low @r26=M[10]
    adc  r28, r27               ; M[11] + parked high @r28=M[11]
    adc  r0, r11                ; + carry
    movw r24, r0                ; park it
    mul  r15, r15               ; dA[7]² → M[14]
    clr  r11
    lsl  r30                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r31
    rol  r29
    rol  r11
    add  r24, r30               ; M[12] + parked low @r24=M[12]
    adc  r25, r31               ; M[13] + parked high @r25=M[13]
    adc  r29, r0                ; M[14] + low @r29=M[14]
    adc  r11, r1                ; M[15] + high @r11=M[15]
mp128_sqr_karatsuba.combine:    ; L + H − M in the middle
    lds  r3, scratch.L+0        ; Z[0]
    lds  r30, scratch.spill+0   ; pointer to r
    lds  r31, scratch.spill+1
    std  Z+0, r3                ; r[0]
    sub  r3, r4                 ; U − M
    lds  r21, scratch.L+1       ; Z[1]
    std  Z+1, r21               ; r[1]
    sbc  r21, r6                ; L[1] − M[1]
    lds  r5, scratch.L+2        ; Z[2]
    std  Z+2, r5                ; r[2]
    sbc  r5, r7                 ; L[2] − M[2]
    lds  r27, scratch.L+3       ; Z[3]
    std  Z+3, r27               ; r[3]
    sbc  r27, r18               ; L[3] − M[3]
    lds  r15, scratch.L+4       ; Z[4]
    std  Z+4, r15               ; r[4]
    sbc  r15, r19               ; L[4] − M[4]
    lds  r7, scratch.L+5        ; Z[5]
    std  Z+5, r7                ; r[5]
    sbc  r7, r22                ; L[5] − M[5]
    lds  r4, scratch.L+6        ; Z[6]
    std  Z+6, r4                ; r[6]
    sbc  r4, r23                ; L[6] − M[6]
    lds  r6, scratch.L+7        ; Z[7]
    std  Z+7, r6                ; r[7]
    sbc  r6, r12                ; L[7] − M[7]
    mov  r20, r14               ; copy H′[0]
    sbc  r20, r13               ; H′[0] − M[8]
    mov  r18, r16               ; copy H′[1]
    sbc  r18, r2                ; H′[1] − M[9]
    mov  r23, r17               ; copy H′[2]
    sbc  r23, r26               ; H′[2] − M[10]
    mov  r10, r8                ; copy H′[3]
    sbc  r10, r28               ; H′[3] − M[11]
    mov  r2, r9                 ; copy H′[4]
    sbc  r2, r24                ; H′[4] − M[12]
    lds  r28, scratch.spill+4   ; H′[5]
    mov  r26, r28               ; copy H′[5]
    sbc  r26, r25               ; H′[5] − M[13]
    lds  r12, scratch.spill+5   ; H′[6]
    mov  r22, r12               ; copy H′[6]
    sbc  r22, r29               ; H′[6] − M[14]
    lds  r19, scratch.spill+6   ; H′[7]
    mov  r25, r19               ; copy H′[7]
    sbc  r25, r11               ; H′[7] − M[15]
    sbc  r24, r24
    add  r3, r14                ; + H′, and the carries into its high half @r3=Z[8]
    std  Z+8, r3                ; r[8]
    adc  r21, r16               ; + H′[1] @r21=Z[9]
    std  Z+9, r21               ; r[9]
    adc  r5, r17                ; + H′[2] @r5=Z[10]
    std  Z+10, r5               ; r[10]
    adc  r27, r8                ; + H′[3] @r27=Z[11]
    std  Z+11, r27              ; r[11]
    adc  r15, r9                ; + H′[4] @r15=Z[12]
    std  Z+12, r15              ; r[12]
    adc  r7, r28                ; + H′[5] @r7=Z[13]
    std  Z+13, r7               ; r[13]
    adc  r4, r12                ; + H′[6] @r4=Z[14]
    std  Z+14, r4               ; r[14]
    adc  r6, r19                ; + H′[7] @r6=Z[15]
    std  Z+15, r6               ; r[15]
    lds  r17, scratch.spill+2   ; H′[8]
    adc  r20, r17               ; + H′[8] @r20=Z[16]
    std  Z+16, r20              ; r[16]
    lds  r20, scratch.spill+3   ; H′[9]
    adc  r18, r20               ; + H′[9] @r18=Z[17]
    std  Z+17, r18              ; r[17]
    lds  r27, scratch.spill+7   ; H′[10]
    adc  r23, r27               ; + H′[10] @r23=Z[18]
    std  Z+18, r23              ; r[18]
    lds  r15, scratch.spill+8   ; H′[11]
    adc  r10, r15               ; + H′[11] @r10=Z[19]
    std  Z+19, r10              ; r[19]
    lds  r5, scratch.spill+9    ; H′[12]
    adc  r2, r5                 ; + H′[12] @r2=Z[20]
    std  Z+20, r2               ; r[20]
    lds  r9, scratch.spill+10   ; H′[13]
    adc  r26, r9                ; + H′[13] @r26=Z[21]
    std  Z+21, r26              ; r[21]
    lds  r10, scratch.spill+11  ; H′[14]
    adc  r22, r10               ; + H′[14] @r22=Z[22]
    std  Z+22, r22              ; r[22]
    lds  r3, scratch.spill+12   ; H′[15]
    adc  r25, r3                ; + H′[15] @r25=Z[23]
    std  Z+23, r25              ; r[23]
    adc  r17, r24               ; H′[8] + mask @r17=Z[24]
    std  Z+24, r17              ; r[24]
    adc  r20, r24               ; H′[9] + mask @r20=Z[25]
    std  Z+25, r20              ; r[25]
    adc  r27, r24               ; H′[10] + mask @r27=Z[26]
    std  Z+26, r27              ; r[26]
    adc  r15, r24               ; H′[11] + mask @r15=Z[27]
    std  Z+27, r15              ; r[27]
    adc  r5, r24                ; H′[12] + mask @r5=Z[28]
    std  Z+28, r5               ; r[28]
    adc  r9, r24                ; H′[13] + mask @r9=Z[29]
    std  Z+29, r9               ; r[29]
    adc  r10, r24               ; H′[14] + mask @r10=Z[30]
    std  Z+30, r10              ; r[30]
    adc  r3, r24                ; H′[15] + mask @r3=Z[31]
    std  Z+31, r3               ; r[31]
mp128_sqr_karatsuba.leave:      ; restore the caller’s registers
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
    .size mp128_sqr_karatsuba, . - mp128_sqr_karatsuba
