; mp160_mul_operand_caching: r = A·B, with e = 11.
; A and B are 20 bytes at r23:r22 and r21:r20, and r is 40 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 2
    .section .text.mp160_mul_operand_caching, "ax", @progbits
    .global mp160_mul_operand_caching
    .type mp160_mul_operand_caching, @function
mp160_mul_operand_caching:
mp160_mul_operand_caching.enter: ; save the caller’s registers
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
mp160_mul_operand_caching.row0: ; A[11..19]·B[0..8]
    ldd  r20, Z+11              ; A[11]
    ldd  r15, Z+12              ; A[12]
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Z+14               ; A[14]
    ldd  r16, Z+15              ; A[15]
    ldd  r5, Z+16               ; A[16]
    ldd  r12, Z+17              ; A[17]
    ldd  r13, Z+18              ; A[18]
    ldd  r4, Z+19               ; A[19]
    ldd  r27, Y+0               ; B[0]
    mul  r20, r27               ; A[11]·B[0] → r[11]
    movw r10, r0                ; park it
    mov  r8, r30                ; pointer to A
    mov  r9, r31
    movw r30, r24               ; pointer to r
    std  Z+11, r10              ; r[11]
    ldd  r18, Y+1               ; B[1]
    mul  r20, r18               ; A[11]·B[1] → r[12]
    clr  r24
    add  r11, r0                ; r[12] + low
    adc  r24, r1                ; r[13] + high
    mul  r15, r27               ; A[12]·B[0] → r[12]
    clr  r19
    add  r11, r0                ; r[12] + low
    adc  r24, r1                ; r[13] + high
    clr  r14                    ; zero
    adc  r19, r14               ; r[14] + carry
    std  Z+12, r11              ; r[12]
    ldd  r3, Y+2                ; B[2]
    mul  r20, r3                ; A[11]·B[2] → r[13]
    add  r24, r0                ; r[13] + low
    adc  r19, r1                ; r[14] + high
    mul  r15, r18               ; A[12]·B[1] → r[13]
    clr  r11
    add  r24, r0                ; r[13] + low
    adc  r19, r1                ; r[14] + high
    adc  r11, r14               ; r[15] + carry
    mul  r6, r27                ; A[13]·B[0] → r[13]
    add  r24, r0                ; r[13] + low
    adc  r19, r1                ; r[14] + high
    adc  r11, r14               ; r[15] + carry
    std  Z+13, r24              ; r[13]
    ldd  r24, Y+3               ; B[3]
    mul  r20, r24               ; A[11]·B[3] → r[14]
    clr  r22
    add  r19, r0                ; r[14] + low
    adc  r11, r1                ; r[15] + high
    adc  r22, r14               ; r[16] + carry
    mul  r15, r3                ; A[12]·B[2] → r[14]
    add  r19, r0                ; r[14] + low
    adc  r11, r1                ; r[15] + high
    adc  r22, r14               ; r[16] + carry
    mul  r6, r18                ; A[13]·B[1] → r[14]
    add  r19, r0                ; r[14] + low
    adc  r11, r1                ; r[15] + high
    adc  r22, r14               ; r[16] + carry
    mul  r7, r27                ; A[14]·B[0] → r[14]
    add  r19, r0                ; r[14] + low
    adc  r11, r1                ; r[15] + high
    adc  r22, r14               ; r[16] + carry
    std  Z+14, r19              ; r[14]
    ldd  r21, Y+4               ; B[4]
    mul  r20, r21               ; A[11]·B[4] → r[15]
    clr  r23
    add  r11, r0                ; r[15] + low
    adc  r22, r1                ; r[16] + high
    adc  r23, r14               ; r[17] + carry
    mul  r15, r24               ; A[12]·B[3] → r[15]
    add  r11, r0                ; r[15] + low
    adc  r22, r1                ; r[16] + high
    adc  r23, r14               ; r[17] + carry
    mul  r6, r3                 ; A[13]·B[2] → r[15]
    add  r11, r0                ; r[15] + low
    adc  r22, r1                ; r[16] + high
    adc  r23, r14               ; r[17] + carry
    mul  r7, r18                ; A[14]·B[1] → r[15]
    add  r11, r0                ; r[15] + low
    adc  r22, r1                ; r[16] + high
    adc  r23, r14               ; r[17] + carry
    mul  r16, r27               ; A[15]·B[0] → r[15]
    add  r11, r0                ; r[15] + low
    adc  r22, r1                ; r[16] + high
    adc  r23, r14               ; r[17] + carry
    std  Z+15, r11              ; r[15]
    ldd  r17, Y+5               ; B[5]
    mul  r20, r17               ; A[11]·B[5] → r[16]
    clr  r10
    add  r22, r0                ; r[16] + low
    adc  r23, r1                ; r[17] + high
    adc  r10, r14               ; r[18] + carry
    mul  r15, r21               ; A[12]·B[4] → r[16]
    add  r22, r0                ; r[16] + low
    adc  r23, r1                ; r[17] + high
    adc  r10, r14               ; r[18] + carry
    mul  r6, r24                ; A[13]·B[3] → r[16]
    add  r22, r0                ; r[16] + low
    adc  r23, r1                ; r[17] + high
    adc  r10, r14               ; r[18] + carry
    mul  r7, r3                 ; A[14]·B[2] → r[16]
    add  r22, r0                ; r[16] + low
    adc  r23, r1                ; r[17] + high
    adc  r10, r14               ; r[18] + carry
    mul  r16, r18               ; A[15]·B[1] → r[16]
    add  r22, r0                ; r[16] + low
    adc  r23, r1                ; r[17] + high
    adc  r10, r14               ; r[18] + carry
    mul  r5, r27                ; A[16]·B[0] → r[16]
    add  r22, r0                ; r[16] + low
    adc  r23, r1                ; r[17] + high
    adc  r10, r14               ; r[18] + carry
    std  Z+16, r22              ; r[16]
    ldd  r22, Y+6               ; B[6]
    mul  r20, r22               ; A[11]·B[6] → r[17]
    clr  r19
    add  r23, r0                ; r[17] + low
    adc  r10, r1                ; r[18] + high
    adc  r19, r14               ; r[19] + carry
    mul  r15, r17               ; A[12]·B[5] → r[17]
    add  r23, r0                ; r[17] + low
    adc  r10, r1                ; r[18] + high
    adc  r19, r14               ; r[19] + carry
    mul  r6, r21                ; A[13]·B[4] → r[17]
    add  r23, r0                ; r[17] + low
    adc  r10, r1                ; r[18] + high
    adc  r19, r14               ; r[19] + carry
    mul  r7, r24                ; A[14]·B[3] → r[17]
    add  r23, r0                ; r[17] + low
    adc  r10, r1                ; r[18] + high
    adc  r19, r14               ; r[19] + carry
    mul  r16, r3                ; A[15]·B[2] → r[17]
    add  r23, r0                ; r[17] + low
    adc  r10, r1                ; r[18] + high
    adc  r19, r14               ; r[19] + carry
    mul  r5, r18                ; A[16]·B[1] → r[17]
    add  r23, r0                ; r[17] + low
    adc  r10, r1                ; r[18] + high
    adc  r19, r14               ; r[19] + carry
    mul  r12, r27               ; A[17]·B[0] → r[17]
    add  r23, r0                ; r[17] + low
    adc  r10, r1                ; r[18] + high
    adc  r19, r14               ; r[19] + carry
    std  Z+17, r23              ; r[17]
    ldd  r23, Y+7               ; B[7]
    mul  r20, r23               ; A[11]·B[7] → r[18]
    clr  r2
    add  r10, r0                ; r[18] + low
    adc  r19, r1                ; r[19] + high
    adc  r2, r14                ; r[20] + carry
    mul  r15, r22               ; A[12]·B[6] → r[18]
    add  r10, r0                ; r[18] + low
    adc  r19, r1                ; r[19] + high
    adc  r2, r14                ; r[20] + carry
    mul  r6, r17                ; A[13]·B[5] → r[18]
    add  r10, r0                ; r[18] + low
    adc  r19, r1                ; r[19] + high
    adc  r2, r14                ; r[20] + carry
    mul  r7, r21                ; A[14]·B[4] → r[18]
    add  r10, r0                ; r[18] + low
    adc  r19, r1                ; r[19] + high
    adc  r2, r14                ; r[20] + carry
    mul  r16, r24               ; A[15]·B[3] → r[18]
    add  r10, r0                ; r[18] + low
    adc  r19, r1                ; r[19] + high
    adc  r2, r14                ; r[20] + carry
    mul  r5, r3                 ; A[16]·B[2] → r[18]
    add  r10, r0                ; r[18] + low
    adc  r19, r1                ; r[19] + high
    adc  r2, r14                ; r[20] + carry
    mul  r12, r18               ; A[17]·B[1] → r[18]
    add  r10, r0                ; r[18] + low
    adc  r19, r1                ; r[19] + high
    adc  r2, r14                ; r[20] + carry
    mul  r13, r27               ; A[18]·B[0] → r[18]
    add  r10, r0                ; r[18] + low
    adc  r19, r1                ; r[19] + high
    adc  r2, r14                ; r[20] + carry
    std  Z+18, r10              ; r[18]
    ldd  r10, Y+8               ; B[8]
    mul  r20, r10               ; A[11]·B[8] → r[19]
    clr  r20
    add  r19, r0                ; r[19] + low
    adc  r2, r1                 ; r[20] + high
    adc  r20, r14               ; r[21] + carry
    mul  r15, r23               ; A[12]·B[7] → r[19]
    add  r19, r0                ; r[19] + low
    adc  r2, r1                 ; r[20] + high
    adc  r20, r14               ; r[21] + carry
    mul  r6, r22                ; A[13]·B[6] → r[19]
    add  r19, r0                ; r[19] + low
    adc  r2, r1                 ; r[20] + high
    adc  r20, r14               ; r[21] + carry
    mul  r7, r17                ; A[14]·B[5] → r[19]
    add  r19, r0                ; r[19] + low
    adc  r2, r1                 ; r[20] + high
    adc  r20, r14               ; r[21] + carry
    mul  r16, r21               ; A[15]·B[4] → r[19]
    add  r19, r0                ; r[19] + low
    adc  r2, r1                 ; r[20] + high
    adc  r20, r14               ; r[21] + carry
    mul  r5, r24                ; A[16]·B[3] → r[19]
    add  r19, r0                ; r[19] + low
    adc  r2, r1                 ; r[20] + high
    adc  r20, r14               ; r[21] + carry
    mul  r12, r3                ; A[17]·B[2] → r[19]
    add  r19, r0                ; r[19] + low
    adc  r2, r1                 ; r[20] + high
    adc  r20, r14               ; r[21] + carry
    mul  r13, r18               ; A[18]·B[1] → r[19]
    add  r19, r0                ; r[19] + low
    adc  r2, r1                 ; r[20] + high
    adc  r20, r14               ; r[21] + carry
    mul  r4, r27                ; A[19]·B[0] → r[19]
    add  r19, r0                ; r[19] + low
    adc  r2, r1                 ; r[20] + high
    adc  r20, r14               ; r[21] + carry
    std  Z+19, r19              ; r[19]
    mul  r15, r10               ; A[12]·B[8] → r[20]
    clr  r15
    add  r2, r0                 ; r[20] + low
    adc  r20, r1                ; r[21] + high
    adc  r15, r14               ; r[22] + carry
    mul  r6, r23                ; A[13]·B[7] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r20, r1                ; r[21] + high
    adc  r15, r14               ; r[22] + carry
    mul  r7, r22                ; A[14]·B[6] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r20, r1                ; r[21] + high
    adc  r15, r14               ; r[22] + carry
    mul  r16, r17               ; A[15]·B[5] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r20, r1                ; r[21] + high
    adc  r15, r14               ; r[22] + carry
    mul  r5, r21                ; A[16]·B[4] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r20, r1                ; r[21] + high
    adc  r15, r14               ; r[22] + carry
    mul  r12, r24               ; A[17]·B[3] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r20, r1                ; r[21] + high
    adc  r15, r14               ; r[22] + carry
    mul  r13, r3                ; A[18]·B[2] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r20, r1                ; r[21] + high
    adc  r15, r14               ; r[22] + carry
    mul  r4, r18                ; A[19]·B[1] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r20, r1                ; r[21] + high
    adc  r15, r14               ; r[22] + carry
    std  Z+20, r2               ; r[20]
    mul  r6, r10                ; A[13]·B[8] → r[21]
    clr  r6
    add  r20, r0                ; r[21] + low
    adc  r15, r1                ; r[22] + high
    adc  r6, r14                ; r[23] + carry
    mul  r7, r23                ; A[14]·B[7] → r[21]
    add  r20, r0                ; r[21] + low
    adc  r15, r1                ; r[22] + high
    adc  r6, r14                ; r[23] + carry
    mul  r16, r22               ; A[15]·B[6] → r[21]
    add  r20, r0                ; r[21] + low
    adc  r15, r1                ; r[22] + high
    adc  r6, r14                ; r[23] + carry
    mul  r5, r17                ; A[16]·B[5] → r[21]
    add  r20, r0                ; r[21] + low
    adc  r15, r1                ; r[22] + high
    adc  r6, r14                ; r[23] + carry
    mul  r12, r21               ; A[17]·B[4] → r[21]
    add  r20, r0                ; r[21] + low
    adc  r15, r1                ; r[22] + high
    adc  r6, r14                ; r[23] + carry
    mul  r13, r24               ; A[18]·B[3] → r[21]
    add  r20, r0                ; r[21] + low
    adc  r15, r1                ; r[22] + high
    adc  r6, r14                ; r[23] + carry
    mul  r4, r3                 ; A[19]·B[2] → r[21]
    add  r20, r0                ; r[21] + low
    adc  r15, r1                ; r[22] + high
    adc  r6, r14                ; r[23] + carry
    std  Z+21, r20              ; r[21]
    mul  r7, r10                ; A[14]·B[8] → r[22]
    clr  r18
    add  r15, r0                ; r[22] + low
    adc  r6, r1                 ; r[23] + high
    adc  r18, r14               ; r[24] + carry
    mul  r16, r23               ; A[15]·B[7] → r[22]
    add  r15, r0                ; r[22] + low
    adc  r6, r1                 ; r[23] + high
    adc  r18, r14               ; r[24] + carry
    mul  r5, r22                ; A[16]·B[6] → r[22]
    add  r15, r0                ; r[22] + low
    adc  r6, r1                 ; r[23] + high
    adc  r18, r14               ; r[24] + carry
    mul  r12, r17               ; A[17]·B[5] → r[22]
    add  r15, r0                ; r[22] + low
    adc  r6, r1                 ; r[23] + high
    adc  r18, r14               ; r[24] + carry
    mul  r13, r21               ; A[18]·B[4] → r[22]
    add  r15, r0                ; r[22] + low
    adc  r6, r1                 ; r[23] + high
    adc  r18, r14               ; r[24] + carry
    mul  r4, r24                ; A[19]·B[3] → r[22]
    add  r15, r0                ; r[22] + low
    adc  r6, r1                 ; r[23] + high
    adc  r18, r14               ; r[24] + carry
    std  Z+22, r15              ; r[22]
    mul  r16, r10               ; A[15]·B[8] → r[23]
    clr  r3
    add  r6, r0                 ; r[23] + low
    adc  r18, r1                ; r[24] + high
    adc  r3, r14                ; r[25] + carry
    mul  r5, r23                ; A[16]·B[7] → r[23]
    add  r6, r0                 ; r[23] + low
    adc  r18, r1                ; r[24] + high
    adc  r3, r14                ; r[25] + carry
    mul  r12, r22               ; A[17]·B[6] → r[23]
    add  r6, r0                 ; r[23] + low
    adc  r18, r1                ; r[24] + high
    adc  r3, r14                ; r[25] + carry
    mul  r13, r17               ; A[18]·B[5] → r[23]
    add  r6, r0                 ; r[23] + low
    adc  r18, r1                ; r[24] + high
    adc  r3, r14                ; r[25] + carry
    mul  r4, r21                ; A[19]·B[4] → r[23]
    add  r6, r0                 ; r[23] + low
    adc  r18, r1                ; r[24] + high
    adc  r3, r14                ; r[25] + carry
    std  Z+23, r6               ; r[23]
    mul  r5, r10                ; A[16]·B[8] → r[24]
    clr  r27
    add  r18, r0                ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r27, r14               ; r[26] + carry
    mul  r12, r23               ; A[17]·B[7] → r[24]
    add  r18, r0                ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r27, r14               ; r[26] + carry
    mul  r13, r22               ; A[18]·B[6] → r[24]
    add  r18, r0                ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r27, r14               ; r[26] + carry
    mul  r4, r17                ; A[19]·B[5] → r[24]
    add  r18, r0                ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r27, r14               ; r[26] + carry
    std  Z+24, r18              ; r[24]
    mul  r12, r10               ; A[17]·B[8] → r[25]
    clr  r20
    add  r3, r0                 ; r[25] + low
    adc  r27, r1                ; r[26] + high
    adc  r20, r14               ; r[27] + carry
    mul  r13, r23               ; A[18]·B[7] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r27, r1                ; r[26] + high
    adc  r20, r14               ; r[27] + carry
    mul  r4, r22                ; A[19]·B[6] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r27, r1                ; r[26] + high
    adc  r20, r14               ; r[27] + carry
    std  Z+25, r3               ; r[25]
    mul  r13, r10               ; A[18]·B[8] → r[26]
    clr  r19
    add  r27, r0                ; r[26] + low
    adc  r20, r1                ; r[27] + high
    adc  r19, r14               ; r[28] + carry
    mul  r4, r23                ; A[19]·B[7] → r[26]
    add  r27, r0                ; r[26] + low
    adc  r20, r1                ; r[27] + high
    adc  r19, r14               ; r[28] + carry
    std  Z+26, r27              ; r[26]
    mul  r4, r10                ; A[19]·B[8] → r[27]
    add  r20, r0                ; r[27] + low
    adc  r19, r1                ; r[28] + high
    std  Z+27, r20              ; r[27]
    std  Z+28, r19              ; r[28]
mp160_mul_operand_caching.row1: ; A[0..19]·B[0..19], less the rows before
    mov  r3, r30                ; pointer to r
    mov  r4, r31
    movw r30, r8                ; pointer to A
    ldd  r5, Z+0                ; A[0]
    ldd  r16, Z+1               ; A[1]
    ldd  r7, Z+2                ; A[2]
    ldd  r8, Z+3                ; A[3]
    ldd  r23, Z+4               ; A[4]
    ldd  r22, Z+5               ; A[5]
    ldd  r13, Z+6               ; A[6]
    ldd  r2, Z+7                ; A[7]
    ldd  r9, Z+8                ; A[8]
    ldd  r6, Z+9                ; A[9]
    ldd  r17, Z+10              ; A[10]
    ldd  r20, Y+0               ; B[0]
    mul  r5, r20                ; A[0]·B[0] → r[0]
    movw r10, r0                ; park it
    mov  r30, r3                ; pointer to r
    mov  r31, r4
    std  Z+0, r10               ; r[0]
    ldd  r26, Y+1               ; B[1]
    mul  r5, r26                ; A[0]·B[1] → r[1]
    clr  r4
    add  r11, r0                ; r[1] + low
    adc  r4, r1                 ; r[2] + high
    mul  r16, r20               ; A[1]·B[0] → r[1]
    clr  r3
    add  r11, r0                ; r[1] + low
    adc  r4, r1                 ; r[2] + high
    adc  r3, r14                ; r[3] + carry
    std  Z+1, r11               ; r[1]
    ldd  r21, Y+2               ; B[2]
    mul  r5, r21                ; A[0]·B[2] → r[2]
    add  r4, r0                 ; r[2] + low
    adc  r3, r1                 ; r[3] + high
    mul  r16, r26               ; A[1]·B[1] → r[2]
    clr  r25
    add  r4, r0                 ; r[2] + low
    adc  r3, r1                 ; r[3] + high
    adc  r25, r14               ; r[4] + carry
    mul  r7, r20                ; A[2]·B[0] → r[2]
    add  r4, r0                 ; r[2] + low
    adc  r3, r1                 ; r[3] + high
    adc  r25, r14               ; r[4] + carry
    std  Z+2, r4                ; r[2]
    ldd  r4, Y+3                ; B[3]
    mul  r5, r4                 ; A[0]·B[3] → r[3]
    clr  r10
    add  r3, r0                 ; r[3] + low
    adc  r25, r1                ; r[4] + high
    adc  r10, r14               ; r[5] + carry
    mul  r16, r21               ; A[1]·B[2] → r[3]
    add  r3, r0                 ; r[3] + low
    adc  r25, r1                ; r[4] + high
    adc  r10, r14               ; r[5] + carry
    mul  r7, r26                ; A[2]·B[1] → r[3]
    add  r3, r0                 ; r[3] + low
    adc  r25, r1                ; r[4] + high
    adc  r10, r14               ; r[5] + carry
    mul  r8, r20                ; A[3]·B[0] → r[3]
    add  r3, r0                 ; r[3] + low
    adc  r25, r1                ; r[4] + high
    adc  r10, r14               ; r[5] + carry
    std  Z+3, r3                ; r[3]
    ldd  r11, Y+4               ; B[4]
    mul  r5, r11                ; A[0]·B[4] → r[4]
    clr  r27
    add  r25, r0                ; r[4] + low
    adc  r10, r1                ; r[5] + high
    adc  r27, r14               ; r[6] + carry
    mul  r16, r4                ; A[1]·B[3] → r[4]
    add  r25, r0                ; r[4] + low
    adc  r10, r1                ; r[5] + high
    adc  r27, r14               ; r[6] + carry
    mul  r7, r21                ; A[2]·B[2] → r[4]
    add  r25, r0                ; r[4] + low
    adc  r10, r1                ; r[5] + high
    adc  r27, r14               ; r[6] + carry
    mul  r8, r26                ; A[3]·B[1] → r[4]
    add  r25, r0                ; r[4] + low
    adc  r10, r1                ; r[5] + high
    adc  r27, r14               ; r[6] + carry
    mul  r23, r20               ; A[4]·B[0] → r[4]
    add  r25, r0                ; r[4] + low
    adc  r10, r1                ; r[5] + high
    adc  r27, r14               ; r[6] + carry
    std  Z+4, r25               ; r[4]
    ldd  r3, Y+5                ; B[5]
    mul  r5, r3                 ; A[0]·B[5] → r[5]
    clr  r24
    add  r10, r0                ; r[5] + low
    adc  r27, r1                ; r[6] + high
    adc  r24, r14               ; r[7] + carry
    mul  r16, r11               ; A[1]·B[4] → r[5]
    add  r10, r0                ; r[5] + low
    adc  r27, r1                ; r[6] + high
    adc  r24, r14               ; r[7] + carry
    mul  r7, r4                 ; A[2]·B[3] → r[5]
    add  r10, r0                ; r[5] + low
    adc  r27, r1                ; r[6] + high
    adc  r24, r14               ; r[7] + carry
    mul  r8, r21                ; A[3]·B[2] → r[5]
    add  r10, r0                ; r[5] + low
    adc  r27, r1                ; r[6] + high
    adc  r24, r14               ; r[7] + carry
    mul  r23, r26               ; A[4]·B[1] → r[5]
    add  r10, r0                ; r[5] + low
    adc  r27, r1                ; r[6] + high
    adc  r24, r14               ; r[7] + carry
    mul  r22, r20               ; A[5]·B[0] → r[5]
    add  r10, r0                ; r[5] + low
    adc  r27, r1                ; r[6] + high
    adc  r24, r14               ; r[7] + carry
    std  Z+5, r10               ; r[5]
    ldd  r10, Y+6               ; B[6]
    mul  r5, r10                ; A[0]·B[6] → r[6]
    clr  r19
    add  r27, r0                ; r[6] + low
    adc  r24, r1                ; r[7] + high
    adc  r19, r14               ; r[8] + carry
    mul  r16, r3                ; A[1]·B[5] → r[6]
    add  r27, r0                ; r[6] + low
    adc  r24, r1                ; r[7] + high
    adc  r19, r14               ; r[8] + carry
    mul  r7, r11                ; A[2]·B[4] → r[6]
    add  r27, r0                ; r[6] + low
    adc  r24, r1                ; r[7] + high
    adc  r19, r14               ; r[8] + carry
    mul  r8, r4                 ; A[3]·B[3] → r[6]
    add  r27, r0                ; r[6] + low
    adc  r24, r1                ; r[7] + high
    adc  r19, r14               ; r[8] + carry
    mul  r23, r21               ; A[4]·B[2] → r[6]
    add  r27, r0                ; r[6] + low
    adc  r24, r1                ; r[7] + high
    adc  r19, r14               ; r[8] + carry
    mul  r22, r26               ; A[5]·B[1] → r[6]
    add  r27, r0                ; r[6] + low
    adc  r24, r1                ; r[7] + high
    adc  r19, r14               ; r[8] + carry
    mul  r13, r20               ; A[6]·B[0] → r[6]
    add  r27, r0                ; r[6] + low
    adc  r24, r1                ; r[7] + high
    adc  r19, r14               ; r[8] + carry
    std  Z+6, r27               ; r[6]
    ldd  r27, Y+7               ; B[7]
    mul  r5, r27                ; A[0]·B[7] → r[7]
    clr  r18
    add  r24, r0                ; r[7] + low
    adc  r19, r1                ; r[8] + high
    adc  r18, r14               ; r[9] + carry
    mul  r16, r10               ; A[1]·B[6] → r[7]
    add  r24, r0                ; r[7] + low
    adc  r19, r1                ; r[8] + high
    adc  r18, r14               ; r[9] + carry
    mul  r7, r3                 ; A[2]·B[5] → r[7]
    add  r24, r0                ; r[7] + low
    adc  r19, r1                ; r[8] + high
    adc  r18, r14               ; r[9] + carry
    mul  r8, r11                ; A[3]·B[4] → r[7]
    add  r24, r0                ; r[7] + low
    adc  r19, r1                ; r[8] + high
    adc  r18, r14               ; r[9] + carry
    mul  r23, r4                ; A[4]·B[3] → r[7]
    add  r24, r0                ; r[7] + low
    adc  r19, r1                ; r[8] + high
    adc  r18, r14               ; r[9] + carry
    mul  r22, r21               ; A[5]·B[2] → r[7]
    add  r24, r0                ; r[7] + low
    adc  r19, r1                ; r[8] + high
    adc  r18, r14               ; r[9] + carry
    mul  r13, r26               ; A[6]·B[1] → r[7]
    add  r24, r0                ; r[7] + low
    adc  r19, r1                ; r[8] + high
    adc  r18, r14               ; r[9] + carry
    mul  r2, r20                ; A[7]·B[0] → r[7]
    add  r24, r0                ; r[7] + low
    adc  r19, r1                ; r[8] + high
    adc  r18, r14               ; r[9] + carry
    std  Z+7, r24               ; r[7]
    ldd  r24, Y+8               ; B[8]
    mul  r5, r24                ; A[0]·B[8] → r[8]
    clr  r15
    add  r19, r0                ; r[8] + low
    adc  r18, r1                ; r[9] + high
    adc  r15, r14               ; r[10] + carry
    mul  r16, r27               ; A[1]·B[7] → r[8]
    add  r19, r0                ; r[8] + low
    adc  r18, r1                ; r[9] + high
    adc  r15, r14               ; r[10] + carry
    mul  r7, r10                ; A[2]·B[6] → r[8]
    add  r19, r0                ; r[8] + low
    adc  r18, r1                ; r[9] + high
    adc  r15, r14               ; r[10] + carry
    mul  r8, r3                 ; A[3]·B[5] → r[8]
    add  r19, r0                ; r[8] + low
    adc  r18, r1                ; r[9] + high
    adc  r15, r14               ; r[10] + carry
    mul  r23, r11               ; A[4]·B[4] → r[8]
    add  r19, r0                ; r[8] + low
    adc  r18, r1                ; r[9] + high
    adc  r15, r14               ; r[10] + carry
    mul  r22, r4                ; A[5]·B[3] → r[8]
    add  r19, r0                ; r[8] + low
    adc  r18, r1                ; r[9] + high
    adc  r15, r14               ; r[10] + carry
    mul  r13, r21               ; A[6]·B[2] → r[8]
    add  r19, r0                ; r[8] + low
    adc  r18, r1                ; r[9] + high
    adc  r15, r14               ; r[10] + carry
    mul  r2, r26                ; A[7]·B[1] → r[8]
    add  r19, r0                ; r[8] + low
    adc  r18, r1                ; r[9] + high
    adc  r15, r14               ; r[10] + carry
    mul  r9, r20                ; A[8]·B[0] → r[8]
    add  r19, r0                ; r[8] + low
    adc  r18, r1                ; r[9] + high
    adc  r15, r14               ; r[10] + carry
    std  Z+8, r19               ; r[8]
    ldd  r19, Y+9               ; B[9]
    mul  r5, r19                ; A[0]·B[9] → r[9]
    clr  r25
    add  r18, r0                ; r[9] + low
    adc  r15, r1                ; r[10] + high
    adc  r25, r14               ; r[11] + carry
    mul  r16, r24               ; A[1]·B[8] → r[9]
    add  r18, r0                ; r[9] + low
    adc  r15, r1                ; r[10] + high
    adc  r25, r14               ; r[11] + carry
    mul  r7, r27                ; A[2]·B[7] → r[9]
    add  r18, r0                ; r[9] + low
    adc  r15, r1                ; r[10] + high
    adc  r25, r14               ; r[11] + carry
    mul  r8, r10                ; A[3]·B[6] → r[9]
    add  r18, r0                ; r[9] + low
    adc  r15, r1                ; r[10] + high
    adc  r25, r14               ; r[11] + carry
    mul  r23, r3                ; A[4]·B[5] → r[9]
    add  r18, r0                ; r[9] + low
    adc  r15, r1                ; r[10] + high
    adc  r25, r14               ; r[11] + carry
    mul  r22, r11               ; A[5]·B[4] → r[9]
    add  r18, r0                ; r[9] + low
    adc  r15, r1                ; r[10] + high
    adc  r25, r14               ; r[11] + carry
    mul  r13, r4                ; A[6]·B[3] → r[9]
    add  r18, r0                ; r[9] + low
    adc  r15, r1                ; r[10] + high
    adc  r25, r14               ; r[11] + carry
    mul  r2, r21                ; A[7]·B[2] → r[9]
    add  r18, r0                ; r[9] + low
    adc  r15, r1                ; r[10] + high
    adc  r25, r14               ; r[11] + carry
    mul  r9, r26                ; A[8]·B[1] → r[9]
    add  r18, r0                ; r[9] + low
    adc  r15, r1                ; r[10] + high
    adc  r25, r14               ; r[11] + carry
    mul  r6, r20                ; A[9]·B[0] → r[9]
    add  r18, r0                ; r[9] + low
    adc  r15, r1                ; r[10] + high
    adc  r25, r14               ; r[11] + carry
    std  Z+9, r18               ; r[9]
    ldd  r18, Y+10              ; B[10]
    mul  r5, r18                ; A[0]·B[10] → r[10]
    clr  r12
    add  r15, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r12, r14               ; r[12] + carry
    mul  r16, r19               ; A[1]·B[9] → r[10]
    add  r15, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r12, r14               ; r[12] + carry
    mul  r7, r24                ; A[2]·B[8] → r[10]
    add  r15, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r12, r14               ; r[12] + carry
    mul  r8, r27                ; A[3]·B[7] → r[10]
    add  r15, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r12, r14               ; r[12] + carry
    mul  r23, r10               ; A[4]·B[6] → r[10]
    add  r15, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r12, r14               ; r[12] + carry
    mul  r22, r3                ; A[5]·B[5] → r[10]
    add  r15, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r12, r14               ; r[12] + carry
    mul  r13, r11               ; A[6]·B[4] → r[10]
    add  r15, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r12, r14               ; r[12] + carry
    mul  r2, r4                 ; A[7]·B[3] → r[10]
    add  r15, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r12, r14               ; r[12] + carry
    mul  r9, r21                ; A[8]·B[2] → r[10]
    add  r15, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r12, r14               ; r[12] + carry
    mul  r6, r26                ; A[9]·B[1] → r[10]
    add  r15, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r12, r14               ; r[12] + carry
    mul  r17, r20               ; A[10]·B[0] → r[10]
    add  r15, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r12, r14               ; r[12] + carry
    std  Z+10, r15              ; r[10]
    ldd  r20, Z+11              ; r[11]
    add  r25, r20               ; r[11] + r[11]
    adc  r12, r14               ; r[12] + carry
    ldd  r20, Y+11              ; B[11]
    mul  r5, r20                ; A[0]·B[11] → r[11]
    clr  r15
    add  r25, r0                ; r[11] + low
    adc  r12, r1                ; r[12] + high
    adc  r15, r14               ; r[13] + carry
    mul  r16, r18               ; A[1]·B[10] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r12, r1                ; r[12] + high
    adc  r15, r14               ; r[13] + carry
    mul  r7, r19                ; A[2]·B[9] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r12, r1                ; r[12] + high
    adc  r15, r14               ; r[13] + carry
    mul  r8, r24                ; A[3]·B[8] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r12, r1                ; r[12] + high
    adc  r15, r14               ; r[13] + carry
    mul  r23, r27               ; A[4]·B[7] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r12, r1                ; r[12] + high
    adc  r15, r14               ; r[13] + carry
    mul  r22, r10               ; A[5]·B[6] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r12, r1                ; r[12] + high
    adc  r15, r14               ; r[13] + carry
    mul  r13, r3                ; A[6]·B[5] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r12, r1                ; r[12] + high
    adc  r15, r14               ; r[13] + carry
    mul  r2, r11                ; A[7]·B[4] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r12, r1                ; r[12] + high
    adc  r15, r14               ; r[13] + carry
    mul  r9, r4                 ; A[8]·B[3] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r12, r1                ; r[12] + high
    adc  r15, r14               ; r[13] + carry
    mul  r6, r21                ; A[9]·B[2] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r12, r1                ; r[12] + high
    adc  r15, r14               ; r[13] + carry
    mul  r17, r26               ; A[10]·B[1] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r12, r1                ; r[12] + high
    adc  r15, r14               ; r[13] + carry
    std  Z+11, r25              ; r[11]
    ldd  r26, Z+12              ; r[12]
    add  r12, r26               ; r[12] + r[12]
    adc  r15, r14               ; r[13] + carry
    ldd  r26, Y+12              ; B[12]
    mul  r5, r26                ; A[0]·B[12] → r[12]
    clr  r25
    add  r12, r0                ; r[12] + low
    adc  r15, r1                ; r[13] + high
    adc  r25, r14               ; r[14] + carry
    mul  r16, r20               ; A[1]·B[11] → r[12]
    add  r12, r0                ; r[12] + low
    adc  r15, r1                ; r[13] + high
    adc  r25, r14               ; r[14] + carry
    mul  r7, r18                ; A[2]·B[10] → r[12]
    add  r12, r0                ; r[12] + low
    adc  r15, r1                ; r[13] + high
    adc  r25, r14               ; r[14] + carry
    mul  r8, r19                ; A[3]·B[9] → r[12]
    add  r12, r0                ; r[12] + low
    adc  r15, r1                ; r[13] + high
    adc  r25, r14               ; r[14] + carry
    mul  r23, r24               ; A[4]·B[8] → r[12]
    add  r12, r0                ; r[12] + low
    adc  r15, r1                ; r[13] + high
    adc  r25, r14               ; r[14] + carry
    mul  r22, r27               ; A[5]·B[7] → r[12]
    add  r12, r0                ; r[12] + low
    adc  r15, r1                ; r[13] + high
    adc  r25, r14               ; r[14] + carry
    mul  r13, r10               ; A[6]·B[6] → r[12]
    add  r12, r0                ; r[12] + low
    adc  r15, r1                ; r[13] + high
    adc  r25, r14               ; r[14] + carry
    mul  r2, r3                 ; A[7]·B[5] → r[12]
    add  r12, r0                ; r[12] + low
    adc  r15, r1                ; r[13] + high
    adc  r25, r14               ; r[14] + carry
    mul  r9, r11                ; A[8]·B[4] → r[12]
    add  r12, r0                ; r[12] + low
    adc  r15, r1                ; r[13] + high
    adc  r25, r14               ; r[14] + carry
    mul  r6, r4                 ; A[9]·B[3] → r[12]
    add  r12, r0                ; r[12] + low
    adc  r15, r1                ; r[13] + high
    adc  r25, r14               ; r[14] + carry
    mul  r17, r21               ; A[10]·B[2] → r[12]
    add  r12, r0                ; r[12] + low
    adc  r15, r1                ; r[13] + high
    adc  r25, r14               ; r[14] + carry
    std  Z+12, r12              ; r[12]
    ldd  r21, Z+13              ; r[13]
    add  r15, r21               ; r[13] + r[13]
    adc  r25, r14               ; r[14] + carry
    ldd  r21, Y+13              ; B[13]
    mul  r5, r21                ; A[0]·B[13] → r[13]
    clr  r12
    add  r15, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r12, r14               ; r[15] + carry
    mul  r16, r26               ; A[1]·B[12] → r[13]
    add  r15, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r12, r14               ; r[15] + carry
    mul  r7, r20                ; A[2]·B[11] → r[13]
    add  r15, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r12, r14               ; r[15] + carry
    mul  r8, r18                ; A[3]·B[10] → r[13]
    add  r15, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r12, r14               ; r[15] + carry
    mul  r23, r19               ; A[4]·B[9] → r[13]
    add  r15, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r12, r14               ; r[15] + carry
    mul  r22, r24               ; A[5]·B[8] → r[13]
    add  r15, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r12, r14               ; r[15] + carry
    mul  r13, r27               ; A[6]·B[7] → r[13]
    add  r15, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r12, r14               ; r[15] + carry
    mul  r2, r10                ; A[7]·B[6] → r[13]
    add  r15, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r12, r14               ; r[15] + carry
    mul  r9, r3                 ; A[8]·B[5] → r[13]
    add  r15, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r12, r14               ; r[15] + carry
    mul  r6, r11                ; A[9]·B[4] → r[13]
    add  r15, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r12, r14               ; r[15] + carry
    mul  r17, r4                ; A[10]·B[3] → r[13]
    add  r15, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r12, r14               ; r[15] + carry
    std  Z+13, r15              ; r[13]
    ldd  r4, Z+14               ; r[14]
    add  r25, r4                ; r[14] + r[14]
    adc  r12, r14               ; r[15] + carry
    ldd  r4, Y+14               ; B[14]
    mul  r5, r4                 ; A[0]·B[14] → r[14]
    clr  r15
    add  r25, r0                ; r[14] + low
    adc  r12, r1                ; r[15] + high
    adc  r15, r14               ; r[16] + carry
    mul  r16, r21               ; A[1]·B[13] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r12, r1                ; r[15] + high
    adc  r15, r14               ; r[16] + carry
    mul  r7, r26                ; A[2]·B[12] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r12, r1                ; r[15] + high
    adc  r15, r14               ; r[16] + carry
    mul  r8, r20                ; A[3]·B[11] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r12, r1                ; r[15] + high
    adc  r15, r14               ; r[16] + carry
    mul  r23, r18               ; A[4]·B[10] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r12, r1                ; r[15] + high
    adc  r15, r14               ; r[16] + carry
    mul  r22, r19               ; A[5]·B[9] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r12, r1                ; r[15] + high
    adc  r15, r14               ; r[16] + carry
    mul  r13, r24               ; A[6]·B[8] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r12, r1                ; r[15] + high
    adc  r15, r14               ; r[16] + carry
    mul  r2, r27                ; A[7]·B[7] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r12, r1                ; r[15] + high
    adc  r15, r14               ; r[16] + carry
    mul  r9, r10                ; A[8]·B[6] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r12, r1                ; r[15] + high
    adc  r15, r14               ; r[16] + carry
    mul  r6, r3                 ; A[9]·B[5] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r12, r1                ; r[15] + high
    adc  r15, r14               ; r[16] + carry
    mul  r17, r11               ; A[10]·B[4] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r12, r1                ; r[15] + high
    adc  r15, r14               ; r[16] + carry
    std  Z+14, r25              ; r[14]
    ldd  r25, Z+15              ; r[15]
    add  r12, r25               ; r[15] + r[15]
    adc  r15, r14               ; r[16] + carry
    ldd  r25, Y+15              ; B[15]
    mul  r5, r25                ; A[0]·B[15] → r[15]
    clr  r11
    add  r12, r0                ; r[15] + low
    adc  r15, r1                ; r[16] + high
    adc  r11, r14               ; r[17] + carry
    mul  r16, r4                ; A[1]·B[14] → r[15]
    add  r12, r0                ; r[15] + low
    adc  r15, r1                ; r[16] + high
    adc  r11, r14               ; r[17] + carry
    mul  r7, r21                ; A[2]·B[13] → r[15]
    add  r12, r0                ; r[15] + low
    adc  r15, r1                ; r[16] + high
    adc  r11, r14               ; r[17] + carry
    mul  r8, r26                ; A[3]·B[12] → r[15]
    add  r12, r0                ; r[15] + low
    adc  r15, r1                ; r[16] + high
    adc  r11, r14               ; r[17] + carry
    mul  r23, r20               ; A[4]·B[11] → r[15]
    add  r12, r0                ; r[15] + low
    adc  r15, r1                ; r[16] + high
    adc  r11, r14               ; r[17] + carry
    mul  r22, r18               ; A[5]·B[10] → r[15]
    add  r12, r0                ; r[15] + low
    adc  r15, r1                ; r[16] + high
    adc  r11, r14               ; r[17] + carry
    mul  r13, r19               ; A[6]·B[9] → r[15]
    add  r12, r0                ; r[15] + low
    adc  r15, r1                ; r[16] + high
    adc  r11, r14               ; r[17] + carry
    mul  r2, r24                ; A[7]·B[8] → r[15]
    add  r12, r0                ; r[15] + low
    adc  r15, r1                ; r[16] + high
    adc  r11, r14               ; r[17] + carry
    mul  r9, r27                ; A[8]·B[7] → r[15]
    add  r12, r0                ; r[15] + low
    adc  r15, r1                ; r[16] + high
    adc  r11, r14               ; r[17] + carry
    mul  r6, r10                ; A[9]·B[6] → r[15]
    add  r12, r0                ; r[15] + low
    adc  r15, r1                ; r[16] + high
    adc  r11, r14               ; r[17] + carry
    mul  r17, r3                ; A[10]·B[5] → r[15]
    add  r12, r0                ; r[15] + low
    adc  r15, r1                ; r[16] + high
    adc  r11, r14               ; r[17] + carry
    std  Z+15, r12              ; r[15]
    ldd  r12, Z+16              ; r[16]
    add  r15, r12               ; r[16] + r[16]
    adc  r11, r14               ; r[17] + carry
    ldd  r12, Y+16              ; B[16]
    mul  r5, r12                ; A[0]·B[16] → r[16]
    clr  r3
    add  r15, r0                ; r[16] + low
    adc  r11, r1                ; r[17] + high
    adc  r3, r14                ; r[18] + carry
    mul  r16, r25               ; A[1]·B[15] → r[16]
    add  r15, r0                ; r[16] + low
    adc  r11, r1                ; r[17] + high
    adc  r3, r14                ; r[18] + carry
    mul  r7, r4                 ; A[2]·B[14] → r[16]
    add  r15, r0                ; r[16] + low
    adc  r11, r1                ; r[17] + high
    adc  r3, r14                ; r[18] + carry
    mul  r8, r21                ; A[3]·B[13] → r[16]
    add  r15, r0                ; r[16] + low
    adc  r11, r1                ; r[17] + high
    adc  r3, r14                ; r[18] + carry
    mul  r23, r26               ; A[4]·B[12] → r[16]
    add  r15, r0                ; r[16] + low
    adc  r11, r1                ; r[17] + high
    adc  r3, r14                ; r[18] + carry
    mul  r22, r20               ; A[5]·B[11] → r[16]
    add  r15, r0                ; r[16] + low
    adc  r11, r1                ; r[17] + high
    adc  r3, r14                ; r[18] + carry
    mul  r13, r18               ; A[6]·B[10] → r[16]
    add  r15, r0                ; r[16] + low
    adc  r11, r1                ; r[17] + high
    adc  r3, r14                ; r[18] + carry
    mul  r2, r19                ; A[7]·B[9] → r[16]
    add  r15, r0                ; r[16] + low
    adc  r11, r1                ; r[17] + high
    adc  r3, r14                ; r[18] + carry
    mul  r9, r24                ; A[8]·B[8] → r[16]
    add  r15, r0                ; r[16] + low
    adc  r11, r1                ; r[17] + high
    adc  r3, r14                ; r[18] + carry
    mul  r6, r27                ; A[9]·B[7] → r[16]
    add  r15, r0                ; r[16] + low
    adc  r11, r1                ; r[17] + high
    adc  r3, r14                ; r[18] + carry
    mul  r17, r10               ; A[10]·B[6] → r[16]
    add  r15, r0                ; r[16] + low
    adc  r11, r1                ; r[17] + high
    adc  r3, r14                ; r[18] + carry
    std  Z+16, r15              ; r[16]
    ldd  r10, Z+17              ; r[17]
    add  r11, r10               ; r[17] + r[17]
    adc  r3, r14                ; r[18] + carry
    ldd  r10, Y+17              ; B[17]
    mul  r5, r10                ; A[0]·B[17] → r[17]
    clr  r15
    add  r11, r0                ; r[17] + low
    adc  r3, r1                 ; r[18] + high
    adc  r15, r14               ; r[19] + carry
    mul  r16, r12               ; A[1]·B[16] → r[17]
    add  r11, r0                ; r[17] + low
    adc  r3, r1                 ; r[18] + high
    adc  r15, r14               ; r[19] + carry
    mul  r7, r25                ; A[2]·B[15] → r[17]
    add  r11, r0                ; r[17] + low
    adc  r3, r1                 ; r[18] + high
    adc  r15, r14               ; r[19] + carry
    mul  r8, r4                 ; A[3]·B[14] → r[17]
    add  r11, r0                ; r[17] + low
    adc  r3, r1                 ; r[18] + high
    adc  r15, r14               ; r[19] + carry
    mul  r23, r21               ; A[4]·B[13] → r[17]
    add  r11, r0                ; r[17] + low
    adc  r3, r1                 ; r[18] + high
    adc  r15, r14               ; r[19] + carry
    mul  r22, r26               ; A[5]·B[12] → r[17]
    add  r11, r0                ; r[17] + low
    adc  r3, r1                 ; r[18] + high
    adc  r15, r14               ; r[19] + carry
    mul  r13, r20               ; A[6]·B[11] → r[17]
    add  r11, r0                ; r[17] + low
    adc  r3, r1                 ; r[18] + high
    adc  r15, r14               ; r[19] + carry
    mul  r2, r18                ; A[7]·B[10] → r[17]
    add  r11, r0                ; r[17] + low
    adc  r3, r1                 ; r[18] + high
    adc  r15, r14               ; r[19] + carry
    mul  r9, r19                ; A[8]·B[9] → r[17]
    add  r11, r0                ; r[17] + low
    adc  r3, r1                 ; r[18] + high
    adc  r15, r14               ; r[19] + carry
    mul  r6, r24                ; A[9]·B[8] → r[17]
    add  r11, r0                ; r[17] + low
    adc  r3, r1                 ; r[18] + high
    adc  r15, r14               ; r[19] + carry
    mul  r17, r27               ; A[10]·B[7] → r[17]
    add  r11, r0                ; r[17] + low
    adc  r3, r1                 ; r[18] + high
    adc  r15, r14               ; r[19] + carry
    std  Z+17, r11              ; r[17]
    ldd  r11, Z+18              ; r[18]
    add  r3, r11                ; r[18] + r[18]
    adc  r15, r14               ; r[19] + carry
    ldd  r11, Y+18              ; B[18]
    mul  r5, r11                ; A[0]·B[18] → r[18]
    clr  r27
    add  r3, r0                 ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r27, r14               ; r[20] + carry
    mul  r16, r10               ; A[1]·B[17] → r[18]
    add  r3, r0                 ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r27, r14               ; r[20] + carry
    mul  r7, r12                ; A[2]·B[16] → r[18]
    add  r3, r0                 ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r27, r14               ; r[20] + carry
    mul  r8, r25                ; A[3]·B[15] → r[18]
    add  r3, r0                 ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r27, r14               ; r[20] + carry
    mul  r23, r4                ; A[4]·B[14] → r[18]
    add  r3, r0                 ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r27, r14               ; r[20] + carry
    mul  r22, r21               ; A[5]·B[13] → r[18]
    add  r3, r0                 ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r27, r14               ; r[20] + carry
    mul  r13, r26               ; A[6]·B[12] → r[18]
    add  r3, r0                 ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r27, r14               ; r[20] + carry
    mul  r2, r20                ; A[7]·B[11] → r[18]
    add  r3, r0                 ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r27, r14               ; r[20] + carry
    mul  r9, r18                ; A[8]·B[10] → r[18]
    add  r3, r0                 ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r27, r14               ; r[20] + carry
    mul  r6, r19                ; A[9]·B[9] → r[18]
    add  r3, r0                 ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r27, r14               ; r[20] + carry
    mul  r17, r24               ; A[10]·B[8] → r[18]
    add  r3, r0                 ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r27, r14               ; r[20] + carry
    std  Z+18, r3               ; r[18]
    ldd  r3, Z+19               ; r[19]
    add  r15, r3                ; r[19] + r[19]
    adc  r27, r14               ; r[20] + carry
    ldd  r3, Y+19               ; B[19]
    mul  r5, r3                 ; A[0]·B[19] → r[19]
    clr  r5
    add  r15, r0                ; r[19] + low
    adc  r27, r1                ; r[20] + high
    adc  r5, r14                ; r[21] + carry
    mul  r16, r11               ; A[1]·B[18] → r[19]
    add  r15, r0                ; r[19] + low
    adc  r27, r1                ; r[20] + high
    adc  r5, r14                ; r[21] + carry
    mul  r7, r10                ; A[2]·B[17] → r[19]
    add  r15, r0                ; r[19] + low
    adc  r27, r1                ; r[20] + high
    adc  r5, r14                ; r[21] + carry
    mul  r8, r12                ; A[3]·B[16] → r[19]
    add  r15, r0                ; r[19] + low
    adc  r27, r1                ; r[20] + high
    adc  r5, r14                ; r[21] + carry
    mul  r23, r25               ; A[4]·B[15] → r[19]
    add  r15, r0                ; r[19] + low
    adc  r27, r1                ; r[20] + high
    adc  r5, r14                ; r[21] + carry
    mul  r22, r4                ; A[5]·B[14] → r[19]
    add  r15, r0                ; r[19] + low
    adc  r27, r1                ; r[20] + high
    adc  r5, r14                ; r[21] + carry
    mul  r13, r21               ; A[6]·B[13] → r[19]
    add  r15, r0                ; r[19] + low
    adc  r27, r1                ; r[20] + high
    adc  r5, r14                ; r[21] + carry
    mul  r2, r26                ; A[7]·B[12] → r[19]
    add  r15, r0                ; r[19] + low
    adc  r27, r1                ; r[20] + high
    adc  r5, r14                ; r[21] + carry
    mul  r9, r20                ; A[8]·B[11] → r[19]
    add  r15, r0                ; r[19] + low
    adc  r27, r1                ; r[20] + high
    adc  r5, r14                ; r[21] + carry
    mul  r6, r18                ; A[9]·B[10] → r[19]
    add  r15, r0                ; r[19] + low
    adc  r27, r1                ; r[20] + high
    adc  r5, r14                ; r[21] + carry
    mul  r17, r19               ; A[10]·B[9] → r[19]
    add  r15, r0                ; r[19] + low
    adc  r27, r1                ; r[20] + high
    adc  r5, r14                ; r[21] + carry
    std  Z+19, r15              ; r[19]
    ldd  r24, Z+20              ; r[20]
    add  r27, r24               ; r[20] + r[20]
    adc  r5, r14                ; r[21] + carry
    mul  r16, r3                ; A[1]·B[19] → r[20]
    clr  r24
    add  r27, r0                ; r[20] + low
    adc  r5, r1                 ; r[21] + high
    adc  r24, r14               ; r[22] + carry
    mul  r7, r11                ; A[2]·B[18] → r[20]
    add  r27, r0                ; r[20] + low
    adc  r5, r1                 ; r[21] + high
    adc  r24, r14               ; r[22] + carry
    mul  r8, r10                ; A[3]·B[17] → r[20]
    add  r27, r0                ; r[20] + low
    adc  r5, r1                 ; r[21] + high
    adc  r24, r14               ; r[22] + carry
    mul  r23, r12               ; A[4]·B[16] → r[20]
    add  r27, r0                ; r[20] + low
    adc  r5, r1                 ; r[21] + high
    adc  r24, r14               ; r[22] + carry
    mul  r22, r25               ; A[5]·B[15] → r[20]
    add  r27, r0                ; r[20] + low
    adc  r5, r1                 ; r[21] + high
    adc  r24, r14               ; r[22] + carry
    mul  r13, r4                ; A[6]·B[14] → r[20]
    add  r27, r0                ; r[20] + low
    adc  r5, r1                 ; r[21] + high
    adc  r24, r14               ; r[22] + carry
    mul  r2, r21                ; A[7]·B[13] → r[20]
    add  r27, r0                ; r[20] + low
    adc  r5, r1                 ; r[21] + high
    adc  r24, r14               ; r[22] + carry
    mul  r9, r26                ; A[8]·B[12] → r[20]
    add  r27, r0                ; r[20] + low
    adc  r5, r1                 ; r[21] + high
    adc  r24, r14               ; r[22] + carry
    mul  r6, r20                ; A[9]·B[11] → r[20]
    add  r27, r0                ; r[20] + low
    adc  r5, r1                 ; r[21] + high
    adc  r24, r14               ; r[22] + carry
    mul  r17, r18               ; A[10]·B[10] → r[20]
    add  r27, r0                ; r[20] + low
    adc  r5, r1                 ; r[21] + high
    adc  r24, r14               ; r[22] + carry
    lds  r28, scratch.spill+0   ; pointer to A
    lds  r29, scratch.spill+1
    ldd  r16, Y+11              ; A[11]
    mul  r16, r19               ; A[11]·B[9] → r[20]
    add  r27, r0                ; r[20] + low
    adc  r5, r1                 ; r[21] + high
    adc  r24, r14               ; r[22] + carry
    std  Z+20, r27              ; r[20]
    ldd  r27, Z+21              ; r[21]
    add  r5, r27                ; r[21] + r[21]
    adc  r24, r14               ; r[22] + carry
    mul  r7, r3                 ; A[2]·B[19] → r[21]
    clr  r27
    add  r5, r0                 ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r27, r14               ; r[23] + carry
    mul  r8, r11                ; A[3]·B[18] → r[21]
    add  r5, r0                 ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r27, r14               ; r[23] + carry
    mul  r23, r10               ; A[4]·B[17] → r[21]
    add  r5, r0                 ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r27, r14               ; r[23] + carry
    mul  r22, r12               ; A[5]·B[16] → r[21]
    add  r5, r0                 ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r27, r14               ; r[23] + carry
    mul  r13, r25               ; A[6]·B[15] → r[21]
    add  r5, r0                 ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r27, r14               ; r[23] + carry
    mul  r2, r4                 ; A[7]·B[14] → r[21]
    add  r5, r0                 ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r27, r14               ; r[23] + carry
    mul  r9, r21                ; A[8]·B[13] → r[21]
    add  r5, r0                 ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r27, r14               ; r[23] + carry
    mul  r6, r26                ; A[9]·B[12] → r[21]
    add  r5, r0                 ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r27, r14               ; r[23] + carry
    mul  r17, r20               ; A[10]·B[11] → r[21]
    add  r5, r0                 ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r27, r14               ; r[23] + carry
    mul  r16, r18               ; A[11]·B[10] → r[21]
    add  r5, r0                 ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r27, r14               ; r[23] + carry
    ldd  r7, Y+12               ; A[12]
    mul  r7, r19                ; A[12]·B[9] → r[21]
    add  r5, r0                 ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r27, r14               ; r[23] + carry
    std  Z+21, r5               ; r[21]
    ldd  r15, Z+22              ; r[22]
    add  r24, r15               ; r[22] + r[22]
    adc  r27, r14               ; r[23] + carry
    mul  r8, r3                 ; A[3]·B[19] → r[22]
    clr  r15
    add  r24, r0                ; r[22] + low
    adc  r27, r1                ; r[23] + high
    adc  r15, r14               ; r[24] + carry
    mul  r23, r11               ; A[4]·B[18] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r27, r1                ; r[23] + high
    adc  r15, r14               ; r[24] + carry
    mul  r22, r10               ; A[5]·B[17] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r27, r1                ; r[23] + high
    adc  r15, r14               ; r[24] + carry
    mul  r13, r12               ; A[6]·B[16] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r27, r1                ; r[23] + high
    adc  r15, r14               ; r[24] + carry
    mul  r2, r25                ; A[7]·B[15] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r27, r1                ; r[23] + high
    adc  r15, r14               ; r[24] + carry
    mul  r9, r4                 ; A[8]·B[14] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r27, r1                ; r[23] + high
    adc  r15, r14               ; r[24] + carry
    mul  r6, r21                ; A[9]·B[13] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r27, r1                ; r[23] + high
    adc  r15, r14               ; r[24] + carry
    mul  r17, r26               ; A[10]·B[12] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r27, r1                ; r[23] + high
    adc  r15, r14               ; r[24] + carry
    mul  r16, r20               ; A[11]·B[11] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r27, r1                ; r[23] + high
    adc  r15, r14               ; r[24] + carry
    mul  r7, r18                ; A[12]·B[10] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r27, r1                ; r[23] + high
    adc  r15, r14               ; r[24] + carry
    ldd  r8, Y+13               ; A[13]
    mul  r8, r19                ; A[13]·B[9] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r27, r1                ; r[23] + high
    adc  r15, r14               ; r[24] + carry
    std  Z+22, r24              ; r[22]
    ldd  r24, Z+23              ; r[23]
    add  r27, r24               ; r[23] + r[23]
    adc  r15, r14               ; r[24] + carry
    mul  r23, r3                ; A[4]·B[19] → r[23]
    clr  r24
    add  r27, r0                ; r[23] + low
    adc  r15, r1                ; r[24] + high
    adc  r24, r14               ; r[25] + carry
    mul  r22, r11               ; A[5]·B[18] → r[23]
    add  r27, r0                ; r[23] + low
    adc  r15, r1                ; r[24] + high
    adc  r24, r14               ; r[25] + carry
    mul  r13, r10               ; A[6]·B[17] → r[23]
    add  r27, r0                ; r[23] + low
    adc  r15, r1                ; r[24] + high
    adc  r24, r14               ; r[25] + carry
    mul  r2, r12                ; A[7]·B[16] → r[23]
    add  r27, r0                ; r[23] + low
    adc  r15, r1                ; r[24] + high
    adc  r24, r14               ; r[25] + carry
    mul  r9, r25                ; A[8]·B[15] → r[23]
    add  r27, r0                ; r[23] + low
    adc  r15, r1                ; r[24] + high
    adc  r24, r14               ; r[25] + carry
    mul  r6, r4                 ; A[9]·B[14] → r[23]
    add  r27, r0                ; r[23] + low
    adc  r15, r1                ; r[24] + high
    adc  r24, r14               ; r[25] + carry
    mul  r17, r21               ; A[10]·B[13] → r[23]
    add  r27, r0                ; r[23] + low
    adc  r15, r1                ; r[24] + high
    adc  r24, r14               ; r[25] + carry
    mul  r16, r26               ; A[11]·B[12] → r[23]
    add  r27, r0                ; r[23] + low
    adc  r15, r1                ; r[24] + high
    adc  r24, r14               ; r[25] + carry
    mul  r7, r20                ; A[12]·B[11] → r[23]
    add  r27, r0                ; r[23] + low
    adc  r15, r1                ; r[24] + high
    adc  r24, r14               ; r[25] + carry
    mul  r8, r18                ; A[13]·B[10] → r[23]
    add  r27, r0                ; r[23] + low
    adc  r15, r1                ; r[24] + high
    adc  r24, r14               ; r[25] + carry
    ldd  r23, Y+14              ; A[14]
    mul  r23, r19               ; A[14]·B[9] → r[23]
    add  r27, r0                ; r[23] + low
    adc  r15, r1                ; r[24] + high
    adc  r24, r14               ; r[25] + carry
    std  Z+23, r27              ; r[23]
    ldd  r5, Z+24               ; r[24]
    add  r15, r5                ; r[24] + r[24]
    adc  r24, r14               ; r[25] + carry
    mul  r22, r3                ; A[5]·B[19] → r[24]
    clr  r5
    add  r15, r0                ; r[24] + low
    adc  r24, r1                ; r[25] + high
    adc  r5, r14                ; r[26] + carry
    mul  r13, r11               ; A[6]·B[18] → r[24]
    add  r15, r0                ; r[24] + low
    adc  r24, r1                ; r[25] + high
    adc  r5, r14                ; r[26] + carry
    mul  r2, r10                ; A[7]·B[17] → r[24]
    add  r15, r0                ; r[24] + low
    adc  r24, r1                ; r[25] + high
    adc  r5, r14                ; r[26] + carry
    mul  r9, r12                ; A[8]·B[16] → r[24]
    add  r15, r0                ; r[24] + low
    adc  r24, r1                ; r[25] + high
    adc  r5, r14                ; r[26] + carry
    mul  r6, r25                ; A[9]·B[15] → r[24]
    add  r15, r0                ; r[24] + low
    adc  r24, r1                ; r[25] + high
    adc  r5, r14                ; r[26] + carry
    mul  r17, r4                ; A[10]·B[14] → r[24]
    add  r15, r0                ; r[24] + low
    adc  r24, r1                ; r[25] + high
    adc  r5, r14                ; r[26] + carry
    mul  r16, r21               ; A[11]·B[13] → r[24]
    add  r15, r0                ; r[24] + low
    adc  r24, r1                ; r[25] + high
    adc  r5, r14                ; r[26] + carry
    mul  r7, r26                ; A[12]·B[12] → r[24]
    add  r15, r0                ; r[24] + low
    adc  r24, r1                ; r[25] + high
    adc  r5, r14                ; r[26] + carry
    mul  r8, r20                ; A[13]·B[11] → r[24]
    add  r15, r0                ; r[24] + low
    adc  r24, r1                ; r[25] + high
    adc  r5, r14                ; r[26] + carry
    mul  r23, r18               ; A[14]·B[10] → r[24]
    add  r15, r0                ; r[24] + low
    adc  r24, r1                ; r[25] + high
    adc  r5, r14                ; r[26] + carry
    ldd  r22, Y+15              ; A[15]
    mul  r22, r19               ; A[15]·B[9] → r[24]
    add  r15, r0                ; r[24] + low
    adc  r24, r1                ; r[25] + high
    adc  r5, r14                ; r[26] + carry
    std  Z+24, r15              ; r[24]
    ldd  r15, Z+25              ; r[25]
    add  r24, r15               ; r[25] + r[25]
    adc  r5, r14                ; r[26] + carry
    mul  r13, r3                ; A[6]·B[19] → r[25]
    clr  r15
    add  r24, r0                ; r[25] + low
    adc  r5, r1                 ; r[26] + high
    adc  r15, r14               ; r[27] + carry
    mul  r2, r11                ; A[7]·B[18] → r[25]
    add  r24, r0                ; r[25] + low
    adc  r5, r1                 ; r[26] + high
    adc  r15, r14               ; r[27] + carry
    mul  r9, r10                ; A[8]·B[17] → r[25]
    add  r24, r0                ; r[25] + low
    adc  r5, r1                 ; r[26] + high
    adc  r15, r14               ; r[27] + carry
    mul  r6, r12                ; A[9]·B[16] → r[25]
    add  r24, r0                ; r[25] + low
    adc  r5, r1                 ; r[26] + high
    adc  r15, r14               ; r[27] + carry
    mul  r17, r25               ; A[10]·B[15] → r[25]
    add  r24, r0                ; r[25] + low
    adc  r5, r1                 ; r[26] + high
    adc  r15, r14               ; r[27] + carry
    mul  r16, r4                ; A[11]·B[14] → r[25]
    add  r24, r0                ; r[25] + low
    adc  r5, r1                 ; r[26] + high
    adc  r15, r14               ; r[27] + carry
    mul  r7, r21                ; A[12]·B[13] → r[25]
    add  r24, r0                ; r[25] + low
    adc  r5, r1                 ; r[26] + high
    adc  r15, r14               ; r[27] + carry
    mul  r8, r26                ; A[13]·B[12] → r[25]
    add  r24, r0                ; r[25] + low
    adc  r5, r1                 ; r[26] + high
    adc  r15, r14               ; r[27] + carry
    mul  r23, r20               ; A[14]·B[11] → r[25]
    add  r24, r0                ; r[25] + low
    adc  r5, r1                 ; r[26] + high
    adc  r15, r14               ; r[27] + carry
    mul  r22, r18               ; A[15]·B[10] → r[25]
    add  r24, r0                ; r[25] + low
    adc  r5, r1                 ; r[26] + high
    adc  r15, r14               ; r[27] + carry
    ldd  r27, Y+16              ; A[16]
    mul  r27, r19               ; A[16]·B[9] → r[25]
    add  r24, r0                ; r[25] + low
    adc  r5, r1                 ; r[26] + high
    adc  r15, r14               ; r[27] + carry
    std  Z+25, r24              ; r[25]
    ldd  r24, Z+26              ; r[26]
    add  r5, r24                ; r[26] + r[26]
    adc  r15, r14               ; r[27] + carry
    mul  r2, r3                 ; A[7]·B[19] → r[26]
    clr  r24
    add  r5, r0                 ; r[26] + low
    adc  r15, r1                ; r[27] + high
    adc  r24, r14               ; r[28] + carry
    mul  r9, r11                ; A[8]·B[18] → r[26]
    add  r5, r0                 ; r[26] + low
    adc  r15, r1                ; r[27] + high
    adc  r24, r14               ; r[28] + carry
    mul  r6, r10                ; A[9]·B[17] → r[26]
    add  r5, r0                 ; r[26] + low
    adc  r15, r1                ; r[27] + high
    adc  r24, r14               ; r[28] + carry
    mul  r17, r12               ; A[10]·B[16] → r[26]
    add  r5, r0                 ; r[26] + low
    adc  r15, r1                ; r[27] + high
    adc  r24, r14               ; r[28] + carry
    mul  r16, r25               ; A[11]·B[15] → r[26]
    add  r5, r0                 ; r[26] + low
    adc  r15, r1                ; r[27] + high
    adc  r24, r14               ; r[28] + carry
    mul  r7, r4                 ; A[12]·B[14] → r[26]
    add  r5, r0                 ; r[26] + low
    adc  r15, r1                ; r[27] + high
    adc  r24, r14               ; r[28] + carry
    mul  r8, r21                ; A[13]·B[13] → r[26]
    add  r5, r0                 ; r[26] + low
    adc  r15, r1                ; r[27] + high
    adc  r24, r14               ; r[28] + carry
    mul  r23, r26               ; A[14]·B[12] → r[26]
    add  r5, r0                 ; r[26] + low
    adc  r15, r1                ; r[27] + high
    adc  r24, r14               ; r[28] + carry
    mul  r22, r20               ; A[15]·B[11] → r[26]
    add  r5, r0                 ; r[26] + low
    adc  r15, r1                ; r[27] + high
    adc  r24, r14               ; r[28] + carry
    mul  r27, r18               ; A[16]·B[10] → r[26]
    add  r5, r0                 ; r[26] + low
    adc  r15, r1                ; r[27] + high
    adc  r24, r14               ; r[28] + carry
    ldd  r2, Y+17               ; A[17]
    mul  r2, r19                ; A[17]·B[9] → r[26]
    add  r5, r0                 ; r[26] + low
    adc  r15, r1                ; r[27] + high
    adc  r24, r14               ; r[28] + carry
    std  Z+26, r5               ; r[26]
    ldd  r5, Z+27               ; r[27]
    add  r15, r5                ; r[27] + r[27]
    adc  r24, r14               ; r[28] + carry
    mul  r9, r3                 ; A[8]·B[19] → r[27]
    clr  r5
    add  r15, r0                ; r[27] + low
    adc  r24, r1                ; r[28] + high
    adc  r5, r14                ; r[29] + carry
    mul  r6, r11                ; A[9]·B[18] → r[27]
    add  r15, r0                ; r[27] + low
    adc  r24, r1                ; r[28] + high
    adc  r5, r14                ; r[29] + carry
    mul  r17, r10               ; A[10]·B[17] → r[27]
    add  r15, r0                ; r[27] + low
    adc  r24, r1                ; r[28] + high
    adc  r5, r14                ; r[29] + carry
    mul  r16, r12               ; A[11]·B[16] → r[27]
    add  r15, r0                ; r[27] + low
    adc  r24, r1                ; r[28] + high
    adc  r5, r14                ; r[29] + carry
    mul  r7, r25                ; A[12]·B[15] → r[27]
    add  r15, r0                ; r[27] + low
    adc  r24, r1                ; r[28] + high
    adc  r5, r14                ; r[29] + carry
    mul  r8, r4                 ; A[13]·B[14] → r[27]
    add  r15, r0                ; r[27] + low
    adc  r24, r1                ; r[28] + high
    adc  r5, r14                ; r[29] + carry
    mul  r23, r21               ; A[14]·B[13] → r[27]
    add  r15, r0                ; r[27] + low
    adc  r24, r1                ; r[28] + high
    adc  r5, r14                ; r[29] + carry
    mul  r22, r26               ; A[15]·B[12] → r[27]
    add  r15, r0                ; r[27] + low
    adc  r24, r1                ; r[28] + high
    adc  r5, r14                ; r[29] + carry
    mul  r27, r20               ; A[16]·B[11] → r[27]
    add  r15, r0                ; r[27] + low
    adc  r24, r1                ; r[28] + high
    adc  r5, r14                ; r[29] + carry
    mul  r2, r18                ; A[17]·B[10] → r[27]
    add  r15, r0                ; r[27] + low
    adc  r24, r1                ; r[28] + high
    adc  r5, r14                ; r[29] + carry
    ldd  r9, Y+18               ; A[18]
    mul  r9, r19                ; A[18]·B[9] → r[27]
    add  r15, r0                ; r[27] + low
    adc  r24, r1                ; r[28] + high
    adc  r5, r14                ; r[29] + carry
    std  Z+27, r15              ; r[27]
    ldd  r15, Z+28              ; r[28]
    add  r24, r15               ; r[28] + r[28]
    adc  r5, r14                ; r[29] + carry
    mul  r6, r3                 ; A[9]·B[19] → r[28]
    clr  r15
    add  r24, r0                ; r[28] + low
    adc  r5, r1                 ; r[29] + high
    adc  r15, r14               ; r[30] + carry
    mul  r17, r11               ; A[10]·B[18] → r[28]
    add  r24, r0                ; r[28] + low
    adc  r5, r1                 ; r[29] + high
    adc  r15, r14               ; r[30] + carry
    mul  r16, r10               ; A[11]·B[17] → r[28]
    add  r24, r0                ; r[28] + low
    adc  r5, r1                 ; r[29] + high
    adc  r15, r14               ; r[30] + carry
    mul  r7, r12                ; A[12]·B[16] → r[28]
    add  r24, r0                ; r[28] + low
    adc  r5, r1                 ; r[29] + high
    adc  r15, r14               ; r[30] + carry
    mul  r8, r25                ; A[13]·B[15] → r[28]
    add  r24, r0                ; r[28] + low
    adc  r5, r1                 ; r[29] + high
    adc  r15, r14               ; r[30] + carry
    mul  r23, r4                ; A[14]·B[14] → r[28]
    add  r24, r0                ; r[28] + low
    adc  r5, r1                 ; r[29] + high
    adc  r15, r14               ; r[30] + carry
    mul  r22, r21               ; A[15]·B[13] → r[28]
    add  r24, r0                ; r[28] + low
    adc  r5, r1                 ; r[29] + high
    adc  r15, r14               ; r[30] + carry
    mul  r27, r26               ; A[16]·B[12] → r[28]
    add  r24, r0                ; r[28] + low
    adc  r5, r1                 ; r[29] + high
    adc  r15, r14               ; r[30] + carry
    mul  r2, r20                ; A[17]·B[11] → r[28]
    add  r24, r0                ; r[28] + low
    adc  r5, r1                 ; r[29] + high
    adc  r15, r14               ; r[30] + carry
    mul  r9, r18                ; A[18]·B[10] → r[28]
    add  r24, r0                ; r[28] + low
    adc  r5, r1                 ; r[29] + high
    adc  r15, r14               ; r[30] + carry
    ldd  r6, Y+19               ; A[19]
    mul  r6, r19                ; A[19]·B[9] → r[28]
    add  r24, r0                ; r[28] + low
    adc  r5, r1                 ; r[29] + high
    adc  r15, r14               ; r[30] + carry
    std  Z+28, r24              ; r[28]
    mul  r17, r3                ; A[10]·B[19] → r[29]
    clr  r24
    add  r5, r0                 ; r[29] + low
    adc  r15, r1                ; r[30] + high
    adc  r24, r14               ; r[31] + carry
    mul  r16, r11               ; A[11]·B[18] → r[29]
    add  r5, r0                 ; r[29] + low
    adc  r15, r1                ; r[30] + high
    adc  r24, r14               ; r[31] + carry
    mul  r7, r10                ; A[12]·B[17] → r[29]
    add  r5, r0                 ; r[29] + low
    adc  r15, r1                ; r[30] + high
    adc  r24, r14               ; r[31] + carry
    mul  r8, r12                ; A[13]·B[16] → r[29]
    add  r5, r0                 ; r[29] + low
    adc  r15, r1                ; r[30] + high
    adc  r24, r14               ; r[31] + carry
    mul  r23, r25               ; A[14]·B[15] → r[29]
    add  r5, r0                 ; r[29] + low
    adc  r15, r1                ; r[30] + high
    adc  r24, r14               ; r[31] + carry
    mul  r22, r4                ; A[15]·B[14] → r[29]
    add  r5, r0                 ; r[29] + low
    adc  r15, r1                ; r[30] + high
    adc  r24, r14               ; r[31] + carry
    mul  r27, r21               ; A[16]·B[13] → r[29]
    add  r5, r0                 ; r[29] + low
    adc  r15, r1                ; r[30] + high
    adc  r24, r14               ; r[31] + carry
    mul  r2, r26                ; A[17]·B[12] → r[29]
    add  r5, r0                 ; r[29] + low
    adc  r15, r1                ; r[30] + high
    adc  r24, r14               ; r[31] + carry
    mul  r9, r20                ; A[18]·B[11] → r[29]
    add  r5, r0                 ; r[29] + low
    adc  r15, r1                ; r[30] + high
    adc  r24, r14               ; r[31] + carry
    mul  r6, r18                ; A[19]·B[10] → r[29]
    add  r5, r0                 ; r[29] + low
    adc  r15, r1                ; r[30] + high
    adc  r24, r14               ; r[31] + carry
    std  Z+29, r5               ; r[29]
    mul  r16, r3                ; A[11]·B[19] → r[30]
    clr  r5
    add  r15, r0                ; r[30] + low
    adc  r24, r1                ; r[31] + high
    adc  r5, r14                ; r[32] + carry
    mul  r7, r11                ; A[12]·B[18] → r[30]
    add  r15, r0                ; r[30] + low
    adc  r24, r1                ; r[31] + high
    adc  r5, r14                ; r[32] + carry
    mul  r8, r10                ; A[13]·B[17] → r[30]
    add  r15, r0                ; r[30] + low
    adc  r24, r1                ; r[31] + high
    adc  r5, r14                ; r[32] + carry
    mul  r23, r12               ; A[14]·B[16] → r[30]
    add  r15, r0                ; r[30] + low
    adc  r24, r1                ; r[31] + high
    adc  r5, r14                ; r[32] + carry
    mul  r22, r25               ; A[15]·B[15] → r[30]
    add  r15, r0                ; r[30] + low
    adc  r24, r1                ; r[31] + high
    adc  r5, r14                ; r[32] + carry
    mul  r27, r4                ; A[16]·B[14] → r[30]
    add  r15, r0                ; r[30] + low
    adc  r24, r1                ; r[31] + high
    adc  r5, r14                ; r[32] + carry
    mul  r2, r21                ; A[17]·B[13] → r[30]
    add  r15, r0                ; r[30] + low
    adc  r24, r1                ; r[31] + high
    adc  r5, r14                ; r[32] + carry
    mul  r9, r26                ; A[18]·B[12] → r[30]
    add  r15, r0                ; r[30] + low
    adc  r24, r1                ; r[31] + high
    adc  r5, r14                ; r[32] + carry
    mul  r6, r20                ; A[19]·B[11] → r[30]
    add  r15, r0                ; r[30] + low
    adc  r24, r1                ; r[31] + high
    adc  r5, r14                ; r[32] + carry
    std  Z+30, r15              ; r[30]
    mul  r7, r3                 ; A[12]·B[19] → r[31]
    clr  r7
    add  r24, r0                ; r[31] + low
    adc  r5, r1                 ; r[32] + high
    adc  r7, r14                ; r[33] + carry
    mul  r8, r11                ; A[13]·B[18] → r[31]
    add  r24, r0                ; r[31] + low
    adc  r5, r1                 ; r[32] + high
    adc  r7, r14                ; r[33] + carry
    mul  r23, r10               ; A[14]·B[17] → r[31]
    add  r24, r0                ; r[31] + low
    adc  r5, r1                 ; r[32] + high
    adc  r7, r14                ; r[33] + carry
    mul  r22, r12               ; A[15]·B[16] → r[31]
    add  r24, r0                ; r[31] + low
    adc  r5, r1                 ; r[32] + high
    adc  r7, r14                ; r[33] + carry
    mul  r27, r25               ; A[16]·B[15] → r[31]
    add  r24, r0                ; r[31] + low
    adc  r5, r1                 ; r[32] + high
    adc  r7, r14                ; r[33] + carry
    mul  r2, r4                 ; A[17]·B[14] → r[31]
    add  r24, r0                ; r[31] + low
    adc  r5, r1                 ; r[32] + high
    adc  r7, r14                ; r[33] + carry
    mul  r9, r21                ; A[18]·B[13] → r[31]
    add  r24, r0                ; r[31] + low
    adc  r5, r1                 ; r[32] + high
    adc  r7, r14                ; r[33] + carry
    mul  r6, r26                ; A[19]·B[12] → r[31]
    add  r24, r0                ; r[31] + low
    adc  r5, r1                 ; r[32] + high
    adc  r7, r14                ; r[33] + carry
    std  Z+31, r24              ; r[31]
    mul  r8, r3                 ; A[13]·B[19] → r[32]
    clr  r20
    add  r5, r0                 ; r[32] + low
    adc  r7, r1                 ; r[33] + high
    adc  r20, r14               ; r[34] + carry
    mul  r23, r11               ; A[14]·B[18] → r[32]
    add  r5, r0                 ; r[32] + low
    adc  r7, r1                 ; r[33] + high
    adc  r20, r14               ; r[34] + carry
    mul  r22, r10               ; A[15]·B[17] → r[32]
    add  r5, r0                 ; r[32] + low
    adc  r7, r1                 ; r[33] + high
    adc  r20, r14               ; r[34] + carry
    mul  r27, r12               ; A[16]·B[16] → r[32]
    add  r5, r0                 ; r[32] + low
    adc  r7, r1                 ; r[33] + high
    adc  r20, r14               ; r[34] + carry
    mul  r2, r25                ; A[17]·B[15] → r[32]
    add  r5, r0                 ; r[32] + low
    adc  r7, r1                 ; r[33] + high
    adc  r20, r14               ; r[34] + carry
    mul  r9, r4                 ; A[18]·B[14] → r[32]
    add  r5, r0                 ; r[32] + low
    adc  r7, r1                 ; r[33] + high
    adc  r20, r14               ; r[34] + carry
    mul  r6, r21                ; A[19]·B[13] → r[32]
    add  r5, r0                 ; r[32] + low
    adc  r7, r1                 ; r[33] + high
    adc  r20, r14               ; r[34] + carry
    std  Z+32, r5               ; r[32]
    mul  r23, r3                ; A[14]·B[19] → r[33]
    clr  r17
    add  r7, r0                 ; r[33] + low
    adc  r20, r1                ; r[34] + high
    adc  r17, r14               ; r[35] + carry
    mul  r22, r11               ; A[15]·B[18] → r[33]
    add  r7, r0                 ; r[33] + low
    adc  r20, r1                ; r[34] + high
    adc  r17, r14               ; r[35] + carry
    mul  r27, r10               ; A[16]·B[17] → r[33]
    add  r7, r0                 ; r[33] + low
    adc  r20, r1                ; r[34] + high
    adc  r17, r14               ; r[35] + carry
    mul  r2, r12                ; A[17]·B[16] → r[33]
    add  r7, r0                 ; r[33] + low
    adc  r20, r1                ; r[34] + high
    adc  r17, r14               ; r[35] + carry
    mul  r9, r25                ; A[18]·B[15] → r[33]
    add  r7, r0                 ; r[33] + low
    adc  r20, r1                ; r[34] + high
    adc  r17, r14               ; r[35] + carry
    mul  r6, r4                 ; A[19]·B[14] → r[33]
    add  r7, r0                 ; r[33] + low
    adc  r20, r1                ; r[34] + high
    adc  r17, r14               ; r[35] + carry
    std  Z+33, r7               ; r[33]
    mul  r22, r3                ; A[15]·B[19] → r[34]
    clr  r5
    add  r20, r0                ; r[34] + low
    adc  r17, r1                ; r[35] + high
    adc  r5, r14                ; r[36] + carry
    mul  r27, r11               ; A[16]·B[18] → r[34]
    add  r20, r0                ; r[34] + low
    adc  r17, r1                ; r[35] + high
    adc  r5, r14                ; r[36] + carry
    mul  r2, r10                ; A[17]·B[17] → r[34]
    add  r20, r0                ; r[34] + low
    adc  r17, r1                ; r[35] + high
    adc  r5, r14                ; r[36] + carry
    mul  r9, r12                ; A[18]·B[16] → r[34]
    add  r20, r0                ; r[34] + low
    adc  r17, r1                ; r[35] + high
    adc  r5, r14                ; r[36] + carry
    mul  r6, r25                ; A[19]·B[15] → r[34]
    add  r20, r0                ; r[34] + low
    adc  r17, r1                ; r[35] + high
    adc  r5, r14                ; r[36] + carry
    std  Z+34, r20              ; r[34]
    mul  r27, r3                ; A[16]·B[19] → r[35]
    clr  r24
    add  r17, r0                ; r[35] + low
    adc  r5, r1                 ; r[36] + high
    adc  r24, r14               ; r[37] + carry
    mul  r2, r11                ; A[17]·B[18] → r[35]
    add  r17, r0                ; r[35] + low
    adc  r5, r1                 ; r[36] + high
    adc  r24, r14               ; r[37] + carry
    mul  r9, r10                ; A[18]·B[17] → r[35]
    add  r17, r0                ; r[35] + low
    adc  r5, r1                 ; r[36] + high
    adc  r24, r14               ; r[37] + carry
    mul  r6, r12                ; A[19]·B[16] → r[35]
    add  r17, r0                ; r[35] + low
    adc  r5, r1                 ; r[36] + high
    adc  r24, r14               ; r[37] + carry
    std  Z+35, r17              ; r[35]
    mul  r2, r3                 ; A[17]·B[19] → r[36]
    clr  r16
    add  r5, r0                 ; r[36] + low
    adc  r24, r1                ; r[37] + high
    adc  r16, r14               ; r[38] + carry
    mul  r9, r11                ; A[18]·B[18] → r[36]
    add  r5, r0                 ; r[36] + low
    adc  r24, r1                ; r[37] + high
    adc  r16, r14               ; r[38] + carry
    mul  r6, r10                ; A[19]·B[17] → r[36]
    add  r5, r0                 ; r[36] + low
    adc  r24, r1                ; r[37] + high
    adc  r16, r14               ; r[38] + carry
    std  Z+36, r5               ; r[36]
    mul  r9, r3                 ; A[18]·B[19] → r[37]
    clr  r21
    add  r24, r0                ; r[37] + low
    adc  r16, r1                ; r[38] + high
    adc  r21, r14               ; r[39] + carry
    mul  r6, r11                ; A[19]·B[18] → r[37]
    add  r24, r0                ; r[37] + low
    adc  r16, r1                ; r[38] + high
    adc  r21, r14               ; r[39] + carry
    std  Z+37, r24              ; r[37]
    mul  r6, r3                 ; A[19]·B[19] → r[38]
    add  r16, r0                ; r[38] + low
    adc  r21, r1                ; r[39] + high
    std  Z+38, r16              ; r[38]
    std  Z+39, r21              ; r[39]
mp160_mul_operand_caching.leave: ; restore the caller’s registers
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
    .size mp160_mul_operand_caching, . - mp160_mul_operand_caching
