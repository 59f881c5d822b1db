; mp256_mul_hybrid: R = A·B, with d = 6.
; A and B are 32 bytes at r23:r22 and r21:r20, and R is 64 bytes at r25:r24, all little-endian.
; R must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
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
    sts  scratch.spill+2, r24   ; pointer to R
    sts  scratch.spill+3, r25
mp256_mul_hybrid.column0:       ; the blocks that belong at C[0]
mp256_mul_hybrid.column0.block0: ; A[0..5]·B[0..5]
    ldd  r2, Y+0                ; B[0]
    ldd  r26, Y+1               ; B[1]
    ldd  r27, Y+2               ; B[2]
    ldd  r18, Y+3               ; B[3]
    ldd  r6, Y+4                ; B[4]
    ldd  r3, Y+5                ; B[5]
    ldd  r8, Z+0                ; A[0]
    mul  r8, r26                ; A[0]·B[1] → C[1]
    movw r22, r0                ; place it in two empty bytes
    mul  r8, r18                ; A[0]·B[3] → C[3]
    movw r16, r0                ; place it in two empty bytes
    mul  r8, r3                 ; A[0]·B[5] → C[5]
    movw r20, r0                ; place it in two empty bytes
    mul  r8, r2                 ; A[0]·B[0] → C[0]
    add  r22, r1                ; C[1] + high
    clr  r9                     ; zero
    adc  r23, r9                ; C[2] + carry
    mov  r19, r0                ; C[0]
    mul  r8, r27                ; A[0]·B[2] → C[2]
    add  r23, r0                ; C[2] + low
    adc  r16, r1                ; C[3] + high
    adc  r17, r9                ; C[4] + carry
    mul  r8, r6                 ; A[0]·B[4] → C[4]
    add  r17, r0                ; C[4] + low
    adc  r20, r1                ; C[5] + high
    adc  r21, r9                ; C[6] + carry
    ldd  r8, Z+1                ; A[1]
    mul  r8, r27                ; A[1]·B[2] → C[3]
    movw r12, r0                ; park it
    mul  r8, r2                 ; A[1]·B[0] → C[1]
    add  r22, r0                ; C[1] + low
    adc  r23, r1                ; C[2] + high
    adc  r16, r12               ; C[3] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r8, r26                ; A[1]·B[1] → C[2]
    add  r23, r0                ; C[2] + low
    adc  r16, r1                ; C[3] + high
    adc  r13, r9                ; parked high + carry
    mul  r8, r3                 ; A[1]·B[5] → C[6]
    mov  r4, r0                 ; park it
    mov  r7, r1
    mul  r8, r18                ; A[1]·B[3] → C[4]
    add  r17, r0                ; C[4] + low
    adc  r20, r1                ; C[5] + high
    adc  r21, r4                ; C[6] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r8, r6                 ; A[1]·B[4] → C[5]
    add  r17, r13               ; C[4] + parked high
    adc  r20, r0                ; C[5] + low
    adc  r21, r1                ; C[6] + high
    adc  r7, r9                 ; parked high + carry
    ldd  r8, Z+2                ; A[2]
    mul  r8, r27                ; A[2]·B[2] → C[4]
    movw r10, r0                ; park it
    mul  r8, r2                 ; A[2]·B[0] → C[2]
    add  r23, r0                ; C[2] + low
    adc  r16, r1                ; C[3] + high
    adc  r17, r10               ; C[4] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r8, r26                ; A[2]·B[1] → C[3]
    add  r16, r0                ; C[3] + low
    adc  r17, r1                ; C[4] + high
    adc  r11, r9                ; parked high + carry
    mul  r8, r3                 ; A[2]·B[5] → C[7]
    movw r12, r0                ; park it
    mul  r8, r18                ; A[2]·B[3] → C[5]
    add  r20, r0                ; C[5] + low
    adc  r21, r1                ; C[6] + high
    adc  r7, r12                ; C[7] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r8, r6                 ; A[2]·B[4] → C[6]
    add  r20, r11               ; C[5] + parked high
    adc  r21, r0                ; C[6] + low
    adc  r7, r1                 ; C[7] + high
    adc  r13, r9                ; parked high + carry
    ldd  r8, Z+3                ; A[3]
    mul  r8, r27                ; A[3]·B[2] → C[5]
    movw r4, r0                 ; park it
    mul  r8, r2                 ; A[3]·B[0] → C[3]
    add  r16, r0                ; C[3] + low
    adc  r17, r1                ; C[4] + high
    adc  r4, r20                ; C[5] + parked low
    adc  r5, r9                 ; parked high + carry
    mul  r8, r26                ; A[3]·B[1] → C[4]
    add  r17, r0                ; C[4] + low
    adc  r4, r1                 ; C[5] + high
    adc  r5, r9                 ; parked high + carry
    mul  r8, r3                 ; A[3]·B[5] → C[8]
    movw r14, r0                ; park it
    mul  r8, r18                ; A[3]·B[3] → C[6]
    add  r21, r0                ; C[6] + low
    adc  r7, r1                 ; C[7] + high
    adc  r13, r14               ; C[8] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r8, r6                 ; A[3]·B[4] → C[7]
    add  r5, r21                ; C[6] + parked high
    adc  r7, r0                 ; C[7] + low
    adc  r13, r1                ; C[8] + high
    adc  r15, r9                ; parked high + carry
    ldd  r8, Z+4                ; A[4]
    mul  r8, r27                ; A[4]·B[2] → C[6]
    movw r20, r0                ; park it
    mul  r8, r2                 ; A[4]·B[0] → C[4]
    add  r17, r0                ; C[4] + low
    adc  r4, r1                 ; C[5] + high
    adc  r5, r20                ; C[6] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r8, r26                ; A[4]·B[1] → C[5]
    add  r4, r0                 ; C[5] + low
    adc  r5, r1                 ; C[6] + high
    adc  r21, r9                ; parked high + carry
    mul  r8, r3                 ; A[4]·B[5] → C[9]
    movw r10, r0                ; park it
    mul  r8, r18                ; A[4]·B[3] → C[7]
    add  r7, r0                 ; C[7] + low
    adc  r13, r1                ; C[8] + high
    adc  r10, r15               ; C[9] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r8, r6                 ; A[4]·B[4] → C[8]
    add  r7, r21                ; C[7] + parked high
    adc  r13, r0                ; C[8] + low
    adc  r10, r1                ; C[9] + high
    adc  r11, r9                ; parked high + carry
    ldd  r8, Z+5                ; A[5]
    mul  r8, r27                ; A[5]·B[2] → C[7]
    movw r20, r0                ; park it
    mul  r8, r2                 ; A[5]·B[0] → C[5]
    add  r4, r0                 ; C[5] + low
    adc  r5, r1                 ; C[6] + high
    adc  r7, r20                ; C[7] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r8, r26                ; A[5]·B[1] → C[6]
    add  r5, r0                 ; C[6] + low
    adc  r7, r1                 ; C[7] + high
    adc  r21, r9                ; parked high + carry
    mul  r8, r3                 ; A[5]·B[5] → C[10]
    movw r2, r0                 ; park it
    mul  r8, r18                ; A[5]·B[3] → C[8]
    add  r13, r0                ; C[8] + low
    adc  r10, r1                ; C[9] + high
    adc  r11, r2                ; C[10] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r8, r6                 ; A[5]·B[4] → C[9]
    add  r21, r13               ; C[8] + parked high
    adc  r10, r0                ; C[9] + low
    adc  r11, r1                ; C[10] + high
    adc  r3, r9                 ; parked high + carry
    mov  r20, r30               ; pointer to A
    mov  r26, r31
    movw r30, r24               ; pointer to R
    std  Z+0, r19               ; R[0]
    std  Z+1, r22               ; R[1]
    std  Z+2, r23               ; R[2]
    std  Z+3, r16               ; R[3]
    std  Z+4, r17               ; R[4]
    std  Z+5, r4                ; R[5]
mp256_mul_hybrid.column1:       ; the blocks that belong at C[6]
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
    mul  r26, r13               ; A[0]·B[8] → C[8]
    movw r16, r0                ; park it
    mul  r26, r2                ; A[0]·B[6] → C[6]
    add  r5, r0                 ; C[6] + low
    adc  r7, r1                 ; C[7] + high
    adc  r21, r16               ; C[8] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r26, r19               ; A[0]·B[7] → C[7]
    add  r7, r0                 ; C[7] + low
    adc  r21, r1                ; C[8] + high
    adc  r17, r9                ; parked high + carry
    mul  r26, r4                ; A[0]·B[11] → C[11]
    movw r24, r0                ; park it
    mul  r26, r8                ; A[0]·B[9] → C[9]
    add  r10, r0                ; C[9] + low
    adc  r11, r1                ; C[10] + high
    adc  r3, r24                ; C[11] + parked low
    adc  r25, r9                ; parked high + carry
    mul  r26, r12               ; A[0]·B[10] → C[10]
    add  r10, r17               ; C[9] + parked high
    adc  r11, r0                ; C[10] + low
    adc  r3, r1                 ; C[11] + high
    adc  r25, r9                ; parked high + carry
    ldd  r14, Z+1               ; A[1]
    mul  r14, r13               ; A[1]·B[8] → C[9]
    movw r16, r0                ; park it
    mul  r14, r2                ; A[1]·B[6] → C[7]
    add  r7, r0                 ; C[7] + low
    adc  r21, r1                ; C[8] + high
    adc  r10, r16               ; C[9] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r14, r19               ; A[1]·B[7] → C[8]
    add  r21, r0                ; C[8] + low
    adc  r10, r1                ; C[9] + high
    adc  r17, r9                ; parked high + carry
    mul  r14, r4                ; A[1]·B[11] → C[12]
    movw r26, r0                ; park it
    mul  r14, r8                ; A[1]·B[9] → C[10]
    add  r11, r0                ; C[10] + low
    adc  r3, r1                 ; C[11] + high
    adc  r25, r26               ; C[12] + parked low
    adc  r27, r9                ; parked high + carry
    mul  r14, r12               ; A[1]·B[10] → C[11]
    add  r11, r17               ; C[10] + parked high
    adc  r3, r0                 ; C[11] + low
    adc  r25, r1                ; C[12] + high
    adc  r27, r9                ; parked high + carry
    ldd  r18, Z+2               ; A[2]
    mul  r18, r13               ; A[2]·B[8] → C[10]
    movw r16, r0                ; park it
    mul  r18, r2                ; A[2]·B[6] → C[8]
    add  r21, r0                ; C[8] + low
    adc  r10, r1                ; C[9] + high
    adc  r11, r16               ; C[10] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r18, r19               ; A[2]·B[7] → C[9]
    add  r10, r0                ; C[9] + low
    adc  r11, r1                ; C[10] + high
    adc  r17, r9                ; parked high + carry
    mul  r18, r4                ; A[2]·B[11] → C[13]
    movw r14, r0                ; park it
    mul  r18, r8                ; A[2]·B[9] → C[11]
    add  r3, r0                 ; C[11] + low
    adc  r25, r1                ; C[12] + high
    adc  r27, r14               ; C[13] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r18, r12               ; A[2]·B[10] → C[12]
    add  r3, r17                ; C[11] + parked high
    adc  r25, r0                ; C[12] + low
    adc  r27, r1                ; C[13] + high
    adc  r15, r9                ; parked high + carry
    ldd  r20, Z+3               ; A[3]
    mul  r20, r13               ; A[3]·B[8] → C[11]
    movw r22, r0                ; park it
    mul  r20, r2                ; A[3]·B[6] → C[9]
    add  r10, r0                ; C[9] + low
    adc  r11, r1                ; C[10] + high
    adc  r3, r22                ; C[11] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r20, r19               ; A[3]·B[7] → C[10]
    add  r11, r0                ; C[10] + low
    adc  r3, r1                 ; C[11] + high
    adc  r23, r9                ; parked high + carry
    mul  r20, r4                ; A[3]·B[11] → C[14]
    movw r16, r0                ; park it
    mul  r20, r8                ; A[3]·B[9] → C[12]
    add  r25, r0                ; C[12] + low
    adc  r27, r1                ; C[13] + high
    adc  r16, r15               ; C[14] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r20, r12               ; A[3]·B[10] → C[13]
    add  r23, r25               ; C[12] + parked high
    adc  r27, r0                ; C[13] + low
    adc  r16, r1                ; C[14] + high
    adc  r17, r9                ; parked high + carry
    ldd  r20, Z+4               ; A[4]
    mul  r20, r13               ; A[4]·B[8] → C[12]
    movw r14, r0                ; park it
    mul  r20, r2                ; A[4]·B[6] → C[10]
    add  r11, r0                ; C[10] + low
    adc  r3, r1                 ; C[11] + high
    adc  r23, r14               ; C[12] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r20, r19               ; A[4]·B[7] → C[11]
    add  r3, r0                 ; C[11] + low
    adc  r23, r1                ; C[12] + high
    adc  r15, r9                ; parked high + carry
    mul  r20, r4                ; A[4]·B[11] → C[15]
    movw r24, r0                ; park it
    mul  r20, r8                ; A[4]·B[9] → C[13]
    add  r27, r0                ; C[13] + low
    adc  r16, r1                ; C[14] + high
    adc  r17, r24               ; C[15] + parked low
    adc  r25, r9                ; parked high + carry
    mul  r20, r12               ; A[4]·B[10] → C[14]
    add  r15, r27               ; C[13] + parked high
    adc  r16, r0                ; C[14] + low
    adc  r17, r1                ; C[15] + high
    adc  r25, r9                ; parked high + carry
    ldd  r20, Z+5               ; A[5]
    mul  r20, r13               ; A[5]·B[8] → C[13]
    movw r26, r0                ; park it
    mul  r20, r2                ; A[5]·B[6] → C[11]
    add  r3, r0                 ; C[11] + low
    adc  r23, r1                ; C[12] + high
    adc  r26, r15               ; C[13] + parked low
    adc  r27, r9                ; parked high + carry
    mul  r20, r19               ; A[5]·B[7] → C[12]
    add  r23, r0                ; C[12] + low
    adc  r26, r1                ; C[13] + high
    adc  r27, r9                ; parked high + carry
    mul  r20, r4                ; A[5]·B[11] → C[16]
    movw r18, r0                ; park it
    mul  r20, r8                ; A[5]·B[9] → C[14]
    add  r16, r0                ; C[14] + low
    adc  r17, r1                ; C[15] + high
    adc  r25, r18               ; C[16] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r20, r12               ; A[5]·B[10] → C[15]
    add  r16, r27               ; C[14] + parked high
    adc  r17, r0                ; C[15] + low
    adc  r25, r1                ; C[16] + high
    adc  r19, r9                ; parked high + carry
mp256_mul_hybrid.column1.block1: ; A[6..11]·B[0..5]
    ldd  r22, Y+0               ; B[0]
    ldd  r15, Y+1               ; B[1]
    ldd  r14, Y+2               ; B[2]
    ldd  r4, Y+3                ; B[3]
    ldd  r18, Y+4               ; B[4]
    ldd  r27, Y+5               ; B[5]
    ldd  r2, Z+6                ; A[6]
    mul  r2, r14                ; A[6]·B[2] → C[8]
    movw r12, r0                ; park it
    mul  r2, r22                ; A[6]·B[0] → C[6]
    add  r5, r0                 ; C[6] + low
    adc  r7, r1                 ; C[7] + high
    adc  r12, r21               ; C[8] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r2, r15                ; A[6]·B[1] → C[7]
    add  r7, r0                 ; C[7] + low
    adc  r12, r1                ; C[8] + high
    adc  r13, r9                ; parked high + carry
    mul  r2, r27                ; A[6]·B[5] → C[11]
    movw r20, r0                ; park it
    mul  r2, r4                 ; A[6]·B[3] → C[9]
    add  r10, r0                ; C[9] + low
    adc  r11, r1                ; C[10] + high
    adc  r20, r3                ; C[11] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r2, r18                ; A[6]·B[4] → C[10]
    add  r13, r10               ; C[9] + parked high
    adc  r11, r0                ; C[10] + low
    adc  r20, r1                ; C[11] + high
    adc  r21, r9                ; parked high + carry
    ldd  r8, Z+7                ; A[7]
    mul  r8, r14                ; A[7]·B[2] → C[9]
    movw r2, r0                 ; park it
    mul  r8, r22                ; A[7]·B[0] → C[7]
    add  r7, r0                 ; C[7] + low
    adc  r12, r1                ; C[8] + high
    adc  r13, r2                ; C[9] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r8, r15                ; A[7]·B[1] → C[8]
    add  r12, r0                ; C[8] + low
    adc  r13, r1                ; C[9] + high
    adc  r3, r9                 ; parked high + carry
    mul  r8, r27                ; A[7]·B[5] → C[12]
    movw r28, r0                ; park it
    mul  r8, r4                 ; A[7]·B[3] → C[10]
    add  r11, r0                ; C[10] + low
    adc  r20, r1                ; C[11] + high
    adc  r28, r21               ; C[12] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r8, r18                ; A[7]·B[4] → C[11]
    add  r3, r11                ; C[10] + parked high
    adc  r20, r0                ; C[11] + low
    adc  r28, r1                ; C[12] + high
    adc  r29, r9                ; parked high + carry
    ldd  r8, Z+8                ; A[8]
    mul  r8, r14                ; A[8]·B[2] → C[10]
    movw r10, r0                ; park it
    mul  r8, r22                ; A[8]·B[0] → C[8]
    add  r12, r0                ; C[8] + low
    adc  r13, r1                ; C[9] + high
    adc  r10, r3                ; C[10] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r8, r15                ; A[8]·B[1] → C[9]
    add  r13, r0                ; C[9] + low
    adc  r10, r1                ; C[10] + high
    adc  r11, r9                ; parked high + carry
    mul  r8, r27                ; A[8]·B[5] → C[13]
    movw r2, r0                 ; park it
    mul  r8, r4                 ; A[8]·B[3] → C[11]
    add  r20, r0                ; C[11] + low
    adc  r28, r1                ; C[12] + high
    adc  r2, r29                ; C[13] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r8, r18                ; A[8]·B[4] → C[12]
    add  r11, r20               ; C[11] + parked high
    adc  r28, r0                ; C[12] + low
    adc  r2, r1                 ; C[13] + high
    adc  r3, r9                 ; parked high + carry
    ldd  r8, Z+9                ; A[9]
    mul  r8, r14                ; A[9]·B[2] → C[11]
    mov  r24, r0                ; park it
    mov  r29, r1
    mul  r8, r22                ; A[9]·B[0] → C[9]
    add  r13, r0                ; C[9] + low
    adc  r10, r1                ; C[10] + high
    adc  r11, r24               ; C[11] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r8, r15                ; A[9]·B[1] → C[10]
    add  r10, r0                ; C[10] + low
    adc  r11, r1                ; C[11] + high
    adc  r29, r9                ; parked high + carry
    mul  r8, r27                ; A[9]·B[5] → C[14]
    movw r20, r0                ; park it
    mul  r8, r4                 ; A[9]·B[3] → C[12]
    add  r28, r0                ; C[12] + low
    adc  r2, r1                 ; C[13] + high
    adc  r20, r3                ; C[14] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r8, r18                ; A[9]·B[4] → C[13]
    add  r28, r29               ; C[12] + parked high
    adc  r2, r0                 ; C[13] + low
    adc  r20, r1                ; C[14] + high
    adc  r21, r9                ; parked high + carry
    ldd  r8, Z+10               ; A[10]
    mul  r8, r14                ; A[10]·B[2] → C[12]
    mov  r24, r0                ; park it
    mov  r3, r1
    mul  r8, r22                ; A[10]·B[0] → C[10]
    add  r10, r0                ; C[10] + low
    adc  r11, r1                ; C[11] + high
    adc  r24, r28               ; C[12] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r8, r15                ; A[10]·B[1] → C[11]
    add  r11, r0                ; C[11] + low
    adc  r24, r1                ; C[12] + high
    adc  r3, r9                 ; parked high + carry
    mul  r8, r27                ; A[10]·B[5] → C[15]
    movw r28, r0                ; park it
    mul  r8, r4                 ; A[10]·B[3] → C[13]
    add  r2, r0                 ; C[13] + low
    adc  r20, r1                ; C[14] + high
    adc  r21, r28               ; C[15] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r8, r18                ; A[10]·B[4] → C[14]
    add  r2, r3                 ; C[13] + parked high
    adc  r20, r0                ; C[14] + low
    adc  r21, r1                ; C[15] + high
    adc  r29, r9                ; parked high + carry
    ldd  r28, Z+11              ; A[11]
    mul  r28, r14               ; A[11]·B[2] → C[13]
    mov  r14, r0                ; park it
    mov  r3, r1
    mul  r28, r22               ; A[11]·B[0] → C[11]
    add  r11, r0                ; C[11] + low
    adc  r24, r1                ; C[12] + high
    adc  r2, r14                ; C[13] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r28, r15               ; A[11]·B[1] → C[12]
    add  r24, r0                ; C[12] + low
    adc  r2, r1                 ; C[13] + high
    adc  r3, r9                 ; parked high + carry
    mul  r28, r27               ; A[11]·B[5] → C[16]
    movw r14, r0                ; park it
    mul  r28, r4                ; A[11]·B[3] → C[14]
    add  r20, r0                ; C[14] + low
    adc  r21, r1                ; C[15] + high
    adc  r29, r14               ; C[16] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r28, r18               ; A[11]·B[4] → C[15]
    add  r20, r3                ; C[14] + parked high
    adc  r21, r0                ; C[15] + low
    adc  r29, r1                ; C[16] + high
    adc  r15, r9                ; parked high + carry
    clr  r27
    add  r24, r23               ; C[12] + C[12]
    adc  r26, r2                ; C[13] + C[13]
    adc  r16, r20               ; C[14] + C[14]
    adc  r21, r17               ; C[15] + C[15]
    adc  r25, r29               ; C[16] + C[16]
    adc  r19, r15               ; C[17] + C[17]
    adc  r27, r9                ; + carry
    lds  r28, scratch.spill+2   ; pointer to R
    mov  r29, r6
    std  Y+6, r5                ; R[6]
    std  Y+7, r7                ; R[7]
    std  Y+8, r12               ; R[8]
    std  Y+9, r13               ; R[9]
    std  Y+10, r10              ; R[10]
    std  Y+11, r11              ; R[11]
mp256_mul_hybrid.column2:       ; the blocks that belong at C[12]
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
    mul  r20, r10               ; A[0]·B[14] → C[14]
    movw r12, r0                ; park it
    mul  r20, r11               ; A[0]·B[12] → C[12]
    add  r24, r0                ; C[12] + low
    adc  r26, r1                ; C[13] + high
    adc  r12, r16               ; C[14] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r20, r8                ; A[0]·B[13] → C[13]
    add  r26, r0                ; C[13] + low
    adc  r12, r1                ; C[14] + high
    adc  r13, r9                ; parked high + carry
    mul  r20, r2                ; A[0]·B[17] → C[17]
    movw r22, r0                ; park it
    mul  r20, r4                ; A[0]·B[15] → C[15]
    add  r21, r0                ; C[15] + low
    adc  r25, r1                ; C[16] + high
    adc  r19, r22               ; C[17] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r20, r18               ; A[0]·B[16] → C[16]
    add  r13, r21               ; C[15] + parked high
    adc  r25, r0                ; C[16] + low
    adc  r19, r1                ; C[17] + high
    adc  r23, r9                ; parked high + carry
    ldd  r22, Z+1               ; A[1]
    mul  r22, r10               ; A[1]·B[14] → C[15]
    movw r6, r0                 ; park it
    mul  r22, r11               ; A[1]·B[12] → C[13]
    add  r26, r0                ; C[13] + low
    adc  r12, r1                ; C[14] + high
    adc  r13, r6                ; C[15] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r22, r8                ; A[1]·B[13] → C[14]
    add  r12, r0                ; C[14] + low
    adc  r13, r1                ; C[15] + high
    adc  r7, r9                 ; parked high + carry
    mul  r22, r2                ; A[1]·B[17] → C[18]
    movw r20, r0                ; park it
    mul  r22, r4                ; A[1]·B[15] → C[16]
    add  r25, r0                ; C[16] + low
    adc  r19, r1                ; C[17] + high
    adc  r20, r23               ; C[18] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r22, r18               ; A[1]·B[16] → C[17]
    add  r25, r7                ; C[16] + parked high
    adc  r19, r0                ; C[17] + low
    adc  r20, r1                ; C[18] + high
    adc  r21, r9                ; parked high + carry
    ldd  r16, Z+2               ; A[2]
    mul  r16, r10               ; A[2]·B[14] → C[16]
    movw r22, r0                ; park it
    mul  r16, r11               ; A[2]·B[12] → C[14]
    add  r12, r0                ; C[14] + low
    adc  r13, r1                ; C[15] + high
    adc  r25, r22               ; C[16] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r16, r8                ; A[2]·B[13] → C[15]
    add  r13, r0                ; C[15] + low
    adc  r25, r1                ; C[16] + high
    adc  r23, r9                ; parked high + carry
    mul  r16, r2                ; A[2]·B[17] → C[19]
    movw r6, r0                 ; park it
    mul  r16, r4                ; A[2]·B[15] → C[17]
    add  r19, r0                ; C[17] + low
    adc  r20, r1                ; C[18] + high
    adc  r21, r6                ; C[19] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r16, r18               ; A[2]·B[16] → C[18]
    add  r19, r23               ; C[17] + parked high
    adc  r20, r0                ; C[18] + low
    adc  r21, r1                ; C[19] + high
    adc  r7, r9                 ; parked high + carry
    ldd  r17, Z+3               ; A[3]
    mul  r17, r10               ; A[3]·B[14] → C[17]
    movw r14, r0                ; park it
    mul  r17, r11               ; A[3]·B[12] → C[15]
    add  r13, r0                ; C[15] + low
    adc  r25, r1                ; C[16] + high
    adc  r19, r14               ; C[17] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r17, r8                ; A[3]·B[13] → C[16]
    add  r25, r0                ; C[16] + low
    adc  r19, r1                ; C[17] + high
    adc  r15, r9                ; parked high + carry
    mul  r17, r2                ; A[3]·B[17] → C[20]
    movw r22, r0                ; park it
    mul  r17, r4                ; A[3]·B[15] → C[18]
    add  r20, r0                ; C[18] + low
    adc  r21, r1                ; C[19] + high
    adc  r7, r22                ; C[20] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r17, r18               ; A[3]·B[16] → C[19]
    add  r20, r15               ; C[18] + parked high
    adc  r21, r0                ; C[19] + low
    adc  r7, r1                 ; C[20] + high
    adc  r23, r9                ; parked high + carry
    ldd  r14, Z+4               ; A[4]
    mul  r14, r10               ; A[4]·B[14] → C[18]
    mov  r22, r0                ; park it
    mov  r15, r1
    mul  r14, r11               ; A[4]·B[12] → C[16]
    add  r25, r0                ; C[16] + low
    adc  r19, r1                ; C[17] + high
    adc  r22, r20               ; C[18] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r14, r8                ; A[4]·B[13] → C[17]
    add  r19, r0                ; C[17] + low
    adc  r22, r1                ; C[18] + high
    adc  r15, r9                ; parked high + carry
    mul  r14, r2                ; A[4]·B[17] → C[21]
    movw r16, r0                ; park it
    mul  r14, r4                ; A[4]·B[15] → C[19]
    add  r21, r0                ; C[19] + low
    adc  r7, r1                 ; C[20] + high
    adc  r23, r16               ; C[21] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r14, r18               ; A[4]·B[16] → C[20]
    add  r15, r21               ; C[19] + parked high
    adc  r7, r0                 ; C[20] + low
    adc  r23, r1                ; C[21] + high
    adc  r17, r9                ; parked high + carry
    ldd  r6, Z+5                ; A[5]
    mul  r6, r10                ; A[5]·B[14] → C[19]
    movw r20, r0                ; park it
    mul  r6, r11                ; A[5]·B[12] → C[17]
    add  r19, r0                ; C[17] + low
    adc  r22, r1                ; C[18] + high
    adc  r20, r15               ; C[19] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r6, r8                 ; A[5]·B[13] → C[18]
    add  r22, r0                ; C[18] + low
    adc  r20, r1                ; C[19] + high
    adc  r21, r9                ; parked high + carry
    mul  r6, r2                 ; A[5]·B[17] → C[22]
    movw r2, r0                 ; park it
    mul  r6, r4                 ; A[5]·B[15] → C[20]
    add  r7, r0                 ; C[20] + low
    adc  r23, r1                ; C[21] + high
    adc  r17, r2                ; C[22] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r6, r18                ; A[5]·B[16] → C[21]
    add  r21, r7                ; C[20] + parked high
    adc  r23, r0                ; C[21] + low
    adc  r17, r1                ; C[22] + high
    adc  r3, r9                 ; parked high + carry
    add  r22, r27               ; C[18] + C[18]
    adc  r20, r9                ; C[19] + carry
    adc  r21, r9                ; C[20] + carry
    adc  r23, r9                ; C[21] + carry
    adc  r17, r9                ; C[22] + carry
    adc  r3, r9                 ; C[23] + carry
mp256_mul_hybrid.column2.block1: ; A[6..11]·B[6..11]
    ldd  r7, Y+6                ; B[6]
    ldd  r8, Y+7                ; B[7]
    ldd  r6, Y+8                ; B[8]
    ldd  r2, Y+9                ; B[9]
    ldd  r27, Y+10              ; B[10]
    ldd  r16, Y+11              ; B[11]
    ldd  r4, Z+6                ; A[6]
    mul  r4, r6                 ; A[6]·B[8] → C[14]
    movw r14, r0                ; park it
    mul  r4, r7                 ; A[6]·B[6] → C[12]
    add  r24, r0                ; C[12] + low
    adc  r26, r1                ; C[13] + high
    adc  r12, r14               ; C[14] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r4, r8                 ; A[6]·B[7] → C[13]
    add  r26, r0                ; C[13] + low
    adc  r12, r1                ; C[14] + high
    adc  r15, r9                ; parked high + carry
    mul  r4, r16                ; A[6]·B[11] → C[17]
    movw r10, r0                ; park it
    mul  r4, r2                 ; A[6]·B[9] → C[15]
    add  r13, r0                ; C[15] + low
    adc  r25, r1                ; C[16] + high
    adc  r19, r10               ; C[17] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r4, r27                ; A[6]·B[10] → C[16]
    add  r13, r15               ; C[15] + parked high
    adc  r25, r0                ; C[16] + low
    adc  r19, r1                ; C[17] + high
    adc  r11, r9                ; parked high + carry
    ldd  r10, Z+7               ; A[7]
    mul  r10, r6                ; A[7]·B[8] → C[15]
    movw r4, r0                 ; park it
    mul  r10, r7                ; A[7]·B[6] → C[13]
    add  r26, r0                ; C[13] + low
    adc  r12, r1                ; C[14] + high
    adc  r13, r4                ; C[15] + parked low
    adc  r5, r9                 ; parked high + carry
    mul  r10, r8                ; A[7]·B[7] → C[14]
    add  r12, r0                ; C[14] + low
    adc  r13, r1                ; C[15] + high
    adc  r5, r9                 ; parked high + carry
    mul  r10, r16               ; A[7]·B[11] → C[18]
    movw r14, r0                ; park it
    mul  r10, r2                ; A[7]·B[9] → C[16]
    add  r25, r0                ; C[16] + low
    adc  r19, r1                ; C[17] + high
    adc  r14, r11               ; C[18] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r10, r27               ; A[7]·B[10] → C[17]
    add  r25, r5                ; C[16] + parked high
    adc  r19, r0                ; C[17] + low
    adc  r14, r1                ; C[18] + high
    adc  r15, r9                ; parked high + carry
    ldd  r18, Z+8               ; A[8]
    mul  r18, r6                ; A[8]·B[8] → C[16]
    movw r10, r0                ; park it
    mul  r18, r7                ; A[8]·B[6] → C[14]
    add  r12, r0                ; C[14] + low
    adc  r13, r1                ; C[15] + high
    adc  r25, r10               ; C[16] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r18, r8                ; A[8]·B[7] → C[15]
    add  r13, r0                ; C[15] + low
    adc  r25, r1                ; C[16] + high
    adc  r11, r9                ; parked high + carry
    mul  r18, r16               ; A[8]·B[11] → C[19]
    movw r4, r0                 ; park it
    mul  r18, r2                ; A[8]·B[9] → C[17]
    add  r19, r0                ; C[17] + low
    adc  r14, r1                ; C[18] + high
    adc  r15, r4                ; C[19] + parked low
    adc  r5, r9                 ; parked high + carry
    mul  r18, r27               ; A[8]·B[10] → C[18]
    add  r11, r19               ; C[17] + parked high
    adc  r14, r0                ; C[18] + low
    adc  r15, r1                ; C[19] + high
    adc  r5, r9                 ; parked high + carry
    ldd  r4, Z+9                ; A[9]
    mul  r4, r6                 ; A[9]·B[8] → C[17]
    movw r18, r0                ; park it
    mul  r4, r7                 ; A[9]·B[6] → C[15]
    add  r13, r0                ; C[15] + low
    adc  r25, r1                ; C[16] + high
    adc  r18, r11               ; C[17] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r4, r8                 ; A[9]·B[7] → C[16]
    add  r25, r0                ; C[16] + low
    adc  r18, r1                ; C[17] + high
    adc  r19, r9                ; parked high + carry
    mul  r4, r16                ; A[9]·B[11] → C[20]
    movw r10, r0                ; park it
    mul  r4, r2                 ; A[9]·B[9] → C[18]
    add  r14, r0                ; C[18] + low
    adc  r15, r1                ; C[19] + high
    adc  r10, r5                ; C[20] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r4, r27                ; A[9]·B[10] → C[19]
    add  r14, r19               ; C[18] + parked high
    adc  r15, r0                ; C[19] + low
    adc  r10, r1                ; C[20] + high
    adc  r11, r9                ; parked high + carry
    ldd  r19, Z+10              ; A[10]
    mul  r19, r6                ; A[10]·B[8] → C[18]
    movw r4, r0                 ; park it
    mul  r19, r7                ; A[10]·B[6] → C[16]
    add  r25, r0                ; C[16] + low
    adc  r18, r1                ; C[17] + high
    adc  r14, r4                ; C[18] + parked low
    adc  r5, r9                 ; parked high + carry
    mul  r19, r8                ; A[10]·B[7] → C[17]
    add  r18, r0                ; C[17] + low
    adc  r14, r1                ; C[18] + high
    adc  r5, r9                 ; parked high + carry
    mul  r19, r16               ; A[10]·B[11] → C[21]
    mov  r4, r0                 ; park it
    mov  r28, r1
    mul  r19, r2                ; A[10]·B[9] → C[19]
    add  r15, r0                ; C[19] + low
    adc  r10, r1                ; C[20] + high
    adc  r11, r4                ; C[21] + parked low
    adc  r28, r9                ; parked high + carry
    mul  r19, r27               ; A[10]·B[10] → C[20]
    add  r15, r5                ; C[19] + parked high
    adc  r10, r0                ; C[20] + low
    adc  r11, r1                ; C[21] + high
    adc  r28, r9                ; parked high + carry
    ldd  r19, Z+11              ; A[11]
    mul  r19, r6                ; A[11]·B[8] → C[19]
    movw r4, r0                 ; park it
    mul  r19, r7                ; A[11]·B[6] → C[17]
    add  r18, r0                ; C[17] + low
    adc  r14, r1                ; C[18] + high
    adc  r15, r4                ; C[19] + parked low
    adc  r5, r9                 ; parked high + carry
    mul  r19, r8                ; A[11]·B[7] → C[18]
    add  r14, r0                ; C[18] + low
    adc  r15, r1                ; C[19] + high
    adc  r5, r9                 ; parked high + carry
    mul  r19, r16               ; A[11]·B[11] → C[22]
    movw r6, r0                 ; park it
    mul  r19, r2                ; A[11]·B[9] → C[20]
    add  r10, r0                ; C[20] + low
    adc  r11, r1                ; C[21] + high
    adc  r6, r28                ; C[22] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r19, r27               ; A[11]·B[10] → C[21]
    add  r5, r10                ; C[20] + parked high
    adc  r11, r0                ; C[21] + low
    adc  r6, r1                 ; C[22] + high
    adc  r7, r9                 ; parked high + carry
    clr  r2
    add  r22, r14               ; C[18] + C[18]
    adc  r20, r15               ; C[19] + C[19]
    adc  r21, r5                ; C[20] + C[20]
    adc  r11, r23               ; C[21] + C[21]
    adc  r17, r6                ; C[22] + C[22]
    adc  r3, r7                 ; C[23] + C[23]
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
    mul  r29, r4                ; A[12]·B[2] → C[14]
    movw r14, r0                ; park it
    mul  r29, r5                ; A[12]·B[0] → C[12]
    add  r24, r0                ; C[12] + low
    adc  r26, r1                ; C[13] + high
    adc  r12, r14               ; C[14] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r29, r10               ; A[12]·B[1] → C[13]
    add  r26, r0                ; C[13] + low
    adc  r12, r1                ; C[14] + high
    adc  r15, r9                ; parked high + carry
    mul  r29, r23               ; A[12]·B[5] → C[17]
    movw r6, r0                 ; park it
    mul  r29, r27               ; A[12]·B[3] → C[15]
    add  r13, r0                ; C[15] + low
    adc  r25, r1                ; C[16] + high
    adc  r6, r18                ; C[17] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r29, r16               ; A[12]·B[4] → C[16]
    add  r13, r15               ; C[15] + parked high
    adc  r25, r0                ; C[16] + low
    adc  r6, r1                 ; C[17] + high
    adc  r7, r9                 ; parked high + carry
    ldd  r8, Z+13               ; A[13]
    mul  r8, r4                 ; A[13]·B[2] → C[15]
    movw r14, r0                ; park it
    mul  r8, r5                 ; A[13]·B[0] → C[13]
    add  r26, r0                ; C[13] + low
    adc  r12, r1                ; C[14] + high
    adc  r13, r14               ; C[15] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r8, r10                ; A[13]·B[1] → C[14]
    add  r12, r0                ; C[14] + low
    adc  r13, r1                ; C[15] + high
    adc  r15, r9                ; parked high + carry
    mul  r8, r23                ; A[13]·B[5] → C[18]
    movw r28, r0                ; park it
    mul  r8, r27                ; A[13]·B[3] → C[16]
    add  r25, r0                ; C[16] + low
    adc  r6, r1                 ; C[17] + high
    adc  r28, r7                ; C[18] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r8, r16                ; A[13]·B[4] → C[17]
    add  r25, r15               ; C[16] + parked high
    adc  r6, r0                 ; C[17] + low
    adc  r28, r1                ; C[18] + high
    adc  r29, r9                ; parked high + carry
    ldd  r7, Z+14               ; A[14]
    mul  r7, r4                 ; A[14]·B[2] → C[16]
    movw r14, r0                ; park it
    mul  r7, r5                 ; A[14]·B[0] → C[14]
    add  r12, r0                ; C[14] + low
    adc  r13, r1                ; C[15] + high
    adc  r25, r14               ; C[16] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r7, r10                ; A[14]·B[1] → C[15]
    add  r13, r0                ; C[15] + low
    adc  r25, r1                ; C[16] + high
    adc  r15, r9                ; parked high + carry
    mul  r7, r23                ; A[14]·B[5] → C[19]
    movw r18, r0                ; park it
    mul  r7, r27                ; A[14]·B[3] → C[17]
    add  r6, r0                 ; C[17] + low
    adc  r28, r1                ; C[18] + high
    adc  r18, r29               ; C[19] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r7, r16                ; A[14]·B[4] → C[18]
    add  r15, r6                ; C[17] + parked high
    adc  r28, r0                ; C[18] + low
    adc  r18, r1                ; C[19] + high
    adc  r19, r9                ; parked high + carry
    ldd  r8, Z+15               ; A[15]
    mul  r8, r4                 ; A[15]·B[2] → C[17]
    movw r6, r0                 ; park it
    mul  r8, r5                 ; A[15]·B[0] → C[15]
    add  r13, r0                ; C[15] + low
    adc  r25, r1                ; C[16] + high
    adc  r6, r15                ; C[17] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r8, r10                ; A[15]·B[1] → C[16]
    add  r25, r0                ; C[16] + low
    adc  r6, r1                 ; C[17] + high
    adc  r7, r9                 ; parked high + carry
    mul  r8, r23                ; A[15]·B[5] → C[20]
    movw r14, r0                ; park it
    mul  r8, r27                ; A[15]·B[3] → C[18]
    add  r28, r0                ; C[18] + low
    adc  r18, r1                ; C[19] + high
    adc  r19, r14               ; C[20] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r8, r16                ; A[15]·B[4] → C[19]
    add  r28, r7                ; C[18] + parked high
    adc  r18, r0                ; C[19] + low
    adc  r19, r1                ; C[20] + high
    adc  r15, r9                ; parked high + carry
    ldd  r14, Z+16              ; A[16]
    mul  r14, r4                ; A[16]·B[2] → C[18]
    mov  r8, r0                 ; park it
    mov  r7, r1
    mul  r14, r5                ; A[16]·B[0] → C[16]
    add  r25, r0                ; C[16] + low
    adc  r6, r1                 ; C[17] + high
    adc  r8, r28                ; C[18] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r14, r10               ; A[16]·B[1] → C[17]
    add  r6, r0                 ; C[17] + low
    adc  r8, r1                 ; C[18] + high
    adc  r7, r9                 ; parked high + carry
    mul  r14, r23               ; A[16]·B[5] → C[21]
    movw r28, r0                ; park it
    mul  r14, r27               ; A[16]·B[3] → C[19]
    add  r18, r0                ; C[19] + low
    adc  r19, r1                ; C[20] + high
    adc  r28, r15               ; C[21] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r14, r16               ; A[16]·B[4] → C[20]
    add  r18, r7                ; C[19] + parked high
    adc  r19, r0                ; C[20] + low
    adc  r28, r1                ; C[21] + high
    adc  r29, r9                ; parked high + carry
    ldd  r7, Z+17               ; A[17]
    mul  r7, r4                 ; A[17]·B[2] → C[19]
    movw r14, r0                ; park it
    mul  r7, r5                 ; A[17]·B[0] → C[17]
    add  r6, r0                 ; C[17] + low
    adc  r8, r1                 ; C[18] + high
    adc  r14, r18               ; C[19] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r7, r10                ; A[17]·B[1] → C[18]
    add  r8, r0                 ; C[18] + low
    adc  r14, r1                ; C[19] + high
    adc  r15, r9                ; parked high + carry
    mul  r7, r23                ; A[17]·B[5] → C[22]
    movw r4, r0                 ; park it
    mul  r7, r27                ; A[17]·B[3] → C[20]
    add  r19, r0                ; C[20] + low
    adc  r28, r1                ; C[21] + high
    adc  r29, r4                ; C[22] + parked low
    adc  r5, r9                 ; parked high + carry
    mul  r7, r16                ; A[17]·B[4] → C[21]
    add  r19, r15               ; C[20] + parked high
    adc  r28, r0                ; C[21] + low
    adc  r29, r1                ; C[22] + high
    adc  r5, r9                 ; parked high + carry
    add  r8, r22                ; C[18] + C[18]
    adc  r20, r14               ; C[19] + C[19]
    adc  r21, r19               ; C[20] + C[20]
    adc  r11, r28               ; C[21] + C[21]
    adc  r17, r29               ; C[22] + C[22]
    adc  r3, r5                 ; C[23] + C[23]
    adc  r2, r9                 ; C[24] + carry
    lds  r28, scratch.spill+2   ; pointer to R
    lds  r29, scratch.spill+3
    std  Y+12, r24              ; R[12]
    std  Y+13, r26              ; R[13]
    std  Y+14, r12              ; R[14]
    std  Y+15, r13              ; R[15]
    std  Y+16, r25              ; R[16]
    std  Y+17, r6               ; R[17]
mp256_mul_hybrid.column3:       ; the blocks that belong at C[18]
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
    mul  r14, r6                ; A[0]·B[20] → C[20]
    movw r22, r0                ; park it
    mul  r14, r16               ; A[0]·B[18] → C[18]
    add  r8, r0                 ; C[18] + low
    adc  r20, r1                ; C[19] + high
    adc  r21, r22               ; C[20] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r14, r27               ; A[0]·B[19] → C[19]
    add  r20, r0                ; C[19] + low
    adc  r21, r1                ; C[20] + high
    adc  r23, r9                ; parked high + carry
    mul  r14, r7                ; A[0]·B[23] → C[23]
    movw r4, r0                 ; park it
    mul  r14, r10               ; A[0]·B[21] → C[21]
    add  r11, r0                ; C[21] + low
    adc  r17, r1                ; C[22] + high
    adc  r3, r4                 ; C[23] + parked low
    adc  r5, r9                 ; parked high + carry
    mul  r14, r26               ; A[0]·B[22] → C[22]
    add  r11, r23               ; C[21] + parked high
    adc  r17, r0                ; C[22] + low
    adc  r3, r1                 ; C[23] + high
    adc  r5, r9                 ; parked high + carry
    ldd  r19, Z+1               ; A[1]
    mul  r19, r6                ; A[1]·B[20] → C[21]
    movw r22, r0                ; park it
    mul  r19, r16               ; A[1]·B[18] → C[19]
    add  r20, r0                ; C[19] + low
    adc  r21, r1                ; C[20] + high
    adc  r11, r22               ; C[21] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r19, r27               ; A[1]·B[19] → C[20]
    add  r21, r0                ; C[20] + low
    adc  r11, r1                ; C[21] + high
    adc  r23, r9                ; parked high + carry
    mul  r19, r7                ; A[1]·B[23] → C[24]
    movw r12, r0                ; park it
    mul  r19, r10               ; A[1]·B[21] → C[22]
    add  r17, r0                ; C[22] + low
    adc  r3, r1                 ; C[23] + high
    adc  r5, r12                ; C[24] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r19, r26               ; A[1]·B[22] → C[23]
    add  r17, r23               ; C[22] + parked high
    adc  r3, r0                 ; C[23] + low
    adc  r5, r1                 ; C[24] + high
    adc  r13, r9                ; parked high + carry
    ldd  r4, Z+2                ; A[2]
    mul  r4, r6                 ; A[2]·B[20] → C[22]
    movw r18, r0                ; park it
    mul  r4, r16                ; A[2]·B[18] → C[20]
    add  r21, r0                ; C[20] + low
    adc  r11, r1                ; C[21] + high
    adc  r17, r18               ; C[22] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r4, r27                ; A[2]·B[19] → C[21]
    add  r11, r0                ; C[21] + low
    adc  r17, r1                ; C[22] + high
    adc  r19, r9                ; parked high + carry
    mul  r4, r7                 ; A[2]·B[23] → C[25]
    movw r22, r0                ; park it
    mul  r4, r10                ; A[2]·B[21] → C[23]
    add  r3, r0                 ; C[23] + low
    adc  r5, r1                 ; C[24] + high
    adc  r13, r22               ; C[25] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r4, r26                ; A[2]·B[22] → C[24]
    add  r3, r19                ; C[23] + parked high
    adc  r5, r0                 ; C[24] + low
    adc  r13, r1                ; C[25] + high
    adc  r23, r9                ; parked high + carry
    ldd  r19, Z+3               ; A[3]
    mul  r19, r6                ; A[3]·B[20] → C[23]
    movw r14, r0                ; park it
    mul  r19, r16               ; A[3]·B[18] → C[21]
    add  r11, r0                ; C[21] + low
    adc  r17, r1                ; C[22] + high
    adc  r3, r14                ; C[23] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r19, r27               ; A[3]·B[19] → C[22]
    add  r17, r0                ; C[22] + low
    adc  r3, r1                 ; C[23] + high
    adc  r15, r9                ; parked high + carry
    mul  r19, r7                ; A[3]·B[23] → C[26]
    movw r24, r0                ; park it
    mul  r19, r10               ; A[3]·B[21] → C[24]
    add  r5, r0                 ; C[24] + low
    adc  r13, r1                ; C[25] + high
    adc  r24, r23               ; C[26] + parked low
    adc  r25, r9                ; parked high + carry
    mul  r19, r26               ; A[3]·B[22] → C[25]
    add  r5, r15                ; C[24] + parked high
    adc  r13, r0                ; C[25] + low
    adc  r24, r1                ; C[26] + high
    adc  r25, r9                ; parked high + carry
    ldd  r15, Z+4               ; A[4]
    mul  r15, r6                ; A[4]·B[20] → C[24]
    movw r18, r0                ; park it
    mul  r15, r16               ; A[4]·B[18] → C[22]
    add  r17, r0                ; C[22] + low
    adc  r3, r1                 ; C[23] + high
    adc  r5, r18                ; C[24] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r15, r27               ; A[4]·B[19] → C[23]
    add  r3, r0                 ; C[23] + low
    adc  r5, r1                 ; C[24] + high
    adc  r19, r9                ; parked high + carry
    mul  r15, r7                ; A[4]·B[23] → C[27]
    movw r22, r0                ; park it
    mul  r15, r10               ; A[4]·B[21] → C[25]
    add  r13, r0                ; C[25] + low
    adc  r24, r1                ; C[26] + high
    adc  r25, r22               ; C[27] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r15, r26               ; A[4]·B[22] → C[26]
    add  r19, r13               ; C[25] + parked high
    adc  r24, r0                ; C[26] + low
    adc  r25, r1                ; C[27] + high
    adc  r23, r9                ; parked high + carry
    ldd  r15, Z+5               ; A[5]
    mul  r15, r6                ; A[5]·B[20] → C[25]
    movw r12, r0                ; park it
    mul  r15, r16               ; A[5]·B[18] → C[23]
    add  r3, r0                 ; C[23] + low
    adc  r5, r1                 ; C[24] + high
    adc  r12, r19               ; C[25] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r15, r27               ; A[5]·B[19] → C[24]
    add  r5, r0                 ; C[24] + low
    adc  r12, r1                ; C[25] + high
    adc  r13, r9                ; parked high + carry
    mul  r15, r7                ; A[5]·B[23] → C[28]
    movw r18, r0                ; park it
    mul  r15, r10               ; A[5]·B[21] → C[26]
    add  r24, r0                ; C[26] + low
    adc  r25, r1                ; C[27] + high
    adc  r18, r23               ; C[28] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r15, r26               ; A[5]·B[22] → C[27]
    add  r13, r24               ; C[26] + parked high
    adc  r25, r0                ; C[27] + low
    adc  r18, r1                ; C[28] + high
    adc  r19, r9                ; parked high + carry
    clr  r24
    add  r5, r2                 ; C[24] + C[24]
    adc  r12, r9                ; C[25] + carry
    adc  r13, r9                ; C[26] + carry
    adc  r25, r9                ; C[27] + carry
    adc  r18, r9                ; C[28] + carry
    adc  r19, r9                ; C[29] + carry
    adc  r24, r9                ; + carry
mp256_mul_hybrid.column3.block1: ; A[6..11]·B[12..17]
    ldd  r4, Y+12               ; B[12]
    ldd  r2, Y+13               ; B[13]
    ldd  r27, Y+14              ; B[14]
    ldd  r16, Y+15              ; B[15]
    ldd  r10, Y+16              ; B[16]
    ldd  r26, Y+17              ; B[17]
    ldd  r22, Z+6               ; A[6]
    mul  r22, r27               ; A[6]·B[14] → C[20]
    movw r28, r0                ; park it
    mul  r22, r4                ; A[6]·B[12] → C[18]
    add  r8, r0                 ; C[18] + low
    adc  r20, r1                ; C[19] + high
    adc  r21, r28               ; C[20] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r22, r2                ; A[6]·B[13] → C[19]
    add  r20, r0                ; C[19] + low
    adc  r21, r1                ; C[20] + high
    adc  r29, r9                ; parked high + carry
    mul  r22, r26               ; A[6]·B[17] → C[23]
    movw r6, r0                 ; park it
    mul  r22, r16               ; A[6]·B[15] → C[21]
    add  r11, r0                ; C[21] + low
    adc  r17, r1                ; C[22] + high
    adc  r3, r6                 ; C[23] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r22, r10               ; A[6]·B[16] → C[22]
    add  r11, r29               ; C[21] + parked high
    adc  r17, r0                ; C[22] + low
    adc  r3, r1                 ; C[23] + high
    adc  r7, r9                 ; parked high + carry
    ldd  r6, Z+7                ; A[7]
    mul  r6, r27                ; A[7]·B[14] → C[21]
    movw r28, r0                ; park it
    mul  r6, r4                 ; A[7]·B[12] → C[19]
    add  r20, r0                ; C[19] + low
    adc  r21, r1                ; C[20] + high
    adc  r11, r28               ; C[21] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r6, r2                 ; A[7]·B[13] → C[20]
    add  r21, r0                ; C[20] + low
    adc  r11, r1                ; C[21] + high
    adc  r29, r9                ; parked high + carry
    mul  r6, r26                ; A[7]·B[17] → C[24]
    movw r14, r0                ; park it
    mul  r6, r16                ; A[7]·B[15] → C[22]
    add  r17, r0                ; C[22] + low
    adc  r3, r1                 ; C[23] + high
    adc  r14, r7                ; C[24] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r6, r10                ; A[7]·B[16] → C[23]
    add  r17, r29               ; C[22] + parked high
    adc  r3, r0                 ; C[23] + low
    adc  r14, r1                ; C[24] + high
    adc  r15, r9                ; parked high + carry
    ldd  r29, Z+8               ; A[8]
    mul  r29, r27               ; A[8]·B[14] → C[22]
    movw r6, r0                 ; park it
    mul  r29, r4                ; A[8]·B[12] → C[20]
    add  r21, r0                ; C[20] + low
    adc  r11, r1                ; C[21] + high
    adc  r17, r6                ; C[22] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r29, r2                ; A[8]·B[13] → C[21]
    add  r11, r0                ; C[21] + low
    adc  r17, r1                ; C[22] + high
    adc  r7, r9                 ; parked high + carry
    mul  r29, r26               ; A[8]·B[17] → C[25]
    movw r22, r0                ; park it
    mul  r29, r16               ; A[8]·B[15] → C[23]
    add  r3, r0                 ; C[23] + low
    adc  r14, r1                ; C[24] + high
    adc  r22, r15               ; C[25] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r29, r10               ; A[8]·B[16] → C[24]
    add  r3, r7                 ; C[23] + parked high
    adc  r14, r0                ; C[24] + low
    adc  r22, r1                ; C[25] + high
    adc  r23, r9                ; parked high + carry
    ldd  r15, Z+9               ; A[9]
    mul  r15, r27               ; A[9]·B[14] → C[23]
    movw r6, r0                 ; park it
    mul  r15, r4                ; A[9]·B[12] → C[21]
    add  r11, r0                ; C[21] + low
    adc  r17, r1                ; C[22] + high
    adc  r3, r6                 ; C[23] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r15, r2                ; A[9]·B[13] → C[22]
    add  r17, r0                ; C[22] + low
    adc  r3, r1                 ; C[23] + high
    adc  r7, r9                 ; parked high + carry
    mul  r15, r26               ; A[9]·B[17] → C[26]
    movw r28, r0                ; park it
    mul  r15, r16               ; A[9]·B[15] → C[24]
    add  r14, r0                ; C[24] + low
    adc  r22, r1                ; C[25] + high
    adc  r23, r28               ; C[26] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r15, r10               ; A[9]·B[16] → C[25]
    add  r14, r7                ; C[24] + parked high
    adc  r22, r0                ; C[25] + low
    adc  r23, r1                ; C[26] + high
    adc  r29, r9                ; parked high + carry
    ldd  r28, Z+10              ; A[10]
    mul  r28, r27               ; A[10]·B[14] → C[24]
    movw r6, r0                 ; park it
    mul  r28, r4                ; A[10]·B[12] → C[22]
    add  r17, r0                ; C[22] + low
    adc  r3, r1                 ; C[23] + high
    adc  r6, r14                ; C[24] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r28, r2                ; A[10]·B[13] → C[23]
    add  r3, r0                 ; C[23] + low
    adc  r6, r1                 ; C[24] + high
    adc  r7, r9                 ; parked high + carry
    mul  r28, r26               ; A[10]·B[17] → C[27]
    movw r14, r0                ; park it
    mul  r28, r16               ; A[10]·B[15] → C[25]
    add  r22, r0                ; C[25] + low
    adc  r23, r1                ; C[26] + high
    adc  r14, r29               ; C[27] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r28, r10               ; A[10]·B[16] → C[26]
    add  r22, r7                ; C[25] + parked high
    adc  r23, r0                ; C[26] + low
    adc  r14, r1                ; C[27] + high
    adc  r15, r9                ; parked high + carry
    ldd  r7, Z+11               ; A[11]
    mul  r7, r27                ; A[11]·B[14] → C[25]
    movw r28, r0                ; park it
    mul  r7, r4                 ; A[11]·B[12] → C[23]
    add  r3, r0                 ; C[23] + low
    adc  r6, r1                 ; C[24] + high
    adc  r22, r28               ; C[25] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r7, r2                 ; A[11]·B[13] → C[24]
    add  r6, r0                 ; C[24] + low
    adc  r22, r1                ; C[25] + high
    adc  r29, r9                ; parked high + carry
    mul  r7, r26                ; A[11]·B[17] → C[28]
    movw r26, r0                ; park it
    mul  r7, r16                ; A[11]·B[15] → C[26]
    add  r23, r0                ; C[26] + low
    adc  r14, r1                ; C[27] + high
    adc  r15, r26               ; C[28] + parked low
    adc  r27, r9                ; parked high + carry
    mul  r7, r10                ; A[11]·B[16] → C[27]
    add  r23, r29               ; C[26] + parked high
    adc  r14, r0                ; C[27] + low
    adc  r15, r1                ; C[28] + high
    adc  r27, r9                ; parked high + carry
    add  r5, r6                 ; C[24] + C[24]
    adc  r12, r22               ; C[25] + C[25]
    adc  r13, r23               ; C[26] + C[26]
    adc  r25, r14               ; C[27] + C[27]
    adc  r18, r15               ; C[28] + C[28]
    adc  r19, r27               ; C[29] + C[29]
    adc  r24, r9                ; C[30] + carry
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
    mul  r14, r16               ; A[12]·B[8] → C[20]
    mov  r28, r0                ; park it
    mov  r7, r1
    mul  r14, r23               ; A[12]·B[6] → C[18]
    add  r8, r0                 ; C[18] + low
    adc  r20, r1                ; C[19] + high
    adc  r21, r28               ; C[20] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r14, r22               ; A[12]·B[7] → C[19]
    add  r20, r0                ; C[19] + low
    adc  r21, r1                ; C[20] + high
    adc  r7, r9                 ; parked high + carry
    mul  r14, r4                ; A[12]·B[11] → C[23]
    movw r28, r0                ; park it
    mul  r14, r6                ; A[12]·B[9] → C[21]
    add  r11, r0                ; C[21] + low
    adc  r17, r1                ; C[22] + high
    adc  r3, r28                ; C[23] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r14, r2                ; A[12]·B[10] → C[22]
    add  r7, r11                ; C[21] + parked high
    adc  r17, r0                ; C[22] + low
    adc  r3, r1                 ; C[23] + high
    adc  r29, r9                ; parked high + carry
    ldd  r26, Z+13              ; A[13]
    mul  r26, r16               ; A[13]·B[8] → C[21]
    movw r14, r0                ; park it
    mul  r26, r23               ; A[13]·B[6] → C[19]
    add  r20, r0                ; C[19] + low
    adc  r21, r1                ; C[20] + high
    adc  r7, r14                ; C[21] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r26, r22               ; A[13]·B[7] → C[20]
    add  r21, r0                ; C[20] + low
    adc  r7, r1                 ; C[21] + high
    adc  r15, r9                ; parked high + carry
    mul  r26, r4                ; A[13]·B[11] → C[24]
    movw r10, r0                ; park it
    mul  r26, r6                ; A[13]·B[9] → C[22]
    add  r17, r0                ; C[22] + low
    adc  r3, r1                 ; C[23] + high
    adc  r10, r29               ; C[24] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r26, r2                ; A[13]·B[10] → C[23]
    add  r17, r15               ; C[22] + parked high
    adc  r3, r0                 ; C[23] + low
    adc  r10, r1                ; C[24] + high
    adc  r11, r9                ; parked high + carry
    ldd  r27, Z+14              ; A[14]
    mul  r27, r16               ; A[14]·B[8] → C[22]
    movw r28, r0                ; park it
    mul  r27, r23               ; A[14]·B[6] → C[20]
    add  r21, r0                ; C[20] + low
    adc  r7, r1                 ; C[21] + high
    adc  r17, r28               ; C[22] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r27, r22               ; A[14]·B[7] → C[21]
    add  r7, r0                 ; C[21] + low
    adc  r17, r1                ; C[22] + high
    adc  r29, r9                ; parked high + carry
    mul  r27, r4                ; A[14]·B[11] → C[25]
    movw r14, r0                ; park it
    mul  r27, r6                ; A[14]·B[9] → C[23]
    add  r3, r0                 ; C[23] + low
    adc  r10, r1                ; C[24] + high
    adc  r14, r11               ; C[25] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r27, r2                ; A[14]·B[10] → C[24]
    add  r3, r29                ; C[23] + parked high
    adc  r10, r0                ; C[24] + low
    adc  r14, r1                ; C[25] + high
    adc  r15, r9                ; parked high + carry
    ldd  r28, Z+15              ; A[15]
    mul  r28, r16               ; A[15]·B[8] → C[23]
    movw r26, r0                ; park it
    mul  r28, r23               ; A[15]·B[6] → C[21]
    add  r7, r0                 ; C[21] + low
    adc  r17, r1                ; C[22] + high
    adc  r3, r26                ; C[23] + parked low
    adc  r27, r9                ; parked high + carry
    mul  r28, r22               ; A[15]·B[7] → C[22]
    add  r17, r0                ; C[22] + low
    adc  r3, r1                 ; C[23] + high
    adc  r27, r9                ; parked high + carry
    mul  r28, r4                ; A[15]·B[11] → C[26]
    mov  r26, r0                ; park it
    mov  r29, r1
    mul  r28, r6                ; A[15]·B[9] → C[24]
    add  r10, r0                ; C[24] + low
    adc  r14, r1                ; C[25] + high
    adc  r15, r26               ; C[26] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r28, r2                ; A[15]·B[10] → C[25]
    add  r10, r27               ; C[24] + parked high
    adc  r14, r0                ; C[25] + low
    adc  r15, r1                ; C[26] + high
    adc  r29, r9                ; parked high + carry
    ldd  r28, Z+16              ; A[16]
    mul  r28, r16               ; A[16]·B[8] → C[24]
    movw r26, r0                ; park it
    mul  r28, r23               ; A[16]·B[6] → C[22]
    add  r17, r0                ; C[22] + low
    adc  r3, r1                 ; C[23] + high
    adc  r26, r10               ; C[24] + parked low
    adc  r27, r9                ; parked high + carry
    mul  r28, r22               ; A[16]·B[7] → C[23]
    add  r3, r0                 ; C[23] + low
    adc  r26, r1                ; C[24] + high
    adc  r27, r9                ; parked high + carry
    mul  r28, r4                ; A[16]·B[11] → C[27]
    movw r10, r0                ; park it
    mul  r28, r6                ; A[16]·B[9] → C[25]
    add  r14, r0                ; C[25] + low
    adc  r15, r1                ; C[26] + high
    adc  r10, r29               ; C[27] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r28, r2                ; A[16]·B[10] → C[26]
    add  r14, r27               ; C[25] + parked high
    adc  r15, r0                ; C[26] + low
    adc  r10, r1                ; C[27] + high
    adc  r11, r9                ; parked high + carry
    ldd  r27, Z+17              ; A[17]
    mul  r27, r16               ; A[17]·B[8] → C[25]
    movw r28, r0                ; park it
    mul  r27, r23               ; A[17]·B[6] → C[23]
    add  r3, r0                 ; C[23] + low
    adc  r26, r1                ; C[24] + high
    adc  r28, r14               ; C[25] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r27, r22               ; A[17]·B[7] → C[24]
    add  r26, r0                ; C[24] + low
    adc  r28, r1                ; C[25] + high
    adc  r29, r9                ; parked high + carry
    mul  r27, r4                ; A[17]·B[11] → C[28]
    movw r22, r0                ; park it
    mul  r27, r6                ; A[17]·B[9] → C[26]
    add  r15, r0                ; C[26] + low
    adc  r10, r1                ; C[27] + high
    adc  r11, r22               ; C[28] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r27, r2                ; A[17]·B[10] → C[27]
    add  r29, r15               ; C[26] + parked high
    adc  r10, r0                ; C[27] + low
    adc  r11, r1                ; C[28] + high
    adc  r23, r9                ; parked high + carry
    add  r5, r26                ; C[24] + C[24]
    adc  r12, r28               ; C[25] + C[25]
    adc  r13, r29               ; C[26] + C[26]
    adc  r25, r10               ; C[27] + C[27]
    adc  r18, r11               ; C[28] + C[28]
    adc  r19, r23               ; C[29] + C[29]
    adc  r24, r9                ; C[30] + carry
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
    mul  r6, r2                 ; A[18]·B[2] → C[20]
    movw r26, r0                ; park it
    mul  r6, r23                ; A[18]·B[0] → C[18]
    add  r8, r0                 ; C[18] + low
    adc  r20, r1                ; C[19] + high
    adc  r21, r26               ; C[20] + parked low
    adc  r27, r9                ; parked high + carry
    mul  r6, r22                ; A[18]·B[1] → C[19]
    add  r20, r0                ; C[19] + low
    adc  r21, r1                ; C[20] + high
    adc  r27, r9                ; parked high + carry
    mul  r6, r4                 ; A[18]·B[5] → C[23]
    movw r28, r0                ; park it
    mul  r6, r14                ; A[18]·B[3] → C[21]
    add  r7, r0                 ; C[21] + low
    adc  r17, r1                ; C[22] + high
    adc  r3, r28                ; C[23] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r6, r15                ; A[18]·B[4] → C[22]
    add  r27, r7                ; C[21] + parked high
    adc  r17, r0                ; C[22] + low
    adc  r3, r1                 ; C[23] + high
    adc  r29, r9                ; parked high + carry
    ldd  r6, Z+19               ; A[19]
    mul  r6, r2                 ; A[19]·B[2] → C[21]
    movw r10, r0                ; park it
    mul  r6, r23                ; A[19]·B[0] → C[19]
    add  r20, r0                ; C[19] + low
    adc  r21, r1                ; C[20] + high
    adc  r10, r27               ; C[21] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r6, r22                ; A[19]·B[1] → C[20]
    add  r21, r0                ; C[20] + low
    adc  r10, r1                ; C[21] + high
    adc  r11, r9                ; parked high + carry
    mul  r6, r4                 ; A[19]·B[5] → C[24]
    movw r26, r0                ; park it
    mul  r6, r14                ; A[19]·B[3] → C[22]
    add  r17, r0                ; C[22] + low
    adc  r3, r1                 ; C[23] + high
    adc  r26, r29               ; C[24] + parked low
    adc  r27, r9                ; parked high + carry
    mul  r6, r15                ; A[19]·B[4] → C[23]
    add  r11, r17               ; C[22] + parked high
    adc  r3, r0                 ; C[23] + low
    adc  r26, r1                ; C[24] + high
    adc  r27, r9                ; parked high + carry
    ldd  r28, Z+20              ; A[20]
    mul  r28, r2                ; A[20]·B[2] → C[22]
    movw r6, r0                 ; park it
    mul  r28, r23               ; A[20]·B[0] → C[20]
    add  r21, r0                ; C[20] + low
    adc  r10, r1                ; C[21] + high
    adc  r11, r6                ; C[22] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r28, r22               ; A[20]·B[1] → C[21]
    add  r10, r0                ; C[21] + low
    adc  r11, r1                ; C[22] + high
    adc  r7, r9                 ; parked high + carry
    mul  r28, r4                ; A[20]·B[5] → C[25]
    movw r16, r0                ; park it
    mul  r28, r14               ; A[20]·B[3] → C[23]
    add  r3, r0                 ; C[23] + low
    adc  r26, r1                ; C[24] + high
    adc  r16, r27               ; C[25] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r28, r15               ; A[20]·B[4] → C[24]
    add  r7, r3                 ; C[23] + parked high
    adc  r26, r0                ; C[24] + low
    adc  r16, r1                ; C[25] + high
    adc  r17, r9                ; parked high + carry
    ldd  r6, Z+21               ; A[21]
    mul  r6, r2                 ; A[21]·B[2] → C[23]
    movw r28, r0                ; park it
    mul  r6, r23                ; A[21]·B[0] → C[21]
    add  r10, r0                ; C[21] + low
    adc  r11, r1                ; C[22] + high
    adc  r7, r28                ; C[23] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r6, r22                ; A[21]·B[1] → C[22]
    add  r11, r0                ; C[22] + low
    adc  r7, r1                 ; C[23] + high
    adc  r29, r9                ; parked high + carry
    mul  r6, r4                 ; A[21]·B[5] → C[26]
    mov  r28, r0                ; park it
    mov  r3, r1
    mul  r6, r14                ; A[21]·B[3] → C[24]
    add  r26, r0                ; C[24] + low
    adc  r16, r1                ; C[25] + high
    adc  r17, r28               ; C[26] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r6, r15                ; A[21]·B[4] → C[25]
    add  r26, r29               ; C[24] + parked high
    adc  r16, r0                ; C[25] + low
    adc  r17, r1                ; C[26] + high
    adc  r3, r9                 ; parked high + carry
    ldd  r6, Z+22               ; A[22]
    mul  r6, r2                 ; A[22]·B[2] → C[24]
    movw r28, r0                ; park it
    mul  r6, r23                ; A[22]·B[0] → C[22]
    add  r11, r0                ; C[22] + low
    adc  r7, r1                 ; C[23] + high
    adc  r28, r26               ; C[24] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r6, r22                ; A[22]·B[1] → C[23]
    add  r7, r0                 ; C[23] + low
    adc  r28, r1                ; C[24] + high
    adc  r29, r9                ; parked high + carry
    mul  r6, r4                 ; A[22]·B[5] → C[27]
    movw r26, r0                ; park it
    mul  r6, r14                ; A[22]·B[3] → C[25]
    add  r16, r0                ; C[25] + low
    adc  r17, r1                ; C[26] + high
    adc  r26, r3                ; C[27] + parked low
    adc  r27, r9                ; parked high + carry
    mul  r6, r15                ; A[22]·B[4] → C[26]
    add  r16, r29               ; C[25] + parked high
    adc  r17, r0                ; C[26] + low
    adc  r26, r1                ; C[27] + high
    adc  r27, r9                ; parked high + carry
    ldd  r29, Z+23              ; A[23]
    mul  r29, r2                ; A[23]·B[2] → C[25]
    movw r2, r0                 ; park it
    mul  r29, r23               ; A[23]·B[0] → C[23]
    add  r7, r0                 ; C[23] + low
    adc  r28, r1                ; C[24] + high
    adc  r2, r16                ; C[25] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r29, r22               ; A[23]·B[1] → C[24]
    add  r28, r0                ; C[24] + low
    adc  r2, r1                 ; C[25] + high
    adc  r3, r9                 ; parked high + carry
    mul  r29, r4                ; A[23]·B[5] → C[28]
    movw r22, r0                ; park it
    mul  r29, r14               ; A[23]·B[3] → C[26]
    add  r17, r0                ; C[26] + low
    adc  r26, r1                ; C[27] + high
    adc  r22, r27               ; C[28] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r29, r15               ; A[23]·B[4] → C[27]
    add  r3, r17                ; C[26] + parked high
    adc  r26, r0                ; C[27] + low
    adc  r22, r1                ; C[28] + high
    adc  r23, r9                ; parked high + carry
    add  r5, r28                ; C[24] + C[24]
    adc  r2, r12                ; C[25] + C[25]
    adc  r3, r13                ; C[26] + C[26]
    adc  r25, r26               ; C[27] + C[27]
    adc  r22, r18               ; C[28] + C[28]
    adc  r23, r19               ; C[29] + C[29]
    adc  r24, r9                ; C[30] + carry
    lds  r28, scratch.spill+2   ; pointer to R
    lds  r29, scratch.spill+3
    std  Y+18, r8               ; R[18]
    std  Y+19, r20              ; R[19]
    std  Y+20, r21              ; R[20]
    std  Y+21, r10              ; R[21]
    std  Y+22, r11              ; R[22]
    std  Y+23, r7               ; R[23]
mp256_mul_hybrid.column4:       ; the blocks that belong at C[24]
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
    mul  r18, r6                ; A[0]·B[26] → C[26]
    movw r20, r0                ; park it
    mul  r18, r26               ; A[0]·B[24] → C[24]
    add  r5, r0                 ; C[24] + low
    adc  r2, r1                 ; C[25] + high
    adc  r3, r20                ; C[26] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r18, r4                ; A[0]·B[25] → C[25]
    add  r2, r0                 ; C[25] + low
    adc  r3, r1                 ; C[26] + high
    adc  r21, r9                ; parked high + carry
    mul  r18, r27               ; A[0]·B[29] → C[29]
    movw r12, r0                ; park it
    mul  r18, r7                ; A[0]·B[27] → C[27]
    add  r25, r0                ; C[27] + low
    adc  r22, r1                ; C[28] + high
    adc  r23, r12               ; C[29] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r18, r8                ; A[0]·B[28] → C[28]
    add  r25, r21               ; C[27] + parked high
    adc  r22, r0                ; C[28] + low
    adc  r23, r1                ; C[29] + high
    adc  r13, r9                ; parked high + carry
    ldd  r20, Z+1               ; A[1]
    mul  r20, r6                ; A[1]·B[26] → C[27]
    movw r18, r0                ; park it
    mul  r20, r26               ; A[1]·B[24] → C[25]
    add  r2, r0                 ; C[25] + low
    adc  r3, r1                 ; C[26] + high
    adc  r25, r18               ; C[27] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r20, r4                ; A[1]·B[25] → C[26]
    add  r3, r0                 ; C[26] + low
    adc  r25, r1                ; C[27] + high
    adc  r19, r9                ; parked high + carry
    mul  r20, r27               ; A[1]·B[29] → C[30]
    movw r16, r0                ; park it
    mul  r20, r7                ; A[1]·B[27] → C[28]
    add  r22, r0                ; C[28] + low
    adc  r23, r1                ; C[29] + high
    adc  r16, r13               ; C[30] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r20, r8                ; A[1]·B[28] → C[29]
    add  r22, r19               ; C[28] + parked high
    adc  r23, r0                ; C[29] + low
    adc  r16, r1                ; C[30] + high
    adc  r17, r9                ; parked high + carry
    ldd  r11, Z+2               ; A[2]
    mul  r11, r6                ; A[2]·B[26] → C[28]
    movw r12, r0                ; park it
    mul  r11, r26               ; A[2]·B[24] → C[26]
    add  r3, r0                 ; C[26] + low
    adc  r25, r1                ; C[27] + high
    adc  r12, r22               ; C[28] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r11, r4                ; A[2]·B[25] → C[27]
    add  r25, r0                ; C[27] + low
    adc  r12, r1                ; C[28] + high
    adc  r13, r9                ; parked high + carry
    mul  r11, r27               ; A[2]·B[29] → C[31]
    movw r18, r0                ; park it
    mul  r11, r7                ; A[2]·B[27] → C[29]
    add  r23, r0                ; C[29] + low
    adc  r16, r1                ; C[30] + high
    adc  r17, r18               ; C[31] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r11, r8                ; A[2]·B[28] → C[30]
    add  r13, r23               ; C[29] + parked high
    adc  r16, r0                ; C[30] + low
    adc  r17, r1                ; C[31] + high
    adc  r19, r9                ; parked high + carry
    ldd  r15, Z+3               ; A[3]
    mul  r15, r6                ; A[3]·B[26] → C[29]
    movw r10, r0                ; park it
    mul  r15, r26               ; A[3]·B[24] → C[27]
    add  r25, r0                ; C[27] + low
    adc  r12, r1                ; C[28] + high
    adc  r13, r10               ; C[29] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r15, r4                ; A[3]·B[25] → C[28]
    add  r12, r0                ; C[28] + low
    adc  r13, r1                ; C[29] + high
    adc  r11, r9                ; parked high + carry
    mul  r15, r27               ; A[3]·B[29] → C[32]
    movw r20, r0                ; park it
    mul  r15, r7                ; A[3]·B[27] → C[30]
    add  r16, r0                ; C[30] + low
    adc  r17, r1                ; C[31] + high
    adc  r19, r20               ; C[32] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r15, r8                ; A[3]·B[28] → C[31]
    add  r16, r11               ; C[30] + parked high
    adc  r17, r0                ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r21, r9                ; parked high + carry
    ldd  r18, Z+4               ; A[4]
    mul  r18, r6                ; A[4]·B[26] → C[30]
    movw r10, r0                ; park it
    mul  r18, r26               ; A[4]·B[24] → C[28]
    add  r12, r0                ; C[28] + low
    adc  r13, r1                ; C[29] + high
    adc  r16, r10               ; C[30] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r18, r4                ; A[4]·B[25] → C[29]
    add  r13, r0                ; C[29] + low
    adc  r16, r1                ; C[30] + high
    adc  r11, r9                ; parked high + carry
    mul  r18, r27               ; A[4]·B[29] → C[33]
    movw r14, r0                ; park it
    mul  r18, r7                ; A[4]·B[27] → C[31]
    add  r17, r0                ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r21, r14               ; C[33] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r18, r8                ; A[4]·B[28] → C[32]
    add  r17, r11               ; C[31] + parked high
    adc  r19, r0                ; C[32] + low
    adc  r21, r1                ; C[33] + high
    adc  r15, r9                ; parked high + carry
    ldd  r23, Z+5               ; A[5]
    mul  r23, r6                ; A[5]·B[26] → C[31]
    movw r10, r0                ; park it
    mul  r23, r26               ; A[5]·B[24] → C[29]
    add  r13, r0                ; C[29] + low
    adc  r16, r1                ; C[30] + high
    adc  r17, r10               ; C[31] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r23, r4                ; A[5]·B[25] → C[30]
    add  r16, r0                ; C[30] + low
    adc  r17, r1                ; C[31] + high
    adc  r11, r9                ; parked high + carry
    mul  r23, r27               ; A[5]·B[29] → C[34]
    movw r26, r0                ; park it
    mul  r23, r7                ; A[5]·B[27] → C[32]
    add  r19, r0                ; C[32] + low
    adc  r21, r1                ; C[33] + high
    adc  r26, r15               ; C[34] + parked low
    adc  r27, r9                ; parked high + carry
    mul  r23, r8                ; A[5]·B[28] → C[33]
    add  r19, r11               ; C[32] + parked high
    adc  r21, r0                ; C[33] + low
    adc  r26, r1                ; C[34] + high
    adc  r27, r9                ; parked high + carry
    clr  r4
    add  r16, r24               ; C[30] + C[30]
    adc  r17, r9                ; C[31] + carry
    adc  r19, r9                ; C[32] + carry
    adc  r21, r9                ; C[33] + carry
    adc  r26, r9                ; C[34] + carry
    adc  r27, r9                ; C[35] + carry
    adc  r4, r9                 ; + carry
mp256_mul_hybrid.column4.block1: ; A[6..11]·B[18..23]
    ldd  r11, Y+18              ; B[18]
    ldd  r10, Y+19              ; B[19]
    ldd  r20, Y+20              ; B[20]
    ldd  r24, Y+21              ; B[21]
    ldd  r8, Y+22               ; B[22]
    ldd  r18, Y+23              ; B[23]
    ldd  r28, Z+6               ; A[6]
    mul  r28, r20               ; A[6]·B[20] → C[26]
    movw r22, r0                ; park it
    mul  r28, r11               ; A[6]·B[18] → C[24]
    add  r5, r0                 ; C[24] + low
    adc  r2, r1                 ; C[25] + high
    adc  r3, r22                ; C[26] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r28, r10               ; A[6]·B[19] → C[25]
    add  r2, r0                 ; C[25] + low
    adc  r3, r1                 ; C[26] + high
    adc  r23, r9                ; parked high + carry
    mul  r28, r18               ; A[6]·B[23] → C[29]
    movw r6, r0                 ; park it
    mul  r28, r24               ; A[6]·B[21] → C[27]
    add  r25, r0                ; C[27] + low
    adc  r12, r1                ; C[28] + high
    adc  r13, r6                ; C[29] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r28, r8                ; A[6]·B[22] → C[28]
    add  r25, r23               ; C[27] + parked high
    adc  r12, r0                ; C[28] + low
    adc  r13, r1                ; C[29] + high
    adc  r7, r9                 ; parked high + carry
    ldd  r22, Z+7               ; A[7]
    mul  r22, r20               ; A[7]·B[20] → C[27]
    movw r28, r0                ; park it
    mul  r22, r11               ; A[7]·B[18] → C[25]
    add  r2, r0                 ; C[25] + low
    adc  r3, r1                 ; C[26] + high
    adc  r25, r28               ; C[27] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r22, r10               ; A[7]·B[19] → C[26]
    add  r3, r0                 ; C[26] + low
    adc  r25, r1                ; C[27] + high
    adc  r29, r9                ; parked high + carry
    mul  r22, r18               ; A[7]·B[23] → C[30]
    movw r14, r0                ; park it
    mul  r22, r24               ; A[7]·B[21] → C[28]
    add  r12, r0                ; C[28] + low
    adc  r13, r1                ; C[29] + high
    adc  r14, r7                ; C[30] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r22, r8                ; A[7]·B[22] → C[29]
    add  r12, r29               ; C[28] + parked high
    adc  r13, r0                ; C[29] + low
    adc  r14, r1                ; C[30] + high
    adc  r15, r9                ; parked high + carry
    ldd  r22, Z+8               ; A[8]
    mul  r22, r20               ; A[8]·B[20] → C[28]
    movw r28, r0                ; park it
    mul  r22, r11               ; A[8]·B[18] → C[26]
    add  r3, r0                 ; C[26] + low
    adc  r25, r1                ; C[27] + high
    adc  r12, r28               ; C[28] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r22, r10               ; A[8]·B[19] → C[27]
    add  r25, r0                ; C[27] + low
    adc  r12, r1                ; C[28] + high
    adc  r29, r9                ; parked high + carry
    mul  r22, r18               ; A[8]·B[23] → C[31]
    movw r6, r0                 ; park it
    mul  r22, r24               ; A[8]·B[21] → C[29]
    add  r13, r0                ; C[29] + low
    adc  r14, r1                ; C[30] + high
    adc  r15, r6                ; C[31] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r22, r8                ; A[8]·B[22] → C[30]
    add  r13, r29               ; C[29] + parked high
    adc  r14, r0                ; C[30] + low
    adc  r15, r1                ; C[31] + high
    adc  r7, r9                 ; parked high + carry
    ldd  r6, Z+9                ; A[9]
    mul  r6, r20                ; A[9]·B[20] → C[29]
    movw r22, r0                ; park it
    mul  r6, r11                ; A[9]·B[18] → C[27]
    add  r25, r0                ; C[27] + low
    adc  r12, r1                ; C[28] + high
    adc  r13, r22               ; C[29] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r6, r10                ; A[9]·B[19] → C[28]
    add  r12, r0                ; C[28] + low
    adc  r13, r1                ; C[29] + high
    adc  r23, r9                ; parked high + carry
    mul  r6, r18                ; A[9]·B[23] → C[32]
    movw r28, r0                ; park it
    mul  r6, r24                ; A[9]·B[21] → C[30]
    add  r14, r0                ; C[30] + low
    adc  r15, r1                ; C[31] + high
    adc  r28, r7                ; C[32] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r6, r8                 ; A[9]·B[22] → C[31]
    add  r23, r14               ; C[30] + parked high
    adc  r15, r0                ; C[31] + low
    adc  r28, r1                ; C[32] + high
    adc  r29, r9                ; parked high + carry
    ldd  r14, Z+10              ; A[10]
    mul  r14, r20               ; A[10]·B[20] → C[30]
    movw r6, r0                 ; park it
    mul  r14, r11               ; A[10]·B[18] → C[28]
    add  r12, r0                ; C[28] + low
    adc  r13, r1                ; C[29] + high
    adc  r6, r23                ; C[30] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r14, r10               ; A[10]·B[19] → C[29]
    add  r13, r0                ; C[29] + low
    adc  r6, r1                 ; C[30] + high
    adc  r7, r9                 ; parked high + carry
    mul  r14, r18               ; A[10]·B[23] → C[33]
    movw r22, r0                ; park it
    mul  r14, r24               ; A[10]·B[21] → C[31]
    add  r15, r0                ; C[31] + low
    adc  r28, r1                ; C[32] + high
    adc  r29, r22               ; C[33] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r14, r8                ; A[10]·B[22] → C[32]
    add  r7, r15                ; C[31] + parked high
    adc  r28, r0                ; C[32] + low
    adc  r29, r1                ; C[33] + high
    adc  r23, r9                ; parked high + carry
    ldd  r22, Z+11              ; A[11]
    mul  r22, r20               ; A[11]·B[20] → C[31]
    movw r14, r0                ; park it
    mul  r22, r11               ; A[11]·B[18] → C[29]
    add  r13, r0                ; C[29] + low
    adc  r6, r1                 ; C[30] + high
    adc  r7, r14                ; C[31] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r22, r10               ; A[11]·B[19] → C[30]
    add  r6, r0                 ; C[30] + low
    adc  r7, r1                 ; C[31] + high
    adc  r15, r9                ; parked high + carry
    mul  r22, r18               ; A[11]·B[23] → C[34]
    movw r10, r0                ; park it
    mul  r22, r24               ; A[11]·B[21] → C[32]
    add  r28, r0                ; C[32] + low
    adc  r29, r1                ; C[33] + high
    adc  r23, r10               ; C[34] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r22, r8                ; A[11]·B[22] → C[33]
    add  r28, r15               ; C[32] + parked high
    adc  r29, r0                ; C[33] + low
    adc  r23, r1                ; C[34] + high
    adc  r11, r9                ; parked high + carry
    add  r16, r6                ; C[30] + C[30]
    adc  r17, r7                ; C[31] + C[31]
    adc  r19, r28               ; C[32] + C[32]
    adc  r21, r29               ; C[33] + C[33]
    adc  r26, r23               ; C[34] + C[34]
    adc  r11, r27               ; C[35] + C[35]
    adc  r4, r9                 ; C[36] + carry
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
    mul  r27, r10               ; A[12]·B[14] → C[26]
    movw r28, r0                ; park it
    mul  r27, r14               ; A[12]·B[12] → C[24]
    add  r5, r0                 ; C[24] + low
    adc  r2, r1                 ; C[25] + high
    adc  r3, r28                ; C[26] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r27, r15               ; A[12]·B[13] → C[25]
    add  r2, r0                 ; C[25] + low
    adc  r3, r1                 ; C[26] + high
    adc  r29, r9                ; parked high + carry
    mul  r27, r24               ; A[12]·B[17] → C[29]
    movw r6, r0                 ; park it
    mul  r27, r20               ; A[12]·B[15] → C[27]
    add  r25, r0                ; C[27] + low
    adc  r12, r1                ; C[28] + high
    adc  r6, r13                ; C[29] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r27, r18               ; A[12]·B[16] → C[28]
    add  r25, r29               ; C[27] + parked high
    adc  r12, r0                ; C[28] + low
    adc  r6, r1                 ; C[29] + high
    adc  r7, r9                 ; parked high + carry
    ldd  r8, Z+13               ; A[13]
    mul  r8, r10                ; A[13]·B[14] → C[27]
    movw r22, r0                ; park it
    mul  r8, r14                ; A[13]·B[12] → C[25]
    add  r2, r0                 ; C[25] + low
    adc  r3, r1                 ; C[26] + high
    adc  r25, r22               ; C[27] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r8, r15                ; A[13]·B[13] → C[26]
    add  r3, r0                 ; C[26] + low
    adc  r25, r1                ; C[27] + high
    adc  r23, r9                ; parked high + carry
    mul  r8, r24                ; A[13]·B[17] → C[30]
    mov  r22, r0                ; park it
    mov  r27, r1
    mul  r8, r20                ; A[13]·B[15] → C[28]
    add  r12, r0                ; C[28] + low
    adc  r6, r1                 ; C[29] + high
    adc  r7, r22                ; C[30] + parked low
    adc  r27, r9                ; parked high + carry
    mul  r8, r18                ; A[13]·B[16] → C[29]
    add  r12, r23               ; C[28] + parked high
    adc  r6, r0                 ; C[29] + low
    adc  r7, r1                 ; C[30] + high
    adc  r27, r9                ; parked high + carry
    ldd  r23, Z+14              ; A[14]
    mul  r23, r10               ; A[14]·B[14] → C[28]
    movw r28, r0                ; park it
    mul  r23, r14               ; A[14]·B[12] → C[26]
    add  r3, r0                 ; C[26] + low
    adc  r25, r1                ; C[27] + high
    adc  r12, r28               ; C[28] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r23, r15               ; A[14]·B[13] → C[27]
    add  r25, r0                ; C[27] + low
    adc  r12, r1                ; C[28] + high
    adc  r29, r9                ; parked high + carry
    mul  r23, r24               ; A[14]·B[17] → C[31]
    mov  r28, r0                ; park it
    mov  r8, r1
    mul  r23, r20               ; A[14]·B[15] → C[29]
    add  r6, r0                 ; C[29] + low
    adc  r7, r1                 ; C[30] + high
    adc  r27, r28               ; C[31] + parked low
    adc  r8, r9                 ; parked high + carry
    mul  r23, r18               ; A[14]·B[16] → C[30]
    add  r6, r29                ; C[29] + parked high
    adc  r7, r0                 ; C[30] + low
    adc  r27, r1                ; C[31] + high
    adc  r8, r9                 ; parked high + carry
    ldd  r13, Z+15              ; A[15]
    mul  r13, r10               ; A[15]·B[14] → C[29]
    movw r22, r0                ; park it
    mul  r13, r14               ; A[15]·B[12] → C[27]
    add  r25, r0                ; C[27] + low
    adc  r12, r1                ; C[28] + high
    adc  r6, r22                ; C[29] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r13, r15               ; A[15]·B[13] → C[28]
    add  r12, r0                ; C[28] + low
    adc  r6, r1                 ; C[29] + high
    adc  r23, r9                ; parked high + carry
    mul  r13, r24               ; A[15]·B[17] → C[32]
    movw r28, r0                ; park it
    mul  r13, r20               ; A[15]·B[15] → C[30]
    add  r7, r0                 ; C[30] + low
    adc  r27, r1                ; C[31] + high
    adc  r8, r28                ; C[32] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r13, r18               ; A[15]·B[16] → C[31]
    add  r7, r23                ; C[30] + parked high
    adc  r27, r0                ; C[31] + low
    adc  r8, r1                 ; C[32] + high
    adc  r29, r9                ; parked high + carry
    ldd  r28, Z+16              ; A[16]
    mul  r28, r10               ; A[16]·B[14] → C[30]
    mov  r22, r0                ; park it
    mov  r13, r1
    mul  r28, r14               ; A[16]·B[12] → C[28]
    add  r12, r0                ; C[28] + low
    adc  r6, r1                 ; C[29] + high
    adc  r7, r22                ; C[30] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r28, r15               ; A[16]·B[13] → C[29]
    add  r6, r0                 ; C[29] + low
    adc  r7, r1                 ; C[30] + high
    adc  r13, r9                ; parked high + carry
    mul  r28, r24               ; A[16]·B[17] → C[33]
    movw r22, r0                ; park it
    mul  r28, r20               ; A[16]·B[15] → C[31]
    add  r27, r0                ; C[31] + low
    adc  r8, r1                 ; C[32] + high
    adc  r22, r29               ; C[33] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r28, r18               ; A[16]·B[16] → C[32]
    add  r13, r27               ; C[31] + parked high
    adc  r8, r0                 ; C[32] + low
    adc  r22, r1                ; C[33] + high
    adc  r23, r9                ; parked high + carry
    ldd  r27, Z+17              ; A[17]
    mul  r27, r10               ; A[17]·B[14] → C[31]
    movw r28, r0                ; park it
    mul  r27, r14               ; A[17]·B[12] → C[29]
    add  r6, r0                 ; C[29] + low
    adc  r7, r1                 ; C[30] + high
    adc  r28, r13               ; C[31] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r27, r15               ; A[17]·B[13] → C[30]
    add  r7, r0                 ; C[30] + low
    adc  r28, r1                ; C[31] + high
    adc  r29, r9                ; parked high + carry
    mul  r27, r24               ; A[17]·B[17] → C[34]
    movw r14, r0                ; park it
    mul  r27, r20               ; A[17]·B[15] → C[32]
    add  r8, r0                 ; C[32] + low
    adc  r22, r1                ; C[33] + high
    adc  r23, r14               ; C[34] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r27, r18               ; A[17]·B[16] → C[33]
    add  r8, r29                ; C[32] + parked high
    adc  r22, r0                ; C[33] + low
    adc  r23, r1                ; C[34] + high
    adc  r15, r9                ; parked high + carry
    add  r16, r7                ; C[30] + C[30]
    adc  r17, r28               ; C[31] + C[31]
    adc  r8, r19                ; C[32] + C[32]
    adc  r21, r22               ; C[33] + C[33]
    adc  r26, r23               ; C[34] + C[34]
    adc  r11, r15               ; C[35] + C[35]
    adc  r4, r9                 ; C[36] + carry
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
    mul  r7, r22                ; A[18]·B[8] → C[26]
    movw r14, r0                ; park it
    mul  r7, r23                ; A[18]·B[6] → C[24]
    add  r5, r0                 ; C[24] + low
    adc  r2, r1                 ; C[25] + high
    adc  r3, r14                ; C[26] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r7, r27                ; A[18]·B[7] → C[25]
    add  r2, r0                 ; C[25] + low
    adc  r3, r1                 ; C[26] + high
    adc  r15, r9                ; parked high + carry
    mul  r7, r20                ; A[18]·B[11] → C[29]
    movw r28, r0                ; park it
    mul  r7, r10                ; A[18]·B[9] → C[27]
    add  r25, r0                ; C[27] + low
    adc  r12, r1                ; C[28] + high
    adc  r6, r28                ; C[29] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r7, r24                ; A[18]·B[10] → C[28]
    add  r25, r15               ; C[27] + parked high
    adc  r12, r0                ; C[28] + low
    adc  r6, r1                 ; C[29] + high
    adc  r29, r9                ; parked high + carry
    ldd  r7, Z+19               ; A[19]
    mul  r7, r22                ; A[19]·B[8] → C[27]
    movw r14, r0                ; park it
    mul  r7, r23                ; A[19]·B[6] → C[25]
    add  r2, r0                 ; C[25] + low
    adc  r3, r1                 ; C[26] + high
    adc  r25, r14               ; C[27] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r7, r27                ; A[19]·B[7] → C[26]
    add  r3, r0                 ; C[26] + low
    adc  r25, r1                ; C[27] + high
    adc  r15, r9                ; parked high + carry
    mul  r7, r20                ; A[19]·B[11] → C[30]
    movw r18, r0                ; park it
    mul  r7, r10                ; A[19]·B[9] → C[28]
    add  r12, r0                ; C[28] + low
    adc  r6, r1                 ; C[29] + high
    adc  r29, r18               ; C[30] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r7, r24                ; A[19]·B[10] → C[29]
    add  r12, r15               ; C[28] + parked high
    adc  r6, r0                 ; C[29] + low
    adc  r29, r1                ; C[30] + high
    adc  r19, r9                ; parked high + carry
    ldd  r18, Z+20              ; A[20]
    mul  r18, r22               ; A[20]·B[8] → C[28]
    movw r14, r0                ; park it
    mul  r18, r23               ; A[20]·B[6] → C[26]
    add  r3, r0                 ; C[26] + low
    adc  r25, r1                ; C[27] + high
    adc  r14, r12               ; C[28] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r18, r27               ; A[20]·B[7] → C[27]
    add  r25, r0                ; C[27] + low
    adc  r14, r1                ; C[28] + high
    adc  r15, r9                ; parked high + carry
    mul  r18, r20               ; A[20]·B[11] → C[31]
    movw r12, r0                ; park it
    mul  r18, r10               ; A[20]·B[9] → C[29]
    add  r6, r0                 ; C[29] + low
    adc  r29, r1                ; C[30] + high
    adc  r12, r19               ; C[31] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r18, r24               ; A[20]·B[10] → C[30]
    add  r6, r15                ; C[29] + parked high
    adc  r29, r0                ; C[30] + low
    adc  r12, r1                ; C[31] + high
    adc  r13, r9                ; parked high + carry
    ldd  r28, Z+21              ; A[21]
    mul  r28, r22               ; A[21]·B[8] → C[29]
    movw r18, r0                ; park it
    mul  r28, r23               ; A[21]·B[6] → C[27]
    add  r25, r0                ; C[27] + low
    adc  r14, r1                ; C[28] + high
    adc  r18, r6                ; C[29] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r28, r27               ; A[21]·B[7] → C[28]
    add  r14, r0                ; C[28] + low
    adc  r18, r1                ; C[29] + high
    adc  r19, r9                ; parked high + carry
    mul  r28, r20               ; A[21]·B[11] → C[32]
    movw r6, r0                 ; park it
    mul  r28, r10               ; A[21]·B[9] → C[30]
    add  r29, r0                ; C[30] + low
    adc  r12, r1                ; C[31] + high
    adc  r13, r6                ; C[32] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r28, r24               ; A[21]·B[10] → C[31]
    add  r19, r29               ; C[30] + parked high
    adc  r12, r0                ; C[31] + low
    adc  r13, r1                ; C[32] + high
    adc  r7, r9                 ; parked high + carry
    ldd  r6, Z+22               ; A[22]
    mul  r6, r22                ; A[22]·B[8] → C[30]
    movw r28, r0                ; park it
    mul  r6, r23                ; A[22]·B[6] → C[28]
    add  r14, r0                ; C[28] + low
    adc  r18, r1                ; C[29] + high
    adc  r19, r28               ; C[30] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r6, r27                ; A[22]·B[7] → C[29]
    add  r18, r0                ; C[29] + low
    adc  r19, r1                ; C[30] + high
    adc  r29, r9                ; parked high + carry
    mul  r6, r20                ; A[22]·B[11] → C[33]
    mov  r28, r0                ; park it
    mov  r15, r1
    mul  r6, r10                ; A[22]·B[9] → C[31]
    add  r12, r0                ; C[31] + low
    adc  r13, r1                ; C[32] + high
    adc  r7, r28                ; C[33] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r6, r24                ; A[22]·B[10] → C[32]
    add  r12, r29               ; C[31] + parked high
    adc  r13, r0                ; C[32] + low
    adc  r7, r1                 ; C[33] + high
    adc  r15, r9                ; parked high + carry
    ldd  r6, Z+23               ; A[23]
    mul  r6, r22                ; A[23]·B[8] → C[31]
    movw r28, r0                ; park it
    mul  r6, r23                ; A[23]·B[6] → C[29]
    add  r18, r0                ; C[29] + low
    adc  r19, r1                ; C[30] + high
    adc  r28, r12               ; C[31] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r6, r27                ; A[23]·B[7] → C[30]
    add  r19, r0                ; C[30] + low
    adc  r28, r1                ; C[31] + high
    adc  r29, r9                ; parked high + carry
    mul  r6, r20                ; A[23]·B[11] → C[34]
    movw r22, r0                ; park it
    mul  r6, r10                ; A[23]·B[9] → C[32]
    add  r13, r0                ; C[32] + low
    adc  r7, r1                 ; C[33] + high
    adc  r22, r15               ; C[34] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r6, r24                ; A[23]·B[10] → C[33]
    add  r13, r29               ; C[32] + parked high
    adc  r7, r0                 ; C[33] + low
    adc  r22, r1                ; C[34] + high
    adc  r23, r9                ; parked high + carry
    add  r16, r19               ; C[30] + C[30]
    adc  r17, r28               ; C[31] + C[31]
    adc  r8, r13                ; C[32] + C[32]
    adc  r7, r21                ; C[33] + C[33]
    adc  r22, r26               ; C[34] + C[34]
    adc  r23, r11               ; C[35] + C[35]
    adc  r4, r9                 ; C[36] + carry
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
    mul  r20, r12               ; A[24]·B[2] → C[26]
    movw r10, r0                ; park it
    mul  r20, r27               ; A[24]·B[0] → C[24]
    add  r5, r0                 ; C[24] + low
    adc  r2, r1                 ; C[25] + high
    adc  r3, r10                ; C[26] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r20, r26               ; A[24]·B[1] → C[25]
    add  r2, r0                 ; C[25] + low
    adc  r3, r1                 ; C[26] + high
    adc  r11, r9                ; parked high + carry
    mul  r20, r19               ; A[24]·B[5] → C[29]
    movw r28, r0                ; park it
    mul  r20, r6                ; A[24]·B[3] → C[27]
    add  r25, r0                ; C[27] + low
    adc  r14, r1                ; C[28] + high
    adc  r18, r28               ; C[29] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r20, r24               ; A[24]·B[4] → C[28]
    add  r25, r11               ; C[27] + parked high
    adc  r14, r0                ; C[28] + low
    adc  r18, r1                ; C[29] + high
    adc  r29, r9                ; parked high + carry
    ldd  r15, Z+25              ; A[25]
    mul  r15, r12               ; A[25]·B[2] → C[27]
    movw r10, r0                ; park it
    mul  r15, r27               ; A[25]·B[0] → C[25]
    add  r2, r0                 ; C[25] + low
    adc  r3, r1                 ; C[26] + high
    adc  r25, r10               ; C[27] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r15, r26               ; A[25]·B[1] → C[26]
    add  r3, r0                 ; C[26] + low
    adc  r25, r1                ; C[27] + high
    adc  r11, r9                ; parked high + carry
    mul  r15, r19               ; A[25]·B[5] → C[30]
    movw r20, r0                ; park it
    mul  r15, r6                ; A[25]·B[3] → C[28]
    add  r14, r0                ; C[28] + low
    adc  r18, r1                ; C[29] + high
    adc  r29, r20               ; C[30] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r15, r24               ; A[25]·B[4] → C[29]
    add  r14, r11               ; C[28] + parked high
    adc  r18, r0                ; C[29] + low
    adc  r29, r1                ; C[30] + high
    adc  r21, r9                ; parked high + carry
    ldd  r13, Z+26              ; A[26]
    mul  r13, r12               ; A[26]·B[2] → C[28]
    movw r10, r0                ; park it
    mul  r13, r27               ; A[26]·B[0] → C[26]
    add  r3, r0                 ; C[26] + low
    adc  r25, r1                ; C[27] + high
    adc  r10, r14               ; C[28] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r13, r26               ; A[26]·B[1] → C[27]
    add  r25, r0                ; C[27] + low
    adc  r10, r1                ; C[28] + high
    adc  r11, r9                ; parked high + carry
    mul  r13, r19               ; A[26]·B[5] → C[31]
    movw r14, r0                ; park it
    mul  r13, r6                ; A[26]·B[3] → C[29]
    add  r18, r0                ; C[29] + low
    adc  r29, r1                ; C[30] + high
    adc  r14, r21               ; C[31] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r13, r24               ; A[26]·B[4] → C[30]
    add  r18, r11               ; C[29] + parked high
    adc  r29, r0                ; C[30] + low
    adc  r14, r1                ; C[31] + high
    adc  r15, r9                ; parked high + carry
    ldd  r11, Z+27              ; A[27]
    mul  r11, r12               ; A[27]·B[2] → C[29]
    movw r20, r0                ; park it
    mul  r11, r27               ; A[27]·B[0] → C[27]
    add  r25, r0                ; C[27] + low
    adc  r10, r1                ; C[28] + high
    adc  r18, r20               ; C[29] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r11, r26               ; A[27]·B[1] → C[28]
    add  r10, r0                ; C[28] + low
    adc  r18, r1                ; C[29] + high
    adc  r21, r9                ; parked high + carry
    mul  r11, r19               ; A[27]·B[5] → C[32]
    mov  r28, r0                ; park it
    mov  r13, r1
    mul  r11, r6                ; A[27]·B[3] → C[30]
    add  r29, r0                ; C[30] + low
    adc  r14, r1                ; C[31] + high
    adc  r15, r28               ; C[32] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r11, r24               ; A[27]·B[4] → C[31]
    add  r21, r29               ; C[30] + parked high
    adc  r14, r0                ; C[31] + low
    adc  r15, r1                ; C[32] + high
    adc  r13, r9                ; parked high + carry
    ldd  r11, Z+28              ; A[28]
    mul  r11, r12               ; A[28]·B[2] → C[30]
    movw r28, r0                ; park it
    mul  r11, r27               ; A[28]·B[0] → C[28]
    add  r10, r0                ; C[28] + low
    adc  r18, r1                ; C[29] + high
    adc  r28, r21               ; C[30] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r11, r26               ; A[28]·B[1] → C[29]
    add  r18, r0                ; C[29] + low
    adc  r28, r1                ; C[30] + high
    adc  r29, r9                ; parked high + carry
    mul  r11, r19               ; A[28]·B[5] → C[33]
    movw r20, r0                ; park it
    mul  r11, r6                ; A[28]·B[3] → C[31]
    add  r14, r0                ; C[31] + low
    adc  r15, r1                ; C[32] + high
    adc  r13, r20               ; C[33] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r11, r24               ; A[28]·B[4] → C[32]
    add  r14, r29               ; C[31] + parked high
    adc  r15, r0                ; C[32] + low
    adc  r13, r1                ; C[33] + high
    adc  r21, r9                ; parked high + carry
    ldd  r11, Z+29              ; A[29]
    mul  r11, r12               ; A[29]·B[2] → C[31]
    mov  r12, r0                ; park it
    mov  r29, r1
    mul  r11, r27               ; A[29]·B[0] → C[29]
    add  r18, r0                ; C[29] + low
    adc  r28, r1                ; C[30] + high
    adc  r14, r12               ; C[31] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r11, r26               ; A[29]·B[1] → C[30]
    add  r28, r0                ; C[30] + low
    adc  r14, r1                ; C[31] + high
    adc  r29, r9                ; parked high + carry
    mul  r11, r19               ; A[29]·B[5] → C[34]
    movw r26, r0                ; park it
    mul  r11, r6                ; A[29]·B[3] → C[32]
    add  r15, r0                ; C[32] + low
    adc  r13, r1                ; C[33] + high
    adc  r21, r26               ; C[34] + parked low
    adc  r27, r9                ; parked high + carry
    mul  r11, r24               ; A[29]·B[4] → C[33]
    add  r15, r29               ; C[32] + parked high
    adc  r13, r0                ; C[33] + low
    adc  r21, r1                ; C[34] + high
    adc  r27, r9                ; parked high + carry
    add  r16, r28               ; C[30] + C[30]
    adc  r17, r14               ; C[31] + C[31]
    adc  r8, r15                ; C[32] + C[32]
    adc  r13, r7                ; C[33] + C[33]
    adc  r22, r21               ; C[34] + C[34]
    adc  r23, r27               ; C[35] + C[35]
    adc  r4, r9                 ; C[36] + carry
    lds  r28, scratch.spill+2   ; pointer to R
    lds  r29, scratch.spill+3
    std  Y+24, r5               ; R[24]
    std  Y+25, r2               ; R[25]
    std  Y+26, r3               ; R[26]
    std  Y+27, r25              ; R[27]
    std  Y+28, r10              ; R[28]
    std  Y+29, r18              ; R[29]
mp256_mul_hybrid.column5:       ; the blocks that belong at C[30]
mp256_mul_hybrid.column5.block0: ; A[0..5]·B[30..31]
    lds  r28, scratch.spill+0   ; pointer to B
    lds  r29, scratch.spill+1
    ldd  r18, Y+30              ; B[30]
    ldd  r15, Y+31              ; B[31]
    ldd  r20, Z+0               ; A[0]
    mul  r20, r15               ; A[0]·B[31] → C[31]
    movw r26, r0                ; park it
    mul  r20, r18               ; A[0]·B[30] → C[30]
    add  r16, r0                ; C[30] + low
    adc  r17, r1                ; C[31] + high
    adc  r27, r9                ; parked high + carry
    add  r17, r26               ; C[31] + parked low
    adc  r27, r9                ; parked high + carry
    ldd  r12, Z+1               ; A[1]
    mul  r12, r15               ; A[1]·B[31] → C[32]
    movw r24, r0                ; park it
    mul  r12, r18               ; A[1]·B[30] → C[31]
    add  r17, r0                ; C[31] + low
    adc  r27, r1                ; C[32] + high
    adc  r25, r9                ; parked high + carry
    add  r27, r24               ; C[32] + parked low
    adc  r25, r9                ; parked high + carry
    ldd  r26, Z+2               ; A[2]
    mul  r26, r15               ; A[2]·B[31] → C[33]
    movw r6, r0                 ; park it
    mul  r26, r18               ; A[2]·B[30] → C[32]
    add  r27, r0                ; C[32] + low
    adc  r25, r1                ; C[33] + high
    adc  r7, r9                 ; parked high + carry
    add  r25, r6                ; C[33] + parked low
    adc  r7, r9                 ; parked high + carry
    ldd  r6, Z+3                ; A[3]
    mul  r6, r15                ; A[3]·B[31] → C[34]
    movw r20, r0                ; park it
    mul  r6, r18                ; A[3]·B[30] → C[33]
    add  r25, r0                ; C[33] + low
    adc  r7, r1                 ; C[34] + high
    adc  r21, r9                ; parked high + carry
    add  r20, r7                ; C[34] + parked low
    adc  r21, r9                ; parked high + carry
    ldd  r6, Z+4                ; A[4]
    mul  r6, r15                ; A[4]·B[31] → C[35]
    movw r2, r0                 ; park it
    mul  r6, r18                ; A[4]·B[30] → C[34]
    add  r20, r0                ; C[34] + low
    adc  r21, r1                ; C[35] + high
    adc  r3, r9                 ; parked high + carry
    add  r21, r2                ; C[35] + parked low
    adc  r3, r9                 ; parked high + carry
    ldd  r6, Z+5                ; A[5]
    mul  r6, r15                ; A[5]·B[31] → C[36]
    movw r14, r0                ; park it
    mul  r6, r18                ; A[5]·B[30] → C[35]
    add  r21, r0                ; C[35] + low
    adc  r3, r1                 ; C[36] + high
    adc  r15, r9                ; parked high + carry
    add  r3, r14                ; C[36] + parked low
    adc  r15, r9                ; parked high + carry
    clr  r14
    add  r27, r8                ; C[32] + C[32]
    adc  r25, r13               ; C[33] + C[33]
    adc  r20, r22               ; C[34] + C[34]
    adc  r21, r23               ; C[35] + C[35]
    adc  r3, r4                 ; C[36] + C[36]
    adc  r15, r9                ; C[37] + carry
    adc  r14, r9                ; + carry
mp256_mul_hybrid.column5.block1: ; A[6..11]·B[24..29]
    ldd  r13, Y+24              ; B[24]
    ldd  r2, Y+25               ; B[25]
    ldd  r4, Y+26               ; B[26]
    ldd  r26, Y+27              ; B[27]
    ldd  r8, Y+28               ; B[28]
    ldd  r12, Y+29              ; B[29]
    ldd  r18, Z+6               ; A[6]
    mul  r18, r4                ; A[6]·B[26] → C[32]
    movw r10, r0                ; park it
    mul  r18, r13               ; A[6]·B[24] → C[30]
    add  r16, r0                ; C[30] + low
    adc  r17, r1                ; C[31] + high
    adc  r27, r10               ; C[32] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r18, r2                ; A[6]·B[25] → C[31]
    add  r17, r0                ; C[31] + low
    adc  r27, r1                ; C[32] + high
    adc  r11, r9                ; parked high + carry
    mul  r18, r12               ; A[6]·B[29] → C[35]
    mov  r22, r0                ; park it
    mov  r10, r1
    mul  r18, r26               ; A[6]·B[27] → C[33]
    add  r25, r0                ; C[33] + low
    adc  r20, r1                ; C[34] + high
    adc  r21, r22               ; C[35] + parked low
    adc  r10, r9                ; parked high + carry
    mul  r18, r8                ; A[6]·B[28] → C[34]
    add  r11, r25               ; C[33] + parked high
    adc  r20, r0                ; C[34] + low
    adc  r21, r1                ; C[35] + high
    adc  r10, r9                ; parked high + carry
    ldd  r6, Z+7                ; A[7]
    mul  r6, r4                 ; A[7]·B[26] → C[33]
    movw r22, r0                ; park it
    mul  r6, r13                ; A[7]·B[24] → C[31]
    add  r17, r0                ; C[31] + low
    adc  r27, r1                ; C[32] + high
    adc  r11, r22               ; C[33] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r6, r2                 ; A[7]·B[25] → C[32]
    add  r27, r0                ; C[32] + low
    adc  r11, r1                ; C[33] + high
    adc  r23, r9                ; parked high + carry
    mul  r6, r12                ; A[7]·B[29] → C[36]
    movw r24, r0                ; park it
    mul  r6, r26                ; A[7]·B[27] → C[34]
    add  r20, r0                ; C[34] + low
    adc  r21, r1                ; C[35] + high
    adc  r10, r24               ; C[36] + parked low
    adc  r25, r9                ; parked high + carry
    mul  r6, r8                 ; A[7]·B[28] → C[35]
    add  r20, r23               ; C[34] + parked high
    adc  r21, r0                ; C[35] + low
    adc  r10, r1                ; C[36] + high
    adc  r25, r9                ; parked high + carry
    ldd  r6, Z+8                ; A[8]
    mul  r6, r4                 ; A[8]·B[26] → C[34]
    movw r22, r0                ; park it
    mul  r6, r13                ; A[8]·B[24] → C[32]
    add  r27, r0                ; C[32] + low
    adc  r11, r1                ; C[33] + high
    adc  r22, r20               ; C[34] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r6, r2                 ; A[8]·B[25] → C[33]
    add  r11, r0                ; C[33] + low
    adc  r22, r1                ; C[34] + high
    adc  r23, r9                ; parked high + carry
    mul  r6, r12                ; A[8]·B[29] → C[37]
    movw r18, r0                ; park it
    mul  r6, r26                ; A[8]·B[27] → C[35]
    add  r21, r0                ; C[35] + low
    adc  r10, r1                ; C[36] + high
    adc  r18, r25               ; C[37] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r6, r8                 ; A[8]·B[28] → C[36]
    add  r23, r21               ; C[35] + parked high
    adc  r10, r0                ; C[36] + low
    adc  r18, r1                ; C[37] + high
    adc  r19, r9                ; parked high + carry
    ldd  r24, Z+9               ; A[9]
    mul  r24, r4                ; A[9]·B[26] → C[35]
    movw r20, r0                ; park it
    mul  r24, r13               ; A[9]·B[24] → C[33]
    add  r11, r0                ; C[33] + low
    adc  r22, r1                ; C[34] + high
    adc  r23, r20               ; C[35] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r24, r2                ; A[9]·B[25] → C[34]
    add  r22, r0                ; C[34] + low
    adc  r23, r1                ; C[35] + high
    adc  r21, r9                ; parked high + carry
    mul  r24, r12               ; A[9]·B[29] → C[38]
    movw r6, r0                 ; park it
    mul  r24, r26               ; A[9]·B[27] → C[36]
    add  r10, r0                ; C[36] + low
    adc  r18, r1                ; C[37] + high
    adc  r19, r6                ; C[38] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r24, r8                ; A[9]·B[28] → C[37]
    add  r10, r21               ; C[36] + parked high
    adc  r18, r0                ; C[37] + low
    adc  r19, r1                ; C[38] + high
    adc  r7, r9                 ; parked high + carry
    ldd  r6, Z+10               ; A[10]
    mul  r6, r4                 ; A[10]·B[26] → C[36]
    movw r20, r0                ; park it
    mul  r6, r13                ; A[10]·B[24] → C[34]
    add  r22, r0                ; C[34] + low
    adc  r23, r1                ; C[35] + high
    adc  r10, r20               ; C[36] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r6, r2                 ; A[10]·B[25] → C[35]
    add  r23, r0                ; C[35] + low
    adc  r10, r1                ; C[36] + high
    adc  r21, r9                ; parked high + carry
    mul  r6, r12                ; A[10]·B[29] → C[39]
    movw r24, r0                ; park it
    mul  r6, r26                ; A[10]·B[27] → C[37]
    add  r18, r0                ; C[37] + low
    adc  r19, r1                ; C[38] + high
    adc  r24, r7                ; C[39] + parked low
    adc  r25, r9                ; parked high + carry
    mul  r6, r8                 ; A[10]·B[28] → C[38]
    add  r18, r21               ; C[37] + parked high
    adc  r19, r0                ; C[38] + low
    adc  r24, r1                ; C[39] + high
    adc  r25, r9                ; parked high + carry
    ldd  r20, Z+11              ; A[11]
    mul  r20, r4                ; A[11]·B[26] → C[37]
    movw r4, r0                 ; park it
    mul  r20, r13               ; A[11]·B[24] → C[35]
    add  r23, r0                ; C[35] + low
    adc  r10, r1                ; C[36] + high
    adc  r4, r18                ; C[37] + parked low
    adc  r5, r9                 ; parked high + carry
    mul  r20, r2                ; A[11]·B[25] → C[36]
    add  r10, r0                ; C[36] + low
    adc  r4, r1                 ; C[37] + high
    adc  r5, r9                 ; parked high + carry
    mul  r20, r12               ; A[11]·B[29] → C[40]
    movw r6, r0                 ; park it
    mul  r20, r26               ; A[11]·B[27] → C[38]
    add  r19, r0                ; C[38] + low
    adc  r24, r1                ; C[39] + high
    adc  r25, r6                ; C[40] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r20, r8                ; A[11]·B[28] → C[39]
    add  r5, r19                ; C[38] + parked high
    adc  r24, r0                ; C[39] + low
    adc  r25, r1                ; C[40] + high
    adc  r7, r9                 ; parked high + carry
    clr  r8
    add  r10, r3                ; C[36] + C[36]
    adc  r4, r15                ; C[37] + C[37]
    adc  r5, r14                ; C[38] + C[38]
    adc  r24, r9                ; C[39] + carry
    adc  r25, r9                ; C[40] + carry
    adc  r7, r9                 ; C[41] + carry
    adc  r8, r9                 ; + carry
mp256_mul_hybrid.column5.block2: ; A[12..17]·B[18..23]
    ldd  r12, Y+18              ; B[18]
    ldd  r26, Y+19              ; B[19]
    ldd  r18, Y+20              ; B[20]
    ldd  r6, Y+21               ; B[21]
    ldd  r13, Y+22              ; B[22]
    ldd  r19, Y+23              ; B[23]
    ldd  r28, Z+12              ; A[12]
    mul  r28, r18               ; A[12]·B[20] → C[32]
    movw r20, r0                ; park it
    mul  r28, r12               ; A[12]·B[18] → C[30]
    add  r16, r0                ; C[30] + low
    adc  r17, r1                ; C[31] + high
    adc  r27, r20               ; C[32] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r28, r26               ; A[12]·B[19] → C[31]
    add  r17, r0                ; C[31] + low
    adc  r27, r1                ; C[32] + high
    adc  r21, r9                ; parked high + carry
    mul  r28, r19               ; A[12]·B[23] → C[35]
    movw r2, r0                 ; park it
    mul  r28, r6                ; A[12]·B[21] → C[33]
    add  r11, r0                ; C[33] + low
    adc  r22, r1                ; C[34] + high
    adc  r2, r23                ; C[35] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r28, r13               ; A[12]·B[22] → C[34]
    add  r11, r21               ; C[33] + parked high
    adc  r22, r0                ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    adc  r3, r9                 ; parked high + carry
    ldd  r20, Z+13              ; A[13]
    mul  r20, r18               ; A[13]·B[20] → C[33]
    movw r14, r0                ; park it
    mul  r20, r12               ; A[13]·B[18] → C[31]
    add  r17, r0                ; C[31] + low
    adc  r27, r1                ; C[32] + high
    adc  r11, r14               ; C[33] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r20, r26               ; A[13]·B[19] → C[32]
    add  r27, r0                ; C[32] + low
    adc  r11, r1                ; C[33] + high
    adc  r15, r9                ; parked high + carry
    mul  r20, r19               ; A[13]·B[23] → C[36]
    movw r28, r0                ; park it
    mul  r20, r6                ; A[13]·B[21] → C[34]
    add  r22, r0                ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    adc  r3, r28                ; C[36] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r20, r13               ; A[13]·B[22] → C[35]
    add  r22, r15               ; C[34] + parked high
    adc  r2, r0                 ; C[35] + low
    adc  r3, r1                 ; C[36] + high
    adc  r29, r9                ; parked high + carry
    ldd  r20, Z+14              ; A[14]
    mul  r20, r18               ; A[14]·B[20] → C[34]
    mov  r28, r0                ; park it
    mov  r23, r1
    mul  r20, r12               ; A[14]·B[18] → C[32]
    add  r27, r0                ; C[32] + low
    adc  r11, r1                ; C[33] + high
    adc  r22, r28               ; C[34] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r20, r26               ; A[14]·B[19] → C[33]
    add  r11, r0                ; C[33] + low
    adc  r22, r1                ; C[34] + high
    adc  r23, r9                ; parked high + carry
    mul  r20, r19               ; A[14]·B[23] → C[37]
    movw r14, r0                ; park it
    mul  r20, r6                ; A[14]·B[21] → C[35]
    add  r2, r0                 ; C[35] + low
    adc  r3, r1                 ; C[36] + high
    adc  r29, r14               ; C[37] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r20, r13               ; A[14]·B[22] → C[36]
    add  r23, r2                ; C[35] + parked high
    adc  r3, r0                 ; C[36] + low
    adc  r29, r1                ; C[37] + high
    adc  r15, r9                ; parked high + carry
    ldd  r28, Z+15              ; A[15]
    mul  r28, r18               ; A[15]·B[20] → C[35]
    mov  r20, r0                ; park it
    mov  r2, r1
    mul  r28, r12               ; A[15]·B[18] → C[33]
    add  r11, r0                ; C[33] + low
    adc  r22, r1                ; C[34] + high
    adc  r23, r20               ; C[35] + parked low
    adc  r2, r9                 ; parked high + carry
    mul  r28, r26               ; A[15]·B[19] → C[34]
    add  r22, r0                ; C[34] + low
    adc  r23, r1                ; C[35] + high
    adc  r2, r9                 ; parked high + carry
    mul  r28, r19               ; A[15]·B[23] → C[38]
    movw r20, r0                ; park it
    mul  r28, r6                ; A[15]·B[21] → C[36]
    add  r3, r0                 ; C[36] + low
    adc  r29, r1                ; C[37] + high
    adc  r20, r15               ; C[38] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r28, r13               ; A[15]·B[22] → C[37]
    add  r3, r2                 ; C[36] + parked high
    adc  r29, r0                ; C[37] + low
    adc  r20, r1                ; C[38] + high
    adc  r21, r9                ; parked high + carry
    ldd  r28, Z+16              ; A[16]
    mul  r28, r18               ; A[16]·B[20] → C[36]
    movw r14, r0                ; park it
    mul  r28, r12               ; A[16]·B[18] → C[34]
    add  r22, r0                ; C[34] + low
    adc  r23, r1                ; C[35] + high
    adc  r14, r3                ; C[36] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r28, r26               ; A[16]·B[19] → C[35]
    add  r23, r0                ; C[35] + low
    adc  r14, r1                ; C[36] + high
    adc  r15, r9                ; parked high + carry
    mul  r28, r19               ; A[16]·B[23] → C[39]
    movw r2, r0                 ; park it
    mul  r28, r6                ; A[16]·B[21] → C[37]
    add  r29, r0                ; C[37] + low
    adc  r20, r1                ; C[38] + high
    adc  r21, r2                ; C[39] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r28, r13               ; A[16]·B[22] → C[38]
    add  r15, r29               ; C[37] + parked high
    adc  r20, r0                ; C[38] + low
    adc  r21, r1                ; C[39] + high
    adc  r3, r9                 ; parked high + carry
    ldd  r2, Z+17               ; A[17]
    mul  r2, r18                ; A[17]·B[20] → C[37]
    movw r28, r0                ; park it
    mul  r2, r12                ; A[17]·B[18] → C[35]
    add  r23, r0                ; C[35] + low
    adc  r14, r1                ; C[36] + high
    adc  r15, r28               ; C[37] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r2, r26                ; A[17]·B[19] → C[36]
    add  r14, r0                ; C[36] + low
    adc  r15, r1                ; C[37] + high
    adc  r29, r9                ; parked high + carry
    mul  r2, r19                ; A[17]·B[23] → C[40]
    movw r18, r0                ; park it
    mul  r2, r6                 ; A[17]·B[21] → C[38]
    add  r20, r0                ; C[38] + low
    adc  r21, r1                ; C[39] + high
    adc  r3, r18                ; C[40] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r2, r13                ; A[17]·B[22] → C[39]
    add  r20, r29               ; C[38] + parked high
    adc  r21, r0                ; C[39] + low
    adc  r3, r1                 ; C[40] + high
    adc  r19, r9                ; parked high + carry
    add  r10, r14               ; C[36] + C[36]
    adc  r4, r15                ; C[37] + C[37]
    adc  r5, r20                ; C[38] + C[38]
    adc  r24, r21               ; C[39] + C[39]
    adc  r25, r3                ; C[40] + C[40]
    adc  r19, r7                ; C[41] + C[41]
    adc  r8, r9                 ; C[42] + carry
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
    mul  r6, r2                 ; A[18]·B[14] → C[32]
    movw r12, r0                ; park it
    mul  r6, r20                ; A[18]·B[12] → C[30]
    add  r16, r0                ; C[30] + low
    adc  r17, r1                ; C[31] + high
    adc  r27, r12               ; C[32] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r6, r21                ; A[18]·B[13] → C[31]
    add  r17, r0                ; C[31] + low
    adc  r27, r1                ; C[32] + high
    adc  r13, r9                ; parked high + carry
    mul  r6, r28                ; A[18]·B[17] → C[35]
    movw r14, r0                ; park it
    mul  r6, r26                ; A[18]·B[15] → C[33]
    add  r11, r0                ; C[33] + low
    adc  r22, r1                ; C[34] + high
    adc  r23, r14               ; C[35] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r6, r18                ; A[18]·B[16] → C[34]
    add  r11, r13               ; C[33] + parked high
    adc  r22, r0                ; C[34] + low
    adc  r23, r1                ; C[35] + high
    adc  r15, r9                ; parked high + carry
    ldd  r14, Z+19              ; A[19]
    mul  r14, r2                ; A[19]·B[14] → C[33]
    movw r12, r0                ; park it
    mul  r14, r20               ; A[19]·B[12] → C[31]
    add  r17, r0                ; C[31] + low
    adc  r27, r1                ; C[32] + high
    adc  r11, r12               ; C[33] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r14, r21               ; A[19]·B[13] → C[32]
    add  r27, r0                ; C[32] + low
    adc  r11, r1                ; C[33] + high
    adc  r13, r9                ; parked high + carry
    mul  r14, r28               ; A[19]·B[17] → C[36]
    mov  r12, r0                ; park it
    mov  r3, r1
    mul  r14, r26               ; A[19]·B[15] → C[34]
    add  r22, r0                ; C[34] + low
    adc  r23, r1                ; C[35] + high
    adc  r15, r12               ; C[36] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r14, r18               ; A[19]·B[16] → C[35]
    add  r22, r13               ; C[34] + parked high
    adc  r23, r0                ; C[35] + low
    adc  r15, r1                ; C[36] + high
    adc  r3, r9                 ; parked high + carry
    ldd  r29, Z+20              ; A[20]
    mul  r29, r2                ; A[20]·B[14] → C[34]
    movw r6, r0                 ; park it
    mul  r29, r20               ; A[20]·B[12] → C[32]
    add  r27, r0                ; C[32] + low
    adc  r11, r1                ; C[33] + high
    adc  r22, r6                ; C[34] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r29, r21               ; A[20]·B[13] → C[33]
    add  r11, r0                ; C[33] + low
    adc  r22, r1                ; C[34] + high
    adc  r7, r9                 ; parked high + carry
    mul  r29, r28               ; A[20]·B[17] → C[37]
    movw r12, r0                ; park it
    mul  r29, r26               ; A[20]·B[15] → C[35]
    add  r23, r0                ; C[35] + low
    adc  r15, r1                ; C[36] + high
    adc  r3, r12                ; C[37] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r29, r18               ; A[20]·B[16] → C[36]
    add  r23, r7                ; C[35] + parked high
    adc  r15, r0                ; C[36] + low
    adc  r3, r1                 ; C[37] + high
    adc  r13, r9                ; parked high + carry
    ldd  r14, Z+21              ; A[21]
    mul  r14, r2                ; A[21]·B[14] → C[35]
    movw r6, r0                 ; park it
    mul  r14, r20               ; A[21]·B[12] → C[33]
    add  r11, r0                ; C[33] + low
    adc  r22, r1                ; C[34] + high
    adc  r23, r6                ; C[35] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r14, r21               ; A[21]·B[13] → C[34]
    add  r22, r0                ; C[34] + low
    adc  r23, r1                ; C[35] + high
    adc  r7, r9                 ; parked high + carry
    mul  r14, r28               ; A[21]·B[17] → C[38]
    mov  r12, r0                ; park it
    mov  r29, r1
    mul  r14, r26               ; A[21]·B[15] → C[36]
    add  r15, r0                ; C[36] + low
    adc  r3, r1                 ; C[37] + high
    adc  r13, r12               ; C[38] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r14, r18               ; A[21]·B[16] → C[37]
    add  r15, r7                ; C[36] + parked high
    adc  r3, r0                 ; C[37] + low
    adc  r13, r1                ; C[38] + high
    adc  r29, r9                ; parked high + carry
    ldd  r12, Z+22              ; A[22]
    mul  r12, r2                ; A[22]·B[14] → C[36]
    movw r6, r0                 ; park it
    mul  r12, r20               ; A[22]·B[12] → C[34]
    add  r22, r0                ; C[34] + low
    adc  r23, r1                ; C[35] + high
    adc  r6, r15                ; C[36] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r12, r21               ; A[22]·B[13] → C[35]
    add  r23, r0                ; C[35] + low
    adc  r6, r1                 ; C[36] + high
    adc  r7, r9                 ; parked high + carry
    mul  r12, r28               ; A[22]·B[17] → C[39]
    movw r14, r0                ; park it
    mul  r12, r26               ; A[22]·B[15] → C[37]
    add  r3, r0                 ; C[37] + low
    adc  r13, r1                ; C[38] + high
    adc  r29, r14               ; C[39] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r12, r18               ; A[22]·B[16] → C[38]
    add  r7, r3                 ; C[37] + parked high
    adc  r13, r0                ; C[38] + low
    adc  r29, r1                ; C[39] + high
    adc  r15, r9                ; parked high + carry
    ldd  r12, Z+23              ; A[23]
    mul  r12, r2                ; A[23]·B[14] → C[37]
    movw r2, r0                 ; park it
    mul  r12, r20               ; A[23]·B[12] → C[35]
    add  r23, r0                ; C[35] + low
    adc  r6, r1                 ; C[36] + high
    adc  r7, r2                 ; C[37] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r12, r21               ; A[23]·B[13] → C[36]
    add  r6, r0                 ; C[36] + low
    adc  r7, r1                 ; C[37] + high
    adc  r3, r9                 ; parked high + carry
    mul  r12, r28               ; A[23]·B[17] → C[40]
    movw r20, r0                ; park it
    mul  r12, r26               ; A[23]·B[15] → C[38]
    add  r13, r0                ; C[38] + low
    adc  r29, r1                ; C[39] + high
    adc  r15, r20               ; C[40] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r12, r18               ; A[23]·B[16] → C[39]
    add  r3, r13                ; C[38] + parked high
    adc  r29, r0                ; C[39] + low
    adc  r15, r1                ; C[40] + high
    adc  r21, r9                ; parked high + carry
    add  r10, r6                ; C[36] + C[36]
    adc  r4, r7                 ; C[37] + C[37]
    adc  r5, r3                 ; C[38] + C[38]
    adc  r24, r29               ; C[39] + C[39]
    adc  r25, r15               ; C[40] + C[40]
    adc  r19, r21               ; C[41] + C[41]
    adc  r8, r9                 ; C[42] + carry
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
    mul  r2, r18                ; A[24]·B[8] → C[32]
    movw r28, r0                ; park it
    mul  r2, r14                ; A[24]·B[6] → C[30]
    add  r16, r0                ; C[30] + low
    adc  r17, r1                ; C[31] + high
    adc  r27, r28               ; C[32] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r2, r21                ; A[24]·B[7] → C[31]
    add  r17, r0                ; C[31] + low
    adc  r27, r1                ; C[32] + high
    adc  r29, r9                ; parked high + carry
    mul  r2, r20                ; A[24]·B[11] → C[35]
    movw r6, r0                 ; park it
    mul  r2, r15                ; A[24]·B[9] → C[33]
    add  r11, r0                ; C[33] + low
    adc  r22, r1                ; C[34] + high
    adc  r23, r6                ; C[35] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r2, r26                ; A[24]·B[10] → C[34]
    add  r11, r29               ; C[33] + parked high
    adc  r22, r0                ; C[34] + low
    adc  r23, r1                ; C[35] + high
    adc  r7, r9                 ; parked high + carry
    ldd  r28, Z+25              ; A[25]
    mul  r28, r18               ; A[25]·B[8] → C[33]
    movw r2, r0                 ; park it
    mul  r28, r14               ; A[25]·B[6] → C[31]
    add  r17, r0                ; C[31] + low
    adc  r27, r1                ; C[32] + high
    adc  r11, r2                ; C[33] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r28, r21               ; A[25]·B[7] → C[32]
    add  r27, r0                ; C[32] + low
    adc  r11, r1                ; C[33] + high
    adc  r3, r9                 ; parked high + carry
    mul  r28, r20               ; A[25]·B[11] → C[36]
    movw r12, r0                ; park it
    mul  r28, r15               ; A[25]·B[9] → C[34]
    add  r22, r0                ; C[34] + low
    adc  r23, r1                ; C[35] + high
    adc  r12, r7                ; C[36] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r28, r26               ; A[25]·B[10] → C[35]
    add  r22, r3                ; C[34] + parked high
    adc  r23, r0                ; C[35] + low
    adc  r12, r1                ; C[36] + high
    adc  r13, r9                ; parked high + carry
    ldd  r28, Z+26              ; A[26]
    mul  r28, r18               ; A[26]·B[8] → C[34]
    movw r2, r0                 ; park it
    mul  r28, r14               ; A[26]·B[6] → C[32]
    add  r27, r0                ; C[32] + low
    adc  r11, r1                ; C[33] + high
    adc  r2, r22                ; C[34] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r28, r21               ; A[26]·B[7] → C[33]
    add  r11, r0                ; C[33] + low
    adc  r2, r1                 ; C[34] + high
    adc  r3, r9                 ; parked high + carry
    mul  r28, r20               ; A[26]·B[11] → C[37]
    movw r6, r0                 ; park it
    mul  r28, r15               ; A[26]·B[9] → C[35]
    add  r23, r0                ; C[35] + low
    adc  r12, r1                ; C[36] + high
    adc  r13, r6                ; C[37] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r28, r26               ; A[26]·B[10] → C[36]
    add  r3, r23                ; C[35] + parked high
    adc  r12, r0                ; C[36] + low
    adc  r13, r1                ; C[37] + high
    adc  r7, r9                 ; parked high + carry
    ldd  r6, Z+27               ; A[27]
    mul  r6, r18                ; A[27]·B[8] → C[35]
    movw r28, r0                ; park it
    mul  r6, r14                ; A[27]·B[6] → C[33]
    add  r11, r0                ; C[33] + low
    adc  r2, r1                 ; C[34] + high
    adc  r3, r28                ; C[35] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r6, r21                ; A[27]·B[7] → C[34]
    add  r2, r0                 ; C[34] + low
    adc  r3, r1                 ; C[35] + high
    adc  r29, r9                ; parked high + carry
    mul  r6, r20                ; A[27]·B[11] → C[38]
    movw r22, r0                ; park it
    mul  r6, r15                ; A[27]·B[9] → C[36]
    add  r12, r0                ; C[36] + low
    adc  r13, r1                ; C[37] + high
    adc  r22, r7                ; C[38] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r6, r26                ; A[27]·B[10] → C[37]
    add  r29, r12               ; C[36] + parked high
    adc  r13, r0                ; C[37] + low
    adc  r22, r1                ; C[38] + high
    adc  r23, r9                ; parked high + carry
    ldd  r12, Z+28              ; A[28]
    mul  r12, r18               ; A[28]·B[8] → C[36]
    movw r6, r0                 ; park it
    mul  r12, r14               ; A[28]·B[6] → C[34]
    add  r2, r0                 ; C[34] + low
    adc  r3, r1                 ; C[35] + high
    adc  r6, r29                ; C[36] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r12, r21               ; A[28]·B[7] → C[35]
    add  r3, r0                 ; C[35] + low
    adc  r6, r1                 ; C[36] + high
    adc  r7, r9                 ; parked high + carry
    mul  r12, r20               ; A[28]·B[11] → C[39]
    movw r28, r0                ; park it
    mul  r12, r15               ; A[28]·B[9] → C[37]
    add  r13, r0                ; C[37] + low
    adc  r22, r1                ; C[38] + high
    adc  r23, r28               ; C[39] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r12, r26               ; A[28]·B[10] → C[38]
    add  r7, r13                ; C[37] + parked high
    adc  r22, r0                ; C[38] + low
    adc  r23, r1                ; C[39] + high
    adc  r29, r9                ; parked high + carry
    ldd  r28, Z+29              ; A[29]
    mul  r28, r18               ; A[29]·B[8] → C[37]
    movw r12, r0                ; park it
    mul  r28, r14               ; A[29]·B[6] → C[35]
    add  r3, r0                 ; C[35] + low
    adc  r6, r1                 ; C[36] + high
    adc  r7, r12                ; C[37] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r28, r21               ; A[29]·B[7] → C[36]
    add  r6, r0                 ; C[36] + low
    adc  r7, r1                 ; C[37] + high
    adc  r13, r9                ; parked high + carry
    mul  r28, r20               ; A[29]·B[11] → C[40]
    movw r20, r0                ; park it
    mul  r28, r15               ; A[29]·B[9] → C[38]
    add  r22, r0                ; C[38] + low
    adc  r23, r1                ; C[39] + high
    adc  r29, r20               ; C[40] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r28, r26               ; A[29]·B[10] → C[39]
    add  r13, r22               ; C[38] + parked high
    adc  r23, r0                ; C[39] + low
    adc  r29, r1                ; C[40] + high
    adc  r21, r9                ; parked high + carry
    add  r10, r6                ; C[36] + C[36]
    adc  r4, r7                 ; C[37] + C[37]
    adc  r5, r13                ; C[38] + C[38]
    adc  r24, r23               ; C[39] + C[39]
    adc  r25, r29               ; C[40] + C[40]
    adc  r19, r21               ; C[41] + C[41]
    adc  r8, r9                 ; C[42] + carry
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
    mul  r20, r12               ; A[30]·B[2] → C[32]
    movw r22, r0                ; park it
    mul  r20, r14               ; A[30]·B[0] → C[30]
    add  r16, r0                ; C[30] + low
    adc  r17, r1                ; C[31] + high
    adc  r27, r22               ; C[32] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r20, r21               ; A[30]·B[1] → C[31]
    add  r17, r0                ; C[31] + low
    adc  r27, r1                ; C[32] + high
    adc  r23, r9                ; parked high + carry
    mul  r20, r26               ; A[30]·B[5] → C[35]
    movw r6, r0                 ; park it
    mul  r20, r15               ; A[30]·B[3] → C[33]
    add  r11, r0                ; C[33] + low
    adc  r2, r1                 ; C[34] + high
    adc  r3, r6                 ; C[35] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r20, r18               ; A[30]·B[4] → C[34]
    add  r11, r23               ; C[33] + parked high
    adc  r2, r0                 ; C[34] + low
    adc  r3, r1                 ; C[35] + high
    adc  r7, r9                 ; parked high + carry
    ldd  r6, Z+31               ; A[31]
    mul  r6, r12                ; A[31]·B[2] → C[33]
    movw r22, r0                ; park it
    mul  r6, r14                ; A[31]·B[0] → C[31]
    add  r17, r0                ; C[31] + low
    adc  r27, r1                ; C[32] + high
    adc  r11, r22               ; C[33] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r6, r21                ; A[31]·B[1] → C[32]
    add  r27, r0                ; C[32] + low
    adc  r11, r1                ; C[33] + high
    adc  r23, r9                ; parked high + carry
    mul  r6, r26                ; A[31]·B[5] → C[36]
    movw r20, r0                ; park it
    mul  r6, r15                ; A[31]·B[3] → C[34]
    add  r2, r0                 ; C[34] + low
    adc  r3, r1                 ; C[35] + high
    adc  r7, r20                ; C[36] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r6, r18                ; A[31]·B[4] → C[35]
    add  r2, r23                ; C[34] + parked high
    adc  r3, r0                 ; C[35] + low
    adc  r7, r1                 ; C[36] + high
    adc  r21, r9                ; parked high + carry
    add  r10, r7                ; C[36] + C[36]
    adc  r4, r21                ; C[37] + C[37]
    adc  r5, r9                 ; C[38] + carry
    adc  r24, r9                ; C[39] + carry
    adc  r25, r9                ; C[40] + carry
    adc  r19, r9                ; C[41] + carry
    adc  r8, r9                 ; C[42] + carry
    mov  r6, r30                ; pointer to A
    mov  r15, r31
    lds  r30, scratch.spill+2   ; pointer to R
    lds  r31, scratch.spill+3
    std  Z+30, r16              ; R[30]
    std  Z+31, r17              ; R[31]
    std  Z+32, r27              ; R[32]
    std  Z+33, r11              ; R[33]
    std  Z+34, r2               ; R[34]
    std  Z+35, r3               ; R[35]
mp256_mul_hybrid.column6:       ; the blocks that belong at C[36]
mp256_mul_hybrid.column6.block1: ; A[6..11]·B[30..31]
    ldd  r11, Y+30              ; B[30]
    ldd  r27, Y+31              ; B[31]
    mov  r30, r6                ; pointer to A
    mov  r31, r15
    ldd  r20, Z+6               ; A[6]
    mul  r20, r27               ; A[6]·B[31] → C[37]
    movw r22, r0                ; park it
    mul  r20, r11               ; A[6]·B[30] → C[36]
    add  r10, r0                ; C[36] + low
    adc  r4, r1                 ; C[37] + high
    adc  r23, r9                ; parked high + carry
    add  r4, r22                ; C[37] + parked low
    adc  r23, r9                ; parked high + carry
    ldd  r6, Z+7                ; A[7]
    mul  r6, r27                ; A[7]·B[31] → C[38]
    movw r14, r0                ; park it
    mul  r6, r11                ; A[7]·B[30] → C[37]
    add  r4, r0                 ; C[37] + low
    adc  r23, r1                ; C[38] + high
    adc  r15, r9                ; parked high + carry
    add  r23, r14               ; C[38] + parked low
    adc  r15, r9                ; parked high + carry
    ldd  r12, Z+8               ; A[8]
    mul  r12, r27               ; A[8]·B[31] → C[39]
    movw r16, r0                ; park it
    mul  r12, r11               ; A[8]·B[30] → C[38]
    add  r23, r0                ; C[38] + low
    adc  r15, r1                ; C[39] + high
    adc  r17, r9                ; parked high + carry
    add  r15, r16               ; C[39] + parked low
    adc  r17, r9                ; parked high + carry
    ldd  r6, Z+9                ; A[9]
    mul  r6, r27                ; A[9]·B[31] → C[40]
    movw r20, r0                ; park it
    mul  r6, r11                ; A[9]·B[30] → C[39]
    add  r15, r0                ; C[39] + low
    adc  r17, r1                ; C[40] + high
    adc  r21, r9                ; parked high + carry
    add  r17, r20               ; C[40] + parked low
    adc  r21, r9                ; parked high + carry
    ldd  r2, Z+10               ; A[10]
    mul  r2, r27                ; A[10]·B[31] → C[41]
    movw r12, r0                ; park it
    mul  r2, r11                ; A[10]·B[30] → C[40]
    add  r17, r0                ; C[40] + low
    adc  r21, r1                ; C[41] + high
    adc  r13, r9                ; parked high + carry
    add  r21, r12               ; C[41] + parked low
    adc  r13, r9                ; parked high + carry
    ldd  r20, Z+11              ; A[11]
    mul  r20, r27               ; A[11]·B[31] → C[42]
    movw r6, r0                 ; park it
    mul  r20, r11               ; A[11]·B[30] → C[41]
    add  r21, r0                ; C[41] + low
    adc  r13, r1                ; C[42] + high
    adc  r7, r9                 ; parked high + carry
    add  r13, r6                ; C[42] + parked low
    adc  r7, r9                 ; parked high + carry
    clr  r27
    add  r5, r23                ; C[38] + C[38]
    adc  r24, r15               ; C[39] + C[39]
    adc  r25, r17               ; C[40] + C[40]
    adc  r19, r21               ; C[41] + C[41]
    adc  r13, r8                ; C[42] + C[42]
    adc  r7, r9                 ; C[43] + carry
    adc  r27, r9                ; + carry
mp256_mul_hybrid.column6.block2: ; A[12..17]·B[24..29]
    ldd  r26, Y+24              ; B[24]
    ldd  r12, Y+25              ; B[25]
    ldd  r23, Y+26              ; B[26]
    ldd  r8, Y+27               ; B[27]
    ldd  r6, Y+28               ; B[28]
    ldd  r11, Y+29              ; B[29]
    ldd  r20, Z+12              ; A[12]
    mul  r20, r23               ; A[12]·B[26] → C[38]
    movw r14, r0                ; park it
    mul  r20, r26               ; A[12]·B[24] → C[36]
    add  r10, r0                ; C[36] + low
    adc  r4, r1                 ; C[37] + high
    adc  r5, r14                ; C[38] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r20, r12               ; A[12]·B[25] → C[37]
    add  r4, r0                 ; C[37] + low
    adc  r5, r1                 ; C[38] + high
    adc  r15, r9                ; parked high + carry
    mul  r20, r11               ; A[12]·B[29] → C[41]
    movw r2, r0                 ; park it
    mul  r20, r8                ; A[12]·B[27] → C[39]
    add  r24, r0                ; C[39] + low
    adc  r25, r1                ; C[40] + high
    adc  r2, r19                ; C[41] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r20, r6                ; A[12]·B[28] → C[40]
    add  r24, r15               ; C[39] + parked high
    adc  r25, r0                ; C[40] + low
    adc  r2, r1                 ; C[41] + high
    adc  r3, r9                 ; parked high + carry
    ldd  r19, Z+13              ; A[13]
    mul  r19, r23               ; A[13]·B[26] → C[39]
    movw r20, r0                ; park it
    mul  r19, r26               ; A[13]·B[24] → C[37]
    add  r4, r0                 ; C[37] + low
    adc  r5, r1                 ; C[38] + high
    adc  r24, r20               ; C[39] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r19, r12               ; A[13]·B[25] → C[38]
    add  r5, r0                 ; C[38] + low
    adc  r24, r1                ; C[39] + high
    adc  r21, r9                ; parked high + carry
    mul  r19, r11               ; A[13]·B[29] → C[42]
    movw r14, r0                ; park it
    mul  r19, r8                ; A[13]·B[27] → C[40]
    add  r25, r0                ; C[40] + low
    adc  r2, r1                 ; C[41] + high
    adc  r14, r3                ; C[42] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r19, r6                ; A[13]·B[28] → C[41]
    add  r25, r21               ; C[40] + parked high
    adc  r2, r0                 ; C[41] + low
    adc  r14, r1                ; C[42] + high
    adc  r15, r9                ; parked high + carry
    ldd  r22, Z+14              ; A[14]
    mul  r22, r23               ; A[14]·B[26] → C[40]
    movw r18, r0                ; park it
    mul  r22, r26               ; A[14]·B[24] → C[38]
    add  r5, r0                 ; C[38] + low
    adc  r24, r1                ; C[39] + high
    adc  r25, r18               ; C[40] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r22, r12               ; A[14]·B[25] → C[39]
    add  r24, r0                ; C[39] + low
    adc  r25, r1                ; C[40] + high
    adc  r19, r9                ; parked high + carry
    mul  r22, r11               ; A[14]·B[29] → C[43]
    movw r16, r0                ; park it
    mul  r22, r8                ; A[14]·B[27] → C[41]
    add  r2, r0                 ; C[41] + low
    adc  r14, r1                ; C[42] + high
    adc  r15, r16               ; C[43] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r22, r6                ; A[14]·B[28] → C[42]
    add  r19, r2                ; C[41] + parked high
    adc  r14, r0                ; C[42] + low
    adc  r15, r1                ; C[43] + high
    adc  r17, r9                ; parked high + carry
    ldd  r22, Z+15              ; A[15]
    mul  r22, r23               ; A[15]·B[26] → C[41]
    movw r2, r0                 ; park it
    mul  r22, r26               ; A[15]·B[24] → C[39]
    add  r24, r0                ; C[39] + low
    adc  r25, r1                ; C[40] + high
    adc  r2, r19                ; C[41] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r22, r12               ; A[15]·B[25] → C[40]
    add  r25, r0                ; C[40] + low
    adc  r2, r1                 ; C[41] + high
    adc  r3, r9                 ; parked high + carry
    mul  r22, r11               ; A[15]·B[29] → C[44]
    movw r20, r0                ; park it
    mul  r22, r8                ; A[15]·B[27] → C[42]
    add  r14, r0                ; C[42] + low
    adc  r15, r1                ; C[43] + high
    adc  r20, r17               ; C[44] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r22, r6                ; A[15]·B[28] → C[43]
    add  r3, r14                ; C[42] + parked high
    adc  r15, r0                ; C[43] + low
    adc  r20, r1                ; C[44] + high
    adc  r21, r9                ; parked high + carry
    ldd  r22, Z+16              ; A[16]
    mul  r22, r23               ; A[16]·B[26] → C[42]
    movw r18, r0                ; park it
    mul  r22, r26               ; A[16]·B[24] → C[40]
    add  r25, r0                ; C[40] + low
    adc  r2, r1                 ; C[41] + high
    adc  r3, r18                ; C[42] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r22, r12               ; A[16]·B[25] → C[41]
    add  r2, r0                 ; C[41] + low
    adc  r3, r1                 ; C[42] + high
    adc  r19, r9                ; parked high + carry
    mul  r22, r11               ; A[16]·B[29] → C[45]
    movw r16, r0                ; park it
    mul  r22, r8                ; A[16]·B[27] → C[43]
    add  r15, r0                ; C[43] + low
    adc  r20, r1                ; C[44] + high
    adc  r16, r21               ; C[45] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r22, r6                ; A[16]·B[28] → C[44]
    add  r15, r19               ; C[43] + parked high
    adc  r20, r0                ; C[44] + low
    adc  r16, r1                ; C[45] + high
    adc  r17, r9                ; parked high + carry
    ldd  r22, Z+17              ; A[17]
    mul  r22, r23               ; A[17]·B[26] → C[43]
    movw r18, r0                ; park it
    mul  r22, r26               ; A[17]·B[24] → C[41]
    add  r2, r0                 ; C[41] + low
    adc  r3, r1                 ; C[42] + high
    adc  r18, r15               ; C[43] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r22, r12               ; A[17]·B[25] → C[42]
    add  r3, r0                 ; C[42] + low
    adc  r18, r1                ; C[43] + high
    adc  r19, r9                ; parked high + carry
    mul  r22, r11               ; A[17]·B[29] → C[46]
    movw r14, r0                ; park it
    mul  r22, r8                ; A[17]·B[27] → C[44]
    add  r20, r0                ; C[44] + low
    adc  r16, r1                ; C[45] + high
    adc  r17, r14               ; C[46] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r22, r6                ; A[17]·B[28] → C[45]
    add  r20, r19               ; C[44] + parked high
    adc  r16, r0                ; C[45] + low
    adc  r17, r1                ; C[46] + high
    adc  r15, r9                ; parked high + carry
    clr  r11
    add  r13, r3                ; C[42] + C[42]
    adc  r18, r7                ; C[43] + C[43]
    adc  r20, r27               ; C[44] + C[44]
    adc  r16, r9                ; C[45] + carry
    adc  r17, r9                ; C[46] + carry
    adc  r15, r9                ; C[47] + carry
    adc  r11, r9                ; + carry
mp256_mul_hybrid.column6.block3: ; A[18..23]·B[18..23]
    ldd  r27, Y+18              ; B[18]
    ldd  r12, Y+19              ; B[19]
    ldd  r8, Y+20               ; B[20]
    ldd  r14, Y+21              ; B[21]
    ldd  r21, Y+22              ; B[22]
    ldd  r26, Y+23              ; B[23]
    ldd  r23, Z+18              ; A[18]
    mul  r23, r8                ; A[18]·B[20] → C[38]
    movw r28, r0                ; park it
    mul  r23, r27               ; A[18]·B[18] → C[36]
    add  r10, r0                ; C[36] + low
    adc  r4, r1                 ; C[37] + high
    adc  r5, r28                ; C[38] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r23, r12               ; A[18]·B[19] → C[37]
    add  r4, r0                 ; C[37] + low
    adc  r5, r1                 ; C[38] + high
    adc  r29, r9                ; parked high + carry
    mul  r23, r26               ; A[18]·B[23] → C[41]
    movw r6, r0                 ; park it
    mul  r23, r14               ; A[18]·B[21] → C[39]
    add  r24, r0                ; C[39] + low
    adc  r25, r1                ; C[40] + high
    adc  r6, r2                 ; C[41] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r23, r21               ; A[18]·B[22] → C[40]
    add  r24, r29               ; C[39] + parked high
    adc  r25, r0                ; C[40] + low
    adc  r6, r1                 ; C[41] + high
    adc  r7, r9                 ; parked high + carry
    ldd  r29, Z+19              ; A[19]
    mul  r29, r8                ; A[19]·B[20] → C[39]
    movw r2, r0                 ; park it
    mul  r29, r27               ; A[19]·B[18] → C[37]
    add  r4, r0                 ; C[37] + low
    adc  r5, r1                 ; C[38] + high
    adc  r24, r2                ; C[39] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r29, r12               ; A[19]·B[19] → C[38]
    add  r5, r0                 ; C[38] + low
    adc  r24, r1                ; C[39] + high
    adc  r3, r9                 ; parked high + carry
    mul  r29, r26               ; A[19]·B[23] → C[42]
    movw r22, r0                ; park it
    mul  r29, r14               ; A[19]·B[21] → C[40]
    add  r25, r0                ; C[40] + low
    adc  r6, r1                 ; C[41] + high
    adc  r7, r22                ; C[42] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r29, r21               ; A[19]·B[22] → C[41]
    add  r25, r3                ; C[40] + parked high
    adc  r6, r0                 ; C[41] + low
    adc  r7, r1                 ; C[42] + high
    adc  r23, r9                ; parked high + carry
    ldd  r19, Z+20              ; A[20]
    mul  r19, r8                ; A[20]·B[20] → C[40]
    movw r2, r0                 ; park it
    mul  r19, r27               ; A[20]·B[18] → C[38]
    add  r5, r0                 ; C[38] + low
    adc  r24, r1                ; C[39] + high
    adc  r25, r2                ; C[40] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r19, r12               ; A[20]·B[19] → C[39]
    add  r24, r0                ; C[39] + low
    adc  r25, r1                ; C[40] + high
    adc  r3, r9                 ; parked high + carry
    mul  r19, r26               ; A[20]·B[23] → C[43]
    movw r28, r0                ; park it
    mul  r19, r14               ; A[20]·B[21] → C[41]
    add  r6, r0                 ; C[41] + low
    adc  r7, r1                 ; C[42] + high
    adc  r28, r23               ; C[43] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r19, r21               ; A[20]·B[22] → C[42]
    add  r6, r3                 ; C[41] + parked high
    adc  r7, r0                 ; C[42] + low
    adc  r28, r1                ; C[43] + high
    adc  r29, r9                ; parked high + carry
    ldd  r19, Z+21              ; A[21]
    mul  r19, r8                ; A[21]·B[20] → C[41]
    movw r2, r0                 ; park it
    mul  r19, r27               ; A[21]·B[18] → C[39]
    add  r24, r0                ; C[39] + low
    adc  r25, r1                ; C[40] + high
    adc  r6, r2                 ; C[41] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r19, r12               ; A[21]·B[19] → C[40]
    add  r25, r0                ; C[40] + low
    adc  r6, r1                 ; C[41] + high
    adc  r3, r9                 ; parked high + carry
    mul  r19, r26               ; A[21]·B[23] → C[44]
    movw r22, r0                ; park it
    mul  r19, r14               ; A[21]·B[21] → C[42]
    add  r7, r0                 ; C[42] + low
    adc  r28, r1                ; C[43] + high
    adc  r29, r22               ; C[44] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r19, r21               ; A[21]·B[22] → C[43]
    add  r3, r7                 ; C[42] + parked high
    adc  r28, r0                ; C[43] + low
    adc  r29, r1                ; C[44] + high
    adc  r23, r9                ; parked high + carry
    ldd  r19, Z+22              ; A[22]
    mul  r19, r8                ; A[22]·B[20] → C[42]
    mov  r22, r0                ; park it
    mov  r7, r1
    mul  r19, r27               ; A[22]·B[18] → C[40]
    add  r25, r0                ; C[40] + low
    adc  r6, r1                 ; C[41] + high
    adc  r22, r3                ; C[42] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r19, r12               ; A[22]·B[19] → C[41]
    add  r6, r0                 ; C[41] + low
    adc  r22, r1                ; C[42] + high
    adc  r7, r9                 ; parked high + carry
    mul  r19, r26               ; A[22]·B[23] → C[45]
    movw r2, r0                 ; park it
    mul  r19, r14               ; A[22]·B[21] → C[43]
    add  r28, r0                ; C[43] + low
    adc  r29, r1                ; C[44] + high
    adc  r2, r23                ; C[45] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r19, r21               ; A[22]·B[22] → C[44]
    add  r28, r7                ; C[43] + parked high
    adc  r29, r0                ; C[44] + low
    adc  r2, r1                 ; C[45] + high
    adc  r3, r9                 ; parked high + carry
    ldd  r7, Z+23               ; A[23]
    mul  r7, r8                 ; A[23]·B[20] → C[43]
    mov  r8, r0                 ; park it
    mov  r19, r1
    mul  r7, r27                ; A[23]·B[18] → C[41]
    add  r6, r0                 ; C[41] + low
    adc  r22, r1                ; C[42] + high
    adc  r8, r28                ; C[43] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r7, r12                ; A[23]·B[19] → C[42]
    add  r22, r0                ; C[42] + low
    adc  r8, r1                 ; C[43] + high
    adc  r19, r9                ; parked high + carry
    mul  r7, r26                ; A[23]·B[23] → C[46]
    movw r26, r0                ; park it
    mul  r7, r14                ; A[23]·B[21] → C[44]
    add  r29, r0                ; C[44] + low
    adc  r2, r1                 ; C[45] + high
    adc  r26, r3                ; C[46] + parked low
    adc  r27, r9                ; parked high + carry
    mul  r7, r21                ; A[23]·B[22] → C[45]
    add  r19, r29               ; C[44] + parked high
    adc  r2, r0                 ; C[45] + low
    adc  r26, r1                ; C[46] + high
    adc  r27, r9                ; parked high + carry
    add  r13, r22               ; C[42] + C[42]
    adc  r8, r18                ; C[43] + C[43]
    adc  r20, r19               ; C[44] + C[44]
    adc  r2, r16                ; C[45] + C[45]
    adc  r26, r17               ; C[46] + C[46]
    adc  r27, r15               ; C[47] + C[47]
    adc  r11, r9                ; C[48] + carry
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
    mul  r14, r22               ; A[24]·B[14] → C[38]
    movw r18, r0                ; park it
    mul  r14, r23               ; A[24]·B[12] → C[36]
    add  r10, r0                ; C[36] + low
    adc  r4, r1                 ; C[37] + high
    adc  r5, r18                ; C[38] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r14, r3                ; A[24]·B[13] → C[37]
    add  r4, r0                 ; C[37] + low
    adc  r5, r1                 ; C[38] + high
    adc  r19, r9                ; parked high + carry
    mul  r14, r21               ; A[24]·B[17] → C[41]
    movw r28, r0                ; park it
    mul  r14, r7                ; A[24]·B[15] → C[39]
    add  r24, r0                ; C[39] + low
    adc  r25, r1                ; C[40] + high
    adc  r6, r28                ; C[41] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r14, r12               ; A[24]·B[16] → C[40]
    add  r24, r19               ; C[39] + parked high
    adc  r25, r0                ; C[40] + low
    adc  r6, r1                 ; C[41] + high
    adc  r29, r9                ; parked high + carry
    ldd  r28, Z+25              ; A[25]
    mul  r28, r22               ; A[25]·B[14] → C[39]
    movw r16, r0                ; park it
    mul  r28, r23               ; A[25]·B[12] → C[37]
    add  r4, r0                 ; C[37] + low
    adc  r5, r1                 ; C[38] + high
    adc  r24, r16               ; C[39] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r28, r3                ; A[25]·B[13] → C[38]
    add  r5, r0                 ; C[38] + low
    adc  r24, r1                ; C[39] + high
    adc  r17, r9                ; parked high + carry
    mul  r28, r21               ; A[25]·B[17] → C[42]
    movw r14, r0                ; park it
    mul  r28, r7                ; A[25]·B[15] → C[40]
    add  r25, r0                ; C[40] + low
    adc  r6, r1                 ; C[41] + high
    adc  r29, r14               ; C[42] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r28, r12               ; A[25]·B[16] → C[41]
    add  r25, r17               ; C[40] + parked high
    adc  r6, r0                 ; C[41] + low
    adc  r29, r1                ; C[42] + high
    adc  r15, r9                ; parked high + carry
    ldd  r14, Z+26              ; A[26]
    mul  r14, r22               ; A[26]·B[14] → C[40]
    movw r16, r0                ; park it
    mul  r14, r23               ; A[26]·B[12] → C[38]
    add  r5, r0                 ; C[38] + low
    adc  r24, r1                ; C[39] + high
    adc  r25, r16               ; C[40] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r14, r3                ; A[26]·B[13] → C[39]
    add  r24, r0                ; C[39] + low
    adc  r25, r1                ; C[40] + high
    adc  r17, r9                ; parked high + carry
    mul  r14, r21               ; A[26]·B[17] → C[43]
    mov  r18, r0                ; park it
    mov  r28, r1
    mul  r14, r7                ; A[26]·B[15] → C[41]
    add  r6, r0                 ; C[41] + low
    adc  r29, r1                ; C[42] + high
    adc  r15, r18               ; C[43] + parked low
    adc  r28, r9                ; parked high + carry
    mul  r14, r12               ; A[26]·B[16] → C[42]
    add  r6, r17                ; C[41] + parked high
    adc  r29, r0                ; C[42] + low
    adc  r15, r1                ; C[43] + high
    adc  r28, r9                ; parked high + carry
    ldd  r14, Z+27              ; A[27]
    mul  r14, r22               ; A[27]·B[14] → C[41]
    movw r18, r0                ; park it
    mul  r14, r23               ; A[27]·B[12] → C[39]
    add  r24, r0                ; C[39] + low
    adc  r25, r1                ; C[40] + high
    adc  r6, r18                ; C[41] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r14, r3                ; A[27]·B[13] → C[40]
    add  r25, r0                ; C[40] + low
    adc  r6, r1                 ; C[41] + high
    adc  r19, r9                ; parked high + carry
    mul  r14, r21               ; A[27]·B[17] → C[44]
    movw r16, r0                ; park it
    mul  r14, r7                ; A[27]·B[15] → C[42]
    add  r29, r0                ; C[42] + low
    adc  r15, r1                ; C[43] + high
    adc  r16, r28               ; C[44] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r14, r12               ; A[27]·B[16] → C[43]
    add  r29, r19               ; C[42] + parked high
    adc  r15, r0                ; C[43] + low
    adc  r16, r1                ; C[44] + high
    adc  r17, r9                ; parked high + carry
    ldd  r14, Z+28              ; A[28]
    mul  r14, r22               ; A[28]·B[14] → C[42]
    movw r18, r0                ; park it
    mul  r14, r23               ; A[28]·B[12] → C[40]
    add  r25, r0                ; C[40] + low
    adc  r6, r1                 ; C[41] + high
    adc  r18, r29               ; C[42] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r14, r3                ; A[28]·B[13] → C[41]
    add  r6, r0                 ; C[41] + low
    adc  r18, r1                ; C[42] + high
    adc  r19, r9                ; parked high + carry
    mul  r14, r21               ; A[28]·B[17] → C[45]
    movw r28, r0                ; park it
    mul  r14, r7                ; A[28]·B[15] → C[43]
    add  r15, r0                ; C[43] + low
    adc  r16, r1                ; C[44] + high
    adc  r17, r28               ; C[45] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r14, r12               ; A[28]·B[16] → C[44]
    add  r19, r15               ; C[43] + parked high
    adc  r16, r0                ; C[44] + low
    adc  r17, r1                ; C[45] + high
    adc  r29, r9                ; parked high + carry
    ldd  r28, Z+29              ; A[29]
    mul  r28, r22               ; A[29]·B[14] → C[43]
    movw r14, r0                ; park it
    mul  r28, r23               ; A[29]·B[12] → C[41]
    add  r6, r0                 ; C[41] + low
    adc  r18, r1                ; C[42] + high
    adc  r19, r14               ; C[43] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r28, r3                ; A[29]·B[13] → C[42]
    add  r18, r0                ; C[42] + low
    adc  r19, r1                ; C[43] + high
    adc  r15, r9                ; parked high + carry
    mul  r28, r21               ; A[29]·B[17] → C[46]
    movw r22, r0                ; park it
    mul  r28, r7                ; A[29]·B[15] → C[44]
    add  r16, r0                ; C[44] + low
    adc  r17, r1                ; C[45] + high
    adc  r22, r29               ; C[46] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r28, r12               ; A[29]·B[16] → C[45]
    add  r16, r15               ; C[44] + parked high
    adc  r17, r0                ; C[45] + low
    adc  r22, r1                ; C[46] + high
    adc  r23, r9                ; parked high + carry
    add  r13, r18               ; C[42] + C[42]
    adc  r8, r19                ; C[43] + C[43]
    adc  r16, r20               ; C[44] + C[44]
    adc  r2, r17                ; C[45] + C[45]
    adc  r26, r22               ; C[46] + C[46]
    adc  r27, r23               ; C[47] + C[47]
    adc  r11, r9                ; C[48] + carry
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
    mul  r20, r17               ; A[30]·B[8] → C[38]
    movw r18, r0                ; park it
    mul  r20, r7                ; A[30]·B[6] → C[36]
    add  r10, r0                ; C[36] + low
    adc  r4, r1                 ; C[37] + high
    adc  r5, r18                ; C[38] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r20, r21               ; A[30]·B[7] → C[37]
    add  r4, r0                 ; C[37] + low
    adc  r5, r1                 ; C[38] + high
    adc  r19, r9                ; parked high + carry
    mul  r20, r15               ; A[30]·B[11] → C[41]
    movw r22, r0                ; park it
    mul  r20, r12               ; A[30]·B[9] → C[39]
    add  r24, r0                ; C[39] + low
    adc  r25, r1                ; C[40] + high
    adc  r22, r6                ; C[41] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r20, r3                ; A[30]·B[10] → C[40]
    add  r24, r19               ; C[39] + parked high
    adc  r25, r0                ; C[40] + low
    adc  r22, r1                ; C[41] + high
    adc  r23, r9                ; parked high + carry
    ldd  r14, Z+31              ; A[31]
    mul  r14, r17               ; A[31]·B[8] → C[39]
    movw r18, r0                ; park it
    mul  r14, r7                ; A[31]·B[6] → C[37]
    add  r4, r0                 ; C[37] + low
    adc  r5, r1                 ; C[38] + high
    adc  r24, r18               ; C[39] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r14, r21               ; A[31]·B[7] → C[38]
    add  r5, r0                 ; C[38] + low
    adc  r24, r1                ; C[39] + high
    adc  r19, r9                ; parked high + carry
    mul  r14, r15               ; A[31]·B[11] → C[42]
    movw r6, r0                 ; park it
    mul  r14, r12               ; A[31]·B[9] → C[40]
    add  r25, r0                ; C[40] + low
    adc  r22, r1                ; C[41] + high
    adc  r23, r6                ; C[42] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r14, r3                ; A[31]·B[10] → C[41]
    add  r25, r19               ; C[40] + parked high
    adc  r22, r0                ; C[41] + low
    adc  r23, r1                ; C[42] + high
    adc  r7, r9                 ; parked high + carry
    add  r13, r23               ; C[42] + C[42]
    adc  r8, r7                 ; C[43] + C[43]
    adc  r16, r9                ; C[44] + carry
    adc  r2, r9                 ; C[45] + carry
    adc  r26, r9                ; C[46] + carry
    adc  r27, r9                ; C[47] + carry
    adc  r11, r9                ; C[48] + carry
    mov  r7, r30                ; pointer to A
    mov  r23, r31
    lds  r30, scratch.spill+2   ; pointer to R
    lds  r31, scratch.spill+3
    std  Z+36, r10              ; R[36]
    std  Z+37, r4               ; R[37]
    std  Z+38, r5               ; R[38]
    std  Z+39, r24              ; R[39]
    std  Z+40, r25              ; R[40]
    std  Z+41, r22              ; R[41]
mp256_mul_hybrid.column7:       ; the blocks that belong at C[42]
mp256_mul_hybrid.column7.block2: ; A[12..17]·B[30..31]
    ldd  r3, Y+30               ; B[30]
    ldd  r17, Y+31              ; B[31]
    mov  r30, r7                ; pointer to A
    mov  r31, r23
    ldd  r19, Z+12              ; A[12]
    mul  r19, r17               ; A[12]·B[31] → C[43]
    movw r14, r0                ; park it
    mul  r19, r3                ; A[12]·B[30] → C[42]
    add  r13, r0                ; C[42] + low
    adc  r8, r1                 ; C[43] + high
    adc  r15, r9                ; parked high + carry
    add  r8, r14                ; C[43] + parked low
    adc  r15, r9                ; parked high + carry
    ldd  r6, Z+13               ; A[13]
    mul  r6, r17                ; A[13]·B[31] → C[44]
    movw r20, r0                ; park it
    mul  r6, r3                 ; A[13]·B[30] → C[43]
    add  r8, r0                 ; C[43] + low
    adc  r15, r1                ; C[44] + high
    adc  r21, r9                ; parked high + carry
    add  r20, r15               ; C[44] + parked low
    adc  r21, r9                ; parked high + carry
    ldd  r6, Z+14               ; A[14]
    mul  r6, r17                ; A[14]·B[31] → C[45]
    movw r14, r0                ; park it
    mul  r6, r3                 ; A[14]·B[30] → C[44]
    add  r20, r0                ; C[44] + low
    adc  r21, r1                ; C[45] + high
    adc  r15, r9                ; parked high + carry
    add  r14, r21               ; C[45] + parked low
    adc  r15, r9                ; parked high + carry
    ldd  r18, Z+15              ; A[15]
    mul  r18, r17               ; A[15]·B[31] → C[46]
    movw r22, r0                ; park it
    mul  r18, r3                ; A[15]·B[30] → C[45]
    add  r14, r0                ; C[45] + low
    adc  r15, r1                ; C[46] + high
    adc  r23, r9                ; parked high + carry
    add  r15, r22               ; C[46] + parked low
    adc  r23, r9                ; parked high + carry
    ldd  r22, Z+16              ; A[16]
    mul  r22, r17               ; A[16]·B[31] → C[47]
    movw r18, r0                ; park it
    mul  r22, r3                ; A[16]·B[30] → C[46]
    add  r15, r0                ; C[46] + low
    adc  r23, r1                ; C[47] + high
    adc  r19, r9                ; parked high + carry
    add  r18, r23               ; C[47] + parked low
    adc  r19, r9                ; parked high + carry
    ldd  r22, Z+17              ; A[17]
    mul  r22, r17               ; A[17]·B[31] → C[48]
    movw r6, r0                 ; park it
    mul  r22, r3                ; A[17]·B[30] → C[47]
    add  r18, r0                ; C[47] + low
    adc  r19, r1                ; C[48] + high
    adc  r7, r9                 ; parked high + carry
    add  r19, r6                ; C[48] + parked low
    adc  r7, r9                 ; parked high + carry
    clr  r12
    add  r20, r16               ; C[44] + C[44]
    adc  r2, r14                ; C[45] + C[45]
    adc  r15, r26               ; C[46] + C[46]
    adc  r18, r27               ; C[47] + C[47]
    adc  r19, r11               ; C[48] + C[48]
    adc  r7, r9                 ; C[49] + carry
    adc  r12, r9                ; + carry
mp256_mul_hybrid.column7.block3: ; A[18..23]·B[24..29]
    ldd  r24, Y+24              ; B[24]
    ldd  r26, Y+25              ; B[25]
    ldd  r22, Y+26              ; B[26]
    ldd  r27, Y+27              ; B[27]
    ldd  r25, Y+28              ; B[28]
    ldd  r23, Y+29              ; B[29]
    ldd  r6, Z+18               ; A[18]
    mul  r6, r22                ; A[18]·B[26] → C[44]
    movw r10, r0                ; park it
    mul  r6, r24                ; A[18]·B[24] → C[42]
    add  r13, r0                ; C[42] + low
    adc  r8, r1                 ; C[43] + high
    adc  r10, r20               ; C[44] + parked low
    adc  r11, r9                ; parked high + carry
    mul  r6, r26                ; A[18]·B[25] → C[43]
    add  r8, r0                 ; C[43] + low
    adc  r10, r1                ; C[44] + high
    adc  r11, r9                ; parked high + carry
    mul  r6, r23                ; A[18]·B[29] → C[47]
    movw r4, r0                 ; park it
    mul  r6, r27                ; A[18]·B[27] → C[45]
    add  r2, r0                 ; C[45] + low
    adc  r15, r1                ; C[46] + high
    adc  r18, r4                ; C[47] + parked low
    adc  r5, r9                 ; parked high + carry
    mul  r6, r25                ; A[18]·B[28] → C[46]
    add  r2, r11                ; C[45] + parked high
    adc  r15, r0                ; C[46] + low
    adc  r18, r1                ; C[47] + high
    adc  r5, r9                 ; parked high + carry
    ldd  r14, Z+19              ; A[19]
    mul  r14, r22               ; A[19]·B[26] → C[45]
    movw r20, r0                ; park it
    mul  r14, r24               ; A[19]·B[24] → C[43]
    add  r8, r0                 ; C[43] + low
    adc  r10, r1                ; C[44] + high
    adc  r20, r2                ; C[45] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r14, r26               ; A[19]·B[25] → C[44]
    add  r10, r0                ; C[44] + low
    adc  r20, r1                ; C[45] + high
    adc  r21, r9                ; parked high + carry
    mul  r14, r23               ; A[19]·B[29] → C[48]
    movw r2, r0                 ; park it
    mul  r14, r27               ; A[19]·B[27] → C[46]
    add  r15, r0                ; C[46] + low
    adc  r18, r1                ; C[47] + high
    adc  r5, r2                 ; C[48] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r14, r25               ; A[19]·B[28] → C[47]
    add  r21, r15               ; C[46] + parked high
    adc  r18, r0                ; C[47] + low
    adc  r5, r1                 ; C[48] + high
    adc  r3, r9                 ; parked high + carry
    ldd  r2, Z+20               ; A[20]
    mul  r2, r22                ; A[20]·B[26] → C[46]
    movw r16, r0                ; park it
    mul  r2, r24                ; A[20]·B[24] → C[44]
    add  r10, r0                ; C[44] + low
    adc  r20, r1                ; C[45] + high
    adc  r21, r16               ; C[46] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r2, r26                ; A[20]·B[25] → C[45]
    add  r20, r0                ; C[45] + low
    adc  r21, r1                ; C[46] + high
    adc  r17, r9                ; parked high + carry
    mul  r2, r23                ; A[20]·B[29] → C[49]
    movw r14, r0                ; park it
    mul  r2, r27                ; A[20]·B[27] → C[47]
    add  r18, r0                ; C[47] + low
    adc  r5, r1                 ; C[48] + high
    adc  r14, r3                ; C[49] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r2, r25                ; A[20]·B[28] → C[48]
    add  r18, r17               ; C[47] + parked high
    adc  r5, r0                 ; C[48] + low
    adc  r14, r1                ; C[49] + high
    adc  r15, r9                ; parked high + carry
    ldd  r6, Z+21               ; A[21]
    mul  r6, r22                ; A[21]·B[26] → C[47]
    movw r16, r0                ; park it
    mul  r6, r24                ; A[21]·B[24] → C[45]
    add  r20, r0                ; C[45] + low
    adc  r21, r1                ; C[46] + high
    adc  r18, r16               ; C[47] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r6, r26                ; A[21]·B[25] → C[46]
    add  r21, r0                ; C[46] + low
    adc  r18, r1                ; C[47] + high
    adc  r17, r9                ; parked high + carry
    mul  r6, r23                ; A[21]·B[29] → C[50]
    movw r2, r0                 ; park it
    mul  r6, r27                ; A[21]·B[27] → C[48]
    add  r5, r0                 ; C[48] + low
    adc  r14, r1                ; C[49] + high
    adc  r15, r2                ; C[50] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r6, r25                ; A[21]·B[28] → C[49]
    add  r17, r5                ; C[48] + parked high
    adc  r14, r0                ; C[49] + low
    adc  r15, r1                ; C[50] + high
    adc  r3, r9                 ; parked high + carry
    ldd  r6, Z+22               ; A[22]
    mul  r6, r22                ; A[22]·B[26] → C[48]
    movw r4, r0                 ; park it
    mul  r6, r24                ; A[22]·B[24] → C[46]
    add  r21, r0                ; C[46] + low
    adc  r18, r1                ; C[47] + high
    adc  r4, r17                ; C[48] + parked low
    adc  r5, r9                 ; parked high + carry
    mul  r6, r26                ; A[22]·B[25] → C[47]
    add  r18, r0                ; C[47] + low
    adc  r4, r1                 ; C[48] + high
    adc  r5, r9                 ; parked high + carry
    mul  r6, r23                ; A[22]·B[29] → C[51]
    movw r16, r0                ; park it
    mul  r6, r27                ; A[22]·B[27] → C[49]
    add  r14, r0                ; C[49] + low
    adc  r15, r1                ; C[50] + high
    adc  r16, r3                ; C[51] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r6, r25                ; A[22]·B[28] → C[50]
    add  r14, r5                ; C[49] + parked high
    adc  r15, r0                ; C[50] + low
    adc  r16, r1                ; C[51] + high
    adc  r17, r9                ; parked high + carry
    ldd  r6, Z+23               ; A[23]
    mul  r6, r22                ; A[23]·B[26] → C[49]
    movw r2, r0                 ; park it
    mul  r6, r24                ; A[23]·B[24] → C[47]
    add  r18, r0                ; C[47] + low
    adc  r4, r1                 ; C[48] + high
    adc  r14, r2                ; C[49] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r6, r26                ; A[23]·B[25] → C[48]
    add  r4, r0                 ; C[48] + low
    adc  r14, r1                ; C[49] + high
    adc  r3, r9                 ; parked high + carry
    mul  r6, r23                ; A[23]·B[29] → C[52]
    movw r22, r0                ; park it
    mul  r6, r27                ; A[23]·B[27] → C[50]
    add  r15, r0                ; C[50] + low
    adc  r16, r1                ; C[51] + high
    adc  r17, r22               ; C[52] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r6, r25                ; A[23]·B[28] → C[51]
    add  r15, r3                ; C[50] + parked high
    adc  r16, r0                ; C[51] + low
    adc  r17, r1                ; C[52] + high
    adc  r23, r9                ; parked high + carry
    clr  r22
    add  r4, r19                ; C[48] + C[48]
    adc  r14, r7                ; C[49] + C[49]
    adc  r15, r12               ; C[50] + C[50]
    adc  r16, r9                ; C[51] + carry
    adc  r17, r9                ; C[52] + carry
    adc  r23, r9                ; C[53] + carry
    adc  r22, r9                ; + carry
mp256_mul_hybrid.column7.block4: ; A[24..29]·B[18..23]
    ldd  r3, Y+18               ; B[18]
    ldd  r2, Y+19               ; B[19]
    ldd  r19, Y+20              ; B[20]
    ldd  r12, Y+21              ; B[21]
    ldd  r11, Y+22              ; B[22]
    ldd  r5, Y+23               ; B[23]
    ldd  r26, Z+24              ; A[24]
    mul  r26, r19               ; A[24]·B[20] → C[44]
    movw r24, r0                ; park it
    mul  r26, r3                ; A[24]·B[18] → C[42]
    add  r13, r0                ; C[42] + low
    adc  r8, r1                 ; C[43] + high
    adc  r10, r24               ; C[44] + parked low
    adc  r25, r9                ; parked high + carry
    mul  r26, r2                ; A[24]·B[19] → C[43]
    add  r8, r0                 ; C[43] + low
    adc  r10, r1                ; C[44] + high
    adc  r25, r9                ; parked high + carry
    mul  r26, r5                ; A[24]·B[23] → C[47]
    movw r28, r0                ; park it
    mul  r26, r12               ; A[24]·B[21] → C[45]
    add  r20, r0                ; C[45] + low
    adc  r21, r1                ; C[46] + high
    adc  r18, r28               ; C[47] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r26, r11               ; A[24]·B[22] → C[46]
    add  r20, r25               ; C[45] + parked high
    adc  r21, r0                ; C[46] + low
    adc  r18, r1                ; C[47] + high
    adc  r29, r9                ; parked high + carry
    ldd  r28, Z+25              ; A[25]
    mul  r28, r19               ; A[25]·B[20] → C[45]
    movw r24, r0                ; park it
    mul  r28, r3                ; A[25]·B[18] → C[43]
    add  r8, r0                 ; C[43] + low
    adc  r10, r1                ; C[44] + high
    adc  r20, r24               ; C[45] + parked low
    adc  r25, r9                ; parked high + carry
    mul  r28, r2                ; A[25]·B[19] → C[44]
    add  r10, r0                ; C[44] + low
    adc  r20, r1                ; C[45] + high
    adc  r25, r9                ; parked high + carry
    mul  r28, r5                ; A[25]·B[23] → C[48]
    movw r6, r0                 ; park it
    mul  r28, r12               ; A[25]·B[21] → C[46]
    add  r21, r0                ; C[46] + low
    adc  r18, r1                ; C[47] + high
    adc  r29, r6                ; C[48] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r28, r11               ; A[25]·B[22] → C[47]
    add  r21, r25               ; C[46] + parked high
    adc  r18, r0                ; C[47] + low
    adc  r29, r1                ; C[48] + high
    adc  r7, r9                 ; parked high + carry
    ldd  r28, Z+26              ; A[26]
    mul  r28, r19               ; A[26]·B[20] → C[46]
    movw r24, r0                ; park it
    mul  r28, r3                ; A[26]·B[18] → C[44]
    add  r10, r0                ; C[44] + low
    adc  r20, r1                ; C[45] + high
    adc  r21, r24               ; C[46] + parked low
    adc  r25, r9                ; parked high + carry
    mul  r28, r2                ; A[26]·B[19] → C[45]
    add  r20, r0                ; C[45] + low
    adc  r21, r1                ; C[46] + high
    adc  r25, r9                ; parked high + carry
    mul  r28, r5                ; A[26]·B[23] → C[49]
    movw r26, r0                ; park it
    mul  r28, r12               ; A[26]·B[21] → C[47]
    add  r18, r0                ; C[47] + low
    adc  r29, r1                ; C[48] + high
    adc  r7, r26                ; C[49] + parked low
    adc  r27, r9                ; parked high + carry
    mul  r28, r11               ; A[26]·B[22] → C[48]
    add  r18, r25               ; C[47] + parked high
    adc  r29, r0                ; C[48] + low
    adc  r7, r1                 ; C[49] + high
    adc  r27, r9                ; parked high + carry
    ldd  r26, Z+27              ; A[27]
    mul  r26, r19               ; A[27]·B[20] → C[47]
    movw r24, r0                ; park it
    mul  r26, r3                ; A[27]·B[18] → C[45]
    add  r20, r0                ; C[45] + low
    adc  r21, r1                ; C[46] + high
    adc  r18, r24               ; C[47] + parked low
    adc  r25, r9                ; parked high + carry
    mul  r26, r2                ; A[27]·B[19] → C[46]
    add  r21, r0                ; C[46] + low
    adc  r18, r1                ; C[47] + high
    adc  r25, r9                ; parked high + carry
    mul  r26, r5                ; A[27]·B[23] → C[50]
    mov  r24, r0                ; park it
    mov  r6, r1
    mul  r26, r12               ; A[27]·B[21] → C[48]
    add  r29, r0                ; C[48] + low
    adc  r7, r1                 ; C[49] + high
    adc  r27, r24               ; C[50] + parked low
    adc  r6, r9                 ; parked high + carry
    mul  r26, r11               ; A[27]·B[22] → C[49]
    add  r25, r29               ; C[48] + parked high
    adc  r7, r0                 ; C[49] + low
    adc  r27, r1                ; C[50] + high
    adc  r6, r9                 ; parked high + carry
    ldd  r26, Z+28              ; A[28]
    mul  r26, r19               ; A[28]·B[20] → C[48]
    movw r28, r0                ; park it
    mul  r26, r3                ; A[28]·B[18] → C[46]
    add  r21, r0                ; C[46] + low
    adc  r18, r1                ; C[47] + high
    adc  r28, r25               ; C[48] + parked low
    adc  r29, r9                ; parked high + carry
    mul  r26, r2                ; A[28]·B[19] → C[47]
    add  r18, r0                ; C[47] + low
    adc  r28, r1                ; C[48] + high
    adc  r29, r9                ; parked high + carry
    mul  r26, r5                ; A[28]·B[23] → C[51]
    movw r24, r0                ; park it
    mul  r26, r12               ; A[28]·B[21] → C[49]
    add  r7, r0                 ; C[49] + low
    adc  r27, r1                ; C[50] + high
    adc  r24, r6                ; C[51] + parked low
    adc  r25, r9                ; parked high + carry
    mul  r26, r11               ; A[28]·B[22] → C[50]
    add  r29, r7                ; C[49] + parked high
    adc  r27, r0                ; C[50] + low
    adc  r24, r1                ; C[51] + high
    adc  r25, r9                ; parked high + carry
    ldd  r26, Z+29              ; A[29]
    mul  r26, r19               ; A[29]·B[20] → C[49]
    movw r6, r0                 ; park it
    mul  r26, r3                ; A[29]·B[18] → C[47]
    add  r18, r0                ; C[47] + low
    adc  r28, r1                ; C[48] + high
    adc  r29, r6                ; C[49] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r26, r2                ; A[29]·B[19] → C[48]
    add  r28, r0                ; C[48] + low
    adc  r29, r1                ; C[49] + high
    adc  r7, r9                 ; parked high + carry
    mul  r26, r5                ; A[29]·B[23] → C[52]
    movw r2, r0                 ; park it
    mul  r26, r12               ; A[29]·B[21] → C[50]
    add  r27, r0                ; C[50] + low
    adc  r24, r1                ; C[51] + high
    adc  r25, r2                ; C[52] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r26, r11               ; A[29]·B[22] → C[51]
    add  r7, r27                ; C[50] + parked high
    adc  r24, r0                ; C[51] + low
    adc  r25, r1                ; C[52] + high
    adc  r3, r9                 ; parked high + carry
    add  r4, r28                ; C[48] + C[48]
    adc  r14, r29               ; C[49] + C[49]
    adc  r7, r15                ; C[50] + C[50]
    adc  r24, r16               ; C[51] + C[51]
    adc  r25, r17               ; C[52] + C[52]
    adc  r23, r3                ; C[53] + C[53]
    adc  r22, r9                ; C[54] + carry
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
    mul  r3, r15                ; A[30]·B[14] → C[44]
    movw r16, r0                ; park it
    mul  r3, r19                ; A[30]·B[12] → C[42]
    add  r13, r0                ; C[42] + low
    adc  r8, r1                 ; C[43] + high
    adc  r10, r16               ; C[44] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r3, r2                 ; A[30]·B[13] → C[43]
    add  r8, r0                 ; C[43] + low
    adc  r10, r1                ; C[44] + high
    adc  r17, r9                ; parked high + carry
    mul  r3, r5                 ; A[30]·B[17] → C[47]
    movw r26, r0                ; park it
    mul  r3, r12                ; A[30]·B[15] → C[45]
    add  r20, r0                ; C[45] + low
    adc  r21, r1                ; C[46] + high
    adc  r18, r26               ; C[47] + parked low
    adc  r27, r9                ; parked high + carry
    mul  r3, r11                ; A[30]·B[16] → C[46]
    add  r20, r17               ; C[45] + parked high
    adc  r21, r0                ; C[46] + low
    adc  r18, r1                ; C[47] + high
    adc  r27, r9                ; parked high + carry
    ldd  r6, Z+31               ; A[31]
    mul  r6, r15                ; A[31]·B[14] → C[45]
    movw r16, r0                ; park it
    mul  r6, r19                ; A[31]·B[12] → C[43]
    add  r8, r0                 ; C[43] + low
    adc  r10, r1                ; C[44] + high
    adc  r16, r20               ; C[45] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r6, r2                 ; A[31]·B[13] → C[44]
    add  r10, r0                ; C[44] + low
    adc  r16, r1                ; C[45] + high
    adc  r17, r9                ; parked high + carry
    mul  r6, r5                 ; A[31]·B[17] → C[48]
    movw r2, r0                 ; park it
    mul  r6, r12                ; A[31]·B[15] → C[46]
    add  r21, r0                ; C[46] + low
    adc  r18, r1                ; C[47] + high
    adc  r27, r2                ; C[48] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r6, r11                ; A[31]·B[16] → C[47]
    add  r21, r17               ; C[46] + parked high
    adc  r18, r0                ; C[47] + low
    adc  r27, r1                ; C[48] + high
    adc  r3, r9                 ; parked high + carry
    add  r4, r27                ; C[48] + C[48]
    adc  r14, r3                ; C[49] + C[49]
    adc  r7, r9                 ; C[50] + carry
    adc  r24, r9                ; C[51] + carry
    adc  r25, r9                ; C[52] + carry
    adc  r23, r9                ; C[53] + carry
    adc  r22, r9                ; C[54] + carry
    mov  r17, r30               ; pointer to A
    mov  r6, r31
    lds  r30, scratch.spill+2   ; pointer to R
    lds  r31, scratch.spill+3
    std  Z+42, r13              ; R[42]
    std  Z+43, r8               ; R[43]
    std  Z+44, r10              ; R[44]
    std  Z+45, r16              ; R[45]
    std  Z+46, r21              ; R[46]
    std  Z+47, r18              ; R[47]
mp256_mul_hybrid.column8:       ; the blocks that belong at C[48]
mp256_mul_hybrid.column8.block3: ; A[18..23]·B[30..31]
    ldd  r5, Y+30               ; B[30]
    ldd  r3, Y+31               ; B[31]
    mov  r8, r30                ; pointer to R
    mov  r20, r31
    mov  r30, r17               ; pointer to A
    mov  r31, r6
    ldd  r2, Z+18               ; A[18]
    mul  r2, r3                 ; A[18]·B[31] → C[49]
    movw r10, r0                ; park it
    mul  r2, r5                 ; A[18]·B[30] → C[48]
    add  r4, r0                 ; C[48] + low
    adc  r14, r1                ; C[49] + high
    adc  r11, r9                ; parked high + carry
    add  r10, r14               ; C[49] + parked low
    adc  r11, r9                ; parked high + carry
    ldd  r15, Z+19              ; A[19]
    mul  r15, r3                ; A[19]·B[31] → C[50]
    movw r18, r0                ; park it
    mul  r15, r5                ; A[19]·B[30] → C[49]
    add  r10, r0                ; C[49] + low
    adc  r11, r1                ; C[50] + high
    adc  r19, r9                ; parked high + carry
    add  r18, r11               ; C[50] + parked low
    adc  r19, r9                ; parked high + carry
    ldd  r11, Z+20              ; A[20]
    mul  r11, r3                ; A[20]·B[31] → C[51]
    movw r14, r0                ; park it
    mul  r11, r5                ; A[20]·B[30] → C[50]
    add  r18, r0                ; C[50] + low
    adc  r19, r1                ; C[51] + high
    adc  r15, r9                ; parked high + carry
    add  r19, r14               ; C[51] + parked low
    adc  r15, r9                ; parked high + carry
    ldd  r11, Z+21              ; A[21]
    mul  r11, r3                ; A[21]·B[31] → C[52]
    movw r12, r0                ; park it
    mul  r11, r5                ; A[21]·B[30] → C[51]
    add  r19, r0                ; C[51] + low
    adc  r15, r1                ; C[52] + high
    adc  r13, r9                ; parked high + carry
    add  r15, r12               ; C[52] + parked low
    adc  r13, r9                ; parked high + carry
    ldd  r11, Z+22              ; A[22]
    mul  r11, r3                ; A[22]·B[31] → C[53]
    movw r26, r0                ; park it
    mul  r11, r5                ; A[22]·B[30] → C[52]
    add  r15, r0                ; C[52] + low
    adc  r13, r1                ; C[53] + high
    adc  r27, r9                ; parked high + carry
    add  r13, r26               ; C[53] + parked low
    adc  r27, r9                ; parked high + carry
    ldd  r11, Z+23              ; A[23]
    mul  r11, r3                ; A[23]·B[31] → C[54]
    movw r16, r0                ; park it
    mul  r11, r5                ; A[23]·B[30] → C[53]
    add  r13, r0                ; C[53] + low
    adc  r27, r1                ; C[54] + high
    adc  r17, r9                ; parked high + carry
    add  r27, r16               ; C[54] + parked low
    adc  r17, r9                ; parked high + carry
    clr  r16
    add  r18, r7                ; C[50] + C[50]
    adc  r19, r24               ; C[51] + C[51]
    adc  r25, r15               ; C[52] + C[52]
    adc  r13, r23               ; C[53] + C[53]
    adc  r27, r22               ; C[54] + C[54]
    adc  r17, r9                ; C[55] + carry
    adc  r16, r9                ; + carry
mp256_mul_hybrid.column8.block4: ; A[24..29]·B[24..29]
    ldd  r22, Y+24              ; B[24]
    ldd  r5, Y+25               ; B[25]
    ldd  r12, Y+26              ; B[26]
    ldd  r11, Y+27              ; B[27]
    ldd  r24, Y+28              ; B[28]
    ldd  r23, Y+29              ; B[29]
    ldd  r7, Z+24               ; A[24]
    mul  r7, r12                ; A[24]·B[26] → C[50]
    mov  r26, r0                ; park it
    mov  r21, r1
    mul  r7, r22                ; A[24]·B[24] → C[48]
    add  r4, r0                 ; C[48] + low
    adc  r10, r1                ; C[49] + high
    adc  r26, r18               ; C[50] + parked low
    adc  r21, r9                ; parked high + carry
    mul  r7, r5                 ; A[24]·B[25] → C[49]
    add  r10, r0                ; C[49] + low
    adc  r26, r1                ; C[50] + high
    adc  r21, r9                ; parked high + carry
    mul  r7, r23                ; A[24]·B[29] → C[53]
    movw r2, r0                 ; park it
    mul  r7, r11                ; A[24]·B[27] → C[51]
    add  r19, r0                ; C[51] + low
    adc  r25, r1                ; C[52] + high
    adc  r13, r2                ; C[53] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r7, r24                ; A[24]·B[28] → C[52]
    add  r21, r19               ; C[51] + parked high
    adc  r25, r0                ; C[52] + low
    adc  r13, r1                ; C[53] + high
    adc  r3, r9                 ; parked high + carry
    ldd  r19, Z+25              ; A[25]
    mul  r19, r12               ; A[25]·B[26] → C[51]
    movw r14, r0                ; park it
    mul  r19, r22               ; A[25]·B[24] → C[49]
    add  r10, r0                ; C[49] + low
    adc  r26, r1                ; C[50] + high
    adc  r21, r14               ; C[51] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r19, r5                ; A[25]·B[25] → C[50]
    add  r26, r0                ; C[50] + low
    adc  r21, r1                ; C[51] + high
    adc  r15, r9                ; parked high + carry
    mul  r19, r23               ; A[25]·B[29] → C[54]
    movw r6, r0                 ; park it
    mul  r19, r11               ; A[25]·B[27] → C[52]
    add  r25, r0                ; C[52] + low
    adc  r13, r1                ; C[53] + high
    adc  r3, r6                 ; C[54] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r19, r24               ; A[25]·B[28] → C[53]
    add  r25, r15               ; C[52] + parked high
    adc  r13, r0                ; C[53] + low
    adc  r3, r1                 ; C[54] + high
    adc  r7, r9                 ; parked high + carry
    ldd  r2, Z+26               ; A[26]
    mul  r2, r12                ; A[26]·B[26] → C[52]
    movw r18, r0                ; park it
    mul  r2, r22                ; A[26]·B[24] → C[50]
    add  r26, r0                ; C[50] + low
    adc  r21, r1                ; C[51] + high
    adc  r25, r18               ; C[52] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r2, r5                 ; A[26]·B[25] → C[51]
    add  r21, r0                ; C[51] + low
    adc  r25, r1                ; C[52] + high
    adc  r19, r9                ; parked high + carry
    mul  r2, r23                ; A[26]·B[29] → C[55]
    movw r14, r0                ; park it
    mul  r2, r11                ; A[26]·B[27] → C[53]
    add  r13, r0                ; C[53] + low
    adc  r3, r1                 ; C[54] + high
    adc  r14, r7                ; C[55] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r2, r24                ; A[26]·B[28] → C[54]
    add  r13, r19               ; C[53] + parked high
    adc  r3, r0                 ; C[54] + low
    adc  r14, r1                ; C[55] + high
    adc  r15, r9                ; parked high + carry
    ldd  r2, Z+27               ; A[27]
    mul  r2, r12                ; A[27]·B[26] → C[53]
    movw r18, r0                ; park it
    mul  r2, r22                ; A[27]·B[24] → C[51]
    add  r21, r0                ; C[51] + low
    adc  r25, r1                ; C[52] + high
    adc  r13, r18               ; C[53] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r2, r5                 ; A[27]·B[25] → C[52]
    add  r25, r0                ; C[52] + low
    adc  r13, r1                ; C[53] + high
    adc  r19, r9                ; parked high + carry
    mul  r2, r23                ; A[27]·B[29] → C[56]
    movw r6, r0                 ; park it
    mul  r2, r11                ; A[27]·B[27] → C[54]
    add  r3, r0                 ; C[54] + low
    adc  r14, r1                ; C[55] + high
    adc  r6, r15                ; C[56] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r2, r24                ; A[27]·B[28] → C[55]
    add  r3, r19                ; C[54] + parked high
    adc  r14, r0                ; C[55] + low
    adc  r6, r1                 ; C[56] + high
    adc  r7, r9                 ; parked high + carry
    ldd  r15, Z+28              ; A[28]
    mul  r15, r12               ; A[28]·B[26] → C[54]
    movw r18, r0                ; park it
    mul  r15, r22               ; A[28]·B[24] → C[52]
    add  r25, r0                ; C[52] + low
    adc  r13, r1                ; C[53] + high
    adc  r18, r3                ; C[54] + parked low
    adc  r19, r9                ; parked high + carry
    mul  r15, r5                ; A[28]·B[25] → C[53]
    add  r13, r0                ; C[53] + low
    adc  r18, r1                ; C[54] + high
    adc  r19, r9                ; parked high + carry
    mul  r15, r23               ; A[28]·B[29] → C[57]
    movw r2, r0                 ; park it
    mul  r15, r11               ; A[28]·B[27] → C[55]
    add  r14, r0                ; C[55] + low
    adc  r6, r1                 ; C[56] + high
    adc  r7, r2                 ; C[57] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r15, r24               ; A[28]·B[28] → C[56]
    add  r19, r14               ; C[55] + parked high
    adc  r6, r0                 ; C[56] + low
    adc  r7, r1                 ; C[57] + high
    adc  r3, r9                 ; parked high + carry
    ldd  r2, Z+29               ; A[29]
    mul  r2, r12                ; A[29]·B[26] → C[55]
    movw r14, r0                ; park it
    mul  r2, r22                ; A[29]·B[24] → C[53]
    add  r13, r0                ; C[53] + low
    adc  r18, r1                ; C[54] + high
    adc  r19, r14               ; C[55] + parked low
    adc  r15, r9                ; parked high + carry
    mul  r2, r5                 ; A[29]·B[25] → C[54]
    add  r18, r0                ; C[54] + low
    adc  r19, r1                ; C[55] + high
    adc  r15, r9                ; parked high + carry
    mul  r2, r23                ; A[29]·B[29] → C[58]
    movw r22, r0                ; park it
    mul  r2, r11                ; A[29]·B[27] → C[56]
    add  r6, r0                 ; C[56] + low
    adc  r7, r1                 ; C[57] + high
    adc  r22, r3                ; C[58] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r2, r24                ; A[29]·B[28] → C[57]
    add  r15, r6                ; C[56] + parked high
    adc  r7, r0                 ; C[57] + low
    adc  r22, r1                ; C[58] + high
    adc  r23, r9                ; parked high + carry
    clr  r14
    add  r18, r27               ; C[54] + C[54]
    adc  r19, r17               ; C[55] + C[55]
    adc  r15, r16               ; C[56] + C[56]
    adc  r7, r9                 ; C[57] + carry
    adc  r22, r9                ; C[58] + carry
    adc  r23, r9                ; C[59] + carry
    adc  r14, r9                ; + carry
mp256_mul_hybrid.column8.block5: ; A[30..31]·B[18..23]
    ldd  r11, Y+18              ; B[18]
    ldd  r17, Y+19              ; B[19]
    ldd  r6, Y+20               ; B[20]
    ldd  r5, Y+21               ; B[21]
    ldd  r24, Y+22              ; B[22]
    ldd  r16, Y+23              ; B[23]
    ldd  r12, Z+30              ; A[30]
    mul  r12, r6                ; A[30]·B[20] → C[50]
    movw r2, r0                 ; park it
    mul  r12, r11               ; A[30]·B[18] → C[48]
    add  r4, r0                 ; C[48] + low
    adc  r10, r1                ; C[49] + high
    adc  r2, r26                ; C[50] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r12, r17               ; A[30]·B[19] → C[49]
    add  r10, r0                ; C[49] + low
    adc  r2, r1                 ; C[50] + high
    adc  r3, r9                 ; parked high + carry
    mul  r12, r16               ; A[30]·B[23] → C[53]
    movw r26, r0                ; park it
    mul  r12, r5                ; A[30]·B[21] → C[51]
    add  r21, r0                ; C[51] + low
    adc  r25, r1                ; C[52] + high
    adc  r26, r13               ; C[53] + parked low
    adc  r27, r9                ; parked high + carry
    mul  r12, r24               ; A[30]·B[22] → C[52]
    add  r3, r21                ; C[51] + parked high
    adc  r25, r0                ; C[52] + low
    adc  r26, r1                ; C[53] + high
    adc  r27, r9                ; parked high + carry
    ldd  r21, Z+31              ; A[31]
    mul  r21, r6                ; A[31]·B[20] → C[51]
    movw r12, r0                ; park it
    mul  r21, r11               ; A[31]·B[18] → C[49]
    add  r10, r0                ; C[49] + low
    adc  r2, r1                 ; C[50] + high
    adc  r3, r12                ; C[51] + parked low
    adc  r13, r9                ; parked high + carry
    mul  r21, r17               ; A[31]·B[19] → C[50]
    add  r2, r0                 ; C[50] + low
    adc  r3, r1                 ; C[51] + high
    adc  r13, r9                ; parked high + carry
    mul  r21, r16               ; A[31]·B[23] → C[54]
    movw r16, r0                ; park it
    mul  r21, r5                ; A[31]·B[21] → C[52]
    add  r25, r0                ; C[52] + low
    adc  r26, r1                ; C[53] + high
    adc  r27, r16               ; C[54] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r21, r24               ; A[31]·B[22] → C[53]
    add  r13, r25               ; C[52] + parked high
    adc  r26, r0                ; C[53] + low
    adc  r27, r1                ; C[54] + high
    adc  r17, r9                ; parked high + carry
    add  r18, r27               ; C[54] + C[54]
    adc  r19, r17               ; C[55] + C[55]
    adc  r15, r9                ; C[56] + carry
    adc  r7, r9                 ; C[57] + carry
    adc  r22, r9                ; C[58] + carry
    adc  r23, r9                ; C[59] + carry
    adc  r14, r9                ; C[60] + carry
    mov  r17, r30               ; pointer to A
    mov  r25, r31
    mov  r30, r8                ; pointer to R
    mov  r31, r20
    std  Z+48, r4               ; R[48]
    std  Z+49, r10              ; R[49]
    std  Z+50, r2               ; R[50]
    std  Z+51, r3               ; R[51]
    std  Z+52, r13              ; R[52]
    std  Z+53, r26              ; R[53]
mp256_mul_hybrid.column9:       ; the blocks that belong at C[54]
mp256_mul_hybrid.column9.block4: ; A[24..29]·B[30..31]
    ldd  r3, Y+30               ; B[30]
    ldd  r2, Y+31               ; B[31]
    mov  r8, r30                ; pointer to R
    mov  r27, r31
    mov  r30, r17               ; pointer to A
    mov  r31, r25
    ldd  r20, Z+24              ; A[24]
    mul  r20, r2                ; A[24]·B[31] → C[55]
    movw r4, r0                 ; park it
    mul  r20, r3                ; A[24]·B[30] → C[54]
    add  r18, r0                ; C[54] + low
    adc  r19, r1                ; C[55] + high
    adc  r5, r9                 ; parked high + carry
    add  r19, r4                ; C[55] + parked low
    adc  r5, r9                 ; parked high + carry
    ldd  r26, Z+25              ; A[25]
    mul  r26, r2                ; A[25]·B[31] → C[56]
    movw r16, r0                ; park it
    mul  r26, r3                ; A[25]·B[30] → C[55]
    add  r19, r0                ; C[55] + low
    adc  r5, r1                 ; C[56] + high
    adc  r17, r9                ; parked high + carry
    add  r5, r16                ; C[56] + parked low
    adc  r17, r9                ; parked high + carry
    ldd  r12, Z+26              ; A[26]
    mul  r12, r2                ; A[26]·B[31] → C[57]
    movw r20, r0                ; park it
    mul  r12, r3                ; A[26]·B[30] → C[56]
    add  r5, r0                 ; C[56] + low
    adc  r17, r1                ; C[57] + high
    adc  r21, r9                ; parked high + carry
    add  r17, r20               ; C[57] + parked low
    adc  r21, r9                ; parked high + carry
    ldd  r26, Z+27              ; A[27]
    mul  r26, r2                ; A[27]·B[31] → C[58]
    movw r24, r0                ; park it
    mul  r26, r3                ; A[27]·B[30] → C[57]
    add  r17, r0                ; C[57] + low
    adc  r21, r1                ; C[58] + high
    adc  r25, r9                ; parked high + carry
    add  r21, r24               ; C[58] + parked low
    adc  r25, r9                ; parked high + carry
    ldd  r4, Z+28               ; A[28]
    mul  r4, r2                 ; A[28]·B[31] → C[59]
    movw r10, r0                ; park it
    mul  r4, r3                 ; A[28]·B[30] → C[58]
    add  r21, r0                ; C[58] + low
    adc  r25, r1                ; C[59] + high
    adc  r11, r9                ; parked high + carry
    add  r25, r10               ; C[59] + parked low
    adc  r11, r9                ; parked high + carry
    ldd  r4, Z+29               ; A[29]
    mul  r4, r2                 ; A[29]·B[31] → C[60]
    movw r12, r0                ; park it
    mul  r4, r3                 ; A[29]·B[30] → C[59]
    add  r25, r0                ; C[59] + low
    adc  r11, r1                ; C[60] + high
    adc  r13, r9                ; parked high + carry
    add  r11, r12               ; C[60] + parked low
    adc  r13, r9                ; parked high + carry
    clr  r4
    add  r5, r15                ; C[56] + C[56]
    adc  r7, r17                ; C[57] + C[57]
    adc  r21, r22               ; C[58] + C[58]
    adc  r25, r23               ; C[59] + C[59]
    adc  r11, r14               ; C[60] + C[60]
    adc  r13, r9                ; C[61] + carry
    adc  r4, r9                 ; + carry
mp256_mul_hybrid.column9.block5: ; A[30..31]·B[24..29]
    ldd  r15, Y+24              ; B[24]
    ldd  r12, Y+25              ; B[25]
    ldd  r2, Y+26               ; B[26]
    ldd  r10, Y+27              ; B[27]
    ldd  r14, Y+28              ; B[28]
    ldd  r20, Y+29              ; B[29]
    ldd  r26, Z+30              ; A[30]
    mul  r26, r2                ; A[30]·B[26] → C[56]
    movw r16, r0                ; park it
    mul  r26, r15               ; A[30]·B[24] → C[54]
    add  r18, r0                ; C[54] + low
    adc  r19, r1                ; C[55] + high
    adc  r5, r16                ; C[56] + parked low
    adc  r17, r9                ; parked high + carry
    mul  r26, r12               ; A[30]·B[25] → C[55]
    add  r19, r0                ; C[55] + low
    adc  r5, r1                 ; C[56] + high
    adc  r17, r9                ; parked high + carry
    mul  r26, r20               ; A[30]·B[29] → C[59]
    movw r22, r0                ; park it
    mul  r26, r10               ; A[30]·B[27] → C[57]
    add  r7, r0                 ; C[57] + low
    adc  r21, r1                ; C[58] + high
    adc  r25, r22               ; C[59] + parked low
    adc  r23, r9                ; parked high + carry
    mul  r26, r14               ; A[30]·B[28] → C[58]
    add  r17, r7                ; C[57] + parked high
    adc  r21, r0                ; C[58] + low
    adc  r25, r1                ; C[59] + high
    adc  r23, r9                ; parked high + carry
    ldd  r24, Z+31              ; A[31]
    mul  r24, r2                ; A[31]·B[26] → C[57]
    movw r6, r0                 ; park it
    mul  r24, r15               ; A[31]·B[24] → C[55]
    add  r19, r0                ; C[55] + low
    adc  r5, r1                 ; C[56] + high
    adc  r17, r6                ; C[57] + parked low
    adc  r7, r9                 ; parked high + carry
    mul  r24, r12               ; A[31]·B[25] → C[56]
    add  r5, r0                 ; C[56] + low
    adc  r17, r1                ; C[57] + high
    adc  r7, r9                 ; parked high + carry
    mul  r24, r20               ; A[31]·B[29] → C[60]
    movw r2, r0                 ; park it
    mul  r24, r10               ; A[31]·B[27] → C[58]
    add  r21, r0                ; C[58] + low
    adc  r25, r1                ; C[59] + high
    adc  r23, r2                ; C[60] + parked low
    adc  r3, r9                 ; parked high + carry
    mul  r24, r14               ; A[31]·B[28] → C[59]
    add  r7, r21                ; C[58] + parked high
    adc  r25, r0                ; C[59] + low
    adc  r23, r1                ; C[60] + high
    adc  r3, r9                 ; parked high + carry
    add  r11, r23               ; C[60] + C[60]
    adc  r13, r3                ; C[61] + C[61]
    adc  r4, r9                 ; C[62] + carry
    mov  r20, r30               ; pointer to A
    mov  r24, r31
    mov  r30, r8                ; pointer to R
    mov  r31, r27
    std  Z+54, r18              ; R[54]
    std  Z+55, r19              ; R[55]
    std  Z+56, r5               ; R[56]
    std  Z+57, r17              ; R[57]
    std  Z+58, r7               ; R[58]
    std  Z+59, r25              ; R[59]
mp256_mul_hybrid.column10:      ; the blocks that belong at C[60]
mp256_mul_hybrid.column10.block5: ; A[30..31]·B[30..31]
    ldd  r15, Y+30              ; B[30]
    ldd  r23, Y+31              ; B[31]
    mov  r28, r20               ; pointer to A
    mov  r29, r24
    ldd  r17, Y+30              ; A[30]
    mul  r17, r23               ; A[30]·B[31] → C[61]
    movw r26, r0                ; park it
    mul  r17, r15               ; A[30]·B[30] → C[60]
    add  r11, r0                ; C[60] + low
    adc  r13, r1                ; C[61] + high
    adc  r27, r9                ; parked high + carry
    add  r13, r26               ; C[61] + parked low
    adc  r27, r9                ; parked high + carry
    ldd  r24, Y+31              ; A[31]
    mul  r24, r23               ; A[31]·B[31] → C[62]
    movw r20, r0                ; park it
    mul  r24, r15               ; A[31]·B[30] → C[61]
    add  r13, r0                ; C[61] + low
    adc  r27, r1                ; C[62] + high
    adc  r21, r9                ; parked high + carry
    add  r27, r20               ; C[62] + parked low
    adc  r21, r9                ; parked high + carry
    add  r27, r4                ; C[62] + C[62]
    adc  r21, r9                ; C[63] + carry
    std  Z+60, r11              ; R[60]
    std  Z+61, r13              ; R[61]
    std  Z+62, r27              ; R[62]
    std  Z+63, r21              ; R[63]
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
