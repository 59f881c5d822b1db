; mp128_sqr_lazy_doubling: r = A², with e = 8.
; A is 16 bytes at r23:r22, and r is 32 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 9
    .section .text.mp128_sqr_lazy_doubling, "ax", @progbits
    .global mp128_sqr_lazy_doubling
    .type mp128_sqr_lazy_doubling, @function
mp128_sqr_lazy_doubling:
mp128_sqr_lazy_doubling.enter:  ; save the caller’s registers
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
mp128_sqr_lazy_doubling.row0:   ; A[i]·A[j] for 1 ≤ i − j ≤ 15
    ldd  r22, Z+1               ; A[1]
    ldd  r7, Z+0                ; A[0]
    mul  r22, r7                ; A[1]·A[0] → r[1]
    movw r2, r0                 ; park it
    ldd  r8, Z+2                ; A[2]
    mul  r8, r7                 ; A[2]·A[0] → r[2]
    clr  r14
    add  r3, r0                 ; r[2] + low
    adc  r14, r1                ; r[3] + high
    mul  r8, r22                ; A[2]·A[1] → r[3]
    clr  r16
    add  r14, r0                ; r[3] + low
    adc  r16, r1                ; r[4] + high
    ldd  r23, Z+3               ; A[3]
    mul  r23, r7                ; A[3]·A[0] → r[3]
    clr  r15
    add  r14, r0                ; r[3] + low
    adc  r16, r1                ; r[4] + high
    clr  r18                    ; zero
    adc  r15, r18               ; r[5] + carry
    mul  r23, r22               ; A[3]·A[1] → r[4]
    add  r16, r0                ; r[4] + low
    adc  r15, r1                ; r[5] + high
    ldd  r26, Z+4               ; A[4]
    mul  r26, r7                ; A[4]·A[0] → r[4]
    clr  r17
    add  r16, r0                ; r[4] + low
    adc  r15, r1                ; r[5] + high
    adc  r17, r18               ; r[6] + carry
    mul  r23, r8                ; A[3]·A[2] → r[5]
    add  r15, r0                ; r[5] + low
    adc  r17, r1                ; r[6] + high
    mul  r26, r22               ; A[4]·A[1] → r[5]
    clr  r5
    add  r15, r0                ; r[5] + low
    adc  r17, r1                ; r[6] + high
    adc  r5, r18                ; r[7] + carry
    ldd  r27, Z+5               ; A[5]
    mul  r27, r7                ; A[5]·A[0] → r[5]
    add  r15, r0                ; r[5] + low
    adc  r17, r1                ; r[6] + high
    adc  r5, r18                ; r[7] + carry
    mul  r26, r8                ; A[4]·A[2] → r[6]
    clr  r10
    add  r17, r0                ; r[6] + low
    adc  r5, r1                 ; r[7] + high
    adc  r10, r18               ; r[8] + carry
    mul  r27, r22               ; A[5]·A[1] → r[6]
    add  r17, r0                ; r[6] + low
    adc  r5, r1                 ; r[7] + high
    adc  r10, r18               ; r[8] + carry
    ldd  r21, Z+6               ; A[6]
    mul  r21, r7                ; A[6]·A[0] → r[6]
    add  r17, r0                ; r[6] + low
    adc  r5, r1                 ; r[7] + high
    adc  r10, r18               ; r[8] + carry
    mul  r26, r23               ; A[4]·A[3] → r[7]
    clr  r9
    add  r5, r0                 ; r[7] + low
    adc  r10, r1                ; r[8] + high
    adc  r9, r18                ; r[9] + carry
    mul  r27, r8                ; A[5]·A[2] → r[7]
    add  r5, r0                 ; r[7] + low
    adc  r10, r1                ; r[8] + high
    adc  r9, r18                ; r[9] + carry
    mul  r21, r22               ; A[6]·A[1] → r[7]
    add  r5, r0                 ; r[7] + low
    adc  r10, r1                ; r[8] + high
    adc  r9, r18                ; r[9] + carry
    ldd  r20, Z+7               ; A[7]
    mul  r20, r7                ; A[7]·A[0] → r[7]
    add  r5, r0                 ; r[7] + low
    sts  scratch.spill+0, r5    ; r[7]
    adc  r10, r1                ; r[8] + high
    adc  r9, r18                ; r[9] + carry
    mul  r27, r23               ; A[5]·A[3] → r[8]
    clr  r12
    add  r10, r0                ; r[8] + low
    adc  r9, r1                 ; r[9] + high
    adc  r12, r18               ; r[10] + carry
    mul  r21, r8                ; A[6]·A[2] → r[8]
    add  r10, r0                ; r[8] + low
    adc  r9, r1                 ; r[9] + high
    adc  r12, r18               ; r[10] + carry
    mul  r20, r22               ; A[7]·A[1] → r[8]
    add  r10, r0                ; r[8] + low
    adc  r9, r1                 ; r[9] + high
    adc  r12, r18               ; r[10] + carry
    ldd  r5, Z+8                ; A[8]
    mul  r5, r7                 ; A[8]·A[0] → r[8]
    add  r10, r0                ; r[8] + low
    sts  scratch.spill+1, r10   ; r[8]
    adc  r9, r1                 ; r[9] + high
    adc  r12, r18               ; r[10] + carry
    mul  r27, r26               ; A[5]·A[4] → r[9]
    clr  r4
    add  r9, r0                 ; r[9] + low
    adc  r12, r1                ; r[10] + high
    adc  r4, r18                ; r[11] + carry
    mul  r21, r23               ; A[6]·A[3] → r[9]
    add  r9, r0                 ; r[9] + low
    adc  r12, r1                ; r[10] + high
    adc  r4, r18                ; r[11] + carry
    mul  r20, r8                ; A[7]·A[2] → r[9]
    add  r9, r0                 ; r[9] + low
    adc  r12, r1                ; r[10] + high
    adc  r4, r18                ; r[11] + carry
    mul  r5, r22                ; A[8]·A[1] → r[9]
    add  r9, r0                 ; r[9] + low
    adc  r12, r1                ; r[10] + high
    adc  r4, r18                ; r[11] + carry
    ldd  r13, Z+9               ; A[9]
    mul  r13, r7                ; A[9]·A[0] → r[9]
    add  r9, r0                 ; r[9] + low
    sts  scratch.spill+2, r9    ; r[9]
    adc  r12, r1                ; r[10] + high
    adc  r4, r18                ; r[11] + carry
    mul  r21, r26               ; A[6]·A[4] → r[10]
    clr  r10
    add  r12, r0                ; r[10] + low
    adc  r4, r1                 ; r[11] + high
    adc  r10, r18               ; r[12] + carry
    mul  r20, r23               ; A[7]·A[3] → r[10]
    add  r12, r0                ; r[10] + low
    adc  r4, r1                 ; r[11] + high
    adc  r10, r18               ; r[12] + carry
    mul  r5, r8                 ; A[8]·A[2] → r[10]
    add  r12, r0                ; r[10] + low
    adc  r4, r1                 ; r[11] + high
    adc  r10, r18               ; r[12] + carry
    mul  r13, r22               ; A[9]·A[1] → r[10]
    add  r12, r0                ; r[10] + low
    adc  r4, r1                 ; r[11] + high
    adc  r10, r18               ; r[12] + carry
    ldd  r19, Z+10              ; A[10]
    mul  r19, r7                ; A[10]·A[0] → r[10]
    add  r12, r0                ; r[10] + low
    sts  scratch.spill+3, r12   ; r[10]
    adc  r4, r1                 ; r[11] + high
    adc  r10, r18               ; r[12] + carry
    mul  r21, r27               ; A[6]·A[5] → r[11]
    clr  r28
    add  r4, r0                 ; r[11] + low
    adc  r10, r1                ; r[12] + high
    adc  r28, r18               ; r[13] + carry
    mul  r20, r26               ; A[7]·A[4] → r[11]
    add  r4, r0                 ; r[11] + low
    adc  r10, r1                ; r[12] + high
    adc  r28, r18               ; r[13] + carry
    mul  r5, r23                ; A[8]·A[3] → r[11]
    add  r4, r0                 ; r[11] + low
    adc  r10, r1                ; r[12] + high
    adc  r28, r18               ; r[13] + carry
    mul  r13, r8                ; A[9]·A[2] → r[11]
    add  r4, r0                 ; r[11] + low
    adc  r10, r1                ; r[12] + high
    adc  r28, r18               ; r[13] + carry
    mul  r19, r22               ; A[10]·A[1] → r[11]
    add  r4, r0                 ; r[11] + low
    adc  r10, r1                ; r[12] + high
    adc  r28, r18               ; r[13] + carry
    ldd  r29, Z+11              ; A[11]
    mul  r29, r7                ; A[11]·A[0] → r[11]
    add  r4, r0                 ; r[11] + low
    sts  scratch.spill+4, r4    ; r[11]
    adc  r10, r1                ; r[12] + high
    adc  r28, r18               ; r[13] + carry
    mul  r20, r27               ; A[7]·A[5] → r[12]
    clr  r6
    add  r10, r0                ; r[12] + low
    adc  r28, r1                ; r[13] + high
    adc  r6, r18                ; r[14] + carry
    mul  r5, r26                ; A[8]·A[4] → r[12]
    add  r10, r0                ; r[12] + low
    adc  r28, r1                ; r[13] + high
    adc  r6, r18                ; r[14] + carry
    mul  r13, r23               ; A[9]·A[3] → r[12]
    add  r10, r0                ; r[12] + low
    adc  r28, r1                ; r[13] + high
    adc  r6, r18                ; r[14] + carry
    mul  r19, r8                ; A[10]·A[2] → r[12]
    add  r10, r0                ; r[12] + low
    adc  r28, r1                ; r[13] + high
    adc  r6, r18                ; r[14] + carry
    mul  r29, r22               ; A[11]·A[1] → r[12]
    add  r10, r0                ; r[12] + low
    adc  r28, r1                ; r[13] + high
    adc  r6, r18                ; r[14] + carry
    ldd  r12, Z+12              ; A[12]
    mul  r12, r7                ; A[12]·A[0] → r[12]
    add  r10, r0                ; r[12] + low
    sts  scratch.spill+5, r10   ; r[12]
    adc  r28, r1                ; r[13] + high
    adc  r6, r18                ; r[14] + carry
    mul  r20, r21               ; A[7]·A[6] → r[13]
    clr  r4
    add  r28, r0                ; r[13] + low
    adc  r6, r1                 ; r[14] + high
    adc  r4, r18                ; r[15] + carry
    mul  r5, r27                ; A[8]·A[5] → r[13]
    add  r28, r0                ; r[13] + low
    adc  r6, r1                 ; r[14] + high
    adc  r4, r18                ; r[15] + carry
    mul  r13, r26               ; A[9]·A[4] → r[13]
    add  r28, r0                ; r[13] + low
    adc  r6, r1                 ; r[14] + high
    adc  r4, r18                ; r[15] + carry
    mul  r19, r23               ; A[10]·A[3] → r[13]
    add  r28, r0                ; r[13] + low
    adc  r6, r1                 ; r[14] + high
    adc  r4, r18                ; r[15] + carry
    mul  r29, r8                ; A[11]·A[2] → r[13]
    add  r28, r0                ; r[13] + low
    adc  r6, r1                 ; r[14] + high
    adc  r4, r18                ; r[15] + carry
    mul  r12, r22               ; A[12]·A[1] → r[13]
    add  r28, r0                ; r[13] + low
    adc  r6, r1                 ; r[14] + high
    adc  r4, r18                ; r[15] + carry
    ldd  r11, Z+13              ; A[13]
    mul  r11, r7                ; A[13]·A[0] → r[13]
    add  r28, r0                ; r[13] + low
    sts  scratch.spill+6, r28   ; r[13]
    adc  r6, r1                 ; r[14] + high
    adc  r4, r18                ; r[15] + carry
    mul  r5, r21                ; A[8]·A[6] → r[14]
    clr  r28
    add  r6, r0                 ; r[14] + low
    adc  r4, r1                 ; r[15] + high
    adc  r28, r18               ; r[16] + carry
    mul  r13, r27               ; A[9]·A[5] → r[14]
    add  r6, r0                 ; r[14] + low
    adc  r4, r1                 ; r[15] + high
    adc  r28, r18               ; r[16] + carry
    mul  r19, r26               ; A[10]·A[4] → r[14]
    add  r6, r0                 ; r[14] + low
    adc  r4, r1                 ; r[15] + high
    adc  r28, r18               ; r[16] + carry
    mul  r29, r23               ; A[11]·A[3] → r[14]
    add  r6, r0                 ; r[14] + low
    adc  r4, r1                 ; r[15] + high
    adc  r28, r18               ; r[16] + carry
    mul  r12, r8                ; A[12]·A[2] → r[14]
    add  r6, r0                 ; r[14] + low
    adc  r4, r1                 ; r[15] + high
    adc  r28, r18               ; r[16] + carry
    mul  r11, r22               ; A[13]·A[1] → r[14]
    add  r6, r0                 ; r[14] + low
    adc  r4, r1                 ; r[15] + high
    adc  r28, r18               ; r[16] + carry
    ldd  r10, Z+14              ; A[14]
    mul  r10, r7                ; A[14]·A[0] → r[14]
    add  r6, r0                 ; r[14] + low
    sts  scratch.spill+7, r6    ; r[14]
    adc  r4, r1                 ; r[15] + high
    adc  r28, r18               ; r[16] + carry
    mul  r5, r20                ; A[8]·A[7] → r[15]
    clr  r6
    add  r4, r0                 ; r[15] + low
    adc  r28, r1                ; r[16] + high
    adc  r6, r18                ; r[17] + carry
    mul  r13, r21               ; A[9]·A[6] → r[15]
    add  r4, r0                 ; r[15] + low
    adc  r28, r1                ; r[16] + high
    adc  r6, r18                ; r[17] + carry
    mul  r19, r27               ; A[10]·A[5] → r[15]
    add  r4, r0                 ; r[15] + low
    adc  r28, r1                ; r[16] + high
    adc  r6, r18                ; r[17] + carry
    mul  r29, r26               ; A[11]·A[4] → r[15]
    add  r4, r0                 ; r[15] + low
    adc  r28, r1                ; r[16] + high
    adc  r6, r18                ; r[17] + carry
    mul  r12, r23               ; A[12]·A[3] → r[15]
    add  r4, r0                 ; r[15] + low
    adc  r28, r1                ; r[16] + high
    adc  r6, r18                ; r[17] + carry
    mul  r11, r8                ; A[13]·A[2] → r[15]
    add  r4, r0                 ; r[15] + low
    adc  r28, r1                ; r[16] + high
    adc  r6, r18                ; r[17] + carry
    mul  r10, r22               ; A[14]·A[1] → r[15]
    add  r4, r0                 ; r[15] + low
    adc  r28, r1                ; r[16] + high
    adc  r6, r18                ; r[17] + carry
    ldd  r9, Z+15               ; A[15]
    mul  r9, r7                 ; A[15]·A[0] → r[15]
    add  r4, r0                 ; r[15] + low
    adc  r28, r1                ; r[16] + high
    adc  r6, r18                ; r[17] + carry
    mul  r13, r20               ; A[9]·A[7] → r[16]
    clr  r7
    add  r28, r0                ; r[16] + low
    adc  r6, r1                 ; r[17] + high
    adc  r7, r18                ; r[18] + carry
    mul  r19, r21               ; A[10]·A[6] → r[16]
    add  r28, r0                ; r[16] + low
    adc  r6, r1                 ; r[17] + high
    adc  r7, r18                ; r[18] + carry
    mul  r29, r27               ; A[11]·A[5] → r[16]
    add  r28, r0                ; r[16] + low
    adc  r6, r1                 ; r[17] + high
    adc  r7, r18                ; r[18] + carry
    mul  r12, r26               ; A[12]·A[4] → r[16]
    add  r28, r0                ; r[16] + low
    adc  r6, r1                 ; r[17] + high
    adc  r7, r18                ; r[18] + carry
    mul  r11, r23               ; A[13]·A[3] → r[16]
    add  r28, r0                ; r[16] + low
    adc  r6, r1                 ; r[17] + high
    adc  r7, r18                ; r[18] + carry
    mul  r10, r8                ; A[14]·A[2] → r[16]
    add  r28, r0                ; r[16] + low
    adc  r6, r1                 ; r[17] + high
    adc  r7, r18                ; r[18] + carry
    mul  r9, r22                ; A[15]·A[1] → r[16]
    add  r28, r0                ; r[16] + low
    adc  r6, r1                 ; r[17] + high
    adc  r7, r18                ; r[18] + carry
    mul  r13, r5                ; A[9]·A[8] → r[17]
    clr  r22
    add  r6, r0                 ; r[17] + low
    adc  r7, r1                 ; r[18] + high
    adc  r22, r18               ; r[19] + carry
    mul  r19, r20               ; A[10]·A[7] → r[17]
    add  r6, r0                 ; r[17] + low
    adc  r7, r1                 ; r[18] + high
    adc  r22, r18               ; r[19] + carry
    mul  r29, r21               ; A[11]·A[6] → r[17]
    add  r6, r0                 ; r[17] + low
    adc  r7, r1                 ; r[18] + high
    adc  r22, r18               ; r[19] + carry
    mul  r12, r27               ; A[12]·A[5] → r[17]
    add  r6, r0                 ; r[17] + low
    adc  r7, r1                 ; r[18] + high
    adc  r22, r18               ; r[19] + carry
    mul  r11, r26               ; A[13]·A[4] → r[17]
    add  r6, r0                 ; r[17] + low
    adc  r7, r1                 ; r[18] + high
    adc  r22, r18               ; r[19] + carry
    mul  r10, r23               ; A[14]·A[3] → r[17]
    add  r6, r0                 ; r[17] + low
    adc  r7, r1                 ; r[18] + high
    adc  r22, r18               ; r[19] + carry
    mul  r9, r8                 ; A[15]·A[2] → r[17]
    add  r6, r0                 ; r[17] + low
    adc  r7, r1                 ; r[18] + high
    adc  r22, r18               ; r[19] + carry
    mul  r19, r5                ; A[10]·A[8] → r[18]
    clr  r8
    add  r7, r0                 ; r[18] + low
    adc  r22, r1                ; r[19] + high
    adc  r8, r18                ; r[20] + carry
    mul  r29, r20               ; A[11]·A[7] → r[18]
    add  r7, r0                 ; r[18] + low
    adc  r22, r1                ; r[19] + high
    adc  r8, r18                ; r[20] + carry
    mul  r12, r21               ; A[12]·A[6] → r[18]
    add  r7, r0                 ; r[18] + low
    adc  r22, r1                ; r[19] + high
    adc  r8, r18                ; r[20] + carry
    mul  r11, r27               ; A[13]·A[5] → r[18]
    add  r7, r0                 ; r[18] + low
    adc  r22, r1                ; r[19] + high
    adc  r8, r18                ; r[20] + carry
    mul  r10, r26               ; A[14]·A[4] → r[18]
    add  r7, r0                 ; r[18] + low
    adc  r22, r1                ; r[19] + high
    adc  r8, r18                ; r[20] + carry
    mul  r9, r23                ; A[15]·A[3] → r[18]
    add  r7, r0                 ; r[18] + low
    adc  r22, r1                ; r[19] + high
    adc  r8, r18                ; r[20] + carry
    mul  r19, r13               ; A[10]·A[9] → r[19]
    clr  r23
    add  r22, r0                ; r[19] + low
    adc  r8, r1                 ; r[20] + high
    adc  r23, r18               ; r[21] + carry
    mul  r29, r5                ; A[11]·A[8] → r[19]
    add  r22, r0                ; r[19] + low
    adc  r8, r1                 ; r[20] + high
    adc  r23, r18               ; r[21] + carry
    mul  r12, r20               ; A[12]·A[7] → r[19]
    add  r22, r0                ; r[19] + low
    adc  r8, r1                 ; r[20] + high
    adc  r23, r18               ; r[21] + carry
    mul  r11, r21               ; A[13]·A[6] → r[19]
    add  r22, r0                ; r[19] + low
    adc  r8, r1                 ; r[20] + high
    adc  r23, r18               ; r[21] + carry
    mul  r10, r27               ; A[14]·A[5] → r[19]
    add  r22, r0                ; r[19] + low
    adc  r8, r1                 ; r[20] + high
    adc  r23, r18               ; r[21] + carry
    mul  r9, r26                ; A[15]·A[4] → r[19]
    add  r22, r0                ; r[19] + low
    adc  r8, r1                 ; r[20] + high
    adc  r23, r18               ; r[21] + carry
    mul  r29, r13               ; A[11]·A[9] → r[20]
    clr  r26
    add  r8, r0                 ; r[20] + low
    adc  r23, r1                ; r[21] + high
    adc  r26, r18               ; r[22] + carry
    mul  r12, r5                ; A[12]·A[8] → r[20]
    add  r8, r0                 ; r[20] + low
    adc  r23, r1                ; r[21] + high
    adc  r26, r18               ; r[22] + carry
    mul  r11, r20               ; A[13]·A[7] → r[20]
    add  r8, r0                 ; r[20] + low
    adc  r23, r1                ; r[21] + high
    adc  r26, r18               ; r[22] + carry
    mul  r10, r21               ; A[14]·A[6] → r[20]
    add  r8, r0                 ; r[20] + low
    adc  r23, r1                ; r[21] + high
    adc  r26, r18               ; r[22] + carry
    mul  r9, r27                ; A[15]·A[5] → r[20]
    add  r8, r0                 ; r[20] + low
    adc  r23, r1                ; r[21] + high
    adc  r26, r18               ; r[22] + carry
    mul  r29, r19               ; A[11]·A[10] → r[21]
    clr  r27
    add  r23, r0                ; r[21] + low
    adc  r26, r1                ; r[22] + high
    adc  r27, r18               ; r[23] + carry
    mul  r12, r13               ; A[12]·A[9] → r[21]
    add  r23, r0                ; r[21] + low
    adc  r26, r1                ; r[22] + high
    adc  r27, r18               ; r[23] + carry
    mul  r11, r5                ; A[13]·A[8] → r[21]
    add  r23, r0                ; r[21] + low
    adc  r26, r1                ; r[22] + high
    adc  r27, r18               ; r[23] + carry
    mul  r10, r20               ; A[14]·A[7] → r[21]
    add  r23, r0                ; r[21] + low
    adc  r26, r1                ; r[22] + high
    adc  r27, r18               ; r[23] + carry
    mul  r9, r21                ; A[15]·A[6] → r[21]
    add  r23, r0                ; r[21] + low
    adc  r26, r1                ; r[22] + high
    adc  r27, r18               ; r[23] + carry
    mul  r12, r19               ; A[12]·A[10] → r[22]
    clr  r21
    add  r26, r0                ; r[22] + low
    adc  r27, r1                ; r[23] + high
    adc  r21, r18               ; r[24] + carry
    mul  r11, r13               ; A[13]·A[9] → r[22]
    add  r26, r0                ; r[22] + low
    adc  r27, r1                ; r[23] + high
    adc  r21, r18               ; r[24] + carry
    mul  r10, r5                ; A[14]·A[8] → r[22]
    add  r26, r0                ; r[22] + low
    adc  r27, r1                ; r[23] + high
    adc  r21, r18               ; r[24] + carry
    mul  r9, r20                ; A[15]·A[7] → r[22]
    add  r26, r0                ; r[22] + low
    adc  r27, r1                ; r[23] + high
    adc  r21, r18               ; r[24] + carry
    mul  r12, r29               ; A[12]·A[11] → r[23]
    clr  r20
    add  r27, r0                ; r[23] + low
    adc  r21, r1                ; r[24] + high
    adc  r20, r18               ; r[25] + carry
    mul  r11, r19               ; A[13]·A[10] → r[23]
    add  r27, r0                ; r[23] + low
    adc  r21, r1                ; r[24] + high
    adc  r20, r18               ; r[25] + carry
    mul  r10, r13               ; A[14]·A[9] → r[23]
    add  r27, r0                ; r[23] + low
    adc  r21, r1                ; r[24] + high
    adc  r20, r18               ; r[25] + carry
    mul  r9, r5                 ; A[15]·A[8] → r[23]
    add  r27, r0                ; r[23] + low
    adc  r21, r1                ; r[24] + high
    adc  r20, r18               ; r[25] + carry
    mul  r11, r29               ; A[13]·A[11] → r[24]
    clr  r5
    add  r21, r0                ; r[24] + low
    adc  r20, r1                ; r[25] + high
    adc  r5, r18                ; r[26] + carry
    mul  r10, r19               ; A[14]·A[10] → r[24]
    add  r21, r0                ; r[24] + low
    adc  r20, r1                ; r[25] + high
    adc  r5, r18                ; r[26] + carry
    mul  r9, r13                ; A[15]·A[9] → r[24]
    add  r21, r0                ; r[24] + low
    adc  r20, r1                ; r[25] + high
    adc  r5, r18                ; r[26] + carry
    mul  r11, r12               ; A[13]·A[12] → r[25]
    clr  r13
    add  r20, r0                ; r[25] + low
    adc  r5, r1                 ; r[26] + high
    adc  r13, r18               ; r[27] + carry
    mul  r10, r29               ; A[14]·A[11] → r[25]
    add  r20, r0                ; r[25] + low
    adc  r5, r1                 ; r[26] + high
    adc  r13, r18               ; r[27] + carry
    mul  r9, r19                ; A[15]·A[10] → r[25]
    add  r20, r0                ; r[25] + low
    adc  r5, r1                 ; r[26] + high
    adc  r13, r18               ; r[27] + carry
    mul  r10, r12               ; A[14]·A[12] → r[26]
    clr  r19
    add  r5, r0                 ; r[26] + low
    adc  r13, r1                ; r[27] + high
    adc  r19, r18               ; r[28] + carry
    mul  r9, r29                ; A[15]·A[11] → r[26]
    add  r5, r0                 ; r[26] + low
    adc  r13, r1                ; r[27] + high
    adc  r19, r18               ; r[28] + carry
    mul  r10, r11               ; A[14]·A[13] → r[27]
    add  r13, r0                ; r[27] + low
    adc  r19, r1                ; r[28] + high
    mul  r9, r12                ; A[15]·A[12] → r[27]
    clr  r12
    add  r13, r0                ; r[27] + low
    adc  r19, r1                ; r[28] + high
    adc  r12, r18               ; r[29] + carry
    mul  r9, r11                ; A[15]·A[13] → r[28]
    add  r19, r0                ; r[28] + low
    adc  r12, r1                ; r[29] + high
    mul  r9, r10                ; A[15]·A[14] → r[29]
    clr  r9
    add  r12, r0                ; r[29] + low
    adc  r9, r1                 ; r[30] + high
    sts  scratch.spill+8, r9    ; r[30]
mp128_sqr_lazy_doubling.double: ; double the sum, and add each A[i]²
    ldd  r10, Z+0               ; A[0]
    mul  r10, r10               ; A[0]² → r[0]
    movw r10, r0                ; park it
    mov  r0, r28                ; r[16]
    movw r28, r24               ; pointer to r
    std  Y+0, r10               ; r[0]
    ldd  r24, Z+1               ; A[1]
    mov  r10, r0                ; r[16]
    mul  r24, r24               ; A[1]² → r[2]
    movw r24, r0                ; park it
    ldd  r9, Z+2                ; A[2]
    mul  r9, r9                 ; A[2]² → r[4]
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r14
    adc  r0, r18                ; low + carry
    add  r2, r11                ; r[1] + parked high
    std  Y+1, r2                ; r[1]
    adc  r3, r24                ; r[2] + parked low
    std  Y+2, r3                ; r[2]
    adc  r14, r25               ; r[3] + parked high
    std  Y+3, r14               ; r[3]
    adc  r0, r18                ; + carry
    movw r24, r0                ; park it
    ldd  r2, Z+3                ; A[3]
    mul  r2, r2                 ; A[3]² → r[6]
    movw r2, r0                 ; park it
    ldd  r9, Z+4                ; A[4]
    mul  r9, r9                 ; A[4]² → r[8]
    lsl  r16                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r15
    rol  r17
    lds  r9, scratch.spill+0    ; r[7]
    rol  r9
    adc  r0, r18                ; low + carry
    add  r16, r24               ; r[4] + parked low
    std  Y+4, r16               ; r[4]
    adc  r15, r25               ; r[5] + parked high
    std  Y+5, r15               ; r[5]
    adc  r17, r2                ; r[6] + parked low
    std  Y+6, r17               ; r[6]
    adc  r9, r3                 ; r[7] + parked high
    std  Y+7, r9                ; r[7]
    adc  r0, r18                ; + carry
    movw r14, r0                ; park it
    ldd  r11, Z+5               ; A[5]
    mul  r11, r11               ; A[5]² → r[10]
    movw r16, r0                ; park it
    ldd  r2, Z+6                ; A[6]
    mul  r2, r2                 ; A[6]² → r[12]
    lds  r2, scratch.spill+1    ; r[8]
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r25, scratch.spill+2   ; r[9]
    rol  r25
    lds  r3, scratch.spill+3    ; r[10]
    rol  r3
    lds  r11, scratch.spill+4   ; r[11]
    rol  r11
    adc  r0, r18                ; low + carry
    add  r14, r2                ; r[8] + parked low
    std  Y+8, r14               ; r[8]
    adc  r25, r15               ; r[9] + parked high
    std  Y+9, r25               ; r[9]
    adc  r3, r16                ; r[10] + parked low
    std  Y+10, r3               ; r[10]
    adc  r17, r11               ; r[11] + parked high
    std  Y+11, r17              ; r[11]
    adc  r0, r18                ; + carry
    movw r2, r0                 ; park it
    ldd  r11, Z+7               ; A[7]
    mul  r11, r11               ; A[7]² → r[14]
    movw r14, r0                ; park it
    ldd  r16, Z+8               ; A[8]
    mul  r16, r16               ; A[8]² → r[16]
    lds  r16, scratch.spill+5   ; r[12]
    lsl  r16                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r9, scratch.spill+6    ; r[13]
    rol  r9
    lds  r25, scratch.spill+7   ; r[14]
    rol  r25
    rol  r4
    adc  r0, r18                ; low + carry
    add  r2, r16                ; r[12] + parked low
    std  Y+12, r2               ; r[12]
    adc  r9, r3                 ; r[13] + parked high
    std  Y+13, r9               ; r[13]
    adc  r25, r14               ; r[14] + parked low
    std  Y+14, r25              ; r[14]
    adc  r4, r15                ; r[15] + parked high
    std  Y+15, r4               ; r[15]
    adc  r0, r18                ; + carry
    movw r2, r0                 ; park it
    ldd  r25, Z+9               ; A[9]
    mul  r25, r25               ; A[9]² → r[18]
    movw r24, r0                ; park it
    ldd  r16, Z+10              ; A[10]
    mul  r16, r16               ; A[10]² → r[20]
    lsl  r10                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r6
    rol  r7
    rol  r22
    adc  r0, r18                ; low + carry
    add  r10, r2                ; r[16] + parked low
    std  Y+16, r10              ; r[16]
    adc  r6, r3                 ; r[17] + parked high
    std  Y+17, r6               ; r[17]
    adc  r7, r24                ; r[18] + parked low
    std  Y+18, r7               ; r[18]
    adc  r22, r25               ; r[19] + parked high
    std  Y+19, r22              ; r[19]
    adc  r0, r18                ; + carry
    movw r10, r0                ; park it
    ldd  r17, Z+11              ; A[11]
    mul  r17, r17               ; A[11]² → r[22]
    movw r16, r0                ; park it
    ldd  r7, Z+12               ; A[12]
    mul  r7, r7                 ; A[12]² → r[24]
    lsl  r8                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r23
    rol  r26
    rol  r27
    adc  r0, r18                ; low + carry
    add  r10, r8                ; r[20] + parked low
    std  Y+20, r10              ; r[20]
    adc  r23, r11               ; r[21] + parked high
    std  Y+21, r23              ; r[21]
    adc  r26, r16               ; r[22] + parked low
    std  Y+22, r26              ; r[22]
    adc  r17, r27               ; r[23] + parked high
    std  Y+23, r17              ; r[23]
    adc  r0, r18                ; + carry
    movw r22, r0                ; park it
    ldd  r6, Z+13               ; A[13]
    mul  r6, r6                 ; A[13]² → r[26]
    movw r6, r0                 ; park it
    ldd  r24, Z+14              ; A[14]
    mul  r24, r24               ; A[14]² → r[28]
    lsl  r21                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r20
    rol  r5
    rol  r13
    adc  r0, r18                ; low + carry
    add  r21, r22               ; r[24] + parked low
    std  Y+24, r21              ; r[24]
    adc  r20, r23               ; r[25] + parked high
    std  Y+25, r20              ; r[25]
    adc  r5, r6                 ; r[26] + parked low
    std  Y+26, r5               ; r[26]
    adc  r13, r7                ; r[27] + parked high
    std  Y+27, r13              ; r[27]
    adc  r0, r18                ; + carry
    movw r8, r0                 ; park it
    ldd  r7, Z+15               ; A[15]
    mul  r7, r7                 ; A[15]² → r[30]
    clr  r7
    lsl  r19                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r12
    lds  r24, scratch.spill+8   ; r[30]
    rol  r24
    rol  r7
    add  r19, r8                ; r[28] + parked low
    std  Y+28, r19              ; r[28]
    adc  r12, r9                ; r[29] + parked high
    std  Y+29, r12              ; r[29]
    adc  r24, r0                ; r[30] + low
    std  Y+30, r24              ; r[30]
    adc  r7, r1                 ; r[31] + high
    std  Y+31, r7               ; r[31]
mp128_sqr_lazy_doubling.leave:  ; restore the caller’s registers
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
    .size mp128_sqr_lazy_doubling, . - mp128_sqr_lazy_doubling
