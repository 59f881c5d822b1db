; mp224_sqr_karatsuba: r = A², with levels = 1.
; A is 28 bytes at r23:r22, and r is 56 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 43
    .comm scratch.L, 28
    .comm scratch.M, 4
    .section .text.mp224_sqr_karatsuba, "ax", @progbits
    .global mp224_sqr_karatsuba
    .type mp224_sqr_karatsuba, @function
mp224_sqr_karatsuba:
mp224_sqr_karatsuba.enter:      ; save the caller’s registers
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
mp224_sqr_karatsuba.L:          ; L = A[0..13]²
    ldd  r4, Z+0                ; A[0]
    ldd  r25, Z+1               ; A[1]
    mul  r4, r25                ; A[0]·A[1] → L[1]
    movw r2, r0                 ; place it in two empty bytes
    ldd  r15, Z+3               ; A[3]
    mul  r4, r15                ; A[0]·A[3] → L[3]
    movw r10, r0                ; place it in two empty bytes
    ldd  r23, Z+5               ; A[5]
    mul  r4, r23                ; A[0]·A[5] → L[5]
    movw r16, r0                ; place it in two empty bytes
    ldd  r7, Z+7                ; A[7]
    mul  r4, r7                 ; A[0]·A[7] → L[7]
    movw r28, r0                ; place it in two empty bytes
    ldd  r18, Z+9               ; A[9]
    mul  r4, r18                ; A[0]·A[9] → L[9]
    movw r26, r0                ; place it in two empty bytes
    ldd  r19, Z+11              ; A[11]
    mul  r4, r19                ; A[0]·A[11] → L[11]
    movw r12, r0                ; place it in two empty bytes
    ldd  r20, Z+13              ; A[13]
    mul  r4, r20                ; A[0]·A[13] → L[13]
    movw r8, r0                 ; place it in two empty bytes
    ldd  r22, Z+2               ; A[2]
    mul  r4, r22                ; A[0]·A[2] → L[2]
    add  r3, r0                 ; L[2] + low
    sts  scratch.spill+3, r3    ; L[2]
    adc  r10, r1                ; L[3] + high
    clr  r24                    ; zero
    adc  r11, r24               ; L[4] + carry
    ldd  r14, Z+4               ; A[4]
    mul  r4, r14                ; A[0]·A[4] → L[4]
    add  r11, r0                ; L[4] + low
    adc  r16, r1                ; L[5] + high
    adc  r17, r24               ; L[6] + carry
    ldd  r3, Z+6                ; A[6]
    mul  r4, r3                 ; A[0]·A[6] → L[6]
    add  r17, r0                ; L[6] + low
    adc  r28, r1                ; L[7] + high
    adc  r29, r24               ; L[8] + carry
    ldd  r6, Z+8                ; A[8]
    mul  r4, r6                 ; A[0]·A[8] → L[8]
    add  r29, r0                ; L[8] + low
    adc  r26, r1                ; L[9] + high
    adc  r27, r24               ; L[10] + carry
    ldd  r21, Z+10              ; A[10]
    mul  r4, r21                ; A[0]·A[10] → L[10]
    add  r27, r0                ; L[10] + low
    adc  r12, r1                ; L[11] + high
    adc  r13, r24               ; L[12] + carry
    ldd  r30, Z+12              ; A[12]
    mul  r4, r30                ; A[0]·A[12] → L[12]
    add  r13, r0                ; L[12] + low
    adc  r8, r1                 ; L[13] + high
    adc  r9, r24                ; L[14] + carry
    mul  r25, r14               ; A[1]·A[4] → L[5]
    movw r4, r0                 ; park it
    mul  r25, r22               ; A[1]·A[2] → L[3]
    add  r10, r0                ; L[3] + low
    adc  r11, r1                ; L[4] + high
    adc  r16, r4                ; L[5] + parked low
    adc  r5, r24                ; parked high + carry
    mul  r25, r15               ; A[1]·A[3] → L[4]
    add  r11, r0                ; L[4] + low
    sts  scratch.spill+4, r11   ; L[4]
    adc  r16, r1                ; L[5] + high
    adc  r5, r24                ; parked high + carry
    mul  r25, r7                ; A[1]·A[7] → L[8]
    mov  r4, r0                 ; park it
    mov  r11, r1
    mul  r25, r23               ; A[1]·A[5] → L[6]
    add  r17, r0                ; L[6] + low
    adc  r28, r1                ; L[7] + high
    adc  r29, r4                ; L[8] + parked low
    adc  r11, r24               ; parked high + carry
    mul  r25, r3                ; A[1]·A[6] → L[7]
    add  r17, r5                ; L[6] + parked high
    adc  r28, r0                ; L[7] + low
    adc  r29, r1                ; L[8] + high
    adc  r11, r24               ; parked high + carry
    mul  r25, r21               ; A[1]·A[10] → L[11]
    movw r4, r0                 ; park it
    mul  r25, r6                ; A[1]·A[8] → L[9]
    add  r26, r0                ; L[9] + low
    adc  r27, r1                ; L[10] + high
    adc  r12, r4                ; L[11] + parked low
    adc  r5, r24                ; parked high + carry
    mul  r25, r18               ; A[1]·A[9] → L[10]
    add  r26, r11               ; L[9] + parked high
    adc  r27, r0                ; L[10] + low
    adc  r12, r1                ; L[11] + high
    adc  r5, r24                ; parked high + carry
    mul  r25, r20               ; A[1]·A[13] → L[14]
    mov  r4, r0                 ; park it
    mov  r11, r1
    mul  r25, r19               ; A[1]·A[11] → L[12]
    add  r13, r0                ; L[12] + low
    adc  r8, r1                 ; L[13] + high
    adc  r9, r4                 ; L[14] + parked low
    adc  r11, r24               ; parked high + carry
    mul  r25, r30               ; A[1]·A[12] → L[13]
    add  r13, r5                ; L[12] + parked high
    adc  r8, r0                 ; L[13] + low
    adc  r9, r1                 ; L[14] + high
    adc  r11, r24               ; parked high + carry
    mul  r22, r23               ; A[2]·A[5] → L[7]
    movw r4, r0                 ; park it
    mul  r22, r15               ; A[2]·A[3] → L[5]
    add  r16, r0                ; L[5] + low
    sts  scratch.spill+5, r16   ; L[5]
    adc  r17, r1                ; L[6] + high
    adc  r28, r4                ; L[7] + parked low
    adc  r5, r24                ; parked high + carry
    mul  r22, r14               ; A[2]·A[4] → L[6]
    add  r17, r0                ; L[6] + low
    sts  scratch.spill+6, r17   ; L[6]
    adc  r28, r1                ; L[7] + high
    adc  r5, r24                ; parked high + carry
    mul  r22, r6                ; A[2]·A[8] → L[10]
    movw r16, r0                ; park it
    mul  r22, r3                ; A[2]·A[6] → L[8]
    add  r29, r0                ; L[8] + low
    adc  r26, r1                ; L[9] + high
    adc  r27, r16               ; L[10] + parked low
    adc  r17, r24               ; parked high + carry
    mul  r22, r7                ; A[2]·A[7] → L[9]
    add  r29, r5                ; L[8] + parked high
    adc  r26, r0                ; L[9] + low
    adc  r27, r1                ; L[10] + high
    adc  r17, r24               ; parked high + carry
    mul  r22, r20               ; A[2]·A[13] → L[15]
    mov  r16, r0                ; park it
    mov  r25, r1
    mul  r22, r18               ; A[2]·A[9] → L[11]
    movw r4, r0                 ; park it
    mul  r22, r19               ; A[2]·A[11] → L[13]
    add  r12, r4                ; L[11] + parked low
    adc  r13, r5                ; L[12] + parked high
    adc  r8, r0                 ; L[13] + low
    adc  r9, r1                 ; L[14] + high
    adc  r11, r16               ; L[15] + parked low
    adc  r25, r24               ; parked high + carry
    mul  r22, r21               ; A[2]·A[10] → L[12]
    movw r4, r0                 ; park it
    mul  r22, r30               ; A[2]·A[12] → L[14]
    add  r12, r17               ; L[11] + parked high
    adc  r13, r4                ; L[12] + parked low
    adc  r8, r5                 ; L[13] + parked high
    adc  r9, r0                 ; L[14] + low
    adc  r11, r1                ; L[15] + high
    adc  r25, r24               ; parked high + carry
    mul  r15, r3                ; A[3]·A[6] → L[9]
    movw r4, r0                 ; park it
    mul  r15, r14               ; A[3]·A[4] → L[7]
    add  r28, r0                ; L[7] + low
    adc  r29, r1                ; L[8] + high
    adc  r4, r26                ; L[9] + parked low
    adc  r5, r24                ; parked high + carry
    mul  r15, r23               ; A[3]·A[5] → L[8]
    add  r29, r0                ; L[8] + low
    adc  r4, r1                 ; L[9] + high
    adc  r5, r24                ; parked high + carry
    mul  r15, r18               ; A[3]·A[9] → L[12]
    movw r16, r0                ; park it
    mul  r15, r7                ; A[3]·A[7] → L[10]
    add  r27, r0                ; L[10] + low
    adc  r12, r1                ; L[11] + high
    adc  r13, r16               ; L[12] + parked low
    adc  r17, r24               ; parked high + carry
    mul  r15, r6                ; A[3]·A[8] → L[11]
    add  r5, r27                ; L[10] + parked high
    adc  r12, r0                ; L[11] + low
    adc  r13, r1                ; L[12] + high
    adc  r17, r24               ; parked high + carry
    mul  r15, r20               ; A[3]·A[13] → L[16]
    movw r26, r0                ; park it
    mul  r15, r21               ; A[3]·A[10] → L[13]
    mov  r16, r0                ; park it
    mov  r22, r1
    mul  r15, r30               ; A[3]·A[12] → L[15]
    add  r16, r8                ; L[13] + parked low
    adc  r22, r9                ; L[14] + parked high
    adc  r11, r0                ; L[15] + low
    adc  r25, r1                ; L[16] + high
    adc  r27, r24               ; parked high + carry
    mul  r15, r19               ; A[3]·A[11] → L[14]
    add  r16, r17               ; L[13] + parked high
    adc  r22, r0                ; L[14] + low
    adc  r11, r1                ; L[15] + high
    adc  r25, r26               ; L[16] + parked low
    adc  r27, r24               ; parked high + carry
    mul  r14, r7                ; A[4]·A[7] → L[11]
    movw r8, r0                 ; park it
    mul  r14, r23               ; A[4]·A[5] → L[9]
    add  r4, r0                 ; L[9] + low
    adc  r5, r1                 ; L[10] + high
    adc  r8, r12                ; L[11] + parked low
    adc  r9, r24                ; parked high + carry
    mul  r14, r3                ; A[4]·A[6] → L[10]
    add  r5, r0                 ; L[10] + low
    adc  r8, r1                 ; L[11] + high
    adc  r9, r24                ; parked high + carry
    mul  r14, r21               ; A[4]·A[10] → L[14]
    mov  r26, r0                ; park it
    mov  r17, r1
    mul  r14, r6                ; A[4]·A[8] → L[12]
    add  r13, r0                ; L[12] + low
    adc  r16, r1                ; L[13] + high
    adc  r22, r26               ; L[14] + parked low
    adc  r17, r24               ; parked high + carry
    mul  r14, r18               ; A[4]·A[9] → L[13]
    add  r9, r13                ; L[12] + parked high
    adc  r16, r0                ; L[13] + low
    adc  r22, r1                ; L[14] + high
    adc  r17, r24               ; parked high + carry
    mul  r14, r20               ; A[4]·A[13] → L[17]
    movw r12, r0                ; park it
    mul  r14, r19               ; A[4]·A[11] → L[15]
    add  r11, r0                ; L[15] + low
    adc  r25, r1                ; L[16] + high
    adc  r12, r27               ; L[17] + parked low
    adc  r13, r24               ; parked high + carry
    mul  r14, r30               ; A[4]·A[12] → L[16]
    add  r11, r17               ; L[15] + parked high
    adc  r25, r0                ; L[16] + low
    adc  r12, r1                ; L[17] + high
    adc  r13, r24               ; parked high + carry
    mul  r23, r6                ; A[5]·A[8] → L[13]
    movw r26, r0                ; park it
    mul  r23, r3                ; A[5]·A[6] → L[11]
    add  r8, r0                 ; L[11] + low
    adc  r9, r1                 ; L[12] + high
    adc  r26, r16               ; L[13] + parked low
    adc  r27, r24               ; parked high + carry
    mul  r23, r7                ; A[5]·A[7] → L[12]
    add  r9, r0                 ; L[12] + low
    adc  r26, r1                ; L[13] + high
    adc  r27, r24               ; parked high + carry
    mul  r23, r20               ; A[5]·A[13] → L[18]
    movw r16, r0                ; park it
    mul  r23, r18               ; A[5]·A[9] → L[14]
    movw r14, r0                ; park it
    mul  r23, r19               ; A[5]·A[11] → L[16]
    add  r22, r14               ; L[14] + parked low
    adc  r11, r15               ; L[15] + parked high
    adc  r25, r0                ; L[16] + low
    adc  r12, r1                ; L[17] + high
    adc  r16, r13               ; L[18] + parked low
    adc  r17, r24               ; parked high + carry
    mul  r23, r21               ; A[5]·A[10] → L[15]
    movw r14, r0                ; park it
    mul  r23, r30               ; A[5]·A[12] → L[17]
    add  r27, r22               ; L[14] + parked high
    adc  r11, r14               ; L[15] + parked low
    adc  r25, r15               ; L[16] + parked high
    adc  r12, r0                ; L[17] + low
    adc  r16, r1                ; L[18] + high
    adc  r17, r24               ; parked high + carry
    mul  r3, r18                ; A[6]·A[9] → L[15]
    movw r14, r0                ; park it
    mul  r3, r7                 ; A[6]·A[7] → L[13]
    add  r26, r0                ; L[13] + low
    adc  r27, r1                ; L[14] + high
    adc  r11, r14               ; L[15] + parked low
    adc  r15, r24               ; parked high + carry
    mul  r3, r6                 ; A[6]·A[8] → L[14]
    add  r27, r0                ; L[14] + low
    adc  r11, r1                ; L[15] + high
    adc  r15, r24               ; parked high + carry
    mul  r3, r20                ; A[6]·A[13] → L[19]
    movw r22, r0                ; park it
    mul  r3, r21                ; A[6]·A[10] → L[16]
    mov  r14, r0                ; park it
    mov  r13, r1
    mul  r3, r30                ; A[6]·A[12] → L[18]
    add  r25, r14               ; L[16] + parked low
    adc  r12, r13               ; L[17] + parked high
    adc  r16, r0                ; L[18] + low
    adc  r17, r1                ; L[19] + high
    adc  r23, r24               ; parked high + carry
    mul  r3, r19                ; A[6]·A[11] → L[17]
    add  r25, r15               ; L[16] + parked high
    adc  r12, r0                ; L[17] + low
    adc  r16, r1                ; L[18] + high
    adc  r22, r17               ; L[19] + parked low
    adc  r23, r24               ; parked high + carry
    mul  r7, r21                ; A[7]·A[10] → L[17]
    movw r14, r0                ; park it
    mul  r7, r6                 ; A[7]·A[8] → L[15]
    add  r11, r0                ; L[15] + low
    adc  r25, r1                ; L[16] + high
    adc  r14, r12               ; L[17] + parked low
    adc  r15, r24               ; parked high + carry
    mul  r7, r18                ; A[7]·A[9] → L[16]
    add  r25, r0                ; L[16] + low
    adc  r14, r1                ; L[17] + high
    adc  r15, r24               ; parked high + carry
    mul  r7, r20                ; A[7]·A[13] → L[20]
    movw r12, r0                ; park it
    mul  r7, r19                ; A[7]·A[11] → L[18]
    add  r16, r0                ; L[18] + low
    adc  r22, r1                ; L[19] + high
    adc  r23, r12               ; L[20] + parked low
    adc  r13, r24               ; parked high + carry
    mul  r7, r30                ; A[7]·A[12] → L[19]
    add  r15, r16               ; L[18] + parked high
    adc  r22, r0                ; L[19] + low
    adc  r23, r1                ; L[20] + high
    adc  r13, r24               ; parked high + carry
    mul  r6, r20                ; A[8]·A[13] → L[21]
    movw r16, r0                ; park it
    mul  r6, r18                ; A[8]·A[9] → L[17]
    mov  r12, r0                ; park it
    mov  r7, r1
    mul  r6, r19                ; A[8]·A[11] → L[19]
    add  r14, r12               ; L[17] + parked low
    adc  r15, r7                ; L[18] + parked high
    adc  r22, r0                ; L[19] + low
    adc  r23, r1                ; L[20] + high
    adc  r16, r13               ; L[21] + parked low
    adc  r17, r24               ; parked high + carry
    mul  r6, r21                ; A[8]·A[10] → L[18]
    movw r12, r0                ; park it
    mul  r6, r30                ; A[8]·A[12] → L[20]
    add  r15, r12               ; L[18] + parked low
    adc  r22, r13               ; L[19] + parked high
    adc  r23, r0                ; L[20] + low
    adc  r16, r1                ; L[21] + high
    adc  r17, r24               ; parked high + carry
    mul  r18, r20               ; A[9]·A[13] → L[22]
    movw r6, r0                 ; park it
    mul  r18, r21               ; A[9]·A[10] → L[19]
    movw r12, r0                ; park it
    mul  r18, r30               ; A[9]·A[12] → L[21]
    add  r12, r22               ; L[19] + parked low
    adc  r13, r23               ; L[20] + parked high
    adc  r16, r0                ; L[21] + low
    adc  r17, r1                ; L[22] + high
    adc  r7, r24                ; parked high + carry
    mul  r18, r19               ; A[9]·A[11] → L[20]
    add  r13, r0                ; L[20] + low
    adc  r16, r1                ; L[21] + high
    adc  r6, r17                ; L[22] + parked low
    adc  r7, r24                ; parked high + carry
    mul  r21, r20               ; A[10]·A[13] → L[23]
    mov  r22, r0                ; park it
    mov  r17, r1
    mul  r21, r19               ; A[10]·A[11] → L[21]
    add  r16, r0                ; L[21] + low
    adc  r6, r1                 ; L[22] + high
    adc  r7, r22                ; L[23] + parked low
    adc  r17, r24               ; parked high + carry
    mul  r21, r30               ; A[10]·A[12] → L[22]
    add  r6, r0                 ; L[22] + low
    adc  r7, r1                 ; L[23] + high
    adc  r17, r24               ; parked high + carry
    mul  r19, r20               ; A[11]·A[13] → L[24]
    movw r22, r0                ; park it
    mul  r19, r30               ; A[11]·A[12] → L[23]
    add  r7, r0                 ; L[23] + low
    adc  r17, r1                ; L[24] + high
    adc  r23, r24               ; parked high + carry
    add  r17, r22               ; L[24] + parked low
    adc  r23, r24               ; parked high + carry
    mul  r30, r20               ; A[12]·A[13] → L[25]
    movw r20, r0                ; park it
    add  r23, r20               ; L[25] + parked low
    adc  r21, r24               ; parked high + carry
    sts  scratch.spill+7, r21   ; L[26]
    lds  r30, scratch.spill+2   ; pointer to A
    ldd  r0, Z+0                ; A[0]
    mul  r0, r0                 ; A[0]² → L[0]
    movw r18, r0                ; park it @r18=L[0] @r18=Z[0]
    sts  scratch.L+0, r18       ; Z[0]
    ldd  r0, Z+1                ; A[1]
    mul  r0, r0                 ; A[1]² → L[2]
    movw r20, r0                ; park it
    ldd  r18, Z+2               ; A[2]
    mul  r18, r18               ; A[2]² → L[4]
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r18, scratch.spill+3   ; L[2]
    rol  r18
    rol  r10
    adc  r0, r24                ; low + carry
    add  r2, r19                ; L[1] + parked high @r2=L[1] @r2=Z[1]
    sts  scratch.L+1, r2        ; Z[1]
    adc  r20, r18               ; L[2] + parked low @r20=L[2] @r20=Z[2]
    sts  scratch.L+2, r20       ; Z[2]
    adc  r10, r21               ; L[3] + parked high @r10=L[3] @r10=Z[3]
    sts  scratch.L+3, r10       ; Z[3]
    adc  r0, r24                ; + carry
    movw r18, r0                ; park it
    ldd  r21, Z+3               ; A[3]
    mul  r21, r21               ; A[3]² → L[6]
    movw r20, r0                ; park it
    ldd  r10, Z+4               ; A[4]
    mul  r10, r10               ; A[4]² → L[8]
    lds  r10, scratch.spill+4   ; L[4]
    lsl  r10                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r2, scratch.spill+5    ; L[5]
    rol  r2
    lds  r22, scratch.spill+6   ; L[6]
    rol  r22
    rol  r28
    adc  r0, r24                ; low + carry
    add  r10, r18               ; L[4] + parked low @r10=L[4] @r10=Z[4]
    sts  scratch.L+4, r10       ; Z[4]
    adc  r2, r19                ; L[5] + parked high @r2=L[5] @r2=Z[5]
    sts  scratch.L+5, r2        ; Z[5]
    adc  r22, r20               ; L[6] + parked low @r22=L[6] @r22=Z[6]
    sts  scratch.L+6, r22       ; Z[6]
    adc  r28, r21               ; L[7] + parked high @r28=L[7] @r28=Z[7]
    sts  scratch.L+7, r28       ; Z[7]
    adc  r0, r24                ; + carry
    movw r18, r0                ; park it
    ldd  r21, Z+5               ; A[5]
    mul  r21, r21               ; A[5]² → L[10]
    movw r20, r0                ; park it
    mul  r3, r3                 ; A[6]² → L[12]
    lsl  r29                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r4
    rol  r5
    rol  r8
    adc  r0, r24                ; low + carry
    add  r29, r18               ; L[8] + parked low @r29=L[8] @r29=Z[8]
    sts  scratch.L+8, r29       ; Z[8]
    adc  r4, r19                ; L[9] + parked high @r4=L[9] @r4=Z[9]
    sts  scratch.L+9, r4        ; Z[9]
    adc  r5, r20                ; L[10] + parked low @r5=L[10] @r5=Z[10]
    sts  scratch.L+10, r5       ; Z[10]
    adc  r8, r21                ; L[11] + parked high @r8=L[11] @r8=Z[11]
    sts  scratch.L+11, r8       ; Z[11]
    adc  r0, r24                ; + carry
    movw r20, r0                ; park it
    ldd  r19, Z+7               ; A[7]
    mul  r19, r19               ; A[7]² → L[14]
    movw r4, r0                 ; park it
    ldd  r0, Z+8                ; A[8]
    mul  r0, r0                 ; A[8]² → L[16]
    lsl  r9                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r26
    rol  r27
    rol  r11
    adc  r0, r24                ; low + carry
    add  r9, r20                ; L[12] + parked low @r9=L[12] @r9=Z[12]
    sts  scratch.L+12, r9       ; Z[12]
    adc  r21, r26               ; L[13] + parked high @r21=L[13] @r21=Z[13]
    sts  scratch.L+13, r21      ; Z[13]
    adc  r27, r4                ; L[14] + parked low @r27=L[14]
    adc  r5, r11                ; L[15] + parked high @r5=L[15]
    sts  scratch.L+15, r5       ; L[15]
    adc  r0, r24                ; + carry
    movw r28, r0                ; park it
    ldd  r20, Z+9               ; A[9]
    mul  r20, r20               ; A[9]² → L[18]
    movw r10, r0                ; park it
    ldd  r0, Z+10               ; A[10]
    mul  r0, r0                 ; A[10]² → L[20]
    lsl  r25                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r14
    rol  r15
    rol  r12
    adc  r0, r24                ; low + carry
    add  r25, r28               ; L[16] + parked low @r25=L[16]
    sts  scratch.L+16, r25      ; L[16]
    adc  r14, r29               ; L[17] + parked high @r14=L[17]
    sts  scratch.L+17, r14      ; L[17]
    adc  r15, r10               ; L[18] + parked low @r15=L[18]
    sts  scratch.L+18, r15      ; L[18]
    adc  r12, r11               ; L[19] + parked high @r12=L[19]
    sts  scratch.L+19, r12      ; L[19]
    adc  r0, r24                ; + carry
    movw r28, r0                ; park it
    ldd  r19, Z+11              ; A[11]
    mul  r19, r19               ; A[11]² → L[22]
    movw r2, r0                 ; park it
    ldd  r12, Z+12              ; A[12]
    mul  r12, r12               ; A[12]² → L[24]
    lsl  r13                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r16
    rol  r6
    rol  r7
    adc  r0, r24                ; low + carry
    add  r13, r28               ; L[20] + parked low @r13=L[20]
    sts  scratch.L+20, r13      ; L[20]
    adc  r16, r29               ; L[21] + parked high @r16=L[21]
    sts  scratch.L+21, r16      ; L[21]
    adc  r2, r6                 ; L[22] + parked low @r2=L[22]
    sts  scratch.L+22, r2       ; L[22]
    adc  r7, r3                 ; L[23] + parked high @r7=L[23]
    sts  scratch.L+23, r7       ; L[23]
    adc  r0, r24                ; + carry
    movw r10, r0                ; park it
    ldd  r6, Z+13               ; A[13]
    mul  r6, r6                 ; A[13]² → L[26]
    clr  r9
    lsl  r17                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r23
    lds  r6, scratch.spill+7    ; L[26]
    rol  r6
    rol  r9
    add  r17, r10               ; L[24] + parked low @r17=L[24]
    sts  scratch.L+24, r17      ; L[24]
    adc  r23, r11               ; L[25] + parked high @r23=L[25]
    sts  scratch.L+25, r23      ; L[25]
    adc  r6, r0                 ; L[26] + low @r6=L[26]
    sts  scratch.L+26, r6       ; L[26]
    adc  r9, r1                 ; L[27] + high @r9=L[27]
    sts  scratch.L+27, r9       ; L[27]
mp224_sqr_karatsuba.H:          ; H′ = A[14..27]² + high half of L
    ldd  r14, Z+14              ; A[14]
    ldd  r29, Z+15              ; A[15]
    mul  r14, r29               ; A[14]·A[15] → H[1]
    movw r16, r0                ; place it in two empty bytes
    sts  scratch.spill+3, r16   ; H[1]
    ldd  r19, Z+17              ; A[17]
    mul  r14, r19               ; A[14]·A[17] → H[3]
    mov  r26, r0                ; place it in two empty bytes
    mov  r6, r1
    ldd  r7, Z+19               ; A[19]
    mul  r14, r7                ; A[14]·A[19] → H[5]
    movw r22, r0                ; place it in two empty bytes
    ldd  r4, Z+21               ; A[21]
    mul  r14, r4                ; A[14]·A[21] → H[7]
    movw r8, r0                 ; place it in two empty bytes
    ldd  r25, Z+23              ; A[23]
    mul  r14, r25               ; A[14]·A[23] → H[9]
    movw r10, r0                ; place it in two empty bytes
    ldd  r16, Z+25              ; A[25]
    mul  r14, r16               ; A[14]·A[25] → H[11]
    movw r12, r0                ; place it in two empty bytes
    ldd  r21, Z+27              ; A[27]
    mul  r14, r21               ; A[14]·A[27] → H[13]
    movw r2, r0                 ; place it in two empty bytes
    ldd  r28, Z+16              ; A[16]
    mul  r14, r28               ; A[14]·A[16] → H[2]
    add  r17, r0                ; H[2] + low
    sts  scratch.spill+4, r17   ; H[2]
    adc  r26, r1                ; H[3] + high
    adc  r6, r24                ; H[4] + carry
    ldd  r18, Z+18              ; A[18]
    mul  r14, r18               ; A[14]·A[18] → H[4]
    add  r6, r0                 ; H[4] + low
    adc  r22, r1                ; H[5] + high
    adc  r23, r24               ; H[6] + carry
    ldd  r5, Z+20               ; A[20]
    mul  r14, r5                ; A[14]·A[20] → H[6]
    add  r23, r0                ; H[6] + low
    adc  r8, r1                 ; H[7] + high
    adc  r9, r24                ; H[8] + carry
    ldd  r17, Z+22              ; A[22]
    mul  r14, r17               ; A[14]·A[22] → H[8]
    add  r9, r0                 ; H[8] + low
    adc  r10, r1                ; H[9] + high
    adc  r11, r24               ; H[10] + carry
    ldd  r20, Z+24              ; A[24]
    mul  r14, r20               ; A[14]·A[24] → H[10]
    add  r11, r0                ; H[10] + low
    adc  r12, r1                ; H[11] + high
    adc  r13, r24               ; H[12] + carry
    ldd  r30, Z+26              ; A[26]
    mul  r14, r30               ; A[14]·A[26] → H[12]
    add  r13, r0                ; H[12] + low
    adc  r2, r1                 ; H[13] + high
    adc  r3, r24                ; H[14] + carry
    mul  r29, r18               ; A[15]·A[18] → H[5]
    movw r14, r0                ; park it
    mul  r29, r28               ; A[15]·A[16] → H[3]
    add  r26, r0                ; H[3] + low
    adc  r6, r1                 ; H[4] + high
    adc  r22, r14               ; H[5] + parked low
    adc  r15, r24               ; parked high + carry
    mul  r29, r19               ; A[15]·A[17] → H[4]
    add  r6, r0                 ; H[4] + low
    sts  scratch.spill+5, r6    ; H[4]
    adc  r22, r1                ; H[5] + high
    adc  r15, r24               ; parked high + carry
    mul  r29, r4                ; A[15]·A[21] → H[8]
    mov  r14, r0                ; park it
    mov  r6, r1
    mul  r29, r7                ; A[15]·A[19] → H[6]
    add  r23, r0                ; H[6] + low
    adc  r8, r1                 ; H[7] + high
    adc  r9, r14                ; H[8] + parked low
    adc  r6, r24                ; parked high + carry
    mul  r29, r5                ; A[15]·A[20] → H[7]
    add  r23, r15               ; H[6] + parked high
    adc  r8, r0                 ; H[7] + low
    adc  r9, r1                 ; H[8] + high
    adc  r6, r24                ; parked high + carry
    mul  r29, r20               ; A[15]·A[24] → H[11]
    movw r14, r0                ; park it
    mul  r29, r17               ; A[15]·A[22] → H[9]
    add  r10, r0                ; H[9] + low
    adc  r11, r1                ; H[10] + high
    adc  r14, r12               ; H[11] + parked low
    adc  r15, r24               ; parked high + carry
    mul  r29, r25               ; A[15]·A[23] → H[10]
    add  r10, r6                ; H[9] + parked high
    adc  r11, r0                ; H[10] + low
    adc  r14, r1                ; H[11] + high
    adc  r15, r24               ; parked high + carry
    mul  r29, r21               ; A[15]·A[27] → H[14]
    mov  r12, r0                ; park it
    mov  r6, r1
    mul  r29, r16               ; A[15]·A[25] → H[12]
    add  r13, r0                ; H[12] + low
    adc  r2, r1                 ; H[13] + high
    adc  r3, r12                ; H[14] + parked low
    adc  r6, r24                ; parked high + carry
    mul  r29, r30               ; A[15]·A[26] → H[13]
    add  r15, r13               ; H[12] + parked high
    adc  r2, r0                 ; H[13] + low
    adc  r3, r1                 ; H[14] + high
    adc  r6, r24                ; parked high + carry
    mul  r28, r7                ; A[16]·A[19] → H[7]
    movw r12, r0                ; park it
    mul  r28, r19               ; A[16]·A[17] → H[5]
    add  r22, r0                ; H[5] + low
    sts  scratch.spill+6, r22   ; H[5]
    adc  r23, r1                ; H[6] + high
    adc  r8, r12                ; H[7] + parked low
    adc  r13, r24               ; parked high + carry
    mul  r28, r18               ; A[16]·A[18] → H[6]
    add  r23, r0                ; H[6] + low
    sts  scratch.spill+7, r23   ; H[6]
    adc  r8, r1                 ; H[7] + high
    adc  r13, r24               ; parked high + carry
    mul  r28, r17               ; A[16]·A[22] → H[10]
    mov  r22, r0                ; park it
    mov  r29, r1
    mul  r28, r5                ; A[16]·A[20] → H[8]
    add  r9, r0                 ; H[8] + low
    adc  r10, r1                ; H[9] + high
    adc  r11, r22               ; H[10] + parked low
    adc  r29, r24               ; parked high + carry
    mul  r28, r4                ; A[16]·A[21] → H[9]
    add  r9, r13                ; H[8] + parked high
    adc  r10, r0                ; H[9] + low
    adc  r11, r1                ; H[10] + high
    adc  r29, r24               ; parked high + carry
    mul  r28, r21               ; A[16]·A[27] → H[15]
    movw r22, r0                ; park it
    mul  r28, r25               ; A[16]·A[23] → H[11]
    movw r12, r0                ; park it
    mul  r28, r16               ; A[16]·A[25] → H[13]
    add  r14, r12               ; H[11] + parked low
    adc  r15, r13               ; H[12] + parked high
    adc  r2, r0                 ; H[13] + low
    adc  r3, r1                 ; H[14] + high
    adc  r6, r22                ; H[15] + parked low
    adc  r23, r24               ; parked high + carry
    mul  r28, r20               ; A[16]·A[24] → H[12]
    movw r12, r0                ; park it
    mul  r28, r30               ; A[16]·A[26] → H[14]
    add  r14, r29               ; H[11] + parked high
    adc  r15, r12               ; H[12] + parked low
    adc  r2, r13                ; H[13] + parked high
    adc  r3, r0                 ; H[14] + low
    adc  r6, r1                 ; H[15] + high
    adc  r23, r24               ; parked high + carry
    mul  r19, r5                ; A[17]·A[20] → H[9]
    movw r12, r0                ; park it
    mul  r19, r18               ; A[17]·A[18] → H[7]
    add  r8, r0                 ; H[7] + low
    adc  r9, r1                 ; H[8] + high
    adc  r10, r12               ; H[9] + parked low
    adc  r13, r24               ; parked high + carry
    mul  r19, r7                ; A[17]·A[19] → H[8]
    add  r9, r0                 ; H[8] + low
    adc  r10, r1                ; H[9] + high
    adc  r13, r24               ; parked high + carry
    mul  r19, r25               ; A[17]·A[23] → H[12]
    mov  r12, r0                ; park it
    mov  r22, r1
    mul  r19, r4                ; A[17]·A[21] → H[10]
    add  r11, r0                ; H[10] + low
    adc  r14, r1                ; H[11] + high
    adc  r15, r12               ; H[12] + parked low
    adc  r22, r24               ; parked high + carry
    mul  r19, r17               ; A[17]·A[22] → H[11]
    add  r11, r13               ; H[10] + parked high
    adc  r14, r0                ; H[11] + low
    adc  r15, r1                ; H[12] + high
    adc  r22, r24               ; parked high + carry
    mul  r19, r21               ; A[17]·A[27] → H[16]
    movw r12, r0                ; park it
    mul  r19, r20               ; A[17]·A[24] → H[13]
    movw r28, r0                ; park it
    mul  r19, r30               ; A[17]·A[26] → H[15]
    add  r28, r2                ; H[13] + parked low
    adc  r29, r3                ; H[14] + parked high
    adc  r6, r0                 ; H[15] + low
    adc  r23, r1                ; H[16] + high
    adc  r13, r24               ; parked high + carry
    mul  r19, r16               ; A[17]·A[25] → H[14]
    add  r28, r22               ; H[13] + parked high
    adc  r29, r0                ; H[14] + low
    adc  r6, r1                 ; H[15] + high
    adc  r12, r23               ; H[16] + parked low
    adc  r13, r24               ; parked high + carry
    mul  r18, r4                ; A[18]·A[21] → H[11]
    movw r2, r0                 ; park it
    mul  r18, r7                ; A[18]·A[19] → H[9]
    add  r10, r0                ; H[9] + low
    adc  r11, r1                ; H[10] + high
    adc  r14, r2                ; H[11] + parked low
    adc  r3, r24                ; parked high + carry
    mul  r18, r5                ; A[18]·A[20] → H[10]
    add  r11, r0                ; H[10] + low
    adc  r14, r1                ; H[11] + high
    adc  r3, r24                ; parked high + carry
    mul  r18, r20               ; A[18]·A[24] → H[14]
    movw r22, r0                ; park it
    mul  r18, r17               ; A[18]·A[22] → H[12]
    add  r15, r0                ; H[12] + low
    adc  r28, r1                ; H[13] + high
    adc  r29, r22               ; H[14] + parked low
    adc  r23, r24               ; parked high + carry
    mul  r18, r25               ; A[18]·A[23] → H[13]
    add  r15, r3                ; H[12] + parked high
    adc  r28, r0                ; H[13] + low
    adc  r29, r1                ; H[14] + high
    adc  r23, r24               ; parked high + carry
    mul  r18, r21               ; A[18]·A[27] → H[17]
    movw r2, r0                 ; park it
    mul  r18, r16               ; A[18]·A[25] → H[15]
    add  r6, r0                 ; H[15] + low
    adc  r12, r1                ; H[16] + high
    adc  r2, r13                ; H[17] + parked low
    adc  r3, r24                ; parked high + carry
    mul  r18, r30               ; A[18]·A[26] → H[16]
    add  r6, r23                ; H[15] + parked high
    adc  r12, r0                ; H[16] + low
    adc  r2, r1                 ; H[17] + high
    adc  r3, r24                ; parked high + carry
    mul  r7, r17                ; A[19]·A[22] → H[13]
    movw r22, r0                ; park it
    mul  r7, r5                 ; A[19]·A[20] → H[11]
    add  r14, r0                ; H[11] + low
    adc  r15, r1                ; H[12] + high
    adc  r22, r28               ; H[13] + parked low
    adc  r23, r24               ; parked high + carry
    mul  r7, r4                 ; A[19]·A[21] → H[12]
    add  r15, r0                ; H[12] + low
    adc  r22, r1                ; H[13] + high
    adc  r23, r24               ; parked high + carry
    mul  r7, r21                ; A[19]·A[27] → H[18]
    mov  r28, r0                ; park it
    mov  r13, r1
    mul  r7, r25                ; A[19]·A[23] → H[14]
    movw r18, r0                ; park it
    mul  r7, r16                ; A[19]·A[25] → H[16]
    add  r29, r18               ; H[14] + parked low
    adc  r6, r19                ; H[15] + parked high
    adc  r12, r0                ; H[16] + low
    adc  r2, r1                 ; H[17] + high
    adc  r3, r28                ; H[18] + parked low
    adc  r13, r24               ; parked high + carry
    mul  r7, r20                ; A[19]·A[24] → H[15]
    movw r18, r0                ; park it
    mul  r7, r30                ; A[19]·A[26] → H[17]
    add  r23, r29               ; H[14] + parked high
    adc  r18, r6                ; H[15] + parked low
    adc  r12, r19               ; H[16] + parked high
    adc  r2, r0                 ; H[17] + low
    adc  r3, r1                 ; H[18] + high
    adc  r13, r24               ; parked high + carry
    mul  r5, r25                ; A[20]·A[23] → H[15]
    movw r6, r0                 ; park it
    mul  r5, r4                 ; A[20]·A[21] → H[13]
    add  r22, r0                ; H[13] + low
    adc  r23, r1                ; H[14] + high
    adc  r6, r18                ; H[15] + parked low
    adc  r7, r24                ; parked high + carry
    mul  r5, r17                ; A[20]·A[22] → H[14]
    add  r23, r0                ; H[14] + low
    adc  r6, r1                 ; H[15] + high
    adc  r7, r24                ; parked high + carry
    mul  r5, r21                ; A[20]·A[27] → H[19]
    movw r18, r0                ; park it
    mul  r5, r20                ; A[20]·A[24] → H[16]
    movw r28, r0                ; park it
    mul  r5, r30                ; A[20]·A[26] → H[18]
    add  r28, r12               ; H[16] + parked low
    adc  r2, r29                ; H[17] + parked high
    adc  r3, r0                 ; H[18] + low
    adc  r13, r1                ; H[19] + high
    adc  r19, r24               ; parked high + carry
    mul  r5, r16                ; A[20]·A[25] → H[17]
    add  r7, r28                ; H[16] + parked high
    adc  r2, r0                 ; H[17] + low
    adc  r3, r1                 ; H[18] + high
    adc  r18, r13               ; H[19] + parked low
    adc  r19, r24               ; parked high + carry
    mul  r4, r20                ; A[21]·A[24] → H[17]
    movw r12, r0                ; park it
    mul  r4, r17                ; A[21]·A[22] → H[15]
    add  r6, r0                 ; H[15] + low
    adc  r7, r1                 ; H[16] + high
    adc  r12, r2                ; H[17] + parked low
    adc  r13, r24               ; parked high + carry
    mul  r4, r25                ; A[21]·A[23] → H[16]
    add  r7, r0                 ; H[16] + low
    adc  r12, r1                ; H[17] + high
    adc  r13, r24               ; parked high + carry
    mul  r4, r21                ; A[21]·A[27] → H[20]
    movw r28, r0                ; park it
    mul  r4, r16                ; A[21]·A[25] → H[18]
    add  r3, r0                 ; H[18] + low
    adc  r18, r1                ; H[19] + high
    adc  r28, r19               ; H[20] + parked low
    adc  r29, r24               ; parked high + carry
    mul  r4, r30                ; A[21]·A[26] → H[19]
    add  r3, r13                ; H[18] + parked high
    adc  r18, r0                ; H[19] + low
    adc  r28, r1                ; H[20] + high
    adc  r29, r24               ; parked high + carry
    mul  r17, r21               ; A[22]·A[27] → H[21]
    mov  r2, r0                 ; park it
    mov  r13, r1
    mul  r17, r25               ; A[22]·A[23] → H[17]
    movw r4, r0                 ; park it
    mul  r17, r16               ; A[22]·A[25] → H[19]
    add  r12, r4                ; H[17] + parked low
    adc  r3, r5                 ; H[18] + parked high
    adc  r18, r0                ; H[19] + low
    adc  r28, r1                ; H[20] + high
    adc  r29, r2                ; H[21] + parked low
    adc  r13, r24               ; parked high + carry
    mul  r17, r20               ; A[22]·A[24] → H[18]
    movw r4, r0                 ; park it
    mul  r17, r30               ; A[22]·A[26] → H[20]
    add  r4, r3                 ; H[18] + parked low
    adc  r5, r18                ; H[19] + parked high
    adc  r28, r0                ; H[20] + low
    adc  r29, r1                ; H[21] + high
    adc  r13, r24               ; parked high + carry
    mul  r25, r21               ; A[23]·A[27] → H[22]
    movw r2, r0                 ; park it
    mul  r25, r20               ; A[23]·A[24] → H[19]
    movw r18, r0                ; park it
    mul  r25, r30               ; A[23]·A[26] → H[21]
    add  r5, r18                ; H[19] + parked low
    adc  r28, r19               ; H[20] + parked high
    adc  r29, r0                ; H[21] + low
    adc  r13, r1                ; H[22] + high
    adc  r3, r24                ; parked high + carry
    mul  r25, r16               ; A[23]·A[25] → H[20]
    add  r28, r0                ; H[20] + low
    adc  r29, r1                ; H[21] + high
    adc  r13, r2                ; H[22] + parked low
    adc  r3, r24                ; parked high + carry
    mul  r20, r21               ; A[24]·A[27] → H[23]
    mov  r18, r0                ; park it
    mov  r25, r1
    mul  r20, r16               ; A[24]·A[25] → H[21]
    add  r29, r0                ; H[21] + low
    adc  r13, r1                ; H[22] + high
    adc  r3, r18                ; H[23] + parked low
    adc  r25, r24               ; parked high + carry
    mul  r20, r30               ; A[24]·A[26] → H[22]
    add  r13, r0                ; H[22] + low
    adc  r3, r1                 ; H[23] + high
    adc  r25, r24               ; parked high + carry
    mul  r16, r21               ; A[25]·A[27] → H[24]
    movw r18, r0                ; park it
    mul  r16, r30               ; A[25]·A[26] → H[23]
    add  r3, r0                 ; H[23] + low
    adc  r25, r1                ; H[24] + high
    adc  r19, r24               ; parked high + carry
    add  r25, r18               ; H[24] + parked low
    adc  r19, r24               ; parked high + carry
    mul  r30, r21               ; A[26]·A[27] → H[25]
    movw r16, r0                ; park it
    add  r16, r19               ; H[25] + parked low
    adc  r17, r24               ; parked high + carry
    lds  r30, scratch.spill+2   ; pointer to A
    ldd  r2, Z+14               ; A[14]
    mul  r2, r2                 ; A[14]² → H[0]
    movw r18, r0                ; park it
    ldd  r20, Z+15              ; A[15]
    mul  r20, r20               ; A[15]² → H[2]
    movw r20, r0                ; park it
    ldd  r2, Z+16               ; A[16]
    mul  r2, r2                 ; A[16]² → H[4]
    add  r18, r27               ; parked low + L[14] @r18=H′[0]
    sts  scratch.spill+2, r18   ; H′[0]
    lds  r2, scratch.L+15       ; L[15]
    adc  r19, r2                ; parked high + L[15]
    lds  r2, scratch.L+16       ; L[16]
    adc  r20, r2                ; parked low + L[16]
    lds  r2, scratch.L+17       ; L[17]
    adc  r21, r2                ; parked high + L[17]
    adc  r0, r24                ; low + carry
    lds  r2, scratch.spill+3    ; H[1]
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r18, scratch.spill+4   ; H[2]
    rol  r18
    rol  r26
    adc  r0, r24                ; + carry
    add  r2, r19                ; @r2=H′[1]
    sts  scratch.spill+3, r2    ; H′[1]
    adc  r20, r18               ; @r20=H′[2]
    sts  scratch.spill+4, r20   ; H′[2]
    adc  r26, r21               ; @r26=H′[3]
    sts  scratch.spill+8, r26   ; H′[3]
    adc  r0, r24                ; + carry
    movw r18, r0                ; park it
    ldd  r26, Z+17              ; A[17]
    mul  r26, r26               ; A[17]² → H[6]
    movw r20, r0                ; park it
    ldd  r0, Z+18               ; A[18]
    mul  r0, r0                 ; A[18]² → H[8]
    lds  r27, scratch.L+18      ; L[18]
    add  r18, r27               ; parked low + L[18]
    lds  r27, scratch.L+19      ; L[19]
    adc  r19, r27               ; parked high + L[19]
    lds  r27, scratch.L+20      ; L[20]
    adc  r20, r27               ; parked low + L[20]
    lds  r27, scratch.L+21      ; L[21]
    adc  r21, r27               ; parked high + L[21]
    adc  r0, r24                ; low + carry
    lds  r27, scratch.spill+5   ; H[4]
    lsl  r27                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r26, scratch.spill+6   ; H[5]
    rol  r26
    lds  r2, scratch.spill+7    ; H[6]
    rol  r2
    rol  r8
    adc  r0, r24                ; + carry
    add  r27, r18               ; @r27=H′[4]
    sts  scratch.spill+5, r27   ; H′[4]
    adc  r26, r19               ; @r26=H′[5]
    sts  scratch.spill+6, r26   ; H′[5]
    adc  r2, r20                ; @r2=H′[6]
    sts  scratch.spill+7, r2    ; H′[6]
    adc  r8, r21                ; @r8=H′[7]
    sts  scratch.spill+9, r8    ; H′[7]
    adc  r0, r24                ; + carry
    movw r18, r0                ; park it
    ldd  r20, Z+19              ; A[19]
    mul  r20, r20               ; A[19]² → H[10]
    movw r26, r0                ; park it
    ldd  r2, Z+20               ; A[20]
    mul  r2, r2                 ; A[20]² → H[12]
    lds  r21, scratch.L+22      ; L[22]
    add  r18, r21               ; parked low + L[22]
    lds  r21, scratch.L+23      ; L[23]
    adc  r19, r21               ; parked high + L[23]
    lds  r21, scratch.L+24      ; L[24]
    adc  r26, r21               ; parked low + L[24]
    lds  r21, scratch.L+25      ; L[25]
    adc  r27, r21               ; parked high + L[25]
    adc  r0, r24                ; low + carry
    lsl  r9                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r10
    rol  r11
    rol  r14
    adc  r0, r24                ; + carry
    add  r18, r9                ; @r18=H′[8]
    sts  scratch.spill+10, r18  ; H′[8]
    adc  r10, r19               ; @r10=H′[9]
    sts  scratch.spill+11, r10  ; H′[9]
    adc  r11, r26               ; @r11=H′[10]
    sts  scratch.spill+12, r11  ; H′[10]
    adc  r27, r14               ; @r27=H′[11]
    sts  scratch.spill+13, r27  ; H′[11]
    adc  r0, r24                ; + carry
    movw r10, r0                ; park it
    ldd  r21, Z+21              ; A[21]
    mul  r21, r21               ; A[21]² → H[14]
    movw r8, r0                 ; park it
    ldd  r26, Z+22              ; A[22]
    mul  r26, r26               ; A[22]² → H[16]
    lds  r27, scratch.L+26      ; L[26]
    add  r10, r27               ; parked low + L[26]
    lds  r27, scratch.L+27      ; L[27]
    adc  r11, r27               ; parked high + L[27]
    adc  r8, r24                ; parked low + carry
    adc  r9, r24                ; parked high + carry
    adc  r0, r24                ; low + carry
    lsl  r15                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r22
    rol  r23
    rol  r6
    adc  r0, r24                ; + carry
    add  r15, r10               ; @r15=H′[12]
    sts  scratch.spill+14, r15  ; H′[12]
    adc  r22, r11               ; @r22=H′[13]
    sts  scratch.spill+15, r22  ; H′[13]
    adc  r23, r8                ; @r23=H′[14]
    sts  scratch.spill+16, r23  ; H′[14]
    adc  r9, r6                 ; @r9=H′[15]
    sts  scratch.spill+17, r9   ; H′[15]
    adc  r0, r24                ; + carry
    movw r22, r0                ; park it
    ldd  r19, Z+23              ; A[23]
    mul  r19, r19               ; A[23]² → H[18]
    movw r10, r0                ; park it
    ldd  r15, Z+24              ; A[24]
    mul  r15, r15               ; A[24]² → H[20]
    lsl  r7                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r12
    rol  r4
    rol  r5
    adc  r0, r24                ; low + carry
    add  r7, r22                ; H[16] + parked low @r7=H′[16]
    sts  scratch.spill+18, r7   ; H′[16]
    adc  r12, r23               ; H[17] + parked high @r12=H′[17]
    sts  scratch.spill+19, r12  ; H′[17]
    adc  r4, r10                ; H[18] + parked low @r4=H′[18]
    sts  scratch.spill+20, r4   ; H′[18]
    adc  r5, r11                ; H[19] + parked high @r5=H′[19]
    sts  scratch.spill+21, r5   ; H′[19]
    adc  r0, r24                ; + carry
    movw r6, r0                 ; park it
    ldd  r22, Z+25              ; A[25]
    mul  r22, r22               ; A[25]² → H[22]
    movw r8, r0                 ; park it
    ldd  r18, Z+26              ; A[26]
    mul  r18, r18               ; A[26]² → H[24]
    lsl  r28                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r29
    rol  r13
    rol  r3
    adc  r0, r24                ; low + carry
    add  r28, r6                ; H[20] + parked low @r28=H′[20]
    sts  scratch.spill+22, r28  ; H′[20]
    adc  r29, r7                ; H[21] + parked high @r29=H′[21]
    sts  scratch.spill+23, r29  ; H′[21]
    adc  r8, r13                ; H[22] + parked low @r8=H′[22]
    sts  scratch.spill+24, r8   ; H′[22]
    adc  r9, r3                 ; H[23] + parked high @r9=H′[23]
    sts  scratch.spill+25, r9   ; H′[23]
    adc  r0, r24                ; + carry
    movw r10, r0                ; park it
    ldd  r6, Z+27               ; A[27]
    mul  r6, r6                 ; A[27]² → H[26]
    clr  r4
    lsl  r25                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r16
    rol  r17
    rol  r4
    add  r25, r10               ; H[24] + parked low @r25=H′[24]
    sts  scratch.spill+26, r25  ; H′[24]
    adc  r16, r11               ; H[25] + parked high @r16=H′[25]
    sts  scratch.spill+27, r16  ; H′[25]
    adc  r17, r0                ; H[26] + low @r17=H′[26]
    sts  scratch.spill+28, r17  ; H′[26]
    adc  r4, r1                 ; H[27] + high @r4=H′[27]
    sts  scratch.spill+29, r4   ; H′[27]
mp224_sqr_karatsuba.differences: ; |low half − high half|
    ldd  r12, Z+0               ; A[0]
    ldd  r7, Z+14               ; A[14]
    sub  r12, r7                ; A[0] − A[14]
    ldd  r10, Z+1               ; A[1]
    ldd  r0, Z+15               ; A[15]
    sbc  r10, r0                ; A[1] − A[15]
    ldd  r23, Z+2               ; A[2]
    ldd  r1, Z+16               ; A[16]
    sbc  r23, r1                ; A[2] − A[16]
    ldd  r13, Z+3               ; A[3]
    ldd  r1, Z+17               ; A[17]
    sbc  r13, r1                ; A[3] − A[17]
    ldd  r3, Z+4                ; A[4]
    ldd  r27, Z+18              ; A[18]
    sbc  r3, r27                ; A[4] − A[18]
    ldd  r11, Z+5               ; A[5]
    sbc  r11, r20               ; A[5] − A[19]
    ldd  r8, Z+6                ; A[6]
    sbc  r8, r2                 ; A[6] − A[20]
    ldd  r28, Z+7               ; A[7]
    sbc  r28, r21               ; A[7] − A[21]
    ldd  r2, Z+8                ; A[8]
    sbc  r2, r26                ; A[8] − A[22]
    ldd  r25, Z+9               ; A[9]
    sbc  r25, r19               ; A[9] − A[23]
    ldd  r9, Z+10               ; A[10]
    sbc  r9, r15                ; A[10] − A[24]
    ldd  r17, Z+11              ; A[11]
    sbc  r17, r22               ; A[11] − A[25]
    ldd  r16, Z+12              ; A[12]
    sbc  r16, r18               ; A[12] − A[26]
    ldd  r29, Z+13              ; A[13]
    sbc  r29, r6                ; A[13] − A[27]
    sbc  r20, r20               ; FF if that was negative
    eor  r12, r20               ; if so, negate: flip the bits and subtract −1
    sub  r12, r20               ; − mask
    eor  r10, r20               ; ⊕ mask
    sbc  r10, r20               ; − mask
    eor  r23, r20               ; ⊕ mask
    sbc  r23, r20               ; − mask
    eor  r13, r20               ; ⊕ mask
    sbc  r13, r20               ; − mask
    eor  r3, r20                ; ⊕ mask
    sbc  r3, r20                ; − mask
    eor  r11, r20               ; ⊕ mask
    sbc  r11, r20               ; − mask
    eor  r8, r20                ; ⊕ mask
    sbc  r8, r20                ; − mask
    eor  r28, r20               ; ⊕ mask
    sbc  r28, r20               ; − mask
    eor  r2, r20                ; ⊕ mask
    sbc  r2, r20                ; − mask
    eor  r25, r20               ; ⊕ mask
    sbc  r25, r20               ; − mask
    eor  r9, r20                ; ⊕ mask
    sbc  r9, r20                ; − mask
    eor  r17, r20               ; ⊕ mask
    sbc  r17, r20               ; − mask
    eor  r16, r20               ; ⊕ mask
    sbc  r16, r20               ; − mask
    eor  r29, r20               ; ⊕ mask
    sbc  r29, r20               ; − mask
mp224_sqr_karatsuba.M:          ; M = dA[0..13]²
    mul  r12, r10               ; dA[0]·dA[1] → M[1]
    mov  r22, r0                ; place it in two empty bytes
    mov  r27, r1
    mul  r12, r13               ; dA[0]·dA[3] → M[3]
    movw r20, r0                ; place it in two empty bytes
    mul  r12, r11               ; dA[0]·dA[5] → M[5]
    movw r6, r0                 ; place it in two empty bytes
    mul  r12, r28               ; dA[0]·dA[7] → M[7]
    movw r18, r0                ; place it in two empty bytes
    mul  r12, r25               ; dA[0]·dA[9] → M[9]
    movw r4, r0                 ; place it in two empty bytes
    mul  r12, r17               ; dA[0]·dA[11] → M[11]
    movw r14, r0                ; place it in two empty bytes
    mul  r12, r29               ; dA[0]·dA[13] → M[13]
    movw r30, r0                ; place it in two empty bytes
    mul  r12, r23               ; dA[0]·dA[2] → M[2]
    add  r27, r0                ; M[2] + low
    sts  scratch.spill+30, r27  ; M[2]
    adc  r20, r1                ; M[3] + high
    adc  r21, r24               ; M[4] + carry
    mul  r12, r3                ; dA[0]·dA[4] → M[4]
    add  r21, r0                ; M[4] + low
    adc  r6, r1                 ; M[5] + high
    adc  r7, r24                ; M[6] + carry
    mul  r12, r8                ; dA[0]·dA[6] → M[6]
    add  r7, r0                 ; M[6] + low
    adc  r18, r1                ; M[7] + high
    adc  r19, r24               ; M[8] + carry
    mul  r12, r2                ; dA[0]·dA[8] → M[8]
    add  r19, r0                ; M[8] + low
    adc  r4, r1                 ; M[9] + high
    adc  r5, r24                ; M[10] + carry
    mul  r12, r9                ; dA[0]·dA[10] → M[10]
    add  r5, r0                 ; M[10] + low
    adc  r14, r1                ; M[11] + high
    adc  r15, r24               ; M[12] + carry
    mul  r12, r16               ; dA[0]·dA[12] → M[12]
    add  r15, r0                ; M[12] + low
    adc  r30, r1                ; M[13] + high
    adc  r31, r24               ; M[14] + carry
    mul  r10, r3                ; dA[1]·dA[4] → M[5]
    movw r26, r0                ; park it
    mul  r10, r23               ; dA[1]·dA[2] → M[3]
    add  r20, r0                ; M[3] + low
    sts  scratch.spill+31, r20  ; M[3]
    adc  r21, r1                ; M[4] + high
    adc  r26, r6                ; M[5] + parked low
    adc  r27, r24               ; parked high + carry
    mul  r10, r13               ; dA[1]·dA[3] → M[4]
    add  r21, r0                ; M[4] + low
    sts  scratch.spill+32, r21  ; M[4]
    adc  r26, r1                ; M[5] + high
    adc  r27, r24               ; parked high + carry
    mul  r10, r28               ; dA[1]·dA[7] → M[8]
    movw r20, r0                ; park it
    mul  r10, r11               ; dA[1]·dA[5] → M[6]
    add  r7, r0                 ; M[6] + low
    adc  r18, r1                ; M[7] + high
    adc  r19, r20               ; M[8] + parked low
    adc  r21, r24               ; parked high + carry
    mul  r10, r8                ; dA[1]·dA[6] → M[7]
    add  r27, r7                ; M[6] + parked high
    adc  r18, r0                ; M[7] + low
    adc  r19, r1                ; M[8] + high
    adc  r21, r24               ; parked high + carry
    mul  r10, r9                ; dA[1]·dA[10] → M[11]
    movw r6, r0                 ; park it
    mul  r10, r2                ; dA[1]·dA[8] → M[9]
    add  r4, r0                 ; M[9] + low
    adc  r5, r1                 ; M[10] + high
    adc  r6, r14                ; M[11] + parked low
    adc  r7, r24                ; parked high + carry
    mul  r10, r25               ; dA[1]·dA[9] → M[10]
    add  r4, r21                ; M[9] + parked high
    adc  r5, r0                 ; M[10] + low
    adc  r6, r1                 ; M[11] + high
    adc  r7, r24                ; parked high + carry
    mul  r10, r29               ; dA[1]·dA[13] → M[14]
    movw r20, r0                ; park it
    mul  r10, r17               ; dA[1]·dA[11] → M[12]
    add  r15, r0                ; M[12] + low
    adc  r30, r1                ; M[13] + high
    adc  r20, r31               ; M[14] + parked low
    adc  r21, r24               ; parked high + carry
    mul  r10, r16               ; dA[1]·dA[12] → M[13]
    add  r7, r15                ; M[12] + parked high
    adc  r30, r0                ; M[13] + low
    adc  r20, r1                ; M[14] + high
    adc  r21, r24               ; parked high + carry
    mul  r23, r11               ; dA[2]·dA[5] → M[7]
    mov  r14, r0                ; park it
    mov  r31, r1
    mul  r23, r13               ; dA[2]·dA[3] → M[5]
    add  r26, r0                ; M[5] + low
    sts  scratch.spill+33, r26  ; M[5]
    adc  r27, r1                ; M[6] + high
    adc  r18, r14               ; M[7] + parked low
    adc  r31, r24               ; parked high + carry
    mul  r23, r3                ; dA[2]·dA[4] → M[6]
    add  r27, r0                ; M[6] + low
    sts  scratch.spill+34, r27  ; M[6]
    adc  r18, r1                ; M[7] + high
    adc  r31, r24               ; parked high + carry
    mul  r23, r2                ; dA[2]·dA[8] → M[10]
    movw r14, r0                ; park it
    mul  r23, r8                ; dA[2]·dA[6] → M[8]
    add  r19, r0                ; M[8] + low
    adc  r4, r1                 ; M[9] + high
    adc  r5, r14                ; M[10] + parked low
    adc  r15, r24               ; parked high + carry
    mul  r23, r28               ; dA[2]·dA[7] → M[9]
    add  r19, r31               ; M[8] + parked high
    adc  r4, r0                 ; M[9] + low
    adc  r5, r1                 ; M[10] + high
    adc  r15, r24               ; parked high + carry
    mul  r23, r29               ; dA[2]·dA[13] → M[15]
    mov  r14, r0                ; park it
    mov  r31, r1
    mul  r23, r25               ; dA[2]·dA[9] → M[11]
    movw r26, r0                ; park it
    mul  r23, r17               ; dA[2]·dA[11] → M[13]
    add  r26, r6                ; M[11] + parked low
    adc  r27, r7                ; M[12] + parked high
    adc  r30, r0                ; M[13] + low
    adc  r20, r1                ; M[14] + high
    adc  r21, r14               ; M[15] + parked low
    adc  r31, r24               ; parked high + carry
    mul  r23, r9                ; dA[2]·dA[10] → M[12]
    movw r6, r0                 ; park it
    mul  r23, r16               ; dA[2]·dA[12] → M[14]
    add  r26, r15               ; M[11] + parked high
    adc  r27, r6                ; M[12] + parked low
    adc  r30, r7                ; M[13] + parked high
    adc  r20, r0                ; M[14] + low
    adc  r21, r1                ; M[15] + high
    adc  r31, r24               ; parked high + carry
    mul  r13, r8                ; dA[3]·dA[6] → M[9]
    movw r6, r0                 ; park it
    mul  r13, r3                ; dA[3]·dA[4] → M[7]
    add  r18, r0                ; M[7] + low
    adc  r19, r1                ; M[8] + high
    adc  r4, r6                 ; M[9] + parked low
    adc  r7, r24                ; parked high + carry
    mul  r13, r11               ; dA[3]·dA[5] → M[8]
    add  r19, r0                ; M[8] + low
    sts  scratch.spill+35, r19  ; M[8]
    adc  r4, r1                 ; M[9] + high
    adc  r7, r24                ; parked high + carry
    mul  r13, r25               ; dA[3]·dA[9] → M[12]
    mov  r14, r0                ; park it
    mov  r19, r1
    mul  r13, r28               ; dA[3]·dA[7] → M[10]
    add  r5, r0                 ; M[10] + low
    adc  r26, r1                ; M[11] + high
    adc  r27, r14               ; M[12] + parked low
    adc  r19, r24               ; parked high + carry
    mul  r13, r2                ; dA[3]·dA[8] → M[11]
    add  r5, r7                 ; M[10] + parked high
    adc  r26, r0                ; M[11] + low
    adc  r27, r1                ; M[12] + high
    adc  r19, r24               ; parked high + carry
    mul  r13, r29               ; dA[3]·dA[13] → M[16]
    movw r6, r0                 ; park it
    mul  r13, r9                ; dA[3]·dA[10] → M[13]
    movw r14, r0                ; park it
    mul  r13, r16               ; dA[3]·dA[12] → M[15]
    add  r14, r30               ; M[13] + parked low
    adc  r20, r15               ; M[14] + parked high
    adc  r21, r0                ; M[15] + low
    adc  r31, r1                ; M[16] + high
    adc  r7, r24                ; parked high + carry
    mul  r13, r17               ; dA[3]·dA[11] → M[14]
    add  r14, r19               ; M[13] + parked high
    adc  r20, r0                ; M[14] + low
    adc  r21, r1                ; M[15] + high
    adc  r6, r31                ; M[16] + parked low
    adc  r7, r24                ; parked high + carry
    mul  r3, r28                ; dA[4]·dA[7] → M[11]
    movw r30, r0                ; park it
    mul  r3, r11                ; dA[4]·dA[5] → M[9]
    add  r4, r0                 ; M[9] + low
    adc  r5, r1                 ; M[10] + high
    adc  r30, r26               ; M[11] + parked low
    adc  r31, r24               ; parked high + carry
    mul  r3, r8                 ; dA[4]·dA[6] → M[10]
    add  r5, r0                 ; M[10] + low
    adc  r30, r1                ; M[11] + high
    adc  r31, r24               ; parked high + carry
    mul  r3, r9                 ; dA[4]·dA[10] → M[14]
    mov  r26, r0                ; park it
    mov  r19, r1
    mul  r3, r2                 ; dA[4]·dA[8] → M[12]
    add  r27, r0                ; M[12] + low
    adc  r14, r1                ; M[13] + high
    adc  r26, r20               ; M[14] + parked low
    adc  r19, r24               ; parked high + carry
    mul  r3, r25                ; dA[4]·dA[9] → M[13]
    add  r31, r27               ; M[12] + parked high
    adc  r14, r0                ; M[13] + low
    adc  r26, r1                ; M[14] + high
    adc  r19, r24               ; parked high + carry
    mul  r3, r29                ; dA[4]·dA[13] → M[17]
    mov  r20, r0                ; park it
    mov  r27, r1
    mul  r3, r17                ; dA[4]·dA[11] → M[15]
    add  r21, r0                ; M[15] + low
    adc  r6, r1                 ; M[16] + high
    adc  r7, r20                ; M[17] + parked low
    adc  r27, r24               ; parked high + carry
    mul  r3, r16                ; dA[4]·dA[12] → M[16]
    add  r19, r21               ; M[15] + parked high
    adc  r6, r0                 ; M[16] + low
    adc  r7, r1                 ; M[17] + high
    adc  r27, r24               ; parked high + carry
    mul  r11, r2                ; dA[5]·dA[8] → M[13]
    movw r20, r0                ; park it
    mul  r11, r8                ; dA[5]·dA[6] → M[11]
    add  r30, r0                ; M[11] + low
    sts  scratch.spill+36, r30  ; M[11]
    adc  r31, r1                ; M[12] + high
    adc  r20, r14               ; M[13] + parked low
    adc  r21, r24               ; parked high + carry
    mul  r11, r28               ; dA[5]·dA[7] → M[12]
    add  r31, r0                ; M[12] + low
    sts  scratch.spill+37, r31  ; M[12]
    adc  r20, r1                ; M[13] + high
    adc  r21, r24               ; parked high + carry
    mul  r11, r29               ; dA[5]·dA[13] → M[18]
    movw r14, r0                ; park it
    mul  r11, r25               ; dA[5]·dA[9] → M[14]
    movw r30, r0                ; park it
    mul  r11, r17               ; dA[5]·dA[11] → M[16]
    add  r30, r26               ; M[14] + parked low
    adc  r19, r31               ; M[15] + parked high
    adc  r6, r0                 ; M[16] + low
    adc  r7, r1                 ; M[17] + high
    adc  r14, r27               ; M[18] + parked low
    adc  r15, r24               ; parked high + carry
    mul  r11, r9                ; dA[5]·dA[10] → M[15]
    movw r26, r0                ; park it
    mul  r11, r16               ; dA[5]·dA[12] → M[17]
    add  r30, r21               ; M[14] + parked high
    adc  r19, r26               ; M[15] + parked low
    adc  r6, r27                ; M[16] + parked high
    adc  r7, r0                 ; M[17] + low
    adc  r14, r1                ; M[18] + high
    adc  r15, r24               ; parked high + carry
    mul  r8, r25                ; dA[6]·dA[9] → M[15]
    movw r26, r0                ; park it
    mul  r8, r28                ; dA[6]·dA[7] → M[13]
    add  r20, r0                ; M[13] + low
    adc  r30, r1                ; M[14] + high
    adc  r19, r26               ; M[15] + parked low
    adc  r27, r24               ; parked high + carry
    mul  r8, r2                 ; dA[6]·dA[8] → M[14]
    add  r30, r0                ; M[14] + low
    sts  scratch.spill+38, r30  ; M[14]
    adc  r19, r1                ; M[15] + high
    adc  r27, r24               ; parked high + carry
    mul  r8, r29                ; dA[6]·dA[13] → M[19]
    movw r30, r0                ; park it
    mul  r8, r9                 ; dA[6]·dA[10] → M[16]
    mov  r26, r0                ; park it
    mov  r21, r1
    mul  r8, r16                ; dA[6]·dA[12] → M[18]
    add  r26, r6                ; M[16] + parked low
    adc  r21, r7                ; M[17] + parked high
    adc  r14, r0                ; M[18] + low
    adc  r15, r1                ; M[19] + high
    adc  r31, r24               ; parked high + carry
    mul  r8, r17                ; dA[6]·dA[11] → M[17]
    add  r26, r27               ; M[16] + parked high
    adc  r21, r0                ; M[17] + low
    adc  r14, r1                ; M[18] + high
    adc  r15, r30               ; M[19] + parked low
    adc  r31, r24               ; parked high + carry
    mul  r28, r9                ; dA[7]·dA[10] → M[17]
    movw r6, r0                 ; park it
    mul  r28, r2                ; dA[7]·dA[8] → M[15]
    add  r19, r0                ; M[15] + low
    adc  r26, r1                ; M[16] + high
    adc  r21, r6                ; M[17] + parked low
    adc  r7, r24                ; parked high + carry
    mul  r28, r25               ; dA[7]·dA[9] → M[16]
    add  r26, r0                ; M[16] + low
    sts  scratch.spill+39, r26  ; M[16]
    adc  r21, r1                ; M[17] + high
    adc  r7, r24                ; parked high + carry
    mul  r28, r29               ; dA[7]·dA[13] → M[20]
    movw r26, r0                ; park it
    mul  r28, r17               ; dA[7]·dA[11] → M[18]
    add  r14, r0                ; M[18] + low
    adc  r15, r1                ; M[19] + high
    adc  r26, r31               ; M[20] + parked low
    adc  r27, r24               ; parked high + carry
    mul  r28, r16               ; dA[7]·dA[12] → M[19]
    add  r14, r7                ; M[18] + parked high
    adc  r15, r0                ; M[19] + low
    adc  r26, r1                ; M[20] + high
    adc  r27, r24               ; parked high + carry
    mul  r2, r29                ; dA[8]·dA[13] → M[21]
    movw r6, r0                 ; park it
    mul  r2, r25                ; dA[8]·dA[9] → M[17]
    movw r30, r0                ; park it
    mul  r2, r17                ; dA[8]·dA[11] → M[19]
    add  r21, r30               ; M[17] + parked low
    adc  r31, r14               ; M[18] + parked high
    adc  r15, r0                ; M[19] + low
    adc  r26, r1                ; M[20] + high
    adc  r6, r27                ; M[21] + parked low
    adc  r7, r24                ; parked high + carry
    mul  r2, r9                 ; dA[8]·dA[10] → M[18]
    mov  r30, r0                ; park it
    mov  r27, r1
    mul  r2, r16                ; dA[8]·dA[12] → M[20]
    add  r30, r31               ; M[18] + parked low
    sts  scratch.spill+40, r30  ; M[18]
    adc  r27, r15               ; M[19] + parked high
    adc  r26, r0                ; M[20] + low
    adc  r6, r1                 ; M[21] + high
    adc  r7, r24                ; parked high + carry
    mul  r25, r29               ; dA[9]·dA[13] → M[22]
    movw r30, r0                ; park it
    mul  r25, r9                ; dA[9]·dA[10] → M[19]
    movw r14, r0                ; park it
    mul  r25, r16               ; dA[9]·dA[12] → M[21]
    add  r14, r27               ; M[19] + parked low
    adc  r15, r26               ; M[20] + parked high
    adc  r6, r0                 ; M[21] + low
    adc  r7, r1                 ; M[22] + high
    adc  r31, r24               ; parked high + carry
    mul  r25, r17               ; dA[9]·dA[11] → M[20]
    add  r15, r0                ; M[20] + low
    adc  r6, r1                 ; M[21] + high
    adc  r7, r30                ; M[22] + parked low
    adc  r31, r24               ; parked high + carry
    mul  r9, r29                ; dA[10]·dA[13] → M[23]
    movw r26, r0                ; park it
    mul  r9, r17                ; dA[10]·dA[11] → M[21]
    add  r6, r0                 ; M[21] + low
    adc  r7, r1                 ; M[22] + high
    adc  r26, r31               ; M[23] + parked low
    adc  r27, r24               ; parked high + carry
    mul  r9, r16                ; dA[10]·dA[12] → M[22]
    add  r7, r0                 ; M[22] + low
    adc  r26, r1                ; M[23] + high
    adc  r27, r24               ; parked high + carry
    mul  r17, r29               ; dA[11]·dA[13] → M[24]
    movw r30, r0                ; park it
    mul  r17, r16               ; dA[11]·dA[12] → M[23]
    add  r26, r0                ; M[23] + low
    adc  r27, r1                ; M[24] + high
    adc  r31, r24               ; parked high + carry
    add  r27, r30               ; M[24] + parked low
    sts  scratch.spill+41, r27  ; M[24]
    adc  r31, r24               ; parked high + carry
    mul  r16, r29               ; dA[12]·dA[13] → M[25]
    mov  r30, r0                ; park it
    mov  r27, r1
    add  r31, r30               ; M[25] + parked low
    adc  r27, r24               ; parked high + carry
    sts  scratch.spill+42, r27  ; M[26]
    mul  r12, r12               ; dA[0]² → M[0]
    mov  r30, r0                ; park it @r30=M[0]
    mov  r12, r1
    sts  scratch.M+0, r30       ; M[0]
    mul  r10, r10               ; dA[1]² → M[2]
    mov  r30, r0                ; park it
    mov  r27, r1
    mul  r23, r23               ; dA[2]² → M[4]
    lsl  r22                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r23, scratch.spill+30  ; M[2]
    rol  r23
    lds  r10, scratch.spill+31  ; M[3]
    rol  r10
    adc  r0, r24                ; low + carry
    add  r12, r22               ; M[1] + parked high @r12=M[1]
    adc  r23, r30               ; M[2] + parked low @r23=M[2]
    sts  scratch.M+2, r23       ; M[2]
    adc  r10, r27               ; M[3] + parked high @r10=M[3]
    sts  scratch.M+3, r10       ; M[3]
    adc  r0, r24                ; + carry
    movw r22, r0                ; park it
    mul  r13, r13               ; dA[3]² → M[6]
    mov  r10, r0                ; park it
    mov  r30, r1
    mul  r3, r3                 ; dA[4]² → M[8]
    lds  r13, scratch.spill+32  ; M[4]
    lsl  r13                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r3, scratch.spill+33   ; M[5]
    rol  r3
    lds  r27, scratch.spill+34  ; M[6]
    rol  r27
    rol  r18
    adc  r0, r24                ; low + carry
    add  r13, r22               ; M[4] + parked low @r13=M[4]
    adc  r3, r23                ; M[5] + parked high @r3=M[5]
    adc  r27, r10               ; M[6] + parked low @r27=M[6]
    adc  r18, r30               ; M[7] + parked high @r18=M[7]
    adc  r0, r24                ; + carry
    movw r22, r0                ; park it
    mul  r11, r11               ; dA[5]² → M[10]
    movw r10, r0                ; park it
    mul  r8, r8                 ; dA[6]² → M[12]
    lds  r8, scratch.spill+35   ; M[8]
    lsl  r8                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r4
    rol  r5
    lds  r30, scratch.spill+36  ; M[11]
    rol  r30
    adc  r0, r24                ; low + carry
    add  r8, r22                ; M[8] + parked low @r8=M[8]
    adc  r4, r23                ; M[9] + parked high @r4=M[9]
    adc  r5, r10                ; M[10] + parked low @r5=M[10]
    adc  r30, r11               ; M[11] + parked high @r30=M[11]
    adc  r0, r24                ; + carry
    movw r22, r0                ; park it
    mul  r28, r28               ; dA[7]² → M[14]
    movw r10, r0                ; park it
    mul  r2, r2                 ; dA[8]² → M[16]
    lds  r28, scratch.spill+37  ; M[12]
    lsl  r28                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r20
    lds  r2, scratch.spill+38   ; M[14]
    rol  r2
    rol  r19
    adc  r0, r24                ; low + carry
    add  r28, r22               ; M[12] + parked low @r28=M[12]
    adc  r20, r23               ; M[13] + parked high @r20=M[13]
    adc  r2, r10                ; M[14] + parked low @r2=M[14]
    adc  r19, r11               ; M[15] + parked high @r19=M[15]
    adc  r0, r24                ; + carry
    movw r10, r0                ; park it
    mul  r25, r25               ; dA[9]² → M[18]
    movw r22, r0                ; park it
    mul  r9, r9                 ; dA[10]² → M[20]
    lds  r25, scratch.spill+39  ; M[16]
    lsl  r25                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r21
    lds  r9, scratch.spill+40   ; M[18]
    rol  r9
    rol  r14
    adc  r0, r24                ; low + carry
    add  r25, r10               ; M[16] + parked low @r25=M[16]
    adc  r21, r11               ; M[17] + parked high @r21=M[17]
    adc  r9, r22                ; M[18] + parked low @r9=M[18]
    adc  r14, r23               ; M[19] + parked high @r14=M[19]
    adc  r0, r24                ; + carry
    movw r10, r0                ; park it
    mul  r17, r17               ; dA[11]² → M[22]
    movw r22, r0                ; park it
    mul  r16, r16               ; dA[12]² → M[24]
    lsl  r15                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r6
    rol  r7
    rol  r26
    adc  r0, r24                ; low + carry
    add  r15, r10               ; M[20] + parked low @r15=M[20]
    adc  r6, r11                ; M[21] + parked high @r6=M[21]
    adc  r7, r22                ; M[22] + parked low @r7=M[22]
    adc  r26, r23               ; M[23] + parked high @r26=M[23]
    adc  r0, r24                ; + carry
    movw r22, r0                ; park it
    mul  r29, r29               ; dA[13]² → M[26]
    clr  r10
    lds  r17, scratch.spill+41  ; M[24]
    lsl  r17                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r31
    lds  r24, scratch.spill+42  ; M[26]
    rol  r24
    rol  r10
    add  r17, r22               ; M[24] + parked low @r17=M[24]
    adc  r23, r31               ; M[25] + parked high @r23=M[25]
    adc  r24, r0                ; M[26] + low @r24=M[26]
    adc  r10, r1                ; M[27] + high @r10=M[27]
mp224_sqr_karatsuba.combine:    ; L + H − M in the middle
    lds  r29, scratch.L+0       ; Z[0]
    mov  r22, r30               ; M[11]
    lds  r30, scratch.spill+0   ; pointer to r
    lds  r31, scratch.spill+1
    std  Z+0, r29               ; r[0]
    lds  r16, scratch.M+0       ; M[0]
    sub  r29, r16               ; U − M
    lds  r16, scratch.L+1       ; Z[1]
    std  Z+1, r16               ; r[1]
    sbc  r16, r12               ; L[1] − M[1]
    lds  r12, scratch.L+2       ; Z[2]
    std  Z+2, r12               ; r[2]
    lds  r11, scratch.M+2       ; M[2]
    sbc  r12, r11               ; L[2] − M[2]
    lds  r11, scratch.L+3       ; Z[3]
    std  Z+3, r11               ; r[3]
    lds  r0, scratch.M+3        ; M[3]
    sbc  r11, r0                ; L[3] − M[3]
    lds  r0, scratch.L+4        ; Z[4]
    std  Z+4, r0                ; r[4]
    sbc  r0, r13                ; L[4] − M[4]
    lds  r13, scratch.L+5       ; Z[5]
    std  Z+5, r13               ; r[5]
    sbc  r13, r3                ; L[5] − M[5]
    lds  r3, scratch.L+6        ; Z[6]
    std  Z+6, r3                ; r[6]
    sbc  r3, r27                ; L[6] − M[6]
    lds  r27, scratch.L+7       ; Z[7]
    std  Z+7, r27               ; r[7]
    sbc  r27, r18               ; L[7] − M[7]
    lds  r18, scratch.L+8       ; Z[8]
    std  Z+8, r18               ; r[8]
    sbc  r18, r8                ; L[8] − M[8]
    lds  r8, scratch.L+9        ; Z[9]
    std  Z+9, r8                ; r[9]
    sbc  r8, r4                 ; L[9] − M[9]
    lds  r4, scratch.L+10       ; Z[10]
    std  Z+10, r4               ; r[10]
    sbc  r4, r5                 ; L[10] − M[10]
    lds  r5, scratch.L+11       ; Z[11]
    std  Z+11, r5               ; r[11]
    sbc  r5, r22                ; L[11] − M[11]
    lds  r22, scratch.L+12      ; Z[12]
    std  Z+12, r22              ; r[12]
    sbc  r22, r28               ; L[12] − M[12]
    lds  r28, scratch.L+13      ; Z[13]
    std  Z+13, r28              ; r[13]
    sbc  r28, r20               ; L[13] − M[13]
    lds  r20, scratch.spill+2   ; H′[0]
    sbc  r20, r2                ; H′[0] − M[14]
    lds  r2, scratch.spill+3    ; H′[1]
    sbc  r2, r19                ; H′[1] − M[15]
    lds  r19, scratch.spill+4   ; H′[2]
    sbc  r19, r25               ; H′[2] − M[16]
    lds  r25, scratch.spill+8   ; H′[3]
    sbc  r25, r21               ; H′[3] − M[17]
    lds  r21, scratch.spill+5   ; H′[4]
    sbc  r21, r9                ; H′[4] − M[18]
    lds  r9, scratch.spill+6    ; H′[5]
    sbc  r9, r14                ; H′[5] − M[19]
    lds  r14, scratch.spill+7   ; H′[6]
    sbc  r14, r15               ; H′[6] − M[20]
    lds  r15, scratch.spill+9   ; H′[7]
    sbc  r15, r6                ; H′[7] − M[21]
    lds  r6, scratch.spill+10   ; H′[8]
    sbc  r6, r7                 ; H′[8] − M[22]
    lds  r7, scratch.spill+11   ; H′[9]
    sbc  r7, r26                ; H′[9] − M[23]
    lds  r26, scratch.spill+12  ; H′[10]
    sbc  r26, r17               ; H′[10] − M[24]
    lds  r17, scratch.spill+13  ; H′[11]
    sbc  r17, r23               ; H′[11] − M[25]
    lds  r23, scratch.spill+14  ; H′[12]
    sbc  r23, r24               ; H′[12] − M[26]
    lds  r24, scratch.spill+15  ; H′[13]
    sbc  r24, r10               ; H′[13] − M[27]
    sbc  r10, r10
    lds  r1, scratch.spill+2    ; H′[0]
    add  r29, r1                ; + H′, and the carries into its high half @r29=Z[14]
    std  Z+14, r29              ; r[14]
    lds  r29, scratch.spill+3   ; H′[1]
    adc  r16, r29               ; + H′[1] @r16=Z[15]
    std  Z+15, r16              ; r[15]
    lds  r16, scratch.spill+4   ; H′[2]
    adc  r12, r16               ; + H′[2] @r12=Z[16]
    std  Z+16, r12              ; r[16]
    lds  r29, scratch.spill+8   ; H′[3]
    adc  r11, r29               ; + H′[3] @r11=Z[17]
    std  Z+17, r11              ; r[17]
    lds  r29, scratch.spill+5   ; H′[4]
    adc  r0, r29                ; + H′[4] @r0=Z[18]
    std  Z+18, r0               ; r[18]
    lds  r29, scratch.spill+6   ; H′[5]
    adc  r13, r29               ; + H′[5] @r13=Z[19]
    std  Z+19, r13              ; r[19]
    lds  r13, scratch.spill+7   ; H′[6]
    adc  r3, r13                ; + H′[6] @r3=Z[20]
    std  Z+20, r3               ; r[20]
    lds  r16, scratch.spill+9   ; H′[7]
    adc  r27, r16               ; + H′[7] @r27=Z[21]
    std  Z+21, r27              ; r[21]
    lds  r3, scratch.spill+10   ; H′[8]
    adc  r18, r3                ; + H′[8] @r18=Z[22]
    std  Z+22, r18              ; r[22]
    lds  r16, scratch.spill+11  ; H′[9]
    adc  r8, r16                ; + H′[9] @r8=Z[23]
    std  Z+23, r8               ; r[23]
    lds  r16, scratch.spill+12  ; H′[10]
    adc  r4, r16                ; + H′[10] @r4=Z[24]
    std  Z+24, r4               ; r[24]
    lds  r12, scratch.spill+13  ; H′[11]
    adc  r5, r12                ; + H′[11] @r5=Z[25]
    std  Z+25, r5               ; r[25]
    lds  r12, scratch.spill+14  ; H′[12]
    adc  r22, r12               ; + H′[12] @r22=Z[26]
    std  Z+26, r22              ; r[26]
    lds  r18, scratch.spill+15  ; H′[13]
    adc  r28, r18               ; + H′[13] @r28=Z[27]
    std  Z+27, r28              ; r[27]
    lds  r28, scratch.spill+16  ; H′[14]
    adc  r20, r28               ; + H′[14] @r20=Z[28]
    std  Z+28, r20              ; r[28]
    lds  r16, scratch.spill+17  ; H′[15]
    adc  r2, r16                ; + H′[15] @r2=Z[29]
    std  Z+29, r2               ; r[29]
    lds  r2, scratch.spill+18   ; H′[16]
    adc  r19, r2                ; + H′[16] @r19=Z[30]
    std  Z+30, r19              ; r[30]
    lds  r4, scratch.spill+19   ; H′[17]
    adc  r25, r4                ; + H′[17] @r25=Z[31]
    std  Z+31, r25              ; r[31]
    lds  r11, scratch.spill+20  ; H′[18]
    adc  r21, r11               ; + H′[18] @r21=Z[32]
    std  Z+32, r21              ; r[32]
    lds  r13, scratch.spill+21  ; H′[19]
    adc  r9, r13                ; + H′[19] @r9=Z[33]
    std  Z+33, r9               ; r[33]
    lds  r9, scratch.spill+22   ; H′[20]
    adc  r14, r9                ; + H′[20] @r14=Z[34]
    std  Z+34, r14              ; r[34]
    lds  r18, scratch.spill+23  ; H′[21]
    adc  r15, r18               ; + H′[21] @r15=Z[35]
    std  Z+35, r15              ; r[35]
    lds  r27, scratch.spill+24  ; H′[22]
    adc  r6, r27                ; + H′[22] @r6=Z[36]
    std  Z+36, r6               ; r[36]
    lds  r15, scratch.spill+25  ; H′[23]
    adc  r7, r15                ; + H′[23] @r7=Z[37]
    std  Z+37, r7               ; r[37]
    lds  r3, scratch.spill+26   ; H′[24]
    adc  r26, r3                ; + H′[24] @r26=Z[38]
    std  Z+38, r26              ; r[38]
    lds  r6, scratch.spill+27   ; H′[25]
    adc  r17, r6                ; + H′[25] @r17=Z[39]
    std  Z+39, r17              ; r[39]
    lds  r20, scratch.spill+28  ; H′[26]
    adc  r23, r20               ; + H′[26] @r23=Z[40]
    std  Z+40, r23              ; r[40]
    lds  r5, scratch.spill+29   ; H′[27]
    adc  r24, r5                ; + H′[27] @r24=Z[41]
    std  Z+41, r24              ; r[41]
    adc  r28, r10               ; H′[14] + mask @r28=Z[42]
    std  Z+42, r28              ; r[42]
    adc  r16, r10               ; H′[15] + mask @r16=Z[43]
    std  Z+43, r16              ; r[43]
    adc  r2, r10                ; H′[16] + mask @r2=Z[44]
    std  Z+44, r2               ; r[44]
    adc  r4, r10                ; H′[17] + mask @r4=Z[45]
    std  Z+45, r4               ; r[45]
    adc  r11, r10               ; H′[18] + mask @r11=Z[46]
    std  Z+46, r11              ; r[46]
    adc  r13, r10               ; H′[19] + mask @r13=Z[47]
    std  Z+47, r13              ; r[47]
    adc  r9, r10                ; H′[20] + mask @r9=Z[48]
    std  Z+48, r9               ; r[48]
    adc  r18, r10               ; H′[21] + mask @r18=Z[49]
    std  Z+49, r18              ; r[49]
    adc  r27, r10               ; H′[22] + mask @r27=Z[50]
    std  Z+50, r27              ; r[50]
    adc  r15, r10               ; H′[23] + mask @r15=Z[51]
    std  Z+51, r15              ; r[51]
    adc  r3, r10                ; H′[24] + mask @r3=Z[52]
    std  Z+52, r3               ; r[52]
    adc  r6, r10                ; H′[25] + mask @r6=Z[53]
    std  Z+53, r6               ; r[53]
    adc  r20, r10               ; H′[26] + mask @r20=Z[54]
    std  Z+54, r20              ; r[54]
    adc  r5, r10                ; H′[27] + mask @r5=Z[55]
    std  Z+55, r5               ; r[55]
mp224_sqr_karatsuba.leave:      ; restore the caller’s registers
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
    .size mp224_sqr_karatsuba, . - mp224_sqr_karatsuba
