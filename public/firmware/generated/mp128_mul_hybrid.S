; mp128_mul_hybrid: r = A·B, with d = 6.
; A and B are 16 bytes at r23:r22 and r21:r20, and r is 32 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 4
    .section .text.mp128_mul_hybrid, "ax", @progbits
    .global mp128_mul_hybrid
    .type mp128_mul_hybrid, @function
mp128_mul_hybrid:
mp128_mul_hybrid.enter:         ; save the caller’s registers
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
    sts  scratch.spill+0, r28   ; pointer to B
    sts  scratch.spill+1, r29
    sts  scratch.spill+2, r24   ; pointer to r
    sts  scratch.spill+3, r25
mp128_mul_hybrid.column0:       ; the blocks that belong at r[0]
mp128_mul_hybrid.column0.block0: ; A[0..5]·B[0..5]
    ldd  r26, Y+0               ; B[0]
    ldd  r27, Y+1               ; B[1]
    ldd  r15, Y+2               ; B[2]
    ldd  r20, Y+3               ; B[3]
    ldd  r21, Y+4               ; B[4]
    ldd  r9, Y+5                ; B[5]
    ldd  r12, Z+0               ; A[0]
    mul  r12, r27               ; A[0]·B[1] → r[1]
    movw r2, r0                 ; place it in two empty bytes
    mul  r12, r20               ; A[0]·B[3] → r[3]
    movw r6, r0                 ; place it in two empty bytes
    mul  r12, r9                ; A[0]·B[5] → r[5]
    movw r22, r0                ; place it in two empty bytes
    mul  r12, r26               ; A[0]·B[0] → r[0]
    add  r2, r1                 ; r[1] + high
    clr  r16                    ; zero
    adc  r3, r16                ; r[2] + carry
    mov  r17, r0                ; r[0]
    mul  r12, r15               ; A[0]·B[2] → r[2]
    add  r3, r0                 ; r[2] + low
    adc  r6, r1                 ; r[3] + high
    adc  r7, r16                ; r[4] + carry
    mul  r12, r21               ; A[0]·B[4] → r[4]
    add  r7, r0                 ; r[4] + low
    adc  r22, r1                ; r[5] + high
    adc  r23, r16               ; r[6] + carry
    ldd  r10, Z+1               ; A[1]
    mul  r10, r15               ; A[1]·B[2] → r[3]
    movw r18, r0                ; park it
    mul  r10, r26               ; A[1]·B[0] → r[1]
    add  r2, r0                 ; r[1] + low
    adc  r3, r1                 ; r[2] + high
    adc  r18, r6                ; r[3] + parked low
    adc  r19, r16               ; parked high + carry
    mul  r10, r27               ; A[1]·B[1] → r[2]
    add  r3, r0                 ; r[2] + low
    adc  r18, r1                ; r[3] + high
    adc  r19, r16               ; parked high + carry
    mul  r10, r9                ; A[1]·B[5] → r[6]
    movw r12, r0                ; park it
    mul  r10, r20               ; A[1]·B[3] → r[4]
    add  r7, r0                 ; r[4] + low
    adc  r22, r1                ; r[5] + high
    adc  r23, r12               ; r[6] + parked low
    adc  r13, r16               ; parked high + carry
    mul  r10, r21               ; A[1]·B[4] → r[5]
    add  r19, r7                ; r[4] + parked high
    adc  r22, r0                ; r[5] + low
    adc  r23, r1                ; r[6] + high
    adc  r13, r16               ; parked high + carry
    ldd  r8, Z+2                ; A[2]
    mul  r8, r15                ; A[2]·B[2] → r[4]
    movw r10, r0                ; park it
    mul  r8, r26                ; A[2]·B[0] → r[2]
    add  r3, r0                 ; r[2] + low
    adc  r18, r1                ; r[3] + high
    adc  r19, r10               ; r[4] + parked low
    adc  r11, r16               ; parked high + carry
    mul  r8, r27                ; A[2]·B[1] → r[3]
    add  r18, r0                ; r[3] + low
    adc  r19, r1                ; r[4] + high
    adc  r11, r16               ; parked high + carry
    mul  r8, r9                 ; A[2]·B[5] → r[7]
    movw r6, r0                 ; park it
    mul  r8, r20                ; A[2]·B[3] → r[5]
    add  r22, r0                ; r[5] + low
    adc  r23, r1                ; r[6] + high
    adc  r6, r13                ; r[7] + parked low
    adc  r7, r16                ; parked high + carry
    mul  r8, r21                ; A[2]·B[4] → r[6]
    add  r22, r11               ; r[5] + parked high
    adc  r23, r0                ; r[6] + low
    adc  r6, r1                 ; r[7] + high
    adc  r7, r16                ; parked high + carry
    ldd  r8, Z+3                ; A[3]
    mul  r8, r15                ; A[3]·B[2] → r[5]
    movw r4, r0                 ; park it
    mul  r8, r26                ; A[3]·B[0] → r[3]
    add  r18, r0                ; r[3] + low
    adc  r19, r1                ; r[4] + high
    adc  r4, r22                ; r[5] + parked low
    adc  r5, r16                ; parked high + carry
    mul  r8, r27                ; A[3]·B[1] → r[4]
    add  r19, r0                ; r[4] + low
    adc  r4, r1                 ; r[5] + high
    adc  r5, r16                ; parked high + carry
    mul  r8, r9                 ; A[3]·B[5] → r[8]
    movw r12, r0                ; park it
    mul  r8, r20                ; A[3]·B[3] → r[6]
    add  r23, r0                ; r[6] + low
    adc  r6, r1                 ; r[7] + high
    adc  r7, r12                ; r[8] + parked low
    adc  r13, r16               ; parked high + carry
    mul  r8, r21                ; A[3]·B[4] → r[7]
    add  r5, r23                ; r[6] + parked high
    adc  r6, r0                 ; r[7] + low
    adc  r7, r1                 ; r[8] + high
    adc  r13, r16               ; parked high + carry
    ldd  r8, Z+4                ; A[4]
    mul  r8, r15                ; A[4]·B[2] → r[6]
    movw r10, r0                ; park it
    mul  r8, r26                ; A[4]·B[0] → r[4]
    add  r19, r0                ; r[4] + low
    adc  r4, r1                 ; r[5] + high
    adc  r10, r5                ; r[6] + parked low
    adc  r11, r16               ; parked high + carry
    mul  r8, r27                ; A[4]·B[1] → r[5]
    add  r4, r0                 ; r[5] + low
    adc  r10, r1                ; r[6] + high
    adc  r11, r16               ; parked high + carry
    mul  r8, r9                 ; A[4]·B[5] → r[9]
    movw r22, r0                ; park it
    mul  r8, r20                ; A[4]·B[3] → r[7]
    add  r6, r0                 ; r[7] + low
    adc  r7, r1                 ; r[8] + high
    adc  r13, r22               ; r[9] + parked low
    adc  r23, r16               ; parked high + carry
    mul  r8, r21                ; A[4]·B[4] → r[8]
    add  r6, r11                ; r[7] + parked high
    adc  r7, r0                 ; r[8] + low
    adc  r13, r1                ; r[9] + high
    adc  r23, r16               ; parked high + carry
    ldd  r8, Z+5                ; A[5]
    mul  r8, r15                ; A[5]·B[2] → r[7]
    movw r14, r0                ; park it
    mul  r8, r26                ; A[5]·B[0] → r[5]
    add  r4, r0                 ; r[5] + low
    adc  r10, r1                ; r[6] + high
    adc  r14, r6                ; r[7] + parked low
    adc  r15, r16               ; parked high + carry
    mul  r8, r27                ; A[5]·B[1] → r[6]
    add  r10, r0                ; r[6] + low
    adc  r14, r1                ; r[7] + high
    adc  r15, r16               ; parked high + carry
    mul  r8, r9                 ; A[5]·B[5] → r[10]
    movw r26, r0                ; park it
    mul  r8, r20                ; A[5]·B[3] → r[8]
    add  r7, r0                 ; r[8] + low
    adc  r13, r1                ; r[9] + high
    adc  r23, r26               ; r[10] + parked low
    adc  r27, r16               ; parked high + carry
    mul  r8, r21                ; A[5]·B[4] → r[9]
    add  r15, r7                ; r[8] + parked high
    adc  r13, r0                ; r[9] + low
    adc  r23, r1                ; r[10] + high
    adc  r27, r16               ; parked high + carry
    mov  r8, r30                ; pointer to A
    mov  r9, r31
    movw r30, r24               ; pointer to r
    std  Z+0, r17               ; r[0]
    std  Z+1, r2                ; r[1]
    std  Z+2, r3                ; r[2]
    std  Z+3, r18               ; r[3]
    std  Z+4, r19               ; r[4]
    std  Z+5, r4                ; r[5]
mp128_mul_hybrid.column1:       ; the blocks that belong at r[6]
mp128_mul_hybrid.column1.block0: ; A[0..5]·B[6..11]
    ldd  r2, Y+6                ; B[6]
    ldd  r26, Y+7               ; B[7]
    ldd  r7, Y+8                ; B[8]
    ldd  r11, Y+9               ; B[9]
    ldd  r12, Y+10              ; B[10]
    ldd  r3, Y+11               ; B[11]
    mov  r6, r31
    movw r30, r8                ; pointer to A
    ldd  r4, Z+0                ; A[0]
    mul  r4, r7                 ; A[0]·B[8] → r[8]
    movw r18, r0                ; park it
    mul  r4, r2                 ; A[0]·B[6] → r[6]
    add  r10, r0                ; r[6] + low
    adc  r14, r1                ; r[7] + high
    adc  r15, r18               ; r[8] + parked low
    adc  r19, r16               ; parked high + carry
    mul  r4, r26                ; A[0]·B[7] → r[7]
    add  r14, r0                ; r[7] + low
    adc  r15, r1                ; r[8] + high
    adc  r19, r16               ; parked high + carry
    mul  r4, r3                 ; A[0]·B[11] → r[11]
    movw r20, r0                ; park it
    mul  r4, r11                ; A[0]·B[9] → r[9]
    add  r13, r0                ; r[9] + low
    adc  r23, r1                ; r[10] + high
    adc  r27, r20               ; r[11] + parked low
    adc  r21, r16               ; parked high + carry
    mul  r4, r12                ; A[0]·B[10] → r[10]
    add  r13, r19               ; r[9] + parked high
    adc  r23, r0                ; r[10] + low
    adc  r27, r1                ; r[11] + high
    adc  r21, r16               ; parked high + carry
    ldd  r8, Z+1                ; A[1]
    mul  r8, r7                 ; A[1]·B[8] → r[9]
    movw r24, r0                ; park it
    mul  r8, r2                 ; A[1]·B[6] → r[7]
    add  r14, r0                ; r[7] + low
    adc  r15, r1                ; r[8] + high
    adc  r13, r24               ; r[9] + parked low
    adc  r25, r16               ; parked high + carry
    mul  r8, r26                ; A[1]·B[7] → r[8]
    add  r15, r0                ; r[8] + low
    adc  r13, r1                ; r[9] + high
    adc  r25, r16               ; parked high + carry
    mul  r8, r3                 ; A[1]·B[11] → r[12]
    movw r4, r0                 ; park it
    mul  r8, r11                ; A[1]·B[9] → r[10]
    add  r23, r0                ; r[10] + low
    adc  r27, r1                ; r[11] + high
    adc  r21, r4                ; r[12] + parked low
    adc  r5, r16                ; parked high + carry
    mul  r8, r12                ; A[1]·B[10] → r[11]
    add  r25, r23               ; r[10] + parked high
    adc  r27, r0                ; r[11] + low
    adc  r21, r1                ; r[12] + high
    adc  r5, r16                ; parked high + carry
    ldd  r8, Z+2                ; A[2]
    mul  r8, r7                 ; A[2]·B[8] → r[10]
    movw r18, r0                ; park it
    mul  r8, r2                 ; A[2]·B[6] → r[8]
    add  r15, r0                ; r[8] + low
    adc  r13, r1                ; r[9] + high
    adc  r25, r18               ; r[10] + parked low
    adc  r19, r16               ; parked high + carry
    mul  r8, r26                ; A[2]·B[7] → r[9]
    add  r13, r0                ; r[9] + low
    adc  r25, r1                ; r[10] + high
    adc  r19, r16               ; parked high + carry
    mul  r8, r3                 ; A[2]·B[11] → r[13]
    mov  r20, r0                ; park it
    mov  r17, r1
    mul  r8, r11                ; A[2]·B[9] → r[11]
    add  r27, r0                ; r[11] + low
    adc  r21, r1                ; r[12] + high
    adc  r5, r20                ; r[13] + parked low
    adc  r17, r16               ; parked high + carry
    mul  r8, r12                ; A[2]·B[10] → r[12]
    add  r27, r19               ; r[11] + parked high
    adc  r21, r0                ; r[12] + low
    adc  r5, r1                 ; r[13] + high
    adc  r17, r16               ; parked high + carry
    ldd  r20, Z+3               ; A[3]
    mul  r20, r7                ; A[3]·B[8] → r[11]
    movw r18, r0                ; park it
    mul  r20, r2                ; A[3]·B[6] → r[9]
    add  r13, r0                ; r[9] + low
    adc  r25, r1                ; r[10] + high
    adc  r27, r18               ; r[11] + parked low
    adc  r19, r16               ; parked high + carry
    mul  r20, r26               ; A[3]·B[7] → r[10]
    add  r25, r0                ; r[10] + low
    adc  r27, r1                ; r[11] + high
    adc  r19, r16               ; parked high + carry
    mul  r20, r3                ; A[3]·B[11] → r[14]
    movw r8, r0                 ; park it
    mul  r20, r11               ; A[3]·B[9] → r[12]
    add  r21, r0                ; r[12] + low
    adc  r5, r1                 ; r[13] + high
    adc  r17, r8                ; r[14] + parked low
    adc  r9, r16                ; parked high + carry
    mul  r20, r12               ; A[3]·B[10] → r[13]
    add  r19, r21               ; r[12] + parked high
    adc  r5, r0                 ; r[13] + low
    adc  r17, r1                ; r[14] + high
    adc  r9, r16                ; parked high + carry
    ldd  r18, Z+4               ; A[4]
    mul  r18, r7                ; A[4]·B[8] → r[12]
    movw r22, r0                ; park it
    mul  r18, r2                ; A[4]·B[6] → r[10]
    add  r25, r0                ; r[10] + low
    adc  r27, r1                ; r[11] + high
    adc  r22, r19               ; r[12] + parked low
    adc  r23, r16               ; parked high + carry
    mul  r18, r26               ; A[4]·B[7] → r[11]
    add  r27, r0                ; r[11] + low
    adc  r22, r1                ; r[12] + high
    adc  r23, r16               ; parked high + carry
    mul  r18, r3                ; A[4]·B[11] → r[15]
    movw r20, r0                ; park it
    mul  r18, r11               ; A[4]·B[9] → r[13]
    add  r5, r0                 ; r[13] + low
    adc  r17, r1                ; r[14] + high
    adc  r9, r20                ; r[15] + parked low
    adc  r21, r16               ; parked high + carry
    mul  r18, r12               ; A[4]·B[10] → r[14]
    add  r23, r5                ; r[13] + parked high
    adc  r17, r0                ; r[14] + low
    adc  r9, r1                 ; r[15] + high
    adc  r21, r16               ; parked high + carry
    ldd  r4, Z+5                ; A[5]
    mul  r4, r7                 ; A[5]·B[8] → r[13]
    movw r18, r0                ; park it
    mul  r4, r2                 ; A[5]·B[6] → r[11]
    add  r27, r0                ; r[11] + low
    adc  r22, r1                ; r[12] + high
    adc  r23, r18               ; r[13] + parked low
    adc  r19, r16               ; parked high + carry
    mul  r4, r26                ; A[5]·B[7] → r[12]
    add  r22, r0                ; r[12] + low
    adc  r23, r1                ; r[13] + high
    adc  r19, r16               ; parked high + carry
    mul  r4, r3                 ; A[5]·B[11] → r[16]
    mov  r18, r0                ; park it
    mov  r7, r1
    mul  r4, r11                ; A[5]·B[9] → r[14]
    add  r17, r0                ; r[14] + low
    adc  r9, r1                 ; r[15] + high
    adc  r21, r18               ; r[16] + parked low
    adc  r7, r16                ; parked high + carry
    mul  r4, r12                ; A[5]·B[10] → r[15]
    add  r17, r19               ; r[14] + parked high
    adc  r9, r0                 ; r[15] + low
    adc  r21, r1                ; r[16] + high
    adc  r7, r16                ; parked high + carry
mp128_mul_hybrid.column1.block1: ; A[6..11]·B[0..5]
    ldd  r20, Y+0               ; B[0]
    ldd  r19, Y+1               ; B[1]
    ldd  r26, Y+2               ; B[2]
    ldd  r11, Y+3               ; B[3]
    ldd  r8, Y+4                ; B[4]
    ldd  r18, Y+5               ; B[5]
    ldd  r5, Z+6                ; A[6]
    mul  r5, r26                ; A[6]·B[2] → r[8]
    movw r2, r0                 ; park it
    mul  r5, r20                ; A[6]·B[0] → r[6]
    add  r10, r0                ; r[6] + low
    adc  r14, r1                ; r[7] + high
    adc  r15, r2                ; r[8] + parked low
    adc  r3, r16                ; parked high + carry
    mul  r5, r19                ; A[6]·B[1] → r[7]
    add  r14, r0                ; r[7] + low
    adc  r15, r1                ; r[8] + high
    adc  r3, r16                ; parked high + carry
    mul  r5, r18                ; A[6]·B[5] → r[11]
    movw r28, r0                ; park it
    mul  r5, r11                ; A[6]·B[3] → r[9]
    add  r13, r0                ; r[9] + low
    adc  r25, r1                ; r[10] + high
    adc  r28, r27               ; r[11] + parked low
    adc  r29, r16               ; parked high + carry
    mul  r5, r8                 ; A[6]·B[4] → r[10]
    add  r3, r13                ; r[9] + parked high
    adc  r25, r0                ; r[10] + low
    adc  r28, r1                ; r[11] + high
    adc  r29, r16               ; parked high + carry
    ldd  r24, Z+7               ; A[7]
    mul  r24, r26               ; A[7]·B[2] → r[9]
    movw r12, r0                ; park it
    mul  r24, r20               ; A[7]·B[0] → r[7]
    add  r14, r0                ; r[7] + low
    adc  r15, r1                ; r[8] + high
    adc  r12, r3                ; r[9] + parked low
    adc  r13, r16               ; parked high + carry
    mul  r24, r19               ; A[7]·B[1] → r[8]
    add  r15, r0                ; r[8] + low
    adc  r12, r1                ; r[9] + high
    adc  r13, r16               ; parked high + carry
    mul  r24, r18               ; A[7]·B[5] → r[12]
    movw r2, r0                 ; park it
    mul  r24, r11               ; A[7]·B[3] → r[10]
    add  r25, r0                ; r[10] + low
    adc  r28, r1                ; r[11] + high
    adc  r29, r2                ; r[12] + parked low
    adc  r3, r16                ; parked high + carry
    mul  r24, r8                ; A[7]·B[4] → r[11]
    add  r13, r25               ; r[10] + parked high
    adc  r28, r0                ; r[11] + low
    adc  r29, r1                ; r[12] + high
    adc  r3, r16                ; parked high + carry
    ldd  r27, Z+8               ; A[8]
    mul  r27, r26               ; A[8]·B[2] → r[10]
    movw r24, r0                ; park it
    mul  r27, r20               ; A[8]·B[0] → r[8]
    add  r15, r0                ; r[8] + low
    adc  r12, r1                ; r[9] + high
    adc  r13, r24               ; r[10] + parked low
    adc  r25, r16               ; parked high + carry
    mul  r27, r19               ; A[8]·B[1] → r[9]
    add  r12, r0                ; r[9] + low
    adc  r13, r1                ; r[10] + high
    adc  r25, r16               ; parked high + carry
    mul  r27, r18               ; A[8]·B[5] → r[13]
    movw r4, r0                 ; park it
    mul  r27, r11               ; A[8]·B[3] → r[11]
    add  r28, r0                ; r[11] + low
    adc  r29, r1                ; r[12] + high
    adc  r4, r3                 ; r[13] + parked low
    adc  r5, r16                ; parked high + carry
    mul  r27, r8                ; A[8]·B[4] → r[12]
    add  r28, r25               ; r[11] + parked high
    adc  r29, r0                ; r[12] + low
    adc  r4, r1                 ; r[13] + high
    adc  r5, r16                ; parked high + carry
    ldd  r27, Z+9               ; A[9]
    mul  r27, r26               ; A[9]·B[2] → r[11]
    movw r24, r0                ; park it
    mul  r27, r20               ; A[9]·B[0] → r[9]
    add  r12, r0                ; r[9] + low
    adc  r13, r1                ; r[10] + high
    adc  r24, r28               ; r[11] + parked low
    adc  r25, r16               ; parked high + carry
    mul  r27, r19               ; A[9]·B[1] → r[10]
    add  r13, r0                ; r[10] + low
    adc  r24, r1                ; r[11] + high
    adc  r25, r16               ; parked high + carry
    mul  r27, r18               ; A[9]·B[5] → r[14]
    movw r2, r0                 ; park it
    mul  r27, r11               ; A[9]·B[3] → r[12]
    add  r29, r0                ; r[12] + low
    adc  r4, r1                 ; r[13] + high
    adc  r5, r2                 ; r[14] + parked low
    adc  r3, r16                ; parked high + carry
    mul  r27, r8                ; A[9]·B[4] → r[13]
    add  r25, r29               ; r[12] + parked high
    adc  r4, r0                 ; r[13] + low
    adc  r5, r1                 ; r[14] + high
    adc  r3, r16                ; parked high + carry
    ldd  r27, Z+10              ; A[10]
    mul  r27, r26               ; A[10]·B[2] → r[12]
    movw r28, r0                ; park it
    mul  r27, r20               ; A[10]·B[0] → r[10]
    add  r13, r0                ; r[10] + low
    adc  r24, r1                ; r[11] + high
    adc  r28, r25               ; r[12] + parked low
    adc  r29, r16               ; parked high + carry
    mul  r27, r19               ; A[10]·B[1] → r[11]
    add  r24, r0                ; r[11] + low
    adc  r28, r1                ; r[12] + high
    adc  r29, r16               ; parked high + carry
    mul  r27, r18               ; A[10]·B[5] → r[15]
    mov  r2, r0                 ; park it
    mov  r25, r1
    mul  r27, r11               ; A[10]·B[3] → r[13]
    add  r4, r0                 ; r[13] + low
    adc  r5, r1                 ; r[14] + high
    adc  r3, r2                 ; r[15] + parked low
    adc  r25, r16               ; parked high + carry
    mul  r27, r8                ; A[10]·B[4] → r[14]
    add  r29, r4                ; r[13] + parked high
    adc  r5, r0                 ; r[14] + low
    adc  r3, r1                 ; r[15] + high
    adc  r25, r16               ; parked high + carry
    ldd  r2, Z+11               ; A[11]
    mul  r2, r26                ; A[11]·B[2] → r[13]
    movw r26, r0                ; park it
    mul  r2, r20                ; A[11]·B[0] → r[11]
    add  r24, r0                ; r[11] + low
    adc  r28, r1                ; r[12] + high
    adc  r29, r26               ; r[13] + parked low
    adc  r27, r16               ; parked high + carry
    mul  r2, r19                ; A[11]·B[1] → r[12]
    add  r28, r0                ; r[12] + low
    adc  r29, r1                ; r[13] + high
    adc  r27, r16               ; parked high + carry
    mul  r2, r18                ; A[11]·B[5] → r[16]
    movw r18, r0                ; park it
    mul  r2, r11                ; A[11]·B[3] → r[14]
    add  r5, r0                 ; r[14] + low
    adc  r3, r1                 ; r[15] + high
    adc  r25, r18               ; r[16] + parked low
    adc  r19, r16               ; parked high + carry
    mul  r2, r8                 ; A[11]·B[4] → r[15]
    add  r5, r27                ; r[14] + parked high
    adc  r3, r0                 ; r[15] + low
    adc  r25, r1                ; r[16] + high
    adc  r19, r16               ; parked high + carry
    clr  r18
    add  r22, r28               ; r[12] + r[12]
    adc  r23, r29               ; r[13] + r[13]
    adc  r17, r5                ; r[14] + r[14]
    adc  r9, r3                 ; r[15] + r[15]
    adc  r21, r25               ; r[16] + r[16]
    adc  r19, r7                ; r[17] + r[17]
    adc  r18, r16               ; + carry
    lds  r28, scratch.spill+2   ; pointer to r
    mov  r29, r6
    std  Y+6, r10               ; r[6]
    std  Y+7, r14               ; r[7]
    std  Y+8, r15               ; r[8]
    std  Y+9, r12               ; r[9]
    std  Y+10, r13              ; r[10]
    std  Y+11, r24              ; r[11]
mp128_mul_hybrid.column2:       ; the blocks that belong at r[12]
mp128_mul_hybrid.column2.block0: ; A[0..5]·B[12..15]
    lds  r28, scratch.spill+0   ; pointer to B
    lds  r29, scratch.spill+1
    ldd  r26, Y+12              ; B[12]
    ldd  r12, Y+13              ; B[13]
    ldd  r13, Y+14              ; B[14]
    ldd  r6, Y+15               ; B[15]
    ldd  r8, Z+0                ; A[0]
    mul  r8, r6                 ; A[0]·B[15] → r[15]
    movw r10, r0                ; park it
    mul  r8, r26                ; A[0]·B[12] → r[12]
    movw r4, r0                 ; park it
    mul  r8, r13                ; A[0]·B[14] → r[14]
    add  r22, r4                ; r[12] + parked low
    adc  r23, r5                ; r[13] + parked high
    adc  r17, r0                ; r[14] + low
    adc  r9, r1                 ; r[15] + high
    adc  r11, r16               ; parked high + carry
    mul  r8, r12                ; A[0]·B[13] → r[13]
    add  r23, r0                ; r[13] + low
    adc  r17, r1                ; r[14] + high
    adc  r10, r9                ; r[15] + parked low
    adc  r11, r16               ; parked high + carry
    ldd  r4, Z+1                ; A[1]
    mul  r4, r6                 ; A[1]·B[15] → r[16]
    movw r14, r0                ; park it
    mul  r4, r26                ; A[1]·B[12] → r[13]
    movw r24, r0                ; park it
    mul  r4, r13                ; A[1]·B[14] → r[15]
    add  r23, r24               ; r[13] + parked low
    adc  r17, r25               ; r[14] + parked high
    adc  r10, r0                ; r[15] + low
    adc  r11, r1                ; r[16] + high
    adc  r15, r16               ; parked high + carry
    mul  r4, r12                ; A[1]·B[13] → r[14]
    add  r17, r0                ; r[14] + low
    adc  r10, r1                ; r[15] + high
    adc  r11, r14               ; r[16] + parked low
    adc  r15, r16               ; parked high + carry
    ldd  r20, Z+2               ; A[2]
    mul  r20, r6                ; A[2]·B[15] → r[17]
    movw r4, r0                 ; park it
    mul  r20, r26               ; A[2]·B[12] → r[14]
    movw r2, r0                 ; park it
    mul  r20, r13               ; A[2]·B[14] → r[16]
    add  r17, r2                ; r[14] + parked low
    adc  r10, r3                ; r[15] + parked high
    adc  r11, r0                ; r[16] + low
    adc  r15, r1                ; r[17] + high
    adc  r5, r16                ; parked high + carry
    mul  r20, r12               ; A[2]·B[13] → r[15]
    add  r10, r0                ; r[15] + low
    adc  r11, r1                ; r[16] + high
    adc  r4, r15                ; r[17] + parked low
    adc  r5, r16                ; parked high + carry
    ldd  r27, Z+3               ; A[3]
    mul  r27, r6                ; A[3]·B[15] → r[18]
    movw r24, r0                ; park it
    mul  r27, r26               ; A[3]·B[12] → r[15]
    movw r2, r0                 ; park it
    mul  r27, r13               ; A[3]·B[14] → r[17]
    add  r10, r2                ; r[15] + parked low
    adc  r11, r3                ; r[16] + parked high
    adc  r4, r0                 ; r[17] + low
    adc  r5, r1                 ; r[18] + high
    adc  r25, r16               ; parked high + carry
    mul  r27, r12               ; A[3]·B[13] → r[16]
    add  r11, r0                ; r[16] + low
    adc  r4, r1                 ; r[17] + high
    adc  r5, r24                ; r[18] + parked low
    adc  r25, r16               ; parked high + carry
    ldd  r27, Z+4               ; A[4]
    mul  r27, r6                ; A[4]·B[15] → r[19]
    movw r2, r0                 ; park it
    mul  r27, r26               ; A[4]·B[12] → r[16]
    movw r14, r0                ; park it
    mul  r27, r13               ; A[4]·B[14] → r[18]
    add  r11, r14               ; r[16] + parked low
    adc  r4, r15                ; r[17] + parked high
    adc  r5, r0                 ; r[18] + low
    adc  r25, r1                ; r[19] + high
    adc  r3, r16                ; parked high + carry
    mul  r27, r12               ; A[4]·B[13] → r[17]
    add  r4, r0                 ; r[17] + low
    adc  r5, r1                 ; r[18] + high
    adc  r25, r2                ; r[19] + parked low
    adc  r3, r16                ; parked high + carry
    ldd  r24, Z+5               ; A[5]
    mul  r24, r6                ; A[5]·B[15] → r[20]
    movw r6, r0                 ; park it
    mul  r24, r26               ; A[5]·B[12] → r[17]
    movw r14, r0                ; park it
    mul  r24, r13               ; A[5]·B[14] → r[19]
    add  r14, r4                ; r[17] + parked low
    adc  r5, r15                ; r[18] + parked high
    adc  r25, r0                ; r[19] + low
    adc  r3, r1                 ; r[20] + high
    adc  r7, r16                ; parked high + carry
    mul  r24, r12               ; A[5]·B[13] → r[18]
    add  r5, r0                 ; r[18] + low
    adc  r25, r1                ; r[19] + high
    adc  r3, r6                 ; r[20] + parked low
    adc  r7, r16                ; parked high + carry
    clr  r24
    add  r21, r11               ; r[16] + r[16]
    adc  r19, r14               ; r[17] + r[17]
    adc  r5, r18                ; r[18] + r[18]
    adc  r25, r16               ; r[19] + carry
    adc  r3, r16                ; r[20] + carry
    adc  r7, r16                ; r[21] + carry
    adc  r24, r16               ; + carry
mp128_mul_hybrid.column2.block1: ; A[6..11]·B[6..11]
    ldd  r8, Y+6                ; B[6]
    ldd  r9, Y+7                ; B[7]
    ldd  r2, Y+8                ; B[8]
    ldd  r18, Y+9               ; B[9]
    ldd  r4, Y+10               ; B[10]
    ldd  r6, Y+11               ; B[11]
    ldd  r11, Z+6               ; A[6]
    mul  r11, r2                ; A[6]·B[8] → r[14]
    movw r12, r0                ; park it
    mul  r11, r8                ; A[6]·B[6] → r[12]
    add  r22, r0                ; r[12] + low
    adc  r23, r1                ; r[13] + high
    adc  r12, r17               ; r[14] + parked low
    adc  r13, r16               ; parked high + carry
    mul  r11, r9                ; A[6]·B[7] → r[13]
    add  r23, r0                ; r[13] + low
    adc  r12, r1                ; r[14] + high
    adc  r13, r16               ; parked high + carry
    mul  r11, r6                ; A[6]·B[11] → r[17]
    movw r14, r0                ; park it
    mul  r11, r18               ; A[6]·B[9] → r[15]
    add  r10, r0                ; r[15] + low
    adc  r21, r1                ; r[16] + high
    adc  r19, r14               ; r[17] + parked low
    adc  r15, r16               ; parked high + carry
    mul  r11, r4                ; A[6]·B[10] → r[16]
    add  r10, r13               ; r[15] + parked high
    adc  r21, r0                ; r[16] + low
    adc  r19, r1                ; r[17] + high
    adc  r15, r16               ; parked high + carry
    ldd  r17, Z+7               ; A[7]
    mul  r17, r2                ; A[7]·B[8] → r[15]
    movw r26, r0                ; park it
    mul  r17, r8                ; A[7]·B[6] → r[13]
    add  r23, r0                ; r[13] + low
    adc  r12, r1                ; r[14] + high
    adc  r26, r10               ; r[15] + parked low
    adc  r27, r16               ; parked high + carry
    mul  r17, r9                ; A[7]·B[7] → r[14]
    add  r12, r0                ; r[14] + low
    adc  r26, r1                ; r[15] + high
    adc  r27, r16               ; parked high + carry
    mul  r17, r6                ; A[7]·B[11] → r[18]
    movw r10, r0                ; park it
    mul  r17, r18               ; A[7]·B[9] → r[16]
    add  r21, r0                ; r[16] + low
    adc  r19, r1                ; r[17] + high
    adc  r10, r15               ; r[18] + parked low
    adc  r11, r16               ; parked high + carry
    mul  r17, r4                ; A[7]·B[10] → r[17]
    add  r27, r21               ; r[16] + parked high
    adc  r19, r0                ; r[17] + low
    adc  r10, r1                ; r[18] + high
    adc  r11, r16               ; parked high + carry
    ldd  r17, Z+8               ; A[8]
    mul  r17, r2                ; A[8]·B[8] → r[16]
    movw r14, r0                ; park it
    mul  r17, r8                ; A[8]·B[6] → r[14]
    add  r12, r0                ; r[14] + low
    adc  r26, r1                ; r[15] + high
    adc  r27, r14               ; r[16] + parked low
    adc  r15, r16               ; parked high + carry
    mul  r17, r9                ; A[8]·B[7] → r[15]
    add  r26, r0                ; r[15] + low
    adc  r27, r1                ; r[16] + high
    adc  r15, r16               ; parked high + carry
    mul  r17, r6                ; A[8]·B[11] → r[19]
    mov  r14, r0                ; park it
    mov  r13, r1
    mul  r17, r18               ; A[8]·B[9] → r[17]
    add  r19, r0                ; r[17] + low
    adc  r10, r1                ; r[18] + high
    adc  r11, r14               ; r[19] + parked low
    adc  r13, r16               ; parked high + carry
    mul  r17, r4                ; A[8]·B[10] → r[18]
    add  r19, r15               ; r[17] + parked high
    adc  r10, r0                ; r[18] + low
    adc  r11, r1                ; r[19] + high
    adc  r13, r16               ; parked high + carry
    ldd  r17, Z+9               ; A[9]
    mul  r17, r2                ; A[9]·B[8] → r[17]
    movw r20, r0                ; park it
    mul  r17, r8                ; A[9]·B[6] → r[15]
    add  r26, r0                ; r[15] + low
    adc  r27, r1                ; r[16] + high
    adc  r19, r20               ; r[17] + parked low
    adc  r21, r16               ; parked high + carry
    mul  r17, r9                ; A[9]·B[7] → r[16]
    add  r27, r0                ; r[16] + low
    adc  r19, r1                ; r[17] + high
    adc  r21, r16               ; parked high + carry
    mul  r17, r6                ; A[9]·B[11] → r[20]
    movw r14, r0                ; park it
    mul  r17, r18               ; A[9]·B[9] → r[18]
    add  r10, r0                ; r[18] + low
    adc  r11, r1                ; r[19] + high
    adc  r13, r14               ; r[20] + parked low
    adc  r15, r16               ; parked high + carry
    mul  r17, r4                ; A[9]·B[10] → r[19]
    add  r21, r10               ; r[18] + parked high
    adc  r11, r0                ; r[19] + low
    adc  r13, r1                ; r[20] + high
    adc  r15, r16               ; parked high + carry
    ldd  r14, Z+10              ; A[10]
    mul  r14, r2                ; A[10]·B[8] → r[18]
    mov  r10, r0                ; park it
    mov  r17, r1
    mul  r14, r8                ; A[10]·B[6] → r[16]
    add  r27, r0                ; r[16] + low
    adc  r19, r1                ; r[17] + high
    adc  r10, r21               ; r[18] + parked low
    adc  r17, r16               ; parked high + carry
    mul  r14, r9                ; A[10]·B[7] → r[17]
    add  r19, r0                ; r[17] + low
    adc  r10, r1                ; r[18] + high
    adc  r17, r16               ; parked high + carry
    mul  r14, r6                ; A[10]·B[11] → r[21]
    movw r20, r0                ; park it
    mul  r14, r18               ; A[10]·B[9] → r[19]
    add  r11, r0                ; r[19] + low
    adc  r13, r1                ; r[20] + high
    adc  r20, r15               ; r[21] + parked low
    adc  r21, r16               ; parked high + carry
    mul  r14, r4                ; A[10]·B[10] → r[20]
    add  r17, r11               ; r[19] + parked high
    adc  r13, r0                ; r[20] + low
    adc  r20, r1                ; r[21] + high
    adc  r21, r16               ; parked high + carry
    ldd  r11, Z+11              ; A[11]
    mul  r11, r2                ; A[11]·B[8] → r[19]
    movw r14, r0                ; park it
    mul  r11, r8                ; A[11]·B[6] → r[17]
    add  r19, r0                ; r[17] + low
    adc  r10, r1                ; r[18] + high
    adc  r17, r14               ; r[19] + parked low
    adc  r15, r16               ; parked high + carry
    mul  r11, r9                ; A[11]·B[7] → r[18]
    add  r10, r0                ; r[18] + low
    adc  r17, r1                ; r[19] + high
    adc  r15, r16               ; parked high + carry
    mul  r11, r6                ; A[11]·B[11] → r[22]
    movw r8, r0                 ; park it
    mul  r11, r18               ; A[11]·B[9] → r[20]
    add  r13, r0                ; r[20] + low
    adc  r20, r1                ; r[21] + high
    adc  r21, r8                ; r[22] + parked low
    adc  r9, r16                ; parked high + carry
    mul  r11, r4                ; A[11]·B[10] → r[21]
    add  r13, r15               ; r[20] + parked high
    adc  r20, r0                ; r[21] + low
    adc  r21, r1                ; r[22] + high
    adc  r9, r16                ; parked high + carry
    clr  r4
    add  r10, r5                ; r[18] + r[18]
    adc  r17, r25               ; r[19] + r[19]
    adc  r13, r3                ; r[20] + r[20]
    adc  r20, r7                ; r[21] + r[21]
    adc  r21, r24               ; r[22] + r[22]
    adc  r9, r16                ; r[23] + carry
    adc  r4, r16                ; + carry
mp128_mul_hybrid.column2.block2: ; A[12..15]·B[0..5]
    ldd  r6, Y+0                ; B[0]
    ldd  r5, Y+1                ; B[1]
    ldd  r7, Y+2                ; B[2]
    ldd  r18, Y+3               ; B[3]
    ldd  r11, Y+4               ; B[4]
    ldd  r8, Y+5                ; B[5]
    ldd  r3, Z+12               ; A[12]
    mul  r3, r7                 ; A[12]·B[2] → r[14]
    movw r14, r0                ; park it
    mul  r3, r6                 ; A[12]·B[0] → r[12]
    add  r22, r0                ; r[12] + low
    adc  r23, r1                ; r[13] + high
    adc  r12, r14               ; r[14] + parked low
    adc  r15, r16               ; parked high + carry
    mul  r3, r5                 ; A[12]·B[1] → r[13]
    add  r23, r0                ; r[13] + low
    adc  r12, r1                ; r[14] + high
    adc  r15, r16               ; parked high + carry
    mul  r3, r8                 ; A[12]·B[5] → r[17]
    movw r24, r0                ; park it
    mul  r3, r18                ; A[12]·B[3] → r[15]
    add  r26, r0                ; r[15] + low
    adc  r27, r1                ; r[16] + high
    adc  r24, r19               ; r[17] + parked low
    adc  r25, r16               ; parked high + carry
    mul  r3, r11                ; A[12]·B[4] → r[16]
    add  r26, r15               ; r[15] + parked high
    adc  r27, r0                ; r[16] + low
    adc  r24, r1                ; r[17] + high
    adc  r25, r16               ; parked high + carry
    ldd  r19, Z+13              ; A[13]
    mul  r19, r7                ; A[13]·B[2] → r[15]
    movw r2, r0                 ; park it
    mul  r19, r6                ; A[13]·B[0] → r[13]
    add  r23, r0                ; r[13] + low
    adc  r12, r1                ; r[14] + high
    adc  r26, r2                ; r[15] + parked low
    adc  r3, r16                ; parked high + carry
    mul  r19, r5                ; A[13]·B[1] → r[14]
    add  r12, r0                ; r[14] + low
    adc  r26, r1                ; r[15] + high
    adc  r3, r16                ; parked high + carry
    mul  r19, r8                ; A[13]·B[5] → r[18]
    movw r14, r0                ; park it
    mul  r19, r18               ; A[13]·B[3] → r[16]
    add  r27, r0                ; r[16] + low
    adc  r24, r1                ; r[17] + high
    adc  r25, r14               ; r[18] + parked low
    adc  r15, r16               ; parked high + carry
    mul  r19, r11               ; A[13]·B[4] → r[17]
    add  r27, r3                ; r[16] + parked high
    adc  r24, r0                ; r[17] + low
    adc  r25, r1                ; r[18] + high
    adc  r15, r16               ; parked high + carry
    ldd  r14, Z+14              ; A[14]
    mul  r14, r7                ; A[14]·B[2] → r[16]
    movw r2, r0                 ; park it
    mul  r14, r6                ; A[14]·B[0] → r[14]
    add  r12, r0                ; r[14] + low
    adc  r26, r1                ; r[15] + high
    adc  r27, r2                ; r[16] + parked low
    adc  r3, r16                ; parked high + carry
    mul  r14, r5                ; A[14]·B[1] → r[15]
    add  r26, r0                ; r[15] + low
    adc  r27, r1                ; r[16] + high
    adc  r3, r16                ; parked high + carry
    mul  r14, r8                ; A[14]·B[5] → r[19]
    mov  r2, r0                 ; park it
    mov  r19, r1
    mul  r14, r18               ; A[14]·B[3] → r[17]
    add  r24, r0                ; r[17] + low
    adc  r25, r1                ; r[18] + high
    adc  r15, r2                ; r[19] + parked low
    adc  r19, r16               ; parked high + carry
    mul  r14, r11               ; A[14]·B[4] → r[18]
    add  r24, r3                ; r[17] + parked high
    adc  r25, r0                ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r19, r16               ; parked high + carry
    ldd  r14, Z+15              ; A[15]
    mul  r14, r7                ; A[15]·B[2] → r[17]
    movw r2, r0                 ; park it
    mul  r14, r6                ; A[15]·B[0] → r[15]
    add  r26, r0                ; r[15] + low
    adc  r27, r1                ; r[16] + high
    adc  r24, r2                ; r[17] + parked low
    adc  r3, r16                ; parked high + carry
    mul  r14, r5                ; A[15]·B[1] → r[16]
    add  r27, r0                ; r[16] + low
    adc  r24, r1                ; r[17] + high
    adc  r3, r16                ; parked high + carry
    mul  r14, r8                ; A[15]·B[5] → r[20]
    movw r6, r0                 ; park it
    mul  r14, r18               ; A[15]·B[3] → r[18]
    add  r25, r0                ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r19, r6                ; r[20] + parked low
    adc  r7, r16                ; parked high + carry
    mul  r14, r11               ; A[15]·B[4] → r[19]
    add  r3, r25                ; r[18] + parked high
    adc  r15, r0                ; r[19] + low
    adc  r19, r1                ; r[20] + high
    adc  r7, r16                ; parked high + carry
    add  r10, r3                ; r[18] + r[18]
    adc  r15, r17               ; r[19] + r[19]
    adc  r13, r19               ; r[20] + r[20]
    adc  r20, r7                ; r[21] + r[21]
    adc  r21, r16               ; r[22] + carry
    adc  r9, r16                ; r[23] + carry
    adc  r4, r16                ; r[24] + carry
    mov  r17, r30               ; pointer to A
    mov  r14, r31
    lds  r30, scratch.spill+2   ; pointer to r
    lds  r31, scratch.spill+3
    std  Z+12, r22              ; r[12]
    std  Z+13, r23              ; r[13]
    std  Z+14, r12              ; r[14]
    std  Z+15, r26              ; r[15]
    std  Z+16, r27              ; r[16]
    std  Z+17, r24              ; r[17]
mp128_mul_hybrid.column3:       ; the blocks that belong at r[18]
mp128_mul_hybrid.column3.block1: ; A[6..11]·B[12..15]
    ldd  r19, Y+12              ; B[12]
    ldd  r8, Y+13               ; B[13]
    ldd  r11, Y+14              ; B[14]
    ldd  r5, Y+15               ; B[15]
    mov  r7, r30                ; pointer to r
    mov  r6, r31
    mov  r30, r17               ; pointer to A
    mov  r31, r14
    ldd  r12, Z+6               ; A[6]
    mul  r12, r5                ; A[6]·B[15] → r[21]
    movw r2, r0                 ; park it
    mul  r12, r19               ; A[6]·B[12] → r[18]
    movw r24, r0                ; park it
    mul  r12, r11               ; A[6]·B[14] → r[20]
    add  r10, r24               ; r[18] + parked low
    adc  r25, r15               ; r[19] + parked high
    adc  r13, r0                ; r[20] + low
    adc  r20, r1                ; r[21] + high
    adc  r3, r16                ; parked high + carry
    mul  r12, r8                ; A[6]·B[13] → r[19]
    add  r25, r0                ; r[19] + low
    adc  r13, r1                ; r[20] + high
    adc  r20, r2                ; r[21] + parked low
    adc  r3, r16                ; parked high + carry
    ldd  r2, Z+7                ; A[7]
    mul  r2, r5                 ; A[7]·B[15] → r[22]
    movw r22, r0                ; park it
    mul  r2, r19                ; A[7]·B[12] → r[19]
    movw r14, r0                ; park it
    mul  r2, r11                ; A[7]·B[14] → r[21]
    add  r14, r25               ; r[19] + parked low
    adc  r15, r13               ; r[20] + parked high
    adc  r20, r0                ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r23, r16               ; parked high + carry
    mul  r2, r8                 ; A[7]·B[13] → r[20]
    add  r15, r0                ; r[20] + low
    adc  r20, r1                ; r[21] + high
    adc  r3, r22                ; r[22] + parked low
    adc  r23, r16               ; parked high + carry
    ldd  r22, Z+8               ; A[8]
    mul  r22, r5                ; A[8]·B[15] → r[23]
    mov  r18, r0                ; park it
    mov  r17, r1
    mul  r22, r19               ; A[8]·B[12] → r[20]
    movw r12, r0                ; park it
    mul  r22, r11               ; A[8]·B[14] → r[22]
    add  r15, r12               ; r[20] + parked low
    adc  r20, r13               ; r[21] + parked high
    adc  r3, r0                 ; r[22] + low
    adc  r23, r1                ; r[23] + high
    adc  r17, r16               ; parked high + carry
    mul  r22, r8                ; A[8]·B[13] → r[21]
    add  r20, r0                ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r23, r18               ; r[23] + parked low
    adc  r17, r16               ; parked high + carry
    ldd  r22, Z+9               ; A[9]
    mul  r22, r5                ; A[9]·B[15] → r[24]
    movw r12, r0                ; park it
    mul  r22, r19               ; A[9]·B[12] → r[21]
    movw r26, r0                ; park it
    mul  r22, r11               ; A[9]·B[14] → r[23]
    add  r26, r20               ; r[21] + parked low
    adc  r27, r3                ; r[22] + parked high
    adc  r23, r0                ; r[23] + low
    adc  r17, r1                ; r[24] + high
    adc  r13, r16               ; parked high + carry
    mul  r22, r8                ; A[9]·B[13] → r[22]
    add  r27, r0                ; r[22] + low
    adc  r23, r1                ; r[23] + high
    adc  r17, r12               ; r[24] + parked low
    adc  r13, r16               ; parked high + carry
    ldd  r18, Z+10              ; A[10]
    mul  r18, r5                ; A[10]·B[15] → r[25]
    movw r2, r0                 ; park it
    mul  r18, r19               ; A[10]·B[12] → r[22]
    movw r24, r0                ; park it
    mul  r18, r11               ; A[10]·B[14] → r[24]
    add  r27, r24               ; r[22] + parked low
    adc  r25, r23               ; r[23] + parked high
    adc  r17, r0                ; r[24] + low
    adc  r13, r1                ; r[25] + high
    adc  r3, r16                ; parked high + carry
    mul  r18, r8                ; A[10]·B[13] → r[23]
    add  r25, r0                ; r[23] + low
    adc  r17, r1                ; r[24] + high
    adc  r13, r2                ; r[25] + parked low
    adc  r3, r16                ; parked high + carry
    ldd  r24, Z+11              ; A[11]
    mul  r24, r5                ; A[11]·B[15] → r[26]
    movw r22, r0                ; park it
    mul  r24, r19               ; A[11]·B[12] → r[23]
    movw r18, r0                ; park it
    mul  r24, r11               ; A[11]·B[14] → r[25]
    add  r25, r18               ; r[23] + parked low
    adc  r17, r19               ; r[24] + parked high
    adc  r13, r0                ; r[25] + low
    adc  r3, r1                 ; r[26] + high
    adc  r23, r16               ; parked high + carry
    mul  r24, r8                ; A[11]·B[13] → r[24]
    add  r17, r0                ; r[24] + low
    adc  r13, r1                ; r[25] + high
    adc  r3, r22                ; r[26] + parked low
    adc  r23, r16               ; parked high + carry
    clr  r12
    add  r27, r21               ; r[22] + r[22]
    adc  r9, r25                ; r[23] + r[23]
    adc  r17, r4                ; r[24] + r[24]
    adc  r13, r16               ; r[25] + carry
    adc  r3, r16                ; r[26] + carry
    adc  r23, r16               ; r[27] + carry
    adc  r12, r16               ; + carry
mp128_mul_hybrid.column3.block2: ; A[12..15]·B[6..11]
    ldd  r8, Y+6                ; B[6]
    ldd  r5, Y+7                ; B[7]
    ldd  r21, Y+8               ; B[8]
    ldd  r20, Y+9               ; B[9]
    ldd  r22, Y+10              ; B[10]
    ldd  r4, Y+11               ; B[11]
    ldd  r2, Z+12               ; A[12]
    mul  r2, r21                ; A[12]·B[8] → r[20]
    movw r18, r0                ; park it
    mul  r2, r8                 ; A[12]·B[6] → r[18]
    add  r10, r0                ; r[18] + low
    adc  r14, r1                ; r[19] + high
    adc  r15, r18               ; r[20] + parked low
    adc  r19, r16               ; parked high + carry
    mul  r2, r5                 ; A[12]·B[7] → r[19]
    add  r14, r0                ; r[19] + low
    adc  r15, r1                ; r[20] + high
    adc  r19, r16               ; parked high + carry
    mul  r2, r4                 ; A[12]·B[11] → r[23]
    mov  r24, r0                ; park it
    mov  r11, r1
    mul  r2, r20                ; A[12]·B[9] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r27, r1                ; r[22] + high
    adc  r9, r24                ; r[23] + parked low
    adc  r11, r16               ; parked high + carry
    mul  r2, r22                ; A[12]·B[10] → r[22]
    add  r26, r19               ; r[21] + parked high
    adc  r27, r0                ; r[22] + low
    adc  r9, r1                 ; r[23] + high
    adc  r11, r16               ; parked high + carry
    ldd  r2, Z+13               ; A[13]
    mul  r2, r21                ; A[13]·B[8] → r[21]
    movw r24, r0                ; park it
    mul  r2, r8                 ; A[13]·B[6] → r[19]
    add  r14, r0                ; r[19] + low
    adc  r15, r1                ; r[20] + high
    adc  r24, r26               ; r[21] + parked low
    adc  r25, r16               ; parked high + carry
    mul  r2, r5                 ; A[13]·B[7] → r[20]
    add  r15, r0                ; r[20] + low
    adc  r24, r1                ; r[21] + high
    adc  r25, r16               ; parked high + carry
    mul  r2, r4                 ; A[13]·B[11] → r[24]
    movw r18, r0                ; park it
    mul  r2, r20                ; A[13]·B[9] → r[22]
    add  r27, r0                ; r[22] + low
    adc  r9, r1                 ; r[23] + high
    adc  r11, r18               ; r[24] + parked low
    adc  r19, r16               ; parked high + carry
    mul  r2, r22                ; A[13]·B[10] → r[23]
    add  r25, r27               ; r[22] + parked high
    adc  r9, r0                 ; r[23] + low
    adc  r11, r1                ; r[24] + high
    adc  r19, r16               ; parked high + carry
    ldd  r2, Z+14               ; A[14]
    mul  r2, r21                ; A[14]·B[8] → r[22]
    movw r26, r0                ; park it
    mul  r2, r8                 ; A[14]·B[6] → r[20]
    add  r15, r0                ; r[20] + low
    adc  r24, r1                ; r[21] + high
    adc  r25, r26               ; r[22] + parked low
    adc  r27, r16               ; parked high + carry
    mul  r2, r5                 ; A[14]·B[7] → r[21]
    add  r24, r0                ; r[21] + low
    adc  r25, r1                ; r[22] + high
    adc  r27, r16               ; parked high + carry
    mul  r2, r4                 ; A[14]·B[11] → r[25]
    mov  r26, r0                ; park it
    mov  r18, r1
    mul  r2, r20                ; A[14]·B[9] → r[23]
    add  r9, r0                 ; r[23] + low
    adc  r11, r1                ; r[24] + high
    adc  r19, r26               ; r[25] + parked low
    adc  r18, r16               ; parked high + carry
    mul  r2, r22                ; A[14]·B[10] → r[24]
    add  r9, r27                ; r[23] + parked high
    adc  r11, r0                ; r[24] + low
    adc  r19, r1                ; r[25] + high
    adc  r18, r16               ; parked high + carry
    ldd  r2, Z+15               ; A[15]
    mul  r2, r21                ; A[15]·B[8] → r[23]
    movw r26, r0                ; park it
    mul  r2, r8                 ; A[15]·B[6] → r[21]
    add  r24, r0                ; r[21] + low
    adc  r25, r1                ; r[22] + high
    adc  r9, r26                ; r[23] + parked low
    adc  r27, r16               ; parked high + carry
    mul  r2, r5                 ; A[15]·B[7] → r[22]
    add  r25, r0                ; r[22] + low
    adc  r9, r1                 ; r[23] + high
    adc  r27, r16               ; parked high + carry
    mul  r2, r4                 ; A[15]·B[11] → r[26]
    movw r4, r0                 ; park it
    mul  r2, r20                ; A[15]·B[9] → r[24]
    add  r11, r0                ; r[24] + low
    adc  r19, r1                ; r[25] + high
    adc  r18, r4                ; r[26] + parked low
    adc  r5, r16                ; parked high + carry
    mul  r2, r22                ; A[15]·B[10] → r[25]
    add  r11, r27               ; r[24] + parked high
    adc  r19, r0                ; r[25] + low
    adc  r18, r1                ; r[26] + high
    adc  r5, r16                ; parked high + carry
    add  r17, r11               ; r[24] + r[24]
    adc  r13, r19               ; r[25] + r[25]
    adc  r3, r18                ; r[26] + r[26]
    adc  r5, r23                ; r[27] + r[27]
    adc  r12, r16               ; r[28] + carry
    mov  r22, r30               ; pointer to A
    mov  r23, r31
    mov  r30, r7                ; pointer to r
    mov  r31, r6
    std  Z+18, r10              ; r[18]
    std  Z+19, r14              ; r[19]
    std  Z+20, r15              ; r[20]
    std  Z+21, r24              ; r[21]
    std  Z+22, r25              ; r[22]
    std  Z+23, r9               ; r[23]
mp128_mul_hybrid.column4:       ; the blocks that belong at r[24]
mp128_mul_hybrid.column4.block2: ; A[12..15]·B[12..15]
    ldd  r19, Y+12              ; B[12]
    ldd  r25, Y+13              ; B[13]
    ldd  r24, Y+14              ; B[14]
    ldd  r9, Y+15               ; B[15]
    movw r28, r22               ; pointer to A
    ldd  r18, Y+12              ; A[12]
    mul  r18, r9                ; A[12]·B[15] → r[27]
    movw r20, r0                ; park it
    mul  r18, r19               ; A[12]·B[12] → r[24]
    movw r10, r0                ; park it
    mul  r18, r24               ; A[12]·B[14] → r[26]
    add  r17, r10               ; r[24] + parked low
    adc  r11, r13               ; r[25] + parked high
    adc  r3, r0                 ; r[26] + low
    adc  r5, r1                 ; r[27] + high
    adc  r21, r16               ; parked high + carry
    mul  r18, r25               ; A[12]·B[13] → r[25]
    add  r11, r0                ; r[25] + low
    adc  r3, r1                 ; r[26] + high
    adc  r5, r20                ; r[27] + parked low
    adc  r21, r16               ; parked high + carry
    ldd  r8, Y+13               ; A[13]
    mul  r8, r9                 ; A[13]·B[15] → r[28]
    movw r6, r0                 ; park it
    mul  r8, r19                ; A[13]·B[12] → r[25]
    movw r26, r0                ; park it
    mul  r8, r24                ; A[13]·B[14] → r[27]
    add  r11, r26               ; r[25] + parked low
    adc  r3, r27                ; r[26] + parked high
    adc  r5, r0                 ; r[27] + low
    adc  r21, r1                ; r[28] + high
    adc  r7, r16                ; parked high + carry
    mul  r8, r25                ; A[13]·B[13] → r[26]
    add  r3, r0                 ; r[26] + low
    adc  r5, r1                 ; r[27] + high
    adc  r21, r6                ; r[28] + parked low
    adc  r7, r16                ; parked high + carry
    ldd  r6, Y+14               ; A[14]
    mul  r6, r9                 ; A[14]·B[15] → r[29]
    movw r14, r0                ; park it
    mul  r6, r19                ; A[14]·B[12] → r[26]
    movw r26, r0                ; park it
    mul  r6, r24                ; A[14]·B[14] → r[28]
    add  r3, r26                ; r[26] + parked low
    adc  r27, r5                ; r[27] + parked high
    adc  r21, r0                ; r[28] + low
    adc  r7, r1                 ; r[29] + high
    adc  r15, r16               ; parked high + carry
    mul  r6, r25                ; A[14]·B[13] → r[27]
    add  r27, r0                ; r[27] + low
    adc  r21, r1                ; r[28] + high
    adc  r14, r7                ; r[29] + parked low
    adc  r15, r16               ; parked high + carry
    ldd  r8, Y+15               ; A[15]
    mul  r8, r9                 ; A[15]·B[15] → r[30]
    movw r6, r0                 ; park it
    mul  r8, r19                ; A[15]·B[12] → r[27]
    movw r4, r0                 ; park it
    mul  r8, r24                ; A[15]·B[14] → r[29]
    add  r27, r4                ; r[27] + parked low
    adc  r5, r21                ; r[28] + parked high
    adc  r14, r0                ; r[29] + low
    adc  r15, r1                ; r[30] + high
    adc  r7, r16                ; parked high + carry
    mul  r8, r25                ; A[15]·B[13] → r[28]
    add  r5, r0                 ; r[28] + low
    adc  r14, r1                ; r[29] + high
    adc  r15, r6                ; r[30] + parked low
    adc  r7, r16                ; parked high + carry
    add  r5, r12                ; r[28] + r[28]
    adc  r14, r16               ; r[29] + carry
    adc  r15, r16               ; r[30] + carry
    adc  r7, r16                ; r[31] + carry
    std  Z+24, r17              ; r[24]
    std  Z+25, r11              ; r[25]
    std  Z+26, r3               ; r[26]
    std  Z+27, r27              ; r[27]
    std  Z+28, r5               ; r[28]
    std  Z+29, r14              ; r[29]
    std  Z+30, r15              ; r[30]
    std  Z+31, r7               ; r[31]
mp128_mul_hybrid.leave:         ; restore the caller’s registers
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
    .size mp128_mul_hybrid, . - mp128_mul_hybrid
