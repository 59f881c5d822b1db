; mp128_mul_coc: r = A·B, with e = 11.
; A and B are 16 bytes at r23:r22 and r21:r20, and r is 32 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 2
    .section .text.mp128_mul_coc, "ax", @progbits
    .global mp128_mul_coc
    .type mp128_mul_coc, @function
mp128_mul_coc:
mp128_mul_coc.enter:            ; save the caller’s registers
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
mp128_mul_coc.row0:             ; the top corner: A[11..15]·B[0..4]
    ldd  r18, Z+11              ; A[11]
    ldd  r13, Z+12              ; A[12]
    ldd  r26, Z+13              ; A[13]
    ldd  r23, Z+14              ; A[14]
    ldd  r10, Z+15              ; A[15]
    ldd  r21, Y+0               ; B[0]
    mul  r18, r21               ; A[11]·B[0] → r[11]
    movw r4, r0                 ; park it
    mov  r14, r30               ; pointer to A
    mov  r15, r31
    movw r30, r24               ; pointer to r
    std  Z+11, r4               ; r[11]
    ldd  r8, Y+1                ; B[1]
    mul  r18, r8                ; A[11]·B[1] → r[12]
    clr  r6
    add  r5, r0                 ; r[12] + low
    adc  r6, r1                 ; r[13] + high
    mul  r13, r21               ; A[12]·B[0] → r[12]
    clr  r9
    add  r5, r0                 ; r[12] + low
    adc  r6, r1                 ; r[13] + high
    clr  r16                    ; zero
    adc  r9, r16                ; r[14] + carry
    std  Z+12, r5               ; r[12]
    ldd  r5, Y+2                ; B[2]
    mul  r18, r5                ; A[11]·B[2] → r[13]
    add  r6, r0                 ; r[13] + low
    adc  r9, r1                 ; r[14] + high
    mul  r13, r8                ; A[12]·B[1] → r[13]
    clr  r3
    add  r6, r0                 ; r[13] + low
    adc  r9, r1                 ; r[14] + high
    adc  r3, r16                ; r[15] + carry
    mul  r26, r21               ; A[13]·B[0] → r[13]
    add  r6, r0                 ; r[13] + low
    adc  r9, r1                 ; r[14] + high
    adc  r3, r16                ; r[15] + carry
    std  Z+13, r6               ; r[13]
    ldd  r12, Y+3               ; B[3]
    mul  r18, r12               ; A[11]·B[3] → r[14]
    clr  r4
    add  r9, r0                 ; r[14] + low
    adc  r3, r1                 ; r[15] + high
    adc  r4, r16                ; r[16] + carry
    mul  r13, r5                ; A[12]·B[2] → r[14]
    add  r9, r0                 ; r[14] + low
    adc  r3, r1                 ; r[15] + high
    adc  r4, r16                ; r[16] + carry
    mul  r26, r8                ; A[13]·B[1] → r[14]
    add  r9, r0                 ; r[14] + low
    adc  r3, r1                 ; r[15] + high
    adc  r4, r16                ; r[16] + carry
    mul  r23, r21               ; A[14]·B[0] → r[14]
    add  r9, r0                 ; r[14] + low
    adc  r3, r1                 ; r[15] + high
    adc  r4, r16                ; r[16] + carry
    std  Z+14, r9               ; r[14]
    ldd  r17, Y+4               ; B[4]
    mul  r18, r17               ; A[11]·B[4] → r[15]
    clr  r18
    add  r3, r0                 ; r[15] + low
    adc  r4, r1                 ; r[16] + high
    adc  r18, r16               ; r[17] + carry
    mul  r13, r12               ; A[12]·B[3] → r[15]
    add  r3, r0                 ; r[15] + low
    adc  r4, r1                 ; r[16] + high
    adc  r18, r16               ; r[17] + carry
    mul  r26, r5                ; A[13]·B[2] → r[15]
    add  r3, r0                 ; r[15] + low
    adc  r4, r1                 ; r[16] + high
    adc  r18, r16               ; r[17] + carry
    mul  r23, r8                ; A[14]·B[1] → r[15]
    add  r3, r0                 ; r[15] + low
    adc  r4, r1                 ; r[16] + high
    adc  r18, r16               ; r[17] + carry
    mul  r10, r21               ; A[15]·B[0] → r[15]
    add  r3, r0                 ; r[15] + low
    adc  r4, r1                 ; r[16] + high
    adc  r18, r16               ; r[17] + carry
    std  Z+15, r3               ; r[15]
    mul  r13, r17               ; A[12]·B[4] → r[16]
    clr  r25
    add  r4, r0                 ; r[16] + low
    adc  r18, r1                ; r[17] + high
    adc  r25, r16               ; r[18] + carry
    mul  r26, r12               ; A[13]·B[3] → r[16]
    add  r4, r0                 ; r[16] + low
    adc  r18, r1                ; r[17] + high
    adc  r25, r16               ; r[18] + carry
    mul  r23, r5                ; A[14]·B[2] → r[16]
    add  r4, r0                 ; r[16] + low
    adc  r18, r1                ; r[17] + high
    adc  r25, r16               ; r[18] + carry
    mul  r10, r8                ; A[15]·B[1] → r[16]
    add  r4, r0                 ; r[16] + low
    adc  r18, r1                ; r[17] + high
    adc  r25, r16               ; r[18] + carry
    std  Z+16, r4               ; r[16]
    mul  r26, r17               ; A[13]·B[4] → r[17]
    clr  r2
    add  r18, r0                ; r[17] + low
    adc  r25, r1                ; r[18] + high
    adc  r2, r16                ; r[19] + carry
    mul  r23, r12               ; A[14]·B[3] → r[17]
    add  r18, r0                ; r[17] + low
    adc  r25, r1                ; r[18] + high
    adc  r2, r16                ; r[19] + carry
    mul  r10, r5                ; A[15]·B[2] → r[17]
    add  r18, r0                ; r[17] + low
    adc  r25, r1                ; r[18] + high
    adc  r2, r16                ; r[19] + carry
    std  Z+17, r18              ; r[17]
    mul  r23, r17               ; A[14]·B[4] → r[18]
    clr  r26
    add  r25, r0                ; r[18] + low
    adc  r2, r1                 ; r[19] + high
    adc  r26, r16               ; r[20] + carry
    mul  r10, r12               ; A[15]·B[3] → r[18]
    add  r25, r0                ; r[18] + low
    adc  r2, r1                 ; r[19] + high
    adc  r26, r16               ; r[20] + carry
    std  Z+18, r25              ; r[18]
    mul  r10, r17               ; A[15]·B[4] → r[19]
    add  r2, r0                 ; r[19] + low
    adc  r26, r1                ; r[20] + high
    std  Z+19, r2               ; r[19]
    std  Z+20, r26              ; r[20]
mp128_mul_coc.row1:             ; A[0..10] cached, then A[11..15]
    mov  r22, r28               ; pointer to B
    mov  r25, r29
    movw r28, r14               ; pointer to A
    ldd  r14, Y+0               ; A[0]
    ldd  r27, Y+1               ; A[1]
    ldd  r24, Y+2               ; A[2]
    ldd  r15, Y+3               ; A[3]
    ldd  r26, Y+4               ; A[4]
    ldd  r23, Y+5               ; A[5]
    ldd  r4, Y+6                ; A[6]
    ldd  r9, Y+7                ; A[7]
    ldd  r20, Y+8               ; A[8]
    ldd  r13, Y+9               ; A[9]
    ldd  r10, Y+10              ; A[10]
    mul  r14, r21               ; A[0]·B[0] → r[0]
    movw r2, r0                 ; park it
    std  Z+0, r2                ; r[0]
    mul  r14, r8                ; A[0]·B[1] → r[1]
    clr  r11
    add  r3, r0                 ; r[1] + low
    adc  r11, r1                ; r[2] + high
    mul  r27, r21               ; A[1]·B[0] → r[1]
    clr  r18
    add  r3, r0                 ; r[1] + low
    adc  r11, r1                ; r[2] + high
    adc  r18, r16               ; r[3] + carry
    std  Z+1, r3                ; r[1]
    mul  r14, r5                ; A[0]·B[2] → r[2]
    add  r11, r0                ; r[2] + low
    adc  r18, r1                ; r[3] + high
    mul  r27, r8                ; A[1]·B[1] → r[2]
    clr  r19
    add  r11, r0                ; r[2] + low
    adc  r18, r1                ; r[3] + high
    adc  r19, r16               ; r[4] + carry
    mul  r24, r21               ; A[2]·B[0] → r[2]
    add  r11, r0                ; r[2] + low
    adc  r18, r1                ; r[3] + high
    adc  r19, r16               ; r[4] + carry
    std  Z+2, r11               ; r[2]
    mul  r14, r12               ; A[0]·B[3] → r[3]
    clr  r3
    add  r18, r0                ; r[3] + low
    adc  r19, r1                ; r[4] + high
    adc  r3, r16                ; r[5] + carry
    mul  r27, r5                ; A[1]·B[2] → r[3]
    add  r18, r0                ; r[3] + low
    adc  r19, r1                ; r[4] + high
    adc  r3, r16                ; r[5] + carry
    mul  r24, r8                ; A[2]·B[1] → r[3]
    add  r18, r0                ; r[3] + low
    adc  r19, r1                ; r[4] + high
    adc  r3, r16                ; r[5] + carry
    mul  r15, r21               ; A[3]·B[0] → r[3]
    add  r18, r0                ; r[3] + low
    adc  r19, r1                ; r[4] + high
    adc  r3, r16                ; r[5] + carry
    std  Z+3, r18               ; r[3]
    mul  r14, r17               ; A[0]·B[4] → r[4]
    clr  r18
    add  r19, r0                ; r[4] + low
    adc  r3, r1                 ; r[5] + high
    adc  r18, r16               ; r[6] + carry
    mul  r27, r12               ; A[1]·B[3] → r[4]
    add  r19, r0                ; r[4] + low
    adc  r3, r1                 ; r[5] + high
    adc  r18, r16               ; r[6] + carry
    mul  r24, r5                ; A[2]·B[2] → r[4]
    add  r19, r0                ; r[4] + low
    adc  r3, r1                 ; r[5] + high
    adc  r18, r16               ; r[6] + carry
    mul  r15, r8                ; A[3]·B[1] → r[4]
    add  r19, r0                ; r[4] + low
    adc  r3, r1                 ; r[5] + high
    adc  r18, r16               ; r[6] + carry
    mul  r26, r21               ; A[4]·B[0] → r[4]
    add  r19, r0                ; r[4] + low
    adc  r3, r1                 ; r[5] + high
    adc  r18, r16               ; r[6] + carry
    std  Z+4, r19               ; r[4]
    mov  r28, r22               ; pointer to B
    mov  r29, r25
    ldd  r6, Y+5                ; B[5]
    mul  r14, r6                ; A[0]·B[5] → r[5]
    clr  r7
    add  r3, r0                 ; r[5] + low
    adc  r18, r1                ; r[6] + high
    adc  r7, r16                ; r[7] + carry
    mul  r27, r17               ; A[1]·B[4] → r[5]
    add  r3, r0                 ; r[5] + low
    adc  r18, r1                ; r[6] + high
    adc  r7, r16                ; r[7] + carry
    mul  r24, r12               ; A[2]·B[3] → r[5]
    add  r3, r0                 ; r[5] + low
    adc  r18, r1                ; r[6] + high
    adc  r7, r16                ; r[7] + carry
    mul  r15, r5                ; A[3]·B[2] → r[5]
    add  r3, r0                 ; r[5] + low
    adc  r18, r1                ; r[6] + high
    adc  r7, r16                ; r[7] + carry
    mul  r26, r8                ; A[4]·B[1] → r[5]
    add  r3, r0                 ; r[5] + low
    adc  r18, r1                ; r[6] + high
    adc  r7, r16                ; r[7] + carry
    mul  r23, r21               ; A[5]·B[0] → r[5]
    add  r3, r0                 ; r[5] + low
    adc  r18, r1                ; r[6] + high
    adc  r7, r16                ; r[7] + carry
    std  Z+5, r3                ; r[5]
    ldd  r19, Y+6               ; B[6]
    mul  r14, r19               ; A[0]·B[6] → r[6]
    clr  r25
    add  r18, r0                ; r[6] + low
    adc  r7, r1                 ; r[7] + high
    adc  r25, r16               ; r[8] + carry
    mul  r27, r6                ; A[1]·B[5] → r[6]
    add  r18, r0                ; r[6] + low
    adc  r7, r1                 ; r[7] + high
    adc  r25, r16               ; r[8] + carry
    mul  r24, r17               ; A[2]·B[4] → r[6]
    add  r18, r0                ; r[6] + low
    adc  r7, r1                 ; r[7] + high
    adc  r25, r16               ; r[8] + carry
    mul  r15, r12               ; A[3]·B[3] → r[6]
    add  r18, r0                ; r[6] + low
    adc  r7, r1                 ; r[7] + high
    adc  r25, r16               ; r[8] + carry
    mul  r26, r5                ; A[4]·B[2] → r[6]
    add  r18, r0                ; r[6] + low
    adc  r7, r1                 ; r[7] + high
    adc  r25, r16               ; r[8] + carry
    mul  r23, r8                ; A[5]·B[1] → r[6]
    add  r18, r0                ; r[6] + low
    adc  r7, r1                 ; r[7] + high
    adc  r25, r16               ; r[8] + carry
    mul  r4, r21                ; A[6]·B[0] → r[6]
    add  r18, r0                ; r[6] + low
    adc  r7, r1                 ; r[7] + high
    adc  r25, r16               ; r[8] + carry
    std  Z+6, r18               ; r[6]
    ldd  r18, Y+7               ; B[7]
    mul  r14, r18               ; A[0]·B[7] → r[7]
    clr  r22
    add  r7, r0                 ; r[7] + low
    adc  r25, r1                ; r[8] + high
    adc  r22, r16               ; r[9] + carry
    mul  r27, r19               ; A[1]·B[6] → r[7]
    add  r7, r0                 ; r[7] + low
    adc  r25, r1                ; r[8] + high
    adc  r22, r16               ; r[9] + carry
    mul  r24, r6                ; A[2]·B[5] → r[7]
    add  r7, r0                 ; r[7] + low
    adc  r25, r1                ; r[8] + high
    adc  r22, r16               ; r[9] + carry
    mul  r15, r17               ; A[3]·B[4] → r[7]
    add  r7, r0                 ; r[7] + low
    adc  r25, r1                ; r[8] + high
    adc  r22, r16               ; r[9] + carry
    mul  r26, r12               ; A[4]·B[3] → r[7]
    add  r7, r0                 ; r[7] + low
    adc  r25, r1                ; r[8] + high
    adc  r22, r16               ; r[9] + carry
    mul  r23, r5                ; A[5]·B[2] → r[7]
    add  r7, r0                 ; r[7] + low
    adc  r25, r1                ; r[8] + high
    adc  r22, r16               ; r[9] + carry
    mul  r4, r8                 ; A[6]·B[1] → r[7]
    add  r7, r0                 ; r[7] + low
    adc  r25, r1                ; r[8] + high
    adc  r22, r16               ; r[9] + carry
    mul  r9, r21                ; A[7]·B[0] → r[7]
    add  r7, r0                 ; r[7] + low
    adc  r25, r1                ; r[8] + high
    adc  r22, r16               ; r[9] + carry
    std  Z+7, r7                ; r[7]
    ldd  r7, Y+8                ; B[8]
    mul  r14, r7                ; A[0]·B[8] → r[8]
    clr  r11
    add  r25, r0                ; r[8] + low
    adc  r22, r1                ; r[9] + high
    adc  r11, r16               ; r[10] + carry
    mul  r27, r18               ; A[1]·B[7] → r[8]
    add  r25, r0                ; r[8] + low
    adc  r22, r1                ; r[9] + high
    adc  r11, r16               ; r[10] + carry
    mul  r24, r19               ; A[2]·B[6] → r[8]
    add  r25, r0                ; r[8] + low
    adc  r22, r1                ; r[9] + high
    adc  r11, r16               ; r[10] + carry
    mul  r15, r6                ; A[3]·B[5] → r[8]
    add  r25, r0                ; r[8] + low
    adc  r22, r1                ; r[9] + high
    adc  r11, r16               ; r[10] + carry
    mul  r26, r17               ; A[4]·B[4] → r[8]
    add  r25, r0                ; r[8] + low
    adc  r22, r1                ; r[9] + high
    adc  r11, r16               ; r[10] + carry
    mul  r23, r12               ; A[5]·B[3] → r[8]
    add  r25, r0                ; r[8] + low
    adc  r22, r1                ; r[9] + high
    adc  r11, r16               ; r[10] + carry
    mul  r4, r5                 ; A[6]·B[2] → r[8]
    add  r25, r0                ; r[8] + low
    adc  r22, r1                ; r[9] + high
    adc  r11, r16               ; r[10] + carry
    mul  r9, r8                 ; A[7]·B[1] → r[8]
    add  r25, r0                ; r[8] + low
    adc  r22, r1                ; r[9] + high
    adc  r11, r16               ; r[10] + carry
    mul  r20, r21               ; A[8]·B[0] → r[8]
    add  r25, r0                ; r[8] + low
    adc  r22, r1                ; r[9] + high
    adc  r11, r16               ; r[10] + carry
    std  Z+8, r25               ; r[8]
    ldd  r25, Y+9               ; B[9]
    mul  r14, r25               ; A[0]·B[9] → r[9]
    clr  r3
    add  r22, r0                ; r[9] + low
    adc  r11, r1                ; r[10] + high
    adc  r3, r16                ; r[11] + carry
    mul  r27, r7                ; A[1]·B[8] → r[9]
    add  r22, r0                ; r[9] + low
    adc  r11, r1                ; r[10] + high
    adc  r3, r16                ; r[11] + carry
    mul  r24, r18               ; A[2]·B[7] → r[9]
    add  r22, r0                ; r[9] + low
    adc  r11, r1                ; r[10] + high
    adc  r3, r16                ; r[11] + carry
    mul  r15, r19               ; A[3]·B[6] → r[9]
    add  r22, r0                ; r[9] + low
    adc  r11, r1                ; r[10] + high
    adc  r3, r16                ; r[11] + carry
    mul  r26, r6                ; A[4]·B[5] → r[9]
    add  r22, r0                ; r[9] + low
    adc  r11, r1                ; r[10] + high
    adc  r3, r16                ; r[11] + carry
    mul  r23, r17               ; A[5]·B[4] → r[9]
    add  r22, r0                ; r[9] + low
    adc  r11, r1                ; r[10] + high
    adc  r3, r16                ; r[11] + carry
    mul  r4, r12                ; A[6]·B[3] → r[9]
    add  r22, r0                ; r[9] + low
    adc  r11, r1                ; r[10] + high
    adc  r3, r16                ; r[11] + carry
    mul  r9, r5                 ; A[7]·B[2] → r[9]
    add  r22, r0                ; r[9] + low
    adc  r11, r1                ; r[10] + high
    adc  r3, r16                ; r[11] + carry
    mul  r20, r8                ; A[8]·B[1] → r[9]
    add  r22, r0                ; r[9] + low
    adc  r11, r1                ; r[10] + high
    adc  r3, r16                ; r[11] + carry
    mul  r13, r21               ; A[9]·B[0] → r[9]
    add  r22, r0                ; r[9] + low
    adc  r11, r1                ; r[10] + high
    adc  r3, r16                ; r[11] + carry
    std  Z+9, r22               ; r[9]
    ldd  r22, Y+10              ; B[10]
    mul  r14, r22               ; A[0]·B[10] → r[10]
    clr  r2
    add  r11, r0                ; r[10] + low
    adc  r3, r1                 ; r[11] + high
    adc  r2, r16                ; r[12] + carry
    mul  r27, r25               ; A[1]·B[9] → r[10]
    add  r11, r0                ; r[10] + low
    adc  r3, r1                 ; r[11] + high
    adc  r2, r16                ; r[12] + carry
    mul  r24, r7                ; A[2]·B[8] → r[10]
    add  r11, r0                ; r[10] + low
    adc  r3, r1                 ; r[11] + high
    adc  r2, r16                ; r[12] + carry
    mul  r15, r18               ; A[3]·B[7] → r[10]
    add  r11, r0                ; r[10] + low
    adc  r3, r1                 ; r[11] + high
    adc  r2, r16                ; r[12] + carry
    mul  r26, r19               ; A[4]·B[6] → r[10]
    add  r11, r0                ; r[10] + low
    adc  r3, r1                 ; r[11] + high
    adc  r2, r16                ; r[12] + carry
    mul  r23, r6                ; A[5]·B[5] → r[10]
    add  r11, r0                ; r[10] + low
    adc  r3, r1                 ; r[11] + high
    adc  r2, r16                ; r[12] + carry
    mul  r4, r17                ; A[6]·B[4] → r[10]
    add  r11, r0                ; r[10] + low
    adc  r3, r1                 ; r[11] + high
    adc  r2, r16                ; r[12] + carry
    mul  r9, r12                ; A[7]·B[3] → r[10]
    add  r11, r0                ; r[10] + low
    adc  r3, r1                 ; r[11] + high
    adc  r2, r16                ; r[12] + carry
    mul  r20, r5                ; A[8]·B[2] → r[10]
    add  r11, r0                ; r[10] + low
    adc  r3, r1                 ; r[11] + high
    adc  r2, r16                ; r[12] + carry
    mul  r13, r8                ; A[9]·B[1] → r[10]
    add  r11, r0                ; r[10] + low
    adc  r3, r1                 ; r[11] + high
    adc  r2, r16                ; r[12] + carry
    mul  r10, r21               ; A[10]·B[0] → r[10]
    add  r11, r0                ; r[10] + low
    adc  r3, r1                 ; r[11] + high
    adc  r2, r16                ; r[12] + carry
    std  Z+10, r11              ; r[10]
    ldd  r11, Z+11              ; r[11]
    ldd  r0, Z+12               ; r[12]
    clr  r21
    add  r3, r11                ; r[11] + r[11]
    adc  r2, r0                 ; r[12] + r[12]
    adc  r21, r16               ; r[13] + carry
    ldd  r11, Y+11              ; B[11]
    mul  r14, r11               ; A[0]·B[11] → r[11]
    add  r3, r0                 ; r[11] + low
    adc  r2, r1                 ; r[12] + high
    adc  r21, r16               ; r[13] + carry
    mul  r27, r22               ; A[1]·B[10] → r[11]
    add  r3, r0                 ; r[11] + low
    adc  r2, r1                 ; r[12] + high
    adc  r21, r16               ; r[13] + carry
    mul  r24, r25               ; A[2]·B[9] → r[11]
    add  r3, r0                 ; r[11] + low
    adc  r2, r1                 ; r[12] + high
    adc  r21, r16               ; r[13] + carry
    mul  r15, r7                ; A[3]·B[8] → r[11]
    add  r3, r0                 ; r[11] + low
    adc  r2, r1                 ; r[12] + high
    adc  r21, r16               ; r[13] + carry
    mul  r26, r18               ; A[4]·B[7] → r[11]
    add  r3, r0                 ; r[11] + low
    adc  r2, r1                 ; r[12] + high
    adc  r21, r16               ; r[13] + carry
    mul  r23, r19               ; A[5]·B[6] → r[11]
    add  r3, r0                 ; r[11] + low
    adc  r2, r1                 ; r[12] + high
    adc  r21, r16               ; r[13] + carry
    mul  r4, r6                 ; A[6]·B[5] → r[11]
    add  r3, r0                 ; r[11] + low
    adc  r2, r1                 ; r[12] + high
    adc  r21, r16               ; r[13] + carry
    mul  r9, r17                ; A[7]·B[4] → r[11]
    add  r3, r0                 ; r[11] + low
    adc  r2, r1                 ; r[12] + high
    adc  r21, r16               ; r[13] + carry
    mul  r20, r12               ; A[8]·B[3] → r[11]
    add  r3, r0                 ; r[11] + low
    adc  r2, r1                 ; r[12] + high
    adc  r21, r16               ; r[13] + carry
    mul  r13, r5                ; A[9]·B[2] → r[11]
    add  r3, r0                 ; r[11] + low
    adc  r2, r1                 ; r[12] + high
    adc  r21, r16               ; r[13] + carry
    mul  r10, r8                ; A[10]·B[1] → r[11]
    add  r3, r0                 ; r[11] + low
    adc  r2, r1                 ; r[12] + high
    adc  r21, r16               ; r[13] + carry
    std  Z+11, r3               ; r[11]
    ldd  r8, Y+12               ; B[12]
    mul  r14, r8                ; A[0]·B[12] → r[12]
    clr  r3
    add  r2, r0                 ; r[12] + low
    adc  r21, r1                ; r[13] + high
    adc  r3, r16                ; r[14] + carry
    mul  r27, r11               ; A[1]·B[11] → r[12]
    add  r2, r0                 ; r[12] + low
    adc  r21, r1                ; r[13] + high
    adc  r3, r16                ; r[14] + carry
    mul  r24, r22               ; A[2]·B[10] → r[12]
    add  r2, r0                 ; r[12] + low
    adc  r21, r1                ; r[13] + high
    adc  r3, r16                ; r[14] + carry
    mul  r15, r25               ; A[3]·B[9] → r[12]
    add  r2, r0                 ; r[12] + low
    adc  r21, r1                ; r[13] + high
    adc  r3, r16                ; r[14] + carry
    mul  r26, r7                ; A[4]·B[8] → r[12]
    add  r2, r0                 ; r[12] + low
    adc  r21, r1                ; r[13] + high
    adc  r3, r16                ; r[14] + carry
    mul  r23, r18               ; A[5]·B[7] → r[12]
    add  r2, r0                 ; r[12] + low
    adc  r21, r1                ; r[13] + high
    adc  r3, r16                ; r[14] + carry
    mul  r4, r19                ; A[6]·B[6] → r[12]
    add  r2, r0                 ; r[12] + low
    adc  r21, r1                ; r[13] + high
    adc  r3, r16                ; r[14] + carry
    mul  r9, r6                 ; A[7]·B[5] → r[12]
    add  r2, r0                 ; r[12] + low
    adc  r21, r1                ; r[13] + high
    adc  r3, r16                ; r[14] + carry
    mul  r20, r17               ; A[8]·B[4] → r[12]
    add  r2, r0                 ; r[12] + low
    adc  r21, r1                ; r[13] + high
    adc  r3, r16                ; r[14] + carry
    mul  r13, r12               ; A[9]·B[3] → r[12]
    add  r2, r0                 ; r[12] + low
    adc  r21, r1                ; r[13] + high
    adc  r3, r16                ; r[14] + carry
    mul  r10, r5                ; A[10]·B[2] → r[12]
    add  r2, r0                 ; r[12] + low
    adc  r21, r1                ; r[13] + high
    adc  r3, r16                ; r[14] + carry
    std  Z+12, r2               ; r[12]
    ldd  r5, Z+13               ; r[13]
    ldd  r0, Z+14               ; r[14]
    clr  r2
    add  r21, r5                ; r[13] + r[13]
    adc  r3, r0                 ; r[14] + r[14]
    adc  r2, r16                ; r[15] + carry
    ldd  r5, Y+13               ; B[13]
    mul  r14, r5                ; A[0]·B[13] → r[13]
    add  r21, r0                ; r[13] + low
    adc  r3, r1                 ; r[14] + high
    adc  r2, r16                ; r[15] + carry
    mul  r27, r8                ; A[1]·B[12] → r[13]
    add  r21, r0                ; r[13] + low
    adc  r3, r1                 ; r[14] + high
    adc  r2, r16                ; r[15] + carry
    mul  r24, r11               ; A[2]·B[11] → r[13]
    add  r21, r0                ; r[13] + low
    adc  r3, r1                 ; r[14] + high
    adc  r2, r16                ; r[15] + carry
    mul  r15, r22               ; A[3]·B[10] → r[13]
    add  r21, r0                ; r[13] + low
    adc  r3, r1                 ; r[14] + high
    adc  r2, r16                ; r[15] + carry
    mul  r26, r25               ; A[4]·B[9] → r[13]
    add  r21, r0                ; r[13] + low
    adc  r3, r1                 ; r[14] + high
    adc  r2, r16                ; r[15] + carry
    mul  r23, r7                ; A[5]·B[8] → r[13]
    add  r21, r0                ; r[13] + low
    adc  r3, r1                 ; r[14] + high
    adc  r2, r16                ; r[15] + carry
    mul  r4, r18                ; A[6]·B[7] → r[13]
    add  r21, r0                ; r[13] + low
    adc  r3, r1                 ; r[14] + high
    adc  r2, r16                ; r[15] + carry
    mul  r9, r19                ; A[7]·B[6] → r[13]
    add  r21, r0                ; r[13] + low
    adc  r3, r1                 ; r[14] + high
    adc  r2, r16                ; r[15] + carry
    mul  r20, r6                ; A[8]·B[5] → r[13]
    add  r21, r0                ; r[13] + low
    adc  r3, r1                 ; r[14] + high
    adc  r2, r16                ; r[15] + carry
    mul  r13, r17               ; A[9]·B[4] → r[13]
    add  r21, r0                ; r[13] + low
    adc  r3, r1                 ; r[14] + high
    adc  r2, r16                ; r[15] + carry
    mul  r10, r12               ; A[10]·B[3] → r[13]
    add  r21, r0                ; r[13] + low
    adc  r3, r1                 ; r[14] + high
    adc  r2, r16                ; r[15] + carry
    std  Z+13, r21              ; r[13]
    ldd  r12, Y+14              ; B[14]
    mul  r14, r12               ; A[0]·B[14] → r[14]
    clr  r21
    add  r3, r0                 ; r[14] + low
    adc  r2, r1                 ; r[15] + high
    adc  r21, r16               ; r[16] + carry
    mul  r27, r5                ; A[1]·B[13] → r[14]
    add  r3, r0                 ; r[14] + low
    adc  r2, r1                 ; r[15] + high
    adc  r21, r16               ; r[16] + carry
    mul  r24, r8                ; A[2]·B[12] → r[14]
    add  r3, r0                 ; r[14] + low
    adc  r2, r1                 ; r[15] + high
    adc  r21, r16               ; r[16] + carry
    mul  r15, r11               ; A[3]·B[11] → r[14]
    add  r3, r0                 ; r[14] + low
    adc  r2, r1                 ; r[15] + high
    adc  r21, r16               ; r[16] + carry
    mul  r26, r22               ; A[4]·B[10] → r[14]
    add  r3, r0                 ; r[14] + low
    adc  r2, r1                 ; r[15] + high
    adc  r21, r16               ; r[16] + carry
    mul  r23, r25               ; A[5]·B[9] → r[14]
    add  r3, r0                 ; r[14] + low
    adc  r2, r1                 ; r[15] + high
    adc  r21, r16               ; r[16] + carry
    mul  r4, r7                 ; A[6]·B[8] → r[14]
    add  r3, r0                 ; r[14] + low
    adc  r2, r1                 ; r[15] + high
    adc  r21, r16               ; r[16] + carry
    mul  r9, r18                ; A[7]·B[7] → r[14]
    add  r3, r0                 ; r[14] + low
    adc  r2, r1                 ; r[15] + high
    adc  r21, r16               ; r[16] + carry
    mul  r20, r19               ; A[8]·B[6] → r[14]
    add  r3, r0                 ; r[14] + low
    adc  r2, r1                 ; r[15] + high
    adc  r21, r16               ; r[16] + carry
    mul  r13, r6                ; A[9]·B[5] → r[14]
    add  r3, r0                 ; r[14] + low
    adc  r2, r1                 ; r[15] + high
    adc  r21, r16               ; r[16] + carry
    mul  r10, r17               ; A[10]·B[4] → r[14]
    add  r3, r0                 ; r[14] + low
    adc  r2, r1                 ; r[15] + high
    adc  r21, r16               ; r[16] + carry
    std  Z+14, r3               ; r[14]
    ldd  r17, Z+15              ; r[15]
    ldd  r0, Z+16               ; r[16]
    clr  r3
    add  r2, r17                ; r[15] + r[15]
    adc  r21, r0                ; r[16] + r[16]
    adc  r3, r16                ; r[17] + carry
    ldd  r17, Y+15              ; B[15]
    mul  r14, r17               ; A[0]·B[15] → r[15]
    add  r2, r0                 ; r[15] + low
    adc  r21, r1                ; r[16] + high
    adc  r3, r16                ; r[17] + carry
    mul  r27, r12               ; A[1]·B[14] → r[15]
    add  r2, r0                 ; r[15] + low
    adc  r21, r1                ; r[16] + high
    adc  r3, r16                ; r[17] + carry
    mul  r24, r5                ; A[2]·B[13] → r[15]
    add  r2, r0                 ; r[15] + low
    adc  r21, r1                ; r[16] + high
    adc  r3, r16                ; r[17] + carry
    mul  r15, r8                ; A[3]·B[12] → r[15]
    add  r2, r0                 ; r[15] + low
    adc  r21, r1                ; r[16] + high
    adc  r3, r16                ; r[17] + carry
    mul  r26, r11               ; A[4]·B[11] → r[15]
    add  r2, r0                 ; r[15] + low
    adc  r21, r1                ; r[16] + high
    adc  r3, r16                ; r[17] + carry
    mul  r23, r22               ; A[5]·B[10] → r[15]
    add  r2, r0                 ; r[15] + low
    adc  r21, r1                ; r[16] + high
    adc  r3, r16                ; r[17] + carry
    mul  r4, r25                ; A[6]·B[9] → r[15]
    add  r2, r0                 ; r[15] + low
    adc  r21, r1                ; r[16] + high
    adc  r3, r16                ; r[17] + carry
    mul  r9, r7                 ; A[7]·B[8] → r[15]
    add  r2, r0                 ; r[15] + low
    adc  r21, r1                ; r[16] + high
    adc  r3, r16                ; r[17] + carry
    mul  r20, r18               ; A[8]·B[7] → r[15]
    add  r2, r0                 ; r[15] + low
    adc  r21, r1                ; r[16] + high
    adc  r3, r16                ; r[17] + carry
    mul  r13, r19               ; A[9]·B[6] → r[15]
    add  r2, r0                 ; r[15] + low
    adc  r21, r1                ; r[16] + high
    adc  r3, r16                ; r[17] + carry
    mul  r10, r6                ; A[10]·B[5] → r[15]
    add  r2, r0                 ; r[15] + low
    adc  r21, r1                ; r[16] + high
    adc  r3, r16                ; r[17] + carry
    std  Z+15, r2               ; r[15]
    mul  r27, r17               ; A[1]·B[15] → r[16]
    clr  r14
    add  r21, r0                ; r[16] + low
    adc  r3, r1                 ; r[17] + high
    adc  r14, r16               ; r[18] + carry
    mul  r24, r12               ; A[2]·B[14] → r[16]
    add  r21, r0                ; r[16] + low
    adc  r3, r1                 ; r[17] + high
    adc  r14, r16               ; r[18] + carry
    mul  r15, r5                ; A[3]·B[13] → r[16]
    add  r21, r0                ; r[16] + low
    adc  r3, r1                 ; r[17] + high
    adc  r14, r16               ; r[18] + carry
    mul  r26, r8                ; A[4]·B[12] → r[16]
    add  r21, r0                ; r[16] + low
    adc  r3, r1                 ; r[17] + high
    adc  r14, r16               ; r[18] + carry
    mul  r23, r11               ; A[5]·B[11] → r[16]
    add  r21, r0                ; r[16] + low
    adc  r3, r1                 ; r[17] + high
    adc  r14, r16               ; r[18] + carry
    mul  r4, r22                ; A[6]·B[10] → r[16]
    add  r21, r0                ; r[16] + low
    adc  r3, r1                 ; r[17] + high
    adc  r14, r16               ; r[18] + carry
    mul  r9, r25                ; A[7]·B[9] → r[16]
    add  r21, r0                ; r[16] + low
    adc  r3, r1                 ; r[17] + high
    adc  r14, r16               ; r[18] + carry
    mul  r20, r7                ; A[8]·B[8] → r[16]
    add  r21, r0                ; r[16] + low
    adc  r3, r1                 ; r[17] + high
    adc  r14, r16               ; r[18] + carry
    mul  r13, r18               ; A[9]·B[7] → r[16]
    add  r21, r0                ; r[16] + low
    adc  r3, r1                 ; r[17] + high
    adc  r14, r16               ; r[18] + carry
    mul  r10, r19               ; A[10]·B[6] → r[16]
    add  r21, r0                ; r[16] + low
    adc  r3, r1                 ; r[17] + high
    adc  r14, r16               ; r[18] + carry
    lds  r28, scratch.spill+0   ; pointer to A
    lds  r29, scratch.spill+1
    ldd  r2, Y+11               ; A[11]
    mul  r2, r6                 ; A[11]·B[5] → r[16]
    add  r21, r0                ; r[16] + low
    adc  r3, r1                 ; r[17] + high
    adc  r14, r16               ; r[18] + carry
    std  Z+16, r21              ; r[16]
    ldd  r0, Z+17               ; r[17]
    ldd  r21, Z+18              ; r[18]
    clr  r27
    add  r3, r0                 ; r[17] + r[17]
    adc  r14, r21               ; r[18] + r[18]
    adc  r27, r16               ; r[19] + carry
    mul  r24, r17               ; A[2]·B[15] → r[17]
    add  r3, r0                 ; r[17] + low
    adc  r14, r1                ; r[18] + high
    adc  r27, r16               ; r[19] + carry
    mul  r15, r12               ; A[3]·B[14] → r[17]
    add  r3, r0                 ; r[17] + low
    adc  r14, r1                ; r[18] + high
    adc  r27, r16               ; r[19] + carry
    mul  r26, r5                ; A[4]·B[13] → r[17]
    add  r3, r0                 ; r[17] + low
    adc  r14, r1                ; r[18] + high
    adc  r27, r16               ; r[19] + carry
    mul  r23, r8                ; A[5]·B[12] → r[17]
    add  r3, r0                 ; r[17] + low
    adc  r14, r1                ; r[18] + high
    adc  r27, r16               ; r[19] + carry
    mul  r4, r11                ; A[6]·B[11] → r[17]
    add  r3, r0                 ; r[17] + low
    adc  r14, r1                ; r[18] + high
    adc  r27, r16               ; r[19] + carry
    mul  r9, r22                ; A[7]·B[10] → r[17]
    add  r3, r0                 ; r[17] + low
    adc  r14, r1                ; r[18] + high
    adc  r27, r16               ; r[19] + carry
    mul  r20, r25               ; A[8]·B[9] → r[17]
    add  r3, r0                 ; r[17] + low
    adc  r14, r1                ; r[18] + high
    adc  r27, r16               ; r[19] + carry
    mul  r13, r7                ; A[9]·B[8] → r[17]
    add  r3, r0                 ; r[17] + low
    adc  r14, r1                ; r[18] + high
    adc  r27, r16               ; r[19] + carry
    mul  r10, r18               ; A[10]·B[7] → r[17]
    add  r3, r0                 ; r[17] + low
    adc  r14, r1                ; r[18] + high
    adc  r27, r16               ; r[19] + carry
    mul  r2, r19                ; A[11]·B[6] → r[17]
    add  r3, r0                 ; r[17] + low
    adc  r14, r1                ; r[18] + high
    adc  r27, r16               ; r[19] + carry
    ldd  r24, Y+12              ; A[12]
    mul  r24, r6                ; A[12]·B[5] → r[17]
    add  r3, r0                 ; r[17] + low
    adc  r14, r1                ; r[18] + high
    adc  r27, r16               ; r[19] + carry
    std  Z+17, r3               ; r[17]
    mul  r15, r17               ; A[3]·B[15] → r[18]
    clr  r3
    add  r14, r0                ; r[18] + low
    adc  r27, r1                ; r[19] + high
    adc  r3, r16                ; r[20] + carry
    mul  r26, r12               ; A[4]·B[14] → r[18]
    add  r14, r0                ; r[18] + low
    adc  r27, r1                ; r[19] + high
    adc  r3, r16                ; r[20] + carry
    mul  r23, r5                ; A[5]·B[13] → r[18]
    add  r14, r0                ; r[18] + low
    adc  r27, r1                ; r[19] + high
    adc  r3, r16                ; r[20] + carry
    mul  r4, r8                 ; A[6]·B[12] → r[18]
    add  r14, r0                ; r[18] + low
    adc  r27, r1                ; r[19] + high
    adc  r3, r16                ; r[20] + carry
    mul  r9, r11                ; A[7]·B[11] → r[18]
    add  r14, r0                ; r[18] + low
    adc  r27, r1                ; r[19] + high
    adc  r3, r16                ; r[20] + carry
    mul  r20, r22               ; A[8]·B[10] → r[18]
    add  r14, r0                ; r[18] + low
    adc  r27, r1                ; r[19] + high
    adc  r3, r16                ; r[20] + carry
    mul  r13, r25               ; A[9]·B[9] → r[18]
    add  r14, r0                ; r[18] + low
    adc  r27, r1                ; r[19] + high
    adc  r3, r16                ; r[20] + carry
    mul  r10, r7                ; A[10]·B[8] → r[18]
    add  r14, r0                ; r[18] + low
    adc  r27, r1                ; r[19] + high
    adc  r3, r16                ; r[20] + carry
    mul  r2, r18                ; A[11]·B[7] → r[18]
    add  r14, r0                ; r[18] + low
    adc  r27, r1                ; r[19] + high
    adc  r3, r16                ; r[20] + carry
    mul  r24, r19               ; A[12]·B[6] → r[18]
    add  r14, r0                ; r[18] + low
    adc  r27, r1                ; r[19] + high
    adc  r3, r16                ; r[20] + carry
    ldd  r21, Y+13              ; A[13]
    mul  r21, r6                ; A[13]·B[5] → r[18]
    add  r14, r0                ; r[18] + low
    adc  r27, r1                ; r[19] + high
    adc  r3, r16                ; r[20] + carry
    std  Z+18, r14              ; r[18]
    ldd  r0, Z+19               ; r[19]
    ldd  r15, Z+20              ; r[20]
    clr  r14
    add  r27, r0                ; r[19] + r[19]
    adc  r3, r15                ; r[20] + r[20]
    adc  r14, r16               ; r[21] + carry
    mul  r26, r17               ; A[4]·B[15] → r[19]
    add  r27, r0                ; r[19] + low
    adc  r3, r1                 ; r[20] + high
    adc  r14, r16               ; r[21] + carry
    mul  r23, r12               ; A[5]·B[14] → r[19]
    add  r27, r0                ; r[19] + low
    adc  r3, r1                 ; r[20] + high
    adc  r14, r16               ; r[21] + carry
    mul  r4, r5                 ; A[6]·B[13] → r[19]
    add  r27, r0                ; r[19] + low
    adc  r3, r1                 ; r[20] + high
    adc  r14, r16               ; r[21] + carry
    mul  r9, r8                 ; A[7]·B[12] → r[19]
    add  r27, r0                ; r[19] + low
    adc  r3, r1                 ; r[20] + high
    adc  r14, r16               ; r[21] + carry
    mul  r20, r11               ; A[8]·B[11] → r[19]
    add  r27, r0                ; r[19] + low
    adc  r3, r1                 ; r[20] + high
    adc  r14, r16               ; r[21] + carry
    mul  r13, r22               ; A[9]·B[10] → r[19]
    add  r27, r0                ; r[19] + low
    adc  r3, r1                 ; r[20] + high
    adc  r14, r16               ; r[21] + carry
    mul  r10, r25               ; A[10]·B[9] → r[19]
    add  r27, r0                ; r[19] + low
    adc  r3, r1                 ; r[20] + high
    adc  r14, r16               ; r[21] + carry
    mul  r2, r7                 ; A[11]·B[8] → r[19]
    add  r27, r0                ; r[19] + low
    adc  r3, r1                 ; r[20] + high
    adc  r14, r16               ; r[21] + carry
    mul  r24, r18               ; A[12]·B[7] → r[19]
    add  r27, r0                ; r[19] + low
    adc  r3, r1                 ; r[20] + high
    adc  r14, r16               ; r[21] + carry
    mul  r21, r19               ; A[13]·B[6] → r[19]
    add  r27, r0                ; r[19] + low
    adc  r3, r1                 ; r[20] + high
    adc  r14, r16               ; r[21] + carry
    ldd  r26, Y+14              ; A[14]
    mul  r26, r6                ; A[14]·B[5] → r[19]
    add  r27, r0                ; r[19] + low
    adc  r3, r1                 ; r[20] + high
    adc  r14, r16               ; r[21] + carry
    std  Z+19, r27              ; r[19]
    mul  r23, r17               ; A[5]·B[15] → r[20]
    clr  r27
    add  r3, r0                 ; r[20] + low
    adc  r14, r1                ; r[21] + high
    adc  r27, r16               ; r[22] + carry
    mul  r4, r12                ; A[6]·B[14] → r[20]
    add  r3, r0                 ; r[20] + low
    adc  r14, r1                ; r[21] + high
    adc  r27, r16               ; r[22] + carry
    mul  r9, r5                 ; A[7]·B[13] → r[20]
    add  r3, r0                 ; r[20] + low
    adc  r14, r1                ; r[21] + high
    adc  r27, r16               ; r[22] + carry
    mul  r20, r8                ; A[8]·B[12] → r[20]
    add  r3, r0                 ; r[20] + low
    adc  r14, r1                ; r[21] + high
    adc  r27, r16               ; r[22] + carry
    mul  r13, r11               ; A[9]·B[11] → r[20]
    add  r3, r0                 ; r[20] + low
    adc  r14, r1                ; r[21] + high
    adc  r27, r16               ; r[22] + carry
    mul  r10, r22               ; A[10]·B[10] → r[20]
    add  r3, r0                 ; r[20] + low
    adc  r14, r1                ; r[21] + high
    adc  r27, r16               ; r[22] + carry
    mul  r2, r25                ; A[11]·B[9] → r[20]
    add  r3, r0                 ; r[20] + low
    adc  r14, r1                ; r[21] + high
    adc  r27, r16               ; r[22] + carry
    mul  r24, r7                ; A[12]·B[8] → r[20]
    add  r3, r0                 ; r[20] + low
    adc  r14, r1                ; r[21] + high
    adc  r27, r16               ; r[22] + carry
    mul  r21, r18               ; A[13]·B[7] → r[20]
    add  r3, r0                 ; r[20] + low
    adc  r14, r1                ; r[21] + high
    adc  r27, r16               ; r[22] + carry
    mul  r26, r19               ; A[14]·B[6] → r[20]
    add  r3, r0                 ; r[20] + low
    adc  r14, r1                ; r[21] + high
    adc  r27, r16               ; r[22] + carry
    ldd  r15, Y+15              ; A[15]
    mul  r15, r6                ; A[15]·B[5] → r[20]
    add  r3, r0                 ; r[20] + low
    adc  r14, r1                ; r[21] + high
    adc  r27, r16               ; r[22] + carry
    std  Z+20, r3               ; r[20]
    mul  r4, r17                ; A[6]·B[15] → r[21]
    clr  r3
    add  r14, r0                ; r[21] + low
    adc  r27, r1                ; r[22] + high
    adc  r3, r16                ; r[23] + carry
    mul  r9, r12                ; A[7]·B[14] → r[21]
    add  r14, r0                ; r[21] + low
    adc  r27, r1                ; r[22] + high
    adc  r3, r16                ; r[23] + carry
    mul  r20, r5                ; A[8]·B[13] → r[21]
    add  r14, r0                ; r[21] + low
    adc  r27, r1                ; r[22] + high
    adc  r3, r16                ; r[23] + carry
    mul  r13, r8                ; A[9]·B[12] → r[21]
    add  r14, r0                ; r[21] + low
    adc  r27, r1                ; r[22] + high
    adc  r3, r16                ; r[23] + carry
    mul  r10, r11               ; A[10]·B[11] → r[21]
    add  r14, r0                ; r[21] + low
    adc  r27, r1                ; r[22] + high
    adc  r3, r16                ; r[23] + carry
    mul  r2, r22                ; A[11]·B[10] → r[21]
    add  r14, r0                ; r[21] + low
    adc  r27, r1                ; r[22] + high
    adc  r3, r16                ; r[23] + carry
    mul  r24, r25               ; A[12]·B[9] → r[21]
    add  r14, r0                ; r[21] + low
    adc  r27, r1                ; r[22] + high
    adc  r3, r16                ; r[23] + carry
    mul  r21, r7                ; A[13]·B[8] → r[21]
    add  r14, r0                ; r[21] + low
    adc  r27, r1                ; r[22] + high
    adc  r3, r16                ; r[23] + carry
    mul  r26, r18               ; A[14]·B[7] → r[21]
    add  r14, r0                ; r[21] + low
    adc  r27, r1                ; r[22] + high
    adc  r3, r16                ; r[23] + carry
    mul  r15, r19               ; A[15]·B[6] → r[21]
    add  r14, r0                ; r[21] + low
    adc  r27, r1                ; r[22] + high
    adc  r3, r16                ; r[23] + carry
    std  Z+21, r14              ; r[21]
    mul  r9, r17                ; A[7]·B[15] → r[22]
    clr  r14
    add  r27, r0                ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    adc  r14, r16               ; r[24] + carry
    mul  r20, r12               ; A[8]·B[14] → r[22]
    add  r27, r0                ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    adc  r14, r16               ; r[24] + carry
    mul  r13, r5                ; A[9]·B[13] → r[22]
    add  r27, r0                ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    adc  r14, r16               ; r[24] + carry
    mul  r10, r8                ; A[10]·B[12] → r[22]
    add  r27, r0                ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    adc  r14, r16               ; r[24] + carry
    mul  r2, r11                ; A[11]·B[11] → r[22]
    add  r27, r0                ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    adc  r14, r16               ; r[24] + carry
    mul  r24, r22               ; A[12]·B[10] → r[22]
    add  r27, r0                ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    adc  r14, r16               ; r[24] + carry
    mul  r21, r25               ; A[13]·B[9] → r[22]
    add  r27, r0                ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    adc  r14, r16               ; r[24] + carry
    mul  r26, r7                ; A[14]·B[8] → r[22]
    add  r27, r0                ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    adc  r14, r16               ; r[24] + carry
    mul  r15, r18               ; A[15]·B[7] → r[22]
    add  r27, r0                ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    adc  r14, r16               ; r[24] + carry
    std  Z+22, r27              ; r[22]
    mul  r20, r17               ; A[8]·B[15] → r[23]
    clr  r9
    add  r3, r0                 ; r[23] + low
    adc  r14, r1                ; r[24] + high
    adc  r9, r16                ; r[25] + carry
    mul  r13, r12               ; A[9]·B[14] → r[23]
    add  r3, r0                 ; r[23] + low
    adc  r14, r1                ; r[24] + high
    adc  r9, r16                ; r[25] + carry
    mul  r10, r5                ; A[10]·B[13] → r[23]
    add  r3, r0                 ; r[23] + low
    adc  r14, r1                ; r[24] + high
    adc  r9, r16                ; r[25] + carry
    mul  r2, r8                 ; A[11]·B[12] → r[23]
    add  r3, r0                 ; r[23] + low
    adc  r14, r1                ; r[24] + high
    adc  r9, r16                ; r[25] + carry
    mul  r24, r11               ; A[12]·B[11] → r[23]
    add  r3, r0                 ; r[23] + low
    adc  r14, r1                ; r[24] + high
    adc  r9, r16                ; r[25] + carry
    mul  r21, r22               ; A[13]·B[10] → r[23]
    add  r3, r0                 ; r[23] + low
    adc  r14, r1                ; r[24] + high
    adc  r9, r16                ; r[25] + carry
    mul  r26, r25               ; A[14]·B[9] → r[23]
    add  r3, r0                 ; r[23] + low
    adc  r14, r1                ; r[24] + high
    adc  r9, r16                ; r[25] + carry
    mul  r15, r7                ; A[15]·B[8] → r[23]
    add  r3, r0                 ; r[23] + low
    adc  r14, r1                ; r[24] + high
    adc  r9, r16                ; r[25] + carry
    std  Z+23, r3               ; r[23]
    mul  r13, r17               ; A[9]·B[15] → r[24]
    clr  r19
    add  r14, r0                ; r[24] + low
    adc  r9, r1                 ; r[25] + high
    adc  r19, r16               ; r[26] + carry
    mul  r10, r12               ; A[10]·B[14] → r[24]
    add  r14, r0                ; r[24] + low
    adc  r9, r1                 ; r[25] + high
    adc  r19, r16               ; r[26] + carry
    mul  r2, r5                 ; A[11]·B[13] → r[24]
    add  r14, r0                ; r[24] + low
    adc  r9, r1                 ; r[25] + high
    adc  r19, r16               ; r[26] + carry
    mul  r24, r8                ; A[12]·B[12] → r[24]
    add  r14, r0                ; r[24] + low
    adc  r9, r1                 ; r[25] + high
    adc  r19, r16               ; r[26] + carry
    mul  r21, r11               ; A[13]·B[11] → r[24]
    add  r14, r0                ; r[24] + low
    adc  r9, r1                 ; r[25] + high
    adc  r19, r16               ; r[26] + carry
    mul  r26, r22               ; A[14]·B[10] → r[24]
    add  r14, r0                ; r[24] + low
    adc  r9, r1                 ; r[25] + high
    adc  r19, r16               ; r[26] + carry
    mul  r15, r25               ; A[15]·B[9] → r[24]
    add  r14, r0                ; r[24] + low
    adc  r9, r1                 ; r[25] + high
    adc  r19, r16               ; r[26] + carry
    std  Z+24, r14              ; r[24]
    mul  r10, r17               ; A[10]·B[15] → r[25]
    clr  r6
    add  r9, r0                 ; r[25] + low
    adc  r19, r1                ; r[26] + high
    adc  r6, r16                ; r[27] + carry
    mul  r2, r12                ; A[11]·B[14] → r[25]
    add  r9, r0                 ; r[25] + low
    adc  r19, r1                ; r[26] + high
    adc  r6, r16                ; r[27] + carry
    mul  r24, r5                ; A[12]·B[13] → r[25]
    add  r9, r0                 ; r[25] + low
    adc  r19, r1                ; r[26] + high
    adc  r6, r16                ; r[27] + carry
    mul  r21, r8                ; A[13]·B[12] → r[25]
    add  r9, r0                 ; r[25] + low
    adc  r19, r1                ; r[26] + high
    adc  r6, r16                ; r[27] + carry
    mul  r26, r11               ; A[14]·B[11] → r[25]
    add  r9, r0                 ; r[25] + low
    adc  r19, r1                ; r[26] + high
    adc  r6, r16                ; r[27] + carry
    mul  r15, r22               ; A[15]·B[10] → r[25]
    add  r9, r0                 ; r[25] + low
    adc  r19, r1                ; r[26] + high
    adc  r6, r16                ; r[27] + carry
    std  Z+25, r9               ; r[25]
    mul  r2, r17                ; A[11]·B[15] → r[26]
    clr  r25
    add  r19, r0                ; r[26] + low
    adc  r6, r1                 ; r[27] + high
    adc  r25, r16               ; r[28] + carry
    mul  r24, r12               ; A[12]·B[14] → r[26]
    add  r19, r0                ; r[26] + low
    adc  r6, r1                 ; r[27] + high
    adc  r25, r16               ; r[28] + carry
    mul  r21, r5                ; A[13]·B[13] → r[26]
    add  r19, r0                ; r[26] + low
    adc  r6, r1                 ; r[27] + high
    adc  r25, r16               ; r[28] + carry
    mul  r26, r8                ; A[14]·B[12] → r[26]
    add  r19, r0                ; r[26] + low
    adc  r6, r1                 ; r[27] + high
    adc  r25, r16               ; r[28] + carry
    mul  r15, r11               ; A[15]·B[11] → r[26]
    add  r19, r0                ; r[26] + low
    adc  r6, r1                 ; r[27] + high
    adc  r25, r16               ; r[28] + carry
    std  Z+26, r19              ; r[26]
    mul  r24, r17               ; A[12]·B[15] → r[27]
    clr  r23
    add  r6, r0                 ; r[27] + low
    adc  r25, r1                ; r[28] + high
    adc  r23, r16               ; r[29] + carry
    mul  r21, r12               ; A[13]·B[14] → r[27]
    add  r6, r0                 ; r[27] + low
    adc  r25, r1                ; r[28] + high
    adc  r23, r16               ; r[29] + carry
    mul  r26, r5                ; A[14]·B[13] → r[27]
    add  r6, r0                 ; r[27] + low
    adc  r25, r1                ; r[28] + high
    adc  r23, r16               ; r[29] + carry
    mul  r15, r8                ; A[15]·B[12] → r[27]
    add  r6, r0                 ; r[27] + low
    adc  r25, r1                ; r[28] + high
    adc  r23, r16               ; r[29] + carry
    std  Z+27, r6               ; r[27]
    mul  r21, r17               ; A[13]·B[15] → r[28]
    clr  r6
    add  r25, r0                ; r[28] + low
    adc  r23, r1                ; r[29] + high
    adc  r6, r16                ; r[30] + carry
    mul  r26, r12               ; A[14]·B[14] → r[28]
    add  r25, r0                ; r[28] + low
    adc  r23, r1                ; r[29] + high
    adc  r6, r16                ; r[30] + carry
    mul  r15, r5                ; A[15]·B[13] → r[28]
    add  r25, r0                ; r[28] + low
    adc  r23, r1                ; r[29] + high
    adc  r6, r16                ; r[30] + carry
    std  Z+28, r25              ; r[28]
    mul  r26, r17               ; A[14]·B[15] → r[29]
    clr  r24
    add  r23, r0                ; r[29] + low
    adc  r6, r1                 ; r[30] + high
    adc  r24, r16               ; r[31] + carry
    mul  r15, r12               ; A[15]·B[14] → r[29]
    add  r23, r0                ; r[29] + low
    adc  r6, r1                 ; r[30] + high
    adc  r24, r16               ; r[31] + carry
    std  Z+29, r23              ; r[29]
    mul  r15, r17               ; A[15]·B[15] → r[30]
    add  r6, r0                 ; r[30] + low
    adc  r24, r1                ; r[31] + high
    std  Z+30, r6               ; r[30]
    std  Z+31, r24              ; r[31]
mp128_mul_coc.leave:            ; restore the caller’s registers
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
    .size mp128_mul_coc, . - mp128_mul_coc
