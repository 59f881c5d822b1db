; opf192_mul_cioc: r = A·B / 2^192 mod p, for p = 55218·2^176 + 1.
; r, A and B are 24 bytes, little-endian, at r25:r24, r23:r22 and r21:r20. r may alias an input.
; Values may exceed p unless said otherwise. Branch-free. Not re-entrant: the scratch is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 20
    .comm scratch.part1, 40
    .comm scratch.Q, 24
    .comm scratch.result, 16
    .section .rodata.opf192_mul_cioc.u, "a", @progbits
    .type constant.u, @object
    .size constant.u, 2
constant.u:
    .byte 178, 215
    .section .text.opf192_mul_cioc, "ax", @progbits
    .global opf192_mul_cioc
    .type opf192_mul_cioc, @function
opf192_mul_cioc:
opf192_mul_cioc.enter:          ; save the caller’s registers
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
opf192_mul_cioc.part1:          ; A[4..23]·B[0..19], a plain product
opf192_mul_cioc.part1.row0:     ; A[14..23]·B[0..9]
    ldd  r4, Z+14               ; A[14]
    ldd  r11, Z+15              ; A[15]
    ldd  r6, Z+16               ; A[16]
    ldd  r5, Z+17               ; A[17]
    ldd  r16, Z+18              ; A[18]
    ldd  r15, Z+19              ; A[19]
    ldd  r14, Z+20              ; A[20]
    ldd  r7, Z+21               ; A[21]
    ldd  r22, Z+22              ; A[22]
    ldd  r21, Z+23              ; A[23]
    ldd  r20, Y+0               ; B[0]
    mul  r4, r20                ; A[14]·B[0] → C[14]
    movw r26, r0                ; park it
    ldd  r19, Y+1               ; B[1]
    mul  r4, r19                ; A[14]·B[1] → C[15]
    clr  r12
    add  r27, r0                ; C[15] + low
    adc  r12, r1                ; C[16] + high
    mul  r11, r20               ; A[15]·B[0] → C[15]
    clr  r17
    add  r27, r0                ; C[15] + low
    adc  r12, r1                ; C[16] + high
    clr  r23                    ; zero
    adc  r17, r23               ; C[17] + carry
    ldd  r8, Y+2                ; B[2]
    mul  r4, r8                 ; A[14]·B[2] → C[16]
    add  r12, r0                ; C[16] + low
    adc  r17, r1                ; C[17] + high
    mul  r11, r19               ; A[15]·B[1] → C[16]
    clr  r18
    add  r12, r0                ; C[16] + low
    adc  r17, r1                ; C[17] + high
    adc  r18, r23               ; C[18] + carry
    mul  r6, r20                ; A[16]·B[0] → C[16]
    add  r12, r0                ; C[16] + low
    adc  r17, r1                ; C[17] + high
    adc  r18, r23               ; C[18] + carry
    ldd  r9, Y+3                ; B[3]
    mul  r4, r9                 ; A[14]·B[3] → C[17]
    clr  r24
    add  r17, r0                ; C[17] + low
    adc  r18, r1                ; C[18] + high
    adc  r24, r23               ; C[19] + carry
    mul  r11, r8                ; A[15]·B[2] → C[17]
    add  r17, r0                ; C[17] + low
    adc  r18, r1                ; C[18] + high
    adc  r24, r23               ; C[19] + carry
    mul  r6, r19                ; A[16]·B[1] → C[17]
    add  r17, r0                ; C[17] + low
    adc  r18, r1                ; C[18] + high
    adc  r24, r23               ; C[19] + carry
    mul  r5, r20                ; A[17]·B[0] → C[17]
    add  r17, r0                ; C[17] + low
    sts  scratch.spill+4, r17   ; C[17]
    adc  r18, r1                ; C[18] + high
    adc  r24, r23               ; C[19] + carry
    ldd  r3, Y+4                ; B[4]
    mul  r4, r3                 ; A[14]·B[4] → C[18]
    clr  r2
    add  r18, r0                ; C[18] + low
    adc  r24, r1                ; C[19] + high
    adc  r2, r23                ; C[20] + carry
    mul  r11, r9                ; A[15]·B[3] → C[18]
    add  r18, r0                ; C[18] + low
    adc  r24, r1                ; C[19] + high
    adc  r2, r23                ; C[20] + carry
    mul  r6, r8                 ; A[16]·B[2] → C[18]
    add  r18, r0                ; C[18] + low
    adc  r24, r1                ; C[19] + high
    adc  r2, r23                ; C[20] + carry
    mul  r5, r19                ; A[17]·B[1] → C[18]
    add  r18, r0                ; C[18] + low
    adc  r24, r1                ; C[19] + high
    adc  r2, r23                ; C[20] + carry
    mul  r16, r20               ; A[18]·B[0] → C[18]
    add  r18, r0                ; C[18] + low
    sts  scratch.spill+5, r18   ; C[18]
    adc  r24, r1                ; C[19] + high
    adc  r2, r23                ; C[20] + carry
    ldd  r17, Y+5               ; B[5]
    mul  r4, r17                ; A[14]·B[5] → C[19]
    clr  r10
    add  r24, r0                ; C[19] + low
    adc  r2, r1                 ; C[20] + high
    adc  r10, r23               ; C[21] + carry
    mul  r11, r3                ; A[15]·B[4] → C[19]
    add  r24, r0                ; C[19] + low
    adc  r2, r1                 ; C[20] + high
    adc  r10, r23               ; C[21] + carry
    mul  r6, r9                 ; A[16]·B[3] → C[19]
    add  r24, r0                ; C[19] + low
    adc  r2, r1                 ; C[20] + high
    adc  r10, r23               ; C[21] + carry
    mul  r5, r8                 ; A[17]·B[2] → C[19]
    add  r24, r0                ; C[19] + low
    adc  r2, r1                 ; C[20] + high
    adc  r10, r23               ; C[21] + carry
    mul  r16, r19               ; A[18]·B[1] → C[19]
    add  r24, r0                ; C[19] + low
    adc  r2, r1                 ; C[20] + high
    adc  r10, r23               ; C[21] + carry
    mul  r15, r20               ; A[19]·B[0] → C[19]
    add  r24, r0                ; C[19] + low
    sts  scratch.spill+6, r24   ; C[19]
    adc  r2, r1                 ; C[20] + high
    adc  r10, r23               ; C[21] + carry
    ldd  r13, Y+6               ; B[6]
    mul  r4, r13                ; A[14]·B[6] → C[20]
    clr  r24
    add  r2, r0                 ; C[20] + low
    adc  r10, r1                ; C[21] + high
    adc  r24, r23               ; C[22] + carry
    mul  r11, r17               ; A[15]·B[5] → C[20]
    add  r2, r0                 ; C[20] + low
    adc  r10, r1                ; C[21] + high
    adc  r24, r23               ; C[22] + carry
    mul  r6, r3                 ; A[16]·B[4] → C[20]
    add  r2, r0                 ; C[20] + low
    adc  r10, r1                ; C[21] + high
    adc  r24, r23               ; C[22] + carry
    mul  r5, r9                 ; A[17]·B[3] → C[20]
    add  r2, r0                 ; C[20] + low
    adc  r10, r1                ; C[21] + high
    adc  r24, r23               ; C[22] + carry
    mul  r16, r8                ; A[18]·B[2] → C[20]
    add  r2, r0                 ; C[20] + low
    adc  r10, r1                ; C[21] + high
    adc  r24, r23               ; C[22] + carry
    mul  r15, r19               ; A[19]·B[1] → C[20]
    add  r2, r0                 ; C[20] + low
    adc  r10, r1                ; C[21] + high
    adc  r24, r23               ; C[22] + carry
    mul  r14, r20               ; A[20]·B[0] → C[20]
    add  r2, r0                 ; C[20] + low
    sts  scratch.spill+7, r2    ; C[20]
    adc  r10, r1                ; C[21] + high
    adc  r24, r23               ; C[22] + carry
    ldd  r2, Y+7                ; B[7]
    mul  r4, r2                 ; A[14]·B[7] → C[21]
    clr  r25
    add  r10, r0                ; C[21] + low
    adc  r24, r1                ; C[22] + high
    adc  r25, r23               ; C[23] + carry
    mul  r11, r13               ; A[15]·B[6] → C[21]
    add  r10, r0                ; C[21] + low
    adc  r24, r1                ; C[22] + high
    adc  r25, r23               ; C[23] + carry
    mul  r6, r17                ; A[16]·B[5] → C[21]
    add  r10, r0                ; C[21] + low
    adc  r24, r1                ; C[22] + high
    adc  r25, r23               ; C[23] + carry
    mul  r5, r3                 ; A[17]·B[4] → C[21]
    add  r10, r0                ; C[21] + low
    adc  r24, r1                ; C[22] + high
    adc  r25, r23               ; C[23] + carry
    mul  r16, r9                ; A[18]·B[3] → C[21]
    add  r10, r0                ; C[21] + low
    adc  r24, r1                ; C[22] + high
    adc  r25, r23               ; C[23] + carry
    mul  r15, r8                ; A[19]·B[2] → C[21]
    add  r10, r0                ; C[21] + low
    adc  r24, r1                ; C[22] + high
    adc  r25, r23               ; C[23] + carry
    mul  r14, r19               ; A[20]·B[1] → C[21]
    add  r10, r0                ; C[21] + low
    adc  r24, r1                ; C[22] + high
    adc  r25, r23               ; C[23] + carry
    mul  r7, r20                ; A[21]·B[0] → C[21]
    add  r10, r0                ; C[21] + low
    sts  scratch.spill+8, r10   ; C[21]
    adc  r24, r1                ; C[22] + high
    adc  r25, r23               ; C[23] + carry
    ldd  r10, Y+8               ; B[8]
    mul  r4, r10                ; A[14]·B[8] → C[22]
    clr  r18
    add  r24, r0                ; C[22] + low
    adc  r25, r1                ; C[23] + high
    adc  r18, r23               ; C[24] + carry
    mul  r11, r2                ; A[15]·B[7] → C[22]
    add  r24, r0                ; C[22] + low
    adc  r25, r1                ; C[23] + high
    adc  r18, r23               ; C[24] + carry
    mul  r6, r13                ; A[16]·B[6] → C[22]
    add  r24, r0                ; C[22] + low
    adc  r25, r1                ; C[23] + high
    adc  r18, r23               ; C[24] + carry
    mul  r5, r17                ; A[17]·B[5] → C[22]
    add  r24, r0                ; C[22] + low
    adc  r25, r1                ; C[23] + high
    adc  r18, r23               ; C[24] + carry
    mul  r16, r3                ; A[18]·B[4] → C[22]
    add  r24, r0                ; C[22] + low
    adc  r25, r1                ; C[23] + high
    adc  r18, r23               ; C[24] + carry
    mul  r15, r9                ; A[19]·B[3] → C[22]
    add  r24, r0                ; C[22] + low
    adc  r25, r1                ; C[23] + high
    adc  r18, r23               ; C[24] + carry
    mul  r14, r8                ; A[20]·B[2] → C[22]
    add  r24, r0                ; C[22] + low
    adc  r25, r1                ; C[23] + high
    adc  r18, r23               ; C[24] + carry
    mul  r7, r19                ; A[21]·B[1] → C[22]
    add  r24, r0                ; C[22] + low
    adc  r25, r1                ; C[23] + high
    adc  r18, r23               ; C[24] + carry
    mul  r22, r20               ; A[22]·B[0] → C[22]
    add  r24, r0                ; C[22] + low
    sts  scratch.spill+9, r24   ; C[22]
    adc  r25, r1                ; C[23] + high
    adc  r18, r23               ; C[24] + carry
    ldd  r24, Y+9               ; B[9]
    mul  r4, r24                ; A[14]·B[9] → C[23]
    clr  r4
    add  r25, r0                ; C[23] + low
    adc  r18, r1                ; C[24] + high
    adc  r4, r23                ; C[25] + carry
    mul  r11, r10               ; A[15]·B[8] → C[23]
    add  r25, r0                ; C[23] + low
    adc  r18, r1                ; C[24] + high
    adc  r4, r23                ; C[25] + carry
    mul  r6, r2                 ; A[16]·B[7] → C[23]
    add  r25, r0                ; C[23] + low
    adc  r18, r1                ; C[24] + high
    adc  r4, r23                ; C[25] + carry
    mul  r5, r13                ; A[17]·B[6] → C[23]
    add  r25, r0                ; C[23] + low
    adc  r18, r1                ; C[24] + high
    adc  r4, r23                ; C[25] + carry
    mul  r16, r17               ; A[18]·B[5] → C[23]
    add  r25, r0                ; C[23] + low
    adc  r18, r1                ; C[24] + high
    adc  r4, r23                ; C[25] + carry
    mul  r15, r3                ; A[19]·B[4] → C[23]
    add  r25, r0                ; C[23] + low
    adc  r18, r1                ; C[24] + high
    adc  r4, r23                ; C[25] + carry
    mul  r14, r9                ; A[20]·B[3] → C[23]
    add  r25, r0                ; C[23] + low
    adc  r18, r1                ; C[24] + high
    adc  r4, r23                ; C[25] + carry
    mul  r7, r8                 ; A[21]·B[2] → C[23]
    add  r25, r0                ; C[23] + low
    adc  r18, r1                ; C[24] + high
    adc  r4, r23                ; C[25] + carry
    mul  r22, r19               ; A[22]·B[1] → C[23]
    add  r25, r0                ; C[23] + low
    adc  r18, r1                ; C[24] + high
    adc  r4, r23                ; C[25] + carry
    mul  r21, r20               ; A[23]·B[0] → C[23]
    add  r25, r0                ; C[23] + low
    adc  r18, r1                ; C[24] + high
    adc  r4, r23                ; C[25] + carry
    mul  r11, r24               ; A[15]·B[9] → C[24]
    clr  r11
    add  r18, r0                ; C[24] + low
    adc  r4, r1                 ; C[25] + high
    adc  r11, r23               ; C[26] + carry
    mul  r6, r10                ; A[16]·B[8] → C[24]
    add  r18, r0                ; C[24] + low
    adc  r4, r1                 ; C[25] + high
    adc  r11, r23               ; C[26] + carry
    mul  r5, r2                 ; A[17]·B[7] → C[24]
    add  r18, r0                ; C[24] + low
    adc  r4, r1                 ; C[25] + high
    adc  r11, r23               ; C[26] + carry
    mul  r16, r13               ; A[18]·B[6] → C[24]
    add  r18, r0                ; C[24] + low
    adc  r4, r1                 ; C[25] + high
    adc  r11, r23               ; C[26] + carry
    mul  r15, r17               ; A[19]·B[5] → C[24]
    add  r18, r0                ; C[24] + low
    adc  r4, r1                 ; C[25] + high
    adc  r11, r23               ; C[26] + carry
    mul  r14, r3                ; A[20]·B[4] → C[24]
    add  r18, r0                ; C[24] + low
    adc  r4, r1                 ; C[25] + high
    adc  r11, r23               ; C[26] + carry
    mul  r7, r9                 ; A[21]·B[3] → C[24]
    add  r18, r0                ; C[24] + low
    adc  r4, r1                 ; C[25] + high
    adc  r11, r23               ; C[26] + carry
    mul  r22, r8                ; A[22]·B[2] → C[24]
    add  r18, r0                ; C[24] + low
    adc  r4, r1                 ; C[25] + high
    adc  r11, r23               ; C[26] + carry
    mul  r21, r19               ; A[23]·B[1] → C[24]
    add  r18, r0                ; C[24] + low
    sts  scratch.spill+10, r18  ; C[24]
    adc  r4, r1                 ; C[25] + high
    adc  r11, r23               ; C[26] + carry
    mul  r6, r24                ; A[16]·B[9] → C[25]
    clr  r6
    add  r4, r0                 ; C[25] + low
    adc  r11, r1                ; C[26] + high
    adc  r6, r23                ; C[27] + carry
    mul  r5, r10                ; A[17]·B[8] → C[25]
    add  r4, r0                 ; C[25] + low
    adc  r11, r1                ; C[26] + high
    adc  r6, r23                ; C[27] + carry
    mul  r16, r2                ; A[18]·B[7] → C[25]
    add  r4, r0                 ; C[25] + low
    adc  r11, r1                ; C[26] + high
    adc  r6, r23                ; C[27] + carry
    mul  r15, r13               ; A[19]·B[6] → C[25]
    add  r4, r0                 ; C[25] + low
    adc  r11, r1                ; C[26] + high
    adc  r6, r23                ; C[27] + carry
    mul  r14, r17               ; A[20]·B[5] → C[25]
    add  r4, r0                 ; C[25] + low
    adc  r11, r1                ; C[26] + high
    adc  r6, r23                ; C[27] + carry
    mul  r7, r3                 ; A[21]·B[4] → C[25]
    add  r4, r0                 ; C[25] + low
    adc  r11, r1                ; C[26] + high
    adc  r6, r23                ; C[27] + carry
    mul  r22, r9                ; A[22]·B[3] → C[25]
    add  r4, r0                 ; C[25] + low
    adc  r11, r1                ; C[26] + high
    adc  r6, r23                ; C[27] + carry
    mul  r21, r8                ; A[23]·B[2] → C[25]
    add  r4, r0                 ; C[25] + low
    sts  scratch.spill+11, r4   ; C[25]
    adc  r11, r1                ; C[26] + high
    adc  r6, r23                ; C[27] + carry
    mul  r5, r24                ; A[17]·B[9] → C[26]
    clr  r5
    add  r11, r0                ; C[26] + low
    adc  r6, r1                 ; C[27] + high
    adc  r5, r23                ; C[28] + carry
    mul  r16, r10               ; A[18]·B[8] → C[26]
    add  r11, r0                ; C[26] + low
    adc  r6, r1                 ; C[27] + high
    adc  r5, r23                ; C[28] + carry
    mul  r15, r2                ; A[19]·B[7] → C[26]
    add  r11, r0                ; C[26] + low
    adc  r6, r1                 ; C[27] + high
    adc  r5, r23                ; C[28] + carry
    mul  r14, r13               ; A[20]·B[6] → C[26]
    add  r11, r0                ; C[26] + low
    adc  r6, r1                 ; C[27] + high
    adc  r5, r23                ; C[28] + carry
    mul  r7, r17                ; A[21]·B[5] → C[26]
    add  r11, r0                ; C[26] + low
    adc  r6, r1                 ; C[27] + high
    adc  r5, r23                ; C[28] + carry
    mul  r22, r3                ; A[22]·B[4] → C[26]
    add  r11, r0                ; C[26] + low
    adc  r6, r1                 ; C[27] + high
    adc  r5, r23                ; C[28] + carry
    mul  r21, r9                ; A[23]·B[3] → C[26]
    add  r11, r0                ; C[26] + low
    sts  scratch.spill+12, r11  ; C[26]
    adc  r6, r1                 ; C[27] + high
    adc  r5, r23                ; C[28] + carry
    mul  r16, r24               ; A[18]·B[9] → C[27]
    clr  r16
    add  r6, r0                 ; C[27] + low
    adc  r5, r1                 ; C[28] + high
    adc  r16, r23               ; C[29] + carry
    mul  r15, r10               ; A[19]·B[8] → C[27]
    add  r6, r0                 ; C[27] + low
    adc  r5, r1                 ; C[28] + high
    adc  r16, r23               ; C[29] + carry
    mul  r14, r2                ; A[20]·B[7] → C[27]
    add  r6, r0                 ; C[27] + low
    adc  r5, r1                 ; C[28] + high
    adc  r16, r23               ; C[29] + carry
    mul  r7, r13                ; A[21]·B[6] → C[27]
    add  r6, r0                 ; C[27] + low
    adc  r5, r1                 ; C[28] + high
    adc  r16, r23               ; C[29] + carry
    mul  r22, r17               ; A[22]·B[5] → C[27]
    add  r6, r0                 ; C[27] + low
    adc  r5, r1                 ; C[28] + high
    adc  r16, r23               ; C[29] + carry
    mul  r21, r3                ; A[23]·B[4] → C[27]
    add  r6, r0                 ; C[27] + low
    sts  scratch.spill+13, r6   ; C[27]
    adc  r5, r1                 ; C[28] + high
    adc  r16, r23               ; C[29] + carry
    mul  r15, r24               ; A[19]·B[9] → C[28]
    clr  r15
    add  r5, r0                 ; C[28] + low
    adc  r16, r1                ; C[29] + high
    adc  r15, r23               ; C[30] + carry
    mul  r14, r10               ; A[20]·B[8] → C[28]
    add  r5, r0                 ; C[28] + low
    adc  r16, r1                ; C[29] + high
    adc  r15, r23               ; C[30] + carry
    mul  r7, r2                 ; A[21]·B[7] → C[28]
    add  r5, r0                 ; C[28] + low
    adc  r16, r1                ; C[29] + high
    adc  r15, r23               ; C[30] + carry
    mul  r22, r13               ; A[22]·B[6] → C[28]
    add  r5, r0                 ; C[28] + low
    adc  r16, r1                ; C[29] + high
    adc  r15, r23               ; C[30] + carry
    mul  r21, r17               ; A[23]·B[5] → C[28]
    add  r5, r0                 ; C[28] + low
    sts  scratch.spill+14, r5   ; C[28]
    adc  r16, r1                ; C[29] + high
    adc  r15, r23               ; C[30] + carry
    mul  r14, r24               ; A[20]·B[9] → C[29]
    clr  r14
    add  r16, r0                ; C[29] + low
    adc  r15, r1                ; C[30] + high
    adc  r14, r23               ; C[31] + carry
    mul  r7, r10                ; A[21]·B[8] → C[29]
    add  r16, r0                ; C[29] + low
    adc  r15, r1                ; C[30] + high
    adc  r14, r23               ; C[31] + carry
    mul  r22, r2                ; A[22]·B[7] → C[29]
    add  r16, r0                ; C[29] + low
    adc  r15, r1                ; C[30] + high
    adc  r14, r23               ; C[31] + carry
    mul  r21, r13               ; A[23]·B[6] → C[29]
    add  r16, r0                ; C[29] + low
    sts  scratch.spill+15, r16  ; C[29]
    adc  r15, r1                ; C[30] + high
    adc  r14, r23               ; C[31] + carry
    mul  r7, r24                ; A[21]·B[9] → C[30]
    clr  r7
    add  r15, r0                ; C[30] + low
    adc  r14, r1                ; C[31] + high
    adc  r7, r23                ; C[32] + carry
    mul  r22, r10               ; A[22]·B[8] → C[30]
    add  r15, r0                ; C[30] + low
    adc  r14, r1                ; C[31] + high
    adc  r7, r23                ; C[32] + carry
    mul  r21, r2                ; A[23]·B[7] → C[30]
    add  r15, r0                ; C[30] + low
    sts  scratch.spill+16, r15  ; C[30]
    adc  r14, r1                ; C[31] + high
    adc  r7, r23                ; C[32] + carry
    mul  r22, r24               ; A[22]·B[9] → C[31]
    clr  r22
    add  r14, r0                ; C[31] + low
    adc  r7, r1                 ; C[32] + high
    adc  r22, r23               ; C[33] + carry
    mul  r21, r10               ; A[23]·B[8] → C[31]
    add  r14, r0                ; C[31] + low
    sts  scratch.spill+17, r14  ; C[31]
    adc  r7, r1                 ; C[32] + high
    adc  r22, r23               ; C[33] + carry
    mul  r21, r24               ; A[23]·B[9] → C[32]
    add  r7, r0                 ; C[32] + low
    sts  scratch.spill+18, r7   ; C[32]
    adc  r22, r1                ; C[33] + high
    sts  scratch.spill+19, r22  ; C[33]
opf192_mul_cioc.part1.row1:     ; A[4..23]·B[0..19], less the rows before
    ldd  r15, Z+4               ; A[4]
    ldd  r16, Z+5               ; A[5]
    ldd  r5, Z+6                ; A[6]
    ldd  r13, Z+7               ; A[7]
    ldd  r11, Z+8               ; A[8]
    ldd  r8, Z+9                ; A[9]
    ldd  r2, Z+10               ; A[10]
    ldd  r18, Z+11              ; A[11]
    ldd  r9, Z+12               ; A[12]
    ldd  r14, Z+13              ; A[13]
    ldd  r19, Y+0               ; B[0]
    mul  r15, r19               ; A[4]·B[0] → C[4]
    movw r20, r0                ; park it
    sts  scratch.part1+0, r20   ; C[4]
    ldd  r20, Y+1               ; B[1]
    mul  r15, r20               ; A[4]·B[1] → C[5]
    clr  r22
    add  r21, r0                ; C[5] + low
    adc  r22, r1                ; C[6] + high
    mul  r16, r19               ; A[5]·B[0] → C[5]
    clr  r17
    add  r21, r0                ; C[5] + low
    sts  scratch.part1+1, r21   ; C[5]
    adc  r22, r1                ; C[6] + high
    adc  r17, r23               ; C[7] + carry
    ldd  r21, Y+2               ; B[2]
    mul  r15, r21               ; A[4]·B[2] → C[6]
    add  r22, r0                ; C[6] + low
    adc  r17, r1                ; C[7] + high
    mul  r16, r20               ; A[5]·B[1] → C[6]
    clr  r10
    add  r22, r0                ; C[6] + low
    adc  r17, r1                ; C[7] + high
    adc  r10, r23               ; C[8] + carry
    mul  r5, r19                ; A[6]·B[0] → C[6]
    add  r22, r0                ; C[6] + low
    sts  scratch.part1+2, r22   ; C[6]
    adc  r17, r1                ; C[7] + high
    adc  r10, r23               ; C[8] + carry
    ldd  r24, Y+3               ; B[3]
    mul  r15, r24               ; A[4]·B[3] → C[7]
    clr  r4
    add  r17, r0                ; C[7] + low
    adc  r10, r1                ; C[8] + high
    adc  r4, r23                ; C[9] + carry
    mul  r16, r21               ; A[5]·B[2] → C[7]
    add  r17, r0                ; C[7] + low
    adc  r10, r1                ; C[8] + high
    adc  r4, r23                ; C[9] + carry
    mul  r5, r20                ; A[6]·B[1] → C[7]
    add  r17, r0                ; C[7] + low
    adc  r10, r1                ; C[8] + high
    adc  r4, r23                ; C[9] + carry
    mul  r13, r19               ; A[7]·B[0] → C[7]
    add  r17, r0                ; C[7] + low
    sts  scratch.part1+3, r17   ; C[7]
    adc  r10, r1                ; C[8] + high
    adc  r4, r23                ; C[9] + carry
    ldd  r31, Y+4               ; B[4]
    mul  r15, r31               ; A[4]·B[4] → C[8]
    clr  r6
    add  r10, r0                ; C[8] + low
    adc  r4, r1                 ; C[9] + high
    adc  r6, r23                ; C[10] + carry
    mul  r16, r24               ; A[5]·B[3] → C[8]
    add  r10, r0                ; C[8] + low
    adc  r4, r1                 ; C[9] + high
    adc  r6, r23                ; C[10] + carry
    mul  r5, r21                ; A[6]·B[2] → C[8]
    add  r10, r0                ; C[8] + low
    adc  r4, r1                 ; C[9] + high
    adc  r6, r23                ; C[10] + carry
    mul  r13, r20               ; A[7]·B[1] → C[8]
    add  r10, r0                ; C[8] + low
    adc  r4, r1                 ; C[9] + high
    adc  r6, r23                ; C[10] + carry
    mul  r11, r19               ; A[8]·B[0] → C[8]
    add  r10, r0                ; C[8] + low
    sts  scratch.part1+4, r10   ; C[8]
    adc  r4, r1                 ; C[9] + high
    adc  r6, r23                ; C[10] + carry
    ldd  r10, Y+5               ; B[5]
    mul  r15, r10               ; A[4]·B[5] → C[9]
    clr  r17
    add  r4, r0                 ; C[9] + low
    adc  r6, r1                 ; C[10] + high
    adc  r17, r23               ; C[11] + carry
    mul  r16, r31               ; A[5]·B[4] → C[9]
    add  r4, r0                 ; C[9] + low
    adc  r6, r1                 ; C[10] + high
    adc  r17, r23               ; C[11] + carry
    mul  r5, r24                ; A[6]·B[3] → C[9]
    add  r4, r0                 ; C[9] + low
    adc  r6, r1                 ; C[10] + high
    adc  r17, r23               ; C[11] + carry
    mul  r13, r21               ; A[7]·B[2] → C[9]
    add  r4, r0                 ; C[9] + low
    adc  r6, r1                 ; C[10] + high
    adc  r17, r23               ; C[11] + carry
    mul  r11, r20               ; A[8]·B[1] → C[9]
    add  r4, r0                 ; C[9] + low
    adc  r6, r1                 ; C[10] + high
    adc  r17, r23               ; C[11] + carry
    mul  r8, r19                ; A[9]·B[0] → C[9]
    add  r4, r0                 ; C[9] + low
    sts  scratch.part1+5, r4    ; C[9]
    adc  r6, r1                 ; C[10] + high
    adc  r17, r23               ; C[11] + carry
    ldd  r22, Y+6               ; B[6]
    mul  r15, r22               ; A[4]·B[6] → C[10]
    clr  r30
    add  r6, r0                 ; C[10] + low
    adc  r17, r1                ; C[11] + high
    adc  r30, r23               ; C[12] + carry
    mul  r16, r10               ; A[5]·B[5] → C[10]
    add  r6, r0                 ; C[10] + low
    adc  r17, r1                ; C[11] + high
    adc  r30, r23               ; C[12] + carry
    mul  r5, r31                ; A[6]·B[4] → C[10]
    add  r6, r0                 ; C[10] + low
    adc  r17, r1                ; C[11] + high
    adc  r30, r23               ; C[12] + carry
    mul  r13, r24               ; A[7]·B[3] → C[10]
    add  r6, r0                 ; C[10] + low
    adc  r17, r1                ; C[11] + high
    adc  r30, r23               ; C[12] + carry
    mul  r11, r21               ; A[8]·B[2] → C[10]
    add  r6, r0                 ; C[10] + low
    adc  r17, r1                ; C[11] + high
    adc  r30, r23               ; C[12] + carry
    mul  r8, r20                ; A[9]·B[1] → C[10]
    add  r6, r0                 ; C[10] + low
    adc  r17, r1                ; C[11] + high
    adc  r30, r23               ; C[12] + carry
    mul  r2, r19                ; A[10]·B[0] → C[10]
    add  r6, r0                 ; C[10] + low
    sts  scratch.part1+6, r6    ; C[10]
    adc  r17, r1                ; C[11] + high
    adc  r30, r23               ; C[12] + carry
    ldd  r6, Y+7                ; B[7]
    mul  r15, r6                ; A[4]·B[7] → C[11]
    clr  r7
    add  r17, r0                ; C[11] + low
    adc  r30, r1                ; C[12] + high
    adc  r7, r23                ; C[13] + carry
    mul  r16, r22               ; A[5]·B[6] → C[11]
    add  r17, r0                ; C[11] + low
    adc  r30, r1                ; C[12] + high
    adc  r7, r23                ; C[13] + carry
    mul  r5, r10                ; A[6]·B[5] → C[11]
    add  r17, r0                ; C[11] + low
    adc  r30, r1                ; C[12] + high
    adc  r7, r23                ; C[13] + carry
    mul  r13, r31               ; A[7]·B[4] → C[11]
    add  r17, r0                ; C[11] + low
    adc  r30, r1                ; C[12] + high
    adc  r7, r23                ; C[13] + carry
    mul  r11, r24               ; A[8]·B[3] → C[11]
    add  r17, r0                ; C[11] + low
    adc  r30, r1                ; C[12] + high
    adc  r7, r23                ; C[13] + carry
    mul  r8, r21                ; A[9]·B[2] → C[11]
    add  r17, r0                ; C[11] + low
    adc  r30, r1                ; C[12] + high
    adc  r7, r23                ; C[13] + carry
    mul  r2, r20                ; A[10]·B[1] → C[11]
    add  r17, r0                ; C[11] + low
    adc  r30, r1                ; C[12] + high
    adc  r7, r23                ; C[13] + carry
    mul  r18, r19               ; A[11]·B[0] → C[11]
    add  r17, r0                ; C[11] + low
    sts  scratch.part1+7, r17   ; C[11]
    adc  r30, r1                ; C[12] + high
    adc  r7, r23                ; C[13] + carry
    ldd  r17, Y+8               ; B[8]
    mul  r15, r17               ; A[4]·B[8] → C[12]
    clr  r4
    add  r30, r0                ; C[12] + low
    adc  r7, r1                 ; C[13] + high
    adc  r4, r23                ; C[14] + carry
    mul  r16, r6                ; A[5]·B[7] → C[12]
    add  r30, r0                ; C[12] + low
    adc  r7, r1                 ; C[13] + high
    adc  r4, r23                ; C[14] + carry
    mul  r5, r22                ; A[6]·B[6] → C[12]
    add  r30, r0                ; C[12] + low
    adc  r7, r1                 ; C[13] + high
    adc  r4, r23                ; C[14] + carry
    mul  r13, r10               ; A[7]·B[5] → C[12]
    add  r30, r0                ; C[12] + low
    adc  r7, r1                 ; C[13] + high
    adc  r4, r23                ; C[14] + carry
    mul  r11, r31               ; A[8]·B[4] → C[12]
    add  r30, r0                ; C[12] + low
    adc  r7, r1                 ; C[13] + high
    adc  r4, r23                ; C[14] + carry
    mul  r8, r24                ; A[9]·B[3] → C[12]
    add  r30, r0                ; C[12] + low
    adc  r7, r1                 ; C[13] + high
    adc  r4, r23                ; C[14] + carry
    mul  r2, r21                ; A[10]·B[2] → C[12]
    add  r30, r0                ; C[12] + low
    adc  r7, r1                 ; C[13] + high
    adc  r4, r23                ; C[14] + carry
    mul  r18, r20               ; A[11]·B[1] → C[12]
    add  r30, r0                ; C[12] + low
    adc  r7, r1                 ; C[13] + high
    adc  r4, r23                ; C[14] + carry
    mul  r9, r19                ; A[12]·B[0] → C[12]
    add  r30, r0                ; C[12] + low
    sts  scratch.part1+8, r30   ; C[12]
    adc  r7, r1                 ; C[13] + high
    adc  r4, r23                ; C[14] + carry
    ldd  r30, Y+9               ; B[9]
    mul  r15, r30               ; A[4]·B[9] → C[13]
    clr  r3
    add  r7, r0                 ; C[13] + low
    adc  r4, r1                 ; C[14] + high
    adc  r3, r23                ; C[15] + carry
    mul  r16, r17               ; A[5]·B[8] → C[13]
    add  r7, r0                 ; C[13] + low
    adc  r4, r1                 ; C[14] + high
    adc  r3, r23                ; C[15] + carry
    mul  r5, r6                 ; A[6]·B[7] → C[13]
    add  r7, r0                 ; C[13] + low
    adc  r4, r1                 ; C[14] + high
    adc  r3, r23                ; C[15] + carry
    mul  r13, r22               ; A[7]·B[6] → C[13]
    add  r7, r0                 ; C[13] + low
    adc  r4, r1                 ; C[14] + high
    adc  r3, r23                ; C[15] + carry
    mul  r11, r10               ; A[8]·B[5] → C[13]
    add  r7, r0                 ; C[13] + low
    adc  r4, r1                 ; C[14] + high
    adc  r3, r23                ; C[15] + carry
    mul  r8, r31                ; A[9]·B[4] → C[13]
    add  r7, r0                 ; C[13] + low
    adc  r4, r1                 ; C[14] + high
    adc  r3, r23                ; C[15] + carry
    mul  r2, r24                ; A[10]·B[3] → C[13]
    add  r7, r0                 ; C[13] + low
    adc  r4, r1                 ; C[14] + high
    adc  r3, r23                ; C[15] + carry
    mul  r18, r21               ; A[11]·B[2] → C[13]
    add  r7, r0                 ; C[13] + low
    adc  r4, r1                 ; C[14] + high
    adc  r3, r23                ; C[15] + carry
    mul  r9, r20                ; A[12]·B[1] → C[13]
    add  r7, r0                 ; C[13] + low
    adc  r4, r1                 ; C[14] + high
    adc  r3, r23                ; C[15] + carry
    mul  r14, r19               ; A[13]·B[0] → C[13]
    add  r7, r0                 ; C[13] + low
    adc  r4, r1                 ; C[14] + high
    adc  r3, r23                ; C[15] + carry
    add  r26, r4                ; C[14] + C[14]
    adc  r3, r23                ; C[15] + carry
    ldd  r4, Y+10               ; B[10]
    mul  r15, r4                ; A[4]·B[10] → C[14]
    clr  r19
    add  r26, r0                ; C[14] + low
    adc  r3, r1                 ; C[15] + high
    adc  r19, r23               ; C[16] + carry
    mul  r16, r30               ; A[5]·B[9] → C[14]
    add  r26, r0                ; C[14] + low
    adc  r3, r1                 ; C[15] + high
    adc  r19, r23               ; C[16] + carry
    mul  r5, r17                ; A[6]·B[8] → C[14]
    add  r26, r0                ; C[14] + low
    adc  r3, r1                 ; C[15] + high
    adc  r19, r23               ; C[16] + carry
    mul  r13, r6                ; A[7]·B[7] → C[14]
    add  r26, r0                ; C[14] + low
    adc  r3, r1                 ; C[15] + high
    adc  r19, r23               ; C[16] + carry
    mul  r11, r22               ; A[8]·B[6] → C[14]
    add  r26, r0                ; C[14] + low
    adc  r3, r1                 ; C[15] + high
    adc  r19, r23               ; C[16] + carry
    mul  r8, r10                ; A[9]·B[5] → C[14]
    add  r26, r0                ; C[14] + low
    adc  r3, r1                 ; C[15] + high
    adc  r19, r23               ; C[16] + carry
    mul  r2, r31                ; A[10]·B[4] → C[14]
    add  r26, r0                ; C[14] + low
    adc  r3, r1                 ; C[15] + high
    adc  r19, r23               ; C[16] + carry
    mul  r18, r24               ; A[11]·B[3] → C[14]
    add  r26, r0                ; C[14] + low
    adc  r3, r1                 ; C[15] + high
    adc  r19, r23               ; C[16] + carry
    mul  r9, r21                ; A[12]·B[2] → C[14]
    add  r26, r0                ; C[14] + low
    adc  r3, r1                 ; C[15] + high
    adc  r19, r23               ; C[16] + carry
    mul  r14, r20               ; A[13]·B[1] → C[14]
    add  r26, r0                ; C[14] + low
    adc  r3, r1                 ; C[15] + high
    adc  r19, r23               ; C[16] + carry
    add  r27, r3                ; C[15] + C[15]
    adc  r19, r23               ; C[16] + carry
    ldd  r20, Y+11              ; B[11]
    mul  r15, r20               ; A[4]·B[11] → C[15]
    clr  r3
    add  r27, r0                ; C[15] + low
    adc  r19, r1                ; C[16] + high
    adc  r3, r23                ; C[17] + carry
    mul  r16, r4                ; A[5]·B[10] → C[15]
    add  r27, r0                ; C[15] + low
    adc  r19, r1                ; C[16] + high
    adc  r3, r23                ; C[17] + carry
    mul  r5, r30                ; A[6]·B[9] → C[15]
    add  r27, r0                ; C[15] + low
    adc  r19, r1                ; C[16] + high
    adc  r3, r23                ; C[17] + carry
    mul  r13, r17               ; A[7]·B[8] → C[15]
    add  r27, r0                ; C[15] + low
    adc  r19, r1                ; C[16] + high
    adc  r3, r23                ; C[17] + carry
    mul  r11, r6                ; A[8]·B[7] → C[15]
    add  r27, r0                ; C[15] + low
    adc  r19, r1                ; C[16] + high
    adc  r3, r23                ; C[17] + carry
    mul  r8, r22                ; A[9]·B[6] → C[15]
    add  r27, r0                ; C[15] + low
    adc  r19, r1                ; C[16] + high
    adc  r3, r23                ; C[17] + carry
    mul  r2, r10                ; A[10]·B[5] → C[15]
    add  r27, r0                ; C[15] + low
    adc  r19, r1                ; C[16] + high
    adc  r3, r23                ; C[17] + carry
    mul  r18, r31               ; A[11]·B[4] → C[15]
    add  r27, r0                ; C[15] + low
    adc  r19, r1                ; C[16] + high
    adc  r3, r23                ; C[17] + carry
    mul  r9, r24                ; A[12]·B[3] → C[15]
    add  r27, r0                ; C[15] + low
    adc  r19, r1                ; C[16] + high
    adc  r3, r23                ; C[17] + carry
    mul  r14, r21               ; A[13]·B[2] → C[15]
    add  r27, r0                ; C[15] + low
    adc  r19, r1                ; C[16] + high
    adc  r3, r23                ; C[17] + carry
    add  r19, r12               ; C[16] + C[16]
    adc  r3, r23                ; C[17] + carry
    ldd  r21, Y+12              ; B[12]
    mul  r15, r21               ; A[4]·B[12] → C[16]
    clr  r12
    add  r19, r0                ; C[16] + low
    adc  r3, r1                 ; C[17] + high
    adc  r12, r23               ; C[18] + carry
    mul  r16, r20               ; A[5]·B[11] → C[16]
    add  r19, r0                ; C[16] + low
    adc  r3, r1                 ; C[17] + high
    adc  r12, r23               ; C[18] + carry
    mul  r5, r4                 ; A[6]·B[10] → C[16]
    add  r19, r0                ; C[16] + low
    adc  r3, r1                 ; C[17] + high
    adc  r12, r23               ; C[18] + carry
    mul  r13, r30               ; A[7]·B[9] → C[16]
    add  r19, r0                ; C[16] + low
    adc  r3, r1                 ; C[17] + high
    adc  r12, r23               ; C[18] + carry
    mul  r11, r17               ; A[8]·B[8] → C[16]
    add  r19, r0                ; C[16] + low
    adc  r3, r1                 ; C[17] + high
    adc  r12, r23               ; C[18] + carry
    mul  r8, r6                 ; A[9]·B[7] → C[16]
    add  r19, r0                ; C[16] + low
    adc  r3, r1                 ; C[17] + high
    adc  r12, r23               ; C[18] + carry
    mul  r2, r22                ; A[10]·B[6] → C[16]
    add  r19, r0                ; C[16] + low
    adc  r3, r1                 ; C[17] + high
    adc  r12, r23               ; C[18] + carry
    mul  r18, r10               ; A[11]·B[5] → C[16]
    add  r19, r0                ; C[16] + low
    adc  r3, r1                 ; C[17] + high
    adc  r12, r23               ; C[18] + carry
    mul  r9, r31                ; A[12]·B[4] → C[16]
    add  r19, r0                ; C[16] + low
    adc  r3, r1                 ; C[17] + high
    adc  r12, r23               ; C[18] + carry
    mul  r14, r24               ; A[13]·B[3] → C[16]
    add  r19, r0                ; C[16] + low
    sts  scratch.part1+12, r19  ; C[16]
    adc  r3, r1                 ; C[17] + high
    adc  r12, r23               ; C[18] + carry
    lds  r24, scratch.spill+4   ; C[17]
    add  r3, r24                ; C[17] + C[17]
    adc  r12, r23               ; C[18] + carry
    ldd  r24, Y+13              ; B[13]
    mul  r15, r24               ; A[4]·B[13] → C[17]
    clr  r19
    add  r3, r0                 ; C[17] + low
    adc  r12, r1                ; C[18] + high
    adc  r19, r23               ; C[19] + carry
    mul  r16, r21               ; A[5]·B[12] → C[17]
    add  r3, r0                 ; C[17] + low
    adc  r12, r1                ; C[18] + high
    adc  r19, r23               ; C[19] + carry
    mul  r5, r20                ; A[6]·B[11] → C[17]
    add  r3, r0                 ; C[17] + low
    adc  r12, r1                ; C[18] + high
    adc  r19, r23               ; C[19] + carry
    mul  r13, r4                ; A[7]·B[10] → C[17]
    add  r3, r0                 ; C[17] + low
    adc  r12, r1                ; C[18] + high
    adc  r19, r23               ; C[19] + carry
    mul  r11, r30               ; A[8]·B[9] → C[17]
    add  r3, r0                 ; C[17] + low
    adc  r12, r1                ; C[18] + high
    adc  r19, r23               ; C[19] + carry
    mul  r8, r17                ; A[9]·B[8] → C[17]
    add  r3, r0                 ; C[17] + low
    adc  r12, r1                ; C[18] + high
    adc  r19, r23               ; C[19] + carry
    mul  r2, r6                 ; A[10]·B[7] → C[17]
    add  r3, r0                 ; C[17] + low
    adc  r12, r1                ; C[18] + high
    adc  r19, r23               ; C[19] + carry
    mul  r18, r22               ; A[11]·B[6] → C[17]
    add  r3, r0                 ; C[17] + low
    adc  r12, r1                ; C[18] + high
    adc  r19, r23               ; C[19] + carry
    mul  r9, r10                ; A[12]·B[5] → C[17]
    add  r3, r0                 ; C[17] + low
    adc  r12, r1                ; C[18] + high
    adc  r19, r23               ; C[19] + carry
    mul  r14, r31               ; A[13]·B[4] → C[17]
    add  r3, r0                 ; C[17] + low
    sts  scratch.part1+13, r3   ; C[17]
    adc  r12, r1                ; C[18] + high
    adc  r19, r23               ; C[19] + carry
    lds  r3, scratch.spill+5    ; C[18]
    add  r12, r3                ; C[18] + C[18]
    adc  r19, r23               ; C[19] + carry
    ldd  r3, Y+14               ; B[14]
    mul  r15, r3                ; A[4]·B[14] → C[18]
    clr  r31
    add  r12, r0                ; C[18] + low
    adc  r19, r1                ; C[19] + high
    adc  r31, r23               ; C[20] + carry
    mul  r16, r24               ; A[5]·B[13] → C[18]
    add  r12, r0                ; C[18] + low
    adc  r19, r1                ; C[19] + high
    adc  r31, r23               ; C[20] + carry
    mul  r5, r21                ; A[6]·B[12] → C[18]
    add  r12, r0                ; C[18] + low
    adc  r19, r1                ; C[19] + high
    adc  r31, r23               ; C[20] + carry
    mul  r13, r20               ; A[7]·B[11] → C[18]
    add  r12, r0                ; C[18] + low
    adc  r19, r1                ; C[19] + high
    adc  r31, r23               ; C[20] + carry
    mul  r11, r4                ; A[8]·B[10] → C[18]
    add  r12, r0                ; C[18] + low
    adc  r19, r1                ; C[19] + high
    adc  r31, r23               ; C[20] + carry
    mul  r8, r30                ; A[9]·B[9] → C[18]
    add  r12, r0                ; C[18] + low
    adc  r19, r1                ; C[19] + high
    adc  r31, r23               ; C[20] + carry
    mul  r2, r17                ; A[10]·B[8] → C[18]
    add  r12, r0                ; C[18] + low
    adc  r19, r1                ; C[19] + high
    adc  r31, r23               ; C[20] + carry
    mul  r18, r6                ; A[11]·B[7] → C[18]
    add  r12, r0                ; C[18] + low
    adc  r19, r1                ; C[19] + high
    adc  r31, r23               ; C[20] + carry
    mul  r9, r22                ; A[12]·B[6] → C[18]
    add  r12, r0                ; C[18] + low
    adc  r19, r1                ; C[19] + high
    adc  r31, r23               ; C[20] + carry
    mul  r14, r10               ; A[13]·B[5] → C[18]
    add  r12, r0                ; C[18] + low
    sts  scratch.part1+14, r12  ; C[18]
    adc  r19, r1                ; C[19] + high
    adc  r31, r23               ; C[20] + carry
    lds  r10, scratch.spill+6   ; C[19]
    add  r19, r10               ; C[19] + C[19]
    adc  r31, r23               ; C[20] + carry
    ldd  r10, Y+15              ; B[15]
    mul  r15, r10               ; A[4]·B[15] → C[19]
    clr  r12
    add  r19, r0                ; C[19] + low
    adc  r31, r1                ; C[20] + high
    adc  r12, r23               ; C[21] + carry
    mul  r16, r3                ; A[5]·B[14] → C[19]
    add  r19, r0                ; C[19] + low
    adc  r31, r1                ; C[20] + high
    adc  r12, r23               ; C[21] + carry
    mul  r5, r24                ; A[6]·B[13] → C[19]
    add  r19, r0                ; C[19] + low
    adc  r31, r1                ; C[20] + high
    adc  r12, r23               ; C[21] + carry
    mul  r13, r21               ; A[7]·B[12] → C[19]
    add  r19, r0                ; C[19] + low
    adc  r31, r1                ; C[20] + high
    adc  r12, r23               ; C[21] + carry
    mul  r11, r20               ; A[8]·B[11] → C[19]
    add  r19, r0                ; C[19] + low
    adc  r31, r1                ; C[20] + high
    adc  r12, r23               ; C[21] + carry
    mul  r8, r4                 ; A[9]·B[10] → C[19]
    add  r19, r0                ; C[19] + low
    adc  r31, r1                ; C[20] + high
    adc  r12, r23               ; C[21] + carry
    mul  r2, r30                ; A[10]·B[9] → C[19]
    add  r19, r0                ; C[19] + low
    adc  r31, r1                ; C[20] + high
    adc  r12, r23               ; C[21] + carry
    mul  r18, r17               ; A[11]·B[8] → C[19]
    add  r19, r0                ; C[19] + low
    adc  r31, r1                ; C[20] + high
    adc  r12, r23               ; C[21] + carry
    mul  r9, r6                 ; A[12]·B[7] → C[19]
    add  r19, r0                ; C[19] + low
    adc  r31, r1                ; C[20] + high
    adc  r12, r23               ; C[21] + carry
    mul  r14, r22               ; A[13]·B[6] → C[19]
    add  r19, r0                ; C[19] + low
    sts  scratch.part1+15, r19  ; C[19]
    adc  r31, r1                ; C[20] + high
    adc  r12, r23               ; C[21] + carry
    lds  r22, scratch.spill+7   ; C[20]
    add  r31, r22               ; C[20] + C[20]
    adc  r12, r23               ; C[21] + carry
    ldd  r22, Y+16              ; B[16]
    mul  r15, r22               ; A[4]·B[16] → C[20]
    clr  r19
    add  r31, r0                ; C[20] + low
    adc  r12, r1                ; C[21] + high
    adc  r19, r23               ; C[22] + carry
    mul  r16, r10               ; A[5]·B[15] → C[20]
    add  r31, r0                ; C[20] + low
    adc  r12, r1                ; C[21] + high
    adc  r19, r23               ; C[22] + carry
    mul  r5, r3                 ; A[6]·B[14] → C[20]
    add  r31, r0                ; C[20] + low
    adc  r12, r1                ; C[21] + high
    adc  r19, r23               ; C[22] + carry
    mul  r13, r24               ; A[7]·B[13] → C[20]
    add  r31, r0                ; C[20] + low
    adc  r12, r1                ; C[21] + high
    adc  r19, r23               ; C[22] + carry
    mul  r11, r21               ; A[8]·B[12] → C[20]
    add  r31, r0                ; C[20] + low
    adc  r12, r1                ; C[21] + high
    adc  r19, r23               ; C[22] + carry
    mul  r8, r20                ; A[9]·B[11] → C[20]
    add  r31, r0                ; C[20] + low
    adc  r12, r1                ; C[21] + high
    adc  r19, r23               ; C[22] + carry
    mul  r2, r4                 ; A[10]·B[10] → C[20]
    add  r31, r0                ; C[20] + low
    adc  r12, r1                ; C[21] + high
    adc  r19, r23               ; C[22] + carry
    mul  r18, r30               ; A[11]·B[9] → C[20]
    add  r31, r0                ; C[20] + low
    adc  r12, r1                ; C[21] + high
    adc  r19, r23               ; C[22] + carry
    mul  r9, r17                ; A[12]·B[8] → C[20]
    add  r31, r0                ; C[20] + low
    adc  r12, r1                ; C[21] + high
    adc  r19, r23               ; C[22] + carry
    mul  r14, r6                ; A[13]·B[7] → C[20]
    add  r31, r0                ; C[20] + low
    sts  scratch.part1+16, r31  ; C[20]
    adc  r12, r1                ; C[21] + high
    adc  r19, r23               ; C[22] + carry
    lds  r6, scratch.spill+8    ; C[21]
    add  r12, r6                ; C[21] + C[21]
    adc  r19, r23               ; C[22] + carry
    ldd  r6, Y+17               ; B[17]
    mul  r15, r6                ; A[4]·B[17] → C[21]
    clr  r31
    add  r12, r0                ; C[21] + low
    adc  r19, r1                ; C[22] + high
    adc  r31, r23               ; C[23] + carry
    mul  r16, r22               ; A[5]·B[16] → C[21]
    add  r12, r0                ; C[21] + low
    adc  r19, r1                ; C[22] + high
    adc  r31, r23               ; C[23] + carry
    mul  r5, r10                ; A[6]·B[15] → C[21]
    add  r12, r0                ; C[21] + low
    adc  r19, r1                ; C[22] + high
    adc  r31, r23               ; C[23] + carry
    mul  r13, r3                ; A[7]·B[14] → C[21]
    add  r12, r0                ; C[21] + low
    adc  r19, r1                ; C[22] + high
    adc  r31, r23               ; C[23] + carry
    mul  r11, r24               ; A[8]·B[13] → C[21]
    add  r12, r0                ; C[21] + low
    adc  r19, r1                ; C[22] + high
    adc  r31, r23               ; C[23] + carry
    mul  r8, r21                ; A[9]·B[12] → C[21]
    add  r12, r0                ; C[21] + low
    adc  r19, r1                ; C[22] + high
    adc  r31, r23               ; C[23] + carry
    mul  r2, r20                ; A[10]·B[11] → C[21]
    add  r12, r0                ; C[21] + low
    adc  r19, r1                ; C[22] + high
    adc  r31, r23               ; C[23] + carry
    mul  r18, r4                ; A[11]·B[10] → C[21]
    add  r12, r0                ; C[21] + low
    adc  r19, r1                ; C[22] + high
    adc  r31, r23               ; C[23] + carry
    mul  r9, r30                ; A[12]·B[9] → C[21]
    add  r12, r0                ; C[21] + low
    adc  r19, r1                ; C[22] + high
    adc  r31, r23               ; C[23] + carry
    mul  r14, r17               ; A[13]·B[8] → C[21]
    add  r12, r0                ; C[21] + low
    sts  scratch.part1+17, r12  ; C[21]
    adc  r19, r1                ; C[22] + high
    adc  r31, r23               ; C[23] + carry
    lds  r17, scratch.spill+9   ; C[22]
    add  r19, r17               ; C[22] + C[22]
    adc  r31, r23               ; C[23] + carry
    ldd  r17, Y+18              ; B[18]
    mul  r15, r17               ; A[4]·B[18] → C[22]
    clr  r12
    add  r19, r0                ; C[22] + low
    adc  r31, r1                ; C[23] + high
    adc  r12, r23               ; C[24] + carry
    mul  r16, r6                ; A[5]·B[17] → C[22]
    add  r19, r0                ; C[22] + low
    adc  r31, r1                ; C[23] + high
    adc  r12, r23               ; C[24] + carry
    mul  r5, r22                ; A[6]·B[16] → C[22]
    add  r19, r0                ; C[22] + low
    adc  r31, r1                ; C[23] + high
    adc  r12, r23               ; C[24] + carry
    mul  r13, r10               ; A[7]·B[15] → C[22]
    add  r19, r0                ; C[22] + low
    adc  r31, r1                ; C[23] + high
    adc  r12, r23               ; C[24] + carry
    mul  r11, r3                ; A[8]·B[14] → C[22]
    add  r19, r0                ; C[22] + low
    adc  r31, r1                ; C[23] + high
    adc  r12, r23               ; C[24] + carry
    mul  r8, r24                ; A[9]·B[13] → C[22]
    add  r19, r0                ; C[22] + low
    adc  r31, r1                ; C[23] + high
    adc  r12, r23               ; C[24] + carry
    mul  r2, r21                ; A[10]·B[12] → C[22]
    add  r19, r0                ; C[22] + low
    adc  r31, r1                ; C[23] + high
    adc  r12, r23               ; C[24] + carry
    mul  r18, r20               ; A[11]·B[11] → C[22]
    add  r19, r0                ; C[22] + low
    adc  r31, r1                ; C[23] + high
    adc  r12, r23               ; C[24] + carry
    mul  r9, r4                 ; A[12]·B[10] → C[22]
    add  r19, r0                ; C[22] + low
    adc  r31, r1                ; C[23] + high
    adc  r12, r23               ; C[24] + carry
    mul  r14, r30               ; A[13]·B[9] → C[22]
    add  r19, r0                ; C[22] + low
    sts  scratch.part1+18, r19  ; C[22]
    adc  r31, r1                ; C[23] + high
    adc  r12, r23               ; C[24] + carry
    add  r31, r25               ; C[23] + C[23]
    adc  r12, r23               ; C[24] + carry
    ldd  r25, Y+19              ; B[19]
    mul  r15, r25               ; A[4]·B[19] → C[23]
    clr  r15
    add  r31, r0                ; C[23] + low
    adc  r12, r1                ; C[24] + high
    adc  r15, r23               ; C[25] + carry
    mul  r16, r17               ; A[5]·B[18] → C[23]
    add  r31, r0                ; C[23] + low
    adc  r12, r1                ; C[24] + high
    adc  r15, r23               ; C[25] + carry
    mul  r5, r6                 ; A[6]·B[17] → C[23]
    add  r31, r0                ; C[23] + low
    adc  r12, r1                ; C[24] + high
    adc  r15, r23               ; C[25] + carry
    mul  r13, r22               ; A[7]·B[16] → C[23]
    add  r31, r0                ; C[23] + low
    adc  r12, r1                ; C[24] + high
    adc  r15, r23               ; C[25] + carry
    mul  r11, r10               ; A[8]·B[15] → C[23]
    add  r31, r0                ; C[23] + low
    adc  r12, r1                ; C[24] + high
    adc  r15, r23               ; C[25] + carry
    mul  r8, r3                 ; A[9]·B[14] → C[23]
    add  r31, r0                ; C[23] + low
    adc  r12, r1                ; C[24] + high
    adc  r15, r23               ; C[25] + carry
    mul  r2, r24                ; A[10]·B[13] → C[23]
    add  r31, r0                ; C[23] + low
    adc  r12, r1                ; C[24] + high
    adc  r15, r23               ; C[25] + carry
    mul  r18, r21               ; A[11]·B[12] → C[23]
    add  r31, r0                ; C[23] + low
    adc  r12, r1                ; C[24] + high
    adc  r15, r23               ; C[25] + carry
    mul  r9, r20                ; A[12]·B[11] → C[23]
    add  r31, r0                ; C[23] + low
    adc  r12, r1                ; C[24] + high
    adc  r15, r23               ; C[25] + carry
    mul  r14, r4                ; A[13]·B[10] → C[23]
    add  r31, r0                ; C[23] + low
    sts  scratch.part1+19, r31  ; C[23]
    adc  r12, r1                ; C[24] + high
    adc  r15, r23               ; C[25] + carry
    lds  r30, scratch.spill+10  ; C[24]
    add  r12, r30               ; C[24] + C[24]
    adc  r15, r23               ; C[25] + carry
    mul  r16, r25               ; A[5]·B[19] → C[24]
    clr  r16
    add  r12, r0                ; C[24] + low
    adc  r15, r1                ; C[25] + high
    adc  r16, r23               ; C[26] + carry
    mul  r5, r17                ; A[6]·B[18] → C[24]
    add  r12, r0                ; C[24] + low
    adc  r15, r1                ; C[25] + high
    adc  r16, r23               ; C[26] + carry
    mul  r13, r6                ; A[7]·B[17] → C[24]
    add  r12, r0                ; C[24] + low
    adc  r15, r1                ; C[25] + high
    adc  r16, r23               ; C[26] + carry
    mul  r11, r22               ; A[8]·B[16] → C[24]
    add  r12, r0                ; C[24] + low
    adc  r15, r1                ; C[25] + high
    adc  r16, r23               ; C[26] + carry
    mul  r8, r10                ; A[9]·B[15] → C[24]
    add  r12, r0                ; C[24] + low
    adc  r15, r1                ; C[25] + high
    adc  r16, r23               ; C[26] + carry
    mul  r2, r3                 ; A[10]·B[14] → C[24]
    add  r12, r0                ; C[24] + low
    adc  r15, r1                ; C[25] + high
    adc  r16, r23               ; C[26] + carry
    mul  r18, r24               ; A[11]·B[13] → C[24]
    add  r12, r0                ; C[24] + low
    adc  r15, r1                ; C[25] + high
    adc  r16, r23               ; C[26] + carry
    mul  r9, r21                ; A[12]·B[12] → C[24]
    add  r12, r0                ; C[24] + low
    adc  r15, r1                ; C[25] + high
    adc  r16, r23               ; C[26] + carry
    mul  r14, r20               ; A[13]·B[11] → C[24]
    add  r12, r0                ; C[24] + low
    adc  r15, r1                ; C[25] + high
    adc  r16, r23               ; C[26] + carry
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r19, Z+14              ; A[14]
    mul  r19, r4                ; A[14]·B[10] → C[24]
    add  r12, r0                ; C[24] + low
    sts  scratch.part1+20, r12  ; C[24]
    adc  r15, r1                ; C[25] + high
    adc  r16, r23               ; C[26] + carry
    lds  r0, scratch.spill+11   ; C[25]
    add  r15, r0                ; C[25] + C[25]
    adc  r16, r23               ; C[26] + carry
    mul  r5, r25                ; A[6]·B[19] → C[25]
    clr  r5
    add  r15, r0                ; C[25] + low
    adc  r16, r1                ; C[26] + high
    adc  r5, r23                ; C[27] + carry
    mul  r13, r17               ; A[7]·B[18] → C[25]
    add  r15, r0                ; C[25] + low
    adc  r16, r1                ; C[26] + high
    adc  r5, r23                ; C[27] + carry
    mul  r11, r6                ; A[8]·B[17] → C[25]
    add  r15, r0                ; C[25] + low
    adc  r16, r1                ; C[26] + high
    adc  r5, r23                ; C[27] + carry
    mul  r8, r22                ; A[9]·B[16] → C[25]
    add  r15, r0                ; C[25] + low
    adc  r16, r1                ; C[26] + high
    adc  r5, r23                ; C[27] + carry
    mul  r2, r10                ; A[10]·B[15] → C[25]
    add  r15, r0                ; C[25] + low
    adc  r16, r1                ; C[26] + high
    adc  r5, r23                ; C[27] + carry
    mul  r18, r3                ; A[11]·B[14] → C[25]
    add  r15, r0                ; C[25] + low
    adc  r16, r1                ; C[26] + high
    adc  r5, r23                ; C[27] + carry
    mul  r9, r24                ; A[12]·B[13] → C[25]
    add  r15, r0                ; C[25] + low
    adc  r16, r1                ; C[26] + high
    adc  r5, r23                ; C[27] + carry
    mul  r14, r21               ; A[13]·B[12] → C[25]
    add  r15, r0                ; C[25] + low
    adc  r16, r1                ; C[26] + high
    adc  r5, r23                ; C[27] + carry
    mul  r19, r20               ; A[14]·B[11] → C[25]
    add  r15, r0                ; C[25] + low
    adc  r16, r1                ; C[26] + high
    adc  r5, r23                ; C[27] + carry
    ldd  r12, Z+15              ; A[15]
    mul  r12, r4                ; A[15]·B[10] → C[25]
    add  r15, r0                ; C[25] + low
    sts  scratch.part1+21, r15  ; C[25]
    adc  r16, r1                ; C[26] + high
    adc  r5, r23                ; C[27] + carry
    lds  r0, scratch.spill+12   ; C[26]
    add  r16, r0                ; C[26] + C[26]
    adc  r5, r23                ; C[27] + carry
    mul  r13, r25               ; A[7]·B[19] → C[26]
    clr  r13
    add  r16, r0                ; C[26] + low
    adc  r5, r1                 ; C[27] + high
    adc  r13, r23               ; C[28] + carry
    mul  r11, r17               ; A[8]·B[18] → C[26]
    add  r16, r0                ; C[26] + low
    adc  r5, r1                 ; C[27] + high
    adc  r13, r23               ; C[28] + carry
    mul  r8, r6                 ; A[9]·B[17] → C[26]
    add  r16, r0                ; C[26] + low
    adc  r5, r1                 ; C[27] + high
    adc  r13, r23               ; C[28] + carry
    mul  r2, r22                ; A[10]·B[16] → C[26]
    add  r16, r0                ; C[26] + low
    adc  r5, r1                 ; C[27] + high
    adc  r13, r23               ; C[28] + carry
    mul  r18, r10               ; A[11]·B[15] → C[26]
    add  r16, r0                ; C[26] + low
    adc  r5, r1                 ; C[27] + high
    adc  r13, r23               ; C[28] + carry
    mul  r9, r3                 ; A[12]·B[14] → C[26]
    add  r16, r0                ; C[26] + low
    adc  r5, r1                 ; C[27] + high
    adc  r13, r23               ; C[28] + carry
    mul  r14, r24               ; A[13]·B[13] → C[26]
    add  r16, r0                ; C[26] + low
    adc  r5, r1                 ; C[27] + high
    adc  r13, r23               ; C[28] + carry
    mul  r19, r21               ; A[14]·B[12] → C[26]
    add  r16, r0                ; C[26] + low
    adc  r5, r1                 ; C[27] + high
    adc  r13, r23               ; C[28] + carry
    mul  r12, r20               ; A[15]·B[11] → C[26]
    add  r16, r0                ; C[26] + low
    adc  r5, r1                 ; C[27] + high
    adc  r13, r23               ; C[28] + carry
    ldd  r15, Z+16              ; A[16]
    mul  r15, r4                ; A[16]·B[10] → C[26]
    add  r16, r0                ; C[26] + low
    sts  scratch.part1+22, r16  ; C[26]
    adc  r5, r1                 ; C[27] + high
    adc  r13, r23               ; C[28] + carry
    lds  r0, scratch.spill+13   ; C[27]
    add  r5, r0                 ; C[27] + C[27]
    adc  r13, r23               ; C[28] + carry
    mul  r11, r25               ; A[8]·B[19] → C[27]
    clr  r11
    add  r5, r0                 ; C[27] + low
    adc  r13, r1                ; C[28] + high
    adc  r11, r23               ; C[29] + carry
    mul  r8, r17                ; A[9]·B[18] → C[27]
    add  r5, r0                 ; C[27] + low
    adc  r13, r1                ; C[28] + high
    adc  r11, r23               ; C[29] + carry
    mul  r2, r6                 ; A[10]·B[17] → C[27]
    add  r5, r0                 ; C[27] + low
    adc  r13, r1                ; C[28] + high
    adc  r11, r23               ; C[29] + carry
    mul  r18, r22               ; A[11]·B[16] → C[27]
    add  r5, r0                 ; C[27] + low
    adc  r13, r1                ; C[28] + high
    adc  r11, r23               ; C[29] + carry
    mul  r9, r10                ; A[12]·B[15] → C[27]
    add  r5, r0                 ; C[27] + low
    adc  r13, r1                ; C[28] + high
    adc  r11, r23               ; C[29] + carry
    mul  r14, r3                ; A[13]·B[14] → C[27]
    add  r5, r0                 ; C[27] + low
    adc  r13, r1                ; C[28] + high
    adc  r11, r23               ; C[29] + carry
    mul  r19, r24               ; A[14]·B[13] → C[27]
    add  r5, r0                 ; C[27] + low
    adc  r13, r1                ; C[28] + high
    adc  r11, r23               ; C[29] + carry
    mul  r12, r21               ; A[15]·B[12] → C[27]
    add  r5, r0                 ; C[27] + low
    adc  r13, r1                ; C[28] + high
    adc  r11, r23               ; C[29] + carry
    mul  r15, r20               ; A[16]·B[11] → C[27]
    add  r5, r0                 ; C[27] + low
    adc  r13, r1                ; C[28] + high
    adc  r11, r23               ; C[29] + carry
    ldd  r16, Z+17              ; A[17]
    mul  r16, r4                ; A[17]·B[10] → C[27]
    add  r5, r0                 ; C[27] + low
    sts  scratch.part1+23, r5   ; C[27]
    adc  r13, r1                ; C[28] + high
    adc  r11, r23               ; C[29] + carry
    lds  r0, scratch.spill+14   ; C[28]
    add  r13, r0                ; C[28] + C[28]
    adc  r11, r23               ; C[29] + carry
    mul  r8, r25                ; A[9]·B[19] → C[28]
    clr  r8
    add  r13, r0                ; C[28] + low
    adc  r11, r1                ; C[29] + high
    adc  r8, r23                ; C[30] + carry
    mul  r2, r17                ; A[10]·B[18] → C[28]
    add  r13, r0                ; C[28] + low
    adc  r11, r1                ; C[29] + high
    adc  r8, r23                ; C[30] + carry
    mul  r18, r6                ; A[11]·B[17] → C[28]
    add  r13, r0                ; C[28] + low
    adc  r11, r1                ; C[29] + high
    adc  r8, r23                ; C[30] + carry
    mul  r9, r22                ; A[12]·B[16] → C[28]
    add  r13, r0                ; C[28] + low
    adc  r11, r1                ; C[29] + high
    adc  r8, r23                ; C[30] + carry
    mul  r14, r10               ; A[13]·B[15] → C[28]
    add  r13, r0                ; C[28] + low
    adc  r11, r1                ; C[29] + high
    adc  r8, r23                ; C[30] + carry
    mul  r19, r3                ; A[14]·B[14] → C[28]
    add  r13, r0                ; C[28] + low
    adc  r11, r1                ; C[29] + high
    adc  r8, r23                ; C[30] + carry
    mul  r12, r24               ; A[15]·B[13] → C[28]
    add  r13, r0                ; C[28] + low
    adc  r11, r1                ; C[29] + high
    adc  r8, r23                ; C[30] + carry
    mul  r15, r21               ; A[16]·B[12] → C[28]
    add  r13, r0                ; C[28] + low
    adc  r11, r1                ; C[29] + high
    adc  r8, r23                ; C[30] + carry
    mul  r16, r20               ; A[17]·B[11] → C[28]
    add  r13, r0                ; C[28] + low
    adc  r11, r1                ; C[29] + high
    adc  r8, r23                ; C[30] + carry
    ldd  r5, Z+18               ; A[18]
    mul  r5, r4                 ; A[18]·B[10] → C[28]
    add  r13, r0                ; C[28] + low
    sts  scratch.part1+24, r13  ; C[28]
    adc  r11, r1                ; C[29] + high
    adc  r8, r23                ; C[30] + carry
    lds  r0, scratch.spill+15   ; C[29]
    add  r11, r0                ; C[29] + C[29]
    adc  r8, r23                ; C[30] + carry
    mul  r2, r25                ; A[10]·B[19] → C[29]
    clr  r2
    add  r11, r0                ; C[29] + low
    adc  r8, r1                 ; C[30] + high
    adc  r2, r23                ; C[31] + carry
    mul  r18, r17               ; A[11]·B[18] → C[29]
    add  r11, r0                ; C[29] + low
    adc  r8, r1                 ; C[30] + high
    adc  r2, r23                ; C[31] + carry
    mul  r9, r6                 ; A[12]·B[17] → C[29]
    add  r11, r0                ; C[29] + low
    adc  r8, r1                 ; C[30] + high
    adc  r2, r23                ; C[31] + carry
    mul  r14, r22               ; A[13]·B[16] → C[29]
    add  r11, r0                ; C[29] + low
    adc  r8, r1                 ; C[30] + high
    adc  r2, r23                ; C[31] + carry
    mul  r19, r10               ; A[14]·B[15] → C[29]
    add  r11, r0                ; C[29] + low
    adc  r8, r1                 ; C[30] + high
    adc  r2, r23                ; C[31] + carry
    mul  r12, r3                ; A[15]·B[14] → C[29]
    add  r11, r0                ; C[29] + low
    adc  r8, r1                 ; C[30] + high
    adc  r2, r23                ; C[31] + carry
    mul  r15, r24               ; A[16]·B[13] → C[29]
    add  r11, r0                ; C[29] + low
    adc  r8, r1                 ; C[30] + high
    adc  r2, r23                ; C[31] + carry
    mul  r16, r21               ; A[17]·B[12] → C[29]
    add  r11, r0                ; C[29] + low
    adc  r8, r1                 ; C[30] + high
    adc  r2, r23                ; C[31] + carry
    mul  r5, r20                ; A[18]·B[11] → C[29]
    add  r11, r0                ; C[29] + low
    adc  r8, r1                 ; C[30] + high
    adc  r2, r23                ; C[31] + carry
    ldd  r13, Z+19              ; A[19]
    mul  r13, r4                ; A[19]·B[10] → C[29]
    add  r11, r0                ; C[29] + low
    sts  scratch.part1+25, r11  ; C[29]
    adc  r8, r1                 ; C[30] + high
    adc  r2, r23                ; C[31] + carry
    lds  r0, scratch.spill+16   ; C[30]
    add  r8, r0                 ; C[30] + C[30]
    adc  r2, r23                ; C[31] + carry
    mul  r18, r25               ; A[11]·B[19] → C[30]
    clr  r18
    add  r8, r0                 ; C[30] + low
    adc  r2, r1                 ; C[31] + high
    adc  r18, r23               ; C[32] + carry
    mul  r9, r17                ; A[12]·B[18] → C[30]
    add  r8, r0                 ; C[30] + low
    adc  r2, r1                 ; C[31] + high
    adc  r18, r23               ; C[32] + carry
    mul  r14, r6                ; A[13]·B[17] → C[30]
    add  r8, r0                 ; C[30] + low
    adc  r2, r1                 ; C[31] + high
    adc  r18, r23               ; C[32] + carry
    mul  r19, r22               ; A[14]·B[16] → C[30]
    add  r8, r0                 ; C[30] + low
    adc  r2, r1                 ; C[31] + high
    adc  r18, r23               ; C[32] + carry
    mul  r12, r10               ; A[15]·B[15] → C[30]
    add  r8, r0                 ; C[30] + low
    adc  r2, r1                 ; C[31] + high
    adc  r18, r23               ; C[32] + carry
    mul  r15, r3                ; A[16]·B[14] → C[30]
    add  r8, r0                 ; C[30] + low
    adc  r2, r1                 ; C[31] + high
    adc  r18, r23               ; C[32] + carry
    mul  r16, r24               ; A[17]·B[13] → C[30]
    add  r8, r0                 ; C[30] + low
    adc  r2, r1                 ; C[31] + high
    adc  r18, r23               ; C[32] + carry
    mul  r5, r21                ; A[18]·B[12] → C[30]
    add  r8, r0                 ; C[30] + low
    adc  r2, r1                 ; C[31] + high
    adc  r18, r23               ; C[32] + carry
    mul  r13, r20               ; A[19]·B[11] → C[30]
    add  r8, r0                 ; C[30] + low
    adc  r2, r1                 ; C[31] + high
    adc  r18, r23               ; C[32] + carry
    ldd  r11, Z+20              ; A[20]
    mul  r11, r4                ; A[20]·B[10] → C[30]
    add  r8, r0                 ; C[30] + low
    sts  scratch.part1+26, r8   ; C[30]
    adc  r2, r1                 ; C[31] + high
    adc  r18, r23               ; C[32] + carry
    lds  r0, scratch.spill+17   ; C[31]
    add  r2, r0                 ; C[31] + C[31]
    adc  r18, r23               ; C[32] + carry
    mul  r9, r25                ; A[12]·B[19] → C[31]
    clr  r9
    add  r2, r0                 ; C[31] + low
    adc  r18, r1                ; C[32] + high
    adc  r9, r23                ; C[33] + carry
    mul  r14, r17               ; A[13]·B[18] → C[31]
    add  r2, r0                 ; C[31] + low
    adc  r18, r1                ; C[32] + high
    adc  r9, r23                ; C[33] + carry
    mul  r19, r6                ; A[14]·B[17] → C[31]
    add  r2, r0                 ; C[31] + low
    adc  r18, r1                ; C[32] + high
    adc  r9, r23                ; C[33] + carry
    mul  r12, r22               ; A[15]·B[16] → C[31]
    add  r2, r0                 ; C[31] + low
    adc  r18, r1                ; C[32] + high
    adc  r9, r23                ; C[33] + carry
    mul  r15, r10               ; A[16]·B[15] → C[31]
    add  r2, r0                 ; C[31] + low
    adc  r18, r1                ; C[32] + high
    adc  r9, r23                ; C[33] + carry
    mul  r16, r3                ; A[17]·B[14] → C[31]
    add  r2, r0                 ; C[31] + low
    adc  r18, r1                ; C[32] + high
    adc  r9, r23                ; C[33] + carry
    mul  r5, r24                ; A[18]·B[13] → C[31]
    add  r2, r0                 ; C[31] + low
    adc  r18, r1                ; C[32] + high
    adc  r9, r23                ; C[33] + carry
    mul  r13, r21               ; A[19]·B[12] → C[31]
    add  r2, r0                 ; C[31] + low
    adc  r18, r1                ; C[32] + high
    adc  r9, r23                ; C[33] + carry
    mul  r11, r20               ; A[20]·B[11] → C[31]
    add  r2, r0                 ; C[31] + low
    adc  r18, r1                ; C[32] + high
    adc  r9, r23                ; C[33] + carry
    ldd  r8, Z+21               ; A[21]
    mul  r8, r4                 ; A[21]·B[10] → C[31]
    add  r2, r0                 ; C[31] + low
    sts  scratch.part1+27, r2   ; C[31]
    adc  r18, r1                ; C[32] + high
    adc  r9, r23                ; C[33] + carry
    lds  r0, scratch.spill+18   ; C[32]
    add  r18, r0                ; C[32] + C[32]
    adc  r9, r23                ; C[33] + carry
    mul  r14, r25               ; A[13]·B[19] → C[32]
    clr  r14
    add  r18, r0                ; C[32] + low
    adc  r9, r1                 ; C[33] + high
    adc  r14, r23               ; C[34] + carry
    mul  r19, r17               ; A[14]·B[18] → C[32]
    add  r18, r0                ; C[32] + low
    adc  r9, r1                 ; C[33] + high
    adc  r14, r23               ; C[34] + carry
    mul  r12, r6                ; A[15]·B[17] → C[32]
    add  r18, r0                ; C[32] + low
    adc  r9, r1                 ; C[33] + high
    adc  r14, r23               ; C[34] + carry
    mul  r15, r22               ; A[16]·B[16] → C[32]
    add  r18, r0                ; C[32] + low
    adc  r9, r1                 ; C[33] + high
    adc  r14, r23               ; C[34] + carry
    mul  r16, r10               ; A[17]·B[15] → C[32]
    add  r18, r0                ; C[32] + low
    adc  r9, r1                 ; C[33] + high
    adc  r14, r23               ; C[34] + carry
    mul  r5, r3                 ; A[18]·B[14] → C[32]
    add  r18, r0                ; C[32] + low
    adc  r9, r1                 ; C[33] + high
    adc  r14, r23               ; C[34] + carry
    mul  r13, r24               ; A[19]·B[13] → C[32]
    add  r18, r0                ; C[32] + low
    adc  r9, r1                 ; C[33] + high
    adc  r14, r23               ; C[34] + carry
    mul  r11, r21               ; A[20]·B[12] → C[32]
    add  r18, r0                ; C[32] + low
    adc  r9, r1                 ; C[33] + high
    adc  r14, r23               ; C[34] + carry
    mul  r8, r20                ; A[21]·B[11] → C[32]
    add  r18, r0                ; C[32] + low
    adc  r9, r1                 ; C[33] + high
    adc  r14, r23               ; C[34] + carry
    ldd  r2, Z+22               ; A[22]
    mul  r2, r4                 ; A[22]·B[10] → C[32]
    add  r18, r0                ; C[32] + low
    sts  scratch.part1+28, r18  ; C[32]
    adc  r9, r1                 ; C[33] + high
    adc  r14, r23               ; C[34] + carry
    lds  r0, scratch.spill+19   ; C[33]
    add  r9, r0                 ; C[33] + C[33]
    adc  r14, r23               ; C[34] + carry
    mul  r19, r25               ; A[14]·B[19] → C[33]
    clr  r19
    add  r9, r0                 ; C[33] + low
    adc  r14, r1                ; C[34] + high
    adc  r19, r23               ; C[35] + carry
    mul  r12, r17               ; A[15]·B[18] → C[33]
    add  r9, r0                 ; C[33] + low
    adc  r14, r1                ; C[34] + high
    adc  r19, r23               ; C[35] + carry
    mul  r15, r6                ; A[16]·B[17] → C[33]
    add  r9, r0                 ; C[33] + low
    adc  r14, r1                ; C[34] + high
    adc  r19, r23               ; C[35] + carry
    mul  r16, r22               ; A[17]·B[16] → C[33]
    add  r9, r0                 ; C[33] + low
    adc  r14, r1                ; C[34] + high
    adc  r19, r23               ; C[35] + carry
    mul  r5, r10                ; A[18]·B[15] → C[33]
    add  r9, r0                 ; C[33] + low
    adc  r14, r1                ; C[34] + high
    adc  r19, r23               ; C[35] + carry
    mul  r13, r3                ; A[19]·B[14] → C[33]
    add  r9, r0                 ; C[33] + low
    adc  r14, r1                ; C[34] + high
    adc  r19, r23               ; C[35] + carry
    mul  r11, r24               ; A[20]·B[13] → C[33]
    add  r9, r0                 ; C[33] + low
    adc  r14, r1                ; C[34] + high
    adc  r19, r23               ; C[35] + carry
    mul  r8, r21                ; A[21]·B[12] → C[33]
    add  r9, r0                 ; C[33] + low
    adc  r14, r1                ; C[34] + high
    adc  r19, r23               ; C[35] + carry
    mul  r2, r20                ; A[22]·B[11] → C[33]
    add  r9, r0                 ; C[33] + low
    adc  r14, r1                ; C[34] + high
    adc  r19, r23               ; C[35] + carry
    ldd  r18, Z+23              ; A[23]
    mul  r18, r4                ; A[23]·B[10] → C[33]
    add  r9, r0                 ; C[33] + low
    sts  scratch.part1+29, r9   ; C[33]
    adc  r14, r1                ; C[34] + high
    adc  r19, r23               ; C[35] + carry
    mul  r12, r25               ; A[15]·B[19] → C[34]
    clr  r4
    add  r14, r0                ; C[34] + low
    adc  r19, r1                ; C[35] + high
    adc  r4, r23                ; C[36] + carry
    mul  r15, r17               ; A[16]·B[18] → C[34]
    add  r14, r0                ; C[34] + low
    adc  r19, r1                ; C[35] + high
    adc  r4, r23                ; C[36] + carry
    mul  r16, r6                ; A[17]·B[17] → C[34]
    add  r14, r0                ; C[34] + low
    adc  r19, r1                ; C[35] + high
    adc  r4, r23                ; C[36] + carry
    mul  r5, r22                ; A[18]·B[16] → C[34]
    add  r14, r0                ; C[34] + low
    adc  r19, r1                ; C[35] + high
    adc  r4, r23                ; C[36] + carry
    mul  r13, r10               ; A[19]·B[15] → C[34]
    add  r14, r0                ; C[34] + low
    adc  r19, r1                ; C[35] + high
    adc  r4, r23                ; C[36] + carry
    mul  r11, r3                ; A[20]·B[14] → C[34]
    add  r14, r0                ; C[34] + low
    adc  r19, r1                ; C[35] + high
    adc  r4, r23                ; C[36] + carry
    mul  r8, r24                ; A[21]·B[13] → C[34]
    add  r14, r0                ; C[34] + low
    adc  r19, r1                ; C[35] + high
    adc  r4, r23                ; C[36] + carry
    mul  r2, r21                ; A[22]·B[12] → C[34]
    add  r14, r0                ; C[34] + low
    adc  r19, r1                ; C[35] + high
    adc  r4, r23                ; C[36] + carry
    mul  r18, r20               ; A[23]·B[11] → C[34]
    add  r14, r0                ; C[34] + low
    sts  scratch.part1+30, r14  ; C[34]
    adc  r19, r1                ; C[35] + high
    adc  r4, r23                ; C[36] + carry
    mul  r15, r25               ; A[16]·B[19] → C[35]
    clr  r14
    add  r19, r0                ; C[35] + low
    adc  r4, r1                 ; C[36] + high
    adc  r14, r23               ; C[37] + carry
    mul  r16, r17               ; A[17]·B[18] → C[35]
    add  r19, r0                ; C[35] + low
    adc  r4, r1                 ; C[36] + high
    adc  r14, r23               ; C[37] + carry
    mul  r5, r6                 ; A[18]·B[17] → C[35]
    add  r19, r0                ; C[35] + low
    adc  r4, r1                 ; C[36] + high
    adc  r14, r23               ; C[37] + carry
    mul  r13, r22               ; A[19]·B[16] → C[35]
    add  r19, r0                ; C[35] + low
    adc  r4, r1                 ; C[36] + high
    adc  r14, r23               ; C[37] + carry
    mul  r11, r10               ; A[20]·B[15] → C[35]
    add  r19, r0                ; C[35] + low
    adc  r4, r1                 ; C[36] + high
    adc  r14, r23               ; C[37] + carry
    mul  r8, r3                 ; A[21]·B[14] → C[35]
    add  r19, r0                ; C[35] + low
    adc  r4, r1                 ; C[36] + high
    adc  r14, r23               ; C[37] + carry
    mul  r2, r24                ; A[22]·B[13] → C[35]
    add  r19, r0                ; C[35] + low
    adc  r4, r1                 ; C[36] + high
    adc  r14, r23               ; C[37] + carry
    mul  r18, r21               ; A[23]·B[12] → C[35]
    add  r19, r0                ; C[35] + low
    sts  scratch.part1+31, r19  ; C[35]
    adc  r4, r1                 ; C[36] + high
    adc  r14, r23               ; C[37] + carry
    mul  r16, r25               ; A[17]·B[19] → C[36]
    clr  r12
    add  r4, r0                 ; C[36] + low
    adc  r14, r1                ; C[37] + high
    adc  r12, r23               ; C[38] + carry
    mul  r5, r17                ; A[18]·B[18] → C[36]
    add  r4, r0                 ; C[36] + low
    adc  r14, r1                ; C[37] + high
    adc  r12, r23               ; C[38] + carry
    mul  r13, r6                ; A[19]·B[17] → C[36]
    add  r4, r0                 ; C[36] + low
    adc  r14, r1                ; C[37] + high
    adc  r12, r23               ; C[38] + carry
    mul  r11, r22               ; A[20]·B[16] → C[36]
    add  r4, r0                 ; C[36] + low
    adc  r14, r1                ; C[37] + high
    adc  r12, r23               ; C[38] + carry
    mul  r8, r10                ; A[21]·B[15] → C[36]
    add  r4, r0                 ; C[36] + low
    adc  r14, r1                ; C[37] + high
    adc  r12, r23               ; C[38] + carry
    mul  r2, r3                 ; A[22]·B[14] → C[36]
    add  r4, r0                 ; C[36] + low
    adc  r14, r1                ; C[37] + high
    adc  r12, r23               ; C[38] + carry
    mul  r18, r24               ; A[23]·B[13] → C[36]
    add  r4, r0                 ; C[36] + low
    sts  scratch.part1+32, r4   ; C[36]
    adc  r14, r1                ; C[37] + high
    adc  r12, r23               ; C[38] + carry
    mul  r5, r25                ; A[18]·B[19] → C[37]
    clr  r4
    add  r14, r0                ; C[37] + low
    adc  r12, r1                ; C[38] + high
    adc  r4, r23                ; C[39] + carry
    mul  r13, r17               ; A[19]·B[18] → C[37]
    add  r14, r0                ; C[37] + low
    adc  r12, r1                ; C[38] + high
    adc  r4, r23                ; C[39] + carry
    mul  r11, r6                ; A[20]·B[17] → C[37]
    add  r14, r0                ; C[37] + low
    adc  r12, r1                ; C[38] + high
    adc  r4, r23                ; C[39] + carry
    mul  r8, r22                ; A[21]·B[16] → C[37]
    add  r14, r0                ; C[37] + low
    adc  r12, r1                ; C[38] + high
    adc  r4, r23                ; C[39] + carry
    mul  r2, r10                ; A[22]·B[15] → C[37]
    add  r14, r0                ; C[37] + low
    adc  r12, r1                ; C[38] + high
    adc  r4, r23                ; C[39] + carry
    mul  r18, r3                ; A[23]·B[14] → C[37]
    add  r14, r0                ; C[37] + low
    sts  scratch.part1+33, r14  ; C[37]
    adc  r12, r1                ; C[38] + high
    adc  r4, r23                ; C[39] + carry
    mul  r13, r25               ; A[19]·B[19] → C[38]
    clr  r15
    add  r12, r0                ; C[38] + low
    adc  r4, r1                 ; C[39] + high
    adc  r15, r23               ; C[40] + carry
    mul  r11, r17               ; A[20]·B[18] → C[38]
    add  r12, r0                ; C[38] + low
    adc  r4, r1                 ; C[39] + high
    adc  r15, r23               ; C[40] + carry
    mul  r8, r6                 ; A[21]·B[17] → C[38]
    add  r12, r0                ; C[38] + low
    adc  r4, r1                 ; C[39] + high
    adc  r15, r23               ; C[40] + carry
    mul  r2, r22                ; A[22]·B[16] → C[38]
    add  r12, r0                ; C[38] + low
    adc  r4, r1                 ; C[39] + high
    adc  r15, r23               ; C[40] + carry
    mul  r18, r10               ; A[23]·B[15] → C[38]
    add  r12, r0                ; C[38] + low
    sts  scratch.part1+34, r12  ; C[38]
    adc  r4, r1                 ; C[39] + high
    adc  r15, r23               ; C[40] + carry
    mul  r11, r25               ; A[20]·B[19] → C[39]
    clr  r13
    add  r4, r0                 ; C[39] + low
    adc  r15, r1                ; C[40] + high
    adc  r13, r23               ; C[41] + carry
    mul  r8, r17                ; A[21]·B[18] → C[39]
    add  r4, r0                 ; C[39] + low
    adc  r15, r1                ; C[40] + high
    adc  r13, r23               ; C[41] + carry
    mul  r2, r6                 ; A[22]·B[17] → C[39]
    add  r4, r0                 ; C[39] + low
    adc  r15, r1                ; C[40] + high
    adc  r13, r23               ; C[41] + carry
    mul  r18, r22               ; A[23]·B[16] → C[39]
    add  r4, r0                 ; C[39] + low
    sts  scratch.part1+35, r4   ; C[39]
    adc  r15, r1                ; C[40] + high
    adc  r13, r23               ; C[41] + carry
    mul  r8, r25                ; A[21]·B[19] → C[40]
    clr  r10
    add  r15, r0                ; C[40] + low
    adc  r13, r1                ; C[41] + high
    adc  r10, r23               ; C[42] + carry
    mul  r2, r17                ; A[22]·B[18] → C[40]
    add  r15, r0                ; C[40] + low
    adc  r13, r1                ; C[41] + high
    adc  r10, r23               ; C[42] + carry
    mul  r18, r6                ; A[23]·B[17] → C[40]
    add  r15, r0                ; C[40] + low
    sts  scratch.part1+36, r15  ; C[40]
    adc  r13, r1                ; C[41] + high
    adc  r10, r23               ; C[42] + carry
    mul  r2, r25                ; A[22]·B[19] → C[41]
    clr  r22
    add  r13, r0                ; C[41] + low
    adc  r10, r1                ; C[42] + high
    adc  r22, r23               ; C[43] + carry
    mul  r18, r17               ; A[23]·B[18] → C[41]
    add  r13, r0                ; C[41] + low
    sts  scratch.part1+37, r13  ; C[41]
    adc  r10, r1                ; C[42] + high
    adc  r22, r23               ; C[43] + carry
    mul  r18, r25               ; A[23]·B[19] → C[42]
    add  r10, r0                ; C[42] + low
    sts  scratch.part1+38, r10  ; C[42]
    adc  r22, r1                ; C[43] + high
    sts  scratch.part1+39, r22  ; C[43]
opf192_mul_cioc.part2:          ; the other products, with the reduction
opf192_mul_cioc.part2.block1:   ; A[0..3]·B[0..3]
    ldd  r24, Z+0               ; A[0]
    ldd  r22, Z+1               ; A[1]
    ldd  r25, Z+2               ; A[2]
    ldd  r20, Z+3               ; A[3]
    ldd  r6, Y+0                ; B[0]
    mul  r6, r22                ; B[0]·A[1] → C[1]
    movw r14, r0                ; place it in two empty bytes
    mul  r6, r20                ; B[0]·A[3] → C[3]
    movw r4, r0                 ; place it in two empty bytes
    mul  r6, r24                ; B[0]·A[0] → C[0]
    add  r14, r1                ; C[1] + high
    adc  r15, r23               ; C[2] + carry
    mov  r19, r0                ; C[0]
    mul  r6, r25                ; B[0]·A[2] → C[2]
    add  r15, r0                ; C[2] + low
    adc  r4, r1                 ; C[3] + high
    adc  r5, r23                ; C[4] + carry
    ldd  r21, Y+1               ; B[1]
    mul  r21, r20               ; B[1]·A[3] → C[4]
    movw r16, r0                ; park it
    mul  r21, r24               ; B[1]·A[0] → C[1]
    movw r2, r0                 ; park it
    mul  r21, r25               ; B[1]·A[2] → C[3]
    add  r14, r2                ; C[1] + parked low
    adc  r3, r15                ; C[2] + parked high
    adc  r4, r0                 ; C[3] + low
    adc  r5, r1                 ; C[4] + high
    adc  r17, r23               ; parked high + carry
    mul  r21, r22               ; B[1]·A[1] → C[2]
    add  r3, r0                 ; C[2] + low
    adc  r4, r1                 ; C[3] + high
    adc  r5, r16                ; C[4] + parked low
    adc  r17, r23               ; parked high + carry
    ldd  r31, Y+2               ; B[2]
    mul  r31, r20               ; B[2]·A[3] → C[5]
    movw r12, r0                ; park it
    mul  r31, r24               ; B[2]·A[0] → C[2]
    movw r10, r0                ; park it
    mul  r31, r25               ; B[2]·A[2] → C[4]
    add  r10, r3                ; C[2] + parked low
    adc  r4, r11                ; C[3] + parked high
    adc  r5, r0                 ; C[4] + low
    adc  r17, r1                ; C[5] + high
    adc  r13, r23               ; parked high + carry
    mul  r31, r22               ; B[2]·A[1] → C[3]
    add  r4, r0                 ; C[3] + low
    adc  r5, r1                 ; C[4] + high
    adc  r17, r12               ; C[5] + parked low
    adc  r13, r23               ; parked high + carry
    ldd  r21, Y+3               ; B[3]
    mul  r21, r20               ; B[3]·A[3] → C[6]
    movw r2, r0                 ; park it
    mul  r21, r24               ; B[3]·A[0] → C[3]
    movw r30, r0                ; park it
    mul  r21, r25               ; B[3]·A[2] → C[5]
    add  r4, r30                ; C[3] + parked low
    adc  r5, r31                ; C[4] + parked high
    adc  r17, r0                ; C[5] + low
    adc  r13, r1                ; C[6] + high
    adc  r3, r23                ; parked high + carry
    mul  r21, r22               ; B[3]·A[1] → C[4]
    add  r5, r0                 ; C[4] + low
    adc  r17, r1                ; C[5] + high
    adc  r13, r2                ; C[6] + parked low
    adc  r3, r23                ; parked high + carry
opf192_mul_cioc.part2.block2:   ; derive Q[0..3], and add it
    clr  r21
    clr  r6
    clr  r8
    clr  r9
    sub  r21, r19               ; − C[0] @r21=Q[0]
    sbc  r6, r14                ; − C[1] @r6=Q[1]
    sbc  r8, r10                ; − C[2] @r8=Q[2]
    sbc  r9, r4                 ; − C[3] @r9=Q[3]
    add  r19, r21               ; C[0] + Q[0]
    adc  r14, r6                ; C[1] + Q[1]
    adc  r10, r8                ; C[2] + Q[2]
    adc  r4, r9                 ; C[3] + Q[3]
    sbc  r12, r12               ; keep the carry
opf192_mul_cioc.part2.block3:   ; A[0..3]·B[4..7]
    ldd  r30, Y+4               ; B[4]
    mul  r30, r20               ; B[4]·A[3] → C[7]
    movw r10, r0                ; park it
    mul  r30, r24               ; B[4]·A[0] → C[4]
    movw r18, r0                ; park it
    mul  r30, r25               ; B[4]·A[2] → C[6]
    add  r5, r18                ; C[4] + parked low
    adc  r19, r17               ; C[5] + parked high
    adc  r13, r0                ; C[6] + low
    adc  r3, r1                 ; C[7] + high
    adc  r11, r23               ; parked high + carry
    mul  r30, r22               ; B[4]·A[1] → C[5]
    lds  r4, scratch.part1+0    ; C[4]
    add  r5, r4                 ; C[4] + C[4]
    adc  r19, r0                ; C[5] + low
    adc  r13, r1                ; C[6] + high
    adc  r10, r3                ; C[7] + parked low
    adc  r11, r23               ; parked high + carry
    ldd  r4, Y+5                ; B[5]
    mul  r4, r20                ; B[5]·A[3] → C[8]
    movw r2, r0                 ; park it
    mul  r4, r24                ; B[5]·A[0] → C[5]
    movw r14, r0                ; park it
    mul  r4, r25                ; B[5]·A[2] → C[7]
    add  r19, r14               ; C[5] + parked low
    adc  r13, r15               ; C[6] + parked high
    adc  r10, r0                ; C[7] + low
    adc  r11, r1                ; C[8] + high
    adc  r3, r23                ; parked high + carry
    mul  r4, r22                ; B[5]·A[1] → C[6]
    lds  r17, scratch.part1+1   ; C[5]
    add  r19, r17               ; C[5] + C[5]
    adc  r13, r0                ; C[6] + low
    adc  r10, r1                ; C[7] + high
    adc  r11, r2                ; C[8] + parked low
    adc  r3, r23                ; parked high + carry
    ldd  r15, Y+6               ; B[6]
    mul  r15, r20               ; B[6]·A[3] → C[9]
    movw r30, r0                ; park it
    mul  r15, r24               ; B[6]·A[0] → C[6]
    movw r16, r0                ; park it
    mul  r15, r25               ; B[6]·A[2] → C[8]
    add  r13, r16               ; C[6] + parked low
    adc  r10, r17               ; C[7] + parked high
    adc  r11, r0                ; C[8] + low
    adc  r3, r1                 ; C[9] + high
    adc  r31, r23               ; parked high + carry
    mul  r15, r22               ; B[6]·A[1] → C[7]
    lds  r2, scratch.part1+2    ; C[6]
    add  r13, r2                ; C[6] + C[6]
    adc  r10, r0                ; C[7] + low
    adc  r11, r1                ; C[8] + high
    adc  r30, r3                ; C[9] + parked low
    adc  r31, r23               ; parked high + carry
    ldd  r3, Y+7                ; B[7]
    mul  r3, r20                ; B[7]·A[3] → C[10]
    movw r14, r0                ; park it
    mul  r3, r24                ; B[7]·A[0] → C[7]
    movw r16, r0                ; park it
    mul  r3, r25                ; B[7]·A[2] → C[9]
    add  r10, r16               ; C[7] + parked low
    adc  r11, r17               ; C[8] + parked high
    adc  r30, r0                ; C[9] + low
    adc  r31, r1                ; C[10] + high
    adc  r15, r23               ; parked high + carry
    mul  r3, r22                ; B[7]·A[1] → C[8]
    lds  r18, scratch.part1+3   ; C[7]
    add  r10, r18               ; C[7] + C[7]
    adc  r11, r0                ; C[8] + low
    adc  r30, r1                ; C[9] + high
    adc  r31, r14               ; C[10] + parked low
    adc  r15, r23               ; parked high + carry
opf192_mul_cioc.part2.block4:   ; derive Q[4..7], and add it
    clr  r2
    clr  r3
    clr  r17
    clr  r18
    asr  r12                    ; the carry from the word before
    sbc  r2, r5                 ; − C[4] @r2=Q[4]
    sbc  r3, r19                ; − C[5] @r3=Q[5]
    sbc  r17, r13               ; − C[6] @r17=Q[6]
    sbc  r18, r10               ; − C[7] @r18=Q[7]
    sts  scratch.Q+7, r18       ; Q[7]
    asr  r12                    ; the carry from the word before
    adc  r5, r2                 ; C[4] + Q[4]
    adc  r19, r3                ; C[5] + Q[5]
    adc  r13, r17               ; C[6] + Q[6]
    adc  r10, r18               ; C[7] + Q[7]
    sbc  r14, r14               ; keep the carry
opf192_mul_cioc.part2.block5:   ; A[0..3]·B[8..11]
    ldd  r19, Y+8               ; B[8]
    mul  r19, r20               ; B[8]·A[3] → C[11]
    mov  r12, r0                ; park it
    mov  r10, r1
    mul  r19, r24               ; B[8]·A[0] → C[8]
    movw r4, r0                 ; park it
    mul  r19, r25               ; B[8]·A[2] → C[10]
    add  r11, r4                ; C[8] + parked low
    adc  r30, r5                ; C[9] + parked high
    adc  r31, r0                ; C[10] + low
    adc  r15, r1                ; C[11] + high
    adc  r10, r23               ; parked high + carry
    mul  r19, r22               ; B[8]·A[1] → C[9]
    lds  r13, scratch.part1+4   ; C[8]
    add  r11, r13               ; C[8] + C[8]
    adc  r30, r0                ; C[9] + low
    adc  r31, r1                ; C[10] + high
    adc  r15, r12               ; C[11] + parked low
    adc  r10, r23               ; parked high + carry
    ldd  r16, Y+9               ; B[9]
    mul  r16, r20               ; B[9]·A[3] → C[12]
    movw r12, r0                ; park it
    mul  r16, r24               ; B[9]·A[0] → C[9]
    movw r18, r0                ; park it
    mul  r16, r25               ; B[9]·A[2] → C[11]
    add  r30, r18               ; C[9] + parked low
    adc  r31, r19               ; C[10] + parked high
    adc  r15, r0                ; C[11] + low
    adc  r10, r1                ; C[12] + high
    adc  r13, r23               ; parked high + carry
    mul  r16, r22               ; B[9]·A[1] → C[10]
    lds  r16, scratch.part1+5   ; C[9]
    add  r30, r16               ; C[9] + C[9]
    adc  r31, r0                ; C[10] + low
    adc  r15, r1                ; C[11] + high
    adc  r10, r12               ; C[12] + parked low
    adc  r13, r23               ; parked high + carry
    ldd  r12, Y+10              ; B[10]
    mul  r12, r20               ; B[10]·A[3] → C[13]
    movw r4, r0                 ; park it
    mul  r12, r24               ; B[10]·A[0] → C[10]
    movw r18, r0                ; park it
    mul  r12, r25               ; B[10]·A[2] → C[12]
    add  r31, r18               ; C[10] + parked low
    adc  r15, r19               ; C[11] + parked high
    adc  r10, r0                ; C[12] + low
    adc  r13, r1                ; C[13] + high
    adc  r5, r23                ; parked high + carry
    mul  r12, r22               ; B[10]·A[1] → C[11]
    lds  r12, scratch.part1+6   ; C[10]
    add  r31, r12               ; C[10] + C[10]
    adc  r15, r0                ; C[11] + low
    adc  r10, r1                ; C[12] + high
    adc  r4, r13                ; C[13] + parked low
    adc  r5, r23                ; parked high + carry
    ldd  r16, Y+11              ; B[11]
    mul  r16, r20               ; B[11]·A[3] → C[14]
    movw r18, r0                ; park it
    mul  r16, r24               ; B[11]·A[0] → C[11]
    movw r12, r0                ; park it
    mul  r16, r25               ; B[11]·A[2] → C[13]
    add  r15, r12               ; C[11] + parked low
    adc  r10, r13               ; C[12] + parked high
    adc  r4, r0                 ; C[13] + low
    adc  r5, r1                 ; C[14] + high
    adc  r19, r23               ; parked high + carry
    mul  r16, r22               ; B[11]·A[1] → C[12]
    lds  r16, scratch.part1+7   ; C[11]
    add  r15, r16               ; C[11] + C[11]
    adc  r10, r0                ; C[12] + low
    adc  r4, r1                 ; C[13] + high
    adc  r5, r18                ; C[14] + parked low
    adc  r19, r23               ; parked high + carry
opf192_mul_cioc.part2.block6:   ; derive Q[8..11], and add it
    clr  r16
    clr  r12
    clr  r18
    clr  r13
    asr  r14                    ; the carry from the word before
    sbc  r16, r11               ; − C[8] @r16=Q[8]
    sbc  r12, r30               ; − C[9] @r12=Q[9]
    sbc  r18, r31               ; − C[10] @r18=Q[10]
    sts  scratch.Q+10, r18      ; Q[10]
    sbc  r13, r15               ; − C[11] @r13=Q[11]
    sts  scratch.Q+11, r13      ; Q[11]
    asr  r14                    ; the carry from the word before
    adc  r11, r16               ; C[8] + Q[8]
    adc  r30, r12               ; C[9] + Q[9]
    adc  r31, r18               ; C[10] + Q[10]
    adc  r15, r13               ; C[11] + Q[11]
    sbc  r18, r18               ; keep the carry
opf192_mul_cioc.part2.block7:   ; A[0..3]·B[12..15]
    ldd  r31, Y+12              ; B[12]
    mul  r31, r20               ; B[12]·A[3] → C[15]
    mov  r30, r0                ; park it
    mov  r13, r1
    mul  r31, r24               ; B[12]·A[0] → C[12]
    movw r14, r0                ; park it
    mul  r31, r25               ; B[12]·A[2] → C[14]
    add  r14, r10               ; C[12] + parked low
    adc  r15, r4                ; C[13] + parked high
    adc  r5, r0                 ; C[14] + low
    adc  r19, r1                ; C[15] + high
    adc  r13, r23               ; parked high + carry
    mul  r31, r22               ; B[12]·A[1] → C[13]
    lds  r31, scratch.part1+8   ; C[12]
    add  r14, r31               ; C[12] + C[12]
    adc  r15, r0                ; C[13] + low
    adc  r5, r1                 ; C[14] + high
    adc  r19, r30               ; C[15] + parked low
    adc  r13, r23               ; parked high + carry
    ldd  r4, Y+13               ; B[13]
    mul  r4, r20                ; B[13]·A[3] → C[16]
    movw r10, r0                ; park it
    mul  r4, r24                ; B[13]·A[0] → C[13]
    movw r30, r0                ; park it
    mul  r4, r25                ; B[13]·A[2] → C[15]
    add  r30, r15               ; C[13] + parked low
    adc  r31, r5                ; C[14] + parked high
    adc  r19, r0                ; C[15] + low
    adc  r13, r1                ; C[16] + high
    adc  r11, r23               ; parked high + carry
    mul  r4, r22                ; B[13]·A[1] → C[14]
    add  r30, r7                ; C[13] + C[13]
    adc  r31, r0                ; C[14] + low
    adc  r19, r1                ; C[15] + high
    adc  r13, r10               ; C[16] + parked low
    adc  r11, r23               ; parked high + carry
    ldd  r15, Y+14              ; B[14]
    mul  r15, r20               ; B[14]·A[3] → C[17]
    movw r4, r0                 ; park it
    mul  r15, r24               ; B[14]·A[0] → C[14]
    mov  r10, r0                ; park it
    mov  r7, r1
    mul  r15, r25               ; B[14]·A[2] → C[16]
    add  r31, r10               ; C[14] + parked low
    adc  r7, r19                ; C[15] + parked high
    adc  r13, r0                ; C[16] + low
    adc  r11, r1                ; C[17] + high
    adc  r5, r23                ; parked high + carry
    mul  r15, r22               ; B[14]·A[1] → C[15]
    add  r31, r26               ; C[14] + C[14]
    adc  r7, r0                 ; C[15] + low
    adc  r13, r1                ; C[16] + high
    adc  r4, r11                ; C[17] + parked low
    adc  r5, r23                ; parked high + carry
    ldd  r19, Y+15              ; B[15]
    mul  r19, r20               ; B[15]·A[3] → C[18]
    movw r10, r0                ; park it
    mul  r19, r24               ; B[15]·A[0] → C[15]
    mov  r26, r0                ; park it
    mov  r15, r1
    mul  r19, r25               ; B[15]·A[2] → C[17]
    add  r26, r7                ; C[15] + parked low
    adc  r13, r15               ; C[16] + parked high
    adc  r4, r0                 ; C[17] + low
    adc  r5, r1                 ; C[18] + high
    adc  r11, r23               ; parked high + carry
    mul  r19, r22               ; B[15]·A[1] → C[16]
    add  r26, r27               ; C[15] + C[15]
    adc  r13, r0                ; C[16] + low
    adc  r4, r1                 ; C[17] + high
    adc  r5, r10                ; C[18] + parked low
    adc  r11, r23               ; parked high + carry
opf192_mul_cioc.part2.block8:   ; derive Q[12..15], and add it
    clr  r10
    clr  r7
    clr  r19
    clr  r27
    asr  r18                    ; the carry from the word before
    sbc  r10, r14               ; − C[12] @r10=Q[12]
    sts  scratch.Q+12, r10      ; Q[12]
    sbc  r7, r30                ; − C[13] @r7=Q[13]
    sts  scratch.Q+13, r7       ; Q[13]
    sbc  r19, r31               ; − C[14] @r19=Q[14]
    sts  scratch.Q+14, r19      ; Q[14]
    sbc  r27, r26               ; − C[15] @r27=Q[15]
    sts  scratch.Q+15, r27      ; Q[15]
    asr  r18                    ; the carry from the word before
    adc  r14, r10               ; C[12] + Q[12]
    adc  r30, r7                ; C[13] + Q[13]
    adc  r31, r19               ; C[14] + Q[14]
    adc  r26, r27               ; C[15] + Q[15]
    sbc  r7, r7                 ; keep the carry
opf192_mul_cioc.part2.block9:   ; A[0..3]·B[16..19]
    ldd  r18, Y+16              ; B[16]
    mul  r18, r20               ; B[16]·A[3] → C[19]
    movw r26, r0                ; park it
    mul  r18, r24               ; B[16]·A[0] → C[16]
    movw r30, r0                ; park it
    mul  r18, r25               ; B[16]·A[2] → C[18]
    add  r13, r30               ; C[16] + parked low
    adc  r4, r31                ; C[17] + parked high
    adc  r5, r0                 ; C[18] + low
    adc  r11, r1                ; C[19] + high
    adc  r27, r23               ; parked high + carry
    mul  r18, r22               ; B[16]·A[1] → C[17]
    lds  r14, scratch.part1+12  ; C[16]
    add  r13, r14               ; C[16] + C[16]
    adc  r4, r0                 ; C[17] + low
    adc  r5, r1                 ; C[18] + high
    adc  r11, r26               ; C[19] + parked low
    adc  r27, r23               ; parked high + carry
    ldd  r10, Y+17              ; B[17]
    mul  r10, r20               ; B[17]·A[3] → C[20]
    movw r18, r0                ; park it
    mul  r10, r24               ; B[17]·A[0] → C[17]
    movw r30, r0                ; park it
    mul  r10, r25               ; B[17]·A[2] → C[19]
    add  r30, r4                ; C[17] + parked low
    adc  r31, r5                ; C[18] + parked high
    adc  r11, r0                ; C[19] + low
    adc  r27, r1                ; C[20] + high
    adc  r19, r23               ; parked high + carry
    mul  r10, r22               ; B[17]·A[1] → C[18]
    lds  r10, scratch.part1+13  ; C[17]
    add  r30, r10               ; C[17] + C[17]
    adc  r31, r0                ; C[18] + low
    adc  r11, r1                ; C[19] + high
    adc  r18, r27               ; C[20] + parked low
    adc  r19, r23               ; parked high + carry
    ldd  r4, Y+18               ; B[18]
    mul  r4, r20                ; B[18]·A[3] → C[21]
    movw r14, r0                ; park it
    mul  r4, r24                ; B[18]·A[0] → C[18]
    movw r26, r0                ; park it
    mul  r4, r25                ; B[18]·A[2] → C[20]
    add  r26, r31               ; C[18] + parked low
    adc  r27, r11               ; C[19] + parked high
    adc  r18, r0                ; C[20] + low
    adc  r19, r1                ; C[21] + high
    adc  r15, r23               ; parked high + carry
    mul  r4, r22                ; B[18]·A[1] → C[19]
    lds  r4, scratch.part1+14   ; C[18]
    add  r26, r4                ; C[18] + C[18]
    adc  r27, r0                ; C[19] + low
    adc  r18, r1                ; C[20] + high
    adc  r19, r14               ; C[21] + parked low
    adc  r15, r23               ; parked high + carry
    ldd  r14, Y+19              ; B[19]
    mul  r14, r20               ; B[19]·A[3] → C[22]
    movw r4, r0                 ; park it
    mul  r14, r24               ; B[19]·A[0] → C[19]
    movw r10, r0                ; park it
    mul  r14, r25               ; B[19]·A[2] → C[21]
    add  r27, r10               ; C[19] + parked low
    adc  r18, r11               ; C[20] + parked high
    adc  r19, r0                ; C[21] + low
    adc  r15, r1                ; C[22] + high
    adc  r5, r23                ; parked high + carry
    mul  r14, r22               ; B[19]·A[1] → C[20]
    lds  r31, scratch.part1+15  ; C[19]
    add  r27, r31               ; C[19] + C[19]
    adc  r18, r0                ; C[20] + low
    adc  r19, r1                ; C[21] + high
    adc  r4, r15                ; C[22] + parked low
    adc  r5, r23                ; parked high + carry
opf192_mul_cioc.part2.block10:  ; derive Q[16..19], and add it
    clr  r10
    clr  r11
    clr  r31
    clr  r14
    asr  r7                     ; the carry from the word before
    sbc  r10, r13               ; − C[16] @r10=Q[16]
    sts  scratch.Q+16, r10      ; Q[16]
    sbc  r11, r30               ; − C[17] @r11=Q[17]
    sts  scratch.Q+17, r11      ; Q[17]
    sbc  r31, r26               ; − C[18] @r31=Q[18]
    sts  scratch.Q+18, r31      ; Q[18]
    sbc  r14, r27               ; − C[19] @r14=Q[19]
    sts  scratch.Q+19, r14      ; Q[19]
    asr  r7                     ; the carry from the word before
    adc  r13, r10               ; C[16] + Q[16]
    adc  r30, r11               ; C[17] + Q[17]
    adc  r26, r31               ; C[18] + Q[18]
    adc  r27, r14               ; C[19] + Q[19]
    sbc  r7, r7                 ; keep the carry
opf192_mul_cioc.part2.block11:  ; A[0..3]·B[20..23]
    ldd  r26, Y+20              ; B[20]
    mul  r26, r20               ; B[20]·A[3] → C[23]
    movw r30, r0                ; park it
    mul  r26, r24               ; B[20]·A[0] → C[20]
    movw r14, r0                ; park it
    mul  r26, r25               ; B[20]·A[2] → C[22]
    add  r18, r14               ; C[20] + parked low
    adc  r19, r15               ; C[21] + parked high
    adc  r4, r0                 ; C[22] + low
    adc  r5, r1                 ; C[23] + high
    adc  r31, r23               ; parked high + carry
    mul  r26, r22               ; B[20]·A[1] → C[21]
    lds  r11, scratch.part1+16  ; C[20]
    add  r18, r11               ; C[20] + C[20]
    adc  r19, r0                ; C[21] + low
    adc  r4, r1                 ; C[22] + high
    adc  r30, r5                ; C[23] + parked low
    adc  r31, r23               ; parked high + carry
    ldd  r5, Y+21               ; B[21]
    mul  r5, r20                ; B[21]·A[3] → C[24]
    movw r10, r0                ; park it
    mul  r5, r24                ; B[21]·A[0] → C[21]
    movw r14, r0                ; park it
    mul  r5, r25                ; B[21]·A[2] → C[23]
    add  r19, r14               ; C[21] + parked low
    adc  r4, r15                ; C[22] + parked high
    adc  r30, r0                ; C[23] + low
    adc  r31, r1                ; C[24] + high
    adc  r11, r23               ; parked high + carry
    mul  r5, r22                ; B[21]·A[1] → C[22]
    lds  r14, scratch.part1+17  ; C[21]
    add  r19, r14               ; C[21] + C[21]
    adc  r4, r0                 ; C[22] + low
    adc  r30, r1                ; C[23] + high
    adc  r31, r10               ; C[24] + parked low
    adc  r11, r23               ; parked high + carry
    ldd  r27, Y+22              ; B[22]
    mul  r27, r20               ; B[22]·A[3] → C[25]
    movw r14, r0                ; park it
    mul  r27, r24               ; B[22]·A[0] → C[22]
    mov  r13, r0                ; park it
    mov  r10, r1
    mul  r27, r25               ; B[22]·A[2] → C[24]
    add  r13, r4                ; C[22] + parked low
    adc  r30, r10               ; C[23] + parked high
    adc  r31, r0                ; C[24] + low
    adc  r11, r1                ; C[25] + high
    adc  r15, r23               ; parked high + carry
    mul  r27, r22               ; B[22]·A[1] → C[23]
    lds  r4, scratch.part1+18   ; C[22]
    add  r13, r4                ; C[22] + C[22]
    adc  r30, r0                ; C[23] + low
    adc  r31, r1                ; C[24] + high
    adc  r14, r11               ; C[25] + parked low
    adc  r15, r23               ; parked high + carry
    ldd  r4, Y+23               ; B[23]
    mul  r4, r20                ; B[23]·A[3] → C[26]
    movw r28, r0                ; park it
    mul  r4, r24                ; B[23]·A[0] → C[23]
    movw r10, r0                ; park it
    mul  r4, r25                ; B[23]·A[2] → C[25]
    add  r30, r10               ; C[23] + parked low
    adc  r11, r31               ; C[24] + parked high
    adc  r14, r0                ; C[25] + low
    adc  r15, r1                ; C[26] + high
    adc  r29, r23               ; parked high + carry
    mul  r4, r22                ; B[23]·A[1] → C[24]
    lds  r10, scratch.part1+19  ; C[23]
    add  r30, r10               ; C[23] + C[23]
    adc  r11, r0                ; C[24] + low
    adc  r14, r1                ; C[25] + high
    adc  r15, r28               ; C[26] + parked low
    adc  r29, r23               ; parked high + carry
opf192_mul_cioc.part2.block12:  ; Q[0..1]·u
    lds  r22, constant.u+1      ; u[1] @r22=u[1]
    mul  r21, r22               ; Q[0]·u[1] → C[23]
    movw r24, r0                ; park it
    lds  r20, constant.u+0      ; u[0] @r20=u[0]
    mul  r21, r20               ; Q[0]·u[0] → C[22]
    add  r13, r0                ; C[22] + low
    adc  r30, r1                ; C[23] + high
    adc  r25, r23               ; parked high + carry
    add  r24, r30               ; C[23] + parked low
    adc  r25, r23               ; parked high + carry
    mul  r6, r22                ; Q[1]·u[1] → C[24]
    mov  r10, r0                ; park it
    mov  r21, r1
    mul  r6, r20                ; Q[1]·u[0] → C[23]
    add  r24, r0                ; C[23] + low
    adc  r25, r1                ; C[24] + high
    adc  r21, r23               ; parked high + carry
    add  r25, r10               ; C[24] + parked low
    adc  r21, r23               ; parked high + carry
opf192_mul_cioc.part2.block13:  ; derive Q[20..23], and add it
    clr  r30
    clr  r10
    clr  r31
    clr  r6
    asr  r7                     ; the carry from the word before
    sbc  r30, r18               ; − C[20] @r30=Q[20]
    sts  scratch.Q+20, r30      ; Q[20]
    sbc  r10, r19               ; − C[21] @r10=Q[21]
    sts  scratch.Q+21, r10      ; Q[21]
    sbc  r31, r13               ; − C[22] @r31=Q[22]
    sts  scratch.Q+22, r31      ; Q[22]
    sbc  r6, r24                ; − C[23] @r6=Q[23]
    sts  scratch.Q+23, r6       ; Q[23]
    asr  r7                     ; the carry from the word before
    adc  r18, r30               ; C[20] + Q[20]
    adc  r19, r10               ; C[21] + Q[21]
    adc  r13, r31               ; C[22] + Q[22]
    adc  r24, r6                ; C[23] + Q[23]
    sbc  r30, r30               ; keep the carry
    sub  r25, r30               ; C[24] − mask
    sbc  r21, r30               ; C[25] − mask
opf192_mul_cioc.part2.block14:  ; A[4..7]·B[20..23]
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r10, Z+4               ; A[4]
    mul  r10, r4                ; A[4]·B[23] → C[27]
    mov  r24, r0                ; park it
    mov  r28, r1
    mul  r10, r26               ; A[4]·B[20] → C[24]
    movw r6, r0                 ; park it
    mul  r10, r27               ; A[4]·B[22] → C[26]
    add  r6, r11                ; C[24] + parked low
    adc  r7, r14                ; C[25] + parked high
    adc  r15, r0                ; C[26] + low
    adc  r29, r1                ; C[27] + high
    adc  r28, r23               ; parked high + carry
    mul  r10, r5                ; A[4]·B[21] → C[25]
    lds  r18, scratch.part1+20  ; C[24]
    add  r6, r18                ; C[24] + C[24]
    adc  r7, r0                 ; C[25] + low
    adc  r15, r1                ; C[26] + high
    adc  r24, r29               ; C[27] + parked low
    adc  r28, r23               ; parked high + carry
    ldd  r29, Z+5               ; A[5]
    mul  r29, r4                ; A[5]·B[23] → C[28]
    movw r18, r0                ; park it
    mul  r29, r26               ; A[5]·B[20] → C[25]
    movw r10, r0                ; park it
    mul  r29, r27               ; A[5]·B[22] → C[27]
    add  r7, r10                ; C[25] + parked low
    adc  r11, r15               ; C[26] + parked high
    adc  r24, r0                ; C[27] + low
    adc  r28, r1                ; C[28] + high
    adc  r19, r23               ; parked high + carry
    mul  r29, r5                ; A[5]·B[21] → C[26]
    lds  r29, scratch.part1+21  ; C[25]
    add  r7, r29                ; C[25] + C[25]
    adc  r11, r0                ; C[26] + low
    adc  r24, r1                ; C[27] + high
    adc  r18, r28               ; C[28] + parked low
    adc  r19, r23               ; parked high + carry
    ldd  r13, Z+6               ; A[6]
    mul  r13, r4                ; A[6]·B[23] → C[29]
    movw r14, r0                ; park it
    mul  r13, r26               ; A[6]·B[20] → C[26]
    movw r28, r0                ; park it
    mul  r13, r27               ; A[6]·B[22] → C[28]
    add  r11, r28               ; C[26] + parked low
    adc  r24, r29               ; C[27] + parked high
    adc  r18, r0                ; C[28] + low
    adc  r19, r1                ; C[29] + high
    adc  r15, r23               ; parked high + carry
    mul  r13, r5                ; A[6]·B[21] → C[27]
    lds  r10, scratch.part1+22  ; C[26]
    add  r11, r10               ; C[26] + C[26]
    adc  r24, r0                ; C[27] + low
    adc  r18, r1                ; C[28] + high
    adc  r19, r14               ; C[29] + parked low
    adc  r15, r23               ; parked high + carry
    ldd  r14, Z+7               ; A[7]
    mul  r14, r4                ; A[7]·B[23] → C[30]
    mov  r10, r0                ; park it
    mov  r13, r1
    mul  r14, r26               ; A[7]·B[20] → C[27]
    movw r28, r0                ; park it
    mul  r14, r27               ; A[7]·B[22] → C[29]
    add  r24, r28               ; C[27] + parked low
    adc  r18, r29               ; C[28] + parked high
    adc  r19, r0                ; C[29] + low
    adc  r15, r1                ; C[30] + high
    adc  r13, r23               ; parked high + carry
    mul  r14, r5                ; A[7]·B[21] → C[28]
    lds  r29, scratch.part1+23  ; C[27]
    add  r24, r29               ; C[27] + C[27]
    adc  r18, r0                ; C[28] + low
    adc  r19, r1                ; C[29] + high
    adc  r10, r15               ; C[30] + parked low
    adc  r13, r23               ; parked high + carry
opf192_mul_cioc.part2.block15:  ; Q[2..5]·u
    mul  r8, r22                ; Q[2]·u[1] → C[25]
    movw r14, r0                ; park it
    mul  r8, r20                ; Q[2]·u[0] → C[24]
    add  r25, r0                ; + low
    adc  r21, r1                ; + high
    adc  r15, r23               ; parked high + carry
    add  r25, r6                ; C[24] + C[24]
    adc  r14, r21               ; C[25] + parked low
    adc  r15, r23               ; parked high + carry
    mul  r9, r22                ; Q[3]·u[1] → C[26]
    movw r28, r0                ; park it
    mul  r9, r20                ; Q[3]·u[0] → C[25]
    add  r14, r0                ; C[25] + low
    adc  r15, r1                ; C[26] + high
    adc  r29, r23               ; parked high + carry
    add  r14, r7                ; C[25] + C[25]
    adc  r15, r28               ; C[26] + parked low
    adc  r29, r23               ; parked high + carry
    mul  r2, r22                ; Q[4]·u[1] → C[27]
    movw r8, r0                 ; park it
    mul  r2, r20                ; Q[4]·u[0] → C[26]
    add  r15, r0                ; C[26] + low
    adc  r29, r1                ; C[27] + high
    adc  r9, r23                ; parked high + carry
    add  r15, r11               ; C[26] + C[26]
    adc  r29, r8                ; C[27] + parked low
    adc  r9, r23                ; parked high + carry
    mul  r3, r22                ; Q[5]·u[1] → C[28]
    mov  r6, r0                 ; park it
    mov  r11, r1
    mul  r3, r20                ; Q[5]·u[0] → C[27]
    add  r29, r0                ; C[27] + low
    adc  r9, r1                 ; C[28] + high
    adc  r11, r23               ; parked high + carry
    add  r24, r29               ; C[27] + C[27]
    adc  r9, r6                 ; C[28] + parked low
    adc  r11, r23               ; parked high + carry
opf192_mul_cioc.part2.block16:  ; A[8..11]·B[20..23]
    ldd  r21, Z+8               ; A[8]
    mul  r21, r4                ; A[8]·B[23] → C[31]
    movw r2, r0                 ; park it
    mul  r21, r26               ; A[8]·B[20] → C[28]
    movw r6, r0                 ; park it
    mul  r21, r27               ; A[8]·B[22] → C[30]
    add  r6, r18                ; C[28] + parked low
    adc  r7, r19                ; C[29] + parked high
    adc  r10, r0                ; C[30] + low
    adc  r13, r1                ; C[31] + high
    adc  r3, r23                ; parked high + carry
    mul  r21, r5                ; A[8]·B[21] → C[29]
    lds  r21, scratch.part1+24  ; C[28]
    add  r6, r21                ; C[28] + C[28]
    adc  r7, r0                 ; C[29] + low
    adc  r10, r1                ; C[30] + high
    adc  r13, r2                ; C[31] + parked low
    adc  r3, r23                ; parked high + carry
    ldd  r8, Z+9                ; A[9]
    mul  r8, r4                 ; A[9]·B[23] → C[32]
    movw r28, r0                ; park it
    mul  r8, r26                ; A[9]·B[20] → C[29]
    movw r18, r0                ; park it
    mul  r8, r27                ; A[9]·B[22] → C[31]
    add  r7, r18                ; C[29] + parked low
    adc  r10, r19               ; C[30] + parked high
    adc  r13, r0                ; C[31] + low
    adc  r3, r1                 ; C[32] + high
    adc  r29, r23               ; parked high + carry
    mul  r8, r5                 ; A[9]·B[21] → C[30]
    lds  r19, scratch.part1+25  ; C[29]
    add  r7, r19                ; C[29] + C[29]
    adc  r10, r0                ; C[30] + low
    adc  r13, r1                ; C[31] + high
    adc  r28, r3                ; C[32] + parked low
    adc  r29, r23               ; parked high + carry
    ldd  r8, Z+10               ; A[10]
    mul  r8, r4                 ; A[10]·B[23] → C[33]
    mov  r2, r0                 ; park it
    mov  r21, r1
    mul  r8, r26                ; A[10]·B[20] → C[30]
    movw r18, r0                ; park it
    mul  r8, r27                ; A[10]·B[22] → C[32]
    add  r10, r18               ; C[30] + parked low
    adc  r13, r19               ; C[31] + parked high
    adc  r28, r0                ; C[32] + low
    adc  r29, r1                ; C[33] + high
    adc  r21, r23               ; parked high + carry
    mul  r8, r5                 ; A[10]·B[21] → C[31]
    lds  r19, scratch.part1+26  ; C[30]
    add  r10, r19               ; C[30] + C[30]
    adc  r13, r0                ; C[31] + low
    adc  r28, r1                ; C[32] + high
    adc  r29, r2                ; C[33] + parked low
    adc  r21, r23               ; parked high + carry
    ldd  r8, Z+11               ; A[11]
    mul  r8, r4                 ; A[11]·B[23] → C[34]
    movw r18, r0                ; park it
    mul  r8, r26                ; A[11]·B[20] → C[31]
    movw r2, r0                 ; park it
    mul  r8, r27                ; A[11]·B[22] → C[33]
    add  r13, r2                ; C[31] + parked low
    adc  r28, r3                ; C[32] + parked high
    adc  r29, r0                ; C[33] + low
    adc  r21, r1                ; C[34] + high
    adc  r19, r23               ; parked high + carry
    mul  r8, r5                 ; A[11]·B[21] → C[32]
    lds  r2, scratch.part1+27   ; C[31]
    add  r13, r2                ; C[31] + C[31]
    adc  r28, r0                ; C[32] + low
    adc  r29, r1                ; C[33] + high
    adc  r21, r18               ; C[34] + parked low
    adc  r19, r23               ; parked high + carry
opf192_mul_cioc.part2.block17:  ; Q[6..9]·u
    mul  r17, r22               ; Q[6]·u[1] → C[29]
    movw r2, r0                 ; park it
    mul  r17, r20               ; Q[6]·u[0] → C[28]
    add  r9, r0                 ; C[28] + low
    adc  r11, r1                ; C[29] + high
    adc  r3, r23                ; parked high + carry
    add  r6, r9                 ; C[28] + C[28]
    adc  r11, r2                ; C[29] + parked low
    adc  r3, r23                ; parked high + carry
    lds  r18, scratch.Q+7       ; Q[7]
    mul  r18, r22               ; Q[7]·u[1] → C[30]
    movw r8, r0                 ; park it
    mul  r18, r20               ; Q[7]·u[0] → C[29]
    add  r11, r0                ; C[29] + low
    adc  r3, r1                 ; C[30] + high
    adc  r9, r23                ; parked high + carry
    add  r7, r11                ; C[29] + C[29]
    adc  r3, r8                 ; C[30] + parked low
    adc  r9, r23                ; parked high + carry
    mul  r16, r22               ; Q[8]·u[1] → C[31]
    mov  r18, r0                ; park it
    mov  r17, r1
    mul  r16, r20               ; Q[8]·u[0] → C[30]
    add  r3, r0                 ; C[30] + low
    adc  r9, r1                 ; C[31] + high
    adc  r17, r23               ; parked high + carry
    add  r10, r3                ; C[30] + C[30]
    adc  r18, r9                ; C[31] + parked low
    adc  r17, r23               ; parked high + carry
    mul  r12, r22               ; Q[9]·u[1] → C[32]
    movw r8, r0                 ; park it
    mul  r12, r20               ; Q[9]·u[0] → C[31]
    add  r18, r0                ; C[31] + low
    adc  r17, r1                ; C[32] + high
    adc  r9, r23                ; parked high + carry
    add  r18, r13               ; C[31] + C[31]
    sts  scratch.result+7, r18  ; result[7]
    adc  r8, r17                ; C[32] + parked low
    adc  r9, r23                ; parked high + carry
opf192_mul_cioc.part2.block18:  ; A[12..15]·B[20..23]
    ldd  r12, Z+12              ; A[12]
    mul  r12, r4                ; A[12]·B[23] → C[35]
    movw r16, r0                ; park it
    mul  r12, r26               ; A[12]·B[20] → C[32]
    movw r2, r0                 ; park it
    mul  r12, r27               ; A[12]·B[22] → C[34]
    add  r28, r2                ; C[32] + parked low
    adc  r29, r3                ; C[33] + parked high
    adc  r21, r0                ; C[34] + low
    adc  r19, r1                ; C[35] + high
    adc  r17, r23               ; parked high + carry
    mul  r12, r5                ; A[12]·B[21] → C[33]
    lds  r12, scratch.part1+28  ; C[32]
    add  r28, r12               ; C[32] + C[32]
    adc  r29, r0                ; C[33] + low
    adc  r21, r1                ; C[34] + high
    adc  r16, r19               ; C[35] + parked low
    adc  r17, r23               ; parked high + carry
    ldd  r18, Z+13              ; A[13]
    mul  r18, r4                ; A[13]·B[23] → C[36]
    movw r2, r0                 ; park it
    mul  r18, r26               ; A[13]·B[20] → C[33]
    movw r12, r0                ; park it
    mul  r18, r27               ; A[13]·B[22] → C[35]
    add  r29, r12               ; C[33] + parked low
    adc  r21, r13               ; C[34] + parked high
    adc  r16, r0                ; C[35] + low
    adc  r17, r1                ; C[36] + high
    adc  r3, r23                ; parked high + carry
    mul  r18, r5                ; A[13]·B[21] → C[34]
    lds  r18, scratch.part1+29  ; C[33]
    add  r29, r18               ; C[33] + C[33]
    adc  r21, r0                ; C[34] + low
    adc  r16, r1                ; C[35] + high
    adc  r17, r2                ; C[36] + parked low
    adc  r3, r23                ; parked high + carry
    ldd  r11, Z+14              ; A[14]
    mul  r11, r4                ; A[14]·B[23] → C[37]
    movw r18, r0                ; park it
    mul  r11, r26               ; A[14]·B[20] → C[34]
    movw r12, r0                ; park it
    mul  r11, r27               ; A[14]·B[22] → C[36]
    add  r21, r12               ; C[34] + parked low
    adc  r16, r13               ; C[35] + parked high
    adc  r17, r0                ; C[36] + low
    adc  r3, r1                 ; C[37] + high
    adc  r19, r23               ; parked high + carry
    mul  r11, r5                ; A[14]·B[21] → C[35]
    lds  r13, scratch.part1+30  ; C[34]
    add  r21, r13               ; C[34] + C[34]
    adc  r16, r0                ; C[35] + low
    adc  r17, r1                ; C[36] + high
    adc  r3, r18                ; C[37] + parked low
    adc  r19, r23               ; parked high + carry
    ldd  r18, Z+15              ; A[15]
    mul  r18, r4                ; A[15]·B[23] → C[38]
    movw r12, r0                ; park it
    mul  r18, r26               ; A[15]·B[20] → C[35]
    mov  r2, r0                 ; park it
    mov  r11, r1
    mul  r18, r27               ; A[15]·B[22] → C[37]
    add  r2, r16                ; C[35] + parked low
    adc  r11, r17               ; C[36] + parked high
    adc  r3, r0                 ; C[37] + low
    adc  r19, r1                ; C[38] + high
    adc  r13, r23               ; parked high + carry
    mul  r18, r5                ; A[15]·B[21] → C[36]
    lds  r18, scratch.part1+31  ; C[35]
    add  r2, r18                ; C[35] + C[35]
    adc  r11, r0                ; C[36] + low
    adc  r3, r1                 ; C[37] + high
    adc  r12, r19               ; C[38] + parked low
    adc  r13, r23               ; parked high + carry
opf192_mul_cioc.part2.block19:  ; Q[10..13]·u
    lds  r17, scratch.Q+10      ; Q[10]
    mul  r17, r22               ; Q[10]·u[1] → C[33]
    movw r18, r0                ; park it
    mul  r17, r20               ; Q[10]·u[0] → C[32]
    add  r8, r0                 ; C[32] + low
    adc  r9, r1                 ; C[33] + high
    adc  r19, r23               ; parked high + carry
    add  r8, r28                ; C[32] + C[32]
    sts  scratch.result+8, r8   ; result[8]
    adc  r9, r18                ; C[33] + parked low
    adc  r19, r23               ; parked high + carry
    lds  r28, scratch.Q+11      ; Q[11]
    mul  r28, r22               ; Q[11]·u[1] → C[34]
    movw r16, r0                ; park it
    mul  r28, r20               ; Q[11]·u[0] → C[33]
    add  r9, r0                 ; C[33] + low
    adc  r19, r1                ; C[34] + high
    adc  r17, r23               ; parked high + carry
    add  r29, r9                ; C[33] + C[33]
    sts  scratch.result+9, r29  ; result[9]
    adc  r19, r16               ; C[34] + parked low
    adc  r17, r23               ; parked high + carry
    lds  r16, scratch.Q+12      ; Q[12]
    mul  r16, r22               ; Q[12]·u[1] → C[35]
    movw r8, r0                 ; park it
    mul  r16, r20               ; Q[12]·u[0] → C[34]
    add  r19, r0                ; C[34] + low
    adc  r17, r1                ; C[35] + high
    adc  r9, r23                ; parked high + carry
    add  r19, r21               ; C[34] + C[34]
    sts  scratch.result+10, r19 ; result[10]
    adc  r17, r8                ; C[35] + parked low
    adc  r9, r23                ; parked high + carry
    lds  r21, scratch.Q+13      ; Q[13]
    mul  r21, r22               ; Q[13]·u[1] → C[36]
    movw r18, r0                ; park it
    mul  r21, r20               ; Q[13]·u[0] → C[35]
    add  r17, r0                ; C[35] + low
    adc  r9, r1                 ; C[36] + high
    adc  r19, r23               ; parked high + carry
    add  r17, r2                ; C[35] + C[35]
    sts  scratch.result+11, r17 ; result[11]
    adc  r18, r9                ; C[36] + parked low
    adc  r19, r23               ; parked high + carry
opf192_mul_cioc.part2.block20:  ; A[16..19]·B[20..23]
    ldd  r29, Z+16              ; A[16]
    mul  r29, r4                ; A[16]·B[23] → C[39]
    movw r16, r0                ; park it
    mul  r29, r26               ; A[16]·B[20] → C[36]
    movw r8, r0                 ; park it
    mul  r29, r27               ; A[16]·B[22] → C[38]
    add  r11, r8                ; C[36] + parked low
    adc  r3, r9                 ; C[37] + parked high
    adc  r12, r0                ; C[38] + low
    adc  r13, r1                ; C[39] + high
    adc  r17, r23               ; parked high + carry
    mul  r29, r5                ; A[16]·B[21] → C[37]
    lds  r21, scratch.part1+32  ; C[36]
    add  r11, r21               ; C[36] + C[36]
    adc  r3, r0                 ; C[37] + low
    adc  r12, r1                ; C[38] + high
    adc  r16, r13               ; C[39] + parked low
    adc  r17, r23               ; parked high + carry
    ldd  r21, Z+17              ; A[17]
    mul  r21, r4                ; A[17]·B[23] → C[40]
    movw r8, r0                 ; park it
    mul  r21, r26               ; A[17]·B[20] → C[37]
    movw r28, r0                ; park it
    mul  r21, r27               ; A[17]·B[22] → C[39]
    add  r28, r3                ; C[37] + parked low
    adc  r29, r12               ; C[38] + parked high
    adc  r16, r0                ; C[39] + low
    adc  r17, r1                ; C[40] + high
    adc  r9, r23                ; parked high + carry
    mul  r21, r5                ; A[17]·B[21] → C[38]
    lds  r21, scratch.part1+33  ; C[37]
    add  r28, r21               ; C[37] + C[37]
    adc  r29, r0                ; C[38] + low
    adc  r16, r1                ; C[39] + high
    adc  r8, r17                ; C[40] + parked low
    adc  r9, r23                ; parked high + carry
    ldd  r21, Z+18              ; A[18]
    mul  r21, r4                ; A[18]·B[23] → C[41]
    movw r2, r0                 ; park it
    mul  r21, r26               ; A[18]·B[20] → C[38]
    movw r12, r0                ; park it
    mul  r21, r27               ; A[18]·B[22] → C[40]
    add  r12, r29               ; C[38] + parked low
    adc  r13, r16               ; C[39] + parked high
    adc  r8, r0                 ; C[40] + low
    adc  r9, r1                 ; C[41] + high
    adc  r3, r23                ; parked high + carry
    mul  r21, r5                ; A[18]·B[21] → C[39]
    lds  r21, scratch.part1+34  ; C[38]
    add  r12, r21               ; C[38] + C[38]
    adc  r13, r0                ; C[39] + low
    adc  r8, r1                 ; C[40] + high
    adc  r2, r9                 ; C[41] + parked low
    adc  r3, r23                ; parked high + carry
    ldd  r21, Z+19              ; A[19]
    mul  r21, r4                ; A[19]·B[23] → C[42]
    mov  r29, r0                ; park it
    mov  r9, r1
    mul  r21, r26               ; A[19]·B[20] → C[39]
    movw r16, r0                ; park it
    mul  r21, r27               ; A[19]·B[22] → C[41]
    add  r13, r16               ; C[39] + parked low
    adc  r8, r17                ; C[40] + parked high
    adc  r2, r0                 ; C[41] + low
    adc  r3, r1                 ; C[42] + high
    adc  r9, r23                ; parked high + carry
    mul  r21, r5                ; A[19]·B[21] → C[40]
    lds  r21, scratch.part1+35  ; C[39]
    add  r13, r21               ; C[39] + C[39]
    adc  r8, r0                 ; C[40] + low
    adc  r2, r1                 ; C[41] + high
    adc  r3, r29                ; C[42] + parked low
    adc  r9, r23                ; parked high + carry
opf192_mul_cioc.part2.block21:  ; Q[14..17]·u
    lds  r21, scratch.Q+14      ; Q[14]
    mul  r21, r22               ; Q[14]·u[1] → C[37]
    movw r16, r0                ; park it
    mul  r21, r20               ; Q[14]·u[0] → C[36]
    add  r18, r0                ; C[36] + low
    adc  r19, r1                ; C[37] + high
    adc  r17, r23               ; parked high + carry
    add  r11, r18               ; C[36] + C[36]
    adc  r16, r19               ; C[37] + parked low
    adc  r17, r23               ; parked high + carry
    lds  r21, scratch.Q+15      ; Q[15]
    mul  r21, r22               ; Q[15]·u[1] → C[38]
    movw r18, r0                ; park it
    mul  r21, r20               ; Q[15]·u[0] → C[37]
    add  r16, r0                ; C[37] + low
    adc  r17, r1                ; C[38] + high
    adc  r19, r23               ; parked high + carry
    add  r16, r28               ; C[37] + C[37]
    adc  r17, r18               ; C[38] + parked low
    adc  r19, r23               ; parked high + carry
    lds  r21, scratch.Q+16      ; Q[16]
    mul  r21, r22               ; Q[16]·u[1] → C[39]
    movw r28, r0                ; park it
    mul  r21, r20               ; Q[16]·u[0] → C[38]
    add  r17, r0                ; C[38] + low
    adc  r19, r1                ; C[39] + high
    adc  r29, r23               ; parked high + carry
    add  r17, r12               ; C[38] + C[38]
    adc  r28, r19               ; C[39] + parked low
    adc  r29, r23               ; parked high + carry
    lds  r12, scratch.Q+17      ; Q[17]
    mul  r12, r22               ; Q[17]·u[1] → C[40]
    movw r18, r0                ; park it
    mul  r12, r20               ; Q[17]·u[0] → C[39]
    add  r28, r0                ; C[39] + low
    adc  r29, r1                ; C[40] + high
    adc  r19, r23               ; parked high + carry
    add  r28, r13               ; C[39] + C[39]
    sts  scratch.result+15, r28 ; result[15]
    adc  r18, r29               ; C[40] + parked low
    adc  r19, r23               ; parked high + carry
opf192_mul_cioc.part2.block22:  ; A[20..23]·B[20..23]
    ldd  r12, Z+20              ; A[20]
    mul  r12, r4                ; A[20]·B[23] → C[43]
    movw r20, r0                ; park it
    mul  r12, r26               ; A[20]·B[20] → C[40]
    mov  r22, r0                ; park it
    mov  r13, r1
    mul  r12, r27               ; A[20]·B[22] → C[42]
    add  r22, r8                ; C[40] + parked low
    adc  r2, r13                ; C[41] + parked high
    adc  r3, r0                 ; C[42] + low
    adc  r9, r1                 ; C[43] + high
    adc  r21, r23               ; parked high + carry
    mul  r12, r5                ; A[20]·B[21] → C[41]
    lds  r28, scratch.part1+36  ; C[40]
    add  r22, r28               ; C[40] + C[40]
    adc  r2, r0                 ; C[41] + low
    adc  r3, r1                 ; C[42] + high
    adc  r20, r9                ; C[43] + parked low
    adc  r21, r23               ; parked high + carry
    ldd  r8, Z+21               ; A[21]
    mul  r8, r4                 ; A[21]·B[23] → C[44]
    movw r12, r0                ; park it
    mul  r8, r26                ; A[21]·B[20] → C[41]
    movw r28, r0                ; park it
    mul  r8, r27                ; A[21]·B[22] → C[43]
    add  r2, r28                ; C[41] + parked low
    adc  r3, r29                ; C[42] + parked high
    adc  r20, r0                ; C[43] + low
    adc  r21, r1                ; C[44] + high
    adc  r13, r23               ; parked high + carry
    mul  r8, r5                 ; A[21]·B[21] → C[42]
    lds  r9, scratch.part1+37   ; C[41]
    add  r2, r9                 ; C[41] + C[41]
    adc  r3, r0                 ; C[42] + low
    adc  r20, r1                ; C[43] + high
    adc  r21, r12               ; C[44] + parked low
    adc  r13, r23               ; parked high + carry
    ldd  r12, Z+22              ; A[22]
    mul  r12, r4                ; A[22]·B[23] → C[45]
    movw r28, r0                ; park it
    mul  r12, r26               ; A[22]·B[20] → C[42]
    movw r8, r0                 ; park it
    mul  r12, r27               ; A[22]·B[22] → C[44]
    add  r3, r8                 ; C[42] + parked low
    adc  r20, r9                ; C[43] + parked high
    adc  r21, r0                ; C[44] + low
    adc  r13, r1                ; C[45] + high
    adc  r29, r23               ; parked high + carry
    mul  r12, r5                ; A[22]·B[21] → C[43]
    lds  r8, scratch.part1+38   ; C[42]
    add  r3, r8                 ; C[42] + C[42]
    adc  r20, r0                ; C[43] + low
    adc  r21, r1                ; C[44] + high
    adc  r28, r13               ; C[45] + parked low
    adc  r29, r23               ; parked high + carry
    ldd  r9, Z+23               ; A[23]
    mul  r9, r4                 ; A[23]·B[23] → C[46]
    movw r30, r0                ; park it
    mul  r9, r26                ; A[23]·B[20] → C[43]
    movw r12, r0                ; park it
    mul  r9, r27                ; A[23]·B[22] → C[45]
    add  r12, r20               ; C[43] + parked low
    adc  r21, r13               ; C[44] + parked high
    adc  r28, r0                ; C[45] + low
    adc  r29, r1                ; C[46] + high
    adc  r31, r23               ; parked high + carry
    mul  r9, r5                 ; A[23]·B[21] → C[44]
    lds  r13, scratch.part1+39  ; C[43]
    add  r12, r13               ; C[43] + C[43]
    adc  r21, r0                ; C[44] + low
    adc  r28, r1                ; C[45] + high
    adc  r30, r29               ; C[46] + parked low
    adc  r31, r23               ; parked high + carry
opf192_mul_cioc.part2.block23:  ; Q[18..23]·u
    lds  r13, scratch.Q+18      ; Q[18]
    lds  r29, constant.u+1      ; u[1] @r29=u[1]
    mul  r13, r29               ; Q[18]·u[1] → C[41]
    movw r26, r0                ; park it
    lds  r20, constant.u+0      ; u[0] @r20=u[0]
    mul  r13, r20               ; Q[18]·u[0] → C[40]
    add  r18, r0                ; C[40] + low
    adc  r19, r1                ; C[41] + high
    adc  r27, r23               ; parked high + carry
    add  r22, r18               ; C[40] + C[40]
    adc  r19, r26               ; C[41] + parked low
    adc  r27, r23               ; parked high + carry
    lds  r8, scratch.Q+19       ; Q[19]
    mul  r8, r29                ; Q[19]·u[1] → C[42]
    movw r4, r0                 ; park it
    mul  r8, r20                ; Q[19]·u[0] → C[41]
    add  r19, r0                ; C[41] + low
    adc  r27, r1                ; C[42] + high
    adc  r5, r23                ; parked high + carry
    add  r2, r19                ; C[41] + C[41]
    adc  r4, r27                ; C[42] + parked low
    adc  r5, r23                ; parked high + carry
    lds  r19, scratch.Q+20      ; Q[20]
    mul  r19, r29               ; Q[20]·u[1] → C[43]
    movw r8, r0                 ; park it
    mul  r19, r20               ; Q[20]·u[0] → C[42]
    add  r4, r0                 ; C[42] + low
    adc  r5, r1                 ; C[43] + high
    adc  r9, r23                ; parked high + carry
    add  r4, r3                 ; C[42] + C[42]
    adc  r8, r5                 ; C[43] + parked low
    adc  r9, r23                ; parked high + carry
    lds  r5, scratch.Q+21       ; Q[21]
    mul  r5, r29                ; Q[21]·u[1] → C[44]
    movw r18, r0                ; park it
    mul  r5, r20                ; Q[21]·u[0] → C[43]
    add  r8, r0                 ; C[43] + low
    adc  r9, r1                 ; C[44] + high
    adc  r19, r23               ; parked high + carry
    add  r8, r12                ; C[43] + C[43]
    adc  r9, r18                ; C[44] + parked low
    adc  r19, r23               ; parked high + carry
    lds  r5, scratch.Q+22       ; Q[22]
    mul  r5, r29                ; Q[22]·u[1] → C[45]
    movw r26, r0                ; park it
    mul  r5, r20                ; Q[22]·u[0] → C[44]
    add  r9, r0                 ; C[44] + low
    adc  r19, r1                ; C[45] + high
    adc  r27, r23               ; parked high + carry
    add  r21, r9                ; C[44] + C[44]
    adc  r26, r19               ; C[45] + parked low
    adc  r27, r23               ; parked high + carry
    lds  r9, scratch.Q+23       ; Q[23]
    mul  r9, r29                ; Q[23]·u[1] → C[46]
    movw r12, r0                ; park it
    mul  r9, r20                ; Q[23]·u[0] → C[45]
    add  r26, r0                ; C[45] + low
    adc  r27, r1                ; C[46] + high
    adc  r13, r23               ; parked high + carry
    add  r28, r26               ; C[45] + C[45]
    adc  r27, r12               ; C[46] + parked low
    adc  r13, r23               ; parked high + carry
    add  r27, r30               ; C[46] + C[46]
    adc  r13, r31               ; C[47] + C[47]
opf192_mul_cioc.correct:        ; subtract p if the result has n + 1 bits, else 0, and store
    sbc  r31, r31               ; FF after an overflow, else 00
    and  r20, r31               ; u[0] mask
    and  r29, r31               ; u[1] mask
    neg  r31                    ; p’s 1, or 0
    sub  r25, r31
    lds  r30, scratch.spill+0   ; pointer to r
    lds  r31, scratch.spill+1
    std  Z+0, r25               ; r[0]
    sbc  r14, r23               ; result[1] − borrow
    std  Z+1, r14               ; r[1]
    sbc  r15, r23               ; result[2] − borrow
    std  Z+2, r15               ; r[2]
    sbc  r24, r23               ; result[3] − borrow
    std  Z+3, r24               ; r[3]
    sbc  r6, r23                ; result[4] − borrow
    std  Z+4, r6                ; r[4]
    sbc  r7, r23                ; result[5] − borrow
    std  Z+5, r7                ; r[5]
    sbc  r10, r23               ; result[6] − borrow
    std  Z+6, r10               ; r[6]
    lds  r9, scratch.result+7   ; result[7]
    sbc  r9, r23                ; result[7] − borrow
    std  Z+7, r9                ; r[7]
    lds  r9, scratch.result+8   ; result[8]
    sbc  r9, r23                ; result[8] − borrow
    std  Z+8, r9                ; r[8]
    lds  r9, scratch.result+9   ; result[9]
    sbc  r9, r23                ; result[9] − borrow
    std  Z+9, r9                ; r[9]
    lds  r9, scratch.result+10  ; result[10]
    sbc  r9, r23                ; result[10] − borrow
    std  Z+10, r9               ; r[10]
    lds  r9, scratch.result+11  ; result[11]
    sbc  r9, r23                ; result[11] − borrow
    std  Z+11, r9               ; r[11]
    sbc  r11, r23               ; result[12] − borrow
    std  Z+12, r11              ; r[12]
    sbc  r16, r23               ; result[13] − borrow
    std  Z+13, r16              ; r[13]
    sbc  r17, r23               ; result[14] − borrow
    std  Z+14, r17              ; r[14]
    lds  r19, scratch.result+15 ; result[15]
    sbc  r19, r23               ; result[15] − borrow
    std  Z+15, r19              ; r[15]
    sbc  r22, r23               ; result[16] − borrow
    std  Z+16, r22              ; r[16]
    sbc  r2, r23                ; result[17] − borrow
    std  Z+17, r2               ; r[17]
    sbc  r4, r23                ; result[18] − borrow
    std  Z+18, r4               ; r[18]
    sbc  r8, r23                ; result[19] − borrow
    std  Z+19, r8               ; r[19]
    sbc  r21, r23               ; result[20] − borrow
    std  Z+20, r21              ; r[20]
    sbc  r28, r23               ; result[21] − borrow
    std  Z+21, r28              ; r[21]
    sbc  r27, r20               ; result[22] − masked u[0]
    std  Z+22, r27              ; r[22]
    sbc  r13, r29               ; result[23] − masked u[1]
    std  Z+23, r13              ; r[23]
opf192_mul_cioc.leave:          ; restore the caller’s registers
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
    .size opf192_mul_cioc, . - opf192_mul_cioc
