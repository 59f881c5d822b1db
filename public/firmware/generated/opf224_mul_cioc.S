; opf224_mul_cioc: r = A·B / 2^224 mod p, for p = 50643·2^208 + 1.
; r, A and B are 28 bytes, little-endian, at r25:r24, r23:r22 and r21:r20. r may alias an input.
; Values may exceed p unless said otherwise. Branch-free. Not re-entrant: the scratch is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 28
    .comm scratch.part1, 48
    .comm scratch.Q, 28
    .comm scratch.result, 20
    .section .rodata.opf224_mul_cioc.u, "a", @progbits
    .type constant.u, @object
    .size constant.u, 2
constant.u:
    .byte 211, 197
    .section .text.opf224_mul_cioc, "ax", @progbits
    .global opf224_mul_cioc
    .type opf224_mul_cioc, @function
opf224_mul_cioc:
opf224_mul_cioc.enter:          ; save the caller’s registers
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
opf224_mul_cioc.part1:          ; A[4..27]·B[0..23], a plain product
opf224_mul_cioc.part1.row0:     ; A[24..27]·B[0..3]
    ldd  r12, Z+24              ; A[24]
    ldd  r7, Z+25               ; A[25]
    ldd  r22, Z+26              ; A[26]
    ldd  r23, Z+27              ; A[27]
    ldd  r16, Y+0               ; B[0]
    mul  r12, r16               ; A[24]·B[0] → C[24]
    movw r24, r0                ; park it
    ldd  r19, Y+1               ; B[1]
    mul  r12, r19               ; A[24]·B[1] → C[25]
    clr  r8
    add  r25, r0                ; C[25] + low
    adc  r8, r1                 ; C[26] + high
    mul  r7, r16                ; A[25]·B[0] → C[25]
    clr  r15
    add  r25, r0                ; C[25] + low
    adc  r8, r1                 ; C[26] + high
    clr  r18                    ; zero
    adc  r15, r18               ; C[27] + carry
    ldd  r20, Y+2               ; B[2]
    mul  r12, r20               ; A[24]·B[2] → C[26]
    add  r8, r0                 ; C[26] + low
    adc  r15, r1                ; C[27] + high
    mul  r7, r19                ; A[25]·B[1] → C[26]
    clr  r4
    add  r8, r0                 ; C[26] + low
    adc  r15, r1                ; C[27] + high
    adc  r4, r18                ; C[28] + carry
    mul  r22, r16               ; A[26]·B[0] → C[26]
    add  r8, r0                 ; C[26] + low
    adc  r15, r1                ; C[27] + high
    adc  r4, r18                ; C[28] + carry
    ldd  r11, Y+3               ; B[3]
    mul  r12, r11               ; A[24]·B[3] → C[27]
    clr  r12
    add  r15, r0                ; C[27] + low
    adc  r4, r1                 ; C[28] + high
    adc  r12, r18               ; C[29] + carry
    mul  r7, r20                ; A[25]·B[2] → C[27]
    add  r15, r0                ; C[27] + low
    adc  r4, r1                 ; C[28] + high
    adc  r12, r18               ; C[29] + carry
    mul  r22, r19               ; A[26]·B[1] → C[27]
    add  r15, r0                ; C[27] + low
    adc  r4, r1                 ; C[28] + high
    adc  r12, r18               ; C[29] + carry
    mul  r23, r16               ; A[27]·B[0] → C[27]
    add  r15, r0                ; C[27] + low
    adc  r4, r1                 ; C[28] + high
    adc  r12, r18               ; C[29] + carry
    mul  r7, r11                ; A[25]·B[3] → C[28]
    clr  r7
    add  r4, r0                 ; C[28] + low
    adc  r12, r1                ; C[29] + high
    adc  r7, r18                ; C[30] + carry
    mul  r22, r20               ; A[26]·B[2] → C[28]
    add  r4, r0                 ; C[28] + low
    adc  r12, r1                ; C[29] + high
    adc  r7, r18                ; C[30] + carry
    mul  r23, r19               ; A[27]·B[1] → C[28]
    add  r4, r0                 ; C[28] + low
    sts  scratch.spill+4, r4    ; C[28]
    adc  r12, r1                ; C[29] + high
    adc  r7, r18                ; C[30] + carry
    mul  r22, r11               ; A[26]·B[3] → C[29]
    clr  r22
    add  r12, r0                ; C[29] + low
    adc  r7, r1                 ; C[30] + high
    adc  r22, r18               ; C[31] + carry
    mul  r23, r20               ; A[27]·B[2] → C[29]
    add  r12, r0                ; C[29] + low
    sts  scratch.spill+5, r12   ; C[29]
    adc  r7, r1                 ; C[30] + high
    adc  r22, r18               ; C[31] + carry
    mul  r23, r11               ; A[27]·B[3] → C[30]
    add  r7, r0                 ; C[30] + low
    sts  scratch.spill+6, r7    ; C[30]
    adc  r22, r1                ; C[31] + high
    sts  scratch.spill+7, r22   ; C[31]
opf224_mul_cioc.part1.row1:     ; A[14..27]·B[0..13], less the rows before
    ldd  r21, Z+14              ; A[14]
    ldd  r4, Z+15               ; A[15]
    ldd  r20, Z+16              ; A[16]
    ldd  r19, Z+17              ; A[17]
    ldd  r17, Z+18              ; A[18]
    ldd  r2, Z+19               ; A[19]
    ldd  r3, Z+20               ; A[20]
    ldd  r6, Z+21               ; A[21]
    ldd  r13, Z+22              ; A[22]
    ldd  r7, Z+23               ; A[23]
    ldd  r23, Y+0               ; B[0]
    mul  r21, r23               ; A[14]·B[0] → C[14]
    movw r10, r0                ; park it
    sts  scratch.spill+8, r10   ; C[14]
    ldd  r31, Y+1               ; B[1]
    mul  r21, r31               ; A[14]·B[1] → C[15]
    clr  r27
    add  r11, r0                ; C[15] + low
    adc  r27, r1                ; C[16] + high
    mul  r4, r23                ; A[15]·B[0] → C[15]
    clr  r12
    add  r11, r0                ; C[15] + low
    sts  scratch.spill+9, r11   ; C[15]
    adc  r27, r1                ; C[16] + high
    adc  r12, r18               ; C[17] + carry
    ldd  r9, Y+2                ; B[2]
    mul  r21, r9                ; A[14]·B[2] → C[16]
    add  r27, r0                ; C[16] + low
    adc  r12, r1                ; C[17] + high
    mul  r4, r31                ; A[15]·B[1] → C[16]
    clr  r5
    add  r27, r0                ; C[16] + low
    adc  r12, r1                ; C[17] + high
    adc  r5, r18                ; C[18] + carry
    mul  r20, r23               ; A[16]·B[0] → C[16]
    add  r27, r0                ; C[16] + low
    sts  scratch.spill+10, r27  ; C[16]
    adc  r12, r1                ; C[17] + high
    adc  r5, r18                ; C[18] + carry
    ldd  r30, Y+3               ; B[3]
    mul  r21, r30               ; A[14]·B[3] → C[17]
    clr  r16
    add  r12, r0                ; C[17] + low
    adc  r5, r1                 ; C[18] + high
    adc  r16, r18               ; C[19] + carry
    mul  r4, r9                 ; A[15]·B[2] → C[17]
    add  r12, r0                ; C[17] + low
    adc  r5, r1                 ; C[18] + high
    adc  r16, r18               ; C[19] + carry
    mul  r20, r31               ; A[16]·B[1] → C[17]
    add  r12, r0                ; C[17] + low
    adc  r5, r1                 ; C[18] + high
    adc  r16, r18               ; C[19] + carry
    mul  r19, r23               ; A[17]·B[0] → C[17]
    add  r12, r0                ; C[17] + low
    sts  scratch.spill+11, r12  ; C[17]
    adc  r5, r1                 ; C[18] + high
    adc  r16, r18               ; C[19] + carry
    ldd  r12, Y+4               ; B[4]
    mul  r21, r12               ; A[14]·B[4] → C[18]
    clr  r10
    add  r5, r0                 ; C[18] + low
    adc  r16, r1                ; C[19] + high
    adc  r10, r18               ; C[20] + carry
    mul  r4, r30                ; A[15]·B[3] → C[18]
    add  r5, r0                 ; C[18] + low
    adc  r16, r1                ; C[19] + high
    adc  r10, r18               ; C[20] + carry
    mul  r20, r9                ; A[16]·B[2] → C[18]
    add  r5, r0                 ; C[18] + low
    adc  r16, r1                ; C[19] + high
    adc  r10, r18               ; C[20] + carry
    mul  r19, r31               ; A[17]·B[1] → C[18]
    add  r5, r0                 ; C[18] + low
    adc  r16, r1                ; C[19] + high
    adc  r10, r18               ; C[20] + carry
    mul  r17, r23               ; A[18]·B[0] → C[18]
    add  r5, r0                 ; C[18] + low
    sts  scratch.spill+12, r5   ; C[18]
    adc  r16, r1                ; C[19] + high
    adc  r10, r18               ; C[20] + carry
    ldd  r27, Y+5               ; B[5]
    mul  r21, r27               ; A[14]·B[5] → C[19]
    clr  r5
    add  r16, r0                ; C[19] + low
    adc  r10, r1                ; C[20] + high
    adc  r5, r18                ; C[21] + carry
    mul  r4, r12                ; A[15]·B[4] → C[19]
    add  r16, r0                ; C[19] + low
    adc  r10, r1                ; C[20] + high
    adc  r5, r18                ; C[21] + carry
    mul  r20, r30               ; A[16]·B[3] → C[19]
    add  r16, r0                ; C[19] + low
    adc  r10, r1                ; C[20] + high
    adc  r5, r18                ; C[21] + carry
    mul  r19, r9                ; A[17]·B[2] → C[19]
    add  r16, r0                ; C[19] + low
    adc  r10, r1                ; C[20] + high
    adc  r5, r18                ; C[21] + carry
    mul  r17, r31               ; A[18]·B[1] → C[19]
    add  r16, r0                ; C[19] + low
    adc  r10, r1                ; C[20] + high
    adc  r5, r18                ; C[21] + carry
    mul  r2, r23                ; A[19]·B[0] → C[19]
    add  r16, r0                ; C[19] + low
    sts  scratch.spill+13, r16  ; C[19]
    adc  r10, r1                ; C[20] + high
    adc  r5, r18                ; C[21] + carry
    ldd  r16, Y+6               ; B[6]
    mul  r21, r16               ; A[14]·B[6] → C[20]
    clr  r14
    add  r10, r0                ; C[20] + low
    adc  r5, r1                 ; C[21] + high
    adc  r14, r18               ; C[22] + carry
    mul  r4, r27                ; A[15]·B[5] → C[20]
    add  r10, r0                ; C[20] + low
    adc  r5, r1                 ; C[21] + high
    adc  r14, r18               ; C[22] + carry
    mul  r20, r12               ; A[16]·B[4] → C[20]
    add  r10, r0                ; C[20] + low
    adc  r5, r1                 ; C[21] + high
    adc  r14, r18               ; C[22] + carry
    mul  r19, r30               ; A[17]·B[3] → C[20]
    add  r10, r0                ; C[20] + low
    adc  r5, r1                 ; C[21] + high
    adc  r14, r18               ; C[22] + carry
    mul  r17, r9                ; A[18]·B[2] → C[20]
    add  r10, r0                ; C[20] + low
    adc  r5, r1                 ; C[21] + high
    adc  r14, r18               ; C[22] + carry
    mul  r2, r31                ; A[19]·B[1] → C[20]
    add  r10, r0                ; C[20] + low
    adc  r5, r1                 ; C[21] + high
    adc  r14, r18               ; C[22] + carry
    mul  r3, r23                ; A[20]·B[0] → C[20]
    add  r10, r0                ; C[20] + low
    sts  scratch.spill+14, r10  ; C[20]
    adc  r5, r1                 ; C[21] + high
    adc  r14, r18               ; C[22] + carry
    ldd  r26, Y+7               ; B[7]
    mul  r21, r26               ; A[14]·B[7] → C[21]
    clr  r11
    add  r5, r0                 ; C[21] + low
    adc  r14, r1                ; C[22] + high
    adc  r11, r18               ; C[23] + carry
    mul  r4, r16                ; A[15]·B[6] → C[21]
    add  r5, r0                 ; C[21] + low
    adc  r14, r1                ; C[22] + high
    adc  r11, r18               ; C[23] + carry
    mul  r20, r27               ; A[16]·B[5] → C[21]
    add  r5, r0                 ; C[21] + low
    adc  r14, r1                ; C[22] + high
    adc  r11, r18               ; C[23] + carry
    mul  r19, r12               ; A[17]·B[4] → C[21]
    add  r5, r0                 ; C[21] + low
    adc  r14, r1                ; C[22] + high
    adc  r11, r18               ; C[23] + carry
    mul  r17, r30               ; A[18]·B[3] → C[21]
    add  r5, r0                 ; C[21] + low
    adc  r14, r1                ; C[22] + high
    adc  r11, r18               ; C[23] + carry
    mul  r2, r9                 ; A[19]·B[2] → C[21]
    add  r5, r0                 ; C[21] + low
    adc  r14, r1                ; C[22] + high
    adc  r11, r18               ; C[23] + carry
    mul  r3, r31                ; A[20]·B[1] → C[21]
    add  r5, r0                 ; C[21] + low
    adc  r14, r1                ; C[22] + high
    adc  r11, r18               ; C[23] + carry
    mul  r6, r23                ; A[21]·B[0] → C[21]
    add  r5, r0                 ; C[21] + low
    sts  scratch.spill+15, r5   ; C[21]
    adc  r14, r1                ; C[22] + high
    adc  r11, r18               ; C[23] + carry
    ldd  r5, Y+8                ; B[8]
    mul  r21, r5                ; A[14]·B[8] → C[22]
    clr  r10
    add  r14, r0                ; C[22] + low
    adc  r11, r1                ; C[23] + high
    adc  r10, r18               ; C[24] + carry
    mul  r4, r26                ; A[15]·B[7] → C[22]
    add  r14, r0                ; C[22] + low
    adc  r11, r1                ; C[23] + high
    adc  r10, r18               ; C[24] + carry
    mul  r20, r16               ; A[16]·B[6] → C[22]
    add  r14, r0                ; C[22] + low
    adc  r11, r1                ; C[23] + high
    adc  r10, r18               ; C[24] + carry
    mul  r19, r27               ; A[17]·B[5] → C[22]
    add  r14, r0                ; C[22] + low
    adc  r11, r1                ; C[23] + high
    adc  r10, r18               ; C[24] + carry
    mul  r17, r12               ; A[18]·B[4] → C[22]
    add  r14, r0                ; C[22] + low
    adc  r11, r1                ; C[23] + high
    adc  r10, r18               ; C[24] + carry
    mul  r2, r30                ; A[19]·B[3] → C[22]
    add  r14, r0                ; C[22] + low
    adc  r11, r1                ; C[23] + high
    adc  r10, r18               ; C[24] + carry
    mul  r3, r9                 ; A[20]·B[2] → C[22]
    add  r14, r0                ; C[22] + low
    adc  r11, r1                ; C[23] + high
    adc  r10, r18               ; C[24] + carry
    mul  r6, r31                ; A[21]·B[1] → C[22]
    add  r14, r0                ; C[22] + low
    adc  r11, r1                ; C[23] + high
    adc  r10, r18               ; C[24] + carry
    mul  r13, r23               ; A[22]·B[0] → C[22]
    add  r14, r0                ; C[22] + low
    sts  scratch.spill+16, r14  ; C[22]
    adc  r11, r1                ; C[23] + high
    adc  r10, r18               ; C[24] + carry
    ldd  r14, Y+9               ; B[9]
    mul  r21, r14               ; A[14]·B[9] → C[23]
    clr  r22
    add  r11, r0                ; C[23] + low
    adc  r10, r1                ; C[24] + high
    adc  r22, r18               ; C[25] + carry
    mul  r4, r5                 ; A[15]·B[8] → C[23]
    add  r11, r0                ; C[23] + low
    adc  r10, r1                ; C[24] + high
    adc  r22, r18               ; C[25] + carry
    mul  r20, r26               ; A[16]·B[7] → C[23]
    add  r11, r0                ; C[23] + low
    adc  r10, r1                ; C[24] + high
    adc  r22, r18               ; C[25] + carry
    mul  r19, r16               ; A[17]·B[6] → C[23]
    add  r11, r0                ; C[23] + low
    adc  r10, r1                ; C[24] + high
    adc  r22, r18               ; C[25] + carry
    mul  r17, r27               ; A[18]·B[5] → C[23]
    add  r11, r0                ; C[23] + low
    adc  r10, r1                ; C[24] + high
    adc  r22, r18               ; C[25] + carry
    mul  r2, r12                ; A[19]·B[4] → C[23]
    add  r11, r0                ; C[23] + low
    adc  r10, r1                ; C[24] + high
    adc  r22, r18               ; C[25] + carry
    mul  r3, r30                ; A[20]·B[3] → C[23]
    add  r11, r0                ; C[23] + low
    adc  r10, r1                ; C[24] + high
    adc  r22, r18               ; C[25] + carry
    mul  r6, r9                 ; A[21]·B[2] → C[23]
    add  r11, r0                ; C[23] + low
    adc  r10, r1                ; C[24] + high
    adc  r22, r18               ; C[25] + carry
    mul  r13, r31               ; A[22]·B[1] → C[23]
    add  r11, r0                ; C[23] + low
    adc  r10, r1                ; C[24] + high
    adc  r22, r18               ; C[25] + carry
    mul  r7, r23                ; A[23]·B[0] → C[23]
    add  r11, r0                ; C[23] + low
    adc  r10, r1                ; C[24] + high
    adc  r22, r18               ; C[25] + carry
    add  r24, r10               ; C[24] + C[24]
    adc  r22, r18               ; C[25] + carry
    ldd  r10, Y+10              ; B[10]
    mul  r21, r10               ; A[14]·B[10] → C[24]
    clr  r23
    add  r24, r0                ; C[24] + low
    adc  r22, r1                ; C[25] + high
    adc  r23, r18               ; C[26] + carry
    mul  r4, r14                ; A[15]·B[9] → C[24]
    add  r24, r0                ; C[24] + low
    adc  r22, r1                ; C[25] + high
    adc  r23, r18               ; C[26] + carry
    mul  r20, r5                ; A[16]·B[8] → C[24]
    add  r24, r0                ; C[24] + low
    adc  r22, r1                ; C[25] + high
    adc  r23, r18               ; C[26] + carry
    mul  r19, r26               ; A[17]·B[7] → C[24]
    add  r24, r0                ; C[24] + low
    adc  r22, r1                ; C[25] + high
    adc  r23, r18               ; C[26] + carry
    mul  r17, r16               ; A[18]·B[6] → C[24]
    add  r24, r0                ; C[24] + low
    adc  r22, r1                ; C[25] + high
    adc  r23, r18               ; C[26] + carry
    mul  r2, r27                ; A[19]·B[5] → C[24]
    add  r24, r0                ; C[24] + low
    adc  r22, r1                ; C[25] + high
    adc  r23, r18               ; C[26] + carry
    mul  r3, r12                ; A[20]·B[4] → C[24]
    add  r24, r0                ; C[24] + low
    adc  r22, r1                ; C[25] + high
    adc  r23, r18               ; C[26] + carry
    mul  r6, r30                ; A[21]·B[3] → C[24]
    add  r24, r0                ; C[24] + low
    adc  r22, r1                ; C[25] + high
    adc  r23, r18               ; C[26] + carry
    mul  r13, r9                ; A[22]·B[2] → C[24]
    add  r24, r0                ; C[24] + low
    adc  r22, r1                ; C[25] + high
    adc  r23, r18               ; C[26] + carry
    mul  r7, r31                ; A[23]·B[1] → C[24]
    add  r24, r0                ; C[24] + low
    adc  r22, r1                ; C[25] + high
    adc  r23, r18               ; C[26] + carry
    add  r22, r25               ; C[25] + C[25]
    adc  r23, r18               ; C[26] + carry
    ldd  r25, Y+11              ; B[11]
    mul  r21, r25               ; A[14]·B[11] → C[25]
    clr  r31
    add  r22, r0                ; C[25] + low
    adc  r23, r1                ; C[26] + high
    adc  r31, r18               ; C[27] + carry
    mul  r4, r10                ; A[15]·B[10] → C[25]
    add  r22, r0                ; C[25] + low
    adc  r23, r1                ; C[26] + high
    adc  r31, r18               ; C[27] + carry
    mul  r20, r14               ; A[16]·B[9] → C[25]
    add  r22, r0                ; C[25] + low
    adc  r23, r1                ; C[26] + high
    adc  r31, r18               ; C[27] + carry
    mul  r19, r5                ; A[17]·B[8] → C[25]
    add  r22, r0                ; C[25] + low
    adc  r23, r1                ; C[26] + high
    adc  r31, r18               ; C[27] + carry
    mul  r17, r26               ; A[18]·B[7] → C[25]
    add  r22, r0                ; C[25] + low
    adc  r23, r1                ; C[26] + high
    adc  r31, r18               ; C[27] + carry
    mul  r2, r16                ; A[19]·B[6] → C[25]
    add  r22, r0                ; C[25] + low
    adc  r23, r1                ; C[26] + high
    adc  r31, r18               ; C[27] + carry
    mul  r3, r27                ; A[20]·B[5] → C[25]
    add  r22, r0                ; C[25] + low
    adc  r23, r1                ; C[26] + high
    adc  r31, r18               ; C[27] + carry
    mul  r6, r12                ; A[21]·B[4] → C[25]
    add  r22, r0                ; C[25] + low
    adc  r23, r1                ; C[26] + high
    adc  r31, r18               ; C[27] + carry
    mul  r13, r30               ; A[22]·B[3] → C[25]
    add  r22, r0                ; C[25] + low
    adc  r23, r1                ; C[26] + high
    adc  r31, r18               ; C[27] + carry
    mul  r7, r9                 ; A[23]·B[2] → C[25]
    add  r22, r0                ; C[25] + low
    adc  r23, r1                ; C[26] + high
    adc  r31, r18               ; C[27] + carry
    add  r23, r8                ; C[26] + C[26]
    adc  r31, r18               ; C[27] + carry
    ldd  r8, Y+12               ; B[12]
    mul  r21, r8                ; A[14]·B[12] → C[26]
    clr  r9
    add  r23, r0                ; C[26] + low
    adc  r31, r1                ; C[27] + high
    adc  r9, r18                ; C[28] + carry
    mul  r4, r25                ; A[15]·B[11] → C[26]
    add  r23, r0                ; C[26] + low
    adc  r31, r1                ; C[27] + high
    adc  r9, r18                ; C[28] + carry
    mul  r20, r10               ; A[16]·B[10] → C[26]
    add  r23, r0                ; C[26] + low
    adc  r31, r1                ; C[27] + high
    adc  r9, r18                ; C[28] + carry
    mul  r19, r14               ; A[17]·B[9] → C[26]
    add  r23, r0                ; C[26] + low
    adc  r31, r1                ; C[27] + high
    adc  r9, r18                ; C[28] + carry
    mul  r17, r5                ; A[18]·B[8] → C[26]
    add  r23, r0                ; C[26] + low
    adc  r31, r1                ; C[27] + high
    adc  r9, r18                ; C[28] + carry
    mul  r2, r26                ; A[19]·B[7] → C[26]
    add  r23, r0                ; C[26] + low
    adc  r31, r1                ; C[27] + high
    adc  r9, r18                ; C[28] + carry
    mul  r3, r16                ; A[20]·B[6] → C[26]
    add  r23, r0                ; C[26] + low
    adc  r31, r1                ; C[27] + high
    adc  r9, r18                ; C[28] + carry
    mul  r6, r27                ; A[21]·B[5] → C[26]
    add  r23, r0                ; C[26] + low
    adc  r31, r1                ; C[27] + high
    adc  r9, r18                ; C[28] + carry
    mul  r13, r12               ; A[22]·B[4] → C[26]
    add  r23, r0                ; C[26] + low
    adc  r31, r1                ; C[27] + high
    adc  r9, r18                ; C[28] + carry
    mul  r7, r30                ; A[23]·B[3] → C[26]
    add  r23, r0                ; C[26] + low
    sts  scratch.spill+17, r23  ; C[26]
    adc  r31, r1                ; C[27] + high
    adc  r9, r18                ; C[28] + carry
    add  r31, r15               ; C[27] + C[27]
    adc  r9, r18                ; C[28] + carry
    ldd  r15, Y+13              ; B[13]
    mul  r21, r15               ; A[14]·B[13] → C[27]
    clr  r21
    add  r31, r0                ; C[27] + low
    adc  r9, r1                 ; C[28] + high
    adc  r21, r18               ; C[29] + carry
    mul  r4, r8                 ; A[15]·B[12] → C[27]
    add  r31, r0                ; C[27] + low
    adc  r9, r1                 ; C[28] + high
    adc  r21, r18               ; C[29] + carry
    mul  r20, r25               ; A[16]·B[11] → C[27]
    add  r31, r0                ; C[27] + low
    adc  r9, r1                 ; C[28] + high
    adc  r21, r18               ; C[29] + carry
    mul  r19, r10               ; A[17]·B[10] → C[27]
    add  r31, r0                ; C[27] + low
    adc  r9, r1                 ; C[28] + high
    adc  r21, r18               ; C[29] + carry
    mul  r17, r14               ; A[18]·B[9] → C[27]
    add  r31, r0                ; C[27] + low
    adc  r9, r1                 ; C[28] + high
    adc  r21, r18               ; C[29] + carry
    mul  r2, r5                 ; A[19]·B[8] → C[27]
    add  r31, r0                ; C[27] + low
    adc  r9, r1                 ; C[28] + high
    adc  r21, r18               ; C[29] + carry
    mul  r3, r26                ; A[20]·B[7] → C[27]
    add  r31, r0                ; C[27] + low
    adc  r9, r1                 ; C[28] + high
    adc  r21, r18               ; C[29] + carry
    mul  r6, r16                ; A[21]·B[6] → C[27]
    add  r31, r0                ; C[27] + low
    adc  r9, r1                 ; C[28] + high
    adc  r21, r18               ; C[29] + carry
    mul  r13, r27               ; A[22]·B[5] → C[27]
    add  r31, r0                ; C[27] + low
    adc  r9, r1                 ; C[28] + high
    adc  r21, r18               ; C[29] + carry
    mul  r7, r12                ; A[23]·B[4] → C[27]
    add  r31, r0                ; C[27] + low
    sts  scratch.spill+18, r31  ; C[27]
    adc  r9, r1                 ; C[28] + high
    adc  r21, r18               ; C[29] + carry
    lds  r30, scratch.spill+4   ; C[28]
    add  r9, r30                ; C[28] + C[28]
    adc  r21, r18               ; C[29] + carry
    mul  r4, r15                ; A[15]·B[13] → C[28]
    clr  r4
    add  r9, r0                 ; C[28] + low
    adc  r21, r1                ; C[29] + high
    adc  r4, r18                ; C[30] + carry
    mul  r20, r8                ; A[16]·B[12] → C[28]
    add  r9, r0                 ; C[28] + low
    adc  r21, r1                ; C[29] + high
    adc  r4, r18                ; C[30] + carry
    mul  r19, r25               ; A[17]·B[11] → C[28]
    add  r9, r0                 ; C[28] + low
    adc  r21, r1                ; C[29] + high
    adc  r4, r18                ; C[30] + carry
    mul  r17, r10               ; A[18]·B[10] → C[28]
    add  r9, r0                 ; C[28] + low
    adc  r21, r1                ; C[29] + high
    adc  r4, r18                ; C[30] + carry
    mul  r2, r14                ; A[19]·B[9] → C[28]
    add  r9, r0                 ; C[28] + low
    adc  r21, r1                ; C[29] + high
    adc  r4, r18                ; C[30] + carry
    mul  r3, r5                 ; A[20]·B[8] → C[28]
    add  r9, r0                 ; C[28] + low
    adc  r21, r1                ; C[29] + high
    adc  r4, r18                ; C[30] + carry
    mul  r6, r26                ; A[21]·B[7] → C[28]
    add  r9, r0                 ; C[28] + low
    adc  r21, r1                ; C[29] + high
    adc  r4, r18                ; C[30] + carry
    mul  r13, r16               ; A[22]·B[6] → C[28]
    add  r9, r0                 ; C[28] + low
    adc  r21, r1                ; C[29] + high
    adc  r4, r18                ; C[30] + carry
    mul  r7, r27                ; A[23]·B[5] → C[28]
    add  r9, r0                 ; C[28] + low
    adc  r21, r1                ; C[29] + high
    adc  r4, r18                ; C[30] + carry
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r23, Z+24              ; A[24]
    mul  r23, r12               ; A[24]·B[4] → C[28]
    add  r9, r0                 ; C[28] + low
    sts  scratch.spill+4, r9    ; C[28]
    adc  r21, r1                ; C[29] + high
    adc  r4, r18                ; C[30] + carry
    lds  r0, scratch.spill+5    ; C[29]
    add  r21, r0                ; C[29] + C[29]
    adc  r4, r18                ; C[30] + carry
    mul  r20, r15               ; A[16]·B[13] → C[29]
    clr  r20
    add  r21, r0                ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r20, r18               ; C[31] + carry
    mul  r19, r8                ; A[17]·B[12] → C[29]
    add  r21, r0                ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r20, r18               ; C[31] + carry
    mul  r17, r25               ; A[18]·B[11] → C[29]
    add  r21, r0                ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r20, r18               ; C[31] + carry
    mul  r2, r10                ; A[19]·B[10] → C[29]
    add  r21, r0                ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r20, r18               ; C[31] + carry
    mul  r3, r14                ; A[20]·B[9] → C[29]
    add  r21, r0                ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r20, r18               ; C[31] + carry
    mul  r6, r5                 ; A[21]·B[8] → C[29]
    add  r21, r0                ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r20, r18               ; C[31] + carry
    mul  r13, r26               ; A[22]·B[7] → C[29]
    add  r21, r0                ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r20, r18               ; C[31] + carry
    mul  r7, r16                ; A[23]·B[6] → C[29]
    add  r21, r0                ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r20, r18               ; C[31] + carry
    mul  r23, r27               ; A[24]·B[5] → C[29]
    add  r21, r0                ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r20, r18               ; C[31] + carry
    ldd  r9, Z+25               ; A[25]
    mul  r9, r12                ; A[25]·B[4] → C[29]
    add  r21, r0                ; C[29] + low
    sts  scratch.spill+5, r21   ; C[29]
    adc  r4, r1                 ; C[30] + high
    adc  r20, r18               ; C[31] + carry
    lds  r0, scratch.spill+6    ; C[30]
    add  r4, r0                 ; C[30] + C[30]
    adc  r20, r18               ; C[31] + carry
    mul  r19, r15               ; A[17]·B[13] → C[30]
    clr  r19
    add  r4, r0                 ; C[30] + low
    adc  r20, r1                ; C[31] + high
    adc  r19, r18               ; C[32] + carry
    mul  r17, r8                ; A[18]·B[12] → C[30]
    add  r4, r0                 ; C[30] + low
    adc  r20, r1                ; C[31] + high
    adc  r19, r18               ; C[32] + carry
    mul  r2, r25                ; A[19]·B[11] → C[30]
    add  r4, r0                 ; C[30] + low
    adc  r20, r1                ; C[31] + high
    adc  r19, r18               ; C[32] + carry
    mul  r3, r10                ; A[20]·B[10] → C[30]
    add  r4, r0                 ; C[30] + low
    adc  r20, r1                ; C[31] + high
    adc  r19, r18               ; C[32] + carry
    mul  r6, r14                ; A[21]·B[9] → C[30]
    add  r4, r0                 ; C[30] + low
    adc  r20, r1                ; C[31] + high
    adc  r19, r18               ; C[32] + carry
    mul  r13, r5                ; A[22]·B[8] → C[30]
    add  r4, r0                 ; C[30] + low
    adc  r20, r1                ; C[31] + high
    adc  r19, r18               ; C[32] + carry
    mul  r7, r26                ; A[23]·B[7] → C[30]
    add  r4, r0                 ; C[30] + low
    adc  r20, r1                ; C[31] + high
    adc  r19, r18               ; C[32] + carry
    mul  r23, r16               ; A[24]·B[6] → C[30]
    add  r4, r0                 ; C[30] + low
    adc  r20, r1                ; C[31] + high
    adc  r19, r18               ; C[32] + carry
    mul  r9, r27                ; A[25]·B[5] → C[30]
    add  r4, r0                 ; C[30] + low
    adc  r20, r1                ; C[31] + high
    adc  r19, r18               ; C[32] + carry
    ldd  r21, Z+26              ; A[26]
    mul  r21, r12               ; A[26]·B[4] → C[30]
    add  r4, r0                 ; C[30] + low
    sts  scratch.spill+6, r4    ; C[30]
    adc  r20, r1                ; C[31] + high
    adc  r19, r18               ; C[32] + carry
    lds  r0, scratch.spill+7    ; C[31]
    add  r20, r0                ; C[31] + C[31]
    adc  r19, r18               ; C[32] + carry
    mul  r17, r15               ; A[18]·B[13] → C[31]
    clr  r17
    add  r20, r0                ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r17, r18               ; C[33] + carry
    mul  r2, r8                 ; A[19]·B[12] → C[31]
    add  r20, r0                ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r17, r18               ; C[33] + carry
    mul  r3, r25                ; A[20]·B[11] → C[31]
    add  r20, r0                ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r17, r18               ; C[33] + carry
    mul  r6, r10                ; A[21]·B[10] → C[31]
    add  r20, r0                ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r17, r18               ; C[33] + carry
    mul  r13, r14               ; A[22]·B[9] → C[31]
    add  r20, r0                ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r17, r18               ; C[33] + carry
    mul  r7, r5                 ; A[23]·B[8] → C[31]
    add  r20, r0                ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r17, r18               ; C[33] + carry
    mul  r23, r26               ; A[24]·B[7] → C[31]
    add  r20, r0                ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r17, r18               ; C[33] + carry
    mul  r9, r16                ; A[25]·B[6] → C[31]
    add  r20, r0                ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r17, r18               ; C[33] + carry
    mul  r21, r27               ; A[26]·B[5] → C[31]
    add  r20, r0                ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r17, r18               ; C[33] + carry
    ldd  r4, Z+27               ; A[27]
    mul  r4, r12                ; A[27]·B[4] → C[31]
    add  r20, r0                ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r17, r18               ; C[33] + carry
    mul  r2, r15                ; A[19]·B[13] → C[32]
    clr  r12
    add  r19, r0                ; C[32] + low
    adc  r17, r1                ; C[33] + high
    adc  r12, r18               ; C[34] + carry
    mul  r3, r8                 ; A[20]·B[12] → C[32]
    add  r19, r0                ; C[32] + low
    adc  r17, r1                ; C[33] + high
    adc  r12, r18               ; C[34] + carry
    mul  r6, r25                ; A[21]·B[11] → C[32]
    add  r19, r0                ; C[32] + low
    adc  r17, r1                ; C[33] + high
    adc  r12, r18               ; C[34] + carry
    mul  r13, r10               ; A[22]·B[10] → C[32]
    add  r19, r0                ; C[32] + low
    adc  r17, r1                ; C[33] + high
    adc  r12, r18               ; C[34] + carry
    mul  r7, r14                ; A[23]·B[9] → C[32]
    add  r19, r0                ; C[32] + low
    adc  r17, r1                ; C[33] + high
    adc  r12, r18               ; C[34] + carry
    mul  r23, r5                ; A[24]·B[8] → C[32]
    add  r19, r0                ; C[32] + low
    adc  r17, r1                ; C[33] + high
    adc  r12, r18               ; C[34] + carry
    mul  r9, r26                ; A[25]·B[7] → C[32]
    add  r19, r0                ; C[32] + low
    adc  r17, r1                ; C[33] + high
    adc  r12, r18               ; C[34] + carry
    mul  r21, r16               ; A[26]·B[6] → C[32]
    add  r19, r0                ; C[32] + low
    adc  r17, r1                ; C[33] + high
    adc  r12, r18               ; C[34] + carry
    mul  r4, r27                ; A[27]·B[5] → C[32]
    add  r19, r0                ; C[32] + low
    sts  scratch.spill+7, r19   ; C[32]
    adc  r17, r1                ; C[33] + high
    adc  r12, r18               ; C[34] + carry
    mul  r3, r15                ; A[20]·B[13] → C[33]
    clr  r27
    add  r17, r0                ; C[33] + low
    adc  r12, r1                ; C[34] + high
    adc  r27, r18               ; C[35] + carry
    mul  r6, r8                 ; A[21]·B[12] → C[33]
    add  r17, r0                ; C[33] + low
    adc  r12, r1                ; C[34] + high
    adc  r27, r18               ; C[35] + carry
    mul  r13, r25               ; A[22]·B[11] → C[33]
    add  r17, r0                ; C[33] + low
    adc  r12, r1                ; C[34] + high
    adc  r27, r18               ; C[35] + carry
    mul  r7, r10                ; A[23]·B[10] → C[33]
    add  r17, r0                ; C[33] + low
    adc  r12, r1                ; C[34] + high
    adc  r27, r18               ; C[35] + carry
    mul  r23, r14               ; A[24]·B[9] → C[33]
    add  r17, r0                ; C[33] + low
    adc  r12, r1                ; C[34] + high
    adc  r27, r18               ; C[35] + carry
    mul  r9, r5                 ; A[25]·B[8] → C[33]
    add  r17, r0                ; C[33] + low
    adc  r12, r1                ; C[34] + high
    adc  r27, r18               ; C[35] + carry
    mul  r21, r26               ; A[26]·B[7] → C[33]
    add  r17, r0                ; C[33] + low
    adc  r12, r1                ; C[34] + high
    adc  r27, r18               ; C[35] + carry
    mul  r4, r16                ; A[27]·B[6] → C[33]
    add  r17, r0                ; C[33] + low
    sts  scratch.spill+19, r17  ; C[33]
    adc  r12, r1                ; C[34] + high
    adc  r27, r18               ; C[35] + carry
    mul  r6, r15                ; A[21]·B[13] → C[34]
    clr  r6
    add  r12, r0                ; C[34] + low
    adc  r27, r1                ; C[35] + high
    adc  r6, r18                ; C[36] + carry
    mul  r13, r8                ; A[22]·B[12] → C[34]
    add  r12, r0                ; C[34] + low
    adc  r27, r1                ; C[35] + high
    adc  r6, r18                ; C[36] + carry
    mul  r7, r25                ; A[23]·B[11] → C[34]
    add  r12, r0                ; C[34] + low
    adc  r27, r1                ; C[35] + high
    adc  r6, r18                ; C[36] + carry
    mul  r23, r10               ; A[24]·B[10] → C[34]
    add  r12, r0                ; C[34] + low
    adc  r27, r1                ; C[35] + high
    adc  r6, r18                ; C[36] + carry
    mul  r9, r14                ; A[25]·B[9] → C[34]
    add  r12, r0                ; C[34] + low
    adc  r27, r1                ; C[35] + high
    adc  r6, r18                ; C[36] + carry
    mul  r21, r5                ; A[26]·B[8] → C[34]
    add  r12, r0                ; C[34] + low
    adc  r27, r1                ; C[35] + high
    adc  r6, r18                ; C[36] + carry
    mul  r4, r26                ; A[27]·B[7] → C[34]
    add  r12, r0                ; C[34] + low
    sts  scratch.spill+20, r12  ; C[34]
    adc  r27, r1                ; C[35] + high
    adc  r6, r18                ; C[36] + carry
    mul  r13, r15               ; A[22]·B[13] → C[35]
    clr  r16
    add  r27, r0                ; C[35] + low
    adc  r6, r1                 ; C[36] + high
    adc  r16, r18               ; C[37] + carry
    mul  r7, r8                 ; A[23]·B[12] → C[35]
    add  r27, r0                ; C[35] + low
    adc  r6, r1                 ; C[36] + high
    adc  r16, r18               ; C[37] + carry
    mul  r23, r25               ; A[24]·B[11] → C[35]
    add  r27, r0                ; C[35] + low
    adc  r6, r1                 ; C[36] + high
    adc  r16, r18               ; C[37] + carry
    mul  r9, r10                ; A[25]·B[10] → C[35]
    add  r27, r0                ; C[35] + low
    adc  r6, r1                 ; C[36] + high
    adc  r16, r18               ; C[37] + carry
    mul  r21, r14               ; A[26]·B[9] → C[35]
    add  r27, r0                ; C[35] + low
    adc  r6, r1                 ; C[36] + high
    adc  r16, r18               ; C[37] + carry
    mul  r4, r5                 ; A[27]·B[8] → C[35]
    add  r27, r0                ; C[35] + low
    sts  scratch.spill+21, r27  ; C[35]
    adc  r6, r1                 ; C[36] + high
    adc  r16, r18               ; C[37] + carry
    mul  r7, r15                ; A[23]·B[13] → C[36]
    clr  r17
    add  r6, r0                 ; C[36] + low
    adc  r16, r1                ; C[37] + high
    adc  r17, r18               ; C[38] + carry
    mul  r23, r8                ; A[24]·B[12] → C[36]
    add  r6, r0                 ; C[36] + low
    adc  r16, r1                ; C[37] + high
    adc  r17, r18               ; C[38] + carry
    mul  r9, r25                ; A[25]·B[11] → C[36]
    add  r6, r0                 ; C[36] + low
    adc  r16, r1                ; C[37] + high
    adc  r17, r18               ; C[38] + carry
    mul  r21, r10               ; A[26]·B[10] → C[36]
    add  r6, r0                 ; C[36] + low
    adc  r16, r1                ; C[37] + high
    adc  r17, r18               ; C[38] + carry
    mul  r4, r14                ; A[27]·B[9] → C[36]
    add  r6, r0                 ; C[36] + low
    sts  scratch.spill+22, r6   ; C[36]
    adc  r16, r1                ; C[37] + high
    adc  r17, r18               ; C[38] + carry
    mul  r23, r15               ; A[24]·B[13] → C[37]
    clr  r2
    add  r16, r0                ; C[37] + low
    adc  r17, r1                ; C[38] + high
    adc  r2, r18                ; C[39] + carry
    mul  r9, r8                 ; A[25]·B[12] → C[37]
    add  r16, r0                ; C[37] + low
    adc  r17, r1                ; C[38] + high
    adc  r2, r18                ; C[39] + carry
    mul  r21, r25               ; A[26]·B[11] → C[37]
    add  r16, r0                ; C[37] + low
    adc  r17, r1                ; C[38] + high
    adc  r2, r18                ; C[39] + carry
    mul  r4, r10                ; A[27]·B[10] → C[37]
    add  r16, r0                ; C[37] + low
    sts  scratch.spill+23, r16  ; C[37]
    adc  r17, r1                ; C[38] + high
    adc  r2, r18                ; C[39] + carry
    mul  r9, r15                ; A[25]·B[13] → C[38]
    clr  r10
    add  r17, r0                ; C[38] + low
    adc  r2, r1                 ; C[39] + high
    adc  r10, r18               ; C[40] + carry
    mul  r21, r8                ; A[26]·B[12] → C[38]
    add  r17, r0                ; C[38] + low
    adc  r2, r1                 ; C[39] + high
    adc  r10, r18               ; C[40] + carry
    mul  r4, r25                ; A[27]·B[11] → C[38]
    add  r17, r0                ; C[38] + low
    sts  scratch.spill+24, r17  ; C[38]
    adc  r2, r1                 ; C[39] + high
    adc  r10, r18               ; C[40] + carry
    mul  r21, r15               ; A[26]·B[13] → C[39]
    clr  r5
    add  r2, r0                 ; C[39] + low
    adc  r10, r1                ; C[40] + high
    adc  r5, r18                ; C[41] + carry
    mul  r4, r8                 ; A[27]·B[12] → C[39]
    add  r2, r0                 ; C[39] + low
    sts  scratch.spill+25, r2   ; C[39]
    adc  r10, r1                ; C[40] + high
    adc  r5, r18                ; C[41] + carry
    mul  r4, r15                ; A[27]·B[13] → C[40]
    add  r10, r0                ; C[40] + low
    sts  scratch.spill+26, r10  ; C[40]
    adc  r5, r1                 ; C[41] + high
    sts  scratch.spill+27, r5   ; C[41]
opf224_mul_cioc.part1.row2:     ; A[4..27]·B[0..23], less the rows before
    ldd  r15, Z+4               ; A[4]
    ldd  r10, Z+5               ; A[5]
    ldd  r13, Z+6               ; A[6]
    ldd  r3, Z+7                ; A[7]
    ldd  r26, Z+8               ; A[8]
    ldd  r9, Z+9                ; A[9]
    ldd  r23, Z+10              ; A[10]
    ldd  r2, Z+11               ; A[11]
    ldd  r21, Z+12              ; A[12]
    ldd  r12, Z+13              ; A[13]
    ldd  r7, Y+0                ; B[0]
    mul  r15, r7                ; A[4]·B[0] → C[4]
    movw r16, r0                ; park it
    sts  scratch.part1+0, r16   ; C[4]
    ldd  r30, Y+1               ; B[1]
    mul  r15, r30               ; A[4]·B[1] → C[5]
    clr  r25
    add  r17, r0                ; C[5] + low
    adc  r25, r1                ; C[6] + high
    mul  r10, r7                ; A[5]·B[0] → C[5]
    clr  r14
    add  r17, r0                ; C[5] + low
    sts  scratch.part1+1, r17   ; C[5]
    adc  r25, r1                ; C[6] + high
    adc  r14, r18               ; C[7] + carry
    ldd  r31, Y+2               ; B[2]
    mul  r15, r31               ; A[4]·B[2] → C[6]
    add  r25, r0                ; C[6] + low
    adc  r14, r1                ; C[7] + high
    mul  r10, r30               ; A[5]·B[1] → C[6]
    clr  r16
    add  r25, r0                ; C[6] + low
    adc  r14, r1                ; C[7] + high
    adc  r16, r18               ; C[8] + carry
    mul  r13, r7                ; A[6]·B[0] → C[6]
    add  r25, r0                ; C[6] + low
    sts  scratch.part1+2, r25   ; C[6]
    adc  r14, r1                ; C[7] + high
    adc  r16, r18               ; C[8] + carry
    ldd  r27, Y+3               ; B[3]
    mul  r15, r27               ; A[4]·B[3] → C[7]
    clr  r25
    add  r14, r0                ; C[7] + low
    adc  r16, r1                ; C[8] + high
    adc  r25, r18               ; C[9] + carry
    mul  r10, r31               ; A[5]·B[2] → C[7]
    add  r14, r0                ; C[7] + low
    adc  r16, r1                ; C[8] + high
    adc  r25, r18               ; C[9] + carry
    mul  r13, r30               ; A[6]·B[1] → C[7]
    add  r14, r0                ; C[7] + low
    adc  r16, r1                ; C[8] + high
    adc  r25, r18               ; C[9] + carry
    mul  r3, r7                 ; A[7]·B[0] → C[7]
    add  r14, r0                ; C[7] + low
    sts  scratch.part1+3, r14   ; C[7]
    adc  r16, r1                ; C[8] + high
    adc  r25, r18               ; C[9] + carry
    ldd  r6, Y+4                ; B[4]
    mul  r15, r6                ; A[4]·B[4] → C[8]
    clr  r8
    add  r16, r0                ; C[8] + low
    adc  r25, r1                ; C[9] + high
    adc  r8, r18                ; C[10] + carry
    mul  r10, r27               ; A[5]·B[3] → C[8]
    add  r16, r0                ; C[8] + low
    adc  r25, r1                ; C[9] + high
    adc  r8, r18                ; C[10] + carry
    mul  r13, r31               ; A[6]·B[2] → C[8]
    add  r16, r0                ; C[8] + low
    adc  r25, r1                ; C[9] + high
    adc  r8, r18                ; C[10] + carry
    mul  r3, r30                ; A[7]·B[1] → C[8]
    add  r16, r0                ; C[8] + low
    adc  r25, r1                ; C[9] + high
    adc  r8, r18                ; C[10] + carry
    mul  r26, r7                ; A[8]·B[0] → C[8]
    add  r16, r0                ; C[8] + low
    sts  scratch.part1+4, r16   ; C[8]
    adc  r25, r1                ; C[9] + high
    adc  r8, r18                ; C[10] + carry
    ldd  r16, Y+5               ; B[5]
    mul  r15, r16               ; A[4]·B[5] → C[9]
    clr  r4
    add  r25, r0                ; C[9] + low
    adc  r8, r1                 ; C[10] + high
    adc  r4, r18                ; C[11] + carry
    mul  r10, r6                ; A[5]·B[4] → C[9]
    add  r25, r0                ; C[9] + low
    adc  r8, r1                 ; C[10] + high
    adc  r4, r18                ; C[11] + carry
    mul  r13, r27               ; A[6]·B[3] → C[9]
    add  r25, r0                ; C[9] + low
    adc  r8, r1                 ; C[10] + high
    adc  r4, r18                ; C[11] + carry
    mul  r3, r31                ; A[7]·B[2] → C[9]
    add  r25, r0                ; C[9] + low
    adc  r8, r1                 ; C[10] + high
    adc  r4, r18                ; C[11] + carry
    mul  r26, r30               ; A[8]·B[1] → C[9]
    add  r25, r0                ; C[9] + low
    adc  r8, r1                 ; C[10] + high
    adc  r4, r18                ; C[11] + carry
    mul  r9, r7                 ; A[9]·B[0] → C[9]
    add  r25, r0                ; C[9] + low
    sts  scratch.part1+5, r25   ; C[9]
    adc  r8, r1                 ; C[10] + high
    adc  r4, r18                ; C[11] + carry
    ldd  r25, Y+6               ; B[6]
    mul  r15, r25               ; A[4]·B[6] → C[10]
    clr  r19
    add  r8, r0                 ; C[10] + low
    adc  r4, r1                 ; C[11] + high
    adc  r19, r18               ; C[12] + carry
    mul  r10, r16               ; A[5]·B[5] → C[10]
    add  r8, r0                 ; C[10] + low
    adc  r4, r1                 ; C[11] + high
    adc  r19, r18               ; C[12] + carry
    mul  r13, r6                ; A[6]·B[4] → C[10]
    add  r8, r0                 ; C[10] + low
    adc  r4, r1                 ; C[11] + high
    adc  r19, r18               ; C[12] + carry
    mul  r3, r27                ; A[7]·B[3] → C[10]
    add  r8, r0                 ; C[10] + low
    adc  r4, r1                 ; C[11] + high
    adc  r19, r18               ; C[12] + carry
    mul  r26, r31               ; A[8]·B[2] → C[10]
    add  r8, r0                 ; C[10] + low
    adc  r4, r1                 ; C[11] + high
    adc  r19, r18               ; C[12] + carry
    mul  r9, r30                ; A[9]·B[1] → C[10]
    add  r8, r0                 ; C[10] + low
    adc  r4, r1                 ; C[11] + high
    adc  r19, r18               ; C[12] + carry
    mul  r23, r7                ; A[10]·B[0] → C[10]
    add  r8, r0                 ; C[10] + low
    sts  scratch.part1+6, r8    ; C[10]
    adc  r4, r1                 ; C[11] + high
    adc  r19, r18               ; C[12] + carry
    ldd  r8, Y+7                ; B[7]
    mul  r15, r8                ; A[4]·B[7] → C[11]
    clr  r5
    add  r4, r0                 ; C[11] + low
    adc  r19, r1                ; C[12] + high
    adc  r5, r18                ; C[13] + carry
    mul  r10, r25               ; A[5]·B[6] → C[11]
    add  r4, r0                 ; C[11] + low
    adc  r19, r1                ; C[12] + high
    adc  r5, r18                ; C[13] + carry
    mul  r13, r16               ; A[6]·B[5] → C[11]
    add  r4, r0                 ; C[11] + low
    adc  r19, r1                ; C[12] + high
    adc  r5, r18                ; C[13] + carry
    mul  r3, r6                 ; A[7]·B[4] → C[11]
    add  r4, r0                 ; C[11] + low
    adc  r19, r1                ; C[12] + high
    adc  r5, r18                ; C[13] + carry
    mul  r26, r27               ; A[8]·B[3] → C[11]
    add  r4, r0                 ; C[11] + low
    adc  r19, r1                ; C[12] + high
    adc  r5, r18                ; C[13] + carry
    mul  r9, r31                ; A[9]·B[2] → C[11]
    add  r4, r0                 ; C[11] + low
    adc  r19, r1                ; C[12] + high
    adc  r5, r18                ; C[13] + carry
    mul  r23, r30               ; A[10]·B[1] → C[11]
    add  r4, r0                 ; C[11] + low
    adc  r19, r1                ; C[12] + high
    adc  r5, r18                ; C[13] + carry
    mul  r2, r7                 ; A[11]·B[0] → C[11]
    add  r4, r0                 ; C[11] + low
    sts  scratch.part1+7, r4    ; C[11]
    adc  r19, r1                ; C[12] + high
    adc  r5, r18                ; C[13] + carry
    ldd  r4, Y+8                ; B[8]
    mul  r15, r4                ; A[4]·B[8] → C[12]
    clr  r17
    add  r19, r0                ; C[12] + low
    adc  r5, r1                 ; C[13] + high
    adc  r17, r18               ; C[14] + carry
    mul  r10, r8                ; A[5]·B[7] → C[12]
    add  r19, r0                ; C[12] + low
    adc  r5, r1                 ; C[13] + high
    adc  r17, r18               ; C[14] + carry
    mul  r13, r25               ; A[6]·B[6] → C[12]
    add  r19, r0                ; C[12] + low
    adc  r5, r1                 ; C[13] + high
    adc  r17, r18               ; C[14] + carry
    mul  r3, r16                ; A[7]·B[5] → C[12]
    add  r19, r0                ; C[12] + low
    adc  r5, r1                 ; C[13] + high
    adc  r17, r18               ; C[14] + carry
    mul  r26, r6                ; A[8]·B[4] → C[12]
    add  r19, r0                ; C[12] + low
    adc  r5, r1                 ; C[13] + high
    adc  r17, r18               ; C[14] + carry
    mul  r9, r27                ; A[9]·B[3] → C[12]
    add  r19, r0                ; C[12] + low
    adc  r5, r1                 ; C[13] + high
    adc  r17, r18               ; C[14] + carry
    mul  r23, r31               ; A[10]·B[2] → C[12]
    add  r19, r0                ; C[12] + low
    adc  r5, r1                 ; C[13] + high
    adc  r17, r18               ; C[14] + carry
    mul  r2, r30                ; A[11]·B[1] → C[12]
    add  r19, r0                ; C[12] + low
    adc  r5, r1                 ; C[13] + high
    adc  r17, r18               ; C[14] + carry
    mul  r21, r7                ; A[12]·B[0] → C[12]
    add  r19, r0                ; C[12] + low
    sts  scratch.part1+8, r19   ; C[12]
    adc  r5, r1                 ; C[13] + high
    adc  r17, r18               ; C[14] + carry
    ldd  r19, Y+9               ; B[9]
    mul  r15, r19               ; A[4]·B[9] → C[13]
    clr  r14
    add  r5, r0                 ; C[13] + low
    adc  r17, r1                ; C[14] + high
    adc  r14, r18               ; C[15] + carry
    mul  r10, r4                ; A[5]·B[8] → C[13]
    add  r5, r0                 ; C[13] + low
    adc  r17, r1                ; C[14] + high
    adc  r14, r18               ; C[15] + carry
    mul  r13, r8                ; A[6]·B[7] → C[13]
    add  r5, r0                 ; C[13] + low
    adc  r17, r1                ; C[14] + high
    adc  r14, r18               ; C[15] + carry
    mul  r3, r25                ; A[7]·B[6] → C[13]
    add  r5, r0                 ; C[13] + low
    adc  r17, r1                ; C[14] + high
    adc  r14, r18               ; C[15] + carry
    mul  r26, r16               ; A[8]·B[5] → C[13]
    add  r5, r0                 ; C[13] + low
    adc  r17, r1                ; C[14] + high
    adc  r14, r18               ; C[15] + carry
    mul  r9, r6                 ; A[9]·B[4] → C[13]
    add  r5, r0                 ; C[13] + low
    adc  r17, r1                ; C[14] + high
    adc  r14, r18               ; C[15] + carry
    mul  r23, r27               ; A[10]·B[3] → C[13]
    add  r5, r0                 ; C[13] + low
    adc  r17, r1                ; C[14] + high
    adc  r14, r18               ; C[15] + carry
    mul  r2, r31                ; A[11]·B[2] → C[13]
    add  r5, r0                 ; C[13] + low
    adc  r17, r1                ; C[14] + high
    adc  r14, r18               ; C[15] + carry
    mul  r21, r30               ; A[12]·B[1] → C[13]
    add  r5, r0                 ; C[13] + low
    adc  r17, r1                ; C[14] + high
    adc  r14, r18               ; C[15] + carry
    mul  r12, r7                ; A[13]·B[0] → C[13]
    add  r5, r0                 ; C[13] + low
    sts  scratch.part1+9, r5    ; C[13]
    adc  r17, r1                ; C[14] + high
    adc  r14, r18               ; C[15] + carry
    lds  r7, scratch.spill+8    ; C[14]
    add  r7, r17                ; C[14] + C[14]
    adc  r14, r18               ; C[15] + carry
    ldd  r5, Y+10               ; B[10]
    mul  r15, r5                ; A[4]·B[10] → C[14]
    clr  r17
    add  r7, r0                 ; C[14] + low
    adc  r14, r1                ; C[15] + high
    adc  r17, r18               ; C[16] + carry
    mul  r10, r19               ; A[5]·B[9] → C[14]
    add  r7, r0                 ; C[14] + low
    adc  r14, r1                ; C[15] + high
    adc  r17, r18               ; C[16] + carry
    mul  r13, r4                ; A[6]·B[8] → C[14]
    add  r7, r0                 ; C[14] + low
    adc  r14, r1                ; C[15] + high
    adc  r17, r18               ; C[16] + carry
    mul  r3, r8                 ; A[7]·B[7] → C[14]
    add  r7, r0                 ; C[14] + low
    adc  r14, r1                ; C[15] + high
    adc  r17, r18               ; C[16] + carry
    mul  r26, r25               ; A[8]·B[6] → C[14]
    add  r7, r0                 ; C[14] + low
    adc  r14, r1                ; C[15] + high
    adc  r17, r18               ; C[16] + carry
    mul  r9, r16                ; A[9]·B[5] → C[14]
    add  r7, r0                 ; C[14] + low
    adc  r14, r1                ; C[15] + high
    adc  r17, r18               ; C[16] + carry
    mul  r23, r6                ; A[10]·B[4] → C[14]
    add  r7, r0                 ; C[14] + low
    adc  r14, r1                ; C[15] + high
    adc  r17, r18               ; C[16] + carry
    mul  r2, r27                ; A[11]·B[3] → C[14]
    add  r7, r0                 ; C[14] + low
    adc  r14, r1                ; C[15] + high
    adc  r17, r18               ; C[16] + carry
    mul  r21, r31               ; A[12]·B[2] → C[14]
    add  r7, r0                 ; C[14] + low
    adc  r14, r1                ; C[15] + high
    adc  r17, r18               ; C[16] + carry
    mul  r12, r30               ; A[13]·B[1] → C[14]
    add  r7, r0                 ; C[14] + low
    sts  scratch.part1+10, r7   ; C[14]
    adc  r14, r1                ; C[15] + high
    adc  r17, r18               ; C[16] + carry
    lds  r30, scratch.spill+9   ; C[15]
    add  r14, r30               ; C[15] + C[15]
    adc  r17, r18               ; C[16] + carry
    ldd  r30, Y+11              ; B[11]
    mul  r15, r30               ; A[4]·B[11] → C[15]
    clr  r7
    add  r14, r0                ; C[15] + low
    adc  r17, r1                ; C[16] + high
    adc  r7, r18                ; C[17] + carry
    mul  r10, r5                ; A[5]·B[10] → C[15]
    add  r14, r0                ; C[15] + low
    adc  r17, r1                ; C[16] + high
    adc  r7, r18                ; C[17] + carry
    mul  r13, r19               ; A[6]·B[9] → C[15]
    add  r14, r0                ; C[15] + low
    adc  r17, r1                ; C[16] + high
    adc  r7, r18                ; C[17] + carry
    mul  r3, r4                 ; A[7]·B[8] → C[15]
    add  r14, r0                ; C[15] + low
    adc  r17, r1                ; C[16] + high
    adc  r7, r18                ; C[17] + carry
    mul  r26, r8                ; A[8]·B[7] → C[15]
    add  r14, r0                ; C[15] + low
    adc  r17, r1                ; C[16] + high
    adc  r7, r18                ; C[17] + carry
    mul  r9, r25                ; A[9]·B[6] → C[15]
    add  r14, r0                ; C[15] + low
    adc  r17, r1                ; C[16] + high
    adc  r7, r18                ; C[17] + carry
    mul  r23, r16               ; A[10]·B[5] → C[15]
    add  r14, r0                ; C[15] + low
    adc  r17, r1                ; C[16] + high
    adc  r7, r18                ; C[17] + carry
    mul  r2, r6                 ; A[11]·B[4] → C[15]
    add  r14, r0                ; C[15] + low
    adc  r17, r1                ; C[16] + high
    adc  r7, r18                ; C[17] + carry
    mul  r21, r27               ; A[12]·B[3] → C[15]
    add  r14, r0                ; C[15] + low
    adc  r17, r1                ; C[16] + high
    adc  r7, r18                ; C[17] + carry
    mul  r12, r31               ; A[13]·B[2] → C[15]
    add  r14, r0                ; C[15] + low
    sts  scratch.part1+11, r14  ; C[15]
    adc  r17, r1                ; C[16] + high
    adc  r7, r18                ; C[17] + carry
    lds  r31, scratch.spill+10  ; C[16]
    add  r17, r31               ; C[16] + C[16]
    adc  r7, r18                ; C[17] + carry
    ldd  r31, Y+12              ; B[12]
    mul  r15, r31               ; A[4]·B[12] → C[16]
    clr  r14
    add  r17, r0                ; C[16] + low
    adc  r7, r1                 ; C[17] + high
    adc  r14, r18               ; C[18] + carry
    mul  r10, r30               ; A[5]·B[11] → C[16]
    add  r17, r0                ; C[16] + low
    adc  r7, r1                 ; C[17] + high
    adc  r14, r18               ; C[18] + carry
    mul  r13, r5                ; A[6]·B[10] → C[16]
    add  r17, r0                ; C[16] + low
    adc  r7, r1                 ; C[17] + high
    adc  r14, r18               ; C[18] + carry
    mul  r3, r19                ; A[7]·B[9] → C[16]
    add  r17, r0                ; C[16] + low
    adc  r7, r1                 ; C[17] + high
    adc  r14, r18               ; C[18] + carry
    mul  r26, r4                ; A[8]·B[8] → C[16]
    add  r17, r0                ; C[16] + low
    adc  r7, r1                 ; C[17] + high
    adc  r14, r18               ; C[18] + carry
    mul  r9, r8                 ; A[9]·B[7] → C[16]
    add  r17, r0                ; C[16] + low
    adc  r7, r1                 ; C[17] + high
    adc  r14, r18               ; C[18] + carry
    mul  r23, r25               ; A[10]·B[6] → C[16]
    add  r17, r0                ; C[16] + low
    adc  r7, r1                 ; C[17] + high
    adc  r14, r18               ; C[18] + carry
    mul  r2, r16                ; A[11]·B[5] → C[16]
    add  r17, r0                ; C[16] + low
    adc  r7, r1                 ; C[17] + high
    adc  r14, r18               ; C[18] + carry
    mul  r21, r6                ; A[12]·B[4] → C[16]
    add  r17, r0                ; C[16] + low
    adc  r7, r1                 ; C[17] + high
    adc  r14, r18               ; C[18] + carry
    mul  r12, r27               ; A[13]·B[3] → C[16]
    add  r17, r0                ; C[16] + low
    sts  scratch.part1+12, r17  ; C[16]
    adc  r7, r1                 ; C[17] + high
    adc  r14, r18               ; C[18] + carry
    lds  r17, scratch.spill+11  ; C[17]
    add  r7, r17                ; C[17] + C[17]
    adc  r14, r18               ; C[18] + carry
    ldd  r27, Y+13              ; B[13]
    mul  r15, r27               ; A[4]·B[13] → C[17]
    clr  r17
    add  r7, r0                 ; C[17] + low
    adc  r14, r1                ; C[18] + high
    adc  r17, r18               ; C[19] + carry
    mul  r10, r31               ; A[5]·B[12] → C[17]
    add  r7, r0                 ; C[17] + low
    adc  r14, r1                ; C[18] + high
    adc  r17, r18               ; C[19] + carry
    mul  r13, r30               ; A[6]·B[11] → C[17]
    add  r7, r0                 ; C[17] + low
    adc  r14, r1                ; C[18] + high
    adc  r17, r18               ; C[19] + carry
    mul  r3, r5                 ; A[7]·B[10] → C[17]
    add  r7, r0                 ; C[17] + low
    adc  r14, r1                ; C[18] + high
    adc  r17, r18               ; C[19] + carry
    mul  r26, r19               ; A[8]·B[9] → C[17]
    add  r7, r0                 ; C[17] + low
    adc  r14, r1                ; C[18] + high
    adc  r17, r18               ; C[19] + carry
    mul  r9, r4                 ; A[9]·B[8] → C[17]
    add  r7, r0                 ; C[17] + low
    adc  r14, r1                ; C[18] + high
    adc  r17, r18               ; C[19] + carry
    mul  r23, r8                ; A[10]·B[7] → C[17]
    add  r7, r0                 ; C[17] + low
    adc  r14, r1                ; C[18] + high
    adc  r17, r18               ; C[19] + carry
    mul  r2, r25                ; A[11]·B[6] → C[17]
    add  r7, r0                 ; C[17] + low
    adc  r14, r1                ; C[18] + high
    adc  r17, r18               ; C[19] + carry
    mul  r21, r16               ; A[12]·B[5] → C[17]
    add  r7, r0                 ; C[17] + low
    adc  r14, r1                ; C[18] + high
    adc  r17, r18               ; C[19] + carry
    mul  r12, r6                ; A[13]·B[4] → C[17]
    add  r7, r0                 ; C[17] + low
    sts  scratch.part1+13, r7   ; C[17]
    adc  r14, r1                ; C[18] + high
    adc  r17, r18               ; C[19] + carry
    lds  r6, scratch.spill+12   ; C[18]
    add  r14, r6                ; C[18] + C[18]
    adc  r17, r18               ; C[19] + carry
    ldd  r6, Y+14               ; B[14]
    mul  r15, r6                ; A[4]·B[14] → C[18]
    clr  r7
    add  r14, r0                ; C[18] + low
    adc  r17, r1                ; C[19] + high
    adc  r7, r18                ; C[20] + carry
    mul  r10, r27               ; A[5]·B[13] → C[18]
    add  r14, r0                ; C[18] + low
    adc  r17, r1                ; C[19] + high
    adc  r7, r18                ; C[20] + carry
    mul  r13, r31               ; A[6]·B[12] → C[18]
    add  r14, r0                ; C[18] + low
    adc  r17, r1                ; C[19] + high
    adc  r7, r18                ; C[20] + carry
    mul  r3, r30                ; A[7]·B[11] → C[18]
    add  r14, r0                ; C[18] + low
    adc  r17, r1                ; C[19] + high
    adc  r7, r18                ; C[20] + carry
    mul  r26, r5                ; A[8]·B[10] → C[18]
    add  r14, r0                ; C[18] + low
    adc  r17, r1                ; C[19] + high
    adc  r7, r18                ; C[20] + carry
    mul  r9, r19                ; A[9]·B[9] → C[18]
    add  r14, r0                ; C[18] + low
    adc  r17, r1                ; C[19] + high
    adc  r7, r18                ; C[20] + carry
    mul  r23, r4                ; A[10]·B[8] → C[18]
    add  r14, r0                ; C[18] + low
    adc  r17, r1                ; C[19] + high
    adc  r7, r18                ; C[20] + carry
    mul  r2, r8                 ; A[11]·B[7] → C[18]
    add  r14, r0                ; C[18] + low
    adc  r17, r1                ; C[19] + high
    adc  r7, r18                ; C[20] + carry
    mul  r21, r25               ; A[12]·B[6] → C[18]
    add  r14, r0                ; C[18] + low
    adc  r17, r1                ; C[19] + high
    adc  r7, r18                ; C[20] + carry
    mul  r12, r16               ; A[13]·B[5] → C[18]
    add  r14, r0                ; C[18] + low
    sts  scratch.part1+14, r14  ; C[18]
    adc  r17, r1                ; C[19] + high
    adc  r7, r18                ; C[20] + carry
    lds  r16, scratch.spill+13  ; C[19]
    add  r17, r16               ; C[19] + C[19]
    adc  r7, r18                ; C[20] + carry
    ldd  r16, Y+15              ; B[15]
    mul  r15, r16               ; A[4]·B[15] → C[19]
    clr  r14
    add  r17, r0                ; C[19] + low
    adc  r7, r1                 ; C[20] + high
    adc  r14, r18               ; C[21] + carry
    mul  r10, r6                ; A[5]·B[14] → C[19]
    add  r17, r0                ; C[19] + low
    adc  r7, r1                 ; C[20] + high
    adc  r14, r18               ; C[21] + carry
    mul  r13, r27               ; A[6]·B[13] → C[19]
    add  r17, r0                ; C[19] + low
    adc  r7, r1                 ; C[20] + high
    adc  r14, r18               ; C[21] + carry
    mul  r3, r31                ; A[7]·B[12] → C[19]
    add  r17, r0                ; C[19] + low
    adc  r7, r1                 ; C[20] + high
    adc  r14, r18               ; C[21] + carry
    mul  r26, r30               ; A[8]·B[11] → C[19]
    add  r17, r0                ; C[19] + low
    adc  r7, r1                 ; C[20] + high
    adc  r14, r18               ; C[21] + carry
    mul  r9, r5                 ; A[9]·B[10] → C[19]
    add  r17, r0                ; C[19] + low
    adc  r7, r1                 ; C[20] + high
    adc  r14, r18               ; C[21] + carry
    mul  r23, r19               ; A[10]·B[9] → C[19]
    add  r17, r0                ; C[19] + low
    adc  r7, r1                 ; C[20] + high
    adc  r14, r18               ; C[21] + carry
    mul  r2, r4                 ; A[11]·B[8] → C[19]
    add  r17, r0                ; C[19] + low
    adc  r7, r1                 ; C[20] + high
    adc  r14, r18               ; C[21] + carry
    mul  r21, r8                ; A[12]·B[7] → C[19]
    add  r17, r0                ; C[19] + low
    adc  r7, r1                 ; C[20] + high
    adc  r14, r18               ; C[21] + carry
    mul  r12, r25               ; A[13]·B[6] → C[19]
    add  r17, r0                ; C[19] + low
    sts  scratch.part1+15, r17  ; C[19]
    adc  r7, r1                 ; C[20] + high
    adc  r14, r18               ; C[21] + carry
    lds  r17, scratch.spill+14  ; C[20]
    add  r7, r17                ; C[20] + C[20]
    adc  r14, r18               ; C[21] + carry
    ldd  r17, Y+16              ; B[16]
    mul  r15, r17               ; A[4]·B[16] → C[20]
    clr  r25
    add  r7, r0                 ; C[20] + low
    adc  r14, r1                ; C[21] + high
    adc  r25, r18               ; C[22] + carry
    mul  r10, r16               ; A[5]·B[15] → C[20]
    add  r7, r0                 ; C[20] + low
    adc  r14, r1                ; C[21] + high
    adc  r25, r18               ; C[22] + carry
    mul  r13, r6                ; A[6]·B[14] → C[20]
    add  r7, r0                 ; C[20] + low
    adc  r14, r1                ; C[21] + high
    adc  r25, r18               ; C[22] + carry
    mul  r3, r27                ; A[7]·B[13] → C[20]
    add  r7, r0                 ; C[20] + low
    adc  r14, r1                ; C[21] + high
    adc  r25, r18               ; C[22] + carry
    mul  r26, r31               ; A[8]·B[12] → C[20]
    add  r7, r0                 ; C[20] + low
    adc  r14, r1                ; C[21] + high
    adc  r25, r18               ; C[22] + carry
    mul  r9, r30                ; A[9]·B[11] → C[20]
    add  r7, r0                 ; C[20] + low
    adc  r14, r1                ; C[21] + high
    adc  r25, r18               ; C[22] + carry
    mul  r23, r5                ; A[10]·B[10] → C[20]
    add  r7, r0                 ; C[20] + low
    adc  r14, r1                ; C[21] + high
    adc  r25, r18               ; C[22] + carry
    mul  r2, r19                ; A[11]·B[9] → C[20]
    add  r7, r0                 ; C[20] + low
    adc  r14, r1                ; C[21] + high
    adc  r25, r18               ; C[22] + carry
    mul  r21, r4                ; A[12]·B[8] → C[20]
    add  r7, r0                 ; C[20] + low
    adc  r14, r1                ; C[21] + high
    adc  r25, r18               ; C[22] + carry
    mul  r12, r8                ; A[13]·B[7] → C[20]
    add  r7, r0                 ; C[20] + low
    sts  scratch.part1+16, r7   ; C[20]
    adc  r14, r1                ; C[21] + high
    adc  r25, r18               ; C[22] + carry
    lds  r8, scratch.spill+15   ; C[21]
    add  r14, r8                ; C[21] + C[21]
    adc  r25, r18               ; C[22] + carry
    ldd  r8, Y+17               ; B[17]
    mul  r15, r8                ; A[4]·B[17] → C[21]
    clr  r7
    add  r14, r0                ; C[21] + low
    adc  r25, r1                ; C[22] + high
    adc  r7, r18                ; C[23] + carry
    mul  r10, r17               ; A[5]·B[16] → C[21]
    add  r14, r0                ; C[21] + low
    adc  r25, r1                ; C[22] + high
    adc  r7, r18                ; C[23] + carry
    mul  r13, r16               ; A[6]·B[15] → C[21]
    add  r14, r0                ; C[21] + low
    adc  r25, r1                ; C[22] + high
    adc  r7, r18                ; C[23] + carry
    mul  r3, r6                 ; A[7]·B[14] → C[21]
    add  r14, r0                ; C[21] + low
    adc  r25, r1                ; C[22] + high
    adc  r7, r18                ; C[23] + carry
    mul  r26, r27               ; A[8]·B[13] → C[21]
    add  r14, r0                ; C[21] + low
    adc  r25, r1                ; C[22] + high
    adc  r7, r18                ; C[23] + carry
    mul  r9, r31                ; A[9]·B[12] → C[21]
    add  r14, r0                ; C[21] + low
    adc  r25, r1                ; C[22] + high
    adc  r7, r18                ; C[23] + carry
    mul  r23, r30               ; A[10]·B[11] → C[21]
    add  r14, r0                ; C[21] + low
    adc  r25, r1                ; C[22] + high
    adc  r7, r18                ; C[23] + carry
    mul  r2, r5                 ; A[11]·B[10] → C[21]
    add  r14, r0                ; C[21] + low
    adc  r25, r1                ; C[22] + high
    adc  r7, r18                ; C[23] + carry
    mul  r21, r19               ; A[12]·B[9] → C[21]
    add  r14, r0                ; C[21] + low
    adc  r25, r1                ; C[22] + high
    adc  r7, r18                ; C[23] + carry
    mul  r12, r4                ; A[13]·B[8] → C[21]
    add  r14, r0                ; C[21] + low
    sts  scratch.part1+17, r14  ; C[21]
    adc  r25, r1                ; C[22] + high
    adc  r7, r18                ; C[23] + carry
    lds  r4, scratch.spill+16   ; C[22]
    add  r25, r4                ; C[22] + C[22]
    adc  r7, r18                ; C[23] + carry
    ldd  r4, Y+18               ; B[18]
    mul  r15, r4                ; A[4]·B[18] → C[22]
    clr  r14
    add  r25, r0                ; C[22] + low
    adc  r7, r1                 ; C[23] + high
    adc  r14, r18               ; C[24] + carry
    mul  r10, r8                ; A[5]·B[17] → C[22]
    add  r25, r0                ; C[22] + low
    adc  r7, r1                 ; C[23] + high
    adc  r14, r18               ; C[24] + carry
    mul  r13, r17               ; A[6]·B[16] → C[22]
    add  r25, r0                ; C[22] + low
    adc  r7, r1                 ; C[23] + high
    adc  r14, r18               ; C[24] + carry
    mul  r3, r16                ; A[7]·B[15] → C[22]
    add  r25, r0                ; C[22] + low
    adc  r7, r1                 ; C[23] + high
    adc  r14, r18               ; C[24] + carry
    mul  r26, r6                ; A[8]·B[14] → C[22]
    add  r25, r0                ; C[22] + low
    adc  r7, r1                 ; C[23] + high
    adc  r14, r18               ; C[24] + carry
    mul  r9, r27                ; A[9]·B[13] → C[22]
    add  r25, r0                ; C[22] + low
    adc  r7, r1                 ; C[23] + high
    adc  r14, r18               ; C[24] + carry
    mul  r23, r31               ; A[10]·B[12] → C[22]
    add  r25, r0                ; C[22] + low
    adc  r7, r1                 ; C[23] + high
    adc  r14, r18               ; C[24] + carry
    mul  r2, r30                ; A[11]·B[11] → C[22]
    add  r25, r0                ; C[22] + low
    adc  r7, r1                 ; C[23] + high
    adc  r14, r18               ; C[24] + carry
    mul  r21, r5                ; A[12]·B[10] → C[22]
    add  r25, r0                ; C[22] + low
    adc  r7, r1                 ; C[23] + high
    adc  r14, r18               ; C[24] + carry
    mul  r12, r19               ; A[13]·B[9] → C[22]
    add  r25, r0                ; C[22] + low
    adc  r7, r1                 ; C[23] + high
    adc  r14, r18               ; C[24] + carry
    add  r7, r11                ; C[23] + C[23]
    adc  r14, r18               ; C[24] + carry
    ldd  r11, Y+19              ; B[19]
    mul  r15, r11               ; A[4]·B[19] → C[23]
    clr  r19
    add  r7, r0                 ; C[23] + low
    adc  r14, r1                ; C[24] + high
    adc  r19, r18               ; C[25] + carry
    mul  r10, r4                ; A[5]·B[18] → C[23]
    add  r7, r0                 ; C[23] + low
    adc  r14, r1                ; C[24] + high
    adc  r19, r18               ; C[25] + carry
    mul  r13, r8                ; A[6]·B[17] → C[23]
    add  r7, r0                 ; C[23] + low
    adc  r14, r1                ; C[24] + high
    adc  r19, r18               ; C[25] + carry
    mul  r3, r17                ; A[7]·B[16] → C[23]
    add  r7, r0                 ; C[23] + low
    adc  r14, r1                ; C[24] + high
    adc  r19, r18               ; C[25] + carry
    mul  r26, r16               ; A[8]·B[15] → C[23]
    add  r7, r0                 ; C[23] + low
    adc  r14, r1                ; C[24] + high
    adc  r19, r18               ; C[25] + carry
    mul  r9, r6                 ; A[9]·B[14] → C[23]
    add  r7, r0                 ; C[23] + low
    adc  r14, r1                ; C[24] + high
    adc  r19, r18               ; C[25] + carry
    mul  r23, r27               ; A[10]·B[13] → C[23]
    add  r7, r0                 ; C[23] + low
    adc  r14, r1                ; C[24] + high
    adc  r19, r18               ; C[25] + carry
    mul  r2, r31                ; A[11]·B[12] → C[23]
    add  r7, r0                 ; C[23] + low
    adc  r14, r1                ; C[24] + high
    adc  r19, r18               ; C[25] + carry
    mul  r21, r30               ; A[12]·B[11] → C[23]
    add  r7, r0                 ; C[23] + low
    adc  r14, r1                ; C[24] + high
    adc  r19, r18               ; C[25] + carry
    mul  r12, r5                ; A[13]·B[10] → C[23]
    add  r7, r0                 ; C[23] + low
    adc  r14, r1                ; C[24] + high
    adc  r19, r18               ; C[25] + carry
    add  r14, r24               ; C[24] + C[24]
    adc  r19, r18               ; C[25] + carry
    ldd  r5, Y+20               ; B[20]
    mul  r15, r5                ; A[4]·B[20] → C[24]
    clr  r24
    add  r14, r0                ; C[24] + low
    adc  r19, r1                ; C[25] + high
    adc  r24, r18               ; C[26] + carry
    mul  r10, r11               ; A[5]·B[19] → C[24]
    add  r14, r0                ; C[24] + low
    adc  r19, r1                ; C[25] + high
    adc  r24, r18               ; C[26] + carry
    mul  r13, r4                ; A[6]·B[18] → C[24]
    add  r14, r0                ; C[24] + low
    adc  r19, r1                ; C[25] + high
    adc  r24, r18               ; C[26] + carry
    mul  r3, r8                 ; A[7]·B[17] → C[24]
    add  r14, r0                ; C[24] + low
    adc  r19, r1                ; C[25] + high
    adc  r24, r18               ; C[26] + carry
    mul  r26, r17               ; A[8]·B[16] → C[24]
    add  r14, r0                ; C[24] + low
    adc  r19, r1                ; C[25] + high
    adc  r24, r18               ; C[26] + carry
    mul  r9, r16                ; A[9]·B[15] → C[24]
    add  r14, r0                ; C[24] + low
    adc  r19, r1                ; C[25] + high
    adc  r24, r18               ; C[26] + carry
    mul  r23, r6                ; A[10]·B[14] → C[24]
    add  r14, r0                ; C[24] + low
    adc  r19, r1                ; C[25] + high
    adc  r24, r18               ; C[26] + carry
    mul  r2, r27                ; A[11]·B[13] → C[24]
    add  r14, r0                ; C[24] + low
    adc  r19, r1                ; C[25] + high
    adc  r24, r18               ; C[26] + carry
    mul  r21, r31               ; A[12]·B[12] → C[24]
    add  r14, r0                ; C[24] + low
    adc  r19, r1                ; C[25] + high
    adc  r24, r18               ; C[26] + carry
    mul  r12, r30               ; A[13]·B[11] → C[24]
    add  r14, r0                ; C[24] + low
    sts  scratch.part1+20, r14  ; C[24]
    adc  r19, r1                ; C[25] + high
    adc  r24, r18               ; C[26] + carry
    add  r19, r22               ; C[25] + C[25]
    adc  r24, r18               ; C[26] + carry
    ldd  r22, Y+21              ; B[21]
    mul  r15, r22               ; A[4]·B[21] → C[25]
    clr  r30
    add  r19, r0                ; C[25] + low
    adc  r24, r1                ; C[26] + high
    adc  r30, r18               ; C[27] + carry
    mul  r10, r5                ; A[5]·B[20] → C[25]
    add  r19, r0                ; C[25] + low
    adc  r24, r1                ; C[26] + high
    adc  r30, r18               ; C[27] + carry
    mul  r13, r11               ; A[6]·B[19] → C[25]
    add  r19, r0                ; C[25] + low
    adc  r24, r1                ; C[26] + high
    adc  r30, r18               ; C[27] + carry
    mul  r3, r4                 ; A[7]·B[18] → C[25]
    add  r19, r0                ; C[25] + low
    adc  r24, r1                ; C[26] + high
    adc  r30, r18               ; C[27] + carry
    mul  r26, r8                ; A[8]·B[17] → C[25]
    add  r19, r0                ; C[25] + low
    adc  r24, r1                ; C[26] + high
    adc  r30, r18               ; C[27] + carry
    mul  r9, r17                ; A[9]·B[16] → C[25]
    add  r19, r0                ; C[25] + low
    adc  r24, r1                ; C[26] + high
    adc  r30, r18               ; C[27] + carry
    mul  r23, r16               ; A[10]·B[15] → C[25]
    add  r19, r0                ; C[25] + low
    adc  r24, r1                ; C[26] + high
    adc  r30, r18               ; C[27] + carry
    mul  r2, r6                 ; A[11]·B[14] → C[25]
    add  r19, r0                ; C[25] + low
    adc  r24, r1                ; C[26] + high
    adc  r30, r18               ; C[27] + carry
    mul  r21, r27               ; A[12]·B[13] → C[25]
    add  r19, r0                ; C[25] + low
    adc  r24, r1                ; C[26] + high
    adc  r30, r18               ; C[27] + carry
    mul  r12, r31               ; A[13]·B[12] → C[25]
    add  r19, r0                ; C[25] + low
    sts  scratch.part1+21, r19  ; C[25]
    adc  r24, r1                ; C[26] + high
    adc  r30, r18               ; C[27] + carry
    lds  r31, scratch.spill+17  ; C[26]
    add  r24, r31               ; C[26] + C[26]
    adc  r30, r18               ; C[27] + carry
    ldd  r14, Y+22              ; B[22]
    mul  r15, r14               ; A[4]·B[22] → C[26]
    clr  r19
    add  r24, r0                ; C[26] + low
    adc  r30, r1                ; C[27] + high
    adc  r19, r18               ; C[28] + carry
    mul  r10, r22               ; A[5]·B[21] → C[26]
    add  r24, r0                ; C[26] + low
    adc  r30, r1                ; C[27] + high
    adc  r19, r18               ; C[28] + carry
    mul  r13, r5                ; A[6]·B[20] → C[26]
    add  r24, r0                ; C[26] + low
    adc  r30, r1                ; C[27] + high
    adc  r19, r18               ; C[28] + carry
    mul  r3, r11                ; A[7]·B[19] → C[26]
    add  r24, r0                ; C[26] + low
    adc  r30, r1                ; C[27] + high
    adc  r19, r18               ; C[28] + carry
    mul  r26, r4                ; A[8]·B[18] → C[26]
    add  r24, r0                ; C[26] + low
    adc  r30, r1                ; C[27] + high
    adc  r19, r18               ; C[28] + carry
    mul  r9, r8                 ; A[9]·B[17] → C[26]
    add  r24, r0                ; C[26] + low
    adc  r30, r1                ; C[27] + high
    adc  r19, r18               ; C[28] + carry
    mul  r23, r17               ; A[10]·B[16] → C[26]
    add  r24, r0                ; C[26] + low
    adc  r30, r1                ; C[27] + high
    adc  r19, r18               ; C[28] + carry
    mul  r2, r16                ; A[11]·B[15] → C[26]
    add  r24, r0                ; C[26] + low
    adc  r30, r1                ; C[27] + high
    adc  r19, r18               ; C[28] + carry
    mul  r21, r6                ; A[12]·B[14] → C[26]
    add  r24, r0                ; C[26] + low
    adc  r30, r1                ; C[27] + high
    adc  r19, r18               ; C[28] + carry
    mul  r12, r27               ; A[13]·B[13] → C[26]
    add  r24, r0                ; C[26] + low
    sts  scratch.part1+22, r24  ; C[26]
    adc  r30, r1                ; C[27] + high
    adc  r19, r18               ; C[28] + carry
    lds  r27, scratch.spill+18  ; C[27]
    add  r30, r27               ; C[27] + C[27]
    adc  r19, r18               ; C[28] + carry
    ldd  r27, Y+23              ; B[23]
    mul  r15, r27               ; A[4]·B[23] → C[27]
    clr  r15
    add  r30, r0                ; C[27] + low
    adc  r19, r1                ; C[28] + high
    adc  r15, r18               ; C[29] + carry
    mul  r10, r14               ; A[5]·B[22] → C[27]
    add  r30, r0                ; C[27] + low
    adc  r19, r1                ; C[28] + high
    adc  r15, r18               ; C[29] + carry
    mul  r13, r22               ; A[6]·B[21] → C[27]
    add  r30, r0                ; C[27] + low
    adc  r19, r1                ; C[28] + high
    adc  r15, r18               ; C[29] + carry
    mul  r3, r5                 ; A[7]·B[20] → C[27]
    add  r30, r0                ; C[27] + low
    adc  r19, r1                ; C[28] + high
    adc  r15, r18               ; C[29] + carry
    mul  r26, r11               ; A[8]·B[19] → C[27]
    add  r30, r0                ; C[27] + low
    adc  r19, r1                ; C[28] + high
    adc  r15, r18               ; C[29] + carry
    mul  r9, r4                 ; A[9]·B[18] → C[27]
    add  r30, r0                ; C[27] + low
    adc  r19, r1                ; C[28] + high
    adc  r15, r18               ; C[29] + carry
    mul  r23, r8                ; A[10]·B[17] → C[27]
    add  r30, r0                ; C[27] + low
    adc  r19, r1                ; C[28] + high
    adc  r15, r18               ; C[29] + carry
    mul  r2, r17                ; A[11]·B[16] → C[27]
    add  r30, r0                ; C[27] + low
    adc  r19, r1                ; C[28] + high
    adc  r15, r18               ; C[29] + carry
    mul  r21, r16               ; A[12]·B[15] → C[27]
    add  r30, r0                ; C[27] + low
    adc  r19, r1                ; C[28] + high
    adc  r15, r18               ; C[29] + carry
    mul  r12, r6                ; A[13]·B[14] → C[27]
    add  r30, r0                ; C[27] + low
    sts  scratch.part1+23, r30  ; C[27]
    adc  r19, r1                ; C[28] + high
    adc  r15, r18               ; C[29] + carry
    lds  r0, scratch.spill+4    ; C[28]
    add  r19, r0                ; C[28] + C[28]
    adc  r15, r18               ; C[29] + carry
    mul  r10, r27               ; A[5]·B[23] → C[28]
    clr  r24
    add  r19, r0                ; C[28] + low
    adc  r15, r1                ; C[29] + high
    adc  r24, r18               ; C[30] + carry
    mul  r13, r14               ; A[6]·B[22] → C[28]
    add  r19, r0                ; C[28] + low
    adc  r15, r1                ; C[29] + high
    adc  r24, r18               ; C[30] + carry
    mul  r3, r22                ; A[7]·B[21] → C[28]
    add  r19, r0                ; C[28] + low
    adc  r15, r1                ; C[29] + high
    adc  r24, r18               ; C[30] + carry
    mul  r26, r5                ; A[8]·B[20] → C[28]
    add  r19, r0                ; C[28] + low
    adc  r15, r1                ; C[29] + high
    adc  r24, r18               ; C[30] + carry
    mul  r9, r11                ; A[9]·B[19] → C[28]
    add  r19, r0                ; C[28] + low
    adc  r15, r1                ; C[29] + high
    adc  r24, r18               ; C[30] + carry
    mul  r23, r4                ; A[10]·B[18] → C[28]
    add  r19, r0                ; C[28] + low
    adc  r15, r1                ; C[29] + high
    adc  r24, r18               ; C[30] + carry
    mul  r2, r8                 ; A[11]·B[17] → C[28]
    add  r19, r0                ; C[28] + low
    adc  r15, r1                ; C[29] + high
    adc  r24, r18               ; C[30] + carry
    mul  r21, r17               ; A[12]·B[16] → C[28]
    add  r19, r0                ; C[28] + low
    adc  r15, r1                ; C[29] + high
    adc  r24, r18               ; C[30] + carry
    mul  r12, r16               ; A[13]·B[15] → C[28]
    add  r19, r0                ; C[28] + low
    adc  r15, r1                ; C[29] + high
    adc  r24, r18               ; C[30] + carry
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r10, Z+14              ; A[14]
    mul  r10, r6                ; A[14]·B[14] → C[28]
    add  r19, r0                ; C[28] + low
    sts  scratch.part1+24, r19  ; C[28]
    adc  r15, r1                ; C[29] + high
    adc  r24, r18               ; C[30] + carry
    lds  r0, scratch.spill+5    ; C[29]
    add  r15, r0                ; C[29] + C[29]
    adc  r24, r18               ; C[30] + carry
    mul  r13, r27               ; A[6]·B[23] → C[29]
    clr  r13
    add  r15, r0                ; C[29] + low
    adc  r24, r1                ; C[30] + high
    adc  r13, r18               ; C[31] + carry
    mul  r3, r14                ; A[7]·B[22] → C[29]
    add  r15, r0                ; C[29] + low
    adc  r24, r1                ; C[30] + high
    adc  r13, r18               ; C[31] + carry
    mul  r26, r22               ; A[8]·B[21] → C[29]
    add  r15, r0                ; C[29] + low
    adc  r24, r1                ; C[30] + high
    adc  r13, r18               ; C[31] + carry
    mul  r9, r5                 ; A[9]·B[20] → C[29]
    add  r15, r0                ; C[29] + low
    adc  r24, r1                ; C[30] + high
    adc  r13, r18               ; C[31] + carry
    mul  r23, r11               ; A[10]·B[19] → C[29]
    add  r15, r0                ; C[29] + low
    adc  r24, r1                ; C[30] + high
    adc  r13, r18               ; C[31] + carry
    mul  r2, r4                 ; A[11]·B[18] → C[29]
    add  r15, r0                ; C[29] + low
    adc  r24, r1                ; C[30] + high
    adc  r13, r18               ; C[31] + carry
    mul  r21, r8                ; A[12]·B[17] → C[29]
    add  r15, r0                ; C[29] + low
    adc  r24, r1                ; C[30] + high
    adc  r13, r18               ; C[31] + carry
    mul  r12, r17               ; A[13]·B[16] → C[29]
    add  r15, r0                ; C[29] + low
    adc  r24, r1                ; C[30] + high
    adc  r13, r18               ; C[31] + carry
    mul  r10, r16               ; A[14]·B[15] → C[29]
    add  r15, r0                ; C[29] + low
    adc  r24, r1                ; C[30] + high
    adc  r13, r18               ; C[31] + carry
    ldd  r19, Z+15              ; A[15]
    mul  r19, r6                ; A[15]·B[14] → C[29]
    add  r15, r0                ; C[29] + low
    sts  scratch.part1+25, r15  ; C[29]
    adc  r24, r1                ; C[30] + high
    adc  r13, r18               ; C[31] + carry
    lds  r0, scratch.spill+6    ; C[30]
    add  r24, r0                ; C[30] + C[30]
    adc  r13, r18               ; C[31] + carry
    mul  r3, r27                ; A[7]·B[23] → C[30]
    clr  r3
    add  r24, r0                ; C[30] + low
    adc  r13, r1                ; C[31] + high
    adc  r3, r18                ; C[32] + carry
    mul  r26, r14               ; A[8]·B[22] → C[30]
    add  r24, r0                ; C[30] + low
    adc  r13, r1                ; C[31] + high
    adc  r3, r18                ; C[32] + carry
    mul  r9, r22                ; A[9]·B[21] → C[30]
    add  r24, r0                ; C[30] + low
    adc  r13, r1                ; C[31] + high
    adc  r3, r18                ; C[32] + carry
    mul  r23, r5                ; A[10]·B[20] → C[30]
    add  r24, r0                ; C[30] + low
    adc  r13, r1                ; C[31] + high
    adc  r3, r18                ; C[32] + carry
    mul  r2, r11                ; A[11]·B[19] → C[30]
    add  r24, r0                ; C[30] + low
    adc  r13, r1                ; C[31] + high
    adc  r3, r18                ; C[32] + carry
    mul  r21, r4                ; A[12]·B[18] → C[30]
    add  r24, r0                ; C[30] + low
    adc  r13, r1                ; C[31] + high
    adc  r3, r18                ; C[32] + carry
    mul  r12, r8                ; A[13]·B[17] → C[30]
    add  r24, r0                ; C[30] + low
    adc  r13, r1                ; C[31] + high
    adc  r3, r18                ; C[32] + carry
    mul  r10, r17               ; A[14]·B[16] → C[30]
    add  r24, r0                ; C[30] + low
    adc  r13, r1                ; C[31] + high
    adc  r3, r18                ; C[32] + carry
    mul  r19, r16               ; A[15]·B[15] → C[30]
    add  r24, r0                ; C[30] + low
    adc  r13, r1                ; C[31] + high
    adc  r3, r18                ; C[32] + carry
    ldd  r15, Z+16              ; A[16]
    mul  r15, r6                ; A[16]·B[14] → C[30]
    add  r24, r0                ; C[30] + low
    adc  r13, r1                ; C[31] + high
    adc  r3, r18                ; C[32] + carry
    add  r13, r20               ; C[31] + C[31]
    adc  r3, r18                ; C[32] + carry
    mul  r26, r27               ; A[8]·B[23] → C[31]
    clr  r20
    add  r13, r0                ; C[31] + low
    adc  r3, r1                 ; C[32] + high
    adc  r20, r18               ; C[33] + carry
    mul  r9, r14                ; A[9]·B[22] → C[31]
    add  r13, r0                ; C[31] + low
    adc  r3, r1                 ; C[32] + high
    adc  r20, r18               ; C[33] + carry
    mul  r23, r22               ; A[10]·B[21] → C[31]
    add  r13, r0                ; C[31] + low
    adc  r3, r1                 ; C[32] + high
    adc  r20, r18               ; C[33] + carry
    mul  r2, r5                 ; A[11]·B[20] → C[31]
    add  r13, r0                ; C[31] + low
    adc  r3, r1                 ; C[32] + high
    adc  r20, r18               ; C[33] + carry
    mul  r21, r11               ; A[12]·B[19] → C[31]
    add  r13, r0                ; C[31] + low
    adc  r3, r1                 ; C[32] + high
    adc  r20, r18               ; C[33] + carry
    mul  r12, r4                ; A[13]·B[18] → C[31]
    add  r13, r0                ; C[31] + low
    adc  r3, r1                 ; C[32] + high
    adc  r20, r18               ; C[33] + carry
    mul  r10, r8                ; A[14]·B[17] → C[31]
    add  r13, r0                ; C[31] + low
    adc  r3, r1                 ; C[32] + high
    adc  r20, r18               ; C[33] + carry
    mul  r19, r17               ; A[15]·B[16] → C[31]
    add  r13, r0                ; C[31] + low
    adc  r3, r1                 ; C[32] + high
    adc  r20, r18               ; C[33] + carry
    mul  r15, r16               ; A[16]·B[15] → C[31]
    add  r13, r0                ; C[31] + low
    adc  r3, r1                 ; C[32] + high
    adc  r20, r18               ; C[33] + carry
    ldd  r26, Z+17              ; A[17]
    mul  r26, r6                ; A[17]·B[14] → C[31]
    add  r13, r0                ; C[31] + low
    sts  scratch.part1+27, r13  ; C[31]
    adc  r3, r1                 ; C[32] + high
    adc  r20, r18               ; C[33] + carry
    lds  r0, scratch.spill+7    ; C[32]
    add  r3, r0                 ; C[32] + C[32]
    adc  r20, r18               ; C[33] + carry
    mul  r9, r27                ; A[9]·B[23] → C[32]
    clr  r13
    add  r3, r0                 ; C[32] + low
    adc  r20, r1                ; C[33] + high
    adc  r13, r18               ; C[34] + carry
    mul  r23, r14               ; A[10]·B[22] → C[32]
    add  r3, r0                 ; C[32] + low
    adc  r20, r1                ; C[33] + high
    adc  r13, r18               ; C[34] + carry
    mul  r2, r22                ; A[11]·B[21] → C[32]
    add  r3, r0                 ; C[32] + low
    adc  r20, r1                ; C[33] + high
    adc  r13, r18               ; C[34] + carry
    mul  r21, r5                ; A[12]·B[20] → C[32]
    add  r3, r0                 ; C[32] + low
    adc  r20, r1                ; C[33] + high
    adc  r13, r18               ; C[34] + carry
    mul  r12, r11               ; A[13]·B[19] → C[32]
    add  r3, r0                 ; C[32] + low
    adc  r20, r1                ; C[33] + high
    adc  r13, r18               ; C[34] + carry
    mul  r10, r4                ; A[14]·B[18] → C[32]
    add  r3, r0                 ; C[32] + low
    adc  r20, r1                ; C[33] + high
    adc  r13, r18               ; C[34] + carry
    mul  r19, r8                ; A[15]·B[17] → C[32]
    add  r3, r0                 ; C[32] + low
    adc  r20, r1                ; C[33] + high
    adc  r13, r18               ; C[34] + carry
    mul  r15, r17               ; A[16]·B[16] → C[32]
    add  r3, r0                 ; C[32] + low
    adc  r20, r1                ; C[33] + high
    adc  r13, r18               ; C[34] + carry
    mul  r26, r16               ; A[17]·B[15] → C[32]
    add  r3, r0                 ; C[32] + low
    adc  r20, r1                ; C[33] + high
    adc  r13, r18               ; C[34] + carry
    ldd  r9, Z+18               ; A[18]
    mul  r9, r6                 ; A[18]·B[14] → C[32]
    add  r3, r0                 ; C[32] + low
    sts  scratch.part1+28, r3   ; C[32]
    adc  r20, r1                ; C[33] + high
    adc  r13, r18               ; C[34] + carry
    lds  r0, scratch.spill+19   ; C[33]
    add  r20, r0                ; C[33] + C[33]
    adc  r13, r18               ; C[34] + carry
    mul  r23, r27               ; A[10]·B[23] → C[33]
    clr  r23
    add  r20, r0                ; C[33] + low
    adc  r13, r1                ; C[34] + high
    adc  r23, r18               ; C[35] + carry
    mul  r2, r14                ; A[11]·B[22] → C[33]
    add  r20, r0                ; C[33] + low
    adc  r13, r1                ; C[34] + high
    adc  r23, r18               ; C[35] + carry
    mul  r21, r22               ; A[12]·B[21] → C[33]
    add  r20, r0                ; C[33] + low
    adc  r13, r1                ; C[34] + high
    adc  r23, r18               ; C[35] + carry
    mul  r12, r5                ; A[13]·B[20] → C[33]
    add  r20, r0                ; C[33] + low
    adc  r13, r1                ; C[34] + high
    adc  r23, r18               ; C[35] + carry
    mul  r10, r11               ; A[14]·B[19] → C[33]
    add  r20, r0                ; C[33] + low
    adc  r13, r1                ; C[34] + high
    adc  r23, r18               ; C[35] + carry
    mul  r19, r4                ; A[15]·B[18] → C[33]
    add  r20, r0                ; C[33] + low
    adc  r13, r1                ; C[34] + high
    adc  r23, r18               ; C[35] + carry
    mul  r15, r8                ; A[16]·B[17] → C[33]
    add  r20, r0                ; C[33] + low
    adc  r13, r1                ; C[34] + high
    adc  r23, r18               ; C[35] + carry
    mul  r26, r17               ; A[17]·B[16] → C[33]
    add  r20, r0                ; C[33] + low
    adc  r13, r1                ; C[34] + high
    adc  r23, r18               ; C[35] + carry
    mul  r9, r16                ; A[18]·B[15] → C[33]
    add  r20, r0                ; C[33] + low
    adc  r13, r1                ; C[34] + high
    adc  r23, r18               ; C[35] + carry
    ldd  r3, Z+19               ; A[19]
    mul  r3, r6                 ; A[19]·B[14] → C[33]
    add  r20, r0                ; C[33] + low
    sts  scratch.part1+29, r20  ; C[33]
    adc  r13, r1                ; C[34] + high
    adc  r23, r18               ; C[35] + carry
    lds  r0, scratch.spill+20   ; C[34]
    add  r13, r0                ; C[34] + C[34]
    adc  r23, r18               ; C[35] + carry
    mul  r2, r27                ; A[11]·B[23] → C[34]
    clr  r20
    add  r13, r0                ; C[34] + low
    adc  r23, r1                ; C[35] + high
    adc  r20, r18               ; C[36] + carry
    mul  r21, r14               ; A[12]·B[22] → C[34]
    add  r13, r0                ; C[34] + low
    adc  r23, r1                ; C[35] + high
    adc  r20, r18               ; C[36] + carry
    mul  r12, r22               ; A[13]·B[21] → C[34]
    add  r13, r0                ; C[34] + low
    adc  r23, r1                ; C[35] + high
    adc  r20, r18               ; C[36] + carry
    mul  r10, r5                ; A[14]·B[20] → C[34]
    add  r13, r0                ; C[34] + low
    adc  r23, r1                ; C[35] + high
    adc  r20, r18               ; C[36] + carry
    mul  r19, r11               ; A[15]·B[19] → C[34]
    add  r13, r0                ; C[34] + low
    adc  r23, r1                ; C[35] + high
    adc  r20, r18               ; C[36] + carry
    mul  r15, r4                ; A[16]·B[18] → C[34]
    add  r13, r0                ; C[34] + low
    adc  r23, r1                ; C[35] + high
    adc  r20, r18               ; C[36] + carry
    mul  r26, r8                ; A[17]·B[17] → C[34]
    add  r13, r0                ; C[34] + low
    adc  r23, r1                ; C[35] + high
    adc  r20, r18               ; C[36] + carry
    mul  r9, r17                ; A[18]·B[16] → C[34]
    add  r13, r0                ; C[34] + low
    adc  r23, r1                ; C[35] + high
    adc  r20, r18               ; C[36] + carry
    mul  r3, r16                ; A[19]·B[15] → C[34]
    add  r13, r0                ; C[34] + low
    adc  r23, r1                ; C[35] + high
    adc  r20, r18               ; C[36] + carry
    ldd  r2, Z+20               ; A[20]
    mul  r2, r6                 ; A[20]·B[14] → C[34]
    add  r13, r0                ; C[34] + low
    sts  scratch.part1+30, r13  ; C[34]
    adc  r23, r1                ; C[35] + high
    adc  r20, r18               ; C[36] + carry
    lds  r0, scratch.spill+21   ; C[35]
    add  r23, r0                ; C[35] + C[35]
    adc  r20, r18               ; C[36] + carry
    mul  r21, r27               ; A[12]·B[23] → C[35]
    clr  r13
    add  r23, r0                ; C[35] + low
    adc  r20, r1                ; C[36] + high
    adc  r13, r18               ; C[37] + carry
    mul  r12, r14               ; A[13]·B[22] → C[35]
    add  r23, r0                ; C[35] + low
    adc  r20, r1                ; C[36] + high
    adc  r13, r18               ; C[37] + carry
    mul  r10, r22               ; A[14]·B[21] → C[35]
    add  r23, r0                ; C[35] + low
    adc  r20, r1                ; C[36] + high
    adc  r13, r18               ; C[37] + carry
    mul  r19, r5                ; A[15]·B[20] → C[35]
    add  r23, r0                ; C[35] + low
    adc  r20, r1                ; C[36] + high
    adc  r13, r18               ; C[37] + carry
    mul  r15, r11               ; A[16]·B[19] → C[35]
    add  r23, r0                ; C[35] + low
    adc  r20, r1                ; C[36] + high
    adc  r13, r18               ; C[37] + carry
    mul  r26, r4                ; A[17]·B[18] → C[35]
    add  r23, r0                ; C[35] + low
    adc  r20, r1                ; C[36] + high
    adc  r13, r18               ; C[37] + carry
    mul  r9, r8                 ; A[18]·B[17] → C[35]
    add  r23, r0                ; C[35] + low
    adc  r20, r1                ; C[36] + high
    adc  r13, r18               ; C[37] + carry
    mul  r3, r17                ; A[19]·B[16] → C[35]
    add  r23, r0                ; C[35] + low
    adc  r20, r1                ; C[36] + high
    adc  r13, r18               ; C[37] + carry
    mul  r2, r16                ; A[20]·B[15] → C[35]
    add  r23, r0                ; C[35] + low
    adc  r20, r1                ; C[36] + high
    adc  r13, r18               ; C[37] + carry
    ldd  r21, Z+21              ; A[21]
    mul  r21, r6                ; A[21]·B[14] → C[35]
    add  r23, r0                ; C[35] + low
    sts  scratch.part1+31, r23  ; C[35]
    adc  r20, r1                ; C[36] + high
    adc  r13, r18               ; C[37] + carry
    lds  r0, scratch.spill+22   ; C[36]
    add  r20, r0                ; C[36] + C[36]
    adc  r13, r18               ; C[37] + carry
    mul  r12, r27               ; A[13]·B[23] → C[36]
    clr  r12
    add  r20, r0                ; C[36] + low
    adc  r13, r1                ; C[37] + high
    adc  r12, r18               ; C[38] + carry
    mul  r10, r14               ; A[14]·B[22] → C[36]
    add  r20, r0                ; C[36] + low
    adc  r13, r1                ; C[37] + high
    adc  r12, r18               ; C[38] + carry
    mul  r19, r22               ; A[15]·B[21] → C[36]
    add  r20, r0                ; C[36] + low
    adc  r13, r1                ; C[37] + high
    adc  r12, r18               ; C[38] + carry
    mul  r15, r5                ; A[16]·B[20] → C[36]
    add  r20, r0                ; C[36] + low
    adc  r13, r1                ; C[37] + high
    adc  r12, r18               ; C[38] + carry
    mul  r26, r11               ; A[17]·B[19] → C[36]
    add  r20, r0                ; C[36] + low
    adc  r13, r1                ; C[37] + high
    adc  r12, r18               ; C[38] + carry
    mul  r9, r4                 ; A[18]·B[18] → C[36]
    add  r20, r0                ; C[36] + low
    adc  r13, r1                ; C[37] + high
    adc  r12, r18               ; C[38] + carry
    mul  r3, r8                 ; A[19]·B[17] → C[36]
    add  r20, r0                ; C[36] + low
    adc  r13, r1                ; C[37] + high
    adc  r12, r18               ; C[38] + carry
    mul  r2, r17                ; A[20]·B[16] → C[36]
    add  r20, r0                ; C[36] + low
    adc  r13, r1                ; C[37] + high
    adc  r12, r18               ; C[38] + carry
    mul  r21, r16               ; A[21]·B[15] → C[36]
    add  r20, r0                ; C[36] + low
    adc  r13, r1                ; C[37] + high
    adc  r12, r18               ; C[38] + carry
    ldd  r23, Z+22              ; A[22]
    mul  r23, r6                ; A[22]·B[14] → C[36]
    add  r20, r0                ; C[36] + low
    sts  scratch.part1+32, r20  ; C[36]
    adc  r13, r1                ; C[37] + high
    adc  r12, r18               ; C[38] + carry
    lds  r0, scratch.spill+23   ; C[37]
    add  r13, r0                ; C[37] + C[37]
    adc  r12, r18               ; C[38] + carry
    mul  r10, r27               ; A[14]·B[23] → C[37]
    clr  r10
    add  r13, r0                ; C[37] + low
    adc  r12, r1                ; C[38] + high
    adc  r10, r18               ; C[39] + carry
    mul  r19, r14               ; A[15]·B[22] → C[37]
    add  r13, r0                ; C[37] + low
    adc  r12, r1                ; C[38] + high
    adc  r10, r18               ; C[39] + carry
    mul  r15, r22               ; A[16]·B[21] → C[37]
    add  r13, r0                ; C[37] + low
    adc  r12, r1                ; C[38] + high
    adc  r10, r18               ; C[39] + carry
    mul  r26, r5                ; A[17]·B[20] → C[37]
    add  r13, r0                ; C[37] + low
    adc  r12, r1                ; C[38] + high
    adc  r10, r18               ; C[39] + carry
    mul  r9, r11                ; A[18]·B[19] → C[37]
    add  r13, r0                ; C[37] + low
    adc  r12, r1                ; C[38] + high
    adc  r10, r18               ; C[39] + carry
    mul  r3, r4                 ; A[19]·B[18] → C[37]
    add  r13, r0                ; C[37] + low
    adc  r12, r1                ; C[38] + high
    adc  r10, r18               ; C[39] + carry
    mul  r2, r8                 ; A[20]·B[17] → C[37]
    add  r13, r0                ; C[37] + low
    adc  r12, r1                ; C[38] + high
    adc  r10, r18               ; C[39] + carry
    mul  r21, r17               ; A[21]·B[16] → C[37]
    add  r13, r0                ; C[37] + low
    adc  r12, r1                ; C[38] + high
    adc  r10, r18               ; C[39] + carry
    mul  r23, r16               ; A[22]·B[15] → C[37]
    add  r13, r0                ; C[37] + low
    adc  r12, r1                ; C[38] + high
    adc  r10, r18               ; C[39] + carry
    ldd  r20, Z+23              ; A[23]
    mul  r20, r6                ; A[23]·B[14] → C[37]
    add  r13, r0                ; C[37] + low
    sts  scratch.part1+33, r13  ; C[37]
    adc  r12, r1                ; C[38] + high
    adc  r10, r18               ; C[39] + carry
    lds  r0, scratch.spill+24   ; C[38]
    add  r12, r0                ; C[38] + C[38]
    adc  r10, r18               ; C[39] + carry
    mul  r19, r27               ; A[15]·B[23] → C[38]
    clr  r19
    add  r12, r0                ; C[38] + low
    adc  r10, r1                ; C[39] + high
    adc  r19, r18               ; C[40] + carry
    mul  r15, r14               ; A[16]·B[22] → C[38]
    add  r12, r0                ; C[38] + low
    adc  r10, r1                ; C[39] + high
    adc  r19, r18               ; C[40] + carry
    mul  r26, r22               ; A[17]·B[21] → C[38]
    add  r12, r0                ; C[38] + low
    adc  r10, r1                ; C[39] + high
    adc  r19, r18               ; C[40] + carry
    mul  r9, r5                 ; A[18]·B[20] → C[38]
    add  r12, r0                ; C[38] + low
    adc  r10, r1                ; C[39] + high
    adc  r19, r18               ; C[40] + carry
    mul  r3, r11                ; A[19]·B[19] → C[38]
    add  r12, r0                ; C[38] + low
    adc  r10, r1                ; C[39] + high
    adc  r19, r18               ; C[40] + carry
    mul  r2, r4                 ; A[20]·B[18] → C[38]
    add  r12, r0                ; C[38] + low
    adc  r10, r1                ; C[39] + high
    adc  r19, r18               ; C[40] + carry
    mul  r21, r8                ; A[21]·B[17] → C[38]
    add  r12, r0                ; C[38] + low
    adc  r10, r1                ; C[39] + high
    adc  r19, r18               ; C[40] + carry
    mul  r23, r17               ; A[22]·B[16] → C[38]
    add  r12, r0                ; C[38] + low
    adc  r10, r1                ; C[39] + high
    adc  r19, r18               ; C[40] + carry
    mul  r20, r16               ; A[23]·B[15] → C[38]
    add  r12, r0                ; C[38] + low
    adc  r10, r1                ; C[39] + high
    adc  r19, r18               ; C[40] + carry
    ldd  r13, Z+24              ; A[24]
    mul  r13, r6                ; A[24]·B[14] → C[38]
    add  r12, r0                ; C[38] + low
    sts  scratch.part1+34, r12  ; C[38]
    adc  r10, r1                ; C[39] + high
    adc  r19, r18               ; C[40] + carry
    lds  r0, scratch.spill+25   ; C[39]
    add  r10, r0                ; C[39] + C[39]
    adc  r19, r18               ; C[40] + carry
    mul  r15, r27               ; A[16]·B[23] → C[39]
    clr  r15
    add  r10, r0                ; C[39] + low
    adc  r19, r1                ; C[40] + high
    adc  r15, r18               ; C[41] + carry
    mul  r26, r14               ; A[17]·B[22] → C[39]
    add  r10, r0                ; C[39] + low
    adc  r19, r1                ; C[40] + high
    adc  r15, r18               ; C[41] + carry
    mul  r9, r22                ; A[18]·B[21] → C[39]
    add  r10, r0                ; C[39] + low
    adc  r19, r1                ; C[40] + high
    adc  r15, r18               ; C[41] + carry
    mul  r3, r5                 ; A[19]·B[20] → C[39]
    add  r10, r0                ; C[39] + low
    adc  r19, r1                ; C[40] + high
    adc  r15, r18               ; C[41] + carry
    mul  r2, r11                ; A[20]·B[19] → C[39]
    add  r10, r0                ; C[39] + low
    adc  r19, r1                ; C[40] + high
    adc  r15, r18               ; C[41] + carry
    mul  r21, r4                ; A[21]·B[18] → C[39]
    add  r10, r0                ; C[39] + low
    adc  r19, r1                ; C[40] + high
    adc  r15, r18               ; C[41] + carry
    mul  r23, r8                ; A[22]·B[17] → C[39]
    add  r10, r0                ; C[39] + low
    adc  r19, r1                ; C[40] + high
    adc  r15, r18               ; C[41] + carry
    mul  r20, r17               ; A[23]·B[16] → C[39]
    add  r10, r0                ; C[39] + low
    adc  r19, r1                ; C[40] + high
    adc  r15, r18               ; C[41] + carry
    mul  r13, r16               ; A[24]·B[15] → C[39]
    add  r10, r0                ; C[39] + low
    adc  r19, r1                ; C[40] + high
    adc  r15, r18               ; C[41] + carry
    ldd  r12, Z+25              ; A[25]
    mul  r12, r6                ; A[25]·B[14] → C[39]
    add  r10, r0                ; C[39] + low
    sts  scratch.part1+35, r10  ; C[39]
    adc  r19, r1                ; C[40] + high
    adc  r15, r18               ; C[41] + carry
    lds  r0, scratch.spill+26   ; C[40]
    add  r19, r0                ; C[40] + C[40]
    adc  r15, r18               ; C[41] + carry
    mul  r26, r27               ; A[17]·B[23] → C[40]
    clr  r10
    add  r19, r0                ; C[40] + low
    adc  r15, r1                ; C[41] + high
    adc  r10, r18               ; C[42] + carry
    mul  r9, r14                ; A[18]·B[22] → C[40]
    add  r19, r0                ; C[40] + low
    adc  r15, r1                ; C[41] + high
    adc  r10, r18               ; C[42] + carry
    mul  r3, r22                ; A[19]·B[21] → C[40]
    add  r19, r0                ; C[40] + low
    adc  r15, r1                ; C[41] + high
    adc  r10, r18               ; C[42] + carry
    mul  r2, r5                 ; A[20]·B[20] → C[40]
    add  r19, r0                ; C[40] + low
    adc  r15, r1                ; C[41] + high
    adc  r10, r18               ; C[42] + carry
    mul  r21, r11               ; A[21]·B[19] → C[40]
    add  r19, r0                ; C[40] + low
    adc  r15, r1                ; C[41] + high
    adc  r10, r18               ; C[42] + carry
    mul  r23, r4                ; A[22]·B[18] → C[40]
    add  r19, r0                ; C[40] + low
    adc  r15, r1                ; C[41] + high
    adc  r10, r18               ; C[42] + carry
    mul  r20, r8                ; A[23]·B[17] → C[40]
    add  r19, r0                ; C[40] + low
    adc  r15, r1                ; C[41] + high
    adc  r10, r18               ; C[42] + carry
    mul  r13, r17               ; A[24]·B[16] → C[40]
    add  r19, r0                ; C[40] + low
    adc  r15, r1                ; C[41] + high
    adc  r10, r18               ; C[42] + carry
    mul  r12, r16               ; A[25]·B[15] → C[40]
    add  r19, r0                ; C[40] + low
    adc  r15, r1                ; C[41] + high
    adc  r10, r18               ; C[42] + carry
    ldd  r26, Z+26              ; A[26]
    mul  r26, r6                ; A[26]·B[14] → C[40]
    add  r19, r0                ; C[40] + low
    sts  scratch.part1+36, r19  ; C[40]
    adc  r15, r1                ; C[41] + high
    adc  r10, r18               ; C[42] + carry
    lds  r0, scratch.spill+27   ; C[41]
    add  r15, r0                ; C[41] + C[41]
    adc  r10, r18               ; C[42] + carry
    mul  r9, r27                ; A[18]·B[23] → C[41]
    clr  r19
    add  r15, r0                ; C[41] + low
    adc  r10, r1                ; C[42] + high
    adc  r19, r18               ; C[43] + carry
    mul  r3, r14                ; A[19]·B[22] → C[41]
    add  r15, r0                ; C[41] + low
    adc  r10, r1                ; C[42] + high
    adc  r19, r18               ; C[43] + carry
    mul  r2, r22                ; A[20]·B[21] → C[41]
    add  r15, r0                ; C[41] + low
    adc  r10, r1                ; C[42] + high
    adc  r19, r18               ; C[43] + carry
    mul  r21, r5                ; A[21]·B[20] → C[41]
    add  r15, r0                ; C[41] + low
    adc  r10, r1                ; C[42] + high
    adc  r19, r18               ; C[43] + carry
    mul  r23, r11               ; A[22]·B[19] → C[41]
    add  r15, r0                ; C[41] + low
    adc  r10, r1                ; C[42] + high
    adc  r19, r18               ; C[43] + carry
    mul  r20, r4                ; A[23]·B[18] → C[41]
    add  r15, r0                ; C[41] + low
    adc  r10, r1                ; C[42] + high
    adc  r19, r18               ; C[43] + carry
    mul  r13, r8                ; A[24]·B[17] → C[41]
    add  r15, r0                ; C[41] + low
    adc  r10, r1                ; C[42] + high
    adc  r19, r18               ; C[43] + carry
    mul  r12, r17               ; A[25]·B[16] → C[41]
    add  r15, r0                ; C[41] + low
    adc  r10, r1                ; C[42] + high
    adc  r19, r18               ; C[43] + carry
    mul  r26, r16               ; A[26]·B[15] → C[41]
    add  r15, r0                ; C[41] + low
    adc  r10, r1                ; C[42] + high
    adc  r19, r18               ; C[43] + carry
    ldd  r9, Z+27               ; A[27]
    mul  r9, r6                 ; A[27]·B[14] → C[41]
    add  r15, r0                ; C[41] + low
    sts  scratch.part1+37, r15  ; C[41]
    adc  r10, r1                ; C[42] + high
    adc  r19, r18               ; C[43] + carry
    mul  r3, r27                ; A[19]·B[23] → C[42]
    clr  r6
    add  r10, r0                ; C[42] + low
    adc  r19, r1                ; C[43] + high
    adc  r6, r18                ; C[44] + carry
    mul  r2, r14                ; A[20]·B[22] → C[42]
    add  r10, r0                ; C[42] + low
    adc  r19, r1                ; C[43] + high
    adc  r6, r18                ; C[44] + carry
    mul  r21, r22               ; A[21]·B[21] → C[42]
    add  r10, r0                ; C[42] + low
    adc  r19, r1                ; C[43] + high
    adc  r6, r18                ; C[44] + carry
    mul  r23, r5                ; A[22]·B[20] → C[42]
    add  r10, r0                ; C[42] + low
    adc  r19, r1                ; C[43] + high
    adc  r6, r18                ; C[44] + carry
    mul  r20, r11               ; A[23]·B[19] → C[42]
    add  r10, r0                ; C[42] + low
    adc  r19, r1                ; C[43] + high
    adc  r6, r18                ; C[44] + carry
    mul  r13, r4                ; A[24]·B[18] → C[42]
    add  r10, r0                ; C[42] + low
    adc  r19, r1                ; C[43] + high
    adc  r6, r18                ; C[44] + carry
    mul  r12, r8                ; A[25]·B[17] → C[42]
    add  r10, r0                ; C[42] + low
    adc  r19, r1                ; C[43] + high
    adc  r6, r18                ; C[44] + carry
    mul  r26, r17               ; A[26]·B[16] → C[42]
    add  r10, r0                ; C[42] + low
    adc  r19, r1                ; C[43] + high
    adc  r6, r18                ; C[44] + carry
    mul  r9, r16                ; A[27]·B[15] → C[42]
    add  r10, r0                ; C[42] + low
    sts  scratch.part1+38, r10  ; C[42]
    adc  r19, r1                ; C[43] + high
    adc  r6, r18                ; C[44] + carry
    mul  r2, r27                ; A[20]·B[23] → C[43]
    clr  r2
    add  r19, r0                ; C[43] + low
    adc  r6, r1                 ; C[44] + high
    adc  r2, r18                ; C[45] + carry
    mul  r21, r14               ; A[21]·B[22] → C[43]
    add  r19, r0                ; C[43] + low
    adc  r6, r1                 ; C[44] + high
    adc  r2, r18                ; C[45] + carry
    mul  r23, r22               ; A[22]·B[21] → C[43]
    add  r19, r0                ; C[43] + low
    adc  r6, r1                 ; C[44] + high
    adc  r2, r18                ; C[45] + carry
    mul  r20, r5                ; A[23]·B[20] → C[43]
    add  r19, r0                ; C[43] + low
    adc  r6, r1                 ; C[44] + high
    adc  r2, r18                ; C[45] + carry
    mul  r13, r11               ; A[24]·B[19] → C[43]
    add  r19, r0                ; C[43] + low
    adc  r6, r1                 ; C[44] + high
    adc  r2, r18                ; C[45] + carry
    mul  r12, r4                ; A[25]·B[18] → C[43]
    add  r19, r0                ; C[43] + low
    adc  r6, r1                 ; C[44] + high
    adc  r2, r18                ; C[45] + carry
    mul  r26, r8                ; A[26]·B[17] → C[43]
    add  r19, r0                ; C[43] + low
    adc  r6, r1                 ; C[44] + high
    adc  r2, r18                ; C[45] + carry
    mul  r9, r17                ; A[27]·B[16] → C[43]
    add  r19, r0                ; C[43] + low
    sts  scratch.part1+39, r19  ; C[43]
    adc  r6, r1                 ; C[44] + high
    adc  r2, r18                ; C[45] + carry
    mul  r21, r27               ; A[21]·B[23] → C[44]
    clr  r15
    add  r6, r0                 ; C[44] + low
    adc  r2, r1                 ; C[45] + high
    adc  r15, r18               ; C[46] + carry
    mul  r23, r14               ; A[22]·B[22] → C[44]
    add  r6, r0                 ; C[44] + low
    adc  r2, r1                 ; C[45] + high
    adc  r15, r18               ; C[46] + carry
    mul  r20, r22               ; A[23]·B[21] → C[44]
    add  r6, r0                 ; C[44] + low
    adc  r2, r1                 ; C[45] + high
    adc  r15, r18               ; C[46] + carry
    mul  r13, r5                ; A[24]·B[20] → C[44]
    add  r6, r0                 ; C[44] + low
    adc  r2, r1                 ; C[45] + high
    adc  r15, r18               ; C[46] + carry
    mul  r12, r11               ; A[25]·B[19] → C[44]
    add  r6, r0                 ; C[44] + low
    adc  r2, r1                 ; C[45] + high
    adc  r15, r18               ; C[46] + carry
    mul  r26, r4                ; A[26]·B[18] → C[44]
    add  r6, r0                 ; C[44] + low
    adc  r2, r1                 ; C[45] + high
    adc  r15, r18               ; C[46] + carry
    mul  r9, r8                 ; A[27]·B[17] → C[44]
    add  r6, r0                 ; C[44] + low
    sts  scratch.part1+40, r6   ; C[44]
    adc  r2, r1                 ; C[45] + high
    adc  r15, r18               ; C[46] + carry
    mul  r23, r27               ; A[22]·B[23] → C[45]
    clr  r8
    add  r2, r0                 ; C[45] + low
    adc  r15, r1                ; C[46] + high
    adc  r8, r18                ; C[47] + carry
    mul  r20, r14               ; A[23]·B[22] → C[45]
    add  r2, r0                 ; C[45] + low
    adc  r15, r1                ; C[46] + high
    adc  r8, r18                ; C[47] + carry
    mul  r13, r22               ; A[24]·B[21] → C[45]
    add  r2, r0                 ; C[45] + low
    adc  r15, r1                ; C[46] + high
    adc  r8, r18                ; C[47] + carry
    mul  r12, r5                ; A[25]·B[20] → C[45]
    add  r2, r0                 ; C[45] + low
    adc  r15, r1                ; C[46] + high
    adc  r8, r18                ; C[47] + carry
    mul  r26, r11               ; A[26]·B[19] → C[45]
    add  r2, r0                 ; C[45] + low
    adc  r15, r1                ; C[46] + high
    adc  r8, r18                ; C[47] + carry
    mul  r9, r4                 ; A[27]·B[18] → C[45]
    add  r2, r0                 ; C[45] + low
    sts  scratch.part1+41, r2   ; C[45]
    adc  r15, r1                ; C[46] + high
    adc  r8, r18                ; C[47] + carry
    mul  r20, r27               ; A[23]·B[23] → C[46]
    clr  r2
    add  r15, r0                ; C[46] + low
    adc  r8, r1                 ; C[47] + high
    adc  r2, r18                ; C[48] + carry
    mul  r13, r14               ; A[24]·B[22] → C[46]
    add  r15, r0                ; C[46] + low
    adc  r8, r1                 ; C[47] + high
    adc  r2, r18                ; C[48] + carry
    mul  r12, r22               ; A[25]·B[21] → C[46]
    add  r15, r0                ; C[46] + low
    adc  r8, r1                 ; C[47] + high
    adc  r2, r18                ; C[48] + carry
    mul  r26, r5                ; A[26]·B[20] → C[46]
    add  r15, r0                ; C[46] + low
    adc  r8, r1                 ; C[47] + high
    adc  r2, r18                ; C[48] + carry
    mul  r9, r11                ; A[27]·B[19] → C[46]
    add  r15, r0                ; C[46] + low
    sts  scratch.part1+42, r15  ; C[46]
    adc  r8, r1                 ; C[47] + high
    adc  r2, r18                ; C[48] + carry
    mul  r13, r27               ; A[24]·B[23] → C[47]
    clr  r19
    add  r8, r0                 ; C[47] + low
    adc  r2, r1                 ; C[48] + high
    adc  r19, r18               ; C[49] + carry
    mul  r12, r14               ; A[25]·B[22] → C[47]
    add  r8, r0                 ; C[47] + low
    adc  r2, r1                 ; C[48] + high
    adc  r19, r18               ; C[49] + carry
    mul  r26, r22               ; A[26]·B[21] → C[47]
    add  r8, r0                 ; C[47] + low
    adc  r2, r1                 ; C[48] + high
    adc  r19, r18               ; C[49] + carry
    mul  r9, r5                 ; A[27]·B[20] → C[47]
    add  r8, r0                 ; C[47] + low
    sts  scratch.part1+43, r8   ; C[47]
    adc  r2, r1                 ; C[48] + high
    adc  r19, r18               ; C[49] + carry
    mul  r12, r27               ; A[25]·B[23] → C[48]
    clr  r21
    add  r2, r0                 ; C[48] + low
    adc  r19, r1                ; C[49] + high
    adc  r21, r18               ; C[50] + carry
    mul  r26, r14               ; A[26]·B[22] → C[48]
    add  r2, r0                 ; C[48] + low
    adc  r19, r1                ; C[49] + high
    adc  r21, r18               ; C[50] + carry
    mul  r9, r22                ; A[27]·B[21] → C[48]
    add  r2, r0                 ; C[48] + low
    sts  scratch.part1+44, r2   ; C[48]
    adc  r19, r1                ; C[49] + high
    adc  r21, r18               ; C[50] + carry
    mul  r26, r27               ; A[26]·B[23] → C[49]
    clr  r12
    add  r19, r0                ; C[49] + low
    adc  r21, r1                ; C[50] + high
    adc  r12, r18               ; C[51] + carry
    mul  r9, r14                ; A[27]·B[22] → C[49]
    add  r19, r0                ; C[49] + low
    sts  scratch.part1+45, r19  ; C[49]
    adc  r21, r1                ; C[50] + high
    adc  r12, r18               ; C[51] + carry
    mul  r9, r27                ; A[27]·B[23] → C[50]
    add  r21, r0                ; C[50] + low
    sts  scratch.part1+46, r21  ; C[50]
    adc  r12, r1                ; C[51] + high
    sts  scratch.part1+47, r12  ; C[51]
opf224_mul_cioc.part2:          ; the other products, with the reduction
opf224_mul_cioc.part2.block1:   ; A[0..3]·B[0..3]
    ldd  r8, Z+0                ; A[0]
    ldd  r6, Z+1                ; A[1]
    ldd  r19, Z+2               ; A[2]
    ldd  r9, Z+3                ; A[3]
    ldd  r3, Y+0                ; B[0]
    mul  r3, r6                 ; B[0]·A[1] → C[1]
    movw r12, r0                ; place it in two empty bytes
    mul  r3, r9                 ; B[0]·A[3] → C[3]
    movw r30, r0                ; place it in two empty bytes
    mul  r3, r8                 ; B[0]·A[0] → C[0]
    add  r12, r1                ; C[1] + high
    adc  r13, r18               ; C[2] + carry
    mov  r27, r0                ; C[0]
    mul  r3, r19                ; B[0]·A[2] → C[2]
    add  r13, r0                ; C[2] + low
    adc  r30, r1                ; C[3] + high
    adc  r31, r18               ; C[4] + carry
    ldd  r5, Y+1                ; B[1]
    mul  r5, r9                 ; B[1]·A[3] → C[4]
    movw r22, r0                ; park it
    mul  r5, r8                 ; B[1]·A[0] → C[1]
    movw r2, r0                 ; park it
    mul  r5, r19                ; B[1]·A[2] → C[3]
    add  r12, r2                ; C[1] + parked low
    adc  r13, r3                ; C[2] + parked high
    adc  r30, r0                ; C[3] + low
    adc  r31, r1                ; C[4] + high
    adc  r23, r18               ; parked high + carry
    mul  r5, r6                 ; B[1]·A[1] → C[2]
    add  r13, r0                ; C[2] + low
    adc  r30, r1                ; C[3] + high
    adc  r31, r22               ; C[4] + parked low
    adc  r23, r18               ; parked high + carry
    ldd  r15, Y+2               ; B[2]
    mul  r15, r9                ; B[2]·A[3] → C[5]
    movw r20, r0                ; park it
    mul  r15, r8                ; B[2]·A[0] → C[2]
    movw r2, r0                 ; park it
    mul  r15, r19               ; B[2]·A[2] → C[4]
    add  r13, r2                ; C[2] + parked low
    adc  r30, r3                ; C[3] + parked high
    adc  r31, r0                ; C[4] + low
    adc  r23, r1                ; C[5] + high
    adc  r21, r18               ; parked high + carry
    mul  r15, r6                ; B[2]·A[1] → C[3]
    add  r30, r0                ; C[3] + low
    adc  r31, r1                ; C[4] + high
    adc  r23, r20               ; C[5] + parked low
    adc  r21, r18               ; parked high + carry
    ldd  r5, Y+3                ; B[3]
    mul  r5, r9                 ; B[3]·A[3] → C[6]
    movw r10, r0                ; park it
    mul  r5, r8                 ; B[3]·A[0] → C[3]
    movw r2, r0                 ; park it
    mul  r5, r19                ; B[3]·A[2] → C[5]
    add  r2, r30                ; C[3] + parked low
    adc  r31, r3                ; C[4] + parked high
    adc  r23, r0                ; C[5] + low
    adc  r21, r1                ; C[6] + high
    adc  r11, r18               ; parked high + carry
    mul  r5, r6                 ; B[3]·A[1] → C[4]
    add  r31, r0                ; C[4] + low
    adc  r23, r1                ; C[5] + high
    adc  r10, r21               ; C[6] + parked low
    adc  r11, r18               ; parked high + carry
opf224_mul_cioc.part2.block2:   ; derive Q[0..3], and add it
    clr  r17
    clr  r16
    clr  r5
    clr  r3
    sub  r17, r27               ; − C[0] @r17=Q[0]
    sbc  r16, r12               ; − C[1] @r16=Q[1]
    sbc  r5, r13                ; − C[2] @r5=Q[2]
    sbc  r3, r2                 ; − C[3] @r3=Q[3]
    add  r27, r17               ; C[0] + Q[0]
    adc  r12, r16               ; C[1] + Q[1]
    adc  r13, r5                ; C[2] + Q[2]
    adc  r2, r3                 ; C[3] + Q[3]
    sbc  r30, r30               ; keep the carry
opf224_mul_cioc.part2.block3:   ; A[0..3]·B[4..7]
    ldd  r12, Y+4               ; B[4]
    mul  r12, r9                ; B[4]·A[3] → C[7]
    movw r20, r0                ; park it
    mul  r12, r8                ; B[4]·A[0] → C[4]
    movw r26, r0                ; park it
    mul  r12, r19               ; B[4]·A[2] → C[6]
    add  r31, r26               ; C[4] + parked low
    adc  r23, r27               ; C[5] + parked high
    adc  r10, r0                ; C[6] + low
    adc  r11, r1                ; C[7] + high
    adc  r21, r18               ; parked high + carry
    mul  r12, r6                ; B[4]·A[1] → C[5]
    lds  r4, scratch.part1+0    ; C[4]
    add  r31, r4                ; C[4] + C[4]
    adc  r23, r0                ; C[5] + low
    adc  r10, r1                ; C[6] + high
    adc  r11, r20               ; C[7] + parked low
    adc  r21, r18               ; parked high + carry
    ldd  r20, Y+5               ; B[5]
    mul  r20, r9                ; B[5]·A[3] → C[8]
    movw r26, r0                ; park it
    mul  r20, r8                ; B[5]·A[0] → C[5]
    movw r12, r0                ; park it
    mul  r20, r19               ; B[5]·A[2] → C[7]
    add  r23, r12               ; C[5] + parked low
    adc  r10, r13               ; C[6] + parked high
    adc  r11, r0                ; C[7] + low
    adc  r21, r1                ; C[8] + high
    adc  r27, r18               ; parked high + carry
    mul  r20, r6                ; B[5]·A[1] → C[6]
    lds  r13, scratch.part1+1   ; C[5]
    add  r13, r23               ; C[5] + C[5]
    adc  r10, r0                ; C[6] + low
    adc  r11, r1                ; C[7] + high
    adc  r26, r21               ; C[8] + parked low
    adc  r27, r18               ; parked high + carry
    ldd  r2, Y+6                ; B[6]
    mul  r2, r9                 ; B[6]·A[3] → C[9]
    movw r20, r0                ; park it
    mul  r2, r8                 ; B[6]·A[0] → C[6]
    movw r14, r0                ; park it
    mul  r2, r19                ; B[6]·A[2] → C[8]
    add  r10, r14               ; C[6] + parked low
    adc  r11, r15               ; C[7] + parked high
    adc  r26, r0                ; C[8] + low
    adc  r27, r1                ; C[9] + high
    adc  r21, r18               ; parked high + carry
    mul  r2, r6                 ; B[6]·A[1] → C[7]
    lds  r14, scratch.part1+2   ; C[6]
    add  r10, r14               ; C[6] + C[6]
    adc  r11, r0                ; C[7] + low
    adc  r26, r1                ; C[8] + high
    adc  r27, r20               ; C[9] + parked low
    adc  r21, r18               ; parked high + carry
    ldd  r4, Y+7                ; B[7]
    mul  r4, r9                 ; B[7]·A[3] → C[10]
    movw r14, r0                ; park it
    mul  r4, r8                 ; B[7]·A[0] → C[7]
    movw r22, r0                ; park it
    mul  r4, r19                ; B[7]·A[2] → C[9]
    add  r11, r22               ; C[7] + parked low
    adc  r26, r23               ; C[8] + parked high
    adc  r27, r0                ; C[9] + low
    adc  r21, r1                ; C[10] + high
    adc  r15, r18               ; parked high + carry
    mul  r4, r6                 ; B[7]·A[1] → C[8]
    lds  r4, scratch.part1+3    ; C[7]
    add  r11, r4                ; C[7] + C[7]
    adc  r26, r0                ; C[8] + low
    adc  r27, r1                ; C[9] + high
    adc  r21, r14               ; C[10] + parked low
    adc  r15, r18               ; parked high + carry
opf224_mul_cioc.part2.block4:   ; derive Q[4..7], and add it
    clr  r4
    clr  r2
    clr  r20
    clr  r22
    asr  r30                    ; the carry from the word before
    sbc  r4, r31                ; − C[4] @r4=Q[4]
    sbc  r2, r13                ; − C[5] @r2=Q[5]
    sbc  r20, r10               ; − C[6] @r20=Q[6]
    sbc  r22, r11               ; − C[7] @r22=Q[7]
    sts  scratch.Q+7, r22       ; Q[7]
    asr  r30                    ; the carry from the word before
    adc  r31, r4                ; C[4] + Q[4]
    adc  r13, r2                ; C[5] + Q[5]
    adc  r10, r20               ; C[6] + Q[6]
    adc  r11, r22               ; C[7] + Q[7]
    sbc  r14, r14               ; keep the carry
opf224_mul_cioc.part2.block5:   ; A[0..3]·B[8..11]
    ldd  r11, Y+8               ; B[8]
    mul  r11, r9                ; B[8]·A[3] → C[11]
    movw r30, r0                ; park it
    mul  r11, r8                ; B[8]·A[0] → C[8]
    movw r22, r0                ; park it
    mul  r11, r19               ; B[8]·A[2] → C[10]
    add  r26, r22               ; C[8] + parked low
    adc  r27, r23               ; C[9] + parked high
    adc  r21, r0                ; C[10] + low
    adc  r15, r1                ; C[11] + high
    adc  r31, r18               ; parked high + carry
    mul  r11, r6                ; B[8]·A[1] → C[9]
    lds  r13, scratch.part1+4   ; C[8]
    add  r26, r13               ; C[8] + C[8]
    adc  r27, r0                ; C[9] + low
    adc  r21, r1                ; C[10] + high
    adc  r15, r30               ; C[11] + parked low
    adc  r31, r18               ; parked high + carry
    ldd  r30, Y+9               ; B[9]
    mul  r30, r9                ; B[9]·A[3] → C[12]
    movw r10, r0                ; park it
    mul  r30, r8                ; B[9]·A[0] → C[9]
    movw r12, r0                ; park it
    mul  r30, r19               ; B[9]·A[2] → C[11]
    add  r27, r12               ; C[9] + parked low
    adc  r21, r13               ; C[10] + parked high
    adc  r15, r0                ; C[11] + low
    adc  r31, r1                ; C[12] + high
    adc  r11, r18               ; parked high + carry
    mul  r30, r6                ; B[9]·A[1] → C[10]
    lds  r13, scratch.part1+5   ; C[9]
    add  r27, r13               ; C[9] + C[9]
    adc  r21, r0                ; C[10] + low
    adc  r15, r1                ; C[11] + high
    adc  r31, r10               ; C[12] + parked low
    adc  r11, r18               ; parked high + carry
    ldd  r30, Y+10              ; B[10]
    mul  r30, r9                ; B[10]·A[3] → C[13]
    movw r12, r0                ; park it
    mul  r30, r8                ; B[10]·A[0] → C[10]
    movw r22, r0                ; park it
    mul  r30, r19               ; B[10]·A[2] → C[12]
    add  r21, r22               ; C[10] + parked low
    adc  r15, r23               ; C[11] + parked high
    adc  r31, r0                ; C[12] + low
    adc  r11, r1                ; C[13] + high
    adc  r13, r18               ; parked high + carry
    mul  r30, r6                ; B[10]·A[1] → C[11]
    lds  r30, scratch.part1+6   ; C[10]
    add  r21, r30               ; C[10] + C[10]
    adc  r15, r0                ; C[11] + low
    adc  r31, r1                ; C[12] + high
    adc  r12, r11               ; C[13] + parked low
    adc  r13, r18               ; parked high + carry
    ldd  r30, Y+11              ; B[11]
    mul  r30, r9                ; B[11]·A[3] → C[14]
    movw r10, r0                ; park it
    mul  r30, r8                ; B[11]·A[0] → C[11]
    movw r22, r0                ; park it
    mul  r30, r19               ; B[11]·A[2] → C[13]
    add  r15, r22               ; C[11] + parked low
    adc  r31, r23               ; C[12] + parked high
    adc  r12, r0                ; C[13] + low
    adc  r13, r1                ; C[14] + high
    adc  r11, r18               ; parked high + carry
    mul  r30, r6                ; B[11]·A[1] → C[12]
    lds  r30, scratch.part1+7   ; C[11]
    add  r15, r30               ; C[11] + C[11]
    adc  r31, r0                ; C[12] + low
    adc  r12, r1                ; C[13] + high
    adc  r10, r13               ; C[14] + parked low
    adc  r11, r18               ; parked high + carry
opf224_mul_cioc.part2.block6:   ; derive Q[8..11], and add it
    clr  r30
    clr  r13
    clr  r22
    clr  r23
    asr  r14                    ; the carry from the word before
    sbc  r30, r26               ; − C[8] @r30=Q[8]
    sts  scratch.Q+8, r30       ; Q[8]
    sbc  r13, r27               ; − C[9] @r13=Q[9]
    sts  scratch.Q+9, r13       ; Q[9]
    sbc  r22, r21               ; − C[10] @r22=Q[10]
    sts  scratch.Q+10, r22      ; Q[10]
    sbc  r23, r15               ; − C[11] @r23=Q[11]
    sts  scratch.Q+11, r23      ; Q[11]
    asr  r14                    ; the carry from the word before
    adc  r26, r30               ; C[8] + Q[8]
    adc  r27, r13               ; C[9] + Q[9]
    adc  r21, r22               ; C[10] + Q[10]
    adc  r15, r23               ; C[11] + Q[11]
    sbc  r21, r21               ; keep the carry
opf224_mul_cioc.part2.block7:   ; A[0..3]·B[12..15]
    ldd  r13, Y+12              ; B[12]
    mul  r13, r9                ; B[12]·A[3] → C[15]
    movw r22, r0                ; park it
    mul  r13, r8                ; B[12]·A[0] → C[12]
    movw r26, r0                ; park it
    mul  r13, r19               ; B[12]·A[2] → C[14]
    add  r26, r31               ; C[12] + parked low
    adc  r27, r12               ; C[13] + parked high
    adc  r10, r0                ; C[14] + low
    adc  r11, r1                ; C[15] + high
    adc  r23, r18               ; parked high + carry
    mul  r13, r6                ; B[12]·A[1] → C[13]
    lds  r15, scratch.part1+8   ; C[12]
    add  r26, r15               ; C[12] + C[12]
    adc  r27, r0                ; C[13] + low
    adc  r10, r1                ; C[14] + high
    adc  r11, r22               ; C[15] + parked low
    adc  r23, r18               ; parked high + carry
    ldd  r30, Y+13              ; B[13]
    mul  r30, r9                ; B[13]·A[3] → C[16]
    movw r12, r0                ; park it
    mul  r30, r8                ; B[13]·A[0] → C[13]
    movw r14, r0                ; park it
    mul  r30, r19               ; B[13]·A[2] → C[15]
    add  r27, r14               ; C[13] + parked low
    adc  r10, r15               ; C[14] + parked high
    adc  r11, r0                ; C[15] + low
    adc  r23, r1                ; C[16] + high
    adc  r13, r18               ; parked high + carry
    mul  r30, r6                ; B[13]·A[1] → C[14]
    lds  r30, scratch.part1+9   ; C[13]
    add  r27, r30               ; C[13] + C[13]
    adc  r10, r0                ; C[14] + low
    adc  r11, r1                ; C[15] + high
    adc  r12, r23               ; C[16] + parked low
    adc  r13, r18               ; parked high + carry
    ldd  r30, Y+14              ; B[14]
    mul  r30, r9                ; B[14]·A[3] → C[17]
    movw r14, r0                ; park it
    mul  r30, r8                ; B[14]·A[0] → C[14]
    movw r22, r0                ; park it
    mul  r30, r19               ; B[14]·A[2] → C[16]
    add  r22, r10               ; C[14] + parked low
    adc  r23, r11               ; C[15] + parked high
    adc  r12, r0                ; C[16] + low
    adc  r13, r1                ; C[17] + high
    adc  r15, r18               ; parked high + carry
    mul  r30, r6                ; B[14]·A[1] → C[15]
    lds  r30, scratch.part1+10  ; C[14]
    add  r22, r30               ; C[14] + C[14]
    adc  r23, r0                ; C[15] + low
    adc  r12, r1                ; C[16] + high
    adc  r14, r13               ; C[17] + parked low
    adc  r15, r18               ; parked high + carry
    ldd  r13, Y+15              ; B[15]
    mul  r13, r9                ; B[15]·A[3] → C[18]
    movw r30, r0                ; park it
    mul  r13, r8                ; B[15]·A[0] → C[15]
    movw r10, r0                ; park it
    mul  r13, r19               ; B[15]·A[2] → C[17]
    add  r23, r10               ; C[15] + parked low
    adc  r12, r11               ; C[16] + parked high
    adc  r14, r0                ; C[17] + low
    adc  r15, r1                ; C[18] + high
    adc  r31, r18               ; parked high + carry
    mul  r13, r6                ; B[15]·A[1] → C[16]
    lds  r10, scratch.part1+11  ; C[15]
    add  r23, r10               ; C[15] + C[15]
    adc  r12, r0                ; C[16] + low
    adc  r14, r1                ; C[17] + high
    adc  r15, r30               ; C[18] + parked low
    adc  r31, r18               ; parked high + carry
opf224_mul_cioc.part2.block8:   ; derive Q[12..15], and add it
    clr  r10
    clr  r30
    clr  r13
    clr  r11
    asr  r21                    ; the carry from the word before
    sbc  r10, r26               ; − C[12] @r10=Q[12]
    sts  scratch.Q+12, r10      ; Q[12]
    sbc  r30, r27               ; − C[13] @r30=Q[13]
    sts  scratch.Q+13, r30      ; Q[13]
    sbc  r13, r22               ; − C[14] @r13=Q[14]
    sts  scratch.Q+14, r13      ; Q[14]
    sbc  r11, r23               ; − C[15] @r11=Q[15]
    sts  scratch.Q+15, r11      ; Q[15]
    asr  r21                    ; the carry from the word before
    adc  r26, r10               ; C[12] + Q[12]
    adc  r27, r30               ; C[13] + Q[13]
    adc  r22, r13               ; C[14] + Q[14]
    adc  r23, r11               ; C[15] + Q[15]
    sbc  r13, r13               ; keep the carry
opf224_mul_cioc.part2.block9:   ; A[0..3]·B[16..19]
    ldd  r23, Y+16              ; B[16]
    mul  r23, r9                ; B[16]·A[3] → C[19]
    mov  r26, r0                ; park it
    mov  r21, r1
    mul  r23, r8                ; B[16]·A[0] → C[16]
    movw r10, r0                ; park it
    mul  r23, r19               ; B[16]·A[2] → C[18]
    add  r12, r10               ; C[16] + parked low
    adc  r14, r11               ; C[17] + parked high
    adc  r15, r0                ; C[18] + low
    adc  r31, r1                ; C[19] + high
    adc  r21, r18               ; parked high + carry
    mul  r23, r6                ; B[16]·A[1] → C[17]
    lds  r23, scratch.part1+12  ; C[16]
    add  r12, r23               ; C[16] + C[16]
    adc  r14, r0                ; C[17] + low
    adc  r15, r1                ; C[18] + high
    adc  r31, r26               ; C[19] + parked low
    adc  r21, r18               ; parked high + carry
    ldd  r11, Y+17              ; B[17]
    mul  r11, r9                ; B[17]·A[3] → C[20]
    movw r22, r0                ; park it
    mul  r11, r8                ; B[17]·A[0] → C[17]
    movw r26, r0                ; park it
    mul  r11, r19               ; B[17]·A[2] → C[19]
    add  r14, r26               ; C[17] + parked low
    adc  r15, r27               ; C[18] + parked high
    adc  r31, r0                ; C[19] + low
    adc  r21, r1                ; C[20] + high
    adc  r23, r18               ; parked high + carry
    mul  r11, r6                ; B[17]·A[1] → C[18]
    lds  r10, scratch.part1+13  ; C[17]
    add  r14, r10               ; C[17] + C[17]
    adc  r15, r0                ; C[18] + low
    adc  r31, r1                ; C[19] + high
    adc  r21, r22               ; C[20] + parked low
    adc  r23, r18               ; parked high + carry
    ldd  r30, Y+18              ; B[18]
    mul  r30, r9                ; B[18]·A[3] → C[21]
    movw r10, r0                ; park it
    mul  r30, r8                ; B[18]·A[0] → C[18]
    movw r26, r0                ; park it
    mul  r30, r19               ; B[18]·A[2] → C[20]
    add  r15, r26               ; C[18] + parked low
    adc  r27, r31               ; C[19] + parked high
    adc  r21, r0                ; C[20] + low
    adc  r23, r1                ; C[21] + high
    adc  r11, r18               ; parked high + carry
    mul  r30, r6                ; B[18]·A[1] → C[19]
    lds  r26, scratch.part1+14  ; C[18]
    add  r15, r26               ; C[18] + C[18]
    adc  r27, r0                ; C[19] + low
    adc  r21, r1                ; C[20] + high
    adc  r10, r23               ; C[21] + parked low
    adc  r11, r18               ; parked high + carry
    ldd  r26, Y+19              ; B[19]
    mul  r26, r9                ; B[19]·A[3] → C[22]
    movw r30, r0                ; park it
    mul  r26, r8                ; B[19]·A[0] → C[19]
    movw r22, r0                ; park it
    mul  r26, r19               ; B[19]·A[2] → C[21]
    add  r22, r27               ; C[19] + parked low
    adc  r21, r23               ; C[20] + parked high
    adc  r10, r0                ; C[21] + low
    adc  r11, r1                ; C[22] + high
    adc  r31, r18               ; parked high + carry
    mul  r26, r6                ; B[19]·A[1] → C[20]
    lds  r23, scratch.part1+15  ; C[19]
    add  r22, r23               ; C[19] + C[19]
    adc  r21, r0                ; C[20] + low
    adc  r10, r1                ; C[21] + high
    adc  r11, r30               ; C[22] + parked low
    adc  r31, r18               ; parked high + carry
opf224_mul_cioc.part2.block10:  ; derive Q[16..19], and add it
    clr  r26
    clr  r23
    clr  r30
    clr  r27
    asr  r13                    ; the carry from the word before
    sbc  r26, r12               ; − C[16] @r26=Q[16]
    sbc  r23, r14               ; − C[17] @r23=Q[17]
    sts  scratch.Q+17, r23      ; Q[17]
    sbc  r30, r15               ; − C[18] @r30=Q[18]
    sts  scratch.Q+18, r30      ; Q[18]
    sbc  r27, r22               ; − C[19] @r27=Q[19]
    sts  scratch.Q+19, r27      ; Q[19]
    asr  r13                    ; the carry from the word before
    adc  r12, r26               ; C[16] + Q[16]
    adc  r14, r23               ; C[17] + Q[17]
    adc  r15, r30               ; C[18] + Q[18]
    adc  r22, r27               ; C[19] + Q[19]
    sbc  r27, r27               ; keep the carry
opf224_mul_cioc.part2.block11:  ; A[0..3]·B[20..23]
    ldd  r12, Y+20              ; B[20]
    mul  r12, r9                ; B[20]·A[3] → C[23]
    movw r14, r0                ; park it
    mul  r12, r8                ; B[20]·A[0] → C[20]
    movw r22, r0                ; park it
    mul  r12, r19               ; B[20]·A[2] → C[22]
    add  r21, r22               ; C[20] + parked low
    adc  r10, r23               ; C[21] + parked high
    adc  r11, r0                ; C[22] + low
    adc  r31, r1                ; C[23] + high
    adc  r15, r18               ; parked high + carry
    mul  r12, r6                ; B[20]·A[1] → C[21]
    lds  r30, scratch.part1+16  ; C[20]
    add  r21, r30               ; C[20] + C[20]
    adc  r10, r0                ; C[21] + low
    adc  r11, r1                ; C[22] + high
    adc  r14, r31               ; C[23] + parked low
    adc  r15, r18               ; parked high + carry
    ldd  r12, Y+21              ; B[21]
    mul  r12, r9                ; B[21]·A[3] → C[24]
    movw r22, r0                ; park it
    mul  r12, r8                ; B[21]·A[0] → C[21]
    movw r30, r0                ; park it
    mul  r12, r19               ; B[21]·A[2] → C[23]
    add  r10, r30               ; C[21] + parked low
    adc  r11, r31               ; C[22] + parked high
    adc  r14, r0                ; C[23] + low
    adc  r15, r1                ; C[24] + high
    adc  r23, r18               ; parked high + carry
    mul  r12, r6                ; B[21]·A[1] → C[22]
    lds  r30, scratch.part1+17  ; C[21]
    add  r10, r30               ; C[21] + C[21]
    adc  r11, r0                ; C[22] + low
    adc  r14, r1                ; C[23] + high
    adc  r15, r22               ; C[24] + parked low
    adc  r23, r18               ; parked high + carry
    ldd  r22, Y+22              ; B[22]
    mul  r22, r9                ; B[22]·A[3] → C[25]
    movw r12, r0                ; park it
    mul  r22, r8                ; B[22]·A[0] → C[22]
    movw r30, r0                ; park it
    mul  r22, r19               ; B[22]·A[2] → C[24]
    add  r11, r30               ; C[22] + parked low
    adc  r14, r31               ; C[23] + parked high
    adc  r15, r0                ; C[24] + low
    adc  r23, r1                ; C[25] + high
    adc  r13, r18               ; parked high + carry
    mul  r22, r6                ; B[22]·A[1] → C[23]
    add  r11, r25               ; C[22] + C[22]
    adc  r14, r0                ; C[23] + low
    adc  r15, r1                ; C[24] + high
    adc  r12, r23               ; C[25] + parked low
    adc  r13, r18               ; parked high + carry
    ldd  r25, Y+23              ; B[23]
    mul  r25, r9                ; B[23]·A[3] → C[26]
    movw r30, r0                ; park it
    mul  r25, r8                ; B[23]·A[0] → C[23]
    movw r22, r0                ; park it
    mul  r25, r19               ; B[23]·A[2] → C[25]
    add  r22, r14               ; C[23] + parked low
    adc  r15, r23               ; C[24] + parked high
    adc  r12, r0                ; C[25] + low
    adc  r13, r1                ; C[26] + high
    adc  r31, r18               ; parked high + carry
    mul  r25, r6                ; B[23]·A[1] → C[24]
    add  r22, r7                ; C[23] + C[23]
    adc  r15, r0                ; C[24] + low
    adc  r12, r1                ; C[25] + high
    adc  r13, r30               ; C[26] + parked low
    adc  r31, r18               ; parked high + carry
opf224_mul_cioc.part2.block12:  ; derive Q[20..23], and add it
    clr  r7
    clr  r25
    clr  r30
    clr  r14
    asr  r27                    ; the carry from the word before
    sbc  r7, r21                ; − C[20] @r7=Q[20]
    sts  scratch.Q+20, r7       ; Q[20]
    sbc  r25, r10               ; − C[21] @r25=Q[21]
    sts  scratch.Q+21, r25      ; Q[21]
    sbc  r30, r11               ; − C[22] @r30=Q[22]
    sts  scratch.Q+22, r30      ; Q[22]
    sbc  r14, r22               ; − C[23] @r14=Q[23]
    sts  scratch.Q+23, r14      ; Q[23]
    asr  r27                    ; the carry from the word before
    adc  r21, r7                ; C[20] + Q[20]
    adc  r10, r25               ; C[21] + Q[21]
    adc  r11, r30               ; C[22] + Q[22]
    adc  r22, r14               ; C[23] + Q[23]
    sbc  r25, r25               ; keep the carry
opf224_mul_cioc.part2.block13:  ; A[0..3]·B[24..27]
    ldd  r27, Y+24              ; B[24]
    mul  r27, r9                ; B[24]·A[3] → C[27]
    movw r10, r0                ; park it
    mul  r27, r8                ; B[24]·A[0] → C[24]
    movw r22, r0                ; park it
    mul  r27, r19               ; B[24]·A[2] → C[26]
    add  r15, r22               ; C[24] + parked low
    adc  r12, r23               ; C[25] + parked high
    adc  r13, r0                ; C[26] + low
    adc  r31, r1                ; C[27] + high
    adc  r11, r18               ; parked high + carry
    mul  r27, r6                ; B[24]·A[1] → C[25]
    lds  r21, scratch.part1+20  ; C[24]
    add  r15, r21               ; C[24] + C[24]
    adc  r12, r0                ; C[25] + low
    adc  r13, r1                ; C[26] + high
    adc  r10, r31               ; C[27] + parked low
    adc  r11, r18               ; parked high + carry
    ldd  r7, Y+25               ; B[25]
    mul  r7, r9                 ; B[25]·A[3] → C[28]
    movw r22, r0                ; park it
    mul  r7, r8                 ; B[25]·A[0] → C[25]
    movw r30, r0                ; park it
    mul  r7, r19                ; B[25]·A[2] → C[27]
    add  r30, r12               ; C[25] + parked low
    adc  r31, r13               ; C[26] + parked high
    adc  r10, r0                ; C[27] + low
    adc  r11, r1                ; C[28] + high
    adc  r23, r18               ; parked high + carry
    mul  r7, r6                 ; B[25]·A[1] → C[26]
    lds  r13, scratch.part1+21  ; C[25]
    add  r30, r13               ; C[25] + C[25]
    adc  r31, r0                ; C[26] + low
    adc  r10, r1                ; C[27] + high
    adc  r11, r22               ; C[28] + parked low
    adc  r23, r18               ; parked high + carry
    ldd  r22, Y+26              ; B[26]
    mul  r22, r9                ; B[26]·A[3] → C[29]
    movw r12, r0                ; park it
    mul  r22, r8                ; B[26]·A[0] → C[26]
    mov  r14, r0                ; park it
    mov  r21, r1
    mul  r22, r19               ; B[26]·A[2] → C[28]
    add  r31, r14               ; C[26] + parked low
    adc  r21, r10               ; C[27] + parked high
    adc  r11, r0                ; C[28] + low
    adc  r23, r1                ; C[29] + high
    adc  r13, r18               ; parked high + carry
    mul  r22, r6                ; B[26]·A[1] → C[27]
    lds  r14, scratch.part1+22  ; C[26]
    add  r31, r14               ; C[26] + C[26]
    adc  r21, r0                ; C[27] + low
    adc  r11, r1                ; C[28] + high
    adc  r23, r12               ; C[29] + parked low
    adc  r13, r18               ; parked high + carry
    ldd  r10, Y+27              ; B[27]
    mul  r10, r9                ; B[27]·A[3] → C[30]
    mov  r28, r0                ; park it
    mov  r14, r1
    mul  r10, r8                ; B[27]·A[0] → C[27]
    movw r8, r0                 ; park it
    mul  r10, r19               ; B[27]·A[2] → C[29]
    add  r21, r8                ; C[27] + parked low
    adc  r11, r9                ; C[28] + parked high
    adc  r23, r0                ; C[29] + low
    adc  r13, r1                ; C[30] + high
    adc  r14, r18               ; parked high + carry
    mul  r10, r6                ; B[27]·A[1] → C[28]
    lds  r8, scratch.part1+23   ; C[27]
    add  r21, r8                ; C[27] + C[27]
    adc  r11, r0                ; C[28] + low
    adc  r23, r1                ; C[29] + high
    adc  r13, r28               ; C[30] + parked low
    adc  r14, r18               ; parked high + carry
opf224_mul_cioc.part2.block14:  ; Q[0..1]·u
    lds  r12, constant.u+1      ; u[1] @r12=u[1]
    mul  r17, r12               ; Q[0]·u[1] → C[27]
    movw r28, r0                ; park it
    lds  r6, constant.u+0       ; u[0] @r6=u[0]
    mul  r17, r6                ; Q[0]·u[0] → C[26]
    add  r31, r0                ; C[26] + low
    adc  r21, r1                ; C[27] + high
    adc  r29, r18               ; parked high + carry
    add  r21, r28               ; C[27] + parked low
    adc  r29, r18               ; parked high + carry
    mul  r16, r12               ; Q[1]·u[1] → C[28]
    movw r8, r0                 ; park it
    mul  r16, r6                ; Q[1]·u[0] → C[27]
    add  r21, r0                ; C[27] + low
    adc  r29, r1                ; C[28] + high
    adc  r9, r18                ; parked high + carry
    add  r8, r29                ; C[28] + parked low
    adc  r9, r18                ; parked high + carry
opf224_mul_cioc.part2.block15:  ; derive Q[24..27], and add it
    clr  r19
    clr  r29
    clr  r16
    clr  r17
    asr  r25                    ; the carry from the word before
    sbc  r19, r15               ; − C[24] @r19=Q[24]
    sbc  r29, r30               ; − C[25] @r29=Q[25]
    sts  scratch.Q+25, r29      ; Q[25]
    sbc  r16, r31               ; − C[26] @r16=Q[26]
    sts  scratch.Q+26, r16      ; Q[26]
    sbc  r17, r21               ; − C[27] @r17=Q[27]
    sts  scratch.Q+27, r17      ; Q[27]
    asr  r25                    ; the carry from the word before
    adc  r15, r19               ; C[24] + Q[24]
    adc  r30, r29               ; C[25] + Q[25]
    adc  r31, r16               ; C[26] + Q[26]
    adc  r21, r17               ; C[27] + Q[27]
    sbc  r30, r30               ; keep the carry
    sub  r8, r30                ; C[28] − mask
    sbc  r9, r30                ; C[29] − mask
opf224_mul_cioc.part2.block16:  ; A[4..7]·B[24..27]
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r16, Z+4               ; A[4]
    mul  r16, r10               ; A[4]·B[27] → C[31]
    mov  r25, r0                ; park it
    mov  r21, r1
    mul  r16, r27               ; A[4]·B[24] → C[28]
    movw r28, r0                ; park it
    mul  r16, r22               ; A[4]·B[26] → C[30]
    add  r11, r28               ; C[28] + parked low
    adc  r23, r29               ; C[29] + parked high
    adc  r13, r0                ; C[30] + low
    adc  r14, r1                ; C[31] + high
    adc  r21, r18               ; parked high + carry
    mul  r16, r7                ; A[4]·B[25] → C[29]
    lds  r17, scratch.part1+24  ; C[28]
    add  r11, r17               ; C[28] + C[28]
    adc  r23, r0                ; C[29] + low
    adc  r13, r1                ; C[30] + high
    adc  r25, r14               ; C[31] + parked low
    adc  r21, r18               ; parked high + carry
    ldd  r16, Z+5               ; A[5]
    mul  r16, r10               ; A[5]·B[27] → C[32]
    movw r14, r0                ; park it
    mul  r16, r27               ; A[5]·B[24] → C[29]
    movw r28, r0                ; park it
    mul  r16, r22               ; A[5]·B[26] → C[31]
    add  r23, r28               ; C[29] + parked low
    adc  r13, r29               ; C[30] + parked high
    adc  r25, r0                ; C[31] + low
    adc  r21, r1                ; C[32] + high
    adc  r15, r18               ; parked high + carry
    mul  r16, r7                ; A[5]·B[25] → C[30]
    lds  r16, scratch.part1+25  ; C[29]
    add  r23, r16               ; C[29] + C[29]
    adc  r13, r0                ; C[30] + low
    adc  r25, r1                ; C[31] + high
    adc  r21, r14               ; C[32] + parked low
    adc  r15, r18               ; parked high + carry
    ldd  r14, Z+6               ; A[6]
    mul  r14, r10               ; A[6]·B[27] → C[33]
    movw r16, r0                ; park it
    mul  r14, r27               ; A[6]·B[24] → C[30]
    movw r28, r0                ; park it
    mul  r14, r22               ; A[6]·B[26] → C[32]
    add  r13, r28               ; C[30] + parked low
    adc  r29, r25               ; C[31] + parked high
    adc  r21, r0                ; C[32] + low
    adc  r15, r1                ; C[33] + high
    adc  r17, r18               ; parked high + carry
    mul  r14, r7                ; A[6]·B[25] → C[31]
    add  r13, r24               ; C[30] + C[30]
    adc  r29, r0                ; C[31] + low
    adc  r21, r1                ; C[32] + high
    adc  r16, r15               ; C[33] + parked low
    adc  r17, r18               ; parked high + carry
    ldd  r28, Z+7               ; A[7]
    mul  r28, r10               ; A[7]·B[27] → C[34]
    movw r24, r0                ; park it
    mul  r28, r27               ; A[7]·B[24] → C[31]
    movw r14, r0                ; park it
    mul  r28, r22               ; A[7]·B[26] → C[33]
    add  r14, r29               ; C[31] + parked low
    adc  r21, r15               ; C[32] + parked high
    adc  r16, r0                ; C[33] + low
    adc  r17, r1                ; C[34] + high
    adc  r25, r18               ; parked high + carry
    mul  r28, r7                ; A[7]·B[25] → C[32]
    lds  r28, scratch.part1+27  ; C[31]
    add  r14, r28               ; C[31] + C[31]
    adc  r21, r0                ; C[32] + low
    adc  r16, r1                ; C[33] + high
    adc  r17, r24               ; C[34] + parked low
    adc  r25, r18               ; parked high + carry
opf224_mul_cioc.part2.block17:  ; Q[2..5]·u
    mul  r5, r12                ; Q[2]·u[1] → C[29]
    movw r28, r0                ; park it
    mul  r5, r6                 ; Q[2]·u[0] → C[28]
    add  r8, r0                 ; + low
    adc  r9, r1                 ; + high
    adc  r29, r18               ; parked high + carry
    add  r11, r8                ; C[28] + C[28]
    adc  r28, r9                ; C[29] + parked low
    adc  r29, r18               ; parked high + carry
    mul  r3, r12                ; Q[3]·u[1] → C[30]
    mov  r8, r0                 ; park it
    mov  r5, r1
    mul  r3, r6                 ; Q[3]·u[0] → C[29]
    add  r28, r0                ; C[29] + low
    adc  r29, r1                ; C[30] + high
    adc  r5, r18                ; parked high + carry
    add  r23, r28               ; C[29] + C[29]
    adc  r29, r8                ; C[30] + parked low
    adc  r5, r18                ; parked high + carry
    mul  r4, r12                ; Q[4]·u[1] → C[31]
    movw r8, r0                 ; park it
    mul  r4, r6                 ; Q[4]·u[0] → C[30]
    add  r29, r0                ; C[30] + low
    adc  r5, r1                 ; C[31] + high
    adc  r9, r18                ; parked high + carry
    add  r13, r29               ; C[30] + C[30]
    adc  r8, r5                 ; C[31] + parked low
    adc  r9, r18                ; parked high + carry
    mul  r2, r12                ; Q[5]·u[1] → C[32]
    movw r28, r0                ; park it
    mul  r2, r6                 ; Q[5]·u[0] → C[31]
    add  r8, r0                 ; C[31] + low
    adc  r9, r1                 ; C[32] + high
    adc  r29, r18               ; parked high + carry
    add  r8, r14                ; C[31] + C[31]
    adc  r9, r28                ; C[32] + parked low
    adc  r29, r18               ; parked high + carry
opf224_mul_cioc.part2.block18:  ; A[8..11]·B[24..27]
    ldd  r28, Z+8               ; A[8]
    mul  r28, r10               ; A[8]·B[27] → C[35]
    movw r4, r0                 ; park it
    mul  r28, r27               ; A[8]·B[24] → C[32]
    movw r2, r0                 ; park it
    mul  r28, r22               ; A[8]·B[26] → C[34]
    add  r21, r2                ; C[32] + parked low
    adc  r3, r16                ; C[33] + parked high
    adc  r17, r0                ; C[34] + low
    adc  r25, r1                ; C[35] + high
    adc  r5, r18                ; parked high + carry
    mul  r28, r7                ; A[8]·B[25] → C[33]
    lds  r28, scratch.part1+28  ; C[32]
    add  r21, r28               ; C[32] + C[32]
    adc  r3, r0                 ; C[33] + low
    adc  r17, r1                ; C[34] + high
    adc  r4, r25                ; C[35] + parked low
    adc  r5, r18                ; parked high + carry
    ldd  r28, Z+9               ; A[9]
    mul  r28, r10               ; A[9]·B[27] → C[36]
    movw r14, r0                ; park it
    mul  r28, r27               ; A[9]·B[24] → C[33]
    movw r24, r0                ; park it
    mul  r28, r22               ; A[9]·B[26] → C[35]
    add  r24, r3                ; C[33] + parked low
    adc  r25, r17               ; C[34] + parked high
    adc  r4, r0                 ; C[35] + low
    adc  r5, r1                 ; C[36] + high
    adc  r15, r18               ; parked high + carry
    mul  r28, r7                ; A[9]·B[25] → C[34]
    lds  r3, scratch.part1+29   ; C[33]
    add  r24, r3                ; C[33] + C[33]
    adc  r25, r0                ; C[34] + low
    adc  r4, r1                 ; C[35] + high
    adc  r5, r14                ; C[36] + parked low
    adc  r15, r18               ; parked high + carry
    ldd  r28, Z+10              ; A[10]
    mul  r28, r10               ; A[10]·B[27] → C[37]
    movw r16, r0                ; park it
    mul  r28, r27               ; A[10]·B[24] → C[34]
    movw r2, r0                 ; park it
    mul  r28, r22               ; A[10]·B[26] → C[36]
    add  r2, r25                ; C[34] + parked low
    adc  r4, r3                 ; C[35] + parked high
    adc  r5, r0                 ; C[36] + low
    adc  r15, r1                ; C[37] + high
    adc  r17, r18               ; parked high + carry
    mul  r28, r7                ; A[10]·B[25] → C[35]
    lds  r28, scratch.part1+30  ; C[34]
    add  r2, r28                ; C[34] + C[34]
    adc  r4, r0                 ; C[35] + low
    adc  r5, r1                 ; C[36] + high
    adc  r16, r15               ; C[37] + parked low
    adc  r17, r18               ; parked high + carry
    ldd  r3, Z+11               ; A[11]
    mul  r3, r10                ; A[11]·B[27] → C[38]
    mov  r28, r0                ; park it
    mov  r25, r1
    mul  r3, r27                ; A[11]·B[24] → C[35]
    movw r14, r0                ; park it
    mul  r3, r22                ; A[11]·B[26] → C[37]
    add  r4, r14                ; C[35] + parked low
    adc  r5, r15                ; C[36] + parked high
    adc  r16, r0                ; C[37] + low
    adc  r17, r1                ; C[38] + high
    adc  r25, r18               ; parked high + carry
    mul  r3, r7                 ; A[11]·B[25] → C[36]
    lds  r15, scratch.part1+31  ; C[35]
    add  r4, r15                ; C[35] + C[35]
    adc  r5, r0                 ; C[36] + low
    adc  r16, r1                ; C[37] + high
    adc  r17, r28               ; C[38] + parked low
    adc  r25, r18               ; parked high + carry
opf224_mul_cioc.part2.block19:  ; Q[6..9]·u
    mul  r20, r12               ; Q[6]·u[1] → C[33]
    movw r14, r0                ; park it
    mul  r20, r6                ; Q[6]·u[0] → C[32]
    add  r9, r0                 ; C[32] + low
    adc  r29, r1                ; C[33] + high
    adc  r15, r18               ; parked high + carry
    add  r9, r21                ; C[32] + C[32]
    adc  r29, r14               ; C[33] + parked low
    adc  r15, r18               ; parked high + carry
    lds  r14, scratch.Q+7       ; Q[7]
    mul  r14, r12               ; Q[7]·u[1] → C[34]
    movw r20, r0                ; park it
    mul  r14, r6                ; Q[7]·u[0] → C[33]
    add  r29, r0                ; C[33] + low
    adc  r15, r1                ; C[34] + high
    adc  r21, r18               ; parked high + carry
    add  r29, r24               ; C[33] + C[33]
    sts  scratch.result+5, r29  ; result[5]
    adc  r15, r20               ; C[34] + parked low
    adc  r21, r18               ; parked high + carry
    lds  r14, scratch.Q+8       ; Q[8]
    mul  r14, r12               ; Q[8]·u[1] → C[35]
    movw r28, r0                ; park it
    mul  r14, r6                ; Q[8]·u[0] → C[34]
    add  r15, r0                ; C[34] + low
    adc  r21, r1                ; C[35] + high
    adc  r29, r18               ; parked high + carry
    add  r15, r2                ; C[34] + C[34]
    sts  scratch.result+6, r15  ; result[6]
    adc  r21, r28               ; C[35] + parked low
    adc  r29, r18               ; parked high + carry
    lds  r2, scratch.Q+9        ; Q[9]
    mul  r2, r12                ; Q[9]·u[1] → C[36]
    movw r14, r0                ; park it
    mul  r2, r6                 ; Q[9]·u[0] → C[35]
    add  r21, r0                ; C[35] + low
    adc  r29, r1                ; C[36] + high
    adc  r15, r18               ; parked high + carry
    add  r21, r4                ; C[35] + C[35]
    sts  scratch.result+7, r21  ; result[7]
    adc  r14, r29               ; C[36] + parked low
    adc  r15, r18               ; parked high + carry
opf224_mul_cioc.part2.block20:  ; A[12..15]·B[24..27]
    ldd  r4, Z+12               ; A[12]
    mul  r4, r10                ; A[12]·B[27] → C[39]
    movw r20, r0                ; park it
    mul  r4, r27                ; A[12]·B[24] → C[36]
    movw r28, r0                ; park it
    mul  r4, r22                ; A[12]·B[26] → C[38]
    add  r28, r5                ; C[36] + parked low
    adc  r29, r16               ; C[37] + parked high
    adc  r17, r0                ; C[38] + low
    adc  r25, r1                ; C[39] + high
    adc  r21, r18               ; parked high + carry
    mul  r4, r7                 ; A[12]·B[25] → C[37]
    lds  r24, scratch.part1+32  ; C[36]
    add  r28, r24               ; C[36] + C[36]
    adc  r29, r0                ; C[37] + low
    adc  r17, r1                ; C[38] + high
    adc  r20, r25               ; C[39] + parked low
    adc  r21, r18               ; parked high + carry
    ldd  r24, Z+13              ; A[13]
    mul  r24, r10               ; A[13]·B[27] → C[40]
    movw r4, r0                 ; park it
    mul  r24, r27               ; A[13]·B[24] → C[37]
    movw r2, r0                 ; park it
    mul  r24, r22               ; A[13]·B[26] → C[39]
    add  r29, r2                ; C[37] + parked low
    adc  r17, r3                ; C[38] + parked high
    adc  r20, r0                ; C[39] + low
    adc  r21, r1                ; C[40] + high
    adc  r5, r18                ; parked high + carry
    mul  r24, r7                ; A[13]·B[25] → C[38]
    lds  r2, scratch.part1+33   ; C[37]
    add  r29, r2                ; C[37] + C[37]
    adc  r17, r0                ; C[38] + low
    adc  r20, r1                ; C[39] + high
    adc  r4, r21                ; C[40] + parked low
    adc  r5, r18                ; parked high + carry
    ldd  r21, Z+14              ; A[14]
    mul  r21, r10               ; A[14]·B[27] → C[41]
    movw r2, r0                 ; park it
    mul  r21, r27               ; A[14]·B[24] → C[38]
    movw r24, r0                ; park it
    mul  r21, r22               ; A[14]·B[26] → C[40]
    add  r17, r24               ; C[38] + parked low
    adc  r20, r25               ; C[39] + parked high
    adc  r4, r0                 ; C[40] + low
    adc  r5, r1                 ; C[41] + high
    adc  r3, r18                ; parked high + carry
    mul  r21, r7                ; A[14]·B[25] → C[39]
    lds  r24, scratch.part1+34  ; C[38]
    add  r17, r24               ; C[38] + C[38]
    adc  r20, r0                ; C[39] + low
    adc  r4, r1                 ; C[40] + high
    adc  r5, r2                 ; C[41] + parked low
    adc  r3, r18                ; parked high + carry
    ldd  r2, Z+15               ; A[15]
    mul  r2, r10                ; A[15]·B[27] → C[42]
    movw r24, r0                ; park it
    mul  r2, r27                ; A[15]·B[24] → C[39]
    mov  r16, r0                ; park it
    mov  r21, r1
    mul  r2, r22                ; A[15]·B[26] → C[41]
    add  r16, r20               ; C[39] + parked low
    adc  r4, r21                ; C[40] + parked high
    adc  r5, r0                 ; C[41] + low
    adc  r3, r1                 ; C[42] + high
    adc  r25, r18               ; parked high + carry
    mul  r2, r7                 ; A[15]·B[25] → C[40]
    lds  r2, scratch.part1+35   ; C[39]
    add  r16, r2                ; C[39] + C[39]
    adc  r4, r0                 ; C[40] + low
    adc  r5, r1                 ; C[41] + high
    adc  r24, r3                ; C[42] + parked low
    adc  r25, r18               ; parked high + carry
opf224_mul_cioc.part2.block21:  ; Q[10..13]·u
    lds  r21, scratch.Q+10      ; Q[10]
    mul  r21, r12               ; Q[10]·u[1] → C[37]
    movw r2, r0                 ; park it
    mul  r21, r6                ; Q[10]·u[0] → C[36]
    add  r14, r0                ; C[36] + low
    adc  r15, r1                ; C[37] + high
    adc  r3, r18                ; parked high + carry
    add  r28, r14               ; C[36] + C[36]
    sts  scratch.result+8, r28  ; result[8]
    adc  r15, r2                ; C[37] + parked low
    adc  r3, r18                ; parked high + carry
    lds  r28, scratch.Q+11      ; Q[11]
    mul  r28, r12               ; Q[11]·u[1] → C[38]
    movw r20, r0                ; park it
    mul  r28, r6                ; Q[11]·u[0] → C[37]
    add  r15, r0                ; C[37] + low
    adc  r3, r1                 ; C[38] + high
    adc  r21, r18               ; parked high + carry
    add  r29, r15               ; C[37] + C[37]
    sts  scratch.result+9, r29  ; result[9]
    adc  r3, r20                ; C[38] + parked low
    adc  r21, r18               ; parked high + carry
    lds  r29, scratch.Q+12      ; Q[12]
    mul  r29, r12               ; Q[12]·u[1] → C[39]
    movw r14, r0                ; park it
    mul  r29, r6                ; Q[12]·u[0] → C[38]
    add  r3, r0                 ; C[38] + low
    adc  r21, r1                ; C[39] + high
    adc  r15, r18               ; parked high + carry
    add  r17, r3                ; C[38] + C[38]
    sts  scratch.result+10, r17 ; result[10]
    adc  r14, r21               ; C[39] + parked low
    adc  r15, r18               ; parked high + carry
    lds  r28, scratch.Q+13      ; Q[13]
    mul  r28, r12               ; Q[13]·u[1] → C[40]
    movw r20, r0                ; park it
    mul  r28, r6                ; Q[13]·u[0] → C[39]
    add  r14, r0                ; C[39] + low
    adc  r15, r1                ; C[40] + high
    adc  r21, r18               ; parked high + carry
    add  r16, r14               ; C[39] + C[39]
    sts  scratch.result+11, r16 ; result[11]
    adc  r20, r15               ; C[40] + parked low
    adc  r21, r18               ; parked high + carry
opf224_mul_cioc.part2.block22:  ; A[16..19]·B[24..27]
    ldd  r28, Z+16              ; A[16]
    mul  r28, r10               ; A[16]·B[27] → C[43]
    movw r16, r0                ; park it
    mul  r28, r27               ; A[16]·B[24] → C[40]
    movw r2, r0                 ; park it
    mul  r28, r22               ; A[16]·B[26] → C[42]
    add  r2, r4                 ; C[40] + parked low
    adc  r3, r5                 ; C[41] + parked high
    adc  r24, r0                ; C[42] + low
    adc  r25, r1                ; C[43] + high
    adc  r17, r18               ; parked high + carry
    mul  r28, r7                ; A[16]·B[25] → C[41]
    lds  r14, scratch.part1+36  ; C[40]
    add  r2, r14                ; C[40] + C[40]
    adc  r3, r0                 ; C[41] + low
    adc  r24, r1                ; C[42] + high
    adc  r25, r16               ; C[43] + parked low
    adc  r17, r18               ; parked high + carry
    ldd  r14, Z+17              ; A[17]
    mul  r14, r10               ; A[17]·B[27] → C[44]
    movw r4, r0                 ; park it
    mul  r14, r27               ; A[17]·B[24] → C[41]
    movw r28, r0                ; park it
    mul  r14, r22               ; A[17]·B[26] → C[43]
    add  r3, r28                ; C[41] + parked low
    adc  r24, r29               ; C[42] + parked high
    adc  r25, r0                ; C[43] + low
    adc  r17, r1                ; C[44] + high
    adc  r5, r18                ; parked high + carry
    mul  r14, r7                ; A[17]·B[25] → C[42]
    lds  r14, scratch.part1+37  ; C[41]
    add  r3, r14                ; C[41] + C[41]
    adc  r24, r0                ; C[42] + low
    adc  r25, r1                ; C[43] + high
    adc  r17, r4                ; C[44] + parked low
    adc  r5, r18                ; parked high + carry
    ldd  r4, Z+18               ; A[18]
    mul  r4, r10                ; A[18]·B[27] → C[45]
    movw r14, r0                ; park it
    mul  r4, r27                ; A[18]·B[24] → C[42]
    movw r28, r0                ; park it
    mul  r4, r22                ; A[18]·B[26] → C[44]
    add  r28, r24               ; C[42] + parked low
    adc  r29, r25               ; C[43] + parked high
    adc  r17, r0                ; C[44] + low
    adc  r5, r1                 ; C[45] + high
    adc  r15, r18               ; parked high + carry
    mul  r4, r7                 ; A[18]·B[25] → C[43]
    lds  r24, scratch.part1+38  ; C[42]
    add  r28, r24               ; C[42] + C[42]
    adc  r29, r0                ; C[43] + low
    adc  r17, r1                ; C[44] + high
    adc  r14, r5                ; C[45] + parked low
    adc  r15, r18               ; parked high + carry
    ldd  r16, Z+19              ; A[19]
    mul  r16, r10               ; A[19]·B[27] → C[46]
    movw r24, r0                ; park it
    mul  r16, r27               ; A[19]·B[24] → C[43]
    movw r4, r0                 ; park it
    mul  r16, r22               ; A[19]·B[26] → C[45]
    add  r29, r4                ; C[43] + parked low
    adc  r17, r5                ; C[44] + parked high
    adc  r14, r0                ; C[45] + low
    adc  r15, r1                ; C[46] + high
    adc  r25, r18               ; parked high + carry
    mul  r16, r7                ; A[19]·B[25] → C[44]
    lds  r16, scratch.part1+39  ; C[43]
    add  r29, r16               ; C[43] + C[43]
    adc  r17, r0                ; C[44] + low
    adc  r14, r1                ; C[45] + high
    adc  r15, r24               ; C[46] + parked low
    adc  r25, r18               ; parked high + carry
opf224_mul_cioc.part2.block23:  ; Q[14..17]·u
    lds  r16, scratch.Q+14      ; Q[14]
    mul  r16, r12               ; Q[14]·u[1] → C[41]
    movw r4, r0                 ; park it
    mul  r16, r6                ; Q[14]·u[0] → C[40]
    add  r20, r0                ; C[40] + low
    adc  r21, r1                ; C[41] + high
    adc  r5, r18                ; parked high + carry
    add  r20, r2                ; C[40] + C[40]
    adc  r21, r4                ; C[41] + parked low
    adc  r5, r18                ; parked high + carry
    lds  r16, scratch.Q+15      ; Q[15]
    mul  r16, r12               ; Q[15]·u[1] → C[42]
    mov  r4, r0                 ; park it
    mov  r24, r1
    mul  r16, r6                ; Q[15]·u[0] → C[41]
    add  r21, r0                ; C[41] + low
    adc  r5, r1                 ; C[42] + high
    adc  r24, r18               ; parked high + carry
    add  r3, r21                ; C[41] + C[41]
    sts  scratch.result+13, r3  ; result[13]
    adc  r5, r4                 ; C[42] + parked low
    adc  r24, r18               ; parked high + carry
    mul  r26, r12               ; Q[16]·u[1] → C[43]
    mov  r2, r0                 ; park it
    mov  r21, r1
    mul  r26, r6                ; Q[16]·u[0] → C[42]
    add  r5, r0                 ; C[42] + low
    adc  r24, r1                ; C[43] + high
    adc  r21, r18               ; parked high + carry
    add  r5, r28                ; C[42] + C[42]
    sts  scratch.result+14, r5  ; result[14]
    adc  r24, r2                ; C[43] + parked low
    adc  r21, r18               ; parked high + carry
    lds  r3, scratch.Q+17       ; Q[17]
    mul  r3, r12                ; Q[17]·u[1] → C[44]
    mov  r5, r0                 ; park it
    mov  r16, r1
    mul  r3, r6                 ; Q[17]·u[0] → C[43]
    add  r24, r0                ; C[43] + low
    adc  r21, r1                ; C[44] + high
    adc  r16, r18               ; parked high + carry
    add  r29, r24               ; C[43] + C[43]
    sts  scratch.result+15, r29 ; result[15]
    adc  r21, r5                ; C[44] + parked low
    adc  r16, r18               ; parked high + carry
opf224_mul_cioc.part2.block24:  ; A[20..23]·B[24..27]
    ldd  r2, Z+20               ; A[20]
    mul  r2, r10                ; A[20]·B[27] → C[47]
    movw r4, r0                 ; park it
    mul  r2, r27                ; A[20]·B[24] → C[44]
    movw r28, r0                ; park it
    mul  r2, r22                ; A[20]·B[26] → C[46]
    add  r17, r28               ; C[44] + parked low
    adc  r14, r29               ; C[45] + parked high
    adc  r15, r0                ; C[46] + low
    adc  r25, r1                ; C[47] + high
    adc  r5, r18                ; parked high + carry
    mul  r2, r7                 ; A[20]·B[25] → C[45]
    lds  r2, scratch.part1+40   ; C[44]
    add  r17, r2                ; C[44] + C[44]
    adc  r14, r0                ; C[45] + low
    adc  r15, r1                ; C[46] + high
    adc  r4, r25                ; C[47] + parked low
    adc  r5, r18                ; parked high + carry
    ldd  r25, Z+21              ; A[21]
    mul  r25, r10               ; A[21]·B[27] → C[48]
    movw r28, r0                ; park it
    mul  r25, r27               ; A[21]·B[24] → C[45]
    movw r2, r0                 ; park it
    mul  r25, r22               ; A[21]·B[26] → C[47]
    add  r2, r14                ; C[45] + parked low
    adc  r3, r15                ; C[46] + parked high
    adc  r4, r0                 ; C[47] + low
    adc  r5, r1                 ; C[48] + high
    adc  r29, r18               ; parked high + carry
    mul  r25, r7                ; A[21]·B[25] → C[46]
    lds  r26, scratch.part1+41  ; C[45]
    add  r2, r26                ; C[45] + C[45]
    adc  r3, r0                 ; C[46] + low
    adc  r4, r1                 ; C[47] + high
    adc  r28, r5                ; C[48] + parked low
    adc  r29, r18               ; parked high + carry
    ldd  r14, Z+22              ; A[22]
    mul  r14, r10               ; A[22]·B[27] → C[49]
    mov  r15, r0                ; park it
    mov  r26, r1
    mul  r14, r27               ; A[22]·B[24] → C[46]
    movw r24, r0                ; park it
    mul  r14, r22               ; A[22]·B[26] → C[48]
    add  r3, r24                ; C[46] + parked low
    adc  r4, r25                ; C[47] + parked high
    adc  r28, r0                ; C[48] + low
    adc  r29, r1                ; C[49] + high
    adc  r26, r18               ; parked high + carry
    mul  r14, r7                ; A[22]·B[25] → C[47]
    lds  r24, scratch.part1+42  ; C[46]
    add  r3, r24                ; C[46] + C[46]
    adc  r4, r0                 ; C[47] + low
    adc  r28, r1                ; C[48] + high
    adc  r29, r15               ; C[49] + parked low
    adc  r26, r18               ; parked high + carry
    ldd  r5, Z+23               ; A[23]
    mul  r5, r10                ; A[23]·B[27] → C[50]
    movw r14, r0                ; park it
    mul  r5, r27                ; A[23]·B[24] → C[47]
    movw r24, r0                ; park it
    mul  r5, r22                ; A[23]·B[26] → C[49]
    add  r24, r4                ; C[47] + parked low
    adc  r28, r25               ; C[48] + parked high
    adc  r29, r0                ; C[49] + low
    adc  r26, r1                ; C[50] + high
    adc  r15, r18               ; parked high + carry
    mul  r5, r7                 ; A[23]·B[25] → C[48]
    lds  r4, scratch.part1+43   ; C[47]
    add  r24, r4                ; C[47] + C[47]
    adc  r28, r0                ; C[48] + low
    adc  r29, r1                ; C[49] + high
    adc  r26, r14               ; C[50] + parked low
    adc  r15, r18               ; parked high + carry
opf224_mul_cioc.part2.block25:  ; Q[18..21]·u
    lds  r25, scratch.Q+18      ; Q[18]
    mul  r25, r12               ; Q[18]·u[1] → C[45]
    movw r4, r0                 ; park it
    mul  r25, r6                ; Q[18]·u[0] → C[44]
    add  r21, r0                ; C[44] + low
    adc  r16, r1                ; C[45] + high
    adc  r5, r18                ; parked high + carry
    add  r21, r17               ; C[44] + C[44]
    adc  r4, r16                ; C[45] + parked low
    adc  r5, r18                ; parked high + carry
    lds  r25, scratch.Q+19      ; Q[19]
    mul  r25, r12               ; Q[19]·u[1] → C[46]
    movw r16, r0                ; park it
    mul  r25, r6                ; Q[19]·u[0] → C[45]
    add  r4, r0                 ; C[45] + low
    adc  r5, r1                 ; C[46] + high
    adc  r17, r18               ; parked high + carry
    add  r2, r4                 ; C[45] + C[45]
    adc  r5, r16                ; C[46] + parked low
    adc  r17, r18               ; parked high + carry
    lds  r25, scratch.Q+20      ; Q[20]
    mul  r25, r12               ; Q[20]·u[1] → C[47]
    mov  r4, r0                 ; park it
    mov  r16, r1
    mul  r25, r6                ; Q[20]·u[0] → C[46]
    add  r5, r0                 ; C[46] + low
    adc  r17, r1                ; C[47] + high
    adc  r16, r18               ; parked high + carry
    add  r3, r5                 ; C[46] + C[46]
    sts  scratch.result+18, r3  ; result[18]
    adc  r17, r4                ; C[47] + parked low
    adc  r16, r18               ; parked high + carry
    lds  r25, scratch.Q+21      ; Q[21]
    mul  r25, r12               ; Q[21]·u[1] → C[48]
    movw r4, r0                 ; park it
    mul  r25, r6                ; Q[21]·u[0] → C[47]
    add  r17, r0                ; C[47] + low
    adc  r16, r1                ; C[48] + high
    adc  r5, r18                ; parked high + carry
    add  r17, r24               ; C[47] + C[47]
    sts  scratch.result+19, r17 ; result[19]
    adc  r4, r16                ; C[48] + parked low
    adc  r5, r18                ; parked high + carry
opf224_mul_cioc.part2.block26:  ; A[24..27]·B[24..27]
    ldd  r14, Z+24              ; A[24]
    mul  r14, r10               ; A[24]·B[27] → C[51]
    mov  r6, r0                 ; park it
    mov  r3, r1
    mul  r14, r27               ; A[24]·B[24] → C[48]
    movw r24, r0                ; park it
    mul  r14, r22               ; A[24]·B[26] → C[50]
    add  r24, r28               ; C[48] + parked low
    adc  r25, r29               ; C[49] + parked high
    adc  r26, r0                ; C[50] + low
    adc  r15, r1                ; C[51] + high
    adc  r3, r18                ; parked high + carry
    mul  r14, r7                ; A[24]·B[25] → C[49]
    lds  r29, scratch.part1+44  ; C[48]
    add  r24, r29               ; C[48] + C[48]
    adc  r25, r0                ; C[49] + low
    adc  r26, r1                ; C[50] + high
    adc  r6, r15                ; C[51] + parked low
    adc  r3, r18                ; parked high + carry
    ldd  r29, Z+25              ; A[25]
    mul  r29, r10               ; A[25]·B[27] → C[52]
    movw r14, r0                ; park it
    mul  r29, r27               ; A[25]·B[24] → C[49]
    movw r16, r0                ; park it
    mul  r29, r22               ; A[25]·B[26] → C[51]
    add  r25, r16               ; C[49] + parked low
    adc  r26, r17               ; C[50] + parked high
    adc  r6, r0                 ; C[51] + low
    adc  r3, r1                 ; C[52] + high
    adc  r15, r18               ; parked high + carry
    mul  r29, r7                ; A[25]·B[25] → C[50]
    lds  r17, scratch.part1+45  ; C[49]
    add  r25, r17               ; C[49] + C[49]
    adc  r26, r0                ; C[50] + low
    adc  r6, r1                 ; C[51] + high
    adc  r3, r14                ; C[52] + parked low
    adc  r15, r18               ; parked high + carry
    ldd  r14, Z+26              ; A[26]
    mul  r14, r10               ; A[26]·B[27] → C[53]
    movw r16, r0                ; park it
    mul  r14, r27               ; A[26]·B[24] → C[50]
    movw r28, r0                ; park it
    mul  r14, r22               ; A[26]·B[26] → C[52]
    add  r28, r26               ; C[50] + parked low
    adc  r6, r29                ; C[51] + parked high
    adc  r3, r0                 ; C[52] + low
    adc  r15, r1                ; C[53] + high
    adc  r17, r18               ; parked high + carry
    mul  r14, r7                ; A[26]·B[25] → C[51]
    lds  r14, scratch.part1+46  ; C[50]
    add  r28, r14               ; C[50] + C[50]
    adc  r6, r0                 ; C[51] + low
    adc  r3, r1                 ; C[52] + high
    adc  r16, r15               ; C[53] + parked low
    adc  r17, r18               ; parked high + carry
    ldd  r29, Z+27              ; A[27]
    mul  r29, r10               ; A[27]·B[27] → C[54]
    movw r30, r0                ; park it
    mul  r29, r27               ; A[27]·B[24] → C[51]
    movw r14, r0                ; park it
    mul  r29, r22               ; A[27]·B[26] → C[53]
    add  r14, r6                ; C[51] + parked low
    adc  r3, r15                ; C[52] + parked high
    adc  r16, r0                ; C[53] + low
    adc  r17, r1                ; C[54] + high
    adc  r31, r18               ; parked high + carry
    mul  r29, r7                ; A[27]·B[25] → C[52]
    lds  r10, scratch.part1+47  ; C[51]
    add  r14, r10               ; C[51] + C[51]
    adc  r3, r0                 ; C[52] + low
    adc  r16, r1                ; C[53] + high
    adc  r17, r30               ; C[54] + parked low
    adc  r31, r18               ; parked high + carry
opf224_mul_cioc.part2.block27:  ; Q[22..27]·u
    lds  r7, scratch.Q+22       ; Q[22]
    mul  r7, r12                ; Q[22]·u[1] → C[49]
    movw r26, r0                ; park it
    lds  r10, constant.u+0      ; u[0] @r10=u[0]
    mul  r7, r10                ; Q[22]·u[0] → C[48]
    add  r4, r0                 ; C[48] + low
    adc  r5, r1                 ; C[49] + high
    adc  r27, r18               ; parked high + carry
    add  r24, r4                ; C[48] + C[48]
    adc  r26, r5                ; C[49] + parked low
    adc  r27, r18               ; parked high + carry
    lds  r6, scratch.Q+23       ; Q[23]
    mul  r6, r12                ; Q[23]·u[1] → C[50]
    movw r4, r0                 ; park it
    mul  r6, r10                ; Q[23]·u[0] → C[49]
    add  r26, r0                ; C[49] + low
    adc  r27, r1                ; C[50] + high
    adc  r5, r18                ; parked high + carry
    add  r25, r26               ; C[49] + C[49]
    adc  r27, r4                ; C[50] + parked low
    adc  r5, r18                ; parked high + carry
    mul  r19, r12               ; Q[24]·u[1] → C[51]
    movw r6, r0                 ; park it
    mul  r19, r10               ; Q[24]·u[0] → C[50]
    add  r27, r0                ; C[50] + low
    adc  r5, r1                 ; C[51] + high
    adc  r7, r18                ; parked high + carry
    add  r27, r28               ; C[50] + C[50]
    adc  r5, r6                 ; C[51] + parked low
    adc  r7, r18                ; parked high + carry
    lds  r26, scratch.Q+25      ; Q[25]
    mul  r26, r12               ; Q[25]·u[1] → C[52]
    movw r28, r0                ; park it
    mul  r26, r10               ; Q[25]·u[0] → C[51]
    add  r5, r0                 ; C[51] + low
    adc  r7, r1                 ; C[52] + high
    adc  r29, r18               ; parked high + carry
    add  r5, r14                ; C[51] + C[51]
    adc  r28, r7                ; C[52] + parked low
    adc  r29, r18               ; parked high + carry
    lds  r30, scratch.Q+26      ; Q[26]
    mul  r30, r12               ; Q[26]·u[1] → C[53]
    movw r14, r0                ; park it
    mul  r30, r10               ; Q[26]·u[0] → C[52]
    add  r28, r0                ; C[52] + low
    adc  r29, r1                ; C[53] + high
    adc  r15, r18               ; parked high + carry
    add  r28, r3                ; C[52] + C[52]
    adc  r29, r14               ; C[53] + parked low
    adc  r15, r18               ; parked high + carry
    lds  r14, scratch.Q+27      ; Q[27]
    mul  r14, r12               ; Q[27]·u[1] → C[54]
    movw r6, r0                 ; park it
    mul  r14, r10               ; Q[27]·u[0] → C[53]
    add  r29, r0                ; C[53] + low
    adc  r15, r1                ; C[54] + high
    adc  r7, r18                ; parked high + carry
    add  r29, r16               ; C[53] + C[53]
    adc  r15, r6                ; C[54] + parked low
    adc  r7, r18                ; parked high + carry
    add  r17, r15               ; C[54] + C[54]
    adc  r7, r31                ; C[55] + C[55]
opf224_mul_cioc.correct:        ; subtract p if the result has n + 1 bits, else 0, and store
    sbc  r14, r14               ; FF after an overflow, else 00
    and  r10, r14               ; u[0] mask
    and  r12, r14               ; u[1] mask
    neg  r14                    ; p’s 1, or 0
    sub  r11, r14
    lds  r30, scratch.spill+0   ; pointer to r
    lds  r31, scratch.spill+1
    std  Z+0, r11               ; r[0]
    sbc  r23, r18               ; result[1] − borrow
    std  Z+1, r23               ; r[1]
    sbc  r13, r18               ; result[2] − borrow
    std  Z+2, r13               ; r[2]
    sbc  r8, r18                ; result[3] − borrow
    std  Z+3, r8                ; r[3]
    sbc  r9, r18                ; result[4] − borrow
    std  Z+4, r9                ; r[4]
    lds  r15, scratch.result+5  ; result[5]
    sbc  r15, r18               ; result[5] − borrow
    std  Z+5, r15               ; r[5]
    lds  r15, scratch.result+6  ; result[6]
    sbc  r15, r18               ; result[6] − borrow
    std  Z+6, r15               ; r[6]
    lds  r15, scratch.result+7  ; result[7]
    sbc  r15, r18               ; result[7] − borrow
    std  Z+7, r15               ; r[7]
    lds  r15, scratch.result+8  ; result[8]
    sbc  r15, r18               ; result[8] − borrow
    std  Z+8, r15               ; r[8]
    lds  r15, scratch.result+9  ; result[9]
    sbc  r15, r18               ; result[9] − borrow
    std  Z+9, r15               ; r[9]
    lds  r15, scratch.result+10 ; result[10]
    sbc  r15, r18               ; result[10] − borrow
    std  Z+10, r15              ; r[10]
    lds  r15, scratch.result+11 ; result[11]
    sbc  r15, r18               ; result[11] − borrow
    std  Z+11, r15              ; r[11]
    sbc  r20, r18               ; result[12] − borrow
    std  Z+12, r20              ; r[12]
    lds  r20, scratch.result+13 ; result[13]
    sbc  r20, r18               ; result[13] − borrow
    std  Z+13, r20              ; r[13]
    lds  r20, scratch.result+14 ; result[14]
    sbc  r20, r18               ; result[14] − borrow
    std  Z+14, r20              ; r[14]
    lds  r20, scratch.result+15 ; result[15]
    sbc  r20, r18               ; result[15] − borrow
    std  Z+15, r20              ; r[15]
    sbc  r21, r18               ; result[16] − borrow
    std  Z+16, r21              ; r[16]
    sbc  r2, r18                ; result[17] − borrow
    std  Z+17, r2               ; r[17]
    lds  r8, scratch.result+18  ; result[18]
    sbc  r8, r18                ; result[18] − borrow
    std  Z+18, r8               ; r[18]
    lds  r8, scratch.result+19  ; result[19]
    sbc  r8, r18                ; result[19] − borrow
    std  Z+19, r8               ; r[19]
    sbc  r24, r18               ; result[20] − borrow
    std  Z+20, r24              ; r[20]
    sbc  r25, r18               ; result[21] − borrow
    std  Z+21, r25              ; r[21]
    sbc  r27, r18               ; result[22] − borrow
    std  Z+22, r27              ; r[22]
    sbc  r5, r18                ; result[23] − borrow
    std  Z+23, r5               ; r[23]
    sbc  r28, r18               ; result[24] − borrow
    std  Z+24, r28              ; r[24]
    sbc  r29, r18               ; result[25] − borrow
    std  Z+25, r29              ; r[25]
    sbc  r17, r10               ; result[26] − masked u[0]
    std  Z+26, r17              ; r[26]
    sbc  r7, r12                ; result[27] − masked u[1]
    std  Z+27, r7               ; r[27]
opf224_mul_cioc.leave:          ; restore the caller’s registers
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
    .size opf224_mul_cioc, . - opf224_mul_cioc
