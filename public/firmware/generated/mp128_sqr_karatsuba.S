; mp128_sqr_karatsuba: R = A², with levels = 1.
; A is 16 bytes at r23:r22, and R is 32 bytes at r25:r24, all little-endian.
; R must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. A mark such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 15
    .comm scratch.L, 16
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
    sts  scratch.spill+0, r24   ; pointer to R
    sts  scratch.spill+1, r25
    sts  scratch.spill+2, r30   ; pointer to A
    sts  scratch.spill+3, r31
mp128_sqr_karatsuba.L:          ; L = A[0..7]²
    ldd  r26, Z+0               ; A[0]
    ldd  r17, Z+1               ; A[1]
    mul  r26, r17               ; A[0]·A[1] → L[1]
    movw r10, r0                ; place it in two empty bytes
    ldd  r8, Z+3                ; A[3]
    mul  r26, r8                ; A[0]·A[3] → L[3]
    movw r22, r0                ; place it in two empty bytes
    ldd  r21, Z+5               ; A[5]
    mul  r26, r21               ; A[0]·A[5] → L[5]
    movw r28, r0                ; place it in two empty bytes
    ldd  r16, Z+7               ; A[7]
    mul  r26, r16               ; A[0]·A[7] → L[7]
    movw r14, r0                ; place it in two empty bytes
    ldd  r9, Z+2                ; A[2]
    mul  r26, r9                ; A[0]·A[2] → L[2]
    add  r11, r0                ; L[2] + low
    adc  r22, r1                ; L[3] + high
    clr  r20                    ; zero
    adc  r23, r20               ; L[4] + carry
    ldd  r2, Z+4                ; A[4]
    mul  r26, r2                ; A[0]·A[4] → L[4]
    add  r23, r0                ; L[4] + low
    adc  r28, r1                ; L[5] + high
    adc  r29, r20               ; L[6] + carry
    ldd  r24, Z+6               ; A[6]
    mul  r26, r24               ; A[0]·A[6] → L[6]
    add  r29, r0                ; L[6] + low
    adc  r14, r1                ; L[7] + high
    adc  r15, r20               ; L[8] + carry
    mul  r17, r2                ; A[1]·A[4] → L[5]
    movw r18, r0                ; park it
    mul  r17, r9                ; A[1]·A[2] → L[3]
    add  r22, r0                ; L[3] + low
    adc  r23, r1                ; L[4] + high
    adc  r28, r18               ; L[5] + parked low
    adc  r19, r20               ; parked high + carry
    mul  r17, r8                ; A[1]·A[3] → L[4]
    add  r23, r0                ; L[4] + low
    adc  r28, r1                ; L[5] + high
    adc  r19, r20               ; parked high + carry
    mul  r17, r16               ; A[1]·A[7] → L[8]
    mov  r6, r0                 ; park it
    mov  r3, r1
    mul  r17, r21               ; A[1]·A[5] → L[6]
    add  r29, r0                ; L[6] + low
    adc  r14, r1                ; L[7] + high
    adc  r15, r6                ; L[8] + parked low
    adc  r3, r20                ; parked high + carry
    mul  r17, r24               ; A[1]·A[6] → L[7]
    add  r29, r19               ; L[6] + parked high
    adc  r14, r0                ; L[7] + low
    adc  r15, r1                ; L[8] + high
    adc  r3, r20                ; parked high + carry
    mul  r9, r16                ; A[2]·A[7] → L[9]
    movw r4, r0                 ; park it
    mul  r9, r8                 ; A[2]·A[3] → L[5]
    movw r18, r0                ; park it
    mul  r9, r21                ; A[2]·A[5] → L[7]
    add  r28, r18               ; L[5] + parked low
    adc  r29, r19               ; L[6] + parked high
    adc  r14, r0                ; L[7] + low
    adc  r15, r1                ; L[8] + high
    adc  r3, r4                 ; L[9] + parked low
    adc  r5, r20                ; parked high + carry
    mul  r9, r2                 ; A[2]·A[4] → L[6]
    movw r6, r0                 ; park it
    mul  r9, r24                ; A[2]·A[6] → L[8]
    add  r29, r6                ; L[6] + parked low
    adc  r14, r7                ; L[7] + parked high
    adc  r15, r0                ; L[8] + low
    adc  r3, r1                 ; L[9] + high
    adc  r5, r20                ; parked high + carry
    mul  r8, r16                ; A[3]·A[7] → L[10]
    movw r12, r0                ; park it
    mul  r8, r2                 ; A[3]·A[4] → L[7]
    movw r18, r0                ; park it
    mul  r8, r24                ; A[3]·A[6] → L[9]
    add  r18, r14               ; L[7] + parked low
    adc  r19, r15               ; L[8] + parked high
    adc  r3, r0                 ; L[9] + low
    adc  r5, r1                 ; L[10] + high
    adc  r13, r20               ; parked high + carry
    mul  r8, r21                ; A[3]·A[5] → L[8]
    add  r19, r0                ; L[8] + low
    adc  r3, r1                 ; L[9] + high
    adc  r5, r12                ; L[10] + parked low
    adc  r13, r20               ; parked high + carry
    mul  r2, r16                ; A[4]·A[7] → L[11]
    movw r6, r0                 ; park it
    mul  r2, r21                ; A[4]·A[5] → L[9]
    add  r3, r0                 ; L[9] + low
    adc  r5, r1                 ; L[10] + high
    adc  r6, r13                ; L[11] + parked low
    adc  r7, r20                ; parked high + carry
    mul  r2, r24                ; A[4]·A[6] → L[10]
    add  r5, r0                 ; L[10] + low
    adc  r6, r1                 ; L[11] + high
    adc  r7, r20                ; parked high + carry
    mul  r21, r16               ; A[5]·A[7] → L[12]
    movw r14, r0                ; park it
    mul  r21, r24               ; A[5]·A[6] → L[11]
    add  r6, r0                 ; L[11] + low
    adc  r7, r1                 ; L[12] + high
    adc  r15, r20               ; parked high + carry
    add  r14, r7                ; L[12] + parked low
    adc  r15, r20               ; parked high + carry
    mul  r24, r16               ; A[6]·A[7] → L[13]
    mov  r4, r0                 ; park it
    mov  r7, r1
    add  r15, r4                ; L[13] + parked low
    adc  r7, r20                ; parked high + carry
    mul  r26, r26               ; A[0]² → L[0]
    movw r26, r0                ; park it @r26=L[0] @r26=Z[0]
    sts  scratch.L+0, r26       ; Z[0]
    mul  r17, r17               ; A[1]² → L[2]
    movw r12, r0                ; park it
    mul  r9, r9                 ; A[2]² → L[4]
    lsl  r10                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r11
    rol  r22
    adc  r0, r20                ; low + carry
    add  r10, r27               ; L[1] + parked high @r10=L[1] @r10=Z[1]
    sts  scratch.L+1, r10       ; Z[1]
    adc  r11, r12               ; L[2] + parked low @r11=L[2] @r11=Z[2]
    sts  scratch.L+2, r11       ; Z[2]
    adc  r22, r13               ; L[3] + parked high @r22=L[3] @r22=Z[3]
    sts  scratch.L+3, r22       ; Z[3]
    adc  r0, r20                ; + carry
    movw r12, r0                ; park it
    mul  r8, r8                 ; A[3]² → L[6]
    movw r26, r0                ; park it
    mul  r2, r2                 ; A[4]² → L[8]
    lsl  r23                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r28
    rol  r29
    rol  r18
    adc  r0, r20                ; low + carry
    add  r23, r12               ; L[4] + parked low @r23=L[4] @r23=Z[4]
    sts  scratch.L+4, r23       ; Z[4]
    adc  r28, r13               ; L[5] + parked high @r28=L[5] @r28=Z[5]
    sts  scratch.L+5, r28       ; Z[5]
    adc  r29, r26               ; L[6] + parked low @r29=L[6] @r29=Z[6]
    sts  scratch.L+6, r29       ; Z[6]
    adc  r18, r27               ; L[7] + parked high @r18=L[7] @r18=Z[7]
    sts  scratch.L+7, r18       ; Z[7]
    adc  r0, r20                ; + carry
    movw r10, r0                ; park it
    mul  r21, r21               ; A[5]² → L[10]
    movw r28, r0                ; park it
    mul  r24, r24               ; A[6]² → L[12]
    lsl  r19                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    rol  r6
    adc  r0, r20                ; low + carry
    add  r19, r10               ; L[8] + parked low @r19=L[8]
    adc  r11, r3                ; L[9] + parked high @r11=L[9]
    adc  r28, r5                ; L[10] + parked low @r28=L[10]
    adc  r29, r6                ; L[11] + parked high @r29=L[11]
    adc  r0, r20                ; + carry
    movw r4, r0                 ; park it
    mul  r16, r16               ; A[7]² → L[14]
    clr  r22
    lsl  r14                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r15
    rol  r7
    rol  r22
    add  r14, r4                ; L[12] + parked low @r14=L[12]
    adc  r15, r5                ; L[13] + parked high @r15=L[13]
    sts  scratch.L+13, r15      ; L[13]
    adc  r7, r0                 ; L[14] + low @r7=L[14]
    sts  scratch.L+14, r7       ; L[14]
    adc  r22, r1                ; L[15] + high @r22=L[15]
    sts  scratch.L+15, r22      ; L[15]
mp128_sqr_karatsuba.H:          ; H = A[8..15]²
    ldd  r22, Z+8               ; A[8]
    ldd  r23, Z+9               ; A[9]
    mul  r22, r23               ; A[8]·A[9] → H[1]
    movw r12, r0                ; place it in two empty bytes
    ldd  r4, Z+11               ; A[11]
    mul  r22, r4                ; A[8]·A[11] → H[3]
    movw r8, r0                 ; place it in two empty bytes
    ldd  r7, Z+13               ; A[13]
    mul  r22, r7                ; A[8]·A[13] → H[5]
    movw r2, r0                 ; place it in two empty bytes
    ldd  r10, Z+15              ; A[15]
    mul  r22, r10               ; A[8]·A[15] → H[7]
    movw r26, r0                ; place it in two empty bytes
    ldd  r6, Z+10               ; A[10]
    mul  r22, r6                ; A[8]·A[10] → H[2]
    add  r13, r0                ; H[2] + low
    adc  r8, r1                 ; H[3] + high
    adc  r9, r20                ; H[4] + carry
    ldd  r21, Z+12              ; A[12]
    mul  r22, r21               ; A[8]·A[12] → H[4]
    add  r9, r0                 ; H[4] + low
    adc  r2, r1                 ; H[5] + high
    adc  r3, r20                ; H[6] + carry
    ldd  r18, Z+14              ; A[14]
    mul  r22, r18               ; A[8]·A[14] → H[6]
    add  r3, r0                 ; H[6] + low
    adc  r26, r1                ; H[7] + high
    adc  r27, r20               ; H[8] + carry
    mul  r23, r21               ; A[9]·A[12] → H[5]
    movw r24, r0                ; park it
    mul  r23, r6                ; A[9]·A[10] → H[3]
    add  r8, r0                 ; H[3] + low
    adc  r9, r1                 ; H[4] + high
    adc  r24, r2                ; H[5] + parked low
    adc  r25, r20               ; parked high + carry
    mul  r23, r4                ; A[9]·A[11] → H[4]
    add  r9, r0                 ; H[4] + low
    adc  r24, r1                ; H[5] + high
    adc  r25, r20               ; parked high + carry
    mul  r23, r10               ; A[9]·A[15] → H[8]
    movw r30, r0                ; park it
    mul  r23, r7                ; A[9]·A[13] → H[6]
    add  r3, r0                 ; H[6] + low
    adc  r26, r1                ; H[7] + high
    adc  r27, r30               ; H[8] + parked low
    adc  r31, r20               ; parked high + carry
    mul  r23, r18               ; A[9]·A[14] → H[7]
    add  r25, r3                ; H[6] + parked high
    adc  r26, r0                ; H[7] + low
    adc  r27, r1                ; H[8] + high
    adc  r31, r20               ; parked high + carry
    mul  r6, r10                ; A[10]·A[15] → H[9]
    movw r16, r0                ; park it
    mul  r6, r4                 ; A[10]·A[11] → H[5]
    movw r2, r0                 ; park it
    mul  r6, r7                 ; A[10]·A[13] → H[7]
    add  r2, r24                ; H[5] + parked low
    adc  r3, r25                ; H[6] + parked high
    adc  r26, r0                ; H[7] + low
    adc  r27, r1                ; H[8] + high
    adc  r16, r31               ; H[9] + parked low
    adc  r17, r20               ; parked high + carry
    mul  r6, r21                ; A[10]·A[12] → H[6]
    movw r24, r0                ; park it
    mul  r6, r18                ; A[10]·A[14] → H[8]
    add  r3, r24                ; H[6] + parked low
    adc  r26, r25               ; H[7] + parked high
    adc  r27, r0                ; H[8] + low
    adc  r16, r1                ; H[9] + high
    adc  r17, r20               ; parked high + carry
    mul  r4, r10                ; A[11]·A[15] → H[10]
    movw r24, r0                ; park it
    mul  r4, r21                ; A[11]·A[12] → H[7]
    movw r30, r0                ; park it
    mul  r4, r18                ; A[11]·A[14] → H[9]
    add  r30, r26               ; H[7] + parked low
    adc  r31, r27               ; H[8] + parked high
    adc  r16, r0                ; H[9] + low
    adc  r17, r1                ; H[10] + high
    adc  r25, r20               ; parked high + carry
    mul  r4, r7                 ; A[11]·A[13] → H[8]
    add  r31, r0                ; H[8] + low
    adc  r16, r1                ; H[9] + high
    adc  r17, r24               ; H[10] + parked low
    adc  r25, r20               ; parked high + carry
    mul  r21, r10               ; A[12]·A[15] → H[11]
    movw r26, r0                ; park it
    mul  r21, r7                ; A[12]·A[13] → H[9]
    add  r16, r0                ; H[9] + low
    adc  r17, r1                ; H[10] + high
    adc  r26, r25               ; H[11] + parked low
    adc  r27, r20               ; parked high + carry
    mul  r21, r18               ; A[12]·A[14] → H[10]
    add  r17, r0                ; H[10] + low
    adc  r26, r1                ; H[11] + high
    adc  r27, r20               ; parked high + carry
    mul  r7, r10                ; A[13]·A[15] → H[12]
    mov  r24, r0                ; park it
    mov  r15, r1
    mul  r7, r18                ; A[13]·A[14] → H[11]
    add  r26, r0                ; H[11] + low
    adc  r27, r1                ; H[12] + high
    adc  r15, r20               ; parked high + carry
    add  r27, r24               ; H[12] + parked low
    adc  r15, r20               ; parked high + carry
    mul  r18, r10               ; A[14]·A[15] → H[13]
    movw r24, r0                ; park it
    add  r15, r24               ; H[13] + parked low
    adc  r25, r20               ; parked high + carry
    mul  r22, r22               ; A[8]² → H[0]
    mov  r24, r0                ; park it @r24=H[0]
    mov  r5, r1
    mul  r23, r23               ; A[9]² → H[2]
    movw r22, r0                ; park it
    mul  r6, r6                 ; A[10]² → H[4]
    lsl  r12                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r13
    rol  r8
    adc  r0, r20                ; low + carry
    add  r12, r5                ; H[1] + parked high @r12=H[1]
    adc  r13, r22               ; H[2] + parked low @r13=H[2]
    adc  r8, r23                ; H[3] + parked high @r8=H[3]
    adc  r0, r20                ; + carry
    movw r22, r0                ; park it
    mul  r4, r4                 ; A[11]² → H[6]
    movw r4, r0                 ; park it
    mul  r21, r21               ; A[12]² → H[8]
    lsl  r9                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r2
    rol  r3
    rol  r30
    adc  r0, r20                ; low + carry
    add  r9, r22                ; H[4] + parked low @r9=H[4]
    adc  r2, r23                ; H[5] + parked high @r2=H[5]
    adc  r3, r4                 ; H[6] + parked low @r3=H[6]
    adc  r30, r5                ; H[7] + parked high @r30=H[7]
    adc  r0, r20                ; + carry
    movw r4, r0                 ; park it
    mul  r7, r7                 ; A[13]² → H[10]
    movw r22, r0                ; park it
    mul  r18, r18               ; A[14]² → H[12]
    lsl  r31                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r16
    rol  r17
    rol  r26
    adc  r0, r20                ; low + carry
    add  r31, r4                ; H[8] + parked low @r31=H[8]
    adc  r16, r5                ; H[9] + parked high @r16=H[9]
    adc  r17, r22               ; H[10] + parked low @r17=H[10]
    adc  r23, r26               ; H[11] + parked high @r23=H[11]
    adc  r0, r20                ; + carry
    movw r4, r0                 ; park it
    mul  r10, r10               ; A[15]² → H[14]
    clr  r22
    lsl  r27                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r15
    rol  r25
    rol  r22
    add  r4, r27                ; H[12] + parked low @r4=H[12]
    adc  r5, r15                ; H[13] + parked high @r5=H[13]
    adc  r25, r0                ; H[14] + low @r25=H[14]
    adc  r22, r1                ; H[15] + high @r22=H[15]
mp128_sqr_karatsuba.merge:      ; H′ = H + high half of L
    add  r24, r19               ; H[0] + L[8]
    adc  r12, r11               ; H[1] + L[9]
    adc  r13, r28               ; H[2] + L[10]
    adc  r8, r29                ; H[3] + L[11]
    adc  r9, r14                ; H[4] + L[12]
    lds  r14, scratch.L+13      ; L[13]
    adc  r2, r14                ; H[5] + L[13]
    sts  scratch.spill+4, r2    ; H′[5]
    lds  r28, scratch.L+14      ; L[14]
    adc  r3, r28                ; H[6] + L[14]
    sts  scratch.spill+5, r3    ; H′[6]
    lds  r28, scratch.L+15      ; L[15]
    adc  r30, r28               ; H[7] + L[15]
    sts  scratch.spill+6, r30   ; H′[7]
    adc  r31, r20               ; H[8] + carry
    sts  scratch.spill+7, r31   ; H′[8]
    adc  r16, r20               ; H[9] + carry
    sts  scratch.spill+8, r16   ; H′[9]
    adc  r17, r20               ; H[10] + carry
    sts  scratch.spill+9, r17   ; H′[10]
    adc  r23, r20               ; H[11] + carry
    sts  scratch.spill+10, r23  ; H′[11]
    adc  r4, r20                ; H[12] + carry
    sts  scratch.spill+11, r4   ; H′[12]
    adc  r5, r20                ; H[13] + carry
    sts  scratch.spill+12, r5   ; H′[13]
    adc  r25, r20               ; H[14] + carry
    sts  scratch.spill+13, r25  ; H′[14]
    adc  r22, r20               ; H[15] + carry
    sts  scratch.spill+14, r22  ; H′[15]
mp128_sqr_karatsuba.differences: ; |low half − high half|
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r15, Z+0               ; A[0]
    ldd  r2, Z+8                ; A[8]
    sub  r15, r2                ; A[0] − A[8]
    ldd  r17, Z+1               ; A[1]
    ldd  r11, Z+9               ; A[9]
    sbc  r17, r11               ; A[1] − A[9]
    ldd  r14, Z+2               ; A[2]
    sbc  r14, r6                ; A[2] − A[10]
    ldd  r29, Z+3               ; A[3]
    ldd  r26, Z+11              ; A[11]
    sbc  r29, r26               ; A[3] − A[11]
    ldd  r28, Z+4               ; A[4]
    sbc  r28, r21               ; A[4] − A[12]
    ldd  r21, Z+5               ; A[5]
    sbc  r21, r7                ; A[5] − A[13]
    ldd  r25, Z+6               ; A[6]
    sbc  r25, r18               ; A[6] − A[14]
    ldd  r30, Z+7               ; A[7]
    sbc  r30, r10               ; A[7] − A[15]
    sbc  r27, r27               ; FF if that was negative
    eor  r15, r27               ; if so, negate: flip the bits and subtract −1
    sub  r15, r27               ; − mask
    eor  r17, r27               ; ⊕ mask
    sbc  r17, r27               ; − mask
    eor  r14, r27               ; ⊕ mask
    sbc  r14, r27               ; − mask
    eor  r29, r27               ; ⊕ mask
    sbc  r29, r27               ; − mask
    eor  r28, r27               ; ⊕ mask
    sbc  r28, r27               ; − mask
    eor  r21, r27               ; ⊕ mask
    sbc  r21, r27               ; − mask
    eor  r25, r27               ; ⊕ mask
    sbc  r25, r27               ; − mask
    eor  r30, r27               ; ⊕ mask
    sbc  r30, r27               ; − mask
mp128_sqr_karatsuba.M:          ; M = dA[0..7]²
    mul  r15, r17               ; dA[0]·dA[1] → M[1]
    movw r6, r0                 ; place it in two empty bytes
    mul  r15, r29               ; dA[0]·dA[3] → M[3]
    movw r4, r0                 ; place it in two empty bytes
    mul  r15, r21               ; dA[0]·dA[5] → M[5]
    movw r2, r0                 ; place it in two empty bytes
    mul  r15, r30               ; dA[0]·dA[7] → M[7]
    movw r26, r0                ; place it in two empty bytes
    mul  r15, r14               ; dA[0]·dA[2] → M[2]
    add  r7, r0                 ; M[2] + low
    adc  r4, r1                 ; M[3] + high
    adc  r5, r20                ; M[4] + carry
    mul  r15, r28               ; dA[0]·dA[4] → M[4]
    add  r5, r0                 ; M[4] + low
    adc  r2, r1                 ; M[5] + high
    adc  r3, r20                ; M[6] + carry
    mul  r15, r25               ; dA[0]·dA[6] → M[6]
    add  r3, r0                 ; M[6] + low
    adc  r26, r1                ; M[7] + high
    adc  r27, r20               ; M[8] + carry
    mul  r17, r28               ; dA[1]·dA[4] → M[5]
    movw r22, r0                ; park it
    mul  r17, r14               ; dA[1]·dA[2] → M[3]
    add  r4, r0                 ; M[3] + low
    adc  r5, r1                 ; M[4] + high
    adc  r2, r22                ; M[5] + parked low
    adc  r23, r20               ; parked high + carry
    mul  r17, r29               ; dA[1]·dA[3] → M[4]
    add  r5, r0                 ; M[4] + low
    adc  r2, r1                 ; M[5] + high
    adc  r23, r20               ; parked high + carry
    mul  r17, r30               ; dA[1]·dA[7] → M[8]
    movw r10, r0                ; park it
    mul  r17, r21               ; dA[1]·dA[5] → M[6]
    add  r3, r0                 ; M[6] + low
    adc  r26, r1                ; M[7] + high
    adc  r27, r10               ; M[8] + parked low
    adc  r11, r20               ; parked high + carry
    mul  r17, r25               ; dA[1]·dA[6] → M[7]
    add  r3, r23                ; M[6] + parked high
    adc  r26, r0                ; M[7] + low
    adc  r27, r1                ; M[8] + high
    adc  r11, r20               ; parked high + carry
    mul  r14, r30               ; dA[2]·dA[7] → M[9]
    movw r22, r0                ; park it
    mul  r14, r29               ; dA[2]·dA[3] → M[5]
    movw r18, r0                ; park it
    mul  r14, r21               ; dA[2]·dA[5] → M[7]
    add  r18, r2                ; M[5] + parked low
    adc  r19, r3                ; M[6] + parked high
    adc  r26, r0                ; M[7] + low
    adc  r27, r1                ; M[8] + high
    adc  r22, r11               ; M[9] + parked low
    adc  r23, r20               ; parked high + carry
    mul  r14, r28               ; dA[2]·dA[4] → M[6]
    movw r2, r0                 ; park it
    mul  r14, r25               ; dA[2]·dA[6] → M[8]
    add  r19, r2                ; M[6] + parked low
    adc  r26, r3                ; M[7] + parked high
    adc  r27, r0                ; M[8] + low
    adc  r22, r1                ; M[9] + high
    adc  r23, r20               ; parked high + carry
    mul  r29, r30               ; dA[3]·dA[7] → M[10]
    movw r2, r0                 ; park it
    mul  r29, r28               ; dA[3]·dA[4] → M[7]
    movw r10, r0                ; park it
    mul  r29, r25               ; dA[3]·dA[6] → M[9]
    add  r26, r10               ; M[7] + parked low
    adc  r27, r11               ; M[8] + parked high
    adc  r22, r0                ; M[9] + low
    adc  r23, r1                ; M[10] + high
    adc  r3, r20                ; parked high + carry
    mul  r29, r21               ; dA[3]·dA[5] → M[8]
    add  r27, r0                ; M[8] + low
    adc  r22, r1                ; M[9] + high
    adc  r2, r23                ; M[10] + parked low
    adc  r3, r20                ; parked high + carry
    mul  r28, r30               ; dA[4]·dA[7] → M[11]
    mov  r10, r0                ; park it
    mov  r31, r1
    mul  r28, r21               ; dA[4]·dA[5] → M[9]
    add  r22, r0                ; M[9] + low
    adc  r2, r1                 ; M[10] + high
    adc  r3, r10                ; M[11] + parked low
    adc  r31, r20               ; parked high + carry
    mul  r28, r25               ; dA[4]·dA[6] → M[10]
    add  r2, r0                 ; M[10] + low
    adc  r3, r1                 ; M[11] + high
    adc  r31, r20               ; parked high + carry
    mul  r21, r30               ; dA[5]·dA[7] → M[12]
    mov  r10, r0                ; park it
    mov  r23, r1
    mul  r21, r25               ; dA[5]·dA[6] → M[11]
    add  r3, r0                 ; M[11] + low
    adc  r31, r1                ; M[12] + high
    adc  r23, r20               ; parked high + carry
    add  r31, r10               ; M[12] + parked low
    adc  r23, r20               ; parked high + carry
    mul  r25, r30               ; dA[6]·dA[7] → M[13]
    movw r10, r0                ; park it
    add  r23, r10               ; M[13] + parked low
    adc  r11, r20               ; parked high + carry
    mul  r15, r15               ; dA[0]² → M[0]
    mov  r10, r0                ; park it @r10=M[0]
    mov  r15, r1
    mul  r17, r17               ; dA[1]² → M[2]
    movw r16, r0                ; park it
    mul  r14, r14               ; dA[2]² → M[4]
    lsl  r6                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r7
    rol  r4
    adc  r0, r20                ; low + carry
    add  r6, r15                ; M[1] + parked high @r6=M[1]
    adc  r7, r16                ; M[2] + parked low @r7=M[2]
    adc  r4, r17                ; M[3] + parked high @r4=M[3]
    adc  r0, r20                ; + carry
    movw r16, r0                ; park it
    mul  r29, r29               ; dA[3]² → M[6]
    movw r14, r0                ; park it
    mul  r28, r28               ; dA[4]² → M[8]
    lsl  r5                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r18
    rol  r19
    rol  r26
    adc  r0, r20                ; low + carry
    add  r5, r16                ; M[4] + parked low @r5=M[4]
    adc  r18, r17               ; M[5] + parked high @r18=M[5]
    adc  r19, r14               ; M[6] + parked low @r19=M[6]
    adc  r26, r15               ; M[7] + parked high @r26=M[7]
    adc  r0, r20                ; + carry
    movw r16, r0                ; park it
    mul  r21, r21               ; dA[5]² → M[10]
    movw r28, r0                ; park it
    mul  r25, r25               ; dA[6]² → M[12]
    lsl  r27                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r22
    rol  r2
    rol  r3
    adc  r0, r20                ; low + carry
    add  r27, r16               ; M[8] + parked low @r27=M[8]
    adc  r22, r17               ; M[9] + parked high @r22=M[9]
    adc  r28, r2                ; M[10] + parked low @r28=M[10]
    adc  r29, r3                ; M[11] + parked high @r29=M[11]
    adc  r0, r20                ; + carry
    movw r16, r0                ; park it
    mul  r30, r30               ; dA[7]² → M[14]
    clr  r14
    lsl  r31                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r23
    rol  r11
    rol  r14
    add  r16, r31               ; M[12] + parked low @r16=M[12]
    adc  r23, r17               ; M[13] + parked high @r23=M[13]
    adc  r11, r0                ; M[14] + low @r11=M[14]
    adc  r14, r1                ; M[15] + high @r14=M[15]
mp128_sqr_karatsuba.combine:    ; L + H − M in the middle
    lds  r25, scratch.L+0       ; Z[0]
    lds  r30, scratch.spill+0   ; pointer to R
    lds  r31, scratch.spill+1
    std  Z+0, r25               ; R[0]
    sub  r25, r10               ; U − M
    lds  r10, scratch.L+1       ; Z[1]
    std  Z+1, r10               ; R[1]
    sbc  r10, r6                ; L[1] − M[1]
    lds  r17, scratch.L+2       ; Z[2]
    std  Z+2, r17               ; R[2]
    sbc  r17, r7                ; L[2] − M[2]
    lds  r7, scratch.L+3        ; Z[3]
    std  Z+3, r7                ; R[3]
    sbc  r7, r4                 ; L[3] − M[3]
    lds  r15, scratch.L+4       ; Z[4]
    std  Z+4, r15               ; R[4]
    sbc  r15, r5                ; L[4] − M[4]
    lds  r20, scratch.L+5       ; Z[5]
    std  Z+5, r20               ; R[5]
    sbc  r20, r18               ; L[5] − M[5]
    lds  r4, scratch.L+6        ; Z[6]
    std  Z+6, r4                ; R[6]
    sbc  r4, r19                ; L[6] − M[6]
    lds  r18, scratch.L+7       ; Z[7]
    std  Z+7, r18               ; R[7]
    sbc  r18, r26               ; L[7] − M[7]
    mov  r21, r24               ; copy H′[0]
    sbc  r21, r27               ; H′[0] − M[8]
    mov  r26, r12               ; copy H′[1]
    sbc  r26, r22               ; H′[1] − M[9]
    mov  r27, r13               ; copy H′[2]
    sbc  r27, r28               ; H′[2] − M[10]
    mov  r28, r8                ; copy H′[3]
    sbc  r28, r29               ; H′[3] − M[11]
    mov  r22, r9                ; copy H′[4]
    sbc  r22, r16               ; H′[4] − M[12]
    lds  r29, scratch.spill+4   ; H′[5]
    mov  r3, r29                ; copy H′[5]
    sbc  r3, r23                ; H′[5] − M[13]
    lds  r16, scratch.spill+5   ; H′[6]
    mov  r23, r16               ; copy H′[6]
    sbc  r23, r11               ; H′[6] − M[14]
    lds  r11, scratch.spill+6   ; H′[7]
    mov  r19, r11               ; copy H′[7]
    sbc  r19, r14               ; H′[7] − M[15]
    sbc  r6, r6
    add  r25, r24               ; + H′, and the carries into its high half @r25=Z[8]
    std  Z+8, r25               ; R[8]
    adc  r10, r12               ; + H′[1] @r10=Z[9]
    std  Z+9, r10               ; R[9]
    adc  r17, r13               ; + H′[2] @r17=Z[10]
    std  Z+10, r17              ; R[10]
    adc  r7, r8                 ; + H′[3] @r7=Z[11]
    std  Z+11, r7               ; R[11]
    adc  r15, r9                ; + H′[4] @r15=Z[12]
    std  Z+12, r15              ; R[12]
    adc  r20, r29               ; + H′[5] @r20=Z[13]
    std  Z+13, r20              ; R[13]
    adc  r4, r16                ; + H′[6] @r4=Z[14]
    std  Z+14, r4               ; R[14]
    adc  r18, r11               ; + H′[7] @r18=Z[15]
    std  Z+15, r18              ; R[15]
    lds  r20, scratch.spill+7   ; H′[8]
    adc  r21, r20               ; + H′[8] @r21=Z[16]
    std  Z+16, r21              ; R[16]
    lds  r10, scratch.spill+8   ; H′[9]
    adc  r26, r10               ; + H′[9] @r26=Z[17]
    std  Z+17, r26              ; R[17]
    lds  r2, scratch.spill+9    ; H′[10]
    adc  r27, r2                ; + H′[10] @r27=Z[18]
    std  Z+18, r27              ; R[18]
    lds  r7, scratch.spill+10   ; H′[11]
    adc  r28, r7                ; + H′[11] @r28=Z[19]
    std  Z+19, r28              ; R[19]
    lds  r24, scratch.spill+11  ; H′[12]
    adc  r22, r24               ; + H′[12] @r22=Z[20]
    std  Z+20, r22              ; R[20]
    lds  r9, scratch.spill+12   ; H′[13]
    adc  r3, r9                 ; + H′[13] @r3=Z[21]
    std  Z+21, r3               ; R[21]
    lds  r15, scratch.spill+13  ; H′[14]
    adc  r23, r15               ; + H′[14] @r23=Z[22]
    std  Z+22, r23              ; R[22]
    lds  r11, scratch.spill+14  ; H′[15]
    adc  r19, r11               ; + H′[15] @r19=Z[23]
    std  Z+23, r19              ; R[23]
    adc  r20, r6                ; H′[8] + mask @r20=Z[24]
    std  Z+24, r20              ; R[24]
    adc  r10, r6                ; H′[9] + mask @r10=Z[25]
    std  Z+25, r10              ; R[25]
    adc  r2, r6                 ; H′[10] + mask @r2=Z[26]
    std  Z+26, r2               ; R[26]
    adc  r7, r6                 ; H′[11] + mask @r7=Z[27]
    std  Z+27, r7               ; R[27]
    adc  r24, r6                ; H′[12] + mask @r24=Z[28]
    std  Z+28, r24              ; R[28]
    adc  r9, r6                 ; H′[13] + mask @r9=Z[29]
    std  Z+29, r9               ; R[29]
    adc  r15, r6                ; H′[14] + mask @r15=Z[30]
    std  Z+30, r15              ; R[30]
    adc  r11, r6                ; H′[15] + mask @r11=Z[31]
    std  Z+31, r11              ; R[31]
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
