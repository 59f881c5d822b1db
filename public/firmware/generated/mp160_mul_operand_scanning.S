; mp160_mul_operand_scanning: r = A·B.
; A and B are 20 bytes at r23:r22 and r21:r20, and r is 40 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .section .text.mp160_mul_operand_scanning, "ax", @progbits
    .global mp160_mul_operand_scanning
    .type mp160_mul_operand_scanning, @function
mp160_mul_operand_scanning:
mp160_mul_operand_scanning.enter: ; save the caller’s registers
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
    movw r28, r24               ; pointer to r
mp160_mul_operand_scanning.row0: ; add A[0]·B at r[0]
    ld   r18, X+                ; A[0]
    ldd  r3, Z+0                ; B[0]
    mul  r18, r3                ; A[0]·B[0] → r[0]
    movw r12, r0                ; park it
    ldd  r9, Z+1                ; B[1]
    mul  r18, r9                ; A[0]·B[1] → r[1]
    movw r6, r0                 ; park it
    ldd  r15, Z+2               ; B[2]
    mul  r18, r15               ; A[0]·B[2] → r[2]
    movw r20, r0                ; park it
    ldd  r5, Z+3                ; B[3]
    mul  r18, r5                ; A[0]·B[3] → r[3]
    movw r4, r0                 ; park it
    ldd  r17, Z+4               ; B[4]
    mul  r18, r17               ; A[0]·B[4] → r[4]
    movw r16, r0                ; park it
    ldd  r19, Z+5               ; B[5]
    mul  r18, r19               ; A[0]·B[5] → r[5]
    movw r10, r0                ; park it
    ldd  r25, Z+6               ; B[6]
    mul  r18, r25               ; A[0]·B[6] → r[6]
    movw r8, r0                 ; park it
    ldd  r15, Z+7               ; B[7]
    mul  r18, r15               ; A[0]·B[7] → r[7]
    movw r24, r0                ; park it
    ldd  r3, Z+8                ; B[8]
    mul  r18, r3                ; A[0]·B[8] → r[8]
    movw r2, r0                 ; park it
    ldd  r15, Z+9               ; B[9]
    mul  r18, r15               ; A[0]·B[9] → r[9]
    movw r14, r0                ; park it
    ldd  r19, Z+10              ; B[10]
    mul  r18, r19               ; A[0]·B[10] → r[10]
    add  r6, r13                ; parked low + parked high
    adc  r20, r7                ; parked low + parked high
    adc  r4, r21                ; parked low + parked high
    adc  r16, r5                ; parked low + parked high
    adc  r10, r17               ; parked low + parked high
    adc  r8, r11                ; parked low + parked high
    adc  r24, r9                ; parked low + parked high
    adc  r2, r25                ; parked low + parked high
    adc  r14, r3                ; parked low + parked high
    adc  r0, r15                ; low + parked high
    clr  r3                     ; zero
    adc  r1, r3                 ; high + carry
    std  Y+0, r12               ; r[0]
    std  Y+1, r6                ; r[1]
    std  Y+2, r20               ; r[2]
    std  Y+3, r4                ; r[3]
    std  Y+4, r16               ; r[4]
    std  Y+5, r10               ; r[5]
    std  Y+6, r8                ; r[6]
    std  Y+7, r24               ; r[7]
    std  Y+8, r2                ; r[8]
    std  Y+9, r14               ; r[9]
    std  Y+10, r0               ; r[10]
    ldd  r6, Z+11               ; B[11]
    mov  r15, r1                ; r[11]
    mul  r18, r6                ; A[0]·B[11] → r[11]
    movw r10, r0                ; park it
    ldd  r14, Z+12              ; B[12]
    mul  r18, r14               ; A[0]·B[12] → r[12]
    movw r12, r0                ; park it
    ldd  r24, Z+13              ; B[13]
    mul  r18, r24               ; A[0]·B[13] → r[13]
    movw r20, r0                ; park it
    ldd  r22, Z+14              ; B[14]
    mul  r18, r22               ; A[0]·B[14] → r[14]
    movw r16, r0                ; park it
    ldd  r2, Z+15               ; B[15]
    mul  r18, r2                ; A[0]·B[15] → r[15]
    movw r4, r0                 ; park it
    ldd  r6, Z+16               ; B[16]
    mul  r18, r6                ; A[0]·B[16] → r[16]
    movw r24, r0                ; park it
    ldd  r6, Z+17               ; B[17]
    mul  r18, r6                ; A[0]·B[17] → r[17]
    movw r6, r0                 ; park it
    ldd  r14, Z+18              ; B[18]
    mul  r18, r14               ; A[0]·B[18] → r[18]
    movw r8, r0                 ; park it
    ldd  r22, Z+19              ; B[19]
    mul  r18, r22               ; A[0]·B[19] → r[19]
    add  r10, r15               ; parked low + r[11]
    adc  r12, r11               ; parked low + parked high
    adc  r20, r13               ; parked low + parked high
    adc  r16, r21               ; parked low + parked high
    adc  r4, r17                ; parked low + parked high
    adc  r24, r5                ; parked low + parked high
    adc  r6, r25                ; parked low + parked high
    adc  r8, r7                 ; parked low + parked high
    adc  r0, r9                 ; low + parked high
    adc  r1, r3                 ; high + carry
    std  Y+11, r10              ; r[11]
    std  Y+12, r12              ; r[12]
    std  Y+13, r20              ; r[13]
    std  Y+14, r16              ; r[14]
    std  Y+15, r4               ; r[15]
    std  Y+16, r24              ; r[16]
    std  Y+17, r6               ; r[17]
    std  Y+18, r8               ; r[18]
    std  Y+19, r0               ; r[19]
    std  Y+20, r1               ; r[20]
mp160_mul_operand_scanning.row1: ; add A[1]·B at r[1]
    ld   r2, X+                 ; A[1]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[1]·B[0] → r[1]
    movw r12, r0                ; park it
    ldd  r18, Z+1               ; B[1]
    mul  r2, r18                ; A[1]·B[1] → r[2]
    movw r22, r0                ; park it
    ldd  r14, Z+2               ; B[2]
    mul  r2, r14                ; A[1]·B[2] → r[3]
    movw r20, r0                ; park it
    ldd  r6, Z+3                ; B[3]
    mul  r2, r6                 ; A[1]·B[3] → r[4]
    movw r6, r0                 ; park it
    ldd  r16, Z+4               ; B[4]
    mul  r2, r16                ; A[1]·B[4] → r[5]
    movw r16, r0                ; park it
    ldd  r8, Z+5                ; B[5]
    mul  r2, r8                 ; A[1]·B[5] → r[6]
    movw r10, r0                ; park it
    ldd  r18, Z+6               ; B[6]
    mul  r2, r18                ; A[1]·B[6] → r[7]
    movw r24, r0                ; park it
    ldd  r14, Z+7               ; B[7]
    mul  r2, r14                ; A[1]·B[7] → r[8]
    movw r4, r0                 ; park it
    ldd  r18, Z+8               ; B[8]
    mul  r2, r18                ; A[1]·B[8] → r[9]
    movw r14, r0                ; park it
    ldd  r18, Z+9               ; B[9]
    mul  r2, r18                ; A[1]·B[9] → r[10]
    movw r18, r0                ; park it
    ldd  r8, Z+10               ; B[10]
    mul  r2, r8                 ; A[1]·B[10] → r[11]
    add  r22, r13               ; parked low + parked high
    adc  r20, r23               ; parked low + parked high
    adc  r6, r21                ; parked low + parked high
    adc  r16, r7                ; parked low + parked high
    adc  r10, r17               ; parked low + parked high
    adc  r24, r11               ; parked low + parked high
    adc  r4, r25                ; parked low + parked high
    adc  r14, r5                ; parked low + parked high
    adc  r18, r15               ; parked low + parked high
    adc  r0, r19                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+1                ; r[1]
    add  r12, r5                ; r[1] + r[1]
    std  Y+1, r12               ; r[1]
    ldd  r7, Y+2                ; r[2]
    adc  r22, r7                ; r[2] + r[2]
    std  Y+2, r22               ; r[2]
    ldd  r9, Y+3                ; r[3]
    adc  r20, r9                ; r[3] + r[3]
    std  Y+3, r20               ; r[3]
    ldd  r11, Y+4               ; r[4]
    adc  r6, r11                ; r[4] + r[4]
    std  Y+4, r6                ; r[4]
    ldd  r13, Y+5               ; r[5]
    adc  r16, r13               ; r[5] + r[5]
    std  Y+5, r16               ; r[5]
    ldd  r15, Y+6               ; r[6]
    adc  r10, r15               ; r[6] + r[6]
    std  Y+6, r10               ; r[6]
    ldd  r17, Y+7               ; r[7]
    adc  r24, r17               ; r[7] + r[7]
    std  Y+7, r24               ; r[7]
    ldd  r19, Y+8               ; r[8]
    adc  r4, r19                ; r[8] + r[8]
    std  Y+8, r4                ; r[8]
    ldd  r21, Y+9               ; r[9]
    adc  r14, r21               ; r[9] + r[9]
    std  Y+9, r14               ; r[9]
    ldd  r23, Y+10              ; r[10]
    adc  r18, r23               ; r[10] + r[10]
    std  Y+10, r18              ; r[10]
    ldd  r4, Y+11               ; r[11]
    adc  r0, r4                 ; r[11] + r[11]
    std  Y+11, r0               ; r[11]
    adc  r1, r3                 ; r[12] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r17, r1                ; r[12]
    mul  r2, r4                 ; A[1]·B[11] → r[12]
    movw r22, r0                ; park it
    ldd  r10, Z+12              ; B[12]
    mul  r2, r10                ; A[1]·B[12] → r[13]
    movw r20, r0                ; park it
    ldd  r18, Z+13              ; B[13]
    mul  r2, r18                ; A[1]·B[13] → r[14]
    movw r12, r0                ; park it
    ldd  r14, Z+14              ; B[14]
    mul  r2, r14                ; A[1]·B[14] → r[15]
    movw r6, r0                 ; park it
    ldd  r18, Z+15              ; B[15]
    mul  r2, r18                ; A[1]·B[15] → r[16]
    movw r8, r0                 ; park it
    ldd  r10, Z+16              ; B[16]
    mul  r2, r10                ; A[1]·B[16] → r[17]
    movw r4, r0                 ; park it
    ldd  r24, Z+17              ; B[17]
    mul  r2, r24                ; A[1]·B[17] → r[18]
    movw r10, r0                ; park it
    ldd  r14, Z+18              ; B[18]
    mul  r2, r14                ; A[1]·B[18] → r[19]
    movw r18, r0                ; park it
    ldd  r16, Z+19              ; B[19]
    mul  r2, r16                ; A[1]·B[19] → r[20]
    add  r22, r17               ; parked low + r[12]
    adc  r20, r23               ; parked low + parked high
    adc  r12, r21               ; parked low + parked high
    adc  r6, r13                ; parked low + parked high
    adc  r8, r7                 ; parked low + parked high
    adc  r4, r9                 ; parked low + parked high
    adc  r10, r5                ; parked low + parked high
    adc  r18, r11               ; parked low + parked high
    adc  r0, r19                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+12               ; r[12]
    add  r22, r2                ; r[12] + r[12]
    std  Y+12, r22              ; r[12]
    ldd  r2, Y+13               ; r[13]
    adc  r20, r2                ; r[13] + r[13]
    std  Y+13, r20              ; r[13]
    ldd  r2, Y+14               ; r[14]
    adc  r12, r2                ; r[14] + r[14]
    std  Y+14, r12              ; r[14]
    ldd  r2, Y+15               ; r[15]
    adc  r6, r2                 ; r[15] + r[15]
    std  Y+15, r6               ; r[15]
    ldd  r2, Y+16               ; r[16]
    adc  r8, r2                 ; r[16] + r[16]
    std  Y+16, r8               ; r[16]
    ldd  r2, Y+17               ; r[17]
    adc  r4, r2                 ; r[17] + r[17]
    std  Y+17, r4               ; r[17]
    ldd  r2, Y+18               ; r[18]
    adc  r10, r2                ; r[18] + r[18]
    std  Y+18, r10              ; r[18]
    ldd  r2, Y+19               ; r[19]
    adc  r18, r2                ; r[19] + r[19]
    std  Y+19, r18              ; r[19]
    ldd  r2, Y+20               ; r[20]
    adc  r0, r2                 ; r[20] + r[20]
    std  Y+20, r0               ; r[20]
    adc  r1, r3                 ; r[21] + carry
    std  Y+21, r1               ; r[21]
mp160_mul_operand_scanning.row2: ; add A[2]·B at r[2]
    ld   r2, X+                 ; A[2]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[2]·B[0] → r[2]
    movw r20, r0                ; park it
    ldd  r6, Z+1                ; B[1]
    mul  r2, r6                 ; A[2]·B[1] → r[3]
    movw r24, r0                ; park it
    ldd  r16, Z+2               ; B[2]
    mul  r2, r16                ; A[2]·B[2] → r[4]
    movw r6, r0                 ; park it
    ldd  r18, Z+3               ; B[3]
    mul  r2, r18                ; A[2]·B[3] → r[5]
    movw r14, r0                ; park it
    ldd  r10, Z+4               ; B[4]
    mul  r2, r10                ; A[2]·B[4] → r[6]
    movw r10, r0                ; park it
    ldd  r8, Z+5                ; B[5]
    mul  r2, r8                 ; A[2]·B[5] → r[7]
    movw r12, r0                ; park it
    ldd  r22, Z+6               ; B[6]
    mul  r2, r22                ; A[2]·B[6] → r[8]
    movw r18, r0                ; park it
    ldd  r16, Z+7               ; B[7]
    mul  r2, r16                ; A[2]·B[7] → r[9]
    movw r22, r0                ; park it
    ldd  r4, Z+8                ; B[8]
    mul  r2, r4                 ; A[2]·B[8] → r[10]
    movw r4, r0                 ; park it
    ldd  r8, Z+9                ; B[9]
    mul  r2, r8                 ; A[2]·B[9] → r[11]
    movw r8, r0                 ; park it
    ldd  r16, Z+10              ; B[10]
    mul  r2, r16                ; A[2]·B[10] → r[12]
    add  r24, r21               ; parked low + parked high
    adc  r6, r25                ; parked low + parked high
    adc  r14, r7                ; parked low + parked high
    adc  r10, r15               ; parked low + parked high
    adc  r12, r11               ; parked low + parked high
    adc  r18, r13               ; parked low + parked high
    adc  r22, r19               ; parked low + parked high
    adc  r4, r23                ; parked low + parked high
    adc  r8, r5                 ; parked low + parked high
    adc  r0, r9                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+2                ; r[2]
    add  r20, r5                ; r[2] + r[2]
    std  Y+2, r20               ; r[2]
    ldd  r7, Y+3                ; r[3]
    adc  r24, r7                ; r[3] + r[3]
    std  Y+3, r24               ; r[3]
    ldd  r9, Y+4                ; r[4]
    adc  r6, r9                 ; r[4] + r[4]
    std  Y+4, r6                ; r[4]
    ldd  r11, Y+5               ; r[5]
    adc  r14, r11               ; r[5] + r[5]
    std  Y+5, r14               ; r[5]
    ldd  r13, Y+6               ; r[6]
    adc  r10, r13               ; r[6] + r[6]
    std  Y+6, r10               ; r[6]
    ldd  r15, Y+7               ; r[7]
    adc  r12, r15               ; r[7] + r[7]
    std  Y+7, r12               ; r[7]
    ldd  r17, Y+8               ; r[8]
    adc  r18, r17               ; r[8] + r[8]
    std  Y+8, r18               ; r[8]
    ldd  r19, Y+9               ; r[9]
    adc  r22, r19               ; r[9] + r[9]
    std  Y+9, r22               ; r[9]
    ldd  r21, Y+10              ; r[10]
    adc  r4, r21                ; r[10] + r[10]
    std  Y+10, r4               ; r[10]
    ldd  r23, Y+11              ; r[11]
    adc  r8, r23                ; r[11] + r[11]
    std  Y+11, r8               ; r[11]
    ldd  r4, Y+12               ; r[12]
    adc  r0, r4                 ; r[12] + r[12]
    std  Y+12, r0               ; r[12]
    adc  r1, r3                 ; r[13] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r5, r1                 ; r[13]
    mul  r2, r4                 ; A[2]·B[11] → r[13]
    movw r12, r0                ; park it
    ldd  r18, Z+12              ; B[12]
    mul  r2, r18                ; A[2]·B[12] → r[14]
    movw r20, r0                ; park it
    ldd  r8, Z+13               ; B[13]
    mul  r2, r8                 ; A[2]·B[13] → r[15]
    movw r16, r0                ; park it
    ldd  r18, Z+14              ; B[14]
    mul  r2, r18                ; A[2]·B[14] → r[16]
    movw r8, r0                 ; park it
    ldd  r10, Z+15              ; B[15]
    mul  r2, r10                ; A[2]·B[15] → r[17]
    movw r14, r0                ; park it
    ldd  r4, Z+16               ; B[16]
    mul  r2, r4                 ; A[2]·B[16] → r[18]
    movw r22, r0                ; park it
    ldd  r18, Z+17              ; B[17]
    mul  r2, r18                ; A[2]·B[17] → r[19]
    movw r24, r0                ; park it
    ldd  r6, Z+18               ; B[18]
    mul  r2, r6                 ; A[2]·B[18] → r[20]
    movw r18, r0                ; park it
    ldd  r4, Z+19               ; B[19]
    mul  r2, r4                 ; A[2]·B[19] → r[21]
    add  r12, r5                ; parked low + r[13]
    adc  r20, r13               ; parked low + parked high
    adc  r16, r21               ; parked low + parked high
    adc  r8, r17                ; parked low + parked high
    adc  r14, r9                ; parked low + parked high
    adc  r22, r15               ; parked low + parked high
    adc  r24, r23               ; parked low + parked high
    adc  r18, r25               ; parked low + parked high
    adc  r0, r19                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+13               ; r[13]
    add  r12, r2                ; r[13] + r[13]
    std  Y+13, r12              ; r[13]
    ldd  r2, Y+14               ; r[14]
    adc  r20, r2                ; r[14] + r[14]
    std  Y+14, r20              ; r[14]
    ldd  r2, Y+15               ; r[15]
    adc  r16, r2                ; r[15] + r[15]
    std  Y+15, r16              ; r[15]
    ldd  r2, Y+16               ; r[16]
    adc  r8, r2                 ; r[16] + r[16]
    std  Y+16, r8               ; r[16]
    ldd  r2, Y+17               ; r[17]
    adc  r14, r2                ; r[17] + r[17]
    std  Y+17, r14              ; r[17]
    ldd  r2, Y+18               ; r[18]
    adc  r22, r2                ; r[18] + r[18]
    std  Y+18, r22              ; r[18]
    ldd  r2, Y+19               ; r[19]
    adc  r24, r2                ; r[19] + r[19]
    std  Y+19, r24              ; r[19]
    ldd  r2, Y+20               ; r[20]
    adc  r18, r2                ; r[20] + r[20]
    std  Y+20, r18              ; r[20]
    ldd  r2, Y+21               ; r[21]
    adc  r0, r2                 ; r[21] + r[21]
    std  Y+21, r0               ; r[21]
    adc  r1, r3                 ; r[22] + carry
    std  Y+22, r1               ; r[22]
mp160_mul_operand_scanning.row3: ; add A[3]·B at r[3]
    ld   r2, X+                 ; A[3]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[3]·B[0] → r[3]
    movw r4, r0                 ; park it
    ldd  r12, Z+1               ; B[1]
    mul  r2, r12                ; A[3]·B[1] → r[4]
    movw r24, r0                ; park it
    ldd  r6, Z+2                ; B[2]
    mul  r2, r6                 ; A[3]·B[2] → r[5]
    movw r8, r0                 ; park it
    ldd  r14, Z+3               ; B[3]
    mul  r2, r14                ; A[3]·B[3] → r[6]
    movw r18, r0                ; park it
    ldd  r20, Z+4               ; B[4]
    mul  r2, r20                ; A[3]·B[4] → r[7]
    movw r20, r0                ; park it
    ldd  r10, Z+5               ; B[5]
    mul  r2, r10                ; A[3]·B[5] → r[8]
    movw r14, r0                ; park it
    ldd  r22, Z+6               ; B[6]
    mul  r2, r22                ; A[3]·B[6] → r[9]
    movw r12, r0                ; park it
    ldd  r6, Z+7                ; B[7]
    mul  r2, r6                 ; A[3]·B[7] → r[10]
    movw r10, r0                ; park it
    ldd  r22, Z+8               ; B[8]
    mul  r2, r22                ; A[3]·B[8] → r[11]
    movw r22, r0                ; park it
    ldd  r16, Z+9               ; B[9]
    mul  r2, r16                ; A[3]·B[9] → r[12]
    movw r6, r0                 ; park it
    ldd  r16, Z+10              ; B[10]
    mul  r2, r16                ; A[3]·B[10] → r[13]
    add  r24, r5                ; parked low + parked high
    adc  r8, r25                ; parked low + parked high
    adc  r18, r9                ; parked low + parked high
    adc  r20, r19               ; parked low + parked high
    adc  r14, r21               ; parked low + parked high
    adc  r12, r15               ; parked low + parked high
    adc  r10, r13               ; parked low + parked high
    adc  r22, r11               ; parked low + parked high
    adc  r6, r23                ; parked low + parked high
    adc  r0, r7                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+3                ; r[3]
    add  r4, r5                 ; r[3] + r[3]
    std  Y+3, r4                ; r[3]
    ldd  r7, Y+4                ; r[4]
    adc  r24, r7                ; r[4] + r[4]
    std  Y+4, r24               ; r[4]
    ldd  r9, Y+5                ; r[5]
    adc  r8, r9                 ; r[5] + r[5]
    std  Y+5, r8                ; r[5]
    ldd  r11, Y+6               ; r[6]
    adc  r18, r11               ; r[6] + r[6]
    std  Y+6, r18               ; r[6]
    ldd  r13, Y+7               ; r[7]
    adc  r20, r13               ; r[7] + r[7]
    std  Y+7, r20               ; r[7]
    ldd  r15, Y+8               ; r[8]
    adc  r14, r15               ; r[8] + r[8]
    std  Y+8, r14               ; r[8]
    ldd  r17, Y+9               ; r[9]
    adc  r12, r17               ; r[9] + r[9]
    std  Y+9, r12               ; r[9]
    ldd  r19, Y+10              ; r[10]
    adc  r10, r19               ; r[10] + r[10]
    std  Y+10, r10              ; r[10]
    ldd  r21, Y+11              ; r[11]
    adc  r22, r21               ; r[11] + r[11]
    std  Y+11, r22              ; r[11]
    ldd  r23, Y+12              ; r[12]
    adc  r6, r23                ; r[12] + r[12]
    std  Y+12, r6               ; r[12]
    ldd  r4, Y+13               ; r[13]
    adc  r0, r4                 ; r[13] + r[13]
    std  Y+13, r0               ; r[13]
    adc  r1, r3                 ; r[14] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r17, r1                ; r[14]
    mul  r2, r4                 ; A[3]·B[11] → r[14]
    movw r22, r0                ; park it
    ldd  r8, Z+12               ; B[12]
    mul  r2, r8                 ; A[3]·B[12] → r[15]
    movw r10, r0                ; park it
    ldd  r24, Z+13              ; B[13]
    mul  r2, r24                ; A[3]·B[13] → r[16]
    movw r24, r0                ; park it
    ldd  r4, Z+14               ; B[14]
    mul  r2, r4                 ; A[3]·B[14] → r[17]
    movw r12, r0                ; park it
    ldd  r8, Z+15               ; B[15]
    mul  r2, r8                 ; A[3]·B[15] → r[18]
    movw r4, r0                 ; park it
    ldd  r18, Z+16              ; B[16]
    mul  r2, r18                ; A[3]·B[16] → r[19]
    movw r18, r0                ; park it
    ldd  r16, Z+17              ; B[17]
    mul  r2, r16                ; A[3]·B[17] → r[20]
    movw r8, r0                 ; park it
    ldd  r6, Z+18               ; B[18]
    mul  r2, r6                 ; A[3]·B[18] → r[21]
    movw r20, r0                ; park it
    ldd  r16, Z+19              ; B[19]
    mul  r2, r16                ; A[3]·B[19] → r[22]
    add  r22, r17               ; parked low + r[14]
    adc  r10, r23               ; parked low + parked high
    adc  r24, r11               ; parked low + parked high
    adc  r12, r25               ; parked low + parked high
    adc  r4, r13                ; parked low + parked high
    adc  r18, r5                ; parked low + parked high
    adc  r8, r19                ; parked low + parked high
    adc  r20, r9                ; parked low + parked high
    adc  r0, r21                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+14               ; r[14]
    add  r22, r2                ; r[14] + r[14]
    std  Y+14, r22              ; r[14]
    ldd  r2, Y+15               ; r[15]
    adc  r10, r2                ; r[15] + r[15]
    std  Y+15, r10              ; r[15]
    ldd  r2, Y+16               ; r[16]
    adc  r24, r2                ; r[16] + r[16]
    std  Y+16, r24              ; r[16]
    ldd  r2, Y+17               ; r[17]
    adc  r12, r2                ; r[17] + r[17]
    std  Y+17, r12              ; r[17]
    ldd  r2, Y+18               ; r[18]
    adc  r4, r2                 ; r[18] + r[18]
    std  Y+18, r4               ; r[18]
    ldd  r2, Y+19               ; r[19]
    adc  r18, r2                ; r[19] + r[19]
    std  Y+19, r18              ; r[19]
    ldd  r2, Y+20               ; r[20]
    adc  r8, r2                 ; r[20] + r[20]
    std  Y+20, r8               ; r[20]
    ldd  r2, Y+21               ; r[21]
    adc  r20, r2                ; r[21] + r[21]
    std  Y+21, r20              ; r[21]
    ldd  r2, Y+22               ; r[22]
    adc  r0, r2                 ; r[22] + r[22]
    std  Y+22, r0               ; r[22]
    adc  r1, r3                 ; r[23] + carry
    std  Y+23, r1               ; r[23]
mp160_mul_operand_scanning.row4: ; add A[4]·B at r[4]
    ld   r2, X+                 ; A[4]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[4]·B[0] → r[4]
    movw r18, r0                ; park it
    ldd  r4, Z+1                ; B[1]
    mul  r2, r4                 ; A[4]·B[1] → r[5]
    movw r20, r0                ; park it
    ldd  r8, Z+2                ; B[2]
    mul  r2, r8                 ; A[4]·B[2] → r[6]
    movw r16, r0                ; park it
    ldd  r22, Z+3               ; B[3]
    mul  r2, r22                ; A[4]·B[3] → r[7]
    movw r24, r0                ; park it
    ldd  r22, Z+4               ; B[4]
    mul  r2, r22                ; A[4]·B[4] → r[8]
    movw r4, r0                 ; park it
    ldd  r8, Z+5                ; B[5]
    mul  r2, r8                 ; A[4]·B[5] → r[9]
    movw r10, r0                ; park it
    ldd  r22, Z+6               ; B[6]
    mul  r2, r22                ; A[4]·B[6] → r[10]
    movw r12, r0                ; park it
    ldd  r8, Z+7                ; B[7]
    mul  r2, r8                 ; A[4]·B[7] → r[11]
    movw r6, r0                 ; park it
    ldd  r22, Z+8               ; B[8]
    mul  r2, r22                ; A[4]·B[8] → r[12]
    movw r8, r0                 ; park it
    ldd  r22, Z+9               ; B[9]
    mul  r2, r22                ; A[4]·B[9] → r[13]
    movw r22, r0                ; park it
    ldd  r14, Z+10              ; B[10]
    mul  r2, r14                ; A[4]·B[10] → r[14]
    add  r20, r19               ; parked low + parked high
    adc  r16, r21               ; parked low + parked high
    adc  r24, r17               ; parked low + parked high
    adc  r4, r25                ; parked low + parked high
    adc  r10, r5                ; parked low + parked high
    adc  r12, r11               ; parked low + parked high
    adc  r6, r13                ; parked low + parked high
    adc  r8, r7                 ; parked low + parked high
    adc  r22, r9                ; parked low + parked high
    adc  r0, r23                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+4                ; r[4]
    add  r18, r5                ; r[4] + r[4]
    std  Y+4, r18               ; r[4]
    ldd  r7, Y+5                ; r[5]
    adc  r20, r7                ; r[5] + r[5]
    std  Y+5, r20               ; r[5]
    ldd  r9, Y+6                ; r[6]
    adc  r16, r9                ; r[6] + r[6]
    std  Y+6, r16               ; r[6]
    ldd  r11, Y+7               ; r[7]
    adc  r24, r11               ; r[7] + r[7]
    std  Y+7, r24               ; r[7]
    ldd  r13, Y+8               ; r[8]
    adc  r4, r13                ; r[8] + r[8]
    std  Y+8, r4                ; r[8]
    ldd  r15, Y+9               ; r[9]
    adc  r10, r15               ; r[9] + r[9]
    std  Y+9, r10               ; r[9]
    ldd  r17, Y+10              ; r[10]
    adc  r12, r17               ; r[10] + r[10]
    std  Y+10, r12              ; r[10]
    ldd  r19, Y+11              ; r[11]
    adc  r6, r19                ; r[11] + r[11]
    std  Y+11, r6               ; r[11]
    ldd  r21, Y+12              ; r[12]
    adc  r8, r21                ; r[12] + r[12]
    std  Y+12, r8               ; r[12]
    ldd  r23, Y+13              ; r[13]
    adc  r22, r23               ; r[13] + r[13]
    std  Y+13, r22              ; r[13]
    ldd  r4, Y+14               ; r[14]
    adc  r0, r4                 ; r[14] + r[14]
    std  Y+14, r0               ; r[14]
    adc  r1, r3                 ; r[15] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r21, r1                ; r[15]
    mul  r2, r4                 ; A[4]·B[11] → r[15]
    movw r16, r0                ; park it
    ldd  r24, Z+12              ; B[12]
    mul  r2, r24                ; A[4]·B[12] → r[16]
    movw r4, r0                 ; park it
    ldd  r12, Z+13              ; B[13]
    mul  r2, r12                ; A[4]·B[13] → r[17]
    movw r14, r0                ; park it
    ldd  r8, Z+14               ; B[14]
    mul  r2, r8                 ; A[4]·B[14] → r[18]
    movw r24, r0                ; park it
    ldd  r22, Z+15              ; B[15]
    mul  r2, r22                ; A[4]·B[15] → r[19]
    movw r8, r0                 ; park it
    ldd  r18, Z+16              ; B[16]
    mul  r2, r18                ; A[4]·B[16] → r[20]
    movw r18, r0                ; park it
    ldd  r12, Z+17              ; B[17]
    mul  r2, r12                ; A[4]·B[17] → r[21]
    movw r22, r0                ; park it
    ldd  r6, Z+18               ; B[18]
    mul  r2, r6                 ; A[4]·B[18] → r[22]
    movw r10, r0                ; park it
    ldd  r20, Z+19              ; B[19]
    mul  r2, r20                ; A[4]·B[19] → r[23]
    add  r16, r21               ; parked low + r[15]
    adc  r4, r17                ; parked low + parked high
    adc  r14, r5                ; parked low + parked high
    adc  r24, r15               ; parked low + parked high
    adc  r8, r25                ; parked low + parked high
    adc  r18, r9                ; parked low + parked high
    adc  r22, r19               ; parked low + parked high
    adc  r10, r23               ; parked low + parked high
    adc  r0, r11                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+15               ; r[15]
    add  r16, r2                ; r[15] + r[15]
    std  Y+15, r16              ; r[15]
    ldd  r2, Y+16               ; r[16]
    adc  r4, r2                 ; r[16] + r[16]
    std  Y+16, r4               ; r[16]
    ldd  r2, Y+17               ; r[17]
    adc  r14, r2                ; r[17] + r[17]
    std  Y+17, r14              ; r[17]
    ldd  r2, Y+18               ; r[18]
    adc  r24, r2                ; r[18] + r[18]
    std  Y+18, r24              ; r[18]
    ldd  r2, Y+19               ; r[19]
    adc  r8, r2                 ; r[19] + r[19]
    std  Y+19, r8               ; r[19]
    ldd  r2, Y+20               ; r[20]
    adc  r18, r2                ; r[20] + r[20]
    std  Y+20, r18              ; r[20]
    ldd  r2, Y+21               ; r[21]
    adc  r22, r2                ; r[21] + r[21]
    std  Y+21, r22              ; r[21]
    ldd  r2, Y+22               ; r[22]
    adc  r10, r2                ; r[22] + r[22]
    std  Y+22, r10              ; r[22]
    ldd  r2, Y+23               ; r[23]
    adc  r0, r2                 ; r[23] + r[23]
    std  Y+23, r0               ; r[23]
    adc  r1, r3                 ; r[24] + carry
    std  Y+24, r1               ; r[24]
mp160_mul_operand_scanning.row5: ; add A[5]·B at r[5]
    ld   r2, X+                 ; A[5]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[5]·B[0] → r[5]
    movw r22, r0                ; park it
    ldd  r18, Z+1               ; B[1]
    mul  r2, r18                ; A[5]·B[1] → r[6]
    movw r18, r0                ; park it
    ldd  r16, Z+2               ; B[2]
    mul  r2, r16                ; A[5]·B[2] → r[7]
    movw r16, r0                ; park it
    ldd  r20, Z+3               ; B[3]
    mul  r2, r20                ; A[5]·B[3] → r[8]
    movw r24, r0                ; park it
    ldd  r4, Z+4                ; B[4]
    mul  r2, r4                 ; A[5]·B[4] → r[9]
    movw r8, r0                 ; park it
    ldd  r20, Z+5               ; B[5]
    mul  r2, r20                ; A[5]·B[5] → r[10]
    movw r12, r0                ; park it
    ldd  r14, Z+6               ; B[6]
    mul  r2, r14                ; A[5]·B[6] → r[11]
    movw r6, r0                 ; park it
    ldd  r14, Z+7               ; B[7]
    mul  r2, r14                ; A[5]·B[7] → r[12]
    movw r4, r0                 ; park it
    ldd  r14, Z+8               ; B[8]
    mul  r2, r14                ; A[5]·B[8] → r[13]
    movw r14, r0                ; park it
    ldd  r20, Z+9               ; B[9]
    mul  r2, r20                ; A[5]·B[9] → r[14]
    movw r10, r0                ; park it
    ldd  r20, Z+10              ; B[10]
    mul  r2, r20                ; A[5]·B[10] → r[15]
    add  r18, r23               ; parked low + parked high
    adc  r16, r19               ; parked low + parked high
    adc  r24, r17               ; parked low + parked high
    adc  r8, r25                ; parked low + parked high
    adc  r12, r9                ; parked low + parked high
    adc  r6, r13                ; parked low + parked high
    adc  r4, r7                 ; parked low + parked high
    adc  r14, r5                ; parked low + parked high
    adc  r10, r15               ; parked low + parked high
    adc  r0, r11                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+5                ; r[5]
    add  r22, r5                ; r[5] + r[5]
    std  Y+5, r22               ; r[5]
    ldd  r7, Y+6                ; r[6]
    adc  r18, r7                ; r[6] + r[6]
    std  Y+6, r18               ; r[6]
    ldd  r9, Y+7                ; r[7]
    adc  r16, r9                ; r[7] + r[7]
    std  Y+7, r16               ; r[7]
    ldd  r11, Y+8               ; r[8]
    adc  r24, r11               ; r[8] + r[8]
    std  Y+8, r24               ; r[8]
    ldd  r13, Y+9               ; r[9]
    adc  r8, r13                ; r[9] + r[9]
    std  Y+9, r8                ; r[9]
    ldd  r15, Y+10              ; r[10]
    adc  r12, r15               ; r[10] + r[10]
    std  Y+10, r12              ; r[10]
    ldd  r17, Y+11              ; r[11]
    adc  r6, r17                ; r[11] + r[11]
    std  Y+11, r6               ; r[11]
    ldd  r19, Y+12              ; r[12]
    adc  r4, r19                ; r[12] + r[12]
    std  Y+12, r4               ; r[12]
    ldd  r21, Y+13              ; r[13]
    adc  r14, r21               ; r[13] + r[13]
    std  Y+13, r14              ; r[13]
    ldd  r23, Y+14              ; r[14]
    adc  r10, r23               ; r[14] + r[14]
    std  Y+14, r10              ; r[14]
    ldd  r4, Y+15               ; r[15]
    adc  r0, r4                 ; r[15] + r[15]
    std  Y+15, r0               ; r[15]
    adc  r1, r3                 ; r[16] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r19, r1                ; r[16]
    mul  r2, r4                 ; A[5]·B[11] → r[16]
    movw r10, r0                ; park it
    ldd  r22, Z+12              ; B[12]
    mul  r2, r22                ; A[5]·B[12] → r[17]
    movw r4, r0                 ; park it
    ldd  r20, Z+13              ; B[13]
    mul  r2, r20                ; A[5]·B[13] → r[18]
    movw r6, r0                 ; park it
    ldd  r18, Z+14              ; B[14]
    mul  r2, r18                ; A[5]·B[14] → r[19]
    movw r8, r0                 ; park it
    ldd  r14, Z+15              ; B[15]
    mul  r2, r14                ; A[5]·B[15] → r[20]
    movw r12, r0                ; park it
    ldd  r20, Z+16              ; B[16]
    mul  r2, r20                ; A[5]·B[16] → r[21]
    movw r22, r0                ; park it
    ldd  r14, Z+17              ; B[17]
    mul  r2, r14                ; A[5]·B[17] → r[22]
    movw r24, r0                ; park it
    ldd  r14, Z+18              ; B[18]
    mul  r2, r14                ; A[5]·B[18] → r[23]
    movw r14, r0                ; park it
    ldd  r18, Z+19              ; B[19]
    mul  r2, r18                ; A[5]·B[19] → r[24]
    add  r10, r19               ; parked low + r[16]
    adc  r4, r11                ; parked low + parked high
    adc  r6, r5                 ; parked low + parked high
    adc  r8, r7                 ; parked low + parked high
    adc  r12, r9                ; parked low + parked high
    adc  r22, r13               ; parked low + parked high
    adc  r24, r23               ; parked low + parked high
    adc  r14, r25               ; parked low + parked high
    adc  r0, r15                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+16               ; r[16]
    add  r10, r2                ; r[16] + r[16]
    std  Y+16, r10              ; r[16]
    ldd  r2, Y+17               ; r[17]
    adc  r4, r2                 ; r[17] + r[17]
    std  Y+17, r4               ; r[17]
    ldd  r2, Y+18               ; r[18]
    adc  r6, r2                 ; r[18] + r[18]
    std  Y+18, r6               ; r[18]
    ldd  r2, Y+19               ; r[19]
    adc  r8, r2                 ; r[19] + r[19]
    std  Y+19, r8               ; r[19]
    ldd  r2, Y+20               ; r[20]
    adc  r12, r2                ; r[20] + r[20]
    std  Y+20, r12              ; r[20]
    ldd  r2, Y+21               ; r[21]
    adc  r22, r2                ; r[21] + r[21]
    std  Y+21, r22              ; r[21]
    ldd  r2, Y+22               ; r[22]
    adc  r24, r2                ; r[22] + r[22]
    std  Y+22, r24              ; r[22]
    ldd  r2, Y+23               ; r[23]
    adc  r14, r2                ; r[23] + r[23]
    std  Y+23, r14              ; r[23]
    ldd  r2, Y+24               ; r[24]
    adc  r0, r2                 ; r[24] + r[24]
    std  Y+24, r0               ; r[24]
    adc  r1, r3                 ; r[25] + carry
    std  Y+25, r1               ; r[25]
mp160_mul_operand_scanning.row6: ; add A[6]·B at r[6]
    ld   r2, X+                 ; A[6]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[6]·B[0] → r[6]
    movw r14, r0                ; park it
    ldd  r20, Z+1               ; B[1]
    mul  r2, r20                ; A[6]·B[1] → r[7]
    movw r24, r0                ; park it
    ldd  r22, Z+2               ; B[2]
    mul  r2, r22                ; A[6]·B[2] → r[8]
    movw r4, r0                 ; park it
    ldd  r6, Z+3                ; B[3]
    mul  r2, r6                 ; A[6]·B[3] → r[9]
    movw r20, r0                ; park it
    ldd  r12, Z+4               ; B[4]
    mul  r2, r12                ; A[6]·B[4] → r[10]
    movw r12, r0                ; park it
    ldd  r6, Z+5                ; B[5]
    mul  r2, r6                 ; A[6]·B[5] → r[11]
    movw r22, r0                ; park it
    ldd  r8, Z+6                ; B[6]
    mul  r2, r8                 ; A[6]·B[6] → r[12]
    movw r6, r0                 ; park it
    ldd  r18, Z+7               ; B[7]
    mul  r2, r18                ; A[6]·B[7] → r[13]
    movw r8, r0                 ; park it
    ldd  r18, Z+8               ; B[8]
    mul  r2, r18                ; A[6]·B[8] → r[14]
    movw r16, r0                ; park it
    ldd  r18, Z+9               ; B[9]
    mul  r2, r18                ; A[6]·B[9] → r[15]
    movw r18, r0                ; park it
    ldd  r10, Z+10              ; B[10]
    mul  r2, r10                ; A[6]·B[10] → r[16]
    add  r24, r15               ; parked low + parked high
    adc  r4, r25                ; parked low + parked high
    adc  r20, r5                ; parked low + parked high
    adc  r12, r21               ; parked low + parked high
    adc  r22, r13               ; parked low + parked high
    adc  r6, r23                ; parked low + parked high
    adc  r8, r7                 ; parked low + parked high
    adc  r16, r9                ; parked low + parked high
    adc  r18, r17               ; parked low + parked high
    adc  r0, r19                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+6                ; r[6]
    add  r14, r5                ; r[6] + r[6]
    std  Y+6, r14               ; r[6]
    ldd  r7, Y+7                ; r[7]
    adc  r24, r7                ; r[7] + r[7]
    std  Y+7, r24               ; r[7]
    ldd  r9, Y+8                ; r[8]
    adc  r4, r9                 ; r[8] + r[8]
    std  Y+8, r4                ; r[8]
    ldd  r11, Y+9               ; r[9]
    adc  r20, r11               ; r[9] + r[9]
    std  Y+9, r20               ; r[9]
    ldd  r13, Y+10              ; r[10]
    adc  r12, r13               ; r[10] + r[10]
    std  Y+10, r12              ; r[10]
    ldd  r15, Y+11              ; r[11]
    adc  r22, r15               ; r[11] + r[11]
    std  Y+11, r22              ; r[11]
    ldd  r17, Y+12              ; r[12]
    adc  r6, r17                ; r[12] + r[12]
    std  Y+12, r6               ; r[12]
    ldd  r19, Y+13              ; r[13]
    adc  r8, r19                ; r[13] + r[13]
    std  Y+13, r8               ; r[13]
    ldd  r21, Y+14              ; r[14]
    adc  r16, r21               ; r[14] + r[14]
    std  Y+14, r16              ; r[14]
    ldd  r23, Y+15              ; r[15]
    adc  r18, r23               ; r[15] + r[15]
    std  Y+15, r18              ; r[15]
    ldd  r4, Y+16               ; r[16]
    adc  r0, r4                 ; r[16] + r[16]
    std  Y+16, r0               ; r[16]
    adc  r1, r3                 ; r[17] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r19, r1                ; r[17]
    mul  r2, r4                 ; A[6]·B[11] → r[17]
    movw r22, r0                ; park it
    ldd  r24, Z+12              ; B[12]
    mul  r2, r24                ; A[6]·B[12] → r[18]
    movw r16, r0                ; park it
    ldd  r4, Z+13               ; B[13]
    mul  r2, r4                 ; A[6]·B[13] → r[19]
    movw r6, r0                 ; park it
    ldd  r20, Z+14              ; B[14]
    mul  r2, r20                ; A[6]·B[14] → r[20]
    movw r4, r0                 ; park it
    ldd  r18, Z+15              ; B[15]
    mul  r2, r18                ; A[6]·B[15] → r[21]
    movw r14, r0                ; park it
    ldd  r24, Z+16              ; B[16]
    mul  r2, r24                ; A[6]·B[16] → r[22]
    movw r24, r0                ; park it
    ldd  r10, Z+17              ; B[17]
    mul  r2, r10                ; A[6]·B[17] → r[23]
    movw r10, r0                ; park it
    ldd  r18, Z+18              ; B[18]
    mul  r2, r18                ; A[6]·B[18] → r[24]
    movw r8, r0                 ; park it
    ldd  r18, Z+19              ; B[19]
    mul  r2, r18                ; A[6]·B[19] → r[25]
    add  r22, r19               ; parked low + r[17]
    adc  r16, r23               ; parked low + parked high
    adc  r6, r17                ; parked low + parked high
    adc  r4, r7                 ; parked low + parked high
    adc  r14, r5                ; parked low + parked high
    adc  r24, r15               ; parked low + parked high
    adc  r10, r25               ; parked low + parked high
    adc  r8, r11                ; parked low + parked high
    adc  r0, r9                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+17               ; r[17]
    add  r22, r2                ; r[17] + r[17]
    std  Y+17, r22              ; r[17]
    ldd  r2, Y+18               ; r[18]
    adc  r16, r2                ; r[18] + r[18]
    std  Y+18, r16              ; r[18]
    ldd  r2, Y+19               ; r[19]
    adc  r6, r2                 ; r[19] + r[19]
    std  Y+19, r6               ; r[19]
    ldd  r2, Y+20               ; r[20]
    adc  r4, r2                 ; r[20] + r[20]
    std  Y+20, r4               ; r[20]
    ldd  r2, Y+21               ; r[21]
    adc  r14, r2                ; r[21] + r[21]
    std  Y+21, r14              ; r[21]
    ldd  r2, Y+22               ; r[22]
    adc  r24, r2                ; r[22] + r[22]
    std  Y+22, r24              ; r[22]
    ldd  r2, Y+23               ; r[23]
    adc  r10, r2                ; r[23] + r[23]
    std  Y+23, r10              ; r[23]
    ldd  r2, Y+24               ; r[24]
    adc  r8, r2                 ; r[24] + r[24]
    std  Y+24, r8               ; r[24]
    ldd  r2, Y+25               ; r[25]
    adc  r0, r2                 ; r[25] + r[25]
    std  Y+25, r0               ; r[25]
    adc  r1, r3                 ; r[26] + carry
    std  Y+26, r1               ; r[26]
mp160_mul_operand_scanning.row7: ; add A[7]·B at r[7]
    ld   r2, X+                 ; A[7]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[7]·B[0] → r[7]
    movw r14, r0                ; park it
    ldd  r24, Z+1               ; B[1]
    mul  r2, r24                ; A[7]·B[1] → r[8]
    movw r12, r0                ; park it
    ldd  r18, Z+2               ; B[2]
    mul  r2, r18                ; A[7]·B[2] → r[9]
    movw r6, r0                 ; park it
    ldd  r24, Z+3               ; B[3]
    mul  r2, r24                ; A[7]·B[3] → r[10]
    movw r4, r0                 ; park it
    ldd  r18, Z+4               ; B[4]
    mul  r2, r18                ; A[7]·B[4] → r[11]
    movw r24, r0                ; park it
    ldd  r18, Z+5               ; B[5]
    mul  r2, r18                ; A[7]·B[5] → r[12]
    movw r18, r0                ; park it
    ldd  r22, Z+6               ; B[6]
    mul  r2, r22                ; A[7]·B[6] → r[13]
    movw r8, r0                 ; park it
    ldd  r20, Z+7               ; B[7]
    mul  r2, r20                ; A[7]·B[7] → r[14]
    movw r16, r0                ; park it
    ldd  r22, Z+8               ; B[8]
    mul  r2, r22                ; A[7]·B[8] → r[15]
    movw r22, r0                ; park it
    ldd  r20, Z+9               ; B[9]
    mul  r2, r20                ; A[7]·B[9] → r[16]
    movw r10, r0                ; park it
    ldd  r20, Z+10              ; B[10]
    mul  r2, r20                ; A[7]·B[10] → r[17]
    add  r12, r15               ; parked low + parked high
    adc  r6, r13                ; parked low + parked high
    adc  r4, r7                 ; parked low + parked high
    adc  r24, r5                ; parked low + parked high
    adc  r18, r25               ; parked low + parked high
    adc  r8, r19                ; parked low + parked high
    adc  r16, r9                ; parked low + parked high
    adc  r22, r17               ; parked low + parked high
    adc  r10, r23               ; parked low + parked high
    adc  r0, r11                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+7                ; r[7]
    add  r14, r5                ; r[7] + r[7]
    std  Y+7, r14               ; r[7]
    ldd  r7, Y+8                ; r[8]
    adc  r12, r7                ; r[8] + r[8]
    std  Y+8, r12               ; r[8]
    ldd  r9, Y+9                ; r[9]
    adc  r6, r9                 ; r[9] + r[9]
    std  Y+9, r6                ; r[9]
    ldd  r11, Y+10              ; r[10]
    adc  r4, r11                ; r[10] + r[10]
    std  Y+10, r4               ; r[10]
    ldd  r13, Y+11              ; r[11]
    adc  r24, r13               ; r[11] + r[11]
    std  Y+11, r24              ; r[11]
    ldd  r15, Y+12              ; r[12]
    adc  r18, r15               ; r[12] + r[12]
    std  Y+12, r18              ; r[12]
    ldd  r17, Y+13              ; r[13]
    adc  r8, r17                ; r[13] + r[13]
    std  Y+13, r8               ; r[13]
    ldd  r19, Y+14              ; r[14]
    adc  r16, r19               ; r[14] + r[14]
    std  Y+14, r16              ; r[14]
    ldd  r21, Y+15              ; r[15]
    adc  r22, r21               ; r[15] + r[15]
    std  Y+15, r22              ; r[15]
    ldd  r23, Y+16              ; r[16]
    adc  r10, r23               ; r[16] + r[16]
    std  Y+16, r10              ; r[16]
    ldd  r4, Y+17               ; r[17]
    adc  r0, r4                 ; r[17] + r[17]
    std  Y+17, r0               ; r[17]
    adc  r1, r3                 ; r[18] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r13, r1                ; r[18]
    mul  r2, r4                 ; A[7]·B[11] → r[18]
    movw r4, r0                 ; park it
    ldd  r22, Z+12              ; B[12]
    mul  r2, r22                ; A[7]·B[12] → r[19]
    movw r14, r0                ; park it
    ldd  r12, Z+13              ; B[13]
    mul  r2, r12                ; A[7]·B[13] → r[20]
    movw r8, r0                 ; park it
    ldd  r6, Z+14               ; B[14]
    mul  r2, r6                 ; A[7]·B[14] → r[21]
    movw r16, r0                ; park it
    ldd  r24, Z+15              ; B[15]
    mul  r2, r24                ; A[7]·B[15] → r[22]
    movw r18, r0                ; park it
    ldd  r22, Z+16              ; B[16]
    mul  r2, r22                ; A[7]·B[16] → r[23]
    movw r20, r0                ; park it
    ldd  r6, Z+17               ; B[17]
    mul  r2, r6                 ; A[7]·B[17] → r[24]
    movw r10, r0                ; park it
    ldd  r6, Z+18               ; B[18]
    mul  r2, r6                 ; A[7]·B[18] → r[25]
    movw r6, r0                 ; park it
    ldd  r12, Z+19              ; B[19]
    mul  r2, r12                ; A[7]·B[19] → r[26]
    add  r4, r13                ; parked low + r[18]
    adc  r14, r5                ; parked low + parked high
    adc  r8, r15                ; parked low + parked high
    adc  r16, r9                ; parked low + parked high
    adc  r18, r17               ; parked low + parked high
    adc  r20, r19               ; parked low + parked high
    adc  r10, r21               ; parked low + parked high
    adc  r6, r11                ; parked low + parked high
    adc  r0, r7                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+18               ; r[18]
    add  r4, r2                 ; r[18] + r[18]
    std  Y+18, r4               ; r[18]
    ldd  r2, Y+19               ; r[19]
    adc  r14, r2                ; r[19] + r[19]
    std  Y+19, r14              ; r[19]
    ldd  r2, Y+20               ; r[20]
    adc  r8, r2                 ; r[20] + r[20]
    std  Y+20, r8               ; r[20]
    ldd  r2, Y+21               ; r[21]
    adc  r16, r2                ; r[21] + r[21]
    std  Y+21, r16              ; r[21]
    ldd  r2, Y+22               ; r[22]
    adc  r18, r2                ; r[22] + r[22]
    std  Y+22, r18              ; r[22]
    ldd  r2, Y+23               ; r[23]
    adc  r20, r2                ; r[23] + r[23]
    std  Y+23, r20              ; r[23]
    ldd  r2, Y+24               ; r[24]
    adc  r10, r2                ; r[24] + r[24]
    std  Y+24, r10              ; r[24]
    ldd  r2, Y+25               ; r[25]
    adc  r6, r2                 ; r[25] + r[25]
    std  Y+25, r6               ; r[25]
    ldd  r2, Y+26               ; r[26]
    adc  r0, r2                 ; r[26] + r[26]
    std  Y+26, r0               ; r[26]
    adc  r1, r3                 ; r[27] + carry
    std  Y+27, r1               ; r[27]
mp160_mul_operand_scanning.row8: ; add A[8]·B at r[8]
    ld   r2, X+                 ; A[8]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[8]·B[0] → r[8]
    movw r10, r0                ; park it
    ldd  r20, Z+1               ; B[1]
    mul  r2, r20                ; A[8]·B[1] → r[9]
    movw r12, r0                ; park it
    ldd  r16, Z+2               ; B[2]
    mul  r2, r16                ; A[8]·B[2] → r[10]
    movw r22, r0                ; park it
    ldd  r20, Z+3               ; B[3]
    mul  r2, r20                ; A[8]·B[3] → r[11]
    movw r14, r0                ; park it
    ldd  r20, Z+4               ; B[4]
    mul  r2, r20                ; A[8]·B[4] → r[12]
    movw r16, r0                ; park it
    ldd  r24, Z+5               ; B[5]
    mul  r2, r24                ; A[8]·B[5] → r[13]
    movw r18, r0                ; park it
    ldd  r8, Z+6                ; B[6]
    mul  r2, r8                 ; A[8]·B[6] → r[14]
    movw r4, r0                 ; park it
    ldd  r8, Z+7                ; B[7]
    mul  r2, r8                 ; A[8]·B[7] → r[15]
    movw r8, r0                 ; park it
    ldd  r20, Z+8               ; B[8]
    mul  r2, r20                ; A[8]·B[8] → r[16]
    movw r20, r0                ; park it
    ldd  r6, Z+9                ; B[9]
    mul  r2, r6                 ; A[8]·B[9] → r[17]
    movw r24, r0                ; park it
    ldd  r6, Z+10               ; B[10]
    mul  r2, r6                 ; A[8]·B[10] → r[18]
    add  r12, r11               ; parked low + parked high
    adc  r22, r13               ; parked low + parked high
    adc  r14, r23               ; parked low + parked high
    adc  r16, r15               ; parked low + parked high
    adc  r18, r17               ; parked low + parked high
    adc  r4, r19                ; parked low + parked high
    adc  r8, r5                 ; parked low + parked high
    adc  r20, r9                ; parked low + parked high
    adc  r24, r21               ; parked low + parked high
    adc  r0, r25                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+8                ; r[8]
    add  r10, r5                ; r[8] + r[8]
    std  Y+8, r10               ; r[8]
    ldd  r7, Y+9                ; r[9]
    adc  r12, r7                ; r[9] + r[9]
    std  Y+9, r12               ; r[9]
    ldd  r9, Y+10               ; r[10]
    adc  r22, r9                ; r[10] + r[10]
    std  Y+10, r22              ; r[10]
    ldd  r11, Y+11              ; r[11]
    adc  r14, r11               ; r[11] + r[11]
    std  Y+11, r14              ; r[11]
    ldd  r13, Y+12              ; r[12]
    adc  r16, r13               ; r[12] + r[12]
    std  Y+12, r16              ; r[12]
    ldd  r15, Y+13              ; r[13]
    adc  r18, r15               ; r[13] + r[13]
    std  Y+13, r18              ; r[13]
    ldd  r17, Y+14              ; r[14]
    adc  r4, r17                ; r[14] + r[14]
    std  Y+14, r4               ; r[14]
    ldd  r19, Y+15              ; r[15]
    adc  r8, r19                ; r[15] + r[15]
    std  Y+15, r8               ; r[15]
    ldd  r21, Y+16              ; r[16]
    adc  r20, r21               ; r[16] + r[16]
    std  Y+16, r20              ; r[16]
    ldd  r23, Y+17              ; r[17]
    adc  r24, r23               ; r[17] + r[17]
    std  Y+17, r24              ; r[17]
    ldd  r4, Y+18               ; r[18]
    adc  r0, r4                 ; r[18] + r[18]
    std  Y+18, r0               ; r[18]
    adc  r1, r3                 ; r[19] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r11, r1                ; r[19]
    mul  r2, r4                 ; A[8]·B[11] → r[19]
    movw r24, r0                ; park it
    ldd  r8, Z+12               ; B[12]
    mul  r2, r8                 ; A[8]·B[12] → r[20]
    movw r8, r0                 ; park it
    ldd  r10, Z+13              ; B[13]
    mul  r2, r10                ; A[8]·B[13] → r[21]
    movw r6, r0                 ; park it
    ldd  r14, Z+14              ; B[14]
    mul  r2, r14                ; A[8]·B[14] → r[22]
    movw r20, r0                ; park it
    ldd  r12, Z+15              ; B[15]
    mul  r2, r12                ; A[8]·B[15] → r[23]
    movw r14, r0                ; park it
    ldd  r16, Z+16              ; B[16]
    mul  r2, r16                ; A[8]·B[16] → r[24]
    movw r12, r0                ; park it
    ldd  r22, Z+17              ; B[17]
    mul  r2, r22                ; A[8]·B[17] → r[25]
    movw r18, r0                ; park it
    ldd  r10, Z+18              ; B[18]
    mul  r2, r10                ; A[8]·B[18] → r[26]
    movw r16, r0                ; park it
    ldd  r10, Z+19              ; B[19]
    mul  r2, r10                ; A[8]·B[19] → r[27]
    add  r24, r11               ; parked low + r[19]
    adc  r8, r25                ; parked low + parked high
    adc  r6, r9                 ; parked low + parked high
    adc  r20, r7                ; parked low + parked high
    adc  r14, r21               ; parked low + parked high
    adc  r12, r15               ; parked low + parked high
    adc  r18, r13               ; parked low + parked high
    adc  r16, r19               ; parked low + parked high
    adc  r0, r17                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+19               ; r[19]
    add  r24, r2                ; r[19] + r[19]
    std  Y+19, r24              ; r[19]
    ldd  r2, Y+20               ; r[20]
    adc  r8, r2                 ; r[20] + r[20]
    std  Y+20, r8               ; r[20]
    ldd  r2, Y+21               ; r[21]
    adc  r6, r2                 ; r[21] + r[21]
    std  Y+21, r6               ; r[21]
    ldd  r2, Y+22               ; r[22]
    adc  r20, r2                ; r[22] + r[22]
    std  Y+22, r20              ; r[22]
    ldd  r2, Y+23               ; r[23]
    adc  r14, r2                ; r[23] + r[23]
    std  Y+23, r14              ; r[23]
    ldd  r2, Y+24               ; r[24]
    adc  r12, r2                ; r[24] + r[24]
    std  Y+24, r12              ; r[24]
    ldd  r2, Y+25               ; r[25]
    adc  r18, r2                ; r[25] + r[25]
    std  Y+25, r18              ; r[25]
    ldd  r2, Y+26               ; r[26]
    adc  r16, r2                ; r[26] + r[26]
    std  Y+26, r16              ; r[26]
    ldd  r2, Y+27               ; r[27]
    adc  r0, r2                 ; r[27] + r[27]
    std  Y+27, r0               ; r[27]
    adc  r1, r3                 ; r[28] + carry
    std  Y+28, r1               ; r[28]
mp160_mul_operand_scanning.row9: ; add A[9]·B at r[9]
    ld   r2, X+                 ; A[9]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[9]·B[0] → r[9]
    movw r6, r0                 ; park it
    ldd  r8, Z+1                ; B[1]
    mul  r2, r8                 ; A[9]·B[1] → r[10]
    movw r16, r0                ; park it
    ldd  r14, Z+2               ; B[2]
    mul  r2, r14                ; A[9]·B[2] → r[11]
    movw r20, r0                ; park it
    ldd  r8, Z+3                ; B[3]
    mul  r2, r8                 ; A[9]·B[3] → r[12]
    movw r8, r0                 ; park it
    ldd  r14, Z+4               ; B[4]
    mul  r2, r14                ; A[9]·B[4] → r[13]
    movw r18, r0                ; park it
    ldd  r22, Z+5               ; B[5]
    mul  r2, r22                ; A[9]·B[5] → r[14]
    movw r14, r0                ; park it
    ldd  r4, Z+6                ; B[6]
    mul  r2, r4                 ; A[9]·B[6] → r[15]
    movw r22, r0                ; park it
    ldd  r24, Z+7               ; B[7]
    mul  r2, r24                ; A[9]·B[7] → r[16]
    movw r10, r0                ; park it
    ldd  r24, Z+8               ; B[8]
    mul  r2, r24                ; A[9]·B[8] → r[17]
    movw r24, r0                ; park it
    ldd  r4, Z+9                ; B[9]
    mul  r2, r4                 ; A[9]·B[9] → r[18]
    movw r4, r0                 ; park it
    ldd  r12, Z+10              ; B[10]
    mul  r2, r12                ; A[9]·B[10] → r[19]
    add  r16, r7                ; parked low + parked high
    adc  r20, r17               ; parked low + parked high
    adc  r8, r21                ; parked low + parked high
    adc  r18, r9                ; parked low + parked high
    adc  r14, r19               ; parked low + parked high
    adc  r22, r15               ; parked low + parked high
    adc  r10, r23               ; parked low + parked high
    adc  r24, r11               ; parked low + parked high
    adc  r4, r25                ; parked low + parked high
    adc  r0, r5                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+9                ; r[9]
    add  r6, r5                 ; r[9] + r[9]
    std  Y+9, r6                ; r[9]
    ldd  r7, Y+10               ; r[10]
    adc  r16, r7                ; r[10] + r[10]
    std  Y+10, r16              ; r[10]
    ldd  r9, Y+11               ; r[11]
    adc  r20, r9                ; r[11] + r[11]
    std  Y+11, r20              ; r[11]
    ldd  r11, Y+12              ; r[12]
    adc  r8, r11                ; r[12] + r[12]
    std  Y+12, r8               ; r[12]
    ldd  r13, Y+13              ; r[13]
    adc  r18, r13               ; r[13] + r[13]
    std  Y+13, r18              ; r[13]
    ldd  r15, Y+14              ; r[14]
    adc  r14, r15               ; r[14] + r[14]
    std  Y+14, r14              ; r[14]
    ldd  r17, Y+15              ; r[15]
    adc  r22, r17               ; r[15] + r[15]
    std  Y+15, r22              ; r[15]
    ldd  r19, Y+16              ; r[16]
    adc  r10, r19               ; r[16] + r[16]
    std  Y+16, r10              ; r[16]
    ldd  r21, Y+17              ; r[17]
    adc  r24, r21               ; r[17] + r[17]
    std  Y+17, r24              ; r[17]
    ldd  r23, Y+18              ; r[18]
    adc  r4, r23                ; r[18] + r[18]
    std  Y+18, r4               ; r[18]
    ldd  r4, Y+19               ; r[19]
    adc  r0, r4                 ; r[19] + r[19]
    std  Y+19, r0               ; r[19]
    adc  r1, r3                 ; r[20] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r5, r1                 ; r[20]
    mul  r2, r4                 ; A[9]·B[11] → r[20]
    movw r12, r0                ; park it
    ldd  r4, Z+12               ; B[12]
    mul  r2, r4                 ; A[9]·B[12] → r[21]
    movw r8, r0                 ; park it
    ldd  r4, Z+13               ; B[13]
    mul  r2, r4                 ; A[9]·B[13] → r[22]
    movw r18, r0                ; park it
    ldd  r24, Z+14              ; B[14]
    mul  r2, r24                ; A[9]·B[14] → r[23]
    movw r24, r0                ; park it
    ldd  r16, Z+15              ; B[15]
    mul  r2, r16                ; A[9]·B[15] → r[24]
    movw r16, r0                ; park it
    ldd  r14, Z+16              ; B[16]
    mul  r2, r14                ; A[9]·B[16] → r[25]
    movw r14, r0                ; park it
    ldd  r6, Z+17               ; B[17]
    mul  r2, r6                 ; A[9]·B[17] → r[26]
    movw r22, r0                ; park it
    ldd  r4, Z+18               ; B[18]
    mul  r2, r4                 ; A[9]·B[18] → r[27]
    movw r10, r0                ; park it
    ldd  r4, Z+19               ; B[19]
    mul  r2, r4                 ; A[9]·B[19] → r[28]
    add  r12, r5                ; parked low + r[20]
    adc  r8, r13                ; parked low + parked high
    adc  r18, r9                ; parked low + parked high
    adc  r24, r19               ; parked low + parked high
    adc  r16, r25               ; parked low + parked high
    adc  r14, r17               ; parked low + parked high
    adc  r22, r15               ; parked low + parked high
    adc  r10, r23               ; parked low + parked high
    adc  r0, r11                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+20               ; r[20]
    add  r12, r2                ; r[20] + r[20]
    std  Y+20, r12              ; r[20]
    ldd  r2, Y+21               ; r[21]
    adc  r8, r2                 ; r[21] + r[21]
    std  Y+21, r8               ; r[21]
    ldd  r2, Y+22               ; r[22]
    adc  r18, r2                ; r[22] + r[22]
    std  Y+22, r18              ; r[22]
    ldd  r2, Y+23               ; r[23]
    adc  r24, r2                ; r[23] + r[23]
    std  Y+23, r24              ; r[23]
    ldd  r2, Y+24               ; r[24]
    adc  r16, r2                ; r[24] + r[24]
    std  Y+24, r16              ; r[24]
    ldd  r2, Y+25               ; r[25]
    adc  r14, r2                ; r[25] + r[25]
    std  Y+25, r14              ; r[25]
    ldd  r2, Y+26               ; r[26]
    adc  r22, r2                ; r[26] + r[26]
    std  Y+26, r22              ; r[26]
    ldd  r2, Y+27               ; r[27]
    adc  r10, r2                ; r[27] + r[27]
    std  Y+27, r10              ; r[27]
    ldd  r2, Y+28               ; r[28]
    adc  r0, r2                 ; r[28] + r[28]
    std  Y+28, r0               ; r[28]
    adc  r1, r3                 ; r[29] + carry
    std  Y+29, r1               ; r[29]
mp160_mul_operand_scanning.row10: ; add A[10]·B at r[10]
    ld   r2, X+                 ; A[10]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[10]·B[0] → r[10]
    movw r22, r0                ; park it
    ldd  r6, Z+1                ; B[1]
    mul  r2, r6                 ; A[10]·B[1] → r[11]
    movw r8, r0                 ; park it
    ldd  r4, Z+2                ; B[2]
    mul  r2, r4                 ; A[10]·B[2] → r[12]
    movw r24, r0                ; park it
    ldd  r18, Z+3               ; B[3]
    mul  r2, r18                ; A[10]·B[3] → r[13]
    movw r16, r0                ; park it
    ldd  r6, Z+4                ; B[4]
    mul  r2, r6                 ; A[10]·B[4] → r[14]
    movw r14, r0                ; park it
    ldd  r12, Z+5               ; B[5]
    mul  r2, r12                ; A[10]·B[5] → r[15]
    movw r10, r0                ; park it
    ldd  r4, Z+6                ; B[6]
    mul  r2, r4                 ; A[10]·B[6] → r[16]
    movw r20, r0                ; park it
    ldd  r4, Z+7                ; B[7]
    mul  r2, r4                 ; A[10]·B[7] → r[17]
    movw r6, r0                 ; park it
    ldd  r12, Z+8               ; B[8]
    mul  r2, r12                ; A[10]·B[8] → r[18]
    movw r12, r0                ; park it
    ldd  r4, Z+9                ; B[9]
    mul  r2, r4                 ; A[10]·B[9] → r[19]
    movw r4, r0                 ; park it
    ldd  r18, Z+10              ; B[10]
    mul  r2, r18                ; A[10]·B[10] → r[20]
    add  r8, r23                ; parked low + parked high
    adc  r24, r9                ; parked low + parked high
    adc  r16, r25               ; parked low + parked high
    adc  r14, r17               ; parked low + parked high
    adc  r10, r15               ; parked low + parked high
    adc  r20, r11               ; parked low + parked high
    adc  r6, r21                ; parked low + parked high
    adc  r12, r7                ; parked low + parked high
    adc  r4, r13                ; parked low + parked high
    adc  r0, r5                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+10               ; r[10]
    add  r22, r5                ; r[10] + r[10]
    std  Y+10, r22              ; r[10]
    ldd  r7, Y+11               ; r[11]
    adc  r8, r7                 ; r[11] + r[11]
    std  Y+11, r8               ; r[11]
    ldd  r9, Y+12               ; r[12]
    adc  r24, r9                ; r[12] + r[12]
    std  Y+12, r24              ; r[12]
    ldd  r11, Y+13              ; r[13]
    adc  r16, r11               ; r[13] + r[13]
    std  Y+13, r16              ; r[13]
    ldd  r13, Y+14              ; r[14]
    adc  r14, r13               ; r[14] + r[14]
    std  Y+14, r14              ; r[14]
    ldd  r15, Y+15              ; r[15]
    adc  r10, r15               ; r[15] + r[15]
    std  Y+15, r10              ; r[15]
    ldd  r17, Y+16              ; r[16]
    adc  r20, r17               ; r[16] + r[16]
    std  Y+16, r20              ; r[16]
    ldd  r19, Y+17              ; r[17]
    adc  r6, r19                ; r[17] + r[17]
    std  Y+17, r6               ; r[17]
    ldd  r21, Y+18              ; r[18]
    adc  r12, r21               ; r[18] + r[18]
    std  Y+18, r12              ; r[18]
    ldd  r23, Y+19              ; r[19]
    adc  r4, r23                ; r[19] + r[19]
    std  Y+19, r4               ; r[19]
    ldd  r4, Y+20               ; r[20]
    adc  r0, r4                 ; r[20] + r[20]
    std  Y+20, r0               ; r[20]
    adc  r1, r3                 ; r[21] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r9, r1                 ; r[21]
    mul  r2, r4                 ; A[10]·B[11] → r[21]
    movw r6, r0                 ; park it
    ldd  r4, Z+12               ; B[12]
    mul  r2, r4                 ; A[10]·B[12] → r[22]
    movw r16, r0                ; park it
    ldd  r14, Z+13              ; B[13]
    mul  r2, r14                ; A[10]·B[13] → r[23]
    movw r18, r0                ; park it
    ldd  r14, Z+14              ; B[14]
    mul  r2, r14                ; A[10]·B[14] → r[24]
    movw r24, r0                ; park it
    ldd  r4, Z+15               ; B[15]
    mul  r2, r4                 ; A[10]·B[15] → r[25]
    movw r14, r0                ; park it
    ldd  r10, Z+16              ; B[16]
    mul  r2, r10                ; A[10]·B[16] → r[26]
    movw r10, r0                ; park it
    ldd  r20, Z+17              ; B[17]
    mul  r2, r20                ; A[10]·B[17] → r[27]
    movw r12, r0                ; park it
    ldd  r22, Z+18              ; B[18]
    mul  r2, r22                ; A[10]·B[18] → r[28]
    movw r4, r0                 ; park it
    ldd  r8, Z+19               ; B[19]
    mul  r2, r8                 ; A[10]·B[19] → r[29]
    add  r6, r9                 ; parked low + r[21]
    adc  r16, r7                ; parked low + parked high
    adc  r18, r17               ; parked low + parked high
    adc  r24, r19               ; parked low + parked high
    adc  r14, r25               ; parked low + parked high
    adc  r10, r15               ; parked low + parked high
    adc  r12, r11               ; parked low + parked high
    adc  r4, r13                ; parked low + parked high
    adc  r0, r5                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+21               ; r[21]
    add  r6, r2                 ; r[21] + r[21]
    std  Y+21, r6               ; r[21]
    ldd  r2, Y+22               ; r[22]
    adc  r16, r2                ; r[22] + r[22]
    std  Y+22, r16              ; r[22]
    ldd  r2, Y+23               ; r[23]
    adc  r18, r2                ; r[23] + r[23]
    std  Y+23, r18              ; r[23]
    ldd  r2, Y+24               ; r[24]
    adc  r24, r2                ; r[24] + r[24]
    std  Y+24, r24              ; r[24]
    ldd  r2, Y+25               ; r[25]
    adc  r14, r2                ; r[25] + r[25]
    std  Y+25, r14              ; r[25]
    ldd  r2, Y+26               ; r[26]
    adc  r10, r2                ; r[26] + r[26]
    std  Y+26, r10              ; r[26]
    ldd  r2, Y+27               ; r[27]
    adc  r12, r2                ; r[27] + r[27]
    std  Y+27, r12              ; r[27]
    ldd  r2, Y+28               ; r[28]
    adc  r4, r2                 ; r[28] + r[28]
    std  Y+28, r4               ; r[28]
    ldd  r2, Y+29               ; r[29]
    adc  r0, r2                 ; r[29] + r[29]
    std  Y+29, r0               ; r[29]
    adc  r1, r3                 ; r[30] + carry
    std  Y+30, r1               ; r[30]
mp160_mul_operand_scanning.row11: ; add A[11]·B at r[11]
    ld   r2, X+                 ; A[11]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[11]·B[0] → r[11]
    movw r4, r0                 ; park it
    ldd  r18, Z+1               ; B[1]
    mul  r2, r18                ; A[11]·B[1] → r[12]
    movw r6, r0                 ; park it
    ldd  r22, Z+2               ; B[2]
    mul  r2, r22                ; A[11]·B[2] → r[13]
    movw r20, r0                ; park it
    ldd  r12, Z+3               ; B[3]
    mul  r2, r12                ; A[11]·B[3] → r[14]
    movw r24, r0                ; park it
    ldd  r10, Z+4               ; B[4]
    mul  r2, r10                ; A[11]·B[4] → r[15]
    movw r10, r0                ; park it
    ldd  r18, Z+5               ; B[5]
    mul  r2, r18                ; A[11]·B[5] → r[16]
    movw r22, r0                ; park it
    ldd  r18, Z+6               ; B[6]
    mul  r2, r18                ; A[11]·B[6] → r[17]
    movw r14, r0                ; park it
    ldd  r18, Z+7               ; B[7]
    mul  r2, r18                ; A[11]·B[7] → r[18]
    movw r8, r0                 ; park it
    ldd  r12, Z+8               ; B[8]
    mul  r2, r12                ; A[11]·B[8] → r[19]
    movw r18, r0                ; park it
    ldd  r12, Z+9               ; B[9]
    mul  r2, r12                ; A[11]·B[9] → r[20]
    movw r16, r0                ; park it
    ldd  r12, Z+10              ; B[10]
    mul  r2, r12                ; A[11]·B[10] → r[21]
    add  r6, r5                 ; parked low + parked high
    adc  r20, r7                ; parked low + parked high
    adc  r24, r21               ; parked low + parked high
    adc  r10, r25               ; parked low + parked high
    adc  r22, r11               ; parked low + parked high
    adc  r14, r23               ; parked low + parked high
    adc  r8, r15                ; parked low + parked high
    adc  r18, r9                ; parked low + parked high
    adc  r16, r19               ; parked low + parked high
    adc  r0, r17                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+11               ; r[11]
    add  r4, r5                 ; r[11] + r[11]
    std  Y+11, r4               ; r[11]
    ldd  r7, Y+12               ; r[12]
    adc  r6, r7                 ; r[12] + r[12]
    std  Y+12, r6               ; r[12]
    ldd  r9, Y+13               ; r[13]
    adc  r20, r9                ; r[13] + r[13]
    std  Y+13, r20              ; r[13]
    ldd  r11, Y+14              ; r[14]
    adc  r24, r11               ; r[14] + r[14]
    std  Y+14, r24              ; r[14]
    ldd  r13, Y+15              ; r[15]
    adc  r10, r13               ; r[15] + r[15]
    std  Y+15, r10              ; r[15]
    ldd  r15, Y+16              ; r[16]
    adc  r22, r15               ; r[16] + r[16]
    std  Y+16, r22              ; r[16]
    ldd  r17, Y+17              ; r[17]
    adc  r14, r17               ; r[17] + r[17]
    std  Y+17, r14              ; r[17]
    ldd  r19, Y+18              ; r[18]
    adc  r8, r19                ; r[18] + r[18]
    std  Y+18, r8               ; r[18]
    ldd  r21, Y+19              ; r[19]
    adc  r18, r21               ; r[19] + r[19]
    std  Y+19, r18              ; r[19]
    ldd  r23, Y+20              ; r[20]
    adc  r16, r23               ; r[20] + r[20]
    std  Y+20, r16              ; r[20]
    ldd  r4, Y+21               ; r[21]
    adc  r0, r4                 ; r[21] + r[21]
    std  Y+21, r0               ; r[21]
    adc  r1, r3                 ; r[22] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r11, r1                ; r[22]
    mul  r2, r4                 ; A[11]·B[11] → r[22]
    movw r20, r0                ; park it
    ldd  r14, Z+12              ; B[12]
    mul  r2, r14                ; A[11]·B[12] → r[23]
    movw r4, r0                 ; park it
    ldd  r10, Z+13              ; B[13]
    mul  r2, r10                ; A[11]·B[13] → r[24]
    movw r18, r0                ; park it
    ldd  r24, Z+14              ; B[14]
    mul  r2, r24                ; A[11]·B[14] → r[25]
    movw r14, r0                ; park it
    ldd  r24, Z+15              ; B[15]
    mul  r2, r24                ; A[11]·B[15] → r[26]
    movw r24, r0                ; park it
    ldd  r16, Z+16              ; B[16]
    mul  r2, r16                ; A[11]·B[16] → r[27]
    movw r22, r0                ; park it
    ldd  r12, Z+17              ; B[17]
    mul  r2, r12                ; A[11]·B[17] → r[28]
    movw r16, r0                ; park it
    ldd  r8, Z+18               ; B[18]
    mul  r2, r8                 ; A[11]·B[18] → r[29]
    movw r12, r0                ; park it
    ldd  r10, Z+19              ; B[19]
    mul  r2, r10                ; A[11]·B[19] → r[30]
    add  r20, r11               ; parked low + r[22]
    adc  r4, r21                ; parked low + parked high
    adc  r18, r5                ; parked low + parked high
    adc  r14, r19               ; parked low + parked high
    adc  r24, r15               ; parked low + parked high
    adc  r22, r25               ; parked low + parked high
    adc  r16, r23               ; parked low + parked high
    adc  r12, r17               ; parked low + parked high
    adc  r0, r13                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+22               ; r[22]
    add  r20, r2                ; r[22] + r[22]
    std  Y+22, r20              ; r[22]
    ldd  r2, Y+23               ; r[23]
    adc  r4, r2                 ; r[23] + r[23]
    std  Y+23, r4               ; r[23]
    ldd  r2, Y+24               ; r[24]
    adc  r18, r2                ; r[24] + r[24]
    std  Y+24, r18              ; r[24]
    ldd  r2, Y+25               ; r[25]
    adc  r14, r2                ; r[25] + r[25]
    std  Y+25, r14              ; r[25]
    ldd  r2, Y+26               ; r[26]
    adc  r24, r2                ; r[26] + r[26]
    std  Y+26, r24              ; r[26]
    ldd  r2, Y+27               ; r[27]
    adc  r22, r2                ; r[27] + r[27]
    std  Y+27, r22              ; r[27]
    ldd  r2, Y+28               ; r[28]
    adc  r16, r2                ; r[28] + r[28]
    std  Y+28, r16              ; r[28]
    ldd  r2, Y+29               ; r[29]
    adc  r12, r2                ; r[29] + r[29]
    std  Y+29, r12              ; r[29]
    ldd  r2, Y+30               ; r[30]
    adc  r0, r2                 ; r[30] + r[30]
    std  Y+30, r0               ; r[30]
    adc  r1, r3                 ; r[31] + carry
    std  Y+31, r1               ; r[31]
mp160_mul_operand_scanning.row12: ; add A[12]·B at r[12]
    ld   r2, X+                 ; A[12]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[12]·B[0] → r[12]
    movw r18, r0                ; park it
    ldd  r22, Z+1               ; B[1]
    mul  r2, r22                ; A[12]·B[1] → r[13]
    movw r14, r0                ; park it
    ldd  r12, Z+2               ; B[2]
    mul  r2, r12                ; A[12]·B[2] → r[14]
    movw r10, r0                ; park it
    ldd  r8, Z+3                ; B[3]
    mul  r2, r8                 ; A[12]·B[3] → r[15]
    movw r8, r0                 ; park it
    ldd  r24, Z+4               ; B[4]
    mul  r2, r24                ; A[12]·B[4] → r[16]
    movw r12, r0                ; park it
    ldd  r6, Z+5                ; B[5]
    mul  r2, r6                 ; A[12]·B[5] → r[17]
    movw r22, r0                ; park it
    ldd  r6, Z+6                ; B[6]
    mul  r2, r6                 ; A[12]·B[6] → r[18]
    movw r4, r0                 ; park it
    ldd  r16, Z+7               ; B[7]
    mul  r2, r16                ; A[12]·B[7] → r[19]
    movw r16, r0                ; park it
    ldd  r24, Z+8               ; B[8]
    mul  r2, r24                ; A[12]·B[8] → r[20]
    movw r24, r0                ; park it
    ldd  r20, Z+9               ; B[9]
    mul  r2, r20                ; A[12]·B[9] → r[21]
    movw r6, r0                 ; park it
    ldd  r20, Z+10              ; B[10]
    mul  r2, r20                ; A[12]·B[10] → r[22]
    add  r14, r19               ; parked low + parked high
    adc  r10, r15               ; parked low + parked high
    adc  r8, r11                ; parked low + parked high
    adc  r12, r9                ; parked low + parked high
    adc  r22, r13               ; parked low + parked high
    adc  r4, r23                ; parked low + parked high
    adc  r16, r5                ; parked low + parked high
    adc  r24, r17               ; parked low + parked high
    adc  r6, r25                ; parked low + parked high
    adc  r0, r7                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+12               ; r[12]
    add  r18, r5                ; r[12] + r[12]
    std  Y+12, r18              ; r[12]
    ldd  r7, Y+13               ; r[13]
    adc  r14, r7                ; r[13] + r[13]
    std  Y+13, r14              ; r[13]
    ldd  r9, Y+14               ; r[14]
    adc  r10, r9                ; r[14] + r[14]
    std  Y+14, r10              ; r[14]
    ldd  r11, Y+15              ; r[15]
    adc  r8, r11                ; r[15] + r[15]
    std  Y+15, r8               ; r[15]
    ldd  r13, Y+16              ; r[16]
    adc  r12, r13               ; r[16] + r[16]
    std  Y+16, r12              ; r[16]
    ldd  r15, Y+17              ; r[17]
    adc  r22, r15               ; r[17] + r[17]
    std  Y+17, r22              ; r[17]
    ldd  r17, Y+18              ; r[18]
    adc  r4, r17                ; r[18] + r[18]
    std  Y+18, r4               ; r[18]
    ldd  r19, Y+19              ; r[19]
    adc  r16, r19               ; r[19] + r[19]
    std  Y+19, r16              ; r[19]
    ldd  r21, Y+20              ; r[20]
    adc  r24, r21               ; r[20] + r[20]
    std  Y+20, r24              ; r[20]
    ldd  r23, Y+21              ; r[21]
    adc  r6, r23                ; r[21] + r[21]
    std  Y+21, r6               ; r[21]
    ldd  r4, Y+22               ; r[22]
    adc  r0, r4                 ; r[22] + r[22]
    std  Y+22, r0               ; r[22]
    adc  r1, r3                 ; r[23] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r7, r1                 ; r[23]
    mul  r2, r4                 ; A[12]·B[11] → r[23]
    movw r8, r0                 ; park it
    ldd  r24, Z+12              ; B[12]
    mul  r2, r24                ; A[12]·B[12] → r[24]
    movw r4, r0                 ; park it
    ldd  r10, Z+13              ; B[13]
    mul  r2, r10                ; A[12]·B[13] → r[25]
    movw r16, r0                ; park it
    ldd  r12, Z+14              ; B[14]
    mul  r2, r12                ; A[12]·B[14] → r[26]
    movw r20, r0                ; park it
    ldd  r14, Z+15              ; B[15]
    mul  r2, r14                ; A[12]·B[15] → r[27]
    movw r14, r0                ; park it
    ldd  r12, Z+16              ; B[16]
    mul  r2, r12                ; A[12]·B[16] → r[28]
    movw r24, r0                ; park it
    ldd  r6, Z+17               ; B[17]
    mul  r2, r6                 ; A[12]·B[17] → r[29]
    movw r12, r0                ; park it
    ldd  r18, Z+18              ; B[18]
    mul  r2, r18                ; A[12]·B[18] → r[30]
    movw r22, r0                ; park it
    ldd  r6, Z+19               ; B[19]
    mul  r2, r6                 ; A[12]·B[19] → r[31]
    add  r8, r7                 ; parked low + r[23]
    adc  r4, r9                 ; parked low + parked high
    adc  r16, r5                ; parked low + parked high
    adc  r20, r17               ; parked low + parked high
    adc  r14, r21               ; parked low + parked high
    adc  r24, r15               ; parked low + parked high
    adc  r12, r25               ; parked low + parked high
    adc  r22, r13               ; parked low + parked high
    adc  r0, r23                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+23               ; r[23]
    add  r8, r2                 ; r[23] + r[23]
    std  Y+23, r8               ; r[23]
    ldd  r2, Y+24               ; r[24]
    adc  r4, r2                 ; r[24] + r[24]
    std  Y+24, r4               ; r[24]
    ldd  r2, Y+25               ; r[25]
    adc  r16, r2                ; r[25] + r[25]
    std  Y+25, r16              ; r[25]
    ldd  r2, Y+26               ; r[26]
    adc  r20, r2                ; r[26] + r[26]
    std  Y+26, r20              ; r[26]
    ldd  r2, Y+27               ; r[27]
    adc  r14, r2                ; r[27] + r[27]
    std  Y+27, r14              ; r[27]
    ldd  r2, Y+28               ; r[28]
    adc  r24, r2                ; r[28] + r[28]
    std  Y+28, r24              ; r[28]
    ldd  r2, Y+29               ; r[29]
    adc  r12, r2                ; r[29] + r[29]
    std  Y+29, r12              ; r[29]
    ldd  r2, Y+30               ; r[30]
    adc  r22, r2                ; r[30] + r[30]
    std  Y+30, r22              ; r[30]
    ldd  r2, Y+31               ; r[31]
    adc  r0, r2                 ; r[31] + r[31]
    std  Y+31, r0               ; r[31]
    adc  r1, r3                 ; r[32] + carry
    std  Y+32, r1               ; r[32]
mp160_mul_operand_scanning.row13: ; add A[13]·B at r[13]
    ld   r2, X+                 ; A[13]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[13]·B[0] → r[13]
    movw r18, r0                ; park it
    ldd  r4, Z+1                ; B[1]
    mul  r2, r4                 ; A[13]·B[1] → r[14]
    movw r10, r0                ; park it
    ldd  r16, Z+2               ; B[2]
    mul  r2, r16                ; A[13]·B[2] → r[15]
    movw r14, r0                ; park it
    ldd  r12, Z+3               ; B[3]
    mul  r2, r12                ; A[13]·B[3] → r[16]
    movw r20, r0                ; park it
    ldd  r24, Z+4               ; B[4]
    mul  r2, r24                ; A[13]·B[4] → r[17]
    movw r22, r0                ; park it
    ldd  r6, Z+5                ; B[5]
    mul  r2, r6                 ; A[13]·B[5] → r[18]
    movw r24, r0                ; park it
    ldd  r6, Z+6                ; B[6]
    mul  r2, r6                 ; A[13]·B[6] → r[19]
    movw r16, r0                ; park it
    ldd  r8, Z+7                ; B[7]
    mul  r2, r8                 ; A[13]·B[7] → r[20]
    movw r6, r0                 ; park it
    ldd  r4, Z+8                ; B[8]
    mul  r2, r4                 ; A[13]·B[8] → r[21]
    movw r4, r0                 ; park it
    ldd  r12, Z+9               ; B[9]
    mul  r2, r12                ; A[13]·B[9] → r[22]
    movw r12, r0                ; park it
    ldd  r8, Z+10               ; B[10]
    mul  r2, r8                 ; A[13]·B[10] → r[23]
    add  r10, r19               ; parked low + parked high
    adc  r14, r11               ; parked low + parked high
    adc  r20, r15               ; parked low + parked high
    adc  r22, r21               ; parked low + parked high
    adc  r24, r23               ; parked low + parked high
    adc  r16, r25               ; parked low + parked high
    adc  r6, r17                ; parked low + parked high
    adc  r4, r7                 ; parked low + parked high
    adc  r12, r5                ; parked low + parked high
    adc  r0, r13                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+13               ; r[13]
    add  r18, r5                ; r[13] + r[13]
    std  Y+13, r18              ; r[13]
    ldd  r7, Y+14               ; r[14]
    adc  r10, r7                ; r[14] + r[14]
    std  Y+14, r10              ; r[14]
    ldd  r9, Y+15               ; r[15]
    adc  r14, r9                ; r[15] + r[15]
    std  Y+15, r14              ; r[15]
    ldd  r11, Y+16              ; r[16]
    adc  r20, r11               ; r[16] + r[16]
    std  Y+16, r20              ; r[16]
    ldd  r13, Y+17              ; r[17]
    adc  r22, r13               ; r[17] + r[17]
    std  Y+17, r22              ; r[17]
    ldd  r15, Y+18              ; r[18]
    adc  r24, r15               ; r[18] + r[18]
    std  Y+18, r24              ; r[18]
    ldd  r17, Y+19              ; r[19]
    adc  r16, r17               ; r[19] + r[19]
    std  Y+19, r16              ; r[19]
    ldd  r19, Y+20              ; r[20]
    adc  r6, r19                ; r[20] + r[20]
    std  Y+20, r6               ; r[20]
    ldd  r21, Y+21              ; r[21]
    adc  r4, r21                ; r[21] + r[21]
    std  Y+21, r4               ; r[21]
    ldd  r23, Y+22              ; r[22]
    adc  r12, r23               ; r[22] + r[22]
    std  Y+22, r12              ; r[22]
    ldd  r4, Y+23               ; r[23]
    adc  r0, r4                 ; r[23] + r[23]
    std  Y+23, r0               ; r[23]
    adc  r1, r3                 ; r[24] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r23, r1                ; r[24]
    mul  r2, r4                 ; A[13]·B[11] → r[24]
    movw r6, r0                 ; park it
    ldd  r24, Z+12              ; B[12]
    mul  r2, r24                ; A[13]·B[12] → r[25]
    movw r18, r0                ; park it
    ldd  r8, Z+13               ; B[13]
    mul  r2, r8                 ; A[13]·B[13] → r[26]
    movw r10, r0                ; park it
    ldd  r22, Z+14              ; B[14]
    mul  r2, r22                ; A[13]·B[14] → r[27]
    movw r24, r0                ; park it
    ldd  r22, Z+15              ; B[15]
    mul  r2, r22                ; A[13]·B[15] → r[28]
    movw r12, r0                ; park it
    ldd  r20, Z+16              ; B[16]
    mul  r2, r20                ; A[13]·B[16] → r[29]
    movw r16, r0                ; park it
    ldd  r22, Z+17              ; B[17]
    mul  r2, r22                ; A[13]·B[17] → r[30]
    movw r14, r0                ; park it
    ldd  r22, Z+18              ; B[18]
    mul  r2, r22                ; A[13]·B[18] → r[31]
    movw r20, r0                ; park it
    ldd  r22, Z+19              ; B[19]
    mul  r2, r22                ; A[13]·B[19] → r[32]
    add  r6, r23                ; parked low + r[24]
    adc  r18, r7                ; parked low + parked high
    adc  r10, r19               ; parked low + parked high
    adc  r24, r11               ; parked low + parked high
    adc  r12, r25               ; parked low + parked high
    adc  r16, r13               ; parked low + parked high
    adc  r14, r17               ; parked low + parked high
    adc  r20, r15               ; parked low + parked high
    adc  r0, r21                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+24               ; r[24]
    add  r6, r2                 ; r[24] + r[24]
    std  Y+24, r6               ; r[24]
    ldd  r2, Y+25               ; r[25]
    adc  r18, r2                ; r[25] + r[25]
    std  Y+25, r18              ; r[25]
    ldd  r2, Y+26               ; r[26]
    adc  r10, r2                ; r[26] + r[26]
    std  Y+26, r10              ; r[26]
    ldd  r2, Y+27               ; r[27]
    adc  r24, r2                ; r[27] + r[27]
    std  Y+27, r24              ; r[27]
    ldd  r2, Y+28               ; r[28]
    adc  r12, r2                ; r[28] + r[28]
    std  Y+28, r12              ; r[28]
    ldd  r2, Y+29               ; r[29]
    adc  r16, r2                ; r[29] + r[29]
    std  Y+29, r16              ; r[29]
    ldd  r2, Y+30               ; r[30]
    adc  r14, r2                ; r[30] + r[30]
    std  Y+30, r14              ; r[30]
    ldd  r2, Y+31               ; r[31]
    adc  r20, r2                ; r[31] + r[31]
    std  Y+31, r20              ; r[31]
    ldd  r2, Y+32               ; r[32]
    adc  r0, r2                 ; r[32] + r[32]
    std  Y+32, r0               ; r[32]
    adc  r1, r3                 ; r[33] + carry
    std  Y+33, r1               ; r[33]
mp160_mul_operand_scanning.row14: ; add A[14]·B at r[14]
    ld   r2, X+                 ; A[14]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[14]·B[0] → r[14]
    movw r14, r0                ; park it
    ldd  r18, Z+1               ; B[1]
    mul  r2, r18                ; A[14]·B[1] → r[15]
    movw r24, r0                ; park it
    ldd  r6, Z+2                ; B[2]
    mul  r2, r6                 ; A[14]·B[2] → r[16]
    movw r20, r0                ; park it
    ldd  r8, Z+3                ; B[3]
    mul  r2, r8                 ; A[14]·B[3] → r[17]
    movw r6, r0                 ; park it
    ldd  r16, Z+4               ; B[4]
    mul  r2, r16                ; A[14]·B[4] → r[18]
    movw r8, r0                 ; park it
    ldd  r10, Z+5               ; B[5]
    mul  r2, r10                ; A[14]·B[5] → r[19]
    movw r18, r0                ; park it
    ldd  r22, Z+6               ; B[6]
    mul  r2, r22                ; A[14]·B[6] → r[20]
    movw r10, r0                ; park it
    ldd  r16, Z+7               ; B[7]
    mul  r2, r16                ; A[14]·B[7] → r[21]
    movw r22, r0                ; park it
    ldd  r4, Z+8                ; B[8]
    mul  r2, r4                 ; A[14]·B[8] → r[22]
    movw r16, r0                ; park it
    ldd  r12, Z+9               ; B[9]
    mul  r2, r12                ; A[14]·B[9] → r[23]
    movw r4, r0                 ; park it
    ldd  r12, Z+10              ; B[10]
    mul  r2, r12                ; A[14]·B[10] → r[24]
    add  r24, r15               ; parked low + parked high
    adc  r20, r25               ; parked low + parked high
    adc  r6, r21                ; parked low + parked high
    adc  r8, r7                 ; parked low + parked high
    adc  r18, r9                ; parked low + parked high
    adc  r10, r19               ; parked low + parked high
    adc  r22, r11               ; parked low + parked high
    adc  r16, r23               ; parked low + parked high
    adc  r4, r17                ; parked low + parked high
    adc  r0, r5                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+14               ; r[14]
    add  r14, r5                ; r[14] + r[14]
    std  Y+14, r14              ; r[14]
    ldd  r7, Y+15               ; r[15]
    adc  r24, r7                ; r[15] + r[15]
    std  Y+15, r24              ; r[15]
    ldd  r9, Y+16               ; r[16]
    adc  r20, r9                ; r[16] + r[16]
    std  Y+16, r20              ; r[16]
    ldd  r11, Y+17              ; r[17]
    adc  r6, r11                ; r[17] + r[17]
    std  Y+17, r6               ; r[17]
    ldd  r13, Y+18              ; r[18]
    adc  r8, r13                ; r[18] + r[18]
    std  Y+18, r8               ; r[18]
    ldd  r15, Y+19              ; r[19]
    adc  r18, r15               ; r[19] + r[19]
    std  Y+19, r18              ; r[19]
    ldd  r17, Y+20              ; r[20]
    adc  r10, r17               ; r[20] + r[20]
    std  Y+20, r10              ; r[20]
    ldd  r19, Y+21              ; r[21]
    adc  r22, r19               ; r[21] + r[21]
    std  Y+21, r22              ; r[21]
    ldd  r21, Y+22              ; r[22]
    adc  r16, r21               ; r[22] + r[22]
    std  Y+22, r16              ; r[22]
    ldd  r23, Y+23              ; r[23]
    adc  r4, r23                ; r[23] + r[23]
    std  Y+23, r4               ; r[23]
    ldd  r4, Y+24               ; r[24]
    adc  r0, r4                 ; r[24] + r[24]
    std  Y+24, r0               ; r[24]
    adc  r1, r3                 ; r[25] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r13, r1                ; r[25]
    mul  r2, r4                 ; A[14]·B[11] → r[25]
    movw r24, r0                ; park it
    ldd  r10, Z+12              ; B[12]
    mul  r2, r10                ; A[14]·B[12] → r[26]
    movw r22, r0                ; park it
    ldd  r14, Z+13              ; B[13]
    mul  r2, r14                ; A[14]·B[13] → r[27]
    movw r20, r0                ; park it
    ldd  r6, Z+14               ; B[14]
    mul  r2, r6                 ; A[14]·B[14] → r[28]
    movw r8, r0                 ; park it
    ldd  r18, Z+15              ; B[15]
    mul  r2, r18                ; A[14]·B[15] → r[29]
    movw r16, r0                ; park it
    ldd  r6, Z+16               ; B[16]
    mul  r2, r6                 ; A[14]·B[16] → r[30]
    movw r4, r0                 ; park it
    ldd  r14, Z+17              ; B[17]
    mul  r2, r14                ; A[14]·B[17] → r[31]
    movw r6, r0                 ; park it
    ldd  r18, Z+18              ; B[18]
    mul  r2, r18                ; A[14]·B[18] → r[32]
    movw r18, r0                ; park it
    ldd  r12, Z+19              ; B[19]
    mul  r2, r12                ; A[14]·B[19] → r[33]
    add  r24, r13               ; parked low + r[25]
    adc  r22, r25               ; parked low + parked high
    adc  r20, r23               ; parked low + parked high
    adc  r8, r21                ; parked low + parked high
    adc  r16, r9                ; parked low + parked high
    adc  r4, r17                ; parked low + parked high
    adc  r6, r5                 ; parked low + parked high
    adc  r18, r7                ; parked low + parked high
    adc  r0, r19                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+25               ; r[25]
    add  r24, r2                ; r[25] + r[25]
    std  Y+25, r24              ; r[25]
    ldd  r2, Y+26               ; r[26]
    adc  r22, r2                ; r[26] + r[26]
    std  Y+26, r22              ; r[26]
    ldd  r2, Y+27               ; r[27]
    adc  r20, r2                ; r[27] + r[27]
    std  Y+27, r20              ; r[27]
    ldd  r2, Y+28               ; r[28]
    adc  r8, r2                 ; r[28] + r[28]
    std  Y+28, r8               ; r[28]
    ldd  r2, Y+29               ; r[29]
    adc  r16, r2                ; r[29] + r[29]
    std  Y+29, r16              ; r[29]
    ldd  r2, Y+30               ; r[30]
    adc  r4, r2                 ; r[30] + r[30]
    std  Y+30, r4               ; r[30]
    ldd  r2, Y+31               ; r[31]
    adc  r6, r2                 ; r[31] + r[31]
    std  Y+31, r6               ; r[31]
    ldd  r2, Y+32               ; r[32]
    adc  r18, r2                ; r[32] + r[32]
    std  Y+32, r18              ; r[32]
    ldd  r2, Y+33               ; r[33]
    adc  r0, r2                 ; r[33] + r[33]
    std  Y+33, r0               ; r[33]
    adc  r1, r3                 ; r[34] + carry
    std  Y+34, r1               ; r[34]
mp160_mul_operand_scanning.row15: ; add A[15]·B at r[15]
    ld   r2, X+                 ; A[15]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[15]·B[0] → r[15]
    movw r10, r0                ; park it
    ldd  r22, Z+1               ; B[1]
    mul  r2, r22                ; A[15]·B[1] → r[16]
    movw r8, r0                 ; park it
    ldd  r12, Z+2               ; B[2]
    mul  r2, r12                ; A[15]·B[2] → r[17]
    movw r6, r0                 ; park it
    ldd  r22, Z+3               ; B[3]
    mul  r2, r22                ; A[15]·B[3] → r[18]
    movw r14, r0                ; park it
    ldd  r18, Z+4               ; B[4]
    mul  r2, r18                ; A[15]·B[4] → r[19]
    movw r4, r0                 ; park it
    ldd  r16, Z+5               ; B[5]
    mul  r2, r16                ; A[15]·B[5] → r[20]
    movw r20, r0                ; park it
    ldd  r16, Z+6               ; B[6]
    mul  r2, r16                ; A[15]·B[6] → r[21]
    movw r24, r0                ; park it
    ldd  r22, Z+7               ; B[7]
    mul  r2, r22                ; A[15]·B[7] → r[22]
    movw r18, r0                ; park it
    ldd  r16, Z+8               ; B[8]
    mul  r2, r16                ; A[15]·B[8] → r[23]
    movw r12, r0                ; park it
    ldd  r16, Z+9               ; B[9]
    mul  r2, r16                ; A[15]·B[9] → r[24]
    movw r16, r0                ; park it
    ldd  r22, Z+10              ; B[10]
    mul  r2, r22                ; A[15]·B[10] → r[25]
    add  r8, r11                ; parked low + parked high
    adc  r6, r9                 ; parked low + parked high
    adc  r14, r7                ; parked low + parked high
    adc  r4, r15                ; parked low + parked high
    adc  r20, r5                ; parked low + parked high
    adc  r24, r21               ; parked low + parked high
    adc  r18, r25               ; parked low + parked high
    adc  r12, r19               ; parked low + parked high
    adc  r16, r13               ; parked low + parked high
    adc  r0, r17                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+15               ; r[15]
    add  r10, r5                ; r[15] + r[15]
    std  Y+15, r10              ; r[15]
    ldd  r7, Y+16               ; r[16]
    adc  r8, r7                 ; r[16] + r[16]
    std  Y+16, r8               ; r[16]
    ldd  r9, Y+17               ; r[17]
    adc  r6, r9                 ; r[17] + r[17]
    std  Y+17, r6               ; r[17]
    ldd  r11, Y+18              ; r[18]
    adc  r14, r11               ; r[18] + r[18]
    std  Y+18, r14              ; r[18]
    ldd  r13, Y+19              ; r[19]
    adc  r4, r13                ; r[19] + r[19]
    std  Y+19, r4               ; r[19]
    ldd  r15, Y+20              ; r[20]
    adc  r20, r15               ; r[20] + r[20]
    std  Y+20, r20              ; r[20]
    ldd  r17, Y+21              ; r[21]
    adc  r24, r17               ; r[21] + r[21]
    std  Y+21, r24              ; r[21]
    ldd  r19, Y+22              ; r[22]
    adc  r18, r19               ; r[22] + r[22]
    std  Y+22, r18              ; r[22]
    ldd  r21, Y+23              ; r[23]
    adc  r12, r21               ; r[23] + r[23]
    std  Y+23, r12              ; r[23]
    ldd  r23, Y+24              ; r[24]
    adc  r16, r23               ; r[24] + r[24]
    std  Y+24, r16              ; r[24]
    ldd  r4, Y+25               ; r[25]
    adc  r0, r4                 ; r[25] + r[25]
    std  Y+25, r0               ; r[25]
    adc  r1, r3                 ; r[26] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r15, r1                ; r[26]
    mul  r2, r4                 ; A[15]·B[11] → r[26]
    movw r6, r0                 ; park it
    ldd  r18, Z+12              ; B[12]
    mul  r2, r18                ; A[15]·B[12] → r[27]
    movw r12, r0                ; park it
    ldd  r16, Z+13              ; B[13]
    mul  r2, r16                ; A[15]·B[13] → r[28]
    movw r10, r0                ; park it
    ldd  r18, Z+14              ; B[14]
    mul  r2, r18                ; A[15]·B[14] → r[29]
    movw r18, r0                ; park it
    ldd  r16, Z+15              ; B[15]
    mul  r2, r16                ; A[15]·B[15] → r[30]
    movw r24, r0                ; park it
    ldd  r4, Z+16               ; B[16]
    mul  r2, r4                 ; A[15]·B[16] → r[31]
    movw r20, r0                ; park it
    ldd  r16, Z+17              ; B[17]
    mul  r2, r16                ; A[15]·B[17] → r[32]
    movw r4, r0                 ; park it
    ldd  r8, Z+18               ; B[18]
    mul  r2, r8                 ; A[15]·B[18] → r[33]
    movw r22, r0                ; park it
    ldd  r14, Z+19              ; B[19]
    mul  r2, r14                ; A[15]·B[19] → r[34]
    add  r6, r15                ; parked low + r[26]
    adc  r12, r7                ; parked low + parked high
    adc  r10, r13               ; parked low + parked high
    adc  r18, r11               ; parked low + parked high
    adc  r24, r19               ; parked low + parked high
    adc  r20, r25               ; parked low + parked high
    adc  r4, r21                ; parked low + parked high
    adc  r22, r5                ; parked low + parked high
    adc  r0, r23                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+26               ; r[26]
    add  r6, r2                 ; r[26] + r[26]
    std  Y+26, r6               ; r[26]
    ldd  r2, Y+27               ; r[27]
    adc  r12, r2                ; r[27] + r[27]
    std  Y+27, r12              ; r[27]
    ldd  r2, Y+28               ; r[28]
    adc  r10, r2                ; r[28] + r[28]
    std  Y+28, r10              ; r[28]
    ldd  r2, Y+29               ; r[29]
    adc  r18, r2                ; r[29] + r[29]
    std  Y+29, r18              ; r[29]
    ldd  r2, Y+30               ; r[30]
    adc  r24, r2                ; r[30] + r[30]
    std  Y+30, r24              ; r[30]
    ldd  r2, Y+31               ; r[31]
    adc  r20, r2                ; r[31] + r[31]
    std  Y+31, r20              ; r[31]
    ldd  r2, Y+32               ; r[32]
    adc  r4, r2                 ; r[32] + r[32]
    std  Y+32, r4               ; r[32]
    ldd  r2, Y+33               ; r[33]
    adc  r22, r2                ; r[33] + r[33]
    std  Y+33, r22              ; r[33]
    ldd  r2, Y+34               ; r[34]
    adc  r0, r2                 ; r[34] + r[34]
    std  Y+34, r0               ; r[34]
    adc  r1, r3                 ; r[35] + carry
    std  Y+35, r1               ; r[35]
mp160_mul_operand_scanning.row16: ; add A[16]·B at r[16]
    ld   r2, X+                 ; A[16]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[16]·B[0] → r[16]
    movw r10, r0                ; park it
    ldd  r20, Z+1               ; B[1]
    mul  r2, r20                ; A[16]·B[1] → r[17]
    movw r24, r0                ; park it
    ldd  r20, Z+2               ; B[2]
    mul  r2, r20                ; A[16]·B[2] → r[18]
    movw r8, r0                 ; park it
    ldd  r14, Z+3               ; B[3]
    mul  r2, r14                ; A[16]·B[3] → r[19]
    movw r6, r0                 ; park it
    ldd  r4, Z+4                ; B[4]
    mul  r2, r4                 ; A[16]·B[4] → r[20]
    movw r4, r0                 ; park it
    ldd  r20, Z+5               ; B[5]
    mul  r2, r20                ; A[16]·B[5] → r[21]
    movw r20, r0                ; park it
    ldd  r12, Z+6               ; B[6]
    mul  r2, r12                ; A[16]·B[6] → r[22]
    movw r14, r0                ; park it
    ldd  r22, Z+7               ; B[7]
    mul  r2, r22                ; A[16]·B[7] → r[23]
    movw r16, r0                ; park it
    ldd  r22, Z+8               ; B[8]
    mul  r2, r22                ; A[16]·B[8] → r[24]
    movw r12, r0                ; park it
    ldd  r18, Z+9               ; B[9]
    mul  r2, r18                ; A[16]·B[9] → r[25]
    movw r22, r0                ; park it
    ldd  r18, Z+10              ; B[10]
    mul  r2, r18                ; A[16]·B[10] → r[26]
    add  r24, r11               ; parked low + parked high
    adc  r8, r25                ; parked low + parked high
    adc  r6, r9                 ; parked low + parked high
    adc  r4, r7                 ; parked low + parked high
    adc  r20, r5                ; parked low + parked high
    adc  r14, r21               ; parked low + parked high
    adc  r16, r15               ; parked low + parked high
    adc  r12, r17               ; parked low + parked high
    adc  r22, r13               ; parked low + parked high
    adc  r0, r23                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+16               ; r[16]
    add  r10, r5                ; r[16] + r[16]
    std  Y+16, r10              ; r[16]
    ldd  r7, Y+17               ; r[17]
    adc  r24, r7                ; r[17] + r[17]
    std  Y+17, r24              ; r[17]
    ldd  r9, Y+18               ; r[18]
    adc  r8, r9                 ; r[18] + r[18]
    std  Y+18, r8               ; r[18]
    ldd  r11, Y+19              ; r[19]
    adc  r6, r11                ; r[19] + r[19]
    std  Y+19, r6               ; r[19]
    ldd  r13, Y+20              ; r[20]
    adc  r4, r13                ; r[20] + r[20]
    std  Y+20, r4               ; r[20]
    ldd  r15, Y+21              ; r[21]
    adc  r20, r15               ; r[21] + r[21]
    std  Y+21, r20              ; r[21]
    ldd  r17, Y+22              ; r[22]
    adc  r14, r17               ; r[22] + r[22]
    std  Y+22, r14              ; r[22]
    ldd  r19, Y+23              ; r[23]
    adc  r16, r19               ; r[23] + r[23]
    std  Y+23, r16              ; r[23]
    ldd  r21, Y+24              ; r[24]
    adc  r12, r21               ; r[24] + r[24]
    std  Y+24, r12              ; r[24]
    ldd  r23, Y+25              ; r[25]
    adc  r22, r23               ; r[25] + r[25]
    std  Y+25, r22              ; r[25]
    ldd  r4, Y+26               ; r[26]
    adc  r0, r4                 ; r[26] + r[26]
    std  Y+26, r0               ; r[26]
    adc  r1, r3                 ; r[27] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r13, r1                ; r[27]
    mul  r2, r4                 ; A[16]·B[11] → r[27]
    movw r18, r0                ; park it
    ldd  r24, Z+12              ; B[12]
    mul  r2, r24                ; A[16]·B[12] → r[28]
    movw r16, r0                ; park it
    ldd  r12, Z+13              ; B[13]
    mul  r2, r12                ; A[16]·B[13] → r[29]
    movw r10, r0                ; park it
    ldd  r12, Z+14              ; B[14]
    mul  r2, r12                ; A[16]·B[14] → r[30]
    movw r24, r0                ; park it
    ldd  r8, Z+15               ; B[15]
    mul  r2, r8                 ; A[16]·B[15] → r[31]
    movw r22, r0                ; park it
    ldd  r6, Z+16               ; B[16]
    mul  r2, r6                 ; A[16]·B[16] → r[32]
    movw r6, r0                 ; park it
    ldd  r14, Z+17              ; B[17]
    mul  r2, r14                ; A[16]·B[17] → r[33]
    movw r8, r0                 ; park it
    ldd  r14, Z+18              ; B[18]
    mul  r2, r14                ; A[16]·B[18] → r[34]
    movw r4, r0                 ; park it
    ldd  r12, Z+19              ; B[19]
    mul  r2, r12                ; A[16]·B[19] → r[35]
    add  r18, r13               ; parked low + r[27]
    adc  r16, r19               ; parked low + parked high
    adc  r10, r17               ; parked low + parked high
    adc  r24, r11               ; parked low + parked high
    adc  r22, r25               ; parked low + parked high
    adc  r6, r23                ; parked low + parked high
    adc  r8, r7                 ; parked low + parked high
    adc  r4, r9                 ; parked low + parked high
    adc  r0, r5                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+27               ; r[27]
    add  r18, r2                ; r[27] + r[27]
    std  Y+27, r18              ; r[27]
    ldd  r2, Y+28               ; r[28]
    adc  r16, r2                ; r[28] + r[28]
    std  Y+28, r16              ; r[28]
    ldd  r2, Y+29               ; r[29]
    adc  r10, r2                ; r[29] + r[29]
    std  Y+29, r10              ; r[29]
    ldd  r2, Y+30               ; r[30]
    adc  r24, r2                ; r[30] + r[30]
    std  Y+30, r24              ; r[30]
    ldd  r2, Y+31               ; r[31]
    adc  r22, r2                ; r[31] + r[31]
    std  Y+31, r22              ; r[31]
    ldd  r2, Y+32               ; r[32]
    adc  r6, r2                 ; r[32] + r[32]
    std  Y+32, r6               ; r[32]
    ldd  r2, Y+33               ; r[33]
    adc  r8, r2                 ; r[33] + r[33]
    std  Y+33, r8               ; r[33]
    ldd  r2, Y+34               ; r[34]
    adc  r4, r2                 ; r[34] + r[34]
    std  Y+34, r4               ; r[34]
    ldd  r2, Y+35               ; r[35]
    adc  r0, r2                 ; r[35] + r[35]
    std  Y+35, r0               ; r[35]
    adc  r1, r3                 ; r[36] + carry
    std  Y+36, r1               ; r[36]
mp160_mul_operand_scanning.row17: ; add A[17]·B at r[17]
    ld   r2, X+                 ; A[17]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[17]·B[0] → r[17]
    movw r4, r0                 ; park it
    ldd  r10, Z+1               ; B[1]
    mul  r2, r10                ; A[17]·B[1] → r[18]
    movw r22, r0                ; park it
    ldd  r6, Z+2                ; B[2]
    mul  r2, r6                 ; A[17]·B[2] → r[19]
    movw r12, r0                ; park it
    ldd  r16, Z+3               ; B[3]
    mul  r2, r16                ; A[17]·B[3] → r[20]
    movw r8, r0                 ; park it
    ldd  r16, Z+4               ; B[4]
    mul  r2, r16                ; A[17]·B[4] → r[21]
    movw r6, r0                 ; park it
    ldd  r16, Z+5               ; B[5]
    mul  r2, r16                ; A[17]·B[5] → r[22]
    movw r20, r0                ; park it
    ldd  r24, Z+6               ; B[6]
    mul  r2, r24                ; A[17]·B[6] → r[23]
    movw r14, r0                ; park it
    ldd  r24, Z+7               ; B[7]
    mul  r2, r24                ; A[17]·B[7] → r[24]
    movw r24, r0                ; park it
    ldd  r16, Z+8               ; B[8]
    mul  r2, r16                ; A[17]·B[8] → r[25]
    movw r18, r0                ; park it
    ldd  r16, Z+9               ; B[9]
    mul  r2, r16                ; A[17]·B[9] → r[26]
    movw r10, r0                ; park it
    ldd  r16, Z+10              ; B[10]
    mul  r2, r16                ; A[17]·B[10] → r[27]
    add  r22, r5                ; parked low + parked high
    adc  r12, r23               ; parked low + parked high
    adc  r8, r13                ; parked low + parked high
    adc  r6, r9                 ; parked low + parked high
    adc  r20, r7                ; parked low + parked high
    adc  r14, r21               ; parked low + parked high
    adc  r24, r15               ; parked low + parked high
    adc  r18, r25               ; parked low + parked high
    adc  r10, r19               ; parked low + parked high
    adc  r0, r11                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+17               ; r[17]
    add  r4, r5                 ; r[17] + r[17]
    std  Y+17, r4               ; r[17]
    ldd  r7, Y+18               ; r[18]
    adc  r22, r7                ; r[18] + r[18]
    std  Y+18, r22              ; r[18]
    ldd  r9, Y+19               ; r[19]
    adc  r12, r9                ; r[19] + r[19]
    std  Y+19, r12              ; r[19]
    ldd  r11, Y+20              ; r[20]
    adc  r8, r11                ; r[20] + r[20]
    std  Y+20, r8               ; r[20]
    ldd  r13, Y+21              ; r[21]
    adc  r6, r13                ; r[21] + r[21]
    std  Y+21, r6               ; r[21]
    ldd  r15, Y+22              ; r[22]
    adc  r20, r15               ; r[22] + r[22]
    std  Y+22, r20              ; r[22]
    ldd  r17, Y+23              ; r[23]
    adc  r14, r17               ; r[23] + r[23]
    std  Y+23, r14              ; r[23]
    ldd  r19, Y+24              ; r[24]
    adc  r24, r19               ; r[24] + r[24]
    std  Y+24, r24              ; r[24]
    ldd  r21, Y+25              ; r[25]
    adc  r18, r21               ; r[25] + r[25]
    std  Y+25, r18              ; r[25]
    ldd  r23, Y+26              ; r[26]
    adc  r10, r23               ; r[26] + r[26]
    std  Y+26, r10              ; r[26]
    ldd  r4, Y+27               ; r[27]
    adc  r0, r4                 ; r[27] + r[27]
    std  Y+27, r0               ; r[27]
    adc  r1, r3                 ; r[28] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r19, r1                ; r[28]
    mul  r2, r4                 ; A[17]·B[11] → r[28]
    movw r8, r0                 ; park it
    ldd  r10, Z+12              ; B[12]
    mul  r2, r10                ; A[17]·B[12] → r[29]
    movw r14, r0                ; park it
    ldd  r12, Z+13              ; B[13]
    mul  r2, r12                ; A[17]·B[13] → r[30]
    movw r16, r0                ; park it
    ldd  r18, Z+14              ; B[14]
    mul  r2, r18                ; A[17]·B[14] → r[31]
    movw r20, r0                ; park it
    ldd  r18, Z+15              ; B[15]
    mul  r2, r18                ; A[17]·B[15] → r[32]
    movw r12, r0                ; park it
    ldd  r6, Z+16               ; B[16]
    mul  r2, r6                 ; A[17]·B[16] → r[33]
    movw r4, r0                 ; park it
    ldd  r22, Z+17              ; B[17]
    mul  r2, r22                ; A[17]·B[17] → r[34]
    movw r10, r0                ; park it
    ldd  r22, Z+18              ; B[18]
    mul  r2, r22                ; A[17]·B[18] → r[35]
    movw r24, r0                ; park it
    ldd  r18, Z+19              ; B[19]
    mul  r2, r18                ; A[17]·B[19] → r[36]
    add  r8, r19                ; parked low + r[28]
    adc  r14, r9                ; parked low + parked high
    adc  r16, r15               ; parked low + parked high
    adc  r20, r17               ; parked low + parked high
    adc  r12, r21               ; parked low + parked high
    adc  r4, r13                ; parked low + parked high
    adc  r10, r5                ; parked low + parked high
    adc  r24, r11               ; parked low + parked high
    adc  r0, r25                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+28               ; r[28]
    add  r8, r2                 ; r[28] + r[28]
    std  Y+28, r8               ; r[28]
    ldd  r2, Y+29               ; r[29]
    adc  r14, r2                ; r[29] + r[29]
    std  Y+29, r14              ; r[29]
    ldd  r2, Y+30               ; r[30]
    adc  r16, r2                ; r[30] + r[30]
    std  Y+30, r16              ; r[30]
    ldd  r2, Y+31               ; r[31]
    adc  r20, r2                ; r[31] + r[31]
    std  Y+31, r20              ; r[31]
    ldd  r2, Y+32               ; r[32]
    adc  r12, r2                ; r[32] + r[32]
    std  Y+32, r12              ; r[32]
    ldd  r2, Y+33               ; r[33]
    adc  r4, r2                 ; r[33] + r[33]
    std  Y+33, r4               ; r[33]
    ldd  r2, Y+34               ; r[34]
    adc  r10, r2                ; r[34] + r[34]
    std  Y+34, r10              ; r[34]
    ldd  r2, Y+35               ; r[35]
    adc  r24, r2                ; r[35] + r[35]
    std  Y+35, r24              ; r[35]
    ldd  r2, Y+36               ; r[36]
    adc  r0, r2                 ; r[36] + r[36]
    std  Y+36, r0               ; r[36]
    adc  r1, r3                 ; r[37] + carry
    std  Y+37, r1               ; r[37]
mp160_mul_operand_scanning.row18: ; add A[18]·B at r[18]
    ld   r2, X+                 ; A[18]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[18]·B[0] → r[18]
    movw r6, r0                 ; park it
    ldd  r18, Z+1               ; B[1]
    mul  r2, r18                ; A[18]·B[1] → r[19]
    movw r8, r0                 ; park it
    ldd  r4, Z+2                ; B[2]
    mul  r2, r4                 ; A[18]·B[2] → r[20]
    movw r22, r0                ; park it
    ldd  r4, Z+3                ; B[3]
    mul  r2, r4                 ; A[18]·B[3] → r[21]
    movw r20, r0                ; park it
    ldd  r4, Z+4                ; B[4]
    mul  r2, r4                 ; A[18]·B[4] → r[22]
    movw r14, r0                ; park it
    ldd  r4, Z+5                ; B[5]
    mul  r2, r4                 ; A[18]·B[5] → r[23]
    movw r18, r0                ; park it
    ldd  r12, Z+6               ; B[6]
    mul  r2, r12                ; A[18]·B[6] → r[24]
    movw r12, r0                ; park it
    ldd  r24, Z+7               ; B[7]
    mul  r2, r24                ; A[18]·B[7] → r[25]
    movw r16, r0                ; park it
    ldd  r4, Z+8                ; B[8]
    mul  r2, r4                 ; A[18]·B[8] → r[26]
    movw r4, r0                 ; park it
    ldd  r10, Z+9               ; B[9]
    mul  r2, r10                ; A[18]·B[9] → r[27]
    movw r10, r0                ; park it
    ldd  r24, Z+10              ; B[10]
    mul  r2, r24                ; A[18]·B[10] → r[28]
    add  r8, r7                 ; parked low + parked high
    adc  r22, r9                ; parked low + parked high
    adc  r20, r23               ; parked low + parked high
    adc  r14, r21               ; parked low + parked high
    adc  r18, r15               ; parked low + parked high
    adc  r12, r19               ; parked low + parked high
    adc  r16, r13               ; parked low + parked high
    adc  r4, r17                ; parked low + parked high
    adc  r10, r5                ; parked low + parked high
    adc  r0, r11                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+18               ; r[18]
    add  r6, r5                 ; r[18] + r[18]
    std  Y+18, r6               ; r[18]
    ldd  r7, Y+19               ; r[19]
    adc  r8, r7                 ; r[19] + r[19]
    std  Y+19, r8               ; r[19]
    ldd  r9, Y+20               ; r[20]
    adc  r22, r9                ; r[20] + r[20]
    std  Y+20, r22              ; r[20]
    ldd  r11, Y+21              ; r[21]
    adc  r20, r11               ; r[21] + r[21]
    std  Y+21, r20              ; r[21]
    ldd  r13, Y+22              ; r[22]
    adc  r14, r13               ; r[22] + r[22]
    std  Y+22, r14              ; r[22]
    ldd  r15, Y+23              ; r[23]
    adc  r18, r15               ; r[23] + r[23]
    std  Y+23, r18              ; r[23]
    ldd  r17, Y+24              ; r[24]
    adc  r12, r17               ; r[24] + r[24]
    std  Y+24, r12              ; r[24]
    ldd  r19, Y+25              ; r[25]
    adc  r16, r19               ; r[25] + r[25]
    std  Y+25, r16              ; r[25]
    ldd  r21, Y+26              ; r[26]
    adc  r4, r21                ; r[26] + r[26]
    std  Y+26, r4               ; r[26]
    ldd  r23, Y+27              ; r[27]
    adc  r10, r23               ; r[27] + r[27]
    std  Y+27, r10              ; r[27]
    ldd  r4, Y+28               ; r[28]
    adc  r0, r4                 ; r[28] + r[28]
    std  Y+28, r0               ; r[28]
    adc  r1, r3                 ; r[29] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r17, r1                ; r[29]
    mul  r2, r4                 ; A[18]·B[11] → r[29]
    movw r12, r0                ; park it
    ldd  r10, Z+12              ; B[12]
    mul  r2, r10                ; A[18]·B[12] → r[30]
    movw r20, r0                ; park it
    ldd  r8, Z+13               ; B[13]
    mul  r2, r8                 ; A[18]·B[13] → r[31]
    movw r14, r0                ; park it
    ldd  r6, Z+14               ; B[14]
    mul  r2, r6                 ; A[18]·B[14] → r[32]
    movw r24, r0                ; park it
    ldd  r18, Z+15              ; B[15]
    mul  r2, r18                ; A[18]·B[15] → r[33]
    movw r18, r0                ; park it
    ldd  r16, Z+16              ; B[16]
    mul  r2, r16                ; A[18]·B[16] → r[34]
    movw r8, r0                 ; park it
    ldd  r4, Z+17               ; B[17]
    mul  r2, r4                 ; A[18]·B[17] → r[35]
    movw r6, r0                 ; park it
    ldd  r10, Z+18              ; B[18]
    mul  r2, r10                ; A[18]·B[18] → r[36]
    movw r22, r0                ; park it
    ldd  r16, Z+19              ; B[19]
    mul  r2, r16                ; A[18]·B[19] → r[37]
    add  r12, r17               ; parked low + r[29]
    adc  r20, r13               ; parked low + parked high
    adc  r14, r21               ; parked low + parked high
    adc  r24, r15               ; parked low + parked high
    adc  r18, r25               ; parked low + parked high
    adc  r8, r19                ; parked low + parked high
    adc  r6, r9                 ; parked low + parked high
    adc  r22, r7                ; parked low + parked high
    adc  r0, r23                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+29               ; r[29]
    add  r12, r2                ; r[29] + r[29]
    std  Y+29, r12              ; r[29]
    ldd  r2, Y+30               ; r[30]
    adc  r20, r2                ; r[30] + r[30]
    std  Y+30, r20              ; r[30]
    ldd  r2, Y+31               ; r[31]
    adc  r14, r2                ; r[31] + r[31]
    std  Y+31, r14              ; r[31]
    ldd  r2, Y+32               ; r[32]
    adc  r24, r2                ; r[32] + r[32]
    std  Y+32, r24              ; r[32]
    ldd  r2, Y+33               ; r[33]
    adc  r18, r2                ; r[33] + r[33]
    std  Y+33, r18              ; r[33]
    ldd  r2, Y+34               ; r[34]
    adc  r8, r2                 ; r[34] + r[34]
    std  Y+34, r8               ; r[34]
    ldd  r2, Y+35               ; r[35]
    adc  r6, r2                 ; r[35] + r[35]
    std  Y+35, r6               ; r[35]
    ldd  r2, Y+36               ; r[36]
    adc  r22, r2                ; r[36] + r[36]
    std  Y+36, r22              ; r[36]
    ldd  r2, Y+37               ; r[37]
    adc  r0, r2                 ; r[37] + r[37]
    std  Y+37, r0               ; r[37]
    adc  r1, r3                 ; r[38] + carry
    std  Y+38, r1               ; r[38]
mp160_mul_operand_scanning.row19: ; add A[19]·B at r[19]
    ld   r20, X+                ; A[19]
    ldd  r22, Z+0               ; B[0]
    mul  r20, r22               ; A[19]·B[0] → r[19]
    movw r24, r0                ; park it
    ldd  r10, Z+1               ; B[1]
    mul  r20, r10               ; A[19]·B[1] → r[20]
    movw r6, r0                 ; park it
    ldd  r18, Z+2               ; B[2]
    mul  r20, r18               ; A[19]·B[2] → r[21]
    movw r14, r0                ; park it
    ldd  r12, Z+3               ; B[3]
    mul  r20, r12               ; A[19]·B[3] → r[22]
    movw r8, r0                 ; park it
    ldd  r4, Z+4                ; B[4]
    mul  r20, r4                ; A[19]·B[4] → r[23]
    movw r4, r0                 ; park it
    ldd  r26, Z+5               ; B[5]
    mul  r20, r26               ; A[19]·B[5] → r[24]
    movw r22, r0                ; park it
    ldd  r12, Z+6               ; B[6]
    mul  r20, r12               ; A[19]·B[6] → r[25]
    movw r10, r0                ; park it
    ldd  r12, Z+7               ; B[7]
    mul  r20, r12               ; A[19]·B[7] → r[26]
    movw r18, r0                ; park it
    ldd  r26, Z+8               ; B[8]
    mul  r20, r26               ; A[19]·B[8] → r[27]
    movw r12, r0                ; park it
    ldd  r16, Z+9               ; B[9]
    mul  r20, r16               ; A[19]·B[9] → r[28]
    movw r16, r0                ; park it
    ldd  r26, Z+10              ; B[10]
    mul  r20, r26               ; A[19]·B[10] → r[29]
    add  r6, r25                ; parked low + parked high
    adc  r14, r7                ; parked low + parked high
    adc  r8, r15                ; parked low + parked high
    adc  r4, r9                 ; parked low + parked high
    adc  r22, r5                ; parked low + parked high
    adc  r10, r23               ; parked low + parked high
    adc  r18, r11               ; parked low + parked high
    adc  r12, r19               ; parked low + parked high
    adc  r16, r13               ; parked low + parked high
    adc  r0, r17                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+19               ; r[19]
    add  r24, r5                ; r[19] + r[19]
    std  Y+19, r24              ; r[19]
    ldd  r7, Y+20               ; r[20]
    adc  r6, r7                 ; r[20] + r[20]
    std  Y+20, r6               ; r[20]
    ldd  r9, Y+21               ; r[21]
    adc  r14, r9                ; r[21] + r[21]
    std  Y+21, r14              ; r[21]
    ldd  r11, Y+22              ; r[22]
    adc  r8, r11                ; r[22] + r[22]
    std  Y+22, r8               ; r[22]
    ldd  r13, Y+23              ; r[23]
    adc  r4, r13                ; r[23] + r[23]
    std  Y+23, r4               ; r[23]
    ldd  r15, Y+24              ; r[24]
    adc  r22, r15               ; r[24] + r[24]
    std  Y+24, r22              ; r[24]
    ldd  r17, Y+25              ; r[25]
    adc  r10, r17               ; r[25] + r[25]
    std  Y+25, r10              ; r[25]
    ldd  r19, Y+26              ; r[26]
    adc  r18, r19               ; r[26] + r[26]
    std  Y+26, r18              ; r[26]
    ldd  r21, Y+27              ; r[27]
    adc  r12, r21               ; r[27] + r[27]
    std  Y+27, r12              ; r[27]
    ldd  r23, Y+28              ; r[28]
    adc  r16, r23               ; r[28] + r[28]
    std  Y+28, r16              ; r[28]
    ldd  r22, Y+29              ; r[29]
    adc  r0, r22                ; r[29] + r[29]
    std  Y+29, r0               ; r[29]
    adc  r1, r3                 ; r[30] + carry
    ldd  r22, Z+11              ; B[11]
    mov  r17, r1                ; r[30]
    mul  r20, r22               ; A[19]·B[11] → r[30]
    movw r24, r0                ; park it
    ldd  r22, Z+12              ; B[12]
    mul  r20, r22               ; A[19]·B[12] → r[31]
    movw r18, r0                ; park it
    ldd  r12, Z+13              ; B[13]
    mul  r20, r12               ; A[19]·B[13] → r[32]
    movw r6, r0                 ; park it
    ldd  r8, Z+14               ; B[14]
    mul  r20, r8                ; A[19]·B[14] → r[33]
    movw r26, r0                ; park it
    ldd  r16, Z+15              ; B[15]
    mul  r20, r16               ; A[19]·B[15] → r[34]
    movw r14, r0                ; park it
    ldd  r2, Z+16               ; B[16]
    mul  r20, r2                ; A[19]·B[16] → r[35]
    movw r22, r0                ; park it
    ldd  r2, Z+17               ; B[17]
    mul  r20, r2                ; A[19]·B[17] → r[36]
    movw r4, r0                 ; park it
    ldd  r2, Z+18               ; B[18]
    mul  r20, r2                ; A[19]·B[18] → r[37]
    movw r8, r0                 ; park it
    ldd  r16, Z+19              ; B[19]
    mul  r20, r16               ; A[19]·B[19] → r[38]
    add  r24, r17               ; parked low + r[30]
    adc  r18, r25               ; parked low + parked high
    adc  r6, r19                ; parked low + parked high
    adc  r26, r7                ; parked low + parked high
    adc  r14, r27               ; parked low + parked high
    adc  r22, r15               ; parked low + parked high
    adc  r4, r23                ; parked low + parked high
    adc  r8, r5                 ; parked low + parked high
    adc  r0, r9                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+30               ; r[30]
    add  r24, r2                ; r[30] + r[30]
    std  Y+30, r24              ; r[30]
    ldd  r2, Y+31               ; r[31]
    adc  r18, r2                ; r[31] + r[31]
    std  Y+31, r18              ; r[31]
    ldd  r2, Y+32               ; r[32]
    adc  r6, r2                 ; r[32] + r[32]
    std  Y+32, r6               ; r[32]
    ldd  r2, Y+33               ; r[33]
    adc  r26, r2                ; r[33] + r[33]
    std  Y+33, r26              ; r[33]
    ldd  r2, Y+34               ; r[34]
    adc  r14, r2                ; r[34] + r[34]
    std  Y+34, r14              ; r[34]
    ldd  r2, Y+35               ; r[35]
    adc  r22, r2                ; r[35] + r[35]
    std  Y+35, r22              ; r[35]
    ldd  r2, Y+36               ; r[36]
    adc  r4, r2                 ; r[36] + r[36]
    std  Y+36, r4               ; r[36]
    ldd  r2, Y+37               ; r[37]
    adc  r8, r2                 ; r[37] + r[37]
    std  Y+37, r8               ; r[37]
    ldd  r2, Y+38               ; r[38]
    adc  r0, r2                 ; r[38] + r[38]
    std  Y+38, r0               ; r[38]
    adc  r1, r3                 ; r[39] + carry
    std  Y+39, r1               ; r[39]
mp160_mul_operand_scanning.leave: ; restore the caller’s registers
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
    .size mp160_mul_operand_scanning, . - mp160_mul_operand_scanning
