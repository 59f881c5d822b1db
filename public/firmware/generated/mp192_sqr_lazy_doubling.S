; mp192_sqr_lazy_doubling: r = A², with e = 12.
; A is 24 bytes at r23:r22, and r is 48 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 31
    .section .text.mp192_sqr_lazy_doubling, "ax", @progbits
    .global mp192_sqr_lazy_doubling
    .type mp192_sqr_lazy_doubling, @function
mp192_sqr_lazy_doubling:
mp192_sqr_lazy_doubling.enter:  ; save the caller’s registers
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
mp192_sqr_lazy_doubling.row0:   ; A[i]·A[j] for 1 ≤ i − j ≤ 23
    ldd  r18, Z+1               ; A[1]
    ldd  r15, Z+0               ; A[0]
    mul  r18, r15               ; A[1]·A[0] → r[1]
    movw r4, r0                 ; park it
    sts  scratch.spill+2, r4    ; r[1]
    ldd  r6, Z+2                ; A[2]
    mul  r6, r15                ; A[2]·A[0] → r[2]
    clr  r7
    add  r5, r0                 ; r[2] + low
    sts  scratch.spill+3, r5    ; r[2]
    adc  r7, r1                 ; r[3] + high
    mul  r6, r18                ; A[2]·A[1] → r[3]
    clr  r8
    add  r7, r0                 ; r[3] + low
    adc  r8, r1                 ; r[4] + high
    ldd  r5, Z+3                ; A[3]
    mul  r5, r15                ; A[3]·A[0] → r[3]
    clr  r10
    add  r7, r0                 ; r[3] + low
    sts  scratch.spill+4, r7    ; r[3]
    adc  r8, r1                 ; r[4] + high
    clr  r11                    ; zero
    adc  r10, r11               ; r[5] + carry
    mul  r5, r18                ; A[3]·A[1] → r[4]
    add  r8, r0                 ; r[4] + low
    adc  r10, r1                ; r[5] + high
    ldd  r16, Z+4               ; A[4]
    mul  r16, r15               ; A[4]·A[0] → r[4]
    clr  r13
    add  r8, r0                 ; r[4] + low
    sts  scratch.spill+5, r8    ; r[4]
    adc  r10, r1                ; r[5] + high
    adc  r13, r11               ; r[6] + carry
    mul  r5, r6                 ; A[3]·A[2] → r[5]
    add  r10, r0                ; r[5] + low
    adc  r13, r1                ; r[6] + high
    mul  r16, r18               ; A[4]·A[1] → r[5]
    clr  r14
    add  r10, r0                ; r[5] + low
    adc  r13, r1                ; r[6] + high
    adc  r14, r11               ; r[7] + carry
    ldd  r19, Z+5               ; A[5]
    mul  r19, r15               ; A[5]·A[0] → r[5]
    add  r10, r0                ; r[5] + low
    sts  scratch.spill+6, r10   ; r[5]
    adc  r13, r1                ; r[6] + high
    adc  r14, r11               ; r[7] + carry
    mul  r16, r6                ; A[4]·A[2] → r[6]
    clr  r12
    add  r13, r0                ; r[6] + low
    adc  r14, r1                ; r[7] + high
    adc  r12, r11               ; r[8] + carry
    mul  r19, r18               ; A[5]·A[1] → r[6]
    add  r13, r0                ; r[6] + low
    adc  r14, r1                ; r[7] + high
    adc  r12, r11               ; r[8] + carry
    ldd  r7, Z+6                ; A[6]
    mul  r7, r15                ; A[6]·A[0] → r[6]
    add  r13, r0                ; r[6] + low
    sts  scratch.spill+7, r13   ; r[6]
    adc  r14, r1                ; r[7] + high
    adc  r12, r11               ; r[8] + carry
    mul  r16, r5                ; A[4]·A[3] → r[7]
    clr  r2
    add  r14, r0                ; r[7] + low
    adc  r12, r1                ; r[8] + high
    adc  r2, r11                ; r[9] + carry
    mul  r19, r6                ; A[5]·A[2] → r[7]
    add  r14, r0                ; r[7] + low
    adc  r12, r1                ; r[8] + high
    adc  r2, r11                ; r[9] + carry
    mul  r7, r18                ; A[6]·A[1] → r[7]
    add  r14, r0                ; r[7] + low
    adc  r12, r1                ; r[8] + high
    adc  r2, r11                ; r[9] + carry
    ldd  r25, Z+7               ; A[7]
    mul  r25, r15               ; A[7]·A[0] → r[7]
    add  r14, r0                ; r[7] + low
    sts  scratch.spill+8, r14   ; r[7]
    adc  r12, r1                ; r[8] + high
    adc  r2, r11                ; r[9] + carry
    mul  r19, r5                ; A[5]·A[3] → r[8]
    clr  r20
    add  r12, r0                ; r[8] + low
    adc  r2, r1                 ; r[9] + high
    adc  r20, r11               ; r[10] + carry
    mul  r7, r6                 ; A[6]·A[2] → r[8]
    add  r12, r0                ; r[8] + low
    adc  r2, r1                 ; r[9] + high
    adc  r20, r11               ; r[10] + carry
    mul  r25, r18               ; A[7]·A[1] → r[8]
    add  r12, r0                ; r[8] + low
    adc  r2, r1                 ; r[9] + high
    adc  r20, r11               ; r[10] + carry
    ldd  r21, Z+8               ; A[8]
    mul  r21, r15               ; A[8]·A[0] → r[8]
    add  r12, r0                ; r[8] + low
    sts  scratch.spill+9, r12   ; r[8]
    adc  r2, r1                 ; r[9] + high
    adc  r20, r11               ; r[10] + carry
    mul  r19, r16               ; A[5]·A[4] → r[9]
    clr  r22
    add  r2, r0                 ; r[9] + low
    adc  r20, r1                ; r[10] + high
    adc  r22, r11               ; r[11] + carry
    mul  r7, r5                 ; A[6]·A[3] → r[9]
    add  r2, r0                 ; r[9] + low
    adc  r20, r1                ; r[10] + high
    adc  r22, r11               ; r[11] + carry
    mul  r25, r6                ; A[7]·A[2] → r[9]
    add  r2, r0                 ; r[9] + low
    adc  r20, r1                ; r[10] + high
    adc  r22, r11               ; r[11] + carry
    mul  r21, r18               ; A[8]·A[1] → r[9]
    add  r2, r0                 ; r[9] + low
    adc  r20, r1                ; r[10] + high
    adc  r22, r11               ; r[11] + carry
    ldd  r23, Z+9               ; A[9]
    mul  r23, r15               ; A[9]·A[0] → r[9]
    add  r2, r0                 ; r[9] + low
    sts  scratch.spill+10, r2   ; r[9]
    adc  r20, r1                ; r[10] + high
    adc  r22, r11               ; r[11] + carry
    mul  r7, r16                ; A[6]·A[4] → r[10]
    clr  r26
    add  r20, r0                ; r[10] + low
    adc  r22, r1                ; r[11] + high
    adc  r26, r11               ; r[12] + carry
    mul  r25, r5                ; A[7]·A[3] → r[10]
    add  r20, r0                ; r[10] + low
    adc  r22, r1                ; r[11] + high
    adc  r26, r11               ; r[12] + carry
    mul  r21, r6                ; A[8]·A[2] → r[10]
    add  r20, r0                ; r[10] + low
    adc  r22, r1                ; r[11] + high
    adc  r26, r11               ; r[12] + carry
    mul  r23, r18               ; A[9]·A[1] → r[10]
    add  r20, r0                ; r[10] + low
    adc  r22, r1                ; r[11] + high
    adc  r26, r11               ; r[12] + carry
    ldd  r27, Z+10              ; A[10]
    mul  r27, r15               ; A[10]·A[0] → r[10]
    add  r20, r0                ; r[10] + low
    sts  scratch.spill+11, r20  ; r[10]
    adc  r22, r1                ; r[11] + high
    adc  r26, r11               ; r[12] + carry
    mul  r7, r19                ; A[6]·A[5] → r[11]
    clr  r28
    add  r22, r0                ; r[11] + low
    adc  r26, r1                ; r[12] + high
    adc  r28, r11               ; r[13] + carry
    mul  r25, r16               ; A[7]·A[4] → r[11]
    add  r22, r0                ; r[11] + low
    adc  r26, r1                ; r[12] + high
    adc  r28, r11               ; r[13] + carry
    mul  r21, r5                ; A[8]·A[3] → r[11]
    add  r22, r0                ; r[11] + low
    adc  r26, r1                ; r[12] + high
    adc  r28, r11               ; r[13] + carry
    mul  r23, r6                ; A[9]·A[2] → r[11]
    add  r22, r0                ; r[11] + low
    adc  r26, r1                ; r[12] + high
    adc  r28, r11               ; r[13] + carry
    mul  r27, r18               ; A[10]·A[1] → r[11]
    add  r22, r0                ; r[11] + low
    adc  r26, r1                ; r[12] + high
    adc  r28, r11               ; r[13] + carry
    ldd  r4, Z+11               ; A[11]
    mul  r4, r15                ; A[11]·A[0] → r[11]
    add  r22, r0                ; r[11] + low
    sts  scratch.spill+12, r22  ; r[11]
    adc  r26, r1                ; r[12] + high
    adc  r28, r11               ; r[13] + carry
    mul  r25, r19               ; A[7]·A[5] → r[12]
    clr  r22
    add  r26, r0                ; r[12] + low
    adc  r28, r1                ; r[13] + high
    adc  r22, r11               ; r[14] + carry
    mul  r21, r16               ; A[8]·A[4] → r[12]
    add  r26, r0                ; r[12] + low
    adc  r28, r1                ; r[13] + high
    adc  r22, r11               ; r[14] + carry
    mul  r23, r5                ; A[9]·A[3] → r[12]
    add  r26, r0                ; r[12] + low
    adc  r28, r1                ; r[13] + high
    adc  r22, r11               ; r[14] + carry
    mul  r27, r6                ; A[10]·A[2] → r[12]
    add  r26, r0                ; r[12] + low
    adc  r28, r1                ; r[13] + high
    adc  r22, r11               ; r[14] + carry
    mul  r4, r18                ; A[11]·A[1] → r[12]
    add  r26, r0                ; r[12] + low
    adc  r28, r1                ; r[13] + high
    adc  r22, r11               ; r[14] + carry
    ldd  r20, Z+12              ; A[12]
    mul  r20, r15               ; A[12]·A[0] → r[12]
    add  r26, r0                ; r[12] + low
    sts  scratch.spill+13, r26  ; r[12]
    adc  r28, r1                ; r[13] + high
    adc  r22, r11               ; r[14] + carry
    mul  r25, r7                ; A[7]·A[6] → r[13]
    clr  r26
    add  r28, r0                ; r[13] + low
    adc  r22, r1                ; r[14] + high
    adc  r26, r11               ; r[15] + carry
    mul  r21, r19               ; A[8]·A[5] → r[13]
    add  r28, r0                ; r[13] + low
    adc  r22, r1                ; r[14] + high
    adc  r26, r11               ; r[15] + carry
    mul  r23, r16               ; A[9]·A[4] → r[13]
    add  r28, r0                ; r[13] + low
    adc  r22, r1                ; r[14] + high
    adc  r26, r11               ; r[15] + carry
    mul  r27, r5                ; A[10]·A[3] → r[13]
    add  r28, r0                ; r[13] + low
    adc  r22, r1                ; r[14] + high
    adc  r26, r11               ; r[15] + carry
    mul  r4, r6                 ; A[11]·A[2] → r[13]
    add  r28, r0                ; r[13] + low
    adc  r22, r1                ; r[14] + high
    adc  r26, r11               ; r[15] + carry
    mul  r20, r18               ; A[12]·A[1] → r[13]
    add  r28, r0                ; r[13] + low
    adc  r22, r1                ; r[14] + high
    adc  r26, r11               ; r[15] + carry
    ldd  r24, Z+13              ; A[13]
    mul  r24, r15               ; A[13]·A[0] → r[13]
    add  r28, r0                ; r[13] + low
    sts  scratch.spill+14, r28  ; r[13]
    adc  r22, r1                ; r[14] + high
    adc  r26, r11               ; r[15] + carry
    mul  r21, r7                ; A[8]·A[6] → r[14]
    clr  r28
    add  r22, r0                ; r[14] + low
    adc  r26, r1                ; r[15] + high
    adc  r28, r11               ; r[16] + carry
    mul  r23, r19               ; A[9]·A[5] → r[14]
    add  r22, r0                ; r[14] + low
    adc  r26, r1                ; r[15] + high
    adc  r28, r11               ; r[16] + carry
    mul  r27, r16               ; A[10]·A[4] → r[14]
    add  r22, r0                ; r[14] + low
    adc  r26, r1                ; r[15] + high
    adc  r28, r11               ; r[16] + carry
    mul  r4, r5                 ; A[11]·A[3] → r[14]
    add  r22, r0                ; r[14] + low
    adc  r26, r1                ; r[15] + high
    adc  r28, r11               ; r[16] + carry
    mul  r20, r6                ; A[12]·A[2] → r[14]
    add  r22, r0                ; r[14] + low
    adc  r26, r1                ; r[15] + high
    adc  r28, r11               ; r[16] + carry
    mul  r24, r18               ; A[13]·A[1] → r[14]
    add  r22, r0                ; r[14] + low
    adc  r26, r1                ; r[15] + high
    adc  r28, r11               ; r[16] + carry
    ldd  r12, Z+14              ; A[14]
    mul  r12, r15               ; A[14]·A[0] → r[14]
    add  r22, r0                ; r[14] + low
    sts  scratch.spill+15, r22  ; r[14]
    adc  r26, r1                ; r[15] + high
    adc  r28, r11               ; r[16] + carry
    mul  r21, r25               ; A[8]·A[7] → r[15]
    clr  r22
    add  r26, r0                ; r[15] + low
    adc  r28, r1                ; r[16] + high
    adc  r22, r11               ; r[17] + carry
    mul  r23, r7                ; A[9]·A[6] → r[15]
    add  r26, r0                ; r[15] + low
    adc  r28, r1                ; r[16] + high
    adc  r22, r11               ; r[17] + carry
    mul  r27, r19               ; A[10]·A[5] → r[15]
    add  r26, r0                ; r[15] + low
    adc  r28, r1                ; r[16] + high
    adc  r22, r11               ; r[17] + carry
    mul  r4, r16                ; A[11]·A[4] → r[15]
    add  r26, r0                ; r[15] + low
    adc  r28, r1                ; r[16] + high
    adc  r22, r11               ; r[17] + carry
    mul  r20, r5                ; A[12]·A[3] → r[15]
    add  r26, r0                ; r[15] + low
    adc  r28, r1                ; r[16] + high
    adc  r22, r11               ; r[17] + carry
    mul  r24, r6                ; A[13]·A[2] → r[15]
    add  r26, r0                ; r[15] + low
    adc  r28, r1                ; r[16] + high
    adc  r22, r11               ; r[17] + carry
    mul  r12, r18               ; A[14]·A[1] → r[15]
    add  r26, r0                ; r[15] + low
    adc  r28, r1                ; r[16] + high
    adc  r22, r11               ; r[17] + carry
    ldd  r14, Z+15              ; A[15]
    mul  r14, r15               ; A[15]·A[0] → r[15]
    add  r26, r0                ; r[15] + low
    sts  scratch.spill+16, r26  ; r[15]
    adc  r28, r1                ; r[16] + high
    adc  r22, r11               ; r[17] + carry
    mul  r23, r25               ; A[9]·A[7] → r[16]
    clr  r26
    add  r28, r0                ; r[16] + low
    adc  r22, r1                ; r[17] + high
    adc  r26, r11               ; r[18] + carry
    mul  r27, r7                ; A[10]·A[6] → r[16]
    add  r28, r0                ; r[16] + low
    adc  r22, r1                ; r[17] + high
    adc  r26, r11               ; r[18] + carry
    mul  r4, r19                ; A[11]·A[5] → r[16]
    add  r28, r0                ; r[16] + low
    adc  r22, r1                ; r[17] + high
    adc  r26, r11               ; r[18] + carry
    mul  r20, r16               ; A[12]·A[4] → r[16]
    add  r28, r0                ; r[16] + low
    adc  r22, r1                ; r[17] + high
    adc  r26, r11               ; r[18] + carry
    mul  r24, r5                ; A[13]·A[3] → r[16]
    add  r28, r0                ; r[16] + low
    adc  r22, r1                ; r[17] + high
    adc  r26, r11               ; r[18] + carry
    mul  r12, r6                ; A[14]·A[2] → r[16]
    add  r28, r0                ; r[16] + low
    adc  r22, r1                ; r[17] + high
    adc  r26, r11               ; r[18] + carry
    mul  r14, r18               ; A[15]·A[1] → r[16]
    add  r28, r0                ; r[16] + low
    adc  r22, r1                ; r[17] + high
    adc  r26, r11               ; r[18] + carry
    ldd  r13, Z+16              ; A[16]
    mul  r13, r15               ; A[16]·A[0] → r[16]
    add  r28, r0                ; r[16] + low
    sts  scratch.spill+17, r28  ; r[16]
    adc  r22, r1                ; r[17] + high
    adc  r26, r11               ; r[18] + carry
    mul  r23, r21               ; A[9]·A[8] → r[17]
    clr  r17
    add  r22, r0                ; r[17] + low
    adc  r26, r1                ; r[18] + high
    adc  r17, r11               ; r[19] + carry
    mul  r27, r25               ; A[10]·A[7] → r[17]
    add  r22, r0                ; r[17] + low
    adc  r26, r1                ; r[18] + high
    adc  r17, r11               ; r[19] + carry
    mul  r4, r7                 ; A[11]·A[6] → r[17]
    add  r22, r0                ; r[17] + low
    adc  r26, r1                ; r[18] + high
    adc  r17, r11               ; r[19] + carry
    mul  r20, r19               ; A[12]·A[5] → r[17]
    add  r22, r0                ; r[17] + low
    adc  r26, r1                ; r[18] + high
    adc  r17, r11               ; r[19] + carry
    mul  r24, r16               ; A[13]·A[4] → r[17]
    add  r22, r0                ; r[17] + low
    adc  r26, r1                ; r[18] + high
    adc  r17, r11               ; r[19] + carry
    mul  r12, r5                ; A[14]·A[3] → r[17]
    add  r22, r0                ; r[17] + low
    adc  r26, r1                ; r[18] + high
    adc  r17, r11               ; r[19] + carry
    mul  r14, r6                ; A[15]·A[2] → r[17]
    add  r22, r0                ; r[17] + low
    adc  r26, r1                ; r[18] + high
    adc  r17, r11               ; r[19] + carry
    mul  r13, r18               ; A[16]·A[1] → r[17]
    add  r22, r0                ; r[17] + low
    adc  r26, r1                ; r[18] + high
    adc  r17, r11               ; r[19] + carry
    ldd  r10, Z+17              ; A[17]
    mul  r10, r15               ; A[17]·A[0] → r[17]
    add  r22, r0                ; r[17] + low
    sts  scratch.spill+18, r22  ; r[17]
    adc  r26, r1                ; r[18] + high
    adc  r17, r11               ; r[19] + carry
    mul  r27, r21               ; A[10]·A[8] → r[18]
    clr  r22
    add  r26, r0                ; r[18] + low
    adc  r17, r1                ; r[19] + high
    adc  r22, r11               ; r[20] + carry
    mul  r4, r25                ; A[11]·A[7] → r[18]
    add  r26, r0                ; r[18] + low
    adc  r17, r1                ; r[19] + high
    adc  r22, r11               ; r[20] + carry
    mul  r20, r7                ; A[12]·A[6] → r[18]
    add  r26, r0                ; r[18] + low
    adc  r17, r1                ; r[19] + high
    adc  r22, r11               ; r[20] + carry
    mul  r24, r19               ; A[13]·A[5] → r[18]
    add  r26, r0                ; r[18] + low
    adc  r17, r1                ; r[19] + high
    adc  r22, r11               ; r[20] + carry
    mul  r12, r16               ; A[14]·A[4] → r[18]
    add  r26, r0                ; r[18] + low
    adc  r17, r1                ; r[19] + high
    adc  r22, r11               ; r[20] + carry
    mul  r14, r5                ; A[15]·A[3] → r[18]
    add  r26, r0                ; r[18] + low
    adc  r17, r1                ; r[19] + high
    adc  r22, r11               ; r[20] + carry
    mul  r13, r6                ; A[16]·A[2] → r[18]
    add  r26, r0                ; r[18] + low
    adc  r17, r1                ; r[19] + high
    adc  r22, r11               ; r[20] + carry
    mul  r10, r18               ; A[17]·A[1] → r[18]
    add  r26, r0                ; r[18] + low
    adc  r17, r1                ; r[19] + high
    adc  r22, r11               ; r[20] + carry
    ldd  r3, Z+18               ; A[18]
    mul  r3, r15                ; A[18]·A[0] → r[18]
    add  r26, r0                ; r[18] + low
    sts  scratch.spill+19, r26  ; r[18]
    adc  r17, r1                ; r[19] + high
    adc  r22, r11               ; r[20] + carry
    mul  r27, r23               ; A[10]·A[9] → r[19]
    clr  r26
    add  r17, r0                ; r[19] + low
    adc  r22, r1                ; r[20] + high
    adc  r26, r11               ; r[21] + carry
    mul  r4, r21                ; A[11]·A[8] → r[19]
    add  r17, r0                ; r[19] + low
    adc  r22, r1                ; r[20] + high
    adc  r26, r11               ; r[21] + carry
    mul  r20, r25               ; A[12]·A[7] → r[19]
    add  r17, r0                ; r[19] + low
    adc  r22, r1                ; r[20] + high
    adc  r26, r11               ; r[21] + carry
    mul  r24, r7                ; A[13]·A[6] → r[19]
    add  r17, r0                ; r[19] + low
    adc  r22, r1                ; r[20] + high
    adc  r26, r11               ; r[21] + carry
    mul  r12, r19               ; A[14]·A[5] → r[19]
    add  r17, r0                ; r[19] + low
    adc  r22, r1                ; r[20] + high
    adc  r26, r11               ; r[21] + carry
    mul  r14, r16               ; A[15]·A[4] → r[19]
    add  r17, r0                ; r[19] + low
    adc  r22, r1                ; r[20] + high
    adc  r26, r11               ; r[21] + carry
    mul  r13, r5                ; A[16]·A[3] → r[19]
    add  r17, r0                ; r[19] + low
    adc  r22, r1                ; r[20] + high
    adc  r26, r11               ; r[21] + carry
    mul  r10, r6                ; A[17]·A[2] → r[19]
    add  r17, r0                ; r[19] + low
    adc  r22, r1                ; r[20] + high
    adc  r26, r11               ; r[21] + carry
    mul  r3, r18                ; A[18]·A[1] → r[19]
    add  r17, r0                ; r[19] + low
    adc  r22, r1                ; r[20] + high
    adc  r26, r11               ; r[21] + carry
    ldd  r28, Z+19              ; A[19]
    mul  r28, r15               ; A[19]·A[0] → r[19]
    add  r17, r0                ; r[19] + low
    sts  scratch.spill+20, r17  ; r[19]
    adc  r22, r1                ; r[20] + high
    adc  r26, r11               ; r[21] + carry
    mul  r4, r23                ; A[11]·A[9] → r[20]
    clr  r17
    add  r22, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r17, r11               ; r[22] + carry
    mul  r20, r21               ; A[12]·A[8] → r[20]
    add  r22, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r17, r11               ; r[22] + carry
    mul  r24, r25               ; A[13]·A[7] → r[20]
    add  r22, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r17, r11               ; r[22] + carry
    mul  r12, r7                ; A[14]·A[6] → r[20]
    add  r22, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r17, r11               ; r[22] + carry
    mul  r14, r19               ; A[15]·A[5] → r[20]
    add  r22, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r17, r11               ; r[22] + carry
    mul  r13, r16               ; A[16]·A[4] → r[20]
    add  r22, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r17, r11               ; r[22] + carry
    mul  r10, r5                ; A[17]·A[3] → r[20]
    add  r22, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r17, r11               ; r[22] + carry
    mul  r3, r6                 ; A[18]·A[2] → r[20]
    add  r22, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r17, r11               ; r[22] + carry
    mul  r28, r18               ; A[19]·A[1] → r[20]
    add  r22, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r17, r11               ; r[22] + carry
    ldd  r2, Z+20               ; A[20]
    mul  r2, r15                ; A[20]·A[0] → r[20]
    add  r22, r0                ; r[20] + low
    sts  scratch.spill+21, r22  ; r[20]
    adc  r26, r1                ; r[21] + high
    adc  r17, r11               ; r[22] + carry
    mul  r4, r27                ; A[11]·A[10] → r[21]
    clr  r22
    add  r26, r0                ; r[21] + low
    adc  r17, r1                ; r[22] + high
    adc  r22, r11               ; r[23] + carry
    mul  r20, r23               ; A[12]·A[9] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r17, r1                ; r[22] + high
    adc  r22, r11               ; r[23] + carry
    mul  r24, r21               ; A[13]·A[8] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r17, r1                ; r[22] + high
    adc  r22, r11               ; r[23] + carry
    mul  r12, r25               ; A[14]·A[7] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r17, r1                ; r[22] + high
    adc  r22, r11               ; r[23] + carry
    mul  r14, r7                ; A[15]·A[6] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r17, r1                ; r[22] + high
    adc  r22, r11               ; r[23] + carry
    mul  r13, r19               ; A[16]·A[5] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r17, r1                ; r[22] + high
    adc  r22, r11               ; r[23] + carry
    mul  r10, r16               ; A[17]·A[4] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r17, r1                ; r[22] + high
    adc  r22, r11               ; r[23] + carry
    mul  r3, r5                 ; A[18]·A[3] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r17, r1                ; r[22] + high
    adc  r22, r11               ; r[23] + carry
    mul  r28, r6                ; A[19]·A[2] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r17, r1                ; r[22] + high
    adc  r22, r11               ; r[23] + carry
    mul  r2, r18                ; A[20]·A[1] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r17, r1                ; r[22] + high
    adc  r22, r11               ; r[23] + carry
    ldd  r29, Z+21              ; A[21]
    mul  r29, r15               ; A[21]·A[0] → r[21]
    add  r26, r0                ; r[21] + low
    sts  scratch.spill+22, r26  ; r[21]
    adc  r17, r1                ; r[22] + high
    adc  r22, r11               ; r[23] + carry
    mul  r20, r27               ; A[12]·A[10] → r[22]
    clr  r26
    add  r17, r0                ; r[22] + low
    adc  r22, r1                ; r[23] + high
    adc  r26, r11               ; r[24] + carry
    mul  r24, r23               ; A[13]·A[9] → r[22]
    add  r17, r0                ; r[22] + low
    adc  r22, r1                ; r[23] + high
    adc  r26, r11               ; r[24] + carry
    mul  r12, r21               ; A[14]·A[8] → r[22]
    add  r17, r0                ; r[22] + low
    adc  r22, r1                ; r[23] + high
    adc  r26, r11               ; r[24] + carry
    mul  r14, r25               ; A[15]·A[7] → r[22]
    add  r17, r0                ; r[22] + low
    adc  r22, r1                ; r[23] + high
    adc  r26, r11               ; r[24] + carry
    mul  r13, r7                ; A[16]·A[6] → r[22]
    add  r17, r0                ; r[22] + low
    adc  r22, r1                ; r[23] + high
    adc  r26, r11               ; r[24] + carry
    mul  r10, r19               ; A[17]·A[5] → r[22]
    add  r17, r0                ; r[22] + low
    adc  r22, r1                ; r[23] + high
    adc  r26, r11               ; r[24] + carry
    mul  r3, r16                ; A[18]·A[4] → r[22]
    add  r17, r0                ; r[22] + low
    adc  r22, r1                ; r[23] + high
    adc  r26, r11               ; r[24] + carry
    mul  r28, r5                ; A[19]·A[3] → r[22]
    add  r17, r0                ; r[22] + low
    adc  r22, r1                ; r[23] + high
    adc  r26, r11               ; r[24] + carry
    mul  r2, r6                 ; A[20]·A[2] → r[22]
    add  r17, r0                ; r[22] + low
    adc  r22, r1                ; r[23] + high
    adc  r26, r11               ; r[24] + carry
    mul  r29, r18               ; A[21]·A[1] → r[22]
    add  r17, r0                ; r[22] + low
    adc  r22, r1                ; r[23] + high
    adc  r26, r11               ; r[24] + carry
    ldd  r8, Z+22               ; A[22]
    mul  r8, r15                ; A[22]·A[0] → r[22]
    add  r17, r0                ; r[22] + low
    sts  scratch.spill+23, r17  ; r[22]
    adc  r22, r1                ; r[23] + high
    adc  r26, r11               ; r[24] + carry
    mul  r20, r4                ; A[12]·A[11] → r[23]
    clr  r17
    add  r22, r0                ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r17, r11               ; r[25] + carry
    mul  r24, r27               ; A[13]·A[10] → r[23]
    add  r22, r0                ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r17, r11               ; r[25] + carry
    mul  r12, r23               ; A[14]·A[9] → r[23]
    add  r22, r0                ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r17, r11               ; r[25] + carry
    mul  r14, r21               ; A[15]·A[8] → r[23]
    add  r22, r0                ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r17, r11               ; r[25] + carry
    mul  r13, r25               ; A[16]·A[7] → r[23]
    add  r22, r0                ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r17, r11               ; r[25] + carry
    mul  r10, r7                ; A[17]·A[6] → r[23]
    add  r22, r0                ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r17, r11               ; r[25] + carry
    mul  r3, r19                ; A[18]·A[5] → r[23]
    add  r22, r0                ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r17, r11               ; r[25] + carry
    mul  r28, r16               ; A[19]·A[4] → r[23]
    add  r22, r0                ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r17, r11               ; r[25] + carry
    mul  r2, r5                 ; A[20]·A[3] → r[23]
    add  r22, r0                ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r17, r11               ; r[25] + carry
    mul  r29, r6                ; A[21]·A[2] → r[23]
    add  r22, r0                ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r17, r11               ; r[25] + carry
    mul  r8, r18                ; A[22]·A[1] → r[23]
    add  r22, r0                ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r17, r11               ; r[25] + carry
    ldd  r9, Z+23               ; A[23]
    mul  r9, r15                ; A[23]·A[0] → r[23]
    add  r22, r0                ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r17, r11               ; r[25] + carry
    mul  r24, r4                ; A[13]·A[11] → r[24]
    clr  r15
    add  r26, r0                ; r[24] + low
    adc  r17, r1                ; r[25] + high
    adc  r15, r11               ; r[26] + carry
    mul  r12, r27               ; A[14]·A[10] → r[24]
    add  r26, r0                ; r[24] + low
    adc  r17, r1                ; r[25] + high
    adc  r15, r11               ; r[26] + carry
    mul  r14, r23               ; A[15]·A[9] → r[24]
    add  r26, r0                ; r[24] + low
    adc  r17, r1                ; r[25] + high
    adc  r15, r11               ; r[26] + carry
    mul  r13, r21               ; A[16]·A[8] → r[24]
    add  r26, r0                ; r[24] + low
    adc  r17, r1                ; r[25] + high
    adc  r15, r11               ; r[26] + carry
    mul  r10, r25               ; A[17]·A[7] → r[24]
    add  r26, r0                ; r[24] + low
    adc  r17, r1                ; r[25] + high
    adc  r15, r11               ; r[26] + carry
    mul  r3, r7                 ; A[18]·A[6] → r[24]
    add  r26, r0                ; r[24] + low
    adc  r17, r1                ; r[25] + high
    adc  r15, r11               ; r[26] + carry
    mul  r28, r19               ; A[19]·A[5] → r[24]
    add  r26, r0                ; r[24] + low
    adc  r17, r1                ; r[25] + high
    adc  r15, r11               ; r[26] + carry
    mul  r2, r16                ; A[20]·A[4] → r[24]
    add  r26, r0                ; r[24] + low
    adc  r17, r1                ; r[25] + high
    adc  r15, r11               ; r[26] + carry
    mul  r29, r5                ; A[21]·A[3] → r[24]
    add  r26, r0                ; r[24] + low
    adc  r17, r1                ; r[25] + high
    adc  r15, r11               ; r[26] + carry
    mul  r8, r6                 ; A[22]·A[2] → r[24]
    add  r26, r0                ; r[24] + low
    adc  r17, r1                ; r[25] + high
    adc  r15, r11               ; r[26] + carry
    mul  r9, r18                ; A[23]·A[1] → r[24]
    add  r26, r0                ; r[24] + low
    adc  r17, r1                ; r[25] + high
    adc  r15, r11               ; r[26] + carry
    mul  r24, r20               ; A[13]·A[12] → r[25]
    clr  r18
    add  r17, r0                ; r[25] + low
    adc  r15, r1                ; r[26] + high
    adc  r18, r11               ; r[27] + carry
    mul  r12, r4                ; A[14]·A[11] → r[25]
    add  r17, r0                ; r[25] + low
    adc  r15, r1                ; r[26] + high
    adc  r18, r11               ; r[27] + carry
    mul  r14, r27               ; A[15]·A[10] → r[25]
    add  r17, r0                ; r[25] + low
    adc  r15, r1                ; r[26] + high
    adc  r18, r11               ; r[27] + carry
    mul  r13, r23               ; A[16]·A[9] → r[25]
    add  r17, r0                ; r[25] + low
    adc  r15, r1                ; r[26] + high
    adc  r18, r11               ; r[27] + carry
    mul  r10, r21               ; A[17]·A[8] → r[25]
    add  r17, r0                ; r[25] + low
    adc  r15, r1                ; r[26] + high
    adc  r18, r11               ; r[27] + carry
    mul  r3, r25                ; A[18]·A[7] → r[25]
    add  r17, r0                ; r[25] + low
    adc  r15, r1                ; r[26] + high
    adc  r18, r11               ; r[27] + carry
    mul  r28, r7                ; A[19]·A[6] → r[25]
    add  r17, r0                ; r[25] + low
    adc  r15, r1                ; r[26] + high
    adc  r18, r11               ; r[27] + carry
    mul  r2, r19                ; A[20]·A[5] → r[25]
    add  r17, r0                ; r[25] + low
    adc  r15, r1                ; r[26] + high
    adc  r18, r11               ; r[27] + carry
    mul  r29, r16               ; A[21]·A[4] → r[25]
    add  r17, r0                ; r[25] + low
    adc  r15, r1                ; r[26] + high
    adc  r18, r11               ; r[27] + carry
    mul  r8, r5                 ; A[22]·A[3] → r[25]
    add  r17, r0                ; r[25] + low
    adc  r15, r1                ; r[26] + high
    adc  r18, r11               ; r[27] + carry
    mul  r9, r6                 ; A[23]·A[2] → r[25]
    add  r17, r0                ; r[25] + low
    adc  r15, r1                ; r[26] + high
    adc  r18, r11               ; r[27] + carry
    mul  r12, r20               ; A[14]·A[12] → r[26]
    clr  r6
    add  r15, r0                ; r[26] + low
    adc  r18, r1                ; r[27] + high
    adc  r6, r11                ; r[28] + carry
    mul  r14, r4                ; A[15]·A[11] → r[26]
    add  r15, r0                ; r[26] + low
    adc  r18, r1                ; r[27] + high
    adc  r6, r11                ; r[28] + carry
    mul  r13, r27               ; A[16]·A[10] → r[26]
    add  r15, r0                ; r[26] + low
    adc  r18, r1                ; r[27] + high
    adc  r6, r11                ; r[28] + carry
    mul  r10, r23               ; A[17]·A[9] → r[26]
    add  r15, r0                ; r[26] + low
    adc  r18, r1                ; r[27] + high
    adc  r6, r11                ; r[28] + carry
    mul  r3, r21                ; A[18]·A[8] → r[26]
    add  r15, r0                ; r[26] + low
    adc  r18, r1                ; r[27] + high
    adc  r6, r11                ; r[28] + carry
    mul  r28, r25               ; A[19]·A[7] → r[26]
    add  r15, r0                ; r[26] + low
    adc  r18, r1                ; r[27] + high
    adc  r6, r11                ; r[28] + carry
    mul  r2, r7                 ; A[20]·A[6] → r[26]
    add  r15, r0                ; r[26] + low
    adc  r18, r1                ; r[27] + high
    adc  r6, r11                ; r[28] + carry
    mul  r29, r19               ; A[21]·A[5] → r[26]
    add  r15, r0                ; r[26] + low
    adc  r18, r1                ; r[27] + high
    adc  r6, r11                ; r[28] + carry
    mul  r8, r16                ; A[22]·A[4] → r[26]
    add  r15, r0                ; r[26] + low
    adc  r18, r1                ; r[27] + high
    adc  r6, r11                ; r[28] + carry
    mul  r9, r5                 ; A[23]·A[3] → r[26]
    add  r15, r0                ; r[26] + low
    adc  r18, r1                ; r[27] + high
    adc  r6, r11                ; r[28] + carry
    mul  r12, r24               ; A[14]·A[13] → r[27]
    clr  r5
    add  r18, r0                ; r[27] + low
    adc  r6, r1                 ; r[28] + high
    adc  r5, r11                ; r[29] + carry
    mul  r14, r20               ; A[15]·A[12] → r[27]
    add  r18, r0                ; r[27] + low
    adc  r6, r1                 ; r[28] + high
    adc  r5, r11                ; r[29] + carry
    mul  r13, r4                ; A[16]·A[11] → r[27]
    add  r18, r0                ; r[27] + low
    adc  r6, r1                 ; r[28] + high
    adc  r5, r11                ; r[29] + carry
    mul  r10, r27               ; A[17]·A[10] → r[27]
    add  r18, r0                ; r[27] + low
    adc  r6, r1                 ; r[28] + high
    adc  r5, r11                ; r[29] + carry
    mul  r3, r23                ; A[18]·A[9] → r[27]
    add  r18, r0                ; r[27] + low
    adc  r6, r1                 ; r[28] + high
    adc  r5, r11                ; r[29] + carry
    mul  r28, r21               ; A[19]·A[8] → r[27]
    add  r18, r0                ; r[27] + low
    adc  r6, r1                 ; r[28] + high
    adc  r5, r11                ; r[29] + carry
    mul  r2, r25                ; A[20]·A[7] → r[27]
    add  r18, r0                ; r[27] + low
    adc  r6, r1                 ; r[28] + high
    adc  r5, r11                ; r[29] + carry
    mul  r29, r7                ; A[21]·A[6] → r[27]
    add  r18, r0                ; r[27] + low
    adc  r6, r1                 ; r[28] + high
    adc  r5, r11                ; r[29] + carry
    mul  r8, r19                ; A[22]·A[5] → r[27]
    add  r18, r0                ; r[27] + low
    adc  r6, r1                 ; r[28] + high
    adc  r5, r11                ; r[29] + carry
    mul  r9, r16                ; A[23]·A[4] → r[27]
    add  r18, r0                ; r[27] + low
    adc  r6, r1                 ; r[28] + high
    adc  r5, r11                ; r[29] + carry
    mul  r14, r24               ; A[15]·A[13] → r[28]
    clr  r16
    add  r6, r0                 ; r[28] + low
    adc  r5, r1                 ; r[29] + high
    adc  r16, r11               ; r[30] + carry
    mul  r13, r20               ; A[16]·A[12] → r[28]
    add  r6, r0                 ; r[28] + low
    adc  r5, r1                 ; r[29] + high
    adc  r16, r11               ; r[30] + carry
    mul  r10, r4                ; A[17]·A[11] → r[28]
    add  r6, r0                 ; r[28] + low
    adc  r5, r1                 ; r[29] + high
    adc  r16, r11               ; r[30] + carry
    mul  r3, r27                ; A[18]·A[10] → r[28]
    add  r6, r0                 ; r[28] + low
    adc  r5, r1                 ; r[29] + high
    adc  r16, r11               ; r[30] + carry
    mul  r28, r23               ; A[19]·A[9] → r[28]
    add  r6, r0                 ; r[28] + low
    adc  r5, r1                 ; r[29] + high
    adc  r16, r11               ; r[30] + carry
    mul  r2, r21                ; A[20]·A[8] → r[28]
    add  r6, r0                 ; r[28] + low
    adc  r5, r1                 ; r[29] + high
    adc  r16, r11               ; r[30] + carry
    mul  r29, r25               ; A[21]·A[7] → r[28]
    add  r6, r0                 ; r[28] + low
    adc  r5, r1                 ; r[29] + high
    adc  r16, r11               ; r[30] + carry
    mul  r8, r7                 ; A[22]·A[6] → r[28]
    add  r6, r0                 ; r[28] + low
    adc  r5, r1                 ; r[29] + high
    adc  r16, r11               ; r[30] + carry
    mul  r9, r19                ; A[23]·A[5] → r[28]
    add  r6, r0                 ; r[28] + low
    adc  r5, r1                 ; r[29] + high
    adc  r16, r11               ; r[30] + carry
    mul  r14, r12               ; A[15]·A[14] → r[29]
    clr  r19
    add  r5, r0                 ; r[29] + low
    adc  r16, r1                ; r[30] + high
    adc  r19, r11               ; r[31] + carry
    mul  r13, r24               ; A[16]·A[13] → r[29]
    add  r5, r0                 ; r[29] + low
    adc  r16, r1                ; r[30] + high
    adc  r19, r11               ; r[31] + carry
    mul  r10, r20               ; A[17]·A[12] → r[29]
    add  r5, r0                 ; r[29] + low
    adc  r16, r1                ; r[30] + high
    adc  r19, r11               ; r[31] + carry
    mul  r3, r4                 ; A[18]·A[11] → r[29]
    add  r5, r0                 ; r[29] + low
    adc  r16, r1                ; r[30] + high
    adc  r19, r11               ; r[31] + carry
    mul  r28, r27               ; A[19]·A[10] → r[29]
    add  r5, r0                 ; r[29] + low
    adc  r16, r1                ; r[30] + high
    adc  r19, r11               ; r[31] + carry
    mul  r2, r23                ; A[20]·A[9] → r[29]
    add  r5, r0                 ; r[29] + low
    adc  r16, r1                ; r[30] + high
    adc  r19, r11               ; r[31] + carry
    mul  r29, r21               ; A[21]·A[8] → r[29]
    add  r5, r0                 ; r[29] + low
    adc  r16, r1                ; r[30] + high
    adc  r19, r11               ; r[31] + carry
    mul  r8, r25                ; A[22]·A[7] → r[29]
    add  r5, r0                 ; r[29] + low
    adc  r16, r1                ; r[30] + high
    adc  r19, r11               ; r[31] + carry
    mul  r9, r7                 ; A[23]·A[6] → r[29]
    add  r5, r0                 ; r[29] + low
    adc  r16, r1                ; r[30] + high
    adc  r19, r11               ; r[31] + carry
    mul  r13, r12               ; A[16]·A[14] → r[30]
    clr  r7
    add  r16, r0                ; r[30] + low
    adc  r19, r1                ; r[31] + high
    adc  r7, r11                ; r[32] + carry
    mul  r10, r24               ; A[17]·A[13] → r[30]
    add  r16, r0                ; r[30] + low
    adc  r19, r1                ; r[31] + high
    adc  r7, r11                ; r[32] + carry
    mul  r3, r20                ; A[18]·A[12] → r[30]
    add  r16, r0                ; r[30] + low
    adc  r19, r1                ; r[31] + high
    adc  r7, r11                ; r[32] + carry
    mul  r28, r4                ; A[19]·A[11] → r[30]
    add  r16, r0                ; r[30] + low
    adc  r19, r1                ; r[31] + high
    adc  r7, r11                ; r[32] + carry
    mul  r2, r27                ; A[20]·A[10] → r[30]
    add  r16, r0                ; r[30] + low
    adc  r19, r1                ; r[31] + high
    adc  r7, r11                ; r[32] + carry
    mul  r29, r23               ; A[21]·A[9] → r[30]
    add  r16, r0                ; r[30] + low
    adc  r19, r1                ; r[31] + high
    adc  r7, r11                ; r[32] + carry
    mul  r8, r21                ; A[22]·A[8] → r[30]
    add  r16, r0                ; r[30] + low
    adc  r19, r1                ; r[31] + high
    adc  r7, r11                ; r[32] + carry
    mul  r9, r25                ; A[23]·A[7] → r[30]
    add  r16, r0                ; r[30] + low
    adc  r19, r1                ; r[31] + high
    adc  r7, r11                ; r[32] + carry
    mul  r13, r14               ; A[16]·A[15] → r[31]
    clr  r25
    add  r19, r0                ; r[31] + low
    adc  r7, r1                 ; r[32] + high
    adc  r25, r11               ; r[33] + carry
    mul  r10, r12               ; A[17]·A[14] → r[31]
    add  r19, r0                ; r[31] + low
    adc  r7, r1                 ; r[32] + high
    adc  r25, r11               ; r[33] + carry
    mul  r3, r24                ; A[18]·A[13] → r[31]
    add  r19, r0                ; r[31] + low
    adc  r7, r1                 ; r[32] + high
    adc  r25, r11               ; r[33] + carry
    mul  r28, r20               ; A[19]·A[12] → r[31]
    add  r19, r0                ; r[31] + low
    adc  r7, r1                 ; r[32] + high
    adc  r25, r11               ; r[33] + carry
    mul  r2, r4                 ; A[20]·A[11] → r[31]
    add  r19, r0                ; r[31] + low
    adc  r7, r1                 ; r[32] + high
    adc  r25, r11               ; r[33] + carry
    mul  r29, r27               ; A[21]·A[10] → r[31]
    add  r19, r0                ; r[31] + low
    adc  r7, r1                 ; r[32] + high
    adc  r25, r11               ; r[33] + carry
    mul  r8, r23                ; A[22]·A[9] → r[31]
    add  r19, r0                ; r[31] + low
    adc  r7, r1                 ; r[32] + high
    adc  r25, r11               ; r[33] + carry
    mul  r9, r21                ; A[23]·A[8] → r[31]
    add  r19, r0                ; r[31] + low
    adc  r7, r1                 ; r[32] + high
    adc  r25, r11               ; r[33] + carry
    mul  r10, r14               ; A[17]·A[15] → r[32]
    clr  r21
    add  r7, r0                 ; r[32] + low
    adc  r25, r1                ; r[33] + high
    adc  r21, r11               ; r[34] + carry
    mul  r3, r12                ; A[18]·A[14] → r[32]
    add  r7, r0                 ; r[32] + low
    adc  r25, r1                ; r[33] + high
    adc  r21, r11               ; r[34] + carry
    mul  r28, r24               ; A[19]·A[13] → r[32]
    add  r7, r0                 ; r[32] + low
    adc  r25, r1                ; r[33] + high
    adc  r21, r11               ; r[34] + carry
    mul  r2, r20                ; A[20]·A[12] → r[32]
    add  r7, r0                 ; r[32] + low
    adc  r25, r1                ; r[33] + high
    adc  r21, r11               ; r[34] + carry
    mul  r29, r4                ; A[21]·A[11] → r[32]
    add  r7, r0                 ; r[32] + low
    adc  r25, r1                ; r[33] + high
    adc  r21, r11               ; r[34] + carry
    mul  r8, r27                ; A[22]·A[10] → r[32]
    add  r7, r0                 ; r[32] + low
    adc  r25, r1                ; r[33] + high
    adc  r21, r11               ; r[34] + carry
    mul  r9, r23                ; A[23]·A[9] → r[32]
    add  r7, r0                 ; r[32] + low
    adc  r25, r1                ; r[33] + high
    adc  r21, r11               ; r[34] + carry
    mul  r10, r13               ; A[17]·A[16] → r[33]
    clr  r23
    add  r25, r0                ; r[33] + low
    adc  r21, r1                ; r[34] + high
    adc  r23, r11               ; r[35] + carry
    mul  r3, r14                ; A[18]·A[15] → r[33]
    add  r25, r0                ; r[33] + low
    adc  r21, r1                ; r[34] + high
    adc  r23, r11               ; r[35] + carry
    mul  r28, r12               ; A[19]·A[14] → r[33]
    add  r25, r0                ; r[33] + low
    adc  r21, r1                ; r[34] + high
    adc  r23, r11               ; r[35] + carry
    mul  r2, r24                ; A[20]·A[13] → r[33]
    add  r25, r0                ; r[33] + low
    adc  r21, r1                ; r[34] + high
    adc  r23, r11               ; r[35] + carry
    mul  r29, r20               ; A[21]·A[12] → r[33]
    add  r25, r0                ; r[33] + low
    adc  r21, r1                ; r[34] + high
    adc  r23, r11               ; r[35] + carry
    mul  r8, r4                 ; A[22]·A[11] → r[33]
    add  r25, r0                ; r[33] + low
    adc  r21, r1                ; r[34] + high
    adc  r23, r11               ; r[35] + carry
    mul  r9, r27                ; A[23]·A[10] → r[33]
    add  r25, r0                ; r[33] + low
    adc  r21, r1                ; r[34] + high
    adc  r23, r11               ; r[35] + carry
    mul  r3, r13                ; A[18]·A[16] → r[34]
    clr  r27
    add  r21, r0                ; r[34] + low
    adc  r23, r1                ; r[35] + high
    adc  r27, r11               ; r[36] + carry
    mul  r28, r14               ; A[19]·A[15] → r[34]
    add  r21, r0                ; r[34] + low
    adc  r23, r1                ; r[35] + high
    adc  r27, r11               ; r[36] + carry
    mul  r2, r12                ; A[20]·A[14] → r[34]
    add  r21, r0                ; r[34] + low
    adc  r23, r1                ; r[35] + high
    adc  r27, r11               ; r[36] + carry
    mul  r29, r24               ; A[21]·A[13] → r[34]
    add  r21, r0                ; r[34] + low
    adc  r23, r1                ; r[35] + high
    adc  r27, r11               ; r[36] + carry
    mul  r8, r20                ; A[22]·A[12] → r[34]
    add  r21, r0                ; r[34] + low
    adc  r23, r1                ; r[35] + high
    adc  r27, r11               ; r[36] + carry
    mul  r9, r4                 ; A[23]·A[11] → r[34]
    add  r21, r0                ; r[34] + low
    adc  r23, r1                ; r[35] + high
    adc  r27, r11               ; r[36] + carry
    mul  r3, r10                ; A[18]·A[17] → r[35]
    clr  r4
    add  r23, r0                ; r[35] + low
    adc  r27, r1                ; r[36] + high
    adc  r4, r11                ; r[37] + carry
    mul  r28, r13               ; A[19]·A[16] → r[35]
    add  r23, r0                ; r[35] + low
    adc  r27, r1                ; r[36] + high
    adc  r4, r11                ; r[37] + carry
    mul  r2, r14                ; A[20]·A[15] → r[35]
    add  r23, r0                ; r[35] + low
    adc  r27, r1                ; r[36] + high
    adc  r4, r11                ; r[37] + carry
    mul  r29, r12               ; A[21]·A[14] → r[35]
    add  r23, r0                ; r[35] + low
    adc  r27, r1                ; r[36] + high
    adc  r4, r11                ; r[37] + carry
    mul  r8, r24                ; A[22]·A[13] → r[35]
    add  r23, r0                ; r[35] + low
    adc  r27, r1                ; r[36] + high
    adc  r4, r11                ; r[37] + carry
    mul  r9, r20                ; A[23]·A[12] → r[35]
    add  r23, r0                ; r[35] + low
    adc  r27, r1                ; r[36] + high
    adc  r4, r11                ; r[37] + carry
    mul  r28, r10               ; A[19]·A[17] → r[36]
    clr  r20
    add  r27, r0                ; r[36] + low
    adc  r4, r1                 ; r[37] + high
    adc  r20, r11               ; r[38] + carry
    mul  r2, r13                ; A[20]·A[16] → r[36]
    add  r27, r0                ; r[36] + low
    adc  r4, r1                 ; r[37] + high
    adc  r20, r11               ; r[38] + carry
    mul  r29, r14               ; A[21]·A[15] → r[36]
    add  r27, r0                ; r[36] + low
    adc  r4, r1                 ; r[37] + high
    adc  r20, r11               ; r[38] + carry
    mul  r8, r12                ; A[22]·A[14] → r[36]
    add  r27, r0                ; r[36] + low
    adc  r4, r1                 ; r[37] + high
    adc  r20, r11               ; r[38] + carry
    mul  r9, r24                ; A[23]·A[13] → r[36]
    add  r27, r0                ; r[36] + low
    adc  r4, r1                 ; r[37] + high
    adc  r20, r11               ; r[38] + carry
    mul  r28, r3                ; A[19]·A[18] → r[37]
    clr  r24
    add  r4, r0                 ; r[37] + low
    adc  r20, r1                ; r[38] + high
    adc  r24, r11               ; r[39] + carry
    mul  r2, r10                ; A[20]·A[17] → r[37]
    add  r4, r0                 ; r[37] + low
    adc  r20, r1                ; r[38] + high
    adc  r24, r11               ; r[39] + carry
    mul  r29, r13               ; A[21]·A[16] → r[37]
    add  r4, r0                 ; r[37] + low
    adc  r20, r1                ; r[38] + high
    adc  r24, r11               ; r[39] + carry
    mul  r8, r14                ; A[22]·A[15] → r[37]
    add  r4, r0                 ; r[37] + low
    adc  r20, r1                ; r[38] + high
    adc  r24, r11               ; r[39] + carry
    mul  r9, r12                ; A[23]·A[14] → r[37]
    add  r4, r0                 ; r[37] + low
    adc  r20, r1                ; r[38] + high
    adc  r24, r11               ; r[39] + carry
    mul  r2, r3                 ; A[20]·A[18] → r[38]
    clr  r12
    add  r20, r0                ; r[38] + low
    adc  r24, r1                ; r[39] + high
    adc  r12, r11               ; r[40] + carry
    mul  r29, r10               ; A[21]·A[17] → r[38]
    add  r20, r0                ; r[38] + low
    adc  r24, r1                ; r[39] + high
    adc  r12, r11               ; r[40] + carry
    mul  r8, r13                ; A[22]·A[16] → r[38]
    add  r20, r0                ; r[38] + low
    adc  r24, r1                ; r[39] + high
    adc  r12, r11               ; r[40] + carry
    mul  r9, r14                ; A[23]·A[15] → r[38]
    add  r20, r0                ; r[38] + low
    adc  r24, r1                ; r[39] + high
    adc  r12, r11               ; r[40] + carry
    mul  r2, r28                ; A[20]·A[19] → r[39]
    clr  r14
    add  r24, r0                ; r[39] + low
    adc  r12, r1                ; r[40] + high
    adc  r14, r11               ; r[41] + carry
    mul  r29, r3                ; A[21]·A[18] → r[39]
    add  r24, r0                ; r[39] + low
    adc  r12, r1                ; r[40] + high
    adc  r14, r11               ; r[41] + carry
    mul  r8, r10                ; A[22]·A[17] → r[39]
    add  r24, r0                ; r[39] + low
    adc  r12, r1                ; r[40] + high
    adc  r14, r11               ; r[41] + carry
    mul  r9, r13                ; A[23]·A[16] → r[39]
    add  r24, r0                ; r[39] + low
    adc  r12, r1                ; r[40] + high
    adc  r14, r11               ; r[41] + carry
    mul  r29, r28               ; A[21]·A[19] → r[40]
    clr  r13
    add  r12, r0                ; r[40] + low
    adc  r14, r1                ; r[41] + high
    adc  r13, r11               ; r[42] + carry
    mul  r8, r3                 ; A[22]·A[18] → r[40]
    add  r12, r0                ; r[40] + low
    adc  r14, r1                ; r[41] + high
    adc  r13, r11               ; r[42] + carry
    mul  r9, r10                ; A[23]·A[17] → r[40]
    add  r12, r0                ; r[40] + low
    sts  scratch.spill+24, r12  ; r[40]
    adc  r14, r1                ; r[41] + high
    adc  r13, r11               ; r[42] + carry
    mul  r29, r2                ; A[21]·A[20] → r[41]
    clr  r10
    add  r14, r0                ; r[41] + low
    adc  r13, r1                ; r[42] + high
    adc  r10, r11               ; r[43] + carry
    mul  r8, r28                ; A[22]·A[19] → r[41]
    add  r14, r0                ; r[41] + low
    adc  r13, r1                ; r[42] + high
    adc  r10, r11               ; r[43] + carry
    mul  r9, r3                 ; A[23]·A[18] → r[41]
    add  r14, r0                ; r[41] + low
    sts  scratch.spill+25, r14  ; r[41]
    adc  r13, r1                ; r[42] + high
    adc  r10, r11               ; r[43] + carry
    mul  r8, r2                 ; A[22]·A[20] → r[42]
    clr  r3
    add  r13, r0                ; r[42] + low
    adc  r10, r1                ; r[43] + high
    adc  r3, r11                ; r[44] + carry
    mul  r9, r28                ; A[23]·A[19] → r[42]
    add  r13, r0                ; r[42] + low
    sts  scratch.spill+26, r13  ; r[42]
    adc  r10, r1                ; r[43] + high
    adc  r3, r11                ; r[44] + carry
    mul  r8, r29                ; A[22]·A[21] → r[43]
    add  r10, r0                ; r[43] + low
    adc  r3, r1                 ; r[44] + high
    mul  r9, r2                 ; A[23]·A[20] → r[43]
    clr  r2
    add  r10, r0                ; r[43] + low
    sts  scratch.spill+27, r10  ; r[43]
    adc  r3, r1                 ; r[44] + high
    adc  r2, r11                ; r[45] + carry
    mul  r9, r29                ; A[23]·A[21] → r[44]
    add  r3, r0                 ; r[44] + low
    sts  scratch.spill+28, r3   ; r[44]
    adc  r2, r1                 ; r[45] + high
    mul  r9, r8                 ; A[23]·A[22] → r[45]
    clr  r29
    add  r2, r0                 ; r[45] + low
    sts  scratch.spill+29, r2   ; r[45]
    adc  r29, r1                ; r[46] + high
    sts  scratch.spill+30, r29  ; r[46]
mp192_sqr_lazy_doubling.double: ; double the sum, and add each A[i]²
    ldd  r28, Z+0               ; A[0]
    mul  r28, r28               ; A[0]² → r[0]
    movw r2, r0                 ; park it
    lds  r28, scratch.spill+0   ; pointer to r
    lds  r29, scratch.spill+1
    std  Y+0, r2                ; r[0]
    ldd  r2, Z+1                ; A[1]
    mul  r2, r2                 ; A[1]² → r[2]
    movw r8, r0                 ; park it
    ldd  r2, Z+2                ; A[2]
    mul  r2, r2                 ; A[2]² → r[4]
    lds  r2, scratch.spill+2    ; r[1]
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r10, scratch.spill+3   ; r[2]
    rol  r10
    lds  r13, scratch.spill+4   ; r[3]
    rol  r13
    adc  r0, r11                ; low + carry
    add  r3, r2                 ; r[1] + parked high
    std  Y+1, r3                ; r[1]
    adc  r10, r8                ; r[2] + parked low
    std  Y+2, r10               ; r[2]
    adc  r13, r9                ; r[3] + parked high
    std  Y+3, r13               ; r[3]
    adc  r0, r11                ; + carry
    movw r8, r0                 ; park it
    ldd  r2, Z+3                ; A[3]
    mul  r2, r2                 ; A[3]² → r[6]
    movw r2, r0                 ; park it
    ldd  r10, Z+4               ; A[4]
    mul  r10, r10               ; A[4]² → r[8]
    lds  r10, scratch.spill+5   ; r[4]
    lsl  r10                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r13, scratch.spill+6   ; r[5]
    rol  r13
    lds  r14, scratch.spill+7   ; r[6]
    rol  r14
    lds  r12, scratch.spill+8   ; r[7]
    rol  r12
    adc  r0, r11                ; low + carry
    add  r10, r8                ; r[4] + parked low
    std  Y+4, r10               ; r[4]
    adc  r13, r9                ; r[5] + parked high
    std  Y+5, r13               ; r[5]
    adc  r14, r2                ; r[6] + parked low
    std  Y+6, r14               ; r[6]
    adc  r12, r3                ; r[7] + parked high
    std  Y+7, r12               ; r[7]
    adc  r0, r11                ; + carry
    movw r8, r0                 ; park it
    ldd  r2, Z+5                ; A[5]
    mul  r2, r2                 ; A[5]² → r[10]
    movw r2, r0                 ; park it
    ldd  r10, Z+6               ; A[6]
    mul  r10, r10               ; A[6]² → r[12]
    lds  r10, scratch.spill+9   ; r[8]
    lsl  r10                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r13, scratch.spill+10  ; r[9]
    rol  r13
    lds  r14, scratch.spill+11  ; r[10]
    rol  r14
    lds  r12, scratch.spill+12  ; r[11]
    rol  r12
    adc  r0, r11                ; low + carry
    add  r10, r8                ; r[8] + parked low
    std  Y+8, r10               ; r[8]
    adc  r13, r9                ; r[9] + parked high
    std  Y+9, r13               ; r[9]
    adc  r14, r2                ; r[10] + parked low
    std  Y+10, r14              ; r[10]
    adc  r12, r3                ; r[11] + parked high
    std  Y+11, r12              ; r[11]
    adc  r0, r11                ; + carry
    movw r8, r0                 ; park it
    ldd  r2, Z+7                ; A[7]
    mul  r2, r2                 ; A[7]² → r[14]
    movw r2, r0                 ; park it
    ldd  r10, Z+8               ; A[8]
    mul  r10, r10               ; A[8]² → r[16]
    lds  r10, scratch.spill+13  ; r[12]
    lsl  r10                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r13, scratch.spill+14  ; r[13]
    rol  r13
    lds  r14, scratch.spill+15  ; r[14]
    rol  r14
    lds  r12, scratch.spill+16  ; r[15]
    rol  r12
    adc  r0, r11                ; low + carry
    add  r10, r8                ; r[12] + parked low
    std  Y+12, r10              ; r[12]
    adc  r13, r9                ; r[13] + parked high
    std  Y+13, r13              ; r[13]
    adc  r14, r2                ; r[14] + parked low
    std  Y+14, r14              ; r[14]
    adc  r12, r3                ; r[15] + parked high
    std  Y+15, r12              ; r[15]
    adc  r0, r11                ; + carry
    movw r8, r0                 ; park it
    ldd  r2, Z+9                ; A[9]
    mul  r2, r2                 ; A[9]² → r[18]
    movw r2, r0                 ; park it
    ldd  r10, Z+10              ; A[10]
    mul  r10, r10               ; A[10]² → r[20]
    lds  r10, scratch.spill+17  ; r[16]
    lsl  r10                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r13, scratch.spill+18  ; r[17]
    rol  r13
    lds  r14, scratch.spill+19  ; r[18]
    rol  r14
    lds  r12, scratch.spill+20  ; r[19]
    rol  r12
    adc  r0, r11                ; low + carry
    add  r10, r8                ; r[16] + parked low
    std  Y+16, r10              ; r[16]
    adc  r13, r9                ; r[17] + parked high
    std  Y+17, r13              ; r[17]
    adc  r14, r2                ; r[18] + parked low
    std  Y+18, r14              ; r[18]
    adc  r12, r3                ; r[19] + parked high
    std  Y+19, r12              ; r[19]
    adc  r0, r11                ; + carry
    movw r12, r0                ; park it
    ldd  r2, Z+11               ; A[11]
    mul  r2, r2                 ; A[11]² → r[22]
    movw r8, r0                 ; park it
    ldd  r10, Z+12              ; A[12]
    mul  r10, r10               ; A[12]² → r[24]
    lds  r10, scratch.spill+21  ; r[20]
    lsl  r10                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r3, scratch.spill+22   ; r[21]
    rol  r3
    lds  r14, scratch.spill+23  ; r[22]
    rol  r14
    rol  r22
    adc  r0, r11                ; low + carry
    add  r10, r12               ; r[20] + parked low
    std  Y+20, r10              ; r[20]
    adc  r13, r3                ; r[21] + parked high
    std  Y+21, r13              ; r[21]
    adc  r14, r8                ; r[22] + parked low
    std  Y+22, r14              ; r[22]
    adc  r22, r9                ; r[23] + parked high
    std  Y+23, r22              ; r[23]
    adc  r0, r11                ; + carry
    movw r8, r0                 ; park it
    ldd  r2, Z+13               ; A[13]
    mul  r2, r2                 ; A[13]² → r[26]
    movw r2, r0                 ; park it
    ldd  r10, Z+14              ; A[14]
    mul  r10, r10               ; A[14]² → r[28]
    lsl  r26                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r17
    rol  r15
    rol  r18
    adc  r0, r11                ; low + carry
    add  r26, r8                ; r[24] + parked low
    std  Y+24, r26              ; r[24]
    adc  r17, r9                ; r[25] + parked high
    std  Y+25, r17              ; r[25]
    adc  r15, r2                ; r[26] + parked low
    std  Y+26, r15              ; r[26]
    adc  r18, r3                ; r[27] + parked high
    std  Y+27, r18              ; r[27]
    adc  r0, r11                ; + carry
    movw r2, r0                 ; park it
    ldd  r18, Z+15              ; A[15]
    mul  r18, r18               ; A[15]² → r[30]
    movw r8, r0                 ; park it
    ldd  r18, Z+16              ; A[16]
    mul  r18, r18               ; A[16]² → r[32]
    lsl  r6                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r5
    rol  r16
    rol  r19
    adc  r0, r11                ; low + carry
    add  r6, r2                 ; r[28] + parked low
    std  Y+28, r6               ; r[28]
    adc  r5, r3                 ; r[29] + parked high
    std  Y+29, r5               ; r[29]
    adc  r16, r8                ; r[30] + parked low
    std  Y+30, r16              ; r[30]
    adc  r19, r9                ; r[31] + parked high
    std  Y+31, r19              ; r[31]
    adc  r0, r11                ; + carry
    movw r2, r0                 ; park it
    ldd  r5, Z+17               ; A[17]
    mul  r5, r5                 ; A[17]² → r[34]
    movw r16, r0                ; park it
    ldd  r5, Z+18               ; A[18]
    mul  r5, r5                 ; A[18]² → r[36]
    lsl  r7                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r25
    rol  r21
    rol  r23
    adc  r0, r11                ; low + carry
    add  r7, r2                 ; r[32] + parked low
    std  Y+32, r7               ; r[32]
    adc  r25, r3                ; r[33] + parked high
    std  Y+33, r25              ; r[33]
    adc  r21, r16               ; r[34] + parked low
    std  Y+34, r21              ; r[34]
    adc  r23, r17               ; r[35] + parked high
    std  Y+35, r23              ; r[35]
    adc  r0, r11                ; + carry
    movw r2, r0                 ; park it
    ldd  r5, Z+19               ; A[19]
    mul  r5, r5                 ; A[19]² → r[38]
    movw r22, r0                ; park it
    ldd  r5, Z+20               ; A[20]
    mul  r5, r5                 ; A[20]² → r[40]
    lsl  r27                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r4
    rol  r20
    rol  r24
    adc  r0, r11                ; low + carry
    add  r27, r2                ; r[36] + parked low
    std  Y+36, r27              ; r[36]
    adc  r4, r3                 ; r[37] + parked high
    std  Y+37, r4               ; r[37]
    adc  r20, r22               ; r[38] + parked low
    std  Y+38, r20              ; r[38]
    adc  r24, r23               ; r[39] + parked high
    std  Y+39, r24              ; r[39]
    adc  r0, r11                ; + carry
    movw r22, r0                ; park it
    ldd  r10, Z+21              ; A[21]
    mul  r10, r10               ; A[21]² → r[42]
    movw r12, r0                ; park it
    ldd  r10, Z+22              ; A[22]
    mul  r10, r10               ; A[22]² → r[44]
    lds  r10, scratch.spill+24  ; r[40]
    lsl  r10                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r4, scratch.spill+25   ; r[41]
    rol  r4
    lds  r5, scratch.spill+26   ; r[42]
    rol  r5
    lds  r8, scratch.spill+27   ; r[43]
    rol  r8
    adc  r0, r11                ; low + carry
    add  r10, r22               ; r[40] + parked low
    std  Y+40, r10              ; r[40]
    adc  r4, r23                ; r[41] + parked high
    std  Y+41, r4               ; r[41]
    adc  r5, r12                ; r[42] + parked low
    std  Y+42, r5               ; r[42]
    adc  r8, r13                ; r[43] + parked high
    std  Y+43, r8               ; r[43]
    adc  r0, r11                ; + carry
    movw r2, r0                 ; park it
    ldd  r4, Z+23               ; A[23]
    mul  r4, r4                 ; A[23]² → r[46]
    clr  r4
    lds  r5, scratch.spill+28   ; r[44]
    lsl  r5                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r6, scratch.spill+29   ; r[45]
    rol  r6
    lds  r7, scratch.spill+30   ; r[46]
    rol  r7
    rol  r4
    add  r5, r2                 ; r[44] + parked low
    std  Y+44, r5               ; r[44]
    adc  r6, r3                 ; r[45] + parked high
    std  Y+45, r6               ; r[45]
    adc  r7, r0                 ; r[46] + low
    std  Y+46, r7               ; r[46]
    adc  r4, r1                 ; r[47] + high
    std  Y+47, r4               ; r[47]
mp192_sqr_lazy_doubling.leave:  ; restore the caller’s registers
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
    .size mp192_sqr_lazy_doubling, . - mp192_sqr_lazy_doubling
