; opf160_mul_cicoc: r = A·B / 2^160 mod p, for p = 52542·2^144 + 1.
; r, A and B are 20 bytes, little-endian, at r25:r24, r23:r22 and r21:r20. r may alias an input.
; Values may exceed p unless said otherwise. Branch-free. Not re-entrant: the scratch is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 12
    .comm scratch.part1, 32
    .comm scratch.Q, 20
    .comm scratch.result, 12
    .section .rodata.opf160_mul_cicoc.u, "a", @progbits
    .type constant.u, @object
    .size constant.u, 2
constant.u:
    .byte 62, 205
    .section .text.opf160_mul_cicoc, "ax", @progbits
    .global opf160_mul_cicoc
    .type opf160_mul_cicoc, @function
opf160_mul_cicoc:
opf160_mul_cicoc.enter:         ; save the caller’s registers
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
opf160_mul_cicoc.part1:         ; A[4..19]·B[0..15], a plain product
opf160_mul_cicoc.part1.row0:    ; the top corner: A[14..19]·B[0..5]
    ldd  r16, Z+14              ; A[14]
    ldd  r4, Z+15               ; A[15]
    ldd  r18, Z+16              ; A[16]
    ldd  r3, Z+17               ; A[17]
    ldd  r22, Z+18              ; A[18]
    ldd  r5, Z+19               ; A[19]
    ldd  r2, Y+0                ; B[0]
    mul  r16, r2                ; A[14]·B[0] → C[14]
    movw r8, r0                 ; park it
    ldd  r11, Y+1               ; B[1]
    mul  r16, r11               ; A[14]·B[1] → C[15]
    clr  r24
    add  r9, r0                 ; C[15] + low
    adc  r24, r1                ; C[16] + high
    mul  r4, r2                 ; A[15]·B[0] → C[15]
    clr  r27
    add  r9, r0                 ; C[15] + low
    adc  r24, r1                ; C[16] + high
    clr  r14                    ; zero
    adc  r27, r14               ; C[17] + carry
    ldd  r7, Y+2                ; B[2]
    mul  r16, r7                ; A[14]·B[2] → C[16]
    add  r24, r0                ; C[16] + low
    adc  r27, r1                ; C[17] + high
    mul  r4, r11                ; A[15]·B[1] → C[16]
    clr  r20
    add  r24, r0                ; C[16] + low
    adc  r27, r1                ; C[17] + high
    adc  r20, r14               ; C[18] + carry
    mul  r18, r2                ; A[16]·B[0] → C[16]
    add  r24, r0                ; C[16] + low
    adc  r27, r1                ; C[17] + high
    adc  r20, r14               ; C[18] + carry
    ldd  r17, Y+3               ; B[3]
    mul  r16, r17               ; A[14]·B[3] → C[17]
    clr  r6
    add  r27, r0                ; C[17] + low
    adc  r20, r1                ; C[18] + high
    adc  r6, r14                ; C[19] + carry
    mul  r4, r7                 ; A[15]·B[2] → C[17]
    add  r27, r0                ; C[17] + low
    adc  r20, r1                ; C[18] + high
    adc  r6, r14                ; C[19] + carry
    mul  r18, r11               ; A[16]·B[1] → C[17]
    add  r27, r0                ; C[17] + low
    adc  r20, r1                ; C[18] + high
    adc  r6, r14                ; C[19] + carry
    mul  r3, r2                 ; A[17]·B[0] → C[17]
    add  r27, r0                ; C[17] + low
    adc  r20, r1                ; C[18] + high
    adc  r6, r14                ; C[19] + carry
    ldd  r13, Y+4               ; B[4]
    mul  r16, r13               ; A[14]·B[4] → C[18]
    clr  r26
    add  r20, r0                ; C[18] + low
    adc  r6, r1                 ; C[19] + high
    adc  r26, r14               ; C[20] + carry
    mul  r4, r17                ; A[15]·B[3] → C[18]
    add  r20, r0                ; C[18] + low
    adc  r6, r1                 ; C[19] + high
    adc  r26, r14               ; C[20] + carry
    mul  r18, r7                ; A[16]·B[2] → C[18]
    add  r20, r0                ; C[18] + low
    adc  r6, r1                 ; C[19] + high
    adc  r26, r14               ; C[20] + carry
    mul  r3, r11                ; A[17]·B[1] → C[18]
    add  r20, r0                ; C[18] + low
    adc  r6, r1                 ; C[19] + high
    adc  r26, r14               ; C[20] + carry
    mul  r22, r2                ; A[18]·B[0] → C[18]
    add  r20, r0                ; C[18] + low
    sts  scratch.spill+4, r20   ; C[18]
    adc  r6, r1                 ; C[19] + high
    adc  r26, r14               ; C[20] + carry
    ldd  r23, Y+5               ; B[5]
    mul  r16, r23               ; A[14]·B[5] → C[19]
    clr  r16
    add  r6, r0                 ; C[19] + low
    adc  r26, r1                ; C[20] + high
    adc  r16, r14               ; C[21] + carry
    mul  r4, r13                ; A[15]·B[4] → C[19]
    add  r6, r0                 ; C[19] + low
    adc  r26, r1                ; C[20] + high
    adc  r16, r14               ; C[21] + carry
    mul  r18, r17               ; A[16]·B[3] → C[19]
    add  r6, r0                 ; C[19] + low
    adc  r26, r1                ; C[20] + high
    adc  r16, r14               ; C[21] + carry
    mul  r3, r7                 ; A[17]·B[2] → C[19]
    add  r6, r0                 ; C[19] + low
    adc  r26, r1                ; C[20] + high
    adc  r16, r14               ; C[21] + carry
    mul  r22, r11               ; A[18]·B[1] → C[19]
    add  r6, r0                 ; C[19] + low
    adc  r26, r1                ; C[20] + high
    adc  r16, r14               ; C[21] + carry
    mul  r5, r2                 ; A[19]·B[0] → C[19]
    add  r6, r0                 ; C[19] + low
    sts  scratch.spill+5, r6    ; C[19]
    adc  r26, r1                ; C[20] + high
    adc  r16, r14               ; C[21] + carry
    mul  r4, r23                ; A[15]·B[5] → C[20]
    clr  r4
    add  r26, r0                ; C[20] + low
    adc  r16, r1                ; C[21] + high
    adc  r4, r14                ; C[22] + carry
    mul  r18, r13               ; A[16]·B[4] → C[20]
    add  r26, r0                ; C[20] + low
    adc  r16, r1                ; C[21] + high
    adc  r4, r14                ; C[22] + carry
    mul  r3, r17                ; A[17]·B[3] → C[20]
    add  r26, r0                ; C[20] + low
    adc  r16, r1                ; C[21] + high
    adc  r4, r14                ; C[22] + carry
    mul  r22, r7                ; A[18]·B[2] → C[20]
    add  r26, r0                ; C[20] + low
    adc  r16, r1                ; C[21] + high
    adc  r4, r14                ; C[22] + carry
    mul  r5, r11                ; A[19]·B[1] → C[20]
    add  r26, r0                ; C[20] + low
    sts  scratch.spill+6, r26   ; C[20]
    adc  r16, r1                ; C[21] + high
    adc  r4, r14                ; C[22] + carry
    mul  r18, r23               ; A[16]·B[5] → C[21]
    clr  r18
    add  r16, r0                ; C[21] + low
    adc  r4, r1                 ; C[22] + high
    adc  r18, r14               ; C[23] + carry
    mul  r3, r13                ; A[17]·B[4] → C[21]
    add  r16, r0                ; C[21] + low
    adc  r4, r1                 ; C[22] + high
    adc  r18, r14               ; C[23] + carry
    mul  r22, r17               ; A[18]·B[3] → C[21]
    add  r16, r0                ; C[21] + low
    adc  r4, r1                 ; C[22] + high
    adc  r18, r14               ; C[23] + carry
    mul  r5, r7                 ; A[19]·B[2] → C[21]
    add  r16, r0                ; C[21] + low
    sts  scratch.spill+7, r16   ; C[21]
    adc  r4, r1                 ; C[22] + high
    adc  r18, r14               ; C[23] + carry
    mul  r3, r23                ; A[17]·B[5] → C[22]
    clr  r3
    add  r4, r0                 ; C[22] + low
    adc  r18, r1                ; C[23] + high
    adc  r3, r14                ; C[24] + carry
    mul  r22, r13               ; A[18]·B[4] → C[22]
    add  r4, r0                 ; C[22] + low
    adc  r18, r1                ; C[23] + high
    adc  r3, r14                ; C[24] + carry
    mul  r5, r17                ; A[19]·B[3] → C[22]
    add  r4, r0                 ; C[22] + low
    sts  scratch.spill+8, r4    ; C[22]
    adc  r18, r1                ; C[23] + high
    adc  r3, r14                ; C[24] + carry
    mul  r22, r23               ; A[18]·B[5] → C[23]
    clr  r22
    add  r18, r0                ; C[23] + low
    adc  r3, r1                 ; C[24] + high
    adc  r22, r14               ; C[25] + carry
    mul  r5, r13                ; A[19]·B[4] → C[23]
    add  r18, r0                ; C[23] + low
    sts  scratch.spill+9, r18   ; C[23]
    adc  r3, r1                 ; C[24] + high
    adc  r22, r14               ; C[25] + carry
    mul  r5, r23                ; A[19]·B[5] → C[24]
    add  r3, r0                 ; C[24] + low
    sts  scratch.spill+10, r3   ; C[24]
    adc  r22, r1                ; C[25] + high
    sts  scratch.spill+11, r22  ; C[25]
opf160_mul_cicoc.part1.row1:    ; A[4..13] cached, then A[14..19]
    ldd  r15, Z+4               ; A[4]
    ldd  r20, Z+5               ; A[5]
    ldd  r21, Z+6               ; A[6]
    ldd  r6, Z+7                ; A[7]
    ldd  r16, Z+8               ; A[8]
    ldd  r3, Z+9                ; A[9]
    ldd  r22, Z+10              ; A[10]
    ldd  r18, Z+11              ; A[11]
    ldd  r19, Z+12              ; A[12]
    ldd  r25, Z+13              ; A[13]
    mul  r15, r2                ; A[4]·B[0] → C[4]
    movw r30, r0                ; park it
    sts  scratch.part1+0, r30   ; C[4]
    mul  r15, r11               ; A[4]·B[1] → C[5]
    clr  r10
    add  r31, r0                ; C[5] + low
    adc  r10, r1                ; C[6] + high
    mul  r20, r2                ; A[5]·B[0] → C[5]
    clr  r26
    add  r31, r0                ; C[5] + low
    sts  scratch.part1+1, r31   ; C[5]
    adc  r10, r1                ; C[6] + high
    adc  r26, r14               ; C[7] + carry
    mul  r15, r7                ; A[4]·B[2] → C[6]
    add  r10, r0                ; C[6] + low
    adc  r26, r1                ; C[7] + high
    mul  r20, r11               ; A[5]·B[1] → C[6]
    clr  r30
    add  r10, r0                ; C[6] + low
    adc  r26, r1                ; C[7] + high
    adc  r30, r14               ; C[8] + carry
    mul  r21, r2                ; A[6]·B[0] → C[6]
    add  r10, r0                ; C[6] + low
    sts  scratch.part1+2, r10   ; C[6]
    adc  r26, r1                ; C[7] + high
    adc  r30, r14               ; C[8] + carry
    mul  r15, r17               ; A[4]·B[3] → C[7]
    clr  r10
    add  r26, r0                ; C[7] + low
    adc  r30, r1                ; C[8] + high
    adc  r10, r14               ; C[9] + carry
    mul  r20, r7                ; A[5]·B[2] → C[7]
    add  r26, r0                ; C[7] + low
    adc  r30, r1                ; C[8] + high
    adc  r10, r14               ; C[9] + carry
    mul  r21, r11               ; A[6]·B[1] → C[7]
    add  r26, r0                ; C[7] + low
    adc  r30, r1                ; C[8] + high
    adc  r10, r14               ; C[9] + carry
    mul  r6, r2                 ; A[7]·B[0] → C[7]
    add  r26, r0                ; C[7] + low
    sts  scratch.part1+3, r26   ; C[7]
    adc  r30, r1                ; C[8] + high
    adc  r10, r14               ; C[9] + carry
    mul  r15, r13               ; A[4]·B[4] → C[8]
    clr  r31
    add  r30, r0                ; C[8] + low
    adc  r10, r1                ; C[9] + high
    adc  r31, r14               ; C[10] + carry
    mul  r20, r17               ; A[5]·B[3] → C[8]
    add  r30, r0                ; C[8] + low
    adc  r10, r1                ; C[9] + high
    adc  r31, r14               ; C[10] + carry
    mul  r21, r7                ; A[6]·B[2] → C[8]
    add  r30, r0                ; C[8] + low
    adc  r10, r1                ; C[9] + high
    adc  r31, r14               ; C[10] + carry
    mul  r6, r11                ; A[7]·B[1] → C[8]
    add  r30, r0                ; C[8] + low
    adc  r10, r1                ; C[9] + high
    adc  r31, r14               ; C[10] + carry
    mul  r16, r2                ; A[8]·B[0] → C[8]
    add  r30, r0                ; C[8] + low
    sts  scratch.part1+4, r30   ; C[8]
    adc  r10, r1                ; C[9] + high
    adc  r31, r14               ; C[10] + carry
    mul  r15, r23               ; A[4]·B[5] → C[9]
    clr  r30
    add  r10, r0                ; C[9] + low
    adc  r31, r1                ; C[10] + high
    adc  r30, r14               ; C[11] + carry
    mul  r20, r13               ; A[5]·B[4] → C[9]
    add  r10, r0                ; C[9] + low
    adc  r31, r1                ; C[10] + high
    adc  r30, r14               ; C[11] + carry
    mul  r21, r17               ; A[6]·B[3] → C[9]
    add  r10, r0                ; C[9] + low
    adc  r31, r1                ; C[10] + high
    adc  r30, r14               ; C[11] + carry
    mul  r6, r7                 ; A[7]·B[2] → C[9]
    add  r10, r0                ; C[9] + low
    adc  r31, r1                ; C[10] + high
    adc  r30, r14               ; C[11] + carry
    mul  r16, r11               ; A[8]·B[1] → C[9]
    add  r10, r0                ; C[9] + low
    adc  r31, r1                ; C[10] + high
    adc  r30, r14               ; C[11] + carry
    mul  r3, r2                 ; A[9]·B[0] → C[9]
    add  r10, r0                ; C[9] + low
    sts  scratch.part1+5, r10   ; C[9]
    adc  r31, r1                ; C[10] + high
    adc  r30, r14               ; C[11] + carry
    ldd  r26, Y+6               ; B[6]
    mul  r15, r26               ; A[4]·B[6] → C[10]
    clr  r5
    add  r31, r0                ; C[10] + low
    adc  r30, r1                ; C[11] + high
    adc  r5, r14                ; C[12] + carry
    mul  r20, r23               ; A[5]·B[5] → C[10]
    add  r31, r0                ; C[10] + low
    adc  r30, r1                ; C[11] + high
    adc  r5, r14                ; C[12] + carry
    mul  r21, r13               ; A[6]·B[4] → C[10]
    add  r31, r0                ; C[10] + low
    adc  r30, r1                ; C[11] + high
    adc  r5, r14                ; C[12] + carry
    mul  r6, r17                ; A[7]·B[3] → C[10]
    add  r31, r0                ; C[10] + low
    adc  r30, r1                ; C[11] + high
    adc  r5, r14                ; C[12] + carry
    mul  r16, r7                ; A[8]·B[2] → C[10]
    add  r31, r0                ; C[10] + low
    adc  r30, r1                ; C[11] + high
    adc  r5, r14                ; C[12] + carry
    mul  r3, r11                ; A[9]·B[1] → C[10]
    add  r31, r0                ; C[10] + low
    adc  r30, r1                ; C[11] + high
    adc  r5, r14                ; C[12] + carry
    mul  r22, r2                ; A[10]·B[0] → C[10]
    add  r31, r0                ; C[10] + low
    sts  scratch.part1+6, r31   ; C[10]
    adc  r30, r1                ; C[11] + high
    adc  r5, r14                ; C[12] + carry
    ldd  r31, Y+7               ; B[7]
    mul  r15, r31               ; A[4]·B[7] → C[11]
    clr  r4
    add  r30, r0                ; C[11] + low
    adc  r5, r1                 ; C[12] + high
    adc  r4, r14                ; C[13] + carry
    mul  r20, r26               ; A[5]·B[6] → C[11]
    add  r30, r0                ; C[11] + low
    adc  r5, r1                 ; C[12] + high
    adc  r4, r14                ; C[13] + carry
    mul  r21, r23               ; A[6]·B[5] → C[11]
    add  r30, r0                ; C[11] + low
    adc  r5, r1                 ; C[12] + high
    adc  r4, r14                ; C[13] + carry
    mul  r6, r13                ; A[7]·B[4] → C[11]
    add  r30, r0                ; C[11] + low
    adc  r5, r1                 ; C[12] + high
    adc  r4, r14                ; C[13] + carry
    mul  r16, r17               ; A[8]·B[3] → C[11]
    add  r30, r0                ; C[11] + low
    adc  r5, r1                 ; C[12] + high
    adc  r4, r14                ; C[13] + carry
    mul  r3, r7                 ; A[9]·B[2] → C[11]
    add  r30, r0                ; C[11] + low
    adc  r5, r1                 ; C[12] + high
    adc  r4, r14                ; C[13] + carry
    mul  r22, r11               ; A[10]·B[1] → C[11]
    add  r30, r0                ; C[11] + low
    adc  r5, r1                 ; C[12] + high
    adc  r4, r14                ; C[13] + carry
    mul  r18, r2                ; A[11]·B[0] → C[11]
    add  r30, r0                ; C[11] + low
    sts  scratch.part1+7, r30   ; C[11]
    adc  r5, r1                 ; C[12] + high
    adc  r4, r14                ; C[13] + carry
    ldd  r30, Y+8               ; B[8]
    mul  r15, r30               ; A[4]·B[8] → C[12]
    clr  r10
    add  r5, r0                 ; C[12] + low
    adc  r4, r1                 ; C[13] + high
    adc  r10, r14               ; C[14] + carry
    mul  r20, r31               ; A[5]·B[7] → C[12]
    add  r5, r0                 ; C[12] + low
    adc  r4, r1                 ; C[13] + high
    adc  r10, r14               ; C[14] + carry
    mul  r21, r26               ; A[6]·B[6] → C[12]
    add  r5, r0                 ; C[12] + low
    adc  r4, r1                 ; C[13] + high
    adc  r10, r14               ; C[14] + carry
    mul  r6, r23                ; A[7]·B[5] → C[12]
    add  r5, r0                 ; C[12] + low
    adc  r4, r1                 ; C[13] + high
    adc  r10, r14               ; C[14] + carry
    mul  r16, r13               ; A[8]·B[4] → C[12]
    add  r5, r0                 ; C[12] + low
    adc  r4, r1                 ; C[13] + high
    adc  r10, r14               ; C[14] + carry
    mul  r3, r17                ; A[9]·B[3] → C[12]
    add  r5, r0                 ; C[12] + low
    adc  r4, r1                 ; C[13] + high
    adc  r10, r14               ; C[14] + carry
    mul  r22, r7                ; A[10]·B[2] → C[12]
    add  r5, r0                 ; C[12] + low
    adc  r4, r1                 ; C[13] + high
    adc  r10, r14               ; C[14] + carry
    mul  r18, r11               ; A[11]·B[1] → C[12]
    add  r5, r0                 ; C[12] + low
    adc  r4, r1                 ; C[13] + high
    adc  r10, r14               ; C[14] + carry
    mul  r19, r2                ; A[12]·B[0] → C[12]
    add  r5, r0                 ; C[12] + low
    sts  scratch.part1+8, r5    ; C[12]
    adc  r4, r1                 ; C[13] + high
    adc  r10, r14               ; C[14] + carry
    ldd  r12, Y+9               ; B[9]
    mul  r15, r12               ; A[4]·B[9] → C[13]
    clr  r5
    add  r4, r0                 ; C[13] + low
    adc  r10, r1                ; C[14] + high
    adc  r5, r14                ; C[15] + carry
    mul  r20, r30               ; A[5]·B[8] → C[13]
    add  r4, r0                 ; C[13] + low
    adc  r10, r1                ; C[14] + high
    adc  r5, r14                ; C[15] + carry
    mul  r21, r31               ; A[6]·B[7] → C[13]
    add  r4, r0                 ; C[13] + low
    adc  r10, r1                ; C[14] + high
    adc  r5, r14                ; C[15] + carry
    mul  r6, r26                ; A[7]·B[6] → C[13]
    add  r4, r0                 ; C[13] + low
    adc  r10, r1                ; C[14] + high
    adc  r5, r14                ; C[15] + carry
    mul  r16, r23               ; A[8]·B[5] → C[13]
    add  r4, r0                 ; C[13] + low
    adc  r10, r1                ; C[14] + high
    adc  r5, r14                ; C[15] + carry
    mul  r3, r13                ; A[9]·B[4] → C[13]
    add  r4, r0                 ; C[13] + low
    adc  r10, r1                ; C[14] + high
    adc  r5, r14                ; C[15] + carry
    mul  r22, r17               ; A[10]·B[3] → C[13]
    add  r4, r0                 ; C[13] + low
    adc  r10, r1                ; C[14] + high
    adc  r5, r14                ; C[15] + carry
    mul  r18, r7                ; A[11]·B[2] → C[13]
    add  r4, r0                 ; C[13] + low
    adc  r10, r1                ; C[14] + high
    adc  r5, r14                ; C[15] + carry
    mul  r19, r11               ; A[12]·B[1] → C[13]
    add  r4, r0                 ; C[13] + low
    adc  r10, r1                ; C[14] + high
    adc  r5, r14                ; C[15] + carry
    mul  r25, r2                ; A[13]·B[0] → C[13]
    add  r4, r0                 ; C[13] + low
    adc  r10, r1                ; C[14] + high
    adc  r5, r14                ; C[15] + carry
    clr  r2
    add  r8, r10                ; C[14] + C[14]
    adc  r9, r5                 ; C[15] + C[15]
    adc  r2, r14                ; C[16] + carry
    ldd  r10, Y+10              ; B[10]
    mul  r15, r10               ; A[4]·B[10] → C[14]
    add  r8, r0                 ; C[14] + low
    adc  r9, r1                 ; C[15] + high
    adc  r2, r14                ; C[16] + carry
    mul  r20, r12               ; A[5]·B[9] → C[14]
    add  r8, r0                 ; C[14] + low
    adc  r9, r1                 ; C[15] + high
    adc  r2, r14                ; C[16] + carry
    mul  r21, r30               ; A[6]·B[8] → C[14]
    add  r8, r0                 ; C[14] + low
    adc  r9, r1                 ; C[15] + high
    adc  r2, r14                ; C[16] + carry
    mul  r6, r31                ; A[7]·B[7] → C[14]
    add  r8, r0                 ; C[14] + low
    adc  r9, r1                 ; C[15] + high
    adc  r2, r14                ; C[16] + carry
    mul  r16, r26               ; A[8]·B[6] → C[14]
    add  r8, r0                 ; C[14] + low
    adc  r9, r1                 ; C[15] + high
    adc  r2, r14                ; C[16] + carry
    mul  r3, r23                ; A[9]·B[5] → C[14]
    add  r8, r0                 ; C[14] + low
    adc  r9, r1                 ; C[15] + high
    adc  r2, r14                ; C[16] + carry
    mul  r22, r13               ; A[10]·B[4] → C[14]
    add  r8, r0                 ; C[14] + low
    adc  r9, r1                 ; C[15] + high
    adc  r2, r14                ; C[16] + carry
    mul  r18, r17               ; A[11]·B[3] → C[14]
    add  r8, r0                 ; C[14] + low
    adc  r9, r1                 ; C[15] + high
    adc  r2, r14                ; C[16] + carry
    mul  r19, r7                ; A[12]·B[2] → C[14]
    add  r8, r0                 ; C[14] + low
    adc  r9, r1                 ; C[15] + high
    adc  r2, r14                ; C[16] + carry
    mul  r25, r11               ; A[13]·B[1] → C[14]
    add  r8, r0                 ; C[14] + low
    adc  r9, r1                 ; C[15] + high
    adc  r2, r14                ; C[16] + carry
    ldd  r11, Y+11              ; B[11]
    mul  r15, r11               ; A[4]·B[11] → C[15]
    clr  r5
    add  r9, r0                 ; C[15] + low
    adc  r2, r1                 ; C[16] + high
    adc  r5, r14                ; C[17] + carry
    mul  r20, r10               ; A[5]·B[10] → C[15]
    add  r9, r0                 ; C[15] + low
    adc  r2, r1                 ; C[16] + high
    adc  r5, r14                ; C[17] + carry
    mul  r21, r12               ; A[6]·B[9] → C[15]
    add  r9, r0                 ; C[15] + low
    adc  r2, r1                 ; C[16] + high
    adc  r5, r14                ; C[17] + carry
    mul  r6, r30                ; A[7]·B[8] → C[15]
    add  r9, r0                 ; C[15] + low
    adc  r2, r1                 ; C[16] + high
    adc  r5, r14                ; C[17] + carry
    mul  r16, r31               ; A[8]·B[7] → C[15]
    add  r9, r0                 ; C[15] + low
    adc  r2, r1                 ; C[16] + high
    adc  r5, r14                ; C[17] + carry
    mul  r3, r26                ; A[9]·B[6] → C[15]
    add  r9, r0                 ; C[15] + low
    adc  r2, r1                 ; C[16] + high
    adc  r5, r14                ; C[17] + carry
    mul  r22, r23               ; A[10]·B[5] → C[15]
    add  r9, r0                 ; C[15] + low
    adc  r2, r1                 ; C[16] + high
    adc  r5, r14                ; C[17] + carry
    mul  r18, r13               ; A[11]·B[4] → C[15]
    add  r9, r0                 ; C[15] + low
    adc  r2, r1                 ; C[16] + high
    adc  r5, r14                ; C[17] + carry
    mul  r19, r17               ; A[12]·B[3] → C[15]
    add  r9, r0                 ; C[15] + low
    adc  r2, r1                 ; C[16] + high
    adc  r5, r14                ; C[17] + carry
    mul  r25, r7                ; A[13]·B[2] → C[15]
    add  r9, r0                 ; C[15] + low
    adc  r2, r1                 ; C[16] + high
    adc  r5, r14                ; C[17] + carry
    clr  r7
    add  r2, r24                ; C[16] + C[16]
    adc  r5, r27                ; C[17] + C[17]
    adc  r7, r14                ; C[18] + carry
    ldd  r24, Y+12              ; B[12]
    mul  r15, r24               ; A[4]·B[12] → C[16]
    add  r2, r0                 ; C[16] + low
    adc  r5, r1                 ; C[17] + high
    adc  r7, r14                ; C[18] + carry
    mul  r20, r11               ; A[5]·B[11] → C[16]
    add  r2, r0                 ; C[16] + low
    adc  r5, r1                 ; C[17] + high
    adc  r7, r14                ; C[18] + carry
    mul  r21, r10               ; A[6]·B[10] → C[16]
    add  r2, r0                 ; C[16] + low
    adc  r5, r1                 ; C[17] + high
    adc  r7, r14                ; C[18] + carry
    mul  r6, r12                ; A[7]·B[9] → C[16]
    add  r2, r0                 ; C[16] + low
    adc  r5, r1                 ; C[17] + high
    adc  r7, r14                ; C[18] + carry
    mul  r16, r30               ; A[8]·B[8] → C[16]
    add  r2, r0                 ; C[16] + low
    adc  r5, r1                 ; C[17] + high
    adc  r7, r14                ; C[18] + carry
    mul  r3, r31                ; A[9]·B[7] → C[16]
    add  r2, r0                 ; C[16] + low
    adc  r5, r1                 ; C[17] + high
    adc  r7, r14                ; C[18] + carry
    mul  r22, r26               ; A[10]·B[6] → C[16]
    add  r2, r0                 ; C[16] + low
    adc  r5, r1                 ; C[17] + high
    adc  r7, r14                ; C[18] + carry
    mul  r18, r23               ; A[11]·B[5] → C[16]
    add  r2, r0                 ; C[16] + low
    adc  r5, r1                 ; C[17] + high
    adc  r7, r14                ; C[18] + carry
    mul  r19, r13               ; A[12]·B[4] → C[16]
    add  r2, r0                 ; C[16] + low
    adc  r5, r1                 ; C[17] + high
    adc  r7, r14                ; C[18] + carry
    mul  r25, r17               ; A[13]·B[3] → C[16]
    add  r2, r0                 ; C[16] + low
    sts  scratch.part1+12, r2   ; C[16]
    adc  r5, r1                 ; C[17] + high
    adc  r7, r14                ; C[18] + carry
    ldd  r27, Y+13              ; B[13]
    mul  r15, r27               ; A[4]·B[13] → C[17]
    clr  r17
    add  r5, r0                 ; C[17] + low
    adc  r7, r1                 ; C[18] + high
    adc  r17, r14               ; C[19] + carry
    mul  r20, r24               ; A[5]·B[12] → C[17]
    add  r5, r0                 ; C[17] + low
    adc  r7, r1                 ; C[18] + high
    adc  r17, r14               ; C[19] + carry
    mul  r21, r11               ; A[6]·B[11] → C[17]
    add  r5, r0                 ; C[17] + low
    adc  r7, r1                 ; C[18] + high
    adc  r17, r14               ; C[19] + carry
    mul  r6, r10                ; A[7]·B[10] → C[17]
    add  r5, r0                 ; C[17] + low
    adc  r7, r1                 ; C[18] + high
    adc  r17, r14               ; C[19] + carry
    mul  r16, r12               ; A[8]·B[9] → C[17]
    add  r5, r0                 ; C[17] + low
    adc  r7, r1                 ; C[18] + high
    adc  r17, r14               ; C[19] + carry
    mul  r3, r30                ; A[9]·B[8] → C[17]
    add  r5, r0                 ; C[17] + low
    adc  r7, r1                 ; C[18] + high
    adc  r17, r14               ; C[19] + carry
    mul  r22, r31               ; A[10]·B[7] → C[17]
    add  r5, r0                 ; C[17] + low
    adc  r7, r1                 ; C[18] + high
    adc  r17, r14               ; C[19] + carry
    mul  r18, r26               ; A[11]·B[6] → C[17]
    add  r5, r0                 ; C[17] + low
    adc  r7, r1                 ; C[18] + high
    adc  r17, r14               ; C[19] + carry
    mul  r19, r23               ; A[12]·B[5] → C[17]
    add  r5, r0                 ; C[17] + low
    adc  r7, r1                 ; C[18] + high
    adc  r17, r14               ; C[19] + carry
    mul  r25, r13               ; A[13]·B[4] → C[17]
    add  r5, r0                 ; C[17] + low
    sts  scratch.part1+13, r5   ; C[17]
    adc  r7, r1                 ; C[18] + high
    adc  r17, r14               ; C[19] + carry
    clr  r5
    lds  r0, scratch.spill+4    ; C[18]
    add  r7, r0                 ; C[18] + C[18]
    lds  r0, scratch.spill+5    ; C[19]
    adc  r17, r0                ; C[19] + C[19]
    adc  r5, r14                ; C[20] + carry
    ldd  r13, Y+14              ; B[14]
    mul  r15, r13               ; A[4]·B[14] → C[18]
    add  r7, r0                 ; C[18] + low
    adc  r17, r1                ; C[19] + high
    adc  r5, r14                ; C[20] + carry
    mul  r20, r27               ; A[5]·B[13] → C[18]
    add  r7, r0                 ; C[18] + low
    adc  r17, r1                ; C[19] + high
    adc  r5, r14                ; C[20] + carry
    mul  r21, r24               ; A[6]·B[12] → C[18]
    add  r7, r0                 ; C[18] + low
    adc  r17, r1                ; C[19] + high
    adc  r5, r14                ; C[20] + carry
    mul  r6, r11                ; A[7]·B[11] → C[18]
    add  r7, r0                 ; C[18] + low
    adc  r17, r1                ; C[19] + high
    adc  r5, r14                ; C[20] + carry
    mul  r16, r10               ; A[8]·B[10] → C[18]
    add  r7, r0                 ; C[18] + low
    adc  r17, r1                ; C[19] + high
    adc  r5, r14                ; C[20] + carry
    mul  r3, r12                ; A[9]·B[9] → C[18]
    add  r7, r0                 ; C[18] + low
    adc  r17, r1                ; C[19] + high
    adc  r5, r14                ; C[20] + carry
    mul  r22, r30               ; A[10]·B[8] → C[18]
    add  r7, r0                 ; C[18] + low
    adc  r17, r1                ; C[19] + high
    adc  r5, r14                ; C[20] + carry
    mul  r18, r31               ; A[11]·B[7] → C[18]
    add  r7, r0                 ; C[18] + low
    adc  r17, r1                ; C[19] + high
    adc  r5, r14                ; C[20] + carry
    mul  r19, r26               ; A[12]·B[6] → C[18]
    add  r7, r0                 ; C[18] + low
    adc  r17, r1                ; C[19] + high
    adc  r5, r14                ; C[20] + carry
    mul  r25, r23               ; A[13]·B[5] → C[18]
    add  r7, r0                 ; C[18] + low
    sts  scratch.part1+14, r7   ; C[18]
    adc  r17, r1                ; C[19] + high
    adc  r5, r14                ; C[20] + carry
    ldd  r23, Y+15              ; B[15]
    mul  r15, r23               ; A[4]·B[15] → C[19]
    clr  r15
    add  r17, r0                ; C[19] + low
    adc  r5, r1                 ; C[20] + high
    adc  r15, r14               ; C[21] + carry
    mul  r20, r13               ; A[5]·B[14] → C[19]
    add  r17, r0                ; C[19] + low
    adc  r5, r1                 ; C[20] + high
    adc  r15, r14               ; C[21] + carry
    mul  r21, r27               ; A[6]·B[13] → C[19]
    add  r17, r0                ; C[19] + low
    adc  r5, r1                 ; C[20] + high
    adc  r15, r14               ; C[21] + carry
    mul  r6, r24                ; A[7]·B[12] → C[19]
    add  r17, r0                ; C[19] + low
    adc  r5, r1                 ; C[20] + high
    adc  r15, r14               ; C[21] + carry
    mul  r16, r11               ; A[8]·B[11] → C[19]
    add  r17, r0                ; C[19] + low
    adc  r5, r1                 ; C[20] + high
    adc  r15, r14               ; C[21] + carry
    mul  r3, r10                ; A[9]·B[10] → C[19]
    add  r17, r0                ; C[19] + low
    adc  r5, r1                 ; C[20] + high
    adc  r15, r14               ; C[21] + carry
    mul  r22, r12               ; A[10]·B[9] → C[19]
    add  r17, r0                ; C[19] + low
    adc  r5, r1                 ; C[20] + high
    adc  r15, r14               ; C[21] + carry
    mul  r18, r30               ; A[11]·B[8] → C[19]
    add  r17, r0                ; C[19] + low
    adc  r5, r1                 ; C[20] + high
    adc  r15, r14               ; C[21] + carry
    mul  r19, r31               ; A[12]·B[7] → C[19]
    add  r17, r0                ; C[19] + low
    adc  r5, r1                 ; C[20] + high
    adc  r15, r14               ; C[21] + carry
    mul  r25, r26               ; A[13]·B[6] → C[19]
    add  r17, r0                ; C[19] + low
    sts  scratch.part1+15, r17  ; C[19]
    adc  r5, r1                 ; C[20] + high
    adc  r15, r14               ; C[21] + carry
    clr  r17
    lds  r1, scratch.spill+6    ; C[20]
    add  r5, r1                 ; C[20] + C[20]
    lds  r1, scratch.spill+7    ; C[21]
    adc  r15, r1                ; C[21] + C[21]
    adc  r17, r14               ; C[22] + carry
    mul  r20, r23               ; A[5]·B[15] → C[20]
    add  r5, r0                 ; C[20] + low
    adc  r15, r1                ; C[21] + high
    adc  r17, r14               ; C[22] + carry
    mul  r21, r13               ; A[6]·B[14] → C[20]
    add  r5, r0                 ; C[20] + low
    adc  r15, r1                ; C[21] + high
    adc  r17, r14               ; C[22] + carry
    mul  r6, r27                ; A[7]·B[13] → C[20]
    add  r5, r0                 ; C[20] + low
    adc  r15, r1                ; C[21] + high
    adc  r17, r14               ; C[22] + carry
    mul  r16, r24               ; A[8]·B[12] → C[20]
    add  r5, r0                 ; C[20] + low
    adc  r15, r1                ; C[21] + high
    adc  r17, r14               ; C[22] + carry
    mul  r3, r11                ; A[9]·B[11] → C[20]
    add  r5, r0                 ; C[20] + low
    adc  r15, r1                ; C[21] + high
    adc  r17, r14               ; C[22] + carry
    mul  r22, r10               ; A[10]·B[10] → C[20]
    add  r5, r0                 ; C[20] + low
    adc  r15, r1                ; C[21] + high
    adc  r17, r14               ; C[22] + carry
    mul  r18, r12               ; A[11]·B[9] → C[20]
    add  r5, r0                 ; C[20] + low
    adc  r15, r1                ; C[21] + high
    adc  r17, r14               ; C[22] + carry
    mul  r19, r30               ; A[12]·B[8] → C[20]
    add  r5, r0                 ; C[20] + low
    adc  r15, r1                ; C[21] + high
    adc  r17, r14               ; C[22] + carry
    mul  r25, r31               ; A[13]·B[7] → C[20]
    add  r5, r0                 ; C[20] + low
    adc  r15, r1                ; C[21] + high
    adc  r17, r14               ; C[22] + carry
    mov  r20, r30               ; B[8]
    mov  r7, r31                ; B[7]
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r2, Z+14               ; A[14]
    mul  r2, r26                ; A[14]·B[6] → C[20]
    add  r5, r0                 ; C[20] + low
    sts  scratch.part1+16, r5   ; C[20]
    adc  r15, r1                ; C[21] + high
    adc  r17, r14               ; C[22] + carry
    mul  r21, r23               ; A[6]·B[15] → C[21]
    clr  r21
    add  r15, r0                ; C[21] + low
    adc  r17, r1                ; C[22] + high
    adc  r21, r14               ; C[23] + carry
    mul  r6, r13                ; A[7]·B[14] → C[21]
    add  r15, r0                ; C[21] + low
    adc  r17, r1                ; C[22] + high
    adc  r21, r14               ; C[23] + carry
    mul  r16, r27               ; A[8]·B[13] → C[21]
    add  r15, r0                ; C[21] + low
    adc  r17, r1                ; C[22] + high
    adc  r21, r14               ; C[23] + carry
    mul  r3, r24                ; A[9]·B[12] → C[21]
    add  r15, r0                ; C[21] + low
    adc  r17, r1                ; C[22] + high
    adc  r21, r14               ; C[23] + carry
    mul  r22, r11               ; A[10]·B[11] → C[21]
    add  r15, r0                ; C[21] + low
    adc  r17, r1                ; C[22] + high
    adc  r21, r14               ; C[23] + carry
    mul  r18, r10               ; A[11]·B[10] → C[21]
    add  r15, r0                ; C[21] + low
    adc  r17, r1                ; C[22] + high
    adc  r21, r14               ; C[23] + carry
    mul  r19, r12               ; A[12]·B[9] → C[21]
    add  r15, r0                ; C[21] + low
    adc  r17, r1                ; C[22] + high
    adc  r21, r14               ; C[23] + carry
    mul  r25, r20               ; A[13]·B[8] → C[21]
    add  r15, r0                ; C[21] + low
    adc  r17, r1                ; C[22] + high
    adc  r21, r14               ; C[23] + carry
    mul  r2, r7                 ; A[14]·B[7] → C[21]
    add  r15, r0                ; C[21] + low
    adc  r17, r1                ; C[22] + high
    adc  r21, r14               ; C[23] + carry
    ldd  r5, Z+15               ; A[15]
    mul  r5, r26                ; A[15]·B[6] → C[21]
    add  r15, r0                ; C[21] + low
    sts  scratch.part1+17, r15  ; C[21]
    adc  r17, r1                ; C[22] + high
    adc  r21, r14               ; C[23] + carry
    clr  r15
    lds  r1, scratch.spill+8    ; C[22]
    add  r17, r1                ; C[22] + C[22]
    lds  r1, scratch.spill+9    ; C[23]
    adc  r21, r1                ; C[23] + C[23]
    adc  r15, r14               ; C[24] + carry
    mul  r6, r23                ; A[7]·B[15] → C[22]
    add  r17, r0                ; C[22] + low
    adc  r21, r1                ; C[23] + high
    adc  r15, r14               ; C[24] + carry
    mul  r16, r13               ; A[8]·B[14] → C[22]
    add  r17, r0                ; C[22] + low
    adc  r21, r1                ; C[23] + high
    adc  r15, r14               ; C[24] + carry
    mul  r3, r27                ; A[9]·B[13] → C[22]
    add  r17, r0                ; C[22] + low
    adc  r21, r1                ; C[23] + high
    adc  r15, r14               ; C[24] + carry
    mul  r22, r24               ; A[10]·B[12] → C[22]
    add  r17, r0                ; C[22] + low
    adc  r21, r1                ; C[23] + high
    adc  r15, r14               ; C[24] + carry
    mul  r18, r11               ; A[11]·B[11] → C[22]
    add  r17, r0                ; C[22] + low
    adc  r21, r1                ; C[23] + high
    adc  r15, r14               ; C[24] + carry
    mul  r19, r10               ; A[12]·B[10] → C[22]
    add  r17, r0                ; C[22] + low
    adc  r21, r1                ; C[23] + high
    adc  r15, r14               ; C[24] + carry
    mul  r25, r12               ; A[13]·B[9] → C[22]
    add  r17, r0                ; C[22] + low
    adc  r21, r1                ; C[23] + high
    adc  r15, r14               ; C[24] + carry
    mul  r2, r20                ; A[14]·B[8] → C[22]
    add  r17, r0                ; C[22] + low
    adc  r21, r1                ; C[23] + high
    adc  r15, r14               ; C[24] + carry
    mul  r5, r7                 ; A[15]·B[7] → C[22]
    add  r17, r0                ; C[22] + low
    adc  r21, r1                ; C[23] + high
    adc  r15, r14               ; C[24] + carry
    ldd  r6, Z+16               ; A[16]
    mul  r6, r26                ; A[16]·B[6] → C[22]
    add  r17, r0                ; C[22] + low
    sts  scratch.part1+18, r17  ; C[22]
    adc  r21, r1                ; C[23] + high
    adc  r15, r14               ; C[24] + carry
    mul  r16, r23               ; A[8]·B[15] → C[23]
    clr  r16
    add  r21, r0                ; C[23] + low
    adc  r15, r1                ; C[24] + high
    adc  r16, r14               ; C[25] + carry
    mul  r3, r13                ; A[9]·B[14] → C[23]
    add  r21, r0                ; C[23] + low
    adc  r15, r1                ; C[24] + high
    adc  r16, r14               ; C[25] + carry
    mul  r22, r27               ; A[10]·B[13] → C[23]
    add  r21, r0                ; C[23] + low
    adc  r15, r1                ; C[24] + high
    adc  r16, r14               ; C[25] + carry
    mul  r18, r24               ; A[11]·B[12] → C[23]
    add  r21, r0                ; C[23] + low
    adc  r15, r1                ; C[24] + high
    adc  r16, r14               ; C[25] + carry
    mul  r19, r11               ; A[12]·B[11] → C[23]
    add  r21, r0                ; C[23] + low
    adc  r15, r1                ; C[24] + high
    adc  r16, r14               ; C[25] + carry
    mul  r25, r10               ; A[13]·B[10] → C[23]
    add  r21, r0                ; C[23] + low
    adc  r15, r1                ; C[24] + high
    adc  r16, r14               ; C[25] + carry
    mul  r2, r12                ; A[14]·B[9] → C[23]
    add  r21, r0                ; C[23] + low
    adc  r15, r1                ; C[24] + high
    adc  r16, r14               ; C[25] + carry
    mul  r5, r20                ; A[15]·B[8] → C[23]
    add  r21, r0                ; C[23] + low
    adc  r15, r1                ; C[24] + high
    adc  r16, r14               ; C[25] + carry
    mul  r6, r7                 ; A[16]·B[7] → C[23]
    add  r21, r0                ; C[23] + low
    adc  r15, r1                ; C[24] + high
    adc  r16, r14               ; C[25] + carry
    ldd  r17, Z+17              ; A[17]
    mul  r17, r26               ; A[17]·B[6] → C[23]
    add  r21, r0                ; C[23] + low
    sts  scratch.part1+19, r21  ; C[23]
    adc  r15, r1                ; C[24] + high
    adc  r16, r14               ; C[25] + carry
    clr  r21
    lds  r1, scratch.spill+10   ; C[24]
    add  r15, r1                ; C[24] + C[24]
    lds  r1, scratch.spill+11   ; C[25]
    adc  r16, r1                ; C[25] + C[25]
    adc  r21, r14               ; C[26] + carry
    mul  r3, r23                ; A[9]·B[15] → C[24]
    add  r15, r0                ; C[24] + low
    adc  r16, r1                ; C[25] + high
    adc  r21, r14               ; C[26] + carry
    mul  r22, r13               ; A[10]·B[14] → C[24]
    add  r15, r0                ; C[24] + low
    adc  r16, r1                ; C[25] + high
    adc  r21, r14               ; C[26] + carry
    mul  r18, r27               ; A[11]·B[13] → C[24]
    add  r15, r0                ; C[24] + low
    adc  r16, r1                ; C[25] + high
    adc  r21, r14               ; C[26] + carry
    mul  r19, r24               ; A[12]·B[12] → C[24]
    add  r15, r0                ; C[24] + low
    adc  r16, r1                ; C[25] + high
    adc  r21, r14               ; C[26] + carry
    mul  r25, r11               ; A[13]·B[11] → C[24]
    add  r15, r0                ; C[24] + low
    adc  r16, r1                ; C[25] + high
    adc  r21, r14               ; C[26] + carry
    mul  r2, r10                ; A[14]·B[10] → C[24]
    add  r15, r0                ; C[24] + low
    adc  r16, r1                ; C[25] + high
    adc  r21, r14               ; C[26] + carry
    mul  r5, r12                ; A[15]·B[9] → C[24]
    add  r15, r0                ; C[24] + low
    adc  r16, r1                ; C[25] + high
    adc  r21, r14               ; C[26] + carry
    mul  r6, r20                ; A[16]·B[8] → C[24]
    add  r15, r0                ; C[24] + low
    adc  r16, r1                ; C[25] + high
    adc  r21, r14               ; C[26] + carry
    mul  r17, r7                ; A[17]·B[7] → C[24]
    add  r15, r0                ; C[24] + low
    adc  r16, r1                ; C[25] + high
    adc  r21, r14               ; C[26] + carry
    ldd  r3, Z+18               ; A[18]
    mul  r3, r26                ; A[18]·B[6] → C[24]
    add  r15, r0                ; C[24] + low
    sts  scratch.part1+20, r15  ; C[24]
    adc  r16, r1                ; C[25] + high
    adc  r21, r14               ; C[26] + carry
    mul  r22, r23               ; A[10]·B[15] → C[25]
    clr  r22
    add  r16, r0                ; C[25] + low
    adc  r21, r1                ; C[26] + high
    adc  r22, r14               ; C[27] + carry
    mul  r18, r13               ; A[11]·B[14] → C[25]
    add  r16, r0                ; C[25] + low
    adc  r21, r1                ; C[26] + high
    adc  r22, r14               ; C[27] + carry
    mul  r19, r27               ; A[12]·B[13] → C[25]
    add  r16, r0                ; C[25] + low
    adc  r21, r1                ; C[26] + high
    adc  r22, r14               ; C[27] + carry
    mul  r25, r24               ; A[13]·B[12] → C[25]
    add  r16, r0                ; C[25] + low
    adc  r21, r1                ; C[26] + high
    adc  r22, r14               ; C[27] + carry
    mul  r2, r11                ; A[14]·B[11] → C[25]
    add  r16, r0                ; C[25] + low
    adc  r21, r1                ; C[26] + high
    adc  r22, r14               ; C[27] + carry
    mul  r5, r10                ; A[15]·B[10] → C[25]
    add  r16, r0                ; C[25] + low
    adc  r21, r1                ; C[26] + high
    adc  r22, r14               ; C[27] + carry
    mul  r6, r12                ; A[16]·B[9] → C[25]
    add  r16, r0                ; C[25] + low
    adc  r21, r1                ; C[26] + high
    adc  r22, r14               ; C[27] + carry
    mul  r17, r20               ; A[17]·B[8] → C[25]
    add  r16, r0                ; C[25] + low
    adc  r21, r1                ; C[26] + high
    adc  r22, r14               ; C[27] + carry
    mul  r3, r7                 ; A[18]·B[7] → C[25]
    add  r16, r0                ; C[25] + low
    adc  r21, r1                ; C[26] + high
    adc  r22, r14               ; C[27] + carry
    ldd  r15, Z+19              ; A[19]
    mul  r15, r26               ; A[19]·B[6] → C[25]
    add  r16, r0                ; C[25] + low
    adc  r21, r1                ; C[26] + high
    adc  r22, r14               ; C[27] + carry
    mul  r18, r23               ; A[11]·B[15] → C[26]
    clr  r26
    add  r21, r0                ; C[26] + low
    adc  r22, r1                ; C[27] + high
    adc  r26, r14               ; C[28] + carry
    mul  r19, r13               ; A[12]·B[14] → C[26]
    add  r21, r0                ; C[26] + low
    adc  r22, r1                ; C[27] + high
    adc  r26, r14               ; C[28] + carry
    mul  r25, r27               ; A[13]·B[13] → C[26]
    add  r21, r0                ; C[26] + low
    adc  r22, r1                ; C[27] + high
    adc  r26, r14               ; C[28] + carry
    mul  r2, r24                ; A[14]·B[12] → C[26]
    add  r21, r0                ; C[26] + low
    adc  r22, r1                ; C[27] + high
    adc  r26, r14               ; C[28] + carry
    mul  r5, r11                ; A[15]·B[11] → C[26]
    add  r21, r0                ; C[26] + low
    adc  r22, r1                ; C[27] + high
    adc  r26, r14               ; C[28] + carry
    mul  r6, r10                ; A[16]·B[10] → C[26]
    add  r21, r0                ; C[26] + low
    adc  r22, r1                ; C[27] + high
    adc  r26, r14               ; C[28] + carry
    mul  r17, r12               ; A[17]·B[9] → C[26]
    add  r21, r0                ; C[26] + low
    adc  r22, r1                ; C[27] + high
    adc  r26, r14               ; C[28] + carry
    mul  r3, r20                ; A[18]·B[8] → C[26]
    add  r21, r0                ; C[26] + low
    adc  r22, r1                ; C[27] + high
    adc  r26, r14               ; C[28] + carry
    mul  r15, r7                ; A[19]·B[7] → C[26]
    add  r21, r0                ; C[26] + low
    sts  scratch.part1+22, r21  ; C[26]
    adc  r22, r1                ; C[27] + high
    adc  r26, r14               ; C[28] + carry
    mul  r19, r23               ; A[12]·B[15] → C[27]
    clr  r7
    add  r22, r0                ; C[27] + low
    adc  r26, r1                ; C[28] + high
    adc  r7, r14                ; C[29] + carry
    mul  r25, r13               ; A[13]·B[14] → C[27]
    add  r22, r0                ; C[27] + low
    adc  r26, r1                ; C[28] + high
    adc  r7, r14                ; C[29] + carry
    mul  r2, r27                ; A[14]·B[13] → C[27]
    add  r22, r0                ; C[27] + low
    adc  r26, r1                ; C[28] + high
    adc  r7, r14                ; C[29] + carry
    mul  r5, r24                ; A[15]·B[12] → C[27]
    add  r22, r0                ; C[27] + low
    adc  r26, r1                ; C[28] + high
    adc  r7, r14                ; C[29] + carry
    mul  r6, r11                ; A[16]·B[11] → C[27]
    add  r22, r0                ; C[27] + low
    adc  r26, r1                ; C[28] + high
    adc  r7, r14                ; C[29] + carry
    mul  r17, r10               ; A[17]·B[10] → C[27]
    add  r22, r0                ; C[27] + low
    adc  r26, r1                ; C[28] + high
    adc  r7, r14                ; C[29] + carry
    mul  r3, r12                ; A[18]·B[9] → C[27]
    add  r22, r0                ; C[27] + low
    adc  r26, r1                ; C[28] + high
    adc  r7, r14                ; C[29] + carry
    mul  r15, r20               ; A[19]·B[8] → C[27]
    add  r22, r0                ; C[27] + low
    sts  scratch.part1+23, r22  ; C[27]
    adc  r26, r1                ; C[28] + high
    adc  r7, r14                ; C[29] + carry
    mul  r25, r23               ; A[13]·B[15] → C[28]
    clr  r25
    add  r26, r0                ; C[28] + low
    adc  r7, r1                 ; C[29] + high
    adc  r25, r14               ; C[30] + carry
    mul  r2, r13                ; A[14]·B[14] → C[28]
    add  r26, r0                ; C[28] + low
    adc  r7, r1                 ; C[29] + high
    adc  r25, r14               ; C[30] + carry
    mul  r5, r27                ; A[15]·B[13] → C[28]
    add  r26, r0                ; C[28] + low
    adc  r7, r1                 ; C[29] + high
    adc  r25, r14               ; C[30] + carry
    mul  r6, r24                ; A[16]·B[12] → C[28]
    add  r26, r0                ; C[28] + low
    adc  r7, r1                 ; C[29] + high
    adc  r25, r14               ; C[30] + carry
    mul  r17, r11               ; A[17]·B[11] → C[28]
    add  r26, r0                ; C[28] + low
    adc  r7, r1                 ; C[29] + high
    adc  r25, r14               ; C[30] + carry
    mul  r3, r10                ; A[18]·B[10] → C[28]
    add  r26, r0                ; C[28] + low
    adc  r7, r1                 ; C[29] + high
    adc  r25, r14               ; C[30] + carry
    mul  r15, r12               ; A[19]·B[9] → C[28]
    add  r26, r0                ; C[28] + low
    sts  scratch.part1+24, r26  ; C[28]
    adc  r7, r1                 ; C[29] + high
    adc  r25, r14               ; C[30] + carry
    mul  r2, r23                ; A[14]·B[15] → C[29]
    clr  r2
    add  r7, r0                 ; C[29] + low
    adc  r25, r1                ; C[30] + high
    adc  r2, r14                ; C[31] + carry
    mul  r5, r13                ; A[15]·B[14] → C[29]
    add  r7, r0                 ; C[29] + low
    adc  r25, r1                ; C[30] + high
    adc  r2, r14                ; C[31] + carry
    mul  r6, r27                ; A[16]·B[13] → C[29]
    add  r7, r0                 ; C[29] + low
    adc  r25, r1                ; C[30] + high
    adc  r2, r14                ; C[31] + carry
    mul  r17, r24               ; A[17]·B[12] → C[29]
    add  r7, r0                 ; C[29] + low
    adc  r25, r1                ; C[30] + high
    adc  r2, r14                ; C[31] + carry
    mul  r3, r11                ; A[18]·B[11] → C[29]
    add  r7, r0                 ; C[29] + low
    adc  r25, r1                ; C[30] + high
    adc  r2, r14                ; C[31] + carry
    mul  r15, r10               ; A[19]·B[10] → C[29]
    add  r7, r0                 ; C[29] + low
    sts  scratch.part1+25, r7   ; C[29]
    adc  r25, r1                ; C[30] + high
    adc  r2, r14                ; C[31] + carry
    mul  r5, r23                ; A[15]·B[15] → C[30]
    clr  r19
    add  r25, r0                ; C[30] + low
    adc  r2, r1                 ; C[31] + high
    adc  r19, r14               ; C[32] + carry
    mul  r6, r13                ; A[16]·B[14] → C[30]
    add  r25, r0                ; C[30] + low
    adc  r2, r1                 ; C[31] + high
    adc  r19, r14               ; C[32] + carry
    mul  r17, r27               ; A[17]·B[13] → C[30]
    add  r25, r0                ; C[30] + low
    adc  r2, r1                 ; C[31] + high
    adc  r19, r14               ; C[32] + carry
    mul  r3, r24                ; A[18]·B[12] → C[30]
    add  r25, r0                ; C[30] + low
    adc  r2, r1                 ; C[31] + high
    adc  r19, r14               ; C[32] + carry
    mul  r15, r11               ; A[19]·B[11] → C[30]
    add  r25, r0                ; C[30] + low
    sts  scratch.part1+26, r25  ; C[30]
    adc  r2, r1                 ; C[31] + high
    adc  r19, r14               ; C[32] + carry
    mul  r6, r23                ; A[16]·B[15] → C[31]
    clr  r11
    add  r2, r0                 ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r11, r14               ; C[33] + carry
    mul  r17, r13               ; A[17]·B[14] → C[31]
    add  r2, r0                 ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r11, r14               ; C[33] + carry
    mul  r3, r27                ; A[18]·B[13] → C[31]
    add  r2, r0                 ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r11, r14               ; C[33] + carry
    mul  r15, r24               ; A[19]·B[12] → C[31]
    add  r2, r0                 ; C[31] + low
    sts  scratch.part1+27, r2   ; C[31]
    adc  r19, r1                ; C[32] + high
    adc  r11, r14               ; C[33] + carry
    mul  r17, r23               ; A[17]·B[15] → C[32]
    clr  r26
    add  r19, r0                ; C[32] + low
    adc  r11, r1                ; C[33] + high
    adc  r26, r14               ; C[34] + carry
    mul  r3, r13                ; A[18]·B[14] → C[32]
    add  r19, r0                ; C[32] + low
    adc  r11, r1                ; C[33] + high
    adc  r26, r14               ; C[34] + carry
    mul  r15, r27               ; A[19]·B[13] → C[32]
    add  r19, r0                ; C[32] + low
    sts  scratch.part1+28, r19  ; C[32]
    adc  r11, r1                ; C[33] + high
    adc  r26, r14               ; C[34] + carry
    mul  r3, r23                ; A[18]·B[15] → C[33]
    clr  r5
    add  r11, r0                ; C[33] + low
    adc  r26, r1                ; C[34] + high
    adc  r5, r14                ; C[35] + carry
    mul  r15, r13               ; A[19]·B[14] → C[33]
    add  r11, r0                ; C[33] + low
    sts  scratch.part1+29, r11  ; C[33]
    adc  r26, r1                ; C[34] + high
    adc  r5, r14                ; C[35] + carry
    mul  r15, r23               ; A[19]·B[15] → C[34]
    add  r26, r0                ; C[34] + low
    sts  scratch.part1+30, r26  ; C[34]
    adc  r5, r1                 ; C[35] + high
    sts  scratch.part1+31, r5   ; C[35]
opf160_mul_cicoc.part2:         ; the other products, with the reduction
opf160_mul_cicoc.part2.block1:  ; A[0..3]·B[0..3]
    ldd  r13, Z+0               ; A[0]
    ldd  r12, Z+1               ; A[1]
    ldd  r15, Z+2               ; A[2]
    ldd  r5, Z+3                ; A[3]
    ldd  r30, Y+0               ; B[0]
    mul  r30, r12               ; B[0]·A[1] → C[1]
    movw r2, r0                 ; place it in two empty bytes
    mul  r30, r5                ; B[0]·A[3] → C[3]
    movw r10, r0                ; place it in two empty bytes
    mul  r30, r13               ; B[0]·A[0] → C[0]
    add  r2, r1                 ; C[1] + high
    adc  r3, r14                ; C[2] + carry
    mov  r18, r0                ; C[0]
    mul  r30, r15               ; B[0]·A[2] → C[2]
    add  r3, r0                 ; C[2] + low
    adc  r10, r1                ; C[3] + high
    adc  r11, r14               ; C[4] + carry
    ldd  r23, Y+1               ; B[1]
    mul  r23, r5                ; B[1]·A[3] → C[4]
    movw r24, r0                ; park it
    mul  r23, r13               ; B[1]·A[0] → C[1]
    movw r20, r0                ; park it
    mul  r23, r15               ; B[1]·A[2] → C[3]
    add  r2, r20                ; C[1] + parked low
    adc  r3, r21                ; C[2] + parked high
    adc  r10, r0                ; C[3] + low
    adc  r11, r1                ; C[4] + high
    adc  r25, r14               ; parked high + carry
    mul  r23, r12               ; B[1]·A[1] → C[2]
    add  r3, r0                 ; C[2] + low
    adc  r10, r1                ; C[3] + high
    adc  r11, r24               ; C[4] + parked low
    adc  r25, r14               ; parked high + carry
    ldd  r7, Y+2                ; B[2]
    mul  r7, r5                 ; B[2]·A[3] → C[5]
    movw r26, r0                ; park it
    mul  r7, r13                ; B[2]·A[0] → C[2]
    movw r20, r0                ; park it
    mul  r7, r15                ; B[2]·A[2] → C[4]
    add  r3, r20                ; C[2] + parked low
    adc  r10, r21               ; C[3] + parked high
    adc  r11, r0                ; C[4] + low
    adc  r25, r1                ; C[5] + high
    adc  r27, r14               ; parked high + carry
    mul  r7, r12                ; B[2]·A[1] → C[3]
    add  r10, r0                ; C[3] + low
    adc  r11, r1                ; C[4] + high
    adc  r25, r26               ; C[5] + parked low
    adc  r27, r14               ; parked high + carry
    ldd  r21, Y+3               ; B[3]
    mul  r21, r5                ; B[3]·A[3] → C[6]
    movw r22, r0                ; park it
    mul  r21, r13               ; B[3]·A[0] → C[3]
    movw r6, r0                 ; park it
    mul  r21, r15               ; B[3]·A[2] → C[5]
    add  r6, r10                ; C[3] + parked low
    adc  r11, r7                ; C[4] + parked high
    adc  r25, r0                ; C[5] + low
    adc  r27, r1                ; C[6] + high
    adc  r23, r14               ; parked high + carry
    mul  r21, r12               ; B[3]·A[1] → C[4]
    add  r11, r0                ; C[4] + low
    adc  r25, r1                ; C[5] + high
    adc  r27, r22               ; C[6] + parked low
    adc  r23, r14               ; parked high + carry
opf160_mul_cicoc.part2.block2:  ; derive Q[0..3], and add it
    clr  r21
    clr  r20
    clr  r22
    clr  r17
    sub  r21, r18               ; − C[0] @r21=Q[0]
    sbc  r20, r2                ; − C[1] @r20=Q[1]
    sbc  r22, r3                ; − C[2] @r22=Q[2]
    sbc  r17, r6                ; − C[3] @r17=Q[3]
    add  r18, r21               ; C[0] + Q[0]
    adc  r2, r20                ; C[1] + Q[1]
    adc  r3, r22                ; C[2] + Q[2]
    adc  r6, r17                ; C[3] + Q[3]
    sbc  r19, r19               ; keep the carry
opf160_mul_cicoc.part2.block3:  ; A[0..3]·B[4..7]
    ldd  r2, Y+4                ; B[4]
    mul  r2, r5                 ; B[4]·A[3] → C[7]
    movw r30, r0                ; park it
    mul  r2, r13                ; B[4]·A[0] → C[4]
    movw r6, r0                 ; park it
    mul  r2, r15                ; B[4]·A[2] → C[6]
    add  r11, r6                ; C[4] + parked low
    adc  r25, r7                ; C[5] + parked high
    adc  r27, r0                ; C[6] + low
    adc  r23, r1                ; C[7] + high
    adc  r31, r14               ; parked high + carry
    mul  r2, r12                ; B[4]·A[1] → C[5]
    lds  r18, scratch.part1+0   ; C[4]
    add  r18, r11               ; C[4] + C[4]
    adc  r25, r0                ; C[5] + low
    adc  r27, r1                ; C[6] + high
    adc  r30, r23               ; C[7] + parked low
    adc  r31, r14               ; parked high + carry
    ldd  r6, Y+5                ; B[5]
    mul  r6, r5                 ; B[5]·A[3] → C[8]
    movw r10, r0                ; park it
    mul  r6, r13                ; B[5]·A[0] → C[5]
    movw r2, r0                 ; park it
    mul  r6, r15                ; B[5]·A[2] → C[7]
    add  r2, r25                ; C[5] + parked low
    adc  r27, r3                ; C[6] + parked high
    adc  r30, r0                ; C[7] + low
    adc  r31, r1                ; C[8] + high
    adc  r11, r14               ; parked high + carry
    mul  r6, r12                ; B[5]·A[1] → C[6]
    lds  r6, scratch.part1+1    ; C[5]
    add  r2, r6                 ; C[5] + C[5]
    adc  r27, r0                ; C[6] + low
    adc  r30, r1                ; C[7] + high
    adc  r31, r10               ; C[8] + parked low
    adc  r11, r14               ; parked high + carry
    ldd  r23, Y+6               ; B[6]
    mul  r23, r5                ; B[6]·A[3] → C[9]
    movw r6, r0                 ; park it
    mul  r23, r13               ; B[6]·A[0] → C[6]
    movw r24, r0                ; park it
    mul  r23, r15               ; B[6]·A[2] → C[8]
    add  r24, r27               ; C[6] + parked low
    adc  r30, r25               ; C[7] + parked high
    adc  r31, r0                ; C[8] + low
    adc  r11, r1                ; C[9] + high
    adc  r7, r14                ; parked high + carry
    mul  r23, r12               ; B[6]·A[1] → C[7]
    lds  r25, scratch.part1+2   ; C[6]
    add  r24, r25               ; C[6] + C[6]
    adc  r30, r0                ; C[7] + low
    adc  r31, r1                ; C[8] + high
    adc  r6, r11                ; C[9] + parked low
    adc  r7, r14                ; parked high + carry
    ldd  r23, Y+7               ; B[7]
    mul  r23, r5                ; B[7]·A[3] → C[10]
    movw r26, r0                ; park it
    mul  r23, r13               ; B[7]·A[0] → C[7]
    movw r10, r0                ; park it
    mul  r23, r15               ; B[7]·A[2] → C[9]
    add  r10, r30               ; C[7] + parked low
    adc  r31, r11               ; C[8] + parked high
    adc  r6, r0                 ; C[9] + low
    adc  r7, r1                 ; C[10] + high
    adc  r27, r14               ; parked high + carry
    mul  r23, r12               ; B[7]·A[1] → C[8]
    lds  r11, scratch.part1+3   ; C[7]
    add  r10, r11               ; C[7] + C[7]
    adc  r31, r0                ; C[8] + low
    adc  r6, r1                 ; C[9] + high
    adc  r7, r26                ; C[10] + parked low
    adc  r27, r14               ; parked high + carry
opf160_mul_cicoc.part2.block4:  ; derive Q[4..7], and add it
    clr  r23
    clr  r26
    clr  r11
    clr  r30
    asr  r19                    ; the carry from the word before
    sbc  r23, r18               ; − C[4] @r23=Q[4]
    sbc  r26, r2                ; − C[5] @r26=Q[5]
    sbc  r11, r24               ; − C[6] @r11=Q[6]
    sts  scratch.Q+6, r11       ; Q[6]
    sbc  r30, r10               ; − C[7] @r30=Q[7]
    sts  scratch.Q+7, r30       ; Q[7]
    asr  r19                    ; the carry from the word before
    adc  r18, r23               ; C[4] + Q[4]
    adc  r2, r26                ; C[5] + Q[5]
    adc  r24, r11               ; C[6] + Q[6]
    adc  r10, r30               ; C[7] + Q[7]
    sbc  r30, r30               ; keep the carry
opf160_mul_cicoc.part2.block5:  ; A[0..3]·B[8..11]
    ldd  r3, Y+8                ; B[8]
    mul  r3, r5                 ; B[8]·A[3] → C[11]
    movw r10, r0                ; park it
    mul  r3, r13                ; B[8]·A[0] → C[8]
    movw r18, r0                ; park it
    mul  r3, r15                ; B[8]·A[2] → C[10]
    add  r18, r31               ; C[8] + parked low
    adc  r6, r19                ; C[9] + parked high
    adc  r7, r0                 ; C[10] + low
    adc  r27, r1                ; C[11] + high
    adc  r11, r14               ; parked high + carry
    mul  r3, r12                ; B[8]·A[1] → C[9]
    lds  r3, scratch.part1+4    ; C[8]
    add  r18, r3                ; C[8] + C[8]
    adc  r6, r0                 ; C[9] + low
    adc  r7, r1                 ; C[10] + high
    adc  r10, r27               ; C[11] + parked low
    adc  r11, r14               ; parked high + carry
    ldd  r31, Y+9               ; B[9]
    mul  r31, r5                ; B[9]·A[3] → C[12]
    movw r24, r0                ; park it
    mul  r31, r13               ; B[9]·A[0] → C[9]
    movw r2, r0                 ; park it
    mul  r31, r15               ; B[9]·A[2] → C[11]
    add  r2, r6                 ; C[9] + parked low
    adc  r3, r7                 ; C[10] + parked high
    adc  r10, r0                ; C[11] + low
    adc  r11, r1                ; C[12] + high
    adc  r25, r14               ; parked high + carry
    mul  r31, r12               ; B[9]·A[1] → C[10]
    lds  r6, scratch.part1+5    ; C[9]
    add  r2, r6                 ; C[9] + C[9]
    adc  r3, r0                 ; C[10] + low
    adc  r10, r1                ; C[11] + high
    adc  r11, r24               ; C[12] + parked low
    adc  r25, r14               ; parked high + carry
    ldd  r19, Y+10              ; B[10]
    mul  r19, r5                ; B[10]·A[3] → C[13]
    movw r6, r0                 ; park it
    mul  r19, r13               ; B[10]·A[0] → C[10]
    mov  r24, r0                ; park it
    mov  r31, r1
    mul  r19, r15               ; B[10]·A[2] → C[12]
    add  r3, r24                ; C[10] + parked low
    adc  r31, r10               ; C[11] + parked high
    adc  r11, r0                ; C[12] + low
    adc  r25, r1                ; C[13] + high
    adc  r7, r14                ; parked high + carry
    mul  r19, r12               ; B[10]·A[1] → C[11]
    lds  r10, scratch.part1+6   ; C[10]
    add  r3, r10                ; C[10] + C[10]
    adc  r31, r0                ; C[11] + low
    adc  r11, r1                ; C[12] + high
    adc  r6, r25                ; C[13] + parked low
    adc  r7, r14                ; parked high + carry
    ldd  r27, Y+11              ; B[11]
    mul  r27, r5                ; B[11]·A[3] → C[14]
    movw r24, r0                ; park it
    mul  r27, r13               ; B[11]·A[0] → C[11]
    mov  r10, r0                ; park it
    mov  r19, r1
    mul  r27, r15               ; B[11]·A[2] → C[13]
    add  r31, r10               ; C[11] + parked low
    adc  r11, r19               ; C[12] + parked high
    adc  r6, r0                 ; C[13] + low
    adc  r7, r1                 ; C[14] + high
    adc  r25, r14               ; parked high + carry
    mul  r27, r12               ; B[11]·A[1] → C[12]
    lds  r27, scratch.part1+7   ; C[11]
    add  r31, r27               ; C[11] + C[11]
    adc  r11, r0                ; C[12] + low
    adc  r6, r1                 ; C[13] + high
    adc  r24, r7                ; C[14] + parked low
    adc  r25, r14               ; parked high + carry
opf160_mul_cicoc.part2.block6:  ; derive Q[8..11], and add it
    clr  r27
    clr  r7
    clr  r19
    clr  r10
    asr  r30                    ; the carry from the word before
    sbc  r27, r18               ; − C[8] @r27=Q[8]
    sbc  r7, r2                 ; − C[9] @r7=Q[9]
    sbc  r19, r3                ; − C[10] @r19=Q[10]
    sts  scratch.Q+10, r19      ; Q[10]
    sbc  r10, r31               ; − C[11] @r10=Q[11]
    sts  scratch.Q+11, r10      ; Q[11]
    asr  r30                    ; the carry from the word before
    adc  r18, r27               ; C[8] + Q[8]
    adc  r2, r7                 ; C[9] + Q[9]
    adc  r3, r19                ; C[10] + Q[10]
    adc  r31, r10               ; C[11] + Q[11]
    sbc  r10, r10               ; keep the carry
opf160_mul_cicoc.part2.block7:  ; A[0..3]·B[12..15]
    ldd  r31, Y+12              ; B[12]
    mul  r31, r5                ; B[12]·A[3] → C[15]
    movw r2, r0                 ; park it
    mul  r31, r13               ; B[12]·A[0] → C[12]
    movw r18, r0                ; park it
    mul  r31, r15               ; B[12]·A[2] → C[14]
    add  r11, r18               ; C[12] + parked low
    adc  r6, r19                ; C[13] + parked high
    adc  r24, r0                ; C[14] + low
    adc  r25, r1                ; C[15] + high
    adc  r3, r14                ; parked high + carry
    mul  r31, r12               ; B[12]·A[1] → C[13]
    lds  r31, scratch.part1+8   ; C[12]
    add  r11, r31               ; C[12] + C[12]
    adc  r6, r0                 ; C[13] + low
    adc  r24, r1                ; C[14] + high
    adc  r25, r2                ; C[15] + parked low
    adc  r3, r14                ; parked high + carry
    ldd  r2, Y+13               ; B[13]
    mul  r2, r5                 ; B[13]·A[3] → C[16]
    movw r30, r0                ; park it
    mul  r2, r13                ; B[13]·A[0] → C[13]
    movw r18, r0                ; park it
    mul  r2, r15                ; B[13]·A[2] → C[15]
    add  r6, r18                ; C[13] + parked low
    adc  r24, r19               ; C[14] + parked high
    adc  r25, r0                ; C[15] + low
    adc  r3, r1                 ; C[16] + high
    adc  r31, r14               ; parked high + carry
    mul  r2, r12                ; B[13]·A[1] → C[14]
    add  r6, r4                 ; C[13] + C[13]
    adc  r24, r0                ; C[14] + low
    adc  r25, r1                ; C[15] + high
    adc  r30, r3                ; C[16] + parked low
    adc  r31, r14               ; parked high + carry
    ldd  r4, Y+14               ; B[14]
    mul  r4, r5                 ; B[14]·A[3] → C[17]
    movw r18, r0                ; park it
    mul  r4, r13                ; B[14]·A[0] → C[14]
    movw r2, r0                 ; park it
    mul  r4, r15                ; B[14]·A[2] → C[16]
    add  r2, r24                ; C[14] + parked low
    adc  r3, r25                ; C[15] + parked high
    adc  r30, r0                ; C[16] + low
    adc  r31, r1                ; C[17] + high
    adc  r19, r14               ; parked high + carry
    mul  r4, r12                ; B[14]·A[1] → C[15]
    add  r2, r8                 ; C[14] + C[14]
    adc  r3, r0                 ; C[15] + low
    adc  r30, r1                ; C[16] + high
    adc  r18, r31               ; C[17] + parked low
    adc  r19, r14               ; parked high + carry
    ldd  r8, Y+15               ; B[15]
    mul  r8, r5                 ; B[15]·A[3] → C[18]
    mov  r4, r0                 ; park it
    mov  r31, r1
    mul  r8, r13                ; B[15]·A[0] → C[15]
    movw r24, r0                ; park it
    mul  r8, r15                ; B[15]·A[2] → C[17]
    add  r3, r24                ; C[15] + parked low
    adc  r30, r25               ; C[16] + parked high
    adc  r18, r0                ; C[17] + low
    adc  r19, r1                ; C[18] + high
    adc  r31, r14               ; parked high + carry
    mul  r8, r12                ; B[15]·A[1] → C[16]
    add  r3, r9                 ; C[15] + C[15]
    adc  r30, r0                ; C[16] + low
    adc  r18, r1                ; C[17] + high
    adc  r4, r19                ; C[18] + parked low
    adc  r31, r14               ; parked high + carry
opf160_mul_cicoc.part2.block8:  ; derive Q[12..15], and add it
    clr  r19
    clr  r9
    clr  r24
    clr  r8
    asr  r10                    ; the carry from the word before
    sbc  r19, r11               ; − C[12] @r19=Q[12]
    sts  scratch.Q+12, r19      ; Q[12]
    sbc  r9, r6                 ; − C[13] @r9=Q[13]
    sts  scratch.Q+13, r9       ; Q[13]
    sbc  r24, r2                ; − C[14] @r24=Q[14]
    sts  scratch.Q+14, r24      ; Q[14]
    sbc  r8, r3                 ; − C[15] @r8=Q[15]
    sts  scratch.Q+15, r8       ; Q[15]
    asr  r10                    ; the carry from the word before
    adc  r11, r19               ; C[12] + Q[12]
    adc  r6, r9                 ; C[13] + Q[13]
    adc  r2, r24                ; C[14] + Q[14]
    adc  r3, r8                 ; C[15] + Q[15]
    sbc  r3, r3                 ; keep the carry
opf160_mul_cicoc.part2.block9:  ; A[0..3]·B[16..19]
    ldd  r24, Y+16              ; B[16]
    mul  r24, r5                ; B[16]·A[3] → C[19]
    movw r8, r0                 ; park it
    mul  r24, r13               ; B[16]·A[0] → C[16]
    movw r10, r0                ; park it
    mul  r24, r15               ; B[16]·A[2] → C[18]
    add  r30, r10               ; C[16] + parked low
    adc  r11, r18               ; C[17] + parked high
    adc  r4, r0                 ; C[18] + low
    adc  r31, r1                ; C[19] + high
    adc  r9, r14                ; parked high + carry
    mul  r24, r12               ; B[16]·A[1] → C[17]
    lds  r6, scratch.part1+12   ; C[16]
    add  r30, r6                ; C[16] + C[16]
    adc  r11, r0                ; C[17] + low
    adc  r4, r1                 ; C[18] + high
    adc  r31, r8                ; C[19] + parked low
    adc  r9, r14                ; parked high + carry
    ldd  r8, Y+17               ; B[17]
    mul  r8, r5                 ; B[17]·A[3] → C[20]
    movw r18, r0                ; park it
    mul  r8, r13                ; B[17]·A[0] → C[17]
    mov  r6, r0                 ; park it
    mov  r25, r1
    mul  r8, r15                ; B[17]·A[2] → C[19]
    add  r6, r11                ; C[17] + parked low
    adc  r4, r25                ; C[18] + parked high
    adc  r31, r0                ; C[19] + low
    adc  r9, r1                 ; C[20] + high
    adc  r19, r14               ; parked high + carry
    mul  r8, r12                ; B[17]·A[1] → C[18]
    lds  r11, scratch.part1+13  ; C[17]
    add  r6, r11                ; C[17] + C[17]
    adc  r4, r0                 ; C[18] + low
    adc  r31, r1                ; C[19] + high
    adc  r18, r9                ; C[20] + parked low
    adc  r19, r14               ; parked high + carry
    ldd  r9, Y+18               ; B[18]
    mul  r9, r5                 ; B[18]·A[3] → C[21]
    movw r10, r0                ; park it
    mul  r9, r13                ; B[18]·A[0] → C[18]
    mov  r2, r0                 ; park it
    mov  r25, r1
    mul  r9, r15                ; B[18]·A[2] → C[20]
    add  r2, r4                 ; C[18] + parked low
    adc  r31, r25               ; C[19] + parked high
    adc  r18, r0                ; C[20] + low
    adc  r19, r1                ; C[21] + high
    adc  r11, r14               ; parked high + carry
    mul  r9, r12                ; B[18]·A[1] → C[19]
    lds  r4, scratch.part1+14   ; C[18]
    add  r2, r4                 ; C[18] + C[18]
    adc  r31, r0                ; C[19] + low
    adc  r18, r1                ; C[20] + high
    adc  r19, r10               ; C[21] + parked low
    adc  r11, r14               ; parked high + carry
    ldd  r25, Y+19              ; B[19]
    mul  r25, r5                ; B[19]·A[3] → C[22]
    movw r4, r0                 ; park it
    mul  r25, r13               ; B[19]·A[0] → C[19]
    movw r28, r0                ; park it
    mul  r25, r15               ; B[19]·A[2] → C[21]
    add  r31, r28               ; C[19] + parked low
    adc  r29, r18               ; C[20] + parked high
    adc  r19, r0                ; C[21] + low
    adc  r11, r1                ; C[22] + high
    adc  r5, r14                ; parked high + carry
    mul  r25, r12               ; B[19]·A[1] → C[20]
    lds  r18, scratch.part1+15  ; C[19]
    add  r31, r18               ; C[19] + C[19]
    adc  r29, r0                ; C[20] + low
    adc  r19, r1                ; C[21] + high
    adc  r4, r11                ; C[22] + parked low
    adc  r5, r14                ; parked high + carry
opf160_mul_cicoc.part2.block10: ; Q[0..1]·u
    lds  r18, constant.u+1      ; u[1] @r18=u[1]
    mul  r21, r18               ; Q[0]·u[1] → C[19]
    movw r10, r0                ; park it
    lds  r28, constant.u+0      ; u[0] @r28=u[0]
    mul  r21, r28               ; Q[0]·u[0] → C[18]
    add  r2, r0                 ; C[18] + low
    adc  r31, r1                ; C[19] + high
    adc  r11, r14               ; parked high + carry
    add  r31, r10               ; C[19] + parked low
    adc  r11, r14               ; parked high + carry
    mul  r20, r18               ; Q[1]·u[1] → C[20]
    movw r12, r0                ; park it
    mul  r20, r28               ; Q[1]·u[0] → C[19]
    add  r31, r0                ; C[19] + low
    adc  r11, r1                ; C[20] + high
    adc  r13, r14               ; parked high + carry
    add  r12, r11               ; C[20] + parked low
    adc  r13, r14               ; parked high + carry
opf160_mul_cicoc.part2.block11: ; derive Q[16..19], and add it
    clr  r11
    clr  r10
    clr  r15
    clr  r21
    asr  r3                     ; the carry from the word before
    sbc  r11, r30               ; − C[16] @r11=Q[16]
    sts  scratch.Q+16, r11      ; Q[16]
    sbc  r10, r6                ; − C[17] @r10=Q[17]
    sts  scratch.Q+17, r10      ; Q[17]
    sbc  r15, r2                ; − C[18] @r15=Q[18]
    sts  scratch.Q+18, r15      ; Q[18]
    sbc  r21, r31               ; − C[19] @r21=Q[19]
    sts  scratch.Q+19, r21      ; Q[19]
    asr  r3                     ; the carry from the word before
    adc  r30, r11               ; C[16] + Q[16]
    adc  r6, r10                ; C[17] + Q[17]
    adc  r2, r15                ; C[18] + Q[18]
    adc  r31, r21               ; C[19] + Q[19]
    sbc  r30, r30               ; keep the carry
    sub  r12, r30               ; C[20] − mask
    sbc  r13, r30               ; C[21] − mask
opf160_mul_cicoc.part2.block12: ; A[4..7]·B[16..19]
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r10, Z+4               ; A[4]
    mul  r10, r25               ; A[4]·B[19] → C[23]
    mov  r6, r0                 ; park it
    mov  r15, r1
    mul  r10, r24               ; A[4]·B[16] → C[20]
    movw r2, r0                 ; park it
    mul  r10, r9                ; A[4]·B[18] → C[22]
    add  r29, r2                ; C[20] + parked low
    adc  r3, r19                ; C[21] + parked high
    adc  r4, r0                 ; C[22] + low
    adc  r5, r1                 ; C[23] + high
    adc  r15, r14               ; parked high + carry
    mul  r10, r8                ; A[4]·B[17] → C[21]
    lds  r10, scratch.part1+16  ; C[20]
    add  r29, r10               ; C[20] + C[20]
    adc  r3, r0                 ; C[21] + low
    adc  r4, r1                 ; C[22] + high
    adc  r6, r5                 ; C[23] + parked low
    adc  r15, r14               ; parked high + carry
    ldd  r2, Z+5                ; A[5]
    mul  r2, r25                ; A[5]·B[19] → C[24]
    movw r10, r0                ; park it
    mul  r2, r24                ; A[5]·B[16] → C[21]
    movw r20, r0                ; park it
    mul  r2, r9                 ; A[5]·B[18] → C[23]
    add  r20, r3                ; C[21] + parked low
    adc  r21, r4                ; C[22] + parked high
    adc  r6, r0                 ; C[23] + low
    adc  r15, r1                ; C[24] + high
    adc  r11, r14               ; parked high + carry
    mul  r2, r8                 ; A[5]·B[17] → C[22]
    lds  r4, scratch.part1+17   ; C[21]
    add  r20, r4                ; C[21] + C[21]
    adc  r21, r0                ; C[22] + low
    adc  r6, r1                 ; C[23] + high
    adc  r15, r10               ; C[24] + parked low
    adc  r11, r14               ; parked high + carry
    ldd  r10, Z+6               ; A[6]
    mul  r10, r25               ; A[6]·B[19] → C[25]
    movw r2, r0                 ; park it
    mul  r10, r24               ; A[6]·B[16] → C[22]
    movw r4, r0                 ; park it
    mul  r10, r9                ; A[6]·B[18] → C[24]
    add  r21, r4                ; C[22] + parked low
    adc  r6, r5                 ; C[23] + parked high
    adc  r15, r0                ; C[24] + low
    adc  r11, r1                ; C[25] + high
    adc  r3, r14                ; parked high + carry
    mul  r10, r8                ; A[6]·B[17] → C[23]
    lds  r19, scratch.part1+18  ; C[22]
    add  r21, r19               ; C[22] + C[22]
    adc  r6, r0                 ; C[23] + low
    adc  r15, r1                ; C[24] + high
    adc  r2, r11                ; C[25] + parked low
    adc  r3, r14                ; parked high + carry
    ldd  r19, Z+7               ; A[7]
    mul  r19, r25               ; A[7]·B[19] → C[26]
    movw r10, r0                ; park it
    mul  r19, r24               ; A[7]·B[16] → C[23]
    movw r4, r0                 ; park it
    mul  r19, r9                ; A[7]·B[18] → C[25]
    add  r6, r4                 ; C[23] + parked low
    adc  r15, r5                ; C[24] + parked high
    adc  r2, r0                 ; C[25] + low
    adc  r3, r1                 ; C[26] + high
    adc  r11, r14               ; parked high + carry
    mul  r19, r8                ; A[7]·B[17] → C[24]
    lds  r4, scratch.part1+19   ; C[23]
    add  r6, r4                 ; C[23] + C[23]
    adc  r15, r0                ; C[24] + low
    adc  r2, r1                 ; C[25] + high
    adc  r10, r3                ; C[26] + parked low
    adc  r11, r14               ; parked high + carry
opf160_mul_cicoc.part2.block13: ; Q[2..5]·u
    mul  r22, r18               ; Q[2]·u[1] → C[21]
    movw r4, r0                 ; park it
    mul  r22, r28               ; Q[2]·u[0] → C[20]
    add  r12, r0                ; + low
    adc  r13, r1                ; + high
    adc  r5, r14                ; parked high + carry
    add  r29, r12               ; C[20] + C[20]
    adc  r4, r13                ; C[21] + parked low
    adc  r5, r14                ; parked high + carry
    mul  r17, r18               ; Q[3]·u[1] → C[22]
    mov  r12, r0                ; park it
    mov  r19, r1
    mul  r17, r28               ; Q[3]·u[0] → C[21]
    add  r4, r0                 ; C[21] + low
    adc  r5, r1                 ; C[22] + high
    adc  r19, r14               ; parked high + carry
    add  r20, r4                ; C[21] + C[21]
    adc  r5, r12                ; C[22] + parked low
    adc  r19, r14               ; parked high + carry
    mul  r23, r18               ; Q[4]·u[1] → C[23]
    movw r12, r0                ; park it
    mul  r23, r28               ; Q[4]·u[0] → C[22]
    add  r5, r0                 ; C[22] + low
    adc  r19, r1                ; C[23] + high
    adc  r13, r14               ; parked high + carry
    add  r21, r5                ; C[22] + C[22]
    adc  r19, r12               ; C[23] + parked low
    adc  r13, r14               ; parked high + carry
    mul  r26, r18               ; Q[5]·u[1] → C[24]
    movw r4, r0                 ; park it
    mul  r26, r28               ; Q[5]·u[0] → C[23]
    add  r19, r0                ; C[23] + low
    adc  r13, r1                ; C[24] + high
    adc  r5, r14                ; parked high + carry
    add  r19, r6                ; C[23] + C[23]
    adc  r4, r13                ; C[24] + parked low
    adc  r5, r14                ; parked high + carry
opf160_mul_cicoc.part2.block14: ; A[8..11]·B[16..19]
    ldd  r13, Z+8               ; A[8]
    mul  r13, r25               ; A[8]·B[19] → C[27]
    mov  r6, r0                 ; park it
    mov  r17, r1
    mul  r13, r24               ; A[8]·B[16] → C[24]
    movw r22, r0                ; park it
    mul  r13, r9                ; A[8]·B[18] → C[26]
    add  r15, r22               ; C[24] + parked low
    adc  r23, r2                ; C[25] + parked high
    adc  r10, r0                ; C[26] + low
    adc  r11, r1                ; C[27] + high
    adc  r17, r14               ; parked high + carry
    mul  r13, r8                ; A[8]·B[17] → C[25]
    lds  r13, scratch.part1+20  ; C[24]
    add  r15, r13               ; C[24] + C[24]
    adc  r23, r0                ; C[25] + low
    adc  r10, r1                ; C[26] + high
    adc  r6, r11                ; C[27] + parked low
    adc  r17, r14               ; parked high + carry
    ldd  r11, Z+9               ; A[9]
    mul  r11, r25               ; A[9]·B[19] → C[28]
    movw r12, r0                ; park it
    mul  r11, r24               ; A[9]·B[16] → C[25]
    movw r2, r0                 ; park it
    mul  r11, r9                ; A[9]·B[18] → C[27]
    add  r2, r23                ; C[25] + parked low
    adc  r3, r10                ; C[26] + parked high
    adc  r6, r0                 ; C[27] + low
    adc  r17, r1                ; C[28] + high
    adc  r13, r14               ; parked high + carry
    mul  r11, r8                ; A[9]·B[17] → C[26]
    add  r2, r16                ; C[25] + C[25]
    adc  r3, r0                 ; C[26] + low
    adc  r6, r1                 ; C[27] + high
    adc  r17, r12               ; C[28] + parked low
    adc  r13, r14               ; parked high + carry
    ldd  r12, Z+10              ; A[10]
    mul  r12, r25               ; A[10]·B[19] → C[29]
    movw r10, r0                ; park it
    mul  r12, r24               ; A[10]·B[16] → C[26]
    movw r22, r0                ; park it
    mul  r12, r9                ; A[10]·B[18] → C[28]
    add  r3, r22                ; C[26] + parked low
    adc  r6, r23                ; C[27] + parked high
    adc  r17, r0                ; C[28] + low
    adc  r13, r1                ; C[29] + high
    adc  r11, r14               ; parked high + carry
    mul  r12, r8                ; A[10]·B[17] → C[27]
    lds  r22, scratch.part1+22  ; C[26]
    add  r3, r22                ; C[26] + C[26]
    adc  r6, r0                 ; C[27] + low
    adc  r17, r1                ; C[28] + high
    adc  r10, r13               ; C[29] + parked low
    adc  r11, r14               ; parked high + carry
    ldd  r12, Z+11              ; A[11]
    mul  r12, r25               ; A[11]·B[19] → C[30]
    mov  r16, r0                ; park it
    mov  r13, r1
    mul  r12, r24               ; A[11]·B[16] → C[27]
    movw r22, r0                ; park it
    mul  r12, r9                ; A[11]·B[18] → C[29]
    add  r6, r22                ; C[27] + parked low
    adc  r17, r23               ; C[28] + parked high
    adc  r10, r0                ; C[29] + low
    adc  r11, r1                ; C[30] + high
    adc  r13, r14               ; parked high + carry
    mul  r12, r8                ; A[11]·B[17] → C[28]
    lds  r22, scratch.part1+23  ; C[27]
    add  r6, r22                ; C[27] + C[27]
    adc  r17, r0                ; C[28] + low
    adc  r10, r1                ; C[29] + high
    adc  r16, r11               ; C[30] + parked low
    adc  r13, r14               ; parked high + carry
opf160_mul_cicoc.part2.block15: ; Q[6..9]·u
    lds  r12, scratch.Q+6       ; Q[6]
    mul  r12, r18               ; Q[6]·u[1] → C[25]
    movw r22, r0                ; park it
    mul  r12, r28               ; Q[6]·u[0] → C[24]
    add  r4, r0                 ; C[24] + low
    adc  r5, r1                 ; C[25] + high
    adc  r23, r14               ; parked high + carry
    add  r15, r4                ; C[24] + C[24]
    adc  r22, r5                ; C[25] + parked low
    adc  r23, r14               ; parked high + carry
    lds  r26, scratch.Q+7       ; Q[7]
    mul  r26, r18               ; Q[7]·u[1] → C[26]
    movw r4, r0                 ; park it
    mul  r26, r28               ; Q[7]·u[0] → C[25]
    add  r22, r0                ; C[25] + low
    adc  r23, r1                ; C[26] + high
    adc  r5, r14                ; parked high + carry
    add  r2, r22                ; C[25] + C[25]
    adc  r23, r4                ; C[26] + parked low
    adc  r5, r14                ; parked high + carry
    mul  r27, r18               ; Q[8]·u[1] → C[27]
    mov  r12, r0                ; park it
    mov  r11, r1
    mul  r27, r28               ; Q[8]·u[0] → C[26]
    add  r23, r0                ; C[26] + low
    adc  r5, r1                 ; C[27] + high
    adc  r11, r14               ; parked high + carry
    add  r3, r23                ; C[26] + C[26]
    adc  r5, r12                ; C[27] + parked low
    adc  r11, r14               ; parked high + carry
    mul  r7, r18                ; Q[9]·u[1] → C[28]
    movw r22, r0                ; park it
    mul  r7, r28                ; Q[9]·u[0] → C[27]
    add  r5, r0                 ; C[27] + low
    adc  r11, r1                ; C[28] + high
    adc  r23, r14               ; parked high + carry
    add  r5, r6                 ; C[27] + C[27]
    sts  scratch.result+7, r5   ; result[7]
    adc  r11, r22               ; C[28] + parked low
    adc  r23, r14               ; parked high + carry
opf160_mul_cicoc.part2.block16: ; A[12..15]·B[16..19]
    ldd  r12, Z+12              ; A[12]
    mul  r12, r25               ; A[12]·B[19] → C[31]
    movw r4, r0                 ; park it
    mul  r12, r24               ; A[12]·B[16] → C[28]
    movw r6, r0                 ; park it
    mul  r12, r9                ; A[12]·B[18] → C[30]
    add  r17, r6                ; C[28] + parked low
    adc  r10, r7                ; C[29] + parked high
    adc  r16, r0                ; C[30] + low
    adc  r13, r1                ; C[31] + high
    adc  r5, r14                ; parked high + carry
    mul  r12, r8                ; A[12]·B[17] → C[29]
    lds  r12, scratch.part1+24  ; C[28]
    add  r17, r12               ; C[28] + C[28]
    adc  r10, r0                ; C[29] + low
    adc  r16, r1                ; C[30] + high
    adc  r4, r13                ; C[31] + parked low
    adc  r5, r14                ; parked high + carry
    ldd  r22, Z+13              ; A[13]
    mul  r22, r25               ; A[13]·B[19] → C[32]
    movw r26, r0                ; park it
    mul  r22, r24               ; A[13]·B[16] → C[29]
    movw r6, r0                 ; park it
    mul  r22, r9                ; A[13]·B[18] → C[31]
    add  r10, r6                ; C[29] + parked low
    adc  r16, r7                ; C[30] + parked high
    adc  r4, r0                 ; C[31] + low
    adc  r5, r1                 ; C[32] + high
    adc  r27, r14               ; parked high + carry
    mul  r22, r8                ; A[13]·B[17] → C[30]
    lds  r22, scratch.part1+25  ; C[29]
    add  r10, r22               ; C[29] + C[29]
    adc  r16, r0                ; C[30] + low
    adc  r4, r1                 ; C[31] + high
    adc  r26, r5                ; C[32] + parked low
    adc  r27, r14               ; parked high + carry
    ldd  r22, Z+14              ; A[14]
    mul  r22, r25               ; A[14]·B[19] → C[33]
    movw r6, r0                 ; park it
    mul  r22, r24               ; A[14]·B[16] → C[30]
    movw r12, r0                ; park it
    mul  r22, r9                ; A[14]·B[18] → C[32]
    add  r16, r12               ; C[30] + parked low
    adc  r13, r4                ; C[31] + parked high
    adc  r26, r0                ; C[32] + low
    adc  r27, r1                ; C[33] + high
    adc  r7, r14                ; parked high + carry
    mul  r22, r8                ; A[14]·B[17] → C[31]
    lds  r22, scratch.part1+26  ; C[30]
    add  r16, r22               ; C[30] + C[30]
    adc  r13, r0                ; C[31] + low
    adc  r26, r1                ; C[32] + high
    adc  r6, r27                ; C[33] + parked low
    adc  r7, r14                ; parked high + carry
    ldd  r12, Z+15              ; A[15]
    mul  r12, r25               ; A[15]·B[19] → C[34]
    mov  r22, r0                ; park it
    mov  r27, r1
    mul  r12, r24               ; A[15]·B[16] → C[31]
    movw r4, r0                 ; park it
    mul  r12, r9                ; A[15]·B[18] → C[33]
    add  r4, r13                ; C[31] + parked low
    adc  r26, r5                ; C[32] + parked high
    adc  r6, r0                 ; C[33] + low
    adc  r7, r1                 ; C[34] + high
    adc  r27, r14               ; parked high + carry
    mul  r12, r8                ; A[15]·B[17] → C[32]
    lds  r12, scratch.part1+27  ; C[31]
    add  r4, r12                ; C[31] + C[31]
    adc  r26, r0                ; C[32] + low
    adc  r6, r1                 ; C[33] + high
    adc  r7, r22                ; C[34] + parked low
    adc  r27, r14               ; parked high + carry
opf160_mul_cicoc.part2.block17: ; Q[10..13]·u
    lds  r22, scratch.Q+10      ; Q[10]
    mul  r22, r18               ; Q[10]·u[1] → C[29]
    movw r12, r0                ; park it
    mul  r22, r28               ; Q[10]·u[0] → C[28]
    add  r11, r0                ; C[28] + low
    adc  r23, r1                ; C[29] + high
    adc  r13, r14               ; parked high + carry
    add  r11, r17               ; C[28] + C[28]
    adc  r12, r23               ; C[29] + parked low
    adc  r13, r14               ; parked high + carry
    lds  r5, scratch.Q+11       ; Q[11]
    mul  r5, r18                ; Q[11]·u[1] → C[30]
    movw r22, r0                ; park it
    mul  r5, r28                ; Q[11]·u[0] → C[29]
    add  r12, r0                ; C[29] + low
    adc  r13, r1                ; C[30] + high
    adc  r23, r14               ; parked high + carry
    add  r10, r12               ; C[29] + C[29]
    adc  r22, r13               ; C[30] + parked low
    adc  r23, r14               ; parked high + carry
    lds  r17, scratch.Q+12      ; Q[12]
    mul  r17, r18               ; Q[12]·u[1] → C[31]
    movw r12, r0                ; park it
    mul  r17, r28               ; Q[12]·u[0] → C[30]
    add  r22, r0                ; C[30] + low
    adc  r23, r1                ; C[31] + high
    adc  r13, r14               ; parked high + carry
    add  r16, r22               ; C[30] + C[30]
    adc  r23, r12               ; C[31] + parked low
    adc  r13, r14               ; parked high + carry
    lds  r5, scratch.Q+13       ; Q[13]
    mul  r5, r18                ; Q[13]·u[1] → C[32]
    mov  r18, r0                ; park it
    mov  r17, r1
    mul  r5, r28                ; Q[13]·u[0] → C[31]
    add  r23, r0                ; C[31] + low
    adc  r13, r1                ; C[32] + high
    adc  r17, r14               ; parked high + carry
    add  r23, r4                ; C[31] + C[31]
    sts  scratch.result+11, r23 ; result[11]
    adc  r18, r13               ; C[32] + parked low
    adc  r17, r14               ; parked high + carry
opf160_mul_cicoc.part2.block18: ; A[16..19]·B[16..19]
    ldd  r28, Z+16              ; A[16]
    mul  r28, r25               ; A[16]·B[19] → C[35]
    movw r12, r0                ; park it
    mul  r28, r24               ; A[16]·B[16] → C[32]
    movw r4, r0                 ; park it
    mul  r28, r9                ; A[16]·B[18] → C[34]
    add  r26, r4                ; C[32] + parked low
    adc  r6, r5                 ; C[33] + parked high
    adc  r7, r0                 ; C[34] + low
    adc  r27, r1                ; C[35] + high
    adc  r13, r14               ; parked high + carry
    mul  r28, r8                ; A[16]·B[17] → C[33]
    lds  r28, scratch.part1+28  ; C[32]
    add  r26, r28               ; C[32] + C[32]
    adc  r6, r0                 ; C[33] + low
    adc  r7, r1                 ; C[34] + high
    adc  r27, r12               ; C[35] + parked low
    adc  r13, r14               ; parked high + carry
    ldd  r28, Z+17              ; A[17]
    mul  r28, r25               ; A[17]·B[19] → C[36]
    movw r4, r0                 ; park it
    mul  r28, r24               ; A[17]·B[16] → C[33]
    movw r22, r0                ; park it
    mul  r28, r9                ; A[17]·B[18] → C[35]
    add  r6, r22                ; C[33] + parked low
    adc  r7, r23                ; C[34] + parked high
    adc  r27, r0                ; C[35] + low
    adc  r13, r1                ; C[36] + high
    adc  r5, r14                ; parked high + carry
    mul  r28, r8                ; A[17]·B[17] → C[34]
    lds  r28, scratch.part1+29  ; C[33]
    add  r6, r28                ; C[33] + C[33]
    adc  r7, r0                 ; C[34] + low
    adc  r27, r1                ; C[35] + high
    adc  r4, r13                ; C[36] + parked low
    adc  r5, r14                ; parked high + carry
    ldd  r28, Z+18              ; A[18]
    mul  r28, r25               ; A[18]·B[19] → C[37]
    movw r12, r0                ; park it
    mul  r28, r24               ; A[18]·B[16] → C[34]
    movw r22, r0                ; park it
    mul  r28, r9                ; A[18]·B[18] → C[36]
    add  r7, r22                ; C[34] + parked low
    adc  r23, r27               ; C[35] + parked high
    adc  r4, r0                 ; C[36] + low
    adc  r5, r1                 ; C[37] + high
    adc  r13, r14               ; parked high + carry
    mul  r28, r8                ; A[18]·B[17] → C[35]
    lds  r22, scratch.part1+30  ; C[34]
    add  r7, r22                ; C[34] + C[34]
    adc  r23, r0                ; C[35] + low
    adc  r4, r1                 ; C[36] + high
    adc  r12, r5                ; C[37] + parked low
    adc  r13, r14               ; parked high + carry
    ldd  r5, Z+19               ; A[19]
    mul  r5, r25                ; A[19]·B[19] → C[38]
    movw r30, r0                ; park it
    mul  r5, r24                ; A[19]·B[16] → C[35]
    movw r24, r0                ; park it
    mul  r5, r9                 ; A[19]·B[18] → C[37]
    add  r23, r24               ; C[35] + parked low
    adc  r25, r4                ; C[36] + parked high
    adc  r12, r0                ; C[37] + low
    adc  r13, r1                ; C[38] + high
    adc  r31, r14               ; parked high + carry
    mul  r5, r8                 ; A[19]·B[17] → C[36]
    lds  r27, scratch.part1+31  ; C[35]
    add  r23, r27               ; C[35] + C[35]
    adc  r25, r0                ; C[36] + low
    adc  r12, r1                ; C[37] + high
    adc  r13, r30               ; C[38] + parked low
    adc  r31, r14               ; parked high + carry
opf160_mul_cicoc.part2.block19: ; Q[14..19]·u
    lds  r9, scratch.Q+14       ; Q[14]
    lds  r27, constant.u+1      ; u[1] @r27=u[1]
    mul  r9, r27                ; Q[14]·u[1] → C[33]
    movw r4, r0                 ; park it
    lds  r28, constant.u+0      ; u[0] @r28=u[0]
    mul  r9, r28                ; Q[14]·u[0] → C[32]
    add  r18, r0                ; C[32] + low
    adc  r17, r1                ; C[33] + high
    adc  r5, r14                ; parked high + carry
    add  r26, r18               ; C[32] + C[32]
    adc  r17, r4                ; C[33] + parked low
    adc  r5, r14                ; parked high + carry
    lds  r18, scratch.Q+15      ; Q[15]
    mul  r18, r27               ; Q[15]·u[1] → C[34]
    movw r8, r0                 ; park it
    mul  r18, r28               ; Q[15]·u[0] → C[33]
    add  r17, r0                ; C[33] + low
    adc  r5, r1                 ; C[34] + high
    adc  r9, r14                ; parked high + carry
    add  r17, r6                ; C[33] + C[33]
    adc  r8, r5                 ; C[34] + parked low
    adc  r9, r14                ; parked high + carry
    lds  r6, scratch.Q+16       ; Q[16]
    mul  r6, r27                ; Q[16]·u[1] → C[35]
    movw r4, r0                 ; park it
    mul  r6, r28                ; Q[16]·u[0] → C[34]
    add  r8, r0                 ; C[34] + low
    adc  r9, r1                 ; C[35] + high
    adc  r5, r14                ; parked high + carry
    add  r7, r8                 ; C[34] + C[34]
    adc  r4, r9                 ; C[35] + parked low
    adc  r5, r14                ; parked high + carry
    lds  r18, scratch.Q+17      ; Q[17]
    mul  r18, r27               ; Q[17]·u[1] → C[36]
    movw r8, r0                 ; park it
    mul  r18, r28               ; Q[17]·u[0] → C[35]
    add  r4, r0                 ; C[35] + low
    adc  r5, r1                 ; C[36] + high
    adc  r9, r14                ; parked high + carry
    add  r4, r23                ; C[35] + C[35]
    adc  r5, r8                 ; C[36] + parked low
    adc  r9, r14                ; parked high + carry
    lds  r18, scratch.Q+18      ; Q[18]
    mul  r18, r27               ; Q[18]·u[1] → C[37]
    movw r22, r0                ; park it
    mul  r18, r28               ; Q[18]·u[0] → C[36]
    add  r5, r0                 ; C[36] + low
    adc  r9, r1                 ; C[37] + high
    adc  r23, r14               ; parked high + carry
    add  r5, r25                ; C[36] + C[36]
    adc  r9, r22                ; C[37] + parked low
    adc  r23, r14               ; parked high + carry
    lds  r6, scratch.Q+19       ; Q[19]
    mul  r6, r27                ; Q[19]·u[1] → C[38]
    movw r24, r0                ; park it
    mul  r6, r28                ; Q[19]·u[0] → C[37]
    add  r9, r0                 ; C[37] + low
    adc  r23, r1                ; C[38] + high
    adc  r25, r14               ; parked high + carry
    add  r12, r9                ; C[37] + C[37]
    adc  r24, r23               ; C[38] + parked low
    adc  r25, r14               ; parked high + carry
    add  r13, r24               ; C[38] + C[38]
    adc  r25, r31               ; C[39] + C[39]
opf160_mul_cicoc.correct:       ; subtract p if the result has n + 1 bits, else 0, and store
    sbc  r24, r24               ; FF after an overflow, else 00
    and  r28, r24               ; u[0] mask
    and  r27, r24               ; u[1] mask
    neg  r24                    ; p’s 1, or 0
    sub  r29, r24
    lds  r30, scratch.spill+0   ; pointer to r
    lds  r31, scratch.spill+1
    std  Z+0, r29               ; r[0]
    sbc  r20, r14               ; result[1] − borrow
    std  Z+1, r20               ; r[1]
    sbc  r21, r14               ; result[2] − borrow
    std  Z+2, r21               ; r[2]
    sbc  r19, r14               ; result[3] − borrow
    std  Z+3, r19               ; r[3]
    sbc  r15, r14               ; result[4] − borrow
    std  Z+4, r15               ; r[4]
    sbc  r2, r14                ; result[5] − borrow
    std  Z+5, r2                ; r[5]
    sbc  r3, r14                ; result[6] − borrow
    std  Z+6, r3                ; r[6]
    lds  r20, scratch.result+7  ; result[7]
    sbc  r20, r14               ; result[7] − borrow
    std  Z+7, r20               ; r[7]
    sbc  r11, r14               ; result[8] − borrow
    std  Z+8, r11               ; r[8]
    sbc  r10, r14               ; result[9] − borrow
    std  Z+9, r10               ; r[9]
    sbc  r16, r14               ; result[10] − borrow
    std  Z+10, r16              ; r[10]
    lds  r16, scratch.result+11 ; result[11]
    sbc  r16, r14               ; result[11] − borrow
    std  Z+11, r16              ; r[11]
    sbc  r26, r14               ; result[12] − borrow
    std  Z+12, r26              ; r[12]
    sbc  r17, r14               ; result[13] − borrow
    std  Z+13, r17              ; r[13]
    sbc  r7, r14                ; result[14] − borrow
    std  Z+14, r7               ; r[14]
    sbc  r4, r14                ; result[15] − borrow
    std  Z+15, r4               ; r[15]
    sbc  r5, r14                ; result[16] − borrow
    std  Z+16, r5               ; r[16]
    sbc  r12, r14               ; result[17] − borrow
    std  Z+17, r12              ; r[17]
    sbc  r13, r28               ; result[18] − masked u[0]
    std  Z+18, r13              ; r[18]
    sbc  r25, r27               ; result[19] − masked u[1]
    std  Z+19, r25              ; r[19]
opf160_mul_cicoc.leave:         ; restore the caller’s registers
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
    .size opf160_mul_cicoc, . - opf160_mul_cicoc
