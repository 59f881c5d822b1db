; opf256_mul_cicoc: r = A·B / 2^256 mod p, for p = 37266·2^240 + 1.
; r, A and B are 32 bytes, little-endian, at r25:r24, r23:r22 and r21:r20. r may alias an input.
; Values may exceed p unless said otherwise. Branch-free. Not re-entrant: the scratch is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 38
    .comm scratch.part1, 56
    .comm scratch.Q, 32
    .comm scratch.result, 24
    .section .rodata.opf256_mul_cicoc.u, "a", @progbits
    .type constant.u, @object
    .size constant.u, 2
constant.u:
    .byte 146, 145
    .section .text.opf256_mul_cicoc, "ax", @progbits
    .global opf256_mul_cicoc
    .type opf256_mul_cicoc, @function
opf256_mul_cicoc:
opf256_mul_cicoc.enter:         ; save the caller’s registers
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
    sts  scratch.spill+0, r24   ; pointer to r
    sts  scratch.spill+1, r25
    sts  scratch.spill+2, r30   ; pointer to A
    sts  scratch.spill+3, r31
opf256_mul_cicoc.part1:         ; A[4..31]·B[0..27], a plain product
opf256_mul_cicoc.part1.row0:    ; the top corner: A[24..31]·B[0..7]
    ldd  r4, Z+24               ; A[24]
    ldd  r15, Z+25              ; A[25]
    ldd  r14, Z+26              ; A[26]
    ldd  r13, Z+27              ; A[27]
    ldd  r26, Z+28              ; A[28]
    ldd  r27, Z+29              ; A[29]
    ldd  r10, Z+30              ; A[30]
    ldd  r5, Z+31               ; A[31]
    ldd  r8, Y+0                ; B[0]
    mul  r4, r8                 ; A[24]·B[0] → C[24]
    movw r24, r0                ; park it
    ldd  r17, Y+1               ; B[1]
    mul  r4, r17                ; A[24]·B[1] → C[25]
    clr  r6
    add  r25, r0                ; C[25] + low
    adc  r6, r1                 ; C[26] + high
    mul  r15, r8                ; A[25]·B[0] → C[25]
    clr  r7
    add  r25, r0                ; C[25] + low
    adc  r6, r1                 ; C[26] + high
    clr  r20                    ; zero
    adc  r7, r20                ; C[27] + carry
    ldd  r18, Y+2               ; B[2]
    mul  r4, r18                ; A[24]·B[2] → C[26]
    add  r6, r0                 ; C[26] + low
    adc  r7, r1                 ; C[27] + high
    mul  r15, r17               ; A[25]·B[1] → C[26]
    clr  r22
    add  r6, r0                 ; C[26] + low
    adc  r7, r1                 ; C[27] + high
    adc  r22, r20               ; C[28] + carry
    mul  r14, r8                ; A[26]·B[0] → C[26]
    add  r6, r0                 ; C[26] + low
    adc  r7, r1                 ; C[27] + high
    adc  r22, r20               ; C[28] + carry
    ldd  r11, Y+3               ; B[3]
    mul  r4, r11                ; A[24]·B[3] → C[27]
    clr  r16
    add  r7, r0                 ; C[27] + low
    adc  r22, r1                ; C[28] + high
    adc  r16, r20               ; C[29] + carry
    mul  r15, r18               ; A[25]·B[2] → C[27]
    add  r7, r0                 ; C[27] + low
    adc  r22, r1                ; C[28] + high
    adc  r16, r20               ; C[29] + carry
    mul  r14, r17               ; A[26]·B[1] → C[27]
    add  r7, r0                 ; C[27] + low
    adc  r22, r1                ; C[28] + high
    adc  r16, r20               ; C[29] + carry
    mul  r13, r8                ; A[27]·B[0] → C[27]
    add  r7, r0                 ; C[27] + low
    adc  r22, r1                ; C[28] + high
    adc  r16, r20               ; C[29] + carry
    ldd  r9, Y+4                ; B[4]
    mul  r4, r9                 ; A[24]·B[4] → C[28]
    clr  r12
    add  r22, r0                ; C[28] + low
    adc  r16, r1                ; C[29] + high
    adc  r12, r20               ; C[30] + carry
    mul  r15, r11               ; A[25]·B[3] → C[28]
    add  r22, r0                ; C[28] + low
    adc  r16, r1                ; C[29] + high
    adc  r12, r20               ; C[30] + carry
    mul  r14, r18               ; A[26]·B[2] → C[28]
    add  r22, r0                ; C[28] + low
    adc  r16, r1                ; C[29] + high
    adc  r12, r20               ; C[30] + carry
    mul  r13, r17               ; A[27]·B[1] → C[28]
    add  r22, r0                ; C[28] + low
    adc  r16, r1                ; C[29] + high
    adc  r12, r20               ; C[30] + carry
    mul  r26, r8                ; A[28]·B[0] → C[28]
    add  r22, r0                ; C[28] + low
    sts  scratch.spill+4, r22   ; C[28]
    adc  r16, r1                ; C[29] + high
    adc  r12, r20               ; C[30] + carry
    ldd  r23, Y+5               ; B[5]
    mul  r4, r23                ; A[24]·B[5] → C[29]
    clr  r2
    add  r16, r0                ; C[29] + low
    adc  r12, r1                ; C[30] + high
    adc  r2, r20                ; C[31] + carry
    mul  r15, r9                ; A[25]·B[4] → C[29]
    add  r16, r0                ; C[29] + low
    adc  r12, r1                ; C[30] + high
    adc  r2, r20                ; C[31] + carry
    mul  r14, r11               ; A[26]·B[3] → C[29]
    add  r16, r0                ; C[29] + low
    adc  r12, r1                ; C[30] + high
    adc  r2, r20                ; C[31] + carry
    mul  r13, r18               ; A[27]·B[2] → C[29]
    add  r16, r0                ; C[29] + low
    adc  r12, r1                ; C[30] + high
    adc  r2, r20                ; C[31] + carry
    mul  r26, r17               ; A[28]·B[1] → C[29]
    add  r16, r0                ; C[29] + low
    adc  r12, r1                ; C[30] + high
    adc  r2, r20                ; C[31] + carry
    mul  r27, r8                ; A[29]·B[0] → C[29]
    add  r16, r0                ; C[29] + low
    sts  scratch.spill+5, r16   ; C[29]
    adc  r12, r1                ; C[30] + high
    adc  r2, r20                ; C[31] + carry
    ldd  r21, Y+6               ; B[6]
    mul  r4, r21                ; A[24]·B[6] → C[30]
    clr  r3
    add  r12, r0                ; C[30] + low
    adc  r2, r1                 ; C[31] + high
    adc  r3, r20                ; C[32] + carry
    mul  r15, r23               ; A[25]·B[5] → C[30]
    add  r12, r0                ; C[30] + low
    adc  r2, r1                 ; C[31] + high
    adc  r3, r20                ; C[32] + carry
    mul  r14, r9                ; A[26]·B[4] → C[30]
    add  r12, r0                ; C[30] + low
    adc  r2, r1                 ; C[31] + high
    adc  r3, r20                ; C[32] + carry
    mul  r13, r11               ; A[27]·B[3] → C[30]
    add  r12, r0                ; C[30] + low
    adc  r2, r1                 ; C[31] + high
    adc  r3, r20                ; C[32] + carry
    mul  r26, r18               ; A[28]·B[2] → C[30]
    add  r12, r0                ; C[30] + low
    adc  r2, r1                 ; C[31] + high
    adc  r3, r20                ; C[32] + carry
    mul  r27, r17               ; A[29]·B[1] → C[30]
    add  r12, r0                ; C[30] + low
    adc  r2, r1                 ; C[31] + high
    adc  r3, r20                ; C[32] + carry
    mul  r10, r8                ; A[30]·B[0] → C[30]
    add  r12, r0                ; C[30] + low
    sts  scratch.spill+6, r12   ; C[30]
    adc  r2, r1                 ; C[31] + high
    adc  r3, r20                ; C[32] + carry
    ldd  r19, Y+7               ; B[7]
    mul  r4, r19                ; A[24]·B[7] → C[31]
    clr  r4
    add  r2, r0                 ; C[31] + low
    adc  r3, r1                 ; C[32] + high
    adc  r4, r20                ; C[33] + carry
    mul  r15, r21               ; A[25]·B[6] → C[31]
    add  r2, r0                 ; C[31] + low
    adc  r3, r1                 ; C[32] + high
    adc  r4, r20                ; C[33] + carry
    mul  r14, r23               ; A[26]·B[5] → C[31]
    add  r2, r0                 ; C[31] + low
    adc  r3, r1                 ; C[32] + high
    adc  r4, r20                ; C[33] + carry
    mul  r13, r9                ; A[27]·B[4] → C[31]
    add  r2, r0                 ; C[31] + low
    adc  r3, r1                 ; C[32] + high
    adc  r4, r20                ; C[33] + carry
    mul  r26, r11               ; A[28]·B[3] → C[31]
    add  r2, r0                 ; C[31] + low
    adc  r3, r1                 ; C[32] + high
    adc  r4, r20                ; C[33] + carry
    mul  r27, r18               ; A[29]·B[2] → C[31]
    add  r2, r0                 ; C[31] + low
    adc  r3, r1                 ; C[32] + high
    adc  r4, r20                ; C[33] + carry
    mul  r10, r17               ; A[30]·B[1] → C[31]
    add  r2, r0                 ; C[31] + low
    adc  r3, r1                 ; C[32] + high
    adc  r4, r20                ; C[33] + carry
    mul  r5, r8                 ; A[31]·B[0] → C[31]
    add  r2, r0                 ; C[31] + low
    sts  scratch.spill+7, r2    ; C[31]
    adc  r3, r1                 ; C[32] + high
    adc  r4, r20                ; C[33] + carry
    mul  r15, r19               ; A[25]·B[7] → C[32]
    clr  r15
    add  r3, r0                 ; C[32] + low
    adc  r4, r1                 ; C[33] + high
    adc  r15, r20               ; C[34] + carry
    mul  r14, r21               ; A[26]·B[6] → C[32]
    add  r3, r0                 ; C[32] + low
    adc  r4, r1                 ; C[33] + high
    adc  r15, r20               ; C[34] + carry
    mul  r13, r23               ; A[27]·B[5] → C[32]
    add  r3, r0                 ; C[32] + low
    adc  r4, r1                 ; C[33] + high
    adc  r15, r20               ; C[34] + carry
    mul  r26, r9                ; A[28]·B[4] → C[32]
    add  r3, r0                 ; C[32] + low
    adc  r4, r1                 ; C[33] + high
    adc  r15, r20               ; C[34] + carry
    mul  r27, r11               ; A[29]·B[3] → C[32]
    add  r3, r0                 ; C[32] + low
    adc  r4, r1                 ; C[33] + high
    adc  r15, r20               ; C[34] + carry
    mul  r10, r18               ; A[30]·B[2] → C[32]
    add  r3, r0                 ; C[32] + low
    adc  r4, r1                 ; C[33] + high
    adc  r15, r20               ; C[34] + carry
    mul  r5, r17                ; A[31]·B[1] → C[32]
    add  r3, r0                 ; C[32] + low
    sts  scratch.spill+8, r3    ; C[32]
    adc  r4, r1                 ; C[33] + high
    adc  r15, r20               ; C[34] + carry
    mul  r14, r19               ; A[26]·B[7] → C[33]
    clr  r14
    add  r4, r0                 ; C[33] + low
    adc  r15, r1                ; C[34] + high
    adc  r14, r20               ; C[35] + carry
    mul  r13, r21               ; A[27]·B[6] → C[33]
    add  r4, r0                 ; C[33] + low
    adc  r15, r1                ; C[34] + high
    adc  r14, r20               ; C[35] + carry
    mul  r26, r23               ; A[28]·B[5] → C[33]
    add  r4, r0                 ; C[33] + low
    adc  r15, r1                ; C[34] + high
    adc  r14, r20               ; C[35] + carry
    mul  r27, r9                ; A[29]·B[4] → C[33]
    add  r4, r0                 ; C[33] + low
    adc  r15, r1                ; C[34] + high
    adc  r14, r20               ; C[35] + carry
    mul  r10, r11               ; A[30]·B[3] → C[33]
    add  r4, r0                 ; C[33] + low
    adc  r15, r1                ; C[34] + high
    adc  r14, r20               ; C[35] + carry
    mul  r5, r18                ; A[31]·B[2] → C[33]
    add  r4, r0                 ; C[33] + low
    sts  scratch.spill+9, r4    ; C[33]
    adc  r15, r1                ; C[34] + high
    adc  r14, r20               ; C[35] + carry
    mul  r13, r19               ; A[27]·B[7] → C[34]
    clr  r13
    add  r15, r0                ; C[34] + low
    adc  r14, r1                ; C[35] + high
    adc  r13, r20               ; C[36] + carry
    mul  r26, r21               ; A[28]·B[6] → C[34]
    add  r15, r0                ; C[34] + low
    adc  r14, r1                ; C[35] + high
    adc  r13, r20               ; C[36] + carry
    mul  r27, r23               ; A[29]·B[5] → C[34]
    add  r15, r0                ; C[34] + low
    adc  r14, r1                ; C[35] + high
    adc  r13, r20               ; C[36] + carry
    mul  r10, r9                ; A[30]·B[4] → C[34]
    add  r15, r0                ; C[34] + low
    adc  r14, r1                ; C[35] + high
    adc  r13, r20               ; C[36] + carry
    mul  r5, r11                ; A[31]·B[3] → C[34]
    add  r15, r0                ; C[34] + low
    sts  scratch.spill+10, r15  ; C[34]
    adc  r14, r1                ; C[35] + high
    adc  r13, r20               ; C[36] + carry
    mul  r26, r19               ; A[28]·B[7] → C[35]
    clr  r26
    add  r14, r0                ; C[35] + low
    adc  r13, r1                ; C[36] + high
    adc  r26, r20               ; C[37] + carry
    mul  r27, r21               ; A[29]·B[6] → C[35]
    add  r14, r0                ; C[35] + low
    adc  r13, r1                ; C[36] + high
    adc  r26, r20               ; C[37] + carry
    mul  r10, r23               ; A[30]·B[5] → C[35]
    add  r14, r0                ; C[35] + low
    adc  r13, r1                ; C[36] + high
    adc  r26, r20               ; C[37] + carry
    mul  r5, r9                 ; A[31]·B[4] → C[35]
    add  r14, r0                ; C[35] + low
    sts  scratch.spill+11, r14  ; C[35]
    adc  r13, r1                ; C[36] + high
    adc  r26, r20               ; C[37] + carry
    mul  r27, r19               ; A[29]·B[7] → C[36]
    clr  r27
    add  r13, r0                ; C[36] + low
    adc  r26, r1                ; C[37] + high
    adc  r27, r20               ; C[38] + carry
    mul  r10, r21               ; A[30]·B[6] → C[36]
    add  r13, r0                ; C[36] + low
    adc  r26, r1                ; C[37] + high
    adc  r27, r20               ; C[38] + carry
    mul  r5, r23                ; A[31]·B[5] → C[36]
    add  r13, r0                ; C[36] + low
    sts  scratch.spill+12, r13  ; C[36]
    adc  r26, r1                ; C[37] + high
    adc  r27, r20               ; C[38] + carry
    mul  r10, r19               ; A[30]·B[7] → C[37]
    clr  r10
    add  r26, r0                ; C[37] + low
    adc  r27, r1                ; C[38] + high
    adc  r10, r20               ; C[39] + carry
    mul  r5, r21                ; A[31]·B[6] → C[37]
    add  r26, r0                ; C[37] + low
    sts  scratch.spill+13, r26  ; C[37]
    adc  r27, r1                ; C[38] + high
    adc  r10, r20               ; C[39] + carry
    mul  r5, r19                ; A[31]·B[7] → C[38]
    add  r27, r0                ; C[38] + low
    sts  scratch.spill+14, r27  ; C[38]
    adc  r10, r1                ; C[39] + high
    sts  scratch.spill+15, r10  ; C[39]
opf256_mul_cicoc.part1.row1:    ; A[4..13] cached, then A[14..23]
    ldd  r5, Z+4                ; A[4]
    ldd  r0, Z+5                ; A[5]
    ldd  r1, Z+6                ; A[6]
    ldd  r12, Z+7               ; A[7]
    ldd  r13, Z+8               ; A[8]
    ldd  r14, Z+9               ; A[9]
    ldd  r2, Z+10               ; A[10]
    ldd  r3, Z+11               ; A[11]
    ldd  r15, Z+12              ; A[12]
    ldd  r16, Z+13              ; A[13]
    mov  r30, r0                ; A[5]
    mov  r31, r1                ; A[6]
    mul  r5, r8                 ; A[4]·B[0] → C[4]
    movw r26, r0                ; park it
    sts  scratch.part1+0, r26   ; C[4]
    mul  r5, r17                ; A[4]·B[1] → C[5]
    clr  r22
    add  r27, r0                ; C[5] + low
    adc  r22, r1                ; C[6] + high
    mul  r30, r8                ; A[5]·B[0] → C[5]
    clr  r10
    add  r27, r0                ; C[5] + low
    sts  scratch.part1+1, r27   ; C[5]
    adc  r22, r1                ; C[6] + high
    adc  r10, r20               ; C[7] + carry
    mul  r5, r18                ; A[4]·B[2] → C[6]
    add  r22, r0                ; C[6] + low
    adc  r10, r1                ; C[7] + high
    mul  r30, r17               ; A[5]·B[1] → C[6]
    clr  r27
    add  r22, r0                ; C[6] + low
    adc  r10, r1                ; C[7] + high
    adc  r27, r20               ; C[8] + carry
    mul  r31, r8                ; A[6]·B[0] → C[6]
    add  r22, r0                ; C[6] + low
    sts  scratch.part1+2, r22   ; C[6]
    adc  r10, r1                ; C[7] + high
    adc  r27, r20               ; C[8] + carry
    mul  r5, r11                ; A[4]·B[3] → C[7]
    clr  r22
    add  r10, r0                ; C[7] + low
    adc  r27, r1                ; C[8] + high
    adc  r22, r20               ; C[9] + carry
    mul  r30, r18               ; A[5]·B[2] → C[7]
    add  r10, r0                ; C[7] + low
    adc  r27, r1                ; C[8] + high
    adc  r22, r20               ; C[9] + carry
    mul  r31, r17               ; A[6]·B[1] → C[7]
    add  r10, r0                ; C[7] + low
    adc  r27, r1                ; C[8] + high
    adc  r22, r20               ; C[9] + carry
    mul  r12, r8                ; A[7]·B[0] → C[7]
    add  r10, r0                ; C[7] + low
    sts  scratch.part1+3, r10   ; C[7]
    adc  r27, r1                ; C[8] + high
    adc  r22, r20               ; C[9] + carry
    mul  r5, r9                 ; A[4]·B[4] → C[8]
    clr  r10
    add  r27, r0                ; C[8] + low
    adc  r22, r1                ; C[9] + high
    adc  r10, r20               ; C[10] + carry
    mul  r30, r11               ; A[5]·B[3] → C[8]
    add  r27, r0                ; C[8] + low
    adc  r22, r1                ; C[9] + high
    adc  r10, r20               ; C[10] + carry
    mul  r31, r18               ; A[6]·B[2] → C[8]
    add  r27, r0                ; C[8] + low
    adc  r22, r1                ; C[9] + high
    adc  r10, r20               ; C[10] + carry
    mul  r12, r17               ; A[7]·B[1] → C[8]
    add  r27, r0                ; C[8] + low
    adc  r22, r1                ; C[9] + high
    adc  r10, r20               ; C[10] + carry
    mul  r13, r8                ; A[8]·B[0] → C[8]
    add  r27, r0                ; C[8] + low
    sts  scratch.part1+4, r27   ; C[8]
    adc  r22, r1                ; C[9] + high
    adc  r10, r20               ; C[10] + carry
    mul  r5, r23                ; A[4]·B[5] → C[9]
    clr  r27
    add  r22, r0                ; C[9] + low
    adc  r10, r1                ; C[10] + high
    adc  r27, r20               ; C[11] + carry
    mul  r30, r9                ; A[5]·B[4] → C[9]
    add  r22, r0                ; C[9] + low
    adc  r10, r1                ; C[10] + high
    adc  r27, r20               ; C[11] + carry
    mul  r31, r11               ; A[6]·B[3] → C[9]
    add  r22, r0                ; C[9] + low
    adc  r10, r1                ; C[10] + high
    adc  r27, r20               ; C[11] + carry
    mul  r12, r18               ; A[7]·B[2] → C[9]
    add  r22, r0                ; C[9] + low
    adc  r10, r1                ; C[10] + high
    adc  r27, r20               ; C[11] + carry
    mul  r13, r17               ; A[8]·B[1] → C[9]
    add  r22, r0                ; C[9] + low
    adc  r10, r1                ; C[10] + high
    adc  r27, r20               ; C[11] + carry
    mul  r14, r8                ; A[9]·B[0] → C[9]
    add  r22, r0                ; C[9] + low
    sts  scratch.part1+5, r22   ; C[9]
    adc  r10, r1                ; C[10] + high
    adc  r27, r20               ; C[11] + carry
    mul  r5, r21                ; A[4]·B[6] → C[10]
    clr  r26
    add  r10, r0                ; C[10] + low
    adc  r27, r1                ; C[11] + high
    adc  r26, r20               ; C[12] + carry
    mul  r30, r23               ; A[5]·B[5] → C[10]
    add  r10, r0                ; C[10] + low
    adc  r27, r1                ; C[11] + high
    adc  r26, r20               ; C[12] + carry
    mul  r31, r9                ; A[6]·B[4] → C[10]
    add  r10, r0                ; C[10] + low
    adc  r27, r1                ; C[11] + high
    adc  r26, r20               ; C[12] + carry
    mul  r12, r11               ; A[7]·B[3] → C[10]
    add  r10, r0                ; C[10] + low
    adc  r27, r1                ; C[11] + high
    adc  r26, r20               ; C[12] + carry
    mul  r13, r18               ; A[8]·B[2] → C[10]
    add  r10, r0                ; C[10] + low
    adc  r27, r1                ; C[11] + high
    adc  r26, r20               ; C[12] + carry
    mul  r14, r17               ; A[9]·B[1] → C[10]
    add  r10, r0                ; C[10] + low
    adc  r27, r1                ; C[11] + high
    adc  r26, r20               ; C[12] + carry
    mul  r2, r8                 ; A[10]·B[0] → C[10]
    add  r10, r0                ; C[10] + low
    sts  scratch.part1+6, r10   ; C[10]
    adc  r27, r1                ; C[11] + high
    adc  r26, r20               ; C[12] + carry
    mul  r5, r19                ; A[4]·B[7] → C[11]
    clr  r10
    add  r27, r0                ; C[11] + low
    adc  r26, r1                ; C[12] + high
    adc  r10, r20               ; C[13] + carry
    mul  r30, r21               ; A[5]·B[6] → C[11]
    add  r27, r0                ; C[11] + low
    adc  r26, r1                ; C[12] + high
    adc  r10, r20               ; C[13] + carry
    mul  r31, r23               ; A[6]·B[5] → C[11]
    add  r27, r0                ; C[11] + low
    adc  r26, r1                ; C[12] + high
    adc  r10, r20               ; C[13] + carry
    mul  r12, r9                ; A[7]·B[4] → C[11]
    add  r27, r0                ; C[11] + low
    adc  r26, r1                ; C[12] + high
    adc  r10, r20               ; C[13] + carry
    mul  r13, r11               ; A[8]·B[3] → C[11]
    add  r27, r0                ; C[11] + low
    adc  r26, r1                ; C[12] + high
    adc  r10, r20               ; C[13] + carry
    mul  r14, r18               ; A[9]·B[2] → C[11]
    add  r27, r0                ; C[11] + low
    adc  r26, r1                ; C[12] + high
    adc  r10, r20               ; C[13] + carry
    mul  r2, r17                ; A[10]·B[1] → C[11]
    add  r27, r0                ; C[11] + low
    adc  r26, r1                ; C[12] + high
    adc  r10, r20               ; C[13] + carry
    mul  r3, r8                 ; A[11]·B[0] → C[11]
    add  r27, r0                ; C[11] + low
    sts  scratch.part1+7, r27   ; C[11]
    adc  r26, r1                ; C[12] + high
    adc  r10, r20               ; C[13] + carry
    ldd  r27, Y+8               ; B[8]
    mul  r5, r27                ; A[4]·B[8] → C[12]
    clr  r22
    add  r26, r0                ; C[12] + low
    adc  r10, r1                ; C[13] + high
    adc  r22, r20               ; C[14] + carry
    mul  r30, r19               ; A[5]·B[7] → C[12]
    add  r26, r0                ; C[12] + low
    adc  r10, r1                ; C[13] + high
    adc  r22, r20               ; C[14] + carry
    mul  r31, r21               ; A[6]·B[6] → C[12]
    add  r26, r0                ; C[12] + low
    adc  r10, r1                ; C[13] + high
    adc  r22, r20               ; C[14] + carry
    mul  r12, r23               ; A[7]·B[5] → C[12]
    add  r26, r0                ; C[12] + low
    adc  r10, r1                ; C[13] + high
    adc  r22, r20               ; C[14] + carry
    mul  r13, r9                ; A[8]·B[4] → C[12]
    add  r26, r0                ; C[12] + low
    adc  r10, r1                ; C[13] + high
    adc  r22, r20               ; C[14] + carry
    mul  r14, r11               ; A[9]·B[3] → C[12]
    add  r26, r0                ; C[12] + low
    adc  r10, r1                ; C[13] + high
    adc  r22, r20               ; C[14] + carry
    mul  r2, r18                ; A[10]·B[2] → C[12]
    add  r26, r0                ; C[12] + low
    adc  r10, r1                ; C[13] + high
    adc  r22, r20               ; C[14] + carry
    mul  r3, r17                ; A[11]·B[1] → C[12]
    add  r26, r0                ; C[12] + low
    adc  r10, r1                ; C[13] + high
    adc  r22, r20               ; C[14] + carry
    mul  r15, r8                ; A[12]·B[0] → C[12]
    add  r26, r0                ; C[12] + low
    sts  scratch.part1+8, r26   ; C[12]
    adc  r10, r1                ; C[13] + high
    adc  r22, r20               ; C[14] + carry
    ldd  r26, Y+9               ; B[9]
    mul  r5, r26                ; A[4]·B[9] → C[13]
    clr  r4
    add  r10, r0                ; C[13] + low
    adc  r22, r1                ; C[14] + high
    adc  r4, r20                ; C[15] + carry
    mul  r30, r27               ; A[5]·B[8] → C[13]
    add  r10, r0                ; C[13] + low
    adc  r22, r1                ; C[14] + high
    adc  r4, r20                ; C[15] + carry
    mul  r31, r19               ; A[6]·B[7] → C[13]
    add  r10, r0                ; C[13] + low
    adc  r22, r1                ; C[14] + high
    adc  r4, r20                ; C[15] + carry
    mul  r12, r21               ; A[7]·B[6] → C[13]
    add  r10, r0                ; C[13] + low
    adc  r22, r1                ; C[14] + high
    adc  r4, r20                ; C[15] + carry
    mul  r13, r23               ; A[8]·B[5] → C[13]
    add  r10, r0                ; C[13] + low
    adc  r22, r1                ; C[14] + high
    adc  r4, r20                ; C[15] + carry
    mul  r14, r9                ; A[9]·B[4] → C[13]
    add  r10, r0                ; C[13] + low
    adc  r22, r1                ; C[14] + high
    adc  r4, r20                ; C[15] + carry
    mul  r2, r11                ; A[10]·B[3] → C[13]
    add  r10, r0                ; C[13] + low
    adc  r22, r1                ; C[14] + high
    adc  r4, r20                ; C[15] + carry
    mul  r3, r18                ; A[11]·B[2] → C[13]
    add  r10, r0                ; C[13] + low
    adc  r22, r1                ; C[14] + high
    adc  r4, r20                ; C[15] + carry
    mul  r15, r17               ; A[12]·B[1] → C[13]
    add  r10, r0                ; C[13] + low
    adc  r22, r1                ; C[14] + high
    adc  r4, r20                ; C[15] + carry
    mul  r16, r8                ; A[13]·B[0] → C[13]
    add  r10, r0                ; C[13] + low
    sts  scratch.part1+9, r10   ; C[13]
    adc  r22, r1                ; C[14] + high
    adc  r4, r20                ; C[15] + carry
    ldd  r10, Y+10              ; B[10]
    mul  r5, r10                ; A[4]·B[10] → C[14]
    clr  r8
    add  r22, r0                ; C[14] + low
    adc  r4, r1                 ; C[15] + high
    adc  r8, r20                ; C[16] + carry
    mul  r30, r26               ; A[5]·B[9] → C[14]
    add  r22, r0                ; C[14] + low
    adc  r4, r1                 ; C[15] + high
    adc  r8, r20                ; C[16] + carry
    mul  r31, r27               ; A[6]·B[8] → C[14]
    add  r22, r0                ; C[14] + low
    adc  r4, r1                 ; C[15] + high
    adc  r8, r20                ; C[16] + carry
    mul  r12, r19               ; A[7]·B[7] → C[14]
    add  r22, r0                ; C[14] + low
    adc  r4, r1                 ; C[15] + high
    adc  r8, r20                ; C[16] + carry
    mul  r13, r21               ; A[8]·B[6] → C[14]
    add  r22, r0                ; C[14] + low
    adc  r4, r1                 ; C[15] + high
    adc  r8, r20                ; C[16] + carry
    mul  r14, r23               ; A[9]·B[5] → C[14]
    add  r22, r0                ; C[14] + low
    adc  r4, r1                 ; C[15] + high
    adc  r8, r20                ; C[16] + carry
    mul  r2, r9                 ; A[10]·B[4] → C[14]
    add  r22, r0                ; C[14] + low
    adc  r4, r1                 ; C[15] + high
    adc  r8, r20                ; C[16] + carry
    mul  r3, r11                ; A[11]·B[3] → C[14]
    add  r22, r0                ; C[14] + low
    adc  r4, r1                 ; C[15] + high
    adc  r8, r20                ; C[16] + carry
    mul  r15, r18               ; A[12]·B[2] → C[14]
    add  r22, r0                ; C[14] + low
    adc  r4, r1                 ; C[15] + high
    adc  r8, r20                ; C[16] + carry
    mul  r16, r17               ; A[13]·B[1] → C[14]
    add  r22, r0                ; C[14] + low
    sts  scratch.spill+16, r22  ; C[14]
    adc  r4, r1                 ; C[15] + high
    adc  r8, r20                ; C[16] + carry
    ldd  r17, Y+11              ; B[11]
    mul  r5, r17                ; A[4]·B[11] → C[15]
    clr  r22
    add  r4, r0                 ; C[15] + low
    adc  r8, r1                 ; C[16] + high
    adc  r22, r20               ; C[17] + carry
    mul  r30, r10               ; A[5]·B[10] → C[15]
    add  r4, r0                 ; C[15] + low
    adc  r8, r1                 ; C[16] + high
    adc  r22, r20               ; C[17] + carry
    mul  r31, r26               ; A[6]·B[9] → C[15]
    add  r4, r0                 ; C[15] + low
    adc  r8, r1                 ; C[16] + high
    adc  r22, r20               ; C[17] + carry
    mul  r12, r27               ; A[7]·B[8] → C[15]
    add  r4, r0                 ; C[15] + low
    adc  r8, r1                 ; C[16] + high
    adc  r22, r20               ; C[17] + carry
    mul  r13, r19               ; A[8]·B[7] → C[15]
    add  r4, r0                 ; C[15] + low
    adc  r8, r1                 ; C[16] + high
    adc  r22, r20               ; C[17] + carry
    mul  r14, r21               ; A[9]·B[6] → C[15]
    add  r4, r0                 ; C[15] + low
    adc  r8, r1                 ; C[16] + high
    adc  r22, r20               ; C[17] + carry
    mul  r2, r23                ; A[10]·B[5] → C[15]
    add  r4, r0                 ; C[15] + low
    adc  r8, r1                 ; C[16] + high
    adc  r22, r20               ; C[17] + carry
    mul  r3, r9                 ; A[11]·B[4] → C[15]
    add  r4, r0                 ; C[15] + low
    adc  r8, r1                 ; C[16] + high
    adc  r22, r20               ; C[17] + carry
    mul  r15, r11               ; A[12]·B[3] → C[15]
    add  r4, r0                 ; C[15] + low
    adc  r8, r1                 ; C[16] + high
    adc  r22, r20               ; C[17] + carry
    mul  r16, r18               ; A[13]·B[2] → C[15]
    add  r4, r0                 ; C[15] + low
    sts  scratch.spill+17, r4   ; C[15]
    adc  r8, r1                 ; C[16] + high
    adc  r22, r20               ; C[17] + carry
    ldd  r4, Y+12               ; B[12]
    mul  r5, r4                 ; A[4]·B[12] → C[16]
    clr  r18
    add  r8, r0                 ; C[16] + low
    adc  r22, r1                ; C[17] + high
    adc  r18, r20               ; C[18] + carry
    mul  r30, r17               ; A[5]·B[11] → C[16]
    add  r8, r0                 ; C[16] + low
    adc  r22, r1                ; C[17] + high
    adc  r18, r20               ; C[18] + carry
    mul  r31, r10               ; A[6]·B[10] → C[16]
    add  r8, r0                 ; C[16] + low
    adc  r22, r1                ; C[17] + high
    adc  r18, r20               ; C[18] + carry
    mul  r12, r26               ; A[7]·B[9] → C[16]
    add  r8, r0                 ; C[16] + low
    adc  r22, r1                ; C[17] + high
    adc  r18, r20               ; C[18] + carry
    mul  r13, r27               ; A[8]·B[8] → C[16]
    add  r8, r0                 ; C[16] + low
    adc  r22, r1                ; C[17] + high
    adc  r18, r20               ; C[18] + carry
    mul  r14, r19               ; A[9]·B[7] → C[16]
    add  r8, r0                 ; C[16] + low
    adc  r22, r1                ; C[17] + high
    adc  r18, r20               ; C[18] + carry
    mul  r2, r21                ; A[10]·B[6] → C[16]
    add  r8, r0                 ; C[16] + low
    adc  r22, r1                ; C[17] + high
    adc  r18, r20               ; C[18] + carry
    mul  r3, r23                ; A[11]·B[5] → C[16]
    add  r8, r0                 ; C[16] + low
    adc  r22, r1                ; C[17] + high
    adc  r18, r20               ; C[18] + carry
    mul  r15, r9                ; A[12]·B[4] → C[16]
    add  r8, r0                 ; C[16] + low
    adc  r22, r1                ; C[17] + high
    adc  r18, r20               ; C[18] + carry
    mul  r16, r11               ; A[13]·B[3] → C[16]
    add  r8, r0                 ; C[16] + low
    sts  scratch.spill+18, r8   ; C[16]
    adc  r22, r1                ; C[17] + high
    adc  r18, r20               ; C[18] + carry
    ldd  r11, Y+13              ; B[13]
    mul  r5, r11                ; A[4]·B[13] → C[17]
    clr  r8
    add  r22, r0                ; C[17] + low
    adc  r18, r1                ; C[18] + high
    adc  r8, r20                ; C[19] + carry
    mul  r30, r4                ; A[5]·B[12] → C[17]
    add  r22, r0                ; C[17] + low
    adc  r18, r1                ; C[18] + high
    adc  r8, r20                ; C[19] + carry
    mul  r31, r17               ; A[6]·B[11] → C[17]
    add  r22, r0                ; C[17] + low
    adc  r18, r1                ; C[18] + high
    adc  r8, r20                ; C[19] + carry
    mul  r12, r10               ; A[7]·B[10] → C[17]
    add  r22, r0                ; C[17] + low
    adc  r18, r1                ; C[18] + high
    adc  r8, r20                ; C[19] + carry
    mul  r13, r26               ; A[8]·B[9] → C[17]
    add  r22, r0                ; C[17] + low
    adc  r18, r1                ; C[18] + high
    adc  r8, r20                ; C[19] + carry
    mul  r14, r27               ; A[9]·B[8] → C[17]
    add  r22, r0                ; C[17] + low
    adc  r18, r1                ; C[18] + high
    adc  r8, r20                ; C[19] + carry
    mul  r2, r19                ; A[10]·B[7] → C[17]
    add  r22, r0                ; C[17] + low
    adc  r18, r1                ; C[18] + high
    adc  r8, r20                ; C[19] + carry
    mul  r3, r21                ; A[11]·B[6] → C[17]
    add  r22, r0                ; C[17] + low
    adc  r18, r1                ; C[18] + high
    adc  r8, r20                ; C[19] + carry
    mul  r15, r23               ; A[12]·B[5] → C[17]
    add  r22, r0                ; C[17] + low
    adc  r18, r1                ; C[18] + high
    adc  r8, r20                ; C[19] + carry
    mul  r16, r9                ; A[13]·B[4] → C[17]
    add  r22, r0                ; C[17] + low
    sts  scratch.spill+19, r22  ; C[17]
    adc  r18, r1                ; C[18] + high
    adc  r8, r20                ; C[19] + carry
    ldd  r9, Y+14               ; B[14]
    mul  r5, r9                 ; A[4]·B[14] → C[18]
    clr  r22
    add  r18, r0                ; C[18] + low
    adc  r8, r1                 ; C[19] + high
    adc  r22, r20               ; C[20] + carry
    mul  r30, r11               ; A[5]·B[13] → C[18]
    add  r18, r0                ; C[18] + low
    adc  r8, r1                 ; C[19] + high
    adc  r22, r20               ; C[20] + carry
    mul  r31, r4                ; A[6]·B[12] → C[18]
    add  r18, r0                ; C[18] + low
    adc  r8, r1                 ; C[19] + high
    adc  r22, r20               ; C[20] + carry
    mul  r12, r17               ; A[7]·B[11] → C[18]
    add  r18, r0                ; C[18] + low
    adc  r8, r1                 ; C[19] + high
    adc  r22, r20               ; C[20] + carry
    mul  r13, r10               ; A[8]·B[10] → C[18]
    add  r18, r0                ; C[18] + low
    adc  r8, r1                 ; C[19] + high
    adc  r22, r20               ; C[20] + carry
    mul  r14, r26               ; A[9]·B[9] → C[18]
    add  r18, r0                ; C[18] + low
    adc  r8, r1                 ; C[19] + high
    adc  r22, r20               ; C[20] + carry
    mul  r2, r27                ; A[10]·B[8] → C[18]
    add  r18, r0                ; C[18] + low
    adc  r8, r1                 ; C[19] + high
    adc  r22, r20               ; C[20] + carry
    mul  r3, r19                ; A[11]·B[7] → C[18]
    add  r18, r0                ; C[18] + low
    adc  r8, r1                 ; C[19] + high
    adc  r22, r20               ; C[20] + carry
    mul  r15, r21               ; A[12]·B[6] → C[18]
    add  r18, r0                ; C[18] + low
    adc  r8, r1                 ; C[19] + high
    adc  r22, r20               ; C[20] + carry
    mul  r16, r23               ; A[13]·B[5] → C[18]
    add  r18, r0                ; C[18] + low
    sts  scratch.spill+20, r18  ; C[18]
    adc  r8, r1                 ; C[19] + high
    adc  r22, r20               ; C[20] + carry
    ldd  r23, Y+15              ; B[15]
    mul  r5, r23                ; A[4]·B[15] → C[19]
    clr  r18
    add  r8, r0                 ; C[19] + low
    adc  r22, r1                ; C[20] + high
    adc  r18, r20               ; C[21] + carry
    mul  r30, r9                ; A[5]·B[14] → C[19]
    add  r8, r0                 ; C[19] + low
    adc  r22, r1                ; C[20] + high
    adc  r18, r20               ; C[21] + carry
    mul  r31, r11               ; A[6]·B[13] → C[19]
    add  r8, r0                 ; C[19] + low
    adc  r22, r1                ; C[20] + high
    adc  r18, r20               ; C[21] + carry
    mul  r12, r4                ; A[7]·B[12] → C[19]
    add  r8, r0                 ; C[19] + low
    adc  r22, r1                ; C[20] + high
    adc  r18, r20               ; C[21] + carry
    mul  r13, r17               ; A[8]·B[11] → C[19]
    add  r8, r0                 ; C[19] + low
    adc  r22, r1                ; C[20] + high
    adc  r18, r20               ; C[21] + carry
    mul  r14, r10               ; A[9]·B[10] → C[19]
    add  r8, r0                 ; C[19] + low
    adc  r22, r1                ; C[20] + high
    adc  r18, r20               ; C[21] + carry
    mul  r2, r26                ; A[10]·B[9] → C[19]
    add  r8, r0                 ; C[19] + low
    adc  r22, r1                ; C[20] + high
    adc  r18, r20               ; C[21] + carry
    mul  r3, r27                ; A[11]·B[8] → C[19]
    add  r8, r0                 ; C[19] + low
    adc  r22, r1                ; C[20] + high
    adc  r18, r20               ; C[21] + carry
    mul  r15, r19               ; A[12]·B[7] → C[19]
    add  r8, r0                 ; C[19] + low
    adc  r22, r1                ; C[20] + high
    adc  r18, r20               ; C[21] + carry
    mul  r16, r21               ; A[13]·B[6] → C[19]
    add  r8, r0                 ; C[19] + low
    sts  scratch.spill+21, r8   ; C[19]
    adc  r22, r1                ; C[20] + high
    adc  r18, r20               ; C[21] + carry
    ldd  r21, Y+16              ; B[16]
    mul  r5, r21                ; A[4]·B[16] → C[20]
    clr  r8
    add  r22, r0                ; C[20] + low
    adc  r18, r1                ; C[21] + high
    adc  r8, r20                ; C[22] + carry
    mul  r30, r23               ; A[5]·B[15] → C[20]
    add  r22, r0                ; C[20] + low
    adc  r18, r1                ; C[21] + high
    adc  r8, r20                ; C[22] + carry
    mul  r31, r9                ; A[6]·B[14] → C[20]
    add  r22, r0                ; C[20] + low
    adc  r18, r1                ; C[21] + high
    adc  r8, r20                ; C[22] + carry
    mul  r12, r11               ; A[7]·B[13] → C[20]
    add  r22, r0                ; C[20] + low
    adc  r18, r1                ; C[21] + high
    adc  r8, r20                ; C[22] + carry
    mul  r13, r4                ; A[8]·B[12] → C[20]
    add  r22, r0                ; C[20] + low
    adc  r18, r1                ; C[21] + high
    adc  r8, r20                ; C[22] + carry
    mul  r14, r17               ; A[9]·B[11] → C[20]
    add  r22, r0                ; C[20] + low
    adc  r18, r1                ; C[21] + high
    adc  r8, r20                ; C[22] + carry
    mul  r2, r10                ; A[10]·B[10] → C[20]
    add  r22, r0                ; C[20] + low
    adc  r18, r1                ; C[21] + high
    adc  r8, r20                ; C[22] + carry
    mul  r3, r26                ; A[11]·B[9] → C[20]
    add  r22, r0                ; C[20] + low
    adc  r18, r1                ; C[21] + high
    adc  r8, r20                ; C[22] + carry
    mul  r15, r27               ; A[12]·B[8] → C[20]
    add  r22, r0                ; C[20] + low
    adc  r18, r1                ; C[21] + high
    adc  r8, r20                ; C[22] + carry
    mul  r16, r19               ; A[13]·B[7] → C[20]
    add  r22, r0                ; C[20] + low
    sts  scratch.spill+22, r22  ; C[20]
    adc  r18, r1                ; C[21] + high
    adc  r8, r20                ; C[22] + carry
    ldd  r19, Y+17              ; B[17]
    mul  r5, r19                ; A[4]·B[17] → C[21]
    clr  r22
    add  r18, r0                ; C[21] + low
    adc  r8, r1                 ; C[22] + high
    adc  r22, r20               ; C[23] + carry
    mul  r30, r21               ; A[5]·B[16] → C[21]
    add  r18, r0                ; C[21] + low
    adc  r8, r1                 ; C[22] + high
    adc  r22, r20               ; C[23] + carry
    mul  r31, r23               ; A[6]·B[15] → C[21]
    add  r18, r0                ; C[21] + low
    adc  r8, r1                 ; C[22] + high
    adc  r22, r20               ; C[23] + carry
    mul  r12, r9                ; A[7]·B[14] → C[21]
    add  r18, r0                ; C[21] + low
    adc  r8, r1                 ; C[22] + high
    adc  r22, r20               ; C[23] + carry
    mul  r13, r11               ; A[8]·B[13] → C[21]
    add  r18, r0                ; C[21] + low
    adc  r8, r1                 ; C[22] + high
    adc  r22, r20               ; C[23] + carry
    mul  r14, r4                ; A[9]·B[12] → C[21]
    add  r18, r0                ; C[21] + low
    adc  r8, r1                 ; C[22] + high
    adc  r22, r20               ; C[23] + carry
    mul  r2, r17                ; A[10]·B[11] → C[21]
    add  r18, r0                ; C[21] + low
    adc  r8, r1                 ; C[22] + high
    adc  r22, r20               ; C[23] + carry
    mul  r3, r10                ; A[11]·B[10] → C[21]
    add  r18, r0                ; C[21] + low
    adc  r8, r1                 ; C[22] + high
    adc  r22, r20               ; C[23] + carry
    mul  r15, r26               ; A[12]·B[9] → C[21]
    add  r18, r0                ; C[21] + low
    adc  r8, r1                 ; C[22] + high
    adc  r22, r20               ; C[23] + carry
    mul  r16, r27               ; A[13]·B[8] → C[21]
    add  r18, r0                ; C[21] + low
    sts  scratch.spill+23, r18  ; C[21]
    adc  r8, r1                 ; C[22] + high
    adc  r22, r20               ; C[23] + carry
    ldd  r27, Y+18              ; B[18]
    mul  r5, r27                ; A[4]·B[18] → C[22]
    clr  r18
    add  r8, r0                 ; C[22] + low
    adc  r22, r1                ; C[23] + high
    adc  r18, r20               ; C[24] + carry
    mul  r30, r19               ; A[5]·B[17] → C[22]
    add  r8, r0                 ; C[22] + low
    adc  r22, r1                ; C[23] + high
    adc  r18, r20               ; C[24] + carry
    mul  r31, r21               ; A[6]·B[16] → C[22]
    add  r8, r0                 ; C[22] + low
    adc  r22, r1                ; C[23] + high
    adc  r18, r20               ; C[24] + carry
    mul  r12, r23               ; A[7]·B[15] → C[22]
    add  r8, r0                 ; C[22] + low
    adc  r22, r1                ; C[23] + high
    adc  r18, r20               ; C[24] + carry
    mul  r13, r9                ; A[8]·B[14] → C[22]
    add  r8, r0                 ; C[22] + low
    adc  r22, r1                ; C[23] + high
    adc  r18, r20               ; C[24] + carry
    mul  r14, r11               ; A[9]·B[13] → C[22]
    add  r8, r0                 ; C[22] + low
    adc  r22, r1                ; C[23] + high
    adc  r18, r20               ; C[24] + carry
    mul  r2, r4                 ; A[10]·B[12] → C[22]
    add  r8, r0                 ; C[22] + low
    adc  r22, r1                ; C[23] + high
    adc  r18, r20               ; C[24] + carry
    mul  r3, r17                ; A[11]·B[11] → C[22]
    add  r8, r0                 ; C[22] + low
    adc  r22, r1                ; C[23] + high
    adc  r18, r20               ; C[24] + carry
    mul  r15, r10               ; A[12]·B[10] → C[22]
    add  r8, r0                 ; C[22] + low
    adc  r22, r1                ; C[23] + high
    adc  r18, r20               ; C[24] + carry
    mul  r16, r26               ; A[13]·B[9] → C[22]
    add  r8, r0                 ; C[22] + low
    sts  scratch.spill+24, r8   ; C[22]
    adc  r22, r1                ; C[23] + high
    adc  r18, r20               ; C[24] + carry
    ldd  r8, Y+19               ; B[19]
    mul  r5, r8                 ; A[4]·B[19] → C[23]
    clr  r26
    add  r22, r0                ; C[23] + low
    adc  r18, r1                ; C[24] + high
    adc  r26, r20               ; C[25] + carry
    mul  r30, r27               ; A[5]·B[18] → C[23]
    add  r22, r0                ; C[23] + low
    adc  r18, r1                ; C[24] + high
    adc  r26, r20               ; C[25] + carry
    mul  r31, r19               ; A[6]·B[17] → C[23]
    add  r22, r0                ; C[23] + low
    adc  r18, r1                ; C[24] + high
    adc  r26, r20               ; C[25] + carry
    mul  r12, r21               ; A[7]·B[16] → C[23]
    add  r22, r0                ; C[23] + low
    adc  r18, r1                ; C[24] + high
    adc  r26, r20               ; C[25] + carry
    mul  r13, r23               ; A[8]·B[15] → C[23]
    add  r22, r0                ; C[23] + low
    adc  r18, r1                ; C[24] + high
    adc  r26, r20               ; C[25] + carry
    mul  r14, r9                ; A[9]·B[14] → C[23]
    add  r22, r0                ; C[23] + low
    adc  r18, r1                ; C[24] + high
    adc  r26, r20               ; C[25] + carry
    mul  r2, r11                ; A[10]·B[13] → C[23]
    add  r22, r0                ; C[23] + low
    adc  r18, r1                ; C[24] + high
    adc  r26, r20               ; C[25] + carry
    mul  r3, r4                 ; A[11]·B[12] → C[23]
    add  r22, r0                ; C[23] + low
    adc  r18, r1                ; C[24] + high
    adc  r26, r20               ; C[25] + carry
    mul  r15, r17               ; A[12]·B[11] → C[23]
    add  r22, r0                ; C[23] + low
    adc  r18, r1                ; C[24] + high
    adc  r26, r20               ; C[25] + carry
    mul  r16, r10               ; A[13]·B[10] → C[23]
    add  r22, r0                ; C[23] + low
    adc  r18, r1                ; C[24] + high
    adc  r26, r20               ; C[25] + carry
    clr  r10
    add  r24, r18               ; C[24] + C[24]
    adc  r26, r25               ; C[25] + C[25]
    adc  r10, r20               ; C[26] + carry
    ldd  r18, Y+20              ; B[20]
    mul  r5, r18                ; A[4]·B[20] → C[24]
    add  r24, r0                ; C[24] + low
    adc  r26, r1                ; C[25] + high
    adc  r10, r20               ; C[26] + carry
    mul  r30, r8                ; A[5]·B[19] → C[24]
    add  r24, r0                ; C[24] + low
    adc  r26, r1                ; C[25] + high
    adc  r10, r20               ; C[26] + carry
    mul  r31, r27               ; A[6]·B[18] → C[24]
    add  r24, r0                ; C[24] + low
    adc  r26, r1                ; C[25] + high
    adc  r10, r20               ; C[26] + carry
    mul  r12, r19               ; A[7]·B[17] → C[24]
    add  r24, r0                ; C[24] + low
    adc  r26, r1                ; C[25] + high
    adc  r10, r20               ; C[26] + carry
    mul  r13, r21               ; A[8]·B[16] → C[24]
    add  r24, r0                ; C[24] + low
    adc  r26, r1                ; C[25] + high
    adc  r10, r20               ; C[26] + carry
    mul  r14, r23               ; A[9]·B[15] → C[24]
    add  r24, r0                ; C[24] + low
    adc  r26, r1                ; C[25] + high
    adc  r10, r20               ; C[26] + carry
    mul  r2, r9                 ; A[10]·B[14] → C[24]
    add  r24, r0                ; C[24] + low
    adc  r26, r1                ; C[25] + high
    adc  r10, r20               ; C[26] + carry
    mul  r3, r11                ; A[11]·B[13] → C[24]
    add  r24, r0                ; C[24] + low
    adc  r26, r1                ; C[25] + high
    adc  r10, r20               ; C[26] + carry
    mul  r15, r4                ; A[12]·B[12] → C[24]
    add  r24, r0                ; C[24] + low
    adc  r26, r1                ; C[25] + high
    adc  r10, r20               ; C[26] + carry
    mul  r16, r17               ; A[13]·B[11] → C[24]
    add  r24, r0                ; C[24] + low
    adc  r26, r1                ; C[25] + high
    adc  r10, r20               ; C[26] + carry
    ldd  r25, Y+21              ; B[21]
    mul  r5, r25                ; A[4]·B[21] → C[25]
    clr  r17
    add  r26, r0                ; C[25] + low
    adc  r10, r1                ; C[26] + high
    adc  r17, r20               ; C[27] + carry
    mul  r30, r18               ; A[5]·B[20] → C[25]
    add  r26, r0                ; C[25] + low
    adc  r10, r1                ; C[26] + high
    adc  r17, r20               ; C[27] + carry
    mul  r31, r8                ; A[6]·B[19] → C[25]
    add  r26, r0                ; C[25] + low
    adc  r10, r1                ; C[26] + high
    adc  r17, r20               ; C[27] + carry
    mul  r12, r27               ; A[7]·B[18] → C[25]
    add  r26, r0                ; C[25] + low
    adc  r10, r1                ; C[26] + high
    adc  r17, r20               ; C[27] + carry
    mul  r13, r19               ; A[8]·B[17] → C[25]
    add  r26, r0                ; C[25] + low
    adc  r10, r1                ; C[26] + high
    adc  r17, r20               ; C[27] + carry
    mul  r14, r21               ; A[9]·B[16] → C[25]
    add  r26, r0                ; C[25] + low
    adc  r10, r1                ; C[26] + high
    adc  r17, r20               ; C[27] + carry
    mul  r2, r23                ; A[10]·B[15] → C[25]
    add  r26, r0                ; C[25] + low
    adc  r10, r1                ; C[26] + high
    adc  r17, r20               ; C[27] + carry
    mul  r3, r9                 ; A[11]·B[14] → C[25]
    add  r26, r0                ; C[25] + low
    adc  r10, r1                ; C[26] + high
    adc  r17, r20               ; C[27] + carry
    mul  r15, r11               ; A[12]·B[13] → C[25]
    add  r26, r0                ; C[25] + low
    adc  r10, r1                ; C[26] + high
    adc  r17, r20               ; C[27] + carry
    mul  r16, r4                ; A[13]·B[12] → C[25]
    add  r26, r0                ; C[25] + low
    adc  r10, r1                ; C[26] + high
    adc  r17, r20               ; C[27] + carry
    clr  r4
    add  r10, r6                ; C[26] + C[26]
    adc  r17, r7                ; C[27] + C[27]
    adc  r4, r20                ; C[28] + carry
    ldd  r6, Y+22               ; B[22]
    mul  r5, r6                 ; A[4]·B[22] → C[26]
    add  r10, r0                ; C[26] + low
    adc  r17, r1                ; C[27] + high
    adc  r4, r20                ; C[28] + carry
    mul  r30, r25               ; A[5]·B[21] → C[26]
    add  r10, r0                ; C[26] + low
    adc  r17, r1                ; C[27] + high
    adc  r4, r20                ; C[28] + carry
    mul  r31, r18               ; A[6]·B[20] → C[26]
    add  r10, r0                ; C[26] + low
    adc  r17, r1                ; C[27] + high
    adc  r4, r20                ; C[28] + carry
    mul  r12, r8                ; A[7]·B[19] → C[26]
    add  r10, r0                ; C[26] + low
    adc  r17, r1                ; C[27] + high
    adc  r4, r20                ; C[28] + carry
    mul  r13, r27               ; A[8]·B[18] → C[26]
    add  r10, r0                ; C[26] + low
    adc  r17, r1                ; C[27] + high
    adc  r4, r20                ; C[28] + carry
    mul  r14, r19               ; A[9]·B[17] → C[26]
    add  r10, r0                ; C[26] + low
    adc  r17, r1                ; C[27] + high
    adc  r4, r20                ; C[28] + carry
    mul  r2, r21                ; A[10]·B[16] → C[26]
    add  r10, r0                ; C[26] + low
    adc  r17, r1                ; C[27] + high
    adc  r4, r20                ; C[28] + carry
    mul  r3, r23                ; A[11]·B[15] → C[26]
    add  r10, r0                ; C[26] + low
    adc  r17, r1                ; C[27] + high
    adc  r4, r20                ; C[28] + carry
    mul  r15, r9                ; A[12]·B[14] → C[26]
    add  r10, r0                ; C[26] + low
    adc  r17, r1                ; C[27] + high
    adc  r4, r20                ; C[28] + carry
    mul  r16, r11               ; A[13]·B[13] → C[26]
    add  r10, r0                ; C[26] + low
    sts  scratch.spill+25, r10  ; C[26]
    adc  r17, r1                ; C[27] + high
    adc  r4, r20                ; C[28] + carry
    ldd  r7, Y+23               ; B[23]
    mul  r5, r7                 ; A[4]·B[23] → C[27]
    clr  r11
    add  r17, r0                ; C[27] + low
    adc  r4, r1                 ; C[28] + high
    adc  r11, r20               ; C[29] + carry
    mul  r30, r6                ; A[5]·B[22] → C[27]
    add  r17, r0                ; C[27] + low
    adc  r4, r1                 ; C[28] + high
    adc  r11, r20               ; C[29] + carry
    mul  r31, r25               ; A[6]·B[21] → C[27]
    add  r17, r0                ; C[27] + low
    adc  r4, r1                 ; C[28] + high
    adc  r11, r20               ; C[29] + carry
    mul  r12, r18               ; A[7]·B[20] → C[27]
    add  r17, r0                ; C[27] + low
    adc  r4, r1                 ; C[28] + high
    adc  r11, r20               ; C[29] + carry
    mul  r13, r8                ; A[8]·B[19] → C[27]
    add  r17, r0                ; C[27] + low
    adc  r4, r1                 ; C[28] + high
    adc  r11, r20               ; C[29] + carry
    mul  r14, r27               ; A[9]·B[18] → C[27]
    add  r17, r0                ; C[27] + low
    adc  r4, r1                 ; C[28] + high
    adc  r11, r20               ; C[29] + carry
    mul  r2, r19                ; A[10]·B[17] → C[27]
    add  r17, r0                ; C[27] + low
    adc  r4, r1                 ; C[28] + high
    adc  r11, r20               ; C[29] + carry
    mul  r3, r21                ; A[11]·B[16] → C[27]
    add  r17, r0                ; C[27] + low
    adc  r4, r1                 ; C[28] + high
    adc  r11, r20               ; C[29] + carry
    mul  r15, r23               ; A[12]·B[15] → C[27]
    add  r17, r0                ; C[27] + low
    adc  r4, r1                 ; C[28] + high
    adc  r11, r20               ; C[29] + carry
    mul  r16, r9                ; A[13]·B[14] → C[27]
    add  r17, r0                ; C[27] + low
    sts  scratch.spill+26, r17  ; C[27]
    adc  r4, r1                 ; C[28] + high
    adc  r11, r20               ; C[29] + carry
    clr  r17
    lds  r0, scratch.spill+4    ; C[28]
    add  r4, r0                 ; C[28] + C[28]
    lds  r0, scratch.spill+5    ; C[29]
    adc  r11, r0                ; C[29] + C[29]
    adc  r17, r20               ; C[30] + carry
    ldd  r9, Y+24               ; B[24]
    mul  r5, r9                 ; A[4]·B[24] → C[28]
    add  r4, r0                 ; C[28] + low
    adc  r11, r1                ; C[29] + high
    adc  r17, r20               ; C[30] + carry
    mul  r30, r7                ; A[5]·B[23] → C[28]
    add  r4, r0                 ; C[28] + low
    adc  r11, r1                ; C[29] + high
    adc  r17, r20               ; C[30] + carry
    mul  r31, r6                ; A[6]·B[22] → C[28]
    add  r4, r0                 ; C[28] + low
    adc  r11, r1                ; C[29] + high
    adc  r17, r20               ; C[30] + carry
    mul  r12, r25               ; A[7]·B[21] → C[28]
    add  r4, r0                 ; C[28] + low
    adc  r11, r1                ; C[29] + high
    adc  r17, r20               ; C[30] + carry
    mul  r13, r18               ; A[8]·B[20] → C[28]
    add  r4, r0                 ; C[28] + low
    adc  r11, r1                ; C[29] + high
    adc  r17, r20               ; C[30] + carry
    mul  r14, r8                ; A[9]·B[19] → C[28]
    add  r4, r0                 ; C[28] + low
    adc  r11, r1                ; C[29] + high
    adc  r17, r20               ; C[30] + carry
    mul  r2, r27                ; A[10]·B[18] → C[28]
    add  r4, r0                 ; C[28] + low
    adc  r11, r1                ; C[29] + high
    adc  r17, r20               ; C[30] + carry
    mul  r3, r19                ; A[11]·B[17] → C[28]
    add  r4, r0                 ; C[28] + low
    adc  r11, r1                ; C[29] + high
    adc  r17, r20               ; C[30] + carry
    mul  r15, r21               ; A[12]·B[16] → C[28]
    add  r4, r0                 ; C[28] + low
    adc  r11, r1                ; C[29] + high
    adc  r17, r20               ; C[30] + carry
    mul  r16, r23               ; A[13]·B[15] → C[28]
    add  r4, r0                 ; C[28] + low
    sts  scratch.spill+4, r4    ; C[28]
    adc  r11, r1                ; C[29] + high
    adc  r17, r20               ; C[30] + carry
    ldd  r23, Y+25              ; B[25]
    mul  r5, r23                ; A[4]·B[25] → C[29]
    clr  r10
    add  r11, r0                ; C[29] + low
    adc  r17, r1                ; C[30] + high
    adc  r10, r20               ; C[31] + carry
    mul  r30, r9                ; A[5]·B[24] → C[29]
    add  r11, r0                ; C[29] + low
    adc  r17, r1                ; C[30] + high
    adc  r10, r20               ; C[31] + carry
    mul  r31, r7                ; A[6]·B[23] → C[29]
    add  r11, r0                ; C[29] + low
    adc  r17, r1                ; C[30] + high
    adc  r10, r20               ; C[31] + carry
    mul  r12, r6                ; A[7]·B[22] → C[29]
    add  r11, r0                ; C[29] + low
    adc  r17, r1                ; C[30] + high
    adc  r10, r20               ; C[31] + carry
    mul  r13, r25               ; A[8]·B[21] → C[29]
    add  r11, r0                ; C[29] + low
    adc  r17, r1                ; C[30] + high
    adc  r10, r20               ; C[31] + carry
    mul  r14, r18               ; A[9]·B[20] → C[29]
    add  r11, r0                ; C[29] + low
    adc  r17, r1                ; C[30] + high
    adc  r10, r20               ; C[31] + carry
    mul  r2, r8                 ; A[10]·B[19] → C[29]
    add  r11, r0                ; C[29] + low
    adc  r17, r1                ; C[30] + high
    adc  r10, r20               ; C[31] + carry
    mul  r3, r27                ; A[11]·B[18] → C[29]
    add  r11, r0                ; C[29] + low
    adc  r17, r1                ; C[30] + high
    adc  r10, r20               ; C[31] + carry
    mul  r15, r19               ; A[12]·B[17] → C[29]
    add  r11, r0                ; C[29] + low
    adc  r17, r1                ; C[30] + high
    adc  r10, r20               ; C[31] + carry
    mul  r16, r21               ; A[13]·B[16] → C[29]
    add  r11, r0                ; C[29] + low
    sts  scratch.spill+5, r11   ; C[29]
    adc  r17, r1                ; C[30] + high
    adc  r10, r20               ; C[31] + carry
    clr  r11
    lds  r0, scratch.spill+6    ; C[30]
    add  r17, r0                ; C[30] + C[30]
    lds  r0, scratch.spill+7    ; C[31]
    adc  r10, r0                ; C[31] + C[31]
    adc  r11, r20               ; C[32] + carry
    ldd  r21, Y+26              ; B[26]
    mul  r5, r21                ; A[4]·B[26] → C[30]
    add  r17, r0                ; C[30] + low
    adc  r10, r1                ; C[31] + high
    adc  r11, r20               ; C[32] + carry
    mul  r30, r23               ; A[5]·B[25] → C[30]
    add  r17, r0                ; C[30] + low
    adc  r10, r1                ; C[31] + high
    adc  r11, r20               ; C[32] + carry
    mul  r31, r9                ; A[6]·B[24] → C[30]
    add  r17, r0                ; C[30] + low
    adc  r10, r1                ; C[31] + high
    adc  r11, r20               ; C[32] + carry
    mul  r12, r7                ; A[7]·B[23] → C[30]
    add  r17, r0                ; C[30] + low
    adc  r10, r1                ; C[31] + high
    adc  r11, r20               ; C[32] + carry
    mul  r13, r6                ; A[8]·B[22] → C[30]
    add  r17, r0                ; C[30] + low
    adc  r10, r1                ; C[31] + high
    adc  r11, r20               ; C[32] + carry
    mul  r14, r25               ; A[9]·B[21] → C[30]
    add  r17, r0                ; C[30] + low
    adc  r10, r1                ; C[31] + high
    adc  r11, r20               ; C[32] + carry
    mul  r2, r18                ; A[10]·B[20] → C[30]
    add  r17, r0                ; C[30] + low
    adc  r10, r1                ; C[31] + high
    adc  r11, r20               ; C[32] + carry
    mul  r3, r8                 ; A[11]·B[19] → C[30]
    add  r17, r0                ; C[30] + low
    adc  r10, r1                ; C[31] + high
    adc  r11, r20               ; C[32] + carry
    mul  r15, r27               ; A[12]·B[18] → C[30]
    add  r17, r0                ; C[30] + low
    adc  r10, r1                ; C[31] + high
    adc  r11, r20               ; C[32] + carry
    mul  r16, r19               ; A[13]·B[17] → C[30]
    add  r17, r0                ; C[30] + low
    sts  scratch.spill+6, r17   ; C[30]
    adc  r10, r1                ; C[31] + high
    adc  r11, r20               ; C[32] + carry
    ldd  r19, Y+27              ; B[27]
    mul  r5, r19                ; A[4]·B[27] → C[31]
    clr  r17
    add  r10, r0                ; C[31] + low
    adc  r11, r1                ; C[32] + high
    adc  r17, r20               ; C[33] + carry
    mul  r30, r21               ; A[5]·B[26] → C[31]
    add  r10, r0                ; C[31] + low
    adc  r11, r1                ; C[32] + high
    adc  r17, r20               ; C[33] + carry
    mul  r31, r23               ; A[6]·B[25] → C[31]
    add  r10, r0                ; C[31] + low
    adc  r11, r1                ; C[32] + high
    adc  r17, r20               ; C[33] + carry
    mul  r12, r9                ; A[7]·B[24] → C[31]
    add  r10, r0                ; C[31] + low
    adc  r11, r1                ; C[32] + high
    adc  r17, r20               ; C[33] + carry
    mul  r13, r7                ; A[8]·B[23] → C[31]
    add  r10, r0                ; C[31] + low
    adc  r11, r1                ; C[32] + high
    adc  r17, r20               ; C[33] + carry
    mul  r14, r6                ; A[9]·B[22] → C[31]
    add  r10, r0                ; C[31] + low
    adc  r11, r1                ; C[32] + high
    adc  r17, r20               ; C[33] + carry
    mul  r2, r25                ; A[10]·B[21] → C[31]
    add  r10, r0                ; C[31] + low
    adc  r11, r1                ; C[32] + high
    adc  r17, r20               ; C[33] + carry
    mul  r3, r18                ; A[11]·B[20] → C[31]
    add  r10, r0                ; C[31] + low
    adc  r11, r1                ; C[32] + high
    adc  r17, r20               ; C[33] + carry
    mul  r15, r8                ; A[12]·B[19] → C[31]
    add  r10, r0                ; C[31] + low
    adc  r11, r1                ; C[32] + high
    adc  r17, r20               ; C[33] + carry
    mul  r16, r27               ; A[13]·B[18] → C[31]
    add  r10, r0                ; C[31] + low
    sts  scratch.spill+7, r10   ; C[31]
    adc  r11, r1                ; C[32] + high
    adc  r17, r20               ; C[33] + carry
    clr  r10
    lds  r1, scratch.spill+8    ; C[32]
    add  r11, r1                ; C[32] + C[32]
    lds  r1, scratch.spill+9    ; C[33]
    adc  r17, r1                ; C[33] + C[33]
    adc  r10, r20               ; C[34] + carry
    mul  r30, r19               ; A[5]·B[27] → C[32]
    add  r11, r0                ; C[32] + low
    adc  r17, r1                ; C[33] + high
    adc  r10, r20               ; C[34] + carry
    mul  r31, r21               ; A[6]·B[26] → C[32]
    add  r11, r0                ; C[32] + low
    adc  r17, r1                ; C[33] + high
    adc  r10, r20               ; C[34] + carry
    mul  r12, r23               ; A[7]·B[25] → C[32]
    add  r11, r0                ; C[32] + low
    adc  r17, r1                ; C[33] + high
    adc  r10, r20               ; C[34] + carry
    mul  r13, r9                ; A[8]·B[24] → C[32]
    add  r11, r0                ; C[32] + low
    adc  r17, r1                ; C[33] + high
    adc  r10, r20               ; C[34] + carry
    mul  r14, r7                ; A[9]·B[23] → C[32]
    add  r11, r0                ; C[32] + low
    adc  r17, r1                ; C[33] + high
    adc  r10, r20               ; C[34] + carry
    mul  r2, r6                 ; A[10]·B[22] → C[32]
    add  r11, r0                ; C[32] + low
    adc  r17, r1                ; C[33] + high
    adc  r10, r20               ; C[34] + carry
    mul  r3, r25                ; A[11]·B[21] → C[32]
    add  r11, r0                ; C[32] + low
    adc  r17, r1                ; C[33] + high
    adc  r10, r20               ; C[34] + carry
    mul  r15, r18               ; A[12]·B[20] → C[32]
    add  r11, r0                ; C[32] + low
    adc  r17, r1                ; C[33] + high
    adc  r10, r20               ; C[34] + carry
    mul  r16, r8                ; A[13]·B[19] → C[32]
    add  r11, r0                ; C[32] + low
    adc  r17, r1                ; C[33] + high
    adc  r10, r20               ; C[34] + carry
    mov  r5, r31                ; A[6]
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r4, Z+14               ; A[14]
    mul  r4, r27                ; A[14]·B[18] → C[32]
    add  r11, r0                ; C[32] + low
    sts  scratch.spill+8, r11   ; C[32]
    adc  r17, r1                ; C[33] + high
    adc  r10, r20               ; C[34] + carry
    mul  r5, r19                ; A[6]·B[27] → C[33]
    clr  r5
    add  r17, r0                ; C[33] + low
    adc  r10, r1                ; C[34] + high
    adc  r5, r20                ; C[35] + carry
    mul  r12, r21               ; A[7]·B[26] → C[33]
    add  r17, r0                ; C[33] + low
    adc  r10, r1                ; C[34] + high
    adc  r5, r20                ; C[35] + carry
    mul  r13, r23               ; A[8]·B[25] → C[33]
    add  r17, r0                ; C[33] + low
    adc  r10, r1                ; C[34] + high
    adc  r5, r20                ; C[35] + carry
    mul  r14, r9                ; A[9]·B[24] → C[33]
    add  r17, r0                ; C[33] + low
    adc  r10, r1                ; C[34] + high
    adc  r5, r20                ; C[35] + carry
    mul  r2, r7                 ; A[10]·B[23] → C[33]
    add  r17, r0                ; C[33] + low
    adc  r10, r1                ; C[34] + high
    adc  r5, r20                ; C[35] + carry
    mul  r3, r6                 ; A[11]·B[22] → C[33]
    add  r17, r0                ; C[33] + low
    adc  r10, r1                ; C[34] + high
    adc  r5, r20                ; C[35] + carry
    mul  r15, r25               ; A[12]·B[21] → C[33]
    add  r17, r0                ; C[33] + low
    adc  r10, r1                ; C[34] + high
    adc  r5, r20                ; C[35] + carry
    mul  r16, r18               ; A[13]·B[20] → C[33]
    add  r17, r0                ; C[33] + low
    adc  r10, r1                ; C[34] + high
    adc  r5, r20                ; C[35] + carry
    mul  r4, r8                 ; A[14]·B[19] → C[33]
    add  r17, r0                ; C[33] + low
    adc  r10, r1                ; C[34] + high
    adc  r5, r20                ; C[35] + carry
    ldd  r11, Z+15              ; A[15]
    mul  r11, r27               ; A[15]·B[18] → C[33]
    add  r17, r0                ; C[33] + low
    sts  scratch.spill+9, r17   ; C[33]
    adc  r10, r1                ; C[34] + high
    adc  r5, r20                ; C[35] + carry
    clr  r17
    lds  r1, scratch.spill+10   ; C[34]
    add  r10, r1                ; C[34] + C[34]
    lds  r1, scratch.spill+11   ; C[35]
    adc  r5, r1                 ; C[35] + C[35]
    adc  r17, r20               ; C[36] + carry
    mul  r12, r19               ; A[7]·B[27] → C[34]
    add  r10, r0                ; C[34] + low
    adc  r5, r1                 ; C[35] + high
    adc  r17, r20               ; C[36] + carry
    mul  r13, r21               ; A[8]·B[26] → C[34]
    add  r10, r0                ; C[34] + low
    adc  r5, r1                 ; C[35] + high
    adc  r17, r20               ; C[36] + carry
    mul  r14, r23               ; A[9]·B[25] → C[34]
    add  r10, r0                ; C[34] + low
    adc  r5, r1                 ; C[35] + high
    adc  r17, r20               ; C[36] + carry
    mul  r2, r9                 ; A[10]·B[24] → C[34]
    add  r10, r0                ; C[34] + low
    adc  r5, r1                 ; C[35] + high
    adc  r17, r20               ; C[36] + carry
    mul  r3, r7                 ; A[11]·B[23] → C[34]
    add  r10, r0                ; C[34] + low
    adc  r5, r1                 ; C[35] + high
    adc  r17, r20               ; C[36] + carry
    mul  r15, r6                ; A[12]·B[22] → C[34]
    add  r10, r0                ; C[34] + low
    adc  r5, r1                 ; C[35] + high
    adc  r17, r20               ; C[36] + carry
    mul  r16, r25               ; A[13]·B[21] → C[34]
    add  r10, r0                ; C[34] + low
    adc  r5, r1                 ; C[35] + high
    adc  r17, r20               ; C[36] + carry
    mul  r4, r18                ; A[14]·B[20] → C[34]
    add  r10, r0                ; C[34] + low
    adc  r5, r1                 ; C[35] + high
    adc  r17, r20               ; C[36] + carry
    mul  r11, r8                ; A[15]·B[19] → C[34]
    add  r10, r0                ; C[34] + low
    adc  r5, r1                 ; C[35] + high
    adc  r17, r20               ; C[36] + carry
    ldd  r12, Z+16              ; A[16]
    mul  r12, r27               ; A[16]·B[18] → C[34]
    add  r10, r0                ; C[34] + low
    sts  scratch.spill+10, r10  ; C[34]
    adc  r5, r1                 ; C[35] + high
    adc  r17, r20               ; C[36] + carry
    mul  r13, r19               ; A[8]·B[27] → C[35]
    clr  r13
    add  r5, r0                 ; C[35] + low
    adc  r17, r1                ; C[36] + high
    adc  r13, r20               ; C[37] + carry
    mul  r14, r21               ; A[9]·B[26] → C[35]
    add  r5, r0                 ; C[35] + low
    adc  r17, r1                ; C[36] + high
    adc  r13, r20               ; C[37] + carry
    mul  r2, r23                ; A[10]·B[25] → C[35]
    add  r5, r0                 ; C[35] + low
    adc  r17, r1                ; C[36] + high
    adc  r13, r20               ; C[37] + carry
    mul  r3, r9                 ; A[11]·B[24] → C[35]
    add  r5, r0                 ; C[35] + low
    adc  r17, r1                ; C[36] + high
    adc  r13, r20               ; C[37] + carry
    mul  r15, r7                ; A[12]·B[23] → C[35]
    add  r5, r0                 ; C[35] + low
    adc  r17, r1                ; C[36] + high
    adc  r13, r20               ; C[37] + carry
    mul  r16, r6                ; A[13]·B[22] → C[35]
    add  r5, r0                 ; C[35] + low
    adc  r17, r1                ; C[36] + high
    adc  r13, r20               ; C[37] + carry
    mul  r4, r25                ; A[14]·B[21] → C[35]
    add  r5, r0                 ; C[35] + low
    adc  r17, r1                ; C[36] + high
    adc  r13, r20               ; C[37] + carry
    mul  r11, r18               ; A[15]·B[20] → C[35]
    add  r5, r0                 ; C[35] + low
    adc  r17, r1                ; C[36] + high
    adc  r13, r20               ; C[37] + carry
    mul  r12, r8                ; A[16]·B[19] → C[35]
    add  r5, r0                 ; C[35] + low
    adc  r17, r1                ; C[36] + high
    adc  r13, r20               ; C[37] + carry
    ldd  r10, Z+17              ; A[17]
    mul  r10, r27               ; A[17]·B[18] → C[35]
    add  r5, r0                 ; C[35] + low
    sts  scratch.spill+11, r5   ; C[35]
    adc  r17, r1                ; C[36] + high
    adc  r13, r20               ; C[37] + carry
    clr  r5
    lds  r1, scratch.spill+12   ; C[36]
    add  r17, r1                ; C[36] + C[36]
    lds  r1, scratch.spill+13   ; C[37]
    adc  r13, r1                ; C[37] + C[37]
    adc  r5, r20                ; C[38] + carry
    mul  r14, r19               ; A[9]·B[27] → C[36]
    add  r17, r0                ; C[36] + low
    adc  r13, r1                ; C[37] + high
    adc  r5, r20                ; C[38] + carry
    mul  r2, r21                ; A[10]·B[26] → C[36]
    add  r17, r0                ; C[36] + low
    adc  r13, r1                ; C[37] + high
    adc  r5, r20                ; C[38] + carry
    mul  r3, r23                ; A[11]·B[25] → C[36]
    add  r17, r0                ; C[36] + low
    adc  r13, r1                ; C[37] + high
    adc  r5, r20                ; C[38] + carry
    mul  r15, r9                ; A[12]·B[24] → C[36]
    add  r17, r0                ; C[36] + low
    adc  r13, r1                ; C[37] + high
    adc  r5, r20                ; C[38] + carry
    mul  r16, r7                ; A[13]·B[23] → C[36]
    add  r17, r0                ; C[36] + low
    adc  r13, r1                ; C[37] + high
    adc  r5, r20                ; C[38] + carry
    mul  r4, r6                 ; A[14]·B[22] → C[36]
    add  r17, r0                ; C[36] + low
    adc  r13, r1                ; C[37] + high
    adc  r5, r20                ; C[38] + carry
    mul  r11, r25               ; A[15]·B[21] → C[36]
    add  r17, r0                ; C[36] + low
    adc  r13, r1                ; C[37] + high
    adc  r5, r20                ; C[38] + carry
    mul  r12, r18               ; A[16]·B[20] → C[36]
    add  r17, r0                ; C[36] + low
    adc  r13, r1                ; C[37] + high
    adc  r5, r20                ; C[38] + carry
    mul  r10, r8                ; A[17]·B[19] → C[36]
    add  r17, r0                ; C[36] + low
    adc  r13, r1                ; C[37] + high
    adc  r5, r20                ; C[38] + carry
    ldd  r14, Z+18              ; A[18]
    mul  r14, r27               ; A[18]·B[18] → C[36]
    add  r17, r0                ; C[36] + low
    sts  scratch.spill+12, r17  ; C[36]
    adc  r13, r1                ; C[37] + high
    adc  r5, r20                ; C[38] + carry
    mul  r2, r19                ; A[10]·B[27] → C[37]
    clr  r2
    add  r13, r0                ; C[37] + low
    adc  r5, r1                 ; C[38] + high
    adc  r2, r20                ; C[39] + carry
    mul  r3, r21                ; A[11]·B[26] → C[37]
    add  r13, r0                ; C[37] + low
    adc  r5, r1                 ; C[38] + high
    adc  r2, r20                ; C[39] + carry
    mul  r15, r23               ; A[12]·B[25] → C[37]
    add  r13, r0                ; C[37] + low
    adc  r5, r1                 ; C[38] + high
    adc  r2, r20                ; C[39] + carry
    mul  r16, r9                ; A[13]·B[24] → C[37]
    add  r13, r0                ; C[37] + low
    adc  r5, r1                 ; C[38] + high
    adc  r2, r20                ; C[39] + carry
    mul  r4, r7                 ; A[14]·B[23] → C[37]
    add  r13, r0                ; C[37] + low
    adc  r5, r1                 ; C[38] + high
    adc  r2, r20                ; C[39] + carry
    mul  r11, r6                ; A[15]·B[22] → C[37]
    add  r13, r0                ; C[37] + low
    adc  r5, r1                 ; C[38] + high
    adc  r2, r20                ; C[39] + carry
    mul  r12, r25               ; A[16]·B[21] → C[37]
    add  r13, r0                ; C[37] + low
    adc  r5, r1                 ; C[38] + high
    adc  r2, r20                ; C[39] + carry
    mul  r10, r18               ; A[17]·B[20] → C[37]
    add  r13, r0                ; C[37] + low
    adc  r5, r1                 ; C[38] + high
    adc  r2, r20                ; C[39] + carry
    mul  r14, r8                ; A[18]·B[19] → C[37]
    add  r13, r0                ; C[37] + low
    adc  r5, r1                 ; C[38] + high
    adc  r2, r20                ; C[39] + carry
    ldd  r17, Z+19              ; A[19]
    mul  r17, r27               ; A[19]·B[18] → C[37]
    add  r13, r0                ; C[37] + low
    sts  scratch.spill+13, r13  ; C[37]
    adc  r5, r1                 ; C[38] + high
    adc  r2, r20                ; C[39] + carry
    clr  r13
    lds  r1, scratch.spill+14   ; C[38]
    add  r5, r1                 ; C[38] + C[38]
    lds  r1, scratch.spill+15   ; C[39]
    adc  r2, r1                 ; C[39] + C[39]
    adc  r13, r20               ; C[40] + carry
    mul  r3, r19                ; A[11]·B[27] → C[38]
    add  r5, r0                 ; C[38] + low
    adc  r2, r1                 ; C[39] + high
    adc  r13, r20               ; C[40] + carry
    mul  r15, r21               ; A[12]·B[26] → C[38]
    add  r5, r0                 ; C[38] + low
    adc  r2, r1                 ; C[39] + high
    adc  r13, r20               ; C[40] + carry
    mul  r16, r23               ; A[13]·B[25] → C[38]
    add  r5, r0                 ; C[38] + low
    adc  r2, r1                 ; C[39] + high
    adc  r13, r20               ; C[40] + carry
    mul  r4, r9                 ; A[14]·B[24] → C[38]
    add  r5, r0                 ; C[38] + low
    adc  r2, r1                 ; C[39] + high
    adc  r13, r20               ; C[40] + carry
    mul  r11, r7                ; A[15]·B[23] → C[38]
    add  r5, r0                 ; C[38] + low
    adc  r2, r1                 ; C[39] + high
    adc  r13, r20               ; C[40] + carry
    mul  r12, r6                ; A[16]·B[22] → C[38]
    add  r5, r0                 ; C[38] + low
    adc  r2, r1                 ; C[39] + high
    adc  r13, r20               ; C[40] + carry
    mul  r10, r25               ; A[17]·B[21] → C[38]
    add  r5, r0                 ; C[38] + low
    adc  r2, r1                 ; C[39] + high
    adc  r13, r20               ; C[40] + carry
    mul  r14, r18               ; A[18]·B[20] → C[38]
    add  r5, r0                 ; C[38] + low
    adc  r2, r1                 ; C[39] + high
    adc  r13, r20               ; C[40] + carry
    mul  r17, r8                ; A[19]·B[19] → C[38]
    add  r5, r0                 ; C[38] + low
    adc  r2, r1                 ; C[39] + high
    adc  r13, r20               ; C[40] + carry
    ldd  r3, Z+20               ; A[20]
    mul  r3, r27                ; A[20]·B[18] → C[38]
    add  r5, r0                 ; C[38] + low
    sts  scratch.spill+14, r5   ; C[38]
    adc  r2, r1                 ; C[39] + high
    adc  r13, r20               ; C[40] + carry
    mul  r15, r19               ; A[12]·B[27] → C[39]
    clr  r15
    add  r2, r0                 ; C[39] + low
    adc  r13, r1                ; C[40] + high
    adc  r15, r20               ; C[41] + carry
    mul  r16, r21               ; A[13]·B[26] → C[39]
    add  r2, r0                 ; C[39] + low
    adc  r13, r1                ; C[40] + high
    adc  r15, r20               ; C[41] + carry
    mul  r4, r23                ; A[14]·B[25] → C[39]
    add  r2, r0                 ; C[39] + low
    adc  r13, r1                ; C[40] + high
    adc  r15, r20               ; C[41] + carry
    mul  r11, r9                ; A[15]·B[24] → C[39]
    add  r2, r0                 ; C[39] + low
    adc  r13, r1                ; C[40] + high
    adc  r15, r20               ; C[41] + carry
    mul  r12, r7                ; A[16]·B[23] → C[39]
    add  r2, r0                 ; C[39] + low
    adc  r13, r1                ; C[40] + high
    adc  r15, r20               ; C[41] + carry
    mul  r10, r6                ; A[17]·B[22] → C[39]
    add  r2, r0                 ; C[39] + low
    adc  r13, r1                ; C[40] + high
    adc  r15, r20               ; C[41] + carry
    mul  r14, r25               ; A[18]·B[21] → C[39]
    add  r2, r0                 ; C[39] + low
    adc  r13, r1                ; C[40] + high
    adc  r15, r20               ; C[41] + carry
    mul  r17, r18               ; A[19]·B[20] → C[39]
    add  r2, r0                 ; C[39] + low
    adc  r13, r1                ; C[40] + high
    adc  r15, r20               ; C[41] + carry
    mul  r3, r8                 ; A[20]·B[19] → C[39]
    add  r2, r0                 ; C[39] + low
    adc  r13, r1                ; C[40] + high
    adc  r15, r20               ; C[41] + carry
    ldd  r5, Z+21               ; A[21]
    mul  r5, r27                ; A[21]·B[18] → C[39]
    add  r2, r0                 ; C[39] + low
    sts  scratch.spill+15, r2   ; C[39]
    adc  r13, r1                ; C[40] + high
    adc  r15, r20               ; C[41] + carry
    mul  r16, r19               ; A[13]·B[27] → C[40]
    clr  r2
    add  r13, r0                ; C[40] + low
    adc  r15, r1                ; C[41] + high
    adc  r2, r20                ; C[42] + carry
    mul  r4, r21                ; A[14]·B[26] → C[40]
    add  r13, r0                ; C[40] + low
    adc  r15, r1                ; C[41] + high
    adc  r2, r20                ; C[42] + carry
    mul  r11, r23               ; A[15]·B[25] → C[40]
    add  r13, r0                ; C[40] + low
    adc  r15, r1                ; C[41] + high
    adc  r2, r20                ; C[42] + carry
    mul  r12, r9                ; A[16]·B[24] → C[40]
    add  r13, r0                ; C[40] + low
    adc  r15, r1                ; C[41] + high
    adc  r2, r20                ; C[42] + carry
    mul  r10, r7                ; A[17]·B[23] → C[40]
    add  r13, r0                ; C[40] + low
    adc  r15, r1                ; C[41] + high
    adc  r2, r20                ; C[42] + carry
    mul  r14, r6                ; A[18]·B[22] → C[40]
    add  r13, r0                ; C[40] + low
    adc  r15, r1                ; C[41] + high
    adc  r2, r20                ; C[42] + carry
    mul  r17, r25               ; A[19]·B[21] → C[40]
    add  r13, r0                ; C[40] + low
    adc  r15, r1                ; C[41] + high
    adc  r2, r20                ; C[42] + carry
    mul  r3, r18                ; A[20]·B[20] → C[40]
    add  r13, r0                ; C[40] + low
    adc  r15, r1                ; C[41] + high
    adc  r2, r20                ; C[42] + carry
    mul  r5, r8                 ; A[21]·B[19] → C[40]
    add  r13, r0                ; C[40] + low
    adc  r15, r1                ; C[41] + high
    adc  r2, r20                ; C[42] + carry
    ldd  r16, Z+22              ; A[22]
    mul  r16, r27               ; A[22]·B[18] → C[40]
    add  r13, r0                ; C[40] + low
    sts  scratch.spill+27, r13  ; C[40]
    adc  r15, r1                ; C[41] + high
    adc  r2, r20                ; C[42] + carry
    mul  r4, r19                ; A[14]·B[27] → C[41]
    clr  r13
    add  r15, r0                ; C[41] + low
    adc  r2, r1                 ; C[42] + high
    adc  r13, r20               ; C[43] + carry
    mul  r11, r21               ; A[15]·B[26] → C[41]
    add  r15, r0                ; C[41] + low
    adc  r2, r1                 ; C[42] + high
    adc  r13, r20               ; C[43] + carry
    mul  r12, r23               ; A[16]·B[25] → C[41]
    add  r15, r0                ; C[41] + low
    adc  r2, r1                 ; C[42] + high
    adc  r13, r20               ; C[43] + carry
    mul  r10, r9                ; A[17]·B[24] → C[41]
    add  r15, r0                ; C[41] + low
    adc  r2, r1                 ; C[42] + high
    adc  r13, r20               ; C[43] + carry
    mul  r14, r7                ; A[18]·B[23] → C[41]
    add  r15, r0                ; C[41] + low
    adc  r2, r1                 ; C[42] + high
    adc  r13, r20               ; C[43] + carry
    mul  r17, r6                ; A[19]·B[22] → C[41]
    add  r15, r0                ; C[41] + low
    adc  r2, r1                 ; C[42] + high
    adc  r13, r20               ; C[43] + carry
    mul  r3, r25                ; A[20]·B[21] → C[41]
    add  r15, r0                ; C[41] + low
    adc  r2, r1                 ; C[42] + high
    adc  r13, r20               ; C[43] + carry
    mul  r5, r18                ; A[21]·B[20] → C[41]
    add  r15, r0                ; C[41] + low
    adc  r2, r1                 ; C[42] + high
    adc  r13, r20               ; C[43] + carry
    mul  r16, r8                ; A[22]·B[19] → C[41]
    add  r15, r0                ; C[41] + low
    adc  r2, r1                 ; C[42] + high
    adc  r13, r20               ; C[43] + carry
    ldd  r30, Z+23              ; A[23]
    mul  r30, r27               ; A[23]·B[18] → C[41]
    add  r15, r0                ; C[41] + low
    adc  r2, r1                 ; C[42] + high
    adc  r13, r20               ; C[43] + carry
    mul  r11, r19               ; A[15]·B[27] → C[42]
    clr  r27
    add  r2, r0                 ; C[42] + low
    adc  r13, r1                ; C[43] + high
    adc  r27, r20               ; C[44] + carry
    mul  r12, r21               ; A[16]·B[26] → C[42]
    add  r2, r0                 ; C[42] + low
    adc  r13, r1                ; C[43] + high
    adc  r27, r20               ; C[44] + carry
    mul  r10, r23               ; A[17]·B[25] → C[42]
    add  r2, r0                 ; C[42] + low
    adc  r13, r1                ; C[43] + high
    adc  r27, r20               ; C[44] + carry
    mul  r14, r9                ; A[18]·B[24] → C[42]
    add  r2, r0                 ; C[42] + low
    adc  r13, r1                ; C[43] + high
    adc  r27, r20               ; C[44] + carry
    mul  r17, r7                ; A[19]·B[23] → C[42]
    add  r2, r0                 ; C[42] + low
    adc  r13, r1                ; C[43] + high
    adc  r27, r20               ; C[44] + carry
    mul  r3, r6                 ; A[20]·B[22] → C[42]
    add  r2, r0                 ; C[42] + low
    adc  r13, r1                ; C[43] + high
    adc  r27, r20               ; C[44] + carry
    mul  r5, r25                ; A[21]·B[21] → C[42]
    add  r2, r0                 ; C[42] + low
    adc  r13, r1                ; C[43] + high
    adc  r27, r20               ; C[44] + carry
    mul  r16, r18               ; A[22]·B[20] → C[42]
    add  r2, r0                 ; C[42] + low
    adc  r13, r1                ; C[43] + high
    adc  r27, r20               ; C[44] + carry
    mul  r30, r8                ; A[23]·B[19] → C[42]
    add  r2, r0                 ; C[42] + low
    sts  scratch.spill+28, r2   ; C[42]
    adc  r13, r1                ; C[43] + high
    adc  r27, r20               ; C[44] + carry
    mul  r12, r19               ; A[16]·B[27] → C[43]
    clr  r8
    add  r13, r0                ; C[43] + low
    adc  r27, r1                ; C[44] + high
    adc  r8, r20                ; C[45] + carry
    mul  r10, r21               ; A[17]·B[26] → C[43]
    add  r13, r0                ; C[43] + low
    adc  r27, r1                ; C[44] + high
    adc  r8, r20                ; C[45] + carry
    mul  r14, r23               ; A[18]·B[25] → C[43]
    add  r13, r0                ; C[43] + low
    adc  r27, r1                ; C[44] + high
    adc  r8, r20                ; C[45] + carry
    mul  r17, r9                ; A[19]·B[24] → C[43]
    add  r13, r0                ; C[43] + low
    adc  r27, r1                ; C[44] + high
    adc  r8, r20                ; C[45] + carry
    mul  r3, r7                 ; A[20]·B[23] → C[43]
    add  r13, r0                ; C[43] + low
    adc  r27, r1                ; C[44] + high
    adc  r8, r20                ; C[45] + carry
    mul  r5, r6                 ; A[21]·B[22] → C[43]
    add  r13, r0                ; C[43] + low
    adc  r27, r1                ; C[44] + high
    adc  r8, r20                ; C[45] + carry
    mul  r16, r25               ; A[22]·B[21] → C[43]
    add  r13, r0                ; C[43] + low
    adc  r27, r1                ; C[44] + high
    adc  r8, r20                ; C[45] + carry
    mul  r30, r18               ; A[23]·B[20] → C[43]
    add  r13, r0                ; C[43] + low
    sts  scratch.spill+29, r13  ; C[43]
    adc  r27, r1                ; C[44] + high
    adc  r8, r20                ; C[45] + carry
    mul  r10, r19               ; A[17]·B[27] → C[44]
    clr  r18
    add  r27, r0                ; C[44] + low
    adc  r8, r1                 ; C[45] + high
    adc  r18, r20               ; C[46] + carry
    mul  r14, r21               ; A[18]·B[26] → C[44]
    add  r27, r0                ; C[44] + low
    adc  r8, r1                 ; C[45] + high
    adc  r18, r20               ; C[46] + carry
    mul  r17, r23               ; A[19]·B[25] → C[44]
    add  r27, r0                ; C[44] + low
    adc  r8, r1                 ; C[45] + high
    adc  r18, r20               ; C[46] + carry
    mul  r3, r9                 ; A[20]·B[24] → C[44]
    add  r27, r0                ; C[44] + low
    adc  r8, r1                 ; C[45] + high
    adc  r18, r20               ; C[46] + carry
    mul  r5, r7                 ; A[21]·B[23] → C[44]
    add  r27, r0                ; C[44] + low
    adc  r8, r1                 ; C[45] + high
    adc  r18, r20               ; C[46] + carry
    mul  r16, r6                ; A[22]·B[22] → C[44]
    add  r27, r0                ; C[44] + low
    adc  r8, r1                 ; C[45] + high
    adc  r18, r20               ; C[46] + carry
    mul  r30, r25               ; A[23]·B[21] → C[44]
    add  r27, r0                ; C[44] + low
    sts  scratch.spill+30, r27  ; C[44]
    adc  r8, r1                 ; C[45] + high
    adc  r18, r20               ; C[46] + carry
    mul  r14, r19               ; A[18]·B[27] → C[45]
    clr  r27
    add  r8, r0                 ; C[45] + low
    adc  r18, r1                ; C[46] + high
    adc  r27, r20               ; C[47] + carry
    mul  r17, r21               ; A[19]·B[26] → C[45]
    add  r8, r0                 ; C[45] + low
    adc  r18, r1                ; C[46] + high
    adc  r27, r20               ; C[47] + carry
    mul  r3, r23                ; A[20]·B[25] → C[45]
    add  r8, r0                 ; C[45] + low
    adc  r18, r1                ; C[46] + high
    adc  r27, r20               ; C[47] + carry
    mul  r5, r9                 ; A[21]·B[24] → C[45]
    add  r8, r0                 ; C[45] + low
    adc  r18, r1                ; C[46] + high
    adc  r27, r20               ; C[47] + carry
    mul  r16, r7                ; A[22]·B[23] → C[45]
    add  r8, r0                 ; C[45] + low
    adc  r18, r1                ; C[46] + high
    adc  r27, r20               ; C[47] + carry
    mul  r30, r6                ; A[23]·B[22] → C[45]
    add  r8, r0                 ; C[45] + low
    sts  scratch.spill+31, r8   ; C[45]
    adc  r18, r1                ; C[46] + high
    adc  r27, r20               ; C[47] + carry
    mul  r17, r19               ; A[19]·B[27] → C[46]
    clr  r2
    add  r18, r0                ; C[46] + low
    adc  r27, r1                ; C[47] + high
    adc  r2, r20                ; C[48] + carry
    mul  r3, r21                ; A[20]·B[26] → C[46]
    add  r18, r0                ; C[46] + low
    adc  r27, r1                ; C[47] + high
    adc  r2, r20                ; C[48] + carry
    mul  r5, r23                ; A[21]·B[25] → C[46]
    add  r18, r0                ; C[46] + low
    adc  r27, r1                ; C[47] + high
    adc  r2, r20                ; C[48] + carry
    mul  r16, r9                ; A[22]·B[24] → C[46]
    add  r18, r0                ; C[46] + low
    adc  r27, r1                ; C[47] + high
    adc  r2, r20                ; C[48] + carry
    mul  r30, r7                ; A[23]·B[23] → C[46]
    add  r18, r0                ; C[46] + low
    sts  scratch.spill+32, r18  ; C[46]
    adc  r27, r1                ; C[47] + high
    adc  r2, r20                ; C[48] + carry
    mul  r3, r19                ; A[20]·B[27] → C[47]
    clr  r7
    add  r27, r0                ; C[47] + low
    adc  r2, r1                 ; C[48] + high
    adc  r7, r20                ; C[49] + carry
    mul  r5, r21                ; A[21]·B[26] → C[47]
    add  r27, r0                ; C[47] + low
    adc  r2, r1                 ; C[48] + high
    adc  r7, r20                ; C[49] + carry
    mul  r16, r23               ; A[22]·B[25] → C[47]
    add  r27, r0                ; C[47] + low
    adc  r2, r1                 ; C[48] + high
    adc  r7, r20                ; C[49] + carry
    mul  r30, r9                ; A[23]·B[24] → C[47]
    add  r27, r0                ; C[47] + low
    sts  scratch.spill+33, r27  ; C[47]
    adc  r2, r1                 ; C[48] + high
    adc  r7, r20                ; C[49] + carry
    mul  r5, r19                ; A[21]·B[27] → C[48]
    clr  r9
    add  r2, r0                 ; C[48] + low
    adc  r7, r1                 ; C[49] + high
    adc  r9, r20                ; C[50] + carry
    mul  r16, r21               ; A[22]·B[26] → C[48]
    add  r2, r0                 ; C[48] + low
    adc  r7, r1                 ; C[49] + high
    adc  r9, r20                ; C[50] + carry
    mul  r30, r23               ; A[23]·B[25] → C[48]
    add  r2, r0                 ; C[48] + low
    sts  scratch.spill+34, r2   ; C[48]
    adc  r7, r1                 ; C[49] + high
    adc  r9, r20                ; C[50] + carry
    mul  r16, r19               ; A[22]·B[27] → C[49]
    clr  r23
    add  r7, r0                 ; C[49] + low
    adc  r9, r1                 ; C[50] + high
    adc  r23, r20               ; C[51] + carry
    mul  r30, r21               ; A[23]·B[26] → C[49]
    add  r7, r0                 ; C[49] + low
    sts  scratch.spill+35, r7   ; C[49]
    adc  r9, r1                 ; C[50] + high
    adc  r23, r20               ; C[51] + carry
    mul  r30, r19               ; A[23]·B[27] → C[50]
    add  r9, r0                 ; C[50] + low
    sts  scratch.spill+36, r9   ; C[50]
    adc  r23, r1                ; C[51] + high
    sts  scratch.spill+37, r23  ; C[51]
opf256_mul_cicoc.part1.row2:    ; A[14..23] cached, then A[24..31]
    ldd  r25, Y+0               ; B[0]
    mul  r4, r25                ; A[14]·B[0] → C[14]
    clr  r7
    lds  r27, scratch.spill+16  ; C[14]
    add  r27, r0                ; C[14] + low
    sts  scratch.part1+10, r27  ; C[14]
    lds  r27, scratch.spill+17  ; C[15]
    adc  r27, r1                ; C[15] + high
    adc  r7, r20                ; C[16] + carry
    ldd  r23, Y+1               ; B[1]
    mul  r4, r23                ; A[14]·B[1] → C[15]
    add  r27, r0                ; C[15] + low
    adc  r7, r1                 ; C[16] + high
    mul  r11, r25               ; A[15]·B[0] → C[15]
    clr  r9
    add  r27, r0                ; C[15] + low
    sts  scratch.part1+11, r27  ; C[15]
    adc  r7, r1                 ; C[16] + high
    adc  r9, r20                ; C[17] + carry
    clr  r27
    lds  r1, scratch.spill+18   ; C[16]
    add  r7, r1                 ; C[16] + C[16]
    lds  r1, scratch.spill+19   ; C[17]
    adc  r9, r1                 ; C[17] + C[17]
    adc  r27, r20               ; C[18] + carry
    ldd  r6, Y+2                ; B[2]
    mul  r4, r6                 ; A[14]·B[2] → C[16]
    add  r7, r0                 ; C[16] + low
    adc  r9, r1                 ; C[17] + high
    adc  r27, r20               ; C[18] + carry
    mul  r11, r23               ; A[15]·B[1] → C[16]
    add  r7, r0                 ; C[16] + low
    adc  r9, r1                 ; C[17] + high
    adc  r27, r20               ; C[18] + carry
    mul  r12, r25               ; A[16]·B[0] → C[16]
    add  r7, r0                 ; C[16] + low
    sts  scratch.part1+12, r7   ; C[16]
    adc  r9, r1                 ; C[17] + high
    adc  r27, r20               ; C[18] + carry
    ldd  r7, Y+3                ; B[3]
    mul  r4, r7                 ; A[14]·B[3] → C[17]
    clr  r21
    add  r9, r0                 ; C[17] + low
    adc  r27, r1                ; C[18] + high
    adc  r21, r20               ; C[19] + carry
    mul  r11, r6                ; A[15]·B[2] → C[17]
    add  r9, r0                 ; C[17] + low
    adc  r27, r1                ; C[18] + high
    adc  r21, r20               ; C[19] + carry
    mul  r12, r23               ; A[16]·B[1] → C[17]
    add  r9, r0                 ; C[17] + low
    adc  r27, r1                ; C[18] + high
    adc  r21, r20               ; C[19] + carry
    mul  r10, r25               ; A[17]·B[0] → C[17]
    add  r9, r0                 ; C[17] + low
    sts  scratch.part1+13, r9   ; C[17]
    adc  r27, r1                ; C[18] + high
    adc  r21, r20               ; C[19] + carry
    clr  r9
    lds  r1, scratch.spill+20   ; C[18]
    add  r27, r1                ; C[18] + C[18]
    lds  r1, scratch.spill+21   ; C[19]
    adc  r21, r1                ; C[19] + C[19]
    adc  r9, r20                ; C[20] + carry
    ldd  r2, Y+4                ; B[4]
    mul  r4, r2                 ; A[14]·B[4] → C[18]
    add  r27, r0                ; C[18] + low
    adc  r21, r1                ; C[19] + high
    adc  r9, r20                ; C[20] + carry
    mul  r11, r7                ; A[15]·B[3] → C[18]
    add  r27, r0                ; C[18] + low
    adc  r21, r1                ; C[19] + high
    adc  r9, r20                ; C[20] + carry
    mul  r12, r6                ; A[16]·B[2] → C[18]
    add  r27, r0                ; C[18] + low
    adc  r21, r1                ; C[19] + high
    adc  r9, r20                ; C[20] + carry
    mul  r10, r23               ; A[17]·B[1] → C[18]
    add  r27, r0                ; C[18] + low
    adc  r21, r1                ; C[19] + high
    adc  r9, r20                ; C[20] + carry
    mul  r14, r25               ; A[18]·B[0] → C[18]
    add  r27, r0                ; C[18] + low
    sts  scratch.part1+14, r27  ; C[18]
    adc  r21, r1                ; C[19] + high
    adc  r9, r20                ; C[20] + carry
    ldd  r27, Y+5               ; B[5]
    mul  r4, r27                ; A[14]·B[5] → C[19]
    clr  r8
    add  r21, r0                ; C[19] + low
    adc  r9, r1                 ; C[20] + high
    adc  r8, r20                ; C[21] + carry
    mul  r11, r2                ; A[15]·B[4] → C[19]
    add  r21, r0                ; C[19] + low
    adc  r9, r1                 ; C[20] + high
    adc  r8, r20                ; C[21] + carry
    mul  r12, r7                ; A[16]·B[3] → C[19]
    add  r21, r0                ; C[19] + low
    adc  r9, r1                 ; C[20] + high
    adc  r8, r20                ; C[21] + carry
    mul  r10, r6                ; A[17]·B[2] → C[19]
    add  r21, r0                ; C[19] + low
    adc  r9, r1                 ; C[20] + high
    adc  r8, r20                ; C[21] + carry
    mul  r14, r23               ; A[18]·B[1] → C[19]
    add  r21, r0                ; C[19] + low
    adc  r9, r1                 ; C[20] + high
    adc  r8, r20                ; C[21] + carry
    mul  r17, r25               ; A[19]·B[0] → C[19]
    add  r21, r0                ; C[19] + low
    sts  scratch.part1+15, r21  ; C[19]
    adc  r9, r1                 ; C[20] + high
    adc  r8, r20                ; C[21] + carry
    clr  r13
    lds  r1, scratch.spill+22   ; C[20]
    add  r9, r1                 ; C[20] + C[20]
    lds  r1, scratch.spill+23   ; C[21]
    adc  r8, r1                 ; C[21] + C[21]
    adc  r13, r20               ; C[22] + carry
    ldd  r19, Y+6               ; B[6]
    mul  r4, r19                ; A[14]·B[6] → C[20]
    add  r9, r0                 ; C[20] + low
    adc  r8, r1                 ; C[21] + high
    adc  r13, r20               ; C[22] + carry
    mul  r11, r27               ; A[15]·B[5] → C[20]
    add  r9, r0                 ; C[20] + low
    adc  r8, r1                 ; C[21] + high
    adc  r13, r20               ; C[22] + carry
    mul  r12, r2                ; A[16]·B[4] → C[20]
    add  r9, r0                 ; C[20] + low
    adc  r8, r1                 ; C[21] + high
    adc  r13, r20               ; C[22] + carry
    mul  r10, r7                ; A[17]·B[3] → C[20]
    add  r9, r0                 ; C[20] + low
    adc  r8, r1                 ; C[21] + high
    adc  r13, r20               ; C[22] + carry
    mul  r14, r6                ; A[18]·B[2] → C[20]
    add  r9, r0                 ; C[20] + low
    adc  r8, r1                 ; C[21] + high
    adc  r13, r20               ; C[22] + carry
    mul  r17, r23               ; A[19]·B[1] → C[20]
    add  r9, r0                 ; C[20] + low
    adc  r8, r1                 ; C[21] + high
    adc  r13, r20               ; C[22] + carry
    mul  r3, r25                ; A[20]·B[0] → C[20]
    add  r9, r0                 ; C[20] + low
    sts  scratch.part1+16, r9   ; C[20]
    adc  r8, r1                 ; C[21] + high
    adc  r13, r20               ; C[22] + carry
    ldd  r21, Y+7               ; B[7]
    mul  r4, r21                ; A[14]·B[7] → C[21]
    clr  r9
    add  r8, r0                 ; C[21] + low
    adc  r13, r1                ; C[22] + high
    adc  r9, r20                ; C[23] + carry
    mul  r11, r19               ; A[15]·B[6] → C[21]
    add  r8, r0                 ; C[21] + low
    adc  r13, r1                ; C[22] + high
    adc  r9, r20                ; C[23] + carry
    mul  r12, r27               ; A[16]·B[5] → C[21]
    add  r8, r0                 ; C[21] + low
    adc  r13, r1                ; C[22] + high
    adc  r9, r20                ; C[23] + carry
    mul  r10, r2                ; A[17]·B[4] → C[21]
    add  r8, r0                 ; C[21] + low
    adc  r13, r1                ; C[22] + high
    adc  r9, r20                ; C[23] + carry
    mul  r14, r7                ; A[18]·B[3] → C[21]
    add  r8, r0                 ; C[21] + low
    adc  r13, r1                ; C[22] + high
    adc  r9, r20                ; C[23] + carry
    mul  r17, r6                ; A[19]·B[2] → C[21]
    add  r8, r0                 ; C[21] + low
    adc  r13, r1                ; C[22] + high
    adc  r9, r20                ; C[23] + carry
    mul  r3, r23                ; A[20]·B[1] → C[21]
    add  r8, r0                 ; C[21] + low
    adc  r13, r1                ; C[22] + high
    adc  r9, r20                ; C[23] + carry
    mul  r5, r25                ; A[21]·B[0] → C[21]
    add  r8, r0                 ; C[21] + low
    sts  scratch.part1+17, r8   ; C[21]
    adc  r13, r1                ; C[22] + high
    adc  r9, r20                ; C[23] + carry
    clr  r8
    lds  r1, scratch.spill+24   ; C[22]
    add  r13, r1                ; C[22] + C[22]
    adc  r9, r22                ; C[23] + C[23]
    adc  r8, r20                ; C[24] + carry
    ldd  r22, Y+8               ; B[8]
    mul  r4, r22                ; A[14]·B[8] → C[22]
    add  r13, r0                ; C[22] + low
    adc  r9, r1                 ; C[23] + high
    adc  r8, r20                ; C[24] + carry
    mul  r11, r21               ; A[15]·B[7] → C[22]
    add  r13, r0                ; C[22] + low
    adc  r9, r1                 ; C[23] + high
    adc  r8, r20                ; C[24] + carry
    mul  r12, r19               ; A[16]·B[6] → C[22]
    add  r13, r0                ; C[22] + low
    adc  r9, r1                 ; C[23] + high
    adc  r8, r20                ; C[24] + carry
    mul  r10, r27               ; A[17]·B[5] → C[22]
    add  r13, r0                ; C[22] + low
    adc  r9, r1                 ; C[23] + high
    adc  r8, r20                ; C[24] + carry
    mul  r14, r2                ; A[18]·B[4] → C[22]
    add  r13, r0                ; C[22] + low
    adc  r9, r1                 ; C[23] + high
    adc  r8, r20                ; C[24] + carry
    mul  r17, r7                ; A[19]·B[3] → C[22]
    add  r13, r0                ; C[22] + low
    adc  r9, r1                 ; C[23] + high
    adc  r8, r20                ; C[24] + carry
    mul  r3, r6                 ; A[20]·B[2] → C[22]
    add  r13, r0                ; C[22] + low
    adc  r9, r1                 ; C[23] + high
    adc  r8, r20                ; C[24] + carry
    mul  r5, r23                ; A[21]·B[1] → C[22]
    add  r13, r0                ; C[22] + low
    adc  r9, r1                 ; C[23] + high
    adc  r8, r20                ; C[24] + carry
    mul  r16, r25               ; A[22]·B[0] → C[22]
    add  r13, r0                ; C[22] + low
    sts  scratch.part1+18, r13  ; C[22]
    adc  r9, r1                 ; C[23] + high
    adc  r8, r20                ; C[24] + carry
    ldd  r13, Y+9               ; B[9]
    mul  r4, r13                ; A[14]·B[9] → C[23]
    clr  r18
    add  r9, r0                 ; C[23] + low
    adc  r8, r1                 ; C[24] + high
    adc  r18, r20               ; C[25] + carry
    mul  r11, r22               ; A[15]·B[8] → C[23]
    add  r9, r0                 ; C[23] + low
    adc  r8, r1                 ; C[24] + high
    adc  r18, r20               ; C[25] + carry
    mul  r12, r21               ; A[16]·B[7] → C[23]
    add  r9, r0                 ; C[23] + low
    adc  r8, r1                 ; C[24] + high
    adc  r18, r20               ; C[25] + carry
    mul  r10, r19               ; A[17]·B[6] → C[23]
    add  r9, r0                 ; C[23] + low
    adc  r8, r1                 ; C[24] + high
    adc  r18, r20               ; C[25] + carry
    mul  r14, r27               ; A[18]·B[5] → C[23]
    add  r9, r0                 ; C[23] + low
    adc  r8, r1                 ; C[24] + high
    adc  r18, r20               ; C[25] + carry
    mul  r17, r2                ; A[19]·B[4] → C[23]
    add  r9, r0                 ; C[23] + low
    adc  r8, r1                 ; C[24] + high
    adc  r18, r20               ; C[25] + carry
    mul  r3, r7                 ; A[20]·B[3] → C[23]
    add  r9, r0                 ; C[23] + low
    adc  r8, r1                 ; C[24] + high
    adc  r18, r20               ; C[25] + carry
    mul  r5, r6                 ; A[21]·B[2] → C[23]
    add  r9, r0                 ; C[23] + low
    adc  r8, r1                 ; C[24] + high
    adc  r18, r20               ; C[25] + carry
    mul  r16, r23               ; A[22]·B[1] → C[23]
    add  r9, r0                 ; C[23] + low
    adc  r8, r1                 ; C[24] + high
    adc  r18, r20               ; C[25] + carry
    mul  r30, r25               ; A[23]·B[0] → C[23]
    add  r9, r0                 ; C[23] + low
    adc  r8, r1                 ; C[24] + high
    adc  r18, r20               ; C[25] + carry
    clr  r25
    add  r8, r24                ; C[24] + C[24]
    adc  r18, r26               ; C[25] + C[25]
    adc  r25, r20               ; C[26] + carry
    ldd  r24, Y+10              ; B[10]
    mul  r4, r24                ; A[14]·B[10] → C[24]
    add  r8, r0                 ; C[24] + low
    adc  r18, r1                ; C[25] + high
    adc  r25, r20               ; C[26] + carry
    mul  r11, r13               ; A[15]·B[9] → C[24]
    add  r8, r0                 ; C[24] + low
    adc  r18, r1                ; C[25] + high
    adc  r25, r20               ; C[26] + carry
    mul  r12, r22               ; A[16]·B[8] → C[24]
    add  r8, r0                 ; C[24] + low
    adc  r18, r1                ; C[25] + high
    adc  r25, r20               ; C[26] + carry
    mul  r10, r21               ; A[17]·B[7] → C[24]
    add  r8, r0                 ; C[24] + low
    adc  r18, r1                ; C[25] + high
    adc  r25, r20               ; C[26] + carry
    mul  r14, r19               ; A[18]·B[6] → C[24]
    add  r8, r0                 ; C[24] + low
    adc  r18, r1                ; C[25] + high
    adc  r25, r20               ; C[26] + carry
    mul  r17, r27               ; A[19]·B[5] → C[24]
    add  r8, r0                 ; C[24] + low
    adc  r18, r1                ; C[25] + high
    adc  r25, r20               ; C[26] + carry
    mul  r3, r2                 ; A[20]·B[4] → C[24]
    add  r8, r0                 ; C[24] + low
    adc  r18, r1                ; C[25] + high
    adc  r25, r20               ; C[26] + carry
    mul  r5, r7                 ; A[21]·B[3] → C[24]
    add  r8, r0                 ; C[24] + low
    adc  r18, r1                ; C[25] + high
    adc  r25, r20               ; C[26] + carry
    mul  r16, r6                ; A[22]·B[2] → C[24]
    add  r8, r0                 ; C[24] + low
    adc  r18, r1                ; C[25] + high
    adc  r25, r20               ; C[26] + carry
    mul  r30, r23               ; A[23]·B[1] → C[24]
    add  r8, r0                 ; C[24] + low
    adc  r18, r1                ; C[25] + high
    adc  r25, r20               ; C[26] + carry
    ldd  r23, Y+11              ; B[11]
    mul  r4, r23                ; A[14]·B[11] → C[25]
    clr  r26
    add  r18, r0                ; C[25] + low
    adc  r25, r1                ; C[26] + high
    adc  r26, r20               ; C[27] + carry
    mul  r11, r24               ; A[15]·B[10] → C[25]
    add  r18, r0                ; C[25] + low
    adc  r25, r1                ; C[26] + high
    adc  r26, r20               ; C[27] + carry
    mul  r12, r13               ; A[16]·B[9] → C[25]
    add  r18, r0                ; C[25] + low
    adc  r25, r1                ; C[26] + high
    adc  r26, r20               ; C[27] + carry
    mul  r10, r22               ; A[17]·B[8] → C[25]
    add  r18, r0                ; C[25] + low
    adc  r25, r1                ; C[26] + high
    adc  r26, r20               ; C[27] + carry
    mul  r14, r21               ; A[18]·B[7] → C[25]
    add  r18, r0                ; C[25] + low
    adc  r25, r1                ; C[26] + high
    adc  r26, r20               ; C[27] + carry
    mul  r17, r19               ; A[19]·B[6] → C[25]
    add  r18, r0                ; C[25] + low
    adc  r25, r1                ; C[26] + high
    adc  r26, r20               ; C[27] + carry
    mul  r3, r27                ; A[20]·B[5] → C[25]
    add  r18, r0                ; C[25] + low
    adc  r25, r1                ; C[26] + high
    adc  r26, r20               ; C[27] + carry
    mul  r5, r2                 ; A[21]·B[4] → C[25]
    add  r18, r0                ; C[25] + low
    adc  r25, r1                ; C[26] + high
    adc  r26, r20               ; C[27] + carry
    mul  r16, r7                ; A[22]·B[3] → C[25]
    add  r18, r0                ; C[25] + low
    adc  r25, r1                ; C[26] + high
    adc  r26, r20               ; C[27] + carry
    mul  r30, r6                ; A[23]·B[2] → C[25]
    add  r18, r0                ; C[25] + low
    sts  scratch.part1+21, r18  ; C[25]
    adc  r25, r1                ; C[26] + high
    adc  r26, r20               ; C[27] + carry
    clr  r6
    lds  r0, scratch.spill+25   ; C[26]
    add  r25, r0                ; C[26] + C[26]
    lds  r0, scratch.spill+26   ; C[27]
    adc  r26, r0                ; C[27] + C[27]
    adc  r6, r20                ; C[28] + carry
    ldd  r18, Y+12              ; B[12]
    mul  r4, r18                ; A[14]·B[12] → C[26]
    add  r25, r0                ; C[26] + low
    adc  r26, r1                ; C[27] + high
    adc  r6, r20                ; C[28] + carry
    mul  r11, r23               ; A[15]·B[11] → C[26]
    add  r25, r0                ; C[26] + low
    adc  r26, r1                ; C[27] + high
    adc  r6, r20                ; C[28] + carry
    mul  r12, r24               ; A[16]·B[10] → C[26]
    add  r25, r0                ; C[26] + low
    adc  r26, r1                ; C[27] + high
    adc  r6, r20                ; C[28] + carry
    mul  r10, r13               ; A[17]·B[9] → C[26]
    add  r25, r0                ; C[26] + low
    adc  r26, r1                ; C[27] + high
    adc  r6, r20                ; C[28] + carry
    mul  r14, r22               ; A[18]·B[8] → C[26]
    add  r25, r0                ; C[26] + low
    adc  r26, r1                ; C[27] + high
    adc  r6, r20                ; C[28] + carry
    mul  r17, r21               ; A[19]·B[7] → C[26]
    add  r25, r0                ; C[26] + low
    adc  r26, r1                ; C[27] + high
    adc  r6, r20                ; C[28] + carry
    mul  r3, r19                ; A[20]·B[6] → C[26]
    add  r25, r0                ; C[26] + low
    adc  r26, r1                ; C[27] + high
    adc  r6, r20                ; C[28] + carry
    mul  r5, r27                ; A[21]·B[5] → C[26]
    add  r25, r0                ; C[26] + low
    adc  r26, r1                ; C[27] + high
    adc  r6, r20                ; C[28] + carry
    mul  r16, r2                ; A[22]·B[4] → C[26]
    add  r25, r0                ; C[26] + low
    adc  r26, r1                ; C[27] + high
    adc  r6, r20                ; C[28] + carry
    mul  r30, r7                ; A[23]·B[3] → C[26]
    add  r25, r0                ; C[26] + low
    sts  scratch.part1+22, r25  ; C[26]
    adc  r26, r1                ; C[27] + high
    adc  r6, r20                ; C[28] + carry
    ldd  r7, Y+13               ; B[13]
    mul  r4, r7                 ; A[14]·B[13] → C[27]
    clr  r25
    add  r26, r0                ; C[27] + low
    adc  r6, r1                 ; C[28] + high
    adc  r25, r20               ; C[29] + carry
    mul  r11, r18               ; A[15]·B[12] → C[27]
    add  r26, r0                ; C[27] + low
    adc  r6, r1                 ; C[28] + high
    adc  r25, r20               ; C[29] + carry
    mul  r12, r23               ; A[16]·B[11] → C[27]
    add  r26, r0                ; C[27] + low
    adc  r6, r1                 ; C[28] + high
    adc  r25, r20               ; C[29] + carry
    mul  r10, r24               ; A[17]·B[10] → C[27]
    add  r26, r0                ; C[27] + low
    adc  r6, r1                 ; C[28] + high
    adc  r25, r20               ; C[29] + carry
    mul  r14, r13               ; A[18]·B[9] → C[27]
    add  r26, r0                ; C[27] + low
    adc  r6, r1                 ; C[28] + high
    adc  r25, r20               ; C[29] + carry
    mul  r17, r22               ; A[19]·B[8] → C[27]
    add  r26, r0                ; C[27] + low
    adc  r6, r1                 ; C[28] + high
    adc  r25, r20               ; C[29] + carry
    mul  r3, r21                ; A[20]·B[7] → C[27]
    add  r26, r0                ; C[27] + low
    adc  r6, r1                 ; C[28] + high
    adc  r25, r20               ; C[29] + carry
    mul  r5, r19                ; A[21]·B[6] → C[27]
    add  r26, r0                ; C[27] + low
    adc  r6, r1                 ; C[28] + high
    adc  r25, r20               ; C[29] + carry
    mul  r16, r27               ; A[22]·B[5] → C[27]
    add  r26, r0                ; C[27] + low
    adc  r6, r1                 ; C[28] + high
    adc  r25, r20               ; C[29] + carry
    mul  r30, r2                ; A[23]·B[4] → C[27]
    add  r26, r0                ; C[27] + low
    sts  scratch.part1+23, r26  ; C[27]
    adc  r6, r1                 ; C[28] + high
    adc  r25, r20               ; C[29] + carry
    clr  r26
    lds  r0, scratch.spill+4    ; C[28]
    add  r6, r0                 ; C[28] + C[28]
    lds  r0, scratch.spill+5    ; C[29]
    adc  r25, r0                ; C[29] + C[29]
    adc  r26, r20               ; C[30] + carry
    ldd  r2, Y+14               ; B[14]
    mul  r4, r2                 ; A[14]·B[14] → C[28]
    add  r6, r0                 ; C[28] + low
    adc  r25, r1                ; C[29] + high
    adc  r26, r20               ; C[30] + carry
    mul  r11, r7                ; A[15]·B[13] → C[28]
    add  r6, r0                 ; C[28] + low
    adc  r25, r1                ; C[29] + high
    adc  r26, r20               ; C[30] + carry
    mul  r12, r18               ; A[16]·B[12] → C[28]
    add  r6, r0                 ; C[28] + low
    adc  r25, r1                ; C[29] + high
    adc  r26, r20               ; C[30] + carry
    mul  r10, r23               ; A[17]·B[11] → C[28]
    add  r6, r0                 ; C[28] + low
    adc  r25, r1                ; C[29] + high
    adc  r26, r20               ; C[30] + carry
    mul  r14, r24               ; A[18]·B[10] → C[28]
    add  r6, r0                 ; C[28] + low
    adc  r25, r1                ; C[29] + high
    adc  r26, r20               ; C[30] + carry
    mul  r17, r13               ; A[19]·B[9] → C[28]
    add  r6, r0                 ; C[28] + low
    adc  r25, r1                ; C[29] + high
    adc  r26, r20               ; C[30] + carry
    mul  r3, r22                ; A[20]·B[8] → C[28]
    add  r6, r0                 ; C[28] + low
    adc  r25, r1                ; C[29] + high
    adc  r26, r20               ; C[30] + carry
    mul  r5, r21                ; A[21]·B[7] → C[28]
    add  r6, r0                 ; C[28] + low
    adc  r25, r1                ; C[29] + high
    adc  r26, r20               ; C[30] + carry
    mul  r16, r19               ; A[22]·B[6] → C[28]
    add  r6, r0                 ; C[28] + low
    adc  r25, r1                ; C[29] + high
    adc  r26, r20               ; C[30] + carry
    mul  r30, r27               ; A[23]·B[5] → C[28]
    add  r6, r0                 ; C[28] + low
    sts  scratch.part1+24, r6   ; C[28]
    adc  r25, r1                ; C[29] + high
    adc  r26, r20               ; C[30] + carry
    ldd  r27, Y+15              ; B[15]
    mul  r4, r27                ; A[14]·B[15] → C[29]
    clr  r6
    add  r25, r0                ; C[29] + low
    adc  r26, r1                ; C[30] + high
    adc  r6, r20                ; C[31] + carry
    mul  r11, r2                ; A[15]·B[14] → C[29]
    add  r25, r0                ; C[29] + low
    adc  r26, r1                ; C[30] + high
    adc  r6, r20                ; C[31] + carry
    mul  r12, r7                ; A[16]·B[13] → C[29]
    add  r25, r0                ; C[29] + low
    adc  r26, r1                ; C[30] + high
    adc  r6, r20                ; C[31] + carry
    mul  r10, r18               ; A[17]·B[12] → C[29]
    add  r25, r0                ; C[29] + low
    adc  r26, r1                ; C[30] + high
    adc  r6, r20                ; C[31] + carry
    mul  r14, r23               ; A[18]·B[11] → C[29]
    add  r25, r0                ; C[29] + low
    adc  r26, r1                ; C[30] + high
    adc  r6, r20                ; C[31] + carry
    mul  r17, r24               ; A[19]·B[10] → C[29]
    add  r25, r0                ; C[29] + low
    adc  r26, r1                ; C[30] + high
    adc  r6, r20                ; C[31] + carry
    mul  r3, r13                ; A[20]·B[9] → C[29]
    add  r25, r0                ; C[29] + low
    adc  r26, r1                ; C[30] + high
    adc  r6, r20                ; C[31] + carry
    mul  r5, r22                ; A[21]·B[8] → C[29]
    add  r25, r0                ; C[29] + low
    adc  r26, r1                ; C[30] + high
    adc  r6, r20                ; C[31] + carry
    mul  r16, r21               ; A[22]·B[7] → C[29]
    add  r25, r0                ; C[29] + low
    adc  r26, r1                ; C[30] + high
    adc  r6, r20                ; C[31] + carry
    mul  r30, r19               ; A[23]·B[6] → C[29]
    add  r25, r0                ; C[29] + low
    sts  scratch.part1+25, r25  ; C[29]
    adc  r26, r1                ; C[30] + high
    adc  r6, r20                ; C[31] + carry
    clr  r19
    lds  r0, scratch.spill+6    ; C[30]
    add  r26, r0                ; C[30] + C[30]
    lds  r0, scratch.spill+7    ; C[31]
    adc  r6, r0                 ; C[31] + C[31]
    adc  r19, r20               ; C[32] + carry
    ldd  r25, Y+16              ; B[16]
    mul  r4, r25                ; A[14]·B[16] → C[30]
    add  r26, r0                ; C[30] + low
    adc  r6, r1                 ; C[31] + high
    adc  r19, r20               ; C[32] + carry
    mul  r11, r27               ; A[15]·B[15] → C[30]
    add  r26, r0                ; C[30] + low
    adc  r6, r1                 ; C[31] + high
    adc  r19, r20               ; C[32] + carry
    mul  r12, r2                ; A[16]·B[14] → C[30]
    add  r26, r0                ; C[30] + low
    adc  r6, r1                 ; C[31] + high
    adc  r19, r20               ; C[32] + carry
    mul  r10, r7                ; A[17]·B[13] → C[30]
    add  r26, r0                ; C[30] + low
    adc  r6, r1                 ; C[31] + high
    adc  r19, r20               ; C[32] + carry
    mul  r14, r18               ; A[18]·B[12] → C[30]
    add  r26, r0                ; C[30] + low
    adc  r6, r1                 ; C[31] + high
    adc  r19, r20               ; C[32] + carry
    mul  r17, r23               ; A[19]·B[11] → C[30]
    add  r26, r0                ; C[30] + low
    adc  r6, r1                 ; C[31] + high
    adc  r19, r20               ; C[32] + carry
    mul  r3, r24                ; A[20]·B[10] → C[30]
    add  r26, r0                ; C[30] + low
    adc  r6, r1                 ; C[31] + high
    adc  r19, r20               ; C[32] + carry
    mul  r5, r13                ; A[21]·B[9] → C[30]
    add  r26, r0                ; C[30] + low
    adc  r6, r1                 ; C[31] + high
    adc  r19, r20               ; C[32] + carry
    mul  r16, r22               ; A[22]·B[8] → C[30]
    add  r26, r0                ; C[30] + low
    adc  r6, r1                 ; C[31] + high
    adc  r19, r20               ; C[32] + carry
    mul  r30, r21               ; A[23]·B[7] → C[30]
    add  r26, r0                ; C[30] + low
    sts  scratch.part1+26, r26  ; C[30]
    adc  r6, r1                 ; C[31] + high
    adc  r19, r20               ; C[32] + carry
    ldd  r21, Y+17              ; B[17]
    mul  r4, r21                ; A[14]·B[17] → C[31]
    clr  r26
    add  r6, r0                 ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r26, r20               ; C[33] + carry
    mul  r11, r25               ; A[15]·B[16] → C[31]
    add  r6, r0                 ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r26, r20               ; C[33] + carry
    mul  r12, r27               ; A[16]·B[15] → C[31]
    add  r6, r0                 ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r26, r20               ; C[33] + carry
    mul  r10, r2                ; A[17]·B[14] → C[31]
    add  r6, r0                 ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r26, r20               ; C[33] + carry
    mul  r14, r7                ; A[18]·B[13] → C[31]
    add  r6, r0                 ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r26, r20               ; C[33] + carry
    mul  r17, r18               ; A[19]·B[12] → C[31]
    add  r6, r0                 ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r26, r20               ; C[33] + carry
    mul  r3, r23                ; A[20]·B[11] → C[31]
    add  r6, r0                 ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r26, r20               ; C[33] + carry
    mul  r5, r24                ; A[21]·B[10] → C[31]
    add  r6, r0                 ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r26, r20               ; C[33] + carry
    mul  r16, r13               ; A[22]·B[9] → C[31]
    add  r6, r0                 ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r26, r20               ; C[33] + carry
    mul  r30, r22               ; A[23]·B[8] → C[31]
    add  r6, r0                 ; C[31] + low
    sts  scratch.part1+27, r6   ; C[31]
    adc  r19, r1                ; C[32] + high
    adc  r26, r20               ; C[33] + carry
    clr  r6
    lds  r1, scratch.spill+8    ; C[32]
    add  r19, r1                ; C[32] + C[32]
    lds  r1, scratch.spill+9    ; C[33]
    adc  r26, r1                ; C[33] + C[33]
    adc  r6, r20                ; C[34] + carry
    mul  r11, r21               ; A[15]·B[17] → C[32]
    add  r19, r0                ; C[32] + low
    adc  r26, r1                ; C[33] + high
    adc  r6, r20                ; C[34] + carry
    mul  r12, r25               ; A[16]·B[16] → C[32]
    add  r19, r0                ; C[32] + low
    adc  r26, r1                ; C[33] + high
    adc  r6, r20                ; C[34] + carry
    mul  r10, r27               ; A[17]·B[15] → C[32]
    add  r19, r0                ; C[32] + low
    adc  r26, r1                ; C[33] + high
    adc  r6, r20                ; C[34] + carry
    mul  r14, r2                ; A[18]·B[14] → C[32]
    add  r19, r0                ; C[32] + low
    adc  r26, r1                ; C[33] + high
    adc  r6, r20                ; C[34] + carry
    mul  r17, r7                ; A[19]·B[13] → C[32]
    add  r19, r0                ; C[32] + low
    adc  r26, r1                ; C[33] + high
    adc  r6, r20                ; C[34] + carry
    mul  r3, r18                ; A[20]·B[12] → C[32]
    add  r19, r0                ; C[32] + low
    adc  r26, r1                ; C[33] + high
    adc  r6, r20                ; C[34] + carry
    mul  r5, r23                ; A[21]·B[11] → C[32]
    add  r19, r0                ; C[32] + low
    adc  r26, r1                ; C[33] + high
    adc  r6, r20                ; C[34] + carry
    mul  r16, r24               ; A[22]·B[10] → C[32]
    add  r19, r0                ; C[32] + low
    adc  r26, r1                ; C[33] + high
    adc  r6, r20                ; C[34] + carry
    mul  r30, r13               ; A[23]·B[9] → C[32]
    add  r19, r0                ; C[32] + low
    adc  r26, r1                ; C[33] + high
    adc  r6, r20                ; C[34] + carry
    mov  r11, r30               ; A[23]
    lds  r30, scratch.spill+2   ; pointer to A
    ldd  r4, Z+24               ; A[24]
    mul  r4, r22                ; A[24]·B[8] → C[32]
    add  r19, r0                ; C[32] + low
    sts  scratch.part1+28, r19  ; C[32]
    adc  r26, r1                ; C[33] + high
    adc  r6, r20                ; C[34] + carry
    mul  r12, r21               ; A[16]·B[17] → C[33]
    clr  r12
    add  r26, r0                ; C[33] + low
    adc  r6, r1                 ; C[34] + high
    adc  r12, r20               ; C[35] + carry
    mul  r10, r25               ; A[17]·B[16] → C[33]
    add  r26, r0                ; C[33] + low
    adc  r6, r1                 ; C[34] + high
    adc  r12, r20               ; C[35] + carry
    mul  r14, r27               ; A[18]·B[15] → C[33]
    add  r26, r0                ; C[33] + low
    adc  r6, r1                 ; C[34] + high
    adc  r12, r20               ; C[35] + carry
    mul  r17, r2                ; A[19]·B[14] → C[33]
    add  r26, r0                ; C[33] + low
    adc  r6, r1                 ; C[34] + high
    adc  r12, r20               ; C[35] + carry
    mul  r3, r7                 ; A[20]·B[13] → C[33]
    add  r26, r0                ; C[33] + low
    adc  r6, r1                 ; C[34] + high
    adc  r12, r20               ; C[35] + carry
    mul  r5, r18                ; A[21]·B[12] → C[33]
    add  r26, r0                ; C[33] + low
    adc  r6, r1                 ; C[34] + high
    adc  r12, r20               ; C[35] + carry
    mul  r16, r23               ; A[22]·B[11] → C[33]
    add  r26, r0                ; C[33] + low
    adc  r6, r1                 ; C[34] + high
    adc  r12, r20               ; C[35] + carry
    mul  r11, r24               ; A[23]·B[10] → C[33]
    add  r26, r0                ; C[33] + low
    adc  r6, r1                 ; C[34] + high
    adc  r12, r20               ; C[35] + carry
    mul  r4, r13                ; A[24]·B[9] → C[33]
    add  r26, r0                ; C[33] + low
    adc  r6, r1                 ; C[34] + high
    adc  r12, r20               ; C[35] + carry
    ldd  r19, Z+25              ; A[25]
    mul  r19, r22               ; A[25]·B[8] → C[33]
    add  r26, r0                ; C[33] + low
    sts  scratch.part1+29, r26  ; C[33]
    adc  r6, r1                 ; C[34] + high
    adc  r12, r20               ; C[35] + carry
    clr  r26
    lds  r1, scratch.spill+10   ; C[34]
    add  r6, r1                 ; C[34] + C[34]
    lds  r1, scratch.spill+11   ; C[35]
    adc  r12, r1                ; C[35] + C[35]
    adc  r26, r20               ; C[36] + carry
    mul  r10, r21               ; A[17]·B[17] → C[34]
    add  r6, r0                 ; C[34] + low
    adc  r12, r1                ; C[35] + high
    adc  r26, r20               ; C[36] + carry
    mul  r14, r25               ; A[18]·B[16] → C[34]
    add  r6, r0                 ; C[34] + low
    adc  r12, r1                ; C[35] + high
    adc  r26, r20               ; C[36] + carry
    mul  r17, r27               ; A[19]·B[15] → C[34]
    add  r6, r0                 ; C[34] + low
    adc  r12, r1                ; C[35] + high
    adc  r26, r20               ; C[36] + carry
    mul  r3, r2                 ; A[20]·B[14] → C[34]
    add  r6, r0                 ; C[34] + low
    adc  r12, r1                ; C[35] + high
    adc  r26, r20               ; C[36] + carry
    mul  r5, r7                 ; A[21]·B[13] → C[34]
    add  r6, r0                 ; C[34] + low
    adc  r12, r1                ; C[35] + high
    adc  r26, r20               ; C[36] + carry
    mul  r16, r18               ; A[22]·B[12] → C[34]
    add  r6, r0                 ; C[34] + low
    adc  r12, r1                ; C[35] + high
    adc  r26, r20               ; C[36] + carry
    mul  r11, r23               ; A[23]·B[11] → C[34]
    add  r6, r0                 ; C[34] + low
    adc  r12, r1                ; C[35] + high
    adc  r26, r20               ; C[36] + carry
    mul  r4, r24                ; A[24]·B[10] → C[34]
    add  r6, r0                 ; C[34] + low
    adc  r12, r1                ; C[35] + high
    adc  r26, r20               ; C[36] + carry
    mul  r19, r13               ; A[25]·B[9] → C[34]
    add  r6, r0                 ; C[34] + low
    adc  r12, r1                ; C[35] + high
    adc  r26, r20               ; C[36] + carry
    ldd  r10, Z+26              ; A[26]
    mul  r10, r22               ; A[26]·B[8] → C[34]
    add  r6, r0                 ; C[34] + low
    sts  scratch.part1+30, r6   ; C[34]
    adc  r12, r1                ; C[35] + high
    adc  r26, r20               ; C[36] + carry
    mul  r14, r21               ; A[18]·B[17] → C[35]
    clr  r14
    add  r12, r0                ; C[35] + low
    adc  r26, r1                ; C[36] + high
    adc  r14, r20               ; C[37] + carry
    mul  r17, r25               ; A[19]·B[16] → C[35]
    add  r12, r0                ; C[35] + low
    adc  r26, r1                ; C[36] + high
    adc  r14, r20               ; C[37] + carry
    mul  r3, r27                ; A[20]·B[15] → C[35]
    add  r12, r0                ; C[35] + low
    adc  r26, r1                ; C[36] + high
    adc  r14, r20               ; C[37] + carry
    mul  r5, r2                 ; A[21]·B[14] → C[35]
    add  r12, r0                ; C[35] + low
    adc  r26, r1                ; C[36] + high
    adc  r14, r20               ; C[37] + carry
    mul  r16, r7                ; A[22]·B[13] → C[35]
    add  r12, r0                ; C[35] + low
    adc  r26, r1                ; C[36] + high
    adc  r14, r20               ; C[37] + carry
    mul  r11, r18               ; A[23]·B[12] → C[35]
    add  r12, r0                ; C[35] + low
    adc  r26, r1                ; C[36] + high
    adc  r14, r20               ; C[37] + carry
    mul  r4, r23                ; A[24]·B[11] → C[35]
    add  r12, r0                ; C[35] + low
    adc  r26, r1                ; C[36] + high
    adc  r14, r20               ; C[37] + carry
    mul  r19, r24               ; A[25]·B[10] → C[35]
    add  r12, r0                ; C[35] + low
    adc  r26, r1                ; C[36] + high
    adc  r14, r20               ; C[37] + carry
    mul  r10, r13               ; A[26]·B[9] → C[35]
    add  r12, r0                ; C[35] + low
    adc  r26, r1                ; C[36] + high
    adc  r14, r20               ; C[37] + carry
    ldd  r6, Z+27               ; A[27]
    mul  r6, r22                ; A[27]·B[8] → C[35]
    add  r12, r0                ; C[35] + low
    sts  scratch.part1+31, r12  ; C[35]
    adc  r26, r1                ; C[36] + high
    adc  r14, r20               ; C[37] + carry
    clr  r12
    lds  r1, scratch.spill+12   ; C[36]
    add  r26, r1                ; C[36] + C[36]
    lds  r1, scratch.spill+13   ; C[37]
    adc  r14, r1                ; C[37] + C[37]
    adc  r12, r20               ; C[38] + carry
    mul  r17, r21               ; A[19]·B[17] → C[36]
    add  r26, r0                ; C[36] + low
    adc  r14, r1                ; C[37] + high
    adc  r12, r20               ; C[38] + carry
    mul  r3, r25                ; A[20]·B[16] → C[36]
    add  r26, r0                ; C[36] + low
    adc  r14, r1                ; C[37] + high
    adc  r12, r20               ; C[38] + carry
    mul  r5, r27                ; A[21]·B[15] → C[36]
    add  r26, r0                ; C[36] + low
    adc  r14, r1                ; C[37] + high
    adc  r12, r20               ; C[38] + carry
    mul  r16, r2                ; A[22]·B[14] → C[36]
    add  r26, r0                ; C[36] + low
    adc  r14, r1                ; C[37] + high
    adc  r12, r20               ; C[38] + carry
    mul  r11, r7                ; A[23]·B[13] → C[36]
    add  r26, r0                ; C[36] + low
    adc  r14, r1                ; C[37] + high
    adc  r12, r20               ; C[38] + carry
    mul  r4, r18                ; A[24]·B[12] → C[36]
    add  r26, r0                ; C[36] + low
    adc  r14, r1                ; C[37] + high
    adc  r12, r20               ; C[38] + carry
    mul  r19, r23               ; A[25]·B[11] → C[36]
    add  r26, r0                ; C[36] + low
    adc  r14, r1                ; C[37] + high
    adc  r12, r20               ; C[38] + carry
    mul  r10, r24               ; A[26]·B[10] → C[36]
    add  r26, r0                ; C[36] + low
    adc  r14, r1                ; C[37] + high
    adc  r12, r20               ; C[38] + carry
    mul  r6, r13                ; A[27]·B[9] → C[36]
    add  r26, r0                ; C[36] + low
    adc  r14, r1                ; C[37] + high
    adc  r12, r20               ; C[38] + carry
    ldd  r17, Z+28              ; A[28]
    mul  r17, r22               ; A[28]·B[8] → C[36]
    add  r26, r0                ; C[36] + low
    sts  scratch.part1+32, r26  ; C[36]
    adc  r14, r1                ; C[37] + high
    adc  r12, r20               ; C[38] + carry
    mul  r3, r21                ; A[20]·B[17] → C[37]
    clr  r3
    add  r14, r0                ; C[37] + low
    adc  r12, r1                ; C[38] + high
    adc  r3, r20                ; C[39] + carry
    mul  r5, r25                ; A[21]·B[16] → C[37]
    add  r14, r0                ; C[37] + low
    adc  r12, r1                ; C[38] + high
    adc  r3, r20                ; C[39] + carry
    mul  r16, r27               ; A[22]·B[15] → C[37]
    add  r14, r0                ; C[37] + low
    adc  r12, r1                ; C[38] + high
    adc  r3, r20                ; C[39] + carry
    mul  r11, r2                ; A[23]·B[14] → C[37]
    add  r14, r0                ; C[37] + low
    adc  r12, r1                ; C[38] + high
    adc  r3, r20                ; C[39] + carry
    mul  r4, r7                 ; A[24]·B[13] → C[37]
    add  r14, r0                ; C[37] + low
    adc  r12, r1                ; C[38] + high
    adc  r3, r20                ; C[39] + carry
    mul  r19, r18               ; A[25]·B[12] → C[37]
    add  r14, r0                ; C[37] + low
    adc  r12, r1                ; C[38] + high
    adc  r3, r20                ; C[39] + carry
    mul  r10, r23               ; A[26]·B[11] → C[37]
    add  r14, r0                ; C[37] + low
    adc  r12, r1                ; C[38] + high
    adc  r3, r20                ; C[39] + carry
    mul  r6, r24                ; A[27]·B[10] → C[37]
    add  r14, r0                ; C[37] + low
    adc  r12, r1                ; C[38] + high
    adc  r3, r20                ; C[39] + carry
    mul  r17, r13               ; A[28]·B[9] → C[37]
    add  r14, r0                ; C[37] + low
    adc  r12, r1                ; C[38] + high
    adc  r3, r20                ; C[39] + carry
    ldd  r26, Z+29              ; A[29]
    mul  r26, r22               ; A[29]·B[8] → C[37]
    add  r14, r0                ; C[37] + low
    sts  scratch.part1+33, r14  ; C[37]
    adc  r12, r1                ; C[38] + high
    adc  r3, r20                ; C[39] + carry
    clr  r14
    lds  r1, scratch.spill+14   ; C[38]
    add  r12, r1                ; C[38] + C[38]
    lds  r1, scratch.spill+15   ; C[39]
    adc  r3, r1                 ; C[39] + C[39]
    adc  r14, r20               ; C[40] + carry
    mul  r5, r21                ; A[21]·B[17] → C[38]
    add  r12, r0                ; C[38] + low
    adc  r3, r1                 ; C[39] + high
    adc  r14, r20               ; C[40] + carry
    mul  r16, r25               ; A[22]·B[16] → C[38]
    add  r12, r0                ; C[38] + low
    adc  r3, r1                 ; C[39] + high
    adc  r14, r20               ; C[40] + carry
    mul  r11, r27               ; A[23]·B[15] → C[38]
    add  r12, r0                ; C[38] + low
    adc  r3, r1                 ; C[39] + high
    adc  r14, r20               ; C[40] + carry
    mul  r4, r2                 ; A[24]·B[14] → C[38]
    add  r12, r0                ; C[38] + low
    adc  r3, r1                 ; C[39] + high
    adc  r14, r20               ; C[40] + carry
    mul  r19, r7                ; A[25]·B[13] → C[38]
    add  r12, r0                ; C[38] + low
    adc  r3, r1                 ; C[39] + high
    adc  r14, r20               ; C[40] + carry
    mul  r10, r18               ; A[26]·B[12] → C[38]
    add  r12, r0                ; C[38] + low
    adc  r3, r1                 ; C[39] + high
    adc  r14, r20               ; C[40] + carry
    mul  r6, r23                ; A[27]·B[11] → C[38]
    add  r12, r0                ; C[38] + low
    adc  r3, r1                 ; C[39] + high
    adc  r14, r20               ; C[40] + carry
    mul  r17, r24               ; A[28]·B[10] → C[38]
    add  r12, r0                ; C[38] + low
    adc  r3, r1                 ; C[39] + high
    adc  r14, r20               ; C[40] + carry
    mul  r26, r13               ; A[29]·B[9] → C[38]
    add  r12, r0                ; C[38] + low
    adc  r3, r1                 ; C[39] + high
    adc  r14, r20               ; C[40] + carry
    ldd  r5, Z+30               ; A[30]
    mul  r5, r22                ; A[30]·B[8] → C[38]
    add  r12, r0                ; C[38] + low
    sts  scratch.part1+34, r12  ; C[38]
    adc  r3, r1                 ; C[39] + high
    adc  r14, r20               ; C[40] + carry
    mul  r16, r21               ; A[22]·B[17] → C[39]
    clr  r16
    add  r3, r0                 ; C[39] + low
    adc  r14, r1                ; C[40] + high
    adc  r16, r20               ; C[41] + carry
    mul  r11, r25               ; A[23]·B[16] → C[39]
    add  r3, r0                 ; C[39] + low
    adc  r14, r1                ; C[40] + high
    adc  r16, r20               ; C[41] + carry
    mul  r4, r27                ; A[24]·B[15] → C[39]
    add  r3, r0                 ; C[39] + low
    adc  r14, r1                ; C[40] + high
    adc  r16, r20               ; C[41] + carry
    mul  r19, r2                ; A[25]·B[14] → C[39]
    add  r3, r0                 ; C[39] + low
    adc  r14, r1                ; C[40] + high
    adc  r16, r20               ; C[41] + carry
    mul  r10, r7                ; A[26]·B[13] → C[39]
    add  r3, r0                 ; C[39] + low
    adc  r14, r1                ; C[40] + high
    adc  r16, r20               ; C[41] + carry
    mul  r6, r18                ; A[27]·B[12] → C[39]
    add  r3, r0                 ; C[39] + low
    adc  r14, r1                ; C[40] + high
    adc  r16, r20               ; C[41] + carry
    mul  r17, r23               ; A[28]·B[11] → C[39]
    add  r3, r0                 ; C[39] + low
    adc  r14, r1                ; C[40] + high
    adc  r16, r20               ; C[41] + carry
    mul  r26, r24               ; A[29]·B[10] → C[39]
    add  r3, r0                 ; C[39] + low
    adc  r14, r1                ; C[40] + high
    adc  r16, r20               ; C[41] + carry
    mul  r5, r13                ; A[30]·B[9] → C[39]
    add  r3, r0                 ; C[39] + low
    adc  r14, r1                ; C[40] + high
    adc  r16, r20               ; C[41] + carry
    ldd  r12, Z+31              ; A[31]
    mul  r12, r22               ; A[31]·B[8] → C[39]
    add  r3, r0                 ; C[39] + low
    adc  r14, r1                ; C[40] + high
    adc  r16, r20               ; C[41] + carry
    clr  r22
    lds  r0, scratch.spill+27   ; C[40]
    add  r14, r0                ; C[40] + C[40]
    adc  r16, r15               ; C[41] + C[41]
    adc  r22, r20               ; C[42] + carry
    mul  r11, r21               ; A[23]·B[17] → C[40]
    add  r14, r0                ; C[40] + low
    adc  r16, r1                ; C[41] + high
    adc  r22, r20               ; C[42] + carry
    mul  r4, r25                ; A[24]·B[16] → C[40]
    add  r14, r0                ; C[40] + low
    adc  r16, r1                ; C[41] + high
    adc  r22, r20               ; C[42] + carry
    mul  r19, r27               ; A[25]·B[15] → C[40]
    add  r14, r0                ; C[40] + low
    adc  r16, r1                ; C[41] + high
    adc  r22, r20               ; C[42] + carry
    mul  r10, r2                ; A[26]·B[14] → C[40]
    add  r14, r0                ; C[40] + low
    adc  r16, r1                ; C[41] + high
    adc  r22, r20               ; C[42] + carry
    mul  r6, r7                 ; A[27]·B[13] → C[40]
    add  r14, r0                ; C[40] + low
    adc  r16, r1                ; C[41] + high
    adc  r22, r20               ; C[42] + carry
    mul  r17, r18               ; A[28]·B[12] → C[40]
    add  r14, r0                ; C[40] + low
    adc  r16, r1                ; C[41] + high
    adc  r22, r20               ; C[42] + carry
    mul  r26, r23               ; A[29]·B[11] → C[40]
    add  r14, r0                ; C[40] + low
    adc  r16, r1                ; C[41] + high
    adc  r22, r20               ; C[42] + carry
    mul  r5, r24                ; A[30]·B[10] → C[40]
    add  r14, r0                ; C[40] + low
    adc  r16, r1                ; C[41] + high
    adc  r22, r20               ; C[42] + carry
    mul  r12, r13               ; A[31]·B[9] → C[40]
    add  r14, r0                ; C[40] + low
    sts  scratch.part1+36, r14  ; C[40]
    adc  r16, r1                ; C[41] + high
    adc  r22, r20               ; C[42] + carry
    mul  r4, r21                ; A[24]·B[17] → C[41]
    clr  r15
    add  r16, r0                ; C[41] + low
    adc  r22, r1                ; C[42] + high
    adc  r15, r20               ; C[43] + carry
    mul  r19, r25               ; A[25]·B[16] → C[41]
    add  r16, r0                ; C[41] + low
    adc  r22, r1                ; C[42] + high
    adc  r15, r20               ; C[43] + carry
    mul  r10, r27               ; A[26]·B[15] → C[41]
    add  r16, r0                ; C[41] + low
    adc  r22, r1                ; C[42] + high
    adc  r15, r20               ; C[43] + carry
    mul  r6, r2                 ; A[27]·B[14] → C[41]
    add  r16, r0                ; C[41] + low
    adc  r22, r1                ; C[42] + high
    adc  r15, r20               ; C[43] + carry
    mul  r17, r7                ; A[28]·B[13] → C[41]
    add  r16, r0                ; C[41] + low
    adc  r22, r1                ; C[42] + high
    adc  r15, r20               ; C[43] + carry
    mul  r26, r18               ; A[29]·B[12] → C[41]
    add  r16, r0                ; C[41] + low
    adc  r22, r1                ; C[42] + high
    adc  r15, r20               ; C[43] + carry
    mul  r5, r23                ; A[30]·B[11] → C[41]
    add  r16, r0                ; C[41] + low
    adc  r22, r1                ; C[42] + high
    adc  r15, r20               ; C[43] + carry
    mul  r12, r24               ; A[31]·B[10] → C[41]
    add  r16, r0                ; C[41] + low
    sts  scratch.part1+37, r16  ; C[41]
    adc  r22, r1                ; C[42] + high
    adc  r15, r20               ; C[43] + carry
    clr  r11
    lds  r24, scratch.spill+28  ; C[42]
    add  r22, r24               ; C[42] + C[42]
    lds  r24, scratch.spill+29  ; C[43]
    adc  r15, r24               ; C[43] + C[43]
    adc  r11, r20               ; C[44] + carry
    ldd  r24, Y+18              ; B[18]
    mul  r4, r24                ; A[24]·B[18] → C[42]
    add  r22, r0                ; C[42] + low
    adc  r15, r1                ; C[43] + high
    adc  r11, r20               ; C[44] + carry
    mul  r19, r21               ; A[25]·B[17] → C[42]
    add  r22, r0                ; C[42] + low
    adc  r15, r1                ; C[43] + high
    adc  r11, r20               ; C[44] + carry
    mul  r10, r25               ; A[26]·B[16] → C[42]
    add  r22, r0                ; C[42] + low
    adc  r15, r1                ; C[43] + high
    adc  r11, r20               ; C[44] + carry
    mul  r6, r27                ; A[27]·B[15] → C[42]
    add  r22, r0                ; C[42] + low
    adc  r15, r1                ; C[43] + high
    adc  r11, r20               ; C[44] + carry
    mul  r17, r2                ; A[28]·B[14] → C[42]
    add  r22, r0                ; C[42] + low
    adc  r15, r1                ; C[43] + high
    adc  r11, r20               ; C[44] + carry
    mul  r26, r7                ; A[29]·B[13] → C[42]
    add  r22, r0                ; C[42] + low
    adc  r15, r1                ; C[43] + high
    adc  r11, r20               ; C[44] + carry
    mul  r5, r18                ; A[30]·B[12] → C[42]
    add  r22, r0                ; C[42] + low
    adc  r15, r1                ; C[43] + high
    adc  r11, r20               ; C[44] + carry
    mul  r12, r23               ; A[31]·B[11] → C[42]
    add  r22, r0                ; C[42] + low
    sts  scratch.part1+38, r22  ; C[42]
    adc  r15, r1                ; C[43] + high
    adc  r11, r20               ; C[44] + carry
    ldd  r23, Y+19              ; B[19]
    mul  r4, r23                ; A[24]·B[19] → C[43]
    clr  r13
    add  r15, r0                ; C[43] + low
    adc  r11, r1                ; C[44] + high
    adc  r13, r20               ; C[45] + carry
    mul  r19, r24               ; A[25]·B[18] → C[43]
    add  r15, r0                ; C[43] + low
    adc  r11, r1                ; C[44] + high
    adc  r13, r20               ; C[45] + carry
    mul  r10, r21               ; A[26]·B[17] → C[43]
    add  r15, r0                ; C[43] + low
    adc  r11, r1                ; C[44] + high
    adc  r13, r20               ; C[45] + carry
    mul  r6, r25                ; A[27]·B[16] → C[43]
    add  r15, r0                ; C[43] + low
    adc  r11, r1                ; C[44] + high
    adc  r13, r20               ; C[45] + carry
    mul  r17, r27               ; A[28]·B[15] → C[43]
    add  r15, r0                ; C[43] + low
    adc  r11, r1                ; C[44] + high
    adc  r13, r20               ; C[45] + carry
    mul  r26, r2                ; A[29]·B[14] → C[43]
    add  r15, r0                ; C[43] + low
    adc  r11, r1                ; C[44] + high
    adc  r13, r20               ; C[45] + carry
    mul  r5, r7                 ; A[30]·B[13] → C[43]
    add  r15, r0                ; C[43] + low
    adc  r11, r1                ; C[44] + high
    adc  r13, r20               ; C[45] + carry
    mul  r12, r18               ; A[31]·B[12] → C[43]
    add  r15, r0                ; C[43] + low
    sts  scratch.part1+39, r15  ; C[43]
    adc  r11, r1                ; C[44] + high
    adc  r13, r20               ; C[45] + carry
    clr  r18
    lds  r0, scratch.spill+30   ; C[44]
    add  r11, r0                ; C[44] + C[44]
    lds  r0, scratch.spill+31   ; C[45]
    adc  r13, r0                ; C[45] + C[45]
    adc  r18, r20               ; C[46] + carry
    ldd  r15, Y+20              ; B[20]
    mul  r4, r15                ; A[24]·B[20] → C[44]
    add  r11, r0                ; C[44] + low
    adc  r13, r1                ; C[45] + high
    adc  r18, r20               ; C[46] + carry
    mul  r19, r23               ; A[25]·B[19] → C[44]
    add  r11, r0                ; C[44] + low
    adc  r13, r1                ; C[45] + high
    adc  r18, r20               ; C[46] + carry
    mul  r10, r24               ; A[26]·B[18] → C[44]
    add  r11, r0                ; C[44] + low
    adc  r13, r1                ; C[45] + high
    adc  r18, r20               ; C[46] + carry
    mul  r6, r21                ; A[27]·B[17] → C[44]
    add  r11, r0                ; C[44] + low
    adc  r13, r1                ; C[45] + high
    adc  r18, r20               ; C[46] + carry
    mul  r17, r25               ; A[28]·B[16] → C[44]
    add  r11, r0                ; C[44] + low
    adc  r13, r1                ; C[45] + high
    adc  r18, r20               ; C[46] + carry
    mul  r26, r27               ; A[29]·B[15] → C[44]
    add  r11, r0                ; C[44] + low
    adc  r13, r1                ; C[45] + high
    adc  r18, r20               ; C[46] + carry
    mul  r5, r2                 ; A[30]·B[14] → C[44]
    add  r11, r0                ; C[44] + low
    adc  r13, r1                ; C[45] + high
    adc  r18, r20               ; C[46] + carry
    mul  r12, r7                ; A[31]·B[13] → C[44]
    add  r11, r0                ; C[44] + low
    sts  scratch.part1+40, r11  ; C[44]
    adc  r13, r1                ; C[45] + high
    adc  r18, r20               ; C[46] + carry
    ldd  r7, Y+21               ; B[21]
    mul  r4, r7                 ; A[24]·B[21] → C[45]
    clr  r11
    add  r13, r0                ; C[45] + low
    adc  r18, r1                ; C[46] + high
    adc  r11, r20               ; C[47] + carry
    mul  r19, r15               ; A[25]·B[20] → C[45]
    add  r13, r0                ; C[45] + low
    adc  r18, r1                ; C[46] + high
    adc  r11, r20               ; C[47] + carry
    mul  r10, r23               ; A[26]·B[19] → C[45]
    add  r13, r0                ; C[45] + low
    adc  r18, r1                ; C[46] + high
    adc  r11, r20               ; C[47] + carry
    mul  r6, r24                ; A[27]·B[18] → C[45]
    add  r13, r0                ; C[45] + low
    adc  r18, r1                ; C[46] + high
    adc  r11, r20               ; C[47] + carry
    mul  r17, r21               ; A[28]·B[17] → C[45]
    add  r13, r0                ; C[45] + low
    adc  r18, r1                ; C[46] + high
    adc  r11, r20               ; C[47] + carry
    mul  r26, r25               ; A[29]·B[16] → C[45]
    add  r13, r0                ; C[45] + low
    adc  r18, r1                ; C[46] + high
    adc  r11, r20               ; C[47] + carry
    mul  r5, r27                ; A[30]·B[15] → C[45]
    add  r13, r0                ; C[45] + low
    adc  r18, r1                ; C[46] + high
    adc  r11, r20               ; C[47] + carry
    mul  r12, r2                ; A[31]·B[14] → C[45]
    add  r13, r0                ; C[45] + low
    sts  scratch.part1+41, r13  ; C[45]
    adc  r18, r1                ; C[46] + high
    adc  r11, r20               ; C[47] + carry
    clr  r22
    lds  r0, scratch.spill+32   ; C[46]
    add  r18, r0                ; C[46] + C[46]
    lds  r0, scratch.spill+33   ; C[47]
    adc  r11, r0                ; C[47] + C[47]
    adc  r22, r20               ; C[48] + carry
    ldd  r13, Y+22              ; B[22]
    mul  r4, r13                ; A[24]·B[22] → C[46]
    add  r18, r0                ; C[46] + low
    adc  r11, r1                ; C[47] + high
    adc  r22, r20               ; C[48] + carry
    mul  r19, r7                ; A[25]·B[21] → C[46]
    add  r18, r0                ; C[46] + low
    adc  r11, r1                ; C[47] + high
    adc  r22, r20               ; C[48] + carry
    mul  r10, r15               ; A[26]·B[20] → C[46]
    add  r18, r0                ; C[46] + low
    adc  r11, r1                ; C[47] + high
    adc  r22, r20               ; C[48] + carry
    mul  r6, r23                ; A[27]·B[19] → C[46]
    add  r18, r0                ; C[46] + low
    adc  r11, r1                ; C[47] + high
    adc  r22, r20               ; C[48] + carry
    mul  r17, r24               ; A[28]·B[18] → C[46]
    add  r18, r0                ; C[46] + low
    adc  r11, r1                ; C[47] + high
    adc  r22, r20               ; C[48] + carry
    mul  r26, r21               ; A[29]·B[17] → C[46]
    add  r18, r0                ; C[46] + low
    adc  r11, r1                ; C[47] + high
    adc  r22, r20               ; C[48] + carry
    mul  r5, r25                ; A[30]·B[16] → C[46]
    add  r18, r0                ; C[46] + low
    adc  r11, r1                ; C[47] + high
    adc  r22, r20               ; C[48] + carry
    mul  r12, r27               ; A[31]·B[15] → C[46]
    add  r18, r0                ; C[46] + low
    sts  scratch.part1+42, r18  ; C[46]
    adc  r11, r1                ; C[47] + high
    adc  r22, r20               ; C[48] + carry
    ldd  r27, Y+23              ; B[23]
    mul  r4, r27                ; A[24]·B[23] → C[47]
    clr  r18
    add  r11, r0                ; C[47] + low
    adc  r22, r1                ; C[48] + high
    adc  r18, r20               ; C[49] + carry
    mul  r19, r13               ; A[25]·B[22] → C[47]
    add  r11, r0                ; C[47] + low
    adc  r22, r1                ; C[48] + high
    adc  r18, r20               ; C[49] + carry
    mul  r10, r7                ; A[26]·B[21] → C[47]
    add  r11, r0                ; C[47] + low
    adc  r22, r1                ; C[48] + high
    adc  r18, r20               ; C[49] + carry
    mul  r6, r15                ; A[27]·B[20] → C[47]
    add  r11, r0                ; C[47] + low
    adc  r22, r1                ; C[48] + high
    adc  r18, r20               ; C[49] + carry
    mul  r17, r23               ; A[28]·B[19] → C[47]
    add  r11, r0                ; C[47] + low
    adc  r22, r1                ; C[48] + high
    adc  r18, r20               ; C[49] + carry
    mul  r26, r24               ; A[29]·B[18] → C[47]
    add  r11, r0                ; C[47] + low
    adc  r22, r1                ; C[48] + high
    adc  r18, r20               ; C[49] + carry
    mul  r5, r21                ; A[30]·B[17] → C[47]
    add  r11, r0                ; C[47] + low
    adc  r22, r1                ; C[48] + high
    adc  r18, r20               ; C[49] + carry
    mul  r12, r25               ; A[31]·B[16] → C[47]
    add  r11, r0                ; C[47] + low
    sts  scratch.part1+43, r11  ; C[47]
    adc  r22, r1                ; C[48] + high
    adc  r18, r20               ; C[49] + carry
    clr  r11
    lds  r0, scratch.spill+34   ; C[48]
    add  r22, r0                ; C[48] + C[48]
    lds  r0, scratch.spill+35   ; C[49]
    adc  r18, r0                ; C[49] + C[49]
    adc  r11, r20               ; C[50] + carry
    ldd  r25, Y+24              ; B[24]
    mul  r4, r25                ; A[24]·B[24] → C[48]
    add  r22, r0                ; C[48] + low
    adc  r18, r1                ; C[49] + high
    adc  r11, r20               ; C[50] + carry
    mul  r19, r27               ; A[25]·B[23] → C[48]
    add  r22, r0                ; C[48] + low
    adc  r18, r1                ; C[49] + high
    adc  r11, r20               ; C[50] + carry
    mul  r10, r13               ; A[26]·B[22] → C[48]
    add  r22, r0                ; C[48] + low
    adc  r18, r1                ; C[49] + high
    adc  r11, r20               ; C[50] + carry
    mul  r6, r7                 ; A[27]·B[21] → C[48]
    add  r22, r0                ; C[48] + low
    adc  r18, r1                ; C[49] + high
    adc  r11, r20               ; C[50] + carry
    mul  r17, r15               ; A[28]·B[20] → C[48]
    add  r22, r0                ; C[48] + low
    adc  r18, r1                ; C[49] + high
    adc  r11, r20               ; C[50] + carry
    mul  r26, r23               ; A[29]·B[19] → C[48]
    add  r22, r0                ; C[48] + low
    adc  r18, r1                ; C[49] + high
    adc  r11, r20               ; C[50] + carry
    mul  r5, r24                ; A[30]·B[18] → C[48]
    add  r22, r0                ; C[48] + low
    adc  r18, r1                ; C[49] + high
    adc  r11, r20               ; C[50] + carry
    mul  r12, r21               ; A[31]·B[17] → C[48]
    add  r22, r0                ; C[48] + low
    sts  scratch.part1+44, r22  ; C[48]
    adc  r18, r1                ; C[49] + high
    adc  r11, r20               ; C[50] + carry
    ldd  r21, Y+25              ; B[25]
    mul  r4, r21                ; A[24]·B[25] → C[49]
    clr  r22
    add  r18, r0                ; C[49] + low
    adc  r11, r1                ; C[50] + high
    adc  r22, r20               ; C[51] + carry
    mul  r19, r25               ; A[25]·B[24] → C[49]
    add  r18, r0                ; C[49] + low
    adc  r11, r1                ; C[50] + high
    adc  r22, r20               ; C[51] + carry
    mul  r10, r27               ; A[26]·B[23] → C[49]
    add  r18, r0                ; C[49] + low
    adc  r11, r1                ; C[50] + high
    adc  r22, r20               ; C[51] + carry
    mul  r6, r13                ; A[27]·B[22] → C[49]
    add  r18, r0                ; C[49] + low
    adc  r11, r1                ; C[50] + high
    adc  r22, r20               ; C[51] + carry
    mul  r17, r7                ; A[28]·B[21] → C[49]
    add  r18, r0                ; C[49] + low
    adc  r11, r1                ; C[50] + high
    adc  r22, r20               ; C[51] + carry
    mul  r26, r15               ; A[29]·B[20] → C[49]
    add  r18, r0                ; C[49] + low
    adc  r11, r1                ; C[50] + high
    adc  r22, r20               ; C[51] + carry
    mul  r5, r23                ; A[30]·B[19] → C[49]
    add  r18, r0                ; C[49] + low
    adc  r11, r1                ; C[50] + high
    adc  r22, r20               ; C[51] + carry
    mul  r12, r24               ; A[31]·B[18] → C[49]
    add  r18, r0                ; C[49] + low
    sts  scratch.part1+45, r18  ; C[49]
    adc  r11, r1                ; C[50] + high
    adc  r22, r20               ; C[51] + carry
    clr  r18
    lds  r0, scratch.spill+36   ; C[50]
    add  r11, r0                ; C[50] + C[50]
    lds  r0, scratch.spill+37   ; C[51]
    adc  r22, r0                ; C[51] + C[51]
    adc  r18, r20               ; C[52] + carry
    ldd  r24, Y+26              ; B[26]
    mul  r4, r24                ; A[24]·B[26] → C[50]
    add  r11, r0                ; C[50] + low
    adc  r22, r1                ; C[51] + high
    adc  r18, r20               ; C[52] + carry
    mul  r19, r21               ; A[25]·B[25] → C[50]
    add  r11, r0                ; C[50] + low
    adc  r22, r1                ; C[51] + high
    adc  r18, r20               ; C[52] + carry
    mul  r10, r25               ; A[26]·B[24] → C[50]
    add  r11, r0                ; C[50] + low
    adc  r22, r1                ; C[51] + high
    adc  r18, r20               ; C[52] + carry
    mul  r6, r27                ; A[27]·B[23] → C[50]
    add  r11, r0                ; C[50] + low
    adc  r22, r1                ; C[51] + high
    adc  r18, r20               ; C[52] + carry
    mul  r17, r13               ; A[28]·B[22] → C[50]
    add  r11, r0                ; C[50] + low
    adc  r22, r1                ; C[51] + high
    adc  r18, r20               ; C[52] + carry
    mul  r26, r7                ; A[29]·B[21] → C[50]
    add  r11, r0                ; C[50] + low
    adc  r22, r1                ; C[51] + high
    adc  r18, r20               ; C[52] + carry
    mul  r5, r15                ; A[30]·B[20] → C[50]
    add  r11, r0                ; C[50] + low
    adc  r22, r1                ; C[51] + high
    adc  r18, r20               ; C[52] + carry
    mul  r12, r23               ; A[31]·B[19] → C[50]
    add  r11, r0                ; C[50] + low
    sts  scratch.part1+46, r11  ; C[50]
    adc  r22, r1                ; C[51] + high
    adc  r18, r20               ; C[52] + carry
    ldd  r23, Y+27              ; B[27]
    mul  r4, r23                ; A[24]·B[27] → C[51]
    clr  r2
    add  r22, r0                ; C[51] + low
    adc  r18, r1                ; C[52] + high
    adc  r2, r20                ; C[53] + carry
    mul  r19, r24               ; A[25]·B[26] → C[51]
    add  r22, r0                ; C[51] + low
    adc  r18, r1                ; C[52] + high
    adc  r2, r20                ; C[53] + carry
    mul  r10, r21               ; A[26]·B[25] → C[51]
    add  r22, r0                ; C[51] + low
    adc  r18, r1                ; C[52] + high
    adc  r2, r20                ; C[53] + carry
    mul  r6, r25                ; A[27]·B[24] → C[51]
    add  r22, r0                ; C[51] + low
    adc  r18, r1                ; C[52] + high
    adc  r2, r20                ; C[53] + carry
    mul  r17, r27               ; A[28]·B[23] → C[51]
    add  r22, r0                ; C[51] + low
    adc  r18, r1                ; C[52] + high
    adc  r2, r20                ; C[53] + carry
    mul  r26, r13               ; A[29]·B[22] → C[51]
    add  r22, r0                ; C[51] + low
    adc  r18, r1                ; C[52] + high
    adc  r2, r20                ; C[53] + carry
    mul  r5, r7                 ; A[30]·B[21] → C[51]
    add  r22, r0                ; C[51] + low
    adc  r18, r1                ; C[52] + high
    adc  r2, r20                ; C[53] + carry
    mul  r12, r15               ; A[31]·B[20] → C[51]
    add  r22, r0                ; C[51] + low
    sts  scratch.part1+47, r22  ; C[51]
    adc  r18, r1                ; C[52] + high
    adc  r2, r20                ; C[53] + carry
    mul  r19, r23               ; A[25]·B[27] → C[52]
    clr  r11
    add  r18, r0                ; C[52] + low
    adc  r2, r1                 ; C[53] + high
    adc  r11, r20               ; C[54] + carry
    mul  r10, r24               ; A[26]·B[26] → C[52]
    add  r18, r0                ; C[52] + low
    adc  r2, r1                 ; C[53] + high
    adc  r11, r20               ; C[54] + carry
    mul  r6, r21                ; A[27]·B[25] → C[52]
    add  r18, r0                ; C[52] + low
    adc  r2, r1                 ; C[53] + high
    adc  r11, r20               ; C[54] + carry
    mul  r17, r25               ; A[28]·B[24] → C[52]
    add  r18, r0                ; C[52] + low
    adc  r2, r1                 ; C[53] + high
    adc  r11, r20               ; C[54] + carry
    mul  r26, r27               ; A[29]·B[23] → C[52]
    add  r18, r0                ; C[52] + low
    adc  r2, r1                 ; C[53] + high
    adc  r11, r20               ; C[54] + carry
    mul  r5, r13                ; A[30]·B[22] → C[52]
    add  r18, r0                ; C[52] + low
    adc  r2, r1                 ; C[53] + high
    adc  r11, r20               ; C[54] + carry
    mul  r12, r7                ; A[31]·B[21] → C[52]
    add  r18, r0                ; C[52] + low
    sts  scratch.part1+48, r18  ; C[52]
    adc  r2, r1                 ; C[53] + high
    adc  r11, r20               ; C[54] + carry
    mul  r10, r23               ; A[26]·B[27] → C[53]
    clr  r4
    add  r2, r0                 ; C[53] + low
    adc  r11, r1                ; C[54] + high
    adc  r4, r20                ; C[55] + carry
    mul  r6, r24                ; A[27]·B[26] → C[53]
    add  r2, r0                 ; C[53] + low
    adc  r11, r1                ; C[54] + high
    adc  r4, r20                ; C[55] + carry
    mul  r17, r21               ; A[28]·B[25] → C[53]
    add  r2, r0                 ; C[53] + low
    adc  r11, r1                ; C[54] + high
    adc  r4, r20                ; C[55] + carry
    mul  r26, r25               ; A[29]·B[24] → C[53]
    add  r2, r0                 ; C[53] + low
    adc  r11, r1                ; C[54] + high
    adc  r4, r20                ; C[55] + carry
    mul  r5, r27                ; A[30]·B[23] → C[53]
    add  r2, r0                 ; C[53] + low
    adc  r11, r1                ; C[54] + high
    adc  r4, r20                ; C[55] + carry
    mul  r12, r13               ; A[31]·B[22] → C[53]
    add  r2, r0                 ; C[53] + low
    sts  scratch.part1+49, r2   ; C[53]
    adc  r11, r1                ; C[54] + high
    adc  r4, r20                ; C[55] + carry
    mul  r6, r23                ; A[27]·B[27] → C[54]
    clr  r6
    add  r11, r0                ; C[54] + low
    adc  r4, r1                 ; C[55] + high
    adc  r6, r20                ; C[56] + carry
    mul  r17, r24               ; A[28]·B[26] → C[54]
    add  r11, r0                ; C[54] + low
    adc  r4, r1                 ; C[55] + high
    adc  r6, r20                ; C[56] + carry
    mul  r26, r21               ; A[29]·B[25] → C[54]
    add  r11, r0                ; C[54] + low
    adc  r4, r1                 ; C[55] + high
    adc  r6, r20                ; C[56] + carry
    mul  r5, r25                ; A[30]·B[24] → C[54]
    add  r11, r0                ; C[54] + low
    adc  r4, r1                 ; C[55] + high
    adc  r6, r20                ; C[56] + carry
    mul  r12, r27               ; A[31]·B[23] → C[54]
    add  r11, r0                ; C[54] + low
    sts  scratch.part1+50, r11  ; C[54]
    adc  r4, r1                 ; C[55] + high
    adc  r6, r20                ; C[56] + carry
    mul  r17, r23               ; A[28]·B[27] → C[55]
    clr  r27
    add  r4, r0                 ; C[55] + low
    adc  r6, r1                 ; C[56] + high
    adc  r27, r20               ; C[57] + carry
    mul  r26, r24               ; A[29]·B[26] → C[55]
    add  r4, r0                 ; C[55] + low
    adc  r6, r1                 ; C[56] + high
    adc  r27, r20               ; C[57] + carry
    mul  r5, r21                ; A[30]·B[25] → C[55]
    add  r4, r0                 ; C[55] + low
    adc  r6, r1                 ; C[56] + high
    adc  r27, r20               ; C[57] + carry
    mul  r12, r25               ; A[31]·B[24] → C[55]
    add  r4, r0                 ; C[55] + low
    sts  scratch.part1+51, r4   ; C[55]
    adc  r6, r1                 ; C[56] + high
    adc  r27, r20               ; C[57] + carry
    mul  r26, r23               ; A[29]·B[27] → C[56]
    clr  r25
    add  r6, r0                 ; C[56] + low
    adc  r27, r1                ; C[57] + high
    adc  r25, r20               ; C[58] + carry
    mul  r5, r24                ; A[30]·B[26] → C[56]
    add  r6, r0                 ; C[56] + low
    adc  r27, r1                ; C[57] + high
    adc  r25, r20               ; C[58] + carry
    mul  r12, r21               ; A[31]·B[25] → C[56]
    add  r6, r0                 ; C[56] + low
    sts  scratch.part1+52, r6   ; C[56]
    adc  r27, r1                ; C[57] + high
    adc  r25, r20               ; C[58] + carry
    mul  r5, r23                ; A[30]·B[27] → C[57]
    clr  r21
    add  r27, r0                ; C[57] + low
    adc  r25, r1                ; C[58] + high
    adc  r21, r20               ; C[59] + carry
    mul  r12, r24               ; A[31]·B[26] → C[57]
    add  r27, r0                ; C[57] + low
    sts  scratch.part1+53, r27  ; C[57]
    adc  r25, r1                ; C[58] + high
    adc  r21, r20               ; C[59] + carry
    mul  r12, r23               ; A[31]·B[27] → C[58]
    add  r25, r0                ; C[58] + low
    sts  scratch.part1+54, r25  ; C[58]
    adc  r21, r1                ; C[59] + high
    sts  scratch.part1+55, r21  ; C[59]
opf256_mul_cicoc.part2:         ; the other products, with the reduction
opf256_mul_cicoc.part2.block1:  ; A[0..3]·B[0..3]
    ldd  r10, Z+0               ; A[0]
    ldd  r16, Z+1               ; A[1]
    ldd  r21, Z+2               ; A[2]
    ldd  r11, Z+3               ; A[3]
    ldd  r31, Y+0               ; B[0]
    mul  r31, r16               ; B[0]·A[1] → C[1]
    movw r18, r0                ; place it in two empty bytes
    mul  r31, r11               ; B[0]·A[3] → C[3]
    movw r6, r0                 ; place it in two empty bytes
    mul  r31, r10               ; B[0]·A[0] → C[0]
    add  r18, r1                ; C[1] + high
    adc  r19, r20               ; C[2] + carry
    mov  r12, r0                ; C[0]
    mul  r31, r21               ; B[0]·A[2] → C[2]
    add  r19, r0                ; C[2] + low
    adc  r6, r1                 ; C[3] + high
    adc  r7, r20                ; C[4] + carry
    ldd  r15, Y+1               ; B[1]
    mul  r15, r11               ; B[1]·A[3] → C[4]
    movw r30, r0                ; park it
    mul  r15, r10               ; B[1]·A[0] → C[1]
    movw r24, r0                ; park it
    mul  r15, r21               ; B[1]·A[2] → C[3]
    add  r18, r24               ; C[1] + parked low
    adc  r19, r25               ; C[2] + parked high
    adc  r6, r0                 ; C[3] + low
    adc  r7, r1                 ; C[4] + high
    adc  r31, r20               ; parked high + carry
    mul  r15, r16               ; B[1]·A[1] → C[2]
    add  r19, r0                ; C[2] + low
    adc  r6, r1                 ; C[3] + high
    adc  r30, r7                ; C[4] + parked low
    adc  r31, r20               ; parked high + carry
    ldd  r22, Y+2               ; B[2]
    mul  r22, r11               ; B[2]·A[3] → C[5]
    movw r26, r0                ; park it
    mul  r22, r10               ; B[2]·A[0] → C[2]
    movw r14, r0                ; park it
    mul  r22, r21               ; B[2]·A[2] → C[4]
    add  r19, r14               ; C[2] + parked low
    adc  r6, r15                ; C[3] + parked high
    adc  r30, r0                ; C[4] + low
    adc  r31, r1                ; C[5] + high
    adc  r27, r20               ; parked high + carry
    mul  r22, r16               ; B[2]·A[1] → C[3]
    add  r6, r0                 ; C[3] + low
    adc  r30, r1                ; C[4] + high
    adc  r26, r31               ; C[5] + parked low
    adc  r27, r20               ; parked high + carry
    ldd  r22, Y+3               ; B[3]
    mul  r22, r11               ; B[3]·A[3] → C[6]
    movw r4, r0                 ; park it
    mul  r22, r10               ; B[3]·A[0] → C[3]
    movw r24, r0                ; park it
    mul  r22, r21               ; B[3]·A[2] → C[5]
    add  r24, r6                ; C[3] + parked low
    adc  r30, r25               ; C[4] + parked high
    adc  r26, r0                ; C[5] + low
    adc  r27, r1                ; C[6] + high
    adc  r5, r20                ; parked high + carry
    mul  r22, r16               ; B[3]·A[1] → C[4]
    add  r30, r0                ; C[4] + low
    adc  r26, r1                ; C[5] + high
    adc  r27, r4                ; C[6] + parked low
    adc  r5, r20                ; parked high + carry
opf256_mul_cicoc.part2.block2:  ; derive Q[0..3], and add it
    clr  r15
    clr  r17
    clr  r7
    clr  r6
    sub  r15, r12               ; − C[0] @r15=Q[0]
    sbc  r17, r18               ; − C[1] @r17=Q[1]
    sbc  r7, r19                ; − C[2] @r7=Q[2]
    sbc  r6, r24                ; − C[3] @r6=Q[3]
    add  r12, r15               ; C[0] + Q[0]
    adc  r18, r17               ; C[1] + Q[1]
    adc  r19, r7                ; C[2] + Q[2]
    adc  r24, r6                ; C[3] + Q[3]
    sbc  r13, r13               ; keep the carry
opf256_mul_cicoc.part2.block3:  ; A[0..3]·B[4..7]
    ldd  r18, Y+4               ; B[4]
    mul  r18, r11               ; B[4]·A[3] → C[7]
    movw r22, r0                ; park it
    mul  r18, r10               ; B[4]·A[0] → C[4]
    movw r24, r0                ; park it
    mul  r18, r21               ; B[4]·A[2] → C[6]
    add  r24, r30               ; C[4] + parked low
    adc  r26, r25               ; C[5] + parked high
    adc  r27, r0                ; C[6] + low
    adc  r5, r1                 ; C[7] + high
    adc  r23, r20               ; parked high + carry
    mul  r18, r16               ; B[4]·A[1] → C[5]
    lds  r12, scratch.part1+0   ; C[4]
    add  r12, r24               ; C[4] + C[4]
    adc  r26, r0                ; C[5] + low
    adc  r27, r1                ; C[6] + high
    adc  r5, r22                ; C[7] + parked low
    adc  r23, r20               ; parked high + carry
    ldd  r24, Y+5               ; B[5]
    mul  r24, r11               ; B[5]·A[3] → C[8]
    movw r18, r0                ; park it
    mul  r24, r10               ; B[5]·A[0] → C[5]
    movw r30, r0                ; park it
    mul  r24, r21               ; B[5]·A[2] → C[7]
    add  r26, r30               ; C[5] + parked low
    adc  r27, r31               ; C[6] + parked high
    adc  r5, r0                 ; C[7] + low
    adc  r23, r1                ; C[8] + high
    adc  r19, r20               ; parked high + carry
    mul  r24, r16               ; B[5]·A[1] → C[6]
    lds  r22, scratch.part1+1   ; C[5]
    add  r26, r22               ; C[5] + C[5]
    adc  r27, r0                ; C[6] + low
    adc  r5, r1                 ; C[7] + high
    adc  r18, r23               ; C[8] + parked low
    adc  r19, r20               ; parked high + carry
    ldd  r14, Y+6               ; B[6]
    mul  r14, r11               ; B[6]·A[3] → C[9]
    movw r30, r0                ; park it
    mul  r14, r10               ; B[6]·A[0] → C[6]
    movw r22, r0                ; park it
    mul  r14, r21               ; B[6]·A[2] → C[8]
    add  r27, r22               ; C[6] + parked low
    adc  r23, r5                ; C[7] + parked high
    adc  r18, r0                ; C[8] + low
    adc  r19, r1                ; C[9] + high
    adc  r31, r20               ; parked high + carry
    mul  r14, r16               ; B[6]·A[1] → C[7]
    lds  r4, scratch.part1+2    ; C[6]
    add  r27, r4                ; C[6] + C[6]
    adc  r23, r0                ; C[7] + low
    adc  r18, r1                ; C[8] + high
    adc  r19, r30               ; C[9] + parked low
    adc  r31, r20               ; parked high + carry
    ldd  r22, Y+7               ; B[7]
    mul  r22, r11               ; B[7]·A[3] → C[10]
    movw r4, r0                 ; park it
    mul  r22, r10               ; B[7]·A[0] → C[7]
    movw r24, r0                ; park it
    mul  r22, r21               ; B[7]·A[2] → C[9]
    add  r23, r24               ; C[7] + parked low
    adc  r25, r18               ; C[8] + parked high
    adc  r19, r0                ; C[9] + low
    adc  r31, r1                ; C[10] + high
    adc  r5, r20                ; parked high + carry
    mul  r22, r16               ; B[7]·A[1] → C[8]
    lds  r30, scratch.part1+3   ; C[7]
    add  r23, r30               ; C[7] + C[7]
    adc  r25, r0                ; C[8] + low
    adc  r19, r1                ; C[9] + high
    adc  r4, r31                ; C[10] + parked low
    adc  r5, r20                ; parked high + carry
opf256_mul_cicoc.part2.block4:  ; derive Q[4..7], and add it
    clr  r14
    clr  r22
    clr  r2
    clr  r30
    asr  r13                    ; the carry from the word before
    sbc  r14, r12               ; − C[4] @r14=Q[4]
    sbc  r22, r26               ; − C[5] @r22=Q[5]
    sbc  r2, r27                ; − C[6] @r2=Q[6]
    sbc  r30, r23               ; − C[7] @r30=Q[7]
    sts  scratch.Q+7, r30       ; Q[7]
    asr  r13                    ; the carry from the word before
    adc  r12, r14               ; C[4] + Q[4]
    adc  r26, r22               ; C[5] + Q[5]
    adc  r27, r2                ; C[6] + Q[6]
    adc  r23, r30               ; C[7] + Q[7]
    sbc  r23, r23               ; keep the carry
opf256_mul_cicoc.part2.block5:  ; A[0..3]·B[8..11]
    ldd  r18, Y+8               ; B[8]
    mul  r18, r11               ; B[8]·A[3] → C[11]
    movw r12, r0                ; park it
    mul  r18, r10               ; B[8]·A[0] → C[8]
    movw r30, r0                ; park it
    mul  r18, r21               ; B[8]·A[2] → C[10]
    add  r30, r25               ; C[8] + parked low
    adc  r31, r19               ; C[9] + parked high
    adc  r4, r0                 ; C[10] + low
    adc  r5, r1                 ; C[11] + high
    adc  r13, r20               ; parked high + carry
    mul  r18, r16               ; B[8]·A[1] → C[9]
    lds  r27, scratch.part1+4   ; C[8]
    add  r30, r27               ; C[8] + C[8]
    adc  r31, r0                ; C[9] + low
    adc  r4, r1                 ; C[10] + high
    adc  r12, r5                ; C[11] + parked low
    adc  r13, r20               ; parked high + carry
    ldd  r5, Y+9                ; B[9]
    mul  r5, r11                ; B[9]·A[3] → C[12]
    movw r24, r0                ; park it
    mul  r5, r10                ; B[9]·A[0] → C[9]
    movw r18, r0                ; park it
    mul  r5, r21                ; B[9]·A[2] → C[11]
    add  r31, r18               ; C[9] + parked low
    adc  r19, r4                ; C[10] + parked high
    adc  r12, r0                ; C[11] + low
    adc  r13, r1                ; C[12] + high
    adc  r25, r20               ; parked high + carry
    mul  r5, r16                ; B[9]·A[1] → C[10]
    lds  r5, scratch.part1+5    ; C[9]
    add  r31, r5                ; C[9] + C[9]
    adc  r19, r0                ; C[10] + low
    adc  r12, r1                ; C[11] + high
    adc  r24, r13               ; C[12] + parked low
    adc  r25, r20               ; parked high + carry
    ldd  r18, Y+10              ; B[10]
    mul  r18, r11               ; B[10]·A[3] → C[13]
    movw r26, r0                ; park it
    mul  r18, r10               ; B[10]·A[0] → C[10]
    movw r4, r0                 ; park it
    mul  r18, r21               ; B[10]·A[2] → C[12]
    add  r4, r19                ; C[10] + parked low
    adc  r5, r12                ; C[11] + parked high
    adc  r24, r0                ; C[12] + low
    adc  r25, r1                ; C[13] + high
    adc  r27, r20               ; parked high + carry
    mul  r18, r16               ; B[10]·A[1] → C[11]
    lds  r19, scratch.part1+6   ; C[10]
    add  r4, r19                ; C[10] + C[10]
    adc  r5, r0                 ; C[11] + low
    adc  r24, r1                ; C[12] + high
    adc  r26, r25               ; C[13] + parked low
    adc  r27, r20               ; parked high + carry
    ldd  r25, Y+11              ; B[11]
    mul  r25, r11               ; B[11]·A[3] → C[14]
    movw r18, r0                ; park it
    mul  r25, r10               ; B[11]·A[0] → C[11]
    movw r12, r0                ; park it
    mul  r25, r21               ; B[11]·A[2] → C[13]
    add  r12, r5                ; C[11] + parked low
    adc  r24, r13               ; C[12] + parked high
    adc  r26, r0                ; C[13] + low
    adc  r27, r1                ; C[14] + high
    adc  r19, r20               ; parked high + carry
    mul  r25, r16               ; B[11]·A[1] → C[12]
    lds  r5, scratch.part1+7    ; C[11]
    add  r12, r5                ; C[11] + C[11]
    adc  r24, r0                ; C[12] + low
    adc  r26, r1                ; C[13] + high
    adc  r27, r18               ; C[14] + parked low
    adc  r19, r20               ; parked high + carry
opf256_mul_cicoc.part2.block6:  ; derive Q[8..11], and add it
    clr  r5
    clr  r18
    clr  r13
    clr  r25
    asr  r23                    ; the carry from the word before
    sbc  r5, r30                ; − C[8] @r5=Q[8]
    sts  scratch.Q+8, r5        ; Q[8]
    sbc  r18, r31               ; − C[9] @r18=Q[9]
    sts  scratch.Q+9, r18       ; Q[9]
    sbc  r13, r4                ; − C[10] @r13=Q[10]
    sts  scratch.Q+10, r13      ; Q[10]
    sbc  r25, r12               ; − C[11] @r25=Q[11]
    sts  scratch.Q+11, r25      ; Q[11]
    asr  r23                    ; the carry from the word before
    adc  r30, r5                ; C[8] + Q[8]
    adc  r31, r18               ; C[9] + Q[9]
    adc  r4, r13                ; C[10] + Q[10]
    adc  r12, r25               ; C[11] + Q[11]
    sbc  r23, r23               ; keep the carry
opf256_mul_cicoc.part2.block7:  ; A[0..3]·B[12..15]
    ldd  r13, Y+12              ; B[12]
    mul  r13, r11               ; B[12]·A[3] → C[15]
    movw r30, r0                ; park it
    mul  r13, r10               ; B[12]·A[0] → C[12]
    movw r4, r0                 ; park it
    mul  r13, r21               ; B[12]·A[2] → C[14]
    add  r4, r24                ; C[12] + parked low
    adc  r26, r5                ; C[13] + parked high
    adc  r27, r0                ; C[14] + low
    adc  r19, r1                ; C[15] + high
    adc  r31, r20               ; parked high + carry
    mul  r13, r16               ; B[12]·A[1] → C[13]
    lds  r12, scratch.part1+8   ; C[12]
    add  r4, r12                ; C[12] + C[12]
    adc  r26, r0                ; C[13] + low
    adc  r27, r1                ; C[14] + high
    adc  r30, r19               ; C[15] + parked low
    adc  r31, r20               ; parked high + carry
    ldd  r13, Y+13              ; B[13]
    mul  r13, r11               ; B[13]·A[3] → C[16]
    movw r24, r0                ; park it
    mul  r13, r10               ; B[13]·A[0] → C[13]
    movw r18, r0                ; park it
    mul  r13, r21               ; B[13]·A[2] → C[15]
    add  r18, r26               ; C[13] + parked low
    adc  r19, r27               ; C[14] + parked high
    adc  r30, r0                ; C[15] + low
    adc  r31, r1                ; C[16] + high
    adc  r25, r20               ; parked high + carry
    mul  r13, r16               ; B[13]·A[1] → C[14]
    lds  r5, scratch.part1+9    ; C[13]
    add  r18, r5                ; C[13] + C[13]
    adc  r19, r0                ; C[14] + low
    adc  r30, r1                ; C[15] + high
    adc  r31, r24               ; C[16] + parked low
    adc  r25, r20               ; parked high + carry
    ldd  r5, Y+14               ; B[14]
    mul  r5, r11                ; B[14]·A[3] → C[17]
    movw r12, r0                ; park it
    mul  r5, r10                ; B[14]·A[0] → C[14]
    movw r26, r0                ; park it
    mul  r5, r21                ; B[14]·A[2] → C[16]
    add  r19, r26               ; C[14] + parked low
    adc  r30, r27               ; C[15] + parked high
    adc  r31, r0                ; C[16] + low
    adc  r25, r1                ; C[17] + high
    adc  r13, r20               ; parked high + carry
    mul  r5, r16                ; B[14]·A[1] → C[15]
    lds  r26, scratch.part1+10  ; C[14]
    add  r19, r26               ; C[14] + C[14]
    adc  r30, r0                ; C[15] + low
    adc  r31, r1                ; C[16] + high
    adc  r12, r25               ; C[17] + parked low
    adc  r13, r20               ; parked high + carry
    ldd  r5, Y+15               ; B[15]
    mul  r5, r11                ; B[15]·A[3] → C[18]
    movw r26, r0                ; park it
    mul  r5, r10                ; B[15]·A[0] → C[15]
    movw r24, r0                ; park it
    mul  r5, r21                ; B[15]·A[2] → C[17]
    add  r24, r30               ; C[15] + parked low
    adc  r25, r31               ; C[16] + parked high
    adc  r12, r0                ; C[17] + low
    adc  r13, r1                ; C[18] + high
    adc  r27, r20               ; parked high + carry
    mul  r5, r16                ; B[15]·A[1] → C[16]
    lds  r30, scratch.part1+11  ; C[15]
    add  r24, r30               ; C[15] + C[15]
    adc  r25, r0                ; C[16] + low
    adc  r12, r1                ; C[17] + high
    adc  r13, r26               ; C[18] + parked low
    adc  r27, r20               ; parked high + carry
opf256_mul_cicoc.part2.block8:  ; derive Q[12..15], and add it
    clr  r30
    clr  r26
    clr  r5
    clr  r31
    asr  r23                    ; the carry from the word before
    sbc  r30, r4                ; − C[12] @r30=Q[12]
    sts  scratch.Q+12, r30      ; Q[12]
    sbc  r26, r18               ; − C[13] @r26=Q[13]
    sts  scratch.Q+13, r26      ; Q[13]
    sbc  r5, r19                ; − C[14] @r5=Q[14]
    sts  scratch.Q+14, r5       ; Q[14]
    sbc  r31, r24               ; − C[15] @r31=Q[15]
    sts  scratch.Q+15, r31      ; Q[15]
    asr  r23                    ; the carry from the word before
    adc  r4, r30                ; C[12] + Q[12]
    adc  r18, r26               ; C[13] + Q[13]
    adc  r19, r5                ; C[14] + Q[14]
    adc  r24, r31               ; C[15] + Q[15]
    sbc  r24, r24               ; keep the carry
opf256_mul_cicoc.part2.block9:  ; A[0..3]·B[16..19]
    ldd  r23, Y+16              ; B[16]
    mul  r23, r11               ; B[16]·A[3] → C[19]
    movw r18, r0                ; park it
    mul  r23, r10               ; B[16]·A[0] → C[16]
    movw r4, r0                 ; park it
    mul  r23, r21               ; B[16]·A[2] → C[18]
    add  r25, r4                ; C[16] + parked low
    adc  r12, r5                ; C[17] + parked high
    adc  r13, r0                ; C[18] + low
    adc  r27, r1                ; C[19] + high
    adc  r19, r20               ; parked high + carry
    mul  r23, r16               ; B[16]·A[1] → C[17]
    lds  r31, scratch.part1+12  ; C[16]
    add  r25, r31               ; C[16] + C[16]
    adc  r12, r0                ; C[17] + low
    adc  r13, r1                ; C[18] + high
    adc  r27, r18               ; C[19] + parked low
    adc  r19, r20               ; parked high + carry
    ldd  r26, Y+17              ; B[17]
    mul  r26, r11               ; B[17]·A[3] → C[20]
    movw r30, r0                ; park it
    mul  r26, r10               ; B[17]·A[0] → C[17]
    movw r4, r0                 ; park it
    mul  r26, r21               ; B[17]·A[2] → C[19]
    add  r12, r4                ; C[17] + parked low
    adc  r13, r5                ; C[18] + parked high
    adc  r27, r0                ; C[19] + low
    adc  r19, r1                ; C[20] + high
    adc  r31, r20               ; parked high + carry
    mul  r26, r16               ; B[17]·A[1] → C[18]
    lds  r26, scratch.part1+13  ; C[17]
    add  r12, r26               ; C[17] + C[17]
    adc  r13, r0                ; C[18] + low
    adc  r27, r1                ; C[19] + high
    adc  r30, r19               ; C[20] + parked low
    adc  r31, r20               ; parked high + carry
    ldd  r26, Y+18              ; B[18]
    mul  r26, r11               ; B[18]·A[3] → C[21]
    mov  r18, r0                ; park it
    mov  r23, r1
    mul  r26, r10               ; B[18]·A[0] → C[18]
    movw r4, r0                 ; park it
    mul  r26, r21               ; B[18]·A[2] → C[20]
    add  r13, r4                ; C[18] + parked low
    adc  r27, r5                ; C[19] + parked high
    adc  r30, r0                ; C[20] + low
    adc  r31, r1                ; C[21] + high
    adc  r23, r20               ; parked high + carry
    mul  r26, r16               ; B[18]·A[1] → C[19]
    lds  r5, scratch.part1+14   ; C[18]
    add  r13, r5                ; C[18] + C[18]
    adc  r27, r0                ; C[19] + low
    adc  r30, r1                ; C[20] + high
    adc  r31, r18               ; C[21] + parked low
    adc  r23, r20               ; parked high + carry
    ldd  r26, Y+19              ; B[19]
    mul  r26, r11               ; B[19]·A[3] → C[22]
    movw r4, r0                 ; park it
    mul  r26, r10               ; B[19]·A[0] → C[19]
    movw r18, r0                ; park it
    mul  r26, r21               ; B[19]·A[2] → C[21]
    add  r27, r18               ; C[19] + parked low
    adc  r30, r19               ; C[20] + parked high
    adc  r31, r0                ; C[21] + low
    adc  r23, r1                ; C[22] + high
    adc  r5, r20                ; parked high + carry
    mul  r26, r16               ; B[19]·A[1] → C[20]
    lds  r18, scratch.part1+15  ; C[19]
    add  r27, r18               ; C[19] + C[19]
    adc  r30, r0                ; C[20] + low
    adc  r31, r1                ; C[21] + high
    adc  r23, r4                ; C[22] + parked low
    adc  r5, r20                ; parked high + carry
opf256_mul_cicoc.part2.block10: ; derive Q[16..19], and add it
    clr  r18
    clr  r4
    clr  r26
    clr  r19
    asr  r24                    ; the carry from the word before
    sbc  r18, r25               ; − C[16] @r18=Q[16]
    sts  scratch.Q+16, r18      ; Q[16]
    sbc  r4, r12                ; − C[17] @r4=Q[17]
    sts  scratch.Q+17, r4       ; Q[17]
    sbc  r26, r13               ; − C[18] @r26=Q[18]
    sts  scratch.Q+18, r26      ; Q[18]
    sbc  r19, r27               ; − C[19] @r19=Q[19]
    sts  scratch.Q+19, r19      ; Q[19]
    asr  r24                    ; the carry from the word before
    adc  r25, r18               ; C[16] + Q[16]
    adc  r12, r4                ; C[17] + Q[17]
    adc  r13, r26               ; C[18] + Q[18]
    adc  r27, r19               ; C[19] + Q[19]
    sbc  r4, r4                 ; keep the carry
opf256_mul_cicoc.part2.block11: ; A[0..3]·B[20..23]
    ldd  r27, Y+20              ; B[20]
    mul  r27, r11               ; B[20]·A[3] → C[23]
    movw r24, r0                ; park it
    mul  r27, r10               ; B[20]·A[0] → C[20]
    movw r18, r0                ; park it
    mul  r27, r21               ; B[20]·A[2] → C[22]
    add  r18, r30               ; C[20] + parked low
    adc  r19, r31               ; C[21] + parked high
    adc  r23, r0                ; C[22] + low
    adc  r5, r1                 ; C[23] + high
    adc  r25, r20               ; parked high + carry
    mul  r27, r16               ; B[20]·A[1] → C[21]
    lds  r31, scratch.part1+16  ; C[20]
    add  r18, r31               ; C[20] + C[20]
    adc  r19, r0                ; C[21] + low
    adc  r23, r1                ; C[22] + high
    adc  r5, r24                ; C[23] + parked low
    adc  r25, r20               ; parked high + carry
    ldd  r31, Y+21              ; B[21]
    mul  r31, r11               ; B[21]·A[3] → C[24]
    movw r26, r0                ; park it
    mul  r31, r10               ; B[21]·A[0] → C[21]
    movw r12, r0                ; park it
    mul  r31, r21               ; B[21]·A[2] → C[23]
    add  r19, r12               ; C[21] + parked low
    adc  r23, r13               ; C[22] + parked high
    adc  r5, r0                 ; C[23] + low
    adc  r25, r1                ; C[24] + high
    adc  r27, r20               ; parked high + carry
    mul  r31, r16               ; B[21]·A[1] → C[22]
    lds  r24, scratch.part1+17  ; C[21]
    add  r19, r24               ; C[21] + C[21]
    adc  r23, r0                ; C[22] + low
    adc  r5, r1                 ; C[23] + high
    adc  r26, r25               ; C[24] + parked low
    adc  r27, r20               ; parked high + carry
    ldd  r31, Y+22              ; B[22]
    mul  r31, r11               ; B[22]·A[3] → C[25]
    movw r24, r0                ; park it
    mul  r31, r10               ; B[22]·A[0] → C[22]
    movw r12, r0                ; park it
    mul  r31, r21               ; B[22]·A[2] → C[24]
    add  r23, r12               ; C[22] + parked low
    adc  r5, r13                ; C[23] + parked high
    adc  r26, r0                ; C[24] + low
    adc  r27, r1                ; C[25] + high
    adc  r25, r20               ; parked high + carry
    mul  r31, r16               ; B[22]·A[1] → C[23]
    lds  r30, scratch.part1+18  ; C[22]
    add  r23, r30               ; C[22] + C[22]
    adc  r5, r0                 ; C[23] + low
    adc  r26, r1                ; C[24] + high
    adc  r27, r24               ; C[25] + parked low
    adc  r25, r20               ; parked high + carry
    ldd  r24, Y+23              ; B[23]
    mul  r24, r11               ; B[23]·A[3] → C[26]
    movw r12, r0                ; park it
    mul  r24, r10               ; B[23]·A[0] → C[23]
    movw r30, r0                ; park it
    mul  r24, r21               ; B[23]·A[2] → C[25]
    add  r5, r30                ; C[23] + parked low
    adc  r26, r31               ; C[24] + parked high
    adc  r27, r0                ; C[25] + low
    adc  r25, r1                ; C[26] + high
    adc  r13, r20               ; parked high + carry
    mul  r24, r16               ; B[23]·A[1] → C[24]
    add  r5, r9                 ; C[23] + C[23]
    adc  r26, r0                ; C[24] + low
    adc  r27, r1                ; C[25] + high
    adc  r25, r12               ; C[26] + parked low
    adc  r13, r20               ; parked high + carry
opf256_mul_cicoc.part2.block12: ; derive Q[20..23], and add it
    clr  r9
    clr  r24
    clr  r12
    clr  r30
    asr  r4                     ; the carry from the word before
    sbc  r9, r18                ; − C[20] @r9=Q[20]
    sbc  r24, r19               ; − C[21] @r24=Q[21]
    sts  scratch.Q+21, r24      ; Q[21]
    sbc  r12, r23               ; − C[22] @r12=Q[22]
    sts  scratch.Q+22, r12      ; Q[22]
    sbc  r30, r5                ; − C[23] @r30=Q[23]
    sts  scratch.Q+23, r30      ; Q[23]
    asr  r4                     ; the carry from the word before
    adc  r18, r9                ; C[20] + Q[20]
    adc  r19, r24               ; C[21] + Q[21]
    adc  r23, r12               ; C[22] + Q[22]
    adc  r5, r30                ; C[23] + Q[23]
    sbc  r23, r23               ; keep the carry
opf256_mul_cicoc.part2.block13: ; A[0..3]·B[24..27]
    ldd  r19, Y+24              ; B[24]
    mul  r19, r11               ; B[24]·A[3] → C[27]
    movw r4, r0                 ; park it
    mul  r19, r10               ; B[24]·A[0] → C[24]
    movw r30, r0                ; park it
    mul  r19, r21               ; B[24]·A[2] → C[26]
    add  r26, r30               ; C[24] + parked low
    adc  r27, r31               ; C[25] + parked high
    adc  r25, r0                ; C[26] + low
    adc  r13, r1                ; C[27] + high
    adc  r5, r20                ; parked high + carry
    mul  r19, r16               ; B[24]·A[1] → C[25]
    add  r26, r8                ; C[24] + C[24]
    adc  r27, r0                ; C[25] + low
    adc  r25, r1                ; C[26] + high
    adc  r13, r4                ; C[27] + parked low
    adc  r5, r20                ; parked high + carry
    ldd  r30, Y+25              ; B[25]
    mul  r30, r11               ; B[25]·A[3] → C[28]
    mov  r24, r0                ; park it
    mov  r31, r1
    mul  r30, r10               ; B[25]·A[0] → C[25]
    movw r18, r0                ; park it
    mul  r30, r21               ; B[25]·A[2] → C[27]
    add  r27, r18               ; C[25] + parked low
    adc  r25, r19               ; C[26] + parked high
    adc  r13, r0                ; C[27] + low
    adc  r5, r1                 ; C[28] + high
    adc  r31, r20               ; parked high + carry
    mul  r30, r16               ; B[25]·A[1] → C[26]
    lds  r8, scratch.part1+21   ; C[25]
    add  r27, r8                ; C[25] + C[25]
    adc  r25, r0                ; C[26] + low
    adc  r13, r1                ; C[27] + high
    adc  r24, r5                ; C[28] + parked low
    adc  r31, r20               ; parked high + carry
    ldd  r8, Y+26               ; B[26]
    mul  r8, r11                ; B[26]·A[3] → C[29]
    movw r18, r0                ; park it
    mul  r8, r10                ; B[26]·A[0] → C[26]
    movw r4, r0                 ; park it
    mul  r8, r21                ; B[26]·A[2] → C[28]
    add  r25, r4                ; C[26] + parked low
    adc  r5, r13                ; C[27] + parked high
    adc  r24, r0                ; C[28] + low
    adc  r31, r1                ; C[29] + high
    adc  r19, r20               ; parked high + carry
    mul  r8, r16                ; B[26]·A[1] → C[27]
    lds  r30, scratch.part1+22  ; C[26]
    add  r25, r30               ; C[26] + C[26]
    adc  r5, r0                 ; C[27] + low
    adc  r24, r1                ; C[28] + high
    adc  r18, r31               ; C[29] + parked low
    adc  r19, r20               ; parked high + carry
    ldd  r4, Y+27               ; B[27]
    mul  r4, r11                ; B[27]·A[3] → C[30]
    movw r12, r0                ; park it
    mul  r4, r10                ; B[27]·A[0] → C[27]
    movw r30, r0                ; park it
    mul  r4, r21                ; B[27]·A[2] → C[29]
    add  r5, r30                ; C[27] + parked low
    adc  r24, r31               ; C[28] + parked high
    adc  r18, r0                ; C[29] + low
    adc  r19, r1                ; C[30] + high
    adc  r13, r20               ; parked high + carry
    mul  r4, r16                ; B[27]·A[1] → C[28]
    lds  r4, scratch.part1+23   ; C[27]
    add  r5, r4                 ; C[27] + C[27]
    adc  r24, r0                ; C[28] + low
    adc  r18, r1                ; C[29] + high
    adc  r19, r12               ; C[30] + parked low
    adc  r13, r20               ; parked high + carry
opf256_mul_cicoc.part2.block14: ; derive Q[24..27], and add it
    clr  r30
    clr  r4
    clr  r12
    clr  r8
    asr  r23                    ; the carry from the word before
    sbc  r30, r26               ; − C[24] @r30=Q[24]
    sts  scratch.Q+24, r30      ; Q[24]
    sbc  r4, r27                ; − C[25] @r4=Q[25]
    sts  scratch.Q+25, r4       ; Q[25]
    sbc  r12, r25               ; − C[26] @r12=Q[26]
    sts  scratch.Q+26, r12      ; Q[26]
    sbc  r8, r5                 ; − C[27] @r8=Q[27]
    sts  scratch.Q+27, r8       ; Q[27]
    asr  r23                    ; the carry from the word before
    adc  r26, r30               ; C[24] + Q[24]
    adc  r27, r4                ; C[25] + Q[25]
    adc  r25, r12               ; C[26] + Q[26]
    adc  r5, r8                 ; C[27] + Q[27]
    sbc  r25, r25               ; keep the carry
opf256_mul_cicoc.part2.block15: ; A[0..3]·B[28..31]
    ldd  r12, Y+28              ; B[28]
    mul  r12, r11               ; B[28]·A[3] → C[31]
    movw r4, r0                 ; park it
    mul  r12, r10               ; B[28]·A[0] → C[28]
    movw r26, r0                ; park it
    mul  r12, r21               ; B[28]·A[2] → C[30]
    add  r24, r26               ; C[28] + parked low
    adc  r18, r27               ; C[29] + parked high
    adc  r19, r0                ; C[30] + low
    adc  r13, r1                ; C[31] + high
    adc  r5, r20                ; parked high + carry
    mul  r12, r16               ; B[28]·A[1] → C[29]
    lds  r23, scratch.part1+24  ; C[28]
    add  r24, r23               ; C[28] + C[28]
    adc  r18, r0                ; C[29] + low
    adc  r19, r1                ; C[30] + high
    adc  r13, r4                ; C[31] + parked low
    adc  r5, r20                ; parked high + carry
    ldd  r8, Y+29               ; B[29]
    mul  r8, r11                ; B[29]·A[3] → C[32]
    movw r26, r0                ; park it
    mul  r8, r10                ; B[29]·A[0] → C[29]
    movw r30, r0                ; park it
    mul  r8, r21                ; B[29]·A[2] → C[31]
    add  r30, r18               ; C[29] + parked low
    adc  r31, r19               ; C[30] + parked high
    adc  r13, r0                ; C[31] + low
    adc  r5, r1                 ; C[32] + high
    adc  r27, r20               ; parked high + carry
    mul  r8, r16                ; B[29]·A[1] → C[30]
    lds  r18, scratch.part1+25  ; C[29]
    add  r30, r18               ; C[29] + C[29]
    adc  r31, r0                ; C[30] + low
    adc  r13, r1                ; C[31] + high
    adc  r26, r5                ; C[32] + parked low
    adc  r27, r20               ; parked high + carry
    ldd  r19, Y+30              ; B[30]
    mul  r19, r11               ; B[30]·A[3] → C[33]
    mov  r18, r0                ; park it
    mov  r23, r1
    mul  r19, r10               ; B[30]·A[0] → C[30]
    movw r4, r0                 ; park it
    mul  r19, r21               ; B[30]·A[2] → C[32]
    add  r31, r4                ; C[30] + parked low
    adc  r5, r13                ; C[31] + parked high
    adc  r26, r0                ; C[32] + low
    adc  r27, r1                ; C[33] + high
    adc  r23, r20               ; parked high + carry
    mul  r19, r16               ; B[30]·A[1] → C[31]
    lds  r4, scratch.part1+26   ; C[30]
    add  r31, r4                ; C[30] + C[30]
    adc  r5, r0                 ; C[31] + low
    adc  r26, r1                ; C[32] + high
    adc  r27, r18               ; C[33] + parked low
    adc  r23, r20               ; parked high + carry
    ldd  r13, Y+31              ; B[31]
    mul  r13, r11               ; B[31]·A[3] → C[34]
    movw r28, r0                ; park it
    mul  r13, r10               ; B[31]·A[0] → C[31]
    movw r10, r0                ; park it
    mul  r13, r21               ; B[31]·A[2] → C[33]
    add  r5, r10                ; C[31] + parked low
    adc  r26, r11               ; C[32] + parked high
    adc  r27, r0                ; C[33] + low
    adc  r23, r1                ; C[34] + high
    adc  r29, r20               ; parked high + carry
    mul  r13, r16               ; B[31]·A[1] → C[32]
    lds  r4, scratch.part1+27   ; C[31]
    add  r5, r4                 ; C[31] + C[31]
    adc  r26, r0                ; C[32] + low
    adc  r27, r1                ; C[33] + high
    adc  r23, r28               ; C[34] + parked low
    adc  r29, r20               ; parked high + carry
opf256_mul_cicoc.part2.block16: ; Q[0..1]·u
    lds  r21, constant.u+1      ; u[1] @r21=u[1]
    mul  r15, r21               ; Q[0]·u[1] → C[31]
    mov  r16, r0                ; park it
    mov  r28, r1
    lds  r18, constant.u+0      ; u[0] @r18=u[0]
    mul  r15, r18               ; Q[0]·u[0] → C[30]
    add  r31, r0                ; C[30] + low
    adc  r5, r1                 ; C[31] + high
    adc  r28, r20               ; parked high + carry
    add  r5, r16                ; C[31] + parked low
    adc  r28, r20               ; parked high + carry
    mul  r17, r21               ; Q[1]·u[1] → C[32]
    movw r10, r0                ; park it
    mul  r17, r18               ; Q[1]·u[0] → C[31]
    add  r5, r0                 ; C[31] + low
    adc  r28, r1                ; C[32] + high
    adc  r11, r20               ; parked high + carry
    add  r10, r28               ; C[32] + parked low
    adc  r11, r20               ; parked high + carry
opf256_mul_cicoc.part2.block17: ; derive Q[28..31], and add it
    clr  r28
    clr  r17
    clr  r16
    clr  r4
    asr  r25                    ; the carry from the word before
    sbc  r28, r24               ; − C[28] @r28=Q[28]
    sts  scratch.Q+28, r28      ; Q[28]
    sbc  r17, r30               ; − C[29] @r17=Q[29]
    sts  scratch.Q+29, r17      ; Q[29]
    sbc  r16, r31               ; − C[30] @r16=Q[30]
    sts  scratch.Q+30, r16      ; Q[30]
    sbc  r4, r5                 ; − C[31] @r4=Q[31]
    sts  scratch.Q+31, r4       ; Q[31]
    asr  r25                    ; the carry from the word before
    adc  r24, r28               ; C[28] + Q[28]
    adc  r30, r17               ; C[29] + Q[29]
    adc  r31, r16               ; C[30] + Q[30]
    adc  r5, r4                 ; C[31] + Q[31]
    sbc  r30, r30               ; keep the carry
    sub  r10, r30               ; C[32] − mask
    sbc  r11, r30               ; C[33] − mask
opf256_mul_cicoc.part2.block18: ; A[4..7]·B[28..31]
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r24, Z+4               ; A[4]
    mul  r24, r13               ; A[4]·B[31] → C[35]
    movw r4, r0                 ; park it
    mul  r24, r12               ; A[4]·B[28] → C[32]
    movw r16, r0                ; park it
    mul  r24, r19               ; A[4]·B[30] → C[34]
    add  r26, r16               ; C[32] + parked low
    adc  r27, r17               ; C[33] + parked high
    adc  r23, r0                ; C[34] + low
    adc  r29, r1                ; C[35] + high
    adc  r5, r20                ; parked high + carry
    mul  r24, r8                ; A[4]·B[29] → C[33]
    lds  r16, scratch.part1+28  ; C[32]
    add  r26, r16               ; C[32] + C[32]
    adc  r27, r0                ; C[33] + low
    adc  r23, r1                ; C[34] + high
    adc  r4, r29                ; C[35] + parked low
    adc  r5, r20                ; parked high + carry
    ldd  r15, Z+5               ; A[5]
    mul  r15, r13               ; A[5]·B[31] → C[36]
    movw r24, r0                ; park it
    mul  r15, r12               ; A[5]·B[28] → C[33]
    movw r16, r0                ; park it
    mul  r15, r19               ; A[5]·B[30] → C[35]
    add  r27, r16               ; C[33] + parked low
    adc  r23, r17               ; C[34] + parked high
    adc  r4, r0                 ; C[35] + low
    adc  r5, r1                 ; C[36] + high
    adc  r25, r20               ; parked high + carry
    mul  r15, r8                ; A[5]·B[29] → C[34]
    lds  r16, scratch.part1+29  ; C[33]
    add  r27, r16               ; C[33] + C[33]
    adc  r23, r0                ; C[34] + low
    adc  r4, r1                 ; C[35] + high
    adc  r5, r24                ; C[36] + parked low
    adc  r25, r20               ; parked high + carry
    ldd  r15, Z+6               ; A[6]
    mul  r15, r13               ; A[6]·B[31] → C[37]
    movw r16, r0                ; park it
    mul  r15, r12               ; A[6]·B[28] → C[34]
    movw r28, r0                ; park it
    mul  r15, r19               ; A[6]·B[30] → C[36]
    add  r23, r28               ; C[34] + parked low
    adc  r4, r29                ; C[35] + parked high
    adc  r5, r0                 ; C[36] + low
    adc  r25, r1                ; C[37] + high
    adc  r17, r20               ; parked high + carry
    mul  r15, r8                ; A[6]·B[29] → C[35]
    lds  r15, scratch.part1+30  ; C[34]
    add  r23, r15               ; C[34] + C[34]
    adc  r4, r0                 ; C[35] + low
    adc  r5, r1                 ; C[36] + high
    adc  r16, r25               ; C[37] + parked low
    adc  r17, r20               ; parked high + carry
    ldd  r15, Z+7               ; A[7]
    mul  r15, r13               ; A[7]·B[31] → C[38]
    movw r28, r0                ; park it
    mul  r15, r12               ; A[7]·B[28] → C[35]
    movw r24, r0                ; park it
    mul  r15, r19               ; A[7]·B[30] → C[37]
    add  r24, r4                ; C[35] + parked low
    adc  r25, r5                ; C[36] + parked high
    adc  r16, r0                ; C[37] + low
    adc  r17, r1                ; C[38] + high
    adc  r29, r20               ; parked high + carry
    mul  r15, r8                ; A[7]·B[29] → C[36]
    lds  r4, scratch.part1+31   ; C[35]
    add  r24, r4                ; C[35] + C[35]
    adc  r25, r0                ; C[36] + low
    adc  r16, r1                ; C[37] + high
    adc  r28, r17               ; C[38] + parked low
    adc  r29, r20               ; parked high + carry
opf256_mul_cicoc.part2.block19: ; Q[2..5]·u
    mul  r7, r21                ; Q[2]·u[1] → C[33]
    movw r4, r0                 ; park it
    mul  r7, r18                ; Q[2]·u[0] → C[32]
    add  r10, r0                ; + low
    adc  r11, r1                ; + high
    adc  r5, r20                ; parked high + carry
    add  r10, r26               ; C[32] + C[32]
    adc  r4, r11                ; C[33] + parked low
    adc  r5, r20                ; parked high + carry
    mul  r6, r21                ; Q[3]·u[1] → C[34]
    mov  r26, r0                ; park it
    mov  r11, r1
    mul  r6, r18                ; Q[3]·u[0] → C[33]
    add  r4, r0                 ; C[33] + low
    adc  r5, r1                 ; C[34] + high
    adc  r11, r20               ; parked high + carry
    add  r4, r27                ; C[33] + C[33]
    adc  r5, r26                ; C[34] + parked low
    adc  r11, r20               ; parked high + carry
    mul  r14, r21               ; Q[4]·u[1] → C[35]
    movw r26, r0                ; park it
    mul  r14, r18               ; Q[4]·u[0] → C[34]
    add  r5, r0                 ; C[34] + low
    adc  r11, r1                ; C[35] + high
    adc  r27, r20               ; parked high + carry
    add  r5, r23                ; C[34] + C[34]
    adc  r11, r26               ; C[35] + parked low
    adc  r27, r20               ; parked high + carry
    mul  r22, r21               ; Q[5]·u[1] → C[36]
    movw r6, r0                 ; park it
    mul  r22, r18               ; Q[5]·u[0] → C[35]
    add  r11, r0                ; C[35] + low
    adc  r27, r1                ; C[36] + high
    adc  r7, r20                ; parked high + carry
    add  r11, r24               ; C[35] + C[35]
    adc  r6, r27                ; C[36] + parked low
    adc  r7, r20                ; parked high + carry
opf256_mul_cicoc.part2.block20: ; A[8..11]·B[28..31]
    ldd  r24, Z+8               ; A[8]
    mul  r24, r13               ; A[8]·B[31] → C[39]
    movw r22, r0                ; park it
    mul  r24, r12               ; A[8]·B[28] → C[36]
    movw r14, r0                ; park it
    mul  r24, r19               ; A[8]·B[30] → C[38]
    add  r25, r14               ; C[36] + parked low
    adc  r16, r15               ; C[37] + parked high
    adc  r28, r0                ; C[38] + low
    adc  r29, r1                ; C[39] + high
    adc  r23, r20               ; parked high + carry
    mul  r24, r8                ; A[8]·B[29] → C[37]
    lds  r24, scratch.part1+32  ; C[36]
    add  r25, r24               ; C[36] + C[36]
    adc  r16, r0                ; C[37] + low
    adc  r28, r1                ; C[38] + high
    adc  r29, r22               ; C[39] + parked low
    adc  r23, r20               ; parked high + carry
    ldd  r22, Z+9               ; A[9]
    mul  r22, r13               ; A[9]·B[31] → C[40]
    movw r26, r0                ; park it
    mul  r22, r12               ; A[9]·B[28] → C[37]
    mov  r24, r0                ; park it
    mov  r15, r1
    mul  r22, r19               ; A[9]·B[30] → C[39]
    add  r24, r16               ; C[37] + parked low
    adc  r28, r15               ; C[38] + parked high
    adc  r29, r0                ; C[39] + low
    adc  r23, r1                ; C[40] + high
    adc  r27, r20               ; parked high + carry
    mul  r22, r8                ; A[9]·B[29] → C[38]
    lds  r22, scratch.part1+33  ; C[37]
    add  r24, r22               ; C[37] + C[37]
    adc  r28, r0                ; C[38] + low
    adc  r29, r1                ; C[39] + high
    adc  r26, r23               ; C[40] + parked low
    adc  r27, r20               ; parked high + carry
    ldd  r22, Z+10              ; A[10]
    mul  r22, r13               ; A[10]·B[31] → C[41]
    movw r16, r0                ; park it
    mul  r22, r12               ; A[10]·B[28] → C[38]
    movw r14, r0                ; park it
    mul  r22, r19               ; A[10]·B[30] → C[40]
    add  r14, r28               ; C[38] + parked low
    adc  r15, r29               ; C[39] + parked high
    adc  r26, r0                ; C[40] + low
    adc  r27, r1                ; C[41] + high
    adc  r17, r20               ; parked high + carry
    mul  r22, r8                ; A[10]·B[29] → C[39]
    lds  r28, scratch.part1+34  ; C[38]
    add  r14, r28               ; C[38] + C[38]
    adc  r15, r0                ; C[39] + low
    adc  r26, r1                ; C[40] + high
    adc  r27, r16               ; C[41] + parked low
    adc  r17, r20               ; parked high + carry
    ldd  r22, Z+11              ; A[11]
    mul  r22, r13               ; A[11]·B[31] → C[42]
    movw r28, r0                ; park it
    mul  r22, r12               ; A[11]·B[28] → C[39]
    mov  r16, r0                ; park it
    mov  r23, r1
    mul  r22, r19               ; A[11]·B[30] → C[41]
    add  r16, r15               ; C[39] + parked low
    adc  r26, r23               ; C[40] + parked high
    adc  r27, r0                ; C[41] + low
    adc  r17, r1                ; C[42] + high
    adc  r29, r20               ; parked high + carry
    mul  r22, r8                ; A[11]·B[29] → C[40]
    add  r16, r3                ; C[39] + C[39]
    adc  r26, r0                ; C[40] + low
    adc  r27, r1                ; C[41] + high
    adc  r17, r28               ; C[42] + parked low
    adc  r29, r20               ; parked high + carry
opf256_mul_cicoc.part2.block21: ; Q[6..9]·u
    mul  r2, r21                ; Q[6]·u[1] → C[37]
    movw r22, r0                ; park it
    mul  r2, r18                ; Q[6]·u[0] → C[36]
    add  r6, r0                 ; C[36] + low
    adc  r7, r1                 ; C[37] + high
    adc  r23, r20               ; parked high + carry
    add  r25, r6                ; C[36] + C[36]
    adc  r7, r22                ; C[37] + parked low
    adc  r23, r20               ; parked high + carry
    lds  r6, scratch.Q+7        ; Q[7]
    mul  r6, r21                ; Q[7]·u[1] → C[38]
    movw r2, r0                 ; park it
    mul  r6, r18                ; Q[7]·u[0] → C[37]
    add  r7, r0                 ; C[37] + low
    adc  r23, r1                ; C[38] + high
    adc  r3, r20                ; parked high + carry
    add  r24, r7                ; C[37] + C[37]
    adc  r23, r2                ; C[38] + parked low
    adc  r3, r20                ; parked high + carry
    lds  r2, scratch.Q+8        ; Q[8]
    mul  r2, r21                ; Q[8]·u[1] → C[39]
    movw r6, r0                 ; park it
    mul  r2, r18                ; Q[8]·u[0] → C[38]
    add  r23, r0                ; C[38] + low
    adc  r3, r1                 ; C[39] + high
    adc  r7, r20                ; parked high + carry
    add  r23, r14               ; C[38] + C[38]
    sts  scratch.result+6, r23  ; result[6]
    adc  r6, r3                 ; C[39] + parked low
    adc  r7, r20                ; parked high + carry
    lds  r28, scratch.Q+9       ; Q[9]
    mul  r28, r21               ; Q[9]·u[1] → C[40]
    movw r14, r0                ; park it
    mul  r28, r18               ; Q[9]·u[0] → C[39]
    add  r6, r0                 ; C[39] + low
    adc  r7, r1                 ; C[40] + high
    adc  r15, r20               ; parked high + carry
    add  r16, r6                ; C[39] + C[39]
    sts  scratch.result+7, r16  ; result[7]
    adc  r14, r7                ; C[40] + parked low
    adc  r15, r20               ; parked high + carry
opf256_mul_cicoc.part2.block22: ; A[12..15]·B[28..31]
    ldd  r16, Z+12              ; A[12]
    mul  r16, r13               ; A[12]·B[31] → C[43]
    movw r2, r0                 ; park it
    mul  r16, r12               ; A[12]·B[28] → C[40]
    movw r6, r0                 ; park it
    mul  r16, r19               ; A[12]·B[30] → C[42]
    add  r6, r26                ; C[40] + parked low
    adc  r7, r27                ; C[41] + parked high
    adc  r17, r0                ; C[42] + low
    adc  r29, r1                ; C[43] + high
    adc  r3, r20                ; parked high + carry
    mul  r16, r8                ; A[12]·B[29] → C[41]
    lds  r16, scratch.part1+36  ; C[40]
    add  r6, r16                ; C[40] + C[40]
    adc  r7, r0                 ; C[41] + low
    adc  r17, r1                ; C[42] + high
    adc  r2, r29                ; C[43] + parked low
    adc  r3, r20                ; parked high + carry
    ldd  r22, Z+13              ; A[13]
    mul  r22, r13               ; A[13]·B[31] → C[44]
    movw r26, r0                ; park it
    mul  r22, r12               ; A[13]·B[28] → C[41]
    movw r28, r0                ; park it
    mul  r22, r19               ; A[13]·B[30] → C[43]
    add  r7, r28                ; C[41] + parked low
    adc  r17, r29               ; C[42] + parked high
    adc  r2, r0                 ; C[43] + low
    adc  r3, r1                 ; C[44] + high
    adc  r27, r20               ; parked high + carry
    mul  r22, r8                ; A[13]·B[29] → C[42]
    lds  r16, scratch.part1+37  ; C[41]
    add  r7, r16                ; C[41] + C[41]
    adc  r17, r0                ; C[42] + low
    adc  r2, r1                 ; C[43] + high
    adc  r3, r26                ; C[44] + parked low
    adc  r27, r20               ; parked high + carry
    ldd  r16, Z+14              ; A[14]
    mul  r16, r13               ; A[14]·B[31] → C[45]
    movw r22, r0                ; park it
    mul  r16, r12               ; A[14]·B[28] → C[42]
    movw r28, r0                ; park it
    mul  r16, r19               ; A[14]·B[30] → C[44]
    add  r28, r17               ; C[42] + parked low
    adc  r2, r29                ; C[43] + parked high
    adc  r3, r0                 ; C[44] + low
    adc  r27, r1                ; C[45] + high
    adc  r23, r20               ; parked high + carry
    mul  r16, r8                ; A[14]·B[29] → C[43]
    lds  r16, scratch.part1+38  ; C[42]
    add  r28, r16               ; C[42] + C[42]
    adc  r2, r0                 ; C[43] + low
    adc  r3, r1                 ; C[44] + high
    adc  r22, r27               ; C[45] + parked low
    adc  r23, r20               ; parked high + carry
    ldd  r29, Z+15              ; A[15]
    mul  r29, r13               ; A[15]·B[31] → C[46]
    movw r16, r0                ; park it
    mul  r29, r12               ; A[15]·B[28] → C[43]
    movw r26, r0                ; park it
    mul  r29, r19               ; A[15]·B[30] → C[45]
    add  r26, r2                ; C[43] + parked low
    adc  r27, r3                ; C[44] + parked high
    adc  r22, r0                ; C[45] + low
    adc  r23, r1                ; C[46] + high
    adc  r17, r20               ; parked high + carry
    mul  r29, r8                ; A[15]·B[29] → C[44]
    lds  r3, scratch.part1+39   ; C[43]
    add  r26, r3                ; C[43] + C[43]
    adc  r27, r0                ; C[44] + low
    adc  r22, r1                ; C[45] + high
    adc  r16, r23               ; C[46] + parked low
    adc  r17, r20               ; parked high + carry
opf256_mul_cicoc.part2.block23: ; Q[10..13]·u
    lds  r23, scratch.Q+10      ; Q[10]
    mul  r23, r21               ; Q[10]·u[1] → C[41]
    movw r2, r0                 ; park it
    mul  r23, r18               ; Q[10]·u[0] → C[40]
    add  r14, r0                ; C[40] + low
    adc  r15, r1                ; C[41] + high
    adc  r3, r20                ; parked high + carry
    add  r14, r6                ; C[40] + C[40]
    sts  scratch.result+8, r14  ; result[8]
    adc  r15, r2                ; C[41] + parked low
    adc  r3, r20                ; parked high + carry
    lds  r14, scratch.Q+11      ; Q[11]
    mul  r14, r21               ; Q[11]·u[1] → C[42]
    mov  r6, r0                 ; park it
    mov  r23, r1
    mul  r14, r18               ; Q[11]·u[0] → C[41]
    add  r15, r0                ; C[41] + low
    adc  r3, r1                 ; C[42] + high
    adc  r23, r20               ; parked high + carry
    add  r7, r15                ; C[41] + C[41]
    sts  scratch.result+9, r7   ; result[9]
    adc  r3, r6                 ; C[42] + parked low
    adc  r23, r20               ; parked high + carry
    lds  r15, scratch.Q+12      ; Q[12]
    mul  r15, r21               ; Q[12]·u[1] → C[43]
    movw r6, r0                 ; park it
    mul  r15, r18               ; Q[12]·u[0] → C[42]
    add  r3, r0                 ; C[42] + low
    adc  r23, r1                ; C[43] + high
    adc  r7, r20                ; parked high + carry
    add  r28, r3                ; C[42] + C[42]
    sts  scratch.result+10, r28 ; result[10]
    adc  r6, r23                ; C[43] + parked low
    adc  r7, r20                ; parked high + carry
    lds  r2, scratch.Q+13       ; Q[13]
    mul  r2, r21                ; Q[13]·u[1] → C[44]
    movw r28, r0                ; park it
    mul  r2, r18                ; Q[13]·u[0] → C[43]
    add  r6, r0                 ; C[43] + low
    adc  r7, r1                 ; C[44] + high
    adc  r29, r20               ; parked high + carry
    add  r26, r6                ; C[43] + C[43]
    sts  scratch.result+11, r26 ; result[11]
    adc  r28, r7                ; C[44] + parked low
    adc  r29, r20               ; parked high + carry
opf256_mul_cicoc.part2.block24: ; A[16..19]·B[28..31]
    ldd  r26, Z+16              ; A[16]
    mul  r26, r13               ; A[16]·B[31] → C[47]
    movw r6, r0                 ; park it
    mul  r26, r12               ; A[16]·B[28] → C[44]
    movw r14, r0                ; park it
    mul  r26, r19               ; A[16]·B[30] → C[46]
    add  r27, r14               ; C[44] + parked low
    adc  r22, r15               ; C[45] + parked high
    adc  r16, r0                ; C[46] + low
    adc  r17, r1                ; C[47] + high
    adc  r7, r20                ; parked high + carry
    mul  r26, r8                ; A[16]·B[29] → C[45]
    lds  r26, scratch.part1+40  ; C[44]
    add  r27, r26               ; C[44] + C[44]
    adc  r22, r0                ; C[45] + low
    adc  r16, r1                ; C[46] + high
    adc  r6, r17                ; C[47] + parked low
    adc  r7, r20                ; parked high + carry
    ldd  r23, Z+17              ; A[17]
    mul  r23, r13               ; A[17]·B[31] → C[48]
    movw r2, r0                 ; park it
    mul  r23, r12               ; A[17]·B[28] → C[45]
    movw r14, r0                ; park it
    mul  r23, r19               ; A[17]·B[30] → C[47]
    add  r14, r22               ; C[45] + parked low
    adc  r15, r16               ; C[46] + parked high
    adc  r6, r0                 ; C[47] + low
    adc  r7, r1                 ; C[48] + high
    adc  r3, r20                ; parked high + carry
    mul  r23, r8                ; A[17]·B[29] → C[46]
    lds  r26, scratch.part1+41  ; C[45]
    add  r14, r26               ; C[45] + C[45]
    adc  r15, r0                ; C[46] + low
    adc  r6, r1                 ; C[47] + high
    adc  r7, r2                 ; C[48] + parked low
    adc  r3, r20                ; parked high + carry
    ldd  r2, Z+18               ; A[18]
    mul  r2, r13                ; A[18]·B[31] → C[49]
    movw r22, r0                ; park it
    mul  r2, r12                ; A[18]·B[28] → C[46]
    movw r16, r0                ; park it
    mul  r2, r19                ; A[18]·B[30] → C[48]
    add  r15, r16               ; C[46] + parked low
    adc  r17, r6                ; C[47] + parked high
    adc  r7, r0                 ; C[48] + low
    adc  r3, r1                 ; C[49] + high
    adc  r23, r20               ; parked high + carry
    mul  r2, r8                 ; A[18]·B[29] → C[47]
    lds  r2, scratch.part1+42   ; C[46]
    add  r15, r2                ; C[46] + C[46]
    adc  r17, r0                ; C[47] + low
    adc  r7, r1                 ; C[48] + high
    adc  r22, r3                ; C[49] + parked low
    adc  r23, r20               ; parked high + carry
    ldd  r16, Z+19              ; A[19]
    mul  r16, r13               ; A[19]·B[31] → C[50]
    mov  r26, r0                ; park it
    mov  r6, r1
    mul  r16, r12               ; A[19]·B[28] → C[47]
    movw r2, r0                 ; park it
    mul  r16, r19               ; A[19]·B[30] → C[49]
    add  r17, r2                ; C[47] + parked low
    adc  r7, r3                 ; C[48] + parked high
    adc  r22, r0                ; C[49] + low
    adc  r23, r1                ; C[50] + high
    adc  r6, r20                ; parked high + carry
    mul  r16, r8                ; A[19]·B[29] → C[48]
    lds  r16, scratch.part1+43  ; C[47]
    add  r17, r16               ; C[47] + C[47]
    adc  r7, r0                 ; C[48] + low
    adc  r22, r1                ; C[49] + high
    adc  r23, r26               ; C[50] + parked low
    adc  r6, r20                ; parked high + carry
opf256_mul_cicoc.part2.block25: ; Q[14..17]·u
    lds  r16, scratch.Q+14      ; Q[14]
    mul  r16, r21               ; Q[14]·u[1] → C[45]
    movw r2, r0                 ; park it
    mul  r16, r18               ; Q[14]·u[0] → C[44]
    add  r28, r0                ; C[44] + low
    adc  r29, r1                ; C[45] + high
    adc  r3, r20                ; parked high + carry
    add  r28, r27               ; C[44] + C[44]
    sts  scratch.result+12, r28 ; result[12]
    adc  r29, r2                ; C[45] + parked low
    adc  r3, r20                ; parked high + carry
    lds  r2, scratch.Q+15       ; Q[15]
    mul  r2, r21                ; Q[15]·u[1] → C[46]
    movw r26, r0                ; park it
    mul  r2, r18                ; Q[15]·u[0] → C[45]
    add  r29, r0                ; C[45] + low
    adc  r3, r1                 ; C[46] + high
    adc  r27, r20               ; parked high + carry
    add  r14, r29               ; C[45] + C[45]
    sts  scratch.result+13, r14 ; result[13]
    adc  r26, r3                ; C[46] + parked low
    adc  r27, r20               ; parked high + carry
    lds  r16, scratch.Q+16      ; Q[16]
    mul  r16, r21               ; Q[16]·u[1] → C[47]
    movw r2, r0                 ; park it
    mul  r16, r18               ; Q[16]·u[0] → C[46]
    add  r26, r0                ; C[46] + low
    adc  r27, r1                ; C[47] + high
    adc  r3, r20                ; parked high + carry
    add  r26, r15               ; C[46] + C[46]
    sts  scratch.result+14, r26 ; result[14]
    adc  r27, r2                ; C[47] + parked low
    adc  r3, r20                ; parked high + carry
    lds  r14, scratch.Q+17      ; Q[17]
    mul  r14, r21               ; Q[17]·u[1] → C[48]
    movw r28, r0                ; park it
    mul  r14, r18               ; Q[17]·u[0] → C[47]
    add  r27, r0                ; C[47] + low
    adc  r3, r1                 ; C[48] + high
    adc  r29, r20               ; parked high + carry
    add  r27, r17               ; C[47] + C[47]
    sts  scratch.result+15, r27 ; result[15]
    adc  r28, r3                ; C[48] + parked low
    adc  r29, r20               ; parked high + carry
opf256_mul_cicoc.part2.block26: ; A[20..23]·B[28..31]
    ldd  r26, Z+20              ; A[20]
    mul  r26, r13               ; A[20]·B[31] → C[51]
    movw r16, r0                ; park it
    mul  r26, r12               ; A[20]·B[28] → C[48]
    movw r14, r0                ; park it
    mul  r26, r19               ; A[20]·B[30] → C[50]
    add  r7, r14                ; C[48] + parked low
    adc  r15, r22               ; C[49] + parked high
    adc  r23, r0                ; C[50] + low
    adc  r6, r1                 ; C[51] + high
    adc  r17, r20               ; parked high + carry
    mul  r26, r8                ; A[20]·B[29] → C[49]
    lds  r27, scratch.part1+44  ; C[48]
    add  r7, r27                ; C[48] + C[48]
    adc  r15, r0                ; C[49] + low
    adc  r23, r1                ; C[50] + high
    adc  r6, r16                ; C[51] + parked low
    adc  r17, r20               ; parked high + carry
    ldd  r16, Z+21              ; A[21]
    mul  r16, r13               ; A[21]·B[31] → C[52]
    movw r2, r0                 ; park it
    mul  r16, r12               ; A[21]·B[28] → C[49]
    movw r26, r0                ; park it
    mul  r16, r19               ; A[21]·B[30] → C[51]
    add  r26, r15               ; C[49] + parked low
    adc  r27, r23               ; C[50] + parked high
    adc  r6, r0                 ; C[51] + low
    adc  r17, r1                ; C[52] + high
    adc  r3, r20                ; parked high + carry
    mul  r16, r8                ; A[21]·B[29] → C[50]
    lds  r16, scratch.part1+45  ; C[49]
    add  r26, r16               ; C[49] + C[49]
    adc  r27, r0                ; C[50] + low
    adc  r6, r1                 ; C[51] + high
    adc  r2, r17                ; C[52] + parked low
    adc  r3, r20                ; parked high + carry
    ldd  r23, Z+22              ; A[22]
    mul  r23, r13               ; A[22]·B[31] → C[53]
    movw r16, r0                ; park it
    mul  r23, r12               ; A[22]·B[28] → C[50]
    movw r14, r0                ; park it
    mul  r23, r19               ; A[22]·B[30] → C[52]
    add  r27, r14               ; C[50] + parked low
    adc  r6, r15                ; C[51] + parked high
    adc  r2, r0                 ; C[52] + low
    adc  r3, r1                 ; C[53] + high
    adc  r17, r20               ; parked high + carry
    mul  r23, r8                ; A[22]·B[29] → C[51]
    lds  r23, scratch.part1+46  ; C[50]
    add  r27, r23               ; C[50] + C[50]
    adc  r6, r0                 ; C[51] + low
    adc  r2, r1                 ; C[52] + high
    adc  r3, r16                ; C[53] + parked low
    adc  r17, r20               ; parked high + carry
    ldd  r16, Z+23              ; A[23]
    mul  r16, r13               ; A[23]·B[31] → C[54]
    movw r14, r0                ; park it
    mul  r16, r12               ; A[23]·B[28] → C[51]
    movw r22, r0                ; park it
    mul  r16, r19               ; A[23]·B[30] → C[53]
    add  r22, r6                ; C[51] + parked low
    adc  r2, r23                ; C[52] + parked high
    adc  r3, r0                 ; C[53] + low
    adc  r17, r1                ; C[54] + high
    adc  r15, r20               ; parked high + carry
    mul  r16, r8                ; A[23]·B[29] → C[52]
    lds  r16, scratch.part1+47  ; C[51]
    add  r22, r16               ; C[51] + C[51]
    adc  r2, r0                 ; C[52] + low
    adc  r3, r1                 ; C[53] + high
    adc  r14, r17               ; C[54] + parked low
    adc  r15, r20               ; parked high + carry
opf256_mul_cicoc.part2.block27: ; Q[18..21]·u
    lds  r23, scratch.Q+18      ; Q[18]
    mul  r23, r21               ; Q[18]·u[1] → C[49]
    movw r16, r0                ; park it
    mul  r23, r18               ; Q[18]·u[0] → C[48]
    add  r28, r0                ; C[48] + low
    adc  r29, r1                ; C[49] + high
    adc  r17, r20               ; parked high + carry
    add  r28, r7                ; C[48] + C[48]
    adc  r29, r16               ; C[49] + parked low
    adc  r17, r20               ; parked high + carry
    lds  r23, scratch.Q+19      ; Q[19]
    mul  r23, r21               ; Q[19]·u[1] → C[50]
    movw r6, r0                 ; park it
    mul  r23, r18               ; Q[19]·u[0] → C[49]
    add  r29, r0                ; C[49] + low
    adc  r17, r1                ; C[50] + high
    adc  r7, r20                ; parked high + carry
    add  r29, r26               ; C[49] + C[49]
    sts  scratch.result+17, r29 ; result[17]
    adc  r6, r17                ; C[50] + parked low
    adc  r7, r20                ; parked high + carry
    mul  r9, r21                ; Q[20]·u[1] → C[51]
    mov  r26, r0                ; park it
    mov  r29, r1
    mul  r9, r18                ; Q[20]·u[0] → C[50]
    add  r6, r0                 ; C[50] + low
    adc  r7, r1                 ; C[51] + high
    adc  r29, r20               ; parked high + carry
    add  r6, r27                ; C[50] + C[50]
    sts  scratch.result+18, r6  ; result[18]
    adc  r7, r26                ; C[51] + parked low
    adc  r29, r20               ; parked high + carry
    lds  r23, scratch.Q+21      ; Q[21]
    mul  r23, r21               ; Q[21]·u[1] → C[52]
    movw r16, r0                ; park it
    mul  r23, r18               ; Q[21]·u[0] → C[51]
    add  r7, r0                 ; C[51] + low
    adc  r29, r1                ; C[52] + high
    adc  r17, r20               ; parked high + carry
    add  r22, r7                ; C[51] + C[51]
    sts  scratch.result+19, r22 ; result[19]
    adc  r29, r16               ; C[52] + parked low
    adc  r17, r20               ; parked high + carry
opf256_mul_cicoc.part2.block28: ; A[24..27]·B[28..31]
    ldd  r22, Z+24              ; A[24]
    mul  r22, r13               ; A[24]·B[31] → C[55]
    movw r6, r0                 ; park it
    mul  r22, r12               ; A[24]·B[28] → C[52]
    mov  r16, r0                ; park it
    mov  r9, r1
    mul  r22, r19               ; A[24]·B[30] → C[54]
    add  r16, r2                ; C[52] + parked low
    adc  r9, r3                 ; C[53] + parked high
    adc  r14, r0                ; C[54] + low
    adc  r15, r1                ; C[55] + high
    adc  r7, r20                ; parked high + carry
    mul  r22, r8                ; A[24]·B[29] → C[53]
    lds  r26, scratch.part1+48  ; C[52]
    add  r16, r26               ; C[52] + C[52]
    adc  r9, r0                 ; C[53] + low
    adc  r14, r1                ; C[54] + high
    adc  r15, r6                ; C[55] + parked low
    adc  r7, r20                ; parked high + carry
    ldd  r26, Z+25              ; A[25]
    mul  r26, r13               ; A[25]·B[31] → C[56]
    movw r22, r0                ; park it
    mul  r26, r12               ; A[25]·B[28] → C[53]
    movw r2, r0                 ; park it
    mul  r26, r19               ; A[25]·B[30] → C[55]
    add  r9, r2                 ; C[53] + parked low
    adc  r14, r3                ; C[54] + parked high
    adc  r15, r0                ; C[55] + low
    adc  r7, r1                 ; C[56] + high
    adc  r23, r20               ; parked high + carry
    mul  r26, r8                ; A[25]·B[29] → C[54]
    lds  r2, scratch.part1+49   ; C[53]
    add  r9, r2                 ; C[53] + C[53]
    adc  r14, r0                ; C[54] + low
    adc  r15, r1                ; C[55] + high
    adc  r22, r7                ; C[56] + parked low
    adc  r23, r20               ; parked high + carry
    ldd  r6, Z+26               ; A[26]
    mul  r6, r13                ; A[26]·B[31] → C[57]
    movw r2, r0                 ; park it
    mul  r6, r12                ; A[26]·B[28] → C[54]
    movw r26, r0                ; park it
    mul  r6, r19                ; A[26]·B[30] → C[56]
    add  r26, r14               ; C[54] + parked low
    adc  r27, r15               ; C[55] + parked high
    adc  r22, r0                ; C[56] + low
    adc  r23, r1                ; C[57] + high
    adc  r3, r20                ; parked high + carry
    mul  r6, r8                 ; A[26]·B[29] → C[55]
    lds  r14, scratch.part1+50  ; C[54]
    add  r26, r14               ; C[54] + C[54]
    adc  r27, r0                ; C[55] + low
    adc  r22, r1                ; C[56] + high
    adc  r23, r2                ; C[57] + parked low
    adc  r3, r20                ; parked high + carry
    ldd  r2, Z+27               ; A[27]
    mul  r2, r13                ; A[27]·B[31] → C[58]
    movw r6, r0                 ; park it
    mul  r2, r12                ; A[27]·B[28] → C[55]
    movw r14, r0                ; park it
    mul  r2, r19                ; A[27]·B[30] → C[57]
    add  r27, r14               ; C[55] + parked low
    adc  r22, r15               ; C[56] + parked high
    adc  r23, r0                ; C[57] + low
    adc  r3, r1                 ; C[58] + high
    adc  r7, r20                ; parked high + carry
    mul  r2, r8                 ; A[27]·B[29] → C[56]
    lds  r14, scratch.part1+51  ; C[55]
    add  r27, r14               ; C[55] + C[55]
    adc  r22, r0                ; C[56] + low
    adc  r23, r1                ; C[57] + high
    adc  r6, r3                 ; C[58] + parked low
    adc  r7, r20                ; parked high + carry
opf256_mul_cicoc.part2.block29: ; Q[22..25]·u
    lds  r14, scratch.Q+22      ; Q[22]
    mul  r14, r21               ; Q[22]·u[1] → C[53]
    movw r2, r0                 ; park it
    mul  r14, r18               ; Q[22]·u[0] → C[52]
    add  r29, r0                ; C[52] + low
    adc  r17, r1                ; C[53] + high
    adc  r3, r20                ; parked high + carry
    add  r29, r16               ; C[52] + C[52]
    adc  r17, r2                ; C[53] + parked low
    adc  r3, r20                ; parked high + carry
    lds  r2, scratch.Q+23       ; Q[23]
    mul  r2, r21                ; Q[23]·u[1] → C[54]
    movw r14, r0                ; park it
    mul  r2, r18                ; Q[23]·u[0] → C[53]
    add  r17, r0                ; C[53] + low
    adc  r3, r1                 ; C[54] + high
    adc  r15, r20               ; parked high + carry
    add  r9, r17                ; C[53] + C[53]
    sts  scratch.result+21, r9  ; result[21]
    adc  r3, r14                ; C[54] + parked low
    adc  r15, r20               ; parked high + carry
    lds  r14, scratch.Q+24      ; Q[24]
    mul  r14, r21               ; Q[24]·u[1] → C[55]
    mov  r2, r0                 ; park it
    mov  r9, r1
    mul  r14, r18               ; Q[24]·u[0] → C[54]
    add  r3, r0                 ; C[54] + low
    adc  r15, r1                ; C[55] + high
    adc  r9, r20                ; parked high + carry
    add  r3, r26                ; C[54] + C[54]
    sts  scratch.result+22, r3  ; result[22]
    adc  r15, r2                ; C[55] + parked low
    adc  r9, r20                ; parked high + carry
    lds  r26, scratch.Q+25      ; Q[25]
    mul  r26, r21               ; Q[25]·u[1] → C[56]
    movw r2, r0                 ; park it
    mul  r26, r18               ; Q[25]·u[0] → C[55]
    add  r15, r0                ; C[55] + low
    adc  r9, r1                 ; C[56] + high
    adc  r3, r20                ; parked high + carry
    add  r27, r15               ; C[55] + C[55]
    sts  scratch.result+23, r27 ; result[23]
    adc  r9, r2                 ; C[56] + parked low
    adc  r3, r20                ; parked high + carry
opf256_mul_cicoc.part2.block30: ; A[28..31]·B[28..31]
    ldd  r14, Z+28              ; A[28]
    mul  r14, r13               ; A[28]·B[31] → C[59]
    movw r16, r0                ; park it
    mul  r14, r12               ; A[28]·B[28] → C[56]
    movw r26, r0                ; park it
    mul  r14, r19               ; A[28]·B[30] → C[58]
    add  r26, r22               ; C[56] + parked low
    adc  r27, r23               ; C[57] + parked high
    adc  r6, r0                 ; C[58] + low
    adc  r7, r1                 ; C[59] + high
    adc  r17, r20               ; parked high + carry
    mul  r14, r8                ; A[28]·B[29] → C[57]
    lds  r2, scratch.part1+52   ; C[56]
    add  r26, r2                ; C[56] + C[56]
    adc  r27, r0                ; C[57] + low
    adc  r6, r1                 ; C[58] + high
    adc  r7, r16                ; C[59] + parked low
    adc  r17, r20               ; parked high + carry
    ldd  r2, Z+29               ; A[29]
    mul  r2, r13                ; A[29]·B[31] → C[60]
    movw r14, r0                ; park it
    mul  r2, r12                ; A[29]·B[28] → C[57]
    movw r22, r0                ; park it
    mul  r2, r19                ; A[29]·B[30] → C[59]
    add  r27, r22               ; C[57] + parked low
    adc  r6, r23                ; C[58] + parked high
    adc  r7, r0                 ; C[59] + low
    adc  r17, r1                ; C[60] + high
    adc  r15, r20               ; parked high + carry
    mul  r2, r8                 ; A[29]·B[29] → C[58]
    lds  r2, scratch.part1+53   ; C[57]
    add  r27, r2                ; C[57] + C[57]
    adc  r6, r0                 ; C[58] + low
    adc  r7, r1                 ; C[59] + high
    adc  r14, r17               ; C[60] + parked low
    adc  r15, r20               ; parked high + carry
    ldd  r2, Z+30               ; A[30]
    mul  r2, r13                ; A[30]·B[31] → C[61]
    movw r16, r0                ; park it
    mul  r2, r12                ; A[30]·B[28] → C[58]
    movw r22, r0                ; park it
    mul  r2, r19                ; A[30]·B[30] → C[60]
    add  r6, r22                ; C[58] + parked low
    adc  r23, r7                ; C[59] + parked high
    adc  r14, r0                ; C[60] + low
    adc  r15, r1                ; C[61] + high
    adc  r17, r20               ; parked high + carry
    mul  r2, r8                 ; A[30]·B[29] → C[59]
    lds  r2, scratch.part1+54   ; C[58]
    add  r6, r2                 ; C[58] + C[58]
    adc  r23, r0                ; C[59] + low
    adc  r14, r1                ; C[60] + high
    adc  r15, r16               ; C[61] + parked low
    adc  r17, r20               ; parked high + carry
    ldd  r2, Z+31               ; A[31]
    mul  r2, r13                ; A[31]·B[31] → C[62]
    movw r30, r0                ; park it
    mul  r2, r12                ; A[31]·B[28] → C[59]
    movw r12, r0                ; park it
    mul  r2, r19                ; A[31]·B[30] → C[61]
    add  r12, r23               ; C[59] + parked low
    adc  r14, r13               ; C[60] + parked high
    adc  r15, r0                ; C[61] + low
    adc  r17, r1                ; C[62] + high
    adc  r31, r20               ; parked high + carry
    mul  r2, r8                 ; A[31]·B[29] → C[60]
    lds  r16, scratch.part1+55  ; C[59]
    add  r12, r16               ; C[59] + C[59]
    adc  r14, r0                ; C[60] + low
    adc  r15, r1                ; C[61] + high
    adc  r17, r30               ; C[62] + parked low
    adc  r31, r20               ; parked high + carry
opf256_mul_cicoc.part2.block31: ; Q[26..31]·u
    lds  r8, scratch.Q+26       ; Q[26]
    mul  r8, r21                ; Q[26]·u[1] → C[57]
    movw r22, r0                ; park it
    mul  r8, r18                ; Q[26]·u[0] → C[56]
    add  r9, r0                 ; C[56] + low
    adc  r3, r1                 ; C[57] + high
    adc  r23, r20               ; parked high + carry
    add  r26, r9                ; C[56] + C[56]
    adc  r22, r3                ; C[57] + parked low
    adc  r23, r20               ; parked high + carry
    lds  r30, scratch.Q+27      ; Q[27]
    mul  r30, r21               ; Q[27]·u[1] → C[58]
    movw r8, r0                 ; park it
    mul  r30, r18               ; Q[27]·u[0] → C[57]
    add  r22, r0                ; C[57] + low
    adc  r23, r1                ; C[58] + high
    adc  r9, r20                ; parked high + carry
    add  r27, r22               ; C[57] + C[57]
    adc  r23, r8                ; C[58] + parked low
    adc  r9, r20                ; parked high + carry
    lds  r22, scratch.Q+28      ; Q[28]
    mul  r22, r21               ; Q[28]·u[1] → C[59]
    movw r2, r0                 ; park it
    mul  r22, r18               ; Q[28]·u[0] → C[58]
    add  r23, r0                ; C[58] + low
    adc  r9, r1                 ; C[59] + high
    adc  r3, r20                ; parked high + carry
    add  r23, r6                ; C[58] + C[58]
    adc  r2, r9                 ; C[59] + parked low
    adc  r3, r20                ; parked high + carry
    lds  r19, scratch.Q+29      ; Q[29]
    mul  r19, r21               ; Q[29]·u[1] → C[60]
    movw r8, r0                 ; park it
    mul  r19, r18               ; Q[29]·u[0] → C[59]
    add  r2, r0                 ; C[59] + low
    adc  r3, r1                 ; C[60] + high
    adc  r9, r20                ; parked high + carry
    add  r2, r12                ; C[59] + C[59]
    adc  r3, r8                 ; C[60] + parked low
    adc  r9, r20                ; parked high + carry
    lds  r13, scratch.Q+30      ; Q[30]
    mul  r13, r21               ; Q[30]·u[1] → C[61]
    movw r6, r0                 ; park it
    mul  r13, r18               ; Q[30]·u[0] → C[60]
    add  r3, r0                 ; C[60] + low
    adc  r9, r1                 ; C[61] + high
    adc  r7, r20                ; parked high + carry
    add  r3, r14                ; C[60] + C[60]
    adc  r6, r9                 ; C[61] + parked low
    adc  r7, r20                ; parked high + carry
    lds  r16, scratch.Q+31      ; Q[31]
    mul  r16, r21               ; Q[31]·u[1] → C[62]
    movw r8, r0                 ; park it
    mul  r16, r18               ; Q[31]·u[0] → C[61]
    add  r6, r0                 ; C[61] + low
    adc  r7, r1                 ; C[62] + high
    adc  r9, r20                ; parked high + carry
    add  r15, r6                ; C[61] + C[61]
    adc  r7, r8                 ; C[62] + parked low
    adc  r9, r20                ; parked high + carry
    add  r17, r7                ; C[62] + C[62]
    adc  r9, r31                ; C[63] + C[63]
opf256_mul_cicoc.correct:       ; subtract p if the result has n + 1 bits, else 0, and store
    sbc  r13, r13               ; FF after an overflow, else 00
    and  r18, r13               ; u[0] mask
    and  r21, r13               ; u[1] mask
    neg  r13                    ; p’s 1, or 0
    sub  r10, r13
    lds  r30, scratch.spill+0   ; pointer to r
    lds  r31, scratch.spill+1
    std  Z+0, r10               ; r[0]
    sbc  r4, r20                ; result[1] − borrow
    std  Z+1, r4                ; r[1]
    sbc  r5, r20                ; result[2] − borrow
    std  Z+2, r5                ; r[2]
    sbc  r11, r20               ; result[3] − borrow
    std  Z+3, r11               ; r[3]
    sbc  r25, r20               ; result[4] − borrow
    std  Z+4, r25               ; r[4]
    sbc  r24, r20               ; result[5] − borrow
    std  Z+5, r24               ; r[5]
    lds  r7, scratch.result+6   ; result[6]
    sbc  r7, r20                ; result[6] − borrow
    std  Z+6, r7                ; r[6]
    lds  r7, scratch.result+7   ; result[7]
    sbc  r7, r20                ; result[7] − borrow
    std  Z+7, r7                ; r[7]
    lds  r7, scratch.result+8   ; result[8]
    sbc  r7, r20                ; result[8] − borrow
    std  Z+8, r7                ; r[8]
    lds  r7, scratch.result+9   ; result[9]
    sbc  r7, r20                ; result[9] − borrow
    std  Z+9, r7                ; r[9]
    lds  r7, scratch.result+10  ; result[10]
    sbc  r7, r20                ; result[10] − borrow
    std  Z+10, r7               ; r[10]
    lds  r7, scratch.result+11  ; result[11]
    sbc  r7, r20                ; result[11] − borrow
    std  Z+11, r7               ; r[11]
    lds  r7, scratch.result+12  ; result[12]
    sbc  r7, r20                ; result[12] − borrow
    std  Z+12, r7               ; r[12]
    lds  r7, scratch.result+13  ; result[13]
    sbc  r7, r20                ; result[13] − borrow
    std  Z+13, r7               ; r[13]
    lds  r7, scratch.result+14  ; result[14]
    sbc  r7, r20                ; result[14] − borrow
    std  Z+14, r7               ; r[14]
    lds  r7, scratch.result+15  ; result[15]
    sbc  r7, r20                ; result[15] − borrow
    std  Z+15, r7               ; r[15]
    sbc  r28, r20               ; result[16] − borrow
    std  Z+16, r28              ; r[16]
    lds  r7, scratch.result+17  ; result[17]
    sbc  r7, r20                ; result[17] − borrow
    std  Z+17, r7               ; r[17]
    lds  r7, scratch.result+18  ; result[18]
    sbc  r7, r20                ; result[18] − borrow
    std  Z+18, r7               ; r[18]
    lds  r7, scratch.result+19  ; result[19]
    sbc  r7, r20                ; result[19] − borrow
    std  Z+19, r7               ; r[19]
    sbc  r29, r20               ; result[20] − borrow
    std  Z+20, r29              ; r[20]
    lds  r19, scratch.result+21 ; result[21]
    sbc  r19, r20               ; result[21] − borrow
    std  Z+21, r19              ; r[21]
    lds  r19, scratch.result+22 ; result[22]
    sbc  r19, r20               ; result[22] − borrow
    std  Z+22, r19              ; r[22]
    lds  r19, scratch.result+23 ; result[23]
    sbc  r19, r20               ; result[23] − borrow
    std  Z+23, r19              ; r[23]
    sbc  r26, r20               ; result[24] − borrow
    std  Z+24, r26              ; r[24]
    sbc  r27, r20               ; result[25] − borrow
    std  Z+25, r27              ; r[25]
    sbc  r23, r20               ; result[26] − borrow
    std  Z+26, r23              ; r[26]
    sbc  r2, r20                ; result[27] − borrow
    std  Z+27, r2               ; r[27]
    sbc  r3, r20                ; result[28] − borrow
    std  Z+28, r3               ; r[28]
    sbc  r15, r20               ; result[29] − borrow
    std  Z+29, r15              ; r[29]
    sbc  r17, r18               ; result[30] − masked u[0]
    std  Z+30, r17              ; r[30]
    sbc  r9, r21                ; result[31] − masked u[1]
    std  Z+31, r9               ; r[31]
opf256_mul_cicoc.leave:         ; restore the caller’s registers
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
    .size opf256_mul_cicoc, . - opf256_mul_cicoc
