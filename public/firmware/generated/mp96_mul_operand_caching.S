; mp96_mul_operand_caching: R = A·B, with e = 11.
; A and B are 12 bytes at r23:r22 and r21:r20, and R is 24 bytes at r25:r24, all little-endian.
; R must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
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
    mul  r2, r3                 ; A[11]·B[0] → C[11]
    movw r8, r0                 ; park it
    mov  r2, r28                ; pointer to B
    mov  r3, r29
    movw r28, r24               ; pointer to R
    std  Y+11, r8               ; R[11]
    std  Y+12, r9               ; R[12]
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
    mul  r4, r17                ; A[0]·B[0] → C[0]
    movw r8, r0                 ; park it
    std  Y+0, r8                ; R[0]
    ldd  r16, Z+1               ; B[1]
    mul  r4, r16                ; A[0]·B[1] → C[1]
    clr  r24
    add  r9, r0                 ; C[1] + low
    adc  r24, r1                ; C[2] + high
    mul  r5, r17                ; A[1]·B[0] → C[1]
    clr  r15
    add  r9, r0                 ; C[1] + low
    adc  r24, r1                ; C[2] + high
    clr  r22                    ; zero
    adc  r15, r22               ; C[3] + carry
    std  Y+1, r9                ; R[1]
    ldd  r21, Z+2               ; B[2]
    mul  r4, r21                ; A[0]·B[2] → C[2]
    add  r24, r0                ; C[2] + low
    adc  r15, r1                ; C[3] + high
    mul  r5, r16                ; A[1]·B[1] → C[2]
    clr  r23
    add  r24, r0                ; C[2] + low
    adc  r15, r1                ; C[3] + high
    adc  r23, r22               ; C[4] + carry
    mul  r18, r17               ; A[2]·B[0] → C[2]
    add  r24, r0                ; C[2] + low
    adc  r15, r1                ; C[3] + high
    adc  r23, r22               ; C[4] + carry
    std  Y+2, r24               ; R[2]
    ldd  r24, Z+3               ; B[3]
    mul  r4, r24                ; A[0]·B[3] → C[3]
    clr  r8
    add  r15, r0                ; C[3] + low
    adc  r23, r1                ; C[4] + high
    adc  r8, r22                ; C[5] + carry
    mul  r5, r21                ; A[1]·B[2] → C[3]
    add  r15, r0                ; C[3] + low
    adc  r23, r1                ; C[4] + high
    adc  r8, r22                ; C[5] + carry
    mul  r18, r16               ; A[2]·B[1] → C[3]
    add  r15, r0                ; C[3] + low
    adc  r23, r1                ; C[4] + high
    adc  r8, r22                ; C[5] + carry
    mul  r19, r17               ; A[3]·B[0] → C[3]
    add  r15, r0                ; C[3] + low
    adc  r23, r1                ; C[4] + high
    adc  r8, r22                ; C[5] + carry
    std  Y+3, r15               ; R[3]
    ldd  r3, Z+4                ; B[4]
    mul  r4, r3                 ; A[0]·B[4] → C[4]
    clr  r15
    add  r23, r0                ; C[4] + low
    adc  r8, r1                 ; C[5] + high
    adc  r15, r22               ; C[6] + carry
    mul  r5, r24                ; A[1]·B[3] → C[4]
    add  r23, r0                ; C[4] + low
    adc  r8, r1                 ; C[5] + high
    adc  r15, r22               ; C[6] + carry
    mul  r18, r21               ; A[2]·B[2] → C[4]
    add  r23, r0                ; C[4] + low
    adc  r8, r1                 ; C[5] + high
    adc  r15, r22               ; C[6] + carry
    mul  r19, r16               ; A[3]·B[1] → C[4]
    add  r23, r0                ; C[4] + low
    adc  r8, r1                 ; C[5] + high
    adc  r15, r22               ; C[6] + carry
    mul  r26, r17               ; A[4]·B[0] → C[4]
    add  r23, r0                ; C[4] + low
    adc  r8, r1                 ; C[5] + high
    adc  r15, r22               ; C[6] + carry
    std  Y+4, r23               ; R[4]
    ldd  r23, Z+5               ; B[5]
    mul  r4, r23                ; A[0]·B[5] → C[5]
    clr  r20
    add  r8, r0                 ; C[5] + low
    adc  r15, r1                ; C[6] + high
    adc  r20, r22               ; C[7] + carry
    mul  r5, r3                 ; A[1]·B[4] → C[5]
    add  r8, r0                 ; C[5] + low
    adc  r15, r1                ; C[6] + high
    adc  r20, r22               ; C[7] + carry
    mul  r18, r24               ; A[2]·B[3] → C[5]
    add  r8, r0                 ; C[5] + low
    adc  r15, r1                ; C[6] + high
    adc  r20, r22               ; C[7] + carry
    mul  r19, r21               ; A[3]·B[2] → C[5]
    add  r8, r0                 ; C[5] + low
    adc  r15, r1                ; C[6] + high
    adc  r20, r22               ; C[7] + carry
    mul  r26, r16               ; A[4]·B[1] → C[5]
    add  r8, r0                 ; C[5] + low
    adc  r15, r1                ; C[6] + high
    adc  r20, r22               ; C[7] + carry
    mul  r27, r17               ; A[5]·B[0] → C[5]
    add  r8, r0                 ; C[5] + low
    adc  r15, r1                ; C[6] + high
    adc  r20, r22               ; C[7] + carry
    std  Y+5, r8                ; R[5]
    ldd  r8, Z+6                ; B[6]
    mul  r4, r8                 ; A[0]·B[6] → C[6]
    clr  r13
    add  r15, r0                ; C[6] + low
    adc  r20, r1                ; C[7] + high
    adc  r13, r22               ; C[8] + carry
    mul  r5, r23                ; A[1]·B[5] → C[6]
    add  r15, r0                ; C[6] + low
    adc  r20, r1                ; C[7] + high
    adc  r13, r22               ; C[8] + carry
    mul  r18, r3                ; A[2]·B[4] → C[6]
    add  r15, r0                ; C[6] + low
    adc  r20, r1                ; C[7] + high
    adc  r13, r22               ; C[8] + carry
    mul  r19, r24               ; A[3]·B[3] → C[6]
    add  r15, r0                ; C[6] + low
    adc  r20, r1                ; C[7] + high
    adc  r13, r22               ; C[8] + carry
    mul  r26, r21               ; A[4]·B[2] → C[6]
    add  r15, r0                ; C[6] + low
    adc  r20, r1                ; C[7] + high
    adc  r13, r22               ; C[8] + carry
    mul  r27, r16               ; A[5]·B[1] → C[6]
    add  r15, r0                ; C[6] + low
    adc  r20, r1                ; C[7] + high
    adc  r13, r22               ; C[8] + carry
    mul  r6, r17                ; A[6]·B[0] → C[6]
    add  r15, r0                ; C[6] + low
    adc  r20, r1                ; C[7] + high
    adc  r13, r22               ; C[8] + carry
    std  Y+6, r15               ; R[6]
    ldd  r15, Z+7               ; B[7]
    mul  r4, r15                ; A[0]·B[7] → C[7]
    clr  r2
    add  r20, r0                ; C[7] + low
    adc  r13, r1                ; C[8] + high
    adc  r2, r22                ; C[9] + carry
    mul  r5, r8                 ; A[1]·B[6] → C[7]
    add  r20, r0                ; C[7] + low
    adc  r13, r1                ; C[8] + high
    adc  r2, r22                ; C[9] + carry
    mul  r18, r23               ; A[2]·B[5] → C[7]
    add  r20, r0                ; C[7] + low
    adc  r13, r1                ; C[8] + high
    adc  r2, r22                ; C[9] + carry
    mul  r19, r3                ; A[3]·B[4] → C[7]
    add  r20, r0                ; C[7] + low
    adc  r13, r1                ; C[8] + high
    adc  r2, r22                ; C[9] + carry
    mul  r26, r24               ; A[4]·B[3] → C[7]
    add  r20, r0                ; C[7] + low
    adc  r13, r1                ; C[8] + high
    adc  r2, r22                ; C[9] + carry
    mul  r27, r21               ; A[5]·B[2] → C[7]
    add  r20, r0                ; C[7] + low
    adc  r13, r1                ; C[8] + high
    adc  r2, r22                ; C[9] + carry
    mul  r6, r16                ; A[6]·B[1] → C[7]
    add  r20, r0                ; C[7] + low
    adc  r13, r1                ; C[8] + high
    adc  r2, r22                ; C[9] + carry
    mul  r7, r17                ; A[7]·B[0] → C[7]
    add  r20, r0                ; C[7] + low
    adc  r13, r1                ; C[8] + high
    adc  r2, r22                ; C[9] + carry
    std  Y+7, r20               ; R[7]
    ldd  r20, Z+8               ; B[8]
    mul  r4, r20                ; A[0]·B[8] → C[8]
    clr  r9
    add  r13, r0                ; C[8] + low
    adc  r2, r1                 ; C[9] + high
    adc  r9, r22                ; C[10] + carry
    mul  r5, r15                ; A[1]·B[7] → C[8]
    add  r13, r0                ; C[8] + low
    adc  r2, r1                 ; C[9] + high
    adc  r9, r22                ; C[10] + carry
    mul  r18, r8                ; A[2]·B[6] → C[8]
    add  r13, r0                ; C[8] + low
    adc  r2, r1                 ; C[9] + high
    adc  r9, r22                ; C[10] + carry
    mul  r19, r23               ; A[3]·B[5] → C[8]
    add  r13, r0                ; C[8] + low
    adc  r2, r1                 ; C[9] + high
    adc  r9, r22                ; C[10] + carry
    mul  r26, r3                ; A[4]·B[4] → C[8]
    add  r13, r0                ; C[8] + low
    adc  r2, r1                 ; C[9] + high
    adc  r9, r22                ; C[10] + carry
    mul  r27, r24               ; A[5]·B[3] → C[8]
    add  r13, r0                ; C[8] + low
    adc  r2, r1                 ; C[9] + high
    adc  r9, r22                ; C[10] + carry
    mul  r6, r21                ; A[6]·B[2] → C[8]
    add  r13, r0                ; C[8] + low
    adc  r2, r1                 ; C[9] + high
    adc  r9, r22                ; C[10] + carry
    mul  r7, r16                ; A[7]·B[1] → C[8]
    add  r13, r0                ; C[8] + low
    adc  r2, r1                 ; C[9] + high
    adc  r9, r22                ; C[10] + carry
    mul  r10, r17               ; A[8]·B[0] → C[8]
    add  r13, r0                ; C[8] + low
    adc  r2, r1                 ; C[9] + high
    adc  r9, r22                ; C[10] + carry
    std  Y+8, r13               ; R[8]
    ldd  r13, Z+9               ; B[9]
    mul  r4, r13                ; A[0]·B[9] → C[9]
    clr  r25
    add  r2, r0                 ; C[9] + low
    adc  r9, r1                 ; C[10] + high
    adc  r25, r22               ; C[11] + carry
    mul  r5, r20                ; A[1]·B[8] → C[9]
    add  r2, r0                 ; C[9] + low
    adc  r9, r1                 ; C[10] + high
    adc  r25, r22               ; C[11] + carry
    mul  r18, r15               ; A[2]·B[7] → C[9]
    add  r2, r0                 ; C[9] + low
    adc  r9, r1                 ; C[10] + high
    adc  r25, r22               ; C[11] + carry
    mul  r19, r8                ; A[3]·B[6] → C[9]
    add  r2, r0                 ; C[9] + low
    adc  r9, r1                 ; C[10] + high
    adc  r25, r22               ; C[11] + carry
    mul  r26, r23               ; A[4]·B[5] → C[9]
    add  r2, r0                 ; C[9] + low
    adc  r9, r1                 ; C[10] + high
    adc  r25, r22               ; C[11] + carry
    mul  r27, r3                ; A[5]·B[4] → C[9]
    add  r2, r0                 ; C[9] + low
    adc  r9, r1                 ; C[10] + high
    adc  r25, r22               ; C[11] + carry
    mul  r6, r24                ; A[6]·B[3] → C[9]
    add  r2, r0                 ; C[9] + low
    adc  r9, r1                 ; C[10] + high
    adc  r25, r22               ; C[11] + carry
    mul  r7, r21                ; A[7]·B[2] → C[9]
    add  r2, r0                 ; C[9] + low
    adc  r9, r1                 ; C[10] + high
    adc  r25, r22               ; C[11] + carry
    mul  r10, r16               ; A[8]·B[1] → C[9]
    add  r2, r0                 ; C[9] + low
    adc  r9, r1                 ; C[10] + high
    adc  r25, r22               ; C[11] + carry
    mul  r11, r17               ; A[9]·B[0] → C[9]
    add  r2, r0                 ; C[9] + low
    adc  r9, r1                 ; C[10] + high
    adc  r25, r22               ; C[11] + carry
    std  Y+9, r2                ; R[9]
    ldd  r2, Z+10               ; B[10]
    mul  r4, r2                 ; A[0]·B[10] → C[10]
    clr  r14
    add  r9, r0                 ; C[10] + low
    adc  r25, r1                ; C[11] + high
    adc  r14, r22               ; C[12] + carry
    mul  r5, r13                ; A[1]·B[9] → C[10]
    add  r9, r0                 ; C[10] + low
    adc  r25, r1                ; C[11] + high
    adc  r14, r22               ; C[12] + carry
    mul  r18, r20               ; A[2]·B[8] → C[10]
    add  r9, r0                 ; C[10] + low
    adc  r25, r1                ; C[11] + high
    adc  r14, r22               ; C[12] + carry
    mul  r19, r15               ; A[3]·B[7] → C[10]
    add  r9, r0                 ; C[10] + low
    adc  r25, r1                ; C[11] + high
    adc  r14, r22               ; C[12] + carry
    mul  r26, r8                ; A[4]·B[6] → C[10]
    add  r9, r0                 ; C[10] + low
    adc  r25, r1                ; C[11] + high
    adc  r14, r22               ; C[12] + carry
    mul  r27, r23               ; A[5]·B[5] → C[10]
    add  r9, r0                 ; C[10] + low
    adc  r25, r1                ; C[11] + high
    adc  r14, r22               ; C[12] + carry
    mul  r6, r3                 ; A[6]·B[4] → C[10]
    add  r9, r0                 ; C[10] + low
    adc  r25, r1                ; C[11] + high
    adc  r14, r22               ; C[12] + carry
    mul  r7, r24                ; A[7]·B[3] → C[10]
    add  r9, r0                 ; C[10] + low
    adc  r25, r1                ; C[11] + high
    adc  r14, r22               ; C[12] + carry
    mul  r10, r21               ; A[8]·B[2] → C[10]
    add  r9, r0                 ; C[10] + low
    adc  r25, r1                ; C[11] + high
    adc  r14, r22               ; C[12] + carry
    mul  r11, r16               ; A[9]·B[1] → C[10]
    add  r9, r0                 ; C[10] + low
    adc  r25, r1                ; C[11] + high
    adc  r14, r22               ; C[12] + carry
    mul  r12, r17               ; A[10]·B[0] → C[10]
    add  r9, r0                 ; C[10] + low
    adc  r25, r1                ; C[11] + high
    adc  r14, r22               ; C[12] + carry
    std  Y+10, r9               ; R[10]
    ldd  r17, Y+11              ; R[11]
    add  r25, r17               ; C[11] + R[11]
    adc  r14, r22               ; C[12] + carry
    ldd  r17, Z+11              ; B[11]
    mul  r4, r17                ; A[0]·B[11] → C[11]
    clr  r4
    add  r25, r0                ; C[11] + low
    adc  r14, r1                ; C[12] + high
    adc  r4, r22                ; C[13] + carry
    mul  r5, r2                 ; A[1]·B[10] → C[11]
    add  r25, r0                ; C[11] + low
    adc  r14, r1                ; C[12] + high
    adc  r4, r22                ; C[13] + carry
    mul  r18, r13               ; A[2]·B[9] → C[11]
    add  r25, r0                ; C[11] + low
    adc  r14, r1                ; C[12] + high
    adc  r4, r22                ; C[13] + carry
    mul  r19, r20               ; A[3]·B[8] → C[11]
    add  r25, r0                ; C[11] + low
    adc  r14, r1                ; C[12] + high
    adc  r4, r22                ; C[13] + carry
    mul  r26, r15               ; A[4]·B[7] → C[11]
    add  r25, r0                ; C[11] + low
    adc  r14, r1                ; C[12] + high
    adc  r4, r22                ; C[13] + carry
    mul  r27, r8                ; A[5]·B[6] → C[11]
    add  r25, r0                ; C[11] + low
    adc  r14, r1                ; C[12] + high
    adc  r4, r22                ; C[13] + carry
    mul  r6, r23                ; A[6]·B[5] → C[11]
    add  r25, r0                ; C[11] + low
    adc  r14, r1                ; C[12] + high
    adc  r4, r22                ; C[13] + carry
    mul  r7, r3                 ; A[7]·B[4] → C[11]
    add  r25, r0                ; C[11] + low
    adc  r14, r1                ; C[12] + high
    adc  r4, r22                ; C[13] + carry
    mul  r10, r24               ; A[8]·B[3] → C[11]
    add  r25, r0                ; C[11] + low
    adc  r14, r1                ; C[12] + high
    adc  r4, r22                ; C[13] + carry
    mul  r11, r21               ; A[9]·B[2] → C[11]
    add  r25, r0                ; C[11] + low
    adc  r14, r1                ; C[12] + high
    adc  r4, r22                ; C[13] + carry
    mul  r12, r16               ; A[10]·B[1] → C[11]
    add  r25, r0                ; C[11] + low
    adc  r14, r1                ; C[12] + high
    adc  r4, r22                ; C[13] + carry
    std  Y+11, r25              ; R[11]
    ldd  r25, Y+12              ; R[12]
    add  r14, r25               ; C[12] + R[12]
    adc  r4, r22                ; C[13] + carry
    mul  r5, r17                ; A[1]·B[11] → C[12]
    clr  r9
    add  r14, r0                ; C[12] + low
    adc  r4, r1                 ; C[13] + high
    adc  r9, r22                ; C[14] + carry
    mul  r18, r2                ; A[2]·B[10] → C[12]
    add  r14, r0                ; C[12] + low
    adc  r4, r1                 ; C[13] + high
    adc  r9, r22                ; C[14] + carry
    mul  r19, r13               ; A[3]·B[9] → C[12]
    add  r14, r0                ; C[12] + low
    adc  r4, r1                 ; C[13] + high
    adc  r9, r22                ; C[14] + carry
    mul  r26, r20               ; A[4]·B[8] → C[12]
    add  r14, r0                ; C[12] + low
    adc  r4, r1                 ; C[13] + high
    adc  r9, r22                ; C[14] + carry
    mul  r27, r15               ; A[5]·B[7] → C[12]
    add  r14, r0                ; C[12] + low
    adc  r4, r1                 ; C[13] + high
    adc  r9, r22                ; C[14] + carry
    mul  r6, r8                 ; A[6]·B[6] → C[12]
    add  r14, r0                ; C[12] + low
    adc  r4, r1                 ; C[13] + high
    adc  r9, r22                ; C[14] + carry
    mul  r7, r23                ; A[7]·B[5] → C[12]
    add  r14, r0                ; C[12] + low
    adc  r4, r1                 ; C[13] + high
    adc  r9, r22                ; C[14] + carry
    mul  r10, r3                ; A[8]·B[4] → C[12]
    add  r14, r0                ; C[12] + low
    adc  r4, r1                 ; C[13] + high
    adc  r9, r22                ; C[14] + carry
    mul  r11, r24               ; A[9]·B[3] → C[12]
    add  r14, r0                ; C[12] + low
    adc  r4, r1                 ; C[13] + high
    adc  r9, r22                ; C[14] + carry
    mul  r12, r21               ; A[10]·B[2] → C[12]
    add  r14, r0                ; C[12] + low
    adc  r4, r1                 ; C[13] + high
    adc  r9, r22                ; C[14] + carry
    lds  r30, scratch.spill+0   ; pointer to A
    lds  r31, scratch.spill+1
    ldd  r25, Z+11              ; A[11]
    mul  r25, r16               ; A[11]·B[1] → C[12]
    add  r14, r0                ; C[12] + low
    adc  r4, r1                 ; C[13] + high
    adc  r9, r22                ; C[14] + carry
    std  Y+12, r14              ; R[12]
    mul  r18, r17               ; A[2]·B[11] → C[13]
    clr  r14
    add  r4, r0                 ; C[13] + low
    adc  r9, r1                 ; C[14] + high
    adc  r14, r22               ; C[15] + carry
    mul  r19, r2                ; A[3]·B[10] → C[13]
    add  r4, r0                 ; C[13] + low
    adc  r9, r1                 ; C[14] + high
    adc  r14, r22               ; C[15] + carry
    mul  r26, r13               ; A[4]·B[9] → C[13]
    add  r4, r0                 ; C[13] + low
    adc  r9, r1                 ; C[14] + high
    adc  r14, r22               ; C[15] + carry
    mul  r27, r20               ; A[5]·B[8] → C[13]
    add  r4, r0                 ; C[13] + low
    adc  r9, r1                 ; C[14] + high
    adc  r14, r22               ; C[15] + carry
    mul  r6, r15                ; A[6]·B[7] → C[13]
    add  r4, r0                 ; C[13] + low
    adc  r9, r1                 ; C[14] + high
    adc  r14, r22               ; C[15] + carry
    mul  r7, r8                 ; A[7]·B[6] → C[13]
    add  r4, r0                 ; C[13] + low
    adc  r9, r1                 ; C[14] + high
    adc  r14, r22               ; C[15] + carry
    mul  r10, r23               ; A[8]·B[5] → C[13]
    add  r4, r0                 ; C[13] + low
    adc  r9, r1                 ; C[14] + high
    adc  r14, r22               ; C[15] + carry
    mul  r11, r3                ; A[9]·B[4] → C[13]
    add  r4, r0                 ; C[13] + low
    adc  r9, r1                 ; C[14] + high
    adc  r14, r22               ; C[15] + carry
    mul  r12, r24               ; A[10]·B[3] → C[13]
    add  r4, r0                 ; C[13] + low
    adc  r9, r1                 ; C[14] + high
    adc  r14, r22               ; C[15] + carry
    mul  r25, r21               ; A[11]·B[2] → C[13]
    add  r4, r0                 ; C[13] + low
    adc  r9, r1                 ; C[14] + high
    adc  r14, r22               ; C[15] + carry
    std  Y+13, r4               ; R[13]
    mul  r19, r17               ; A[3]·B[11] → C[14]
    clr  r16
    add  r9, r0                 ; C[14] + low
    adc  r14, r1                ; C[15] + high
    adc  r16, r22               ; C[16] + carry
    mul  r26, r2                ; A[4]·B[10] → C[14]
    add  r9, r0                 ; C[14] + low
    adc  r14, r1                ; C[15] + high
    adc  r16, r22               ; C[16] + carry
    mul  r27, r13               ; A[5]·B[9] → C[14]
    add  r9, r0                 ; C[14] + low
    adc  r14, r1                ; C[15] + high
    adc  r16, r22               ; C[16] + carry
    mul  r6, r20                ; A[6]·B[8] → C[14]
    add  r9, r0                 ; C[14] + low
    adc  r14, r1                ; C[15] + high
    adc  r16, r22               ; C[16] + carry
    mul  r7, r15                ; A[7]·B[7] → C[14]
    add  r9, r0                 ; C[14] + low
    adc  r14, r1                ; C[15] + high
    adc  r16, r22               ; C[16] + carry
    mul  r10, r8                ; A[8]·B[6] → C[14]
    add  r9, r0                 ; C[14] + low
    adc  r14, r1                ; C[15] + high
    adc  r16, r22               ; C[16] + carry
    mul  r11, r23               ; A[9]·B[5] → C[14]
    add  r9, r0                 ; C[14] + low
    adc  r14, r1                ; C[15] + high
    adc  r16, r22               ; C[16] + carry
    mul  r12, r3                ; A[10]·B[4] → C[14]
    add  r9, r0                 ; C[14] + low
    adc  r14, r1                ; C[15] + high
    adc  r16, r22               ; C[16] + carry
    mul  r25, r24               ; A[11]·B[3] → C[14]
    add  r9, r0                 ; C[14] + low
    adc  r14, r1                ; C[15] + high
    adc  r16, r22               ; C[16] + carry
    std  Y+14, r9               ; R[14]
    mul  r26, r17               ; A[4]·B[11] → C[15]
    clr  r21
    add  r14, r0                ; C[15] + low
    adc  r16, r1                ; C[16] + high
    adc  r21, r22               ; C[17] + carry
    mul  r27, r2                ; A[5]·B[10] → C[15]
    add  r14, r0                ; C[15] + low
    adc  r16, r1                ; C[16] + high
    adc  r21, r22               ; C[17] + carry
    mul  r6, r13                ; A[6]·B[9] → C[15]
    add  r14, r0                ; C[15] + low
    adc  r16, r1                ; C[16] + high
    adc  r21, r22               ; C[17] + carry
    mul  r7, r20                ; A[7]·B[8] → C[15]
    add  r14, r0                ; C[15] + low
    adc  r16, r1                ; C[16] + high
    adc  r21, r22               ; C[17] + carry
    mul  r10, r15               ; A[8]·B[7] → C[15]
    add  r14, r0                ; C[15] + low
    adc  r16, r1                ; C[16] + high
    adc  r21, r22               ; C[17] + carry
    mul  r11, r8                ; A[9]·B[6] → C[15]
    add  r14, r0                ; C[15] + low
    adc  r16, r1                ; C[16] + high
    adc  r21, r22               ; C[17] + carry
    mul  r12, r23               ; A[10]·B[5] → C[15]
    add  r14, r0                ; C[15] + low
    adc  r16, r1                ; C[16] + high
    adc  r21, r22               ; C[17] + carry
    mul  r25, r3                ; A[11]·B[4] → C[15]
    add  r14, r0                ; C[15] + low
    adc  r16, r1                ; C[16] + high
    adc  r21, r22               ; C[17] + carry
    std  Y+15, r14              ; R[15]
    mul  r27, r17               ; A[5]·B[11] → C[16]
    clr  r18
    add  r16, r0                ; C[16] + low
    adc  r21, r1                ; C[17] + high
    adc  r18, r22               ; C[18] + carry
    mul  r6, r2                 ; A[6]·B[10] → C[16]
    add  r16, r0                ; C[16] + low
    adc  r21, r1                ; C[17] + high
    adc  r18, r22               ; C[18] + carry
    mul  r7, r13                ; A[7]·B[9] → C[16]
    add  r16, r0                ; C[16] + low
    adc  r21, r1                ; C[17] + high
    adc  r18, r22               ; C[18] + carry
    mul  r10, r20               ; A[8]·B[8] → C[16]
    add  r16, r0                ; C[16] + low
    adc  r21, r1                ; C[17] + high
    adc  r18, r22               ; C[18] + carry
    mul  r11, r15               ; A[9]·B[7] → C[16]
    add  r16, r0                ; C[16] + low
    adc  r21, r1                ; C[17] + high
    adc  r18, r22               ; C[18] + carry
    mul  r12, r8                ; A[10]·B[6] → C[16]
    add  r16, r0                ; C[16] + low
    adc  r21, r1                ; C[17] + high
    adc  r18, r22               ; C[18] + carry
    mul  r25, r23               ; A[11]·B[5] → C[16]
    add  r16, r0                ; C[16] + low
    adc  r21, r1                ; C[17] + high
    adc  r18, r22               ; C[18] + carry
    std  Y+16, r16              ; R[16]
    mul  r6, r17                ; A[6]·B[11] → C[17]
    clr  r24
    add  r21, r0                ; C[17] + low
    adc  r18, r1                ; C[18] + high
    adc  r24, r22               ; C[19] + carry
    mul  r7, r2                 ; A[7]·B[10] → C[17]
    add  r21, r0                ; C[17] + low
    adc  r18, r1                ; C[18] + high
    adc  r24, r22               ; C[19] + carry
    mul  r10, r13               ; A[8]·B[9] → C[17]
    add  r21, r0                ; C[17] + low
    adc  r18, r1                ; C[18] + high
    adc  r24, r22               ; C[19] + carry
    mul  r11, r20               ; A[9]·B[8] → C[17]
    add  r21, r0                ; C[17] + low
    adc  r18, r1                ; C[18] + high
    adc  r24, r22               ; C[19] + carry
    mul  r12, r15               ; A[10]·B[7] → C[17]
    add  r21, r0                ; C[17] + low
    adc  r18, r1                ; C[18] + high
    adc  r24, r22               ; C[19] + carry
    mul  r25, r8                ; A[11]·B[6] → C[17]
    add  r21, r0                ; C[17] + low
    adc  r18, r1                ; C[18] + high
    adc  r24, r22               ; C[19] + carry
    std  Y+17, r21              ; R[17]
    mul  r7, r17                ; A[7]·B[11] → C[18]
    clr  r23
    add  r18, r0                ; C[18] + low
    adc  r24, r1                ; C[19] + high
    adc  r23, r22               ; C[20] + carry
    mul  r10, r2                ; A[8]·B[10] → C[18]
    add  r18, r0                ; C[18] + low
    adc  r24, r1                ; C[19] + high
    adc  r23, r22               ; C[20] + carry
    mul  r11, r13               ; A[9]·B[9] → C[18]
    add  r18, r0                ; C[18] + low
    adc  r24, r1                ; C[19] + high
    adc  r23, r22               ; C[20] + carry
    mul  r12, r20               ; A[10]·B[8] → C[18]
    add  r18, r0                ; C[18] + low
    adc  r24, r1                ; C[19] + high
    adc  r23, r22               ; C[20] + carry
    mul  r25, r15               ; A[11]·B[7] → C[18]
    add  r18, r0                ; C[18] + low
    adc  r24, r1                ; C[19] + high
    adc  r23, r22               ; C[20] + carry
    std  Y+18, r18              ; R[18]
    mul  r10, r17               ; A[8]·B[11] → C[19]
    clr  r26
    add  r24, r0                ; C[19] + low
    adc  r23, r1                ; C[20] + high
    adc  r26, r22               ; C[21] + carry
    mul  r11, r2                ; A[9]·B[10] → C[19]
    add  r24, r0                ; C[19] + low
    adc  r23, r1                ; C[20] + high
    adc  r26, r22               ; C[21] + carry
    mul  r12, r13               ; A[10]·B[9] → C[19]
    add  r24, r0                ; C[19] + low
    adc  r23, r1                ; C[20] + high
    adc  r26, r22               ; C[21] + carry
    mul  r25, r20               ; A[11]·B[8] → C[19]
    add  r24, r0                ; C[19] + low
    adc  r23, r1                ; C[20] + high
    adc  r26, r22               ; C[21] + carry
    std  Y+19, r24              ; R[19]
    mul  r11, r17               ; A[9]·B[11] → C[20]
    clr  r6
    add  r23, r0                ; C[20] + low
    adc  r26, r1                ; C[21] + high
    adc  r6, r22                ; C[22] + carry
    mul  r12, r2                ; A[10]·B[10] → C[20]
    add  r23, r0                ; C[20] + low
    adc  r26, r1                ; C[21] + high
    adc  r6, r22                ; C[22] + carry
    mul  r25, r13               ; A[11]·B[9] → C[20]
    add  r23, r0                ; C[20] + low
    adc  r26, r1                ; C[21] + high
    adc  r6, r22                ; C[22] + carry
    std  Y+20, r23              ; R[20]
    mul  r12, r17               ; A[10]·B[11] → C[21]
    clr  r3
    add  r26, r0                ; C[21] + low
    adc  r6, r1                 ; C[22] + high
    adc  r3, r22                ; C[23] + carry
    mul  r25, r2                ; A[11]·B[10] → C[21]
    add  r26, r0                ; C[21] + low
    adc  r6, r1                 ; C[22] + high
    adc  r3, r22                ; C[23] + carry
    std  Y+21, r26              ; R[21]
    mul  r25, r17               ; A[11]·B[11] → C[22]
    add  r6, r0                 ; C[22] + low
    adc  r3, r1                 ; C[23] + high
    std  Y+22, r6               ; R[22]
    std  Y+23, r3               ; R[23]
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
