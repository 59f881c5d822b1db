; mp256_mul_hybrid: r = A·B, with d = 6.
; A and B are 32 bytes at r23:r22 and r21:r20, and r is 64 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 4
    .section .text.mp256_mul_hybrid, "ax", @progbits
    .global mp256_mul_hybrid
    .type mp256_mul_hybrid, @function
mp256_mul_hybrid:
mp256_mul_hybrid.enter:         ; save the caller’s registers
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
mp256_mul_hybrid.column0:       ; the blocks that belong at r[0]
mp256_mul_hybrid.column0.block0: ; A[0..5]·B[0..5]
    ldd  r2, Y+0                ; B[0]
    ldd  r26, Y+1               ; B[1]
    ldd  r27, Y+2               ; B[2]
    ldd  r18, Y+3               ; B[3]
    ldd  r6, Y+4                ; B[4]
    ldd  r3, Y+5                ; B[5]
    ldd  r8, Z+0                ; A[0]
    mul  r8, r26                ; A[0]·B[1] → r[1]
    movw r22, r0                ; place it in two empty bytes
    mul  r8, r18                ; A[0]·B[3] → r[3]
    movw r16, r0                ; place it in two empty bytes
    mul  r8, r3                 ; A[0]·B[5] → r[5]
    movw r20, r0                ; place it in two empty bytes
    mul  r8, r2                 ; A[0]·B[0] → r[0]
    add  r22, r1                ; r[1] + high
    clr  r9                     ; zero
    adc  r23, r9                ; r[2] + carry
    mov  r19, r0                ; r[0]
    mul  r8, r27                ; A[0]·B[2] → r[2]
    add  r23, r0                ; r[2] + low
    adc  r16, r1                ; r[3] + high
    adc  r17, r9                ; r[4] + carry
    mul  r8, r6                 ; A[0]·B[4] → r[4]
    add  r17, r0                ; r[4] + low
    adc  r20, r1                ; r[5] + high
    adc  r21, r9                ; r[6] + carry
    ldd  r8, Z+1                ; A[1]
    mul  r8, r27                ; A[1]·B[2] → r[3]
    movw r12, r0                ; park it
    mul  r8, r2                 ; A[1]·B[0] → r[1]
    add  r22, r0                ; r[1] + low
    adc  r23, r1                ; r[2] + high
    adc  r16, r12               ; r[3] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r8, r26                ; A[1]·B[1] → r[2]
    add  r23, r0                ; r[2] + low
    adc  r16, r1                ; r[3] + high
    adc  r13, r9                ; parked high + carry
    mul  r8, r3                 ; A[1]·B[5] → r[6]
    mov  r4, r0                 ; park it
    mov  r7, r1
    mul  r8, r18                ; A[1]·B[3] → r[4]
    add  r17, r0                ; r[4] + low
    adc  r20, r1                ; r[5] + high
    adc  r21, r4                ; r[6] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r8, r6                 ; A[1]·B[4] → r[5]
    add  r17, r13               ; r[4] + parked high
    adc  r20, r0                ; r[5] + low
    adc  r21, r1                ; r[6] + high
    adc  r7, r9                 ; parked high + carry
    ldd  r8, Z+2                ; A[2]
    mul  r8, r27                ; A[2]·B[2] → r[4]
    movw r10, r0                ; park it
    mul  r8, r2                 ; A[2]·B[0] → r[2]
    add  r23, r0                ; r[2] + low
    adc  r16, r1                ; r[3] + high
    adc  r17, r10               ; r[4] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r8, r26                ; A[2]·B[1] → r[3]
    add  r16, r0                ; r[3] + low
    adc  r17, r1                ; r[4] + high
    adc  r11, r9                ; parked high + carry
    mul  r8, r3                 ; A[2]·B[5] → r[7]
    movw r12, r0                ; park it
    mul  r8, r18                ; A[2]·B[3] → r[5]
    add  r20, r0                ; r[5] + low
    adc  r21, r1                ; r[6] + high
    adc  r7, r12                ; r[7] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r8, r6                 ; A[2]·B[4] → r[6]
    add  r20, r11               ; r[5] + parked high
    adc  r21, r0                ; r[6] + low
    adc  r7, r1                 ; r[7] + high
    adc  r13, r9                ; parked high + carry
    ldd  r8, Z+3                ; A[3]
    mul  r8, r27                ; A[3]·B[2] → r[5]
    movw r4, r0                 ; park it
    mul  r8, r2                 ; A[3]·B[0] → r[3]
    add  r16, r0                ; r[3] + low
    adc  r17, r1                ; r[4] + high
    adc  r4, r20                ; r[5] + parked low
    adc  r5, r9                 ; parked high + carry
    mul  r8, r26                ; A[3]·B[1] → r[4]
    add  r17, r0                ; r[4] + low
    adc  r4, r1                 ; r[5] + high
    adc  r5, r9                 ; parked high + carry
    mul  r8, r3                 ; A[3]·B[5] → r[8]
    movw r14, r0                ; park it
    mul  r8, r18                ; A[3]·B[3] → r[6]
    add  r21, r0                ; r[6] + low
    adc  r7, r1                 ; r[7] + high
    adc  r13, r14               ; r[8] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r8, r6                 ; A[3]·B[4] → r[7]
    add  r5, r21                ; r[6] + parked high
    adc  r7, r0                 ; r[7] + low
    adc  r13, r1                ; r[8] + high
    adc  r15, r9                ; parked high + carry
    ldd  r8, Z+4                ; A[4]
    mul  r8, r27                ; A[4]·B[2] → r[6]
    movw r20, r0                ; park it
    mul  r8, r2                 ; A[4]·B[0] → r[4]
    add  r17, r0                ; r[4] + low
    adc  r4, r1                 ; r[5] + high
    adc  r5, r20                ; r[6] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r8, r26                ; A[4]·B[1] → r[5]
    add  r4, r0                 ; r[5] + low
    adc  r5, r1                 ; r[6] + high
    adc  r21, r9                ; parked high + carry
    mul  r8, r3                 ; A[4]·B[5] → r[9]
    movw r10, r0                ; park it
    mul  r8, r18                ; A[4]·B[3] → r[7]
    add  r7, r0                 ; r[7] + low
    adc  r13, r1                ; r[8] + high
    adc  r10, r15               ; r[9] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r8, r6                 ; A[4]·B[4] → r[8]
    add  r7, r21                ; r[7] + parked high
    adc  r13, r0                ; r[8] + low
    adc  r10, r1                ; r[9] + high
    adc  r11, r9                ; parked high + carry
    ldd  r8, Z+5                ; A[5]
    mul  r8, r27                ; A[5]·B[2] → r[7]
    movw r20, r0                ; park it
    mul  r8, r2                 ; A[5]·B[0] → r[5]
    add  r4, r0                 ; r[5] + low
    adc  r5, r1                 ; r[6] + high
    adc  r7, r20                ; r[7] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r8, r26                ; A[5]·B[1] → r[6]
    add  r5, r0                 ; r[6] + low
    adc  r7, r1                 ; r[7] + high
    adc  r21, r9                ; parked high + carry
    mul  r8, r3                 ; A[5]·B[5] → r[10]
    movw r2, r0                 ; park it
    mul  r8, r18                ; A[5]·B[3] → r[8]
    add  r13, r0                ; r[8] + low
    adc  r10, r1                ; r[9] + high
    adc  r11, r2                ; r[10] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r8, r6                 ; A[5]·B[4] → r[9]
    add  r21, r13               ; r[8] + parked high
    adc  r10, r0                ; r[9] + low
    adc  r11, r1                ; r[10] + high
    adc  r3, r9                 ; parked high + carry
    mov  r20, r30               ; pointer to A
    mov  r26, r31
    movw r30, r24               ; pointer to r
    std  Z+0, r19               ; r[0]
    std  Z+1, r22               ; r[1]
    std  Z+2, r23               ; r[2]
    std  Z+3, r16               ; r[3]
    std  Z+4, r17               ; r[4]
    std  Z+5, r4                ; r[5]
mp256_mul_hybrid.column1:       ; the blocks that belong at r[6]
mp256_mul_hybrid.column1.block0: ; A[0..5]·B[6..11]
    ldd  r2, Y+6                ; B[6]
    ldd  r19, Y+7               ; B[7]
    ldd  r13, Y+8               ; B[8]
    ldd  r8, Y+9                ; B[9]
    ldd  r12, Y+10              ; B[10]
    ldd  r4, Y+11               ; B[11]
    mov  r6, r31
    mov  r30, r20               ; pointer to A
    mov  r31, r26
    ldd  r26, Z+0               ; A[0]
    mul  r26, r13               ; A[0]·B[8] → r[8]
    movw r16, r0                ; park it
    mul  r26, r2                ; A[0]·B[6] → r[6]
    add  r5, r0                 ; r[6] + low
    adc  r7, r1                 ; r[7] + high
    adc  r21, r16               ; r[8] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r26, r19               ; A[0]·B[7] → r[7]
    add  r7, r0                 ; r[7] + low
    adc  r21, r1                ; r[8] + high
    adc  r17, r9                ; parked high + carry
    mul  r26, r4                ; A[0]·B[11] → r[11]
    movw r24, r0                ; park it
    mul  r26, r8                ; A[0]·B[9] → r[9]
    add  r10, r0                ; r[9] + low
    adc  r11, r1                ; r[10] + high
    adc  r3, r24                ; r[11] + parked low
    adc  r25, r9                ; parked high + carry
    mul  r26, r12               ; A[0]·B[10] → r[10]
    add  r10, r17               ; r[9] + parked high
    adc  r11, r0                ; r[10] + low
    adc  r3, r1                 ; r[11] + high
    adc  r25, r9                ; parked high + carry
    ldd  r14, Z+1               ; A[1]
    mul  r14, r13               ; A[1]·B[8] → r[9]
    movw r16, r0                ; park it
    mul  r14, r2                ; A[1]·B[6] → r[7]
    add  r7, r0                 ; r[7] + low
    adc  r21, r1                ; r[8] + high
    adc  r10, r16               ; r[9] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r14, r19               ; A[1]·B[7] → r[8]
    add  r21, r0                ; r[8] + low
    adc  r10, r1                ; r[9] + high
    adc  r17, r9                ; parked high + carry
    mul  r14, r4                ; A[1]·B[11] → r[12]
    movw r26, r0                ; park it
    mul  r14, r8                ; A[1]·B[9] → r[10]
    add  r11, r0                ; r[10] + low
    adc  r3, r1                 ; r[11] + high
    adc  r25, r26               ; r[12] + parked low
    adc  r27, r9                ; parked high + carry
    mul  r14, r12               ; A[1]·B[10] → r[11]
    add  r11, r17               ; r[10] + parked high
    adc  r3, r0                 ; r[11] + low
    adc  r25, r1                ; r[12] + high
    adc  r27, r9                ; parked high + carry
    ldd  r18, Z+2               ; A[2]
    mul  r18, r13               ; A[2]·B[8] → r[10]
    movw r16, r0                ; park it
    mul  r18, r2                ; A[2]·B[6] → r[8]
    add  r21, r0                ; r[8] + low
    adc  r10, r1                ; r[9] + high
    adc  r11, r16               ; r[10] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r18, r19               ; A[2]·B[7] → r[9]
    add  r10, r0                ; r[9] + low
    adc  r11, r1                ; r[10] + high
    adc  r17, r9                ; parked high + carry
    mul  r18, r4                ; A[2]·B[11] → r[13]
    movw r14, r0                ; park it
    mul  r18, r8                ; A[2]·B[9] → r[11]
    add  r3, r0                 ; r[11] + low
    adc  r25, r1                ; r[12] + high
    adc  r27, r14               ; r[13] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r18, r12               ; A[2]·B[10] → r[12]
    add  r3, r17                ; r[11] + parked high
    adc  r25, r0                ; r[12] + low
    adc  r27, r1                ; r[13] + high
    adc  r15, r9                ; parked high + carry
    ldd  r20, Z+3               ; A[3]
    mul  r20, r13               ; A[3]·B[8] → r[11]
    movw r22, r0                ; park it
    mul  r20, r2                ; A[3]·B[6] → r[9]
    add  r10, r0                ; r[9] + low
    adc  r11, r1                ; r[10] + high
    adc  r3, r22                ; r[11] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r20, r19               ; A[3]·B[7] → r[10]
    add  r11, r0                ; r[10] + low
    adc  r3, r1                 ; r[11] + high
    adc  r23, r9                ; parked high + carry
    mul  r20, r4                ; A[3]·B[11] → r[14]
    movw r16, r0                ; park it
    mul  r20, r8                ; A[3]·B[9] → r[12]
    add  r25, r0                ; r[12] + low
    adc  r27, r1                ; r[13] + high
    adc  r16, r15               ; r[14] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r20, r12               ; A[3]·B[10] → r[13]
    add  r23, r25               ; r[12] + parked high
    adc  r27, r0                ; r[13] + low
    adc  r16, r1                ; r[14] + high
    adc  r17, r9                ; parked high + carry
    ldd  r20, Z+4               ; A[4]
    mul  r20, r13               ; A[4]·B[8] → r[12]
    movw r14, r0                ; park it
    mul  r20, r2                ; A[4]·B[6] → r[10]
    add  r11, r0                ; r[10] + low
    adc  r3, r1                 ; r[11] + high
    adc  r23, r14               ; r[12] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r20, r19               ; A[4]·B[7] → r[11]
    add  r3, r0                 ; r[11] + low
    adc  r23, r1                ; r[12] + high
    adc  r15, r9                ; parked high + carry
    mul  r20, r4                ; A[4]·B[11] → r[15]
    movw r24, r0                ; park it
    mul  r20, r8                ; A[4]·B[9] → r[13]
    add  r27, r0                ; r[13] + low
    adc  r16, r1                ; r[14] + high
    adc  r17, r24               ; r[15] + parked low
    adc  r25, r9                ; parked high + carry
    mul  r20, r12               ; A[4]·B[10] → r[14]
    add  r15, r27               ; r[13] + parked high
    adc  r16, r0                ; r[14] + low
    adc  r17, r1                ; r[15] + high
    adc  r25, r9                ; parked high + carry
    ldd  r20, Z+5               ; A[5]
    mul  r20, r13               ; A[5]·B[8] → r[13]
    movw r26, r0                ; park it
    mul  r20, r2                ; A[5]·B[6] → r[11]
    add  r3, r0                 ; r[11] + low
    adc  r23, r1                ; r[12] + high
    adc  r26, r15               ; r[13] + parked low
    adc  r27, r9                ; parked high + carry
    mul  r20, r19               ; A[5]·B[7] → r[12]
    add  r23, r0                ; r[12] + low
    adc  r26, r1                ; r[13] + high
    adc  r27, r9                ; parked high + carry
    mul  r20, r4                ; A[5]·B[11] → r[16]
    movw r18, r0                ; park it
    mul  r20, r8                ; A[5]·B[9] → r[14]
    add  r16, r0                ; r[14] + low
    adc  r17, r1                ; r[15] + high
    adc  r25, r18               ; r[16] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r20, r12               ; A[5]·B[10] → r[15]
    add  r16, r27               ; r[14] + parked high
    adc  r17, r0                ; r[15] + low
    adc  r25, r1                ; r[16] + high
    adc  r19, r9                ; parked high + carry
mp256_mul_hybrid.column1.block1: ; A[6..11]·B[0..5]
    ldd  r22, Y+0               ; B[0]
    ldd  r15, Y+1               ; B[1]
    ldd  r14, Y+2               ; B[2]
    ldd  r4, Y+3                ; B[3]
    ldd  r18, Y+4               ; B[4]
    ldd  r27, Y+5               ; B[5]
    ldd  r2, Z+6                ; A[6]
    mul  r2, r14                ; A[6]·B[2] → r[8]
    movw r12, r0                ; park it
    mul  r2, r22                ; A[6]·B[0] → r[6]
    add  r5, r0                 ; r[6] + low
    adc  r7, r1                 ; r[7] + high
    adc  r12, r21               ; r[8] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r2, r15                ; A[6]·B[1] → r[7]
    add  r7, r0                 ; r[7] + low
    adc  r12, r1                ; r[8] + high
    adc  r13, r9                ; parked high + carry
    mul  r2, r27                ; A[6]·B[5] → r[11]
    movw r20, r0                ; park it
    mul  r2, r4                 ; A[6]·B[3] → r[9]
    add  r10, r0                ; r[9] + low
    adc  r11, r1                ; r[10] + high
    adc  r20, r3                ; r[11] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r2, r18                ; A[6]·B[4] → r[10]
    add  r13, r10               ; r[9] + parked high
    adc  r11, r0                ; r[10] + low
    adc  r20, r1                ; r[11] + high
    adc  r21, r9                ; parked high + carry
    ldd  r8, Z+7                ; A[7]
    mul  r8, r14                ; A[7]·B[2] → r[9]
    movw r2, r0                 ; park it
    mul  r8, r22                ; A[7]·B[0] → r[7]
    add  r7, r0                 ; r[7] + low
    adc  r12, r1                ; r[8] + high
    adc  r13, r2                ; r[9] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r8, r15                ; A[7]·B[1] → r[8]
    add  r12, r0                ; r[8] + low
    adc  r13, r1                ; r[9] + high
    adc  r3, r9                 ; parked high + carry
    mul  r8, r27                ; A[7]·B[5] → r[12]
    movw r28, r0                ; park it
    mul  r8, r4                 ; A[7]·B[3] → r[10]
    add  r11, r0                ; r[10] + low
    adc  r20, r1                ; r[11] + high
    adc  r28, r21               ; r[12] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r8, r18                ; A[7]·B[4] → r[11]
    add  r3, r11                ; r[10] + parked high
    adc  r20, r0                ; r[11] + low
    adc  r28, r1                ; r[12] + high
    adc  r29, r9                ; parked high + carry
    ldd  r8, Z+8                ; A[8]
    mul  r8, r14                ; A[8]·B[2] → r[10]
    movw r10, r0                ; park it
    mul  r8, r22                ; A[8]·B[0] → r[8]
    add  r12, r0                ; r[8] + low
    adc  r13, r1                ; r[9] + high
    adc  r10, r3                ; r[10] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r8, r15                ; A[8]·B[1] → r[9]
    add  r13, r0                ; r[9] + low
    adc  r10, r1                ; r[10] + high
    adc  r11, r9                ; parked high + carry
    mul  r8, r27                ; A[8]·B[5] → r[13]
    movw r2, r0                 ; park it
    mul  r8, r4                 ; A[8]·B[3] → r[11]
    add  r20, r0                ; r[11] + low
    adc  r28, r1                ; r[12] + high
    adc  r2, r29                ; r[13] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r8, r18                ; A[8]·B[4] → r[12]
    add  r11, r20               ; r[11] + parked high
    adc  r28, r0                ; r[12] + low
    adc  r2, r1                 ; r[13] + high
    adc  r3, r9                 ; parked high + carry
    ldd  r8, Z+9                ; A[9]
    mul  r8, r14                ; A[9]·B[2] → r[11]
    mov  r24, r0                ; park it
    mov  r29, r1
    mul  r8, r22                ; A[9]·B[0] → r[9]
    add  r13, r0                ; r[9] + low
    adc  r10, r1                ; r[10] + high
    adc  r11, r24               ; r[11] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r8, r15                ; A[9]·B[1] → r[10]
    add  r10, r0                ; r[10] + low
    adc  r11, r1                ; r[11] + high
    adc  r29, r9                ; parked high + carry
    mul  r8, r27                ; A[9]·B[5] → r[14]
    movw r20, r0                ; park it
    mul  r8, r4                 ; A[9]·B[3] → r[12]
    add  r28, r0                ; r[12] + low
    adc  r2, r1                 ; r[13] + high
    adc  r20, r3                ; r[14] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r8, r18                ; A[9]·B[4] → r[13]
    add  r28, r29               ; r[12] + parked high
    adc  r2, r0                 ; r[13] + low
    adc  r20, r1                ; r[14] + high
    adc  r21, r9                ; parked high + carry
    ldd  r8, Z+10               ; A[10]
    mul  r8, r14                ; A[10]·B[2] → r[12]
    mov  r24, r0                ; park it
    mov  r3, r1
    mul  r8, r22                ; A[10]·B[0] → r[10]
    add  r10, r0                ; r[10] + low
    adc  r11, r1                ; r[11] + high
    adc  r24, r28               ; r[12] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r8, r15                ; A[10]·B[1] → r[11]
    add  r11, r0                ; r[11] + low
    adc  r24, r1                ; r[12] + high
    adc  r3, r9                 ; parked high + carry
    mul  r8, r27                ; A[10]·B[5] → r[15]
    movw r28, r0                ; park it
    mul  r8, r4                 ; A[10]·B[3] → r[13]
    add  r2, r0                 ; r[13] + low
    adc  r20, r1                ; r[14] + high
    adc  r21, r28               ; r[15] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r8, r18                ; A[10]·B[4] → r[14]
    add  r2, r3                 ; r[13] + parked high
    adc  r20, r0                ; r[14] + low
    adc  r21, r1                ; r[15] + high
    adc  r29, r9                ; parked high + carry
    ldd  r28, Z+11              ; A[11]
    mul  r28, r14               ; A[11]·B[2] → r[13]
    mov  r14, r0                ; park it
    mov  r3, r1
    mul  r28, r22               ; A[11]·B[0] → r[11]
    add  r11, r0                ; r[11] + low
    adc  r24, r1                ; r[12] + high
    adc  r2, r14                ; r[13] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r28, r15               ; A[11]·B[1] → r[12]
    add  r24, r0                ; r[12] + low
    adc  r2, r1                 ; r[13] + high
    adc  r3, r9                 ; parked high + carry
    mul  r28, r27               ; A[11]·B[5] → r[16]
    movw r14, r0                ; park it
    mul  r28, r4                ; A[11]·B[3] → r[14]
    add  r20, r0                ; r[14] + low
    adc  r21, r1                ; r[15] + high
    adc  r29, r14               ; r[16] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r28, r18               ; A[11]·B[4] → r[15]
    add  r20, r3                ; r[14] + parked high
    adc  r21, r0                ; r[15] + low
    adc  r29, r1                ; r[16] + high
    adc  r15, r9                ; parked high + carry
    clr  r27
    add  r24, r23               ; r[12] + r[12]
    adc  r26, r2                ; r[13] + r[13]
    adc  r16, r20               ; r[14] + r[14]
    adc  r21, r17               ; r[15] + r[15]
    adc  r25, r29               ; r[16] + r[16]
    adc  r19, r15               ; r[17] + r[17]
    adc  r27, r9                ; + carry
    lds  r28, scratch.spill+2   ; pointer to r
    mov  r29, r6
    std  Y+6, r5                ; r[6]
    std  Y+7, r7                ; r[7]
    std  Y+8, r12               ; r[8]
    std  Y+9, r13               ; r[9]
    std  Y+10, r10              ; r[10]
    std  Y+11, r11              ; r[11]
mp256_mul_hybrid.column2:       ; the blocks that belong at r[12]
mp256_mul_hybrid.column2.block0: ; A[0..5]·B[12..17]
    lds  r28, scratch.spill+0   ; pointer to B
    lds  r29, scratch.spill+1
    ldd  r11, Y+12              ; B[12]
    ldd  r8, Y+13               ; B[13]
    ldd  r10, Y+14              ; B[14]
    ldd  r4, Y+15               ; B[15]
    ldd  r18, Y+16              ; B[16]
    ldd  r2, Y+17               ; B[17]
    ldd  r20, Z+0               ; A[0]
    mul  r20, r10               ; A[0]·B[14] → r[14]
    movw r12, r0                ; park it
    mul  r20, r11               ; A[0]·B[12] → r[12]
    add  r24, r0                ; r[12] + low
    adc  r26, r1                ; r[13] + high
    adc  r12, r16               ; r[14] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r20, r8                ; A[0]·B[13] → r[13]
    add  r26, r0                ; r[13] + low
    adc  r12, r1                ; r[14] + high
    adc  r13, r9                ; parked high + carry
    mul  r20, r2                ; A[0]·B[17] → r[17]
    movw r22, r0                ; park it
    mul  r20, r4                ; A[0]·B[15] → r[15]
    add  r21, r0                ; r[15] + low
    adc  r25, r1                ; r[16] + high
    adc  r19, r22               ; r[17] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r20, r18               ; A[0]·B[16] → r[16]
    add  r13, r21               ; r[15] + parked high
    adc  r25, r0                ; r[16] + low
    adc  r19, r1                ; r[17] + high
    adc  r23, r9                ; parked high + carry
    ldd  r22, Z+1               ; A[1]
    mul  r22, r10               ; A[1]·B[14] → r[15]
    movw r6, r0                 ; park it
    mul  r22, r11               ; A[1]·B[12] → r[13]
    add  r26, r0                ; r[13] + low
    adc  r12, r1                ; r[14] + high
    adc  r13, r6                ; r[15] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r22, r8                ; A[1]·B[13] → r[14]
    add  r12, r0                ; r[14] + low
    adc  r13, r1                ; r[15] + high
    adc  r7, r9                 ; parked high + carry
    mul  r22, r2                ; A[1]·B[17] → r[18]
    movw r20, r0                ; park it
    mul  r22, r4                ; A[1]·B[15] → r[16]
    add  r25, r0                ; r[16] + low
    adc  r19, r1                ; r[17] + high
    adc  r20, r23               ; r[18] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r22, r18               ; A[1]·B[16] → r[17]
    add  r25, r7                ; r[16] + parked high
    adc  r19, r0                ; r[17] + low
    adc  r20, r1                ; r[18] + high
    adc  r21, r9                ; parked high + carry
    ldd  r16, Z+2               ; A[2]
    mul  r16, r10               ; A[2]·B[14] → r[16]
    movw r22, r0                ; park it
    mul  r16, r11               ; A[2]·B[12] → r[14]
    add  r12, r0                ; r[14] + low
    adc  r13, r1                ; r[15] + high
    adc  r25, r22               ; r[16] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r16, r8                ; A[2]·B[13] → r[15]
    add  r13, r0                ; r[15] + low
    adc  r25, r1                ; r[16] + high
    adc  r23, r9                ; parked high + carry
    mul  r16, r2                ; A[2]·B[17] → r[19]
    movw r6, r0                 ; park it
    mul  r16, r4                ; A[2]·B[15] → r[17]
    add  r19, r0                ; r[17] + low
    adc  r20, r1                ; r[18] + high
    adc  r21, r6                ; r[19] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r16, r18               ; A[2]·B[16] → r[18]
    add  r19, r23               ; r[17] + parked high
    adc  r20, r0                ; r[18] + low
    adc  r21, r1                ; r[19] + high
    adc  r7, r9                 ; parked high + carry
    ldd  r17, Z+3               ; A[3]
    mul  r17, r10               ; A[3]·B[14] → r[17]
    movw r14, r0                ; park it
    mul  r17, r11               ; A[3]·B[12] → r[15]
    add  r13, r0                ; r[15] + low
    adc  r25, r1                ; r[16] + high
    adc  r19, r14               ; r[17] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r17, r8                ; A[3]·B[13] → r[16]
    add  r25, r0                ; r[16] + low
    adc  r19, r1                ; r[17] + high
    adc  r15, r9                ; parked high + carry
    mul  r17, r2                ; A[3]·B[17] → r[20]
    movw r22, r0                ; park it
    mul  r17, r4                ; A[3]·B[15] → r[18]
    add  r20, r0                ; r[18] + low
    adc  r21, r1                ; r[19] + high
    adc  r7, r22                ; r[20] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r17, r18               ; A[3]·B[16] → r[19]
    add  r20, r15               ; r[18] + parked high
    adc  r21, r0                ; r[19] + low
    adc  r7, r1                 ; r[20] + high
    adc  r23, r9                ; parked high + carry
    ldd  r14, Z+4               ; A[4]
    mul  r14, r10               ; A[4]·B[14] → r[18]
    mov  r22, r0                ; park it
    mov  r15, r1
    mul  r14, r11               ; A[4]·B[12] → r[16]
    add  r25, r0                ; r[16] + low
    adc  r19, r1                ; r[17] + high
    adc  r22, r20               ; r[18] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r14, r8                ; A[4]·B[13] → r[17]
    add  r19, r0                ; r[17] + low
    adc  r22, r1                ; r[18] + high
    adc  r15, r9                ; parked high + carry
    mul  r14, r2                ; A[4]·B[17] → r[21]
    movw r16, r0                ; park it
    mul  r14, r4                ; A[4]·B[15] → r[19]
    add  r21, r0                ; r[19] + low
    adc  r7, r1                 ; r[20] + high
    adc  r23, r16               ; r[21] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r14, r18               ; A[4]·B[16] → r[20]
    add  r15, r21               ; r[19] + parked high
    adc  r7, r0                 ; r[20] + low
    adc  r23, r1                ; r[21] + high
    adc  r17, r9                ; parked high + carry
    ldd  r6, Z+5                ; A[5]
    mul  r6, r10                ; A[5]·B[14] → r[19]
    movw r20, r0                ; park it
    mul  r6, r11                ; A[5]·B[12] → r[17]
    add  r19, r0                ; r[17] + low
    adc  r22, r1                ; r[18] + high
    adc  r20, r15               ; r[19] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r6, r8                 ; A[5]·B[13] → r[18]
    add  r22, r0                ; r[18] + low
    adc  r20, r1                ; r[19] + high
    adc  r21, r9                ; parked high + carry
    mul  r6, r2                 ; A[5]·B[17] → r[22]
    movw r2, r0                 ; park it
    mul  r6, r4                 ; A[5]·B[15] → r[20]
    add  r7, r0                 ; r[20] + low
    adc  r23, r1                ; r[21] + high
    adc  r17, r2                ; r[22] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r6, r18                ; A[5]·B[16] → r[21]
    add  r21, r7                ; r[20] + parked high
    adc  r23, r0                ; r[21] + low
    adc  r17, r1                ; r[22] + high
    adc  r3, r9                 ; parked high + carry
    add  r22, r27               ; r[18] + r[18]
    adc  r20, r9                ; r[19] + carry
    adc  r21, r9                ; r[20] + carry
    adc  r23, r9                ; r[21] + carry
    adc  r17, r9                ; r[22] + carry
    adc  r3, r9                 ; r[23] + carry
mp256_mul_hybrid.column2.block1: ; A[6..11]·B[6..11]
    ldd  r7, Y+6                ; B[6]
    ldd  r8, Y+7                ; B[7]
    ldd  r6, Y+8                ; B[8]
    ldd  r2, Y+9                ; B[9]
    ldd  r27, Y+10              ; B[10]
    ldd  r16, Y+11              ; B[11]
    ldd  r4, Z+6                ; A[6]
    mul  r4, r6                 ; A[6]·B[8] → r[14]
    movw r14, r0                ; park it
    mul  r4, r7                 ; A[6]·B[6] → r[12]
    add  r24, r0                ; r[12] + low
    adc  r26, r1                ; r[13] + high
    adc  r12, r14               ; r[14] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r4, r8                 ; A[6]·B[7] → r[13]
    add  r26, r0                ; r[13] + low
    adc  r12, r1                ; r[14] + high
    adc  r15, r9                ; parked high + carry
    mul  r4, r16                ; A[6]·B[11] → r[17]
    movw r10, r0                ; park it
    mul  r4, r2                 ; A[6]·B[9] → r[15]
    add  r13, r0                ; r[15] + low
    adc  r25, r1                ; r[16] + high
    adc  r19, r10               ; r[17] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r4, r27                ; A[6]·B[10] → r[16]
    add  r13, r15               ; r[15] + parked high
    adc  r25, r0                ; r[16] + low
    adc  r19, r1                ; r[17] + high
    adc  r11, r9                ; parked high + carry
    ldd  r10, Z+7               ; A[7]
    mul  r10, r6                ; A[7]·B[8] → r[15]
    movw r4, r0                 ; park it
    mul  r10, r7                ; A[7]·B[6] → r[13]
    add  r26, r0                ; r[13] + low
    adc  r12, r1                ; r[14] + high
    adc  r13, r4                ; r[15] + parked low
    adc  r5, r9                 ; parked high + carry
    mul  r10, r8                ; A[7]·B[7] → r[14]
    add  r12, r0                ; r[14] + low
    adc  r13, r1                ; r[15] + high
    adc  r5, r9                 ; parked high + carry
    mul  r10, r16               ; A[7]·B[11] → r[18]
    movw r14, r0                ; park it
    mul  r10, r2                ; A[7]·B[9] → r[16]
    add  r25, r0                ; r[16] + low
    adc  r19, r1                ; r[17] + high
    adc  r14, r11               ; r[18] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r10, r27               ; A[7]·B[10] → r[17]
    add  r25, r5                ; r[16] + parked high
    adc  r19, r0                ; r[17] + low
    adc  r14, r1                ; r[18] + high
    adc  r15, r9                ; parked high + carry
    ldd  r18, Z+8               ; A[8]
    mul  r18, r6                ; A[8]·B[8] → r[16]
    movw r10, r0                ; park it
    mul  r18, r7                ; A[8]·B[6] → r[14]
    add  r12, r0                ; r[14] + low
    adc  r13, r1                ; r[15] + high
    adc  r25, r10               ; r[16] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r18, r8                ; A[8]·B[7] → r[15]
    add  r13, r0                ; r[15] + low
    adc  r25, r1                ; r[16] + high
    adc  r11, r9                ; parked high + carry
    mul  r18, r16               ; A[8]·B[11] → r[19]
    movw r4, r0                 ; park it
    mul  r18, r2                ; A[8]·B[9] → r[17]
    add  r19, r0                ; r[17] + low
    adc  r14, r1                ; r[18] + high
    adc  r15, r4                ; r[19] + parked low
    adc  r5, r9                 ; parked high + carry
    mul  r18, r27               ; A[8]·B[10] → r[18]
    add  r11, r19               ; r[17] + parked high
    adc  r14, r0                ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r5, r9                 ; parked high + carry
    ldd  r4, Z+9                ; A[9]
    mul  r4, r6                 ; A[9]·B[8] → r[17]
    movw r18, r0                ; park it
    mul  r4, r7                 ; A[9]·B[6] → r[15]
    add  r13, r0                ; r[15] + low
    adc  r25, r1                ; r[16] + high
    adc  r18, r11               ; r[17] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r4, r8                 ; A[9]·B[7] → r[16]
    add  r25, r0                ; r[16] + low
    adc  r18, r1                ; r[17] + high
    adc  r19, r9                ; parked high + carry
    mul  r4, r16                ; A[9]·B[11] → r[20]
    movw r10, r0                ; park it
    mul  r4, r2                 ; A[9]·B[9] → r[18]
    add  r14, r0                ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r10, r5                ; r[20] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r4, r27                ; A[9]·B[10] → r[19]
    add  r14, r19               ; r[18] + parked high
    adc  r15, r0                ; r[19] + low
    adc  r10, r1                ; r[20] + high
    adc  r11, r9                ; parked high + carry
    ldd  r19, Z+10              ; A[10]
    mul  r19, r6                ; A[10]·B[8] → r[18]
    movw r4, r0                 ; park it
    mul  r19, r7                ; A[10]·B[6] → r[16]
    add  r25, r0                ; r[16] + low
    adc  r18, r1                ; r[17] + high
    adc  r14, r4                ; r[18] + parked low
    adc  r5, r9                 ; parked high + carry
    mul  r19, r8                ; A[10]·B[7] → r[17]
    add  r18, r0                ; r[17] + low
    adc  r14, r1                ; r[18] + high
    adc  r5, r9                 ; parked high + carry
    mul  r19, r16               ; A[10]·B[11] → r[21]
    mov  r4, r0                 ; park it
    mov  r28, r1
    mul  r19, r2                ; A[10]·B[9] → r[19]
    add  r15, r0                ; r[19] + low
    adc  r10, r1                ; r[20] + high
    adc  r11, r4                ; r[21] + parked low
    adc  r28, r9                ; parked high + carry
    mul  r19, r27               ; A[10]·B[10] → r[20]
    add  r15, r5                ; r[19] + parked high
    adc  r10, r0                ; r[20] + low
    adc  r11, r1                ; r[21] + high
    adc  r28, r9                ; parked high + carry
    ldd  r19, Z+11              ; A[11]
    mul  r19, r6                ; A[11]·B[8] → r[19]
    movw r4, r0                 ; park it
    mul  r19, r7                ; A[11]·B[6] → r[17]
    add  r18, r0                ; r[17] + low
    adc  r14, r1                ; r[18] + high
    adc  r15, r4                ; r[19] + parked low
    adc  r5, r9                 ; parked high + carry
    mul  r19, r8                ; A[11]·B[7] → r[18]
    add  r14, r0                ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r5, r9                 ; parked high + carry
    mul  r19, r16               ; A[11]·B[11] → r[22]
    movw r6, r0                 ; park it
    mul  r19, r2                ; A[11]·B[9] → r[20]
    add  r10, r0                ; r[20] + low
    adc  r11, r1                ; r[21] + high
    adc  r6, r28                ; r[22] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r19, r27               ; A[11]·B[10] → r[21]
    add  r5, r10                ; r[20] + parked high
    adc  r11, r0                ; r[21] + low
    adc  r6, r1                 ; r[22] + high
    adc  r7, r9                 ; parked high + carry
    clr  r2
    add  r22, r14               ; r[18] + r[18]
    adc  r20, r15               ; r[19] + r[19]
    adc  r21, r5                ; r[20] + r[20]
    adc  r11, r23               ; r[21] + r[21]
    adc  r17, r6                ; r[22] + r[22]
    adc  r3, r7                 ; r[23] + r[23]
    adc  r2, r9                 ; + carry
mp256_mul_hybrid.column2.block2: ; A[12..17]·B[0..5]
    lds  r28, scratch.spill+0   ; pointer to B
    ldd  r5, Y+0                ; B[0]
    ldd  r10, Y+1               ; B[1]
    ldd  r4, Y+2                ; B[2]
    ldd  r27, Y+3               ; B[3]
    ldd  r16, Y+4               ; B[4]
    ldd  r23, Y+5               ; B[5]
    ldd  r29, Z+12              ; A[12]
    mul  r29, r4                ; A[12]·B[2] → r[14]
    movw r14, r0                ; park it
    mul  r29, r5                ; A[12]·B[0] → r[12]
    add  r24, r0                ; r[12] + low
    adc  r26, r1                ; r[13] + high
    adc  r12, r14               ; r[14] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r29, r10               ; A[12]·B[1] → r[13]
    add  r26, r0                ; r[13] + low
    adc  r12, r1                ; r[14] + high
    adc  r15, r9                ; parked high + carry
    mul  r29, r23               ; A[12]·B[5] → r[17]
    movw r6, r0                 ; park it
    mul  r29, r27               ; A[12]·B[3] → r[15]
    add  r13, r0                ; r[15] + low
    adc  r25, r1                ; r[16] + high
    adc  r6, r18                ; r[17] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r29, r16               ; A[12]·B[4] → r[16]
    add  r13, r15               ; r[15] + parked high
    adc  r25, r0                ; r[16] + low
    adc  r6, r1                 ; r[17] + high
    adc  r7, r9                 ; parked high + carry
    ldd  r8, Z+13               ; A[13]
    mul  r8, r4                 ; A[13]·B[2] → r[15]
    movw r14, r0                ; park it
    mul  r8, r5                 ; A[13]·B[0] → r[13]
    add  r26, r0                ; r[13] + low
    adc  r12, r1                ; r[14] + high
    adc  r13, r14               ; r[15] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r8, r10                ; A[13]·B[1] → r[14]
    add  r12, r0                ; r[14] + low
    adc  r13, r1                ; r[15] + high
    adc  r15, r9                ; parked high + carry
    mul  r8, r23                ; A[13]·B[5] → r[18]
    movw r28, r0                ; park it
    mul  r8, r27                ; A[13]·B[3] → r[16]
    add  r25, r0                ; r[16] + low
    adc  r6, r1                 ; r[17] + high
    adc  r28, r7                ; r[18] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r8, r16                ; A[13]·B[4] → r[17]
    add  r25, r15               ; r[16] + parked high
    adc  r6, r0                 ; r[17] + low
    adc  r28, r1                ; r[18] + high
    adc  r29, r9                ; parked high + carry
    ldd  r7, Z+14               ; A[14]
    mul  r7, r4                 ; A[14]·B[2] → r[16]
    movw r14, r0                ; park it
    mul  r7, r5                 ; A[14]·B[0] → r[14]
    add  r12, r0                ; r[14] + low
    adc  r13, r1                ; r[15] + high
    adc  r25, r14               ; r[16] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r7, r10                ; A[14]·B[1] → r[15]
    add  r13, r0                ; r[15] + low
    adc  r25, r1                ; r[16] + high
    adc  r15, r9                ; parked high + carry
    mul  r7, r23                ; A[14]·B[5] → r[19]
    movw r18, r0                ; park it
    mul  r7, r27                ; A[14]·B[3] → r[17]
    add  r6, r0                 ; r[17] + low
    adc  r28, r1                ; r[18] + high
    adc  r18, r29               ; r[19] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r7, r16                ; A[14]·B[4] → r[18]
    add  r15, r6                ; r[17] + parked high
    adc  r28, r0                ; r[18] + low
    adc  r18, r1                ; r[19] + high
    adc  r19, r9                ; parked high + carry
    ldd  r8, Z+15               ; A[15]
    mul  r8, r4                 ; A[15]·B[2] → r[17]
    movw r6, r0                 ; park it
    mul  r8, r5                 ; A[15]·B[0] → r[15]
    add  r13, r0                ; r[15] + low
    adc  r25, r1                ; r[16] + high
    adc  r6, r15                ; r[17] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r8, r10                ; A[15]·B[1] → r[16]
    add  r25, r0                ; r[16] + low
    adc  r6, r1                 ; r[17] + high
    adc  r7, r9                 ; parked high + carry
    mul  r8, r23                ; A[15]·B[5] → r[20]
    movw r14, r0                ; park it
    mul  r8, r27                ; A[15]·B[3] → r[18]
    add  r28, r0                ; r[18] + low
    adc  r18, r1                ; r[19] + high
    adc  r19, r14               ; r[20] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r8, r16                ; A[15]·B[4] → r[19]
    add  r28, r7                ; r[18] + parked high
    adc  r18, r0                ; r[19] + low
    adc  r19, r1                ; r[20] + high
    adc  r15, r9                ; parked high + carry
    ldd  r14, Z+16              ; A[16]
    mul  r14, r4                ; A[16]·B[2] → r[18]
    mov  r8, r0                 ; park it
    mov  r7, r1
    mul  r14, r5                ; A[16]·B[0] → r[16]
    add  r25, r0                ; r[16] + low
    adc  r6, r1                 ; r[17] + high
    adc  r8, r28                ; r[18] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r14, r10               ; A[16]·B[1] → r[17]
    add  r6, r0                 ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r7, r9                 ; parked high + carry
    mul  r14, r23               ; A[16]·B[5] → r[21]
    movw r28, r0                ; park it
    mul  r14, r27               ; A[16]·B[3] → r[19]
    add  r18, r0                ; r[19] + low
    adc  r19, r1                ; r[20] + high
    adc  r28, r15               ; r[21] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r14, r16               ; A[16]·B[4] → r[20]
    add  r18, r7                ; r[19] + parked high
    adc  r19, r0                ; r[20] + low
    adc  r28, r1                ; r[21] + high
    adc  r29, r9                ; parked high + carry
    ldd  r7, Z+17               ; A[17]
    mul  r7, r4                 ; A[17]·B[2] → r[19]
    movw r14, r0                ; park it
    mul  r7, r5                 ; A[17]·B[0] → r[17]
    add  r6, r0                 ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r14, r18               ; r[19] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r7, r10                ; A[17]·B[1] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r14, r1                ; r[19] + high
    adc  r15, r9                ; parked high + carry
    mul  r7, r23                ; A[17]·B[5] → r[22]
    movw r4, r0                 ; park it
    mul  r7, r27                ; A[17]·B[3] → r[20]
    add  r19, r0                ; r[20] + low
    adc  r28, r1                ; r[21] + high
    adc  r29, r4                ; r[22] + parked low
    adc  r5, r9                 ; parked high + carry
    mul  r7, r16                ; A[17]·B[4] → r[21]
    add  r19, r15               ; r[20] + parked high
    adc  r28, r0                ; r[21] + low
    adc  r29, r1                ; r[22] + high
    adc  r5, r9                 ; parked high + carry
    add  r8, r22                ; r[18] + r[18]
    adc  r20, r14               ; r[19] + r[19]
    adc  r21, r19               ; r[20] + r[20]
    adc  r11, r28               ; r[21] + r[21]
    adc  r17, r29               ; r[22] + r[22]
    adc  r3, r5                 ; r[23] + r[23]
    adc  r2, r9                 ; r[24] + carry
    lds  r28, scratch.spill+2   ; pointer to r
    lds  r29, scratch.spill+3
    std  Y+12, r24              ; r[12]
    std  Y+13, r26              ; r[13]
    std  Y+14, r12              ; r[14]
    std  Y+15, r13              ; r[15]
    std  Y+16, r25              ; r[16]
    std  Y+17, r6               ; r[17]
mp256_mul_hybrid.column3:       ; the blocks that belong at r[18]
mp256_mul_hybrid.column3.block0: ; A[0..5]·B[18..23]
    lds  r28, scratch.spill+0   ; pointer to B
    lds  r29, scratch.spill+1
    ldd  r16, Y+18              ; B[18]
    ldd  r27, Y+19              ; B[19]
    ldd  r6, Y+20               ; B[20]
    ldd  r10, Y+21              ; B[21]
    ldd  r26, Y+22              ; B[22]
    ldd  r7, Y+23               ; B[23]
    ldd  r14, Z+0               ; A[0]
    mul  r14, r6                ; A[0]·B[20] → r[20]
    movw r22, r0                ; park it
    mul  r14, r16               ; A[0]·B[18] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r20, r1                ; r[19] + high
    adc  r21, r22               ; r[20] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r14, r27               ; A[0]·B[19] → r[19]
    add  r20, r0                ; r[19] + low
    adc  r21, r1                ; r[20] + high
    adc  r23, r9                ; parked high + carry
    mul  r14, r7                ; A[0]·B[23] → r[23]
    movw r4, r0                 ; park it
    mul  r14, r10               ; A[0]·B[21] → r[21]
    add  r11, r0                ; r[21] + low
    adc  r17, r1                ; r[22] + high
    adc  r3, r4                 ; r[23] + parked low
    adc  r5, r9                 ; parked high + carry
    mul  r14, r26               ; A[0]·B[22] → r[22]
    add  r11, r23               ; r[21] + parked high
    adc  r17, r0                ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    adc  r5, r9                 ; parked high + carry
    ldd  r19, Z+1               ; A[1]
    mul  r19, r6                ; A[1]·B[20] → r[21]
    movw r22, r0                ; park it
    mul  r19, r16               ; A[1]·B[18] → r[19]
    add  r20, r0                ; r[19] + low
    adc  r21, r1                ; r[20] + high
    adc  r11, r22               ; r[21] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r19, r27               ; A[1]·B[19] → r[20]
    add  r21, r0                ; r[20] + low
    adc  r11, r1                ; r[21] + high
    adc  r23, r9                ; parked high + carry
    mul  r19, r7                ; A[1]·B[23] → r[24]
    movw r12, r0                ; park it
    mul  r19, r10               ; A[1]·B[21] → r[22]
    add  r17, r0                ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    adc  r5, r12                ; r[24] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r19, r26               ; A[1]·B[22] → r[23]
    add  r17, r23               ; r[22] + parked high
    adc  r3, r0                 ; r[23] + low
    adc  r5, r1                 ; r[24] + high
    adc  r13, r9                ; parked high + carry
    ldd  r4, Z+2                ; A[2]
    mul  r4, r6                 ; A[2]·B[20] → r[22]
    movw r18, r0                ; park it
    mul  r4, r16                ; A[2]·B[18] → r[20]
    add  r21, r0                ; r[20] + low
    adc  r11, r1                ; r[21] + high
    adc  r17, r18               ; r[22] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r4, r27                ; A[2]·B[19] → r[21]
    add  r11, r0                ; r[21] + low
    adc  r17, r1                ; r[22] + high
    adc  r19, r9                ; parked high + carry
    mul  r4, r7                 ; A[2]·B[23] → r[25]
    movw r22, r0                ; park it
    mul  r4, r10                ; A[2]·B[21] → r[23]
    add  r3, r0                 ; r[23] + low
    adc  r5, r1                 ; r[24] + high
    adc  r13, r22               ; r[25] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r4, r26                ; A[2]·B[22] → r[24]
    add  r3, r19                ; r[23] + parked high
    adc  r5, r0                 ; r[24] + low
    adc  r13, r1                ; r[25] + high
    adc  r23, r9                ; parked high + carry
    ldd  r19, Z+3               ; A[3]
    mul  r19, r6                ; A[3]·B[20] → r[23]
    movw r14, r0                ; park it
    mul  r19, r16               ; A[3]·B[18] → r[21]
    add  r11, r0                ; r[21] + low
    adc  r17, r1                ; r[22] + high
    adc  r3, r14                ; r[23] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r19, r27               ; A[3]·B[19] → r[22]
    add  r17, r0                ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    adc  r15, r9                ; parked high + carry
    mul  r19, r7                ; A[3]·B[23] → r[26]
    movw r24, r0                ; park it
    mul  r19, r10               ; A[3]·B[21] → r[24]
    add  r5, r0                 ; r[24] + low
    adc  r13, r1                ; r[25] + high
    adc  r24, r23               ; r[26] + parked low
    adc  r25, r9                ; parked high + carry
    mul  r19, r26               ; A[3]·B[22] → r[25]
    add  r5, r15                ; r[24] + parked high
    adc  r13, r0                ; r[25] + low
    adc  r24, r1                ; r[26] + high
    adc  r25, r9                ; parked high + carry
    ldd  r15, Z+4               ; A[4]
    mul  r15, r6                ; A[4]·B[20] → r[24]
    movw r18, r0                ; park it
    mul  r15, r16               ; A[4]·B[18] → r[22]
    add  r17, r0                ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    adc  r5, r18                ; r[24] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r15, r27               ; A[4]·B[19] → r[23]
    add  r3, r0                 ; r[23] + low
    adc  r5, r1                 ; r[24] + high
    adc  r19, r9                ; parked high + carry
    mul  r15, r7                ; A[4]·B[23] → r[27]
    movw r22, r0                ; park it
    mul  r15, r10               ; A[4]·B[21] → r[25]
    add  r13, r0                ; r[25] + low
    adc  r24, r1                ; r[26] + high
    adc  r25, r22               ; r[27] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r15, r26               ; A[4]·B[22] → r[26]
    add  r19, r13               ; r[25] + parked high
    adc  r24, r0                ; r[26] + low
    adc  r25, r1                ; r[27] + high
    adc  r23, r9                ; parked high + carry
    ldd  r15, Z+5               ; A[5]
    mul  r15, r6                ; A[5]·B[20] → r[25]
    movw r12, r0                ; park it
    mul  r15, r16               ; A[5]·B[18] → r[23]
    add  r3, r0                 ; r[23] + low
    adc  r5, r1                 ; r[24] + high
    adc  r12, r19               ; r[25] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r15, r27               ; A[5]·B[19] → r[24]
    add  r5, r0                 ; r[24] + low
    adc  r12, r1                ; r[25] + high
    adc  r13, r9                ; parked high + carry
    mul  r15, r7                ; A[5]·B[23] → r[28]
    movw r18, r0                ; park it
    mul  r15, r10               ; A[5]·B[21] → r[26]
    add  r24, r0                ; r[26] + low
    adc  r25, r1                ; r[27] + high
    adc  r18, r23               ; r[28] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r15, r26               ; A[5]·B[22] → r[27]
    add  r13, r24               ; r[26] + parked high
    adc  r25, r0                ; r[27] + low
    adc  r18, r1                ; r[28] + high
    adc  r19, r9                ; parked high + carry
    clr  r24
    add  r5, r2                 ; r[24] + r[24]
    adc  r12, r9                ; r[25] + carry
    adc  r13, r9                ; r[26] + carry
    adc  r25, r9                ; r[27] + carry
    adc  r18, r9                ; r[28] + carry
    adc  r19, r9                ; r[29] + carry
    adc  r24, r9                ; + carry
mp256_mul_hybrid.column3.block1: ; A[6..11]·B[12..17]
    ldd  r4, Y+12               ; B[12]
    ldd  r2, Y+13               ; B[13]
    ldd  r27, Y+14              ; B[14]
    ldd  r16, Y+15              ; B[15]
    ldd  r10, Y+16              ; B[16]
    ldd  r26, Y+17              ; B[17]
    ldd  r22, Z+6               ; A[6]
    mul  r22, r27               ; A[6]·B[14] → r[20]
    movw r28, r0                ; park it
    mul  r22, r4                ; A[6]·B[12] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r20, r1                ; r[19] + high
    adc  r21, r28               ; r[20] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r22, r2                ; A[6]·B[13] → r[19]
    add  r20, r0                ; r[19] + low
    adc  r21, r1                ; r[20] + high
    adc  r29, r9                ; parked high + carry
    mul  r22, r26               ; A[6]·B[17] → r[23]
    movw r6, r0                 ; park it
    mul  r22, r16               ; A[6]·B[15] → r[21]
    add  r11, r0                ; r[21] + low
    adc  r17, r1                ; r[22] + high
    adc  r3, r6                 ; r[23] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r22, r10               ; A[6]·B[16] → r[22]
    add  r11, r29               ; r[21] + parked high
    adc  r17, r0                ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    adc  r7, r9                 ; parked high + carry
    ldd  r6, Z+7                ; A[7]
    mul  r6, r27                ; A[7]·B[14] → r[21]
    movw r28, r0                ; park it
    mul  r6, r4                 ; A[7]·B[12] → r[19]
    add  r20, r0                ; r[19] + low
    adc  r21, r1                ; r[20] + high
    adc  r11, r28               ; r[21] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r6, r2                 ; A[7]·B[13] → r[20]
    add  r21, r0                ; r[20] + low
    adc  r11, r1                ; r[21] + high
    adc  r29, r9                ; parked high + carry
    mul  r6, r26                ; A[7]·B[17] → r[24]
    movw r14, r0                ; park it
    mul  r6, r16                ; A[7]·B[15] → r[22]
    add  r17, r0                ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    adc  r14, r7                ; r[24] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r6, r10                ; A[7]·B[16] → r[23]
    add  r17, r29               ; r[22] + parked high
    adc  r3, r0                 ; r[23] + low
    adc  r14, r1                ; r[24] + high
    adc  r15, r9                ; parked high + carry
    ldd  r29, Z+8               ; A[8]
    mul  r29, r27               ; A[8]·B[14] → r[22]
    movw r6, r0                 ; park it
    mul  r29, r4                ; A[8]·B[12] → r[20]
    add  r21, r0                ; r[20] + low
    adc  r11, r1                ; r[21] + high
    adc  r17, r6                ; r[22] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r29, r2                ; A[8]·B[13] → r[21]
    add  r11, r0                ; r[21] + low
    adc  r17, r1                ; r[22] + high
    adc  r7, r9                 ; parked high + carry
    mul  r29, r26               ; A[8]·B[17] → r[25]
    movw r22, r0                ; park it
    mul  r29, r16               ; A[8]·B[15] → r[23]
    add  r3, r0                 ; r[23] + low
    adc  r14, r1                ; r[24] + high
    adc  r22, r15               ; r[25] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r29, r10               ; A[8]·B[16] → r[24]
    add  r3, r7                 ; r[23] + parked high
    adc  r14, r0                ; r[24] + low
    adc  r22, r1                ; r[25] + high
    adc  r23, r9                ; parked high + carry
    ldd  r15, Z+9               ; A[9]
    mul  r15, r27               ; A[9]·B[14] → r[23]
    movw r6, r0                 ; park it
    mul  r15, r4                ; A[9]·B[12] → r[21]
    add  r11, r0                ; r[21] + low
    adc  r17, r1                ; r[22] + high
    adc  r3, r6                 ; r[23] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r15, r2                ; A[9]·B[13] → r[22]
    add  r17, r0                ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    adc  r7, r9                 ; parked high + carry
    mul  r15, r26               ; A[9]·B[17] → r[26]
    movw r28, r0                ; park it
    mul  r15, r16               ; A[9]·B[15] → r[24]
    add  r14, r0                ; r[24] + low
    adc  r22, r1                ; r[25] + high
    adc  r23, r28               ; r[26] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r15, r10               ; A[9]·B[16] → r[25]
    add  r14, r7                ; r[24] + parked high
    adc  r22, r0                ; r[25] + low
    adc  r23, r1                ; r[26] + high
    adc  r29, r9                ; parked high + carry
    ldd  r28, Z+10              ; A[10]
    mul  r28, r27               ; A[10]·B[14] → r[24]
    movw r6, r0                 ; park it
    mul  r28, r4                ; A[10]·B[12] → r[22]
    add  r17, r0                ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    adc  r6, r14                ; r[24] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r28, r2                ; A[10]·B[13] → r[23]
    add  r3, r0                 ; r[23] + low
    adc  r6, r1                 ; r[24] + high
    adc  r7, r9                 ; parked high + carry
    mul  r28, r26               ; A[10]·B[17] → r[27]
    movw r14, r0                ; park it
    mul  r28, r16               ; A[10]·B[15] → r[25]
    add  r22, r0                ; r[25] + low
    adc  r23, r1                ; r[26] + high
    adc  r14, r29               ; r[27] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r28, r10               ; A[10]·B[16] → r[26]
    add  r22, r7                ; r[25] + parked high
    adc  r23, r0                ; r[26] + low
    adc  r14, r1                ; r[27] + high
    adc  r15, r9                ; parked high + carry
    ldd  r7, Z+11               ; A[11]
    mul  r7, r27                ; A[11]·B[14] → r[25]
    movw r28, r0                ; park it
    mul  r7, r4                 ; A[11]·B[12] → r[23]
    add  r3, r0                 ; r[23] + low
    adc  r6, r1                 ; r[24] + high
    adc  r22, r28               ; r[25] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r7, r2                 ; A[11]·B[13] → r[24]
    add  r6, r0                 ; r[24] + low
    adc  r22, r1                ; r[25] + high
    adc  r29, r9                ; parked high + carry
    mul  r7, r26                ; A[11]·B[17] → r[28]
    movw r26, r0                ; park it
    mul  r7, r16                ; A[11]·B[15] → r[26]
    add  r23, r0                ; r[26] + low
    adc  r14, r1                ; r[27] + high
    adc  r15, r26               ; r[28] + parked low
    adc  r27, r9                ; parked high + carry
    mul  r7, r10                ; A[11]·B[16] → r[27]
    add  r23, r29               ; r[26] + parked high
    adc  r14, r0                ; r[27] + low
    adc  r15, r1                ; r[28] + high
    adc  r27, r9                ; parked high + carry
    add  r5, r6                 ; r[24] + r[24]
    adc  r12, r22               ; r[25] + r[25]
    adc  r13, r23               ; r[26] + r[26]
    adc  r25, r14               ; r[27] + r[27]
    adc  r18, r15               ; r[28] + r[28]
    adc  r19, r27               ; r[29] + r[29]
    adc  r24, r9                ; r[30] + carry
mp256_mul_hybrid.column3.block2: ; A[12..17]·B[6..11]
    lds  r28, scratch.spill+0   ; pointer to B
    lds  r29, scratch.spill+1
    ldd  r23, Y+6               ; B[6]
    ldd  r22, Y+7               ; B[7]
    ldd  r16, Y+8               ; B[8]
    ldd  r6, Y+9                ; B[9]
    ldd  r2, Y+10               ; B[10]
    ldd  r4, Y+11               ; B[11]
    ldd  r14, Z+12              ; A[12]
    mul  r14, r16               ; A[12]·B[8] → r[20]
    mov  r28, r0                ; park it
    mov  r7, r1
    mul  r14, r23               ; A[12]·B[6] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r20, r1                ; r[19] + high
    adc  r21, r28               ; r[20] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r14, r22               ; A[12]·B[7] → r[19]
    add  r20, r0                ; r[19] + low
    adc  r21, r1                ; r[20] + high
    adc  r7, r9                 ; parked high + carry
    mul  r14, r4                ; A[12]·B[11] → r[23]
    movw r28, r0                ; park it
    mul  r14, r6                ; A[12]·B[9] → r[21]
    add  r11, r0                ; r[21] + low
    adc  r17, r1                ; r[22] + high
    adc  r3, r28                ; r[23] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r14, r2                ; A[12]·B[10] → r[22]
    add  r7, r11                ; r[21] + parked high
    adc  r17, r0                ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    adc  r29, r9                ; parked high + carry
    ldd  r26, Z+13              ; A[13]
    mul  r26, r16               ; A[13]·B[8] → r[21]
    movw r14, r0                ; park it
    mul  r26, r23               ; A[13]·B[6] → r[19]
    add  r20, r0                ; r[19] + low
    adc  r21, r1                ; r[20] + high
    adc  r7, r14                ; r[21] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r26, r22               ; A[13]·B[7] → r[20]
    add  r21, r0                ; r[20] + low
    adc  r7, r1                 ; r[21] + high
    adc  r15, r9                ; parked high + carry
    mul  r26, r4                ; A[13]·B[11] → r[24]
    movw r10, r0                ; park it
    mul  r26, r6                ; A[13]·B[9] → r[22]
    add  r17, r0                ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    adc  r10, r29               ; r[24] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r26, r2                ; A[13]·B[10] → r[23]
    add  r17, r15               ; r[22] + parked high
    adc  r3, r0                 ; r[23] + low
    adc  r10, r1                ; r[24] + high
    adc  r11, r9                ; parked high + carry
    ldd  r27, Z+14              ; A[14]
    mul  r27, r16               ; A[14]·B[8] → r[22]
    movw r28, r0                ; park it
    mul  r27, r23               ; A[14]·B[6] → r[20]
    add  r21, r0                ; r[20] + low
    adc  r7, r1                 ; r[21] + high
    adc  r17, r28               ; r[22] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r27, r22               ; A[14]·B[7] → r[21]
    add  r7, r0                 ; r[21] + low
    adc  r17, r1                ; r[22] + high
    adc  r29, r9                ; parked high + carry
    mul  r27, r4                ; A[14]·B[11] → r[25]
    movw r14, r0                ; park it
    mul  r27, r6                ; A[14]·B[9] → r[23]
    add  r3, r0                 ; r[23] + low
    adc  r10, r1                ; r[24] + high
    adc  r14, r11               ; r[25] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r27, r2                ; A[14]·B[10] → r[24]
    add  r3, r29                ; r[23] + parked high
    adc  r10, r0                ; r[24] + low
    adc  r14, r1                ; r[25] + high
    adc  r15, r9                ; parked high + carry
    ldd  r28, Z+15              ; A[15]
    mul  r28, r16               ; A[15]·B[8] → r[23]
    movw r26, r0                ; park it
    mul  r28, r23               ; A[15]·B[6] → r[21]
    add  r7, r0                 ; r[21] + low
    adc  r17, r1                ; r[22] + high
    adc  r3, r26                ; r[23] + parked low
    adc  r27, r9                ; parked high + carry
    mul  r28, r22               ; A[15]·B[7] → r[22]
    add  r17, r0                ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    adc  r27, r9                ; parked high + carry
    mul  r28, r4                ; A[15]·B[11] → r[26]
    mov  r26, r0                ; park it
    mov  r29, r1
    mul  r28, r6                ; A[15]·B[9] → r[24]
    add  r10, r0                ; r[24] + low
    adc  r14, r1                ; r[25] + high
    adc  r15, r26               ; r[26] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r28, r2                ; A[15]·B[10] → r[25]
    add  r10, r27               ; r[24] + parked high
    adc  r14, r0                ; r[25] + low
    adc  r15, r1                ; r[26] + high
    adc  r29, r9                ; parked high + carry
    ldd  r28, Z+16              ; A[16]
    mul  r28, r16               ; A[16]·B[8] → r[24]
    movw r26, r0                ; park it
    mul  r28, r23               ; A[16]·B[6] → r[22]
    add  r17, r0                ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    adc  r26, r10               ; r[24] + parked low
    adc  r27, r9                ; parked high + carry
    mul  r28, r22               ; A[16]·B[7] → r[23]
    add  r3, r0                 ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r27, r9                ; parked high + carry
    mul  r28, r4                ; A[16]·B[11] → r[27]
    movw r10, r0                ; park it
    mul  r28, r6                ; A[16]·B[9] → r[25]
    add  r14, r0                ; r[25] + low
    adc  r15, r1                ; r[26] + high
    adc  r10, r29               ; r[27] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r28, r2                ; A[16]·B[10] → r[26]
    add  r14, r27               ; r[25] + parked high
    adc  r15, r0                ; r[26] + low
    adc  r10, r1                ; r[27] + high
    adc  r11, r9                ; parked high + carry
    ldd  r27, Z+17              ; A[17]
    mul  r27, r16               ; A[17]·B[8] → r[25]
    movw r28, r0                ; park it
    mul  r27, r23               ; A[17]·B[6] → r[23]
    add  r3, r0                 ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r28, r14               ; r[25] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r27, r22               ; A[17]·B[7] → r[24]
    add  r26, r0                ; r[24] + low
    adc  r28, r1                ; r[25] + high
    adc  r29, r9                ; parked high + carry
    mul  r27, r4                ; A[17]·B[11] → r[28]
    movw r22, r0                ; park it
    mul  r27, r6                ; A[17]·B[9] → r[26]
    add  r15, r0                ; r[26] + low
    adc  r10, r1                ; r[27] + high
    adc  r11, r22               ; r[28] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r27, r2                ; A[17]·B[10] → r[27]
    add  r29, r15               ; r[26] + parked high
    adc  r10, r0                ; r[27] + low
    adc  r11, r1                ; r[28] + high
    adc  r23, r9                ; parked high + carry
    add  r5, r26                ; r[24] + r[24]
    adc  r12, r28               ; r[25] + r[25]
    adc  r13, r29               ; r[26] + r[26]
    adc  r25, r10               ; r[27] + r[27]
    adc  r18, r11               ; r[28] + r[28]
    adc  r19, r23               ; r[29] + r[29]
    adc  r24, r9                ; r[30] + carry
mp256_mul_hybrid.column3.block3: ; A[18..23]·B[0..5]
    lds  r28, scratch.spill+0   ; pointer to B
    lds  r29, scratch.spill+1
    ldd  r23, Y+0               ; B[0]
    ldd  r22, Y+1               ; B[1]
    ldd  r2, Y+2                ; B[2]
    ldd  r14, Y+3               ; B[3]
    ldd  r15, Y+4               ; B[4]
    ldd  r4, Y+5                ; B[5]
    ldd  r6, Z+18               ; A[18]
    mul  r6, r2                 ; A[18]·B[2] → r[20]
    movw r26, r0                ; park it
    mul  r6, r23                ; A[18]·B[0] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r20, r1                ; r[19] + high
    adc  r21, r26               ; r[20] + parked low
    adc  r27, r9                ; parked high + carry
    mul  r6, r22                ; A[18]·B[1] → r[19]
    add  r20, r0                ; r[19] + low
    adc  r21, r1                ; r[20] + high
    adc  r27, r9                ; parked high + carry
    mul  r6, r4                 ; A[18]·B[5] → r[23]
    movw r28, r0                ; park it
    mul  r6, r14                ; A[18]·B[3] → r[21]
    add  r7, r0                 ; r[21] + low
    adc  r17, r1                ; r[22] + high
    adc  r3, r28                ; r[23] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r6, r15                ; A[18]·B[4] → r[22]
    add  r27, r7                ; r[21] + parked high
    adc  r17, r0                ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    adc  r29, r9                ; parked high + carry
    ldd  r6, Z+19               ; A[19]
    mul  r6, r2                 ; A[19]·B[2] → r[21]
    movw r10, r0                ; park it
    mul  r6, r23                ; A[19]·B[0] → r[19]
    add  r20, r0                ; r[19] + low
    adc  r21, r1                ; r[20] + high
    adc  r10, r27               ; r[21] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r6, r22                ; A[19]·B[1] → r[20]
    add  r21, r0                ; r[20] + low
    adc  r10, r1                ; r[21] + high
    adc  r11, r9                ; parked high + carry
    mul  r6, r4                 ; A[19]·B[5] → r[24]
    movw r26, r0                ; park it
    mul  r6, r14                ; A[19]·B[3] → r[22]
    add  r17, r0                ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    adc  r26, r29               ; r[24] + parked low
    adc  r27, r9                ; parked high + carry
    mul  r6, r15                ; A[19]·B[4] → r[23]
    add  r11, r17               ; r[22] + parked high
    adc  r3, r0                 ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r27, r9                ; parked high + carry
    ldd  r28, Z+20              ; A[20]
    mul  r28, r2                ; A[20]·B[2] → r[22]
    movw r6, r0                 ; park it
    mul  r28, r23               ; A[20]·B[0] → r[20]
    add  r21, r0                ; r[20] + low
    adc  r10, r1                ; r[21] + high
    adc  r11, r6                ; r[22] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r28, r22               ; A[20]·B[1] → r[21]
    add  r10, r0                ; r[21] + low
    adc  r11, r1                ; r[22] + high
    adc  r7, r9                 ; parked high + carry
    mul  r28, r4                ; A[20]·B[5] → r[25]
    movw r16, r0                ; park it
    mul  r28, r14               ; A[20]·B[3] → r[23]
    add  r3, r0                 ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r16, r27               ; r[25] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r28, r15               ; A[20]·B[4] → r[24]
    add  r7, r3                 ; r[23] + parked high
    adc  r26, r0                ; r[24] + low
    adc  r16, r1                ; r[25] + high
    adc  r17, r9                ; parked high + carry
    ldd  r6, Z+21               ; A[21]
    mul  r6, r2                 ; A[21]·B[2] → r[23]
    movw r28, r0                ; park it
    mul  r6, r23                ; A[21]·B[0] → r[21]
    add  r10, r0                ; r[21] + low
    adc  r11, r1                ; r[22] + high
    adc  r7, r28                ; r[23] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r6, r22                ; A[21]·B[1] → r[22]
    add  r11, r0                ; r[22] + low
    adc  r7, r1                 ; r[23] + high
    adc  r29, r9                ; parked high + carry
    mul  r6, r4                 ; A[21]·B[5] → r[26]
    mov  r28, r0                ; park it
    mov  r3, r1
    mul  r6, r14                ; A[21]·B[3] → r[24]
    add  r26, r0                ; r[24] + low
    adc  r16, r1                ; r[25] + high
    adc  r17, r28               ; r[26] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r6, r15                ; A[21]·B[4] → r[25]
    add  r26, r29               ; r[24] + parked high
    adc  r16, r0                ; r[25] + low
    adc  r17, r1                ; r[26] + high
    adc  r3, r9                 ; parked high + carry
    ldd  r6, Z+22               ; A[22]
    mul  r6, r2                 ; A[22]·B[2] → r[24]
    movw r28, r0                ; park it
    mul  r6, r23                ; A[22]·B[0] → r[22]
    add  r11, r0                ; r[22] + low
    adc  r7, r1                 ; r[23] + high
    adc  r28, r26               ; r[24] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r6, r22                ; A[22]·B[1] → r[23]
    add  r7, r0                 ; r[23] + low
    adc  r28, r1                ; r[24] + high
    adc  r29, r9                ; parked high + carry
    mul  r6, r4                 ; A[22]·B[5] → r[27]
    movw r26, r0                ; park it
    mul  r6, r14                ; A[22]·B[3] → r[25]
    add  r16, r0                ; r[25] + low
    adc  r17, r1                ; r[26] + high
    adc  r26, r3                ; r[27] + parked low
    adc  r27, r9                ; parked high + carry
    mul  r6, r15                ; A[22]·B[4] → r[26]
    add  r16, r29               ; r[25] + parked high
    adc  r17, r0                ; r[26] + low
    adc  r26, r1                ; r[27] + high
    adc  r27, r9                ; parked high + carry
    ldd  r29, Z+23              ; A[23]
    mul  r29, r2                ; A[23]·B[2] → r[25]
    movw r2, r0                 ; park it
    mul  r29, r23               ; A[23]·B[0] → r[23]
    add  r7, r0                 ; r[23] + low
    adc  r28, r1                ; r[24] + high
    adc  r2, r16                ; r[25] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r29, r22               ; A[23]·B[1] → r[24]
    add  r28, r0                ; r[24] + low
    adc  r2, r1                 ; r[25] + high
    adc  r3, r9                 ; parked high + carry
    mul  r29, r4                ; A[23]·B[5] → r[28]
    movw r22, r0                ; park it
    mul  r29, r14               ; A[23]·B[3] → r[26]
    add  r17, r0                ; r[26] + low
    adc  r26, r1                ; r[27] + high
    adc  r22, r27               ; r[28] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r29, r15               ; A[23]·B[4] → r[27]
    add  r3, r17                ; r[26] + parked high
    adc  r26, r0                ; r[27] + low
    adc  r22, r1                ; r[28] + high
    adc  r23, r9                ; parked high + carry
    add  r5, r28                ; r[24] + r[24]
    adc  r2, r12                ; r[25] + r[25]
    adc  r3, r13                ; r[26] + r[26]
    adc  r25, r26               ; r[27] + r[27]
    adc  r22, r18               ; r[28] + r[28]
    adc  r23, r19               ; r[29] + r[29]
    adc  r24, r9                ; r[30] + carry
    lds  r28, scratch.spill+2   ; pointer to r
    lds  r29, scratch.spill+3
    std  Y+18, r8               ; r[18]
    std  Y+19, r20              ; r[19]
    std  Y+20, r21              ; r[20]
    std  Y+21, r10              ; r[21]
    std  Y+22, r11              ; r[22]
    std  Y+23, r7               ; r[23]
mp256_mul_hybrid.column4:       ; the blocks that belong at r[24]
mp256_mul_hybrid.column4.block0: ; A[0..5]·B[24..29]
    lds  r28, scratch.spill+0   ; pointer to B
    lds  r29, scratch.spill+1
    ldd  r26, Y+24              ; B[24]
    ldd  r4, Y+25               ; B[25]
    ldd  r6, Y+26               ; B[26]
    ldd  r7, Y+27               ; B[27]
    ldd  r8, Y+28               ; B[28]
    ldd  r27, Y+29              ; B[29]
    ldd  r18, Z+0               ; A[0]
    mul  r18, r6                ; A[0]·B[26] → r[26]
    movw r20, r0                ; park it
    mul  r18, r26               ; A[0]·B[24] → r[24]
    add  r5, r0                 ; r[24] + low
    adc  r2, r1                 ; r[25] + high
    adc  r3, r20                ; r[26] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r18, r4                ; A[0]·B[25] → r[25]
    add  r2, r0                 ; r[25] + low
    adc  r3, r1                 ; r[26] + high
    adc  r21, r9                ; parked high + carry
    mul  r18, r27               ; A[0]·B[29] → r[29]
    movw r12, r0                ; park it
    mul  r18, r7                ; A[0]·B[27] → r[27]
    add  r25, r0                ; r[27] + low
    adc  r22, r1                ; r[28] + high
    adc  r23, r12               ; r[29] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r18, r8                ; A[0]·B[28] → r[28]
    add  r25, r21               ; r[27] + parked high
    adc  r22, r0                ; r[28] + low
    adc  r23, r1                ; r[29] + high
    adc  r13, r9                ; parked high + carry
    ldd  r20, Z+1               ; A[1]
    mul  r20, r6                ; A[1]·B[26] → r[27]
    movw r18, r0                ; park it
    mul  r20, r26               ; A[1]·B[24] → r[25]
    add  r2, r0                 ; r[25] + low
    adc  r3, r1                 ; r[26] + high
    adc  r25, r18               ; r[27] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r20, r4                ; A[1]·B[25] → r[26]
    add  r3, r0                 ; r[26] + low
    adc  r25, r1                ; r[27] + high
    adc  r19, r9                ; parked high + carry
    mul  r20, r27               ; A[1]·B[29] → r[30]
    movw r16, r0                ; park it
    mul  r20, r7                ; A[1]·B[27] → r[28]
    add  r22, r0                ; r[28] + low
    adc  r23, r1                ; r[29] + high
    adc  r16, r13               ; r[30] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r20, r8                ; A[1]·B[28] → r[29]
    add  r22, r19               ; r[28] + parked high
    adc  r23, r0                ; r[29] + low
    adc  r16, r1                ; r[30] + high
    adc  r17, r9                ; parked high + carry
    ldd  r11, Z+2               ; A[2]
    mul  r11, r6                ; A[2]·B[26] → r[28]
    movw r12, r0                ; park it
    mul  r11, r26               ; A[2]·B[24] → r[26]
    add  r3, r0                 ; r[26] + low
    adc  r25, r1                ; r[27] + high
    adc  r12, r22               ; r[28] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r11, r4                ; A[2]·B[25] → r[27]
    add  r25, r0                ; r[27] + low
    adc  r12, r1                ; r[28] + high
    adc  r13, r9                ; parked high + carry
    mul  r11, r27               ; A[2]·B[29] → r[31]
    movw r18, r0                ; park it
    mul  r11, r7                ; A[2]·B[27] → r[29]
    add  r23, r0                ; r[29] + low
    adc  r16, r1                ; r[30] + high
    adc  r17, r18               ; r[31] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r11, r8                ; A[2]·B[28] → r[30]
    add  r13, r23               ; r[29] + parked high
    adc  r16, r0                ; r[30] + low
    adc  r17, r1                ; r[31] + high
    adc  r19, r9                ; parked high + carry
    ldd  r15, Z+3               ; A[3]
    mul  r15, r6                ; A[3]·B[26] → r[29]
    movw r10, r0                ; park it
    mul  r15, r26               ; A[3]·B[24] → r[27]
    add  r25, r0                ; r[27] + low
    adc  r12, r1                ; r[28] + high
    adc  r13, r10               ; r[29] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r15, r4                ; A[3]·B[25] → r[28]
    add  r12, r0                ; r[28] + low
    adc  r13, r1                ; r[29] + high
    adc  r11, r9                ; parked high + carry
    mul  r15, r27               ; A[3]·B[29] → r[32]
    movw r20, r0                ; park it
    mul  r15, r7                ; A[3]·B[27] → r[30]
    add  r16, r0                ; r[30] + low
    adc  r17, r1                ; r[31] + high
    adc  r19, r20               ; r[32] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r15, r8                ; A[3]·B[28] → r[31]
    add  r16, r11               ; r[30] + parked high
    adc  r17, r0                ; r[31] + low
    adc  r19, r1                ; r[32] + high
    adc  r21, r9                ; parked high + carry
    ldd  r18, Z+4               ; A[4]
    mul  r18, r6                ; A[4]·B[26] → r[30]
    movw r10, r0                ; park it
    mul  r18, r26               ; A[4]·B[24] → r[28]
    add  r12, r0                ; r[28] + low
    adc  r13, r1                ; r[29] + high
    adc  r16, r10               ; r[30] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r18, r4                ; A[4]·B[25] → r[29]
    add  r13, r0                ; r[29] + low
    adc  r16, r1                ; r[30] + high
    adc  r11, r9                ; parked high + carry
    mul  r18, r27               ; A[4]·B[29] → r[33]
    movw r14, r0                ; park it
    mul  r18, r7                ; A[4]·B[27] → r[31]
    add  r17, r0                ; r[31] + low
    adc  r19, r1                ; r[32] + high
    adc  r21, r14               ; r[33] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r18, r8                ; A[4]·B[28] → r[32]
    add  r17, r11               ; r[31] + parked high
    adc  r19, r0                ; r[32] + low
    adc  r21, r1                ; r[33] + high
    adc  r15, r9                ; parked high + carry
    ldd  r23, Z+5               ; A[5]
    mul  r23, r6                ; A[5]·B[26] → r[31]
    movw r10, r0                ; park it
    mul  r23, r26               ; A[5]·B[24] → r[29]
    add  r13, r0                ; r[29] + low
    adc  r16, r1                ; r[30] + high
    adc  r17, r10               ; r[31] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r23, r4                ; A[5]·B[25] → r[30]
    add  r16, r0                ; r[30] + low
    adc  r17, r1                ; r[31] + high
    adc  r11, r9                ; parked high + carry
    mul  r23, r27               ; A[5]·B[29] → r[34]
    movw r26, r0                ; park it
    mul  r23, r7                ; A[5]·B[27] → r[32]
    add  r19, r0                ; r[32] + low
    adc  r21, r1                ; r[33] + high
    adc  r26, r15               ; r[34] + parked low
    adc  r27, r9                ; parked high + carry
    mul  r23, r8                ; A[5]·B[28] → r[33]
    add  r19, r11               ; r[32] + parked high
    adc  r21, r0                ; r[33] + low
    adc  r26, r1                ; r[34] + high
    adc  r27, r9                ; parked high + carry
    clr  r4
    add  r16, r24               ; r[30] + r[30]
    adc  r17, r9                ; r[31] + carry
    adc  r19, r9                ; r[32] + carry
    adc  r21, r9                ; r[33] + carry
    adc  r26, r9                ; r[34] + carry
    adc  r27, r9                ; r[35] + carry
    adc  r4, r9                 ; + carry
mp256_mul_hybrid.column4.block1: ; A[6..11]·B[18..23]
    ldd  r11, Y+18              ; B[18]
    ldd  r10, Y+19              ; B[19]
    ldd  r20, Y+20              ; B[20]
    ldd  r24, Y+21              ; B[21]
    ldd  r8, Y+22               ; B[22]
    ldd  r18, Y+23              ; B[23]
    ldd  r28, Z+6               ; A[6]
    mul  r28, r20               ; A[6]·B[20] → r[26]
    movw r22, r0                ; park it
    mul  r28, r11               ; A[6]·B[18] → r[24]
    add  r5, r0                 ; r[24] + low
    adc  r2, r1                 ; r[25] + high
    adc  r3, r22                ; r[26] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r28, r10               ; A[6]·B[19] → r[25]
    add  r2, r0                 ; r[25] + low
    adc  r3, r1                 ; r[26] + high
    adc  r23, r9                ; parked high + carry
    mul  r28, r18               ; A[6]·B[23] → r[29]
    movw r6, r0                 ; park it
    mul  r28, r24               ; A[6]·B[21] → r[27]
    add  r25, r0                ; r[27] + low
    adc  r12, r1                ; r[28] + high
    adc  r13, r6                ; r[29] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r28, r8                ; A[6]·B[22] → r[28]
    add  r25, r23               ; r[27] + parked high
    adc  r12, r0                ; r[28] + low
    adc  r13, r1                ; r[29] + high
    adc  r7, r9                 ; parked high + carry
    ldd  r22, Z+7               ; A[7]
    mul  r22, r20               ; A[7]·B[20] → r[27]
    movw r28, r0                ; park it
    mul  r22, r11               ; A[7]·B[18] → r[25]
    add  r2, r0                 ; r[25] + low
    adc  r3, r1                 ; r[26] + high
    adc  r25, r28               ; r[27] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r22, r10               ; A[7]·B[19] → r[26]
    add  r3, r0                 ; r[26] + low
    adc  r25, r1                ; r[27] + high
    adc  r29, r9                ; parked high + carry
    mul  r22, r18               ; A[7]·B[23] → r[30]
    movw r14, r0                ; park it
    mul  r22, r24               ; A[7]·B[21] → r[28]
    add  r12, r0                ; r[28] + low
    adc  r13, r1                ; r[29] + high
    adc  r14, r7                ; r[30] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r22, r8                ; A[7]·B[22] → r[29]
    add  r12, r29               ; r[28] + parked high
    adc  r13, r0                ; r[29] + low
    adc  r14, r1                ; r[30] + high
    adc  r15, r9                ; parked high + carry
    ldd  r22, Z+8               ; A[8]
    mul  r22, r20               ; A[8]·B[20] → r[28]
    movw r28, r0                ; park it
    mul  r22, r11               ; A[8]·B[18] → r[26]
    add  r3, r0                 ; r[26] + low
    adc  r25, r1                ; r[27] + high
    adc  r12, r28               ; r[28] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r22, r10               ; A[8]·B[19] → r[27]
    add  r25, r0                ; r[27] + low
    adc  r12, r1                ; r[28] + high
    adc  r29, r9                ; parked high + carry
    mul  r22, r18               ; A[8]·B[23] → r[31]
    movw r6, r0                 ; park it
    mul  r22, r24               ; A[8]·B[21] → r[29]
    add  r13, r0                ; r[29] + low
    adc  r14, r1                ; r[30] + high
    adc  r15, r6                ; r[31] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r22, r8                ; A[8]·B[22] → r[30]
    add  r13, r29               ; r[29] + parked high
    adc  r14, r0                ; r[30] + low
    adc  r15, r1                ; r[31] + high
    adc  r7, r9                 ; parked high + carry
    ldd  r6, Z+9                ; A[9]
    mul  r6, r20                ; A[9]·B[20] → r[29]
    movw r22, r0                ; park it
    mul  r6, r11                ; A[9]·B[18] → r[27]
    add  r25, r0                ; r[27] + low
    adc  r12, r1                ; r[28] + high
    adc  r13, r22               ; r[29] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r6, r10                ; A[9]·B[19] → r[28]
    add  r12, r0                ; r[28] + low
    adc  r13, r1                ; r[29] + high
    adc  r23, r9                ; parked high + carry
    mul  r6, r18                ; A[9]·B[23] → r[32]
    movw r28, r0                ; park it
    mul  r6, r24                ; A[9]·B[21] → r[30]
    add  r14, r0                ; r[30] + low
    adc  r15, r1                ; r[31] + high
    adc  r28, r7                ; r[32] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r6, r8                 ; A[9]·B[22] → r[31]
    add  r23, r14               ; r[30] + parked high
    adc  r15, r0                ; r[31] + low
    adc  r28, r1                ; r[32] + high
    adc  r29, r9                ; parked high + carry
    ldd  r14, Z+10              ; A[10]
    mul  r14, r20               ; A[10]·B[20] → r[30]
    movw r6, r0                 ; park it
    mul  r14, r11               ; A[10]·B[18] → r[28]
    add  r12, r0                ; r[28] + low
    adc  r13, r1                ; r[29] + high
    adc  r6, r23                ; r[30] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r14, r10               ; A[10]·B[19] → r[29]
    add  r13, r0                ; r[29] + low
    adc  r6, r1                 ; r[30] + high
    adc  r7, r9                 ; parked high + carry
    mul  r14, r18               ; A[10]·B[23] → r[33]
    movw r22, r0                ; park it
    mul  r14, r24               ; A[10]·B[21] → r[31]
    add  r15, r0                ; r[31] + low
    adc  r28, r1                ; r[32] + high
    adc  r29, r22               ; r[33] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r14, r8                ; A[10]·B[22] → r[32]
    add  r7, r15                ; r[31] + parked high
    adc  r28, r0                ; r[32] + low
    adc  r29, r1                ; r[33] + high
    adc  r23, r9                ; parked high + carry
    ldd  r22, Z+11              ; A[11]
    mul  r22, r20               ; A[11]·B[20] → r[31]
    movw r14, r0                ; park it
    mul  r22, r11               ; A[11]·B[18] → r[29]
    add  r13, r0                ; r[29] + low
    adc  r6, r1                 ; r[30] + high
    adc  r7, r14                ; r[31] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r22, r10               ; A[11]·B[19] → r[30]
    add  r6, r0                 ; r[30] + low
    adc  r7, r1                 ; r[31] + high
    adc  r15, r9                ; parked high + carry
    mul  r22, r18               ; A[11]·B[23] → r[34]
    movw r10, r0                ; park it
    mul  r22, r24               ; A[11]·B[21] → r[32]
    add  r28, r0                ; r[32] + low
    adc  r29, r1                ; r[33] + high
    adc  r23, r10               ; r[34] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r22, r8                ; A[11]·B[22] → r[33]
    add  r28, r15               ; r[32] + parked high
    adc  r29, r0                ; r[33] + low
    adc  r23, r1                ; r[34] + high
    adc  r11, r9                ; parked high + carry
    add  r16, r6                ; r[30] + r[30]
    adc  r17, r7                ; r[31] + r[31]
    adc  r19, r28               ; r[32] + r[32]
    adc  r21, r29               ; r[33] + r[33]
    adc  r26, r23               ; r[34] + r[34]
    adc  r11, r27               ; r[35] + r[35]
    adc  r4, r9                 ; r[36] + carry
mp256_mul_hybrid.column4.block2: ; A[12..17]·B[12..17]
    lds  r28, scratch.spill+0   ; pointer to B
    lds  r29, scratch.spill+1
    ldd  r14, Y+12              ; B[12]
    ldd  r15, Y+13              ; B[13]
    ldd  r10, Y+14              ; B[14]
    ldd  r20, Y+15              ; B[15]
    ldd  r18, Y+16              ; B[16]
    ldd  r24, Y+17              ; B[17]
    ldd  r27, Z+12              ; A[12]
    mul  r27, r10               ; A[12]·B[14] → r[26]
    movw r28, r0                ; park it
    mul  r27, r14               ; A[12]·B[12] → r[24]
    add  r5, r0                 ; r[24] + low
    adc  r2, r1                 ; r[25] + high
    adc  r3, r28                ; r[26] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r27, r15               ; A[12]·B[13] → r[25]
    add  r2, r0                 ; r[25] + low
    adc  r3, r1                 ; r[26] + high
    adc  r29, r9                ; parked high + carry
    mul  r27, r24               ; A[12]·B[17] → r[29]
    movw r6, r0                 ; park it
    mul  r27, r20               ; A[12]·B[15] → r[27]
    add  r25, r0                ; r[27] + low
    adc  r12, r1                ; r[28] + high
    adc  r6, r13                ; r[29] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r27, r18               ; A[12]·B[16] → r[28]
    add  r25, r29               ; r[27] + parked high
    adc  r12, r0                ; r[28] + low
    adc  r6, r1                 ; r[29] + high
    adc  r7, r9                 ; parked high + carry
    ldd  r8, Z+13               ; A[13]
    mul  r8, r10                ; A[13]·B[14] → r[27]
    movw r22, r0                ; park it
    mul  r8, r14                ; A[13]·B[12] → r[25]
    add  r2, r0                 ; r[25] + low
    adc  r3, r1                 ; r[26] + high
    adc  r25, r22               ; r[27] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r8, r15                ; A[13]·B[13] → r[26]
    add  r3, r0                 ; r[26] + low
    adc  r25, r1                ; r[27] + high
    adc  r23, r9                ; parked high + carry
    mul  r8, r24                ; A[13]·B[17] → r[30]
    mov  r22, r0                ; park it
    mov  r27, r1
    mul  r8, r20                ; A[13]·B[15] → r[28]
    add  r12, r0                ; r[28] + low
    adc  r6, r1                 ; r[29] + high
    adc  r7, r22                ; r[30] + parked low
    adc  r27, r9                ; parked high + carry
    mul  r8, r18                ; A[13]·B[16] → r[29]
    add  r12, r23               ; r[28] + parked high
    adc  r6, r0                 ; r[29] + low
    adc  r7, r1                 ; r[30] + high
    adc  r27, r9                ; parked high + carry
    ldd  r23, Z+14              ; A[14]
    mul  r23, r10               ; A[14]·B[14] → r[28]
    movw r28, r0                ; park it
    mul  r23, r14               ; A[14]·B[12] → r[26]
    add  r3, r0                 ; r[26] + low
    adc  r25, r1                ; r[27] + high
    adc  r12, r28               ; r[28] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r23, r15               ; A[14]·B[13] → r[27]
    add  r25, r0                ; r[27] + low
    adc  r12, r1                ; r[28] + high
    adc  r29, r9                ; parked high + carry
    mul  r23, r24               ; A[14]·B[17] → r[31]
    mov  r28, r0                ; park it
    mov  r8, r1
    mul  r23, r20               ; A[14]·B[15] → r[29]
    add  r6, r0                 ; r[29] + low
    adc  r7, r1                 ; r[30] + high
    adc  r27, r28               ; r[31] + parked low
    adc  r8, r9                 ; parked high + carry
    mul  r23, r18               ; A[14]·B[16] → r[30]
    add  r6, r29                ; r[29] + parked high
    adc  r7, r0                 ; r[30] + low
    adc  r27, r1                ; r[31] + high
    adc  r8, r9                 ; parked high + carry
    ldd  r13, Z+15              ; A[15]
    mul  r13, r10               ; A[15]·B[14] → r[29]
    movw r22, r0                ; park it
    mul  r13, r14               ; A[15]·B[12] → r[27]
    add  r25, r0                ; r[27] + low
    adc  r12, r1                ; r[28] + high
    adc  r6, r22                ; r[29] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r13, r15               ; A[15]·B[13] → r[28]
    add  r12, r0                ; r[28] + low
    adc  r6, r1                 ; r[29] + high
    adc  r23, r9                ; parked high + carry
    mul  r13, r24               ; A[15]·B[17] → r[32]
    movw r28, r0                ; park it
    mul  r13, r20               ; A[15]·B[15] → r[30]
    add  r7, r0                 ; r[30] + low
    adc  r27, r1                ; r[31] + high
    adc  r8, r28                ; r[32] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r13, r18               ; A[15]·B[16] → r[31]
    add  r7, r23                ; r[30] + parked high
    adc  r27, r0                ; r[31] + low
    adc  r8, r1                 ; r[32] + high
    adc  r29, r9                ; parked high + carry
    ldd  r28, Z+16              ; A[16]
    mul  r28, r10               ; A[16]·B[14] → r[30]
    mov  r22, r0                ; park it
    mov  r13, r1
    mul  r28, r14               ; A[16]·B[12] → r[28]
    add  r12, r0                ; r[28] + low
    adc  r6, r1                 ; r[29] + high
    adc  r7, r22                ; r[30] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r28, r15               ; A[16]·B[13] → r[29]
    add  r6, r0                 ; r[29] + low
    adc  r7, r1                 ; r[30] + high
    adc  r13, r9                ; parked high + carry
    mul  r28, r24               ; A[16]·B[17] → r[33]
    movw r22, r0                ; park it
    mul  r28, r20               ; A[16]·B[15] → r[31]
    add  r27, r0                ; r[31] + low
    adc  r8, r1                 ; r[32] + high
    adc  r22, r29               ; r[33] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r28, r18               ; A[16]·B[16] → r[32]
    add  r13, r27               ; r[31] + parked high
    adc  r8, r0                 ; r[32] + low
    adc  r22, r1                ; r[33] + high
    adc  r23, r9                ; parked high + carry
    ldd  r27, Z+17              ; A[17]
    mul  r27, r10               ; A[17]·B[14] → r[31]
    movw r28, r0                ; park it
    mul  r27, r14               ; A[17]·B[12] → r[29]
    add  r6, r0                 ; r[29] + low
    adc  r7, r1                 ; r[30] + high
    adc  r28, r13               ; r[31] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r27, r15               ; A[17]·B[13] → r[30]
    add  r7, r0                 ; r[30] + low
    adc  r28, r1                ; r[31] + high
    adc  r29, r9                ; parked high + carry
    mul  r27, r24               ; A[17]·B[17] → r[34]
    movw r14, r0                ; park it
    mul  r27, r20               ; A[17]·B[15] → r[32]
    add  r8, r0                 ; r[32] + low
    adc  r22, r1                ; r[33] + high
    adc  r23, r14               ; r[34] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r27, r18               ; A[17]·B[16] → r[33]
    add  r8, r29                ; r[32] + parked high
    adc  r22, r0                ; r[33] + low
    adc  r23, r1                ; r[34] + high
    adc  r15, r9                ; parked high + carry
    add  r16, r7                ; r[30] + r[30]
    adc  r17, r28               ; r[31] + r[31]
    adc  r8, r19                ; r[32] + r[32]
    adc  r21, r22               ; r[33] + r[33]
    adc  r26, r23               ; r[34] + r[34]
    adc  r11, r15               ; r[35] + r[35]
    adc  r4, r9                 ; r[36] + carry
mp256_mul_hybrid.column4.block3: ; A[18..23]·B[6..11]
    lds  r28, scratch.spill+0   ; pointer to B
    lds  r29, scratch.spill+1
    ldd  r23, Y+6               ; B[6]
    ldd  r27, Y+7               ; B[7]
    ldd  r22, Y+8               ; B[8]
    ldd  r10, Y+9               ; B[9]
    ldd  r24, Y+10              ; B[10]
    ldd  r20, Y+11              ; B[11]
    ldd  r7, Z+18               ; A[18]
    mul  r7, r22                ; A[18]·B[8] → r[26]
    movw r14, r0                ; park it
    mul  r7, r23                ; A[18]·B[6] → r[24]
    add  r5, r0                 ; r[24] + low
    adc  r2, r1                 ; r[25] + high
    adc  r3, r14                ; r[26] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r7, r27                ; A[18]·B[7] → r[25]
    add  r2, r0                 ; r[25] + low
    adc  r3, r1                 ; r[26] + high
    adc  r15, r9                ; parked high + carry
    mul  r7, r20                ; A[18]·B[11] → r[29]
    movw r28, r0                ; park it
    mul  r7, r10                ; A[18]·B[9] → r[27]
    add  r25, r0                ; r[27] + low
    adc  r12, r1                ; r[28] + high
    adc  r6, r28                ; r[29] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r7, r24                ; A[18]·B[10] → r[28]
    add  r25, r15               ; r[27] + parked high
    adc  r12, r0                ; r[28] + low
    adc  r6, r1                 ; r[29] + high
    adc  r29, r9                ; parked high + carry
    ldd  r7, Z+19               ; A[19]
    mul  r7, r22                ; A[19]·B[8] → r[27]
    movw r14, r0                ; park it
    mul  r7, r23                ; A[19]·B[6] → r[25]
    add  r2, r0                 ; r[25] + low
    adc  r3, r1                 ; r[26] + high
    adc  r25, r14               ; r[27] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r7, r27                ; A[19]·B[7] → r[26]
    add  r3, r0                 ; r[26] + low
    adc  r25, r1                ; r[27] + high
    adc  r15, r9                ; parked high + carry
    mul  r7, r20                ; A[19]·B[11] → r[30]
    movw r18, r0                ; park it
    mul  r7, r10                ; A[19]·B[9] → r[28]
    add  r12, r0                ; r[28] + low
    adc  r6, r1                 ; r[29] + high
    adc  r29, r18               ; r[30] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r7, r24                ; A[19]·B[10] → r[29]
    add  r12, r15               ; r[28] + parked high
    adc  r6, r0                 ; r[29] + low
    adc  r29, r1                ; r[30] + high
    adc  r19, r9                ; parked high + carry
    ldd  r18, Z+20              ; A[20]
    mul  r18, r22               ; A[20]·B[8] → r[28]
    movw r14, r0                ; park it
    mul  r18, r23               ; A[20]·B[6] → r[26]
    add  r3, r0                 ; r[26] + low
    adc  r25, r1                ; r[27] + high
    adc  r14, r12               ; r[28] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r18, r27               ; A[20]·B[7] → r[27]
    add  r25, r0                ; r[27] + low
    adc  r14, r1                ; r[28] + high
    adc  r15, r9                ; parked high + carry
    mul  r18, r20               ; A[20]·B[11] → r[31]
    movw r12, r0                ; park it
    mul  r18, r10               ; A[20]·B[9] → r[29]
    add  r6, r0                 ; r[29] + low
    adc  r29, r1                ; r[30] + high
    adc  r12, r19               ; r[31] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r18, r24               ; A[20]·B[10] → r[30]
    add  r6, r15                ; r[29] + parked high
    adc  r29, r0                ; r[30] + low
    adc  r12, r1                ; r[31] + high
    adc  r13, r9                ; parked high + carry
    ldd  r28, Z+21              ; A[21]
    mul  r28, r22               ; A[21]·B[8] → r[29]
    movw r18, r0                ; park it
    mul  r28, r23               ; A[21]·B[6] → r[27]
    add  r25, r0                ; r[27] + low
    adc  r14, r1                ; r[28] + high
    adc  r18, r6                ; r[29] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r28, r27               ; A[21]·B[7] → r[28]
    add  r14, r0                ; r[28] + low
    adc  r18, r1                ; r[29] + high
    adc  r19, r9                ; parked high + carry
    mul  r28, r20               ; A[21]·B[11] → r[32]
    movw r6, r0                 ; park it
    mul  r28, r10               ; A[21]·B[9] → r[30]
    add  r29, r0                ; r[30] + low
    adc  r12, r1                ; r[31] + high
    adc  r13, r6                ; r[32] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r28, r24               ; A[21]·B[10] → r[31]
    add  r19, r29               ; r[30] + parked high
    adc  r12, r0                ; r[31] + low
    adc  r13, r1                ; r[32] + high
    adc  r7, r9                 ; parked high + carry
    ldd  r6, Z+22               ; A[22]
    mul  r6, r22                ; A[22]·B[8] → r[30]
    movw r28, r0                ; park it
    mul  r6, r23                ; A[22]·B[6] → r[28]
    add  r14, r0                ; r[28] + low
    adc  r18, r1                ; r[29] + high
    adc  r19, r28               ; r[30] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r6, r27                ; A[22]·B[7] → r[29]
    add  r18, r0                ; r[29] + low
    adc  r19, r1                ; r[30] + high
    adc  r29, r9                ; parked high + carry
    mul  r6, r20                ; A[22]·B[11] → r[33]
    mov  r28, r0                ; park it
    mov  r15, r1
    mul  r6, r10                ; A[22]·B[9] → r[31]
    add  r12, r0                ; r[31] + low
    adc  r13, r1                ; r[32] + high
    adc  r7, r28                ; r[33] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r6, r24                ; A[22]·B[10] → r[32]
    add  r12, r29               ; r[31] + parked high
    adc  r13, r0                ; r[32] + low
    adc  r7, r1                 ; r[33] + high
    adc  r15, r9                ; parked high + carry
    ldd  r6, Z+23               ; A[23]
    mul  r6, r22                ; A[23]·B[8] → r[31]
    movw r28, r0                ; park it
    mul  r6, r23                ; A[23]·B[6] → r[29]
    add  r18, r0                ; r[29] + low
    adc  r19, r1                ; r[30] + high
    adc  r28, r12               ; r[31] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r6, r27                ; A[23]·B[7] → r[30]
    add  r19, r0                ; r[30] + low
    adc  r28, r1                ; r[31] + high
    adc  r29, r9                ; parked high + carry
    mul  r6, r20                ; A[23]·B[11] → r[34]
    movw r22, r0                ; park it
    mul  r6, r10                ; A[23]·B[9] → r[32]
    add  r13, r0                ; r[32] + low
    adc  r7, r1                 ; r[33] + high
    adc  r22, r15               ; r[34] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r6, r24                ; A[23]·B[10] → r[33]
    add  r13, r29               ; r[32] + parked high
    adc  r7, r0                 ; r[33] + low
    adc  r22, r1                ; r[34] + high
    adc  r23, r9                ; parked high + carry
    add  r16, r19               ; r[30] + r[30]
    adc  r17, r28               ; r[31] + r[31]
    adc  r8, r13                ; r[32] + r[32]
    adc  r7, r21                ; r[33] + r[33]
    adc  r22, r26               ; r[34] + r[34]
    adc  r23, r11               ; r[35] + r[35]
    adc  r4, r9                 ; r[36] + carry
mp256_mul_hybrid.column4.block4: ; A[24..29]·B[0..5]
    lds  r28, scratch.spill+0   ; pointer to B
    lds  r29, scratch.spill+1
    ldd  r27, Y+0               ; B[0]
    ldd  r26, Y+1               ; B[1]
    ldd  r12, Y+2               ; B[2]
    ldd  r6, Y+3                ; B[3]
    ldd  r24, Y+4               ; B[4]
    ldd  r19, Y+5               ; B[5]
    ldd  r20, Z+24              ; A[24]
    mul  r20, r12               ; A[24]·B[2] → r[26]
    movw r10, r0                ; park it
    mul  r20, r27               ; A[24]·B[0] → r[24]
    add  r5, r0                 ; r[24] + low
    adc  r2, r1                 ; r[25] + high
    adc  r3, r10                ; r[26] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r20, r26               ; A[24]·B[1] → r[25]
    add  r2, r0                 ; r[25] + low
    adc  r3, r1                 ; r[26] + high
    adc  r11, r9                ; parked high + carry
    mul  r20, r19               ; A[24]·B[5] → r[29]
    movw r28, r0                ; park it
    mul  r20, r6                ; A[24]·B[3] → r[27]
    add  r25, r0                ; r[27] + low
    adc  r14, r1                ; r[28] + high
    adc  r18, r28               ; r[29] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r20, r24               ; A[24]·B[4] → r[28]
    add  r25, r11               ; r[27] + parked high
    adc  r14, r0                ; r[28] + low
    adc  r18, r1                ; r[29] + high
    adc  r29, r9                ; parked high + carry
    ldd  r15, Z+25              ; A[25]
    mul  r15, r12               ; A[25]·B[2] → r[27]
    movw r10, r0                ; park it
    mul  r15, r27               ; A[25]·B[0] → r[25]
    add  r2, r0                 ; r[25] + low
    adc  r3, r1                 ; r[26] + high
    adc  r25, r10               ; r[27] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r15, r26               ; A[25]·B[1] → r[26]
    add  r3, r0                 ; r[26] + low
    adc  r25, r1                ; r[27] + high
    adc  r11, r9                ; parked high + carry
    mul  r15, r19               ; A[25]·B[5] → r[30]
    movw r20, r0                ; park it
    mul  r15, r6                ; A[25]·B[3] → r[28]
    add  r14, r0                ; r[28] + low
    adc  r18, r1                ; r[29] + high
    adc  r29, r20               ; r[30] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r15, r24               ; A[25]·B[4] → r[29]
    add  r14, r11               ; r[28] + parked high
    adc  r18, r0                ; r[29] + low
    adc  r29, r1                ; r[30] + high
    adc  r21, r9                ; parked high + carry
    ldd  r13, Z+26              ; A[26]
    mul  r13, r12               ; A[26]·B[2] → r[28]
    movw r10, r0                ; park it
    mul  r13, r27               ; A[26]·B[0] → r[26]
    add  r3, r0                 ; r[26] + low
    adc  r25, r1                ; r[27] + high
    adc  r10, r14               ; r[28] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r13, r26               ; A[26]·B[1] → r[27]
    add  r25, r0                ; r[27] + low
    adc  r10, r1                ; r[28] + high
    adc  r11, r9                ; parked high + carry
    mul  r13, r19               ; A[26]·B[5] → r[31]
    movw r14, r0                ; park it
    mul  r13, r6                ; A[26]·B[3] → r[29]
    add  r18, r0                ; r[29] + low
    adc  r29, r1                ; r[30] + high
    adc  r14, r21               ; r[31] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r13, r24               ; A[26]·B[4] → r[30]
    add  r18, r11               ; r[29] + parked high
    adc  r29, r0                ; r[30] + low
    adc  r14, r1                ; r[31] + high
    adc  r15, r9                ; parked high + carry
    ldd  r11, Z+27              ; A[27]
    mul  r11, r12               ; A[27]·B[2] → r[29]
    movw r20, r0                ; park it
    mul  r11, r27               ; A[27]·B[0] → r[27]
    add  r25, r0                ; r[27] + low
    adc  r10, r1                ; r[28] + high
    adc  r18, r20               ; r[29] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r11, r26               ; A[27]·B[1] → r[28]
    add  r10, r0                ; r[28] + low
    adc  r18, r1                ; r[29] + high
    adc  r21, r9                ; parked high + carry
    mul  r11, r19               ; A[27]·B[5] → r[32]
    mov  r28, r0                ; park it
    mov  r13, r1
    mul  r11, r6                ; A[27]·B[3] → r[30]
    add  r29, r0                ; r[30] + low
    adc  r14, r1                ; r[31] + high
    adc  r15, r28               ; r[32] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r11, r24               ; A[27]·B[4] → r[31]
    add  r21, r29               ; r[30] + parked high
    adc  r14, r0                ; r[31] + low
    adc  r15, r1                ; r[32] + high
    adc  r13, r9                ; parked high + carry
    ldd  r11, Z+28              ; A[28]
    mul  r11, r12               ; A[28]·B[2] → r[30]
    movw r28, r0                ; park it
    mul  r11, r27               ; A[28]·B[0] → r[28]
    add  r10, r0                ; r[28] + low
    adc  r18, r1                ; r[29] + high
    adc  r28, r21               ; r[30] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r11, r26               ; A[28]·B[1] → r[29]
    add  r18, r0                ; r[29] + low
    adc  r28, r1                ; r[30] + high
    adc  r29, r9                ; parked high + carry
    mul  r11, r19               ; A[28]·B[5] → r[33]
    movw r20, r0                ; park it
    mul  r11, r6                ; A[28]·B[3] → r[31]
    add  r14, r0                ; r[31] + low
    adc  r15, r1                ; r[32] + high
    adc  r13, r20               ; r[33] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r11, r24               ; A[28]·B[4] → r[32]
    add  r14, r29               ; r[31] + parked high
    adc  r15, r0                ; r[32] + low
    adc  r13, r1                ; r[33] + high
    adc  r21, r9                ; parked high + carry
    ldd  r11, Z+29              ; A[29]
    mul  r11, r12               ; A[29]·B[2] → r[31]
    mov  r12, r0                ; park it
    mov  r29, r1
    mul  r11, r27               ; A[29]·B[0] → r[29]
    add  r18, r0                ; r[29] + low
    adc  r28, r1                ; r[30] + high
    adc  r14, r12               ; r[31] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r11, r26               ; A[29]·B[1] → r[30]
    add  r28, r0                ; r[30] + low
    adc  r14, r1                ; r[31] + high
    adc  r29, r9                ; parked high + carry
    mul  r11, r19               ; A[29]·B[5] → r[34]
    movw r26, r0                ; park it
    mul  r11, r6                ; A[29]·B[3] → r[32]
    add  r15, r0                ; r[32] + low
    adc  r13, r1                ; r[33] + high
    adc  r21, r26               ; r[34] + parked low
    adc  r27, r9                ; parked high + carry
    mul  r11, r24               ; A[29]·B[4] → r[33]
    add  r15, r29               ; r[32] + parked high
    adc  r13, r0                ; r[33] + low
    adc  r21, r1                ; r[34] + high
    adc  r27, r9                ; parked high + carry
    add  r16, r28               ; r[30] + r[30]
    adc  r17, r14               ; r[31] + r[31]
    adc  r8, r15                ; r[32] + r[32]
    adc  r13, r7                ; r[33] + r[33]
    adc  r22, r21               ; r[34] + r[34]
    adc  r23, r27               ; r[35] + r[35]
    adc  r4, r9                 ; r[36] + carry
    lds  r28, scratch.spill+2   ; pointer to r
    lds  r29, scratch.spill+3
    std  Y+24, r5               ; r[24]
    std  Y+25, r2               ; r[25]
    std  Y+26, r3               ; r[26]
    std  Y+27, r25              ; r[27]
    std  Y+28, r10              ; r[28]
    std  Y+29, r18              ; r[29]
mp256_mul_hybrid.column5:       ; the blocks that belong at r[30]
mp256_mul_hybrid.column5.block0: ; A[0..5]·B[30..31]
    lds  r28, scratch.spill+0   ; pointer to B
    lds  r29, scratch.spill+1
    ldd  r18, Y+30              ; B[30]
    ldd  r15, Y+31              ; B[31]
    ldd  r20, Z+0               ; A[0]
    mul  r20, r15               ; A[0]·B[31] → r[31]
    movw r26, r0                ; park it
    mul  r20, r18               ; A[0]·B[30] → r[30]
    add  r16, r0                ; r[30] + low
    adc  r17, r1                ; r[31] + high
    adc  r27, r9                ; parked high + carry
    add  r17, r26               ; r[31] + parked low
    adc  r27, r9                ; parked high + carry
    ldd  r12, Z+1               ; A[1]
    mul  r12, r15               ; A[1]·B[31] → r[32]
    movw r24, r0                ; park it
    mul  r12, r18               ; A[1]·B[30] → r[31]
    add  r17, r0                ; r[31] + low
    adc  r27, r1                ; r[32] + high
    adc  r25, r9                ; parked high + carry
    add  r27, r24               ; r[32] + parked low
    adc  r25, r9                ; parked high + carry
    ldd  r26, Z+2               ; A[2]
    mul  r26, r15               ; A[2]·B[31] → r[33]
    movw r6, r0                 ; park it
    mul  r26, r18               ; A[2]·B[30] → r[32]
    add  r27, r0                ; r[32] + low
    adc  r25, r1                ; r[33] + high
    adc  r7, r9                 ; parked high + carry
    add  r25, r6                ; r[33] + parked low
    adc  r7, r9                 ; parked high + carry
    ldd  r6, Z+3                ; A[3]
    mul  r6, r15                ; A[3]·B[31] → r[34]
    movw r20, r0                ; park it
    mul  r6, r18                ; A[3]·B[30] → r[33]
    add  r25, r0                ; r[33] + low
    adc  r7, r1                 ; r[34] + high
    adc  r21, r9                ; parked high + carry
    add  r20, r7                ; r[34] + parked low
    adc  r21, r9                ; parked high + carry
    ldd  r6, Z+4                ; A[4]
    mul  r6, r15                ; A[4]·B[31] → r[35]
    movw r2, r0                 ; park it
    mul  r6, r18                ; A[4]·B[30] → r[34]
    add  r20, r0                ; r[34] + low
    adc  r21, r1                ; r[35] + high
    adc  r3, r9                 ; parked high + carry
    add  r21, r2                ; r[35] + parked low
    adc  r3, r9                 ; parked high + carry
    ldd  r6, Z+5                ; A[5]
    mul  r6, r15                ; A[5]·B[31] → r[36]
    movw r14, r0                ; park it
    mul  r6, r18                ; A[5]·B[30] → r[35]
    add  r21, r0                ; r[35] + low
    adc  r3, r1                 ; r[36] + high
    adc  r15, r9                ; parked high + carry
    add  r3, r14                ; r[36] + parked low
    adc  r15, r9                ; parked high + carry
    clr  r14
    add  r27, r8                ; r[32] + r[32]
    adc  r25, r13               ; r[33] + r[33]
    adc  r20, r22               ; r[34] + r[34]
    adc  r21, r23               ; r[35] + r[35]
    adc  r3, r4                 ; r[36] + r[36]
    adc  r15, r9                ; r[37] + carry
    adc  r14, r9                ; + carry
mp256_mul_hybrid.column5.block1: ; A[6..11]·B[24..29]
    ldd  r13, Y+24              ; B[24]
    ldd  r2, Y+25               ; B[25]
    ldd  r4, Y+26               ; B[26]
    ldd  r26, Y+27              ; B[27]
    ldd  r8, Y+28               ; B[28]
    ldd  r12, Y+29              ; B[29]
    ldd  r18, Z+6               ; A[6]
    mul  r18, r4                ; A[6]·B[26] → r[32]
    movw r10, r0                ; park it
    mul  r18, r13               ; A[6]·B[24] → r[30]
    add  r16, r0                ; r[30] + low
    adc  r17, r1                ; r[31] + high
    adc  r27, r10               ; r[32] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r18, r2                ; A[6]·B[25] → r[31]
    add  r17, r0                ; r[31] + low
    adc  r27, r1                ; r[32] + high
    adc  r11, r9                ; parked high + carry
    mul  r18, r12               ; A[6]·B[29] → r[35]
    mov  r22, r0                ; park it
    mov  r10, r1
    mul  r18, r26               ; A[6]·B[27] → r[33]
    add  r25, r0                ; r[33] + low
    adc  r20, r1                ; r[34] + high
    adc  r21, r22               ; r[35] + parked low
    adc  r10, r9                ; parked high + carry
    mul  r18, r8                ; A[6]·B[28] → r[34]
    add  r11, r25               ; r[33] + parked high
    adc  r20, r0                ; r[34] + low
    adc  r21, r1                ; r[35] + high
    adc  r10, r9                ; parked high + carry
    ldd  r6, Z+7                ; A[7]
    mul  r6, r4                 ; A[7]·B[26] → r[33]
    movw r22, r0                ; park it
    mul  r6, r13                ; A[7]·B[24] → r[31]
    add  r17, r0                ; r[31] + low
    adc  r27, r1                ; r[32] + high
    adc  r11, r22               ; r[33] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r6, r2                 ; A[7]·B[25] → r[32]
    add  r27, r0                ; r[32] + low
    adc  r11, r1                ; r[33] + high
    adc  r23, r9                ; parked high + carry
    mul  r6, r12                ; A[7]·B[29] → r[36]
    movw r24, r0                ; park it
    mul  r6, r26                ; A[7]·B[27] → r[34]
    add  r20, r0                ; r[34] + low
    adc  r21, r1                ; r[35] + high
    adc  r10, r24               ; r[36] + parked low
    adc  r25, r9                ; parked high + carry
    mul  r6, r8                 ; A[7]·B[28] → r[35]
    add  r20, r23               ; r[34] + parked high
    adc  r21, r0                ; r[35] + low
    adc  r10, r1                ; r[36] + high
    adc  r25, r9                ; parked high + carry
    ldd  r6, Z+8                ; A[8]
    mul  r6, r4                 ; A[8]·B[26] → r[34]
    movw r22, r0                ; park it
    mul  r6, r13                ; A[8]·B[24] → r[32]
    add  r27, r0                ; r[32] + low
    adc  r11, r1                ; r[33] + high
    adc  r22, r20               ; r[34] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r6, r2                 ; A[8]·B[25] → r[33]
    add  r11, r0                ; r[33] + low
    adc  r22, r1                ; r[34] + high
    adc  r23, r9                ; parked high + carry
    mul  r6, r12                ; A[8]·B[29] → r[37]
    movw r18, r0                ; park it
    mul  r6, r26                ; A[8]·B[27] → r[35]
    add  r21, r0                ; r[35] + low
    adc  r10, r1                ; r[36] + high
    adc  r18, r25               ; r[37] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r6, r8                 ; A[8]·B[28] → r[36]
    add  r23, r21               ; r[35] + parked high
    adc  r10, r0                ; r[36] + low
    adc  r18, r1                ; r[37] + high
    adc  r19, r9                ; parked high + carry
    ldd  r24, Z+9               ; A[9]
    mul  r24, r4                ; A[9]·B[26] → r[35]
    movw r20, r0                ; park it
    mul  r24, r13               ; A[9]·B[24] → r[33]
    add  r11, r0                ; r[33] + low
    adc  r22, r1                ; r[34] + high
    adc  r23, r20               ; r[35] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r24, r2                ; A[9]·B[25] → r[34]
    add  r22, r0                ; r[34] + low
    adc  r23, r1                ; r[35] + high
    adc  r21, r9                ; parked high + carry
    mul  r24, r12               ; A[9]·B[29] → r[38]
    movw r6, r0                 ; park it
    mul  r24, r26               ; A[9]·B[27] → r[36]
    add  r10, r0                ; r[36] + low
    adc  r18, r1                ; r[37] + high
    adc  r19, r6                ; r[38] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r24, r8                ; A[9]·B[28] → r[37]
    add  r10, r21               ; r[36] + parked high
    adc  r18, r0                ; r[37] + low
    adc  r19, r1                ; r[38] + high
    adc  r7, r9                 ; parked high + carry
    ldd  r6, Z+10               ; A[10]
    mul  r6, r4                 ; A[10]·B[26] → r[36]
    movw r20, r0                ; park it
    mul  r6, r13                ; A[10]·B[24] → r[34]
    add  r22, r0                ; r[34] + low
    adc  r23, r1                ; r[35] + high
    adc  r10, r20               ; r[36] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r6, r2                 ; A[10]·B[25] → r[35]
    add  r23, r0                ; r[35] + low
    adc  r10, r1                ; r[36] + high
    adc  r21, r9                ; parked high + carry
    mul  r6, r12                ; A[10]·B[29] → r[39]
    movw r24, r0                ; park it
    mul  r6, r26                ; A[10]·B[27] → r[37]
    add  r18, r0                ; r[37] + low
    adc  r19, r1                ; r[38] + high
    adc  r24, r7                ; r[39] + parked low
    adc  r25, r9                ; parked high + carry
    mul  r6, r8                 ; A[10]·B[28] → r[38]
    add  r18, r21               ; r[37] + parked high
    adc  r19, r0                ; r[38] + low
    adc  r24, r1                ; r[39] + high
    adc  r25, r9                ; parked high + carry
    ldd  r20, Z+11              ; A[11]
    mul  r20, r4                ; A[11]·B[26] → r[37]
    movw r4, r0                 ; park it
    mul  r20, r13               ; A[11]·B[24] → r[35]
    add  r23, r0                ; r[35] + low
    adc  r10, r1                ; r[36] + high
    adc  r4, r18                ; r[37] + parked low
    adc  r5, r9                 ; parked high + carry
    mul  r20, r2                ; A[11]·B[25] → r[36]
    add  r10, r0                ; r[36] + low
    adc  r4, r1                 ; r[37] + high
    adc  r5, r9                 ; parked high + carry
    mul  r20, r12               ; A[11]·B[29] → r[40]
    movw r6, r0                 ; park it
    mul  r20, r26               ; A[11]·B[27] → r[38]
    add  r19, r0                ; r[38] + low
    adc  r24, r1                ; r[39] + high
    adc  r25, r6                ; r[40] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r20, r8                ; A[11]·B[28] → r[39]
    add  r5, r19                ; r[38] + parked high
    adc  r24, r0                ; r[39] + low
    adc  r25, r1                ; r[40] + high
    adc  r7, r9                 ; parked high + carry
    clr  r8
    add  r10, r3                ; r[36] + r[36]
    adc  r4, r15                ; r[37] + r[37]
    adc  r5, r14                ; r[38] + r[38]
    adc  r24, r9                ; r[39] + carry
    adc  r25, r9                ; r[40] + carry
    adc  r7, r9                 ; r[41] + carry
    adc  r8, r9                 ; + carry
mp256_mul_hybrid.column5.block2: ; A[12..17]·B[18..23]
    ldd  r12, Y+18              ; B[18]
    ldd  r26, Y+19              ; B[19]
    ldd  r18, Y+20              ; B[20]
    ldd  r6, Y+21               ; B[21]
    ldd  r13, Y+22              ; B[22]
    ldd  r19, Y+23              ; B[23]
    ldd  r28, Z+12              ; A[12]
    mul  r28, r18               ; A[12]·B[20] → r[32]
    movw r20, r0                ; park it
    mul  r28, r12               ; A[12]·B[18] → r[30]
    add  r16, r0                ; r[30] + low
    adc  r17, r1                ; r[31] + high
    adc  r27, r20               ; r[32] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r28, r26               ; A[12]·B[19] → r[31]
    add  r17, r0                ; r[31] + low
    adc  r27, r1                ; r[32] + high
    adc  r21, r9                ; parked high + carry
    mul  r28, r19               ; A[12]·B[23] → r[35]
    movw r2, r0                 ; park it
    mul  r28, r6                ; A[12]·B[21] → r[33]
    add  r11, r0                ; r[33] + low
    adc  r22, r1                ; r[34] + high
    adc  r2, r23                ; r[35] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r28, r13               ; A[12]·B[22] → r[34]
    add  r11, r21               ; r[33] + parked high
    adc  r22, r0                ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r3, r9                 ; parked high + carry
    ldd  r20, Z+13              ; A[13]
    mul  r20, r18               ; A[13]·B[20] → r[33]
    movw r14, r0                ; park it
    mul  r20, r12               ; A[13]·B[18] → r[31]
    add  r17, r0                ; r[31] + low
    adc  r27, r1                ; r[32] + high
    adc  r11, r14               ; r[33] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r20, r26               ; A[13]·B[19] → r[32]
    add  r27, r0                ; r[32] + low
    adc  r11, r1                ; r[33] + high
    adc  r15, r9                ; parked high + carry
    mul  r20, r19               ; A[13]·B[23] → r[36]
    movw r28, r0                ; park it
    mul  r20, r6                ; A[13]·B[21] → r[34]
    add  r22, r0                ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r3, r28                ; r[36] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r20, r13               ; A[13]·B[22] → r[35]
    add  r22, r15               ; r[34] + parked high
    adc  r2, r0                 ; r[35] + low
    adc  r3, r1                 ; r[36] + high
    adc  r29, r9                ; parked high + carry
    ldd  r20, Z+14              ; A[14]
    mul  r20, r18               ; A[14]·B[20] → r[34]
    mov  r28, r0                ; park it
    mov  r23, r1
    mul  r20, r12               ; A[14]·B[18] → r[32]
    add  r27, r0                ; r[32] + low
    adc  r11, r1                ; r[33] + high
    adc  r22, r28               ; r[34] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r20, r26               ; A[14]·B[19] → r[33]
    add  r11, r0                ; r[33] + low
    adc  r22, r1                ; r[34] + high
    adc  r23, r9                ; parked high + carry
    mul  r20, r19               ; A[14]·B[23] → r[37]
    movw r14, r0                ; park it
    mul  r20, r6                ; A[14]·B[21] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r3, r1                 ; r[36] + high
    adc  r29, r14               ; r[37] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r20, r13               ; A[14]·B[22] → r[36]
    add  r23, r2                ; r[35] + parked high
    adc  r3, r0                 ; r[36] + low
    adc  r29, r1                ; r[37] + high
    adc  r15, r9                ; parked high + carry
    ldd  r28, Z+15              ; A[15]
    mul  r28, r18               ; A[15]·B[20] → r[35]
    mov  r20, r0                ; park it
    mov  r2, r1
    mul  r28, r12               ; A[15]·B[18] → r[33]
    add  r11, r0                ; r[33] + low
    adc  r22, r1                ; r[34] + high
    adc  r23, r20               ; r[35] + parked low
    adc  r2, r9                 ; parked high + carry
    mul  r28, r26               ; A[15]·B[19] → r[34]
    add  r22, r0                ; r[34] + low
    adc  r23, r1                ; r[35] + high
    adc  r2, r9                 ; parked high + carry
    mul  r28, r19               ; A[15]·B[23] → r[38]
    movw r20, r0                ; park it
    mul  r28, r6                ; A[15]·B[21] → r[36]
    add  r3, r0                 ; r[36] + low
    adc  r29, r1                ; r[37] + high
    adc  r20, r15               ; r[38] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r28, r13               ; A[15]·B[22] → r[37]
    add  r3, r2                 ; r[36] + parked high
    adc  r29, r0                ; r[37] + low
    adc  r20, r1                ; r[38] + high
    adc  r21, r9                ; parked high + carry
    ldd  r28, Z+16              ; A[16]
    mul  r28, r18               ; A[16]·B[20] → r[36]
    movw r14, r0                ; park it
    mul  r28, r12               ; A[16]·B[18] → r[34]
    add  r22, r0                ; r[34] + low
    adc  r23, r1                ; r[35] + high
    adc  r14, r3                ; r[36] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r28, r26               ; A[16]·B[19] → r[35]
    add  r23, r0                ; r[35] + low
    adc  r14, r1                ; r[36] + high
    adc  r15, r9                ; parked high + carry
    mul  r28, r19               ; A[16]·B[23] → r[39]
    movw r2, r0                 ; park it
    mul  r28, r6                ; A[16]·B[21] → r[37]
    add  r29, r0                ; r[37] + low
    adc  r20, r1                ; r[38] + high
    adc  r21, r2                ; r[39] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r28, r13               ; A[16]·B[22] → r[38]
    add  r15, r29               ; r[37] + parked high
    adc  r20, r0                ; r[38] + low
    adc  r21, r1                ; r[39] + high
    adc  r3, r9                 ; parked high + carry
    ldd  r2, Z+17               ; A[17]
    mul  r2, r18                ; A[17]·B[20] → r[37]
    movw r28, r0                ; park it
    mul  r2, r12                ; A[17]·B[18] → r[35]
    add  r23, r0                ; r[35] + low
    adc  r14, r1                ; r[36] + high
    adc  r15, r28               ; r[37] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r2, r26                ; A[17]·B[19] → r[36]
    add  r14, r0                ; r[36] + low
    adc  r15, r1                ; r[37] + high
    adc  r29, r9                ; parked high + carry
    mul  r2, r19                ; A[17]·B[23] → r[40]
    movw r18, r0                ; park it
    mul  r2, r6                 ; A[17]·B[21] → r[38]
    add  r20, r0                ; r[38] + low
    adc  r21, r1                ; r[39] + high
    adc  r3, r18                ; r[40] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r2, r13                ; A[17]·B[22] → r[39]
    add  r20, r29               ; r[38] + parked high
    adc  r21, r0                ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r19, r9                ; parked high + carry
    add  r10, r14               ; r[36] + r[36]
    adc  r4, r15                ; r[37] + r[37]
    adc  r5, r20                ; r[38] + r[38]
    adc  r24, r21               ; r[39] + r[39]
    adc  r25, r3                ; r[40] + r[40]
    adc  r19, r7                ; r[41] + r[41]
    adc  r8, r9                 ; r[42] + carry
mp256_mul_hybrid.column5.block3: ; A[18..23]·B[12..17]
    lds  r28, scratch.spill+0   ; pointer to B
    lds  r29, scratch.spill+1
    ldd  r20, Y+12              ; B[12]
    ldd  r21, Y+13              ; B[13]
    ldd  r2, Y+14               ; B[14]
    ldd  r26, Y+15              ; B[15]
    ldd  r18, Y+16              ; B[16]
    ldd  r28, Y+17              ; B[17]
    ldd  r6, Z+18               ; A[18]
    mul  r6, r2                 ; A[18]·B[14] → r[32]
    movw r12, r0                ; park it
    mul  r6, r20                ; A[18]·B[12] → r[30]
    add  r16, r0                ; r[30] + low
    adc  r17, r1                ; r[31] + high
    adc  r27, r12               ; r[32] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r6, r21                ; A[18]·B[13] → r[31]
    add  r17, r0                ; r[31] + low
    adc  r27, r1                ; r[32] + high
    adc  r13, r9                ; parked high + carry
    mul  r6, r28                ; A[18]·B[17] → r[35]
    movw r14, r0                ; park it
    mul  r6, r26                ; A[18]·B[15] → r[33]
    add  r11, r0                ; r[33] + low
    adc  r22, r1                ; r[34] + high
    adc  r23, r14               ; r[35] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r6, r18                ; A[18]·B[16] → r[34]
    add  r11, r13               ; r[33] + parked high
    adc  r22, r0                ; r[34] + low
    adc  r23, r1                ; r[35] + high
    adc  r15, r9                ; parked high + carry
    ldd  r14, Z+19              ; A[19]
    mul  r14, r2                ; A[19]·B[14] → r[33]
    movw r12, r0                ; park it
    mul  r14, r20               ; A[19]·B[12] → r[31]
    add  r17, r0                ; r[31] + low
    adc  r27, r1                ; r[32] + high
    adc  r11, r12               ; r[33] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r14, r21               ; A[19]·B[13] → r[32]
    add  r27, r0                ; r[32] + low
    adc  r11, r1                ; r[33] + high
    adc  r13, r9                ; parked high + carry
    mul  r14, r28               ; A[19]·B[17] → r[36]
    mov  r12, r0                ; park it
    mov  r3, r1
    mul  r14, r26               ; A[19]·B[15] → r[34]
    add  r22, r0                ; r[34] + low
    adc  r23, r1                ; r[35] + high
    adc  r15, r12               ; r[36] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r14, r18               ; A[19]·B[16] → r[35]
    add  r22, r13               ; r[34] + parked high
    adc  r23, r0                ; r[35] + low
    adc  r15, r1                ; r[36] + high
    adc  r3, r9                 ; parked high + carry
    ldd  r29, Z+20              ; A[20]
    mul  r29, r2                ; A[20]·B[14] → r[34]
    movw r6, r0                 ; park it
    mul  r29, r20               ; A[20]·B[12] → r[32]
    add  r27, r0                ; r[32] + low
    adc  r11, r1                ; r[33] + high
    adc  r22, r6                ; r[34] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r29, r21               ; A[20]·B[13] → r[33]
    add  r11, r0                ; r[33] + low
    adc  r22, r1                ; r[34] + high
    adc  r7, r9                 ; parked high + carry
    mul  r29, r28               ; A[20]·B[17] → r[37]
    movw r12, r0                ; park it
    mul  r29, r26               ; A[20]·B[15] → r[35]
    add  r23, r0                ; r[35] + low
    adc  r15, r1                ; r[36] + high
    adc  r3, r12                ; r[37] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r29, r18               ; A[20]·B[16] → r[36]
    add  r23, r7                ; r[35] + parked high
    adc  r15, r0                ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r13, r9                ; parked high + carry
    ldd  r14, Z+21              ; A[21]
    mul  r14, r2                ; A[21]·B[14] → r[35]
    movw r6, r0                 ; park it
    mul  r14, r20               ; A[21]·B[12] → r[33]
    add  r11, r0                ; r[33] + low
    adc  r22, r1                ; r[34] + high
    adc  r23, r6                ; r[35] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r14, r21               ; A[21]·B[13] → r[34]
    add  r22, r0                ; r[34] + low
    adc  r23, r1                ; r[35] + high
    adc  r7, r9                 ; parked high + carry
    mul  r14, r28               ; A[21]·B[17] → r[38]
    mov  r12, r0                ; park it
    mov  r29, r1
    mul  r14, r26               ; A[21]·B[15] → r[36]
    add  r15, r0                ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r13, r12               ; r[38] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r14, r18               ; A[21]·B[16] → r[37]
    add  r15, r7                ; r[36] + parked high
    adc  r3, r0                 ; r[37] + low
    adc  r13, r1                ; r[38] + high
    adc  r29, r9                ; parked high + carry
    ldd  r12, Z+22              ; A[22]
    mul  r12, r2                ; A[22]·B[14] → r[36]
    movw r6, r0                 ; park it
    mul  r12, r20               ; A[22]·B[12] → r[34]
    add  r22, r0                ; r[34] + low
    adc  r23, r1                ; r[35] + high
    adc  r6, r15                ; r[36] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r12, r21               ; A[22]·B[13] → r[35]
    add  r23, r0                ; r[35] + low
    adc  r6, r1                 ; r[36] + high
    adc  r7, r9                 ; parked high + carry
    mul  r12, r28               ; A[22]·B[17] → r[39]
    movw r14, r0                ; park it
    mul  r12, r26               ; A[22]·B[15] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r13, r1                ; r[38] + high
    adc  r29, r14               ; r[39] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r12, r18               ; A[22]·B[16] → r[38]
    add  r7, r3                 ; r[37] + parked high
    adc  r13, r0                ; r[38] + low
    adc  r29, r1                ; r[39] + high
    adc  r15, r9                ; parked high + carry
    ldd  r12, Z+23              ; A[23]
    mul  r12, r2                ; A[23]·B[14] → r[37]
    movw r2, r0                 ; park it
    mul  r12, r20               ; A[23]·B[12] → r[35]
    add  r23, r0                ; r[35] + low
    adc  r6, r1                 ; r[36] + high
    adc  r7, r2                 ; r[37] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r12, r21               ; A[23]·B[13] → r[36]
    add  r6, r0                 ; r[36] + low
    adc  r7, r1                 ; r[37] + high
    adc  r3, r9                 ; parked high + carry
    mul  r12, r28               ; A[23]·B[17] → r[40]
    movw r20, r0                ; park it
    mul  r12, r26               ; A[23]·B[15] → r[38]
    add  r13, r0                ; r[38] + low
    adc  r29, r1                ; r[39] + high
    adc  r15, r20               ; r[40] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r12, r18               ; A[23]·B[16] → r[39]
    add  r3, r13                ; r[38] + parked high
    adc  r29, r0                ; r[39] + low
    adc  r15, r1                ; r[40] + high
    adc  r21, r9                ; parked high + carry
    add  r10, r6                ; r[36] + r[36]
    adc  r4, r7                 ; r[37] + r[37]
    adc  r5, r3                 ; r[38] + r[38]
    adc  r24, r29               ; r[39] + r[39]
    adc  r25, r15               ; r[40] + r[40]
    adc  r19, r21               ; r[41] + r[41]
    adc  r8, r9                 ; r[42] + carry
mp256_mul_hybrid.column5.block4: ; A[24..29]·B[6..11]
    lds  r28, scratch.spill+0   ; pointer to B
    lds  r29, scratch.spill+1
    ldd  r14, Y+6               ; B[6]
    ldd  r21, Y+7               ; B[7]
    ldd  r18, Y+8               ; B[8]
    ldd  r15, Y+9               ; B[9]
    ldd  r26, Y+10              ; B[10]
    ldd  r20, Y+11              ; B[11]
    ldd  r2, Z+24               ; A[24]
    mul  r2, r18                ; A[24]·B[8] → r[32]
    movw r28, r0                ; park it
    mul  r2, r14                ; A[24]·B[6] → r[30]
    add  r16, r0                ; r[30] + low
    adc  r17, r1                ; r[31] + high
    adc  r27, r28               ; r[32] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r2, r21                ; A[24]·B[7] → r[31]
    add  r17, r0                ; r[31] + low
    adc  r27, r1                ; r[32] + high
    adc  r29, r9                ; parked high + carry
    mul  r2, r20                ; A[24]·B[11] → r[35]
    movw r6, r0                 ; park it
    mul  r2, r15                ; A[24]·B[9] → r[33]
    add  r11, r0                ; r[33] + low
    adc  r22, r1                ; r[34] + high
    adc  r23, r6                ; r[35] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r2, r26                ; A[24]·B[10] → r[34]
    add  r11, r29               ; r[33] + parked high
    adc  r22, r0                ; r[34] + low
    adc  r23, r1                ; r[35] + high
    adc  r7, r9                 ; parked high + carry
    ldd  r28, Z+25              ; A[25]
    mul  r28, r18               ; A[25]·B[8] → r[33]
    movw r2, r0                 ; park it
    mul  r28, r14               ; A[25]·B[6] → r[31]
    add  r17, r0                ; r[31] + low
    adc  r27, r1                ; r[32] + high
    adc  r11, r2                ; r[33] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r28, r21               ; A[25]·B[7] → r[32]
    add  r27, r0                ; r[32] + low
    adc  r11, r1                ; r[33] + high
    adc  r3, r9                 ; parked high + carry
    mul  r28, r20               ; A[25]·B[11] → r[36]
    movw r12, r0                ; park it
    mul  r28, r15               ; A[25]·B[9] → r[34]
    add  r22, r0                ; r[34] + low
    adc  r23, r1                ; r[35] + high
    adc  r12, r7                ; r[36] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r28, r26               ; A[25]·B[10] → r[35]
    add  r22, r3                ; r[34] + parked high
    adc  r23, r0                ; r[35] + low
    adc  r12, r1                ; r[36] + high
    adc  r13, r9                ; parked high + carry
    ldd  r28, Z+26              ; A[26]
    mul  r28, r18               ; A[26]·B[8] → r[34]
    movw r2, r0                 ; park it
    mul  r28, r14               ; A[26]·B[6] → r[32]
    add  r27, r0                ; r[32] + low
    adc  r11, r1                ; r[33] + high
    adc  r2, r22                ; r[34] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r28, r21               ; A[26]·B[7] → r[33]
    add  r11, r0                ; r[33] + low
    adc  r2, r1                 ; r[34] + high
    adc  r3, r9                 ; parked high + carry
    mul  r28, r20               ; A[26]·B[11] → r[37]
    movw r6, r0                 ; park it
    mul  r28, r15               ; A[26]·B[9] → r[35]
    add  r23, r0                ; r[35] + low
    adc  r12, r1                ; r[36] + high
    adc  r13, r6                ; r[37] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r28, r26               ; A[26]·B[10] → r[36]
    add  r3, r23                ; r[35] + parked high
    adc  r12, r0                ; r[36] + low
    adc  r13, r1                ; r[37] + high
    adc  r7, r9                 ; parked high + carry
    ldd  r6, Z+27               ; A[27]
    mul  r6, r18                ; A[27]·B[8] → r[35]
    movw r28, r0                ; park it
    mul  r6, r14                ; A[27]·B[6] → r[33]
    add  r11, r0                ; r[33] + low
    adc  r2, r1                 ; r[34] + high
    adc  r3, r28                ; r[35] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r6, r21                ; A[27]·B[7] → r[34]
    add  r2, r0                 ; r[34] + low
    adc  r3, r1                 ; r[35] + high
    adc  r29, r9                ; parked high + carry
    mul  r6, r20                ; A[27]·B[11] → r[38]
    movw r22, r0                ; park it
    mul  r6, r15                ; A[27]·B[9] → r[36]
    add  r12, r0                ; r[36] + low
    adc  r13, r1                ; r[37] + high
    adc  r22, r7                ; r[38] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r6, r26                ; A[27]·B[10] → r[37]
    add  r29, r12               ; r[36] + parked high
    adc  r13, r0                ; r[37] + low
    adc  r22, r1                ; r[38] + high
    adc  r23, r9                ; parked high + carry
    ldd  r12, Z+28              ; A[28]
    mul  r12, r18               ; A[28]·B[8] → r[36]
    movw r6, r0                 ; park it
    mul  r12, r14               ; A[28]·B[6] → r[34]
    add  r2, r0                 ; r[34] + low
    adc  r3, r1                 ; r[35] + high
    adc  r6, r29                ; r[36] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r12, r21               ; A[28]·B[7] → r[35]
    add  r3, r0                 ; r[35] + low
    adc  r6, r1                 ; r[36] + high
    adc  r7, r9                 ; parked high + carry
    mul  r12, r20               ; A[28]·B[11] → r[39]
    movw r28, r0                ; park it
    mul  r12, r15               ; A[28]·B[9] → r[37]
    add  r13, r0                ; r[37] + low
    adc  r22, r1                ; r[38] + high
    adc  r23, r28               ; r[39] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r12, r26               ; A[28]·B[10] → r[38]
    add  r7, r13                ; r[37] + parked high
    adc  r22, r0                ; r[38] + low
    adc  r23, r1                ; r[39] + high
    adc  r29, r9                ; parked high + carry
    ldd  r28, Z+29              ; A[29]
    mul  r28, r18               ; A[29]·B[8] → r[37]
    movw r12, r0                ; park it
    mul  r28, r14               ; A[29]·B[6] → r[35]
    add  r3, r0                 ; r[35] + low
    adc  r6, r1                 ; r[36] + high
    adc  r7, r12                ; r[37] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r28, r21               ; A[29]·B[7] → r[36]
    add  r6, r0                 ; r[36] + low
    adc  r7, r1                 ; r[37] + high
    adc  r13, r9                ; parked high + carry
    mul  r28, r20               ; A[29]·B[11] → r[40]
    movw r20, r0                ; park it
    mul  r28, r15               ; A[29]·B[9] → r[38]
    add  r22, r0                ; r[38] + low
    adc  r23, r1                ; r[39] + high
    adc  r29, r20               ; r[40] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r28, r26               ; A[29]·B[10] → r[39]
    add  r13, r22               ; r[38] + parked high
    adc  r23, r0                ; r[39] + low
    adc  r29, r1                ; r[40] + high
    adc  r21, r9                ; parked high + carry
    add  r10, r6                ; r[36] + r[36]
    adc  r4, r7                 ; r[37] + r[37]
    adc  r5, r13                ; r[38] + r[38]
    adc  r24, r23               ; r[39] + r[39]
    adc  r25, r29               ; r[40] + r[40]
    adc  r19, r21               ; r[41] + r[41]
    adc  r8, r9                 ; r[42] + carry
mp256_mul_hybrid.column5.block5: ; A[30..31]·B[0..5]
    lds  r28, scratch.spill+0   ; pointer to B
    lds  r29, scratch.spill+1
    ldd  r14, Y+0               ; B[0]
    ldd  r21, Y+1               ; B[1]
    ldd  r12, Y+2               ; B[2]
    ldd  r15, Y+3               ; B[3]
    ldd  r18, Y+4               ; B[4]
    ldd  r26, Y+5               ; B[5]
    ldd  r20, Z+30              ; A[30]
    mul  r20, r12               ; A[30]·B[2] → r[32]
    movw r22, r0                ; park it
    mul  r20, r14               ; A[30]·B[0] → r[30]
    add  r16, r0                ; r[30] + low
    adc  r17, r1                ; r[31] + high
    adc  r27, r22               ; r[32] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r20, r21               ; A[30]·B[1] → r[31]
    add  r17, r0                ; r[31] + low
    adc  r27, r1                ; r[32] + high
    adc  r23, r9                ; parked high + carry
    mul  r20, r26               ; A[30]·B[5] → r[35]
    movw r6, r0                 ; park it
    mul  r20, r15               ; A[30]·B[3] → r[33]
    add  r11, r0                ; r[33] + low
    adc  r2, r1                 ; r[34] + high
    adc  r3, r6                 ; r[35] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r20, r18               ; A[30]·B[4] → r[34]
    add  r11, r23               ; r[33] + parked high
    adc  r2, r0                 ; r[34] + low
    adc  r3, r1                 ; r[35] + high
    adc  r7, r9                 ; parked high + carry
    ldd  r6, Z+31               ; A[31]
    mul  r6, r12                ; A[31]·B[2] → r[33]
    movw r22, r0                ; park it
    mul  r6, r14                ; A[31]·B[0] → r[31]
    add  r17, r0                ; r[31] + low
    adc  r27, r1                ; r[32] + high
    adc  r11, r22               ; r[33] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r6, r21                ; A[31]·B[1] → r[32]
    add  r27, r0                ; r[32] + low
    adc  r11, r1                ; r[33] + high
    adc  r23, r9                ; parked high + carry
    mul  r6, r26                ; A[31]·B[5] → r[36]
    movw r20, r0                ; park it
    mul  r6, r15                ; A[31]·B[3] → r[34]
    add  r2, r0                 ; r[34] + low
    adc  r3, r1                 ; r[35] + high
    adc  r7, r20                ; r[36] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r6, r18                ; A[31]·B[4] → r[35]
    add  r2, r23                ; r[34] + parked high
    adc  r3, r0                 ; r[35] + low
    adc  r7, r1                 ; r[36] + high
    adc  r21, r9                ; parked high + carry
    add  r10, r7                ; r[36] + r[36]
    adc  r4, r21                ; r[37] + r[37]
    adc  r5, r9                 ; r[38] + carry
    adc  r24, r9                ; r[39] + carry
    adc  r25, r9                ; r[40] + carry
    adc  r19, r9                ; r[41] + carry
    adc  r8, r9                 ; r[42] + carry
    mov  r6, r30                ; pointer to A
    mov  r15, r31
    lds  r30, scratch.spill+2   ; pointer to r
    lds  r31, scratch.spill+3
    std  Z+30, r16              ; r[30]
    std  Z+31, r17              ; r[31]
    std  Z+32, r27              ; r[32]
    std  Z+33, r11              ; r[33]
    std  Z+34, r2               ; r[34]
    std  Z+35, r3               ; r[35]
mp256_mul_hybrid.column6:       ; the blocks that belong at r[36]
mp256_mul_hybrid.column6.block1: ; A[6..11]·B[30..31]
    ldd  r11, Y+30              ; B[30]
    ldd  r27, Y+31              ; B[31]
    mov  r30, r6                ; pointer to A
    mov  r31, r15
    ldd  r20, Z+6               ; A[6]
    mul  r20, r27               ; A[6]·B[31] → r[37]
    movw r22, r0                ; park it
    mul  r20, r11               ; A[6]·B[30] → r[36]
    add  r10, r0                ; r[36] + low
    adc  r4, r1                 ; r[37] + high
    adc  r23, r9                ; parked high + carry
    add  r4, r22                ; r[37] + parked low
    adc  r23, r9                ; parked high + carry
    ldd  r6, Z+7                ; A[7]
    mul  r6, r27                ; A[7]·B[31] → r[38]
    movw r14, r0                ; park it
    mul  r6, r11                ; A[7]·B[30] → r[37]
    add  r4, r0                 ; r[37] + low
    adc  r23, r1                ; r[38] + high
    adc  r15, r9                ; parked high + carry
    add  r23, r14               ; r[38] + parked low
    adc  r15, r9                ; parked high + carry
    ldd  r12, Z+8               ; A[8]
    mul  r12, r27               ; A[8]·B[31] → r[39]
    movw r16, r0                ; park it
    mul  r12, r11               ; A[8]·B[30] → r[38]
    add  r23, r0                ; r[38] + low
    adc  r15, r1                ; r[39] + high
    adc  r17, r9                ; parked high + carry
    add  r15, r16               ; r[39] + parked low
    adc  r17, r9                ; parked high + carry
    ldd  r6, Z+9                ; A[9]
    mul  r6, r27                ; A[9]·B[31] → r[40]
    movw r20, r0                ; park it
    mul  r6, r11                ; A[9]·B[30] → r[39]
    add  r15, r0                ; r[39] + low
    adc  r17, r1                ; r[40] + high
    adc  r21, r9                ; parked high + carry
    add  r17, r20               ; r[40] + parked low
    adc  r21, r9                ; parked high + carry
    ldd  r2, Z+10               ; A[10]
    mul  r2, r27                ; A[10]·B[31] → r[41]
    movw r12, r0                ; park it
    mul  r2, r11                ; A[10]·B[30] → r[40]
    add  r17, r0                ; r[40] + low
    adc  r21, r1                ; r[41] + high
    adc  r13, r9                ; parked high + carry
    add  r21, r12               ; r[41] + parked low
    adc  r13, r9                ; parked high + carry
    ldd  r20, Z+11              ; A[11]
    mul  r20, r27               ; A[11]·B[31] → r[42]
    movw r6, r0                 ; park it
    mul  r20, r11               ; A[11]·B[30] → r[41]
    add  r21, r0                ; r[41] + low
    adc  r13, r1                ; r[42] + high
    adc  r7, r9                 ; parked high + carry
    add  r13, r6                ; r[42] + parked low
    adc  r7, r9                 ; parked high + carry
    clr  r27
    add  r5, r23                ; r[38] + r[38]
    adc  r24, r15               ; r[39] + r[39]
    adc  r25, r17               ; r[40] + r[40]
    adc  r19, r21               ; r[41] + r[41]
    adc  r13, r8                ; r[42] + r[42]
    adc  r7, r9                 ; r[43] + carry
    adc  r27, r9                ; + carry
mp256_mul_hybrid.column6.block2: ; A[12..17]·B[24..29]
    ldd  r26, Y+24              ; B[24]
    ldd  r12, Y+25              ; B[25]
    ldd  r23, Y+26              ; B[26]
    ldd  r8, Y+27               ; B[27]
    ldd  r6, Y+28               ; B[28]
    ldd  r11, Y+29              ; B[29]
    ldd  r20, Z+12              ; A[12]
    mul  r20, r23               ; A[12]·B[26] → r[38]
    movw r14, r0                ; park it
    mul  r20, r26               ; A[12]·B[24] → r[36]
    add  r10, r0                ; r[36] + low
    adc  r4, r1                 ; r[37] + high
    adc  r5, r14                ; r[38] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r20, r12               ; A[12]·B[25] → r[37]
    add  r4, r0                 ; r[37] + low
    adc  r5, r1                 ; r[38] + high
    adc  r15, r9                ; parked high + carry
    mul  r20, r11               ; A[12]·B[29] → r[41]
    movw r2, r0                 ; park it
    mul  r20, r8                ; A[12]·B[27] → r[39]
    add  r24, r0                ; r[39] + low
    adc  r25, r1                ; r[40] + high
    adc  r2, r19                ; r[41] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r20, r6                ; A[12]·B[28] → r[40]
    add  r24, r15               ; r[39] + parked high
    adc  r25, r0                ; r[40] + low
    adc  r2, r1                 ; r[41] + high
    adc  r3, r9                 ; parked high + carry
    ldd  r19, Z+13              ; A[13]
    mul  r19, r23               ; A[13]·B[26] → r[39]
    movw r20, r0                ; park it
    mul  r19, r26               ; A[13]·B[24] → r[37]
    add  r4, r0                 ; r[37] + low
    adc  r5, r1                 ; r[38] + high
    adc  r24, r20               ; r[39] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r19, r12               ; A[13]·B[25] → r[38]
    add  r5, r0                 ; r[38] + low
    adc  r24, r1                ; r[39] + high
    adc  r21, r9                ; parked high + carry
    mul  r19, r11               ; A[13]·B[29] → r[42]
    movw r14, r0                ; park it
    mul  r19, r8                ; A[13]·B[27] → r[40]
    add  r25, r0                ; r[40] + low
    adc  r2, r1                 ; r[41] + high
    adc  r14, r3                ; r[42] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r19, r6                ; A[13]·B[28] → r[41]
    add  r25, r21               ; r[40] + parked high
    adc  r2, r0                 ; r[41] + low
    adc  r14, r1                ; r[42] + high
    adc  r15, r9                ; parked high + carry
    ldd  r22, Z+14              ; A[14]
    mul  r22, r23               ; A[14]·B[26] → r[40]
    movw r18, r0                ; park it
    mul  r22, r26               ; A[14]·B[24] → r[38]
    add  r5, r0                 ; r[38] + low
    adc  r24, r1                ; r[39] + high
    adc  r25, r18               ; r[40] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r22, r12               ; A[14]·B[25] → r[39]
    add  r24, r0                ; r[39] + low
    adc  r25, r1                ; r[40] + high
    adc  r19, r9                ; parked high + carry
    mul  r22, r11               ; A[14]·B[29] → r[43]
    movw r16, r0                ; park it
    mul  r22, r8                ; A[14]·B[27] → r[41]
    add  r2, r0                 ; r[41] + low
    adc  r14, r1                ; r[42] + high
    adc  r15, r16               ; r[43] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r22, r6                ; A[14]·B[28] → r[42]
    add  r19, r2                ; r[41] + parked high
    adc  r14, r0                ; r[42] + low
    adc  r15, r1                ; r[43] + high
    adc  r17, r9                ; parked high + carry
    ldd  r22, Z+15              ; A[15]
    mul  r22, r23               ; A[15]·B[26] → r[41]
    movw r2, r0                 ; park it
    mul  r22, r26               ; A[15]·B[24] → r[39]
    add  r24, r0                ; r[39] + low
    adc  r25, r1                ; r[40] + high
    adc  r2, r19                ; r[41] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r22, r12               ; A[15]·B[25] → r[40]
    add  r25, r0                ; r[40] + low
    adc  r2, r1                 ; r[41] + high
    adc  r3, r9                 ; parked high + carry
    mul  r22, r11               ; A[15]·B[29] → r[44]
    movw r20, r0                ; park it
    mul  r22, r8                ; A[15]·B[27] → r[42]
    add  r14, r0                ; r[42] + low
    adc  r15, r1                ; r[43] + high
    adc  r20, r17               ; r[44] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r22, r6                ; A[15]·B[28] → r[43]
    add  r3, r14                ; r[42] + parked high
    adc  r15, r0                ; r[43] + low
    adc  r20, r1                ; r[44] + high
    adc  r21, r9                ; parked high + carry
    ldd  r22, Z+16              ; A[16]
    mul  r22, r23               ; A[16]·B[26] → r[42]
    movw r18, r0                ; park it
    mul  r22, r26               ; A[16]·B[24] → r[40]
    add  r25, r0                ; r[40] + low
    adc  r2, r1                 ; r[41] + high
    adc  r3, r18                ; r[42] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r22, r12               ; A[16]·B[25] → r[41]
    add  r2, r0                 ; r[41] + low
    adc  r3, r1                 ; r[42] + high
    adc  r19, r9                ; parked high + carry
    mul  r22, r11               ; A[16]·B[29] → r[45]
    movw r16, r0                ; park it
    mul  r22, r8                ; A[16]·B[27] → r[43]
    add  r15, r0                ; r[43] + low
    adc  r20, r1                ; r[44] + high
    adc  r16, r21               ; r[45] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r22, r6                ; A[16]·B[28] → r[44]
    add  r15, r19               ; r[43] + parked high
    adc  r20, r0                ; r[44] + low
    adc  r16, r1                ; r[45] + high
    adc  r17, r9                ; parked high + carry
    ldd  r22, Z+17              ; A[17]
    mul  r22, r23               ; A[17]·B[26] → r[43]
    movw r18, r0                ; park it
    mul  r22, r26               ; A[17]·B[24] → r[41]
    add  r2, r0                 ; r[41] + low
    adc  r3, r1                 ; r[42] + high
    adc  r18, r15               ; r[43] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r22, r12               ; A[17]·B[25] → r[42]
    add  r3, r0                 ; r[42] + low
    adc  r18, r1                ; r[43] + high
    adc  r19, r9                ; parked high + carry
    mul  r22, r11               ; A[17]·B[29] → r[46]
    movw r14, r0                ; park it
    mul  r22, r8                ; A[17]·B[27] → r[44]
    add  r20, r0                ; r[44] + low
    adc  r16, r1                ; r[45] + high
    adc  r17, r14               ; r[46] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r22, r6                ; A[17]·B[28] → r[45]
    add  r20, r19               ; r[44] + parked high
    adc  r16, r0                ; r[45] + low
    adc  r17, r1                ; r[46] + high
    adc  r15, r9                ; parked high + carry
    clr  r11
    add  r13, r3                ; r[42] + r[42]
    adc  r18, r7                ; r[43] + r[43]
    adc  r20, r27               ; r[44] + r[44]
    adc  r16, r9                ; r[45] + carry
    adc  r17, r9                ; r[46] + carry
    adc  r15, r9                ; r[47] + carry
    adc  r11, r9                ; + carry
mp256_mul_hybrid.column6.block3: ; A[18..23]·B[18..23]
    ldd  r27, Y+18              ; B[18]
    ldd  r12, Y+19              ; B[19]
    ldd  r8, Y+20               ; B[20]
    ldd  r14, Y+21              ; B[21]
    ldd  r21, Y+22              ; B[22]
    ldd  r26, Y+23              ; B[23]
    ldd  r23, Z+18              ; A[18]
    mul  r23, r8                ; A[18]·B[20] → r[38]
    movw r28, r0                ; park it
    mul  r23, r27               ; A[18]·B[18] → r[36]
    add  r10, r0                ; r[36] + low
    adc  r4, r1                 ; r[37] + high
    adc  r5, r28                ; r[38] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r23, r12               ; A[18]·B[19] → r[37]
    add  r4, r0                 ; r[37] + low
    adc  r5, r1                 ; r[38] + high
    adc  r29, r9                ; parked high + carry
    mul  r23, r26               ; A[18]·B[23] → r[41]
    movw r6, r0                 ; park it
    mul  r23, r14               ; A[18]·B[21] → r[39]
    add  r24, r0                ; r[39] + low
    adc  r25, r1                ; r[40] + high
    adc  r6, r2                 ; r[41] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r23, r21               ; A[18]·B[22] → r[40]
    add  r24, r29               ; r[39] + parked high
    adc  r25, r0                ; r[40] + low
    adc  r6, r1                 ; r[41] + high
    adc  r7, r9                 ; parked high + carry
    ldd  r29, Z+19              ; A[19]
    mul  r29, r8                ; A[19]·B[20] → r[39]
    movw r2, r0                 ; park it
    mul  r29, r27               ; A[19]·B[18] → r[37]
    add  r4, r0                 ; r[37] + low
    adc  r5, r1                 ; r[38] + high
    adc  r24, r2                ; r[39] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r29, r12               ; A[19]·B[19] → r[38]
    add  r5, r0                 ; r[38] + low
    adc  r24, r1                ; r[39] + high
    adc  r3, r9                 ; parked high + carry
    mul  r29, r26               ; A[19]·B[23] → r[42]
    movw r22, r0                ; park it
    mul  r29, r14               ; A[19]·B[21] → r[40]
    add  r25, r0                ; r[40] + low
    adc  r6, r1                 ; r[41] + high
    adc  r7, r22                ; r[42] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r29, r21               ; A[19]·B[22] → r[41]
    add  r25, r3                ; r[40] + parked high
    adc  r6, r0                 ; r[41] + low
    adc  r7, r1                 ; r[42] + high
    adc  r23, r9                ; parked high + carry
    ldd  r19, Z+20              ; A[20]
    mul  r19, r8                ; A[20]·B[20] → r[40]
    movw r2, r0                 ; park it
    mul  r19, r27               ; A[20]·B[18] → r[38]
    add  r5, r0                 ; r[38] + low
    adc  r24, r1                ; r[39] + high
    adc  r25, r2                ; r[40] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r19, r12               ; A[20]·B[19] → r[39]
    add  r24, r0                ; r[39] + low
    adc  r25, r1                ; r[40] + high
    adc  r3, r9                 ; parked high + carry
    mul  r19, r26               ; A[20]·B[23] → r[43]
    movw r28, r0                ; park it
    mul  r19, r14               ; A[20]·B[21] → r[41]
    add  r6, r0                 ; r[41] + low
    adc  r7, r1                 ; r[42] + high
    adc  r28, r23               ; r[43] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r19, r21               ; A[20]·B[22] → r[42]
    add  r6, r3                 ; r[41] + parked high
    adc  r7, r0                 ; r[42] + low
    adc  r28, r1                ; r[43] + high
    adc  r29, r9                ; parked high + carry
    ldd  r19, Z+21              ; A[21]
    mul  r19, r8                ; A[21]·B[20] → r[41]
    movw r2, r0                 ; park it
    mul  r19, r27               ; A[21]·B[18] → r[39]
    add  r24, r0                ; r[39] + low
    adc  r25, r1                ; r[40] + high
    adc  r6, r2                 ; r[41] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r19, r12               ; A[21]·B[19] → r[40]
    add  r25, r0                ; r[40] + low
    adc  r6, r1                 ; r[41] + high
    adc  r3, r9                 ; parked high + carry
    mul  r19, r26               ; A[21]·B[23] → r[44]
    movw r22, r0                ; park it
    mul  r19, r14               ; A[21]·B[21] → r[42]
    add  r7, r0                 ; r[42] + low
    adc  r28, r1                ; r[43] + high
    adc  r29, r22               ; r[44] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r19, r21               ; A[21]·B[22] → r[43]
    add  r3, r7                 ; r[42] + parked high
    adc  r28, r0                ; r[43] + low
    adc  r29, r1                ; r[44] + high
    adc  r23, r9                ; parked high + carry
    ldd  r19, Z+22              ; A[22]
    mul  r19, r8                ; A[22]·B[20] → r[42]
    mov  r22, r0                ; park it
    mov  r7, r1
    mul  r19, r27               ; A[22]·B[18] → r[40]
    add  r25, r0                ; r[40] + low
    adc  r6, r1                 ; r[41] + high
    adc  r22, r3                ; r[42] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r19, r12               ; A[22]·B[19] → r[41]
    add  r6, r0                 ; r[41] + low
    adc  r22, r1                ; r[42] + high
    adc  r7, r9                 ; parked high + carry
    mul  r19, r26               ; A[22]·B[23] → r[45]
    movw r2, r0                 ; park it
    mul  r19, r14               ; A[22]·B[21] → r[43]
    add  r28, r0                ; r[43] + low
    adc  r29, r1                ; r[44] + high
    adc  r2, r23                ; r[45] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r19, r21               ; A[22]·B[22] → r[44]
    add  r28, r7                ; r[43] + parked high
    adc  r29, r0                ; r[44] + low
    adc  r2, r1                 ; r[45] + high
    adc  r3, r9                 ; parked high + carry
    ldd  r7, Z+23               ; A[23]
    mul  r7, r8                 ; A[23]·B[20] → r[43]
    mov  r8, r0                 ; park it
    mov  r19, r1
    mul  r7, r27                ; A[23]·B[18] → r[41]
    add  r6, r0                 ; r[41] + low
    adc  r22, r1                ; r[42] + high
    adc  r8, r28                ; r[43] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r7, r12                ; A[23]·B[19] → r[42]
    add  r22, r0                ; r[42] + low
    adc  r8, r1                 ; r[43] + high
    adc  r19, r9                ; parked high + carry
    mul  r7, r26                ; A[23]·B[23] → r[46]
    movw r26, r0                ; park it
    mul  r7, r14                ; A[23]·B[21] → r[44]
    add  r29, r0                ; r[44] + low
    adc  r2, r1                 ; r[45] + high
    adc  r26, r3                ; r[46] + parked low
    adc  r27, r9                ; parked high + carry
    mul  r7, r21                ; A[23]·B[22] → r[45]
    add  r19, r29               ; r[44] + parked high
    adc  r2, r0                 ; r[45] + low
    adc  r26, r1                ; r[46] + high
    adc  r27, r9                ; parked high + carry
    add  r13, r22               ; r[42] + r[42]
    adc  r8, r18                ; r[43] + r[43]
    adc  r20, r19               ; r[44] + r[44]
    adc  r2, r16                ; r[45] + r[45]
    adc  r26, r17               ; r[46] + r[46]
    adc  r27, r15               ; r[47] + r[47]
    adc  r11, r9                ; r[48] + carry
mp256_mul_hybrid.column6.block4: ; A[24..29]·B[12..17]
    lds  r28, scratch.spill+0   ; pointer to B
    lds  r29, scratch.spill+1
    ldd  r23, Y+12              ; B[12]
    ldd  r3, Y+13               ; B[13]
    ldd  r22, Y+14              ; B[14]
    ldd  r7, Y+15               ; B[15]
    ldd  r12, Y+16              ; B[16]
    ldd  r21, Y+17              ; B[17]
    ldd  r14, Z+24              ; A[24]
    mul  r14, r22               ; A[24]·B[14] → r[38]
    movw r18, r0                ; park it
    mul  r14, r23               ; A[24]·B[12] → r[36]
    add  r10, r0                ; r[36] + low
    adc  r4, r1                 ; r[37] + high
    adc  r5, r18                ; r[38] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r14, r3                ; A[24]·B[13] → r[37]
    add  r4, r0                 ; r[37] + low
    adc  r5, r1                 ; r[38] + high
    adc  r19, r9                ; parked high + carry
    mul  r14, r21               ; A[24]·B[17] → r[41]
    movw r28, r0                ; park it
    mul  r14, r7                ; A[24]·B[15] → r[39]
    add  r24, r0                ; r[39] + low
    adc  r25, r1                ; r[40] + high
    adc  r6, r28                ; r[41] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r14, r12               ; A[24]·B[16] → r[40]
    add  r24, r19               ; r[39] + parked high
    adc  r25, r0                ; r[40] + low
    adc  r6, r1                 ; r[41] + high
    adc  r29, r9                ; parked high + carry
    ldd  r28, Z+25              ; A[25]
    mul  r28, r22               ; A[25]·B[14] → r[39]
    movw r16, r0                ; park it
    mul  r28, r23               ; A[25]·B[12] → r[37]
    add  r4, r0                 ; r[37] + low
    adc  r5, r1                 ; r[38] + high
    adc  r24, r16               ; r[39] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r28, r3                ; A[25]·B[13] → r[38]
    add  r5, r0                 ; r[38] + low
    adc  r24, r1                ; r[39] + high
    adc  r17, r9                ; parked high + carry
    mul  r28, r21               ; A[25]·B[17] → r[42]
    movw r14, r0                ; park it
    mul  r28, r7                ; A[25]·B[15] → r[40]
    add  r25, r0                ; r[40] + low
    adc  r6, r1                 ; r[41] + high
    adc  r29, r14               ; r[42] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r28, r12               ; A[25]·B[16] → r[41]
    add  r25, r17               ; r[40] + parked high
    adc  r6, r0                 ; r[41] + low
    adc  r29, r1                ; r[42] + high
    adc  r15, r9                ; parked high + carry
    ldd  r14, Z+26              ; A[26]
    mul  r14, r22               ; A[26]·B[14] → r[40]
    movw r16, r0                ; park it
    mul  r14, r23               ; A[26]·B[12] → r[38]
    add  r5, r0                 ; r[38] + low
    adc  r24, r1                ; r[39] + high
    adc  r25, r16               ; r[40] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r14, r3                ; A[26]·B[13] → r[39]
    add  r24, r0                ; r[39] + low
    adc  r25, r1                ; r[40] + high
    adc  r17, r9                ; parked high + carry
    mul  r14, r21               ; A[26]·B[17] → r[43]
    mov  r18, r0                ; park it
    mov  r28, r1
    mul  r14, r7                ; A[26]·B[15] → r[41]
    add  r6, r0                 ; r[41] + low
    adc  r29, r1                ; r[42] + high
    adc  r15, r18               ; r[43] + parked low
    adc  r28, r9                ; parked high + carry
    mul  r14, r12               ; A[26]·B[16] → r[42]
    add  r6, r17                ; r[41] + parked high
    adc  r29, r0                ; r[42] + low
    adc  r15, r1                ; r[43] + high
    adc  r28, r9                ; parked high + carry
    ldd  r14, Z+27              ; A[27]
    mul  r14, r22               ; A[27]·B[14] → r[41]
    movw r18, r0                ; park it
    mul  r14, r23               ; A[27]·B[12] → r[39]
    add  r24, r0                ; r[39] + low
    adc  r25, r1                ; r[40] + high
    adc  r6, r18                ; r[41] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r14, r3                ; A[27]·B[13] → r[40]
    add  r25, r0                ; r[40] + low
    adc  r6, r1                 ; r[41] + high
    adc  r19, r9                ; parked high + carry
    mul  r14, r21               ; A[27]·B[17] → r[44]
    movw r16, r0                ; park it
    mul  r14, r7                ; A[27]·B[15] → r[42]
    add  r29, r0                ; r[42] + low
    adc  r15, r1                ; r[43] + high
    adc  r16, r28               ; r[44] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r14, r12               ; A[27]·B[16] → r[43]
    add  r29, r19               ; r[42] + parked high
    adc  r15, r0                ; r[43] + low
    adc  r16, r1                ; r[44] + high
    adc  r17, r9                ; parked high + carry
    ldd  r14, Z+28              ; A[28]
    mul  r14, r22               ; A[28]·B[14] → r[42]
    movw r18, r0                ; park it
    mul  r14, r23               ; A[28]·B[12] → r[40]
    add  r25, r0                ; r[40] + low
    adc  r6, r1                 ; r[41] + high
    adc  r18, r29               ; r[42] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r14, r3                ; A[28]·B[13] → r[41]
    add  r6, r0                 ; r[41] + low
    adc  r18, r1                ; r[42] + high
    adc  r19, r9                ; parked high + carry
    mul  r14, r21               ; A[28]·B[17] → r[45]
    movw r28, r0                ; park it
    mul  r14, r7                ; A[28]·B[15] → r[43]
    add  r15, r0                ; r[43] + low
    adc  r16, r1                ; r[44] + high
    adc  r17, r28               ; r[45] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r14, r12               ; A[28]·B[16] → r[44]
    add  r19, r15               ; r[43] + parked high
    adc  r16, r0                ; r[44] + low
    adc  r17, r1                ; r[45] + high
    adc  r29, r9                ; parked high + carry
    ldd  r28, Z+29              ; A[29]
    mul  r28, r22               ; A[29]·B[14] → r[43]
    movw r14, r0                ; park it
    mul  r28, r23               ; A[29]·B[12] → r[41]
    add  r6, r0                 ; r[41] + low
    adc  r18, r1                ; r[42] + high
    adc  r19, r14               ; r[43] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r28, r3                ; A[29]·B[13] → r[42]
    add  r18, r0                ; r[42] + low
    adc  r19, r1                ; r[43] + high
    adc  r15, r9                ; parked high + carry
    mul  r28, r21               ; A[29]·B[17] → r[46]
    movw r22, r0                ; park it
    mul  r28, r7                ; A[29]·B[15] → r[44]
    add  r16, r0                ; r[44] + low
    adc  r17, r1                ; r[45] + high
    adc  r22, r29               ; r[46] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r28, r12               ; A[29]·B[16] → r[45]
    add  r16, r15               ; r[44] + parked high
    adc  r17, r0                ; r[45] + low
    adc  r22, r1                ; r[46] + high
    adc  r23, r9                ; parked high + carry
    add  r13, r18               ; r[42] + r[42]
    adc  r8, r19                ; r[43] + r[43]
    adc  r16, r20               ; r[44] + r[44]
    adc  r2, r17                ; r[45] + r[45]
    adc  r26, r22               ; r[46] + r[46]
    adc  r27, r23               ; r[47] + r[47]
    adc  r11, r9                ; r[48] + carry
mp256_mul_hybrid.column6.block5: ; A[30..31]·B[6..11]
    lds  r28, scratch.spill+0   ; pointer to B
    lds  r29, scratch.spill+1
    ldd  r7, Y+6                ; B[6]
    ldd  r21, Y+7               ; B[7]
    ldd  r17, Y+8               ; B[8]
    ldd  r12, Y+9               ; B[9]
    ldd  r3, Y+10               ; B[10]
    ldd  r15, Y+11              ; B[11]
    ldd  r20, Z+30              ; A[30]
    mul  r20, r17               ; A[30]·B[8] → r[38]
    movw r18, r0                ; park it
    mul  r20, r7                ; A[30]·B[6] → r[36]
    add  r10, r0                ; r[36] + low
    adc  r4, r1                 ; r[37] + high
    adc  r5, r18                ; r[38] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r20, r21               ; A[30]·B[7] → r[37]
    add  r4, r0                 ; r[37] + low
    adc  r5, r1                 ; r[38] + high
    adc  r19, r9                ; parked high + carry
    mul  r20, r15               ; A[30]·B[11] → r[41]
    movw r22, r0                ; park it
    mul  r20, r12               ; A[30]·B[9] → r[39]
    add  r24, r0                ; r[39] + low
    adc  r25, r1                ; r[40] + high
    adc  r22, r6                ; r[41] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r20, r3                ; A[30]·B[10] → r[40]
    add  r24, r19               ; r[39] + parked high
    adc  r25, r0                ; r[40] + low
    adc  r22, r1                ; r[41] + high
    adc  r23, r9                ; parked high + carry
    ldd  r14, Z+31              ; A[31]
    mul  r14, r17               ; A[31]·B[8] → r[39]
    movw r18, r0                ; park it
    mul  r14, r7                ; A[31]·B[6] → r[37]
    add  r4, r0                 ; r[37] + low
    adc  r5, r1                 ; r[38] + high
    adc  r24, r18               ; r[39] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r14, r21               ; A[31]·B[7] → r[38]
    add  r5, r0                 ; r[38] + low
    adc  r24, r1                ; r[39] + high
    adc  r19, r9                ; parked high + carry
    mul  r14, r15               ; A[31]·B[11] → r[42]
    movw r6, r0                 ; park it
    mul  r14, r12               ; A[31]·B[9] → r[40]
    add  r25, r0                ; r[40] + low
    adc  r22, r1                ; r[41] + high
    adc  r23, r6                ; r[42] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r14, r3                ; A[31]·B[10] → r[41]
    add  r25, r19               ; r[40] + parked high
    adc  r22, r0                ; r[41] + low
    adc  r23, r1                ; r[42] + high
    adc  r7, r9                 ; parked high + carry
    add  r13, r23               ; r[42] + r[42]
    adc  r8, r7                 ; r[43] + r[43]
    adc  r16, r9                ; r[44] + carry
    adc  r2, r9                 ; r[45] + carry
    adc  r26, r9                ; r[46] + carry
    adc  r27, r9                ; r[47] + carry
    adc  r11, r9                ; r[48] + carry
    mov  r7, r30                ; pointer to A
    mov  r23, r31
    lds  r30, scratch.spill+2   ; pointer to r
    lds  r31, scratch.spill+3
    std  Z+36, r10              ; r[36]
    std  Z+37, r4               ; r[37]
    std  Z+38, r5               ; r[38]
    std  Z+39, r24              ; r[39]
    std  Z+40, r25              ; r[40]
    std  Z+41, r22              ; r[41]
mp256_mul_hybrid.column7:       ; the blocks that belong at r[42]
mp256_mul_hybrid.column7.block2: ; A[12..17]·B[30..31]
    ldd  r3, Y+30               ; B[30]
    ldd  r17, Y+31              ; B[31]
    mov  r30, r7                ; pointer to A
    mov  r31, r23
    ldd  r19, Z+12              ; A[12]
    mul  r19, r17               ; A[12]·B[31] → r[43]
    movw r14, r0                ; park it
    mul  r19, r3                ; A[12]·B[30] → r[42]
    add  r13, r0                ; r[42] + low
    adc  r8, r1                 ; r[43] + high
    adc  r15, r9                ; parked high + carry
    add  r8, r14                ; r[43] + parked low
    adc  r15, r9                ; parked high + carry
    ldd  r6, Z+13               ; A[13]
    mul  r6, r17                ; A[13]·B[31] → r[44]
    movw r20, r0                ; park it
    mul  r6, r3                 ; A[13]·B[30] → r[43]
    add  r8, r0                 ; r[43] + low
    adc  r15, r1                ; r[44] + high
    adc  r21, r9                ; parked high + carry
    add  r20, r15               ; r[44] + parked low
    adc  r21, r9                ; parked high + carry
    ldd  r6, Z+14               ; A[14]
    mul  r6, r17                ; A[14]·B[31] → r[45]
    movw r14, r0                ; park it
    mul  r6, r3                 ; A[14]·B[30] → r[44]
    add  r20, r0                ; r[44] + low
    adc  r21, r1                ; r[45] + high
    adc  r15, r9                ; parked high + carry
    add  r14, r21               ; r[45] + parked low
    adc  r15, r9                ; parked high + carry
    ldd  r18, Z+15              ; A[15]
    mul  r18, r17               ; A[15]·B[31] → r[46]
    movw r22, r0                ; park it
    mul  r18, r3                ; A[15]·B[30] → r[45]
    add  r14, r0                ; r[45] + low
    adc  r15, r1                ; r[46] + high
    adc  r23, r9                ; parked high + carry
    add  r15, r22               ; r[46] + parked low
    adc  r23, r9                ; parked high + carry
    ldd  r22, Z+16              ; A[16]
    mul  r22, r17               ; A[16]·B[31] → r[47]
    movw r18, r0                ; park it
    mul  r22, r3                ; A[16]·B[30] → r[46]
    add  r15, r0                ; r[46] + low
    adc  r23, r1                ; r[47] + high
    adc  r19, r9                ; parked high + carry
    add  r18, r23               ; r[47] + parked low
    adc  r19, r9                ; parked high + carry
    ldd  r22, Z+17              ; A[17]
    mul  r22, r17               ; A[17]·B[31] → r[48]
    movw r6, r0                 ; park it
    mul  r22, r3                ; A[17]·B[30] → r[47]
    add  r18, r0                ; r[47] + low
    adc  r19, r1                ; r[48] + high
    adc  r7, r9                 ; parked high + carry
    add  r19, r6                ; r[48] + parked low
    adc  r7, r9                 ; parked high + carry
    clr  r12
    add  r20, r16               ; r[44] + r[44]
    adc  r2, r14                ; r[45] + r[45]
    adc  r15, r26               ; r[46] + r[46]
    adc  r18, r27               ; r[47] + r[47]
    adc  r19, r11               ; r[48] + r[48]
    adc  r7, r9                 ; r[49] + carry
    adc  r12, r9                ; + carry
mp256_mul_hybrid.column7.block3: ; A[18..23]·B[24..29]
    ldd  r24, Y+24              ; B[24]
    ldd  r26, Y+25              ; B[25]
    ldd  r22, Y+26              ; B[26]
    ldd  r27, Y+27              ; B[27]
    ldd  r25, Y+28              ; B[28]
    ldd  r23, Y+29              ; B[29]
    ldd  r6, Z+18               ; A[18]
    mul  r6, r22                ; A[18]·B[26] → r[44]
    movw r10, r0                ; park it
    mul  r6, r24                ; A[18]·B[24] → r[42]
    add  r13, r0                ; r[42] + low
    adc  r8, r1                 ; r[43] + high
    adc  r10, r20               ; r[44] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r6, r26                ; A[18]·B[25] → r[43]
    add  r8, r0                 ; r[43] + low
    adc  r10, r1                ; r[44] + high
    adc  r11, r9                ; parked high + carry
    mul  r6, r23                ; A[18]·B[29] → r[47]
    movw r4, r0                 ; park it
    mul  r6, r27                ; A[18]·B[27] → r[45]
    add  r2, r0                 ; r[45] + low
    adc  r15, r1                ; r[46] + high
    adc  r18, r4                ; r[47] + parked low
    adc  r5, r9                 ; parked high + carry
    mul  r6, r25                ; A[18]·B[28] → r[46]
    add  r2, r11                ; r[45] + parked high
    adc  r15, r0                ; r[46] + low
    adc  r18, r1                ; r[47] + high
    adc  r5, r9                 ; parked high + carry
    ldd  r14, Z+19              ; A[19]
    mul  r14, r22               ; A[19]·B[26] → r[45]
    movw r20, r0                ; park it
    mul  r14, r24               ; A[19]·B[24] → r[43]
    add  r8, r0                 ; r[43] + low
    adc  r10, r1                ; r[44] + high
    adc  r20, r2                ; r[45] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r14, r26               ; A[19]·B[25] → r[44]
    add  r10, r0                ; r[44] + low
    adc  r20, r1                ; r[45] + high
    adc  r21, r9                ; parked high + carry
    mul  r14, r23               ; A[19]·B[29] → r[48]
    movw r2, r0                 ; park it
    mul  r14, r27               ; A[19]·B[27] → r[46]
    add  r15, r0                ; r[46] + low
    adc  r18, r1                ; r[47] + high
    adc  r5, r2                 ; r[48] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r14, r25               ; A[19]·B[28] → r[47]
    add  r21, r15               ; r[46] + parked high
    adc  r18, r0                ; r[47] + low
    adc  r5, r1                 ; r[48] + high
    adc  r3, r9                 ; parked high + carry
    ldd  r2, Z+20               ; A[20]
    mul  r2, r22                ; A[20]·B[26] → r[46]
    movw r16, r0                ; park it
    mul  r2, r24                ; A[20]·B[24] → r[44]
    add  r10, r0                ; r[44] + low
    adc  r20, r1                ; r[45] + high
    adc  r21, r16               ; r[46] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r2, r26                ; A[20]·B[25] → r[45]
    add  r20, r0                ; r[45] + low
    adc  r21, r1                ; r[46] + high
    adc  r17, r9                ; parked high + carry
    mul  r2, r23                ; A[20]·B[29] → r[49]
    movw r14, r0                ; park it
    mul  r2, r27                ; A[20]·B[27] → r[47]
    add  r18, r0                ; r[47] + low
    adc  r5, r1                 ; r[48] + high
    adc  r14, r3                ; r[49] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r2, r25                ; A[20]·B[28] → r[48]
    add  r18, r17               ; r[47] + parked high
    adc  r5, r0                 ; r[48] + low
    adc  r14, r1                ; r[49] + high
    adc  r15, r9                ; parked high + carry
    ldd  r6, Z+21               ; A[21]
    mul  r6, r22                ; A[21]·B[26] → r[47]
    movw r16, r0                ; park it
    mul  r6, r24                ; A[21]·B[24] → r[45]
    add  r20, r0                ; r[45] + low
    adc  r21, r1                ; r[46] + high
    adc  r18, r16               ; r[47] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r6, r26                ; A[21]·B[25] → r[46]
    add  r21, r0                ; r[46] + low
    adc  r18, r1                ; r[47] + high
    adc  r17, r9                ; parked high + carry
    mul  r6, r23                ; A[21]·B[29] → r[50]
    movw r2, r0                 ; park it
    mul  r6, r27                ; A[21]·B[27] → r[48]
    add  r5, r0                 ; r[48] + low
    adc  r14, r1                ; r[49] + high
    adc  r15, r2                ; r[50] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r6, r25                ; A[21]·B[28] → r[49]
    add  r17, r5                ; r[48] + parked high
    adc  r14, r0                ; r[49] + low
    adc  r15, r1                ; r[50] + high
    adc  r3, r9                 ; parked high + carry
    ldd  r6, Z+22               ; A[22]
    mul  r6, r22                ; A[22]·B[26] → r[48]
    movw r4, r0                 ; park it
    mul  r6, r24                ; A[22]·B[24] → r[46]
    add  r21, r0                ; r[46] + low
    adc  r18, r1                ; r[47] + high
    adc  r4, r17                ; r[48] + parked low
    adc  r5, r9                 ; parked high + carry
    mul  r6, r26                ; A[22]·B[25] → r[47]
    add  r18, r0                ; r[47] + low
    adc  r4, r1                 ; r[48] + high
    adc  r5, r9                 ; parked high + carry
    mul  r6, r23                ; A[22]·B[29] → r[51]
    movw r16, r0                ; park it
    mul  r6, r27                ; A[22]·B[27] → r[49]
    add  r14, r0                ; r[49] + low
    adc  r15, r1                ; r[50] + high
    adc  r16, r3                ; r[51] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r6, r25                ; A[22]·B[28] → r[50]
    add  r14, r5                ; r[49] + parked high
    adc  r15, r0                ; r[50] + low
    adc  r16, r1                ; r[51] + high
    adc  r17, r9                ; parked high + carry
    ldd  r6, Z+23               ; A[23]
    mul  r6, r22                ; A[23]·B[26] → r[49]
    movw r2, r0                 ; park it
    mul  r6, r24                ; A[23]·B[24] → r[47]
    add  r18, r0                ; r[47] + low
    adc  r4, r1                 ; r[48] + high
    adc  r14, r2                ; r[49] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r6, r26                ; A[23]·B[25] → r[48]
    add  r4, r0                 ; r[48] + low
    adc  r14, r1                ; r[49] + high
    adc  r3, r9                 ; parked high + carry
    mul  r6, r23                ; A[23]·B[29] → r[52]
    movw r22, r0                ; park it
    mul  r6, r27                ; A[23]·B[27] → r[50]
    add  r15, r0                ; r[50] + low
    adc  r16, r1                ; r[51] + high
    adc  r17, r22               ; r[52] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r6, r25                ; A[23]·B[28] → r[51]
    add  r15, r3                ; r[50] + parked high
    adc  r16, r0                ; r[51] + low
    adc  r17, r1                ; r[52] + high
    adc  r23, r9                ; parked high + carry
    clr  r22
    add  r4, r19                ; r[48] + r[48]
    adc  r14, r7                ; r[49] + r[49]
    adc  r15, r12               ; r[50] + r[50]
    adc  r16, r9                ; r[51] + carry
    adc  r17, r9                ; r[52] + carry
    adc  r23, r9                ; r[53] + carry
    adc  r22, r9                ; + carry
mp256_mul_hybrid.column7.block4: ; A[24..29]·B[18..23]
    ldd  r3, Y+18               ; B[18]
    ldd  r2, Y+19               ; B[19]
    ldd  r19, Y+20              ; B[20]
    ldd  r12, Y+21              ; B[21]
    ldd  r11, Y+22              ; B[22]
    ldd  r5, Y+23               ; B[23]
    ldd  r26, Z+24              ; A[24]
    mul  r26, r19               ; A[24]·B[20] → r[44]
    movw r24, r0                ; park it
    mul  r26, r3                ; A[24]·B[18] → r[42]
    add  r13, r0                ; r[42] + low
    adc  r8, r1                 ; r[43] + high
    adc  r10, r24               ; r[44] + parked low
    adc  r25, r9                ; parked high + carry
    mul  r26, r2                ; A[24]·B[19] → r[43]
    add  r8, r0                 ; r[43] + low
    adc  r10, r1                ; r[44] + high
    adc  r25, r9                ; parked high + carry
    mul  r26, r5                ; A[24]·B[23] → r[47]
    movw r28, r0                ; park it
    mul  r26, r12               ; A[24]·B[21] → r[45]
    add  r20, r0                ; r[45] + low
    adc  r21, r1                ; r[46] + high
    adc  r18, r28               ; r[47] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r26, r11               ; A[24]·B[22] → r[46]
    add  r20, r25               ; r[45] + parked high
    adc  r21, r0                ; r[46] + low
    adc  r18, r1                ; r[47] + high
    adc  r29, r9                ; parked high + carry
    ldd  r28, Z+25              ; A[25]
    mul  r28, r19               ; A[25]·B[20] → r[45]
    movw r24, r0                ; park it
    mul  r28, r3                ; A[25]·B[18] → r[43]
    add  r8, r0                 ; r[43] + low
    adc  r10, r1                ; r[44] + high
    adc  r20, r24               ; r[45] + parked low
    adc  r25, r9                ; parked high + carry
    mul  r28, r2                ; A[25]·B[19] → r[44]
    add  r10, r0                ; r[44] + low
    adc  r20, r1                ; r[45] + high
    adc  r25, r9                ; parked high + carry
    mul  r28, r5                ; A[25]·B[23] → r[48]
    movw r6, r0                 ; park it
    mul  r28, r12               ; A[25]·B[21] → r[46]
    add  r21, r0                ; r[46] + low
    adc  r18, r1                ; r[47] + high
    adc  r29, r6                ; r[48] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r28, r11               ; A[25]·B[22] → r[47]
    add  r21, r25               ; r[46] + parked high
    adc  r18, r0                ; r[47] + low
    adc  r29, r1                ; r[48] + high
    adc  r7, r9                 ; parked high + carry
    ldd  r28, Z+26              ; A[26]
    mul  r28, r19               ; A[26]·B[20] → r[46]
    movw r24, r0                ; park it
    mul  r28, r3                ; A[26]·B[18] → r[44]
    add  r10, r0                ; r[44] + low
    adc  r20, r1                ; r[45] + high
    adc  r21, r24               ; r[46] + parked low
    adc  r25, r9                ; parked high + carry
    mul  r28, r2                ; A[26]·B[19] → r[45]
    add  r20, r0                ; r[45] + low
    adc  r21, r1                ; r[46] + high
    adc  r25, r9                ; parked high + carry
    mul  r28, r5                ; A[26]·B[23] → r[49]
    movw r26, r0                ; park it
    mul  r28, r12               ; A[26]·B[21] → r[47]
    add  r18, r0                ; r[47] + low
    adc  r29, r1                ; r[48] + high
    adc  r7, r26                ; r[49] + parked low
    adc  r27, r9                ; parked high + carry
    mul  r28, r11               ; A[26]·B[22] → r[48]
    add  r18, r25               ; r[47] + parked high
    adc  r29, r0                ; r[48] + low
    adc  r7, r1                 ; r[49] + high
    adc  r27, r9                ; parked high + carry
    ldd  r26, Z+27              ; A[27]
    mul  r26, r19               ; A[27]·B[20] → r[47]
    movw r24, r0                ; park it
    mul  r26, r3                ; A[27]·B[18] → r[45]
    add  r20, r0                ; r[45] + low
    adc  r21, r1                ; r[46] + high
    adc  r18, r24               ; r[47] + parked low
    adc  r25, r9                ; parked high + carry
    mul  r26, r2                ; A[27]·B[19] → r[46]
    add  r21, r0                ; r[46] + low
    adc  r18, r1                ; r[47] + high
    adc  r25, r9                ; parked high + carry
    mul  r26, r5                ; A[27]·B[23] → r[50]
    mov  r24, r0                ; park it
    mov  r6, r1
    mul  r26, r12               ; A[27]·B[21] → r[48]
    add  r29, r0                ; r[48] + low
    adc  r7, r1                 ; r[49] + high
    adc  r27, r24               ; r[50] + parked low
    adc  r6, r9                 ; parked high + carry
    mul  r26, r11               ; A[27]·B[22] → r[49]
    add  r25, r29               ; r[48] + parked high
    adc  r7, r0                 ; r[49] + low
    adc  r27, r1                ; r[50] + high
    adc  r6, r9                 ; parked high + carry
    ldd  r26, Z+28              ; A[28]
    mul  r26, r19               ; A[28]·B[20] → r[48]
    movw r28, r0                ; park it
    mul  r26, r3                ; A[28]·B[18] → r[46]
    add  r21, r0                ; r[46] + low
    adc  r18, r1                ; r[47] + high
    adc  r28, r25               ; r[48] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r26, r2                ; A[28]·B[19] → r[47]
    add  r18, r0                ; r[47] + low
    adc  r28, r1                ; r[48] + high
    adc  r29, r9                ; parked high + carry
    mul  r26, r5                ; A[28]·B[23] → r[51]
    movw r24, r0                ; park it
    mul  r26, r12               ; A[28]·B[21] → r[49]
    add  r7, r0                 ; r[49] + low
    adc  r27, r1                ; r[50] + high
    adc  r24, r6                ; r[51] + parked low
    adc  r25, r9                ; parked high + carry
    mul  r26, r11               ; A[28]·B[22] → r[50]
    add  r29, r7                ; r[49] + parked high
    adc  r27, r0                ; r[50] + low
    adc  r24, r1                ; r[51] + high
    adc  r25, r9                ; parked high + carry
    ldd  r26, Z+29              ; A[29]
    mul  r26, r19               ; A[29]·B[20] → r[49]
    movw r6, r0                 ; park it
    mul  r26, r3                ; A[29]·B[18] → r[47]
    add  r18, r0                ; r[47] + low
    adc  r28, r1                ; r[48] + high
    adc  r29, r6                ; r[49] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r26, r2                ; A[29]·B[19] → r[48]
    add  r28, r0                ; r[48] + low
    adc  r29, r1                ; r[49] + high
    adc  r7, r9                 ; parked high + carry
    mul  r26, r5                ; A[29]·B[23] → r[52]
    movw r2, r0                 ; park it
    mul  r26, r12               ; A[29]·B[21] → r[50]
    add  r27, r0                ; r[50] + low
    adc  r24, r1                ; r[51] + high
    adc  r25, r2                ; r[52] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r26, r11               ; A[29]·B[22] → r[51]
    add  r7, r27                ; r[50] + parked high
    adc  r24, r0                ; r[51] + low
    adc  r25, r1                ; r[52] + high
    adc  r3, r9                 ; parked high + carry
    add  r4, r28                ; r[48] + r[48]
    adc  r14, r29               ; r[49] + r[49]
    adc  r7, r15                ; r[50] + r[50]
    adc  r24, r16               ; r[51] + r[51]
    adc  r25, r17               ; r[52] + r[52]
    adc  r23, r3                ; r[53] + r[53]
    adc  r22, r9                ; r[54] + carry
mp256_mul_hybrid.column7.block5: ; A[30..31]·B[12..17]
    lds  r28, scratch.spill+0   ; pointer to B
    lds  r29, scratch.spill+1
    ldd  r19, Y+12              ; B[12]
    ldd  r2, Y+13               ; B[13]
    ldd  r15, Y+14              ; B[14]
    ldd  r12, Y+15              ; B[15]
    ldd  r11, Y+16              ; B[16]
    ldd  r5, Y+17               ; B[17]
    ldd  r3, Z+30               ; A[30]
    mul  r3, r15                ; A[30]·B[14] → r[44]
    movw r16, r0                ; park it
    mul  r3, r19                ; A[30]·B[12] → r[42]
    add  r13, r0                ; r[42] + low
    adc  r8, r1                 ; r[43] + high
    adc  r10, r16               ; r[44] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r3, r2                 ; A[30]·B[13] → r[43]
    add  r8, r0                 ; r[43] + low
    adc  r10, r1                ; r[44] + high
    adc  r17, r9                ; parked high + carry
    mul  r3, r5                 ; A[30]·B[17] → r[47]
    movw r26, r0                ; park it
    mul  r3, r12                ; A[30]·B[15] → r[45]
    add  r20, r0                ; r[45] + low
    adc  r21, r1                ; r[46] + high
    adc  r18, r26               ; r[47] + parked low
    adc  r27, r9                ; parked high + carry
    mul  r3, r11                ; A[30]·B[16] → r[46]
    add  r20, r17               ; r[45] + parked high
    adc  r21, r0                ; r[46] + low
    adc  r18, r1                ; r[47] + high
    adc  r27, r9                ; parked high + carry
    ldd  r6, Z+31               ; A[31]
    mul  r6, r15                ; A[31]·B[14] → r[45]
    movw r16, r0                ; park it
    mul  r6, r19                ; A[31]·B[12] → r[43]
    add  r8, r0                 ; r[43] + low
    adc  r10, r1                ; r[44] + high
    adc  r16, r20               ; r[45] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r6, r2                 ; A[31]·B[13] → r[44]
    add  r10, r0                ; r[44] + low
    adc  r16, r1                ; r[45] + high
    adc  r17, r9                ; parked high + carry
    mul  r6, r5                 ; A[31]·B[17] → r[48]
    movw r2, r0                 ; park it
    mul  r6, r12                ; A[31]·B[15] → r[46]
    add  r21, r0                ; r[46] + low
    adc  r18, r1                ; r[47] + high
    adc  r27, r2                ; r[48] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r6, r11                ; A[31]·B[16] → r[47]
    add  r21, r17               ; r[46] + parked high
    adc  r18, r0                ; r[47] + low
    adc  r27, r1                ; r[48] + high
    adc  r3, r9                 ; parked high + carry
    add  r4, r27                ; r[48] + r[48]
    adc  r14, r3                ; r[49] + r[49]
    adc  r7, r9                 ; r[50] + carry
    adc  r24, r9                ; r[51] + carry
    adc  r25, r9                ; r[52] + carry
    adc  r23, r9                ; r[53] + carry
    adc  r22, r9                ; r[54] + carry
    mov  r17, r30               ; pointer to A
    mov  r6, r31
    lds  r30, scratch.spill+2   ; pointer to r
    lds  r31, scratch.spill+3
    std  Z+42, r13              ; r[42]
    std  Z+43, r8               ; r[43]
    std  Z+44, r10              ; r[44]
    std  Z+45, r16              ; r[45]
    std  Z+46, r21              ; r[46]
    std  Z+47, r18              ; r[47]
mp256_mul_hybrid.column8:       ; the blocks that belong at r[48]
mp256_mul_hybrid.column8.block3: ; A[18..23]·B[30..31]
    ldd  r5, Y+30               ; B[30]
    ldd  r3, Y+31               ; B[31]
    mov  r8, r30                ; pointer to r
    mov  r20, r31
    mov  r30, r17               ; pointer to A
    mov  r31, r6
    ldd  r2, Z+18               ; A[18]
    mul  r2, r3                 ; A[18]·B[31] → r[49]
    movw r10, r0                ; park it
    mul  r2, r5                 ; A[18]·B[30] → r[48]
    add  r4, r0                 ; r[48] + low
    adc  r14, r1                ; r[49] + high
    adc  r11, r9                ; parked high + carry
    add  r10, r14               ; r[49] + parked low
    adc  r11, r9                ; parked high + carry
    ldd  r15, Z+19              ; A[19]
    mul  r15, r3                ; A[19]·B[31] → r[50]
    movw r18, r0                ; park it
    mul  r15, r5                ; A[19]·B[30] → r[49]
    add  r10, r0                ; r[49] + low
    adc  r11, r1                ; r[50] + high
    adc  r19, r9                ; parked high + carry
    add  r18, r11               ; r[50] + parked low
    adc  r19, r9                ; parked high + carry
    ldd  r11, Z+20              ; A[20]
    mul  r11, r3                ; A[20]·B[31] → r[51]
    movw r14, r0                ; park it
    mul  r11, r5                ; A[20]·B[30] → r[50]
    add  r18, r0                ; r[50] + low
    adc  r19, r1                ; r[51] + high
    adc  r15, r9                ; parked high + carry
    add  r19, r14               ; r[51] + parked low
    adc  r15, r9                ; parked high + carry
    ldd  r11, Z+21              ; A[21]
    mul  r11, r3                ; A[21]·B[31] → r[52]
    movw r12, r0                ; park it
    mul  r11, r5                ; A[21]·B[30] → r[51]
    add  r19, r0                ; r[51] + low
    adc  r15, r1                ; r[52] + high
    adc  r13, r9                ; parked high + carry
    add  r15, r12               ; r[52] + parked low
    adc  r13, r9                ; parked high + carry
    ldd  r11, Z+22              ; A[22]
    mul  r11, r3                ; A[22]·B[31] → r[53]
    movw r26, r0                ; park it
    mul  r11, r5                ; A[22]·B[30] → r[52]
    add  r15, r0                ; r[52] + low
    adc  r13, r1                ; r[53] + high
    adc  r27, r9                ; parked high + carry
    add  r13, r26               ; r[53] + parked low
    adc  r27, r9                ; parked high + carry
    ldd  r11, Z+23              ; A[23]
    mul  r11, r3                ; A[23]·B[31] → r[54]
    movw r16, r0                ; park it
    mul  r11, r5                ; A[23]·B[30] → r[53]
    add  r13, r0                ; r[53] + low
    adc  r27, r1                ; r[54] + high
    adc  r17, r9                ; parked high + carry
    add  r27, r16               ; r[54] + parked low
    adc  r17, r9                ; parked high + carry
    clr  r16
    add  r18, r7                ; r[50] + r[50]
    adc  r19, r24               ; r[51] + r[51]
    adc  r25, r15               ; r[52] + r[52]
    adc  r13, r23               ; r[53] + r[53]
    adc  r27, r22               ; r[54] + r[54]
    adc  r17, r9                ; r[55] + carry
    adc  r16, r9                ; + carry
mp256_mul_hybrid.column8.block4: ; A[24..29]·B[24..29]
    ldd  r22, Y+24              ; B[24]
    ldd  r5, Y+25               ; B[25]
    ldd  r12, Y+26              ; B[26]
    ldd  r11, Y+27              ; B[27]
    ldd  r24, Y+28              ; B[28]
    ldd  r23, Y+29              ; B[29]
    ldd  r7, Z+24               ; A[24]
    mul  r7, r12                ; A[24]·B[26] → r[50]
    mov  r26, r0                ; park it
    mov  r21, r1
    mul  r7, r22                ; A[24]·B[24] → r[48]
    add  r4, r0                 ; r[48] + low
    adc  r10, r1                ; r[49] + high
    adc  r26, r18               ; r[50] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r7, r5                 ; A[24]·B[25] → r[49]
    add  r10, r0                ; r[49] + low
    adc  r26, r1                ; r[50] + high
    adc  r21, r9                ; parked high + carry
    mul  r7, r23                ; A[24]·B[29] → r[53]
    movw r2, r0                 ; park it
    mul  r7, r11                ; A[24]·B[27] → r[51]
    add  r19, r0                ; r[51] + low
    adc  r25, r1                ; r[52] + high
    adc  r13, r2                ; r[53] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r7, r24                ; A[24]·B[28] → r[52]
    add  r21, r19               ; r[51] + parked high
    adc  r25, r0                ; r[52] + low
    adc  r13, r1                ; r[53] + high
    adc  r3, r9                 ; parked high + carry
    ldd  r19, Z+25              ; A[25]
    mul  r19, r12               ; A[25]·B[26] → r[51]
    movw r14, r0                ; park it
    mul  r19, r22               ; A[25]·B[24] → r[49]
    add  r10, r0                ; r[49] + low
    adc  r26, r1                ; r[50] + high
    adc  r21, r14               ; r[51] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r19, r5                ; A[25]·B[25] → r[50]
    add  r26, r0                ; r[50] + low
    adc  r21, r1                ; r[51] + high
    adc  r15, r9                ; parked high + carry
    mul  r19, r23               ; A[25]·B[29] → r[54]
    movw r6, r0                 ; park it
    mul  r19, r11               ; A[25]·B[27] → r[52]
    add  r25, r0                ; r[52] + low
    adc  r13, r1                ; r[53] + high
    adc  r3, r6                 ; r[54] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r19, r24               ; A[25]·B[28] → r[53]
    add  r25, r15               ; r[52] + parked high
    adc  r13, r0                ; r[53] + low
    adc  r3, r1                 ; r[54] + high
    adc  r7, r9                 ; parked high + carry
    ldd  r2, Z+26               ; A[26]
    mul  r2, r12                ; A[26]·B[26] → r[52]
    movw r18, r0                ; park it
    mul  r2, r22                ; A[26]·B[24] → r[50]
    add  r26, r0                ; r[50] + low
    adc  r21, r1                ; r[51] + high
    adc  r25, r18               ; r[52] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r2, r5                 ; A[26]·B[25] → r[51]
    add  r21, r0                ; r[51] + low
    adc  r25, r1                ; r[52] + high
    adc  r19, r9                ; parked high + carry
    mul  r2, r23                ; A[26]·B[29] → r[55]
    movw r14, r0                ; park it
    mul  r2, r11                ; A[26]·B[27] → r[53]
    add  r13, r0                ; r[53] + low
    adc  r3, r1                 ; r[54] + high
    adc  r14, r7                ; r[55] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r2, r24                ; A[26]·B[28] → r[54]
    add  r13, r19               ; r[53] + parked high
    adc  r3, r0                 ; r[54] + low
    adc  r14, r1                ; r[55] + high
    adc  r15, r9                ; parked high + carry
    ldd  r2, Z+27               ; A[27]
    mul  r2, r12                ; A[27]·B[26] → r[53]
    movw r18, r0                ; park it
    mul  r2, r22                ; A[27]·B[24] → r[51]
    add  r21, r0                ; r[51] + low
    adc  r25, r1                ; r[52] + high
    adc  r13, r18               ; r[53] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r2, r5                 ; A[27]·B[25] → r[52]
    add  r25, r0                ; r[52] + low
    adc  r13, r1                ; r[53] + high
    adc  r19, r9                ; parked high + carry
    mul  r2, r23                ; A[27]·B[29] → r[56]
    movw r6, r0                 ; park it
    mul  r2, r11                ; A[27]·B[27] → r[54]
    add  r3, r0                 ; r[54] + low
    adc  r14, r1                ; r[55] + high
    adc  r6, r15                ; r[56] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r2, r24                ; A[27]·B[28] → r[55]
    add  r3, r19                ; r[54] + parked high
    adc  r14, r0                ; r[55] + low
    adc  r6, r1                 ; r[56] + high
    adc  r7, r9                 ; parked high + carry
    ldd  r15, Z+28              ; A[28]
    mul  r15, r12               ; A[28]·B[26] → r[54]
    movw r18, r0                ; park it
    mul  r15, r22               ; A[28]·B[24] → r[52]
    add  r25, r0                ; r[52] + low
    adc  r13, r1                ; r[53] + high
    adc  r18, r3                ; r[54] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r15, r5                ; A[28]·B[25] → r[53]
    add  r13, r0                ; r[53] + low
    adc  r18, r1                ; r[54] + high
    adc  r19, r9                ; parked high + carry
    mul  r15, r23               ; A[28]·B[29] → r[57]
    movw r2, r0                 ; park it
    mul  r15, r11               ; A[28]·B[27] → r[55]
    add  r14, r0                ; r[55] + low
    adc  r6, r1                 ; r[56] + high
    adc  r7, r2                 ; r[57] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r15, r24               ; A[28]·B[28] → r[56]
    add  r19, r14               ; r[55] + parked high
    adc  r6, r0                 ; r[56] + low
    adc  r7, r1                 ; r[57] + high
    adc  r3, r9                 ; parked high + carry
    ldd  r2, Z+29               ; A[29]
    mul  r2, r12                ; A[29]·B[26] → r[55]
    movw r14, r0                ; park it
    mul  r2, r22                ; A[29]·B[24] → r[53]
    add  r13, r0                ; r[53] + low
    adc  r18, r1                ; r[54] + high
    adc  r19, r14               ; r[55] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r2, r5                 ; A[29]·B[25] → r[54]
    add  r18, r0                ; r[54] + low
    adc  r19, r1                ; r[55] + high
    adc  r15, r9                ; parked high + carry
    mul  r2, r23                ; A[29]·B[29] → r[58]
    movw r22, r0                ; park it
    mul  r2, r11                ; A[29]·B[27] → r[56]
    add  r6, r0                 ; r[56] + low
    adc  r7, r1                 ; r[57] + high
    adc  r22, r3                ; r[58] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r2, r24                ; A[29]·B[28] → r[57]
    add  r15, r6                ; r[56] + parked high
    adc  r7, r0                 ; r[57] + low
    adc  r22, r1                ; r[58] + high
    adc  r23, r9                ; parked high + carry
    clr  r14
    add  r18, r27               ; r[54] + r[54]
    adc  r19, r17               ; r[55] + r[55]
    adc  r15, r16               ; r[56] + r[56]
    adc  r7, r9                 ; r[57] + carry
    adc  r22, r9                ; r[58] + carry
    adc  r23, r9                ; r[59] + carry
    adc  r14, r9                ; + carry
mp256_mul_hybrid.column8.block5: ; A[30..31]·B[18..23]
    ldd  r11, Y+18              ; B[18]
    ldd  r17, Y+19              ; B[19]
    ldd  r6, Y+20               ; B[20]
    ldd  r5, Y+21               ; B[21]
    ldd  r24, Y+22              ; B[22]
    ldd  r16, Y+23              ; B[23]
    ldd  r12, Z+30              ; A[30]
    mul  r12, r6                ; A[30]·B[20] → r[50]
    movw r2, r0                 ; park it
    mul  r12, r11               ; A[30]·B[18] → r[48]
    add  r4, r0                 ; r[48] + low
    adc  r10, r1                ; r[49] + high
    adc  r2, r26                ; r[50] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r12, r17               ; A[30]·B[19] → r[49]
    add  r10, r0                ; r[49] + low
    adc  r2, r1                 ; r[50] + high
    adc  r3, r9                 ; parked high + carry
    mul  r12, r16               ; A[30]·B[23] → r[53]
    movw r26, r0                ; park it
    mul  r12, r5                ; A[30]·B[21] → r[51]
    add  r21, r0                ; r[51] + low
    adc  r25, r1                ; r[52] + high
    adc  r26, r13               ; r[53] + parked low
    adc  r27, r9                ; parked high + carry
    mul  r12, r24               ; A[30]·B[22] → r[52]
    add  r3, r21                ; r[51] + parked high
    adc  r25, r0                ; r[52] + low
    adc  r26, r1                ; r[53] + high
    adc  r27, r9                ; parked high + carry
    ldd  r21, Z+31              ; A[31]
    mul  r21, r6                ; A[31]·B[20] → r[51]
    movw r12, r0                ; park it
    mul  r21, r11               ; A[31]·B[18] → r[49]
    add  r10, r0                ; r[49] + low
    adc  r2, r1                 ; r[50] + high
    adc  r3, r12                ; r[51] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r21, r17               ; A[31]·B[19] → r[50]
    add  r2, r0                 ; r[50] + low
    adc  r3, r1                 ; r[51] + high
    adc  r13, r9                ; parked high + carry
    mul  r21, r16               ; A[31]·B[23] → r[54]
    movw r16, r0                ; park it
    mul  r21, r5                ; A[31]·B[21] → r[52]
    add  r25, r0                ; r[52] + low
    adc  r26, r1                ; r[53] + high
    adc  r27, r16               ; r[54] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r21, r24               ; A[31]·B[22] → r[53]
    add  r13, r25               ; r[52] + parked high
    adc  r26, r0                ; r[53] + low
    adc  r27, r1                ; r[54] + high
    adc  r17, r9                ; parked high + carry
    add  r18, r27               ; r[54] + r[54]
    adc  r19, r17               ; r[55] + r[55]
    adc  r15, r9                ; r[56] + carry
    adc  r7, r9                 ; r[57] + carry
    adc  r22, r9                ; r[58] + carry
    adc  r23, r9                ; r[59] + carry
    adc  r14, r9                ; r[60] + carry
    mov  r17, r30               ; pointer to A
    mov  r25, r31
    mov  r30, r8                ; pointer to r
    mov  r31, r20
    std  Z+48, r4               ; r[48]
    std  Z+49, r10              ; r[49]
    std  Z+50, r2               ; r[50]
    std  Z+51, r3               ; r[51]
    std  Z+52, r13              ; r[52]
    std  Z+53, r26              ; r[53]
mp256_mul_hybrid.column9:       ; the blocks that belong at r[54]
mp256_mul_hybrid.column9.block4: ; A[24..29]·B[30..31]
    ldd  r3, Y+30               ; B[30]
    ldd  r2, Y+31               ; B[31]
    mov  r8, r30                ; pointer to r
    mov  r27, r31
    mov  r30, r17               ; pointer to A
    mov  r31, r25
    ldd  r20, Z+24              ; A[24]
    mul  r20, r2                ; A[24]·B[31] → r[55]
    movw r4, r0                 ; park it
    mul  r20, r3                ; A[24]·B[30] → r[54]
    add  r18, r0                ; r[54] + low
    adc  r19, r1                ; r[55] + high
    adc  r5, r9                 ; parked high + carry
    add  r19, r4                ; r[55] + parked low
    adc  r5, r9                 ; parked high + carry
    ldd  r26, Z+25              ; A[25]
    mul  r26, r2                ; A[25]·B[31] → r[56]
    movw r16, r0                ; park it
    mul  r26, r3                ; A[25]·B[30] → r[55]
    add  r19, r0                ; r[55] + low
    adc  r5, r1                 ; r[56] + high
    adc  r17, r9                ; parked high + carry
    add  r5, r16                ; r[56] + parked low
    adc  r17, r9                ; parked high + carry
    ldd  r12, Z+26              ; A[26]
    mul  r12, r2                ; A[26]·B[31] → r[57]
    movw r20, r0                ; park it
    mul  r12, r3                ; A[26]·B[30] → r[56]
    add  r5, r0                 ; r[56] + low
    adc  r17, r1                ; r[57] + high
    adc  r21, r9                ; parked high + carry
    add  r17, r20               ; r[57] + parked low
    adc  r21, r9                ; parked high + carry
    ldd  r26, Z+27              ; A[27]
    mul  r26, r2                ; A[27]·B[31] → r[58]
    movw r24, r0                ; park it
    mul  r26, r3                ; A[27]·B[30] → r[57]
    add  r17, r0                ; r[57] + low
    adc  r21, r1                ; r[58] + high
    adc  r25, r9                ; parked high + carry
    add  r21, r24               ; r[58] + parked low
    adc  r25, r9                ; parked high + carry
    ldd  r4, Z+28               ; A[28]
    mul  r4, r2                 ; A[28]·B[31] → r[59]
    movw r10, r0                ; park it
    mul  r4, r3                 ; A[28]·B[30] → r[58]
    add  r21, r0                ; r[58] + low
    adc  r25, r1                ; r[59] + high
    adc  r11, r9                ; parked high + carry
    add  r25, r10               ; r[59] + parked low
    adc  r11, r9                ; parked high + carry
    ldd  r4, Z+29               ; A[29]
    mul  r4, r2                 ; A[29]·B[31] → r[60]
    movw r12, r0                ; park it
    mul  r4, r3                 ; A[29]·B[30] → r[59]
    add  r25, r0                ; r[59] + low
    adc  r11, r1                ; r[60] + high
    adc  r13, r9                ; parked high + carry
    add  r11, r12               ; r[60] + parked low
    adc  r13, r9                ; parked high + carry
    clr  r4
    add  r5, r15                ; r[56] + r[56]
    adc  r7, r17                ; r[57] + r[57]
    adc  r21, r22               ; r[58] + r[58]
    adc  r25, r23               ; r[59] + r[59]
    adc  r11, r14               ; r[60] + r[60]
    adc  r13, r9                ; r[61] + carry
    adc  r4, r9                 ; + carry
mp256_mul_hybrid.column9.block5: ; A[30..31]·B[24..29]
    ldd  r15, Y+24              ; B[24]
    ldd  r12, Y+25              ; B[25]
    ldd  r2, Y+26               ; B[26]
    ldd  r10, Y+27              ; B[27]
    ldd  r14, Y+28              ; B[28]
    ldd  r20, Y+29              ; B[29]
    ldd  r26, Z+30              ; A[30]
    mul  r26, r2                ; A[30]·B[26] → r[56]
    movw r16, r0                ; park it
    mul  r26, r15               ; A[30]·B[24] → r[54]
    add  r18, r0                ; r[54] + low
    adc  r19, r1                ; r[55] + high
    adc  r5, r16                ; r[56] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r26, r12               ; A[30]·B[25] → r[55]
    add  r19, r0                ; r[55] + low
    adc  r5, r1                 ; r[56] + high
    adc  r17, r9                ; parked high + carry
    mul  r26, r20               ; A[30]·B[29] → r[59]
    movw r22, r0                ; park it
    mul  r26, r10               ; A[30]·B[27] → r[57]
    add  r7, r0                 ; r[57] + low
    adc  r21, r1                ; r[58] + high
    adc  r25, r22               ; r[59] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r26, r14               ; A[30]·B[28] → r[58]
    add  r17, r7                ; r[57] + parked high
    adc  r21, r0                ; r[58] + low
    adc  r25, r1                ; r[59] + high
    adc  r23, r9                ; parked high + carry
    ldd  r24, Z+31              ; A[31]
    mul  r24, r2                ; A[31]·B[26] → r[57]
    movw r6, r0                 ; park it
    mul  r24, r15               ; A[31]·B[24] → r[55]
    add  r19, r0                ; r[55] + low
    adc  r5, r1                 ; r[56] + high
    adc  r17, r6                ; r[57] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r24, r12               ; A[31]·B[25] → r[56]
    add  r5, r0                 ; r[56] + low
    adc  r17, r1                ; r[57] + high
    adc  r7, r9                 ; parked high + carry
    mul  r24, r20               ; A[31]·B[29] → r[60]
    movw r2, r0                 ; park it
    mul  r24, r10               ; A[31]·B[27] → r[58]
    add  r21, r0                ; r[58] + low
    adc  r25, r1                ; r[59] + high
    adc  r23, r2                ; r[60] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r24, r14               ; A[31]·B[28] → r[59]
    add  r7, r21                ; r[58] + parked high
    adc  r25, r0                ; r[59] + low
    adc  r23, r1                ; r[60] + high
    adc  r3, r9                 ; parked high + carry
    add  r11, r23               ; r[60] + r[60]
    adc  r13, r3                ; r[61] + r[61]
    adc  r4, r9                 ; r[62] + carry
    mov  r20, r30               ; pointer to A
    mov  r24, r31
    mov  r30, r8                ; pointer to r
    mov  r31, r27
    std  Z+54, r18              ; r[54]
    std  Z+55, r19              ; r[55]
    std  Z+56, r5               ; r[56]
    std  Z+57, r17              ; r[57]
    std  Z+58, r7               ; r[58]
    std  Z+59, r25              ; r[59]
mp256_mul_hybrid.column10:      ; the blocks that belong at r[60]
mp256_mul_hybrid.column10.block5: ; A[30..31]·B[30..31]
    ldd  r15, Y+30              ; B[30]
    ldd  r23, Y+31              ; B[31]
    mov  r28, r20               ; pointer to A
    mov  r29, r24
    ldd  r17, Y+30              ; A[30]
    mul  r17, r23               ; A[30]·B[31] → r[61]
    movw r26, r0                ; park it
    mul  r17, r15               ; A[30]·B[30] → r[60]
    add  r11, r0                ; r[60] + low
    adc  r13, r1                ; r[61] + high
    adc  r27, r9                ; parked high + carry
    add  r13, r26               ; r[61] + parked low
    adc  r27, r9                ; parked high + carry
    ldd  r24, Y+31              ; A[31]
    mul  r24, r23               ; A[31]·B[31] → r[62]
    movw r20, r0                ; park it
    mul  r24, r15               ; A[31]·B[30] → r[61]
    add  r13, r0                ; r[61] + low
    adc  r27, r1                ; r[62] + high
    adc  r21, r9                ; parked high + carry
    add  r27, r20               ; r[62] + parked low
    adc  r21, r9                ; parked high + carry
    add  r27, r4                ; r[62] + r[62]
    adc  r21, r9                ; r[63] + carry
    std  Z+60, r11              ; r[60]
    std  Z+61, r13              ; r[61]
    std  Z+62, r27              ; r[62]
    std  Z+63, r21              ; r[63]
mp256_mul_hybrid.leave:         ; restore the caller’s registers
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
    .size mp256_mul_hybrid, . - mp256_mul_hybrid
