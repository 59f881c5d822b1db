; mp192_mul_hybrid: r = A·B, with d = 6.
; A and B are 24 bytes at r23:r22 and r21:r20, and r is 48 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 4
    .section .text.mp192_mul_hybrid, "ax", @progbits
    .global mp192_mul_hybrid
    .type mp192_mul_hybrid, @function
mp192_mul_hybrid:
mp192_mul_hybrid.enter:         ; save the caller’s registers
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
mp192_mul_hybrid.column0:       ; the blocks that belong at r[0]
mp192_mul_hybrid.column0.block0: ; A[0..5]·B[0..5]
    ldd  r10, Y+0               ; B[0]
    ldd  r13, Y+1               ; B[1]
    ldd  r18, Y+2               ; B[2]
    ldd  r12, Y+3               ; B[3]
    ldd  r22, Y+4               ; B[4]
    ldd  r11, Y+5               ; B[5]
    ldd  r7, Z+0                ; A[0]
    mul  r7, r13                ; A[0]·B[1] → r[1]
    movw r16, r0                ; place it in two empty bytes
    mul  r7, r12                ; A[0]·B[3] → r[3]
    movw r2, r0                 ; place it in two empty bytes
    mul  r7, r11                ; A[0]·B[5] → r[5]
    movw r8, r0                 ; place it in two empty bytes
    mul  r7, r10                ; A[0]·B[0] → r[0]
    add  r16, r1                ; r[1] + high
    clr  r23                    ; zero
    adc  r17, r23               ; r[2] + carry
    mov  r26, r0                ; r[0]
    mul  r7, r18                ; A[0]·B[2] → r[2]
    add  r17, r0                ; r[2] + low
    adc  r2, r1                 ; r[3] + high
    adc  r3, r23                ; r[4] + carry
    mul  r7, r22                ; A[0]·B[4] → r[4]
    add  r3, r0                 ; r[4] + low
    adc  r8, r1                 ; r[5] + high
    adc  r9, r23                ; r[6] + carry
    ldd  r21, Z+1               ; A[1]
    mul  r21, r18               ; A[1]·B[2] → r[3]
    movw r14, r0                ; park it
    mul  r21, r10               ; A[1]·B[0] → r[1]
    add  r16, r0                ; r[1] + low
    adc  r17, r1                ; r[2] + high
    adc  r14, r2                ; r[3] + parked low
    adc  r15, r23               ; parked high + carry
    mul  r21, r13               ; A[1]·B[1] → r[2]
    add  r17, r0                ; r[2] + low
    adc  r14, r1                ; r[3] + high
    adc  r15, r23               ; parked high + carry
    mul  r21, r11               ; A[1]·B[5] → r[6]
    movw r4, r0                 ; park it
    mul  r21, r12               ; A[1]·B[3] → r[4]
    add  r3, r0                 ; r[4] + low
    adc  r8, r1                 ; r[5] + high
    adc  r9, r4                 ; r[6] + parked low
    adc  r5, r23                ; parked high + carry
    mul  r21, r22               ; A[1]·B[4] → r[5]
    add  r15, r3                ; r[4] + parked high
    adc  r8, r0                 ; r[5] + low
    adc  r9, r1                 ; r[6] + high
    adc  r5, r23                ; parked high + carry
    ldd  r27, Z+2               ; A[2]
    mul  r27, r18               ; A[2]·B[2] → r[4]
    movw r20, r0                ; park it
    mul  r27, r10               ; A[2]·B[0] → r[2]
    add  r17, r0                ; r[2] + low
    adc  r14, r1                ; r[3] + high
    adc  r15, r20               ; r[4] + parked low
    adc  r21, r23               ; parked high + carry
    mul  r27, r13               ; A[2]·B[1] → r[3]
    add  r14, r0                ; r[3] + low
    adc  r15, r1                ; r[4] + high
    adc  r21, r23               ; parked high + carry
    mul  r27, r11               ; A[2]·B[5] → r[7]
    movw r6, r0                 ; park it
    mul  r27, r12               ; A[2]·B[3] → r[5]
    add  r8, r0                 ; r[5] + low
    adc  r9, r1                 ; r[6] + high
    adc  r5, r6                 ; r[7] + parked low
    adc  r7, r23                ; parked high + carry
    mul  r27, r22               ; A[2]·B[4] → r[6]
    add  r8, r21                ; r[5] + parked high
    adc  r9, r0                 ; r[6] + low
    adc  r5, r1                 ; r[7] + high
    adc  r7, r23                ; parked high + carry
    ldd  r19, Z+3               ; A[3]
    mul  r19, r18               ; A[3]·B[2] → r[5]
    movw r20, r0                ; park it
    mul  r19, r10               ; A[3]·B[0] → r[3]
    add  r14, r0                ; r[3] + low
    adc  r15, r1                ; r[4] + high
    adc  r8, r20                ; r[5] + parked low
    adc  r21, r23               ; parked high + carry
    mul  r19, r13               ; A[3]·B[1] → r[4]
    add  r15, r0                ; r[4] + low
    adc  r8, r1                 ; r[5] + high
    adc  r21, r23               ; parked high + carry
    mul  r19, r11               ; A[3]·B[5] → r[8]
    movw r2, r0                 ; park it
    mul  r19, r12               ; A[3]·B[3] → r[6]
    add  r9, r0                 ; r[6] + low
    adc  r5, r1                 ; r[7] + high
    adc  r2, r7                 ; r[8] + parked low
    adc  r3, r23                ; parked high + carry
    mul  r19, r22               ; A[3]·B[4] → r[7]
    add  r9, r21                ; r[6] + parked high
    adc  r5, r0                 ; r[7] + low
    adc  r2, r1                 ; r[8] + high
    adc  r3, r23                ; parked high + carry
    ldd  r27, Z+4               ; A[4]
    mul  r27, r18               ; A[4]·B[2] → r[6]
    movw r6, r0                 ; park it
    mul  r27, r10               ; A[4]·B[0] → r[4]
    add  r15, r0                ; r[4] + low
    adc  r8, r1                 ; r[5] + high
    adc  r9, r6                 ; r[6] + parked low
    adc  r7, r23                ; parked high + carry
    mul  r27, r13               ; A[4]·B[1] → r[5]
    add  r8, r0                 ; r[5] + low
    adc  r9, r1                 ; r[6] + high
    adc  r7, r23                ; parked high + carry
    mul  r27, r11               ; A[4]·B[5] → r[9]
    movw r20, r0                ; park it
    mul  r27, r12               ; A[4]·B[3] → r[7]
    add  r5, r0                 ; r[7] + low
    adc  r2, r1                 ; r[8] + high
    adc  r3, r20                ; r[9] + parked low
    adc  r21, r23               ; parked high + carry
    mul  r27, r22               ; A[4]·B[4] → r[8]
    add  r5, r7                 ; r[7] + parked high
    adc  r2, r0                 ; r[8] + low
    adc  r3, r1                 ; r[9] + high
    adc  r21, r23               ; parked high + carry
    ldd  r7, Z+5                ; A[5]
    mul  r7, r18                ; A[5]·B[2] → r[7]
    movw r18, r0                ; park it
    mul  r7, r10                ; A[5]·B[0] → r[5]
    add  r8, r0                 ; r[5] + low
    adc  r9, r1                 ; r[6] + high
    adc  r5, r18                ; r[7] + parked low
    adc  r19, r23               ; parked high + carry
    mul  r7, r13                ; A[5]·B[1] → r[6]
    add  r9, r0                 ; r[6] + low
    adc  r5, r1                 ; r[7] + high
    adc  r19, r23               ; parked high + carry
    mul  r7, r11                ; A[5]·B[5] → r[10]
    movw r10, r0                ; park it
    mul  r7, r12                ; A[5]·B[3] → r[8]
    add  r2, r0                 ; r[8] + low
    adc  r3, r1                 ; r[9] + high
    adc  r10, r21               ; r[10] + parked low
    adc  r11, r23               ; parked high + carry
    mul  r7, r22                ; A[5]·B[4] → r[9]
    add  r2, r19                ; r[8] + parked high
    adc  r3, r0                 ; r[9] + low
    adc  r10, r1                ; r[10] + high
    adc  r11, r23               ; parked high + carry
    mov  r20, r30               ; pointer to A
    mov  r21, r31
    movw r30, r24               ; pointer to r
    std  Z+0, r26               ; r[0]
    std  Z+1, r16               ; r[1]
    std  Z+2, r17               ; r[2]
    std  Z+3, r14               ; r[3]
    std  Z+4, r15               ; r[4]
    std  Z+5, r8                ; r[5]
mp192_mul_hybrid.column1:       ; the blocks that belong at r[6]
mp192_mul_hybrid.column1.block0: ; A[0..5]·B[6..11]
    ldd  r8, Y+6                ; B[6]
    ldd  r19, Y+7               ; B[7]
    ldd  r14, Y+8               ; B[8]
    ldd  r24, Y+9               ; B[9]
    ldd  r15, Y+10              ; B[10]
    ldd  r18, Y+11              ; B[11]
    mov  r22, r31
    movw r30, r20               ; pointer to A
    ldd  r21, Z+0               ; A[0]
    mul  r21, r14               ; A[0]·B[8] → r[8]
    movw r16, r0                ; park it
    mul  r21, r8                ; A[0]·B[6] → r[6]
    add  r9, r0                 ; r[6] + low
    adc  r5, r1                 ; r[7] + high
    adc  r16, r2                ; r[8] + parked low
    adc  r17, r23               ; parked high + carry
    mul  r21, r19               ; A[0]·B[7] → r[7]
    add  r5, r0                 ; r[7] + low
    adc  r16, r1                ; r[8] + high
    adc  r17, r23               ; parked high + carry
    mul  r21, r18               ; A[0]·B[11] → r[11]
    movw r12, r0                ; park it
    mul  r21, r24               ; A[0]·B[9] → r[9]
    add  r3, r0                 ; r[9] + low
    adc  r10, r1                ; r[10] + high
    adc  r11, r12               ; r[11] + parked low
    adc  r13, r23               ; parked high + carry
    mul  r21, r15               ; A[0]·B[10] → r[10]
    add  r17, r3                ; r[9] + parked high
    adc  r10, r0                ; r[10] + low
    adc  r11, r1                ; r[11] + high
    adc  r13, r23               ; parked high + carry
    ldd  r2, Z+1                ; A[1]
    mul  r2, r14                ; A[1]·B[8] → r[9]
    movw r26, r0                ; park it
    mul  r2, r8                 ; A[1]·B[6] → r[7]
    add  r5, r0                 ; r[7] + low
    adc  r16, r1                ; r[8] + high
    adc  r17, r26               ; r[9] + parked low
    adc  r27, r23               ; parked high + carry
    mul  r2, r19                ; A[1]·B[7] → r[8]
    add  r16, r0                ; r[8] + low
    adc  r17, r1                ; r[9] + high
    adc  r27, r23               ; parked high + carry
    mul  r2, r18                ; A[1]·B[11] → r[12]
    movw r6, r0                 ; park it
    mul  r2, r24                ; A[1]·B[9] → r[10]
    add  r10, r0                ; r[10] + low
    adc  r11, r1                ; r[11] + high
    adc  r6, r13                ; r[12] + parked low
    adc  r7, r23                ; parked high + carry
    mul  r2, r15                ; A[1]·B[10] → r[11]
    add  r10, r27               ; r[10] + parked high
    adc  r11, r0                ; r[11] + low
    adc  r6, r1                 ; r[12] + high
    adc  r7, r23                ; parked high + carry
    ldd  r20, Z+2               ; A[2]
    mul  r20, r14               ; A[2]·B[8] → r[10]
    movw r26, r0                ; park it
    mul  r20, r8                ; A[2]·B[6] → r[8]
    add  r16, r0                ; r[8] + low
    adc  r17, r1                ; r[9] + high
    adc  r10, r26               ; r[10] + parked low
    adc  r27, r23               ; parked high + carry
    mul  r20, r19               ; A[2]·B[7] → r[9]
    add  r17, r0                ; r[9] + low
    adc  r10, r1                ; r[10] + high
    adc  r27, r23               ; parked high + carry
    mul  r20, r18               ; A[2]·B[11] → r[13]
    movw r12, r0                ; park it
    mul  r20, r24               ; A[2]·B[9] → r[11]
    add  r11, r0                ; r[11] + low
    adc  r6, r1                 ; r[12] + high
    adc  r7, r12                ; r[13] + parked low
    adc  r13, r23               ; parked high + carry
    mul  r20, r15               ; A[2]·B[10] → r[12]
    add  r11, r27               ; r[11] + parked high
    adc  r6, r0                 ; r[12] + low
    adc  r7, r1                 ; r[13] + high
    adc  r13, r23               ; parked high + carry
    ldd  r3, Z+3                ; A[3]
    mul  r3, r14                ; A[3]·B[8] → r[11]
    movw r26, r0                ; park it
    mul  r3, r8                 ; A[3]·B[6] → r[9]
    add  r17, r0                ; r[9] + low
    adc  r10, r1                ; r[10] + high
    adc  r11, r26               ; r[11] + parked low
    adc  r27, r23               ; parked high + carry
    mul  r3, r19                ; A[3]·B[7] → r[10]
    add  r10, r0                ; r[10] + low
    adc  r11, r1                ; r[11] + high
    adc  r27, r23               ; parked high + carry
    mul  r3, r18                ; A[3]·B[11] → r[14]
    movw r20, r0                ; park it
    mul  r3, r24                ; A[3]·B[9] → r[12]
    add  r6, r0                 ; r[12] + low
    adc  r7, r1                 ; r[13] + high
    adc  r13, r20               ; r[14] + parked low
    adc  r21, r23               ; parked high + carry
    mul  r3, r15                ; A[3]·B[10] → r[13]
    add  r6, r27                ; r[12] + parked high
    adc  r7, r0                 ; r[13] + low
    adc  r13, r1                ; r[14] + high
    adc  r21, r23               ; parked high + carry
    ldd  r12, Z+4               ; A[4]
    mul  r12, r14               ; A[4]·B[8] → r[12]
    movw r26, r0                ; park it
    mul  r12, r8                ; A[4]·B[6] → r[10]
    add  r10, r0                ; r[10] + low
    adc  r11, r1                ; r[11] + high
    adc  r6, r26                ; r[12] + parked low
    adc  r27, r23               ; parked high + carry
    mul  r12, r19               ; A[4]·B[7] → r[11]
    add  r11, r0                ; r[11] + low
    adc  r6, r1                 ; r[12] + high
    adc  r27, r23               ; parked high + carry
    mul  r12, r18               ; A[4]·B[11] → r[15]
    movw r2, r0                 ; park it
    mul  r12, r24               ; A[4]·B[9] → r[13]
    add  r7, r0                 ; r[13] + low
    adc  r13, r1                ; r[14] + high
    adc  r2, r21                ; r[15] + parked low
    adc  r3, r23                ; parked high + carry
    mul  r12, r15               ; A[4]·B[10] → r[14]
    add  r7, r27                ; r[13] + parked high
    adc  r13, r0                ; r[14] + low
    adc  r2, r1                 ; r[15] + high
    adc  r3, r23                ; parked high + carry
    ldd  r4, Z+5                ; A[5]
    mul  r4, r14                ; A[5]·B[8] → r[13]
    movw r26, r0                ; park it
    mul  r4, r8                 ; A[5]·B[6] → r[11]
    add  r11, r0                ; r[11] + low
    adc  r6, r1                 ; r[12] + high
    adc  r7, r26                ; r[13] + parked low
    adc  r27, r23               ; parked high + carry
    mul  r4, r19                ; A[5]·B[7] → r[12]
    add  r6, r0                 ; r[12] + low
    adc  r7, r1                 ; r[13] + high
    adc  r27, r23               ; parked high + carry
    mul  r4, r18                ; A[5]·B[11] → r[16]
    movw r20, r0                ; park it
    mul  r4, r24                ; A[5]·B[9] → r[14]
    add  r13, r0                ; r[14] + low
    adc  r2, r1                 ; r[15] + high
    adc  r20, r3                ; r[16] + parked low
    adc  r21, r23               ; parked high + carry
    mul  r4, r15                ; A[5]·B[10] → r[15]
    add  r27, r13               ; r[14] + parked high
    adc  r2, r0                 ; r[15] + low
    adc  r20, r1                ; r[16] + high
    adc  r21, r23               ; parked high + carry
mp192_mul_hybrid.column1.block1: ; A[6..11]·B[0..5]
    ldd  r3, Y+0                ; B[0]
    ldd  r13, Y+1               ; B[1]
    ldd  r8, Y+2                ; B[2]
    ldd  r4, Y+3                ; B[3]
    ldd  r26, Y+4               ; B[4]
    ldd  r12, Y+5               ; B[5]
    ldd  r29, Z+6               ; A[6]
    mul  r29, r8                ; A[6]·B[2] → r[8]
    movw r24, r0                ; park it
    mul  r29, r3                ; A[6]·B[0] → r[6]
    add  r9, r0                 ; r[6] + low
    adc  r5, r1                 ; r[7] + high
    adc  r16, r24               ; r[8] + parked low
    adc  r25, r23               ; parked high + carry
    mul  r29, r13               ; A[6]·B[1] → r[7]
    add  r5, r0                 ; r[7] + low
    adc  r16, r1                ; r[8] + high
    adc  r25, r23               ; parked high + carry
    mul  r29, r12               ; A[6]·B[5] → r[11]
    movw r18, r0                ; park it
    mul  r29, r4                ; A[6]·B[3] → r[9]
    add  r17, r0                ; r[9] + low
    adc  r10, r1                ; r[10] + high
    adc  r11, r18               ; r[11] + parked low
    adc  r19, r23               ; parked high + carry
    mul  r29, r26               ; A[6]·B[4] → r[10]
    add  r17, r25               ; r[9] + parked high
    adc  r10, r0                ; r[10] + low
    adc  r11, r1                ; r[11] + high
    adc  r19, r23               ; parked high + carry
    ldd  r25, Z+7               ; A[7]
    mul  r25, r8                ; A[7]·B[2] → r[9]
    movw r14, r0                ; park it
    mul  r25, r3                ; A[7]·B[0] → r[7]
    add  r5, r0                 ; r[7] + low
    adc  r16, r1                ; r[8] + high
    adc  r14, r17               ; r[9] + parked low
    adc  r15, r23               ; parked high + carry
    mul  r25, r13               ; A[7]·B[1] → r[8]
    add  r16, r0                ; r[8] + low
    adc  r14, r1                ; r[9] + high
    adc  r15, r23               ; parked high + carry
    mul  r25, r12               ; A[7]·B[5] → r[12]
    movw r28, r0                ; park it
    mul  r25, r4                ; A[7]·B[3] → r[10]
    add  r10, r0                ; r[10] + low
    adc  r11, r1                ; r[11] + high
    adc  r28, r19               ; r[12] + parked low
    adc  r29, r23               ; parked high + carry
    mul  r25, r26               ; A[7]·B[4] → r[11]
    add  r10, r15               ; r[10] + parked high
    adc  r11, r0                ; r[11] + low
    adc  r28, r1                ; r[12] + high
    adc  r29, r23               ; parked high + carry
    ldd  r15, Z+8               ; A[8]
    mul  r15, r8                ; A[8]·B[2] → r[10]
    movw r18, r0                ; park it
    mul  r15, r3                ; A[8]·B[0] → r[8]
    add  r16, r0                ; r[8] + low
    adc  r14, r1                ; r[9] + high
    adc  r18, r10               ; r[10] + parked low
    adc  r19, r23               ; parked high + carry
    mul  r15, r13               ; A[8]·B[1] → r[9]
    add  r14, r0                ; r[9] + low
    adc  r18, r1                ; r[10] + high
    adc  r19, r23               ; parked high + carry
    mul  r15, r12               ; A[8]·B[5] → r[13]
    movw r24, r0                ; park it
    mul  r15, r4                ; A[8]·B[3] → r[11]
    add  r11, r0                ; r[11] + low
    adc  r28, r1                ; r[12] + high
    adc  r29, r24               ; r[13] + parked low
    adc  r25, r23               ; parked high + carry
    mul  r15, r26               ; A[8]·B[4] → r[12]
    add  r19, r11               ; r[11] + parked high
    adc  r28, r0                ; r[12] + low
    adc  r29, r1                ; r[13] + high
    adc  r25, r23               ; parked high + carry
    ldd  r15, Z+9               ; A[9]
    mul  r15, r8                ; A[9]·B[2] → r[11]
    mov  r10, r0                ; park it
    mov  r17, r1
    mul  r15, r3                ; A[9]·B[0] → r[9]
    add  r14, r0                ; r[9] + low
    adc  r18, r1                ; r[10] + high
    adc  r19, r10               ; r[11] + parked low
    adc  r17, r23               ; parked high + carry
    mul  r15, r13               ; A[9]·B[1] → r[10]
    add  r18, r0                ; r[10] + low
    adc  r19, r1                ; r[11] + high
    adc  r17, r23               ; parked high + carry
    mul  r15, r12               ; A[9]·B[5] → r[14]
    movw r10, r0                ; park it
    mul  r15, r4                ; A[9]·B[3] → r[12]
    add  r28, r0                ; r[12] + low
    adc  r29, r1                ; r[13] + high
    adc  r10, r25               ; r[14] + parked low
    adc  r11, r23               ; parked high + carry
    mul  r15, r26               ; A[9]·B[4] → r[13]
    add  r28, r17               ; r[12] + parked high
    adc  r29, r0                ; r[13] + low
    adc  r10, r1                ; r[14] + high
    adc  r11, r23               ; parked high + carry
    ldd  r15, Z+10              ; A[10]
    mul  r15, r8                ; A[10]·B[2] → r[12]
    movw r24, r0                ; park it
    mul  r15, r3                ; A[10]·B[0] → r[10]
    add  r18, r0                ; r[10] + low
    adc  r19, r1                ; r[11] + high
    adc  r24, r28               ; r[12] + parked low
    adc  r25, r23               ; parked high + carry
    mul  r15, r13               ; A[10]·B[1] → r[11]
    add  r19, r0                ; r[11] + low
    adc  r24, r1                ; r[12] + high
    adc  r25, r23               ; parked high + carry
    mul  r15, r12               ; A[10]·B[5] → r[15]
    mov  r28, r0                ; park it
    mov  r17, r1
    mul  r15, r4                ; A[10]·B[3] → r[13]
    add  r29, r0                ; r[13] + low
    adc  r10, r1                ; r[14] + high
    adc  r11, r28               ; r[15] + parked low
    adc  r17, r23               ; parked high + carry
    mul  r15, r26               ; A[10]·B[4] → r[14]
    add  r25, r29               ; r[13] + parked high
    adc  r10, r0                ; r[14] + low
    adc  r11, r1                ; r[15] + high
    adc  r17, r23               ; parked high + carry
    ldd  r15, Z+11              ; A[11]
    mul  r15, r8                ; A[11]·B[2] → r[13]
    movw r28, r0                ; park it
    mul  r15, r3                ; A[11]·B[0] → r[11]
    add  r19, r0                ; r[11] + low
    adc  r24, r1                ; r[12] + high
    adc  r25, r28               ; r[13] + parked low
    adc  r29, r23               ; parked high + carry
    mul  r15, r13               ; A[11]·B[1] → r[12]
    add  r24, r0                ; r[12] + low
    adc  r25, r1                ; r[13] + high
    adc  r29, r23               ; parked high + carry
    mul  r15, r12               ; A[11]·B[5] → r[16]
    movw r12, r0                ; park it
    mul  r15, r4                ; A[11]·B[3] → r[14]
    add  r10, r0                ; r[14] + low
    adc  r11, r1                ; r[15] + high
    adc  r17, r12               ; r[16] + parked low
    adc  r13, r23               ; parked high + carry
    mul  r15, r26               ; A[11]·B[4] → r[15]
    add  r10, r29               ; r[14] + parked high
    adc  r11, r0                ; r[15] + low
    adc  r17, r1                ; r[16] + high
    adc  r13, r23               ; parked high + carry
    clr  r26
    add  r24, r6                ; r[12] + r[12]
    adc  r25, r7                ; r[13] + r[13]
    adc  r27, r10               ; r[14] + r[14]
    adc  r2, r11                ; r[15] + r[15]
    adc  r20, r17               ; r[16] + r[16]
    adc  r13, r21               ; r[17] + r[17]
    adc  r26, r23               ; + carry
    lds  r28, scratch.spill+2   ; pointer to r
    mov  r29, r22
    std  Y+6, r9                ; r[6]
    std  Y+7, r5                ; r[7]
    std  Y+8, r16               ; r[8]
    std  Y+9, r14               ; r[9]
    std  Y+10, r18              ; r[10]
    std  Y+11, r19              ; r[11]
mp192_mul_hybrid.column2:       ; the blocks that belong at r[12]
mp192_mul_hybrid.column2.block0: ; A[0..5]·B[12..17]
    lds  r28, scratch.spill+0   ; pointer to B
    lds  r29, scratch.spill+1
    ldd  r21, Y+12              ; B[12]
    ldd  r22, Y+13              ; B[13]
    ldd  r11, Y+14              ; B[14]
    ldd  r10, Y+15              ; B[15]
    ldd  r19, Y+16              ; B[16]
    ldd  r18, Y+17              ; B[17]
    ldd  r16, Z+0               ; A[0]
    mul  r16, r11               ; A[0]·B[14] → r[14]
    movw r14, r0                ; park it
    mul  r16, r21               ; A[0]·B[12] → r[12]
    add  r24, r0                ; r[12] + low
    adc  r25, r1                ; r[13] + high
    adc  r27, r14               ; r[14] + parked low
    adc  r15, r23               ; parked high + carry
    mul  r16, r22               ; A[0]·B[13] → r[13]
    add  r25, r0                ; r[13] + low
    adc  r27, r1                ; r[14] + high
    adc  r15, r23               ; parked high + carry
    mul  r16, r18               ; A[0]·B[17] → r[17]
    movw r8, r0                 ; park it
    mul  r16, r10               ; A[0]·B[15] → r[15]
    add  r2, r0                 ; r[15] + low
    adc  r20, r1                ; r[16] + high
    adc  r13, r8                ; r[17] + parked low
    adc  r9, r23                ; parked high + carry
    mul  r16, r19               ; A[0]·B[16] → r[16]
    add  r2, r15                ; r[15] + parked high
    adc  r20, r0                ; r[16] + low
    adc  r13, r1                ; r[17] + high
    adc  r9, r23                ; parked high + carry
    ldd  r8, Z+1                ; A[1]
    mul  r8, r11                ; A[1]·B[14] → r[15]
    movw r6, r0                 ; park it
    mul  r8, r21                ; A[1]·B[12] → r[13]
    add  r25, r0                ; r[13] + low
    adc  r27, r1                ; r[14] + high
    adc  r6, r2                 ; r[15] + parked low
    adc  r7, r23                ; parked high + carry
    mul  r8, r22                ; A[1]·B[13] → r[14]
    add  r27, r0                ; r[14] + low
    adc  r6, r1                 ; r[15] + high
    adc  r7, r23                ; parked high + carry
    mul  r8, r18                ; A[1]·B[17] → r[18]
    movw r14, r0                ; park it
    mul  r8, r10                ; A[1]·B[15] → r[16]
    add  r20, r0                ; r[16] + low
    adc  r13, r1                ; r[17] + high
    adc  r9, r14                ; r[18] + parked low
    adc  r15, r23               ; parked high + carry
    mul  r8, r19                ; A[1]·B[16] → r[17]
    add  r20, r7                ; r[16] + parked high
    adc  r13, r0                ; r[17] + low
    adc  r9, r1                 ; r[18] + high
    adc  r15, r23               ; parked high + carry
    ldd  r7, Z+2                ; A[2]
    mul  r7, r11                ; A[2]·B[14] → r[16]
    movw r2, r0                 ; park it
    mul  r7, r21                ; A[2]·B[12] → r[14]
    add  r27, r0                ; r[14] + low
    adc  r6, r1                 ; r[15] + high
    adc  r20, r2                ; r[16] + parked low
    adc  r3, r23                ; parked high + carry
    mul  r7, r22                ; A[2]·B[13] → r[15]
    add  r6, r0                 ; r[15] + low
    adc  r20, r1                ; r[16] + high
    adc  r3, r23                ; parked high + carry
    mul  r7, r18                ; A[2]·B[17] → r[19]
    movw r4, r0                 ; park it
    mul  r7, r10                ; A[2]·B[15] → r[17]
    add  r13, r0                ; r[17] + low
    adc  r9, r1                 ; r[18] + high
    adc  r15, r4                ; r[19] + parked low
    adc  r5, r23                ; parked high + carry
    mul  r7, r19                ; A[2]·B[16] → r[18]
    add  r13, r3                ; r[17] + parked high
    adc  r9, r0                 ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r5, r23                ; parked high + carry
    ldd  r2, Z+3                ; A[3]
    mul  r2, r11                ; A[3]·B[14] → r[17]
    movw r16, r0                ; park it
    mul  r2, r21                ; A[3]·B[12] → r[15]
    add  r6, r0                 ; r[15] + low
    adc  r20, r1                ; r[16] + high
    adc  r13, r16               ; r[17] + parked low
    adc  r17, r23               ; parked high + carry
    mul  r2, r22                ; A[3]·B[13] → r[16]
    add  r20, r0                ; r[16] + low
    adc  r13, r1                ; r[17] + high
    adc  r17, r23               ; parked high + carry
    mul  r2, r18                ; A[3]·B[17] → r[20]
    mov  r4, r0                 ; park it
    mov  r7, r1
    mul  r2, r10                ; A[3]·B[15] → r[18]
    add  r9, r0                 ; r[18] + low
    adc  r15, r1                ; r[19] + high
    adc  r4, r5                 ; r[20] + parked low
    adc  r7, r23                ; parked high + carry
    mul  r2, r19                ; A[3]·B[16] → r[19]
    add  r17, r9                ; r[18] + parked high
    adc  r15, r0                ; r[19] + low
    adc  r4, r1                 ; r[20] + high
    adc  r7, r23                ; parked high + carry
    ldd  r12, Z+4               ; A[4]
    mul  r12, r11               ; A[4]·B[14] → r[18]
    movw r8, r0                 ; park it
    mul  r12, r21               ; A[4]·B[12] → r[16]
    add  r20, r0                ; r[16] + low
    adc  r13, r1                ; r[17] + high
    adc  r8, r17                ; r[18] + parked low
    adc  r9, r23                ; parked high + carry
    mul  r12, r22               ; A[4]·B[13] → r[17]
    add  r13, r0                ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r9, r23                ; parked high + carry
    mul  r12, r18               ; A[4]·B[17] → r[21]
    movw r2, r0                 ; park it
    mul  r12, r10               ; A[4]·B[15] → r[19]
    add  r15, r0                ; r[19] + low
    adc  r4, r1                 ; r[20] + high
    adc  r7, r2                 ; r[21] + parked low
    adc  r3, r23                ; parked high + carry
    mul  r12, r19               ; A[4]·B[16] → r[20]
    add  r9, r15                ; r[19] + parked high
    adc  r4, r0                 ; r[20] + low
    adc  r7, r1                 ; r[21] + high
    adc  r3, r23                ; parked high + carry
    ldd  r2, Z+5                ; A[5]
    mul  r2, r11                ; A[5]·B[14] → r[19]
    movw r16, r0                ; park it
    mul  r2, r21                ; A[5]·B[12] → r[17]
    add  r13, r0                ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r9, r16                ; r[19] + parked low
    adc  r17, r23               ; parked high + carry
    mul  r2, r22                ; A[5]·B[13] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r9, r1                 ; r[19] + high
    adc  r17, r23               ; parked high + carry
    mul  r2, r18                ; A[5]·B[17] → r[22]
    movw r14, r0                ; park it
    mul  r2, r10                ; A[5]·B[15] → r[20]
    add  r4, r0                 ; r[20] + low
    adc  r7, r1                 ; r[21] + high
    adc  r14, r3                ; r[22] + parked low
    adc  r15, r23               ; parked high + carry
    mul  r2, r19                ; A[5]·B[16] → r[21]
    add  r4, r17                ; r[20] + parked high
    adc  r7, r0                 ; r[21] + low
    adc  r14, r1                ; r[22] + high
    adc  r15, r23               ; parked high + carry
    add  r8, r26                ; r[18] + r[18]
    adc  r9, r23                ; r[19] + carry
    adc  r4, r23                ; r[20] + carry
    adc  r7, r23                ; r[21] + carry
    adc  r14, r23               ; r[22] + carry
    adc  r15, r23               ; r[23] + carry
mp192_mul_hybrid.column2.block1: ; A[6..11]·B[6..11]
    ldd  r26, Y+6               ; B[6]
    ldd  r18, Y+7               ; B[7]
    ldd  r5, Y+8                ; B[8]
    ldd  r22, Y+9               ; B[9]
    ldd  r21, Y+10              ; B[10]
    ldd  r19, Y+11              ; B[11]
    ldd  r17, Z+6               ; A[6]
    mul  r17, r5                ; A[6]·B[8] → r[14]
    movw r10, r0                ; park it
    mul  r17, r26               ; A[6]·B[6] → r[12]
    add  r24, r0                ; r[12] + low
    adc  r25, r1                ; r[13] + high
    adc  r27, r10               ; r[14] + parked low
    adc  r11, r23               ; parked high + carry
    mul  r17, r18               ; A[6]·B[7] → r[13]
    add  r25, r0                ; r[13] + low
    adc  r27, r1                ; r[14] + high
    adc  r11, r23               ; parked high + carry
    mul  r17, r19               ; A[6]·B[11] → r[17]
    movw r2, r0                 ; park it
    mul  r17, r22               ; A[6]·B[9] → r[15]
    add  r6, r0                 ; r[15] + low
    adc  r20, r1                ; r[16] + high
    adc  r13, r2                ; r[17] + parked low
    adc  r3, r23                ; parked high + carry
    mul  r17, r21               ; A[6]·B[10] → r[16]
    add  r6, r11                ; r[15] + parked high
    adc  r20, r0                ; r[16] + low
    adc  r13, r1                ; r[17] + high
    adc  r3, r23                ; parked high + carry
    ldd  r2, Z+7                ; A[7]
    mul  r2, r5                 ; A[7]·B[8] → r[15]
    movw r16, r0                ; park it
    mul  r2, r26                ; A[7]·B[6] → r[13]
    add  r25, r0                ; r[13] + low
    adc  r27, r1                ; r[14] + high
    adc  r6, r16                ; r[15] + parked low
    adc  r17, r23               ; parked high + carry
    mul  r2, r18                ; A[7]·B[7] → r[14]
    add  r27, r0                ; r[14] + low
    adc  r6, r1                 ; r[15] + high
    adc  r17, r23               ; parked high + carry
    mul  r2, r19                ; A[7]·B[11] → r[18]
    movw r10, r0                ; park it
    mul  r2, r22                ; A[7]·B[9] → r[16]
    add  r20, r0                ; r[16] + low
    adc  r13, r1                ; r[17] + high
    adc  r10, r3                ; r[18] + parked low
    adc  r11, r23               ; parked high + carry
    mul  r2, r21                ; A[7]·B[10] → r[17]
    add  r20, r17               ; r[16] + parked high
    adc  r13, r0                ; r[17] + low
    adc  r10, r1                ; r[18] + high
    adc  r11, r23               ; parked high + carry
    ldd  r28, Z+8               ; A[8]
    mul  r28, r5                ; A[8]·B[8] → r[16]
    movw r2, r0                 ; park it
    mul  r28, r26               ; A[8]·B[6] → r[14]
    add  r27, r0                ; r[14] + low
    adc  r6, r1                 ; r[15] + high
    adc  r20, r2                ; r[16] + parked low
    adc  r3, r23                ; parked high + carry
    mul  r28, r18               ; A[8]·B[7] → r[15]
    add  r6, r0                 ; r[15] + low
    adc  r20, r1                ; r[16] + high
    adc  r3, r23                ; parked high + carry
    mul  r28, r19               ; A[8]·B[11] → r[19]
    movw r16, r0                ; park it
    mul  r28, r22               ; A[8]·B[9] → r[17]
    add  r13, r0                ; r[17] + low
    adc  r10, r1                ; r[18] + high
    adc  r11, r16               ; r[19] + parked low
    adc  r17, r23               ; parked high + carry
    mul  r28, r21               ; A[8]·B[10] → r[18]
    add  r3, r13                ; r[17] + parked high
    adc  r10, r0                ; r[18] + low
    adc  r11, r1                ; r[19] + high
    adc  r17, r23               ; parked high + carry
    ldd  r16, Z+9               ; A[9]
    mul  r16, r5                ; A[9]·B[8] → r[17]
    movw r12, r0                ; park it
    mul  r16, r26               ; A[9]·B[6] → r[15]
    add  r6, r0                 ; r[15] + low
    adc  r20, r1                ; r[16] + high
    adc  r12, r3                ; r[17] + parked low
    adc  r13, r23               ; parked high + carry
    mul  r16, r18               ; A[9]·B[7] → r[16]
    add  r20, r0                ; r[16] + low
    adc  r12, r1                ; r[17] + high
    adc  r13, r23               ; parked high + carry
    mul  r16, r19               ; A[9]·B[11] → r[20]
    movw r2, r0                 ; park it
    mul  r16, r22               ; A[9]·B[9] → r[18]
    add  r10, r0                ; r[18] + low
    adc  r11, r1                ; r[19] + high
    adc  r2, r17                ; r[20] + parked low
    adc  r3, r23                ; parked high + carry
    mul  r16, r21               ; A[9]·B[10] → r[19]
    add  r13, r10               ; r[18] + parked high
    adc  r11, r0                ; r[19] + low
    adc  r2, r1                 ; r[20] + high
    adc  r3, r23                ; parked high + carry
    ldd  r10, Z+10              ; A[10]
    mul  r10, r5                ; A[10]·B[8] → r[18]
    movw r16, r0                ; park it
    mul  r10, r26               ; A[10]·B[6] → r[16]
    add  r20, r0                ; r[16] + low
    adc  r12, r1                ; r[17] + high
    adc  r13, r16               ; r[18] + parked low
    adc  r17, r23               ; parked high + carry
    mul  r10, r18               ; A[10]·B[7] → r[17]
    add  r12, r0                ; r[17] + low
    adc  r13, r1                ; r[18] + high
    adc  r17, r23               ; parked high + carry
    mul  r10, r19               ; A[10]·B[11] → r[21]
    mov  r16, r0                ; park it
    mov  r28, r1
    mul  r10, r22               ; A[10]·B[9] → r[19]
    add  r11, r0                ; r[19] + low
    adc  r2, r1                 ; r[20] + high
    adc  r3, r16                ; r[21] + parked low
    adc  r28, r23               ; parked high + carry
    mul  r10, r21               ; A[10]·B[10] → r[20]
    add  r17, r11               ; r[19] + parked high
    adc  r2, r0                 ; r[20] + low
    adc  r3, r1                 ; r[21] + high
    adc  r28, r23               ; parked high + carry
    ldd  r16, Z+11              ; A[11]
    mul  r16, r5                ; A[11]·B[8] → r[19]
    movw r10, r0                ; park it
    mul  r16, r26               ; A[11]·B[6] → r[17]
    add  r12, r0                ; r[17] + low
    adc  r13, r1                ; r[18] + high
    adc  r10, r17               ; r[19] + parked low
    adc  r11, r23               ; parked high + carry
    mul  r16, r18               ; A[11]·B[7] → r[18]
    add  r13, r0                ; r[18] + low
    adc  r10, r1                ; r[19] + high
    adc  r11, r23               ; parked high + carry
    mul  r16, r19               ; A[11]·B[11] → r[22]
    movw r18, r0                ; park it
    mul  r16, r22               ; A[11]·B[9] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r3, r1                 ; r[21] + high
    adc  r28, r18               ; r[22] + parked low
    adc  r19, r23               ; parked high + carry
    mul  r16, r21               ; A[11]·B[10] → r[21]
    add  r11, r2                ; r[20] + parked high
    adc  r3, r0                 ; r[21] + low
    adc  r28, r1                ; r[22] + high
    adc  r19, r23               ; parked high + carry
    clr  r21
    add  r8, r13                ; r[18] + r[18]
    adc  r9, r10                ; r[19] + r[19]
    adc  r4, r11                ; r[20] + r[20]
    adc  r7, r3                 ; r[21] + r[21]
    adc  r14, r28               ; r[22] + r[22]
    adc  r15, r19               ; r[23] + r[23]
    adc  r21, r23               ; + carry
mp192_mul_hybrid.column2.block2: ; A[12..17]·B[0..5]
    lds  r28, scratch.spill+0   ; pointer to B
    ldd  r2, Y+0                ; B[0]
    ldd  r22, Y+1               ; B[1]
    ldd  r13, Y+2               ; B[2]
    ldd  r26, Y+3               ; B[3]
    ldd  r5, Y+4                ; B[4]
    ldd  r3, Y+5                ; B[5]
    ldd  r28, Z+12              ; A[12]
    mul  r28, r13               ; A[12]·B[2] → r[14]
    movw r10, r0                ; park it
    mul  r28, r2                ; A[12]·B[0] → r[12]
    add  r24, r0                ; r[12] + low
    adc  r25, r1                ; r[13] + high
    adc  r27, r10               ; r[14] + parked low
    adc  r11, r23               ; parked high + carry
    mul  r28, r22               ; A[12]·B[1] → r[13]
    add  r25, r0                ; r[13] + low
    adc  r27, r1                ; r[14] + high
    adc  r11, r23               ; parked high + carry
    mul  r28, r3                ; A[12]·B[5] → r[17]
    movw r18, r0                ; park it
    mul  r28, r26               ; A[12]·B[3] → r[15]
    add  r6, r0                 ; r[15] + low
    adc  r20, r1                ; r[16] + high
    adc  r12, r18               ; r[17] + parked low
    adc  r19, r23               ; parked high + carry
    mul  r28, r5                ; A[12]·B[4] → r[16]
    add  r6, r11                ; r[15] + parked high
    adc  r20, r0                ; r[16] + low
    adc  r12, r1                ; r[17] + high
    adc  r19, r23               ; parked high + carry
    ldd  r18, Z+13              ; A[13]
    mul  r18, r13               ; A[13]·B[2] → r[15]
    movw r16, r0                ; park it
    mul  r18, r2                ; A[13]·B[0] → r[13]
    add  r25, r0                ; r[13] + low
    adc  r27, r1                ; r[14] + high
    adc  r6, r16                ; r[15] + parked low
    adc  r17, r23               ; parked high + carry
    mul  r18, r22               ; A[13]·B[1] → r[14]
    add  r27, r0                ; r[14] + low
    adc  r6, r1                 ; r[15] + high
    adc  r17, r23               ; parked high + carry
    mul  r18, r3                ; A[13]·B[5] → r[18]
    movw r28, r0                ; park it
    mul  r18, r26               ; A[13]·B[3] → r[16]
    add  r20, r0                ; r[16] + low
    adc  r12, r1                ; r[17] + high
    adc  r28, r19               ; r[18] + parked low
    adc  r29, r23               ; parked high + carry
    mul  r18, r5                ; A[13]·B[4] → r[17]
    add  r20, r17               ; r[16] + parked high
    adc  r12, r0                ; r[17] + low
    adc  r28, r1                ; r[18] + high
    adc  r29, r23               ; parked high + carry
    ldd  r16, Z+14              ; A[14]
    mul  r16, r13               ; A[14]·B[2] → r[16]
    movw r10, r0                ; park it
    mul  r16, r2                ; A[14]·B[0] → r[14]
    add  r27, r0                ; r[14] + low
    adc  r6, r1                 ; r[15] + high
    adc  r20, r10               ; r[16] + parked low
    adc  r11, r23               ; parked high + carry
    mul  r16, r22               ; A[14]·B[1] → r[15]
    add  r6, r0                 ; r[15] + low
    adc  r20, r1                ; r[16] + high
    adc  r11, r23               ; parked high + carry
    mul  r16, r3                ; A[14]·B[5] → r[19]
    movw r18, r0                ; park it
    mul  r16, r26               ; A[14]·B[3] → r[17]
    add  r12, r0                ; r[17] + low
    adc  r28, r1                ; r[18] + high
    adc  r29, r18               ; r[19] + parked low
    adc  r19, r23               ; parked high + carry
    mul  r16, r5                ; A[14]·B[4] → r[18]
    add  r12, r11               ; r[17] + parked high
    adc  r28, r0                ; r[18] + low
    adc  r29, r1                ; r[19] + high
    adc  r19, r23               ; parked high + carry
    ldd  r18, Z+15              ; A[15]
    mul  r18, r13               ; A[15]·B[2] → r[17]
    movw r10, r0                ; park it
    mul  r18, r2                ; A[15]·B[0] → r[15]
    add  r6, r0                 ; r[15] + low
    adc  r20, r1                ; r[16] + high
    adc  r10, r12               ; r[17] + parked low
    adc  r11, r23               ; parked high + carry
    mul  r18, r22               ; A[15]·B[1] → r[16]
    add  r20, r0                ; r[16] + low
    adc  r10, r1                ; r[17] + high
    adc  r11, r23               ; parked high + carry
    mul  r18, r3                ; A[15]·B[5] → r[20]
    movw r16, r0                ; park it
    mul  r18, r26               ; A[15]·B[3] → r[18]
    add  r28, r0                ; r[18] + low
    adc  r29, r1                ; r[19] + high
    adc  r16, r19               ; r[20] + parked low
    adc  r17, r23               ; parked high + carry
    mul  r18, r5                ; A[15]·B[4] → r[19]
    add  r28, r11               ; r[18] + parked high
    adc  r29, r0                ; r[19] + low
    adc  r16, r1                ; r[20] + high
    adc  r17, r23               ; parked high + carry
    ldd  r12, Z+16              ; A[16]
    mul  r12, r13               ; A[16]·B[2] → r[18]
    mov  r18, r0                ; park it
    mov  r11, r1
    mul  r12, r2                ; A[16]·B[0] → r[16]
    add  r20, r0                ; r[16] + low
    adc  r10, r1                ; r[17] + high
    adc  r28, r18               ; r[18] + parked low
    adc  r11, r23               ; parked high + carry
    mul  r12, r22               ; A[16]·B[1] → r[17]
    add  r10, r0                ; r[17] + low
    adc  r28, r1                ; r[18] + high
    adc  r11, r23               ; parked high + carry
    mul  r12, r3                ; A[16]·B[5] → r[21]
    movw r18, r0                ; park it
    mul  r12, r26               ; A[16]·B[3] → r[19]
    add  r29, r0                ; r[19] + low
    adc  r16, r1                ; r[20] + high
    adc  r18, r17               ; r[21] + parked low
    adc  r19, r23               ; parked high + carry
    mul  r12, r5                ; A[16]·B[4] → r[20]
    add  r29, r11               ; r[19] + parked high
    adc  r16, r0                ; r[20] + low
    adc  r18, r1                ; r[21] + high
    adc  r19, r23               ; parked high + carry
    ldd  r17, Z+17              ; A[17]
    mul  r17, r13               ; A[17]·B[2] → r[19]
    movw r12, r0                ; park it
    mul  r17, r2                ; A[17]·B[0] → r[17]
    add  r10, r0                ; r[17] + low
    adc  r28, r1                ; r[18] + high
    adc  r29, r12               ; r[19] + parked low
    adc  r13, r23               ; parked high + carry
    mul  r17, r22               ; A[17]·B[1] → r[18]
    add  r28, r0                ; r[18] + low
    adc  r29, r1                ; r[19] + high
    adc  r13, r23               ; parked high + carry
    mul  r17, r3                ; A[17]·B[5] → r[22]
    movw r2, r0                 ; park it
    mul  r17, r26               ; A[17]·B[3] → r[20]
    add  r16, r0                ; r[20] + low
    adc  r18, r1                ; r[21] + high
    adc  r19, r2                ; r[22] + parked low
    adc  r3, r23                ; parked high + carry
    mul  r17, r5                ; A[17]·B[4] → r[21]
    add  r13, r16               ; r[20] + parked high
    adc  r18, r0                ; r[21] + low
    adc  r19, r1                ; r[22] + high
    adc  r3, r23                ; parked high + carry
    add  r8, r28                ; r[18] + r[18]
    adc  r9, r29                ; r[19] + r[19]
    adc  r4, r13                ; r[20] + r[20]
    adc  r7, r18                ; r[21] + r[21]
    adc  r14, r19               ; r[22] + r[22]
    adc  r15, r3                ; r[23] + r[23]
    adc  r21, r23               ; r[24] + carry
    lds  r28, scratch.spill+2   ; pointer to r
    lds  r29, scratch.spill+3
    std  Y+12, r24              ; r[12]
    std  Y+13, r25              ; r[13]
    std  Y+14, r27              ; r[14]
    std  Y+15, r6               ; r[15]
    std  Y+16, r20              ; r[16]
    std  Y+17, r10              ; r[17]
mp192_mul_hybrid.column3:       ; the blocks that belong at r[18]
mp192_mul_hybrid.column3.block0: ; A[0..5]·B[18..23]
    lds  r28, scratch.spill+0   ; pointer to B
    lds  r29, scratch.spill+1
    ldd  r20, Y+18              ; B[18]
    ldd  r18, Y+19              ; B[19]
    ldd  r24, Y+20              ; B[20]
    ldd  r25, Y+21              ; B[21]
    ldd  r19, Y+22              ; B[22]
    ldd  r5, Y+23               ; B[23]
    ldd  r16, Z+0               ; A[0]
    mul  r16, r24               ; A[0]·B[20] → r[20]
    movw r10, r0                ; park it
    mul  r16, r20               ; A[0]·B[18] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r9, r1                 ; r[19] + high
    adc  r4, r10                ; r[20] + parked low
    adc  r11, r23               ; parked high + carry
    mul  r16, r18               ; A[0]·B[19] → r[19]
    add  r9, r0                 ; r[19] + low
    adc  r4, r1                 ; r[20] + high
    adc  r11, r23               ; parked high + carry
    mul  r16, r5                ; A[0]·B[23] → r[23]
    movw r12, r0                ; park it
    mul  r16, r25               ; A[0]·B[21] → r[21]
    add  r7, r0                 ; r[21] + low
    adc  r14, r1                ; r[22] + high
    adc  r15, r12               ; r[23] + parked low
    adc  r13, r23               ; parked high + carry
    mul  r16, r19               ; A[0]·B[22] → r[22]
    add  r7, r11                ; r[21] + parked high
    adc  r14, r0                ; r[22] + low
    adc  r15, r1                ; r[23] + high
    adc  r13, r23               ; parked high + carry
    ldd  r22, Z+1               ; A[1]
    mul  r22, r24               ; A[1]·B[20] → r[21]
    movw r2, r0                 ; park it
    mul  r22, r20               ; A[1]·B[18] → r[19]
    add  r9, r0                 ; r[19] + low
    adc  r4, r1                 ; r[20] + high
    adc  r7, r2                 ; r[21] + parked low
    adc  r3, r23                ; parked high + carry
    mul  r22, r18               ; A[1]·B[19] → r[20]
    add  r4, r0                 ; r[20] + low
    adc  r7, r1                 ; r[21] + high
    adc  r3, r23                ; parked high + carry
    mul  r22, r5                ; A[1]·B[23] → r[24]
    movw r10, r0                ; park it
    mul  r22, r25               ; A[1]·B[21] → r[22]
    add  r14, r0                ; r[22] + low
    adc  r15, r1                ; r[23] + high
    adc  r13, r10               ; r[24] + parked low
    adc  r11, r23               ; parked high + carry
    mul  r22, r19               ; A[1]·B[22] → r[23]
    add  r14, r3                ; r[22] + parked high
    adc  r15, r0                ; r[23] + low
    adc  r13, r1                ; r[24] + high
    adc  r11, r23               ; parked high + carry
    ldd  r6, Z+2                ; A[2]
    mul  r6, r24                ; A[2]·B[20] → r[22]
    movw r26, r0                ; park it
    mul  r6, r20                ; A[2]·B[18] → r[20]
    add  r4, r0                 ; r[20] + low
    adc  r7, r1                 ; r[21] + high
    adc  r26, r14               ; r[22] + parked low
    adc  r27, r23               ; parked high + carry
    mul  r6, r18                ; A[2]·B[19] → r[21]
    add  r7, r0                 ; r[21] + low
    adc  r26, r1                ; r[22] + high
    adc  r27, r23               ; parked high + carry
    mul  r6, r5                 ; A[2]·B[23] → r[25]
    movw r2, r0                 ; park it
    mul  r6, r25                ; A[2]·B[21] → r[23]
    add  r15, r0                ; r[23] + low
    adc  r13, r1                ; r[24] + high
    adc  r2, r11                ; r[25] + parked low
    adc  r3, r23                ; parked high + carry
    mul  r6, r19                ; A[2]·B[22] → r[24]
    add  r27, r15               ; r[23] + parked high
    adc  r13, r0                ; r[24] + low
    adc  r2, r1                 ; r[25] + high
    adc  r3, r23                ; parked high + carry
    ldd  r17, Z+3               ; A[3]
    mul  r17, r24               ; A[3]·B[20] → r[23]
    movw r10, r0                ; park it
    mul  r17, r20               ; A[3]·B[18] → r[21]
    add  r7, r0                 ; r[21] + low
    adc  r26, r1                ; r[22] + high
    adc  r27, r10               ; r[23] + parked low
    adc  r11, r23               ; parked high + carry
    mul  r17, r18               ; A[3]·B[19] → r[22]
    add  r26, r0                ; r[22] + low
    adc  r27, r1                ; r[23] + high
    adc  r11, r23               ; parked high + carry
    mul  r17, r5                ; A[3]·B[23] → r[26]
    mov  r12, r0                ; park it
    mov  r22, r1
    mul  r17, r25               ; A[3]·B[21] → r[24]
    add  r13, r0                ; r[24] + low
    adc  r2, r1                 ; r[25] + high
    adc  r3, r12                ; r[26] + parked low
    adc  r22, r23               ; parked high + carry
    mul  r17, r19               ; A[3]·B[22] → r[25]
    add  r11, r13               ; r[24] + parked high
    adc  r2, r0                 ; r[25] + low
    adc  r3, r1                 ; r[26] + high
    adc  r22, r23               ; parked high + carry
    ldd  r17, Z+4               ; A[4]
    mul  r17, r24               ; A[4]·B[20] → r[24]
    movw r14, r0                ; park it
    mul  r17, r20               ; A[4]·B[18] → r[22]
    add  r26, r0                ; r[22] + low
    adc  r27, r1                ; r[23] + high
    adc  r14, r11               ; r[24] + parked low
    adc  r15, r23               ; parked high + carry
    mul  r17, r18               ; A[4]·B[19] → r[23]
    add  r27, r0                ; r[23] + low
    adc  r14, r1                ; r[24] + high
    adc  r15, r23               ; parked high + carry
    mul  r17, r5                ; A[4]·B[23] → r[27]
    movw r12, r0                ; park it
    mul  r17, r25               ; A[4]·B[21] → r[25]
    add  r2, r0                 ; r[25] + low
    adc  r3, r1                 ; r[26] + high
    adc  r22, r12               ; r[27] + parked low
    adc  r13, r23               ; parked high + carry
    mul  r17, r19               ; A[4]·B[22] → r[26]
    add  r15, r2                ; r[25] + parked high
    adc  r3, r0                 ; r[26] + low
    adc  r22, r1                ; r[27] + high
    adc  r13, r23               ; parked high + carry
    ldd  r2, Z+5                ; A[5]
    mul  r2, r24                ; A[5]·B[20] → r[25]
    movw r16, r0                ; park it
    mul  r2, r20                ; A[5]·B[18] → r[23]
    add  r27, r0                ; r[23] + low
    adc  r14, r1                ; r[24] + high
    adc  r15, r16               ; r[25] + parked low
    adc  r17, r23               ; parked high + carry
    mul  r2, r18                ; A[5]·B[19] → r[24]
    add  r14, r0                ; r[24] + low
    adc  r15, r1                ; r[25] + high
    adc  r17, r23               ; parked high + carry
    mul  r2, r5                 ; A[5]·B[23] → r[28]
    movw r10, r0                ; park it
    mul  r2, r25                ; A[5]·B[21] → r[26]
    add  r3, r0                 ; r[26] + low
    adc  r22, r1                ; r[27] + high
    adc  r13, r10               ; r[28] + parked low
    adc  r11, r23               ; parked high + carry
    mul  r2, r19                ; A[5]·B[22] → r[27]
    add  r17, r3                ; r[26] + parked high
    adc  r22, r0                ; r[27] + low
    adc  r13, r1                ; r[28] + high
    adc  r11, r23               ; parked high + carry
    clr  r12
    add  r14, r21               ; r[24] + r[24]
    adc  r15, r23               ; r[25] + carry
    adc  r17, r23               ; r[26] + carry
    adc  r22, r23               ; r[27] + carry
    adc  r13, r23               ; r[28] + carry
    adc  r11, r23               ; r[29] + carry
    adc  r12, r23               ; + carry
mp192_mul_hybrid.column3.block1: ; A[6..11]·B[12..17]
    ldd  r20, Y+12              ; B[12]
    ldd  r10, Y+13              ; B[13]
    ldd  r5, Y+14               ; B[14]
    ldd  r25, Y+15              ; B[15]
    ldd  r16, Y+16              ; B[16]
    ldd  r21, Y+17              ; B[17]
    ldd  r24, Z+6               ; A[6]
    mul  r24, r5                ; A[6]·B[14] → r[20]
    movw r18, r0                ; park it
    mul  r24, r20               ; A[6]·B[12] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r9, r1                 ; r[19] + high
    adc  r4, r18                ; r[20] + parked low
    adc  r19, r23               ; parked high + carry
    mul  r24, r10               ; A[6]·B[13] → r[19]
    add  r9, r0                 ; r[19] + low
    adc  r4, r1                 ; r[20] + high
    adc  r19, r23               ; parked high + carry
    mul  r24, r21               ; A[6]·B[17] → r[23]
    movw r2, r0                 ; park it
    mul  r24, r25               ; A[6]·B[15] → r[21]
    add  r7, r0                 ; r[21] + low
    adc  r26, r1                ; r[22] + high
    adc  r2, r27                ; r[23] + parked low
    adc  r3, r23                ; parked high + carry
    mul  r24, r16               ; A[6]·B[16] → r[22]
    add  r7, r19                ; r[21] + parked high
    adc  r26, r0                ; r[22] + low
    adc  r2, r1                 ; r[23] + high
    adc  r3, r23                ; parked high + carry
    ldd  r29, Z+7               ; A[7]
    mul  r29, r5                ; A[7]·B[14] → r[21]
    movw r18, r0                ; park it
    mul  r29, r20               ; A[7]·B[12] → r[19]
    add  r9, r0                 ; r[19] + low
    adc  r4, r1                 ; r[20] + high
    adc  r18, r7                ; r[21] + parked low
    adc  r19, r23               ; parked high + carry
    mul  r29, r10               ; A[7]·B[13] → r[20]
    add  r4, r0                 ; r[20] + low
    adc  r18, r1                ; r[21] + high
    adc  r19, r23               ; parked high + carry
    mul  r29, r21               ; A[7]·B[17] → r[24]
    movw r6, r0                 ; park it
    mul  r29, r25               ; A[7]·B[15] → r[22]
    add  r26, r0                ; r[22] + low
    adc  r2, r1                 ; r[23] + high
    adc  r3, r6                 ; r[24] + parked low
    adc  r7, r23                ; parked high + carry
    mul  r29, r16               ; A[7]·B[16] → r[23]
    add  r26, r19               ; r[22] + parked high
    adc  r2, r0                 ; r[23] + low
    adc  r3, r1                 ; r[24] + high
    adc  r7, r23                ; parked high + carry
    ldd  r27, Z+8               ; A[8]
    mul  r27, r5                ; A[8]·B[14] → r[22]
    mov  r24, r0                ; park it
    mov  r19, r1
    mul  r27, r20               ; A[8]·B[12] → r[20]
    add  r4, r0                 ; r[20] + low
    adc  r18, r1                ; r[21] + high
    adc  r24, r26               ; r[22] + parked low
    adc  r19, r23               ; parked high + carry
    mul  r27, r10               ; A[8]·B[13] → r[21]
    add  r18, r0                ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r19, r23               ; parked high + carry
    mul  r27, r21               ; A[8]·B[17] → r[25]
    movw r28, r0                ; park it
    mul  r27, r25               ; A[8]·B[15] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r3, r1                 ; r[24] + high
    adc  r28, r7                ; r[25] + parked low
    adc  r29, r23               ; parked high + carry
    mul  r27, r16               ; A[8]·B[16] → r[24]
    add  r2, r19                ; r[23] + parked high
    adc  r3, r0                 ; r[24] + low
    adc  r28, r1                ; r[25] + high
    adc  r29, r23               ; parked high + carry
    ldd  r6, Z+9                ; A[9]
    mul  r6, r5                 ; A[9]·B[14] → r[23]
    movw r26, r0                ; park it
    mul  r6, r20                ; A[9]·B[12] → r[21]
    add  r18, r0                ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r2, r26                ; r[23] + parked low
    adc  r27, r23               ; parked high + carry
    mul  r6, r10                ; A[9]·B[13] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r2, r1                 ; r[23] + high
    adc  r27, r23               ; parked high + carry
    mul  r6, r21                ; A[9]·B[17] → r[26]
    mov  r26, r0                ; park it
    mov  r7, r1
    mul  r6, r25                ; A[9]·B[15] → r[24]
    add  r3, r0                 ; r[24] + low
    adc  r28, r1                ; r[25] + high
    adc  r29, r26               ; r[26] + parked low
    adc  r7, r23                ; parked high + carry
    mul  r6, r16                ; A[9]·B[16] → r[25]
    add  r3, r27                ; r[24] + parked high
    adc  r28, r0                ; r[25] + low
    adc  r29, r1                ; r[26] + high
    adc  r7, r23                ; parked high + carry
    ldd  r6, Z+10               ; A[10]
    mul  r6, r5                 ; A[10]·B[14] → r[24]
    mov  r26, r0                ; park it
    mov  r19, r1
    mul  r6, r20                ; A[10]·B[12] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r2, r1                 ; r[23] + high
    adc  r3, r26                ; r[24] + parked low
    adc  r19, r23               ; parked high + carry
    mul  r6, r10                ; A[10]·B[13] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r3, r1                 ; r[24] + high
    adc  r19, r23               ; parked high + carry
    mul  r6, r21                ; A[10]·B[17] → r[27]
    movw r26, r0                ; park it
    mul  r6, r25                ; A[10]·B[15] → r[25]
    add  r28, r0                ; r[25] + low
    adc  r29, r1                ; r[26] + high
    adc  r26, r7                ; r[27] + parked low
    adc  r27, r23               ; parked high + carry
    mul  r6, r16                ; A[10]·B[16] → r[26]
    add  r28, r19               ; r[25] + parked high
    adc  r29, r0                ; r[26] + low
    adc  r26, r1                ; r[27] + high
    adc  r27, r23               ; parked high + carry
    ldd  r19, Z+11              ; A[11]
    mul  r19, r5                ; A[11]·B[14] → r[25]
    movw r6, r0                 ; park it
    mul  r19, r20               ; A[11]·B[12] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r3, r1                 ; r[24] + high
    adc  r28, r6                ; r[25] + parked low
    adc  r7, r23                ; parked high + carry
    mul  r19, r10               ; A[11]·B[13] → r[24]
    add  r3, r0                 ; r[24] + low
    adc  r28, r1                ; r[25] + high
    adc  r7, r23                ; parked high + carry
    mul  r19, r21               ; A[11]·B[17] → r[28]
    movw r20, r0                ; park it
    mul  r19, r25               ; A[11]·B[15] → r[26]
    add  r29, r0                ; r[26] + low
    adc  r26, r1                ; r[27] + high
    adc  r27, r20               ; r[28] + parked low
    adc  r21, r23               ; parked high + carry
    mul  r19, r16               ; A[11]·B[16] → r[27]
    add  r7, r29                ; r[26] + parked high
    adc  r26, r0                ; r[27] + low
    adc  r27, r1                ; r[28] + high
    adc  r21, r23               ; parked high + carry
    add  r14, r3                ; r[24] + r[24]
    adc  r15, r28               ; r[25] + r[25]
    adc  r17, r7                ; r[26] + r[26]
    adc  r22, r26               ; r[27] + r[27]
    adc  r13, r27               ; r[28] + r[28]
    adc  r21, r11               ; r[29] + r[29]
    adc  r12, r23               ; r[30] + carry
mp192_mul_hybrid.column3.block2: ; A[12..17]·B[6..11]
    lds  r28, scratch.spill+0   ; pointer to B
    lds  r29, scratch.spill+1
    ldd  r11, Y+6               ; B[6]
    ldd  r25, Y+7               ; B[7]
    ldd  r10, Y+8               ; B[8]
    ldd  r5, Y+9                ; B[9]
    ldd  r19, Y+10              ; B[10]
    ldd  r20, Y+11              ; B[11]
    ldd  r16, Z+12              ; A[12]
    mul  r16, r10               ; A[12]·B[8] → r[20]
    movw r28, r0                ; park it
    mul  r16, r11               ; A[12]·B[6] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r9, r1                 ; r[19] + high
    adc  r4, r28                ; r[20] + parked low
    adc  r29, r23               ; parked high + carry
    mul  r16, r25               ; A[12]·B[7] → r[19]
    add  r9, r0                 ; r[19] + low
    adc  r4, r1                 ; r[20] + high
    adc  r29, r23               ; parked high + carry
    mul  r16, r20               ; A[12]·B[11] → r[23]
    movw r6, r0                 ; park it
    mul  r16, r5                ; A[12]·B[9] → r[21]
    add  r18, r0                ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r6, r2                 ; r[23] + parked low
    adc  r7, r23                ; parked high + carry
    mul  r16, r19               ; A[12]·B[10] → r[22]
    add  r18, r29               ; r[21] + parked high
    adc  r24, r0                ; r[22] + low
    adc  r6, r1                 ; r[23] + high
    adc  r7, r23                ; parked high + carry
    ldd  r16, Z+13              ; A[13]
    mul  r16, r10               ; A[13]·B[8] → r[21]
    movw r2, r0                 ; park it
    mul  r16, r11               ; A[13]·B[6] → r[19]
    add  r9, r0                 ; r[19] + low
    adc  r4, r1                 ; r[20] + high
    adc  r18, r2                ; r[21] + parked low
    adc  r3, r23                ; parked high + carry
    mul  r16, r25               ; A[13]·B[7] → r[20]
    add  r4, r0                 ; r[20] + low
    adc  r18, r1                ; r[21] + high
    adc  r3, r23                ; parked high + carry
    mul  r16, r20               ; A[13]·B[11] → r[24]
    movw r26, r0                ; park it
    mul  r16, r5                ; A[13]·B[9] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r6, r1                 ; r[23] + high
    adc  r7, r26                ; r[24] + parked low
    adc  r27, r23               ; parked high + carry
    mul  r16, r19               ; A[13]·B[10] → r[23]
    add  r24, r3                ; r[22] + parked high
    adc  r6, r0                 ; r[23] + low
    adc  r7, r1                 ; r[24] + high
    adc  r27, r23               ; parked high + carry
    ldd  r26, Z+14              ; A[14]
    mul  r26, r10               ; A[14]·B[8] → r[22]
    movw r2, r0                 ; park it
    mul  r26, r11               ; A[14]·B[6] → r[20]
    add  r4, r0                 ; r[20] + low
    adc  r18, r1                ; r[21] + high
    adc  r24, r2                ; r[22] + parked low
    adc  r3, r23                ; parked high + carry
    mul  r26, r25               ; A[14]·B[7] → r[21]
    add  r18, r0                ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r3, r23                ; parked high + carry
    mul  r26, r20               ; A[14]·B[11] → r[25]
    movw r28, r0                ; park it
    mul  r26, r5                ; A[14]·B[9] → r[23]
    add  r6, r0                 ; r[23] + low
    adc  r7, r1                 ; r[24] + high
    adc  r28, r27               ; r[25] + parked low
    adc  r29, r23               ; parked high + carry
    mul  r26, r19               ; A[14]·B[10] → r[24]
    add  r6, r3                 ; r[23] + parked high
    adc  r7, r0                 ; r[24] + low
    adc  r28, r1                ; r[25] + high
    adc  r29, r23               ; parked high + carry
    ldd  r16, Z+15              ; A[15]
    mul  r16, r10               ; A[15]·B[8] → r[23]
    movw r26, r0                ; park it
    mul  r16, r11               ; A[15]·B[6] → r[21]
    add  r18, r0                ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r26, r6                ; r[23] + parked low
    adc  r27, r23               ; parked high + carry
    mul  r16, r25               ; A[15]·B[7] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r26, r1                ; r[23] + high
    adc  r27, r23               ; parked high + carry
    mul  r16, r20               ; A[15]·B[11] → r[26]
    movw r2, r0                 ; park it
    mul  r16, r5                ; A[15]·B[9] → r[24]
    add  r7, r0                 ; r[24] + low
    adc  r28, r1                ; r[25] + high
    adc  r2, r29                ; r[26] + parked low
    adc  r3, r23                ; parked high + carry
    mul  r16, r19               ; A[15]·B[10] → r[25]
    add  r27, r7                ; r[24] + parked high
    adc  r28, r0                ; r[25] + low
    adc  r2, r1                 ; r[26] + high
    adc  r3, r23                ; parked high + carry
    ldd  r16, Z+16              ; A[16]
    mul  r16, r10               ; A[16]·B[8] → r[24]
    movw r6, r0                 ; park it
    mul  r16, r11               ; A[16]·B[6] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r26, r1                ; r[23] + high
    adc  r27, r6                ; r[24] + parked low
    adc  r7, r23                ; parked high + carry
    mul  r16, r25               ; A[16]·B[7] → r[23]
    add  r26, r0                ; r[23] + low
    adc  r27, r1                ; r[24] + high
    adc  r7, r23                ; parked high + carry
    mul  r16, r20               ; A[16]·B[11] → r[27]
    mov  r6, r0                 ; park it
    mov  r29, r1
    mul  r16, r5                ; A[16]·B[9] → r[25]
    add  r28, r0                ; r[25] + low
    adc  r2, r1                 ; r[26] + high
    adc  r3, r6                 ; r[27] + parked low
    adc  r29, r23               ; parked high + carry
    mul  r16, r19               ; A[16]·B[10] → r[26]
    add  r28, r7                ; r[25] + parked high
    adc  r2, r0                 ; r[26] + low
    adc  r3, r1                 ; r[27] + high
    adc  r29, r23               ; parked high + carry
    ldd  r16, Z+17              ; A[17]
    mul  r16, r10               ; A[17]·B[8] → r[25]
    movw r6, r0                 ; park it
    mul  r16, r11               ; A[17]·B[6] → r[23]
    add  r26, r0                ; r[23] + low
    adc  r27, r1                ; r[24] + high
    adc  r6, r28                ; r[25] + parked low
    adc  r7, r23                ; parked high + carry
    mul  r16, r25               ; A[17]·B[7] → r[24]
    add  r27, r0                ; r[24] + low
    adc  r6, r1                 ; r[25] + high
    adc  r7, r23                ; parked high + carry
    mul  r16, r20               ; A[17]·B[11] → r[28]
    movw r10, r0                ; park it
    mul  r16, r5                ; A[17]·B[9] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r3, r1                 ; r[27] + high
    adc  r29, r10               ; r[28] + parked low
    adc  r11, r23               ; parked high + carry
    mul  r16, r19               ; A[17]·B[10] → r[27]
    add  r7, r2                 ; r[26] + parked high
    adc  r3, r0                 ; r[27] + low
    adc  r29, r1                ; r[28] + high
    adc  r11, r23               ; parked high + carry
    add  r14, r27               ; r[24] + r[24]
    adc  r15, r6                ; r[25] + r[25]
    adc  r7, r17                ; r[26] + r[26]
    adc  r22, r3                ; r[27] + r[27]
    adc  r13, r29               ; r[28] + r[28]
    adc  r21, r11               ; r[29] + r[29]
    adc  r12, r23               ; r[30] + carry
mp192_mul_hybrid.column3.block3: ; A[18..23]·B[0..5]
    lds  r28, scratch.spill+0   ; pointer to B
    lds  r29, scratch.spill+1
    ldd  r11, Y+0               ; B[0]
    ldd  r6, Y+1                ; B[1]
    ldd  r19, Y+2               ; B[2]
    ldd  r20, Y+3               ; B[3]
    ldd  r5, Y+4                ; B[4]
    ldd  r10, Y+5               ; B[5]
    ldd  r16, Z+18              ; A[18]
    mul  r16, r19               ; A[18]·B[2] → r[20]
    movw r28, r0                ; park it
    mul  r16, r11               ; A[18]·B[0] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r9, r1                 ; r[19] + high
    adc  r4, r28                ; r[20] + parked low
    adc  r29, r23               ; parked high + carry
    mul  r16, r6                ; A[18]·B[1] → r[19]
    add  r9, r0                 ; r[19] + low
    adc  r4, r1                 ; r[20] + high
    adc  r29, r23               ; parked high + carry
    mul  r16, r10               ; A[18]·B[5] → r[23]
    movw r2, r0                 ; park it
    mul  r16, r20               ; A[18]·B[3] → r[21]
    add  r18, r0                ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r2, r26                ; r[23] + parked low
    adc  r3, r23                ; parked high + carry
    mul  r16, r5                ; A[18]·B[4] → r[22]
    add  r18, r29               ; r[21] + parked high
    adc  r24, r0                ; r[22] + low
    adc  r2, r1                 ; r[23] + high
    adc  r3, r23                ; parked high + carry
    ldd  r26, Z+19              ; A[19]
    mul  r26, r19               ; A[19]·B[2] → r[21]
    movw r16, r0                ; park it
    mul  r26, r11               ; A[19]·B[0] → r[19]
    add  r9, r0                 ; r[19] + low
    adc  r4, r1                 ; r[20] + high
    adc  r18, r16               ; r[21] + parked low
    adc  r17, r23               ; parked high + carry
    mul  r26, r6                ; A[19]·B[1] → r[20]
    add  r4, r0                 ; r[20] + low
    adc  r18, r1                ; r[21] + high
    adc  r17, r23               ; parked high + carry
    mul  r26, r10               ; A[19]·B[5] → r[24]
    movw r28, r0                ; park it
    mul  r26, r20               ; A[19]·B[3] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r2, r1                 ; r[23] + high
    adc  r3, r28                ; r[24] + parked low
    adc  r29, r23               ; parked high + carry
    mul  r26, r5                ; A[19]·B[4] → r[23]
    add  r24, r17               ; r[22] + parked high
    adc  r2, r0                 ; r[23] + low
    adc  r3, r1                 ; r[24] + high
    adc  r29, r23               ; parked high + carry
    ldd  r28, Z+20              ; A[20]
    mul  r28, r19               ; A[20]·B[2] → r[22]
    movw r16, r0                ; park it
    mul  r28, r11               ; A[20]·B[0] → r[20]
    add  r4, r0                 ; r[20] + low
    adc  r18, r1                ; r[21] + high
    adc  r16, r24               ; r[22] + parked low
    adc  r17, r23               ; parked high + carry
    mul  r28, r6                ; A[20]·B[1] → r[21]
    add  r18, r0                ; r[21] + low
    adc  r16, r1                ; r[22] + high
    adc  r17, r23               ; parked high + carry
    mul  r28, r10               ; A[20]·B[5] → r[25]
    movw r26, r0                ; park it
    mul  r28, r20               ; A[20]·B[3] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r3, r1                 ; r[24] + high
    adc  r26, r29               ; r[25] + parked low
    adc  r27, r23               ; parked high + carry
    mul  r28, r5                ; A[20]·B[4] → r[24]
    add  r2, r17                ; r[23] + parked high
    adc  r3, r0                 ; r[24] + low
    adc  r26, r1                ; r[25] + high
    adc  r27, r23               ; parked high + carry
    ldd  r28, Z+21              ; A[21]
    mul  r28, r19               ; A[21]·B[2] → r[23]
    movw r24, r0                ; park it
    mul  r28, r11               ; A[21]·B[0] → r[21]
    add  r18, r0                ; r[21] + low
    adc  r16, r1                ; r[22] + high
    adc  r24, r2                ; r[23] + parked low
    adc  r25, r23               ; parked high + carry
    mul  r28, r6                ; A[21]·B[1] → r[22]
    add  r16, r0                ; r[22] + low
    adc  r24, r1                ; r[23] + high
    adc  r25, r23               ; parked high + carry
    mul  r28, r10               ; A[21]·B[5] → r[26]
    mov  r2, r0                 ; park it
    mov  r17, r1
    mul  r28, r20               ; A[21]·B[3] → r[24]
    add  r3, r0                 ; r[24] + low
    adc  r26, r1                ; r[25] + high
    adc  r27, r2                ; r[26] + parked low
    adc  r17, r23               ; parked high + carry
    mul  r28, r5                ; A[21]·B[4] → r[25]
    add  r25, r3                ; r[24] + parked high
    adc  r26, r0                ; r[25] + low
    adc  r27, r1                ; r[26] + high
    adc  r17, r23               ; parked high + carry
    ldd  r29, Z+22              ; A[22]
    mul  r29, r19               ; A[22]·B[2] → r[24]
    movw r2, r0                 ; park it
    mul  r29, r11               ; A[22]·B[0] → r[22]
    add  r16, r0                ; r[22] + low
    adc  r24, r1                ; r[23] + high
    adc  r2, r25                ; r[24] + parked low
    adc  r3, r23                ; parked high + carry
    mul  r29, r6                ; A[22]·B[1] → r[23]
    add  r24, r0                ; r[23] + low
    adc  r2, r1                 ; r[24] + high
    adc  r3, r23                ; parked high + carry
    mul  r29, r10               ; A[22]·B[5] → r[27]
    mov  r28, r0                ; park it
    mov  r25, r1
    mul  r29, r20               ; A[22]·B[3] → r[25]
    add  r26, r0                ; r[25] + low
    adc  r27, r1                ; r[26] + high
    adc  r17, r28               ; r[27] + parked low
    adc  r25, r23               ; parked high + carry
    mul  r29, r5                ; A[22]·B[4] → r[26]
    add  r26, r3                ; r[25] + parked high
    adc  r27, r0                ; r[26] + low
    adc  r17, r1                ; r[27] + high
    adc  r25, r23               ; parked high + carry
    ldd  r3, Z+23               ; A[23]
    mul  r3, r19                ; A[23]·B[2] → r[25]
    movw r28, r0                ; park it
    mul  r3, r11                ; A[23]·B[0] → r[23]
    add  r24, r0                ; r[23] + low
    adc  r2, r1                 ; r[24] + high
    adc  r28, r26               ; r[25] + parked low
    adc  r29, r23               ; parked high + carry
    mul  r3, r6                 ; A[23]·B[1] → r[24]
    add  r2, r0                 ; r[24] + low
    adc  r28, r1                ; r[25] + high
    adc  r29, r23               ; parked high + carry
    mul  r3, r10                ; A[23]·B[5] → r[28]
    movw r10, r0                ; park it
    mul  r3, r20                ; A[23]·B[3] → r[26]
    add  r27, r0                ; r[26] + low
    adc  r17, r1                ; r[27] + high
    adc  r25, r10               ; r[28] + parked low
    adc  r11, r23               ; parked high + carry
    mul  r3, r5                 ; A[23]·B[4] → r[27]
    add  r27, r29               ; r[26] + parked high
    adc  r17, r0                ; r[27] + low
    adc  r25, r1                ; r[28] + high
    adc  r11, r23               ; parked high + carry
    add  r14, r2                ; r[24] + r[24]
    adc  r15, r28               ; r[25] + r[25]
    adc  r7, r27                ; r[26] + r[26]
    adc  r22, r17               ; r[27] + r[27]
    adc  r13, r25               ; r[28] + r[28]
    adc  r11, r21               ; r[29] + r[29]
    adc  r12, r23               ; r[30] + carry
    lds  r28, scratch.spill+2   ; pointer to r
    lds  r29, scratch.spill+3
    std  Y+18, r8               ; r[18]
    std  Y+19, r9               ; r[19]
    std  Y+20, r4               ; r[20]
    std  Y+21, r18              ; r[21]
    std  Y+22, r16              ; r[22]
    std  Y+23, r24              ; r[23]
mp192_mul_hybrid.column4:       ; the blocks that belong at r[24]
mp192_mul_hybrid.column4.block1: ; A[6..11]·B[18..23]
    lds  r28, scratch.spill+0   ; pointer to B
    lds  r29, scratch.spill+1
    ldd  r20, Y+18              ; B[18]
    ldd  r21, Y+19              ; B[19]
    ldd  r10, Y+20              ; B[20]
    ldd  r3, Y+21               ; B[21]
    ldd  r6, Y+22               ; B[22]
    ldd  r2, Y+23               ; B[23]
    ldd  r8, Z+6                ; A[6]
    mul  r8, r10                ; A[6]·B[20] → r[26]
    movw r18, r0                ; park it
    mul  r8, r20                ; A[6]·B[18] → r[24]
    add  r14, r0                ; r[24] + low
    adc  r15, r1                ; r[25] + high
    adc  r7, r18                ; r[26] + parked low
    adc  r19, r23               ; parked high + carry
    mul  r8, r21                ; A[6]·B[19] → r[25]
    add  r15, r0                ; r[25] + low
    adc  r7, r1                 ; r[26] + high
    adc  r19, r23               ; parked high + carry
    mul  r8, r2                 ; A[6]·B[23] → r[29]
    movw r16, r0                ; park it
    mul  r8, r3                 ; A[6]·B[21] → r[27]
    add  r22, r0                ; r[27] + low
    adc  r13, r1                ; r[28] + high
    adc  r16, r11               ; r[29] + parked low
    adc  r17, r23               ; parked high + carry
    mul  r8, r6                 ; A[6]·B[22] → r[28]
    add  r22, r19               ; r[27] + parked high
    adc  r13, r0                ; r[28] + low
    adc  r16, r1                ; r[29] + high
    adc  r17, r23               ; parked high + carry
    ldd  r8, Z+7                ; A[7]
    mul  r8, r10                ; A[7]·B[20] → r[27]
    movw r4, r0                 ; park it
    mul  r8, r20                ; A[7]·B[18] → r[25]
    add  r15, r0                ; r[25] + low
    adc  r7, r1                 ; r[26] + high
    adc  r22, r4                ; r[27] + parked low
    adc  r5, r23                ; parked high + carry
    mul  r8, r21                ; A[7]·B[19] → r[26]
    add  r7, r0                 ; r[26] + low
    adc  r22, r1                ; r[27] + high
    adc  r5, r23                ; parked high + carry
    mul  r8, r2                 ; A[7]·B[23] → r[30]
    movw r24, r0                ; park it
    mul  r8, r3                 ; A[7]·B[21] → r[28]
    add  r13, r0                ; r[28] + low
    adc  r16, r1                ; r[29] + high
    adc  r17, r24               ; r[30] + parked low
    adc  r25, r23               ; parked high + carry
    mul  r8, r6                 ; A[7]·B[22] → r[29]
    add  r13, r5                ; r[28] + parked high
    adc  r16, r0                ; r[29] + low
    adc  r17, r1                ; r[30] + high
    adc  r25, r23               ; parked high + carry
    ldd  r27, Z+8               ; A[8]
    mul  r27, r10               ; A[8]·B[20] → r[28]
    movw r4, r0                 ; park it
    mul  r27, r20               ; A[8]·B[18] → r[26]
    add  r7, r0                 ; r[26] + low
    adc  r22, r1                ; r[27] + high
    adc  r13, r4                ; r[28] + parked low
    adc  r5, r23                ; parked high + carry
    mul  r27, r21               ; A[8]·B[19] → r[27]
    add  r22, r0                ; r[27] + low
    adc  r13, r1                ; r[28] + high
    adc  r5, r23                ; parked high + carry
    mul  r27, r2                ; A[8]·B[23] → r[31]
    movw r8, r0                 ; park it
    mul  r27, r3                ; A[8]·B[21] → r[29]
    add  r16, r0                ; r[29] + low
    adc  r17, r1                ; r[30] + high
    adc  r8, r25                ; r[31] + parked low
    adc  r9, r23                ; parked high + carry
    mul  r27, r6                ; A[8]·B[22] → r[30]
    add  r16, r5                ; r[29] + parked high
    adc  r17, r0                ; r[30] + low
    adc  r8, r1                 ; r[31] + high
    adc  r9, r23                ; parked high + carry
    ldd  r18, Z+9               ; A[9]
    mul  r18, r10               ; A[9]·B[20] → r[29]
    movw r4, r0                 ; park it
    mul  r18, r20               ; A[9]·B[18] → r[27]
    add  r22, r0                ; r[27] + low
    adc  r13, r1                ; r[28] + high
    adc  r16, r4                ; r[29] + parked low
    adc  r5, r23                ; parked high + carry
    mul  r18, r21               ; A[9]·B[19] → r[28]
    add  r13, r0                ; r[28] + low
    adc  r16, r1                ; r[29] + high
    adc  r5, r23                ; parked high + carry
    mul  r18, r2                ; A[9]·B[23] → r[32]
    movw r24, r0                ; park it
    mul  r18, r3                ; A[9]·B[21] → r[30]
    add  r17, r0                ; r[30] + low
    adc  r8, r1                 ; r[31] + high
    adc  r9, r24                ; r[32] + parked low
    adc  r25, r23               ; parked high + carry
    mul  r18, r6                ; A[9]·B[22] → r[31]
    add  r5, r17                ; r[30] + parked high
    adc  r8, r0                 ; r[31] + low
    adc  r9, r1                 ; r[32] + high
    adc  r25, r23               ; parked high + carry
    ldd  r4, Z+10               ; A[10]
    mul  r4, r10                ; A[10]·B[20] → r[30]
    movw r26, r0                ; park it
    mul  r4, r20                ; A[10]·B[18] → r[28]
    add  r13, r0                ; r[28] + low
    adc  r16, r1                ; r[29] + high
    adc  r5, r26                ; r[30] + parked low
    adc  r27, r23               ; parked high + carry
    mul  r4, r21                ; A[10]·B[19] → r[29]
    add  r16, r0                ; r[29] + low
    adc  r5, r1                 ; r[30] + high
    adc  r27, r23               ; parked high + carry
    mul  r4, r2                 ; A[10]·B[23] → r[33]
    movw r18, r0                ; park it
    mul  r4, r3                 ; A[10]·B[21] → r[31]
    add  r8, r0                 ; r[31] + low
    adc  r9, r1                 ; r[32] + high
    adc  r25, r18               ; r[33] + parked low
    adc  r19, r23               ; parked high + carry
    mul  r4, r6                 ; A[10]·B[22] → r[32]
    add  r8, r27                ; r[31] + parked high
    adc  r9, r0                 ; r[32] + low
    adc  r25, r1                ; r[33] + high
    adc  r19, r23               ; parked high + carry
    ldd  r4, Z+11               ; A[11]
    mul  r4, r10                ; A[11]·B[20] → r[31]
    movw r10, r0                ; park it
    mul  r4, r20                ; A[11]·B[18] → r[29]
    add  r16, r0                ; r[29] + low
    adc  r5, r1                 ; r[30] + high
    adc  r10, r8                ; r[31] + parked low
    adc  r11, r23               ; parked high + carry
    mul  r4, r21                ; A[11]·B[19] → r[30]
    add  r5, r0                 ; r[30] + low
    adc  r10, r1                ; r[31] + high
    adc  r11, r23               ; parked high + carry
    mul  r4, r2                 ; A[11]·B[23] → r[34]
    movw r26, r0                ; park it
    mul  r4, r3                 ; A[11]·B[21] → r[32]
    add  r9, r0                 ; r[32] + low
    adc  r25, r1                ; r[33] + high
    adc  r26, r19               ; r[34] + parked low
    adc  r27, r23               ; parked high + carry
    mul  r4, r6                 ; A[11]·B[22] → r[33]
    add  r11, r9                ; r[32] + parked high
    adc  r25, r0                ; r[33] + low
    adc  r26, r1                ; r[34] + high
    adc  r27, r23               ; parked high + carry
    clr  r24
    add  r5, r12                ; r[30] + r[30]
    adc  r10, r23               ; r[31] + carry
    adc  r11, r23               ; r[32] + carry
    adc  r25, r23               ; r[33] + carry
    adc  r26, r23               ; r[34] + carry
    adc  r27, r23               ; r[35] + carry
    adc  r24, r23               ; + carry
mp192_mul_hybrid.column4.block2: ; A[12..17]·B[12..17]
    ldd  r9, Y+12               ; B[12]
    ldd  r8, Y+13               ; B[13]
    ldd  r2, Y+14               ; B[14]
    ldd  r6, Y+15               ; B[15]
    ldd  r4, Y+16               ; B[16]
    ldd  r12, Y+17              ; B[17]
    ldd  r28, Z+12              ; A[12]
    mul  r28, r2                ; A[12]·B[14] → r[26]
    movw r20, r0                ; park it
    mul  r28, r9                ; A[12]·B[12] → r[24]
    add  r14, r0                ; r[24] + low
    adc  r15, r1                ; r[25] + high
    adc  r7, r20                ; r[26] + parked low
    adc  r21, r23               ; parked high + carry
    mul  r28, r8                ; A[12]·B[13] → r[25]
    add  r15, r0                ; r[25] + low
    adc  r7, r1                 ; r[26] + high
    adc  r21, r23               ; parked high + carry
    mul  r28, r12               ; A[12]·B[17] → r[29]
    movw r18, r0                ; park it
    mul  r28, r6                ; A[12]·B[15] → r[27]
    add  r22, r0                ; r[27] + low
    adc  r13, r1                ; r[28] + high
    adc  r18, r16               ; r[29] + parked low
    adc  r19, r23               ; parked high + carry
    mul  r28, r4                ; A[12]·B[16] → r[28]
    add  r22, r21               ; r[27] + parked high
    adc  r13, r0                ; r[28] + low
    adc  r18, r1                ; r[29] + high
    adc  r19, r23               ; parked high + carry
    ldd  r29, Z+13              ; A[13]
    mul  r29, r2                ; A[13]·B[14] → r[27]
    movw r20, r0                ; park it
    mul  r29, r9                ; A[13]·B[12] → r[25]
    add  r15, r0                ; r[25] + low
    adc  r7, r1                 ; r[26] + high
    adc  r22, r20               ; r[27] + parked low
    adc  r21, r23               ; parked high + carry
    mul  r29, r8                ; A[13]·B[13] → r[26]
    add  r7, r0                 ; r[26] + low
    adc  r22, r1                ; r[27] + high
    adc  r21, r23               ; parked high + carry
    mul  r29, r12               ; A[13]·B[17] → r[30]
    movw r16, r0                ; park it
    mul  r29, r6                ; A[13]·B[15] → r[28]
    add  r13, r0                ; r[28] + low
    adc  r18, r1                ; r[29] + high
    adc  r19, r16               ; r[30] + parked low
    adc  r17, r23               ; parked high + carry
    mul  r29, r4                ; A[13]·B[16] → r[29]
    add  r13, r21               ; r[28] + parked high
    adc  r18, r0                ; r[29] + low
    adc  r19, r1                ; r[30] + high
    adc  r17, r23               ; parked high + carry
    ldd  r3, Z+14               ; A[14]
    mul  r3, r2                 ; A[14]·B[14] → r[28]
    movw r28, r0                ; park it
    mul  r3, r9                 ; A[14]·B[12] → r[26]
    add  r7, r0                 ; r[26] + low
    adc  r22, r1                ; r[27] + high
    adc  r13, r28               ; r[28] + parked low
    adc  r29, r23               ; parked high + carry
    mul  r3, r8                 ; A[14]·B[13] → r[27]
    add  r22, r0                ; r[27] + low
    adc  r13, r1                ; r[28] + high
    adc  r29, r23               ; parked high + carry
    mul  r3, r12                ; A[14]·B[17] → r[31]
    movw r20, r0                ; park it
    mul  r3, r6                 ; A[14]·B[15] → r[29]
    add  r18, r0                ; r[29] + low
    adc  r19, r1                ; r[30] + high
    adc  r20, r17               ; r[31] + parked low
    adc  r21, r23               ; parked high + carry
    mul  r3, r4                 ; A[14]·B[16] → r[30]
    add  r18, r29               ; r[29] + parked high
    adc  r19, r0                ; r[30] + low
    adc  r20, r1                ; r[31] + high
    adc  r21, r23               ; parked high + carry
    ldd  r3, Z+15               ; A[15]
    mul  r3, r2                 ; A[15]·B[14] → r[29]
    movw r16, r0                ; park it
    mul  r3, r9                 ; A[15]·B[12] → r[27]
    add  r22, r0                ; r[27] + low
    adc  r13, r1                ; r[28] + high
    adc  r16, r18               ; r[29] + parked low
    adc  r17, r23               ; parked high + carry
    mul  r3, r8                 ; A[15]·B[13] → r[28]
    add  r13, r0                ; r[28] + low
    adc  r16, r1                ; r[29] + high
    adc  r17, r23               ; parked high + carry
    mul  r3, r12                ; A[15]·B[17] → r[32]
    movw r28, r0                ; park it
    mul  r3, r6                 ; A[15]·B[15] → r[30]
    add  r19, r0                ; r[30] + low
    adc  r20, r1                ; r[31] + high
    adc  r21, r28               ; r[32] + parked low
    adc  r29, r23               ; parked high + carry
    mul  r3, r4                 ; A[15]·B[16] → r[31]
    add  r19, r17               ; r[30] + parked high
    adc  r20, r0                ; r[31] + low
    adc  r21, r1                ; r[32] + high
    adc  r29, r23               ; parked high + carry
    ldd  r3, Z+16               ; A[16]
    mul  r3, r2                 ; A[16]·B[14] → r[30]
    mov  r28, r0                ; park it
    mov  r17, r1
    mul  r3, r9                 ; A[16]·B[12] → r[28]
    add  r13, r0                ; r[28] + low
    adc  r16, r1                ; r[29] + high
    adc  r28, r19               ; r[30] + parked low
    adc  r17, r23               ; parked high + carry
    mul  r3, r8                 ; A[16]·B[13] → r[29]
    add  r16, r0                ; r[29] + low
    adc  r28, r1                ; r[30] + high
    adc  r17, r23               ; parked high + carry
    mul  r3, r12                ; A[16]·B[17] → r[33]
    movw r18, r0                ; park it
    mul  r3, r6                 ; A[16]·B[15] → r[31]
    add  r20, r0                ; r[31] + low
    adc  r21, r1                ; r[32] + high
    adc  r18, r29               ; r[33] + parked low
    adc  r19, r23               ; parked high + carry
    mul  r3, r4                 ; A[16]·B[16] → r[32]
    add  r20, r17               ; r[31] + parked high
    adc  r21, r0                ; r[32] + low
    adc  r18, r1                ; r[33] + high
    adc  r19, r23               ; parked high + carry
    ldd  r29, Z+17              ; A[17]
    mul  r29, r2                ; A[17]·B[14] → r[31]
    movw r2, r0                 ; park it
    mul  r29, r9                ; A[17]·B[12] → r[29]
    add  r16, r0                ; r[29] + low
    adc  r28, r1                ; r[30] + high
    adc  r20, r2                ; r[31] + parked low
    adc  r3, r23                ; parked high + carry
    mul  r29, r8                ; A[17]·B[13] → r[30]
    add  r28, r0                ; r[30] + low
    adc  r20, r1                ; r[31] + high
    adc  r3, r23                ; parked high + carry
    mul  r29, r12               ; A[17]·B[17] → r[34]
    movw r8, r0                 ; park it
    mul  r29, r6                ; A[17]·B[15] → r[32]
    add  r21, r0                ; r[32] + low
    adc  r18, r1                ; r[33] + high
    adc  r19, r8                ; r[34] + parked low
    adc  r9, r23                ; parked high + carry
    mul  r29, r4                ; A[17]·B[16] → r[33]
    add  r21, r3                ; r[32] + parked high
    adc  r18, r0                ; r[33] + low
    adc  r19, r1                ; r[34] + high
    adc  r9, r23                ; parked high + carry
    add  r5, r28                ; r[30] + r[30]
    adc  r10, r20               ; r[31] + r[31]
    adc  r11, r21               ; r[32] + r[32]
    adc  r25, r18               ; r[33] + r[33]
    adc  r26, r19               ; r[34] + r[34]
    adc  r27, r9                ; r[35] + r[35]
    adc  r24, r23               ; r[36] + carry
mp192_mul_hybrid.column4.block3: ; A[18..23]·B[6..11]
    lds  r28, scratch.spill+0   ; pointer to B
    lds  r29, scratch.spill+1
    ldd  r17, Y+6               ; B[6]
    ldd  r4, Y+7                ; B[7]
    ldd  r20, Y+8               ; B[8]
    ldd  r6, Y+9                ; B[9]
    ldd  r12, Y+10              ; B[10]
    ldd  r21, Y+11              ; B[11]
    ldd  r8, Z+18               ; A[18]
    mul  r8, r20                ; A[18]·B[8] → r[26]
    movw r28, r0                ; park it
    mul  r8, r17                ; A[18]·B[6] → r[24]
    add  r14, r0                ; r[24] + low
    adc  r15, r1                ; r[25] + high
    adc  r7, r28                ; r[26] + parked low
    adc  r29, r23               ; parked high + carry
    mul  r8, r4                 ; A[18]·B[7] → r[25]
    add  r15, r0                ; r[25] + low
    adc  r7, r1                 ; r[26] + high
    adc  r29, r23               ; parked high + carry
    mul  r8, r21                ; A[18]·B[11] → r[29]
    movw r2, r0                 ; park it
    mul  r8, r6                 ; A[18]·B[9] → r[27]
    add  r22, r0                ; r[27] + low
    adc  r13, r1                ; r[28] + high
    adc  r16, r2                ; r[29] + parked low
    adc  r3, r23                ; parked high + carry
    mul  r8, r12                ; A[18]·B[10] → r[28]
    add  r22, r29               ; r[27] + parked high
    adc  r13, r0                ; r[28] + low
    adc  r16, r1                ; r[29] + high
    adc  r3, r23                ; parked high + carry
    ldd  r8, Z+19               ; A[19]
    mul  r8, r20                ; A[19]·B[8] → r[27]
    movw r28, r0                ; park it
    mul  r8, r17                ; A[19]·B[6] → r[25]
    add  r15, r0                ; r[25] + low
    adc  r7, r1                 ; r[26] + high
    adc  r22, r28               ; r[27] + parked low
    adc  r29, r23               ; parked high + carry
    mul  r8, r4                 ; A[19]·B[7] → r[26]
    add  r7, r0                 ; r[26] + low
    adc  r22, r1                ; r[27] + high
    adc  r29, r23               ; parked high + carry
    mul  r8, r21                ; A[19]·B[11] → r[30]
    movw r18, r0                ; park it
    mul  r8, r6                 ; A[19]·B[9] → r[28]
    add  r13, r0                ; r[28] + low
    adc  r16, r1                ; r[29] + high
    adc  r18, r3                ; r[30] + parked low
    adc  r19, r23               ; parked high + carry
    mul  r8, r12                ; A[19]·B[10] → r[29]
    add  r13, r29               ; r[28] + parked high
    adc  r16, r0                ; r[29] + low
    adc  r18, r1                ; r[30] + high
    adc  r19, r23               ; parked high + carry
    ldd  r2, Z+20               ; A[20]
    mul  r2, r20                ; A[20]·B[8] → r[28]
    movw r8, r0                 ; park it
    mul  r2, r17                ; A[20]·B[6] → r[26]
    add  r7, r0                 ; r[26] + low
    adc  r22, r1                ; r[27] + high
    adc  r13, r8                ; r[28] + parked low
    adc  r9, r23                ; parked high + carry
    mul  r2, r4                 ; A[20]·B[7] → r[27]
    add  r22, r0                ; r[27] + low
    adc  r13, r1                ; r[28] + high
    adc  r9, r23                ; parked high + carry
    mul  r2, r21                ; A[20]·B[11] → r[31]
    movw r28, r0                ; park it
    mul  r2, r6                 ; A[20]·B[9] → r[29]
    add  r16, r0                ; r[29] + low
    adc  r18, r1                ; r[30] + high
    adc  r28, r19               ; r[31] + parked low
    adc  r29, r23               ; parked high + carry
    mul  r2, r12                ; A[20]·B[10] → r[30]
    add  r16, r9                ; r[29] + parked high
    adc  r18, r0                ; r[30] + low
    adc  r28, r1                ; r[31] + high
    adc  r29, r23               ; parked high + carry
    ldd  r2, Z+21               ; A[21]
    mul  r2, r20                ; A[21]·B[8] → r[29]
    movw r8, r0                 ; park it
    mul  r2, r17                ; A[21]·B[6] → r[27]
    add  r22, r0                ; r[27] + low
    adc  r13, r1                ; r[28] + high
    adc  r16, r8                ; r[29] + parked low
    adc  r9, r23                ; parked high + carry
    mul  r2, r4                 ; A[21]·B[7] → r[28]
    add  r13, r0                ; r[28] + low
    adc  r16, r1                ; r[29] + high
    adc  r9, r23                ; parked high + carry
    mul  r2, r21                ; A[21]·B[11] → r[32]
    mov  r8, r0                 ; park it
    mov  r3, r1
    mul  r2, r6                 ; A[21]·B[9] → r[30]
    add  r18, r0                ; r[30] + low
    adc  r28, r1                ; r[31] + high
    adc  r29, r8                ; r[32] + parked low
    adc  r3, r23                ; parked high + carry
    mul  r2, r12                ; A[21]·B[10] → r[31]
    add  r18, r9                ; r[30] + parked high
    adc  r28, r0                ; r[31] + low
    adc  r29, r1                ; r[32] + high
    adc  r3, r23                ; parked high + carry
    ldd  r2, Z+22               ; A[22]
    mul  r2, r20                ; A[22]·B[8] → r[30]
    movw r8, r0                 ; park it
    mul  r2, r17                ; A[22]·B[6] → r[28]
    add  r13, r0                ; r[28] + low
    adc  r16, r1                ; r[29] + high
    adc  r8, r18                ; r[30] + parked low
    adc  r9, r23                ; parked high + carry
    mul  r2, r4                 ; A[22]·B[7] → r[29]
    add  r16, r0                ; r[29] + low
    adc  r8, r1                 ; r[30] + high
    adc  r9, r23                ; parked high + carry
    mul  r2, r21                ; A[22]·B[11] → r[33]
    movw r18, r0                ; park it
    mul  r2, r6                 ; A[22]·B[9] → r[31]
    add  r28, r0                ; r[31] + low
    adc  r29, r1                ; r[32] + high
    adc  r18, r3                ; r[33] + parked low
    adc  r19, r23               ; parked high + carry
    mul  r2, r12                ; A[22]·B[10] → r[32]
    add  r28, r9                ; r[31] + parked high
    adc  r29, r0                ; r[32] + low
    adc  r18, r1                ; r[33] + high
    adc  r19, r23               ; parked high + carry
    ldd  r9, Z+23               ; A[23]
    mul  r9, r20                ; A[23]·B[8] → r[31]
    movw r2, r0                 ; park it
    mul  r9, r17                ; A[23]·B[6] → r[29]
    add  r16, r0                ; r[29] + low
    adc  r8, r1                 ; r[30] + high
    adc  r2, r28                ; r[31] + parked low
    adc  r3, r23                ; parked high + carry
    mul  r9, r4                 ; A[23]·B[7] → r[30]
    add  r8, r0                 ; r[30] + low
    adc  r2, r1                 ; r[31] + high
    adc  r3, r23                ; parked high + carry
    mul  r9, r21                ; A[23]·B[11] → r[34]
    movw r20, r0                ; park it
    mul  r9, r6                 ; A[23]·B[9] → r[32]
    add  r29, r0                ; r[32] + low
    adc  r18, r1                ; r[33] + high
    adc  r19, r20               ; r[34] + parked low
    adc  r21, r23               ; parked high + carry
    mul  r9, r12                ; A[23]·B[10] → r[33]
    add  r3, r29                ; r[32] + parked high
    adc  r18, r0                ; r[33] + low
    adc  r19, r1                ; r[34] + high
    adc  r21, r23               ; parked high + carry
    add  r8, r5                 ; r[30] + r[30]
    adc  r10, r2                ; r[31] + r[31]
    adc  r11, r3                ; r[32] + r[32]
    adc  r25, r18               ; r[33] + r[33]
    adc  r26, r19               ; r[34] + r[34]
    adc  r27, r21               ; r[35] + r[35]
    adc  r24, r23               ; r[36] + carry
    lds  r28, scratch.spill+2   ; pointer to r
    lds  r29, scratch.spill+3
    std  Y+24, r14              ; r[24]
    std  Y+25, r15              ; r[25]
    std  Y+26, r7               ; r[26]
    std  Y+27, r22              ; r[27]
    std  Y+28, r13              ; r[28]
    std  Y+29, r16              ; r[29]
mp192_mul_hybrid.column5:       ; the blocks that belong at r[30]
mp192_mul_hybrid.column5.block2: ; A[12..17]·B[18..23]
    lds  r28, scratch.spill+0   ; pointer to B
    lds  r29, scratch.spill+1
    ldd  r9, Y+18               ; B[18]
    ldd  r12, Y+19              ; B[19]
    ldd  r6, Y+20               ; B[20]
    ldd  r13, Y+21              ; B[21]
    ldd  r22, Y+22              ; B[22]
    ldd  r7, Y+23               ; B[23]
    ldd  r20, Z+12              ; A[12]
    mul  r20, r6                ; A[12]·B[20] → r[32]
    movw r18, r0                ; park it
    mul  r20, r9                ; A[12]·B[18] → r[30]
    add  r8, r0                 ; r[30] + low
    adc  r10, r1                ; r[31] + high
    adc  r11, r18               ; r[32] + parked low
    adc  r19, r23               ; parked high + carry
    mul  r20, r12               ; A[12]·B[19] → r[31]
    add  r10, r0                ; r[31] + low
    adc  r11, r1                ; r[32] + high
    adc  r19, r23               ; parked high + carry
    mul  r20, r7                ; A[12]·B[23] → r[35]
    movw r14, r0                ; park it
    mul  r20, r13               ; A[12]·B[21] → r[33]
    add  r25, r0                ; r[33] + low
    adc  r26, r1                ; r[34] + high
    adc  r27, r14               ; r[35] + parked low
    adc  r15, r23               ; parked high + carry
    mul  r20, r22               ; A[12]·B[22] → r[34]
    add  r25, r19               ; r[33] + parked high
    adc  r26, r0                ; r[34] + low
    adc  r27, r1                ; r[35] + high
    adc  r15, r23               ; parked high + carry
    ldd  r2, Z+13               ; A[13]
    mul  r2, r6                 ; A[13]·B[20] → r[33]
    movw r16, r0                ; park it
    mul  r2, r9                 ; A[13]·B[18] → r[31]
    add  r10, r0                ; r[31] + low
    adc  r11, r1                ; r[32] + high
    adc  r25, r16               ; r[33] + parked low
    adc  r17, r23               ; parked high + carry
    mul  r2, r12                ; A[13]·B[19] → r[32]
    add  r11, r0                ; r[32] + low
    adc  r25, r1                ; r[33] + high
    adc  r17, r23               ; parked high + carry
    mul  r2, r7                 ; A[13]·B[23] → r[36]
    movw r18, r0                ; park it
    mul  r2, r13                ; A[13]·B[21] → r[34]
    add  r26, r0                ; r[34] + low
    adc  r27, r1                ; r[35] + high
    adc  r15, r18               ; r[36] + parked low
    adc  r19, r23               ; parked high + carry
    mul  r2, r22                ; A[13]·B[22] → r[35]
    add  r26, r17               ; r[34] + parked high
    adc  r27, r0                ; r[35] + low
    adc  r15, r1                ; r[36] + high
    adc  r19, r23               ; parked high + carry
    ldd  r18, Z+14              ; A[14]
    mul  r18, r6                ; A[14]·B[20] → r[34]
    movw r16, r0                ; park it
    mul  r18, r9                ; A[14]·B[18] → r[32]
    add  r11, r0                ; r[32] + low
    adc  r25, r1                ; r[33] + high
    adc  r16, r26               ; r[34] + parked low
    adc  r17, r23               ; parked high + carry
    mul  r18, r12               ; A[14]·B[19] → r[33]
    add  r25, r0                ; r[33] + low
    adc  r16, r1                ; r[34] + high
    adc  r17, r23               ; parked high + carry
    mul  r18, r7                ; A[14]·B[23] → r[37]
    movw r2, r0                 ; park it
    mul  r18, r13               ; A[14]·B[21] → r[35]
    add  r27, r0                ; r[35] + low
    adc  r15, r1                ; r[36] + high
    adc  r19, r2                ; r[37] + parked low
    adc  r3, r23                ; parked high + carry
    mul  r18, r22               ; A[14]·B[22] → r[36]
    add  r17, r27               ; r[35] + parked high
    adc  r15, r0                ; r[36] + low
    adc  r19, r1                ; r[37] + high
    adc  r3, r23                ; parked high + carry
    ldd  r4, Z+15               ; A[15]
    mul  r4, r6                 ; A[15]·B[20] → r[35]
    movw r20, r0                ; park it
    mul  r4, r9                 ; A[15]·B[18] → r[33]
    add  r25, r0                ; r[33] + low
    adc  r16, r1                ; r[34] + high
    adc  r17, r20               ; r[35] + parked low
    adc  r21, r23               ; parked high + carry
    mul  r4, r12                ; A[15]·B[19] → r[34]
    add  r16, r0                ; r[34] + low
    adc  r17, r1                ; r[35] + high
    adc  r21, r23               ; parked high + carry
    mul  r4, r7                 ; A[15]·B[23] → r[38]
    movw r26, r0                ; park it
    mul  r4, r13                ; A[15]·B[21] → r[36]
    add  r15, r0                ; r[36] + low
    adc  r19, r1                ; r[37] + high
    adc  r3, r26                ; r[38] + parked low
    adc  r27, r23               ; parked high + carry
    mul  r4, r22                ; A[15]·B[22] → r[37]
    add  r15, r21               ; r[36] + parked high
    adc  r19, r0                ; r[37] + low
    adc  r3, r1                 ; r[38] + high
    adc  r27, r23               ; parked high + carry
    ldd  r14, Z+16              ; A[16]
    mul  r14, r6                ; A[16]·B[20] → r[36]
    movw r4, r0                 ; park it
    mul  r14, r9                ; A[16]·B[18] → r[34]
    add  r16, r0                ; r[34] + low
    adc  r17, r1                ; r[35] + high
    adc  r15, r4                ; r[36] + parked low
    adc  r5, r23                ; parked high + carry
    mul  r14, r12               ; A[16]·B[19] → r[35]
    add  r17, r0                ; r[35] + low
    adc  r15, r1                ; r[36] + high
    adc  r5, r23                ; parked high + carry
    mul  r14, r7                ; A[16]·B[23] → r[39]
    movw r20, r0                ; park it
    mul  r14, r13               ; A[16]·B[21] → r[37]
    add  r19, r0                ; r[37] + low
    adc  r3, r1                 ; r[38] + high
    adc  r20, r27               ; r[39] + parked low
    adc  r21, r23               ; parked high + carry
    mul  r14, r22               ; A[16]·B[22] → r[38]
    add  r19, r5                ; r[37] + parked high
    adc  r3, r0                 ; r[38] + low
    adc  r20, r1                ; r[39] + high
    adc  r21, r23               ; parked high + carry
    ldd  r14, Z+17              ; A[17]
    mul  r14, r6                ; A[17]·B[20] → r[37]
    movw r26, r0                ; park it
    mul  r14, r9                ; A[17]·B[18] → r[35]
    add  r17, r0                ; r[35] + low
    adc  r15, r1                ; r[36] + high
    adc  r19, r26               ; r[37] + parked low
    adc  r27, r23               ; parked high + carry
    mul  r14, r12               ; A[17]·B[19] → r[36]
    add  r15, r0                ; r[36] + low
    adc  r19, r1                ; r[37] + high
    adc  r27, r23               ; parked high + carry
    mul  r14, r7                ; A[17]·B[23] → r[40]
    movw r4, r0                 ; park it
    mul  r14, r13               ; A[17]·B[21] → r[38]
    add  r3, r0                 ; r[38] + low
    adc  r20, r1                ; r[39] + high
    adc  r4, r21                ; r[40] + parked low
    adc  r5, r23                ; parked high + carry
    mul  r14, r22               ; A[17]·B[22] → r[39]
    add  r27, r3                ; r[38] + parked high
    adc  r20, r0                ; r[39] + low
    adc  r4, r1                 ; r[40] + high
    adc  r5, r23                ; parked high + carry
    clr  r18
    add  r15, r24               ; r[36] + r[36]
    adc  r19, r23               ; r[37] + carry
    adc  r27, r23               ; r[38] + carry
    adc  r20, r23               ; r[39] + carry
    adc  r4, r23                ; r[40] + carry
    adc  r5, r23                ; r[41] + carry
    adc  r18, r23               ; + carry
mp192_mul_hybrid.column5.block3: ; A[18..23]·B[12..17]
    ldd  r21, Y+12              ; B[12]
    ldd  r12, Y+13              ; B[13]
    ldd  r26, Y+14              ; B[14]
    ldd  r22, Y+15              ; B[15]
    ldd  r24, Y+16              ; B[16]
    ldd  r13, Y+17              ; B[17]
    ldd  r14, Z+18              ; A[18]
    mul  r14, r26               ; A[18]·B[14] → r[32]
    movw r6, r0                 ; park it
    mul  r14, r21               ; A[18]·B[12] → r[30]
    add  r8, r0                 ; r[30] + low
    adc  r10, r1                ; r[31] + high
    adc  r11, r6                ; r[32] + parked low
    adc  r7, r23                ; parked high + carry
    mul  r14, r12               ; A[18]·B[13] → r[31]
    add  r10, r0                ; r[31] + low
    adc  r11, r1                ; r[32] + high
    adc  r7, r23                ; parked high + carry
    mul  r14, r13               ; A[18]·B[17] → r[35]
    movw r2, r0                 ; park it
    mul  r14, r22               ; A[18]·B[15] → r[33]
    add  r25, r0                ; r[33] + low
    adc  r16, r1                ; r[34] + high
    adc  r2, r17                ; r[35] + parked low
    adc  r3, r23                ; parked high + carry
    mul  r14, r24               ; A[18]·B[16] → r[34]
    add  r25, r7                ; r[33] + parked high
    adc  r16, r0                ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r3, r23                ; parked high + carry
    ldd  r9, Z+19               ; A[19]
    mul  r9, r26                ; A[19]·B[14] → r[33]
    movw r28, r0                ; park it
    mul  r9, r21                ; A[19]·B[12] → r[31]
    add  r10, r0                ; r[31] + low
    adc  r11, r1                ; r[32] + high
    adc  r25, r28               ; r[33] + parked low
    adc  r29, r23               ; parked high + carry
    mul  r9, r12                ; A[19]·B[13] → r[32]
    add  r11, r0                ; r[32] + low
    adc  r25, r1                ; r[33] + high
    adc  r29, r23               ; parked high + carry
    mul  r9, r13                ; A[19]·B[17] → r[36]
    movw r6, r0                 ; park it
    mul  r9, r22                ; A[19]·B[15] → r[34]
    add  r16, r0                ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r3, r6                 ; r[36] + parked low
    adc  r7, r23                ; parked high + carry
    mul  r9, r24                ; A[19]·B[16] → r[35]
    add  r16, r29               ; r[34] + parked high
    adc  r2, r0                 ; r[35] + low
    adc  r3, r1                 ; r[36] + high
    adc  r7, r23                ; parked high + carry
    ldd  r6, Z+20               ; A[20]
    mul  r6, r26                ; A[20]·B[14] → r[34]
    mov  r14, r0                ; park it
    mov  r17, r1
    mul  r6, r21                ; A[20]·B[12] → r[32]
    add  r11, r0                ; r[32] + low
    adc  r25, r1                ; r[33] + high
    adc  r14, r16               ; r[34] + parked low
    adc  r17, r23               ; parked high + carry
    mul  r6, r12                ; A[20]·B[13] → r[33]
    add  r25, r0                ; r[33] + low
    adc  r14, r1                ; r[34] + high
    adc  r17, r23               ; parked high + carry
    mul  r6, r13                ; A[20]·B[17] → r[37]
    movw r28, r0                ; park it
    mul  r6, r22                ; A[20]·B[15] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r3, r1                 ; r[36] + high
    adc  r28, r7                ; r[37] + parked low
    adc  r29, r23               ; parked high + carry
    mul  r6, r24                ; A[20]·B[16] → r[36]
    add  r2, r17                ; r[35] + parked high
    adc  r3, r0                 ; r[36] + low
    adc  r28, r1                ; r[37] + high
    adc  r29, r23               ; parked high + carry
    ldd  r9, Z+21               ; A[21]
    mul  r9, r26                ; A[21]·B[14] → r[35]
    movw r16, r0                ; park it
    mul  r9, r21                ; A[21]·B[12] → r[33]
    add  r25, r0                ; r[33] + low
    adc  r14, r1                ; r[34] + high
    adc  r16, r2                ; r[35] + parked low
    adc  r17, r23               ; parked high + carry
    mul  r9, r12                ; A[21]·B[13] → r[34]
    add  r14, r0                ; r[34] + low
    adc  r16, r1                ; r[35] + high
    adc  r17, r23               ; parked high + carry
    mul  r9, r13                ; A[21]·B[17] → r[38]
    movw r6, r0                 ; park it
    mul  r9, r22                ; A[21]·B[15] → r[36]
    add  r3, r0                 ; r[36] + low
    adc  r28, r1                ; r[37] + high
    adc  r29, r6                ; r[38] + parked low
    adc  r7, r23                ; parked high + carry
    mul  r9, r24                ; A[21]·B[16] → r[37]
    add  r17, r3                ; r[36] + parked high
    adc  r28, r0                ; r[37] + low
    adc  r29, r1                ; r[38] + high
    adc  r7, r23                ; parked high + carry
    ldd  r9, Z+22               ; A[22]
    mul  r9, r26                ; A[22]·B[14] → r[36]
    movw r2, r0                 ; park it
    mul  r9, r21                ; A[22]·B[12] → r[34]
    add  r14, r0                ; r[34] + low
    adc  r16, r1                ; r[35] + high
    adc  r17, r2                ; r[36] + parked low
    adc  r3, r23                ; parked high + carry
    mul  r9, r12                ; A[22]·B[13] → r[35]
    add  r16, r0                ; r[35] + low
    adc  r17, r1                ; r[36] + high
    adc  r3, r23                ; parked high + carry
    mul  r9, r13                ; A[22]·B[17] → r[39]
    mov  r2, r0                 ; park it
    mov  r6, r1
    mul  r9, r22                ; A[22]·B[15] → r[37]
    add  r28, r0                ; r[37] + low
    adc  r29, r1                ; r[38] + high
    adc  r7, r2                 ; r[39] + parked low
    adc  r6, r23                ; parked high + carry
    mul  r9, r24                ; A[22]·B[16] → r[38]
    add  r28, r3                ; r[37] + parked high
    adc  r29, r0                ; r[38] + low
    adc  r7, r1                 ; r[39] + high
    adc  r6, r23                ; parked high + carry
    ldd  r9, Z+23               ; A[23]
    mul  r9, r26                ; A[23]·B[14] → r[37]
    movw r2, r0                 ; park it
    mul  r9, r21                ; A[23]·B[12] → r[35]
    add  r16, r0                ; r[35] + low
    adc  r17, r1                ; r[36] + high
    adc  r2, r28                ; r[37] + parked low
    adc  r3, r23                ; parked high + carry
    mul  r9, r12                ; A[23]·B[13] → r[36]
    add  r17, r0                ; r[36] + low
    adc  r2, r1                 ; r[37] + high
    adc  r3, r23                ; parked high + carry
    mul  r9, r13                ; A[23]·B[17] → r[40]
    movw r12, r0                ; park it
    mul  r9, r22                ; A[23]·B[15] → r[38]
    add  r29, r0                ; r[38] + low
    adc  r7, r1                 ; r[39] + high
    adc  r12, r6                ; r[40] + parked low
    adc  r13, r23               ; parked high + carry
    mul  r9, r24                ; A[23]·B[16] → r[39]
    add  r29, r3                ; r[38] + parked high
    adc  r7, r0                 ; r[39] + low
    adc  r12, r1                ; r[40] + high
    adc  r13, r23               ; parked high + carry
    add  r17, r15               ; r[36] + r[36]
    adc  r19, r2                ; r[37] + r[37]
    adc  r27, r29               ; r[38] + r[38]
    adc  r20, r7                ; r[39] + r[39]
    adc  r4, r12                ; r[40] + r[40]
    adc  r5, r13                ; r[41] + r[41]
    adc  r18, r23               ; r[42] + carry
    lds  r28, scratch.spill+2   ; pointer to r
    lds  r29, scratch.spill+3
    std  Y+30, r8               ; r[30]
    std  Y+31, r10              ; r[31]
    std  Y+32, r11              ; r[32]
    std  Y+33, r25              ; r[33]
    std  Y+34, r14              ; r[34]
    std  Y+35, r16              ; r[35]
mp192_mul_hybrid.column6:       ; the blocks that belong at r[36]
mp192_mul_hybrid.column6.block3: ; A[18..23]·B[18..23]
    mov  r8, r28                ; pointer to r
    mov  r9, r29
    lds  r28, scratch.spill+0   ; pointer to B
    lds  r29, scratch.spill+1
    ldd  r16, Y+18              ; B[18]
    ldd  r22, Y+19              ; B[19]
    ldd  r6, Y+20               ; B[20]
    ldd  r7, Y+21               ; B[21]
    ldd  r26, Y+22              ; B[22]
    ldd  r21, Y+23              ; B[23]
    ldd  r14, Z+18              ; A[18]
    mul  r14, r6                ; A[18]·B[20] → r[38]
    movw r28, r0                ; park it
    mul  r14, r16               ; A[18]·B[18] → r[36]
    add  r17, r0                ; r[36] + low
    adc  r19, r1                ; r[37] + high
    adc  r27, r28               ; r[38] + parked low
    adc  r29, r23               ; parked high + carry
    mul  r14, r22               ; A[18]·B[19] → r[37]
    add  r19, r0                ; r[37] + low
    adc  r27, r1                ; r[38] + high
    adc  r29, r23               ; parked high + carry
    mul  r14, r21               ; A[18]·B[23] → r[41]
    movw r10, r0                ; park it
    mul  r14, r7                ; A[18]·B[21] → r[39]
    add  r20, r0                ; r[39] + low
    adc  r4, r1                 ; r[40] + high
    adc  r5, r10                ; r[41] + parked low
    adc  r11, r23               ; parked high + carry
    mul  r14, r26               ; A[18]·B[22] → r[40]
    add  r20, r29               ; r[39] + parked high
    adc  r4, r0                 ; r[40] + low
    adc  r5, r1                 ; r[41] + high
    adc  r11, r23               ; parked high + carry
    ldd  r10, Z+19              ; A[19]
    mul  r10, r6                ; A[19]·B[20] → r[39]
    movw r14, r0                ; park it
    mul  r10, r16               ; A[19]·B[18] → r[37]
    add  r19, r0                ; r[37] + low
    adc  r27, r1                ; r[38] + high
    adc  r20, r14               ; r[39] + parked low
    adc  r15, r23               ; parked high + carry
    mul  r10, r22               ; A[19]·B[19] → r[38]
    add  r27, r0                ; r[38] + low
    adc  r20, r1                ; r[39] + high
    adc  r15, r23               ; parked high + carry
    mul  r10, r21               ; A[19]·B[23] → r[42]
    movw r12, r0                ; park it
    mul  r10, r7                ; A[19]·B[21] → r[40]
    add  r4, r0                 ; r[40] + low
    adc  r5, r1                 ; r[41] + high
    adc  r11, r12               ; r[42] + parked low
    adc  r13, r23               ; parked high + carry
    mul  r10, r26               ; A[19]·B[22] → r[41]
    add  r4, r15                ; r[40] + parked high
    adc  r5, r0                 ; r[41] + low
    adc  r11, r1                ; r[42] + high
    adc  r13, r23               ; parked high + carry
    ldd  r12, Z+20              ; A[20]
    mul  r12, r6                ; A[20]·B[20] → r[40]
    movw r28, r0                ; park it
    mul  r12, r16               ; A[20]·B[18] → r[38]
    add  r27, r0                ; r[38] + low
    adc  r20, r1                ; r[39] + high
    adc  r28, r4                ; r[40] + parked low
    adc  r29, r23               ; parked high + carry
    mul  r12, r22               ; A[20]·B[19] → r[39]
    add  r20, r0                ; r[39] + low
    adc  r28, r1                ; r[40] + high
    adc  r29, r23               ; parked high + carry
    mul  r12, r21               ; A[20]·B[23] → r[43]
    movw r2, r0                 ; park it
    mul  r12, r7                ; A[20]·B[21] → r[41]
    add  r5, r0                 ; r[41] + low
    adc  r11, r1                ; r[42] + high
    adc  r13, r2                ; r[43] + parked low
    adc  r3, r23                ; parked high + carry
    mul  r12, r26               ; A[20]·B[22] → r[42]
    add  r29, r5                ; r[41] + parked high
    adc  r11, r0                ; r[42] + low
    adc  r13, r1                ; r[43] + high
    adc  r3, r23                ; parked high + carry
    ldd  r24, Z+21              ; A[21]
    mul  r24, r6                ; A[21]·B[20] → r[41]
    movw r14, r0                ; park it
    mul  r24, r16               ; A[21]·B[18] → r[39]
    add  r20, r0                ; r[39] + low
    adc  r28, r1                ; r[40] + high
    adc  r29, r14               ; r[41] + parked low
    adc  r15, r23               ; parked high + carry
    mul  r24, r22               ; A[21]·B[19] → r[40]
    add  r28, r0                ; r[40] + low
    adc  r29, r1                ; r[41] + high
    adc  r15, r23               ; parked high + carry
    mul  r24, r21               ; A[21]·B[23] → r[44]
    movw r4, r0                 ; park it
    mul  r24, r7                ; A[21]·B[21] → r[42]
    add  r11, r0                ; r[42] + low
    adc  r13, r1                ; r[43] + high
    adc  r3, r4                 ; r[44] + parked low
    adc  r5, r23                ; parked high + carry
    mul  r24, r26               ; A[21]·B[22] → r[43]
    add  r15, r11               ; r[42] + parked high
    adc  r13, r0                ; r[43] + low
    adc  r3, r1                 ; r[44] + high
    adc  r5, r23                ; parked high + carry
    ldd  r4, Z+22               ; A[22]
    mul  r4, r6                 ; A[22]·B[20] → r[42]
    movw r24, r0                ; park it
    mul  r4, r16                ; A[22]·B[18] → r[40]
    add  r28, r0                ; r[40] + low
    adc  r29, r1                ; r[41] + high
    adc  r15, r24               ; r[42] + parked low
    adc  r25, r23               ; parked high + carry
    mul  r4, r22                ; A[22]·B[19] → r[41]
    add  r29, r0                ; r[41] + low
    adc  r15, r1                ; r[42] + high
    adc  r25, r23               ; parked high + carry
    mul  r4, r21                ; A[22]·B[23] → r[45]
    movw r10, r0                ; park it
    mul  r4, r7                 ; A[22]·B[21] → r[43]
    add  r13, r0                ; r[43] + low
    adc  r3, r1                 ; r[44] + high
    adc  r5, r10                ; r[45] + parked low
    adc  r11, r23               ; parked high + carry
    mul  r4, r26                ; A[22]·B[22] → r[44]
    add  r13, r25               ; r[43] + parked high
    adc  r3, r0                 ; r[44] + low
    adc  r5, r1                 ; r[45] + high
    adc  r11, r23               ; parked high + carry
    ldd  r4, Z+23               ; A[23]
    mul  r4, r6                 ; A[23]·B[20] → r[43]
    movw r30, r0                ; park it
    mul  r4, r16                ; A[23]·B[18] → r[41]
    add  r29, r0                ; r[41] + low
    adc  r15, r1                ; r[42] + high
    adc  r13, r30               ; r[43] + parked low
    adc  r31, r23               ; parked high + carry
    mul  r4, r22                ; A[23]·B[19] → r[42]
    add  r15, r0                ; r[42] + low
    adc  r13, r1                ; r[43] + high
    adc  r31, r23               ; parked high + carry
    mul  r4, r21                ; A[23]·B[23] → r[46]
    movw r24, r0                ; park it
    mul  r4, r7                 ; A[23]·B[21] → r[44]
    add  r3, r0                 ; r[44] + low
    adc  r5, r1                 ; r[45] + high
    adc  r11, r24               ; r[46] + parked low
    adc  r25, r23               ; parked high + carry
    mul  r4, r26                ; A[23]·B[22] → r[45]
    add  r3, r31                ; r[44] + parked high
    adc  r5, r0                 ; r[45] + low
    adc  r11, r1                ; r[46] + high
    adc  r25, r23               ; parked high + carry
    add  r15, r18               ; r[42] + r[42]
    adc  r13, r23               ; r[43] + carry
    adc  r3, r23                ; r[44] + carry
    adc  r5, r23                ; r[45] + carry
    adc  r11, r23               ; r[46] + carry
    adc  r25, r23               ; r[47] + carry
    movw r30, r8                ; pointer to r
    std  Z+36, r17              ; r[36]
    std  Z+37, r19              ; r[37]
    std  Z+38, r27              ; r[38]
    std  Z+39, r20              ; r[39]
    std  Z+40, r28              ; r[40]
    std  Z+41, r29              ; r[41]
    std  Z+42, r15              ; r[42]
    std  Z+43, r13              ; r[43]
    std  Z+44, r3               ; r[44]
    std  Z+45, r5               ; r[45]
    std  Z+46, r11              ; r[46]
    std  Z+47, r25              ; r[47]
mp192_mul_hybrid.leave:         ; restore the caller’s registers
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
    .size mp192_mul_hybrid, . - mp192_mul_hybrid
