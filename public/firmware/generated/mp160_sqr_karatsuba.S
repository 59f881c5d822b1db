; mp160_sqr_karatsuba: R = A², with levels = 1.
; A is 20 bytes at r23:r22, and R is 40 bytes at r25:r24, all little-endian.
; R must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. A mark such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 24
    .comm scratch.L, 20
    .comm scratch.H, 1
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
    sts  scratch.spill+0, r24   ; pointer to R
    sts  scratch.spill+1, r25
    sts  scratch.spill+2, r30   ; pointer to A
    sts  scratch.spill+3, r31
mp160_sqr_karatsuba.L:          ; L = A[0..9]²
    ldd  r8, Z+0                ; A[0]
    ldd  r7, Z+1                ; A[1]
    mul  r8, r7                 ; A[0]·A[1] → L[1]
    movw r22, r0                ; place it in two empty bytes
    ldd  r6, Z+3                ; A[3]
    mul  r8, r6                 ; A[0]·A[3] → L[3]
    movw r28, r0                ; place it in two empty bytes
    ldd  r26, Z+5               ; A[5]
    mul  r8, r26                ; A[0]·A[5] → L[5]
    movw r16, r0                ; place it in two empty bytes
    ldd  r20, Z+7               ; A[7]
    mul  r8, r20                ; A[0]·A[7] → L[7]
    movw r12, r0                ; place it in two empty bytes
    ldd  r21, Z+9               ; A[9]
    mul  r8, r21                ; A[0]·A[9] → L[9]
    movw r4, r0                 ; place it in two empty bytes
    ldd  r25, Z+2               ; A[2]
    mul  r8, r25                ; A[0]·A[2] → L[2]
    add  r23, r0                ; L[2] + low
    adc  r28, r1                ; L[3] + high
    clr  r27                    ; zero
    adc  r29, r27               ; L[4] + carry
    ldd  r10, Z+4               ; A[4]
    mul  r8, r10                ; A[0]·A[4] → L[4]
    add  r29, r0                ; L[4] + low
    adc  r16, r1                ; L[5] + high
    adc  r17, r27               ; L[6] + carry
    ldd  r11, Z+6               ; A[6]
    mul  r8, r11                ; A[0]·A[6] → L[6]
    add  r17, r0                ; L[6] + low
    adc  r12, r1                ; L[7] + high
    adc  r13, r27               ; L[8] + carry
    ldd  r24, Z+8               ; A[8]
    mul  r8, r24                ; A[0]·A[8] → L[8]
    add  r13, r0                ; L[8] + low
    adc  r4, r1                 ; L[9] + high
    adc  r5, r27                ; L[10] + carry
    mul  r7, r10                ; A[1]·A[4] → L[5]
    movw r30, r0                ; park it
    mul  r7, r25                ; A[1]·A[2] → L[3]
    add  r28, r0                ; L[3] + low
    adc  r29, r1                ; L[4] + high
    adc  r16, r30               ; L[5] + parked low
    adc  r31, r27               ; parked high + carry
    mul  r7, r6                 ; A[1]·A[3] → L[4]
    add  r29, r0                ; L[4] + low
    adc  r16, r1                ; L[5] + high
    adc  r31, r27               ; parked high + carry
    mul  r7, r21                ; A[1]·A[9] → L[10]
    movw r18, r0                ; park it
    mul  r7, r26                ; A[1]·A[5] → L[6]
    movw r14, r0                ; park it
    mul  r7, r20                ; A[1]·A[7] → L[8]
    add  r17, r14               ; L[6] + parked low
    adc  r12, r15               ; L[7] + parked high
    adc  r13, r0                ; L[8] + low
    adc  r4, r1                 ; L[9] + high
    adc  r5, r18                ; L[10] + parked low
    adc  r19, r27               ; parked high + carry
    mul  r7, r11                ; A[1]·A[6] → L[7]
    movw r2, r0                 ; park it
    mul  r7, r24                ; A[1]·A[8] → L[9]
    add  r17, r31               ; L[6] + parked high
    adc  r12, r2                ; L[7] + parked low
    adc  r13, r3                ; L[8] + parked high
    adc  r4, r0                 ; L[9] + low
    adc  r5, r1                 ; L[10] + high
    adc  r19, r27               ; parked high + carry
    mul  r25, r26               ; A[2]·A[5] → L[7]
    movw r2, r0                 ; park it
    mul  r25, r6                ; A[2]·A[3] → L[5]
    add  r16, r0                ; L[5] + low
    adc  r17, r1                ; L[6] + high
    adc  r2, r12                ; L[7] + parked low
    adc  r3, r27                ; parked high + carry
    mul  r25, r10               ; A[2]·A[4] → L[6]
    add  r17, r0                ; L[6] + low
    adc  r2, r1                 ; L[7] + high
    adc  r3, r27                ; parked high + carry
    mul  r25, r21               ; A[2]·A[9] → L[11]
    movw r14, r0                ; park it
    mul  r25, r11               ; A[2]·A[6] → L[8]
    movw r30, r0                ; park it
    mul  r25, r24               ; A[2]·A[8] → L[10]
    add  r13, r30               ; L[8] + parked low
    adc  r4, r31                ; L[9] + parked high
    adc  r5, r0                 ; L[10] + low
    adc  r19, r1                ; L[11] + high
    adc  r15, r27               ; parked high + carry
    mul  r25, r20               ; A[2]·A[7] → L[9]
    add  r3, r13                ; L[8] + parked high
    adc  r4, r0                 ; L[9] + low
    adc  r5, r1                 ; L[10] + high
    adc  r14, r19               ; L[11] + parked low
    adc  r15, r27               ; parked high + carry
    mul  r6, r11                ; A[3]·A[6] → L[9]
    movw r18, r0                ; park it
    mul  r6, r10                ; A[3]·A[4] → L[7]
    add  r2, r0                 ; L[7] + low
    adc  r3, r1                 ; L[8] + high
    adc  r4, r18                ; L[9] + parked low
    adc  r19, r27               ; parked high + carry
    mul  r6, r26                ; A[3]·A[5] → L[8]
    add  r3, r0                 ; L[8] + low
    adc  r4, r1                 ; L[9] + high
    adc  r19, r27               ; parked high + carry
    mul  r6, r21                ; A[3]·A[9] → L[12]
    movw r12, r0                ; park it
    mul  r6, r20                ; A[3]·A[7] → L[10]
    add  r5, r0                 ; L[10] + low
    adc  r14, r1                ; L[11] + high
    adc  r15, r12               ; L[12] + parked low
    adc  r13, r27               ; parked high + carry
    mul  r6, r24                ; A[3]·A[8] → L[11]
    add  r5, r19                ; L[10] + parked high
    adc  r14, r0                ; L[11] + low
    adc  r15, r1                ; L[12] + high
    adc  r13, r27               ; parked high + carry
    mul  r10, r21               ; A[4]·A[9] → L[13]
    movw r18, r0                ; park it
    mul  r10, r26               ; A[4]·A[5] → L[9]
    movw r30, r0                ; park it
    mul  r10, r20               ; A[4]·A[7] → L[11]
    add  r4, r30                ; L[9] + parked low
    adc  r5, r31                ; L[10] + parked high
    adc  r14, r0                ; L[11] + low
    adc  r15, r1                ; L[12] + high
    adc  r18, r13               ; L[13] + parked low
    adc  r19, r27               ; parked high + carry
    mul  r10, r11               ; A[4]·A[6] → L[10]
    movw r30, r0                ; park it
    mul  r10, r24               ; A[4]·A[8] → L[12]
    add  r5, r30                ; L[10] + parked low
    adc  r14, r31               ; L[11] + parked high
    adc  r15, r0                ; L[12] + low
    adc  r18, r1                ; L[13] + high
    adc  r19, r27               ; parked high + carry
    mul  r26, r21               ; A[5]·A[9] → L[14]
    movw r30, r0                ; park it
    mul  r26, r11               ; A[5]·A[6] → L[11]
    movw r12, r0                ; park it
    mul  r26, r24               ; A[5]·A[8] → L[13]
    add  r14, r12               ; L[11] + parked low
    adc  r15, r13               ; L[12] + parked high
    adc  r18, r0                ; L[13] + low
    adc  r19, r1                ; L[14] + high
    adc  r31, r27               ; parked high + carry
    mul  r26, r20               ; A[5]·A[7] → L[12]
    add  r15, r0                ; L[12] + low
    adc  r18, r1                ; L[13] + high
    adc  r19, r30               ; L[14] + parked low
    adc  r31, r27               ; parked high + carry
    mul  r11, r21               ; A[6]·A[9] → L[15]
    movw r12, r0                ; park it
    mul  r11, r20               ; A[6]·A[7] → L[13]
    add  r18, r0                ; L[13] + low
    adc  r19, r1                ; L[14] + high
    adc  r12, r31               ; L[15] + parked low
    adc  r13, r27               ; parked high + carry
    mul  r11, r24               ; A[6]·A[8] → L[14]
    add  r19, r0                ; L[14] + low
    adc  r12, r1                ; L[15] + high
    adc  r13, r27               ; parked high + carry
    mul  r20, r21               ; A[7]·A[9] → L[16]
    mov  r30, r0                ; park it
    mov  r9, r1
    mul  r20, r24               ; A[7]·A[8] → L[15]
    add  r12, r0                ; L[15] + low
    adc  r13, r1                ; L[16] + high
    adc  r9, r27                ; parked high + carry
    add  r13, r30               ; L[16] + parked low
    adc  r9, r27                ; parked high + carry
    mul  r24, r21               ; A[8]·A[9] → L[17]
    movw r30, r0                ; park it
    add  r30, r9                ; L[17] + parked low
    adc  r31, r27               ; parked high + carry
    mul  r8, r8                 ; A[0]² → L[0]
    movw r8, r0                 ; park it @r8=L[0] @r8=Z[0]
    sts  scratch.L+0, r8        ; Z[0]
    mul  r7, r7                 ; A[1]² → L[2]
    mov  r8, r0                 ; park it
    mov  r7, r1
    mul  r25, r25               ; A[2]² → L[4]
    lsl  r22                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r23
    rol  r28
    adc  r0, r27                ; low + carry
    add  r9, r22                ; L[1] + parked high @r9=L[1] @r9=Z[1]
    sts  scratch.L+1, r9        ; Z[1]
    adc  r23, r8                ; L[2] + parked low @r23=L[2] @r23=Z[2]
    sts  scratch.L+2, r23       ; Z[2]
    adc  r28, r7                ; L[3] + parked high @r28=L[3] @r28=Z[3]
    sts  scratch.L+3, r28       ; Z[3]
    adc  r0, r27                ; + carry
    movw r22, r0                ; park it
    mul  r6, r6                 ; A[3]² → L[6]
    movw r8, r0                 ; park it
    mul  r10, r10               ; A[4]² → L[8]
    lsl  r29                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r16
    rol  r17
    rol  r2
    adc  r0, r27                ; low + carry
    add  r29, r22               ; L[4] + parked low @r29=L[4] @r29=Z[4]
    sts  scratch.L+4, r29       ; Z[4]
    adc  r16, r23               ; L[5] + parked high @r16=L[5] @r16=Z[5]
    sts  scratch.L+5, r16       ; Z[5]
    adc  r17, r8                ; L[6] + parked low @r17=L[6] @r17=Z[6]
    sts  scratch.L+6, r17       ; Z[6]
    adc  r2, r9                 ; L[7] + parked high @r2=L[7] @r2=Z[7]
    sts  scratch.L+7, r2        ; Z[7]
    adc  r0, r27                ; + carry
    movw r28, r0                ; park it
    mul  r26, r26               ; A[5]² → L[10]
    movw r22, r0                ; park it
    mul  r11, r11               ; A[6]² → L[12]
    lsl  r3                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r4
    rol  r5
    rol  r14
    adc  r0, r27                ; low + carry
    add  r3, r28                ; L[8] + parked low @r3=L[8] @r3=Z[8]
    sts  scratch.L+8, r3        ; Z[8]
    adc  r4, r29                ; L[9] + parked high @r4=L[9] @r4=Z[9]
    sts  scratch.L+9, r4        ; Z[9]
    adc  r5, r22                ; L[10] + parked low @r5=L[10]
    sts  scratch.L+10, r5       ; L[10]
    adc  r23, r14               ; L[11] + parked high @r23=L[11]
    sts  scratch.L+11, r23      ; L[11]
    adc  r0, r27                ; + carry
    movw r4, r0                 ; park it
    mul  r20, r20               ; A[7]² → L[14]
    movw r16, r0                ; park it
    mul  r24, r24               ; A[8]² → L[16]
    lsl  r15                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r18
    rol  r19
    rol  r12
    adc  r0, r27                ; low + carry
    add  r15, r4                ; L[12] + parked low @r15=L[12]
    sts  scratch.L+12, r15      ; L[12]
    adc  r5, r18                ; L[13] + parked high @r5=L[13]
    sts  scratch.L+13, r5       ; L[13]
    adc  r16, r19               ; L[14] + parked low @r16=L[14]
    sts  scratch.L+14, r16      ; L[14]
    adc  r12, r17               ; L[15] + parked high @r12=L[15]
    sts  scratch.L+15, r12      ; L[15]
    adc  r0, r27                ; + carry
    movw r4, r0                 ; park it
    mul  r21, r21               ; A[9]² → L[18]
    clr  r26
    lsl  r13                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r30
    rol  r31
    rol  r26
    add  r13, r4                ; L[16] + parked low @r13=L[16]
    sts  scratch.L+16, r13      ; L[16]
    adc  r30, r5                ; L[17] + parked high @r30=L[17]
    sts  scratch.L+17, r30      ; L[17]
    adc  r31, r0                ; L[18] + low @r31=L[18]
    sts  scratch.L+18, r31      ; L[18]
    adc  r26, r1                ; L[19] + high @r26=L[19]
    sts  scratch.L+19, r26      ; L[19]
mp160_sqr_karatsuba.H:          ; H = A[10..19]²
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r28, Z+10              ; A[10]
    ldd  r29, Z+11              ; A[11]
    mul  r28, r29               ; A[10]·A[11] → H[1]
    movw r18, r0                ; place it in two empty bytes
    ldd  r24, Z+13              ; A[13]
    mul  r28, r24               ; A[10]·A[13] → H[3]
    movw r22, r0                ; place it in two empty bytes
    ldd  r21, Z+15              ; A[15]
    mul  r28, r21               ; A[10]·A[15] → H[5]
    movw r6, r0                 ; place it in two empty bytes
    ldd  r20, Z+17              ; A[17]
    mul  r28, r20               ; A[10]·A[17] → H[7]
    movw r2, r0                 ; place it in two empty bytes
    ldd  r9, Z+19               ; A[19]
    mul  r28, r9                ; A[10]·A[19] → H[9]
    movw r4, r0                 ; place it in two empty bytes
    ldd  r16, Z+12              ; A[12]
    mul  r28, r16               ; A[10]·A[12] → H[2]
    add  r19, r0                ; H[2] + low
    adc  r22, r1                ; H[3] + high
    adc  r23, r27               ; H[4] + carry
    ldd  r8, Z+14               ; A[14]
    mul  r28, r8                ; A[10]·A[14] → H[4]
    add  r23, r0                ; H[4] + low
    adc  r6, r1                 ; H[5] + high
    adc  r7, r27                ; H[6] + carry
    ldd  r26, Z+16              ; A[16]
    mul  r28, r26               ; A[10]·A[16] → H[6]
    add  r7, r0                 ; H[6] + low
    adc  r2, r1                 ; H[7] + high
    adc  r3, r27                ; H[8] + carry
    ldd  r17, Z+18              ; A[18]
    mul  r28, r17               ; A[10]·A[18] → H[8]
    add  r3, r0                 ; H[8] + low
    adc  r4, r1                 ; H[9] + high
    adc  r5, r27                ; H[10] + carry
    mul  r29, r8                ; A[11]·A[14] → H[5]
    movw r10, r0                ; park it
    mul  r29, r16               ; A[11]·A[12] → H[3]
    add  r22, r0                ; H[3] + low
    adc  r23, r1                ; H[4] + high
    adc  r10, r6                ; H[5] + parked low
    adc  r11, r27               ; parked high + carry
    mul  r29, r24               ; A[11]·A[13] → H[4]
    add  r23, r0                ; H[4] + low
    adc  r10, r1                ; H[5] + high
    adc  r11, r27               ; parked high + carry
    mul  r29, r9                ; A[11]·A[19] → H[10]
    movw r12, r0                ; park it
    mul  r29, r21               ; A[11]·A[15] → H[6]
    movw r14, r0                ; park it
    mul  r29, r20               ; A[11]·A[17] → H[8]
    add  r7, r14                ; H[6] + parked low
    adc  r2, r15                ; H[7] + parked high
    adc  r3, r0                 ; H[8] + low
    adc  r4, r1                 ; H[9] + high
    adc  r12, r5                ; H[10] + parked low
    adc  r13, r27               ; parked high + carry
    mul  r29, r26               ; A[11]·A[16] → H[7]
    movw r30, r0                ; park it
    mul  r29, r17               ; A[11]·A[18] → H[9]
    add  r11, r7                ; H[6] + parked high
    adc  r30, r2                ; H[7] + parked low
    adc  r31, r3                ; H[8] + parked high
    adc  r4, r0                 ; H[9] + low
    adc  r12, r1                ; H[10] + high
    adc  r13, r27               ; parked high + carry
    mul  r16, r21               ; A[12]·A[15] → H[7]
    movw r6, r0                 ; park it
    mul  r16, r24               ; A[12]·A[13] → H[5]
    add  r10, r0                ; H[5] + low
    adc  r11, r1                ; H[6] + high
    adc  r6, r30                ; H[7] + parked low
    adc  r7, r27                ; parked high + carry
    mul  r16, r8                ; A[12]·A[14] → H[6]
    add  r11, r0                ; H[6] + low
    adc  r6, r1                 ; H[7] + high
    adc  r7, r27                ; parked high + carry
    mul  r16, r9                ; A[12]·A[19] → H[11]
    movw r14, r0                ; park it
    mul  r16, r26               ; A[12]·A[16] → H[8]
    movw r2, r0                 ; park it
    mul  r16, r17               ; A[12]·A[18] → H[10]
    add  r31, r2                ; H[8] + parked low
    adc  r4, r3                 ; H[9] + parked high
    adc  r12, r0                ; H[10] + low
    adc  r13, r1                ; H[11] + high
    adc  r15, r27               ; parked high + carry
    mul  r16, r20               ; A[12]·A[17] → H[9]
    add  r7, r31                ; H[8] + parked high
    adc  r4, r0                 ; H[9] + low
    adc  r12, r1                ; H[10] + high
    adc  r14, r13               ; H[11] + parked low
    adc  r15, r27               ; parked high + carry
    mul  r24, r26               ; A[13]·A[16] → H[9]
    movw r30, r0                ; park it
    mul  r24, r8                ; A[13]·A[14] → H[7]
    add  r6, r0                 ; H[7] + low
    adc  r7, r1                 ; H[8] + high
    adc  r4, r30                ; H[9] + parked low
    adc  r31, r27               ; parked high + carry
    mul  r24, r21               ; A[13]·A[15] → H[8]
    add  r7, r0                 ; H[8] + low
    adc  r4, r1                 ; H[9] + high
    adc  r31, r27               ; parked high + carry
    mul  r24, r9                ; A[13]·A[19] → H[12]
    movw r2, r0                 ; park it
    mul  r24, r20               ; A[13]·A[17] → H[10]
    add  r12, r0                ; H[10] + low
    adc  r14, r1                ; H[11] + high
    adc  r15, r2                ; H[12] + parked low
    adc  r3, r27                ; parked high + carry
    mul  r24, r17               ; A[13]·A[18] → H[11]
    add  r12, r31               ; H[10] + parked high
    adc  r14, r0                ; H[11] + low
    adc  r15, r1                ; H[12] + high
    adc  r3, r27                ; parked high + carry
    mul  r8, r9                 ; A[14]·A[19] → H[13]
    mov  r30, r0                ; park it
    mov  r13, r1
    mul  r8, r21                ; A[14]·A[15] → H[9]
    mov  r2, r0                 ; park it
    mov  r5, r1
    mul  r8, r20                ; A[14]·A[17] → H[11]
    add  r2, r4                 ; H[9] + parked low
    adc  r12, r5                ; H[10] + parked high
    adc  r14, r0                ; H[11] + low
    adc  r15, r1                ; H[12] + high
    adc  r3, r30                ; H[13] + parked low
    adc  r13, r27               ; parked high + carry
    mul  r8, r26                ; A[14]·A[16] → H[10]
    movw r4, r0                 ; park it
    mul  r8, r17                ; A[14]·A[18] → H[12]
    add  r12, r4                ; H[10] + parked low
    adc  r14, r5                ; H[11] + parked high
    adc  r15, r0                ; H[12] + low
    adc  r3, r1                 ; H[13] + high
    adc  r13, r27               ; parked high + carry
    mul  r21, r9                ; A[15]·A[19] → H[14]
    movw r4, r0                 ; park it
    mul  r21, r26               ; A[15]·A[16] → H[11]
    movw r30, r0                ; park it
    mul  r21, r17               ; A[15]·A[18] → H[13]
    add  r30, r14               ; H[11] + parked low
    adc  r31, r15               ; H[12] + parked high
    adc  r3, r0                 ; H[13] + low
    adc  r13, r1                ; H[14] + high
    adc  r5, r27                ; parked high + carry
    mul  r21, r20               ; A[15]·A[17] → H[12]
    add  r31, r0                ; H[12] + low
    adc  r3, r1                 ; H[13] + high
    adc  r4, r13                ; H[14] + parked low
    adc  r5, r27                ; parked high + carry
    mul  r26, r9                ; A[16]·A[19] → H[15]
    movw r14, r0                ; park it
    mul  r26, r20               ; A[16]·A[17] → H[13]
    add  r3, r0                 ; H[13] + low
    adc  r4, r1                 ; H[14] + high
    adc  r5, r14                ; H[15] + parked low
    adc  r15, r27               ; parked high + carry
    mul  r26, r17               ; A[16]·A[18] → H[14]
    add  r4, r0                 ; H[14] + low
    adc  r5, r1                 ; H[15] + high
    adc  r15, r27               ; parked high + carry
    mul  r20, r9                ; A[17]·A[19] → H[16]
    mov  r14, r0                ; park it
    mov  r25, r1
    mul  r20, r17               ; A[17]·A[18] → H[15]
    add  r5, r0                 ; H[15] + low
    adc  r15, r1                ; H[16] + high
    adc  r25, r27               ; parked high + carry
    add  r15, r14               ; H[16] + parked low
    adc  r25, r27               ; parked high + carry
    mul  r17, r9                ; A[18]·A[19] → H[17]
    mov  r14, r0                ; park it
    mov  r13, r1
    add  r14, r25               ; H[17] + parked low
    adc  r13, r27               ; parked high + carry
    mul  r28, r28               ; A[10]² → H[0]
    mov  r28, r0                ; park it @r28=H[0]
    mov  r25, r1
    sts  scratch.H+0, r28       ; H[0]
    mul  r29, r29               ; A[11]² → H[2]
    movw r28, r0                ; park it
    mul  r16, r16               ; A[12]² → H[4]
    lsl  r18                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r19
    rol  r22
    adc  r0, r27                ; low + carry
    add  r18, r25               ; H[1] + parked high @r18=H[1]
    adc  r19, r28               ; H[2] + parked low @r19=H[2]
    adc  r22, r29               ; H[3] + parked high @r22=H[3]
    adc  r0, r27                ; + carry
    movw r28, r0                ; park it
    mul  r24, r24               ; A[13]² → H[6]
    movw r24, r0                ; park it
    mul  r8, r8                 ; A[14]² → H[8]
    lsl  r23                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r10
    rol  r11
    rol  r6
    adc  r0, r27                ; low + carry
    add  r23, r28               ; H[4] + parked low @r23=H[4]
    adc  r10, r29               ; H[5] + parked high @r10=H[5]
    adc  r11, r24               ; H[6] + parked low @r11=H[6]
    adc  r6, r25                ; H[7] + parked high @r6=H[7]
    adc  r0, r27                ; + carry
    movw r24, r0                ; park it
    mul  r21, r21               ; A[15]² → H[10]
    movw r28, r0                ; park it
    mul  r26, r26               ; A[16]² → H[12]
    lsl  r7                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r2
    rol  r12
    rol  r30
    adc  r0, r27                ; low + carry
    add  r7, r24                ; H[8] + parked low @r7=H[8]
    adc  r2, r25                ; H[9] + parked high @r2=H[9]
    adc  r12, r28               ; H[10] + parked low @r12=H[10]
    adc  r30, r29               ; H[11] + parked high @r30=H[11]
    adc  r0, r27                ; + carry
    movw r24, r0                ; park it
    mul  r20, r20               ; A[17]² → H[14]
    movw r28, r0                ; park it
    mul  r17, r17               ; A[18]² → H[16]
    lsl  r31                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r4
    rol  r5
    adc  r0, r27                ; low + carry
    add  r31, r24               ; H[12] + parked low @r31=H[12]
    adc  r25, r3                ; H[13] + parked high @r25=H[13]
    adc  r4, r28                ; H[14] + parked low @r4=H[14]
    adc  r5, r29                ; H[15] + parked high @r5=H[15]
    adc  r0, r27                ; + carry
    movw r28, r0                ; park it
    mul  r9, r9                 ; A[19]² → H[18]
    clr  r24
    lsl  r15                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r14
    rol  r13
    rol  r24
    add  r28, r15               ; H[16] + parked low @r28=H[16]
    adc  r29, r14               ; H[17] + parked high @r29=H[17]
    adc  r13, r0                ; H[18] + low @r13=H[18]
    adc  r24, r1                ; H[19] + high @r24=H[19]
mp160_sqr_karatsuba.merge:      ; H′ = H + high half of L
    lds  r15, scratch.H+0       ; H[0]
    lds  r14, scratch.L+10      ; L[10]
    add  r15, r14               ; H[0] + L[10]
    sts  scratch.spill+4, r15   ; H′[0]
    lds  r14, scratch.L+11      ; L[11]
    adc  r18, r14               ; H[1] + L[11]
    sts  scratch.spill+5, r18   ; H′[1]
    lds  r14, scratch.L+12      ; L[12]
    adc  r19, r14               ; H[2] + L[12]
    sts  scratch.spill+6, r19   ; H′[2]
    lds  r14, scratch.L+13      ; L[13]
    adc  r22, r14               ; H[3] + L[13]
    sts  scratch.spill+7, r22   ; H′[3]
    lds  r18, scratch.L+14      ; L[14]
    adc  r23, r18               ; H[4] + L[14]
    sts  scratch.spill+8, r23   ; H′[4]
    lds  r18, scratch.L+15      ; L[15]
    adc  r10, r18               ; H[5] + L[15]
    sts  scratch.spill+9, r10   ; H′[5]
    lds  r18, scratch.L+16      ; L[16]
    adc  r11, r18               ; H[6] + L[16]
    sts  scratch.spill+10, r11  ; H′[6]
    lds  r18, scratch.L+17      ; L[17]
    adc  r6, r18                ; H[7] + L[17]
    sts  scratch.spill+11, r6   ; H′[7]
    lds  r6, scratch.L+18       ; L[18]
    adc  r7, r6                 ; H[8] + L[18]
    sts  scratch.spill+12, r7   ; H′[8]
    lds  r6, scratch.L+19       ; L[19]
    adc  r2, r6                 ; H[9] + L[19]
    sts  scratch.spill+13, r2   ; H′[9]
    adc  r12, r27               ; H[10] + carry
    sts  scratch.spill+14, r12  ; H′[10]
    adc  r30, r27               ; H[11] + carry
    sts  scratch.spill+15, r30  ; H′[11]
    adc  r31, r27               ; H[12] + carry
    sts  scratch.spill+16, r31  ; H′[12]
    adc  r25, r27               ; H[13] + carry
    sts  scratch.spill+17, r25  ; H′[13]
    adc  r4, r27                ; H[14] + carry
    sts  scratch.spill+18, r4   ; H′[14]
    adc  r5, r27                ; H[15] + carry
    sts  scratch.spill+19, r5   ; H′[15]
    adc  r28, r27               ; H[16] + carry
    sts  scratch.spill+20, r28  ; H′[16]
    adc  r29, r27               ; H[17] + carry
    sts  scratch.spill+21, r29  ; H′[17]
    adc  r13, r27               ; H[18] + carry
    sts  scratch.spill+22, r13  ; H′[18]
    adc  r24, r27               ; H[19] + carry
    sts  scratch.spill+23, r24  ; H′[19]
mp160_sqr_karatsuba.differences: ; |low half − high half|
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r28, Z+0               ; A[0]
    ldd  r1, Z+10               ; A[10]
    sub  r28, r1                ; A[0] − A[10]
    ldd  r29, Z+1               ; A[1]
    ldd  r14, Z+11              ; A[11]
    sbc  r29, r14               ; A[1] − A[11]
    ldd  r3, Z+2                ; A[2]
    sbc  r3, r16                ; A[2] − A[12]
    ldd  r2, Z+3                ; A[3]
    ldd  r16, Z+13              ; A[13]
    sbc  r2, r16                ; A[3] − A[13]
    ldd  r14, Z+4               ; A[4]
    sbc  r14, r8                ; A[4] − A[14]
    ldd  r22, Z+5               ; A[5]
    sbc  r22, r21               ; A[5] − A[15]
    ldd  r25, Z+6               ; A[6]
    sbc  r25, r26               ; A[6] − A[16]
    ldd  r24, Z+7               ; A[7]
    sbc  r24, r20               ; A[7] − A[17]
    ldd  r23, Z+8               ; A[8]
    sbc  r23, r17               ; A[8] − A[18]
    ldd  r15, Z+9               ; A[9]
    sbc  r15, r9                ; A[9] − A[19]
    sbc  r21, r21               ; FF if that was negative
    eor  r28, r21               ; if so, negate: flip the bits and subtract −1
    sub  r28, r21               ; − mask
    eor  r29, r21               ; ⊕ mask
    sbc  r29, r21               ; − mask
    eor  r3, r21                ; ⊕ mask
    sbc  r3, r21                ; − mask
    eor  r2, r21                ; ⊕ mask
    sbc  r2, r21                ; − mask
    eor  r14, r21               ; ⊕ mask
    sbc  r14, r21               ; − mask
    eor  r22, r21               ; ⊕ mask
    sbc  r22, r21               ; − mask
    eor  r25, r21               ; ⊕ mask
    sbc  r25, r21               ; − mask
    eor  r24, r21               ; ⊕ mask
    sbc  r24, r21               ; − mask
    eor  r23, r21               ; ⊕ mask
    sbc  r23, r21               ; − mask
    eor  r15, r21               ; ⊕ mask
    sbc  r15, r21               ; − mask
mp160_sqr_karatsuba.M:          ; M = dA[0..9]²
    mul  r28, r29               ; dA[0]·dA[1] → M[1]
    movw r6, r0                 ; place it in two empty bytes
    mul  r28, r2                ; dA[0]·dA[3] → M[3]
    movw r12, r0                ; place it in two empty bytes
    mul  r28, r22               ; dA[0]·dA[5] → M[5]
    movw r8, r0                 ; place it in two empty bytes
    mul  r28, r24               ; dA[0]·dA[7] → M[7]
    movw r20, r0                ; place it in two empty bytes
    mul  r28, r15               ; dA[0]·dA[9] → M[9]
    movw r10, r0                ; place it in two empty bytes
    mul  r28, r3                ; dA[0]·dA[2] → M[2]
    add  r7, r0                 ; M[2] + low
    adc  r12, r1                ; M[3] + high
    adc  r13, r27               ; M[4] + carry
    mul  r28, r14               ; dA[0]·dA[4] → M[4]
    add  r13, r0                ; M[4] + low
    adc  r8, r1                 ; M[5] + high
    adc  r9, r27                ; M[6] + carry
    mul  r28, r25               ; dA[0]·dA[6] → M[6]
    add  r9, r0                 ; M[6] + low
    adc  r20, r1                ; M[7] + high
    adc  r21, r27               ; M[8] + carry
    mul  r28, r23               ; dA[0]·dA[8] → M[8]
    add  r21, r0                ; M[8] + low
    adc  r10, r1                ; M[9] + high
    adc  r11, r27               ; M[10] + carry
    mul  r29, r14               ; dA[1]·dA[4] → M[5]
    movw r18, r0                ; park it
    mul  r29, r3                ; dA[1]·dA[2] → M[3]
    add  r12, r0                ; M[3] + low
    adc  r13, r1                ; M[4] + high
    adc  r8, r18                ; M[5] + parked low
    adc  r19, r27               ; parked high + carry
    mul  r29, r2                ; dA[1]·dA[3] → M[4]
    add  r13, r0                ; M[4] + low
    adc  r8, r1                 ; M[5] + high
    adc  r19, r27               ; parked high + carry
    mul  r29, r15               ; dA[1]·dA[9] → M[10]
    movw r4, r0                 ; park it
    mul  r29, r22               ; dA[1]·dA[5] → M[6]
    movw r16, r0                ; park it
    mul  r29, r24               ; dA[1]·dA[7] → M[8]
    add  r9, r16                ; M[6] + parked low
    adc  r20, r17               ; M[7] + parked high
    adc  r21, r0                ; M[8] + low
    adc  r10, r1                ; M[9] + high
    adc  r11, r4                ; M[10] + parked low
    adc  r5, r27                ; parked high + carry
    mul  r29, r25               ; dA[1]·dA[6] → M[7]
    movw r30, r0                ; park it
    mul  r29, r23               ; dA[1]·dA[8] → M[9]
    add  r9, r19                ; M[6] + parked high
    adc  r30, r20               ; M[7] + parked low
    adc  r21, r31               ; M[8] + parked high
    adc  r10, r0                ; M[9] + low
    adc  r11, r1                ; M[10] + high
    adc  r5, r27                ; parked high + carry
    mul  r3, r22                ; dA[2]·dA[5] → M[7]
    movw r16, r0                ; park it
    mul  r3, r2                 ; dA[2]·dA[3] → M[5]
    add  r8, r0                 ; M[5] + low
    adc  r9, r1                 ; M[6] + high
    adc  r16, r30               ; M[7] + parked low
    adc  r17, r27               ; parked high + carry
    mul  r3, r14                ; dA[2]·dA[4] → M[6]
    add  r9, r0                 ; M[6] + low
    adc  r16, r1                ; M[7] + high
    adc  r17, r27               ; parked high + carry
    mul  r3, r15                ; dA[2]·dA[9] → M[11]
    movw r30, r0                ; park it
    mul  r3, r25                ; dA[2]·dA[6] → M[8]
    movw r18, r0                ; park it
    mul  r3, r23                ; dA[2]·dA[8] → M[10]
    add  r21, r18               ; M[8] + parked low
    adc  r10, r19               ; M[9] + parked high
    adc  r11, r0                ; M[10] + low
    adc  r5, r1                 ; M[11] + high
    adc  r31, r27               ; parked high + carry
    mul  r3, r24                ; dA[2]·dA[7] → M[9]
    add  r17, r21               ; M[8] + parked high
    adc  r10, r0                ; M[9] + low
    adc  r11, r1                ; M[10] + high
    adc  r30, r5                ; M[11] + parked low
    adc  r31, r27               ; parked high + carry
    mul  r2, r25                ; dA[3]·dA[6] → M[9]
    mov  r26, r0                ; park it
    mov  r21, r1
    mul  r2, r14                ; dA[3]·dA[4] → M[7]
    add  r16, r0                ; M[7] + low
    adc  r17, r1                ; M[8] + high
    adc  r26, r10               ; M[9] + parked low
    adc  r21, r27               ; parked high + carry
    mul  r2, r22                ; dA[3]·dA[5] → M[8]
    add  r17, r0                ; M[8] + low
    adc  r26, r1                ; M[9] + high
    adc  r21, r27               ; parked high + carry
    mul  r2, r15                ; dA[3]·dA[9] → M[12]
    movw r4, r0                 ; park it
    mul  r2, r24                ; dA[3]·dA[7] → M[10]
    add  r11, r0                ; M[10] + low
    adc  r30, r1                ; M[11] + high
    adc  r4, r31                ; M[12] + parked low
    adc  r5, r27                ; parked high + carry
    mul  r2, r23                ; dA[3]·dA[8] → M[11]
    add  r21, r11               ; M[10] + parked high
    adc  r30, r0                ; M[11] + low
    adc  r4, r1                 ; M[12] + high
    adc  r5, r27                ; parked high + carry
    mul  r14, r15               ; dA[4]·dA[9] → M[13]
    movw r18, r0                ; park it
    mul  r14, r22               ; dA[4]·dA[5] → M[9]
    movw r10, r0                ; park it
    mul  r14, r24               ; dA[4]·dA[7] → M[11]
    add  r26, r10               ; M[9] + parked low
    adc  r11, r21               ; M[10] + parked high
    adc  r30, r0                ; M[11] + low
    adc  r4, r1                 ; M[12] + high
    adc  r5, r18                ; M[13] + parked low
    adc  r19, r27               ; parked high + carry
    mul  r14, r25               ; dA[4]·dA[6] → M[10]
    movw r20, r0                ; park it
    mul  r14, r23               ; dA[4]·dA[8] → M[12]
    add  r20, r11               ; M[10] + parked low
    adc  r21, r30               ; M[11] + parked high
    adc  r4, r0                 ; M[12] + low
    adc  r5, r1                 ; M[13] + high
    adc  r19, r27               ; parked high + carry
    mul  r22, r15               ; dA[5]·dA[9] → M[14]
    movw r10, r0                ; park it
    mul  r22, r25               ; dA[5]·dA[6] → M[11]
    movw r30, r0                ; park it
    mul  r22, r23               ; dA[5]·dA[8] → M[13]
    add  r21, r30               ; M[11] + parked low
    adc  r4, r31                ; M[12] + parked high
    adc  r5, r0                 ; M[13] + low
    adc  r19, r1                ; M[14] + high
    adc  r11, r27               ; parked high + carry
    mul  r22, r24               ; dA[5]·dA[7] → M[12]
    add  r4, r0                 ; M[12] + low
    adc  r5, r1                 ; M[13] + high
    adc  r10, r19               ; M[14] + parked low
    adc  r11, r27               ; parked high + carry
    mul  r25, r15               ; dA[6]·dA[9] → M[15]
    movw r18, r0                ; park it
    mul  r25, r24               ; dA[6]·dA[7] → M[13]
    add  r5, r0                 ; M[13] + low
    adc  r10, r1                ; M[14] + high
    adc  r11, r18               ; M[15] + parked low
    adc  r19, r27               ; parked high + carry
    mul  r25, r23               ; dA[6]·dA[8] → M[14]
    add  r10, r0                ; M[14] + low
    adc  r11, r1                ; M[15] + high
    adc  r19, r27               ; parked high + carry
    mul  r24, r15               ; dA[7]·dA[9] → M[16]
    movw r30, r0                ; park it
    mul  r24, r23               ; dA[7]·dA[8] → M[15]
    add  r11, r0                ; M[15] + low
    adc  r19, r1                ; M[16] + high
    adc  r31, r27               ; parked high + carry
    add  r30, r19               ; M[16] + parked low
    adc  r31, r27               ; parked high + carry
    mul  r23, r15               ; dA[8]·dA[9] → M[17]
    movw r18, r0                ; park it
    add  r31, r18               ; M[17] + parked low
    adc  r19, r27               ; parked high + carry
    mul  r28, r28               ; dA[0]² → M[0]
    mov  r28, r0                ; park it @r28=M[0]
    mov  r18, r1
    sts  scratch.M+0, r28       ; M[0]
    mul  r29, r29               ; dA[1]² → M[2]
    movw r28, r0                ; park it
    mul  r3, r3                 ; dA[2]² → M[4]
    lsl  r6                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r7
    rol  r12
    adc  r0, r27                ; low + carry
    add  r18, r6                ; M[1] + parked high @r18=M[1]
    adc  r7, r28                ; M[2] + parked low @r7=M[2]
    adc  r12, r29               ; M[3] + parked high @r12=M[3]
    adc  r0, r27                ; + carry
    movw r28, r0                ; park it
    mul  r2, r2                 ; dA[3]² → M[6]
    movw r2, r0                 ; park it
    mul  r14, r14               ; dA[4]² → M[8]
    lsl  r13                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r8
    rol  r9
    rol  r16
    adc  r0, r27                ; low + carry
    add  r13, r28               ; M[4] + parked low @r13=M[4]
    adc  r8, r29                ; M[5] + parked high @r8=M[5]
    adc  r9, r2                 ; M[6] + parked low @r9=M[6]
    adc  r16, r3                ; M[7] + parked high @r16=M[7]
    adc  r0, r27                ; + carry
    movw r2, r0                 ; park it
    mul  r22, r22               ; dA[5]² → M[10]
    movw r28, r0                ; park it
    mul  r25, r25               ; dA[6]² → M[12]
    lsl  r17                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r26
    rol  r20
    rol  r21
    adc  r0, r27                ; low + carry
    add  r17, r2                ; M[8] + parked low @r17=M[8]
    adc  r3, r26                ; M[9] + parked high @r3=M[9]
    adc  r28, r20               ; M[10] + parked low @r28=M[10]
    adc  r29, r21               ; M[11] + parked high @r29=M[11]
    adc  r0, r27                ; + carry
    movw r20, r0                ; park it
    mul  r24, r24               ; dA[7]² → M[14]
    movw r24, r0                ; park it
    mul  r23, r23               ; dA[8]² → M[16]
    lsl  r4                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r5
    rol  r10
    rol  r11
    adc  r0, r27                ; low + carry
    add  r4, r20                ; M[12] + parked low @r4=M[12]
    adc  r21, r5                ; M[13] + parked high @r21=M[13]
    adc  r10, r24               ; M[14] + parked low @r10=M[14]
    adc  r11, r25               ; M[15] + parked high @r11=M[15]
    adc  r0, r27                ; + carry
    movw r22, r0                ; park it
    mul  r15, r15               ; dA[9]² → M[18]
    clr  r2
    lsl  r30                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r31
    rol  r19
    rol  r2
    add  r22, r30               ; M[16] + parked low @r22=M[16]
    adc  r23, r31               ; M[17] + parked high @r23=M[17]
    adc  r19, r0                ; M[18] + low @r19=M[18]
    adc  r2, r1                 ; M[19] + high @r2=M[19]
mp160_sqr_karatsuba.combine:    ; L + H − M in the middle
    lds  r26, scratch.L+0       ; Z[0]
    lds  r30, scratch.spill+0   ; pointer to R
    lds  r31, scratch.spill+1
    std  Z+0, r26               ; R[0]
    lds  r6, scratch.M+0        ; M[0]
    sub  r26, r6                ; U − M
    lds  r6, scratch.L+1        ; Z[1]
    std  Z+1, r6                ; R[1]
    sbc  r6, r18                ; L[1] − M[1]
    lds  r18, scratch.L+2       ; Z[2]
    std  Z+2, r18               ; R[2]
    sbc  r18, r7                ; L[2] − M[2]
    lds  r7, scratch.L+3        ; Z[3]
    std  Z+3, r7                ; R[3]
    sbc  r7, r12                ; L[3] − M[3]
    lds  r5, scratch.L+4        ; Z[4]
    std  Z+4, r5                ; R[4]
    sbc  r5, r13                ; L[4] − M[4]
    lds  r24, scratch.L+5       ; Z[5]
    std  Z+5, r24               ; R[5]
    sbc  r24, r8                ; L[5] − M[5]
    lds  r14, scratch.L+6       ; Z[6]
    std  Z+6, r14               ; R[6]
    sbc  r14, r9                ; L[6] − M[6]
    lds  r25, scratch.L+7       ; Z[7]
    std  Z+7, r25               ; R[7]
    sbc  r25, r16               ; L[7] − M[7]
    lds  r12, scratch.L+8       ; Z[8]
    std  Z+8, r12               ; R[8]
    sbc  r12, r17               ; L[8] − M[8]
    lds  r27, scratch.L+9       ; Z[9]
    std  Z+9, r27               ; R[9]
    sbc  r27, r3                ; L[9] − M[9]
    lds  r8, scratch.spill+4    ; H′[0]
    mov  r16, r8                ; copy H′[0]
    sbc  r16, r28               ; H′[0] − M[10]
    lds  r13, scratch.spill+5   ; H′[1]
    mov  r28, r13               ; copy H′[1]
    sbc  r28, r29               ; H′[1] − M[11]
    lds  r17, scratch.spill+6   ; H′[2]
    mov  r9, r17                ; copy H′[2]
    sbc  r9, r4                 ; H′[2] − M[12]
    lds  r4, scratch.spill+7    ; H′[3]
    mov  r20, r4                ; copy H′[3]
    sbc  r20, r21               ; H′[3] − M[13]
    lds  r21, scratch.spill+8   ; H′[4]
    mov  r3, r21                ; copy H′[4]
    sbc  r3, r10                ; H′[4] − M[14]
    lds  r15, scratch.spill+9   ; H′[5]
    mov  r29, r15               ; copy H′[5]
    sbc  r29, r11               ; H′[5] − M[15]
    lds  r11, scratch.spill+10  ; H′[6]
    mov  r10, r11               ; copy H′[6]
    sbc  r10, r22               ; H′[6] − M[16]
    lds  r0, scratch.spill+11   ; H′[7]
    mov  r22, r0                ; copy H′[7]
    sbc  r22, r23               ; H′[7] − M[17]
    lds  r1, scratch.spill+12   ; H′[8]
    mov  r23, r1                ; copy H′[8]
    sbc  r23, r19               ; H′[8] − M[18]
    sts  scratch.spill+0, r23
    lds  r19, scratch.spill+13  ; H′[9]
    mov  r23, r19               ; copy H′[9]
    sbc  r23, r2                ; H′[9] − M[19]
    sbc  r2, r2
    add  r8, r26                ; + H′, and the carries into its high half @r8=Z[10]
    std  Z+10, r8               ; R[10]
    adc  r6, r13                ; + H′[1] @r6=Z[11]
    std  Z+11, r6               ; R[11]
    adc  r18, r17               ; + H′[2] @r18=Z[12]
    std  Z+12, r18              ; R[12]
    adc  r7, r4                 ; + H′[3] @r7=Z[13]
    std  Z+13, r7               ; R[13]
    adc  r5, r21                ; + H′[4] @r5=Z[14]
    std  Z+14, r5               ; R[14]
    adc  r24, r15               ; + H′[5] @r24=Z[15]
    std  Z+15, r24              ; R[15]
    adc  r14, r11               ; + H′[6] @r14=Z[16]
    std  Z+16, r14              ; R[16]
    adc  r25, r0                ; + H′[7] @r25=Z[17]
    std  Z+17, r25              ; R[17]
    adc  r12, r1                ; + H′[8] @r12=Z[18]
    std  Z+18, r12              ; R[18]
    adc  r27, r19               ; + H′[9] @r27=Z[19]
    std  Z+19, r27              ; R[19]
    lds  r11, scratch.spill+14  ; H′[10]
    adc  r16, r11               ; + H′[10] @r16=Z[20]
    std  Z+20, r16              ; R[20]
    lds  r19, scratch.spill+15  ; H′[11]
    adc  r28, r19               ; + H′[11] @r28=Z[21]
    std  Z+21, r28              ; R[21]
    lds  r17, scratch.spill+16  ; H′[12]
    adc  r9, r17                ; + H′[12] @r9=Z[22]
    std  Z+22, r9               ; R[22]
    lds  r6, scratch.spill+17   ; H′[13]
    adc  r20, r6                ; + H′[13] @r20=Z[23]
    std  Z+23, r20              ; R[23]
    lds  r15, scratch.spill+18  ; H′[14]
    adc  r3, r15                ; + H′[14] @r3=Z[24]
    std  Z+24, r3               ; R[24]
    lds  r9, scratch.spill+19   ; H′[15]
    adc  r29, r9                ; + H′[15] @r29=Z[25]
    std  Z+25, r29              ; R[25]
    lds  r12, scratch.spill+20  ; H′[16]
    adc  r10, r12               ; + H′[16] @r10=Z[26]
    std  Z+26, r10              ; R[26]
    lds  r8, scratch.spill+21   ; H′[17]
    adc  r22, r8                ; + H′[17] @r22=Z[27]
    std  Z+27, r22              ; R[27]
    lds  r13, scratch.spill+0
    lds  r20, scratch.spill+22  ; H′[18]
    adc  r13, r20               ; + H′[18] @r13=Z[28]
    std  Z+28, r13              ; R[28]
    lds  r13, scratch.spill+23  ; H′[19]
    adc  r23, r13               ; + H′[19] @r23=Z[29]
    std  Z+29, r23              ; R[29]
    adc  r11, r2                ; H′[10] + mask @r11=Z[30]
    std  Z+30, r11              ; R[30]
    adc  r19, r2                ; H′[11] + mask @r19=Z[31]
    std  Z+31, r19              ; R[31]
    adc  r17, r2                ; H′[12] + mask @r17=Z[32]
    std  Z+32, r17              ; R[32]
    adc  r6, r2                 ; H′[13] + mask @r6=Z[33]
    std  Z+33, r6               ; R[33]
    adc  r15, r2                ; H′[14] + mask @r15=Z[34]
    std  Z+34, r15              ; R[34]
    adc  r9, r2                 ; H′[15] + mask @r9=Z[35]
    std  Z+35, r9               ; R[35]
    adc  r12, r2                ; H′[16] + mask @r12=Z[36]
    std  Z+36, r12              ; R[36]
    adc  r8, r2                 ; H′[17] + mask @r8=Z[37]
    std  Z+37, r8               ; R[37]
    adc  r20, r2                ; H′[18] + mask @r20=Z[38]
    std  Z+38, r20              ; R[38]
    adc  r13, r2                ; H′[19] + mask @r13=Z[39]
    std  Z+39, r13              ; R[39]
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
