; mp160_mul_coc: r = A·B, with e = 11.
; A and B are 20 bytes at r23:r22 and r21:r20, and r is 40 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 2
    .section .text.mp160_mul_coc, "ax", @progbits
    .global mp160_mul_coc
    .type mp160_mul_coc, @function
mp160_mul_coc:
mp160_mul_coc.enter:            ; save the caller’s registers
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
mp160_mul_coc.row0:             ; the top corner: A[11..19]·B[0..8]
    ldd  r26, Z+11              ; A[11]
    ldd  r19, Z+12              ; A[12]
    ldd  r6, Z+13               ; A[13]
    ldd  r3, Z+14               ; A[14]
    ldd  r20, Z+15              ; A[15]
    ldd  r11, Z+16              ; A[16]
    ldd  r4, Z+17               ; A[17]
    ldd  r15, Z+18              ; A[18]
    ldd  r2, Z+19               ; A[19]
    ldd  r7, Y+0                ; B[0]
    mul  r26, r7                ; A[11]·B[0] → r[11]
    movw r16, r0                ; park it
    mov  r22, r30               ; pointer to A
    mov  r23, r31
    movw r30, r24               ; pointer to r
    std  Z+11, r16              ; r[11]
    ldd  r8, Y+1                ; B[1]
    mul  r26, r8                ; A[11]·B[1] → r[12]
    clr  r10
    add  r17, r0                ; r[12] + low
    adc  r10, r1                ; r[13] + high
    mul  r19, r7                ; A[12]·B[0] → r[12]
    clr  r27
    add  r17, r0                ; r[12] + low
    adc  r10, r1                ; r[13] + high
    clr  r12                    ; zero
    adc  r27, r12               ; r[14] + carry
    std  Z+12, r17              ; r[12]
    ldd  r21, Y+2               ; B[2]
    mul  r26, r21               ; A[11]·B[2] → r[13]
    add  r10, r0                ; r[13] + low
    adc  r27, r1                ; r[14] + high
    mul  r19, r8                ; A[12]·B[1] → r[13]
    clr  r9
    add  r10, r0                ; r[13] + low
    adc  r27, r1                ; r[14] + high
    adc  r9, r12                ; r[15] + carry
    mul  r6, r7                 ; A[13]·B[0] → r[13]
    add  r10, r0                ; r[13] + low
    adc  r27, r1                ; r[14] + high
    adc  r9, r12                ; r[15] + carry
    std  Z+13, r10              ; r[13]
    ldd  r18, Y+3               ; B[3]
    mul  r26, r18               ; A[11]·B[3] → r[14]
    clr  r10
    add  r27, r0                ; r[14] + low
    adc  r9, r1                 ; r[15] + high
    adc  r10, r12               ; r[16] + carry
    mul  r19, r21               ; A[12]·B[2] → r[14]
    add  r27, r0                ; r[14] + low
    adc  r9, r1                 ; r[15] + high
    adc  r10, r12               ; r[16] + carry
    mul  r6, r8                 ; A[13]·B[1] → r[14]
    add  r27, r0                ; r[14] + low
    adc  r9, r1                 ; r[15] + high
    adc  r10, r12               ; r[16] + carry
    mul  r3, r7                 ; A[14]·B[0] → r[14]
    add  r27, r0                ; r[14] + low
    adc  r9, r1                 ; r[15] + high
    adc  r10, r12               ; r[16] + carry
    std  Z+14, r27              ; r[14]
    ldd  r25, Y+4               ; B[4]
    mul  r26, r25               ; A[11]·B[4] → r[15]
    clr  r13
    add  r9, r0                 ; r[15] + low
    adc  r10, r1                ; r[16] + high
    adc  r13, r12               ; r[17] + carry
    mul  r19, r18               ; A[12]·B[3] → r[15]
    add  r9, r0                 ; r[15] + low
    adc  r10, r1                ; r[16] + high
    adc  r13, r12               ; r[17] + carry
    mul  r6, r21                ; A[13]·B[2] → r[15]
    add  r9, r0                 ; r[15] + low
    adc  r10, r1                ; r[16] + high
    adc  r13, r12               ; r[17] + carry
    mul  r3, r8                 ; A[14]·B[1] → r[15]
    add  r9, r0                 ; r[15] + low
    adc  r10, r1                ; r[16] + high
    adc  r13, r12               ; r[17] + carry
    mul  r20, r7                ; A[15]·B[0] → r[15]
    add  r9, r0                 ; r[15] + low
    adc  r10, r1                ; r[16] + high
    adc  r13, r12               ; r[17] + carry
    std  Z+15, r9               ; r[15]
    ldd  r17, Y+5               ; B[5]
    mul  r26, r17               ; A[11]·B[5] → r[16]
    clr  r16
    add  r10, r0                ; r[16] + low
    adc  r13, r1                ; r[17] + high
    adc  r16, r12               ; r[18] + carry
    mul  r19, r25               ; A[12]·B[4] → r[16]
    add  r10, r0                ; r[16] + low
    adc  r13, r1                ; r[17] + high
    adc  r16, r12               ; r[18] + carry
    mul  r6, r18                ; A[13]·B[3] → r[16]
    add  r10, r0                ; r[16] + low
    adc  r13, r1                ; r[17] + high
    adc  r16, r12               ; r[18] + carry
    mul  r3, r21                ; A[14]·B[2] → r[16]
    add  r10, r0                ; r[16] + low
    adc  r13, r1                ; r[17] + high
    adc  r16, r12               ; r[18] + carry
    mul  r20, r8                ; A[15]·B[1] → r[16]
    add  r10, r0                ; r[16] + low
    adc  r13, r1                ; r[17] + high
    adc  r16, r12               ; r[18] + carry
    mul  r11, r7                ; A[16]·B[0] → r[16]
    add  r10, r0                ; r[16] + low
    adc  r13, r1                ; r[17] + high
    adc  r16, r12               ; r[18] + carry
    std  Z+16, r10              ; r[16]
    ldd  r10, Y+6               ; B[6]
    mul  r26, r10               ; A[11]·B[6] → r[17]
    clr  r27
    add  r13, r0                ; r[17] + low
    adc  r16, r1                ; r[18] + high
    adc  r27, r12               ; r[19] + carry
    mul  r19, r17               ; A[12]·B[5] → r[17]
    add  r13, r0                ; r[17] + low
    adc  r16, r1                ; r[18] + high
    adc  r27, r12               ; r[19] + carry
    mul  r6, r25                ; A[13]·B[4] → r[17]
    add  r13, r0                ; r[17] + low
    adc  r16, r1                ; r[18] + high
    adc  r27, r12               ; r[19] + carry
    mul  r3, r18                ; A[14]·B[3] → r[17]
    add  r13, r0                ; r[17] + low
    adc  r16, r1                ; r[18] + high
    adc  r27, r12               ; r[19] + carry
    mul  r20, r21               ; A[15]·B[2] → r[17]
    add  r13, r0                ; r[17] + low
    adc  r16, r1                ; r[18] + high
    adc  r27, r12               ; r[19] + carry
    mul  r11, r8                ; A[16]·B[1] → r[17]
    add  r13, r0                ; r[17] + low
    adc  r16, r1                ; r[18] + high
    adc  r27, r12               ; r[19] + carry
    mul  r4, r7                 ; A[17]·B[0] → r[17]
    add  r13, r0                ; r[17] + low
    adc  r16, r1                ; r[18] + high
    adc  r27, r12               ; r[19] + carry
    std  Z+17, r13              ; r[17]
    ldd  r13, Y+7               ; B[7]
    mul  r26, r13               ; A[11]·B[7] → r[18]
    clr  r24
    add  r16, r0                ; r[18] + low
    adc  r27, r1                ; r[19] + high
    adc  r24, r12               ; r[20] + carry
    mul  r19, r10               ; A[12]·B[6] → r[18]
    add  r16, r0                ; r[18] + low
    adc  r27, r1                ; r[19] + high
    adc  r24, r12               ; r[20] + carry
    mul  r6, r17                ; A[13]·B[5] → r[18]
    add  r16, r0                ; r[18] + low
    adc  r27, r1                ; r[19] + high
    adc  r24, r12               ; r[20] + carry
    mul  r3, r25                ; A[14]·B[4] → r[18]
    add  r16, r0                ; r[18] + low
    adc  r27, r1                ; r[19] + high
    adc  r24, r12               ; r[20] + carry
    mul  r20, r18               ; A[15]·B[3] → r[18]
    add  r16, r0                ; r[18] + low
    adc  r27, r1                ; r[19] + high
    adc  r24, r12               ; r[20] + carry
    mul  r11, r21               ; A[16]·B[2] → r[18]
    add  r16, r0                ; r[18] + low
    adc  r27, r1                ; r[19] + high
    adc  r24, r12               ; r[20] + carry
    mul  r4, r8                 ; A[17]·B[1] → r[18]
    add  r16, r0                ; r[18] + low
    adc  r27, r1                ; r[19] + high
    adc  r24, r12               ; r[20] + carry
    mul  r15, r7                ; A[18]·B[0] → r[18]
    add  r16, r0                ; r[18] + low
    adc  r27, r1                ; r[19] + high
    adc  r24, r12               ; r[20] + carry
    std  Z+18, r16              ; r[18]
    ldd  r14, Y+8               ; B[8]
    mul  r26, r14               ; A[11]·B[8] → r[19]
    clr  r26
    add  r27, r0                ; r[19] + low
    adc  r24, r1                ; r[20] + high
    adc  r26, r12               ; r[21] + carry
    mul  r19, r13               ; A[12]·B[7] → r[19]
    add  r27, r0                ; r[19] + low
    adc  r24, r1                ; r[20] + high
    adc  r26, r12               ; r[21] + carry
    mul  r6, r10                ; A[13]·B[6] → r[19]
    add  r27, r0                ; r[19] + low
    adc  r24, r1                ; r[20] + high
    adc  r26, r12               ; r[21] + carry
    mul  r3, r17                ; A[14]·B[5] → r[19]
    add  r27, r0                ; r[19] + low
    adc  r24, r1                ; r[20] + high
    adc  r26, r12               ; r[21] + carry
    mul  r20, r25               ; A[15]·B[4] → r[19]
    add  r27, r0                ; r[19] + low
    adc  r24, r1                ; r[20] + high
    adc  r26, r12               ; r[21] + carry
    mul  r11, r18               ; A[16]·B[3] → r[19]
    add  r27, r0                ; r[19] + low
    adc  r24, r1                ; r[20] + high
    adc  r26, r12               ; r[21] + carry
    mul  r4, r21                ; A[17]·B[2] → r[19]
    add  r27, r0                ; r[19] + low
    adc  r24, r1                ; r[20] + high
    adc  r26, r12               ; r[21] + carry
    mul  r15, r8                ; A[18]·B[1] → r[19]
    add  r27, r0                ; r[19] + low
    adc  r24, r1                ; r[20] + high
    adc  r26, r12               ; r[21] + carry
    mul  r2, r7                 ; A[19]·B[0] → r[19]
    add  r27, r0                ; r[19] + low
    adc  r24, r1                ; r[20] + high
    adc  r26, r12               ; r[21] + carry
    std  Z+19, r27              ; r[19]
    mul  r19, r14               ; A[12]·B[8] → r[20]
    clr  r19
    add  r24, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r19, r12               ; r[22] + carry
    mul  r6, r13                ; A[13]·B[7] → r[20]
    add  r24, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r19, r12               ; r[22] + carry
    mul  r3, r10                ; A[14]·B[6] → r[20]
    add  r24, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r19, r12               ; r[22] + carry
    mul  r20, r17               ; A[15]·B[5] → r[20]
    add  r24, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r19, r12               ; r[22] + carry
    mul  r11, r25               ; A[16]·B[4] → r[20]
    add  r24, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r19, r12               ; r[22] + carry
    mul  r4, r18                ; A[17]·B[3] → r[20]
    add  r24, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r19, r12               ; r[22] + carry
    mul  r15, r21               ; A[18]·B[2] → r[20]
    add  r24, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r19, r12               ; r[22] + carry
    mul  r2, r8                 ; A[19]·B[1] → r[20]
    add  r24, r0                ; r[20] + low
    adc  r26, r1                ; r[21] + high
    adc  r19, r12               ; r[22] + carry
    std  Z+20, r24              ; r[20]
    mul  r6, r14                ; A[13]·B[8] → r[21]
    clr  r16
    add  r26, r0                ; r[21] + low
    adc  r19, r1                ; r[22] + high
    adc  r16, r12               ; r[23] + carry
    mul  r3, r13                ; A[14]·B[7] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r19, r1                ; r[22] + high
    adc  r16, r12               ; r[23] + carry
    mul  r20, r10               ; A[15]·B[6] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r19, r1                ; r[22] + high
    adc  r16, r12               ; r[23] + carry
    mul  r11, r17               ; A[16]·B[5] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r19, r1                ; r[22] + high
    adc  r16, r12               ; r[23] + carry
    mul  r4, r25                ; A[17]·B[4] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r19, r1                ; r[22] + high
    adc  r16, r12               ; r[23] + carry
    mul  r15, r18               ; A[18]·B[3] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r19, r1                ; r[22] + high
    adc  r16, r12               ; r[23] + carry
    mul  r2, r21                ; A[19]·B[2] → r[21]
    add  r26, r0                ; r[21] + low
    adc  r19, r1                ; r[22] + high
    adc  r16, r12               ; r[23] + carry
    std  Z+21, r26              ; r[21]
    mul  r3, r14                ; A[14]·B[8] → r[22]
    clr  r26
    add  r19, r0                ; r[22] + low
    adc  r16, r1                ; r[23] + high
    adc  r26, r12               ; r[24] + carry
    mul  r20, r13               ; A[15]·B[7] → r[22]
    add  r19, r0                ; r[22] + low
    adc  r16, r1                ; r[23] + high
    adc  r26, r12               ; r[24] + carry
    mul  r11, r10               ; A[16]·B[6] → r[22]
    add  r19, r0                ; r[22] + low
    adc  r16, r1                ; r[23] + high
    adc  r26, r12               ; r[24] + carry
    mul  r4, r17                ; A[17]·B[5] → r[22]
    add  r19, r0                ; r[22] + low
    adc  r16, r1                ; r[23] + high
    adc  r26, r12               ; r[24] + carry
    mul  r15, r25               ; A[18]·B[4] → r[22]
    add  r19, r0                ; r[22] + low
    adc  r16, r1                ; r[23] + high
    adc  r26, r12               ; r[24] + carry
    mul  r2, r18                ; A[19]·B[3] → r[22]
    add  r19, r0                ; r[22] + low
    adc  r16, r1                ; r[23] + high
    adc  r26, r12               ; r[24] + carry
    std  Z+22, r19              ; r[22]
    mul  r20, r14               ; A[15]·B[8] → r[23]
    clr  r19
    add  r16, r0                ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r19, r12               ; r[25] + carry
    mul  r11, r13               ; A[16]·B[7] → r[23]
    add  r16, r0                ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r19, r12               ; r[25] + carry
    mul  r4, r10                ; A[17]·B[6] → r[23]
    add  r16, r0                ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r19, r12               ; r[25] + carry
    mul  r15, r17               ; A[18]·B[5] → r[23]
    add  r16, r0                ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r19, r12               ; r[25] + carry
    mul  r2, r25                ; A[19]·B[4] → r[23]
    add  r16, r0                ; r[23] + low
    adc  r26, r1                ; r[24] + high
    adc  r19, r12               ; r[25] + carry
    std  Z+23, r16              ; r[23]
    mul  r11, r14               ; A[16]·B[8] → r[24]
    clr  r5
    add  r26, r0                ; r[24] + low
    adc  r19, r1                ; r[25] + high
    adc  r5, r12                ; r[26] + carry
    mul  r4, r13                ; A[17]·B[7] → r[24]
    add  r26, r0                ; r[24] + low
    adc  r19, r1                ; r[25] + high
    adc  r5, r12                ; r[26] + carry
    mul  r15, r10               ; A[18]·B[6] → r[24]
    add  r26, r0                ; r[24] + low
    adc  r19, r1                ; r[25] + high
    adc  r5, r12                ; r[26] + carry
    mul  r2, r17                ; A[19]·B[5] → r[24]
    add  r26, r0                ; r[24] + low
    adc  r19, r1                ; r[25] + high
    adc  r5, r12                ; r[26] + carry
    std  Z+24, r26              ; r[24]
    mul  r4, r14                ; A[17]·B[8] → r[25]
    clr  r26
    add  r19, r0                ; r[25] + low
    adc  r5, r1                 ; r[26] + high
    adc  r26, r12               ; r[27] + carry
    mul  r15, r13               ; A[18]·B[7] → r[25]
    add  r19, r0                ; r[25] + low
    adc  r5, r1                 ; r[26] + high
    adc  r26, r12               ; r[27] + carry
    mul  r2, r10                ; A[19]·B[6] → r[25]
    add  r19, r0                ; r[25] + low
    adc  r5, r1                 ; r[26] + high
    adc  r26, r12               ; r[27] + carry
    std  Z+25, r19              ; r[25]
    mul  r15, r14               ; A[18]·B[8] → r[26]
    clr  r19
    add  r5, r0                 ; r[26] + low
    adc  r26, r1                ; r[27] + high
    adc  r19, r12               ; r[28] + carry
    mul  r2, r13                ; A[19]·B[7] → r[26]
    add  r5, r0                 ; r[26] + low
    adc  r26, r1                ; r[27] + high
    adc  r19, r12               ; r[28] + carry
    std  Z+26, r5               ; r[26]
    mul  r2, r14                ; A[19]·B[8] → r[27]
    add  r26, r0                ; r[27] + low
    adc  r19, r1                ; r[28] + high
    std  Z+27, r26              ; r[27]
    std  Z+28, r19              ; r[28]
mp160_mul_coc.row1:             ; A[0..10] cached, then A[11..19]
    mov  r26, r28               ; pointer to B
    mov  r19, r29
    movw r28, r22               ; pointer to A
    ldd  r24, Y+0               ; A[0]
    ldd  r3, Y+1                ; A[1]
    ldd  r20, Y+2               ; A[2]
    ldd  r27, Y+3               ; A[3]
    ldd  r2, Y+4                ; A[4]
    ldd  r15, Y+5               ; A[5]
    ldd  r16, Y+6               ; A[6]
    ldd  r5, Y+7                ; A[7]
    ldd  r4, Y+8                ; A[8]
    ldd  r9, Y+9                ; A[9]
    ldd  r6, Y+10               ; A[10]
    mul  r24, r7                ; A[0]·B[0] → r[0]
    movw r22, r0                ; park it
    std  Z+0, r22               ; r[0]
    mul  r24, r8                ; A[0]·B[1] → r[1]
    clr  r11
    add  r23, r0                ; r[1] + low
    adc  r11, r1                ; r[2] + high
    mul  r3, r7                 ; A[1]·B[0] → r[1]
    clr  r22
    add  r23, r0                ; r[1] + low
    adc  r11, r1                ; r[2] + high
    adc  r22, r12               ; r[3] + carry
    std  Z+1, r23               ; r[1]
    mul  r24, r21               ; A[0]·B[2] → r[2]
    add  r11, r0                ; r[2] + low
    adc  r22, r1                ; r[3] + high
    mul  r3, r8                 ; A[1]·B[1] → r[2]
    clr  r23
    add  r11, r0                ; r[2] + low
    adc  r22, r1                ; r[3] + high
    adc  r23, r12               ; r[4] + carry
    mul  r20, r7                ; A[2]·B[0] → r[2]
    add  r11, r0                ; r[2] + low
    adc  r22, r1                ; r[3] + high
    adc  r23, r12               ; r[4] + carry
    std  Z+2, r11               ; r[2]
    mul  r24, r18               ; A[0]·B[3] → r[3]
    clr  r11
    add  r22, r0                ; r[3] + low
    adc  r23, r1                ; r[4] + high
    adc  r11, r12               ; r[5] + carry
    mul  r3, r21                ; A[1]·B[2] → r[3]
    add  r22, r0                ; r[3] + low
    adc  r23, r1                ; r[4] + high
    adc  r11, r12               ; r[5] + carry
    mul  r20, r8                ; A[2]·B[1] → r[3]
    add  r22, r0                ; r[3] + low
    adc  r23, r1                ; r[4] + high
    adc  r11, r12               ; r[5] + carry
    mul  r27, r7                ; A[3]·B[0] → r[3]
    add  r22, r0                ; r[3] + low
    adc  r23, r1                ; r[4] + high
    adc  r11, r12               ; r[5] + carry
    std  Z+3, r22               ; r[3]
    mul  r24, r25               ; A[0]·B[4] → r[4]
    clr  r22
    add  r23, r0                ; r[4] + low
    adc  r11, r1                ; r[5] + high
    adc  r22, r12               ; r[6] + carry
    mul  r3, r18                ; A[1]·B[3] → r[4]
    add  r23, r0                ; r[4] + low
    adc  r11, r1                ; r[5] + high
    adc  r22, r12               ; r[6] + carry
    mul  r20, r21               ; A[2]·B[2] → r[4]
    add  r23, r0                ; r[4] + low
    adc  r11, r1                ; r[5] + high
    adc  r22, r12               ; r[6] + carry
    mul  r27, r8                ; A[3]·B[1] → r[4]
    add  r23, r0                ; r[4] + low
    adc  r11, r1                ; r[5] + high
    adc  r22, r12               ; r[6] + carry
    mul  r2, r7                 ; A[4]·B[0] → r[4]
    add  r23, r0                ; r[4] + low
    adc  r11, r1                ; r[5] + high
    adc  r22, r12               ; r[6] + carry
    std  Z+4, r23               ; r[4]
    mul  r24, r17               ; A[0]·B[5] → r[5]
    clr  r23
    add  r11, r0                ; r[5] + low
    adc  r22, r1                ; r[6] + high
    adc  r23, r12               ; r[7] + carry
    mul  r3, r25                ; A[1]·B[4] → r[5]
    add  r11, r0                ; r[5] + low
    adc  r22, r1                ; r[6] + high
    adc  r23, r12               ; r[7] + carry
    mul  r20, r18               ; A[2]·B[3] → r[5]
    add  r11, r0                ; r[5] + low
    adc  r22, r1                ; r[6] + high
    adc  r23, r12               ; r[7] + carry
    mul  r27, r21               ; A[3]·B[2] → r[5]
    add  r11, r0                ; r[5] + low
    adc  r22, r1                ; r[6] + high
    adc  r23, r12               ; r[7] + carry
    mul  r2, r8                 ; A[4]·B[1] → r[5]
    add  r11, r0                ; r[5] + low
    adc  r22, r1                ; r[6] + high
    adc  r23, r12               ; r[7] + carry
    mul  r15, r7                ; A[5]·B[0] → r[5]
    add  r11, r0                ; r[5] + low
    adc  r22, r1                ; r[6] + high
    adc  r23, r12               ; r[7] + carry
    std  Z+5, r11               ; r[5]
    mul  r24, r10               ; A[0]·B[6] → r[6]
    clr  r11
    add  r22, r0                ; r[6] + low
    adc  r23, r1                ; r[7] + high
    adc  r11, r12               ; r[8] + carry
    mul  r3, r17                ; A[1]·B[5] → r[6]
    add  r22, r0                ; r[6] + low
    adc  r23, r1                ; r[7] + high
    adc  r11, r12               ; r[8] + carry
    mul  r20, r25               ; A[2]·B[4] → r[6]
    add  r22, r0                ; r[6] + low
    adc  r23, r1                ; r[7] + high
    adc  r11, r12               ; r[8] + carry
    mul  r27, r18               ; A[3]·B[3] → r[6]
    add  r22, r0                ; r[6] + low
    adc  r23, r1                ; r[7] + high
    adc  r11, r12               ; r[8] + carry
    mul  r2, r21                ; A[4]·B[2] → r[6]
    add  r22, r0                ; r[6] + low
    adc  r23, r1                ; r[7] + high
    adc  r11, r12               ; r[8] + carry
    mul  r15, r8                ; A[5]·B[1] → r[6]
    add  r22, r0                ; r[6] + low
    adc  r23, r1                ; r[7] + high
    adc  r11, r12               ; r[8] + carry
    mul  r16, r7                ; A[6]·B[0] → r[6]
    add  r22, r0                ; r[6] + low
    adc  r23, r1                ; r[7] + high
    adc  r11, r12               ; r[8] + carry
    std  Z+6, r22               ; r[6]
    mul  r24, r13               ; A[0]·B[7] → r[7]
    clr  r22
    add  r23, r0                ; r[7] + low
    adc  r11, r1                ; r[8] + high
    adc  r22, r12               ; r[9] + carry
    mul  r3, r10                ; A[1]·B[6] → r[7]
    add  r23, r0                ; r[7] + low
    adc  r11, r1                ; r[8] + high
    adc  r22, r12               ; r[9] + carry
    mul  r20, r17               ; A[2]·B[5] → r[7]
    add  r23, r0                ; r[7] + low
    adc  r11, r1                ; r[8] + high
    adc  r22, r12               ; r[9] + carry
    mul  r27, r25               ; A[3]·B[4] → r[7]
    add  r23, r0                ; r[7] + low
    adc  r11, r1                ; r[8] + high
    adc  r22, r12               ; r[9] + carry
    mul  r2, r18                ; A[4]·B[3] → r[7]
    add  r23, r0                ; r[7] + low
    adc  r11, r1                ; r[8] + high
    adc  r22, r12               ; r[9] + carry
    mul  r15, r21               ; A[5]·B[2] → r[7]
    add  r23, r0                ; r[7] + low
    adc  r11, r1                ; r[8] + high
    adc  r22, r12               ; r[9] + carry
    mul  r16, r8                ; A[6]·B[1] → r[7]
    add  r23, r0                ; r[7] + low
    adc  r11, r1                ; r[8] + high
    adc  r22, r12               ; r[9] + carry
    mul  r5, r7                 ; A[7]·B[0] → r[7]
    add  r23, r0                ; r[7] + low
    adc  r11, r1                ; r[8] + high
    adc  r22, r12               ; r[9] + carry
    std  Z+7, r23               ; r[7]
    mul  r24, r14               ; A[0]·B[8] → r[8]
    clr  r23
    add  r11, r0                ; r[8] + low
    adc  r22, r1                ; r[9] + high
    adc  r23, r12               ; r[10] + carry
    mul  r3, r13                ; A[1]·B[7] → r[8]
    add  r11, r0                ; r[8] + low
    adc  r22, r1                ; r[9] + high
    adc  r23, r12               ; r[10] + carry
    mul  r20, r10               ; A[2]·B[6] → r[8]
    add  r11, r0                ; r[8] + low
    adc  r22, r1                ; r[9] + high
    adc  r23, r12               ; r[10] + carry
    mul  r27, r17               ; A[3]·B[5] → r[8]
    add  r11, r0                ; r[8] + low
    adc  r22, r1                ; r[9] + high
    adc  r23, r12               ; r[10] + carry
    mul  r2, r25                ; A[4]·B[4] → r[8]
    add  r11, r0                ; r[8] + low
    adc  r22, r1                ; r[9] + high
    adc  r23, r12               ; r[10] + carry
    mul  r15, r18               ; A[5]·B[3] → r[8]
    add  r11, r0                ; r[8] + low
    adc  r22, r1                ; r[9] + high
    adc  r23, r12               ; r[10] + carry
    mul  r16, r21               ; A[6]·B[2] → r[8]
    add  r11, r0                ; r[8] + low
    adc  r22, r1                ; r[9] + high
    adc  r23, r12               ; r[10] + carry
    mul  r5, r8                 ; A[7]·B[1] → r[8]
    add  r11, r0                ; r[8] + low
    adc  r22, r1                ; r[9] + high
    adc  r23, r12               ; r[10] + carry
    mul  r4, r7                 ; A[8]·B[0] → r[8]
    add  r11, r0                ; r[8] + low
    adc  r22, r1                ; r[9] + high
    adc  r23, r12               ; r[10] + carry
    std  Z+8, r11               ; r[8]
    mov  r0, r29
    mov  r28, r26               ; pointer to B
    mov  r29, r19
    ldd  r26, Y+9               ; B[9]
    mul  r24, r26               ; A[0]·B[9] → r[9]
    clr  r11
    add  r22, r0                ; r[9] + low
    adc  r23, r1                ; r[10] + high
    adc  r11, r12               ; r[11] + carry
    mul  r3, r14                ; A[1]·B[8] → r[9]
    add  r22, r0                ; r[9] + low
    adc  r23, r1                ; r[10] + high
    adc  r11, r12               ; r[11] + carry
    mul  r20, r13               ; A[2]·B[7] → r[9]
    add  r22, r0                ; r[9] + low
    adc  r23, r1                ; r[10] + high
    adc  r11, r12               ; r[11] + carry
    mul  r27, r10               ; A[3]·B[6] → r[9]
    add  r22, r0                ; r[9] + low
    adc  r23, r1                ; r[10] + high
    adc  r11, r12               ; r[11] + carry
    mul  r2, r17                ; A[4]·B[5] → r[9]
    add  r22, r0                ; r[9] + low
    adc  r23, r1                ; r[10] + high
    adc  r11, r12               ; r[11] + carry
    mul  r15, r25               ; A[5]·B[4] → r[9]
    add  r22, r0                ; r[9] + low
    adc  r23, r1                ; r[10] + high
    adc  r11, r12               ; r[11] + carry
    mul  r16, r18               ; A[6]·B[3] → r[9]
    add  r22, r0                ; r[9] + low
    adc  r23, r1                ; r[10] + high
    adc  r11, r12               ; r[11] + carry
    mul  r5, r21                ; A[7]·B[2] → r[9]
    add  r22, r0                ; r[9] + low
    adc  r23, r1                ; r[10] + high
    adc  r11, r12               ; r[11] + carry
    mul  r4, r8                 ; A[8]·B[1] → r[9]
    add  r22, r0                ; r[9] + low
    adc  r23, r1                ; r[10] + high
    adc  r11, r12               ; r[11] + carry
    mul  r9, r7                 ; A[9]·B[0] → r[9]
    add  r22, r0                ; r[9] + low
    adc  r23, r1                ; r[10] + high
    adc  r11, r12               ; r[11] + carry
    std  Z+9, r22               ; r[9]
    ldd  r22, Y+10              ; B[10]
    mul  r24, r22               ; A[0]·B[10] → r[10]
    clr  r19
    add  r23, r0                ; r[10] + low
    adc  r11, r1                ; r[11] + high
    adc  r19, r12               ; r[12] + carry
    mul  r3, r26                ; A[1]·B[9] → r[10]
    add  r23, r0                ; r[10] + low
    adc  r11, r1                ; r[11] + high
    adc  r19, r12               ; r[12] + carry
    mul  r20, r14               ; A[2]·B[8] → r[10]
    add  r23, r0                ; r[10] + low
    adc  r11, r1                ; r[11] + high
    adc  r19, r12               ; r[12] + carry
    mul  r27, r13               ; A[3]·B[7] → r[10]
    add  r23, r0                ; r[10] + low
    adc  r11, r1                ; r[11] + high
    adc  r19, r12               ; r[12] + carry
    mul  r2, r10                ; A[4]·B[6] → r[10]
    add  r23, r0                ; r[10] + low
    adc  r11, r1                ; r[11] + high
    adc  r19, r12               ; r[12] + carry
    mul  r15, r17               ; A[5]·B[5] → r[10]
    add  r23, r0                ; r[10] + low
    adc  r11, r1                ; r[11] + high
    adc  r19, r12               ; r[12] + carry
    mul  r16, r25               ; A[6]·B[4] → r[10]
    add  r23, r0                ; r[10] + low
    adc  r11, r1                ; r[11] + high
    adc  r19, r12               ; r[12] + carry
    mul  r5, r18                ; A[7]·B[3] → r[10]
    add  r23, r0                ; r[10] + low
    adc  r11, r1                ; r[11] + high
    adc  r19, r12               ; r[12] + carry
    mul  r4, r21                ; A[8]·B[2] → r[10]
    add  r23, r0                ; r[10] + low
    adc  r11, r1                ; r[11] + high
    adc  r19, r12               ; r[12] + carry
    mul  r9, r8                 ; A[9]·B[1] → r[10]
    add  r23, r0                ; r[10] + low
    adc  r11, r1                ; r[11] + high
    adc  r19, r12               ; r[12] + carry
    mul  r6, r7                 ; A[10]·B[0] → r[10]
    add  r23, r0                ; r[10] + low
    adc  r11, r1                ; r[11] + high
    adc  r19, r12               ; r[12] + carry
    std  Z+10, r23              ; r[10]
    ldd  r7, Z+11               ; r[11]
    ldd  r0, Z+12               ; r[12]
    clr  r23
    add  r11, r7                ; r[11] + r[11]
    adc  r19, r0                ; r[12] + r[12]
    adc  r23, r12               ; r[13] + carry
    ldd  r7, Y+11               ; B[11]
    mul  r24, r7                ; A[0]·B[11] → r[11]
    add  r11, r0                ; r[11] + low
    adc  r19, r1                ; r[12] + high
    adc  r23, r12               ; r[13] + carry
    mul  r3, r22                ; A[1]·B[10] → r[11]
    add  r11, r0                ; r[11] + low
    adc  r19, r1                ; r[12] + high
    adc  r23, r12               ; r[13] + carry
    mul  r20, r26               ; A[2]·B[9] → r[11]
    add  r11, r0                ; r[11] + low
    adc  r19, r1                ; r[12] + high
    adc  r23, r12               ; r[13] + carry
    mul  r27, r14               ; A[3]·B[8] → r[11]
    add  r11, r0                ; r[11] + low
    adc  r19, r1                ; r[12] + high
    adc  r23, r12               ; r[13] + carry
    mul  r2, r13                ; A[4]·B[7] → r[11]
    add  r11, r0                ; r[11] + low
    adc  r19, r1                ; r[12] + high
    adc  r23, r12               ; r[13] + carry
    mul  r15, r10               ; A[5]·B[6] → r[11]
    add  r11, r0                ; r[11] + low
    adc  r19, r1                ; r[12] + high
    adc  r23, r12               ; r[13] + carry
    mul  r16, r17               ; A[6]·B[5] → r[11]
    add  r11, r0                ; r[11] + low
    adc  r19, r1                ; r[12] + high
    adc  r23, r12               ; r[13] + carry
    mul  r5, r25                ; A[7]·B[4] → r[11]
    add  r11, r0                ; r[11] + low
    adc  r19, r1                ; r[12] + high
    adc  r23, r12               ; r[13] + carry
    mul  r4, r18                ; A[8]·B[3] → r[11]
    add  r11, r0                ; r[11] + low
    adc  r19, r1                ; r[12] + high
    adc  r23, r12               ; r[13] + carry
    mul  r9, r21                ; A[9]·B[2] → r[11]
    add  r11, r0                ; r[11] + low
    adc  r19, r1                ; r[12] + high
    adc  r23, r12               ; r[13] + carry
    mul  r6, r8                 ; A[10]·B[1] → r[11]
    add  r11, r0                ; r[11] + low
    adc  r19, r1                ; r[12] + high
    adc  r23, r12               ; r[13] + carry
    std  Z+11, r11              ; r[11]
    ldd  r8, Y+12               ; B[12]
    mul  r24, r8                ; A[0]·B[12] → r[12]
    clr  r11
    add  r19, r0                ; r[12] + low
    adc  r23, r1                ; r[13] + high
    adc  r11, r12               ; r[14] + carry
    mul  r3, r7                 ; A[1]·B[11] → r[12]
    add  r19, r0                ; r[12] + low
    adc  r23, r1                ; r[13] + high
    adc  r11, r12               ; r[14] + carry
    mul  r20, r22               ; A[2]·B[10] → r[12]
    add  r19, r0                ; r[12] + low
    adc  r23, r1                ; r[13] + high
    adc  r11, r12               ; r[14] + carry
    mul  r27, r26               ; A[3]·B[9] → r[12]
    add  r19, r0                ; r[12] + low
    adc  r23, r1                ; r[13] + high
    adc  r11, r12               ; r[14] + carry
    mul  r2, r14                ; A[4]·B[8] → r[12]
    add  r19, r0                ; r[12] + low
    adc  r23, r1                ; r[13] + high
    adc  r11, r12               ; r[14] + carry
    mul  r15, r13               ; A[5]·B[7] → r[12]
    add  r19, r0                ; r[12] + low
    adc  r23, r1                ; r[13] + high
    adc  r11, r12               ; r[14] + carry
    mul  r16, r10               ; A[6]·B[6] → r[12]
    add  r19, r0                ; r[12] + low
    adc  r23, r1                ; r[13] + high
    adc  r11, r12               ; r[14] + carry
    mul  r5, r17                ; A[7]·B[5] → r[12]
    add  r19, r0                ; r[12] + low
    adc  r23, r1                ; r[13] + high
    adc  r11, r12               ; r[14] + carry
    mul  r4, r25                ; A[8]·B[4] → r[12]
    add  r19, r0                ; r[12] + low
    adc  r23, r1                ; r[13] + high
    adc  r11, r12               ; r[14] + carry
    mul  r9, r18                ; A[9]·B[3] → r[12]
    add  r19, r0                ; r[12] + low
    adc  r23, r1                ; r[13] + high
    adc  r11, r12               ; r[14] + carry
    mul  r6, r21                ; A[10]·B[2] → r[12]
    add  r19, r0                ; r[12] + low
    adc  r23, r1                ; r[13] + high
    adc  r11, r12               ; r[14] + carry
    std  Z+12, r19              ; r[12]
    ldd  r21, Z+13              ; r[13]
    ldd  r0, Z+14               ; r[14]
    clr  r19
    add  r23, r21               ; r[13] + r[13]
    adc  r11, r0                ; r[14] + r[14]
    adc  r19, r12               ; r[15] + carry
    ldd  r21, Y+13              ; B[13]
    mul  r24, r21               ; A[0]·B[13] → r[13]
    add  r23, r0                ; r[13] + low
    adc  r11, r1                ; r[14] + high
    adc  r19, r12               ; r[15] + carry
    mul  r3, r8                 ; A[1]·B[12] → r[13]
    add  r23, r0                ; r[13] + low
    adc  r11, r1                ; r[14] + high
    adc  r19, r12               ; r[15] + carry
    mul  r20, r7                ; A[2]·B[11] → r[13]
    add  r23, r0                ; r[13] + low
    adc  r11, r1                ; r[14] + high
    adc  r19, r12               ; r[15] + carry
    mul  r27, r22               ; A[3]·B[10] → r[13]
    add  r23, r0                ; r[13] + low
    adc  r11, r1                ; r[14] + high
    adc  r19, r12               ; r[15] + carry
    mul  r2, r26                ; A[4]·B[9] → r[13]
    add  r23, r0                ; r[13] + low
    adc  r11, r1                ; r[14] + high
    adc  r19, r12               ; r[15] + carry
    mul  r15, r14               ; A[5]·B[8] → r[13]
    add  r23, r0                ; r[13] + low
    adc  r11, r1                ; r[14] + high
    adc  r19, r12               ; r[15] + carry
    mul  r16, r13               ; A[6]·B[7] → r[13]
    add  r23, r0                ; r[13] + low
    adc  r11, r1                ; r[14] + high
    adc  r19, r12               ; r[15] + carry
    mul  r5, r10                ; A[7]·B[6] → r[13]
    add  r23, r0                ; r[13] + low
    adc  r11, r1                ; r[14] + high
    adc  r19, r12               ; r[15] + carry
    mul  r4, r17                ; A[8]·B[5] → r[13]
    add  r23, r0                ; r[13] + low
    adc  r11, r1                ; r[14] + high
    adc  r19, r12               ; r[15] + carry
    mul  r9, r25                ; A[9]·B[4] → r[13]
    add  r23, r0                ; r[13] + low
    adc  r11, r1                ; r[14] + high
    adc  r19, r12               ; r[15] + carry
    mul  r6, r18                ; A[10]·B[3] → r[13]
    add  r23, r0                ; r[13] + low
    adc  r11, r1                ; r[14] + high
    adc  r19, r12               ; r[15] + carry
    std  Z+13, r23              ; r[13]
    ldd  r18, Y+14              ; B[14]
    mul  r24, r18               ; A[0]·B[14] → r[14]
    clr  r23
    add  r11, r0                ; r[14] + low
    adc  r19, r1                ; r[15] + high
    adc  r23, r12               ; r[16] + carry
    mul  r3, r21                ; A[1]·B[13] → r[14]
    add  r11, r0                ; r[14] + low
    adc  r19, r1                ; r[15] + high
    adc  r23, r12               ; r[16] + carry
    mul  r20, r8                ; A[2]·B[12] → r[14]
    add  r11, r0                ; r[14] + low
    adc  r19, r1                ; r[15] + high
    adc  r23, r12               ; r[16] + carry
    mul  r27, r7                ; A[3]·B[11] → r[14]
    add  r11, r0                ; r[14] + low
    adc  r19, r1                ; r[15] + high
    adc  r23, r12               ; r[16] + carry
    mul  r2, r22                ; A[4]·B[10] → r[14]
    add  r11, r0                ; r[14] + low
    adc  r19, r1                ; r[15] + high
    adc  r23, r12               ; r[16] + carry
    mul  r15, r26               ; A[5]·B[9] → r[14]
    add  r11, r0                ; r[14] + low
    adc  r19, r1                ; r[15] + high
    adc  r23, r12               ; r[16] + carry
    mul  r16, r14               ; A[6]·B[8] → r[14]
    add  r11, r0                ; r[14] + low
    adc  r19, r1                ; r[15] + high
    adc  r23, r12               ; r[16] + carry
    mul  r5, r13                ; A[7]·B[7] → r[14]
    add  r11, r0                ; r[14] + low
    adc  r19, r1                ; r[15] + high
    adc  r23, r12               ; r[16] + carry
    mul  r4, r10                ; A[8]·B[6] → r[14]
    add  r11, r0                ; r[14] + low
    adc  r19, r1                ; r[15] + high
    adc  r23, r12               ; r[16] + carry
    mul  r9, r17                ; A[9]·B[5] → r[14]
    add  r11, r0                ; r[14] + low
    adc  r19, r1                ; r[15] + high
    adc  r23, r12               ; r[16] + carry
    mul  r6, r25                ; A[10]·B[4] → r[14]
    add  r11, r0                ; r[14] + low
    adc  r19, r1                ; r[15] + high
    adc  r23, r12               ; r[16] + carry
    std  Z+14, r11              ; r[14]
    ldd  r25, Z+15              ; r[15]
    ldd  r0, Z+16               ; r[16]
    clr  r11
    add  r19, r25               ; r[15] + r[15]
    adc  r23, r0                ; r[16] + r[16]
    adc  r11, r12               ; r[17] + carry
    ldd  r25, Y+15              ; B[15]
    mul  r24, r25               ; A[0]·B[15] → r[15]
    add  r19, r0                ; r[15] + low
    adc  r23, r1                ; r[16] + high
    adc  r11, r12               ; r[17] + carry
    mul  r3, r18                ; A[1]·B[14] → r[15]
    add  r19, r0                ; r[15] + low
    adc  r23, r1                ; r[16] + high
    adc  r11, r12               ; r[17] + carry
    mul  r20, r21               ; A[2]·B[13] → r[15]
    add  r19, r0                ; r[15] + low
    adc  r23, r1                ; r[16] + high
    adc  r11, r12               ; r[17] + carry
    mul  r27, r8                ; A[3]·B[12] → r[15]
    add  r19, r0                ; r[15] + low
    adc  r23, r1                ; r[16] + high
    adc  r11, r12               ; r[17] + carry
    mul  r2, r7                 ; A[4]·B[11] → r[15]
    add  r19, r0                ; r[15] + low
    adc  r23, r1                ; r[16] + high
    adc  r11, r12               ; r[17] + carry
    mul  r15, r22               ; A[5]·B[10] → r[15]
    add  r19, r0                ; r[15] + low
    adc  r23, r1                ; r[16] + high
    adc  r11, r12               ; r[17] + carry
    mul  r16, r26               ; A[6]·B[9] → r[15]
    add  r19, r0                ; r[15] + low
    adc  r23, r1                ; r[16] + high
    adc  r11, r12               ; r[17] + carry
    mul  r5, r14                ; A[7]·B[8] → r[15]
    add  r19, r0                ; r[15] + low
    adc  r23, r1                ; r[16] + high
    adc  r11, r12               ; r[17] + carry
    mul  r4, r13                ; A[8]·B[7] → r[15]
    add  r19, r0                ; r[15] + low
    adc  r23, r1                ; r[16] + high
    adc  r11, r12               ; r[17] + carry
    mul  r9, r10                ; A[9]·B[6] → r[15]
    add  r19, r0                ; r[15] + low
    adc  r23, r1                ; r[16] + high
    adc  r11, r12               ; r[17] + carry
    mul  r6, r17                ; A[10]·B[5] → r[15]
    add  r19, r0                ; r[15] + low
    adc  r23, r1                ; r[16] + high
    adc  r11, r12               ; r[17] + carry
    std  Z+15, r19              ; r[15]
    ldd  r17, Y+16              ; B[16]
    mul  r24, r17               ; A[0]·B[16] → r[16]
    clr  r19
    add  r23, r0                ; r[16] + low
    adc  r11, r1                ; r[17] + high
    adc  r19, r12               ; r[18] + carry
    mul  r3, r25                ; A[1]·B[15] → r[16]
    add  r23, r0                ; r[16] + low
    adc  r11, r1                ; r[17] + high
    adc  r19, r12               ; r[18] + carry
    mul  r20, r18               ; A[2]·B[14] → r[16]
    add  r23, r0                ; r[16] + low
    adc  r11, r1                ; r[17] + high
    adc  r19, r12               ; r[18] + carry
    mul  r27, r21               ; A[3]·B[13] → r[16]
    add  r23, r0                ; r[16] + low
    adc  r11, r1                ; r[17] + high
    adc  r19, r12               ; r[18] + carry
    mul  r2, r8                 ; A[4]·B[12] → r[16]
    add  r23, r0                ; r[16] + low
    adc  r11, r1                ; r[17] + high
    adc  r19, r12               ; r[18] + carry
    mul  r15, r7                ; A[5]·B[11] → r[16]
    add  r23, r0                ; r[16] + low
    adc  r11, r1                ; r[17] + high
    adc  r19, r12               ; r[18] + carry
    mul  r16, r22               ; A[6]·B[10] → r[16]
    add  r23, r0                ; r[16] + low
    adc  r11, r1                ; r[17] + high
    adc  r19, r12               ; r[18] + carry
    mul  r5, r26                ; A[7]·B[9] → r[16]
    add  r23, r0                ; r[16] + low
    adc  r11, r1                ; r[17] + high
    adc  r19, r12               ; r[18] + carry
    mul  r4, r14                ; A[8]·B[8] → r[16]
    add  r23, r0                ; r[16] + low
    adc  r11, r1                ; r[17] + high
    adc  r19, r12               ; r[18] + carry
    mul  r9, r13                ; A[9]·B[7] → r[16]
    add  r23, r0                ; r[16] + low
    adc  r11, r1                ; r[17] + high
    adc  r19, r12               ; r[18] + carry
    mul  r6, r10                ; A[10]·B[6] → r[16]
    add  r23, r0                ; r[16] + low
    adc  r11, r1                ; r[17] + high
    adc  r19, r12               ; r[18] + carry
    std  Z+16, r23              ; r[16]
    ldd  r10, Z+17              ; r[17]
    ldd  r0, Z+18               ; r[18]
    clr  r23
    add  r11, r10               ; r[17] + r[17]
    adc  r19, r0                ; r[18] + r[18]
    adc  r23, r12               ; r[19] + carry
    ldd  r10, Y+17              ; B[17]
    mul  r24, r10               ; A[0]·B[17] → r[17]
    add  r11, r0                ; r[17] + low
    adc  r19, r1                ; r[18] + high
    adc  r23, r12               ; r[19] + carry
    mul  r3, r17                ; A[1]·B[16] → r[17]
    add  r11, r0                ; r[17] + low
    adc  r19, r1                ; r[18] + high
    adc  r23, r12               ; r[19] + carry
    mul  r20, r25               ; A[2]·B[15] → r[17]
    add  r11, r0                ; r[17] + low
    adc  r19, r1                ; r[18] + high
    adc  r23, r12               ; r[19] + carry
    mul  r27, r18               ; A[3]·B[14] → r[17]
    add  r11, r0                ; r[17] + low
    adc  r19, r1                ; r[18] + high
    adc  r23, r12               ; r[19] + carry
    mul  r2, r21                ; A[4]·B[13] → r[17]
    add  r11, r0                ; r[17] + low
    adc  r19, r1                ; r[18] + high
    adc  r23, r12               ; r[19] + carry
    mul  r15, r8                ; A[5]·B[12] → r[17]
    add  r11, r0                ; r[17] + low
    adc  r19, r1                ; r[18] + high
    adc  r23, r12               ; r[19] + carry
    mul  r16, r7                ; A[6]·B[11] → r[17]
    add  r11, r0                ; r[17] + low
    adc  r19, r1                ; r[18] + high
    adc  r23, r12               ; r[19] + carry
    mul  r5, r22                ; A[7]·B[10] → r[17]
    add  r11, r0                ; r[17] + low
    adc  r19, r1                ; r[18] + high
    adc  r23, r12               ; r[19] + carry
    mul  r4, r26                ; A[8]·B[9] → r[17]
    add  r11, r0                ; r[17] + low
    adc  r19, r1                ; r[18] + high
    adc  r23, r12               ; r[19] + carry
    mul  r9, r14                ; A[9]·B[8] → r[17]
    add  r11, r0                ; r[17] + low
    adc  r19, r1                ; r[18] + high
    adc  r23, r12               ; r[19] + carry
    mul  r6, r13                ; A[10]·B[7] → r[17]
    add  r11, r0                ; r[17] + low
    adc  r19, r1                ; r[18] + high
    adc  r23, r12               ; r[19] + carry
    std  Z+17, r11              ; r[17]
    ldd  r11, Y+18              ; B[18]
    mul  r24, r11               ; A[0]·B[18] → r[18]
    clr  r13
    add  r19, r0                ; r[18] + low
    adc  r23, r1                ; r[19] + high
    adc  r13, r12               ; r[20] + carry
    mul  r3, r10                ; A[1]·B[17] → r[18]
    add  r19, r0                ; r[18] + low
    adc  r23, r1                ; r[19] + high
    adc  r13, r12               ; r[20] + carry
    mul  r20, r17               ; A[2]·B[16] → r[18]
    add  r19, r0                ; r[18] + low
    adc  r23, r1                ; r[19] + high
    adc  r13, r12               ; r[20] + carry
    mul  r27, r25               ; A[3]·B[15] → r[18]
    add  r19, r0                ; r[18] + low
    adc  r23, r1                ; r[19] + high
    adc  r13, r12               ; r[20] + carry
    mul  r2, r18                ; A[4]·B[14] → r[18]
    add  r19, r0                ; r[18] + low
    adc  r23, r1                ; r[19] + high
    adc  r13, r12               ; r[20] + carry
    mul  r15, r21               ; A[5]·B[13] → r[18]
    add  r19, r0                ; r[18] + low
    adc  r23, r1                ; r[19] + high
    adc  r13, r12               ; r[20] + carry
    mul  r16, r8                ; A[6]·B[12] → r[18]
    add  r19, r0                ; r[18] + low
    adc  r23, r1                ; r[19] + high
    adc  r13, r12               ; r[20] + carry
    mul  r5, r7                 ; A[7]·B[11] → r[18]
    add  r19, r0                ; r[18] + low
    adc  r23, r1                ; r[19] + high
    adc  r13, r12               ; r[20] + carry
    mul  r4, r22                ; A[8]·B[10] → r[18]
    add  r19, r0                ; r[18] + low
    adc  r23, r1                ; r[19] + high
    adc  r13, r12               ; r[20] + carry
    mul  r9, r26                ; A[9]·B[9] → r[18]
    add  r19, r0                ; r[18] + low
    adc  r23, r1                ; r[19] + high
    adc  r13, r12               ; r[20] + carry
    mul  r6, r14                ; A[10]·B[8] → r[18]
    add  r19, r0                ; r[18] + low
    adc  r23, r1                ; r[19] + high
    adc  r13, r12               ; r[20] + carry
    std  Z+18, r19              ; r[18]
    ldd  r14, Z+19              ; r[19]
    ldd  r0, Z+20               ; r[20]
    clr  r19
    add  r23, r14               ; r[19] + r[19]
    adc  r13, r0                ; r[20] + r[20]
    adc  r19, r12               ; r[21] + carry
    ldd  r14, Y+19              ; B[19]
    mul  r24, r14               ; A[0]·B[19] → r[19]
    add  r23, r0                ; r[19] + low
    adc  r13, r1                ; r[20] + high
    adc  r19, r12               ; r[21] + carry
    mul  r3, r11                ; A[1]·B[18] → r[19]
    add  r23, r0                ; r[19] + low
    adc  r13, r1                ; r[20] + high
    adc  r19, r12               ; r[21] + carry
    mul  r20, r10               ; A[2]·B[17] → r[19]
    add  r23, r0                ; r[19] + low
    adc  r13, r1                ; r[20] + high
    adc  r19, r12               ; r[21] + carry
    mul  r27, r17               ; A[3]·B[16] → r[19]
    add  r23, r0                ; r[19] + low
    adc  r13, r1                ; r[20] + high
    adc  r19, r12               ; r[21] + carry
    mul  r2, r25                ; A[4]·B[15] → r[19]
    add  r23, r0                ; r[19] + low
    adc  r13, r1                ; r[20] + high
    adc  r19, r12               ; r[21] + carry
    mul  r15, r18               ; A[5]·B[14] → r[19]
    add  r23, r0                ; r[19] + low
    adc  r13, r1                ; r[20] + high
    adc  r19, r12               ; r[21] + carry
    mul  r16, r21               ; A[6]·B[13] → r[19]
    add  r23, r0                ; r[19] + low
    adc  r13, r1                ; r[20] + high
    adc  r19, r12               ; r[21] + carry
    mul  r5, r8                 ; A[7]·B[12] → r[19]
    add  r23, r0                ; r[19] + low
    adc  r13, r1                ; r[20] + high
    adc  r19, r12               ; r[21] + carry
    mul  r4, r7                 ; A[8]·B[11] → r[19]
    add  r23, r0                ; r[19] + low
    adc  r13, r1                ; r[20] + high
    adc  r19, r12               ; r[21] + carry
    mul  r9, r22                ; A[9]·B[10] → r[19]
    add  r23, r0                ; r[19] + low
    adc  r13, r1                ; r[20] + high
    adc  r19, r12               ; r[21] + carry
    mul  r6, r26                ; A[10]·B[9] → r[19]
    add  r23, r0                ; r[19] + low
    adc  r13, r1                ; r[20] + high
    adc  r19, r12               ; r[21] + carry
    std  Z+19, r23              ; r[19]
    mul  r3, r14                ; A[1]·B[19] → r[20]
    clr  r3
    add  r13, r0                ; r[20] + low
    adc  r19, r1                ; r[21] + high
    adc  r3, r12                ; r[22] + carry
    mul  r20, r11               ; A[2]·B[18] → r[20]
    add  r13, r0                ; r[20] + low
    adc  r19, r1                ; r[21] + high
    adc  r3, r12                ; r[22] + carry
    mul  r27, r10               ; A[3]·B[17] → r[20]
    add  r13, r0                ; r[20] + low
    adc  r19, r1                ; r[21] + high
    adc  r3, r12                ; r[22] + carry
    mul  r2, r17                ; A[4]·B[16] → r[20]
    add  r13, r0                ; r[20] + low
    adc  r19, r1                ; r[21] + high
    adc  r3, r12                ; r[22] + carry
    mul  r15, r25               ; A[5]·B[15] → r[20]
    add  r13, r0                ; r[20] + low
    adc  r19, r1                ; r[21] + high
    adc  r3, r12                ; r[22] + carry
    mul  r16, r18               ; A[6]·B[14] → r[20]
    add  r13, r0                ; r[20] + low
    adc  r19, r1                ; r[21] + high
    adc  r3, r12                ; r[22] + carry
    mul  r5, r21                ; A[7]·B[13] → r[20]
    add  r13, r0                ; r[20] + low
    adc  r19, r1                ; r[21] + high
    adc  r3, r12                ; r[22] + carry
    mul  r4, r8                 ; A[8]·B[12] → r[20]
    add  r13, r0                ; r[20] + low
    adc  r19, r1                ; r[21] + high
    adc  r3, r12                ; r[22] + carry
    mul  r9, r7                 ; A[9]·B[11] → r[20]
    add  r13, r0                ; r[20] + low
    adc  r19, r1                ; r[21] + high
    adc  r3, r12                ; r[22] + carry
    mul  r6, r22                ; A[10]·B[10] → r[20]
    add  r13, r0                ; r[20] + low
    adc  r19, r1                ; r[21] + high
    adc  r3, r12                ; r[22] + carry
    lds  r28, scratch.spill+0   ; pointer to A
    lds  r29, scratch.spill+1
    ldd  r24, Y+11              ; A[11]
    mul  r24, r26               ; A[11]·B[9] → r[20]
    add  r13, r0                ; r[20] + low
    adc  r19, r1                ; r[21] + high
    adc  r3, r12                ; r[22] + carry
    std  Z+20, r13              ; r[20]
    ldd  r0, Z+21               ; r[21]
    ldd  r13, Z+22              ; r[22]
    clr  r23
    add  r19, r0                ; r[21] + r[21]
    adc  r3, r13                ; r[22] + r[22]
    adc  r23, r12               ; r[23] + carry
    mul  r20, r14               ; A[2]·B[19] → r[21]
    add  r19, r0                ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r23, r12               ; r[23] + carry
    mul  r27, r11               ; A[3]·B[18] → r[21]
    add  r19, r0                ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r23, r12               ; r[23] + carry
    mul  r2, r10                ; A[4]·B[17] → r[21]
    add  r19, r0                ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r23, r12               ; r[23] + carry
    mul  r15, r17               ; A[5]·B[16] → r[21]
    add  r19, r0                ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r23, r12               ; r[23] + carry
    mul  r16, r25               ; A[6]·B[15] → r[21]
    add  r19, r0                ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r23, r12               ; r[23] + carry
    mul  r5, r18                ; A[7]·B[14] → r[21]
    add  r19, r0                ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r23, r12               ; r[23] + carry
    mul  r4, r21                ; A[8]·B[13] → r[21]
    add  r19, r0                ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r23, r12               ; r[23] + carry
    mul  r9, r8                 ; A[9]·B[12] → r[21]
    add  r19, r0                ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r23, r12               ; r[23] + carry
    mul  r6, r7                 ; A[10]·B[11] → r[21]
    add  r19, r0                ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r23, r12               ; r[23] + carry
    mul  r24, r22               ; A[11]·B[10] → r[21]
    add  r19, r0                ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r23, r12               ; r[23] + carry
    ldd  r20, Y+12              ; A[12]
    mul  r20, r26               ; A[12]·B[9] → r[21]
    add  r19, r0                ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r23, r12               ; r[23] + carry
    std  Z+21, r19              ; r[21]
    mul  r27, r14               ; A[3]·B[19] → r[22]
    clr  r13
    add  r3, r0                 ; r[22] + low
    adc  r23, r1                ; r[23] + high
    adc  r13, r12               ; r[24] + carry
    mul  r2, r11                ; A[4]·B[18] → r[22]
    add  r3, r0                 ; r[22] + low
    adc  r23, r1                ; r[23] + high
    adc  r13, r12               ; r[24] + carry
    mul  r15, r10               ; A[5]·B[17] → r[22]
    add  r3, r0                 ; r[22] + low
    adc  r23, r1                ; r[23] + high
    adc  r13, r12               ; r[24] + carry
    mul  r16, r17               ; A[6]·B[16] → r[22]
    add  r3, r0                 ; r[22] + low
    adc  r23, r1                ; r[23] + high
    adc  r13, r12               ; r[24] + carry
    mul  r5, r25                ; A[7]·B[15] → r[22]
    add  r3, r0                 ; r[22] + low
    adc  r23, r1                ; r[23] + high
    adc  r13, r12               ; r[24] + carry
    mul  r4, r18                ; A[8]·B[14] → r[22]
    add  r3, r0                 ; r[22] + low
    adc  r23, r1                ; r[23] + high
    adc  r13, r12               ; r[24] + carry
    mul  r9, r21                ; A[9]·B[13] → r[22]
    add  r3, r0                 ; r[22] + low
    adc  r23, r1                ; r[23] + high
    adc  r13, r12               ; r[24] + carry
    mul  r6, r8                 ; A[10]·B[12] → r[22]
    add  r3, r0                 ; r[22] + low
    adc  r23, r1                ; r[23] + high
    adc  r13, r12               ; r[24] + carry
    mul  r24, r7                ; A[11]·B[11] → r[22]
    add  r3, r0                 ; r[22] + low
    adc  r23, r1                ; r[23] + high
    adc  r13, r12               ; r[24] + carry
    mul  r20, r22               ; A[12]·B[10] → r[22]
    add  r3, r0                 ; r[22] + low
    adc  r23, r1                ; r[23] + high
    adc  r13, r12               ; r[24] + carry
    ldd  r19, Y+13              ; A[13]
    mul  r19, r26               ; A[13]·B[9] → r[22]
    add  r3, r0                 ; r[22] + low
    adc  r23, r1                ; r[23] + high
    adc  r13, r12               ; r[24] + carry
    std  Z+22, r3               ; r[22]
    ldd  r0, Z+23               ; r[23]
    ldd  r27, Z+24              ; r[24]
    clr  r3
    add  r23, r0                ; r[23] + r[23]
    adc  r13, r27               ; r[24] + r[24]
    adc  r3, r12                ; r[25] + carry
    mul  r2, r14                ; A[4]·B[19] → r[23]
    add  r23, r0                ; r[23] + low
    adc  r13, r1                ; r[24] + high
    adc  r3, r12                ; r[25] + carry
    mul  r15, r11               ; A[5]·B[18] → r[23]
    add  r23, r0                ; r[23] + low
    adc  r13, r1                ; r[24] + high
    adc  r3, r12                ; r[25] + carry
    mul  r16, r10               ; A[6]·B[17] → r[23]
    add  r23, r0                ; r[23] + low
    adc  r13, r1                ; r[24] + high
    adc  r3, r12                ; r[25] + carry
    mul  r5, r17                ; A[7]·B[16] → r[23]
    add  r23, r0                ; r[23] + low
    adc  r13, r1                ; r[24] + high
    adc  r3, r12                ; r[25] + carry
    mul  r4, r25                ; A[8]·B[15] → r[23]
    add  r23, r0                ; r[23] + low
    adc  r13, r1                ; r[24] + high
    adc  r3, r12                ; r[25] + carry
    mul  r9, r18                ; A[9]·B[14] → r[23]
    add  r23, r0                ; r[23] + low
    adc  r13, r1                ; r[24] + high
    adc  r3, r12                ; r[25] + carry
    mul  r6, r21                ; A[10]·B[13] → r[23]
    add  r23, r0                ; r[23] + low
    adc  r13, r1                ; r[24] + high
    adc  r3, r12                ; r[25] + carry
    mul  r24, r8                ; A[11]·B[12] → r[23]
    add  r23, r0                ; r[23] + low
    adc  r13, r1                ; r[24] + high
    adc  r3, r12                ; r[25] + carry
    mul  r20, r7                ; A[12]·B[11] → r[23]
    add  r23, r0                ; r[23] + low
    adc  r13, r1                ; r[24] + high
    adc  r3, r12                ; r[25] + carry
    mul  r19, r22               ; A[13]·B[10] → r[23]
    add  r23, r0                ; r[23] + low
    adc  r13, r1                ; r[24] + high
    adc  r3, r12                ; r[25] + carry
    ldd  r2, Y+14               ; A[14]
    mul  r2, r26                ; A[14]·B[9] → r[23]
    add  r23, r0                ; r[23] + low
    adc  r13, r1                ; r[24] + high
    adc  r3, r12                ; r[25] + carry
    std  Z+23, r23              ; r[23]
    mul  r15, r14               ; A[5]·B[19] → r[24]
    clr  r27
    add  r13, r0                ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r27, r12               ; r[26] + carry
    mul  r16, r11               ; A[6]·B[18] → r[24]
    add  r13, r0                ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r27, r12               ; r[26] + carry
    mul  r5, r10                ; A[7]·B[17] → r[24]
    add  r13, r0                ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r27, r12               ; r[26] + carry
    mul  r4, r17                ; A[8]·B[16] → r[24]
    add  r13, r0                ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r27, r12               ; r[26] + carry
    mul  r9, r25                ; A[9]·B[15] → r[24]
    add  r13, r0                ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r27, r12               ; r[26] + carry
    mul  r6, r18                ; A[10]·B[14] → r[24]
    add  r13, r0                ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r27, r12               ; r[26] + carry
    mul  r24, r21               ; A[11]·B[13] → r[24]
    add  r13, r0                ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r27, r12               ; r[26] + carry
    mul  r20, r8                ; A[12]·B[12] → r[24]
    add  r13, r0                ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r27, r12               ; r[26] + carry
    mul  r19, r7                ; A[13]·B[11] → r[24]
    add  r13, r0                ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r27, r12               ; r[26] + carry
    mul  r2, r22                ; A[14]·B[10] → r[24]
    add  r13, r0                ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r27, r12               ; r[26] + carry
    ldd  r23, Y+15              ; A[15]
    mul  r23, r26               ; A[15]·B[9] → r[24]
    add  r13, r0                ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r27, r12               ; r[26] + carry
    std  Z+24, r13              ; r[24]
    ldd  r0, Z+25               ; r[25]
    ldd  r15, Z+26              ; r[26]
    clr  r13
    add  r3, r0                 ; r[25] + r[25]
    adc  r27, r15               ; r[26] + r[26]
    adc  r13, r12               ; r[27] + carry
    mul  r16, r14               ; A[6]·B[19] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r27, r1                ; r[26] + high
    adc  r13, r12               ; r[27] + carry
    mul  r5, r11                ; A[7]·B[18] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r27, r1                ; r[26] + high
    adc  r13, r12               ; r[27] + carry
    mul  r4, r10                ; A[8]·B[17] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r27, r1                ; r[26] + high
    adc  r13, r12               ; r[27] + carry
    mul  r9, r17                ; A[9]·B[16] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r27, r1                ; r[26] + high
    adc  r13, r12               ; r[27] + carry
    mul  r6, r25                ; A[10]·B[15] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r27, r1                ; r[26] + high
    adc  r13, r12               ; r[27] + carry
    mul  r24, r18               ; A[11]·B[14] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r27, r1                ; r[26] + high
    adc  r13, r12               ; r[27] + carry
    mul  r20, r21               ; A[12]·B[13] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r27, r1                ; r[26] + high
    adc  r13, r12               ; r[27] + carry
    mul  r19, r8                ; A[13]·B[12] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r27, r1                ; r[26] + high
    adc  r13, r12               ; r[27] + carry
    mul  r2, r7                 ; A[14]·B[11] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r27, r1                ; r[26] + high
    adc  r13, r12               ; r[27] + carry
    mul  r23, r22               ; A[15]·B[10] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r27, r1                ; r[26] + high
    adc  r13, r12               ; r[27] + carry
    ldd  r16, Y+16              ; A[16]
    mul  r16, r26               ; A[16]·B[9] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r27, r1                ; r[26] + high
    adc  r13, r12               ; r[27] + carry
    std  Z+25, r3               ; r[25]
    mul  r5, r14                ; A[7]·B[19] → r[26]
    clr  r5
    add  r27, r0                ; r[26] + low
    adc  r13, r1                ; r[27] + high
    adc  r5, r12                ; r[28] + carry
    mul  r4, r11                ; A[8]·B[18] → r[26]
    add  r27, r0                ; r[26] + low
    adc  r13, r1                ; r[27] + high
    adc  r5, r12                ; r[28] + carry
    mul  r9, r10                ; A[9]·B[17] → r[26]
    add  r27, r0                ; r[26] + low
    adc  r13, r1                ; r[27] + high
    adc  r5, r12                ; r[28] + carry
    mul  r6, r17                ; A[10]·B[16] → r[26]
    add  r27, r0                ; r[26] + low
    adc  r13, r1                ; r[27] + high
    adc  r5, r12                ; r[28] + carry
    mul  r24, r25               ; A[11]·B[15] → r[26]
    add  r27, r0                ; r[26] + low
    adc  r13, r1                ; r[27] + high
    adc  r5, r12                ; r[28] + carry
    mul  r20, r18               ; A[12]·B[14] → r[26]
    add  r27, r0                ; r[26] + low
    adc  r13, r1                ; r[27] + high
    adc  r5, r12                ; r[28] + carry
    mul  r19, r21               ; A[13]·B[13] → r[26]
    add  r27, r0                ; r[26] + low
    adc  r13, r1                ; r[27] + high
    adc  r5, r12                ; r[28] + carry
    mul  r2, r8                 ; A[14]·B[12] → r[26]
    add  r27, r0                ; r[26] + low
    adc  r13, r1                ; r[27] + high
    adc  r5, r12                ; r[28] + carry
    mul  r23, r7                ; A[15]·B[11] → r[26]
    add  r27, r0                ; r[26] + low
    adc  r13, r1                ; r[27] + high
    adc  r5, r12                ; r[28] + carry
    mul  r16, r22               ; A[16]·B[10] → r[26]
    add  r27, r0                ; r[26] + low
    adc  r13, r1                ; r[27] + high
    adc  r5, r12                ; r[28] + carry
    ldd  r15, Y+17              ; A[17]
    mul  r15, r26               ; A[17]·B[9] → r[26]
    add  r27, r0                ; r[26] + low
    adc  r13, r1                ; r[27] + high
    adc  r5, r12                ; r[28] + carry
    std  Z+26, r27              ; r[26]
    ldd  r0, Z+27               ; r[27]
    ldd  r3, Z+28               ; r[28]
    clr  r27
    add  r13, r0                ; r[27] + r[27]
    adc  r5, r3                 ; r[28] + r[28]
    adc  r27, r12               ; r[29] + carry
    mul  r4, r14                ; A[8]·B[19] → r[27]
    add  r13, r0                ; r[27] + low
    adc  r5, r1                 ; r[28] + high
    adc  r27, r12               ; r[29] + carry
    mul  r9, r11                ; A[9]·B[18] → r[27]
    add  r13, r0                ; r[27] + low
    adc  r5, r1                 ; r[28] + high
    adc  r27, r12               ; r[29] + carry
    mul  r6, r10                ; A[10]·B[17] → r[27]
    add  r13, r0                ; r[27] + low
    adc  r5, r1                 ; r[28] + high
    adc  r27, r12               ; r[29] + carry
    mul  r24, r17               ; A[11]·B[16] → r[27]
    add  r13, r0                ; r[27] + low
    adc  r5, r1                 ; r[28] + high
    adc  r27, r12               ; r[29] + carry
    mul  r20, r25               ; A[12]·B[15] → r[27]
    add  r13, r0                ; r[27] + low
    adc  r5, r1                 ; r[28] + high
    adc  r27, r12               ; r[29] + carry
    mul  r19, r18               ; A[13]·B[14] → r[27]
    add  r13, r0                ; r[27] + low
    adc  r5, r1                 ; r[28] + high
    adc  r27, r12               ; r[29] + carry
    mul  r2, r21                ; A[14]·B[13] → r[27]
    add  r13, r0                ; r[27] + low
    adc  r5, r1                 ; r[28] + high
    adc  r27, r12               ; r[29] + carry
    mul  r23, r8                ; A[15]·B[12] → r[27]
    add  r13, r0                ; r[27] + low
    adc  r5, r1                 ; r[28] + high
    adc  r27, r12               ; r[29] + carry
    mul  r16, r7                ; A[16]·B[11] → r[27]
    add  r13, r0                ; r[27] + low
    adc  r5, r1                 ; r[28] + high
    adc  r27, r12               ; r[29] + carry
    mul  r15, r22               ; A[17]·B[10] → r[27]
    add  r13, r0                ; r[27] + low
    adc  r5, r1                 ; r[28] + high
    adc  r27, r12               ; r[29] + carry
    ldd  r4, Y+18               ; A[18]
    mul  r4, r26                ; A[18]·B[9] → r[27]
    add  r13, r0                ; r[27] + low
    adc  r5, r1                 ; r[28] + high
    adc  r27, r12               ; r[29] + carry
    std  Z+27, r13              ; r[27]
    mul  r9, r14                ; A[9]·B[19] → r[28]
    clr  r13
    add  r5, r0                 ; r[28] + low
    adc  r27, r1                ; r[29] + high
    adc  r13, r12               ; r[30] + carry
    mul  r6, r11                ; A[10]·B[18] → r[28]
    add  r5, r0                 ; r[28] + low
    adc  r27, r1                ; r[29] + high
    adc  r13, r12               ; r[30] + carry
    mul  r24, r10               ; A[11]·B[17] → r[28]
    add  r5, r0                 ; r[28] + low
    adc  r27, r1                ; r[29] + high
    adc  r13, r12               ; r[30] + carry
    mul  r20, r17               ; A[12]·B[16] → r[28]
    add  r5, r0                 ; r[28] + low
    adc  r27, r1                ; r[29] + high
    adc  r13, r12               ; r[30] + carry
    mul  r19, r25               ; A[13]·B[15] → r[28]
    add  r5, r0                 ; r[28] + low
    adc  r27, r1                ; r[29] + high
    adc  r13, r12               ; r[30] + carry
    mul  r2, r18                ; A[14]·B[14] → r[28]
    add  r5, r0                 ; r[28] + low
    adc  r27, r1                ; r[29] + high
    adc  r13, r12               ; r[30] + carry
    mul  r23, r21               ; A[15]·B[13] → r[28]
    add  r5, r0                 ; r[28] + low
    adc  r27, r1                ; r[29] + high
    adc  r13, r12               ; r[30] + carry
    mul  r16, r8                ; A[16]·B[12] → r[28]
    add  r5, r0                 ; r[28] + low
    adc  r27, r1                ; r[29] + high
    adc  r13, r12               ; r[30] + carry
    mul  r15, r7                ; A[17]·B[11] → r[28]
    add  r5, r0                 ; r[28] + low
    adc  r27, r1                ; r[29] + high
    adc  r13, r12               ; r[30] + carry
    mul  r4, r22                ; A[18]·B[10] → r[28]
    add  r5, r0                 ; r[28] + low
    adc  r27, r1                ; r[29] + high
    adc  r13, r12               ; r[30] + carry
    ldd  r3, Y+19               ; A[19]
    mul  r3, r26                ; A[19]·B[9] → r[28]
    add  r5, r0                 ; r[28] + low
    adc  r27, r1                ; r[29] + high
    adc  r13, r12               ; r[30] + carry
    std  Z+28, r5               ; r[28]
    mul  r6, r14                ; A[10]·B[19] → r[29]
    clr  r5
    add  r27, r0                ; r[29] + low
    adc  r13, r1                ; r[30] + high
    adc  r5, r12                ; r[31] + carry
    mul  r24, r11               ; A[11]·B[18] → r[29]
    add  r27, r0                ; r[29] + low
    adc  r13, r1                ; r[30] + high
    adc  r5, r12                ; r[31] + carry
    mul  r20, r10               ; A[12]·B[17] → r[29]
    add  r27, r0                ; r[29] + low
    adc  r13, r1                ; r[30] + high
    adc  r5, r12                ; r[31] + carry
    mul  r19, r17               ; A[13]·B[16] → r[29]
    add  r27, r0                ; r[29] + low
    adc  r13, r1                ; r[30] + high
    adc  r5, r12                ; r[31] + carry
    mul  r2, r25                ; A[14]·B[15] → r[29]
    add  r27, r0                ; r[29] + low
    adc  r13, r1                ; r[30] + high
    adc  r5, r12                ; r[31] + carry
    mul  r23, r18               ; A[15]·B[14] → r[29]
    add  r27, r0                ; r[29] + low
    adc  r13, r1                ; r[30] + high
    adc  r5, r12                ; r[31] + carry
    mul  r16, r21               ; A[16]·B[13] → r[29]
    add  r27, r0                ; r[29] + low
    adc  r13, r1                ; r[30] + high
    adc  r5, r12                ; r[31] + carry
    mul  r15, r8                ; A[17]·B[12] → r[29]
    add  r27, r0                ; r[29] + low
    adc  r13, r1                ; r[30] + high
    adc  r5, r12                ; r[31] + carry
    mul  r4, r7                 ; A[18]·B[11] → r[29]
    add  r27, r0                ; r[29] + low
    adc  r13, r1                ; r[30] + high
    adc  r5, r12                ; r[31] + carry
    mul  r3, r22                ; A[19]·B[10] → r[29]
    add  r27, r0                ; r[29] + low
    adc  r13, r1                ; r[30] + high
    adc  r5, r12                ; r[31] + carry
    std  Z+29, r27              ; r[29]
    mul  r24, r14               ; A[11]·B[19] → r[30]
    clr  r24
    add  r13, r0                ; r[30] + low
    adc  r5, r1                 ; r[31] + high
    adc  r24, r12               ; r[32] + carry
    mul  r20, r11               ; A[12]·B[18] → r[30]
    add  r13, r0                ; r[30] + low
    adc  r5, r1                 ; r[31] + high
    adc  r24, r12               ; r[32] + carry
    mul  r19, r10               ; A[13]·B[17] → r[30]
    add  r13, r0                ; r[30] + low
    adc  r5, r1                 ; r[31] + high
    adc  r24, r12               ; r[32] + carry
    mul  r2, r17                ; A[14]·B[16] → r[30]
    add  r13, r0                ; r[30] + low
    adc  r5, r1                 ; r[31] + high
    adc  r24, r12               ; r[32] + carry
    mul  r23, r25               ; A[15]·B[15] → r[30]
    add  r13, r0                ; r[30] + low
    adc  r5, r1                 ; r[31] + high
    adc  r24, r12               ; r[32] + carry
    mul  r16, r18               ; A[16]·B[14] → r[30]
    add  r13, r0                ; r[30] + low
    adc  r5, r1                 ; r[31] + high
    adc  r24, r12               ; r[32] + carry
    mul  r15, r21               ; A[17]·B[13] → r[30]
    add  r13, r0                ; r[30] + low
    adc  r5, r1                 ; r[31] + high
    adc  r24, r12               ; r[32] + carry
    mul  r4, r8                 ; A[18]·B[12] → r[30]
    add  r13, r0                ; r[30] + low
    adc  r5, r1                 ; r[31] + high
    adc  r24, r12               ; r[32] + carry
    mul  r3, r7                 ; A[19]·B[11] → r[30]
    add  r13, r0                ; r[30] + low
    adc  r5, r1                 ; r[31] + high
    adc  r24, r12               ; r[32] + carry
    std  Z+30, r13              ; r[30]
    mul  r20, r14               ; A[12]·B[19] → r[31]
    clr  r7
    add  r5, r0                 ; r[31] + low
    adc  r24, r1                ; r[32] + high
    adc  r7, r12                ; r[33] + carry
    mul  r19, r11               ; A[13]·B[18] → r[31]
    add  r5, r0                 ; r[31] + low
    adc  r24, r1                ; r[32] + high
    adc  r7, r12                ; r[33] + carry
    mul  r2, r10                ; A[14]·B[17] → r[31]
    add  r5, r0                 ; r[31] + low
    adc  r24, r1                ; r[32] + high
    adc  r7, r12                ; r[33] + carry
    mul  r23, r17               ; A[15]·B[16] → r[31]
    add  r5, r0                 ; r[31] + low
    adc  r24, r1                ; r[32] + high
    adc  r7, r12                ; r[33] + carry
    mul  r16, r25               ; A[16]·B[15] → r[31]
    add  r5, r0                 ; r[31] + low
    adc  r24, r1                ; r[32] + high
    adc  r7, r12                ; r[33] + carry
    mul  r15, r18               ; A[17]·B[14] → r[31]
    add  r5, r0                 ; r[31] + low
    adc  r24, r1                ; r[32] + high
    adc  r7, r12                ; r[33] + carry
    mul  r4, r21                ; A[18]·B[13] → r[31]
    add  r5, r0                 ; r[31] + low
    adc  r24, r1                ; r[32] + high
    adc  r7, r12                ; r[33] + carry
    mul  r3, r8                 ; A[19]·B[12] → r[31]
    add  r5, r0                 ; r[31] + low
    adc  r24, r1                ; r[32] + high
    adc  r7, r12                ; r[33] + carry
    std  Z+31, r5               ; r[31]
    mul  r19, r14               ; A[13]·B[19] → r[32]
    clr  r13
    add  r24, r0                ; r[32] + low
    adc  r7, r1                 ; r[33] + high
    adc  r13, r12               ; r[34] + carry
    mul  r2, r11                ; A[14]·B[18] → r[32]
    add  r24, r0                ; r[32] + low
    adc  r7, r1                 ; r[33] + high
    adc  r13, r12               ; r[34] + carry
    mul  r23, r10               ; A[15]·B[17] → r[32]
    add  r24, r0                ; r[32] + low
    adc  r7, r1                 ; r[33] + high
    adc  r13, r12               ; r[34] + carry
    mul  r16, r17               ; A[16]·B[16] → r[32]
    add  r24, r0                ; r[32] + low
    adc  r7, r1                 ; r[33] + high
    adc  r13, r12               ; r[34] + carry
    mul  r15, r25               ; A[17]·B[15] → r[32]
    add  r24, r0                ; r[32] + low
    adc  r7, r1                 ; r[33] + high
    adc  r13, r12               ; r[34] + carry
    mul  r4, r18                ; A[18]·B[14] → r[32]
    add  r24, r0                ; r[32] + low
    adc  r7, r1                 ; r[33] + high
    adc  r13, r12               ; r[34] + carry
    mul  r3, r21                ; A[19]·B[13] → r[32]
    add  r24, r0                ; r[32] + low
    adc  r7, r1                 ; r[33] + high
    adc  r13, r12               ; r[34] + carry
    std  Z+32, r24              ; r[32]
    mul  r2, r14                ; A[14]·B[19] → r[33]
    clr  r6
    add  r7, r0                 ; r[33] + low
    adc  r13, r1                ; r[34] + high
    adc  r6, r12                ; r[35] + carry
    mul  r23, r11               ; A[15]·B[18] → r[33]
    add  r7, r0                 ; r[33] + low
    adc  r13, r1                ; r[34] + high
    adc  r6, r12                ; r[35] + carry
    mul  r16, r10               ; A[16]·B[17] → r[33]
    add  r7, r0                 ; r[33] + low
    adc  r13, r1                ; r[34] + high
    adc  r6, r12                ; r[35] + carry
    mul  r15, r17               ; A[17]·B[16] → r[33]
    add  r7, r0                 ; r[33] + low
    adc  r13, r1                ; r[34] + high
    adc  r6, r12                ; r[35] + carry
    mul  r4, r25                ; A[18]·B[15] → r[33]
    add  r7, r0                 ; r[33] + low
    adc  r13, r1                ; r[34] + high
    adc  r6, r12                ; r[35] + carry
    mul  r3, r18                ; A[19]·B[14] → r[33]
    add  r7, r0                 ; r[33] + low
    adc  r13, r1                ; r[34] + high
    adc  r6, r12                ; r[35] + carry
    std  Z+33, r7               ; r[33]
    mul  r23, r14               ; A[15]·B[19] → r[34]
    clr  r27
    add  r13, r0                ; r[34] + low
    adc  r6, r1                 ; r[35] + high
    adc  r27, r12               ; r[36] + carry
    mul  r16, r11               ; A[16]·B[18] → r[34]
    add  r13, r0                ; r[34] + low
    adc  r6, r1                 ; r[35] + high
    adc  r27, r12               ; r[36] + carry
    mul  r15, r10               ; A[17]·B[17] → r[34]
    add  r13, r0                ; r[34] + low
    adc  r6, r1                 ; r[35] + high
    adc  r27, r12               ; r[36] + carry
    mul  r4, r17                ; A[18]·B[16] → r[34]
    add  r13, r0                ; r[34] + low
    adc  r6, r1                 ; r[35] + high
    adc  r27, r12               ; r[36] + carry
    mul  r3, r25                ; A[19]·B[15] → r[34]
    add  r13, r0                ; r[34] + low
    adc  r6, r1                 ; r[35] + high
    adc  r27, r12               ; r[36] + carry
    std  Z+34, r13              ; r[34]
    mul  r16, r14               ; A[16]·B[19] → r[35]
    clr  r13
    add  r6, r0                 ; r[35] + low
    adc  r27, r1                ; r[36] + high
    adc  r13, r12               ; r[37] + carry
    mul  r15, r11               ; A[17]·B[18] → r[35]
    add  r6, r0                 ; r[35] + low
    adc  r27, r1                ; r[36] + high
    adc  r13, r12               ; r[37] + carry
    mul  r4, r10                ; A[18]·B[17] → r[35]
    add  r6, r0                 ; r[35] + low
    adc  r27, r1                ; r[36] + high
    adc  r13, r12               ; r[37] + carry
    mul  r3, r17                ; A[19]·B[16] → r[35]
    add  r6, r0                 ; r[35] + low
    adc  r27, r1                ; r[36] + high
    adc  r13, r12               ; r[37] + carry
    std  Z+35, r6               ; r[35]
    mul  r15, r14               ; A[17]·B[19] → r[36]
    clr  r6
    add  r27, r0                ; r[36] + low
    adc  r13, r1                ; r[37] + high
    adc  r6, r12                ; r[38] + carry
    mul  r4, r11                ; A[18]·B[18] → r[36]
    add  r27, r0                ; r[36] + low
    adc  r13, r1                ; r[37] + high
    adc  r6, r12                ; r[38] + carry
    mul  r3, r10                ; A[19]·B[17] → r[36]
    add  r27, r0                ; r[36] + low
    adc  r13, r1                ; r[37] + high
    adc  r6, r12                ; r[38] + carry
    std  Z+36, r27              ; r[36]
    mul  r4, r14                ; A[18]·B[19] → r[37]
    clr  r23
    add  r13, r0                ; r[37] + low
    adc  r6, r1                 ; r[38] + high
    adc  r23, r12               ; r[39] + carry
    mul  r3, r11                ; A[19]·B[18] → r[37]
    add  r13, r0                ; r[37] + low
    adc  r6, r1                 ; r[38] + high
    adc  r23, r12               ; r[39] + carry
    std  Z+37, r13              ; r[37]
    mul  r3, r14                ; A[19]·B[19] → r[38]
    add  r6, r0                 ; r[38] + low
    adc  r23, r1                ; r[39] + high
    std  Z+38, r6               ; r[38]
    std  Z+39, r23              ; r[39]
mp160_mul_coc.leave:            ; restore the caller’s registers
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
    .size mp160_mul_coc, . - mp160_mul_coc
