; mp96_mul_operand_caching: r = A·B, with e = 11.
; A and B are 12 bytes at r23:r22 and r21:r20, and r is 24 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 2
    .section .text.mp96_mul_operand_caching, "ax", @progbits
    .global mp96_mul_operand_caching
    .type mp96_mul_operand_caching, @function
mp96_mul_operand_caching:
mp96_mul_operand_caching.enter: ; save the caller’s registers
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
mp96_mul_operand_caching.row0:  ; A[11..11]·B[0..0]
    ldd  r2, Z+11               ; A[11]
    ldd  r3, Y+0                ; B[0]
    mul  r2, r3                 ; A[11]·B[0] → r[11]
    movw r8, r0                 ; park it
    mov  r2, r28                ; pointer to B
    mov  r3, r29
    movw r28, r24               ; pointer to r
    std  Y+11, r8               ; r[11]
    std  Y+12, r9               ; r[12]
mp96_mul_operand_caching.row1:  ; A[0..11]·B[0..11], less the rows before
    ldd  r4, Z+0                ; A[0]
    ldd  r5, Z+1                ; A[1]
    ldd  r18, Z+2               ; A[2]
    ldd  r19, Z+3               ; A[3]
    ldd  r26, Z+4               ; A[4]
    ldd  r27, Z+5               ; A[5]
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Z+7                ; A[7]
    ldd  r10, Z+8               ; A[8]
    ldd  r11, Z+9               ; A[9]
    ldd  r12, Z+10              ; A[10]
    movw r30, r2                ; pointer to B
    ldd  r17, Z+0               ; B[0]
    mul  r4, r17                ; A[0]·B[0] → r[0]
    movw r8, r0                 ; park it
    std  Y+0, r8                ; r[0]
    ldd  r16, Z+1               ; B[1]
    mul  r4, r16                ; A[0]·B[1] → r[1]
    clr  r24
    add  r9, r0                 ; r[1] + low
    adc  r24, r1                ; r[2] + high
    mul  r5, r17                ; A[1]·B[0] → r[1]
    clr  r15
    add  r9, r0                 ; r[1] + low
    adc  r24, r1                ; r[2] + high
    clr  r22                    ; zero
    adc  r15, r22               ; r[3] + carry
    std  Y+1, r9                ; r[1]
    ldd  r21, Z+2               ; B[2]
    mul  r4, r21                ; A[0]·B[2] → r[2]
    add  r24, r0                ; r[2] + low
    adc  r15, r1                ; r[3] + high
    mul  r5, r16                ; A[1]·B[1] → r[2]
    clr  r23
    add  r24, r0                ; r[2] + low
    adc  r15, r1                ; r[3] + high
    adc  r23, r22               ; r[4] + carry
    mul  r18, r17               ; A[2]·B[0] → r[2]
    add  r24, r0                ; r[2] + low
    adc  r15, r1                ; r[3] + high
    adc  r23, r22               ; r[4] + carry
    std  Y+2, r24               ; r[2]
    ldd  r24, Z+3               ; B[3]
    mul  r4, r24                ; A[0]·B[3] → r[3]
    clr  r8
    add  r15, r0                ; r[3] + low
    adc  r23, r1                ; r[4] + high
    adc  r8, r22                ; r[5] + carry
    mul  r5, r21                ; A[1]·B[2] → r[3]
    add  r15, r0                ; r[3] + low
    adc  r23, r1                ; r[4] + high
    adc  r8, r22                ; r[5] + carry
    mul  r18, r16               ; A[2]·B[1] → r[3]
    add  r15, r0                ; r[3] + low
    adc  r23, r1                ; r[4] + high
    adc  r8, r22                ; r[5] + carry
    mul  r19, r17               ; A[3]·B[0] → r[3]
    add  r15, r0                ; r[3] + low
    adc  r23, r1                ; r[4] + high
    adc  r8, r22                ; r[5] + carry
    std  Y+3, r15               ; r[3]
    ldd  r3, Z+4                ; B[4]
    mul  r4, r3                 ; A[0]·B[4] → r[4]
    clr  r15
    add  r23, r0                ; r[4] + low
    adc  r8, r1                 ; r[5] + high
    adc  r15, r22               ; r[6] + carry
    mul  r5, r24                ; A[1]·B[3] → r[4]
    add  r23, r0                ; r[4] + low
    adc  r8, r1                 ; r[5] + high
    adc  r15, r22               ; r[6] + carry
    mul  r18, r21               ; A[2]·B[2] → r[4]
    add  r23, r0                ; r[4] + low
    adc  r8, r1                 ; r[5] + high
    adc  r15, r22               ; r[6] + carry
    mul  r19, r16               ; A[3]·B[1] → r[4]
    add  r23, r0                ; r[4] + low
    adc  r8, r1                 ; r[5] + high
    adc  r15, r22               ; r[6] + carry
    mul  r26, r17               ; A[4]·B[0] → r[4]
    add  r23, r0                ; r[4] + low
    adc  r8, r1                 ; r[5] + high
    adc  r15, r22               ; r[6] + carry
    std  Y+4, r23               ; r[4]
    ldd  r23, Z+5               ; B[5]
    mul  r4, r23                ; A[0]·B[5] → r[5]
    clr  r20
    add  r8, r0                 ; r[5] + low
    adc  r15, r1                ; r[6] + high
    adc  r20, r22               ; r[7] + carry
    mul  r5, r3                 ; A[1]·B[4] → r[5]
    add  r8, r0                 ; r[5] + low
    adc  r15, r1                ; r[6] + high
    adc  r20, r22               ; r[7] + carry
    mul  r18, r24               ; A[2]·B[3] → r[5]
    add  r8, r0                 ; r[5] + low
    adc  r15, r1                ; r[6] + high
    adc  r20, r22               ; r[7] + carry
    mul  r19, r21               ; A[3]·B[2] → r[5]
    add  r8, r0                 ; r[5] + low
    adc  r15, r1                ; r[6] + high
    adc  r20, r22               ; r[7] + carry
    mul  r26, r16               ; A[4]·B[1] → r[5]
    add  r8, r0                 ; r[5] + low
    adc  r15, r1                ; r[6] + high
    adc  r20, r22               ; r[7] + carry
    mul  r27, r17               ; A[5]·B[0] → r[5]
    add  r8, r0                 ; r[5] + low
    adc  r15, r1                ; r[6] + high
    adc  r20, r22               ; r[7] + carry
    std  Y+5, r8                ; r[5]
    ldd  r8, Z+6                ; B[6]
    mul  r4, r8                 ; A[0]·B[6] → r[6]
    clr  r13
    add  r15, r0                ; r[6] + low
    adc  r20, r1                ; r[7] + high
    adc  r13, r22               ; r[8] + carry
    mul  r5, r23                ; A[1]·B[5] → r[6]
    add  r15, r0                ; r[6] + low
    adc  r20, r1                ; r[7] + high
    adc  r13, r22               ; r[8] + carry
    mul  r18, r3                ; A[2]·B[4] → r[6]
    add  r15, r0                ; r[6] + low
    adc  r20, r1                ; r[7] + high
    adc  r13, r22               ; r[8] + carry
    mul  r19, r24               ; A[3]·B[3] → r[6]
    add  r15, r0                ; r[6] + low
    adc  r20, r1                ; r[7] + high
    adc  r13, r22               ; r[8] + carry
    mul  r26, r21               ; A[4]·B[2] → r[6]
    add  r15, r0                ; r[6] + low
    adc  r20, r1                ; r[7] + high
    adc  r13, r22               ; r[8] + carry
    mul  r27, r16               ; A[5]·B[1] → r[6]
    add  r15, r0                ; r[6] + low
    adc  r20, r1                ; r[7] + high
    adc  r13, r22               ; r[8] + carry
    mul  r6, r17                ; A[6]·B[0] → r[6]
    add  r15, r0                ; r[6] + low
    adc  r20, r1                ; r[7] + high
    adc  r13, r22               ; r[8] + carry
    std  Y+6, r15               ; r[6]
    ldd  r15, Z+7               ; B[7]
    mul  r4, r15                ; A[0]·B[7] → r[7]
    clr  r2
    add  r20, r0                ; r[7] + low
    adc  r13, r1                ; r[8] + high
    adc  r2, r22                ; r[9] + carry
    mul  r5, r8                 ; A[1]·B[6] → r[7]
    add  r20, r0                ; r[7] + low
    adc  r13, r1                ; r[8] + high
    adc  r2, r22                ; r[9] + carry
    mul  r18, r23               ; A[2]·B[5] → r[7]
    add  r20, r0                ; r[7] + low
    adc  r13, r1                ; r[8] + high
    adc  r2, r22                ; r[9] + carry
    mul  r19, r3                ; A[3]·B[4] → r[7]
    add  r20, r0                ; r[7] + low
    adc  r13, r1                ; r[8] + high
    adc  r2, r22                ; r[9] + carry
    mul  r26, r24               ; A[4]·B[3] → r[7]
    add  r20, r0                ; r[7] + low
    adc  r13, r1                ; r[8] + high
    adc  r2, r22                ; r[9] + carry
    mul  r27, r21               ; A[5]·B[2] → r[7]
    add  r20, r0                ; r[7] + low
    adc  r13, r1                ; r[8] + high
    adc  r2, r22                ; r[9] + carry
    mul  r6, r16                ; A[6]·B[1] → r[7]
    add  r20, r0                ; r[7] + low
    adc  r13, r1                ; r[8] + high
    adc  r2, r22                ; r[9] + carry
    mul  r7, r17                ; A[7]·B[0] → r[7]
    add  r20, r0                ; r[7] + low
    adc  r13, r1                ; r[8] + high
    adc  r2, r22                ; r[9] + carry
    std  Y+7, r20               ; r[7]
    ldd  r20, Z+8               ; B[8]
    mul  r4, r20                ; A[0]·B[8] → r[8]
    clr  r9
    add  r13, r0                ; r[8] + low
    adc  r2, r1                 ; r[9] + high
    adc  r9, r22                ; r[10] + carry
    mul  r5, r15                ; A[1]·B[7] → r[8]
    add  r13, r0                ; r[8] + low
    adc  r2, r1                 ; r[9] + high
    adc  r9, r22                ; r[10] + carry
    mul  r18, r8                ; A[2]·B[6] → r[8]
    add  r13, r0                ; r[8] + low
    adc  r2, r1                 ; r[9] + high
    adc  r9, r22                ; r[10] + carry
    mul  r19, r23               ; A[3]·B[5] → r[8]
    add  r13, r0                ; r[8] + low
    adc  r2, r1                 ; r[9] + high
    adc  r9, r22                ; r[10] + carry
    mul  r26, r3                ; A[4]·B[4] → r[8]
    add  r13, r0                ; r[8] + low
    adc  r2, r1                 ; r[9] + high
    adc  r9, r22                ; r[10] + carry
    mul  r27, r24               ; A[5]·B[3] → r[8]
    add  r13, r0                ; r[8] + low
    adc  r2, r1                 ; r[9] + high
    adc  r9, r22                ; r[10] + carry
    mul  r6, r21                ; A[6]·B[2] → r[8]
    add  r13, r0                ; r[8] + low
    adc  r2, r1                 ; r[9] + high
    adc  r9, r22                ; r[10] + carry
    mul  r7, r16                ; A[7]·B[1] → r[8]
    add  r13, r0                ; r[8] + low
    adc  r2, r1                 ; r[9] + high
    adc  r9, r22                ; r[10] + carry
    mul  r10, r17               ; A[8]·B[0] → r[8]
    add  r13, r0                ; r[8] + low
    adc  r2, r1                 ; r[9] + high
    adc  r9, r22                ; r[10] + carry
    std  Y+8, r13               ; r[8]
    ldd  r13, Z+9               ; B[9]
    mul  r4, r13                ; A[0]·B[9] → r[9]
    clr  r25
    add  r2, r0                 ; r[9] + low
    adc  r9, r1                 ; r[10] + high
    adc  r25, r22               ; r[11] + carry
    mul  r5, r20                ; A[1]·B[8] → r[9]
    add  r2, r0                 ; r[9] + low
    adc  r9, r1                 ; r[10] + high
    adc  r25, r22               ; r[11] + carry
    mul  r18, r15               ; A[2]·B[7] → r[9]
    add  r2, r0                 ; r[9] + low
    adc  r9, r1                 ; r[10] + high
    adc  r25, r22               ; r[11] + carry
    mul  r19, r8                ; A[3]·B[6] → r[9]
    add  r2, r0                 ; r[9] + low
    adc  r9, r1                 ; r[10] + high
    adc  r25, r22               ; r[11] + carry
    mul  r26, r23               ; A[4]·B[5] → r[9]
    add  r2, r0                 ; r[9] + low
    adc  r9, r1                 ; r[10] + high
    adc  r25, r22               ; r[11] + carry
    mul  r27, r3                ; A[5]·B[4] → r[9]
    add  r2, r0                 ; r[9] + low
    adc  r9, r1                 ; r[10] + high
    adc  r25, r22               ; r[11] + carry
    mul  r6, r24                ; A[6]·B[3] → r[9]
    add  r2, r0                 ; r[9] + low
    adc  r9, r1                 ; r[10] + high
    adc  r25, r22               ; r[11] + carry
    mul  r7, r21                ; A[7]·B[2] → r[9]
    add  r2, r0                 ; r[9] + low
    adc  r9, r1                 ; r[10] + high
    adc  r25, r22               ; r[11] + carry
    mul  r10, r16               ; A[8]·B[1] → r[9]
    add  r2, r0                 ; r[9] + low
    adc  r9, r1                 ; r[10] + high
    adc  r25, r22               ; r[11] + carry
    mul  r11, r17               ; A[9]·B[0] → r[9]
    add  r2, r0                 ; r[9] + low
    adc  r9, r1                 ; r[10] + high
    adc  r25, r22               ; r[11] + carry
    std  Y+9, r2                ; r[9]
    ldd  r2, Z+10               ; B[10]
    mul  r4, r2                 ; A[0]·B[10] → r[10]
    clr  r14
    add  r9, r0                 ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r14, r22               ; r[12] + carry
    mul  r5, r13                ; A[1]·B[9] → r[10]
    add  r9, r0                 ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r14, r22               ; r[12] + carry
    mul  r18, r20               ; A[2]·B[8] → r[10]
    add  r9, r0                 ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r14, r22               ; r[12] + carry
    mul  r19, r15               ; A[3]·B[7] → r[10]
    add  r9, r0                 ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r14, r22               ; r[12] + carry
    mul  r26, r8                ; A[4]·B[6] → r[10]
    add  r9, r0                 ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r14, r22               ; r[12] + carry
    mul  r27, r23               ; A[5]·B[5] → r[10]
    add  r9, r0                 ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r14, r22               ; r[12] + carry
    mul  r6, r3                 ; A[6]·B[4] → r[10]
    add  r9, r0                 ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r14, r22               ; r[12] + carry
    mul  r7, r24                ; A[7]·B[3] → r[10]
    add  r9, r0                 ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r14, r22               ; r[12] + carry
    mul  r10, r21               ; A[8]·B[2] → r[10]
    add  r9, r0                 ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r14, r22               ; r[12] + carry
    mul  r11, r16               ; A[9]·B[1] → r[10]
    add  r9, r0                 ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r14, r22               ; r[12] + carry
    mul  r12, r17               ; A[10]·B[0] → r[10]
    add  r9, r0                 ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r14, r22               ; r[12] + carry
    std  Y+10, r9               ; r[10]
    ldd  r17, Y+11              ; r[11]
    add  r25, r17               ; r[11] + r[11]
    adc  r14, r22               ; r[12] + carry
    ldd  r17, Z+11              ; B[11]
    mul  r4, r17                ; A[0]·B[11] → r[11]
    clr  r4
    add  r25, r0                ; r[11] + low
    adc  r14, r1                ; r[12] + high
    adc  r4, r22                ; r[13] + carry
    mul  r5, r2                 ; A[1]·B[10] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r14, r1                ; r[12] + high
    adc  r4, r22                ; r[13] + carry
    mul  r18, r13               ; A[2]·B[9] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r14, r1                ; r[12] + high
    adc  r4, r22                ; r[13] + carry
    mul  r19, r20               ; A[3]·B[8] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r14, r1                ; r[12] + high
    adc  r4, r22                ; r[13] + carry
    mul  r26, r15               ; A[4]·B[7] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r14, r1                ; r[12] + high
    adc  r4, r22                ; r[13] + carry
    mul  r27, r8                ; A[5]·B[6] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r14, r1                ; r[12] + high
    adc  r4, r22                ; r[13] + carry
    mul  r6, r23                ; A[6]·B[5] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r14, r1                ; r[12] + high
    adc  r4, r22                ; r[13] + carry
    mul  r7, r3                 ; A[7]·B[4] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r14, r1                ; r[12] + high
    adc  r4, r22                ; r[13] + carry
    mul  r10, r24               ; A[8]·B[3] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r14, r1                ; r[12] + high
    adc  r4, r22                ; r[13] + carry
    mul  r11, r21               ; A[9]·B[2] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r14, r1                ; r[12] + high
    adc  r4, r22                ; r[13] + carry
    mul  r12, r16               ; A[10]·B[1] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r14, r1                ; r[12] + high
    adc  r4, r22                ; r[13] + carry
    std  Y+11, r25              ; r[11]
    ldd  r25, Y+12              ; r[12]
    add  r14, r25               ; r[12] + r[12]
    adc  r4, r22                ; r[13] + carry
    mul  r5, r17                ; A[1]·B[11] → r[12]
    clr  r9
    add  r14, r0                ; r[12] + low
    adc  r4, r1                 ; r[13] + high
    adc  r9, r22                ; r[14] + carry
    mul  r18, r2                ; A[2]·B[10] → r[12]
    add  r14, r0                ; r[12] + low
    adc  r4, r1                 ; r[13] + high
    adc  r9, r22                ; r[14] + carry
    mul  r19, r13               ; A[3]·B[9] → r[12]
    add  r14, r0                ; r[12] + low
    adc  r4, r1                 ; r[13] + high
    adc  r9, r22                ; r[14] + carry
    mul  r26, r20               ; A[4]·B[8] → r[12]
    add  r14, r0                ; r[12] + low
    adc  r4, r1                 ; r[13] + high
    adc  r9, r22                ; r[14] + carry
    mul  r27, r15               ; A[5]·B[7] → r[12]
    add  r14, r0                ; r[12] + low
    adc  r4, r1                 ; r[13] + high
    adc  r9, r22                ; r[14] + carry
    mul  r6, r8                 ; A[6]·B[6] → r[12]
    add  r14, r0                ; r[12] + low
    adc  r4, r1                 ; r[13] + high
    adc  r9, r22                ; r[14] + carry
    mul  r7, r23                ; A[7]·B[5] → r[12]
    add  r14, r0                ; r[12] + low
    adc  r4, r1                 ; r[13] + high
    adc  r9, r22                ; r[14] + carry
    mul  r10, r3                ; A[8]·B[4] → r[12]
    add  r14, r0                ; r[12] + low
    adc  r4, r1                 ; r[13] + high
    adc  r9, r22                ; r[14] + carry
    mul  r11, r24               ; A[9]·B[3] → r[12]
    add  r14, r0                ; r[12] + low
    adc  r4, r1                 ; r[13] + high
    adc  r9, r22                ; r[14] + carry
    mul  r12, r21               ; A[10]·B[2] → r[12]
    add  r14, r0                ; r[12] + low
    adc  r4, r1                 ; r[13] + high
    adc  r9, r22                ; r[14] + carry
    lds  r30, scratch.spill+0   ; pointer to A
    lds  r31, scratch.spill+1
    ldd  r25, Z+11              ; A[11]
    mul  r25, r16               ; A[11]·B[1] → r[12]
    add  r14, r0                ; r[12] + low
    adc  r4, r1                 ; r[13] + high
    adc  r9, r22                ; r[14] + carry
    std  Y+12, r14              ; r[12]
    mul  r18, r17               ; A[2]·B[11] → r[13]
    clr  r14
    add  r4, r0                 ; r[13] + low
    adc  r9, r1                 ; r[14] + high
    adc  r14, r22               ; r[15] + carry
    mul  r19, r2                ; A[3]·B[10] → r[13]
    add  r4, r0                 ; r[13] + low
    adc  r9, r1                 ; r[14] + high
    adc  r14, r22               ; r[15] + carry
    mul  r26, r13               ; A[4]·B[9] → r[13]
    add  r4, r0                 ; r[13] + low
    adc  r9, r1                 ; r[14] + high
    adc  r14, r22               ; r[15] + carry
    mul  r27, r20               ; A[5]·B[8] → r[13]
    add  r4, r0                 ; r[13] + low
    adc  r9, r1                 ; r[14] + high
    adc  r14, r22               ; r[15] + carry
    mul  r6, r15                ; A[6]·B[7] → r[13]
    add  r4, r0                 ; r[13] + low
    adc  r9, r1                 ; r[14] + high
    adc  r14, r22               ; r[15] + carry
    mul  r7, r8                 ; A[7]·B[6] → r[13]
    add  r4, r0                 ; r[13] + low
    adc  r9, r1                 ; r[14] + high
    adc  r14, r22               ; r[15] + carry
    mul  r10, r23               ; A[8]·B[5] → r[13]
    add  r4, r0                 ; r[13] + low
    adc  r9, r1                 ; r[14] + high
    adc  r14, r22               ; r[15] + carry
    mul  r11, r3                ; A[9]·B[4] → r[13]
    add  r4, r0                 ; r[13] + low
    adc  r9, r1                 ; r[14] + high
    adc  r14, r22               ; r[15] + carry
    mul  r12, r24               ; A[10]·B[3] → r[13]
    add  r4, r0                 ; r[13] + low
    adc  r9, r1                 ; r[14] + high
    adc  r14, r22               ; r[15] + carry
    mul  r25, r21               ; A[11]·B[2] → r[13]
    add  r4, r0                 ; r[13] + low
    adc  r9, r1                 ; r[14] + high
    adc  r14, r22               ; r[15] + carry
    std  Y+13, r4               ; r[13]
    mul  r19, r17               ; A[3]·B[11] → r[14]
    clr  r16
    add  r9, r0                 ; r[14] + low
    adc  r14, r1                ; r[15] + high
    adc  r16, r22               ; r[16] + carry
    mul  r26, r2                ; A[4]·B[10] → r[14]
    add  r9, r0                 ; r[14] + low
    adc  r14, r1                ; r[15] + high
    adc  r16, r22               ; r[16] + carry
    mul  r27, r13               ; A[5]·B[9] → r[14]
    add  r9, r0                 ; r[14] + low
    adc  r14, r1                ; r[15] + high
    adc  r16, r22               ; r[16] + carry
    mul  r6, r20                ; A[6]·B[8] → r[14]
    add  r9, r0                 ; r[14] + low
    adc  r14, r1                ; r[15] + high
    adc  r16, r22               ; r[16] + carry
    mul  r7, r15                ; A[7]·B[7] → r[14]
    add  r9, r0                 ; r[14] + low
    adc  r14, r1                ; r[15] + high
    adc  r16, r22               ; r[16] + carry
    mul  r10, r8                ; A[8]·B[6] → r[14]
    add  r9, r0                 ; r[14] + low
    adc  r14, r1                ; r[15] + high
    adc  r16, r22               ; r[16] + carry
    mul  r11, r23               ; A[9]·B[5] → r[14]
    add  r9, r0                 ; r[14] + low
    adc  r14, r1                ; r[15] + high
    adc  r16, r22               ; r[16] + carry
    mul  r12, r3                ; A[10]·B[4] → r[14]
    add  r9, r0                 ; r[14] + low
    adc  r14, r1                ; r[15] + high
    adc  r16, r22               ; r[16] + carry
    mul  r25, r24               ; A[11]·B[3] → r[14]
    add  r9, r0                 ; r[14] + low
    adc  r14, r1                ; r[15] + high
    adc  r16, r22               ; r[16] + carry
    std  Y+14, r9               ; r[14]
    mul  r26, r17               ; A[4]·B[11] → r[15]
    clr  r21
    add  r14, r0                ; r[15] + low
    adc  r16, r1                ; r[16] + high
    adc  r21, r22               ; r[17] + carry
    mul  r27, r2                ; A[5]·B[10] → r[15]
    add  r14, r0                ; r[15] + low
    adc  r16, r1                ; r[16] + high
    adc  r21, r22               ; r[17] + carry
    mul  r6, r13                ; A[6]·B[9] → r[15]
    add  r14, r0                ; r[15] + low
    adc  r16, r1                ; r[16] + high
    adc  r21, r22               ; r[17] + carry
    mul  r7, r20                ; A[7]·B[8] → r[15]
    add  r14, r0                ; r[15] + low
    adc  r16, r1                ; r[16] + high
    adc  r21, r22               ; r[17] + carry
    mul  r10, r15               ; A[8]·B[7] → r[15]
    add  r14, r0                ; r[15] + low
    adc  r16, r1                ; r[16] + high
    adc  r21, r22               ; r[17] + carry
    mul  r11, r8                ; A[9]·B[6] → r[15]
    add  r14, r0                ; r[15] + low
    adc  r16, r1                ; r[16] + high
    adc  r21, r22               ; r[17] + carry
    mul  r12, r23               ; A[10]·B[5] → r[15]
    add  r14, r0                ; r[15] + low
    adc  r16, r1                ; r[16] + high
    adc  r21, r22               ; r[17] + carry
    mul  r25, r3                ; A[11]·B[4] → r[15]
    add  r14, r0                ; r[15] + low
    adc  r16, r1                ; r[16] + high
    adc  r21, r22               ; r[17] + carry
    std  Y+15, r14              ; r[15]
    mul  r27, r17               ; A[5]·B[11] → r[16]
    clr  r18
    add  r16, r0                ; r[16] + low
    adc  r21, r1                ; r[17] + high
    adc  r18, r22               ; r[18] + carry
    mul  r6, r2                 ; A[6]·B[10] → r[16]
    add  r16, r0                ; r[16] + low
    adc  r21, r1                ; r[17] + high
    adc  r18, r22               ; r[18] + carry
    mul  r7, r13                ; A[7]·B[9] → r[16]
    add  r16, r0                ; r[16] + low
    adc  r21, r1                ; r[17] + high
    adc  r18, r22               ; r[18] + carry
    mul  r10, r20               ; A[8]·B[8] → r[16]
    add  r16, r0                ; r[16] + low
    adc  r21, r1                ; r[17] + high
    adc  r18, r22               ; r[18] + carry
    mul  r11, r15               ; A[9]·B[7] → r[16]
    add  r16, r0                ; r[16] + low
    adc  r21, r1                ; r[17] + high
    adc  r18, r22               ; r[18] + carry
    mul  r12, r8                ; A[10]·B[6] → r[16]
    add  r16, r0                ; r[16] + low
    adc  r21, r1                ; r[17] + high
    adc  r18, r22               ; r[18] + carry
    mul  r25, r23               ; A[11]·B[5] → r[16]
    add  r16, r0                ; r[16] + low
    adc  r21, r1                ; r[17] + high
    adc  r18, r22               ; r[18] + carry
    std  Y+16, r16              ; r[16]
    mul  r6, r17                ; A[6]·B[11] → r[17]
    clr  r24
    add  r21, r0                ; r[17] + low
    adc  r18, r1                ; r[18] + high
    adc  r24, r22               ; r[19] + carry
    mul  r7, r2                 ; A[7]·B[10] → r[17]
    add  r21, r0                ; r[17] + low
    adc  r18, r1                ; r[18] + high
    adc  r24, r22               ; r[19] + carry
    mul  r10, r13               ; A[8]·B[9] → r[17]
    add  r21, r0                ; r[17] + low
    adc  r18, r1                ; r[18] + high
    adc  r24, r22               ; r[19] + carry
    mul  r11, r20               ; A[9]·B[8] → r[17]
    add  r21, r0                ; r[17] + low
    adc  r18, r1                ; r[18] + high
    adc  r24, r22               ; r[19] + carry
    mul  r12, r15               ; A[10]·B[7] → r[17]
    add  r21, r0                ; r[17] + low
    adc  r18, r1                ; r[18] + high
    adc  r24, r22               ; r[19] + carry
    mul  r25, r8                ; A[11]·B[6] → r[17]
    add  r21, r0                ; r[17] + low
    adc  r18, r1                ; r[18] + high
    adc  r24, r22               ; r[19] + carry
    std  Y+17, r21              ; r[17]
    mul  r7, r17                ; A[7]·B[11] → r[18]
    clr  r23
    add  r18, r0                ; r[18] + low
    adc  r24, r1                ; r[19] + high
    adc  r23, r22               ; r[20] + carry
    mul  r10, r2                ; A[8]·B[10] → r[18]
    add  r18, r0                ; r[18] + low
    adc  r24, r1                ; r[19] + high
    adc  r23, r22               ; r[20] + carry
    mul  r11, r13               ; A[9]·B[9] → r[18]
    add  r18, r0                ; r[18] + low
    adc  r24, r1                ; r[19] + high
    adc  r23, r22               ; r[20] + carry
    mul  r12, r20               ; A[10]·B[8] → r[18]
    add  r18, r0                ; r[18] + low
    adc  r24, r1                ; r[19] + high
    adc  r23, r22               ; r[20] + carry
    mul  r25, r15               ; A[11]·B[7] → r[18]
    add  r18, r0                ; r[18] + low
    adc  r24, r1                ; r[19] + high
    adc  r23, r22               ; r[20] + carry
    std  Y+18, r18              ; r[18]
    mul  r10, r17               ; A[8]·B[11] → r[19]
    clr  r26
    add  r24, r0                ; r[19] + low
    adc  r23, r1                ; r[20] + high
    adc  r26, r22               ; r[21] + carry
    mul  r11, r2                ; A[9]·B[10] → r[19]
    add  r24, r0                ; r[19] + low
    adc  r23, r1                ; r[20] + high
    adc  r26, r22               ; r[21] + carry
    mul  r12, r13               ; A[10]·B[9] → r[19]
    add  r24, r0                ; r[19] + low
    adc  r23, r1                ; r[20] + high
    adc  r26, r22               ; r[21] + carry
    mul  r25, r20               ; A[11]·B[8] → r[19]
    add  r24, r0                ; r[19] + low
    adc  r23, r1                ; r[20] + high
    adc  r26, r22               ; r[21] + carry
    std  Y+19, r24              ; r[19]
    mul  r11, r17               ; A[9]·B[11] → r[20]
    clr  r6
    add  r23, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r6, r22                ; r[22] + carry
    mul  r12, r2                ; A[10]·B[10] → r[20]
    add  r23, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r6, r22                ; r[22] + carry
    mul  r25, r13               ; A[11]·B[9] → r[20]
    add  r23, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r6, r22                ; r[22] + carry
    std  Y+20, r23              ; r[20]
    mul  r12, r17               ; A[10]·B[11] → r[21]
    clr  r3
    add  r26, r0                ; r[21] + low
    adc  r6, r1                 ; r[22] + high
    adc  r3, r22                ; r[23] + carry
    mul  r25, r2                ; A[11]·B[10] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r6, r1                 ; r[22] + high
    adc  r3, r22                ; r[23] + carry
    std  Y+21, r26              ; r[21]
    mul  r25, r17               ; A[11]·B[11] → r[22]
    add  r6, r0                 ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    std  Y+22, r6               ; r[22]
    std  Y+23, r3               ; r[23]
mp96_mul_operand_caching.leave: ; restore the caller’s registers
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
    .size mp96_mul_operand_caching, . - mp96_mul_operand_caching
