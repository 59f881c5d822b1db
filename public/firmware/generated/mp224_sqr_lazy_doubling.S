; mp224_sqr_lazy_doubling: r = A², with e = 12.
; A is 28 bytes at r23:r22, and r is 56 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 39
    .section .text.mp224_sqr_lazy_doubling, "ax", @progbits
    .global mp224_sqr_lazy_doubling
    .type mp224_sqr_lazy_doubling, @function
mp224_sqr_lazy_doubling:
mp224_sqr_lazy_doubling.enter:  ; save the caller’s registers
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
mp224_sqr_lazy_doubling.row0:   ; A[i]·A[j] for 24 ≤ i − j ≤ 27
    ldd  r2, Z+24               ; A[24]
    ldd  r5, Z+0                ; A[0]
    mul  r2, r5                 ; A[24]·A[0] → r[24]
    movw r28, r0                ; park it
    ldd  r2, Z+25               ; A[25]
    mul  r2, r5                 ; A[25]·A[0] → r[25]
    clr  r22
    add  r29, r0                ; r[25] + low
    sts  scratch.spill+3, r29   ; r[25]
    adc  r22, r1                ; r[26] + high
    ldd  r7, Z+1                ; A[1]
    mul  r2, r7                 ; A[25]·A[1] → r[26]
    clr  r14
    add  r22, r0                ; r[26] + low
    adc  r14, r1                ; r[27] + high
    ldd  r12, Z+26              ; A[26]
    mul  r12, r5                ; A[26]·A[0] → r[26]
    clr  r9
    add  r22, r0                ; r[26] + low
    sts  scratch.spill+4, r22   ; r[26]
    adc  r14, r1                ; r[27] + high
    clr  r16                    ; zero
    adc  r9, r16                ; r[28] + carry
    mul  r12, r7                ; A[26]·A[1] → r[27]
    add  r14, r0                ; r[27] + low
    adc  r9, r1                 ; r[28] + high
    ldd  r11, Z+27              ; A[27]
    mul  r11, r5                ; A[27]·A[0] → r[27]
    clr  r3
    add  r14, r0                ; r[27] + low
    sts  scratch.spill+5, r14   ; r[27]
    adc  r9, r1                 ; r[28] + high
    adc  r3, r16                ; r[29] + carry
    ldd  r24, Z+2               ; A[2]
    mul  r12, r24               ; A[26]·A[2] → r[28]
    add  r9, r0                 ; r[28] + low
    adc  r3, r1                 ; r[29] + high
    mul  r11, r7                ; A[27]·A[1] → r[28]
    clr  r7
    add  r9, r0                 ; r[28] + low
    sts  scratch.spill+6, r9    ; r[28]
    adc  r3, r1                 ; r[29] + high
    adc  r7, r16                ; r[30] + carry
    mul  r11, r24               ; A[27]·A[2] → r[29]
    add  r3, r0                 ; r[29] + low
    sts  scratch.spill+7, r3    ; r[29]
    adc  r7, r1                 ; r[30] + high
    ldd  r12, Z+3               ; A[3]
    mul  r11, r12               ; A[27]·A[3] → r[30]
    clr  r12
    add  r7, r0                 ; r[30] + low
    sts  scratch.spill+8, r7    ; r[30]
    adc  r12, r1                ; r[31] + high
    sts  scratch.spill+9, r12   ; r[31]
mp224_sqr_lazy_doubling.row1:   ; A[i]·A[j] for 1 ≤ i − j ≤ 23
    ldd  r9, Z+1                ; A[1]
    ldd  r12, Z+0               ; A[0]
    mul  r9, r12                ; A[1]·A[0] → r[1]
    movw r4, r0                 ; park it
    sts  scratch.spill+10, r4   ; r[1]
    ldd  r11, Z+2               ; A[2]
    mul  r11, r12               ; A[2]·A[0] → r[2]
    clr  r2
    add  r5, r0                 ; r[2] + low
    sts  scratch.spill+11, r5   ; r[2]
    adc  r2, r1                 ; r[3] + high
    mul  r11, r9                ; A[2]·A[1] → r[3]
    clr  r7
    add  r2, r0                 ; r[3] + low
    adc  r7, r1                 ; r[4] + high
    ldd  r3, Z+3                ; A[3]
    mul  r3, r12                ; A[3]·A[0] → r[3]
    clr  r5
    add  r2, r0                 ; r[3] + low
    sts  scratch.spill+12, r2   ; r[3]
    adc  r7, r1                 ; r[4] + high
    adc  r5, r16                ; r[5] + carry
    mul  r3, r9                 ; A[3]·A[1] → r[4]
    add  r7, r0                 ; r[4] + low
    adc  r5, r1                 ; r[5] + high
    ldd  r20, Z+4               ; A[4]
    mul  r20, r12               ; A[4]·A[0] → r[4]
    clr  r21
    add  r7, r0                 ; r[4] + low
    sts  scratch.spill+13, r7   ; r[4]
    adc  r5, r1                 ; r[5] + high
    adc  r21, r16               ; r[6] + carry
    mul  r3, r11                ; A[3]·A[2] → r[5]
    add  r5, r0                 ; r[5] + low
    adc  r21, r1                ; r[6] + high
    mul  r20, r9                ; A[4]·A[1] → r[5]
    clr  r10
    add  r5, r0                 ; r[5] + low
    adc  r21, r1                ; r[6] + high
    adc  r10, r16               ; r[7] + carry
    ldd  r7, Z+5                ; A[5]
    mul  r7, r12                ; A[5]·A[0] → r[5]
    add  r5, r0                 ; r[5] + low
    sts  scratch.spill+14, r5   ; r[5]
    adc  r21, r1                ; r[6] + high
    adc  r10, r16               ; r[7] + carry
    mul  r20, r11               ; A[4]·A[2] → r[6]
    clr  r4
    add  r21, r0                ; r[6] + low
    adc  r10, r1                ; r[7] + high
    adc  r4, r16                ; r[8] + carry
    mul  r7, r9                 ; A[5]·A[1] → r[6]
    add  r21, r0                ; r[6] + low
    adc  r10, r1                ; r[7] + high
    adc  r4, r16                ; r[8] + carry
    ldd  r25, Z+6               ; A[6]
    mul  r25, r12               ; A[6]·A[0] → r[6]
    add  r21, r0                ; r[6] + low
    sts  scratch.spill+15, r21  ; r[6]
    adc  r10, r1                ; r[7] + high
    adc  r4, r16                ; r[8] + carry
    mul  r20, r3                ; A[4]·A[3] → r[7]
    clr  r22
    add  r10, r0                ; r[7] + low
    adc  r4, r1                 ; r[8] + high
    adc  r22, r16               ; r[9] + carry
    mul  r7, r11                ; A[5]·A[2] → r[7]
    add  r10, r0                ; r[7] + low
    adc  r4, r1                 ; r[8] + high
    adc  r22, r16               ; r[9] + carry
    mul  r25, r9                ; A[6]·A[1] → r[7]
    add  r10, r0                ; r[7] + low
    adc  r4, r1                 ; r[8] + high
    adc  r22, r16               ; r[9] + carry
    ldd  r6, Z+7                ; A[7]
    mul  r6, r12                ; A[7]·A[0] → r[7]
    add  r10, r0                ; r[7] + low
    sts  scratch.spill+16, r10  ; r[7]
    adc  r4, r1                 ; r[8] + high
    adc  r22, r16               ; r[9] + carry
    mul  r7, r3                 ; A[5]·A[3] → r[8]
    clr  r23
    add  r4, r0                 ; r[8] + low
    adc  r22, r1                ; r[9] + high
    adc  r23, r16               ; r[10] + carry
    mul  r25, r11               ; A[6]·A[2] → r[8]
    add  r4, r0                 ; r[8] + low
    adc  r22, r1                ; r[9] + high
    adc  r23, r16               ; r[10] + carry
    mul  r6, r9                 ; A[7]·A[1] → r[8]
    add  r4, r0                 ; r[8] + low
    adc  r22, r1                ; r[9] + high
    adc  r23, r16               ; r[10] + carry
    ldd  r21, Z+8               ; A[8]
    mul  r21, r12               ; A[8]·A[0] → r[8]
    add  r4, r0                 ; r[8] + low
    sts  scratch.spill+17, r4   ; r[8]
    adc  r22, r1                ; r[9] + high
    adc  r23, r16               ; r[10] + carry
    mul  r7, r20                ; A[5]·A[4] → r[9]
    clr  r26
    add  r22, r0                ; r[9] + low
    adc  r23, r1                ; r[10] + high
    adc  r26, r16               ; r[11] + carry
    mul  r25, r3                ; A[6]·A[3] → r[9]
    add  r22, r0                ; r[9] + low
    adc  r23, r1                ; r[10] + high
    adc  r26, r16               ; r[11] + carry
    mul  r6, r11                ; A[7]·A[2] → r[9]
    add  r22, r0                ; r[9] + low
    adc  r23, r1                ; r[10] + high
    adc  r26, r16               ; r[11] + carry
    mul  r21, r9                ; A[8]·A[1] → r[9]
    add  r22, r0                ; r[9] + low
    adc  r23, r1                ; r[10] + high
    adc  r26, r16               ; r[11] + carry
    ldd  r10, Z+9               ; A[9]
    mul  r10, r12               ; A[9]·A[0] → r[9]
    add  r22, r0                ; r[9] + low
    sts  scratch.spill+18, r22  ; r[9]
    adc  r23, r1                ; r[10] + high
    adc  r26, r16               ; r[11] + carry
    mul  r25, r20               ; A[6]·A[4] → r[10]
    clr  r24
    add  r23, r0                ; r[10] + low
    adc  r26, r1                ; r[11] + high
    adc  r24, r16               ; r[12] + carry
    mul  r6, r3                 ; A[7]·A[3] → r[10]
    add  r23, r0                ; r[10] + low
    adc  r26, r1                ; r[11] + high
    adc  r24, r16               ; r[12] + carry
    mul  r21, r11               ; A[8]·A[2] → r[10]
    add  r23, r0                ; r[10] + low
    adc  r26, r1                ; r[11] + high
    adc  r24, r16               ; r[12] + carry
    mul  r10, r9                ; A[9]·A[1] → r[10]
    add  r23, r0                ; r[10] + low
    adc  r26, r1                ; r[11] + high
    adc  r24, r16               ; r[12] + carry
    ldd  r2, Z+10               ; A[10]
    mul  r2, r12                ; A[10]·A[0] → r[10]
    add  r23, r0                ; r[10] + low
    sts  scratch.spill+19, r23  ; r[10]
    adc  r26, r1                ; r[11] + high
    adc  r24, r16               ; r[12] + carry
    mul  r25, r7                ; A[6]·A[5] → r[11]
    clr  r5
    add  r26, r0                ; r[11] + low
    adc  r24, r1                ; r[12] + high
    adc  r5, r16                ; r[13] + carry
    mul  r6, r20                ; A[7]·A[4] → r[11]
    add  r26, r0                ; r[11] + low
    adc  r24, r1                ; r[12] + high
    adc  r5, r16                ; r[13] + carry
    mul  r21, r3                ; A[8]·A[3] → r[11]
    add  r26, r0                ; r[11] + low
    adc  r24, r1                ; r[12] + high
    adc  r5, r16                ; r[13] + carry
    mul  r10, r11               ; A[9]·A[2] → r[11]
    add  r26, r0                ; r[11] + low
    adc  r24, r1                ; r[12] + high
    adc  r5, r16                ; r[13] + carry
    mul  r2, r9                 ; A[10]·A[1] → r[11]
    add  r26, r0                ; r[11] + low
    adc  r24, r1                ; r[12] + high
    adc  r5, r16                ; r[13] + carry
    ldd  r17, Z+11              ; A[11]
    mul  r17, r12               ; A[11]·A[0] → r[11]
    add  r26, r0                ; r[11] + low
    sts  scratch.spill+20, r26  ; r[11]
    adc  r24, r1                ; r[12] + high
    adc  r5, r16                ; r[13] + carry
    mul  r6, r7                 ; A[7]·A[5] → r[12]
    clr  r4
    add  r24, r0                ; r[12] + low
    adc  r5, r1                 ; r[13] + high
    adc  r4, r16                ; r[14] + carry
    mul  r21, r20               ; A[8]·A[4] → r[12]
    add  r24, r0                ; r[12] + low
    adc  r5, r1                 ; r[13] + high
    adc  r4, r16                ; r[14] + carry
    mul  r10, r3                ; A[9]·A[3] → r[12]
    add  r24, r0                ; r[12] + low
    adc  r5, r1                 ; r[13] + high
    adc  r4, r16                ; r[14] + carry
    mul  r2, r11                ; A[10]·A[2] → r[12]
    add  r24, r0                ; r[12] + low
    adc  r5, r1                 ; r[13] + high
    adc  r4, r16                ; r[14] + carry
    mul  r17, r9                ; A[11]·A[1] → r[12]
    add  r24, r0                ; r[12] + low
    adc  r5, r1                 ; r[13] + high
    adc  r4, r16                ; r[14] + carry
    ldd  r19, Z+12              ; A[12]
    mul  r19, r12               ; A[12]·A[0] → r[12]
    add  r24, r0                ; r[12] + low
    sts  scratch.spill+21, r24  ; r[12]
    adc  r5, r1                 ; r[13] + high
    adc  r4, r16                ; r[14] + carry
    mul  r6, r25                ; A[7]·A[6] → r[13]
    clr  r22
    add  r5, r0                 ; r[13] + low
    adc  r4, r1                 ; r[14] + high
    adc  r22, r16               ; r[15] + carry
    mul  r21, r7                ; A[8]·A[5] → r[13]
    add  r5, r0                 ; r[13] + low
    adc  r4, r1                 ; r[14] + high
    adc  r22, r16               ; r[15] + carry
    mul  r10, r20               ; A[9]·A[4] → r[13]
    add  r5, r0                 ; r[13] + low
    adc  r4, r1                 ; r[14] + high
    adc  r22, r16               ; r[15] + carry
    mul  r2, r3                 ; A[10]·A[3] → r[13]
    add  r5, r0                 ; r[13] + low
    adc  r4, r1                 ; r[14] + high
    adc  r22, r16               ; r[15] + carry
    mul  r17, r11               ; A[11]·A[2] → r[13]
    add  r5, r0                 ; r[13] + low
    adc  r4, r1                 ; r[14] + high
    adc  r22, r16               ; r[15] + carry
    mul  r19, r9                ; A[12]·A[1] → r[13]
    add  r5, r0                 ; r[13] + low
    adc  r4, r1                 ; r[14] + high
    adc  r22, r16               ; r[15] + carry
    ldd  r18, Z+13              ; A[13]
    mul  r18, r12               ; A[13]·A[0] → r[13]
    add  r5, r0                 ; r[13] + low
    sts  scratch.spill+22, r5   ; r[13]
    adc  r4, r1                 ; r[14] + high
    adc  r22, r16               ; r[15] + carry
    mul  r21, r25               ; A[8]·A[6] → r[14]
    clr  r15
    add  r4, r0                 ; r[14] + low
    adc  r22, r1                ; r[15] + high
    adc  r15, r16               ; r[16] + carry
    mul  r10, r7                ; A[9]·A[5] → r[14]
    add  r4, r0                 ; r[14] + low
    adc  r22, r1                ; r[15] + high
    adc  r15, r16               ; r[16] + carry
    mul  r2, r20                ; A[10]·A[4] → r[14]
    add  r4, r0                 ; r[14] + low
    adc  r22, r1                ; r[15] + high
    adc  r15, r16               ; r[16] + carry
    mul  r17, r3                ; A[11]·A[3] → r[14]
    add  r4, r0                 ; r[14] + low
    adc  r22, r1                ; r[15] + high
    adc  r15, r16               ; r[16] + carry
    mul  r19, r11               ; A[12]·A[2] → r[14]
    add  r4, r0                 ; r[14] + low
    adc  r22, r1                ; r[15] + high
    adc  r15, r16               ; r[16] + carry
    mul  r18, r9                ; A[13]·A[1] → r[14]
    add  r4, r0                 ; r[14] + low
    adc  r22, r1                ; r[15] + high
    adc  r15, r16               ; r[16] + carry
    ldd  r26, Z+14              ; A[14]
    mul  r26, r12               ; A[14]·A[0] → r[14]
    add  r4, r0                 ; r[14] + low
    sts  scratch.spill+23, r4   ; r[14]
    adc  r22, r1                ; r[15] + high
    adc  r15, r16               ; r[16] + carry
    mul  r21, r6                ; A[8]·A[7] → r[15]
    clr  r4
    add  r22, r0                ; r[15] + low
    adc  r15, r1                ; r[16] + high
    adc  r4, r16                ; r[17] + carry
    mul  r10, r25               ; A[9]·A[6] → r[15]
    add  r22, r0                ; r[15] + low
    adc  r15, r1                ; r[16] + high
    adc  r4, r16                ; r[17] + carry
    mul  r2, r7                 ; A[10]·A[5] → r[15]
    add  r22, r0                ; r[15] + low
    adc  r15, r1                ; r[16] + high
    adc  r4, r16                ; r[17] + carry
    mul  r17, r20               ; A[11]·A[4] → r[15]
    add  r22, r0                ; r[15] + low
    adc  r15, r1                ; r[16] + high
    adc  r4, r16                ; r[17] + carry
    mul  r19, r3                ; A[12]·A[3] → r[15]
    add  r22, r0                ; r[15] + low
    adc  r15, r1                ; r[16] + high
    adc  r4, r16                ; r[17] + carry
    mul  r18, r11               ; A[13]·A[2] → r[15]
    add  r22, r0                ; r[15] + low
    adc  r15, r1                ; r[16] + high
    adc  r4, r16                ; r[17] + carry
    mul  r26, r9                ; A[14]·A[1] → r[15]
    add  r22, r0                ; r[15] + low
    adc  r15, r1                ; r[16] + high
    adc  r4, r16                ; r[17] + carry
    ldd  r23, Z+15              ; A[15]
    mul  r23, r12               ; A[15]·A[0] → r[15]
    add  r22, r0                ; r[15] + low
    sts  scratch.spill+24, r22  ; r[15]
    adc  r15, r1                ; r[16] + high
    adc  r4, r16                ; r[17] + carry
    mul  r10, r6                ; A[9]·A[7] → r[16]
    clr  r8
    add  r15, r0                ; r[16] + low
    adc  r4, r1                 ; r[17] + high
    adc  r8, r16                ; r[18] + carry
    mul  r2, r25                ; A[10]·A[6] → r[16]
    add  r15, r0                ; r[16] + low
    adc  r4, r1                 ; r[17] + high
    adc  r8, r16                ; r[18] + carry
    mul  r17, r7                ; A[11]·A[5] → r[16]
    add  r15, r0                ; r[16] + low
    adc  r4, r1                 ; r[17] + high
    adc  r8, r16                ; r[18] + carry
    mul  r19, r20               ; A[12]·A[4] → r[16]
    add  r15, r0                ; r[16] + low
    adc  r4, r1                 ; r[17] + high
    adc  r8, r16                ; r[18] + carry
    mul  r18, r3                ; A[13]·A[3] → r[16]
    add  r15, r0                ; r[16] + low
    adc  r4, r1                 ; r[17] + high
    adc  r8, r16                ; r[18] + carry
    mul  r26, r11               ; A[14]·A[2] → r[16]
    add  r15, r0                ; r[16] + low
    adc  r4, r1                 ; r[17] + high
    adc  r8, r16                ; r[18] + carry
    mul  r23, r9                ; A[15]·A[1] → r[16]
    add  r15, r0                ; r[16] + low
    adc  r4, r1                 ; r[17] + high
    adc  r8, r16                ; r[18] + carry
    ldd  r22, Z+16              ; A[16]
    mul  r22, r12               ; A[16]·A[0] → r[16]
    add  r15, r0                ; r[16] + low
    sts  scratch.spill+25, r15  ; r[16]
    adc  r4, r1                 ; r[17] + high
    adc  r8, r16                ; r[18] + carry
    mul  r10, r21               ; A[9]·A[8] → r[17]
    clr  r15
    add  r4, r0                 ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r15, r16               ; r[19] + carry
    mul  r2, r6                 ; A[10]·A[7] → r[17]
    add  r4, r0                 ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r15, r16               ; r[19] + carry
    mul  r17, r25               ; A[11]·A[6] → r[17]
    add  r4, r0                 ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r15, r16               ; r[19] + carry
    mul  r19, r7                ; A[12]·A[5] → r[17]
    add  r4, r0                 ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r15, r16               ; r[19] + carry
    mul  r18, r20               ; A[13]·A[4] → r[17]
    add  r4, r0                 ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r15, r16               ; r[19] + carry
    mul  r26, r3                ; A[14]·A[3] → r[17]
    add  r4, r0                 ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r15, r16               ; r[19] + carry
    mul  r23, r11               ; A[15]·A[2] → r[17]
    add  r4, r0                 ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r15, r16               ; r[19] + carry
    mul  r22, r9                ; A[16]·A[1] → r[17]
    add  r4, r0                 ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r15, r16               ; r[19] + carry
    ldd  r24, Z+17              ; A[17]
    mul  r24, r12               ; A[17]·A[0] → r[17]
    add  r4, r0                 ; r[17] + low
    sts  scratch.spill+26, r4   ; r[17]
    adc  r8, r1                 ; r[18] + high
    adc  r15, r16               ; r[19] + carry
    mul  r2, r21                ; A[10]·A[8] → r[18]
    clr  r4
    add  r8, r0                 ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r4, r16                ; r[20] + carry
    mul  r17, r6                ; A[11]·A[7] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r4, r16                ; r[20] + carry
    mul  r19, r25               ; A[12]·A[6] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r4, r16                ; r[20] + carry
    mul  r18, r7                ; A[13]·A[5] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r4, r16                ; r[20] + carry
    mul  r26, r20               ; A[14]·A[4] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r4, r16                ; r[20] + carry
    mul  r23, r3                ; A[15]·A[3] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r4, r16                ; r[20] + carry
    mul  r22, r11               ; A[16]·A[2] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r4, r16                ; r[20] + carry
    mul  r24, r9                ; A[17]·A[1] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r4, r16                ; r[20] + carry
    ldd  r13, Z+18              ; A[18]
    mul  r13, r12               ; A[18]·A[0] → r[18]
    add  r8, r0                 ; r[18] + low
    sts  scratch.spill+27, r8   ; r[18]
    adc  r15, r1                ; r[19] + high
    adc  r4, r16                ; r[20] + carry
    mul  r2, r10                ; A[10]·A[9] → r[19]
    clr  r8
    add  r15, r0                ; r[19] + low
    adc  r4, r1                 ; r[20] + high
    adc  r8, r16                ; r[21] + carry
    mul  r17, r21               ; A[11]·A[8] → r[19]
    add  r15, r0                ; r[19] + low
    adc  r4, r1                 ; r[20] + high
    adc  r8, r16                ; r[21] + carry
    mul  r19, r6                ; A[12]·A[7] → r[19]
    add  r15, r0                ; r[19] + low
    adc  r4, r1                 ; r[20] + high
    adc  r8, r16                ; r[21] + carry
    mul  r18, r25               ; A[13]·A[6] → r[19]
    add  r15, r0                ; r[19] + low
    adc  r4, r1                 ; r[20] + high
    adc  r8, r16                ; r[21] + carry
    mul  r26, r7                ; A[14]·A[5] → r[19]
    add  r15, r0                ; r[19] + low
    adc  r4, r1                 ; r[20] + high
    adc  r8, r16                ; r[21] + carry
    mul  r23, r20               ; A[15]·A[4] → r[19]
    add  r15, r0                ; r[19] + low
    adc  r4, r1                 ; r[20] + high
    adc  r8, r16                ; r[21] + carry
    mul  r22, r3                ; A[16]·A[3] → r[19]
    add  r15, r0                ; r[19] + low
    adc  r4, r1                 ; r[20] + high
    adc  r8, r16                ; r[21] + carry
    mul  r24, r11               ; A[17]·A[2] → r[19]
    add  r15, r0                ; r[19] + low
    adc  r4, r1                 ; r[20] + high
    adc  r8, r16                ; r[21] + carry
    mul  r13, r9                ; A[18]·A[1] → r[19]
    add  r15, r0                ; r[19] + low
    adc  r4, r1                 ; r[20] + high
    adc  r8, r16                ; r[21] + carry
    ldd  r5, Z+19               ; A[19]
    mul  r5, r12                ; A[19]·A[0] → r[19]
    add  r15, r0                ; r[19] + low
    sts  scratch.spill+28, r15  ; r[19]
    adc  r4, r1                 ; r[20] + high
    adc  r8, r16                ; r[21] + carry
    mul  r17, r10               ; A[11]·A[9] → r[20]
    clr  r27
    add  r4, r0                 ; r[20] + low
    adc  r8, r1                 ; r[21] + high
    adc  r27, r16               ; r[22] + carry
    mul  r19, r21               ; A[12]·A[8] → r[20]
    add  r4, r0                 ; r[20] + low
    adc  r8, r1                 ; r[21] + high
    adc  r27, r16               ; r[22] + carry
    mul  r18, r6                ; A[13]·A[7] → r[20]
    add  r4, r0                 ; r[20] + low
    adc  r8, r1                 ; r[21] + high
    adc  r27, r16               ; r[22] + carry
    mul  r26, r25               ; A[14]·A[6] → r[20]
    add  r4, r0                 ; r[20] + low
    adc  r8, r1                 ; r[21] + high
    adc  r27, r16               ; r[22] + carry
    mul  r23, r7                ; A[15]·A[5] → r[20]
    add  r4, r0                 ; r[20] + low
    adc  r8, r1                 ; r[21] + high
    adc  r27, r16               ; r[22] + carry
    mul  r22, r20               ; A[16]·A[4] → r[20]
    add  r4, r0                 ; r[20] + low
    adc  r8, r1                 ; r[21] + high
    adc  r27, r16               ; r[22] + carry
    mul  r24, r3                ; A[17]·A[3] → r[20]
    add  r4, r0                 ; r[20] + low
    adc  r8, r1                 ; r[21] + high
    adc  r27, r16               ; r[22] + carry
    mul  r13, r11               ; A[18]·A[2] → r[20]
    add  r4, r0                 ; r[20] + low
    adc  r8, r1                 ; r[21] + high
    adc  r27, r16               ; r[22] + carry
    mul  r5, r9                 ; A[19]·A[1] → r[20]
    add  r4, r0                 ; r[20] + low
    adc  r8, r1                 ; r[21] + high
    adc  r27, r16               ; r[22] + carry
    ldd  r29, Z+20              ; A[20]
    mul  r29, r12               ; A[20]·A[0] → r[20]
    add  r4, r0                 ; r[20] + low
    sts  scratch.spill+29, r4   ; r[20]
    adc  r8, r1                 ; r[21] + high
    adc  r27, r16               ; r[22] + carry
    mul  r17, r2                ; A[11]·A[10] → r[21]
    clr  r4
    add  r8, r0                 ; r[21] + low
    adc  r27, r1                ; r[22] + high
    adc  r4, r16                ; r[23] + carry
    mul  r19, r10               ; A[12]·A[9] → r[21]
    add  r8, r0                 ; r[21] + low
    adc  r27, r1                ; r[22] + high
    adc  r4, r16                ; r[23] + carry
    mul  r18, r21               ; A[13]·A[8] → r[21]
    add  r8, r0                 ; r[21] + low
    adc  r27, r1                ; r[22] + high
    adc  r4, r16                ; r[23] + carry
    mul  r26, r6                ; A[14]·A[7] → r[21]
    add  r8, r0                 ; r[21] + low
    adc  r27, r1                ; r[22] + high
    adc  r4, r16                ; r[23] + carry
    mul  r23, r25               ; A[15]·A[6] → r[21]
    add  r8, r0                 ; r[21] + low
    adc  r27, r1                ; r[22] + high
    adc  r4, r16                ; r[23] + carry
    mul  r22, r7                ; A[16]·A[5] → r[21]
    add  r8, r0                 ; r[21] + low
    adc  r27, r1                ; r[22] + high
    adc  r4, r16                ; r[23] + carry
    mul  r24, r20               ; A[17]·A[4] → r[21]
    add  r8, r0                 ; r[21] + low
    adc  r27, r1                ; r[22] + high
    adc  r4, r16                ; r[23] + carry
    mul  r13, r3                ; A[18]·A[3] → r[21]
    add  r8, r0                 ; r[21] + low
    adc  r27, r1                ; r[22] + high
    adc  r4, r16                ; r[23] + carry
    mul  r5, r11                ; A[19]·A[2] → r[21]
    add  r8, r0                 ; r[21] + low
    adc  r27, r1                ; r[22] + high
    adc  r4, r16                ; r[23] + carry
    mul  r29, r9                ; A[20]·A[1] → r[21]
    add  r8, r0                 ; r[21] + low
    adc  r27, r1                ; r[22] + high
    adc  r4, r16                ; r[23] + carry
    ldd  r15, Z+21              ; A[21]
    mul  r15, r12               ; A[21]·A[0] → r[21]
    add  r8, r0                 ; r[21] + low
    sts  scratch.spill+30, r8   ; r[21]
    adc  r27, r1                ; r[22] + high
    adc  r4, r16                ; r[23] + carry
    mul  r19, r2                ; A[12]·A[10] → r[22]
    clr  r8
    add  r27, r0                ; r[22] + low
    adc  r4, r1                 ; r[23] + high
    adc  r8, r16                ; r[24] + carry
    mul  r18, r10               ; A[13]·A[9] → r[22]
    add  r27, r0                ; r[22] + low
    adc  r4, r1                 ; r[23] + high
    adc  r8, r16                ; r[24] + carry
    mul  r26, r21               ; A[14]·A[8] → r[22]
    add  r27, r0                ; r[22] + low
    adc  r4, r1                 ; r[23] + high
    adc  r8, r16                ; r[24] + carry
    mul  r23, r6                ; A[15]·A[7] → r[22]
    add  r27, r0                ; r[22] + low
    adc  r4, r1                 ; r[23] + high
    adc  r8, r16                ; r[24] + carry
    mul  r22, r25               ; A[16]·A[6] → r[22]
    add  r27, r0                ; r[22] + low
    adc  r4, r1                 ; r[23] + high
    adc  r8, r16                ; r[24] + carry
    mul  r24, r7                ; A[17]·A[5] → r[22]
    add  r27, r0                ; r[22] + low
    adc  r4, r1                 ; r[23] + high
    adc  r8, r16                ; r[24] + carry
    mul  r13, r20               ; A[18]·A[4] → r[22]
    add  r27, r0                ; r[22] + low
    adc  r4, r1                 ; r[23] + high
    adc  r8, r16                ; r[24] + carry
    mul  r5, r3                 ; A[19]·A[3] → r[22]
    add  r27, r0                ; r[22] + low
    adc  r4, r1                 ; r[23] + high
    adc  r8, r16                ; r[24] + carry
    mul  r29, r11               ; A[20]·A[2] → r[22]
    add  r27, r0                ; r[22] + low
    adc  r4, r1                 ; r[23] + high
    adc  r8, r16                ; r[24] + carry
    mul  r15, r9                ; A[21]·A[1] → r[22]
    add  r27, r0                ; r[22] + low
    adc  r4, r1                 ; r[23] + high
    adc  r8, r16                ; r[24] + carry
    ldd  r14, Z+22              ; A[22]
    mul  r14, r12               ; A[22]·A[0] → r[22]
    add  r27, r0                ; r[22] + low
    sts  scratch.spill+31, r27  ; r[22]
    adc  r4, r1                 ; r[23] + high
    adc  r8, r16                ; r[24] + carry
    mul  r19, r17               ; A[12]·A[11] → r[23]
    clr  r27
    add  r4, r0                 ; r[23] + low
    adc  r8, r1                 ; r[24] + high
    adc  r27, r16               ; r[25] + carry
    mul  r18, r2                ; A[13]·A[10] → r[23]
    add  r4, r0                 ; r[23] + low
    adc  r8, r1                 ; r[24] + high
    adc  r27, r16               ; r[25] + carry
    mul  r26, r10               ; A[14]·A[9] → r[23]
    add  r4, r0                 ; r[23] + low
    adc  r8, r1                 ; r[24] + high
    adc  r27, r16               ; r[25] + carry
    mul  r23, r21               ; A[15]·A[8] → r[23]
    add  r4, r0                 ; r[23] + low
    adc  r8, r1                 ; r[24] + high
    adc  r27, r16               ; r[25] + carry
    mul  r22, r6                ; A[16]·A[7] → r[23]
    add  r4, r0                 ; r[23] + low
    adc  r8, r1                 ; r[24] + high
    adc  r27, r16               ; r[25] + carry
    mul  r24, r25               ; A[17]·A[6] → r[23]
    add  r4, r0                 ; r[23] + low
    adc  r8, r1                 ; r[24] + high
    adc  r27, r16               ; r[25] + carry
    mul  r13, r7                ; A[18]·A[5] → r[23]
    add  r4, r0                 ; r[23] + low
    adc  r8, r1                 ; r[24] + high
    adc  r27, r16               ; r[25] + carry
    mul  r5, r20                ; A[19]·A[4] → r[23]
    add  r4, r0                 ; r[23] + low
    adc  r8, r1                 ; r[24] + high
    adc  r27, r16               ; r[25] + carry
    mul  r29, r3                ; A[20]·A[3] → r[23]
    add  r4, r0                 ; r[23] + low
    adc  r8, r1                 ; r[24] + high
    adc  r27, r16               ; r[25] + carry
    mul  r15, r11               ; A[21]·A[2] → r[23]
    add  r4, r0                 ; r[23] + low
    adc  r8, r1                 ; r[24] + high
    adc  r27, r16               ; r[25] + carry
    mul  r14, r9                ; A[22]·A[1] → r[23]
    add  r4, r0                 ; r[23] + low
    adc  r8, r1                 ; r[24] + high
    adc  r27, r16               ; r[25] + carry
    ldd  r30, Z+23              ; A[23]
    mul  r30, r12               ; A[23]·A[0] → r[23]
    add  r4, r0                 ; r[23] + low
    sts  scratch.spill+32, r4   ; r[23]
    adc  r8, r1                 ; r[24] + high
    adc  r27, r16               ; r[25] + carry
    clr  r4
    add  r28, r8                ; r[24] + r[24]
    lds  r8, scratch.spill+3    ; r[25]
    adc  r27, r8                ; r[25] + r[25]
    adc  r4, r16                ; r[26] + carry
    mul  r18, r17               ; A[13]·A[11] → r[24]
    add  r28, r0                ; r[24] + low
    adc  r27, r1                ; r[25] + high
    adc  r4, r16                ; r[26] + carry
    mul  r26, r2                ; A[14]·A[10] → r[24]
    add  r28, r0                ; r[24] + low
    adc  r27, r1                ; r[25] + high
    adc  r4, r16                ; r[26] + carry
    mul  r23, r10               ; A[15]·A[9] → r[24]
    add  r28, r0                ; r[24] + low
    adc  r27, r1                ; r[25] + high
    adc  r4, r16                ; r[26] + carry
    mul  r22, r21               ; A[16]·A[8] → r[24]
    add  r28, r0                ; r[24] + low
    adc  r27, r1                ; r[25] + high
    adc  r4, r16                ; r[26] + carry
    mul  r24, r6                ; A[17]·A[7] → r[24]
    add  r28, r0                ; r[24] + low
    adc  r27, r1                ; r[25] + high
    adc  r4, r16                ; r[26] + carry
    mul  r13, r25               ; A[18]·A[6] → r[24]
    add  r28, r0                ; r[24] + low
    adc  r27, r1                ; r[25] + high
    adc  r4, r16                ; r[26] + carry
    mul  r5, r7                 ; A[19]·A[5] → r[24]
    add  r28, r0                ; r[24] + low
    adc  r27, r1                ; r[25] + high
    adc  r4, r16                ; r[26] + carry
    mul  r29, r20               ; A[20]·A[4] → r[24]
    add  r28, r0                ; r[24] + low
    adc  r27, r1                ; r[25] + high
    adc  r4, r16                ; r[26] + carry
    mul  r15, r3                ; A[21]·A[3] → r[24]
    add  r28, r0                ; r[24] + low
    adc  r27, r1                ; r[25] + high
    adc  r4, r16                ; r[26] + carry
    mul  r14, r11               ; A[22]·A[2] → r[24]
    add  r28, r0                ; r[24] + low
    adc  r27, r1                ; r[25] + high
    adc  r4, r16                ; r[26] + carry
    mul  r30, r9                ; A[23]·A[1] → r[24]
    add  r28, r0                ; r[24] + low
    sts  scratch.spill+3, r28   ; r[24]
    adc  r27, r1                ; r[25] + high
    adc  r4, r16                ; r[26] + carry
    mul  r18, r19               ; A[13]·A[12] → r[25]
    clr  r8
    add  r27, r0                ; r[25] + low
    adc  r4, r1                 ; r[26] + high
    adc  r8, r16                ; r[27] + carry
    mul  r26, r17               ; A[14]·A[11] → r[25]
    add  r27, r0                ; r[25] + low
    adc  r4, r1                 ; r[26] + high
    adc  r8, r16                ; r[27] + carry
    mul  r23, r2                ; A[15]·A[10] → r[25]
    add  r27, r0                ; r[25] + low
    adc  r4, r1                 ; r[26] + high
    adc  r8, r16                ; r[27] + carry
    mul  r22, r10               ; A[16]·A[9] → r[25]
    add  r27, r0                ; r[25] + low
    adc  r4, r1                 ; r[26] + high
    adc  r8, r16                ; r[27] + carry
    mul  r24, r21               ; A[17]·A[8] → r[25]
    add  r27, r0                ; r[25] + low
    adc  r4, r1                 ; r[26] + high
    adc  r8, r16                ; r[27] + carry
    mul  r13, r6                ; A[18]·A[7] → r[25]
    add  r27, r0                ; r[25] + low
    adc  r4, r1                 ; r[26] + high
    adc  r8, r16                ; r[27] + carry
    mul  r5, r25                ; A[19]·A[6] → r[25]
    add  r27, r0                ; r[25] + low
    adc  r4, r1                 ; r[26] + high
    adc  r8, r16                ; r[27] + carry
    mul  r29, r7                ; A[20]·A[5] → r[25]
    add  r27, r0                ; r[25] + low
    adc  r4, r1                 ; r[26] + high
    adc  r8, r16                ; r[27] + carry
    mul  r15, r20               ; A[21]·A[4] → r[25]
    add  r27, r0                ; r[25] + low
    adc  r4, r1                 ; r[26] + high
    adc  r8, r16                ; r[27] + carry
    mul  r14, r3                ; A[22]·A[3] → r[25]
    add  r27, r0                ; r[25] + low
    adc  r4, r1                 ; r[26] + high
    adc  r8, r16                ; r[27] + carry
    mul  r30, r11               ; A[23]·A[2] → r[25]
    add  r27, r0                ; r[25] + low
    adc  r4, r1                 ; r[26] + high
    adc  r8, r16                ; r[27] + carry
    mov  r12, r30               ; A[23]
    lds  r30, scratch.spill+2   ; pointer to A
    ldd  r28, Z+24              ; A[24]
    mul  r28, r9                ; A[24]·A[1] → r[25]
    add  r27, r0                ; r[25] + low
    sts  scratch.spill+2, r27   ; r[25]
    adc  r4, r1                 ; r[26] + high
    adc  r8, r16                ; r[27] + carry
    clr  r27
    lds  r0, scratch.spill+4    ; r[26]
    add  r4, r0                 ; r[26] + r[26]
    lds  r0, scratch.spill+5    ; r[27]
    adc  r8, r0                 ; r[27] + r[27]
    adc  r27, r16               ; r[28] + carry
    mul  r26, r19               ; A[14]·A[12] → r[26]
    add  r4, r0                 ; r[26] + low
    adc  r8, r1                 ; r[27] + high
    adc  r27, r16               ; r[28] + carry
    mul  r23, r17               ; A[15]·A[11] → r[26]
    add  r4, r0                 ; r[26] + low
    adc  r8, r1                 ; r[27] + high
    adc  r27, r16               ; r[28] + carry
    mul  r22, r2                ; A[16]·A[10] → r[26]
    add  r4, r0                 ; r[26] + low
    adc  r8, r1                 ; r[27] + high
    adc  r27, r16               ; r[28] + carry
    mul  r24, r10               ; A[17]·A[9] → r[26]
    add  r4, r0                 ; r[26] + low
    adc  r8, r1                 ; r[27] + high
    adc  r27, r16               ; r[28] + carry
    mul  r13, r21               ; A[18]·A[8] → r[26]
    add  r4, r0                 ; r[26] + low
    adc  r8, r1                 ; r[27] + high
    adc  r27, r16               ; r[28] + carry
    mul  r5, r6                 ; A[19]·A[7] → r[26]
    add  r4, r0                 ; r[26] + low
    adc  r8, r1                 ; r[27] + high
    adc  r27, r16               ; r[28] + carry
    mul  r29, r25               ; A[20]·A[6] → r[26]
    add  r4, r0                 ; r[26] + low
    adc  r8, r1                 ; r[27] + high
    adc  r27, r16               ; r[28] + carry
    mul  r15, r7                ; A[21]·A[5] → r[26]
    add  r4, r0                 ; r[26] + low
    adc  r8, r1                 ; r[27] + high
    adc  r27, r16               ; r[28] + carry
    mul  r14, r20               ; A[22]·A[4] → r[26]
    add  r4, r0                 ; r[26] + low
    adc  r8, r1                 ; r[27] + high
    adc  r27, r16               ; r[28] + carry
    mul  r12, r3                ; A[23]·A[3] → r[26]
    add  r4, r0                 ; r[26] + low
    adc  r8, r1                 ; r[27] + high
    adc  r27, r16               ; r[28] + carry
    mul  r28, r11               ; A[24]·A[2] → r[26]
    add  r4, r0                 ; r[26] + low
    sts  scratch.spill+4, r4    ; r[26]
    adc  r8, r1                 ; r[27] + high
    adc  r27, r16               ; r[28] + carry
    mul  r26, r18               ; A[14]·A[13] → r[27]
    clr  r4
    add  r8, r0                 ; r[27] + low
    adc  r27, r1                ; r[28] + high
    adc  r4, r16                ; r[29] + carry
    mul  r23, r19               ; A[15]·A[12] → r[27]
    add  r8, r0                 ; r[27] + low
    adc  r27, r1                ; r[28] + high
    adc  r4, r16                ; r[29] + carry
    mul  r22, r17               ; A[16]·A[11] → r[27]
    add  r8, r0                 ; r[27] + low
    adc  r27, r1                ; r[28] + high
    adc  r4, r16                ; r[29] + carry
    mul  r24, r2                ; A[17]·A[10] → r[27]
    add  r8, r0                 ; r[27] + low
    adc  r27, r1                ; r[28] + high
    adc  r4, r16                ; r[29] + carry
    mul  r13, r10               ; A[18]·A[9] → r[27]
    add  r8, r0                 ; r[27] + low
    adc  r27, r1                ; r[28] + high
    adc  r4, r16                ; r[29] + carry
    mul  r5, r21                ; A[19]·A[8] → r[27]
    add  r8, r0                 ; r[27] + low
    adc  r27, r1                ; r[28] + high
    adc  r4, r16                ; r[29] + carry
    mul  r29, r6                ; A[20]·A[7] → r[27]
    add  r8, r0                 ; r[27] + low
    adc  r27, r1                ; r[28] + high
    adc  r4, r16                ; r[29] + carry
    mul  r15, r25               ; A[21]·A[6] → r[27]
    add  r8, r0                 ; r[27] + low
    adc  r27, r1                ; r[28] + high
    adc  r4, r16                ; r[29] + carry
    mul  r14, r7                ; A[22]·A[5] → r[27]
    add  r8, r0                 ; r[27] + low
    adc  r27, r1                ; r[28] + high
    adc  r4, r16                ; r[29] + carry
    mul  r12, r20               ; A[23]·A[4] → r[27]
    add  r8, r0                 ; r[27] + low
    adc  r27, r1                ; r[28] + high
    adc  r4, r16                ; r[29] + carry
    mul  r28, r3                ; A[24]·A[3] → r[27]
    add  r8, r0                 ; r[27] + low
    adc  r27, r1                ; r[28] + high
    adc  r4, r16                ; r[29] + carry
    ldd  r9, Z+25               ; A[25]
    mul  r9, r11                ; A[25]·A[2] → r[27]
    add  r8, r0                 ; r[27] + low
    sts  scratch.spill+5, r8    ; r[27]
    adc  r27, r1                ; r[28] + high
    adc  r4, r16                ; r[29] + carry
    clr  r11
    lds  r0, scratch.spill+6    ; r[28]
    add  r27, r0                ; r[28] + r[28]
    lds  r0, scratch.spill+7    ; r[29]
    adc  r4, r0                 ; r[29] + r[29]
    adc  r11, r16               ; r[30] + carry
    mul  r23, r18               ; A[15]·A[13] → r[28]
    add  r27, r0                ; r[28] + low
    adc  r4, r1                 ; r[29] + high
    adc  r11, r16               ; r[30] + carry
    mul  r22, r19               ; A[16]·A[12] → r[28]
    add  r27, r0                ; r[28] + low
    adc  r4, r1                 ; r[29] + high
    adc  r11, r16               ; r[30] + carry
    mul  r24, r17               ; A[17]·A[11] → r[28]
    add  r27, r0                ; r[28] + low
    adc  r4, r1                 ; r[29] + high
    adc  r11, r16               ; r[30] + carry
    mul  r13, r2                ; A[18]·A[10] → r[28]
    add  r27, r0                ; r[28] + low
    adc  r4, r1                 ; r[29] + high
    adc  r11, r16               ; r[30] + carry
    mul  r5, r10                ; A[19]·A[9] → r[28]
    add  r27, r0                ; r[28] + low
    adc  r4, r1                 ; r[29] + high
    adc  r11, r16               ; r[30] + carry
    mul  r29, r21               ; A[20]·A[8] → r[28]
    add  r27, r0                ; r[28] + low
    adc  r4, r1                 ; r[29] + high
    adc  r11, r16               ; r[30] + carry
    mul  r15, r6                ; A[21]·A[7] → r[28]
    add  r27, r0                ; r[28] + low
    adc  r4, r1                 ; r[29] + high
    adc  r11, r16               ; r[30] + carry
    mul  r14, r25               ; A[22]·A[6] → r[28]
    add  r27, r0                ; r[28] + low
    adc  r4, r1                 ; r[29] + high
    adc  r11, r16               ; r[30] + carry
    mul  r12, r7                ; A[23]·A[5] → r[28]
    add  r27, r0                ; r[28] + low
    adc  r4, r1                 ; r[29] + high
    adc  r11, r16               ; r[30] + carry
    mul  r28, r20               ; A[24]·A[4] → r[28]
    add  r27, r0                ; r[28] + low
    adc  r4, r1                 ; r[29] + high
    adc  r11, r16               ; r[30] + carry
    mul  r9, r3                 ; A[25]·A[3] → r[28]
    add  r27, r0                ; r[28] + low
    sts  scratch.spill+6, r27   ; r[28]
    adc  r4, r1                 ; r[29] + high
    adc  r11, r16               ; r[30] + carry
    mul  r23, r26               ; A[15]·A[14] → r[29]
    clr  r27
    add  r4, r0                 ; r[29] + low
    adc  r11, r1                ; r[30] + high
    adc  r27, r16               ; r[31] + carry
    mul  r22, r18               ; A[16]·A[13] → r[29]
    add  r4, r0                 ; r[29] + low
    adc  r11, r1                ; r[30] + high
    adc  r27, r16               ; r[31] + carry
    mul  r24, r19               ; A[17]·A[12] → r[29]
    add  r4, r0                 ; r[29] + low
    adc  r11, r1                ; r[30] + high
    adc  r27, r16               ; r[31] + carry
    mul  r13, r17               ; A[18]·A[11] → r[29]
    add  r4, r0                 ; r[29] + low
    adc  r11, r1                ; r[30] + high
    adc  r27, r16               ; r[31] + carry
    mul  r5, r2                 ; A[19]·A[10] → r[29]
    add  r4, r0                 ; r[29] + low
    adc  r11, r1                ; r[30] + high
    adc  r27, r16               ; r[31] + carry
    mul  r29, r10               ; A[20]·A[9] → r[29]
    add  r4, r0                 ; r[29] + low
    adc  r11, r1                ; r[30] + high
    adc  r27, r16               ; r[31] + carry
    mul  r15, r21               ; A[21]·A[8] → r[29]
    add  r4, r0                 ; r[29] + low
    adc  r11, r1                ; r[30] + high
    adc  r27, r16               ; r[31] + carry
    mul  r14, r6                ; A[22]·A[7] → r[29]
    add  r4, r0                 ; r[29] + low
    adc  r11, r1                ; r[30] + high
    adc  r27, r16               ; r[31] + carry
    mul  r12, r25               ; A[23]·A[6] → r[29]
    add  r4, r0                 ; r[29] + low
    adc  r11, r1                ; r[30] + high
    adc  r27, r16               ; r[31] + carry
    mul  r28, r7                ; A[24]·A[5] → r[29]
    add  r4, r0                 ; r[29] + low
    adc  r11, r1                ; r[30] + high
    adc  r27, r16               ; r[31] + carry
    mul  r9, r20                ; A[25]·A[4] → r[29]
    add  r4, r0                 ; r[29] + low
    adc  r11, r1                ; r[30] + high
    adc  r27, r16               ; r[31] + carry
    ldd  r8, Z+26               ; A[26]
    mul  r8, r3                 ; A[26]·A[3] → r[29]
    add  r4, r0                 ; r[29] + low
    sts  scratch.spill+7, r4    ; r[29]
    adc  r11, r1                ; r[30] + high
    adc  r27, r16               ; r[31] + carry
    clr  r3
    lds  r0, scratch.spill+8    ; r[30]
    add  r11, r0                ; r[30] + r[30]
    lds  r0, scratch.spill+9    ; r[31]
    adc  r27, r0                ; r[31] + r[31]
    adc  r3, r16                ; r[32] + carry
    mul  r22, r26               ; A[16]·A[14] → r[30]
    add  r11, r0                ; r[30] + low
    adc  r27, r1                ; r[31] + high
    adc  r3, r16                ; r[32] + carry
    mul  r24, r18               ; A[17]·A[13] → r[30]
    add  r11, r0                ; r[30] + low
    adc  r27, r1                ; r[31] + high
    adc  r3, r16                ; r[32] + carry
    mul  r13, r19               ; A[18]·A[12] → r[30]
    add  r11, r0                ; r[30] + low
    adc  r27, r1                ; r[31] + high
    adc  r3, r16                ; r[32] + carry
    mul  r5, r17                ; A[19]·A[11] → r[30]
    add  r11, r0                ; r[30] + low
    adc  r27, r1                ; r[31] + high
    adc  r3, r16                ; r[32] + carry
    mul  r29, r2                ; A[20]·A[10] → r[30]
    add  r11, r0                ; r[30] + low
    adc  r27, r1                ; r[31] + high
    adc  r3, r16                ; r[32] + carry
    mul  r15, r10               ; A[21]·A[9] → r[30]
    add  r11, r0                ; r[30] + low
    adc  r27, r1                ; r[31] + high
    adc  r3, r16                ; r[32] + carry
    mul  r14, r21               ; A[22]·A[8] → r[30]
    add  r11, r0                ; r[30] + low
    adc  r27, r1                ; r[31] + high
    adc  r3, r16                ; r[32] + carry
    mul  r12, r6                ; A[23]·A[7] → r[30]
    add  r11, r0                ; r[30] + low
    adc  r27, r1                ; r[31] + high
    adc  r3, r16                ; r[32] + carry
    mul  r28, r25               ; A[24]·A[6] → r[30]
    add  r11, r0                ; r[30] + low
    adc  r27, r1                ; r[31] + high
    adc  r3, r16                ; r[32] + carry
    mul  r9, r7                 ; A[25]·A[5] → r[30]
    add  r11, r0                ; r[30] + low
    adc  r27, r1                ; r[31] + high
    adc  r3, r16                ; r[32] + carry
    mul  r8, r20                ; A[26]·A[4] → r[30]
    add  r11, r0                ; r[30] + low
    sts  scratch.spill+8, r11   ; r[30]
    adc  r27, r1                ; r[31] + high
    adc  r3, r16                ; r[32] + carry
    mul  r22, r23               ; A[16]·A[15] → r[31]
    clr  r11
    add  r27, r0                ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r11, r16               ; r[33] + carry
    mul  r24, r26               ; A[17]·A[14] → r[31]
    add  r27, r0                ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r11, r16               ; r[33] + carry
    mul  r13, r18               ; A[18]·A[13] → r[31]
    add  r27, r0                ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r11, r16               ; r[33] + carry
    mul  r5, r19                ; A[19]·A[12] → r[31]
    add  r27, r0                ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r11, r16               ; r[33] + carry
    mul  r29, r17               ; A[20]·A[11] → r[31]
    add  r27, r0                ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r11, r16               ; r[33] + carry
    mul  r15, r2                ; A[21]·A[10] → r[31]
    add  r27, r0                ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r11, r16               ; r[33] + carry
    mul  r14, r10               ; A[22]·A[9] → r[31]
    add  r27, r0                ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r11, r16               ; r[33] + carry
    mul  r12, r21               ; A[23]·A[8] → r[31]
    add  r27, r0                ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r11, r16               ; r[33] + carry
    mul  r28, r6                ; A[24]·A[7] → r[31]
    add  r27, r0                ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r11, r16               ; r[33] + carry
    mul  r9, r25                ; A[25]·A[6] → r[31]
    add  r27, r0                ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r11, r16               ; r[33] + carry
    mul  r8, r7                 ; A[26]·A[5] → r[31]
    add  r27, r0                ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r11, r16               ; r[33] + carry
    ldd  r4, Z+27               ; A[27]
    mul  r4, r20                ; A[27]·A[4] → r[31]
    add  r27, r0                ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r11, r16               ; r[33] + carry
    mul  r24, r23               ; A[17]·A[15] → r[32]
    clr  r20
    add  r3, r0                 ; r[32] + low
    adc  r11, r1                ; r[33] + high
    adc  r20, r16               ; r[34] + carry
    mul  r13, r26               ; A[18]·A[14] → r[32]
    add  r3, r0                 ; r[32] + low
    adc  r11, r1                ; r[33] + high
    adc  r20, r16               ; r[34] + carry
    mul  r5, r18                ; A[19]·A[13] → r[32]
    add  r3, r0                 ; r[32] + low
    adc  r11, r1                ; r[33] + high
    adc  r20, r16               ; r[34] + carry
    mul  r29, r19               ; A[20]·A[12] → r[32]
    add  r3, r0                 ; r[32] + low
    adc  r11, r1                ; r[33] + high
    adc  r20, r16               ; r[34] + carry
    mul  r15, r17               ; A[21]·A[11] → r[32]
    add  r3, r0                 ; r[32] + low
    adc  r11, r1                ; r[33] + high
    adc  r20, r16               ; r[34] + carry
    mul  r14, r2                ; A[22]·A[10] → r[32]
    add  r3, r0                 ; r[32] + low
    adc  r11, r1                ; r[33] + high
    adc  r20, r16               ; r[34] + carry
    mul  r12, r10               ; A[23]·A[9] → r[32]
    add  r3, r0                 ; r[32] + low
    adc  r11, r1                ; r[33] + high
    adc  r20, r16               ; r[34] + carry
    mul  r28, r21               ; A[24]·A[8] → r[32]
    add  r3, r0                 ; r[32] + low
    adc  r11, r1                ; r[33] + high
    adc  r20, r16               ; r[34] + carry
    mul  r9, r6                 ; A[25]·A[7] → r[32]
    add  r3, r0                 ; r[32] + low
    adc  r11, r1                ; r[33] + high
    adc  r20, r16               ; r[34] + carry
    mul  r8, r25                ; A[26]·A[6] → r[32]
    add  r3, r0                 ; r[32] + low
    adc  r11, r1                ; r[33] + high
    adc  r20, r16               ; r[34] + carry
    mul  r4, r7                 ; A[27]·A[5] → r[32]
    add  r3, r0                 ; r[32] + low
    adc  r11, r1                ; r[33] + high
    adc  r20, r16               ; r[34] + carry
    mul  r24, r22               ; A[17]·A[16] → r[33]
    clr  r7
    add  r11, r0                ; r[33] + low
    adc  r20, r1                ; r[34] + high
    adc  r7, r16                ; r[35] + carry
    mul  r13, r23               ; A[18]·A[15] → r[33]
    add  r11, r0                ; r[33] + low
    adc  r20, r1                ; r[34] + high
    adc  r7, r16                ; r[35] + carry
    mul  r5, r26                ; A[19]·A[14] → r[33]
    add  r11, r0                ; r[33] + low
    adc  r20, r1                ; r[34] + high
    adc  r7, r16                ; r[35] + carry
    mul  r29, r18               ; A[20]·A[13] → r[33]
    add  r11, r0                ; r[33] + low
    adc  r20, r1                ; r[34] + high
    adc  r7, r16                ; r[35] + carry
    mul  r15, r19               ; A[21]·A[12] → r[33]
    add  r11, r0                ; r[33] + low
    adc  r20, r1                ; r[34] + high
    adc  r7, r16                ; r[35] + carry
    mul  r14, r17               ; A[22]·A[11] → r[33]
    add  r11, r0                ; r[33] + low
    adc  r20, r1                ; r[34] + high
    adc  r7, r16                ; r[35] + carry
    mul  r12, r2                ; A[23]·A[10] → r[33]
    add  r11, r0                ; r[33] + low
    adc  r20, r1                ; r[34] + high
    adc  r7, r16                ; r[35] + carry
    mul  r28, r10               ; A[24]·A[9] → r[33]
    add  r11, r0                ; r[33] + low
    adc  r20, r1                ; r[34] + high
    adc  r7, r16                ; r[35] + carry
    mul  r9, r21                ; A[25]·A[8] → r[33]
    add  r11, r0                ; r[33] + low
    adc  r20, r1                ; r[34] + high
    adc  r7, r16                ; r[35] + carry
    mul  r8, r6                 ; A[26]·A[7] → r[33]
    add  r11, r0                ; r[33] + low
    adc  r20, r1                ; r[34] + high
    adc  r7, r16                ; r[35] + carry
    mul  r4, r25                ; A[27]·A[6] → r[33]
    add  r11, r0                ; r[33] + low
    adc  r20, r1                ; r[34] + high
    adc  r7, r16                ; r[35] + carry
    mul  r13, r22               ; A[18]·A[16] → r[34]
    clr  r25
    add  r20, r0                ; r[34] + low
    adc  r7, r1                 ; r[35] + high
    adc  r25, r16               ; r[36] + carry
    mul  r5, r23                ; A[19]·A[15] → r[34]
    add  r20, r0                ; r[34] + low
    adc  r7, r1                 ; r[35] + high
    adc  r25, r16               ; r[36] + carry
    mul  r29, r26               ; A[20]·A[14] → r[34]
    add  r20, r0                ; r[34] + low
    adc  r7, r1                 ; r[35] + high
    adc  r25, r16               ; r[36] + carry
    mul  r15, r18               ; A[21]·A[13] → r[34]
    add  r20, r0                ; r[34] + low
    adc  r7, r1                 ; r[35] + high
    adc  r25, r16               ; r[36] + carry
    mul  r14, r19               ; A[22]·A[12] → r[34]
    add  r20, r0                ; r[34] + low
    adc  r7, r1                 ; r[35] + high
    adc  r25, r16               ; r[36] + carry
    mul  r12, r17               ; A[23]·A[11] → r[34]
    add  r20, r0                ; r[34] + low
    adc  r7, r1                 ; r[35] + high
    adc  r25, r16               ; r[36] + carry
    mul  r28, r2                ; A[24]·A[10] → r[34]
    add  r20, r0                ; r[34] + low
    adc  r7, r1                 ; r[35] + high
    adc  r25, r16               ; r[36] + carry
    mul  r9, r10                ; A[25]·A[9] → r[34]
    add  r20, r0                ; r[34] + low
    adc  r7, r1                 ; r[35] + high
    adc  r25, r16               ; r[36] + carry
    mul  r8, r21                ; A[26]·A[8] → r[34]
    add  r20, r0                ; r[34] + low
    adc  r7, r1                 ; r[35] + high
    adc  r25, r16               ; r[36] + carry
    mul  r4, r6                 ; A[27]·A[7] → r[34]
    add  r20, r0                ; r[34] + low
    adc  r7, r1                 ; r[35] + high
    adc  r25, r16               ; r[36] + carry
    mul  r13, r24               ; A[18]·A[17] → r[35]
    clr  r6
    add  r7, r0                 ; r[35] + low
    adc  r25, r1                ; r[36] + high
    adc  r6, r16                ; r[37] + carry
    mul  r5, r22                ; A[19]·A[16] → r[35]
    add  r7, r0                 ; r[35] + low
    adc  r25, r1                ; r[36] + high
    adc  r6, r16                ; r[37] + carry
    mul  r29, r23               ; A[20]·A[15] → r[35]
    add  r7, r0                 ; r[35] + low
    adc  r25, r1                ; r[36] + high
    adc  r6, r16                ; r[37] + carry
    mul  r15, r26               ; A[21]·A[14] → r[35]
    add  r7, r0                 ; r[35] + low
    adc  r25, r1                ; r[36] + high
    adc  r6, r16                ; r[37] + carry
    mul  r14, r18               ; A[22]·A[13] → r[35]
    add  r7, r0                 ; r[35] + low
    adc  r25, r1                ; r[36] + high
    adc  r6, r16                ; r[37] + carry
    mul  r12, r19               ; A[23]·A[12] → r[35]
    add  r7, r0                 ; r[35] + low
    adc  r25, r1                ; r[36] + high
    adc  r6, r16                ; r[37] + carry
    mul  r28, r17               ; A[24]·A[11] → r[35]
    add  r7, r0                 ; r[35] + low
    adc  r25, r1                ; r[36] + high
    adc  r6, r16                ; r[37] + carry
    mul  r9, r2                 ; A[25]·A[10] → r[35]
    add  r7, r0                 ; r[35] + low
    adc  r25, r1                ; r[36] + high
    adc  r6, r16                ; r[37] + carry
    mul  r8, r10                ; A[26]·A[9] → r[35]
    add  r7, r0                 ; r[35] + low
    adc  r25, r1                ; r[36] + high
    adc  r6, r16                ; r[37] + carry
    mul  r4, r21                ; A[27]·A[8] → r[35]
    add  r7, r0                 ; r[35] + low
    adc  r25, r1                ; r[36] + high
    adc  r6, r16                ; r[37] + carry
    mul  r5, r24                ; A[19]·A[17] → r[36]
    clr  r21
    add  r25, r0                ; r[36] + low
    adc  r6, r1                 ; r[37] + high
    adc  r21, r16               ; r[38] + carry
    mul  r29, r22               ; A[20]·A[16] → r[36]
    add  r25, r0                ; r[36] + low
    adc  r6, r1                 ; r[37] + high
    adc  r21, r16               ; r[38] + carry
    mul  r15, r23               ; A[21]·A[15] → r[36]
    add  r25, r0                ; r[36] + low
    adc  r6, r1                 ; r[37] + high
    adc  r21, r16               ; r[38] + carry
    mul  r14, r26               ; A[22]·A[14] → r[36]
    add  r25, r0                ; r[36] + low
    adc  r6, r1                 ; r[37] + high
    adc  r21, r16               ; r[38] + carry
    mul  r12, r18               ; A[23]·A[13] → r[36]
    add  r25, r0                ; r[36] + low
    adc  r6, r1                 ; r[37] + high
    adc  r21, r16               ; r[38] + carry
    mul  r28, r19               ; A[24]·A[12] → r[36]
    add  r25, r0                ; r[36] + low
    adc  r6, r1                 ; r[37] + high
    adc  r21, r16               ; r[38] + carry
    mul  r9, r17                ; A[25]·A[11] → r[36]
    add  r25, r0                ; r[36] + low
    adc  r6, r1                 ; r[37] + high
    adc  r21, r16               ; r[38] + carry
    mul  r8, r2                 ; A[26]·A[10] → r[36]
    add  r25, r0                ; r[36] + low
    adc  r6, r1                 ; r[37] + high
    adc  r21, r16               ; r[38] + carry
    mul  r4, r10                ; A[27]·A[9] → r[36]
    add  r25, r0                ; r[36] + low
    adc  r6, r1                 ; r[37] + high
    adc  r21, r16               ; r[38] + carry
    mul  r5, r13                ; A[19]·A[18] → r[37]
    clr  r10
    add  r6, r0                 ; r[37] + low
    adc  r21, r1                ; r[38] + high
    adc  r10, r16               ; r[39] + carry
    mul  r29, r24               ; A[20]·A[17] → r[37]
    add  r6, r0                 ; r[37] + low
    adc  r21, r1                ; r[38] + high
    adc  r10, r16               ; r[39] + carry
    mul  r15, r22               ; A[21]·A[16] → r[37]
    add  r6, r0                 ; r[37] + low
    adc  r21, r1                ; r[38] + high
    adc  r10, r16               ; r[39] + carry
    mul  r14, r23               ; A[22]·A[15] → r[37]
    add  r6, r0                 ; r[37] + low
    adc  r21, r1                ; r[38] + high
    adc  r10, r16               ; r[39] + carry
    mul  r12, r26               ; A[23]·A[14] → r[37]
    add  r6, r0                 ; r[37] + low
    adc  r21, r1                ; r[38] + high
    adc  r10, r16               ; r[39] + carry
    mul  r28, r18               ; A[24]·A[13] → r[37]
    add  r6, r0                 ; r[37] + low
    adc  r21, r1                ; r[38] + high
    adc  r10, r16               ; r[39] + carry
    mul  r9, r19                ; A[25]·A[12] → r[37]
    add  r6, r0                 ; r[37] + low
    adc  r21, r1                ; r[38] + high
    adc  r10, r16               ; r[39] + carry
    mul  r8, r17                ; A[26]·A[11] → r[37]
    add  r6, r0                 ; r[37] + low
    adc  r21, r1                ; r[38] + high
    adc  r10, r16               ; r[39] + carry
    mul  r4, r2                 ; A[27]·A[10] → r[37]
    add  r6, r0                 ; r[37] + low
    adc  r21, r1                ; r[38] + high
    adc  r10, r16               ; r[39] + carry
    mul  r29, r13               ; A[20]·A[18] → r[38]
    clr  r2
    add  r21, r0                ; r[38] + low
    adc  r10, r1                ; r[39] + high
    adc  r2, r16                ; r[40] + carry
    mul  r15, r24               ; A[21]·A[17] → r[38]
    add  r21, r0                ; r[38] + low
    adc  r10, r1                ; r[39] + high
    adc  r2, r16                ; r[40] + carry
    mul  r14, r22               ; A[22]·A[16] → r[38]
    add  r21, r0                ; r[38] + low
    adc  r10, r1                ; r[39] + high
    adc  r2, r16                ; r[40] + carry
    mul  r12, r23               ; A[23]·A[15] → r[38]
    add  r21, r0                ; r[38] + low
    adc  r10, r1                ; r[39] + high
    adc  r2, r16                ; r[40] + carry
    mul  r28, r26               ; A[24]·A[14] → r[38]
    add  r21, r0                ; r[38] + low
    adc  r10, r1                ; r[39] + high
    adc  r2, r16                ; r[40] + carry
    mul  r9, r18                ; A[25]·A[13] → r[38]
    add  r21, r0                ; r[38] + low
    adc  r10, r1                ; r[39] + high
    adc  r2, r16                ; r[40] + carry
    mul  r8, r19                ; A[26]·A[12] → r[38]
    add  r21, r0                ; r[38] + low
    adc  r10, r1                ; r[39] + high
    adc  r2, r16                ; r[40] + carry
    mul  r4, r17                ; A[27]·A[11] → r[38]
    add  r21, r0                ; r[38] + low
    adc  r10, r1                ; r[39] + high
    adc  r2, r16                ; r[40] + carry
    mul  r29, r5                ; A[20]·A[19] → r[39]
    clr  r17
    add  r10, r0                ; r[39] + low
    adc  r2, r1                 ; r[40] + high
    adc  r17, r16               ; r[41] + carry
    mul  r15, r13               ; A[21]·A[18] → r[39]
    add  r10, r0                ; r[39] + low
    adc  r2, r1                 ; r[40] + high
    adc  r17, r16               ; r[41] + carry
    mul  r14, r24               ; A[22]·A[17] → r[39]
    add  r10, r0                ; r[39] + low
    adc  r2, r1                 ; r[40] + high
    adc  r17, r16               ; r[41] + carry
    mul  r12, r22               ; A[23]·A[16] → r[39]
    add  r10, r0                ; r[39] + low
    adc  r2, r1                 ; r[40] + high
    adc  r17, r16               ; r[41] + carry
    mul  r28, r23               ; A[24]·A[15] → r[39]
    add  r10, r0                ; r[39] + low
    adc  r2, r1                 ; r[40] + high
    adc  r17, r16               ; r[41] + carry
    mul  r9, r26                ; A[25]·A[14] → r[39]
    add  r10, r0                ; r[39] + low
    adc  r2, r1                 ; r[40] + high
    adc  r17, r16               ; r[41] + carry
    mul  r8, r18                ; A[26]·A[13] → r[39]
    add  r10, r0                ; r[39] + low
    adc  r2, r1                 ; r[40] + high
    adc  r17, r16               ; r[41] + carry
    mul  r4, r19                ; A[27]·A[12] → r[39]
    add  r10, r0                ; r[39] + low
    adc  r2, r1                 ; r[40] + high
    adc  r17, r16               ; r[41] + carry
    mul  r15, r5                ; A[21]·A[19] → r[40]
    clr  r19
    add  r2, r0                 ; r[40] + low
    adc  r17, r1                ; r[41] + high
    adc  r19, r16               ; r[42] + carry
    mul  r14, r13               ; A[22]·A[18] → r[40]
    add  r2, r0                 ; r[40] + low
    adc  r17, r1                ; r[41] + high
    adc  r19, r16               ; r[42] + carry
    mul  r12, r24               ; A[23]·A[17] → r[40]
    add  r2, r0                 ; r[40] + low
    adc  r17, r1                ; r[41] + high
    adc  r19, r16               ; r[42] + carry
    mul  r28, r22               ; A[24]·A[16] → r[40]
    add  r2, r0                 ; r[40] + low
    adc  r17, r1                ; r[41] + high
    adc  r19, r16               ; r[42] + carry
    mul  r9, r23                ; A[25]·A[15] → r[40]
    add  r2, r0                 ; r[40] + low
    adc  r17, r1                ; r[41] + high
    adc  r19, r16               ; r[42] + carry
    mul  r8, r26                ; A[26]·A[14] → r[40]
    add  r2, r0                 ; r[40] + low
    adc  r17, r1                ; r[41] + high
    adc  r19, r16               ; r[42] + carry
    mul  r4, r18                ; A[27]·A[13] → r[40]
    add  r2, r0                 ; r[40] + low
    adc  r17, r1                ; r[41] + high
    adc  r19, r16               ; r[42] + carry
    mul  r15, r29               ; A[21]·A[20] → r[41]
    clr  r18
    add  r17, r0                ; r[41] + low
    adc  r19, r1                ; r[42] + high
    adc  r18, r16               ; r[43] + carry
    mul  r14, r5                ; A[22]·A[19] → r[41]
    add  r17, r0                ; r[41] + low
    adc  r19, r1                ; r[42] + high
    adc  r18, r16               ; r[43] + carry
    mul  r12, r13               ; A[23]·A[18] → r[41]
    add  r17, r0                ; r[41] + low
    adc  r19, r1                ; r[42] + high
    adc  r18, r16               ; r[43] + carry
    mul  r28, r24               ; A[24]·A[17] → r[41]
    add  r17, r0                ; r[41] + low
    adc  r19, r1                ; r[42] + high
    adc  r18, r16               ; r[43] + carry
    mul  r9, r22                ; A[25]·A[16] → r[41]
    add  r17, r0                ; r[41] + low
    adc  r19, r1                ; r[42] + high
    adc  r18, r16               ; r[43] + carry
    mul  r8, r23                ; A[26]·A[15] → r[41]
    add  r17, r0                ; r[41] + low
    adc  r19, r1                ; r[42] + high
    adc  r18, r16               ; r[43] + carry
    mul  r4, r26                ; A[27]·A[14] → r[41]
    add  r17, r0                ; r[41] + low
    adc  r19, r1                ; r[42] + high
    adc  r18, r16               ; r[43] + carry
    mul  r14, r29               ; A[22]·A[20] → r[42]
    clr  r26
    add  r19, r0                ; r[42] + low
    adc  r18, r1                ; r[43] + high
    adc  r26, r16               ; r[44] + carry
    mul  r12, r5                ; A[23]·A[19] → r[42]
    add  r19, r0                ; r[42] + low
    adc  r18, r1                ; r[43] + high
    adc  r26, r16               ; r[44] + carry
    mul  r28, r13               ; A[24]·A[18] → r[42]
    add  r19, r0                ; r[42] + low
    adc  r18, r1                ; r[43] + high
    adc  r26, r16               ; r[44] + carry
    mul  r9, r24                ; A[25]·A[17] → r[42]
    add  r19, r0                ; r[42] + low
    adc  r18, r1                ; r[43] + high
    adc  r26, r16               ; r[44] + carry
    mul  r8, r22                ; A[26]·A[16] → r[42]
    add  r19, r0                ; r[42] + low
    adc  r18, r1                ; r[43] + high
    adc  r26, r16               ; r[44] + carry
    mul  r4, r23                ; A[27]·A[15] → r[42]
    add  r19, r0                ; r[42] + low
    adc  r18, r1                ; r[43] + high
    adc  r26, r16               ; r[44] + carry
    mul  r14, r15               ; A[22]·A[21] → r[43]
    clr  r23
    add  r18, r0                ; r[43] + low
    adc  r26, r1                ; r[44] + high
    adc  r23, r16               ; r[45] + carry
    mul  r12, r29               ; A[23]·A[20] → r[43]
    add  r18, r0                ; r[43] + low
    adc  r26, r1                ; r[44] + high
    adc  r23, r16               ; r[45] + carry
    mul  r28, r5                ; A[24]·A[19] → r[43]
    add  r18, r0                ; r[43] + low
    adc  r26, r1                ; r[44] + high
    adc  r23, r16               ; r[45] + carry
    mul  r9, r13                ; A[25]·A[18] → r[43]
    add  r18, r0                ; r[43] + low
    adc  r26, r1                ; r[44] + high
    adc  r23, r16               ; r[45] + carry
    mul  r8, r24                ; A[26]·A[17] → r[43]
    add  r18, r0                ; r[43] + low
    adc  r26, r1                ; r[44] + high
    adc  r23, r16               ; r[45] + carry
    mul  r4, r22                ; A[27]·A[16] → r[43]
    add  r18, r0                ; r[43] + low
    adc  r26, r1                ; r[44] + high
    adc  r23, r16               ; r[45] + carry
    mul  r12, r15               ; A[23]·A[21] → r[44]
    clr  r22
    add  r26, r0                ; r[44] + low
    adc  r23, r1                ; r[45] + high
    adc  r22, r16               ; r[46] + carry
    mul  r28, r29               ; A[24]·A[20] → r[44]
    add  r26, r0                ; r[44] + low
    adc  r23, r1                ; r[45] + high
    adc  r22, r16               ; r[46] + carry
    mul  r9, r5                 ; A[25]·A[19] → r[44]
    add  r26, r0                ; r[44] + low
    adc  r23, r1                ; r[45] + high
    adc  r22, r16               ; r[46] + carry
    mul  r8, r13                ; A[26]·A[18] → r[44]
    add  r26, r0                ; r[44] + low
    adc  r23, r1                ; r[45] + high
    adc  r22, r16               ; r[46] + carry
    mul  r4, r24                ; A[27]·A[17] → r[44]
    add  r26, r0                ; r[44] + low
    adc  r23, r1                ; r[45] + high
    adc  r22, r16               ; r[46] + carry
    mul  r12, r14               ; A[23]·A[22] → r[45]
    clr  r24
    add  r23, r0                ; r[45] + low
    adc  r22, r1                ; r[46] + high
    adc  r24, r16               ; r[47] + carry
    mul  r28, r15               ; A[24]·A[21] → r[45]
    add  r23, r0                ; r[45] + low
    adc  r22, r1                ; r[46] + high
    adc  r24, r16               ; r[47] + carry
    mul  r9, r29                ; A[25]·A[20] → r[45]
    add  r23, r0                ; r[45] + low
    adc  r22, r1                ; r[46] + high
    adc  r24, r16               ; r[47] + carry
    mul  r8, r5                 ; A[26]·A[19] → r[45]
    add  r23, r0                ; r[45] + low
    adc  r22, r1                ; r[46] + high
    adc  r24, r16               ; r[47] + carry
    mul  r4, r13                ; A[27]·A[18] → r[45]
    add  r23, r0                ; r[45] + low
    adc  r22, r1                ; r[46] + high
    adc  r24, r16               ; r[47] + carry
    mul  r28, r14               ; A[24]·A[22] → r[46]
    clr  r13
    add  r22, r0                ; r[46] + low
    adc  r24, r1                ; r[47] + high
    adc  r13, r16               ; r[48] + carry
    mul  r9, r15                ; A[25]·A[21] → r[46]
    add  r22, r0                ; r[46] + low
    adc  r24, r1                ; r[47] + high
    adc  r13, r16               ; r[48] + carry
    mul  r8, r29                ; A[26]·A[20] → r[46]
    add  r22, r0                ; r[46] + low
    adc  r24, r1                ; r[47] + high
    adc  r13, r16               ; r[48] + carry
    mul  r4, r5                 ; A[27]·A[19] → r[46]
    add  r22, r0                ; r[46] + low
    adc  r24, r1                ; r[47] + high
    adc  r13, r16               ; r[48] + carry
    mul  r28, r12               ; A[24]·A[23] → r[47]
    clr  r5
    add  r24, r0                ; r[47] + low
    adc  r13, r1                ; r[48] + high
    adc  r5, r16                ; r[49] + carry
    mul  r9, r14                ; A[25]·A[22] → r[47]
    add  r24, r0                ; r[47] + low
    adc  r13, r1                ; r[48] + high
    adc  r5, r16                ; r[49] + carry
    mul  r8, r15                ; A[26]·A[21] → r[47]
    add  r24, r0                ; r[47] + low
    adc  r13, r1                ; r[48] + high
    adc  r5, r16                ; r[49] + carry
    mul  r4, r29                ; A[27]·A[20] → r[47]
    add  r24, r0                ; r[47] + low
    adc  r13, r1                ; r[48] + high
    adc  r5, r16                ; r[49] + carry
    mul  r9, r12                ; A[25]·A[23] → r[48]
    clr  r29
    add  r13, r0                ; r[48] + low
    adc  r5, r1                 ; r[49] + high
    adc  r29, r16               ; r[50] + carry
    mul  r8, r14                ; A[26]·A[22] → r[48]
    add  r13, r0                ; r[48] + low
    adc  r5, r1                 ; r[49] + high
    adc  r29, r16               ; r[50] + carry
    mul  r4, r15                ; A[27]·A[21] → r[48]
    add  r13, r0                ; r[48] + low
    sts  scratch.spill+9, r13   ; r[48]
    adc  r5, r1                 ; r[49] + high
    adc  r29, r16               ; r[50] + carry
    mul  r9, r28                ; A[25]·A[24] → r[49]
    clr  r15
    add  r5, r0                 ; r[49] + low
    adc  r29, r1                ; r[50] + high
    adc  r15, r16               ; r[51] + carry
    mul  r8, r12                ; A[26]·A[23] → r[49]
    add  r5, r0                 ; r[49] + low
    adc  r29, r1                ; r[50] + high
    adc  r15, r16               ; r[51] + carry
    mul  r4, r14                ; A[27]·A[22] → r[49]
    add  r5, r0                 ; r[49] + low
    sts  scratch.spill+33, r5   ; r[49]
    adc  r29, r1                ; r[50] + high
    adc  r15, r16               ; r[51] + carry
    mul  r8, r28                ; A[26]·A[24] → r[50]
    clr  r14
    add  r29, r0                ; r[50] + low
    adc  r15, r1                ; r[51] + high
    adc  r14, r16               ; r[52] + carry
    mul  r4, r12                ; A[27]·A[23] → r[50]
    add  r29, r0                ; r[50] + low
    sts  scratch.spill+34, r29  ; r[50]
    adc  r15, r1                ; r[51] + high
    adc  r14, r16               ; r[52] + carry
    mul  r8, r9                 ; A[26]·A[25] → r[51]
    add  r15, r0                ; r[51] + low
    adc  r14, r1                ; r[52] + high
    mul  r4, r28                ; A[27]·A[24] → r[51]
    clr  r28
    add  r15, r0                ; r[51] + low
    sts  scratch.spill+35, r15  ; r[51]
    adc  r14, r1                ; r[52] + high
    adc  r28, r16               ; r[53] + carry
    mul  r4, r9                 ; A[27]·A[25] → r[52]
    add  r14, r0                ; r[52] + low
    sts  scratch.spill+36, r14  ; r[52]
    adc  r28, r1                ; r[53] + high
    mul  r4, r8                 ; A[27]·A[26] → r[53]
    clr  r29
    add  r28, r0                ; r[53] + low
    sts  scratch.spill+37, r28  ; r[53]
    adc  r29, r1                ; r[54] + high
    sts  scratch.spill+38, r29  ; r[54]
mp224_sqr_lazy_doubling.double: ; double the sum, and add each A[i]²
    ldd  r14, Z+0               ; A[0]
    mul  r14, r14               ; A[0]² → r[0]
    movw r4, r0                 ; park it
    lds  r28, scratch.spill+0   ; pointer to r
    lds  r29, scratch.spill+1
    std  Y+0, r4                ; r[0]
    ldd  r14, Z+1               ; A[1]
    mul  r14, r14               ; A[1]² → r[2]
    movw r12, r0                ; park it
    ldd  r14, Z+2               ; A[2]
    mul  r14, r14               ; A[2]² → r[4]
    lds  r14, scratch.spill+10  ; r[1]
    lsl  r14                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r8, scratch.spill+11   ; r[2]
    rol  r8
    lds  r4, scratch.spill+12   ; r[3]
    rol  r4
    adc  r0, r16                ; low + carry
    add  r14, r5                ; r[1] + parked high
    std  Y+1, r14               ; r[1]
    adc  r12, r8                ; r[2] + parked low
    std  Y+2, r12               ; r[2]
    adc  r4, r13                ; r[3] + parked high
    std  Y+3, r4                ; r[3]
    adc  r0, r16                ; + carry
    movw r8, r0                 ; park it
    ldd  r12, Z+3               ; A[3]
    mul  r12, r12               ; A[3]² → r[6]
    movw r14, r0                ; park it
    ldd  r12, Z+4               ; A[4]
    mul  r12, r12               ; A[4]² → r[8]
    lds  r12, scratch.spill+13  ; r[4]
    lsl  r12                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r4, scratch.spill+14   ; r[5]
    rol  r4
    lds  r5, scratch.spill+15   ; r[6]
    rol  r5
    lds  r13, scratch.spill+16  ; r[7]
    rol  r13
    adc  r0, r16                ; low + carry
    add  r12, r8                ; r[4] + parked low
    std  Y+4, r12               ; r[4]
    adc  r4, r9                 ; r[5] + parked high
    std  Y+5, r4                ; r[5]
    adc  r5, r14                ; r[6] + parked low
    std  Y+6, r5                ; r[6]
    adc  r13, r15               ; r[7] + parked high
    std  Y+7, r13               ; r[7]
    adc  r0, r16                ; + carry
    movw r14, r0                ; park it
    ldd  r12, Z+5               ; A[5]
    mul  r12, r12               ; A[5]² → r[10]
    movw r12, r0                ; park it
    ldd  r5, Z+6                ; A[6]
    mul  r5, r5                 ; A[6]² → r[12]
    lds  r5, scratch.spill+17   ; r[8]
    lsl  r5                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r8, scratch.spill+18   ; r[9]
    rol  r8
    lds  r9, scratch.spill+19   ; r[10]
    rol  r9
    lds  r4, scratch.spill+20   ; r[11]
    rol  r4
    adc  r0, r16                ; low + carry
    add  r5, r14                ; r[8] + parked low
    std  Y+8, r5                ; r[8]
    adc  r8, r15                ; r[9] + parked high
    std  Y+9, r8                ; r[9]
    adc  r9, r12                ; r[10] + parked low
    std  Y+10, r9               ; r[10]
    adc  r4, r13                ; r[11] + parked high
    std  Y+11, r4               ; r[11]
    adc  r0, r16                ; + carry
    movw r8, r0                 ; park it
    ldd  r12, Z+7               ; A[7]
    mul  r12, r12               ; A[7]² → r[14]
    movw r12, r0                ; park it
    ldd  r5, Z+8                ; A[8]
    mul  r5, r5                 ; A[8]² → r[16]
    lds  r5, scratch.spill+21   ; r[12]
    lsl  r5                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r14, scratch.spill+22  ; r[13]
    rol  r14
    lds  r15, scratch.spill+23  ; r[14]
    rol  r15
    lds  r4, scratch.spill+24   ; r[15]
    rol  r4
    adc  r0, r16                ; low + carry
    add  r5, r8                 ; r[12] + parked low
    std  Y+12, r5               ; r[12]
    adc  r14, r9                ; r[13] + parked high
    std  Y+13, r14              ; r[13]
    adc  r15, r12               ; r[14] + parked low
    std  Y+14, r15              ; r[14]
    adc  r4, r13                ; r[15] + parked high
    std  Y+15, r4               ; r[15]
    adc  r0, r16                ; + carry
    movw r4, r0                 ; park it
    ldd  r8, Z+9                ; A[9]
    mul  r8, r8                 ; A[9]² → r[18]
    movw r12, r0                ; park it
    ldd  r9, Z+10               ; A[10]
    mul  r9, r9                 ; A[10]² → r[20]
    lds  r9, scratch.spill+25   ; r[16]
    lsl  r9                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r14, scratch.spill+26  ; r[17]
    rol  r14
    lds  r15, scratch.spill+27  ; r[18]
    rol  r15
    lds  r8, scratch.spill+28   ; r[19]
    rol  r8
    adc  r0, r16                ; low + carry
    add  r9, r4                 ; r[16] + parked low
    std  Y+16, r9               ; r[16]
    adc  r14, r5                ; r[17] + parked high
    std  Y+17, r14              ; r[17]
    adc  r15, r12               ; r[18] + parked low
    std  Y+18, r15              ; r[18]
    adc  r8, r13                ; r[19] + parked high
    std  Y+19, r8               ; r[19]
    adc  r0, r16                ; + carry
    movw r12, r0                ; park it
    ldd  r4, Z+11               ; A[11]
    mul  r4, r4                 ; A[11]² → r[22]
    movw r14, r0                ; park it
    ldd  r5, Z+12               ; A[12]
    mul  r5, r5                 ; A[12]² → r[24]
    lds  r5, scratch.spill+29   ; r[20]
    lsl  r5                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r8, scratch.spill+30   ; r[21]
    rol  r8
    lds  r9, scratch.spill+31   ; r[22]
    rol  r9
    lds  r4, scratch.spill+32   ; r[23]
    rol  r4
    adc  r0, r16                ; low + carry
    add  r5, r12                ; r[20] + parked low
    std  Y+20, r5               ; r[20]
    adc  r8, r13                ; r[21] + parked high
    std  Y+21, r8               ; r[21]
    adc  r9, r14                ; r[22] + parked low
    std  Y+22, r9               ; r[22]
    adc  r4, r15                ; r[23] + parked high
    std  Y+23, r4               ; r[23]
    adc  r0, r16                ; + carry
    movw r4, r0                 ; park it
    ldd  r14, Z+13              ; A[13]
    mul  r14, r14               ; A[13]² → r[26]
    movw r14, r0                ; park it
    ldd  r9, Z+14               ; A[14]
    mul  r9, r9                 ; A[14]² → r[28]
    lds  r9, scratch.spill+3    ; r[24]
    lsl  r9                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r12, scratch.spill+2   ; r[25]
    rol  r12
    lds  r13, scratch.spill+4   ; r[26]
    rol  r13
    lds  r8, scratch.spill+5    ; r[27]
    rol  r8
    adc  r0, r16                ; low + carry
    add  r9, r4                 ; r[24] + parked low
    std  Y+24, r9               ; r[24]
    adc  r12, r5                ; r[25] + parked high
    std  Y+25, r12              ; r[25]
    adc  r13, r14               ; r[26] + parked low
    std  Y+26, r13              ; r[26]
    adc  r8, r15                ; r[27] + parked high
    std  Y+27, r8               ; r[27]
    adc  r0, r16                ; + carry
    movw r8, r0                 ; park it
    ldd  r4, Z+15               ; A[15]
    mul  r4, r4                 ; A[15]² → r[30]
    movw r14, r0                ; park it
    ldd  r13, Z+16              ; A[16]
    mul  r13, r13               ; A[16]² → r[32]
    lds  r13, scratch.spill+6   ; r[28]
    lsl  r13                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r4, scratch.spill+7    ; r[29]
    rol  r4
    lds  r5, scratch.spill+8    ; r[30]
    rol  r5
    rol  r27
    adc  r0, r16                ; low + carry
    add  r13, r8                ; r[28] + parked low
    std  Y+28, r13              ; r[28]
    adc  r4, r9                 ; r[29] + parked high
    std  Y+29, r4               ; r[29]
    adc  r5, r14                ; r[30] + parked low
    std  Y+30, r5               ; r[30]
    adc  r27, r15               ; r[31] + parked high
    std  Y+31, r27              ; r[31]
    adc  r0, r16                ; + carry
    movw r14, r0                ; park it
    ldd  r8, Z+17               ; A[17]
    mul  r8, r8                 ; A[17]² → r[34]
    movw r12, r0                ; park it
    ldd  r9, Z+18               ; A[18]
    mul  r9, r9                 ; A[18]² → r[36]
    lsl  r3                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r11
    rol  r20
    rol  r7
    adc  r0, r16                ; low + carry
    add  r3, r14                ; r[32] + parked low
    std  Y+32, r3               ; r[32]
    adc  r15, r11               ; r[33] + parked high
    std  Y+33, r15              ; r[33]
    adc  r12, r20               ; r[34] + parked low
    std  Y+34, r12              ; r[34]
    adc  r7, r13                ; r[35] + parked high
    std  Y+35, r7               ; r[35]
    adc  r0, r16                ; + carry
    movw r12, r0                ; park it
    ldd  r3, Z+19               ; A[19]
    mul  r3, r3                 ; A[19]² → r[38]
    movw r8, r0                 ; park it
    ldd  r5, Z+20               ; A[20]
    mul  r5, r5                 ; A[20]² → r[40]
    lsl  r25                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r6
    rol  r21
    rol  r10
    adc  r0, r16                ; low + carry
    add  r25, r12               ; r[36] + parked low
    std  Y+36, r25              ; r[36]
    adc  r6, r13                ; r[37] + parked high
    std  Y+37, r6               ; r[37]
    adc  r21, r8                ; r[38] + parked low
    std  Y+38, r21              ; r[38]
    adc  r9, r10                ; r[39] + parked high
    std  Y+39, r9               ; r[39]
    adc  r0, r16                ; + carry
    movw r10, r0                ; park it
    ldd  r15, Z+21              ; A[21]
    mul  r15, r15               ; A[21]² → r[42]
    movw r8, r0                 ; park it
    ldd  r15, Z+22              ; A[22]
    mul  r15, r15               ; A[22]² → r[44]
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r17
    rol  r19
    rol  r18
    adc  r0, r16                ; low + carry
    add  r2, r10                ; r[40] + parked low
    std  Y+40, r2               ; r[40]
    adc  r11, r17               ; r[41] + parked high
    std  Y+41, r11              ; r[41]
    adc  r19, r8                ; r[42] + parked low
    std  Y+42, r19              ; r[42]
    adc  r18, r9                ; r[43] + parked high
    std  Y+43, r18              ; r[43]
    adc  r0, r16                ; + carry
    movw r14, r0                ; park it
    ldd  r20, Z+23              ; A[23]
    mul  r20, r20               ; A[23]² → r[46]
    movw r12, r0                ; park it
    ldd  r8, Z+24               ; A[24]
    mul  r8, r8                 ; A[24]² → r[48]
    lsl  r26                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r23
    rol  r22
    rol  r24
    adc  r0, r16                ; low + carry
    add  r26, r14               ; r[44] + parked low
    std  Y+44, r26              ; r[44]
    adc  r23, r15               ; r[45] + parked high
    std  Y+45, r23              ; r[45]
    adc  r12, r22               ; r[46] + parked low
    std  Y+46, r12              ; r[46]
    adc  r13, r24               ; r[47] + parked high
    std  Y+47, r13              ; r[47]
    adc  r0, r16                ; + carry
    movw r14, r0                ; park it
    ldd  r9, Z+25               ; A[25]
    mul  r9, r9                 ; A[25]² → r[50]
    movw r22, r0                ; park it
    ldd  r27, Z+26              ; A[26]
    mul  r27, r27               ; A[26]² → r[52]
    lds  r27, scratch.spill+9   ; r[48]
    lsl  r27                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r4, scratch.spill+33   ; r[49]
    rol  r4
    lds  r3, scratch.spill+34   ; r[50]
    rol  r3
    lds  r2, scratch.spill+35   ; r[51]
    rol  r2
    adc  r0, r16                ; low + carry
    add  r27, r14               ; r[48] + parked low
    std  Y+48, r27              ; r[48]
    adc  r4, r15                ; r[49] + parked high
    std  Y+49, r4               ; r[49]
    adc  r3, r22                ; r[50] + parked low
    std  Y+50, r3               ; r[50]
    adc  r2, r23                ; r[51] + parked high
    std  Y+51, r2               ; r[51]
    adc  r0, r16                ; + carry
    movw r22, r0                ; park it
    ldd  r20, Z+27              ; A[27]
    mul  r20, r20               ; A[27]² → r[54]
    clr  r20
    lds  r21, scratch.spill+36  ; r[52]
    lsl  r21                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r6, scratch.spill+37   ; r[53]
    rol  r6
    lds  r7, scratch.spill+38   ; r[54]
    rol  r7
    rol  r20
    add  r21, r22               ; r[52] + parked low
    std  Y+52, r21              ; r[52]
    adc  r6, r23                ; r[53] + parked high
    std  Y+53, r6               ; r[53]
    adc  r7, r0                 ; r[54] + low
    std  Y+54, r7               ; r[54]
    adc  r20, r1                ; r[55] + high
    std  Y+55, r20              ; r[55]
mp224_sqr_lazy_doubling.leave:  ; restore the caller’s registers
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
    .size mp224_sqr_lazy_doubling, . - mp224_sqr_lazy_doubling
