; mp192_mul_operand_caching: r = A·B, with e = 11.
; A and B are 24 bytes at r23:r22 and r21:r20, and r is 48 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 3
    .section .text.mp192_mul_operand_caching, "ax", @progbits
    .global mp192_mul_operand_caching
    .type mp192_mul_operand_caching, @function
mp192_mul_operand_caching:
mp192_mul_operand_caching.enter: ; save the caller’s registers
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
mp192_mul_operand_caching.row0: ; A[22..23]·B[0..1]
    ldd  r14, Z+22              ; A[22]
    ldd  r11, Z+23              ; A[23]
    ldd  r18, Y+0               ; B[0]
    mul  r14, r18               ; A[22]·B[0] → r[22]
    movw r26, r0                ; park it
    mov  r3, r30                ; pointer to A
    mov  r4, r31
    movw r30, r24               ; pointer to r
    std  Z+22, r26              ; r[22]
    ldd  r20, Y+1               ; B[1]
    mul  r14, r20               ; A[22]·B[1] → r[23]
    clr  r2
    add  r27, r0                ; r[23] + low
    adc  r2, r1                 ; r[24] + high
    mul  r11, r18               ; A[23]·B[0] → r[23]
    clr  r26
    add  r27, r0                ; r[23] + low
    adc  r2, r1                 ; r[24] + high
    clr  r21                    ; zero
    adc  r26, r21               ; r[25] + carry
    std  Z+23, r27              ; r[23]
    mul  r11, r20               ; A[23]·B[1] → r[24]
    add  r2, r0                 ; r[24] + low
    adc  r26, r1                ; r[25] + high
    std  Z+24, r2               ; r[24]
    std  Z+25, r26              ; r[25]
mp192_mul_operand_caching.row1: ; A[11..23]·B[0..12], less the rows before
    mov  r8, r30                ; pointer to r
    mov  r12, r31
    mov  r30, r3                ; pointer to A
    mov  r31, r4
    ldd  r15, Z+11              ; A[11]
    ldd  r17, Z+12              ; A[12]
    ldd  r26, Z+13              ; A[13]
    ldd  r14, Z+14              ; A[14]
    ldd  r27, Z+15              ; A[15]
    ldd  r20, Z+16              ; A[16]
    ldd  r25, Z+17              ; A[17]
    ldd  r10, Z+18              ; A[18]
    ldd  r11, Z+19              ; A[19]
    ldd  r16, Z+20              ; A[20]
    ldd  r7, Z+21               ; A[21]
    ldd  r2, Y+0                ; B[0]
    mul  r15, r2                ; A[11]·B[0] → r[11]
    movw r4, r0                 ; park it
    mov  r30, r8                ; pointer to r
    mov  r31, r12
    std  Z+11, r4               ; r[11]
    ldd  r8, Y+1                ; B[1]
    mul  r15, r8                ; A[11]·B[1] → r[12]
    clr  r22
    add  r5, r0                 ; r[12] + low
    adc  r22, r1                ; r[13] + high
    mul  r17, r2                ; A[12]·B[0] → r[12]
    clr  r6
    add  r5, r0                 ; r[12] + low
    adc  r22, r1                ; r[13] + high
    adc  r6, r21                ; r[14] + carry
    std  Z+12, r5               ; r[12]
    ldd  r5, Y+2                ; B[2]
    mul  r15, r5                ; A[11]·B[2] → r[13]
    add  r22, r0                ; r[13] + low
    adc  r6, r1                 ; r[14] + high
    mul  r17, r8                ; A[12]·B[1] → r[13]
    clr  r23
    add  r22, r0                ; r[13] + low
    adc  r6, r1                 ; r[14] + high
    adc  r23, r21               ; r[15] + carry
    mul  r26, r2                ; A[13]·B[0] → r[13]
    add  r22, r0                ; r[13] + low
    adc  r6, r1                 ; r[14] + high
    adc  r23, r21               ; r[15] + carry
    std  Z+13, r22              ; r[13]
    ldd  r22, Y+3               ; B[3]
    mul  r15, r22               ; A[11]·B[3] → r[14]
    clr  r4
    add  r6, r0                 ; r[14] + low
    adc  r23, r1                ; r[15] + high
    adc  r4, r21                ; r[16] + carry
    mul  r17, r5                ; A[12]·B[2] → r[14]
    add  r6, r0                 ; r[14] + low
    adc  r23, r1                ; r[15] + high
    adc  r4, r21                ; r[16] + carry
    mul  r26, r8                ; A[13]·B[1] → r[14]
    add  r6, r0                 ; r[14] + low
    adc  r23, r1                ; r[15] + high
    adc  r4, r21                ; r[16] + carry
    mul  r14, r2                ; A[14]·B[0] → r[14]
    add  r6, r0                 ; r[14] + low
    adc  r23, r1                ; r[15] + high
    adc  r4, r21                ; r[16] + carry
    std  Z+14, r6               ; r[14]
    ldd  r18, Y+4               ; B[4]
    mul  r15, r18               ; A[11]·B[4] → r[15]
    clr  r3
    add  r23, r0                ; r[15] + low
    adc  r4, r1                 ; r[16] + high
    adc  r3, r21                ; r[17] + carry
    mul  r17, r22               ; A[12]·B[3] → r[15]
    add  r23, r0                ; r[15] + low
    adc  r4, r1                 ; r[16] + high
    adc  r3, r21                ; r[17] + carry
    mul  r26, r5                ; A[13]·B[2] → r[15]
    add  r23, r0                ; r[15] + low
    adc  r4, r1                 ; r[16] + high
    adc  r3, r21                ; r[17] + carry
    mul  r14, r8                ; A[14]·B[1] → r[15]
    add  r23, r0                ; r[15] + low
    adc  r4, r1                 ; r[16] + high
    adc  r3, r21                ; r[17] + carry
    mul  r27, r2                ; A[15]·B[0] → r[15]
    add  r23, r0                ; r[15] + low
    adc  r4, r1                 ; r[16] + high
    adc  r3, r21                ; r[17] + carry
    std  Z+15, r23              ; r[15]
    ldd  r23, Y+5               ; B[5]
    mul  r15, r23               ; A[11]·B[5] → r[16]
    clr  r12
    add  r4, r0                 ; r[16] + low
    adc  r3, r1                 ; r[17] + high
    adc  r12, r21               ; r[18] + carry
    mul  r17, r18               ; A[12]·B[4] → r[16]
    add  r4, r0                 ; r[16] + low
    adc  r3, r1                 ; r[17] + high
    adc  r12, r21               ; r[18] + carry
    mul  r26, r22               ; A[13]·B[3] → r[16]
    add  r4, r0                 ; r[16] + low
    adc  r3, r1                 ; r[17] + high
    adc  r12, r21               ; r[18] + carry
    mul  r14, r5                ; A[14]·B[2] → r[16]
    add  r4, r0                 ; r[16] + low
    adc  r3, r1                 ; r[17] + high
    adc  r12, r21               ; r[18] + carry
    mul  r27, r8                ; A[15]·B[1] → r[16]
    add  r4, r0                 ; r[16] + low
    adc  r3, r1                 ; r[17] + high
    adc  r12, r21               ; r[18] + carry
    mul  r20, r2                ; A[16]·B[0] → r[16]
    add  r4, r0                 ; r[16] + low
    adc  r3, r1                 ; r[17] + high
    adc  r12, r21               ; r[18] + carry
    std  Z+16, r4               ; r[16]
    ldd  r4, Y+6                ; B[6]
    mul  r15, r4                ; A[11]·B[6] → r[17]
    clr  r19
    add  r3, r0                 ; r[17] + low
    adc  r12, r1                ; r[18] + high
    adc  r19, r21               ; r[19] + carry
    mul  r17, r23               ; A[12]·B[5] → r[17]
    add  r3, r0                 ; r[17] + low
    adc  r12, r1                ; r[18] + high
    adc  r19, r21               ; r[19] + carry
    mul  r26, r18               ; A[13]·B[4] → r[17]
    add  r3, r0                 ; r[17] + low
    adc  r12, r1                ; r[18] + high
    adc  r19, r21               ; r[19] + carry
    mul  r14, r22               ; A[14]·B[3] → r[17]
    add  r3, r0                 ; r[17] + low
    adc  r12, r1                ; r[18] + high
    adc  r19, r21               ; r[19] + carry
    mul  r27, r5                ; A[15]·B[2] → r[17]
    add  r3, r0                 ; r[17] + low
    adc  r12, r1                ; r[18] + high
    adc  r19, r21               ; r[19] + carry
    mul  r20, r8                ; A[16]·B[1] → r[17]
    add  r3, r0                 ; r[17] + low
    adc  r12, r1                ; r[18] + high
    adc  r19, r21               ; r[19] + carry
    mul  r25, r2                ; A[17]·B[0] → r[17]
    add  r3, r0                 ; r[17] + low
    adc  r12, r1                ; r[18] + high
    adc  r19, r21               ; r[19] + carry
    std  Z+17, r3               ; r[17]
    ldd  r3, Y+7                ; B[7]
    mul  r15, r3                ; A[11]·B[7] → r[18]
    clr  r24
    add  r12, r0                ; r[18] + low
    adc  r19, r1                ; r[19] + high
    adc  r24, r21               ; r[20] + carry
    mul  r17, r4                ; A[12]·B[6] → r[18]
    add  r12, r0                ; r[18] + low
    adc  r19, r1                ; r[19] + high
    adc  r24, r21               ; r[20] + carry
    mul  r26, r23               ; A[13]·B[5] → r[18]
    add  r12, r0                ; r[18] + low
    adc  r19, r1                ; r[19] + high
    adc  r24, r21               ; r[20] + carry
    mul  r14, r18               ; A[14]·B[4] → r[18]
    add  r12, r0                ; r[18] + low
    adc  r19, r1                ; r[19] + high
    adc  r24, r21               ; r[20] + carry
    mul  r27, r22               ; A[15]·B[3] → r[18]
    add  r12, r0                ; r[18] + low
    adc  r19, r1                ; r[19] + high
    adc  r24, r21               ; r[20] + carry
    mul  r20, r5                ; A[16]·B[2] → r[18]
    add  r12, r0                ; r[18] + low
    adc  r19, r1                ; r[19] + high
    adc  r24, r21               ; r[20] + carry
    mul  r25, r8                ; A[17]·B[1] → r[18]
    add  r12, r0                ; r[18] + low
    adc  r19, r1                ; r[19] + high
    adc  r24, r21               ; r[20] + carry
    mul  r10, r2                ; A[18]·B[0] → r[18]
    add  r12, r0                ; r[18] + low
    adc  r19, r1                ; r[19] + high
    adc  r24, r21               ; r[20] + carry
    std  Z+18, r12              ; r[18]
    ldd  r12, Y+8               ; B[8]
    mul  r15, r12               ; A[11]·B[8] → r[19]
    clr  r9
    add  r19, r0                ; r[19] + low
    adc  r24, r1                ; r[20] + high
    adc  r9, r21                ; r[21] + carry
    mul  r17, r3                ; A[12]·B[7] → r[19]
    add  r19, r0                ; r[19] + low
    adc  r24, r1                ; r[20] + high
    adc  r9, r21                ; r[21] + carry
    mul  r26, r4                ; A[13]·B[6] → r[19]
    add  r19, r0                ; r[19] + low
    adc  r24, r1                ; r[20] + high
    adc  r9, r21                ; r[21] + carry
    mul  r14, r23               ; A[14]·B[5] → r[19]
    add  r19, r0                ; r[19] + low
    adc  r24, r1                ; r[20] + high
    adc  r9, r21                ; r[21] + carry
    mul  r27, r18               ; A[15]·B[4] → r[19]
    add  r19, r0                ; r[19] + low
    adc  r24, r1                ; r[20] + high
    adc  r9, r21                ; r[21] + carry
    mul  r20, r22               ; A[16]·B[3] → r[19]
    add  r19, r0                ; r[19] + low
    adc  r24, r1                ; r[20] + high
    adc  r9, r21                ; r[21] + carry
    mul  r25, r5                ; A[17]·B[2] → r[19]
    add  r19, r0                ; r[19] + low
    adc  r24, r1                ; r[20] + high
    adc  r9, r21                ; r[21] + carry
    mul  r10, r8                ; A[18]·B[1] → r[19]
    add  r19, r0                ; r[19] + low
    adc  r24, r1                ; r[20] + high
    adc  r9, r21                ; r[21] + carry
    mul  r11, r2                ; A[19]·B[0] → r[19]
    add  r19, r0                ; r[19] + low
    adc  r24, r1                ; r[20] + high
    adc  r9, r21                ; r[21] + carry
    std  Z+19, r19              ; r[19]
    ldd  r19, Y+9               ; B[9]
    mul  r15, r19               ; A[11]·B[9] → r[20]
    clr  r13
    add  r24, r0                ; r[20] + low
    adc  r9, r1                 ; r[21] + high
    adc  r13, r21               ; r[22] + carry
    mul  r17, r12               ; A[12]·B[8] → r[20]
    add  r24, r0                ; r[20] + low
    adc  r9, r1                 ; r[21] + high
    adc  r13, r21               ; r[22] + carry
    mul  r26, r3                ; A[13]·B[7] → r[20]
    add  r24, r0                ; r[20] + low
    adc  r9, r1                 ; r[21] + high
    adc  r13, r21               ; r[22] + carry
    mul  r14, r4                ; A[14]·B[6] → r[20]
    add  r24, r0                ; r[20] + low
    adc  r9, r1                 ; r[21] + high
    adc  r13, r21               ; r[22] + carry
    mul  r27, r23               ; A[15]·B[5] → r[20]
    add  r24, r0                ; r[20] + low
    adc  r9, r1                 ; r[21] + high
    adc  r13, r21               ; r[22] + carry
    mul  r20, r18               ; A[16]·B[4] → r[20]
    add  r24, r0                ; r[20] + low
    adc  r9, r1                 ; r[21] + high
    adc  r13, r21               ; r[22] + carry
    mul  r25, r22               ; A[17]·B[3] → r[20]
    add  r24, r0                ; r[20] + low
    adc  r9, r1                 ; r[21] + high
    adc  r13, r21               ; r[22] + carry
    mul  r10, r5                ; A[18]·B[2] → r[20]
    add  r24, r0                ; r[20] + low
    adc  r9, r1                 ; r[21] + high
    adc  r13, r21               ; r[22] + carry
    mul  r11, r8                ; A[19]·B[1] → r[20]
    add  r24, r0                ; r[20] + low
    adc  r9, r1                 ; r[21] + high
    adc  r13, r21               ; r[22] + carry
    mul  r16, r2                ; A[20]·B[0] → r[20]
    add  r24, r0                ; r[20] + low
    adc  r9, r1                 ; r[21] + high
    adc  r13, r21               ; r[22] + carry
    std  Z+20, r24              ; r[20]
    ldd  r6, Y+10               ; B[10]
    mul  r15, r6                ; A[11]·B[10] → r[21]
    clr  r24
    add  r9, r0                 ; r[21] + low
    adc  r13, r1                ; r[22] + high
    adc  r24, r21               ; r[23] + carry
    mul  r17, r19               ; A[12]·B[9] → r[21]
    add  r9, r0                 ; r[21] + low
    adc  r13, r1                ; r[22] + high
    adc  r24, r21               ; r[23] + carry
    mul  r26, r12               ; A[13]·B[8] → r[21]
    add  r9, r0                 ; r[21] + low
    adc  r13, r1                ; r[22] + high
    adc  r24, r21               ; r[23] + carry
    mul  r14, r3                ; A[14]·B[7] → r[21]
    add  r9, r0                 ; r[21] + low
    adc  r13, r1                ; r[22] + high
    adc  r24, r21               ; r[23] + carry
    mul  r27, r4                ; A[15]·B[6] → r[21]
    add  r9, r0                 ; r[21] + low
    adc  r13, r1                ; r[22] + high
    adc  r24, r21               ; r[23] + carry
    mul  r20, r23               ; A[16]·B[5] → r[21]
    add  r9, r0                 ; r[21] + low
    adc  r13, r1                ; r[22] + high
    adc  r24, r21               ; r[23] + carry
    mul  r25, r18               ; A[17]·B[4] → r[21]
    add  r9, r0                 ; r[21] + low
    adc  r13, r1                ; r[22] + high
    adc  r24, r21               ; r[23] + carry
    mul  r10, r22               ; A[18]·B[3] → r[21]
    add  r9, r0                 ; r[21] + low
    adc  r13, r1                ; r[22] + high
    adc  r24, r21               ; r[23] + carry
    mul  r11, r5                ; A[19]·B[2] → r[21]
    add  r9, r0                 ; r[21] + low
    adc  r13, r1                ; r[22] + high
    adc  r24, r21               ; r[23] + carry
    mul  r16, r8                ; A[20]·B[1] → r[21]
    add  r9, r0                 ; r[21] + low
    adc  r13, r1                ; r[22] + high
    adc  r24, r21               ; r[23] + carry
    mul  r7, r2                 ; A[21]·B[0] → r[21]
    add  r9, r0                 ; r[21] + low
    adc  r13, r1                ; r[22] + high
    adc  r24, r21               ; r[23] + carry
    std  Z+21, r9               ; r[21]
    ldd  r2, Z+22               ; r[22]
    add  r13, r2                ; r[22] + r[22]
    adc  r24, r21               ; r[23] + carry
    ldd  r2, Y+11               ; B[11]
    mul  r15, r2                ; A[11]·B[11] → r[22]
    clr  r9
    add  r13, r0                ; r[22] + low
    adc  r24, r1                ; r[23] + high
    adc  r9, r21                ; r[24] + carry
    mul  r17, r6                ; A[12]·B[10] → r[22]
    add  r13, r0                ; r[22] + low
    adc  r24, r1                ; r[23] + high
    adc  r9, r21                ; r[24] + carry
    mul  r26, r19               ; A[13]·B[9] → r[22]
    add  r13, r0                ; r[22] + low
    adc  r24, r1                ; r[23] + high
    adc  r9, r21                ; r[24] + carry
    mul  r14, r12               ; A[14]·B[8] → r[22]
    add  r13, r0                ; r[22] + low
    adc  r24, r1                ; r[23] + high
    adc  r9, r21                ; r[24] + carry
    mul  r27, r3                ; A[15]·B[7] → r[22]
    add  r13, r0                ; r[22] + low
    adc  r24, r1                ; r[23] + high
    adc  r9, r21                ; r[24] + carry
    mul  r20, r4                ; A[16]·B[6] → r[22]
    add  r13, r0                ; r[22] + low
    adc  r24, r1                ; r[23] + high
    adc  r9, r21                ; r[24] + carry
    mul  r25, r23               ; A[17]·B[5] → r[22]
    add  r13, r0                ; r[22] + low
    adc  r24, r1                ; r[23] + high
    adc  r9, r21                ; r[24] + carry
    mul  r10, r18               ; A[18]·B[4] → r[22]
    add  r13, r0                ; r[22] + low
    adc  r24, r1                ; r[23] + high
    adc  r9, r21                ; r[24] + carry
    mul  r11, r22               ; A[19]·B[3] → r[22]
    add  r13, r0                ; r[22] + low
    adc  r24, r1                ; r[23] + high
    adc  r9, r21                ; r[24] + carry
    mul  r16, r5                ; A[20]·B[2] → r[22]
    add  r13, r0                ; r[22] + low
    adc  r24, r1                ; r[23] + high
    adc  r9, r21                ; r[24] + carry
    mul  r7, r8                 ; A[21]·B[1] → r[22]
    add  r13, r0                ; r[22] + low
    adc  r24, r1                ; r[23] + high
    adc  r9, r21                ; r[24] + carry
    std  Z+22, r13              ; r[22]
    ldd  r8, Z+23               ; r[23]
    add  r24, r8                ; r[23] + r[23]
    adc  r9, r21                ; r[24] + carry
    ldd  r8, Y+12               ; B[12]
    mul  r15, r8                ; A[11]·B[12] → r[23]
    clr  r13
    add  r24, r0                ; r[23] + low
    adc  r9, r1                 ; r[24] + high
    adc  r13, r21               ; r[25] + carry
    mul  r17, r2                ; A[12]·B[11] → r[23]
    add  r24, r0                ; r[23] + low
    adc  r9, r1                 ; r[24] + high
    adc  r13, r21               ; r[25] + carry
    mul  r26, r6                ; A[13]·B[10] → r[23]
    add  r24, r0                ; r[23] + low
    adc  r9, r1                 ; r[24] + high
    adc  r13, r21               ; r[25] + carry
    mul  r14, r19               ; A[14]·B[9] → r[23]
    add  r24, r0                ; r[23] + low
    adc  r9, r1                 ; r[24] + high
    adc  r13, r21               ; r[25] + carry
    mul  r27, r12               ; A[15]·B[8] → r[23]
    add  r24, r0                ; r[23] + low
    adc  r9, r1                 ; r[24] + high
    adc  r13, r21               ; r[25] + carry
    mul  r20, r3                ; A[16]·B[7] → r[23]
    add  r24, r0                ; r[23] + low
    adc  r9, r1                 ; r[24] + high
    adc  r13, r21               ; r[25] + carry
    mul  r25, r4                ; A[17]·B[6] → r[23]
    add  r24, r0                ; r[23] + low
    adc  r9, r1                 ; r[24] + high
    adc  r13, r21               ; r[25] + carry
    mul  r10, r23               ; A[18]·B[5] → r[23]
    add  r24, r0                ; r[23] + low
    adc  r9, r1                 ; r[24] + high
    adc  r13, r21               ; r[25] + carry
    mul  r11, r18               ; A[19]·B[4] → r[23]
    add  r24, r0                ; r[23] + low
    adc  r9, r1                 ; r[24] + high
    adc  r13, r21               ; r[25] + carry
    mul  r16, r22               ; A[20]·B[3] → r[23]
    add  r24, r0                ; r[23] + low
    adc  r9, r1                 ; r[24] + high
    adc  r13, r21               ; r[25] + carry
    mul  r7, r5                 ; A[21]·B[2] → r[23]
    add  r24, r0                ; r[23] + low
    adc  r9, r1                 ; r[24] + high
    adc  r13, r21               ; r[25] + carry
    std  Z+23, r24              ; r[23]
    ldd  r15, Z+24              ; r[24]
    add  r9, r15                ; r[24] + r[24]
    adc  r13, r21               ; r[25] + carry
    mul  r17, r8                ; A[12]·B[12] → r[24]
    clr  r15
    add  r9, r0                 ; r[24] + low
    adc  r13, r1                ; r[25] + high
    adc  r15, r21               ; r[26] + carry
    mul  r26, r2                ; A[13]·B[11] → r[24]
    add  r9, r0                 ; r[24] + low
    adc  r13, r1                ; r[25] + high
    adc  r15, r21               ; r[26] + carry
    mul  r14, r6                ; A[14]·B[10] → r[24]
    add  r9, r0                 ; r[24] + low
    adc  r13, r1                ; r[25] + high
    adc  r15, r21               ; r[26] + carry
    mul  r27, r19               ; A[15]·B[9] → r[24]
    add  r9, r0                 ; r[24] + low
    adc  r13, r1                ; r[25] + high
    adc  r15, r21               ; r[26] + carry
    mul  r20, r12               ; A[16]·B[8] → r[24]
    add  r9, r0                 ; r[24] + low
    adc  r13, r1                ; r[25] + high
    adc  r15, r21               ; r[26] + carry
    mul  r25, r3                ; A[17]·B[7] → r[24]
    add  r9, r0                 ; r[24] + low
    adc  r13, r1                ; r[25] + high
    adc  r15, r21               ; r[26] + carry
    mul  r10, r4                ; A[18]·B[6] → r[24]
    add  r9, r0                 ; r[24] + low
    adc  r13, r1                ; r[25] + high
    adc  r15, r21               ; r[26] + carry
    mul  r11, r23               ; A[19]·B[5] → r[24]
    add  r9, r0                 ; r[24] + low
    adc  r13, r1                ; r[25] + high
    adc  r15, r21               ; r[26] + carry
    mul  r16, r18               ; A[20]·B[4] → r[24]
    add  r9, r0                 ; r[24] + low
    adc  r13, r1                ; r[25] + high
    adc  r15, r21               ; r[26] + carry
    mul  r7, r22                ; A[21]·B[3] → r[24]
    add  r9, r0                 ; r[24] + low
    adc  r13, r1                ; r[25] + high
    adc  r15, r21               ; r[26] + carry
    mov  r24, r29
    lds  r28, scratch.spill+0   ; pointer to A
    lds  r29, scratch.spill+1
    ldd  r17, Y+22              ; A[22]
    mul  r17, r5                ; A[22]·B[2] → r[24]
    add  r9, r0                 ; r[24] + low
    adc  r13, r1                ; r[25] + high
    adc  r15, r21               ; r[26] + carry
    std  Z+24, r9               ; r[24]
    ldd  r9, Z+25               ; r[25]
    add  r13, r9                ; r[25] + r[25]
    adc  r15, r21               ; r[26] + carry
    mul  r26, r8                ; A[13]·B[12] → r[25]
    clr  r26
    add  r13, r0                ; r[25] + low
    adc  r15, r1                ; r[26] + high
    adc  r26, r21               ; r[27] + carry
    mul  r14, r2                ; A[14]·B[11] → r[25]
    add  r13, r0                ; r[25] + low
    adc  r15, r1                ; r[26] + high
    adc  r26, r21               ; r[27] + carry
    mul  r27, r6                ; A[15]·B[10] → r[25]
    add  r13, r0                ; r[25] + low
    adc  r15, r1                ; r[26] + high
    adc  r26, r21               ; r[27] + carry
    mul  r20, r19               ; A[16]·B[9] → r[25]
    add  r13, r0                ; r[25] + low
    adc  r15, r1                ; r[26] + high
    adc  r26, r21               ; r[27] + carry
    mul  r25, r12               ; A[17]·B[8] → r[25]
    add  r13, r0                ; r[25] + low
    adc  r15, r1                ; r[26] + high
    adc  r26, r21               ; r[27] + carry
    mul  r10, r3                ; A[18]·B[7] → r[25]
    add  r13, r0                ; r[25] + low
    adc  r15, r1                ; r[26] + high
    adc  r26, r21               ; r[27] + carry
    mul  r11, r4                ; A[19]·B[6] → r[25]
    add  r13, r0                ; r[25] + low
    adc  r15, r1                ; r[26] + high
    adc  r26, r21               ; r[27] + carry
    mul  r16, r23               ; A[20]·B[5] → r[25]
    add  r13, r0                ; r[25] + low
    adc  r15, r1                ; r[26] + high
    adc  r26, r21               ; r[27] + carry
    mul  r7, r18                ; A[21]·B[4] → r[25]
    add  r13, r0                ; r[25] + low
    adc  r15, r1                ; r[26] + high
    adc  r26, r21               ; r[27] + carry
    mul  r17, r22               ; A[22]·B[3] → r[25]
    add  r13, r0                ; r[25] + low
    adc  r15, r1                ; r[26] + high
    adc  r26, r21               ; r[27] + carry
    ldd  r9, Y+23               ; A[23]
    mul  r9, r5                 ; A[23]·B[2] → r[25]
    add  r13, r0                ; r[25] + low
    adc  r15, r1                ; r[26] + high
    adc  r26, r21               ; r[27] + carry
    std  Z+25, r13              ; r[25]
    mul  r14, r8                ; A[14]·B[12] → r[26]
    clr  r5
    add  r15, r0                ; r[26] + low
    adc  r26, r1                ; r[27] + high
    adc  r5, r21                ; r[28] + carry
    mul  r27, r2                ; A[15]·B[11] → r[26]
    add  r15, r0                ; r[26] + low
    adc  r26, r1                ; r[27] + high
    adc  r5, r21                ; r[28] + carry
    mul  r20, r6                ; A[16]·B[10] → r[26]
    add  r15, r0                ; r[26] + low
    adc  r26, r1                ; r[27] + high
    adc  r5, r21                ; r[28] + carry
    mul  r25, r19               ; A[17]·B[9] → r[26]
    add  r15, r0                ; r[26] + low
    adc  r26, r1                ; r[27] + high
    adc  r5, r21                ; r[28] + carry
    mul  r10, r12               ; A[18]·B[8] → r[26]
    add  r15, r0                ; r[26] + low
    adc  r26, r1                ; r[27] + high
    adc  r5, r21                ; r[28] + carry
    mul  r11, r3                ; A[19]·B[7] → r[26]
    add  r15, r0                ; r[26] + low
    adc  r26, r1                ; r[27] + high
    adc  r5, r21                ; r[28] + carry
    mul  r16, r4                ; A[20]·B[6] → r[26]
    add  r15, r0                ; r[26] + low
    adc  r26, r1                ; r[27] + high
    adc  r5, r21                ; r[28] + carry
    mul  r7, r23                ; A[21]·B[5] → r[26]
    add  r15, r0                ; r[26] + low
    adc  r26, r1                ; r[27] + high
    adc  r5, r21                ; r[28] + carry
    mul  r17, r18               ; A[22]·B[4] → r[26]
    add  r15, r0                ; r[26] + low
    adc  r26, r1                ; r[27] + high
    adc  r5, r21                ; r[28] + carry
    mul  r9, r22                ; A[23]·B[3] → r[26]
    add  r15, r0                ; r[26] + low
    adc  r26, r1                ; r[27] + high
    adc  r5, r21                ; r[28] + carry
    std  Z+26, r15              ; r[26]
    mul  r27, r8                ; A[15]·B[12] → r[27]
    clr  r13
    add  r26, r0                ; r[27] + low
    adc  r5, r1                 ; r[28] + high
    adc  r13, r21               ; r[29] + carry
    mul  r20, r2                ; A[16]·B[11] → r[27]
    add  r26, r0                ; r[27] + low
    adc  r5, r1                 ; r[28] + high
    adc  r13, r21               ; r[29] + carry
    mul  r25, r6                ; A[17]·B[10] → r[27]
    add  r26, r0                ; r[27] + low
    adc  r5, r1                 ; r[28] + high
    adc  r13, r21               ; r[29] + carry
    mul  r10, r19               ; A[18]·B[9] → r[27]
    add  r26, r0                ; r[27] + low
    adc  r5, r1                 ; r[28] + high
    adc  r13, r21               ; r[29] + carry
    mul  r11, r12               ; A[19]·B[8] → r[27]
    add  r26, r0                ; r[27] + low
    adc  r5, r1                 ; r[28] + high
    adc  r13, r21               ; r[29] + carry
    mul  r16, r3                ; A[20]·B[7] → r[27]
    add  r26, r0                ; r[27] + low
    adc  r5, r1                 ; r[28] + high
    adc  r13, r21               ; r[29] + carry
    mul  r7, r4                 ; A[21]·B[6] → r[27]
    add  r26, r0                ; r[27] + low
    adc  r5, r1                 ; r[28] + high
    adc  r13, r21               ; r[29] + carry
    mul  r17, r23               ; A[22]·B[5] → r[27]
    add  r26, r0                ; r[27] + low
    adc  r5, r1                 ; r[28] + high
    adc  r13, r21               ; r[29] + carry
    mul  r9, r18                ; A[23]·B[4] → r[27]
    add  r26, r0                ; r[27] + low
    adc  r5, r1                 ; r[28] + high
    adc  r13, r21               ; r[29] + carry
    std  Z+27, r26              ; r[27]
    mul  r20, r8                ; A[16]·B[12] → r[28]
    clr  r20
    add  r5, r0                 ; r[28] + low
    adc  r13, r1                ; r[29] + high
    adc  r20, r21               ; r[30] + carry
    mul  r25, r2                ; A[17]·B[11] → r[28]
    add  r5, r0                 ; r[28] + low
    adc  r13, r1                ; r[29] + high
    adc  r20, r21               ; r[30] + carry
    mul  r10, r6                ; A[18]·B[10] → r[28]
    add  r5, r0                 ; r[28] + low
    adc  r13, r1                ; r[29] + high
    adc  r20, r21               ; r[30] + carry
    mul  r11, r19               ; A[19]·B[9] → r[28]
    add  r5, r0                 ; r[28] + low
    adc  r13, r1                ; r[29] + high
    adc  r20, r21               ; r[30] + carry
    mul  r16, r12               ; A[20]·B[8] → r[28]
    add  r5, r0                 ; r[28] + low
    adc  r13, r1                ; r[29] + high
    adc  r20, r21               ; r[30] + carry
    mul  r7, r3                 ; A[21]·B[7] → r[28]
    add  r5, r0                 ; r[28] + low
    adc  r13, r1                ; r[29] + high
    adc  r20, r21               ; r[30] + carry
    mul  r17, r4                ; A[22]·B[6] → r[28]
    add  r5, r0                 ; r[28] + low
    adc  r13, r1                ; r[29] + high
    adc  r20, r21               ; r[30] + carry
    mul  r9, r23                ; A[23]·B[5] → r[28]
    add  r5, r0                 ; r[28] + low
    adc  r13, r1                ; r[29] + high
    adc  r20, r21               ; r[30] + carry
    std  Z+28, r5               ; r[28]
    mul  r25, r8                ; A[17]·B[12] → r[29]
    clr  r27
    add  r13, r0                ; r[29] + low
    adc  r20, r1                ; r[30] + high
    adc  r27, r21               ; r[31] + carry
    mul  r10, r2                ; A[18]·B[11] → r[29]
    add  r13, r0                ; r[29] + low
    adc  r20, r1                ; r[30] + high
    adc  r27, r21               ; r[31] + carry
    mul  r11, r6                ; A[19]·B[10] → r[29]
    add  r13, r0                ; r[29] + low
    adc  r20, r1                ; r[30] + high
    adc  r27, r21               ; r[31] + carry
    mul  r16, r19               ; A[20]·B[9] → r[29]
    add  r13, r0                ; r[29] + low
    adc  r20, r1                ; r[30] + high
    adc  r27, r21               ; r[31] + carry
    mul  r7, r12                ; A[21]·B[8] → r[29]
    add  r13, r0                ; r[29] + low
    adc  r20, r1                ; r[30] + high
    adc  r27, r21               ; r[31] + carry
    mul  r17, r3                ; A[22]·B[7] → r[29]
    add  r13, r0                ; r[29] + low
    adc  r20, r1                ; r[30] + high
    adc  r27, r21               ; r[31] + carry
    mul  r9, r4                 ; A[23]·B[6] → r[29]
    add  r13, r0                ; r[29] + low
    adc  r20, r1                ; r[30] + high
    adc  r27, r21               ; r[31] + carry
    std  Z+29, r13              ; r[29]
    mul  r10, r8                ; A[18]·B[12] → r[30]
    clr  r14
    add  r20, r0                ; r[30] + low
    adc  r27, r1                ; r[31] + high
    adc  r14, r21               ; r[32] + carry
    mul  r11, r2                ; A[19]·B[11] → r[30]
    add  r20, r0                ; r[30] + low
    adc  r27, r1                ; r[31] + high
    adc  r14, r21               ; r[32] + carry
    mul  r16, r6                ; A[20]·B[10] → r[30]
    add  r20, r0                ; r[30] + low
    adc  r27, r1                ; r[31] + high
    adc  r14, r21               ; r[32] + carry
    mul  r7, r19                ; A[21]·B[9] → r[30]
    add  r20, r0                ; r[30] + low
    adc  r27, r1                ; r[31] + high
    adc  r14, r21               ; r[32] + carry
    mul  r17, r12               ; A[22]·B[8] → r[30]
    add  r20, r0                ; r[30] + low
    adc  r27, r1                ; r[31] + high
    adc  r14, r21               ; r[32] + carry
    mul  r9, r3                 ; A[23]·B[7] → r[30]
    add  r20, r0                ; r[30] + low
    adc  r27, r1                ; r[31] + high
    adc  r14, r21               ; r[32] + carry
    std  Z+30, r20              ; r[30]
    mul  r11, r8                ; A[19]·B[12] → r[31]
    clr  r20
    add  r27, r0                ; r[31] + low
    adc  r14, r1                ; r[32] + high
    adc  r20, r21               ; r[33] + carry
    mul  r16, r2                ; A[20]·B[11] → r[31]
    add  r27, r0                ; r[31] + low
    adc  r14, r1                ; r[32] + high
    adc  r20, r21               ; r[33] + carry
    mul  r7, r6                 ; A[21]·B[10] → r[31]
    add  r27, r0                ; r[31] + low
    adc  r14, r1                ; r[32] + high
    adc  r20, r21               ; r[33] + carry
    mul  r17, r19               ; A[22]·B[9] → r[31]
    add  r27, r0                ; r[31] + low
    adc  r14, r1                ; r[32] + high
    adc  r20, r21               ; r[33] + carry
    mul  r9, r12                ; A[23]·B[8] → r[31]
    add  r27, r0                ; r[31] + low
    adc  r14, r1                ; r[32] + high
    adc  r20, r21               ; r[33] + carry
    std  Z+31, r27              ; r[31]
    mul  r16, r8                ; A[20]·B[12] → r[32]
    clr  r5
    add  r14, r0                ; r[32] + low
    adc  r20, r1                ; r[33] + high
    adc  r5, r21                ; r[34] + carry
    mul  r7, r2                 ; A[21]·B[11] → r[32]
    add  r14, r0                ; r[32] + low
    adc  r20, r1                ; r[33] + high
    adc  r5, r21                ; r[34] + carry
    mul  r17, r6                ; A[22]·B[10] → r[32]
    add  r14, r0                ; r[32] + low
    adc  r20, r1                ; r[33] + high
    adc  r5, r21                ; r[34] + carry
    mul  r9, r19                ; A[23]·B[9] → r[32]
    add  r14, r0                ; r[32] + low
    adc  r20, r1                ; r[33] + high
    adc  r5, r21                ; r[34] + carry
    std  Z+32, r14              ; r[32]
    mul  r7, r8                 ; A[21]·B[12] → r[33]
    clr  r7
    add  r20, r0                ; r[33] + low
    adc  r5, r1                 ; r[34] + high
    adc  r7, r21                ; r[35] + carry
    mul  r17, r2                ; A[22]·B[11] → r[33]
    add  r20, r0                ; r[33] + low
    adc  r5, r1                 ; r[34] + high
    adc  r7, r21                ; r[35] + carry
    mul  r9, r6                 ; A[23]·B[10] → r[33]
    add  r20, r0                ; r[33] + low
    adc  r5, r1                 ; r[34] + high
    adc  r7, r21                ; r[35] + carry
    std  Z+33, r20              ; r[33]
    mul  r17, r8                ; A[22]·B[12] → r[34]
    clr  r14
    add  r5, r0                 ; r[34] + low
    adc  r7, r1                 ; r[35] + high
    adc  r14, r21               ; r[36] + carry
    mul  r9, r2                 ; A[23]·B[11] → r[34]
    add  r5, r0                 ; r[34] + low
    adc  r7, r1                 ; r[35] + high
    adc  r14, r21               ; r[36] + carry
    std  Z+34, r5               ; r[34]
    mul  r9, r8                 ; A[23]·B[12] → r[35]
    add  r7, r0                 ; r[35] + low
    adc  r14, r1                ; r[36] + high
    std  Z+35, r7               ; r[35]
    std  Z+36, r14              ; r[36]
mp192_mul_operand_caching.row2: ; A[0..23]·B[0..23], less the rows before
    ldd  r2, Y+0                ; A[0]
    ldd  r7, Y+1                ; A[1]
    ldd  r8, Y+2                ; A[2]
    ldd  r11, Y+3               ; A[3]
    ldd  r16, Y+4               ; A[4]
    ldd  r17, Y+5               ; A[5]
    ldd  r10, Y+6               ; A[6]
    ldd  r5, Y+7                ; A[7]
    ldd  r22, Y+8               ; A[8]
    ldd  r23, Y+9               ; A[9]
    ldd  r4, Y+10               ; A[10]
    lds  r28, scratch.spill+2   ; pointer to B
    mov  r29, r24
    ldd  r13, Y+0               ; B[0]
    mul  r2, r13                ; A[0]·B[0] → r[0]
    movw r24, r0                ; park it
    std  Z+0, r24               ; r[0]
    ldd  r6, Y+1                ; B[1]
    mul  r2, r6                 ; A[0]·B[1] → r[1]
    clr  r12
    add  r25, r0                ; r[1] + low
    adc  r12, r1                ; r[2] + high
    mul  r7, r13                ; A[1]·B[0] → r[1]
    clr  r18
    add  r25, r0                ; r[1] + low
    adc  r12, r1                ; r[2] + high
    adc  r18, r21               ; r[3] + carry
    std  Z+1, r25               ; r[1]
    ldd  r9, Y+2                ; B[2]
    mul  r2, r9                 ; A[0]·B[2] → r[2]
    add  r12, r0                ; r[2] + low
    adc  r18, r1                ; r[3] + high
    mul  r7, r6                 ; A[1]·B[1] → r[2]
    clr  r15
    add  r12, r0                ; r[2] + low
    adc  r18, r1                ; r[3] + high
    adc  r15, r21               ; r[4] + carry
    mul  r8, r13                ; A[2]·B[0] → r[2]
    add  r12, r0                ; r[2] + low
    adc  r18, r1                ; r[3] + high
    adc  r15, r21               ; r[4] + carry
    std  Z+2, r12               ; r[2]
    ldd  r12, Y+3               ; B[3]
    mul  r2, r12                ; A[0]·B[3] → r[3]
    clr  r14
    add  r18, r0                ; r[3] + low
    adc  r15, r1                ; r[4] + high
    adc  r14, r21               ; r[5] + carry
    mul  r7, r9                 ; A[1]·B[2] → r[3]
    add  r18, r0                ; r[3] + low
    adc  r15, r1                ; r[4] + high
    adc  r14, r21               ; r[5] + carry
    mul  r8, r6                 ; A[2]·B[1] → r[3]
    add  r18, r0                ; r[3] + low
    adc  r15, r1                ; r[4] + high
    adc  r14, r21               ; r[5] + carry
    mul  r11, r13               ; A[3]·B[0] → r[3]
    add  r18, r0                ; r[3] + low
    adc  r15, r1                ; r[4] + high
    adc  r14, r21               ; r[5] + carry
    std  Z+3, r18               ; r[3]
    ldd  r18, Y+4               ; B[4]
    mul  r2, r18                ; A[0]·B[4] → r[4]
    clr  r19
    add  r15, r0                ; r[4] + low
    adc  r14, r1                ; r[5] + high
    adc  r19, r21               ; r[6] + carry
    mul  r7, r12                ; A[1]·B[3] → r[4]
    add  r15, r0                ; r[4] + low
    adc  r14, r1                ; r[5] + high
    adc  r19, r21               ; r[6] + carry
    mul  r8, r9                 ; A[2]·B[2] → r[4]
    add  r15, r0                ; r[4] + low
    adc  r14, r1                ; r[5] + high
    adc  r19, r21               ; r[6] + carry
    mul  r11, r6                ; A[3]·B[1] → r[4]
    add  r15, r0                ; r[4] + low
    adc  r14, r1                ; r[5] + high
    adc  r19, r21               ; r[6] + carry
    mul  r16, r13               ; A[4]·B[0] → r[4]
    add  r15, r0                ; r[4] + low
    adc  r14, r1                ; r[5] + high
    adc  r19, r21               ; r[6] + carry
    std  Z+4, r15               ; r[4]
    ldd  r15, Y+5               ; B[5]
    mul  r2, r15                ; A[0]·B[5] → r[5]
    clr  r26
    add  r14, r0                ; r[5] + low
    adc  r19, r1                ; r[6] + high
    adc  r26, r21               ; r[7] + carry
    mul  r7, r18                ; A[1]·B[4] → r[5]
    add  r14, r0                ; r[5] + low
    adc  r19, r1                ; r[6] + high
    adc  r26, r21               ; r[7] + carry
    mul  r8, r12                ; A[2]·B[3] → r[5]
    add  r14, r0                ; r[5] + low
    adc  r19, r1                ; r[6] + high
    adc  r26, r21               ; r[7] + carry
    mul  r11, r9                ; A[3]·B[2] → r[5]
    add  r14, r0                ; r[5] + low
    adc  r19, r1                ; r[6] + high
    adc  r26, r21               ; r[7] + carry
    mul  r16, r6                ; A[4]·B[1] → r[5]
    add  r14, r0                ; r[5] + low
    adc  r19, r1                ; r[6] + high
    adc  r26, r21               ; r[7] + carry
    mul  r17, r13               ; A[5]·B[0] → r[5]
    add  r14, r0                ; r[5] + low
    adc  r19, r1                ; r[6] + high
    adc  r26, r21               ; r[7] + carry
    std  Z+5, r14               ; r[5]
    ldd  r14, Y+6               ; B[6]
    mul  r2, r14                ; A[0]·B[6] → r[6]
    clr  r25
    add  r19, r0                ; r[6] + low
    adc  r26, r1                ; r[7] + high
    adc  r25, r21               ; r[8] + carry
    mul  r7, r15                ; A[1]·B[5] → r[6]
    add  r19, r0                ; r[6] + low
    adc  r26, r1                ; r[7] + high
    adc  r25, r21               ; r[8] + carry
    mul  r8, r18                ; A[2]·B[4] → r[6]
    add  r19, r0                ; r[6] + low
    adc  r26, r1                ; r[7] + high
    adc  r25, r21               ; r[8] + carry
    mul  r11, r12               ; A[3]·B[3] → r[6]
    add  r19, r0                ; r[6] + low
    adc  r26, r1                ; r[7] + high
    adc  r25, r21               ; r[8] + carry
    mul  r16, r9                ; A[4]·B[2] → r[6]
    add  r19, r0                ; r[6] + low
    adc  r26, r1                ; r[7] + high
    adc  r25, r21               ; r[8] + carry
    mul  r17, r6                ; A[5]·B[1] → r[6]
    add  r19, r0                ; r[6] + low
    adc  r26, r1                ; r[7] + high
    adc  r25, r21               ; r[8] + carry
    mul  r10, r13               ; A[6]·B[0] → r[6]
    add  r19, r0                ; r[6] + low
    adc  r26, r1                ; r[7] + high
    adc  r25, r21               ; r[8] + carry
    std  Z+6, r19               ; r[6]
    ldd  r19, Y+7               ; B[7]
    mul  r2, r19                ; A[0]·B[7] → r[7]
    clr  r20
    add  r26, r0                ; r[7] + low
    adc  r25, r1                ; r[8] + high
    adc  r20, r21               ; r[9] + carry
    mul  r7, r14                ; A[1]·B[6] → r[7]
    add  r26, r0                ; r[7] + low
    adc  r25, r1                ; r[8] + high
    adc  r20, r21               ; r[9] + carry
    mul  r8, r15                ; A[2]·B[5] → r[7]
    add  r26, r0                ; r[7] + low
    adc  r25, r1                ; r[8] + high
    adc  r20, r21               ; r[9] + carry
    mul  r11, r18               ; A[3]·B[4] → r[7]
    add  r26, r0                ; r[7] + low
    adc  r25, r1                ; r[8] + high
    adc  r20, r21               ; r[9] + carry
    mul  r16, r12               ; A[4]·B[3] → r[7]
    add  r26, r0                ; r[7] + low
    adc  r25, r1                ; r[8] + high
    adc  r20, r21               ; r[9] + carry
    mul  r17, r9                ; A[5]·B[2] → r[7]
    add  r26, r0                ; r[7] + low
    adc  r25, r1                ; r[8] + high
    adc  r20, r21               ; r[9] + carry
    mul  r10, r6                ; A[6]·B[1] → r[7]
    add  r26, r0                ; r[7] + low
    adc  r25, r1                ; r[8] + high
    adc  r20, r21               ; r[9] + carry
    mul  r5, r13                ; A[7]·B[0] → r[7]
    add  r26, r0                ; r[7] + low
    adc  r25, r1                ; r[8] + high
    adc  r20, r21               ; r[9] + carry
    std  Z+7, r26               ; r[7]
    ldd  r26, Y+8               ; B[8]
    mul  r2, r26                ; A[0]·B[8] → r[8]
    clr  r3
    add  r25, r0                ; r[8] + low
    adc  r20, r1                ; r[9] + high
    adc  r3, r21                ; r[10] + carry
    mul  r7, r19                ; A[1]·B[7] → r[8]
    add  r25, r0                ; r[8] + low
    adc  r20, r1                ; r[9] + high
    adc  r3, r21                ; r[10] + carry
    mul  r8, r14                ; A[2]·B[6] → r[8]
    add  r25, r0                ; r[8] + low
    adc  r20, r1                ; r[9] + high
    adc  r3, r21                ; r[10] + carry
    mul  r11, r15               ; A[3]·B[5] → r[8]
    add  r25, r0                ; r[8] + low
    adc  r20, r1                ; r[9] + high
    adc  r3, r21                ; r[10] + carry
    mul  r16, r18               ; A[4]·B[4] → r[8]
    add  r25, r0                ; r[8] + low
    adc  r20, r1                ; r[9] + high
    adc  r3, r21                ; r[10] + carry
    mul  r17, r12               ; A[5]·B[3] → r[8]
    add  r25, r0                ; r[8] + low
    adc  r20, r1                ; r[9] + high
    adc  r3, r21                ; r[10] + carry
    mul  r10, r9                ; A[6]·B[2] → r[8]
    add  r25, r0                ; r[8] + low
    adc  r20, r1                ; r[9] + high
    adc  r3, r21                ; r[10] + carry
    mul  r5, r6                 ; A[7]·B[1] → r[8]
    add  r25, r0                ; r[8] + low
    adc  r20, r1                ; r[9] + high
    adc  r3, r21                ; r[10] + carry
    mul  r22, r13               ; A[8]·B[0] → r[8]
    add  r25, r0                ; r[8] + low
    adc  r20, r1                ; r[9] + high
    adc  r3, r21                ; r[10] + carry
    std  Z+8, r25               ; r[8]
    ldd  r25, Y+9               ; B[9]
    mul  r2, r25                ; A[0]·B[9] → r[9]
    clr  r27
    add  r20, r0                ; r[9] + low
    adc  r3, r1                 ; r[10] + high
    adc  r27, r21               ; r[11] + carry
    mul  r7, r26                ; A[1]·B[8] → r[9]
    add  r20, r0                ; r[9] + low
    adc  r3, r1                 ; r[10] + high
    adc  r27, r21               ; r[11] + carry
    mul  r8, r19                ; A[2]·B[7] → r[9]
    add  r20, r0                ; r[9] + low
    adc  r3, r1                 ; r[10] + high
    adc  r27, r21               ; r[11] + carry
    mul  r11, r14               ; A[3]·B[6] → r[9]
    add  r20, r0                ; r[9] + low
    adc  r3, r1                 ; r[10] + high
    adc  r27, r21               ; r[11] + carry
    mul  r16, r15               ; A[4]·B[5] → r[9]
    add  r20, r0                ; r[9] + low
    adc  r3, r1                 ; r[10] + high
    adc  r27, r21               ; r[11] + carry
    mul  r17, r18               ; A[5]·B[4] → r[9]
    add  r20, r0                ; r[9] + low
    adc  r3, r1                 ; r[10] + high
    adc  r27, r21               ; r[11] + carry
    mul  r10, r12               ; A[6]·B[3] → r[9]
    add  r20, r0                ; r[9] + low
    adc  r3, r1                 ; r[10] + high
    adc  r27, r21               ; r[11] + carry
    mul  r5, r9                 ; A[7]·B[2] → r[9]
    add  r20, r0                ; r[9] + low
    adc  r3, r1                 ; r[10] + high
    adc  r27, r21               ; r[11] + carry
    mul  r22, r6                ; A[8]·B[1] → r[9]
    add  r20, r0                ; r[9] + low
    adc  r3, r1                 ; r[10] + high
    adc  r27, r21               ; r[11] + carry
    mul  r23, r13               ; A[9]·B[0] → r[9]
    add  r20, r0                ; r[9] + low
    adc  r3, r1                 ; r[10] + high
    adc  r27, r21               ; r[11] + carry
    std  Z+9, r20               ; r[9]
    ldd  r20, Y+10              ; B[10]
    mul  r2, r20                ; A[0]·B[10] → r[10]
    clr  r24
    add  r3, r0                 ; r[10] + low
    adc  r27, r1                ; r[11] + high
    adc  r24, r21               ; r[12] + carry
    mul  r7, r25                ; A[1]·B[9] → r[10]
    add  r3, r0                 ; r[10] + low
    adc  r27, r1                ; r[11] + high
    adc  r24, r21               ; r[12] + carry
    mul  r8, r26                ; A[2]·B[8] → r[10]
    add  r3, r0                 ; r[10] + low
    adc  r27, r1                ; r[11] + high
    adc  r24, r21               ; r[12] + carry
    mul  r11, r19               ; A[3]·B[7] → r[10]
    add  r3, r0                 ; r[10] + low
    adc  r27, r1                ; r[11] + high
    adc  r24, r21               ; r[12] + carry
    mul  r16, r14               ; A[4]·B[6] → r[10]
    add  r3, r0                 ; r[10] + low
    adc  r27, r1                ; r[11] + high
    adc  r24, r21               ; r[12] + carry
    mul  r17, r15               ; A[5]·B[5] → r[10]
    add  r3, r0                 ; r[10] + low
    adc  r27, r1                ; r[11] + high
    adc  r24, r21               ; r[12] + carry
    mul  r10, r18               ; A[6]·B[4] → r[10]
    add  r3, r0                 ; r[10] + low
    adc  r27, r1                ; r[11] + high
    adc  r24, r21               ; r[12] + carry
    mul  r5, r12                ; A[7]·B[3] → r[10]
    add  r3, r0                 ; r[10] + low
    adc  r27, r1                ; r[11] + high
    adc  r24, r21               ; r[12] + carry
    mul  r22, r9                ; A[8]·B[2] → r[10]
    add  r3, r0                 ; r[10] + low
    adc  r27, r1                ; r[11] + high
    adc  r24, r21               ; r[12] + carry
    mul  r23, r6                ; A[9]·B[1] → r[10]
    add  r3, r0                 ; r[10] + low
    adc  r27, r1                ; r[11] + high
    adc  r24, r21               ; r[12] + carry
    mul  r4, r13                ; A[10]·B[0] → r[10]
    add  r3, r0                 ; r[10] + low
    adc  r27, r1                ; r[11] + high
    adc  r24, r21               ; r[12] + carry
    std  Z+10, r3               ; r[10]
    ldd  r13, Z+11              ; r[11]
    add  r27, r13               ; r[11] + r[11]
    adc  r24, r21               ; r[12] + carry
    ldd  r13, Y+11              ; B[11]
    mul  r2, r13                ; A[0]·B[11] → r[11]
    clr  r3
    add  r27, r0                ; r[11] + low
    adc  r24, r1                ; r[12] + high
    adc  r3, r21                ; r[13] + carry
    mul  r7, r20                ; A[1]·B[10] → r[11]
    add  r27, r0                ; r[11] + low
    adc  r24, r1                ; r[12] + high
    adc  r3, r21                ; r[13] + carry
    mul  r8, r25                ; A[2]·B[9] → r[11]
    add  r27, r0                ; r[11] + low
    adc  r24, r1                ; r[12] + high
    adc  r3, r21                ; r[13] + carry
    mul  r11, r26               ; A[3]·B[8] → r[11]
    add  r27, r0                ; r[11] + low
    adc  r24, r1                ; r[12] + high
    adc  r3, r21                ; r[13] + carry
    mul  r16, r19               ; A[4]·B[7] → r[11]
    add  r27, r0                ; r[11] + low
    adc  r24, r1                ; r[12] + high
    adc  r3, r21                ; r[13] + carry
    mul  r17, r14               ; A[5]·B[6] → r[11]
    add  r27, r0                ; r[11] + low
    adc  r24, r1                ; r[12] + high
    adc  r3, r21                ; r[13] + carry
    mul  r10, r15               ; A[6]·B[5] → r[11]
    add  r27, r0                ; r[11] + low
    adc  r24, r1                ; r[12] + high
    adc  r3, r21                ; r[13] + carry
    mul  r5, r18                ; A[7]·B[4] → r[11]
    add  r27, r0                ; r[11] + low
    adc  r24, r1                ; r[12] + high
    adc  r3, r21                ; r[13] + carry
    mul  r22, r12               ; A[8]·B[3] → r[11]
    add  r27, r0                ; r[11] + low
    adc  r24, r1                ; r[12] + high
    adc  r3, r21                ; r[13] + carry
    mul  r23, r9                ; A[9]·B[2] → r[11]
    add  r27, r0                ; r[11] + low
    adc  r24, r1                ; r[12] + high
    adc  r3, r21                ; r[13] + carry
    mul  r4, r6                 ; A[10]·B[1] → r[11]
    add  r27, r0                ; r[11] + low
    adc  r24, r1                ; r[12] + high
    adc  r3, r21                ; r[13] + carry
    std  Z+11, r27              ; r[11]
    ldd  r27, Z+12              ; r[12]
    add  r24, r27               ; r[12] + r[12]
    adc  r3, r21                ; r[13] + carry
    ldd  r27, Y+12              ; B[12]
    mul  r2, r27                ; A[0]·B[12] → r[12]
    clr  r6
    add  r24, r0                ; r[12] + low
    adc  r3, r1                 ; r[13] + high
    adc  r6, r21                ; r[14] + carry
    mul  r7, r13                ; A[1]·B[11] → r[12]
    add  r24, r0                ; r[12] + low
    adc  r3, r1                 ; r[13] + high
    adc  r6, r21                ; r[14] + carry
    mul  r8, r20                ; A[2]·B[10] → r[12]
    add  r24, r0                ; r[12] + low
    adc  r3, r1                 ; r[13] + high
    adc  r6, r21                ; r[14] + carry
    mul  r11, r25               ; A[3]·B[9] → r[12]
    add  r24, r0                ; r[12] + low
    adc  r3, r1                 ; r[13] + high
    adc  r6, r21                ; r[14] + carry
    mul  r16, r26               ; A[4]·B[8] → r[12]
    add  r24, r0                ; r[12] + low
    adc  r3, r1                 ; r[13] + high
    adc  r6, r21                ; r[14] + carry
    mul  r17, r19               ; A[5]·B[7] → r[12]
    add  r24, r0                ; r[12] + low
    adc  r3, r1                 ; r[13] + high
    adc  r6, r21                ; r[14] + carry
    mul  r10, r14               ; A[6]·B[6] → r[12]
    add  r24, r0                ; r[12] + low
    adc  r3, r1                 ; r[13] + high
    adc  r6, r21                ; r[14] + carry
    mul  r5, r15                ; A[7]·B[5] → r[12]
    add  r24, r0                ; r[12] + low
    adc  r3, r1                 ; r[13] + high
    adc  r6, r21                ; r[14] + carry
    mul  r22, r18               ; A[8]·B[4] → r[12]
    add  r24, r0                ; r[12] + low
    adc  r3, r1                 ; r[13] + high
    adc  r6, r21                ; r[14] + carry
    mul  r23, r12               ; A[9]·B[3] → r[12]
    add  r24, r0                ; r[12] + low
    adc  r3, r1                 ; r[13] + high
    adc  r6, r21                ; r[14] + carry
    mul  r4, r9                 ; A[10]·B[2] → r[12]
    add  r24, r0                ; r[12] + low
    adc  r3, r1                 ; r[13] + high
    adc  r6, r21                ; r[14] + carry
    std  Z+12, r24              ; r[12]
    ldd  r24, Z+13              ; r[13]
    add  r3, r24                ; r[13] + r[13]
    adc  r6, r21                ; r[14] + carry
    ldd  r24, Y+13              ; B[13]
    mul  r2, r24                ; A[0]·B[13] → r[13]
    clr  r9
    add  r3, r0                 ; r[13] + low
    adc  r6, r1                 ; r[14] + high
    adc  r9, r21                ; r[15] + carry
    mul  r7, r27                ; A[1]·B[12] → r[13]
    add  r3, r0                 ; r[13] + low
    adc  r6, r1                 ; r[14] + high
    adc  r9, r21                ; r[15] + carry
    mul  r8, r13                ; A[2]·B[11] → r[13]
    add  r3, r0                 ; r[13] + low
    adc  r6, r1                 ; r[14] + high
    adc  r9, r21                ; r[15] + carry
    mul  r11, r20               ; A[3]·B[10] → r[13]
    add  r3, r0                 ; r[13] + low
    adc  r6, r1                 ; r[14] + high
    adc  r9, r21                ; r[15] + carry
    mul  r16, r25               ; A[4]·B[9] → r[13]
    add  r3, r0                 ; r[13] + low
    adc  r6, r1                 ; r[14] + high
    adc  r9, r21                ; r[15] + carry
    mul  r17, r26               ; A[5]·B[8] → r[13]
    add  r3, r0                 ; r[13] + low
    adc  r6, r1                 ; r[14] + high
    adc  r9, r21                ; r[15] + carry
    mul  r10, r19               ; A[6]·B[7] → r[13]
    add  r3, r0                 ; r[13] + low
    adc  r6, r1                 ; r[14] + high
    adc  r9, r21                ; r[15] + carry
    mul  r5, r14                ; A[7]·B[6] → r[13]
    add  r3, r0                 ; r[13] + low
    adc  r6, r1                 ; r[14] + high
    adc  r9, r21                ; r[15] + carry
    mul  r22, r15               ; A[8]·B[5] → r[13]
    add  r3, r0                 ; r[13] + low
    adc  r6, r1                 ; r[14] + high
    adc  r9, r21                ; r[15] + carry
    mul  r23, r18               ; A[9]·B[4] → r[13]
    add  r3, r0                 ; r[13] + low
    adc  r6, r1                 ; r[14] + high
    adc  r9, r21                ; r[15] + carry
    mul  r4, r12                ; A[10]·B[3] → r[13]
    add  r3, r0                 ; r[13] + low
    adc  r6, r1                 ; r[14] + high
    adc  r9, r21                ; r[15] + carry
    std  Z+13, r3               ; r[13]
    ldd  r12, Z+14              ; r[14]
    add  r6, r12                ; r[14] + r[14]
    adc  r9, r21                ; r[15] + carry
    ldd  r12, Y+14              ; B[14]
    mul  r2, r12                ; A[0]·B[14] → r[14]
    clr  r3
    add  r6, r0                 ; r[14] + low
    adc  r9, r1                 ; r[15] + high
    adc  r3, r21                ; r[16] + carry
    mul  r7, r24                ; A[1]·B[13] → r[14]
    add  r6, r0                 ; r[14] + low
    adc  r9, r1                 ; r[15] + high
    adc  r3, r21                ; r[16] + carry
    mul  r8, r27                ; A[2]·B[12] → r[14]
    add  r6, r0                 ; r[14] + low
    adc  r9, r1                 ; r[15] + high
    adc  r3, r21                ; r[16] + carry
    mul  r11, r13               ; A[3]·B[11] → r[14]
    add  r6, r0                 ; r[14] + low
    adc  r9, r1                 ; r[15] + high
    adc  r3, r21                ; r[16] + carry
    mul  r16, r20               ; A[4]·B[10] → r[14]
    add  r6, r0                 ; r[14] + low
    adc  r9, r1                 ; r[15] + high
    adc  r3, r21                ; r[16] + carry
    mul  r17, r25               ; A[5]·B[9] → r[14]
    add  r6, r0                 ; r[14] + low
    adc  r9, r1                 ; r[15] + high
    adc  r3, r21                ; r[16] + carry
    mul  r10, r26               ; A[6]·B[8] → r[14]
    add  r6, r0                 ; r[14] + low
    adc  r9, r1                 ; r[15] + high
    adc  r3, r21                ; r[16] + carry
    mul  r5, r19                ; A[7]·B[7] → r[14]
    add  r6, r0                 ; r[14] + low
    adc  r9, r1                 ; r[15] + high
    adc  r3, r21                ; r[16] + carry
    mul  r22, r14               ; A[8]·B[6] → r[14]
    add  r6, r0                 ; r[14] + low
    adc  r9, r1                 ; r[15] + high
    adc  r3, r21                ; r[16] + carry
    mul  r23, r15               ; A[9]·B[5] → r[14]
    add  r6, r0                 ; r[14] + low
    adc  r9, r1                 ; r[15] + high
    adc  r3, r21                ; r[16] + carry
    mul  r4, r18                ; A[10]·B[4] → r[14]
    add  r6, r0                 ; r[14] + low
    adc  r9, r1                 ; r[15] + high
    adc  r3, r21                ; r[16] + carry
    std  Z+14, r6               ; r[14]
    ldd  r6, Z+15               ; r[15]
    add  r9, r6                 ; r[15] + r[15]
    adc  r3, r21                ; r[16] + carry
    ldd  r6, Y+15               ; B[15]
    mul  r2, r6                 ; A[0]·B[15] → r[15]
    clr  r18
    add  r9, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r18, r21               ; r[17] + carry
    mul  r7, r12                ; A[1]·B[14] → r[15]
    add  r9, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r18, r21               ; r[17] + carry
    mul  r8, r24                ; A[2]·B[13] → r[15]
    add  r9, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r18, r21               ; r[17] + carry
    mul  r11, r27               ; A[3]·B[12] → r[15]
    add  r9, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r18, r21               ; r[17] + carry
    mul  r16, r13               ; A[4]·B[11] → r[15]
    add  r9, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r18, r21               ; r[17] + carry
    mul  r17, r20               ; A[5]·B[10] → r[15]
    add  r9, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r18, r21               ; r[17] + carry
    mul  r10, r25               ; A[6]·B[9] → r[15]
    add  r9, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r18, r21               ; r[17] + carry
    mul  r5, r26                ; A[7]·B[8] → r[15]
    add  r9, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r18, r21               ; r[17] + carry
    mul  r22, r19               ; A[8]·B[7] → r[15]
    add  r9, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r18, r21               ; r[17] + carry
    mul  r23, r14               ; A[9]·B[6] → r[15]
    add  r9, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r18, r21               ; r[17] + carry
    mul  r4, r15                ; A[10]·B[5] → r[15]
    add  r9, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r18, r21               ; r[17] + carry
    std  Z+15, r9               ; r[15]
    ldd  r9, Z+16               ; r[16]
    add  r3, r9                 ; r[16] + r[16]
    adc  r18, r21               ; r[17] + carry
    ldd  r9, Y+16               ; B[16]
    mul  r2, r9                 ; A[0]·B[16] → r[16]
    clr  r15
    add  r3, r0                 ; r[16] + low
    adc  r18, r1                ; r[17] + high
    adc  r15, r21               ; r[18] + carry
    mul  r7, r6                 ; A[1]·B[15] → r[16]
    add  r3, r0                 ; r[16] + low
    adc  r18, r1                ; r[17] + high
    adc  r15, r21               ; r[18] + carry
    mul  r8, r12                ; A[2]·B[14] → r[16]
    add  r3, r0                 ; r[16] + low
    adc  r18, r1                ; r[17] + high
    adc  r15, r21               ; r[18] + carry
    mul  r11, r24               ; A[3]·B[13] → r[16]
    add  r3, r0                 ; r[16] + low
    adc  r18, r1                ; r[17] + high
    adc  r15, r21               ; r[18] + carry
    mul  r16, r27               ; A[4]·B[12] → r[16]
    add  r3, r0                 ; r[16] + low
    adc  r18, r1                ; r[17] + high
    adc  r15, r21               ; r[18] + carry
    mul  r17, r13               ; A[5]·B[11] → r[16]
    add  r3, r0                 ; r[16] + low
    adc  r18, r1                ; r[17] + high
    adc  r15, r21               ; r[18] + carry
    mul  r10, r20               ; A[6]·B[10] → r[16]
    add  r3, r0                 ; r[16] + low
    adc  r18, r1                ; r[17] + high
    adc  r15, r21               ; r[18] + carry
    mul  r5, r25                ; A[7]·B[9] → r[16]
    add  r3, r0                 ; r[16] + low
    adc  r18, r1                ; r[17] + high
    adc  r15, r21               ; r[18] + carry
    mul  r22, r26               ; A[8]·B[8] → r[16]
    add  r3, r0                 ; r[16] + low
    adc  r18, r1                ; r[17] + high
    adc  r15, r21               ; r[18] + carry
    mul  r23, r19               ; A[9]·B[7] → r[16]
    add  r3, r0                 ; r[16] + low
    adc  r18, r1                ; r[17] + high
    adc  r15, r21               ; r[18] + carry
    mul  r4, r14                ; A[10]·B[6] → r[16]
    add  r3, r0                 ; r[16] + low
    adc  r18, r1                ; r[17] + high
    adc  r15, r21               ; r[18] + carry
    std  Z+16, r3               ; r[16]
    ldd  r14, Z+17              ; r[17]
    add  r18, r14               ; r[17] + r[17]
    adc  r15, r21               ; r[18] + carry
    ldd  r14, Y+17              ; B[17]
    mul  r2, r14                ; A[0]·B[17] → r[17]
    clr  r3
    add  r18, r0                ; r[17] + low
    adc  r15, r1                ; r[18] + high
    adc  r3, r21                ; r[19] + carry
    mul  r7, r9                 ; A[1]·B[16] → r[17]
    add  r18, r0                ; r[17] + low
    adc  r15, r1                ; r[18] + high
    adc  r3, r21                ; r[19] + carry
    mul  r8, r6                 ; A[2]·B[15] → r[17]
    add  r18, r0                ; r[17] + low
    adc  r15, r1                ; r[18] + high
    adc  r3, r21                ; r[19] + carry
    mul  r11, r12               ; A[3]·B[14] → r[17]
    add  r18, r0                ; r[17] + low
    adc  r15, r1                ; r[18] + high
    adc  r3, r21                ; r[19] + carry
    mul  r16, r24               ; A[4]·B[13] → r[17]
    add  r18, r0                ; r[17] + low
    adc  r15, r1                ; r[18] + high
    adc  r3, r21                ; r[19] + carry
    mul  r17, r27               ; A[5]·B[12] → r[17]
    add  r18, r0                ; r[17] + low
    adc  r15, r1                ; r[18] + high
    adc  r3, r21                ; r[19] + carry
    mul  r10, r13               ; A[6]·B[11] → r[17]
    add  r18, r0                ; r[17] + low
    adc  r15, r1                ; r[18] + high
    adc  r3, r21                ; r[19] + carry
    mul  r5, r20                ; A[7]·B[10] → r[17]
    add  r18, r0                ; r[17] + low
    adc  r15, r1                ; r[18] + high
    adc  r3, r21                ; r[19] + carry
    mul  r22, r25               ; A[8]·B[9] → r[17]
    add  r18, r0                ; r[17] + low
    adc  r15, r1                ; r[18] + high
    adc  r3, r21                ; r[19] + carry
    mul  r23, r26               ; A[9]·B[8] → r[17]
    add  r18, r0                ; r[17] + low
    adc  r15, r1                ; r[18] + high
    adc  r3, r21                ; r[19] + carry
    mul  r4, r19                ; A[10]·B[7] → r[17]
    add  r18, r0                ; r[17] + low
    adc  r15, r1                ; r[18] + high
    adc  r3, r21                ; r[19] + carry
    std  Z+17, r18              ; r[17]
    ldd  r18, Z+18              ; r[18]
    add  r15, r18               ; r[18] + r[18]
    adc  r3, r21                ; r[19] + carry
    ldd  r18, Y+18              ; B[18]
    mul  r2, r18                ; A[0]·B[18] → r[18]
    clr  r19
    add  r15, r0                ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r19, r21               ; r[20] + carry
    mul  r7, r14                ; A[1]·B[17] → r[18]
    add  r15, r0                ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r19, r21               ; r[20] + carry
    mul  r8, r9                 ; A[2]·B[16] → r[18]
    add  r15, r0                ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r19, r21               ; r[20] + carry
    mul  r11, r6                ; A[3]·B[15] → r[18]
    add  r15, r0                ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r19, r21               ; r[20] + carry
    mul  r16, r12               ; A[4]·B[14] → r[18]
    add  r15, r0                ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r19, r21               ; r[20] + carry
    mul  r17, r24               ; A[5]·B[13] → r[18]
    add  r15, r0                ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r19, r21               ; r[20] + carry
    mul  r10, r27               ; A[6]·B[12] → r[18]
    add  r15, r0                ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r19, r21               ; r[20] + carry
    mul  r5, r13                ; A[7]·B[11] → r[18]
    add  r15, r0                ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r19, r21               ; r[20] + carry
    mul  r22, r20               ; A[8]·B[10] → r[18]
    add  r15, r0                ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r19, r21               ; r[20] + carry
    mul  r23, r25               ; A[9]·B[9] → r[18]
    add  r15, r0                ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r19, r21               ; r[20] + carry
    mul  r4, r26                ; A[10]·B[8] → r[18]
    add  r15, r0                ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r19, r21               ; r[20] + carry
    std  Z+18, r15              ; r[18]
    ldd  r15, Z+19              ; r[19]
    add  r3, r15                ; r[19] + r[19]
    adc  r19, r21               ; r[20] + carry
    ldd  r15, Y+19              ; B[19]
    mul  r2, r15                ; A[0]·B[19] → r[19]
    clr  r26
    add  r3, r0                 ; r[19] + low
    adc  r19, r1                ; r[20] + high
    adc  r26, r21               ; r[21] + carry
    mul  r7, r18                ; A[1]·B[18] → r[19]
    add  r3, r0                 ; r[19] + low
    adc  r19, r1                ; r[20] + high
    adc  r26, r21               ; r[21] + carry
    mul  r8, r14                ; A[2]·B[17] → r[19]
    add  r3, r0                 ; r[19] + low
    adc  r19, r1                ; r[20] + high
    adc  r26, r21               ; r[21] + carry
    mul  r11, r9                ; A[3]·B[16] → r[19]
    add  r3, r0                 ; r[19] + low
    adc  r19, r1                ; r[20] + high
    adc  r26, r21               ; r[21] + carry
    mul  r16, r6                ; A[4]·B[15] → r[19]
    add  r3, r0                 ; r[19] + low
    adc  r19, r1                ; r[20] + high
    adc  r26, r21               ; r[21] + carry
    mul  r17, r12               ; A[5]·B[14] → r[19]
    add  r3, r0                 ; r[19] + low
    adc  r19, r1                ; r[20] + high
    adc  r26, r21               ; r[21] + carry
    mul  r10, r24               ; A[6]·B[13] → r[19]
    add  r3, r0                 ; r[19] + low
    adc  r19, r1                ; r[20] + high
    adc  r26, r21               ; r[21] + carry
    mul  r5, r27                ; A[7]·B[12] → r[19]
    add  r3, r0                 ; r[19] + low
    adc  r19, r1                ; r[20] + high
    adc  r26, r21               ; r[21] + carry
    mul  r22, r13               ; A[8]·B[11] → r[19]
    add  r3, r0                 ; r[19] + low
    adc  r19, r1                ; r[20] + high
    adc  r26, r21               ; r[21] + carry
    mul  r23, r20               ; A[9]·B[10] → r[19]
    add  r3, r0                 ; r[19] + low
    adc  r19, r1                ; r[20] + high
    adc  r26, r21               ; r[21] + carry
    mul  r4, r25                ; A[10]·B[9] → r[19]
    add  r3, r0                 ; r[19] + low
    adc  r19, r1                ; r[20] + high
    adc  r26, r21               ; r[21] + carry
    std  Z+19, r3               ; r[19]
    ldd  r3, Z+20               ; r[20]
    add  r19, r3                ; r[20] + r[20]
    adc  r26, r21               ; r[21] + carry
    ldd  r3, Y+20               ; B[20]
    mul  r2, r3                 ; A[0]·B[20] → r[20]
    clr  r25
    add  r19, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r25, r21               ; r[22] + carry
    mul  r7, r15                ; A[1]·B[19] → r[20]
    add  r19, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r25, r21               ; r[22] + carry
    mul  r8, r18                ; A[2]·B[18] → r[20]
    add  r19, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r25, r21               ; r[22] + carry
    mul  r11, r14               ; A[3]·B[17] → r[20]
    add  r19, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r25, r21               ; r[22] + carry
    mul  r16, r9                ; A[4]·B[16] → r[20]
    add  r19, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r25, r21               ; r[22] + carry
    mul  r17, r6                ; A[5]·B[15] → r[20]
    add  r19, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r25, r21               ; r[22] + carry
    mul  r10, r12               ; A[6]·B[14] → r[20]
    add  r19, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r25, r21               ; r[22] + carry
    mul  r5, r24                ; A[7]·B[13] → r[20]
    add  r19, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r25, r21               ; r[22] + carry
    mul  r22, r27               ; A[8]·B[12] → r[20]
    add  r19, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r25, r21               ; r[22] + carry
    mul  r23, r13               ; A[9]·B[11] → r[20]
    add  r19, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r25, r21               ; r[22] + carry
    mul  r4, r20                ; A[10]·B[10] → r[20]
    add  r19, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r25, r21               ; r[22] + carry
    std  Z+20, r19              ; r[20]
    ldd  r19, Z+21              ; r[21]
    add  r26, r19               ; r[21] + r[21]
    adc  r25, r21               ; r[22] + carry
    ldd  r19, Y+21              ; B[21]
    mul  r2, r19                ; A[0]·B[21] → r[21]
    clr  r20
    add  r26, r0                ; r[21] + low
    adc  r25, r1                ; r[22] + high
    adc  r20, r21               ; r[23] + carry
    mul  r7, r3                 ; A[1]·B[20] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r25, r1                ; r[22] + high
    adc  r20, r21               ; r[23] + carry
    mul  r8, r15                ; A[2]·B[19] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r25, r1                ; r[22] + high
    adc  r20, r21               ; r[23] + carry
    mul  r11, r18               ; A[3]·B[18] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r25, r1                ; r[22] + high
    adc  r20, r21               ; r[23] + carry
    mul  r16, r14               ; A[4]·B[17] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r25, r1                ; r[22] + high
    adc  r20, r21               ; r[23] + carry
    mul  r17, r9                ; A[5]·B[16] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r25, r1                ; r[22] + high
    adc  r20, r21               ; r[23] + carry
    mul  r10, r6                ; A[6]·B[15] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r25, r1                ; r[22] + high
    adc  r20, r21               ; r[23] + carry
    mul  r5, r12                ; A[7]·B[14] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r25, r1                ; r[22] + high
    adc  r20, r21               ; r[23] + carry
    mul  r22, r24               ; A[8]·B[13] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r25, r1                ; r[22] + high
    adc  r20, r21               ; r[23] + carry
    mul  r23, r27               ; A[9]·B[12] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r25, r1                ; r[22] + high
    adc  r20, r21               ; r[23] + carry
    mul  r4, r13                ; A[10]·B[11] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r25, r1                ; r[22] + high
    adc  r20, r21               ; r[23] + carry
    std  Z+21, r26              ; r[21]
    ldd  r13, Z+22              ; r[22]
    add  r25, r13               ; r[22] + r[22]
    adc  r20, r21               ; r[23] + carry
    ldd  r13, Y+22              ; B[22]
    mul  r2, r13                ; A[0]·B[22] → r[22]
    clr  r26
    add  r25, r0                ; r[22] + low
    adc  r20, r1                ; r[23] + high
    adc  r26, r21               ; r[24] + carry
    mul  r7, r19                ; A[1]·B[21] → r[22]
    add  r25, r0                ; r[22] + low
    adc  r20, r1                ; r[23] + high
    adc  r26, r21               ; r[24] + carry
    mul  r8, r3                 ; A[2]·B[20] → r[22]
    add  r25, r0                ; r[22] + low
    adc  r20, r1                ; r[23] + high
    adc  r26, r21               ; r[24] + carry
    mul  r11, r15               ; A[3]·B[19] → r[22]
    add  r25, r0                ; r[22] + low
    adc  r20, r1                ; r[23] + high
    adc  r26, r21               ; r[24] + carry
    mul  r16, r18               ; A[4]·B[18] → r[22]
    add  r25, r0                ; r[22] + low
    adc  r20, r1                ; r[23] + high
    adc  r26, r21               ; r[24] + carry
    mul  r17, r14               ; A[5]·B[17] → r[22]
    add  r25, r0                ; r[22] + low
    adc  r20, r1                ; r[23] + high
    adc  r26, r21               ; r[24] + carry
    mul  r10, r9                ; A[6]·B[16] → r[22]
    add  r25, r0                ; r[22] + low
    adc  r20, r1                ; r[23] + high
    adc  r26, r21               ; r[24] + carry
    mul  r5, r6                 ; A[7]·B[15] → r[22]
    add  r25, r0                ; r[22] + low
    adc  r20, r1                ; r[23] + high
    adc  r26, r21               ; r[24] + carry
    mul  r22, r12               ; A[8]·B[14] → r[22]
    add  r25, r0                ; r[22] + low
    adc  r20, r1                ; r[23] + high
    adc  r26, r21               ; r[24] + carry
    mul  r23, r24               ; A[9]·B[13] → r[22]
    add  r25, r0                ; r[22] + low
    adc  r20, r1                ; r[23] + high
    adc  r26, r21               ; r[24] + carry
    mul  r4, r27                ; A[10]·B[12] → r[22]
    add  r25, r0                ; r[22] + low
    adc  r20, r1                ; r[23] + high
    adc  r26, r21               ; r[24] + carry
    std  Z+22, r25              ; r[22]
    ldd  r27, Z+23              ; r[23]
    add  r20, r27               ; r[23] + r[23]
    adc  r26, r21               ; r[24] + carry
    ldd  r27, Y+23              ; B[23]
    mul  r2, r27                ; A[0]·B[23] → r[23]
    clr  r2
    add  r20, r0                ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r2, r21                ; r[25] + carry
    mul  r7, r13                ; A[1]·B[22] → r[23]
    add  r20, r0                ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r2, r21                ; r[25] + carry
    mul  r8, r19                ; A[2]·B[21] → r[23]
    add  r20, r0                ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r2, r21                ; r[25] + carry
    mul  r11, r3                ; A[3]·B[20] → r[23]
    add  r20, r0                ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r2, r21                ; r[25] + carry
    mul  r16, r15               ; A[4]·B[19] → r[23]
    add  r20, r0                ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r2, r21                ; r[25] + carry
    mul  r17, r18               ; A[5]·B[18] → r[23]
    add  r20, r0                ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r2, r21                ; r[25] + carry
    mul  r10, r14               ; A[6]·B[17] → r[23]
    add  r20, r0                ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r2, r21                ; r[25] + carry
    mul  r5, r9                 ; A[7]·B[16] → r[23]
    add  r20, r0                ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r2, r21                ; r[25] + carry
    mul  r22, r6                ; A[8]·B[15] → r[23]
    add  r20, r0                ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r2, r21                ; r[25] + carry
    mul  r23, r12               ; A[9]·B[14] → r[23]
    add  r20, r0                ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r2, r21                ; r[25] + carry
    mul  r4, r24                ; A[10]·B[13] → r[23]
    add  r20, r0                ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r2, r21                ; r[25] + carry
    std  Z+23, r20              ; r[23]
    ldd  r20, Z+24              ; r[24]
    add  r26, r20               ; r[24] + r[24]
    adc  r2, r21                ; r[25] + carry
    mul  r7, r27                ; A[1]·B[23] → r[24]
    clr  r25
    add  r26, r0                ; r[24] + low
    adc  r2, r1                 ; r[25] + high
    adc  r25, r21               ; r[26] + carry
    mul  r8, r13                ; A[2]·B[22] → r[24]
    add  r26, r0                ; r[24] + low
    adc  r2, r1                 ; r[25] + high
    adc  r25, r21               ; r[26] + carry
    mul  r11, r19               ; A[3]·B[21] → r[24]
    add  r26, r0                ; r[24] + low
    adc  r2, r1                 ; r[25] + high
    adc  r25, r21               ; r[26] + carry
    mul  r16, r3                ; A[4]·B[20] → r[24]
    add  r26, r0                ; r[24] + low
    adc  r2, r1                 ; r[25] + high
    adc  r25, r21               ; r[26] + carry
    mul  r17, r15               ; A[5]·B[19] → r[24]
    add  r26, r0                ; r[24] + low
    adc  r2, r1                 ; r[25] + high
    adc  r25, r21               ; r[26] + carry
    mul  r10, r18               ; A[6]·B[18] → r[24]
    add  r26, r0                ; r[24] + low
    adc  r2, r1                 ; r[25] + high
    adc  r25, r21               ; r[26] + carry
    mul  r5, r14                ; A[7]·B[17] → r[24]
    add  r26, r0                ; r[24] + low
    adc  r2, r1                 ; r[25] + high
    adc  r25, r21               ; r[26] + carry
    mul  r22, r9                ; A[8]·B[16] → r[24]
    add  r26, r0                ; r[24] + low
    adc  r2, r1                 ; r[25] + high
    adc  r25, r21               ; r[26] + carry
    mul  r23, r6                ; A[9]·B[15] → r[24]
    add  r26, r0                ; r[24] + low
    adc  r2, r1                 ; r[25] + high
    adc  r25, r21               ; r[26] + carry
    mul  r4, r12                ; A[10]·B[14] → r[24]
    add  r26, r0                ; r[24] + low
    adc  r2, r1                 ; r[25] + high
    adc  r25, r21               ; r[26] + carry
    lds  r28, scratch.spill+0   ; pointer to A
    lds  r29, scratch.spill+1
    ldd  r20, Y+11              ; A[11]
    mul  r20, r24               ; A[11]·B[13] → r[24]
    add  r26, r0                ; r[24] + low
    adc  r2, r1                 ; r[25] + high
    adc  r25, r21               ; r[26] + carry
    std  Z+24, r26              ; r[24]
    ldd  r26, Z+25              ; r[25]
    add  r2, r26                ; r[25] + r[25]
    adc  r25, r21               ; r[26] + carry
    mul  r8, r27                ; A[2]·B[23] → r[25]
    clr  r8
    add  r2, r0                 ; r[25] + low
    adc  r25, r1                ; r[26] + high
    adc  r8, r21                ; r[27] + carry
    mul  r11, r13               ; A[3]·B[22] → r[25]
    add  r2, r0                 ; r[25] + low
    adc  r25, r1                ; r[26] + high
    adc  r8, r21                ; r[27] + carry
    mul  r16, r19               ; A[4]·B[21] → r[25]
    add  r2, r0                 ; r[25] + low
    adc  r25, r1                ; r[26] + high
    adc  r8, r21                ; r[27] + carry
    mul  r17, r3                ; A[5]·B[20] → r[25]
    add  r2, r0                 ; r[25] + low
    adc  r25, r1                ; r[26] + high
    adc  r8, r21                ; r[27] + carry
    mul  r10, r15               ; A[6]·B[19] → r[25]
    add  r2, r0                 ; r[25] + low
    adc  r25, r1                ; r[26] + high
    adc  r8, r21                ; r[27] + carry
    mul  r5, r18                ; A[7]·B[18] → r[25]
    add  r2, r0                 ; r[25] + low
    adc  r25, r1                ; r[26] + high
    adc  r8, r21                ; r[27] + carry
    mul  r22, r14               ; A[8]·B[17] → r[25]
    add  r2, r0                 ; r[25] + low
    adc  r25, r1                ; r[26] + high
    adc  r8, r21                ; r[27] + carry
    mul  r23, r9                ; A[9]·B[16] → r[25]
    add  r2, r0                 ; r[25] + low
    adc  r25, r1                ; r[26] + high
    adc  r8, r21                ; r[27] + carry
    mul  r4, r6                 ; A[10]·B[15] → r[25]
    add  r2, r0                 ; r[25] + low
    adc  r25, r1                ; r[26] + high
    adc  r8, r21                ; r[27] + carry
    mul  r20, r12               ; A[11]·B[14] → r[25]
    add  r2, r0                 ; r[25] + low
    adc  r25, r1                ; r[26] + high
    adc  r8, r21                ; r[27] + carry
    ldd  r26, Y+12              ; A[12]
    mul  r26, r24               ; A[12]·B[13] → r[25]
    add  r2, r0                 ; r[25] + low
    adc  r25, r1                ; r[26] + high
    adc  r8, r21                ; r[27] + carry
    std  Z+25, r2               ; r[25]
    ldd  r2, Z+26               ; r[26]
    add  r25, r2                ; r[26] + r[26]
    adc  r8, r21                ; r[27] + carry
    mul  r11, r27               ; A[3]·B[23] → r[26]
    clr  r7
    add  r25, r0                ; r[26] + low
    adc  r8, r1                 ; r[27] + high
    adc  r7, r21                ; r[28] + carry
    mul  r16, r13               ; A[4]·B[22] → r[26]
    add  r25, r0                ; r[26] + low
    adc  r8, r1                 ; r[27] + high
    adc  r7, r21                ; r[28] + carry
    mul  r17, r19               ; A[5]·B[21] → r[26]
    add  r25, r0                ; r[26] + low
    adc  r8, r1                 ; r[27] + high
    adc  r7, r21                ; r[28] + carry
    mul  r10, r3                ; A[6]·B[20] → r[26]
    add  r25, r0                ; r[26] + low
    adc  r8, r1                 ; r[27] + high
    adc  r7, r21                ; r[28] + carry
    mul  r5, r15                ; A[7]·B[19] → r[26]
    add  r25, r0                ; r[26] + low
    adc  r8, r1                 ; r[27] + high
    adc  r7, r21                ; r[28] + carry
    mul  r22, r18               ; A[8]·B[18] → r[26]
    add  r25, r0                ; r[26] + low
    adc  r8, r1                 ; r[27] + high
    adc  r7, r21                ; r[28] + carry
    mul  r23, r14               ; A[9]·B[17] → r[26]
    add  r25, r0                ; r[26] + low
    adc  r8, r1                 ; r[27] + high
    adc  r7, r21                ; r[28] + carry
    mul  r4, r9                 ; A[10]·B[16] → r[26]
    add  r25, r0                ; r[26] + low
    adc  r8, r1                 ; r[27] + high
    adc  r7, r21                ; r[28] + carry
    mul  r20, r6                ; A[11]·B[15] → r[26]
    add  r25, r0                ; r[26] + low
    adc  r8, r1                 ; r[27] + high
    adc  r7, r21                ; r[28] + carry
    mul  r26, r12               ; A[12]·B[14] → r[26]
    add  r25, r0                ; r[26] + low
    adc  r8, r1                 ; r[27] + high
    adc  r7, r21                ; r[28] + carry
    ldd  r2, Y+13               ; A[13]
    mul  r2, r24                ; A[13]·B[13] → r[26]
    add  r25, r0                ; r[26] + low
    adc  r8, r1                 ; r[27] + high
    adc  r7, r21                ; r[28] + carry
    std  Z+26, r25              ; r[26]
    ldd  r25, Z+27              ; r[27]
    add  r8, r25                ; r[27] + r[27]
    adc  r7, r21                ; r[28] + carry
    mul  r16, r27               ; A[4]·B[23] → r[27]
    clr  r16
    add  r8, r0                 ; r[27] + low
    adc  r7, r1                 ; r[28] + high
    adc  r16, r21               ; r[29] + carry
    mul  r17, r13               ; A[5]·B[22] → r[27]
    add  r8, r0                 ; r[27] + low
    adc  r7, r1                 ; r[28] + high
    adc  r16, r21               ; r[29] + carry
    mul  r10, r19               ; A[6]·B[21] → r[27]
    add  r8, r0                 ; r[27] + low
    adc  r7, r1                 ; r[28] + high
    adc  r16, r21               ; r[29] + carry
    mul  r5, r3                 ; A[7]·B[20] → r[27]
    add  r8, r0                 ; r[27] + low
    adc  r7, r1                 ; r[28] + high
    adc  r16, r21               ; r[29] + carry
    mul  r22, r15               ; A[8]·B[19] → r[27]
    add  r8, r0                 ; r[27] + low
    adc  r7, r1                 ; r[28] + high
    adc  r16, r21               ; r[29] + carry
    mul  r23, r18               ; A[9]·B[18] → r[27]
    add  r8, r0                 ; r[27] + low
    adc  r7, r1                 ; r[28] + high
    adc  r16, r21               ; r[29] + carry
    mul  r4, r14                ; A[10]·B[17] → r[27]
    add  r8, r0                 ; r[27] + low
    adc  r7, r1                 ; r[28] + high
    adc  r16, r21               ; r[29] + carry
    mul  r20, r9                ; A[11]·B[16] → r[27]
    add  r8, r0                 ; r[27] + low
    adc  r7, r1                 ; r[28] + high
    adc  r16, r21               ; r[29] + carry
    mul  r26, r6                ; A[12]·B[15] → r[27]
    add  r8, r0                 ; r[27] + low
    adc  r7, r1                 ; r[28] + high
    adc  r16, r21               ; r[29] + carry
    mul  r2, r12                ; A[13]·B[14] → r[27]
    add  r8, r0                 ; r[27] + low
    adc  r7, r1                 ; r[28] + high
    adc  r16, r21               ; r[29] + carry
    ldd  r25, Y+14              ; A[14]
    mul  r25, r24               ; A[14]·B[13] → r[27]
    add  r8, r0                 ; r[27] + low
    adc  r7, r1                 ; r[28] + high
    adc  r16, r21               ; r[29] + carry
    std  Z+27, r8               ; r[27]
    ldd  r8, Z+28               ; r[28]
    add  r7, r8                 ; r[28] + r[28]
    adc  r16, r21               ; r[29] + carry
    mul  r17, r27               ; A[5]·B[23] → r[28]
    clr  r8
    add  r7, r0                 ; r[28] + low
    adc  r16, r1                ; r[29] + high
    adc  r8, r21                ; r[30] + carry
    mul  r10, r13               ; A[6]·B[22] → r[28]
    add  r7, r0                 ; r[28] + low
    adc  r16, r1                ; r[29] + high
    adc  r8, r21                ; r[30] + carry
    mul  r5, r19                ; A[7]·B[21] → r[28]
    add  r7, r0                 ; r[28] + low
    adc  r16, r1                ; r[29] + high
    adc  r8, r21                ; r[30] + carry
    mul  r22, r3                ; A[8]·B[20] → r[28]
    add  r7, r0                 ; r[28] + low
    adc  r16, r1                ; r[29] + high
    adc  r8, r21                ; r[30] + carry
    mul  r23, r15               ; A[9]·B[19] → r[28]
    add  r7, r0                 ; r[28] + low
    adc  r16, r1                ; r[29] + high
    adc  r8, r21                ; r[30] + carry
    mul  r4, r18                ; A[10]·B[18] → r[28]
    add  r7, r0                 ; r[28] + low
    adc  r16, r1                ; r[29] + high
    adc  r8, r21                ; r[30] + carry
    mul  r20, r14               ; A[11]·B[17] → r[28]
    add  r7, r0                 ; r[28] + low
    adc  r16, r1                ; r[29] + high
    adc  r8, r21                ; r[30] + carry
    mul  r26, r9                ; A[12]·B[16] → r[28]
    add  r7, r0                 ; r[28] + low
    adc  r16, r1                ; r[29] + high
    adc  r8, r21                ; r[30] + carry
    mul  r2, r6                 ; A[13]·B[15] → r[28]
    add  r7, r0                 ; r[28] + low
    adc  r16, r1                ; r[29] + high
    adc  r8, r21                ; r[30] + carry
    mul  r25, r12               ; A[14]·B[14] → r[28]
    add  r7, r0                 ; r[28] + low
    adc  r16, r1                ; r[29] + high
    adc  r8, r21                ; r[30] + carry
    ldd  r17, Y+15              ; A[15]
    mul  r17, r24               ; A[15]·B[13] → r[28]
    add  r7, r0                 ; r[28] + low
    adc  r16, r1                ; r[29] + high
    adc  r8, r21                ; r[30] + carry
    std  Z+28, r7               ; r[28]
    ldd  r7, Z+29               ; r[29]
    add  r16, r7                ; r[29] + r[29]
    adc  r8, r21                ; r[30] + carry
    mul  r10, r27               ; A[6]·B[23] → r[29]
    clr  r7
    add  r16, r0                ; r[29] + low
    adc  r8, r1                 ; r[30] + high
    adc  r7, r21                ; r[31] + carry
    mul  r5, r13                ; A[7]·B[22] → r[29]
    add  r16, r0                ; r[29] + low
    adc  r8, r1                 ; r[30] + high
    adc  r7, r21                ; r[31] + carry
    mul  r22, r19               ; A[8]·B[21] → r[29]
    add  r16, r0                ; r[29] + low
    adc  r8, r1                 ; r[30] + high
    adc  r7, r21                ; r[31] + carry
    mul  r23, r3                ; A[9]·B[20] → r[29]
    add  r16, r0                ; r[29] + low
    adc  r8, r1                 ; r[30] + high
    adc  r7, r21                ; r[31] + carry
    mul  r4, r15                ; A[10]·B[19] → r[29]
    add  r16, r0                ; r[29] + low
    adc  r8, r1                 ; r[30] + high
    adc  r7, r21                ; r[31] + carry
    mul  r20, r18               ; A[11]·B[18] → r[29]
    add  r16, r0                ; r[29] + low
    adc  r8, r1                 ; r[30] + high
    adc  r7, r21                ; r[31] + carry
    mul  r26, r14               ; A[12]·B[17] → r[29]
    add  r16, r0                ; r[29] + low
    adc  r8, r1                 ; r[30] + high
    adc  r7, r21                ; r[31] + carry
    mul  r2, r9                 ; A[13]·B[16] → r[29]
    add  r16, r0                ; r[29] + low
    adc  r8, r1                 ; r[30] + high
    adc  r7, r21                ; r[31] + carry
    mul  r25, r6                ; A[14]·B[15] → r[29]
    add  r16, r0                ; r[29] + low
    adc  r8, r1                 ; r[30] + high
    adc  r7, r21                ; r[31] + carry
    mul  r17, r12               ; A[15]·B[14] → r[29]
    add  r16, r0                ; r[29] + low
    adc  r8, r1                 ; r[30] + high
    adc  r7, r21                ; r[31] + carry
    ldd  r10, Y+16              ; A[16]
    mul  r10, r24               ; A[16]·B[13] → r[29]
    add  r16, r0                ; r[29] + low
    adc  r8, r1                 ; r[30] + high
    adc  r7, r21                ; r[31] + carry
    std  Z+29, r16              ; r[29]
    ldd  r16, Z+30              ; r[30]
    add  r8, r16                ; r[30] + r[30]
    adc  r7, r21                ; r[31] + carry
    mul  r5, r27                ; A[7]·B[23] → r[30]
    clr  r16
    add  r8, r0                 ; r[30] + low
    adc  r7, r1                 ; r[31] + high
    adc  r16, r21               ; r[32] + carry
    mul  r22, r13               ; A[8]·B[22] → r[30]
    add  r8, r0                 ; r[30] + low
    adc  r7, r1                 ; r[31] + high
    adc  r16, r21               ; r[32] + carry
    mul  r23, r19               ; A[9]·B[21] → r[30]
    add  r8, r0                 ; r[30] + low
    adc  r7, r1                 ; r[31] + high
    adc  r16, r21               ; r[32] + carry
    mul  r4, r3                 ; A[10]·B[20] → r[30]
    add  r8, r0                 ; r[30] + low
    adc  r7, r1                 ; r[31] + high
    adc  r16, r21               ; r[32] + carry
    mul  r20, r15               ; A[11]·B[19] → r[30]
    add  r8, r0                 ; r[30] + low
    adc  r7, r1                 ; r[31] + high
    adc  r16, r21               ; r[32] + carry
    mul  r26, r18               ; A[12]·B[18] → r[30]
    add  r8, r0                 ; r[30] + low
    adc  r7, r1                 ; r[31] + high
    adc  r16, r21               ; r[32] + carry
    mul  r2, r14                ; A[13]·B[17] → r[30]
    add  r8, r0                 ; r[30] + low
    adc  r7, r1                 ; r[31] + high
    adc  r16, r21               ; r[32] + carry
    mul  r25, r9                ; A[14]·B[16] → r[30]
    add  r8, r0                 ; r[30] + low
    adc  r7, r1                 ; r[31] + high
    adc  r16, r21               ; r[32] + carry
    mul  r17, r6                ; A[15]·B[15] → r[30]
    add  r8, r0                 ; r[30] + low
    adc  r7, r1                 ; r[31] + high
    adc  r16, r21               ; r[32] + carry
    mul  r10, r12               ; A[16]·B[14] → r[30]
    add  r8, r0                 ; r[30] + low
    adc  r7, r1                 ; r[31] + high
    adc  r16, r21               ; r[32] + carry
    ldd  r5, Y+17               ; A[17]
    mul  r5, r24                ; A[17]·B[13] → r[30]
    add  r8, r0                 ; r[30] + low
    adc  r7, r1                 ; r[31] + high
    adc  r16, r21               ; r[32] + carry
    std  Z+30, r8               ; r[30]
    ldd  r8, Z+31               ; r[31]
    add  r7, r8                 ; r[31] + r[31]
    adc  r16, r21               ; r[32] + carry
    mul  r22, r27               ; A[8]·B[23] → r[31]
    clr  r8
    add  r7, r0                 ; r[31] + low
    adc  r16, r1                ; r[32] + high
    adc  r8, r21                ; r[33] + carry
    mul  r23, r13               ; A[9]·B[22] → r[31]
    add  r7, r0                 ; r[31] + low
    adc  r16, r1                ; r[32] + high
    adc  r8, r21                ; r[33] + carry
    mul  r4, r19                ; A[10]·B[21] → r[31]
    add  r7, r0                 ; r[31] + low
    adc  r16, r1                ; r[32] + high
    adc  r8, r21                ; r[33] + carry
    mul  r20, r3                ; A[11]·B[20] → r[31]
    add  r7, r0                 ; r[31] + low
    adc  r16, r1                ; r[32] + high
    adc  r8, r21                ; r[33] + carry
    mul  r26, r15               ; A[12]·B[19] → r[31]
    add  r7, r0                 ; r[31] + low
    adc  r16, r1                ; r[32] + high
    adc  r8, r21                ; r[33] + carry
    mul  r2, r18                ; A[13]·B[18] → r[31]
    add  r7, r0                 ; r[31] + low
    adc  r16, r1                ; r[32] + high
    adc  r8, r21                ; r[33] + carry
    mul  r25, r14               ; A[14]·B[17] → r[31]
    add  r7, r0                 ; r[31] + low
    adc  r16, r1                ; r[32] + high
    adc  r8, r21                ; r[33] + carry
    mul  r17, r9                ; A[15]·B[16] → r[31]
    add  r7, r0                 ; r[31] + low
    adc  r16, r1                ; r[32] + high
    adc  r8, r21                ; r[33] + carry
    mul  r10, r6                ; A[16]·B[15] → r[31]
    add  r7, r0                 ; r[31] + low
    adc  r16, r1                ; r[32] + high
    adc  r8, r21                ; r[33] + carry
    mul  r5, r12                ; A[17]·B[14] → r[31]
    add  r7, r0                 ; r[31] + low
    adc  r16, r1                ; r[32] + high
    adc  r8, r21                ; r[33] + carry
    ldd  r22, Y+18              ; A[18]
    mul  r22, r24               ; A[18]·B[13] → r[31]
    add  r7, r0                 ; r[31] + low
    adc  r16, r1                ; r[32] + high
    adc  r8, r21                ; r[33] + carry
    std  Z+31, r7               ; r[31]
    ldd  r7, Z+32               ; r[32]
    add  r16, r7                ; r[32] + r[32]
    adc  r8, r21                ; r[33] + carry
    mul  r23, r27               ; A[9]·B[23] → r[32]
    clr  r7
    add  r16, r0                ; r[32] + low
    adc  r8, r1                 ; r[33] + high
    adc  r7, r21                ; r[34] + carry
    mul  r4, r13                ; A[10]·B[22] → r[32]
    add  r16, r0                ; r[32] + low
    adc  r8, r1                 ; r[33] + high
    adc  r7, r21                ; r[34] + carry
    mul  r20, r19               ; A[11]·B[21] → r[32]
    add  r16, r0                ; r[32] + low
    adc  r8, r1                 ; r[33] + high
    adc  r7, r21                ; r[34] + carry
    mul  r26, r3                ; A[12]·B[20] → r[32]
    add  r16, r0                ; r[32] + low
    adc  r8, r1                 ; r[33] + high
    adc  r7, r21                ; r[34] + carry
    mul  r2, r15                ; A[13]·B[19] → r[32]
    add  r16, r0                ; r[32] + low
    adc  r8, r1                 ; r[33] + high
    adc  r7, r21                ; r[34] + carry
    mul  r25, r18               ; A[14]·B[18] → r[32]
    add  r16, r0                ; r[32] + low
    adc  r8, r1                 ; r[33] + high
    adc  r7, r21                ; r[34] + carry
    mul  r17, r14               ; A[15]·B[17] → r[32]
    add  r16, r0                ; r[32] + low
    adc  r8, r1                 ; r[33] + high
    adc  r7, r21                ; r[34] + carry
    mul  r10, r9                ; A[16]·B[16] → r[32]
    add  r16, r0                ; r[32] + low
    adc  r8, r1                 ; r[33] + high
    adc  r7, r21                ; r[34] + carry
    mul  r5, r6                 ; A[17]·B[15] → r[32]
    add  r16, r0                ; r[32] + low
    adc  r8, r1                 ; r[33] + high
    adc  r7, r21                ; r[34] + carry
    mul  r22, r12               ; A[18]·B[14] → r[32]
    add  r16, r0                ; r[32] + low
    adc  r8, r1                 ; r[33] + high
    adc  r7, r21                ; r[34] + carry
    ldd  r23, Y+19              ; A[19]
    mul  r23, r24               ; A[19]·B[13] → r[32]
    add  r16, r0                ; r[32] + low
    adc  r8, r1                 ; r[33] + high
    adc  r7, r21                ; r[34] + carry
    std  Z+32, r16              ; r[32]
    ldd  r16, Z+33              ; r[33]
    add  r8, r16                ; r[33] + r[33]
    adc  r7, r21                ; r[34] + carry
    mul  r4, r27                ; A[10]·B[23] → r[33]
    clr  r16
    add  r8, r0                 ; r[33] + low
    adc  r7, r1                 ; r[34] + high
    adc  r16, r21               ; r[35] + carry
    mul  r20, r13               ; A[11]·B[22] → r[33]
    add  r8, r0                 ; r[33] + low
    adc  r7, r1                 ; r[34] + high
    adc  r16, r21               ; r[35] + carry
    mul  r26, r19               ; A[12]·B[21] → r[33]
    add  r8, r0                 ; r[33] + low
    adc  r7, r1                 ; r[34] + high
    adc  r16, r21               ; r[35] + carry
    mul  r2, r3                 ; A[13]·B[20] → r[33]
    add  r8, r0                 ; r[33] + low
    adc  r7, r1                 ; r[34] + high
    adc  r16, r21               ; r[35] + carry
    mul  r25, r15               ; A[14]·B[19] → r[33]
    add  r8, r0                 ; r[33] + low
    adc  r7, r1                 ; r[34] + high
    adc  r16, r21               ; r[35] + carry
    mul  r17, r18               ; A[15]·B[18] → r[33]
    add  r8, r0                 ; r[33] + low
    adc  r7, r1                 ; r[34] + high
    adc  r16, r21               ; r[35] + carry
    mul  r10, r14               ; A[16]·B[17] → r[33]
    add  r8, r0                 ; r[33] + low
    adc  r7, r1                 ; r[34] + high
    adc  r16, r21               ; r[35] + carry
    mul  r5, r9                 ; A[17]·B[16] → r[33]
    add  r8, r0                 ; r[33] + low
    adc  r7, r1                 ; r[34] + high
    adc  r16, r21               ; r[35] + carry
    mul  r22, r6                ; A[18]·B[15] → r[33]
    add  r8, r0                 ; r[33] + low
    adc  r7, r1                 ; r[34] + high
    adc  r16, r21               ; r[35] + carry
    mul  r23, r12               ; A[19]·B[14] → r[33]
    add  r8, r0                 ; r[33] + low
    adc  r7, r1                 ; r[34] + high
    adc  r16, r21               ; r[35] + carry
    ldd  r4, Y+20               ; A[20]
    mul  r4, r24                ; A[20]·B[13] → r[33]
    add  r8, r0                 ; r[33] + low
    adc  r7, r1                 ; r[34] + high
    adc  r16, r21               ; r[35] + carry
    std  Z+33, r8               ; r[33]
    ldd  r8, Z+34               ; r[34]
    add  r7, r8                 ; r[34] + r[34]
    adc  r16, r21               ; r[35] + carry
    mul  r20, r27               ; A[11]·B[23] → r[34]
    clr  r20
    add  r7, r0                 ; r[34] + low
    adc  r16, r1                ; r[35] + high
    adc  r20, r21               ; r[36] + carry
    mul  r26, r13               ; A[12]·B[22] → r[34]
    add  r7, r0                 ; r[34] + low
    adc  r16, r1                ; r[35] + high
    adc  r20, r21               ; r[36] + carry
    mul  r2, r19                ; A[13]·B[21] → r[34]
    add  r7, r0                 ; r[34] + low
    adc  r16, r1                ; r[35] + high
    adc  r20, r21               ; r[36] + carry
    mul  r25, r3                ; A[14]·B[20] → r[34]
    add  r7, r0                 ; r[34] + low
    adc  r16, r1                ; r[35] + high
    adc  r20, r21               ; r[36] + carry
    mul  r17, r15               ; A[15]·B[19] → r[34]
    add  r7, r0                 ; r[34] + low
    adc  r16, r1                ; r[35] + high
    adc  r20, r21               ; r[36] + carry
    mul  r10, r18               ; A[16]·B[18] → r[34]
    add  r7, r0                 ; r[34] + low
    adc  r16, r1                ; r[35] + high
    adc  r20, r21               ; r[36] + carry
    mul  r5, r14                ; A[17]·B[17] → r[34]
    add  r7, r0                 ; r[34] + low
    adc  r16, r1                ; r[35] + high
    adc  r20, r21               ; r[36] + carry
    mul  r22, r9                ; A[18]·B[16] → r[34]
    add  r7, r0                 ; r[34] + low
    adc  r16, r1                ; r[35] + high
    adc  r20, r21               ; r[36] + carry
    mul  r23, r6                ; A[19]·B[15] → r[34]
    add  r7, r0                 ; r[34] + low
    adc  r16, r1                ; r[35] + high
    adc  r20, r21               ; r[36] + carry
    mul  r4, r12                ; A[20]·B[14] → r[34]
    add  r7, r0                 ; r[34] + low
    adc  r16, r1                ; r[35] + high
    adc  r20, r21               ; r[36] + carry
    ldd  r8, Y+21               ; A[21]
    mul  r8, r24                ; A[21]·B[13] → r[34]
    add  r7, r0                 ; r[34] + low
    adc  r16, r1                ; r[35] + high
    adc  r20, r21               ; r[36] + carry
    std  Z+34, r7               ; r[34]
    ldd  r7, Z+35               ; r[35]
    add  r16, r7                ; r[35] + r[35]
    adc  r20, r21               ; r[36] + carry
    mul  r26, r27               ; A[12]·B[23] → r[35]
    clr  r7
    add  r16, r0                ; r[35] + low
    adc  r20, r1                ; r[36] + high
    adc  r7, r21                ; r[37] + carry
    mul  r2, r13                ; A[13]·B[22] → r[35]
    add  r16, r0                ; r[35] + low
    adc  r20, r1                ; r[36] + high
    adc  r7, r21                ; r[37] + carry
    mul  r25, r19               ; A[14]·B[21] → r[35]
    add  r16, r0                ; r[35] + low
    adc  r20, r1                ; r[36] + high
    adc  r7, r21                ; r[37] + carry
    mul  r17, r3                ; A[15]·B[20] → r[35]
    add  r16, r0                ; r[35] + low
    adc  r20, r1                ; r[36] + high
    adc  r7, r21                ; r[37] + carry
    mul  r10, r15               ; A[16]·B[19] → r[35]
    add  r16, r0                ; r[35] + low
    adc  r20, r1                ; r[36] + high
    adc  r7, r21                ; r[37] + carry
    mul  r5, r18                ; A[17]·B[18] → r[35]
    add  r16, r0                ; r[35] + low
    adc  r20, r1                ; r[36] + high
    adc  r7, r21                ; r[37] + carry
    mul  r22, r14               ; A[18]·B[17] → r[35]
    add  r16, r0                ; r[35] + low
    adc  r20, r1                ; r[36] + high
    adc  r7, r21                ; r[37] + carry
    mul  r23, r9                ; A[19]·B[16] → r[35]
    add  r16, r0                ; r[35] + low
    adc  r20, r1                ; r[36] + high
    adc  r7, r21                ; r[37] + carry
    mul  r4, r6                 ; A[20]·B[15] → r[35]
    add  r16, r0                ; r[35] + low
    adc  r20, r1                ; r[36] + high
    adc  r7, r21                ; r[37] + carry
    mul  r8, r12                ; A[21]·B[14] → r[35]
    add  r16, r0                ; r[35] + low
    adc  r20, r1                ; r[36] + high
    adc  r7, r21                ; r[37] + carry
    ldd  r26, Y+22              ; A[22]
    mul  r26, r24               ; A[22]·B[13] → r[35]
    add  r16, r0                ; r[35] + low
    adc  r20, r1                ; r[36] + high
    adc  r7, r21                ; r[37] + carry
    std  Z+35, r16              ; r[35]
    ldd  r16, Z+36              ; r[36]
    add  r20, r16               ; r[36] + r[36]
    adc  r7, r21                ; r[37] + carry
    mul  r2, r27                ; A[13]·B[23] → r[36]
    clr  r16
    add  r20, r0                ; r[36] + low
    adc  r7, r1                 ; r[37] + high
    adc  r16, r21               ; r[38] + carry
    mul  r25, r13               ; A[14]·B[22] → r[36]
    add  r20, r0                ; r[36] + low
    adc  r7, r1                 ; r[37] + high
    adc  r16, r21               ; r[38] + carry
    mul  r17, r19               ; A[15]·B[21] → r[36]
    add  r20, r0                ; r[36] + low
    adc  r7, r1                 ; r[37] + high
    adc  r16, r21               ; r[38] + carry
    mul  r10, r3                ; A[16]·B[20] → r[36]
    add  r20, r0                ; r[36] + low
    adc  r7, r1                 ; r[37] + high
    adc  r16, r21               ; r[38] + carry
    mul  r5, r15                ; A[17]·B[19] → r[36]
    add  r20, r0                ; r[36] + low
    adc  r7, r1                 ; r[37] + high
    adc  r16, r21               ; r[38] + carry
    mul  r22, r18               ; A[18]·B[18] → r[36]
    add  r20, r0                ; r[36] + low
    adc  r7, r1                 ; r[37] + high
    adc  r16, r21               ; r[38] + carry
    mul  r23, r14               ; A[19]·B[17] → r[36]
    add  r20, r0                ; r[36] + low
    adc  r7, r1                 ; r[37] + high
    adc  r16, r21               ; r[38] + carry
    mul  r4, r9                 ; A[20]·B[16] → r[36]
    add  r20, r0                ; r[36] + low
    adc  r7, r1                 ; r[37] + high
    adc  r16, r21               ; r[38] + carry
    mul  r8, r6                 ; A[21]·B[15] → r[36]
    add  r20, r0                ; r[36] + low
    adc  r7, r1                 ; r[37] + high
    adc  r16, r21               ; r[38] + carry
    mul  r26, r12               ; A[22]·B[14] → r[36]
    add  r20, r0                ; r[36] + low
    adc  r7, r1                 ; r[37] + high
    adc  r16, r21               ; r[38] + carry
    ldd  r2, Y+23               ; A[23]
    mul  r2, r24                ; A[23]·B[13] → r[36]
    add  r20, r0                ; r[36] + low
    adc  r7, r1                 ; r[37] + high
    adc  r16, r21               ; r[38] + carry
    std  Z+36, r20              ; r[36]
    mul  r25, r27               ; A[14]·B[23] → r[37]
    clr  r24
    add  r7, r0                 ; r[37] + low
    adc  r16, r1                ; r[38] + high
    adc  r24, r21               ; r[39] + carry
    mul  r17, r13               ; A[15]·B[22] → r[37]
    add  r7, r0                 ; r[37] + low
    adc  r16, r1                ; r[38] + high
    adc  r24, r21               ; r[39] + carry
    mul  r10, r19               ; A[16]·B[21] → r[37]
    add  r7, r0                 ; r[37] + low
    adc  r16, r1                ; r[38] + high
    adc  r24, r21               ; r[39] + carry
    mul  r5, r3                 ; A[17]·B[20] → r[37]
    add  r7, r0                 ; r[37] + low
    adc  r16, r1                ; r[38] + high
    adc  r24, r21               ; r[39] + carry
    mul  r22, r15               ; A[18]·B[19] → r[37]
    add  r7, r0                 ; r[37] + low
    adc  r16, r1                ; r[38] + high
    adc  r24, r21               ; r[39] + carry
    mul  r23, r18               ; A[19]·B[18] → r[37]
    add  r7, r0                 ; r[37] + low
    adc  r16, r1                ; r[38] + high
    adc  r24, r21               ; r[39] + carry
    mul  r4, r14                ; A[20]·B[17] → r[37]
    add  r7, r0                 ; r[37] + low
    adc  r16, r1                ; r[38] + high
    adc  r24, r21               ; r[39] + carry
    mul  r8, r9                 ; A[21]·B[16] → r[37]
    add  r7, r0                 ; r[37] + low
    adc  r16, r1                ; r[38] + high
    adc  r24, r21               ; r[39] + carry
    mul  r26, r6                ; A[22]·B[15] → r[37]
    add  r7, r0                 ; r[37] + low
    adc  r16, r1                ; r[38] + high
    adc  r24, r21               ; r[39] + carry
    mul  r2, r12                ; A[23]·B[14] → r[37]
    add  r7, r0                 ; r[37] + low
    adc  r16, r1                ; r[38] + high
    adc  r24, r21               ; r[39] + carry
    std  Z+37, r7               ; r[37]
    mul  r17, r27               ; A[15]·B[23] → r[38]
    clr  r17
    add  r16, r0                ; r[38] + low
    adc  r24, r1                ; r[39] + high
    adc  r17, r21               ; r[40] + carry
    mul  r10, r13               ; A[16]·B[22] → r[38]
    add  r16, r0                ; r[38] + low
    adc  r24, r1                ; r[39] + high
    adc  r17, r21               ; r[40] + carry
    mul  r5, r19                ; A[17]·B[21] → r[38]
    add  r16, r0                ; r[38] + low
    adc  r24, r1                ; r[39] + high
    adc  r17, r21               ; r[40] + carry
    mul  r22, r3                ; A[18]·B[20] → r[38]
    add  r16, r0                ; r[38] + low
    adc  r24, r1                ; r[39] + high
    adc  r17, r21               ; r[40] + carry
    mul  r23, r15               ; A[19]·B[19] → r[38]
    add  r16, r0                ; r[38] + low
    adc  r24, r1                ; r[39] + high
    adc  r17, r21               ; r[40] + carry
    mul  r4, r18                ; A[20]·B[18] → r[38]
    add  r16, r0                ; r[38] + low
    adc  r24, r1                ; r[39] + high
    adc  r17, r21               ; r[40] + carry
    mul  r8, r14                ; A[21]·B[17] → r[38]
    add  r16, r0                ; r[38] + low
    adc  r24, r1                ; r[39] + high
    adc  r17, r21               ; r[40] + carry
    mul  r26, r9                ; A[22]·B[16] → r[38]
    add  r16, r0                ; r[38] + low
    adc  r24, r1                ; r[39] + high
    adc  r17, r21               ; r[40] + carry
    mul  r2, r6                 ; A[23]·B[15] → r[38]
    add  r16, r0                ; r[38] + low
    adc  r24, r1                ; r[39] + high
    adc  r17, r21               ; r[40] + carry
    std  Z+38, r16              ; r[38]
    mul  r10, r27               ; A[16]·B[23] → r[39]
    clr  r10
    add  r24, r0                ; r[39] + low
    adc  r17, r1                ; r[40] + high
    adc  r10, r21               ; r[41] + carry
    mul  r5, r13                ; A[17]·B[22] → r[39]
    add  r24, r0                ; r[39] + low
    adc  r17, r1                ; r[40] + high
    adc  r10, r21               ; r[41] + carry
    mul  r22, r19               ; A[18]·B[21] → r[39]
    add  r24, r0                ; r[39] + low
    adc  r17, r1                ; r[40] + high
    adc  r10, r21               ; r[41] + carry
    mul  r23, r3                ; A[19]·B[20] → r[39]
    add  r24, r0                ; r[39] + low
    adc  r17, r1                ; r[40] + high
    adc  r10, r21               ; r[41] + carry
    mul  r4, r15                ; A[20]·B[19] → r[39]
    add  r24, r0                ; r[39] + low
    adc  r17, r1                ; r[40] + high
    adc  r10, r21               ; r[41] + carry
    mul  r8, r18                ; A[21]·B[18] → r[39]
    add  r24, r0                ; r[39] + low
    adc  r17, r1                ; r[40] + high
    adc  r10, r21               ; r[41] + carry
    mul  r26, r14               ; A[22]·B[17] → r[39]
    add  r24, r0                ; r[39] + low
    adc  r17, r1                ; r[40] + high
    adc  r10, r21               ; r[41] + carry
    mul  r2, r9                 ; A[23]·B[16] → r[39]
    add  r24, r0                ; r[39] + low
    adc  r17, r1                ; r[40] + high
    adc  r10, r21               ; r[41] + carry
    std  Z+39, r24              ; r[39]
    mul  r5, r27                ; A[17]·B[23] → r[40]
    clr  r16
    add  r17, r0                ; r[40] + low
    adc  r10, r1                ; r[41] + high
    adc  r16, r21               ; r[42] + carry
    mul  r22, r13               ; A[18]·B[22] → r[40]
    add  r17, r0                ; r[40] + low
    adc  r10, r1                ; r[41] + high
    adc  r16, r21               ; r[42] + carry
    mul  r23, r19               ; A[19]·B[21] → r[40]
    add  r17, r0                ; r[40] + low
    adc  r10, r1                ; r[41] + high
    adc  r16, r21               ; r[42] + carry
    mul  r4, r3                 ; A[20]·B[20] → r[40]
    add  r17, r0                ; r[40] + low
    adc  r10, r1                ; r[41] + high
    adc  r16, r21               ; r[42] + carry
    mul  r8, r15                ; A[21]·B[19] → r[40]
    add  r17, r0                ; r[40] + low
    adc  r10, r1                ; r[41] + high
    adc  r16, r21               ; r[42] + carry
    mul  r26, r18               ; A[22]·B[18] → r[40]
    add  r17, r0                ; r[40] + low
    adc  r10, r1                ; r[41] + high
    adc  r16, r21               ; r[42] + carry
    mul  r2, r14                ; A[23]·B[17] → r[40]
    add  r17, r0                ; r[40] + low
    adc  r10, r1                ; r[41] + high
    adc  r16, r21               ; r[42] + carry
    std  Z+40, r17              ; r[40]
    mul  r22, r27               ; A[18]·B[23] → r[41]
    clr  r17
    add  r10, r0                ; r[41] + low
    adc  r16, r1                ; r[42] + high
    adc  r17, r21               ; r[43] + carry
    mul  r23, r13               ; A[19]·B[22] → r[41]
    add  r10, r0                ; r[41] + low
    adc  r16, r1                ; r[42] + high
    adc  r17, r21               ; r[43] + carry
    mul  r4, r19                ; A[20]·B[21] → r[41]
    add  r10, r0                ; r[41] + low
    adc  r16, r1                ; r[42] + high
    adc  r17, r21               ; r[43] + carry
    mul  r8, r3                 ; A[21]·B[20] → r[41]
    add  r10, r0                ; r[41] + low
    adc  r16, r1                ; r[42] + high
    adc  r17, r21               ; r[43] + carry
    mul  r26, r15               ; A[22]·B[19] → r[41]
    add  r10, r0                ; r[41] + low
    adc  r16, r1                ; r[42] + high
    adc  r17, r21               ; r[43] + carry
    mul  r2, r18                ; A[23]·B[18] → r[41]
    add  r10, r0                ; r[41] + low
    adc  r16, r1                ; r[42] + high
    adc  r17, r21               ; r[43] + carry
    std  Z+41, r10              ; r[41]
    mul  r23, r27               ; A[19]·B[23] → r[42]
    clr  r18
    add  r16, r0                ; r[42] + low
    adc  r17, r1                ; r[43] + high
    adc  r18, r21               ; r[44] + carry
    mul  r4, r13                ; A[20]·B[22] → r[42]
    add  r16, r0                ; r[42] + low
    adc  r17, r1                ; r[43] + high
    adc  r18, r21               ; r[44] + carry
    mul  r8, r19                ; A[21]·B[21] → r[42]
    add  r16, r0                ; r[42] + low
    adc  r17, r1                ; r[43] + high
    adc  r18, r21               ; r[44] + carry
    mul  r26, r3                ; A[22]·B[20] → r[42]
    add  r16, r0                ; r[42] + low
    adc  r17, r1                ; r[43] + high
    adc  r18, r21               ; r[44] + carry
    mul  r2, r15                ; A[23]·B[19] → r[42]
    add  r16, r0                ; r[42] + low
    adc  r17, r1                ; r[43] + high
    adc  r18, r21               ; r[44] + carry
    std  Z+42, r16              ; r[42]
    mul  r4, r27                ; A[20]·B[23] → r[43]
    clr  r12
    add  r17, r0                ; r[43] + low
    adc  r18, r1                ; r[44] + high
    adc  r12, r21               ; r[45] + carry
    mul  r8, r13                ; A[21]·B[22] → r[43]
    add  r17, r0                ; r[43] + low
    adc  r18, r1                ; r[44] + high
    adc  r12, r21               ; r[45] + carry
    mul  r26, r19               ; A[22]·B[21] → r[43]
    add  r17, r0                ; r[43] + low
    adc  r18, r1                ; r[44] + high
    adc  r12, r21               ; r[45] + carry
    mul  r2, r3                 ; A[23]·B[20] → r[43]
    add  r17, r0                ; r[43] + low
    adc  r18, r1                ; r[44] + high
    adc  r12, r21               ; r[45] + carry
    std  Z+43, r17              ; r[43]
    mul  r8, r27                ; A[21]·B[23] → r[44]
    clr  r25
    add  r18, r0                ; r[44] + low
    adc  r12, r1                ; r[45] + high
    adc  r25, r21               ; r[46] + carry
    mul  r26, r13               ; A[22]·B[22] → r[44]
    add  r18, r0                ; r[44] + low
    adc  r12, r1                ; r[45] + high
    adc  r25, r21               ; r[46] + carry
    mul  r2, r19                ; A[23]·B[21] → r[44]
    add  r18, r0                ; r[44] + low
    adc  r12, r1                ; r[45] + high
    adc  r25, r21               ; r[46] + carry
    std  Z+44, r18              ; r[44]
    mul  r26, r27               ; A[22]·B[23] → r[45]
    clr  r10
    add  r12, r0                ; r[45] + low
    adc  r25, r1                ; r[46] + high
    adc  r10, r21               ; r[47] + carry
    mul  r2, r13                ; A[23]·B[22] → r[45]
    add  r12, r0                ; r[45] + low
    adc  r25, r1                ; r[46] + high
    adc  r10, r21               ; r[47] + carry
    std  Z+45, r12              ; r[45]
    mul  r2, r27                ; A[23]·B[23] → r[46]
    add  r25, r0                ; r[46] + low
    adc  r10, r1                ; r[47] + high
    std  Z+46, r25              ; r[46]
    std  Z+47, r10              ; r[47]
mp192_mul_operand_caching.leave: ; restore the caller’s registers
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
    .size mp192_mul_operand_caching, . - mp192_mul_operand_caching
