; mp160_sqr_karatsuba: r = A², with levels = 1.
; A is 20 bytes at r23:r22, and r is 40 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 22
    .comm scratch.L, 20
    .comm scratch.M, 1
    .section .text.mp160_sqr_karatsuba, "ax", @progbits
    .global mp160_sqr_karatsuba
    .type mp160_sqr_karatsuba, @function
mp160_sqr_karatsuba:
mp160_sqr_karatsuba.enter:      ; save the caller’s registers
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
mp160_sqr_karatsuba.L:          ; L = A[0..9]²
    ldd  r9, Z+0                ; A[0]
    ldd  r29, Z+1               ; A[1]
    mul  r9, r29                ; A[0]·A[1] → L[1]
    movw r6, r0                 ; place it in two empty bytes
    ldd  r8, Z+3                ; A[3]
    mul  r9, r8                 ; A[0]·A[3] → L[3]
    movw r22, r0                ; place it in two empty bytes
    ldd  r24, Z+5               ; A[5]
    mul  r9, r24                ; A[0]·A[5] → L[5]
    movw r12, r0                ; place it in two empty bytes
    ldd  r4, Z+7                ; A[7]
    mul  r9, r4                 ; A[0]·A[7] → L[7]
    movw r26, r0                ; place it in two empty bytes
    ldd  r28, Z+9               ; A[9]
    mul  r9, r28                ; A[0]·A[9] → L[9]
    movw r16, r0                ; place it in two empty bytes
    ldd  r5, Z+2                ; A[2]
    mul  r9, r5                 ; A[0]·A[2] → L[2]
    add  r7, r0                 ; L[2] + low
    adc  r22, r1                ; L[3] + high
    clr  r25                    ; zero
    adc  r23, r25               ; L[4] + carry
    ldd  r21, Z+4               ; A[4]
    mul  r9, r21                ; A[0]·A[4] → L[4]
    add  r23, r0                ; L[4] + low
    adc  r12, r1                ; L[5] + high
    adc  r13, r25               ; L[6] + carry
    ldd  r3, Z+6                ; A[6]
    mul  r9, r3                 ; A[0]·A[6] → L[6]
    add  r13, r0                ; L[6] + low
    adc  r26, r1                ; L[7] + high
    adc  r27, r25               ; L[8] + carry
    ldd  r2, Z+8                ; A[8]
    mul  r9, r2                 ; A[0]·A[8] → L[8]
    add  r27, r0                ; L[8] + low
    adc  r16, r1                ; L[9] + high
    adc  r17, r25               ; L[10] + carry
    mul  r29, r21               ; A[1]·A[4] → L[5]
    movw r18, r0                ; park it
    mul  r29, r5                ; A[1]·A[2] → L[3]
    add  r22, r0                ; L[3] + low
    adc  r23, r1                ; L[4] + high
    adc  r18, r12               ; L[5] + parked low
    adc  r19, r25               ; parked high + carry
    mul  r29, r8                ; A[1]·A[3] → L[4]
    add  r23, r0                ; L[4] + low
    adc  r18, r1                ; L[5] + high
    adc  r19, r25               ; parked high + carry
    mul  r29, r28               ; A[1]·A[9] → L[10]
    movw r10, r0                ; park it
    mul  r29, r24               ; A[1]·A[5] → L[6]
    movw r14, r0                ; park it
    mul  r29, r4                ; A[1]·A[7] → L[8]
    add  r14, r13               ; L[6] + parked low
    adc  r26, r15               ; L[7] + parked high
    adc  r27, r0                ; L[8] + low
    adc  r16, r1                ; L[9] + high
    adc  r17, r10               ; L[10] + parked low
    adc  r11, r25               ; parked high + carry
    mul  r29, r3                ; A[1]·A[6] → L[7]
    movw r12, r0                ; park it
    mul  r29, r2                ; A[1]·A[8] → L[9]
    add  r19, r14               ; L[6] + parked high
    adc  r12, r26               ; L[7] + parked low
    adc  r27, r13               ; L[8] + parked high
    adc  r16, r0                ; L[9] + low
    adc  r17, r1                ; L[10] + high
    adc  r11, r25               ; parked high + carry
    mul  r5, r24                ; A[2]·A[5] → L[7]
    movw r14, r0                ; park it
    mul  r5, r8                 ; A[2]·A[3] → L[5]
    add  r18, r0                ; L[5] + low
    adc  r19, r1                ; L[6] + high
    adc  r14, r12               ; L[7] + parked low
    adc  r15, r25               ; parked high + carry
    mul  r5, r21                ; A[2]·A[4] → L[6]
    add  r19, r0                ; L[6] + low
    adc  r14, r1                ; L[7] + high
    adc  r15, r25               ; parked high + carry
    mul  r5, r28                ; A[2]·A[9] → L[11]
    movw r12, r0                ; park it
    mul  r5, r3                 ; A[2]·A[6] → L[8]
    mov  r10, r0                ; park it
    mov  r20, r1
    mul  r5, r2                 ; A[2]·A[8] → L[10]
    add  r27, r10               ; L[8] + parked low
    adc  r16, r20               ; L[9] + parked high
    adc  r17, r0                ; L[10] + low
    adc  r11, r1                ; L[11] + high
    adc  r13, r25               ; parked high + carry
    mul  r5, r4                 ; A[2]·A[7] → L[9]
    add  r15, r27               ; L[8] + parked high
    adc  r16, r0                ; L[9] + low
    adc  r17, r1                ; L[10] + high
    adc  r12, r11               ; L[11] + parked low
    adc  r13, r25               ; parked high + carry
    mul  r8, r3                 ; A[3]·A[6] → L[9]
    movw r26, r0                ; park it
    mul  r8, r21                ; A[3]·A[4] → L[7]
    add  r14, r0                ; L[7] + low
    adc  r15, r1                ; L[8] + high
    adc  r26, r16               ; L[9] + parked low
    adc  r27, r25               ; parked high + carry
    mul  r8, r24                ; A[3]·A[5] → L[8]
    add  r15, r0                ; L[8] + low
    adc  r26, r1                ; L[9] + high
    adc  r27, r25               ; parked high + carry
    mul  r8, r28                ; A[3]·A[9] → L[12]
    mov  r16, r0                ; park it
    mov  r20, r1
    mul  r8, r4                 ; A[3]·A[7] → L[10]
    add  r17, r0                ; L[10] + low
    adc  r12, r1                ; L[11] + high
    adc  r13, r16               ; L[12] + parked low
    adc  r20, r25               ; parked high + carry
    mul  r8, r2                 ; A[3]·A[8] → L[11]
    add  r27, r17               ; L[10] + parked high
    adc  r12, r0                ; L[11] + low
    adc  r13, r1                ; L[12] + high
    adc  r20, r25               ; parked high + carry
    mul  r21, r28               ; A[4]·A[9] → L[13]
    movw r16, r0                ; park it
    mul  r21, r24               ; A[4]·A[5] → L[9]
    movw r10, r0                ; park it
    mul  r21, r4                ; A[4]·A[7] → L[11]
    add  r10, r26               ; L[9] + parked low
    adc  r11, r27               ; L[10] + parked high
    adc  r12, r0                ; L[11] + low
    adc  r13, r1                ; L[12] + high
    adc  r16, r20               ; L[13] + parked low
    adc  r17, r25               ; parked high + carry
    mul  r21, r3                ; A[4]·A[6] → L[10]
    movw r26, r0                ; park it
    mul  r21, r2                ; A[4]·A[8] → L[12]
    add  r11, r26               ; L[10] + parked low
    adc  r12, r27               ; L[11] + parked high
    adc  r13, r0                ; L[12] + low
    adc  r16, r1                ; L[13] + high
    adc  r17, r25               ; parked high + carry
    mul  r24, r28               ; A[5]·A[9] → L[14]
    movw r20, r0                ; park it
    mul  r24, r3                ; A[5]·A[6] → L[11]
    movw r26, r0                ; park it
    mul  r24, r2                ; A[5]·A[8] → L[13]
    add  r12, r26               ; L[11] + parked low
    adc  r13, r27               ; L[12] + parked high
    adc  r16, r0                ; L[13] + low
    adc  r17, r1                ; L[14] + high
    adc  r21, r25               ; parked high + carry
    mul  r24, r4                ; A[5]·A[7] → L[12]
    add  r13, r0                ; L[12] + low
    adc  r16, r1                ; L[13] + high
    adc  r17, r20               ; L[14] + parked low
    adc  r21, r25               ; parked high + carry
    mul  r3, r28                ; A[6]·A[9] → L[15]
    movw r26, r0                ; park it
    mul  r3, r4                 ; A[6]·A[7] → L[13]
    add  r16, r0                ; L[13] + low
    adc  r17, r1                ; L[14] + high
    adc  r26, r21               ; L[15] + parked low
    adc  r27, r25               ; parked high + carry
    mul  r3, r2                 ; A[6]·A[8] → L[14]
    add  r17, r0                ; L[14] + low
    adc  r26, r1                ; L[15] + high
    adc  r27, r25               ; parked high + carry
    mul  r4, r28                ; A[7]·A[9] → L[16]
    movw r20, r0                ; park it
    mul  r4, r2                 ; A[7]·A[8] → L[15]
    add  r26, r0                ; L[15] + low
    adc  r27, r1                ; L[16] + high
    adc  r21, r25               ; parked high + carry
    add  r20, r27               ; L[16] + parked low
    adc  r21, r25               ; parked high + carry
    mul  r2, r28                ; A[8]·A[9] → L[17]
    mov  r28, r0                ; park it
    mov  r27, r1
    add  r21, r28               ; L[17] + parked low
    adc  r27, r25               ; parked high + carry
    mul  r9, r9                 ; A[0]² → L[0]
    mov  r28, r0                ; park it @r28=L[0] @r28=Z[0]
    mov  r9, r1
    sts  scratch.L+0, r28       ; Z[0]
    mul  r29, r29               ; A[1]² → L[2]
    movw r28, r0                ; park it
    mul  r5, r5                 ; A[2]² → L[4]
    lsl  r6                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r7
    rol  r22
    adc  r0, r25                ; low + carry
    add  r9, r6                 ; L[1] + parked high @r9=L[1] @r9=Z[1]
    sts  scratch.L+1, r9        ; Z[1]
    adc  r7, r28                ; L[2] + parked low @r7=L[2] @r7=Z[2]
    sts  scratch.L+2, r7        ; Z[2]
    adc  r22, r29               ; L[3] + parked high @r22=L[3] @r22=Z[3]
    sts  scratch.L+3, r22       ; Z[3]
    adc  r0, r25                ; + carry
    movw r28, r0                ; park it
    mul  r8, r8                 ; A[3]² → L[6]
    movw r8, r0                 ; park it
    ldd  r7, Z+4                ; A[4]
    mul  r7, r7                 ; A[4]² → L[8]
    lsl  r23                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r18
    rol  r19
    rol  r14
    adc  r0, r25                ; low + carry
    add  r23, r28               ; L[4] + parked low @r23=L[4] @r23=Z[4]
    sts  scratch.L+4, r23       ; Z[4]
    adc  r18, r29               ; L[5] + parked high @r18=L[5] @r18=Z[5]
    sts  scratch.L+5, r18       ; Z[5]
    adc  r19, r8                ; L[6] + parked low @r19=L[6] @r19=Z[6]
    sts  scratch.L+6, r19       ; Z[6]
    adc  r14, r9                ; L[7] + parked high @r14=L[7] @r14=Z[7]
    sts  scratch.L+7, r14       ; Z[7]
    adc  r0, r25                ; + carry
    movw r28, r0                ; park it
    mul  r24, r24               ; A[5]² → L[10]
    movw r6, r0                 ; park it
    mul  r3, r3                 ; A[6]² → L[12]
    lsl  r15                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r10
    rol  r11
    rol  r12
    adc  r0, r25                ; low + carry
    add  r15, r28               ; L[8] + parked low @r15=L[8] @r15=Z[8]
    sts  scratch.L+8, r15       ; Z[8]
    adc  r10, r29               ; L[9] + parked high @r10=L[9] @r10=Z[9]
    sts  scratch.L+9, r10       ; Z[9]
    adc  r11, r6                ; L[10] + parked low @r11=L[10]
    adc  r12, r7                ; L[11] + parked high @r12=L[11]
    adc  r0, r25                ; + carry
    movw r28, r0                ; park it
    mul  r4, r4                 ; A[7]² → L[14]
    movw r4, r0                 ; park it
    mul  r2, r2                 ; A[8]² → L[16]
    lsl  r13                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r16
    rol  r17
    rol  r26
    adc  r0, r25                ; low + carry
    add  r28, r13               ; L[12] + parked low @r28=L[12]
    adc  r29, r16               ; L[13] + parked high @r29=L[13]
    adc  r17, r4                ; L[14] + parked low @r17=L[14]
    adc  r26, r5                ; L[15] + parked high @r26=L[15]
    sts  scratch.L+15, r26      ; L[15]
    adc  r0, r25                ; + carry
    movw r2, r0                 ; park it
    ldd  r24, Z+9               ; A[9]
    mul  r24, r24               ; A[9]² → L[18]
    clr  r5
    lsl  r20                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r21
    rol  r27
    rol  r5
    add  r2, r20                ; L[16] + parked low @r2=L[16]
    sts  scratch.L+16, r2       ; L[16]
    adc  r3, r21                ; L[17] + parked high @r3=L[17]
    sts  scratch.L+17, r3       ; L[17]
    adc  r27, r0                ; L[18] + low @r27=L[18]
    sts  scratch.L+18, r27      ; L[18]
    adc  r5, r1                 ; L[19] + high @r5=L[19]
    sts  scratch.L+19, r5       ; L[19]
mp160_sqr_karatsuba.H:          ; H′ = A[10..19]² + high half of L
    ldd  r7, Z+10               ; A[10]
    ldd  r22, Z+11              ; A[11]
    mul  r7, r22                ; A[10]·A[11] → H[1]
    mov  r10, r0                ; place it in two empty bytes
    mov  r13, r1
    ldd  r23, Z+13              ; A[13]
    mul  r7, r23                ; A[10]·A[13] → H[3]
    movw r18, r0                ; place it in two empty bytes
    ldd  r9, Z+15               ; A[15]
    mul  r7, r9                 ; A[10]·A[15] → H[5]
    movw r2, r0                 ; place it in two empty bytes
    ldd  r26, Z+17              ; A[17]
    mul  r7, r26                ; A[10]·A[17] → H[7]
    movw r20, r0                ; place it in two empty bytes
    ldd  r8, Z+19               ; A[19]
    mul  r7, r8                 ; A[10]·A[19] → H[9]
    movw r14, r0                ; place it in two empty bytes
    ldd  r16, Z+12              ; A[12]
    mul  r7, r16                ; A[10]·A[12] → H[2]
    add  r13, r0                ; H[2] + low
    adc  r18, r1                ; H[3] + high
    adc  r19, r25               ; H[4] + carry
    ldd  r24, Z+14              ; A[14]
    mul  r7, r24                ; A[10]·A[14] → H[4]
    add  r19, r0                ; H[4] + low
    adc  r2, r1                 ; H[5] + high
    adc  r3, r25                ; H[6] + carry
    ldd  r27, Z+16              ; A[16]
    mul  r7, r27                ; A[10]·A[16] → H[6]
    add  r3, r0                 ; H[6] + low
    adc  r20, r1                ; H[7] + high
    adc  r21, r25               ; H[8] + carry
    ldd  r30, Z+18              ; A[18]
    mul  r7, r30                ; A[10]·A[18] → H[8]
    add  r21, r0                ; H[8] + low
    adc  r14, r1                ; H[9] + high
    adc  r15, r25               ; H[10] + carry
    mul  r22, r24               ; A[11]·A[14] → H[5]
    movw r6, r0                 ; park it
    mul  r22, r16               ; A[11]·A[12] → H[3]
    add  r18, r0                ; H[3] + low
    adc  r19, r1                ; H[4] + high
    adc  r2, r6                 ; H[5] + parked low
    adc  r7, r25                ; parked high + carry
    mul  r22, r23               ; A[11]·A[13] → H[4]
    add  r19, r0                ; H[4] + low
    sts  scratch.spill+3, r19   ; H[4]
    adc  r2, r1                 ; H[5] + high
    adc  r7, r25                ; parked high + carry
    mul  r22, r8                ; A[11]·A[19] → H[10]
    mov  r6, r0                 ; park it
    mov  r19, r1
    mul  r22, r9                ; A[11]·A[15] → H[6]
    movw r4, r0                 ; park it
    mul  r22, r26               ; A[11]·A[17] → H[8]
    add  r3, r4                 ; H[6] + parked low
    adc  r20, r5                ; H[7] + parked high
    adc  r21, r0                ; H[8] + low
    adc  r14, r1                ; H[9] + high
    adc  r15, r6                ; H[10] + parked low
    adc  r19, r25               ; parked high + carry
    mul  r22, r27               ; A[11]·A[16] → H[7]
    movw r4, r0                 ; park it
    mul  r22, r30               ; A[11]·A[18] → H[9]
    add  r3, r7                 ; H[6] + parked high
    adc  r20, r4                ; H[7] + parked low
    adc  r21, r5                ; H[8] + parked high
    adc  r14, r0                ; H[9] + low
    adc  r15, r1                ; H[10] + high
    adc  r19, r25               ; parked high + carry
    mul  r16, r9                ; A[12]·A[15] → H[7]
    movw r4, r0                 ; park it
    mul  r16, r23               ; A[12]·A[13] → H[5]
    add  r2, r0                 ; H[5] + low
    adc  r3, r1                 ; H[6] + high
    adc  r20, r4                ; H[7] + parked low
    adc  r5, r25                ; parked high + carry
    mul  r16, r24               ; A[12]·A[14] → H[6]
    add  r3, r0                 ; H[6] + low
    adc  r20, r1                ; H[7] + high
    adc  r5, r25                ; parked high + carry
    mul  r16, r8                ; A[12]·A[19] → H[11]
    mov  r4, r0                 ; park it
    mov  r22, r1
    mul  r16, r27               ; A[12]·A[16] → H[8]
    movw r6, r0                 ; park it
    mul  r16, r30               ; A[12]·A[18] → H[10]
    add  r21, r6                ; H[8] + parked low
    adc  r14, r7                ; H[9] + parked high
    adc  r15, r0                ; H[10] + low
    adc  r19, r1                ; H[11] + high
    adc  r22, r25               ; parked high + carry
    mul  r16, r26               ; A[12]·A[17] → H[9]
    add  r21, r5                ; H[8] + parked high
    adc  r14, r0                ; H[9] + low
    adc  r15, r1                ; H[10] + high
    adc  r19, r4                ; H[11] + parked low
    adc  r22, r25               ; parked high + carry
    mul  r23, r27               ; A[13]·A[16] → H[9]
    movw r6, r0                 ; park it
    mul  r23, r24               ; A[13]·A[14] → H[7]
    add  r20, r0                ; H[7] + low
    adc  r21, r1                ; H[8] + high
    adc  r6, r14                ; H[9] + parked low
    adc  r7, r25                ; parked high + carry
    mul  r23, r9                ; A[13]·A[15] → H[8]
    add  r21, r0                ; H[8] + low
    adc  r6, r1                 ; H[9] + high
    adc  r7, r25                ; parked high + carry
    mul  r23, r8                ; A[13]·A[19] → H[12]
    movw r4, r0                 ; park it
    mul  r23, r26               ; A[13]·A[17] → H[10]
    add  r15, r0                ; H[10] + low
    adc  r19, r1                ; H[11] + high
    adc  r4, r22                ; H[12] + parked low
    adc  r5, r25                ; parked high + carry
    mul  r23, r30               ; A[13]·A[18] → H[11]
    add  r7, r15                ; H[10] + parked high
    adc  r19, r0                ; H[11] + low
    adc  r4, r1                 ; H[12] + high
    adc  r5, r25                ; parked high + carry
    mul  r24, r8                ; A[14]·A[19] → H[13]
    movw r14, r0                ; park it
    mul  r24, r9                ; A[14]·A[15] → H[9]
    movw r22, r0                ; park it
    mul  r24, r26               ; A[14]·A[17] → H[11]
    add  r22, r6                ; H[9] + parked low
    adc  r23, r7                ; H[10] + parked high
    adc  r19, r0                ; H[11] + low
    adc  r4, r1                 ; H[12] + high
    adc  r5, r14                ; H[13] + parked low
    adc  r15, r25               ; parked high + carry
    mul  r24, r27               ; A[14]·A[16] → H[10]
    movw r6, r0                 ; park it
    mul  r24, r30               ; A[14]·A[18] → H[12]
    add  r23, r6                ; H[10] + parked low
    adc  r19, r7                ; H[11] + parked high
    adc  r4, r0                 ; H[12] + low
    adc  r5, r1                 ; H[13] + high
    adc  r15, r25               ; parked high + carry
    mul  r9, r8                 ; A[15]·A[19] → H[14]
    mov  r24, r0                ; park it
    mov  r14, r1
    mul  r9, r27                ; A[15]·A[16] → H[11]
    movw r6, r0                 ; park it
    mul  r9, r30                ; A[15]·A[18] → H[13]
    add  r19, r6                ; H[11] + parked low
    adc  r4, r7                 ; H[12] + parked high
    adc  r5, r0                 ; H[13] + low
    adc  r15, r1                ; H[14] + high
    adc  r14, r25               ; parked high + carry
    mul  r9, r26                ; A[15]·A[17] → H[12]
    add  r4, r0                 ; H[12] + low
    adc  r5, r1                 ; H[13] + high
    adc  r24, r15               ; H[14] + parked low
    adc  r14, r25               ; parked high + carry
    mul  r27, r8                ; A[16]·A[19] → H[15]
    movw r6, r0                 ; park it
    mul  r27, r26               ; A[16]·A[17] → H[13]
    add  r5, r0                 ; H[13] + low
    adc  r24, r1                ; H[14] + high
    adc  r6, r14                ; H[15] + parked low
    adc  r7, r25                ; parked high + carry
    mul  r27, r30               ; A[16]·A[18] → H[14]
    add  r24, r0                ; H[14] + low
    adc  r6, r1                 ; H[15] + high
    adc  r7, r25                ; parked high + carry
    mul  r26, r8                ; A[17]·A[19] → H[16]
    movw r14, r0                ; park it
    mul  r26, r30               ; A[17]·A[18] → H[15]
    add  r6, r0                 ; H[15] + low
    adc  r7, r1                 ; H[16] + high
    adc  r15, r25               ; parked high + carry
    add  r7, r14                ; H[16] + parked low
    adc  r15, r25               ; parked high + carry
    mul  r30, r8                ; A[18]·A[19] → H[17]
    movw r8, r0                 ; park it
    add  r8, r15                ; H[17] + parked low
    adc  r9, r25                ; parked high + carry
    lds  r30, scratch.spill+2   ; pointer to A
    ldd  r0, Z+10               ; A[10]
    mul  r0, r0                 ; A[10]² → H[0]
    movw r14, r0                ; park it
    ldd  r27, Z+11              ; A[11]
    mul  r27, r27               ; A[11]² → H[2]
    movw r26, r0                ; park it
    mul  r16, r16               ; A[12]² → H[4]
    add  r14, r11               ; parked low + L[10] @r14=H′[0]
    sts  scratch.spill+2, r14   ; H′[0]
    adc  r15, r12               ; parked high + L[11]
    adc  r26, r28               ; parked low + L[12]
    adc  r27, r29               ; parked high + L[13]
    adc  r0, r25                ; low + carry
    lsl  r10                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r13
    rol  r18
    adc  r0, r25                ; + carry
    add  r10, r15               ; @r10=H′[1]
    sts  scratch.spill+4, r10   ; H′[1]
    adc  r13, r26               ; @r13=H′[2]
    sts  scratch.spill+5, r13   ; H′[2]
    adc  r18, r27               ; @r18=H′[3]
    sts  scratch.spill+6, r18   ; H′[3]
    adc  r0, r25                ; + carry
    movw r14, r0                ; park it
    ldd  r27, Z+13              ; A[13]
    mul  r27, r27               ; A[13]² → H[6]
    movw r12, r0                ; park it
    ldd  r26, Z+14              ; A[14]
    mul  r26, r26               ; A[14]² → H[8]
    add  r14, r17               ; parked low + L[14]
    lds  r10, scratch.L+15      ; L[15]
    adc  r15, r10               ; parked high + L[15]
    lds  r10, scratch.L+16      ; L[16]
    adc  r12, r10               ; parked low + L[16]
    lds  r10, scratch.L+17      ; L[17]
    adc  r13, r10               ; parked high + L[17]
    adc  r0, r25                ; low + carry
    lds  r10, scratch.spill+3   ; H[4]
    lsl  r10                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r2
    rol  r3
    rol  r20
    adc  r0, r25                ; + carry
    add  r14, r10               ; @r14=H′[4]
    sts  scratch.spill+3, r14   ; H′[4]
    adc  r2, r15                ; @r2=H′[5]
    sts  scratch.spill+7, r2    ; H′[5]
    adc  r3, r12                ; @r3=H′[6]
    sts  scratch.spill+8, r3    ; H′[6]
    adc  r20, r13               ; @r20=H′[7]
    sts  scratch.spill+9, r20   ; H′[7]
    adc  r0, r25                ; + carry
    movw r10, r0                ; park it
    ldd  r17, Z+15              ; A[15]
    mul  r17, r17               ; A[15]² → H[10]
    movw r12, r0                ; park it
    ldd  r14, Z+16              ; A[16]
    mul  r14, r14               ; A[16]² → H[12]
    lds  r28, scratch.L+18      ; L[18]
    add  r10, r28               ; parked low + L[18]
    lds  r28, scratch.L+19      ; L[19]
    adc  r11, r28               ; parked high + L[19]
    adc  r12, r25               ; parked low + carry
    adc  r13, r25               ; parked high + carry
    adc  r0, r25                ; low + carry
    lsl  r21                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r22
    rol  r23
    rol  r19
    adc  r0, r25                ; + carry
    add  r21, r10               ; @r21=H′[8]
    sts  scratch.spill+10, r21  ; H′[8]
    adc  r11, r22               ; @r11=H′[9]
    sts  scratch.spill+11, r11  ; H′[9]
    adc  r23, r12               ; @r23=H′[10]
    sts  scratch.spill+12, r23  ; H′[10]
    adc  r19, r13               ; @r19=H′[11]
    sts  scratch.spill+13, r19  ; H′[11]
    adc  r0, r25                ; + carry
    movw r28, r0                ; park it
    ldd  r13, Z+17              ; A[17]
    mul  r13, r13               ; A[17]² → H[14]
    movw r20, r0                ; park it
    ldd  r12, Z+18              ; A[18]
    mul  r12, r12               ; A[18]² → H[16]
    lsl  r4                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r5
    rol  r24
    rol  r6
    adc  r0, r25                ; low + carry
    add  r28, r4                ; H[12] + parked low @r28=H′[12]
    sts  scratch.spill+14, r28  ; H′[12]
    adc  r29, r5                ; H[13] + parked high @r29=H′[13]
    sts  scratch.spill+15, r29  ; H′[13]
    adc  r24, r20               ; H[14] + parked low @r24=H′[14]
    sts  scratch.spill+16, r24  ; H′[14]
    adc  r6, r21                ; H[15] + parked high @r6=H′[15]
    sts  scratch.spill+17, r6   ; H′[15]
    adc  r0, r25                ; + carry
    movw r28, r0                ; park it
    ldd  r15, Z+19              ; A[19]
    mul  r15, r15               ; A[19]² → H[18]
    clr  r11
    lsl  r7                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r8
    rol  r9
    rol  r11
    add  r7, r28                ; H[16] + parked low @r7=H′[16]
    sts  scratch.spill+18, r7   ; H′[16]
    adc  r29, r8                ; H[17] + parked high @r29=H′[17]
    sts  scratch.spill+19, r29  ; H′[17]
    adc  r9, r0                 ; H[18] + low @r9=H′[18]
    sts  scratch.spill+20, r9   ; H′[18]
    adc  r11, r1                ; H[19] + high @r11=H′[19]
    sts  scratch.spill+21, r11  ; H′[19]
mp160_sqr_karatsuba.differences: ; |low half − high half|
    ldd  r18, Z+0               ; A[0]
    ldd  r8, Z+10               ; A[10]
    sub  r18, r8                ; A[0] − A[10]
    ldd  r19, Z+1               ; A[1]
    ldd  r0, Z+11               ; A[11]
    sbc  r19, r0                ; A[1] − A[11]
    ldd  r20, Z+2               ; A[2]
    sbc  r20, r16               ; A[2] − A[12]
    ldd  r23, Z+3               ; A[3]
    sbc  r23, r27               ; A[3] − A[13]
    ldd  r5, Z+4                ; A[4]
    sbc  r5, r26                ; A[4] − A[14]
    ldd  r4, Z+5                ; A[5]
    sbc  r4, r17                ; A[5] − A[15]
    ldd  r24, Z+6               ; A[6]
    sbc  r24, r14               ; A[6] − A[16]
    ldd  r8, Z+7                ; A[7]
    sbc  r8, r13                ; A[7] − A[17]
    ldd  r9, Z+8                ; A[8]
    sbc  r9, r12                ; A[8] − A[18]
    ldd  r22, Z+9               ; A[9]
    sbc  r22, r15               ; A[9] − A[19]
    sbc  r26, r26               ; FF if that was negative
    eor  r18, r26               ; if so, negate: flip the bits and subtract −1
    sub  r18, r26               ; − mask
    eor  r19, r26               ; ⊕ mask
    sbc  r19, r26               ; − mask
    eor  r20, r26               ; ⊕ mask
    sbc  r20, r26               ; − mask
    eor  r23, r26               ; ⊕ mask
    sbc  r23, r26               ; − mask
    eor  r5, r26                ; ⊕ mask
    sbc  r5, r26                ; − mask
    eor  r4, r26                ; ⊕ mask
    sbc  r4, r26                ; − mask
    eor  r24, r26               ; ⊕ mask
    sbc  r24, r26               ; − mask
    eor  r8, r26                ; ⊕ mask
    sbc  r8, r26                ; − mask
    eor  r9, r26                ; ⊕ mask
    sbc  r9, r26                ; − mask
    eor  r22, r26               ; ⊕ mask
    sbc  r22, r26               ; − mask
mp160_sqr_karatsuba.M:          ; M = dA[0..9]²
    mul  r18, r19               ; dA[0]·dA[1] → M[1]
    movw r26, r0                ; place it in two empty bytes
    mul  r18, r23               ; dA[0]·dA[3] → M[3]
    movw r14, r0                ; place it in two empty bytes
    mul  r18, r4                ; dA[0]·dA[5] → M[5]
    movw r16, r0                ; place it in two empty bytes
    mul  r18, r8                ; dA[0]·dA[7] → M[7]
    movw r10, r0                ; place it in two empty bytes
    mul  r18, r22               ; dA[0]·dA[9] → M[9]
    movw r12, r0                ; place it in two empty bytes
    mul  r18, r20               ; dA[0]·dA[2] → M[2]
    add  r27, r0                ; M[2] + low
    adc  r14, r1                ; M[3] + high
    adc  r15, r25               ; M[4] + carry
    mul  r18, r5                ; dA[0]·dA[4] → M[4]
    add  r15, r0                ; M[4] + low
    adc  r16, r1                ; M[5] + high
    adc  r17, r25               ; M[6] + carry
    mul  r18, r24               ; dA[0]·dA[6] → M[6]
    add  r17, r0                ; M[6] + low
    adc  r10, r1                ; M[7] + high
    adc  r11, r25               ; M[8] + carry
    mul  r18, r9                ; dA[0]·dA[8] → M[8]
    add  r11, r0                ; M[8] + low
    adc  r12, r1                ; M[9] + high
    adc  r13, r25               ; M[10] + carry
    mul  r19, r5                ; dA[1]·dA[4] → M[5]
    movw r6, r0                 ; park it
    mul  r19, r20               ; dA[1]·dA[2] → M[3]
    add  r14, r0                ; M[3] + low
    adc  r15, r1                ; M[4] + high
    adc  r16, r6                ; M[5] + parked low
    adc  r7, r25                ; parked high + carry
    mul  r19, r23               ; dA[1]·dA[3] → M[4]
    add  r15, r0                ; M[4] + low
    adc  r16, r1                ; M[5] + high
    adc  r7, r25                ; parked high + carry
    mul  r19, r22               ; dA[1]·dA[9] → M[10]
    movw r30, r0                ; park it
    mul  r19, r4                ; dA[1]·dA[5] → M[6]
    movw r28, r0                ; park it
    mul  r19, r8                ; dA[1]·dA[7] → M[8]
    add  r17, r28               ; M[6] + parked low
    adc  r29, r10               ; M[7] + parked high
    adc  r11, r0                ; M[8] + low
    adc  r12, r1                ; M[9] + high
    adc  r13, r30               ; M[10] + parked low
    adc  r31, r25               ; parked high + carry
    mul  r19, r24               ; dA[1]·dA[6] → M[7]
    movw r2, r0                 ; park it
    mul  r19, r9                ; dA[1]·dA[8] → M[9]
    add  r17, r7                ; M[6] + parked high
    adc  r29, r2                ; M[7] + parked low
    adc  r3, r11                ; M[8] + parked high
    adc  r12, r0                ; M[9] + low
    adc  r13, r1                ; M[10] + high
    adc  r31, r25               ; parked high + carry
    mul  r20, r4                ; dA[2]·dA[5] → M[7]
    movw r10, r0                ; park it
    mul  r20, r23               ; dA[2]·dA[3] → M[5]
    add  r16, r0                ; M[5] + low
    adc  r17, r1                ; M[6] + high
    adc  r10, r29               ; M[7] + parked low
    adc  r11, r25               ; parked high + carry
    mul  r20, r5                ; dA[2]·dA[4] → M[6]
    add  r17, r0                ; M[6] + low
    adc  r10, r1                ; M[7] + high
    adc  r11, r25               ; parked high + carry
    mul  r20, r22               ; dA[2]·dA[9] → M[11]
    movw r28, r0                ; park it
    mul  r20, r24               ; dA[2]·dA[6] → M[8]
    movw r6, r0                 ; park it
    mul  r20, r9                ; dA[2]·dA[8] → M[10]
    add  r3, r6                 ; M[8] + parked low
    adc  r12, r7                ; M[9] + parked high
    adc  r13, r0                ; M[10] + low
    adc  r31, r1                ; M[11] + high
    adc  r29, r25               ; parked high + carry
    mul  r20, r8                ; dA[2]·dA[7] → M[9]
    add  r11, r3                ; M[8] + parked high
    adc  r12, r0                ; M[9] + low
    adc  r13, r1                ; M[10] + high
    adc  r28, r31               ; M[11] + parked low
    adc  r29, r25               ; parked high + carry
    mul  r23, r24               ; dA[3]·dA[6] → M[9]
    movw r2, r0                 ; park it
    mul  r23, r5                ; dA[3]·dA[4] → M[7]
    add  r10, r0                ; M[7] + low
    adc  r11, r1                ; M[8] + high
    adc  r12, r2                ; M[9] + parked low
    adc  r3, r25                ; parked high + carry
    mul  r23, r4                ; dA[3]·dA[5] → M[8]
    add  r11, r0                ; M[8] + low
    adc  r12, r1                ; M[9] + high
    adc  r3, r25                ; parked high + carry
    mul  r23, r22               ; dA[3]·dA[9] → M[12]
    movw r30, r0                ; park it
    mul  r23, r8                ; dA[3]·dA[7] → M[10]
    add  r13, r0                ; M[10] + low
    adc  r28, r1                ; M[11] + high
    adc  r29, r30               ; M[12] + parked low
    adc  r31, r25               ; parked high + carry
    mul  r23, r9                ; dA[3]·dA[8] → M[11]
    add  r13, r3                ; M[10] + parked high
    adc  r28, r0                ; M[11] + low
    adc  r29, r1                ; M[12] + high
    adc  r31, r25               ; parked high + carry
    mul  r5, r22                ; dA[4]·dA[9] → M[13]
    movw r2, r0                 ; park it
    mul  r5, r4                 ; dA[4]·dA[5] → M[9]
    movw r6, r0                 ; park it
    mul  r5, r8                 ; dA[4]·dA[7] → M[11]
    add  r6, r12                ; M[9] + parked low
    adc  r7, r13                ; M[10] + parked high
    adc  r28, r0                ; M[11] + low
    adc  r29, r1                ; M[12] + high
    adc  r2, r31                ; M[13] + parked low
    adc  r3, r25                ; parked high + carry
    mul  r5, r24                ; dA[4]·dA[6] → M[10]
    movw r12, r0                ; park it
    mul  r5, r9                 ; dA[4]·dA[8] → M[12]
    add  r7, r12                ; M[10] + parked low
    adc  r28, r13               ; M[11] + parked high
    adc  r29, r0                ; M[12] + low
    adc  r2, r1                 ; M[13] + high
    adc  r3, r25                ; parked high + carry
    mul  r4, r22                ; dA[5]·dA[9] → M[14]
    movw r30, r0                ; park it
    mul  r4, r24                ; dA[5]·dA[6] → M[11]
    movw r12, r0                ; park it
    mul  r4, r9                 ; dA[5]·dA[8] → M[13]
    add  r12, r28               ; M[11] + parked low
    adc  r13, r29               ; M[12] + parked high
    adc  r2, r0                 ; M[13] + low
    adc  r3, r1                 ; M[14] + high
    adc  r31, r25               ; parked high + carry
    mul  r4, r8                 ; dA[5]·dA[7] → M[12]
    add  r13, r0                ; M[12] + low
    adc  r2, r1                 ; M[13] + high
    adc  r3, r30                ; M[14] + parked low
    adc  r31, r25               ; parked high + carry
    mul  r24, r22               ; dA[6]·dA[9] → M[15]
    movw r28, r0                ; park it
    mul  r24, r8                ; dA[6]·dA[7] → M[13]
    add  r2, r0                 ; M[13] + low
    adc  r3, r1                 ; M[14] + high
    adc  r28, r31               ; M[15] + parked low
    adc  r29, r25               ; parked high + carry
    mul  r24, r9                ; dA[6]·dA[8] → M[14]
    add  r3, r0                 ; M[14] + low
    adc  r28, r1                ; M[15] + high
    adc  r29, r25               ; parked high + carry
    mul  r8, r22                ; dA[7]·dA[9] → M[16]
    movw r30, r0                ; park it
    mul  r8, r9                 ; dA[7]·dA[8] → M[15]
    add  r28, r0                ; M[15] + low
    adc  r29, r1                ; M[16] + high
    adc  r31, r25               ; parked high + carry
    add  r30, r29               ; M[16] + parked low
    adc  r31, r25               ; parked high + carry
    mul  r9, r22                ; dA[8]·dA[9] → M[17]
    mov  r21, r0                ; park it
    mov  r29, r1
    add  r31, r21               ; M[17] + parked low
    adc  r29, r25               ; parked high + carry
    mul  r18, r18               ; dA[0]² → M[0]
    mov  r18, r0                ; park it @r18=M[0]
    mov  r21, r1
    sts  scratch.M+0, r18       ; M[0]
    mul  r19, r19               ; dA[1]² → M[2]
    movw r18, r0                ; park it
    mul  r20, r20               ; dA[2]² → M[4]
    lsl  r26                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r27
    rol  r14
    adc  r0, r25                ; low + carry
    add  r26, r21               ; M[1] + parked high @r26=M[1]
    adc  r27, r18               ; M[2] + parked low @r27=M[2]
    adc  r14, r19               ; M[3] + parked high @r14=M[3]
    adc  r0, r25                ; + carry
    movw r20, r0                ; park it
    mul  r23, r23               ; dA[3]² → M[6]
    movw r18, r0                ; park it
    mul  r5, r5                 ; dA[4]² → M[8]
    lsl  r15                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r16
    rol  r17
    rol  r10
    adc  r0, r25                ; low + carry
    add  r15, r20               ; M[4] + parked low @r15=M[4]
    adc  r16, r21               ; M[5] + parked high @r16=M[5]
    adc  r17, r18               ; M[6] + parked low @r17=M[6]
    adc  r10, r19               ; M[7] + parked high @r10=M[7]
    adc  r0, r25                ; + carry
    movw r20, r0                ; park it
    mul  r4, r4                 ; dA[5]² → M[10]
    movw r4, r0                 ; park it
    mul  r24, r24               ; dA[6]² → M[12]
    lsl  r11                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r6
    rol  r7
    rol  r12
    adc  r0, r25                ; low + carry
    add  r11, r20               ; M[8] + parked low @r11=M[8]
    adc  r6, r21                ; M[9] + parked high @r6=M[9]
    adc  r7, r4                 ; M[10] + parked low @r7=M[10]
    adc  r12, r5                ; M[11] + parked high @r12=M[11]
    adc  r0, r25                ; + carry
    movw r4, r0                 ; park it
    mul  r8, r8                 ; dA[7]² → M[14]
    movw r20, r0                ; park it
    mul  r9, r9                 ; dA[8]² → M[16]
    lsl  r13                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r2
    rol  r3
    rol  r28
    adc  r0, r25                ; low + carry
    add  r13, r4                ; M[12] + parked low @r13=M[12]
    adc  r2, r5                 ; M[13] + parked high @r2=M[13]
    adc  r3, r20                ; M[14] + parked low @r3=M[14]
    adc  r28, r21               ; M[15] + parked high @r28=M[15]
    adc  r0, r25                ; + carry
    movw r4, r0                 ; park it
    mul  r22, r22               ; dA[9]² → M[18]
    clr  r22
    lsl  r30                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r31
    rol  r29
    rol  r22
    add  r4, r30                ; M[16] + parked low @r4=M[16]
    adc  r5, r31                ; M[17] + parked high @r5=M[17]
    adc  r29, r0                ; M[18] + low @r29=M[18]
    adc  r22, r1                ; M[19] + high @r22=M[19]
mp160_sqr_karatsuba.combine:    ; L + H − M in the middle
    lds  r25, scratch.L+0       ; Z[0]
    lds  r30, scratch.spill+0   ; pointer to r
    lds  r31, scratch.spill+1
    std  Z+0, r25               ; r[0]
    lds  r21, scratch.M+0       ; M[0]
    sub  r25, r21               ; U − M
    lds  r21, scratch.L+1       ; Z[1]
    std  Z+1, r21               ; r[1]
    sbc  r21, r26               ; L[1] − M[1]
    lds  r20, scratch.L+2       ; Z[2]
    std  Z+2, r20               ; r[2]
    sbc  r20, r27               ; L[2] − M[2]
    lds  r23, scratch.L+3       ; Z[3]
    std  Z+3, r23               ; r[3]
    sbc  r23, r14               ; L[3] − M[3]
    lds  r24, scratch.L+4       ; Z[4]
    std  Z+4, r24               ; r[4]
    sbc  r24, r15               ; L[4] − M[4]
    lds  r15, scratch.L+5       ; Z[5]
    std  Z+5, r15               ; r[5]
    sbc  r15, r16               ; L[5] − M[5]
    lds  r8, scratch.L+6        ; Z[6]
    std  Z+6, r8                ; r[6]
    sbc  r8, r17                ; L[6] − M[6]
    lds  r26, scratch.L+7       ; Z[7]
    std  Z+7, r26               ; r[7]
    sbc  r26, r10               ; L[7] − M[7]
    lds  r10, scratch.L+8       ; Z[8]
    std  Z+8, r10               ; r[8]
    sbc  r10, r11               ; L[8] − M[8]
    lds  r27, scratch.L+9       ; Z[9]
    std  Z+9, r27               ; r[9]
    sbc  r27, r6                ; L[9] − M[9]
    lds  r6, scratch.spill+2    ; H′[0]
    mov  r16, r6                ; copy H′[0]
    sbc  r16, r7                ; H′[0] − M[10]
    lds  r19, scratch.spill+4   ; H′[1]
    mov  r17, r19               ; copy H′[1]
    sbc  r17, r12               ; H′[1] − M[11]
    lds  r18, scratch.spill+5   ; H′[2]
    mov  r11, r18               ; copy H′[2]
    sbc  r11, r13               ; H′[2] − M[12]
    lds  r12, scratch.spill+6   ; H′[3]
    mov  r9, r12                ; copy H′[3]
    sbc  r9, r2                 ; H′[3] − M[13]
    lds  r14, scratch.spill+3   ; H′[4]
    mov  r2, r14                ; copy H′[4]
    sbc  r2, r3                 ; H′[4] − M[14]
    lds  r13, scratch.spill+7   ; H′[5]
    mov  r7, r13                ; copy H′[5]
    sbc  r7, r28                ; H′[5] − M[15]
    lds  r28, scratch.spill+8   ; H′[6]
    mov  r3, r28                ; copy H′[6]
    sbc  r3, r4                 ; H′[6] − M[16]
    lds  r0, scratch.spill+9    ; H′[7]
    mov  r4, r0                 ; copy H′[7]
    sbc  r4, r5                 ; H′[7] − M[17]
    lds  r5, scratch.spill+10   ; H′[8]
    sbc  r5, r29                ; H′[8] − M[18]
    lds  r1, scratch.spill+11   ; H′[9]
    mov  r29, r1                ; copy H′[9]
    sbc  r29, r22               ; H′[9] − M[19]
    sbc  r22, r22
    add  r25, r6                ; + H′, and the carries into its high half @r25=Z[10]
    std  Z+10, r25              ; r[10]
    adc  r21, r19               ; + H′[1] @r21=Z[11]
    std  Z+11, r21              ; r[11]
    adc  r20, r18               ; + H′[2] @r20=Z[12]
    std  Z+12, r20              ; r[12]
    adc  r23, r12               ; + H′[3] @r23=Z[13]
    std  Z+13, r23              ; r[13]
    adc  r24, r14               ; + H′[4] @r24=Z[14]
    std  Z+14, r24              ; r[14]
    adc  r15, r13               ; + H′[5] @r15=Z[15]
    std  Z+15, r15              ; r[15]
    adc  r8, r28                ; + H′[6] @r8=Z[16]
    std  Z+16, r8               ; r[16]
    adc  r26, r0                ; + H′[7] @r26=Z[17]
    std  Z+17, r26              ; r[17]
    lds  r12, scratch.spill+10  ; H′[8]
    adc  r10, r12               ; + H′[8] @r10=Z[18]
    std  Z+18, r10              ; r[18]
    adc  r27, r1                ; + H′[9] @r27=Z[19]
    std  Z+19, r27              ; r[19]
    lds  r12, scratch.spill+12  ; H′[10]
    adc  r16, r12               ; + H′[10] @r16=Z[20]
    std  Z+20, r16              ; r[20]
    lds  r0, scratch.spill+13   ; H′[11]
    adc  r17, r0                ; + H′[11] @r17=Z[21]
    std  Z+21, r17              ; r[21]
    lds  r25, scratch.spill+14  ; H′[12]
    adc  r11, r25               ; + H′[12] @r11=Z[22]
    std  Z+22, r11              ; r[22]
    lds  r21, scratch.spill+15  ; H′[13]
    adc  r9, r21                ; + H′[13] @r9=Z[23]
    std  Z+23, r9               ; r[23]
    lds  r14, scratch.spill+16  ; H′[14]
    adc  r2, r14                ; + H′[14] @r2=Z[24]
    std  Z+24, r2               ; r[24]
    lds  r16, scratch.spill+17  ; H′[15]
    adc  r7, r16                ; + H′[15] @r7=Z[25]
    std  Z+25, r7               ; r[25]
    lds  r18, scratch.spill+18  ; H′[16]
    adc  r3, r18                ; + H′[16] @r3=Z[26]
    std  Z+26, r3               ; r[26]
    lds  r10, scratch.spill+19  ; H′[17]
    adc  r4, r10                ; + H′[17] @r4=Z[27]
    std  Z+27, r4               ; r[27]
    lds  r11, scratch.spill+20  ; H′[18]
    adc  r5, r11                ; + H′[18] @r5=Z[28]
    std  Z+28, r5               ; r[28]
    lds  r20, scratch.spill+21  ; H′[19]
    adc  r29, r20               ; + H′[19] @r29=Z[29]
    std  Z+29, r29              ; r[29]
    adc  r12, r22               ; H′[10] + mask @r12=Z[30]
    std  Z+30, r12              ; r[30]
    adc  r0, r22                ; H′[11] + mask @r0=Z[31]
    std  Z+31, r0               ; r[31]
    adc  r25, r22               ; H′[12] + mask @r25=Z[32]
    std  Z+32, r25              ; r[32]
    adc  r21, r22               ; H′[13] + mask @r21=Z[33]
    std  Z+33, r21              ; r[33]
    adc  r14, r22               ; H′[14] + mask @r14=Z[34]
    std  Z+34, r14              ; r[34]
    adc  r16, r22               ; H′[15] + mask @r16=Z[35]
    std  Z+35, r16              ; r[35]
    adc  r18, r22               ; H′[16] + mask @r18=Z[36]
    std  Z+36, r18              ; r[36]
    adc  r10, r22               ; H′[17] + mask @r10=Z[37]
    std  Z+37, r10              ; r[37]
    adc  r11, r22               ; H′[18] + mask @r11=Z[38]
    std  Z+38, r11              ; r[38]
    adc  r20, r22               ; H′[19] + mask @r20=Z[39]
    std  Z+39, r20              ; r[39]
mp160_sqr_karatsuba.leave:      ; restore the caller’s registers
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
    .size mp160_sqr_karatsuba, . - mp160_sqr_karatsuba
