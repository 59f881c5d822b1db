; mp128_mul_operand_caching: r = A·B, with e = 11.
; A and B are 16 bytes at r23:r22 and r21:r20, and r is 32 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 2
    .section .text.mp128_mul_operand_caching, "ax", @progbits
    .global mp128_mul_operand_caching
    .type mp128_mul_operand_caching, @function
mp128_mul_operand_caching:
mp128_mul_operand_caching.enter: ; save the caller’s registers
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
mp128_mul_operand_caching.row0: ; A[11..15]·B[0..4]
    ldd  r26, Z+11              ; A[11]
    ldd  r13, Z+12              ; A[12]
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Z+14               ; A[14]
    ldd  r2, Z+15               ; A[15]
    ldd  r5, Y+0                ; B[0]
    mul  r26, r5                ; A[11]·B[0] → r[11]
    movw r10, r0                ; park it
    mov  r18, r30               ; pointer to A
    mov  r19, r31
    movw r30, r24               ; pointer to r
    std  Z+11, r10              ; r[11]
    ldd  r14, Y+1               ; B[1]
    mul  r26, r14               ; A[11]·B[1] → r[12]
    clr  r4
    add  r11, r0                ; r[12] + low
    adc  r4, r1                 ; r[13] + high
    mul  r13, r5                ; A[12]·B[0] → r[12]
    clr  r15
    add  r11, r0                ; r[12] + low
    adc  r4, r1                 ; r[13] + high
    clr  r22                    ; zero
    adc  r15, r22               ; r[14] + carry
    std  Z+12, r11              ; r[12]
    ldd  r27, Y+2               ; B[2]
    mul  r26, r27               ; A[11]·B[2] → r[13]
    add  r4, r0                 ; r[13] + low
    adc  r15, r1                ; r[14] + high
    mul  r13, r14               ; A[12]·B[1] → r[13]
    clr  r3
    add  r4, r0                 ; r[13] + low
    adc  r15, r1                ; r[14] + high
    adc  r3, r22                ; r[15] + carry
    mul  r6, r5                 ; A[13]·B[0] → r[13]
    add  r4, r0                 ; r[13] + low
    adc  r15, r1                ; r[14] + high
    adc  r3, r22                ; r[15] + carry
    std  Z+13, r4               ; r[13]
    ldd  r4, Y+3                ; B[3]
    mul  r26, r4                ; A[11]·B[3] → r[14]
    clr  r10
    add  r15, r0                ; r[14] + low
    adc  r3, r1                 ; r[15] + high
    adc  r10, r22               ; r[16] + carry
    mul  r13, r27               ; A[12]·B[2] → r[14]
    add  r15, r0                ; r[14] + low
    adc  r3, r1                 ; r[15] + high
    adc  r10, r22               ; r[16] + carry
    mul  r6, r14                ; A[13]·B[1] → r[14]
    add  r15, r0                ; r[14] + low
    adc  r3, r1                 ; r[15] + high
    adc  r10, r22               ; r[16] + carry
    mul  r7, r5                 ; A[14]·B[0] → r[14]
    add  r15, r0                ; r[14] + low
    adc  r3, r1                 ; r[15] + high
    adc  r10, r22               ; r[16] + carry
    std  Z+14, r15              ; r[14]
    ldd  r17, Y+4               ; B[4]
    mul  r26, r17               ; A[11]·B[4] → r[15]
    clr  r26
    add  r3, r0                 ; r[15] + low
    adc  r10, r1                ; r[16] + high
    adc  r26, r22               ; r[17] + carry
    mul  r13, r4                ; A[12]·B[3] → r[15]
    add  r3, r0                 ; r[15] + low
    adc  r10, r1                ; r[16] + high
    adc  r26, r22               ; r[17] + carry
    mul  r6, r27                ; A[13]·B[2] → r[15]
    add  r3, r0                 ; r[15] + low
    adc  r10, r1                ; r[16] + high
    adc  r26, r22               ; r[17] + carry
    mul  r7, r14                ; A[14]·B[1] → r[15]
    add  r3, r0                 ; r[15] + low
    adc  r10, r1                ; r[16] + high
    adc  r26, r22               ; r[17] + carry
    mul  r2, r5                 ; A[15]·B[0] → r[15]
    add  r3, r0                 ; r[15] + low
    adc  r10, r1                ; r[16] + high
    adc  r26, r22               ; r[17] + carry
    std  Z+15, r3               ; r[15]
    mul  r13, r17               ; A[12]·B[4] → r[16]
    clr  r11
    add  r10, r0                ; r[16] + low
    adc  r26, r1                ; r[17] + high
    adc  r11, r22               ; r[18] + carry
    mul  r6, r4                 ; A[13]·B[3] → r[16]
    add  r10, r0                ; r[16] + low
    adc  r26, r1                ; r[17] + high
    adc  r11, r22               ; r[18] + carry
    mul  r7, r27                ; A[14]·B[2] → r[16]
    add  r10, r0                ; r[16] + low
    adc  r26, r1                ; r[17] + high
    adc  r11, r22               ; r[18] + carry
    mul  r2, r14                ; A[15]·B[1] → r[16]
    add  r10, r0                ; r[16] + low
    adc  r26, r1                ; r[17] + high
    adc  r11, r22               ; r[18] + carry
    std  Z+16, r10              ; r[16]
    mul  r6, r17                ; A[13]·B[4] → r[17]
    clr  r14
    add  r26, r0                ; r[17] + low
    adc  r11, r1                ; r[18] + high
    adc  r14, r22               ; r[19] + carry
    mul  r7, r4                 ; A[14]·B[3] → r[17]
    add  r26, r0                ; r[17] + low
    adc  r11, r1                ; r[18] + high
    adc  r14, r22               ; r[19] + carry
    mul  r2, r27                ; A[15]·B[2] → r[17]
    add  r26, r0                ; r[17] + low
    adc  r11, r1                ; r[18] + high
    adc  r14, r22               ; r[19] + carry
    std  Z+17, r26              ; r[17]
    mul  r7, r17                ; A[14]·B[4] → r[18]
    clr  r6
    add  r11, r0                ; r[18] + low
    adc  r14, r1                ; r[19] + high
    adc  r6, r22                ; r[20] + carry
    mul  r2, r4                 ; A[15]·B[3] → r[18]
    add  r11, r0                ; r[18] + low
    adc  r14, r1                ; r[19] + high
    adc  r6, r22                ; r[20] + carry
    std  Z+18, r11              ; r[18]
    mul  r2, r17                ; A[15]·B[4] → r[19]
    add  r14, r0                ; r[19] + low
    adc  r6, r1                 ; r[20] + high
    std  Z+19, r14              ; r[19]
    std  Z+20, r6               ; r[20]
mp128_mul_operand_caching.row1: ; A[0..15]·B[0..15], less the rows before
    mov  r7, r30                ; pointer to r
    mov  r8, r31
    movw r30, r18               ; pointer to A
    ldd  r19, Z+0               ; A[0]
    ldd  r2, Z+1                ; A[1]
    ldd  r3, Z+2                ; A[2]
    ldd  r6, Z+3                ; A[3]
    ldd  r23, Z+4               ; A[4]
    ldd  r4, Z+5                ; A[5]
    ldd  r5, Z+6                ; A[6]
    ldd  r26, Z+7               ; A[7]
    ldd  r27, Z+8               ; A[8]
    ldd  r16, Z+9               ; A[9]
    ldd  r17, Z+10              ; A[10]
    ldd  r18, Y+0               ; B[0]
    mul  r19, r18               ; A[0]·B[0] → r[0]
    movw r10, r0                ; park it
    mov  r30, r7                ; pointer to r
    mov  r31, r8
    std  Z+0, r10               ; r[0]
    ldd  r14, Y+1               ; B[1]
    mul  r19, r14               ; A[0]·B[1] → r[1]
    clr  r7
    add  r11, r0                ; r[1] + low
    adc  r7, r1                 ; r[2] + high
    mul  r2, r18                ; A[1]·B[0] → r[1]
    clr  r12
    add  r11, r0                ; r[1] + low
    adc  r7, r1                 ; r[2] + high
    adc  r12, r22               ; r[3] + carry
    std  Z+1, r11               ; r[1]
    ldd  r11, Y+2               ; B[2]
    mul  r19, r11               ; A[0]·B[2] → r[2]
    add  r7, r0                 ; r[2] + low
    adc  r12, r1                ; r[3] + high
    mul  r2, r14                ; A[1]·B[1] → r[2]
    clr  r21
    add  r7, r0                 ; r[2] + low
    adc  r12, r1                ; r[3] + high
    adc  r21, r22               ; r[4] + carry
    mul  r3, r18                ; A[2]·B[0] → r[2]
    add  r7, r0                 ; r[2] + low
    adc  r12, r1                ; r[3] + high
    adc  r21, r22               ; r[4] + carry
    std  Z+2, r7                ; r[2]
    ldd  r7, Y+3                ; B[3]
    mul  r19, r7                ; A[0]·B[3] → r[3]
    clr  r10
    add  r12, r0                ; r[3] + low
    adc  r21, r1                ; r[4] + high
    adc  r10, r22               ; r[5] + carry
    mul  r2, r11                ; A[1]·B[2] → r[3]
    add  r12, r0                ; r[3] + low
    adc  r21, r1                ; r[4] + high
    adc  r10, r22               ; r[5] + carry
    mul  r3, r14                ; A[2]·B[1] → r[3]
    add  r12, r0                ; r[3] + low
    adc  r21, r1                ; r[4] + high
    adc  r10, r22               ; r[5] + carry
    mul  r6, r18                ; A[3]·B[0] → r[3]
    add  r12, r0                ; r[3] + low
    adc  r21, r1                ; r[4] + high
    adc  r10, r22               ; r[5] + carry
    std  Z+3, r12               ; r[3]
    ldd  r12, Y+4               ; B[4]
    mul  r19, r12               ; A[0]·B[4] → r[4]
    clr  r9
    add  r21, r0                ; r[4] + low
    adc  r10, r1                ; r[5] + high
    adc  r9, r22                ; r[6] + carry
    mul  r2, r7                 ; A[1]·B[3] → r[4]
    add  r21, r0                ; r[4] + low
    adc  r10, r1                ; r[5] + high
    adc  r9, r22                ; r[6] + carry
    mul  r3, r11                ; A[2]·B[2] → r[4]
    add  r21, r0                ; r[4] + low
    adc  r10, r1                ; r[5] + high
    adc  r9, r22                ; r[6] + carry
    mul  r6, r14                ; A[3]·B[1] → r[4]
    add  r21, r0                ; r[4] + low
    adc  r10, r1                ; r[5] + high
    adc  r9, r22                ; r[6] + carry
    mul  r23, r18               ; A[4]·B[0] → r[4]
    add  r21, r0                ; r[4] + low
    adc  r10, r1                ; r[5] + high
    adc  r9, r22                ; r[6] + carry
    std  Z+4, r21               ; r[4]
    ldd  r13, Y+5               ; B[5]
    mul  r19, r13               ; A[0]·B[5] → r[5]
    clr  r24
    add  r10, r0                ; r[5] + low
    adc  r9, r1                 ; r[6] + high
    adc  r24, r22               ; r[7] + carry
    mul  r2, r12                ; A[1]·B[4] → r[5]
    add  r10, r0                ; r[5] + low
    adc  r9, r1                 ; r[6] + high
    adc  r24, r22               ; r[7] + carry
    mul  r3, r7                 ; A[2]·B[3] → r[5]
    add  r10, r0                ; r[5] + low
    adc  r9, r1                 ; r[6] + high
    adc  r24, r22               ; r[7] + carry
    mul  r6, r11                ; A[3]·B[2] → r[5]
    add  r10, r0                ; r[5] + low
    adc  r9, r1                 ; r[6] + high
    adc  r24, r22               ; r[7] + carry
    mul  r23, r14               ; A[4]·B[1] → r[5]
    add  r10, r0                ; r[5] + low
    adc  r9, r1                 ; r[6] + high
    adc  r24, r22               ; r[7] + carry
    mul  r4, r18                ; A[5]·B[0] → r[5]
    add  r10, r0                ; r[5] + low
    adc  r9, r1                 ; r[6] + high
    adc  r24, r22               ; r[7] + carry
    std  Z+5, r10               ; r[5]
    ldd  r10, Y+6               ; B[6]
    mul  r19, r10               ; A[0]·B[6] → r[6]
    clr  r21
    add  r9, r0                 ; r[6] + low
    adc  r24, r1                ; r[7] + high
    adc  r21, r22               ; r[8] + carry
    mul  r2, r13                ; A[1]·B[5] → r[6]
    add  r9, r0                 ; r[6] + low
    adc  r24, r1                ; r[7] + high
    adc  r21, r22               ; r[8] + carry
    mul  r3, r12                ; A[2]·B[4] → r[6]
    add  r9, r0                 ; r[6] + low
    adc  r24, r1                ; r[7] + high
    adc  r21, r22               ; r[8] + carry
    mul  r6, r7                 ; A[3]·B[3] → r[6]
    add  r9, r0                 ; r[6] + low
    adc  r24, r1                ; r[7] + high
    adc  r21, r22               ; r[8] + carry
    mul  r23, r11               ; A[4]·B[2] → r[6]
    add  r9, r0                 ; r[6] + low
    adc  r24, r1                ; r[7] + high
    adc  r21, r22               ; r[8] + carry
    mul  r4, r14                ; A[5]·B[1] → r[6]
    add  r9, r0                 ; r[6] + low
    adc  r24, r1                ; r[7] + high
    adc  r21, r22               ; r[8] + carry
    mul  r5, r18                ; A[6]·B[0] → r[6]
    add  r9, r0                 ; r[6] + low
    adc  r24, r1                ; r[7] + high
    adc  r21, r22               ; r[8] + carry
    std  Z+6, r9                ; r[6]
    ldd  r9, Y+7                ; B[7]
    mul  r19, r9                ; A[0]·B[7] → r[7]
    clr  r20
    add  r24, r0                ; r[7] + low
    adc  r21, r1                ; r[8] + high
    adc  r20, r22               ; r[9] + carry
    mul  r2, r10                ; A[1]·B[6] → r[7]
    add  r24, r0                ; r[7] + low
    adc  r21, r1                ; r[8] + high
    adc  r20, r22               ; r[9] + carry
    mul  r3, r13                ; A[2]·B[5] → r[7]
    add  r24, r0                ; r[7] + low
    adc  r21, r1                ; r[8] + high
    adc  r20, r22               ; r[9] + carry
    mul  r6, r12                ; A[3]·B[4] → r[7]
    add  r24, r0                ; r[7] + low
    adc  r21, r1                ; r[8] + high
    adc  r20, r22               ; r[9] + carry
    mul  r23, r7                ; A[4]·B[3] → r[7]
    add  r24, r0                ; r[7] + low
    adc  r21, r1                ; r[8] + high
    adc  r20, r22               ; r[9] + carry
    mul  r4, r11                ; A[5]·B[2] → r[7]
    add  r24, r0                ; r[7] + low
    adc  r21, r1                ; r[8] + high
    adc  r20, r22               ; r[9] + carry
    mul  r5, r14                ; A[6]·B[1] → r[7]
    add  r24, r0                ; r[7] + low
    adc  r21, r1                ; r[8] + high
    adc  r20, r22               ; r[9] + carry
    mul  r26, r18               ; A[7]·B[0] → r[7]
    add  r24, r0                ; r[7] + low
    adc  r21, r1                ; r[8] + high
    adc  r20, r22               ; r[9] + carry
    std  Z+7, r24               ; r[7]
    ldd  r24, Y+8               ; B[8]
    mul  r19, r24               ; A[0]·B[8] → r[8]
    clr  r15
    add  r21, r0                ; r[8] + low
    adc  r20, r1                ; r[9] + high
    adc  r15, r22               ; r[10] + carry
    mul  r2, r9                 ; A[1]·B[7] → r[8]
    add  r21, r0                ; r[8] + low
    adc  r20, r1                ; r[9] + high
    adc  r15, r22               ; r[10] + carry
    mul  r3, r10                ; A[2]·B[6] → r[8]
    add  r21, r0                ; r[8] + low
    adc  r20, r1                ; r[9] + high
    adc  r15, r22               ; r[10] + carry
    mul  r6, r13                ; A[3]·B[5] → r[8]
    add  r21, r0                ; r[8] + low
    adc  r20, r1                ; r[9] + high
    adc  r15, r22               ; r[10] + carry
    mul  r23, r12               ; A[4]·B[4] → r[8]
    add  r21, r0                ; r[8] + low
    adc  r20, r1                ; r[9] + high
    adc  r15, r22               ; r[10] + carry
    mul  r4, r7                 ; A[5]·B[3] → r[8]
    add  r21, r0                ; r[8] + low
    adc  r20, r1                ; r[9] + high
    adc  r15, r22               ; r[10] + carry
    mul  r5, r11                ; A[6]·B[2] → r[8]
    add  r21, r0                ; r[8] + low
    adc  r20, r1                ; r[9] + high
    adc  r15, r22               ; r[10] + carry
    mul  r26, r14               ; A[7]·B[1] → r[8]
    add  r21, r0                ; r[8] + low
    adc  r20, r1                ; r[9] + high
    adc  r15, r22               ; r[10] + carry
    mul  r27, r18               ; A[8]·B[0] → r[8]
    add  r21, r0                ; r[8] + low
    adc  r20, r1                ; r[9] + high
    adc  r15, r22               ; r[10] + carry
    std  Z+8, r21               ; r[8]
    ldd  r21, Y+9               ; B[9]
    mul  r19, r21               ; A[0]·B[9] → r[9]
    clr  r25
    add  r20, r0                ; r[9] + low
    adc  r15, r1                ; r[10] + high
    adc  r25, r22               ; r[11] + carry
    mul  r2, r24                ; A[1]·B[8] → r[9]
    add  r20, r0                ; r[9] + low
    adc  r15, r1                ; r[10] + high
    adc  r25, r22               ; r[11] + carry
    mul  r3, r9                 ; A[2]·B[7] → r[9]
    add  r20, r0                ; r[9] + low
    adc  r15, r1                ; r[10] + high
    adc  r25, r22               ; r[11] + carry
    mul  r6, r10                ; A[3]·B[6] → r[9]
    add  r20, r0                ; r[9] + low
    adc  r15, r1                ; r[10] + high
    adc  r25, r22               ; r[11] + carry
    mul  r23, r13               ; A[4]·B[5] → r[9]
    add  r20, r0                ; r[9] + low
    adc  r15, r1                ; r[10] + high
    adc  r25, r22               ; r[11] + carry
    mul  r4, r12                ; A[5]·B[4] → r[9]
    add  r20, r0                ; r[9] + low
    adc  r15, r1                ; r[10] + high
    adc  r25, r22               ; r[11] + carry
    mul  r5, r7                 ; A[6]·B[3] → r[9]
    add  r20, r0                ; r[9] + low
    adc  r15, r1                ; r[10] + high
    adc  r25, r22               ; r[11] + carry
    mul  r26, r11               ; A[7]·B[2] → r[9]
    add  r20, r0                ; r[9] + low
    adc  r15, r1                ; r[10] + high
    adc  r25, r22               ; r[11] + carry
    mul  r27, r14               ; A[8]·B[1] → r[9]
    add  r20, r0                ; r[9] + low
    adc  r15, r1                ; r[10] + high
    adc  r25, r22               ; r[11] + carry
    mul  r16, r18               ; A[9]·B[0] → r[9]
    add  r20, r0                ; r[9] + low
    adc  r15, r1                ; r[10] + high
    adc  r25, r22               ; r[11] + carry
    std  Z+9, r20               ; r[9]
    ldd  r20, Y+10              ; B[10]
    mul  r19, r20               ; A[0]·B[10] → r[10]
    clr  r8
    add  r15, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r8, r22                ; r[12] + carry
    mul  r2, r21                ; A[1]·B[9] → r[10]
    add  r15, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r8, r22                ; r[12] + carry
    mul  r3, r24                ; A[2]·B[8] → r[10]
    add  r15, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r8, r22                ; r[12] + carry
    mul  r6, r9                 ; A[3]·B[7] → r[10]
    add  r15, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r8, r22                ; r[12] + carry
    mul  r23, r10               ; A[4]·B[6] → r[10]
    add  r15, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r8, r22                ; r[12] + carry
    mul  r4, r13                ; A[5]·B[5] → r[10]
    add  r15, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r8, r22                ; r[12] + carry
    mul  r5, r12                ; A[6]·B[4] → r[10]
    add  r15, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r8, r22                ; r[12] + carry
    mul  r26, r7                ; A[7]·B[3] → r[10]
    add  r15, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r8, r22                ; r[12] + carry
    mul  r27, r11               ; A[8]·B[2] → r[10]
    add  r15, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r8, r22                ; r[12] + carry
    mul  r16, r14               ; A[9]·B[1] → r[10]
    add  r15, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r8, r22                ; r[12] + carry
    mul  r17, r18               ; A[10]·B[0] → r[10]
    add  r15, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r8, r22                ; r[12] + carry
    std  Z+10, r15              ; r[10]
    ldd  r18, Z+11              ; r[11]
    add  r25, r18               ; r[11] + r[11]
    adc  r8, r22                ; r[12] + carry
    ldd  r18, Y+11              ; B[11]
    mul  r19, r18               ; A[0]·B[11] → r[11]
    clr  r15
    add  r25, r0                ; r[11] + low
    adc  r8, r1                 ; r[12] + high
    adc  r15, r22               ; r[13] + carry
    mul  r2, r20                ; A[1]·B[10] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r8, r1                 ; r[12] + high
    adc  r15, r22               ; r[13] + carry
    mul  r3, r21                ; A[2]·B[9] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r8, r1                 ; r[12] + high
    adc  r15, r22               ; r[13] + carry
    mul  r6, r24                ; A[3]·B[8] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r8, r1                 ; r[12] + high
    adc  r15, r22               ; r[13] + carry
    mul  r23, r9                ; A[4]·B[7] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r8, r1                 ; r[12] + high
    adc  r15, r22               ; r[13] + carry
    mul  r4, r10                ; A[5]·B[6] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r8, r1                 ; r[12] + high
    adc  r15, r22               ; r[13] + carry
    mul  r5, r13                ; A[6]·B[5] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r8, r1                 ; r[12] + high
    adc  r15, r22               ; r[13] + carry
    mul  r26, r12               ; A[7]·B[4] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r8, r1                 ; r[12] + high
    adc  r15, r22               ; r[13] + carry
    mul  r27, r7                ; A[8]·B[3] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r8, r1                 ; r[12] + high
    adc  r15, r22               ; r[13] + carry
    mul  r16, r11               ; A[9]·B[2] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r8, r1                 ; r[12] + high
    adc  r15, r22               ; r[13] + carry
    mul  r17, r14               ; A[10]·B[1] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r8, r1                 ; r[12] + high
    adc  r15, r22               ; r[13] + carry
    std  Z+11, r25              ; r[11]
    ldd  r14, Z+12              ; r[12]
    add  r8, r14                ; r[12] + r[12]
    adc  r15, r22               ; r[13] + carry
    ldd  r14, Y+12              ; B[12]
    mul  r19, r14               ; A[0]·B[12] → r[12]
    clr  r25
    add  r8, r0                 ; r[12] + low
    adc  r15, r1                ; r[13] + high
    adc  r25, r22               ; r[14] + carry
    mul  r2, r18                ; A[1]·B[11] → r[12]
    add  r8, r0                 ; r[12] + low
    adc  r15, r1                ; r[13] + high
    adc  r25, r22               ; r[14] + carry
    mul  r3, r20                ; A[2]·B[10] → r[12]
    add  r8, r0                 ; r[12] + low
    adc  r15, r1                ; r[13] + high
    adc  r25, r22               ; r[14] + carry
    mul  r6, r21                ; A[3]·B[9] → r[12]
    add  r8, r0                 ; r[12] + low
    adc  r15, r1                ; r[13] + high
    adc  r25, r22               ; r[14] + carry
    mul  r23, r24               ; A[4]·B[8] → r[12]
    add  r8, r0                 ; r[12] + low
    adc  r15, r1                ; r[13] + high
    adc  r25, r22               ; r[14] + carry
    mul  r4, r9                 ; A[5]·B[7] → r[12]
    add  r8, r0                 ; r[12] + low
    adc  r15, r1                ; r[13] + high
    adc  r25, r22               ; r[14] + carry
    mul  r5, r10                ; A[6]·B[6] → r[12]
    add  r8, r0                 ; r[12] + low
    adc  r15, r1                ; r[13] + high
    adc  r25, r22               ; r[14] + carry
    mul  r26, r13               ; A[7]·B[5] → r[12]
    add  r8, r0                 ; r[12] + low
    adc  r15, r1                ; r[13] + high
    adc  r25, r22               ; r[14] + carry
    mul  r27, r12               ; A[8]·B[4] → r[12]
    add  r8, r0                 ; r[12] + low
    adc  r15, r1                ; r[13] + high
    adc  r25, r22               ; r[14] + carry
    mul  r16, r7                ; A[9]·B[3] → r[12]
    add  r8, r0                 ; r[12] + low
    adc  r15, r1                ; r[13] + high
    adc  r25, r22               ; r[14] + carry
    mul  r17, r11               ; A[10]·B[2] → r[12]
    add  r8, r0                 ; r[12] + low
    adc  r15, r1                ; r[13] + high
    adc  r25, r22               ; r[14] + carry
    std  Z+12, r8               ; r[12]
    ldd  r11, Z+13              ; r[13]
    add  r15, r11               ; r[13] + r[13]
    adc  r25, r22               ; r[14] + carry
    ldd  r11, Y+13              ; B[13]
    mul  r19, r11               ; A[0]·B[13] → r[13]
    clr  r8
    add  r15, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r8, r22                ; r[15] + carry
    mul  r2, r14                ; A[1]·B[12] → r[13]
    add  r15, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r8, r22                ; r[15] + carry
    mul  r3, r18                ; A[2]·B[11] → r[13]
    add  r15, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r8, r22                ; r[15] + carry
    mul  r6, r20                ; A[3]·B[10] → r[13]
    add  r15, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r8, r22                ; r[15] + carry
    mul  r23, r21               ; A[4]·B[9] → r[13]
    add  r15, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r8, r22                ; r[15] + carry
    mul  r4, r24                ; A[5]·B[8] → r[13]
    add  r15, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r8, r22                ; r[15] + carry
    mul  r5, r9                 ; A[6]·B[7] → r[13]
    add  r15, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r8, r22                ; r[15] + carry
    mul  r26, r10               ; A[7]·B[6] → r[13]
    add  r15, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r8, r22                ; r[15] + carry
    mul  r27, r13               ; A[8]·B[5] → r[13]
    add  r15, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r8, r22                ; r[15] + carry
    mul  r16, r12               ; A[9]·B[4] → r[13]
    add  r15, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r8, r22                ; r[15] + carry
    mul  r17, r7                ; A[10]·B[3] → r[13]
    add  r15, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r8, r22                ; r[15] + carry
    std  Z+13, r15              ; r[13]
    ldd  r7, Z+14               ; r[14]
    add  r25, r7                ; r[14] + r[14]
    adc  r8, r22                ; r[15] + carry
    ldd  r7, Y+14               ; B[14]
    mul  r19, r7                ; A[0]·B[14] → r[14]
    clr  r15
    add  r25, r0                ; r[14] + low
    adc  r8, r1                 ; r[15] + high
    adc  r15, r22               ; r[16] + carry
    mul  r2, r11                ; A[1]·B[13] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r8, r1                 ; r[15] + high
    adc  r15, r22               ; r[16] + carry
    mul  r3, r14                ; A[2]·B[12] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r8, r1                 ; r[15] + high
    adc  r15, r22               ; r[16] + carry
    mul  r6, r18                ; A[3]·B[11] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r8, r1                 ; r[15] + high
    adc  r15, r22               ; r[16] + carry
    mul  r23, r20               ; A[4]·B[10] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r8, r1                 ; r[15] + high
    adc  r15, r22               ; r[16] + carry
    mul  r4, r21                ; A[5]·B[9] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r8, r1                 ; r[15] + high
    adc  r15, r22               ; r[16] + carry
    mul  r5, r24                ; A[6]·B[8] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r8, r1                 ; r[15] + high
    adc  r15, r22               ; r[16] + carry
    mul  r26, r9                ; A[7]·B[7] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r8, r1                 ; r[15] + high
    adc  r15, r22               ; r[16] + carry
    mul  r27, r10               ; A[8]·B[6] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r8, r1                 ; r[15] + high
    adc  r15, r22               ; r[16] + carry
    mul  r16, r13               ; A[9]·B[5] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r8, r1                 ; r[15] + high
    adc  r15, r22               ; r[16] + carry
    mul  r17, r12               ; A[10]·B[4] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r8, r1                 ; r[15] + high
    adc  r15, r22               ; r[16] + carry
    std  Z+14, r25              ; r[14]
    ldd  r25, Z+15              ; r[15]
    add  r8, r25                ; r[15] + r[15]
    adc  r15, r22               ; r[16] + carry
    ldd  r25, Y+15              ; B[15]
    mul  r19, r25               ; A[0]·B[15] → r[15]
    clr  r19
    add  r8, r0                 ; r[15] + low
    adc  r15, r1                ; r[16] + high
    adc  r19, r22               ; r[17] + carry
    mul  r2, r7                 ; A[1]·B[14] → r[15]
    add  r8, r0                 ; r[15] + low
    adc  r15, r1                ; r[16] + high
    adc  r19, r22               ; r[17] + carry
    mul  r3, r11                ; A[2]·B[13] → r[15]
    add  r8, r0                 ; r[15] + low
    adc  r15, r1                ; r[16] + high
    adc  r19, r22               ; r[17] + carry
    mul  r6, r14                ; A[3]·B[12] → r[15]
    add  r8, r0                 ; r[15] + low
    adc  r15, r1                ; r[16] + high
    adc  r19, r22               ; r[17] + carry
    mul  r23, r18               ; A[4]·B[11] → r[15]
    add  r8, r0                 ; r[15] + low
    adc  r15, r1                ; r[16] + high
    adc  r19, r22               ; r[17] + carry
    mul  r4, r20                ; A[5]·B[10] → r[15]
    add  r8, r0                 ; r[15] + low
    adc  r15, r1                ; r[16] + high
    adc  r19, r22               ; r[17] + carry
    mul  r5, r21                ; A[6]·B[9] → r[15]
    add  r8, r0                 ; r[15] + low
    adc  r15, r1                ; r[16] + high
    adc  r19, r22               ; r[17] + carry
    mul  r26, r24               ; A[7]·B[8] → r[15]
    add  r8, r0                 ; r[15] + low
    adc  r15, r1                ; r[16] + high
    adc  r19, r22               ; r[17] + carry
    mul  r27, r9                ; A[8]·B[7] → r[15]
    add  r8, r0                 ; r[15] + low
    adc  r15, r1                ; r[16] + high
    adc  r19, r22               ; r[17] + carry
    mul  r16, r10               ; A[9]·B[6] → r[15]
    add  r8, r0                 ; r[15] + low
    adc  r15, r1                ; r[16] + high
    adc  r19, r22               ; r[17] + carry
    mul  r17, r13               ; A[10]·B[5] → r[15]
    add  r8, r0                 ; r[15] + low
    adc  r15, r1                ; r[16] + high
    adc  r19, r22               ; r[17] + carry
    std  Z+15, r8               ; r[15]
    ldd  r12, Z+16              ; r[16]
    add  r15, r12               ; r[16] + r[16]
    adc  r19, r22               ; r[17] + carry
    mul  r2, r25                ; A[1]·B[15] → r[16]
    clr  r8
    add  r15, r0                ; r[16] + low
    adc  r19, r1                ; r[17] + high
    adc  r8, r22                ; r[18] + carry
    mul  r3, r7                 ; A[2]·B[14] → r[16]
    add  r15, r0                ; r[16] + low
    adc  r19, r1                ; r[17] + high
    adc  r8, r22                ; r[18] + carry
    mul  r6, r11                ; A[3]·B[13] → r[16]
    add  r15, r0                ; r[16] + low
    adc  r19, r1                ; r[17] + high
    adc  r8, r22                ; r[18] + carry
    mul  r23, r14               ; A[4]·B[12] → r[16]
    add  r15, r0                ; r[16] + low
    adc  r19, r1                ; r[17] + high
    adc  r8, r22                ; r[18] + carry
    mul  r4, r18                ; A[5]·B[11] → r[16]
    add  r15, r0                ; r[16] + low
    adc  r19, r1                ; r[17] + high
    adc  r8, r22                ; r[18] + carry
    mul  r5, r20                ; A[6]·B[10] → r[16]
    add  r15, r0                ; r[16] + low
    adc  r19, r1                ; r[17] + high
    adc  r8, r22                ; r[18] + carry
    mul  r26, r21               ; A[7]·B[9] → r[16]
    add  r15, r0                ; r[16] + low
    adc  r19, r1                ; r[17] + high
    adc  r8, r22                ; r[18] + carry
    mul  r27, r24               ; A[8]·B[8] → r[16]
    add  r15, r0                ; r[16] + low
    adc  r19, r1                ; r[17] + high
    adc  r8, r22                ; r[18] + carry
    mul  r16, r9                ; A[9]·B[7] → r[16]
    add  r15, r0                ; r[16] + low
    adc  r19, r1                ; r[17] + high
    adc  r8, r22                ; r[18] + carry
    mul  r17, r10               ; A[10]·B[6] → r[16]
    add  r15, r0                ; r[16] + low
    adc  r19, r1                ; r[17] + high
    adc  r8, r22                ; r[18] + carry
    lds  r28, scratch.spill+0   ; pointer to A
    lds  r29, scratch.spill+1
    ldd  r12, Y+11              ; A[11]
    mul  r12, r13               ; A[11]·B[5] → r[16]
    add  r15, r0                ; r[16] + low
    adc  r19, r1                ; r[17] + high
    adc  r8, r22                ; r[18] + carry
    std  Z+16, r15              ; r[16]
    ldd  r2, Z+17               ; r[17]
    add  r19, r2                ; r[17] + r[17]
    adc  r8, r22                ; r[18] + carry
    mul  r3, r25                ; A[2]·B[15] → r[17]
    clr  r15
    add  r19, r0                ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r15, r22               ; r[19] + carry
    mul  r6, r7                 ; A[3]·B[14] → r[17]
    add  r19, r0                ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r15, r22               ; r[19] + carry
    mul  r23, r11               ; A[4]·B[13] → r[17]
    add  r19, r0                ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r15, r22               ; r[19] + carry
    mul  r4, r14                ; A[5]·B[12] → r[17]
    add  r19, r0                ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r15, r22               ; r[19] + carry
    mul  r5, r18                ; A[6]·B[11] → r[17]
    add  r19, r0                ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r15, r22               ; r[19] + carry
    mul  r26, r20               ; A[7]·B[10] → r[17]
    add  r19, r0                ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r15, r22               ; r[19] + carry
    mul  r27, r21               ; A[8]·B[9] → r[17]
    add  r19, r0                ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r15, r22               ; r[19] + carry
    mul  r16, r24               ; A[9]·B[8] → r[17]
    add  r19, r0                ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r15, r22               ; r[19] + carry
    mul  r17, r9                ; A[10]·B[7] → r[17]
    add  r19, r0                ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r15, r22               ; r[19] + carry
    mul  r12, r10               ; A[11]·B[6] → r[17]
    add  r19, r0                ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r15, r22               ; r[19] + carry
    ldd  r2, Y+12               ; A[12]
    mul  r2, r13                ; A[12]·B[5] → r[17]
    add  r19, r0                ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r15, r22               ; r[19] + carry
    std  Z+17, r19              ; r[17]
    ldd  r3, Z+18               ; r[18]
    add  r8, r3                 ; r[18] + r[18]
    adc  r15, r22               ; r[19] + carry
    mul  r6, r25                ; A[3]·B[15] → r[18]
    clr  r3
    add  r8, r0                 ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r3, r22                ; r[20] + carry
    mul  r23, r7                ; A[4]·B[14] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r3, r22                ; r[20] + carry
    mul  r4, r11                ; A[5]·B[13] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r3, r22                ; r[20] + carry
    mul  r5, r14                ; A[6]·B[12] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r3, r22                ; r[20] + carry
    mul  r26, r18               ; A[7]·B[11] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r3, r22                ; r[20] + carry
    mul  r27, r20               ; A[8]·B[10] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r3, r22                ; r[20] + carry
    mul  r16, r21               ; A[9]·B[9] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r3, r22                ; r[20] + carry
    mul  r17, r24               ; A[10]·B[8] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r3, r22                ; r[20] + carry
    mul  r12, r9                ; A[11]·B[7] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r3, r22                ; r[20] + carry
    mul  r2, r10                ; A[12]·B[6] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r3, r22                ; r[20] + carry
    ldd  r6, Y+13               ; A[13]
    mul  r6, r13                ; A[13]·B[5] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r3, r22                ; r[20] + carry
    std  Z+18, r8               ; r[18]
    ldd  r8, Z+19               ; r[19]
    add  r15, r8                ; r[19] + r[19]
    adc  r3, r22                ; r[20] + carry
    mul  r23, r25               ; A[4]·B[15] → r[19]
    clr  r8
    add  r15, r0                ; r[19] + low
    adc  r3, r1                 ; r[20] + high
    adc  r8, r22                ; r[21] + carry
    mul  r4, r7                 ; A[5]·B[14] → r[19]
    add  r15, r0                ; r[19] + low
    adc  r3, r1                 ; r[20] + high
    adc  r8, r22                ; r[21] + carry
    mul  r5, r11                ; A[6]·B[13] → r[19]
    add  r15, r0                ; r[19] + low
    adc  r3, r1                 ; r[20] + high
    adc  r8, r22                ; r[21] + carry
    mul  r26, r14               ; A[7]·B[12] → r[19]
    add  r15, r0                ; r[19] + low
    adc  r3, r1                 ; r[20] + high
    adc  r8, r22                ; r[21] + carry
    mul  r27, r18               ; A[8]·B[11] → r[19]
    add  r15, r0                ; r[19] + low
    adc  r3, r1                 ; r[20] + high
    adc  r8, r22                ; r[21] + carry
    mul  r16, r20               ; A[9]·B[10] → r[19]
    add  r15, r0                ; r[19] + low
    adc  r3, r1                 ; r[20] + high
    adc  r8, r22                ; r[21] + carry
    mul  r17, r21               ; A[10]·B[9] → r[19]
    add  r15, r0                ; r[19] + low
    adc  r3, r1                 ; r[20] + high
    adc  r8, r22                ; r[21] + carry
    mul  r12, r24               ; A[11]·B[8] → r[19]
    add  r15, r0                ; r[19] + low
    adc  r3, r1                 ; r[20] + high
    adc  r8, r22                ; r[21] + carry
    mul  r2, r9                 ; A[12]·B[7] → r[19]
    add  r15, r0                ; r[19] + low
    adc  r3, r1                 ; r[20] + high
    adc  r8, r22                ; r[21] + carry
    mul  r6, r10                ; A[13]·B[6] → r[19]
    add  r15, r0                ; r[19] + low
    adc  r3, r1                 ; r[20] + high
    adc  r8, r22                ; r[21] + carry
    ldd  r23, Y+14              ; A[14]
    mul  r23, r13               ; A[14]·B[5] → r[19]
    add  r15, r0                ; r[19] + low
    adc  r3, r1                 ; r[20] + high
    adc  r8, r22                ; r[21] + carry
    std  Z+19, r15              ; r[19]
    ldd  r19, Z+20              ; r[20]
    add  r3, r19                ; r[20] + r[20]
    adc  r8, r22                ; r[21] + carry
    mul  r4, r25                ; A[5]·B[15] → r[20]
    clr  r19
    add  r3, r0                 ; r[20] + low
    adc  r8, r1                 ; r[21] + high
    adc  r19, r22               ; r[22] + carry
    mul  r5, r7                 ; A[6]·B[14] → r[20]
    add  r3, r0                 ; r[20] + low
    adc  r8, r1                 ; r[21] + high
    adc  r19, r22               ; r[22] + carry
    mul  r26, r11               ; A[7]·B[13] → r[20]
    add  r3, r0                 ; r[20] + low
    adc  r8, r1                 ; r[21] + high
    adc  r19, r22               ; r[22] + carry
    mul  r27, r14               ; A[8]·B[12] → r[20]
    add  r3, r0                 ; r[20] + low
    adc  r8, r1                 ; r[21] + high
    adc  r19, r22               ; r[22] + carry
    mul  r16, r18               ; A[9]·B[11] → r[20]
    add  r3, r0                 ; r[20] + low
    adc  r8, r1                 ; r[21] + high
    adc  r19, r22               ; r[22] + carry
    mul  r17, r20               ; A[10]·B[10] → r[20]
    add  r3, r0                 ; r[20] + low
    adc  r8, r1                 ; r[21] + high
    adc  r19, r22               ; r[22] + carry
    mul  r12, r21               ; A[11]·B[9] → r[20]
    add  r3, r0                 ; r[20] + low
    adc  r8, r1                 ; r[21] + high
    adc  r19, r22               ; r[22] + carry
    mul  r2, r24                ; A[12]·B[8] → r[20]
    add  r3, r0                 ; r[20] + low
    adc  r8, r1                 ; r[21] + high
    adc  r19, r22               ; r[22] + carry
    mul  r6, r9                 ; A[13]·B[7] → r[20]
    add  r3, r0                 ; r[20] + low
    adc  r8, r1                 ; r[21] + high
    adc  r19, r22               ; r[22] + carry
    mul  r23, r10               ; A[14]·B[6] → r[20]
    add  r3, r0                 ; r[20] + low
    adc  r8, r1                 ; r[21] + high
    adc  r19, r22               ; r[22] + carry
    ldd  r4, Y+15               ; A[15]
    mul  r4, r13                ; A[15]·B[5] → r[20]
    add  r3, r0                 ; r[20] + low
    adc  r8, r1                 ; r[21] + high
    adc  r19, r22               ; r[22] + carry
    std  Z+20, r3               ; r[20]
    mul  r5, r25                ; A[6]·B[15] → r[21]
    clr  r5
    add  r8, r0                 ; r[21] + low
    adc  r19, r1                ; r[22] + high
    adc  r5, r22                ; r[23] + carry
    mul  r26, r7                ; A[7]·B[14] → r[21]
    add  r8, r0                 ; r[21] + low
    adc  r19, r1                ; r[22] + high
    adc  r5, r22                ; r[23] + carry
    mul  r27, r11               ; A[8]·B[13] → r[21]
    add  r8, r0                 ; r[21] + low
    adc  r19, r1                ; r[22] + high
    adc  r5, r22                ; r[23] + carry
    mul  r16, r14               ; A[9]·B[12] → r[21]
    add  r8, r0                 ; r[21] + low
    adc  r19, r1                ; r[22] + high
    adc  r5, r22                ; r[23] + carry
    mul  r17, r18               ; A[10]·B[11] → r[21]
    add  r8, r0                 ; r[21] + low
    adc  r19, r1                ; r[22] + high
    adc  r5, r22                ; r[23] + carry
    mul  r12, r20               ; A[11]·B[10] → r[21]
    add  r8, r0                 ; r[21] + low
    adc  r19, r1                ; r[22] + high
    adc  r5, r22                ; r[23] + carry
    mul  r2, r21                ; A[12]·B[9] → r[21]
    add  r8, r0                 ; r[21] + low
    adc  r19, r1                ; r[22] + high
    adc  r5, r22                ; r[23] + carry
    mul  r6, r24                ; A[13]·B[8] → r[21]
    add  r8, r0                 ; r[21] + low
    adc  r19, r1                ; r[22] + high
    adc  r5, r22                ; r[23] + carry
    mul  r23, r9                ; A[14]·B[7] → r[21]
    add  r8, r0                 ; r[21] + low
    adc  r19, r1                ; r[22] + high
    adc  r5, r22                ; r[23] + carry
    mul  r4, r10                ; A[15]·B[6] → r[21]
    add  r8, r0                 ; r[21] + low
    adc  r19, r1                ; r[22] + high
    adc  r5, r22                ; r[23] + carry
    std  Z+21, r8               ; r[21]
    mul  r26, r25               ; A[7]·B[15] → r[22]
    clr  r26
    add  r19, r0                ; r[22] + low
    adc  r5, r1                 ; r[23] + high
    adc  r26, r22               ; r[24] + carry
    mul  r27, r7                ; A[8]·B[14] → r[22]
    add  r19, r0                ; r[22] + low
    adc  r5, r1                 ; r[23] + high
    adc  r26, r22               ; r[24] + carry
    mul  r16, r11               ; A[9]·B[13] → r[22]
    add  r19, r0                ; r[22] + low
    adc  r5, r1                 ; r[23] + high
    adc  r26, r22               ; r[24] + carry
    mul  r17, r14               ; A[10]·B[12] → r[22]
    add  r19, r0                ; r[22] + low
    adc  r5, r1                 ; r[23] + high
    adc  r26, r22               ; r[24] + carry
    mul  r12, r18               ; A[11]·B[11] → r[22]
    add  r19, r0                ; r[22] + low
    adc  r5, r1                 ; r[23] + high
    adc  r26, r22               ; r[24] + carry
    mul  r2, r20                ; A[12]·B[10] → r[22]
    add  r19, r0                ; r[22] + low
    adc  r5, r1                 ; r[23] + high
    adc  r26, r22               ; r[24] + carry
    mul  r6, r21                ; A[13]·B[9] → r[22]
    add  r19, r0                ; r[22] + low
    adc  r5, r1                 ; r[23] + high
    adc  r26, r22               ; r[24] + carry
    mul  r23, r24               ; A[14]·B[8] → r[22]
    add  r19, r0                ; r[22] + low
    adc  r5, r1                 ; r[23] + high
    adc  r26, r22               ; r[24] + carry
    mul  r4, r9                 ; A[15]·B[7] → r[22]
    add  r19, r0                ; r[22] + low
    adc  r5, r1                 ; r[23] + high
    adc  r26, r22               ; r[24] + carry
    std  Z+22, r19              ; r[22]
    mul  r27, r25               ; A[8]·B[15] → r[23]
    clr  r13
    add  r5, r0                 ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r13, r22               ; r[25] + carry
    mul  r16, r7                ; A[9]·B[14] → r[23]
    add  r5, r0                 ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r13, r22               ; r[25] + carry
    mul  r17, r11               ; A[10]·B[13] → r[23]
    add  r5, r0                 ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r13, r22               ; r[25] + carry
    mul  r12, r14               ; A[11]·B[12] → r[23]
    add  r5, r0                 ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r13, r22               ; r[25] + carry
    mul  r2, r18                ; A[12]·B[11] → r[23]
    add  r5, r0                 ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r13, r22               ; r[25] + carry
    mul  r6, r20                ; A[13]·B[10] → r[23]
    add  r5, r0                 ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r13, r22               ; r[25] + carry
    mul  r23, r21               ; A[14]·B[9] → r[23]
    add  r5, r0                 ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r13, r22               ; r[25] + carry
    mul  r4, r24                ; A[15]·B[8] → r[23]
    add  r5, r0                 ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r13, r22               ; r[25] + carry
    std  Z+23, r5               ; r[23]
    mul  r16, r25               ; A[9]·B[15] → r[24]
    clr  r9
    add  r26, r0                ; r[24] + low
    adc  r13, r1                ; r[25] + high
    adc  r9, r22                ; r[26] + carry
    mul  r17, r7                ; A[10]·B[14] → r[24]
    add  r26, r0                ; r[24] + low
    adc  r13, r1                ; r[25] + high
    adc  r9, r22                ; r[26] + carry
    mul  r12, r11               ; A[11]·B[13] → r[24]
    add  r26, r0                ; r[24] + low
    adc  r13, r1                ; r[25] + high
    adc  r9, r22                ; r[26] + carry
    mul  r2, r14                ; A[12]·B[12] → r[24]
    add  r26, r0                ; r[24] + low
    adc  r13, r1                ; r[25] + high
    adc  r9, r22                ; r[26] + carry
    mul  r6, r18                ; A[13]·B[11] → r[24]
    add  r26, r0                ; r[24] + low
    adc  r13, r1                ; r[25] + high
    adc  r9, r22                ; r[26] + carry
    mul  r23, r20               ; A[14]·B[10] → r[24]
    add  r26, r0                ; r[24] + low
    adc  r13, r1                ; r[25] + high
    adc  r9, r22                ; r[26] + carry
    mul  r4, r21                ; A[15]·B[9] → r[24]
    add  r26, r0                ; r[24] + low
    adc  r13, r1                ; r[25] + high
    adc  r9, r22                ; r[26] + carry
    std  Z+24, r26              ; r[24]
    mul  r17, r25               ; A[10]·B[15] → r[25]
    clr  r24
    add  r13, r0                ; r[25] + low
    adc  r9, r1                 ; r[26] + high
    adc  r24, r22               ; r[27] + carry
    mul  r12, r7                ; A[11]·B[14] → r[25]
    add  r13, r0                ; r[25] + low
    adc  r9, r1                 ; r[26] + high
    adc  r24, r22               ; r[27] + carry
    mul  r2, r11                ; A[12]·B[13] → r[25]
    add  r13, r0                ; r[25] + low
    adc  r9, r1                 ; r[26] + high
    adc  r24, r22               ; r[27] + carry
    mul  r6, r14                ; A[13]·B[12] → r[25]
    add  r13, r0                ; r[25] + low
    adc  r9, r1                 ; r[26] + high
    adc  r24, r22               ; r[27] + carry
    mul  r23, r18               ; A[14]·B[11] → r[25]
    add  r13, r0                ; r[25] + low
    adc  r9, r1                 ; r[26] + high
    adc  r24, r22               ; r[27] + carry
    mul  r4, r20                ; A[15]·B[10] → r[25]
    add  r13, r0                ; r[25] + low
    adc  r9, r1                 ; r[26] + high
    adc  r24, r22               ; r[27] + carry
    std  Z+25, r13              ; r[25]
    mul  r12, r25               ; A[11]·B[15] → r[26]
    clr  r13
    add  r9, r0                 ; r[26] + low
    adc  r24, r1                ; r[27] + high
    adc  r13, r22               ; r[28] + carry
    mul  r2, r7                 ; A[12]·B[14] → r[26]
    add  r9, r0                 ; r[26] + low
    adc  r24, r1                ; r[27] + high
    adc  r13, r22               ; r[28] + carry
    mul  r6, r11                ; A[13]·B[13] → r[26]
    add  r9, r0                 ; r[26] + low
    adc  r24, r1                ; r[27] + high
    adc  r13, r22               ; r[28] + carry
    mul  r23, r14               ; A[14]·B[12] → r[26]
    add  r9, r0                 ; r[26] + low
    adc  r24, r1                ; r[27] + high
    adc  r13, r22               ; r[28] + carry
    mul  r4, r18                ; A[15]·B[11] → r[26]
    add  r9, r0                 ; r[26] + low
    adc  r24, r1                ; r[27] + high
    adc  r13, r22               ; r[28] + carry
    std  Z+26, r9               ; r[26]
    mul  r2, r25                ; A[12]·B[15] → r[27]
    clr  r17
    add  r24, r0                ; r[27] + low
    adc  r13, r1                ; r[28] + high
    adc  r17, r22               ; r[29] + carry
    mul  r6, r7                 ; A[13]·B[14] → r[27]
    add  r24, r0                ; r[27] + low
    adc  r13, r1                ; r[28] + high
    adc  r17, r22               ; r[29] + carry
    mul  r23, r11               ; A[14]·B[13] → r[27]
    add  r24, r0                ; r[27] + low
    adc  r13, r1                ; r[28] + high
    adc  r17, r22               ; r[29] + carry
    mul  r4, r14                ; A[15]·B[12] → r[27]
    add  r24, r0                ; r[27] + low
    adc  r13, r1                ; r[28] + high
    adc  r17, r22               ; r[29] + carry
    std  Z+27, r24              ; r[27]
    mul  r6, r25                ; A[13]·B[15] → r[28]
    clr  r16
    add  r13, r0                ; r[28] + low
    adc  r17, r1                ; r[29] + high
    adc  r16, r22               ; r[30] + carry
    mul  r23, r7                ; A[14]·B[14] → r[28]
    add  r13, r0                ; r[28] + low
    adc  r17, r1                ; r[29] + high
    adc  r16, r22               ; r[30] + carry
    mul  r4, r11                ; A[15]·B[13] → r[28]
    add  r13, r0                ; r[28] + low
    adc  r17, r1                ; r[29] + high
    adc  r16, r22               ; r[30] + carry
    std  Z+28, r13              ; r[28]
    mul  r23, r25               ; A[14]·B[15] → r[29]
    clr  r27
    add  r17, r0                ; r[29] + low
    adc  r16, r1                ; r[30] + high
    adc  r27, r22               ; r[31] + carry
    mul  r4, r7                 ; A[15]·B[14] → r[29]
    add  r17, r0                ; r[29] + low
    adc  r16, r1                ; r[30] + high
    adc  r27, r22               ; r[31] + carry
    std  Z+29, r17              ; r[29]
    mul  r4, r25                ; A[15]·B[15] → r[30]
    add  r16, r0                ; r[30] + low
    adc  r27, r1                ; r[31] + high
    std  Z+30, r16              ; r[30]
    std  Z+31, r27              ; r[31]
mp128_mul_operand_caching.leave: ; restore the caller’s registers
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
    .size mp128_mul_operand_caching, . - mp128_mul_operand_caching
