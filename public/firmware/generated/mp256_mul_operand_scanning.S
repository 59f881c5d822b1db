; mp256_mul_operand_scanning: R = A·B.
; A and B are 32 bytes at r23:r22 and r21:r20, and R is 64 bytes at r25:r24, all little-endian.
; R must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .section .text.mp256_mul_operand_scanning, "ax", @progbits
    .global mp256_mul_operand_scanning
    .type mp256_mul_operand_scanning, @function
mp256_mul_operand_scanning:
mp256_mul_operand_scanning.enter: ; save the caller’s registers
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
mp256_mul_operand_scanning.row0: ; add A[0]·B at C[0]
    ld   r2, X+                 ; A[0]
    ldd  r3, Z+0                ; B[0]
    mul  r2, r3                 ; A[0]·B[0] → C[0]
    movw r6, r0                 ; park it
    ldd  r21, Z+1               ; B[1]
    mul  r2, r21                ; A[0]·B[1] → C[1]
    movw r4, r0                 ; park it
    ldd  r15, Z+2               ; B[2]
    mul  r2, r15                ; A[0]·B[2] → C[2]
    movw r18, r0                ; park it
    ldd  r25, Z+3               ; B[3]
    mul  r2, r25                ; A[0]·B[3] → C[3]
    movw r22, r0                ; park it
    ldd  r3, Z+4                ; B[4]
    mul  r2, r3                 ; A[0]·B[4] → C[4]
    movw r10, r0                ; park it
    ldd  r15, Z+5               ; B[5]
    mul  r2, r15                ; A[0]·B[5] → C[5]
    movw r20, r0                ; park it
    ldd  r9, Z+6                ; B[6]
    mul  r2, r9                 ; A[0]·B[6] → C[6]
    movw r24, r0                ; park it
    ldd  r9, Z+7                ; B[7]
    mul  r2, r9                 ; A[0]·B[7] → C[7]
    movw r12, r0                ; park it
    ldd  r9, Z+8                ; B[8]
    mul  r2, r9                 ; A[0]·B[8] → C[8]
    movw r8, r0                 ; park it
    ldd  r3, Z+9                ; B[9]
    mul  r2, r3                 ; A[0]·B[9] → C[9]
    movw r14, r0                ; park it
    ldd  r3, Z+10               ; B[10]
    mul  r2, r3                 ; A[0]·B[10] → C[10]
    add  r4, r7                 ; parked low + parked high
    adc  r18, r5                ; parked low + parked high
    adc  r22, r19               ; parked low + parked high
    adc  r10, r23               ; parked low + parked high
    adc  r20, r11               ; parked low + parked high
    adc  r24, r21               ; parked low + parked high
    adc  r12, r25               ; parked low + parked high
    adc  r8, r13                ; parked low + parked high
    adc  r14, r9                ; parked low + parked high
    adc  r0, r15                ; low + parked high
    clr  r3                     ; zero
    adc  r1, r3                 ; high + carry
    std  Y+0, r6                ; R[0]
    std  Y+1, r4                ; R[1]
    std  Y+2, r18               ; R[2]
    std  Y+3, r22               ; R[3]
    std  Y+4, r10               ; R[4]
    std  Y+5, r20               ; R[5]
    std  Y+6, r24               ; R[6]
    std  Y+7, r12               ; R[7]
    std  Y+8, r8                ; R[8]
    std  Y+9, r14               ; R[9]
    std  Y+10, r0               ; R[10]
    ldd  r18, Z+11              ; B[11]
    mov  r13, r1                ; C[11]
    mul  r2, r18                ; A[0]·B[11] → C[11]
    movw r16, r0                ; park it
    ldd  r22, Z+12              ; B[12]
    mul  r2, r22                ; A[0]·B[12] → C[12]
    movw r20, r0                ; park it
    ldd  r4, Z+13               ; B[13]
    mul  r2, r4                 ; A[0]·B[13] → C[13]
    movw r14, r0                ; park it
    ldd  r4, Z+14               ; B[14]
    mul  r2, r4                 ; A[0]·B[14] → C[14]
    movw r24, r0                ; park it
    ldd  r12, Z+15              ; B[15]
    mul  r2, r12                ; A[0]·B[15] → C[15]
    movw r10, r0                ; park it
    ldd  r8, Z+16               ; B[16]
    mul  r2, r8                 ; A[0]·B[16] → C[16]
    movw r4, r0                 ; park it
    ldd  r18, Z+17              ; B[17]
    mul  r2, r18                ; A[0]·B[17] → C[17]
    movw r6, r0                 ; park it
    ldd  r22, Z+18              ; B[18]
    mul  r2, r22                ; A[0]·B[18] → C[18]
    movw r22, r0                ; park it
    ldd  r18, Z+19              ; B[19]
    mul  r2, r18                ; A[0]·B[19] → C[19]
    movw r8, r0                 ; park it
    ldd  r12, Z+20              ; B[20]
    mul  r2, r12                ; A[0]·B[20] → C[20]
    movw r18, r0                ; park it
    ldd  r12, Z+21              ; B[21]
    mul  r2, r12                ; A[0]·B[21] → C[21]
    add  r16, r13               ; parked low + C[11]
    adc  r20, r17               ; parked low + parked high
    adc  r14, r21               ; parked low + parked high
    adc  r24, r15               ; parked low + parked high
    adc  r10, r25               ; parked low + parked high
    adc  r4, r11                ; parked low + parked high
    adc  r6, r5                 ; parked low + parked high
    adc  r22, r7                ; parked low + parked high
    adc  r8, r23                ; parked low + parked high
    adc  r18, r9                ; parked low + parked high
    adc  r0, r19                ; low + parked high
    adc  r1, r3                 ; high + carry
    std  Y+11, r16              ; R[11]
    std  Y+12, r20              ; R[12]
    std  Y+13, r14              ; R[13]
    std  Y+14, r24              ; R[14]
    std  Y+15, r10              ; R[15]
    std  Y+16, r4               ; R[16]
    std  Y+17, r6               ; R[17]
    std  Y+18, r22              ; R[18]
    std  Y+19, r8               ; R[19]
    std  Y+20, r18              ; R[20]
    std  Y+21, r0               ; R[21]
    ldd  r18, Z+22              ; B[22]
    mov  r5, r1                 ; C[22]
    mul  r2, r18                ; A[0]·B[22] → C[22]
    movw r10, r0                ; park it
    ldd  r12, Z+23              ; B[23]
    mul  r2, r12                ; A[0]·B[23] → C[23]
    movw r16, r0                ; park it
    ldd  r14, Z+24              ; B[24]
    mul  r2, r14                ; A[0]·B[24] → C[24]
    movw r18, r0                ; park it
    ldd  r24, Z+25              ; B[25]
    mul  r2, r24                ; A[0]·B[25] → C[25]
    movw r6, r0                 ; park it
    ldd  r4, Z+26               ; B[26]
    mul  r2, r4                 ; A[0]·B[26] → C[26]
    movw r8, r0                 ; park it
    ldd  r22, Z+27              ; B[27]
    mul  r2, r22                ; A[0]·B[27] → C[27]
    movw r24, r0                ; park it
    ldd  r12, Z+28              ; B[28]
    mul  r2, r12                ; A[0]·B[28] → C[28]
    movw r20, r0                ; park it
    ldd  r14, Z+29              ; B[29]
    mul  r2, r14                ; A[0]·B[29] → C[29]
    movw r12, r0                ; park it
    ldd  r4, Z+30               ; B[30]
    mul  r2, r4                 ; A[0]·B[30] → C[30]
    movw r14, r0                ; park it
    ldd  r4, Z+31               ; B[31]
    mul  r2, r4                 ; A[0]·B[31] → C[31]
    add  r10, r5                ; parked low + C[22]
    adc  r16, r11               ; parked low + parked high
    adc  r18, r17               ; parked low + parked high
    adc  r6, r19                ; parked low + parked high
    adc  r8, r7                 ; parked low + parked high
    adc  r24, r9                ; parked low + parked high
    adc  r20, r25               ; parked low + parked high
    adc  r12, r21               ; parked low + parked high
    adc  r14, r13               ; parked low + parked high
    adc  r0, r15                ; low + parked high
    adc  r1, r3                 ; high + carry
    std  Y+22, r10              ; R[22]
    std  Y+23, r16              ; R[23]
    std  Y+24, r18              ; R[24]
    std  Y+25, r6               ; R[25]
    std  Y+26, r8               ; R[26]
    std  Y+27, r24              ; R[27]
    std  Y+28, r20              ; R[28]
    std  Y+29, r12              ; R[29]
    std  Y+30, r14              ; R[30]
    std  Y+31, r0               ; R[31]
    std  Y+32, r1               ; R[32]
mp256_mul_operand_scanning.row1: ; add A[1]·B at C[1]
    ld   r2, X+                 ; A[1]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[1]·B[0] → C[1]
    movw r10, r0                ; park it
    ldd  r14, Z+1               ; B[1]
    mul  r2, r14                ; A[1]·B[1] → C[2]
    movw r12, r0                ; park it
    ldd  r16, Z+2               ; B[2]
    mul  r2, r16                ; A[1]·B[2] → C[3]
    movw r4, r0                 ; park it
    ldd  r18, Z+3               ; B[3]
    mul  r2, r18                ; A[1]·B[3] → C[4]
    movw r20, r0                ; park it
    ldd  r16, Z+4               ; B[4]
    mul  r2, r16                ; A[1]·B[4] → C[5]
    movw r22, r0                ; park it
    ldd  r16, Z+5               ; B[5]
    mul  r2, r16                ; A[1]·B[5] → C[6]
    movw r6, r0                 ; park it
    ldd  r24, Z+6               ; B[6]
    mul  r2, r24                ; A[1]·B[6] → C[7]
    movw r14, r0                ; park it
    ldd  r24, Z+7               ; B[7]
    mul  r2, r24                ; A[1]·B[7] → C[8]
    movw r24, r0                ; park it
    ldd  r18, Z+8               ; B[8]
    mul  r2, r18                ; A[1]·B[8] → C[9]
    movw r18, r0                ; park it
    ldd  r8, Z+9                ; B[9]
    mul  r2, r8                 ; A[1]·B[9] → C[10]
    movw r8, r0                 ; park it
    ldd  r16, Z+10              ; B[10]
    mul  r2, r16                ; A[1]·B[10] → C[11]
    add  r12, r11               ; parked low + parked high
    adc  r4, r13                ; parked low + parked high
    adc  r20, r5                ; parked low + parked high
    adc  r22, r21               ; parked low + parked high
    adc  r6, r23                ; parked low + parked high
    adc  r14, r7                ; parked low + parked high
    adc  r24, r15               ; parked low + parked high
    adc  r18, r25               ; parked low + parked high
    adc  r8, r19                ; parked low + parked high
    adc  r0, r9                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+1                ; R[1]
    add  r10, r5                ; C[1] + R[1]
    std  Y+1, r10               ; R[1]
    ldd  r7, Y+2                ; R[2]
    adc  r12, r7                ; C[2] + R[2]
    std  Y+2, r12               ; R[2]
    ldd  r9, Y+3                ; R[3]
    adc  r4, r9                 ; C[3] + R[3]
    std  Y+3, r4                ; R[3]
    ldd  r11, Y+4               ; R[4]
    adc  r20, r11               ; C[4] + R[4]
    std  Y+4, r20               ; R[4]
    ldd  r13, Y+5               ; R[5]
    adc  r22, r13               ; C[5] + R[5]
    std  Y+5, r22               ; R[5]
    ldd  r15, Y+6               ; R[6]
    adc  r6, r15                ; C[6] + R[6]
    std  Y+6, r6                ; R[6]
    ldd  r17, Y+7               ; R[7]
    adc  r14, r17               ; C[7] + R[7]
    std  Y+7, r14               ; R[7]
    ldd  r19, Y+8               ; R[8]
    adc  r24, r19               ; C[8] + R[8]
    std  Y+8, r24               ; R[8]
    ldd  r21, Y+9               ; R[9]
    adc  r18, r21               ; C[9] + R[9]
    std  Y+9, r18               ; R[9]
    ldd  r23, Y+10              ; R[10]
    adc  r8, r23                ; C[10] + R[10]
    std  Y+10, r8               ; R[10]
    ldd  r4, Y+11               ; R[11]
    adc  r0, r4                 ; C[11] + R[11]
    std  Y+11, r0               ; R[11]
    adc  r1, r3                 ; C[12] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r11, r1                ; C[12]
    mul  r2, r4                 ; A[1]·B[11] → C[12]
    movw r22, r0                ; park it
    ldd  r20, Z+12              ; B[12]
    mul  r2, r20                ; A[1]·B[12] → C[13]
    movw r12, r0                ; park it
    ldd  r4, Z+13               ; B[13]
    mul  r2, r4                 ; A[1]·B[13] → C[14]
    movw r18, r0                ; park it
    ldd  r14, Z+14              ; B[14]
    mul  r2, r14                ; A[1]·B[14] → C[15]
    movw r14, r0                ; park it
    ldd  r4, Z+15               ; B[15]
    mul  r2, r4                 ; A[1]·B[15] → C[16]
    movw r6, r0                 ; park it
    ldd  r20, Z+16              ; B[16]
    mul  r2, r20                ; A[1]·B[16] → C[17]
    movw r24, r0                ; park it
    ldd  r10, Z+17              ; B[17]
    mul  r2, r10                ; A[1]·B[17] → C[18]
    movw r16, r0                ; park it
    ldd  r8, Z+18               ; B[18]
    mul  r2, r8                 ; A[1]·B[18] → C[19]
    movw r20, r0                ; park it
    ldd  r8, Z+19               ; B[19]
    mul  r2, r8                 ; A[1]·B[19] → C[20]
    movw r4, r0                 ; park it
    ldd  r10, Z+20              ; B[20]
    mul  r2, r10                ; A[1]·B[20] → C[21]
    movw r8, r0                 ; park it
    ldd  r10, Z+21              ; B[21]
    mul  r2, r10                ; A[1]·B[21] → C[22]
    add  r22, r11               ; parked low + C[12]
    adc  r12, r23               ; parked low + parked high
    adc  r18, r13               ; parked low + parked high
    adc  r14, r19               ; parked low + parked high
    adc  r6, r15                ; parked low + parked high
    adc  r24, r7                ; parked low + parked high
    adc  r16, r25               ; parked low + parked high
    adc  r20, r17               ; parked low + parked high
    adc  r4, r21                ; parked low + parked high
    adc  r8, r5                 ; parked low + parked high
    adc  r0, r9                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r7, Y+12               ; R[12]
    add  r22, r7                ; C[12] + R[12]
    std  Y+12, r22              ; R[12]
    ldd  r9, Y+13               ; R[13]
    adc  r12, r9                ; C[13] + R[13]
    std  Y+13, r12              ; R[13]
    ldd  r11, Y+14              ; R[14]
    adc  r18, r11               ; C[14] + R[14]
    std  Y+14, r18              ; R[14]
    ldd  r13, Y+15              ; R[15]
    adc  r14, r13               ; C[15] + R[15]
    std  Y+15, r14              ; R[15]
    ldd  r15, Y+16              ; R[16]
    adc  r6, r15                ; C[16] + R[16]
    std  Y+16, r6               ; R[16]
    ldd  r17, Y+17              ; R[17]
    adc  r24, r17               ; C[17] + R[17]
    std  Y+17, r24              ; R[17]
    ldd  r19, Y+18              ; R[18]
    adc  r16, r19               ; C[18] + R[18]
    std  Y+18, r16              ; R[18]
    ldd  r21, Y+19              ; R[19]
    adc  r20, r21               ; C[19] + R[19]
    std  Y+19, r20              ; R[19]
    ldd  r23, Y+20              ; R[20]
    adc  r4, r23                ; C[20] + R[20]
    std  Y+20, r4               ; R[20]
    ldd  r25, Y+21              ; R[21]
    adc  r8, r25                ; C[21] + R[21]
    std  Y+21, r8               ; R[21]
    ldd  r4, Y+22               ; R[22]
    adc  r0, r4                 ; C[22] + R[22]
    std  Y+22, r0               ; R[22]
    adc  r1, r3                 ; C[23] + carry
    ldd  r4, Z+22               ; B[22]
    mov  r23, r1                ; C[23]
    mul  r2, r4                 ; A[1]·B[22] → C[23]
    movw r18, r0                ; park it
    ldd  r20, Z+23              ; B[23]
    mul  r2, r20                ; A[1]·B[23] → C[24]
    movw r12, r0                ; park it
    ldd  r8, Z+24               ; B[24]
    mul  r2, r8                 ; A[1]·B[24] → C[25]
    movw r14, r0                ; park it
    ldd  r16, Z+25              ; B[25]
    mul  r2, r16                ; A[1]·B[25] → C[26]
    movw r24, r0                ; park it
    ldd  r22, Z+26              ; B[26]
    mul  r2, r22                ; A[1]·B[26] → C[27]
    movw r6, r0                 ; park it
    ldd  r10, Z+27              ; B[27]
    mul  r2, r10                ; A[1]·B[27] → C[28]
    movw r16, r0                ; park it
    ldd  r4, Z+28               ; B[28]
    mul  r2, r4                 ; A[1]·B[28] → C[29]
    movw r10, r0                ; park it
    ldd  r20, Z+29              ; B[29]
    mul  r2, r20                ; A[1]·B[29] → C[30]
    movw r4, r0                 ; park it
    ldd  r8, Z+30               ; B[30]
    mul  r2, r8                 ; A[1]·B[30] → C[31]
    movw r8, r0                 ; park it
    ldd  r22, Z+31              ; B[31]
    mul  r2, r22                ; A[1]·B[31] → C[32]
    add  r18, r23               ; parked low + C[23]
    adc  r12, r19               ; parked low + parked high
    adc  r14, r13               ; parked low + parked high
    adc  r24, r15               ; parked low + parked high
    adc  r6, r25                ; parked low + parked high
    adc  r16, r7                ; parked low + parked high
    adc  r10, r17               ; parked low + parked high
    adc  r4, r11                ; parked low + parked high
    adc  r8, r5                 ; parked low + parked high
    adc  r0, r9                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+23               ; R[23]
    add  r18, r2                ; C[23] + R[23]
    std  Y+23, r18              ; R[23]
    ldd  r2, Y+24               ; R[24]
    adc  r12, r2                ; C[24] + R[24]
    std  Y+24, r12              ; R[24]
    ldd  r2, Y+25               ; R[25]
    adc  r14, r2                ; C[25] + R[25]
    std  Y+25, r14              ; R[25]
    ldd  r2, Y+26               ; R[26]
    adc  r24, r2                ; C[26] + R[26]
    std  Y+26, r24              ; R[26]
    ldd  r2, Y+27               ; R[27]
    adc  r6, r2                 ; C[27] + R[27]
    std  Y+27, r6               ; R[27]
    ldd  r2, Y+28               ; R[28]
    adc  r16, r2                ; C[28] + R[28]
    std  Y+28, r16              ; R[28]
    ldd  r2, Y+29               ; R[29]
    adc  r10, r2                ; C[29] + R[29]
    std  Y+29, r10              ; R[29]
    ldd  r2, Y+30               ; R[30]
    adc  r4, r2                 ; C[30] + R[30]
    std  Y+30, r4               ; R[30]
    ldd  r2, Y+31               ; R[31]
    adc  r8, r2                 ; C[31] + R[31]
    std  Y+31, r8               ; R[31]
    ldd  r2, Y+32               ; R[32]
    adc  r0, r2                 ; C[32] + R[32]
    std  Y+32, r0               ; R[32]
    adc  r1, r3                 ; C[33] + carry
    std  Y+33, r1               ; R[33]
mp256_mul_operand_scanning.row2: ; add A[2]·B at C[2]
    ld   r2, X+                 ; A[2]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[2]·B[0] → C[2]
    movw r16, r0                ; park it
    ldd  r12, Z+1               ; B[1]
    mul  r2, r12                ; A[2]·B[1] → C[3]
    movw r22, r0                ; park it
    ldd  r20, Z+2               ; B[2]
    mul  r2, r20                ; A[2]·B[2] → C[4]
    movw r10, r0                ; park it
    ldd  r24, Z+3               ; B[3]
    mul  r2, r24                ; A[2]·B[3] → C[5]
    movw r24, r0                ; park it
    ldd  r14, Z+4               ; B[4]
    mul  r2, r14                ; A[2]·B[4] → C[6]
    movw r18, r0                ; park it
    ldd  r6, Z+5                ; B[5]
    mul  r2, r6                 ; A[2]·B[5] → C[7]
    movw r14, r0                ; park it
    ldd  r12, Z+6               ; B[6]
    mul  r2, r12                ; A[2]·B[6] → C[8]
    movw r6, r0                 ; park it
    ldd  r20, Z+7               ; B[7]
    mul  r2, r20                ; A[2]·B[7] → C[9]
    movw r8, r0                 ; park it
    ldd  r4, Z+8                ; B[8]
    mul  r2, r4                 ; A[2]·B[8] → C[10]
    movw r12, r0                ; park it
    ldd  r4, Z+9                ; B[9]
    mul  r2, r4                 ; A[2]·B[9] → C[11]
    movw r4, r0                 ; park it
    ldd  r20, Z+10              ; B[10]
    mul  r2, r20                ; A[2]·B[10] → C[12]
    add  r22, r17               ; parked low + parked high
    adc  r10, r23               ; parked low + parked high
    adc  r24, r11               ; parked low + parked high
    adc  r18, r25               ; parked low + parked high
    adc  r14, r19               ; parked low + parked high
    adc  r6, r15                ; parked low + parked high
    adc  r8, r7                 ; parked low + parked high
    adc  r12, r9                ; parked low + parked high
    adc  r4, r13                ; parked low + parked high
    adc  r0, r5                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+2                ; R[2]
    add  r16, r5                ; C[2] + R[2]
    std  Y+2, r16               ; R[2]
    ldd  r7, Y+3                ; R[3]
    adc  r22, r7                ; C[3] + R[3]
    std  Y+3, r22               ; R[3]
    ldd  r9, Y+4                ; R[4]
    adc  r10, r9                ; C[4] + R[4]
    std  Y+4, r10               ; R[4]
    ldd  r11, Y+5               ; R[5]
    adc  r24, r11               ; C[5] + R[5]
    std  Y+5, r24               ; R[5]
    ldd  r13, Y+6               ; R[6]
    adc  r18, r13               ; C[6] + R[6]
    std  Y+6, r18               ; R[6]
    ldd  r15, Y+7               ; R[7]
    adc  r14, r15               ; C[7] + R[7]
    std  Y+7, r14               ; R[7]
    ldd  r17, Y+8               ; R[8]
    adc  r6, r17                ; C[8] + R[8]
    std  Y+8, r6                ; R[8]
    ldd  r19, Y+9               ; R[9]
    adc  r8, r19                ; C[9] + R[9]
    std  Y+9, r8                ; R[9]
    ldd  r21, Y+10              ; R[10]
    adc  r12, r21               ; C[10] + R[10]
    std  Y+10, r12              ; R[10]
    ldd  r23, Y+11              ; R[11]
    adc  r4, r23                ; C[11] + R[11]
    std  Y+11, r4               ; R[11]
    ldd  r4, Y+12               ; R[12]
    adc  r0, r4                 ; C[12] + R[12]
    std  Y+12, r0               ; R[12]
    adc  r1, r3                 ; C[13] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r23, r1                ; C[13]
    mul  r2, r4                 ; A[2]·B[11] → C[13]
    movw r6, r0                 ; park it
    ldd  r24, Z+12              ; B[12]
    mul  r2, r24                ; A[2]·B[12] → C[14]
    movw r14, r0                ; park it
    ldd  r22, Z+13              ; B[13]
    mul  r2, r22                ; A[2]·B[13] → C[15]
    movw r10, r0                ; park it
    ldd  r22, Z+14              ; B[14]
    mul  r2, r22                ; A[2]·B[14] → C[16]
    movw r12, r0                ; park it
    ldd  r16, Z+15              ; B[15]
    mul  r2, r16                ; A[2]·B[15] → C[17]
    movw r8, r0                 ; park it
    ldd  r18, Z+16              ; B[16]
    mul  r2, r18                ; A[2]·B[16] → C[18]
    movw r18, r0                ; park it
    ldd  r16, Z+17              ; B[17]
    mul  r2, r16                ; A[2]·B[17] → C[19]
    movw r24, r0                ; park it
    ldd  r4, Z+18               ; B[18]
    mul  r2, r4                 ; A[2]·B[18] → C[20]
    movw r16, r0                ; park it
    ldd  r20, Z+19              ; B[19]
    mul  r2, r20                ; A[2]·B[19] → C[21]
    movw r4, r0                 ; park it
    ldd  r20, Z+20              ; B[20]
    mul  r2, r20                ; A[2]·B[20] → C[22]
    movw r20, r0                ; park it
    ldd  r22, Z+21              ; B[21]
    mul  r2, r22                ; A[2]·B[21] → C[23]
    add  r6, r23                ; parked low + C[13]
    adc  r14, r7                ; parked low + parked high
    adc  r10, r15               ; parked low + parked high
    adc  r12, r11               ; parked low + parked high
    adc  r8, r13                ; parked low + parked high
    adc  r18, r9                ; parked low + parked high
    adc  r24, r19               ; parked low + parked high
    adc  r16, r25               ; parked low + parked high
    adc  r4, r17                ; parked low + parked high
    adc  r20, r5                ; parked low + parked high
    adc  r0, r21                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r7, Y+13               ; R[13]
    add  r6, r7                 ; C[13] + R[13]
    std  Y+13, r6               ; R[13]
    ldd  r9, Y+14               ; R[14]
    adc  r14, r9                ; C[14] + R[14]
    std  Y+14, r14              ; R[14]
    ldd  r11, Y+15              ; R[15]
    adc  r10, r11               ; C[15] + R[15]
    std  Y+15, r10              ; R[15]
    ldd  r13, Y+16              ; R[16]
    adc  r12, r13               ; C[16] + R[16]
    std  Y+16, r12              ; R[16]
    ldd  r15, Y+17              ; R[17]
    adc  r8, r15                ; C[17] + R[17]
    std  Y+17, r8               ; R[17]
    ldd  r17, Y+18              ; R[18]
    adc  r18, r17               ; C[18] + R[18]
    std  Y+18, r18              ; R[18]
    ldd  r19, Y+19              ; R[19]
    adc  r24, r19               ; C[19] + R[19]
    std  Y+19, r24              ; R[19]
    ldd  r21, Y+20              ; R[20]
    adc  r16, r21               ; C[20] + R[20]
    std  Y+20, r16              ; R[20]
    ldd  r23, Y+21              ; R[21]
    adc  r4, r23                ; C[21] + R[21]
    std  Y+21, r4               ; R[21]
    ldd  r25, Y+22              ; R[22]
    adc  r20, r25               ; C[22] + R[22]
    std  Y+22, r20              ; R[22]
    ldd  r4, Y+23               ; R[23]
    adc  r0, r4                 ; C[23] + R[23]
    std  Y+23, r0               ; R[23]
    adc  r1, r3                 ; C[24] + carry
    ldd  r4, Z+22               ; B[22]
    mov  r21, r1                ; C[24]
    mul  r2, r4                 ; A[2]·B[22] → C[24]
    movw r8, r0                 ; park it
    ldd  r16, Z+23              ; B[23]
    mul  r2, r16                ; A[2]·B[23] → C[25]
    movw r16, r0                ; park it
    ldd  r20, Z+24              ; B[24]
    mul  r2, r20                ; A[2]·B[24] → C[26]
    movw r4, r0                 ; park it
    ldd  r22, Z+25              ; B[25]
    mul  r2, r22                ; A[2]·B[25] → C[27]
    movw r10, r0                ; park it
    ldd  r12, Z+26              ; B[26]
    mul  r2, r12                ; A[2]·B[26] → C[28]
    movw r12, r0                ; park it
    ldd  r6, Z+27               ; B[27]
    mul  r2, r6                 ; A[2]·B[27] → C[29]
    movw r22, r0                ; park it
    ldd  r24, Z+28              ; B[28]
    mul  r2, r24                ; A[2]·B[28] → C[30]
    movw r24, r0                ; park it
    ldd  r6, Z+29               ; B[29]
    mul  r2, r6                 ; A[2]·B[29] → C[31]
    movw r14, r0                ; park it
    ldd  r18, Z+30              ; B[30]
    mul  r2, r18                ; A[2]·B[30] → C[32]
    movw r6, r0                 ; park it
    ldd  r20, Z+31              ; B[31]
    mul  r2, r20                ; A[2]·B[31] → C[33]
    add  r8, r21                ; parked low + C[24]
    adc  r16, r9                ; parked low + parked high
    adc  r4, r17                ; parked low + parked high
    adc  r10, r5                ; parked low + parked high
    adc  r12, r11               ; parked low + parked high
    adc  r22, r13               ; parked low + parked high
    adc  r24, r23               ; parked low + parked high
    adc  r14, r25               ; parked low + parked high
    adc  r6, r15                ; parked low + parked high
    adc  r0, r7                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+24               ; R[24]
    add  r8, r2                 ; C[24] + R[24]
    std  Y+24, r8               ; R[24]
    ldd  r2, Y+25               ; R[25]
    adc  r16, r2                ; C[25] + R[25]
    std  Y+25, r16              ; R[25]
    ldd  r2, Y+26               ; R[26]
    adc  r4, r2                 ; C[26] + R[26]
    std  Y+26, r4               ; R[26]
    ldd  r2, Y+27               ; R[27]
    adc  r10, r2                ; C[27] + R[27]
    std  Y+27, r10              ; R[27]
    ldd  r2, Y+28               ; R[28]
    adc  r12, r2                ; C[28] + R[28]
    std  Y+28, r12              ; R[28]
    ldd  r2, Y+29               ; R[29]
    adc  r22, r2                ; C[29] + R[29]
    std  Y+29, r22              ; R[29]
    ldd  r2, Y+30               ; R[30]
    adc  r24, r2                ; C[30] + R[30]
    std  Y+30, r24              ; R[30]
    ldd  r2, Y+31               ; R[31]
    adc  r14, r2                ; C[31] + R[31]
    std  Y+31, r14              ; R[31]
    ldd  r2, Y+32               ; R[32]
    adc  r6, r2                 ; C[32] + R[32]
    std  Y+32, r6               ; R[32]
    ldd  r2, Y+33               ; R[33]
    adc  r0, r2                 ; C[33] + R[33]
    std  Y+33, r0               ; R[33]
    adc  r1, r3                 ; C[34] + carry
    std  Y+34, r1               ; R[34]
mp256_mul_operand_scanning.row3: ; add A[3]·B at C[3]
    ld   r2, X+                 ; A[3]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[3]·B[0] → C[3]
    movw r14, r0                ; park it
    ldd  r16, Z+1               ; B[1]
    mul  r2, r16                ; A[3]·B[1] → C[4]
    movw r24, r0                ; park it
    ldd  r22, Z+2               ; B[2]
    mul  r2, r22                ; A[3]·B[2] → C[5]
    movw r22, r0                ; park it
    ldd  r6, Z+3                ; B[3]
    mul  r2, r6                 ; A[3]·B[3] → C[6]
    movw r20, r0                ; park it
    ldd  r6, Z+4                ; B[4]
    mul  r2, r6                 ; A[3]·B[4] → C[7]
    movw r12, r0                ; park it
    ldd  r10, Z+5               ; B[5]
    mul  r2, r10                ; A[3]·B[5] → C[8]
    movw r10, r0                ; park it
    ldd  r18, Z+6               ; B[6]
    mul  r2, r18                ; A[3]·B[6] → C[9]
    movw r6, r0                 ; park it
    ldd  r18, Z+7               ; B[7]
    mul  r2, r18                ; A[3]·B[7] → C[10]
    movw r4, r0                 ; park it
    ldd  r8, Z+8                ; B[8]
    mul  r2, r8                 ; A[3]·B[8] → C[11]
    movw r16, r0                ; park it
    ldd  r8, Z+9                ; B[9]
    mul  r2, r8                 ; A[3]·B[9] → C[12]
    movw r8, r0                 ; park it
    ldd  r18, Z+10              ; B[10]
    mul  r2, r18                ; A[3]·B[10] → C[13]
    add  r24, r15               ; parked low + parked high
    adc  r22, r25               ; parked low + parked high
    adc  r20, r23               ; parked low + parked high
    adc  r12, r21               ; parked low + parked high
    adc  r10, r13               ; parked low + parked high
    adc  r6, r11                ; parked low + parked high
    adc  r4, r7                 ; parked low + parked high
    adc  r16, r5                ; parked low + parked high
    adc  r8, r17                ; parked low + parked high
    adc  r0, r9                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+3                ; R[3]
    add  r14, r5                ; C[3] + R[3]
    std  Y+3, r14               ; R[3]
    ldd  r7, Y+4                ; R[4]
    adc  r24, r7                ; C[4] + R[4]
    std  Y+4, r24               ; R[4]
    ldd  r9, Y+5                ; R[5]
    adc  r22, r9                ; C[5] + R[5]
    std  Y+5, r22               ; R[5]
    ldd  r11, Y+6               ; R[6]
    adc  r20, r11               ; C[6] + R[6]
    std  Y+6, r20               ; R[6]
    ldd  r13, Y+7               ; R[7]
    adc  r12, r13               ; C[7] + R[7]
    std  Y+7, r12               ; R[7]
    ldd  r15, Y+8               ; R[8]
    adc  r10, r15               ; C[8] + R[8]
    std  Y+8, r10               ; R[8]
    ldd  r17, Y+9               ; R[9]
    adc  r6, r17                ; C[9] + R[9]
    std  Y+9, r6                ; R[9]
    ldd  r19, Y+10              ; R[10]
    adc  r4, r19                ; C[10] + R[10]
    std  Y+10, r4               ; R[10]
    ldd  r21, Y+11              ; R[11]
    adc  r16, r21               ; C[11] + R[11]
    std  Y+11, r16              ; R[11]
    ldd  r23, Y+12              ; R[12]
    adc  r8, r23                ; C[12] + R[12]
    std  Y+12, r8               ; R[12]
    ldd  r4, Y+13               ; R[13]
    adc  r0, r4                 ; C[13] + R[13]
    std  Y+13, r0               ; R[13]
    adc  r1, r3                 ; C[14] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r7, r1                 ; C[14]
    mul  r2, r4                 ; A[3]·B[11] → C[14]
    movw r4, r0                 ; park it
    ldd  r12, Z+12              ; B[12]
    mul  r2, r12                ; A[3]·B[12] → C[15]
    movw r12, r0                ; park it
    ldd  r16, Z+13              ; B[13]
    mul  r2, r16                ; A[3]·B[13] → C[16]
    movw r24, r0                ; park it
    ldd  r18, Z+14              ; B[14]
    mul  r2, r18                ; A[3]·B[14] → C[17]
    movw r20, r0                ; park it
    ldd  r14, Z+15              ; B[15]
    mul  r2, r14                ; A[3]·B[15] → C[18]
    movw r10, r0                ; park it
    ldd  r16, Z+16              ; B[16]
    mul  r2, r16                ; A[3]·B[16] → C[19]
    movw r18, r0                ; park it
    ldd  r16, Z+17              ; B[17]
    mul  r2, r16                ; A[3]·B[17] → C[20]
    movw r16, r0                ; park it
    ldd  r8, Z+18               ; B[18]
    mul  r2, r8                 ; A[3]·B[18] → C[21]
    movw r14, r0                ; park it
    ldd  r8, Z+19               ; B[19]
    mul  r2, r8                 ; A[3]·B[19] → C[22]
    movw r8, r0                 ; park it
    ldd  r22, Z+20              ; B[20]
    mul  r2, r22                ; A[3]·B[20] → C[23]
    movw r22, r0                ; park it
    ldd  r6, Z+21               ; B[21]
    mul  r2, r6                 ; A[3]·B[21] → C[24]
    add  r4, r7                 ; parked low + C[14]
    adc  r12, r5                ; parked low + parked high
    adc  r24, r13               ; parked low + parked high
    adc  r20, r25               ; parked low + parked high
    adc  r10, r21               ; parked low + parked high
    adc  r18, r11               ; parked low + parked high
    adc  r16, r19               ; parked low + parked high
    adc  r14, r17               ; parked low + parked high
    adc  r8, r15                ; parked low + parked high
    adc  r22, r9                ; parked low + parked high
    adc  r0, r23                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r7, Y+14               ; R[14]
    add  r4, r7                 ; C[14] + R[14]
    std  Y+14, r4               ; R[14]
    ldd  r9, Y+15               ; R[15]
    adc  r12, r9                ; C[15] + R[15]
    std  Y+15, r12              ; R[15]
    ldd  r11, Y+16              ; R[16]
    adc  r24, r11               ; C[16] + R[16]
    std  Y+16, r24              ; R[16]
    ldd  r13, Y+17              ; R[17]
    adc  r20, r13               ; C[17] + R[17]
    std  Y+17, r20              ; R[17]
    ldd  r15, Y+18              ; R[18]
    adc  r10, r15               ; C[18] + R[18]
    std  Y+18, r10              ; R[18]
    ldd  r17, Y+19              ; R[19]
    adc  r18, r17               ; C[19] + R[19]
    std  Y+19, r18              ; R[19]
    ldd  r19, Y+20              ; R[20]
    adc  r16, r19               ; C[20] + R[20]
    std  Y+20, r16              ; R[20]
    ldd  r21, Y+21              ; R[21]
    adc  r14, r21               ; C[21] + R[21]
    std  Y+21, r14              ; R[21]
    ldd  r23, Y+22              ; R[22]
    adc  r8, r23                ; C[22] + R[22]
    std  Y+22, r8               ; R[22]
    ldd  r25, Y+23              ; R[23]
    adc  r22, r25               ; C[23] + R[23]
    std  Y+23, r22              ; R[23]
    ldd  r4, Y+24               ; R[24]
    adc  r0, r4                 ; C[24] + R[24]
    std  Y+24, r0               ; R[24]
    adc  r1, r3                 ; C[25] + carry
    ldd  r4, Z+22               ; B[22]
    mov  r11, r1                ; C[25]
    mul  r2, r4                 ; A[3]·B[22] → C[25]
    movw r8, r0                 ; park it
    ldd  r16, Z+23              ; B[23]
    mul  r2, r16                ; A[3]·B[23] → C[26]
    movw r22, r0                ; park it
    ldd  r18, Z+24              ; B[24]
    mul  r2, r18                ; A[3]·B[24] → C[27]
    movw r4, r0                 ; park it
    ldd  r24, Z+25              ; B[25]
    mul  r2, r24                ; A[3]·B[25] → C[28]
    movw r20, r0                ; park it
    ldd  r12, Z+26              ; B[26]
    mul  r2, r12                ; A[3]·B[26] → C[29]
    movw r24, r0                ; park it
    ldd  r10, Z+27              ; B[27]
    mul  r2, r10                ; A[3]·B[27] → C[30]
    movw r14, r0                ; park it
    ldd  r10, Z+28              ; B[28]
    mul  r2, r10                ; A[3]·B[28] → C[31]
    movw r18, r0                ; park it
    ldd  r6, Z+29               ; B[29]
    mul  r2, r6                 ; A[3]·B[29] → C[32]
    movw r12, r0                ; park it
    ldd  r16, Z+30              ; B[30]
    mul  r2, r16                ; A[3]·B[30] → C[33]
    movw r6, r0                 ; park it
    ldd  r10, Z+31              ; B[31]
    mul  r2, r10                ; A[3]·B[31] → C[34]
    add  r8, r11                ; parked low + C[25]
    adc  r22, r9                ; parked low + parked high
    adc  r4, r23                ; parked low + parked high
    adc  r20, r5                ; parked low + parked high
    adc  r24, r21               ; parked low + parked high
    adc  r14, r25               ; parked low + parked high
    adc  r18, r15               ; parked low + parked high
    adc  r12, r19               ; parked low + parked high
    adc  r6, r13                ; parked low + parked high
    adc  r0, r7                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+25               ; R[25]
    add  r8, r2                 ; C[25] + R[25]
    std  Y+25, r8               ; R[25]
    ldd  r2, Y+26               ; R[26]
    adc  r22, r2                ; C[26] + R[26]
    std  Y+26, r22              ; R[26]
    ldd  r2, Y+27               ; R[27]
    adc  r4, r2                 ; C[27] + R[27]
    std  Y+27, r4               ; R[27]
    ldd  r2, Y+28               ; R[28]
    adc  r20, r2                ; C[28] + R[28]
    std  Y+28, r20              ; R[28]
    ldd  r2, Y+29               ; R[29]
    adc  r24, r2                ; C[29] + R[29]
    std  Y+29, r24              ; R[29]
    ldd  r2, Y+30               ; R[30]
    adc  r14, r2                ; C[30] + R[30]
    std  Y+30, r14              ; R[30]
    ldd  r2, Y+31               ; R[31]
    adc  r18, r2                ; C[31] + R[31]
    std  Y+31, r18              ; R[31]
    ldd  r2, Y+32               ; R[32]
    adc  r12, r2                ; C[32] + R[32]
    std  Y+32, r12              ; R[32]
    ldd  r2, Y+33               ; R[33]
    adc  r6, r2                 ; C[33] + R[33]
    std  Y+33, r6               ; R[33]
    ldd  r2, Y+34               ; R[34]
    adc  r0, r2                 ; C[34] + R[34]
    std  Y+34, r0               ; R[34]
    adc  r1, r3                 ; C[35] + carry
    std  Y+35, r1               ; R[35]
mp256_mul_operand_scanning.row4: ; add A[4]·B at C[4]
    ld   r2, X+                 ; A[4]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[4]·B[0] → C[4]
    movw r4, r0                 ; park it
    ldd  r12, Z+1               ; B[1]
    mul  r2, r12                ; A[4]·B[1] → C[5]
    movw r8, r0                 ; park it
    ldd  r24, Z+2               ; B[2]
    mul  r2, r24                ; A[4]·B[2] → C[6]
    movw r22, r0                ; park it
    ldd  r18, Z+3               ; B[3]
    mul  r2, r18                ; A[4]·B[3] → C[7]
    movw r12, r0                ; park it
    ldd  r14, Z+4               ; B[4]
    mul  r2, r14                ; A[4]·B[4] → C[8]
    movw r6, r0                 ; park it
    ldd  r24, Z+5               ; B[5]
    mul  r2, r24                ; A[4]·B[5] → C[9]
    movw r10, r0                ; park it
    ldd  r16, Z+6               ; B[6]
    mul  r2, r16                ; A[4]·B[6] → C[10]
    movw r16, r0                ; park it
    ldd  r20, Z+7               ; B[7]
    mul  r2, r20                ; A[4]·B[7] → C[11]
    movw r18, r0                ; park it
    ldd  r14, Z+8               ; B[8]
    mul  r2, r14                ; A[4]·B[8] → C[12]
    movw r14, r0                ; park it
    ldd  r24, Z+9               ; B[9]
    mul  r2, r24                ; A[4]·B[9] → C[13]
    movw r20, r0                ; park it
    ldd  r24, Z+10              ; B[10]
    mul  r2, r24                ; A[4]·B[10] → C[14]
    add  r8, r5                 ; parked low + parked high
    adc  r22, r9                ; parked low + parked high
    adc  r12, r23               ; parked low + parked high
    adc  r6, r13                ; parked low + parked high
    adc  r10, r7                ; parked low + parked high
    adc  r16, r11               ; parked low + parked high
    adc  r18, r17               ; parked low + parked high
    adc  r14, r19               ; parked low + parked high
    adc  r20, r15               ; parked low + parked high
    adc  r0, r21                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+4                ; R[4]
    add  r4, r5                 ; C[4] + R[4]
    std  Y+4, r4                ; R[4]
    ldd  r7, Y+5                ; R[5]
    adc  r8, r7                 ; C[5] + R[5]
    std  Y+5, r8                ; R[5]
    ldd  r9, Y+6                ; R[6]
    adc  r22, r9                ; C[6] + R[6]
    std  Y+6, r22               ; R[6]
    ldd  r11, Y+7               ; R[7]
    adc  r12, r11               ; C[7] + R[7]
    std  Y+7, r12               ; R[7]
    ldd  r13, Y+8               ; R[8]
    adc  r6, r13                ; C[8] + R[8]
    std  Y+8, r6                ; R[8]
    ldd  r15, Y+9               ; R[9]
    adc  r10, r15               ; C[9] + R[9]
    std  Y+9, r10               ; R[9]
    ldd  r17, Y+10              ; R[10]
    adc  r16, r17               ; C[10] + R[10]
    std  Y+10, r16              ; R[10]
    ldd  r19, Y+11              ; R[11]
    adc  r18, r19               ; C[11] + R[11]
    std  Y+11, r18              ; R[11]
    ldd  r21, Y+12              ; R[12]
    adc  r14, r21               ; C[12] + R[12]
    std  Y+12, r14              ; R[12]
    ldd  r23, Y+13              ; R[13]
    adc  r20, r23               ; C[13] + R[13]
    std  Y+13, r20              ; R[13]
    ldd  r4, Y+14               ; R[14]
    adc  r0, r4                 ; C[14] + R[14]
    std  Y+14, r0               ; R[14]
    adc  r1, r3                 ; C[15] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r11, r1                ; C[15]
    mul  r2, r4                 ; A[4]·B[11] → C[15]
    movw r6, r0                 ; park it
    ldd  r18, Z+12              ; B[12]
    mul  r2, r18                ; A[4]·B[12] → C[16]
    movw r22, r0                ; park it
    ldd  r16, Z+13              ; B[13]
    mul  r2, r16                ; A[4]·B[13] → C[17]
    movw r8, r0                 ; park it
    ldd  r12, Z+14              ; B[14]
    mul  r2, r12                ; A[4]·B[14] → C[18]
    movw r16, r0                ; park it
    ldd  r10, Z+15              ; B[15]
    mul  r2, r10                ; A[4]·B[15] → C[19]
    movw r24, r0                ; park it
    ldd  r14, Z+16              ; B[16]
    mul  r2, r14                ; A[4]·B[16] → C[20]
    movw r4, r0                 ; park it
    ldd  r10, Z+17              ; B[17]
    mul  r2, r10                ; A[4]·B[17] → C[21]
    movw r14, r0                ; park it
    ldd  r18, Z+18              ; B[18]
    mul  r2, r18                ; A[4]·B[18] → C[22]
    movw r12, r0                ; park it
    ldd  r18, Z+19              ; B[19]
    mul  r2, r18                ; A[4]·B[19] → C[23]
    movw r18, r0                ; park it
    ldd  r20, Z+20              ; B[20]
    mul  r2, r20                ; A[4]·B[20] → C[24]
    movw r20, r0                ; park it
    ldd  r10, Z+21              ; B[21]
    mul  r2, r10                ; A[4]·B[21] → C[25]
    add  r6, r11                ; parked low + C[15]
    adc  r22, r7                ; parked low + parked high
    adc  r8, r23                ; parked low + parked high
    adc  r16, r9                ; parked low + parked high
    adc  r24, r17               ; parked low + parked high
    adc  r4, r25                ; parked low + parked high
    adc  r14, r5                ; parked low + parked high
    adc  r12, r15               ; parked low + parked high
    adc  r18, r13               ; parked low + parked high
    adc  r20, r19               ; parked low + parked high
    adc  r0, r21                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r7, Y+15               ; R[15]
    add  r6, r7                 ; C[15] + R[15]
    std  Y+15, r6               ; R[15]
    ldd  r9, Y+16               ; R[16]
    adc  r22, r9                ; C[16] + R[16]
    std  Y+16, r22              ; R[16]
    ldd  r11, Y+17              ; R[17]
    adc  r8, r11                ; C[17] + R[17]
    std  Y+17, r8               ; R[17]
    ldd  r13, Y+18              ; R[18]
    adc  r16, r13               ; C[18] + R[18]
    std  Y+18, r16              ; R[18]
    ldd  r15, Y+19              ; R[19]
    adc  r24, r15               ; C[19] + R[19]
    std  Y+19, r24              ; R[19]
    ldd  r17, Y+20              ; R[20]
    adc  r4, r17                ; C[20] + R[20]
    std  Y+20, r4               ; R[20]
    ldd  r19, Y+21              ; R[21]
    adc  r14, r19               ; C[21] + R[21]
    std  Y+21, r14              ; R[21]
    ldd  r21, Y+22              ; R[22]
    adc  r12, r21               ; C[22] + R[22]
    std  Y+22, r12              ; R[22]
    ldd  r23, Y+23              ; R[23]
    adc  r18, r23               ; C[23] + R[23]
    std  Y+23, r18              ; R[23]
    ldd  r25, Y+24              ; R[24]
    adc  r20, r25               ; C[24] + R[24]
    std  Y+24, r20              ; R[24]
    ldd  r4, Y+25               ; R[25]
    adc  r0, r4                 ; C[25] + R[25]
    std  Y+25, r0               ; R[25]
    adc  r1, r3                 ; C[26] + carry
    ldd  r4, Z+22               ; B[22]
    mov  r19, r1                ; C[26]
    mul  r2, r4                 ; A[4]·B[22] → C[26]
    movw r20, r0                ; park it
    ldd  r18, Z+23              ; B[23]
    mul  r2, r18                ; A[4]·B[23] → C[27]
    movw r14, r0                ; park it
    ldd  r12, Z+24              ; B[24]
    mul  r2, r12                ; A[4]·B[24] → C[28]
    movw r4, r0                 ; park it
    ldd  r18, Z+25              ; B[25]
    mul  r2, r18                ; A[4]·B[25] → C[29]
    movw r6, r0                 ; park it
    ldd  r10, Z+26              ; B[26]
    mul  r2, r10                ; A[4]·B[26] → C[30]
    movw r8, r0                 ; park it
    ldd  r22, Z+27              ; B[27]
    mul  r2, r22                ; A[4]·B[27] → C[31]
    movw r10, r0                ; park it
    ldd  r22, Z+28              ; B[28]
    mul  r2, r22                ; A[4]·B[28] → C[32]
    movw r24, r0                ; park it
    ldd  r12, Z+29              ; B[29]
    mul  r2, r12                ; A[4]·B[29] → C[33]
    movw r12, r0                ; park it
    ldd  r16, Z+30              ; B[30]
    mul  r2, r16                ; A[4]·B[30] → C[34]
    movw r16, r0                ; park it
    ldd  r18, Z+31              ; B[31]
    mul  r2, r18                ; A[4]·B[31] → C[35]
    add  r20, r19               ; parked low + C[26]
    adc  r14, r21               ; parked low + parked high
    adc  r4, r15                ; parked low + parked high
    adc  r6, r5                 ; parked low + parked high
    adc  r8, r7                 ; parked low + parked high
    adc  r10, r9                ; parked low + parked high
    adc  r24, r11               ; parked low + parked high
    adc  r12, r25               ; parked low + parked high
    adc  r16, r13               ; parked low + parked high
    adc  r0, r17                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+26               ; R[26]
    add  r20, r2                ; C[26] + R[26]
    std  Y+26, r20              ; R[26]
    ldd  r2, Y+27               ; R[27]
    adc  r14, r2                ; C[27] + R[27]
    std  Y+27, r14              ; R[27]
    ldd  r2, Y+28               ; R[28]
    adc  r4, r2                 ; C[28] + R[28]
    std  Y+28, r4               ; R[28]
    ldd  r2, Y+29               ; R[29]
    adc  r6, r2                 ; C[29] + R[29]
    std  Y+29, r6               ; R[29]
    ldd  r2, Y+30               ; R[30]
    adc  r8, r2                 ; C[30] + R[30]
    std  Y+30, r8               ; R[30]
    ldd  r2, Y+31               ; R[31]
    adc  r10, r2                ; C[31] + R[31]
    std  Y+31, r10              ; R[31]
    ldd  r2, Y+32               ; R[32]
    adc  r24, r2                ; C[32] + R[32]
    std  Y+32, r24              ; R[32]
    ldd  r2, Y+33               ; R[33]
    adc  r12, r2                ; C[33] + R[33]
    std  Y+33, r12              ; R[33]
    ldd  r2, Y+34               ; R[34]
    adc  r16, r2                ; C[34] + R[34]
    std  Y+34, r16              ; R[34]
    ldd  r2, Y+35               ; R[35]
    adc  r0, r2                 ; C[35] + R[35]
    std  Y+35, r0               ; R[35]
    adc  r1, r3                 ; C[36] + carry
    std  Y+36, r1               ; R[36]
mp256_mul_operand_scanning.row5: ; add A[5]·B at C[5]
    ld   r2, X+                 ; A[5]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[5]·B[0] → C[5]
    movw r14, r0                ; park it
    ldd  r8, Z+1                ; B[1]
    mul  r2, r8                 ; A[5]·B[1] → C[6]
    movw r10, r0                ; park it
    ldd  r18, Z+2               ; B[2]
    mul  r2, r18                ; A[5]·B[2] → C[7]
    movw r8, r0                 ; park it
    ldd  r24, Z+3               ; B[3]
    mul  r2, r24                ; A[5]·B[3] → C[8]
    movw r20, r0                ; park it
    ldd  r4, Z+4                ; B[4]
    mul  r2, r4                 ; A[5]·B[4] → C[9]
    movw r6, r0                 ; park it
    ldd  r12, Z+5               ; B[5]
    mul  r2, r12                ; A[5]·B[5] → C[10]
    movw r12, r0                ; park it
    ldd  r16, Z+6               ; B[6]
    mul  r2, r16                ; A[5]·B[6] → C[11]
    movw r4, r0                 ; park it
    ldd  r24, Z+7               ; B[7]
    mul  r2, r24                ; A[5]·B[7] → C[12]
    movw r16, r0                ; park it
    ldd  r18, Z+8               ; B[8]
    mul  r2, r18                ; A[5]·B[8] → C[13]
    movw r24, r0                ; park it
    ldd  r18, Z+9               ; B[9]
    mul  r2, r18                ; A[5]·B[9] → C[14]
    movw r18, r0                ; park it
    ldd  r22, Z+10              ; B[10]
    mul  r2, r22                ; A[5]·B[10] → C[15]
    add  r10, r15               ; parked low + parked high
    adc  r8, r11                ; parked low + parked high
    adc  r20, r9                ; parked low + parked high
    adc  r6, r21                ; parked low + parked high
    adc  r12, r7                ; parked low + parked high
    adc  r4, r13                ; parked low + parked high
    adc  r16, r5                ; parked low + parked high
    adc  r24, r17               ; parked low + parked high
    adc  r18, r25               ; parked low + parked high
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
    adc  r20, r11               ; C[8] + R[8]
    std  Y+8, r20               ; R[8]
    ldd  r13, Y+9               ; R[9]
    adc  r6, r13                ; C[9] + R[9]
    std  Y+9, r6                ; R[9]
    ldd  r15, Y+10              ; R[10]
    adc  r12, r15               ; C[10] + R[10]
    std  Y+10, r12              ; R[10]
    ldd  r17, Y+11              ; R[11]
    adc  r4, r17                ; C[11] + R[11]
    std  Y+11, r4               ; R[11]
    ldd  r19, Y+12              ; R[12]
    adc  r16, r19               ; C[12] + R[12]
    std  Y+12, r16              ; R[12]
    ldd  r21, Y+13              ; R[13]
    adc  r24, r21               ; C[13] + R[13]
    std  Y+13, r24              ; R[13]
    ldd  r23, Y+14              ; R[14]
    adc  r18, r23               ; C[14] + R[14]
    std  Y+14, r18              ; R[14]
    ldd  r4, Y+15               ; R[15]
    adc  r0, r4                 ; C[15] + R[15]
    std  Y+15, r0               ; R[15]
    adc  r1, r3                 ; C[16] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r15, r1                ; C[16]
    mul  r2, r4                 ; A[5]·B[11] → C[16]
    movw r8, r0                 ; park it
    ldd  r10, Z+12              ; B[12]
    mul  r2, r10                ; A[5]·B[12] → C[17]
    movw r16, r0                ; park it
    ldd  r6, Z+13               ; B[13]
    mul  r2, r6                 ; A[5]·B[13] → C[18]
    movw r20, r0                ; park it
    ldd  r14, Z+14              ; B[14]
    mul  r2, r14                ; A[5]·B[14] → C[19]
    movw r12, r0                ; park it
    ldd  r6, Z+15               ; B[15]
    mul  r2, r6                 ; A[5]·B[15] → C[20]
    movw r22, r0                ; park it
    ldd  r24, Z+16              ; B[16]
    mul  r2, r24                ; A[5]·B[16] → C[21]
    movw r4, r0                 ; park it
    ldd  r14, Z+17              ; B[17]
    mul  r2, r14                ; A[5]·B[17] → C[22]
    movw r6, r0                 ; park it
    ldd  r14, Z+18              ; B[18]
    mul  r2, r14                ; A[5]·B[18] → C[23]
    movw r24, r0                ; park it
    ldd  r10, Z+19              ; B[19]
    mul  r2, r10                ; A[5]·B[19] → C[24]
    movw r18, r0                ; park it
    ldd  r10, Z+20              ; B[20]
    mul  r2, r10                ; A[5]·B[20] → C[25]
    movw r10, r0                ; park it
    ldd  r14, Z+21              ; B[21]
    mul  r2, r14                ; A[5]·B[21] → C[26]
    add  r8, r15                ; parked low + C[16]
    adc  r16, r9                ; parked low + parked high
    adc  r20, r17               ; parked low + parked high
    adc  r12, r21               ; parked low + parked high
    adc  r22, r13               ; parked low + parked high
    adc  r4, r23                ; parked low + parked high
    adc  r6, r5                 ; parked low + parked high
    adc  r24, r7                ; parked low + parked high
    adc  r18, r25               ; parked low + parked high
    adc  r10, r19               ; parked low + parked high
    adc  r0, r11                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r7, Y+16               ; R[16]
    add  r8, r7                 ; C[16] + R[16]
    std  Y+16, r8               ; R[16]
    ldd  r9, Y+17               ; R[17]
    adc  r16, r9                ; C[17] + R[17]
    std  Y+17, r16              ; R[17]
    ldd  r11, Y+18              ; R[18]
    adc  r20, r11               ; C[18] + R[18]
    std  Y+18, r20              ; R[18]
    ldd  r13, Y+19              ; R[19]
    adc  r12, r13               ; C[19] + R[19]
    std  Y+19, r12              ; R[19]
    ldd  r15, Y+20              ; R[20]
    adc  r22, r15               ; C[20] + R[20]
    std  Y+20, r22              ; R[20]
    ldd  r17, Y+21              ; R[21]
    adc  r4, r17                ; C[21] + R[21]
    std  Y+21, r4               ; R[21]
    ldd  r19, Y+22              ; R[22]
    adc  r6, r19                ; C[22] + R[22]
    std  Y+22, r6               ; R[22]
    ldd  r21, Y+23              ; R[23]
    adc  r24, r21               ; C[23] + R[23]
    std  Y+23, r24              ; R[23]
    ldd  r23, Y+24              ; R[24]
    adc  r18, r23               ; C[24] + R[24]
    std  Y+24, r18              ; R[24]
    ldd  r25, Y+25              ; R[25]
    adc  r10, r25               ; C[25] + R[25]
    std  Y+25, r10              ; R[25]
    ldd  r4, Y+26               ; R[26]
    adc  r0, r4                 ; C[26] + R[26]
    std  Y+26, r0               ; R[26]
    adc  r1, r3                 ; C[27] + carry
    ldd  r4, Z+22               ; B[22]
    mov  r5, r1                 ; C[27]
    mul  r2, r4                 ; A[5]·B[22] → C[27]
    movw r14, r0                ; park it
    ldd  r20, Z+23              ; B[23]
    mul  r2, r20                ; A[5]·B[23] → C[28]
    movw r10, r0                ; park it
    ldd  r16, Z+24              ; B[24]
    mul  r2, r16                ; A[5]·B[24] → C[29]
    movw r8, r0                 ; park it
    ldd  r24, Z+25              ; B[25]
    mul  r2, r24                ; A[5]·B[25] → C[30]
    movw r16, r0                ; park it
    ldd  r12, Z+26              ; B[26]
    mul  r2, r12                ; A[5]·B[26] → C[31]
    movw r22, r0                ; park it
    ldd  r24, Z+27              ; B[27]
    mul  r2, r24                ; A[5]·B[27] → C[32]
    movw r18, r0                ; park it
    ldd  r20, Z+28              ; B[28]
    mul  r2, r20                ; A[5]·B[28] → C[33]
    movw r20, r0                ; park it
    ldd  r6, Z+29               ; B[29]
    mul  r2, r6                 ; A[5]·B[29] → C[34]
    movw r12, r0                ; park it
    ldd  r24, Z+30              ; B[30]
    mul  r2, r24                ; A[5]·B[30] → C[35]
    movw r6, r0                 ; park it
    ldd  r4, Z+31               ; B[31]
    mul  r2, r4                 ; A[5]·B[31] → C[36]
    add  r14, r5                ; parked low + C[27]
    adc  r10, r15               ; parked low + parked high
    adc  r8, r11                ; parked low + parked high
    adc  r16, r9                ; parked low + parked high
    adc  r22, r17               ; parked low + parked high
    adc  r18, r23               ; parked low + parked high
    adc  r20, r19               ; parked low + parked high
    adc  r12, r21               ; parked low + parked high
    adc  r6, r13                ; parked low + parked high
    adc  r0, r7                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+27               ; R[27]
    add  r14, r2                ; C[27] + R[27]
    std  Y+27, r14              ; R[27]
    ldd  r2, Y+28               ; R[28]
    adc  r10, r2                ; C[28] + R[28]
    std  Y+28, r10              ; R[28]
    ldd  r2, Y+29               ; R[29]
    adc  r8, r2                 ; C[29] + R[29]
    std  Y+29, r8               ; R[29]
    ldd  r2, Y+30               ; R[30]
    adc  r16, r2                ; C[30] + R[30]
    std  Y+30, r16              ; R[30]
    ldd  r2, Y+31               ; R[31]
    adc  r22, r2                ; C[31] + R[31]
    std  Y+31, r22              ; R[31]
    ldd  r2, Y+32               ; R[32]
    adc  r18, r2                ; C[32] + R[32]
    std  Y+32, r18              ; R[32]
    ldd  r2, Y+33               ; R[33]
    adc  r20, r2                ; C[33] + R[33]
    std  Y+33, r20              ; R[33]
    ldd  r2, Y+34               ; R[34]
    adc  r12, r2                ; C[34] + R[34]
    std  Y+34, r12              ; R[34]
    ldd  r2, Y+35               ; R[35]
    adc  r6, r2                 ; C[35] + R[35]
    std  Y+35, r6               ; R[35]
    ldd  r2, Y+36               ; R[36]
    adc  r0, r2                 ; C[36] + R[36]
    std  Y+36, r0               ; R[36]
    adc  r1, r3                 ; C[37] + carry
    std  Y+37, r1               ; R[37]
mp256_mul_operand_scanning.row6: ; add A[6]·B at C[6]
    ld   r2, X+                 ; A[6]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[6]·B[0] → C[6]
    movw r12, r0                ; park it
    ldd  r8, Z+1                ; B[1]
    mul  r2, r8                 ; A[6]·B[1] → C[7]
    movw r22, r0                ; park it
    ldd  r8, Z+2                ; B[2]
    mul  r2, r8                 ; A[6]·B[2] → C[8]
    movw r14, r0                ; park it
    ldd  r18, Z+3               ; B[3]
    mul  r2, r18                ; A[6]·B[3] → C[9]
    movw r4, r0                 ; park it
    ldd  r20, Z+4               ; B[4]
    mul  r2, r20                ; A[6]·B[4] → C[10]
    movw r10, r0                ; park it
    ldd  r20, Z+5               ; B[5]
    mul  r2, r20                ; A[6]·B[5] → C[11]
    movw r18, r0                ; park it
    ldd  r8, Z+6                ; B[6]
    mul  r2, r8                 ; A[6]·B[6] → C[12]
    movw r16, r0                ; park it
    ldd  r20, Z+7               ; B[7]
    mul  r2, r20                ; A[6]·B[7] → C[13]
    movw r20, r0                ; park it
    ldd  r6, Z+8                ; B[8]
    mul  r2, r6                 ; A[6]·B[8] → C[14]
    movw r6, r0                 ; park it
    ldd  r24, Z+9               ; B[9]
    mul  r2, r24                ; A[6]·B[9] → C[15]
    movw r24, r0                ; park it
    ldd  r8, Z+10               ; B[10]
    mul  r2, r8                 ; A[6]·B[10] → C[16]
    add  r22, r13               ; parked low + parked high
    adc  r14, r23               ; parked low + parked high
    adc  r4, r15                ; parked low + parked high
    adc  r10, r5                ; parked low + parked high
    adc  r18, r11               ; parked low + parked high
    adc  r16, r19               ; parked low + parked high
    adc  r20, r17               ; parked low + parked high
    adc  r6, r21                ; parked low + parked high
    adc  r24, r7                ; parked low + parked high
    adc  r0, r25                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+6                ; R[6]
    add  r12, r5                ; C[6] + R[6]
    std  Y+6, r12               ; R[6]
    ldd  r7, Y+7                ; R[7]
    adc  r22, r7                ; C[7] + R[7]
    std  Y+7, r22               ; R[7]
    ldd  r9, Y+8                ; R[8]
    adc  r14, r9                ; C[8] + R[8]
    std  Y+8, r14               ; R[8]
    ldd  r11, Y+9               ; R[9]
    adc  r4, r11                ; C[9] + R[9]
    std  Y+9, r4                ; R[9]
    ldd  r13, Y+10              ; R[10]
    adc  r10, r13               ; C[10] + R[10]
    std  Y+10, r10              ; R[10]
    ldd  r15, Y+11              ; R[11]
    adc  r18, r15               ; C[11] + R[11]
    std  Y+11, r18              ; R[11]
    ldd  r17, Y+12              ; R[12]
    adc  r16, r17               ; C[12] + R[12]
    std  Y+12, r16              ; R[12]
    ldd  r19, Y+13              ; R[13]
    adc  r20, r19               ; C[13] + R[13]
    std  Y+13, r20              ; R[13]
    ldd  r21, Y+14              ; R[14]
    adc  r6, r21                ; C[14] + R[14]
    std  Y+14, r6               ; R[14]
    ldd  r23, Y+15              ; R[15]
    adc  r24, r23               ; C[15] + R[15]
    std  Y+15, r24              ; R[15]
    ldd  r4, Y+16               ; R[16]
    adc  r0, r4                 ; C[16] + R[16]
    std  Y+16, r0               ; R[16]
    adc  r1, r3                 ; C[17] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r9, r1                 ; C[17]
    mul  r2, r4                 ; A[6]·B[11] → C[17]
    movw r20, r0                ; park it
    ldd  r24, Z+12              ; B[12]
    mul  r2, r24                ; A[6]·B[12] → C[18]
    movw r22, r0                ; park it
    ldd  r10, Z+13              ; B[13]
    mul  r2, r10                ; A[6]·B[13] → C[19]
    movw r16, r0                ; park it
    ldd  r10, Z+14              ; B[14]
    mul  r2, r10                ; A[6]·B[14] → C[20]
    movw r18, r0                ; park it
    ldd  r4, Z+15               ; B[15]
    mul  r2, r4                 ; A[6]·B[15] → C[21]
    movw r10, r0                ; park it
    ldd  r6, Z+16               ; B[16]
    mul  r2, r6                 ; A[6]·B[16] → C[22]
    movw r4, r0                 ; park it
    ldd  r6, Z+17               ; B[17]
    mul  r2, r6                 ; A[6]·B[17] → C[23]
    movw r14, r0                ; park it
    ldd  r8, Z+18               ; B[18]
    mul  r2, r8                 ; A[6]·B[18] → C[24]
    movw r6, r0                 ; park it
    ldd  r12, Z+19              ; B[19]
    mul  r2, r12                ; A[6]·B[19] → C[25]
    movw r24, r0                ; park it
    ldd  r12, Z+20              ; B[20]
    mul  r2, r12                ; A[6]·B[20] → C[26]
    movw r12, r0                ; park it
    ldd  r8, Z+21               ; B[21]
    mul  r2, r8                 ; A[6]·B[21] → C[27]
    add  r20, r9                ; parked low + C[17]
    adc  r22, r21               ; parked low + parked high
    adc  r16, r23               ; parked low + parked high
    adc  r18, r17               ; parked low + parked high
    adc  r10, r19               ; parked low + parked high
    adc  r4, r11                ; parked low + parked high
    adc  r14, r5                ; parked low + parked high
    adc  r6, r15                ; parked low + parked high
    adc  r24, r7                ; parked low + parked high
    adc  r12, r25               ; parked low + parked high
    adc  r0, r13                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r7, Y+17               ; R[17]
    add  r20, r7                ; C[17] + R[17]
    std  Y+17, r20              ; R[17]
    ldd  r9, Y+18               ; R[18]
    adc  r22, r9                ; C[18] + R[18]
    std  Y+18, r22              ; R[18]
    ldd  r11, Y+19              ; R[19]
    adc  r16, r11               ; C[19] + R[19]
    std  Y+19, r16              ; R[19]
    ldd  r13, Y+20              ; R[20]
    adc  r18, r13               ; C[20] + R[20]
    std  Y+20, r18              ; R[20]
    ldd  r15, Y+21              ; R[21]
    adc  r10, r15               ; C[21] + R[21]
    std  Y+21, r10              ; R[21]
    ldd  r17, Y+22              ; R[22]
    adc  r4, r17                ; C[22] + R[22]
    std  Y+22, r4               ; R[22]
    ldd  r19, Y+23              ; R[23]
    adc  r14, r19               ; C[23] + R[23]
    std  Y+23, r14              ; R[23]
    ldd  r21, Y+24              ; R[24]
    adc  r6, r21                ; C[24] + R[24]
    std  Y+24, r6               ; R[24]
    ldd  r23, Y+25              ; R[25]
    adc  r24, r23               ; C[25] + R[25]
    std  Y+25, r24              ; R[25]
    ldd  r25, Y+26              ; R[26]
    adc  r12, r25               ; C[26] + R[26]
    std  Y+26, r12              ; R[26]
    ldd  r4, Y+27               ; R[27]
    adc  r0, r4                 ; C[27] + R[27]
    std  Y+27, r0               ; R[27]
    adc  r1, r3                 ; C[28] + carry
    ldd  r4, Z+22               ; B[22]
    mov  r17, r1                ; C[28]
    mul  r2, r4                 ; A[6]·B[22] → C[28]
    movw r12, r0                ; park it
    ldd  r8, Z+23               ; B[23]
    mul  r2, r8                 ; A[6]·B[23] → C[29]
    movw r14, r0                ; park it
    ldd  r24, Z+24              ; B[24]
    mul  r2, r24                ; A[6]·B[24] → C[30]
    movw r6, r0                 ; park it
    ldd  r18, Z+25              ; B[25]
    mul  r2, r18                ; A[6]·B[25] → C[31]
    movw r20, r0                ; park it
    ldd  r8, Z+26               ; B[26]
    mul  r2, r8                 ; A[6]·B[26] → C[32]
    movw r10, r0                ; park it
    ldd  r24, Z+27              ; B[27]
    mul  r2, r24                ; A[6]·B[27] → C[33]
    movw r22, r0                ; park it
    ldd  r8, Z+28               ; B[28]
    mul  r2, r8                 ; A[6]·B[28] → C[34]
    movw r18, r0                ; park it
    ldd  r24, Z+29              ; B[29]
    mul  r2, r24                ; A[6]·B[29] → C[35]
    movw r8, r0                 ; park it
    ldd  r24, Z+30              ; B[30]
    mul  r2, r24                ; A[6]·B[30] → C[36]
    movw r24, r0                ; park it
    ldd  r16, Z+31              ; B[31]
    mul  r2, r16                ; A[6]·B[31] → C[37]
    add  r12, r17               ; parked low + C[28]
    adc  r14, r13               ; parked low + parked high
    adc  r6, r15                ; parked low + parked high
    adc  r20, r7                ; parked low + parked high
    adc  r10, r21               ; parked low + parked high
    adc  r22, r11               ; parked low + parked high
    adc  r18, r23               ; parked low + parked high
    adc  r8, r19                ; parked low + parked high
    adc  r24, r9                ; parked low + parked high
    adc  r0, r25                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+28               ; R[28]
    add  r12, r2                ; C[28] + R[28]
    std  Y+28, r12              ; R[28]
    ldd  r2, Y+29               ; R[29]
    adc  r14, r2                ; C[29] + R[29]
    std  Y+29, r14              ; R[29]
    ldd  r2, Y+30               ; R[30]
    adc  r6, r2                 ; C[30] + R[30]
    std  Y+30, r6               ; R[30]
    ldd  r2, Y+31               ; R[31]
    adc  r20, r2                ; C[31] + R[31]
    std  Y+31, r20              ; R[31]
    ldd  r2, Y+32               ; R[32]
    adc  r10, r2                ; C[32] + R[32]
    std  Y+32, r10              ; R[32]
    ldd  r2, Y+33               ; R[33]
    adc  r22, r2                ; C[33] + R[33]
    std  Y+33, r22              ; R[33]
    ldd  r2, Y+34               ; R[34]
    adc  r18, r2                ; C[34] + R[34]
    std  Y+34, r18              ; R[34]
    ldd  r2, Y+35               ; R[35]
    adc  r8, r2                 ; C[35] + R[35]
    std  Y+35, r8               ; R[35]
    ldd  r2, Y+36               ; R[36]
    adc  r24, r2                ; C[36] + R[36]
    std  Y+36, r24              ; R[36]
    ldd  r2, Y+37               ; R[37]
    adc  r0, r2                 ; C[37] + R[37]
    std  Y+37, r0               ; R[37]
    adc  r1, r3                 ; C[38] + carry
    std  Y+38, r1               ; R[38]
mp256_mul_operand_scanning.row7: ; add A[7]·B at C[7]
    ld   r2, X+                 ; A[7]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[7]·B[0] → C[7]
    movw r14, r0                ; park it
    ldd  r10, Z+1               ; B[1]
    mul  r2, r10                ; A[7]·B[1] → C[8]
    movw r22, r0                ; park it
    ldd  r4, Z+2                ; B[2]
    mul  r2, r4                 ; A[7]·B[2] → C[9]
    movw r20, r0                ; park it
    ldd  r24, Z+3               ; B[3]
    mul  r2, r24                ; A[7]·B[3] → C[10]
    movw r6, r0                 ; park it
    ldd  r16, Z+4               ; B[4]
    mul  r2, r16                ; A[7]·B[4] → C[11]
    movw r12, r0                ; park it
    ldd  r10, Z+5               ; B[5]
    mul  r2, r10                ; A[7]·B[5] → C[12]
    movw r18, r0                ; park it
    ldd  r24, Z+6               ; B[6]
    mul  r2, r24                ; A[7]·B[6] → C[13]
    movw r10, r0                ; park it
    ldd  r24, Z+7               ; B[7]
    mul  r2, r24                ; A[7]·B[7] → C[14]
    movw r8, r0                 ; park it
    ldd  r4, Z+8                ; B[8]
    mul  r2, r4                 ; A[7]·B[8] → C[15]
    movw r4, r0                 ; park it
    ldd  r24, Z+9               ; B[9]
    mul  r2, r24                ; A[7]·B[9] → C[16]
    movw r16, r0                ; park it
    ldd  r24, Z+10              ; B[10]
    mul  r2, r24                ; A[7]·B[10] → C[17]
    add  r22, r15               ; parked low + parked high
    adc  r20, r23               ; parked low + parked high
    adc  r6, r21                ; parked low + parked high
    adc  r12, r7                ; parked low + parked high
    adc  r18, r13               ; parked low + parked high
    adc  r10, r19               ; parked low + parked high
    adc  r8, r11                ; parked low + parked high
    adc  r4, r9                 ; parked low + parked high
    adc  r16, r5                ; parked low + parked high
    adc  r0, r17                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+7                ; R[7]
    add  r14, r5                ; C[7] + R[7]
    std  Y+7, r14               ; R[7]
    ldd  r7, Y+8                ; R[8]
    adc  r22, r7                ; C[8] + R[8]
    std  Y+8, r22               ; R[8]
    ldd  r9, Y+9                ; R[9]
    adc  r20, r9                ; C[9] + R[9]
    std  Y+9, r20               ; R[9]
    ldd  r11, Y+10              ; R[10]
    adc  r6, r11                ; C[10] + R[10]
    std  Y+10, r6               ; R[10]
    ldd  r13, Y+11              ; R[11]
    adc  r12, r13               ; C[11] + R[11]
    std  Y+11, r12              ; R[11]
    ldd  r15, Y+12              ; R[12]
    adc  r18, r15               ; C[12] + R[12]
    std  Y+12, r18              ; R[12]
    ldd  r17, Y+13              ; R[13]
    adc  r10, r17               ; C[13] + R[13]
    std  Y+13, r10              ; R[13]
    ldd  r19, Y+14              ; R[14]
    adc  r8, r19                ; C[14] + R[14]
    std  Y+14, r8               ; R[14]
    ldd  r21, Y+15              ; R[15]
    adc  r4, r21                ; C[15] + R[15]
    std  Y+15, r4               ; R[15]
    ldd  r23, Y+16              ; R[16]
    adc  r16, r23               ; C[16] + R[16]
    std  Y+16, r16              ; R[16]
    ldd  r4, Y+17               ; R[17]
    adc  r0, r4                 ; C[17] + R[17]
    std  Y+17, r0               ; R[17]
    adc  r1, r3                 ; C[18] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r11, r1                ; C[18]
    mul  r2, r4                 ; A[7]·B[11] → C[18]
    movw r18, r0                ; park it
    ldd  r6, Z+12               ; B[12]
    mul  r2, r6                 ; A[7]·B[12] → C[19]
    movw r4, r0                 ; park it
    ldd  r8, Z+13               ; B[13]
    mul  r2, r8                 ; A[7]·B[13] → C[20]
    movw r8, r0                 ; park it
    ldd  r12, Z+14              ; B[14]
    mul  r2, r12                ; A[7]·B[14] → C[21]
    movw r24, r0                ; park it
    ldd  r10, Z+15              ; B[15]
    mul  r2, r10                ; A[7]·B[15] → C[22]
    movw r22, r0                ; park it
    ldd  r16, Z+16              ; B[16]
    mul  r2, r16                ; A[7]·B[16] → C[23]
    movw r20, r0                ; park it
    ldd  r16, Z+17              ; B[17]
    mul  r2, r16                ; A[7]·B[17] → C[24]
    movw r6, r0                 ; park it
    ldd  r16, Z+18              ; B[18]
    mul  r2, r16                ; A[7]·B[18] → C[25]
    movw r12, r0                ; park it
    ldd  r14, Z+19              ; B[19]
    mul  r2, r14                ; A[7]·B[19] → C[26]
    movw r14, r0                ; park it
    ldd  r16, Z+20              ; B[20]
    mul  r2, r16                ; A[7]·B[20] → C[27]
    movw r16, r0                ; park it
    ldd  r10, Z+21              ; B[21]
    mul  r2, r10                ; A[7]·B[21] → C[28]
    add  r18, r11               ; parked low + C[18]
    adc  r4, r19                ; parked low + parked high
    adc  r8, r5                 ; parked low + parked high
    adc  r24, r9                ; parked low + parked high
    adc  r22, r25               ; parked low + parked high
    adc  r20, r23               ; parked low + parked high
    adc  r6, r21                ; parked low + parked high
    adc  r12, r7                ; parked low + parked high
    adc  r14, r13               ; parked low + parked high
    adc  r16, r15               ; parked low + parked high
    adc  r0, r17                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r7, Y+18               ; R[18]
    add  r18, r7                ; C[18] + R[18]
    std  Y+18, r18              ; R[18]
    ldd  r9, Y+19               ; R[19]
    adc  r4, r9                 ; C[19] + R[19]
    std  Y+19, r4               ; R[19]
    ldd  r11, Y+20              ; R[20]
    adc  r8, r11                ; C[20] + R[20]
    std  Y+20, r8               ; R[20]
    ldd  r13, Y+21              ; R[21]
    adc  r24, r13               ; C[21] + R[21]
    std  Y+21, r24              ; R[21]
    ldd  r15, Y+22              ; R[22]
    adc  r22, r15               ; C[22] + R[22]
    std  Y+22, r22              ; R[22]
    ldd  r17, Y+23              ; R[23]
    adc  r20, r17               ; C[23] + R[23]
    std  Y+23, r20              ; R[23]
    ldd  r19, Y+24              ; R[24]
    adc  r6, r19                ; C[24] + R[24]
    std  Y+24, r6               ; R[24]
    ldd  r21, Y+25              ; R[25]
    adc  r12, r21               ; C[25] + R[25]
    std  Y+25, r12              ; R[25]
    ldd  r23, Y+26              ; R[26]
    adc  r14, r23               ; C[26] + R[26]
    std  Y+26, r14              ; R[26]
    ldd  r25, Y+27              ; R[27]
    adc  r16, r25               ; C[27] + R[27]
    std  Y+27, r16              ; R[27]
    ldd  r4, Y+28               ; R[28]
    adc  r0, r4                 ; C[28] + R[28]
    std  Y+28, r0               ; R[28]
    adc  r1, r3                 ; C[29] + carry
    ldd  r4, Z+22               ; B[22]
    mov  r15, r1                ; C[29]
    mul  r2, r4                 ; A[7]·B[22] → C[29]
    movw r6, r0                 ; park it
    ldd  r12, Z+23              ; B[23]
    mul  r2, r12                ; A[7]·B[23] → C[30]
    movw r20, r0                ; park it
    ldd  r4, Z+24               ; B[24]
    mul  r2, r4                 ; A[7]·B[24] → C[31]
    movw r10, r0                ; park it
    ldd  r4, Z+25               ; B[25]
    mul  r2, r4                 ; A[7]·B[25] → C[32]
    movw r22, r0                ; park it
    ldd  r24, Z+26              ; B[26]
    mul  r2, r24                ; A[7]·B[26] → C[33]
    movw r4, r0                 ; park it
    ldd  r14, Z+27              ; B[27]
    mul  r2, r14                ; A[7]·B[27] → C[34]
    movw r16, r0                ; park it
    ldd  r24, Z+28              ; B[28]
    mul  r2, r24                ; A[7]·B[28] → C[35]
    movw r18, r0                ; park it
    ldd  r12, Z+29              ; B[29]
    mul  r2, r12                ; A[7]·B[29] → C[36]
    movw r24, r0                ; park it
    ldd  r8, Z+30               ; B[30]
    mul  r2, r8                 ; A[7]·B[30] → C[37]
    movw r12, r0                ; park it
    ldd  r14, Z+31              ; B[31]
    mul  r2, r14                ; A[7]·B[31] → C[38]
    add  r6, r15                ; parked low + C[29]
    adc  r20, r7                ; parked low + parked high
    adc  r10, r21               ; parked low + parked high
    adc  r22, r11               ; parked low + parked high
    adc  r4, r23                ; parked low + parked high
    adc  r16, r5                ; parked low + parked high
    adc  r18, r17               ; parked low + parked high
    adc  r24, r19               ; parked low + parked high
    adc  r12, r25               ; parked low + parked high
    adc  r0, r13                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+29               ; R[29]
    add  r6, r2                 ; C[29] + R[29]
    std  Y+29, r6               ; R[29]
    ldd  r2, Y+30               ; R[30]
    adc  r20, r2                ; C[30] + R[30]
    std  Y+30, r20              ; R[30]
    ldd  r2, Y+31               ; R[31]
    adc  r10, r2                ; C[31] + R[31]
    std  Y+31, r10              ; R[31]
    ldd  r2, Y+32               ; R[32]
    adc  r22, r2                ; C[32] + R[32]
    std  Y+32, r22              ; R[32]
    ldd  r2, Y+33               ; R[33]
    adc  r4, r2                 ; C[33] + R[33]
    std  Y+33, r4               ; R[33]
    ldd  r2, Y+34               ; R[34]
    adc  r16, r2                ; C[34] + R[34]
    std  Y+34, r16              ; R[34]
    ldd  r2, Y+35               ; R[35]
    adc  r18, r2                ; C[35] + R[35]
    std  Y+35, r18              ; R[35]
    ldd  r2, Y+36               ; R[36]
    adc  r24, r2                ; C[36] + R[36]
    std  Y+36, r24              ; R[36]
    ldd  r2, Y+37               ; R[37]
    adc  r12, r2                ; C[37] + R[37]
    std  Y+37, r12              ; R[37]
    ldd  r2, Y+38               ; R[38]
    adc  r0, r2                 ; C[38] + R[38]
    std  Y+38, r0               ; R[38]
    adc  r1, r3                 ; C[39] + carry
    std  Y+39, r1               ; R[39]
mp256_mul_operand_scanning.row8: ; add A[8]·B at C[8]
    ld   r2, X+                 ; A[8]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[8]·B[0] → C[8]
    movw r16, r0                ; park it
    ldd  r18, Z+1               ; B[1]
    mul  r2, r18                ; A[8]·B[1] → C[9]
    movw r10, r0                ; park it
    ldd  r6, Z+2                ; B[2]
    mul  r2, r6                 ; A[8]·B[2] → C[10]
    movw r18, r0                ; park it
    ldd  r4, Z+3                ; B[3]
    mul  r2, r4                 ; A[8]·B[3] → C[11]
    movw r12, r0                ; park it
    ldd  r22, Z+4               ; B[4]
    mul  r2, r22                ; A[8]·B[4] → C[12]
    movw r8, r0                 ; park it
    ldd  r24, Z+5               ; B[5]
    mul  r2, r24                ; A[8]·B[5] → C[13]
    movw r6, r0                 ; park it
    ldd  r14, Z+6               ; B[6]
    mul  r2, r14                ; A[8]·B[6] → C[14]
    movw r20, r0                ; park it
    ldd  r24, Z+7               ; B[7]
    mul  r2, r24                ; A[8]·B[7] → C[15]
    movw r4, r0                 ; park it
    ldd  r22, Z+8               ; B[8]
    mul  r2, r22                ; A[8]·B[8] → C[16]
    movw r22, r0                ; park it
    ldd  r24, Z+9               ; B[9]
    mul  r2, r24                ; A[8]·B[9] → C[17]
    movw r14, r0                ; park it
    ldd  r24, Z+10              ; B[10]
    mul  r2, r24                ; A[8]·B[10] → C[18]
    add  r10, r17               ; parked low + parked high
    adc  r18, r11               ; parked low + parked high
    adc  r12, r19               ; parked low + parked high
    adc  r8, r13                ; parked low + parked high
    adc  r6, r9                 ; parked low + parked high
    adc  r20, r7                ; parked low + parked high
    adc  r4, r21                ; parked low + parked high
    adc  r22, r5                ; parked low + parked high
    adc  r14, r23               ; parked low + parked high
    adc  r0, r15                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+8                ; R[8]
    add  r16, r5                ; C[8] + R[8]
    std  Y+8, r16               ; R[8]
    ldd  r7, Y+9                ; R[9]
    adc  r10, r7                ; C[9] + R[9]
    std  Y+9, r10               ; R[9]
    ldd  r9, Y+10               ; R[10]
    adc  r18, r9                ; C[10] + R[10]
    std  Y+10, r18              ; R[10]
    ldd  r11, Y+11              ; R[11]
    adc  r12, r11               ; C[11] + R[11]
    std  Y+11, r12              ; R[11]
    ldd  r13, Y+12              ; R[12]
    adc  r8, r13                ; C[12] + R[12]
    std  Y+12, r8               ; R[12]
    ldd  r15, Y+13              ; R[13]
    adc  r6, r15                ; C[13] + R[13]
    std  Y+13, r6               ; R[13]
    ldd  r17, Y+14              ; R[14]
    adc  r20, r17               ; C[14] + R[14]
    std  Y+14, r20              ; R[14]
    ldd  r19, Y+15              ; R[15]
    adc  r4, r19                ; C[15] + R[15]
    std  Y+15, r4               ; R[15]
    ldd  r21, Y+16              ; R[16]
    adc  r22, r21               ; C[16] + R[16]
    std  Y+16, r22              ; R[16]
    ldd  r23, Y+17              ; R[17]
    adc  r14, r23               ; C[17] + R[17]
    std  Y+17, r14              ; R[17]
    ldd  r4, Y+18               ; R[18]
    adc  r0, r4                 ; C[18] + R[18]
    std  Y+18, r0               ; R[18]
    adc  r1, r3                 ; C[19] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r23, r1                ; C[19]
    mul  r2, r4                 ; A[8]·B[11] → C[19]
    movw r16, r0                ; park it
    ldd  r14, Z+12              ; B[12]
    mul  r2, r14                ; A[8]·B[12] → C[20]
    movw r8, r0                 ; park it
    ldd  r22, Z+13              ; B[13]
    mul  r2, r22                ; A[8]·B[13] → C[21]
    movw r14, r0                ; park it
    ldd  r18, Z+14              ; B[14]
    mul  r2, r18                ; A[8]·B[14] → C[22]
    movw r18, r0                ; park it
    ldd  r12, Z+15              ; B[15]
    mul  r2, r12                ; A[8]·B[15] → C[23]
    movw r6, r0                 ; park it
    ldd  r4, Z+16               ; B[16]
    mul  r2, r4                 ; A[8]·B[16] → C[24]
    movw r4, r0                 ; park it
    ldd  r12, Z+17              ; B[17]
    mul  r2, r12                ; A[8]·B[17] → C[25]
    movw r10, r0                ; park it
    ldd  r22, Z+18              ; B[18]
    mul  r2, r22                ; A[8]·B[18] → C[26]
    movw r20, r0                ; park it
    ldd  r24, Z+19              ; B[19]
    mul  r2, r24                ; A[8]·B[19] → C[27]
    movw r24, r0                ; park it
    ldd  r12, Z+20              ; B[20]
    mul  r2, r12                ; A[8]·B[20] → C[28]
    movw r12, r0                ; park it
    ldd  r22, Z+21              ; B[21]
    mul  r2, r22                ; A[8]·B[21] → C[29]
    add  r16, r23               ; parked low + C[19]
    adc  r8, r17                ; parked low + parked high
    adc  r14, r9                ; parked low + parked high
    adc  r18, r15               ; parked low + parked high
    adc  r6, r19                ; parked low + parked high
    adc  r4, r7                 ; parked low + parked high
    adc  r10, r5                ; parked low + parked high
    adc  r20, r11               ; parked low + parked high
    adc  r24, r21               ; parked low + parked high
    adc  r12, r25               ; parked low + parked high
    adc  r0, r13                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r7, Y+19               ; R[19]
    add  r16, r7                ; C[19] + R[19]
    std  Y+19, r16              ; R[19]
    ldd  r9, Y+20               ; R[20]
    adc  r8, r9                 ; C[20] + R[20]
    std  Y+20, r8               ; R[20]
    ldd  r11, Y+21              ; R[21]
    adc  r14, r11               ; C[21] + R[21]
    std  Y+21, r14              ; R[21]
    ldd  r13, Y+22              ; R[22]
    adc  r18, r13               ; C[22] + R[22]
    std  Y+22, r18              ; R[22]
    ldd  r15, Y+23              ; R[23]
    adc  r6, r15                ; C[23] + R[23]
    std  Y+23, r6               ; R[23]
    ldd  r17, Y+24              ; R[24]
    adc  r4, r17                ; C[24] + R[24]
    std  Y+24, r4               ; R[24]
    ldd  r19, Y+25              ; R[25]
    adc  r10, r19               ; C[25] + R[25]
    std  Y+25, r10              ; R[25]
    ldd  r21, Y+26              ; R[26]
    adc  r20, r21               ; C[26] + R[26]
    std  Y+26, r20              ; R[26]
    ldd  r23, Y+27              ; R[27]
    adc  r24, r23               ; C[27] + R[27]
    std  Y+27, r24              ; R[27]
    ldd  r25, Y+28              ; R[28]
    adc  r12, r25               ; C[28] + R[28]
    std  Y+28, r12              ; R[28]
    ldd  r4, Y+29               ; R[29]
    adc  r0, r4                 ; C[29] + R[29]
    std  Y+29, r0               ; R[29]
    adc  r1, r3                 ; C[30] + carry
    ldd  r4, Z+22               ; B[22]
    mov  r7, r1                 ; C[30]
    mul  r2, r4                 ; A[8]·B[22] → C[30]
    movw r20, r0                ; park it
    ldd  r14, Z+23              ; B[23]
    mul  r2, r14                ; A[8]·B[23] → C[31]
    movw r10, r0                ; park it
    ldd  r4, Z+24               ; B[24]
    mul  r2, r4                 ; A[8]·B[24] → C[32]
    movw r14, r0                ; park it
    ldd  r8, Z+25               ; B[25]
    mul  r2, r8                 ; A[8]·B[25] → C[33]
    movw r8, r0                 ; park it
    ldd  r12, Z+26              ; B[26]
    mul  r2, r12                ; A[8]·B[26] → C[34]
    movw r4, r0                 ; park it
    ldd  r22, Z+27              ; B[27]
    mul  r2, r22                ; A[8]·B[27] → C[35]
    movw r24, r0                ; park it
    ldd  r22, Z+28              ; B[28]
    mul  r2, r22                ; A[8]·B[28] → C[36]
    movw r18, r0                ; park it
    ldd  r22, Z+29              ; B[29]
    mul  r2, r22                ; A[8]·B[29] → C[37]
    movw r12, r0                ; park it
    ldd  r16, Z+30              ; B[30]
    mul  r2, r16                ; A[8]·B[30] → C[38]
    movw r22, r0                ; park it
    ldd  r6, Z+31               ; B[31]
    mul  r2, r6                 ; A[8]·B[31] → C[39]
    add  r20, r7                ; parked low + C[30]
    adc  r10, r21               ; parked low + parked high
    adc  r14, r11               ; parked low + parked high
    adc  r8, r15                ; parked low + parked high
    adc  r4, r9                 ; parked low + parked high
    adc  r24, r5                ; parked low + parked high
    adc  r18, r25               ; parked low + parked high
    adc  r12, r19               ; parked low + parked high
    adc  r22, r13               ; parked low + parked high
    adc  r0, r23                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+30               ; R[30]
    add  r20, r2                ; C[30] + R[30]
    std  Y+30, r20              ; R[30]
    ldd  r2, Y+31               ; R[31]
    adc  r10, r2                ; C[31] + R[31]
    std  Y+31, r10              ; R[31]
    ldd  r2, Y+32               ; R[32]
    adc  r14, r2                ; C[32] + R[32]
    std  Y+32, r14              ; R[32]
    ldd  r2, Y+33               ; R[33]
    adc  r8, r2                 ; C[33] + R[33]
    std  Y+33, r8               ; R[33]
    ldd  r2, Y+34               ; R[34]
    adc  r4, r2                 ; C[34] + R[34]
    std  Y+34, r4               ; R[34]
    ldd  r2, Y+35               ; R[35]
    adc  r24, r2                ; C[35] + R[35]
    std  Y+35, r24              ; R[35]
    ldd  r2, Y+36               ; R[36]
    adc  r18, r2                ; C[36] + R[36]
    std  Y+36, r18              ; R[36]
    ldd  r2, Y+37               ; R[37]
    adc  r12, r2                ; C[37] + R[37]
    std  Y+37, r12              ; R[37]
    ldd  r2, Y+38               ; R[38]
    adc  r22, r2                ; C[38] + R[38]
    std  Y+38, r22              ; R[38]
    ldd  r2, Y+39               ; R[39]
    adc  r0, r2                 ; C[39] + R[39]
    std  Y+39, r0               ; R[39]
    adc  r1, r3                 ; C[40] + carry
    std  Y+40, r1               ; R[40]
mp256_mul_operand_scanning.row9: ; add A[9]·B at C[9]
    ld   r2, X+                 ; A[9]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[9]·B[0] → C[9]
    movw r16, r0                ; park it
    ldd  r10, Z+1               ; B[1]
    mul  r2, r10                ; A[9]·B[1] → C[10]
    movw r24, r0                ; park it
    ldd  r22, Z+2               ; B[2]
    mul  r2, r22                ; A[9]·B[2] → C[11]
    movw r8, r0                 ; park it
    ldd  r6, Z+3                ; B[3]
    mul  r2, r6                 ; A[9]·B[3] → C[12]
    movw r20, r0                ; park it
    ldd  r10, Z+4               ; B[4]
    mul  r2, r10                ; A[9]·B[4] → C[13]
    movw r14, r0                ; park it
    ldd  r10, Z+5               ; B[5]
    mul  r2, r10                ; A[9]·B[5] → C[14]
    movw r4, r0                 ; park it
    ldd  r6, Z+6                ; B[6]
    mul  r2, r6                 ; A[9]·B[6] → C[15]
    movw r22, r0                ; park it
    ldd  r12, Z+7               ; B[7]
    mul  r2, r12                ; A[9]·B[7] → C[16]
    movw r12, r0                ; park it
    ldd  r18, Z+8               ; B[8]
    mul  r2, r18                ; A[9]·B[8] → C[17]
    movw r18, r0                ; park it
    ldd  r10, Z+9               ; B[9]
    mul  r2, r10                ; A[9]·B[9] → C[18]
    movw r10, r0                ; park it
    ldd  r6, Z+10               ; B[10]
    mul  r2, r6                 ; A[9]·B[10] → C[19]
    add  r24, r17               ; parked low + parked high
    adc  r8, r25                ; parked low + parked high
    adc  r20, r9                ; parked low + parked high
    adc  r14, r21               ; parked low + parked high
    adc  r4, r15                ; parked low + parked high
    adc  r22, r5                ; parked low + parked high
    adc  r12, r23               ; parked low + parked high
    adc  r18, r13               ; parked low + parked high
    adc  r10, r19               ; parked low + parked high
    adc  r0, r11                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+9                ; R[9]
    add  r16, r5                ; C[9] + R[9]
    std  Y+9, r16               ; R[9]
    ldd  r7, Y+10               ; R[10]
    adc  r24, r7                ; C[10] + R[10]
    std  Y+10, r24              ; R[10]
    ldd  r9, Y+11               ; R[11]
    adc  r8, r9                 ; C[11] + R[11]
    std  Y+11, r8               ; R[11]
    ldd  r11, Y+12              ; R[12]
    adc  r20, r11               ; C[12] + R[12]
    std  Y+12, r20              ; R[12]
    ldd  r13, Y+13              ; R[13]
    adc  r14, r13               ; C[13] + R[13]
    std  Y+13, r14              ; R[13]
    ldd  r15, Y+14              ; R[14]
    adc  r4, r15                ; C[14] + R[14]
    std  Y+14, r4               ; R[14]
    ldd  r17, Y+15              ; R[15]
    adc  r22, r17               ; C[15] + R[15]
    std  Y+15, r22              ; R[15]
    ldd  r19, Y+16              ; R[16]
    adc  r12, r19               ; C[16] + R[16]
    std  Y+16, r12              ; R[16]
    ldd  r21, Y+17              ; R[17]
    adc  r18, r21               ; C[17] + R[17]
    std  Y+17, r18              ; R[17]
    ldd  r23, Y+18              ; R[18]
    adc  r10, r23               ; C[18] + R[18]
    std  Y+18, r10              ; R[18]
    ldd  r4, Y+19               ; R[19]
    adc  r0, r4                 ; C[19] + R[19]
    std  Y+19, r0               ; R[19]
    adc  r1, r3                 ; C[20] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r7, r1                 ; C[20]
    mul  r2, r4                 ; A[9]·B[11] → C[20]
    movw r10, r0                ; park it
    ldd  r14, Z+12              ; B[12]
    mul  r2, r14                ; A[9]·B[12] → C[21]
    movw r24, r0                ; park it
    ldd  r12, Z+13              ; B[13]
    mul  r2, r12                ; A[9]·B[13] → C[22]
    movw r8, r0                 ; park it
    ldd  r22, Z+14              ; B[14]
    mul  r2, r22                ; A[9]·B[14] → C[23]
    movw r12, r0                ; park it
    ldd  r22, Z+15              ; B[15]
    mul  r2, r22                ; A[9]·B[15] → C[24]
    movw r4, r0                 ; park it
    ldd  r16, Z+16              ; B[16]
    mul  r2, r16                ; A[9]·B[16] → C[25]
    movw r16, r0                ; park it
    ldd  r22, Z+17              ; B[17]
    mul  r2, r22                ; A[9]·B[17] → C[26]
    movw r18, r0                ; park it
    ldd  r6, Z+18               ; B[18]
    mul  r2, r6                 ; A[9]·B[18] → C[27]
    movw r22, r0                ; park it
    ldd  r14, Z+19              ; B[19]
    mul  r2, r14                ; A[9]·B[19] → C[28]
    movw r14, r0                ; park it
    ldd  r6, Z+20               ; B[20]
    mul  r2, r6                 ; A[9]·B[20] → C[29]
    movw r20, r0                ; park it
    ldd  r6, Z+21               ; B[21]
    mul  r2, r6                 ; A[9]·B[21] → C[30]
    add  r10, r7                ; parked low + C[20]
    adc  r24, r11               ; parked low + parked high
    adc  r8, r25                ; parked low + parked high
    adc  r12, r9                ; parked low + parked high
    adc  r4, r13                ; parked low + parked high
    adc  r16, r5                ; parked low + parked high
    adc  r18, r17               ; parked low + parked high
    adc  r22, r19               ; parked low + parked high
    adc  r14, r23               ; parked low + parked high
    adc  r20, r15               ; parked low + parked high
    adc  r0, r21                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r7, Y+20               ; R[20]
    add  r10, r7                ; C[20] + R[20]
    std  Y+20, r10              ; R[20]
    ldd  r9, Y+21               ; R[21]
    adc  r24, r9                ; C[21] + R[21]
    std  Y+21, r24              ; R[21]
    ldd  r11, Y+22              ; R[22]
    adc  r8, r11                ; C[22] + R[22]
    std  Y+22, r8               ; R[22]
    ldd  r13, Y+23              ; R[23]
    adc  r12, r13               ; C[23] + R[23]
    std  Y+23, r12              ; R[23]
    ldd  r15, Y+24              ; R[24]
    adc  r4, r15                ; C[24] + R[24]
    std  Y+24, r4               ; R[24]
    ldd  r17, Y+25              ; R[25]
    adc  r16, r17               ; C[25] + R[25]
    std  Y+25, r16              ; R[25]
    ldd  r19, Y+26              ; R[26]
    adc  r18, r19               ; C[26] + R[26]
    std  Y+26, r18              ; R[26]
    ldd  r21, Y+27              ; R[27]
    adc  r22, r21               ; C[27] + R[27]
    std  Y+27, r22              ; R[27]
    ldd  r23, Y+28              ; R[28]
    adc  r14, r23               ; C[28] + R[28]
    std  Y+28, r14              ; R[28]
    ldd  r25, Y+29              ; R[29]
    adc  r20, r25               ; C[29] + R[29]
    std  Y+29, r20              ; R[29]
    ldd  r4, Y+30               ; R[30]
    adc  r0, r4                 ; C[30] + R[30]
    std  Y+30, r0               ; R[30]
    adc  r1, r3                 ; C[31] + carry
    ldd  r4, Z+22               ; B[22]
    mov  r9, r1                 ; C[31]
    mul  r2, r4                 ; A[9]·B[22] → C[31]
    movw r20, r0                ; park it
    ldd  r4, Z+23               ; B[23]
    mul  r2, r4                 ; A[9]·B[23] → C[32]
    movw r14, r0                ; park it
    ldd  r22, Z+24              ; B[24]
    mul  r2, r22                ; A[9]·B[24] → C[33]
    movw r4, r0                 ; park it
    ldd  r16, Z+25              ; B[25]
    mul  r2, r16                ; A[9]·B[25] → C[34]
    movw r6, r0                 ; park it
    ldd  r10, Z+26              ; B[26]
    mul  r2, r10                ; A[9]·B[26] → C[35]
    movw r18, r0                ; park it
    ldd  r12, Z+27              ; B[27]
    mul  r2, r12                ; A[9]·B[27] → C[36]
    movw r16, r0                ; park it
    ldd  r24, Z+28              ; B[28]
    mul  r2, r24                ; A[9]·B[28] → C[37]
    movw r12, r0                ; park it
    ldd  r8, Z+29               ; B[29]
    mul  r2, r8                 ; A[9]·B[29] → C[38]
    movw r22, r0                ; park it
    ldd  r10, Z+30              ; B[30]
    mul  r2, r10                ; A[9]·B[30] → C[39]
    movw r24, r0                ; park it
    ldd  r8, Z+31               ; B[31]
    mul  r2, r8                 ; A[9]·B[31] → C[40]
    add  r20, r9                ; parked low + C[31]
    adc  r14, r21               ; parked low + parked high
    adc  r4, r15                ; parked low + parked high
    adc  r6, r5                 ; parked low + parked high
    adc  r18, r7                ; parked low + parked high
    adc  r16, r19               ; parked low + parked high
    adc  r12, r17               ; parked low + parked high
    adc  r22, r13               ; parked low + parked high
    adc  r24, r23               ; parked low + parked high
    adc  r0, r25                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+31               ; R[31]
    add  r20, r2                ; C[31] + R[31]
    std  Y+31, r20              ; R[31]
    ldd  r2, Y+32               ; R[32]
    adc  r14, r2                ; C[32] + R[32]
    std  Y+32, r14              ; R[32]
    ldd  r2, Y+33               ; R[33]
    adc  r4, r2                 ; C[33] + R[33]
    std  Y+33, r4               ; R[33]
    ldd  r2, Y+34               ; R[34]
    adc  r6, r2                 ; C[34] + R[34]
    std  Y+34, r6               ; R[34]
    ldd  r2, Y+35               ; R[35]
    adc  r18, r2                ; C[35] + R[35]
    std  Y+35, r18              ; R[35]
    ldd  r2, Y+36               ; R[36]
    adc  r16, r2                ; C[36] + R[36]
    std  Y+36, r16              ; R[36]
    ldd  r2, Y+37               ; R[37]
    adc  r12, r2                ; C[37] + R[37]
    std  Y+37, r12              ; R[37]
    ldd  r2, Y+38               ; R[38]
    adc  r22, r2                ; C[38] + R[38]
    std  Y+38, r22              ; R[38]
    ldd  r2, Y+39               ; R[39]
    adc  r24, r2                ; C[39] + R[39]
    std  Y+39, r24              ; R[39]
    ldd  r2, Y+40               ; R[40]
    adc  r0, r2                 ; C[40] + R[40]
    std  Y+40, r0               ; R[40]
    adc  r1, r3                 ; C[41] + carry
    std  Y+41, r1               ; R[41]
mp256_mul_operand_scanning.row10: ; add A[10]·B at C[10]
    ld   r2, X+                 ; A[10]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[10]·B[0] → C[10]
    movw r12, r0                ; park it
    ldd  r22, Z+1               ; B[1]
    mul  r2, r22                ; A[10]·B[1] → C[11]
    movw r16, r0                ; park it
    ldd  r6, Z+2                ; B[2]
    mul  r2, r6                 ; A[10]·B[2] → C[12]
    movw r4, r0                 ; park it
    ldd  r6, Z+3                ; B[3]
    mul  r2, r6                 ; A[10]·B[3] → C[13]
    movw r24, r0                ; park it
    ldd  r18, Z+4               ; B[4]
    mul  r2, r18                ; A[10]·B[4] → C[14]
    movw r10, r0                ; park it
    ldd  r20, Z+5               ; B[5]
    mul  r2, r20                ; A[10]·B[5] → C[15]
    movw r14, r0                ; park it
    ldd  r22, Z+6               ; B[6]
    mul  r2, r22                ; A[10]·B[6] → C[16]
    movw r18, r0                ; park it
    ldd  r22, Z+7               ; B[7]
    mul  r2, r22                ; A[10]·B[7] → C[17]
    movw r6, r0                 ; park it
    ldd  r8, Z+8                ; B[8]
    mul  r2, r8                 ; A[10]·B[8] → C[18]
    movw r20, r0                ; park it
    ldd  r8, Z+9                ; B[9]
    mul  r2, r8                 ; A[10]·B[9] → C[19]
    movw r22, r0                ; park it
    ldd  r8, Z+10               ; B[10]
    mul  r2, r8                 ; A[10]·B[10] → C[20]
    add  r16, r13               ; parked low + parked high
    adc  r4, r17                ; parked low + parked high
    adc  r24, r5                ; parked low + parked high
    adc  r10, r25               ; parked low + parked high
    adc  r14, r11               ; parked low + parked high
    adc  r18, r15               ; parked low + parked high
    adc  r6, r19                ; parked low + parked high
    adc  r20, r7                ; parked low + parked high
    adc  r22, r21               ; parked low + parked high
    adc  r0, r23                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+10               ; R[10]
    add  r12, r5                ; C[10] + R[10]
    std  Y+10, r12              ; R[10]
    ldd  r7, Y+11               ; R[11]
    adc  r16, r7                ; C[11] + R[11]
    std  Y+11, r16              ; R[11]
    ldd  r9, Y+12               ; R[12]
    adc  r4, r9                 ; C[12] + R[12]
    std  Y+12, r4               ; R[12]
    ldd  r11, Y+13              ; R[13]
    adc  r24, r11               ; C[13] + R[13]
    std  Y+13, r24              ; R[13]
    ldd  r13, Y+14              ; R[14]
    adc  r10, r13               ; C[14] + R[14]
    std  Y+14, r10              ; R[14]
    ldd  r15, Y+15              ; R[15]
    adc  r14, r15               ; C[15] + R[15]
    std  Y+15, r14              ; R[15]
    ldd  r17, Y+16              ; R[16]
    adc  r18, r17               ; C[16] + R[16]
    std  Y+16, r18              ; R[16]
    ldd  r19, Y+17              ; R[17]
    adc  r6, r19                ; C[17] + R[17]
    std  Y+17, r6               ; R[17]
    ldd  r21, Y+18              ; R[18]
    adc  r20, r21               ; C[18] + R[18]
    std  Y+18, r20              ; R[18]
    ldd  r23, Y+19              ; R[19]
    adc  r22, r23               ; C[19] + R[19]
    std  Y+19, r22              ; R[19]
    ldd  r4, Y+20               ; R[20]
    adc  r0, r4                 ; C[20] + R[20]
    std  Y+20, r0               ; R[20]
    adc  r1, r3                 ; C[21] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r11, r1                ; C[21]
    mul  r2, r4                 ; A[10]·B[11] → C[21]
    movw r12, r0                ; park it
    ldd  r6, Z+12               ; B[12]
    mul  r2, r6                 ; A[10]·B[12] → C[22]
    movw r8, r0                 ; park it
    ldd  r4, Z+13               ; B[13]
    mul  r2, r4                 ; A[10]·B[13] → C[23]
    movw r22, r0                ; park it
    ldd  r14, Z+14              ; B[14]
    mul  r2, r14                ; A[10]·B[14] → C[24]
    movw r20, r0                ; park it
    ldd  r6, Z+15               ; B[15]
    mul  r2, r6                 ; A[10]·B[15] → C[25]
    movw r24, r0                ; park it
    ldd  r4, Z+16               ; B[16]
    mul  r2, r4                 ; A[10]·B[16] → C[26]
    movw r6, r0                 ; park it
    ldd  r10, Z+17              ; B[17]
    mul  r2, r10                ; A[10]·B[17] → C[27]
    movw r16, r0                ; park it
    ldd  r4, Z+18               ; B[18]
    mul  r2, r4                 ; A[10]·B[18] → C[28]
    movw r18, r0                ; park it
    ldd  r4, Z+19               ; B[19]
    mul  r2, r4                 ; A[10]·B[19] → C[29]
    movw r14, r0                ; park it
    ldd  r10, Z+20              ; B[20]
    mul  r2, r10                ; A[10]·B[20] → C[30]
    movw r4, r0                 ; park it
    ldd  r10, Z+21              ; B[21]
    mul  r2, r10                ; A[10]·B[21] → C[31]
    add  r12, r11               ; parked low + C[21]
    adc  r8, r13                ; parked low + parked high
    adc  r22, r9                ; parked low + parked high
    adc  r20, r23               ; parked low + parked high
    adc  r24, r21               ; parked low + parked high
    adc  r6, r25                ; parked low + parked high
    adc  r16, r7                ; parked low + parked high
    adc  r18, r17               ; parked low + parked high
    adc  r14, r19               ; parked low + parked high
    adc  r4, r15                ; parked low + parked high
    adc  r0, r5                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r7, Y+21               ; R[21]
    add  r12, r7                ; C[21] + R[21]
    std  Y+21, r12              ; R[21]
    ldd  r9, Y+22               ; R[22]
    adc  r8, r9                 ; C[22] + R[22]
    std  Y+22, r8               ; R[22]
    ldd  r11, Y+23              ; R[23]
    adc  r22, r11               ; C[23] + R[23]
    std  Y+23, r22              ; R[23]
    ldd  r13, Y+24              ; R[24]
    adc  r20, r13               ; C[24] + R[24]
    std  Y+24, r20              ; R[24]
    ldd  r15, Y+25              ; R[25]
    adc  r24, r15               ; C[25] + R[25]
    std  Y+25, r24              ; R[25]
    ldd  r17, Y+26              ; R[26]
    adc  r6, r17                ; C[26] + R[26]
    std  Y+26, r6               ; R[26]
    ldd  r19, Y+27              ; R[27]
    adc  r16, r19               ; C[27] + R[27]
    std  Y+27, r16              ; R[27]
    ldd  r21, Y+28              ; R[28]
    adc  r18, r21               ; C[28] + R[28]
    std  Y+28, r18              ; R[28]
    ldd  r23, Y+29              ; R[29]
    adc  r14, r23               ; C[29] + R[29]
    std  Y+29, r14              ; R[29]
    ldd  r25, Y+30              ; R[30]
    adc  r4, r25                ; C[30] + R[30]
    std  Y+30, r4               ; R[30]
    ldd  r4, Y+31               ; R[31]
    adc  r0, r4                 ; C[31] + R[31]
    std  Y+31, r0               ; R[31]
    adc  r1, r3                 ; C[32] + carry
    ldd  r4, Z+22               ; B[22]
    mov  r15, r1                ; C[32]
    mul  r2, r4                 ; A[10]·B[22] → C[32]
    movw r20, r0                ; park it
    ldd  r4, Z+23               ; B[23]
    mul  r2, r4                 ; A[10]·B[23] → C[33]
    movw r24, r0                ; park it
    ldd  r22, Z+24              ; B[24]
    mul  r2, r22                ; A[10]·B[24] → C[34]
    movw r16, r0                ; park it
    ldd  r14, Z+25              ; B[25]
    mul  r2, r14                ; A[10]·B[25] → C[35]
    movw r8, r0                 ; park it
    ldd  r10, Z+26              ; B[26]
    mul  r2, r10                ; A[10]·B[26] → C[36]
    movw r4, r0                 ; park it
    ldd  r14, Z+27              ; B[27]
    mul  r2, r14                ; A[10]·B[27] → C[37]
    movw r22, r0                ; park it
    ldd  r18, Z+28              ; B[28]
    mul  r2, r18                ; A[10]·B[28] → C[38]
    movw r6, r0                 ; park it
    ldd  r12, Z+29              ; B[29]
    mul  r2, r12                ; A[10]·B[29] → C[39]
    movw r12, r0                ; park it
    ldd  r14, Z+30              ; B[30]
    mul  r2, r14                ; A[10]·B[30] → C[40]
    movw r10, r0                ; park it
    ldd  r14, Z+31              ; B[31]
    mul  r2, r14                ; A[10]·B[31] → C[41]
    add  r20, r15               ; parked low + C[32]
    adc  r24, r21               ; parked low + parked high
    adc  r16, r25               ; parked low + parked high
    adc  r8, r17                ; parked low + parked high
    adc  r4, r9                 ; parked low + parked high
    adc  r22, r5                ; parked low + parked high
    adc  r6, r23                ; parked low + parked high
    adc  r12, r7                ; parked low + parked high
    adc  r10, r13               ; parked low + parked high
    adc  r0, r11                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+32               ; R[32]
    add  r20, r2                ; C[32] + R[32]
    std  Y+32, r20              ; R[32]
    ldd  r2, Y+33               ; R[33]
    adc  r24, r2                ; C[33] + R[33]
    std  Y+33, r24              ; R[33]
    ldd  r2, Y+34               ; R[34]
    adc  r16, r2                ; C[34] + R[34]
    std  Y+34, r16              ; R[34]
    ldd  r2, Y+35               ; R[35]
    adc  r8, r2                 ; C[35] + R[35]
    std  Y+35, r8               ; R[35]
    ldd  r2, Y+36               ; R[36]
    adc  r4, r2                 ; C[36] + R[36]
    std  Y+36, r4               ; R[36]
    ldd  r2, Y+37               ; R[37]
    adc  r22, r2                ; C[37] + R[37]
    std  Y+37, r22              ; R[37]
    ldd  r2, Y+38               ; R[38]
    adc  r6, r2                 ; C[38] + R[38]
    std  Y+38, r6               ; R[38]
    ldd  r2, Y+39               ; R[39]
    adc  r12, r2                ; C[39] + R[39]
    std  Y+39, r12              ; R[39]
    ldd  r2, Y+40               ; R[40]
    adc  r10, r2                ; C[40] + R[40]
    std  Y+40, r10              ; R[40]
    ldd  r2, Y+41               ; R[41]
    adc  r0, r2                 ; C[41] + R[41]
    std  Y+41, r0               ; R[41]
    adc  r1, r3                 ; C[42] + carry
    std  Y+42, r1               ; R[42]
mp256_mul_operand_scanning.row11: ; add A[11]·B at C[11]
    ld   r2, X+                 ; A[11]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[11]·B[0] → C[11]
    movw r24, r0                ; park it
    ldd  r12, Z+1               ; B[1]
    mul  r2, r12                ; A[11]·B[1] → C[12]
    movw r14, r0                ; park it
    ldd  r16, Z+2               ; B[2]
    mul  r2, r16                ; A[11]·B[2] → C[13]
    movw r16, r0                ; park it
    ldd  r20, Z+3               ; B[3]
    mul  r2, r20                ; A[11]·B[3] → C[14]
    movw r18, r0                ; park it
    ldd  r22, Z+4               ; B[4]
    mul  r2, r22                ; A[11]·B[4] → C[15]
    movw r12, r0                ; park it
    ldd  r6, Z+5                ; B[5]
    mul  r2, r6                 ; A[11]·B[5] → C[16]
    movw r4, r0                 ; park it
    ldd  r22, Z+6               ; B[6]
    mul  r2, r22                ; A[11]·B[6] → C[17]
    movw r20, r0                ; park it
    ldd  r10, Z+7               ; B[7]
    mul  r2, r10                ; A[11]·B[7] → C[18]
    movw r6, r0                 ; park it
    ldd  r10, Z+8               ; B[8]
    mul  r2, r10                ; A[11]·B[8] → C[19]
    movw r10, r0                ; park it
    ldd  r8, Z+9                ; B[9]
    mul  r2, r8                 ; A[11]·B[9] → C[20]
    movw r22, r0                ; park it
    ldd  r8, Z+10               ; B[10]
    mul  r2, r8                 ; A[11]·B[10] → C[21]
    add  r14, r25               ; parked low + parked high
    adc  r16, r15               ; parked low + parked high
    adc  r18, r17               ; parked low + parked high
    adc  r12, r19               ; parked low + parked high
    adc  r4, r13                ; parked low + parked high
    adc  r20, r5                ; parked low + parked high
    adc  r6, r21                ; parked low + parked high
    adc  r10, r7                ; parked low + parked high
    adc  r22, r11               ; parked low + parked high
    adc  r0, r23                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+11               ; R[11]
    add  r24, r5                ; C[11] + R[11]
    std  Y+11, r24              ; R[11]
    ldd  r7, Y+12               ; R[12]
    adc  r14, r7                ; C[12] + R[12]
    std  Y+12, r14              ; R[12]
    ldd  r9, Y+13               ; R[13]
    adc  r16, r9                ; C[13] + R[13]
    std  Y+13, r16              ; R[13]
    ldd  r11, Y+14              ; R[14]
    adc  r18, r11               ; C[14] + R[14]
    std  Y+14, r18              ; R[14]
    ldd  r13, Y+15              ; R[15]
    adc  r12, r13               ; C[15] + R[15]
    std  Y+15, r12              ; R[15]
    ldd  r15, Y+16              ; R[16]
    adc  r4, r15                ; C[16] + R[16]
    std  Y+16, r4               ; R[16]
    ldd  r17, Y+17              ; R[17]
    adc  r20, r17               ; C[17] + R[17]
    std  Y+17, r20              ; R[17]
    ldd  r19, Y+18              ; R[18]
    adc  r6, r19                ; C[18] + R[18]
    std  Y+18, r6               ; R[18]
    ldd  r21, Y+19              ; R[19]
    adc  r10, r21               ; C[19] + R[19]
    std  Y+19, r10              ; R[19]
    ldd  r23, Y+20              ; R[20]
    adc  r22, r23               ; C[20] + R[20]
    std  Y+20, r22              ; R[20]
    ldd  r4, Y+21               ; R[21]
    adc  r0, r4                 ; C[21] + R[21]
    std  Y+21, r0               ; R[21]
    adc  r1, r3                 ; C[22] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r13, r1                ; C[22]
    mul  r2, r4                 ; A[11]·B[11] → C[22]
    movw r6, r0                 ; park it
    ldd  r12, Z+12              ; B[12]
    mul  r2, r12                ; A[11]·B[12] → C[23]
    movw r22, r0                ; park it
    ldd  r24, Z+13              ; B[13]
    mul  r2, r24                ; A[11]·B[13] → C[24]
    movw r8, r0                 ; park it
    ldd  r10, Z+14              ; B[14]
    mul  r2, r10                ; A[11]·B[14] → C[25]
    movw r18, r0                ; park it
    ldd  r16, Z+15              ; B[15]
    mul  r2, r16                ; A[11]·B[15] → C[26]
    movw r16, r0                ; park it
    ldd  r20, Z+16              ; B[16]
    mul  r2, r20                ; A[11]·B[16] → C[27]
    movw r4, r0                 ; park it
    ldd  r24, Z+17              ; B[17]
    mul  r2, r24                ; A[11]·B[17] → C[28]
    movw r20, r0                ; park it
    ldd  r12, Z+18              ; B[18]
    mul  r2, r12                ; A[11]·B[18] → C[29]
    movw r10, r0                ; park it
    ldd  r14, Z+19              ; B[19]
    mul  r2, r14                ; A[11]·B[19] → C[30]
    movw r24, r0                ; park it
    ldd  r12, Z+20              ; B[20]
    mul  r2, r12                ; A[11]·B[20] → C[31]
    movw r14, r0                ; park it
    ldd  r12, Z+21              ; B[21]
    mul  r2, r12                ; A[11]·B[21] → C[32]
    add  r6, r13                ; parked low + C[22]
    adc  r22, r7                ; parked low + parked high
    adc  r8, r23                ; parked low + parked high
    adc  r18, r9                ; parked low + parked high
    adc  r16, r19               ; parked low + parked high
    adc  r4, r17                ; parked low + parked high
    adc  r20, r5                ; parked low + parked high
    adc  r10, r21               ; parked low + parked high
    adc  r24, r11               ; parked low + parked high
    adc  r14, r25               ; parked low + parked high
    adc  r0, r15                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r7, Y+22               ; R[22]
    add  r6, r7                 ; C[22] + R[22]
    std  Y+22, r6               ; R[22]
    ldd  r9, Y+23               ; R[23]
    adc  r22, r9                ; C[23] + R[23]
    std  Y+23, r22              ; R[23]
    ldd  r11, Y+24              ; R[24]
    adc  r8, r11                ; C[24] + R[24]
    std  Y+24, r8               ; R[24]
    ldd  r13, Y+25              ; R[25]
    adc  r18, r13               ; C[25] + R[25]
    std  Y+25, r18              ; R[25]
    ldd  r15, Y+26              ; R[26]
    adc  r16, r15               ; C[26] + R[26]
    std  Y+26, r16              ; R[26]
    ldd  r17, Y+27              ; R[27]
    adc  r4, r17                ; C[27] + R[27]
    std  Y+27, r4               ; R[27]
    ldd  r19, Y+28              ; R[28]
    adc  r20, r19               ; C[28] + R[28]
    std  Y+28, r20              ; R[28]
    ldd  r21, Y+29              ; R[29]
    adc  r10, r21               ; C[29] + R[29]
    std  Y+29, r10              ; R[29]
    ldd  r23, Y+30              ; R[30]
    adc  r24, r23               ; C[30] + R[30]
    std  Y+30, r24              ; R[30]
    ldd  r25, Y+31              ; R[31]
    adc  r14, r25               ; C[31] + R[31]
    std  Y+31, r14              ; R[31]
    ldd  r4, Y+32               ; R[32]
    adc  r0, r4                 ; C[32] + R[32]
    std  Y+32, r0               ; R[32]
    adc  r1, r3                 ; C[33] + carry
    ldd  r4, Z+22               ; B[22]
    mov  r25, r1                ; C[33]
    mul  r2, r4                 ; A[11]·B[22] → C[33]
    movw r18, r0                ; park it
    ldd  r20, Z+23              ; B[23]
    mul  r2, r20                ; A[11]·B[23] → C[34]
    movw r6, r0                 ; park it
    ldd  r14, Z+24              ; B[24]
    mul  r2, r14                ; A[11]·B[24] → C[35]
    movw r20, r0                ; park it
    ldd  r10, Z+25              ; B[25]
    mul  r2, r10                ; A[11]·B[25] → C[36]
    movw r14, r0                ; park it
    ldd  r8, Z+26               ; B[26]
    mul  r2, r8                 ; A[11]·B[26] → C[37]
    movw r4, r0                 ; park it
    ldd  r10, Z+27              ; B[27]
    mul  r2, r10                ; A[11]·B[27] → C[38]
    movw r12, r0                ; park it
    ldd  r16, Z+28              ; B[28]
    mul  r2, r16                ; A[11]·B[28] → C[39]
    movw r22, r0                ; park it
    ldd  r16, Z+29              ; B[29]
    mul  r2, r16                ; A[11]·B[29] → C[40]
    movw r16, r0                ; park it
    ldd  r8, Z+30               ; B[30]
    mul  r2, r8                 ; A[11]·B[30] → C[41]
    movw r8, r0                 ; park it
    ldd  r24, Z+31              ; B[31]
    mul  r2, r24                ; A[11]·B[31] → C[42]
    add  r18, r25               ; parked low + C[33]
    adc  r6, r19                ; parked low + parked high
    adc  r20, r7                ; parked low + parked high
    adc  r14, r21               ; parked low + parked high
    adc  r4, r15                ; parked low + parked high
    adc  r12, r5                ; parked low + parked high
    adc  r22, r13               ; parked low + parked high
    adc  r16, r23               ; parked low + parked high
    adc  r8, r17                ; parked low + parked high
    adc  r0, r9                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+33               ; R[33]
    add  r18, r2                ; C[33] + R[33]
    std  Y+33, r18              ; R[33]
    ldd  r2, Y+34               ; R[34]
    adc  r6, r2                 ; C[34] + R[34]
    std  Y+34, r6               ; R[34]
    ldd  r2, Y+35               ; R[35]
    adc  r20, r2                ; C[35] + R[35]
    std  Y+35, r20              ; R[35]
    ldd  r2, Y+36               ; R[36]
    adc  r14, r2                ; C[36] + R[36]
    std  Y+36, r14              ; R[36]
    ldd  r2, Y+37               ; R[37]
    adc  r4, r2                 ; C[37] + R[37]
    std  Y+37, r4               ; R[37]
    ldd  r2, Y+38               ; R[38]
    adc  r12, r2                ; C[38] + R[38]
    std  Y+38, r12              ; R[38]
    ldd  r2, Y+39               ; R[39]
    adc  r22, r2                ; C[39] + R[39]
    std  Y+39, r22              ; R[39]
    ldd  r2, Y+40               ; R[40]
    adc  r16, r2                ; C[40] + R[40]
    std  Y+40, r16              ; R[40]
    ldd  r2, Y+41               ; R[41]
    adc  r8, r2                 ; C[41] + R[41]
    std  Y+41, r8               ; R[41]
    ldd  r2, Y+42               ; R[42]
    adc  r0, r2                 ; C[42] + R[42]
    std  Y+42, r0               ; R[42]
    adc  r1, r3                 ; C[43] + carry
    std  Y+43, r1               ; R[43]
mp256_mul_operand_scanning.row12: ; add A[12]·B at C[12]
    ld   r2, X+                 ; A[12]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[12]·B[0] → C[12]
    movw r12, r0                ; park it
    ldd  r6, Z+1                ; B[1]
    mul  r2, r6                 ; A[12]·B[1] → C[13]
    movw r4, r0                 ; park it
    ldd  r18, Z+2               ; B[2]
    mul  r2, r18                ; A[12]·B[2] → C[14]
    movw r10, r0                ; park it
    ldd  r22, Z+3               ; B[3]
    mul  r2, r22                ; A[12]·B[3] → C[15]
    movw r6, r0                 ; park it
    ldd  r16, Z+4               ; B[4]
    mul  r2, r16                ; A[12]·B[4] → C[16]
    movw r18, r0                ; park it
    ldd  r20, Z+5               ; B[5]
    mul  r2, r20                ; A[12]·B[5] → C[17]
    movw r14, r0                ; park it
    ldd  r20, Z+6               ; B[6]
    mul  r2, r20                ; A[12]·B[6] → C[18]
    movw r24, r0                ; park it
    ldd  r16, Z+7               ; B[7]
    mul  r2, r16                ; A[12]·B[7] → C[19]
    movw r22, r0                ; park it
    ldd  r20, Z+8               ; B[8]
    mul  r2, r20                ; A[12]·B[8] → C[20]
    movw r20, r0                ; park it
    ldd  r16, Z+9               ; B[9]
    mul  r2, r16                ; A[12]·B[9] → C[21]
    movw r8, r0                 ; park it
    ldd  r16, Z+10              ; B[10]
    mul  r2, r16                ; A[12]·B[10] → C[22]
    add  r4, r13                ; parked low + parked high
    adc  r10, r5                ; parked low + parked high
    adc  r6, r11                ; parked low + parked high
    adc  r18, r7                ; parked low + parked high
    adc  r14, r19               ; parked low + parked high
    adc  r24, r15               ; parked low + parked high
    adc  r22, r25               ; parked low + parked high
    adc  r20, r23               ; parked low + parked high
    adc  r8, r21                ; parked low + parked high
    adc  r0, r9                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+12               ; R[12]
    add  r12, r5                ; C[12] + R[12]
    std  Y+12, r12              ; R[12]
    ldd  r7, Y+13               ; R[13]
    adc  r4, r7                 ; C[13] + R[13]
    std  Y+13, r4               ; R[13]
    ldd  r9, Y+14               ; R[14]
    adc  r10, r9                ; C[14] + R[14]
    std  Y+14, r10              ; R[14]
    ldd  r11, Y+15              ; R[15]
    adc  r6, r11                ; C[15] + R[15]
    std  Y+15, r6               ; R[15]
    ldd  r13, Y+16              ; R[16]
    adc  r18, r13               ; C[16] + R[16]
    std  Y+16, r18              ; R[16]
    ldd  r15, Y+17              ; R[17]
    adc  r14, r15               ; C[17] + R[17]
    std  Y+17, r14              ; R[17]
    ldd  r17, Y+18              ; R[18]
    adc  r24, r17               ; C[18] + R[18]
    std  Y+18, r24              ; R[18]
    ldd  r19, Y+19              ; R[19]
    adc  r22, r19               ; C[19] + R[19]
    std  Y+19, r22              ; R[19]
    ldd  r21, Y+20              ; R[20]
    adc  r20, r21               ; C[20] + R[20]
    std  Y+20, r20              ; R[20]
    ldd  r23, Y+21              ; R[21]
    adc  r8, r23                ; C[21] + R[21]
    std  Y+21, r8               ; R[21]
    ldd  r4, Y+22               ; R[22]
    adc  r0, r4                 ; C[22] + R[22]
    std  Y+22, r0               ; R[22]
    adc  r1, r3                 ; C[23] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r7, r1                 ; C[23]
    mul  r2, r4                 ; A[12]·B[11] → C[23]
    movw r20, r0                ; park it
    ldd  r14, Z+12              ; B[12]
    mul  r2, r14                ; A[12]·B[12] → C[24]
    movw r22, r0                ; park it
    ldd  r16, Z+13              ; B[13]
    mul  r2, r16                ; A[12]·B[13] → C[25]
    movw r8, r0                 ; park it
    ldd  r16, Z+14              ; B[14]
    mul  r2, r16                ; A[12]·B[14] → C[26]
    movw r24, r0                ; park it
    ldd  r16, Z+15              ; B[15]
    mul  r2, r16                ; A[12]·B[15] → C[27]
    movw r10, r0                ; park it
    ldd  r16, Z+16              ; B[16]
    mul  r2, r16                ; A[12]·B[16] → C[28]
    movw r4, r0                 ; park it
    ldd  r16, Z+17              ; B[17]
    mul  r2, r16                ; A[12]·B[17] → C[29]
    movw r16, r0                ; park it
    ldd  r14, Z+18              ; B[18]
    mul  r2, r14                ; A[12]·B[18] → C[30]
    movw r18, r0                ; park it
    ldd  r6, Z+19               ; B[19]
    mul  r2, r6                 ; A[12]·B[19] → C[31]
    movw r12, r0                ; park it
    ldd  r14, Z+20              ; B[20]
    mul  r2, r14                ; A[12]·B[20] → C[32]
    movw r14, r0                ; park it
    ldd  r6, Z+21               ; B[21]
    mul  r2, r6                 ; A[12]·B[21] → C[33]
    add  r20, r7                ; parked low + C[23]
    adc  r22, r21               ; parked low + parked high
    adc  r8, r23                ; parked low + parked high
    adc  r24, r9                ; parked low + parked high
    adc  r10, r25               ; parked low + parked high
    adc  r4, r11                ; parked low + parked high
    adc  r16, r5                ; parked low + parked high
    adc  r18, r17               ; parked low + parked high
    adc  r12, r19               ; parked low + parked high
    adc  r14, r13               ; parked low + parked high
    adc  r0, r15                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r7, Y+23               ; R[23]
    add  r20, r7                ; C[23] + R[23]
    std  Y+23, r20              ; R[23]
    ldd  r9, Y+24               ; R[24]
    adc  r22, r9                ; C[24] + R[24]
    std  Y+24, r22              ; R[24]
    ldd  r11, Y+25              ; R[25]
    adc  r8, r11                ; C[25] + R[25]
    std  Y+25, r8               ; R[25]
    ldd  r13, Y+26              ; R[26]
    adc  r24, r13               ; C[26] + R[26]
    std  Y+26, r24              ; R[26]
    ldd  r15, Y+27              ; R[27]
    adc  r10, r15               ; C[27] + R[27]
    std  Y+27, r10              ; R[27]
    ldd  r17, Y+28              ; R[28]
    adc  r4, r17                ; C[28] + R[28]
    std  Y+28, r4               ; R[28]
    ldd  r19, Y+29              ; R[29]
    adc  r16, r19               ; C[29] + R[29]
    std  Y+29, r16              ; R[29]
    ldd  r21, Y+30              ; R[30]
    adc  r18, r21               ; C[30] + R[30]
    std  Y+30, r18              ; R[30]
    ldd  r23, Y+31              ; R[31]
    adc  r12, r23               ; C[31] + R[31]
    std  Y+31, r12              ; R[31]
    ldd  r25, Y+32              ; R[32]
    adc  r14, r25               ; C[32] + R[32]
    std  Y+32, r14              ; R[32]
    ldd  r4, Y+33               ; R[33]
    adc  r0, r4                 ; C[33] + R[33]
    std  Y+33, r0               ; R[33]
    adc  r1, r3                 ; C[34] + carry
    ldd  r4, Z+22               ; B[22]
    mov  r25, r1                ; C[34]
    mul  r2, r4                 ; A[12]·B[22] → C[34]
    movw r20, r0                ; park it
    ldd  r18, Z+23              ; B[23]
    mul  r2, r18                ; A[12]·B[23] → C[35]
    movw r8, r0                 ; park it
    ldd  r14, Z+24              ; B[24]
    mul  r2, r14                ; A[12]·B[24] → C[36]
    movw r18, r0                ; park it
    ldd  r12, Z+25              ; B[25]
    mul  r2, r12                ; A[12]·B[25] → C[37]
    movw r10, r0                ; park it
    ldd  r24, Z+26              ; B[26]
    mul  r2, r24                ; A[12]·B[26] → C[38]
    movw r6, r0                 ; park it
    ldd  r12, Z+27              ; B[27]
    mul  r2, r12                ; A[12]·B[27] → C[39]
    movw r12, r0                ; park it
    ldd  r16, Z+28              ; B[28]
    mul  r2, r16                ; A[12]·B[28] → C[40]
    movw r16, r0                ; park it
    ldd  r14, Z+29              ; B[29]
    mul  r2, r14                ; A[12]·B[29] → C[41]
    movw r14, r0                ; park it
    ldd  r22, Z+30              ; B[30]
    mul  r2, r22                ; A[12]·B[30] → C[42]
    movw r22, r0                ; park it
    ldd  r24, Z+31              ; B[31]
    mul  r2, r24                ; A[12]·B[31] → C[43]
    add  r20, r25               ; parked low + C[34]
    adc  r8, r21                ; parked low + parked high
    adc  r18, r9                ; parked low + parked high
    adc  r10, r19               ; parked low + parked high
    adc  r6, r11                ; parked low + parked high
    adc  r12, r7                ; parked low + parked high
    adc  r16, r13               ; parked low + parked high
    adc  r14, r17               ; parked low + parked high
    adc  r22, r15               ; parked low + parked high
    adc  r0, r23                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+34               ; R[34]
    add  r20, r2                ; C[34] + R[34]
    std  Y+34, r20              ; R[34]
    ldd  r2, Y+35               ; R[35]
    adc  r8, r2                 ; C[35] + R[35]
    std  Y+35, r8               ; R[35]
    ldd  r2, Y+36               ; R[36]
    adc  r18, r2                ; C[36] + R[36]
    std  Y+36, r18              ; R[36]
    ldd  r2, Y+37               ; R[37]
    adc  r10, r2                ; C[37] + R[37]
    std  Y+37, r10              ; R[37]
    ldd  r2, Y+38               ; R[38]
    adc  r6, r2                 ; C[38] + R[38]
    std  Y+38, r6               ; R[38]
    ldd  r2, Y+39               ; R[39]
    adc  r12, r2                ; C[39] + R[39]
    std  Y+39, r12              ; R[39]
    ldd  r2, Y+40               ; R[40]
    adc  r16, r2                ; C[40] + R[40]
    std  Y+40, r16              ; R[40]
    ldd  r2, Y+41               ; R[41]
    adc  r14, r2                ; C[41] + R[41]
    std  Y+41, r14              ; R[41]
    ldd  r2, Y+42               ; R[42]
    adc  r22, r2                ; C[42] + R[42]
    std  Y+42, r22              ; R[42]
    ldd  r2, Y+43               ; R[43]
    adc  r0, r2                 ; C[43] + R[43]
    std  Y+43, r0               ; R[43]
    adc  r1, r3                 ; C[44] + carry
    std  Y+44, r1               ; R[44]
mp256_mul_operand_scanning.row13: ; add A[13]·B at C[13]
    ld   r2, X+                 ; A[13]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[13]·B[0] → C[13]
    movw r20, r0                ; park it
    ldd  r8, Z+1                ; B[1]
    mul  r2, r8                 ; A[13]·B[1] → C[14]
    movw r12, r0                ; park it
    ldd  r24, Z+2               ; B[2]
    mul  r2, r24                ; A[13]·B[2] → C[15]
    movw r22, r0                ; park it
    ldd  r16, Z+3               ; B[3]
    mul  r2, r16                ; A[13]·B[3] → C[16]
    movw r10, r0                ; park it
    ldd  r6, Z+4                ; B[4]
    mul  r2, r6                 ; A[13]·B[4] → C[17]
    movw r16, r0                ; park it
    ldd  r4, Z+5                ; B[5]
    mul  r2, r4                 ; A[13]·B[5] → C[18]
    movw r18, r0                ; park it
    ldd  r8, Z+6                ; B[6]
    mul  r2, r8                 ; A[13]·B[6] → C[19]
    movw r6, r0                 ; park it
    ldd  r8, Z+7                ; B[7]
    mul  r2, r8                 ; A[13]·B[7] → C[20]
    movw r24, r0                ; park it
    ldd  r4, Z+8                ; B[8]
    mul  r2, r4                 ; A[13]·B[8] → C[21]
    movw r8, r0                 ; park it
    ldd  r14, Z+9               ; B[9]
    mul  r2, r14                ; A[13]·B[9] → C[22]
    movw r4, r0                 ; park it
    ldd  r14, Z+10              ; B[10]
    mul  r2, r14                ; A[13]·B[10] → C[23]
    add  r12, r21               ; parked low + parked high
    adc  r22, r13               ; parked low + parked high
    adc  r10, r23               ; parked low + parked high
    adc  r16, r11               ; parked low + parked high
    adc  r18, r17               ; parked low + parked high
    adc  r6, r19                ; parked low + parked high
    adc  r24, r7                ; parked low + parked high
    adc  r8, r25                ; parked low + parked high
    adc  r4, r9                 ; parked low + parked high
    adc  r0, r5                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+13               ; R[13]
    add  r20, r5                ; C[13] + R[13]
    std  Y+13, r20              ; R[13]
    ldd  r7, Y+14               ; R[14]
    adc  r12, r7                ; C[14] + R[14]
    std  Y+14, r12              ; R[14]
    ldd  r9, Y+15               ; R[15]
    adc  r22, r9                ; C[15] + R[15]
    std  Y+15, r22              ; R[15]
    ldd  r11, Y+16              ; R[16]
    adc  r10, r11               ; C[16] + R[16]
    std  Y+16, r10              ; R[16]
    ldd  r13, Y+17              ; R[17]
    adc  r16, r13               ; C[17] + R[17]
    std  Y+17, r16              ; R[17]
    ldd  r15, Y+18              ; R[18]
    adc  r18, r15               ; C[18] + R[18]
    std  Y+18, r18              ; R[18]
    ldd  r17, Y+19              ; R[19]
    adc  r6, r17                ; C[19] + R[19]
    std  Y+19, r6               ; R[19]
    ldd  r19, Y+20              ; R[20]
    adc  r24, r19               ; C[20] + R[20]
    std  Y+20, r24              ; R[20]
    ldd  r21, Y+21              ; R[21]
    adc  r8, r21                ; C[21] + R[21]
    std  Y+21, r8               ; R[21]
    ldd  r23, Y+22              ; R[22]
    adc  r4, r23                ; C[22] + R[22]
    std  Y+22, r4               ; R[22]
    ldd  r4, Y+23               ; R[23]
    adc  r0, r4                 ; C[23] + R[23]
    std  Y+23, r0               ; R[23]
    adc  r1, r3                 ; C[24] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r5, r1                 ; C[24]
    mul  r2, r4                 ; A[13]·B[11] → C[24]
    movw r24, r0                ; park it
    ldd  r6, Z+12               ; B[12]
    mul  r2, r6                 ; A[13]·B[12] → C[25]
    movw r16, r0                ; park it
    ldd  r14, Z+13              ; B[13]
    mul  r2, r14                ; A[13]·B[13] → C[26]
    movw r10, r0                ; park it
    ldd  r14, Z+14              ; B[14]
    mul  r2, r14                ; A[13]·B[14] → C[27]
    movw r8, r0                 ; park it
    ldd  r6, Z+15               ; B[15]
    mul  r2, r6                 ; A[13]·B[15] → C[28]
    movw r22, r0                ; park it
    ldd  r6, Z+16               ; B[16]
    mul  r2, r6                 ; A[13]·B[16] → C[29]
    movw r12, r0                ; park it
    ldd  r20, Z+17              ; B[17]
    mul  r2, r20                ; A[13]·B[17] → C[30]
    movw r14, r0                ; park it
    ldd  r18, Z+18              ; B[18]
    mul  r2, r18                ; A[13]·B[18] → C[31]
    movw r20, r0                ; park it
    ldd  r4, Z+19               ; B[19]
    mul  r2, r4                 ; A[13]·B[19] → C[32]
    movw r18, r0                ; park it
    ldd  r4, Z+20               ; B[20]
    mul  r2, r4                 ; A[13]·B[20] → C[33]
    movw r6, r0                 ; park it
    ldd  r4, Z+21               ; B[21]
    mul  r2, r4                 ; A[13]·B[21] → C[34]
    add  r24, r5                ; parked low + C[24]
    adc  r16, r25               ; parked low + parked high
    adc  r10, r17               ; parked low + parked high
    adc  r8, r11                ; parked low + parked high
    adc  r22, r9                ; parked low + parked high
    adc  r12, r23               ; parked low + parked high
    adc  r14, r13               ; parked low + parked high
    adc  r20, r15               ; parked low + parked high
    adc  r18, r21               ; parked low + parked high
    adc  r6, r19                ; parked low + parked high
    adc  r0, r7                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r7, Y+24               ; R[24]
    add  r24, r7                ; C[24] + R[24]
    std  Y+24, r24              ; R[24]
    ldd  r9, Y+25               ; R[25]
    adc  r16, r9                ; C[25] + R[25]
    std  Y+25, r16              ; R[25]
    ldd  r11, Y+26              ; R[26]
    adc  r10, r11               ; C[26] + R[26]
    std  Y+26, r10              ; R[26]
    ldd  r13, Y+27              ; R[27]
    adc  r8, r13                ; C[27] + R[27]
    std  Y+27, r8               ; R[27]
    ldd  r15, Y+28              ; R[28]
    adc  r22, r15               ; C[28] + R[28]
    std  Y+28, r22              ; R[28]
    ldd  r17, Y+29              ; R[29]
    adc  r12, r17               ; C[29] + R[29]
    std  Y+29, r12              ; R[29]
    ldd  r19, Y+30              ; R[30]
    adc  r14, r19               ; C[30] + R[30]
    std  Y+30, r14              ; R[30]
    ldd  r21, Y+31              ; R[31]
    adc  r20, r21               ; C[31] + R[31]
    std  Y+31, r20              ; R[31]
    ldd  r23, Y+32              ; R[32]
    adc  r18, r23               ; C[32] + R[32]
    std  Y+32, r18              ; R[32]
    ldd  r25, Y+33              ; R[33]
    adc  r6, r25                ; C[33] + R[33]
    std  Y+33, r6               ; R[33]
    ldd  r4, Y+34               ; R[34]
    adc  r0, r4                 ; C[34] + R[34]
    std  Y+34, r0               ; R[34]
    adc  r1, r3                 ; C[35] + carry
    ldd  r4, Z+22               ; B[22]
    mov  r23, r1                ; C[35]
    mul  r2, r4                 ; A[13]·B[22] → C[35]
    movw r20, r0                ; park it
    ldd  r10, Z+23              ; B[23]
    mul  r2, r10                ; A[13]·B[23] → C[36]
    movw r24, r0                ; park it
    ldd  r10, Z+24              ; B[24]
    mul  r2, r10                ; A[13]·B[24] → C[37]
    movw r12, r0                ; park it
    ldd  r8, Z+25               ; B[25]
    mul  r2, r8                 ; A[13]·B[25] → C[38]
    movw r4, r0                 ; park it
    ldd  r16, Z+26              ; B[26]
    mul  r2, r16                ; A[13]·B[26] → C[39]
    movw r18, r0                ; park it
    ldd  r22, Z+27              ; B[27]
    mul  r2, r22                ; A[13]·B[27] → C[40]
    movw r6, r0                 ; park it
    ldd  r22, Z+28              ; B[28]
    mul  r2, r22                ; A[13]·B[28] → C[41]
    movw r16, r0                ; park it
    ldd  r22, Z+29              ; B[29]
    mul  r2, r22                ; A[13]·B[29] → C[42]
    movw r10, r0                ; park it
    ldd  r14, Z+30              ; B[30]
    mul  r2, r14                ; A[13]·B[30] → C[43]
    movw r14, r0                ; park it
    ldd  r22, Z+31              ; B[31]
    mul  r2, r22                ; A[13]·B[31] → C[44]
    add  r20, r23               ; parked low + C[35]
    adc  r24, r21               ; parked low + parked high
    adc  r12, r25               ; parked low + parked high
    adc  r4, r13                ; parked low + parked high
    adc  r18, r5                ; parked low + parked high
    adc  r6, r19                ; parked low + parked high
    adc  r16, r7                ; parked low + parked high
    adc  r10, r17               ; parked low + parked high
    adc  r14, r11               ; parked low + parked high
    adc  r0, r15                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+35               ; R[35]
    add  r20, r2                ; C[35] + R[35]
    std  Y+35, r20              ; R[35]
    ldd  r2, Y+36               ; R[36]
    adc  r24, r2                ; C[36] + R[36]
    std  Y+36, r24              ; R[36]
    ldd  r2, Y+37               ; R[37]
    adc  r12, r2                ; C[37] + R[37]
    std  Y+37, r12              ; R[37]
    ldd  r2, Y+38               ; R[38]
    adc  r4, r2                 ; C[38] + R[38]
    std  Y+38, r4               ; R[38]
    ldd  r2, Y+39               ; R[39]
    adc  r18, r2                ; C[39] + R[39]
    std  Y+39, r18              ; R[39]
    ldd  r2, Y+40               ; R[40]
    adc  r6, r2                 ; C[40] + R[40]
    std  Y+40, r6               ; R[40]
    ldd  r2, Y+41               ; R[41]
    adc  r16, r2                ; C[41] + R[41]
    std  Y+41, r16              ; R[41]
    ldd  r2, Y+42               ; R[42]
    adc  r10, r2                ; C[42] + R[42]
    std  Y+42, r10              ; R[42]
    ldd  r2, Y+43               ; R[43]
    adc  r14, r2                ; C[43] + R[43]
    std  Y+43, r14              ; R[43]
    ldd  r2, Y+44               ; R[44]
    adc  r0, r2                 ; C[44] + R[44]
    std  Y+44, r0               ; R[44]
    adc  r1, r3                 ; C[45] + carry
    std  Y+45, r1               ; R[45]
mp256_mul_operand_scanning.row14: ; add A[14]·B at C[14]
    ld   r2, X+                 ; A[14]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[14]·B[0] → C[14]
    movw r12, r0                ; park it
    ldd  r8, Z+1                ; B[1]
    mul  r2, r8                 ; A[14]·B[1] → C[15]
    movw r24, r0                ; park it
    ldd  r14, Z+2               ; B[2]
    mul  r2, r14                ; A[14]·B[2] → C[16]
    movw r18, r0                ; park it
    ldd  r10, Z+3               ; B[3]
    mul  r2, r10                ; A[14]·B[3] → C[17]
    movw r4, r0                 ; park it
    ldd  r16, Z+4               ; B[4]
    mul  r2, r16                ; A[14]·B[4] → C[18]
    movw r20, r0                ; park it
    ldd  r16, Z+5               ; B[5]
    mul  r2, r16                ; A[14]·B[5] → C[19]
    movw r22, r0                ; park it
    ldd  r16, Z+6               ; B[6]
    mul  r2, r16                ; A[14]·B[6] → C[20]
    movw r10, r0                ; park it
    ldd  r16, Z+7               ; B[7]
    mul  r2, r16                ; A[14]·B[7] → C[21]
    movw r6, r0                 ; park it
    ldd  r16, Z+8               ; B[8]
    mul  r2, r16                ; A[14]·B[8] → C[22]
    movw r8, r0                 ; park it
    ldd  r14, Z+9               ; B[9]
    mul  r2, r14                ; A[14]·B[9] → C[23]
    movw r14, r0                ; park it
    ldd  r16, Z+10              ; B[10]
    mul  r2, r16                ; A[14]·B[10] → C[24]
    add  r24, r13               ; parked low + parked high
    adc  r18, r25               ; parked low + parked high
    adc  r4, r19                ; parked low + parked high
    adc  r20, r5                ; parked low + parked high
    adc  r22, r21               ; parked low + parked high
    adc  r10, r23               ; parked low + parked high
    adc  r6, r11                ; parked low + parked high
    adc  r8, r7                 ; parked low + parked high
    adc  r14, r9                ; parked low + parked high
    adc  r0, r15                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+14               ; R[14]
    add  r12, r5                ; C[14] + R[14]
    std  Y+14, r12              ; R[14]
    ldd  r7, Y+15               ; R[15]
    adc  r24, r7                ; C[15] + R[15]
    std  Y+15, r24              ; R[15]
    ldd  r9, Y+16               ; R[16]
    adc  r18, r9                ; C[16] + R[16]
    std  Y+16, r18              ; R[16]
    ldd  r11, Y+17              ; R[17]
    adc  r4, r11                ; C[17] + R[17]
    std  Y+17, r4               ; R[17]
    ldd  r13, Y+18              ; R[18]
    adc  r20, r13               ; C[18] + R[18]
    std  Y+18, r20              ; R[18]
    ldd  r15, Y+19              ; R[19]
    adc  r22, r15               ; C[19] + R[19]
    std  Y+19, r22              ; R[19]
    ldd  r17, Y+20              ; R[20]
    adc  r10, r17               ; C[20] + R[20]
    std  Y+20, r10              ; R[20]
    ldd  r19, Y+21              ; R[21]
    adc  r6, r19                ; C[21] + R[21]
    std  Y+21, r6               ; R[21]
    ldd  r21, Y+22              ; R[22]
    adc  r8, r21                ; C[22] + R[22]
    std  Y+22, r8               ; R[22]
    ldd  r23, Y+23              ; R[23]
    adc  r14, r23               ; C[23] + R[23]
    std  Y+23, r14              ; R[23]
    ldd  r4, Y+24               ; R[24]
    adc  r0, r4                 ; C[24] + R[24]
    std  Y+24, r0               ; R[24]
    adc  r1, r3                 ; C[25] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r23, r1                ; C[25]
    mul  r2, r4                 ; A[14]·B[11] → C[25]
    movw r14, r0                ; park it
    ldd  r20, Z+12              ; B[12]
    mul  r2, r20                ; A[14]·B[12] → C[26]
    movw r18, r0                ; park it
    ldd  r10, Z+13              ; B[13]
    mul  r2, r10                ; A[14]·B[13] → C[27]
    movw r16, r0                ; park it
    ldd  r20, Z+14              ; B[14]
    mul  r2, r20                ; A[14]·B[14] → C[28]
    movw r6, r0                 ; park it
    ldd  r22, Z+15              ; B[15]
    mul  r2, r22                ; A[14]·B[15] → C[29]
    movw r10, r0                ; park it
    ldd  r8, Z+16               ; B[16]
    mul  r2, r8                 ; A[14]·B[16] → C[30]
    movw r4, r0                 ; park it
    ldd  r8, Z+17               ; B[17]
    mul  r2, r8                 ; A[14]·B[17] → C[31]
    movw r20, r0                ; park it
    ldd  r8, Z+18               ; B[18]
    mul  r2, r8                 ; A[14]·B[18] → C[32]
    movw r12, r0                ; park it
    ldd  r8, Z+19               ; B[19]
    mul  r2, r8                 ; A[14]·B[19] → C[33]
    movw r24, r0                ; park it
    ldd  r22, Z+20              ; B[20]
    mul  r2, r22                ; A[14]·B[20] → C[34]
    movw r8, r0                 ; park it
    ldd  r22, Z+21              ; B[21]
    mul  r2, r22                ; A[14]·B[21] → C[35]
    add  r14, r23               ; parked low + C[25]
    adc  r18, r15               ; parked low + parked high
    adc  r16, r19               ; parked low + parked high
    adc  r6, r17                ; parked low + parked high
    adc  r10, r7                ; parked low + parked high
    adc  r4, r11                ; parked low + parked high
    adc  r20, r5                ; parked low + parked high
    adc  r12, r21               ; parked low + parked high
    adc  r24, r13               ; parked low + parked high
    adc  r8, r25                ; parked low + parked high
    adc  r0, r9                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r7, Y+25               ; R[25]
    add  r14, r7                ; C[25] + R[25]
    std  Y+25, r14              ; R[25]
    ldd  r9, Y+26               ; R[26]
    adc  r18, r9                ; C[26] + R[26]
    std  Y+26, r18              ; R[26]
    ldd  r11, Y+27              ; R[27]
    adc  r16, r11               ; C[27] + R[27]
    std  Y+27, r16              ; R[27]
    ldd  r13, Y+28              ; R[28]
    adc  r6, r13                ; C[28] + R[28]
    std  Y+28, r6               ; R[28]
    ldd  r15, Y+29              ; R[29]
    adc  r10, r15               ; C[29] + R[29]
    std  Y+29, r10              ; R[29]
    ldd  r17, Y+30              ; R[30]
    adc  r4, r17                ; C[30] + R[30]
    std  Y+30, r4               ; R[30]
    ldd  r19, Y+31              ; R[31]
    adc  r20, r19               ; C[31] + R[31]
    std  Y+31, r20              ; R[31]
    ldd  r21, Y+32              ; R[32]
    adc  r12, r21               ; C[32] + R[32]
    std  Y+32, r12              ; R[32]
    ldd  r23, Y+33              ; R[33]
    adc  r24, r23               ; C[33] + R[33]
    std  Y+33, r24              ; R[33]
    ldd  r25, Y+34              ; R[34]
    adc  r8, r25                ; C[34] + R[34]
    std  Y+34, r8               ; R[34]
    ldd  r4, Y+35               ; R[35]
    adc  r0, r4                 ; C[35] + R[35]
    std  Y+35, r0               ; R[35]
    adc  r1, r3                 ; C[36] + carry
    ldd  r4, Z+22               ; B[22]
    mov  r13, r1                ; C[36]
    mul  r2, r4                 ; A[14]·B[22] → C[36]
    movw r8, r0                 ; park it
    ldd  r4, Z+23               ; B[23]
    mul  r2, r4                 ; A[14]·B[23] → C[37]
    movw r16, r0                ; park it
    ldd  r22, Z+24              ; B[24]
    mul  r2, r22                ; A[14]·B[24] → C[38]
    movw r10, r0                ; park it
    ldd  r4, Z+25               ; B[25]
    mul  r2, r4                 ; A[14]·B[25] → C[39]
    movw r18, r0                ; park it
    ldd  r20, Z+26              ; B[26]
    mul  r2, r20                ; A[14]·B[26] → C[40]
    movw r4, r0                 ; park it
    ldd  r22, Z+27              ; B[27]
    mul  r2, r22                ; A[14]·B[27] → C[41]
    movw r20, r0                ; park it
    ldd  r14, Z+28              ; B[28]
    mul  r2, r14                ; A[14]·B[28] → C[42]
    movw r22, r0                ; park it
    ldd  r12, Z+29              ; B[29]
    mul  r2, r12                ; A[14]·B[29] → C[43]
    movw r14, r0                ; park it
    ldd  r12, Z+30              ; B[30]
    mul  r2, r12                ; A[14]·B[30] → C[44]
    movw r24, r0                ; park it
    ldd  r12, Z+31              ; B[31]
    mul  r2, r12                ; A[14]·B[31] → C[45]
    add  r8, r13                ; parked low + C[36]
    adc  r16, r9                ; parked low + parked high
    adc  r10, r17               ; parked low + parked high
    adc  r18, r11               ; parked low + parked high
    adc  r4, r19                ; parked low + parked high
    adc  r20, r5                ; parked low + parked high
    adc  r22, r21               ; parked low + parked high
    adc  r14, r23               ; parked low + parked high
    adc  r24, r15               ; parked low + parked high
    adc  r0, r25                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+36               ; R[36]
    add  r8, r2                 ; C[36] + R[36]
    std  Y+36, r8               ; R[36]
    ldd  r2, Y+37               ; R[37]
    adc  r16, r2                ; C[37] + R[37]
    std  Y+37, r16              ; R[37]
    ldd  r2, Y+38               ; R[38]
    adc  r10, r2                ; C[38] + R[38]
    std  Y+38, r10              ; R[38]
    ldd  r2, Y+39               ; R[39]
    adc  r18, r2                ; C[39] + R[39]
    std  Y+39, r18              ; R[39]
    ldd  r2, Y+40               ; R[40]
    adc  r4, r2                 ; C[40] + R[40]
    std  Y+40, r4               ; R[40]
    ldd  r2, Y+41               ; R[41]
    adc  r20, r2                ; C[41] + R[41]
    std  Y+41, r20              ; R[41]
    ldd  r2, Y+42               ; R[42]
    adc  r22, r2                ; C[42] + R[42]
    std  Y+42, r22              ; R[42]
    ldd  r2, Y+43               ; R[43]
    adc  r14, r2                ; C[43] + R[43]
    std  Y+43, r14              ; R[43]
    ldd  r2, Y+44               ; R[44]
    adc  r24, r2                ; C[44] + R[44]
    std  Y+44, r24              ; R[44]
    ldd  r2, Y+45               ; R[45]
    adc  r0, r2                 ; C[45] + R[45]
    std  Y+45, r0               ; R[45]
    adc  r1, r3                 ; C[46] + carry
    std  Y+46, r1               ; R[46]
mp256_mul_operand_scanning.row15: ; add A[15]·B at C[15]
    ld   r2, X+                 ; A[15]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[15]·B[0] → C[15]
    movw r12, r0                ; park it
    ldd  r14, Z+1               ; B[1]
    mul  r2, r14                ; A[15]·B[1] → C[16]
    movw r6, r0                 ; park it
    ldd  r20, Z+2               ; B[2]
    mul  r2, r20                ; A[15]·B[2] → C[17]
    movw r18, r0                ; park it
    ldd  r24, Z+3               ; B[3]
    mul  r2, r24                ; A[15]·B[3] → C[18]
    movw r16, r0                ; park it
    ldd  r8, Z+4                ; B[4]
    mul  r2, r8                 ; A[15]·B[4] → C[19]
    movw r14, r0                ; park it
    ldd  r10, Z+5               ; B[5]
    mul  r2, r10                ; A[15]·B[5] → C[20]
    movw r8, r0                 ; park it
    ldd  r20, Z+6               ; B[6]
    mul  r2, r20                ; A[15]·B[6] → C[21]
    movw r4, r0                 ; park it
    ldd  r22, Z+7               ; B[7]
    mul  r2, r22                ; A[15]·B[7] → C[22]
    movw r22, r0                ; park it
    ldd  r20, Z+8               ; B[8]
    mul  r2, r20                ; A[15]·B[8] → C[23]
    movw r20, r0                ; park it
    ldd  r10, Z+9               ; B[9]
    mul  r2, r10                ; A[15]·B[9] → C[24]
    movw r10, r0                ; park it
    ldd  r24, Z+10              ; B[10]
    mul  r2, r24                ; A[15]·B[10] → C[25]
    add  r6, r13                ; parked low + parked high
    adc  r18, r7                ; parked low + parked high
    adc  r16, r19               ; parked low + parked high
    adc  r14, r17               ; parked low + parked high
    adc  r8, r15                ; parked low + parked high
    adc  r4, r9                 ; parked low + parked high
    adc  r22, r5                ; parked low + parked high
    adc  r20, r23               ; parked low + parked high
    adc  r10, r21               ; parked low + parked high
    adc  r0, r11                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+15               ; R[15]
    add  r12, r5                ; C[15] + R[15]
    std  Y+15, r12              ; R[15]
    ldd  r7, Y+16               ; R[16]
    adc  r6, r7                 ; C[16] + R[16]
    std  Y+16, r6               ; R[16]
    ldd  r9, Y+17               ; R[17]
    adc  r18, r9                ; C[17] + R[17]
    std  Y+17, r18              ; R[17]
    ldd  r11, Y+18              ; R[18]
    adc  r16, r11               ; C[18] + R[18]
    std  Y+18, r16              ; R[18]
    ldd  r13, Y+19              ; R[19]
    adc  r14, r13               ; C[19] + R[19]
    std  Y+19, r14              ; R[19]
    ldd  r15, Y+20              ; R[20]
    adc  r8, r15                ; C[20] + R[20]
    std  Y+20, r8               ; R[20]
    ldd  r17, Y+21              ; R[21]
    adc  r4, r17                ; C[21] + R[21]
    std  Y+21, r4               ; R[21]
    ldd  r19, Y+22              ; R[22]
    adc  r22, r19               ; C[22] + R[22]
    std  Y+22, r22              ; R[22]
    ldd  r21, Y+23              ; R[23]
    adc  r20, r21               ; C[23] + R[23]
    std  Y+23, r20              ; R[23]
    ldd  r23, Y+24              ; R[24]
    adc  r10, r23               ; C[24] + R[24]
    std  Y+24, r10              ; R[24]
    ldd  r4, Y+25               ; R[25]
    adc  r0, r4                 ; C[25] + R[25]
    std  Y+25, r0               ; R[25]
    adc  r1, r3                 ; C[26] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r17, r1                ; C[26]
    mul  r2, r4                 ; A[15]·B[11] → C[26]
    movw r8, r0                 ; park it
    ldd  r24, Z+12              ; B[12]
    mul  r2, r24                ; A[15]·B[12] → C[27]
    movw r10, r0                ; park it
    ldd  r16, Z+13              ; B[13]
    mul  r2, r16                ; A[15]·B[13] → C[28]
    movw r18, r0                ; park it
    ldd  r12, Z+14              ; B[14]
    mul  r2, r12                ; A[15]·B[14] → C[29]
    movw r14, r0                ; park it
    ldd  r22, Z+15              ; B[15]
    mul  r2, r22                ; A[15]·B[15] → C[30]
    movw r20, r0                ; park it
    ldd  r6, Z+16               ; B[16]
    mul  r2, r6                 ; A[15]·B[16] → C[31]
    movw r6, r0                 ; park it
    ldd  r16, Z+17              ; B[17]
    mul  r2, r16                ; A[15]·B[17] → C[32]
    movw r22, r0                ; park it
    ldd  r24, Z+18              ; B[18]
    mul  r2, r24                ; A[15]·B[18] → C[33]
    movw r12, r0                ; park it
    ldd  r16, Z+19              ; B[19]
    mul  r2, r16                ; A[15]·B[19] → C[34]
    movw r4, r0                 ; park it
    ldd  r16, Z+20              ; B[20]
    mul  r2, r16                ; A[15]·B[20] → C[35]
    movw r24, r0                ; park it
    ldd  r16, Z+21              ; B[21]
    mul  r2, r16                ; A[15]·B[21] → C[36]
    add  r8, r17                ; parked low + C[26]
    adc  r10, r9                ; parked low + parked high
    adc  r18, r11               ; parked low + parked high
    adc  r14, r19               ; parked low + parked high
    adc  r20, r15               ; parked low + parked high
    adc  r6, r21                ; parked low + parked high
    adc  r22, r7                ; parked low + parked high
    adc  r12, r23               ; parked low + parked high
    adc  r4, r13                ; parked low + parked high
    adc  r24, r5                ; parked low + parked high
    adc  r0, r25                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r7, Y+26               ; R[26]
    add  r8, r7                 ; C[26] + R[26]
    std  Y+26, r8               ; R[26]
    ldd  r9, Y+27               ; R[27]
    adc  r10, r9                ; C[27] + R[27]
    std  Y+27, r10              ; R[27]
    ldd  r11, Y+28              ; R[28]
    adc  r18, r11               ; C[28] + R[28]
    std  Y+28, r18              ; R[28]
    ldd  r13, Y+29              ; R[29]
    adc  r14, r13               ; C[29] + R[29]
    std  Y+29, r14              ; R[29]
    ldd  r15, Y+30              ; R[30]
    adc  r20, r15               ; C[30] + R[30]
    std  Y+30, r20              ; R[30]
    ldd  r17, Y+31              ; R[31]
    adc  r6, r17                ; C[31] + R[31]
    std  Y+31, r6               ; R[31]
    ldd  r19, Y+32              ; R[32]
    adc  r22, r19               ; C[32] + R[32]
    std  Y+32, r22              ; R[32]
    ldd  r21, Y+33              ; R[33]
    adc  r12, r21               ; C[33] + R[33]
    std  Y+33, r12              ; R[33]
    ldd  r23, Y+34              ; R[34]
    adc  r4, r23                ; C[34] + R[34]
    std  Y+34, r4               ; R[34]
    ldd  r25, Y+35              ; R[35]
    adc  r24, r25               ; C[35] + R[35]
    std  Y+35, r24              ; R[35]
    ldd  r4, Y+36               ; R[36]
    adc  r0, r4                 ; C[36] + R[36]
    std  Y+36, r0               ; R[36]
    adc  r1, r3                 ; C[37] + carry
    ldd  r4, Z+22               ; B[22]
    mov  r9, r1                 ; C[37]
    mul  r2, r4                 ; A[15]·B[22] → C[37]
    movw r12, r0                ; park it
    ldd  r6, Z+23               ; B[23]
    mul  r2, r6                 ; A[15]·B[23] → C[38]
    movw r14, r0                ; park it
    ldd  r4, Z+24               ; B[24]
    mul  r2, r4                 ; A[15]·B[24] → C[39]
    movw r24, r0                ; park it
    ldd  r10, Z+25              ; B[25]
    mul  r2, r10                ; A[15]·B[25] → C[40]
    movw r6, r0                 ; park it
    ldd  r4, Z+26               ; B[26]
    mul  r2, r4                 ; A[15]·B[26] → C[41]
    movw r10, r0                ; park it
    ldd  r22, Z+27              ; B[27]
    mul  r2, r22                ; A[15]·B[27] → C[42]
    movw r16, r0                ; park it
    ldd  r8, Z+28               ; B[28]
    mul  r2, r8                 ; A[15]·B[28] → C[43]
    movw r4, r0                 ; park it
    ldd  r18, Z+29              ; B[29]
    mul  r2, r18                ; A[15]·B[29] → C[44]
    movw r22, r0                ; park it
    ldd  r8, Z+30               ; B[30]
    mul  r2, r8                 ; A[15]·B[30] → C[45]
    movw r20, r0                ; park it
    ldd  r8, Z+31               ; B[31]
    mul  r2, r8                 ; A[15]·B[31] → C[46]
    add  r12, r9                ; parked low + C[37]
    adc  r14, r13               ; parked low + parked high
    adc  r24, r15               ; parked low + parked high
    adc  r6, r25                ; parked low + parked high
    adc  r10, r7                ; parked low + parked high
    adc  r16, r11               ; parked low + parked high
    adc  r4, r17                ; parked low + parked high
    adc  r22, r5                ; parked low + parked high
    adc  r20, r23               ; parked low + parked high
    adc  r0, r21                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+37               ; R[37]
    add  r12, r2                ; C[37] + R[37]
    std  Y+37, r12              ; R[37]
    ldd  r2, Y+38               ; R[38]
    adc  r14, r2                ; C[38] + R[38]
    std  Y+38, r14              ; R[38]
    ldd  r2, Y+39               ; R[39]
    adc  r24, r2                ; C[39] + R[39]
    std  Y+39, r24              ; R[39]
    ldd  r2, Y+40               ; R[40]
    adc  r6, r2                 ; C[40] + R[40]
    std  Y+40, r6               ; R[40]
    ldd  r2, Y+41               ; R[41]
    adc  r10, r2                ; C[41] + R[41]
    std  Y+41, r10              ; R[41]
    ldd  r2, Y+42               ; R[42]
    adc  r16, r2                ; C[42] + R[42]
    std  Y+42, r16              ; R[42]
    ldd  r2, Y+43               ; R[43]
    adc  r4, r2                 ; C[43] + R[43]
    std  Y+43, r4               ; R[43]
    ldd  r2, Y+44               ; R[44]
    adc  r22, r2                ; C[44] + R[44]
    std  Y+44, r22              ; R[44]
    ldd  r2, Y+45               ; R[45]
    adc  r20, r2                ; C[45] + R[45]
    std  Y+45, r20              ; R[45]
    ldd  r2, Y+46               ; R[46]
    adc  r0, r2                 ; C[46] + R[46]
    std  Y+46, r0               ; R[46]
    adc  r1, r3                 ; C[47] + carry
    std  Y+47, r1               ; R[47]
mp256_mul_operand_scanning.row16: ; add A[16]·B at C[16]
    ld   r2, X+                 ; A[16]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[16]·B[0] → C[16]
    movw r12, r0                ; park it
    ldd  r14, Z+1               ; B[1]
    mul  r2, r14                ; A[16]·B[1] → C[17]
    movw r14, r0                ; park it
    ldd  r16, Z+2               ; B[2]
    mul  r2, r16                ; A[16]·B[2] → C[18]
    movw r16, r0                ; park it
    ldd  r6, Z+3                ; B[3]
    mul  r2, r6                 ; A[16]·B[3] → C[19]
    movw r8, r0                 ; park it
    ldd  r20, Z+4               ; B[4]
    mul  r2, r20                ; A[16]·B[4] → C[20]
    movw r20, r0                ; park it
    ldd  r18, Z+5               ; B[5]
    mul  r2, r18                ; A[16]·B[5] → C[21]
    movw r10, r0                ; park it
    ldd  r4, Z+6                ; B[6]
    mul  r2, r4                 ; A[16]·B[6] → C[22]
    movw r18, r0                ; park it
    ldd  r24, Z+7               ; B[7]
    mul  r2, r24                ; A[16]·B[7] → C[23]
    movw r22, r0                ; park it
    ldd  r24, Z+8               ; B[8]
    mul  r2, r24                ; A[16]·B[8] → C[24]
    movw r4, r0                 ; park it
    ldd  r6, Z+9                ; B[9]
    mul  r2, r6                 ; A[16]·B[9] → C[25]
    movw r6, r0                 ; park it
    ldd  r24, Z+10              ; B[10]
    mul  r2, r24                ; A[16]·B[10] → C[26]
    add  r14, r13               ; parked low + parked high
    adc  r16, r15               ; parked low + parked high
    adc  r8, r17                ; parked low + parked high
    adc  r20, r9                ; parked low + parked high
    adc  r10, r21               ; parked low + parked high
    adc  r18, r11               ; parked low + parked high
    adc  r22, r19               ; parked low + parked high
    adc  r4, r23                ; parked low + parked high
    adc  r6, r5                 ; parked low + parked high
    adc  r0, r7                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+16               ; R[16]
    add  r12, r5                ; C[16] + R[16]
    std  Y+16, r12              ; R[16]
    ldd  r7, Y+17               ; R[17]
    adc  r14, r7                ; C[17] + R[17]
    std  Y+17, r14              ; R[17]
    ldd  r9, Y+18               ; R[18]
    adc  r16, r9                ; C[18] + R[18]
    std  Y+18, r16              ; R[18]
    ldd  r11, Y+19              ; R[19]
    adc  r8, r11                ; C[19] + R[19]
    std  Y+19, r8               ; R[19]
    ldd  r13, Y+20              ; R[20]
    adc  r20, r13               ; C[20] + R[20]
    std  Y+20, r20              ; R[20]
    ldd  r15, Y+21              ; R[21]
    adc  r10, r15               ; C[21] + R[21]
    std  Y+21, r10              ; R[21]
    ldd  r17, Y+22              ; R[22]
    adc  r18, r17               ; C[22] + R[22]
    std  Y+22, r18              ; R[22]
    ldd  r19, Y+23              ; R[23]
    adc  r22, r19               ; C[23] + R[23]
    std  Y+23, r22              ; R[23]
    ldd  r21, Y+24              ; R[24]
    adc  r4, r21                ; C[24] + R[24]
    std  Y+24, r4               ; R[24]
    ldd  r23, Y+25              ; R[25]
    adc  r6, r23                ; C[25] + R[25]
    std  Y+25, r6               ; R[25]
    ldd  r4, Y+26               ; R[26]
    adc  r0, r4                 ; C[26] + R[26]
    std  Y+26, r0               ; R[26]
    adc  r1, r3                 ; C[27] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r23, r1                ; C[27]
    mul  r2, r4                 ; A[16]·B[11] → C[27]
    movw r20, r0                ; park it
    ldd  r16, Z+12              ; B[12]
    mul  r2, r16                ; A[16]·B[12] → C[28]
    movw r24, r0                ; park it
    ldd  r16, Z+13              ; B[13]
    mul  r2, r16                ; A[16]·B[13] → C[29]
    movw r4, r0                 ; park it
    ldd  r18, Z+14              ; B[14]
    mul  r2, r18                ; A[16]·B[14] → C[30]
    movw r6, r0                 ; park it
    ldd  r10, Z+15              ; B[15]
    mul  r2, r10                ; A[16]·B[15] → C[31]
    movw r8, r0                 ; park it
    ldd  r16, Z+16              ; B[16]
    mul  r2, r16                ; A[16]·B[16] → C[32]
    movw r14, r0                ; park it
    ldd  r12, Z+17              ; B[17]
    mul  r2, r12                ; A[16]·B[17] → C[33]
    movw r10, r0                ; park it
    ldd  r16, Z+18              ; B[18]
    mul  r2, r16                ; A[16]·B[18] → C[34]
    movw r16, r0                ; park it
    ldd  r18, Z+19              ; B[19]
    mul  r2, r18                ; A[16]·B[19] → C[35]
    movw r12, r0                ; park it
    ldd  r18, Z+20              ; B[20]
    mul  r2, r18                ; A[16]·B[20] → C[36]
    movw r18, r0                ; park it
    ldd  r22, Z+21              ; B[21]
    mul  r2, r22                ; A[16]·B[21] → C[37]
    add  r20, r23               ; parked low + C[27]
    adc  r24, r21               ; parked low + parked high
    adc  r4, r25                ; parked low + parked high
    adc  r6, r5                 ; parked low + parked high
    adc  r8, r7                 ; parked low + parked high
    adc  r14, r9                ; parked low + parked high
    adc  r10, r15               ; parked low + parked high
    adc  r16, r11               ; parked low + parked high
    adc  r12, r17               ; parked low + parked high
    adc  r18, r13               ; parked low + parked high
    adc  r0, r19                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r7, Y+27               ; R[27]
    add  r20, r7                ; C[27] + R[27]
    std  Y+27, r20              ; R[27]
    ldd  r9, Y+28               ; R[28]
    adc  r24, r9                ; C[28] + R[28]
    std  Y+28, r24              ; R[28]
    ldd  r11, Y+29              ; R[29]
    adc  r4, r11                ; C[29] + R[29]
    std  Y+29, r4               ; R[29]
    ldd  r13, Y+30              ; R[30]
    adc  r6, r13                ; C[30] + R[30]
    std  Y+30, r6               ; R[30]
    ldd  r15, Y+31              ; R[31]
    adc  r8, r15                ; C[31] + R[31]
    std  Y+31, r8               ; R[31]
    ldd  r17, Y+32              ; R[32]
    adc  r14, r17               ; C[32] + R[32]
    std  Y+32, r14              ; R[32]
    ldd  r19, Y+33              ; R[33]
    adc  r10, r19               ; C[33] + R[33]
    std  Y+33, r10              ; R[33]
    ldd  r21, Y+34              ; R[34]
    adc  r16, r21               ; C[34] + R[34]
    std  Y+34, r16              ; R[34]
    ldd  r23, Y+35              ; R[35]
    adc  r12, r23               ; C[35] + R[35]
    std  Y+35, r12              ; R[35]
    ldd  r25, Y+36              ; R[36]
    adc  r18, r25               ; C[36] + R[36]
    std  Y+36, r18              ; R[36]
    ldd  r4, Y+37               ; R[37]
    adc  r0, r4                 ; C[37] + R[37]
    std  Y+37, r0               ; R[37]
    adc  r1, r3                 ; C[38] + carry
    ldd  r4, Z+22               ; B[22]
    mov  r9, r1                 ; C[38]
    mul  r2, r4                 ; A[16]·B[22] → C[38]
    movw r6, r0                 ; park it
    ldd  r20, Z+23              ; B[23]
    mul  r2, r20                ; A[16]·B[23] → C[39]
    movw r14, r0                ; park it
    ldd  r22, Z+24              ; B[24]
    mul  r2, r22                ; A[16]·B[24] → C[40]
    movw r20, r0                ; park it
    ldd  r18, Z+25              ; B[25]
    mul  r2, r18                ; A[16]·B[25] → C[41]
    movw r12, r0                ; park it
    ldd  r18, Z+26              ; B[26]
    mul  r2, r18                ; A[16]·B[26] → C[42]
    movw r18, r0                ; park it
    ldd  r22, Z+27              ; B[27]
    mul  r2, r22                ; A[16]·B[27] → C[43]
    movw r22, r0                ; park it
    ldd  r10, Z+28              ; B[28]
    mul  r2, r10                ; A[16]·B[28] → C[44]
    movw r24, r0                ; park it
    ldd  r16, Z+29              ; B[29]
    mul  r2, r16                ; A[16]·B[29] → C[45]
    movw r10, r0                ; park it
    ldd  r8, Z+30               ; B[30]
    mul  r2, r8                 ; A[16]·B[30] → C[46]
    movw r4, r0                 ; park it
    ldd  r8, Z+31               ; B[31]
    mul  r2, r8                 ; A[16]·B[31] → C[47]
    add  r6, r9                 ; parked low + C[38]
    adc  r14, r7                ; parked low + parked high
    adc  r20, r15               ; parked low + parked high
    adc  r12, r21               ; parked low + parked high
    adc  r18, r13               ; parked low + parked high
    adc  r22, r19               ; parked low + parked high
    adc  r24, r23               ; parked low + parked high
    adc  r10, r25               ; parked low + parked high
    adc  r4, r11                ; parked low + parked high
    adc  r0, r5                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+38               ; R[38]
    add  r6, r2                 ; C[38] + R[38]
    std  Y+38, r6               ; R[38]
    ldd  r2, Y+39               ; R[39]
    adc  r14, r2                ; C[39] + R[39]
    std  Y+39, r14              ; R[39]
    ldd  r2, Y+40               ; R[40]
    adc  r20, r2                ; C[40] + R[40]
    std  Y+40, r20              ; R[40]
    ldd  r2, Y+41               ; R[41]
    adc  r12, r2                ; C[41] + R[41]
    std  Y+41, r12              ; R[41]
    ldd  r2, Y+42               ; R[42]
    adc  r18, r2                ; C[42] + R[42]
    std  Y+42, r18              ; R[42]
    ldd  r2, Y+43               ; R[43]
    adc  r22, r2                ; C[43] + R[43]
    std  Y+43, r22              ; R[43]
    ldd  r2, Y+44               ; R[44]
    adc  r24, r2                ; C[44] + R[44]
    std  Y+44, r24              ; R[44]
    ldd  r2, Y+45               ; R[45]
    adc  r10, r2                ; C[45] + R[45]
    std  Y+45, r10              ; R[45]
    ldd  r2, Y+46               ; R[46]
    adc  r4, r2                 ; C[46] + R[46]
    std  Y+46, r4               ; R[46]
    ldd  r2, Y+47               ; R[47]
    adc  r0, r2                 ; C[47] + R[47]
    std  Y+47, r0               ; R[47]
    adc  r1, r3                 ; C[48] + carry
    std  Y+48, r1               ; R[48]
mp256_mul_operand_scanning.row17: ; add A[17]·B at C[17]
    ld   r2, X+                 ; A[17]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[17]·B[0] → C[17]
    movw r12, r0                ; park it
    ldd  r4, Z+1                ; B[1]
    mul  r2, r4                 ; A[17]·B[1] → C[18]
    movw r10, r0                ; park it
    ldd  r20, Z+2               ; B[2]
    mul  r2, r20                ; A[17]·B[2] → C[19]
    movw r8, r0                 ; park it
    ldd  r6, Z+3                ; B[3]
    mul  r2, r6                 ; A[17]·B[3] → C[20]
    movw r22, r0                ; park it
    ldd  r4, Z+4                ; B[4]
    mul  r2, r4                 ; A[17]·B[4] → C[21]
    movw r20, r0                ; park it
    ldd  r14, Z+5               ; B[5]
    mul  r2, r14                ; A[17]·B[5] → C[22]
    movw r4, r0                 ; park it
    ldd  r6, Z+6                ; B[6]
    mul  r2, r6                 ; A[17]·B[6] → C[23]
    movw r18, r0                ; park it
    ldd  r6, Z+7                ; B[7]
    mul  r2, r6                 ; A[17]·B[7] → C[24]
    movw r24, r0                ; park it
    ldd  r16, Z+8               ; B[8]
    mul  r2, r16                ; A[17]·B[8] → C[25]
    movw r14, r0                ; park it
    ldd  r6, Z+9                ; B[9]
    mul  r2, r6                 ; A[17]·B[9] → C[26]
    movw r16, r0                ; park it
    ldd  r6, Z+10               ; B[10]
    mul  r2, r6                 ; A[17]·B[10] → C[27]
    add  r10, r13               ; parked low + parked high
    adc  r8, r11                ; parked low + parked high
    adc  r22, r9                ; parked low + parked high
    adc  r20, r23               ; parked low + parked high
    adc  r4, r21                ; parked low + parked high
    adc  r18, r5                ; parked low + parked high
    adc  r24, r19               ; parked low + parked high
    adc  r14, r25               ; parked low + parked high
    adc  r16, r15               ; parked low + parked high
    adc  r0, r17                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+17               ; R[17]
    add  r12, r5                ; C[17] + R[17]
    std  Y+17, r12              ; R[17]
    ldd  r7, Y+18               ; R[18]
    adc  r10, r7                ; C[18] + R[18]
    std  Y+18, r10              ; R[18]
    ldd  r9, Y+19               ; R[19]
    adc  r8, r9                 ; C[19] + R[19]
    std  Y+19, r8               ; R[19]
    ldd  r11, Y+20              ; R[20]
    adc  r22, r11               ; C[20] + R[20]
    std  Y+20, r22              ; R[20]
    ldd  r13, Y+21              ; R[21]
    adc  r20, r13               ; C[21] + R[21]
    std  Y+21, r20              ; R[21]
    ldd  r15, Y+22              ; R[22]
    adc  r4, r15                ; C[22] + R[22]
    std  Y+22, r4               ; R[22]
    ldd  r17, Y+23              ; R[23]
    adc  r18, r17               ; C[23] + R[23]
    std  Y+23, r18              ; R[23]
    ldd  r19, Y+24              ; R[24]
    adc  r24, r19               ; C[24] + R[24]
    std  Y+24, r24              ; R[24]
    ldd  r21, Y+25              ; R[25]
    adc  r14, r21               ; C[25] + R[25]
    std  Y+25, r14              ; R[25]
    ldd  r23, Y+26              ; R[26]
    adc  r16, r23               ; C[26] + R[26]
    std  Y+26, r16              ; R[26]
    ldd  r4, Y+27               ; R[27]
    adc  r0, r4                 ; C[27] + R[27]
    std  Y+27, r0               ; R[27]
    adc  r1, r3                 ; C[28] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r5, r1                 ; C[28]
    mul  r2, r4                 ; A[17]·B[11] → C[28]
    movw r24, r0                ; park it
    ldd  r18, Z+12              ; B[12]
    mul  r2, r18                ; A[17]·B[12] → C[29]
    movw r6, r0                 ; park it
    ldd  r12, Z+13              ; B[13]
    mul  r2, r12                ; A[17]·B[13] → C[30]
    movw r14, r0                ; park it
    ldd  r8, Z+14               ; B[14]
    mul  r2, r8                 ; A[17]·B[14] → C[31]
    movw r8, r0                 ; park it
    ldd  r20, Z+15              ; B[15]
    mul  r2, r20                ; A[17]·B[15] → C[32]
    movw r10, r0                ; park it
    ldd  r4, Z+16               ; B[16]
    mul  r2, r4                 ; A[17]·B[16] → C[33]
    movw r18, r0                ; park it
    ldd  r16, Z+17              ; B[17]
    mul  r2, r16                ; A[17]·B[17] → C[34]
    movw r16, r0                ; park it
    ldd  r12, Z+18              ; B[18]
    mul  r2, r12                ; A[17]·B[18] → C[35]
    movw r22, r0                ; park it
    ldd  r4, Z+19               ; B[19]
    mul  r2, r4                 ; A[17]·B[19] → C[36]
    movw r20, r0                ; park it
    ldd  r12, Z+20              ; B[20]
    mul  r2, r12                ; A[17]·B[20] → C[37]
    movw r12, r0                ; park it
    ldd  r4, Z+21               ; B[21]
    mul  r2, r4                 ; A[17]·B[21] → C[38]
    add  r24, r5                ; parked low + C[28]
    adc  r6, r25                ; parked low + parked high
    adc  r14, r7                ; parked low + parked high
    adc  r8, r15                ; parked low + parked high
    adc  r10, r9                ; parked low + parked high
    adc  r18, r11               ; parked low + parked high
    adc  r16, r19               ; parked low + parked high
    adc  r22, r17               ; parked low + parked high
    adc  r20, r23               ; parked low + parked high
    adc  r12, r21               ; parked low + parked high
    adc  r0, r13                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r7, Y+28               ; R[28]
    add  r24, r7                ; C[28] + R[28]
    std  Y+28, r24              ; R[28]
    ldd  r9, Y+29               ; R[29]
    adc  r6, r9                 ; C[29] + R[29]
    std  Y+29, r6               ; R[29]
    ldd  r11, Y+30              ; R[30]
    adc  r14, r11               ; C[30] + R[30]
    std  Y+30, r14              ; R[30]
    ldd  r13, Y+31              ; R[31]
    adc  r8, r13                ; C[31] + R[31]
    std  Y+31, r8               ; R[31]
    ldd  r15, Y+32              ; R[32]
    adc  r10, r15               ; C[32] + R[32]
    std  Y+32, r10              ; R[32]
    ldd  r17, Y+33              ; R[33]
    adc  r18, r17               ; C[33] + R[33]
    std  Y+33, r18              ; R[33]
    ldd  r19, Y+34              ; R[34]
    adc  r16, r19               ; C[34] + R[34]
    std  Y+34, r16              ; R[34]
    ldd  r21, Y+35              ; R[35]
    adc  r22, r21               ; C[35] + R[35]
    std  Y+35, r22              ; R[35]
    ldd  r23, Y+36              ; R[36]
    adc  r20, r23               ; C[36] + R[36]
    std  Y+36, r20              ; R[36]
    ldd  r25, Y+37              ; R[37]
    adc  r12, r25               ; C[37] + R[37]
    std  Y+37, r12              ; R[37]
    ldd  r4, Y+38               ; R[38]
    adc  r0, r4                 ; C[38] + R[38]
    std  Y+38, r0               ; R[38]
    adc  r1, r3                 ; C[39] + carry
    ldd  r4, Z+22               ; B[22]
    mov  r15, r1                ; C[39]
    mul  r2, r4                 ; A[17]·B[22] → C[39]
    movw r22, r0                ; park it
    ldd  r8, Z+23               ; B[23]
    mul  r2, r8                 ; A[17]·B[23] → C[40]
    movw r20, r0                ; park it
    ldd  r12, Z+24              ; B[24]
    mul  r2, r12                ; A[17]·B[24] → C[41]
    movw r10, r0                ; park it
    ldd  r24, Z+25              ; B[25]
    mul  r2, r24                ; A[17]·B[25] → C[42]
    movw r4, r0                 ; park it
    ldd  r16, Z+26              ; B[26]
    mul  r2, r16                ; A[17]·B[26] → C[43]
    movw r16, r0                ; park it
    ldd  r14, Z+27              ; B[27]
    mul  r2, r14                ; A[17]·B[27] → C[44]
    movw r18, r0                ; park it
    ldd  r14, Z+28              ; B[28]
    mul  r2, r14                ; A[17]·B[28] → C[45]
    movw r24, r0                ; park it
    ldd  r14, Z+29              ; B[29]
    mul  r2, r14                ; A[17]·B[29] → C[46]
    movw r12, r0                ; park it
    ldd  r14, Z+30              ; B[30]
    mul  r2, r14                ; A[17]·B[30] → C[47]
    movw r8, r0                 ; park it
    ldd  r14, Z+31              ; B[31]
    mul  r2, r14                ; A[17]·B[31] → C[48]
    add  r22, r15               ; parked low + C[39]
    adc  r20, r23               ; parked low + parked high
    adc  r10, r21               ; parked low + parked high
    adc  r4, r11                ; parked low + parked high
    adc  r16, r5                ; parked low + parked high
    adc  r18, r17               ; parked low + parked high
    adc  r24, r19               ; parked low + parked high
    adc  r12, r25               ; parked low + parked high
    adc  r8, r13                ; parked low + parked high
    adc  r0, r9                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+39               ; R[39]
    add  r22, r2                ; C[39] + R[39]
    std  Y+39, r22              ; R[39]
    ldd  r2, Y+40               ; R[40]
    adc  r20, r2                ; C[40] + R[40]
    std  Y+40, r20              ; R[40]
    ldd  r2, Y+41               ; R[41]
    adc  r10, r2                ; C[41] + R[41]
    std  Y+41, r10              ; R[41]
    ldd  r2, Y+42               ; R[42]
    adc  r4, r2                 ; C[42] + R[42]
    std  Y+42, r4               ; R[42]
    ldd  r2, Y+43               ; R[43]
    adc  r16, r2                ; C[43] + R[43]
    std  Y+43, r16              ; R[43]
    ldd  r2, Y+44               ; R[44]
    adc  r18, r2                ; C[44] + R[44]
    std  Y+44, r18              ; R[44]
    ldd  r2, Y+45               ; R[45]
    adc  r24, r2                ; C[45] + R[45]
    std  Y+45, r24              ; R[45]
    ldd  r2, Y+46               ; R[46]
    adc  r12, r2                ; C[46] + R[46]
    std  Y+46, r12              ; R[46]
    ldd  r2, Y+47               ; R[47]
    adc  r8, r2                 ; C[47] + R[47]
    std  Y+47, r8               ; R[47]
    ldd  r2, Y+48               ; R[48]
    adc  r0, r2                 ; C[48] + R[48]
    std  Y+48, r0               ; R[48]
    adc  r1, r3                 ; C[49] + carry
    std  Y+49, r1               ; R[49]
mp256_mul_operand_scanning.row18: ; add A[18]·B at C[18]
    ld   r2, X+                 ; A[18]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[18]·B[0] → C[18]
    movw r24, r0                ; park it
    ldd  r22, Z+1               ; B[1]
    mul  r2, r22                ; A[18]·B[1] → C[19]
    movw r10, r0                ; park it
    ldd  r8, Z+2                ; B[2]
    mul  r2, r8                 ; A[18]·B[2] → C[20]
    movw r6, r0                 ; park it
    ldd  r16, Z+3               ; B[3]
    mul  r2, r16                ; A[18]·B[3] → C[21]
    movw r20, r0                ; park it
    ldd  r14, Z+4               ; B[4]
    mul  r2, r14                ; A[18]·B[4] → C[22]
    movw r12, r0                ; park it
    ldd  r16, Z+5               ; B[5]
    mul  r2, r16                ; A[18]·B[5] → C[23]
    movw r14, r0                ; park it
    ldd  r16, Z+6               ; B[6]
    mul  r2, r16                ; A[18]·B[6] → C[24]
    movw r8, r0                 ; park it
    ldd  r18, Z+7               ; B[7]
    mul  r2, r18                ; A[18]·B[7] → C[25]
    movw r18, r0                ; park it
    ldd  r22, Z+8               ; B[8]
    mul  r2, r22                ; A[18]·B[8] → C[26]
    movw r22, r0                ; park it
    ldd  r4, Z+9                ; B[9]
    mul  r2, r4                 ; A[18]·B[9] → C[27]
    movw r4, r0                 ; park it
    ldd  r16, Z+10              ; B[10]
    mul  r2, r16                ; A[18]·B[10] → C[28]
    add  r10, r25               ; parked low + parked high
    adc  r6, r11                ; parked low + parked high
    adc  r20, r7                ; parked low + parked high
    adc  r12, r21               ; parked low + parked high
    adc  r14, r13               ; parked low + parked high
    adc  r8, r15                ; parked low + parked high
    adc  r18, r9                ; parked low + parked high
    adc  r22, r19               ; parked low + parked high
    adc  r4, r23                ; parked low + parked high
    adc  r0, r5                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+18               ; R[18]
    add  r24, r5                ; C[18] + R[18]
    std  Y+18, r24              ; R[18]
    ldd  r7, Y+19               ; R[19]
    adc  r10, r7                ; C[19] + R[19]
    std  Y+19, r10              ; R[19]
    ldd  r9, Y+20               ; R[20]
    adc  r6, r9                 ; C[20] + R[20]
    std  Y+20, r6               ; R[20]
    ldd  r11, Y+21              ; R[21]
    adc  r20, r11               ; C[21] + R[21]
    std  Y+21, r20              ; R[21]
    ldd  r13, Y+22              ; R[22]
    adc  r12, r13               ; C[22] + R[22]
    std  Y+22, r12              ; R[22]
    ldd  r15, Y+23              ; R[23]
    adc  r14, r15               ; C[23] + R[23]
    std  Y+23, r14              ; R[23]
    ldd  r17, Y+24              ; R[24]
    adc  r8, r17                ; C[24] + R[24]
    std  Y+24, r8               ; R[24]
    ldd  r19, Y+25              ; R[25]
    adc  r18, r19               ; C[25] + R[25]
    std  Y+25, r18              ; R[25]
    ldd  r21, Y+26              ; R[26]
    adc  r22, r21               ; C[26] + R[26]
    std  Y+26, r22              ; R[26]
    ldd  r23, Y+27              ; R[27]
    adc  r4, r23                ; C[27] + R[27]
    std  Y+27, r4               ; R[27]
    ldd  r4, Y+28               ; R[28]
    adc  r0, r4                 ; C[28] + R[28]
    std  Y+28, r0               ; R[28]
    adc  r1, r3                 ; C[29] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r25, r1                ; C[29]
    mul  r2, r4                 ; A[18]·B[11] → C[29]
    movw r6, r0                 ; park it
    ldd  r16, Z+12              ; B[12]
    mul  r2, r16                ; A[18]·B[12] → C[30]
    movw r14, r0                ; park it
    ldd  r16, Z+13              ; B[13]
    mul  r2, r16                ; A[18]·B[13] → C[31]
    movw r18, r0                ; park it
    ldd  r22, Z+14              ; B[14]
    mul  r2, r22                ; A[18]·B[14] → C[32]
    movw r8, r0                 ; park it
    ldd  r4, Z+15               ; B[15]
    mul  r2, r4                 ; A[18]·B[15] → C[33]
    movw r10, r0                ; park it
    ldd  r22, Z+16              ; B[16]
    mul  r2, r22                ; A[18]·B[16] → C[34]
    movw r16, r0                ; park it
    ldd  r24, Z+17              ; B[17]
    mul  r2, r24                ; A[18]·B[17] → C[35]
    movw r4, r0                 ; park it
    ldd  r12, Z+18              ; B[18]
    mul  r2, r12                ; A[18]·B[18] → C[36]
    movw r20, r0                ; park it
    ldd  r22, Z+19              ; B[19]
    mul  r2, r22                ; A[18]·B[19] → C[37]
    movw r12, r0                ; park it
    ldd  r24, Z+20              ; B[20]
    mul  r2, r24                ; A[18]·B[20] → C[38]
    movw r22, r0                ; park it
    ldd  r24, Z+21              ; B[21]
    mul  r2, r24                ; A[18]·B[21] → C[39]
    add  r6, r25                ; parked low + C[29]
    adc  r14, r7                ; parked low + parked high
    adc  r18, r15               ; parked low + parked high
    adc  r8, r19                ; parked low + parked high
    adc  r10, r9                ; parked low + parked high
    adc  r16, r11               ; parked low + parked high
    adc  r4, r17                ; parked low + parked high
    adc  r20, r5                ; parked low + parked high
    adc  r12, r21               ; parked low + parked high
    adc  r22, r13               ; parked low + parked high
    adc  r0, r23                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r7, Y+29               ; R[29]
    add  r6, r7                 ; C[29] + R[29]
    std  Y+29, r6               ; R[29]
    ldd  r9, Y+30               ; R[30]
    adc  r14, r9                ; C[30] + R[30]
    std  Y+30, r14              ; R[30]
    ldd  r11, Y+31              ; R[31]
    adc  r18, r11               ; C[31] + R[31]
    std  Y+31, r18              ; R[31]
    ldd  r13, Y+32              ; R[32]
    adc  r8, r13                ; C[32] + R[32]
    std  Y+32, r8               ; R[32]
    ldd  r15, Y+33              ; R[33]
    adc  r10, r15               ; C[33] + R[33]
    std  Y+33, r10              ; R[33]
    ldd  r17, Y+34              ; R[34]
    adc  r16, r17               ; C[34] + R[34]
    std  Y+34, r16              ; R[34]
    ldd  r19, Y+35              ; R[35]
    adc  r4, r19                ; C[35] + R[35]
    std  Y+35, r4               ; R[35]
    ldd  r21, Y+36              ; R[36]
    adc  r20, r21               ; C[36] + R[36]
    std  Y+36, r20              ; R[36]
    ldd  r23, Y+37              ; R[37]
    adc  r12, r23               ; C[37] + R[37]
    std  Y+37, r12              ; R[37]
    ldd  r25, Y+38              ; R[38]
    adc  r22, r25               ; C[38] + R[38]
    std  Y+38, r22              ; R[38]
    ldd  r4, Y+39               ; R[39]
    adc  r0, r4                 ; C[39] + R[39]
    std  Y+39, r0               ; R[39]
    adc  r1, r3                 ; C[40] + carry
    ldd  r4, Z+22               ; B[22]
    mov  r15, r1                ; C[40]
    mul  r2, r4                 ; A[18]·B[22] → C[40]
    movw r6, r0                 ; park it
    ldd  r10, Z+23              ; B[23]
    mul  r2, r10                ; A[18]·B[23] → C[41]
    movw r10, r0                ; park it
    ldd  r18, Z+24              ; B[24]
    mul  r2, r18                ; A[18]·B[24] → C[42]
    movw r12, r0                ; park it
    ldd  r18, Z+25              ; B[25]
    mul  r2, r18                ; A[18]·B[25] → C[43]
    movw r18, r0                ; park it
    ldd  r22, Z+26              ; B[26]
    mul  r2, r22                ; A[18]·B[26] → C[44]
    movw r22, r0                ; park it
    ldd  r16, Z+27              ; B[27]
    mul  r2, r16                ; A[18]·B[27] → C[45]
    movw r8, r0                 ; park it
    ldd  r24, Z+28              ; B[28]
    mul  r2, r24                ; A[18]·B[28] → C[46]
    movw r20, r0                ; park it
    ldd  r16, Z+29              ; B[29]
    mul  r2, r16                ; A[18]·B[29] → C[47]
    movw r16, r0                ; park it
    ldd  r4, Z+30               ; B[30]
    mul  r2, r4                 ; A[18]·B[30] → C[48]
    movw r4, r0                 ; park it
    ldd  r14, Z+31              ; B[31]
    mul  r2, r14                ; A[18]·B[31] → C[49]
    add  r6, r15                ; parked low + C[40]
    adc  r10, r7                ; parked low + parked high
    adc  r12, r11               ; parked low + parked high
    adc  r18, r13               ; parked low + parked high
    adc  r22, r19               ; parked low + parked high
    adc  r8, r23                ; parked low + parked high
    adc  r20, r9                ; parked low + parked high
    adc  r16, r21               ; parked low + parked high
    adc  r4, r17                ; parked low + parked high
    adc  r0, r5                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+40               ; R[40]
    add  r6, r2                 ; C[40] + R[40]
    std  Y+40, r6               ; R[40]
    ldd  r2, Y+41               ; R[41]
    adc  r10, r2                ; C[41] + R[41]
    std  Y+41, r10              ; R[41]
    ldd  r2, Y+42               ; R[42]
    adc  r12, r2                ; C[42] + R[42]
    std  Y+42, r12              ; R[42]
    ldd  r2, Y+43               ; R[43]
    adc  r18, r2                ; C[43] + R[43]
    std  Y+43, r18              ; R[43]
    ldd  r2, Y+44               ; R[44]
    adc  r22, r2                ; C[44] + R[44]
    std  Y+44, r22              ; R[44]
    ldd  r2, Y+45               ; R[45]
    adc  r8, r2                 ; C[45] + R[45]
    std  Y+45, r8               ; R[45]
    ldd  r2, Y+46               ; R[46]
    adc  r20, r2                ; C[46] + R[46]
    std  Y+46, r20              ; R[46]
    ldd  r2, Y+47               ; R[47]
    adc  r16, r2                ; C[47] + R[47]
    std  Y+47, r16              ; R[47]
    ldd  r2, Y+48               ; R[48]
    adc  r4, r2                 ; C[48] + R[48]
    std  Y+48, r4               ; R[48]
    ldd  r2, Y+49               ; R[49]
    adc  r0, r2                 ; C[49] + R[49]
    std  Y+49, r0               ; R[49]
    adc  r1, r3                 ; C[50] + carry
    std  Y+50, r1               ; R[50]
mp256_mul_operand_scanning.row19: ; add A[19]·B at C[19]
    ld   r2, X+                 ; A[19]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[19]·B[0] → C[19]
    movw r14, r0                ; park it
    ldd  r18, Z+1               ; B[1]
    mul  r2, r18                ; A[19]·B[1] → C[20]
    movw r16, r0                ; park it
    ldd  r22, Z+2               ; B[2]
    mul  r2, r22                ; A[19]·B[2] → C[21]
    movw r18, r0                ; park it
    ldd  r12, Z+3               ; B[3]
    mul  r2, r12                ; A[19]·B[3] → C[22]
    movw r20, r0                ; park it
    ldd  r24, Z+4               ; B[4]
    mul  r2, r24                ; A[19]·B[4] → C[23]
    movw r8, r0                 ; park it
    ldd  r24, Z+5               ; B[5]
    mul  r2, r24                ; A[19]·B[5] → C[24]
    movw r12, r0                ; park it
    ldd  r6, Z+6                ; B[6]
    mul  r2, r6                 ; A[19]·B[6] → C[25]
    movw r6, r0                 ; park it
    ldd  r10, Z+7               ; B[7]
    mul  r2, r10                ; A[19]·B[7] → C[26]
    movw r4, r0                 ; park it
    ldd  r24, Z+8               ; B[8]
    mul  r2, r24                ; A[19]·B[8] → C[27]
    movw r22, r0                ; park it
    ldd  r10, Z+9               ; B[9]
    mul  r2, r10                ; A[19]·B[9] → C[28]
    movw r10, r0                ; park it
    ldd  r24, Z+10              ; B[10]
    mul  r2, r24                ; A[19]·B[10] → C[29]
    add  r16, r15               ; parked low + parked high
    adc  r18, r17               ; parked low + parked high
    adc  r20, r19               ; parked low + parked high
    adc  r8, r21                ; parked low + parked high
    adc  r12, r9                ; parked low + parked high
    adc  r6, r13                ; parked low + parked high
    adc  r4, r7                 ; parked low + parked high
    adc  r22, r5                ; parked low + parked high
    adc  r10, r23               ; parked low + parked high
    adc  r0, r11                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+19               ; R[19]
    add  r14, r5                ; C[19] + R[19]
    std  Y+19, r14              ; R[19]
    ldd  r7, Y+20               ; R[20]
    adc  r16, r7                ; C[20] + R[20]
    std  Y+20, r16              ; R[20]
    ldd  r9, Y+21               ; R[21]
    adc  r18, r9                ; C[21] + R[21]
    std  Y+21, r18              ; R[21]
    ldd  r11, Y+22              ; R[22]
    adc  r20, r11               ; C[22] + R[22]
    std  Y+22, r20              ; R[22]
    ldd  r13, Y+23              ; R[23]
    adc  r8, r13                ; C[23] + R[23]
    std  Y+23, r8               ; R[23]
    ldd  r15, Y+24              ; R[24]
    adc  r12, r15               ; C[24] + R[24]
    std  Y+24, r12              ; R[24]
    ldd  r17, Y+25              ; R[25]
    adc  r6, r17                ; C[25] + R[25]
    std  Y+25, r6               ; R[25]
    ldd  r19, Y+26              ; R[26]
    adc  r4, r19                ; C[26] + R[26]
    std  Y+26, r4               ; R[26]
    ldd  r21, Y+27              ; R[27]
    adc  r22, r21               ; C[27] + R[27]
    std  Y+27, r22              ; R[27]
    ldd  r23, Y+28              ; R[28]
    adc  r10, r23               ; C[28] + R[28]
    std  Y+28, r10              ; R[28]
    ldd  r4, Y+29               ; R[29]
    adc  r0, r4                 ; C[29] + R[29]
    std  Y+29, r0               ; R[29]
    adc  r1, r3                 ; C[30] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r9, r1                 ; C[30]
    mul  r2, r4                 ; A[19]·B[11] → C[30]
    movw r18, r0                ; park it
    ldd  r4, Z+12               ; B[12]
    mul  r2, r4                 ; A[19]·B[12] → C[31]
    movw r6, r0                 ; park it
    ldd  r24, Z+13              ; B[13]
    mul  r2, r24                ; A[19]·B[13] → C[32]
    movw r22, r0                ; park it
    ldd  r12, Z+14              ; B[14]
    mul  r2, r12                ; A[19]·B[14] → C[33]
    movw r24, r0                ; park it
    ldd  r16, Z+15              ; B[15]
    mul  r2, r16                ; A[19]·B[15] → C[34]
    movw r20, r0                ; park it
    ldd  r8, Z+16               ; B[16]
    mul  r2, r8                 ; A[19]·B[16] → C[35]
    movw r16, r0                ; park it
    ldd  r14, Z+17              ; B[17]
    mul  r2, r14                ; A[19]·B[17] → C[36]
    movw r14, r0                ; park it
    ldd  r10, Z+18              ; B[18]
    mul  r2, r10                ; A[19]·B[18] → C[37]
    movw r12, r0                ; park it
    ldd  r4, Z+19               ; B[19]
    mul  r2, r4                 ; A[19]·B[19] → C[38]
    movw r10, r0                ; park it
    ldd  r8, Z+20               ; B[20]
    mul  r2, r8                 ; A[19]·B[20] → C[39]
    movw r4, r0                 ; park it
    ldd  r8, Z+21               ; B[21]
    mul  r2, r8                 ; A[19]·B[21] → C[40]
    add  r18, r9                ; parked low + C[30]
    adc  r6, r19                ; parked low + parked high
    adc  r22, r7                ; parked low + parked high
    adc  r24, r23               ; parked low + parked high
    adc  r20, r25               ; parked low + parked high
    adc  r16, r21               ; parked low + parked high
    adc  r14, r17               ; parked low + parked high
    adc  r12, r15               ; parked low + parked high
    adc  r10, r13               ; parked low + parked high
    adc  r4, r11                ; parked low + parked high
    adc  r0, r5                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r7, Y+30               ; R[30]
    add  r18, r7                ; C[30] + R[30]
    std  Y+30, r18              ; R[30]
    ldd  r9, Y+31               ; R[31]
    adc  r6, r9                 ; C[31] + R[31]
    std  Y+31, r6               ; R[31]
    ldd  r11, Y+32              ; R[32]
    adc  r22, r11               ; C[32] + R[32]
    std  Y+32, r22              ; R[32]
    ldd  r13, Y+33              ; R[33]
    adc  r24, r13               ; C[33] + R[33]
    std  Y+33, r24              ; R[33]
    ldd  r15, Y+34              ; R[34]
    adc  r20, r15               ; C[34] + R[34]
    std  Y+34, r20              ; R[34]
    ldd  r17, Y+35              ; R[35]
    adc  r16, r17               ; C[35] + R[35]
    std  Y+35, r16              ; R[35]
    ldd  r19, Y+36              ; R[36]
    adc  r14, r19               ; C[36] + R[36]
    std  Y+36, r14              ; R[36]
    ldd  r21, Y+37              ; R[37]
    adc  r12, r21               ; C[37] + R[37]
    std  Y+37, r12              ; R[37]
    ldd  r23, Y+38              ; R[38]
    adc  r10, r23               ; C[38] + R[38]
    std  Y+38, r10              ; R[38]
    ldd  r25, Y+39              ; R[39]
    adc  r4, r25                ; C[39] + R[39]
    std  Y+39, r4               ; R[39]
    ldd  r4, Y+40               ; R[40]
    adc  r0, r4                 ; C[40] + R[40]
    std  Y+40, r0               ; R[40]
    adc  r1, r3                 ; C[41] + carry
    ldd  r4, Z+22               ; B[22]
    mov  r17, r1                ; C[41]
    mul  r2, r4                 ; A[19]·B[22] → C[41]
    movw r18, r0                ; park it
    ldd  r10, Z+23              ; B[23]
    mul  r2, r10                ; A[19]·B[23] → C[42]
    movw r8, r0                 ; park it
    ldd  r6, Z+24               ; B[24]
    mul  r2, r6                 ; A[19]·B[24] → C[43]
    movw r24, r0                ; park it
    ldd  r22, Z+25              ; B[25]
    mul  r2, r22                ; A[19]·B[25] → C[44]
    movw r22, r0                ; park it
    ldd  r14, Z+26              ; B[26]
    mul  r2, r14                ; A[19]·B[26] → C[45]
    movw r14, r0                ; park it
    ldd  r4, Z+27               ; B[27]
    mul  r2, r4                 ; A[19]·B[27] → C[46]
    movw r20, r0                ; park it
    ldd  r16, Z+28              ; B[28]
    mul  r2, r16                ; A[19]·B[28] → C[47]
    movw r12, r0                ; park it
    ldd  r4, Z+29               ; B[29]
    mul  r2, r4                 ; A[19]·B[29] → C[48]
    movw r10, r0                ; park it
    ldd  r16, Z+30              ; B[30]
    mul  r2, r16                ; A[19]·B[30] → C[49]
    movw r4, r0                 ; park it
    ldd  r16, Z+31              ; B[31]
    mul  r2, r16                ; A[19]·B[31] → C[50]
    add  r18, r17               ; parked low + C[41]
    adc  r8, r19                ; parked low + parked high
    adc  r24, r9                ; parked low + parked high
    adc  r22, r25               ; parked low + parked high
    adc  r14, r23               ; parked low + parked high
    adc  r20, r15               ; parked low + parked high
    adc  r12, r21               ; parked low + parked high
    adc  r10, r13               ; parked low + parked high
    adc  r4, r11                ; parked low + parked high
    adc  r0, r5                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+41               ; R[41]
    add  r18, r2                ; C[41] + R[41]
    std  Y+41, r18              ; R[41]
    ldd  r2, Y+42               ; R[42]
    adc  r8, r2                 ; C[42] + R[42]
    std  Y+42, r8               ; R[42]
    ldd  r2, Y+43               ; R[43]
    adc  r24, r2                ; C[43] + R[43]
    std  Y+43, r24              ; R[43]
    ldd  r2, Y+44               ; R[44]
    adc  r22, r2                ; C[44] + R[44]
    std  Y+44, r22              ; R[44]
    ldd  r2, Y+45               ; R[45]
    adc  r14, r2                ; C[45] + R[45]
    std  Y+45, r14              ; R[45]
    ldd  r2, Y+46               ; R[46]
    adc  r20, r2                ; C[46] + R[46]
    std  Y+46, r20              ; R[46]
    ldd  r2, Y+47               ; R[47]
    adc  r12, r2                ; C[47] + R[47]
    std  Y+47, r12              ; R[47]
    ldd  r2, Y+48               ; R[48]
    adc  r10, r2                ; C[48] + R[48]
    std  Y+48, r10              ; R[48]
    ldd  r2, Y+49               ; R[49]
    adc  r4, r2                 ; C[49] + R[49]
    std  Y+49, r4               ; R[49]
    ldd  r2, Y+50               ; R[50]
    adc  r0, r2                 ; C[50] + R[50]
    std  Y+50, r0               ; R[50]
    adc  r1, r3                 ; C[51] + carry
    std  Y+51, r1               ; R[51]
mp256_mul_operand_scanning.row20: ; add A[20]·B at C[20]
    ld   r2, X+                 ; A[20]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[20]·B[0] → C[20]
    movw r8, r0                 ; park it
    ldd  r24, Z+1               ; B[1]
    mul  r2, r24                ; A[20]·B[1] → C[21]
    movw r20, r0                ; park it
    ldd  r22, Z+2               ; B[2]
    mul  r2, r22                ; A[20]·B[2] → C[22]
    movw r6, r0                 ; park it
    ldd  r12, Z+3               ; B[3]
    mul  r2, r12                ; A[20]·B[3] → C[23]
    movw r4, r0                 ; park it
    ldd  r14, Z+4               ; B[4]
    mul  r2, r14                ; A[20]·B[4] → C[24]
    movw r18, r0                ; park it
    ldd  r10, Z+5               ; B[5]
    mul  r2, r10                ; A[20]·B[5] → C[25]
    movw r14, r0                ; park it
    ldd  r22, Z+6               ; B[6]
    mul  r2, r22                ; A[20]·B[6] → C[26]
    movw r22, r0                ; park it
    ldd  r10, Z+7               ; B[7]
    mul  r2, r10                ; A[20]·B[7] → C[27]
    movw r12, r0                ; park it
    ldd  r10, Z+8               ; B[8]
    mul  r2, r10                ; A[20]·B[8] → C[28]
    movw r16, r0                ; park it
    ldd  r10, Z+9               ; B[9]
    mul  r2, r10                ; A[20]·B[9] → C[29]
    movw r24, r0                ; park it
    ldd  r10, Z+10              ; B[10]
    mul  r2, r10                ; A[20]·B[10] → C[30]
    add  r20, r9                ; parked low + parked high
    adc  r6, r21                ; parked low + parked high
    adc  r4, r7                 ; parked low + parked high
    adc  r18, r5                ; parked low + parked high
    adc  r14, r19               ; parked low + parked high
    adc  r22, r15               ; parked low + parked high
    adc  r12, r23               ; parked low + parked high
    adc  r16, r13               ; parked low + parked high
    adc  r24, r17               ; parked low + parked high
    adc  r0, r25                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+20               ; R[20]
    add  r8, r5                 ; C[20] + R[20]
    std  Y+20, r8               ; R[20]
    ldd  r7, Y+21               ; R[21]
    adc  r20, r7                ; C[21] + R[21]
    std  Y+21, r20              ; R[21]
    ldd  r9, Y+22               ; R[22]
    adc  r6, r9                 ; C[22] + R[22]
    std  Y+22, r6               ; R[22]
    ldd  r11, Y+23              ; R[23]
    adc  r4, r11                ; C[23] + R[23]
    std  Y+23, r4               ; R[23]
    ldd  r13, Y+24              ; R[24]
    adc  r18, r13               ; C[24] + R[24]
    std  Y+24, r18              ; R[24]
    ldd  r15, Y+25              ; R[25]
    adc  r14, r15               ; C[25] + R[25]
    std  Y+25, r14              ; R[25]
    ldd  r17, Y+26              ; R[26]
    adc  r22, r17               ; C[26] + R[26]
    std  Y+26, r22              ; R[26]
    ldd  r19, Y+27              ; R[27]
    adc  r12, r19               ; C[27] + R[27]
    std  Y+27, r12              ; R[27]
    ldd  r21, Y+28              ; R[28]
    adc  r16, r21               ; C[28] + R[28]
    std  Y+28, r16              ; R[28]
    ldd  r23, Y+29              ; R[29]
    adc  r24, r23               ; C[29] + R[29]
    std  Y+29, r24              ; R[29]
    ldd  r4, Y+30               ; R[30]
    adc  r0, r4                 ; C[30] + R[30]
    std  Y+30, r0               ; R[30]
    adc  r1, r3                 ; C[31] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r17, r1                ; C[31]
    mul  r2, r4                 ; A[20]·B[11] → C[31]
    movw r6, r0                 ; park it
    ldd  r24, Z+12              ; B[12]
    mul  r2, r24                ; A[20]·B[12] → C[32]
    movw r8, r0                 ; park it
    ldd  r4, Z+13               ; B[13]
    mul  r2, r4                 ; A[20]·B[13] → C[33]
    movw r4, r0                 ; park it
    ldd  r12, Z+14              ; B[14]
    mul  r2, r12                ; A[20]·B[14] → C[34]
    movw r12, r0                ; park it
    ldd  r14, Z+15              ; B[15]
    mul  r2, r14                ; A[20]·B[15] → C[35]
    movw r24, r0                ; park it
    ldd  r10, Z+16              ; B[16]
    mul  r2, r10                ; A[20]·B[16] → C[36]
    movw r20, r0                ; park it
    ldd  r18, Z+17              ; B[17]
    mul  r2, r18                ; A[20]·B[17] → C[37]
    movw r22, r0                ; park it
    ldd  r14, Z+18              ; B[18]
    mul  r2, r14                ; A[20]·B[18] → C[38]
    movw r10, r0                ; park it
    ldd  r16, Z+19              ; B[19]
    mul  r2, r16                ; A[20]·B[19] → C[39]
    movw r18, r0                ; park it
    ldd  r16, Z+20              ; B[20]
    mul  r2, r16                ; A[20]·B[20] → C[40]
    movw r14, r0                ; park it
    ldd  r16, Z+21              ; B[21]
    mul  r2, r16                ; A[20]·B[21] → C[41]
    add  r6, r17                ; parked low + C[31]
    adc  r8, r7                 ; parked low + parked high
    adc  r4, r9                 ; parked low + parked high
    adc  r12, r5                ; parked low + parked high
    adc  r24, r13               ; parked low + parked high
    adc  r20, r25               ; parked low + parked high
    adc  r22, r21               ; parked low + parked high
    adc  r10, r23               ; parked low + parked high
    adc  r18, r11               ; parked low + parked high
    adc  r14, r19               ; parked low + parked high
    adc  r0, r15                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r7, Y+31               ; R[31]
    add  r6, r7                 ; C[31] + R[31]
    std  Y+31, r6               ; R[31]
    ldd  r9, Y+32               ; R[32]
    adc  r8, r9                 ; C[32] + R[32]
    std  Y+32, r8               ; R[32]
    ldd  r11, Y+33              ; R[33]
    adc  r4, r11                ; C[33] + R[33]
    std  Y+33, r4               ; R[33]
    ldd  r13, Y+34              ; R[34]
    adc  r12, r13               ; C[34] + R[34]
    std  Y+34, r12              ; R[34]
    ldd  r15, Y+35              ; R[35]
    adc  r24, r15               ; C[35] + R[35]
    std  Y+35, r24              ; R[35]
    ldd  r17, Y+36              ; R[36]
    adc  r20, r17               ; C[36] + R[36]
    std  Y+36, r20              ; R[36]
    ldd  r19, Y+37              ; R[37]
    adc  r22, r19               ; C[37] + R[37]
    std  Y+37, r22              ; R[37]
    ldd  r21, Y+38              ; R[38]
    adc  r10, r21               ; C[38] + R[38]
    std  Y+38, r10              ; R[38]
    ldd  r23, Y+39              ; R[39]
    adc  r18, r23               ; C[39] + R[39]
    std  Y+39, r18              ; R[39]
    ldd  r25, Y+40              ; R[40]
    adc  r14, r25               ; C[40] + R[40]
    std  Y+40, r14              ; R[40]
    ldd  r4, Y+41               ; R[41]
    adc  r0, r4                 ; C[41] + R[41]
    std  Y+41, r0               ; R[41]
    adc  r1, r3                 ; C[42] + carry
    ldd  r4, Z+22               ; B[22]
    mov  r25, r1                ; C[42]
    mul  r2, r4                 ; A[20]·B[22] → C[42]
    movw r4, r0                 ; park it
    ldd  r6, Z+23               ; B[23]
    mul  r2, r6                 ; A[20]·B[23] → C[43]
    movw r20, r0                ; park it
    ldd  r16, Z+24              ; B[24]
    mul  r2, r16                ; A[20]·B[24] → C[44]
    movw r8, r0                 ; park it
    ldd  r6, Z+25               ; B[25]
    mul  r2, r6                 ; A[20]·B[25] → C[45]
    movw r12, r0                ; park it
    ldd  r22, Z+26              ; B[26]
    mul  r2, r22                ; A[20]·B[26] → C[46]
    movw r22, r0                ; park it
    ldd  r14, Z+27              ; B[27]
    mul  r2, r14                ; A[20]·B[27] → C[47]
    movw r16, r0                ; park it
    ldd  r18, Z+28              ; B[28]
    mul  r2, r18                ; A[20]·B[28] → C[48]
    movw r10, r0                ; park it
    ldd  r24, Z+29              ; B[29]
    mul  r2, r24                ; A[20]·B[29] → C[49]
    movw r18, r0                ; park it
    ldd  r24, Z+30              ; B[30]
    mul  r2, r24                ; A[20]·B[30] → C[50]
    movw r6, r0                 ; park it
    ldd  r24, Z+31              ; B[31]
    mul  r2, r24                ; A[20]·B[31] → C[51]
    add  r4, r25                ; parked low + C[42]
    adc  r20, r5                ; parked low + parked high
    adc  r8, r21                ; parked low + parked high
    adc  r12, r9                ; parked low + parked high
    adc  r22, r13               ; parked low + parked high
    adc  r16, r23               ; parked low + parked high
    adc  r10, r17               ; parked low + parked high
    adc  r18, r11               ; parked low + parked high
    adc  r6, r19                ; parked low + parked high
    adc  r0, r7                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+42               ; R[42]
    add  r4, r2                 ; C[42] + R[42]
    std  Y+42, r4               ; R[42]
    ldd  r2, Y+43               ; R[43]
    adc  r20, r2                ; C[43] + R[43]
    std  Y+43, r20              ; R[43]
    ldd  r2, Y+44               ; R[44]
    adc  r8, r2                 ; C[44] + R[44]
    std  Y+44, r8               ; R[44]
    ldd  r2, Y+45               ; R[45]
    adc  r12, r2                ; C[45] + R[45]
    std  Y+45, r12              ; R[45]
    ldd  r2, Y+46               ; R[46]
    adc  r22, r2                ; C[46] + R[46]
    std  Y+46, r22              ; R[46]
    ldd  r2, Y+47               ; R[47]
    adc  r16, r2                ; C[47] + R[47]
    std  Y+47, r16              ; R[47]
    ldd  r2, Y+48               ; R[48]
    adc  r10, r2                ; C[48] + R[48]
    std  Y+48, r10              ; R[48]
    ldd  r2, Y+49               ; R[49]
    adc  r18, r2                ; C[49] + R[49]
    std  Y+49, r18              ; R[49]
    ldd  r2, Y+50               ; R[50]
    adc  r6, r2                 ; C[50] + R[50]
    std  Y+50, r6               ; R[50]
    ldd  r2, Y+51               ; R[51]
    adc  r0, r2                 ; C[51] + R[51]
    std  Y+51, r0               ; R[51]
    adc  r1, r3                 ; C[52] + carry
    std  Y+52, r1               ; R[52]
mp256_mul_operand_scanning.row21: ; add A[21]·B at C[21]
    ld   r2, X+                 ; A[21]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[21]·B[0] → C[21]
    movw r6, r0                 ; park it
    ldd  r24, Z+1               ; B[1]
    mul  r2, r24                ; A[21]·B[1] → C[22]
    movw r14, r0                ; park it
    ldd  r4, Z+2                ; B[2]
    mul  r2, r4                 ; A[21]·B[2] → C[23]
    movw r12, r0                ; park it
    ldd  r24, Z+3               ; B[3]
    mul  r2, r24                ; A[21]·B[3] → C[24]
    movw r18, r0                ; park it
    ldd  r8, Z+4                ; B[4]
    mul  r2, r8                 ; A[21]·B[4] → C[25]
    movw r24, r0                ; park it
    ldd  r22, Z+5               ; B[5]
    mul  r2, r22                ; A[21]·B[5] → C[26]
    movw r20, r0                ; park it
    ldd  r4, Z+6                ; B[6]
    mul  r2, r4                 ; A[21]·B[6] → C[27]
    movw r8, r0                 ; park it
    ldd  r4, Z+7                ; B[7]
    mul  r2, r4                 ; A[21]·B[7] → C[28]
    movw r10, r0                ; park it
    ldd  r16, Z+8               ; B[8]
    mul  r2, r16                ; A[21]·B[8] → C[29]
    movw r22, r0                ; park it
    ldd  r16, Z+9               ; B[9]
    mul  r2, r16                ; A[21]·B[9] → C[30]
    movw r16, r0                ; park it
    ldd  r4, Z+10               ; B[10]
    mul  r2, r4                 ; A[21]·B[10] → C[31]
    add  r14, r7                ; parked low + parked high
    adc  r12, r15               ; parked low + parked high
    adc  r18, r13               ; parked low + parked high
    adc  r24, r19               ; parked low + parked high
    adc  r20, r25               ; parked low + parked high
    adc  r8, r21                ; parked low + parked high
    adc  r10, r9                ; parked low + parked high
    adc  r22, r11               ; parked low + parked high
    adc  r16, r23               ; parked low + parked high
    adc  r0, r17                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+21               ; R[21]
    add  r6, r5                 ; C[21] + R[21]
    std  Y+21, r6               ; R[21]
    ldd  r7, Y+22               ; R[22]
    adc  r14, r7                ; C[22] + R[22]
    std  Y+22, r14              ; R[22]
    ldd  r9, Y+23               ; R[23]
    adc  r12, r9                ; C[23] + R[23]
    std  Y+23, r12              ; R[23]
    ldd  r11, Y+24              ; R[24]
    adc  r18, r11               ; C[24] + R[24]
    std  Y+24, r18              ; R[24]
    ldd  r13, Y+25              ; R[25]
    adc  r24, r13               ; C[25] + R[25]
    std  Y+25, r24              ; R[25]
    ldd  r15, Y+26              ; R[26]
    adc  r20, r15               ; C[26] + R[26]
    std  Y+26, r20              ; R[26]
    ldd  r17, Y+27              ; R[27]
    adc  r8, r17                ; C[27] + R[27]
    std  Y+27, r8               ; R[27]
    ldd  r19, Y+28              ; R[28]
    adc  r10, r19               ; C[28] + R[28]
    std  Y+28, r10              ; R[28]
    ldd  r21, Y+29              ; R[29]
    adc  r22, r21               ; C[29] + R[29]
    std  Y+29, r22              ; R[29]
    ldd  r23, Y+30              ; R[30]
    adc  r16, r23               ; C[30] + R[30]
    std  Y+30, r16              ; R[30]
    ldd  r4, Y+31               ; R[31]
    adc  r0, r4                 ; C[31] + R[31]
    std  Y+31, r0               ; R[31]
    adc  r1, r3                 ; C[32] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r13, r1                ; C[32]
    mul  r2, r4                 ; A[21]·B[11] → C[32]
    movw r4, r0                 ; park it
    ldd  r14, Z+12              ; B[12]
    mul  r2, r14                ; A[21]·B[12] → C[33]
    movw r16, r0                ; park it
    ldd  r18, Z+13              ; B[13]
    mul  r2, r18                ; A[21]·B[13] → C[34]
    movw r8, r0                 ; park it
    ldd  r14, Z+14              ; B[14]
    mul  r2, r14                ; A[21]·B[14] → C[35]
    movw r22, r0                ; park it
    ldd  r14, Z+15              ; B[15]
    mul  r2, r14                ; A[21]·B[15] → C[36]
    movw r24, r0                ; park it
    ldd  r18, Z+16              ; B[16]
    mul  r2, r18                ; A[21]·B[16] → C[37]
    movw r10, r0                ; park it
    ldd  r20, Z+17              ; B[17]
    mul  r2, r20                ; A[21]·B[17] → C[38]
    movw r6, r0                 ; park it
    ldd  r12, Z+18              ; B[18]
    mul  r2, r12                ; A[21]·B[18] → C[39]
    movw r20, r0                ; park it
    ldd  r12, Z+19              ; B[19]
    mul  r2, r12                ; A[21]·B[19] → C[40]
    movw r14, r0                ; park it
    ldd  r18, Z+20              ; B[20]
    mul  r2, r18                ; A[21]·B[20] → C[41]
    movw r18, r0                ; park it
    ldd  r12, Z+21              ; B[21]
    mul  r2, r12                ; A[21]·B[21] → C[42]
    add  r4, r13                ; parked low + C[32]
    adc  r16, r5                ; parked low + parked high
    adc  r8, r17                ; parked low + parked high
    adc  r22, r9                ; parked low + parked high
    adc  r24, r23               ; parked low + parked high
    adc  r10, r25               ; parked low + parked high
    adc  r6, r11                ; parked low + parked high
    adc  r20, r7                ; parked low + parked high
    adc  r14, r21               ; parked low + parked high
    adc  r18, r15               ; parked low + parked high
    adc  r0, r19                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r7, Y+32               ; R[32]
    add  r4, r7                 ; C[32] + R[32]
    std  Y+32, r4               ; R[32]
    ldd  r9, Y+33               ; R[33]
    adc  r16, r9                ; C[33] + R[33]
    std  Y+33, r16              ; R[33]
    ldd  r11, Y+34              ; R[34]
    adc  r8, r11                ; C[34] + R[34]
    std  Y+34, r8               ; R[34]
    ldd  r13, Y+35              ; R[35]
    adc  r22, r13               ; C[35] + R[35]
    std  Y+35, r22              ; R[35]
    ldd  r15, Y+36              ; R[36]
    adc  r24, r15               ; C[36] + R[36]
    std  Y+36, r24              ; R[36]
    ldd  r17, Y+37              ; R[37]
    adc  r10, r17               ; C[37] + R[37]
    std  Y+37, r10              ; R[37]
    ldd  r19, Y+38              ; R[38]
    adc  r6, r19                ; C[38] + R[38]
    std  Y+38, r6               ; R[38]
    ldd  r21, Y+39              ; R[39]
    adc  r20, r21               ; C[39] + R[39]
    std  Y+39, r20              ; R[39]
    ldd  r23, Y+40              ; R[40]
    adc  r14, r23               ; C[40] + R[40]
    std  Y+40, r14              ; R[40]
    ldd  r25, Y+41              ; R[41]
    adc  r18, r25               ; C[41] + R[41]
    std  Y+41, r18              ; R[41]
    ldd  r4, Y+42               ; R[42]
    adc  r0, r4                 ; C[42] + R[42]
    std  Y+42, r0               ; R[42]
    adc  r1, r3                 ; C[43] + carry
    ldd  r4, Z+22               ; B[22]
    mov  r17, r1                ; C[43]
    mul  r2, r4                 ; A[21]·B[22] → C[43]
    movw r20, r0                ; park it
    ldd  r14, Z+23              ; B[23]
    mul  r2, r14                ; A[21]·B[23] → C[44]
    movw r24, r0                ; park it
    ldd  r10, Z+24              ; B[24]
    mul  r2, r10                ; A[21]·B[24] → C[45]
    movw r12, r0                ; park it
    ldd  r4, Z+25               ; B[25]
    mul  r2, r4                 ; A[21]·B[25] → C[46]
    movw r10, r0                ; park it
    ldd  r22, Z+26              ; B[26]
    mul  r2, r22                ; A[21]·B[26] → C[47]
    movw r6, r0                 ; park it
    ldd  r8, Z+27               ; B[27]
    mul  r2, r8                 ; A[21]·B[27] → C[48]
    movw r18, r0                ; park it
    ldd  r4, Z+28               ; B[28]
    mul  r2, r4                 ; A[21]·B[28] → C[49]
    movw r4, r0                 ; park it
    ldd  r14, Z+29              ; B[29]
    mul  r2, r14                ; A[21]·B[29] → C[50]
    movw r14, r0                ; park it
    ldd  r8, Z+30               ; B[30]
    mul  r2, r8                 ; A[21]·B[30] → C[51]
    movw r8, r0                 ; park it
    ldd  r16, Z+31              ; B[31]
    mul  r2, r16                ; A[21]·B[31] → C[52]
    add  r20, r17               ; parked low + C[43]
    adc  r24, r21               ; parked low + parked high
    adc  r12, r25               ; parked low + parked high
    adc  r10, r13               ; parked low + parked high
    adc  r6, r11                ; parked low + parked high
    adc  r18, r7                ; parked low + parked high
    adc  r4, r19                ; parked low + parked high
    adc  r14, r5                ; parked low + parked high
    adc  r8, r15                ; parked low + parked high
    adc  r0, r9                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+43               ; R[43]
    add  r20, r2                ; C[43] + R[43]
    std  Y+43, r20              ; R[43]
    ldd  r2, Y+44               ; R[44]
    adc  r24, r2                ; C[44] + R[44]
    std  Y+44, r24              ; R[44]
    ldd  r2, Y+45               ; R[45]
    adc  r12, r2                ; C[45] + R[45]
    std  Y+45, r12              ; R[45]
    ldd  r2, Y+46               ; R[46]
    adc  r10, r2                ; C[46] + R[46]
    std  Y+46, r10              ; R[46]
    ldd  r2, Y+47               ; R[47]
    adc  r6, r2                 ; C[47] + R[47]
    std  Y+47, r6               ; R[47]
    ldd  r2, Y+48               ; R[48]
    adc  r18, r2                ; C[48] + R[48]
    std  Y+48, r18              ; R[48]
    ldd  r2, Y+49               ; R[49]
    adc  r4, r2                 ; C[49] + R[49]
    std  Y+49, r4               ; R[49]
    ldd  r2, Y+50               ; R[50]
    adc  r14, r2                ; C[50] + R[50]
    std  Y+50, r14              ; R[50]
    ldd  r2, Y+51               ; R[51]
    adc  r8, r2                 ; C[51] + R[51]
    std  Y+51, r8               ; R[51]
    ldd  r2, Y+52               ; R[52]
    adc  r0, r2                 ; C[52] + R[52]
    std  Y+52, r0               ; R[52]
    adc  r1, r3                 ; C[53] + carry
    std  Y+53, r1               ; R[53]
mp256_mul_operand_scanning.row22: ; add A[22]·B at C[22]
    ld   r2, X+                 ; A[22]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[22]·B[0] → C[22]
    movw r22, r0                ; park it
    ldd  r6, Z+1                ; B[1]
    mul  r2, r6                 ; A[22]·B[1] → C[23]
    movw r16, r0                ; park it
    ldd  r4, Z+2                ; B[2]
    mul  r2, r4                 ; A[22]·B[2] → C[24]
    movw r14, r0                ; park it
    ldd  r10, Z+3               ; B[3]
    mul  r2, r10                ; A[22]·B[3] → C[25]
    movw r18, r0                ; park it
    ldd  r6, Z+4                ; B[4]
    mul  r2, r6                 ; A[22]·B[4] → C[26]
    movw r24, r0                ; park it
    ldd  r20, Z+5               ; B[5]
    mul  r2, r20                ; A[22]·B[5] → C[27]
    movw r8, r0                 ; park it
    ldd  r6, Z+6                ; B[6]
    mul  r2, r6                 ; A[22]·B[6] → C[28]
    movw r20, r0                ; park it
    ldd  r4, Z+7                ; B[7]
    mul  r2, r4                 ; A[22]·B[7] → C[29]
    movw r4, r0                 ; park it
    ldd  r6, Z+8                ; B[8]
    mul  r2, r6                 ; A[22]·B[8] → C[30]
    movw r12, r0                ; park it
    ldd  r10, Z+9               ; B[9]
    mul  r2, r10                ; A[22]·B[9] → C[31]
    movw r10, r0                ; park it
    ldd  r6, Z+10               ; B[10]
    mul  r2, r6                 ; A[22]·B[10] → C[32]
    add  r16, r23               ; parked low + parked high
    adc  r14, r17               ; parked low + parked high
    adc  r18, r15               ; parked low + parked high
    adc  r24, r19               ; parked low + parked high
    adc  r8, r25                ; parked low + parked high
    adc  r20, r9                ; parked low + parked high
    adc  r4, r21                ; parked low + parked high
    adc  r12, r5                ; parked low + parked high
    adc  r10, r13               ; parked low + parked high
    adc  r0, r11                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+22               ; R[22]
    add  r22, r5                ; C[22] + R[22]
    std  Y+22, r22              ; R[22]
    ldd  r7, Y+23               ; R[23]
    adc  r16, r7                ; C[23] + R[23]
    std  Y+23, r16              ; R[23]
    ldd  r9, Y+24               ; R[24]
    adc  r14, r9                ; C[24] + R[24]
    std  Y+24, r14              ; R[24]
    ldd  r11, Y+25              ; R[25]
    adc  r18, r11               ; C[25] + R[25]
    std  Y+25, r18              ; R[25]
    ldd  r13, Y+26              ; R[26]
    adc  r24, r13               ; C[26] + R[26]
    std  Y+26, r24              ; R[26]
    ldd  r15, Y+27              ; R[27]
    adc  r8, r15                ; C[27] + R[27]
    std  Y+27, r8               ; R[27]
    ldd  r17, Y+28              ; R[28]
    adc  r20, r17               ; C[28] + R[28]
    std  Y+28, r20              ; R[28]
    ldd  r19, Y+29              ; R[29]
    adc  r4, r19                ; C[29] + R[29]
    std  Y+29, r4               ; R[29]
    ldd  r21, Y+30              ; R[30]
    adc  r12, r21               ; C[30] + R[30]
    std  Y+30, r12              ; R[30]
    ldd  r23, Y+31              ; R[31]
    adc  r10, r23               ; C[31] + R[31]
    std  Y+31, r10              ; R[31]
    ldd  r4, Y+32               ; R[32]
    adc  r0, r4                 ; C[32] + R[32]
    std  Y+32, r0               ; R[32]
    adc  r1, r3                 ; C[33] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r17, r1                ; C[33]
    mul  r2, r4                 ; A[22]·B[11] → C[33]
    movw r18, r0                ; park it
    ldd  r10, Z+12              ; B[12]
    mul  r2, r10                ; A[22]·B[12] → C[34]
    movw r8, r0                 ; park it
    ldd  r22, Z+13              ; B[13]
    mul  r2, r22                ; A[22]·B[13] → C[35]
    movw r20, r0                ; park it
    ldd  r6, Z+14               ; B[14]
    mul  r2, r6                 ; A[22]·B[14] → C[36]
    movw r24, r0                ; park it
    ldd  r6, Z+15               ; B[15]
    mul  r2, r6                 ; A[22]·B[15] → C[37]
    movw r4, r0                 ; park it
    ldd  r12, Z+16              ; B[16]
    mul  r2, r12                ; A[22]·B[16] → C[38]
    movw r10, r0                ; park it
    ldd  r12, Z+17              ; B[17]
    mul  r2, r12                ; A[22]·B[17] → C[39]
    movw r14, r0                ; park it
    ldd  r16, Z+18              ; B[18]
    mul  r2, r16                ; A[22]·B[18] → C[40]
    movw r6, r0                 ; park it
    ldd  r12, Z+19              ; B[19]
    mul  r2, r12                ; A[22]·B[19] → C[41]
    movw r12, r0                ; park it
    ldd  r22, Z+20              ; B[20]
    mul  r2, r22                ; A[22]·B[20] → C[42]
    movw r22, r0                ; park it
    ldd  r16, Z+21              ; B[21]
    mul  r2, r16                ; A[22]·B[21] → C[43]
    add  r18, r17               ; parked low + C[33]
    adc  r8, r19                ; parked low + parked high
    adc  r20, r9                ; parked low + parked high
    adc  r24, r21               ; parked low + parked high
    adc  r4, r25                ; parked low + parked high
    adc  r10, r5                ; parked low + parked high
    adc  r14, r11               ; parked low + parked high
    adc  r6, r15                ; parked low + parked high
    adc  r12, r7                ; parked low + parked high
    adc  r22, r13               ; parked low + parked high
    adc  r0, r23                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r7, Y+33               ; R[33]
    add  r18, r7                ; C[33] + R[33]
    std  Y+33, r18              ; R[33]
    ldd  r9, Y+34               ; R[34]
    adc  r8, r9                 ; C[34] + R[34]
    std  Y+34, r8               ; R[34]
    ldd  r11, Y+35              ; R[35]
    adc  r20, r11               ; C[35] + R[35]
    std  Y+35, r20              ; R[35]
    ldd  r13, Y+36              ; R[36]
    adc  r24, r13               ; C[36] + R[36]
    std  Y+36, r24              ; R[36]
    ldd  r15, Y+37              ; R[37]
    adc  r4, r15                ; C[37] + R[37]
    std  Y+37, r4               ; R[37]
    ldd  r17, Y+38              ; R[38]
    adc  r10, r17               ; C[38] + R[38]
    std  Y+38, r10              ; R[38]
    ldd  r19, Y+39              ; R[39]
    adc  r14, r19               ; C[39] + R[39]
    std  Y+39, r14              ; R[39]
    ldd  r21, Y+40              ; R[40]
    adc  r6, r21                ; C[40] + R[40]
    std  Y+40, r6               ; R[40]
    ldd  r23, Y+41              ; R[41]
    adc  r12, r23               ; C[41] + R[41]
    std  Y+41, r12              ; R[41]
    ldd  r25, Y+42              ; R[42]
    adc  r22, r25               ; C[42] + R[42]
    std  Y+42, r22              ; R[42]
    ldd  r4, Y+43               ; R[43]
    adc  r0, r4                 ; C[43] + R[43]
    std  Y+43, r0               ; R[43]
    adc  r1, r3                 ; C[44] + carry
    ldd  r4, Z+22               ; B[22]
    mov  r23, r1                ; C[44]
    mul  r2, r4                 ; A[22]·B[22] → C[44]
    movw r24, r0                ; park it
    ldd  r8, Z+23               ; B[23]
    mul  r2, r8                 ; A[22]·B[23] → C[45]
    movw r8, r0                 ; park it
    ldd  r22, Z+24              ; B[24]
    mul  r2, r22                ; A[22]·B[24] → C[46]
    movw r20, r0                ; park it
    ldd  r22, Z+25              ; B[25]
    mul  r2, r22                ; A[22]·B[25] → C[47]
    movw r12, r0                ; park it
    ldd  r18, Z+26              ; B[26]
    mul  r2, r18                ; A[22]·B[26] → C[48]
    movw r18, r0                ; park it
    ldd  r10, Z+27              ; B[27]
    mul  r2, r10                ; A[22]·B[27] → C[49]
    movw r16, r0                ; park it
    ldd  r10, Z+28              ; B[28]
    mul  r2, r10                ; A[22]·B[28] → C[50]
    movw r10, r0                ; park it
    ldd  r4, Z+29               ; B[29]
    mul  r2, r4                 ; A[22]·B[29] → C[51]
    movw r14, r0                ; park it
    ldd  r22, Z+30              ; B[30]
    mul  r2, r22                ; A[22]·B[30] → C[52]
    movw r6, r0                 ; park it
    ldd  r22, Z+31              ; B[31]
    mul  r2, r22                ; A[22]·B[31] → C[53]
    add  r24, r23               ; parked low + C[44]
    adc  r8, r25                ; parked low + parked high
    adc  r20, r9                ; parked low + parked high
    adc  r12, r21               ; parked low + parked high
    adc  r18, r13               ; parked low + parked high
    adc  r16, r19               ; parked low + parked high
    adc  r10, r17               ; parked low + parked high
    adc  r14, r11               ; parked low + parked high
    adc  r6, r15                ; parked low + parked high
    adc  r0, r7                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+44               ; R[44]
    add  r24, r2                ; C[44] + R[44]
    std  Y+44, r24              ; R[44]
    ldd  r2, Y+45               ; R[45]
    adc  r8, r2                 ; C[45] + R[45]
    std  Y+45, r8               ; R[45]
    ldd  r2, Y+46               ; R[46]
    adc  r20, r2                ; C[46] + R[46]
    std  Y+46, r20              ; R[46]
    ldd  r2, Y+47               ; R[47]
    adc  r12, r2                ; C[47] + R[47]
    std  Y+47, r12              ; R[47]
    ldd  r2, Y+48               ; R[48]
    adc  r18, r2                ; C[48] + R[48]
    std  Y+48, r18              ; R[48]
    ldd  r2, Y+49               ; R[49]
    adc  r16, r2                ; C[49] + R[49]
    std  Y+49, r16              ; R[49]
    ldd  r2, Y+50               ; R[50]
    adc  r10, r2                ; C[50] + R[50]
    std  Y+50, r10              ; R[50]
    ldd  r2, Y+51               ; R[51]
    adc  r14, r2                ; C[51] + R[51]
    std  Y+51, r14              ; R[51]
    ldd  r2, Y+52               ; R[52]
    adc  r6, r2                 ; C[52] + R[52]
    std  Y+52, r6               ; R[52]
    ldd  r2, Y+53               ; R[53]
    adc  r0, r2                 ; C[53] + R[53]
    std  Y+53, r0               ; R[53]
    adc  r1, r3                 ; C[54] + carry
    std  Y+54, r1               ; R[54]
mp256_mul_operand_scanning.row23: ; add A[23]·B at C[23]
    ld   r2, X+                 ; A[23]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[23]·B[0] → C[23]
    movw r6, r0                 ; park it
    ldd  r16, Z+1               ; B[1]
    mul  r2, r16                ; A[23]·B[1] → C[24]
    movw r4, r0                 ; park it
    ldd  r24, Z+2               ; B[2]
    mul  r2, r24                ; A[23]·B[2] → C[25]
    movw r10, r0                ; park it
    ldd  r22, Z+3               ; B[3]
    mul  r2, r22                ; A[23]·B[3] → C[26]
    movw r16, r0                ; park it
    ldd  r18, Z+4               ; B[4]
    mul  r2, r18                ; A[23]·B[4] → C[27]
    movw r22, r0                ; park it
    ldd  r20, Z+5               ; B[5]
    mul  r2, r20                ; A[23]·B[5] → C[28]
    movw r24, r0                ; park it
    ldd  r18, Z+6               ; B[6]
    mul  r2, r18                ; A[23]·B[6] → C[29]
    movw r20, r0                ; park it
    ldd  r18, Z+7               ; B[7]
    mul  r2, r18                ; A[23]·B[7] → C[30]
    movw r12, r0                ; park it
    ldd  r18, Z+8               ; B[8]
    mul  r2, r18                ; A[23]·B[8] → C[31]
    movw r18, r0                ; park it
    ldd  r14, Z+9               ; B[9]
    mul  r2, r14                ; A[23]·B[9] → C[32]
    movw r8, r0                 ; park it
    ldd  r14, Z+10              ; B[10]
    mul  r2, r14                ; A[23]·B[10] → C[33]
    add  r4, r7                 ; parked low + parked high
    adc  r10, r5                ; parked low + parked high
    adc  r16, r11               ; parked low + parked high
    adc  r22, r17               ; parked low + parked high
    adc  r24, r23               ; parked low + parked high
    adc  r20, r25               ; parked low + parked high
    adc  r12, r21               ; parked low + parked high
    adc  r18, r13               ; parked low + parked high
    adc  r8, r19                ; parked low + parked high
    adc  r0, r9                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+23               ; R[23]
    add  r6, r5                 ; C[23] + R[23]
    std  Y+23, r6               ; R[23]
    ldd  r7, Y+24               ; R[24]
    adc  r4, r7                 ; C[24] + R[24]
    std  Y+24, r4               ; R[24]
    ldd  r9, Y+25               ; R[25]
    adc  r10, r9                ; C[25] + R[25]
    std  Y+25, r10              ; R[25]
    ldd  r11, Y+26              ; R[26]
    adc  r16, r11               ; C[26] + R[26]
    std  Y+26, r16              ; R[26]
    ldd  r13, Y+27              ; R[27]
    adc  r22, r13               ; C[27] + R[27]
    std  Y+27, r22              ; R[27]
    ldd  r15, Y+28              ; R[28]
    adc  r24, r15               ; C[28] + R[28]
    std  Y+28, r24              ; R[28]
    ldd  r17, Y+29              ; R[29]
    adc  r20, r17               ; C[29] + R[29]
    std  Y+29, r20              ; R[29]
    ldd  r19, Y+30              ; R[30]
    adc  r12, r19               ; C[30] + R[30]
    std  Y+30, r12              ; R[30]
    ldd  r21, Y+31              ; R[31]
    adc  r18, r21               ; C[31] + R[31]
    std  Y+31, r18              ; R[31]
    ldd  r23, Y+32              ; R[32]
    adc  r8, r23                ; C[32] + R[32]
    std  Y+32, r8               ; R[32]
    ldd  r4, Y+33               ; R[33]
    adc  r0, r4                 ; C[33] + R[33]
    std  Y+33, r0               ; R[33]
    adc  r1, r3                 ; C[34] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r21, r1                ; C[34]
    mul  r2, r4                 ; A[23]·B[11] → C[34]
    movw r8, r0                 ; park it
    ldd  r10, Z+12              ; B[12]
    mul  r2, r10                ; A[23]·B[12] → C[35]
    movw r16, r0                ; park it
    ldd  r6, Z+13               ; B[13]
    mul  r2, r6                 ; A[23]·B[13] → C[36]
    movw r10, r0                ; park it
    ldd  r12, Z+14              ; B[14]
    mul  r2, r12                ; A[23]·B[14] → C[37]
    movw r14, r0                ; park it
    ldd  r12, Z+15              ; B[15]
    mul  r2, r12                ; A[23]·B[15] → C[38]
    movw r12, r0                ; park it
    ldd  r24, Z+16              ; B[16]
    mul  r2, r24                ; A[23]·B[16] → C[39]
    movw r4, r0                 ; park it
    ldd  r20, Z+17              ; B[17]
    mul  r2, r20                ; A[23]·B[17] → C[40]
    movw r6, r0                 ; park it
    ldd  r24, Z+18              ; B[18]
    mul  r2, r24                ; A[23]·B[18] → C[41]
    movw r24, r0                ; park it
    ldd  r20, Z+19              ; B[19]
    mul  r2, r20                ; A[23]·B[19] → C[42]
    movw r22, r0                ; park it
    ldd  r20, Z+20              ; B[20]
    mul  r2, r20                ; A[23]·B[20] → C[43]
    movw r18, r0                ; park it
    ldd  r20, Z+21              ; B[21]
    mul  r2, r20                ; A[23]·B[21] → C[44]
    add  r8, r21                ; parked low + C[34]
    adc  r16, r9                ; parked low + parked high
    adc  r10, r17               ; parked low + parked high
    adc  r14, r11               ; parked low + parked high
    adc  r12, r15               ; parked low + parked high
    adc  r4, r13                ; parked low + parked high
    adc  r6, r5                 ; parked low + parked high
    adc  r24, r7                ; parked low + parked high
    adc  r22, r25               ; parked low + parked high
    adc  r18, r23               ; parked low + parked high
    adc  r0, r19                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r7, Y+34               ; R[34]
    add  r8, r7                 ; C[34] + R[34]
    std  Y+34, r8               ; R[34]
    ldd  r9, Y+35               ; R[35]
    adc  r16, r9                ; C[35] + R[35]
    std  Y+35, r16              ; R[35]
    ldd  r11, Y+36              ; R[36]
    adc  r10, r11               ; C[36] + R[36]
    std  Y+36, r10              ; R[36]
    ldd  r13, Y+37              ; R[37]
    adc  r14, r13               ; C[37] + R[37]
    std  Y+37, r14              ; R[37]
    ldd  r15, Y+38              ; R[38]
    adc  r12, r15               ; C[38] + R[38]
    std  Y+38, r12              ; R[38]
    ldd  r17, Y+39              ; R[39]
    adc  r4, r17                ; C[39] + R[39]
    std  Y+39, r4               ; R[39]
    ldd  r19, Y+40              ; R[40]
    adc  r6, r19                ; C[40] + R[40]
    std  Y+40, r6               ; R[40]
    ldd  r21, Y+41              ; R[41]
    adc  r24, r21               ; C[41] + R[41]
    std  Y+41, r24              ; R[41]
    ldd  r23, Y+42              ; R[42]
    adc  r22, r23               ; C[42] + R[42]
    std  Y+42, r22              ; R[42]
    ldd  r25, Y+43              ; R[43]
    adc  r18, r25               ; C[43] + R[43]
    std  Y+43, r18              ; R[43]
    ldd  r4, Y+44               ; R[44]
    adc  r0, r4                 ; C[44] + R[44]
    std  Y+44, r0               ; R[44]
    adc  r1, r3                 ; C[45] + carry
    ldd  r4, Z+22               ; B[22]
    mov  r19, r1                ; C[45]
    mul  r2, r4                 ; A[23]·B[22] → C[45]
    movw r20, r0                ; park it
    ldd  r24, Z+23              ; B[23]
    mul  r2, r24                ; A[23]·B[23] → C[46]
    movw r16, r0                ; park it
    ldd  r18, Z+24              ; B[24]
    mul  r2, r18                ; A[23]·B[24] → C[47]
    movw r10, r0                ; park it
    ldd  r12, Z+25              ; B[25]
    mul  r2, r12                ; A[23]·B[25] → C[48]
    movw r14, r0                ; park it
    ldd  r22, Z+26              ; B[26]
    mul  r2, r22                ; A[23]·B[26] → C[49]
    movw r12, r0                ; park it
    ldd  r4, Z+27               ; B[27]
    mul  r2, r4                 ; A[23]·B[27] → C[50]
    movw r8, r0                 ; park it
    ldd  r4, Z+28               ; B[28]
    mul  r2, r4                 ; A[23]·B[28] → C[51]
    movw r24, r0                ; park it
    ldd  r6, Z+29               ; B[29]
    mul  r2, r6                 ; A[23]·B[29] → C[52]
    movw r4, r0                 ; park it
    ldd  r18, Z+30              ; B[30]
    mul  r2, r18                ; A[23]·B[30] → C[53]
    movw r6, r0                 ; park it
    ldd  r18, Z+31              ; B[31]
    mul  r2, r18                ; A[23]·B[31] → C[54]
    add  r20, r19               ; parked low + C[45]
    adc  r16, r21               ; parked low + parked high
    adc  r10, r17               ; parked low + parked high
    adc  r14, r11               ; parked low + parked high
    adc  r12, r15               ; parked low + parked high
    adc  r8, r13                ; parked low + parked high
    adc  r24, r9                ; parked low + parked high
    adc  r4, r25                ; parked low + parked high
    adc  r6, r5                 ; parked low + parked high
    adc  r0, r7                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+45               ; R[45]
    add  r20, r2                ; C[45] + R[45]
    std  Y+45, r20              ; R[45]
    ldd  r2, Y+46               ; R[46]
    adc  r16, r2                ; C[46] + R[46]
    std  Y+46, r16              ; R[46]
    ldd  r2, Y+47               ; R[47]
    adc  r10, r2                ; C[47] + R[47]
    std  Y+47, r10              ; R[47]
    ldd  r2, Y+48               ; R[48]
    adc  r14, r2                ; C[48] + R[48]
    std  Y+48, r14              ; R[48]
    ldd  r2, Y+49               ; R[49]
    adc  r12, r2                ; C[49] + R[49]
    std  Y+49, r12              ; R[49]
    ldd  r2, Y+50               ; R[50]
    adc  r8, r2                 ; C[50] + R[50]
    std  Y+50, r8               ; R[50]
    ldd  r2, Y+51               ; R[51]
    adc  r24, r2                ; C[51] + R[51]
    std  Y+51, r24              ; R[51]
    ldd  r2, Y+52               ; R[52]
    adc  r4, r2                 ; C[52] + R[52]
    std  Y+52, r4               ; R[52]
    ldd  r2, Y+53               ; R[53]
    adc  r6, r2                 ; C[53] + R[53]
    std  Y+53, r6               ; R[53]
    ldd  r2, Y+54               ; R[54]
    adc  r0, r2                 ; C[54] + R[54]
    std  Y+54, r0               ; R[54]
    adc  r1, r3                 ; C[55] + carry
    std  Y+55, r1               ; R[55]
mp256_mul_operand_scanning.row24: ; add A[24]·B at C[24]
    ld   r2, X+                 ; A[24]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[24]·B[0] → C[24]
    movw r18, r0                ; park it
    ldd  r14, Z+1               ; B[1]
    mul  r2, r14                ; A[24]·B[1] → C[25]
    movw r12, r0                ; park it
    ldd  r8, Z+2                ; B[2]
    mul  r2, r8                 ; A[24]·B[2] → C[26]
    movw r6, r0                 ; park it
    ldd  r14, Z+3               ; B[3]
    mul  r2, r14                ; A[24]·B[3] → C[27]
    movw r20, r0                ; park it
    ldd  r10, Z+4               ; B[4]
    mul  r2, r10                ; A[24]·B[4] → C[28]
    movw r22, r0                ; park it
    ldd  r10, Z+5               ; B[5]
    mul  r2, r10                ; A[24]·B[5] → C[29]
    movw r24, r0                ; park it
    ldd  r16, Z+6               ; B[6]
    mul  r2, r16                ; A[24]·B[6] → C[30]
    movw r16, r0                ; park it
    ldd  r14, Z+7               ; B[7]
    mul  r2, r14                ; A[24]·B[7] → C[31]
    movw r4, r0                 ; park it
    ldd  r14, Z+8               ; B[8]
    mul  r2, r14                ; A[24]·B[8] → C[32]
    movw r10, r0                ; park it
    ldd  r8, Z+9                ; B[9]
    mul  r2, r8                 ; A[24]·B[9] → C[33]
    movw r14, r0                ; park it
    ldd  r8, Z+10               ; B[10]
    mul  r2, r8                 ; A[24]·B[10] → C[34]
    add  r12, r19               ; parked low + parked high
    adc  r6, r13                ; parked low + parked high
    adc  r20, r7                ; parked low + parked high
    adc  r22, r21               ; parked low + parked high
    adc  r24, r23               ; parked low + parked high
    adc  r16, r25               ; parked low + parked high
    adc  r4, r17                ; parked low + parked high
    adc  r10, r5                ; parked low + parked high
    adc  r14, r11               ; parked low + parked high
    adc  r0, r15                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+24               ; R[24]
    add  r18, r5                ; C[24] + R[24]
    std  Y+24, r18              ; R[24]
    ldd  r7, Y+25               ; R[25]
    adc  r12, r7                ; C[25] + R[25]
    std  Y+25, r12              ; R[25]
    ldd  r9, Y+26               ; R[26]
    adc  r6, r9                 ; C[26] + R[26]
    std  Y+26, r6               ; R[26]
    ldd  r11, Y+27              ; R[27]
    adc  r20, r11               ; C[27] + R[27]
    std  Y+27, r20              ; R[27]
    ldd  r13, Y+28              ; R[28]
    adc  r22, r13               ; C[28] + R[28]
    std  Y+28, r22              ; R[28]
    ldd  r15, Y+29              ; R[29]
    adc  r24, r15               ; C[29] + R[29]
    std  Y+29, r24              ; R[29]
    ldd  r17, Y+30              ; R[30]
    adc  r16, r17               ; C[30] + R[30]
    std  Y+30, r16              ; R[30]
    ldd  r19, Y+31              ; R[31]
    adc  r4, r19                ; C[31] + R[31]
    std  Y+31, r4               ; R[31]
    ldd  r21, Y+32              ; R[32]
    adc  r10, r21               ; C[32] + R[32]
    std  Y+32, r10              ; R[32]
    ldd  r23, Y+33              ; R[33]
    adc  r14, r23               ; C[33] + R[33]
    std  Y+33, r14              ; R[33]
    ldd  r4, Y+34               ; R[34]
    adc  r0, r4                 ; C[34] + R[34]
    std  Y+34, r0               ; R[34]
    adc  r1, r3                 ; C[35] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r17, r1                ; C[35]
    mul  r2, r4                 ; A[24]·B[11] → C[35]
    movw r6, r0                 ; park it
    ldd  r18, Z+12              ; B[12]
    mul  r2, r18                ; A[24]·B[12] → C[36]
    movw r12, r0                ; park it
    ldd  r16, Z+13              ; B[13]
    mul  r2, r16                ; A[24]·B[13] → C[37]
    movw r24, r0                ; park it
    ldd  r20, Z+14              ; B[14]
    mul  r2, r20                ; A[24]·B[14] → C[38]
    movw r8, r0                 ; park it
    ldd  r18, Z+15              ; B[15]
    mul  r2, r18                ; A[24]·B[15] → C[39]
    movw r18, r0                ; park it
    ldd  r10, Z+16              ; B[16]
    mul  r2, r10                ; A[24]·B[16] → C[40]
    movw r20, r0                ; park it
    ldd  r4, Z+17               ; B[17]
    mul  r2, r4                 ; A[24]·B[17] → C[41]
    movw r10, r0                ; park it
    ldd  r4, Z+18               ; B[18]
    mul  r2, r4                 ; A[24]·B[18] → C[42]
    movw r22, r0                ; park it
    ldd  r14, Z+19              ; B[19]
    mul  r2, r14                ; A[24]·B[19] → C[43]
    movw r14, r0                ; park it
    ldd  r16, Z+20              ; B[20]
    mul  r2, r16                ; A[24]·B[20] → C[44]
    movw r4, r0                 ; park it
    ldd  r16, Z+21              ; B[21]
    mul  r2, r16                ; A[24]·B[21] → C[45]
    add  r6, r17                ; parked low + C[35]
    adc  r12, r7                ; parked low + parked high
    adc  r24, r13               ; parked low + parked high
    adc  r8, r25                ; parked low + parked high
    adc  r18, r9                ; parked low + parked high
    adc  r20, r19               ; parked low + parked high
    adc  r10, r21               ; parked low + parked high
    adc  r22, r11               ; parked low + parked high
    adc  r14, r23               ; parked low + parked high
    adc  r4, r15                ; parked low + parked high
    adc  r0, r5                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r7, Y+35               ; R[35]
    add  r6, r7                 ; C[35] + R[35]
    std  Y+35, r6               ; R[35]
    ldd  r9, Y+36               ; R[36]
    adc  r12, r9                ; C[36] + R[36]
    std  Y+36, r12              ; R[36]
    ldd  r11, Y+37              ; R[37]
    adc  r24, r11               ; C[37] + R[37]
    std  Y+37, r24              ; R[37]
    ldd  r13, Y+38              ; R[38]
    adc  r8, r13                ; C[38] + R[38]
    std  Y+38, r8               ; R[38]
    ldd  r15, Y+39              ; R[39]
    adc  r18, r15               ; C[39] + R[39]
    std  Y+39, r18              ; R[39]
    ldd  r17, Y+40              ; R[40]
    adc  r20, r17               ; C[40] + R[40]
    std  Y+40, r20              ; R[40]
    ldd  r19, Y+41              ; R[41]
    adc  r10, r19               ; C[41] + R[41]
    std  Y+41, r10              ; R[41]
    ldd  r21, Y+42              ; R[42]
    adc  r22, r21               ; C[42] + R[42]
    std  Y+42, r22              ; R[42]
    ldd  r23, Y+43              ; R[43]
    adc  r14, r23               ; C[43] + R[43]
    std  Y+43, r14              ; R[43]
    ldd  r25, Y+44              ; R[44]
    adc  r4, r25                ; C[44] + R[44]
    std  Y+44, r4               ; R[44]
    ldd  r4, Y+45               ; R[45]
    adc  r0, r4                 ; C[45] + R[45]
    std  Y+45, r0               ; R[45]
    adc  r1, r3                 ; C[46] + carry
    ldd  r4, Z+22               ; B[22]
    mov  r21, r1                ; C[46]
    mul  r2, r4                 ; A[24]·B[22] → C[46]
    movw r24, r0                ; park it
    ldd  r10, Z+23              ; B[23]
    mul  r2, r10                ; A[24]·B[23] → C[47]
    movw r6, r0                 ; park it
    ldd  r18, Z+24              ; B[24]
    mul  r2, r18                ; A[24]·B[24] → C[48]
    movw r14, r0                ; park it
    ldd  r12, Z+25              ; B[25]
    mul  r2, r12                ; A[24]·B[25] → C[49]
    movw r18, r0                ; park it
    ldd  r16, Z+26              ; B[26]
    mul  r2, r16                ; A[24]·B[26] → C[50]
    movw r10, r0                ; park it
    ldd  r8, Z+27               ; B[27]
    mul  r2, r8                 ; A[24]·B[27] → C[51]
    movw r22, r0                ; park it
    ldd  r8, Z+28               ; B[28]
    mul  r2, r8                 ; A[24]·B[28] → C[52]
    movw r12, r0                ; park it
    ldd  r16, Z+29              ; B[29]
    mul  r2, r16                ; A[24]·B[29] → C[53]
    movw r16, r0                ; park it
    ldd  r20, Z+30              ; B[30]
    mul  r2, r20                ; A[24]·B[30] → C[54]
    movw r8, r0                 ; park it
    ldd  r20, Z+31              ; B[31]
    mul  r2, r20                ; A[24]·B[31] → C[55]
    add  r24, r21               ; parked low + C[46]
    adc  r6, r25                ; parked low + parked high
    adc  r14, r7                ; parked low + parked high
    adc  r18, r15               ; parked low + parked high
    adc  r10, r19               ; parked low + parked high
    adc  r22, r11               ; parked low + parked high
    adc  r12, r23               ; parked low + parked high
    adc  r16, r13               ; parked low + parked high
    adc  r8, r17                ; parked low + parked high
    adc  r0, r9                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+46               ; R[46]
    add  r24, r2                ; C[46] + R[46]
    std  Y+46, r24              ; R[46]
    ldd  r2, Y+47               ; R[47]
    adc  r6, r2                 ; C[47] + R[47]
    std  Y+47, r6               ; R[47]
    ldd  r2, Y+48               ; R[48]
    adc  r14, r2                ; C[48] + R[48]
    std  Y+48, r14              ; R[48]
    ldd  r2, Y+49               ; R[49]
    adc  r18, r2                ; C[49] + R[49]
    std  Y+49, r18              ; R[49]
    ldd  r2, Y+50               ; R[50]
    adc  r10, r2                ; C[50] + R[50]
    std  Y+50, r10              ; R[50]
    ldd  r2, Y+51               ; R[51]
    adc  r22, r2                ; C[51] + R[51]
    std  Y+51, r22              ; R[51]
    ldd  r2, Y+52               ; R[52]
    adc  r12, r2                ; C[52] + R[52]
    std  Y+52, r12              ; R[52]
    ldd  r2, Y+53               ; R[53]
    adc  r16, r2                ; C[53] + R[53]
    std  Y+53, r16              ; R[53]
    ldd  r2, Y+54               ; R[54]
    adc  r8, r2                 ; C[54] + R[54]
    std  Y+54, r8               ; R[54]
    ldd  r2, Y+55               ; R[55]
    adc  r0, r2                 ; C[55] + R[55]
    std  Y+55, r0               ; R[55]
    adc  r1, r3                 ; C[56] + carry
    std  Y+56, r1               ; R[56]
mp256_mul_operand_scanning.row25: ; add A[25]·B at C[25]
    ld   r2, X+                 ; A[25]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[25]·B[0] → C[25]
    movw r16, r0                ; park it
    ldd  r12, Z+1               ; B[1]
    mul  r2, r12                ; A[25]·B[1] → C[26]
    movw r8, r0                 ; park it
    ldd  r6, Z+2                ; B[2]
    mul  r2, r6                 ; A[25]·B[2] → C[27]
    movw r12, r0                ; park it
    ldd  r18, Z+3               ; B[3]
    mul  r2, r18                ; A[25]·B[3] → C[28]
    movw r4, r0                 ; park it
    ldd  r10, Z+4               ; B[4]
    mul  r2, r10                ; A[25]·B[4] → C[29]
    movw r20, r0                ; park it
    ldd  r6, Z+5                ; B[5]
    mul  r2, r6                 ; A[25]·B[5] → C[30]
    movw r22, r0                ; park it
    ldd  r6, Z+6                ; B[6]
    mul  r2, r6                 ; A[25]·B[6] → C[31]
    movw r18, r0                ; park it
    ldd  r14, Z+7               ; B[7]
    mul  r2, r14                ; A[25]·B[7] → C[32]
    movw r10, r0                ; park it
    ldd  r24, Z+8               ; B[8]
    mul  r2, r24                ; A[25]·B[8] → C[33]
    movw r24, r0                ; park it
    ldd  r14, Z+9               ; B[9]
    mul  r2, r14                ; A[25]·B[9] → C[34]
    movw r14, r0                ; park it
    ldd  r6, Z+10               ; B[10]
    mul  r2, r6                 ; A[25]·B[10] → C[35]
    add  r8, r17                ; parked low + parked high
    adc  r12, r9                ; parked low + parked high
    adc  r4, r13                ; parked low + parked high
    adc  r20, r5                ; parked low + parked high
    adc  r22, r21               ; parked low + parked high
    adc  r18, r23               ; parked low + parked high
    adc  r10, r19               ; parked low + parked high
    adc  r24, r11               ; parked low + parked high
    adc  r14, r25               ; parked low + parked high
    adc  r0, r15                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+25               ; R[25]
    add  r16, r5                ; C[25] + R[25]
    std  Y+25, r16              ; R[25]
    ldd  r7, Y+26               ; R[26]
    adc  r8, r7                 ; C[26] + R[26]
    std  Y+26, r8               ; R[26]
    ldd  r9, Y+27               ; R[27]
    adc  r12, r9                ; C[27] + R[27]
    std  Y+27, r12              ; R[27]
    ldd  r11, Y+28              ; R[28]
    adc  r4, r11                ; C[28] + R[28]
    std  Y+28, r4               ; R[28]
    ldd  r13, Y+29              ; R[29]
    adc  r20, r13               ; C[29] + R[29]
    std  Y+29, r20              ; R[29]
    ldd  r15, Y+30              ; R[30]
    adc  r22, r15               ; C[30] + R[30]
    std  Y+30, r22              ; R[30]
    ldd  r17, Y+31              ; R[31]
    adc  r18, r17               ; C[31] + R[31]
    std  Y+31, r18              ; R[31]
    ldd  r19, Y+32              ; R[32]
    adc  r10, r19               ; C[32] + R[32]
    std  Y+32, r10              ; R[32]
    ldd  r21, Y+33              ; R[33]
    adc  r24, r21               ; C[33] + R[33]
    std  Y+33, r24              ; R[33]
    ldd  r23, Y+34              ; R[34]
    adc  r14, r23               ; C[34] + R[34]
    std  Y+34, r14              ; R[34]
    ldd  r4, Y+35               ; R[35]
    adc  r0, r4                 ; C[35] + R[35]
    std  Y+35, r0               ; R[35]
    adc  r1, r3                 ; C[36] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r13, r1                ; C[36]
    mul  r2, r4                 ; A[25]·B[11] → C[36]
    movw r4, r0                 ; park it
    ldd  r20, Z+12              ; B[12]
    mul  r2, r20                ; A[25]·B[12] → C[37]
    movw r8, r0                 ; park it
    ldd  r16, Z+13              ; B[13]
    mul  r2, r16                ; A[25]·B[13] → C[38]
    movw r14, r0                ; park it
    ldd  r22, Z+14              ; B[14]
    mul  r2, r22                ; A[25]·B[14] → C[39]
    movw r18, r0                ; park it
    ldd  r24, Z+15              ; B[15]
    mul  r2, r24                ; A[25]·B[15] → C[40]
    movw r20, r0                ; park it
    ldd  r10, Z+16              ; B[16]
    mul  r2, r10                ; A[25]·B[16] → C[41]
    movw r10, r0                ; park it
    ldd  r22, Z+17              ; B[17]
    mul  r2, r22                ; A[25]·B[17] → C[42]
    movw r6, r0                 ; park it
    ldd  r24, Z+18              ; B[18]
    mul  r2, r24                ; A[25]·B[18] → C[43]
    movw r16, r0                ; park it
    ldd  r12, Z+19              ; B[19]
    mul  r2, r12                ; A[25]·B[19] → C[44]
    movw r22, r0                ; park it
    ldd  r24, Z+20              ; B[20]
    mul  r2, r24                ; A[25]·B[20] → C[45]
    movw r24, r0                ; park it
    ldd  r12, Z+21              ; B[21]
    mul  r2, r12                ; A[25]·B[21] → C[46]
    add  r4, r13                ; parked low + C[36]
    adc  r8, r5                 ; parked low + parked high
    adc  r14, r9                ; parked low + parked high
    adc  r18, r15               ; parked low + parked high
    adc  r20, r19               ; parked low + parked high
    adc  r10, r21               ; parked low + parked high
    adc  r6, r11                ; parked low + parked high
    adc  r16, r7                ; parked low + parked high
    adc  r22, r17               ; parked low + parked high
    adc  r24, r23               ; parked low + parked high
    adc  r0, r25                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r7, Y+36               ; R[36]
    add  r4, r7                 ; C[36] + R[36]
    std  Y+36, r4               ; R[36]
    ldd  r9, Y+37               ; R[37]
    adc  r8, r9                 ; C[37] + R[37]
    std  Y+37, r8               ; R[37]
    ldd  r11, Y+38              ; R[38]
    adc  r14, r11               ; C[38] + R[38]
    std  Y+38, r14              ; R[38]
    ldd  r13, Y+39              ; R[39]
    adc  r18, r13               ; C[39] + R[39]
    std  Y+39, r18              ; R[39]
    ldd  r15, Y+40              ; R[40]
    adc  r20, r15               ; C[40] + R[40]
    std  Y+40, r20              ; R[40]
    ldd  r17, Y+41              ; R[41]
    adc  r10, r17               ; C[41] + R[41]
    std  Y+41, r10              ; R[41]
    ldd  r19, Y+42              ; R[42]
    adc  r6, r19                ; C[42] + R[42]
    std  Y+42, r6               ; R[42]
    ldd  r21, Y+43              ; R[43]
    adc  r16, r21               ; C[43] + R[43]
    std  Y+43, r16              ; R[43]
    ldd  r23, Y+44              ; R[44]
    adc  r22, r23               ; C[44] + R[44]
    std  Y+44, r22              ; R[44]
    ldd  r25, Y+45              ; R[45]
    adc  r24, r25               ; C[45] + R[45]
    std  Y+45, r24              ; R[45]
    ldd  r4, Y+46               ; R[46]
    adc  r0, r4                 ; C[46] + R[46]
    std  Y+46, r0               ; R[46]
    adc  r1, r3                 ; C[47] + carry
    ldd  r4, Z+22               ; B[22]
    mov  r23, r1                ; C[47]
    mul  r2, r4                 ; A[25]·B[22] → C[47]
    movw r8, r0                 ; park it
    ldd  r6, Z+23               ; B[23]
    mul  r2, r6                 ; A[25]·B[23] → C[48]
    movw r24, r0                ; park it
    ldd  r22, Z+24              ; B[24]
    mul  r2, r22                ; A[25]·B[24] → C[49]
    movw r20, r0                ; park it
    ldd  r22, Z+25              ; B[25]
    mul  r2, r22                ; A[25]·B[25] → C[50]
    movw r16, r0                ; park it
    ldd  r12, Z+26              ; B[26]
    mul  r2, r12                ; A[25]·B[26] → C[51]
    movw r14, r0                ; park it
    ldd  r10, Z+27              ; B[27]
    mul  r2, r10                ; A[25]·B[27] → C[52]
    movw r6, r0                 ; park it
    ldd  r4, Z+28               ; B[28]
    mul  r2, r4                 ; A[25]·B[28] → C[53]
    movw r4, r0                 ; park it
    ldd  r10, Z+29              ; B[29]
    mul  r2, r10                ; A[25]·B[29] → C[54]
    movw r12, r0                ; park it
    ldd  r18, Z+30              ; B[30]
    mul  r2, r18                ; A[25]·B[30] → C[55]
    movw r10, r0                ; park it
    ldd  r22, Z+31              ; B[31]
    mul  r2, r22                ; A[25]·B[31] → C[56]
    add  r8, r23                ; parked low + C[47]
    adc  r24, r9                ; parked low + parked high
    adc  r20, r25               ; parked low + parked high
    adc  r16, r21               ; parked low + parked high
    adc  r14, r17               ; parked low + parked high
    adc  r6, r15                ; parked low + parked high
    adc  r4, r7                 ; parked low + parked high
    adc  r12, r5                ; parked low + parked high
    adc  r10, r13               ; parked low + parked high
    adc  r0, r11                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+47               ; R[47]
    add  r8, r2                 ; C[47] + R[47]
    std  Y+47, r8               ; R[47]
    ldd  r2, Y+48               ; R[48]
    adc  r24, r2                ; C[48] + R[48]
    std  Y+48, r24              ; R[48]
    ldd  r2, Y+49               ; R[49]
    adc  r20, r2                ; C[49] + R[49]
    std  Y+49, r20              ; R[49]
    ldd  r2, Y+50               ; R[50]
    adc  r16, r2                ; C[50] + R[50]
    std  Y+50, r16              ; R[50]
    ldd  r2, Y+51               ; R[51]
    adc  r14, r2                ; C[51] + R[51]
    std  Y+51, r14              ; R[51]
    ldd  r2, Y+52               ; R[52]
    adc  r6, r2                 ; C[52] + R[52]
    std  Y+52, r6               ; R[52]
    ldd  r2, Y+53               ; R[53]
    adc  r4, r2                 ; C[53] + R[53]
    std  Y+53, r4               ; R[53]
    ldd  r2, Y+54               ; R[54]
    adc  r12, r2                ; C[54] + R[54]
    std  Y+54, r12              ; R[54]
    ldd  r2, Y+55               ; R[55]
    adc  r10, r2                ; C[55] + R[55]
    std  Y+55, r10              ; R[55]
    ldd  r2, Y+56               ; R[56]
    adc  r0, r2                 ; C[56] + R[56]
    std  Y+56, r0               ; R[56]
    adc  r1, r3                 ; C[57] + carry
    std  Y+57, r1               ; R[57]
mp256_mul_operand_scanning.row26: ; add A[26]·B at C[26]
    ld   r2, X+                 ; A[26]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[26]·B[0] → C[26]
    movw r18, r0                ; park it
    ldd  r12, Z+1               ; B[1]
    mul  r2, r12                ; A[26]·B[1] → C[27]
    movw r12, r0                ; park it
    ldd  r20, Z+2               ; B[2]
    mul  r2, r20                ; A[26]·B[2] → C[28]
    movw r6, r0                 ; park it
    ldd  r14, Z+3               ; B[3]
    mul  r2, r14                ; A[26]·B[3] → C[29]
    movw r10, r0                ; park it
    ldd  r22, Z+4               ; B[4]
    mul  r2, r22                ; A[26]·B[4] → C[30]
    movw r8, r0                 ; park it
    ldd  r22, Z+5               ; B[5]
    mul  r2, r22                ; A[26]·B[5] → C[31]
    movw r20, r0                ; park it
    ldd  r22, Z+6               ; B[6]
    mul  r2, r22                ; A[26]·B[6] → C[32]
    movw r14, r0                ; park it
    ldd  r24, Z+7               ; B[7]
    mul  r2, r24                ; A[26]·B[7] → C[33]
    movw r16, r0                ; park it
    ldd  r4, Z+8                ; B[8]
    mul  r2, r4                 ; A[26]·B[8] → C[34]
    movw r4, r0                 ; park it
    ldd  r22, Z+9               ; B[9]
    mul  r2, r22                ; A[26]·B[9] → C[35]
    movw r22, r0                ; park it
    ldd  r24, Z+10              ; B[10]
    mul  r2, r24                ; A[26]·B[10] → C[36]
    add  r12, r19               ; parked low + parked high
    adc  r6, r13                ; parked low + parked high
    adc  r10, r7                ; parked low + parked high
    adc  r8, r11                ; parked low + parked high
    adc  r20, r9                ; parked low + parked high
    adc  r14, r21               ; parked low + parked high
    adc  r16, r15               ; parked low + parked high
    adc  r4, r17                ; parked low + parked high
    adc  r22, r5                ; parked low + parked high
    adc  r0, r23                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+26               ; R[26]
    add  r18, r5                ; C[26] + R[26]
    std  Y+26, r18              ; R[26]
    ldd  r7, Y+27               ; R[27]
    adc  r12, r7                ; C[27] + R[27]
    std  Y+27, r12              ; R[27]
    ldd  r9, Y+28               ; R[28]
    adc  r6, r9                 ; C[28] + R[28]
    std  Y+28, r6               ; R[28]
    ldd  r11, Y+29              ; R[29]
    adc  r10, r11               ; C[29] + R[29]
    std  Y+29, r10              ; R[29]
    ldd  r13, Y+30              ; R[30]
    adc  r8, r13                ; C[30] + R[30]
    std  Y+30, r8               ; R[30]
    ldd  r15, Y+31              ; R[31]
    adc  r20, r15               ; C[31] + R[31]
    std  Y+31, r20              ; R[31]
    ldd  r17, Y+32              ; R[32]
    adc  r14, r17               ; C[32] + R[32]
    std  Y+32, r14              ; R[32]
    ldd  r19, Y+33              ; R[33]
    adc  r16, r19               ; C[33] + R[33]
    std  Y+33, r16              ; R[33]
    ldd  r21, Y+34              ; R[34]
    adc  r4, r21                ; C[34] + R[34]
    std  Y+34, r4               ; R[34]
    ldd  r23, Y+35              ; R[35]
    adc  r22, r23               ; C[35] + R[35]
    std  Y+35, r22              ; R[35]
    ldd  r4, Y+36               ; R[36]
    adc  r0, r4                 ; C[36] + R[36]
    std  Y+36, r0               ; R[36]
    adc  r1, r3                 ; C[37] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r13, r1                ; C[37]
    mul  r2, r4                 ; A[26]·B[11] → C[37]
    movw r22, r0                ; park it
    ldd  r6, Z+12               ; B[12]
    mul  r2, r6                 ; A[26]·B[12] → C[38]
    movw r6, r0                 ; park it
    ldd  r20, Z+13              ; B[13]
    mul  r2, r20                ; A[26]·B[13] → C[39]
    movw r4, r0                 ; park it
    ldd  r18, Z+14              ; B[14]
    mul  r2, r18                ; A[26]·B[14] → C[40]
    movw r16, r0                ; park it
    ldd  r8, Z+15               ; B[15]
    mul  r2, r8                 ; A[26]·B[15] → C[41]
    movw r8, r0                 ; park it
    ldd  r10, Z+16              ; B[16]
    mul  r2, r10                ; A[26]·B[16] → C[42]
    movw r20, r0                ; park it
    ldd  r10, Z+17              ; B[17]
    mul  r2, r10                ; A[26]·B[17] → C[43]
    movw r10, r0                ; park it
    ldd  r18, Z+18              ; B[18]
    mul  r2, r18                ; A[26]·B[18] → C[44]
    movw r24, r0                ; park it
    ldd  r12, Z+19              ; B[19]
    mul  r2, r12                ; A[26]·B[19] → C[45]
    movw r18, r0                ; park it
    ldd  r12, Z+20              ; B[20]
    mul  r2, r12                ; A[26]·B[20] → C[46]
    movw r14, r0                ; park it
    ldd  r12, Z+21              ; B[21]
    mul  r2, r12                ; A[26]·B[21] → C[47]
    add  r22, r13               ; parked low + C[37]
    adc  r6, r23                ; parked low + parked high
    adc  r4, r7                 ; parked low + parked high
    adc  r16, r5                ; parked low + parked high
    adc  r8, r17                ; parked low + parked high
    adc  r20, r9                ; parked low + parked high
    adc  r10, r21               ; parked low + parked high
    adc  r24, r11               ; parked low + parked high
    adc  r18, r25               ; parked low + parked high
    adc  r14, r19               ; parked low + parked high
    adc  r0, r15                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r7, Y+37               ; R[37]
    add  r22, r7                ; C[37] + R[37]
    std  Y+37, r22              ; R[37]
    ldd  r9, Y+38               ; R[38]
    adc  r6, r9                 ; C[38] + R[38]
    std  Y+38, r6               ; R[38]
    ldd  r11, Y+39              ; R[39]
    adc  r4, r11                ; C[39] + R[39]
    std  Y+39, r4               ; R[39]
    ldd  r13, Y+40              ; R[40]
    adc  r16, r13               ; C[40] + R[40]
    std  Y+40, r16              ; R[40]
    ldd  r15, Y+41              ; R[41]
    adc  r8, r15                ; C[41] + R[41]
    std  Y+41, r8               ; R[41]
    ldd  r17, Y+42              ; R[42]
    adc  r20, r17               ; C[42] + R[42]
    std  Y+42, r20              ; R[42]
    ldd  r19, Y+43              ; R[43]
    adc  r10, r19               ; C[43] + R[43]
    std  Y+43, r10              ; R[43]
    ldd  r21, Y+44              ; R[44]
    adc  r24, r21               ; C[44] + R[44]
    std  Y+44, r24              ; R[44]
    ldd  r23, Y+45              ; R[45]
    adc  r18, r23               ; C[45] + R[45]
    std  Y+45, r18              ; R[45]
    ldd  r25, Y+46              ; R[46]
    adc  r14, r25               ; C[46] + R[46]
    std  Y+46, r14              ; R[46]
    ldd  r4, Y+47               ; R[47]
    adc  r0, r4                 ; C[47] + R[47]
    std  Y+47, r0               ; R[47]
    adc  r1, r3                 ; C[48] + carry
    ldd  r4, Z+22               ; B[22]
    mov  r11, r1                ; C[48]
    mul  r2, r4                 ; A[26]·B[22] → C[48]
    movw r22, r0                ; park it
    ldd  r24, Z+23              ; B[23]
    mul  r2, r24                ; A[26]·B[23] → C[49]
    movw r12, r0                ; park it
    ldd  r20, Z+24              ; B[24]
    mul  r2, r20                ; A[26]·B[24] → C[50]
    movw r4, r0                 ; park it
    ldd  r14, Z+25              ; B[25]
    mul  r2, r14                ; A[26]·B[25] → C[51]
    movw r20, r0                ; park it
    ldd  r16, Z+26              ; B[26]
    mul  r2, r16                ; A[26]·B[26] → C[52]
    movw r24, r0                ; park it
    ldd  r16, Z+27              ; B[27]
    mul  r2, r16                ; A[26]·B[27] → C[53]
    movw r18, r0                ; park it
    ldd  r6, Z+28               ; B[28]
    mul  r2, r6                 ; A[26]·B[28] → C[54]
    movw r6, r0                 ; park it
    ldd  r10, Z+29              ; B[29]
    mul  r2, r10                ; A[26]·B[29] → C[55]
    movw r14, r0                ; park it
    ldd  r16, Z+30              ; B[30]
    mul  r2, r16                ; A[26]·B[30] → C[56]
    movw r16, r0                ; park it
    ldd  r10, Z+31              ; B[31]
    mul  r2, r10                ; A[26]·B[31] → C[57]
    add  r22, r11               ; parked low + C[48]
    adc  r12, r23               ; parked low + parked high
    adc  r4, r13                ; parked low + parked high
    adc  r20, r5                ; parked low + parked high
    adc  r24, r21               ; parked low + parked high
    adc  r18, r25               ; parked low + parked high
    adc  r6, r19                ; parked low + parked high
    adc  r14, r7                ; parked low + parked high
    adc  r16, r15               ; parked low + parked high
    adc  r0, r17                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+48               ; R[48]
    add  r22, r2                ; C[48] + R[48]
    std  Y+48, r22              ; R[48]
    ldd  r2, Y+49               ; R[49]
    adc  r12, r2                ; C[49] + R[49]
    std  Y+49, r12              ; R[49]
    ldd  r2, Y+50               ; R[50]
    adc  r4, r2                 ; C[50] + R[50]
    std  Y+50, r4               ; R[50]
    ldd  r2, Y+51               ; R[51]
    adc  r20, r2                ; C[51] + R[51]
    std  Y+51, r20              ; R[51]
    ldd  r2, Y+52               ; R[52]
    adc  r24, r2                ; C[52] + R[52]
    std  Y+52, r24              ; R[52]
    ldd  r2, Y+53               ; R[53]
    adc  r18, r2                ; C[53] + R[53]
    std  Y+53, r18              ; R[53]
    ldd  r2, Y+54               ; R[54]
    adc  r6, r2                 ; C[54] + R[54]
    std  Y+54, r6               ; R[54]
    ldd  r2, Y+55               ; R[55]
    adc  r14, r2                ; C[55] + R[55]
    std  Y+55, r14              ; R[55]
    ldd  r2, Y+56               ; R[56]
    adc  r16, r2                ; C[56] + R[56]
    std  Y+56, r16              ; R[56]
    ldd  r2, Y+57               ; R[57]
    adc  r0, r2                 ; C[57] + R[57]
    std  Y+57, r0               ; R[57]
    adc  r1, r3                 ; C[58] + carry
    std  Y+58, r1               ; R[58]
mp256_mul_operand_scanning.row27: ; add A[27]·B at C[27]
    ld   r2, X+                 ; A[27]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[27]·B[0] → C[27]
    movw r24, r0                ; park it
    ldd  r10, Z+1               ; B[1]
    mul  r2, r10                ; A[27]·B[1] → C[28]
    movw r6, r0                 ; park it
    ldd  r4, Z+2                ; B[2]
    mul  r2, r4                 ; A[27]·B[2] → C[29]
    movw r16, r0                ; park it
    ldd  r10, Z+3               ; B[3]
    mul  r2, r10                ; A[27]·B[3] → C[30]
    movw r18, r0                ; park it
    ldd  r10, Z+4               ; B[4]
    mul  r2, r10                ; A[27]·B[4] → C[31]
    movw r22, r0                ; park it
    ldd  r10, Z+5               ; B[5]
    mul  r2, r10                ; A[27]·B[5] → C[32]
    movw r10, r0                ; park it
    ldd  r8, Z+6                ; B[6]
    mul  r2, r8                 ; A[27]·B[6] → C[33]
    movw r20, r0                ; park it
    ldd  r14, Z+7               ; B[7]
    mul  r2, r14                ; A[27]·B[7] → C[34]
    movw r14, r0                ; park it
    ldd  r4, Z+8                ; B[8]
    mul  r2, r4                 ; A[27]·B[8] → C[35]
    movw r12, r0                ; park it
    ldd  r4, Z+9                ; B[9]
    mul  r2, r4                 ; A[27]·B[9] → C[36]
    movw r8, r0                 ; park it
    ldd  r4, Z+10               ; B[10]
    mul  r2, r4                 ; A[27]·B[10] → C[37]
    add  r6, r25                ; parked low + parked high
    adc  r16, r7                ; parked low + parked high
    adc  r18, r17               ; parked low + parked high
    adc  r22, r19               ; parked low + parked high
    adc  r10, r23               ; parked low + parked high
    adc  r20, r11               ; parked low + parked high
    adc  r14, r21               ; parked low + parked high
    adc  r12, r15               ; parked low + parked high
    adc  r8, r13                ; parked low + parked high
    adc  r0, r9                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+27               ; R[27]
    add  r24, r5                ; C[27] + R[27]
    std  Y+27, r24              ; R[27]
    ldd  r7, Y+28               ; R[28]
    adc  r6, r7                 ; C[28] + R[28]
    std  Y+28, r6               ; R[28]
    ldd  r9, Y+29               ; R[29]
    adc  r16, r9                ; C[29] + R[29]
    std  Y+29, r16              ; R[29]
    ldd  r11, Y+30              ; R[30]
    adc  r18, r11               ; C[30] + R[30]
    std  Y+30, r18              ; R[30]
    ldd  r13, Y+31              ; R[31]
    adc  r22, r13               ; C[31] + R[31]
    std  Y+31, r22              ; R[31]
    ldd  r15, Y+32              ; R[32]
    adc  r10, r15               ; C[32] + R[32]
    std  Y+32, r10              ; R[32]
    ldd  r17, Y+33              ; R[33]
    adc  r20, r17               ; C[33] + R[33]
    std  Y+33, r20              ; R[33]
    ldd  r19, Y+34              ; R[34]
    adc  r14, r19               ; C[34] + R[34]
    std  Y+34, r14              ; R[34]
    ldd  r21, Y+35              ; R[35]
    adc  r12, r21               ; C[35] + R[35]
    std  Y+35, r12              ; R[35]
    ldd  r23, Y+36              ; R[36]
    adc  r8, r23                ; C[36] + R[36]
    std  Y+36, r8               ; R[36]
    ldd  r4, Y+37               ; R[37]
    adc  r0, r4                 ; C[37] + R[37]
    std  Y+37, r0               ; R[37]
    adc  r1, r3                 ; C[38] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r7, r1                 ; C[38]
    mul  r2, r4                 ; A[27]·B[11] → C[38]
    movw r10, r0                ; park it
    ldd  r16, Z+12              ; B[12]
    mul  r2, r16                ; A[27]·B[12] → C[39]
    movw r18, r0                ; park it
    ldd  r24, Z+13              ; B[13]
    mul  r2, r24                ; A[27]·B[13] → C[40]
    movw r4, r0                 ; park it
    ldd  r12, Z+14              ; B[14]
    mul  r2, r12                ; A[27]·B[14] → C[41]
    movw r16, r0                ; park it
    ldd  r6, Z+15               ; B[15]
    mul  r2, r6                 ; A[27]·B[15] → C[42]
    movw r8, r0                 ; park it
    ldd  r24, Z+16              ; B[16]
    mul  r2, r24                ; A[27]·B[16] → C[43]
    movw r24, r0                ; park it
    ldd  r6, Z+17               ; B[17]
    mul  r2, r6                 ; A[27]·B[17] → C[44]
    movw r14, r0                ; park it
    ldd  r6, Z+18               ; B[18]
    mul  r2, r6                 ; A[27]·B[18] → C[45]
    movw r22, r0                ; park it
    ldd  r20, Z+19              ; B[19]
    mul  r2, r20                ; A[27]·B[19] → C[46]
    movw r20, r0                ; park it
    ldd  r12, Z+20              ; B[20]
    mul  r2, r12                ; A[27]·B[20] → C[47]
    movw r12, r0                ; park it
    ldd  r6, Z+21               ; B[21]
    mul  r2, r6                 ; A[27]·B[21] → C[48]
    add  r10, r7                ; parked low + C[38]
    adc  r18, r11               ; parked low + parked high
    adc  r4, r19                ; parked low + parked high
    adc  r16, r5                ; parked low + parked high
    adc  r8, r17                ; parked low + parked high
    adc  r24, r9                ; parked low + parked high
    adc  r14, r25               ; parked low + parked high
    adc  r22, r15               ; parked low + parked high
    adc  r20, r23               ; parked low + parked high
    adc  r12, r21               ; parked low + parked high
    adc  r0, r13                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r7, Y+38               ; R[38]
    add  r10, r7                ; C[38] + R[38]
    std  Y+38, r10              ; R[38]
    ldd  r9, Y+39               ; R[39]
    adc  r18, r9                ; C[39] + R[39]
    std  Y+39, r18              ; R[39]
    ldd  r11, Y+40              ; R[40]
    adc  r4, r11                ; C[40] + R[40]
    std  Y+40, r4               ; R[40]
    ldd  r13, Y+41              ; R[41]
    adc  r16, r13               ; C[41] + R[41]
    std  Y+41, r16              ; R[41]
    ldd  r15, Y+42              ; R[42]
    adc  r8, r15                ; C[42] + R[42]
    std  Y+42, r8               ; R[42]
    ldd  r17, Y+43              ; R[43]
    adc  r24, r17               ; C[43] + R[43]
    std  Y+43, r24              ; R[43]
    ldd  r19, Y+44              ; R[44]
    adc  r14, r19               ; C[44] + R[44]
    std  Y+44, r14              ; R[44]
    ldd  r21, Y+45              ; R[45]
    adc  r22, r21               ; C[45] + R[45]
    std  Y+45, r22              ; R[45]
    ldd  r23, Y+46              ; R[46]
    adc  r20, r23               ; C[46] + R[46]
    std  Y+46, r20              ; R[46]
    ldd  r25, Y+47              ; R[47]
    adc  r12, r25               ; C[47] + R[47]
    std  Y+47, r12              ; R[47]
    ldd  r4, Y+48               ; R[48]
    adc  r0, r4                 ; C[48] + R[48]
    std  Y+48, r0               ; R[48]
    adc  r1, r3                 ; C[49] + carry
    ldd  r4, Z+22               ; B[22]
    mov  r19, r1                ; C[49]
    mul  r2, r4                 ; A[27]·B[22] → C[49]
    movw r24, r0                ; park it
    ldd  r18, Z+23              ; B[23]
    mul  r2, r18                ; A[27]·B[23] → C[50]
    movw r6, r0                 ; park it
    ldd  r22, Z+24              ; B[24]
    mul  r2, r22                ; A[27]·B[24] → C[51]
    movw r20, r0                ; park it
    ldd  r22, Z+25              ; B[25]
    mul  r2, r22                ; A[27]·B[25] → C[52]
    movw r22, r0                ; park it
    ldd  r4, Z+26               ; B[26]
    mul  r2, r4                 ; A[27]·B[26] → C[53]
    movw r12, r0                ; park it
    ldd  r10, Z+27              ; B[27]
    mul  r2, r10                ; A[27]·B[27] → C[54]
    movw r14, r0                ; park it
    ldd  r10, Z+28              ; B[28]
    mul  r2, r10                ; A[27]·B[28] → C[55]
    movw r8, r0                 ; park it
    ldd  r16, Z+29              ; B[29]
    mul  r2, r16                ; A[27]·B[29] → C[56]
    movw r16, r0                ; park it
    ldd  r10, Z+30              ; B[30]
    mul  r2, r10                ; A[27]·B[30] → C[57]
    movw r10, r0                ; park it
    ldd  r18, Z+31              ; B[31]
    mul  r2, r18                ; A[27]·B[31] → C[58]
    add  r24, r19               ; parked low + C[49]
    adc  r6, r25                ; parked low + parked high
    adc  r20, r7                ; parked low + parked high
    adc  r22, r21               ; parked low + parked high
    adc  r12, r23               ; parked low + parked high
    adc  r14, r13               ; parked low + parked high
    adc  r8, r15                ; parked low + parked high
    adc  r16, r9                ; parked low + parked high
    adc  r10, r17               ; parked low + parked high
    adc  r0, r11                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+49               ; R[49]
    add  r24, r2                ; C[49] + R[49]
    std  Y+49, r24              ; R[49]
    ldd  r2, Y+50               ; R[50]
    adc  r6, r2                 ; C[50] + R[50]
    std  Y+50, r6               ; R[50]
    ldd  r2, Y+51               ; R[51]
    adc  r20, r2                ; C[51] + R[51]
    std  Y+51, r20              ; R[51]
    ldd  r2, Y+52               ; R[52]
    adc  r22, r2                ; C[52] + R[52]
    std  Y+52, r22              ; R[52]
    ldd  r2, Y+53               ; R[53]
    adc  r12, r2                ; C[53] + R[53]
    std  Y+53, r12              ; R[53]
    ldd  r2, Y+54               ; R[54]
    adc  r14, r2                ; C[54] + R[54]
    std  Y+54, r14              ; R[54]
    ldd  r2, Y+55               ; R[55]
    adc  r8, r2                 ; C[55] + R[55]
    std  Y+55, r8               ; R[55]
    ldd  r2, Y+56               ; R[56]
    adc  r16, r2                ; C[56] + R[56]
    std  Y+56, r16              ; R[56]
    ldd  r2, Y+57               ; R[57]
    adc  r10, r2                ; C[57] + R[57]
    std  Y+57, r10              ; R[57]
    ldd  r2, Y+58               ; R[58]
    adc  r0, r2                 ; C[58] + R[58]
    std  Y+58, r0               ; R[58]
    adc  r1, r3                 ; C[59] + carry
    std  Y+59, r1               ; R[59]
mp256_mul_operand_scanning.row28: ; add A[28]·B at C[28]
    ld   r2, X+                 ; A[28]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[28]·B[0] → C[28]
    movw r20, r0                ; park it
    ldd  r16, Z+1               ; B[1]
    mul  r2, r16                ; A[28]·B[1] → C[29]
    movw r14, r0                ; park it
    ldd  r16, Z+2               ; B[2]
    mul  r2, r16                ; A[28]·B[2] → C[30]
    movw r16, r0                ; park it
    ldd  r18, Z+3               ; B[3]
    mul  r2, r18                ; A[28]·B[3] → C[31]
    movw r4, r0                 ; park it
    ldd  r8, Z+4                ; B[4]
    mul  r2, r8                 ; A[28]·B[4] → C[32]
    movw r18, r0                ; park it
    ldd  r22, Z+5               ; B[5]
    mul  r2, r22                ; A[28]·B[5] → C[33]
    movw r10, r0                ; park it
    ldd  r12, Z+6               ; B[6]
    mul  r2, r12                ; A[28]·B[6] → C[34]
    movw r24, r0                ; park it
    ldd  r22, Z+7               ; B[7]
    mul  r2, r22                ; A[28]·B[7] → C[35]
    movw r6, r0                 ; park it
    ldd  r12, Z+8               ; B[8]
    mul  r2, r12                ; A[28]·B[8] → C[36]
    movw r12, r0                ; park it
    ldd  r8, Z+9                ; B[9]
    mul  r2, r8                 ; A[28]·B[9] → C[37]
    movw r22, r0                ; park it
    ldd  r8, Z+10               ; B[10]
    mul  r2, r8                 ; A[28]·B[10] → C[38]
    add  r14, r21               ; parked low + parked high
    adc  r16, r15               ; parked low + parked high
    adc  r4, r17                ; parked low + parked high
    adc  r18, r5                ; parked low + parked high
    adc  r10, r19               ; parked low + parked high
    adc  r24, r11               ; parked low + parked high
    adc  r6, r25                ; parked low + parked high
    adc  r12, r7                ; parked low + parked high
    adc  r22, r13               ; parked low + parked high
    adc  r0, r23                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+28               ; R[28]
    add  r20, r5                ; C[28] + R[28]
    std  Y+28, r20              ; R[28]
    ldd  r7, Y+29               ; R[29]
    adc  r14, r7                ; C[29] + R[29]
    std  Y+29, r14              ; R[29]
    ldd  r9, Y+30               ; R[30]
    adc  r16, r9                ; C[30] + R[30]
    std  Y+30, r16              ; R[30]
    ldd  r11, Y+31              ; R[31]
    adc  r4, r11                ; C[31] + R[31]
    std  Y+31, r4               ; R[31]
    ldd  r13, Y+32              ; R[32]
    adc  r18, r13               ; C[32] + R[32]
    std  Y+32, r18              ; R[32]
    ldd  r15, Y+33              ; R[33]
    adc  r10, r15               ; C[33] + R[33]
    std  Y+33, r10              ; R[33]
    ldd  r17, Y+34              ; R[34]
    adc  r24, r17               ; C[34] + R[34]
    std  Y+34, r24              ; R[34]
    ldd  r19, Y+35              ; R[35]
    adc  r6, r19                ; C[35] + R[35]
    std  Y+35, r6               ; R[35]
    ldd  r21, Y+36              ; R[36]
    adc  r12, r21               ; C[36] + R[36]
    std  Y+36, r12              ; R[36]
    ldd  r23, Y+37              ; R[37]
    adc  r22, r23               ; C[37] + R[37]
    std  Y+37, r22              ; R[37]
    ldd  r4, Y+38               ; R[38]
    adc  r0, r4                 ; C[38] + R[38]
    std  Y+38, r0               ; R[38]
    adc  r1, r3                 ; C[39] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r7, r1                 ; C[39]
    mul  r2, r4                 ; A[28]·B[11] → C[39]
    movw r4, r0                 ; park it
    ldd  r22, Z+12              ; B[12]
    mul  r2, r22                ; A[28]·B[12] → C[40]
    movw r24, r0                ; park it
    ldd  r10, Z+13              ; B[13]
    mul  r2, r10                ; A[28]·B[13] → C[41]
    movw r16, r0                ; park it
    ldd  r20, Z+14              ; B[14]
    mul  r2, r20                ; A[28]·B[14] → C[42]
    movw r18, r0                ; park it
    ldd  r22, Z+15              ; B[15]
    mul  r2, r22                ; A[28]·B[15] → C[43]
    movw r22, r0                ; park it
    ldd  r6, Z+16               ; B[16]
    mul  r2, r6                 ; A[28]·B[16] → C[44]
    movw r20, r0                ; park it
    ldd  r8, Z+17               ; B[17]
    mul  r2, r8                 ; A[28]·B[17] → C[45]
    movw r12, r0                ; park it
    ldd  r6, Z+18               ; B[18]
    mul  r2, r6                 ; A[28]·B[18] → C[46]
    movw r10, r0                ; park it
    ldd  r14, Z+19              ; B[19]
    mul  r2, r14                ; A[28]·B[19] → C[47]
    movw r8, r0                 ; park it
    ldd  r14, Z+20              ; B[20]
    mul  r2, r14                ; A[28]·B[20] → C[48]
    movw r14, r0                ; park it
    ldd  r6, Z+21               ; B[21]
    mul  r2, r6                 ; A[28]·B[21] → C[49]
    add  r4, r7                 ; parked low + C[39]
    adc  r24, r5                ; parked low + parked high
    adc  r16, r25               ; parked low + parked high
    adc  r18, r17               ; parked low + parked high
    adc  r22, r19               ; parked low + parked high
    adc  r20, r23               ; parked low + parked high
    adc  r12, r21               ; parked low + parked high
    adc  r10, r13               ; parked low + parked high
    adc  r8, r11                ; parked low + parked high
    adc  r14, r9                ; parked low + parked high
    adc  r0, r15                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r7, Y+39               ; R[39]
    add  r4, r7                 ; C[39] + R[39]
    std  Y+39, r4               ; R[39]
    ldd  r9, Y+40               ; R[40]
    adc  r24, r9                ; C[40] + R[40]
    std  Y+40, r24              ; R[40]
    ldd  r11, Y+41              ; R[41]
    adc  r16, r11               ; C[41] + R[41]
    std  Y+41, r16              ; R[41]
    ldd  r13, Y+42              ; R[42]
    adc  r18, r13               ; C[42] + R[42]
    std  Y+42, r18              ; R[42]
    ldd  r15, Y+43              ; R[43]
    adc  r22, r15               ; C[43] + R[43]
    std  Y+43, r22              ; R[43]
    ldd  r17, Y+44              ; R[44]
    adc  r20, r17               ; C[44] + R[44]
    std  Y+44, r20              ; R[44]
    ldd  r19, Y+45              ; R[45]
    adc  r12, r19               ; C[45] + R[45]
    std  Y+45, r12              ; R[45]
    ldd  r21, Y+46              ; R[46]
    adc  r10, r21               ; C[46] + R[46]
    std  Y+46, r10              ; R[46]
    ldd  r23, Y+47              ; R[47]
    adc  r8, r23                ; C[47] + R[47]
    std  Y+47, r8               ; R[47]
    ldd  r25, Y+48              ; R[48]
    adc  r14, r25               ; C[48] + R[48]
    std  Y+48, r14              ; R[48]
    ldd  r4, Y+49               ; R[49]
    adc  r0, r4                 ; C[49] + R[49]
    std  Y+49, r0               ; R[49]
    adc  r1, r3                 ; C[50] + carry
    ldd  r4, Z+22               ; B[22]
    mov  r21, r1                ; C[50]
    mul  r2, r4                 ; A[28]·B[22] → C[50]
    movw r8, r0                 ; park it
    ldd  r22, Z+23              ; B[23]
    mul  r2, r22                ; A[28]·B[23] → C[51]
    movw r6, r0                 ; park it
    ldd  r16, Z+24              ; B[24]
    mul  r2, r16                ; A[28]·B[24] → C[52]
    movw r12, r0                ; park it
    ldd  r20, Z+25              ; B[25]
    mul  r2, r20                ; A[28]·B[25] → C[53]
    movw r24, r0                ; park it
    ldd  r22, Z+26              ; B[26]
    mul  r2, r22                ; A[28]·B[26] → C[54]
    movw r14, r0                ; park it
    ldd  r22, Z+27              ; B[27]
    mul  r2, r22                ; A[28]·B[27] → C[55]
    movw r10, r0                ; park it
    ldd  r20, Z+28              ; B[28]
    mul  r2, r20                ; A[28]·B[28] → C[56]
    movw r4, r0                 ; park it
    ldd  r20, Z+29              ; B[29]
    mul  r2, r20                ; A[28]·B[29] → C[57]
    movw r16, r0                ; park it
    ldd  r20, Z+30              ; B[30]
    mul  r2, r20                ; A[28]·B[30] → C[58]
    movw r22, r0                ; park it
    ldd  r20, Z+31              ; B[31]
    mul  r2, r20                ; A[28]·B[31] → C[59]
    add  r8, r21                ; parked low + C[50]
    adc  r6, r9                 ; parked low + parked high
    adc  r12, r7                ; parked low + parked high
    adc  r24, r13               ; parked low + parked high
    adc  r14, r25               ; parked low + parked high
    adc  r10, r15               ; parked low + parked high
    adc  r4, r11                ; parked low + parked high
    adc  r16, r5                ; parked low + parked high
    adc  r22, r17               ; parked low + parked high
    adc  r0, r23                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+50               ; R[50]
    add  r8, r2                 ; C[50] + R[50]
    std  Y+50, r8               ; R[50]
    ldd  r2, Y+51               ; R[51]
    adc  r6, r2                 ; C[51] + R[51]
    std  Y+51, r6               ; R[51]
    ldd  r2, Y+52               ; R[52]
    adc  r12, r2                ; C[52] + R[52]
    std  Y+52, r12              ; R[52]
    ldd  r2, Y+53               ; R[53]
    adc  r24, r2                ; C[53] + R[53]
    std  Y+53, r24              ; R[53]
    ldd  r2, Y+54               ; R[54]
    adc  r14, r2                ; C[54] + R[54]
    std  Y+54, r14              ; R[54]
    ldd  r2, Y+55               ; R[55]
    adc  r10, r2                ; C[55] + R[55]
    std  Y+55, r10              ; R[55]
    ldd  r2, Y+56               ; R[56]
    adc  r4, r2                 ; C[56] + R[56]
    std  Y+56, r4               ; R[56]
    ldd  r2, Y+57               ; R[57]
    adc  r16, r2                ; C[57] + R[57]
    std  Y+57, r16              ; R[57]
    ldd  r2, Y+58               ; R[58]
    adc  r22, r2                ; C[58] + R[58]
    std  Y+58, r22              ; R[58]
    ldd  r2, Y+59               ; R[59]
    adc  r0, r2                 ; C[59] + R[59]
    std  Y+59, r0               ; R[59]
    adc  r1, r3                 ; C[60] + carry
    std  Y+60, r1               ; R[60]
mp256_mul_operand_scanning.row29: ; add A[29]·B at C[29]
    ld   r2, X+                 ; A[29]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[29]·B[0] → C[29]
    movw r14, r0                ; park it
    ldd  r8, Z+1                ; B[1]
    mul  r2, r8                 ; A[29]·B[1] → C[30]
    movw r10, r0                ; park it
    ldd  r16, Z+2               ; B[2]
    mul  r2, r16                ; A[29]·B[2] → C[31]
    movw r16, r0                ; park it
    ldd  r18, Z+3               ; B[3]
    mul  r2, r18                ; A[29]·B[3] → C[32]
    movw r4, r0                 ; park it
    ldd  r6, Z+4                ; B[4]
    mul  r2, r6                 ; A[29]·B[4] → C[33]
    movw r18, r0                ; park it
    ldd  r6, Z+5                ; B[5]
    mul  r2, r6                 ; A[29]·B[5] → C[34]
    movw r22, r0                ; park it
    ldd  r20, Z+6               ; B[6]
    mul  r2, r20                ; A[29]·B[6] → C[35]
    movw r12, r0                ; park it
    ldd  r8, Z+7                ; B[7]
    mul  r2, r8                 ; A[29]·B[7] → C[36]
    movw r24, r0                ; park it
    ldd  r8, Z+8                ; B[8]
    mul  r2, r8                 ; A[29]·B[8] → C[37]
    movw r20, r0                ; park it
    ldd  r6, Z+9                ; B[9]
    mul  r2, r6                 ; A[29]·B[9] → C[38]
    movw r6, r0                 ; park it
    ldd  r8, Z+10               ; B[10]
    mul  r2, r8                 ; A[29]·B[10] → C[39]
    add  r10, r15               ; parked low + parked high
    adc  r16, r11               ; parked low + parked high
    adc  r4, r17                ; parked low + parked high
    adc  r18, r5                ; parked low + parked high
    adc  r22, r19               ; parked low + parked high
    adc  r12, r23               ; parked low + parked high
    adc  r24, r13               ; parked low + parked high
    adc  r20, r25               ; parked low + parked high
    adc  r6, r21                ; parked low + parked high
    adc  r0, r7                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+29               ; R[29]
    add  r14, r5                ; C[29] + R[29]
    std  Y+29, r14              ; R[29]
    ldd  r7, Y+30               ; R[30]
    adc  r10, r7                ; C[30] + R[30]
    std  Y+30, r10              ; R[30]
    ldd  r9, Y+31               ; R[31]
    adc  r16, r9                ; C[31] + R[31]
    std  Y+31, r16              ; R[31]
    ldd  r11, Y+32              ; R[32]
    adc  r4, r11                ; C[32] + R[32]
    std  Y+32, r4               ; R[32]
    ldd  r13, Y+33              ; R[33]
    adc  r18, r13               ; C[33] + R[33]
    std  Y+33, r18              ; R[33]
    ldd  r15, Y+34              ; R[34]
    adc  r22, r15               ; C[34] + R[34]
    std  Y+34, r22              ; R[34]
    ldd  r17, Y+35              ; R[35]
    adc  r12, r17               ; C[35] + R[35]
    std  Y+35, r12              ; R[35]
    ldd  r19, Y+36              ; R[36]
    adc  r24, r19               ; C[36] + R[36]
    std  Y+36, r24              ; R[36]
    ldd  r21, Y+37              ; R[37]
    adc  r20, r21               ; C[37] + R[37]
    std  Y+37, r20              ; R[37]
    ldd  r23, Y+38              ; R[38]
    adc  r6, r23                ; C[38] + R[38]
    std  Y+38, r6               ; R[38]
    ldd  r4, Y+39               ; R[39]
    adc  r0, r4                 ; C[39] + R[39]
    std  Y+39, r0               ; R[39]
    adc  r1, r3                 ; C[40] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r23, r1                ; C[40]
    mul  r2, r4                 ; A[29]·B[11] → C[40]
    movw r6, r0                 ; park it
    ldd  r14, Z+12              ; B[12]
    mul  r2, r14                ; A[29]·B[12] → C[41]
    movw r14, r0                ; park it
    ldd  r16, Z+13              ; B[13]
    mul  r2, r16                ; A[29]·B[13] → C[42]
    movw r8, r0                 ; park it
    ldd  r20, Z+14              ; B[14]
    mul  r2, r20                ; A[29]·B[14] → C[43]
    movw r20, r0                ; park it
    ldd  r16, Z+15              ; B[15]
    mul  r2, r16                ; A[29]·B[15] → C[44]
    movw r16, r0                ; park it
    ldd  r24, Z+16              ; B[16]
    mul  r2, r24                ; A[29]·B[16] → C[45]
    movw r24, r0                ; park it
    ldd  r22, Z+17              ; B[17]
    mul  r2, r22                ; A[29]·B[17] → C[46]
    movw r12, r0                ; park it
    ldd  r22, Z+18              ; B[18]
    mul  r2, r22                ; A[29]·B[18] → C[47]
    movw r18, r0                ; park it
    ldd  r4, Z+19               ; B[19]
    mul  r2, r4                 ; A[29]·B[19] → C[48]
    movw r10, r0                ; park it
    ldd  r4, Z+20               ; B[20]
    mul  r2, r4                 ; A[29]·B[20] → C[49]
    movw r4, r0                 ; park it
    ldd  r22, Z+21              ; B[21]
    mul  r2, r22                ; A[29]·B[21] → C[50]
    add  r6, r23                ; parked low + C[40]
    adc  r14, r7                ; parked low + parked high
    adc  r8, r15                ; parked low + parked high
    adc  r20, r9                ; parked low + parked high
    adc  r16, r21               ; parked low + parked high
    adc  r24, r17               ; parked low + parked high
    adc  r12, r25               ; parked low + parked high
    adc  r18, r13               ; parked low + parked high
    adc  r10, r19               ; parked low + parked high
    adc  r4, r11                ; parked low + parked high
    adc  r0, r5                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r7, Y+40               ; R[40]
    add  r6, r7                 ; C[40] + R[40]
    std  Y+40, r6               ; R[40]
    ldd  r9, Y+41               ; R[41]
    adc  r14, r9                ; C[41] + R[41]
    std  Y+41, r14              ; R[41]
    ldd  r11, Y+42              ; R[42]
    adc  r8, r11                ; C[42] + R[42]
    std  Y+42, r8               ; R[42]
    ldd  r13, Y+43              ; R[43]
    adc  r20, r13               ; C[43] + R[43]
    std  Y+43, r20              ; R[43]
    ldd  r15, Y+44              ; R[44]
    adc  r16, r15               ; C[44] + R[44]
    std  Y+44, r16              ; R[44]
    ldd  r17, Y+45              ; R[45]
    adc  r24, r17               ; C[45] + R[45]
    std  Y+45, r24              ; R[45]
    ldd  r19, Y+46              ; R[46]
    adc  r12, r19               ; C[46] + R[46]
    std  Y+46, r12              ; R[46]
    ldd  r21, Y+47              ; R[47]
    adc  r18, r21               ; C[47] + R[47]
    std  Y+47, r18              ; R[47]
    ldd  r23, Y+48              ; R[48]
    adc  r10, r23               ; C[48] + R[48]
    std  Y+48, r10              ; R[48]
    ldd  r25, Y+49              ; R[49]
    adc  r4, r25                ; C[49] + R[49]
    std  Y+49, r4               ; R[49]
    ldd  r4, Y+50               ; R[50]
    adc  r0, r4                 ; C[50] + R[50]
    std  Y+50, r0               ; R[50]
    adc  r1, r3                 ; C[51] + carry
    ldd  r4, Z+22               ; B[22]
    mov  r15, r1                ; C[51]
    mul  r2, r4                 ; A[29]·B[22] → C[51]
    movw r10, r0                ; park it
    ldd  r12, Z+23              ; B[23]
    mul  r2, r12                ; A[29]·B[23] → C[52]
    movw r20, r0                ; park it
    ldd  r6, Z+24               ; B[24]
    mul  r2, r6                 ; A[29]·B[24] → C[53]
    movw r8, r0                 ; park it
    ldd  r6, Z+25               ; B[25]
    mul  r2, r6                 ; A[29]·B[25] → C[54]
    movw r16, r0                ; park it
    ldd  r24, Z+26              ; B[26]
    mul  r2, r24                ; A[29]·B[26] → C[55]
    movw r4, r0                 ; park it
    ldd  r12, Z+27              ; B[27]
    mul  r2, r12                ; A[29]·B[27] → C[56]
    movw r22, r0                ; park it
    ldd  r18, Z+28              ; B[28]
    mul  r2, r18                ; A[29]·B[28] → C[57]
    movw r12, r0                ; park it
    ldd  r24, Z+29              ; B[29]
    mul  r2, r24                ; A[29]·B[29] → C[58]
    movw r6, r0                 ; park it
    ldd  r18, Z+30              ; B[30]
    mul  r2, r18                ; A[29]·B[30] → C[59]
    movw r18, r0                ; park it
    ldd  r14, Z+31              ; B[31]
    mul  r2, r14                ; A[29]·B[31] → C[60]
    add  r10, r15               ; parked low + C[51]
    adc  r20, r11               ; parked low + parked high
    adc  r8, r21                ; parked low + parked high
    adc  r16, r9                ; parked low + parked high
    adc  r4, r17                ; parked low + parked high
    adc  r22, r5                ; parked low + parked high
    adc  r12, r23               ; parked low + parked high
    adc  r6, r13                ; parked low + parked high
    adc  r18, r7                ; parked low + parked high
    adc  r0, r19                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+51               ; R[51]
    add  r10, r2                ; C[51] + R[51]
    std  Y+51, r10              ; R[51]
    ldd  r2, Y+52               ; R[52]
    adc  r20, r2                ; C[52] + R[52]
    std  Y+52, r20              ; R[52]
    ldd  r2, Y+53               ; R[53]
    adc  r8, r2                 ; C[53] + R[53]
    std  Y+53, r8               ; R[53]
    ldd  r2, Y+54               ; R[54]
    adc  r16, r2                ; C[54] + R[54]
    std  Y+54, r16              ; R[54]
    ldd  r2, Y+55               ; R[55]
    adc  r4, r2                 ; C[55] + R[55]
    std  Y+55, r4               ; R[55]
    ldd  r2, Y+56               ; R[56]
    adc  r22, r2                ; C[56] + R[56]
    std  Y+56, r22              ; R[56]
    ldd  r2, Y+57               ; R[57]
    adc  r12, r2                ; C[57] + R[57]
    std  Y+57, r12              ; R[57]
    ldd  r2, Y+58               ; R[58]
    adc  r6, r2                 ; C[58] + R[58]
    std  Y+58, r6               ; R[58]
    ldd  r2, Y+59               ; R[59]
    adc  r18, r2                ; C[59] + R[59]
    std  Y+59, r18              ; R[59]
    ldd  r2, Y+60               ; R[60]
    adc  r0, r2                 ; C[60] + R[60]
    std  Y+60, r0               ; R[60]
    adc  r1, r3                 ; C[61] + carry
    std  Y+61, r1               ; R[61]
mp256_mul_operand_scanning.row30: ; add A[30]·B at C[30]
    ld   r2, X+                 ; A[30]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[30]·B[0] → C[30]
    movw r6, r0                 ; park it
    ldd  r24, Z+1               ; B[1]
    mul  r2, r24                ; A[30]·B[1] → C[31]
    movw r18, r0                ; park it
    ldd  r14, Z+2               ; B[2]
    mul  r2, r14                ; A[30]·B[2] → C[32]
    movw r10, r0                ; park it
    ldd  r8, Z+3                ; B[3]
    mul  r2, r8                 ; A[30]·B[3] → C[33]
    movw r20, r0                ; park it
    ldd  r14, Z+4               ; B[4]
    mul  r2, r14                ; A[30]·B[4] → C[34]
    movw r14, r0                ; park it
    ldd  r22, Z+5               ; B[5]
    mul  r2, r22                ; A[30]·B[5] → C[35]
    movw r12, r0                ; park it
    ldd  r22, Z+6               ; B[6]
    mul  r2, r22                ; A[30]·B[6] → C[36]
    movw r16, r0                ; park it
    ldd  r4, Z+7                ; B[7]
    mul  r2, r4                 ; A[30]·B[7] → C[37]
    movw r22, r0                ; park it
    ldd  r24, Z+8               ; B[8]
    mul  r2, r24                ; A[30]·B[8] → C[38]
    movw r24, r0                ; park it
    ldd  r8, Z+9                ; B[9]
    mul  r2, r8                 ; A[30]·B[9] → C[39]
    movw r4, r0                 ; park it
    ldd  r8, Z+10               ; B[10]
    mul  r2, r8                 ; A[30]·B[10] → C[40]
    add  r18, r7                ; parked low + parked high
    adc  r10, r19               ; parked low + parked high
    adc  r20, r11               ; parked low + parked high
    adc  r14, r21               ; parked low + parked high
    adc  r12, r15               ; parked low + parked high
    adc  r16, r13               ; parked low + parked high
    adc  r22, r17               ; parked low + parked high
    adc  r24, r23               ; parked low + parked high
    adc  r4, r25                ; parked low + parked high
    adc  r0, r5                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+30               ; R[30]
    add  r6, r5                 ; C[30] + R[30]
    std  Y+30, r6               ; R[30]
    ldd  r7, Y+31               ; R[31]
    adc  r18, r7                ; C[31] + R[31]
    std  Y+31, r18              ; R[31]
    ldd  r9, Y+32               ; R[32]
    adc  r10, r9                ; C[32] + R[32]
    std  Y+32, r10              ; R[32]
    ldd  r11, Y+33              ; R[33]
    adc  r20, r11               ; C[33] + R[33]
    std  Y+33, r20              ; R[33]
    ldd  r13, Y+34              ; R[34]
    adc  r14, r13               ; C[34] + R[34]
    std  Y+34, r14              ; R[34]
    ldd  r15, Y+35              ; R[35]
    adc  r12, r15               ; C[35] + R[35]
    std  Y+35, r12              ; R[35]
    ldd  r17, Y+36              ; R[36]
    adc  r16, r17               ; C[36] + R[36]
    std  Y+36, r16              ; R[36]
    ldd  r19, Y+37              ; R[37]
    adc  r22, r19               ; C[37] + R[37]
    std  Y+37, r22              ; R[37]
    ldd  r21, Y+38              ; R[38]
    adc  r24, r21               ; C[38] + R[38]
    std  Y+38, r24              ; R[38]
    ldd  r23, Y+39              ; R[39]
    adc  r4, r23                ; C[39] + R[39]
    std  Y+39, r4               ; R[39]
    ldd  r4, Y+40               ; R[40]
    adc  r0, r4                 ; C[40] + R[40]
    std  Y+40, r0               ; R[40]
    adc  r1, r3                 ; C[41] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r25, r1                ; C[41]
    mul  r2, r4                 ; A[30]·B[11] → C[41]
    movw r18, r0                ; park it
    ldd  r8, Z+12               ; B[12]
    mul  r2, r8                 ; A[30]·B[12] → C[42]
    movw r16, r0                ; park it
    ldd  r12, Z+13              ; B[13]
    mul  r2, r12                ; A[30]·B[13] → C[43]
    movw r20, r0                ; park it
    ldd  r4, Z+14               ; B[14]
    mul  r2, r4                 ; A[30]·B[14] → C[44]
    movw r22, r0                ; park it
    ldd  r4, Z+15               ; B[15]
    mul  r2, r4                 ; A[30]·B[15] → C[45]
    movw r8, r0                 ; park it
    ldd  r4, Z+16               ; B[16]
    mul  r2, r4                 ; A[30]·B[16] → C[46]
    movw r12, r0                ; park it
    ldd  r10, Z+17              ; B[17]
    mul  r2, r10                ; A[30]·B[17] → C[47]
    movw r10, r0                ; park it
    ldd  r14, Z+18              ; B[18]
    mul  r2, r14                ; A[30]·B[18] → C[48]
    movw r14, r0                ; park it
    ldd  r24, Z+19              ; B[19]
    mul  r2, r24                ; A[30]·B[19] → C[49]
    movw r6, r0                 ; park it
    ldd  r4, Z+20               ; B[20]
    mul  r2, r4                 ; A[30]·B[20] → C[50]
    movw r4, r0                 ; park it
    ldd  r24, Z+21              ; B[21]
    mul  r2, r24                ; A[30]·B[21] → C[51]
    add  r18, r25               ; parked low + C[41]
    adc  r16, r19               ; parked low + parked high
    adc  r20, r17               ; parked low + parked high
    adc  r22, r21               ; parked low + parked high
    adc  r8, r23                ; parked low + parked high
    adc  r12, r9                ; parked low + parked high
    adc  r10, r13               ; parked low + parked high
    adc  r14, r11               ; parked low + parked high
    adc  r6, r15                ; parked low + parked high
    adc  r4, r7                 ; parked low + parked high
    adc  r0, r5                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r7, Y+41               ; R[41]
    add  r18, r7                ; C[41] + R[41]
    std  Y+41, r18              ; R[41]
    ldd  r9, Y+42               ; R[42]
    adc  r16, r9                ; C[42] + R[42]
    std  Y+42, r16              ; R[42]
    ldd  r11, Y+43              ; R[43]
    adc  r20, r11               ; C[43] + R[43]
    std  Y+43, r20              ; R[43]
    ldd  r13, Y+44              ; R[44]
    adc  r22, r13               ; C[44] + R[44]
    std  Y+44, r22              ; R[44]
    ldd  r15, Y+45              ; R[45]
    adc  r8, r15                ; C[45] + R[45]
    std  Y+45, r8               ; R[45]
    ldd  r17, Y+46              ; R[46]
    adc  r12, r17               ; C[46] + R[46]
    std  Y+46, r12              ; R[46]
    ldd  r19, Y+47              ; R[47]
    adc  r10, r19               ; C[47] + R[47]
    std  Y+47, r10              ; R[47]
    ldd  r21, Y+48              ; R[48]
    adc  r14, r21               ; C[48] + R[48]
    std  Y+48, r14              ; R[48]
    ldd  r23, Y+49              ; R[49]
    adc  r6, r23                ; C[49] + R[49]
    std  Y+49, r6               ; R[49]
    ldd  r25, Y+50              ; R[50]
    adc  r4, r25                ; C[50] + R[50]
    std  Y+50, r4               ; R[50]
    ldd  r4, Y+51               ; R[51]
    adc  r0, r4                 ; C[51] + R[51]
    std  Y+51, r0               ; R[51]
    adc  r1, r3                 ; C[52] + carry
    ldd  r4, Z+22               ; B[22]
    mov  r17, r1                ; C[52]
    mul  r2, r4                 ; A[30]·B[22] → C[52]
    movw r22, r0                ; park it
    ldd  r10, Z+23              ; B[23]
    mul  r2, r10                ; A[30]·B[23] → C[53]
    movw r4, r0                 ; park it
    ldd  r18, Z+24              ; B[24]
    mul  r2, r18                ; A[30]·B[24] → C[54]
    movw r18, r0                ; park it
    ldd  r24, Z+25              ; B[25]
    mul  r2, r24                ; A[30]·B[25] → C[55]
    movw r12, r0                ; park it
    ldd  r8, Z+26               ; B[26]
    mul  r2, r8                 ; A[30]·B[26] → C[56]
    movw r14, r0                ; park it
    ldd  r16, Z+27              ; B[27]
    mul  r2, r16                ; A[30]·B[27] → C[57]
    movw r10, r0                ; park it
    ldd  r6, Z+28               ; B[28]
    mul  r2, r6                 ; A[30]·B[28] → C[58]
    movw r20, r0                ; park it
    ldd  r6, Z+29               ; B[29]
    mul  r2, r6                 ; A[30]·B[29] → C[59]
    movw r6, r0                 ; park it
    ldd  r16, Z+30              ; B[30]
    mul  r2, r16                ; A[30]·B[30] → C[60]
    movw r8, r0                 ; park it
    ldd  r16, Z+31              ; B[31]
    mul  r2, r16                ; A[30]·B[31] → C[61]
    add  r22, r17               ; parked low + C[52]
    adc  r4, r23                ; parked low + parked high
    adc  r18, r5                ; parked low + parked high
    adc  r12, r19               ; parked low + parked high
    adc  r14, r13               ; parked low + parked high
    adc  r10, r15               ; parked low + parked high
    adc  r20, r11               ; parked low + parked high
    adc  r6, r21                ; parked low + parked high
    adc  r8, r7                 ; parked low + parked high
    adc  r0, r9                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+52               ; R[52]
    add  r22, r2                ; C[52] + R[52]
    std  Y+52, r22              ; R[52]
    ldd  r2, Y+53               ; R[53]
    adc  r4, r2                 ; C[53] + R[53]
    std  Y+53, r4               ; R[53]
    ldd  r2, Y+54               ; R[54]
    adc  r18, r2                ; C[54] + R[54]
    std  Y+54, r18              ; R[54]
    ldd  r2, Y+55               ; R[55]
    adc  r12, r2                ; C[55] + R[55]
    std  Y+55, r12              ; R[55]
    ldd  r2, Y+56               ; R[56]
    adc  r14, r2                ; C[56] + R[56]
    std  Y+56, r14              ; R[56]
    ldd  r2, Y+57               ; R[57]
    adc  r10, r2                ; C[57] + R[57]
    std  Y+57, r10              ; R[57]
    ldd  r2, Y+58               ; R[58]
    adc  r20, r2                ; C[58] + R[58]
    std  Y+58, r20              ; R[58]
    ldd  r2, Y+59               ; R[59]
    adc  r6, r2                 ; C[59] + R[59]
    std  Y+59, r6               ; R[59]
    ldd  r2, Y+60               ; R[60]
    adc  r8, r2                 ; C[60] + R[60]
    std  Y+60, r8               ; R[60]
    ldd  r2, Y+61               ; R[61]
    adc  r0, r2                 ; C[61] + R[61]
    std  Y+61, r0               ; R[61]
    adc  r1, r3                 ; C[62] + carry
    std  Y+62, r1               ; R[62]
mp256_mul_operand_scanning.row31: ; add A[31]·B at C[31]
    ld   r2, X+                 ; A[31]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[31]·B[0] → C[31]
    movw r10, r0                ; park it
    ldd  r24, Z+1               ; B[1]
    mul  r2, r24                ; A[31]·B[1] → C[32]
    movw r12, r0                ; park it
    ldd  r8, Z+2                ; B[2]
    mul  r2, r8                 ; A[31]·B[2] → C[33]
    movw r14, r0                ; park it
    ldd  r22, Z+3               ; B[3]
    mul  r2, r22                ; A[31]·B[3] → C[34]
    movw r22, r0                ; park it
    ldd  r8, Z+4                ; B[4]
    mul  r2, r8                 ; A[31]·B[4] → C[35]
    movw r4, r0                 ; park it
    ldd  r16, Z+5               ; B[5]
    mul  r2, r16                ; A[31]·B[5] → C[36]
    movw r16, r0                ; park it
    ldd  r8, Z+6                ; B[6]
    mul  r2, r8                 ; A[31]·B[6] → C[37]
    movw r26, r0                ; park it
    ldd  r8, Z+7                ; B[7]
    mul  r2, r8                 ; A[31]·B[7] → C[38]
    movw r24, r0                ; park it
    ldd  r6, Z+8                ; B[8]
    mul  r2, r6                 ; A[31]·B[8] → C[39]
    movw r6, r0                 ; park it
    ldd  r20, Z+9               ; B[9]
    mul  r2, r20                ; A[31]·B[9] → C[40]
    movw r8, r0                 ; park it
    ldd  r18, Z+10              ; B[10]
    mul  r2, r18                ; A[31]·B[10] → C[41]
    add  r12, r11               ; parked low + parked high
    adc  r14, r13               ; parked low + parked high
    adc  r22, r15               ; parked low + parked high
    adc  r4, r23                ; parked low + parked high
    adc  r16, r5                ; parked low + parked high
    adc  r26, r17               ; parked low + parked high
    adc  r24, r27               ; parked low + parked high
    adc  r6, r25                ; parked low + parked high
    adc  r8, r7                 ; parked low + parked high
    adc  r0, r9                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r5, Y+31               ; R[31]
    add  r10, r5                ; C[31] + R[31]
    std  Y+31, r10              ; R[31]
    ldd  r7, Y+32               ; R[32]
    adc  r12, r7                ; C[32] + R[32]
    std  Y+32, r12              ; R[32]
    ldd  r9, Y+33               ; R[33]
    adc  r14, r9                ; C[33] + R[33]
    std  Y+33, r14              ; R[33]
    ldd  r11, Y+34              ; R[34]
    adc  r22, r11               ; C[34] + R[34]
    std  Y+34, r22              ; R[34]
    ldd  r13, Y+35              ; R[35]
    adc  r4, r13                ; C[35] + R[35]
    std  Y+35, r4               ; R[35]
    ldd  r15, Y+36              ; R[36]
    adc  r16, r15               ; C[36] + R[36]
    std  Y+36, r16              ; R[36]
    ldd  r17, Y+37              ; R[37]
    adc  r26, r17               ; C[37] + R[37]
    std  Y+37, r26              ; R[37]
    ldd  r19, Y+38              ; R[38]
    adc  r24, r19               ; C[38] + R[38]
    std  Y+38, r24              ; R[38]
    ldd  r21, Y+39              ; R[39]
    adc  r6, r21                ; C[39] + R[39]
    std  Y+39, r6               ; R[39]
    ldd  r23, Y+40              ; R[40]
    adc  r8, r23                ; C[40] + R[40]
    std  Y+40, r8               ; R[40]
    ldd  r4, Y+41               ; R[41]
    adc  r0, r4                 ; C[41] + R[41]
    std  Y+41, r0               ; R[41]
    adc  r1, r3                 ; C[42] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r11, r1                ; C[42]
    mul  r2, r4                 ; A[31]·B[11] → C[42]
    movw r24, r0                ; park it
    ldd  r22, Z+12              ; B[12]
    mul  r2, r22                ; A[31]·B[12] → C[43]
    movw r12, r0                ; park it
    ldd  r8, Z+13               ; B[13]
    mul  r2, r8                 ; A[31]·B[13] → C[44]
    movw r22, r0                ; park it
    ldd  r4, Z+14               ; B[14]
    mul  r2, r4                 ; A[31]·B[14] → C[45]
    movw r20, r0                ; park it
    ldd  r10, Z+15              ; B[15]
    mul  r2, r10                ; A[31]·B[15] → C[46]
    movw r26, r0                ; park it
    ldd  r8, Z+16               ; B[16]
    mul  r2, r8                 ; A[31]·B[16] → C[47]
    movw r6, r0                 ; park it
    ldd  r8, Z+17               ; B[17]
    mul  r2, r8                 ; A[31]·B[17] → C[48]
    movw r8, r0                 ; park it
    ldd  r14, Z+18              ; B[18]
    mul  r2, r14                ; A[31]·B[18] → C[49]
    movw r18, r0                ; park it
    ldd  r10, Z+19              ; B[19]
    mul  r2, r10                ; A[31]·B[19] → C[50]
    movw r16, r0                ; park it
    ldd  r4, Z+20               ; B[20]
    mul  r2, r4                 ; A[31]·B[20] → C[51]
    movw r4, r0                 ; park it
    ldd  r10, Z+21              ; B[21]
    mul  r2, r10                ; A[31]·B[21] → C[52]
    add  r24, r11               ; parked low + C[42]
    adc  r12, r25               ; parked low + parked high
    adc  r22, r13               ; parked low + parked high
    adc  r20, r23               ; parked low + parked high
    adc  r26, r21               ; parked low + parked high
    adc  r6, r27                ; parked low + parked high
    adc  r8, r7                 ; parked low + parked high
    adc  r18, r9                ; parked low + parked high
    adc  r16, r19               ; parked low + parked high
    adc  r4, r17                ; parked low + parked high
    adc  r0, r5                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r7, Y+42               ; R[42]
    add  r24, r7                ; C[42] + R[42]
    std  Y+42, r24              ; R[42]
    ldd  r9, Y+43               ; R[43]
    adc  r12, r9                ; C[43] + R[43]
    std  Y+43, r12              ; R[43]
    ldd  r11, Y+44              ; R[44]
    adc  r22, r11               ; C[44] + R[44]
    std  Y+44, r22              ; R[44]
    ldd  r13, Y+45              ; R[45]
    adc  r20, r13               ; C[45] + R[45]
    std  Y+45, r20              ; R[45]
    ldd  r15, Y+46              ; R[46]
    adc  r26, r15               ; C[46] + R[46]
    std  Y+46, r26              ; R[46]
    ldd  r17, Y+47              ; R[47]
    adc  r6, r17                ; C[47] + R[47]
    std  Y+47, r6               ; R[47]
    ldd  r19, Y+48              ; R[48]
    adc  r8, r19                ; C[48] + R[48]
    std  Y+48, r8               ; R[48]
    ldd  r21, Y+49              ; R[49]
    adc  r18, r21               ; C[49] + R[49]
    std  Y+49, r18              ; R[49]
    ldd  r23, Y+50              ; R[50]
    adc  r16, r23               ; C[50] + R[50]
    std  Y+50, r16              ; R[50]
    ldd  r25, Y+51              ; R[51]
    adc  r4, r25                ; C[51] + R[51]
    std  Y+51, r4               ; R[51]
    ldd  r4, Y+52               ; R[52]
    adc  r0, r4                 ; C[52] + R[52]
    std  Y+52, r0               ; R[52]
    adc  r1, r3                 ; C[53] + carry
    ldd  r4, Z+22               ; B[22]
    mov  r9, r1                 ; C[53]
    mul  r2, r4                 ; A[31]·B[22] → C[53]
    movw r4, r0                 ; park it
    ldd  r26, Z+23              ; B[23]
    mul  r2, r26                ; A[31]·B[23] → C[54]
    movw r12, r0                ; park it
    ldd  r24, Z+24              ; B[24]
    mul  r2, r24                ; A[31]·B[24] → C[55]
    movw r20, r0                ; park it
    ldd  r24, Z+25              ; B[25]
    mul  r2, r24                ; A[31]·B[25] → C[56]
    movw r18, r0                ; park it
    ldd  r8, Z+26               ; B[26]
    mul  r2, r8                 ; A[31]·B[26] → C[57]
    movw r24, r0                ; park it
    ldd  r14, Z+27              ; B[27]
    mul  r2, r14                ; A[31]·B[27] → C[58]
    movw r22, r0                ; park it
    ldd  r14, Z+28              ; B[28]
    mul  r2, r14                ; A[31]·B[28] → C[59]
    movw r26, r0                ; park it
    ldd  r16, Z+29              ; B[29]
    mul  r2, r16                ; A[31]·B[29] → C[60]
    movw r10, r0                ; park it
    ldd  r6, Z+30               ; B[30]
    mul  r2, r6                 ; A[31]·B[30] → C[61]
    movw r16, r0                ; park it
    ldd  r8, Z+31               ; B[31]
    mul  r2, r8                 ; A[31]·B[31] → C[62]
    add  r4, r9                 ; parked low + C[53]
    adc  r12, r5                ; parked low + parked high
    adc  r20, r13               ; parked low + parked high
    adc  r18, r21               ; parked low + parked high
    adc  r24, r19               ; parked low + parked high
    adc  r22, r25               ; parked low + parked high
    adc  r26, r23               ; parked low + parked high
    adc  r10, r27               ; parked low + parked high
    adc  r16, r11               ; parked low + parked high
    adc  r0, r17                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+53               ; R[53]
    add  r4, r2                 ; C[53] + R[53]
    std  Y+53, r4               ; R[53]
    ldd  r2, Y+54               ; R[54]
    adc  r12, r2                ; C[54] + R[54]
    std  Y+54, r12              ; R[54]
    ldd  r2, Y+55               ; R[55]
    adc  r20, r2                ; C[55] + R[55]
    std  Y+55, r20              ; R[55]
    ldd  r2, Y+56               ; R[56]
    adc  r18, r2                ; C[56] + R[56]
    std  Y+56, r18              ; R[56]
    ldd  r2, Y+57               ; R[57]
    adc  r24, r2                ; C[57] + R[57]
    std  Y+57, r24              ; R[57]
    ldd  r2, Y+58               ; R[58]
    adc  r22, r2                ; C[58] + R[58]
    std  Y+58, r22              ; R[58]
    ldd  r2, Y+59               ; R[59]
    adc  r26, r2                ; C[59] + R[59]
    std  Y+59, r26              ; R[59]
    ldd  r2, Y+60               ; R[60]
    adc  r10, r2                ; C[60] + R[60]
    std  Y+60, r10              ; R[60]
    ldd  r2, Y+61               ; R[61]
    adc  r16, r2                ; C[61] + R[61]
    std  Y+61, r16              ; R[61]
    ldd  r2, Y+62               ; R[62]
    adc  r0, r2                 ; C[62] + R[62]
    std  Y+62, r0               ; R[62]
    adc  r1, r3                 ; C[63] + carry
    std  Y+63, r1               ; R[63]
mp256_mul_operand_scanning.leave: ; restore the caller’s registers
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
    .size mp256_mul_operand_scanning, . - mp256_mul_operand_scanning
