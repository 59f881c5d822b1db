; mp256_mul_coc: r = A·B, with e = 11.
; A and B are 32 bytes at r23:r22 and r21:r20, and r is 64 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 3
    .section .text.mp256_mul_coc, "ax", @progbits
    .global mp256_mul_coc
    .type mp256_mul_coc, @function
mp256_mul_coc:
mp256_mul_coc.enter:            ; save the caller’s registers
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
    movw r28, r20               ; pointer to B
    sts  scratch.spill+0, r30   ; pointer to A
    sts  scratch.spill+1, r31
    sts  scratch.spill+2, r28   ; pointer to B
mp256_mul_coc.row0:             ; the top corner: A[22..31]·B[0..9]
    ldd  r12, Z+22              ; A[22]
    ldd  r23, Z+23              ; A[23]
    ldd  r20, Z+24              ; A[24]
    ldd  r13, Z+25              ; A[25]
    ldd  r10, Z+26              ; A[26]
    ldd  r7, Z+27               ; A[27]
    ldd  r6, Z+28               ; A[28]
    ldd  r5, Z+29               ; A[29]
    ldd  r16, Z+30              ; A[30]
    ldd  r11, Z+31              ; A[31]
    ldd  r4, Y+0                ; B[0]
    mul  r12, r4                ; A[22]·B[0] → r[22]
    movw r26, r0                ; park it
    mov  r17, r30               ; pointer to A
    mov  r22, r31
    movw r30, r24               ; pointer to r
    std  Z+22, r26              ; r[22]
    ldd  r2, Y+1                ; B[1]
    mul  r12, r2                ; A[22]·B[1] → r[23]
    clr  r21
    add  r27, r0                ; r[23] + low
    adc  r21, r1                ; r[24] + high
    mul  r23, r4                ; A[23]·B[0] → r[23]
    clr  r26
    add  r27, r0                ; r[23] + low
    adc  r21, r1                ; r[24] + high
    clr  r15                    ; zero
    adc  r26, r15               ; r[25] + carry
    std  Z+23, r27              ; r[23]
    ldd  r19, Y+2               ; B[2]
    mul  r12, r19               ; A[22]·B[2] → r[24]
    add  r21, r0                ; r[24] + low
    adc  r26, r1                ; r[25] + high
    mul  r23, r2                ; A[23]·B[1] → r[24]
    clr  r14
    add  r21, r0                ; r[24] + low
    adc  r26, r1                ; r[25] + high
    adc  r14, r15               ; r[26] + carry
    mul  r20, r4                ; A[24]·B[0] → r[24]
    add  r21, r0                ; r[24] + low
    adc  r26, r1                ; r[25] + high
    adc  r14, r15               ; r[26] + carry
    std  Z+24, r21              ; r[24]
    ldd  r9, Y+3                ; B[3]
    mul  r12, r9                ; A[22]·B[3] → r[25]
    clr  r21
    add  r26, r0                ; r[25] + low
    adc  r14, r1                ; r[26] + high
    adc  r21, r15               ; r[27] + carry
    mul  r23, r19               ; A[23]·B[2] → r[25]
    add  r26, r0                ; r[25] + low
    adc  r14, r1                ; r[26] + high
    adc  r21, r15               ; r[27] + carry
    mul  r20, r2                ; A[24]·B[1] → r[25]
    add  r26, r0                ; r[25] + low
    adc  r14, r1                ; r[26] + high
    adc  r21, r15               ; r[27] + carry
    mul  r13, r4                ; A[25]·B[0] → r[25]
    add  r26, r0                ; r[25] + low
    adc  r14, r1                ; r[26] + high
    adc  r21, r15               ; r[27] + carry
    std  Z+25, r26              ; r[25]
    ldd  r26, Y+4               ; B[4]
    mul  r12, r26               ; A[22]·B[4] → r[26]
    clr  r18
    add  r14, r0                ; r[26] + low
    adc  r21, r1                ; r[27] + high
    adc  r18, r15               ; r[28] + carry
    mul  r23, r9                ; A[23]·B[3] → r[26]
    add  r14, r0                ; r[26] + low
    adc  r21, r1                ; r[27] + high
    adc  r18, r15               ; r[28] + carry
    mul  r20, r19               ; A[24]·B[2] → r[26]
    add  r14, r0                ; r[26] + low
    adc  r21, r1                ; r[27] + high
    adc  r18, r15               ; r[28] + carry
    mul  r13, r2                ; A[25]·B[1] → r[26]
    add  r14, r0                ; r[26] + low
    adc  r21, r1                ; r[27] + high
    adc  r18, r15               ; r[28] + carry
    mul  r10, r4                ; A[26]·B[0] → r[26]
    add  r14, r0                ; r[26] + low
    adc  r21, r1                ; r[27] + high
    adc  r18, r15               ; r[28] + carry
    std  Z+26, r14              ; r[26]
    ldd  r8, Y+5                ; B[5]
    mul  r12, r8                ; A[22]·B[5] → r[27]
    clr  r27
    add  r21, r0                ; r[27] + low
    adc  r18, r1                ; r[28] + high
    adc  r27, r15               ; r[29] + carry
    mul  r23, r26               ; A[23]·B[4] → r[27]
    add  r21, r0                ; r[27] + low
    adc  r18, r1                ; r[28] + high
    adc  r27, r15               ; r[29] + carry
    mul  r20, r9                ; A[24]·B[3] → r[27]
    add  r21, r0                ; r[27] + low
    adc  r18, r1                ; r[28] + high
    adc  r27, r15               ; r[29] + carry
    mul  r13, r19               ; A[25]·B[2] → r[27]
    add  r21, r0                ; r[27] + low
    adc  r18, r1                ; r[28] + high
    adc  r27, r15               ; r[29] + carry
    mul  r10, r2                ; A[26]·B[1] → r[27]
    add  r21, r0                ; r[27] + low
    adc  r18, r1                ; r[28] + high
    adc  r27, r15               ; r[29] + carry
    mul  r7, r4                 ; A[27]·B[0] → r[27]
    add  r21, r0                ; r[27] + low
    adc  r18, r1                ; r[28] + high
    adc  r27, r15               ; r[29] + carry
    std  Z+27, r21              ; r[27]
    ldd  r21, Y+6               ; B[6]
    mul  r12, r21               ; A[22]·B[6] → r[28]
    clr  r24
    add  r18, r0                ; r[28] + low
    adc  r27, r1                ; r[29] + high
    adc  r24, r15               ; r[30] + carry
    mul  r23, r8                ; A[23]·B[5] → r[28]
    add  r18, r0                ; r[28] + low
    adc  r27, r1                ; r[29] + high
    adc  r24, r15               ; r[30] + carry
    mul  r20, r26               ; A[24]·B[4] → r[28]
    add  r18, r0                ; r[28] + low
    adc  r27, r1                ; r[29] + high
    adc  r24, r15               ; r[30] + carry
    mul  r13, r9                ; A[25]·B[3] → r[28]
    add  r18, r0                ; r[28] + low
    adc  r27, r1                ; r[29] + high
    adc  r24, r15               ; r[30] + carry
    mul  r10, r19               ; A[26]·B[2] → r[28]
    add  r18, r0                ; r[28] + low
    adc  r27, r1                ; r[29] + high
    adc  r24, r15               ; r[30] + carry
    mul  r7, r2                 ; A[27]·B[1] → r[28]
    add  r18, r0                ; r[28] + low
    adc  r27, r1                ; r[29] + high
    adc  r24, r15               ; r[30] + carry
    mul  r6, r4                 ; A[28]·B[0] → r[28]
    add  r18, r0                ; r[28] + low
    adc  r27, r1                ; r[29] + high
    adc  r24, r15               ; r[30] + carry
    std  Z+28, r18              ; r[28]
    ldd  r18, Y+7               ; B[7]
    mul  r12, r18               ; A[22]·B[7] → r[29]
    clr  r25
    add  r27, r0                ; r[29] + low
    adc  r24, r1                ; r[30] + high
    adc  r25, r15               ; r[31] + carry
    mul  r23, r21               ; A[23]·B[6] → r[29]
    add  r27, r0                ; r[29] + low
    adc  r24, r1                ; r[30] + high
    adc  r25, r15               ; r[31] + carry
    mul  r20, r8                ; A[24]·B[5] → r[29]
    add  r27, r0                ; r[29] + low
    adc  r24, r1                ; r[30] + high
    adc  r25, r15               ; r[31] + carry
    mul  r13, r26               ; A[25]·B[4] → r[29]
    add  r27, r0                ; r[29] + low
    adc  r24, r1                ; r[30] + high
    adc  r25, r15               ; r[31] + carry
    mul  r10, r9                ; A[26]·B[3] → r[29]
    add  r27, r0                ; r[29] + low
    adc  r24, r1                ; r[30] + high
    adc  r25, r15               ; r[31] + carry
    mul  r7, r19                ; A[27]·B[2] → r[29]
    add  r27, r0                ; r[29] + low
    adc  r24, r1                ; r[30] + high
    adc  r25, r15               ; r[31] + carry
    mul  r6, r2                 ; A[28]·B[1] → r[29]
    add  r27, r0                ; r[29] + low
    adc  r24, r1                ; r[30] + high
    adc  r25, r15               ; r[31] + carry
    mul  r5, r4                 ; A[29]·B[0] → r[29]
    add  r27, r0                ; r[29] + low
    adc  r24, r1                ; r[30] + high
    adc  r25, r15               ; r[31] + carry
    std  Z+29, r27              ; r[29]
    ldd  r3, Y+8                ; B[8]
    mul  r12, r3                ; A[22]·B[8] → r[30]
    clr  r14
    add  r24, r0                ; r[30] + low
    adc  r25, r1                ; r[31] + high
    adc  r14, r15               ; r[32] + carry
    mul  r23, r18               ; A[23]·B[7] → r[30]
    add  r24, r0                ; r[30] + low
    adc  r25, r1                ; r[31] + high
    adc  r14, r15               ; r[32] + carry
    mul  r20, r21               ; A[24]·B[6] → r[30]
    add  r24, r0                ; r[30] + low
    adc  r25, r1                ; r[31] + high
    adc  r14, r15               ; r[32] + carry
    mul  r13, r8                ; A[25]·B[5] → r[30]
    add  r24, r0                ; r[30] + low
    adc  r25, r1                ; r[31] + high
    adc  r14, r15               ; r[32] + carry
    mul  r10, r26               ; A[26]·B[4] → r[30]
    add  r24, r0                ; r[30] + low
    adc  r25, r1                ; r[31] + high
    adc  r14, r15               ; r[32] + carry
    mul  r7, r9                 ; A[27]·B[3] → r[30]
    add  r24, r0                ; r[30] + low
    adc  r25, r1                ; r[31] + high
    adc  r14, r15               ; r[32] + carry
    mul  r6, r19                ; A[28]·B[2] → r[30]
    add  r24, r0                ; r[30] + low
    adc  r25, r1                ; r[31] + high
    adc  r14, r15               ; r[32] + carry
    mul  r5, r2                 ; A[29]·B[1] → r[30]
    add  r24, r0                ; r[30] + low
    adc  r25, r1                ; r[31] + high
    adc  r14, r15               ; r[32] + carry
    mul  r16, r4                ; A[30]·B[0] → r[30]
    add  r24, r0                ; r[30] + low
    adc  r25, r1                ; r[31] + high
    adc  r14, r15               ; r[32] + carry
    std  Z+30, r24              ; r[30]
    ldd  r24, Y+9               ; B[9]
    mul  r12, r24               ; A[22]·B[9] → r[31]
    clr  r12
    add  r25, r0                ; r[31] + low
    adc  r14, r1                ; r[32] + high
    adc  r12, r15               ; r[33] + carry
    mul  r23, r3                ; A[23]·B[8] → r[31]
    add  r25, r0                ; r[31] + low
    adc  r14, r1                ; r[32] + high
    adc  r12, r15               ; r[33] + carry
    mul  r20, r18               ; A[24]·B[7] → r[31]
    add  r25, r0                ; r[31] + low
    adc  r14, r1                ; r[32] + high
    adc  r12, r15               ; r[33] + carry
    mul  r13, r21               ; A[25]·B[6] → r[31]
    add  r25, r0                ; r[31] + low
    adc  r14, r1                ; r[32] + high
    adc  r12, r15               ; r[33] + carry
    mul  r10, r8                ; A[26]·B[5] → r[31]
    add  r25, r0                ; r[31] + low
    adc  r14, r1                ; r[32] + high
    adc  r12, r15               ; r[33] + carry
    mul  r7, r26                ; A[27]·B[4] → r[31]
    add  r25, r0                ; r[31] + low
    adc  r14, r1                ; r[32] + high
    adc  r12, r15               ; r[33] + carry
    mul  r6, r9                 ; A[28]·B[3] → r[31]
    add  r25, r0                ; r[31] + low
    adc  r14, r1                ; r[32] + high
    adc  r12, r15               ; r[33] + carry
    mul  r5, r19                ; A[29]·B[2] → r[31]
    add  r25, r0                ; r[31] + low
    adc  r14, r1                ; r[32] + high
    adc  r12, r15               ; r[33] + carry
    mul  r16, r2                ; A[30]·B[1] → r[31]
    add  r25, r0                ; r[31] + low
    adc  r14, r1                ; r[32] + high
    adc  r12, r15               ; r[33] + carry
    mul  r11, r4                ; A[31]·B[0] → r[31]
    add  r25, r0                ; r[31] + low
    adc  r14, r1                ; r[32] + high
    adc  r12, r15               ; r[33] + carry
    std  Z+31, r25              ; r[31]
    mul  r23, r24               ; A[23]·B[9] → r[32]
    clr  r27
    add  r14, r0                ; r[32] + low
    adc  r12, r1                ; r[33] + high
    adc  r27, r15               ; r[34] + carry
    mul  r20, r3                ; A[24]·B[8] → r[32]
    add  r14, r0                ; r[32] + low
    adc  r12, r1                ; r[33] + high
    adc  r27, r15               ; r[34] + carry
    mul  r13, r18               ; A[25]·B[7] → r[32]
    add  r14, r0                ; r[32] + low
    adc  r12, r1                ; r[33] + high
    adc  r27, r15               ; r[34] + carry
    mul  r10, r21               ; A[26]·B[6] → r[32]
    add  r14, r0                ; r[32] + low
    adc  r12, r1                ; r[33] + high
    adc  r27, r15               ; r[34] + carry
    mul  r7, r8                 ; A[27]·B[5] → r[32]
    add  r14, r0                ; r[32] + low
    adc  r12, r1                ; r[33] + high
    adc  r27, r15               ; r[34] + carry
    mul  r6, r26                ; A[28]·B[4] → r[32]
    add  r14, r0                ; r[32] + low
    adc  r12, r1                ; r[33] + high
    adc  r27, r15               ; r[34] + carry
    mul  r5, r9                 ; A[29]·B[3] → r[32]
    add  r14, r0                ; r[32] + low
    adc  r12, r1                ; r[33] + high
    adc  r27, r15               ; r[34] + carry
    mul  r16, r19               ; A[30]·B[2] → r[32]
    add  r14, r0                ; r[32] + low
    adc  r12, r1                ; r[33] + high
    adc  r27, r15               ; r[34] + carry
    mul  r11, r2                ; A[31]·B[1] → r[32]
    add  r14, r0                ; r[32] + low
    adc  r12, r1                ; r[33] + high
    adc  r27, r15               ; r[34] + carry
    std  Z+32, r14              ; r[32]
    mul  r20, r24               ; A[24]·B[9] → r[33]
    clr  r20
    add  r12, r0                ; r[33] + low
    adc  r27, r1                ; r[34] + high
    adc  r20, r15               ; r[35] + carry
    mul  r13, r3                ; A[25]·B[8] → r[33]
    add  r12, r0                ; r[33] + low
    adc  r27, r1                ; r[34] + high
    adc  r20, r15               ; r[35] + carry
    mul  r10, r18               ; A[26]·B[7] → r[33]
    add  r12, r0                ; r[33] + low
    adc  r27, r1                ; r[34] + high
    adc  r20, r15               ; r[35] + carry
    mul  r7, r21                ; A[27]·B[6] → r[33]
    add  r12, r0                ; r[33] + low
    adc  r27, r1                ; r[34] + high
    adc  r20, r15               ; r[35] + carry
    mul  r6, r8                 ; A[28]·B[5] → r[33]
    add  r12, r0                ; r[33] + low
    adc  r27, r1                ; r[34] + high
    adc  r20, r15               ; r[35] + carry
    mul  r5, r26                ; A[29]·B[4] → r[33]
    add  r12, r0                ; r[33] + low
    adc  r27, r1                ; r[34] + high
    adc  r20, r15               ; r[35] + carry
    mul  r16, r9                ; A[30]·B[3] → r[33]
    add  r12, r0                ; r[33] + low
    adc  r27, r1                ; r[34] + high
    adc  r20, r15               ; r[35] + carry
    mul  r11, r19               ; A[31]·B[2] → r[33]
    add  r12, r0                ; r[33] + low
    adc  r27, r1                ; r[34] + high
    adc  r20, r15               ; r[35] + carry
    std  Z+33, r12              ; r[33]
    mul  r13, r24               ; A[25]·B[9] → r[34]
    clr  r12
    add  r27, r0                ; r[34] + low
    adc  r20, r1                ; r[35] + high
    adc  r12, r15               ; r[36] + carry
    mul  r10, r3                ; A[26]·B[8] → r[34]
    add  r27, r0                ; r[34] + low
    adc  r20, r1                ; r[35] + high
    adc  r12, r15               ; r[36] + carry
    mul  r7, r18                ; A[27]·B[7] → r[34]
    add  r27, r0                ; r[34] + low
    adc  r20, r1                ; r[35] + high
    adc  r12, r15               ; r[36] + carry
    mul  r6, r21                ; A[28]·B[6] → r[34]
    add  r27, r0                ; r[34] + low
    adc  r20, r1                ; r[35] + high
    adc  r12, r15               ; r[36] + carry
    mul  r5, r8                 ; A[29]·B[5] → r[34]
    add  r27, r0                ; r[34] + low
    adc  r20, r1                ; r[35] + high
    adc  r12, r15               ; r[36] + carry
    mul  r16, r26               ; A[30]·B[4] → r[34]
    add  r27, r0                ; r[34] + low
    adc  r20, r1                ; r[35] + high
    adc  r12, r15               ; r[36] + carry
    mul  r11, r9                ; A[31]·B[3] → r[34]
    add  r27, r0                ; r[34] + low
    adc  r20, r1                ; r[35] + high
    adc  r12, r15               ; r[36] + carry
    std  Z+34, r27              ; r[34]
    mul  r10, r24               ; A[26]·B[9] → r[35]
    clr  r13
    add  r20, r0                ; r[35] + low
    adc  r12, r1                ; r[36] + high
    adc  r13, r15               ; r[37] + carry
    mul  r7, r3                 ; A[27]·B[8] → r[35]
    add  r20, r0                ; r[35] + low
    adc  r12, r1                ; r[36] + high
    adc  r13, r15               ; r[37] + carry
    mul  r6, r18                ; A[28]·B[7] → r[35]
    add  r20, r0                ; r[35] + low
    adc  r12, r1                ; r[36] + high
    adc  r13, r15               ; r[37] + carry
    mul  r5, r21                ; A[29]·B[6] → r[35]
    add  r20, r0                ; r[35] + low
    adc  r12, r1                ; r[36] + high
    adc  r13, r15               ; r[37] + carry
    mul  r16, r8                ; A[30]·B[5] → r[35]
    add  r20, r0                ; r[35] + low
    adc  r12, r1                ; r[36] + high
    adc  r13, r15               ; r[37] + carry
    mul  r11, r26               ; A[31]·B[4] → r[35]
    add  r20, r0                ; r[35] + low
    adc  r12, r1                ; r[36] + high
    adc  r13, r15               ; r[37] + carry
    std  Z+35, r20              ; r[35]
    mul  r7, r24                ; A[27]·B[9] → r[36]
    clr  r25
    add  r12, r0                ; r[36] + low
    adc  r13, r1                ; r[37] + high
    adc  r25, r15               ; r[38] + carry
    mul  r6, r3                 ; A[28]·B[8] → r[36]
    add  r12, r0                ; r[36] + low
    adc  r13, r1                ; r[37] + high
    adc  r25, r15               ; r[38] + carry
    mul  r5, r18                ; A[29]·B[7] → r[36]
    add  r12, r0                ; r[36] + low
    adc  r13, r1                ; r[37] + high
    adc  r25, r15               ; r[38] + carry
    mul  r16, r21               ; A[30]·B[6] → r[36]
    add  r12, r0                ; r[36] + low
    adc  r13, r1                ; r[37] + high
    adc  r25, r15               ; r[38] + carry
    mul  r11, r8                ; A[31]·B[5] → r[36]
    add  r12, r0                ; r[36] + low
    adc  r13, r1                ; r[37] + high
    adc  r25, r15               ; r[38] + carry
    std  Z+36, r12              ; r[36]
    mul  r6, r24                ; A[28]·B[9] → r[37]
    clr  r12
    add  r13, r0                ; r[37] + low
    adc  r25, r1                ; r[38] + high
    adc  r12, r15               ; r[39] + carry
    mul  r5, r3                 ; A[29]·B[8] → r[37]
    add  r13, r0                ; r[37] + low
    adc  r25, r1                ; r[38] + high
    adc  r12, r15               ; r[39] + carry
    mul  r16, r18               ; A[30]·B[7] → r[37]
    add  r13, r0                ; r[37] + low
    adc  r25, r1                ; r[38] + high
    adc  r12, r15               ; r[39] + carry
    mul  r11, r21               ; A[31]·B[6] → r[37]
    add  r13, r0                ; r[37] + low
    adc  r25, r1                ; r[38] + high
    adc  r12, r15               ; r[39] + carry
    std  Z+37, r13              ; r[37]
    mul  r5, r24                ; A[29]·B[9] → r[38]
    clr  r7
    add  r25, r0                ; r[38] + low
    adc  r12, r1                ; r[39] + high
    adc  r7, r15                ; r[40] + carry
    mul  r16, r3                ; A[30]·B[8] → r[38]
    add  r25, r0                ; r[38] + low
    adc  r12, r1                ; r[39] + high
    adc  r7, r15                ; r[40] + carry
    mul  r11, r18               ; A[31]·B[7] → r[38]
    add  r25, r0                ; r[38] + low
    adc  r12, r1                ; r[39] + high
    adc  r7, r15                ; r[40] + carry
    std  Z+38, r25              ; r[38]
    mul  r16, r24               ; A[30]·B[9] → r[39]
    clr  r20
    add  r12, r0                ; r[39] + low
    adc  r7, r1                 ; r[40] + high
    adc  r20, r15               ; r[41] + carry
    mul  r11, r3                ; A[31]·B[8] → r[39]
    add  r12, r0                ; r[39] + low
    adc  r7, r1                 ; r[40] + high
    adc  r20, r15               ; r[41] + carry
    std  Z+39, r12              ; r[39]
    mul  r11, r24               ; A[31]·B[9] → r[40]
    add  r7, r0                 ; r[40] + low
    adc  r20, r1                ; r[41] + high
    std  Z+40, r7               ; r[40]
    std  Z+41, r20              ; r[41]
mp256_mul_coc.row1:             ; A[0..10] cached, then A[11..21]
    mov  r25, r28               ; pointer to B
    mov  r20, r29
    mov  r28, r17               ; pointer to A
    mov  r29, r22
    ldd  r27, Y+0               ; A[0]
    ldd  r11, Y+1               ; A[1]
    ldd  r10, Y+2               ; A[2]
    ldd  r22, Y+3               ; A[3]
    ldd  r7, Y+4                ; A[4]
    ldd  r14, Y+5               ; A[5]
    ldd  r5, Y+6                ; A[6]
    ldd  r16, Y+7               ; A[7]
    ldd  r23, Y+8               ; A[8]
    ldd  r6, Y+9                ; A[9]
    ldd  r17, Y+10              ; A[10]
    mul  r27, r4                ; A[0]·B[0] → r[0]
    movw r12, r0                ; park it
    std  Z+0, r12               ; r[0]
    mul  r27, r2                ; A[0]·B[1] → r[1]
    clr  r12
    add  r13, r0                ; r[1] + low
    adc  r12, r1                ; r[2] + high
    mul  r11, r4                ; A[1]·B[0] → r[1]
    clr  r28
    add  r13, r0                ; r[1] + low
    adc  r12, r1                ; r[2] + high
    adc  r28, r15               ; r[3] + carry
    std  Z+1, r13               ; r[1]
    mul  r27, r19               ; A[0]·B[2] → r[2]
    add  r12, r0                ; r[2] + low
    adc  r28, r1                ; r[3] + high
    mul  r11, r2                ; A[1]·B[1] → r[2]
    clr  r13
    add  r12, r0                ; r[2] + low
    adc  r28, r1                ; r[3] + high
    adc  r13, r15               ; r[4] + carry
    mul  r10, r4                ; A[2]·B[0] → r[2]
    add  r12, r0                ; r[2] + low
    adc  r28, r1                ; r[3] + high
    adc  r13, r15               ; r[4] + carry
    std  Z+2, r12               ; r[2]
    mul  r27, r9                ; A[0]·B[3] → r[3]
    clr  r12
    add  r28, r0                ; r[3] + low
    adc  r13, r1                ; r[4] + high
    adc  r12, r15               ; r[5] + carry
    mul  r11, r19               ; A[1]·B[2] → r[3]
    add  r28, r0                ; r[3] + low
    adc  r13, r1                ; r[4] + high
    adc  r12, r15               ; r[5] + carry
    mul  r10, r2                ; A[2]·B[1] → r[3]
    add  r28, r0                ; r[3] + low
    adc  r13, r1                ; r[4] + high
    adc  r12, r15               ; r[5] + carry
    mul  r22, r4                ; A[3]·B[0] → r[3]
    add  r28, r0                ; r[3] + low
    adc  r13, r1                ; r[4] + high
    adc  r12, r15               ; r[5] + carry
    std  Z+3, r28               ; r[3]
    mul  r27, r26               ; A[0]·B[4] → r[4]
    clr  r28
    add  r13, r0                ; r[4] + low
    adc  r12, r1                ; r[5] + high
    adc  r28, r15               ; r[6] + carry
    mul  r11, r9                ; A[1]·B[3] → r[4]
    add  r13, r0                ; r[4] + low
    adc  r12, r1                ; r[5] + high
    adc  r28, r15               ; r[6] + carry
    mul  r10, r19               ; A[2]·B[2] → r[4]
    add  r13, r0                ; r[4] + low
    adc  r12, r1                ; r[5] + high
    adc  r28, r15               ; r[6] + carry
    mul  r22, r2                ; A[3]·B[1] → r[4]
    add  r13, r0                ; r[4] + low
    adc  r12, r1                ; r[5] + high
    adc  r28, r15               ; r[6] + carry
    mul  r7, r4                 ; A[4]·B[0] → r[4]
    add  r13, r0                ; r[4] + low
    adc  r12, r1                ; r[5] + high
    adc  r28, r15               ; r[6] + carry
    std  Z+4, r13               ; r[4]
    mul  r27, r8                ; A[0]·B[5] → r[5]
    clr  r13
    add  r12, r0                ; r[5] + low
    adc  r28, r1                ; r[6] + high
    adc  r13, r15               ; r[7] + carry
    mul  r11, r26               ; A[1]·B[4] → r[5]
    add  r12, r0                ; r[5] + low
    adc  r28, r1                ; r[6] + high
    adc  r13, r15               ; r[7] + carry
    mul  r10, r9                ; A[2]·B[3] → r[5]
    add  r12, r0                ; r[5] + low
    adc  r28, r1                ; r[6] + high
    adc  r13, r15               ; r[7] + carry
    mul  r22, r19               ; A[3]·B[2] → r[5]
    add  r12, r0                ; r[5] + low
    adc  r28, r1                ; r[6] + high
    adc  r13, r15               ; r[7] + carry
    mul  r7, r2                 ; A[4]·B[1] → r[5]
    add  r12, r0                ; r[5] + low
    adc  r28, r1                ; r[6] + high
    adc  r13, r15               ; r[7] + carry
    mul  r14, r4                ; A[5]·B[0] → r[5]
    add  r12, r0                ; r[5] + low
    adc  r28, r1                ; r[6] + high
    adc  r13, r15               ; r[7] + carry
    std  Z+5, r12               ; r[5]
    mul  r27, r21               ; A[0]·B[6] → r[6]
    clr  r12
    add  r28, r0                ; r[6] + low
    adc  r13, r1                ; r[7] + high
    adc  r12, r15               ; r[8] + carry
    mul  r11, r8                ; A[1]·B[5] → r[6]
    add  r28, r0                ; r[6] + low
    adc  r13, r1                ; r[7] + high
    adc  r12, r15               ; r[8] + carry
    mul  r10, r26               ; A[2]·B[4] → r[6]
    add  r28, r0                ; r[6] + low
    adc  r13, r1                ; r[7] + high
    adc  r12, r15               ; r[8] + carry
    mul  r22, r9                ; A[3]·B[3] → r[6]
    add  r28, r0                ; r[6] + low
    adc  r13, r1                ; r[7] + high
    adc  r12, r15               ; r[8] + carry
    mul  r7, r19                ; A[4]·B[2] → r[6]
    add  r28, r0                ; r[6] + low
    adc  r13, r1                ; r[7] + high
    adc  r12, r15               ; r[8] + carry
    mul  r14, r2                ; A[5]·B[1] → r[6]
    add  r28, r0                ; r[6] + low
    adc  r13, r1                ; r[7] + high
    adc  r12, r15               ; r[8] + carry
    mul  r5, r4                 ; A[6]·B[0] → r[6]
    add  r28, r0                ; r[6] + low
    adc  r13, r1                ; r[7] + high
    adc  r12, r15               ; r[8] + carry
    std  Z+6, r28               ; r[6]
    mul  r27, r18               ; A[0]·B[7] → r[7]
    clr  r28
    add  r13, r0                ; r[7] + low
    adc  r12, r1                ; r[8] + high
    adc  r28, r15               ; r[9] + carry
    mul  r11, r21               ; A[1]·B[6] → r[7]
    add  r13, r0                ; r[7] + low
    adc  r12, r1                ; r[8] + high
    adc  r28, r15               ; r[9] + carry
    mul  r10, r8                ; A[2]·B[5] → r[7]
    add  r13, r0                ; r[7] + low
    adc  r12, r1                ; r[8] + high
    adc  r28, r15               ; r[9] + carry
    mul  r22, r26               ; A[3]·B[4] → r[7]
    add  r13, r0                ; r[7] + low
    adc  r12, r1                ; r[8] + high
    adc  r28, r15               ; r[9] + carry
    mul  r7, r9                 ; A[4]·B[3] → r[7]
    add  r13, r0                ; r[7] + low
    adc  r12, r1                ; r[8] + high
    adc  r28, r15               ; r[9] + carry
    mul  r14, r19               ; A[5]·B[2] → r[7]
    add  r13, r0                ; r[7] + low
    adc  r12, r1                ; r[8] + high
    adc  r28, r15               ; r[9] + carry
    mul  r5, r2                 ; A[6]·B[1] → r[7]
    add  r13, r0                ; r[7] + low
    adc  r12, r1                ; r[8] + high
    adc  r28, r15               ; r[9] + carry
    mul  r16, r4                ; A[7]·B[0] → r[7]
    add  r13, r0                ; r[7] + low
    adc  r12, r1                ; r[8] + high
    adc  r28, r15               ; r[9] + carry
    std  Z+7, r13               ; r[7]
    mul  r27, r3                ; A[0]·B[8] → r[8]
    clr  r13
    add  r12, r0                ; r[8] + low
    adc  r28, r1                ; r[9] + high
    adc  r13, r15               ; r[10] + carry
    mul  r11, r18               ; A[1]·B[7] → r[8]
    add  r12, r0                ; r[8] + low
    adc  r28, r1                ; r[9] + high
    adc  r13, r15               ; r[10] + carry
    mul  r10, r21               ; A[2]·B[6] → r[8]
    add  r12, r0                ; r[8] + low
    adc  r28, r1                ; r[9] + high
    adc  r13, r15               ; r[10] + carry
    mul  r22, r8                ; A[3]·B[5] → r[8]
    add  r12, r0                ; r[8] + low
    adc  r28, r1                ; r[9] + high
    adc  r13, r15               ; r[10] + carry
    mul  r7, r26                ; A[4]·B[4] → r[8]
    add  r12, r0                ; r[8] + low
    adc  r28, r1                ; r[9] + high
    adc  r13, r15               ; r[10] + carry
    mul  r14, r9                ; A[5]·B[3] → r[8]
    add  r12, r0                ; r[8] + low
    adc  r28, r1                ; r[9] + high
    adc  r13, r15               ; r[10] + carry
    mul  r5, r19                ; A[6]·B[2] → r[8]
    add  r12, r0                ; r[8] + low
    adc  r28, r1                ; r[9] + high
    adc  r13, r15               ; r[10] + carry
    mul  r16, r2                ; A[7]·B[1] → r[8]
    add  r12, r0                ; r[8] + low
    adc  r28, r1                ; r[9] + high
    adc  r13, r15               ; r[10] + carry
    mul  r23, r4                ; A[8]·B[0] → r[8]
    add  r12, r0                ; r[8] + low
    adc  r28, r1                ; r[9] + high
    adc  r13, r15               ; r[10] + carry
    std  Z+8, r12               ; r[8]
    mul  r27, r24               ; A[0]·B[9] → r[9]
    clr  r12
    add  r28, r0                ; r[9] + low
    adc  r13, r1                ; r[10] + high
    adc  r12, r15               ; r[11] + carry
    mul  r11, r3                ; A[1]·B[8] → r[9]
    add  r28, r0                ; r[9] + low
    adc  r13, r1                ; r[10] + high
    adc  r12, r15               ; r[11] + carry
    mul  r10, r18               ; A[2]·B[7] → r[9]
    add  r28, r0                ; r[9] + low
    adc  r13, r1                ; r[10] + high
    adc  r12, r15               ; r[11] + carry
    mul  r22, r21               ; A[3]·B[6] → r[9]
    add  r28, r0                ; r[9] + low
    adc  r13, r1                ; r[10] + high
    adc  r12, r15               ; r[11] + carry
    mul  r7, r8                 ; A[4]·B[5] → r[9]
    add  r28, r0                ; r[9] + low
    adc  r13, r1                ; r[10] + high
    adc  r12, r15               ; r[11] + carry
    mul  r14, r26               ; A[5]·B[4] → r[9]
    add  r28, r0                ; r[9] + low
    adc  r13, r1                ; r[10] + high
    adc  r12, r15               ; r[11] + carry
    mul  r5, r9                 ; A[6]·B[3] → r[9]
    add  r28, r0                ; r[9] + low
    adc  r13, r1                ; r[10] + high
    adc  r12, r15               ; r[11] + carry
    mul  r16, r19               ; A[7]·B[2] → r[9]
    add  r28, r0                ; r[9] + low
    adc  r13, r1                ; r[10] + high
    adc  r12, r15               ; r[11] + carry
    mul  r23, r2                ; A[8]·B[1] → r[9]
    add  r28, r0                ; r[9] + low
    adc  r13, r1                ; r[10] + high
    adc  r12, r15               ; r[11] + carry
    mul  r6, r4                 ; A[9]·B[0] → r[9]
    add  r28, r0                ; r[9] + low
    adc  r13, r1                ; r[10] + high
    adc  r12, r15               ; r[11] + carry
    std  Z+9, r28               ; r[9]
    mov  r0, r29
    mov  r28, r25               ; pointer to B
    mov  r29, r20
    ldd  r20, Y+10              ; B[10]
    mul  r27, r20               ; A[0]·B[10] → r[10]
    clr  r25
    add  r13, r0                ; r[10] + low
    adc  r12, r1                ; r[11] + high
    adc  r25, r15               ; r[12] + carry
    mul  r11, r24               ; A[1]·B[9] → r[10]
    add  r13, r0                ; r[10] + low
    adc  r12, r1                ; r[11] + high
    adc  r25, r15               ; r[12] + carry
    mul  r10, r3                ; A[2]·B[8] → r[10]
    add  r13, r0                ; r[10] + low
    adc  r12, r1                ; r[11] + high
    adc  r25, r15               ; r[12] + carry
    mul  r22, r18               ; A[3]·B[7] → r[10]
    add  r13, r0                ; r[10] + low
    adc  r12, r1                ; r[11] + high
    adc  r25, r15               ; r[12] + carry
    mul  r7, r21                ; A[4]·B[6] → r[10]
    add  r13, r0                ; r[10] + low
    adc  r12, r1                ; r[11] + high
    adc  r25, r15               ; r[12] + carry
    mul  r14, r8                ; A[5]·B[5] → r[10]
    add  r13, r0                ; r[10] + low
    adc  r12, r1                ; r[11] + high
    adc  r25, r15               ; r[12] + carry
    mul  r5, r26                ; A[6]·B[4] → r[10]
    add  r13, r0                ; r[10] + low
    adc  r12, r1                ; r[11] + high
    adc  r25, r15               ; r[12] + carry
    mul  r16, r9                ; A[7]·B[3] → r[10]
    add  r13, r0                ; r[10] + low
    adc  r12, r1                ; r[11] + high
    adc  r25, r15               ; r[12] + carry
    mul  r23, r19               ; A[8]·B[2] → r[10]
    add  r13, r0                ; r[10] + low
    adc  r12, r1                ; r[11] + high
    adc  r25, r15               ; r[12] + carry
    mul  r6, r2                 ; A[9]·B[1] → r[10]
    add  r13, r0                ; r[10] + low
    adc  r12, r1                ; r[11] + high
    adc  r25, r15               ; r[12] + carry
    mul  r17, r4                ; A[10]·B[0] → r[10]
    add  r13, r0                ; r[10] + low
    adc  r12, r1                ; r[11] + high
    adc  r25, r15               ; r[12] + carry
    std  Z+10, r13              ; r[10]
    ldd  r4, Y+11               ; B[11]
    mul  r27, r4                ; A[0]·B[11] → r[11]
    clr  r13
    add  r12, r0                ; r[11] + low
    adc  r25, r1                ; r[12] + high
    adc  r13, r15               ; r[13] + carry
    mul  r11, r20               ; A[1]·B[10] → r[11]
    add  r12, r0                ; r[11] + low
    adc  r25, r1                ; r[12] + high
    adc  r13, r15               ; r[13] + carry
    mul  r10, r24               ; A[2]·B[9] → r[11]
    add  r12, r0                ; r[11] + low
    adc  r25, r1                ; r[12] + high
    adc  r13, r15               ; r[13] + carry
    mul  r22, r3                ; A[3]·B[8] → r[11]
    add  r12, r0                ; r[11] + low
    adc  r25, r1                ; r[12] + high
    adc  r13, r15               ; r[13] + carry
    mul  r7, r18                ; A[4]·B[7] → r[11]
    add  r12, r0                ; r[11] + low
    adc  r25, r1                ; r[12] + high
    adc  r13, r15               ; r[13] + carry
    mul  r14, r21               ; A[5]·B[6] → r[11]
    add  r12, r0                ; r[11] + low
    adc  r25, r1                ; r[12] + high
    adc  r13, r15               ; r[13] + carry
    mul  r5, r8                 ; A[6]·B[5] → r[11]
    add  r12, r0                ; r[11] + low
    adc  r25, r1                ; r[12] + high
    adc  r13, r15               ; r[13] + carry
    mul  r16, r26               ; A[7]·B[4] → r[11]
    add  r12, r0                ; r[11] + low
    adc  r25, r1                ; r[12] + high
    adc  r13, r15               ; r[13] + carry
    mul  r23, r9                ; A[8]·B[3] → r[11]
    add  r12, r0                ; r[11] + low
    adc  r25, r1                ; r[12] + high
    adc  r13, r15               ; r[13] + carry
    mul  r6, r19                ; A[9]·B[2] → r[11]
    add  r12, r0                ; r[11] + low
    adc  r25, r1                ; r[12] + high
    adc  r13, r15               ; r[13] + carry
    mul  r17, r2                ; A[10]·B[1] → r[11]
    add  r12, r0                ; r[11] + low
    adc  r25, r1                ; r[12] + high
    adc  r13, r15               ; r[13] + carry
    std  Z+11, r12              ; r[11]
    ldd  r2, Y+12               ; B[12]
    mul  r27, r2                ; A[0]·B[12] → r[12]
    clr  r12
    add  r25, r0                ; r[12] + low
    adc  r13, r1                ; r[13] + high
    adc  r12, r15               ; r[14] + carry
    mul  r11, r4                ; A[1]·B[11] → r[12]
    add  r25, r0                ; r[12] + low
    adc  r13, r1                ; r[13] + high
    adc  r12, r15               ; r[14] + carry
    mul  r10, r20               ; A[2]·B[10] → r[12]
    add  r25, r0                ; r[12] + low
    adc  r13, r1                ; r[13] + high
    adc  r12, r15               ; r[14] + carry
    mul  r22, r24               ; A[3]·B[9] → r[12]
    add  r25, r0                ; r[12] + low
    adc  r13, r1                ; r[13] + high
    adc  r12, r15               ; r[14] + carry
    mul  r7, r3                 ; A[4]·B[8] → r[12]
    add  r25, r0                ; r[12] + low
    adc  r13, r1                ; r[13] + high
    adc  r12, r15               ; r[14] + carry
    mul  r14, r18               ; A[5]·B[7] → r[12]
    add  r25, r0                ; r[12] + low
    adc  r13, r1                ; r[13] + high
    adc  r12, r15               ; r[14] + carry
    mul  r5, r21                ; A[6]·B[6] → r[12]
    add  r25, r0                ; r[12] + low
    adc  r13, r1                ; r[13] + high
    adc  r12, r15               ; r[14] + carry
    mul  r16, r8                ; A[7]·B[5] → r[12]
    add  r25, r0                ; r[12] + low
    adc  r13, r1                ; r[13] + high
    adc  r12, r15               ; r[14] + carry
    mul  r23, r26               ; A[8]·B[4] → r[12]
    add  r25, r0                ; r[12] + low
    adc  r13, r1                ; r[13] + high
    adc  r12, r15               ; r[14] + carry
    mul  r6, r9                 ; A[9]·B[3] → r[12]
    add  r25, r0                ; r[12] + low
    adc  r13, r1                ; r[13] + high
    adc  r12, r15               ; r[14] + carry
    mul  r17, r19               ; A[10]·B[2] → r[12]
    add  r25, r0                ; r[12] + low
    adc  r13, r1                ; r[13] + high
    adc  r12, r15               ; r[14] + carry
    std  Z+12, r25              ; r[12]
    ldd  r19, Y+13              ; B[13]
    mul  r27, r19               ; A[0]·B[13] → r[13]
    clr  r25
    add  r13, r0                ; r[13] + low
    adc  r12, r1                ; r[14] + high
    adc  r25, r15               ; r[15] + carry
    mul  r11, r2                ; A[1]·B[12] → r[13]
    add  r13, r0                ; r[13] + low
    adc  r12, r1                ; r[14] + high
    adc  r25, r15               ; r[15] + carry
    mul  r10, r4                ; A[2]·B[11] → r[13]
    add  r13, r0                ; r[13] + low
    adc  r12, r1                ; r[14] + high
    adc  r25, r15               ; r[15] + carry
    mul  r22, r20               ; A[3]·B[10] → r[13]
    add  r13, r0                ; r[13] + low
    adc  r12, r1                ; r[14] + high
    adc  r25, r15               ; r[15] + carry
    mul  r7, r24                ; A[4]·B[9] → r[13]
    add  r13, r0                ; r[13] + low
    adc  r12, r1                ; r[14] + high
    adc  r25, r15               ; r[15] + carry
    mul  r14, r3                ; A[5]·B[8] → r[13]
    add  r13, r0                ; r[13] + low
    adc  r12, r1                ; r[14] + high
    adc  r25, r15               ; r[15] + carry
    mul  r5, r18                ; A[6]·B[7] → r[13]
    add  r13, r0                ; r[13] + low
    adc  r12, r1                ; r[14] + high
    adc  r25, r15               ; r[15] + carry
    mul  r16, r21               ; A[7]·B[6] → r[13]
    add  r13, r0                ; r[13] + low
    adc  r12, r1                ; r[14] + high
    adc  r25, r15               ; r[15] + carry
    mul  r23, r8                ; A[8]·B[5] → r[13]
    add  r13, r0                ; r[13] + low
    adc  r12, r1                ; r[14] + high
    adc  r25, r15               ; r[15] + carry
    mul  r6, r26                ; A[9]·B[4] → r[13]
    add  r13, r0                ; r[13] + low
    adc  r12, r1                ; r[14] + high
    adc  r25, r15               ; r[15] + carry
    mul  r17, r9                ; A[10]·B[3] → r[13]
    add  r13, r0                ; r[13] + low
    adc  r12, r1                ; r[14] + high
    adc  r25, r15               ; r[15] + carry
    std  Z+13, r13              ; r[13]
    ldd  r9, Y+14               ; B[14]
    mul  r27, r9                ; A[0]·B[14] → r[14]
    clr  r13
    add  r12, r0                ; r[14] + low
    adc  r25, r1                ; r[15] + high
    adc  r13, r15               ; r[16] + carry
    mul  r11, r19               ; A[1]·B[13] → r[14]
    add  r12, r0                ; r[14] + low
    adc  r25, r1                ; r[15] + high
    adc  r13, r15               ; r[16] + carry
    mul  r10, r2                ; A[2]·B[12] → r[14]
    add  r12, r0                ; r[14] + low
    adc  r25, r1                ; r[15] + high
    adc  r13, r15               ; r[16] + carry
    mul  r22, r4                ; A[3]·B[11] → r[14]
    add  r12, r0                ; r[14] + low
    adc  r25, r1                ; r[15] + high
    adc  r13, r15               ; r[16] + carry
    mul  r7, r20                ; A[4]·B[10] → r[14]
    add  r12, r0                ; r[14] + low
    adc  r25, r1                ; r[15] + high
    adc  r13, r15               ; r[16] + carry
    mul  r14, r24               ; A[5]·B[9] → r[14]
    add  r12, r0                ; r[14] + low
    adc  r25, r1                ; r[15] + high
    adc  r13, r15               ; r[16] + carry
    mul  r5, r3                 ; A[6]·B[8] → r[14]
    add  r12, r0                ; r[14] + low
    adc  r25, r1                ; r[15] + high
    adc  r13, r15               ; r[16] + carry
    mul  r16, r18               ; A[7]·B[7] → r[14]
    add  r12, r0                ; r[14] + low
    adc  r25, r1                ; r[15] + high
    adc  r13, r15               ; r[16] + carry
    mul  r23, r21               ; A[8]·B[6] → r[14]
    add  r12, r0                ; r[14] + low
    adc  r25, r1                ; r[15] + high
    adc  r13, r15               ; r[16] + carry
    mul  r6, r8                 ; A[9]·B[5] → r[14]
    add  r12, r0                ; r[14] + low
    adc  r25, r1                ; r[15] + high
    adc  r13, r15               ; r[16] + carry
    mul  r17, r26               ; A[10]·B[4] → r[14]
    add  r12, r0                ; r[14] + low
    adc  r25, r1                ; r[15] + high
    adc  r13, r15               ; r[16] + carry
    std  Z+14, r12              ; r[14]
    ldd  r12, Y+15              ; B[15]
    mul  r27, r12               ; A[0]·B[15] → r[15]
    clr  r26
    add  r25, r0                ; r[15] + low
    adc  r13, r1                ; r[16] + high
    adc  r26, r15               ; r[17] + carry
    mul  r11, r9                ; A[1]·B[14] → r[15]
    add  r25, r0                ; r[15] + low
    adc  r13, r1                ; r[16] + high
    adc  r26, r15               ; r[17] + carry
    mul  r10, r19               ; A[2]·B[13] → r[15]
    add  r25, r0                ; r[15] + low
    adc  r13, r1                ; r[16] + high
    adc  r26, r15               ; r[17] + carry
    mul  r22, r2                ; A[3]·B[12] → r[15]
    add  r25, r0                ; r[15] + low
    adc  r13, r1                ; r[16] + high
    adc  r26, r15               ; r[17] + carry
    mul  r7, r4                 ; A[4]·B[11] → r[15]
    add  r25, r0                ; r[15] + low
    adc  r13, r1                ; r[16] + high
    adc  r26, r15               ; r[17] + carry
    mul  r14, r20               ; A[5]·B[10] → r[15]
    add  r25, r0                ; r[15] + low
    adc  r13, r1                ; r[16] + high
    adc  r26, r15               ; r[17] + carry
    mul  r5, r24                ; A[6]·B[9] → r[15]
    add  r25, r0                ; r[15] + low
    adc  r13, r1                ; r[16] + high
    adc  r26, r15               ; r[17] + carry
    mul  r16, r3                ; A[7]·B[8] → r[15]
    add  r25, r0                ; r[15] + low
    adc  r13, r1                ; r[16] + high
    adc  r26, r15               ; r[17] + carry
    mul  r23, r18               ; A[8]·B[7] → r[15]
    add  r25, r0                ; r[15] + low
    adc  r13, r1                ; r[16] + high
    adc  r26, r15               ; r[17] + carry
    mul  r6, r21                ; A[9]·B[6] → r[15]
    add  r25, r0                ; r[15] + low
    adc  r13, r1                ; r[16] + high
    adc  r26, r15               ; r[17] + carry
    mul  r17, r8                ; A[10]·B[5] → r[15]
    add  r25, r0                ; r[15] + low
    adc  r13, r1                ; r[16] + high
    adc  r26, r15               ; r[17] + carry
    std  Z+15, r25              ; r[15]
    ldd  r8, Y+16               ; B[16]
    mul  r27, r8                ; A[0]·B[16] → r[16]
    clr  r25
    add  r13, r0                ; r[16] + low
    adc  r26, r1                ; r[17] + high
    adc  r25, r15               ; r[18] + carry
    mul  r11, r12               ; A[1]·B[15] → r[16]
    add  r13, r0                ; r[16] + low
    adc  r26, r1                ; r[17] + high
    adc  r25, r15               ; r[18] + carry
    mul  r10, r9                ; A[2]·B[14] → r[16]
    add  r13, r0                ; r[16] + low
    adc  r26, r1                ; r[17] + high
    adc  r25, r15               ; r[18] + carry
    mul  r22, r19               ; A[3]·B[13] → r[16]
    add  r13, r0                ; r[16] + low
    adc  r26, r1                ; r[17] + high
    adc  r25, r15               ; r[18] + carry
    mul  r7, r2                 ; A[4]·B[12] → r[16]
    add  r13, r0                ; r[16] + low
    adc  r26, r1                ; r[17] + high
    adc  r25, r15               ; r[18] + carry
    mul  r14, r4                ; A[5]·B[11] → r[16]
    add  r13, r0                ; r[16] + low
    adc  r26, r1                ; r[17] + high
    adc  r25, r15               ; r[18] + carry
    mul  r5, r20                ; A[6]·B[10] → r[16]
    add  r13, r0                ; r[16] + low
    adc  r26, r1                ; r[17] + high
    adc  r25, r15               ; r[18] + carry
    mul  r16, r24               ; A[7]·B[9] → r[16]
    add  r13, r0                ; r[16] + low
    adc  r26, r1                ; r[17] + high
    adc  r25, r15               ; r[18] + carry
    mul  r23, r3                ; A[8]·B[8] → r[16]
    add  r13, r0                ; r[16] + low
    adc  r26, r1                ; r[17] + high
    adc  r25, r15               ; r[18] + carry
    mul  r6, r18                ; A[9]·B[7] → r[16]
    add  r13, r0                ; r[16] + low
    adc  r26, r1                ; r[17] + high
    adc  r25, r15               ; r[18] + carry
    mul  r17, r21               ; A[10]·B[6] → r[16]
    add  r13, r0                ; r[16] + low
    adc  r26, r1                ; r[17] + high
    adc  r25, r15               ; r[18] + carry
    std  Z+16, r13              ; r[16]
    ldd  r21, Y+17              ; B[17]
    mul  r27, r21               ; A[0]·B[17] → r[17]
    clr  r13
    add  r26, r0                ; r[17] + low
    adc  r25, r1                ; r[18] + high
    adc  r13, r15               ; r[19] + carry
    mul  r11, r8                ; A[1]·B[16] → r[17]
    add  r26, r0                ; r[17] + low
    adc  r25, r1                ; r[18] + high
    adc  r13, r15               ; r[19] + carry
    mul  r10, r12               ; A[2]·B[15] → r[17]
    add  r26, r0                ; r[17] + low
    adc  r25, r1                ; r[18] + high
    adc  r13, r15               ; r[19] + carry
    mul  r22, r9                ; A[3]·B[14] → r[17]
    add  r26, r0                ; r[17] + low
    adc  r25, r1                ; r[18] + high
    adc  r13, r15               ; r[19] + carry
    mul  r7, r19                ; A[4]·B[13] → r[17]
    add  r26, r0                ; r[17] + low
    adc  r25, r1                ; r[18] + high
    adc  r13, r15               ; r[19] + carry
    mul  r14, r2                ; A[5]·B[12] → r[17]
    add  r26, r0                ; r[17] + low
    adc  r25, r1                ; r[18] + high
    adc  r13, r15               ; r[19] + carry
    mul  r5, r4                 ; A[6]·B[11] → r[17]
    add  r26, r0                ; r[17] + low
    adc  r25, r1                ; r[18] + high
    adc  r13, r15               ; r[19] + carry
    mul  r16, r20               ; A[7]·B[10] → r[17]
    add  r26, r0                ; r[17] + low
    adc  r25, r1                ; r[18] + high
    adc  r13, r15               ; r[19] + carry
    mul  r23, r24               ; A[8]·B[9] → r[17]
    add  r26, r0                ; r[17] + low
    adc  r25, r1                ; r[18] + high
    adc  r13, r15               ; r[19] + carry
    mul  r6, r3                 ; A[9]·B[8] → r[17]
    add  r26, r0                ; r[17] + low
    adc  r25, r1                ; r[18] + high
    adc  r13, r15               ; r[19] + carry
    mul  r17, r18               ; A[10]·B[7] → r[17]
    add  r26, r0                ; r[17] + low
    adc  r25, r1                ; r[18] + high
    adc  r13, r15               ; r[19] + carry
    std  Z+17, r26              ; r[17]
    ldd  r18, Y+18              ; B[18]
    mul  r27, r18               ; A[0]·B[18] → r[18]
    clr  r26
    add  r25, r0                ; r[18] + low
    adc  r13, r1                ; r[19] + high
    adc  r26, r15               ; r[20] + carry
    mul  r11, r21               ; A[1]·B[17] → r[18]
    add  r25, r0                ; r[18] + low
    adc  r13, r1                ; r[19] + high
    adc  r26, r15               ; r[20] + carry
    mul  r10, r8                ; A[2]·B[16] → r[18]
    add  r25, r0                ; r[18] + low
    adc  r13, r1                ; r[19] + high
    adc  r26, r15               ; r[20] + carry
    mul  r22, r12               ; A[3]·B[15] → r[18]
    add  r25, r0                ; r[18] + low
    adc  r13, r1                ; r[19] + high
    adc  r26, r15               ; r[20] + carry
    mul  r7, r9                 ; A[4]·B[14] → r[18]
    add  r25, r0                ; r[18] + low
    adc  r13, r1                ; r[19] + high
    adc  r26, r15               ; r[20] + carry
    mul  r14, r19               ; A[5]·B[13] → r[18]
    add  r25, r0                ; r[18] + low
    adc  r13, r1                ; r[19] + high
    adc  r26, r15               ; r[20] + carry
    mul  r5, r2                 ; A[6]·B[12] → r[18]
    add  r25, r0                ; r[18] + low
    adc  r13, r1                ; r[19] + high
    adc  r26, r15               ; r[20] + carry
    mul  r16, r4                ; A[7]·B[11] → r[18]
    add  r25, r0                ; r[18] + low
    adc  r13, r1                ; r[19] + high
    adc  r26, r15               ; r[20] + carry
    mul  r23, r20               ; A[8]·B[10] → r[18]
    add  r25, r0                ; r[18] + low
    adc  r13, r1                ; r[19] + high
    adc  r26, r15               ; r[20] + carry
    mul  r6, r24                ; A[9]·B[9] → r[18]
    add  r25, r0                ; r[18] + low
    adc  r13, r1                ; r[19] + high
    adc  r26, r15               ; r[20] + carry
    mul  r17, r3                ; A[10]·B[8] → r[18]
    add  r25, r0                ; r[18] + low
    adc  r13, r1                ; r[19] + high
    adc  r26, r15               ; r[20] + carry
    std  Z+18, r25              ; r[18]
    ldd  r3, Y+19               ; B[19]
    mul  r27, r3                ; A[0]·B[19] → r[19]
    clr  r25
    add  r13, r0                ; r[19] + low
    adc  r26, r1                ; r[20] + high
    adc  r25, r15               ; r[21] + carry
    mul  r11, r18               ; A[1]·B[18] → r[19]
    add  r13, r0                ; r[19] + low
    adc  r26, r1                ; r[20] + high
    adc  r25, r15               ; r[21] + carry
    mul  r10, r21               ; A[2]·B[17] → r[19]
    add  r13, r0                ; r[19] + low
    adc  r26, r1                ; r[20] + high
    adc  r25, r15               ; r[21] + carry
    mul  r22, r8                ; A[3]·B[16] → r[19]
    add  r13, r0                ; r[19] + low
    adc  r26, r1                ; r[20] + high
    adc  r25, r15               ; r[21] + carry
    mul  r7, r12                ; A[4]·B[15] → r[19]
    add  r13, r0                ; r[19] + low
    adc  r26, r1                ; r[20] + high
    adc  r25, r15               ; r[21] + carry
    mul  r14, r9                ; A[5]·B[14] → r[19]
    add  r13, r0                ; r[19] + low
    adc  r26, r1                ; r[20] + high
    adc  r25, r15               ; r[21] + carry
    mul  r5, r19                ; A[6]·B[13] → r[19]
    add  r13, r0                ; r[19] + low
    adc  r26, r1                ; r[20] + high
    adc  r25, r15               ; r[21] + carry
    mul  r16, r2                ; A[7]·B[12] → r[19]
    add  r13, r0                ; r[19] + low
    adc  r26, r1                ; r[20] + high
    adc  r25, r15               ; r[21] + carry
    mul  r23, r4                ; A[8]·B[11] → r[19]
    add  r13, r0                ; r[19] + low
    adc  r26, r1                ; r[20] + high
    adc  r25, r15               ; r[21] + carry
    mul  r6, r20                ; A[9]·B[10] → r[19]
    add  r13, r0                ; r[19] + low
    adc  r26, r1                ; r[20] + high
    adc  r25, r15               ; r[21] + carry
    mul  r17, r24               ; A[10]·B[9] → r[19]
    add  r13, r0                ; r[19] + low
    adc  r26, r1                ; r[20] + high
    adc  r25, r15               ; r[21] + carry
    std  Z+19, r13              ; r[19]
    ldd  r24, Y+20              ; B[20]
    mul  r27, r24               ; A[0]·B[20] → r[20]
    clr  r13
    add  r26, r0                ; r[20] + low
    adc  r25, r1                ; r[21] + high
    adc  r13, r15               ; r[22] + carry
    mul  r11, r3                ; A[1]·B[19] → r[20]
    add  r26, r0                ; r[20] + low
    adc  r25, r1                ; r[21] + high
    adc  r13, r15               ; r[22] + carry
    mul  r10, r18               ; A[2]·B[18] → r[20]
    add  r26, r0                ; r[20] + low
    adc  r25, r1                ; r[21] + high
    adc  r13, r15               ; r[22] + carry
    mul  r22, r21               ; A[3]·B[17] → r[20]
    add  r26, r0                ; r[20] + low
    adc  r25, r1                ; r[21] + high
    adc  r13, r15               ; r[22] + carry
    mul  r7, r8                 ; A[4]·B[16] → r[20]
    add  r26, r0                ; r[20] + low
    adc  r25, r1                ; r[21] + high
    adc  r13, r15               ; r[22] + carry
    mul  r14, r12               ; A[5]·B[15] → r[20]
    add  r26, r0                ; r[20] + low
    adc  r25, r1                ; r[21] + high
    adc  r13, r15               ; r[22] + carry
    mul  r5, r9                 ; A[6]·B[14] → r[20]
    add  r26, r0                ; r[20] + low
    adc  r25, r1                ; r[21] + high
    adc  r13, r15               ; r[22] + carry
    mul  r16, r19               ; A[7]·B[13] → r[20]
    add  r26, r0                ; r[20] + low
    adc  r25, r1                ; r[21] + high
    adc  r13, r15               ; r[22] + carry
    mul  r23, r2                ; A[8]·B[12] → r[20]
    add  r26, r0                ; r[20] + low
    adc  r25, r1                ; r[21] + high
    adc  r13, r15               ; r[22] + carry
    mul  r6, r4                 ; A[9]·B[11] → r[20]
    add  r26, r0                ; r[20] + low
    adc  r25, r1                ; r[21] + high
    adc  r13, r15               ; r[22] + carry
    mul  r17, r20               ; A[10]·B[10] → r[20]
    add  r26, r0                ; r[20] + low
    adc  r25, r1                ; r[21] + high
    adc  r13, r15               ; r[22] + carry
    std  Z+20, r26              ; r[20]
    ldd  r26, Y+21              ; B[21]
    mul  r27, r26               ; A[0]·B[21] → r[21]
    clr  r20
    add  r25, r0                ; r[21] + low
    adc  r13, r1                ; r[22] + high
    adc  r20, r15               ; r[23] + carry
    mul  r11, r24               ; A[1]·B[20] → r[21]
    add  r25, r0                ; r[21] + low
    adc  r13, r1                ; r[22] + high
    adc  r20, r15               ; r[23] + carry
    mul  r10, r3                ; A[2]·B[19] → r[21]
    add  r25, r0                ; r[21] + low
    adc  r13, r1                ; r[22] + high
    adc  r20, r15               ; r[23] + carry
    mul  r22, r18               ; A[3]·B[18] → r[21]
    add  r25, r0                ; r[21] + low
    adc  r13, r1                ; r[22] + high
    adc  r20, r15               ; r[23] + carry
    mul  r7, r21                ; A[4]·B[17] → r[21]
    add  r25, r0                ; r[21] + low
    adc  r13, r1                ; r[22] + high
    adc  r20, r15               ; r[23] + carry
    mul  r14, r8                ; A[5]·B[16] → r[21]
    add  r25, r0                ; r[21] + low
    adc  r13, r1                ; r[22] + high
    adc  r20, r15               ; r[23] + carry
    mul  r5, r12                ; A[6]·B[15] → r[21]
    add  r25, r0                ; r[21] + low
    adc  r13, r1                ; r[22] + high
    adc  r20, r15               ; r[23] + carry
    mul  r16, r9                ; A[7]·B[14] → r[21]
    add  r25, r0                ; r[21] + low
    adc  r13, r1                ; r[22] + high
    adc  r20, r15               ; r[23] + carry
    mul  r23, r19               ; A[8]·B[13] → r[21]
    add  r25, r0                ; r[21] + low
    adc  r13, r1                ; r[22] + high
    adc  r20, r15               ; r[23] + carry
    mul  r6, r2                 ; A[9]·B[12] → r[21]
    add  r25, r0                ; r[21] + low
    adc  r13, r1                ; r[22] + high
    adc  r20, r15               ; r[23] + carry
    mul  r17, r4                ; A[10]·B[11] → r[21]
    add  r25, r0                ; r[21] + low
    adc  r13, r1                ; r[22] + high
    adc  r20, r15               ; r[23] + carry
    std  Z+21, r25              ; r[21]
    ldd  r4, Z+22               ; r[22]
    ldd  r0, Z+23               ; r[23]
    clr  r25
    add  r13, r4                ; r[22] + r[22]
    adc  r20, r0                ; r[23] + r[23]
    adc  r25, r15               ; r[24] + carry
    ldd  r4, Y+22               ; B[22]
    mul  r27, r4                ; A[0]·B[22] → r[22]
    add  r13, r0                ; r[22] + low
    adc  r20, r1                ; r[23] + high
    adc  r25, r15               ; r[24] + carry
    mul  r11, r26               ; A[1]·B[21] → r[22]
    add  r13, r0                ; r[22] + low
    adc  r20, r1                ; r[23] + high
    adc  r25, r15               ; r[24] + carry
    mul  r10, r24               ; A[2]·B[20] → r[22]
    add  r13, r0                ; r[22] + low
    adc  r20, r1                ; r[23] + high
    adc  r25, r15               ; r[24] + carry
    mul  r22, r3                ; A[3]·B[19] → r[22]
    add  r13, r0                ; r[22] + low
    adc  r20, r1                ; r[23] + high
    adc  r25, r15               ; r[24] + carry
    mul  r7, r18                ; A[4]·B[18] → r[22]
    add  r13, r0                ; r[22] + low
    adc  r20, r1                ; r[23] + high
    adc  r25, r15               ; r[24] + carry
    mul  r14, r21               ; A[5]·B[17] → r[22]
    add  r13, r0                ; r[22] + low
    adc  r20, r1                ; r[23] + high
    adc  r25, r15               ; r[24] + carry
    mul  r5, r8                 ; A[6]·B[16] → r[22]
    add  r13, r0                ; r[22] + low
    adc  r20, r1                ; r[23] + high
    adc  r25, r15               ; r[24] + carry
    mul  r16, r12               ; A[7]·B[15] → r[22]
    add  r13, r0                ; r[22] + low
    adc  r20, r1                ; r[23] + high
    adc  r25, r15               ; r[24] + carry
    mul  r23, r9                ; A[8]·B[14] → r[22]
    add  r13, r0                ; r[22] + low
    adc  r20, r1                ; r[23] + high
    adc  r25, r15               ; r[24] + carry
    mul  r6, r19                ; A[9]·B[13] → r[22]
    add  r13, r0                ; r[22] + low
    adc  r20, r1                ; r[23] + high
    adc  r25, r15               ; r[24] + carry
    mul  r17, r2                ; A[10]·B[12] → r[22]
    add  r13, r0                ; r[22] + low
    adc  r20, r1                ; r[23] + high
    adc  r25, r15               ; r[24] + carry
    std  Z+22, r13              ; r[22]
    ldd  r2, Y+23               ; B[23]
    mul  r27, r2                ; A[0]·B[23] → r[23]
    clr  r13
    add  r20, r0                ; r[23] + low
    adc  r25, r1                ; r[24] + high
    adc  r13, r15               ; r[25] + carry
    mul  r11, r4                ; A[1]·B[22] → r[23]
    add  r20, r0                ; r[23] + low
    adc  r25, r1                ; r[24] + high
    adc  r13, r15               ; r[25] + carry
    mul  r10, r26               ; A[2]·B[21] → r[23]
    add  r20, r0                ; r[23] + low
    adc  r25, r1                ; r[24] + high
    adc  r13, r15               ; r[25] + carry
    mul  r22, r24               ; A[3]·B[20] → r[23]
    add  r20, r0                ; r[23] + low
    adc  r25, r1                ; r[24] + high
    adc  r13, r15               ; r[25] + carry
    mul  r7, r3                 ; A[4]·B[19] → r[23]
    add  r20, r0                ; r[23] + low
    adc  r25, r1                ; r[24] + high
    adc  r13, r15               ; r[25] + carry
    mul  r14, r18               ; A[5]·B[18] → r[23]
    add  r20, r0                ; r[23] + low
    adc  r25, r1                ; r[24] + high
    adc  r13, r15               ; r[25] + carry
    mul  r5, r21                ; A[6]·B[17] → r[23]
    add  r20, r0                ; r[23] + low
    adc  r25, r1                ; r[24] + high
    adc  r13, r15               ; r[25] + carry
    mul  r16, r8                ; A[7]·B[16] → r[23]
    add  r20, r0                ; r[23] + low
    adc  r25, r1                ; r[24] + high
    adc  r13, r15               ; r[25] + carry
    mul  r23, r12               ; A[8]·B[15] → r[23]
    add  r20, r0                ; r[23] + low
    adc  r25, r1                ; r[24] + high
    adc  r13, r15               ; r[25] + carry
    mul  r6, r9                 ; A[9]·B[14] → r[23]
    add  r20, r0                ; r[23] + low
    adc  r25, r1                ; r[24] + high
    adc  r13, r15               ; r[25] + carry
    mul  r17, r19               ; A[10]·B[13] → r[23]
    add  r20, r0                ; r[23] + low
    adc  r25, r1                ; r[24] + high
    adc  r13, r15               ; r[25] + carry
    std  Z+23, r20              ; r[23]
    ldd  r19, Z+24              ; r[24]
    ldd  r0, Z+25               ; r[25]
    clr  r20
    add  r25, r19               ; r[24] + r[24]
    adc  r13, r0                ; r[25] + r[25]
    adc  r20, r15               ; r[26] + carry
    ldd  r19, Y+24              ; B[24]
    mul  r27, r19               ; A[0]·B[24] → r[24]
    add  r25, r0                ; r[24] + low
    adc  r13, r1                ; r[25] + high
    adc  r20, r15               ; r[26] + carry
    mul  r11, r2                ; A[1]·B[23] → r[24]
    add  r25, r0                ; r[24] + low
    adc  r13, r1                ; r[25] + high
    adc  r20, r15               ; r[26] + carry
    mul  r10, r4                ; A[2]·B[22] → r[24]
    add  r25, r0                ; r[24] + low
    adc  r13, r1                ; r[25] + high
    adc  r20, r15               ; r[26] + carry
    mul  r22, r26               ; A[3]·B[21] → r[24]
    add  r25, r0                ; r[24] + low
    adc  r13, r1                ; r[25] + high
    adc  r20, r15               ; r[26] + carry
    mul  r7, r24                ; A[4]·B[20] → r[24]
    add  r25, r0                ; r[24] + low
    adc  r13, r1                ; r[25] + high
    adc  r20, r15               ; r[26] + carry
    mul  r14, r3                ; A[5]·B[19] → r[24]
    add  r25, r0                ; r[24] + low
    adc  r13, r1                ; r[25] + high
    adc  r20, r15               ; r[26] + carry
    mul  r5, r18                ; A[6]·B[18] → r[24]
    add  r25, r0                ; r[24] + low
    adc  r13, r1                ; r[25] + high
    adc  r20, r15               ; r[26] + carry
    mul  r16, r21               ; A[7]·B[17] → r[24]
    add  r25, r0                ; r[24] + low
    adc  r13, r1                ; r[25] + high
    adc  r20, r15               ; r[26] + carry
    mul  r23, r8                ; A[8]·B[16] → r[24]
    add  r25, r0                ; r[24] + low
    adc  r13, r1                ; r[25] + high
    adc  r20, r15               ; r[26] + carry
    mul  r6, r12                ; A[9]·B[15] → r[24]
    add  r25, r0                ; r[24] + low
    adc  r13, r1                ; r[25] + high
    adc  r20, r15               ; r[26] + carry
    mul  r17, r9                ; A[10]·B[14] → r[24]
    add  r25, r0                ; r[24] + low
    adc  r13, r1                ; r[25] + high
    adc  r20, r15               ; r[26] + carry
    std  Z+24, r25              ; r[24]
    ldd  r9, Y+25               ; B[25]
    mul  r27, r9                ; A[0]·B[25] → r[25]
    clr  r25
    add  r13, r0                ; r[25] + low
    adc  r20, r1                ; r[26] + high
    adc  r25, r15               ; r[27] + carry
    mul  r11, r19               ; A[1]·B[24] → r[25]
    add  r13, r0                ; r[25] + low
    adc  r20, r1                ; r[26] + high
    adc  r25, r15               ; r[27] + carry
    mul  r10, r2                ; A[2]·B[23] → r[25]
    add  r13, r0                ; r[25] + low
    adc  r20, r1                ; r[26] + high
    adc  r25, r15               ; r[27] + carry
    mul  r22, r4                ; A[3]·B[22] → r[25]
    add  r13, r0                ; r[25] + low
    adc  r20, r1                ; r[26] + high
    adc  r25, r15               ; r[27] + carry
    mul  r7, r26                ; A[4]·B[21] → r[25]
    add  r13, r0                ; r[25] + low
    adc  r20, r1                ; r[26] + high
    adc  r25, r15               ; r[27] + carry
    mul  r14, r24               ; A[5]·B[20] → r[25]
    add  r13, r0                ; r[25] + low
    adc  r20, r1                ; r[26] + high
    adc  r25, r15               ; r[27] + carry
    mul  r5, r3                 ; A[6]·B[19] → r[25]
    add  r13, r0                ; r[25] + low
    adc  r20, r1                ; r[26] + high
    adc  r25, r15               ; r[27] + carry
    mul  r16, r18               ; A[7]·B[18] → r[25]
    add  r13, r0                ; r[25] + low
    adc  r20, r1                ; r[26] + high
    adc  r25, r15               ; r[27] + carry
    mul  r23, r21               ; A[8]·B[17] → r[25]
    add  r13, r0                ; r[25] + low
    adc  r20, r1                ; r[26] + high
    adc  r25, r15               ; r[27] + carry
    mul  r6, r8                 ; A[9]·B[16] → r[25]
    add  r13, r0                ; r[25] + low
    adc  r20, r1                ; r[26] + high
    adc  r25, r15               ; r[27] + carry
    mul  r17, r12               ; A[10]·B[15] → r[25]
    add  r13, r0                ; r[25] + low
    adc  r20, r1                ; r[26] + high
    adc  r25, r15               ; r[27] + carry
    std  Z+25, r13              ; r[25]
    ldd  r12, Z+26              ; r[26]
    ldd  r0, Z+27               ; r[27]
    clr  r13
    add  r20, r12               ; r[26] + r[26]
    adc  r25, r0                ; r[27] + r[27]
    adc  r13, r15               ; r[28] + carry
    ldd  r12, Y+26              ; B[26]
    mul  r27, r12               ; A[0]·B[26] → r[26]
    add  r20, r0                ; r[26] + low
    adc  r25, r1                ; r[27] + high
    adc  r13, r15               ; r[28] + carry
    mul  r11, r9                ; A[1]·B[25] → r[26]
    add  r20, r0                ; r[26] + low
    adc  r25, r1                ; r[27] + high
    adc  r13, r15               ; r[28] + carry
    mul  r10, r19               ; A[2]·B[24] → r[26]
    add  r20, r0                ; r[26] + low
    adc  r25, r1                ; r[27] + high
    adc  r13, r15               ; r[28] + carry
    mul  r22, r2                ; A[3]·B[23] → r[26]
    add  r20, r0                ; r[26] + low
    adc  r25, r1                ; r[27] + high
    adc  r13, r15               ; r[28] + carry
    mul  r7, r4                 ; A[4]·B[22] → r[26]
    add  r20, r0                ; r[26] + low
    adc  r25, r1                ; r[27] + high
    adc  r13, r15               ; r[28] + carry
    mul  r14, r26               ; A[5]·B[21] → r[26]
    add  r20, r0                ; r[26] + low
    adc  r25, r1                ; r[27] + high
    adc  r13, r15               ; r[28] + carry
    mul  r5, r24                ; A[6]·B[20] → r[26]
    add  r20, r0                ; r[26] + low
    adc  r25, r1                ; r[27] + high
    adc  r13, r15               ; r[28] + carry
    mul  r16, r3                ; A[7]·B[19] → r[26]
    add  r20, r0                ; r[26] + low
    adc  r25, r1                ; r[27] + high
    adc  r13, r15               ; r[28] + carry
    mul  r23, r18               ; A[8]·B[18] → r[26]
    add  r20, r0                ; r[26] + low
    adc  r25, r1                ; r[27] + high
    adc  r13, r15               ; r[28] + carry
    mul  r6, r21                ; A[9]·B[17] → r[26]
    add  r20, r0                ; r[26] + low
    adc  r25, r1                ; r[27] + high
    adc  r13, r15               ; r[28] + carry
    mul  r17, r8                ; A[10]·B[16] → r[26]
    add  r20, r0                ; r[26] + low
    adc  r25, r1                ; r[27] + high
    adc  r13, r15               ; r[28] + carry
    std  Z+26, r20              ; r[26]
    ldd  r20, Y+27              ; B[27]
    mul  r27, r20               ; A[0]·B[27] → r[27]
    clr  r8
    add  r25, r0                ; r[27] + low
    adc  r13, r1                ; r[28] + high
    adc  r8, r15                ; r[29] + carry
    mul  r11, r12               ; A[1]·B[26] → r[27]
    add  r25, r0                ; r[27] + low
    adc  r13, r1                ; r[28] + high
    adc  r8, r15                ; r[29] + carry
    mul  r10, r9                ; A[2]·B[25] → r[27]
    add  r25, r0                ; r[27] + low
    adc  r13, r1                ; r[28] + high
    adc  r8, r15                ; r[29] + carry
    mul  r22, r19               ; A[3]·B[24] → r[27]
    add  r25, r0                ; r[27] + low
    adc  r13, r1                ; r[28] + high
    adc  r8, r15                ; r[29] + carry
    mul  r7, r2                 ; A[4]·B[23] → r[27]
    add  r25, r0                ; r[27] + low
    adc  r13, r1                ; r[28] + high
    adc  r8, r15                ; r[29] + carry
    mul  r14, r4                ; A[5]·B[22] → r[27]
    add  r25, r0                ; r[27] + low
    adc  r13, r1                ; r[28] + high
    adc  r8, r15                ; r[29] + carry
    mul  r5, r26                ; A[6]·B[21] → r[27]
    add  r25, r0                ; r[27] + low
    adc  r13, r1                ; r[28] + high
    adc  r8, r15                ; r[29] + carry
    mul  r16, r24               ; A[7]·B[20] → r[27]
    add  r25, r0                ; r[27] + low
    adc  r13, r1                ; r[28] + high
    adc  r8, r15                ; r[29] + carry
    mul  r23, r3                ; A[8]·B[19] → r[27]
    add  r25, r0                ; r[27] + low
    adc  r13, r1                ; r[28] + high
    adc  r8, r15                ; r[29] + carry
    mul  r6, r18                ; A[9]·B[18] → r[27]
    add  r25, r0                ; r[27] + low
    adc  r13, r1                ; r[28] + high
    adc  r8, r15                ; r[29] + carry
    mul  r17, r21               ; A[10]·B[17] → r[27]
    add  r25, r0                ; r[27] + low
    adc  r13, r1                ; r[28] + high
    adc  r8, r15                ; r[29] + carry
    std  Z+27, r25              ; r[27]
    ldd  r21, Z+28              ; r[28]
    ldd  r0, Z+29               ; r[29]
    clr  r25
    add  r13, r21               ; r[28] + r[28]
    adc  r8, r0                 ; r[29] + r[29]
    adc  r25, r15               ; r[30] + carry
    ldd  r21, Y+28              ; B[28]
    mul  r27, r21               ; A[0]·B[28] → r[28]
    add  r13, r0                ; r[28] + low
    adc  r8, r1                 ; r[29] + high
    adc  r25, r15               ; r[30] + carry
    mul  r11, r20               ; A[1]·B[27] → r[28]
    add  r13, r0                ; r[28] + low
    adc  r8, r1                 ; r[29] + high
    adc  r25, r15               ; r[30] + carry
    mul  r10, r12               ; A[2]·B[26] → r[28]
    add  r13, r0                ; r[28] + low
    adc  r8, r1                 ; r[29] + high
    adc  r25, r15               ; r[30] + carry
    mul  r22, r9                ; A[3]·B[25] → r[28]
    add  r13, r0                ; r[28] + low
    adc  r8, r1                 ; r[29] + high
    adc  r25, r15               ; r[30] + carry
    mul  r7, r19                ; A[4]·B[24] → r[28]
    add  r13, r0                ; r[28] + low
    adc  r8, r1                 ; r[29] + high
    adc  r25, r15               ; r[30] + carry
    mul  r14, r2                ; A[5]·B[23] → r[28]
    add  r13, r0                ; r[28] + low
    adc  r8, r1                 ; r[29] + high
    adc  r25, r15               ; r[30] + carry
    mul  r5, r4                 ; A[6]·B[22] → r[28]
    add  r13, r0                ; r[28] + low
    adc  r8, r1                 ; r[29] + high
    adc  r25, r15               ; r[30] + carry
    mul  r16, r26               ; A[7]·B[21] → r[28]
    add  r13, r0                ; r[28] + low
    adc  r8, r1                 ; r[29] + high
    adc  r25, r15               ; r[30] + carry
    mul  r23, r24               ; A[8]·B[20] → r[28]
    add  r13, r0                ; r[28] + low
    adc  r8, r1                 ; r[29] + high
    adc  r25, r15               ; r[30] + carry
    mul  r6, r3                 ; A[9]·B[19] → r[28]
    add  r13, r0                ; r[28] + low
    adc  r8, r1                 ; r[29] + high
    adc  r25, r15               ; r[30] + carry
    mul  r17, r18               ; A[10]·B[18] → r[28]
    add  r13, r0                ; r[28] + low
    adc  r8, r1                 ; r[29] + high
    adc  r25, r15               ; r[30] + carry
    std  Z+28, r13              ; r[28]
    ldd  r18, Y+29              ; B[29]
    mul  r27, r18               ; A[0]·B[29] → r[29]
    clr  r13
    add  r8, r0                 ; r[29] + low
    adc  r25, r1                ; r[30] + high
    adc  r13, r15               ; r[31] + carry
    mul  r11, r21               ; A[1]·B[28] → r[29]
    add  r8, r0                 ; r[29] + low
    adc  r25, r1                ; r[30] + high
    adc  r13, r15               ; r[31] + carry
    mul  r10, r20               ; A[2]·B[27] → r[29]
    add  r8, r0                 ; r[29] + low
    adc  r25, r1                ; r[30] + high
    adc  r13, r15               ; r[31] + carry
    mul  r22, r12               ; A[3]·B[26] → r[29]
    add  r8, r0                 ; r[29] + low
    adc  r25, r1                ; r[30] + high
    adc  r13, r15               ; r[31] + carry
    mul  r7, r9                 ; A[4]·B[25] → r[29]
    add  r8, r0                 ; r[29] + low
    adc  r25, r1                ; r[30] + high
    adc  r13, r15               ; r[31] + carry
    mul  r14, r19               ; A[5]·B[24] → r[29]
    add  r8, r0                 ; r[29] + low
    adc  r25, r1                ; r[30] + high
    adc  r13, r15               ; r[31] + carry
    mul  r5, r2                 ; A[6]·B[23] → r[29]
    add  r8, r0                 ; r[29] + low
    adc  r25, r1                ; r[30] + high
    adc  r13, r15               ; r[31] + carry
    mul  r16, r4                ; A[7]·B[22] → r[29]
    add  r8, r0                 ; r[29] + low
    adc  r25, r1                ; r[30] + high
    adc  r13, r15               ; r[31] + carry
    mul  r23, r26               ; A[8]·B[21] → r[29]
    add  r8, r0                 ; r[29] + low
    adc  r25, r1                ; r[30] + high
    adc  r13, r15               ; r[31] + carry
    mul  r6, r24                ; A[9]·B[20] → r[29]
    add  r8, r0                 ; r[29] + low
    adc  r25, r1                ; r[30] + high
    adc  r13, r15               ; r[31] + carry
    mul  r17, r3                ; A[10]·B[19] → r[29]
    add  r8, r0                 ; r[29] + low
    adc  r25, r1                ; r[30] + high
    adc  r13, r15               ; r[31] + carry
    std  Z+29, r8               ; r[29]
    ldd  r3, Z+30               ; r[30]
    ldd  r0, Z+31               ; r[31]
    clr  r8
    add  r25, r3                ; r[30] + r[30]
    adc  r13, r0                ; r[31] + r[31]
    adc  r8, r15                ; r[32] + carry
    ldd  r3, Y+30               ; B[30]
    mul  r27, r3                ; A[0]·B[30] → r[30]
    add  r25, r0                ; r[30] + low
    adc  r13, r1                ; r[31] + high
    adc  r8, r15                ; r[32] + carry
    mul  r11, r18               ; A[1]·B[29] → r[30]
    add  r25, r0                ; r[30] + low
    adc  r13, r1                ; r[31] + high
    adc  r8, r15                ; r[32] + carry
    mul  r10, r21               ; A[2]·B[28] → r[30]
    add  r25, r0                ; r[30] + low
    adc  r13, r1                ; r[31] + high
    adc  r8, r15                ; r[32] + carry
    mul  r22, r20               ; A[3]·B[27] → r[30]
    add  r25, r0                ; r[30] + low
    adc  r13, r1                ; r[31] + high
    adc  r8, r15                ; r[32] + carry
    mul  r7, r12                ; A[4]·B[26] → r[30]
    add  r25, r0                ; r[30] + low
    adc  r13, r1                ; r[31] + high
    adc  r8, r15                ; r[32] + carry
    mul  r14, r9                ; A[5]·B[25] → r[30]
    add  r25, r0                ; r[30] + low
    adc  r13, r1                ; r[31] + high
    adc  r8, r15                ; r[32] + carry
    mul  r5, r19                ; A[6]·B[24] → r[30]
    add  r25, r0                ; r[30] + low
    adc  r13, r1                ; r[31] + high
    adc  r8, r15                ; r[32] + carry
    mul  r16, r2                ; A[7]·B[23] → r[30]
    add  r25, r0                ; r[30] + low
    adc  r13, r1                ; r[31] + high
    adc  r8, r15                ; r[32] + carry
    mul  r23, r4                ; A[8]·B[22] → r[30]
    add  r25, r0                ; r[30] + low
    adc  r13, r1                ; r[31] + high
    adc  r8, r15                ; r[32] + carry
    mul  r6, r26                ; A[9]·B[21] → r[30]
    add  r25, r0                ; r[30] + low
    adc  r13, r1                ; r[31] + high
    adc  r8, r15                ; r[32] + carry
    mul  r17, r24               ; A[10]·B[20] → r[30]
    add  r25, r0                ; r[30] + low
    adc  r13, r1                ; r[31] + high
    adc  r8, r15                ; r[32] + carry
    std  Z+30, r25              ; r[30]
    ldd  r24, Y+31              ; B[31]
    mul  r27, r24               ; A[0]·B[31] → r[31]
    clr  r27
    add  r13, r0                ; r[31] + low
    adc  r8, r1                 ; r[32] + high
    adc  r27, r15               ; r[33] + carry
    mul  r11, r3                ; A[1]·B[30] → r[31]
    add  r13, r0                ; r[31] + low
    adc  r8, r1                 ; r[32] + high
    adc  r27, r15               ; r[33] + carry
    mul  r10, r18               ; A[2]·B[29] → r[31]
    add  r13, r0                ; r[31] + low
    adc  r8, r1                 ; r[32] + high
    adc  r27, r15               ; r[33] + carry
    mul  r22, r21               ; A[3]·B[28] → r[31]
    add  r13, r0                ; r[31] + low
    adc  r8, r1                 ; r[32] + high
    adc  r27, r15               ; r[33] + carry
    mul  r7, r20                ; A[4]·B[27] → r[31]
    add  r13, r0                ; r[31] + low
    adc  r8, r1                 ; r[32] + high
    adc  r27, r15               ; r[33] + carry
    mul  r14, r12               ; A[5]·B[26] → r[31]
    add  r13, r0                ; r[31] + low
    adc  r8, r1                 ; r[32] + high
    adc  r27, r15               ; r[33] + carry
    mul  r5, r9                 ; A[6]·B[25] → r[31]
    add  r13, r0                ; r[31] + low
    adc  r8, r1                 ; r[32] + high
    adc  r27, r15               ; r[33] + carry
    mul  r16, r19               ; A[7]·B[24] → r[31]
    add  r13, r0                ; r[31] + low
    adc  r8, r1                 ; r[32] + high
    adc  r27, r15               ; r[33] + carry
    mul  r23, r2                ; A[8]·B[23] → r[31]
    add  r13, r0                ; r[31] + low
    adc  r8, r1                 ; r[32] + high
    adc  r27, r15               ; r[33] + carry
    mul  r6, r4                 ; A[9]·B[22] → r[31]
    add  r13, r0                ; r[31] + low
    adc  r8, r1                 ; r[32] + high
    adc  r27, r15               ; r[33] + carry
    mul  r17, r26               ; A[10]·B[21] → r[31]
    add  r13, r0                ; r[31] + low
    adc  r8, r1                 ; r[32] + high
    adc  r27, r15               ; r[33] + carry
    std  Z+31, r13              ; r[31]
    ldd  r0, Z+32               ; r[32]
    ldd  r13, Z+33              ; r[33]
    clr  r25
    add  r8, r0                 ; r[32] + r[32]
    adc  r27, r13               ; r[33] + r[33]
    adc  r25, r15               ; r[34] + carry
    mul  r11, r24               ; A[1]·B[31] → r[32]
    add  r8, r0                 ; r[32] + low
    adc  r27, r1                ; r[33] + high
    adc  r25, r15               ; r[34] + carry
    mul  r10, r3                ; A[2]·B[30] → r[32]
    add  r8, r0                 ; r[32] + low
    adc  r27, r1                ; r[33] + high
    adc  r25, r15               ; r[34] + carry
    mul  r22, r18               ; A[3]·B[29] → r[32]
    add  r8, r0                 ; r[32] + low
    adc  r27, r1                ; r[33] + high
    adc  r25, r15               ; r[34] + carry
    mul  r7, r21                ; A[4]·B[28] → r[32]
    add  r8, r0                 ; r[32] + low
    adc  r27, r1                ; r[33] + high
    adc  r25, r15               ; r[34] + carry
    mul  r14, r20               ; A[5]·B[27] → r[32]
    add  r8, r0                 ; r[32] + low
    adc  r27, r1                ; r[33] + high
    adc  r25, r15               ; r[34] + carry
    mul  r5, r12                ; A[6]·B[26] → r[32]
    add  r8, r0                 ; r[32] + low
    adc  r27, r1                ; r[33] + high
    adc  r25, r15               ; r[34] + carry
    mul  r16, r9                ; A[7]·B[25] → r[32]
    add  r8, r0                 ; r[32] + low
    adc  r27, r1                ; r[33] + high
    adc  r25, r15               ; r[34] + carry
    mul  r23, r19               ; A[8]·B[24] → r[32]
    add  r8, r0                 ; r[32] + low
    adc  r27, r1                ; r[33] + high
    adc  r25, r15               ; r[34] + carry
    mul  r6, r2                 ; A[9]·B[23] → r[32]
    add  r8, r0                 ; r[32] + low
    adc  r27, r1                ; r[33] + high
    adc  r25, r15               ; r[34] + carry
    mul  r17, r4                ; A[10]·B[22] → r[32]
    add  r8, r0                 ; r[32] + low
    adc  r27, r1                ; r[33] + high
    adc  r25, r15               ; r[34] + carry
    mov  r13, r29
    lds  r28, scratch.spill+0   ; pointer to A
    lds  r29, scratch.spill+1
    ldd  r11, Y+11              ; A[11]
    mul  r11, r26               ; A[11]·B[21] → r[32]
    add  r8, r0                 ; r[32] + low
    adc  r27, r1                ; r[33] + high
    adc  r25, r15               ; r[34] + carry
    std  Z+32, r8               ; r[32]
    mul  r10, r24               ; A[2]·B[31] → r[33]
    clr  r10
    add  r27, r0                ; r[33] + low
    adc  r25, r1                ; r[34] + high
    adc  r10, r15               ; r[35] + carry
    mul  r22, r3                ; A[3]·B[30] → r[33]
    add  r27, r0                ; r[33] + low
    adc  r25, r1                ; r[34] + high
    adc  r10, r15               ; r[35] + carry
    mul  r7, r18                ; A[4]·B[29] → r[33]
    add  r27, r0                ; r[33] + low
    adc  r25, r1                ; r[34] + high
    adc  r10, r15               ; r[35] + carry
    mul  r14, r21               ; A[5]·B[28] → r[33]
    add  r27, r0                ; r[33] + low
    adc  r25, r1                ; r[34] + high
    adc  r10, r15               ; r[35] + carry
    mul  r5, r20                ; A[6]·B[27] → r[33]
    add  r27, r0                ; r[33] + low
    adc  r25, r1                ; r[34] + high
    adc  r10, r15               ; r[35] + carry
    mul  r16, r12               ; A[7]·B[26] → r[33]
    add  r27, r0                ; r[33] + low
    adc  r25, r1                ; r[34] + high
    adc  r10, r15               ; r[35] + carry
    mul  r23, r9                ; A[8]·B[25] → r[33]
    add  r27, r0                ; r[33] + low
    adc  r25, r1                ; r[34] + high
    adc  r10, r15               ; r[35] + carry
    mul  r6, r19                ; A[9]·B[24] → r[33]
    add  r27, r0                ; r[33] + low
    adc  r25, r1                ; r[34] + high
    adc  r10, r15               ; r[35] + carry
    mul  r17, r2                ; A[10]·B[23] → r[33]
    add  r27, r0                ; r[33] + low
    adc  r25, r1                ; r[34] + high
    adc  r10, r15               ; r[35] + carry
    mul  r11, r4                ; A[11]·B[22] → r[33]
    add  r27, r0                ; r[33] + low
    adc  r25, r1                ; r[34] + high
    adc  r10, r15               ; r[35] + carry
    ldd  r8, Y+12               ; A[12]
    mul  r8, r26                ; A[12]·B[21] → r[33]
    add  r27, r0                ; r[33] + low
    adc  r25, r1                ; r[34] + high
    adc  r10, r15               ; r[35] + carry
    std  Z+33, r27              ; r[33]
    ldd  r1, Z+34               ; r[34]
    ldd  r0, Z+35               ; r[35]
    clr  r27
    add  r25, r1                ; r[34] + r[34]
    adc  r10, r0                ; r[35] + r[35]
    adc  r27, r15               ; r[36] + carry
    mul  r22, r24               ; A[3]·B[31] → r[34]
    add  r25, r0                ; r[34] + low
    adc  r10, r1                ; r[35] + high
    adc  r27, r15               ; r[36] + carry
    mul  r7, r3                 ; A[4]·B[30] → r[34]
    add  r25, r0                ; r[34] + low
    adc  r10, r1                ; r[35] + high
    adc  r27, r15               ; r[36] + carry
    mul  r14, r18               ; A[5]·B[29] → r[34]
    add  r25, r0                ; r[34] + low
    adc  r10, r1                ; r[35] + high
    adc  r27, r15               ; r[36] + carry
    mul  r5, r21                ; A[6]·B[28] → r[34]
    add  r25, r0                ; r[34] + low
    adc  r10, r1                ; r[35] + high
    adc  r27, r15               ; r[36] + carry
    mul  r16, r20               ; A[7]·B[27] → r[34]
    add  r25, r0                ; r[34] + low
    adc  r10, r1                ; r[35] + high
    adc  r27, r15               ; r[36] + carry
    mul  r23, r12               ; A[8]·B[26] → r[34]
    add  r25, r0                ; r[34] + low
    adc  r10, r1                ; r[35] + high
    adc  r27, r15               ; r[36] + carry
    mul  r6, r9                 ; A[9]·B[25] → r[34]
    add  r25, r0                ; r[34] + low
    adc  r10, r1                ; r[35] + high
    adc  r27, r15               ; r[36] + carry
    mul  r17, r19               ; A[10]·B[24] → r[34]
    add  r25, r0                ; r[34] + low
    adc  r10, r1                ; r[35] + high
    adc  r27, r15               ; r[36] + carry
    mul  r11, r2                ; A[11]·B[23] → r[34]
    add  r25, r0                ; r[34] + low
    adc  r10, r1                ; r[35] + high
    adc  r27, r15               ; r[36] + carry
    mul  r8, r4                 ; A[12]·B[22] → r[34]
    add  r25, r0                ; r[34] + low
    adc  r10, r1                ; r[35] + high
    adc  r27, r15               ; r[36] + carry
    ldd  r22, Y+13              ; A[13]
    mul  r22, r26               ; A[13]·B[21] → r[34]
    add  r25, r0                ; r[34] + low
    adc  r10, r1                ; r[35] + high
    adc  r27, r15               ; r[36] + carry
    std  Z+34, r25              ; r[34]
    mul  r7, r24                ; A[4]·B[31] → r[35]
    clr  r7
    add  r10, r0                ; r[35] + low
    adc  r27, r1                ; r[36] + high
    adc  r7, r15                ; r[37] + carry
    mul  r14, r3                ; A[5]·B[30] → r[35]
    add  r10, r0                ; r[35] + low
    adc  r27, r1                ; r[36] + high
    adc  r7, r15                ; r[37] + carry
    mul  r5, r18                ; A[6]·B[29] → r[35]
    add  r10, r0                ; r[35] + low
    adc  r27, r1                ; r[36] + high
    adc  r7, r15                ; r[37] + carry
    mul  r16, r21               ; A[7]·B[28] → r[35]
    add  r10, r0                ; r[35] + low
    adc  r27, r1                ; r[36] + high
    adc  r7, r15                ; r[37] + carry
    mul  r23, r20               ; A[8]·B[27] → r[35]
    add  r10, r0                ; r[35] + low
    adc  r27, r1                ; r[36] + high
    adc  r7, r15                ; r[37] + carry
    mul  r6, r12                ; A[9]·B[26] → r[35]
    add  r10, r0                ; r[35] + low
    adc  r27, r1                ; r[36] + high
    adc  r7, r15                ; r[37] + carry
    mul  r17, r9                ; A[10]·B[25] → r[35]
    add  r10, r0                ; r[35] + low
    adc  r27, r1                ; r[36] + high
    adc  r7, r15                ; r[37] + carry
    mul  r11, r19               ; A[11]·B[24] → r[35]
    add  r10, r0                ; r[35] + low
    adc  r27, r1                ; r[36] + high
    adc  r7, r15                ; r[37] + carry
    mul  r8, r2                 ; A[12]·B[23] → r[35]
    add  r10, r0                ; r[35] + low
    adc  r27, r1                ; r[36] + high
    adc  r7, r15                ; r[37] + carry
    mul  r22, r4                ; A[13]·B[22] → r[35]
    add  r10, r0                ; r[35] + low
    adc  r27, r1                ; r[36] + high
    adc  r7, r15                ; r[37] + carry
    ldd  r25, Y+14              ; A[14]
    mul  r25, r26               ; A[14]·B[21] → r[35]
    add  r10, r0                ; r[35] + low
    adc  r27, r1                ; r[36] + high
    adc  r7, r15                ; r[37] + carry
    std  Z+35, r10              ; r[35]
    ldd  r1, Z+36               ; r[36]
    ldd  r0, Z+37               ; r[37]
    clr  r10
    add  r27, r1                ; r[36] + r[36]
    adc  r7, r0                 ; r[37] + r[37]
    adc  r10, r15               ; r[38] + carry
    mul  r14, r24               ; A[5]·B[31] → r[36]
    add  r27, r0                ; r[36] + low
    adc  r7, r1                 ; r[37] + high
    adc  r10, r15               ; r[38] + carry
    mul  r5, r3                 ; A[6]·B[30] → r[36]
    add  r27, r0                ; r[36] + low
    adc  r7, r1                 ; r[37] + high
    adc  r10, r15               ; r[38] + carry
    mul  r16, r18               ; A[7]·B[29] → r[36]
    add  r27, r0                ; r[36] + low
    adc  r7, r1                 ; r[37] + high
    adc  r10, r15               ; r[38] + carry
    mul  r23, r21               ; A[8]·B[28] → r[36]
    add  r27, r0                ; r[36] + low
    adc  r7, r1                 ; r[37] + high
    adc  r10, r15               ; r[38] + carry
    mul  r6, r20                ; A[9]·B[27] → r[36]
    add  r27, r0                ; r[36] + low
    adc  r7, r1                 ; r[37] + high
    adc  r10, r15               ; r[38] + carry
    mul  r17, r12               ; A[10]·B[26] → r[36]
    add  r27, r0                ; r[36] + low
    adc  r7, r1                 ; r[37] + high
    adc  r10, r15               ; r[38] + carry
    mul  r11, r9                ; A[11]·B[25] → r[36]
    add  r27, r0                ; r[36] + low
    adc  r7, r1                 ; r[37] + high
    adc  r10, r15               ; r[38] + carry
    mul  r8, r19                ; A[12]·B[24] → r[36]
    add  r27, r0                ; r[36] + low
    adc  r7, r1                 ; r[37] + high
    adc  r10, r15               ; r[38] + carry
    mul  r22, r2                ; A[13]·B[23] → r[36]
    add  r27, r0                ; r[36] + low
    adc  r7, r1                 ; r[37] + high
    adc  r10, r15               ; r[38] + carry
    mul  r25, r4                ; A[14]·B[22] → r[36]
    add  r27, r0                ; r[36] + low
    adc  r7, r1                 ; r[37] + high
    adc  r10, r15               ; r[38] + carry
    ldd  r14, Y+15              ; A[15]
    mul  r14, r26               ; A[15]·B[21] → r[36]
    add  r27, r0                ; r[36] + low
    adc  r7, r1                 ; r[37] + high
    adc  r10, r15               ; r[38] + carry
    std  Z+36, r27              ; r[36]
    mul  r5, r24                ; A[6]·B[31] → r[37]
    clr  r27
    add  r7, r0                 ; r[37] + low
    adc  r10, r1                ; r[38] + high
    adc  r27, r15               ; r[39] + carry
    mul  r16, r3                ; A[7]·B[30] → r[37]
    add  r7, r0                 ; r[37] + low
    adc  r10, r1                ; r[38] + high
    adc  r27, r15               ; r[39] + carry
    mul  r23, r18               ; A[8]·B[29] → r[37]
    add  r7, r0                 ; r[37] + low
    adc  r10, r1                ; r[38] + high
    adc  r27, r15               ; r[39] + carry
    mul  r6, r21                ; A[9]·B[28] → r[37]
    add  r7, r0                 ; r[37] + low
    adc  r10, r1                ; r[38] + high
    adc  r27, r15               ; r[39] + carry
    mul  r17, r20               ; A[10]·B[27] → r[37]
    add  r7, r0                 ; r[37] + low
    adc  r10, r1                ; r[38] + high
    adc  r27, r15               ; r[39] + carry
    mul  r11, r12               ; A[11]·B[26] → r[37]
    add  r7, r0                 ; r[37] + low
    adc  r10, r1                ; r[38] + high
    adc  r27, r15               ; r[39] + carry
    mul  r8, r9                 ; A[12]·B[25] → r[37]
    add  r7, r0                 ; r[37] + low
    adc  r10, r1                ; r[38] + high
    adc  r27, r15               ; r[39] + carry
    mul  r22, r19               ; A[13]·B[24] → r[37]
    add  r7, r0                 ; r[37] + low
    adc  r10, r1                ; r[38] + high
    adc  r27, r15               ; r[39] + carry
    mul  r25, r2                ; A[14]·B[23] → r[37]
    add  r7, r0                 ; r[37] + low
    adc  r10, r1                ; r[38] + high
    adc  r27, r15               ; r[39] + carry
    mul  r14, r4                ; A[15]·B[22] → r[37]
    add  r7, r0                 ; r[37] + low
    adc  r10, r1                ; r[38] + high
    adc  r27, r15               ; r[39] + carry
    ldd  r5, Y+16               ; A[16]
    mul  r5, r26                ; A[16]·B[21] → r[37]
    add  r7, r0                 ; r[37] + low
    adc  r10, r1                ; r[38] + high
    adc  r27, r15               ; r[39] + carry
    std  Z+37, r7               ; r[37]
    ldd  r1, Z+38               ; r[38]
    ldd  r0, Z+39               ; r[39]
    clr  r7
    add  r10, r1                ; r[38] + r[38]
    adc  r27, r0                ; r[39] + r[39]
    adc  r7, r15                ; r[40] + carry
    mul  r16, r24               ; A[7]·B[31] → r[38]
    add  r10, r0                ; r[38] + low
    adc  r27, r1                ; r[39] + high
    adc  r7, r15                ; r[40] + carry
    mul  r23, r3                ; A[8]·B[30] → r[38]
    add  r10, r0                ; r[38] + low
    adc  r27, r1                ; r[39] + high
    adc  r7, r15                ; r[40] + carry
    mul  r6, r18                ; A[9]·B[29] → r[38]
    add  r10, r0                ; r[38] + low
    adc  r27, r1                ; r[39] + high
    adc  r7, r15                ; r[40] + carry
    mul  r17, r21               ; A[10]·B[28] → r[38]
    add  r10, r0                ; r[38] + low
    adc  r27, r1                ; r[39] + high
    adc  r7, r15                ; r[40] + carry
    mul  r11, r20               ; A[11]·B[27] → r[38]
    add  r10, r0                ; r[38] + low
    adc  r27, r1                ; r[39] + high
    adc  r7, r15                ; r[40] + carry
    mul  r8, r12                ; A[12]·B[26] → r[38]
    add  r10, r0                ; r[38] + low
    adc  r27, r1                ; r[39] + high
    adc  r7, r15                ; r[40] + carry
    mul  r22, r9                ; A[13]·B[25] → r[38]
    add  r10, r0                ; r[38] + low
    adc  r27, r1                ; r[39] + high
    adc  r7, r15                ; r[40] + carry
    mul  r25, r19               ; A[14]·B[24] → r[38]
    add  r10, r0                ; r[38] + low
    adc  r27, r1                ; r[39] + high
    adc  r7, r15                ; r[40] + carry
    mul  r14, r2                ; A[15]·B[23] → r[38]
    add  r10, r0                ; r[38] + low
    adc  r27, r1                ; r[39] + high
    adc  r7, r15                ; r[40] + carry
    mul  r5, r4                 ; A[16]·B[22] → r[38]
    add  r10, r0                ; r[38] + low
    adc  r27, r1                ; r[39] + high
    adc  r7, r15                ; r[40] + carry
    ldd  r16, Y+17              ; A[17]
    mul  r16, r26               ; A[17]·B[21] → r[38]
    add  r10, r0                ; r[38] + low
    adc  r27, r1                ; r[39] + high
    adc  r7, r15                ; r[40] + carry
    std  Z+38, r10              ; r[38]
    mul  r23, r24               ; A[8]·B[31] → r[39]
    clr  r23
    add  r27, r0                ; r[39] + low
    adc  r7, r1                 ; r[40] + high
    adc  r23, r15               ; r[41] + carry
    mul  r6, r3                 ; A[9]·B[30] → r[39]
    add  r27, r0                ; r[39] + low
    adc  r7, r1                 ; r[40] + high
    adc  r23, r15               ; r[41] + carry
    mul  r17, r18               ; A[10]·B[29] → r[39]
    add  r27, r0                ; r[39] + low
    adc  r7, r1                 ; r[40] + high
    adc  r23, r15               ; r[41] + carry
    mul  r11, r21               ; A[11]·B[28] → r[39]
    add  r27, r0                ; r[39] + low
    adc  r7, r1                 ; r[40] + high
    adc  r23, r15               ; r[41] + carry
    mul  r8, r20                ; A[12]·B[27] → r[39]
    add  r27, r0                ; r[39] + low
    adc  r7, r1                 ; r[40] + high
    adc  r23, r15               ; r[41] + carry
    mul  r22, r12               ; A[13]·B[26] → r[39]
    add  r27, r0                ; r[39] + low
    adc  r7, r1                 ; r[40] + high
    adc  r23, r15               ; r[41] + carry
    mul  r25, r9                ; A[14]·B[25] → r[39]
    add  r27, r0                ; r[39] + low
    adc  r7, r1                 ; r[40] + high
    adc  r23, r15               ; r[41] + carry
    mul  r14, r19               ; A[15]·B[24] → r[39]
    add  r27, r0                ; r[39] + low
    adc  r7, r1                 ; r[40] + high
    adc  r23, r15               ; r[41] + carry
    mul  r5, r2                 ; A[16]·B[23] → r[39]
    add  r27, r0                ; r[39] + low
    adc  r7, r1                 ; r[40] + high
    adc  r23, r15               ; r[41] + carry
    mul  r16, r4                ; A[17]·B[22] → r[39]
    add  r27, r0                ; r[39] + low
    adc  r7, r1                 ; r[40] + high
    adc  r23, r15               ; r[41] + carry
    ldd  r10, Y+18              ; A[18]
    mul  r10, r26               ; A[18]·B[21] → r[39]
    add  r27, r0                ; r[39] + low
    adc  r7, r1                 ; r[40] + high
    adc  r23, r15               ; r[41] + carry
    std  Z+39, r27              ; r[39]
    ldd  r1, Z+40               ; r[40]
    ldd  r0, Z+41               ; r[41]
    clr  r27
    add  r7, r1                 ; r[40] + r[40]
    adc  r23, r0                ; r[41] + r[41]
    adc  r27, r15               ; r[42] + carry
    mul  r6, r24                ; A[9]·B[31] → r[40]
    add  r7, r0                 ; r[40] + low
    adc  r23, r1                ; r[41] + high
    adc  r27, r15               ; r[42] + carry
    mul  r17, r3                ; A[10]·B[30] → r[40]
    add  r7, r0                 ; r[40] + low
    adc  r23, r1                ; r[41] + high
    adc  r27, r15               ; r[42] + carry
    mul  r11, r18               ; A[11]·B[29] → r[40]
    add  r7, r0                 ; r[40] + low
    adc  r23, r1                ; r[41] + high
    adc  r27, r15               ; r[42] + carry
    mul  r8, r21                ; A[12]·B[28] → r[40]
    add  r7, r0                 ; r[40] + low
    adc  r23, r1                ; r[41] + high
    adc  r27, r15               ; r[42] + carry
    mul  r22, r20               ; A[13]·B[27] → r[40]
    add  r7, r0                 ; r[40] + low
    adc  r23, r1                ; r[41] + high
    adc  r27, r15               ; r[42] + carry
    mul  r25, r12               ; A[14]·B[26] → r[40]
    add  r7, r0                 ; r[40] + low
    adc  r23, r1                ; r[41] + high
    adc  r27, r15               ; r[42] + carry
    mul  r14, r9                ; A[15]·B[25] → r[40]
    add  r7, r0                 ; r[40] + low
    adc  r23, r1                ; r[41] + high
    adc  r27, r15               ; r[42] + carry
    mul  r5, r19                ; A[16]·B[24] → r[40]
    add  r7, r0                 ; r[40] + low
    adc  r23, r1                ; r[41] + high
    adc  r27, r15               ; r[42] + carry
    mul  r16, r2                ; A[17]·B[23] → r[40]
    add  r7, r0                 ; r[40] + low
    adc  r23, r1                ; r[41] + high
    adc  r27, r15               ; r[42] + carry
    mul  r10, r4                ; A[18]·B[22] → r[40]
    add  r7, r0                 ; r[40] + low
    adc  r23, r1                ; r[41] + high
    adc  r27, r15               ; r[42] + carry
    ldd  r6, Y+19               ; A[19]
    mul  r6, r26                ; A[19]·B[21] → r[40]
    add  r7, r0                 ; r[40] + low
    adc  r23, r1                ; r[41] + high
    adc  r27, r15               ; r[42] + carry
    std  Z+40, r7               ; r[40]
    mul  r17, r24               ; A[10]·B[31] → r[41]
    clr  r7
    add  r23, r0                ; r[41] + low
    adc  r27, r1                ; r[42] + high
    adc  r7, r15                ; r[43] + carry
    mul  r11, r3                ; A[11]·B[30] → r[41]
    add  r23, r0                ; r[41] + low
    adc  r27, r1                ; r[42] + high
    adc  r7, r15                ; r[43] + carry
    mul  r8, r18                ; A[12]·B[29] → r[41]
    add  r23, r0                ; r[41] + low
    adc  r27, r1                ; r[42] + high
    adc  r7, r15                ; r[43] + carry
    mul  r22, r21               ; A[13]·B[28] → r[41]
    add  r23, r0                ; r[41] + low
    adc  r27, r1                ; r[42] + high
    adc  r7, r15                ; r[43] + carry
    mul  r25, r20               ; A[14]·B[27] → r[41]
    add  r23, r0                ; r[41] + low
    adc  r27, r1                ; r[42] + high
    adc  r7, r15                ; r[43] + carry
    mul  r14, r12               ; A[15]·B[26] → r[41]
    add  r23, r0                ; r[41] + low
    adc  r27, r1                ; r[42] + high
    adc  r7, r15                ; r[43] + carry
    mul  r5, r9                 ; A[16]·B[25] → r[41]
    add  r23, r0                ; r[41] + low
    adc  r27, r1                ; r[42] + high
    adc  r7, r15                ; r[43] + carry
    mul  r16, r19               ; A[17]·B[24] → r[41]
    add  r23, r0                ; r[41] + low
    adc  r27, r1                ; r[42] + high
    adc  r7, r15                ; r[43] + carry
    mul  r10, r2                ; A[18]·B[23] → r[41]
    add  r23, r0                ; r[41] + low
    adc  r27, r1                ; r[42] + high
    adc  r7, r15                ; r[43] + carry
    mul  r6, r4                 ; A[19]·B[22] → r[41]
    add  r23, r0                ; r[41] + low
    adc  r27, r1                ; r[42] + high
    adc  r7, r15                ; r[43] + carry
    ldd  r17, Y+20              ; A[20]
    mul  r17, r26               ; A[20]·B[21] → r[41]
    add  r23, r0                ; r[41] + low
    adc  r27, r1                ; r[42] + high
    adc  r7, r15                ; r[43] + carry
    std  Z+41, r23              ; r[41]
    mul  r11, r24               ; A[11]·B[31] → r[42]
    clr  r23
    add  r27, r0                ; r[42] + low
    adc  r7, r1                 ; r[43] + high
    adc  r23, r15               ; r[44] + carry
    mul  r8, r3                 ; A[12]·B[30] → r[42]
    add  r27, r0                ; r[42] + low
    adc  r7, r1                 ; r[43] + high
    adc  r23, r15               ; r[44] + carry
    mul  r22, r18               ; A[13]·B[29] → r[42]
    add  r27, r0                ; r[42] + low
    adc  r7, r1                 ; r[43] + high
    adc  r23, r15               ; r[44] + carry
    mul  r25, r21               ; A[14]·B[28] → r[42]
    add  r27, r0                ; r[42] + low
    adc  r7, r1                 ; r[43] + high
    adc  r23, r15               ; r[44] + carry
    mul  r14, r20               ; A[15]·B[27] → r[42]
    add  r27, r0                ; r[42] + low
    adc  r7, r1                 ; r[43] + high
    adc  r23, r15               ; r[44] + carry
    mul  r5, r12                ; A[16]·B[26] → r[42]
    add  r27, r0                ; r[42] + low
    adc  r7, r1                 ; r[43] + high
    adc  r23, r15               ; r[44] + carry
    mul  r16, r9                ; A[17]·B[25] → r[42]
    add  r27, r0                ; r[42] + low
    adc  r7, r1                 ; r[43] + high
    adc  r23, r15               ; r[44] + carry
    mul  r10, r19               ; A[18]·B[24] → r[42]
    add  r27, r0                ; r[42] + low
    adc  r7, r1                 ; r[43] + high
    adc  r23, r15               ; r[44] + carry
    mul  r6, r2                 ; A[19]·B[23] → r[42]
    add  r27, r0                ; r[42] + low
    adc  r7, r1                 ; r[43] + high
    adc  r23, r15               ; r[44] + carry
    mul  r17, r4                ; A[20]·B[22] → r[42]
    add  r27, r0                ; r[42] + low
    adc  r7, r1                 ; r[43] + high
    adc  r23, r15               ; r[44] + carry
    ldd  r28, Y+21              ; A[21]
    mul  r28, r26               ; A[21]·B[21] → r[42]
    add  r27, r0                ; r[42] + low
    adc  r7, r1                 ; r[43] + high
    adc  r23, r15               ; r[44] + carry
    std  Z+42, r27              ; r[42]
    mul  r8, r24                ; A[12]·B[31] → r[43]
    clr  r26
    add  r7, r0                 ; r[43] + low
    adc  r23, r1                ; r[44] + high
    adc  r26, r15               ; r[45] + carry
    mul  r22, r3                ; A[13]·B[30] → r[43]
    add  r7, r0                 ; r[43] + low
    adc  r23, r1                ; r[44] + high
    adc  r26, r15               ; r[45] + carry
    mul  r25, r18               ; A[14]·B[29] → r[43]
    add  r7, r0                 ; r[43] + low
    adc  r23, r1                ; r[44] + high
    adc  r26, r15               ; r[45] + carry
    mul  r14, r21               ; A[15]·B[28] → r[43]
    add  r7, r0                 ; r[43] + low
    adc  r23, r1                ; r[44] + high
    adc  r26, r15               ; r[45] + carry
    mul  r5, r20                ; A[16]·B[27] → r[43]
    add  r7, r0                 ; r[43] + low
    adc  r23, r1                ; r[44] + high
    adc  r26, r15               ; r[45] + carry
    mul  r16, r12               ; A[17]·B[26] → r[43]
    add  r7, r0                 ; r[43] + low
    adc  r23, r1                ; r[44] + high
    adc  r26, r15               ; r[45] + carry
    mul  r10, r9                ; A[18]·B[25] → r[43]
    add  r7, r0                 ; r[43] + low
    adc  r23, r1                ; r[44] + high
    adc  r26, r15               ; r[45] + carry
    mul  r6, r19                ; A[19]·B[24] → r[43]
    add  r7, r0                 ; r[43] + low
    adc  r23, r1                ; r[44] + high
    adc  r26, r15               ; r[45] + carry
    mul  r17, r2                ; A[20]·B[23] → r[43]
    add  r7, r0                 ; r[43] + low
    adc  r23, r1                ; r[44] + high
    adc  r26, r15               ; r[45] + carry
    mul  r28, r4                ; A[21]·B[22] → r[43]
    add  r7, r0                 ; r[43] + low
    adc  r23, r1                ; r[44] + high
    adc  r26, r15               ; r[45] + carry
    std  Z+43, r7               ; r[43]
    mul  r22, r24               ; A[13]·B[31] → r[44]
    clr  r27
    add  r23, r0                ; r[44] + low
    adc  r26, r1                ; r[45] + high
    adc  r27, r15               ; r[46] + carry
    mul  r25, r3                ; A[14]·B[30] → r[44]
    add  r23, r0                ; r[44] + low
    adc  r26, r1                ; r[45] + high
    adc  r27, r15               ; r[46] + carry
    mul  r14, r18               ; A[15]·B[29] → r[44]
    add  r23, r0                ; r[44] + low
    adc  r26, r1                ; r[45] + high
    adc  r27, r15               ; r[46] + carry
    mul  r5, r21                ; A[16]·B[28] → r[44]
    add  r23, r0                ; r[44] + low
    adc  r26, r1                ; r[45] + high
    adc  r27, r15               ; r[46] + carry
    mul  r16, r20               ; A[17]·B[27] → r[44]
    add  r23, r0                ; r[44] + low
    adc  r26, r1                ; r[45] + high
    adc  r27, r15               ; r[46] + carry
    mul  r10, r12               ; A[18]·B[26] → r[44]
    add  r23, r0                ; r[44] + low
    adc  r26, r1                ; r[45] + high
    adc  r27, r15               ; r[46] + carry
    mul  r6, r9                 ; A[19]·B[25] → r[44]
    add  r23, r0                ; r[44] + low
    adc  r26, r1                ; r[45] + high
    adc  r27, r15               ; r[46] + carry
    mul  r17, r19               ; A[20]·B[24] → r[44]
    add  r23, r0                ; r[44] + low
    adc  r26, r1                ; r[45] + high
    adc  r27, r15               ; r[46] + carry
    mul  r28, r2                ; A[21]·B[23] → r[44]
    add  r23, r0                ; r[44] + low
    adc  r26, r1                ; r[45] + high
    adc  r27, r15               ; r[46] + carry
    std  Z+44, r23              ; r[44]
    mul  r25, r24               ; A[14]·B[31] → r[45]
    clr  r7
    add  r26, r0                ; r[45] + low
    adc  r27, r1                ; r[46] + high
    adc  r7, r15                ; r[47] + carry
    mul  r14, r3                ; A[15]·B[30] → r[45]
    add  r26, r0                ; r[45] + low
    adc  r27, r1                ; r[46] + high
    adc  r7, r15                ; r[47] + carry
    mul  r5, r18                ; A[16]·B[29] → r[45]
    add  r26, r0                ; r[45] + low
    adc  r27, r1                ; r[46] + high
    adc  r7, r15                ; r[47] + carry
    mul  r16, r21               ; A[17]·B[28] → r[45]
    add  r26, r0                ; r[45] + low
    adc  r27, r1                ; r[46] + high
    adc  r7, r15                ; r[47] + carry
    mul  r10, r20               ; A[18]·B[27] → r[45]
    add  r26, r0                ; r[45] + low
    adc  r27, r1                ; r[46] + high
    adc  r7, r15                ; r[47] + carry
    mul  r6, r12                ; A[19]·B[26] → r[45]
    add  r26, r0                ; r[45] + low
    adc  r27, r1                ; r[46] + high
    adc  r7, r15                ; r[47] + carry
    mul  r17, r9                ; A[20]·B[25] → r[45]
    add  r26, r0                ; r[45] + low
    adc  r27, r1                ; r[46] + high
    adc  r7, r15                ; r[47] + carry
    mul  r28, r19               ; A[21]·B[24] → r[45]
    add  r26, r0                ; r[45] + low
    adc  r27, r1                ; r[46] + high
    adc  r7, r15                ; r[47] + carry
    std  Z+45, r26              ; r[45]
    mul  r14, r24               ; A[15]·B[31] → r[46]
    clr  r26
    add  r27, r0                ; r[46] + low
    adc  r7, r1                 ; r[47] + high
    adc  r26, r15               ; r[48] + carry
    mul  r5, r3                 ; A[16]·B[30] → r[46]
    add  r27, r0                ; r[46] + low
    adc  r7, r1                 ; r[47] + high
    adc  r26, r15               ; r[48] + carry
    mul  r16, r18               ; A[17]·B[29] → r[46]
    add  r27, r0                ; r[46] + low
    adc  r7, r1                 ; r[47] + high
    adc  r26, r15               ; r[48] + carry
    mul  r10, r21               ; A[18]·B[28] → r[46]
    add  r27, r0                ; r[46] + low
    adc  r7, r1                 ; r[47] + high
    adc  r26, r15               ; r[48] + carry
    mul  r6, r20                ; A[19]·B[27] → r[46]
    add  r27, r0                ; r[46] + low
    adc  r7, r1                 ; r[47] + high
    adc  r26, r15               ; r[48] + carry
    mul  r17, r12               ; A[20]·B[26] → r[46]
    add  r27, r0                ; r[46] + low
    adc  r7, r1                 ; r[47] + high
    adc  r26, r15               ; r[48] + carry
    mul  r28, r9                ; A[21]·B[25] → r[46]
    add  r27, r0                ; r[46] + low
    adc  r7, r1                 ; r[47] + high
    adc  r26, r15               ; r[48] + carry
    std  Z+46, r27              ; r[46]
    mul  r5, r24                ; A[16]·B[31] → r[47]
    clr  r27
    add  r7, r0                 ; r[47] + low
    adc  r26, r1                ; r[48] + high
    adc  r27, r15               ; r[49] + carry
    mul  r16, r3                ; A[17]·B[30] → r[47]
    add  r7, r0                 ; r[47] + low
    adc  r26, r1                ; r[48] + high
    adc  r27, r15               ; r[49] + carry
    mul  r10, r18               ; A[18]·B[29] → r[47]
    add  r7, r0                 ; r[47] + low
    adc  r26, r1                ; r[48] + high
    adc  r27, r15               ; r[49] + carry
    mul  r6, r21                ; A[19]·B[28] → r[47]
    add  r7, r0                 ; r[47] + low
    adc  r26, r1                ; r[48] + high
    adc  r27, r15               ; r[49] + carry
    mul  r17, r20               ; A[20]·B[27] → r[47]
    add  r7, r0                 ; r[47] + low
    adc  r26, r1                ; r[48] + high
    adc  r27, r15               ; r[49] + carry
    mul  r28, r12               ; A[21]·B[26] → r[47]
    add  r7, r0                 ; r[47] + low
    adc  r26, r1                ; r[48] + high
    adc  r27, r15               ; r[49] + carry
    std  Z+47, r7               ; r[47]
    mul  r16, r24               ; A[17]·B[31] → r[48]
    clr  r9
    add  r26, r0                ; r[48] + low
    adc  r27, r1                ; r[49] + high
    adc  r9, r15                ; r[50] + carry
    mul  r10, r3                ; A[18]·B[30] → r[48]
    add  r26, r0                ; r[48] + low
    adc  r27, r1                ; r[49] + high
    adc  r9, r15                ; r[50] + carry
    mul  r6, r18                ; A[19]·B[29] → r[48]
    add  r26, r0                ; r[48] + low
    adc  r27, r1                ; r[49] + high
    adc  r9, r15                ; r[50] + carry
    mul  r17, r21               ; A[20]·B[28] → r[48]
    add  r26, r0                ; r[48] + low
    adc  r27, r1                ; r[49] + high
    adc  r9, r15                ; r[50] + carry
    mul  r28, r20               ; A[21]·B[27] → r[48]
    add  r26, r0                ; r[48] + low
    adc  r27, r1                ; r[49] + high
    adc  r9, r15                ; r[50] + carry
    std  Z+48, r26              ; r[48]
    mul  r10, r24               ; A[18]·B[31] → r[49]
    clr  r2
    add  r27, r0                ; r[49] + low
    adc  r9, r1                 ; r[50] + high
    adc  r2, r15                ; r[51] + carry
    mul  r6, r3                 ; A[19]·B[30] → r[49]
    add  r27, r0                ; r[49] + low
    adc  r9, r1                 ; r[50] + high
    adc  r2, r15                ; r[51] + carry
    mul  r17, r18               ; A[20]·B[29] → r[49]
    add  r27, r0                ; r[49] + low
    adc  r9, r1                 ; r[50] + high
    adc  r2, r15                ; r[51] + carry
    mul  r28, r21               ; A[21]·B[28] → r[49]
    add  r27, r0                ; r[49] + low
    adc  r9, r1                 ; r[50] + high
    adc  r2, r15                ; r[51] + carry
    std  Z+49, r27              ; r[49]
    mul  r6, r24                ; A[19]·B[31] → r[50]
    clr  r21
    add  r9, r0                 ; r[50] + low
    adc  r2, r1                 ; r[51] + high
    adc  r21, r15               ; r[52] + carry
    mul  r17, r3                ; A[20]·B[30] → r[50]
    add  r9, r0                 ; r[50] + low
    adc  r2, r1                 ; r[51] + high
    adc  r21, r15               ; r[52] + carry
    mul  r28, r18               ; A[21]·B[29] → r[50]
    add  r9, r0                 ; r[50] + low
    adc  r2, r1                 ; r[51] + high
    adc  r21, r15               ; r[52] + carry
    std  Z+50, r9               ; r[50]
    mul  r17, r24               ; A[20]·B[31] → r[51]
    clr  r19
    add  r2, r0                 ; r[51] + low
    adc  r21, r1                ; r[52] + high
    adc  r19, r15               ; r[53] + carry
    mul  r28, r3                ; A[21]·B[30] → r[51]
    add  r2, r0                 ; r[51] + low
    adc  r21, r1                ; r[52] + high
    adc  r19, r15               ; r[53] + carry
    std  Z+51, r2               ; r[51]
    mul  r28, r24               ; A[21]·B[31] → r[52]
    add  r21, r0                ; r[52] + low
    adc  r19, r1                ; r[53] + high
    std  Z+52, r21              ; r[52]
    std  Z+53, r19              ; r[53]
mp256_mul_coc.row2:             ; A[11..21] cached, then A[22..31]
    ldd  r3, Z+11               ; r[11]
    ldd  r7, Z+12               ; r[12]
    mov  r2, r28                ; A[21]
    lds  r28, scratch.spill+2   ; pointer to B
    mov  r29, r13
    ldd  r26, Y+0               ; B[0]
    mul  r11, r26               ; A[11]·B[0] → r[11]
    clr  r24
    add  r3, r0                 ; r[11] + low
    adc  r7, r1                 ; r[12] + high
    adc  r24, r15               ; r[13] + carry
    std  Z+11, r3               ; r[11]
    ldd  r19, Y+1               ; B[1]
    mul  r11, r19               ; A[11]·B[1] → r[12]
    add  r7, r0                 ; r[12] + low
    adc  r24, r1                ; r[13] + high
    mul  r8, r26                ; A[12]·B[0] → r[12]
    clr  r23
    add  r7, r0                 ; r[12] + low
    adc  r24, r1                ; r[13] + high
    adc  r23, r15               ; r[14] + carry
    std  Z+12, r7               ; r[12]
    ldd  r9, Z+13               ; r[13]
    ldd  r20, Z+14              ; r[14]
    clr  r21
    add  r24, r9                ; r[13] + r[13]
    adc  r23, r20               ; r[14] + r[14]
    adc  r21, r15               ; r[15] + carry
    ldd  r20, Y+2               ; B[2]
    mul  r11, r20               ; A[11]·B[2] → r[13]
    add  r24, r0                ; r[13] + low
    adc  r23, r1                ; r[14] + high
    adc  r21, r15               ; r[15] + carry
    mul  r8, r19                ; A[12]·B[1] → r[13]
    add  r24, r0                ; r[13] + low
    adc  r23, r1                ; r[14] + high
    adc  r21, r15               ; r[15] + carry
    mul  r22, r26               ; A[13]·B[0] → r[13]
    add  r24, r0                ; r[13] + low
    adc  r23, r1                ; r[14] + high
    adc  r21, r15               ; r[15] + carry
    std  Z+13, r24              ; r[13]
    ldd  r9, Y+3                ; B[3]
    mul  r11, r9                ; A[11]·B[3] → r[14]
    clr  r24
    add  r23, r0                ; r[14] + low
    adc  r21, r1                ; r[15] + high
    adc  r24, r15               ; r[16] + carry
    mul  r8, r20                ; A[12]·B[2] → r[14]
    add  r23, r0                ; r[14] + low
    adc  r21, r1                ; r[15] + high
    adc  r24, r15               ; r[16] + carry
    mul  r22, r19               ; A[13]·B[1] → r[14]
    add  r23, r0                ; r[14] + low
    adc  r21, r1                ; r[15] + high
    adc  r24, r15               ; r[16] + carry
    mul  r25, r26               ; A[14]·B[0] → r[14]
    add  r23, r0                ; r[14] + low
    adc  r21, r1                ; r[15] + high
    adc  r24, r15               ; r[16] + carry
    std  Z+14, r23              ; r[14]
    ldd  r23, Z+15              ; r[15]
    ldd  r12, Z+16              ; r[16]
    clr  r27
    add  r21, r23               ; r[15] + r[15]
    adc  r24, r12               ; r[16] + r[16]
    adc  r27, r15               ; r[17] + carry
    ldd  r12, Y+4               ; B[4]
    mul  r11, r12               ; A[11]·B[4] → r[15]
    add  r21, r0                ; r[15] + low
    adc  r24, r1                ; r[16] + high
    adc  r27, r15               ; r[17] + carry
    mul  r8, r9                 ; A[12]·B[3] → r[15]
    add  r21, r0                ; r[15] + low
    adc  r24, r1                ; r[16] + high
    adc  r27, r15               ; r[17] + carry
    mul  r22, r20               ; A[13]·B[2] → r[15]
    add  r21, r0                ; r[15] + low
    adc  r24, r1                ; r[16] + high
    adc  r27, r15               ; r[17] + carry
    mul  r25, r19               ; A[14]·B[1] → r[15]
    add  r21, r0                ; r[15] + low
    adc  r24, r1                ; r[16] + high
    adc  r27, r15               ; r[17] + carry
    mul  r14, r26               ; A[15]·B[0] → r[15]
    add  r21, r0                ; r[15] + low
    adc  r24, r1                ; r[16] + high
    adc  r27, r15               ; r[17] + carry
    std  Z+15, r21              ; r[15]
    ldd  r21, Y+5               ; B[5]
    mul  r11, r21               ; A[11]·B[5] → r[16]
    clr  r23
    add  r24, r0                ; r[16] + low
    adc  r27, r1                ; r[17] + high
    adc  r23, r15               ; r[18] + carry
    mul  r8, r12                ; A[12]·B[4] → r[16]
    add  r24, r0                ; r[16] + low
    adc  r27, r1                ; r[17] + high
    adc  r23, r15               ; r[18] + carry
    mul  r22, r9                ; A[13]·B[3] → r[16]
    add  r24, r0                ; r[16] + low
    adc  r27, r1                ; r[17] + high
    adc  r23, r15               ; r[18] + carry
    mul  r25, r20               ; A[14]·B[2] → r[16]
    add  r24, r0                ; r[16] + low
    adc  r27, r1                ; r[17] + high
    adc  r23, r15               ; r[18] + carry
    mul  r14, r19               ; A[15]·B[1] → r[16]
    add  r24, r0                ; r[16] + low
    adc  r27, r1                ; r[17] + high
    adc  r23, r15               ; r[18] + carry
    mul  r5, r26                ; A[16]·B[0] → r[16]
    add  r24, r0                ; r[16] + low
    adc  r27, r1                ; r[17] + high
    adc  r23, r15               ; r[18] + carry
    std  Z+16, r24              ; r[16]
    ldd  r24, Z+17              ; r[17]
    ldd  r18, Z+18              ; r[18]
    clr  r7
    add  r27, r24               ; r[17] + r[17]
    adc  r23, r18               ; r[18] + r[18]
    adc  r7, r15                ; r[19] + carry
    ldd  r18, Y+6               ; B[6]
    mul  r11, r18               ; A[11]·B[6] → r[17]
    add  r27, r0                ; r[17] + low
    adc  r23, r1                ; r[18] + high
    adc  r7, r15                ; r[19] + carry
    mul  r8, r21                ; A[12]·B[5] → r[17]
    add  r27, r0                ; r[17] + low
    adc  r23, r1                ; r[18] + high
    adc  r7, r15                ; r[19] + carry
    mul  r22, r12               ; A[13]·B[4] → r[17]
    add  r27, r0                ; r[17] + low
    adc  r23, r1                ; r[18] + high
    adc  r7, r15                ; r[19] + carry
    mul  r25, r9                ; A[14]·B[3] → r[17]
    add  r27, r0                ; r[17] + low
    adc  r23, r1                ; r[18] + high
    adc  r7, r15                ; r[19] + carry
    mul  r14, r20               ; A[15]·B[2] → r[17]
    add  r27, r0                ; r[17] + low
    adc  r23, r1                ; r[18] + high
    adc  r7, r15                ; r[19] + carry
    mul  r5, r19                ; A[16]·B[1] → r[17]
    add  r27, r0                ; r[17] + low
    adc  r23, r1                ; r[18] + high
    adc  r7, r15                ; r[19] + carry
    mul  r16, r26               ; A[17]·B[0] → r[17]
    add  r27, r0                ; r[17] + low
    adc  r23, r1                ; r[18] + high
    adc  r7, r15                ; r[19] + carry
    std  Z+17, r27              ; r[17]
    ldd  r27, Y+7               ; B[7]
    mul  r11, r27               ; A[11]·B[7] → r[18]
    clr  r24
    add  r23, r0                ; r[18] + low
    adc  r7, r1                 ; r[19] + high
    adc  r24, r15               ; r[20] + carry
    mul  r8, r18                ; A[12]·B[6] → r[18]
    add  r23, r0                ; r[18] + low
    adc  r7, r1                 ; r[19] + high
    adc  r24, r15               ; r[20] + carry
    mul  r22, r21               ; A[13]·B[5] → r[18]
    add  r23, r0                ; r[18] + low
    adc  r7, r1                 ; r[19] + high
    adc  r24, r15               ; r[20] + carry
    mul  r25, r12               ; A[14]·B[4] → r[18]
    add  r23, r0                ; r[18] + low
    adc  r7, r1                 ; r[19] + high
    adc  r24, r15               ; r[20] + carry
    mul  r14, r9                ; A[15]·B[3] → r[18]
    add  r23, r0                ; r[18] + low
    adc  r7, r1                 ; r[19] + high
    adc  r24, r15               ; r[20] + carry
    mul  r5, r20                ; A[16]·B[2] → r[18]
    add  r23, r0                ; r[18] + low
    adc  r7, r1                 ; r[19] + high
    adc  r24, r15               ; r[20] + carry
    mul  r16, r19               ; A[17]·B[1] → r[18]
    add  r23, r0                ; r[18] + low
    adc  r7, r1                 ; r[19] + high
    adc  r24, r15               ; r[20] + carry
    mul  r10, r26               ; A[18]·B[0] → r[18]
    add  r23, r0                ; r[18] + low
    adc  r7, r1                 ; r[19] + high
    adc  r24, r15               ; r[20] + carry
    std  Z+18, r23              ; r[18]
    ldd  r23, Z+19              ; r[19]
    ldd  r4, Z+20               ; r[20]
    clr  r3
    add  r7, r23                ; r[19] + r[19]
    adc  r24, r4                ; r[20] + r[20]
    adc  r3, r15                ; r[21] + carry
    ldd  r4, Y+8                ; B[8]
    mul  r11, r4                ; A[11]·B[8] → r[19]
    add  r7, r0                 ; r[19] + low
    adc  r24, r1                ; r[20] + high
    adc  r3, r15                ; r[21] + carry
    mul  r8, r27                ; A[12]·B[7] → r[19]
    add  r7, r0                 ; r[19] + low
    adc  r24, r1                ; r[20] + high
    adc  r3, r15                ; r[21] + carry
    mul  r22, r18               ; A[13]·B[6] → r[19]
    add  r7, r0                 ; r[19] + low
    adc  r24, r1                ; r[20] + high
    adc  r3, r15                ; r[21] + carry
    mul  r25, r21               ; A[14]·B[5] → r[19]
    add  r7, r0                 ; r[19] + low
    adc  r24, r1                ; r[20] + high
    adc  r3, r15                ; r[21] + carry
    mul  r14, r12               ; A[15]·B[4] → r[19]
    add  r7, r0                 ; r[19] + low
    adc  r24, r1                ; r[20] + high
    adc  r3, r15                ; r[21] + carry
    mul  r5, r9                 ; A[16]·B[3] → r[19]
    add  r7, r0                 ; r[19] + low
    adc  r24, r1                ; r[20] + high
    adc  r3, r15                ; r[21] + carry
    mul  r16, r20               ; A[17]·B[2] → r[19]
    add  r7, r0                 ; r[19] + low
    adc  r24, r1                ; r[20] + high
    adc  r3, r15                ; r[21] + carry
    mul  r10, r19               ; A[18]·B[1] → r[19]
    add  r7, r0                 ; r[19] + low
    adc  r24, r1                ; r[20] + high
    adc  r3, r15                ; r[21] + carry
    mul  r6, r26                ; A[19]·B[0] → r[19]
    add  r7, r0                 ; r[19] + low
    adc  r24, r1                ; r[20] + high
    adc  r3, r15                ; r[21] + carry
    std  Z+19, r7               ; r[19]
    ldd  r7, Y+9                ; B[9]
    mul  r11, r7                ; A[11]·B[9] → r[20]
    clr  r23
    add  r24, r0                ; r[20] + low
    adc  r3, r1                 ; r[21] + high
    adc  r23, r15               ; r[22] + carry
    mul  r8, r4                 ; A[12]·B[8] → r[20]
    add  r24, r0                ; r[20] + low
    adc  r3, r1                 ; r[21] + high
    adc  r23, r15               ; r[22] + carry
    mul  r22, r27               ; A[13]·B[7] → r[20]
    add  r24, r0                ; r[20] + low
    adc  r3, r1                 ; r[21] + high
    adc  r23, r15               ; r[22] + carry
    mul  r25, r18               ; A[14]·B[6] → r[20]
    add  r24, r0                ; r[20] + low
    adc  r3, r1                 ; r[21] + high
    adc  r23, r15               ; r[22] + carry
    mul  r14, r21               ; A[15]·B[5] → r[20]
    add  r24, r0                ; r[20] + low
    adc  r3, r1                 ; r[21] + high
    adc  r23, r15               ; r[22] + carry
    mul  r5, r12                ; A[16]·B[4] → r[20]
    add  r24, r0                ; r[20] + low
    adc  r3, r1                 ; r[21] + high
    adc  r23, r15               ; r[22] + carry
    mul  r16, r9                ; A[17]·B[3] → r[20]
    add  r24, r0                ; r[20] + low
    adc  r3, r1                 ; r[21] + high
    adc  r23, r15               ; r[22] + carry
    mul  r10, r20               ; A[18]·B[2] → r[20]
    add  r24, r0                ; r[20] + low
    adc  r3, r1                 ; r[21] + high
    adc  r23, r15               ; r[22] + carry
    mul  r6, r19                ; A[19]·B[1] → r[20]
    add  r24, r0                ; r[20] + low
    adc  r3, r1                 ; r[21] + high
    adc  r23, r15               ; r[22] + carry
    mul  r17, r26               ; A[20]·B[0] → r[20]
    add  r24, r0                ; r[20] + low
    adc  r3, r1                 ; r[21] + high
    adc  r23, r15               ; r[22] + carry
    std  Z+20, r24              ; r[20]
    ldd  r24, Z+21              ; r[21]
    ldd  r0, Z+22               ; r[22]
    clr  r13
    add  r3, r24                ; r[21] + r[21]
    adc  r23, r0                ; r[22] + r[22]
    adc  r13, r15               ; r[23] + carry
    ldd  r24, Y+10              ; B[10]
    mul  r11, r24               ; A[11]·B[10] → r[21]
    add  r3, r0                 ; r[21] + low
    adc  r23, r1                ; r[22] + high
    adc  r13, r15               ; r[23] + carry
    mul  r8, r7                 ; A[12]·B[9] → r[21]
    add  r3, r0                 ; r[21] + low
    adc  r23, r1                ; r[22] + high
    adc  r13, r15               ; r[23] + carry
    mul  r22, r4                ; A[13]·B[8] → r[21]
    add  r3, r0                 ; r[21] + low
    adc  r23, r1                ; r[22] + high
    adc  r13, r15               ; r[23] + carry
    mul  r25, r27               ; A[14]·B[7] → r[21]
    add  r3, r0                 ; r[21] + low
    adc  r23, r1                ; r[22] + high
    adc  r13, r15               ; r[23] + carry
    mul  r14, r18               ; A[15]·B[6] → r[21]
    add  r3, r0                 ; r[21] + low
    adc  r23, r1                ; r[22] + high
    adc  r13, r15               ; r[23] + carry
    mul  r5, r21                ; A[16]·B[5] → r[21]
    add  r3, r0                 ; r[21] + low
    adc  r23, r1                ; r[22] + high
    adc  r13, r15               ; r[23] + carry
    mul  r16, r12               ; A[17]·B[4] → r[21]
    add  r3, r0                 ; r[21] + low
    adc  r23, r1                ; r[22] + high
    adc  r13, r15               ; r[23] + carry
    mul  r10, r9                ; A[18]·B[3] → r[21]
    add  r3, r0                 ; r[21] + low
    adc  r23, r1                ; r[22] + high
    adc  r13, r15               ; r[23] + carry
    mul  r6, r20                ; A[19]·B[2] → r[21]
    add  r3, r0                 ; r[21] + low
    adc  r23, r1                ; r[22] + high
    adc  r13, r15               ; r[23] + carry
    mul  r17, r19               ; A[20]·B[1] → r[21]
    add  r3, r0                 ; r[21] + low
    adc  r23, r1                ; r[22] + high
    adc  r13, r15               ; r[23] + carry
    mul  r2, r26                ; A[21]·B[0] → r[21]
    add  r3, r0                 ; r[21] + low
    adc  r23, r1                ; r[22] + high
    adc  r13, r15               ; r[23] + carry
    std  Z+21, r3               ; r[21]
    ldd  r26, Y+11              ; B[11]
    mul  r11, r26               ; A[11]·B[11] → r[22]
    clr  r3
    add  r23, r0                ; r[22] + low
    adc  r13, r1                ; r[23] + high
    adc  r3, r15                ; r[24] + carry
    mul  r8, r24                ; A[12]·B[10] → r[22]
    add  r23, r0                ; r[22] + low
    adc  r13, r1                ; r[23] + high
    adc  r3, r15                ; r[24] + carry
    mul  r22, r7                ; A[13]·B[9] → r[22]
    add  r23, r0                ; r[22] + low
    adc  r13, r1                ; r[23] + high
    adc  r3, r15                ; r[24] + carry
    mul  r25, r4                ; A[14]·B[8] → r[22]
    add  r23, r0                ; r[22] + low
    adc  r13, r1                ; r[23] + high
    adc  r3, r15                ; r[24] + carry
    mul  r14, r27               ; A[15]·B[7] → r[22]
    add  r23, r0                ; r[22] + low
    adc  r13, r1                ; r[23] + high
    adc  r3, r15                ; r[24] + carry
    mul  r5, r18                ; A[16]·B[6] → r[22]
    add  r23, r0                ; r[22] + low
    adc  r13, r1                ; r[23] + high
    adc  r3, r15                ; r[24] + carry
    mul  r16, r21               ; A[17]·B[5] → r[22]
    add  r23, r0                ; r[22] + low
    adc  r13, r1                ; r[23] + high
    adc  r3, r15                ; r[24] + carry
    mul  r10, r12               ; A[18]·B[4] → r[22]
    add  r23, r0                ; r[22] + low
    adc  r13, r1                ; r[23] + high
    adc  r3, r15                ; r[24] + carry
    mul  r6, r9                 ; A[19]·B[3] → r[22]
    add  r23, r0                ; r[22] + low
    adc  r13, r1                ; r[23] + high
    adc  r3, r15                ; r[24] + carry
    mul  r17, r20               ; A[20]·B[2] → r[22]
    add  r23, r0                ; r[22] + low
    adc  r13, r1                ; r[23] + high
    adc  r3, r15                ; r[24] + carry
    mul  r2, r19                ; A[21]·B[1] → r[22]
    add  r23, r0                ; r[22] + low
    adc  r13, r1                ; r[23] + high
    adc  r3, r15                ; r[24] + carry
    std  Z+22, r23              ; r[22]
    ldd  r19, Z+23              ; r[23]
    ldd  r0, Z+24               ; r[24]
    clr  r23
    add  r13, r19               ; r[23] + r[23]
    adc  r3, r0                 ; r[24] + r[24]
    adc  r23, r15               ; r[25] + carry
    ldd  r19, Y+12              ; B[12]
    mul  r11, r19               ; A[11]·B[12] → r[23]
    add  r13, r0                ; r[23] + low
    adc  r3, r1                 ; r[24] + high
    adc  r23, r15               ; r[25] + carry
    mul  r8, r26                ; A[12]·B[11] → r[23]
    add  r13, r0                ; r[23] + low
    adc  r3, r1                 ; r[24] + high
    adc  r23, r15               ; r[25] + carry
    mul  r22, r24               ; A[13]·B[10] → r[23]
    add  r13, r0                ; r[23] + low
    adc  r3, r1                 ; r[24] + high
    adc  r23, r15               ; r[25] + carry
    mul  r25, r7                ; A[14]·B[9] → r[23]
    add  r13, r0                ; r[23] + low
    adc  r3, r1                 ; r[24] + high
    adc  r23, r15               ; r[25] + carry
    mul  r14, r4                ; A[15]·B[8] → r[23]
    add  r13, r0                ; r[23] + low
    adc  r3, r1                 ; r[24] + high
    adc  r23, r15               ; r[25] + carry
    mul  r5, r27                ; A[16]·B[7] → r[23]
    add  r13, r0                ; r[23] + low
    adc  r3, r1                 ; r[24] + high
    adc  r23, r15               ; r[25] + carry
    mul  r16, r18               ; A[17]·B[6] → r[23]
    add  r13, r0                ; r[23] + low
    adc  r3, r1                 ; r[24] + high
    adc  r23, r15               ; r[25] + carry
    mul  r10, r21               ; A[18]·B[5] → r[23]
    add  r13, r0                ; r[23] + low
    adc  r3, r1                 ; r[24] + high
    adc  r23, r15               ; r[25] + carry
    mul  r6, r12                ; A[19]·B[4] → r[23]
    add  r13, r0                ; r[23] + low
    adc  r3, r1                 ; r[24] + high
    adc  r23, r15               ; r[25] + carry
    mul  r17, r9                ; A[20]·B[3] → r[23]
    add  r13, r0                ; r[23] + low
    adc  r3, r1                 ; r[24] + high
    adc  r23, r15               ; r[25] + carry
    mul  r2, r20                ; A[21]·B[2] → r[23]
    add  r13, r0                ; r[23] + low
    adc  r3, r1                 ; r[24] + high
    adc  r23, r15               ; r[25] + carry
    std  Z+23, r13              ; r[23]
    ldd  r20, Y+13              ; B[13]
    mul  r11, r20               ; A[11]·B[13] → r[24]
    clr  r13
    add  r3, r0                 ; r[24] + low
    adc  r23, r1                ; r[25] + high
    adc  r13, r15               ; r[26] + carry
    mul  r8, r19                ; A[12]·B[12] → r[24]
    add  r3, r0                 ; r[24] + low
    adc  r23, r1                ; r[25] + high
    adc  r13, r15               ; r[26] + carry
    mul  r22, r26               ; A[13]·B[11] → r[24]
    add  r3, r0                 ; r[24] + low
    adc  r23, r1                ; r[25] + high
    adc  r13, r15               ; r[26] + carry
    mul  r25, r24               ; A[14]·B[10] → r[24]
    add  r3, r0                 ; r[24] + low
    adc  r23, r1                ; r[25] + high
    adc  r13, r15               ; r[26] + carry
    mul  r14, r7                ; A[15]·B[9] → r[24]
    add  r3, r0                 ; r[24] + low
    adc  r23, r1                ; r[25] + high
    adc  r13, r15               ; r[26] + carry
    mul  r5, r4                 ; A[16]·B[8] → r[24]
    add  r3, r0                 ; r[24] + low
    adc  r23, r1                ; r[25] + high
    adc  r13, r15               ; r[26] + carry
    mul  r16, r27               ; A[17]·B[7] → r[24]
    add  r3, r0                 ; r[24] + low
    adc  r23, r1                ; r[25] + high
    adc  r13, r15               ; r[26] + carry
    mul  r10, r18               ; A[18]·B[6] → r[24]
    add  r3, r0                 ; r[24] + low
    adc  r23, r1                ; r[25] + high
    adc  r13, r15               ; r[26] + carry
    mul  r6, r21                ; A[19]·B[5] → r[24]
    add  r3, r0                 ; r[24] + low
    adc  r23, r1                ; r[25] + high
    adc  r13, r15               ; r[26] + carry
    mul  r17, r12               ; A[20]·B[4] → r[24]
    add  r3, r0                 ; r[24] + low
    adc  r23, r1                ; r[25] + high
    adc  r13, r15               ; r[26] + carry
    mul  r2, r9                 ; A[21]·B[3] → r[24]
    add  r3, r0                 ; r[24] + low
    adc  r23, r1                ; r[25] + high
    adc  r13, r15               ; r[26] + carry
    std  Z+24, r3               ; r[24]
    ldd  r9, Z+25               ; r[25]
    ldd  r0, Z+26               ; r[26]
    clr  r3
    add  r23, r9                ; r[25] + r[25]
    adc  r13, r0                ; r[26] + r[26]
    adc  r3, r15                ; r[27] + carry
    ldd  r9, Y+14               ; B[14]
    mul  r11, r9                ; A[11]·B[14] → r[25]
    add  r23, r0                ; r[25] + low
    adc  r13, r1                ; r[26] + high
    adc  r3, r15                ; r[27] + carry
    mul  r8, r20                ; A[12]·B[13] → r[25]
    add  r23, r0                ; r[25] + low
    adc  r13, r1                ; r[26] + high
    adc  r3, r15                ; r[27] + carry
    mul  r22, r19               ; A[13]·B[12] → r[25]
    add  r23, r0                ; r[25] + low
    adc  r13, r1                ; r[26] + high
    adc  r3, r15                ; r[27] + carry
    mul  r25, r26               ; A[14]·B[11] → r[25]
    add  r23, r0                ; r[25] + low
    adc  r13, r1                ; r[26] + high
    adc  r3, r15                ; r[27] + carry
    mul  r14, r24               ; A[15]·B[10] → r[25]
    add  r23, r0                ; r[25] + low
    adc  r13, r1                ; r[26] + high
    adc  r3, r15                ; r[27] + carry
    mul  r5, r7                 ; A[16]·B[9] → r[25]
    add  r23, r0                ; r[25] + low
    adc  r13, r1                ; r[26] + high
    adc  r3, r15                ; r[27] + carry
    mul  r16, r4                ; A[17]·B[8] → r[25]
    add  r23, r0                ; r[25] + low
    adc  r13, r1                ; r[26] + high
    adc  r3, r15                ; r[27] + carry
    mul  r10, r27               ; A[18]·B[7] → r[25]
    add  r23, r0                ; r[25] + low
    adc  r13, r1                ; r[26] + high
    adc  r3, r15                ; r[27] + carry
    mul  r6, r18                ; A[19]·B[6] → r[25]
    add  r23, r0                ; r[25] + low
    adc  r13, r1                ; r[26] + high
    adc  r3, r15                ; r[27] + carry
    mul  r17, r21               ; A[20]·B[5] → r[25]
    add  r23, r0                ; r[25] + low
    adc  r13, r1                ; r[26] + high
    adc  r3, r15                ; r[27] + carry
    mul  r2, r12                ; A[21]·B[4] → r[25]
    add  r23, r0                ; r[25] + low
    adc  r13, r1                ; r[26] + high
    adc  r3, r15                ; r[27] + carry
    std  Z+25, r23              ; r[25]
    ldd  r12, Y+15              ; B[15]
    mul  r11, r12               ; A[11]·B[15] → r[26]
    clr  r23
    add  r13, r0                ; r[26] + low
    adc  r3, r1                 ; r[27] + high
    adc  r23, r15               ; r[28] + carry
    mul  r8, r9                 ; A[12]·B[14] → r[26]
    add  r13, r0                ; r[26] + low
    adc  r3, r1                 ; r[27] + high
    adc  r23, r15               ; r[28] + carry
    mul  r22, r20               ; A[13]·B[13] → r[26]
    add  r13, r0                ; r[26] + low
    adc  r3, r1                 ; r[27] + high
    adc  r23, r15               ; r[28] + carry
    mul  r25, r19               ; A[14]·B[12] → r[26]
    add  r13, r0                ; r[26] + low
    adc  r3, r1                 ; r[27] + high
    adc  r23, r15               ; r[28] + carry
    mul  r14, r26               ; A[15]·B[11] → r[26]
    add  r13, r0                ; r[26] + low
    adc  r3, r1                 ; r[27] + high
    adc  r23, r15               ; r[28] + carry
    mul  r5, r24                ; A[16]·B[10] → r[26]
    add  r13, r0                ; r[26] + low
    adc  r3, r1                 ; r[27] + high
    adc  r23, r15               ; r[28] + carry
    mul  r16, r7                ; A[17]·B[9] → r[26]
    add  r13, r0                ; r[26] + low
    adc  r3, r1                 ; r[27] + high
    adc  r23, r15               ; r[28] + carry
    mul  r10, r4                ; A[18]·B[8] → r[26]
    add  r13, r0                ; r[26] + low
    adc  r3, r1                 ; r[27] + high
    adc  r23, r15               ; r[28] + carry
    mul  r6, r27                ; A[19]·B[7] → r[26]
    add  r13, r0                ; r[26] + low
    adc  r3, r1                 ; r[27] + high
    adc  r23, r15               ; r[28] + carry
    mul  r17, r18               ; A[20]·B[6] → r[26]
    add  r13, r0                ; r[26] + low
    adc  r3, r1                 ; r[27] + high
    adc  r23, r15               ; r[28] + carry
    mul  r2, r21                ; A[21]·B[5] → r[26]
    add  r13, r0                ; r[26] + low
    adc  r3, r1                 ; r[27] + high
    adc  r23, r15               ; r[28] + carry
    std  Z+26, r13              ; r[26]
    ldd  r21, Z+27              ; r[27]
    ldd  r0, Z+28               ; r[28]
    clr  r13
    add  r3, r21                ; r[27] + r[27]
    adc  r23, r0                ; r[28] + r[28]
    adc  r13, r15               ; r[29] + carry
    ldd  r21, Y+16              ; B[16]
    mul  r11, r21               ; A[11]·B[16] → r[27]
    add  r3, r0                 ; r[27] + low
    adc  r23, r1                ; r[28] + high
    adc  r13, r15               ; r[29] + carry
    mul  r8, r12                ; A[12]·B[15] → r[27]
    add  r3, r0                 ; r[27] + low
    adc  r23, r1                ; r[28] + high
    adc  r13, r15               ; r[29] + carry
    mul  r22, r9                ; A[13]·B[14] → r[27]
    add  r3, r0                 ; r[27] + low
    adc  r23, r1                ; r[28] + high
    adc  r13, r15               ; r[29] + carry
    mul  r25, r20               ; A[14]·B[13] → r[27]
    add  r3, r0                 ; r[27] + low
    adc  r23, r1                ; r[28] + high
    adc  r13, r15               ; r[29] + carry
    mul  r14, r19               ; A[15]·B[12] → r[27]
    add  r3, r0                 ; r[27] + low
    adc  r23, r1                ; r[28] + high
    adc  r13, r15               ; r[29] + carry
    mul  r5, r26                ; A[16]·B[11] → r[27]
    add  r3, r0                 ; r[27] + low
    adc  r23, r1                ; r[28] + high
    adc  r13, r15               ; r[29] + carry
    mul  r16, r24               ; A[17]·B[10] → r[27]
    add  r3, r0                 ; r[27] + low
    adc  r23, r1                ; r[28] + high
    adc  r13, r15               ; r[29] + carry
    mul  r10, r7                ; A[18]·B[9] → r[27]
    add  r3, r0                 ; r[27] + low
    adc  r23, r1                ; r[28] + high
    adc  r13, r15               ; r[29] + carry
    mul  r6, r4                 ; A[19]·B[8] → r[27]
    add  r3, r0                 ; r[27] + low
    adc  r23, r1                ; r[28] + high
    adc  r13, r15               ; r[29] + carry
    mul  r17, r27               ; A[20]·B[7] → r[27]
    add  r3, r0                 ; r[27] + low
    adc  r23, r1                ; r[28] + high
    adc  r13, r15               ; r[29] + carry
    mul  r2, r18                ; A[21]·B[6] → r[27]
    add  r3, r0                 ; r[27] + low
    adc  r23, r1                ; r[28] + high
    adc  r13, r15               ; r[29] + carry
    std  Z+27, r3               ; r[27]
    ldd  r18, Y+17              ; B[17]
    mul  r11, r18               ; A[11]·B[17] → r[28]
    clr  r3
    add  r23, r0                ; r[28] + low
    adc  r13, r1                ; r[29] + high
    adc  r3, r15                ; r[30] + carry
    mul  r8, r21                ; A[12]·B[16] → r[28]
    add  r23, r0                ; r[28] + low
    adc  r13, r1                ; r[29] + high
    adc  r3, r15                ; r[30] + carry
    mul  r22, r12               ; A[13]·B[15] → r[28]
    add  r23, r0                ; r[28] + low
    adc  r13, r1                ; r[29] + high
    adc  r3, r15                ; r[30] + carry
    mul  r25, r9                ; A[14]·B[14] → r[28]
    add  r23, r0                ; r[28] + low
    adc  r13, r1                ; r[29] + high
    adc  r3, r15                ; r[30] + carry
    mul  r14, r20               ; A[15]·B[13] → r[28]
    add  r23, r0                ; r[28] + low
    adc  r13, r1                ; r[29] + high
    adc  r3, r15                ; r[30] + carry
    mul  r5, r19                ; A[16]·B[12] → r[28]
    add  r23, r0                ; r[28] + low
    adc  r13, r1                ; r[29] + high
    adc  r3, r15                ; r[30] + carry
    mul  r16, r26               ; A[17]·B[11] → r[28]
    add  r23, r0                ; r[28] + low
    adc  r13, r1                ; r[29] + high
    adc  r3, r15                ; r[30] + carry
    mul  r10, r24               ; A[18]·B[10] → r[28]
    add  r23, r0                ; r[28] + low
    adc  r13, r1                ; r[29] + high
    adc  r3, r15                ; r[30] + carry
    mul  r6, r7                 ; A[19]·B[9] → r[28]
    add  r23, r0                ; r[28] + low
    adc  r13, r1                ; r[29] + high
    adc  r3, r15                ; r[30] + carry
    mul  r17, r4                ; A[20]·B[8] → r[28]
    add  r23, r0                ; r[28] + low
    adc  r13, r1                ; r[29] + high
    adc  r3, r15                ; r[30] + carry
    mul  r2, r27                ; A[21]·B[7] → r[28]
    add  r23, r0                ; r[28] + low
    adc  r13, r1                ; r[29] + high
    adc  r3, r15                ; r[30] + carry
    std  Z+28, r23              ; r[28]
    ldd  r27, Z+29              ; r[29]
    ldd  r0, Z+30               ; r[30]
    clr  r23
    add  r13, r27               ; r[29] + r[29]
    adc  r3, r0                 ; r[30] + r[30]
    adc  r23, r15               ; r[31] + carry
    ldd  r27, Y+18              ; B[18]
    mul  r11, r27               ; A[11]·B[18] → r[29]
    add  r13, r0                ; r[29] + low
    adc  r3, r1                 ; r[30] + high
    adc  r23, r15               ; r[31] + carry
    mul  r8, r18                ; A[12]·B[17] → r[29]
    add  r13, r0                ; r[29] + low
    adc  r3, r1                 ; r[30] + high
    adc  r23, r15               ; r[31] + carry
    mul  r22, r21               ; A[13]·B[16] → r[29]
    add  r13, r0                ; r[29] + low
    adc  r3, r1                 ; r[30] + high
    adc  r23, r15               ; r[31] + carry
    mul  r25, r12               ; A[14]·B[15] → r[29]
    add  r13, r0                ; r[29] + low
    adc  r3, r1                 ; r[30] + high
    adc  r23, r15               ; r[31] + carry
    mul  r14, r9                ; A[15]·B[14] → r[29]
    add  r13, r0                ; r[29] + low
    adc  r3, r1                 ; r[30] + high
    adc  r23, r15               ; r[31] + carry
    mul  r5, r20                ; A[16]·B[13] → r[29]
    add  r13, r0                ; r[29] + low
    adc  r3, r1                 ; r[30] + high
    adc  r23, r15               ; r[31] + carry
    mul  r16, r19               ; A[17]·B[12] → r[29]
    add  r13, r0                ; r[29] + low
    adc  r3, r1                 ; r[30] + high
    adc  r23, r15               ; r[31] + carry
    mul  r10, r26               ; A[18]·B[11] → r[29]
    add  r13, r0                ; r[29] + low
    adc  r3, r1                 ; r[30] + high
    adc  r23, r15               ; r[31] + carry
    mul  r6, r24                ; A[19]·B[10] → r[29]
    add  r13, r0                ; r[29] + low
    adc  r3, r1                 ; r[30] + high
    adc  r23, r15               ; r[31] + carry
    mul  r17, r7                ; A[20]·B[9] → r[29]
    add  r13, r0                ; r[29] + low
    adc  r3, r1                 ; r[30] + high
    adc  r23, r15               ; r[31] + carry
    mul  r2, r4                 ; A[21]·B[8] → r[29]
    add  r13, r0                ; r[29] + low
    adc  r3, r1                 ; r[30] + high
    adc  r23, r15               ; r[31] + carry
    std  Z+29, r13              ; r[29]
    ldd  r13, Y+19              ; B[19]
    mul  r11, r13               ; A[11]·B[19] → r[30]
    clr  r4
    add  r3, r0                 ; r[30] + low
    adc  r23, r1                ; r[31] + high
    adc  r4, r15                ; r[32] + carry
    mul  r8, r27                ; A[12]·B[18] → r[30]
    add  r3, r0                 ; r[30] + low
    adc  r23, r1                ; r[31] + high
    adc  r4, r15                ; r[32] + carry
    mul  r22, r18               ; A[13]·B[17] → r[30]
    add  r3, r0                 ; r[30] + low
    adc  r23, r1                ; r[31] + high
    adc  r4, r15                ; r[32] + carry
    mul  r25, r21               ; A[14]·B[16] → r[30]
    add  r3, r0                 ; r[30] + low
    adc  r23, r1                ; r[31] + high
    adc  r4, r15                ; r[32] + carry
    mul  r14, r12               ; A[15]·B[15] → r[30]
    add  r3, r0                 ; r[30] + low
    adc  r23, r1                ; r[31] + high
    adc  r4, r15                ; r[32] + carry
    mul  r5, r9                 ; A[16]·B[14] → r[30]
    add  r3, r0                 ; r[30] + low
    adc  r23, r1                ; r[31] + high
    adc  r4, r15                ; r[32] + carry
    mul  r16, r20               ; A[17]·B[13] → r[30]
    add  r3, r0                 ; r[30] + low
    adc  r23, r1                ; r[31] + high
    adc  r4, r15                ; r[32] + carry
    mul  r10, r19               ; A[18]·B[12] → r[30]
    add  r3, r0                 ; r[30] + low
    adc  r23, r1                ; r[31] + high
    adc  r4, r15                ; r[32] + carry
    mul  r6, r26                ; A[19]·B[11] → r[30]
    add  r3, r0                 ; r[30] + low
    adc  r23, r1                ; r[31] + high
    adc  r4, r15                ; r[32] + carry
    mul  r17, r24               ; A[20]·B[10] → r[30]
    add  r3, r0                 ; r[30] + low
    adc  r23, r1                ; r[31] + high
    adc  r4, r15                ; r[32] + carry
    mul  r2, r7                 ; A[21]·B[9] → r[30]
    add  r3, r0                 ; r[30] + low
    adc  r23, r1                ; r[31] + high
    adc  r4, r15                ; r[32] + carry
    std  Z+30, r3               ; r[30]
    ldd  r7, Z+31               ; r[31]
    ldd  r0, Z+32               ; r[32]
    clr  r3
    add  r23, r7                ; r[31] + r[31]
    adc  r4, r0                 ; r[32] + r[32]
    adc  r3, r15                ; r[33] + carry
    ldd  r7, Y+20               ; B[20]
    mul  r11, r7                ; A[11]·B[20] → r[31]
    add  r23, r0                ; r[31] + low
    adc  r4, r1                 ; r[32] + high
    adc  r3, r15                ; r[33] + carry
    mul  r8, r13                ; A[12]·B[19] → r[31]
    add  r23, r0                ; r[31] + low
    adc  r4, r1                 ; r[32] + high
    adc  r3, r15                ; r[33] + carry
    mul  r22, r27               ; A[13]·B[18] → r[31]
    add  r23, r0                ; r[31] + low
    adc  r4, r1                 ; r[32] + high
    adc  r3, r15                ; r[33] + carry
    mul  r25, r18               ; A[14]·B[17] → r[31]
    add  r23, r0                ; r[31] + low
    adc  r4, r1                 ; r[32] + high
    adc  r3, r15                ; r[33] + carry
    mul  r14, r21               ; A[15]·B[16] → r[31]
    add  r23, r0                ; r[31] + low
    adc  r4, r1                 ; r[32] + high
    adc  r3, r15                ; r[33] + carry
    mul  r5, r12                ; A[16]·B[15] → r[31]
    add  r23, r0                ; r[31] + low
    adc  r4, r1                 ; r[32] + high
    adc  r3, r15                ; r[33] + carry
    mul  r16, r9                ; A[17]·B[14] → r[31]
    add  r23, r0                ; r[31] + low
    adc  r4, r1                 ; r[32] + high
    adc  r3, r15                ; r[33] + carry
    mul  r10, r20               ; A[18]·B[13] → r[31]
    add  r23, r0                ; r[31] + low
    adc  r4, r1                 ; r[32] + high
    adc  r3, r15                ; r[33] + carry
    mul  r6, r19                ; A[19]·B[12] → r[31]
    add  r23, r0                ; r[31] + low
    adc  r4, r1                 ; r[32] + high
    adc  r3, r15                ; r[33] + carry
    mul  r17, r26               ; A[20]·B[11] → r[31]
    add  r23, r0                ; r[31] + low
    adc  r4, r1                 ; r[32] + high
    adc  r3, r15                ; r[33] + carry
    mul  r2, r24                ; A[21]·B[10] → r[31]
    add  r23, r0                ; r[31] + low
    adc  r4, r1                 ; r[32] + high
    adc  r3, r15                ; r[33] + carry
    std  Z+31, r23              ; r[31]
    mul  r8, r7                 ; A[12]·B[20] → r[32]
    clr  r23
    add  r4, r0                 ; r[32] + low
    adc  r3, r1                 ; r[33] + high
    adc  r23, r15               ; r[34] + carry
    mul  r22, r13               ; A[13]·B[19] → r[32]
    add  r4, r0                 ; r[32] + low
    adc  r3, r1                 ; r[33] + high
    adc  r23, r15               ; r[34] + carry
    mul  r25, r27               ; A[14]·B[18] → r[32]
    add  r4, r0                 ; r[32] + low
    adc  r3, r1                 ; r[33] + high
    adc  r23, r15               ; r[34] + carry
    mul  r14, r18               ; A[15]·B[17] → r[32]
    add  r4, r0                 ; r[32] + low
    adc  r3, r1                 ; r[33] + high
    adc  r23, r15               ; r[34] + carry
    mul  r5, r21                ; A[16]·B[16] → r[32]
    add  r4, r0                 ; r[32] + low
    adc  r3, r1                 ; r[33] + high
    adc  r23, r15               ; r[34] + carry
    mul  r16, r12               ; A[17]·B[15] → r[32]
    add  r4, r0                 ; r[32] + low
    adc  r3, r1                 ; r[33] + high
    adc  r23, r15               ; r[34] + carry
    mul  r10, r9                ; A[18]·B[14] → r[32]
    add  r4, r0                 ; r[32] + low
    adc  r3, r1                 ; r[33] + high
    adc  r23, r15               ; r[34] + carry
    mul  r6, r20                ; A[19]·B[13] → r[32]
    add  r4, r0                 ; r[32] + low
    adc  r3, r1                 ; r[33] + high
    adc  r23, r15               ; r[34] + carry
    mul  r17, r19               ; A[20]·B[12] → r[32]
    add  r4, r0                 ; r[32] + low
    adc  r3, r1                 ; r[33] + high
    adc  r23, r15               ; r[34] + carry
    mul  r2, r26                ; A[21]·B[11] → r[32]
    add  r4, r0                 ; r[32] + low
    adc  r3, r1                 ; r[33] + high
    adc  r23, r15               ; r[34] + carry
    mov  r11, r29
    lds  r28, scratch.spill+0   ; pointer to A
    lds  r29, scratch.spill+1
    ldd  r8, Y+22               ; A[22]
    mul  r8, r24                ; A[22]·B[10] → r[32]
    add  r4, r0                 ; r[32] + low
    adc  r3, r1                 ; r[33] + high
    adc  r23, r15               ; r[34] + carry
    std  Z+32, r4               ; r[32]
    ldd  r1, Z+33               ; r[33]
    ldd  r0, Z+34               ; r[34]
    clr  r4
    add  r3, r1                 ; r[33] + r[33]
    adc  r23, r0                ; r[34] + r[34]
    adc  r4, r15                ; r[35] + carry
    mul  r22, r7                ; A[13]·B[20] → r[33]
    add  r3, r0                 ; r[33] + low
    adc  r23, r1                ; r[34] + high
    adc  r4, r15                ; r[35] + carry
    mul  r25, r13               ; A[14]·B[19] → r[33]
    add  r3, r0                 ; r[33] + low
    adc  r23, r1                ; r[34] + high
    adc  r4, r15                ; r[35] + carry
    mul  r14, r27               ; A[15]·B[18] → r[33]
    add  r3, r0                 ; r[33] + low
    adc  r23, r1                ; r[34] + high
    adc  r4, r15                ; r[35] + carry
    mul  r5, r18                ; A[16]·B[17] → r[33]
    add  r3, r0                 ; r[33] + low
    adc  r23, r1                ; r[34] + high
    adc  r4, r15                ; r[35] + carry
    mul  r16, r21               ; A[17]·B[16] → r[33]
    add  r3, r0                 ; r[33] + low
    adc  r23, r1                ; r[34] + high
    adc  r4, r15                ; r[35] + carry
    mul  r10, r12               ; A[18]·B[15] → r[33]
    add  r3, r0                 ; r[33] + low
    adc  r23, r1                ; r[34] + high
    adc  r4, r15                ; r[35] + carry
    mul  r6, r9                 ; A[19]·B[14] → r[33]
    add  r3, r0                 ; r[33] + low
    adc  r23, r1                ; r[34] + high
    adc  r4, r15                ; r[35] + carry
    mul  r17, r20               ; A[20]·B[13] → r[33]
    add  r3, r0                 ; r[33] + low
    adc  r23, r1                ; r[34] + high
    adc  r4, r15                ; r[35] + carry
    mul  r2, r19                ; A[21]·B[12] → r[33]
    add  r3, r0                 ; r[33] + low
    adc  r23, r1                ; r[34] + high
    adc  r4, r15                ; r[35] + carry
    mul  r8, r26                ; A[22]·B[11] → r[33]
    add  r3, r0                 ; r[33] + low
    adc  r23, r1                ; r[34] + high
    adc  r4, r15                ; r[35] + carry
    ldd  r22, Y+23              ; A[23]
    mul  r22, r24               ; A[23]·B[10] → r[33]
    add  r3, r0                 ; r[33] + low
    adc  r23, r1                ; r[34] + high
    adc  r4, r15                ; r[35] + carry
    std  Z+33, r3               ; r[33]
    mul  r25, r7                ; A[14]·B[20] → r[34]
    clr  r3
    add  r23, r0                ; r[34] + low
    adc  r4, r1                 ; r[35] + high
    adc  r3, r15                ; r[36] + carry
    mul  r14, r13               ; A[15]·B[19] → r[34]
    add  r23, r0                ; r[34] + low
    adc  r4, r1                 ; r[35] + high
    adc  r3, r15                ; r[36] + carry
    mul  r5, r27                ; A[16]·B[18] → r[34]
    add  r23, r0                ; r[34] + low
    adc  r4, r1                 ; r[35] + high
    adc  r3, r15                ; r[36] + carry
    mul  r16, r18               ; A[17]·B[17] → r[34]
    add  r23, r0                ; r[34] + low
    adc  r4, r1                 ; r[35] + high
    adc  r3, r15                ; r[36] + carry
    mul  r10, r21               ; A[18]·B[16] → r[34]
    add  r23, r0                ; r[34] + low
    adc  r4, r1                 ; r[35] + high
    adc  r3, r15                ; r[36] + carry
    mul  r6, r12                ; A[19]·B[15] → r[34]
    add  r23, r0                ; r[34] + low
    adc  r4, r1                 ; r[35] + high
    adc  r3, r15                ; r[36] + carry
    mul  r17, r9                ; A[20]·B[14] → r[34]
    add  r23, r0                ; r[34] + low
    adc  r4, r1                 ; r[35] + high
    adc  r3, r15                ; r[36] + carry
    mul  r2, r20                ; A[21]·B[13] → r[34]
    add  r23, r0                ; r[34] + low
    adc  r4, r1                 ; r[35] + high
    adc  r3, r15                ; r[36] + carry
    mul  r8, r19                ; A[22]·B[12] → r[34]
    add  r23, r0                ; r[34] + low
    adc  r4, r1                 ; r[35] + high
    adc  r3, r15                ; r[36] + carry
    mul  r22, r26               ; A[23]·B[11] → r[34]
    add  r23, r0                ; r[34] + low
    adc  r4, r1                 ; r[35] + high
    adc  r3, r15                ; r[36] + carry
    ldd  r25, Y+24              ; A[24]
    mul  r25, r24               ; A[24]·B[10] → r[34]
    add  r23, r0                ; r[34] + low
    adc  r4, r1                 ; r[35] + high
    adc  r3, r15                ; r[36] + carry
    std  Z+34, r23              ; r[34]
    ldd  r1, Z+35               ; r[35]
    ldd  r0, Z+36               ; r[36]
    clr  r23
    add  r4, r1                 ; r[35] + r[35]
    adc  r3, r0                 ; r[36] + r[36]
    adc  r23, r15               ; r[37] + carry
    mul  r14, r7                ; A[15]·B[20] → r[35]
    add  r4, r0                 ; r[35] + low
    adc  r3, r1                 ; r[36] + high
    adc  r23, r15               ; r[37] + carry
    mul  r5, r13                ; A[16]·B[19] → r[35]
    add  r4, r0                 ; r[35] + low
    adc  r3, r1                 ; r[36] + high
    adc  r23, r15               ; r[37] + carry
    mul  r16, r27               ; A[17]·B[18] → r[35]
    add  r4, r0                 ; r[35] + low
    adc  r3, r1                 ; r[36] + high
    adc  r23, r15               ; r[37] + carry
    mul  r10, r18               ; A[18]·B[17] → r[35]
    add  r4, r0                 ; r[35] + low
    adc  r3, r1                 ; r[36] + high
    adc  r23, r15               ; r[37] + carry
    mul  r6, r21                ; A[19]·B[16] → r[35]
    add  r4, r0                 ; r[35] + low
    adc  r3, r1                 ; r[36] + high
    adc  r23, r15               ; r[37] + carry
    mul  r17, r12               ; A[20]·B[15] → r[35]
    add  r4, r0                 ; r[35] + low
    adc  r3, r1                 ; r[36] + high
    adc  r23, r15               ; r[37] + carry
    mul  r2, r9                 ; A[21]·B[14] → r[35]
    add  r4, r0                 ; r[35] + low
    adc  r3, r1                 ; r[36] + high
    adc  r23, r15               ; r[37] + carry
    mul  r8, r20                ; A[22]·B[13] → r[35]
    add  r4, r0                 ; r[35] + low
    adc  r3, r1                 ; r[36] + high
    adc  r23, r15               ; r[37] + carry
    mul  r22, r19               ; A[23]·B[12] → r[35]
    add  r4, r0                 ; r[35] + low
    adc  r3, r1                 ; r[36] + high
    adc  r23, r15               ; r[37] + carry
    mul  r25, r26               ; A[24]·B[11] → r[35]
    add  r4, r0                 ; r[35] + low
    adc  r3, r1                 ; r[36] + high
    adc  r23, r15               ; r[37] + carry
    ldd  r14, Y+25              ; A[25]
    mul  r14, r24               ; A[25]·B[10] → r[35]
    add  r4, r0                 ; r[35] + low
    adc  r3, r1                 ; r[36] + high
    adc  r23, r15               ; r[37] + carry
    std  Z+35, r4               ; r[35]
    mul  r5, r7                 ; A[16]·B[20] → r[36]
    clr  r5
    add  r3, r0                 ; r[36] + low
    adc  r23, r1                ; r[37] + high
    adc  r5, r15                ; r[38] + carry
    mul  r16, r13               ; A[17]·B[19] → r[36]
    add  r3, r0                 ; r[36] + low
    adc  r23, r1                ; r[37] + high
    adc  r5, r15                ; r[38] + carry
    mul  r10, r27               ; A[18]·B[18] → r[36]
    add  r3, r0                 ; r[36] + low
    adc  r23, r1                ; r[37] + high
    adc  r5, r15                ; r[38] + carry
    mul  r6, r18                ; A[19]·B[17] → r[36]
    add  r3, r0                 ; r[36] + low
    adc  r23, r1                ; r[37] + high
    adc  r5, r15                ; r[38] + carry
    mul  r17, r21               ; A[20]·B[16] → r[36]
    add  r3, r0                 ; r[36] + low
    adc  r23, r1                ; r[37] + high
    adc  r5, r15                ; r[38] + carry
    mul  r2, r12                ; A[21]·B[15] → r[36]
    add  r3, r0                 ; r[36] + low
    adc  r23, r1                ; r[37] + high
    adc  r5, r15                ; r[38] + carry
    mul  r8, r9                 ; A[22]·B[14] → r[36]
    add  r3, r0                 ; r[36] + low
    adc  r23, r1                ; r[37] + high
    adc  r5, r15                ; r[38] + carry
    mul  r22, r20               ; A[23]·B[13] → r[36]
    add  r3, r0                 ; r[36] + low
    adc  r23, r1                ; r[37] + high
    adc  r5, r15                ; r[38] + carry
    mul  r25, r19               ; A[24]·B[12] → r[36]
    add  r3, r0                 ; r[36] + low
    adc  r23, r1                ; r[37] + high
    adc  r5, r15                ; r[38] + carry
    mul  r14, r26               ; A[25]·B[11] → r[36]
    add  r3, r0                 ; r[36] + low
    adc  r23, r1                ; r[37] + high
    adc  r5, r15                ; r[38] + carry
    ldd  r4, Y+26               ; A[26]
    mul  r4, r24                ; A[26]·B[10] → r[36]
    add  r3, r0                 ; r[36] + low
    adc  r23, r1                ; r[37] + high
    adc  r5, r15                ; r[38] + carry
    std  Z+36, r3               ; r[36]
    ldd  r1, Z+37               ; r[37]
    ldd  r0, Z+38               ; r[38]
    clr  r3
    add  r23, r1                ; r[37] + r[37]
    adc  r5, r0                 ; r[38] + r[38]
    adc  r3, r15                ; r[39] + carry
    mul  r16, r7                ; A[17]·B[20] → r[37]
    add  r23, r0                ; r[37] + low
    adc  r5, r1                 ; r[38] + high
    adc  r3, r15                ; r[39] + carry
    mul  r10, r13               ; A[18]·B[19] → r[37]
    add  r23, r0                ; r[37] + low
    adc  r5, r1                 ; r[38] + high
    adc  r3, r15                ; r[39] + carry
    mul  r6, r27                ; A[19]·B[18] → r[37]
    add  r23, r0                ; r[37] + low
    adc  r5, r1                 ; r[38] + high
    adc  r3, r15                ; r[39] + carry
    mul  r17, r18               ; A[20]·B[17] → r[37]
    add  r23, r0                ; r[37] + low
    adc  r5, r1                 ; r[38] + high
    adc  r3, r15                ; r[39] + carry
    mul  r2, r21                ; A[21]·B[16] → r[37]
    add  r23, r0                ; r[37] + low
    adc  r5, r1                 ; r[38] + high
    adc  r3, r15                ; r[39] + carry
    mul  r8, r12                ; A[22]·B[15] → r[37]
    add  r23, r0                ; r[37] + low
    adc  r5, r1                 ; r[38] + high
    adc  r3, r15                ; r[39] + carry
    mul  r22, r9                ; A[23]·B[14] → r[37]
    add  r23, r0                ; r[37] + low
    adc  r5, r1                 ; r[38] + high
    adc  r3, r15                ; r[39] + carry
    mul  r25, r20               ; A[24]·B[13] → r[37]
    add  r23, r0                ; r[37] + low
    adc  r5, r1                 ; r[38] + high
    adc  r3, r15                ; r[39] + carry
    mul  r14, r19               ; A[25]·B[12] → r[37]
    add  r23, r0                ; r[37] + low
    adc  r5, r1                 ; r[38] + high
    adc  r3, r15                ; r[39] + carry
    mul  r4, r26                ; A[26]·B[11] → r[37]
    add  r23, r0                ; r[37] + low
    adc  r5, r1                 ; r[38] + high
    adc  r3, r15                ; r[39] + carry
    ldd  r16, Y+27              ; A[27]
    mul  r16, r24               ; A[27]·B[10] → r[37]
    add  r23, r0                ; r[37] + low
    adc  r5, r1                 ; r[38] + high
    adc  r3, r15                ; r[39] + carry
    std  Z+37, r23              ; r[37]
    mul  r10, r7                ; A[18]·B[20] → r[38]
    clr  r23
    add  r5, r0                 ; r[38] + low
    adc  r3, r1                 ; r[39] + high
    adc  r23, r15               ; r[40] + carry
    mul  r6, r13                ; A[19]·B[19] → r[38]
    add  r5, r0                 ; r[38] + low
    adc  r3, r1                 ; r[39] + high
    adc  r23, r15               ; r[40] + carry
    mul  r17, r27               ; A[20]·B[18] → r[38]
    add  r5, r0                 ; r[38] + low
    adc  r3, r1                 ; r[39] + high
    adc  r23, r15               ; r[40] + carry
    mul  r2, r18                ; A[21]·B[17] → r[38]
    add  r5, r0                 ; r[38] + low
    adc  r3, r1                 ; r[39] + high
    adc  r23, r15               ; r[40] + carry
    mul  r8, r21                ; A[22]·B[16] → r[38]
    add  r5, r0                 ; r[38] + low
    adc  r3, r1                 ; r[39] + high
    adc  r23, r15               ; r[40] + carry
    mul  r22, r12               ; A[23]·B[15] → r[38]
    add  r5, r0                 ; r[38] + low
    adc  r3, r1                 ; r[39] + high
    adc  r23, r15               ; r[40] + carry
    mul  r25, r9                ; A[24]·B[14] → r[38]
    add  r5, r0                 ; r[38] + low
    adc  r3, r1                 ; r[39] + high
    adc  r23, r15               ; r[40] + carry
    mul  r14, r20               ; A[25]·B[13] → r[38]
    add  r5, r0                 ; r[38] + low
    adc  r3, r1                 ; r[39] + high
    adc  r23, r15               ; r[40] + carry
    mul  r4, r19                ; A[26]·B[12] → r[38]
    add  r5, r0                 ; r[38] + low
    adc  r3, r1                 ; r[39] + high
    adc  r23, r15               ; r[40] + carry
    mul  r16, r26               ; A[27]·B[11] → r[38]
    add  r5, r0                 ; r[38] + low
    adc  r3, r1                 ; r[39] + high
    adc  r23, r15               ; r[40] + carry
    ldd  r10, Y+28              ; A[28]
    mul  r10, r24               ; A[28]·B[10] → r[38]
    add  r5, r0                 ; r[38] + low
    adc  r3, r1                 ; r[39] + high
    adc  r23, r15               ; r[40] + carry
    std  Z+38, r5               ; r[38]
    ldd  r1, Z+39               ; r[39]
    ldd  r0, Z+40               ; r[40]
    clr  r5
    add  r3, r1                 ; r[39] + r[39]
    adc  r23, r0                ; r[40] + r[40]
    adc  r5, r15                ; r[41] + carry
    mul  r6, r7                 ; A[19]·B[20] → r[39]
    add  r3, r0                 ; r[39] + low
    adc  r23, r1                ; r[40] + high
    adc  r5, r15                ; r[41] + carry
    mul  r17, r13               ; A[20]·B[19] → r[39]
    add  r3, r0                 ; r[39] + low
    adc  r23, r1                ; r[40] + high
    adc  r5, r15                ; r[41] + carry
    mul  r2, r27                ; A[21]·B[18] → r[39]
    add  r3, r0                 ; r[39] + low
    adc  r23, r1                ; r[40] + high
    adc  r5, r15                ; r[41] + carry
    mul  r8, r18                ; A[22]·B[17] → r[39]
    add  r3, r0                 ; r[39] + low
    adc  r23, r1                ; r[40] + high
    adc  r5, r15                ; r[41] + carry
    mul  r22, r21               ; A[23]·B[16] → r[39]
    add  r3, r0                 ; r[39] + low
    adc  r23, r1                ; r[40] + high
    adc  r5, r15                ; r[41] + carry
    mul  r25, r12               ; A[24]·B[15] → r[39]
    add  r3, r0                 ; r[39] + low
    adc  r23, r1                ; r[40] + high
    adc  r5, r15                ; r[41] + carry
    mul  r14, r9                ; A[25]·B[14] → r[39]
    add  r3, r0                 ; r[39] + low
    adc  r23, r1                ; r[40] + high
    adc  r5, r15                ; r[41] + carry
    mul  r4, r20                ; A[26]·B[13] → r[39]
    add  r3, r0                 ; r[39] + low
    adc  r23, r1                ; r[40] + high
    adc  r5, r15                ; r[41] + carry
    mul  r16, r19               ; A[27]·B[12] → r[39]
    add  r3, r0                 ; r[39] + low
    adc  r23, r1                ; r[40] + high
    adc  r5, r15                ; r[41] + carry
    mul  r10, r26               ; A[28]·B[11] → r[39]
    add  r3, r0                 ; r[39] + low
    adc  r23, r1                ; r[40] + high
    adc  r5, r15                ; r[41] + carry
    ldd  r6, Y+29               ; A[29]
    mul  r6, r24                ; A[29]·B[10] → r[39]
    add  r3, r0                 ; r[39] + low
    adc  r23, r1                ; r[40] + high
    adc  r5, r15                ; r[41] + carry
    std  Z+39, r3               ; r[39]
    mul  r17, r7                ; A[20]·B[20] → r[40]
    clr  r3
    add  r23, r0                ; r[40] + low
    adc  r5, r1                 ; r[41] + high
    adc  r3, r15                ; r[42] + carry
    mul  r2, r13                ; A[21]·B[19] → r[40]
    add  r23, r0                ; r[40] + low
    adc  r5, r1                 ; r[41] + high
    adc  r3, r15                ; r[42] + carry
    mul  r8, r27                ; A[22]·B[18] → r[40]
    add  r23, r0                ; r[40] + low
    adc  r5, r1                 ; r[41] + high
    adc  r3, r15                ; r[42] + carry
    mul  r22, r18               ; A[23]·B[17] → r[40]
    add  r23, r0                ; r[40] + low
    adc  r5, r1                 ; r[41] + high
    adc  r3, r15                ; r[42] + carry
    mul  r25, r21               ; A[24]·B[16] → r[40]
    add  r23, r0                ; r[40] + low
    adc  r5, r1                 ; r[41] + high
    adc  r3, r15                ; r[42] + carry
    mul  r14, r12               ; A[25]·B[15] → r[40]
    add  r23, r0                ; r[40] + low
    adc  r5, r1                 ; r[41] + high
    adc  r3, r15                ; r[42] + carry
    mul  r4, r9                 ; A[26]·B[14] → r[40]
    add  r23, r0                ; r[40] + low
    adc  r5, r1                 ; r[41] + high
    adc  r3, r15                ; r[42] + carry
    mul  r16, r20               ; A[27]·B[13] → r[40]
    add  r23, r0                ; r[40] + low
    adc  r5, r1                 ; r[41] + high
    adc  r3, r15                ; r[42] + carry
    mul  r10, r19               ; A[28]·B[12] → r[40]
    add  r23, r0                ; r[40] + low
    adc  r5, r1                 ; r[41] + high
    adc  r3, r15                ; r[42] + carry
    mul  r6, r26                ; A[29]·B[11] → r[40]
    add  r23, r0                ; r[40] + low
    adc  r5, r1                 ; r[41] + high
    adc  r3, r15                ; r[42] + carry
    ldd  r17, Y+30              ; A[30]
    mul  r17, r24               ; A[30]·B[10] → r[40]
    add  r23, r0                ; r[40] + low
    adc  r5, r1                 ; r[41] + high
    adc  r3, r15                ; r[42] + carry
    std  Z+40, r23              ; r[40]
    ldd  r1, Z+41               ; r[41]
    ldd  r0, Z+42               ; r[42]
    clr  r23
    add  r5, r1                 ; r[41] + r[41]
    adc  r3, r0                 ; r[42] + r[42]
    adc  r23, r15               ; r[43] + carry
    mul  r2, r7                 ; A[21]·B[20] → r[41]
    add  r5, r0                 ; r[41] + low
    adc  r3, r1                 ; r[42] + high
    adc  r23, r15               ; r[43] + carry
    mul  r8, r13                ; A[22]·B[19] → r[41]
    add  r5, r0                 ; r[41] + low
    adc  r3, r1                 ; r[42] + high
    adc  r23, r15               ; r[43] + carry
    mul  r22, r27               ; A[23]·B[18] → r[41]
    add  r5, r0                 ; r[41] + low
    adc  r3, r1                 ; r[42] + high
    adc  r23, r15               ; r[43] + carry
    mul  r25, r18               ; A[24]·B[17] → r[41]
    add  r5, r0                 ; r[41] + low
    adc  r3, r1                 ; r[42] + high
    adc  r23, r15               ; r[43] + carry
    mul  r14, r21               ; A[25]·B[16] → r[41]
    add  r5, r0                 ; r[41] + low
    adc  r3, r1                 ; r[42] + high
    adc  r23, r15               ; r[43] + carry
    mul  r4, r12                ; A[26]·B[15] → r[41]
    add  r5, r0                 ; r[41] + low
    adc  r3, r1                 ; r[42] + high
    adc  r23, r15               ; r[43] + carry
    mul  r16, r9                ; A[27]·B[14] → r[41]
    add  r5, r0                 ; r[41] + low
    adc  r3, r1                 ; r[42] + high
    adc  r23, r15               ; r[43] + carry
    mul  r10, r20               ; A[28]·B[13] → r[41]
    add  r5, r0                 ; r[41] + low
    adc  r3, r1                 ; r[42] + high
    adc  r23, r15               ; r[43] + carry
    mul  r6, r19                ; A[29]·B[12] → r[41]
    add  r5, r0                 ; r[41] + low
    adc  r3, r1                 ; r[42] + high
    adc  r23, r15               ; r[43] + carry
    mul  r17, r26               ; A[30]·B[11] → r[41]
    add  r5, r0                 ; r[41] + low
    adc  r3, r1                 ; r[42] + high
    adc  r23, r15               ; r[43] + carry
    ldd  r2, Y+31               ; A[31]
    mul  r2, r24                ; A[31]·B[10] → r[41]
    add  r5, r0                 ; r[41] + low
    adc  r3, r1                 ; r[42] + high
    adc  r23, r15               ; r[43] + carry
    std  Z+41, r5               ; r[41]
    mul  r8, r7                 ; A[22]·B[20] → r[42]
    clr  r5
    add  r3, r0                 ; r[42] + low
    adc  r23, r1                ; r[43] + high
    adc  r5, r15                ; r[44] + carry
    mul  r22, r13               ; A[23]·B[19] → r[42]
    add  r3, r0                 ; r[42] + low
    adc  r23, r1                ; r[43] + high
    adc  r5, r15                ; r[44] + carry
    mul  r25, r27               ; A[24]·B[18] → r[42]
    add  r3, r0                 ; r[42] + low
    adc  r23, r1                ; r[43] + high
    adc  r5, r15                ; r[44] + carry
    mul  r14, r18               ; A[25]·B[17] → r[42]
    add  r3, r0                 ; r[42] + low
    adc  r23, r1                ; r[43] + high
    adc  r5, r15                ; r[44] + carry
    mul  r4, r21                ; A[26]·B[16] → r[42]
    add  r3, r0                 ; r[42] + low
    adc  r23, r1                ; r[43] + high
    adc  r5, r15                ; r[44] + carry
    mul  r16, r12               ; A[27]·B[15] → r[42]
    add  r3, r0                 ; r[42] + low
    adc  r23, r1                ; r[43] + high
    adc  r5, r15                ; r[44] + carry
    mul  r10, r9                ; A[28]·B[14] → r[42]
    add  r3, r0                 ; r[42] + low
    adc  r23, r1                ; r[43] + high
    adc  r5, r15                ; r[44] + carry
    mul  r6, r20                ; A[29]·B[13] → r[42]
    add  r3, r0                 ; r[42] + low
    adc  r23, r1                ; r[43] + high
    adc  r5, r15                ; r[44] + carry
    mul  r17, r19               ; A[30]·B[12] → r[42]
    add  r3, r0                 ; r[42] + low
    adc  r23, r1                ; r[43] + high
    adc  r5, r15                ; r[44] + carry
    mul  r2, r26                ; A[31]·B[11] → r[42]
    add  r3, r0                 ; r[42] + low
    adc  r23, r1                ; r[43] + high
    adc  r5, r15                ; r[44] + carry
    std  Z+42, r3               ; r[42]
    ldd  r3, Z+43               ; r[43]
    ldd  r26, Z+44              ; r[44]
    clr  r24
    add  r23, r3                ; r[43] + r[43]
    adc  r5, r26                ; r[44] + r[44]
    adc  r24, r15               ; r[45] + carry
    lds  r28, scratch.spill+2   ; pointer to B
    mov  r29, r11
    ldd  r3, Y+21               ; B[21]
    mul  r8, r3                 ; A[22]·B[21] → r[43]
    add  r23, r0                ; r[43] + low
    adc  r5, r1                 ; r[44] + high
    adc  r24, r15               ; r[45] + carry
    mul  r22, r7                ; A[23]·B[20] → r[43]
    add  r23, r0                ; r[43] + low
    adc  r5, r1                 ; r[44] + high
    adc  r24, r15               ; r[45] + carry
    mul  r25, r13               ; A[24]·B[19] → r[43]
    add  r23, r0                ; r[43] + low
    adc  r5, r1                 ; r[44] + high
    adc  r24, r15               ; r[45] + carry
    mul  r14, r27               ; A[25]·B[18] → r[43]
    add  r23, r0                ; r[43] + low
    adc  r5, r1                 ; r[44] + high
    adc  r24, r15               ; r[45] + carry
    mul  r4, r18                ; A[26]·B[17] → r[43]
    add  r23, r0                ; r[43] + low
    adc  r5, r1                 ; r[44] + high
    adc  r24, r15               ; r[45] + carry
    mul  r16, r21               ; A[27]·B[16] → r[43]
    add  r23, r0                ; r[43] + low
    adc  r5, r1                 ; r[44] + high
    adc  r24, r15               ; r[45] + carry
    mul  r10, r12               ; A[28]·B[15] → r[43]
    add  r23, r0                ; r[43] + low
    adc  r5, r1                 ; r[44] + high
    adc  r24, r15               ; r[45] + carry
    mul  r6, r9                 ; A[29]·B[14] → r[43]
    add  r23, r0                ; r[43] + low
    adc  r5, r1                 ; r[44] + high
    adc  r24, r15               ; r[45] + carry
    mul  r17, r20               ; A[30]·B[13] → r[43]
    add  r23, r0                ; r[43] + low
    adc  r5, r1                 ; r[44] + high
    adc  r24, r15               ; r[45] + carry
    mul  r2, r19                ; A[31]·B[12] → r[43]
    add  r23, r0                ; r[43] + low
    adc  r5, r1                 ; r[44] + high
    adc  r24, r15               ; r[45] + carry
    std  Z+43, r23              ; r[43]
    ldd  r19, Y+22              ; B[22]
    mul  r8, r19                ; A[22]·B[22] → r[44]
    clr  r11
    add  r5, r0                 ; r[44] + low
    adc  r24, r1                ; r[45] + high
    adc  r11, r15               ; r[46] + carry
    mul  r22, r3                ; A[23]·B[21] → r[44]
    add  r5, r0                 ; r[44] + low
    adc  r24, r1                ; r[45] + high
    adc  r11, r15               ; r[46] + carry
    mul  r25, r7                ; A[24]·B[20] → r[44]
    add  r5, r0                 ; r[44] + low
    adc  r24, r1                ; r[45] + high
    adc  r11, r15               ; r[46] + carry
    mul  r14, r13               ; A[25]·B[19] → r[44]
    add  r5, r0                 ; r[44] + low
    adc  r24, r1                ; r[45] + high
    adc  r11, r15               ; r[46] + carry
    mul  r4, r27                ; A[26]·B[18] → r[44]
    add  r5, r0                 ; r[44] + low
    adc  r24, r1                ; r[45] + high
    adc  r11, r15               ; r[46] + carry
    mul  r16, r18               ; A[27]·B[17] → r[44]
    add  r5, r0                 ; r[44] + low
    adc  r24, r1                ; r[45] + high
    adc  r11, r15               ; r[46] + carry
    mul  r10, r21               ; A[28]·B[16] → r[44]
    add  r5, r0                 ; r[44] + low
    adc  r24, r1                ; r[45] + high
    adc  r11, r15               ; r[46] + carry
    mul  r6, r12                ; A[29]·B[15] → r[44]
    add  r5, r0                 ; r[44] + low
    adc  r24, r1                ; r[45] + high
    adc  r11, r15               ; r[46] + carry
    mul  r17, r9                ; A[30]·B[14] → r[44]
    add  r5, r0                 ; r[44] + low
    adc  r24, r1                ; r[45] + high
    adc  r11, r15               ; r[46] + carry
    mul  r2, r20                ; A[31]·B[13] → r[44]
    add  r5, r0                 ; r[44] + low
    adc  r24, r1                ; r[45] + high
    adc  r11, r15               ; r[46] + carry
    std  Z+44, r5               ; r[44]
    ldd  r20, Z+45              ; r[45]
    ldd  r23, Z+46              ; r[46]
    clr  r26
    add  r24, r20               ; r[45] + r[45]
    adc  r11, r23               ; r[46] + r[46]
    adc  r26, r15               ; r[47] + carry
    ldd  r20, Y+23              ; B[23]
    mul  r8, r20                ; A[22]·B[23] → r[45]
    add  r24, r0                ; r[45] + low
    adc  r11, r1                ; r[46] + high
    adc  r26, r15               ; r[47] + carry
    mul  r22, r19               ; A[23]·B[22] → r[45]
    add  r24, r0                ; r[45] + low
    adc  r11, r1                ; r[46] + high
    adc  r26, r15               ; r[47] + carry
    mul  r25, r3                ; A[24]·B[21] → r[45]
    add  r24, r0                ; r[45] + low
    adc  r11, r1                ; r[46] + high
    adc  r26, r15               ; r[47] + carry
    mul  r14, r7                ; A[25]·B[20] → r[45]
    add  r24, r0                ; r[45] + low
    adc  r11, r1                ; r[46] + high
    adc  r26, r15               ; r[47] + carry
    mul  r4, r13                ; A[26]·B[19] → r[45]
    add  r24, r0                ; r[45] + low
    adc  r11, r1                ; r[46] + high
    adc  r26, r15               ; r[47] + carry
    mul  r16, r27               ; A[27]·B[18] → r[45]
    add  r24, r0                ; r[45] + low
    adc  r11, r1                ; r[46] + high
    adc  r26, r15               ; r[47] + carry
    mul  r10, r18               ; A[28]·B[17] → r[45]
    add  r24, r0                ; r[45] + low
    adc  r11, r1                ; r[46] + high
    adc  r26, r15               ; r[47] + carry
    mul  r6, r21                ; A[29]·B[16] → r[45]
    add  r24, r0                ; r[45] + low
    adc  r11, r1                ; r[46] + high
    adc  r26, r15               ; r[47] + carry
    mul  r17, r12               ; A[30]·B[15] → r[45]
    add  r24, r0                ; r[45] + low
    adc  r11, r1                ; r[46] + high
    adc  r26, r15               ; r[47] + carry
    mul  r2, r9                 ; A[31]·B[14] → r[45]
    add  r24, r0                ; r[45] + low
    adc  r11, r1                ; r[46] + high
    adc  r26, r15               ; r[47] + carry
    std  Z+45, r24              ; r[45]
    ldd  r5, Y+24               ; B[24]
    mul  r8, r5                 ; A[22]·B[24] → r[46]
    clr  r23
    add  r11, r0                ; r[46] + low
    adc  r26, r1                ; r[47] + high
    adc  r23, r15               ; r[48] + carry
    mul  r22, r20               ; A[23]·B[23] → r[46]
    add  r11, r0                ; r[46] + low
    adc  r26, r1                ; r[47] + high
    adc  r23, r15               ; r[48] + carry
    mul  r25, r19               ; A[24]·B[22] → r[46]
    add  r11, r0                ; r[46] + low
    adc  r26, r1                ; r[47] + high
    adc  r23, r15               ; r[48] + carry
    mul  r14, r3                ; A[25]·B[21] → r[46]
    add  r11, r0                ; r[46] + low
    adc  r26, r1                ; r[47] + high
    adc  r23, r15               ; r[48] + carry
    mul  r4, r7                 ; A[26]·B[20] → r[46]
    add  r11, r0                ; r[46] + low
    adc  r26, r1                ; r[47] + high
    adc  r23, r15               ; r[48] + carry
    mul  r16, r13               ; A[27]·B[19] → r[46]
    add  r11, r0                ; r[46] + low
    adc  r26, r1                ; r[47] + high
    adc  r23, r15               ; r[48] + carry
    mul  r10, r27               ; A[28]·B[18] → r[46]
    add  r11, r0                ; r[46] + low
    adc  r26, r1                ; r[47] + high
    adc  r23, r15               ; r[48] + carry
    mul  r6, r18                ; A[29]·B[17] → r[46]
    add  r11, r0                ; r[46] + low
    adc  r26, r1                ; r[47] + high
    adc  r23, r15               ; r[48] + carry
    mul  r17, r21               ; A[30]·B[16] → r[46]
    add  r11, r0                ; r[46] + low
    adc  r26, r1                ; r[47] + high
    adc  r23, r15               ; r[48] + carry
    mul  r2, r12                ; A[31]·B[15] → r[46]
    add  r11, r0                ; r[46] + low
    adc  r26, r1                ; r[47] + high
    adc  r23, r15               ; r[48] + carry
    std  Z+46, r11              ; r[46]
    ldd  r11, Z+47              ; r[47]
    ldd  r12, Z+48              ; r[48]
    clr  r24
    add  r26, r11               ; r[47] + r[47]
    adc  r23, r12               ; r[48] + r[48]
    adc  r24, r15               ; r[49] + carry
    ldd  r11, Y+25              ; B[25]
    mul  r8, r11                ; A[22]·B[25] → r[47]
    add  r26, r0                ; r[47] + low
    adc  r23, r1                ; r[48] + high
    adc  r24, r15               ; r[49] + carry
    mul  r22, r5                ; A[23]·B[24] → r[47]
    add  r26, r0                ; r[47] + low
    adc  r23, r1                ; r[48] + high
    adc  r24, r15               ; r[49] + carry
    mul  r25, r20               ; A[24]·B[23] → r[47]
    add  r26, r0                ; r[47] + low
    adc  r23, r1                ; r[48] + high
    adc  r24, r15               ; r[49] + carry
    mul  r14, r19               ; A[25]·B[22] → r[47]
    add  r26, r0                ; r[47] + low
    adc  r23, r1                ; r[48] + high
    adc  r24, r15               ; r[49] + carry
    mul  r4, r3                 ; A[26]·B[21] → r[47]
    add  r26, r0                ; r[47] + low
    adc  r23, r1                ; r[48] + high
    adc  r24, r15               ; r[49] + carry
    mul  r16, r7                ; A[27]·B[20] → r[47]
    add  r26, r0                ; r[47] + low
    adc  r23, r1                ; r[48] + high
    adc  r24, r15               ; r[49] + carry
    mul  r10, r13               ; A[28]·B[19] → r[47]
    add  r26, r0                ; r[47] + low
    adc  r23, r1                ; r[48] + high
    adc  r24, r15               ; r[49] + carry
    mul  r6, r27                ; A[29]·B[18] → r[47]
    add  r26, r0                ; r[47] + low
    adc  r23, r1                ; r[48] + high
    adc  r24, r15               ; r[49] + carry
    mul  r17, r18               ; A[30]·B[17] → r[47]
    add  r26, r0                ; r[47] + low
    adc  r23, r1                ; r[48] + high
    adc  r24, r15               ; r[49] + carry
    mul  r2, r21                ; A[31]·B[16] → r[47]
    add  r26, r0                ; r[47] + low
    adc  r23, r1                ; r[48] + high
    adc  r24, r15               ; r[49] + carry
    std  Z+47, r26              ; r[47]
    ldd  r21, Y+26              ; B[26]
    mul  r8, r21                ; A[22]·B[26] → r[48]
    clr  r12
    add  r23, r0                ; r[48] + low
    adc  r24, r1                ; r[49] + high
    adc  r12, r15               ; r[50] + carry
    mul  r22, r11               ; A[23]·B[25] → r[48]
    add  r23, r0                ; r[48] + low
    adc  r24, r1                ; r[49] + high
    adc  r12, r15               ; r[50] + carry
    mul  r25, r5                ; A[24]·B[24] → r[48]
    add  r23, r0                ; r[48] + low
    adc  r24, r1                ; r[49] + high
    adc  r12, r15               ; r[50] + carry
    mul  r14, r20               ; A[25]·B[23] → r[48]
    add  r23, r0                ; r[48] + low
    adc  r24, r1                ; r[49] + high
    adc  r12, r15               ; r[50] + carry
    mul  r4, r19                ; A[26]·B[22] → r[48]
    add  r23, r0                ; r[48] + low
    adc  r24, r1                ; r[49] + high
    adc  r12, r15               ; r[50] + carry
    mul  r16, r3                ; A[27]·B[21] → r[48]
    add  r23, r0                ; r[48] + low
    adc  r24, r1                ; r[49] + high
    adc  r12, r15               ; r[50] + carry
    mul  r10, r7                ; A[28]·B[20] → r[48]
    add  r23, r0                ; r[48] + low
    adc  r24, r1                ; r[49] + high
    adc  r12, r15               ; r[50] + carry
    mul  r6, r13                ; A[29]·B[19] → r[48]
    add  r23, r0                ; r[48] + low
    adc  r24, r1                ; r[49] + high
    adc  r12, r15               ; r[50] + carry
    mul  r17, r27               ; A[30]·B[18] → r[48]
    add  r23, r0                ; r[48] + low
    adc  r24, r1                ; r[49] + high
    adc  r12, r15               ; r[50] + carry
    mul  r2, r18                ; A[31]·B[17] → r[48]
    add  r23, r0                ; r[48] + low
    adc  r24, r1                ; r[49] + high
    adc  r12, r15               ; r[50] + carry
    std  Z+48, r23              ; r[48]
    ldd  r23, Z+49              ; r[49]
    ldd  r26, Z+50              ; r[50]
    clr  r18
    add  r24, r23               ; r[49] + r[49]
    adc  r12, r26               ; r[50] + r[50]
    adc  r18, r15               ; r[51] + carry
    ldd  r23, Y+27              ; B[27]
    mul  r8, r23                ; A[22]·B[27] → r[49]
    add  r24, r0                ; r[49] + low
    adc  r12, r1                ; r[50] + high
    adc  r18, r15               ; r[51] + carry
    mul  r22, r21               ; A[23]·B[26] → r[49]
    add  r24, r0                ; r[49] + low
    adc  r12, r1                ; r[50] + high
    adc  r18, r15               ; r[51] + carry
    mul  r25, r11               ; A[24]·B[25] → r[49]
    add  r24, r0                ; r[49] + low
    adc  r12, r1                ; r[50] + high
    adc  r18, r15               ; r[51] + carry
    mul  r14, r5                ; A[25]·B[24] → r[49]
    add  r24, r0                ; r[49] + low
    adc  r12, r1                ; r[50] + high
    adc  r18, r15               ; r[51] + carry
    mul  r4, r20                ; A[26]·B[23] → r[49]
    add  r24, r0                ; r[49] + low
    adc  r12, r1                ; r[50] + high
    adc  r18, r15               ; r[51] + carry
    mul  r16, r19               ; A[27]·B[22] → r[49]
    add  r24, r0                ; r[49] + low
    adc  r12, r1                ; r[50] + high
    adc  r18, r15               ; r[51] + carry
    mul  r10, r3                ; A[28]·B[21] → r[49]
    add  r24, r0                ; r[49] + low
    adc  r12, r1                ; r[50] + high
    adc  r18, r15               ; r[51] + carry
    mul  r6, r7                 ; A[29]·B[20] → r[49]
    add  r24, r0                ; r[49] + low
    adc  r12, r1                ; r[50] + high
    adc  r18, r15               ; r[51] + carry
    mul  r17, r13               ; A[30]·B[19] → r[49]
    add  r24, r0                ; r[49] + low
    adc  r12, r1                ; r[50] + high
    adc  r18, r15               ; r[51] + carry
    mul  r2, r27                ; A[31]·B[18] → r[49]
    add  r24, r0                ; r[49] + low
    adc  r12, r1                ; r[50] + high
    adc  r18, r15               ; r[51] + carry
    std  Z+49, r24              ; r[49]
    ldd  r9, Y+28               ; B[28]
    mul  r8, r9                 ; A[22]·B[28] → r[50]
    clr  r26
    add  r12, r0                ; r[50] + low
    adc  r18, r1                ; r[51] + high
    adc  r26, r15               ; r[52] + carry
    mul  r22, r23               ; A[23]·B[27] → r[50]
    add  r12, r0                ; r[50] + low
    adc  r18, r1                ; r[51] + high
    adc  r26, r15               ; r[52] + carry
    mul  r25, r21               ; A[24]·B[26] → r[50]
    add  r12, r0                ; r[50] + low
    adc  r18, r1                ; r[51] + high
    adc  r26, r15               ; r[52] + carry
    mul  r14, r11               ; A[25]·B[25] → r[50]
    add  r12, r0                ; r[50] + low
    adc  r18, r1                ; r[51] + high
    adc  r26, r15               ; r[52] + carry
    mul  r4, r5                 ; A[26]·B[24] → r[50]
    add  r12, r0                ; r[50] + low
    adc  r18, r1                ; r[51] + high
    adc  r26, r15               ; r[52] + carry
    mul  r16, r20               ; A[27]·B[23] → r[50]
    add  r12, r0                ; r[50] + low
    adc  r18, r1                ; r[51] + high
    adc  r26, r15               ; r[52] + carry
    mul  r10, r19               ; A[28]·B[22] → r[50]
    add  r12, r0                ; r[50] + low
    adc  r18, r1                ; r[51] + high
    adc  r26, r15               ; r[52] + carry
    mul  r6, r3                 ; A[29]·B[21] → r[50]
    add  r12, r0                ; r[50] + low
    adc  r18, r1                ; r[51] + high
    adc  r26, r15               ; r[52] + carry
    mul  r17, r7                ; A[30]·B[20] → r[50]
    add  r12, r0                ; r[50] + low
    adc  r18, r1                ; r[51] + high
    adc  r26, r15               ; r[52] + carry
    mul  r2, r13                ; A[31]·B[19] → r[50]
    add  r12, r0                ; r[50] + low
    adc  r18, r1                ; r[51] + high
    adc  r26, r15               ; r[52] + carry
    std  Z+50, r12              ; r[50]
    ldd  r12, Z+51              ; r[51]
    ldd  r13, Z+52              ; r[52]
    clr  r24
    add  r18, r12               ; r[51] + r[51]
    adc  r26, r13               ; r[52] + r[52]
    adc  r24, r15               ; r[53] + carry
    ldd  r12, Y+29              ; B[29]
    mul  r8, r12                ; A[22]·B[29] → r[51]
    add  r18, r0                ; r[51] + low
    adc  r26, r1                ; r[52] + high
    adc  r24, r15               ; r[53] + carry
    mul  r22, r9                ; A[23]·B[28] → r[51]
    add  r18, r0                ; r[51] + low
    adc  r26, r1                ; r[52] + high
    adc  r24, r15               ; r[53] + carry
    mul  r25, r23               ; A[24]·B[27] → r[51]
    add  r18, r0                ; r[51] + low
    adc  r26, r1                ; r[52] + high
    adc  r24, r15               ; r[53] + carry
    mul  r14, r21               ; A[25]·B[26] → r[51]
    add  r18, r0                ; r[51] + low
    adc  r26, r1                ; r[52] + high
    adc  r24, r15               ; r[53] + carry
    mul  r4, r11                ; A[26]·B[25] → r[51]
    add  r18, r0                ; r[51] + low
    adc  r26, r1                ; r[52] + high
    adc  r24, r15               ; r[53] + carry
    mul  r16, r5                ; A[27]·B[24] → r[51]
    add  r18, r0                ; r[51] + low
    adc  r26, r1                ; r[52] + high
    adc  r24, r15               ; r[53] + carry
    mul  r10, r20               ; A[28]·B[23] → r[51]
    add  r18, r0                ; r[51] + low
    adc  r26, r1                ; r[52] + high
    adc  r24, r15               ; r[53] + carry
    mul  r6, r19                ; A[29]·B[22] → r[51]
    add  r18, r0                ; r[51] + low
    adc  r26, r1                ; r[52] + high
    adc  r24, r15               ; r[53] + carry
    mul  r17, r3                ; A[30]·B[21] → r[51]
    add  r18, r0                ; r[51] + low
    adc  r26, r1                ; r[52] + high
    adc  r24, r15               ; r[53] + carry
    mul  r2, r7                 ; A[31]·B[20] → r[51]
    add  r18, r0                ; r[51] + low
    adc  r26, r1                ; r[52] + high
    adc  r24, r15               ; r[53] + carry
    std  Z+51, r18              ; r[51]
    ldd  r13, Y+30              ; B[30]
    mul  r8, r13                ; A[22]·B[30] → r[52]
    clr  r27
    add  r26, r0                ; r[52] + low
    adc  r24, r1                ; r[53] + high
    adc  r27, r15               ; r[54] + carry
    mul  r22, r12               ; A[23]·B[29] → r[52]
    add  r26, r0                ; r[52] + low
    adc  r24, r1                ; r[53] + high
    adc  r27, r15               ; r[54] + carry
    mul  r25, r9                ; A[24]·B[28] → r[52]
    add  r26, r0                ; r[52] + low
    adc  r24, r1                ; r[53] + high
    adc  r27, r15               ; r[54] + carry
    mul  r14, r23               ; A[25]·B[27] → r[52]
    add  r26, r0                ; r[52] + low
    adc  r24, r1                ; r[53] + high
    adc  r27, r15               ; r[54] + carry
    mul  r4, r21                ; A[26]·B[26] → r[52]
    add  r26, r0                ; r[52] + low
    adc  r24, r1                ; r[53] + high
    adc  r27, r15               ; r[54] + carry
    mul  r16, r11               ; A[27]·B[25] → r[52]
    add  r26, r0                ; r[52] + low
    adc  r24, r1                ; r[53] + high
    adc  r27, r15               ; r[54] + carry
    mul  r10, r5                ; A[28]·B[24] → r[52]
    add  r26, r0                ; r[52] + low
    adc  r24, r1                ; r[53] + high
    adc  r27, r15               ; r[54] + carry
    mul  r6, r20                ; A[29]·B[23] → r[52]
    add  r26, r0                ; r[52] + low
    adc  r24, r1                ; r[53] + high
    adc  r27, r15               ; r[54] + carry
    mul  r17, r19               ; A[30]·B[22] → r[52]
    add  r26, r0                ; r[52] + low
    adc  r24, r1                ; r[53] + high
    adc  r27, r15               ; r[54] + carry
    mul  r2, r3                 ; A[31]·B[21] → r[52]
    add  r26, r0                ; r[52] + low
    adc  r24, r1                ; r[53] + high
    adc  r27, r15               ; r[54] + carry
    std  Z+52, r26              ; r[52]
    ldd  r7, Z+53               ; r[53]
    add  r24, r7                ; r[53] + r[53]
    adc  r27, r15               ; r[54] + carry
    ldd  r7, Y+31               ; B[31]
    mul  r8, r7                 ; A[22]·B[31] → r[53]
    clr  r8
    add  r24, r0                ; r[53] + low
    adc  r27, r1                ; r[54] + high
    adc  r8, r15                ; r[55] + carry
    mul  r22, r13               ; A[23]·B[30] → r[53]
    add  r24, r0                ; r[53] + low
    adc  r27, r1                ; r[54] + high
    adc  r8, r15                ; r[55] + carry
    mul  r25, r12               ; A[24]·B[29] → r[53]
    add  r24, r0                ; r[53] + low
    adc  r27, r1                ; r[54] + high
    adc  r8, r15                ; r[55] + carry
    mul  r14, r9                ; A[25]·B[28] → r[53]
    add  r24, r0                ; r[53] + low
    adc  r27, r1                ; r[54] + high
    adc  r8, r15                ; r[55] + carry
    mul  r4, r23                ; A[26]·B[27] → r[53]
    add  r24, r0                ; r[53] + low
    adc  r27, r1                ; r[54] + high
    adc  r8, r15                ; r[55] + carry
    mul  r16, r21               ; A[27]·B[26] → r[53]
    add  r24, r0                ; r[53] + low
    adc  r27, r1                ; r[54] + high
    adc  r8, r15                ; r[55] + carry
    mul  r10, r11               ; A[28]·B[25] → r[53]
    add  r24, r0                ; r[53] + low
    adc  r27, r1                ; r[54] + high
    adc  r8, r15                ; r[55] + carry
    mul  r6, r5                 ; A[29]·B[24] → r[53]
    add  r24, r0                ; r[53] + low
    adc  r27, r1                ; r[54] + high
    adc  r8, r15                ; r[55] + carry
    mul  r17, r20               ; A[30]·B[23] → r[53]
    add  r24, r0                ; r[53] + low
    adc  r27, r1                ; r[54] + high
    adc  r8, r15                ; r[55] + carry
    mul  r2, r19                ; A[31]·B[22] → r[53]
    add  r24, r0                ; r[53] + low
    adc  r27, r1                ; r[54] + high
    adc  r8, r15                ; r[55] + carry
    std  Z+53, r24              ; r[53]
    mul  r22, r7                ; A[23]·B[31] → r[54]
    clr  r24
    add  r27, r0                ; r[54] + low
    adc  r8, r1                 ; r[55] + high
    adc  r24, r15               ; r[56] + carry
    mul  r25, r13               ; A[24]·B[30] → r[54]
    add  r27, r0                ; r[54] + low
    adc  r8, r1                 ; r[55] + high
    adc  r24, r15               ; r[56] + carry
    mul  r14, r12               ; A[25]·B[29] → r[54]
    add  r27, r0                ; r[54] + low
    adc  r8, r1                 ; r[55] + high
    adc  r24, r15               ; r[56] + carry
    mul  r4, r9                 ; A[26]·B[28] → r[54]
    add  r27, r0                ; r[54] + low
    adc  r8, r1                 ; r[55] + high
    adc  r24, r15               ; r[56] + carry
    mul  r16, r23               ; A[27]·B[27] → r[54]
    add  r27, r0                ; r[54] + low
    adc  r8, r1                 ; r[55] + high
    adc  r24, r15               ; r[56] + carry
    mul  r10, r21               ; A[28]·B[26] → r[54]
    add  r27, r0                ; r[54] + low
    adc  r8, r1                 ; r[55] + high
    adc  r24, r15               ; r[56] + carry
    mul  r6, r11                ; A[29]·B[25] → r[54]
    add  r27, r0                ; r[54] + low
    adc  r8, r1                 ; r[55] + high
    adc  r24, r15               ; r[56] + carry
    mul  r17, r5                ; A[30]·B[24] → r[54]
    add  r27, r0                ; r[54] + low
    adc  r8, r1                 ; r[55] + high
    adc  r24, r15               ; r[56] + carry
    mul  r2, r20                ; A[31]·B[23] → r[54]
    add  r27, r0                ; r[54] + low
    adc  r8, r1                 ; r[55] + high
    adc  r24, r15               ; r[56] + carry
    std  Z+54, r27              ; r[54]
    mul  r25, r7                ; A[24]·B[31] → r[55]
    clr  r22
    add  r8, r0                 ; r[55] + low
    adc  r24, r1                ; r[56] + high
    adc  r22, r15               ; r[57] + carry
    mul  r14, r13               ; A[25]·B[30] → r[55]
    add  r8, r0                 ; r[55] + low
    adc  r24, r1                ; r[56] + high
    adc  r22, r15               ; r[57] + carry
    mul  r4, r12                ; A[26]·B[29] → r[55]
    add  r8, r0                 ; r[55] + low
    adc  r24, r1                ; r[56] + high
    adc  r22, r15               ; r[57] + carry
    mul  r16, r9                ; A[27]·B[28] → r[55]
    add  r8, r0                 ; r[55] + low
    adc  r24, r1                ; r[56] + high
    adc  r22, r15               ; r[57] + carry
    mul  r10, r23               ; A[28]·B[27] → r[55]
    add  r8, r0                 ; r[55] + low
    adc  r24, r1                ; r[56] + high
    adc  r22, r15               ; r[57] + carry
    mul  r6, r21                ; A[29]·B[26] → r[55]
    add  r8, r0                 ; r[55] + low
    adc  r24, r1                ; r[56] + high
    adc  r22, r15               ; r[57] + carry
    mul  r17, r11               ; A[30]·B[25] → r[55]
    add  r8, r0                 ; r[55] + low
    adc  r24, r1                ; r[56] + high
    adc  r22, r15               ; r[57] + carry
    mul  r2, r5                 ; A[31]·B[24] → r[55]
    add  r8, r0                 ; r[55] + low
    adc  r24, r1                ; r[56] + high
    adc  r22, r15               ; r[57] + carry
    std  Z+55, r8               ; r[55]
    mul  r14, r7                ; A[25]·B[31] → r[56]
    clr  r18
    add  r24, r0                ; r[56] + low
    adc  r22, r1                ; r[57] + high
    adc  r18, r15               ; r[58] + carry
    mul  r4, r13                ; A[26]·B[30] → r[56]
    add  r24, r0                ; r[56] + low
    adc  r22, r1                ; r[57] + high
    adc  r18, r15               ; r[58] + carry
    mul  r16, r12               ; A[27]·B[29] → r[56]
    add  r24, r0                ; r[56] + low
    adc  r22, r1                ; r[57] + high
    adc  r18, r15               ; r[58] + carry
    mul  r10, r9                ; A[28]·B[28] → r[56]
    add  r24, r0                ; r[56] + low
    adc  r22, r1                ; r[57] + high
    adc  r18, r15               ; r[58] + carry
    mul  r6, r23                ; A[29]·B[27] → r[56]
    add  r24, r0                ; r[56] + low
    adc  r22, r1                ; r[57] + high
    adc  r18, r15               ; r[58] + carry
    mul  r17, r21               ; A[30]·B[26] → r[56]
    add  r24, r0                ; r[56] + low
    adc  r22, r1                ; r[57] + high
    adc  r18, r15               ; r[58] + carry
    mul  r2, r11                ; A[31]·B[25] → r[56]
    add  r24, r0                ; r[56] + low
    adc  r22, r1                ; r[57] + high
    adc  r18, r15               ; r[58] + carry
    std  Z+56, r24              ; r[56]
    mul  r4, r7                 ; A[26]·B[31] → r[57]
    clr  r11
    add  r22, r0                ; r[57] + low
    adc  r18, r1                ; r[58] + high
    adc  r11, r15               ; r[59] + carry
    mul  r16, r13               ; A[27]·B[30] → r[57]
    add  r22, r0                ; r[57] + low
    adc  r18, r1                ; r[58] + high
    adc  r11, r15               ; r[59] + carry
    mul  r10, r12               ; A[28]·B[29] → r[57]
    add  r22, r0                ; r[57] + low
    adc  r18, r1                ; r[58] + high
    adc  r11, r15               ; r[59] + carry
    mul  r6, r9                 ; A[29]·B[28] → r[57]
    add  r22, r0                ; r[57] + low
    adc  r18, r1                ; r[58] + high
    adc  r11, r15               ; r[59] + carry
    mul  r17, r23               ; A[30]·B[27] → r[57]
    add  r22, r0                ; r[57] + low
    adc  r18, r1                ; r[58] + high
    adc  r11, r15               ; r[59] + carry
    mul  r2, r21                ; A[31]·B[26] → r[57]
    add  r22, r0                ; r[57] + low
    adc  r18, r1                ; r[58] + high
    adc  r11, r15               ; r[59] + carry
    std  Z+57, r22              ; r[57]
    mul  r16, r7                ; A[27]·B[31] → r[58]
    clr  r26
    add  r18, r0                ; r[58] + low
    adc  r11, r1                ; r[59] + high
    adc  r26, r15               ; r[60] + carry
    mul  r10, r13               ; A[28]·B[30] → r[58]
    add  r18, r0                ; r[58] + low
    adc  r11, r1                ; r[59] + high
    adc  r26, r15               ; r[60] + carry
    mul  r6, r12                ; A[29]·B[29] → r[58]
    add  r18, r0                ; r[58] + low
    adc  r11, r1                ; r[59] + high
    adc  r26, r15               ; r[60] + carry
    mul  r17, r9                ; A[30]·B[28] → r[58]
    add  r18, r0                ; r[58] + low
    adc  r11, r1                ; r[59] + high
    adc  r26, r15               ; r[60] + carry
    mul  r2, r23                ; A[31]·B[27] → r[58]
    add  r18, r0                ; r[58] + low
    adc  r11, r1                ; r[59] + high
    adc  r26, r15               ; r[60] + carry
    std  Z+58, r18              ; r[58]
    mul  r10, r7                ; A[28]·B[31] → r[59]
    clr  r27
    add  r11, r0                ; r[59] + low
    adc  r26, r1                ; r[60] + high
    adc  r27, r15               ; r[61] + carry
    mul  r6, r13                ; A[29]·B[30] → r[59]
    add  r11, r0                ; r[59] + low
    adc  r26, r1                ; r[60] + high
    adc  r27, r15               ; r[61] + carry
    mul  r17, r12               ; A[30]·B[29] → r[59]
    add  r11, r0                ; r[59] + low
    adc  r26, r1                ; r[60] + high
    adc  r27, r15               ; r[61] + carry
    mul  r2, r9                 ; A[31]·B[28] → r[59]
    add  r11, r0                ; r[59] + low
    adc  r26, r1                ; r[60] + high
    adc  r27, r15               ; r[61] + carry
    std  Z+59, r11              ; r[59]
    mul  r6, r7                 ; A[29]·B[31] → r[60]
    clr  r6
    add  r26, r0                ; r[60] + low
    adc  r27, r1                ; r[61] + high
    adc  r6, r15                ; r[62] + carry
    mul  r17, r13               ; A[30]·B[30] → r[60]
    add  r26, r0                ; r[60] + low
    adc  r27, r1                ; r[61] + high
    adc  r6, r15                ; r[62] + carry
    mul  r2, r12                ; A[31]·B[29] → r[60]
    add  r26, r0                ; r[60] + low
    adc  r27, r1                ; r[61] + high
    adc  r6, r15                ; r[62] + carry
    std  Z+60, r26              ; r[60]
    mul  r17, r7                ; A[30]·B[31] → r[61]
    clr  r4
    add  r27, r0                ; r[61] + low
    adc  r6, r1                 ; r[62] + high
    adc  r4, r15                ; r[63] + carry
    mul  r2, r13                ; A[31]·B[30] → r[61]
    add  r27, r0                ; r[61] + low
    adc  r6, r1                 ; r[62] + high
    adc  r4, r15                ; r[63] + carry
    std  Z+61, r27              ; r[61]
    mul  r2, r7                 ; A[31]·B[31] → r[62]
    add  r6, r0                 ; r[62] + low
    adc  r4, r1                 ; r[63] + high
    std  Z+62, r6               ; r[62]
    std  Z+63, r4               ; r[63]
mp256_mul_coc.leave:            ; restore the caller’s registers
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
    .size mp256_mul_coc, . - mp256_mul_coc
