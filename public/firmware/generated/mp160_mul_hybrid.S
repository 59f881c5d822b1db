; mp160_mul_hybrid: r = A·B, with d = 5.
; A and B are 20 bytes at r23:r22 and r21:r20, and r is 40 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 2
    .section .text.mp160_mul_hybrid, "ax", @progbits
    .global mp160_mul_hybrid
    .type mp160_mul_hybrid, @function
mp160_mul_hybrid:
mp160_mul_hybrid.enter:         ; save the caller’s registers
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
    sts  scratch.spill+1, r24   ; pointer to r
mp160_mul_hybrid.column0:       ; the blocks that belong at r[0]
mp160_mul_hybrid.column0.block0: ; A[0..4]·B[0..4]
    ldd  r22, Y+0               ; B[0]
    ldd  r7, Y+1                ; B[1]
    ldd  r6, Y+2                ; B[2]
    ldd  r3, Y+3                ; B[3]
    ldd  r2, Y+4                ; B[4]
    ldd  r9, Z+0                ; A[0]
    mul  r9, r22                ; A[0]·B[0] → r[0]
    movw r20, r0                ; place it in two empty bytes
    mul  r9, r6                 ; A[0]·B[2] → r[2]
    movw r16, r0                ; place it in two empty bytes
    mul  r9, r2                 ; A[0]·B[4] → r[4]
    movw r4, r0                 ; place it in two empty bytes
    mul  r9, r7                 ; A[0]·B[1] → r[1]
    add  r21, r0                ; r[1] + low
    adc  r16, r1                ; r[2] + high
    clr  r13                    ; zero
    adc  r17, r13               ; r[3] + carry
    mul  r9, r3                 ; A[0]·B[3] → r[3]
    add  r17, r0                ; r[3] + low
    adc  r4, r1                 ; r[4] + high
    adc  r5, r13                ; r[5] + carry
    ldd  r27, Z+1               ; A[1]
    mul  r27, r2                ; A[1]·B[4] → r[5]
    movw r10, r0                ; park it
    mul  r27, r22               ; A[1]·B[0] → r[1]
    movw r8, r0                 ; park it
    mul  r27, r6                ; A[1]·B[2] → r[3]
    add  r21, r8                ; r[1] + parked low
    adc  r16, r9                ; r[2] + parked high
    adc  r17, r0                ; r[3] + low
    adc  r4, r1                 ; r[4] + high
    adc  r5, r10                ; r[5] + parked low
    adc  r11, r13               ; parked high + carry
    mul  r27, r7                ; A[1]·B[1] → r[2]
    movw r18, r0                ; park it
    mul  r27, r3                ; A[1]·B[3] → r[4]
    add  r18, r16               ; r[2] + parked low
    adc  r19, r17               ; r[3] + parked high
    adc  r4, r0                 ; r[4] + low
    adc  r5, r1                 ; r[5] + high
    adc  r11, r13               ; parked high + carry
    ldd  r15, Z+2               ; A[2]
    mul  r15, r2                ; A[2]·B[4] → r[6]
    movw r26, r0                ; park it
    mul  r15, r22               ; A[2]·B[0] → r[2]
    movw r16, r0                ; park it
    mul  r15, r6                ; A[2]·B[2] → r[4]
    add  r16, r18               ; r[2] + parked low
    adc  r17, r19               ; r[3] + parked high
    adc  r4, r0                 ; r[4] + low
    adc  r5, r1                 ; r[5] + high
    adc  r11, r26               ; r[6] + parked low
    adc  r27, r13               ; parked high + carry
    mul  r15, r7                ; A[2]·B[1] → r[3]
    movw r18, r0                ; park it
    mul  r15, r3                ; A[2]·B[3] → r[5]
    add  r17, r18               ; r[3] + parked low
    adc  r4, r19                ; r[4] + parked high
    adc  r5, r0                 ; r[5] + low
    adc  r11, r1                ; r[6] + high
    adc  r27, r13               ; parked high + carry
    ldd  r9, Z+3                ; A[3]
    mul  r9, r2                 ; A[3]·B[4] → r[7]
    movw r18, r0                ; park it
    mul  r9, r22                ; A[3]·B[0] → r[3]
    movw r14, r0                ; park it
    mul  r9, r6                 ; A[3]·B[2] → r[5]
    add  r17, r14               ; r[3] + parked low
    adc  r4, r15                ; r[4] + parked high
    adc  r5, r0                 ; r[5] + low
    adc  r11, r1                ; r[6] + high
    adc  r18, r27               ; r[7] + parked low
    adc  r19, r13               ; parked high + carry
    mul  r9, r7                 ; A[3]·B[1] → r[4]
    movw r14, r0                ; park it
    mul  r9, r3                 ; A[3]·B[3] → r[6]
    add  r4, r14                ; r[4] + parked low
    adc  r5, r15                ; r[5] + parked high
    adc  r11, r0                ; r[6] + low
    adc  r18, r1                ; r[7] + high
    adc  r19, r13               ; parked high + carry
    ldd  r9, Z+4                ; A[4]
    mul  r9, r2                 ; A[4]·B[4] → r[8]
    movw r26, r0                ; park it
    mul  r9, r22                ; A[4]·B[0] → r[4]
    movw r14, r0                ; park it
    mul  r9, r6                 ; A[4]·B[2] → r[6]
    add  r14, r4                ; r[4] + parked low
    adc  r15, r5                ; r[5] + parked high
    adc  r11, r0                ; r[6] + low
    adc  r18, r1                ; r[7] + high
    adc  r19, r26               ; r[8] + parked low
    adc  r27, r13               ; parked high + carry
    mul  r9, r7                 ; A[4]·B[1] → r[5]
    movw r22, r0                ; park it
    mul  r9, r3                 ; A[4]·B[3] → r[7]
    add  r15, r22               ; r[5] + parked low
    adc  r23, r11               ; r[6] + parked high
    adc  r18, r0                ; r[7] + low
    adc  r19, r1                ; r[8] + high
    adc  r27, r13               ; parked high + carry
    mov  r10, r30               ; pointer to A
    mov  r11, r31
    movw r30, r24               ; pointer to r
    std  Z+0, r20               ; r[0]
    std  Z+1, r21               ; r[1]
    std  Z+2, r16               ; r[2]
    std  Z+3, r17               ; r[3]
    std  Z+4, r14               ; r[4]
mp160_mul_hybrid.column1:       ; the blocks that belong at r[5]
mp160_mul_hybrid.column1.block0: ; A[0..4]·B[5..9]
    ldd  r2, Y+5                ; B[5]
    ldd  r26, Y+6               ; B[6]
    ldd  r5, Y+7                ; B[7]
    ldd  r22, Y+8               ; B[8]
    ldd  r4, Y+9                ; B[9]
    mov  r14, r30               ; pointer to r
    mov  r12, r31
    movw r30, r10               ; pointer to A
    ldd  r17, Z+0               ; A[0]
    mul  r17, r4                ; A[0]·B[9] → r[9]
    movw r10, r0                ; park it
    mul  r17, r2                ; A[0]·B[5] → r[5]
    movw r20, r0                ; park it
    mul  r17, r5                ; A[0]·B[7] → r[7]
    add  r15, r20               ; r[5] + parked low
    adc  r23, r21               ; r[6] + parked high
    adc  r18, r0                ; r[7] + low
    adc  r19, r1                ; r[8] + high
    adc  r27, r10               ; r[9] + parked low
    adc  r11, r13               ; parked high + carry
    mul  r17, r26               ; A[0]·B[6] → r[6]
    movw r24, r0                ; park it
    mul  r17, r22               ; A[0]·B[8] → r[8]
    add  r23, r24               ; r[6] + parked low
    adc  r18, r25               ; r[7] + parked high
    adc  r19, r0                ; r[8] + low
    adc  r27, r1                ; r[9] + high
    adc  r11, r13               ; parked high + carry
    ldd  r16, Z+1               ; A[1]
    mul  r16, r4                ; A[1]·B[9] → r[10]
    movw r8, r0                 ; park it
    mul  r16, r2                ; A[1]·B[5] → r[6]
    movw r24, r0                ; park it
    mul  r16, r5                ; A[1]·B[7] → r[8]
    add  r23, r24               ; r[6] + parked low
    adc  r18, r25               ; r[7] + parked high
    adc  r19, r0                ; r[8] + low
    adc  r27, r1                ; r[9] + high
    adc  r11, r8                ; r[10] + parked low
    adc  r9, r13                ; parked high + carry
    mul  r16, r26               ; A[1]·B[6] → r[7]
    movw r20, r0                ; park it
    mul  r16, r22               ; A[1]·B[8] → r[9]
    add  r20, r18               ; r[7] + parked low
    adc  r21, r19               ; r[8] + parked high
    adc  r27, r0                ; r[9] + low
    adc  r11, r1                ; r[10] + high
    adc  r9, r13                ; parked high + carry
    ldd  r18, Z+2               ; A[2]
    mul  r18, r4                ; A[2]·B[9] → r[11]
    movw r6, r0                 ; park it
    mul  r18, r2                ; A[2]·B[5] → r[7]
    movw r16, r0                ; park it
    mul  r18, r5                ; A[2]·B[7] → r[9]
    add  r20, r16               ; r[7] + parked low
    adc  r21, r17               ; r[8] + parked high
    adc  r27, r0                ; r[9] + low
    adc  r11, r1                ; r[10] + high
    adc  r9, r6                 ; r[11] + parked low
    adc  r7, r13                ; parked high + carry
    mul  r18, r26               ; A[2]·B[6] → r[8]
    movw r24, r0                ; park it
    mul  r18, r22               ; A[2]·B[8] → r[10]
    add  r21, r24               ; r[8] + parked low
    adc  r27, r25               ; r[9] + parked high
    adc  r11, r0                ; r[10] + low
    adc  r9, r1                 ; r[11] + high
    adc  r7, r13                ; parked high + carry
    ldd  r10, Z+3               ; A[3]
    mul  r10, r4                ; A[3]·B[9] → r[12]
    movw r24, r0                ; park it
    mul  r10, r2                ; A[3]·B[5] → r[8]
    movw r18, r0                ; park it
    mul  r10, r5                ; A[3]·B[7] → r[10]
    add  r21, r18               ; r[8] + parked low
    adc  r19, r27               ; r[9] + parked high
    adc  r11, r0                ; r[10] + low
    adc  r9, r1                 ; r[11] + high
    adc  r7, r24                ; r[12] + parked low
    adc  r25, r13               ; parked high + carry
    mul  r10, r26               ; A[3]·B[6] → r[9]
    movw r16, r0                ; park it
    mul  r10, r22               ; A[3]·B[8] → r[11]
    add  r16, r19               ; r[9] + parked low
    adc  r17, r11               ; r[10] + parked high
    adc  r9, r0                 ; r[11] + low
    adc  r7, r1                 ; r[12] + high
    adc  r25, r13               ; parked high + carry
    ldd  r3, Z+4                ; A[4]
    mul  r3, r4                 ; A[4]·B[9] → r[13]
    movw r10, r0                ; park it
    mul  r3, r2                 ; A[4]·B[5] → r[9]
    movw r18, r0                ; park it
    mul  r3, r5                 ; A[4]·B[7] → r[11]
    add  r18, r16               ; r[9] + parked low
    adc  r19, r17               ; r[10] + parked high
    adc  r9, r0                 ; r[11] + low
    adc  r7, r1                 ; r[12] + high
    adc  r10, r25               ; r[13] + parked low
    adc  r11, r13               ; parked high + carry
    mul  r3, r26                ; A[4]·B[6] → r[10]
    movw r4, r0                 ; park it
    mul  r3, r22                ; A[4]·B[8] → r[12]
    add  r19, r4                ; r[10] + parked low
    adc  r9, r5                 ; r[11] + parked high
    adc  r7, r0                 ; r[12] + low
    adc  r10, r1                ; r[13] + high
    adc  r11, r13               ; parked high + carry
mp160_mul_hybrid.column1.block1: ; A[5..9]·B[0..4]
    ldd  r17, Y+0               ; B[0]
    ldd  r6, Y+1                ; B[1]
    ldd  r8, Y+2                ; B[2]
    ldd  r22, Y+3               ; B[3]
    ldd  r16, Y+4               ; B[4]
    ldd  r2, Z+5                ; A[5]
    mul  r2, r16                ; A[5]·B[4] → r[9]
    movw r24, r0                ; park it
    mul  r2, r17                ; A[5]·B[0] → r[5]
    movw r26, r0                ; park it
    mul  r2, r8                 ; A[5]·B[2] → r[7]
    add  r15, r26               ; r[5] + parked low
    adc  r23, r27               ; r[6] + parked high
    adc  r20, r0                ; r[7] + low
    adc  r21, r1                ; r[8] + high
    adc  r18, r24               ; r[9] + parked low
    adc  r25, r13               ; parked high + carry
    mul  r2, r6                 ; A[5]·B[1] → r[6]
    movw r4, r0                 ; park it
    mul  r2, r22                ; A[5]·B[3] → r[8]
    add  r23, r4                ; r[6] + parked low
    adc  r20, r5                ; r[7] + parked high
    adc  r21, r0                ; r[8] + low
    adc  r18, r1                ; r[9] + high
    adc  r25, r13               ; parked high + carry
    ldd  r2, Z+6                ; A[6]
    mul  r2, r16                ; A[6]·B[4] → r[10]
    movw r26, r0                ; park it
    mul  r2, r17                ; A[6]·B[0] → r[6]
    movw r4, r0                 ; park it
    mul  r2, r8                 ; A[6]·B[2] → r[8]
    add  r23, r4                ; r[6] + parked low
    adc  r20, r5                ; r[7] + parked high
    adc  r21, r0                ; r[8] + low
    adc  r18, r1                ; r[9] + high
    adc  r26, r25               ; r[10] + parked low
    adc  r27, r13               ; parked high + carry
    mul  r2, r6                 ; A[6]·B[1] → r[7]
    movw r4, r0                 ; park it
    mul  r2, r22                ; A[6]·B[3] → r[9]
    add  r4, r20                ; r[7] + parked low
    adc  r5, r21                ; r[8] + parked high
    adc  r18, r0                ; r[9] + low
    adc  r26, r1                ; r[10] + high
    adc  r27, r13               ; parked high + carry
    ldd  r2, Z+7                ; A[7]
    mul  r2, r16                ; A[7]·B[4] → r[11]
    movw r24, r0                ; park it
    mul  r2, r17                ; A[7]·B[0] → r[7]
    movw r20, r0                ; park it
    mul  r2, r8                 ; A[7]·B[2] → r[9]
    add  r4, r20                ; r[7] + parked low
    adc  r5, r21                ; r[8] + parked high
    adc  r18, r0                ; r[9] + low
    adc  r26, r1                ; r[10] + high
    adc  r27, r24               ; r[11] + parked low
    adc  r25, r13               ; parked high + carry
    mul  r2, r6                 ; A[7]·B[1] → r[8]
    movw r20, r0                ; park it
    mul  r2, r22                ; A[7]·B[3] → r[10]
    add  r5, r20                ; r[8] + parked low
    adc  r18, r21               ; r[9] + parked high
    adc  r26, r0                ; r[10] + low
    adc  r27, r1                ; r[11] + high
    adc  r25, r13               ; parked high + carry
    ldd  r24, Z+8               ; A[8]
    mul  r24, r16               ; A[8]·B[4] → r[12]
    movw r20, r0                ; park it
    mul  r24, r17               ; A[8]·B[0] → r[8]
    movw r2, r0                 ; park it
    mul  r24, r8                ; A[8]·B[2] → r[10]
    add  r5, r2                 ; r[8] + parked low
    adc  r18, r3                ; r[9] + parked high
    adc  r26, r0                ; r[10] + low
    adc  r27, r1                ; r[11] + high
    adc  r20, r25               ; r[12] + parked low
    adc  r21, r13               ; parked high + carry
    mul  r24, r6                ; A[8]·B[1] → r[9]
    movw r2, r0                 ; park it
    mul  r24, r22               ; A[8]·B[3] → r[11]
    add  r18, r2                ; r[9] + parked low
    adc  r3, r26                ; r[10] + parked high
    adc  r27, r0                ; r[11] + low
    adc  r20, r1                ; r[12] + high
    adc  r21, r13               ; parked high + carry
    ldd  r26, Z+9               ; A[9]
    mul  r26, r16               ; A[9]·B[4] → r[13]
    movw r24, r0                ; park it
    mul  r26, r17               ; A[9]·B[0] → r[9]
    movw r16, r0                ; park it
    mul  r26, r8                ; A[9]·B[2] → r[11]
    add  r18, r16               ; r[9] + parked low
    adc  r3, r17                ; r[10] + parked high
    adc  r27, r0                ; r[11] + low
    adc  r20, r1                ; r[12] + high
    adc  r21, r24               ; r[13] + parked low
    adc  r25, r13               ; parked high + carry
    mul  r26, r6                ; A[9]·B[1] → r[10]
    movw r16, r0                ; park it
    mul  r26, r22               ; A[9]·B[3] → r[12]
    add  r3, r16                ; r[10] + parked low
    adc  r27, r17               ; r[11] + parked high
    adc  r20, r0                ; r[12] + low
    adc  r21, r1                ; r[13] + high
    adc  r25, r13               ; parked high + carry
    clr  r2
    add  r19, r3                ; r[10] + r[10]
    adc  r27, r9                ; r[11] + r[11]
    adc  r7, r20                ; r[12] + r[12]
    adc  r10, r21               ; r[13] + r[13]
    adc  r11, r25               ; r[14] + r[14]
    adc  r2, r13                ; + carry
    mov  r9, r30                ; pointer to A
    mov  r21, r31
    mov  r30, r14               ; pointer to r
    mov  r31, r12
    std  Z+5, r15               ; r[5]
    std  Z+6, r23               ; r[6]
    std  Z+7, r4                ; r[7]
    std  Z+8, r5                ; r[8]
    std  Z+9, r18               ; r[9]
mp160_mul_hybrid.column2:       ; the blocks that belong at r[10]
mp160_mul_hybrid.column2.block0: ; A[0..4]·B[10..14]
    ldd  r14, Y+10              ; B[10]
    ldd  r3, Y+11               ; B[11]
    ldd  r6, Y+12               ; B[12]
    ldd  r8, Y+13               ; B[13]
    ldd  r15, Y+14              ; B[14]
    mov  r12, r30               ; pointer to r
    mov  r18, r31
    mov  r30, r9                ; pointer to A
    mov  r31, r21
    ldd  r25, Z+0               ; A[0]
    mul  r25, r15               ; A[0]·B[14] → r[14]
    movw r22, r0                ; park it
    mul  r25, r14               ; A[0]·B[10] → r[10]
    movw r4, r0                 ; park it
    mul  r25, r6                ; A[0]·B[12] → r[12]
    add  r19, r4                ; r[10] + parked low
    adc  r5, r27                ; r[11] + parked high
    adc  r7, r0                 ; r[12] + low
    adc  r10, r1                ; r[13] + high
    adc  r22, r11               ; r[14] + parked low
    adc  r23, r13               ; parked high + carry
    mul  r25, r3                ; A[0]·B[11] → r[11]
    movw r16, r0                ; park it
    mul  r25, r8                ; A[0]·B[13] → r[13]
    add  r5, r16                ; r[11] + parked low
    adc  r7, r17                ; r[12] + parked high
    adc  r10, r0                ; r[13] + low
    adc  r22, r1                ; r[14] + high
    adc  r23, r13               ; parked high + carry
    ldd  r11, Z+1               ; A[1]
    mul  r11, r15               ; A[1]·B[14] → r[15]
    movw r16, r0                ; park it
    mul  r11, r14               ; A[1]·B[10] → r[11]
    movw r26, r0                ; park it
    mul  r11, r6                ; A[1]·B[12] → r[13]
    add  r26, r5                ; r[11] + parked low
    adc  r27, r7                ; r[12] + parked high
    adc  r10, r0                ; r[13] + low
    adc  r22, r1                ; r[14] + high
    adc  r23, r16               ; r[15] + parked low
    adc  r17, r13               ; parked high + carry
    mul  r11, r3                ; A[1]·B[11] → r[12]
    movw r4, r0                 ; park it
    mul  r11, r8                ; A[1]·B[13] → r[14]
    add  r27, r4                ; r[12] + parked low
    adc  r10, r5                ; r[13] + parked high
    adc  r22, r0                ; r[14] + low
    adc  r23, r1                ; r[15] + high
    adc  r17, r13               ; parked high + carry
    ldd  r7, Z+2                ; A[2]
    mul  r7, r15                ; A[2]·B[14] → r[16]
    movw r24, r0                ; park it
    mul  r7, r14                ; A[2]·B[10] → r[12]
    movw r20, r0                ; park it
    mul  r7, r6                 ; A[2]·B[12] → r[14]
    add  r27, r20               ; r[12] + parked low
    adc  r10, r21               ; r[13] + parked high
    adc  r22, r0                ; r[14] + low
    adc  r23, r1                ; r[15] + high
    adc  r17, r24               ; r[16] + parked low
    adc  r25, r13               ; parked high + carry
    mul  r7, r3                 ; A[2]·B[11] → r[13]
    movw r4, r0                 ; park it
    mul  r7, r8                 ; A[2]·B[13] → r[15]
    add  r4, r10                ; r[13] + parked low
    adc  r22, r5                ; r[14] + parked high
    adc  r23, r0                ; r[15] + low
    adc  r17, r1                ; r[16] + high
    adc  r25, r13               ; parked high + carry
    ldd  r7, Z+3                ; A[3]
    mul  r7, r15                ; A[3]·B[14] → r[17]
    movw r20, r0                ; park it
    mul  r7, r14                ; A[3]·B[10] → r[13]
    movw r10, r0                ; park it
    mul  r7, r6                 ; A[3]·B[12] → r[15]
    add  r10, r4                ; r[13] + parked low
    adc  r22, r11               ; r[14] + parked high
    adc  r23, r0                ; r[15] + low
    adc  r17, r1                ; r[16] + high
    adc  r20, r25               ; r[17] + parked low
    adc  r21, r13               ; parked high + carry
    mul  r7, r3                 ; A[3]·B[11] → r[14]
    movw r24, r0                ; park it
    mul  r7, r8                 ; A[3]·B[13] → r[16]
    add  r22, r24               ; r[14] + parked low
    adc  r25, r23               ; r[15] + parked high
    adc  r17, r0                ; r[16] + low
    adc  r20, r1                ; r[17] + high
    adc  r21, r13               ; parked high + carry
    ldd  r23, Z+4               ; A[4]
    mul  r23, r15               ; A[4]·B[14] → r[18]
    movw r4, r0                 ; park it
    mul  r23, r14               ; A[4]·B[10] → r[14]
    movw r14, r0                ; park it
    mul  r23, r6                ; A[4]·B[12] → r[16]
    add  r22, r14               ; r[14] + parked low
    adc  r25, r15               ; r[15] + parked high
    adc  r17, r0                ; r[16] + low
    adc  r20, r1                ; r[17] + high
    adc  r21, r4                ; r[18] + parked low
    adc  r5, r13                ; parked high + carry
    mul  r23, r3                ; A[4]·B[11] → r[15]
    movw r14, r0                ; park it
    mul  r23, r8                ; A[4]·B[13] → r[17]
    add  r25, r14               ; r[15] + parked low
    adc  r17, r15               ; r[16] + parked high
    adc  r20, r0                ; r[17] + low
    adc  r21, r1                ; r[18] + high
    adc  r5, r13                ; parked high + carry
    add  r25, r2                ; r[15] + r[15]
    adc  r17, r13               ; r[16] + carry
    adc  r20, r13               ; r[17] + carry
    adc  r21, r13               ; r[18] + carry
    adc  r5, r13                ; r[19] + carry
mp160_mul_hybrid.column2.block1: ; A[5..9]·B[5..9]
    ldd  r3, Y+5                ; B[5]
    ldd  r16, Y+6               ; B[6]
    ldd  r24, Y+7               ; B[7]
    ldd  r4, Y+8                ; B[8]
    ldd  r11, Y+9               ; B[9]
    ldd  r23, Z+5               ; A[5]
    mul  r23, r11               ; A[5]·B[9] → r[14]
    movw r14, r0                ; park it
    mul  r23, r3                ; A[5]·B[5] → r[10]
    movw r8, r0                 ; park it
    mul  r23, r24               ; A[5]·B[7] → r[12]
    add  r19, r8                ; r[10] + parked low
    adc  r26, r9                ; r[11] + parked high
    adc  r27, r0                ; r[12] + low
    adc  r10, r1                ; r[13] + high
    adc  r14, r22               ; r[14] + parked low
    adc  r15, r13               ; parked high + carry
    mul  r23, r16               ; A[5]·B[6] → r[11]
    movw r6, r0                 ; park it
    mul  r23, r4                ; A[5]·B[8] → r[13]
    add  r26, r6                ; r[11] + parked low
    adc  r27, r7                ; r[12] + parked high
    adc  r10, r0                ; r[13] + low
    adc  r14, r1                ; r[14] + high
    adc  r15, r13               ; parked high + carry
    ldd  r9, Z+6                ; A[6]
    mul  r9, r11                ; A[6]·B[9] → r[15]
    movw r6, r0                 ; park it
    mul  r9, r3                 ; A[6]·B[5] → r[11]
    movw r22, r0                ; park it
    mul  r9, r24                ; A[6]·B[7] → r[13]
    add  r22, r26               ; r[11] + parked low
    adc  r23, r27               ; r[12] + parked high
    adc  r10, r0                ; r[13] + low
    adc  r14, r1                ; r[14] + high
    adc  r6, r15                ; r[15] + parked low
    adc  r7, r13                ; parked high + carry
    mul  r9, r16                ; A[6]·B[6] → r[12]
    movw r26, r0                ; park it
    mul  r9, r4                 ; A[6]·B[8] → r[14]
    add  r23, r26               ; r[12] + parked low
    adc  r10, r27               ; r[13] + parked high
    adc  r14, r0                ; r[14] + low
    adc  r6, r1                 ; r[15] + high
    adc  r7, r13                ; parked high + carry
    ldd  r15, Z+7               ; A[7]
    mul  r15, r11               ; A[7]·B[9] → r[16]
    mov  r8, r0                 ; park it
    mov  r2, r1
    mul  r15, r3                ; A[7]·B[5] → r[12]
    movw r26, r0                ; park it
    mul  r15, r24               ; A[7]·B[7] → r[14]
    add  r23, r26               ; r[12] + parked low
    adc  r10, r27               ; r[13] + parked high
    adc  r14, r0                ; r[14] + low
    adc  r6, r1                 ; r[15] + high
    adc  r7, r8                 ; r[16] + parked low
    adc  r2, r13                ; parked high + carry
    mul  r15, r16               ; A[7]·B[6] → r[13]
    movw r8, r0                 ; park it
    mul  r15, r4                ; A[7]·B[8] → r[15]
    add  r10, r8                ; r[13] + parked low
    adc  r14, r9                ; r[14] + parked high
    adc  r6, r0                 ; r[15] + low
    adc  r7, r1                 ; r[16] + high
    adc  r2, r13                ; parked high + carry
    ldd  r15, Z+8               ; A[8]
    mul  r15, r11               ; A[8]·B[9] → r[17]
    movw r26, r0                ; park it
    mul  r15, r3                ; A[8]·B[5] → r[13]
    movw r8, r0                 ; park it
    mul  r15, r24               ; A[8]·B[7] → r[15]
    add  r10, r8                ; r[13] + parked low
    adc  r14, r9                ; r[14] + parked high
    adc  r6, r0                 ; r[15] + low
    adc  r7, r1                 ; r[16] + high
    adc  r26, r2                ; r[17] + parked low
    adc  r27, r13               ; parked high + carry
    mul  r15, r16               ; A[8]·B[6] → r[14]
    movw r8, r0                 ; park it
    mul  r15, r4                ; A[8]·B[8] → r[16]
    add  r14, r8                ; r[14] + parked low
    adc  r6, r9                 ; r[15] + parked high
    adc  r7, r0                 ; r[16] + low
    adc  r26, r1                ; r[17] + high
    adc  r27, r13               ; parked high + carry
    ldd  r15, Z+9               ; A[9]
    mul  r15, r11               ; A[9]·B[9] → r[18]
    movw r8, r0                 ; park it
    mul  r15, r3                ; A[9]·B[5] → r[14]
    movw r2, r0                 ; park it
    mul  r15, r24               ; A[9]·B[7] → r[16]
    add  r14, r2                ; r[14] + parked low
    adc  r6, r3                 ; r[15] + parked high
    adc  r7, r0                 ; r[16] + low
    adc  r26, r1                ; r[17] + high
    adc  r8, r27                ; r[18] + parked low
    adc  r9, r13                ; parked high + carry
    mul  r15, r16               ; A[9]·B[6] → r[15]
    movw r2, r0                 ; park it
    mul  r15, r4                ; A[9]·B[8] → r[17]
    add  r2, r6                 ; r[15] + parked low
    adc  r3, r7                 ; r[16] + parked high
    adc  r26, r0                ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r9, r13                ; parked high + carry
    clr  r4
    add  r2, r25                ; r[15] + r[15]
    adc  r3, r17                ; r[16] + r[16]
    adc  r20, r26               ; r[17] + r[17]
    adc  r21, r8                ; r[18] + r[18]
    adc  r5, r9                 ; r[19] + r[19]
    adc  r4, r13                ; + carry
mp160_mul_hybrid.column2.block2: ; A[10..14]·B[0..4]
    ldd  r6, Y+0                ; B[0]
    ldd  r17, Y+1               ; B[1]
    ldd  r11, Y+2               ; B[2]
    ldd  r7, Y+3                ; B[3]
    ldd  r28, Y+4               ; B[4]
    ldd  r25, Z+10              ; A[10]
    mul  r25, r28               ; A[10]·B[4] → r[14]
    movw r26, r0                ; park it
    mul  r25, r6                ; A[10]·B[0] → r[10]
    movw r8, r0                 ; park it
    mul  r25, r11               ; A[10]·B[2] → r[12]
    add  r19, r8                ; r[10] + parked low
    adc  r22, r9                ; r[11] + parked high
    adc  r23, r0                ; r[12] + low
    adc  r10, r1                ; r[13] + high
    adc  r26, r14               ; r[14] + parked low
    adc  r27, r13               ; parked high + carry
    mul  r25, r17               ; A[10]·B[1] → r[11]
    movw r14, r0                ; park it
    mul  r25, r7                ; A[10]·B[3] → r[13]
    add  r22, r14               ; r[11] + parked low
    adc  r23, r15               ; r[12] + parked high
    adc  r10, r0                ; r[13] + low
    adc  r26, r1                ; r[14] + high
    adc  r27, r13               ; parked high + carry
    ldd  r16, Z+11              ; A[11]
    mul  r16, r28               ; A[11]·B[4] → r[15]
    movw r8, r0                 ; park it
    mul  r16, r6                ; A[11]·B[0] → r[11]
    movw r14, r0                ; park it
    mul  r16, r11               ; A[11]·B[2] → r[13]
    add  r14, r22               ; r[11] + parked low
    adc  r15, r23               ; r[12] + parked high
    adc  r10, r0                ; r[13] + low
    adc  r26, r1                ; r[14] + high
    adc  r27, r8                ; r[15] + parked low
    adc  r9, r13                ; parked high + carry
    mul  r16, r17               ; A[11]·B[1] → r[12]
    movw r22, r0                ; park it
    mul  r16, r7                ; A[11]·B[3] → r[14]
    add  r15, r22               ; r[12] + parked low
    adc  r10, r23               ; r[13] + parked high
    adc  r26, r0                ; r[14] + low
    adc  r27, r1                ; r[15] + high
    adc  r9, r13                ; parked high + carry
    ldd  r8, Z+12               ; A[12]
    mul  r8, r28                ; A[12]·B[4] → r[16]
    movw r24, r0                ; park it
    mul  r8, r6                 ; A[12]·B[0] → r[12]
    movw r22, r0                ; park it
    mul  r8, r11                ; A[12]·B[2] → r[14]
    add  r15, r22               ; r[12] + parked low
    adc  r10, r23               ; r[13] + parked high
    adc  r26, r0                ; r[14] + low
    adc  r27, r1                ; r[15] + high
    adc  r24, r9                ; r[16] + parked low
    adc  r25, r13               ; parked high + carry
    mul  r8, r17                ; A[12]·B[1] → r[13]
    movw r22, r0                ; park it
    mul  r8, r7                 ; A[12]·B[3] → r[15]
    add  r10, r22               ; r[13] + parked low
    adc  r26, r23               ; r[14] + parked high
    adc  r27, r0                ; r[15] + low
    adc  r24, r1                ; r[16] + high
    adc  r25, r13               ; parked high + carry
    ldd  r16, Z+13              ; A[13]
    mul  r16, r28               ; A[13]·B[4] → r[17]
    movw r22, r0                ; park it
    mul  r16, r6                ; A[13]·B[0] → r[13]
    movw r8, r0                 ; park it
    mul  r16, r11               ; A[13]·B[2] → r[15]
    add  r10, r8                ; r[13] + parked low
    adc  r26, r9                ; r[14] + parked high
    adc  r27, r0                ; r[15] + low
    adc  r24, r1                ; r[16] + high
    adc  r22, r25               ; r[17] + parked low
    adc  r23, r13               ; parked high + carry
    mul  r16, r17               ; A[13]·B[1] → r[14]
    movw r8, r0                 ; park it
    mul  r16, r7                ; A[13]·B[3] → r[16]
    add  r8, r26                ; r[14] + parked low
    adc  r9, r27                ; r[15] + parked high
    adc  r24, r0                ; r[16] + low
    adc  r22, r1                ; r[17] + high
    adc  r23, r13               ; parked high + carry
    ldd  r16, Z+14              ; A[14]
    mul  r16, r28               ; A[14]·B[4] → r[18]
    mov  r28, r0                ; park it
    mov  r25, r1
    mul  r16, r6                ; A[14]·B[0] → r[14]
    movw r26, r0                ; park it
    mul  r16, r11               ; A[14]·B[2] → r[16]
    add  r26, r8                ; r[14] + parked low
    adc  r27, r9                ; r[15] + parked high
    adc  r24, r0                ; r[16] + low
    adc  r22, r1                ; r[17] + high
    adc  r23, r28               ; r[18] + parked low
    adc  r25, r13               ; parked high + carry
    mul  r16, r17               ; A[14]·B[1] → r[15]
    movw r8, r0                 ; park it
    mul  r16, r7                ; A[14]·B[3] → r[17]
    add  r27, r8                ; r[15] + parked low
    adc  r24, r9                ; r[16] + parked high
    adc  r22, r0                ; r[17] + low
    adc  r23, r1                ; r[18] + high
    adc  r25, r13               ; parked high + carry
    add  r2, r27                ; r[15] + r[15]
    adc  r3, r24                ; r[16] + r[16]
    adc  r20, r22               ; r[17] + r[17]
    adc  r21, r23               ; r[18] + r[18]
    adc  r5, r25                ; r[19] + r[19]
    adc  r4, r13                ; r[20] + carry
    mov  r25, r29
    mov  r28, r12               ; pointer to r
    mov  r29, r18
    std  Y+10, r19              ; r[10]
    std  Y+11, r14              ; r[11]
    std  Y+12, r15              ; r[12]
    std  Y+13, r10              ; r[13]
    std  Y+14, r26              ; r[14]
mp160_mul_hybrid.column3:       ; the blocks that belong at r[15]
mp160_mul_hybrid.column3.block0: ; A[0..4]·B[15..19]
    mov  r23, r29
    lds  r28, scratch.spill+0   ; pointer to B
    mov  r29, r25
    ldd  r15, Y+15              ; B[15]
    ldd  r18, Y+16              ; B[16]
    ldd  r22, Y+17              ; B[17]
    ldd  r19, Y+18              ; B[18]
    ldd  r14, Y+19              ; B[19]
    ldd  r8, Z+0                ; A[0]
    mul  r8, r14                ; A[0]·B[19] → r[19]
    movw r16, r0                ; park it
    mul  r8, r15                ; A[0]·B[15] → r[15]
    movw r10, r0                ; park it
    mul  r8, r22                ; A[0]·B[17] → r[17]
    add  r10, r2                ; r[15] + parked low
    adc  r11, r3                ; r[16] + parked high
    adc  r20, r0                ; r[17] + low
    adc  r21, r1                ; r[18] + high
    adc  r5, r16                ; r[19] + parked low
    adc  r17, r13               ; parked high + carry
    mul  r8, r18                ; A[0]·B[16] → r[16]
    movw r6, r0                 ; park it
    mul  r8, r19                ; A[0]·B[18] → r[18]
    add  r11, r6                ; r[16] + parked low
    adc  r20, r7                ; r[17] + parked high
    adc  r21, r0                ; r[18] + low
    adc  r5, r1                 ; r[19] + high
    adc  r17, r13               ; parked high + carry
    ldd  r2, Z+1                ; A[1]
    mul  r2, r14                ; A[1]·B[19] → r[20]
    movw r6, r0                 ; park it
    mul  r2, r15                ; A[1]·B[15] → r[16]
    movw r26, r0                ; park it
    mul  r2, r22                ; A[1]·B[17] → r[18]
    add  r11, r26               ; r[16] + parked low
    adc  r20, r27               ; r[17] + parked high
    adc  r21, r0                ; r[18] + low
    adc  r5, r1                 ; r[19] + high
    adc  r6, r17                ; r[20] + parked low
    adc  r7, r13                ; parked high + carry
    mul  r2, r18                ; A[1]·B[16] → r[17]
    movw r24, r0                ; park it
    mul  r2, r19                ; A[1]·B[18] → r[19]
    add  r20, r24               ; r[17] + parked low
    adc  r21, r25               ; r[18] + parked high
    adc  r5, r0                 ; r[19] + low
    adc  r6, r1                 ; r[20] + high
    adc  r7, r13                ; parked high + carry
    ldd  r24, Z+2               ; A[2]
    mul  r24, r14               ; A[2]·B[19] → r[21]
    movw r16, r0                ; park it
    mul  r24, r15               ; A[2]·B[15] → r[17]
    movw r2, r0                 ; park it
    mul  r24, r22               ; A[2]·B[17] → r[19]
    add  r2, r20                ; r[17] + parked low
    adc  r3, r21                ; r[18] + parked high
    adc  r5, r0                 ; r[19] + low
    adc  r6, r1                 ; r[20] + high
    adc  r7, r16                ; r[21] + parked low
    adc  r17, r13               ; parked high + carry
    mul  r24, r18               ; A[2]·B[16] → r[18]
    movw r20, r0                ; park it
    mul  r24, r19               ; A[2]·B[18] → r[20]
    add  r3, r20                ; r[18] + parked low
    adc  r21, r5                ; r[19] + parked high
    adc  r6, r0                 ; r[20] + low
    adc  r7, r1                 ; r[21] + high
    adc  r17, r13               ; parked high + carry
    ldd  r26, Z+3               ; A[3]
    mul  r26, r14               ; A[3]·B[19] → r[22]
    movw r8, r0                 ; park it
    mul  r26, r15               ; A[3]·B[15] → r[18]
    movw r24, r0                ; park it
    mul  r26, r22               ; A[3]·B[17] → r[20]
    add  r3, r24                ; r[18] + parked low
    adc  r21, r25               ; r[19] + parked high
    adc  r6, r0                 ; r[20] + low
    adc  r7, r1                 ; r[21] + high
    adc  r17, r8                ; r[22] + parked low
    adc  r9, r13                ; parked high + carry
    mul  r26, r18               ; A[3]·B[16] → r[19]
    movw r24, r0                ; park it
    mul  r26, r19               ; A[3]·B[18] → r[21]
    add  r24, r21               ; r[19] + parked low
    adc  r6, r25                ; r[20] + parked high
    adc  r7, r0                 ; r[21] + low
    adc  r17, r1                ; r[22] + high
    adc  r9, r13                ; parked high + carry
    ldd  r16, Z+4               ; A[4]
    mul  r16, r14               ; A[4]·B[19] → r[23]
    movw r20, r0                ; park it
    mul  r16, r15               ; A[4]·B[15] → r[19]
    movw r26, r0                ; park it
    mul  r16, r22               ; A[4]·B[17] → r[21]
    add  r24, r26               ; r[19] + parked low
    adc  r6, r27                ; r[20] + parked high
    adc  r7, r0                 ; r[21] + low
    adc  r17, r1                ; r[22] + high
    adc  r20, r9                ; r[23] + parked low
    adc  r21, r13               ; parked high + carry
    mul  r16, r18               ; A[4]·B[16] → r[20]
    movw r8, r0                 ; park it
    mul  r16, r19               ; A[4]·B[18] → r[22]
    add  r6, r8                 ; r[20] + parked low
    adc  r7, r9                 ; r[21] + parked high
    adc  r17, r0                ; r[22] + low
    adc  r20, r1                ; r[23] + high
    adc  r21, r13               ; parked high + carry
    clr  r22
    add  r6, r4                 ; r[20] + r[20]
    adc  r7, r13                ; r[21] + carry
    adc  r17, r13               ; r[22] + carry
    adc  r20, r13               ; r[23] + carry
    adc  r21, r13               ; r[24] + carry
    adc  r22, r13               ; + carry
mp160_mul_hybrid.column3.block1: ; A[5..9]·B[10..14]
    ldd  r15, Y+10              ; B[10]
    ldd  r16, Y+11              ; B[11]
    ldd  r14, Y+12              ; B[12]
    ldd  r8, Y+13               ; B[13]
    ldd  r25, Y+14              ; B[14]
    ldd  r18, Z+5               ; A[5]
    mul  r18, r25               ; A[5]·B[14] → r[19]
    movw r4, r0                 ; park it
    mul  r18, r15               ; A[5]·B[10] → r[15]
    mov  r12, r0                ; park it
    mov  r9, r1
    mul  r18, r14               ; A[5]·B[12] → r[17]
    add  r12, r10               ; r[15] + parked low
    adc  r9, r11                ; r[16] + parked high
    adc  r2, r0                 ; r[17] + low
    adc  r3, r1                 ; r[18] + high
    adc  r4, r24                ; r[19] + parked low
    adc  r5, r13                ; parked high + carry
    mul  r18, r16               ; A[5]·B[11] → r[16]
    movw r10, r0                ; park it
    mul  r18, r8                ; A[5]·B[13] → r[18]
    add  r9, r10                ; r[16] + parked low
    adc  r2, r11                ; r[17] + parked high
    adc  r3, r0                 ; r[18] + low
    adc  r4, r1                 ; r[19] + high
    adc  r5, r13                ; parked high + carry
    ldd  r24, Z+6               ; A[6]
    mul  r24, r25               ; A[6]·B[14] → r[20]
    movw r26, r0                ; park it
    mul  r24, r15               ; A[6]·B[10] → r[16]
    movw r10, r0                ; park it
    mul  r24, r14               ; A[6]·B[12] → r[18]
    add  r9, r10                ; r[16] + parked low
    adc  r2, r11                ; r[17] + parked high
    adc  r3, r0                 ; r[18] + low
    adc  r4, r1                 ; r[19] + high
    adc  r5, r26                ; r[20] + parked low
    adc  r27, r13               ; parked high + carry
    mul  r24, r16               ; A[6]·B[11] → r[17]
    movw r10, r0                ; park it
    mul  r24, r8                ; A[6]·B[13] → r[19]
    add  r2, r10                ; r[17] + parked low
    adc  r3, r11                ; r[18] + parked high
    adc  r4, r0                 ; r[19] + low
    adc  r5, r1                 ; r[20] + high
    adc  r27, r13               ; parked high + carry
    ldd  r24, Z+7               ; A[7]
    mul  r24, r25               ; A[7]·B[14] → r[21]
    movw r18, r0                ; park it
    mul  r24, r15               ; A[7]·B[10] → r[17]
    movw r10, r0                ; park it
    mul  r24, r14               ; A[7]·B[12] → r[19]
    add  r2, r10                ; r[17] + parked low
    adc  r3, r11                ; r[18] + parked high
    adc  r4, r0                 ; r[19] + low
    adc  r5, r1                 ; r[20] + high
    adc  r18, r27               ; r[21] + parked low
    adc  r19, r13               ; parked high + carry
    mul  r24, r16               ; A[7]·B[11] → r[18]
    movw r10, r0                ; park it
    mul  r24, r8                ; A[7]·B[13] → r[20]
    add  r3, r10                ; r[18] + parked low
    adc  r4, r11                ; r[19] + parked high
    adc  r5, r0                 ; r[20] + low
    adc  r18, r1                ; r[21] + high
    adc  r19, r13               ; parked high + carry
    ldd  r24, Z+8               ; A[8]
    mul  r24, r25               ; A[8]·B[14] → r[22]
    movw r26, r0                ; park it
    mul  r24, r15               ; A[8]·B[10] → r[18]
    movw r10, r0                ; park it
    mul  r24, r14               ; A[8]·B[12] → r[20]
    add  r3, r10                ; r[18] + parked low
    adc  r4, r11                ; r[19] + parked high
    adc  r5, r0                 ; r[20] + low
    adc  r18, r1                ; r[21] + high
    adc  r19, r26               ; r[22] + parked low
    adc  r27, r13               ; parked high + carry
    mul  r24, r16               ; A[8]·B[11] → r[19]
    movw r10, r0                ; park it
    mul  r24, r8                ; A[8]·B[13] → r[21]
    add  r4, r10                ; r[19] + parked low
    adc  r5, r11                ; r[20] + parked high
    adc  r18, r0                ; r[21] + low
    adc  r19, r1                ; r[22] + high
    adc  r27, r13               ; parked high + carry
    ldd  r26, Z+9               ; A[9]
    mul  r26, r25               ; A[9]·B[14] → r[23]
    movw r24, r0                ; park it
    mul  r26, r15               ; A[9]·B[10] → r[19]
    movw r10, r0                ; park it
    mul  r26, r14               ; A[9]·B[12] → r[21]
    add  r4, r10                ; r[19] + parked low
    adc  r5, r11                ; r[20] + parked high
    adc  r18, r0                ; r[21] + low
    adc  r19, r1                ; r[22] + high
    adc  r27, r24               ; r[23] + parked low
    adc  r25, r13               ; parked high + carry
    mul  r26, r16               ; A[9]·B[11] → r[20]
    movw r14, r0                ; park it
    mul  r26, r8                ; A[9]·B[13] → r[22]
    add  r5, r14                ; r[20] + parked low
    adc  r18, r15               ; r[21] + parked high
    adc  r19, r0                ; r[22] + low
    adc  r27, r1                ; r[23] + high
    adc  r25, r13               ; parked high + carry
    add  r6, r5                 ; r[20] + r[20]
    adc  r7, r18                ; r[21] + r[21]
    adc  r19, r17               ; r[22] + r[22]
    adc  r20, r27               ; r[23] + r[23]
    adc  r21, r25               ; r[24] + r[24]
    adc  r22, r13               ; r[25] + carry
mp160_mul_hybrid.column3.block2: ; A[10..14]·B[5..9]
    ldd  r24, Y+5               ; B[5]
    ldd  r18, Y+6               ; B[6]
    ldd  r14, Y+7               ; B[7]
    ldd  r15, Y+8               ; B[8]
    ldd  r25, Y+9               ; B[9]
    ldd  r8, Z+10               ; A[10]
    mul  r8, r25                ; A[10]·B[9] → r[19]
    movw r16, r0                ; park it
    mul  r8, r24                ; A[10]·B[5] → r[15]
    movw r26, r0                ; park it
    mul  r8, r14                ; A[10]·B[7] → r[17]
    add  r12, r26               ; r[15] + parked low
    adc  r9, r27                ; r[16] + parked high
    adc  r2, r0                 ; r[17] + low
    adc  r3, r1                 ; r[18] + high
    adc  r4, r16                ; r[19] + parked low
    adc  r17, r13               ; parked high + carry
    mul  r8, r18                ; A[10]·B[6] → r[16]
    movw r10, r0                ; park it
    mul  r8, r15                ; A[10]·B[8] → r[18]
    add  r9, r10                ; r[16] + parked low
    adc  r11, r2                ; r[17] + parked high
    adc  r3, r0                 ; r[18] + low
    adc  r4, r1                 ; r[19] + high
    adc  r17, r13               ; parked high + carry
    ldd  r8, Z+11               ; A[11]
    mul  r8, r25                ; A[11]·B[9] → r[20]
    movw r26, r0                ; park it
    mul  r8, r24                ; A[11]·B[5] → r[16]
    mov  r2, r0                 ; park it
    mov  r5, r1
    mul  r8, r14                ; A[11]·B[7] → r[18]
    add  r2, r9                 ; r[16] + parked low
    adc  r5, r11                ; r[17] + parked high
    adc  r3, r0                 ; r[18] + low
    adc  r4, r1                 ; r[19] + high
    adc  r26, r17               ; r[20] + parked low
    adc  r27, r13               ; parked high + carry
    mul  r8, r18                ; A[11]·B[6] → r[17]
    movw r10, r0                ; park it
    mul  r8, r15                ; A[11]·B[8] → r[19]
    add  r5, r10                ; r[17] + parked low
    adc  r3, r11                ; r[18] + parked high
    adc  r4, r0                 ; r[19] + low
    adc  r26, r1                ; r[20] + high
    adc  r27, r13               ; parked high + carry
    ldd  r16, Z+12              ; A[12]
    mul  r16, r25               ; A[12]·B[9] → r[21]
    movw r8, r0                 ; park it
    mul  r16, r24               ; A[12]·B[5] → r[17]
    movw r10, r0                ; park it
    mul  r16, r14               ; A[12]·B[7] → r[19]
    add  r5, r10                ; r[17] + parked low
    adc  r3, r11                ; r[18] + parked high
    adc  r4, r0                 ; r[19] + low
    adc  r26, r1                ; r[20] + high
    adc  r27, r8                ; r[21] + parked low
    adc  r9, r13                ; parked high + carry
    mul  r16, r18               ; A[12]·B[6] → r[18]
    movw r10, r0                ; park it
    mul  r16, r15               ; A[12]·B[8] → r[20]
    add  r3, r10                ; r[18] + parked low
    adc  r4, r11                ; r[19] + parked high
    adc  r26, r0                ; r[20] + low
    adc  r27, r1                ; r[21] + high
    adc  r9, r13                ; parked high + carry
    ldd  r8, Z+13               ; A[13]
    mul  r8, r25                ; A[13]·B[9] → r[22]
    movw r10, r0                ; park it
    mul  r8, r24                ; A[13]·B[5] → r[18]
    movw r16, r0                ; park it
    mul  r8, r14                ; A[13]·B[7] → r[20]
    add  r3, r16                ; r[18] + parked low
    adc  r4, r17                ; r[19] + parked high
    adc  r26, r0                ; r[20] + low
    adc  r27, r1                ; r[21] + high
    adc  r10, r9                ; r[22] + parked low
    adc  r11, r13               ; parked high + carry
    mul  r8, r18                ; A[13]·B[6] → r[19]
    movw r16, r0                ; park it
    mul  r8, r15                ; A[13]·B[8] → r[21]
    add  r16, r4                ; r[19] + parked low
    adc  r17, r26               ; r[20] + parked high
    adc  r27, r0                ; r[21] + low
    adc  r10, r1                ; r[22] + high
    adc  r11, r13               ; parked high + carry
    ldd  r4, Z+14               ; A[14]
    mul  r4, r25                ; A[14]·B[9] → r[23]
    movw r8, r0                 ; park it
    mul  r4, r24                ; A[14]·B[5] → r[19]
    movw r24, r0                ; park it
    mul  r4, r14                ; A[14]·B[7] → r[21]
    add  r16, r24               ; r[19] + parked low
    adc  r17, r25               ; r[20] + parked high
    adc  r27, r0                ; r[21] + low
    adc  r10, r1                ; r[22] + high
    adc  r11, r8                ; r[23] + parked low
    adc  r9, r13                ; parked high + carry
    mul  r4, r18                ; A[14]·B[6] → r[20]
    movw r24, r0                ; park it
    mul  r4, r15                ; A[14]·B[8] → r[22]
    add  r17, r24               ; r[20] + parked low
    adc  r25, r27               ; r[21] + parked high
    adc  r10, r0                ; r[22] + low
    adc  r11, r1                ; r[23] + high
    adc  r9, r13                ; parked high + carry
    add  r6, r17                ; r[20] + r[20]
    adc  r7, r25                ; r[21] + r[21]
    adc  r10, r19               ; r[22] + r[22]
    adc  r20, r11               ; r[23] + r[23]
    adc  r21, r9                ; r[24] + r[24]
    adc  r22, r13               ; r[25] + carry
mp160_mul_hybrid.column3.block3: ; A[15..19]·B[0..4]
    ldd  r14, Y+0               ; B[0]
    ldd  r11, Y+1               ; B[1]
    ldd  r26, Y+2               ; B[2]
    ldd  r27, Y+3               ; B[3]
    ldd  r15, Y+4               ; B[4]
    ldd  r4, Z+15               ; A[15]
    mul  r4, r15                ; A[15]·B[4] → r[19]
    movw r8, r0                 ; park it
    mul  r4, r14                ; A[15]·B[0] → r[15]
    movw r18, r0                ; park it
    mul  r4, r26                ; A[15]·B[2] → r[17]
    add  r12, r18               ; r[15] + parked low
    adc  r2, r19                ; r[16] + parked high
    adc  r5, r0                 ; r[17] + low
    adc  r3, r1                 ; r[18] + high
    adc  r8, r16                ; r[19] + parked low
    adc  r9, r13                ; parked high + carry
    mul  r4, r11                ; A[15]·B[1] → r[16]
    movw r16, r0                ; park it
    mul  r4, r27                ; A[15]·B[3] → r[18]
    add  r2, r16                ; r[16] + parked low
    adc  r17, r5                ; r[17] + parked high
    adc  r3, r0                 ; r[18] + low
    adc  r8, r1                 ; r[19] + high
    adc  r9, r13                ; parked high + carry
    ldd  r16, Z+16              ; A[16]
    mul  r16, r15               ; A[16]·B[4] → r[20]
    movw r24, r0                ; park it
    mul  r16, r14               ; A[16]·B[0] → r[16]
    movw r18, r0                ; park it
    mul  r16, r26               ; A[16]·B[2] → r[18]
    add  r18, r2                ; r[16] + parked low
    adc  r19, r17               ; r[17] + parked high
    adc  r3, r0                 ; r[18] + low
    adc  r8, r1                 ; r[19] + high
    adc  r9, r24                ; r[20] + parked low
    adc  r25, r13               ; parked high + carry
    mul  r16, r11               ; A[16]·B[1] → r[17]
    movw r4, r0                 ; park it
    mul  r16, r27               ; A[16]·B[3] → r[19]
    add  r19, r4                ; r[17] + parked low
    adc  r5, r3                 ; r[18] + parked high
    adc  r8, r0                 ; r[19] + low
    adc  r9, r1                 ; r[20] + high
    adc  r25, r13               ; parked high + carry
    ldd  r4, Z+17               ; A[17]
    mul  r4, r15                ; A[17]·B[4] → r[21]
    movw r16, r0                ; park it
    mul  r4, r14                ; A[17]·B[0] → r[17]
    movw r2, r0                 ; park it
    mul  r4, r26                ; A[17]·B[2] → r[19]
    add  r19, r2                ; r[17] + parked low
    adc  r5, r3                 ; r[18] + parked high
    adc  r8, r0                 ; r[19] + low
    adc  r9, r1                 ; r[20] + high
    adc  r16, r25               ; r[21] + parked low
    adc  r17, r13               ; parked high + carry
    mul  r4, r11                ; A[17]·B[1] → r[18]
    movw r2, r0                 ; park it
    mul  r4, r27                ; A[17]·B[3] → r[20]
    add  r5, r2                 ; r[18] + parked low
    adc  r8, r3                 ; r[19] + parked high
    adc  r9, r0                 ; r[20] + low
    adc  r16, r1                ; r[21] + high
    adc  r17, r13               ; parked high + carry
    ldd  r4, Z+18               ; A[18]
    mul  r4, r15                ; A[18]·B[4] → r[22]
    movw r2, r0                 ; park it
    mul  r4, r14                ; A[18]·B[0] → r[18]
    movw r24, r0                ; park it
    mul  r4, r26                ; A[18]·B[2] → r[20]
    add  r5, r24                ; r[18] + parked low
    adc  r8, r25                ; r[19] + parked high
    adc  r9, r0                 ; r[20] + low
    adc  r16, r1                ; r[21] + high
    adc  r17, r2                ; r[22] + parked low
    adc  r3, r13                ; parked high + carry
    mul  r4, r11                ; A[18]·B[1] → r[19]
    movw r24, r0                ; park it
    mul  r4, r27                ; A[18]·B[3] → r[21]
    add  r8, r24                ; r[19] + parked low
    adc  r9, r25                ; r[20] + parked high
    adc  r16, r0                ; r[21] + low
    adc  r17, r1                ; r[22] + high
    adc  r3, r13                ; parked high + carry
    ldd  r4, Z+19               ; A[19]
    mul  r4, r15                ; A[19]·B[4] → r[23]
    movw r24, r0                ; park it
    mul  r4, r14                ; A[19]·B[0] → r[19]
    movw r14, r0                ; park it
    mul  r4, r26                ; A[19]·B[2] → r[21]
    add  r8, r14                ; r[19] + parked low
    adc  r9, r15                ; r[20] + parked high
    adc  r16, r0                ; r[21] + low
    adc  r17, r1                ; r[22] + high
    adc  r24, r3                ; r[23] + parked low
    adc  r25, r13               ; parked high + carry
    mul  r4, r11                ; A[19]·B[1] → r[20]
    movw r14, r0                ; park it
    mul  r4, r27                ; A[19]·B[3] → r[22]
    add  r9, r14                ; r[20] + parked low
    adc  r16, r15               ; r[21] + parked high
    adc  r17, r0                ; r[22] + low
    adc  r24, r1                ; r[23] + high
    adc  r25, r13               ; parked high + carry
    add  r6, r9                 ; r[20] + r[20]
    adc  r7, r16                ; r[21] + r[21]
    adc  r17, r10               ; r[22] + r[22]
    adc  r20, r24               ; r[23] + r[23]
    adc  r21, r25               ; r[24] + r[24]
    adc  r22, r13               ; r[25] + carry
    mov  r26, r30               ; pointer to A
    mov  r27, r31
    lds  r30, scratch.spill+1   ; pointer to r
    mov  r31, r23
    std  Z+15, r12              ; r[15]
    std  Z+16, r18              ; r[16]
    std  Z+17, r19              ; r[17]
    std  Z+18, r5               ; r[18]
    std  Z+19, r8               ; r[19]
mp160_mul_hybrid.column4:       ; the blocks that belong at r[20]
mp160_mul_hybrid.column4.block1: ; A[5..9]·B[15..19]
    ldd  r24, Y+15              ; B[15]
    ldd  r16, Y+16              ; B[16]
    ldd  r25, Y+17              ; B[17]
    ldd  r3, Y+18               ; B[18]
    ldd  r23, Y+19              ; B[19]
    mov  r12, r31
    movw r30, r26               ; pointer to A
    ldd  r4, Z+5                ; A[5]
    mul  r4, r23                ; A[5]·B[19] → r[24]
    movw r8, r0                 ; park it
    mul  r4, r24                ; A[5]·B[15] → r[20]
    movw r10, r0                ; park it
    mul  r4, r25                ; A[5]·B[17] → r[22]
    add  r10, r6                ; r[20] + parked low
    adc  r11, r7                ; r[21] + parked high
    adc  r17, r0                ; r[22] + low
    adc  r20, r1                ; r[23] + high
    adc  r21, r8                ; r[24] + parked low
    adc  r9, r13                ; parked high + carry
    mul  r4, r16                ; A[5]·B[16] → r[21]
    movw r26, r0                ; park it
    mul  r4, r3                 ; A[5]·B[18] → r[23]
    add  r11, r26               ; r[21] + parked low
    adc  r17, r27               ; r[22] + parked high
    adc  r20, r0                ; r[23] + low
    adc  r21, r1                ; r[24] + high
    adc  r9, r13                ; parked high + carry
    ldd  r14, Z+6               ; A[6]
    mul  r14, r23               ; A[6]·B[19] → r[25]
    movw r26, r0                ; park it
    mul  r14, r24               ; A[6]·B[15] → r[21]
    movw r18, r0                ; park it
    mul  r14, r25               ; A[6]·B[17] → r[23]
    add  r11, r18               ; r[21] + parked low
    adc  r19, r17               ; r[22] + parked high
    adc  r20, r0                ; r[23] + low
    adc  r21, r1                ; r[24] + high
    adc  r9, r26                ; r[25] + parked low
    adc  r27, r13               ; parked high + carry
    mul  r14, r16               ; A[6]·B[16] → r[22]
    movw r6, r0                 ; park it
    mul  r14, r3                ; A[6]·B[18] → r[24]
    add  r19, r6                ; r[22] + parked low
    adc  r20, r7                ; r[23] + parked high
    adc  r21, r0                ; r[24] + low
    adc  r9, r1                 ; r[25] + high
    adc  r27, r13               ; parked high + carry
    ldd  r2, Z+7                ; A[7]
    mul  r2, r23                ; A[7]·B[19] → r[26]
    movw r4, r0                 ; park it
    mul  r2, r24                ; A[7]·B[15] → r[22]
    movw r6, r0                 ; park it
    mul  r2, r25                ; A[7]·B[17] → r[24]
    add  r19, r6                ; r[22] + parked low
    adc  r20, r7                ; r[23] + parked high
    adc  r21, r0                ; r[24] + low
    adc  r9, r1                 ; r[25] + high
    adc  r4, r27                ; r[26] + parked low
    adc  r5, r13                ; parked high + carry
    mul  r2, r16                ; A[7]·B[16] → r[23]
    movw r6, r0                 ; park it
    mul  r2, r3                 ; A[7]·B[18] → r[25]
    add  r6, r20                ; r[23] + parked low
    adc  r7, r21                ; r[24] + parked high
    adc  r9, r0                 ; r[25] + low
    adc  r4, r1                 ; r[26] + high
    adc  r5, r13                ; parked high + carry
    ldd  r2, Z+8                ; A[8]
    mul  r2, r23                ; A[8]·B[19] → r[27]
    movw r26, r0                ; park it
    mul  r2, r24                ; A[8]·B[15] → r[23]
    movw r20, r0                ; park it
    mul  r2, r25                ; A[8]·B[17] → r[25]
    add  r20, r6                ; r[23] + parked low
    adc  r21, r7                ; r[24] + parked high
    adc  r9, r0                 ; r[25] + low
    adc  r4, r1                 ; r[26] + high
    adc  r5, r26                ; r[27] + parked low
    adc  r27, r13               ; parked high + carry
    mul  r2, r16                ; A[8]·B[16] → r[24]
    movw r6, r0                 ; park it
    mul  r2, r3                 ; A[8]·B[18] → r[26]
    add  r21, r6                ; r[24] + parked low
    adc  r7, r9                 ; r[25] + parked high
    adc  r4, r0                 ; r[26] + low
    adc  r5, r1                 ; r[27] + high
    adc  r27, r13               ; parked high + carry
    ldd  r18, Z+9               ; A[9]
    mul  r18, r23               ; A[9]·B[19] → r[28]
    movw r8, r0                 ; park it
    mul  r18, r24               ; A[9]·B[15] → r[24]
    movw r14, r0                ; park it
    mul  r18, r25               ; A[9]·B[17] → r[26]
    add  r21, r14               ; r[24] + parked low
    adc  r7, r15                ; r[25] + parked high
    adc  r4, r0                 ; r[26] + low
    adc  r5, r1                 ; r[27] + high
    adc  r27, r8                ; r[28] + parked low
    adc  r9, r13                ; parked high + carry
    mul  r18, r16               ; A[9]·B[16] → r[25]
    movw r14, r0                ; park it
    mul  r18, r3                ; A[9]·B[18] → r[27]
    add  r14, r7                ; r[25] + parked low
    adc  r4, r15                ; r[26] + parked high
    adc  r5, r0                 ; r[27] + low
    adc  r27, r1                ; r[28] + high
    adc  r9, r13                ; parked high + carry
    clr  r26
    add  r14, r22               ; r[25] + r[25]
    adc  r4, r13                ; r[26] + carry
    adc  r5, r13                ; r[27] + carry
    adc  r27, r13               ; r[28] + carry
    adc  r9, r13                ; r[29] + carry
    adc  r26, r13               ; + carry
mp160_mul_hybrid.column4.block2: ; A[10..14]·B[10..14]
    ldd  r17, Y+10              ; B[10]
    ldd  r22, Y+11              ; B[11]
    ldd  r15, Y+12              ; B[12]
    ldd  r8, Y+13               ; B[13]
    ldd  r16, Y+14              ; B[14]
    ldd  r3, Z+10               ; A[10]
    mul  r3, r16                ; A[10]·B[14] → r[24]
    mov  r23, r0                ; park it
    mov  r18, r1
    mul  r3, r17                ; A[10]·B[10] → r[20]
    movw r6, r0                 ; park it
    mul  r3, r15                ; A[10]·B[12] → r[22]
    add  r10, r6                ; r[20] + parked low
    adc  r11, r7                ; r[21] + parked high
    adc  r19, r0                ; r[22] + low
    adc  r20, r1                ; r[23] + high
    adc  r23, r21               ; r[24] + parked low
    adc  r18, r13               ; parked high + carry
    mul  r3, r22                ; A[10]·B[11] → r[21]
    movw r6, r0                 ; park it
    mul  r3, r8                 ; A[10]·B[13] → r[23]
    add  r11, r6                ; r[21] + parked low
    adc  r19, r7                ; r[22] + parked high
    adc  r20, r0                ; r[23] + low
    adc  r23, r1                ; r[24] + high
    adc  r18, r13               ; parked high + carry
    ldd  r3, Z+11               ; A[11]
    mul  r3, r16                ; A[11]·B[14] → r[25]
    movw r6, r0                 ; park it
    mul  r3, r17                ; A[11]·B[10] → r[21]
    movw r24, r0                ; park it
    mul  r3, r15                ; A[11]·B[12] → r[23]
    add  r11, r24               ; r[21] + parked low
    adc  r25, r19               ; r[22] + parked high
    adc  r20, r0                ; r[23] + low
    adc  r23, r1                ; r[24] + high
    adc  r6, r18                ; r[25] + parked low
    adc  r7, r13                ; parked high + carry
    mul  r3, r22                ; A[11]·B[11] → r[22]
    movw r18, r0                ; park it
    mul  r3, r8                 ; A[11]·B[13] → r[24]
    add  r25, r18               ; r[22] + parked low
    adc  r19, r20               ; r[23] + parked high
    adc  r23, r0                ; r[24] + low
    adc  r6, r1                 ; r[25] + high
    adc  r7, r13                ; parked high + carry
    ldd  r24, Z+12              ; A[12]
    mul  r24, r16               ; A[12]·B[14] → r[26]
    movw r2, r0                 ; park it
    mul  r24, r17               ; A[12]·B[10] → r[22]
    movw r20, r0                ; park it
    mul  r24, r15               ; A[12]·B[12] → r[24]
    add  r20, r25               ; r[22] + parked low
    adc  r21, r19               ; r[23] + parked high
    adc  r23, r0                ; r[24] + low
    adc  r6, r1                 ; r[25] + high
    adc  r7, r2                 ; r[26] + parked low
    adc  r3, r13                ; parked high + carry
    mul  r24, r22               ; A[12]·B[11] → r[23]
    movw r18, r0                ; park it
    mul  r24, r8                ; A[12]·B[13] → r[25]
    add  r21, r18               ; r[23] + parked low
    adc  r23, r19               ; r[24] + parked high
    adc  r6, r0                 ; r[25] + low
    adc  r7, r1                 ; r[26] + high
    adc  r3, r13                ; parked high + carry
    ldd  r2, Z+13               ; A[13]
    mul  r2, r16                ; A[13]·B[14] → r[27]
    movw r18, r0                ; park it
    mul  r2, r17                ; A[13]·B[10] → r[23]
    movw r24, r0                ; park it
    mul  r2, r15                ; A[13]·B[12] → r[25]
    add  r21, r24               ; r[23] + parked low
    adc  r23, r25               ; r[24] + parked high
    adc  r6, r0                 ; r[25] + low
    adc  r7, r1                 ; r[26] + high
    adc  r18, r3                ; r[27] + parked low
    adc  r19, r13               ; parked high + carry
    mul  r2, r22                ; A[13]·B[11] → r[24]
    movw r24, r0                ; park it
    mul  r2, r8                 ; A[13]·B[13] → r[26]
    add  r23, r24               ; r[24] + parked low
    adc  r25, r6                ; r[25] + parked high
    adc  r7, r0                 ; r[26] + low
    adc  r18, r1                ; r[27] + high
    adc  r19, r13               ; parked high + carry
    ldd  r6, Z+14               ; A[14]
    mul  r6, r16                ; A[14]·B[14] → r[28]
    movw r2, r0                 ; park it
    mul  r6, r17                ; A[14]·B[10] → r[24]
    movw r16, r0                ; park it
    mul  r6, r15                ; A[14]·B[12] → r[26]
    add  r16, r23               ; r[24] + parked low
    adc  r17, r25               ; r[25] + parked high
    adc  r7, r0                 ; r[26] + low
    adc  r18, r1                ; r[27] + high
    adc  r19, r2                ; r[28] + parked low
    adc  r3, r13                ; parked high + carry
    mul  r6, r22                ; A[14]·B[11] → r[25]
    movw r24, r0                ; park it
    mul  r6, r8                 ; A[14]·B[13] → r[27]
    add  r24, r17               ; r[25] + parked low
    adc  r25, r7                ; r[26] + parked high
    adc  r18, r0                ; r[27] + low
    adc  r19, r1                ; r[28] + high
    adc  r3, r13                ; parked high + carry
    add  r24, r14               ; r[25] + r[25]
    adc  r25, r4                ; r[26] + r[26]
    adc  r18, r5                ; r[27] + r[27]
    adc  r27, r19               ; r[28] + r[28]
    adc  r9, r3                 ; r[29] + r[29]
    adc  r26, r13               ; r[30] + carry
mp160_mul_hybrid.column4.block3: ; A[15..19]·B[5..9]
    ldd  r3, Y+5                ; B[5]
    ldd  r19, Y+6               ; B[6]
    ldd  r2, Y+7                ; B[7]
    ldd  r8, Y+8                ; B[8]
    ldd  r6, Y+9                ; B[9]
    ldd  r17, Z+15              ; A[15]
    mul  r17, r6                ; A[15]·B[9] → r[24]
    movw r14, r0                ; park it
    mul  r17, r3                ; A[15]·B[5] → r[20]
    movw r22, r0                ; park it
    mul  r17, r2                ; A[15]·B[7] → r[22]
    add  r10, r22               ; r[20] + parked low
    adc  r11, r23               ; r[21] + parked high
    adc  r20, r0                ; r[22] + low
    adc  r21, r1                ; r[23] + high
    adc  r14, r16               ; r[24] + parked low
    adc  r15, r13               ; parked high + carry
    mul  r17, r19               ; A[15]·B[6] → r[21]
    movw r22, r0                ; park it
    mul  r17, r8                ; A[15]·B[8] → r[23]
    add  r11, r22               ; r[21] + parked low
    adc  r20, r23               ; r[22] + parked high
    adc  r21, r0                ; r[23] + low
    adc  r14, r1                ; r[24] + high
    adc  r15, r13               ; parked high + carry
    ldd  r7, Z+16               ; A[16]
    mul  r7, r6                 ; A[16]·B[9] → r[25]
    movw r4, r0                 ; park it
    mul  r7, r3                 ; A[16]·B[5] → r[21]
    movw r16, r0                ; park it
    mul  r7, r2                 ; A[16]·B[7] → r[23]
    add  r11, r16               ; r[21] + parked low
    adc  r20, r17               ; r[22] + parked high
    adc  r21, r0                ; r[23] + low
    adc  r14, r1                ; r[24] + high
    adc  r15, r4                ; r[25] + parked low
    adc  r5, r13                ; parked high + carry
    mul  r7, r19                ; A[16]·B[6] → r[22]
    movw r16, r0                ; park it
    mul  r7, r8                 ; A[16]·B[8] → r[24]
    add  r20, r16               ; r[22] + parked low
    adc  r21, r17               ; r[23] + parked high
    adc  r14, r0                ; r[24] + low
    adc  r15, r1                ; r[25] + high
    adc  r5, r13                ; parked high + carry
    ldd  r4, Z+17               ; A[17]
    mul  r4, r6                 ; A[17]·B[9] → r[26]
    movw r16, r0                ; park it
    mul  r4, r3                 ; A[17]·B[5] → r[22]
    movw r22, r0                ; park it
    mul  r4, r2                 ; A[17]·B[7] → r[24]
    add  r22, r20               ; r[22] + parked low
    adc  r23, r21               ; r[23] + parked high
    adc  r14, r0                ; r[24] + low
    adc  r15, r1                ; r[25] + high
    adc  r16, r5                ; r[26] + parked low
    adc  r17, r13               ; parked high + carry
    mul  r4, r19                ; A[17]·B[6] → r[23]
    movw r20, r0                ; park it
    mul  r4, r8                 ; A[17]·B[8] → r[25]
    add  r23, r20               ; r[23] + parked low
    adc  r14, r21               ; r[24] + parked high
    adc  r15, r0                ; r[25] + low
    adc  r16, r1                ; r[26] + high
    adc  r17, r13               ; parked high + carry
    ldd  r7, Z+18               ; A[18]
    mul  r7, r6                 ; A[18]·B[9] → r[27]
    movw r4, r0                 ; park it
    mul  r7, r3                 ; A[18]·B[5] → r[23]
    movw r20, r0                ; park it
    mul  r7, r2                 ; A[18]·B[7] → r[25]
    add  r23, r20               ; r[23] + parked low
    adc  r14, r21               ; r[24] + parked high
    adc  r15, r0                ; r[25] + low
    adc  r16, r1                ; r[26] + high
    adc  r4, r17                ; r[27] + parked low
    adc  r5, r13                ; parked high + carry
    mul  r7, r19                ; A[18]·B[6] → r[24]
    movw r20, r0                ; park it
    mul  r7, r8                 ; A[18]·B[8] → r[26]
    add  r14, r20               ; r[24] + parked low
    adc  r15, r21               ; r[25] + parked high
    adc  r16, r0                ; r[26] + low
    adc  r4, r1                 ; r[27] + high
    adc  r5, r13                ; parked high + carry
    ldd  r17, Z+19              ; A[19]
    mul  r17, r6                ; A[19]·B[9] → r[28]
    movw r20, r0                ; park it
    mul  r17, r3                ; A[19]·B[5] → r[24]
    movw r6, r0                 ; park it
    mul  r17, r2                ; A[19]·B[7] → r[26]
    add  r14, r6                ; r[24] + parked low
    adc  r15, r7                ; r[25] + parked high
    adc  r16, r0                ; r[26] + low
    adc  r4, r1                 ; r[27] + high
    adc  r5, r20                ; r[28] + parked low
    adc  r21, r13               ; parked high + carry
    mul  r17, r19               ; A[19]·B[6] → r[25]
    movw r2, r0                 ; park it
    mul  r17, r8                ; A[19]·B[8] → r[27]
    add  r15, r2                ; r[25] + parked low
    adc  r3, r16                ; r[26] + parked high
    adc  r4, r0                 ; r[27] + low
    adc  r5, r1                 ; r[28] + high
    adc  r21, r13               ; parked high + carry
    add  r24, r15               ; r[25] + r[25]
    adc  r3, r25                ; r[26] + r[26]
    adc  r4, r18                ; r[27] + r[27]
    adc  r5, r27                ; r[28] + r[28]
    adc  r9, r21                ; r[29] + r[29]
    adc  r26, r13               ; r[30] + carry
    mov  r19, r30               ; pointer to A
    mov  r25, r31
    lds  r30, scratch.spill+1   ; pointer to r
    mov  r31, r12
    std  Z+20, r10              ; r[20]
    std  Z+21, r11              ; r[21]
    std  Z+22, r22              ; r[22]
    std  Z+23, r23              ; r[23]
    std  Z+24, r14              ; r[24]
mp160_mul_hybrid.column5:       ; the blocks that belong at r[25]
mp160_mul_hybrid.column5.block2: ; A[10..14]·B[15..19]
    ldd  r21, Y+15              ; B[15]
    ldd  r27, Y+16              ; B[16]
    ldd  r12, Y+17              ; B[17]
    ldd  r20, Y+18              ; B[18]
    ldd  r8, Y+19               ; B[19]
    mov  r22, r30               ; pointer to r
    mov  r23, r31
    mov  r30, r19               ; pointer to A
    mov  r31, r25
    ldd  r10, Z+10              ; A[10]
    mul  r10, r8                ; A[10]·B[19] → r[29]
    movw r14, r0                ; park it
    mul  r10, r21               ; A[10]·B[15] → r[25]
    movw r18, r0                ; park it
    mul  r10, r12               ; A[10]·B[17] → r[27]
    add  r18, r24               ; r[25] + parked low
    adc  r19, r3                ; r[26] + parked high
    adc  r4, r0                 ; r[27] + low
    adc  r5, r1                 ; r[28] + high
    adc  r9, r14                ; r[29] + parked low
    adc  r15, r13               ; parked high + carry
    mul  r10, r27               ; A[10]·B[16] → r[26]
    movw r6, r0                 ; park it
    mul  r10, r20               ; A[10]·B[18] → r[28]
    add  r19, r6                ; r[26] + parked low
    adc  r4, r7                 ; r[27] + parked high
    adc  r5, r0                 ; r[28] + low
    adc  r9, r1                 ; r[29] + high
    adc  r15, r13               ; parked high + carry
    ldd  r16, Z+11              ; A[11]
    mul  r16, r8                ; A[11]·B[19] → r[30]
    movw r10, r0                ; park it
    mul  r16, r21               ; A[11]·B[15] → r[26]
    movw r24, r0                ; park it
    mul  r16, r12               ; A[11]·B[17] → r[28]
    add  r19, r24               ; r[26] + parked low
    adc  r4, r25                ; r[27] + parked high
    adc  r5, r0                 ; r[28] + low
    adc  r9, r1                 ; r[29] + high
    adc  r10, r15               ; r[30] + parked low
    adc  r11, r13               ; parked high + carry
    mul  r16, r27               ; A[11]·B[16] → r[27]
    movw r14, r0                ; park it
    mul  r16, r20               ; A[11]·B[18] → r[29]
    add  r4, r14                ; r[27] + parked low
    adc  r5, r15                ; r[28] + parked high
    adc  r9, r0                 ; r[29] + low
    adc  r10, r1                ; r[30] + high
    adc  r11, r13               ; parked high + carry
    ldd  r6, Z+12               ; A[12]
    mul  r6, r8                 ; A[12]·B[19] → r[31]
    movw r2, r0                 ; park it
    mul  r6, r21                ; A[12]·B[15] → r[27]
    movw r24, r0                ; park it
    mul  r6, r12                ; A[12]·B[17] → r[29]
    add  r4, r24                ; r[27] + parked low
    adc  r5, r25                ; r[28] + parked high
    adc  r9, r0                 ; r[29] + low
    adc  r10, r1                ; r[30] + high
    adc  r11, r2                ; r[31] + parked low
    adc  r3, r13                ; parked high + carry
    mul  r6, r27                ; A[12]·B[16] → r[28]
    movw r24, r0                ; park it
    mul  r6, r20                ; A[12]·B[18] → r[30]
    add  r5, r24                ; r[28] + parked low
    adc  r25, r9                ; r[29] + parked high
    adc  r10, r0                ; r[30] + low
    adc  r11, r1                ; r[31] + high
    adc  r3, r13                ; parked high + carry
    ldd  r9, Z+13               ; A[13]
    mul  r9, r8                 ; A[13]·B[19] → r[32]
    movw r14, r0                ; park it
    mul  r9, r21                ; A[13]·B[15] → r[28]
    movw r6, r0                 ; park it
    mul  r9, r12                ; A[13]·B[17] → r[30]
    add  r5, r6                 ; r[28] + parked low
    adc  r25, r7                ; r[29] + parked high
    adc  r10, r0                ; r[30] + low
    adc  r11, r1                ; r[31] + high
    adc  r3, r14                ; r[32] + parked low
    adc  r15, r13               ; parked high + carry
    mul  r9, r27                ; A[13]·B[16] → r[29]
    movw r6, r0                 ; park it
    mul  r9, r20                ; A[13]·B[18] → r[31]
    add  r25, r6                ; r[29] + parked low
    adc  r10, r7                ; r[30] + parked high
    adc  r11, r0                ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r15, r13               ; parked high + carry
    ldd  r2, Z+14               ; A[14]
    mul  r2, r8                 ; A[14]·B[19] → r[33]
    movw r6, r0                 ; park it
    mul  r2, r21                ; A[14]·B[15] → r[29]
    movw r16, r0                ; park it
    mul  r2, r12                ; A[14]·B[17] → r[31]
    add  r25, r16               ; r[29] + parked low
    adc  r10, r17               ; r[30] + parked high
    adc  r11, r0                ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r6, r15                ; r[33] + parked low
    adc  r7, r13                ; parked high + carry
    mul  r2, r27                ; A[14]·B[16] → r[30]
    movw r14, r0                ; park it
    mul  r2, r20                ; A[14]·B[18] → r[32]
    add  r14, r10               ; r[30] + parked low
    adc  r15, r11               ; r[31] + parked high
    adc  r3, r0                 ; r[32] + low
    adc  r6, r1                 ; r[33] + high
    adc  r7, r13                ; parked high + carry
    clr  r12
    add  r14, r26               ; r[30] + r[30]
    adc  r15, r13               ; r[31] + carry
    adc  r3, r13                ; r[32] + carry
    adc  r6, r13                ; r[33] + carry
    adc  r7, r13                ; r[34] + carry
    adc  r12, r13               ; + carry
mp160_mul_hybrid.column5.block3: ; A[15..19]·B[10..14]
    ldd  r21, Y+10              ; B[10]
    ldd  r17, Y+11              ; B[11]
    ldd  r16, Y+12              ; B[12]
    ldd  r2, Y+13               ; B[13]
    ldd  r28, Y+14              ; B[14]
    ldd  r20, Z+15              ; A[15]
    mul  r20, r28               ; A[15]·B[14] → r[29]
    movw r8, r0                 ; park it
    mul  r20, r21               ; A[15]·B[10] → r[25]
    movw r26, r0                ; park it
    mul  r20, r16               ; A[15]·B[12] → r[27]
    add  r18, r26               ; r[25] + parked low
    adc  r19, r27               ; r[26] + parked high
    adc  r4, r0                 ; r[27] + low
    adc  r5, r1                 ; r[28] + high
    adc  r8, r25                ; r[29] + parked low
    adc  r9, r13                ; parked high + carry
    mul  r20, r17               ; A[15]·B[11] → r[26]
    movw r26, r0                ; park it
    mul  r20, r2                ; A[15]·B[13] → r[28]
    add  r19, r26               ; r[26] + parked low
    adc  r4, r27                ; r[27] + parked high
    adc  r5, r0                 ; r[28] + low
    adc  r8, r1                 ; r[29] + high
    adc  r9, r13                ; parked high + carry
    ldd  r20, Z+16              ; A[16]
    mul  r20, r28               ; A[16]·B[14] → r[30]
    movw r24, r0                ; park it
    mul  r20, r21               ; A[16]·B[10] → r[26]
    movw r10, r0                ; park it
    mul  r20, r16               ; A[16]·B[12] → r[28]
    add  r19, r10               ; r[26] + parked low
    adc  r4, r11                ; r[27] + parked high
    adc  r5, r0                 ; r[28] + low
    adc  r8, r1                 ; r[29] + high
    adc  r9, r24                ; r[30] + parked low
    adc  r25, r13               ; parked high + carry
    mul  r20, r17               ; A[16]·B[11] → r[27]
    movw r10, r0                ; park it
    mul  r20, r2                ; A[16]·B[13] → r[29]
    add  r4, r10                ; r[27] + parked low
    adc  r5, r11                ; r[28] + parked high
    adc  r8, r0                 ; r[29] + low
    adc  r9, r1                 ; r[30] + high
    adc  r25, r13               ; parked high + carry
    ldd  r20, Z+17              ; A[17]
    mul  r20, r28               ; A[17]·B[14] → r[31]
    movw r26, r0                ; park it
    mul  r20, r21               ; A[17]·B[10] → r[27]
    movw r10, r0                ; park it
    mul  r20, r16               ; A[17]·B[12] → r[29]
    add  r4, r10                ; r[27] + parked low
    adc  r5, r11                ; r[28] + parked high
    adc  r8, r0                 ; r[29] + low
    adc  r9, r1                 ; r[30] + high
    adc  r26, r25               ; r[31] + parked low
    adc  r27, r13               ; parked high + carry
    mul  r20, r17               ; A[17]·B[11] → r[28]
    movw r10, r0                ; park it
    mul  r20, r2                ; A[17]·B[13] → r[30]
    add  r5, r10                ; r[28] + parked low
    adc  r8, r11                ; r[29] + parked high
    adc  r9, r0                 ; r[30] + low
    adc  r26, r1                ; r[31] + high
    adc  r27, r13               ; parked high + carry
    ldd  r20, Z+18              ; A[18]
    mul  r20, r28               ; A[18]·B[14] → r[32]
    movw r10, r0                ; park it
    mul  r20, r21               ; A[18]·B[10] → r[28]
    movw r24, r0                ; park it
    mul  r20, r16               ; A[18]·B[12] → r[30]
    add  r5, r24                ; r[28] + parked low
    adc  r8, r25                ; r[29] + parked high
    adc  r9, r0                 ; r[30] + low
    adc  r26, r1                ; r[31] + high
    adc  r27, r10               ; r[32] + parked low
    adc  r11, r13               ; parked high + carry
    mul  r20, r17               ; A[18]·B[11] → r[29]
    movw r24, r0                ; park it
    mul  r20, r2                ; A[18]·B[13] → r[31]
    add  r8, r24                ; r[29] + parked low
    adc  r9, r25                ; r[30] + parked high
    adc  r26, r0                ; r[31] + low
    adc  r27, r1                ; r[32] + high
    adc  r11, r13               ; parked high + carry
    ldd  r10, Z+19              ; A[19]
    mul  r10, r28               ; A[19]·B[14] → r[33]
    movw r24, r0                ; park it
    mul  r10, r21               ; A[19]·B[10] → r[29]
    movw r20, r0                ; park it
    mul  r10, r16               ; A[19]·B[12] → r[31]
    add  r20, r8                ; r[29] + parked low
    adc  r21, r9                ; r[30] + parked high
    adc  r26, r0                ; r[31] + low
    adc  r27, r1                ; r[32] + high
    adc  r11, r24               ; r[33] + parked low
    adc  r25, r13               ; parked high + carry
    mul  r10, r17               ; A[19]·B[11] → r[30]
    movw r16, r0                ; park it
    mul  r10, r2                ; A[19]·B[13] → r[32]
    add  r21, r16               ; r[30] + parked low
    adc  r26, r17               ; r[31] + parked high
    adc  r27, r0                ; r[32] + low
    adc  r11, r1                ; r[33] + high
    adc  r25, r13               ; parked high + carry
    add  r21, r14               ; r[30] + r[30]
    adc  r15, r26               ; r[31] + r[31]
    adc  r27, r3                ; r[32] + r[32]
    adc  r6, r11                ; r[33] + r[33]
    adc  r7, r25                ; r[34] + r[34]
    adc  r12, r13               ; r[35] + carry
    mov  r9, r29
    movw r28, r22               ; pointer to r
    std  Y+25, r18              ; r[25]
    std  Y+26, r19              ; r[26]
    std  Y+27, r4               ; r[27]
    std  Y+28, r5               ; r[28]
    std  Y+29, r20              ; r[29]
mp160_mul_hybrid.column6:       ; the blocks that belong at r[30]
mp160_mul_hybrid.column6.block3: ; A[15..19]·B[15..19]
    mov  r4, r28                ; pointer to r
    mov  r2, r29
    lds  r28, scratch.spill+0   ; pointer to B
    mov  r29, r9
    ldd  r5, Y+15               ; B[15]
    ldd  r26, Y+16              ; B[16]
    ldd  r10, Y+17              ; B[17]
    ldd  r11, Y+18              ; B[18]
    ldd  r3, Y+19               ; B[19]
    ldd  r28, Z+15              ; A[15]
    mul  r28, r3                ; A[15]·B[19] → r[34]
    movw r24, r0                ; park it
    mul  r28, r5                ; A[15]·B[15] → r[30]
    movw r22, r0                ; park it
    mul  r28, r10               ; A[15]·B[17] → r[32]
    add  r21, r22               ; r[30] + parked low
    adc  r23, r15               ; r[31] + parked high
    adc  r27, r0                ; r[32] + low
    adc  r6, r1                 ; r[33] + high
    adc  r7, r24                ; r[34] + parked low
    adc  r25, r13               ; parked high + carry
    mul  r28, r26               ; A[15]·B[16] → r[31]
    movw r16, r0                ; park it
    mul  r28, r11               ; A[15]·B[18] → r[33]
    add  r23, r16               ; r[31] + parked low
    adc  r27, r17               ; r[32] + parked high
    adc  r6, r0                 ; r[33] + low
    adc  r7, r1                 ; r[34] + high
    adc  r25, r13               ; parked high + carry
    ldd  r24, Z+16              ; A[16]
    mul  r24, r3                ; A[16]·B[19] → r[35]
    movw r8, r0                 ; park it
    mul  r24, r5                ; A[16]·B[15] → r[31]
    movw r28, r0                ; park it
    mul  r24, r10               ; A[16]·B[17] → r[33]
    add  r23, r28               ; r[31] + parked low
    adc  r27, r29               ; r[32] + parked high
    adc  r6, r0                 ; r[33] + low
    adc  r7, r1                 ; r[34] + high
    adc  r25, r8                ; r[35] + parked low
    adc  r9, r13                ; parked high + carry
    mul  r24, r26               ; A[16]·B[16] → r[32]
    movw r16, r0                ; park it
    mul  r24, r11               ; A[16]·B[18] → r[34]
    add  r27, r16               ; r[32] + parked low
    adc  r6, r17                ; r[33] + parked high
    adc  r7, r0                 ; r[34] + low
    adc  r25, r1                ; r[35] + high
    adc  r9, r13                ; parked high + carry
    ldd  r14, Z+17              ; A[17]
    mul  r14, r3                ; A[17]·B[19] → r[36]
    movw r16, r0                ; park it
    mul  r14, r5                ; A[17]·B[15] → r[32]
    movw r28, r0                ; park it
    mul  r14, r10               ; A[17]·B[17] → r[34]
    add  r27, r28               ; r[32] + parked low
    adc  r6, r29                ; r[33] + parked high
    adc  r7, r0                 ; r[34] + low
    adc  r25, r1                ; r[35] + high
    adc  r9, r16                ; r[36] + parked low
    adc  r17, r13               ; parked high + carry
    mul  r14, r26               ; A[17]·B[16] → r[33]
    movw r18, r0                ; park it
    mul  r14, r11               ; A[17]·B[18] → r[35]
    add  r18, r6                ; r[33] + parked low
    adc  r19, r7                ; r[34] + parked high
    adc  r25, r0                ; r[35] + low
    adc  r9, r1                 ; r[36] + high
    adc  r17, r13               ; parked high + carry
    ldd  r16, Z+18              ; A[18]
    mul  r16, r3                ; A[18]·B[19] → r[37]
    movw r14, r0                ; park it
    mul  r16, r5                ; A[18]·B[15] → r[33]
    movw r6, r0                 ; park it
    mul  r16, r10               ; A[18]·B[17] → r[35]
    add  r6, r18                ; r[33] + parked low
    adc  r7, r19                ; r[34] + parked high
    adc  r25, r0                ; r[35] + low
    adc  r9, r1                 ; r[36] + high
    adc  r17, r14               ; r[37] + parked low
    adc  r15, r13               ; parked high + carry
    mul  r16, r26               ; A[18]·B[16] → r[34]
    movw r28, r0                ; park it
    mul  r16, r11               ; A[18]·B[18] → r[36]
    add  r7, r28                ; r[34] + parked low
    adc  r25, r29               ; r[35] + parked high
    adc  r9, r0                 ; r[36] + low
    adc  r17, r1                ; r[37] + high
    adc  r15, r13               ; parked high + carry
    ldd  r22, Z+19              ; A[19]
    mul  r22, r3                ; A[19]·B[19] → r[38]
    movw r28, r0                ; park it
    mul  r22, r5                ; A[19]·B[15] → r[34]
    movw r30, r0                ; park it
    mul  r22, r10               ; A[19]·B[17] → r[36]
    add  r7, r30                ; r[34] + parked low
    adc  r25, r31               ; r[35] + parked high
    adc  r9, r0                 ; r[36] + low
    adc  r17, r1                ; r[37] + high
    adc  r15, r28               ; r[38] + parked low
    adc  r29, r13               ; parked high + carry
    mul  r22, r26               ; A[19]·B[16] → r[35]
    movw r18, r0                ; park it
    mul  r22, r11               ; A[19]·B[18] → r[37]
    add  r25, r18               ; r[35] + parked low
    adc  r19, r9                ; r[36] + parked high
    adc  r17, r0                ; r[37] + low
    adc  r15, r1                ; r[38] + high
    adc  r29, r13               ; parked high + carry
    add  r25, r12               ; r[35] + r[35]
    adc  r19, r13               ; r[36] + carry
    adc  r17, r13               ; r[37] + carry
    adc  r15, r13               ; r[38] + carry
    adc  r29, r13               ; r[39] + carry
    mov  r30, r4                ; pointer to r
    mov  r31, r2
    std  Z+30, r21              ; r[30]
    std  Z+31, r23              ; r[31]
    std  Z+32, r27              ; r[32]
    std  Z+33, r6               ; r[33]
    std  Z+34, r7               ; r[34]
    std  Z+35, r25              ; r[35]
    std  Z+36, r19              ; r[36]
    std  Z+37, r17              ; r[37]
    std  Z+38, r15              ; r[38]
    std  Z+39, r29              ; r[39]
mp160_mul_hybrid.leave:         ; restore the caller’s registers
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
    .size mp160_mul_hybrid, . - mp160_mul_hybrid
