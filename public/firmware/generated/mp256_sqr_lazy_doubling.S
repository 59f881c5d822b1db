; mp256_sqr_lazy_doubling: r = A², with e = 12.
; A is 32 bytes at r23:r22, and r is 64 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 47
    .section .text.mp256_sqr_lazy_doubling, "ax", @progbits
    .global mp256_sqr_lazy_doubling
    .type mp256_sqr_lazy_doubling, @function
mp256_sqr_lazy_doubling:
mp256_sqr_lazy_doubling.enter:  ; save the caller’s registers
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
mp256_sqr_lazy_doubling.row0:   ; A[i]·A[j] for 24 ≤ i − j ≤ 31
    ldd  r2, Z+24               ; A[24]
    ldd  r15, Z+0               ; A[0]
    mul  r2, r15                ; A[24]·A[0] → r[24]
    movw r28, r0                ; park it
    ldd  r18, Z+25              ; A[25]
    mul  r18, r15               ; A[25]·A[0] → r[25]
    clr  r24
    add  r29, r0                ; r[25] + low
    sts  scratch.spill+3, r29   ; r[25]
    adc  r24, r1                ; r[26] + high
    ldd  r7, Z+1                ; A[1]
    mul  r18, r7                ; A[25]·A[1] → r[26]
    clr  r22
    add  r24, r0                ; r[26] + low
    adc  r22, r1                ; r[27] + high
    ldd  r14, Z+26              ; A[26]
    mul  r14, r15               ; A[26]·A[0] → r[26]
    clr  r9
    add  r24, r0                ; r[26] + low
    sts  scratch.spill+4, r24   ; r[26]
    adc  r22, r1                ; r[27] + high
    clr  r4                     ; zero
    adc  r9, r4                 ; r[28] + carry
    mul  r14, r7                ; A[26]·A[1] → r[27]
    add  r22, r0                ; r[27] + low
    adc  r9, r1                 ; r[28] + high
    ldd  r11, Z+27              ; A[27]
    mul  r11, r15               ; A[27]·A[0] → r[27]
    clr  r16
    add  r22, r0                ; r[27] + low
    sts  scratch.spill+5, r22   ; r[27]
    adc  r9, r1                 ; r[28] + high
    adc  r16, r4                ; r[29] + carry
    ldd  r13, Z+2               ; A[2]
    mul  r14, r13               ; A[26]·A[2] → r[28]
    add  r9, r0                 ; r[28] + low
    adc  r16, r1                ; r[29] + high
    mul  r11, r7                ; A[27]·A[1] → r[28]
    clr  r14
    add  r9, r0                 ; r[28] + low
    adc  r16, r1                ; r[29] + high
    adc  r14, r4                ; r[30] + carry
    ldd  r8, Z+28               ; A[28]
    mul  r8, r15                ; A[28]·A[0] → r[28]
    add  r9, r0                 ; r[28] + low
    sts  scratch.spill+6, r9    ; r[28]
    adc  r16, r1                ; r[29] + high
    adc  r14, r4                ; r[30] + carry
    mul  r11, r13               ; A[27]·A[2] → r[29]
    clr  r5
    add  r16, r0                ; r[29] + low
    adc  r14, r1                ; r[30] + high
    adc  r5, r4                 ; r[31] + carry
    mul  r8, r7                 ; A[28]·A[1] → r[29]
    add  r16, r0                ; r[29] + low
    adc  r14, r1                ; r[30] + high
    adc  r5, r4                 ; r[31] + carry
    ldd  r24, Z+29              ; A[29]
    mul  r24, r15               ; A[29]·A[0] → r[29]
    add  r16, r0                ; r[29] + low
    sts  scratch.spill+7, r16   ; r[29]
    adc  r14, r1                ; r[30] + high
    adc  r5, r4                 ; r[31] + carry
    ldd  r17, Z+3               ; A[3]
    mul  r11, r17               ; A[27]·A[3] → r[30]
    clr  r11
    add  r14, r0                ; r[30] + low
    adc  r5, r1                 ; r[31] + high
    adc  r11, r4                ; r[32] + carry
    mul  r8, r13                ; A[28]·A[2] → r[30]
    add  r14, r0                ; r[30] + low
    adc  r5, r1                 ; r[31] + high
    adc  r11, r4                ; r[32] + carry
    mul  r24, r7                ; A[29]·A[1] → r[30]
    add  r14, r0                ; r[30] + low
    adc  r5, r1                 ; r[31] + high
    adc  r11, r4                ; r[32] + carry
    ldd  r18, Z+30              ; A[30]
    mul  r18, r15               ; A[30]·A[0] → r[30]
    add  r14, r0                ; r[30] + low
    sts  scratch.spill+8, r14   ; r[30]
    adc  r5, r1                 ; r[31] + high
    adc  r11, r4                ; r[32] + carry
    mul  r8, r17                ; A[28]·A[3] → r[31]
    clr  r19
    add  r5, r0                 ; r[31] + low
    adc  r11, r1                ; r[32] + high
    adc  r19, r4                ; r[33] + carry
    mul  r24, r13               ; A[29]·A[2] → r[31]
    add  r5, r0                 ; r[31] + low
    adc  r11, r1                ; r[32] + high
    adc  r19, r4                ; r[33] + carry
    mul  r18, r7                ; A[30]·A[1] → r[31]
    add  r5, r0                 ; r[31] + low
    adc  r11, r1                ; r[32] + high
    adc  r19, r4                ; r[33] + carry
    ldd  r10, Z+31              ; A[31]
    mul  r10, r15               ; A[31]·A[0] → r[31]
    add  r5, r0                 ; r[31] + low
    sts  scratch.spill+9, r5    ; r[31]
    adc  r11, r1                ; r[32] + high
    adc  r19, r4                ; r[33] + carry
    ldd  r3, Z+4                ; A[4]
    mul  r8, r3                 ; A[28]·A[4] → r[32]
    clr  r8
    add  r11, r0                ; r[32] + low
    adc  r19, r1                ; r[33] + high
    adc  r8, r4                 ; r[34] + carry
    mul  r24, r17               ; A[29]·A[3] → r[32]
    add  r11, r0                ; r[32] + low
    adc  r19, r1                ; r[33] + high
    adc  r8, r4                 ; r[34] + carry
    mul  r18, r13               ; A[30]·A[2] → r[32]
    add  r11, r0                ; r[32] + low
    adc  r19, r1                ; r[33] + high
    adc  r8, r4                 ; r[34] + carry
    mul  r10, r7                ; A[31]·A[1] → r[32]
    add  r11, r0                ; r[32] + low
    sts  scratch.spill+10, r11  ; r[32]
    adc  r19, r1                ; r[33] + high
    adc  r8, r4                 ; r[34] + carry
    mul  r24, r3                ; A[29]·A[4] → r[33]
    clr  r7
    add  r19, r0                ; r[33] + low
    adc  r8, r1                 ; r[34] + high
    adc  r7, r4                 ; r[35] + carry
    mul  r18, r17               ; A[30]·A[3] → r[33]
    add  r19, r0                ; r[33] + low
    adc  r8, r1                 ; r[34] + high
    adc  r7, r4                 ; r[35] + carry
    mul  r10, r13               ; A[31]·A[2] → r[33]
    add  r19, r0                ; r[33] + low
    sts  scratch.spill+11, r19  ; r[33]
    adc  r8, r1                 ; r[34] + high
    adc  r7, r4                 ; r[35] + carry
    ldd  r13, Z+5               ; A[5]
    mul  r24, r13               ; A[29]·A[5] → r[34]
    clr  r24
    add  r8, r0                 ; r[34] + low
    adc  r7, r1                 ; r[35] + high
    adc  r24, r4                ; r[36] + carry
    mul  r18, r3                ; A[30]·A[4] → r[34]
    add  r8, r0                 ; r[34] + low
    adc  r7, r1                 ; r[35] + high
    adc  r24, r4                ; r[36] + carry
    mul  r10, r17               ; A[31]·A[3] → r[34]
    add  r8, r0                 ; r[34] + low
    sts  scratch.spill+12, r8   ; r[34]
    adc  r7, r1                 ; r[35] + high
    adc  r24, r4                ; r[36] + carry
    mul  r18, r13               ; A[30]·A[5] → r[35]
    clr  r17
    add  r7, r0                 ; r[35] + low
    adc  r24, r1                ; r[36] + high
    adc  r17, r4                ; r[37] + carry
    mul  r10, r3                ; A[31]·A[4] → r[35]
    add  r7, r0                 ; r[35] + low
    sts  scratch.spill+13, r7   ; r[35]
    adc  r24, r1                ; r[36] + high
    adc  r17, r4                ; r[37] + carry
    ldd  r3, Z+6                ; A[6]
    mul  r18, r3                ; A[30]·A[6] → r[36]
    add  r24, r0                ; r[36] + low
    adc  r17, r1                ; r[37] + high
    mul  r10, r13               ; A[31]·A[5] → r[36]
    clr  r13
    add  r24, r0                ; r[36] + low
    sts  scratch.spill+14, r24  ; r[36]
    adc  r17, r1                ; r[37] + high
    adc  r13, r4                ; r[38] + carry
    mul  r10, r3                ; A[31]·A[6] → r[37]
    add  r17, r0                ; r[37] + low
    sts  scratch.spill+15, r17  ; r[37]
    adc  r13, r1                ; r[38] + high
    ldd  r3, Z+7                ; A[7]
    mul  r10, r3                ; A[31]·A[7] → r[38]
    clr  r3
    add  r13, r0                ; r[38] + low
    sts  scratch.spill+16, r13  ; r[38]
    adc  r3, r1                 ; r[39] + high
    sts  scratch.spill+17, r3   ; r[39]
mp256_sqr_lazy_doubling.row1:   ; A[i]·A[j] for 1 ≤ i − j ≤ 23
    ldd  r16, Z+1               ; A[1]
    ldd  r6, Z+0                ; A[0]
    mul  r16, r6                ; A[1]·A[0] → r[1]
    movw r12, r0                ; park it
    sts  scratch.spill+18, r12  ; r[1]
    ldd  r29, Z+2               ; A[2]
    mul  r29, r6                ; A[2]·A[0] → r[2]
    clr  r26
    add  r13, r0                ; r[2] + low
    sts  scratch.spill+19, r13  ; r[2]
    adc  r26, r1                ; r[3] + high
    mul  r29, r16               ; A[2]·A[1] → r[3]
    clr  r13
    add  r26, r0                ; r[3] + low
    adc  r13, r1                ; r[4] + high
    ldd  r20, Z+3               ; A[3]
    mul  r20, r6                ; A[3]·A[0] → r[3]
    clr  r9
    add  r26, r0                ; r[3] + low
    sts  scratch.spill+20, r26  ; r[3]
    adc  r13, r1                ; r[4] + high
    adc  r9, r4                 ; r[5] + carry
    mul  r20, r16               ; A[3]·A[1] → r[4]
    add  r13, r0                ; r[4] + low
    adc  r9, r1                 ; r[5] + high
    ldd  r26, Z+4               ; A[4]
    mul  r26, r6                ; A[4]·A[0] → r[4]
    clr  r5
    add  r13, r0                ; r[4] + low
    sts  scratch.spill+21, r13  ; r[4]
    adc  r9, r1                 ; r[5] + high
    adc  r5, r4                 ; r[6] + carry
    mul  r20, r29               ; A[3]·A[2] → r[5]
    add  r9, r0                 ; r[5] + low
    adc  r5, r1                 ; r[6] + high
    mul  r26, r16               ; A[4]·A[1] → r[5]
    clr  r27
    add  r9, r0                 ; r[5] + low
    adc  r5, r1                 ; r[6] + high
    adc  r27, r4                ; r[7] + carry
    ldd  r24, Z+5               ; A[5]
    mul  r24, r6                ; A[5]·A[0] → r[5]
    add  r9, r0                 ; r[5] + low
    sts  scratch.spill+22, r9   ; r[5]
    adc  r5, r1                 ; r[6] + high
    adc  r27, r4                ; r[7] + carry
    mul  r26, r29               ; A[4]·A[2] → r[6]
    clr  r19
    add  r5, r0                 ; r[6] + low
    adc  r27, r1                ; r[7] + high
    adc  r19, r4                ; r[8] + carry
    mul  r24, r16               ; A[5]·A[1] → r[6]
    add  r5, r0                 ; r[6] + low
    adc  r27, r1                ; r[7] + high
    adc  r19, r4                ; r[8] + carry
    ldd  r12, Z+6               ; A[6]
    mul  r12, r6                ; A[6]·A[0] → r[6]
    add  r5, r0                 ; r[6] + low
    sts  scratch.spill+23, r5   ; r[6]
    adc  r27, r1                ; r[7] + high
    adc  r19, r4                ; r[8] + carry
    mul  r26, r20               ; A[4]·A[3] → r[7]
    clr  r21
    add  r27, r0                ; r[7] + low
    adc  r19, r1                ; r[8] + high
    adc  r21, r4                ; r[9] + carry
    mul  r24, r29               ; A[5]·A[2] → r[7]
    add  r27, r0                ; r[7] + low
    adc  r19, r1                ; r[8] + high
    adc  r21, r4                ; r[9] + carry
    mul  r12, r16               ; A[6]·A[1] → r[7]
    add  r27, r0                ; r[7] + low
    adc  r19, r1                ; r[8] + high
    adc  r21, r4                ; r[9] + carry
    ldd  r25, Z+7               ; A[7]
    mul  r25, r6                ; A[7]·A[0] → r[7]
    add  r27, r0                ; r[7] + low
    sts  scratch.spill+24, r27  ; r[7]
    adc  r19, r1                ; r[8] + high
    adc  r21, r4                ; r[9] + carry
    mul  r24, r20               ; A[5]·A[3] → r[8]
    clr  r11
    add  r19, r0                ; r[8] + low
    adc  r21, r1                ; r[9] + high
    adc  r11, r4                ; r[10] + carry
    mul  r12, r29               ; A[6]·A[2] → r[8]
    add  r19, r0                ; r[8] + low
    adc  r21, r1                ; r[9] + high
    adc  r11, r4                ; r[10] + carry
    mul  r25, r16               ; A[7]·A[1] → r[8]
    add  r19, r0                ; r[8] + low
    adc  r21, r1                ; r[9] + high
    adc  r11, r4                ; r[10] + carry
    ldd  r9, Z+8                ; A[8]
    mul  r9, r6                 ; A[8]·A[0] → r[8]
    add  r19, r0                ; r[8] + low
    sts  scratch.spill+25, r19  ; r[8]
    adc  r21, r1                ; r[9] + high
    adc  r11, r4                ; r[10] + carry
    mul  r24, r26               ; A[5]·A[4] → r[9]
    clr  r15
    add  r21, r0                ; r[9] + low
    adc  r11, r1                ; r[10] + high
    adc  r15, r4                ; r[11] + carry
    mul  r12, r20               ; A[6]·A[3] → r[9]
    add  r21, r0                ; r[9] + low
    adc  r11, r1                ; r[10] + high
    adc  r15, r4                ; r[11] + carry
    mul  r25, r29               ; A[7]·A[2] → r[9]
    add  r21, r0                ; r[9] + low
    adc  r11, r1                ; r[10] + high
    adc  r15, r4                ; r[11] + carry
    mul  r9, r16                ; A[8]·A[1] → r[9]
    add  r21, r0                ; r[9] + low
    adc  r11, r1                ; r[10] + high
    adc  r15, r4                ; r[11] + carry
    ldd  r19, Z+9               ; A[9]
    mul  r19, r6                ; A[9]·A[0] → r[9]
    add  r21, r0                ; r[9] + low
    sts  scratch.spill+26, r21  ; r[9]
    adc  r11, r1                ; r[10] + high
    adc  r15, r4                ; r[11] + carry
    mul  r12, r26               ; A[6]·A[4] → r[10]
    clr  r27
    add  r11, r0                ; r[10] + low
    adc  r15, r1                ; r[11] + high
    adc  r27, r4                ; r[12] + carry
    mul  r25, r20               ; A[7]·A[3] → r[10]
    add  r11, r0                ; r[10] + low
    adc  r15, r1                ; r[11] + high
    adc  r27, r4                ; r[12] + carry
    mul  r9, r29                ; A[8]·A[2] → r[10]
    add  r11, r0                ; r[10] + low
    adc  r15, r1                ; r[11] + high
    adc  r27, r4                ; r[12] + carry
    mul  r19, r16               ; A[9]·A[1] → r[10]
    add  r11, r0                ; r[10] + low
    adc  r15, r1                ; r[11] + high
    adc  r27, r4                ; r[12] + carry
    ldd  r13, Z+10              ; A[10]
    mul  r13, r6                ; A[10]·A[0] → r[10]
    add  r11, r0                ; r[10] + low
    sts  scratch.spill+27, r11  ; r[10]
    adc  r15, r1                ; r[11] + high
    adc  r27, r4                ; r[12] + carry
    mul  r12, r24               ; A[6]·A[5] → r[11]
    clr  r23
    add  r15, r0                ; r[11] + low
    adc  r27, r1                ; r[12] + high
    adc  r23, r4                ; r[13] + carry
    mul  r25, r26               ; A[7]·A[4] → r[11]
    add  r15, r0                ; r[11] + low
    adc  r27, r1                ; r[12] + high
    adc  r23, r4                ; r[13] + carry
    mul  r9, r20                ; A[8]·A[3] → r[11]
    add  r15, r0                ; r[11] + low
    adc  r27, r1                ; r[12] + high
    adc  r23, r4                ; r[13] + carry
    mul  r19, r29               ; A[9]·A[2] → r[11]
    add  r15, r0                ; r[11] + low
    adc  r27, r1                ; r[12] + high
    adc  r23, r4                ; r[13] + carry
    mul  r13, r16               ; A[10]·A[1] → r[11]
    add  r15, r0                ; r[11] + low
    adc  r27, r1                ; r[12] + high
    adc  r23, r4                ; r[13] + carry
    ldd  r18, Z+11              ; A[11]
    mul  r18, r6                ; A[11]·A[0] → r[11]
    add  r15, r0                ; r[11] + low
    sts  scratch.spill+28, r15  ; r[11]
    adc  r27, r1                ; r[12] + high
    adc  r23, r4                ; r[13] + carry
    mul  r25, r24               ; A[7]·A[5] → r[12]
    clr  r15
    add  r27, r0                ; r[12] + low
    adc  r23, r1                ; r[13] + high
    adc  r15, r4                ; r[14] + carry
    mul  r9, r26                ; A[8]·A[4] → r[12]
    add  r27, r0                ; r[12] + low
    adc  r23, r1                ; r[13] + high
    adc  r15, r4                ; r[14] + carry
    mul  r19, r20               ; A[9]·A[3] → r[12]
    add  r27, r0                ; r[12] + low
    adc  r23, r1                ; r[13] + high
    adc  r15, r4                ; r[14] + carry
    mul  r13, r29               ; A[10]·A[2] → r[12]
    add  r27, r0                ; r[12] + low
    adc  r23, r1                ; r[13] + high
    adc  r15, r4                ; r[14] + carry
    mul  r18, r16               ; A[11]·A[1] → r[12]
    add  r27, r0                ; r[12] + low
    adc  r23, r1                ; r[13] + high
    adc  r15, r4                ; r[14] + carry
    ldd  r11, Z+12              ; A[12]
    mul  r11, r6                ; A[12]·A[0] → r[12]
    add  r27, r0                ; r[12] + low
    sts  scratch.spill+29, r27  ; r[12]
    adc  r23, r1                ; r[13] + high
    adc  r15, r4                ; r[14] + carry
    mul  r25, r12               ; A[7]·A[6] → r[13]
    clr  r3
    add  r23, r0                ; r[13] + low
    adc  r15, r1                ; r[14] + high
    adc  r3, r4                 ; r[15] + carry
    mul  r9, r24                ; A[8]·A[5] → r[13]
    add  r23, r0                ; r[13] + low
    adc  r15, r1                ; r[14] + high
    adc  r3, r4                 ; r[15] + carry
    mul  r19, r26               ; A[9]·A[4] → r[13]
    add  r23, r0                ; r[13] + low
    adc  r15, r1                ; r[14] + high
    adc  r3, r4                 ; r[15] + carry
    mul  r13, r20               ; A[10]·A[3] → r[13]
    add  r23, r0                ; r[13] + low
    adc  r15, r1                ; r[14] + high
    adc  r3, r4                 ; r[15] + carry
    mul  r18, r29               ; A[11]·A[2] → r[13]
    add  r23, r0                ; r[13] + low
    adc  r15, r1                ; r[14] + high
    adc  r3, r4                 ; r[15] + carry
    mul  r11, r16               ; A[12]·A[1] → r[13]
    add  r23, r0                ; r[13] + low
    adc  r15, r1                ; r[14] + high
    adc  r3, r4                 ; r[15] + carry
    ldd  r22, Z+13              ; A[13]
    mul  r22, r6                ; A[13]·A[0] → r[13]
    add  r23, r0                ; r[13] + low
    sts  scratch.spill+30, r23  ; r[13]
    adc  r15, r1                ; r[14] + high
    adc  r3, r4                 ; r[15] + carry
    mul  r9, r12                ; A[8]·A[6] → r[14]
    clr  r17
    add  r15, r0                ; r[14] + low
    adc  r3, r1                 ; r[15] + high
    adc  r17, r4                ; r[16] + carry
    mul  r19, r24               ; A[9]·A[5] → r[14]
    add  r15, r0                ; r[14] + low
    adc  r3, r1                 ; r[15] + high
    adc  r17, r4                ; r[16] + carry
    mul  r13, r26               ; A[10]·A[4] → r[14]
    add  r15, r0                ; r[14] + low
    adc  r3, r1                 ; r[15] + high
    adc  r17, r4                ; r[16] + carry
    mul  r18, r20               ; A[11]·A[3] → r[14]
    add  r15, r0                ; r[14] + low
    adc  r3, r1                 ; r[15] + high
    adc  r17, r4                ; r[16] + carry
    mul  r11, r29               ; A[12]·A[2] → r[14]
    add  r15, r0                ; r[14] + low
    adc  r3, r1                 ; r[15] + high
    adc  r17, r4                ; r[16] + carry
    mul  r22, r16               ; A[13]·A[1] → r[14]
    add  r15, r0                ; r[14] + low
    adc  r3, r1                 ; r[15] + high
    adc  r17, r4                ; r[16] + carry
    ldd  r5, Z+14               ; A[14]
    mul  r5, r6                 ; A[14]·A[0] → r[14]
    add  r15, r0                ; r[14] + low
    sts  scratch.spill+31, r15  ; r[14]
    adc  r3, r1                 ; r[15] + high
    adc  r17, r4                ; r[16] + carry
    mul  r9, r25                ; A[8]·A[7] → r[15]
    clr  r27
    add  r3, r0                 ; r[15] + low
    adc  r17, r1                ; r[16] + high
    adc  r27, r4                ; r[17] + carry
    mul  r19, r12               ; A[9]·A[6] → r[15]
    add  r3, r0                 ; r[15] + low
    adc  r17, r1                ; r[16] + high
    adc  r27, r4                ; r[17] + carry
    mul  r13, r24               ; A[10]·A[5] → r[15]
    add  r3, r0                 ; r[15] + low
    adc  r17, r1                ; r[16] + high
    adc  r27, r4                ; r[17] + carry
    mul  r18, r26               ; A[11]·A[4] → r[15]
    add  r3, r0                 ; r[15] + low
    adc  r17, r1                ; r[16] + high
    adc  r27, r4                ; r[17] + carry
    mul  r11, r20               ; A[12]·A[3] → r[15]
    add  r3, r0                 ; r[15] + low
    adc  r17, r1                ; r[16] + high
    adc  r27, r4                ; r[17] + carry
    mul  r22, r29               ; A[13]·A[2] → r[15]
    add  r3, r0                 ; r[15] + low
    adc  r17, r1                ; r[16] + high
    adc  r27, r4                ; r[17] + carry
    mul  r5, r16                ; A[14]·A[1] → r[15]
    add  r3, r0                 ; r[15] + low
    adc  r17, r1                ; r[16] + high
    adc  r27, r4                ; r[17] + carry
    ldd  r15, Z+15              ; A[15]
    mul  r15, r6                ; A[15]·A[0] → r[15]
    add  r3, r0                 ; r[15] + low
    sts  scratch.spill+32, r3   ; r[15]
    adc  r17, r1                ; r[16] + high
    adc  r27, r4                ; r[17] + carry
    mul  r19, r25               ; A[9]·A[7] → r[16]
    clr  r3
    add  r17, r0                ; r[16] + low
    adc  r27, r1                ; r[17] + high
    adc  r3, r4                 ; r[18] + carry
    mul  r13, r12               ; A[10]·A[6] → r[16]
    add  r17, r0                ; r[16] + low
    adc  r27, r1                ; r[17] + high
    adc  r3, r4                 ; r[18] + carry
    mul  r18, r24               ; A[11]·A[5] → r[16]
    add  r17, r0                ; r[16] + low
    adc  r27, r1                ; r[17] + high
    adc  r3, r4                 ; r[18] + carry
    mul  r11, r26               ; A[12]·A[4] → r[16]
    add  r17, r0                ; r[16] + low
    adc  r27, r1                ; r[17] + high
    adc  r3, r4                 ; r[18] + carry
    mul  r22, r20               ; A[13]·A[3] → r[16]
    add  r17, r0                ; r[16] + low
    adc  r27, r1                ; r[17] + high
    adc  r3, r4                 ; r[18] + carry
    mul  r5, r29                ; A[14]·A[2] → r[16]
    add  r17, r0                ; r[16] + low
    adc  r27, r1                ; r[17] + high
    adc  r3, r4                 ; r[18] + carry
    mul  r15, r16               ; A[15]·A[1] → r[16]
    add  r17, r0                ; r[16] + low
    adc  r27, r1                ; r[17] + high
    adc  r3, r4                 ; r[18] + carry
    ldd  r23, Z+16              ; A[16]
    mul  r23, r6                ; A[16]·A[0] → r[16]
    add  r17, r0                ; r[16] + low
    sts  scratch.spill+33, r17  ; r[16]
    adc  r27, r1                ; r[17] + high
    adc  r3, r4                 ; r[18] + carry
    mul  r19, r9                ; A[9]·A[8] → r[17]
    clr  r7
    add  r27, r0                ; r[17] + low
    adc  r3, r1                 ; r[18] + high
    adc  r7, r4                 ; r[19] + carry
    mul  r13, r25               ; A[10]·A[7] → r[17]
    add  r27, r0                ; r[17] + low
    adc  r3, r1                 ; r[18] + high
    adc  r7, r4                 ; r[19] + carry
    mul  r18, r12               ; A[11]·A[6] → r[17]
    add  r27, r0                ; r[17] + low
    adc  r3, r1                 ; r[18] + high
    adc  r7, r4                 ; r[19] + carry
    mul  r11, r24               ; A[12]·A[5] → r[17]
    add  r27, r0                ; r[17] + low
    adc  r3, r1                 ; r[18] + high
    adc  r7, r4                 ; r[19] + carry
    mul  r22, r26               ; A[13]·A[4] → r[17]
    add  r27, r0                ; r[17] + low
    adc  r3, r1                 ; r[18] + high
    adc  r7, r4                 ; r[19] + carry
    mul  r5, r20                ; A[14]·A[3] → r[17]
    add  r27, r0                ; r[17] + low
    adc  r3, r1                 ; r[18] + high
    adc  r7, r4                 ; r[19] + carry
    mul  r15, r29               ; A[15]·A[2] → r[17]
    add  r27, r0                ; r[17] + low
    adc  r3, r1                 ; r[18] + high
    adc  r7, r4                 ; r[19] + carry
    mul  r23, r16               ; A[16]·A[1] → r[17]
    add  r27, r0                ; r[17] + low
    adc  r3, r1                 ; r[18] + high
    adc  r7, r4                 ; r[19] + carry
    ldd  r8, Z+17               ; A[17]
    mul  r8, r6                 ; A[17]·A[0] → r[17]
    add  r27, r0                ; r[17] + low
    sts  scratch.spill+34, r27  ; r[17]
    adc  r3, r1                 ; r[18] + high
    adc  r7, r4                 ; r[19] + carry
    mul  r13, r9                ; A[10]·A[8] → r[18]
    clr  r21
    add  r3, r0                 ; r[18] + low
    adc  r7, r1                 ; r[19] + high
    adc  r21, r4                ; r[20] + carry
    mul  r18, r25               ; A[11]·A[7] → r[18]
    add  r3, r0                 ; r[18] + low
    adc  r7, r1                 ; r[19] + high
    adc  r21, r4                ; r[20] + carry
    mul  r11, r12               ; A[12]·A[6] → r[18]
    add  r3, r0                 ; r[18] + low
    adc  r7, r1                 ; r[19] + high
    adc  r21, r4                ; r[20] + carry
    mul  r22, r24               ; A[13]·A[5] → r[18]
    add  r3, r0                 ; r[18] + low
    adc  r7, r1                 ; r[19] + high
    adc  r21, r4                ; r[20] + carry
    mul  r5, r26                ; A[14]·A[4] → r[18]
    add  r3, r0                 ; r[18] + low
    adc  r7, r1                 ; r[19] + high
    adc  r21, r4                ; r[20] + carry
    mul  r15, r20               ; A[15]·A[3] → r[18]
    add  r3, r0                 ; r[18] + low
    adc  r7, r1                 ; r[19] + high
    adc  r21, r4                ; r[20] + carry
    mul  r23, r29               ; A[16]·A[2] → r[18]
    add  r3, r0                 ; r[18] + low
    adc  r7, r1                 ; r[19] + high
    adc  r21, r4                ; r[20] + carry
    mul  r8, r16                ; A[17]·A[1] → r[18]
    add  r3, r0                 ; r[18] + low
    adc  r7, r1                 ; r[19] + high
    adc  r21, r4                ; r[20] + carry
    ldd  r10, Z+18              ; A[18]
    mul  r10, r6                ; A[18]·A[0] → r[18]
    add  r3, r0                 ; r[18] + low
    sts  scratch.spill+35, r3   ; r[18]
    adc  r7, r1                 ; r[19] + high
    adc  r21, r4                ; r[20] + carry
    mul  r13, r19               ; A[10]·A[9] → r[19]
    clr  r27
    add  r7, r0                 ; r[19] + low
    adc  r21, r1                ; r[20] + high
    adc  r27, r4                ; r[21] + carry
    mul  r18, r9                ; A[11]·A[8] → r[19]
    add  r7, r0                 ; r[19] + low
    adc  r21, r1                ; r[20] + high
    adc  r27, r4                ; r[21] + carry
    mul  r11, r25               ; A[12]·A[7] → r[19]
    add  r7, r0                 ; r[19] + low
    adc  r21, r1                ; r[20] + high
    adc  r27, r4                ; r[21] + carry
    mul  r22, r12               ; A[13]·A[6] → r[19]
    add  r7, r0                 ; r[19] + low
    adc  r21, r1                ; r[20] + high
    adc  r27, r4                ; r[21] + carry
    mul  r5, r24                ; A[14]·A[5] → r[19]
    add  r7, r0                 ; r[19] + low
    adc  r21, r1                ; r[20] + high
    adc  r27, r4                ; r[21] + carry
    mul  r15, r26               ; A[15]·A[4] → r[19]
    add  r7, r0                 ; r[19] + low
    adc  r21, r1                ; r[20] + high
    adc  r27, r4                ; r[21] + carry
    mul  r23, r20               ; A[16]·A[3] → r[19]
    add  r7, r0                 ; r[19] + low
    adc  r21, r1                ; r[20] + high
    adc  r27, r4                ; r[21] + carry
    mul  r8, r29                ; A[17]·A[2] → r[19]
    add  r7, r0                 ; r[19] + low
    adc  r21, r1                ; r[20] + high
    adc  r27, r4                ; r[21] + carry
    mul  r10, r16               ; A[18]·A[1] → r[19]
    add  r7, r0                 ; r[19] + low
    adc  r21, r1                ; r[20] + high
    adc  r27, r4                ; r[21] + carry
    ldd  r3, Z+19               ; A[19]
    mul  r3, r6                 ; A[19]·A[0] → r[19]
    add  r7, r0                 ; r[19] + low
    sts  scratch.spill+36, r7   ; r[19]
    adc  r21, r1                ; r[20] + high
    adc  r27, r4                ; r[21] + carry
    mul  r18, r19               ; A[11]·A[9] → r[20]
    clr  r7
    add  r21, r0                ; r[20] + low
    adc  r27, r1                ; r[21] + high
    adc  r7, r4                 ; r[22] + carry
    mul  r11, r9                ; A[12]·A[8] → r[20]
    add  r21, r0                ; r[20] + low
    adc  r27, r1                ; r[21] + high
    adc  r7, r4                 ; r[22] + carry
    mul  r22, r25               ; A[13]·A[7] → r[20]
    add  r21, r0                ; r[20] + low
    adc  r27, r1                ; r[21] + high
    adc  r7, r4                 ; r[22] + carry
    mul  r5, r12                ; A[14]·A[6] → r[20]
    add  r21, r0                ; r[20] + low
    adc  r27, r1                ; r[21] + high
    adc  r7, r4                 ; r[22] + carry
    mul  r15, r24               ; A[15]·A[5] → r[20]
    add  r21, r0                ; r[20] + low
    adc  r27, r1                ; r[21] + high
    adc  r7, r4                 ; r[22] + carry
    mul  r23, r26               ; A[16]·A[4] → r[20]
    add  r21, r0                ; r[20] + low
    adc  r27, r1                ; r[21] + high
    adc  r7, r4                 ; r[22] + carry
    mul  r8, r20                ; A[17]·A[3] → r[20]
    add  r21, r0                ; r[20] + low
    adc  r27, r1                ; r[21] + high
    adc  r7, r4                 ; r[22] + carry
    mul  r10, r29               ; A[18]·A[2] → r[20]
    add  r21, r0                ; r[20] + low
    adc  r27, r1                ; r[21] + high
    adc  r7, r4                 ; r[22] + carry
    mul  r3, r16                ; A[19]·A[1] → r[20]
    add  r21, r0                ; r[20] + low
    adc  r27, r1                ; r[21] + high
    adc  r7, r4                 ; r[22] + carry
    ldd  r14, Z+20              ; A[20]
    mul  r14, r6                ; A[20]·A[0] → r[20]
    add  r21, r0                ; r[20] + low
    sts  scratch.spill+37, r21  ; r[20]
    adc  r27, r1                ; r[21] + high
    adc  r7, r4                 ; r[22] + carry
    mul  r18, r13               ; A[11]·A[10] → r[21]
    clr  r17
    add  r27, r0                ; r[21] + low
    adc  r7, r1                 ; r[22] + high
    adc  r17, r4                ; r[23] + carry
    mul  r11, r19               ; A[12]·A[9] → r[21]
    add  r27, r0                ; r[21] + low
    adc  r7, r1                 ; r[22] + high
    adc  r17, r4                ; r[23] + carry
    mul  r22, r9                ; A[13]·A[8] → r[21]
    add  r27, r0                ; r[21] + low
    adc  r7, r1                 ; r[22] + high
    adc  r17, r4                ; r[23] + carry
    mul  r5, r25                ; A[14]·A[7] → r[21]
    add  r27, r0                ; r[21] + low
    adc  r7, r1                 ; r[22] + high
    adc  r17, r4                ; r[23] + carry
    mul  r15, r12               ; A[15]·A[6] → r[21]
    add  r27, r0                ; r[21] + low
    adc  r7, r1                 ; r[22] + high
    adc  r17, r4                ; r[23] + carry
    mul  r23, r24               ; A[16]·A[5] → r[21]
    add  r27, r0                ; r[21] + low
    adc  r7, r1                 ; r[22] + high
    adc  r17, r4                ; r[23] + carry
    mul  r8, r26                ; A[17]·A[4] → r[21]
    add  r27, r0                ; r[21] + low
    adc  r7, r1                 ; r[22] + high
    adc  r17, r4                ; r[23] + carry
    mul  r10, r20               ; A[18]·A[3] → r[21]
    add  r27, r0                ; r[21] + low
    adc  r7, r1                 ; r[22] + high
    adc  r17, r4                ; r[23] + carry
    mul  r3, r29                ; A[19]·A[2] → r[21]
    add  r27, r0                ; r[21] + low
    adc  r7, r1                 ; r[22] + high
    adc  r17, r4                ; r[23] + carry
    mul  r14, r16               ; A[20]·A[1] → r[21]
    add  r27, r0                ; r[21] + low
    adc  r7, r1                 ; r[22] + high
    adc  r17, r4                ; r[23] + carry
    ldd  r2, Z+21               ; A[21]
    mul  r2, r6                 ; A[21]·A[0] → r[21]
    add  r27, r0                ; r[21] + low
    sts  scratch.spill+38, r27  ; r[21]
    adc  r7, r1                 ; r[22] + high
    adc  r17, r4                ; r[23] + carry
    mul  r11, r13               ; A[12]·A[10] → r[22]
    clr  r27
    add  r7, r0                 ; r[22] + low
    adc  r17, r1                ; r[23] + high
    adc  r27, r4                ; r[24] + carry
    mul  r22, r19               ; A[13]·A[9] → r[22]
    add  r7, r0                 ; r[22] + low
    adc  r17, r1                ; r[23] + high
    adc  r27, r4                ; r[24] + carry
    mul  r5, r9                 ; A[14]·A[8] → r[22]
    add  r7, r0                 ; r[22] + low
    adc  r17, r1                ; r[23] + high
    adc  r27, r4                ; r[24] + carry
    mul  r15, r25               ; A[15]·A[7] → r[22]
    add  r7, r0                 ; r[22] + low
    adc  r17, r1                ; r[23] + high
    adc  r27, r4                ; r[24] + carry
    mul  r23, r12               ; A[16]·A[6] → r[22]
    add  r7, r0                 ; r[22] + low
    adc  r17, r1                ; r[23] + high
    adc  r27, r4                ; r[24] + carry
    mul  r8, r24                ; A[17]·A[5] → r[22]
    add  r7, r0                 ; r[22] + low
    adc  r17, r1                ; r[23] + high
    adc  r27, r4                ; r[24] + carry
    mul  r10, r26               ; A[18]·A[4] → r[22]
    add  r7, r0                 ; r[22] + low
    adc  r17, r1                ; r[23] + high
    adc  r27, r4                ; r[24] + carry
    mul  r3, r20                ; A[19]·A[3] → r[22]
    add  r7, r0                 ; r[22] + low
    adc  r17, r1                ; r[23] + high
    adc  r27, r4                ; r[24] + carry
    mul  r14, r29               ; A[20]·A[2] → r[22]
    add  r7, r0                 ; r[22] + low
    adc  r17, r1                ; r[23] + high
    adc  r27, r4                ; r[24] + carry
    mul  r2, r16                ; A[21]·A[1] → r[22]
    add  r7, r0                 ; r[22] + low
    adc  r17, r1                ; r[23] + high
    adc  r27, r4                ; r[24] + carry
    ldd  r21, Z+22              ; A[22]
    mul  r21, r6                ; A[22]·A[0] → r[22]
    add  r7, r0                 ; r[22] + low
    sts  scratch.spill+39, r7   ; r[22]
    adc  r17, r1                ; r[23] + high
    adc  r27, r4                ; r[24] + carry
    mul  r11, r18               ; A[12]·A[11] → r[23]
    clr  r7
    add  r17, r0                ; r[23] + low
    adc  r27, r1                ; r[24] + high
    adc  r7, r4                 ; r[25] + carry
    mul  r22, r13               ; A[13]·A[10] → r[23]
    add  r17, r0                ; r[23] + low
    adc  r27, r1                ; r[24] + high
    adc  r7, r4                 ; r[25] + carry
    mul  r5, r19                ; A[14]·A[9] → r[23]
    add  r17, r0                ; r[23] + low
    adc  r27, r1                ; r[24] + high
    adc  r7, r4                 ; r[25] + carry
    mul  r15, r9                ; A[15]·A[8] → r[23]
    add  r17, r0                ; r[23] + low
    adc  r27, r1                ; r[24] + high
    adc  r7, r4                 ; r[25] + carry
    mul  r23, r25               ; A[16]·A[7] → r[23]
    add  r17, r0                ; r[23] + low
    adc  r27, r1                ; r[24] + high
    adc  r7, r4                 ; r[25] + carry
    mul  r8, r12                ; A[17]·A[6] → r[23]
    add  r17, r0                ; r[23] + low
    adc  r27, r1                ; r[24] + high
    adc  r7, r4                 ; r[25] + carry
    mul  r10, r24               ; A[18]·A[5] → r[23]
    add  r17, r0                ; r[23] + low
    adc  r27, r1                ; r[24] + high
    adc  r7, r4                 ; r[25] + carry
    mul  r3, r26                ; A[19]·A[4] → r[23]
    add  r17, r0                ; r[23] + low
    adc  r27, r1                ; r[24] + high
    adc  r7, r4                 ; r[25] + carry
    mul  r14, r20               ; A[20]·A[3] → r[23]
    add  r17, r0                ; r[23] + low
    adc  r27, r1                ; r[24] + high
    adc  r7, r4                 ; r[25] + carry
    mul  r2, r29                ; A[21]·A[2] → r[23]
    add  r17, r0                ; r[23] + low
    adc  r27, r1                ; r[24] + high
    adc  r7, r4                 ; r[25] + carry
    mul  r21, r16               ; A[22]·A[1] → r[23]
    add  r17, r0                ; r[23] + low
    adc  r27, r1                ; r[24] + high
    adc  r7, r4                 ; r[25] + carry
    ldd  r30, Z+23              ; A[23]
    mul  r30, r6                ; A[23]·A[0] → r[23]
    add  r17, r0                ; r[23] + low
    sts  scratch.spill+40, r17  ; r[23]
    adc  r27, r1                ; r[24] + high
    adc  r7, r4                 ; r[25] + carry
    clr  r6
    add  r27, r28               ; r[24] + r[24]
    lds  r28, scratch.spill+3   ; r[25]
    adc  r7, r28                ; r[25] + r[25]
    adc  r6, r4                 ; r[26] + carry
    mul  r22, r18               ; A[13]·A[11] → r[24]
    add  r27, r0                ; r[24] + low
    adc  r7, r1                 ; r[25] + high
    adc  r6, r4                 ; r[26] + carry
    mul  r5, r13                ; A[14]·A[10] → r[24]
    add  r27, r0                ; r[24] + low
    adc  r7, r1                 ; r[25] + high
    adc  r6, r4                 ; r[26] + carry
    mul  r15, r19               ; A[15]·A[9] → r[24]
    add  r27, r0                ; r[24] + low
    adc  r7, r1                 ; r[25] + high
    adc  r6, r4                 ; r[26] + carry
    mul  r23, r9                ; A[16]·A[8] → r[24]
    add  r27, r0                ; r[24] + low
    adc  r7, r1                 ; r[25] + high
    adc  r6, r4                 ; r[26] + carry
    mul  r8, r25                ; A[17]·A[7] → r[24]
    add  r27, r0                ; r[24] + low
    adc  r7, r1                 ; r[25] + high
    adc  r6, r4                 ; r[26] + carry
    mul  r10, r12               ; A[18]·A[6] → r[24]
    add  r27, r0                ; r[24] + low
    adc  r7, r1                 ; r[25] + high
    adc  r6, r4                 ; r[26] + carry
    mul  r3, r24                ; A[19]·A[5] → r[24]
    add  r27, r0                ; r[24] + low
    adc  r7, r1                 ; r[25] + high
    adc  r6, r4                 ; r[26] + carry
    mul  r14, r26               ; A[20]·A[4] → r[24]
    add  r27, r0                ; r[24] + low
    adc  r7, r1                 ; r[25] + high
    adc  r6, r4                 ; r[26] + carry
    mul  r2, r20                ; A[21]·A[3] → r[24]
    add  r27, r0                ; r[24] + low
    adc  r7, r1                 ; r[25] + high
    adc  r6, r4                 ; r[26] + carry
    mul  r21, r29               ; A[22]·A[2] → r[24]
    add  r27, r0                ; r[24] + low
    adc  r7, r1                 ; r[25] + high
    adc  r6, r4                 ; r[26] + carry
    mul  r30, r16               ; A[23]·A[1] → r[24]
    add  r27, r0                ; r[24] + low
    sts  scratch.spill+3, r27   ; r[24]
    adc  r7, r1                 ; r[25] + high
    adc  r6, r4                 ; r[26] + carry
    mul  r22, r11               ; A[13]·A[12] → r[25]
    clr  r28
    add  r7, r0                 ; r[25] + low
    adc  r6, r1                 ; r[26] + high
    adc  r28, r4                ; r[27] + carry
    mul  r5, r18                ; A[14]·A[11] → r[25]
    add  r7, r0                 ; r[25] + low
    adc  r6, r1                 ; r[26] + high
    adc  r28, r4                ; r[27] + carry
    mul  r15, r13               ; A[15]·A[10] → r[25]
    add  r7, r0                 ; r[25] + low
    adc  r6, r1                 ; r[26] + high
    adc  r28, r4                ; r[27] + carry
    mul  r23, r19               ; A[16]·A[9] → r[25]
    add  r7, r0                 ; r[25] + low
    adc  r6, r1                 ; r[26] + high
    adc  r28, r4                ; r[27] + carry
    mul  r8, r9                 ; A[17]·A[8] → r[25]
    add  r7, r0                 ; r[25] + low
    adc  r6, r1                 ; r[26] + high
    adc  r28, r4                ; r[27] + carry
    mul  r10, r25               ; A[18]·A[7] → r[25]
    add  r7, r0                 ; r[25] + low
    adc  r6, r1                 ; r[26] + high
    adc  r28, r4                ; r[27] + carry
    mul  r3, r12                ; A[19]·A[6] → r[25]
    add  r7, r0                 ; r[25] + low
    adc  r6, r1                 ; r[26] + high
    adc  r28, r4                ; r[27] + carry
    mul  r14, r24               ; A[20]·A[5] → r[25]
    add  r7, r0                 ; r[25] + low
    adc  r6, r1                 ; r[26] + high
    adc  r28, r4                ; r[27] + carry
    mul  r2, r26                ; A[21]·A[4] → r[25]
    add  r7, r0                 ; r[25] + low
    adc  r6, r1                 ; r[26] + high
    adc  r28, r4                ; r[27] + carry
    mul  r21, r20               ; A[22]·A[3] → r[25]
    add  r7, r0                 ; r[25] + low
    adc  r6, r1                 ; r[26] + high
    adc  r28, r4                ; r[27] + carry
    mul  r30, r29               ; A[23]·A[2] → r[25]
    add  r7, r0                 ; r[25] + low
    adc  r6, r1                 ; r[26] + high
    adc  r28, r4                ; r[27] + carry
    mov  r17, r30               ; A[23]
    lds  r30, scratch.spill+2   ; pointer to A
    ldd  r27, Z+24              ; A[24]
    mul  r27, r16               ; A[24]·A[1] → r[25]
    add  r7, r0                 ; r[25] + low
    sts  scratch.spill+2, r7    ; r[25]
    adc  r6, r1                 ; r[26] + high
    adc  r28, r4                ; r[27] + carry
    clr  r16
    lds  r0, scratch.spill+4    ; r[26]
    add  r6, r0                 ; r[26] + r[26]
    lds  r0, scratch.spill+5    ; r[27]
    adc  r28, r0                ; r[27] + r[27]
    adc  r16, r4                ; r[28] + carry
    mul  r5, r11                ; A[14]·A[12] → r[26]
    add  r6, r0                 ; r[26] + low
    adc  r28, r1                ; r[27] + high
    adc  r16, r4                ; r[28] + carry
    mul  r15, r18               ; A[15]·A[11] → r[26]
    add  r6, r0                 ; r[26] + low
    adc  r28, r1                ; r[27] + high
    adc  r16, r4                ; r[28] + carry
    mul  r23, r13               ; A[16]·A[10] → r[26]
    add  r6, r0                 ; r[26] + low
    adc  r28, r1                ; r[27] + high
    adc  r16, r4                ; r[28] + carry
    mul  r8, r19                ; A[17]·A[9] → r[26]
    add  r6, r0                 ; r[26] + low
    adc  r28, r1                ; r[27] + high
    adc  r16, r4                ; r[28] + carry
    mul  r10, r9                ; A[18]·A[8] → r[26]
    add  r6, r0                 ; r[26] + low
    adc  r28, r1                ; r[27] + high
    adc  r16, r4                ; r[28] + carry
    mul  r3, r25                ; A[19]·A[7] → r[26]
    add  r6, r0                 ; r[26] + low
    adc  r28, r1                ; r[27] + high
    adc  r16, r4                ; r[28] + carry
    mul  r14, r12               ; A[20]·A[6] → r[26]
    add  r6, r0                 ; r[26] + low
    adc  r28, r1                ; r[27] + high
    adc  r16, r4                ; r[28] + carry
    mul  r2, r24                ; A[21]·A[5] → r[26]
    add  r6, r0                 ; r[26] + low
    adc  r28, r1                ; r[27] + high
    adc  r16, r4                ; r[28] + carry
    mul  r21, r26               ; A[22]·A[4] → r[26]
    add  r6, r0                 ; r[26] + low
    adc  r28, r1                ; r[27] + high
    adc  r16, r4                ; r[28] + carry
    mul  r17, r20               ; A[23]·A[3] → r[26]
    add  r6, r0                 ; r[26] + low
    adc  r28, r1                ; r[27] + high
    adc  r16, r4                ; r[28] + carry
    mul  r27, r29               ; A[24]·A[2] → r[26]
    add  r6, r0                 ; r[26] + low
    sts  scratch.spill+4, r6    ; r[26]
    adc  r28, r1                ; r[27] + high
    adc  r16, r4                ; r[28] + carry
    mul  r5, r22                ; A[14]·A[13] → r[27]
    clr  r6
    add  r28, r0                ; r[27] + low
    adc  r16, r1                ; r[28] + high
    adc  r6, r4                 ; r[29] + carry
    mul  r15, r11               ; A[15]·A[12] → r[27]
    add  r28, r0                ; r[27] + low
    adc  r16, r1                ; r[28] + high
    adc  r6, r4                 ; r[29] + carry
    mul  r23, r18               ; A[16]·A[11] → r[27]
    add  r28, r0                ; r[27] + low
    adc  r16, r1                ; r[28] + high
    adc  r6, r4                 ; r[29] + carry
    mul  r8, r13                ; A[17]·A[10] → r[27]
    add  r28, r0                ; r[27] + low
    adc  r16, r1                ; r[28] + high
    adc  r6, r4                 ; r[29] + carry
    mul  r10, r19               ; A[18]·A[9] → r[27]
    add  r28, r0                ; r[27] + low
    adc  r16, r1                ; r[28] + high
    adc  r6, r4                 ; r[29] + carry
    mul  r3, r9                 ; A[19]·A[8] → r[27]
    add  r28, r0                ; r[27] + low
    adc  r16, r1                ; r[28] + high
    adc  r6, r4                 ; r[29] + carry
    mul  r14, r25               ; A[20]·A[7] → r[27]
    add  r28, r0                ; r[27] + low
    adc  r16, r1                ; r[28] + high
    adc  r6, r4                 ; r[29] + carry
    mul  r2, r12                ; A[21]·A[6] → r[27]
    add  r28, r0                ; r[27] + low
    adc  r16, r1                ; r[28] + high
    adc  r6, r4                 ; r[29] + carry
    mul  r21, r24               ; A[22]·A[5] → r[27]
    add  r28, r0                ; r[27] + low
    adc  r16, r1                ; r[28] + high
    adc  r6, r4                 ; r[29] + carry
    mul  r17, r26               ; A[23]·A[4] → r[27]
    add  r28, r0                ; r[27] + low
    adc  r16, r1                ; r[28] + high
    adc  r6, r4                 ; r[29] + carry
    mul  r27, r20               ; A[24]·A[3] → r[27]
    add  r28, r0                ; r[27] + low
    adc  r16, r1                ; r[28] + high
    adc  r6, r4                 ; r[29] + carry
    ldd  r7, Z+25               ; A[25]
    mul  r7, r29                ; A[25]·A[2] → r[27]
    add  r28, r0                ; r[27] + low
    sts  scratch.spill+5, r28   ; r[27]
    adc  r16, r1                ; r[28] + high
    adc  r6, r4                 ; r[29] + carry
    clr  r29
    lds  r0, scratch.spill+6    ; r[28]
    add  r16, r0                ; r[28] + r[28]
    lds  r0, scratch.spill+7    ; r[29]
    adc  r6, r0                 ; r[29] + r[29]
    adc  r29, r4                ; r[30] + carry
    mul  r15, r22               ; A[15]·A[13] → r[28]
    add  r16, r0                ; r[28] + low
    adc  r6, r1                 ; r[29] + high
    adc  r29, r4                ; r[30] + carry
    mul  r23, r11               ; A[16]·A[12] → r[28]
    add  r16, r0                ; r[28] + low
    adc  r6, r1                 ; r[29] + high
    adc  r29, r4                ; r[30] + carry
    mul  r8, r18                ; A[17]·A[11] → r[28]
    add  r16, r0                ; r[28] + low
    adc  r6, r1                 ; r[29] + high
    adc  r29, r4                ; r[30] + carry
    mul  r10, r13               ; A[18]·A[10] → r[28]
    add  r16, r0                ; r[28] + low
    adc  r6, r1                 ; r[29] + high
    adc  r29, r4                ; r[30] + carry
    mul  r3, r19                ; A[19]·A[9] → r[28]
    add  r16, r0                ; r[28] + low
    adc  r6, r1                 ; r[29] + high
    adc  r29, r4                ; r[30] + carry
    mul  r14, r9                ; A[20]·A[8] → r[28]
    add  r16, r0                ; r[28] + low
    adc  r6, r1                 ; r[29] + high
    adc  r29, r4                ; r[30] + carry
    mul  r2, r25                ; A[21]·A[7] → r[28]
    add  r16, r0                ; r[28] + low
    adc  r6, r1                 ; r[29] + high
    adc  r29, r4                ; r[30] + carry
    mul  r21, r12               ; A[22]·A[6] → r[28]
    add  r16, r0                ; r[28] + low
    adc  r6, r1                 ; r[29] + high
    adc  r29, r4                ; r[30] + carry
    mul  r17, r24               ; A[23]·A[5] → r[28]
    add  r16, r0                ; r[28] + low
    adc  r6, r1                 ; r[29] + high
    adc  r29, r4                ; r[30] + carry
    mul  r27, r26               ; A[24]·A[4] → r[28]
    add  r16, r0                ; r[28] + low
    adc  r6, r1                 ; r[29] + high
    adc  r29, r4                ; r[30] + carry
    mul  r7, r20                ; A[25]·A[3] → r[28]
    add  r16, r0                ; r[28] + low
    sts  scratch.spill+6, r16   ; r[28]
    adc  r6, r1                 ; r[29] + high
    adc  r29, r4                ; r[30] + carry
    mul  r15, r5                ; A[15]·A[14] → r[29]
    clr  r16
    add  r6, r0                 ; r[29] + low
    adc  r29, r1                ; r[30] + high
    adc  r16, r4                ; r[31] + carry
    mul  r23, r22               ; A[16]·A[13] → r[29]
    add  r6, r0                 ; r[29] + low
    adc  r29, r1                ; r[30] + high
    adc  r16, r4                ; r[31] + carry
    mul  r8, r11                ; A[17]·A[12] → r[29]
    add  r6, r0                 ; r[29] + low
    adc  r29, r1                ; r[30] + high
    adc  r16, r4                ; r[31] + carry
    mul  r10, r18               ; A[18]·A[11] → r[29]
    add  r6, r0                 ; r[29] + low
    adc  r29, r1                ; r[30] + high
    adc  r16, r4                ; r[31] + carry
    mul  r3, r13                ; A[19]·A[10] → r[29]
    add  r6, r0                 ; r[29] + low
    adc  r29, r1                ; r[30] + high
    adc  r16, r4                ; r[31] + carry
    mul  r14, r19               ; A[20]·A[9] → r[29]
    add  r6, r0                 ; r[29] + low
    adc  r29, r1                ; r[30] + high
    adc  r16, r4                ; r[31] + carry
    mul  r2, r9                 ; A[21]·A[8] → r[29]
    add  r6, r0                 ; r[29] + low
    adc  r29, r1                ; r[30] + high
    adc  r16, r4                ; r[31] + carry
    mul  r21, r25               ; A[22]·A[7] → r[29]
    add  r6, r0                 ; r[29] + low
    adc  r29, r1                ; r[30] + high
    adc  r16, r4                ; r[31] + carry
    mul  r17, r12               ; A[23]·A[6] → r[29]
    add  r6, r0                 ; r[29] + low
    adc  r29, r1                ; r[30] + high
    adc  r16, r4                ; r[31] + carry
    mul  r27, r24               ; A[24]·A[5] → r[29]
    add  r6, r0                 ; r[29] + low
    adc  r29, r1                ; r[30] + high
    adc  r16, r4                ; r[31] + carry
    mul  r7, r26                ; A[25]·A[4] → r[29]
    add  r6, r0                 ; r[29] + low
    adc  r29, r1                ; r[30] + high
    adc  r16, r4                ; r[31] + carry
    ldd  r28, Z+26              ; A[26]
    mul  r28, r20               ; A[26]·A[3] → r[29]
    add  r6, r0                 ; r[29] + low
    sts  scratch.spill+7, r6    ; r[29]
    adc  r29, r1                ; r[30] + high
    adc  r16, r4                ; r[31] + carry
    clr  r20
    lds  r0, scratch.spill+8    ; r[30]
    add  r29, r0                ; r[30] + r[30]
    lds  r0, scratch.spill+9    ; r[31]
    adc  r16, r0                ; r[31] + r[31]
    adc  r20, r4                ; r[32] + carry
    mul  r23, r5                ; A[16]·A[14] → r[30]
    add  r29, r0                ; r[30] + low
    adc  r16, r1                ; r[31] + high
    adc  r20, r4                ; r[32] + carry
    mul  r8, r22                ; A[17]·A[13] → r[30]
    add  r29, r0                ; r[30] + low
    adc  r16, r1                ; r[31] + high
    adc  r20, r4                ; r[32] + carry
    mul  r10, r11               ; A[18]·A[12] → r[30]
    add  r29, r0                ; r[30] + low
    adc  r16, r1                ; r[31] + high
    adc  r20, r4                ; r[32] + carry
    mul  r3, r18                ; A[19]·A[11] → r[30]
    add  r29, r0                ; r[30] + low
    adc  r16, r1                ; r[31] + high
    adc  r20, r4                ; r[32] + carry
    mul  r14, r13               ; A[20]·A[10] → r[30]
    add  r29, r0                ; r[30] + low
    adc  r16, r1                ; r[31] + high
    adc  r20, r4                ; r[32] + carry
    mul  r2, r19                ; A[21]·A[9] → r[30]
    add  r29, r0                ; r[30] + low
    adc  r16, r1                ; r[31] + high
    adc  r20, r4                ; r[32] + carry
    mul  r21, r9                ; A[22]·A[8] → r[30]
    add  r29, r0                ; r[30] + low
    adc  r16, r1                ; r[31] + high
    adc  r20, r4                ; r[32] + carry
    mul  r17, r25               ; A[23]·A[7] → r[30]
    add  r29, r0                ; r[30] + low
    adc  r16, r1                ; r[31] + high
    adc  r20, r4                ; r[32] + carry
    mul  r27, r12               ; A[24]·A[6] → r[30]
    add  r29, r0                ; r[30] + low
    adc  r16, r1                ; r[31] + high
    adc  r20, r4                ; r[32] + carry
    mul  r7, r24                ; A[25]·A[5] → r[30]
    add  r29, r0                ; r[30] + low
    adc  r16, r1                ; r[31] + high
    adc  r20, r4                ; r[32] + carry
    mul  r28, r26               ; A[26]·A[4] → r[30]
    add  r29, r0                ; r[30] + low
    sts  scratch.spill+8, r29   ; r[30]
    adc  r16, r1                ; r[31] + high
    adc  r20, r4                ; r[32] + carry
    mul  r23, r15               ; A[16]·A[15] → r[31]
    clr  r29
    add  r16, r0                ; r[31] + low
    adc  r20, r1                ; r[32] + high
    adc  r29, r4                ; r[33] + carry
    mul  r8, r5                 ; A[17]·A[14] → r[31]
    add  r16, r0                ; r[31] + low
    adc  r20, r1                ; r[32] + high
    adc  r29, r4                ; r[33] + carry
    mul  r10, r22               ; A[18]·A[13] → r[31]
    add  r16, r0                ; r[31] + low
    adc  r20, r1                ; r[32] + high
    adc  r29, r4                ; r[33] + carry
    mul  r3, r11                ; A[19]·A[12] → r[31]
    add  r16, r0                ; r[31] + low
    adc  r20, r1                ; r[32] + high
    adc  r29, r4                ; r[33] + carry
    mul  r14, r18               ; A[20]·A[11] → r[31]
    add  r16, r0                ; r[31] + low
    adc  r20, r1                ; r[32] + high
    adc  r29, r4                ; r[33] + carry
    mul  r2, r13                ; A[21]·A[10] → r[31]
    add  r16, r0                ; r[31] + low
    adc  r20, r1                ; r[32] + high
    adc  r29, r4                ; r[33] + carry
    mul  r21, r19               ; A[22]·A[9] → r[31]
    add  r16, r0                ; r[31] + low
    adc  r20, r1                ; r[32] + high
    adc  r29, r4                ; r[33] + carry
    mul  r17, r9                ; A[23]·A[8] → r[31]
    add  r16, r0                ; r[31] + low
    adc  r20, r1                ; r[32] + high
    adc  r29, r4                ; r[33] + carry
    mul  r27, r25               ; A[24]·A[7] → r[31]
    add  r16, r0                ; r[31] + low
    adc  r20, r1                ; r[32] + high
    adc  r29, r4                ; r[33] + carry
    mul  r7, r12                ; A[25]·A[6] → r[31]
    add  r16, r0                ; r[31] + low
    adc  r20, r1                ; r[32] + high
    adc  r29, r4                ; r[33] + carry
    mul  r28, r24               ; A[26]·A[5] → r[31]
    add  r16, r0                ; r[31] + low
    adc  r20, r1                ; r[32] + high
    adc  r29, r4                ; r[33] + carry
    ldd  r6, Z+27               ; A[27]
    mul  r6, r26                ; A[27]·A[4] → r[31]
    add  r16, r0                ; r[31] + low
    sts  scratch.spill+9, r16   ; r[31]
    adc  r20, r1                ; r[32] + high
    adc  r29, r4                ; r[33] + carry
    clr  r16
    lds  r0, scratch.spill+10   ; r[32]
    add  r20, r0                ; r[32] + r[32]
    lds  r0, scratch.spill+11   ; r[33]
    adc  r29, r0                ; r[33] + r[33]
    adc  r16, r4                ; r[34] + carry
    mul  r8, r15                ; A[17]·A[15] → r[32]
    add  r20, r0                ; r[32] + low
    adc  r29, r1                ; r[33] + high
    adc  r16, r4                ; r[34] + carry
    mul  r10, r5                ; A[18]·A[14] → r[32]
    add  r20, r0                ; r[32] + low
    adc  r29, r1                ; r[33] + high
    adc  r16, r4                ; r[34] + carry
    mul  r3, r22                ; A[19]·A[13] → r[32]
    add  r20, r0                ; r[32] + low
    adc  r29, r1                ; r[33] + high
    adc  r16, r4                ; r[34] + carry
    mul  r14, r11               ; A[20]·A[12] → r[32]
    add  r20, r0                ; r[32] + low
    adc  r29, r1                ; r[33] + high
    adc  r16, r4                ; r[34] + carry
    mul  r2, r18                ; A[21]·A[11] → r[32]
    add  r20, r0                ; r[32] + low
    adc  r29, r1                ; r[33] + high
    adc  r16, r4                ; r[34] + carry
    mul  r21, r13               ; A[22]·A[10] → r[32]
    add  r20, r0                ; r[32] + low
    adc  r29, r1                ; r[33] + high
    adc  r16, r4                ; r[34] + carry
    mul  r17, r19               ; A[23]·A[9] → r[32]
    add  r20, r0                ; r[32] + low
    adc  r29, r1                ; r[33] + high
    adc  r16, r4                ; r[34] + carry
    mul  r27, r9                ; A[24]·A[8] → r[32]
    add  r20, r0                ; r[32] + low
    adc  r29, r1                ; r[33] + high
    adc  r16, r4                ; r[34] + carry
    mul  r7, r25                ; A[25]·A[7] → r[32]
    add  r20, r0                ; r[32] + low
    adc  r29, r1                ; r[33] + high
    adc  r16, r4                ; r[34] + carry
    mul  r28, r12               ; A[26]·A[6] → r[32]
    add  r20, r0                ; r[32] + low
    adc  r29, r1                ; r[33] + high
    adc  r16, r4                ; r[34] + carry
    mul  r6, r24                ; A[27]·A[5] → r[32]
    add  r20, r0                ; r[32] + low
    sts  scratch.spill+10, r20  ; r[32]
    adc  r29, r1                ; r[33] + high
    adc  r16, r4                ; r[34] + carry
    mul  r8, r23                ; A[17]·A[16] → r[33]
    clr  r26
    add  r29, r0                ; r[33] + low
    adc  r16, r1                ; r[34] + high
    adc  r26, r4                ; r[35] + carry
    mul  r10, r15               ; A[18]·A[15] → r[33]
    add  r29, r0                ; r[33] + low
    adc  r16, r1                ; r[34] + high
    adc  r26, r4                ; r[35] + carry
    mul  r3, r5                 ; A[19]·A[14] → r[33]
    add  r29, r0                ; r[33] + low
    adc  r16, r1                ; r[34] + high
    adc  r26, r4                ; r[35] + carry
    mul  r14, r22               ; A[20]·A[13] → r[33]
    add  r29, r0                ; r[33] + low
    adc  r16, r1                ; r[34] + high
    adc  r26, r4                ; r[35] + carry
    mul  r2, r11                ; A[21]·A[12] → r[33]
    add  r29, r0                ; r[33] + low
    adc  r16, r1                ; r[34] + high
    adc  r26, r4                ; r[35] + carry
    mul  r21, r18               ; A[22]·A[11] → r[33]
    add  r29, r0                ; r[33] + low
    adc  r16, r1                ; r[34] + high
    adc  r26, r4                ; r[35] + carry
    mul  r17, r13               ; A[23]·A[10] → r[33]
    add  r29, r0                ; r[33] + low
    adc  r16, r1                ; r[34] + high
    adc  r26, r4                ; r[35] + carry
    mul  r27, r19               ; A[24]·A[9] → r[33]
    add  r29, r0                ; r[33] + low
    adc  r16, r1                ; r[34] + high
    adc  r26, r4                ; r[35] + carry
    mul  r7, r9                 ; A[25]·A[8] → r[33]
    add  r29, r0                ; r[33] + low
    adc  r16, r1                ; r[34] + high
    adc  r26, r4                ; r[35] + carry
    mul  r28, r25               ; A[26]·A[7] → r[33]
    add  r29, r0                ; r[33] + low
    adc  r16, r1                ; r[34] + high
    adc  r26, r4                ; r[35] + carry
    mul  r6, r12                ; A[27]·A[6] → r[33]
    add  r29, r0                ; r[33] + low
    adc  r16, r1                ; r[34] + high
    adc  r26, r4                ; r[35] + carry
    ldd  r20, Z+28              ; A[28]
    mul  r20, r24               ; A[28]·A[5] → r[33]
    add  r29, r0                ; r[33] + low
    sts  scratch.spill+11, r29  ; r[33]
    adc  r16, r1                ; r[34] + high
    adc  r26, r4                ; r[35] + carry
    clr  r24
    lds  r0, scratch.spill+12   ; r[34]
    add  r16, r0                ; r[34] + r[34]
    lds  r0, scratch.spill+13   ; r[35]
    adc  r26, r0                ; r[35] + r[35]
    adc  r24, r4                ; r[36] + carry
    mul  r10, r23               ; A[18]·A[16] → r[34]
    add  r16, r0                ; r[34] + low
    adc  r26, r1                ; r[35] + high
    adc  r24, r4                ; r[36] + carry
    mul  r3, r15                ; A[19]·A[15] → r[34]
    add  r16, r0                ; r[34] + low
    adc  r26, r1                ; r[35] + high
    adc  r24, r4                ; r[36] + carry
    mul  r14, r5                ; A[20]·A[14] → r[34]
    add  r16, r0                ; r[34] + low
    adc  r26, r1                ; r[35] + high
    adc  r24, r4                ; r[36] + carry
    mul  r2, r22                ; A[21]·A[13] → r[34]
    add  r16, r0                ; r[34] + low
    adc  r26, r1                ; r[35] + high
    adc  r24, r4                ; r[36] + carry
    mul  r21, r11               ; A[22]·A[12] → r[34]
    add  r16, r0                ; r[34] + low
    adc  r26, r1                ; r[35] + high
    adc  r24, r4                ; r[36] + carry
    mul  r17, r18               ; A[23]·A[11] → r[34]
    add  r16, r0                ; r[34] + low
    adc  r26, r1                ; r[35] + high
    adc  r24, r4                ; r[36] + carry
    mul  r27, r13               ; A[24]·A[10] → r[34]
    add  r16, r0                ; r[34] + low
    adc  r26, r1                ; r[35] + high
    adc  r24, r4                ; r[36] + carry
    mul  r7, r19                ; A[25]·A[9] → r[34]
    add  r16, r0                ; r[34] + low
    adc  r26, r1                ; r[35] + high
    adc  r24, r4                ; r[36] + carry
    mul  r28, r9                ; A[26]·A[8] → r[34]
    add  r16, r0                ; r[34] + low
    adc  r26, r1                ; r[35] + high
    adc  r24, r4                ; r[36] + carry
    mul  r6, r25                ; A[27]·A[7] → r[34]
    add  r16, r0                ; r[34] + low
    adc  r26, r1                ; r[35] + high
    adc  r24, r4                ; r[36] + carry
    mul  r20, r12               ; A[28]·A[6] → r[34]
    add  r16, r0                ; r[34] + low
    sts  scratch.spill+12, r16  ; r[34]
    adc  r26, r1                ; r[35] + high
    adc  r24, r4                ; r[36] + carry
    mul  r10, r8                ; A[18]·A[17] → r[35]
    clr  r16
    add  r26, r0                ; r[35] + low
    adc  r24, r1                ; r[36] + high
    adc  r16, r4                ; r[37] + carry
    mul  r3, r23                ; A[19]·A[16] → r[35]
    add  r26, r0                ; r[35] + low
    adc  r24, r1                ; r[36] + high
    adc  r16, r4                ; r[37] + carry
    mul  r14, r15               ; A[20]·A[15] → r[35]
    add  r26, r0                ; r[35] + low
    adc  r24, r1                ; r[36] + high
    adc  r16, r4                ; r[37] + carry
    mul  r2, r5                 ; A[21]·A[14] → r[35]
    add  r26, r0                ; r[35] + low
    adc  r24, r1                ; r[36] + high
    adc  r16, r4                ; r[37] + carry
    mul  r21, r22               ; A[22]·A[13] → r[35]
    add  r26, r0                ; r[35] + low
    adc  r24, r1                ; r[36] + high
    adc  r16, r4                ; r[37] + carry
    mul  r17, r11               ; A[23]·A[12] → r[35]
    add  r26, r0                ; r[35] + low
    adc  r24, r1                ; r[36] + high
    adc  r16, r4                ; r[37] + carry
    mul  r27, r18               ; A[24]·A[11] → r[35]
    add  r26, r0                ; r[35] + low
    adc  r24, r1                ; r[36] + high
    adc  r16, r4                ; r[37] + carry
    mul  r7, r13                ; A[25]·A[10] → r[35]
    add  r26, r0                ; r[35] + low
    adc  r24, r1                ; r[36] + high
    adc  r16, r4                ; r[37] + carry
    mul  r28, r19               ; A[26]·A[9] → r[35]
    add  r26, r0                ; r[35] + low
    adc  r24, r1                ; r[36] + high
    adc  r16, r4                ; r[37] + carry
    mul  r6, r9                 ; A[27]·A[8] → r[35]
    add  r26, r0                ; r[35] + low
    adc  r24, r1                ; r[36] + high
    adc  r16, r4                ; r[37] + carry
    mul  r20, r25               ; A[28]·A[7] → r[35]
    add  r26, r0                ; r[35] + low
    adc  r24, r1                ; r[36] + high
    adc  r16, r4                ; r[37] + carry
    ldd  r29, Z+29              ; A[29]
    mul  r29, r12               ; A[29]·A[6] → r[35]
    add  r26, r0                ; r[35] + low
    sts  scratch.spill+13, r26  ; r[35]
    adc  r24, r1                ; r[36] + high
    adc  r16, r4                ; r[37] + carry
    clr  r12
    lds  r0, scratch.spill+14   ; r[36]
    add  r24, r0                ; r[36] + r[36]
    lds  r0, scratch.spill+15   ; r[37]
    adc  r16, r0                ; r[37] + r[37]
    adc  r12, r4                ; r[38] + carry
    mul  r3, r8                 ; A[19]·A[17] → r[36]
    add  r24, r0                ; r[36] + low
    adc  r16, r1                ; r[37] + high
    adc  r12, r4                ; r[38] + carry
    mul  r14, r23               ; A[20]·A[16] → r[36]
    add  r24, r0                ; r[36] + low
    adc  r16, r1                ; r[37] + high
    adc  r12, r4                ; r[38] + carry
    mul  r2, r15                ; A[21]·A[15] → r[36]
    add  r24, r0                ; r[36] + low
    adc  r16, r1                ; r[37] + high
    adc  r12, r4                ; r[38] + carry
    mul  r21, r5                ; A[22]·A[14] → r[36]
    add  r24, r0                ; r[36] + low
    adc  r16, r1                ; r[37] + high
    adc  r12, r4                ; r[38] + carry
    mul  r17, r22               ; A[23]·A[13] → r[36]
    add  r24, r0                ; r[36] + low
    adc  r16, r1                ; r[37] + high
    adc  r12, r4                ; r[38] + carry
    mul  r27, r11               ; A[24]·A[12] → r[36]
    add  r24, r0                ; r[36] + low
    adc  r16, r1                ; r[37] + high
    adc  r12, r4                ; r[38] + carry
    mul  r7, r18                ; A[25]·A[11] → r[36]
    add  r24, r0                ; r[36] + low
    adc  r16, r1                ; r[37] + high
    adc  r12, r4                ; r[38] + carry
    mul  r28, r13               ; A[26]·A[10] → r[36]
    add  r24, r0                ; r[36] + low
    adc  r16, r1                ; r[37] + high
    adc  r12, r4                ; r[38] + carry
    mul  r6, r19                ; A[27]·A[9] → r[36]
    add  r24, r0                ; r[36] + low
    adc  r16, r1                ; r[37] + high
    adc  r12, r4                ; r[38] + carry
    mul  r20, r9                ; A[28]·A[8] → r[36]
    add  r24, r0                ; r[36] + low
    adc  r16, r1                ; r[37] + high
    adc  r12, r4                ; r[38] + carry
    mul  r29, r25               ; A[29]·A[7] → r[36]
    add  r24, r0                ; r[36] + low
    sts  scratch.spill+14, r24  ; r[36]
    adc  r16, r1                ; r[37] + high
    adc  r12, r4                ; r[38] + carry
    mul  r3, r10                ; A[19]·A[18] → r[37]
    clr  r24
    add  r16, r0                ; r[37] + low
    adc  r12, r1                ; r[38] + high
    adc  r24, r4                ; r[39] + carry
    mul  r14, r8                ; A[20]·A[17] → r[37]
    add  r16, r0                ; r[37] + low
    adc  r12, r1                ; r[38] + high
    adc  r24, r4                ; r[39] + carry
    mul  r2, r23                ; A[21]·A[16] → r[37]
    add  r16, r0                ; r[37] + low
    adc  r12, r1                ; r[38] + high
    adc  r24, r4                ; r[39] + carry
    mul  r21, r15               ; A[22]·A[15] → r[37]
    add  r16, r0                ; r[37] + low
    adc  r12, r1                ; r[38] + high
    adc  r24, r4                ; r[39] + carry
    mul  r17, r5                ; A[23]·A[14] → r[37]
    add  r16, r0                ; r[37] + low
    adc  r12, r1                ; r[38] + high
    adc  r24, r4                ; r[39] + carry
    mul  r27, r22               ; A[24]·A[13] → r[37]
    add  r16, r0                ; r[37] + low
    adc  r12, r1                ; r[38] + high
    adc  r24, r4                ; r[39] + carry
    mul  r7, r11                ; A[25]·A[12] → r[37]
    add  r16, r0                ; r[37] + low
    adc  r12, r1                ; r[38] + high
    adc  r24, r4                ; r[39] + carry
    mul  r28, r18               ; A[26]·A[11] → r[37]
    add  r16, r0                ; r[37] + low
    adc  r12, r1                ; r[38] + high
    adc  r24, r4                ; r[39] + carry
    mul  r6, r13                ; A[27]·A[10] → r[37]
    add  r16, r0                ; r[37] + low
    adc  r12, r1                ; r[38] + high
    adc  r24, r4                ; r[39] + carry
    mul  r20, r19               ; A[28]·A[9] → r[37]
    add  r16, r0                ; r[37] + low
    adc  r12, r1                ; r[38] + high
    adc  r24, r4                ; r[39] + carry
    mul  r29, r9                ; A[29]·A[8] → r[37]
    add  r16, r0                ; r[37] + low
    adc  r12, r1                ; r[38] + high
    adc  r24, r4                ; r[39] + carry
    ldd  r26, Z+30              ; A[30]
    mul  r26, r25               ; A[30]·A[7] → r[37]
    add  r16, r0                ; r[37] + low
    sts  scratch.spill+15, r16  ; r[37]
    adc  r12, r1                ; r[38] + high
    adc  r24, r4                ; r[39] + carry
    clr  r25
    lds  r0, scratch.spill+16   ; r[38]
    add  r12, r0                ; r[38] + r[38]
    lds  r0, scratch.spill+17   ; r[39]
    adc  r24, r0                ; r[39] + r[39]
    adc  r25, r4                ; r[40] + carry
    mul  r14, r10               ; A[20]·A[18] → r[38]
    add  r12, r0                ; r[38] + low
    adc  r24, r1                ; r[39] + high
    adc  r25, r4                ; r[40] + carry
    mul  r2, r8                 ; A[21]·A[17] → r[38]
    add  r12, r0                ; r[38] + low
    adc  r24, r1                ; r[39] + high
    adc  r25, r4                ; r[40] + carry
    mul  r21, r23               ; A[22]·A[16] → r[38]
    add  r12, r0                ; r[38] + low
    adc  r24, r1                ; r[39] + high
    adc  r25, r4                ; r[40] + carry
    mul  r17, r15               ; A[23]·A[15] → r[38]
    add  r12, r0                ; r[38] + low
    adc  r24, r1                ; r[39] + high
    adc  r25, r4                ; r[40] + carry
    mul  r27, r5                ; A[24]·A[14] → r[38]
    add  r12, r0                ; r[38] + low
    adc  r24, r1                ; r[39] + high
    adc  r25, r4                ; r[40] + carry
    mul  r7, r22                ; A[25]·A[13] → r[38]
    add  r12, r0                ; r[38] + low
    adc  r24, r1                ; r[39] + high
    adc  r25, r4                ; r[40] + carry
    mul  r28, r11               ; A[26]·A[12] → r[38]
    add  r12, r0                ; r[38] + low
    adc  r24, r1                ; r[39] + high
    adc  r25, r4                ; r[40] + carry
    mul  r6, r18                ; A[27]·A[11] → r[38]
    add  r12, r0                ; r[38] + low
    adc  r24, r1                ; r[39] + high
    adc  r25, r4                ; r[40] + carry
    mul  r20, r13               ; A[28]·A[10] → r[38]
    add  r12, r0                ; r[38] + low
    adc  r24, r1                ; r[39] + high
    adc  r25, r4                ; r[40] + carry
    mul  r29, r19               ; A[29]·A[9] → r[38]
    add  r12, r0                ; r[38] + low
    adc  r24, r1                ; r[39] + high
    adc  r25, r4                ; r[40] + carry
    mul  r26, r9                ; A[30]·A[8] → r[38]
    add  r12, r0                ; r[38] + low
    sts  scratch.spill+16, r12  ; r[38]
    adc  r24, r1                ; r[39] + high
    adc  r25, r4                ; r[40] + carry
    mul  r14, r3                ; A[20]·A[19] → r[39]
    clr  r12
    add  r24, r0                ; r[39] + low
    adc  r25, r1                ; r[40] + high
    adc  r12, r4                ; r[41] + carry
    mul  r2, r10                ; A[21]·A[18] → r[39]
    add  r24, r0                ; r[39] + low
    adc  r25, r1                ; r[40] + high
    adc  r12, r4                ; r[41] + carry
    mul  r21, r8                ; A[22]·A[17] → r[39]
    add  r24, r0                ; r[39] + low
    adc  r25, r1                ; r[40] + high
    adc  r12, r4                ; r[41] + carry
    mul  r17, r23               ; A[23]·A[16] → r[39]
    add  r24, r0                ; r[39] + low
    adc  r25, r1                ; r[40] + high
    adc  r12, r4                ; r[41] + carry
    mul  r27, r15               ; A[24]·A[15] → r[39]
    add  r24, r0                ; r[39] + low
    adc  r25, r1                ; r[40] + high
    adc  r12, r4                ; r[41] + carry
    mul  r7, r5                 ; A[25]·A[14] → r[39]
    add  r24, r0                ; r[39] + low
    adc  r25, r1                ; r[40] + high
    adc  r12, r4                ; r[41] + carry
    mul  r28, r22               ; A[26]·A[13] → r[39]
    add  r24, r0                ; r[39] + low
    adc  r25, r1                ; r[40] + high
    adc  r12, r4                ; r[41] + carry
    mul  r6, r11                ; A[27]·A[12] → r[39]
    add  r24, r0                ; r[39] + low
    adc  r25, r1                ; r[40] + high
    adc  r12, r4                ; r[41] + carry
    mul  r20, r18               ; A[28]·A[11] → r[39]
    add  r24, r0                ; r[39] + low
    adc  r25, r1                ; r[40] + high
    adc  r12, r4                ; r[41] + carry
    mul  r29, r13               ; A[29]·A[10] → r[39]
    add  r24, r0                ; r[39] + low
    adc  r25, r1                ; r[40] + high
    adc  r12, r4                ; r[41] + carry
    mul  r26, r19               ; A[30]·A[9] → r[39]
    add  r24, r0                ; r[39] + low
    adc  r25, r1                ; r[40] + high
    adc  r12, r4                ; r[41] + carry
    ldd  r16, Z+31              ; A[31]
    mul  r16, r9                ; A[31]·A[8] → r[39]
    add  r24, r0                ; r[39] + low
    adc  r25, r1                ; r[40] + high
    adc  r12, r4                ; r[41] + carry
    mul  r2, r3                 ; A[21]·A[19] → r[40]
    clr  r9
    add  r25, r0                ; r[40] + low
    adc  r12, r1                ; r[41] + high
    adc  r9, r4                 ; r[42] + carry
    mul  r21, r10               ; A[22]·A[18] → r[40]
    add  r25, r0                ; r[40] + low
    adc  r12, r1                ; r[41] + high
    adc  r9, r4                 ; r[42] + carry
    mul  r17, r8                ; A[23]·A[17] → r[40]
    add  r25, r0                ; r[40] + low
    adc  r12, r1                ; r[41] + high
    adc  r9, r4                 ; r[42] + carry
    mul  r27, r23               ; A[24]·A[16] → r[40]
    add  r25, r0                ; r[40] + low
    adc  r12, r1                ; r[41] + high
    adc  r9, r4                 ; r[42] + carry
    mul  r7, r15                ; A[25]·A[15] → r[40]
    add  r25, r0                ; r[40] + low
    adc  r12, r1                ; r[41] + high
    adc  r9, r4                 ; r[42] + carry
    mul  r28, r5                ; A[26]·A[14] → r[40]
    add  r25, r0                ; r[40] + low
    adc  r12, r1                ; r[41] + high
    adc  r9, r4                 ; r[42] + carry
    mul  r6, r22                ; A[27]·A[13] → r[40]
    add  r25, r0                ; r[40] + low
    adc  r12, r1                ; r[41] + high
    adc  r9, r4                 ; r[42] + carry
    mul  r20, r11               ; A[28]·A[12] → r[40]
    add  r25, r0                ; r[40] + low
    adc  r12, r1                ; r[41] + high
    adc  r9, r4                 ; r[42] + carry
    mul  r29, r18               ; A[29]·A[11] → r[40]
    add  r25, r0                ; r[40] + low
    adc  r12, r1                ; r[41] + high
    adc  r9, r4                 ; r[42] + carry
    mul  r26, r13               ; A[30]·A[10] → r[40]
    add  r25, r0                ; r[40] + low
    adc  r12, r1                ; r[41] + high
    adc  r9, r4                 ; r[42] + carry
    mul  r16, r19               ; A[31]·A[9] → r[40]
    add  r25, r0                ; r[40] + low
    adc  r12, r1                ; r[41] + high
    adc  r9, r4                 ; r[42] + carry
    mul  r2, r14                ; A[21]·A[20] → r[41]
    clr  r19
    add  r12, r0                ; r[41] + low
    adc  r9, r1                 ; r[42] + high
    adc  r19, r4                ; r[43] + carry
    mul  r21, r3                ; A[22]·A[19] → r[41]
    add  r12, r0                ; r[41] + low
    adc  r9, r1                 ; r[42] + high
    adc  r19, r4                ; r[43] + carry
    mul  r17, r10               ; A[23]·A[18] → r[41]
    add  r12, r0                ; r[41] + low
    adc  r9, r1                 ; r[42] + high
    adc  r19, r4                ; r[43] + carry
    mul  r27, r8                ; A[24]·A[17] → r[41]
    add  r12, r0                ; r[41] + low
    adc  r9, r1                 ; r[42] + high
    adc  r19, r4                ; r[43] + carry
    mul  r7, r23                ; A[25]·A[16] → r[41]
    add  r12, r0                ; r[41] + low
    adc  r9, r1                 ; r[42] + high
    adc  r19, r4                ; r[43] + carry
    mul  r28, r15               ; A[26]·A[15] → r[41]
    add  r12, r0                ; r[41] + low
    adc  r9, r1                 ; r[42] + high
    adc  r19, r4                ; r[43] + carry
    mul  r6, r5                 ; A[27]·A[14] → r[41]
    add  r12, r0                ; r[41] + low
    adc  r9, r1                 ; r[42] + high
    adc  r19, r4                ; r[43] + carry
    mul  r20, r22               ; A[28]·A[13] → r[41]
    add  r12, r0                ; r[41] + low
    adc  r9, r1                 ; r[42] + high
    adc  r19, r4                ; r[43] + carry
    mul  r29, r11               ; A[29]·A[12] → r[41]
    add  r12, r0                ; r[41] + low
    adc  r9, r1                 ; r[42] + high
    adc  r19, r4                ; r[43] + carry
    mul  r26, r18               ; A[30]·A[11] → r[41]
    add  r12, r0                ; r[41] + low
    adc  r9, r1                 ; r[42] + high
    adc  r19, r4                ; r[43] + carry
    mul  r16, r13               ; A[31]·A[10] → r[41]
    add  r12, r0                ; r[41] + low
    adc  r9, r1                 ; r[42] + high
    adc  r19, r4                ; r[43] + carry
    mul  r21, r14               ; A[22]·A[20] → r[42]
    clr  r13
    add  r9, r0                 ; r[42] + low
    adc  r19, r1                ; r[43] + high
    adc  r13, r4                ; r[44] + carry
    mul  r17, r3                ; A[23]·A[19] → r[42]
    add  r9, r0                 ; r[42] + low
    adc  r19, r1                ; r[43] + high
    adc  r13, r4                ; r[44] + carry
    mul  r27, r10               ; A[24]·A[18] → r[42]
    add  r9, r0                 ; r[42] + low
    adc  r19, r1                ; r[43] + high
    adc  r13, r4                ; r[44] + carry
    mul  r7, r8                 ; A[25]·A[17] → r[42]
    add  r9, r0                 ; r[42] + low
    adc  r19, r1                ; r[43] + high
    adc  r13, r4                ; r[44] + carry
    mul  r28, r23               ; A[26]·A[16] → r[42]
    add  r9, r0                 ; r[42] + low
    adc  r19, r1                ; r[43] + high
    adc  r13, r4                ; r[44] + carry
    mul  r6, r15                ; A[27]·A[15] → r[42]
    add  r9, r0                 ; r[42] + low
    adc  r19, r1                ; r[43] + high
    adc  r13, r4                ; r[44] + carry
    mul  r20, r5                ; A[28]·A[14] → r[42]
    add  r9, r0                 ; r[42] + low
    adc  r19, r1                ; r[43] + high
    adc  r13, r4                ; r[44] + carry
    mul  r29, r22               ; A[29]·A[13] → r[42]
    add  r9, r0                 ; r[42] + low
    adc  r19, r1                ; r[43] + high
    adc  r13, r4                ; r[44] + carry
    mul  r26, r11               ; A[30]·A[12] → r[42]
    add  r9, r0                 ; r[42] + low
    adc  r19, r1                ; r[43] + high
    adc  r13, r4                ; r[44] + carry
    mul  r16, r18               ; A[31]·A[11] → r[42]
    add  r9, r0                 ; r[42] + low
    adc  r19, r1                ; r[43] + high
    adc  r13, r4                ; r[44] + carry
    mul  r21, r2                ; A[22]·A[21] → r[43]
    clr  r18
    add  r19, r0                ; r[43] + low
    adc  r13, r1                ; r[44] + high
    adc  r18, r4                ; r[45] + carry
    mul  r17, r14               ; A[23]·A[20] → r[43]
    add  r19, r0                ; r[43] + low
    adc  r13, r1                ; r[44] + high
    adc  r18, r4                ; r[45] + carry
    mul  r27, r3                ; A[24]·A[19] → r[43]
    add  r19, r0                ; r[43] + low
    adc  r13, r1                ; r[44] + high
    adc  r18, r4                ; r[45] + carry
    mul  r7, r10                ; A[25]·A[18] → r[43]
    add  r19, r0                ; r[43] + low
    adc  r13, r1                ; r[44] + high
    adc  r18, r4                ; r[45] + carry
    mul  r28, r8                ; A[26]·A[17] → r[43]
    add  r19, r0                ; r[43] + low
    adc  r13, r1                ; r[44] + high
    adc  r18, r4                ; r[45] + carry
    mul  r6, r23                ; A[27]·A[16] → r[43]
    add  r19, r0                ; r[43] + low
    adc  r13, r1                ; r[44] + high
    adc  r18, r4                ; r[45] + carry
    mul  r20, r15               ; A[28]·A[15] → r[43]
    add  r19, r0                ; r[43] + low
    adc  r13, r1                ; r[44] + high
    adc  r18, r4                ; r[45] + carry
    mul  r29, r5                ; A[29]·A[14] → r[43]
    add  r19, r0                ; r[43] + low
    adc  r13, r1                ; r[44] + high
    adc  r18, r4                ; r[45] + carry
    mul  r26, r22               ; A[30]·A[13] → r[43]
    add  r19, r0                ; r[43] + low
    adc  r13, r1                ; r[44] + high
    adc  r18, r4                ; r[45] + carry
    mul  r16, r11               ; A[31]·A[12] → r[43]
    add  r19, r0                ; r[43] + low
    adc  r13, r1                ; r[44] + high
    adc  r18, r4                ; r[45] + carry
    mul  r17, r2                ; A[23]·A[21] → r[44]
    clr  r11
    add  r13, r0                ; r[44] + low
    adc  r18, r1                ; r[45] + high
    adc  r11, r4                ; r[46] + carry
    mul  r27, r14               ; A[24]·A[20] → r[44]
    add  r13, r0                ; r[44] + low
    adc  r18, r1                ; r[45] + high
    adc  r11, r4                ; r[46] + carry
    mul  r7, r3                 ; A[25]·A[19] → r[44]
    add  r13, r0                ; r[44] + low
    adc  r18, r1                ; r[45] + high
    adc  r11, r4                ; r[46] + carry
    mul  r28, r10               ; A[26]·A[18] → r[44]
    add  r13, r0                ; r[44] + low
    adc  r18, r1                ; r[45] + high
    adc  r11, r4                ; r[46] + carry
    mul  r6, r8                 ; A[27]·A[17] → r[44]
    add  r13, r0                ; r[44] + low
    adc  r18, r1                ; r[45] + high
    adc  r11, r4                ; r[46] + carry
    mul  r20, r23               ; A[28]·A[16] → r[44]
    add  r13, r0                ; r[44] + low
    adc  r18, r1                ; r[45] + high
    adc  r11, r4                ; r[46] + carry
    mul  r29, r15               ; A[29]·A[15] → r[44]
    add  r13, r0                ; r[44] + low
    adc  r18, r1                ; r[45] + high
    adc  r11, r4                ; r[46] + carry
    mul  r26, r5                ; A[30]·A[14] → r[44]
    add  r13, r0                ; r[44] + low
    adc  r18, r1                ; r[45] + high
    adc  r11, r4                ; r[46] + carry
    mul  r16, r22               ; A[31]·A[13] → r[44]
    add  r13, r0                ; r[44] + low
    adc  r18, r1                ; r[45] + high
    adc  r11, r4                ; r[46] + carry
    mul  r17, r21               ; A[23]·A[22] → r[45]
    clr  r22
    add  r18, r0                ; r[45] + low
    adc  r11, r1                ; r[46] + high
    adc  r22, r4                ; r[47] + carry
    mul  r27, r2                ; A[24]·A[21] → r[45]
    add  r18, r0                ; r[45] + low
    adc  r11, r1                ; r[46] + high
    adc  r22, r4                ; r[47] + carry
    mul  r7, r14                ; A[25]·A[20] → r[45]
    add  r18, r0                ; r[45] + low
    adc  r11, r1                ; r[46] + high
    adc  r22, r4                ; r[47] + carry
    mul  r28, r3                ; A[26]·A[19] → r[45]
    add  r18, r0                ; r[45] + low
    adc  r11, r1                ; r[46] + high
    adc  r22, r4                ; r[47] + carry
    mul  r6, r10                ; A[27]·A[18] → r[45]
    add  r18, r0                ; r[45] + low
    adc  r11, r1                ; r[46] + high
    adc  r22, r4                ; r[47] + carry
    mul  r20, r8                ; A[28]·A[17] → r[45]
    add  r18, r0                ; r[45] + low
    adc  r11, r1                ; r[46] + high
    adc  r22, r4                ; r[47] + carry
    mul  r29, r23               ; A[29]·A[16] → r[45]
    add  r18, r0                ; r[45] + low
    adc  r11, r1                ; r[46] + high
    adc  r22, r4                ; r[47] + carry
    mul  r26, r15               ; A[30]·A[15] → r[45]
    add  r18, r0                ; r[45] + low
    adc  r11, r1                ; r[46] + high
    adc  r22, r4                ; r[47] + carry
    mul  r16, r5                ; A[31]·A[14] → r[45]
    add  r18, r0                ; r[45] + low
    adc  r11, r1                ; r[46] + high
    adc  r22, r4                ; r[47] + carry
    mul  r27, r21               ; A[24]·A[22] → r[46]
    clr  r5
    add  r11, r0                ; r[46] + low
    adc  r22, r1                ; r[47] + high
    adc  r5, r4                 ; r[48] + carry
    mul  r7, r2                 ; A[25]·A[21] → r[46]
    add  r11, r0                ; r[46] + low
    adc  r22, r1                ; r[47] + high
    adc  r5, r4                 ; r[48] + carry
    mul  r28, r14               ; A[26]·A[20] → r[46]
    add  r11, r0                ; r[46] + low
    adc  r22, r1                ; r[47] + high
    adc  r5, r4                 ; r[48] + carry
    mul  r6, r3                 ; A[27]·A[19] → r[46]
    add  r11, r0                ; r[46] + low
    adc  r22, r1                ; r[47] + high
    adc  r5, r4                 ; r[48] + carry
    mul  r20, r10               ; A[28]·A[18] → r[46]
    add  r11, r0                ; r[46] + low
    adc  r22, r1                ; r[47] + high
    adc  r5, r4                 ; r[48] + carry
    mul  r29, r8                ; A[29]·A[17] → r[46]
    add  r11, r0                ; r[46] + low
    adc  r22, r1                ; r[47] + high
    adc  r5, r4                 ; r[48] + carry
    mul  r26, r23               ; A[30]·A[16] → r[46]
    add  r11, r0                ; r[46] + low
    adc  r22, r1                ; r[47] + high
    adc  r5, r4                 ; r[48] + carry
    mul  r16, r15               ; A[31]·A[15] → r[46]
    add  r11, r0                ; r[46] + low
    adc  r22, r1                ; r[47] + high
    adc  r5, r4                 ; r[48] + carry
    mul  r27, r17               ; A[24]·A[23] → r[47]
    clr  r15
    add  r22, r0                ; r[47] + low
    adc  r5, r1                 ; r[48] + high
    adc  r15, r4                ; r[49] + carry
    mul  r7, r21                ; A[25]·A[22] → r[47]
    add  r22, r0                ; r[47] + low
    adc  r5, r1                 ; r[48] + high
    adc  r15, r4                ; r[49] + carry
    mul  r28, r2                ; A[26]·A[21] → r[47]
    add  r22, r0                ; r[47] + low
    adc  r5, r1                 ; r[48] + high
    adc  r15, r4                ; r[49] + carry
    mul  r6, r14                ; A[27]·A[20] → r[47]
    add  r22, r0                ; r[47] + low
    adc  r5, r1                 ; r[48] + high
    adc  r15, r4                ; r[49] + carry
    mul  r20, r3                ; A[28]·A[19] → r[47]
    add  r22, r0                ; r[47] + low
    adc  r5, r1                 ; r[48] + high
    adc  r15, r4                ; r[49] + carry
    mul  r29, r10               ; A[29]·A[18] → r[47]
    add  r22, r0                ; r[47] + low
    adc  r5, r1                 ; r[48] + high
    adc  r15, r4                ; r[49] + carry
    mul  r26, r8                ; A[30]·A[17] → r[47]
    add  r22, r0                ; r[47] + low
    adc  r5, r1                 ; r[48] + high
    adc  r15, r4                ; r[49] + carry
    mul  r16, r23               ; A[31]·A[16] → r[47]
    add  r22, r0                ; r[47] + low
    adc  r5, r1                 ; r[48] + high
    adc  r15, r4                ; r[49] + carry
    mul  r7, r17                ; A[25]·A[23] → r[48]
    clr  r23
    add  r5, r0                 ; r[48] + low
    adc  r15, r1                ; r[49] + high
    adc  r23, r4                ; r[50] + carry
    mul  r28, r21               ; A[26]·A[22] → r[48]
    add  r5, r0                 ; r[48] + low
    adc  r15, r1                ; r[49] + high
    adc  r23, r4                ; r[50] + carry
    mul  r6, r2                 ; A[27]·A[21] → r[48]
    add  r5, r0                 ; r[48] + low
    adc  r15, r1                ; r[49] + high
    adc  r23, r4                ; r[50] + carry
    mul  r20, r14               ; A[28]·A[20] → r[48]
    add  r5, r0                 ; r[48] + low
    adc  r15, r1                ; r[49] + high
    adc  r23, r4                ; r[50] + carry
    mul  r29, r3                ; A[29]·A[19] → r[48]
    add  r5, r0                 ; r[48] + low
    adc  r15, r1                ; r[49] + high
    adc  r23, r4                ; r[50] + carry
    mul  r26, r10               ; A[30]·A[18] → r[48]
    add  r5, r0                 ; r[48] + low
    adc  r15, r1                ; r[49] + high
    adc  r23, r4                ; r[50] + carry
    mul  r16, r8                ; A[31]·A[17] → r[48]
    add  r5, r0                 ; r[48] + low
    adc  r15, r1                ; r[49] + high
    adc  r23, r4                ; r[50] + carry
    mul  r7, r27                ; A[25]·A[24] → r[49]
    clr  r8
    add  r15, r0                ; r[49] + low
    adc  r23, r1                ; r[50] + high
    adc  r8, r4                 ; r[51] + carry
    mul  r28, r17               ; A[26]·A[23] → r[49]
    add  r15, r0                ; r[49] + low
    adc  r23, r1                ; r[50] + high
    adc  r8, r4                 ; r[51] + carry
    mul  r6, r21                ; A[27]·A[22] → r[49]
    add  r15, r0                ; r[49] + low
    adc  r23, r1                ; r[50] + high
    adc  r8, r4                 ; r[51] + carry
    mul  r20, r2                ; A[28]·A[21] → r[49]
    add  r15, r0                ; r[49] + low
    adc  r23, r1                ; r[50] + high
    adc  r8, r4                 ; r[51] + carry
    mul  r29, r14               ; A[29]·A[20] → r[49]
    add  r15, r0                ; r[49] + low
    adc  r23, r1                ; r[50] + high
    adc  r8, r4                 ; r[51] + carry
    mul  r26, r3                ; A[30]·A[19] → r[49]
    add  r15, r0                ; r[49] + low
    adc  r23, r1                ; r[50] + high
    adc  r8, r4                 ; r[51] + carry
    mul  r16, r10               ; A[31]·A[18] → r[49]
    add  r15, r0                ; r[49] + low
    adc  r23, r1                ; r[50] + high
    adc  r8, r4                 ; r[51] + carry
    mul  r28, r27               ; A[26]·A[24] → r[50]
    clr  r10
    add  r23, r0                ; r[50] + low
    adc  r8, r1                 ; r[51] + high
    adc  r10, r4                ; r[52] + carry
    mul  r6, r17                ; A[27]·A[23] → r[50]
    add  r23, r0                ; r[50] + low
    adc  r8, r1                 ; r[51] + high
    adc  r10, r4                ; r[52] + carry
    mul  r20, r21               ; A[28]·A[22] → r[50]
    add  r23, r0                ; r[50] + low
    adc  r8, r1                 ; r[51] + high
    adc  r10, r4                ; r[52] + carry
    mul  r29, r2                ; A[29]·A[21] → r[50]
    add  r23, r0                ; r[50] + low
    adc  r8, r1                 ; r[51] + high
    adc  r10, r4                ; r[52] + carry
    mul  r26, r14               ; A[30]·A[20] → r[50]
    add  r23, r0                ; r[50] + low
    adc  r8, r1                 ; r[51] + high
    adc  r10, r4                ; r[52] + carry
    mul  r16, r3                ; A[31]·A[19] → r[50]
    add  r23, r0                ; r[50] + low
    adc  r8, r1                 ; r[51] + high
    adc  r10, r4                ; r[52] + carry
    mul  r28, r7                ; A[26]·A[25] → r[51]
    clr  r3
    add  r8, r0                 ; r[51] + low
    adc  r10, r1                ; r[52] + high
    adc  r3, r4                 ; r[53] + carry
    mul  r6, r27                ; A[27]·A[24] → r[51]
    add  r8, r0                 ; r[51] + low
    adc  r10, r1                ; r[52] + high
    adc  r3, r4                 ; r[53] + carry
    mul  r20, r17               ; A[28]·A[23] → r[51]
    add  r8, r0                 ; r[51] + low
    adc  r10, r1                ; r[52] + high
    adc  r3, r4                 ; r[53] + carry
    mul  r29, r21               ; A[29]·A[22] → r[51]
    add  r8, r0                 ; r[51] + low
    adc  r10, r1                ; r[52] + high
    adc  r3, r4                 ; r[53] + carry
    mul  r26, r2                ; A[30]·A[21] → r[51]
    add  r8, r0                 ; r[51] + low
    adc  r10, r1                ; r[52] + high
    adc  r3, r4                 ; r[53] + carry
    mul  r16, r14               ; A[31]·A[20] → r[51]
    add  r8, r0                 ; r[51] + low
    adc  r10, r1                ; r[52] + high
    adc  r3, r4                 ; r[53] + carry
    mul  r6, r7                 ; A[27]·A[25] → r[52]
    clr  r14
    add  r10, r0                ; r[52] + low
    adc  r3, r1                 ; r[53] + high
    adc  r14, r4                ; r[54] + carry
    mul  r20, r27               ; A[28]·A[24] → r[52]
    add  r10, r0                ; r[52] + low
    adc  r3, r1                 ; r[53] + high
    adc  r14, r4                ; r[54] + carry
    mul  r29, r17               ; A[29]·A[23] → r[52]
    add  r10, r0                ; r[52] + low
    adc  r3, r1                 ; r[53] + high
    adc  r14, r4                ; r[54] + carry
    mul  r26, r21               ; A[30]·A[22] → r[52]
    add  r10, r0                ; r[52] + low
    adc  r3, r1                 ; r[53] + high
    adc  r14, r4                ; r[54] + carry
    mul  r16, r2                ; A[31]·A[21] → r[52]
    add  r10, r0                ; r[52] + low
    adc  r3, r1                 ; r[53] + high
    adc  r14, r4                ; r[54] + carry
    mul  r6, r28                ; A[27]·A[26] → r[53]
    clr  r2
    add  r3, r0                 ; r[53] + low
    adc  r14, r1                ; r[54] + high
    adc  r2, r4                 ; r[55] + carry
    mul  r20, r7                ; A[28]·A[25] → r[53]
    add  r3, r0                 ; r[53] + low
    adc  r14, r1                ; r[54] + high
    adc  r2, r4                 ; r[55] + carry
    mul  r29, r27               ; A[29]·A[24] → r[53]
    add  r3, r0                 ; r[53] + low
    adc  r14, r1                ; r[54] + high
    adc  r2, r4                 ; r[55] + carry
    mul  r26, r17               ; A[30]·A[23] → r[53]
    add  r3, r0                 ; r[53] + low
    adc  r14, r1                ; r[54] + high
    adc  r2, r4                 ; r[55] + carry
    mul  r16, r21               ; A[31]·A[22] → r[53]
    add  r3, r0                 ; r[53] + low
    adc  r14, r1                ; r[54] + high
    adc  r2, r4                 ; r[55] + carry
    mul  r20, r28               ; A[28]·A[26] → r[54]
    clr  r21
    add  r14, r0                ; r[54] + low
    adc  r2, r1                 ; r[55] + high
    adc  r21, r4                ; r[56] + carry
    mul  r29, r7                ; A[29]·A[25] → r[54]
    add  r14, r0                ; r[54] + low
    adc  r2, r1                 ; r[55] + high
    adc  r21, r4                ; r[56] + carry
    mul  r26, r27               ; A[30]·A[24] → r[54]
    add  r14, r0                ; r[54] + low
    adc  r2, r1                 ; r[55] + high
    adc  r21, r4                ; r[56] + carry
    mul  r16, r17               ; A[31]·A[23] → r[54]
    add  r14, r0                ; r[54] + low
    adc  r2, r1                 ; r[55] + high
    adc  r21, r4                ; r[56] + carry
    mul  r20, r6                ; A[28]·A[27] → r[55]
    clr  r17
    add  r2, r0                 ; r[55] + low
    adc  r21, r1                ; r[56] + high
    adc  r17, r4                ; r[57] + carry
    mul  r29, r28               ; A[29]·A[26] → r[55]
    add  r2, r0                 ; r[55] + low
    adc  r21, r1                ; r[56] + high
    adc  r17, r4                ; r[57] + carry
    mul  r26, r7                ; A[30]·A[25] → r[55]
    add  r2, r0                 ; r[55] + low
    adc  r21, r1                ; r[56] + high
    adc  r17, r4                ; r[57] + carry
    mul  r16, r27               ; A[31]·A[24] → r[55]
    add  r2, r0                 ; r[55] + low
    adc  r21, r1                ; r[56] + high
    adc  r17, r4                ; r[57] + carry
    mul  r29, r6                ; A[29]·A[27] → r[56]
    clr  r27
    add  r21, r0                ; r[56] + low
    adc  r17, r1                ; r[57] + high
    adc  r27, r4                ; r[58] + carry
    mul  r26, r28               ; A[30]·A[26] → r[56]
    add  r21, r0                ; r[56] + low
    adc  r17, r1                ; r[57] + high
    adc  r27, r4                ; r[58] + carry
    mul  r16, r7                ; A[31]·A[25] → r[56]
    add  r21, r0                ; r[56] + low
    sts  scratch.spill+17, r21  ; r[56]
    adc  r17, r1                ; r[57] + high
    adc  r27, r4                ; r[58] + carry
    mul  r29, r20               ; A[29]·A[28] → r[57]
    clr  r7
    add  r17, r0                ; r[57] + low
    adc  r27, r1                ; r[58] + high
    adc  r7, r4                 ; r[59] + carry
    mul  r26, r6                ; A[30]·A[27] → r[57]
    add  r17, r0                ; r[57] + low
    adc  r27, r1                ; r[58] + high
    adc  r7, r4                 ; r[59] + carry
    mul  r16, r28               ; A[31]·A[26] → r[57]
    add  r17, r0                ; r[57] + low
    sts  scratch.spill+41, r17  ; r[57]
    adc  r27, r1                ; r[58] + high
    adc  r7, r4                 ; r[59] + carry
    mul  r26, r20               ; A[30]·A[28] → r[58]
    clr  r28
    add  r27, r0                ; r[58] + low
    adc  r7, r1                 ; r[59] + high
    adc  r28, r4                ; r[60] + carry
    mul  r16, r6                ; A[31]·A[27] → r[58]
    add  r27, r0                ; r[58] + low
    sts  scratch.spill+42, r27  ; r[58]
    adc  r7, r1                 ; r[59] + high
    adc  r28, r4                ; r[60] + carry
    mul  r26, r29               ; A[30]·A[29] → r[59]
    add  r7, r0                 ; r[59] + low
    adc  r28, r1                ; r[60] + high
    mul  r16, r20               ; A[31]·A[28] → r[59]
    clr  r20
    add  r7, r0                 ; r[59] + low
    sts  scratch.spill+43, r7   ; r[59]
    adc  r28, r1                ; r[60] + high
    adc  r20, r4                ; r[61] + carry
    mul  r16, r29               ; A[31]·A[29] → r[60]
    add  r28, r0                ; r[60] + low
    sts  scratch.spill+44, r28  ; r[60]
    adc  r20, r1                ; r[61] + high
    mul  r16, r26               ; A[31]·A[30] → r[61]
    clr  r6
    add  r20, r0                ; r[61] + low
    sts  scratch.spill+45, r20  ; r[61]
    adc  r6, r1                 ; r[62] + high
    sts  scratch.spill+46, r6   ; r[62]
mp256_sqr_lazy_doubling.double: ; double the sum, and add each A[i]²
    ldd  r20, Z+0               ; A[0]
    mul  r20, r20               ; A[0]² → r[0]
    movw r6, r0                 ; park it
    lds  r28, scratch.spill+0   ; pointer to r
    lds  r29, scratch.spill+1
    std  Y+0, r6                ; r[0]
    ldd  r20, Z+1               ; A[1]
    mul  r20, r20               ; A[1]² → r[2]
    movw r20, r0                ; park it
    ldd  r0, Z+2                ; A[2]
    mul  r0, r0                 ; A[2]² → r[4]
    lds  r26, scratch.spill+18  ; r[1]
    lsl  r26                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r6, scratch.spill+19   ; r[2]
    rol  r6
    lds  r16, scratch.spill+20  ; r[3]
    rol  r16
    adc  r0, r4                 ; low + carry
    add  r26, r7                ; r[1] + parked high
    std  Y+1, r26               ; r[1]
    adc  r6, r20                ; r[2] + parked low
    std  Y+2, r6                ; r[2]
    adc  r16, r21               ; r[3] + parked high
    std  Y+3, r16               ; r[3]
    adc  r0, r4                 ; + carry
    movw r16, r0                ; park it
    ldd  r6, Z+3                ; A[3]
    mul  r6, r6                 ; A[3]² → r[6]
    movw r20, r0                ; park it
    ldd  r6, Z+4                ; A[4]
    mul  r6, r6                 ; A[4]² → r[8]
    lds  r6, scratch.spill+21   ; r[4]
    lsl  r6                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r26, scratch.spill+22  ; r[5]
    rol  r26
    lds  r27, scratch.spill+23  ; r[6]
    rol  r27
    lds  r7, scratch.spill+24   ; r[7]
    rol  r7
    adc  r0, r4                 ; low + carry
    add  r6, r16                ; r[4] + parked low
    std  Y+4, r6                ; r[4]
    adc  r26, r17               ; r[5] + parked high
    std  Y+5, r26               ; r[5]
    adc  r27, r20               ; r[6] + parked low
    std  Y+6, r27               ; r[6]
    adc  r7, r21                ; r[7] + parked high
    std  Y+7, r7                ; r[7]
    adc  r0, r4                 ; + carry
    movw r26, r0                ; park it
    ldd  r20, Z+5               ; A[5]
    mul  r20, r20               ; A[5]² → r[10]
    movw r20, r0                ; park it
    ldd  r6, Z+6                ; A[6]
    mul  r6, r6                 ; A[6]² → r[12]
    lds  r6, scratch.spill+25   ; r[8]
    lsl  r6                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r7, scratch.spill+26   ; r[9]
    rol  r7
    lds  r16, scratch.spill+27  ; r[10]
    rol  r16
    lds  r17, scratch.spill+28  ; r[11]
    rol  r17
    adc  r0, r4                 ; low + carry
    add  r26, r6                ; r[8] + parked low
    std  Y+8, r26               ; r[8]
    adc  r27, r7                ; r[9] + parked high
    std  Y+9, r27               ; r[9]
    adc  r20, r16               ; r[10] + parked low
    std  Y+10, r20              ; r[10]
    adc  r21, r17               ; r[11] + parked high
    std  Y+11, r21              ; r[11]
    adc  r0, r4                 ; + carry
    movw r26, r0                ; park it
    ldd  r20, Z+7               ; A[7]
    mul  r20, r20               ; A[7]² → r[14]
    movw r16, r0                ; park it
    ldd  r20, Z+8               ; A[8]
    mul  r20, r20               ; A[8]² → r[16]
    lds  r20, scratch.spill+29  ; r[12]
    lsl  r20                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r21, scratch.spill+30  ; r[13]
    rol  r21
    lds  r6, scratch.spill+31   ; r[14]
    rol  r6
    lds  r7, scratch.spill+32   ; r[15]
    rol  r7
    adc  r0, r4                 ; low + carry
    add  r20, r26               ; r[12] + parked low
    std  Y+12, r20              ; r[12]
    adc  r21, r27               ; r[13] + parked high
    std  Y+13, r21              ; r[13]
    adc  r16, r6                ; r[14] + parked low
    std  Y+14, r16              ; r[14]
    adc  r17, r7                ; r[15] + parked high
    std  Y+15, r17              ; r[15]
    adc  r0, r4                 ; + carry
    movw r20, r0                ; park it
    ldd  r16, Z+9               ; A[9]
    mul  r16, r16               ; A[9]² → r[18]
    movw r16, r0                ; park it
    ldd  r26, Z+10              ; A[10]
    mul  r26, r26               ; A[10]² → r[20]
    lds  r26, scratch.spill+33  ; r[16]
    lsl  r26                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r27, scratch.spill+34  ; r[17]
    rol  r27
    lds  r6, scratch.spill+35   ; r[18]
    rol  r6
    lds  r7, scratch.spill+36   ; r[19]
    rol  r7
    adc  r0, r4                 ; low + carry
    add  r26, r20               ; r[16] + parked low
    std  Y+16, r26              ; r[16]
    adc  r27, r21               ; r[17] + parked high
    std  Y+17, r27              ; r[17]
    adc  r16, r6                ; r[18] + parked low
    std  Y+18, r16              ; r[18]
    adc  r17, r7                ; r[19] + parked high
    std  Y+19, r17              ; r[19]
    adc  r0, r4                 ; + carry
    movw r16, r0                ; park it
    ldd  r26, Z+11              ; A[11]
    mul  r26, r26               ; A[11]² → r[22]
    movw r20, r0                ; park it
    ldd  r6, Z+12               ; A[12]
    mul  r6, r6                 ; A[12]² → r[24]
    lds  r6, scratch.spill+37   ; r[20]
    lsl  r6                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r7, scratch.spill+38   ; r[21]
    rol  r7
    lds  r26, scratch.spill+39  ; r[22]
    rol  r26
    lds  r27, scratch.spill+40  ; r[23]
    rol  r27
    adc  r0, r4                 ; low + carry
    add  r16, r6                ; r[20] + parked low
    std  Y+20, r16              ; r[20]
    adc  r17, r7                ; r[21] + parked high
    std  Y+21, r17              ; r[21]
    adc  r20, r26               ; r[22] + parked low
    std  Y+22, r20              ; r[22]
    adc  r21, r27               ; r[23] + parked high
    std  Y+23, r21              ; r[23]
    adc  r0, r4                 ; + carry
    movw r20, r0                ; park it
    ldd  r26, Z+13              ; A[13]
    mul  r26, r26               ; A[13]² → r[26]
    movw r26, r0                ; park it
    ldd  r16, Z+14              ; A[14]
    mul  r16, r16               ; A[14]² → r[28]
    lds  r16, scratch.spill+3   ; r[24]
    lsl  r16                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r17, scratch.spill+2   ; r[25]
    rol  r17
    lds  r6, scratch.spill+4    ; r[26]
    rol  r6
    lds  r7, scratch.spill+5    ; r[27]
    rol  r7
    adc  r0, r4                 ; low + carry
    add  r16, r20               ; r[24] + parked low
    std  Y+24, r16              ; r[24]
    adc  r17, r21               ; r[25] + parked high
    std  Y+25, r17              ; r[25]
    adc  r26, r6                ; r[26] + parked low
    std  Y+26, r26              ; r[26]
    adc  r27, r7                ; r[27] + parked high
    std  Y+27, r27              ; r[27]
    adc  r0, r4                 ; + carry
    movw r16, r0                ; park it
    ldd  r26, Z+15              ; A[15]
    mul  r26, r26               ; A[15]² → r[30]
    movw r26, r0                ; park it
    ldd  r20, Z+16              ; A[16]
    mul  r20, r20               ; A[16]² → r[32]
    lds  r20, scratch.spill+6   ; r[28]
    lsl  r20                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r21, scratch.spill+7   ; r[29]
    rol  r21
    lds  r6, scratch.spill+8    ; r[30]
    rol  r6
    lds  r7, scratch.spill+9    ; r[31]
    rol  r7
    adc  r0, r4                 ; low + carry
    add  r20, r16               ; r[28] + parked low
    std  Y+28, r20              ; r[28]
    adc  r21, r17               ; r[29] + parked high
    std  Y+29, r21              ; r[29]
    adc  r6, r26                ; r[30] + parked low
    std  Y+30, r6               ; r[30]
    adc  r7, r27                ; r[31] + parked high
    std  Y+31, r7               ; r[31]
    adc  r0, r4                 ; + carry
    movw r16, r0                ; park it
    ldd  r26, Z+17              ; A[17]
    mul  r26, r26               ; A[17]² → r[34]
    movw r26, r0                ; park it
    ldd  r6, Z+18               ; A[18]
    mul  r6, r6                 ; A[18]² → r[36]
    lds  r6, scratch.spill+10   ; r[32]
    lsl  r6                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r7, scratch.spill+11   ; r[33]
    rol  r7
    lds  r20, scratch.spill+12  ; r[34]
    rol  r20
    lds  r21, scratch.spill+13  ; r[35]
    rol  r21
    adc  r0, r4                 ; low + carry
    add  r6, r16                ; r[32] + parked low
    std  Y+32, r6               ; r[32]
    adc  r7, r17                ; r[33] + parked high
    std  Y+33, r7               ; r[33]
    adc  r26, r20               ; r[34] + parked low
    std  Y+34, r26              ; r[34]
    adc  r27, r21               ; r[35] + parked high
    std  Y+35, r27              ; r[35]
    adc  r0, r4                 ; + carry
    movw r20, r0                ; park it
    ldd  r6, Z+19               ; A[19]
    mul  r6, r6                 ; A[19]² → r[38]
    movw r6, r0                 ; park it
    ldd  r26, Z+20              ; A[20]
    mul  r26, r26               ; A[20]² → r[40]
    lds  r26, scratch.spill+14  ; r[36]
    lsl  r26                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r27, scratch.spill+15  ; r[37]
    rol  r27
    lds  r16, scratch.spill+16  ; r[38]
    rol  r16
    rol  r24
    adc  r0, r4                 ; low + carry
    add  r20, r26               ; r[36] + parked low
    std  Y+36, r20              ; r[36]
    adc  r21, r27               ; r[37] + parked high
    std  Y+37, r21              ; r[37]
    adc  r6, r16                ; r[38] + parked low
    std  Y+38, r6               ; r[38]
    adc  r24, r7                ; r[39] + parked high
    std  Y+39, r24              ; r[39]
    adc  r0, r4                 ; + carry
    movw r26, r0                ; park it
    ldd  r6, Z+21               ; A[21]
    mul  r6, r6                 ; A[21]² → r[42]
    movw r6, r0                 ; park it
    ldd  r16, Z+22              ; A[22]
    mul  r16, r16               ; A[22]² → r[44]
    lsl  r25                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r12
    rol  r9
    rol  r19
    adc  r0, r4                 ; low + carry
    add  r25, r26               ; r[40] + parked low
    std  Y+40, r25              ; r[40]
    adc  r12, r27               ; r[41] + parked high
    std  Y+41, r12              ; r[41]
    adc  r9, r6                 ; r[42] + parked low
    std  Y+42, r9               ; r[42]
    adc  r7, r19                ; r[43] + parked high
    std  Y+43, r7               ; r[43]
    adc  r0, r4                 ; + carry
    movw r16, r0                ; park it
    ldd  r25, Z+23              ; A[23]
    mul  r25, r25               ; A[23]² → r[46]
    movw r26, r0                ; park it
    ldd  r9, Z+24               ; A[24]
    mul  r9, r9                 ; A[24]² → r[48]
    lsl  r13                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r18
    rol  r11
    rol  r22
    adc  r0, r4                 ; low + carry
    add  r13, r16               ; r[44] + parked low
    std  Y+44, r13              ; r[44]
    adc  r18, r17               ; r[45] + parked high
    std  Y+45, r18              ; r[45]
    adc  r11, r26               ; r[46] + parked low
    std  Y+46, r11              ; r[46]
    adc  r22, r27               ; r[47] + parked high
    std  Y+47, r22              ; r[47]
    adc  r0, r4                 ; + carry
    movw r6, r0                 ; park it
    ldd  r13, Z+25              ; A[25]
    mul  r13, r13               ; A[25]² → r[50]
    movw r26, r0                ; park it
    ldd  r11, Z+26              ; A[26]
    mul  r11, r11               ; A[26]² → r[52]
    lsl  r5                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r15
    rol  r23
    rol  r8
    adc  r0, r4                 ; low + carry
    add  r5, r6                 ; r[48] + parked low
    std  Y+48, r5               ; r[48]
    adc  r7, r15                ; r[49] + parked high
    std  Y+49, r7               ; r[49]
    adc  r23, r26               ; r[50] + parked low
    std  Y+50, r23              ; r[50]
    adc  r8, r27                ; r[51] + parked high
    std  Y+51, r8               ; r[51]
    adc  r0, r4                 ; + carry
    movw r24, r0                ; park it
    ldd  r19, Z+27              ; A[27]
    mul  r19, r19               ; A[27]² → r[54]
    movw r20, r0                ; park it
    ldd  r7, Z+28               ; A[28]
    mul  r7, r7                 ; A[28]² → r[56]
    lsl  r10                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r14
    rol  r2
    adc  r0, r4                 ; low + carry
    add  r10, r24               ; r[52] + parked low
    std  Y+52, r10              ; r[52]
    adc  r3, r25                ; r[53] + parked high
    std  Y+53, r3               ; r[53]
    adc  r14, r20               ; r[54] + parked low
    std  Y+54, r14              ; r[54]
    adc  r2, r21                ; r[55] + parked high
    std  Y+55, r2               ; r[55]
    adc  r0, r4                 ; + carry
    movw r8, r0                 ; park it
    ldd  r13, Z+29              ; A[29]
    mul  r13, r13               ; A[29]² → r[58]
    movw r20, r0                ; park it
    ldd  r3, Z+30               ; A[30]
    mul  r3, r3                 ; A[30]² → r[60]
    lds  r3, scratch.spill+17   ; r[56]
    lsl  r3                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r26, scratch.spill+41  ; r[57]
    rol  r26
    lds  r13, scratch.spill+42  ; r[58]
    rol  r13
    lds  r6, scratch.spill+43   ; r[59]
    rol  r6
    adc  r0, r4                 ; low + carry
    add  r3, r8                 ; r[56] + parked low
    std  Y+56, r3               ; r[56]
    adc  r26, r9                ; r[57] + parked high
    std  Y+57, r26              ; r[57]
    adc  r13, r20               ; r[58] + parked low
    std  Y+58, r13              ; r[58]
    adc  r6, r21                ; r[59] + parked high
    std  Y+59, r6               ; r[59]
    adc  r0, r4                 ; + carry
    movw r10, r0                ; park it
    ldd  r16, Z+31              ; A[31]
    mul  r16, r16               ; A[31]² → r[62]
    clr  r16
    lds  r17, scratch.spill+44  ; r[60]
    lsl  r17                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r26, scratch.spill+45  ; r[61]
    rol  r26
    lds  r27, scratch.spill+46  ; r[62]
    rol  r27
    rol  r16
    add  r17, r10               ; r[60] + parked low
    std  Y+60, r17              ; r[60]
    adc  r26, r11               ; r[61] + parked high
    std  Y+61, r26              ; r[61]
    adc  r27, r0                ; r[62] + low
    std  Y+62, r27              ; r[62]
    adc  r16, r1                ; r[63] + high
    std  Y+63, r16              ; r[63]
mp256_sqr_lazy_doubling.leave:  ; restore the caller’s registers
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
    .size mp256_sqr_lazy_doubling, . - mp256_sqr_lazy_doubling
