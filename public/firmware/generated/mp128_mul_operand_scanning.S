; mp128_mul_operand_scanning: R = A·B.
; A and B are 16 bytes at r23:r22 and r21:r20, and R is 32 bytes at r25:r24, all little-endian.
; R must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .section .text.mp128_mul_operand_scanning, "ax", @progbits
    .global mp128_mul_operand_scanning
    .type mp128_mul_operand_scanning, @function
mp128_mul_operand_scanning:
mp128_mul_operand_scanning.enter: ; save the caller’s registers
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
    movw r26, r22               ; pointer to A
    movw r30, r20               ; pointer to B
    movw r28, r24               ; pointer to R
mp128_mul_operand_scanning.row0: ; add A[0]·B at C[0]
    ld   r20, X+                ; A[0]
    ldd  r3, Z+0                ; B[0]
    mul  r20, r3                ; A[0]·B[0] → C[0]
    movw r16, r0                ; park it
    ldd  r21, Z+1               ; B[1]
    mul  r20, r21               ; A[0]·B[1] → C[1]
    movw r10, r0                ; park it
    ldd  r7, Z+2                ; B[2]
    mul  r20, r7                ; A[0]·B[2] → C[2]
    movw r4, r0                 ; park it
    ldd  r7, Z+3                ; B[3]
    mul  r20, r7                ; A[0]·B[3] → C[3]
    movw r18, r0                ; park it
    ldd  r13, Z+4               ; B[4]
    mul  r20, r13               ; A[0]·B[4] → C[4]
    movw r12, r0                ; park it
    ldd  r3, Z+5                ; B[5]
    mul  r20, r3                ; A[0]·B[5] → C[5]
    movw r14, r0                ; park it
    ldd  r9, Z+6                ; B[6]
    mul  r20, r9                ; A[0]·B[6] → C[6]
    movw r2, r0                 ; park it
    ldd  r21, Z+7               ; B[7]
    mul  r20, r21               ; A[0]·B[7] → C[7]
    movw r8, r0                 ; park it
    ldd  r25, Z+8               ; B[8]
    mul  r20, r25               ; A[0]·B[8] → C[8]
    movw r6, r0                 ; park it
    ldd  r23, Z+9               ; B[9]
    mul  r20, r23               ; A[0]·B[9] → C[9]
    movw r24, r0                ; park it
    ldd  r21, Z+10              ; B[10]
    mul  r20, r21               ; A[0]·B[10] → C[10]
    add  r10, r17               ; parked low + parked high
    adc  r4, r11                ; parked low + parked high
    adc  r18, r5                ; parked low + parked high
    adc  r12, r19               ; parked low + parked high
    adc  r14, r13               ; parked low + parked high
    adc  r2, r15                ; parked low + parked high
    adc  r8, r3                 ; parked low + parked high
    adc  r6, r9                 ; parked low + parked high
    adc  r24, r7                ; parked low + parked high
    adc  r0, r25                ; low + parked high
    clr  r3                     ; zero
    adc  r1, r3                 ; high + carry
    std  Y+0, r16               ; R[0]
    std  Y+1, r10               ; R[1]
    std  Y+2, r4                ; R[2]
    std  Y+3, r18               ; R[3]
    std  Y+4, r12               ; R[4]
    std  Y+5, r14               ; R[5]
    std  Y+6, r2                ; R[6]
    std  Y+7, r8                ; R[7]
    std  Y+8, r6                ; R[8]
    std  Y+9, r24               ; R[9]
    std  Y+10, r0               ; R[10]
    ldd  r16, Z+11              ; B[11]
    mov  r9, r1                 ; C[11]
    mul  r20, r16               ; A[0]·B[11] → C[11]
    movw r10, r0                ; park it
    ldd  r2, Z+12               ; B[12]
    mul  r20, r2                ; A[0]·B[12] → C[12]
    movw r18, r0                ; park it
    ldd  r8, Z+13               ; B[13]
    mul  r20, r8                ; A[0]·B[13] → C[13]
    movw r16, r0                ; park it
    ldd  r22, Z+14              ; B[14]
    mul  r20, r22               ; A[0]·B[14] → C[14]
    movw r24, r0                ; park it
    ldd  r22, Z+15              ; B[15]
    mul  r20, r22               ; A[0]·B[15] → C[15]
    add  r10, r9                ; parked low + C[11]
    adc  r18, r11               ; parked low + parked high
    adc  r16, r19               ; parked low + parked high
    adc  r24, r17               ; parked low + parked high
    adc  r0, r25                ; low + parked high
    adc  r1, r3                 ; high + carry
    std  Y+11, r10              ; R[11]
    std  Y+12, r18              ; R[12]
    std  Y+13, r16              ; R[13]
    std  Y+14, r24              ; R[14]
    std  Y+15, r0               ; R[15]
    std  Y+16, r1               ; R[16]
mp128_mul_operand_scanning.row1: ; add A[1]·B at C[1]
    ld   r2, X+                 ; A[1]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[1]·B[0] → C[1]
    movw r8, r0                 ; park it
    ldd  r14, Z+1               ; B[1]
    mul  r2, r14                ; A[1]·B[1] → C[2]
    movw r14, r0                ; park it
    ldd  r18, Z+2               ; B[2]
    mul  r2, r18                ; A[1]·B[2] → C[3]
    movw r24, r0                ; park it
    ldd  r10, Z+3               ; B[3]
    mul  r2, r10                ; A[1]·B[3] → C[4]
    movw r10, r0                ; park it
    ldd  r22, Z+4               ; B[4]
    mul  r2, r22                ; A[1]·B[4] → C[5]
    movw r18, r0                ; park it
    ldd  r20, Z+5               ; B[5]
    mul  r2, r20                ; A[1]·B[5] → C[6]
    movw r20, r0                ; park it
    ldd  r22, Z+6               ; B[6]
    mul  r2, r22                ; A[1]·B[6] → C[7]
    movw r16, r0                ; park it
    ldd  r12, Z+7               ; B[7]
    mul  r2, r12                ; A[1]·B[7] → C[8]
    movw r22, r0                ; park it
    ldd  r6, Z+8                ; B[8]
    mul  r2, r6                 ; A[1]·B[8] → C[9]
    movw r6, r0                 ; park it
    ldd  r12, Z+9               ; B[9]
    mul  r2, r12                ; A[1]·B[9] → C[10]
    movw r4, r0                 ; park it
    ldd  r12, Z+10              ; B[10]
    mul  r2, r12                ; A[1]·B[10] → C[11]
    add  r14, r9                ; parked low + parked high
    adc  r24, r15               ; parked low + parked high
    adc  r10, r25               ; parked low + parked high
    adc  r18, r11               ; parked low + parked high
    adc  r20, r19               ; parked low + parked high
    adc  r16, r21               ; parked low + parked high
    adc  r22, r17               ; parked low + parked high
    adc  r6, r23                ; parked low + parked high
    adc  r4, r7                 ; parked low + parked high
    adc  r0, r5                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+1                ; R[1]
    add  r8, r5                 ; C[1] + R[1]
    std  Y+1, r8                ; R[1]
    ldd  r7, Y+2                ; R[2]
    adc  r14, r7                ; C[2] + R[2]
    std  Y+2, r14               ; R[2]
    ldd  r9, Y+3                ; R[3]
    adc  r24, r9                ; C[3] + R[3]
    std  Y+3, r24               ; R[3]
    ldd  r11, Y+4               ; R[4]
    adc  r10, r11               ; C[4] + R[4]
    std  Y+4, r10               ; R[4]
    ldd  r13, Y+5               ; R[5]
    adc  r18, r13               ; C[5] + R[5]
    std  Y+5, r18               ; R[5]
    ldd  r15, Y+6               ; R[6]
    adc  r20, r15               ; C[6] + R[6]
    std  Y+6, r20               ; R[6]
    ldd  r17, Y+7               ; R[7]
    adc  r16, r17               ; C[7] + R[7]
    std  Y+7, r16               ; R[7]
    ldd  r19, Y+8               ; R[8]
    adc  r22, r19               ; C[8] + R[8]
    std  Y+8, r22               ; R[8]
    ldd  r21, Y+9               ; R[9]
    adc  r6, r21                ; C[9] + R[9]
    std  Y+9, r6                ; R[9]
    ldd  r23, Y+10              ; R[10]
    adc  r4, r23                ; C[10] + R[10]
    std  Y+10, r4               ; R[10]
    ldd  r4, Y+11               ; R[11]
    adc  r0, r4                 ; C[11] + R[11]
    std  Y+11, r0               ; R[11]
    adc  r1, r3                 ; C[12] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r5, r1                 ; C[12]
    mul  r2, r4                 ; A[1]·B[11] → C[12]
    movw r22, r0                ; park it
    ldd  r18, Z+12              ; B[12]
    mul  r2, r18                ; A[1]·B[12] → C[13]
    movw r14, r0                ; park it
    ldd  r24, Z+13              ; B[13]
    mul  r2, r24                ; A[1]·B[13] → C[14]
    movw r12, r0                ; park it
    ldd  r18, Z+14              ; B[14]
    mul  r2, r18                ; A[1]·B[14] → C[15]
    movw r20, r0                ; park it
    ldd  r4, Z+15               ; B[15]
    mul  r2, r4                 ; A[1]·B[15] → C[16]
    add  r22, r5                ; parked low + C[12]
    adc  r14, r23               ; parked low + parked high
    adc  r12, r15               ; parked low + parked high
    adc  r20, r13               ; parked low + parked high
    adc  r0, r21                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+12               ; R[12]
    add  r22, r2                ; C[12] + R[12]
    std  Y+12, r22              ; R[12]
    ldd  r2, Y+13               ; R[13]
    adc  r14, r2                ; C[13] + R[13]
    std  Y+13, r14              ; R[13]
    ldd  r2, Y+14               ; R[14]
    adc  r12, r2                ; C[14] + R[14]
    std  Y+14, r12              ; R[14]
    ldd  r2, Y+15               ; R[15]
    adc  r20, r2                ; C[15] + R[15]
    std  Y+15, r20              ; R[15]
    ldd  r2, Y+16               ; R[16]
    adc  r0, r2                 ; C[16] + R[16]
    std  Y+16, r0               ; R[16]
    adc  r1, r3                 ; C[17] + carry
    std  Y+17, r1               ; R[17]
mp128_mul_operand_scanning.row2: ; add A[2]·B at C[2]
    ld   r2, X+                 ; A[2]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[2]·B[0] → C[2]
    movw r20, r0                ; park it
    ldd  r8, Z+1                ; B[1]
    mul  r2, r8                 ; A[2]·B[1] → C[3]
    movw r22, r0                ; park it
    ldd  r14, Z+2               ; B[2]
    mul  r2, r14                ; A[2]·B[2] → C[4]
    movw r4, r0                 ; park it
    ldd  r16, Z+3               ; B[3]
    mul  r2, r16                ; A[2]·B[3] → C[5]
    movw r6, r0                 ; park it
    ldd  r18, Z+4               ; B[4]
    mul  r2, r18                ; A[2]·B[4] → C[6]
    movw r8, r0                 ; park it
    ldd  r10, Z+5               ; B[5]
    mul  r2, r10                ; A[2]·B[5] → C[7]
    movw r14, r0                ; park it
    ldd  r10, Z+6               ; B[6]
    mul  r2, r10                ; A[2]·B[6] → C[8]
    movw r18, r0                ; park it
    ldd  r10, Z+7               ; B[7]
    mul  r2, r10                ; A[2]·B[7] → C[9]
    movw r24, r0                ; park it
    ldd  r12, Z+8               ; B[8]
    mul  r2, r12                ; A[2]·B[8] → C[10]
    movw r10, r0                ; park it
    ldd  r16, Z+9               ; B[9]
    mul  r2, r16                ; A[2]·B[9] → C[11]
    movw r12, r0                ; park it
    ldd  r16, Z+10              ; B[10]
    mul  r2, r16                ; A[2]·B[10] → C[12]
    add  r22, r21               ; parked low + parked high
    adc  r4, r23                ; parked low + parked high
    adc  r6, r5                 ; parked low + parked high
    adc  r8, r7                 ; parked low + parked high
    adc  r14, r9                ; parked low + parked high
    adc  r18, r15               ; parked low + parked high
    adc  r24, r19               ; parked low + parked high
    adc  r10, r25               ; parked low + parked high
    adc  r12, r11               ; parked low + parked high
    adc  r0, r13                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+2                ; R[2]
    add  r20, r5                ; C[2] + R[2]
    std  Y+2, r20               ; R[2]
    ldd  r7, Y+3                ; R[3]
    adc  r22, r7                ; C[3] + R[3]
    std  Y+3, r22               ; R[3]
    ldd  r9, Y+4                ; R[4]
    adc  r4, r9                 ; C[4] + R[4]
    std  Y+4, r4                ; R[4]
    ldd  r11, Y+5               ; R[5]
    adc  r6, r11                ; C[5] + R[5]
    std  Y+5, r6                ; R[5]
    ldd  r13, Y+6               ; R[6]
    adc  r8, r13                ; C[6] + R[6]
    std  Y+6, r8                ; R[6]
    ldd  r15, Y+7               ; R[7]
    adc  r14, r15               ; C[7] + R[7]
    std  Y+7, r14               ; R[7]
    ldd  r17, Y+8               ; R[8]
    adc  r18, r17               ; C[8] + R[8]
    std  Y+8, r18               ; R[8]
    ldd  r19, Y+9               ; R[9]
    adc  r24, r19               ; C[9] + R[9]
    std  Y+9, r24               ; R[9]
    ldd  r21, Y+10              ; R[10]
    adc  r10, r21               ; C[10] + R[10]
    std  Y+10, r10              ; R[10]
    ldd  r23, Y+11              ; R[11]
    adc  r12, r23               ; C[11] + R[11]
    std  Y+11, r12              ; R[11]
    ldd  r4, Y+12               ; R[12]
    adc  r0, r4                 ; C[12] + R[12]
    std  Y+12, r0               ; R[12]
    adc  r1, r3                 ; C[13] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r23, r1                ; C[13]
    mul  r2, r4                 ; A[2]·B[11] → C[13]
    movw r12, r0                ; park it
    ldd  r18, Z+12              ; B[12]
    mul  r2, r18                ; A[2]·B[12] → C[14]
    movw r10, r0                ; park it
    ldd  r4, Z+13               ; B[13]
    mul  r2, r4                 ; A[2]·B[13] → C[15]
    movw r18, r0                ; park it
    ldd  r8, Z+14               ; B[14]
    mul  r2, r8                 ; A[2]·B[14] → C[16]
    movw r16, r0                ; park it
    ldd  r22, Z+15              ; B[15]
    mul  r2, r22                ; A[2]·B[15] → C[17]
    add  r12, r23               ; parked low + C[13]
    adc  r10, r13               ; parked low + parked high
    adc  r18, r11               ; parked low + parked high
    adc  r16, r19               ; parked low + parked high
    adc  r0, r17                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+13               ; R[13]
    add  r12, r2                ; C[13] + R[13]
    std  Y+13, r12              ; R[13]
    ldd  r2, Y+14               ; R[14]
    adc  r10, r2                ; C[14] + R[14]
    std  Y+14, r10              ; R[14]
    ldd  r2, Y+15               ; R[15]
    adc  r18, r2                ; C[15] + R[15]
    std  Y+15, r18              ; R[15]
    ldd  r2, Y+16               ; R[16]
    adc  r16, r2                ; C[16] + R[16]
    std  Y+16, r16              ; R[16]
    ldd  r2, Y+17               ; R[17]
    adc  r0, r2                 ; C[17] + R[17]
    std  Y+17, r0               ; R[17]
    adc  r1, r3                 ; C[18] + carry
    std  Y+18, r1               ; R[18]
mp128_mul_operand_scanning.row3: ; add A[3]·B at C[3]
    ld   r2, X+                 ; A[3]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[3]·B[0] → C[3]
    movw r16, r0                ; park it
    ldd  r22, Z+1               ; B[1]
    mul  r2, r22                ; A[3]·B[1] → C[4]
    movw r12, r0                ; park it
    ldd  r18, Z+2               ; B[2]
    mul  r2, r18                ; A[3]·B[2] → C[5]
    movw r22, r0                ; park it
    ldd  r6, Z+3                ; B[3]
    mul  r2, r6                 ; A[3]·B[3] → C[6]
    movw r8, r0                 ; park it
    ldd  r18, Z+4               ; B[4]
    mul  r2, r18                ; A[3]·B[4] → C[7]
    movw r24, r0                ; park it
    ldd  r4, Z+5                ; B[5]
    mul  r2, r4                 ; A[3]·B[5] → C[8]
    movw r20, r0                ; park it
    ldd  r14, Z+6               ; B[6]
    mul  r2, r14                ; A[3]·B[6] → C[9]
    movw r10, r0                ; park it
    ldd  r4, Z+7                ; B[7]
    mul  r2, r4                 ; A[3]·B[7] → C[10]
    movw r6, r0                 ; park it
    ldd  r4, Z+8                ; B[8]
    mul  r2, r4                 ; A[3]·B[8] → C[11]
    movw r4, r0                 ; park it
    ldd  r18, Z+9               ; B[9]
    mul  r2, r18                ; A[3]·B[9] → C[12]
    movw r14, r0                ; park it
    ldd  r18, Z+10              ; B[10]
    mul  r2, r18                ; A[3]·B[10] → C[13]
    add  r12, r17               ; parked low + parked high
    adc  r22, r13               ; parked low + parked high
    adc  r8, r23                ; parked low + parked high
    adc  r24, r9                ; parked low + parked high
    adc  r20, r25               ; parked low + parked high
    adc  r10, r21               ; parked low + parked high
    adc  r6, r11                ; parked low + parked high
    adc  r4, r7                 ; parked low + parked high
    adc  r14, r5                ; parked low + parked high
    adc  r0, r15                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+3                ; R[3]
    add  r16, r5                ; C[3] + R[3]
    std  Y+3, r16               ; R[3]
    ldd  r7, Y+4                ; R[4]
    adc  r12, r7                ; C[4] + R[4]
    std  Y+4, r12               ; R[4]
    ldd  r9, Y+5                ; R[5]
    adc  r22, r9                ; C[5] + R[5]
    std  Y+5, r22               ; R[5]
    ldd  r11, Y+6               ; R[6]
    adc  r8, r11                ; C[6] + R[6]
    std  Y+6, r8                ; R[6]
    ldd  r13, Y+7               ; R[7]
    adc  r24, r13               ; C[7] + R[7]
    std  Y+7, r24               ; R[7]
    ldd  r15, Y+8               ; R[8]
    adc  r20, r15               ; C[8] + R[8]
    std  Y+8, r20               ; R[8]
    ldd  r17, Y+9               ; R[9]
    adc  r10, r17               ; C[9] + R[9]
    std  Y+9, r10               ; R[9]
    ldd  r19, Y+10              ; R[10]
    adc  r6, r19                ; C[10] + R[10]
    std  Y+10, r6               ; R[10]
    ldd  r21, Y+11              ; R[11]
    adc  r4, r21                ; C[11] + R[11]
    std  Y+11, r4               ; R[11]
    ldd  r23, Y+12              ; R[12]
    adc  r14, r23               ; C[12] + R[12]
    std  Y+12, r14              ; R[12]
    ldd  r4, Y+13               ; R[13]
    adc  r0, r4                 ; C[13] + R[13]
    std  Y+13, r0               ; R[13]
    adc  r1, r3                 ; C[14] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r19, r1                ; C[14]
    mul  r2, r4                 ; A[3]·B[11] → C[14]
    movw r16, r0                ; park it
    ldd  r20, Z+12              ; B[12]
    mul  r2, r20                ; A[3]·B[12] → C[15]
    movw r12, r0                ; park it
    ldd  r4, Z+13               ; B[13]
    mul  r2, r4                 ; A[3]·B[13] → C[16]
    movw r6, r0                 ; park it
    ldd  r24, Z+14              ; B[14]
    mul  r2, r24                ; A[3]·B[14] → C[17]
    movw r22, r0                ; park it
    ldd  r18, Z+15              ; B[15]
    mul  r2, r18                ; A[3]·B[15] → C[18]
    add  r16, r19               ; parked low + C[14]
    adc  r12, r17               ; parked low + parked high
    adc  r6, r13                ; parked low + parked high
    adc  r22, r7                ; parked low + parked high
    adc  r0, r23                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+14               ; R[14]
    add  r16, r2                ; C[14] + R[14]
    std  Y+14, r16              ; R[14]
    ldd  r2, Y+15               ; R[15]
    adc  r12, r2                ; C[15] + R[15]
    std  Y+15, r12              ; R[15]
    ldd  r2, Y+16               ; R[16]
    adc  r6, r2                 ; C[16] + R[16]
    std  Y+16, r6               ; R[16]
    ldd  r2, Y+17               ; R[17]
    adc  r22, r2                ; C[17] + R[17]
    std  Y+17, r22              ; R[17]
    ldd  r2, Y+18               ; R[18]
    adc  r0, r2                 ; C[18] + R[18]
    std  Y+18, r0               ; R[18]
    adc  r1, r3                 ; C[19] + carry
    std  Y+19, r1               ; R[19]
mp128_mul_operand_scanning.row4: ; add A[4]·B at C[4]
    ld   r2, X+                 ; A[4]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[4]·B[0] → C[4]
    movw r14, r0                ; park it
    ldd  r24, Z+1               ; B[1]
    mul  r2, r24                ; A[4]·B[1] → C[5]
    movw r10, r0                ; park it
    ldd  r8, Z+2                ; B[2]
    mul  r2, r8                 ; A[4]·B[2] → C[6]
    movw r8, r0                 ; park it
    ldd  r24, Z+3               ; B[3]
    mul  r2, r24                ; A[4]·B[3] → C[7]
    movw r20, r0                ; park it
    ldd  r6, Z+4                ; B[4]
    mul  r2, r6                 ; A[4]·B[4] → C[8]
    movw r4, r0                 ; park it
    ldd  r18, Z+5               ; B[5]
    mul  r2, r18                ; A[4]·B[5] → C[9]
    movw r12, r0                ; park it
    ldd  r18, Z+6               ; B[6]
    mul  r2, r18                ; A[4]·B[6] → C[10]
    movw r24, r0                ; park it
    ldd  r22, Z+7               ; B[7]
    mul  r2, r22                ; A[4]·B[7] → C[11]
    movw r18, r0                ; park it
    ldd  r6, Z+8                ; B[8]
    mul  r2, r6                 ; A[4]·B[8] → C[12]
    movw r22, r0                ; park it
    ldd  r16, Z+9               ; B[9]
    mul  r2, r16                ; A[4]·B[9] → C[13]
    movw r6, r0                 ; park it
    ldd  r16, Z+10              ; B[10]
    mul  r2, r16                ; A[4]·B[10] → C[14]
    add  r10, r15               ; parked low + parked high
    adc  r8, r11                ; parked low + parked high
    adc  r20, r9                ; parked low + parked high
    adc  r4, r21                ; parked low + parked high
    adc  r12, r5                ; parked low + parked high
    adc  r24, r13               ; parked low + parked high
    adc  r18, r25               ; parked low + parked high
    adc  r22, r19               ; parked low + parked high
    adc  r6, r23                ; parked low + parked high
    adc  r0, r7                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+4                ; R[4]
    add  r14, r5                ; C[4] + R[4]
    std  Y+4, r14               ; R[4]
    ldd  r7, Y+5                ; R[5]
    adc  r10, r7                ; C[5] + R[5]
    std  Y+5, r10               ; R[5]
    ldd  r9, Y+6                ; R[6]
    adc  r8, r9                 ; C[6] + R[6]
    std  Y+6, r8                ; R[6]
    ldd  r11, Y+7               ; R[7]
    adc  r20, r11               ; C[7] + R[7]
    std  Y+7, r20               ; R[7]
    ldd  r13, Y+8               ; R[8]
    adc  r4, r13                ; C[8] + R[8]
    std  Y+8, r4                ; R[8]
    ldd  r15, Y+9               ; R[9]
    adc  r12, r15               ; C[9] + R[9]
    std  Y+9, r12               ; R[9]
    ldd  r17, Y+10              ; R[10]
    adc  r24, r17               ; C[10] + R[10]
    std  Y+10, r24              ; R[10]
    ldd  r19, Y+11              ; R[11]
    adc  r18, r19               ; C[11] + R[11]
    std  Y+11, r18              ; R[11]
    ldd  r21, Y+12              ; R[12]
    adc  r22, r21               ; C[12] + R[12]
    std  Y+12, r22              ; R[12]
    ldd  r23, Y+13              ; R[13]
    adc  r6, r23                ; C[13] + R[13]
    std  Y+13, r6               ; R[13]
    ldd  r4, Y+14               ; R[14]
    adc  r0, r4                 ; C[14] + R[14]
    std  Y+14, r0               ; R[14]
    adc  r1, r3                 ; C[15] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r7, r1                 ; C[15]
    mul  r2, r4                 ; A[4]·B[11] → C[15]
    movw r4, r0                 ; park it
    ldd  r24, Z+12              ; B[12]
    mul  r2, r24                ; A[4]·B[12] → C[16]
    movw r16, r0                ; park it
    ldd  r6, Z+13               ; B[13]
    mul  r2, r6                 ; A[4]·B[13] → C[17]
    movw r22, r0                ; park it
    ldd  r14, Z+14              ; B[14]
    mul  r2, r14                ; A[4]·B[14] → C[18]
    movw r8, r0                 ; park it
    ldd  r6, Z+15               ; B[15]
    mul  r2, r6                 ; A[4]·B[15] → C[19]
    add  r4, r7                 ; parked low + C[15]
    adc  r16, r5                ; parked low + parked high
    adc  r22, r17               ; parked low + parked high
    adc  r8, r23                ; parked low + parked high
    adc  r0, r9                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+15               ; R[15]
    add  r4, r2                 ; C[15] + R[15]
    std  Y+15, r4               ; R[15]
    ldd  r2, Y+16               ; R[16]
    adc  r16, r2                ; C[16] + R[16]
    std  Y+16, r16              ; R[16]
    ldd  r2, Y+17               ; R[17]
    adc  r22, r2                ; C[17] + R[17]
    std  Y+17, r22              ; R[17]
    ldd  r2, Y+18               ; R[18]
    adc  r8, r2                 ; C[18] + R[18]
    std  Y+18, r8               ; R[18]
    ldd  r2, Y+19               ; R[19]
    adc  r0, r2                 ; C[19] + R[19]
    std  Y+19, r0               ; R[19]
    adc  r1, r3                 ; C[20] + carry
    std  Y+20, r1               ; R[20]
mp128_mul_operand_scanning.row5: ; add A[5]·B at C[5]
    ld   r2, X+                 ; A[5]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[5]·B[0] → C[5]
    movw r14, r0                ; park it
    ldd  r4, Z+1                ; B[1]
    mul  r2, r4                 ; A[5]·B[1] → C[6]
    movw r10, r0                ; park it
    ldd  r4, Z+2                ; B[2]
    mul  r2, r4                 ; A[5]·B[2] → C[7]
    movw r8, r0                 ; park it
    ldd  r22, Z+3               ; B[3]
    mul  r2, r22                ; A[5]·B[3] → C[8]
    movw r16, r0                ; park it
    ldd  r6, Z+4                ; B[4]
    mul  r2, r6                 ; A[5]·B[4] → C[9]
    movw r12, r0                ; park it
    ldd  r18, Z+5               ; B[5]
    mul  r2, r18                ; A[5]·B[5] → C[10]
    movw r20, r0                ; park it
    ldd  r24, Z+6               ; B[6]
    mul  r2, r24                ; A[5]·B[6] → C[11]
    movw r6, r0                 ; park it
    ldd  r22, Z+7               ; B[7]
    mul  r2, r22                ; A[5]·B[7] → C[12]
    movw r24, r0                ; park it
    ldd  r18, Z+8               ; B[8]
    mul  r2, r18                ; A[5]·B[8] → C[13]
    movw r4, r0                 ; park it
    ldd  r18, Z+9               ; B[9]
    mul  r2, r18                ; A[5]·B[9] → C[14]
    movw r18, r0                ; park it
    ldd  r22, Z+10              ; B[10]
    mul  r2, r22                ; A[5]·B[10] → C[15]
    add  r10, r15               ; parked low + parked high
    adc  r8, r11                ; parked low + parked high
    adc  r16, r9                ; parked low + parked high
    adc  r12, r17               ; parked low + parked high
    adc  r20, r13               ; parked low + parked high
    adc  r6, r21                ; parked low + parked high
    adc  r24, r7                ; parked low + parked high
    adc  r4, r25                ; parked low + parked high
    adc  r18, r5                ; parked low + parked high
    adc  r0, r19                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+5                ; R[5]
    add  r14, r5                ; C[5] + R[5]
    std  Y+5, r14               ; R[5]
    ldd  r7, Y+6                ; R[6]
    adc  r10, r7                ; C[6] + R[6]
    std  Y+6, r10               ; R[6]
    ldd  r9, Y+7                ; R[7]
    adc  r8, r9                 ; C[7] + R[7]
    std  Y+7, r8                ; R[7]
    ldd  r11, Y+8               ; R[8]
    adc  r16, r11               ; C[8] + R[8]
    std  Y+8, r16               ; R[8]
    ldd  r13, Y+9               ; R[9]
    adc  r12, r13               ; C[9] + R[9]
    std  Y+9, r12               ; R[9]
    ldd  r15, Y+10              ; R[10]
    adc  r20, r15               ; C[10] + R[10]
    std  Y+10, r20              ; R[10]
    ldd  r17, Y+11              ; R[11]
    adc  r6, r17                ; C[11] + R[11]
    std  Y+11, r6               ; R[11]
    ldd  r19, Y+12              ; R[12]
    adc  r24, r19               ; C[12] + R[12]
    std  Y+12, r24              ; R[12]
    ldd  r21, Y+13              ; R[13]
    adc  r4, r21                ; C[13] + R[13]
    std  Y+13, r4               ; R[13]
    ldd  r23, Y+14              ; R[14]
    adc  r18, r23               ; C[14] + R[14]
    std  Y+14, r18              ; R[14]
    ldd  r4, Y+15               ; R[15]
    adc  r0, r4                 ; C[15] + R[15]
    std  Y+15, r0               ; R[15]
    adc  r1, r3                 ; C[16] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r19, r1                ; C[16]
    mul  r2, r4                 ; A[5]·B[11] → C[16]
    movw r12, r0                ; park it
    ldd  r22, Z+12              ; B[12]
    mul  r2, r22                ; A[5]·B[12] → C[17]
    movw r22, r0                ; park it
    ldd  r4, Z+13               ; B[13]
    mul  r2, r4                 ; A[5]·B[13] → C[18]
    movw r4, r0                 ; park it
    ldd  r16, Z+14              ; B[14]
    mul  r2, r16                ; A[5]·B[14] → C[19]
    movw r24, r0                ; park it
    ldd  r18, Z+15              ; B[15]
    mul  r2, r18                ; A[5]·B[15] → C[20]
    add  r12, r19               ; parked low + C[16]
    adc  r22, r13               ; parked low + parked high
    adc  r4, r23                ; parked low + parked high
    adc  r24, r5                ; parked low + parked high
    adc  r0, r25                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+16               ; R[16]
    add  r12, r2                ; C[16] + R[16]
    std  Y+16, r12              ; R[16]
    ldd  r2, Y+17               ; R[17]
    adc  r22, r2                ; C[17] + R[17]
    std  Y+17, r22              ; R[17]
    ldd  r2, Y+18               ; R[18]
    adc  r4, r2                 ; C[18] + R[18]
    std  Y+18, r4               ; R[18]
    ldd  r2, Y+19               ; R[19]
    adc  r24, r2                ; C[19] + R[19]
    std  Y+19, r24              ; R[19]
    ldd  r2, Y+20               ; R[20]
    adc  r0, r2                 ; C[20] + R[20]
    std  Y+20, r0               ; R[20]
    adc  r1, r3                 ; C[21] + carry
    std  Y+21, r1               ; R[21]
mp128_mul_operand_scanning.row6: ; add A[6]·B at C[6]
    ld   r2, X+                 ; A[6]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[6]·B[0] → C[6]
    movw r8, r0                 ; park it
    ldd  r10, Z+1               ; B[1]
    mul  r2, r10                ; A[6]·B[1] → C[7]
    movw r10, r0                ; park it
    ldd  r14, Z+2               ; B[2]
    mul  r2, r14                ; A[6]·B[2] → C[8]
    movw r12, r0                ; park it
    ldd  r16, Z+3               ; B[3]
    mul  r2, r16                ; A[6]·B[3] → C[9]
    movw r6, r0                 ; park it
    ldd  r22, Z+4               ; B[4]
    mul  r2, r22                ; A[6]·B[4] → C[10]
    movw r22, r0                ; park it
    ldd  r20, Z+5               ; B[5]
    mul  r2, r20                ; A[6]·B[5] → C[11]
    movw r14, r0                ; park it
    ldd  r16, Z+6               ; B[6]
    mul  r2, r16                ; A[6]·B[6] → C[12]
    movw r18, r0                ; park it
    ldd  r16, Z+7               ; B[7]
    mul  r2, r16                ; A[6]·B[7] → C[13]
    movw r4, r0                 ; park it
    ldd  r24, Z+8               ; B[8]
    mul  r2, r24                ; A[6]·B[8] → C[14]
    movw r20, r0                ; park it
    ldd  r16, Z+9               ; B[9]
    mul  r2, r16                ; A[6]·B[9] → C[15]
    movw r16, r0                ; park it
    ldd  r24, Z+10              ; B[10]
    mul  r2, r24                ; A[6]·B[10] → C[16]
    add  r10, r9                ; parked low + parked high
    adc  r12, r11               ; parked low + parked high
    adc  r6, r13                ; parked low + parked high
    adc  r22, r7                ; parked low + parked high
    adc  r14, r23               ; parked low + parked high
    adc  r18, r15               ; parked low + parked high
    adc  r4, r19                ; parked low + parked high
    adc  r20, r5                ; parked low + parked high
    adc  r16, r21               ; parked low + parked high
    adc  r0, r17                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+6                ; R[6]
    add  r8, r5                 ; C[6] + R[6]
    std  Y+6, r8                ; R[6]
    ldd  r7, Y+7                ; R[7]
    adc  r10, r7                ; C[7] + R[7]
    std  Y+7, r10               ; R[7]
    ldd  r9, Y+8                ; R[8]
    adc  r12, r9                ; C[8] + R[8]
    std  Y+8, r12               ; R[8]
    ldd  r11, Y+9               ; R[9]
    adc  r6, r11                ; C[9] + R[9]
    std  Y+9, r6                ; R[9]
    ldd  r13, Y+10              ; R[10]
    adc  r22, r13               ; C[10] + R[10]
    std  Y+10, r22              ; R[10]
    ldd  r15, Y+11              ; R[11]
    adc  r14, r15               ; C[11] + R[11]
    std  Y+11, r14              ; R[11]
    ldd  r17, Y+12              ; R[12]
    adc  r18, r17               ; C[12] + R[12]
    std  Y+12, r18              ; R[12]
    ldd  r19, Y+13              ; R[13]
    adc  r4, r19                ; C[13] + R[13]
    std  Y+13, r4               ; R[13]
    ldd  r21, Y+14              ; R[14]
    adc  r20, r21               ; C[14] + R[14]
    std  Y+14, r20              ; R[14]
    ldd  r23, Y+15              ; R[15]
    adc  r16, r23               ; C[15] + R[15]
    std  Y+15, r16              ; R[15]
    ldd  r4, Y+16               ; R[16]
    adc  r0, r4                 ; C[16] + R[16]
    std  Y+16, r0               ; R[16]
    adc  r1, r3                 ; C[17] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r19, r1                ; C[17]
    mul  r2, r4                 ; A[6]·B[11] → C[17]
    movw r22, r0                ; park it
    ldd  r6, Z+12               ; B[12]
    mul  r2, r6                 ; A[6]·B[12] → C[18]
    movw r12, r0                ; park it
    ldd  r16, Z+13              ; B[13]
    mul  r2, r16                ; A[6]·B[13] → C[19]
    movw r6, r0                 ; park it
    ldd  r16, Z+14              ; B[14]
    mul  r2, r16                ; A[6]·B[14] → C[20]
    movw r14, r0                ; park it
    ldd  r18, Z+15              ; B[15]
    mul  r2, r18                ; A[6]·B[15] → C[21]
    add  r22, r19               ; parked low + C[17]
    adc  r12, r23               ; parked low + parked high
    adc  r6, r13                ; parked low + parked high
    adc  r14, r7                ; parked low + parked high
    adc  r0, r15                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+17               ; R[17]
    add  r22, r2                ; C[17] + R[17]
    std  Y+17, r22              ; R[17]
    ldd  r2, Y+18               ; R[18]
    adc  r12, r2                ; C[18] + R[18]
    std  Y+18, r12              ; R[18]
    ldd  r2, Y+19               ; R[19]
    adc  r6, r2                 ; C[19] + R[19]
    std  Y+19, r6               ; R[19]
    ldd  r2, Y+20               ; R[20]
    adc  r14, r2                ; C[20] + R[20]
    std  Y+20, r14              ; R[20]
    ldd  r2, Y+21               ; R[21]
    adc  r0, r2                 ; C[21] + R[21]
    std  Y+21, r0               ; R[21]
    adc  r1, r3                 ; C[22] + carry
    std  Y+22, r1               ; R[22]
mp128_mul_operand_scanning.row7: ; add A[7]·B at C[7]
    ld   r2, X+                 ; A[7]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[7]·B[0] → C[7]
    movw r10, r0                ; park it
    ldd  r18, Z+1               ; B[1]
    mul  r2, r18                ; A[7]·B[1] → C[8]
    movw r24, r0                ; park it
    ldd  r12, Z+2               ; B[2]
    mul  r2, r12                ; A[7]·B[2] → C[9]
    movw r14, r0                ; park it
    ldd  r12, Z+3               ; B[3]
    mul  r2, r12                ; A[7]·B[3] → C[10]
    movw r4, r0                 ; park it
    ldd  r6, Z+4                ; B[4]
    mul  r2, r6                 ; A[7]·B[4] → C[11]
    movw r16, r0                ; park it
    ldd  r12, Z+5               ; B[5]
    mul  r2, r12                ; A[7]·B[5] → C[12]
    movw r20, r0                ; park it
    ldd  r12, Z+6               ; B[6]
    mul  r2, r12                ; A[7]·B[6] → C[13]
    movw r12, r0                ; park it
    ldd  r18, Z+7               ; B[7]
    mul  r2, r18                ; A[7]·B[7] → C[14]
    movw r6, r0                 ; park it
    ldd  r18, Z+8               ; B[8]
    mul  r2, r18                ; A[7]·B[8] → C[15]
    movw r22, r0                ; park it
    ldd  r18, Z+9               ; B[9]
    mul  r2, r18                ; A[7]·B[9] → C[16]
    movw r18, r0                ; park it
    ldd  r8, Z+10               ; B[10]
    mul  r2, r8                 ; A[7]·B[10] → C[17]
    add  r24, r11               ; parked low + parked high
    adc  r14, r25               ; parked low + parked high
    adc  r4, r15                ; parked low + parked high
    adc  r16, r5                ; parked low + parked high
    adc  r20, r17               ; parked low + parked high
    adc  r12, r21               ; parked low + parked high
    adc  r6, r13                ; parked low + parked high
    adc  r22, r7                ; parked low + parked high
    adc  r18, r23               ; parked low + parked high
    adc  r0, r19                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+7                ; R[7]
    add  r10, r5                ; C[7] + R[7]
    std  Y+7, r10               ; R[7]
    ldd  r7, Y+8                ; R[8]
    adc  r24, r7                ; C[8] + R[8]
    std  Y+8, r24               ; R[8]
    ldd  r9, Y+9                ; R[9]
    adc  r14, r9                ; C[9] + R[9]
    std  Y+9, r14               ; R[9]
    ldd  r11, Y+10              ; R[10]
    adc  r4, r11                ; C[10] + R[10]
    std  Y+10, r4               ; R[10]
    ldd  r13, Y+11              ; R[11]
    adc  r16, r13               ; C[11] + R[11]
    std  Y+11, r16              ; R[11]
    ldd  r15, Y+12              ; R[12]
    adc  r20, r15               ; C[12] + R[12]
    std  Y+12, r20              ; R[12]
    ldd  r17, Y+13              ; R[13]
    adc  r12, r17               ; C[13] + R[13]
    std  Y+13, r12              ; R[13]
    ldd  r19, Y+14              ; R[14]
    adc  r6, r19                ; C[14] + R[14]
    std  Y+14, r6               ; R[14]
    ldd  r21, Y+15              ; R[15]
    adc  r22, r21               ; C[15] + R[15]
    std  Y+15, r22              ; R[15]
    ldd  r23, Y+16              ; R[16]
    adc  r18, r23               ; C[16] + R[16]
    std  Y+16, r18              ; R[16]
    ldd  r4, Y+17               ; R[17]
    adc  r0, r4                 ; C[17] + R[17]
    std  Y+17, r0               ; R[17]
    adc  r1, r3                 ; C[18] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r17, r1                ; C[18]
    mul  r2, r4                 ; A[7]·B[11] → C[18]
    movw r18, r0                ; park it
    ldd  r8, Z+12               ; B[12]
    mul  r2, r8                 ; A[7]·B[12] → C[19]
    movw r12, r0                ; park it
    ldd  r22, Z+13              ; B[13]
    mul  r2, r22                ; A[7]·B[13] → C[20]
    movw r10, r0                ; park it
    ldd  r22, Z+14              ; B[14]
    mul  r2, r22                ; A[7]·B[14] → C[21]
    movw r20, r0                ; park it
    ldd  r16, Z+15              ; B[15]
    mul  r2, r16                ; A[7]·B[15] → C[22]
    add  r18, r17               ; parked low + C[18]
    adc  r12, r19               ; parked low + parked high
    adc  r10, r13               ; parked low + parked high
    adc  r20, r11               ; parked low + parked high
    adc  r0, r21                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+18               ; R[18]
    add  r18, r2                ; C[18] + R[18]
    std  Y+18, r18              ; R[18]
    ldd  r2, Y+19               ; R[19]
    adc  r12, r2                ; C[19] + R[19]
    std  Y+19, r12              ; R[19]
    ldd  r2, Y+20               ; R[20]
    adc  r10, r2                ; C[20] + R[20]
    std  Y+20, r10              ; R[20]
    ldd  r2, Y+21               ; R[21]
    adc  r20, r2                ; C[21] + R[21]
    std  Y+21, r20              ; R[21]
    ldd  r2, Y+22               ; R[22]
    adc  r0, r2                 ; C[22] + R[22]
    std  Y+22, r0               ; R[22]
    adc  r1, r3                 ; C[23] + carry
    std  Y+23, r1               ; R[23]
mp128_mul_operand_scanning.row8: ; add A[8]·B at C[8]
    ld   r2, X+                 ; A[8]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[8]·B[0] → C[8]
    movw r14, r0                ; park it
    ldd  r4, Z+1                ; B[1]
    mul  r2, r4                 ; A[8]·B[1] → C[9]
    movw r4, r0                 ; park it
    ldd  r12, Z+2               ; B[2]
    mul  r2, r12                ; A[8]·B[2] → C[10]
    movw r6, r0                 ; park it
    ldd  r8, Z+3                ; B[3]
    mul  r2, r8                 ; A[8]·B[3] → C[11]
    movw r18, r0                ; park it
    ldd  r20, Z+4               ; B[4]
    mul  r2, r20                ; A[8]·B[4] → C[12]
    movw r12, r0                ; park it
    ldd  r16, Z+5               ; B[5]
    mul  r2, r16                ; A[8]·B[5] → C[13]
    movw r16, r0                ; park it
    ldd  r10, Z+6               ; B[6]
    mul  r2, r10                ; A[8]·B[6] → C[14]
    movw r20, r0                ; park it
    ldd  r24, Z+7               ; B[7]
    mul  r2, r24                ; A[8]·B[7] → C[15]
    movw r22, r0                ; park it
    ldd  r10, Z+8               ; B[8]
    mul  r2, r10                ; A[8]·B[8] → C[16]
    movw r24, r0                ; park it
    ldd  r8, Z+9                ; B[9]
    mul  r2, r8                 ; A[8]·B[9] → C[17]
    movw r10, r0                ; park it
    ldd  r8, Z+10               ; B[10]
    mul  r2, r8                 ; A[8]·B[10] → C[18]
    add  r4, r15                ; parked low + parked high
    adc  r6, r5                 ; parked low + parked high
    adc  r18, r7                ; parked low + parked high
    adc  r12, r19               ; parked low + parked high
    adc  r16, r13               ; parked low + parked high
    adc  r20, r17               ; parked low + parked high
    adc  r22, r21               ; parked low + parked high
    adc  r24, r23               ; parked low + parked high
    adc  r10, r25               ; parked low + parked high
    adc  r0, r11                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+8                ; R[8]
    add  r14, r5                ; C[8] + R[8]
    std  Y+8, r14               ; R[8]
    ldd  r7, Y+9                ; R[9]
    adc  r4, r7                 ; C[9] + R[9]
    std  Y+9, r4                ; R[9]
    ldd  r9, Y+10               ; R[10]
    adc  r6, r9                 ; C[10] + R[10]
    std  Y+10, r6               ; R[10]
    ldd  r11, Y+11              ; R[11]
    adc  r18, r11               ; C[11] + R[11]
    std  Y+11, r18              ; R[11]
    ldd  r13, Y+12              ; R[12]
    adc  r12, r13               ; C[12] + R[12]
    std  Y+12, r12              ; R[12]
    ldd  r15, Y+13              ; R[13]
    adc  r16, r15               ; C[13] + R[13]
    std  Y+13, r16              ; R[13]
    ldd  r17, Y+14              ; R[14]
    adc  r20, r17               ; C[14] + R[14]
    std  Y+14, r20              ; R[14]
    ldd  r19, Y+15              ; R[15]
    adc  r22, r19               ; C[15] + R[15]
    std  Y+15, r22              ; R[15]
    ldd  r21, Y+16              ; R[16]
    adc  r24, r21               ; C[16] + R[16]
    std  Y+16, r24              ; R[16]
    ldd  r23, Y+17              ; R[17]
    adc  r10, r23               ; C[17] + R[17]
    std  Y+17, r10              ; R[17]
    ldd  r4, Y+18               ; R[18]
    adc  r0, r4                 ; C[18] + R[18]
    std  Y+18, r0               ; R[18]
    adc  r1, r3                 ; C[19] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r19, r1                ; C[19]
    mul  r2, r4                 ; A[8]·B[11] → C[19]
    movw r6, r0                 ; park it
    ldd  r8, Z+12               ; B[12]
    mul  r2, r8                 ; A[8]·B[12] → C[20]
    movw r14, r0                ; park it
    ldd  r18, Z+13              ; B[13]
    mul  r2, r18                ; A[8]·B[13] → C[21]
    movw r8, r0                 ; park it
    ldd  r18, Z+14              ; B[14]
    mul  r2, r18                ; A[8]·B[14] → C[22]
    movw r4, r0                 ; park it
    ldd  r18, Z+15              ; B[15]
    mul  r2, r18                ; A[8]·B[15] → C[23]
    add  r6, r19                ; parked low + C[19]
    adc  r14, r7                ; parked low + parked high
    adc  r8, r15                ; parked low + parked high
    adc  r4, r9                 ; parked low + parked high
    adc  r0, r5                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+19               ; R[19]
    add  r6, r2                 ; C[19] + R[19]
    std  Y+19, r6               ; R[19]
    ldd  r2, Y+20               ; R[20]
    adc  r14, r2                ; C[20] + R[20]
    std  Y+20, r14              ; R[20]
    ldd  r2, Y+21               ; R[21]
    adc  r8, r2                 ; C[21] + R[21]
    std  Y+21, r8               ; R[21]
    ldd  r2, Y+22               ; R[22]
    adc  r4, r2                 ; C[22] + R[22]
    std  Y+22, r4               ; R[22]
    ldd  r2, Y+23               ; R[23]
    adc  r0, r2                 ; C[23] + R[23]
    std  Y+23, r0               ; R[23]
    adc  r1, r3                 ; C[24] + carry
    std  Y+24, r1               ; R[24]
mp128_mul_operand_scanning.row9: ; add A[9]·B at C[9]
    ld   r2, X+                 ; A[9]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[9]·B[0] → C[9]
    movw r20, r0                ; park it
    ldd  r16, Z+1               ; B[1]
    mul  r2, r16                ; A[9]·B[1] → C[10]
    movw r22, r0                ; park it
    ldd  r4, Z+2                ; B[2]
    mul  r2, r4                 ; A[9]·B[2] → C[11]
    movw r4, r0                 ; park it
    ldd  r18, Z+3               ; B[3]
    mul  r2, r18                ; A[9]·B[3] → C[12]
    movw r10, r0                ; park it
    ldd  r24, Z+4               ; B[4]
    mul  r2, r24                ; A[9]·B[4] → C[13]
    movw r6, r0                 ; park it
    ldd  r14, Z+5               ; B[5]
    mul  r2, r14                ; A[9]·B[5] → C[14]
    movw r24, r0                ; park it
    ldd  r16, Z+6               ; B[6]
    mul  r2, r16                ; A[9]·B[6] → C[15]
    movw r8, r0                 ; park it
    ldd  r18, Z+7               ; B[7]
    mul  r2, r18                ; A[9]·B[7] → C[16]
    movw r14, r0                ; park it
    ldd  r16, Z+8               ; B[8]
    mul  r2, r16                ; A[9]·B[8] → C[17]
    movw r12, r0                ; park it
    ldd  r16, Z+9               ; B[9]
    mul  r2, r16                ; A[9]·B[9] → C[18]
    movw r18, r0                ; park it
    ldd  r16, Z+10              ; B[10]
    mul  r2, r16                ; A[9]·B[10] → C[19]
    add  r22, r21               ; parked low + parked high
    adc  r4, r23                ; parked low + parked high
    adc  r10, r5                ; parked low + parked high
    adc  r6, r11                ; parked low + parked high
    adc  r24, r7                ; parked low + parked high
    adc  r8, r25                ; parked low + parked high
    adc  r14, r9                ; parked low + parked high
    adc  r12, r15               ; parked low + parked high
    adc  r18, r13               ; parked low + parked high
    adc  r0, r19                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+9                ; R[9]
    add  r20, r5                ; C[9] + R[9]
    std  Y+9, r20               ; R[9]
    ldd  r7, Y+10               ; R[10]
    adc  r22, r7                ; C[10] + R[10]
    std  Y+10, r22              ; R[10]
    ldd  r9, Y+11               ; R[11]
    adc  r4, r9                 ; C[11] + R[11]
    std  Y+11, r4               ; R[11]
    ldd  r11, Y+12              ; R[12]
    adc  r10, r11               ; C[12] + R[12]
    std  Y+12, r10              ; R[12]
    ldd  r13, Y+13              ; R[13]
    adc  r6, r13                ; C[13] + R[13]
    std  Y+13, r6               ; R[13]
    ldd  r15, Y+14              ; R[14]
    adc  r24, r15               ; C[14] + R[14]
    std  Y+14, r24              ; R[14]
    ldd  r17, Y+15              ; R[15]
    adc  r8, r17                ; C[15] + R[15]
    std  Y+15, r8               ; R[15]
    ldd  r19, Y+16              ; R[16]
    adc  r14, r19               ; C[16] + R[16]
    std  Y+16, r14              ; R[16]
    ldd  r21, Y+17              ; R[17]
    adc  r12, r21               ; C[17] + R[17]
    std  Y+17, r12              ; R[17]
    ldd  r23, Y+18              ; R[18]
    adc  r18, r23               ; C[18] + R[18]
    std  Y+18, r18              ; R[18]
    ldd  r4, Y+19               ; R[19]
    adc  r0, r4                 ; C[19] + R[19]
    std  Y+19, r0               ; R[19]
    adc  r1, r3                 ; C[20] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r13, r1                ; C[20]
    mul  r2, r4                 ; A[9]·B[11] → C[20]
    movw r16, r0                ; park it
    ldd  r22, Z+12              ; B[12]
    mul  r2, r22                ; A[9]·B[12] → C[21]
    movw r8, r0                 ; park it
    ldd  r12, Z+13              ; B[13]
    mul  r2, r12                ; A[9]·B[13] → C[22]
    movw r14, r0                ; park it
    ldd  r4, Z+14               ; B[14]
    mul  r2, r4                 ; A[9]·B[14] → C[23]
    movw r20, r0                ; park it
    ldd  r12, Z+15              ; B[15]
    mul  r2, r12                ; A[9]·B[15] → C[24]
    add  r16, r13               ; parked low + C[20]
    adc  r8, r17                ; parked low + parked high
    adc  r14, r9                ; parked low + parked high
    adc  r20, r15               ; parked low + parked high
    adc  r0, r21                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+20               ; R[20]
    add  r16, r2                ; C[20] + R[20]
    std  Y+20, r16              ; R[20]
    ldd  r2, Y+21               ; R[21]
    adc  r8, r2                 ; C[21] + R[21]
    std  Y+21, r8               ; R[21]
    ldd  r2, Y+22               ; R[22]
    adc  r14, r2                ; C[22] + R[22]
    std  Y+22, r14              ; R[22]
    ldd  r2, Y+23               ; R[23]
    adc  r20, r2                ; C[23] + R[23]
    std  Y+23, r20              ; R[23]
    ldd  r2, Y+24               ; R[24]
    adc  r0, r2                 ; C[24] + R[24]
    std  Y+24, r0               ; R[24]
    adc  r1, r3                 ; C[25] + carry
    std  Y+25, r1               ; R[25]
mp128_mul_operand_scanning.row10: ; add A[10]·B at C[10]
    ld   r2, X+                 ; A[10]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[10]·B[0] → C[10]
    movw r12, r0                ; park it
    ldd  r22, Z+1               ; B[1]
    mul  r2, r22                ; A[10]·B[1] → C[11]
    movw r4, r0                 ; park it
    ldd  r18, Z+2               ; B[2]
    mul  r2, r18                ; A[10]·B[2] → C[12]
    movw r10, r0                ; park it
    ldd  r22, Z+3               ; B[3]
    mul  r2, r22                ; A[10]·B[3] → C[13]
    movw r20, r0                ; park it
    ldd  r14, Z+4               ; B[4]
    mul  r2, r14                ; A[10]·B[4] → C[14]
    movw r16, r0                ; park it
    ldd  r18, Z+5               ; B[5]
    mul  r2, r18                ; A[10]·B[5] → C[15]
    movw r8, r0                 ; park it
    ldd  r6, Z+6                ; B[6]
    mul  r2, r6                 ; A[10]·B[6] → C[16]
    movw r14, r0                ; park it
    ldd  r22, Z+7               ; B[7]
    mul  r2, r22                ; A[10]·B[7] → C[17]
    movw r6, r0                 ; park it
    ldd  r22, Z+8               ; B[8]
    mul  r2, r22                ; A[10]·B[8] → C[18]
    movw r18, r0                ; park it
    ldd  r22, Z+9               ; B[9]
    mul  r2, r22                ; A[10]·B[9] → C[19]
    movw r22, r0                ; park it
    ldd  r24, Z+10              ; B[10]
    mul  r2, r24                ; A[10]·B[10] → C[20]
    add  r4, r13                ; parked low + parked high
    adc  r10, r5                ; parked low + parked high
    adc  r20, r11               ; parked low + parked high
    adc  r16, r21               ; parked low + parked high
    adc  r8, r17                ; parked low + parked high
    adc  r14, r9                ; parked low + parked high
    adc  r6, r15                ; parked low + parked high
    adc  r18, r7                ; parked low + parked high
    adc  r22, r19               ; parked low + parked high
    adc  r0, r23                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+10               ; R[10]
    add  r12, r5                ; C[10] + R[10]
    std  Y+10, r12              ; R[10]
    ldd  r7, Y+11               ; R[11]
    adc  r4, r7                 ; C[11] + R[11]
    std  Y+11, r4               ; R[11]
    ldd  r9, Y+12               ; R[12]
    adc  r10, r9                ; C[12] + R[12]
    std  Y+12, r10              ; R[12]
    ldd  r11, Y+13              ; R[13]
    adc  r20, r11               ; C[13] + R[13]
    std  Y+13, r20              ; R[13]
    ldd  r13, Y+14              ; R[14]
    adc  r16, r13               ; C[14] + R[14]
    std  Y+14, r16              ; R[14]
    ldd  r15, Y+15              ; R[15]
    adc  r8, r15                ; C[15] + R[15]
    std  Y+15, r8               ; R[15]
    ldd  r17, Y+16              ; R[16]
    adc  r14, r17               ; C[16] + R[16]
    std  Y+16, r14              ; R[16]
    ldd  r19, Y+17              ; R[17]
    adc  r6, r19                ; C[17] + R[17]
    std  Y+17, r6               ; R[17]
    ldd  r21, Y+18              ; R[18]
    adc  r18, r21               ; C[18] + R[18]
    std  Y+18, r18              ; R[18]
    ldd  r23, Y+19              ; R[19]
    adc  r22, r23               ; C[19] + R[19]
    std  Y+19, r22              ; R[19]
    ldd  r4, Y+20               ; R[20]
    adc  r0, r4                 ; C[20] + R[20]
    std  Y+20, r0               ; R[20]
    adc  r1, r3                 ; C[21] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r5, r1                 ; C[21]
    mul  r2, r4                 ; A[10]·B[11] → C[21]
    movw r24, r0                ; park it
    ldd  r20, Z+12              ; B[12]
    mul  r2, r20                ; A[10]·B[12] → C[22]
    movw r14, r0                ; park it
    ldd  r16, Z+13              ; B[13]
    mul  r2, r16                ; A[10]·B[13] → C[23]
    movw r8, r0                 ; park it
    ldd  r10, Z+14              ; B[14]
    mul  r2, r10                ; A[10]·B[14] → C[24]
    movw r20, r0                ; park it
    ldd  r4, Z+15               ; B[15]
    mul  r2, r4                 ; A[10]·B[15] → C[25]
    add  r24, r5                ; parked low + C[21]
    adc  r14, r25               ; parked low + parked high
    adc  r8, r15                ; parked low + parked high
    adc  r20, r9                ; parked low + parked high
    adc  r0, r21                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+21               ; R[21]
    add  r24, r2                ; C[21] + R[21]
    std  Y+21, r24              ; R[21]
    ldd  r2, Y+22               ; R[22]
    adc  r14, r2                ; C[22] + R[22]
    std  Y+22, r14              ; R[22]
    ldd  r2, Y+23               ; R[23]
    adc  r8, r2                 ; C[23] + R[23]
    std  Y+23, r8               ; R[23]
    ldd  r2, Y+24               ; R[24]
    adc  r20, r2                ; C[24] + R[24]
    std  Y+24, r20              ; R[24]
    ldd  r2, Y+25               ; R[25]
    adc  r0, r2                 ; C[25] + R[25]
    std  Y+25, r0               ; R[25]
    adc  r1, r3                 ; C[26] + carry
    std  Y+26, r1               ; R[26]
mp128_mul_operand_scanning.row11: ; add A[11]·B at C[11]
    ld   r2, X+                 ; A[11]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[11]·B[0] → C[11]
    movw r18, r0                ; park it
    ldd  r4, Z+1                ; B[1]
    mul  r2, r4                 ; A[11]·B[1] → C[12]
    movw r6, r0                 ; park it
    ldd  r22, Z+2               ; B[2]
    mul  r2, r22                ; A[11]·B[2] → C[13]
    movw r20, r0                ; park it
    ldd  r10, Z+3               ; B[3]
    mul  r2, r10                ; A[11]·B[3] → C[14]
    movw r22, r0                ; park it
    ldd  r10, Z+4               ; B[4]
    mul  r2, r10                ; A[11]·B[4] → C[15]
    movw r10, r0                ; park it
    ldd  r16, Z+5               ; B[5]
    mul  r2, r16                ; A[11]·B[5] → C[16]
    movw r4, r0                 ; park it
    ldd  r12, Z+6               ; B[6]
    mul  r2, r12                ; A[11]·B[6] → C[17]
    movw r24, r0                ; park it
    ldd  r14, Z+7               ; B[7]
    mul  r2, r14                ; A[11]·B[7] → C[18]
    movw r16, r0                ; park it
    ldd  r12, Z+8               ; B[8]
    mul  r2, r12                ; A[11]·B[8] → C[19]
    movw r12, r0                ; park it
    ldd  r8, Z+9                ; B[9]
    mul  r2, r8                 ; A[11]·B[9] → C[20]
    movw r8, r0                 ; park it
    ldd  r14, Z+10              ; B[10]
    mul  r2, r14                ; A[11]·B[10] → C[21]
    add  r6, r19                ; parked low + parked high
    adc  r20, r7                ; parked low + parked high
    adc  r22, r21               ; parked low + parked high
    adc  r10, r23               ; parked low + parked high
    adc  r4, r11                ; parked low + parked high
    adc  r24, r5                ; parked low + parked high
    adc  r16, r25               ; parked low + parked high
    adc  r12, r17               ; parked low + parked high
    adc  r8, r13                ; parked low + parked high
    adc  r0, r9                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+11               ; R[11]
    add  r18, r5                ; C[11] + R[11]
    std  Y+11, r18              ; R[11]
    ldd  r7, Y+12               ; R[12]
    adc  r6, r7                 ; C[12] + R[12]
    std  Y+12, r6               ; R[12]
    ldd  r9, Y+13               ; R[13]
    adc  r20, r9                ; C[13] + R[13]
    std  Y+13, r20              ; R[13]
    ldd  r11, Y+14              ; R[14]
    adc  r22, r11               ; C[14] + R[14]
    std  Y+14, r22              ; R[14]
    ldd  r13, Y+15              ; R[15]
    adc  r10, r13               ; C[15] + R[15]
    std  Y+15, r10              ; R[15]
    ldd  r15, Y+16              ; R[16]
    adc  r4, r15                ; C[16] + R[16]
    std  Y+16, r4               ; R[16]
    ldd  r17, Y+17              ; R[17]
    adc  r24, r17               ; C[17] + R[17]
    std  Y+17, r24              ; R[17]
    ldd  r19, Y+18              ; R[18]
    adc  r16, r19               ; C[18] + R[18]
    std  Y+18, r16              ; R[18]
    ldd  r21, Y+19              ; R[19]
    adc  r12, r21               ; C[19] + R[19]
    std  Y+19, r12              ; R[19]
    ldd  r23, Y+20              ; R[20]
    adc  r8, r23                ; C[20] + R[20]
    std  Y+20, r8               ; R[20]
    ldd  r4, Y+21               ; R[21]
    adc  r0, r4                 ; C[21] + R[21]
    std  Y+21, r0               ; R[21]
    adc  r1, r3                 ; C[22] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r25, r1                ; C[22]
    mul  r2, r4                 ; A[11]·B[11] → C[22]
    movw r20, r0                ; park it
    ldd  r24, Z+12              ; B[12]
    mul  r2, r24                ; A[11]·B[12] → C[23]
    movw r18, r0                ; park it
    ldd  r14, Z+13              ; B[13]
    mul  r2, r14                ; A[11]·B[13] → C[24]
    movw r8, r0                 ; park it
    ldd  r12, Z+14              ; B[14]
    mul  r2, r12                ; A[11]·B[14] → C[25]
    movw r10, r0                ; park it
    ldd  r24, Z+15              ; B[15]
    mul  r2, r24                ; A[11]·B[15] → C[26]
    add  r20, r25               ; parked low + C[22]
    adc  r18, r21               ; parked low + parked high
    adc  r8, r19                ; parked low + parked high
    adc  r10, r9                ; parked low + parked high
    adc  r0, r11                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+22               ; R[22]
    add  r20, r2                ; C[22] + R[22]
    std  Y+22, r20              ; R[22]
    ldd  r2, Y+23               ; R[23]
    adc  r18, r2                ; C[23] + R[23]
    std  Y+23, r18              ; R[23]
    ldd  r2, Y+24               ; R[24]
    adc  r8, r2                 ; C[24] + R[24]
    std  Y+24, r8               ; R[24]
    ldd  r2, Y+25               ; R[25]
    adc  r10, r2                ; C[25] + R[25]
    std  Y+25, r10              ; R[25]
    ldd  r2, Y+26               ; R[26]
    adc  r0, r2                 ; C[26] + R[26]
    std  Y+26, r0               ; R[26]
    adc  r1, r3                 ; C[27] + carry
    std  Y+27, r1               ; R[27]
mp128_mul_operand_scanning.row12: ; add A[12]·B at C[12]
    ld   r2, X+                 ; A[12]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[12]·B[0] → C[12]
    movw r18, r0                ; park it
    ldd  r8, Z+1                ; B[1]
    mul  r2, r8                 ; A[12]·B[1] → C[13]
    movw r16, r0                ; park it
    ldd  r14, Z+2               ; B[2]
    mul  r2, r14                ; A[12]·B[2] → C[14]
    movw r20, r0                ; park it
    ldd  r10, Z+3               ; B[3]
    mul  r2, r10                ; A[12]·B[3] → C[15]
    movw r12, r0                ; park it
    ldd  r22, Z+4               ; B[4]
    mul  r2, r22                ; A[12]·B[4] → C[16]
    movw r22, r0                ; park it
    ldd  r4, Z+5                ; B[5]
    mul  r2, r4                 ; A[12]·B[5] → C[17]
    movw r4, r0                 ; park it
    ldd  r10, Z+6               ; B[6]
    mul  r2, r10                ; A[12]·B[6] → C[18]
    movw r14, r0                ; park it
    ldd  r6, Z+7                ; B[7]
    mul  r2, r6                 ; A[12]·B[7] → C[19]
    movw r6, r0                 ; park it
    ldd  r10, Z+8               ; B[8]
    mul  r2, r10                ; A[12]·B[8] → C[20]
    movw r24, r0                ; park it
    ldd  r8, Z+9                ; B[9]
    mul  r2, r8                 ; A[12]·B[9] → C[21]
    movw r8, r0                 ; park it
    ldd  r10, Z+10              ; B[10]
    mul  r2, r10                ; A[12]·B[10] → C[22]
    add  r16, r19               ; parked low + parked high
    adc  r20, r17               ; parked low + parked high
    adc  r12, r21               ; parked low + parked high
    adc  r22, r13               ; parked low + parked high
    adc  r4, r23                ; parked low + parked high
    adc  r14, r5                ; parked low + parked high
    adc  r6, r15                ; parked low + parked high
    adc  r24, r7                ; parked low + parked high
    adc  r8, r25                ; parked low + parked high
    adc  r0, r9                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+12               ; R[12]
    add  r18, r5                ; C[12] + R[12]
    std  Y+12, r18              ; R[12]
    ldd  r7, Y+13               ; R[13]
    adc  r16, r7                ; C[13] + R[13]
    std  Y+13, r16              ; R[13]
    ldd  r9, Y+14               ; R[14]
    adc  r20, r9                ; C[14] + R[14]
    std  Y+14, r20              ; R[14]
    ldd  r11, Y+15              ; R[15]
    adc  r12, r11               ; C[15] + R[15]
    std  Y+15, r12              ; R[15]
    ldd  r13, Y+16              ; R[16]
    adc  r22, r13               ; C[16] + R[16]
    std  Y+16, r22              ; R[16]
    ldd  r15, Y+17              ; R[17]
    adc  r4, r15                ; C[17] + R[17]
    std  Y+17, r4               ; R[17]
    ldd  r17, Y+18              ; R[18]
    adc  r14, r17               ; C[18] + R[18]
    std  Y+18, r14              ; R[18]
    ldd  r19, Y+19              ; R[19]
    adc  r6, r19                ; C[19] + R[19]
    std  Y+19, r6               ; R[19]
    ldd  r21, Y+20              ; R[20]
    adc  r24, r21               ; C[20] + R[20]
    std  Y+20, r24              ; R[20]
    ldd  r23, Y+21              ; R[21]
    adc  r8, r23                ; C[21] + R[21]
    std  Y+21, r8               ; R[21]
    ldd  r4, Y+22               ; R[22]
    adc  r0, r4                 ; C[22] + R[22]
    std  Y+22, r0               ; R[22]
    adc  r1, r3                 ; C[23] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r21, r1                ; C[23]
    mul  r2, r4                 ; A[12]·B[11] → C[23]
    movw r6, r0                 ; park it
    ldd  r4, Z+12               ; B[12]
    mul  r2, r4                 ; A[12]·B[12] → C[24]
    movw r12, r0                ; park it
    ldd  r10, Z+13              ; B[13]
    mul  r2, r10                ; A[12]·B[13] → C[25]
    movw r16, r0                ; park it
    ldd  r8, Z+14               ; B[14]
    mul  r2, r8                 ; A[12]·B[14] → C[26]
    movw r24, r0                ; park it
    ldd  r20, Z+15              ; B[15]
    mul  r2, r20                ; A[12]·B[15] → C[27]
    add  r6, r21                ; parked low + C[23]
    adc  r12, r7                ; parked low + parked high
    adc  r16, r13               ; parked low + parked high
    adc  r24, r17               ; parked low + parked high
    adc  r0, r25                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+23               ; R[23]
    add  r6, r2                 ; C[23] + R[23]
    std  Y+23, r6               ; R[23]
    ldd  r2, Y+24               ; R[24]
    adc  r12, r2                ; C[24] + R[24]
    std  Y+24, r12              ; R[24]
    ldd  r2, Y+25               ; R[25]
    adc  r16, r2                ; C[25] + R[25]
    std  Y+25, r16              ; R[25]
    ldd  r2, Y+26               ; R[26]
    adc  r24, r2                ; C[26] + R[26]
    std  Y+26, r24              ; R[26]
    ldd  r2, Y+27               ; R[27]
    adc  r0, r2                 ; C[27] + R[27]
    std  Y+27, r0               ; R[27]
    adc  r1, r3                 ; C[28] + carry
    std  Y+28, r1               ; R[28]
mp128_mul_operand_scanning.row13: ; add A[13]·B at C[13]
    ld   r2, X+                 ; A[13]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[13]·B[0] → C[13]
    movw r10, r0                ; park it
    ldd  r16, Z+1               ; B[1]
    mul  r2, r16                ; A[13]·B[1] → C[14]
    movw r8, r0                 ; park it
    ldd  r22, Z+2               ; B[2]
    mul  r2, r22                ; A[13]·B[2] → C[15]
    movw r4, r0                 ; park it
    ldd  r24, Z+3               ; B[3]
    mul  r2, r24                ; A[13]·B[3] → C[16]
    movw r18, r0                ; park it
    ldd  r16, Z+4               ; B[4]
    mul  r2, r16                ; A[13]·B[4] → C[17]
    movw r22, r0                ; park it
    ldd  r20, Z+5               ; B[5]
    mul  r2, r20                ; A[13]·B[5] → C[18]
    movw r12, r0                ; park it
    ldd  r16, Z+6               ; B[6]
    mul  r2, r16                ; A[13]·B[6] → C[19]
    movw r6, r0                 ; park it
    ldd  r16, Z+7               ; B[7]
    mul  r2, r16                ; A[13]·B[7] → C[20]
    movw r16, r0                ; park it
    ldd  r24, Z+8               ; B[8]
    mul  r2, r24                ; A[13]·B[8] → C[21]
    movw r24, r0                ; park it
    ldd  r14, Z+9               ; B[9]
    mul  r2, r14                ; A[13]·B[9] → C[22]
    movw r20, r0                ; park it
    ldd  r14, Z+10              ; B[10]
    mul  r2, r14                ; A[13]·B[10] → C[23]
    add  r8, r11                ; parked low + parked high
    adc  r4, r9                 ; parked low + parked high
    adc  r18, r5                ; parked low + parked high
    adc  r22, r19               ; parked low + parked high
    adc  r12, r23               ; parked low + parked high
    adc  r6, r13                ; parked low + parked high
    adc  r16, r7                ; parked low + parked high
    adc  r24, r17               ; parked low + parked high
    adc  r20, r25               ; parked low + parked high
    adc  r0, r21                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+13               ; R[13]
    add  r10, r5                ; C[13] + R[13]
    std  Y+13, r10              ; R[13]
    ldd  r7, Y+14               ; R[14]
    adc  r8, r7                 ; C[14] + R[14]
    std  Y+14, r8               ; R[14]
    ldd  r9, Y+15               ; R[15]
    adc  r4, r9                 ; C[15] + R[15]
    std  Y+15, r4               ; R[15]
    ldd  r11, Y+16              ; R[16]
    adc  r18, r11               ; C[16] + R[16]
    std  Y+16, r18              ; R[16]
    ldd  r13, Y+17              ; R[17]
    adc  r22, r13               ; C[17] + R[17]
    std  Y+17, r22              ; R[17]
    ldd  r15, Y+18              ; R[18]
    adc  r12, r15               ; C[18] + R[18]
    std  Y+18, r12              ; R[18]
    ldd  r17, Y+19              ; R[19]
    adc  r6, r17                ; C[19] + R[19]
    std  Y+19, r6               ; R[19]
    ldd  r19, Y+20              ; R[20]
    adc  r16, r19               ; C[20] + R[20]
    std  Y+20, r16              ; R[20]
    ldd  r21, Y+21              ; R[21]
    adc  r24, r21               ; C[21] + R[21]
    std  Y+21, r24              ; R[21]
    ldd  r23, Y+22              ; R[22]
    adc  r20, r23               ; C[22] + R[22]
    std  Y+22, r20              ; R[22]
    ldd  r4, Y+23               ; R[23]
    adc  r0, r4                 ; C[23] + R[23]
    std  Y+23, r0               ; R[23]
    adc  r1, r3                 ; C[24] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r25, r1                ; C[24]
    mul  r2, r4                 ; A[13]·B[11] → C[24]
    movw r18, r0                ; park it
    ldd  r20, Z+12              ; B[12]
    mul  r2, r20                ; A[13]·B[12] → C[25]
    movw r4, r0                 ; park it
    ldd  r24, Z+13              ; B[13]
    mul  r2, r24                ; A[13]·B[13] → C[26]
    movw r20, r0                ; park it
    ldd  r6, Z+14               ; B[14]
    mul  r2, r6                 ; A[13]·B[14] → C[27]
    movw r6, r0                 ; park it
    ldd  r24, Z+15              ; B[15]
    mul  r2, r24                ; A[13]·B[15] → C[28]
    add  r18, r25               ; parked low + C[24]
    adc  r4, r19                ; parked low + parked high
    adc  r20, r5                ; parked low + parked high
    adc  r6, r21                ; parked low + parked high
    adc  r0, r7                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+24               ; R[24]
    add  r18, r2                ; C[24] + R[24]
    std  Y+24, r18              ; R[24]
    ldd  r2, Y+25               ; R[25]
    adc  r4, r2                 ; C[25] + R[25]
    std  Y+25, r4               ; R[25]
    ldd  r2, Y+26               ; R[26]
    adc  r20, r2                ; C[26] + R[26]
    std  Y+26, r20              ; R[26]
    ldd  r2, Y+27               ; R[27]
    adc  r6, r2                 ; C[27] + R[27]
    std  Y+27, r6               ; R[27]
    ldd  r2, Y+28               ; R[28]
    adc  r0, r2                 ; C[28] + R[28]
    std  Y+28, r0               ; R[28]
    adc  r1, r3                 ; C[29] + carry
    std  Y+29, r1               ; R[29]
mp128_mul_operand_scanning.row14: ; add A[14]·B at C[14]
    ld   r2, X+                 ; A[14]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[14]·B[0] → C[14]
    movw r8, r0                 ; park it
    ldd  r22, Z+1               ; B[1]
    mul  r2, r22                ; A[14]·B[1] → C[15]
    movw r20, r0                ; park it
    ldd  r16, Z+2               ; B[2]
    mul  r2, r16                ; A[14]·B[2] → C[16]
    movw r18, r0                ; park it
    ldd  r14, Z+3               ; B[3]
    mul  r2, r14                ; A[14]·B[3] → C[17]
    movw r6, r0                 ; park it
    ldd  r16, Z+4               ; B[4]
    mul  r2, r16                ; A[14]·B[4] → C[18]
    movw r16, r0                ; park it
    ldd  r12, Z+5               ; B[5]
    mul  r2, r12                ; A[14]·B[5] → C[19]
    movw r10, r0                ; park it
    ldd  r12, Z+6               ; B[6]
    mul  r2, r12                ; A[14]·B[6] → C[20]
    movw r22, r0                ; park it
    ldd  r4, Z+7                ; B[7]
    mul  r2, r4                 ; A[14]·B[7] → C[21]
    movw r14, r0                ; park it
    ldd  r12, Z+8               ; B[8]
    mul  r2, r12                ; A[14]·B[8] → C[22]
    movw r24, r0                ; park it
    ldd  r12, Z+9               ; B[9]
    mul  r2, r12                ; A[14]·B[9] → C[23]
    movw r12, r0                ; park it
    ldd  r4, Z+10               ; B[10]
    mul  r2, r4                 ; A[14]·B[10] → C[24]
    add  r20, r9                ; parked low + parked high
    adc  r18, r21               ; parked low + parked high
    adc  r6, r19                ; parked low + parked high
    adc  r16, r7                ; parked low + parked high
    adc  r10, r17               ; parked low + parked high
    adc  r22, r11               ; parked low + parked high
    adc  r14, r23               ; parked low + parked high
    adc  r24, r15               ; parked low + parked high
    adc  r12, r25               ; parked low + parked high
    adc  r0, r13                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+14               ; R[14]
    add  r8, r5                 ; C[14] + R[14]
    std  Y+14, r8               ; R[14]
    ldd  r7, Y+15               ; R[15]
    adc  r20, r7                ; C[15] + R[15]
    std  Y+15, r20              ; R[15]
    ldd  r9, Y+16               ; R[16]
    adc  r18, r9                ; C[16] + R[16]
    std  Y+16, r18              ; R[16]
    ldd  r11, Y+17              ; R[17]
    adc  r6, r11                ; C[17] + R[17]
    std  Y+17, r6               ; R[17]
    ldd  r13, Y+18              ; R[18]
    adc  r16, r13               ; C[18] + R[18]
    std  Y+18, r16              ; R[18]
    ldd  r15, Y+19              ; R[19]
    adc  r10, r15               ; C[19] + R[19]
    std  Y+19, r10              ; R[19]
    ldd  r17, Y+20              ; R[20]
    adc  r22, r17               ; C[20] + R[20]
    std  Y+20, r22              ; R[20]
    ldd  r19, Y+21              ; R[21]
    adc  r14, r19               ; C[21] + R[21]
    std  Y+21, r14              ; R[21]
    ldd  r21, Y+22              ; R[22]
    adc  r24, r21               ; C[22] + R[22]
    std  Y+22, r24              ; R[22]
    ldd  r23, Y+23              ; R[23]
    adc  r12, r23               ; C[23] + R[23]
    std  Y+23, r12              ; R[23]
    ldd  r4, Y+24               ; R[24]
    adc  r0, r4                 ; C[24] + R[24]
    std  Y+24, r0               ; R[24]
    adc  r1, r3                 ; C[25] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r17, r1                ; C[25]
    mul  r2, r4                 ; A[14]·B[11] → C[25]
    movw r10, r0                ; park it
    ldd  r20, Z+12              ; B[12]
    mul  r2, r20                ; A[14]·B[12] → C[26]
    movw r6, r0                 ; park it
    ldd  r14, Z+13              ; B[13]
    mul  r2, r14                ; A[14]·B[13] → C[27]
    movw r12, r0                ; park it
    ldd  r14, Z+14              ; B[14]
    mul  r2, r14                ; A[14]·B[14] → C[28]
    movw r24, r0                ; park it
    ldd  r16, Z+15              ; B[15]
    mul  r2, r16                ; A[14]·B[15] → C[29]
    add  r10, r17               ; parked low + C[25]
    adc  r6, r11                ; parked low + parked high
    adc  r12, r7                ; parked low + parked high
    adc  r24, r13               ; parked low + parked high
    adc  r0, r25                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+25               ; R[25]
    add  r10, r2                ; C[25] + R[25]
    std  Y+25, r10              ; R[25]
    ldd  r2, Y+26               ; R[26]
    adc  r6, r2                 ; C[26] + R[26]
    std  Y+26, r6               ; R[26]
    ldd  r2, Y+27               ; R[27]
    adc  r12, r2                ; C[27] + R[27]
    std  Y+27, r12              ; R[27]
    ldd  r2, Y+28               ; R[28]
    adc  r24, r2                ; C[28] + R[28]
    std  Y+28, r24              ; R[28]
    ldd  r2, Y+29               ; R[29]
    adc  r0, r2                 ; C[29] + R[29]
    std  Y+29, r0               ; R[29]
    adc  r1, r3                 ; C[30] + carry
    std  Y+30, r1               ; R[30]
mp128_mul_operand_scanning.row15: ; add A[15]·B at C[15]
    ld   r2, X+                 ; A[15]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[15]·B[0] → C[15]
    movw r4, r0                 ; park it
    ldd  r10, Z+1               ; B[1]
    mul  r2, r10                ; A[15]·B[1] → C[16]
    movw r14, r0                ; park it
    ldd  r22, Z+2               ; B[2]
    mul  r2, r22                ; A[15]·B[2] → C[17]
    movw r26, r0                ; park it
    ldd  r24, Z+3               ; B[3]
    mul  r2, r24                ; A[15]·B[3] → C[18]
    movw r12, r0                ; park it
    ldd  r6, Z+4                ; B[4]
    mul  r2, r6                 ; A[15]·B[4] → C[19]
    movw r10, r0                ; park it
    ldd  r16, Z+5               ; B[5]
    mul  r2, r16                ; A[15]·B[5] → C[20]
    movw r24, r0                ; park it
    ldd  r16, Z+6               ; B[6]
    mul  r2, r16                ; A[15]·B[6] → C[21]
    movw r8, r0                 ; park it
    ldd  r18, Z+7               ; B[7]
    mul  r2, r18                ; A[15]·B[7] → C[22]
    movw r6, r0                 ; park it
    ldd  r22, Z+8               ; B[8]
    mul  r2, r22                ; A[15]·B[8] → C[23]
    movw r22, r0                ; park it
    ldd  r20, Z+9               ; B[9]
    mul  r2, r20                ; A[15]·B[9] → C[24]
    movw r16, r0                ; park it
    ldd  r18, Z+10              ; B[10]
    mul  r2, r18                ; A[15]·B[10] → C[25]
    add  r14, r5                ; parked low + parked high
    adc  r26, r15               ; parked low + parked high
    adc  r12, r27               ; parked low + parked high
    adc  r10, r13               ; parked low + parked high
    adc  r24, r11               ; parked low + parked high
    adc  r8, r25                ; parked low + parked high
    adc  r6, r9                 ; parked low + parked high
    adc  r22, r7                ; parked low + parked high
    adc  r16, r23               ; parked low + parked high
    adc  r0, r17                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+15               ; R[15]
    add  r4, r5                 ; C[15] + R[15]
    std  Y+15, r4               ; R[15]
    ldd  r7, Y+16               ; R[16]
    adc  r14, r7                ; C[16] + R[16]
    std  Y+16, r14              ; R[16]
    ldd  r9, Y+17               ; R[17]
    adc  r26, r9                ; C[17] + R[17]
    std  Y+17, r26              ; R[17]
    ldd  r11, Y+18              ; R[18]
    adc  r12, r11               ; C[18] + R[18]
    std  Y+18, r12              ; R[18]
    ldd  r13, Y+19              ; R[19]
    adc  r10, r13               ; C[19] + R[19]
    std  Y+19, r10              ; R[19]
    ldd  r15, Y+20              ; R[20]
    adc  r24, r15               ; C[20] + R[20]
    std  Y+20, r24              ; R[20]
    ldd  r17, Y+21              ; R[21]
    adc  r8, r17                ; C[21] + R[21]
    std  Y+21, r8               ; R[21]
    ldd  r19, Y+22              ; R[22]
    adc  r6, r19                ; C[22] + R[22]
    std  Y+22, r6               ; R[22]
    ldd  r21, Y+23              ; R[23]
    adc  r22, r21               ; C[23] + R[23]
    std  Y+23, r22              ; R[23]
    ldd  r23, Y+24              ; R[24]
    adc  r16, r23               ; C[24] + R[24]
    std  Y+24, r16              ; R[24]
    ldd  r4, Y+25               ; R[25]
    adc  r0, r4                 ; C[25] + R[25]
    std  Y+25, r0               ; R[25]
    adc  r1, r3                 ; C[26] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r9, r1                 ; C[26]
    mul  r2, r4                 ; A[15]·B[11] → C[26]
    movw r4, r0                 ; park it
    ldd  r16, Z+12              ; B[12]
    mul  r2, r16                ; A[15]·B[12] → C[27]
    movw r24, r0                ; park it
    ldd  r16, Z+13              ; B[13]
    mul  r2, r16                ; A[15]·B[13] → C[28]
    movw r16, r0                ; park it
    ldd  r8, Z+14               ; B[14]
    mul  r2, r8                 ; A[15]·B[14] → C[29]
    movw r18, r0                ; park it
    ldd  r8, Z+15               ; B[15]
    mul  r2, r8                 ; A[15]·B[15] → C[30]
    add  r4, r9                 ; parked low + C[26]
    adc  r24, r5                ; parked low + parked high
    adc  r16, r25               ; parked low + parked high
    adc  r18, r17               ; parked low + parked high
    adc  r0, r19                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+26               ; R[26]
    add  r4, r2                 ; C[26] + R[26]
    std  Y+26, r4               ; R[26]
    ldd  r2, Y+27               ; R[27]
    adc  r24, r2                ; C[27] + R[27]
    std  Y+27, r24              ; R[27]
    ldd  r2, Y+28               ; R[28]
    adc  r16, r2                ; C[28] + R[28]
    std  Y+28, r16              ; R[28]
    ldd  r2, Y+29               ; R[29]
    adc  r18, r2                ; C[29] + R[29]
    std  Y+29, r18              ; R[29]
    ldd  r2, Y+30               ; R[30]
    adc  r0, r2                 ; C[30] + R[30]
    std  Y+30, r0               ; R[30]
    adc  r1, r3                 ; C[31] + carry
    std  Y+31, r1               ; R[31]
mp128_mul_operand_scanning.leave: ; restore the caller’s registers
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
    .size mp128_mul_operand_scanning, . - mp128_mul_operand_scanning
