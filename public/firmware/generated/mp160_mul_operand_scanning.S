; mp160_mul_operand_scanning: R = A·B.
; A and B are 20 bytes at r23:r22 and r21:r20, and R is 40 bytes at r25:r24, all little-endian.
; R must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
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
    movw r28, r24               ; pointer to R
mp160_mul_operand_scanning.row0: ; add A[0]·B at C[0]
    ld   r18, X+                ; A[0]
    ldd  r3, Z+0                ; B[0]
    mul  r18, r3                ; A[0]·B[0] → C[0]
    movw r12, r0                ; park it
    ldd  r9, Z+1                ; B[1]
    mul  r18, r9                ; A[0]·B[1] → C[1]
    movw r6, r0                 ; park it
    ldd  r15, Z+2               ; B[2]
    mul  r18, r15               ; A[0]·B[2] → C[2]
    movw r20, r0                ; park it
    ldd  r5, Z+3                ; B[3]
    mul  r18, r5                ; A[0]·B[3] → C[3]
    movw r4, r0                 ; park it
    ldd  r17, Z+4               ; B[4]
    mul  r18, r17               ; A[0]·B[4] → C[4]
    movw r16, r0                ; park it
    ldd  r19, Z+5               ; B[5]
    mul  r18, r19               ; A[0]·B[5] → C[5]
    movw r10, r0                ; park it
    ldd  r25, Z+6               ; B[6]
    mul  r18, r25               ; A[0]·B[6] → C[6]
    movw r8, r0                 ; park it
    ldd  r15, Z+7               ; B[7]
    mul  r18, r15               ; A[0]·B[7] → C[7]
    movw r24, r0                ; park it
    ldd  r3, Z+8                ; B[8]
    mul  r18, r3                ; A[0]·B[8] → C[8]
    movw r2, r0                 ; park it
    ldd  r15, Z+9               ; B[9]
    mul  r18, r15               ; A[0]·B[9] → C[9]
    movw r14, r0                ; park it
    ldd  r19, Z+10              ; B[10]
    mul  r18, r19               ; A[0]·B[10] → C[10]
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
    std  Y+0, r12               ; R[0]
    std  Y+1, r6                ; R[1]
    std  Y+2, r20               ; R[2]
    std  Y+3, r4                ; R[3]
    std  Y+4, r16               ; R[4]
    std  Y+5, r10               ; R[5]
    std  Y+6, r8                ; R[6]
    std  Y+7, r24               ; R[7]
    std  Y+8, r2                ; R[8]
    std  Y+9, r14               ; R[9]
    std  Y+10, r0               ; R[10]
    ldd  r6, Z+11               ; B[11]
    mov  r15, r1                ; C[11]
    mul  r18, r6                ; A[0]·B[11] → C[11]
    movw r10, r0                ; park it
    ldd  r14, Z+12              ; B[12]
    mul  r18, r14               ; A[0]·B[12] → C[12]
    movw r12, r0                ; park it
    ldd  r24, Z+13              ; B[13]
    mul  r18, r24               ; A[0]·B[13] → C[13]
    movw r20, r0                ; park it
    ldd  r22, Z+14              ; B[14]
    mul  r18, r22               ; A[0]·B[14] → C[14]
    movw r16, r0                ; park it
    ldd  r2, Z+15               ; B[15]
    mul  r18, r2                ; A[0]·B[15] → C[15]
    movw r4, r0                 ; park it
    ldd  r6, Z+16               ; B[16]
    mul  r18, r6                ; A[0]·B[16] → C[16]
    movw r24, r0                ; park it
    ldd  r6, Z+17               ; B[17]
    mul  r18, r6                ; A[0]·B[17] → C[17]
    movw r6, r0                 ; park it
    ldd  r14, Z+18              ; B[18]
    mul  r18, r14               ; A[0]·B[18] → C[18]
    movw r8, r0                 ; park it
    ldd  r22, Z+19              ; B[19]
    mul  r18, r22               ; A[0]·B[19] → C[19]
    add  r10, r15               ; parked low + C[11]
    adc  r12, r11               ; parked low + parked high
    adc  r20, r13               ; parked low + parked high
    adc  r16, r21               ; parked low + parked high
    adc  r4, r17                ; parked low + parked high
    adc  r24, r5                ; parked low + parked high
    adc  r6, r25                ; parked low + parked high
    adc  r8, r7                 ; parked low + parked high
    adc  r0, r9                 ; low + parked high
    adc  r1, r3                 ; high + carry
    std  Y+11, r10              ; R[11]
    std  Y+12, r12              ; R[12]
    std  Y+13, r20              ; R[13]
    std  Y+14, r16              ; R[14]
    std  Y+15, r4               ; R[15]
    std  Y+16, r24              ; R[16]
    std  Y+17, r6               ; R[17]
    std  Y+18, r8               ; R[18]
    std  Y+19, r0               ; R[19]
    std  Y+20, r1               ; R[20]
mp160_mul_operand_scanning.row1: ; add A[1]·B at C[1]
    ld   r2, X+                 ; A[1]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[1]·B[0] → C[1]
    movw r12, r0                ; park it
    ldd  r18, Z+1               ; B[1]
    mul  r2, r18                ; A[1]·B[1] → C[2]
    movw r22, r0                ; park it
    ldd  r14, Z+2               ; B[2]
    mul  r2, r14                ; A[1]·B[2] → C[3]
    movw r20, r0                ; park it
    ldd  r6, Z+3                ; B[3]
    mul  r2, r6                 ; A[1]·B[3] → C[4]
    movw r6, r0                 ; park it
    ldd  r16, Z+4               ; B[4]
    mul  r2, r16                ; A[1]·B[4] → C[5]
    movw r16, r0                ; park it
    ldd  r8, Z+5                ; B[5]
    mul  r2, r8                 ; A[1]·B[5] → C[6]
    movw r10, r0                ; park it
    ldd  r18, Z+6               ; B[6]
    mul  r2, r18                ; A[1]·B[6] → C[7]
    movw r24, r0                ; park it
    ldd  r14, Z+7               ; B[7]
    mul  r2, r14                ; A[1]·B[7] → C[8]
    movw r4, r0                 ; park it
    ldd  r18, Z+8               ; B[8]
    mul  r2, r18                ; A[1]·B[8] → C[9]
    movw r14, r0                ; park it
    ldd  r18, Z+9               ; B[9]
    mul  r2, r18                ; A[1]·B[9] → C[10]
    movw r18, r0                ; park it
    ldd  r8, Z+10               ; B[10]
    mul  r2, r8                 ; A[1]·B[10] → C[11]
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
    ldd  r5, Y+1                ; R[1]
    add  r12, r5                ; C[1] + R[1]
    std  Y+1, r12               ; R[1]
    ldd  r7, Y+2                ; R[2]
    adc  r22, r7                ; C[2] + R[2]
    std  Y+2, r22               ; R[2]
    ldd  r9, Y+3                ; R[3]
    adc  r20, r9                ; C[3] + R[3]
    std  Y+3, r20               ; R[3]
    ldd  r11, Y+4               ; R[4]
    adc  r6, r11                ; C[4] + R[4]
    std  Y+4, r6                ; R[4]
    ldd  r13, Y+5               ; R[5]
    adc  r16, r13               ; C[5] + R[5]
    std  Y+5, r16               ; R[5]
    ldd  r15, Y+6               ; R[6]
    adc  r10, r15               ; C[6] + R[6]
    std  Y+6, r10               ; R[6]
    ldd  r17, Y+7               ; R[7]
    adc  r24, r17               ; C[7] + R[7]
    std  Y+7, r24               ; R[7]
    ldd  r19, Y+8               ; R[8]
    adc  r4, r19                ; C[8] + R[8]
    std  Y+8, r4                ; R[8]
    ldd  r21, Y+9               ; R[9]
    adc  r14, r21               ; C[9] + R[9]
    std  Y+9, r14               ; R[9]
    ldd  r23, Y+10              ; R[10]
    adc  r18, r23               ; C[10] + R[10]
    std  Y+10, r18              ; R[10]
    ldd  r4, Y+11               ; R[11]
    adc  r0, r4                 ; C[11] + R[11]
    std  Y+11, r0               ; R[11]
    adc  r1, r3                 ; C[12] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r17, r1                ; C[12]
    mul  r2, r4                 ; A[1]·B[11] → C[12]
    movw r22, r0                ; park it
    ldd  r10, Z+12              ; B[12]
    mul  r2, r10                ; A[1]·B[12] → C[13]
    movw r20, r0                ; park it
    ldd  r18, Z+13              ; B[13]
    mul  r2, r18                ; A[1]·B[13] → C[14]
    movw r12, r0                ; park it
    ldd  r14, Z+14              ; B[14]
    mul  r2, r14                ; A[1]·B[14] → C[15]
    movw r6, r0                 ; park it
    ldd  r18, Z+15              ; B[15]
    mul  r2, r18                ; A[1]·B[15] → C[16]
    movw r8, r0                 ; park it
    ldd  r10, Z+16              ; B[16]
    mul  r2, r10                ; A[1]·B[16] → C[17]
    movw r4, r0                 ; park it
    ldd  r24, Z+17              ; B[17]
    mul  r2, r24                ; A[1]·B[17] → C[18]
    movw r10, r0                ; park it
    ldd  r14, Z+18              ; B[18]
    mul  r2, r14                ; A[1]·B[18] → C[19]
    movw r18, r0                ; park it
    ldd  r16, Z+19              ; B[19]
    mul  r2, r16                ; A[1]·B[19] → C[20]
    add  r22, r17               ; parked low + C[12]
    adc  r20, r23               ; parked low + parked high
    adc  r12, r21               ; parked low + parked high
    adc  r6, r13                ; parked low + parked high
    adc  r8, r7                 ; parked low + parked high
    adc  r4, r9                 ; parked low + parked high
    adc  r10, r5                ; parked low + parked high
    adc  r18, r11               ; parked low + parked high
    adc  r0, r19                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+12               ; R[12]
    add  r22, r2                ; C[12] + R[12]
    std  Y+12, r22              ; R[12]
    ldd  r2, Y+13               ; R[13]
    adc  r20, r2                ; C[13] + R[13]
    std  Y+13, r20              ; R[13]
    ldd  r2, Y+14               ; R[14]
    adc  r12, r2                ; C[14] + R[14]
    std  Y+14, r12              ; R[14]
    ldd  r2, Y+15               ; R[15]
    adc  r6, r2                 ; C[15] + R[15]
    std  Y+15, r6               ; R[15]
    ldd  r2, Y+16               ; R[16]
    adc  r8, r2                 ; C[16] + R[16]
    std  Y+16, r8               ; R[16]
    ldd  r2, Y+17               ; R[17]
    adc  r4, r2                 ; C[17] + R[17]
    std  Y+17, r4               ; R[17]
    ldd  r2, Y+18               ; R[18]
    adc  r10, r2                ; C[18] + R[18]
    std  Y+18, r10              ; R[18]
    ldd  r2, Y+19               ; R[19]
    adc  r18, r2                ; C[19] + R[19]
    std  Y+19, r18              ; R[19]
    ldd  r2, Y+20               ; R[20]
    adc  r0, r2                 ; C[20] + R[20]
    std  Y+20, r0               ; R[20]
    adc  r1, r3                 ; C[21] + carry
    std  Y+21, r1               ; R[21]
mp160_mul_operand_scanning.row2: ; add A[2]·B at C[2]
    ld   r2, X+                 ; A[2]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[2]·B[0] → C[2]
    movw r20, r0                ; park it
    ldd  r6, Z+1                ; B[1]
    mul  r2, r6                 ; A[2]·B[1] → C[3]
    movw r24, r0                ; park it
    ldd  r16, Z+2               ; B[2]
    mul  r2, r16                ; A[2]·B[2] → C[4]
    movw r6, r0                 ; park it
    ldd  r18, Z+3               ; B[3]
    mul  r2, r18                ; A[2]·B[3] → C[5]
    movw r14, r0                ; park it
    ldd  r10, Z+4               ; B[4]
    mul  r2, r10                ; A[2]·B[4] → C[6]
    movw r10, r0                ; park it
    ldd  r8, Z+5                ; B[5]
    mul  r2, r8                 ; A[2]·B[5] → C[7]
    movw r12, r0                ; park it
    ldd  r22, Z+6               ; B[6]
    mul  r2, r22                ; A[2]·B[6] → C[8]
    movw r18, r0                ; park it
    ldd  r16, Z+7               ; B[7]
    mul  r2, r16                ; A[2]·B[7] → C[9]
    movw r22, r0                ; park it
    ldd  r4, Z+8                ; B[8]
    mul  r2, r4                 ; A[2]·B[8] → C[10]
    movw r4, r0                 ; park it
    ldd  r8, Z+9                ; B[9]
    mul  r2, r8                 ; A[2]·B[9] → C[11]
    movw r8, r0                 ; park it
    ldd  r16, Z+10              ; B[10]
    mul  r2, r16                ; A[2]·B[10] → C[12]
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
    ldd  r5, Y+2                ; R[2]
    add  r20, r5                ; C[2] + R[2]
    std  Y+2, r20               ; R[2]
    ldd  r7, Y+3                ; R[3]
    adc  r24, r7                ; C[3] + R[3]
    std  Y+3, r24               ; R[3]
    ldd  r9, Y+4                ; R[4]
    adc  r6, r9                 ; C[4] + R[4]
    std  Y+4, r6                ; R[4]
    ldd  r11, Y+5               ; R[5]
    adc  r14, r11               ; C[5] + R[5]
    std  Y+5, r14               ; R[5]
    ldd  r13, Y+6               ; R[6]
    adc  r10, r13               ; C[6] + R[6]
    std  Y+6, r10               ; R[6]
    ldd  r15, Y+7               ; R[7]
    adc  r12, r15               ; C[7] + R[7]
    std  Y+7, r12               ; R[7]
    ldd  r17, Y+8               ; R[8]
    adc  r18, r17               ; C[8] + R[8]
    std  Y+8, r18               ; R[8]
    ldd  r19, Y+9               ; R[9]
    adc  r22, r19               ; C[9] + R[9]
    std  Y+9, r22               ; R[9]
    ldd  r21, Y+10              ; R[10]
    adc  r4, r21                ; C[10] + R[10]
    std  Y+10, r4               ; R[10]
    ldd  r23, Y+11              ; R[11]
    adc  r8, r23                ; C[11] + R[11]
    std  Y+11, r8               ; R[11]
    ldd  r4, Y+12               ; R[12]
    adc  r0, r4                 ; C[12] + R[12]
    std  Y+12, r0               ; R[12]
    adc  r1, r3                 ; C[13] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r5, r1                 ; C[13]
    mul  r2, r4                 ; A[2]·B[11] → C[13]
    movw r12, r0                ; park it
    ldd  r18, Z+12              ; B[12]
    mul  r2, r18                ; A[2]·B[12] → C[14]
    movw r20, r0                ; park it
    ldd  r8, Z+13               ; B[13]
    mul  r2, r8                 ; A[2]·B[13] → C[15]
    movw r16, r0                ; park it
    ldd  r18, Z+14              ; B[14]
    mul  r2, r18                ; A[2]·B[14] → C[16]
    movw r8, r0                 ; park it
    ldd  r10, Z+15              ; B[15]
    mul  r2, r10                ; A[2]·B[15] → C[17]
    movw r14, r0                ; park it
    ldd  r4, Z+16               ; B[16]
    mul  r2, r4                 ; A[2]·B[16] → C[18]
    movw r22, r0                ; park it
    ldd  r18, Z+17              ; B[17]
    mul  r2, r18                ; A[2]·B[17] → C[19]
    movw r24, r0                ; park it
    ldd  r6, Z+18               ; B[18]
    mul  r2, r6                 ; A[2]·B[18] → C[20]
    movw r18, r0                ; park it
    ldd  r4, Z+19               ; B[19]
    mul  r2, r4                 ; A[2]·B[19] → C[21]
    add  r12, r5                ; parked low + C[13]
    adc  r20, r13               ; parked low + parked high
    adc  r16, r21               ; parked low + parked high
    adc  r8, r17                ; parked low + parked high
    adc  r14, r9                ; parked low + parked high
    adc  r22, r15               ; parked low + parked high
    adc  r24, r23               ; parked low + parked high
    adc  r18, r25               ; parked low + parked high
    adc  r0, r19                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+13               ; R[13]
    add  r12, r2                ; C[13] + R[13]
    std  Y+13, r12              ; R[13]
    ldd  r2, Y+14               ; R[14]
    adc  r20, r2                ; C[14] + R[14]
    std  Y+14, r20              ; R[14]
    ldd  r2, Y+15               ; R[15]
    adc  r16, r2                ; C[15] + R[15]
    std  Y+15, r16              ; R[15]
    ldd  r2, Y+16               ; R[16]
    adc  r8, r2                 ; C[16] + R[16]
    std  Y+16, r8               ; R[16]
    ldd  r2, Y+17               ; R[17]
    adc  r14, r2                ; C[17] + R[17]
    std  Y+17, r14              ; R[17]
    ldd  r2, Y+18               ; R[18]
    adc  r22, r2                ; C[18] + R[18]
    std  Y+18, r22              ; R[18]
    ldd  r2, Y+19               ; R[19]
    adc  r24, r2                ; C[19] + R[19]
    std  Y+19, r24              ; R[19]
    ldd  r2, Y+20               ; R[20]
    adc  r18, r2                ; C[20] + R[20]
    std  Y+20, r18              ; R[20]
    ldd  r2, Y+21               ; R[21]
    adc  r0, r2                 ; C[21] + R[21]
    std  Y+21, r0               ; R[21]
    adc  r1, r3                 ; C[22] + carry
    std  Y+22, r1               ; R[22]
mp160_mul_operand_scanning.row3: ; add A[3]·B at C[3]
    ld   r2, X+                 ; A[3]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[3]·B[0] → C[3]
    movw r4, r0                 ; park it
    ldd  r12, Z+1               ; B[1]
    mul  r2, r12                ; A[3]·B[1] → C[4]
    movw r24, r0                ; park it
    ldd  r6, Z+2                ; B[2]
    mul  r2, r6                 ; A[3]·B[2] → C[5]
    movw r8, r0                 ; park it
    ldd  r14, Z+3               ; B[3]
    mul  r2, r14                ; A[3]·B[3] → C[6]
    movw r18, r0                ; park it
    ldd  r20, Z+4               ; B[4]
    mul  r2, r20                ; A[3]·B[4] → C[7]
    movw r20, r0                ; park it
    ldd  r10, Z+5               ; B[5]
    mul  r2, r10                ; A[3]·B[5] → C[8]
    movw r14, r0                ; park it
    ldd  r22, Z+6               ; B[6]
    mul  r2, r22                ; A[3]·B[6] → C[9]
    movw r12, r0                ; park it
    ldd  r6, Z+7                ; B[7]
    mul  r2, r6                 ; A[3]·B[7] → C[10]
    movw r10, r0                ; park it
    ldd  r22, Z+8               ; B[8]
    mul  r2, r22                ; A[3]·B[8] → C[11]
    movw r22, r0                ; park it
    ldd  r16, Z+9               ; B[9]
    mul  r2, r16                ; A[3]·B[9] → C[12]
    movw r6, r0                 ; park it
    ldd  r16, Z+10              ; B[10]
    mul  r2, r16                ; A[3]·B[10] → C[13]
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
    ldd  r5, Y+3                ; R[3]
    add  r4, r5                 ; C[3] + R[3]
    std  Y+3, r4                ; R[3]
    ldd  r7, Y+4                ; R[4]
    adc  r24, r7                ; C[4] + R[4]
    std  Y+4, r24               ; R[4]
    ldd  r9, Y+5                ; R[5]
    adc  r8, r9                 ; C[5] + R[5]
    std  Y+5, r8                ; R[5]
    ldd  r11, Y+6               ; R[6]
    adc  r18, r11               ; C[6] + R[6]
    std  Y+6, r18               ; R[6]
    ldd  r13, Y+7               ; R[7]
    adc  r20, r13               ; C[7] + R[7]
    std  Y+7, r20               ; R[7]
    ldd  r15, Y+8               ; R[8]
    adc  r14, r15               ; C[8] + R[8]
    std  Y+8, r14               ; R[8]
    ldd  r17, Y+9               ; R[9]
    adc  r12, r17               ; C[9] + R[9]
    std  Y+9, r12               ; R[9]
    ldd  r19, Y+10              ; R[10]
    adc  r10, r19               ; C[10] + R[10]
    std  Y+10, r10              ; R[10]
    ldd  r21, Y+11              ; R[11]
    adc  r22, r21               ; C[11] + R[11]
    std  Y+11, r22              ; R[11]
    ldd  r23, Y+12              ; R[12]
    adc  r6, r23                ; C[12] + R[12]
    std  Y+12, r6               ; R[12]
    ldd  r4, Y+13               ; R[13]
    adc  r0, r4                 ; C[13] + R[13]
    std  Y+13, r0               ; R[13]
    adc  r1, r3                 ; C[14] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r17, r1                ; C[14]
    mul  r2, r4                 ; A[3]·B[11] → C[14]
    movw r22, r0                ; park it
    ldd  r8, Z+12               ; B[12]
    mul  r2, r8                 ; A[3]·B[12] → C[15]
    movw r10, r0                ; park it
    ldd  r24, Z+13              ; B[13]
    mul  r2, r24                ; A[3]·B[13] → C[16]
    movw r24, r0                ; park it
    ldd  r4, Z+14               ; B[14]
    mul  r2, r4                 ; A[3]·B[14] → C[17]
    movw r12, r0                ; park it
    ldd  r8, Z+15               ; B[15]
    mul  r2, r8                 ; A[3]·B[15] → C[18]
    movw r4, r0                 ; park it
    ldd  r18, Z+16              ; B[16]
    mul  r2, r18                ; A[3]·B[16] → C[19]
    movw r18, r0                ; park it
    ldd  r16, Z+17              ; B[17]
    mul  r2, r16                ; A[3]·B[17] → C[20]
    movw r8, r0                 ; park it
    ldd  r6, Z+18               ; B[18]
    mul  r2, r6                 ; A[3]·B[18] → C[21]
    movw r20, r0                ; park it
    ldd  r16, Z+19              ; B[19]
    mul  r2, r16                ; A[3]·B[19] → C[22]
    add  r22, r17               ; parked low + C[14]
    adc  r10, r23               ; parked low + parked high
    adc  r24, r11               ; parked low + parked high
    adc  r12, r25               ; parked low + parked high
    adc  r4, r13                ; parked low + parked high
    adc  r18, r5                ; parked low + parked high
    adc  r8, r19                ; parked low + parked high
    adc  r20, r9                ; parked low + parked high
    adc  r0, r21                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+14               ; R[14]
    add  r22, r2                ; C[14] + R[14]
    std  Y+14, r22              ; R[14]
    ldd  r2, Y+15               ; R[15]
    adc  r10, r2                ; C[15] + R[15]
    std  Y+15, r10              ; R[15]
    ldd  r2, Y+16               ; R[16]
    adc  r24, r2                ; C[16] + R[16]
    std  Y+16, r24              ; R[16]
    ldd  r2, Y+17               ; R[17]
    adc  r12, r2                ; C[17] + R[17]
    std  Y+17, r12              ; R[17]
    ldd  r2, Y+18               ; R[18]
    adc  r4, r2                 ; C[18] + R[18]
    std  Y+18, r4               ; R[18]
    ldd  r2, Y+19               ; R[19]
    adc  r18, r2                ; C[19] + R[19]
    std  Y+19, r18              ; R[19]
    ldd  r2, Y+20               ; R[20]
    adc  r8, r2                 ; C[20] + R[20]
    std  Y+20, r8               ; R[20]
    ldd  r2, Y+21               ; R[21]
    adc  r20, r2                ; C[21] + R[21]
    std  Y+21, r20              ; R[21]
    ldd  r2, Y+22               ; R[22]
    adc  r0, r2                 ; C[22] + R[22]
    std  Y+22, r0               ; R[22]
    adc  r1, r3                 ; C[23] + carry
    std  Y+23, r1               ; R[23]
mp160_mul_operand_scanning.row4: ; add A[4]·B at C[4]
    ld   r2, X+                 ; A[4]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[4]·B[0] → C[4]
    movw r18, r0                ; park it
    ldd  r4, Z+1                ; B[1]
    mul  r2, r4                 ; A[4]·B[1] → C[5]
    movw r20, r0                ; park it
    ldd  r8, Z+2                ; B[2]
    mul  r2, r8                 ; A[4]·B[2] → C[6]
    movw r16, r0                ; park it
    ldd  r22, Z+3               ; B[3]
    mul  r2, r22                ; A[4]·B[3] → C[7]
    movw r24, r0                ; park it
    ldd  r22, Z+4               ; B[4]
    mul  r2, r22                ; A[4]·B[4] → C[8]
    movw r4, r0                 ; park it
    ldd  r8, Z+5                ; B[5]
    mul  r2, r8                 ; A[4]·B[5] → C[9]
    movw r10, r0                ; park it
    ldd  r22, Z+6               ; B[6]
    mul  r2, r22                ; A[4]·B[6] → C[10]
    movw r12, r0                ; park it
    ldd  r8, Z+7                ; B[7]
    mul  r2, r8                 ; A[4]·B[7] → C[11]
    movw r6, r0                 ; park it
    ldd  r22, Z+8               ; B[8]
    mul  r2, r22                ; A[4]·B[8] → C[12]
    movw r8, r0                 ; park it
    ldd  r22, Z+9               ; B[9]
    mul  r2, r22                ; A[4]·B[9] → C[13]
    movw r22, r0                ; park it
    ldd  r14, Z+10              ; B[10]
    mul  r2, r14                ; A[4]·B[10] → C[14]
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
    ldd  r5, Y+4                ; R[4]
    add  r18, r5                ; C[4] + R[4]
    std  Y+4, r18               ; R[4]
    ldd  r7, Y+5                ; R[5]
    adc  r20, r7                ; C[5] + R[5]
    std  Y+5, r20               ; R[5]
    ldd  r9, Y+6                ; R[6]
    adc  r16, r9                ; C[6] + R[6]
    std  Y+6, r16               ; R[6]
    ldd  r11, Y+7               ; R[7]
    adc  r24, r11               ; C[7] + R[7]
    std  Y+7, r24               ; R[7]
    ldd  r13, Y+8               ; R[8]
    adc  r4, r13                ; C[8] + R[8]
    std  Y+8, r4                ; R[8]
    ldd  r15, Y+9               ; R[9]
    adc  r10, r15               ; C[9] + R[9]
    std  Y+9, r10               ; R[9]
    ldd  r17, Y+10              ; R[10]
    adc  r12, r17               ; C[10] + R[10]
    std  Y+10, r12              ; R[10]
    ldd  r19, Y+11              ; R[11]
    adc  r6, r19                ; C[11] + R[11]
    std  Y+11, r6               ; R[11]
    ldd  r21, Y+12              ; R[12]
    adc  r8, r21                ; C[12] + R[12]
    std  Y+12, r8               ; R[12]
    ldd  r23, Y+13              ; R[13]
    adc  r22, r23               ; C[13] + R[13]
    std  Y+13, r22              ; R[13]
    ldd  r4, Y+14               ; R[14]
    adc  r0, r4                 ; C[14] + R[14]
    std  Y+14, r0               ; R[14]
    adc  r1, r3                 ; C[15] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r21, r1                ; C[15]
    mul  r2, r4                 ; A[4]·B[11] → C[15]
    movw r16, r0                ; park it
    ldd  r24, Z+12              ; B[12]
    mul  r2, r24                ; A[4]·B[12] → C[16]
    movw r4, r0                 ; park it
    ldd  r12, Z+13              ; B[13]
    mul  r2, r12                ; A[4]·B[13] → C[17]
    movw r14, r0                ; park it
    ldd  r8, Z+14               ; B[14]
    mul  r2, r8                 ; A[4]·B[14] → C[18]
    movw r24, r0                ; park it
    ldd  r22, Z+15              ; B[15]
    mul  r2, r22                ; A[4]·B[15] → C[19]
    movw r8, r0                 ; park it
    ldd  r18, Z+16              ; B[16]
    mul  r2, r18                ; A[4]·B[16] → C[20]
    movw r18, r0                ; park it
    ldd  r12, Z+17              ; B[17]
    mul  r2, r12                ; A[4]·B[17] → C[21]
    movw r22, r0                ; park it
    ldd  r6, Z+18               ; B[18]
    mul  r2, r6                 ; A[4]·B[18] → C[22]
    movw r10, r0                ; park it
    ldd  r20, Z+19              ; B[19]
    mul  r2, r20                ; A[4]·B[19] → C[23]
    add  r16, r21               ; parked low + C[15]
    adc  r4, r17                ; parked low + parked high
    adc  r14, r5                ; parked low + parked high
    adc  r24, r15               ; parked low + parked high
    adc  r8, r25                ; parked low + parked high
    adc  r18, r9                ; parked low + parked high
    adc  r22, r19               ; parked low + parked high
    adc  r10, r23               ; parked low + parked high
    adc  r0, r11                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+15               ; R[15]
    add  r16, r2                ; C[15] + R[15]
    std  Y+15, r16              ; R[15]
    ldd  r2, Y+16               ; R[16]
    adc  r4, r2                 ; C[16] + R[16]
    std  Y+16, r4               ; R[16]
    ldd  r2, Y+17               ; R[17]
    adc  r14, r2                ; C[17] + R[17]
    std  Y+17, r14              ; R[17]
    ldd  r2, Y+18               ; R[18]
    adc  r24, r2                ; C[18] + R[18]
    std  Y+18, r24              ; R[18]
    ldd  r2, Y+19               ; R[19]
    adc  r8, r2                 ; C[19] + R[19]
    std  Y+19, r8               ; R[19]
    ldd  r2, Y+20               ; R[20]
    adc  r18, r2                ; C[20] + R[20]
    std  Y+20, r18              ; R[20]
    ldd  r2, Y+21               ; R[21]
    adc  r22, r2                ; C[21] + R[21]
    std  Y+21, r22              ; R[21]
    ldd  r2, Y+22               ; R[22]
    adc  r10, r2                ; C[22] + R[22]
    std  Y+22, r10              ; R[22]
    ldd  r2, Y+23               ; R[23]
    adc  r0, r2                 ; C[23] + R[23]
    std  Y+23, r0               ; R[23]
    adc  r1, r3                 ; C[24] + carry
    std  Y+24, r1               ; R[24]
mp160_mul_operand_scanning.row5: ; add A[5]·B at C[5]
    ld   r2, X+                 ; A[5]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[5]·B[0] → C[5]
    movw r22, r0                ; park it
    ldd  r18, Z+1               ; B[1]
    mul  r2, r18                ; A[5]·B[1] → C[6]
    movw r18, r0                ; park it
    ldd  r16, Z+2               ; B[2]
    mul  r2, r16                ; A[5]·B[2] → C[7]
    movw r16, r0                ; park it
    ldd  r20, Z+3               ; B[3]
    mul  r2, r20                ; A[5]·B[3] → C[8]
    movw r24, r0                ; park it
    ldd  r4, Z+4                ; B[4]
    mul  r2, r4                 ; A[5]·B[4] → C[9]
    movw r8, r0                 ; park it
    ldd  r20, Z+5               ; B[5]
    mul  r2, r20                ; A[5]·B[5] → C[10]
    movw r12, r0                ; park it
    ldd  r14, Z+6               ; B[6]
    mul  r2, r14                ; A[5]·B[6] → C[11]
    movw r6, r0                 ; park it
    ldd  r14, Z+7               ; B[7]
    mul  r2, r14                ; A[5]·B[7] → C[12]
    movw r4, r0                 ; park it
    ldd  r14, Z+8               ; B[8]
    mul  r2, r14                ; A[5]·B[8] → C[13]
    movw r14, r0                ; park it
    ldd  r20, Z+9               ; B[9]
    mul  r2, r20                ; A[5]·B[9] → C[14]
    movw r10, r0                ; park it
    ldd  r20, Z+10              ; B[10]
    mul  r2, r20                ; A[5]·B[10] → C[15]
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
    ldd  r5, Y+5                ; R[5]
    add  r22, r5                ; C[5] + R[5]
    std  Y+5, r22               ; R[5]
    ldd  r7, Y+6                ; R[6]
    adc  r18, r7                ; C[6] + R[6]
    std  Y+6, r18               ; R[6]
    ldd  r9, Y+7                ; R[7]
    adc  r16, r9                ; C[7] + R[7]
    std  Y+7, r16               ; R[7]
    ldd  r11, Y+8               ; R[8]
    adc  r24, r11               ; C[8] + R[8]
    std  Y+8, r24               ; R[8]
    ldd  r13, Y+9               ; R[9]
    adc  r8, r13                ; C[9] + R[9]
    std  Y+9, r8                ; R[9]
    ldd  r15, Y+10              ; R[10]
    adc  r12, r15               ; C[10] + R[10]
    std  Y+10, r12              ; R[10]
    ldd  r17, Y+11              ; R[11]
    adc  r6, r17                ; C[11] + R[11]
    std  Y+11, r6               ; R[11]
    ldd  r19, Y+12              ; R[12]
    adc  r4, r19                ; C[12] + R[12]
    std  Y+12, r4               ; R[12]
    ldd  r21, Y+13              ; R[13]
    adc  r14, r21               ; C[13] + R[13]
    std  Y+13, r14              ; R[13]
    ldd  r23, Y+14              ; R[14]
    adc  r10, r23               ; C[14] + R[14]
    std  Y+14, r10              ; R[14]
    ldd  r4, Y+15               ; R[15]
    adc  r0, r4                 ; C[15] + R[15]
    std  Y+15, r0               ; R[15]
    adc  r1, r3                 ; C[16] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r19, r1                ; C[16]
    mul  r2, r4                 ; A[5]·B[11] → C[16]
    movw r10, r0                ; park it
    ldd  r22, Z+12              ; B[12]
    mul  r2, r22                ; A[5]·B[12] → C[17]
    movw r4, r0                 ; park it
    ldd  r20, Z+13              ; B[13]
    mul  r2, r20                ; A[5]·B[13] → C[18]
    movw r6, r0                 ; park it
    ldd  r18, Z+14              ; B[14]
    mul  r2, r18                ; A[5]·B[14] → C[19]
    movw r8, r0                 ; park it
    ldd  r14, Z+15              ; B[15]
    mul  r2, r14                ; A[5]·B[15] → C[20]
    movw r12, r0                ; park it
    ldd  r20, Z+16              ; B[16]
    mul  r2, r20                ; A[5]·B[16] → C[21]
    movw r22, r0                ; park it
    ldd  r14, Z+17              ; B[17]
    mul  r2, r14                ; A[5]·B[17] → C[22]
    movw r24, r0                ; park it
    ldd  r14, Z+18              ; B[18]
    mul  r2, r14                ; A[5]·B[18] → C[23]
    movw r14, r0                ; park it
    ldd  r18, Z+19              ; B[19]
    mul  r2, r18                ; A[5]·B[19] → C[24]
    add  r10, r19               ; parked low + C[16]
    adc  r4, r11                ; parked low + parked high
    adc  r6, r5                 ; parked low + parked high
    adc  r8, r7                 ; parked low + parked high
    adc  r12, r9                ; parked low + parked high
    adc  r22, r13               ; parked low + parked high
    adc  r24, r23               ; parked low + parked high
    adc  r14, r25               ; parked low + parked high
    adc  r0, r15                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+16               ; R[16]
    add  r10, r2                ; C[16] + R[16]
    std  Y+16, r10              ; R[16]
    ldd  r2, Y+17               ; R[17]
    adc  r4, r2                 ; C[17] + R[17]
    std  Y+17, r4               ; R[17]
    ldd  r2, Y+18               ; R[18]
    adc  r6, r2                 ; C[18] + R[18]
    std  Y+18, r6               ; R[18]
    ldd  r2, Y+19               ; R[19]
    adc  r8, r2                 ; C[19] + R[19]
    std  Y+19, r8               ; R[19]
    ldd  r2, Y+20               ; R[20]
    adc  r12, r2                ; C[20] + R[20]
    std  Y+20, r12              ; R[20]
    ldd  r2, Y+21               ; R[21]
    adc  r22, r2                ; C[21] + R[21]
    std  Y+21, r22              ; R[21]
    ldd  r2, Y+22               ; R[22]
    adc  r24, r2                ; C[22] + R[22]
    std  Y+22, r24              ; R[22]
    ldd  r2, Y+23               ; R[23]
    adc  r14, r2                ; C[23] + R[23]
    std  Y+23, r14              ; R[23]
    ldd  r2, Y+24               ; R[24]
    adc  r0, r2                 ; C[24] + R[24]
    std  Y+24, r0               ; R[24]
    adc  r1, r3                 ; C[25] + carry
    std  Y+25, r1               ; R[25]
mp160_mul_operand_scanning.row6: ; add A[6]·B at C[6]
    ld   r2, X+                 ; A[6]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[6]·B[0] → C[6]
    movw r14, r0                ; park it
    ldd  r20, Z+1               ; B[1]
    mul  r2, r20                ; A[6]·B[1] → C[7]
    movw r24, r0                ; park it
    ldd  r22, Z+2               ; B[2]
    mul  r2, r22                ; A[6]·B[2] → C[8]
    movw r4, r0                 ; park it
    ldd  r6, Z+3                ; B[3]
    mul  r2, r6                 ; A[6]·B[3] → C[9]
    movw r20, r0                ; park it
    ldd  r12, Z+4               ; B[4]
    mul  r2, r12                ; A[6]·B[4] → C[10]
    movw r12, r0                ; park it
    ldd  r6, Z+5                ; B[5]
    mul  r2, r6                 ; A[6]·B[5] → C[11]
    movw r22, r0                ; park it
    ldd  r8, Z+6                ; B[6]
    mul  r2, r8                 ; A[6]·B[6] → C[12]
    movw r6, r0                 ; park it
    ldd  r18, Z+7               ; B[7]
    mul  r2, r18                ; A[6]·B[7] → C[13]
    movw r8, r0                 ; park it
    ldd  r18, Z+8               ; B[8]
    mul  r2, r18                ; A[6]·B[8] → C[14]
    movw r16, r0                ; park it
    ldd  r18, Z+9               ; B[9]
    mul  r2, r18                ; A[6]·B[9] → C[15]
    movw r18, r0                ; park it
    ldd  r10, Z+10              ; B[10]
    mul  r2, r10                ; A[6]·B[10] → C[16]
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
    ldd  r5, Y+6                ; R[6]
    add  r14, r5                ; C[6] + R[6]
    std  Y+6, r14               ; R[6]
    ldd  r7, Y+7                ; R[7]
    adc  r24, r7                ; C[7] + R[7]
    std  Y+7, r24               ; R[7]
    ldd  r9, Y+8                ; R[8]
    adc  r4, r9                 ; C[8] + R[8]
    std  Y+8, r4                ; R[8]
    ldd  r11, Y+9               ; R[9]
    adc  r20, r11               ; C[9] + R[9]
    std  Y+9, r20               ; R[9]
    ldd  r13, Y+10              ; R[10]
    adc  r12, r13               ; C[10] + R[10]
    std  Y+10, r12              ; R[10]
    ldd  r15, Y+11              ; R[11]
    adc  r22, r15               ; C[11] + R[11]
    std  Y+11, r22              ; R[11]
    ldd  r17, Y+12              ; R[12]
    adc  r6, r17                ; C[12] + R[12]
    std  Y+12, r6               ; R[12]
    ldd  r19, Y+13              ; R[13]
    adc  r8, r19                ; C[13] + R[13]
    std  Y+13, r8               ; R[13]
    ldd  r21, Y+14              ; R[14]
    adc  r16, r21               ; C[14] + R[14]
    std  Y+14, r16              ; R[14]
    ldd  r23, Y+15              ; R[15]
    adc  r18, r23               ; C[15] + R[15]
    std  Y+15, r18              ; R[15]
    ldd  r4, Y+16               ; R[16]
    adc  r0, r4                 ; C[16] + R[16]
    std  Y+16, r0               ; R[16]
    adc  r1, r3                 ; C[17] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r19, r1                ; C[17]
    mul  r2, r4                 ; A[6]·B[11] → C[17]
    movw r22, r0                ; park it
    ldd  r24, Z+12              ; B[12]
    mul  r2, r24                ; A[6]·B[12] → C[18]
    movw r16, r0                ; park it
    ldd  r4, Z+13               ; B[13]
    mul  r2, r4                 ; A[6]·B[13] → C[19]
    movw r6, r0                 ; park it
    ldd  r20, Z+14              ; B[14]
    mul  r2, r20                ; A[6]·B[14] → C[20]
    movw r4, r0                 ; park it
    ldd  r18, Z+15              ; B[15]
    mul  r2, r18                ; A[6]·B[15] → C[21]
    movw r14, r0                ; park it
    ldd  r24, Z+16              ; B[16]
    mul  r2, r24                ; A[6]·B[16] → C[22]
    movw r24, r0                ; park it
    ldd  r10, Z+17              ; B[17]
    mul  r2, r10                ; A[6]·B[17] → C[23]
    movw r10, r0                ; park it
    ldd  r18, Z+18              ; B[18]
    mul  r2, r18                ; A[6]·B[18] → C[24]
    movw r8, r0                 ; park it
    ldd  r18, Z+19              ; B[19]
    mul  r2, r18                ; A[6]·B[19] → C[25]
    add  r22, r19               ; parked low + C[17]
    adc  r16, r23               ; parked low + parked high
    adc  r6, r17                ; parked low + parked high
    adc  r4, r7                 ; parked low + parked high
    adc  r14, r5                ; parked low + parked high
    adc  r24, r15               ; parked low + parked high
    adc  r10, r25               ; parked low + parked high
    adc  r8, r11                ; parked low + parked high
    adc  r0, r9                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+17               ; R[17]
    add  r22, r2                ; C[17] + R[17]
    std  Y+17, r22              ; R[17]
    ldd  r2, Y+18               ; R[18]
    adc  r16, r2                ; C[18] + R[18]
    std  Y+18, r16              ; R[18]
    ldd  r2, Y+19               ; R[19]
    adc  r6, r2                 ; C[19] + R[19]
    std  Y+19, r6               ; R[19]
    ldd  r2, Y+20               ; R[20]
    adc  r4, r2                 ; C[20] + R[20]
    std  Y+20, r4               ; R[20]
    ldd  r2, Y+21               ; R[21]
    adc  r14, r2                ; C[21] + R[21]
    std  Y+21, r14              ; R[21]
    ldd  r2, Y+22               ; R[22]
    adc  r24, r2                ; C[22] + R[22]
    std  Y+22, r24              ; R[22]
    ldd  r2, Y+23               ; R[23]
    adc  r10, r2                ; C[23] + R[23]
    std  Y+23, r10              ; R[23]
    ldd  r2, Y+24               ; R[24]
    adc  r8, r2                 ; C[24] + R[24]
    std  Y+24, r8               ; R[24]
    ldd  r2, Y+25               ; R[25]
    adc  r0, r2                 ; C[25] + R[25]
    std  Y+25, r0               ; R[25]
    adc  r1, r3                 ; C[26] + carry
    std  Y+26, r1               ; R[26]
mp160_mul_operand_scanning.row7: ; add A[7]·B at C[7]
    ld   r2, X+                 ; A[7]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[7]·B[0] → C[7]
    movw r14, r0                ; park it
    ldd  r24, Z+1               ; B[1]
    mul  r2, r24                ; A[7]·B[1] → C[8]
    movw r12, r0                ; park it
    ldd  r18, Z+2               ; B[2]
    mul  r2, r18                ; A[7]·B[2] → C[9]
    movw r6, r0                 ; park it
    ldd  r24, Z+3               ; B[3]
    mul  r2, r24                ; A[7]·B[3] → C[10]
    movw r4, r0                 ; park it
    ldd  r18, Z+4               ; B[4]
    mul  r2, r18                ; A[7]·B[4] → C[11]
    movw r24, r0                ; park it
    ldd  r18, Z+5               ; B[5]
    mul  r2, r18                ; A[7]·B[5] → C[12]
    movw r18, r0                ; park it
    ldd  r22, Z+6               ; B[6]
    mul  r2, r22                ; A[7]·B[6] → C[13]
    movw r8, r0                 ; park it
    ldd  r20, Z+7               ; B[7]
    mul  r2, r20                ; A[7]·B[7] → C[14]
    movw r16, r0                ; park it
    ldd  r22, Z+8               ; B[8]
    mul  r2, r22                ; A[7]·B[8] → C[15]
    movw r22, r0                ; park it
    ldd  r20, Z+9               ; B[9]
    mul  r2, r20                ; A[7]·B[9] → C[16]
    movw r10, r0                ; park it
    ldd  r20, Z+10              ; B[10]
    mul  r2, r20                ; A[7]·B[10] → C[17]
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
    ldd  r5, Y+7                ; R[7]
    add  r14, r5                ; C[7] + R[7]
    std  Y+7, r14               ; R[7]
    ldd  r7, Y+8                ; R[8]
    adc  r12, r7                ; C[8] + R[8]
    std  Y+8, r12               ; R[8]
    ldd  r9, Y+9                ; R[9]
    adc  r6, r9                 ; C[9] + R[9]
    std  Y+9, r6                ; R[9]
    ldd  r11, Y+10              ; R[10]
    adc  r4, r11                ; C[10] + R[10]
    std  Y+10, r4               ; R[10]
    ldd  r13, Y+11              ; R[11]
    adc  r24, r13               ; C[11] + R[11]
    std  Y+11, r24              ; R[11]
    ldd  r15, Y+12              ; R[12]
    adc  r18, r15               ; C[12] + R[12]
    std  Y+12, r18              ; R[12]
    ldd  r17, Y+13              ; R[13]
    adc  r8, r17                ; C[13] + R[13]
    std  Y+13, r8               ; R[13]
    ldd  r19, Y+14              ; R[14]
    adc  r16, r19               ; C[14] + R[14]
    std  Y+14, r16              ; R[14]
    ldd  r21, Y+15              ; R[15]
    adc  r22, r21               ; C[15] + R[15]
    std  Y+15, r22              ; R[15]
    ldd  r23, Y+16              ; R[16]
    adc  r10, r23               ; C[16] + R[16]
    std  Y+16, r10              ; R[16]
    ldd  r4, Y+17               ; R[17]
    adc  r0, r4                 ; C[17] + R[17]
    std  Y+17, r0               ; R[17]
    adc  r1, r3                 ; C[18] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r13, r1                ; C[18]
    mul  r2, r4                 ; A[7]·B[11] → C[18]
    movw r4, r0                 ; park it
    ldd  r22, Z+12              ; B[12]
    mul  r2, r22                ; A[7]·B[12] → C[19]
    movw r14, r0                ; park it
    ldd  r12, Z+13              ; B[13]
    mul  r2, r12                ; A[7]·B[13] → C[20]
    movw r8, r0                 ; park it
    ldd  r6, Z+14               ; B[14]
    mul  r2, r6                 ; A[7]·B[14] → C[21]
    movw r16, r0                ; park it
    ldd  r24, Z+15              ; B[15]
    mul  r2, r24                ; A[7]·B[15] → C[22]
    movw r18, r0                ; park it
    ldd  r22, Z+16              ; B[16]
    mul  r2, r22                ; A[7]·B[16] → C[23]
    movw r20, r0                ; park it
    ldd  r6, Z+17               ; B[17]
    mul  r2, r6                 ; A[7]·B[17] → C[24]
    movw r10, r0                ; park it
    ldd  r6, Z+18               ; B[18]
    mul  r2, r6                 ; A[7]·B[18] → C[25]
    movw r6, r0                 ; park it
    ldd  r12, Z+19              ; B[19]
    mul  r2, r12                ; A[7]·B[19] → C[26]
    add  r4, r13                ; parked low + C[18]
    adc  r14, r5                ; parked low + parked high
    adc  r8, r15                ; parked low + parked high
    adc  r16, r9                ; parked low + parked high
    adc  r18, r17               ; parked low + parked high
    adc  r20, r19               ; parked low + parked high
    adc  r10, r21               ; parked low + parked high
    adc  r6, r11                ; parked low + parked high
    adc  r0, r7                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+18               ; R[18]
    add  r4, r2                 ; C[18] + R[18]
    std  Y+18, r4               ; R[18]
    ldd  r2, Y+19               ; R[19]
    adc  r14, r2                ; C[19] + R[19]
    std  Y+19, r14              ; R[19]
    ldd  r2, Y+20               ; R[20]
    adc  r8, r2                 ; C[20] + R[20]
    std  Y+20, r8               ; R[20]
    ldd  r2, Y+21               ; R[21]
    adc  r16, r2                ; C[21] + R[21]
    std  Y+21, r16              ; R[21]
    ldd  r2, Y+22               ; R[22]
    adc  r18, r2                ; C[22] + R[22]
    std  Y+22, r18              ; R[22]
    ldd  r2, Y+23               ; R[23]
    adc  r20, r2                ; C[23] + R[23]
    std  Y+23, r20              ; R[23]
    ldd  r2, Y+24               ; R[24]
    adc  r10, r2                ; C[24] + R[24]
    std  Y+24, r10              ; R[24]
    ldd  r2, Y+25               ; R[25]
    adc  r6, r2                 ; C[25] + R[25]
    std  Y+25, r6               ; R[25]
    ldd  r2, Y+26               ; R[26]
    adc  r0, r2                 ; C[26] + R[26]
    std  Y+26, r0               ; R[26]
    adc  r1, r3                 ; C[27] + carry
    std  Y+27, r1               ; R[27]
mp160_mul_operand_scanning.row8: ; add A[8]·B at C[8]
    ld   r2, X+                 ; A[8]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[8]·B[0] → C[8]
    movw r10, r0                ; park it
    ldd  r20, Z+1               ; B[1]
    mul  r2, r20                ; A[8]·B[1] → C[9]
    movw r12, r0                ; park it
    ldd  r16, Z+2               ; B[2]
    mul  r2, r16                ; A[8]·B[2] → C[10]
    movw r22, r0                ; park it
    ldd  r20, Z+3               ; B[3]
    mul  r2, r20                ; A[8]·B[3] → C[11]
    movw r14, r0                ; park it
    ldd  r20, Z+4               ; B[4]
    mul  r2, r20                ; A[8]·B[4] → C[12]
    movw r16, r0                ; park it
    ldd  r24, Z+5               ; B[5]
    mul  r2, r24                ; A[8]·B[5] → C[13]
    movw r18, r0                ; park it
    ldd  r8, Z+6                ; B[6]
    mul  r2, r8                 ; A[8]·B[6] → C[14]
    movw r4, r0                 ; park it
    ldd  r8, Z+7                ; B[7]
    mul  r2, r8                 ; A[8]·B[7] → C[15]
    movw r8, r0                 ; park it
    ldd  r20, Z+8               ; B[8]
    mul  r2, r20                ; A[8]·B[8] → C[16]
    movw r20, r0                ; park it
    ldd  r6, Z+9                ; B[9]
    mul  r2, r6                 ; A[8]·B[9] → C[17]
    movw r24, r0                ; park it
    ldd  r6, Z+10               ; B[10]
    mul  r2, r6                 ; A[8]·B[10] → C[18]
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
    ldd  r5, Y+8                ; R[8]
    add  r10, r5                ; C[8] + R[8]
    std  Y+8, r10               ; R[8]
    ldd  r7, Y+9                ; R[9]
    adc  r12, r7                ; C[9] + R[9]
    std  Y+9, r12               ; R[9]
    ldd  r9, Y+10               ; R[10]
    adc  r22, r9                ; C[10] + R[10]
    std  Y+10, r22              ; R[10]
    ldd  r11, Y+11              ; R[11]
    adc  r14, r11               ; C[11] + R[11]
    std  Y+11, r14              ; R[11]
    ldd  r13, Y+12              ; R[12]
    adc  r16, r13               ; C[12] + R[12]
    std  Y+12, r16              ; R[12]
    ldd  r15, Y+13              ; R[13]
    adc  r18, r15               ; C[13] + R[13]
    std  Y+13, r18              ; R[13]
    ldd  r17, Y+14              ; R[14]
    adc  r4, r17                ; C[14] + R[14]
    std  Y+14, r4               ; R[14]
    ldd  r19, Y+15              ; R[15]
    adc  r8, r19                ; C[15] + R[15]
    std  Y+15, r8               ; R[15]
    ldd  r21, Y+16              ; R[16]
    adc  r20, r21               ; C[16] + R[16]
    std  Y+16, r20              ; R[16]
    ldd  r23, Y+17              ; R[17]
    adc  r24, r23               ; C[17] + R[17]
    std  Y+17, r24              ; R[17]
    ldd  r4, Y+18               ; R[18]
    adc  r0, r4                 ; C[18] + R[18]
    std  Y+18, r0               ; R[18]
    adc  r1, r3                 ; C[19] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r11, r1                ; C[19]
    mul  r2, r4                 ; A[8]·B[11] → C[19]
    movw r24, r0                ; park it
    ldd  r8, Z+12               ; B[12]
    mul  r2, r8                 ; A[8]·B[12] → C[20]
    movw r8, r0                 ; park it
    ldd  r10, Z+13              ; B[13]
    mul  r2, r10                ; A[8]·B[13] → C[21]
    movw r6, r0                 ; park it
    ldd  r14, Z+14              ; B[14]
    mul  r2, r14                ; A[8]·B[14] → C[22]
    movw r20, r0                ; park it
    ldd  r12, Z+15              ; B[15]
    mul  r2, r12                ; A[8]·B[15] → C[23]
    movw r14, r0                ; park it
    ldd  r16, Z+16              ; B[16]
    mul  r2, r16                ; A[8]·B[16] → C[24]
    movw r12, r0                ; park it
    ldd  r22, Z+17              ; B[17]
    mul  r2, r22                ; A[8]·B[17] → C[25]
    movw r18, r0                ; park it
    ldd  r10, Z+18              ; B[18]
    mul  r2, r10                ; A[8]·B[18] → C[26]
    movw r16, r0                ; park it
    ldd  r10, Z+19              ; B[19]
    mul  r2, r10                ; A[8]·B[19] → C[27]
    add  r24, r11               ; parked low + C[19]
    adc  r8, r25                ; parked low + parked high
    adc  r6, r9                 ; parked low + parked high
    adc  r20, r7                ; parked low + parked high
    adc  r14, r21               ; parked low + parked high
    adc  r12, r15               ; parked low + parked high
    adc  r18, r13               ; parked low + parked high
    adc  r16, r19               ; parked low + parked high
    adc  r0, r17                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+19               ; R[19]
    add  r24, r2                ; C[19] + R[19]
    std  Y+19, r24              ; R[19]
    ldd  r2, Y+20               ; R[20]
    adc  r8, r2                 ; C[20] + R[20]
    std  Y+20, r8               ; R[20]
    ldd  r2, Y+21               ; R[21]
    adc  r6, r2                 ; C[21] + R[21]
    std  Y+21, r6               ; R[21]
    ldd  r2, Y+22               ; R[22]
    adc  r20, r2                ; C[22] + R[22]
    std  Y+22, r20              ; R[22]
    ldd  r2, Y+23               ; R[23]
    adc  r14, r2                ; C[23] + R[23]
    std  Y+23, r14              ; R[23]
    ldd  r2, Y+24               ; R[24]
    adc  r12, r2                ; C[24] + R[24]
    std  Y+24, r12              ; R[24]
    ldd  r2, Y+25               ; R[25]
    adc  r18, r2                ; C[25] + R[25]
    std  Y+25, r18              ; R[25]
    ldd  r2, Y+26               ; R[26]
    adc  r16, r2                ; C[26] + R[26]
    std  Y+26, r16              ; R[26]
    ldd  r2, Y+27               ; R[27]
    adc  r0, r2                 ; C[27] + R[27]
    std  Y+27, r0               ; R[27]
    adc  r1, r3                 ; C[28] + carry
    std  Y+28, r1               ; R[28]
mp160_mul_operand_scanning.row9: ; add A[9]·B at C[9]
    ld   r2, X+                 ; A[9]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[9]·B[0] → C[9]
    movw r6, r0                 ; park it
    ldd  r8, Z+1                ; B[1]
    mul  r2, r8                 ; A[9]·B[1] → C[10]
    movw r16, r0                ; park it
    ldd  r14, Z+2               ; B[2]
    mul  r2, r14                ; A[9]·B[2] → C[11]
    movw r20, r0                ; park it
    ldd  r8, Z+3                ; B[3]
    mul  r2, r8                 ; A[9]·B[3] → C[12]
    movw r8, r0                 ; park it
    ldd  r14, Z+4               ; B[4]
    mul  r2, r14                ; A[9]·B[4] → C[13]
    movw r18, r0                ; park it
    ldd  r22, Z+5               ; B[5]
    mul  r2, r22                ; A[9]·B[5] → C[14]
    movw r14, r0                ; park it
    ldd  r4, Z+6                ; B[6]
    mul  r2, r4                 ; A[9]·B[6] → C[15]
    movw r22, r0                ; park it
    ldd  r24, Z+7               ; B[7]
    mul  r2, r24                ; A[9]·B[7] → C[16]
    movw r10, r0                ; park it
    ldd  r24, Z+8               ; B[8]
    mul  r2, r24                ; A[9]·B[8] → C[17]
    movw r24, r0                ; park it
    ldd  r4, Z+9                ; B[9]
    mul  r2, r4                 ; A[9]·B[9] → C[18]
    movw r4, r0                 ; park it
    ldd  r12, Z+10              ; B[10]
    mul  r2, r12                ; A[9]·B[10] → C[19]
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
    ldd  r5, Y+9                ; R[9]
    add  r6, r5                 ; C[9] + R[9]
    std  Y+9, r6                ; R[9]
    ldd  r7, Y+10               ; R[10]
    adc  r16, r7                ; C[10] + R[10]
    std  Y+10, r16              ; R[10]
    ldd  r9, Y+11               ; R[11]
    adc  r20, r9                ; C[11] + R[11]
    std  Y+11, r20              ; R[11]
    ldd  r11, Y+12              ; R[12]
    adc  r8, r11                ; C[12] + R[12]
    std  Y+12, r8               ; R[12]
    ldd  r13, Y+13              ; R[13]
    adc  r18, r13               ; C[13] + R[13]
    std  Y+13, r18              ; R[13]
    ldd  r15, Y+14              ; R[14]
    adc  r14, r15               ; C[14] + R[14]
    std  Y+14, r14              ; R[14]
    ldd  r17, Y+15              ; R[15]
    adc  r22, r17               ; C[15] + R[15]
    std  Y+15, r22              ; R[15]
    ldd  r19, Y+16              ; R[16]
    adc  r10, r19               ; C[16] + R[16]
    std  Y+16, r10              ; R[16]
    ldd  r21, Y+17              ; R[17]
    adc  r24, r21               ; C[17] + R[17]
    std  Y+17, r24              ; R[17]
    ldd  r23, Y+18              ; R[18]
    adc  r4, r23                ; C[18] + R[18]
    std  Y+18, r4               ; R[18]
    ldd  r4, Y+19               ; R[19]
    adc  r0, r4                 ; C[19] + R[19]
    std  Y+19, r0               ; R[19]
    adc  r1, r3                 ; C[20] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r5, r1                 ; C[20]
    mul  r2, r4                 ; A[9]·B[11] → C[20]
    movw r12, r0                ; park it
    ldd  r4, Z+12               ; B[12]
    mul  r2, r4                 ; A[9]·B[12] → C[21]
    movw r8, r0                 ; park it
    ldd  r4, Z+13               ; B[13]
    mul  r2, r4                 ; A[9]·B[13] → C[22]
    movw r18, r0                ; park it
    ldd  r24, Z+14              ; B[14]
    mul  r2, r24                ; A[9]·B[14] → C[23]
    movw r24, r0                ; park it
    ldd  r16, Z+15              ; B[15]
    mul  r2, r16                ; A[9]·B[15] → C[24]
    movw r16, r0                ; park it
    ldd  r14, Z+16              ; B[16]
    mul  r2, r14                ; A[9]·B[16] → C[25]
    movw r14, r0                ; park it
    ldd  r6, Z+17               ; B[17]
    mul  r2, r6                 ; A[9]·B[17] → C[26]
    movw r22, r0                ; park it
    ldd  r4, Z+18               ; B[18]
    mul  r2, r4                 ; A[9]·B[18] → C[27]
    movw r10, r0                ; park it
    ldd  r4, Z+19               ; B[19]
    mul  r2, r4                 ; A[9]·B[19] → C[28]
    add  r12, r5                ; parked low + C[20]
    adc  r8, r13                ; parked low + parked high
    adc  r18, r9                ; parked low + parked high
    adc  r24, r19               ; parked low + parked high
    adc  r16, r25               ; parked low + parked high
    adc  r14, r17               ; parked low + parked high
    adc  r22, r15               ; parked low + parked high
    adc  r10, r23               ; parked low + parked high
    adc  r0, r11                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+20               ; R[20]
    add  r12, r2                ; C[20] + R[20]
    std  Y+20, r12              ; R[20]
    ldd  r2, Y+21               ; R[21]
    adc  r8, r2                 ; C[21] + R[21]
    std  Y+21, r8               ; R[21]
    ldd  r2, Y+22               ; R[22]
    adc  r18, r2                ; C[22] + R[22]
    std  Y+22, r18              ; R[22]
    ldd  r2, Y+23               ; R[23]
    adc  r24, r2                ; C[23] + R[23]
    std  Y+23, r24              ; R[23]
    ldd  r2, Y+24               ; R[24]
    adc  r16, r2                ; C[24] + R[24]
    std  Y+24, r16              ; R[24]
    ldd  r2, Y+25               ; R[25]
    adc  r14, r2                ; C[25] + R[25]
    std  Y+25, r14              ; R[25]
    ldd  r2, Y+26               ; R[26]
    adc  r22, r2                ; C[26] + R[26]
    std  Y+26, r22              ; R[26]
    ldd  r2, Y+27               ; R[27]
    adc  r10, r2                ; C[27] + R[27]
    std  Y+27, r10              ; R[27]
    ldd  r2, Y+28               ; R[28]
    adc  r0, r2                 ; C[28] + R[28]
    std  Y+28, r0               ; R[28]
    adc  r1, r3                 ; C[29] + carry
    std  Y+29, r1               ; R[29]
mp160_mul_operand_scanning.row10: ; add A[10]·B at C[10]
    ld   r2, X+                 ; A[10]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[10]·B[0] → C[10]
    movw r22, r0                ; park it
    ldd  r6, Z+1                ; B[1]
    mul  r2, r6                 ; A[10]·B[1] → C[11]
    movw r8, r0                 ; park it
    ldd  r4, Z+2                ; B[2]
    mul  r2, r4                 ; A[10]·B[2] → C[12]
    movw r24, r0                ; park it
    ldd  r18, Z+3               ; B[3]
    mul  r2, r18                ; A[10]·B[3] → C[13]
    movw r16, r0                ; park it
    ldd  r6, Z+4                ; B[4]
    mul  r2, r6                 ; A[10]·B[4] → C[14]
    movw r14, r0                ; park it
    ldd  r12, Z+5               ; B[5]
    mul  r2, r12                ; A[10]·B[5] → C[15]
    movw r10, r0                ; park it
    ldd  r4, Z+6                ; B[6]
    mul  r2, r4                 ; A[10]·B[6] → C[16]
    movw r20, r0                ; park it
    ldd  r4, Z+7                ; B[7]
    mul  r2, r4                 ; A[10]·B[7] → C[17]
    movw r6, r0                 ; park it
    ldd  r12, Z+8               ; B[8]
    mul  r2, r12                ; A[10]·B[8] → C[18]
    movw r12, r0                ; park it
    ldd  r4, Z+9                ; B[9]
    mul  r2, r4                 ; A[10]·B[9] → C[19]
    movw r4, r0                 ; park it
    ldd  r18, Z+10              ; B[10]
    mul  r2, r18                ; A[10]·B[10] → C[20]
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
    ldd  r5, Y+10               ; R[10]
    add  r22, r5                ; C[10] + R[10]
    std  Y+10, r22              ; R[10]
    ldd  r7, Y+11               ; R[11]
    adc  r8, r7                 ; C[11] + R[11]
    std  Y+11, r8               ; R[11]
    ldd  r9, Y+12               ; R[12]
    adc  r24, r9                ; C[12] + R[12]
    std  Y+12, r24              ; R[12]
    ldd  r11, Y+13              ; R[13]
    adc  r16, r11               ; C[13] + R[13]
    std  Y+13, r16              ; R[13]
    ldd  r13, Y+14              ; R[14]
    adc  r14, r13               ; C[14] + R[14]
    std  Y+14, r14              ; R[14]
    ldd  r15, Y+15              ; R[15]
    adc  r10, r15               ; C[15] + R[15]
    std  Y+15, r10              ; R[15]
    ldd  r17, Y+16              ; R[16]
    adc  r20, r17               ; C[16] + R[16]
    std  Y+16, r20              ; R[16]
    ldd  r19, Y+17              ; R[17]
    adc  r6, r19                ; C[17] + R[17]
    std  Y+17, r6               ; R[17]
    ldd  r21, Y+18              ; R[18]
    adc  r12, r21               ; C[18] + R[18]
    std  Y+18, r12              ; R[18]
    ldd  r23, Y+19              ; R[19]
    adc  r4, r23                ; C[19] + R[19]
    std  Y+19, r4               ; R[19]
    ldd  r4, Y+20               ; R[20]
    adc  r0, r4                 ; C[20] + R[20]
    std  Y+20, r0               ; R[20]
    adc  r1, r3                 ; C[21] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r9, r1                 ; C[21]
    mul  r2, r4                 ; A[10]·B[11] → C[21]
    movw r6, r0                 ; park it
    ldd  r4, Z+12               ; B[12]
    mul  r2, r4                 ; A[10]·B[12] → C[22]
    movw r16, r0                ; park it
    ldd  r14, Z+13              ; B[13]
    mul  r2, r14                ; A[10]·B[13] → C[23]
    movw r18, r0                ; park it
    ldd  r14, Z+14              ; B[14]
    mul  r2, r14                ; A[10]·B[14] → C[24]
    movw r24, r0                ; park it
    ldd  r4, Z+15               ; B[15]
    mul  r2, r4                 ; A[10]·B[15] → C[25]
    movw r14, r0                ; park it
    ldd  r10, Z+16              ; B[16]
    mul  r2, r10                ; A[10]·B[16] → C[26]
    movw r10, r0                ; park it
    ldd  r20, Z+17              ; B[17]
    mul  r2, r20                ; A[10]·B[17] → C[27]
    movw r12, r0                ; park it
    ldd  r22, Z+18              ; B[18]
    mul  r2, r22                ; A[10]·B[18] → C[28]
    movw r4, r0                 ; park it
    ldd  r8, Z+19               ; B[19]
    mul  r2, r8                 ; A[10]·B[19] → C[29]
    add  r6, r9                 ; parked low + C[21]
    adc  r16, r7                ; parked low + parked high
    adc  r18, r17               ; parked low + parked high
    adc  r24, r19               ; parked low + parked high
    adc  r14, r25               ; parked low + parked high
    adc  r10, r15               ; parked low + parked high
    adc  r12, r11               ; parked low + parked high
    adc  r4, r13                ; parked low + parked high
    adc  r0, r5                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+21               ; R[21]
    add  r6, r2                 ; C[21] + R[21]
    std  Y+21, r6               ; R[21]
    ldd  r2, Y+22               ; R[22]
    adc  r16, r2                ; C[22] + R[22]
    std  Y+22, r16              ; R[22]
    ldd  r2, Y+23               ; R[23]
    adc  r18, r2                ; C[23] + R[23]
    std  Y+23, r18              ; R[23]
    ldd  r2, Y+24               ; R[24]
    adc  r24, r2                ; C[24] + R[24]
    std  Y+24, r24              ; R[24]
    ldd  r2, Y+25               ; R[25]
    adc  r14, r2                ; C[25] + R[25]
    std  Y+25, r14              ; R[25]
    ldd  r2, Y+26               ; R[26]
    adc  r10, r2                ; C[26] + R[26]
    std  Y+26, r10              ; R[26]
    ldd  r2, Y+27               ; R[27]
    adc  r12, r2                ; C[27] + R[27]
    std  Y+27, r12              ; R[27]
    ldd  r2, Y+28               ; R[28]
    adc  r4, r2                 ; C[28] + R[28]
    std  Y+28, r4               ; R[28]
    ldd  r2, Y+29               ; R[29]
    adc  r0, r2                 ; C[29] + R[29]
    std  Y+29, r0               ; R[29]
    adc  r1, r3                 ; C[30] + carry
    std  Y+30, r1               ; R[30]
mp160_mul_operand_scanning.row11: ; add A[11]·B at C[11]
    ld   r2, X+                 ; A[11]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[11]·B[0] → C[11]
    movw r4, r0                 ; park it
    ldd  r18, Z+1               ; B[1]
    mul  r2, r18                ; A[11]·B[1] → C[12]
    movw r6, r0                 ; park it
    ldd  r22, Z+2               ; B[2]
    mul  r2, r22                ; A[11]·B[2] → C[13]
    movw r20, r0                ; park it
    ldd  r12, Z+3               ; B[3]
    mul  r2, r12                ; A[11]·B[3] → C[14]
    movw r24, r0                ; park it
    ldd  r10, Z+4               ; B[4]
    mul  r2, r10                ; A[11]·B[4] → C[15]
    movw r10, r0                ; park it
    ldd  r18, Z+5               ; B[5]
    mul  r2, r18                ; A[11]·B[5] → C[16]
    movw r22, r0                ; park it
    ldd  r18, Z+6               ; B[6]
    mul  r2, r18                ; A[11]·B[6] → C[17]
    movw r14, r0                ; park it
    ldd  r18, Z+7               ; B[7]
    mul  r2, r18                ; A[11]·B[7] → C[18]
    movw r8, r0                 ; park it
    ldd  r12, Z+8               ; B[8]
    mul  r2, r12                ; A[11]·B[8] → C[19]
    movw r18, r0                ; park it
    ldd  r12, Z+9               ; B[9]
    mul  r2, r12                ; A[11]·B[9] → C[20]
    movw r16, r0                ; park it
    ldd  r12, Z+10              ; B[10]
    mul  r2, r12                ; A[11]·B[10] → C[21]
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
    ldd  r5, Y+11               ; R[11]
    add  r4, r5                 ; C[11] + R[11]
    std  Y+11, r4               ; R[11]
    ldd  r7, Y+12               ; R[12]
    adc  r6, r7                 ; C[12] + R[12]
    std  Y+12, r6               ; R[12]
    ldd  r9, Y+13               ; R[13]
    adc  r20, r9                ; C[13] + R[13]
    std  Y+13, r20              ; R[13]
    ldd  r11, Y+14              ; R[14]
    adc  r24, r11               ; C[14] + R[14]
    std  Y+14, r24              ; R[14]
    ldd  r13, Y+15              ; R[15]
    adc  r10, r13               ; C[15] + R[15]
    std  Y+15, r10              ; R[15]
    ldd  r15, Y+16              ; R[16]
    adc  r22, r15               ; C[16] + R[16]
    std  Y+16, r22              ; R[16]
    ldd  r17, Y+17              ; R[17]
    adc  r14, r17               ; C[17] + R[17]
    std  Y+17, r14              ; R[17]
    ldd  r19, Y+18              ; R[18]
    adc  r8, r19                ; C[18] + R[18]
    std  Y+18, r8               ; R[18]
    ldd  r21, Y+19              ; R[19]
    adc  r18, r21               ; C[19] + R[19]
    std  Y+19, r18              ; R[19]
    ldd  r23, Y+20              ; R[20]
    adc  r16, r23               ; C[20] + R[20]
    std  Y+20, r16              ; R[20]
    ldd  r4, Y+21               ; R[21]
    adc  r0, r4                 ; C[21] + R[21]
    std  Y+21, r0               ; R[21]
    adc  r1, r3                 ; C[22] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r11, r1                ; C[22]
    mul  r2, r4                 ; A[11]·B[11] → C[22]
    movw r20, r0                ; park it
    ldd  r14, Z+12              ; B[12]
    mul  r2, r14                ; A[11]·B[12] → C[23]
    movw r4, r0                 ; park it
    ldd  r10, Z+13              ; B[13]
    mul  r2, r10                ; A[11]·B[13] → C[24]
    movw r18, r0                ; park it
    ldd  r24, Z+14              ; B[14]
    mul  r2, r24                ; A[11]·B[14] → C[25]
    movw r14, r0                ; park it
    ldd  r24, Z+15              ; B[15]
    mul  r2, r24                ; A[11]·B[15] → C[26]
    movw r24, r0                ; park it
    ldd  r16, Z+16              ; B[16]
    mul  r2, r16                ; A[11]·B[16] → C[27]
    movw r22, r0                ; park it
    ldd  r12, Z+17              ; B[17]
    mul  r2, r12                ; A[11]·B[17] → C[28]
    movw r16, r0                ; park it
    ldd  r8, Z+18               ; B[18]
    mul  r2, r8                 ; A[11]·B[18] → C[29]
    movw r12, r0                ; park it
    ldd  r10, Z+19              ; B[19]
    mul  r2, r10                ; A[11]·B[19] → C[30]
    add  r20, r11               ; parked low + C[22]
    adc  r4, r21                ; parked low + parked high
    adc  r18, r5                ; parked low + parked high
    adc  r14, r19               ; parked low + parked high
    adc  r24, r15               ; parked low + parked high
    adc  r22, r25               ; parked low + parked high
    adc  r16, r23               ; parked low + parked high
    adc  r12, r17               ; parked low + parked high
    adc  r0, r13                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+22               ; R[22]
    add  r20, r2                ; C[22] + R[22]
    std  Y+22, r20              ; R[22]
    ldd  r2, Y+23               ; R[23]
    adc  r4, r2                 ; C[23] + R[23]
    std  Y+23, r4               ; R[23]
    ldd  r2, Y+24               ; R[24]
    adc  r18, r2                ; C[24] + R[24]
    std  Y+24, r18              ; R[24]
    ldd  r2, Y+25               ; R[25]
    adc  r14, r2                ; C[25] + R[25]
    std  Y+25, r14              ; R[25]
    ldd  r2, Y+26               ; R[26]
    adc  r24, r2                ; C[26] + R[26]
    std  Y+26, r24              ; R[26]
    ldd  r2, Y+27               ; R[27]
    adc  r22, r2                ; C[27] + R[27]
    std  Y+27, r22              ; R[27]
    ldd  r2, Y+28               ; R[28]
    adc  r16, r2                ; C[28] + R[28]
    std  Y+28, r16              ; R[28]
    ldd  r2, Y+29               ; R[29]
    adc  r12, r2                ; C[29] + R[29]
    std  Y+29, r12              ; R[29]
    ldd  r2, Y+30               ; R[30]
    adc  r0, r2                 ; C[30] + R[30]
    std  Y+30, r0               ; R[30]
    adc  r1, r3                 ; C[31] + carry
    std  Y+31, r1               ; R[31]
mp160_mul_operand_scanning.row12: ; add A[12]·B at C[12]
    ld   r2, X+                 ; A[12]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[12]·B[0] → C[12]
    movw r18, r0                ; park it
    ldd  r22, Z+1               ; B[1]
    mul  r2, r22                ; A[12]·B[1] → C[13]
    movw r14, r0                ; park it
    ldd  r12, Z+2               ; B[2]
    mul  r2, r12                ; A[12]·B[2] → C[14]
    movw r10, r0                ; park it
    ldd  r8, Z+3                ; B[3]
    mul  r2, r8                 ; A[12]·B[3] → C[15]
    movw r8, r0                 ; park it
    ldd  r24, Z+4               ; B[4]
    mul  r2, r24                ; A[12]·B[4] → C[16]
    movw r12, r0                ; park it
    ldd  r6, Z+5                ; B[5]
    mul  r2, r6                 ; A[12]·B[5] → C[17]
    movw r22, r0                ; park it
    ldd  r6, Z+6                ; B[6]
    mul  r2, r6                 ; A[12]·B[6] → C[18]
    movw r4, r0                 ; park it
    ldd  r16, Z+7               ; B[7]
    mul  r2, r16                ; A[12]·B[7] → C[19]
    movw r16, r0                ; park it
    ldd  r24, Z+8               ; B[8]
    mul  r2, r24                ; A[12]·B[8] → C[20]
    movw r24, r0                ; park it
    ldd  r20, Z+9               ; B[9]
    mul  r2, r20                ; A[12]·B[9] → C[21]
    movw r6, r0                 ; park it
    ldd  r20, Z+10              ; B[10]
    mul  r2, r20                ; A[12]·B[10] → C[22]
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
    ldd  r5, Y+12               ; R[12]
    add  r18, r5                ; C[12] + R[12]
    std  Y+12, r18              ; R[12]
    ldd  r7, Y+13               ; R[13]
    adc  r14, r7                ; C[13] + R[13]
    std  Y+13, r14              ; R[13]
    ldd  r9, Y+14               ; R[14]
    adc  r10, r9                ; C[14] + R[14]
    std  Y+14, r10              ; R[14]
    ldd  r11, Y+15              ; R[15]
    adc  r8, r11                ; C[15] + R[15]
    std  Y+15, r8               ; R[15]
    ldd  r13, Y+16              ; R[16]
    adc  r12, r13               ; C[16] + R[16]
    std  Y+16, r12              ; R[16]
    ldd  r15, Y+17              ; R[17]
    adc  r22, r15               ; C[17] + R[17]
    std  Y+17, r22              ; R[17]
    ldd  r17, Y+18              ; R[18]
    adc  r4, r17                ; C[18] + R[18]
    std  Y+18, r4               ; R[18]
    ldd  r19, Y+19              ; R[19]
    adc  r16, r19               ; C[19] + R[19]
    std  Y+19, r16              ; R[19]
    ldd  r21, Y+20              ; R[20]
    adc  r24, r21               ; C[20] + R[20]
    std  Y+20, r24              ; R[20]
    ldd  r23, Y+21              ; R[21]
    adc  r6, r23                ; C[21] + R[21]
    std  Y+21, r6               ; R[21]
    ldd  r4, Y+22               ; R[22]
    adc  r0, r4                 ; C[22] + R[22]
    std  Y+22, r0               ; R[22]
    adc  r1, r3                 ; C[23] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r7, r1                 ; C[23]
    mul  r2, r4                 ; A[12]·B[11] → C[23]
    movw r8, r0                 ; park it
    ldd  r24, Z+12              ; B[12]
    mul  r2, r24                ; A[12]·B[12] → C[24]
    movw r4, r0                 ; park it
    ldd  r10, Z+13              ; B[13]
    mul  r2, r10                ; A[12]·B[13] → C[25]
    movw r16, r0                ; park it
    ldd  r12, Z+14              ; B[14]
    mul  r2, r12                ; A[12]·B[14] → C[26]
    movw r20, r0                ; park it
    ldd  r14, Z+15              ; B[15]
    mul  r2, r14                ; A[12]·B[15] → C[27]
    movw r14, r0                ; park it
    ldd  r12, Z+16              ; B[16]
    mul  r2, r12                ; A[12]·B[16] → C[28]
    movw r24, r0                ; park it
    ldd  r6, Z+17               ; B[17]
    mul  r2, r6                 ; A[12]·B[17] → C[29]
    movw r12, r0                ; park it
    ldd  r18, Z+18              ; B[18]
    mul  r2, r18                ; A[12]·B[18] → C[30]
    movw r22, r0                ; park it
    ldd  r6, Z+19               ; B[19]
    mul  r2, r6                 ; A[12]·B[19] → C[31]
    add  r8, r7                 ; parked low + C[23]
    adc  r4, r9                 ; parked low + parked high
    adc  r16, r5                ; parked low + parked high
    adc  r20, r17               ; parked low + parked high
    adc  r14, r21               ; parked low + parked high
    adc  r24, r15               ; parked low + parked high
    adc  r12, r25               ; parked low + parked high
    adc  r22, r13               ; parked low + parked high
    adc  r0, r23                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+23               ; R[23]
    add  r8, r2                 ; C[23] + R[23]
    std  Y+23, r8               ; R[23]
    ldd  r2, Y+24               ; R[24]
    adc  r4, r2                 ; C[24] + R[24]
    std  Y+24, r4               ; R[24]
    ldd  r2, Y+25               ; R[25]
    adc  r16, r2                ; C[25] + R[25]
    std  Y+25, r16              ; R[25]
    ldd  r2, Y+26               ; R[26]
    adc  r20, r2                ; C[26] + R[26]
    std  Y+26, r20              ; R[26]
    ldd  r2, Y+27               ; R[27]
    adc  r14, r2                ; C[27] + R[27]
    std  Y+27, r14              ; R[27]
    ldd  r2, Y+28               ; R[28]
    adc  r24, r2                ; C[28] + R[28]
    std  Y+28, r24              ; R[28]
    ldd  r2, Y+29               ; R[29]
    adc  r12, r2                ; C[29] + R[29]
    std  Y+29, r12              ; R[29]
    ldd  r2, Y+30               ; R[30]
    adc  r22, r2                ; C[30] + R[30]
    std  Y+30, r22              ; R[30]
    ldd  r2, Y+31               ; R[31]
    adc  r0, r2                 ; C[31] + R[31]
    std  Y+31, r0               ; R[31]
    adc  r1, r3                 ; C[32] + carry
    std  Y+32, r1               ; R[32]
mp160_mul_operand_scanning.row13: ; add A[13]·B at C[13]
    ld   r2, X+                 ; A[13]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[13]·B[0] → C[13]
    movw r18, r0                ; park it
    ldd  r4, Z+1                ; B[1]
    mul  r2, r4                 ; A[13]·B[1] → C[14]
    movw r10, r0                ; park it
    ldd  r16, Z+2               ; B[2]
    mul  r2, r16                ; A[13]·B[2] → C[15]
    movw r14, r0                ; park it
    ldd  r12, Z+3               ; B[3]
    mul  r2, r12                ; A[13]·B[3] → C[16]
    movw r20, r0                ; park it
    ldd  r24, Z+4               ; B[4]
    mul  r2, r24                ; A[13]·B[4] → C[17]
    movw r22, r0                ; park it
    ldd  r6, Z+5                ; B[5]
    mul  r2, r6                 ; A[13]·B[5] → C[18]
    movw r24, r0                ; park it
    ldd  r6, Z+6                ; B[6]
    mul  r2, r6                 ; A[13]·B[6] → C[19]
    movw r16, r0                ; park it
    ldd  r8, Z+7                ; B[7]
    mul  r2, r8                 ; A[13]·B[7] → C[20]
    movw r6, r0                 ; park it
    ldd  r4, Z+8                ; B[8]
    mul  r2, r4                 ; A[13]·B[8] → C[21]
    movw r4, r0                 ; park it
    ldd  r12, Z+9               ; B[9]
    mul  r2, r12                ; A[13]·B[9] → C[22]
    movw r12, r0                ; park it
    ldd  r8, Z+10               ; B[10]
    mul  r2, r8                 ; A[13]·B[10] → C[23]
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
    ldd  r5, Y+13               ; R[13]
    add  r18, r5                ; C[13] + R[13]
    std  Y+13, r18              ; R[13]
    ldd  r7, Y+14               ; R[14]
    adc  r10, r7                ; C[14] + R[14]
    std  Y+14, r10              ; R[14]
    ldd  r9, Y+15               ; R[15]
    adc  r14, r9                ; C[15] + R[15]
    std  Y+15, r14              ; R[15]
    ldd  r11, Y+16              ; R[16]
    adc  r20, r11               ; C[16] + R[16]
    std  Y+16, r20              ; R[16]
    ldd  r13, Y+17              ; R[17]
    adc  r22, r13               ; C[17] + R[17]
    std  Y+17, r22              ; R[17]
    ldd  r15, Y+18              ; R[18]
    adc  r24, r15               ; C[18] + R[18]
    std  Y+18, r24              ; R[18]
    ldd  r17, Y+19              ; R[19]
    adc  r16, r17               ; C[19] + R[19]
    std  Y+19, r16              ; R[19]
    ldd  r19, Y+20              ; R[20]
    adc  r6, r19                ; C[20] + R[20]
    std  Y+20, r6               ; R[20]
    ldd  r21, Y+21              ; R[21]
    adc  r4, r21                ; C[21] + R[21]
    std  Y+21, r4               ; R[21]
    ldd  r23, Y+22              ; R[22]
    adc  r12, r23               ; C[22] + R[22]
    std  Y+22, r12              ; R[22]
    ldd  r4, Y+23               ; R[23]
    adc  r0, r4                 ; C[23] + R[23]
    std  Y+23, r0               ; R[23]
    adc  r1, r3                 ; C[24] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r23, r1                ; C[24]
    mul  r2, r4                 ; A[13]·B[11] → C[24]
    movw r6, r0                 ; park it
    ldd  r24, Z+12              ; B[12]
    mul  r2, r24                ; A[13]·B[12] → C[25]
    movw r18, r0                ; park it
    ldd  r8, Z+13               ; B[13]
    mul  r2, r8                 ; A[13]·B[13] → C[26]
    movw r10, r0                ; park it
    ldd  r22, Z+14              ; B[14]
    mul  r2, r22                ; A[13]·B[14] → C[27]
    movw r24, r0                ; park it
    ldd  r22, Z+15              ; B[15]
    mul  r2, r22                ; A[13]·B[15] → C[28]
    movw r12, r0                ; park it
    ldd  r20, Z+16              ; B[16]
    mul  r2, r20                ; A[13]·B[16] → C[29]
    movw r16, r0                ; park it
    ldd  r22, Z+17              ; B[17]
    mul  r2, r22                ; A[13]·B[17] → C[30]
    movw r14, r0                ; park it
    ldd  r22, Z+18              ; B[18]
    mul  r2, r22                ; A[13]·B[18] → C[31]
    movw r20, r0                ; park it
    ldd  r22, Z+19              ; B[19]
    mul  r2, r22                ; A[13]·B[19] → C[32]
    add  r6, r23                ; parked low + C[24]
    adc  r18, r7                ; parked low + parked high
    adc  r10, r19               ; parked low + parked high
    adc  r24, r11               ; parked low + parked high
    adc  r12, r25               ; parked low + parked high
    adc  r16, r13               ; parked low + parked high
    adc  r14, r17               ; parked low + parked high
    adc  r20, r15               ; parked low + parked high
    adc  r0, r21                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+24               ; R[24]
    add  r6, r2                 ; C[24] + R[24]
    std  Y+24, r6               ; R[24]
    ldd  r2, Y+25               ; R[25]
    adc  r18, r2                ; C[25] + R[25]
    std  Y+25, r18              ; R[25]
    ldd  r2, Y+26               ; R[26]
    adc  r10, r2                ; C[26] + R[26]
    std  Y+26, r10              ; R[26]
    ldd  r2, Y+27               ; R[27]
    adc  r24, r2                ; C[27] + R[27]
    std  Y+27, r24              ; R[27]
    ldd  r2, Y+28               ; R[28]
    adc  r12, r2                ; C[28] + R[28]
    std  Y+28, r12              ; R[28]
    ldd  r2, Y+29               ; R[29]
    adc  r16, r2                ; C[29] + R[29]
    std  Y+29, r16              ; R[29]
    ldd  r2, Y+30               ; R[30]
    adc  r14, r2                ; C[30] + R[30]
    std  Y+30, r14              ; R[30]
    ldd  r2, Y+31               ; R[31]
    adc  r20, r2                ; C[31] + R[31]
    std  Y+31, r20              ; R[31]
    ldd  r2, Y+32               ; R[32]
    adc  r0, r2                 ; C[32] + R[32]
    std  Y+32, r0               ; R[32]
    adc  r1, r3                 ; C[33] + carry
    std  Y+33, r1               ; R[33]
mp160_mul_operand_scanning.row14: ; add A[14]·B at C[14]
    ld   r2, X+                 ; A[14]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[14]·B[0] → C[14]
    movw r14, r0                ; park it
    ldd  r18, Z+1               ; B[1]
    mul  r2, r18                ; A[14]·B[1] → C[15]
    movw r24, r0                ; park it
    ldd  r6, Z+2                ; B[2]
    mul  r2, r6                 ; A[14]·B[2] → C[16]
    movw r20, r0                ; park it
    ldd  r8, Z+3                ; B[3]
    mul  r2, r8                 ; A[14]·B[3] → C[17]
    movw r6, r0                 ; park it
    ldd  r16, Z+4               ; B[4]
    mul  r2, r16                ; A[14]·B[4] → C[18]
    movw r8, r0                 ; park it
    ldd  r10, Z+5               ; B[5]
    mul  r2, r10                ; A[14]·B[5] → C[19]
    movw r18, r0                ; park it
    ldd  r22, Z+6               ; B[6]
    mul  r2, r22                ; A[14]·B[6] → C[20]
    movw r10, r0                ; park it
    ldd  r16, Z+7               ; B[7]
    mul  r2, r16                ; A[14]·B[7] → C[21]
    movw r22, r0                ; park it
    ldd  r4, Z+8                ; B[8]
    mul  r2, r4                 ; A[14]·B[8] → C[22]
    movw r16, r0                ; park it
    ldd  r12, Z+9               ; B[9]
    mul  r2, r12                ; A[14]·B[9] → C[23]
    movw r4, r0                 ; park it
    ldd  r12, Z+10              ; B[10]
    mul  r2, r12                ; A[14]·B[10] → C[24]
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
    ldd  r5, Y+14               ; R[14]
    add  r14, r5                ; C[14] + R[14]
    std  Y+14, r14              ; R[14]
    ldd  r7, Y+15               ; R[15]
    adc  r24, r7                ; C[15] + R[15]
    std  Y+15, r24              ; R[15]
    ldd  r9, Y+16               ; R[16]
    adc  r20, r9                ; C[16] + R[16]
    std  Y+16, r20              ; R[16]
    ldd  r11, Y+17              ; R[17]
    adc  r6, r11                ; C[17] + R[17]
    std  Y+17, r6               ; R[17]
    ldd  r13, Y+18              ; R[18]
    adc  r8, r13                ; C[18] + R[18]
    std  Y+18, r8               ; R[18]
    ldd  r15, Y+19              ; R[19]
    adc  r18, r15               ; C[19] + R[19]
    std  Y+19, r18              ; R[19]
    ldd  r17, Y+20              ; R[20]
    adc  r10, r17               ; C[20] + R[20]
    std  Y+20, r10              ; R[20]
    ldd  r19, Y+21              ; R[21]
    adc  r22, r19               ; C[21] + R[21]
    std  Y+21, r22              ; R[21]
    ldd  r21, Y+22              ; R[22]
    adc  r16, r21               ; C[22] + R[22]
    std  Y+22, r16              ; R[22]
    ldd  r23, Y+23              ; R[23]
    adc  r4, r23                ; C[23] + R[23]
    std  Y+23, r4               ; R[23]
    ldd  r4, Y+24               ; R[24]
    adc  r0, r4                 ; C[24] + R[24]
    std  Y+24, r0               ; R[24]
    adc  r1, r3                 ; C[25] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r13, r1                ; C[25]
    mul  r2, r4                 ; A[14]·B[11] → C[25]
    movw r24, r0                ; park it
    ldd  r10, Z+12              ; B[12]
    mul  r2, r10                ; A[14]·B[12] → C[26]
    movw r22, r0                ; park it
    ldd  r14, Z+13              ; B[13]
    mul  r2, r14                ; A[14]·B[13] → C[27]
    movw r20, r0                ; park it
    ldd  r6, Z+14               ; B[14]
    mul  r2, r6                 ; A[14]·B[14] → C[28]
    movw r8, r0                 ; park it
    ldd  r18, Z+15              ; B[15]
    mul  r2, r18                ; A[14]·B[15] → C[29]
    movw r16, r0                ; park it
    ldd  r6, Z+16               ; B[16]
    mul  r2, r6                 ; A[14]·B[16] → C[30]
    movw r4, r0                 ; park it
    ldd  r14, Z+17              ; B[17]
    mul  r2, r14                ; A[14]·B[17] → C[31]
    movw r6, r0                 ; park it
    ldd  r18, Z+18              ; B[18]
    mul  r2, r18                ; A[14]·B[18] → C[32]
    movw r18, r0                ; park it
    ldd  r12, Z+19              ; B[19]
    mul  r2, r12                ; A[14]·B[19] → C[33]
    add  r24, r13               ; parked low + C[25]
    adc  r22, r25               ; parked low + parked high
    adc  r20, r23               ; parked low + parked high
    adc  r8, r21                ; parked low + parked high
    adc  r16, r9                ; parked low + parked high
    adc  r4, r17                ; parked low + parked high
    adc  r6, r5                 ; parked low + parked high
    adc  r18, r7                ; parked low + parked high
    adc  r0, r19                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+25               ; R[25]
    add  r24, r2                ; C[25] + R[25]
    std  Y+25, r24              ; R[25]
    ldd  r2, Y+26               ; R[26]
    adc  r22, r2                ; C[26] + R[26]
    std  Y+26, r22              ; R[26]
    ldd  r2, Y+27               ; R[27]
    adc  r20, r2                ; C[27] + R[27]
    std  Y+27, r20              ; R[27]
    ldd  r2, Y+28               ; R[28]
    adc  r8, r2                 ; C[28] + R[28]
    std  Y+28, r8               ; R[28]
    ldd  r2, Y+29               ; R[29]
    adc  r16, r2                ; C[29] + R[29]
    std  Y+29, r16              ; R[29]
    ldd  r2, Y+30               ; R[30]
    adc  r4, r2                 ; C[30] + R[30]
    std  Y+30, r4               ; R[30]
    ldd  r2, Y+31               ; R[31]
    adc  r6, r2                 ; C[31] + R[31]
    std  Y+31, r6               ; R[31]
    ldd  r2, Y+32               ; R[32]
    adc  r18, r2                ; C[32] + R[32]
    std  Y+32, r18              ; R[32]
    ldd  r2, Y+33               ; R[33]
    adc  r0, r2                 ; C[33] + R[33]
    std  Y+33, r0               ; R[33]
    adc  r1, r3                 ; C[34] + carry
    std  Y+34, r1               ; R[34]
mp160_mul_operand_scanning.row15: ; add A[15]·B at C[15]
    ld   r2, X+                 ; A[15]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[15]·B[0] → C[15]
    movw r10, r0                ; park it
    ldd  r22, Z+1               ; B[1]
    mul  r2, r22                ; A[15]·B[1] → C[16]
    movw r8, r0                 ; park it
    ldd  r12, Z+2               ; B[2]
    mul  r2, r12                ; A[15]·B[2] → C[17]
    movw r6, r0                 ; park it
    ldd  r22, Z+3               ; B[3]
    mul  r2, r22                ; A[15]·B[3] → C[18]
    movw r14, r0                ; park it
    ldd  r18, Z+4               ; B[4]
    mul  r2, r18                ; A[15]·B[4] → C[19]
    movw r4, r0                 ; park it
    ldd  r16, Z+5               ; B[5]
    mul  r2, r16                ; A[15]·B[5] → C[20]
    movw r20, r0                ; park it
    ldd  r16, Z+6               ; B[6]
    mul  r2, r16                ; A[15]·B[6] → C[21]
    movw r24, r0                ; park it
    ldd  r22, Z+7               ; B[7]
    mul  r2, r22                ; A[15]·B[7] → C[22]
    movw r18, r0                ; park it
    ldd  r16, Z+8               ; B[8]
    mul  r2, r16                ; A[15]·B[8] → C[23]
    movw r12, r0                ; park it
    ldd  r16, Z+9               ; B[9]
    mul  r2, r16                ; A[15]·B[9] → C[24]
    movw r16, r0                ; park it
    ldd  r22, Z+10              ; B[10]
    mul  r2, r22                ; A[15]·B[10] → C[25]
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
    ldd  r5, Y+15               ; R[15]
    add  r10, r5                ; C[15] + R[15]
    std  Y+15, r10              ; R[15]
    ldd  r7, Y+16               ; R[16]
    adc  r8, r7                 ; C[16] + R[16]
    std  Y+16, r8               ; R[16]
    ldd  r9, Y+17               ; R[17]
    adc  r6, r9                 ; C[17] + R[17]
    std  Y+17, r6               ; R[17]
    ldd  r11, Y+18              ; R[18]
    adc  r14, r11               ; C[18] + R[18]
    std  Y+18, r14              ; R[18]
    ldd  r13, Y+19              ; R[19]
    adc  r4, r13                ; C[19] + R[19]
    std  Y+19, r4               ; R[19]
    ldd  r15, Y+20              ; R[20]
    adc  r20, r15               ; C[20] + R[20]
    std  Y+20, r20              ; R[20]
    ldd  r17, Y+21              ; R[21]
    adc  r24, r17               ; C[21] + R[21]
    std  Y+21, r24              ; R[21]
    ldd  r19, Y+22              ; R[22]
    adc  r18, r19               ; C[22] + R[22]
    std  Y+22, r18              ; R[22]
    ldd  r21, Y+23              ; R[23]
    adc  r12, r21               ; C[23] + R[23]
    std  Y+23, r12              ; R[23]
    ldd  r23, Y+24              ; R[24]
    adc  r16, r23               ; C[24] + R[24]
    std  Y+24, r16              ; R[24]
    ldd  r4, Y+25               ; R[25]
    adc  r0, r4                 ; C[25] + R[25]
    std  Y+25, r0               ; R[25]
    adc  r1, r3                 ; C[26] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r15, r1                ; C[26]
    mul  r2, r4                 ; A[15]·B[11] → C[26]
    movw r6, r0                 ; park it
    ldd  r18, Z+12              ; B[12]
    mul  r2, r18                ; A[15]·B[12] → C[27]
    movw r12, r0                ; park it
    ldd  r16, Z+13              ; B[13]
    mul  r2, r16                ; A[15]·B[13] → C[28]
    movw r10, r0                ; park it
    ldd  r18, Z+14              ; B[14]
    mul  r2, r18                ; A[15]·B[14] → C[29]
    movw r18, r0                ; park it
    ldd  r16, Z+15              ; B[15]
    mul  r2, r16                ; A[15]·B[15] → C[30]
    movw r24, r0                ; park it
    ldd  r4, Z+16               ; B[16]
    mul  r2, r4                 ; A[15]·B[16] → C[31]
    movw r20, r0                ; park it
    ldd  r16, Z+17              ; B[17]
    mul  r2, r16                ; A[15]·B[17] → C[32]
    movw r4, r0                 ; park it
    ldd  r8, Z+18               ; B[18]
    mul  r2, r8                 ; A[15]·B[18] → C[33]
    movw r22, r0                ; park it
    ldd  r14, Z+19              ; B[19]
    mul  r2, r14                ; A[15]·B[19] → C[34]
    add  r6, r15                ; parked low + C[26]
    adc  r12, r7                ; parked low + parked high
    adc  r10, r13               ; parked low + parked high
    adc  r18, r11               ; parked low + parked high
    adc  r24, r19               ; parked low + parked high
    adc  r20, r25               ; parked low + parked high
    adc  r4, r21                ; parked low + parked high
    adc  r22, r5                ; parked low + parked high
    adc  r0, r23                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+26               ; R[26]
    add  r6, r2                 ; C[26] + R[26]
    std  Y+26, r6               ; R[26]
    ldd  r2, Y+27               ; R[27]
    adc  r12, r2                ; C[27] + R[27]
    std  Y+27, r12              ; R[27]
    ldd  r2, Y+28               ; R[28]
    adc  r10, r2                ; C[28] + R[28]
    std  Y+28, r10              ; R[28]
    ldd  r2, Y+29               ; R[29]
    adc  r18, r2                ; C[29] + R[29]
    std  Y+29, r18              ; R[29]
    ldd  r2, Y+30               ; R[30]
    adc  r24, r2                ; C[30] + R[30]
    std  Y+30, r24              ; R[30]
    ldd  r2, Y+31               ; R[31]
    adc  r20, r2                ; C[31] + R[31]
    std  Y+31, r20              ; R[31]
    ldd  r2, Y+32               ; R[32]
    adc  r4, r2                 ; C[32] + R[32]
    std  Y+32, r4               ; R[32]
    ldd  r2, Y+33               ; R[33]
    adc  r22, r2                ; C[33] + R[33]
    std  Y+33, r22              ; R[33]
    ldd  r2, Y+34               ; R[34]
    adc  r0, r2                 ; C[34] + R[34]
    std  Y+34, r0               ; R[34]
    adc  r1, r3                 ; C[35] + carry
    std  Y+35, r1               ; R[35]
mp160_mul_operand_scanning.row16: ; add A[16]·B at C[16]
    ld   r2, X+                 ; A[16]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[16]·B[0] → C[16]
    movw r10, r0                ; park it
    ldd  r20, Z+1               ; B[1]
    mul  r2, r20                ; A[16]·B[1] → C[17]
    movw r24, r0                ; park it
    ldd  r20, Z+2               ; B[2]
    mul  r2, r20                ; A[16]·B[2] → C[18]
    movw r8, r0                 ; park it
    ldd  r14, Z+3               ; B[3]
    mul  r2, r14                ; A[16]·B[3] → C[19]
    movw r6, r0                 ; park it
    ldd  r4, Z+4                ; B[4]
    mul  r2, r4                 ; A[16]·B[4] → C[20]
    movw r4, r0                 ; park it
    ldd  r20, Z+5               ; B[5]
    mul  r2, r20                ; A[16]·B[5] → C[21]
    movw r20, r0                ; park it
    ldd  r12, Z+6               ; B[6]
    mul  r2, r12                ; A[16]·B[6] → C[22]
    movw r14, r0                ; park it
    ldd  r22, Z+7               ; B[7]
    mul  r2, r22                ; A[16]·B[7] → C[23]
    movw r16, r0                ; park it
    ldd  r22, Z+8               ; B[8]
    mul  r2, r22                ; A[16]·B[8] → C[24]
    movw r12, r0                ; park it
    ldd  r18, Z+9               ; B[9]
    mul  r2, r18                ; A[16]·B[9] → C[25]
    movw r22, r0                ; park it
    ldd  r18, Z+10              ; B[10]
    mul  r2, r18                ; A[16]·B[10] → C[26]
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
    ldd  r5, Y+16               ; R[16]
    add  r10, r5                ; C[16] + R[16]
    std  Y+16, r10              ; R[16]
    ldd  r7, Y+17               ; R[17]
    adc  r24, r7                ; C[17] + R[17]
    std  Y+17, r24              ; R[17]
    ldd  r9, Y+18               ; R[18]
    adc  r8, r9                 ; C[18] + R[18]
    std  Y+18, r8               ; R[18]
    ldd  r11, Y+19              ; R[19]
    adc  r6, r11                ; C[19] + R[19]
    std  Y+19, r6               ; R[19]
    ldd  r13, Y+20              ; R[20]
    adc  r4, r13                ; C[20] + R[20]
    std  Y+20, r4               ; R[20]
    ldd  r15, Y+21              ; R[21]
    adc  r20, r15               ; C[21] + R[21]
    std  Y+21, r20              ; R[21]
    ldd  r17, Y+22              ; R[22]
    adc  r14, r17               ; C[22] + R[22]
    std  Y+22, r14              ; R[22]
    ldd  r19, Y+23              ; R[23]
    adc  r16, r19               ; C[23] + R[23]
    std  Y+23, r16              ; R[23]
    ldd  r21, Y+24              ; R[24]
    adc  r12, r21               ; C[24] + R[24]
    std  Y+24, r12              ; R[24]
    ldd  r23, Y+25              ; R[25]
    adc  r22, r23               ; C[25] + R[25]
    std  Y+25, r22              ; R[25]
    ldd  r4, Y+26               ; R[26]
    adc  r0, r4                 ; C[26] + R[26]
    std  Y+26, r0               ; R[26]
    adc  r1, r3                 ; C[27] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r13, r1                ; C[27]
    mul  r2, r4                 ; A[16]·B[11] → C[27]
    movw r18, r0                ; park it
    ldd  r24, Z+12              ; B[12]
    mul  r2, r24                ; A[16]·B[12] → C[28]
    movw r16, r0                ; park it
    ldd  r12, Z+13              ; B[13]
    mul  r2, r12                ; A[16]·B[13] → C[29]
    movw r10, r0                ; park it
    ldd  r12, Z+14              ; B[14]
    mul  r2, r12                ; A[16]·B[14] → C[30]
    movw r24, r0                ; park it
    ldd  r8, Z+15               ; B[15]
    mul  r2, r8                 ; A[16]·B[15] → C[31]
    movw r22, r0                ; park it
    ldd  r6, Z+16               ; B[16]
    mul  r2, r6                 ; A[16]·B[16] → C[32]
    movw r6, r0                 ; park it
    ldd  r14, Z+17              ; B[17]
    mul  r2, r14                ; A[16]·B[17] → C[33]
    movw r8, r0                 ; park it
    ldd  r14, Z+18              ; B[18]
    mul  r2, r14                ; A[16]·B[18] → C[34]
    movw r4, r0                 ; park it
    ldd  r12, Z+19              ; B[19]
    mul  r2, r12                ; A[16]·B[19] → C[35]
    add  r18, r13               ; parked low + C[27]
    adc  r16, r19               ; parked low + parked high
    adc  r10, r17               ; parked low + parked high
    adc  r24, r11               ; parked low + parked high
    adc  r22, r25               ; parked low + parked high
    adc  r6, r23                ; parked low + parked high
    adc  r8, r7                 ; parked low + parked high
    adc  r4, r9                 ; parked low + parked high
    adc  r0, r5                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+27               ; R[27]
    add  r18, r2                ; C[27] + R[27]
    std  Y+27, r18              ; R[27]
    ldd  r2, Y+28               ; R[28]
    adc  r16, r2                ; C[28] + R[28]
    std  Y+28, r16              ; R[28]
    ldd  r2, Y+29               ; R[29]
    adc  r10, r2                ; C[29] + R[29]
    std  Y+29, r10              ; R[29]
    ldd  r2, Y+30               ; R[30]
    adc  r24, r2                ; C[30] + R[30]
    std  Y+30, r24              ; R[30]
    ldd  r2, Y+31               ; R[31]
    adc  r22, r2                ; C[31] + R[31]
    std  Y+31, r22              ; R[31]
    ldd  r2, Y+32               ; R[32]
    adc  r6, r2                 ; C[32] + R[32]
    std  Y+32, r6               ; R[32]
    ldd  r2, Y+33               ; R[33]
    adc  r8, r2                 ; C[33] + R[33]
    std  Y+33, r8               ; R[33]
    ldd  r2, Y+34               ; R[34]
    adc  r4, r2                 ; C[34] + R[34]
    std  Y+34, r4               ; R[34]
    ldd  r2, Y+35               ; R[35]
    adc  r0, r2                 ; C[35] + R[35]
    std  Y+35, r0               ; R[35]
    adc  r1, r3                 ; C[36] + carry
    std  Y+36, r1               ; R[36]
mp160_mul_operand_scanning.row17: ; add A[17]·B at C[17]
    ld   r2, X+                 ; A[17]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[17]·B[0] → C[17]
    movw r4, r0                 ; park it
    ldd  r10, Z+1               ; B[1]
    mul  r2, r10                ; A[17]·B[1] → C[18]
    movw r22, r0                ; park it
    ldd  r6, Z+2                ; B[2]
    mul  r2, r6                 ; A[17]·B[2] → C[19]
    movw r12, r0                ; park it
    ldd  r16, Z+3               ; B[3]
    mul  r2, r16                ; A[17]·B[3] → C[20]
    movw r8, r0                 ; park it
    ldd  r16, Z+4               ; B[4]
    mul  r2, r16                ; A[17]·B[4] → C[21]
    movw r6, r0                 ; park it
    ldd  r16, Z+5               ; B[5]
    mul  r2, r16                ; A[17]·B[5] → C[22]
    movw r20, r0                ; park it
    ldd  r24, Z+6               ; B[6]
    mul  r2, r24                ; A[17]·B[6] → C[23]
    movw r14, r0                ; park it
    ldd  r24, Z+7               ; B[7]
    mul  r2, r24                ; A[17]·B[7] → C[24]
    movw r24, r0                ; park it
    ldd  r16, Z+8               ; B[8]
    mul  r2, r16                ; A[17]·B[8] → C[25]
    movw r18, r0                ; park it
    ldd  r16, Z+9               ; B[9]
    mul  r2, r16                ; A[17]·B[9] → C[26]
    movw r10, r0                ; park it
    ldd  r16, Z+10              ; B[10]
    mul  r2, r16                ; A[17]·B[10] → C[27]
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
    ldd  r5, Y+17               ; R[17]
    add  r4, r5                 ; C[17] + R[17]
    std  Y+17, r4               ; R[17]
    ldd  r7, Y+18               ; R[18]
    adc  r22, r7                ; C[18] + R[18]
    std  Y+18, r22              ; R[18]
    ldd  r9, Y+19               ; R[19]
    adc  r12, r9                ; C[19] + R[19]
    std  Y+19, r12              ; R[19]
    ldd  r11, Y+20              ; R[20]
    adc  r8, r11                ; C[20] + R[20]
    std  Y+20, r8               ; R[20]
    ldd  r13, Y+21              ; R[21]
    adc  r6, r13                ; C[21] + R[21]
    std  Y+21, r6               ; R[21]
    ldd  r15, Y+22              ; R[22]
    adc  r20, r15               ; C[22] + R[22]
    std  Y+22, r20              ; R[22]
    ldd  r17, Y+23              ; R[23]
    adc  r14, r17               ; C[23] + R[23]
    std  Y+23, r14              ; R[23]
    ldd  r19, Y+24              ; R[24]
    adc  r24, r19               ; C[24] + R[24]
    std  Y+24, r24              ; R[24]
    ldd  r21, Y+25              ; R[25]
    adc  r18, r21               ; C[25] + R[25]
    std  Y+25, r18              ; R[25]
    ldd  r23, Y+26              ; R[26]
    adc  r10, r23               ; C[26] + R[26]
    std  Y+26, r10              ; R[26]
    ldd  r4, Y+27               ; R[27]
    adc  r0, r4                 ; C[27] + R[27]
    std  Y+27, r0               ; R[27]
    adc  r1, r3                 ; C[28] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r19, r1                ; C[28]
    mul  r2, r4                 ; A[17]·B[11] → C[28]
    movw r8, r0                 ; park it
    ldd  r10, Z+12              ; B[12]
    mul  r2, r10                ; A[17]·B[12] → C[29]
    movw r14, r0                ; park it
    ldd  r12, Z+13              ; B[13]
    mul  r2, r12                ; A[17]·B[13] → C[30]
    movw r16, r0                ; park it
    ldd  r18, Z+14              ; B[14]
    mul  r2, r18                ; A[17]·B[14] → C[31]
    movw r20, r0                ; park it
    ldd  r18, Z+15              ; B[15]
    mul  r2, r18                ; A[17]·B[15] → C[32]
    movw r12, r0                ; park it
    ldd  r6, Z+16               ; B[16]
    mul  r2, r6                 ; A[17]·B[16] → C[33]
    movw r4, r0                 ; park it
    ldd  r22, Z+17              ; B[17]
    mul  r2, r22                ; A[17]·B[17] → C[34]
    movw r10, r0                ; park it
    ldd  r22, Z+18              ; B[18]
    mul  r2, r22                ; A[17]·B[18] → C[35]
    movw r24, r0                ; park it
    ldd  r18, Z+19              ; B[19]
    mul  r2, r18                ; A[17]·B[19] → C[36]
    add  r8, r19                ; parked low + C[28]
    adc  r14, r9                ; parked low + parked high
    adc  r16, r15               ; parked low + parked high
    adc  r20, r17               ; parked low + parked high
    adc  r12, r21               ; parked low + parked high
    adc  r4, r13                ; parked low + parked high
    adc  r10, r5                ; parked low + parked high
    adc  r24, r11               ; parked low + parked high
    adc  r0, r25                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+28               ; R[28]
    add  r8, r2                 ; C[28] + R[28]
    std  Y+28, r8               ; R[28]
    ldd  r2, Y+29               ; R[29]
    adc  r14, r2                ; C[29] + R[29]
    std  Y+29, r14              ; R[29]
    ldd  r2, Y+30               ; R[30]
    adc  r16, r2                ; C[30] + R[30]
    std  Y+30, r16              ; R[30]
    ldd  r2, Y+31               ; R[31]
    adc  r20, r2                ; C[31] + R[31]
    std  Y+31, r20              ; R[31]
    ldd  r2, Y+32               ; R[32]
    adc  r12, r2                ; C[32] + R[32]
    std  Y+32, r12              ; R[32]
    ldd  r2, Y+33               ; R[33]
    adc  r4, r2                 ; C[33] + R[33]
    std  Y+33, r4               ; R[33]
    ldd  r2, Y+34               ; R[34]
    adc  r10, r2                ; C[34] + R[34]
    std  Y+34, r10              ; R[34]
    ldd  r2, Y+35               ; R[35]
    adc  r24, r2                ; C[35] + R[35]
    std  Y+35, r24              ; R[35]
    ldd  r2, Y+36               ; R[36]
    adc  r0, r2                 ; C[36] + R[36]
    std  Y+36, r0               ; R[36]
    adc  r1, r3                 ; C[37] + carry
    std  Y+37, r1               ; R[37]
mp160_mul_operand_scanning.row18: ; add A[18]·B at C[18]
    ld   r2, X+                 ; A[18]
    ldd  r4, Z+0                ; B[0]
    mul  r2, r4                 ; A[18]·B[0] → C[18]
    movw r6, r0                 ; park it
    ldd  r18, Z+1               ; B[1]
    mul  r2, r18                ; A[18]·B[1] → C[19]
    movw r8, r0                 ; park it
    ldd  r4, Z+2                ; B[2]
    mul  r2, r4                 ; A[18]·B[2] → C[20]
    movw r22, r0                ; park it
    ldd  r4, Z+3                ; B[3]
    mul  r2, r4                 ; A[18]·B[3] → C[21]
    movw r20, r0                ; park it
    ldd  r4, Z+4                ; B[4]
    mul  r2, r4                 ; A[18]·B[4] → C[22]
    movw r14, r0                ; park it
    ldd  r4, Z+5                ; B[5]
    mul  r2, r4                 ; A[18]·B[5] → C[23]
    movw r18, r0                ; park it
    ldd  r12, Z+6               ; B[6]
    mul  r2, r12                ; A[18]·B[6] → C[24]
    movw r12, r0                ; park it
    ldd  r24, Z+7               ; B[7]
    mul  r2, r24                ; A[18]·B[7] → C[25]
    movw r16, r0                ; park it
    ldd  r4, Z+8                ; B[8]
    mul  r2, r4                 ; A[18]·B[8] → C[26]
    movw r4, r0                 ; park it
    ldd  r10, Z+9               ; B[9]
    mul  r2, r10                ; A[18]·B[9] → C[27]
    movw r10, r0                ; park it
    ldd  r24, Z+10              ; B[10]
    mul  r2, r24                ; A[18]·B[10] → C[28]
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
    ldd  r5, Y+18               ; R[18]
    add  r6, r5                 ; C[18] + R[18]
    std  Y+18, r6               ; R[18]
    ldd  r7, Y+19               ; R[19]
    adc  r8, r7                 ; C[19] + R[19]
    std  Y+19, r8               ; R[19]
    ldd  r9, Y+20               ; R[20]
    adc  r22, r9                ; C[20] + R[20]
    std  Y+20, r22              ; R[20]
    ldd  r11, Y+21              ; R[21]
    adc  r20, r11               ; C[21] + R[21]
    std  Y+21, r20              ; R[21]
    ldd  r13, Y+22              ; R[22]
    adc  r14, r13               ; C[22] + R[22]
    std  Y+22, r14              ; R[22]
    ldd  r15, Y+23              ; R[23]
    adc  r18, r15               ; C[23] + R[23]
    std  Y+23, r18              ; R[23]
    ldd  r17, Y+24              ; R[24]
    adc  r12, r17               ; C[24] + R[24]
    std  Y+24, r12              ; R[24]
    ldd  r19, Y+25              ; R[25]
    adc  r16, r19               ; C[25] + R[25]
    std  Y+25, r16              ; R[25]
    ldd  r21, Y+26              ; R[26]
    adc  r4, r21                ; C[26] + R[26]
    std  Y+26, r4               ; R[26]
    ldd  r23, Y+27              ; R[27]
    adc  r10, r23               ; C[27] + R[27]
    std  Y+27, r10              ; R[27]
    ldd  r4, Y+28               ; R[28]
    adc  r0, r4                 ; C[28] + R[28]
    std  Y+28, r0               ; R[28]
    adc  r1, r3                 ; C[29] + carry
    ldd  r4, Z+11               ; B[11]
    mov  r17, r1                ; C[29]
    mul  r2, r4                 ; A[18]·B[11] → C[29]
    movw r12, r0                ; park it
    ldd  r10, Z+12              ; B[12]
    mul  r2, r10                ; A[18]·B[12] → C[30]
    movw r20, r0                ; park it
    ldd  r8, Z+13               ; B[13]
    mul  r2, r8                 ; A[18]·B[13] → C[31]
    movw r14, r0                ; park it
    ldd  r6, Z+14               ; B[14]
    mul  r2, r6                 ; A[18]·B[14] → C[32]
    movw r24, r0                ; park it
    ldd  r18, Z+15              ; B[15]
    mul  r2, r18                ; A[18]·B[15] → C[33]
    movw r18, r0                ; park it
    ldd  r16, Z+16              ; B[16]
    mul  r2, r16                ; A[18]·B[16] → C[34]
    movw r8, r0                 ; park it
    ldd  r4, Z+17               ; B[17]
    mul  r2, r4                 ; A[18]·B[17] → C[35]
    movw r6, r0                 ; park it
    ldd  r10, Z+18              ; B[18]
    mul  r2, r10                ; A[18]·B[18] → C[36]
    movw r22, r0                ; park it
    ldd  r16, Z+19              ; B[19]
    mul  r2, r16                ; A[18]·B[19] → C[37]
    add  r12, r17               ; parked low + C[29]
    adc  r20, r13               ; parked low + parked high
    adc  r14, r21               ; parked low + parked high
    adc  r24, r15               ; parked low + parked high
    adc  r18, r25               ; parked low + parked high
    adc  r8, r19                ; parked low + parked high
    adc  r6, r9                 ; parked low + parked high
    adc  r22, r7                ; parked low + parked high
    adc  r0, r23                ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+29               ; R[29]
    add  r12, r2                ; C[29] + R[29]
    std  Y+29, r12              ; R[29]
    ldd  r2, Y+30               ; R[30]
    adc  r20, r2                ; C[30] + R[30]
    std  Y+30, r20              ; R[30]
    ldd  r2, Y+31               ; R[31]
    adc  r14, r2                ; C[31] + R[31]
    std  Y+31, r14              ; R[31]
    ldd  r2, Y+32               ; R[32]
    adc  r24, r2                ; C[32] + R[32]
    std  Y+32, r24              ; R[32]
    ldd  r2, Y+33               ; R[33]
    adc  r18, r2                ; C[33] + R[33]
    std  Y+33, r18              ; R[33]
    ldd  r2, Y+34               ; R[34]
    adc  r8, r2                 ; C[34] + R[34]
    std  Y+34, r8               ; R[34]
    ldd  r2, Y+35               ; R[35]
    adc  r6, r2                 ; C[35] + R[35]
    std  Y+35, r6               ; R[35]
    ldd  r2, Y+36               ; R[36]
    adc  r22, r2                ; C[36] + R[36]
    std  Y+36, r22              ; R[36]
    ldd  r2, Y+37               ; R[37]
    adc  r0, r2                 ; C[37] + R[37]
    std  Y+37, r0               ; R[37]
    adc  r1, r3                 ; C[38] + carry
    std  Y+38, r1               ; R[38]
mp160_mul_operand_scanning.row19: ; add A[19]·B at C[19]
    ld   r20, X+                ; A[19]
    ldd  r22, Z+0               ; B[0]
    mul  r20, r22               ; A[19]·B[0] → C[19]
    movw r24, r0                ; park it
    ldd  r10, Z+1               ; B[1]
    mul  r20, r10               ; A[19]·B[1] → C[20]
    movw r6, r0                 ; park it
    ldd  r18, Z+2               ; B[2]
    mul  r20, r18               ; A[19]·B[2] → C[21]
    movw r14, r0                ; park it
    ldd  r12, Z+3               ; B[3]
    mul  r20, r12               ; A[19]·B[3] → C[22]
    movw r8, r0                 ; park it
    ldd  r4, Z+4                ; B[4]
    mul  r20, r4                ; A[19]·B[4] → C[23]
    movw r4, r0                 ; park it
    ldd  r26, Z+5               ; B[5]
    mul  r20, r26               ; A[19]·B[5] → C[24]
    movw r22, r0                ; park it
    ldd  r12, Z+6               ; B[6]
    mul  r20, r12               ; A[19]·B[6] → C[25]
    movw r10, r0                ; park it
    ldd  r12, Z+7               ; B[7]
    mul  r20, r12               ; A[19]·B[7] → C[26]
    movw r18, r0                ; park it
    ldd  r26, Z+8               ; B[8]
    mul  r20, r26               ; A[19]·B[8] → C[27]
    movw r12, r0                ; park it
    ldd  r16, Z+9               ; B[9]
    mul  r20, r16               ; A[19]·B[9] → C[28]
    movw r16, r0                ; park it
    ldd  r26, Z+10              ; B[10]
    mul  r20, r26               ; A[19]·B[10] → C[29]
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
    ldd  r5, Y+19               ; R[19]
    add  r24, r5                ; C[19] + R[19]
    std  Y+19, r24              ; R[19]
    ldd  r7, Y+20               ; R[20]
    adc  r6, r7                 ; C[20] + R[20]
    std  Y+20, r6               ; R[20]
    ldd  r9, Y+21               ; R[21]
    adc  r14, r9                ; C[21] + R[21]
    std  Y+21, r14              ; R[21]
    ldd  r11, Y+22              ; R[22]
    adc  r8, r11                ; C[22] + R[22]
    std  Y+22, r8               ; R[22]
    ldd  r13, Y+23              ; R[23]
    adc  r4, r13                ; C[23] + R[23]
    std  Y+23, r4               ; R[23]
    ldd  r15, Y+24              ; R[24]
    adc  r22, r15               ; C[24] + R[24]
    std  Y+24, r22              ; R[24]
    ldd  r17, Y+25              ; R[25]
    adc  r10, r17               ; C[25] + R[25]
    std  Y+25, r10              ; R[25]
    ldd  r19, Y+26              ; R[26]
    adc  r18, r19               ; C[26] + R[26]
    std  Y+26, r18              ; R[26]
    ldd  r21, Y+27              ; R[27]
    adc  r12, r21               ; C[27] + R[27]
    std  Y+27, r12              ; R[27]
    ldd  r23, Y+28              ; R[28]
    adc  r16, r23               ; C[28] + R[28]
    std  Y+28, r16              ; R[28]
    ldd  r22, Y+29              ; R[29]
    adc  r0, r22                ; C[29] + R[29]
    std  Y+29, r0               ; R[29]
    adc  r1, r3                 ; C[30] + carry
    ldd  r22, Z+11              ; B[11]
    mov  r17, r1                ; C[30]
    mul  r20, r22               ; A[19]·B[11] → C[30]
    movw r24, r0                ; park it
    ldd  r22, Z+12              ; B[12]
    mul  r20, r22               ; A[19]·B[12] → C[31]
    movw r18, r0                ; park it
    ldd  r12, Z+13              ; B[13]
    mul  r20, r12               ; A[19]·B[13] → C[32]
    movw r6, r0                 ; park it
    ldd  r8, Z+14               ; B[14]
    mul  r20, r8                ; A[19]·B[14] → C[33]
    movw r26, r0                ; park it
    ldd  r16, Z+15              ; B[15]
    mul  r20, r16               ; A[19]·B[15] → C[34]
    movw r14, r0                ; park it
    ldd  r2, Z+16               ; B[16]
    mul  r20, r2                ; A[19]·B[16] → C[35]
    movw r22, r0                ; park it
    ldd  r2, Z+17               ; B[17]
    mul  r20, r2                ; A[19]·B[17] → C[36]
    movw r4, r0                 ; park it
    ldd  r2, Z+18               ; B[18]
    mul  r20, r2                ; A[19]·B[18] → C[37]
    movw r8, r0                 ; park it
    ldd  r16, Z+19              ; B[19]
    mul  r20, r16               ; A[19]·B[19] → C[38]
    add  r24, r17               ; parked low + C[30]
    adc  r18, r25               ; parked low + parked high
    adc  r6, r19                ; parked low + parked high
    adc  r26, r7                ; parked low + parked high
    adc  r14, r27               ; parked low + parked high
    adc  r22, r15               ; parked low + parked high
    adc  r4, r23                ; parked low + parked high
    adc  r8, r5                 ; parked low + parked high
    adc  r0, r9                 ; low + parked high
    adc  r1, r3                 ; high + carry
    ldd  r2, Y+30               ; R[30]
    add  r24, r2                ; C[30] + R[30]
    std  Y+30, r24              ; R[30]
    ldd  r2, Y+31               ; R[31]
    adc  r18, r2                ; C[31] + R[31]
    std  Y+31, r18              ; R[31]
    ldd  r2, Y+32               ; R[32]
    adc  r6, r2                 ; C[32] + R[32]
    std  Y+32, r6               ; R[32]
    ldd  r2, Y+33               ; R[33]
    adc  r26, r2                ; C[33] + R[33]
    std  Y+33, r26              ; R[33]
    ldd  r2, Y+34               ; R[34]
    adc  r14, r2                ; C[34] + R[34]
    std  Y+34, r14              ; R[34]
    ldd  r2, Y+35               ; R[35]
    adc  r22, r2                ; C[35] + R[35]
    std  Y+35, r22              ; R[35]
    ldd  r2, Y+36               ; R[36]
    adc  r4, r2                 ; C[36] + R[36]
    std  Y+36, r4               ; R[36]
    ldd  r2, Y+37               ; R[37]
    adc  r8, r2                 ; C[37] + R[37]
    std  Y+37, r8               ; R[37]
    ldd  r2, Y+38               ; R[38]
    adc  r0, r2                 ; C[38] + R[38]
    std  Y+38, r0               ; R[38]
    adc  r1, r3                 ; C[39] + carry
    std  Y+39, r1               ; R[39]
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
