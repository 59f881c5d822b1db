; mp160_sqr_lazy_doubling: r = A², with e = 10.
; A is 20 bytes at r23:r22, and r is 40 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 19
    .section .text.mp160_sqr_lazy_doubling, "ax", @progbits
    .global mp160_sqr_lazy_doubling
    .type mp160_sqr_lazy_doubling, @function
mp160_sqr_lazy_doubling:
mp160_sqr_lazy_doubling.enter:  ; save the caller’s registers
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
mp160_sqr_lazy_doubling.row0:   ; A[i]·A[j] for 1 ≤ i − j ≤ 19
    ldd  r20, Z+1               ; A[1]
    ldd  r21, Z+0               ; A[0]
    mul  r20, r21               ; A[1]·A[0] → r[1]
    movw r6, r0                 ; park it
    ldd  r19, Z+2               ; A[2]
    mul  r19, r21               ; A[2]·A[0] → r[2]
    clr  r23
    add  r7, r0                 ; r[2] + low
    adc  r23, r1                ; r[3] + high
    mul  r19, r20               ; A[2]·A[1] → r[3]
    clr  r10
    add  r23, r0                ; r[3] + low
    adc  r10, r1                ; r[4] + high
    ldd  r3, Z+3                ; A[3]
    mul  r3, r21                ; A[3]·A[0] → r[3]
    clr  r26
    add  r23, r0                ; r[3] + low
    sts  scratch.spill+0, r23   ; r[3]
    adc  r10, r1                ; r[4] + high
    clr  r17                    ; zero
    adc  r26, r17               ; r[5] + carry
    mul  r3, r20                ; A[3]·A[1] → r[4]
    add  r10, r0                ; r[4] + low
    adc  r26, r1                ; r[5] + high
    ldd  r18, Z+4               ; A[4]
    mul  r18, r21               ; A[4]·A[0] → r[4]
    clr  r23
    add  r10, r0                ; r[4] + low
    sts  scratch.spill+1, r10   ; r[4]
    adc  r26, r1                ; r[5] + high
    adc  r23, r17               ; r[6] + carry
    mul  r3, r19                ; A[3]·A[2] → r[5]
    add  r26, r0                ; r[5] + low
    adc  r23, r1                ; r[6] + high
    mul  r18, r20               ; A[4]·A[1] → r[5]
    clr  r16
    add  r26, r0                ; r[5] + low
    adc  r23, r1                ; r[6] + high
    adc  r16, r17               ; r[7] + carry
    ldd  r27, Z+5               ; A[5]
    mul  r27, r21               ; A[5]·A[0] → r[5]
    add  r26, r0                ; r[5] + low
    sts  scratch.spill+2, r26   ; r[5]
    adc  r23, r1                ; r[6] + high
    adc  r16, r17               ; r[7] + carry
    mul  r18, r19               ; A[4]·A[2] → r[6]
    clr  r8
    add  r23, r0                ; r[6] + low
    adc  r16, r1                ; r[7] + high
    adc  r8, r17                ; r[8] + carry
    mul  r27, r20               ; A[5]·A[1] → r[6]
    add  r23, r0                ; r[6] + low
    adc  r16, r1                ; r[7] + high
    adc  r8, r17                ; r[8] + carry
    ldd  r13, Z+6               ; A[6]
    mul  r13, r21               ; A[6]·A[0] → r[6]
    add  r23, r0                ; r[6] + low
    sts  scratch.spill+3, r23   ; r[6]
    adc  r16, r1                ; r[7] + high
    adc  r8, r17                ; r[8] + carry
    mul  r18, r3                ; A[4]·A[3] → r[7]
    clr  r12
    add  r16, r0                ; r[7] + low
    adc  r8, r1                 ; r[8] + high
    adc  r12, r17               ; r[9] + carry
    mul  r27, r19               ; A[5]·A[2] → r[7]
    add  r16, r0                ; r[7] + low
    adc  r8, r1                 ; r[8] + high
    adc  r12, r17               ; r[9] + carry
    mul  r13, r20               ; A[6]·A[1] → r[7]
    add  r16, r0                ; r[7] + low
    adc  r8, r1                 ; r[8] + high
    adc  r12, r17               ; r[9] + carry
    ldd  r11, Z+7               ; A[7]
    mul  r11, r21               ; A[7]·A[0] → r[7]
    add  r16, r0                ; r[7] + low
    sts  scratch.spill+4, r16   ; r[7]
    adc  r8, r1                 ; r[8] + high
    adc  r12, r17               ; r[9] + carry
    mul  r27, r3                ; A[5]·A[3] → r[8]
    clr  r26
    add  r8, r0                 ; r[8] + low
    adc  r12, r1                ; r[9] + high
    adc  r26, r17               ; r[10] + carry
    mul  r13, r19               ; A[6]·A[2] → r[8]
    add  r8, r0                 ; r[8] + low
    adc  r12, r1                ; r[9] + high
    adc  r26, r17               ; r[10] + carry
    mul  r11, r20               ; A[7]·A[1] → r[8]
    add  r8, r0                 ; r[8] + low
    adc  r12, r1                ; r[9] + high
    adc  r26, r17               ; r[10] + carry
    ldd  r22, Z+8               ; A[8]
    mul  r22, r21               ; A[8]·A[0] → r[8]
    add  r8, r0                 ; r[8] + low
    sts  scratch.spill+5, r8    ; r[8]
    adc  r12, r1                ; r[9] + high
    adc  r26, r17               ; r[10] + carry
    mul  r27, r18               ; A[5]·A[4] → r[9]
    clr  r2
    add  r12, r0                ; r[9] + low
    adc  r26, r1                ; r[10] + high
    adc  r2, r17                ; r[11] + carry
    mul  r13, r3                ; A[6]·A[3] → r[9]
    add  r12, r0                ; r[9] + low
    adc  r26, r1                ; r[10] + high
    adc  r2, r17                ; r[11] + carry
    mul  r11, r19               ; A[7]·A[2] → r[9]
    add  r12, r0                ; r[9] + low
    adc  r26, r1                ; r[10] + high
    adc  r2, r17                ; r[11] + carry
    mul  r22, r20               ; A[8]·A[1] → r[9]
    add  r12, r0                ; r[9] + low
    adc  r26, r1                ; r[10] + high
    adc  r2, r17                ; r[11] + carry
    ldd  r16, Z+9               ; A[9]
    mul  r16, r21               ; A[9]·A[0] → r[9]
    add  r12, r0                ; r[9] + low
    sts  scratch.spill+6, r12   ; r[9]
    adc  r26, r1                ; r[10] + high
    adc  r2, r17                ; r[11] + carry
    mul  r13, r18               ; A[6]·A[4] → r[10]
    clr  r10
    add  r26, r0                ; r[10] + low
    adc  r2, r1                 ; r[11] + high
    adc  r10, r17               ; r[12] + carry
    mul  r11, r3                ; A[7]·A[3] → r[10]
    add  r26, r0                ; r[10] + low
    adc  r2, r1                 ; r[11] + high
    adc  r10, r17               ; r[12] + carry
    mul  r22, r19               ; A[8]·A[2] → r[10]
    add  r26, r0                ; r[10] + low
    adc  r2, r1                 ; r[11] + high
    adc  r10, r17               ; r[12] + carry
    mul  r16, r20               ; A[9]·A[1] → r[10]
    add  r26, r0                ; r[10] + low
    adc  r2, r1                 ; r[11] + high
    adc  r10, r17               ; r[12] + carry
    ldd  r23, Z+10              ; A[10]
    mul  r23, r21               ; A[10]·A[0] → r[10]
    add  r26, r0                ; r[10] + low
    sts  scratch.spill+7, r26   ; r[10]
    adc  r2, r1                 ; r[11] + high
    adc  r10, r17               ; r[12] + carry
    mul  r13, r27               ; A[6]·A[5] → r[11]
    clr  r28
    add  r2, r0                 ; r[11] + low
    adc  r10, r1                ; r[12] + high
    adc  r28, r17               ; r[13] + carry
    mul  r11, r18               ; A[7]·A[4] → r[11]
    add  r2, r0                 ; r[11] + low
    adc  r10, r1                ; r[12] + high
    adc  r28, r17               ; r[13] + carry
    mul  r22, r3                ; A[8]·A[3] → r[11]
    add  r2, r0                 ; r[11] + low
    adc  r10, r1                ; r[12] + high
    adc  r28, r17               ; r[13] + carry
    mul  r16, r19               ; A[9]·A[2] → r[11]
    add  r2, r0                 ; r[11] + low
    adc  r10, r1                ; r[12] + high
    adc  r28, r17               ; r[13] + carry
    mul  r23, r20               ; A[10]·A[1] → r[11]
    add  r2, r0                 ; r[11] + low
    adc  r10, r1                ; r[12] + high
    adc  r28, r17               ; r[13] + carry
    ldd  r12, Z+11              ; A[11]
    mul  r12, r21               ; A[11]·A[0] → r[11]
    add  r2, r0                 ; r[11] + low
    sts  scratch.spill+8, r2    ; r[11]
    adc  r10, r1                ; r[12] + high
    adc  r28, r17               ; r[13] + carry
    mul  r11, r27               ; A[7]·A[5] → r[12]
    clr  r26
    add  r10, r0                ; r[12] + low
    adc  r28, r1                ; r[13] + high
    adc  r26, r17               ; r[14] + carry
    mul  r22, r18               ; A[8]·A[4] → r[12]
    add  r10, r0                ; r[12] + low
    adc  r28, r1                ; r[13] + high
    adc  r26, r17               ; r[14] + carry
    mul  r16, r3                ; A[9]·A[3] → r[12]
    add  r10, r0                ; r[12] + low
    adc  r28, r1                ; r[13] + high
    adc  r26, r17               ; r[14] + carry
    mul  r23, r19               ; A[10]·A[2] → r[12]
    add  r10, r0                ; r[12] + low
    adc  r28, r1                ; r[13] + high
    adc  r26, r17               ; r[14] + carry
    mul  r12, r20               ; A[11]·A[1] → r[12]
    add  r10, r0                ; r[12] + low
    adc  r28, r1                ; r[13] + high
    adc  r26, r17               ; r[14] + carry
    ldd  r2, Z+12               ; A[12]
    mul  r2, r21                ; A[12]·A[0] → r[12]
    add  r10, r0                ; r[12] + low
    sts  scratch.spill+9, r10   ; r[12]
    adc  r28, r1                ; r[13] + high
    adc  r26, r17               ; r[14] + carry
    mul  r11, r13               ; A[7]·A[6] → r[13]
    clr  r4
    add  r28, r0                ; r[13] + low
    adc  r26, r1                ; r[14] + high
    adc  r4, r17                ; r[15] + carry
    mul  r22, r27               ; A[8]·A[5] → r[13]
    add  r28, r0                ; r[13] + low
    adc  r26, r1                ; r[14] + high
    adc  r4, r17                ; r[15] + carry
    mul  r16, r18               ; A[9]·A[4] → r[13]
    add  r28, r0                ; r[13] + low
    adc  r26, r1                ; r[14] + high
    adc  r4, r17                ; r[15] + carry
    mul  r23, r3                ; A[10]·A[3] → r[13]
    add  r28, r0                ; r[13] + low
    adc  r26, r1                ; r[14] + high
    adc  r4, r17                ; r[15] + carry
    mul  r12, r19               ; A[11]·A[2] → r[13]
    add  r28, r0                ; r[13] + low
    adc  r26, r1                ; r[14] + high
    adc  r4, r17                ; r[15] + carry
    mul  r2, r20                ; A[12]·A[1] → r[13]
    add  r28, r0                ; r[13] + low
    adc  r26, r1                ; r[14] + high
    adc  r4, r17                ; r[15] + carry
    ldd  r10, Z+13              ; A[13]
    mul  r10, r21               ; A[13]·A[0] → r[13]
    add  r28, r0                ; r[13] + low
    sts  scratch.spill+10, r28  ; r[13]
    adc  r26, r1                ; r[14] + high
    adc  r4, r17                ; r[15] + carry
    mul  r22, r13               ; A[8]·A[6] → r[14]
    clr  r14
    add  r26, r0                ; r[14] + low
    adc  r4, r1                 ; r[15] + high
    adc  r14, r17               ; r[16] + carry
    mul  r16, r27               ; A[9]·A[5] → r[14]
    add  r26, r0                ; r[14] + low
    adc  r4, r1                 ; r[15] + high
    adc  r14, r17               ; r[16] + carry
    mul  r23, r18               ; A[10]·A[4] → r[14]
    add  r26, r0                ; r[14] + low
    adc  r4, r1                 ; r[15] + high
    adc  r14, r17               ; r[16] + carry
    mul  r12, r3                ; A[11]·A[3] → r[14]
    add  r26, r0                ; r[14] + low
    adc  r4, r1                 ; r[15] + high
    adc  r14, r17               ; r[16] + carry
    mul  r2, r19                ; A[12]·A[2] → r[14]
    add  r26, r0                ; r[14] + low
    adc  r4, r1                 ; r[15] + high
    adc  r14, r17               ; r[16] + carry
    mul  r10, r20               ; A[13]·A[1] → r[14]
    add  r26, r0                ; r[14] + low
    adc  r4, r1                 ; r[15] + high
    adc  r14, r17               ; r[16] + carry
    ldd  r8, Z+14               ; A[14]
    mul  r8, r21                ; A[14]·A[0] → r[14]
    add  r26, r0                ; r[14] + low
    sts  scratch.spill+11, r26  ; r[14]
    adc  r4, r1                 ; r[15] + high
    adc  r14, r17               ; r[16] + carry
    mul  r22, r11               ; A[8]·A[7] → r[15]
    clr  r29
    add  r4, r0                 ; r[15] + low
    adc  r14, r1                ; r[16] + high
    adc  r29, r17               ; r[17] + carry
    mul  r16, r13               ; A[9]·A[6] → r[15]
    add  r4, r0                 ; r[15] + low
    adc  r14, r1                ; r[16] + high
    adc  r29, r17               ; r[17] + carry
    mul  r23, r27               ; A[10]·A[5] → r[15]
    add  r4, r0                 ; r[15] + low
    adc  r14, r1                ; r[16] + high
    adc  r29, r17               ; r[17] + carry
    mul  r12, r18               ; A[11]·A[4] → r[15]
    add  r4, r0                 ; r[15] + low
    adc  r14, r1                ; r[16] + high
    adc  r29, r17               ; r[17] + carry
    mul  r2, r3                 ; A[12]·A[3] → r[15]
    add  r4, r0                 ; r[15] + low
    adc  r14, r1                ; r[16] + high
    adc  r29, r17               ; r[17] + carry
    mul  r10, r19               ; A[13]·A[2] → r[15]
    add  r4, r0                 ; r[15] + low
    adc  r14, r1                ; r[16] + high
    adc  r29, r17               ; r[17] + carry
    mul  r8, r20                ; A[14]·A[1] → r[15]
    add  r4, r0                 ; r[15] + low
    adc  r14, r1                ; r[16] + high
    adc  r29, r17               ; r[17] + carry
    ldd  r28, Z+15              ; A[15]
    mul  r28, r21               ; A[15]·A[0] → r[15]
    add  r4, r0                 ; r[15] + low
    sts  scratch.spill+12, r4   ; r[15]
    adc  r14, r1                ; r[16] + high
    adc  r29, r17               ; r[17] + carry
    mul  r16, r11               ; A[9]·A[7] → r[16]
    clr  r26
    add  r14, r0                ; r[16] + low
    adc  r29, r1                ; r[17] + high
    adc  r26, r17               ; r[18] + carry
    mul  r23, r13               ; A[10]·A[6] → r[16]
    add  r14, r0                ; r[16] + low
    adc  r29, r1                ; r[17] + high
    adc  r26, r17               ; r[18] + carry
    mul  r12, r27               ; A[11]·A[5] → r[16]
    add  r14, r0                ; r[16] + low
    adc  r29, r1                ; r[17] + high
    adc  r26, r17               ; r[18] + carry
    mul  r2, r18                ; A[12]·A[4] → r[16]
    add  r14, r0                ; r[16] + low
    adc  r29, r1                ; r[17] + high
    adc  r26, r17               ; r[18] + carry
    mul  r10, r3                ; A[13]·A[3] → r[16]
    add  r14, r0                ; r[16] + low
    adc  r29, r1                ; r[17] + high
    adc  r26, r17               ; r[18] + carry
    mul  r8, r19                ; A[14]·A[2] → r[16]
    add  r14, r0                ; r[16] + low
    adc  r29, r1                ; r[17] + high
    adc  r26, r17               ; r[18] + carry
    mul  r28, r20               ; A[15]·A[1] → r[16]
    add  r14, r0                ; r[16] + low
    adc  r29, r1                ; r[17] + high
    adc  r26, r17               ; r[18] + carry
    ldd  r5, Z+16               ; A[16]
    mul  r5, r21                ; A[16]·A[0] → r[16]
    add  r14, r0                ; r[16] + low
    sts  scratch.spill+13, r14  ; r[16]
    adc  r29, r1                ; r[17] + high
    adc  r26, r17               ; r[18] + carry
    mul  r16, r22               ; A[9]·A[8] → r[17]
    clr  r4
    add  r29, r0                ; r[17] + low
    adc  r26, r1                ; r[18] + high
    adc  r4, r17                ; r[19] + carry
    mul  r23, r11               ; A[10]·A[7] → r[17]
    add  r29, r0                ; r[17] + low
    adc  r26, r1                ; r[18] + high
    adc  r4, r17                ; r[19] + carry
    mul  r12, r13               ; A[11]·A[6] → r[17]
    add  r29, r0                ; r[17] + low
    adc  r26, r1                ; r[18] + high
    adc  r4, r17                ; r[19] + carry
    mul  r2, r27                ; A[12]·A[5] → r[17]
    add  r29, r0                ; r[17] + low
    adc  r26, r1                ; r[18] + high
    adc  r4, r17                ; r[19] + carry
    mul  r10, r18               ; A[13]·A[4] → r[17]
    add  r29, r0                ; r[17] + low
    adc  r26, r1                ; r[18] + high
    adc  r4, r17                ; r[19] + carry
    mul  r8, r3                 ; A[14]·A[3] → r[17]
    add  r29, r0                ; r[17] + low
    adc  r26, r1                ; r[18] + high
    adc  r4, r17                ; r[19] + carry
    mul  r28, r19               ; A[15]·A[2] → r[17]
    add  r29, r0                ; r[17] + low
    adc  r26, r1                ; r[18] + high
    adc  r4, r17                ; r[19] + carry
    mul  r5, r20                ; A[16]·A[1] → r[17]
    add  r29, r0                ; r[17] + low
    adc  r26, r1                ; r[18] + high
    adc  r4, r17                ; r[19] + carry
    ldd  r15, Z+17              ; A[17]
    mul  r15, r21               ; A[17]·A[0] → r[17]
    add  r29, r0                ; r[17] + low
    sts  scratch.spill+14, r29  ; r[17]
    adc  r26, r1                ; r[18] + high
    adc  r4, r17                ; r[19] + carry
    mul  r23, r22               ; A[10]·A[8] → r[18]
    clr  r14
    add  r26, r0                ; r[18] + low
    adc  r4, r1                 ; r[19] + high
    adc  r14, r17               ; r[20] + carry
    mul  r12, r11               ; A[11]·A[7] → r[18]
    add  r26, r0                ; r[18] + low
    adc  r4, r1                 ; r[19] + high
    adc  r14, r17               ; r[20] + carry
    mul  r2, r13                ; A[12]·A[6] → r[18]
    add  r26, r0                ; r[18] + low
    adc  r4, r1                 ; r[19] + high
    adc  r14, r17               ; r[20] + carry
    mul  r10, r27               ; A[13]·A[5] → r[18]
    add  r26, r0                ; r[18] + low
    adc  r4, r1                 ; r[19] + high
    adc  r14, r17               ; r[20] + carry
    mul  r8, r18                ; A[14]·A[4] → r[18]
    add  r26, r0                ; r[18] + low
    adc  r4, r1                 ; r[19] + high
    adc  r14, r17               ; r[20] + carry
    mul  r28, r3                ; A[15]·A[3] → r[18]
    add  r26, r0                ; r[18] + low
    adc  r4, r1                 ; r[19] + high
    adc  r14, r17               ; r[20] + carry
    mul  r5, r19                ; A[16]·A[2] → r[18]
    add  r26, r0                ; r[18] + low
    adc  r4, r1                 ; r[19] + high
    adc  r14, r17               ; r[20] + carry
    mul  r15, r20               ; A[17]·A[1] → r[18]
    add  r26, r0                ; r[18] + low
    adc  r4, r1                 ; r[19] + high
    adc  r14, r17               ; r[20] + carry
    ldd  r29, Z+18              ; A[18]
    mul  r29, r21               ; A[18]·A[0] → r[18]
    add  r26, r0                ; r[18] + low
    sts  scratch.spill+15, r26  ; r[18]
    adc  r4, r1                 ; r[19] + high
    adc  r14, r17               ; r[20] + carry
    mul  r23, r16               ; A[10]·A[9] → r[19]
    clr  r26
    add  r4, r0                 ; r[19] + low
    adc  r14, r1                ; r[20] + high
    adc  r26, r17               ; r[21] + carry
    mul  r12, r22               ; A[11]·A[8] → r[19]
    add  r4, r0                 ; r[19] + low
    adc  r14, r1                ; r[20] + high
    adc  r26, r17               ; r[21] + carry
    mul  r2, r11                ; A[12]·A[7] → r[19]
    add  r4, r0                 ; r[19] + low
    adc  r14, r1                ; r[20] + high
    adc  r26, r17               ; r[21] + carry
    mul  r10, r13               ; A[13]·A[6] → r[19]
    add  r4, r0                 ; r[19] + low
    adc  r14, r1                ; r[20] + high
    adc  r26, r17               ; r[21] + carry
    mul  r8, r27                ; A[14]·A[5] → r[19]
    add  r4, r0                 ; r[19] + low
    adc  r14, r1                ; r[20] + high
    adc  r26, r17               ; r[21] + carry
    mul  r28, r18               ; A[15]·A[4] → r[19]
    add  r4, r0                 ; r[19] + low
    adc  r14, r1                ; r[20] + high
    adc  r26, r17               ; r[21] + carry
    mul  r5, r3                 ; A[16]·A[3] → r[19]
    add  r4, r0                 ; r[19] + low
    adc  r14, r1                ; r[20] + high
    adc  r26, r17               ; r[21] + carry
    mul  r15, r19               ; A[17]·A[2] → r[19]
    add  r4, r0                 ; r[19] + low
    adc  r14, r1                ; r[20] + high
    adc  r26, r17               ; r[21] + carry
    mul  r29, r20               ; A[18]·A[1] → r[19]
    add  r4, r0                 ; r[19] + low
    adc  r14, r1                ; r[20] + high
    adc  r26, r17               ; r[21] + carry
    ldd  r9, Z+19               ; A[19]
    mul  r9, r21                ; A[19]·A[0] → r[19]
    add  r4, r0                 ; r[19] + low
    adc  r14, r1                ; r[20] + high
    adc  r26, r17               ; r[21] + carry
    mul  r12, r16               ; A[11]·A[9] → r[20]
    clr  r21
    add  r14, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r21, r17               ; r[22] + carry
    mul  r2, r22                ; A[12]·A[8] → r[20]
    add  r14, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r21, r17               ; r[22] + carry
    mul  r10, r11               ; A[13]·A[7] → r[20]
    add  r14, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r21, r17               ; r[22] + carry
    mul  r8, r13                ; A[14]·A[6] → r[20]
    add  r14, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r21, r17               ; r[22] + carry
    mul  r28, r27               ; A[15]·A[5] → r[20]
    add  r14, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r21, r17               ; r[22] + carry
    mul  r5, r18                ; A[16]·A[4] → r[20]
    add  r14, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r21, r17               ; r[22] + carry
    mul  r15, r3                ; A[17]·A[3] → r[20]
    add  r14, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r21, r17               ; r[22] + carry
    mul  r29, r19               ; A[18]·A[2] → r[20]
    add  r14, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r21, r17               ; r[22] + carry
    mul  r9, r20                ; A[19]·A[1] → r[20]
    add  r14, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r21, r17               ; r[22] + carry
    mul  r12, r23               ; A[11]·A[10] → r[21]
    clr  r20
    add  r26, r0                ; r[21] + low
    adc  r21, r1                ; r[22] + high
    adc  r20, r17               ; r[23] + carry
    mul  r2, r16                ; A[12]·A[9] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r21, r1                ; r[22] + high
    adc  r20, r17               ; r[23] + carry
    mul  r10, r22               ; A[13]·A[8] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r21, r1                ; r[22] + high
    adc  r20, r17               ; r[23] + carry
    mul  r8, r11                ; A[14]·A[7] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r21, r1                ; r[22] + high
    adc  r20, r17               ; r[23] + carry
    mul  r28, r13               ; A[15]·A[6] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r21, r1                ; r[22] + high
    adc  r20, r17               ; r[23] + carry
    mul  r5, r27                ; A[16]·A[5] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r21, r1                ; r[22] + high
    adc  r20, r17               ; r[23] + carry
    mul  r15, r18               ; A[17]·A[4] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r21, r1                ; r[22] + high
    adc  r20, r17               ; r[23] + carry
    mul  r29, r3                ; A[18]·A[3] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r21, r1                ; r[22] + high
    adc  r20, r17               ; r[23] + carry
    mul  r9, r19                ; A[19]·A[2] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r21, r1                ; r[22] + high
    adc  r20, r17               ; r[23] + carry
    mul  r2, r23                ; A[12]·A[10] → r[22]
    clr  r19
    add  r21, r0                ; r[22] + low
    adc  r20, r1                ; r[23] + high
    adc  r19, r17               ; r[24] + carry
    mul  r10, r16               ; A[13]·A[9] → r[22]
    add  r21, r0                ; r[22] + low
    adc  r20, r1                ; r[23] + high
    adc  r19, r17               ; r[24] + carry
    mul  r8, r22                ; A[14]·A[8] → r[22]
    add  r21, r0                ; r[22] + low
    adc  r20, r1                ; r[23] + high
    adc  r19, r17               ; r[24] + carry
    mul  r28, r11               ; A[15]·A[7] → r[22]
    add  r21, r0                ; r[22] + low
    adc  r20, r1                ; r[23] + high
    adc  r19, r17               ; r[24] + carry
    mul  r5, r13                ; A[16]·A[6] → r[22]
    add  r21, r0                ; r[22] + low
    adc  r20, r1                ; r[23] + high
    adc  r19, r17               ; r[24] + carry
    mul  r15, r27               ; A[17]·A[5] → r[22]
    add  r21, r0                ; r[22] + low
    adc  r20, r1                ; r[23] + high
    adc  r19, r17               ; r[24] + carry
    mul  r29, r18               ; A[18]·A[4] → r[22]
    add  r21, r0                ; r[22] + low
    adc  r20, r1                ; r[23] + high
    adc  r19, r17               ; r[24] + carry
    mul  r9, r3                 ; A[19]·A[3] → r[22]
    add  r21, r0                ; r[22] + low
    adc  r20, r1                ; r[23] + high
    adc  r19, r17               ; r[24] + carry
    mul  r2, r12                ; A[12]·A[11] → r[23]
    clr  r3
    add  r20, r0                ; r[23] + low
    adc  r19, r1                ; r[24] + high
    adc  r3, r17                ; r[25] + carry
    mul  r10, r23               ; A[13]·A[10] → r[23]
    add  r20, r0                ; r[23] + low
    adc  r19, r1                ; r[24] + high
    adc  r3, r17                ; r[25] + carry
    mul  r8, r16                ; A[14]·A[9] → r[23]
    add  r20, r0                ; r[23] + low
    adc  r19, r1                ; r[24] + high
    adc  r3, r17                ; r[25] + carry
    mul  r28, r22               ; A[15]·A[8] → r[23]
    add  r20, r0                ; r[23] + low
    adc  r19, r1                ; r[24] + high
    adc  r3, r17                ; r[25] + carry
    mul  r5, r11                ; A[16]·A[7] → r[23]
    add  r20, r0                ; r[23] + low
    adc  r19, r1                ; r[24] + high
    adc  r3, r17                ; r[25] + carry
    mul  r15, r13               ; A[17]·A[6] → r[23]
    add  r20, r0                ; r[23] + low
    adc  r19, r1                ; r[24] + high
    adc  r3, r17                ; r[25] + carry
    mul  r29, r27               ; A[18]·A[5] → r[23]
    add  r20, r0                ; r[23] + low
    adc  r19, r1                ; r[24] + high
    adc  r3, r17                ; r[25] + carry
    mul  r9, r18                ; A[19]·A[4] → r[23]
    add  r20, r0                ; r[23] + low
    adc  r19, r1                ; r[24] + high
    adc  r3, r17                ; r[25] + carry
    mul  r10, r12               ; A[13]·A[11] → r[24]
    clr  r18
    add  r19, r0                ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r18, r17               ; r[26] + carry
    mul  r8, r23                ; A[14]·A[10] → r[24]
    add  r19, r0                ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r18, r17               ; r[26] + carry
    mul  r28, r16               ; A[15]·A[9] → r[24]
    add  r19, r0                ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r18, r17               ; r[26] + carry
    mul  r5, r22                ; A[16]·A[8] → r[24]
    add  r19, r0                ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r18, r17               ; r[26] + carry
    mul  r15, r11               ; A[17]·A[7] → r[24]
    add  r19, r0                ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r18, r17               ; r[26] + carry
    mul  r29, r13               ; A[18]·A[6] → r[24]
    add  r19, r0                ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r18, r17               ; r[26] + carry
    mul  r9, r27                ; A[19]·A[5] → r[24]
    add  r19, r0                ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r18, r17               ; r[26] + carry
    mul  r10, r2                ; A[13]·A[12] → r[25]
    clr  r27
    add  r3, r0                 ; r[25] + low
    adc  r18, r1                ; r[26] + high
    adc  r27, r17               ; r[27] + carry
    mul  r8, r12                ; A[14]·A[11] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r18, r1                ; r[26] + high
    adc  r27, r17               ; r[27] + carry
    mul  r28, r23               ; A[15]·A[10] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r18, r1                ; r[26] + high
    adc  r27, r17               ; r[27] + carry
    mul  r5, r16                ; A[16]·A[9] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r18, r1                ; r[26] + high
    adc  r27, r17               ; r[27] + carry
    mul  r15, r22               ; A[17]·A[8] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r18, r1                ; r[26] + high
    adc  r27, r17               ; r[27] + carry
    mul  r29, r11               ; A[18]·A[7] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r18, r1                ; r[26] + high
    adc  r27, r17               ; r[27] + carry
    mul  r9, r13                ; A[19]·A[6] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r18, r1                ; r[26] + high
    adc  r27, r17               ; r[27] + carry
    mul  r8, r2                 ; A[14]·A[12] → r[26]
    clr  r13
    add  r18, r0                ; r[26] + low
    adc  r27, r1                ; r[27] + high
    adc  r13, r17               ; r[28] + carry
    mul  r28, r12               ; A[15]·A[11] → r[26]
    add  r18, r0                ; r[26] + low
    adc  r27, r1                ; r[27] + high
    adc  r13, r17               ; r[28] + carry
    mul  r5, r23                ; A[16]·A[10] → r[26]
    add  r18, r0                ; r[26] + low
    adc  r27, r1                ; r[27] + high
    adc  r13, r17               ; r[28] + carry
    mul  r15, r16               ; A[17]·A[9] → r[26]
    add  r18, r0                ; r[26] + low
    adc  r27, r1                ; r[27] + high
    adc  r13, r17               ; r[28] + carry
    mul  r29, r22               ; A[18]·A[8] → r[26]
    add  r18, r0                ; r[26] + low
    adc  r27, r1                ; r[27] + high
    adc  r13, r17               ; r[28] + carry
    mul  r9, r11                ; A[19]·A[7] → r[26]
    add  r18, r0                ; r[26] + low
    adc  r27, r1                ; r[27] + high
    adc  r13, r17               ; r[28] + carry
    mul  r8, r10                ; A[14]·A[13] → r[27]
    clr  r11
    add  r27, r0                ; r[27] + low
    adc  r13, r1                ; r[28] + high
    adc  r11, r17               ; r[29] + carry
    mul  r28, r2                ; A[15]·A[12] → r[27]
    add  r27, r0                ; r[27] + low
    adc  r13, r1                ; r[28] + high
    adc  r11, r17               ; r[29] + carry
    mul  r5, r12                ; A[16]·A[11] → r[27]
    add  r27, r0                ; r[27] + low
    adc  r13, r1                ; r[28] + high
    adc  r11, r17               ; r[29] + carry
    mul  r15, r23               ; A[17]·A[10] → r[27]
    add  r27, r0                ; r[27] + low
    adc  r13, r1                ; r[28] + high
    adc  r11, r17               ; r[29] + carry
    mul  r29, r16               ; A[18]·A[9] → r[27]
    add  r27, r0                ; r[27] + low
    adc  r13, r1                ; r[28] + high
    adc  r11, r17               ; r[29] + carry
    mul  r9, r22                ; A[19]·A[8] → r[27]
    add  r27, r0                ; r[27] + low
    adc  r13, r1                ; r[28] + high
    adc  r11, r17               ; r[29] + carry
    mul  r28, r10               ; A[15]·A[13] → r[28]
    clr  r22
    add  r13, r0                ; r[28] + low
    adc  r11, r1                ; r[29] + high
    adc  r22, r17               ; r[30] + carry
    mul  r5, r2                 ; A[16]·A[12] → r[28]
    add  r13, r0                ; r[28] + low
    adc  r11, r1                ; r[29] + high
    adc  r22, r17               ; r[30] + carry
    mul  r15, r12               ; A[17]·A[11] → r[28]
    add  r13, r0                ; r[28] + low
    adc  r11, r1                ; r[29] + high
    adc  r22, r17               ; r[30] + carry
    mul  r29, r23               ; A[18]·A[10] → r[28]
    add  r13, r0                ; r[28] + low
    adc  r11, r1                ; r[29] + high
    adc  r22, r17               ; r[30] + carry
    mul  r9, r16                ; A[19]·A[9] → r[28]
    add  r13, r0                ; r[28] + low
    adc  r11, r1                ; r[29] + high
    adc  r22, r17               ; r[30] + carry
    mul  r28, r8                ; A[15]·A[14] → r[29]
    clr  r16
    add  r11, r0                ; r[29] + low
    adc  r22, r1                ; r[30] + high
    adc  r16, r17               ; r[31] + carry
    mul  r5, r10                ; A[16]·A[13] → r[29]
    add  r11, r0                ; r[29] + low
    adc  r22, r1                ; r[30] + high
    adc  r16, r17               ; r[31] + carry
    mul  r15, r2                ; A[17]·A[12] → r[29]
    add  r11, r0                ; r[29] + low
    adc  r22, r1                ; r[30] + high
    adc  r16, r17               ; r[31] + carry
    mul  r29, r12               ; A[18]·A[11] → r[29]
    add  r11, r0                ; r[29] + low
    adc  r22, r1                ; r[30] + high
    adc  r16, r17               ; r[31] + carry
    mul  r9, r23                ; A[19]·A[10] → r[29]
    add  r11, r0                ; r[29] + low
    adc  r22, r1                ; r[30] + high
    adc  r16, r17               ; r[31] + carry
    mul  r5, r8                 ; A[16]·A[14] → r[30]
    clr  r23
    add  r22, r0                ; r[30] + low
    adc  r16, r1                ; r[31] + high
    adc  r23, r17               ; r[32] + carry
    mul  r15, r10               ; A[17]·A[13] → r[30]
    add  r22, r0                ; r[30] + low
    adc  r16, r1                ; r[31] + high
    adc  r23, r17               ; r[32] + carry
    mul  r29, r2                ; A[18]·A[12] → r[30]
    add  r22, r0                ; r[30] + low
    adc  r16, r1                ; r[31] + high
    adc  r23, r17               ; r[32] + carry
    mul  r9, r12                ; A[19]·A[11] → r[30]
    add  r22, r0                ; r[30] + low
    adc  r16, r1                ; r[31] + high
    adc  r23, r17               ; r[32] + carry
    mul  r5, r28                ; A[16]·A[15] → r[31]
    clr  r12
    add  r16, r0                ; r[31] + low
    adc  r23, r1                ; r[32] + high
    adc  r12, r17               ; r[33] + carry
    mul  r15, r8                ; A[17]·A[14] → r[31]
    add  r16, r0                ; r[31] + low
    adc  r23, r1                ; r[32] + high
    adc  r12, r17               ; r[33] + carry
    mul  r29, r10               ; A[18]·A[13] → r[31]
    add  r16, r0                ; r[31] + low
    adc  r23, r1                ; r[32] + high
    adc  r12, r17               ; r[33] + carry
    mul  r9, r2                 ; A[19]·A[12] → r[31]
    add  r16, r0                ; r[31] + low
    adc  r23, r1                ; r[32] + high
    adc  r12, r17               ; r[33] + carry
    mul  r15, r28               ; A[17]·A[15] → r[32]
    clr  r2
    add  r23, r0                ; r[32] + low
    adc  r12, r1                ; r[33] + high
    adc  r2, r17                ; r[34] + carry
    mul  r29, r8                ; A[18]·A[14] → r[32]
    add  r23, r0                ; r[32] + low
    adc  r12, r1                ; r[33] + high
    adc  r2, r17                ; r[34] + carry
    mul  r9, r10                ; A[19]·A[13] → r[32]
    add  r23, r0                ; r[32] + low
    adc  r12, r1                ; r[33] + high
    adc  r2, r17                ; r[34] + carry
    mul  r15, r5                ; A[17]·A[16] → r[33]
    clr  r10
    add  r12, r0                ; r[33] + low
    adc  r2, r1                 ; r[34] + high
    adc  r10, r17               ; r[35] + carry
    mul  r29, r28               ; A[18]·A[15] → r[33]
    add  r12, r0                ; r[33] + low
    adc  r2, r1                 ; r[34] + high
    adc  r10, r17               ; r[35] + carry
    mul  r9, r8                 ; A[19]·A[14] → r[33]
    add  r12, r0                ; r[33] + low
    adc  r2, r1                 ; r[34] + high
    adc  r10, r17               ; r[35] + carry
    mul  r29, r5                ; A[18]·A[16] → r[34]
    clr  r8
    add  r2, r0                 ; r[34] + low
    adc  r10, r1                ; r[35] + high
    adc  r8, r17                ; r[36] + carry
    mul  r9, r28                ; A[19]·A[15] → r[34]
    add  r2, r0                 ; r[34] + low
    adc  r10, r1                ; r[35] + high
    adc  r8, r17                ; r[36] + carry
    mul  r29, r15               ; A[18]·A[17] → r[35]
    add  r10, r0                ; r[35] + low
    adc  r8, r1                 ; r[36] + high
    mul  r9, r5                 ; A[19]·A[16] → r[35]
    clr  r5
    add  r10, r0                ; r[35] + low
    adc  r8, r1                 ; r[36] + high
    adc  r5, r17                ; r[37] + carry
    mul  r9, r15                ; A[19]·A[17] → r[36]
    add  r8, r0                 ; r[36] + low
    sts  scratch.spill+16, r8   ; r[36]
    adc  r5, r1                 ; r[37] + high
    mul  r9, r29                ; A[19]·A[18] → r[37]
    clr  r9
    add  r5, r0                 ; r[37] + low
    sts  scratch.spill+17, r5   ; r[37]
    adc  r9, r1                 ; r[38] + high
    sts  scratch.spill+18, r9   ; r[38]
mp160_sqr_lazy_doubling.double: ; double the sum, and add each A[i]²
    ldd  r29, Z+0               ; A[0]
    mul  r29, r29               ; A[0]² → r[0]
    movw r8, r0                 ; park it
    movw r28, r24               ; pointer to r
    std  Y+0, r8                ; r[0]
    ldd  r8, Z+1                ; A[1]
    mul  r8, r8                 ; A[1]² → r[2]
    movw r24, r0                ; park it
    ldd  r15, Z+2               ; A[2]
    mul  r15, r15               ; A[2]² → r[4]
    lsl  r6                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r7
    lds  r15, scratch.spill+0   ; r[3]
    rol  r15
    adc  r0, r17                ; low + carry
    add  r6, r9                 ; r[1] + parked high
    std  Y+1, r6                ; r[1]
    adc  r7, r24                ; r[2] + parked low
    std  Y+2, r7                ; r[2]
    adc  r15, r25               ; r[3] + parked high
    std  Y+3, r15               ; r[3]
    adc  r0, r17                ; + carry
    movw r6, r0                 ; park it
    ldd  r9, Z+3                ; A[3]
    mul  r9, r9                 ; A[3]² → r[6]
    movw r8, r0                 ; park it
    ldd  r15, Z+4               ; A[4]
    mul  r15, r15               ; A[4]² → r[8]
    lds  r15, scratch.spill+1   ; r[4]
    lsl  r15                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r25, scratch.spill+2   ; r[5]
    rol  r25
    lds  r5, scratch.spill+3    ; r[6]
    rol  r5
    lds  r24, scratch.spill+4   ; r[7]
    rol  r24
    adc  r0, r17                ; low + carry
    add  r15, r6                ; r[4] + parked low
    std  Y+4, r15               ; r[4]
    adc  r25, r7                ; r[5] + parked high
    std  Y+5, r25               ; r[5]
    adc  r5, r8                 ; r[6] + parked low
    std  Y+6, r5                ; r[6]
    adc  r24, r9                ; r[7] + parked high
    std  Y+7, r24               ; r[7]
    adc  r0, r17                ; + carry
    movw r8, r0                 ; park it
    ldd  r25, Z+5               ; A[5]
    mul  r25, r25               ; A[5]² → r[10]
    movw r24, r0                ; park it
    ldd  r15, Z+6               ; A[6]
    mul  r15, r15               ; A[6]² → r[12]
    lds  r15, scratch.spill+5   ; r[8]
    lsl  r15                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r5, scratch.spill+6    ; r[9]
    rol  r5
    lds  r6, scratch.spill+7    ; r[10]
    rol  r6
    lds  r7, scratch.spill+8    ; r[11]
    rol  r7
    adc  r0, r17                ; low + carry
    add  r15, r8                ; r[8] + parked low
    std  Y+8, r15               ; r[8]
    adc  r5, r9                 ; r[9] + parked high
    std  Y+9, r5                ; r[9]
    adc  r6, r24                ; r[10] + parked low
    std  Y+10, r6               ; r[10]
    adc  r7, r25                ; r[11] + parked high
    std  Y+11, r7               ; r[11]
    adc  r0, r17                ; + carry
    movw r8, r0                 ; park it
    ldd  r7, Z+7                ; A[7]
    mul  r7, r7                 ; A[7]² → r[14]
    movw r24, r0                ; park it
    ldd  r15, Z+8               ; A[8]
    mul  r15, r15               ; A[8]² → r[16]
    lds  r15, scratch.spill+9   ; r[12]
    lsl  r15                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r5, scratch.spill+10   ; r[13]
    rol  r5
    lds  r6, scratch.spill+11   ; r[14]
    rol  r6
    lds  r7, scratch.spill+12   ; r[15]
    rol  r7
    adc  r0, r17                ; low + carry
    add  r15, r8                ; r[12] + parked low
    std  Y+12, r15              ; r[12]
    adc  r5, r9                 ; r[13] + parked high
    std  Y+13, r5               ; r[13]
    adc  r24, r6                ; r[14] + parked low
    std  Y+14, r24              ; r[14]
    adc  r25, r7                ; r[15] + parked high
    std  Y+15, r25              ; r[15]
    adc  r0, r17                ; + carry
    movw r8, r0                 ; park it
    ldd  r7, Z+9                ; A[9]
    mul  r7, r7                 ; A[9]² → r[18]
    movw r6, r0                 ; park it
    ldd  r15, Z+10              ; A[10]
    mul  r15, r15               ; A[10]² → r[20]
    lds  r15, scratch.spill+13  ; r[16]
    lsl  r15                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r5, scratch.spill+14   ; r[17]
    rol  r5
    lds  r24, scratch.spill+15  ; r[18]
    rol  r24
    rol  r4
    adc  r0, r17                ; low + carry
    add  r15, r8                ; r[16] + parked low
    std  Y+16, r15              ; r[16]
    adc  r5, r9                 ; r[17] + parked high
    std  Y+17, r5               ; r[17]
    adc  r24, r6                ; r[18] + parked low
    std  Y+18, r24              ; r[18]
    adc  r4, r7                 ; r[19] + parked high
    std  Y+19, r4               ; r[19]
    adc  r0, r17                ; + carry
    movw r6, r0                 ; park it
    ldd  r5, Z+11               ; A[11]
    mul  r5, r5                 ; A[11]² → r[22]
    movw r4, r0                 ; park it
    ldd  r15, Z+12              ; A[12]
    mul  r15, r15               ; A[12]² → r[24]
    lsl  r14                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r26
    rol  r21
    rol  r20
    adc  r0, r17                ; low + carry
    add  r6, r14                ; r[20] + parked low
    std  Y+20, r6               ; r[20]
    adc  r26, r7                ; r[21] + parked high
    std  Y+21, r26              ; r[21]
    adc  r21, r4                ; r[22] + parked low
    std  Y+22, r21              ; r[22]
    adc  r20, r5                ; r[23] + parked high
    std  Y+23, r20              ; r[23]
    adc  r0, r17                ; + carry
    movw r8, r0                 ; park it
    ldd  r21, Z+13              ; A[13]
    mul  r21, r21               ; A[13]² → r[26]
    movw r6, r0                 ; park it
    ldd  r21, Z+14              ; A[14]
    mul  r21, r21               ; A[14]² → r[28]
    lsl  r19                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r18
    rol  r27
    adc  r0, r17                ; low + carry
    add  r19, r8                ; r[24] + parked low
    std  Y+24, r19              ; r[24]
    adc  r3, r9                 ; r[25] + parked high
    std  Y+25, r3               ; r[25]
    adc  r6, r18                ; r[26] + parked low
    std  Y+26, r6               ; r[26]
    adc  r27, r7                ; r[27] + parked high
    std  Y+27, r27              ; r[27]
    adc  r0, r17                ; + carry
    movw r24, r0                ; park it
    ldd  r15, Z+15              ; A[15]
    mul  r15, r15               ; A[15]² → r[30]
    movw r26, r0                ; park it
    ldd  r8, Z+16               ; A[16]
    mul  r8, r8                 ; A[16]² → r[32]
    lsl  r13                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r11
    rol  r22
    rol  r16
    adc  r0, r17                ; low + carry
    add  r13, r24               ; r[28] + parked low
    std  Y+28, r13              ; r[28]
    adc  r11, r25               ; r[29] + parked high
    std  Y+29, r11              ; r[29]
    adc  r22, r26               ; r[30] + parked low
    std  Y+30, r22              ; r[30]
    adc  r16, r27               ; r[31] + parked high
    std  Y+31, r16              ; r[31]
    adc  r0, r17                ; + carry
    movw r20, r0                ; park it
    ldd  r22, Z+17              ; A[17]
    mul  r22, r22               ; A[17]² → r[34]
    movw r14, r0                ; park it
    ldd  r8, Z+18               ; A[18]
    mul  r8, r8                 ; A[18]² → r[36]
    lsl  r23                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r12
    rol  r2
    rol  r10
    adc  r0, r17                ; low + carry
    add  r23, r20               ; r[32] + parked low
    std  Y+32, r23              ; r[32]
    adc  r12, r21               ; r[33] + parked high
    std  Y+33, r12              ; r[33]
    adc  r14, r2                ; r[34] + parked low
    std  Y+34, r14              ; r[34]
    adc  r10, r15               ; r[35] + parked high
    std  Y+35, r10              ; r[35]
    adc  r0, r17                ; + carry
    movw r8, r0                 ; park it
    ldd  r18, Z+19              ; A[19]
    mul  r18, r18               ; A[19]² → r[38]
    clr  r18
    lds  r19, scratch.spill+16  ; r[36]
    lsl  r19                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r6, scratch.spill+17   ; r[37]
    rol  r6
    lds  r7, scratch.spill+18   ; r[38]
    rol  r7
    rol  r18
    add  r19, r8                ; r[36] + parked low
    std  Y+36, r19              ; r[36]
    adc  r6, r9                 ; r[37] + parked high
    std  Y+37, r6               ; r[37]
    adc  r7, r0                 ; r[38] + low
    std  Y+38, r7               ; r[38]
    adc  r18, r1                ; r[39] + high
    std  Y+39, r18              ; r[39]
mp160_sqr_lazy_doubling.leave:  ; restore the caller’s registers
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
    .size mp160_sqr_lazy_doubling, . - mp160_sqr_lazy_doubling
