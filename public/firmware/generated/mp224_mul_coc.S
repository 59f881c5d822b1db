; mp224_mul_coc: r = A·B, with e = 10.
; A and B are 28 bytes at r23:r22 and r21:r20, and r is 56 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .section .text.mp224_mul_coc, "ax", @progbits
    .global mp224_mul_coc
    .type mp224_mul_coc, @function
mp224_mul_coc:
mp224_mul_coc.enter:            ; save the caller’s registers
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
mp224_mul_coc.row0:             ; the top corner: A[20..27]·B[0..7]
    adiw r26, 20                ; to A[20]
    ld   r2, X+                 ; A[20]
    ld   r3, X+                 ; A[21]
    ld   r4, X+                 ; A[22]
    ld   r5, X+                 ; A[23]
    ld   r6, X+                 ; A[24]
    ld   r7, X+                 ; A[25]
    ld   r8, X+                 ; A[26]
    ld   r9, X+                 ; A[27]
    ldd  r20, Z+0               ; B[0]
    mul  r2, r20                ; A[20]·B[0] → r[20]
    movw r22, r0                ; park it
    std  Y+20, r22              ; r[20]
    ldd  r21, Z+1               ; B[1]
    mul  r2, r21                ; A[20]·B[1] → r[21]
    clr  r12
    add  r23, r0                ; r[21] + low
    adc  r12, r1                ; r[22] + high
    mul  r3, r20                ; A[21]·B[0] → r[21]
    clr  r14
    add  r23, r0                ; r[21] + low
    adc  r12, r1                ; r[22] + high
    clr  r15                    ; zero
    adc  r14, r15               ; r[23] + carry
    std  Y+21, r23              ; r[21]
    ldd  r13, Z+2               ; B[2]
    mul  r2, r13                ; A[20]·B[2] → r[22]
    add  r12, r0                ; r[22] + low
    adc  r14, r1                ; r[23] + high
    mul  r3, r21                ; A[21]·B[1] → r[22]
    clr  r16
    add  r12, r0                ; r[22] + low
    adc  r14, r1                ; r[23] + high
    adc  r16, r15               ; r[24] + carry
    mul  r4, r20                ; A[22]·B[0] → r[22]
    add  r12, r0                ; r[22] + low
    adc  r14, r1                ; r[23] + high
    adc  r16, r15               ; r[24] + carry
    std  Y+22, r12              ; r[22]
    ldd  r12, Z+3               ; B[3]
    mul  r2, r12                ; A[20]·B[3] → r[23]
    clr  r17
    add  r14, r0                ; r[23] + low
    adc  r16, r1                ; r[24] + high
    adc  r17, r15               ; r[25] + carry
    mul  r3, r13                ; A[21]·B[2] → r[23]
    add  r14, r0                ; r[23] + low
    adc  r16, r1                ; r[24] + high
    adc  r17, r15               ; r[25] + carry
    mul  r4, r21                ; A[22]·B[1] → r[23]
    add  r14, r0                ; r[23] + low
    adc  r16, r1                ; r[24] + high
    adc  r17, r15               ; r[25] + carry
    mul  r5, r20                ; A[23]·B[0] → r[23]
    add  r14, r0                ; r[23] + low
    adc  r16, r1                ; r[24] + high
    adc  r17, r15               ; r[25] + carry
    std  Y+23, r14              ; r[23]
    ldd  r14, Z+4               ; B[4]
    mul  r2, r14                ; A[20]·B[4] → r[24]
    clr  r18
    add  r16, r0                ; r[24] + low
    adc  r17, r1                ; r[25] + high
    adc  r18, r15               ; r[26] + carry
    mul  r3, r12                ; A[21]·B[3] → r[24]
    add  r16, r0                ; r[24] + low
    adc  r17, r1                ; r[25] + high
    adc  r18, r15               ; r[26] + carry
    mul  r4, r13                ; A[22]·B[2] → r[24]
    add  r16, r0                ; r[24] + low
    adc  r17, r1                ; r[25] + high
    adc  r18, r15               ; r[26] + carry
    mul  r5, r21                ; A[23]·B[1] → r[24]
    add  r16, r0                ; r[24] + low
    adc  r17, r1                ; r[25] + high
    adc  r18, r15               ; r[26] + carry
    mul  r6, r20                ; A[24]·B[0] → r[24]
    add  r16, r0                ; r[24] + low
    adc  r17, r1                ; r[25] + high
    adc  r18, r15               ; r[26] + carry
    std  Y+24, r16              ; r[24]
    ldd  r16, Z+5               ; B[5]
    mul  r2, r16                ; A[20]·B[5] → r[25]
    clr  r19
    add  r17, r0                ; r[25] + low
    adc  r18, r1                ; r[26] + high
    adc  r19, r15               ; r[27] + carry
    mul  r3, r14                ; A[21]·B[4] → r[25]
    add  r17, r0                ; r[25] + low
    adc  r18, r1                ; r[26] + high
    adc  r19, r15               ; r[27] + carry
    mul  r4, r12                ; A[22]·B[3] → r[25]
    add  r17, r0                ; r[25] + low
    adc  r18, r1                ; r[26] + high
    adc  r19, r15               ; r[27] + carry
    mul  r5, r13                ; A[23]·B[2] → r[25]
    add  r17, r0                ; r[25] + low
    adc  r18, r1                ; r[26] + high
    adc  r19, r15               ; r[27] + carry
    mul  r6, r21                ; A[24]·B[1] → r[25]
    add  r17, r0                ; r[25] + low
    adc  r18, r1                ; r[26] + high
    adc  r19, r15               ; r[27] + carry
    mul  r7, r20                ; A[25]·B[0] → r[25]
    add  r17, r0                ; r[25] + low
    adc  r18, r1                ; r[26] + high
    adc  r19, r15               ; r[27] + carry
    std  Y+25, r17              ; r[25]
    ldd  r17, Z+6               ; B[6]
    mul  r2, r17                ; A[20]·B[6] → r[26]
    clr  r10
    add  r18, r0                ; r[26] + low
    adc  r19, r1                ; r[27] + high
    adc  r10, r15               ; r[28] + carry
    mul  r3, r16                ; A[21]·B[5] → r[26]
    add  r18, r0                ; r[26] + low
    adc  r19, r1                ; r[27] + high
    adc  r10, r15               ; r[28] + carry
    mul  r4, r14                ; A[22]·B[4] → r[26]
    add  r18, r0                ; r[26] + low
    adc  r19, r1                ; r[27] + high
    adc  r10, r15               ; r[28] + carry
    mul  r5, r12                ; A[23]·B[3] → r[26]
    add  r18, r0                ; r[26] + low
    adc  r19, r1                ; r[27] + high
    adc  r10, r15               ; r[28] + carry
    mul  r6, r13                ; A[24]·B[2] → r[26]
    add  r18, r0                ; r[26] + low
    adc  r19, r1                ; r[27] + high
    adc  r10, r15               ; r[28] + carry
    mul  r7, r21                ; A[25]·B[1] → r[26]
    add  r18, r0                ; r[26] + low
    adc  r19, r1                ; r[27] + high
    adc  r10, r15               ; r[28] + carry
    mul  r8, r20                ; A[26]·B[0] → r[26]
    add  r18, r0                ; r[26] + low
    adc  r19, r1                ; r[27] + high
    adc  r10, r15               ; r[28] + carry
    std  Y+26, r18              ; r[26]
    ldd  r18, Z+7               ; B[7]
    mul  r2, r18                ; A[20]·B[7] → r[27]
    clr  r2
    add  r19, r0                ; r[27] + low
    adc  r10, r1                ; r[28] + high
    adc  r2, r15                ; r[29] + carry
    mul  r3, r17                ; A[21]·B[6] → r[27]
    add  r19, r0                ; r[27] + low
    adc  r10, r1                ; r[28] + high
    adc  r2, r15                ; r[29] + carry
    mul  r4, r16                ; A[22]·B[5] → r[27]
    add  r19, r0                ; r[27] + low
    adc  r10, r1                ; r[28] + high
    adc  r2, r15                ; r[29] + carry
    mul  r5, r14                ; A[23]·B[4] → r[27]
    add  r19, r0                ; r[27] + low
    adc  r10, r1                ; r[28] + high
    adc  r2, r15                ; r[29] + carry
    mul  r6, r12                ; A[24]·B[3] → r[27]
    add  r19, r0                ; r[27] + low
    adc  r10, r1                ; r[28] + high
    adc  r2, r15                ; r[29] + carry
    mul  r7, r13                ; A[25]·B[2] → r[27]
    add  r19, r0                ; r[27] + low
    adc  r10, r1                ; r[28] + high
    adc  r2, r15                ; r[29] + carry
    mul  r8, r21                ; A[26]·B[1] → r[27]
    add  r19, r0                ; r[27] + low
    adc  r10, r1                ; r[28] + high
    adc  r2, r15                ; r[29] + carry
    mul  r9, r20                ; A[27]·B[0] → r[27]
    add  r19, r0                ; r[27] + low
    adc  r10, r1                ; r[28] + high
    adc  r2, r15                ; r[29] + carry
    std  Y+27, r19              ; r[27]
    mul  r3, r18                ; A[21]·B[7] → r[28]
    clr  r3
    add  r10, r0                ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r3, r15                ; r[30] + carry
    mul  r4, r17                ; A[22]·B[6] → r[28]
    add  r10, r0                ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r3, r15                ; r[30] + carry
    mul  r5, r16                ; A[23]·B[5] → r[28]
    add  r10, r0                ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r3, r15                ; r[30] + carry
    mul  r6, r14                ; A[24]·B[4] → r[28]
    add  r10, r0                ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r3, r15                ; r[30] + carry
    mul  r7, r12                ; A[25]·B[3] → r[28]
    add  r10, r0                ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r3, r15                ; r[30] + carry
    mul  r8, r13                ; A[26]·B[2] → r[28]
    add  r10, r0                ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r3, r15                ; r[30] + carry
    mul  r9, r21                ; A[27]·B[1] → r[28]
    add  r10, r0                ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r3, r15                ; r[30] + carry
    std  Y+28, r10              ; r[28]
    mul  r4, r18                ; A[22]·B[7] → r[29]
    clr  r4
    add  r2, r0                 ; r[29] + low
    adc  r3, r1                 ; r[30] + high
    adc  r4, r15                ; r[31] + carry
    mul  r5, r17                ; A[23]·B[6] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r3, r1                 ; r[30] + high
    adc  r4, r15                ; r[31] + carry
    mul  r6, r16                ; A[24]·B[5] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r3, r1                 ; r[30] + high
    adc  r4, r15                ; r[31] + carry
    mul  r7, r14                ; A[25]·B[4] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r3, r1                 ; r[30] + high
    adc  r4, r15                ; r[31] + carry
    mul  r8, r12                ; A[26]·B[3] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r3, r1                 ; r[30] + high
    adc  r4, r15                ; r[31] + carry
    mul  r9, r13                ; A[27]·B[2] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r3, r1                 ; r[30] + high
    adc  r4, r15                ; r[31] + carry
    std  Y+29, r2               ; r[29]
    mul  r5, r18                ; A[23]·B[7] → r[30]
    clr  r2
    add  r3, r0                 ; r[30] + low
    adc  r4, r1                 ; r[31] + high
    adc  r2, r15                ; r[32] + carry
    mul  r6, r17                ; A[24]·B[6] → r[30]
    add  r3, r0                 ; r[30] + low
    adc  r4, r1                 ; r[31] + high
    adc  r2, r15                ; r[32] + carry
    mul  r7, r16                ; A[25]·B[5] → r[30]
    add  r3, r0                 ; r[30] + low
    adc  r4, r1                 ; r[31] + high
    adc  r2, r15                ; r[32] + carry
    mul  r8, r14                ; A[26]·B[4] → r[30]
    add  r3, r0                 ; r[30] + low
    adc  r4, r1                 ; r[31] + high
    adc  r2, r15                ; r[32] + carry
    mul  r9, r12                ; A[27]·B[3] → r[30]
    add  r3, r0                 ; r[30] + low
    adc  r4, r1                 ; r[31] + high
    adc  r2, r15                ; r[32] + carry
    std  Y+30, r3               ; r[30]
    mul  r6, r18                ; A[24]·B[7] → r[31]
    clr  r3
    add  r4, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r3, r15                ; r[33] + carry
    mul  r7, r17                ; A[25]·B[6] → r[31]
    add  r4, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r3, r15                ; r[33] + carry
    mul  r8, r16                ; A[26]·B[5] → r[31]
    add  r4, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r3, r15                ; r[33] + carry
    mul  r9, r14                ; A[27]·B[4] → r[31]
    add  r4, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r3, r15                ; r[33] + carry
    std  Y+31, r4               ; r[31]
    mul  r7, r18                ; A[25]·B[7] → r[32]
    clr  r19
    add  r2, r0                 ; r[32] + low
    adc  r3, r1                 ; r[33] + high
    adc  r19, r15               ; r[34] + carry
    mul  r8, r17                ; A[26]·B[6] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r3, r1                 ; r[33] + high
    adc  r19, r15               ; r[34] + carry
    mul  r9, r16                ; A[27]·B[5] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r3, r1                 ; r[33] + high
    adc  r19, r15               ; r[34] + carry
    std  Y+32, r2               ; r[32]
    mul  r8, r18                ; A[26]·B[7] → r[33]
    clr  r2
    add  r3, r0                 ; r[33] + low
    adc  r19, r1                ; r[34] + high
    adc  r2, r15                ; r[35] + carry
    mul  r9, r17                ; A[27]·B[6] → r[33]
    add  r3, r0                 ; r[33] + low
    adc  r19, r1                ; r[34] + high
    adc  r2, r15                ; r[35] + carry
    std  Y+33, r3               ; r[33]
    mul  r9, r18                ; A[27]·B[7] → r[34]
    add  r19, r0                ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    std  Y+34, r19              ; r[34]
    std  Y+35, r2               ; r[35]
mp224_mul_coc.row1:             ; A[0..9] cached, then A[10..19]
    sbiw r26, 28                ; to A[0]
    ld   r19, X+                ; A[0]
    ld   r2, X+                 ; A[1]
    ld   r3, X+                 ; A[2]
    ld   r6, X+                 ; A[3]
    ld   r7, X+                 ; A[4]
    ld   r22, X+                ; A[5]
    ld   r23, X+                ; A[6]
    ld   r4, X+                 ; A[7]
    ld   r5, X+                 ; A[8]
    ld   r10, X+                ; A[9]
    mul  r19, r20               ; A[0]·B[0] → r[0]
    movw r8, r0                 ; park it
    std  Y+0, r8                ; r[0]
    mul  r19, r21               ; A[0]·B[1] → r[1]
    clr  r11
    add  r9, r0                 ; r[1] + low
    adc  r11, r1                ; r[2] + high
    mul  r2, r20                ; A[1]·B[0] → r[1]
    clr  r8
    add  r9, r0                 ; r[1] + low
    adc  r11, r1                ; r[2] + high
    adc  r8, r15                ; r[3] + carry
    std  Y+1, r9                ; r[1]
    mul  r19, r13               ; A[0]·B[2] → r[2]
    add  r11, r0                ; r[2] + low
    adc  r8, r1                 ; r[3] + high
    mul  r2, r21                ; A[1]·B[1] → r[2]
    clr  r9
    add  r11, r0                ; r[2] + low
    adc  r8, r1                 ; r[3] + high
    adc  r9, r15                ; r[4] + carry
    mul  r3, r20                ; A[2]·B[0] → r[2]
    add  r11, r0                ; r[2] + low
    adc  r8, r1                 ; r[3] + high
    adc  r9, r15                ; r[4] + carry
    std  Y+2, r11               ; r[2]
    mul  r19, r12               ; A[0]·B[3] → r[3]
    clr  r11
    add  r8, r0                 ; r[3] + low
    adc  r9, r1                 ; r[4] + high
    adc  r11, r15               ; r[5] + carry
    mul  r2, r13                ; A[1]·B[2] → r[3]
    add  r8, r0                 ; r[3] + low
    adc  r9, r1                 ; r[4] + high
    adc  r11, r15               ; r[5] + carry
    mul  r3, r21                ; A[2]·B[1] → r[3]
    add  r8, r0                 ; r[3] + low
    adc  r9, r1                 ; r[4] + high
    adc  r11, r15               ; r[5] + carry
    mul  r6, r20                ; A[3]·B[0] → r[3]
    add  r8, r0                 ; r[3] + low
    adc  r9, r1                 ; r[4] + high
    adc  r11, r15               ; r[5] + carry
    std  Y+3, r8                ; r[3]
    mul  r19, r14               ; A[0]·B[4] → r[4]
    clr  r8
    add  r9, r0                 ; r[4] + low
    adc  r11, r1                ; r[5] + high
    adc  r8, r15                ; r[6] + carry
    mul  r2, r12                ; A[1]·B[3] → r[4]
    add  r9, r0                 ; r[4] + low
    adc  r11, r1                ; r[5] + high
    adc  r8, r15                ; r[6] + carry
    mul  r3, r13                ; A[2]·B[2] → r[4]
    add  r9, r0                 ; r[4] + low
    adc  r11, r1                ; r[5] + high
    adc  r8, r15                ; r[6] + carry
    mul  r6, r21                ; A[3]·B[1] → r[4]
    add  r9, r0                 ; r[4] + low
    adc  r11, r1                ; r[5] + high
    adc  r8, r15                ; r[6] + carry
    mul  r7, r20                ; A[4]·B[0] → r[4]
    add  r9, r0                 ; r[4] + low
    adc  r11, r1                ; r[5] + high
    adc  r8, r15                ; r[6] + carry
    std  Y+4, r9                ; r[4]
    mul  r19, r16               ; A[0]·B[5] → r[5]
    clr  r9
    add  r11, r0                ; r[5] + low
    adc  r8, r1                 ; r[6] + high
    adc  r9, r15                ; r[7] + carry
    mul  r2, r14                ; A[1]·B[4] → r[5]
    add  r11, r0                ; r[5] + low
    adc  r8, r1                 ; r[6] + high
    adc  r9, r15                ; r[7] + carry
    mul  r3, r12                ; A[2]·B[3] → r[5]
    add  r11, r0                ; r[5] + low
    adc  r8, r1                 ; r[6] + high
    adc  r9, r15                ; r[7] + carry
    mul  r6, r13                ; A[3]·B[2] → r[5]
    add  r11, r0                ; r[5] + low
    adc  r8, r1                 ; r[6] + high
    adc  r9, r15                ; r[7] + carry
    mul  r7, r21                ; A[4]·B[1] → r[5]
    add  r11, r0                ; r[5] + low
    adc  r8, r1                 ; r[6] + high
    adc  r9, r15                ; r[7] + carry
    mul  r22, r20               ; A[5]·B[0] → r[5]
    add  r11, r0                ; r[5] + low
    adc  r8, r1                 ; r[6] + high
    adc  r9, r15                ; r[7] + carry
    std  Y+5, r11               ; r[5]
    mul  r19, r17               ; A[0]·B[6] → r[6]
    clr  r11
    add  r8, r0                 ; r[6] + low
    adc  r9, r1                 ; r[7] + high
    adc  r11, r15               ; r[8] + carry
    mul  r2, r16                ; A[1]·B[5] → r[6]
    add  r8, r0                 ; r[6] + low
    adc  r9, r1                 ; r[7] + high
    adc  r11, r15               ; r[8] + carry
    mul  r3, r14                ; A[2]·B[4] → r[6]
    add  r8, r0                 ; r[6] + low
    adc  r9, r1                 ; r[7] + high
    adc  r11, r15               ; r[8] + carry
    mul  r6, r12                ; A[3]·B[3] → r[6]
    add  r8, r0                 ; r[6] + low
    adc  r9, r1                 ; r[7] + high
    adc  r11, r15               ; r[8] + carry
    mul  r7, r13                ; A[4]·B[2] → r[6]
    add  r8, r0                 ; r[6] + low
    adc  r9, r1                 ; r[7] + high
    adc  r11, r15               ; r[8] + carry
    mul  r22, r21               ; A[5]·B[1] → r[6]
    add  r8, r0                 ; r[6] + low
    adc  r9, r1                 ; r[7] + high
    adc  r11, r15               ; r[8] + carry
    mul  r23, r20               ; A[6]·B[0] → r[6]
    add  r8, r0                 ; r[6] + low
    adc  r9, r1                 ; r[7] + high
    adc  r11, r15               ; r[8] + carry
    std  Y+6, r8                ; r[6]
    mul  r19, r18               ; A[0]·B[7] → r[7]
    clr  r8
    add  r9, r0                 ; r[7] + low
    adc  r11, r1                ; r[8] + high
    adc  r8, r15                ; r[9] + carry
    mul  r2, r17                ; A[1]·B[6] → r[7]
    add  r9, r0                 ; r[7] + low
    adc  r11, r1                ; r[8] + high
    adc  r8, r15                ; r[9] + carry
    mul  r3, r16                ; A[2]·B[5] → r[7]
    add  r9, r0                 ; r[7] + low
    adc  r11, r1                ; r[8] + high
    adc  r8, r15                ; r[9] + carry
    mul  r6, r14                ; A[3]·B[4] → r[7]
    add  r9, r0                 ; r[7] + low
    adc  r11, r1                ; r[8] + high
    adc  r8, r15                ; r[9] + carry
    mul  r7, r12                ; A[4]·B[3] → r[7]
    add  r9, r0                 ; r[7] + low
    adc  r11, r1                ; r[8] + high
    adc  r8, r15                ; r[9] + carry
    mul  r22, r13               ; A[5]·B[2] → r[7]
    add  r9, r0                 ; r[7] + low
    adc  r11, r1                ; r[8] + high
    adc  r8, r15                ; r[9] + carry
    mul  r23, r21               ; A[6]·B[1] → r[7]
    add  r9, r0                 ; r[7] + low
    adc  r11, r1                ; r[8] + high
    adc  r8, r15                ; r[9] + carry
    mul  r4, r20                ; A[7]·B[0] → r[7]
    add  r9, r0                 ; r[7] + low
    adc  r11, r1                ; r[8] + high
    adc  r8, r15                ; r[9] + carry
    std  Y+7, r9                ; r[7]
    ldd  r9, Z+8                ; B[8]
    mul  r19, r9                ; A[0]·B[8] → r[8]
    clr  r24
    add  r11, r0                ; r[8] + low
    adc  r8, r1                 ; r[9] + high
    adc  r24, r15               ; r[10] + carry
    mul  r2, r18                ; A[1]·B[7] → r[8]
    add  r11, r0                ; r[8] + low
    adc  r8, r1                 ; r[9] + high
    adc  r24, r15               ; r[10] + carry
    mul  r3, r17                ; A[2]·B[6] → r[8]
    add  r11, r0                ; r[8] + low
    adc  r8, r1                 ; r[9] + high
    adc  r24, r15               ; r[10] + carry
    mul  r6, r16                ; A[3]·B[5] → r[8]
    add  r11, r0                ; r[8] + low
    adc  r8, r1                 ; r[9] + high
    adc  r24, r15               ; r[10] + carry
    mul  r7, r14                ; A[4]·B[4] → r[8]
    add  r11, r0                ; r[8] + low
    adc  r8, r1                 ; r[9] + high
    adc  r24, r15               ; r[10] + carry
    mul  r22, r12               ; A[5]·B[3] → r[8]
    add  r11, r0                ; r[8] + low
    adc  r8, r1                 ; r[9] + high
    adc  r24, r15               ; r[10] + carry
    mul  r23, r13               ; A[6]·B[2] → r[8]
    add  r11, r0                ; r[8] + low
    adc  r8, r1                 ; r[9] + high
    adc  r24, r15               ; r[10] + carry
    mul  r4, r21                ; A[7]·B[1] → r[8]
    add  r11, r0                ; r[8] + low
    adc  r8, r1                 ; r[9] + high
    adc  r24, r15               ; r[10] + carry
    mul  r5, r20                ; A[8]·B[0] → r[8]
    add  r11, r0                ; r[8] + low
    adc  r8, r1                 ; r[9] + high
    adc  r24, r15               ; r[10] + carry
    std  Y+8, r11               ; r[8]
    ldd  r11, Z+9               ; B[9]
    mul  r19, r11               ; A[0]·B[9] → r[9]
    clr  r25
    add  r8, r0                 ; r[9] + low
    adc  r24, r1                ; r[10] + high
    adc  r25, r15               ; r[11] + carry
    mul  r2, r9                 ; A[1]·B[8] → r[9]
    add  r8, r0                 ; r[9] + low
    adc  r24, r1                ; r[10] + high
    adc  r25, r15               ; r[11] + carry
    mul  r3, r18                ; A[2]·B[7] → r[9]
    add  r8, r0                 ; r[9] + low
    adc  r24, r1                ; r[10] + high
    adc  r25, r15               ; r[11] + carry
    mul  r6, r17                ; A[3]·B[6] → r[9]
    add  r8, r0                 ; r[9] + low
    adc  r24, r1                ; r[10] + high
    adc  r25, r15               ; r[11] + carry
    mul  r7, r16                ; A[4]·B[5] → r[9]
    add  r8, r0                 ; r[9] + low
    adc  r24, r1                ; r[10] + high
    adc  r25, r15               ; r[11] + carry
    mul  r22, r14               ; A[5]·B[4] → r[9]
    add  r8, r0                 ; r[9] + low
    adc  r24, r1                ; r[10] + high
    adc  r25, r15               ; r[11] + carry
    mul  r23, r12               ; A[6]·B[3] → r[9]
    add  r8, r0                 ; r[9] + low
    adc  r24, r1                ; r[10] + high
    adc  r25, r15               ; r[11] + carry
    mul  r4, r13                ; A[7]·B[2] → r[9]
    add  r8, r0                 ; r[9] + low
    adc  r24, r1                ; r[10] + high
    adc  r25, r15               ; r[11] + carry
    mul  r5, r21                ; A[8]·B[1] → r[9]
    add  r8, r0                 ; r[9] + low
    adc  r24, r1                ; r[10] + high
    adc  r25, r15               ; r[11] + carry
    mul  r10, r20               ; A[9]·B[0] → r[9]
    add  r8, r0                 ; r[9] + low
    adc  r24, r1                ; r[10] + high
    adc  r25, r15               ; r[11] + carry
    std  Y+9, r8                ; r[9]
    ldd  r20, Z+10              ; B[10]
    mul  r19, r20               ; A[0]·B[10] → r[10]
    clr  r8
    add  r24, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r8, r15                ; r[12] + carry
    mul  r2, r11                ; A[1]·B[9] → r[10]
    add  r24, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r8, r15                ; r[12] + carry
    mul  r3, r9                 ; A[2]·B[8] → r[10]
    add  r24, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r8, r15                ; r[12] + carry
    mul  r6, r18                ; A[3]·B[7] → r[10]
    add  r24, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r8, r15                ; r[12] + carry
    mul  r7, r17                ; A[4]·B[6] → r[10]
    add  r24, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r8, r15                ; r[12] + carry
    mul  r22, r16               ; A[5]·B[5] → r[10]
    add  r24, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r8, r15                ; r[12] + carry
    mul  r23, r14               ; A[6]·B[4] → r[10]
    add  r24, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r8, r15                ; r[12] + carry
    mul  r4, r12                ; A[7]·B[3] → r[10]
    add  r24, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r8, r15                ; r[12] + carry
    mul  r5, r13                ; A[8]·B[2] → r[10]
    add  r24, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r8, r15                ; r[12] + carry
    mul  r10, r21               ; A[9]·B[1] → r[10]
    add  r24, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r8, r15                ; r[12] + carry
    std  Y+10, r24              ; r[10]
    ldd  r21, Z+11              ; B[11]
    mul  r19, r21               ; A[0]·B[11] → r[11]
    clr  r24
    add  r25, r0                ; r[11] + low
    adc  r8, r1                 ; r[12] + high
    adc  r24, r15               ; r[13] + carry
    mul  r2, r20                ; A[1]·B[10] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r8, r1                 ; r[12] + high
    adc  r24, r15               ; r[13] + carry
    mul  r3, r11                ; A[2]·B[9] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r8, r1                 ; r[12] + high
    adc  r24, r15               ; r[13] + carry
    mul  r6, r9                 ; A[3]·B[8] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r8, r1                 ; r[12] + high
    adc  r24, r15               ; r[13] + carry
    mul  r7, r18                ; A[4]·B[7] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r8, r1                 ; r[12] + high
    adc  r24, r15               ; r[13] + carry
    mul  r22, r17               ; A[5]·B[6] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r8, r1                 ; r[12] + high
    adc  r24, r15               ; r[13] + carry
    mul  r23, r16               ; A[6]·B[5] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r8, r1                 ; r[12] + high
    adc  r24, r15               ; r[13] + carry
    mul  r4, r14                ; A[7]·B[4] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r8, r1                 ; r[12] + high
    adc  r24, r15               ; r[13] + carry
    mul  r5, r12                ; A[8]·B[3] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r8, r1                 ; r[12] + high
    adc  r24, r15               ; r[13] + carry
    mul  r10, r13               ; A[9]·B[2] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r8, r1                 ; r[12] + high
    adc  r24, r15               ; r[13] + carry
    std  Y+11, r25              ; r[11]
    ldd  r13, Z+12              ; B[12]
    mul  r19, r13               ; A[0]·B[12] → r[12]
    clr  r25
    add  r8, r0                 ; r[12] + low
    adc  r24, r1                ; r[13] + high
    adc  r25, r15               ; r[14] + carry
    mul  r2, r21                ; A[1]·B[11] → r[12]
    add  r8, r0                 ; r[12] + low
    adc  r24, r1                ; r[13] + high
    adc  r25, r15               ; r[14] + carry
    mul  r3, r20                ; A[2]·B[10] → r[12]
    add  r8, r0                 ; r[12] + low
    adc  r24, r1                ; r[13] + high
    adc  r25, r15               ; r[14] + carry
    mul  r6, r11                ; A[3]·B[9] → r[12]
    add  r8, r0                 ; r[12] + low
    adc  r24, r1                ; r[13] + high
    adc  r25, r15               ; r[14] + carry
    mul  r7, r9                 ; A[4]·B[8] → r[12]
    add  r8, r0                 ; r[12] + low
    adc  r24, r1                ; r[13] + high
    adc  r25, r15               ; r[14] + carry
    mul  r22, r18               ; A[5]·B[7] → r[12]
    add  r8, r0                 ; r[12] + low
    adc  r24, r1                ; r[13] + high
    adc  r25, r15               ; r[14] + carry
    mul  r23, r17               ; A[6]·B[6] → r[12]
    add  r8, r0                 ; r[12] + low
    adc  r24, r1                ; r[13] + high
    adc  r25, r15               ; r[14] + carry
    mul  r4, r16                ; A[7]·B[5] → r[12]
    add  r8, r0                 ; r[12] + low
    adc  r24, r1                ; r[13] + high
    adc  r25, r15               ; r[14] + carry
    mul  r5, r14                ; A[8]·B[4] → r[12]
    add  r8, r0                 ; r[12] + low
    adc  r24, r1                ; r[13] + high
    adc  r25, r15               ; r[14] + carry
    mul  r10, r12               ; A[9]·B[3] → r[12]
    add  r8, r0                 ; r[12] + low
    adc  r24, r1                ; r[13] + high
    adc  r25, r15               ; r[14] + carry
    std  Y+12, r8               ; r[12]
    ldd  r12, Z+13              ; B[13]
    mul  r19, r12               ; A[0]·B[13] → r[13]
    clr  r8
    add  r24, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r8, r15                ; r[15] + carry
    mul  r2, r13                ; A[1]·B[12] → r[13]
    add  r24, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r8, r15                ; r[15] + carry
    mul  r3, r21                ; A[2]·B[11] → r[13]
    add  r24, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r8, r15                ; r[15] + carry
    mul  r6, r20                ; A[3]·B[10] → r[13]
    add  r24, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r8, r15                ; r[15] + carry
    mul  r7, r11                ; A[4]·B[9] → r[13]
    add  r24, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r8, r15                ; r[15] + carry
    mul  r22, r9                ; A[5]·B[8] → r[13]
    add  r24, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r8, r15                ; r[15] + carry
    mul  r23, r18               ; A[6]·B[7] → r[13]
    add  r24, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r8, r15                ; r[15] + carry
    mul  r4, r17                ; A[7]·B[6] → r[13]
    add  r24, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r8, r15                ; r[15] + carry
    mul  r5, r16                ; A[8]·B[5] → r[13]
    add  r24, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r8, r15                ; r[15] + carry
    mul  r10, r14               ; A[9]·B[4] → r[13]
    add  r24, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r8, r15                ; r[15] + carry
    std  Y+13, r24              ; r[13]
    ldd  r14, Z+14              ; B[14]
    mul  r19, r14               ; A[0]·B[14] → r[14]
    clr  r24
    add  r25, r0                ; r[14] + low
    adc  r8, r1                 ; r[15] + high
    adc  r24, r15               ; r[16] + carry
    mul  r2, r12                ; A[1]·B[13] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r8, r1                 ; r[15] + high
    adc  r24, r15               ; r[16] + carry
    mul  r3, r13                ; A[2]·B[12] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r8, r1                 ; r[15] + high
    adc  r24, r15               ; r[16] + carry
    mul  r6, r21                ; A[3]·B[11] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r8, r1                 ; r[15] + high
    adc  r24, r15               ; r[16] + carry
    mul  r7, r20                ; A[4]·B[10] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r8, r1                 ; r[15] + high
    adc  r24, r15               ; r[16] + carry
    mul  r22, r11               ; A[5]·B[9] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r8, r1                 ; r[15] + high
    adc  r24, r15               ; r[16] + carry
    mul  r23, r9                ; A[6]·B[8] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r8, r1                 ; r[15] + high
    adc  r24, r15               ; r[16] + carry
    mul  r4, r18                ; A[7]·B[7] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r8, r1                 ; r[15] + high
    adc  r24, r15               ; r[16] + carry
    mul  r5, r17                ; A[8]·B[6] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r8, r1                 ; r[15] + high
    adc  r24, r15               ; r[16] + carry
    mul  r10, r16               ; A[9]·B[5] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r8, r1                 ; r[15] + high
    adc  r24, r15               ; r[16] + carry
    std  Y+14, r25              ; r[14]
    ldd  r16, Z+15              ; B[15]
    mul  r19, r16               ; A[0]·B[15] → r[15]
    clr  r25
    add  r8, r0                 ; r[15] + low
    adc  r24, r1                ; r[16] + high
    adc  r25, r15               ; r[17] + carry
    mul  r2, r14                ; A[1]·B[14] → r[15]
    add  r8, r0                 ; r[15] + low
    adc  r24, r1                ; r[16] + high
    adc  r25, r15               ; r[17] + carry
    mul  r3, r12                ; A[2]·B[13] → r[15]
    add  r8, r0                 ; r[15] + low
    adc  r24, r1                ; r[16] + high
    adc  r25, r15               ; r[17] + carry
    mul  r6, r13                ; A[3]·B[12] → r[15]
    add  r8, r0                 ; r[15] + low
    adc  r24, r1                ; r[16] + high
    adc  r25, r15               ; r[17] + carry
    mul  r7, r21                ; A[4]·B[11] → r[15]
    add  r8, r0                 ; r[15] + low
    adc  r24, r1                ; r[16] + high
    adc  r25, r15               ; r[17] + carry
    mul  r22, r20               ; A[5]·B[10] → r[15]
    add  r8, r0                 ; r[15] + low
    adc  r24, r1                ; r[16] + high
    adc  r25, r15               ; r[17] + carry
    mul  r23, r11               ; A[6]·B[9] → r[15]
    add  r8, r0                 ; r[15] + low
    adc  r24, r1                ; r[16] + high
    adc  r25, r15               ; r[17] + carry
    mul  r4, r9                 ; A[7]·B[8] → r[15]
    add  r8, r0                 ; r[15] + low
    adc  r24, r1                ; r[16] + high
    adc  r25, r15               ; r[17] + carry
    mul  r5, r18                ; A[8]·B[7] → r[15]
    add  r8, r0                 ; r[15] + low
    adc  r24, r1                ; r[16] + high
    adc  r25, r15               ; r[17] + carry
    mul  r10, r17               ; A[9]·B[6] → r[15]
    add  r8, r0                 ; r[15] + low
    adc  r24, r1                ; r[16] + high
    adc  r25, r15               ; r[17] + carry
    std  Y+15, r8               ; r[15]
    ldd  r17, Z+16              ; B[16]
    mul  r19, r17               ; A[0]·B[16] → r[16]
    clr  r8
    add  r24, r0                ; r[16] + low
    adc  r25, r1                ; r[17] + high
    adc  r8, r15                ; r[18] + carry
    mul  r2, r16                ; A[1]·B[15] → r[16]
    add  r24, r0                ; r[16] + low
    adc  r25, r1                ; r[17] + high
    adc  r8, r15                ; r[18] + carry
    mul  r3, r14                ; A[2]·B[14] → r[16]
    add  r24, r0                ; r[16] + low
    adc  r25, r1                ; r[17] + high
    adc  r8, r15                ; r[18] + carry
    mul  r6, r12                ; A[3]·B[13] → r[16]
    add  r24, r0                ; r[16] + low
    adc  r25, r1                ; r[17] + high
    adc  r8, r15                ; r[18] + carry
    mul  r7, r13                ; A[4]·B[12] → r[16]
    add  r24, r0                ; r[16] + low
    adc  r25, r1                ; r[17] + high
    adc  r8, r15                ; r[18] + carry
    mul  r22, r21               ; A[5]·B[11] → r[16]
    add  r24, r0                ; r[16] + low
    adc  r25, r1                ; r[17] + high
    adc  r8, r15                ; r[18] + carry
    mul  r23, r20               ; A[6]·B[10] → r[16]
    add  r24, r0                ; r[16] + low
    adc  r25, r1                ; r[17] + high
    adc  r8, r15                ; r[18] + carry
    mul  r4, r11                ; A[7]·B[9] → r[16]
    add  r24, r0                ; r[16] + low
    adc  r25, r1                ; r[17] + high
    adc  r8, r15                ; r[18] + carry
    mul  r5, r9                 ; A[8]·B[8] → r[16]
    add  r24, r0                ; r[16] + low
    adc  r25, r1                ; r[17] + high
    adc  r8, r15                ; r[18] + carry
    mul  r10, r18               ; A[9]·B[7] → r[16]
    add  r24, r0                ; r[16] + low
    adc  r25, r1                ; r[17] + high
    adc  r8, r15                ; r[18] + carry
    std  Y+16, r24              ; r[16]
    ldd  r18, Z+17              ; B[17]
    mul  r19, r18               ; A[0]·B[17] → r[17]
    clr  r24
    add  r25, r0                ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r24, r15               ; r[19] + carry
    mul  r2, r17                ; A[1]·B[16] → r[17]
    add  r25, r0                ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r24, r15               ; r[19] + carry
    mul  r3, r16                ; A[2]·B[15] → r[17]
    add  r25, r0                ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r24, r15               ; r[19] + carry
    mul  r6, r14                ; A[3]·B[14] → r[17]
    add  r25, r0                ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r24, r15               ; r[19] + carry
    mul  r7, r12                ; A[4]·B[13] → r[17]
    add  r25, r0                ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r24, r15               ; r[19] + carry
    mul  r22, r13               ; A[5]·B[12] → r[17]
    add  r25, r0                ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r24, r15               ; r[19] + carry
    mul  r23, r21               ; A[6]·B[11] → r[17]
    add  r25, r0                ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r24, r15               ; r[19] + carry
    mul  r4, r20                ; A[7]·B[10] → r[17]
    add  r25, r0                ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r24, r15               ; r[19] + carry
    mul  r5, r11                ; A[8]·B[9] → r[17]
    add  r25, r0                ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r24, r15               ; r[19] + carry
    mul  r10, r9                ; A[9]·B[8] → r[17]
    add  r25, r0                ; r[17] + low
    adc  r8, r1                 ; r[18] + high
    adc  r24, r15               ; r[19] + carry
    std  Y+17, r25              ; r[17]
    ldd  r9, Z+18               ; B[18]
    mul  r19, r9                ; A[0]·B[18] → r[18]
    clr  r25
    add  r8, r0                 ; r[18] + low
    adc  r24, r1                ; r[19] + high
    adc  r25, r15               ; r[20] + carry
    mul  r2, r18                ; A[1]·B[17] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r24, r1                ; r[19] + high
    adc  r25, r15               ; r[20] + carry
    mul  r3, r17                ; A[2]·B[16] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r24, r1                ; r[19] + high
    adc  r25, r15               ; r[20] + carry
    mul  r6, r16                ; A[3]·B[15] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r24, r1                ; r[19] + high
    adc  r25, r15               ; r[20] + carry
    mul  r7, r14                ; A[4]·B[14] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r24, r1                ; r[19] + high
    adc  r25, r15               ; r[20] + carry
    mul  r22, r12               ; A[5]·B[13] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r24, r1                ; r[19] + high
    adc  r25, r15               ; r[20] + carry
    mul  r23, r13               ; A[6]·B[12] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r24, r1                ; r[19] + high
    adc  r25, r15               ; r[20] + carry
    mul  r4, r21                ; A[7]·B[11] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r24, r1                ; r[19] + high
    adc  r25, r15               ; r[20] + carry
    mul  r5, r20                ; A[8]·B[10] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r24, r1                ; r[19] + high
    adc  r25, r15               ; r[20] + carry
    mul  r10, r11               ; A[9]·B[9] → r[18]
    add  r8, r0                 ; r[18] + low
    adc  r24, r1                ; r[19] + high
    adc  r25, r15               ; r[20] + carry
    std  Y+18, r8               ; r[18]
    ldd  r11, Z+19              ; B[19]
    mul  r19, r11               ; A[0]·B[19] → r[19]
    clr  r8
    add  r24, r0                ; r[19] + low
    adc  r25, r1                ; r[20] + high
    adc  r8, r15                ; r[21] + carry
    mul  r2, r9                 ; A[1]·B[18] → r[19]
    add  r24, r0                ; r[19] + low
    adc  r25, r1                ; r[20] + high
    adc  r8, r15                ; r[21] + carry
    mul  r3, r18                ; A[2]·B[17] → r[19]
    add  r24, r0                ; r[19] + low
    adc  r25, r1                ; r[20] + high
    adc  r8, r15                ; r[21] + carry
    mul  r6, r17                ; A[3]·B[16] → r[19]
    add  r24, r0                ; r[19] + low
    adc  r25, r1                ; r[20] + high
    adc  r8, r15                ; r[21] + carry
    mul  r7, r16                ; A[4]·B[15] → r[19]
    add  r24, r0                ; r[19] + low
    adc  r25, r1                ; r[20] + high
    adc  r8, r15                ; r[21] + carry
    mul  r22, r14               ; A[5]·B[14] → r[19]
    add  r24, r0                ; r[19] + low
    adc  r25, r1                ; r[20] + high
    adc  r8, r15                ; r[21] + carry
    mul  r23, r12               ; A[6]·B[13] → r[19]
    add  r24, r0                ; r[19] + low
    adc  r25, r1                ; r[20] + high
    adc  r8, r15                ; r[21] + carry
    mul  r4, r13                ; A[7]·B[12] → r[19]
    add  r24, r0                ; r[19] + low
    adc  r25, r1                ; r[20] + high
    adc  r8, r15                ; r[21] + carry
    mul  r5, r21                ; A[8]·B[11] → r[19]
    add  r24, r0                ; r[19] + low
    adc  r25, r1                ; r[20] + high
    adc  r8, r15                ; r[21] + carry
    mul  r10, r20               ; A[9]·B[10] → r[19]
    add  r24, r0                ; r[19] + low
    adc  r25, r1                ; r[20] + high
    adc  r8, r15                ; r[21] + carry
    std  Y+19, r24              ; r[19]
    ldd  r20, Y+20              ; r[20]
    ldd  r0, Y+21               ; r[21]
    clr  r24
    add  r25, r20               ; r[20] + r[20]
    adc  r8, r0                 ; r[21] + r[21]
    adc  r24, r15               ; r[22] + carry
    ldd  r20, Z+20              ; B[20]
    mul  r19, r20               ; A[0]·B[20] → r[20]
    add  r25, r0                ; r[20] + low
    adc  r8, r1                 ; r[21] + high
    adc  r24, r15               ; r[22] + carry
    mul  r2, r11                ; A[1]·B[19] → r[20]
    add  r25, r0                ; r[20] + low
    adc  r8, r1                 ; r[21] + high
    adc  r24, r15               ; r[22] + carry
    mul  r3, r9                 ; A[2]·B[18] → r[20]
    add  r25, r0                ; r[20] + low
    adc  r8, r1                 ; r[21] + high
    adc  r24, r15               ; r[22] + carry
    mul  r6, r18                ; A[3]·B[17] → r[20]
    add  r25, r0                ; r[20] + low
    adc  r8, r1                 ; r[21] + high
    adc  r24, r15               ; r[22] + carry
    mul  r7, r17                ; A[4]·B[16] → r[20]
    add  r25, r0                ; r[20] + low
    adc  r8, r1                 ; r[21] + high
    adc  r24, r15               ; r[22] + carry
    mul  r22, r16               ; A[5]·B[15] → r[20]
    add  r25, r0                ; r[20] + low
    adc  r8, r1                 ; r[21] + high
    adc  r24, r15               ; r[22] + carry
    mul  r23, r14               ; A[6]·B[14] → r[20]
    add  r25, r0                ; r[20] + low
    adc  r8, r1                 ; r[21] + high
    adc  r24, r15               ; r[22] + carry
    mul  r4, r12                ; A[7]·B[13] → r[20]
    add  r25, r0                ; r[20] + low
    adc  r8, r1                 ; r[21] + high
    adc  r24, r15               ; r[22] + carry
    mul  r5, r13                ; A[8]·B[12] → r[20]
    add  r25, r0                ; r[20] + low
    adc  r8, r1                 ; r[21] + high
    adc  r24, r15               ; r[22] + carry
    mul  r10, r21               ; A[9]·B[11] → r[20]
    add  r25, r0                ; r[20] + low
    adc  r8, r1                 ; r[21] + high
    adc  r24, r15               ; r[22] + carry
    std  Y+20, r25              ; r[20]
    ldd  r21, Z+21              ; B[21]
    mul  r19, r21               ; A[0]·B[21] → r[21]
    clr  r25
    add  r8, r0                 ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r25, r15               ; r[23] + carry
    mul  r2, r20                ; A[1]·B[20] → r[21]
    add  r8, r0                 ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r25, r15               ; r[23] + carry
    mul  r3, r11                ; A[2]·B[19] → r[21]
    add  r8, r0                 ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r25, r15               ; r[23] + carry
    mul  r6, r9                 ; A[3]·B[18] → r[21]
    add  r8, r0                 ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r25, r15               ; r[23] + carry
    mul  r7, r18                ; A[4]·B[17] → r[21]
    add  r8, r0                 ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r25, r15               ; r[23] + carry
    mul  r22, r17               ; A[5]·B[16] → r[21]
    add  r8, r0                 ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r25, r15               ; r[23] + carry
    mul  r23, r16               ; A[6]·B[15] → r[21]
    add  r8, r0                 ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r25, r15               ; r[23] + carry
    mul  r4, r14                ; A[7]·B[14] → r[21]
    add  r8, r0                 ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r25, r15               ; r[23] + carry
    mul  r5, r12                ; A[8]·B[13] → r[21]
    add  r8, r0                 ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r25, r15               ; r[23] + carry
    mul  r10, r13               ; A[9]·B[12] → r[21]
    add  r8, r0                 ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r25, r15               ; r[23] + carry
    std  Y+21, r8               ; r[21]
    ldd  r13, Y+22              ; r[22]
    ldd  r0, Y+23               ; r[23]
    clr  r8
    add  r24, r13               ; r[22] + r[22]
    adc  r25, r0                ; r[23] + r[23]
    adc  r8, r15                ; r[24] + carry
    ldd  r13, Z+22              ; B[22]
    mul  r19, r13               ; A[0]·B[22] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r25, r1                ; r[23] + high
    adc  r8, r15                ; r[24] + carry
    mul  r2, r21                ; A[1]·B[21] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r25, r1                ; r[23] + high
    adc  r8, r15                ; r[24] + carry
    mul  r3, r20                ; A[2]·B[20] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r25, r1                ; r[23] + high
    adc  r8, r15                ; r[24] + carry
    mul  r6, r11                ; A[3]·B[19] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r25, r1                ; r[23] + high
    adc  r8, r15                ; r[24] + carry
    mul  r7, r9                 ; A[4]·B[18] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r25, r1                ; r[23] + high
    adc  r8, r15                ; r[24] + carry
    mul  r22, r18               ; A[5]·B[17] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r25, r1                ; r[23] + high
    adc  r8, r15                ; r[24] + carry
    mul  r23, r17               ; A[6]·B[16] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r25, r1                ; r[23] + high
    adc  r8, r15                ; r[24] + carry
    mul  r4, r16                ; A[7]·B[15] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r25, r1                ; r[23] + high
    adc  r8, r15                ; r[24] + carry
    mul  r5, r14                ; A[8]·B[14] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r25, r1                ; r[23] + high
    adc  r8, r15                ; r[24] + carry
    mul  r10, r12               ; A[9]·B[13] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r25, r1                ; r[23] + high
    adc  r8, r15                ; r[24] + carry
    std  Y+22, r24              ; r[22]
    ldd  r12, Z+23              ; B[23]
    mul  r19, r12               ; A[0]·B[23] → r[23]
    clr  r24
    add  r25, r0                ; r[23] + low
    adc  r8, r1                 ; r[24] + high
    adc  r24, r15               ; r[25] + carry
    mul  r2, r13                ; A[1]·B[22] → r[23]
    add  r25, r0                ; r[23] + low
    adc  r8, r1                 ; r[24] + high
    adc  r24, r15               ; r[25] + carry
    mul  r3, r21                ; A[2]·B[21] → r[23]
    add  r25, r0                ; r[23] + low
    adc  r8, r1                 ; r[24] + high
    adc  r24, r15               ; r[25] + carry
    mul  r6, r20                ; A[3]·B[20] → r[23]
    add  r25, r0                ; r[23] + low
    adc  r8, r1                 ; r[24] + high
    adc  r24, r15               ; r[25] + carry
    mul  r7, r11                ; A[4]·B[19] → r[23]
    add  r25, r0                ; r[23] + low
    adc  r8, r1                 ; r[24] + high
    adc  r24, r15               ; r[25] + carry
    mul  r22, r9                ; A[5]·B[18] → r[23]
    add  r25, r0                ; r[23] + low
    adc  r8, r1                 ; r[24] + high
    adc  r24, r15               ; r[25] + carry
    mul  r23, r18               ; A[6]·B[17] → r[23]
    add  r25, r0                ; r[23] + low
    adc  r8, r1                 ; r[24] + high
    adc  r24, r15               ; r[25] + carry
    mul  r4, r17                ; A[7]·B[16] → r[23]
    add  r25, r0                ; r[23] + low
    adc  r8, r1                 ; r[24] + high
    adc  r24, r15               ; r[25] + carry
    mul  r5, r16                ; A[8]·B[15] → r[23]
    add  r25, r0                ; r[23] + low
    adc  r8, r1                 ; r[24] + high
    adc  r24, r15               ; r[25] + carry
    mul  r10, r14               ; A[9]·B[14] → r[23]
    add  r25, r0                ; r[23] + low
    adc  r8, r1                 ; r[24] + high
    adc  r24, r15               ; r[25] + carry
    std  Y+23, r25              ; r[23]
    ldd  r14, Y+24              ; r[24]
    ldd  r0, Y+25               ; r[25]
    clr  r25
    add  r8, r14                ; r[24] + r[24]
    adc  r24, r0                ; r[25] + r[25]
    adc  r25, r15               ; r[26] + carry
    ldd  r14, Z+24              ; B[24]
    mul  r19, r14               ; A[0]·B[24] → r[24]
    add  r8, r0                 ; r[24] + low
    adc  r24, r1                ; r[25] + high
    adc  r25, r15               ; r[26] + carry
    mul  r2, r12                ; A[1]·B[23] → r[24]
    add  r8, r0                 ; r[24] + low
    adc  r24, r1                ; r[25] + high
    adc  r25, r15               ; r[26] + carry
    mul  r3, r13                ; A[2]·B[22] → r[24]
    add  r8, r0                 ; r[24] + low
    adc  r24, r1                ; r[25] + high
    adc  r25, r15               ; r[26] + carry
    mul  r6, r21                ; A[3]·B[21] → r[24]
    add  r8, r0                 ; r[24] + low
    adc  r24, r1                ; r[25] + high
    adc  r25, r15               ; r[26] + carry
    mul  r7, r20                ; A[4]·B[20] → r[24]
    add  r8, r0                 ; r[24] + low
    adc  r24, r1                ; r[25] + high
    adc  r25, r15               ; r[26] + carry
    mul  r22, r11               ; A[5]·B[19] → r[24]
    add  r8, r0                 ; r[24] + low
    adc  r24, r1                ; r[25] + high
    adc  r25, r15               ; r[26] + carry
    mul  r23, r9                ; A[6]·B[18] → r[24]
    add  r8, r0                 ; r[24] + low
    adc  r24, r1                ; r[25] + high
    adc  r25, r15               ; r[26] + carry
    mul  r4, r18                ; A[7]·B[17] → r[24]
    add  r8, r0                 ; r[24] + low
    adc  r24, r1                ; r[25] + high
    adc  r25, r15               ; r[26] + carry
    mul  r5, r17                ; A[8]·B[16] → r[24]
    add  r8, r0                 ; r[24] + low
    adc  r24, r1                ; r[25] + high
    adc  r25, r15               ; r[26] + carry
    mul  r10, r16               ; A[9]·B[15] → r[24]
    add  r8, r0                 ; r[24] + low
    adc  r24, r1                ; r[25] + high
    adc  r25, r15               ; r[26] + carry
    std  Y+24, r8               ; r[24]
    ldd  r16, Z+25              ; B[25]
    mul  r19, r16               ; A[0]·B[25] → r[25]
    clr  r8
    add  r24, r0                ; r[25] + low
    adc  r25, r1                ; r[26] + high
    adc  r8, r15                ; r[27] + carry
    mul  r2, r14                ; A[1]·B[24] → r[25]
    add  r24, r0                ; r[25] + low
    adc  r25, r1                ; r[26] + high
    adc  r8, r15                ; r[27] + carry
    mul  r3, r12                ; A[2]·B[23] → r[25]
    add  r24, r0                ; r[25] + low
    adc  r25, r1                ; r[26] + high
    adc  r8, r15                ; r[27] + carry
    mul  r6, r13                ; A[3]·B[22] → r[25]
    add  r24, r0                ; r[25] + low
    adc  r25, r1                ; r[26] + high
    adc  r8, r15                ; r[27] + carry
    mul  r7, r21                ; A[4]·B[21] → r[25]
    add  r24, r0                ; r[25] + low
    adc  r25, r1                ; r[26] + high
    adc  r8, r15                ; r[27] + carry
    mul  r22, r20               ; A[5]·B[20] → r[25]
    add  r24, r0                ; r[25] + low
    adc  r25, r1                ; r[26] + high
    adc  r8, r15                ; r[27] + carry
    mul  r23, r11               ; A[6]·B[19] → r[25]
    add  r24, r0                ; r[25] + low
    adc  r25, r1                ; r[26] + high
    adc  r8, r15                ; r[27] + carry
    mul  r4, r9                 ; A[7]·B[18] → r[25]
    add  r24, r0                ; r[25] + low
    adc  r25, r1                ; r[26] + high
    adc  r8, r15                ; r[27] + carry
    mul  r5, r18                ; A[8]·B[17] → r[25]
    add  r24, r0                ; r[25] + low
    adc  r25, r1                ; r[26] + high
    adc  r8, r15                ; r[27] + carry
    mul  r10, r17               ; A[9]·B[16] → r[25]
    add  r24, r0                ; r[25] + low
    adc  r25, r1                ; r[26] + high
    adc  r8, r15                ; r[27] + carry
    std  Y+25, r24              ; r[25]
    ldd  r17, Y+26              ; r[26]
    ldd  r0, Y+27               ; r[27]
    clr  r24
    add  r25, r17               ; r[26] + r[26]
    adc  r8, r0                 ; r[27] + r[27]
    adc  r24, r15               ; r[28] + carry
    ldd  r17, Z+26              ; B[26]
    mul  r19, r17               ; A[0]·B[26] → r[26]
    add  r25, r0                ; r[26] + low
    adc  r8, r1                 ; r[27] + high
    adc  r24, r15               ; r[28] + carry
    mul  r2, r16                ; A[1]·B[25] → r[26]
    add  r25, r0                ; r[26] + low
    adc  r8, r1                 ; r[27] + high
    adc  r24, r15               ; r[28] + carry
    mul  r3, r14                ; A[2]·B[24] → r[26]
    add  r25, r0                ; r[26] + low
    adc  r8, r1                 ; r[27] + high
    adc  r24, r15               ; r[28] + carry
    mul  r6, r12                ; A[3]·B[23] → r[26]
    add  r25, r0                ; r[26] + low
    adc  r8, r1                 ; r[27] + high
    adc  r24, r15               ; r[28] + carry
    mul  r7, r13                ; A[4]·B[22] → r[26]
    add  r25, r0                ; r[26] + low
    adc  r8, r1                 ; r[27] + high
    adc  r24, r15               ; r[28] + carry
    mul  r22, r21               ; A[5]·B[21] → r[26]
    add  r25, r0                ; r[26] + low
    adc  r8, r1                 ; r[27] + high
    adc  r24, r15               ; r[28] + carry
    mul  r23, r20               ; A[6]·B[20] → r[26]
    add  r25, r0                ; r[26] + low
    adc  r8, r1                 ; r[27] + high
    adc  r24, r15               ; r[28] + carry
    mul  r4, r11                ; A[7]·B[19] → r[26]
    add  r25, r0                ; r[26] + low
    adc  r8, r1                 ; r[27] + high
    adc  r24, r15               ; r[28] + carry
    mul  r5, r9                 ; A[8]·B[18] → r[26]
    add  r25, r0                ; r[26] + low
    adc  r8, r1                 ; r[27] + high
    adc  r24, r15               ; r[28] + carry
    mul  r10, r18               ; A[9]·B[17] → r[26]
    add  r25, r0                ; r[26] + low
    adc  r8, r1                 ; r[27] + high
    adc  r24, r15               ; r[28] + carry
    std  Y+26, r25              ; r[26]
    ldd  r18, Z+27              ; B[27]
    mul  r19, r18               ; A[0]·B[27] → r[27]
    clr  r19
    add  r8, r0                 ; r[27] + low
    adc  r24, r1                ; r[28] + high
    adc  r19, r15               ; r[29] + carry
    mul  r2, r17                ; A[1]·B[26] → r[27]
    add  r8, r0                 ; r[27] + low
    adc  r24, r1                ; r[28] + high
    adc  r19, r15               ; r[29] + carry
    mul  r3, r16                ; A[2]·B[25] → r[27]
    add  r8, r0                 ; r[27] + low
    adc  r24, r1                ; r[28] + high
    adc  r19, r15               ; r[29] + carry
    mul  r6, r14                ; A[3]·B[24] → r[27]
    add  r8, r0                 ; r[27] + low
    adc  r24, r1                ; r[28] + high
    adc  r19, r15               ; r[29] + carry
    mul  r7, r12                ; A[4]·B[23] → r[27]
    add  r8, r0                 ; r[27] + low
    adc  r24, r1                ; r[28] + high
    adc  r19, r15               ; r[29] + carry
    mul  r22, r13               ; A[5]·B[22] → r[27]
    add  r8, r0                 ; r[27] + low
    adc  r24, r1                ; r[28] + high
    adc  r19, r15               ; r[29] + carry
    mul  r23, r21               ; A[6]·B[21] → r[27]
    add  r8, r0                 ; r[27] + low
    adc  r24, r1                ; r[28] + high
    adc  r19, r15               ; r[29] + carry
    mul  r4, r20                ; A[7]·B[20] → r[27]
    add  r8, r0                 ; r[27] + low
    adc  r24, r1                ; r[28] + high
    adc  r19, r15               ; r[29] + carry
    mul  r5, r11                ; A[8]·B[19] → r[27]
    add  r8, r0                 ; r[27] + low
    adc  r24, r1                ; r[28] + high
    adc  r19, r15               ; r[29] + carry
    mul  r10, r9                ; A[9]·B[18] → r[27]
    add  r8, r0                 ; r[27] + low
    adc  r24, r1                ; r[28] + high
    adc  r19, r15               ; r[29] + carry
    std  Y+27, r8               ; r[27]
    ldd  r0, Y+28               ; r[28]
    ldd  r25, Y+29              ; r[29]
    clr  r8
    add  r24, r0                ; r[28] + r[28]
    adc  r19, r25               ; r[29] + r[29]
    adc  r8, r15                ; r[30] + carry
    mul  r2, r18                ; A[1]·B[27] → r[28]
    add  r24, r0                ; r[28] + low
    adc  r19, r1                ; r[29] + high
    adc  r8, r15                ; r[30] + carry
    mul  r3, r17                ; A[2]·B[26] → r[28]
    add  r24, r0                ; r[28] + low
    adc  r19, r1                ; r[29] + high
    adc  r8, r15                ; r[30] + carry
    mul  r6, r16                ; A[3]·B[25] → r[28]
    add  r24, r0                ; r[28] + low
    adc  r19, r1                ; r[29] + high
    adc  r8, r15                ; r[30] + carry
    mul  r7, r14                ; A[4]·B[24] → r[28]
    add  r24, r0                ; r[28] + low
    adc  r19, r1                ; r[29] + high
    adc  r8, r15                ; r[30] + carry
    mul  r22, r12               ; A[5]·B[23] → r[28]
    add  r24, r0                ; r[28] + low
    adc  r19, r1                ; r[29] + high
    adc  r8, r15                ; r[30] + carry
    mul  r23, r13               ; A[6]·B[22] → r[28]
    add  r24, r0                ; r[28] + low
    adc  r19, r1                ; r[29] + high
    adc  r8, r15                ; r[30] + carry
    mul  r4, r21                ; A[7]·B[21] → r[28]
    add  r24, r0                ; r[28] + low
    adc  r19, r1                ; r[29] + high
    adc  r8, r15                ; r[30] + carry
    mul  r5, r20                ; A[8]·B[20] → r[28]
    add  r24, r0                ; r[28] + low
    adc  r19, r1                ; r[29] + high
    adc  r8, r15                ; r[30] + carry
    mul  r10, r11               ; A[9]·B[19] → r[28]
    add  r24, r0                ; r[28] + low
    adc  r19, r1                ; r[29] + high
    adc  r8, r15                ; r[30] + carry
    ld   r2, X+                 ; A[10]
    mul  r2, r9                 ; A[10]·B[18] → r[28]
    add  r24, r0                ; r[28] + low
    adc  r19, r1                ; r[29] + high
    adc  r8, r15                ; r[30] + carry
    std  Y+28, r24              ; r[28]
    mul  r3, r18                ; A[2]·B[27] → r[29]
    clr  r3
    add  r19, r0                ; r[29] + low
    adc  r8, r1                 ; r[30] + high
    adc  r3, r15                ; r[31] + carry
    mul  r6, r17                ; A[3]·B[26] → r[29]
    add  r19, r0                ; r[29] + low
    adc  r8, r1                 ; r[30] + high
    adc  r3, r15                ; r[31] + carry
    mul  r7, r16                ; A[4]·B[25] → r[29]
    add  r19, r0                ; r[29] + low
    adc  r8, r1                 ; r[30] + high
    adc  r3, r15                ; r[31] + carry
    mul  r22, r14               ; A[5]·B[24] → r[29]
    add  r19, r0                ; r[29] + low
    adc  r8, r1                 ; r[30] + high
    adc  r3, r15                ; r[31] + carry
    mul  r23, r12               ; A[6]·B[23] → r[29]
    add  r19, r0                ; r[29] + low
    adc  r8, r1                 ; r[30] + high
    adc  r3, r15                ; r[31] + carry
    mul  r4, r13                ; A[7]·B[22] → r[29]
    add  r19, r0                ; r[29] + low
    adc  r8, r1                 ; r[30] + high
    adc  r3, r15                ; r[31] + carry
    mul  r5, r21                ; A[8]·B[21] → r[29]
    add  r19, r0                ; r[29] + low
    adc  r8, r1                 ; r[30] + high
    adc  r3, r15                ; r[31] + carry
    mul  r10, r20               ; A[9]·B[20] → r[29]
    add  r19, r0                ; r[29] + low
    adc  r8, r1                 ; r[30] + high
    adc  r3, r15                ; r[31] + carry
    mul  r2, r11                ; A[10]·B[19] → r[29]
    add  r19, r0                ; r[29] + low
    adc  r8, r1                 ; r[30] + high
    adc  r3, r15                ; r[31] + carry
    ld   r24, X+                ; A[11]
    mul  r24, r9                ; A[11]·B[18] → r[29]
    add  r19, r0                ; r[29] + low
    adc  r8, r1                 ; r[30] + high
    adc  r3, r15                ; r[31] + carry
    std  Y+29, r19              ; r[29]
    ldd  r0, Y+30               ; r[30]
    ldd  r25, Y+31              ; r[31]
    clr  r19
    add  r8, r0                 ; r[30] + r[30]
    adc  r3, r25                ; r[31] + r[31]
    adc  r19, r15               ; r[32] + carry
    mul  r6, r18                ; A[3]·B[27] → r[30]
    add  r8, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r19, r15               ; r[32] + carry
    mul  r7, r17                ; A[4]·B[26] → r[30]
    add  r8, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r19, r15               ; r[32] + carry
    mul  r22, r16               ; A[5]·B[25] → r[30]
    add  r8, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r19, r15               ; r[32] + carry
    mul  r23, r14               ; A[6]·B[24] → r[30]
    add  r8, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r19, r15               ; r[32] + carry
    mul  r4, r12                ; A[7]·B[23] → r[30]
    add  r8, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r19, r15               ; r[32] + carry
    mul  r5, r13                ; A[8]·B[22] → r[30]
    add  r8, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r19, r15               ; r[32] + carry
    mul  r10, r21               ; A[9]·B[21] → r[30]
    add  r8, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r19, r15               ; r[32] + carry
    mul  r2, r20                ; A[10]·B[20] → r[30]
    add  r8, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r19, r15               ; r[32] + carry
    mul  r24, r11               ; A[11]·B[19] → r[30]
    add  r8, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r19, r15               ; r[32] + carry
    ld   r6, X+                 ; A[12]
    mul  r6, r9                 ; A[12]·B[18] → r[30]
    add  r8, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r19, r15               ; r[32] + carry
    std  Y+30, r8               ; r[30]
    mul  r7, r18                ; A[4]·B[27] → r[31]
    clr  r7
    add  r3, r0                 ; r[31] + low
    adc  r19, r1                ; r[32] + high
    adc  r7, r15                ; r[33] + carry
    mul  r22, r17               ; A[5]·B[26] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r19, r1                ; r[32] + high
    adc  r7, r15                ; r[33] + carry
    mul  r23, r16               ; A[6]·B[25] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r19, r1                ; r[32] + high
    adc  r7, r15                ; r[33] + carry
    mul  r4, r14                ; A[7]·B[24] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r19, r1                ; r[32] + high
    adc  r7, r15                ; r[33] + carry
    mul  r5, r12                ; A[8]·B[23] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r19, r1                ; r[32] + high
    adc  r7, r15                ; r[33] + carry
    mul  r10, r13               ; A[9]·B[22] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r19, r1                ; r[32] + high
    adc  r7, r15                ; r[33] + carry
    mul  r2, r21                ; A[10]·B[21] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r19, r1                ; r[32] + high
    adc  r7, r15                ; r[33] + carry
    mul  r24, r20               ; A[11]·B[20] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r19, r1                ; r[32] + high
    adc  r7, r15                ; r[33] + carry
    mul  r6, r11                ; A[12]·B[19] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r19, r1                ; r[32] + high
    adc  r7, r15                ; r[33] + carry
    ld   r8, X+                 ; A[13]
    mul  r8, r9                 ; A[13]·B[18] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r19, r1                ; r[32] + high
    adc  r7, r15                ; r[33] + carry
    std  Y+31, r3               ; r[31]
    ldd  r0, Y+32               ; r[32]
    ldd  r25, Y+33              ; r[33]
    clr  r3
    add  r19, r0                ; r[32] + r[32]
    adc  r7, r25                ; r[33] + r[33]
    adc  r3, r15                ; r[34] + carry
    mul  r22, r18               ; A[5]·B[27] → r[32]
    add  r19, r0                ; r[32] + low
    adc  r7, r1                 ; r[33] + high
    adc  r3, r15                ; r[34] + carry
    mul  r23, r17               ; A[6]·B[26] → r[32]
    add  r19, r0                ; r[32] + low
    adc  r7, r1                 ; r[33] + high
    adc  r3, r15                ; r[34] + carry
    mul  r4, r16                ; A[7]·B[25] → r[32]
    add  r19, r0                ; r[32] + low
    adc  r7, r1                 ; r[33] + high
    adc  r3, r15                ; r[34] + carry
    mul  r5, r14                ; A[8]·B[24] → r[32]
    add  r19, r0                ; r[32] + low
    adc  r7, r1                 ; r[33] + high
    adc  r3, r15                ; r[34] + carry
    mul  r10, r12               ; A[9]·B[23] → r[32]
    add  r19, r0                ; r[32] + low
    adc  r7, r1                 ; r[33] + high
    adc  r3, r15                ; r[34] + carry
    mul  r2, r13                ; A[10]·B[22] → r[32]
    add  r19, r0                ; r[32] + low
    adc  r7, r1                 ; r[33] + high
    adc  r3, r15                ; r[34] + carry
    mul  r24, r21               ; A[11]·B[21] → r[32]
    add  r19, r0                ; r[32] + low
    adc  r7, r1                 ; r[33] + high
    adc  r3, r15                ; r[34] + carry
    mul  r6, r20                ; A[12]·B[20] → r[32]
    add  r19, r0                ; r[32] + low
    adc  r7, r1                 ; r[33] + high
    adc  r3, r15                ; r[34] + carry
    mul  r8, r11                ; A[13]·B[19] → r[32]
    add  r19, r0                ; r[32] + low
    adc  r7, r1                 ; r[33] + high
    adc  r3, r15                ; r[34] + carry
    ld   r22, X+                ; A[14]
    mul  r22, r9                ; A[14]·B[18] → r[32]
    add  r19, r0                ; r[32] + low
    adc  r7, r1                 ; r[33] + high
    adc  r3, r15                ; r[34] + carry
    std  Y+32, r19              ; r[32]
    mul  r23, r18               ; A[6]·B[27] → r[33]
    clr  r23
    add  r7, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r23, r15               ; r[35] + carry
    mul  r4, r17                ; A[7]·B[26] → r[33]
    add  r7, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r23, r15               ; r[35] + carry
    mul  r5, r16                ; A[8]·B[25] → r[33]
    add  r7, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r23, r15               ; r[35] + carry
    mul  r10, r14               ; A[9]·B[24] → r[33]
    add  r7, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r23, r15               ; r[35] + carry
    mul  r2, r12                ; A[10]·B[23] → r[33]
    add  r7, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r23, r15               ; r[35] + carry
    mul  r24, r13               ; A[11]·B[22] → r[33]
    add  r7, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r23, r15               ; r[35] + carry
    mul  r6, r21                ; A[12]·B[21] → r[33]
    add  r7, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r23, r15               ; r[35] + carry
    mul  r8, r20                ; A[13]·B[20] → r[33]
    add  r7, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r23, r15               ; r[35] + carry
    mul  r22, r11               ; A[14]·B[19] → r[33]
    add  r7, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r23, r15               ; r[35] + carry
    ld   r19, X+                ; A[15]
    mul  r19, r9                ; A[15]·B[18] → r[33]
    add  r7, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r23, r15               ; r[35] + carry
    std  Y+33, r7               ; r[33]
    ldd  r0, Y+34               ; r[34]
    ldd  r25, Y+35              ; r[35]
    clr  r7
    add  r3, r0                 ; r[34] + r[34]
    adc  r23, r25               ; r[35] + r[35]
    adc  r7, r15                ; r[36] + carry
    mul  r4, r18                ; A[7]·B[27] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r23, r1                ; r[35] + high
    adc  r7, r15                ; r[36] + carry
    mul  r5, r17                ; A[8]·B[26] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r23, r1                ; r[35] + high
    adc  r7, r15                ; r[36] + carry
    mul  r10, r16               ; A[9]·B[25] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r23, r1                ; r[35] + high
    adc  r7, r15                ; r[36] + carry
    mul  r2, r14                ; A[10]·B[24] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r23, r1                ; r[35] + high
    adc  r7, r15                ; r[36] + carry
    mul  r24, r12               ; A[11]·B[23] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r23, r1                ; r[35] + high
    adc  r7, r15                ; r[36] + carry
    mul  r6, r13                ; A[12]·B[22] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r23, r1                ; r[35] + high
    adc  r7, r15                ; r[36] + carry
    mul  r8, r21                ; A[13]·B[21] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r23, r1                ; r[35] + high
    adc  r7, r15                ; r[36] + carry
    mul  r22, r20               ; A[14]·B[20] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r23, r1                ; r[35] + high
    adc  r7, r15                ; r[36] + carry
    mul  r19, r11               ; A[15]·B[19] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r23, r1                ; r[35] + high
    adc  r7, r15                ; r[36] + carry
    ld   r4, X+                 ; A[16]
    mul  r4, r9                 ; A[16]·B[18] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r23, r1                ; r[35] + high
    adc  r7, r15                ; r[36] + carry
    std  Y+34, r3               ; r[34]
    mul  r5, r18                ; A[8]·B[27] → r[35]
    clr  r3
    add  r23, r0                ; r[35] + low
    adc  r7, r1                 ; r[36] + high
    adc  r3, r15                ; r[37] + carry
    mul  r10, r17               ; A[9]·B[26] → r[35]
    add  r23, r0                ; r[35] + low
    adc  r7, r1                 ; r[36] + high
    adc  r3, r15                ; r[37] + carry
    mul  r2, r16                ; A[10]·B[25] → r[35]
    add  r23, r0                ; r[35] + low
    adc  r7, r1                 ; r[36] + high
    adc  r3, r15                ; r[37] + carry
    mul  r24, r14               ; A[11]·B[24] → r[35]
    add  r23, r0                ; r[35] + low
    adc  r7, r1                 ; r[36] + high
    adc  r3, r15                ; r[37] + carry
    mul  r6, r12                ; A[12]·B[23] → r[35]
    add  r23, r0                ; r[35] + low
    adc  r7, r1                 ; r[36] + high
    adc  r3, r15                ; r[37] + carry
    mul  r8, r13                ; A[13]·B[22] → r[35]
    add  r23, r0                ; r[35] + low
    adc  r7, r1                 ; r[36] + high
    adc  r3, r15                ; r[37] + carry
    mul  r22, r21               ; A[14]·B[21] → r[35]
    add  r23, r0                ; r[35] + low
    adc  r7, r1                 ; r[36] + high
    adc  r3, r15                ; r[37] + carry
    mul  r19, r20               ; A[15]·B[20] → r[35]
    add  r23, r0                ; r[35] + low
    adc  r7, r1                 ; r[36] + high
    adc  r3, r15                ; r[37] + carry
    mul  r4, r11                ; A[16]·B[19] → r[35]
    add  r23, r0                ; r[35] + low
    adc  r7, r1                 ; r[36] + high
    adc  r3, r15                ; r[37] + carry
    ld   r5, X+                 ; A[17]
    mul  r5, r9                 ; A[17]·B[18] → r[35]
    add  r23, r0                ; r[35] + low
    adc  r7, r1                 ; r[36] + high
    adc  r3, r15                ; r[37] + carry
    std  Y+35, r23              ; r[35]
    mul  r10, r18               ; A[9]·B[27] → r[36]
    clr  r23
    add  r7, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r23, r15               ; r[38] + carry
    mul  r2, r17                ; A[10]·B[26] → r[36]
    add  r7, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r23, r15               ; r[38] + carry
    mul  r24, r16               ; A[11]·B[25] → r[36]
    add  r7, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r23, r15               ; r[38] + carry
    mul  r6, r14                ; A[12]·B[24] → r[36]
    add  r7, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r23, r15               ; r[38] + carry
    mul  r8, r12                ; A[13]·B[23] → r[36]
    add  r7, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r23, r15               ; r[38] + carry
    mul  r22, r13               ; A[14]·B[22] → r[36]
    add  r7, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r23, r15               ; r[38] + carry
    mul  r19, r21               ; A[15]·B[21] → r[36]
    add  r7, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r23, r15               ; r[38] + carry
    mul  r4, r20                ; A[16]·B[20] → r[36]
    add  r7, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r23, r15               ; r[38] + carry
    mul  r5, r11                ; A[17]·B[19] → r[36]
    add  r7, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r23, r15               ; r[38] + carry
    ld   r10, X+                ; A[18]
    mul  r10, r9                ; A[18]·B[18] → r[36]
    add  r7, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r23, r15               ; r[38] + carry
    std  Y+36, r7               ; r[36]
    mul  r2, r18                ; A[10]·B[27] → r[37]
    clr  r7
    add  r3, r0                 ; r[37] + low
    adc  r23, r1                ; r[38] + high
    adc  r7, r15                ; r[39] + carry
    mul  r24, r17               ; A[11]·B[26] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r23, r1                ; r[38] + high
    adc  r7, r15                ; r[39] + carry
    mul  r6, r16                ; A[12]·B[25] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r23, r1                ; r[38] + high
    adc  r7, r15                ; r[39] + carry
    mul  r8, r14                ; A[13]·B[24] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r23, r1                ; r[38] + high
    adc  r7, r15                ; r[39] + carry
    mul  r22, r12               ; A[14]·B[23] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r23, r1                ; r[38] + high
    adc  r7, r15                ; r[39] + carry
    mul  r19, r13               ; A[15]·B[22] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r23, r1                ; r[38] + high
    adc  r7, r15                ; r[39] + carry
    mul  r4, r21                ; A[16]·B[21] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r23, r1                ; r[38] + high
    adc  r7, r15                ; r[39] + carry
    mul  r5, r20                ; A[17]·B[20] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r23, r1                ; r[38] + high
    adc  r7, r15                ; r[39] + carry
    mul  r10, r11               ; A[18]·B[19] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r23, r1                ; r[38] + high
    adc  r7, r15                ; r[39] + carry
    ld   r25, X+                ; A[19]
    mul  r25, r9                ; A[19]·B[18] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r23, r1                ; r[38] + high
    adc  r7, r15                ; r[39] + carry
    std  Y+37, r3               ; r[37]
    mul  r24, r18               ; A[11]·B[27] → r[38]
    clr  r3
    add  r23, r0                ; r[38] + low
    adc  r7, r1                 ; r[39] + high
    adc  r3, r15                ; r[40] + carry
    mul  r6, r17                ; A[12]·B[26] → r[38]
    add  r23, r0                ; r[38] + low
    adc  r7, r1                 ; r[39] + high
    adc  r3, r15                ; r[40] + carry
    mul  r8, r16                ; A[13]·B[25] → r[38]
    add  r23, r0                ; r[38] + low
    adc  r7, r1                 ; r[39] + high
    adc  r3, r15                ; r[40] + carry
    mul  r22, r14               ; A[14]·B[24] → r[38]
    add  r23, r0                ; r[38] + low
    adc  r7, r1                 ; r[39] + high
    adc  r3, r15                ; r[40] + carry
    mul  r19, r12               ; A[15]·B[23] → r[38]
    add  r23, r0                ; r[38] + low
    adc  r7, r1                 ; r[39] + high
    adc  r3, r15                ; r[40] + carry
    mul  r4, r13                ; A[16]·B[22] → r[38]
    add  r23, r0                ; r[38] + low
    adc  r7, r1                 ; r[39] + high
    adc  r3, r15                ; r[40] + carry
    mul  r5, r21                ; A[17]·B[21] → r[38]
    add  r23, r0                ; r[38] + low
    adc  r7, r1                 ; r[39] + high
    adc  r3, r15                ; r[40] + carry
    mul  r10, r20               ; A[18]·B[20] → r[38]
    add  r23, r0                ; r[38] + low
    adc  r7, r1                 ; r[39] + high
    adc  r3, r15                ; r[40] + carry
    mul  r25, r11               ; A[19]·B[19] → r[38]
    add  r23, r0                ; r[38] + low
    adc  r7, r1                 ; r[39] + high
    adc  r3, r15                ; r[40] + carry
    std  Y+38, r23              ; r[38]
    mul  r6, r18                ; A[12]·B[27] → r[39]
    clr  r9
    add  r7, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r9, r15                ; r[41] + carry
    mul  r8, r17                ; A[13]·B[26] → r[39]
    add  r7, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r9, r15                ; r[41] + carry
    mul  r22, r16               ; A[14]·B[25] → r[39]
    add  r7, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r9, r15                ; r[41] + carry
    mul  r19, r14               ; A[15]·B[24] → r[39]
    add  r7, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r9, r15                ; r[41] + carry
    mul  r4, r12                ; A[16]·B[23] → r[39]
    add  r7, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r9, r15                ; r[41] + carry
    mul  r5, r13                ; A[17]·B[22] → r[39]
    add  r7, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r9, r15                ; r[41] + carry
    mul  r10, r21               ; A[18]·B[21] → r[39]
    add  r7, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r9, r15                ; r[41] + carry
    mul  r25, r20               ; A[19]·B[20] → r[39]
    add  r7, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r9, r15                ; r[41] + carry
    std  Y+39, r7               ; r[39]
    mul  r8, r18                ; A[13]·B[27] → r[40]
    clr  r7
    add  r3, r0                 ; r[40] + low
    adc  r9, r1                 ; r[41] + high
    adc  r7, r15                ; r[42] + carry
    mul  r22, r17               ; A[14]·B[26] → r[40]
    add  r3, r0                 ; r[40] + low
    adc  r9, r1                 ; r[41] + high
    adc  r7, r15                ; r[42] + carry
    mul  r19, r16               ; A[15]·B[25] → r[40]
    add  r3, r0                 ; r[40] + low
    adc  r9, r1                 ; r[41] + high
    adc  r7, r15                ; r[42] + carry
    mul  r4, r14                ; A[16]·B[24] → r[40]
    add  r3, r0                 ; r[40] + low
    adc  r9, r1                 ; r[41] + high
    adc  r7, r15                ; r[42] + carry
    mul  r5, r12                ; A[17]·B[23] → r[40]
    add  r3, r0                 ; r[40] + low
    adc  r9, r1                 ; r[41] + high
    adc  r7, r15                ; r[42] + carry
    mul  r10, r13               ; A[18]·B[22] → r[40]
    add  r3, r0                 ; r[40] + low
    adc  r9, r1                 ; r[41] + high
    adc  r7, r15                ; r[42] + carry
    mul  r25, r21               ; A[19]·B[21] → r[40]
    add  r3, r0                 ; r[40] + low
    adc  r9, r1                 ; r[41] + high
    adc  r7, r15                ; r[42] + carry
    std  Y+40, r3               ; r[40]
    mul  r22, r18               ; A[14]·B[27] → r[41]
    clr  r3
    add  r9, r0                 ; r[41] + low
    adc  r7, r1                 ; r[42] + high
    adc  r3, r15                ; r[43] + carry
    mul  r19, r17               ; A[15]·B[26] → r[41]
    add  r9, r0                 ; r[41] + low
    adc  r7, r1                 ; r[42] + high
    adc  r3, r15                ; r[43] + carry
    mul  r4, r16                ; A[16]·B[25] → r[41]
    add  r9, r0                 ; r[41] + low
    adc  r7, r1                 ; r[42] + high
    adc  r3, r15                ; r[43] + carry
    mul  r5, r14                ; A[17]·B[24] → r[41]
    add  r9, r0                 ; r[41] + low
    adc  r7, r1                 ; r[42] + high
    adc  r3, r15                ; r[43] + carry
    mul  r10, r12               ; A[18]·B[23] → r[41]
    add  r9, r0                 ; r[41] + low
    adc  r7, r1                 ; r[42] + high
    adc  r3, r15                ; r[43] + carry
    mul  r25, r13               ; A[19]·B[22] → r[41]
    add  r9, r0                 ; r[41] + low
    adc  r7, r1                 ; r[42] + high
    adc  r3, r15                ; r[43] + carry
    std  Y+41, r9               ; r[41]
    mul  r19, r18               ; A[15]·B[27] → r[42]
    clr  r9
    add  r7, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r9, r15                ; r[44] + carry
    mul  r4, r17                ; A[16]·B[26] → r[42]
    add  r7, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r9, r15                ; r[44] + carry
    mul  r5, r16                ; A[17]·B[25] → r[42]
    add  r7, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r9, r15                ; r[44] + carry
    mul  r10, r14               ; A[18]·B[24] → r[42]
    add  r7, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r9, r15                ; r[44] + carry
    mul  r25, r12               ; A[19]·B[23] → r[42]
    add  r7, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r9, r15                ; r[44] + carry
    std  Y+42, r7               ; r[42]
    mul  r4, r18                ; A[16]·B[27] → r[43]
    clr  r7
    add  r3, r0                 ; r[43] + low
    adc  r9, r1                 ; r[44] + high
    adc  r7, r15                ; r[45] + carry
    mul  r5, r17                ; A[17]·B[26] → r[43]
    add  r3, r0                 ; r[43] + low
    adc  r9, r1                 ; r[44] + high
    adc  r7, r15                ; r[45] + carry
    mul  r10, r16               ; A[18]·B[25] → r[43]
    add  r3, r0                 ; r[43] + low
    adc  r9, r1                 ; r[44] + high
    adc  r7, r15                ; r[45] + carry
    mul  r25, r14               ; A[19]·B[24] → r[43]
    add  r3, r0                 ; r[43] + low
    adc  r9, r1                 ; r[44] + high
    adc  r7, r15                ; r[45] + carry
    std  Y+43, r3               ; r[43]
    mul  r5, r18                ; A[17]·B[27] → r[44]
    clr  r3
    add  r9, r0                 ; r[44] + low
    adc  r7, r1                 ; r[45] + high
    adc  r3, r15                ; r[46] + carry
    mul  r10, r17               ; A[18]·B[26] → r[44]
    add  r9, r0                 ; r[44] + low
    adc  r7, r1                 ; r[45] + high
    adc  r3, r15                ; r[46] + carry
    mul  r25, r16               ; A[19]·B[25] → r[44]
    add  r9, r0                 ; r[44] + low
    adc  r7, r1                 ; r[45] + high
    adc  r3, r15                ; r[46] + carry
    std  Y+44, r9               ; r[44]
    mul  r10, r18               ; A[18]·B[27] → r[45]
    clr  r9
    add  r7, r0                 ; r[45] + low
    adc  r3, r1                 ; r[46] + high
    adc  r9, r15                ; r[47] + carry
    mul  r25, r17               ; A[19]·B[26] → r[45]
    add  r7, r0                 ; r[45] + low
    adc  r3, r1                 ; r[46] + high
    adc  r9, r15                ; r[47] + carry
    std  Y+45, r7               ; r[45]
    mul  r25, r18               ; A[19]·B[27] → r[46]
    add  r3, r0                 ; r[46] + low
    adc  r9, r1                 ; r[47] + high
    std  Y+46, r3               ; r[46]
    std  Y+47, r9               ; r[47]
mp224_mul_coc.row2:             ; A[10..19] cached, then A[20..27]
    ldd  r3, Y+10               ; r[10]
    ldd  r9, Y+11               ; r[11]
    ldd  r7, Z+0                ; B[0]
    mul  r2, r7                 ; A[10]·B[0] → r[10]
    clr  r14
    add  r3, r0                 ; r[10] + low
    adc  r9, r1                 ; r[11] + high
    adc  r14, r15               ; r[12] + carry
    std  Y+10, r3               ; r[10]
    ldd  r3, Z+1                ; B[1]
    mul  r2, r3                 ; A[10]·B[1] → r[11]
    add  r9, r0                 ; r[11] + low
    adc  r14, r1                ; r[12] + high
    mul  r24, r7                ; A[11]·B[0] → r[11]
    clr  r18
    add  r9, r0                 ; r[11] + low
    adc  r14, r1                ; r[12] + high
    adc  r18, r15               ; r[13] + carry
    std  Y+11, r9               ; r[11]
    ldd  r9, Y+12               ; r[12]
    ldd  r21, Y+13              ; r[13]
    clr  r23
    add  r14, r9                ; r[12] + r[12]
    adc  r18, r21               ; r[13] + r[13]
    adc  r23, r15               ; r[14] + carry
    ldd  r9, Z+2                ; B[2]
    mul  r2, r9                 ; A[10]·B[2] → r[12]
    add  r14, r0                ; r[12] + low
    adc  r18, r1                ; r[13] + high
    adc  r23, r15               ; r[14] + carry
    mul  r24, r3                ; A[11]·B[1] → r[12]
    add  r14, r0                ; r[12] + low
    adc  r18, r1                ; r[13] + high
    adc  r23, r15               ; r[14] + carry
    mul  r6, r7                 ; A[12]·B[0] → r[12]
    add  r14, r0                ; r[12] + low
    adc  r18, r1                ; r[13] + high
    adc  r23, r15               ; r[14] + carry
    std  Y+12, r14              ; r[12]
    ldd  r14, Z+3               ; B[3]
    mul  r2, r14                ; A[10]·B[3] → r[13]
    clr  r21
    add  r18, r0                ; r[13] + low
    adc  r23, r1                ; r[14] + high
    adc  r21, r15               ; r[15] + carry
    mul  r24, r9                ; A[11]·B[2] → r[13]
    add  r18, r0                ; r[13] + low
    adc  r23, r1                ; r[14] + high
    adc  r21, r15               ; r[15] + carry
    mul  r6, r3                 ; A[12]·B[1] → r[13]
    add  r18, r0                ; r[13] + low
    adc  r23, r1                ; r[14] + high
    adc  r21, r15               ; r[15] + carry
    mul  r8, r7                 ; A[13]·B[0] → r[13]
    add  r18, r0                ; r[13] + low
    adc  r23, r1                ; r[14] + high
    adc  r21, r15               ; r[15] + carry
    std  Y+13, r18              ; r[13]
    ldd  r18, Y+14              ; r[14]
    ldd  r20, Y+15              ; r[15]
    clr  r11
    add  r23, r18               ; r[14] + r[14]
    adc  r21, r20               ; r[15] + r[15]
    adc  r11, r15               ; r[16] + carry
    ldd  r20, Z+4               ; B[4]
    mul  r2, r20                ; A[10]·B[4] → r[14]
    add  r23, r0                ; r[14] + low
    adc  r21, r1                ; r[15] + high
    adc  r11, r15               ; r[16] + carry
    mul  r24, r14               ; A[11]·B[3] → r[14]
    add  r23, r0                ; r[14] + low
    adc  r21, r1                ; r[15] + high
    adc  r11, r15               ; r[16] + carry
    mul  r6, r9                 ; A[12]·B[2] → r[14]
    add  r23, r0                ; r[14] + low
    adc  r21, r1                ; r[15] + high
    adc  r11, r15               ; r[16] + carry
    mul  r8, r3                 ; A[13]·B[1] → r[14]
    add  r23, r0                ; r[14] + low
    adc  r21, r1                ; r[15] + high
    adc  r11, r15               ; r[16] + carry
    mul  r22, r7                ; A[14]·B[0] → r[14]
    add  r23, r0                ; r[14] + low
    adc  r21, r1                ; r[15] + high
    adc  r11, r15               ; r[16] + carry
    std  Y+14, r23              ; r[14]
    ldd  r18, Z+5               ; B[5]
    mul  r2, r18                ; A[10]·B[5] → r[15]
    clr  r23
    add  r21, r0                ; r[15] + low
    adc  r11, r1                ; r[16] + high
    adc  r23, r15               ; r[17] + carry
    mul  r24, r20               ; A[11]·B[4] → r[15]
    add  r21, r0                ; r[15] + low
    adc  r11, r1                ; r[16] + high
    adc  r23, r15               ; r[17] + carry
    mul  r6, r14                ; A[12]·B[3] → r[15]
    add  r21, r0                ; r[15] + low
    adc  r11, r1                ; r[16] + high
    adc  r23, r15               ; r[17] + carry
    mul  r8, r9                 ; A[13]·B[2] → r[15]
    add  r21, r0                ; r[15] + low
    adc  r11, r1                ; r[16] + high
    adc  r23, r15               ; r[17] + carry
    mul  r22, r3                ; A[14]·B[1] → r[15]
    add  r21, r0                ; r[15] + low
    adc  r11, r1                ; r[16] + high
    adc  r23, r15               ; r[17] + carry
    mul  r19, r7                ; A[15]·B[0] → r[15]
    add  r21, r0                ; r[15] + low
    adc  r11, r1                ; r[16] + high
    adc  r23, r15               ; r[17] + carry
    std  Y+15, r21              ; r[15]
    ldd  r21, Y+16              ; r[16]
    ldd  r12, Y+17              ; r[17]
    clr  r13
    add  r11, r21               ; r[16] + r[16]
    adc  r23, r12               ; r[17] + r[17]
    adc  r13, r15               ; r[18] + carry
    ldd  r12, Z+6               ; B[6]
    mul  r2, r12                ; A[10]·B[6] → r[16]
    add  r11, r0                ; r[16] + low
    adc  r23, r1                ; r[17] + high
    adc  r13, r15               ; r[18] + carry
    mul  r24, r18               ; A[11]·B[5] → r[16]
    add  r11, r0                ; r[16] + low
    adc  r23, r1                ; r[17] + high
    adc  r13, r15               ; r[18] + carry
    mul  r6, r20                ; A[12]·B[4] → r[16]
    add  r11, r0                ; r[16] + low
    adc  r23, r1                ; r[17] + high
    adc  r13, r15               ; r[18] + carry
    mul  r8, r14                ; A[13]·B[3] → r[16]
    add  r11, r0                ; r[16] + low
    adc  r23, r1                ; r[17] + high
    adc  r13, r15               ; r[18] + carry
    mul  r22, r9                ; A[14]·B[2] → r[16]
    add  r11, r0                ; r[16] + low
    adc  r23, r1                ; r[17] + high
    adc  r13, r15               ; r[18] + carry
    mul  r19, r3                ; A[15]·B[1] → r[16]
    add  r11, r0                ; r[16] + low
    adc  r23, r1                ; r[17] + high
    adc  r13, r15               ; r[18] + carry
    mul  r4, r7                 ; A[16]·B[0] → r[16]
    add  r11, r0                ; r[16] + low
    adc  r23, r1                ; r[17] + high
    adc  r13, r15               ; r[18] + carry
    std  Y+16, r11              ; r[16]
    ldd  r11, Z+7               ; B[7]
    mul  r2, r11                ; A[10]·B[7] → r[17]
    clr  r21
    add  r23, r0                ; r[17] + low
    adc  r13, r1                ; r[18] + high
    adc  r21, r15               ; r[19] + carry
    mul  r24, r12               ; A[11]·B[6] → r[17]
    add  r23, r0                ; r[17] + low
    adc  r13, r1                ; r[18] + high
    adc  r21, r15               ; r[19] + carry
    mul  r6, r18                ; A[12]·B[5] → r[17]
    add  r23, r0                ; r[17] + low
    adc  r13, r1                ; r[18] + high
    adc  r21, r15               ; r[19] + carry
    mul  r8, r20                ; A[13]·B[4] → r[17]
    add  r23, r0                ; r[17] + low
    adc  r13, r1                ; r[18] + high
    adc  r21, r15               ; r[19] + carry
    mul  r22, r14               ; A[14]·B[3] → r[17]
    add  r23, r0                ; r[17] + low
    adc  r13, r1                ; r[18] + high
    adc  r21, r15               ; r[19] + carry
    mul  r19, r9                ; A[15]·B[2] → r[17]
    add  r23, r0                ; r[17] + low
    adc  r13, r1                ; r[18] + high
    adc  r21, r15               ; r[19] + carry
    mul  r4, r3                 ; A[16]·B[1] → r[17]
    add  r23, r0                ; r[17] + low
    adc  r13, r1                ; r[18] + high
    adc  r21, r15               ; r[19] + carry
    mul  r5, r7                 ; A[17]·B[0] → r[17]
    add  r23, r0                ; r[17] + low
    adc  r13, r1                ; r[18] + high
    adc  r21, r15               ; r[19] + carry
    std  Y+17, r23              ; r[17]
    ldd  r23, Y+18              ; r[18]
    ldd  r16, Y+19              ; r[19]
    clr  r17
    add  r13, r23               ; r[18] + r[18]
    adc  r21, r16               ; r[19] + r[19]
    adc  r17, r15               ; r[20] + carry
    ldd  r16, Z+8               ; B[8]
    mul  r2, r16                ; A[10]·B[8] → r[18]
    add  r13, r0                ; r[18] + low
    adc  r21, r1                ; r[19] + high
    adc  r17, r15               ; r[20] + carry
    mul  r24, r11               ; A[11]·B[7] → r[18]
    add  r13, r0                ; r[18] + low
    adc  r21, r1                ; r[19] + high
    adc  r17, r15               ; r[20] + carry
    mul  r6, r12                ; A[12]·B[6] → r[18]
    add  r13, r0                ; r[18] + low
    adc  r21, r1                ; r[19] + high
    adc  r17, r15               ; r[20] + carry
    mul  r8, r18                ; A[13]·B[5] → r[18]
    add  r13, r0                ; r[18] + low
    adc  r21, r1                ; r[19] + high
    adc  r17, r15               ; r[20] + carry
    mul  r22, r20               ; A[14]·B[4] → r[18]
    add  r13, r0                ; r[18] + low
    adc  r21, r1                ; r[19] + high
    adc  r17, r15               ; r[20] + carry
    mul  r19, r14               ; A[15]·B[3] → r[18]
    add  r13, r0                ; r[18] + low
    adc  r21, r1                ; r[19] + high
    adc  r17, r15               ; r[20] + carry
    mul  r4, r9                 ; A[16]·B[2] → r[18]
    add  r13, r0                ; r[18] + low
    adc  r21, r1                ; r[19] + high
    adc  r17, r15               ; r[20] + carry
    mul  r5, r3                 ; A[17]·B[1] → r[18]
    add  r13, r0                ; r[18] + low
    adc  r21, r1                ; r[19] + high
    adc  r17, r15               ; r[20] + carry
    mul  r10, r7                ; A[18]·B[0] → r[18]
    add  r13, r0                ; r[18] + low
    adc  r21, r1                ; r[19] + high
    adc  r17, r15               ; r[20] + carry
    std  Y+18, r13              ; r[18]
    ldd  r13, Z+9               ; B[9]
    mul  r2, r13                ; A[10]·B[9] → r[19]
    clr  r23
    add  r21, r0                ; r[19] + low
    adc  r17, r1                ; r[20] + high
    adc  r23, r15               ; r[21] + carry
    mul  r24, r16               ; A[11]·B[8] → r[19]
    add  r21, r0                ; r[19] + low
    adc  r17, r1                ; r[20] + high
    adc  r23, r15               ; r[21] + carry
    mul  r6, r11                ; A[12]·B[7] → r[19]
    add  r21, r0                ; r[19] + low
    adc  r17, r1                ; r[20] + high
    adc  r23, r15               ; r[21] + carry
    mul  r8, r12                ; A[13]·B[6] → r[19]
    add  r21, r0                ; r[19] + low
    adc  r17, r1                ; r[20] + high
    adc  r23, r15               ; r[21] + carry
    mul  r22, r18               ; A[14]·B[5] → r[19]
    add  r21, r0                ; r[19] + low
    adc  r17, r1                ; r[20] + high
    adc  r23, r15               ; r[21] + carry
    mul  r19, r20               ; A[15]·B[4] → r[19]
    add  r21, r0                ; r[19] + low
    adc  r17, r1                ; r[20] + high
    adc  r23, r15               ; r[21] + carry
    mul  r4, r14                ; A[16]·B[3] → r[19]
    add  r21, r0                ; r[19] + low
    adc  r17, r1                ; r[20] + high
    adc  r23, r15               ; r[21] + carry
    mul  r5, r9                 ; A[17]·B[2] → r[19]
    add  r21, r0                ; r[19] + low
    adc  r17, r1                ; r[20] + high
    adc  r23, r15               ; r[21] + carry
    mul  r10, r3                ; A[18]·B[1] → r[19]
    add  r21, r0                ; r[19] + low
    adc  r17, r1                ; r[20] + high
    adc  r23, r15               ; r[21] + carry
    mul  r25, r7                ; A[19]·B[0] → r[19]
    add  r21, r0                ; r[19] + low
    adc  r17, r1                ; r[20] + high
    adc  r23, r15               ; r[21] + carry
    std  Y+19, r21              ; r[19]
    ldd  r7, Y+20               ; r[20]
    ldd  r0, Y+21               ; r[21]
    clr  r21
    add  r17, r7                ; r[20] + r[20]
    adc  r23, r0                ; r[21] + r[21]
    adc  r21, r15               ; r[22] + carry
    ldd  r7, Z+10               ; B[10]
    mul  r2, r7                 ; A[10]·B[10] → r[20]
    add  r17, r0                ; r[20] + low
    adc  r23, r1                ; r[21] + high
    adc  r21, r15               ; r[22] + carry
    mul  r24, r13               ; A[11]·B[9] → r[20]
    add  r17, r0                ; r[20] + low
    adc  r23, r1                ; r[21] + high
    adc  r21, r15               ; r[22] + carry
    mul  r6, r16                ; A[12]·B[8] → r[20]
    add  r17, r0                ; r[20] + low
    adc  r23, r1                ; r[21] + high
    adc  r21, r15               ; r[22] + carry
    mul  r8, r11                ; A[13]·B[7] → r[20]
    add  r17, r0                ; r[20] + low
    adc  r23, r1                ; r[21] + high
    adc  r21, r15               ; r[22] + carry
    mul  r22, r12               ; A[14]·B[6] → r[20]
    add  r17, r0                ; r[20] + low
    adc  r23, r1                ; r[21] + high
    adc  r21, r15               ; r[22] + carry
    mul  r19, r18               ; A[15]·B[5] → r[20]
    add  r17, r0                ; r[20] + low
    adc  r23, r1                ; r[21] + high
    adc  r21, r15               ; r[22] + carry
    mul  r4, r20                ; A[16]·B[4] → r[20]
    add  r17, r0                ; r[20] + low
    adc  r23, r1                ; r[21] + high
    adc  r21, r15               ; r[22] + carry
    mul  r5, r14                ; A[17]·B[3] → r[20]
    add  r17, r0                ; r[20] + low
    adc  r23, r1                ; r[21] + high
    adc  r21, r15               ; r[22] + carry
    mul  r10, r9                ; A[18]·B[2] → r[20]
    add  r17, r0                ; r[20] + low
    adc  r23, r1                ; r[21] + high
    adc  r21, r15               ; r[22] + carry
    mul  r25, r3                ; A[19]·B[1] → r[20]
    add  r17, r0                ; r[20] + low
    adc  r23, r1                ; r[21] + high
    adc  r21, r15               ; r[22] + carry
    std  Y+20, r17              ; r[20]
    ldd  r3, Z+11               ; B[11]
    mul  r2, r3                 ; A[10]·B[11] → r[21]
    clr  r17
    add  r23, r0                ; r[21] + low
    adc  r21, r1                ; r[22] + high
    adc  r17, r15               ; r[23] + carry
    mul  r24, r7                ; A[11]·B[10] → r[21]
    add  r23, r0                ; r[21] + low
    adc  r21, r1                ; r[22] + high
    adc  r17, r15               ; r[23] + carry
    mul  r6, r13                ; A[12]·B[9] → r[21]
    add  r23, r0                ; r[21] + low
    adc  r21, r1                ; r[22] + high
    adc  r17, r15               ; r[23] + carry
    mul  r8, r16                ; A[13]·B[8] → r[21]
    add  r23, r0                ; r[21] + low
    adc  r21, r1                ; r[22] + high
    adc  r17, r15               ; r[23] + carry
    mul  r22, r11               ; A[14]·B[7] → r[21]
    add  r23, r0                ; r[21] + low
    adc  r21, r1                ; r[22] + high
    adc  r17, r15               ; r[23] + carry
    mul  r19, r12               ; A[15]·B[6] → r[21]
    add  r23, r0                ; r[21] + low
    adc  r21, r1                ; r[22] + high
    adc  r17, r15               ; r[23] + carry
    mul  r4, r18                ; A[16]·B[5] → r[21]
    add  r23, r0                ; r[21] + low
    adc  r21, r1                ; r[22] + high
    adc  r17, r15               ; r[23] + carry
    mul  r5, r20                ; A[17]·B[4] → r[21]
    add  r23, r0                ; r[21] + low
    adc  r21, r1                ; r[22] + high
    adc  r17, r15               ; r[23] + carry
    mul  r10, r14               ; A[18]·B[3] → r[21]
    add  r23, r0                ; r[21] + low
    adc  r21, r1                ; r[22] + high
    adc  r17, r15               ; r[23] + carry
    mul  r25, r9                ; A[19]·B[2] → r[21]
    add  r23, r0                ; r[21] + low
    adc  r21, r1                ; r[22] + high
    adc  r17, r15               ; r[23] + carry
    std  Y+21, r23              ; r[21]
    ldd  r9, Y+22               ; r[22]
    ldd  r0, Y+23               ; r[23]
    clr  r23
    add  r21, r9                ; r[22] + r[22]
    adc  r17, r0                ; r[23] + r[23]
    adc  r23, r15               ; r[24] + carry
    ldd  r9, Z+12               ; B[12]
    mul  r2, r9                 ; A[10]·B[12] → r[22]
    add  r21, r0                ; r[22] + low
    adc  r17, r1                ; r[23] + high
    adc  r23, r15               ; r[24] + carry
    mul  r24, r3                ; A[11]·B[11] → r[22]
    add  r21, r0                ; r[22] + low
    adc  r17, r1                ; r[23] + high
    adc  r23, r15               ; r[24] + carry
    mul  r6, r7                 ; A[12]·B[10] → r[22]
    add  r21, r0                ; r[22] + low
    adc  r17, r1                ; r[23] + high
    adc  r23, r15               ; r[24] + carry
    mul  r8, r13                ; A[13]·B[9] → r[22]
    add  r21, r0                ; r[22] + low
    adc  r17, r1                ; r[23] + high
    adc  r23, r15               ; r[24] + carry
    mul  r22, r16               ; A[14]·B[8] → r[22]
    add  r21, r0                ; r[22] + low
    adc  r17, r1                ; r[23] + high
    adc  r23, r15               ; r[24] + carry
    mul  r19, r11               ; A[15]·B[7] → r[22]
    add  r21, r0                ; r[22] + low
    adc  r17, r1                ; r[23] + high
    adc  r23, r15               ; r[24] + carry
    mul  r4, r12                ; A[16]·B[6] → r[22]
    add  r21, r0                ; r[22] + low
    adc  r17, r1                ; r[23] + high
    adc  r23, r15               ; r[24] + carry
    mul  r5, r18                ; A[17]·B[5] → r[22]
    add  r21, r0                ; r[22] + low
    adc  r17, r1                ; r[23] + high
    adc  r23, r15               ; r[24] + carry
    mul  r10, r20               ; A[18]·B[4] → r[22]
    add  r21, r0                ; r[22] + low
    adc  r17, r1                ; r[23] + high
    adc  r23, r15               ; r[24] + carry
    mul  r25, r14               ; A[19]·B[3] → r[22]
    add  r21, r0                ; r[22] + low
    adc  r17, r1                ; r[23] + high
    adc  r23, r15               ; r[24] + carry
    std  Y+22, r21              ; r[22]
    ldd  r14, Z+13              ; B[13]
    mul  r2, r14                ; A[10]·B[13] → r[23]
    clr  r21
    add  r17, r0                ; r[23] + low
    adc  r23, r1                ; r[24] + high
    adc  r21, r15               ; r[25] + carry
    mul  r24, r9                ; A[11]·B[12] → r[23]
    add  r17, r0                ; r[23] + low
    adc  r23, r1                ; r[24] + high
    adc  r21, r15               ; r[25] + carry
    mul  r6, r3                 ; A[12]·B[11] → r[23]
    add  r17, r0                ; r[23] + low
    adc  r23, r1                ; r[24] + high
    adc  r21, r15               ; r[25] + carry
    mul  r8, r7                 ; A[13]·B[10] → r[23]
    add  r17, r0                ; r[23] + low
    adc  r23, r1                ; r[24] + high
    adc  r21, r15               ; r[25] + carry
    mul  r22, r13               ; A[14]·B[9] → r[23]
    add  r17, r0                ; r[23] + low
    adc  r23, r1                ; r[24] + high
    adc  r21, r15               ; r[25] + carry
    mul  r19, r16               ; A[15]·B[8] → r[23]
    add  r17, r0                ; r[23] + low
    adc  r23, r1                ; r[24] + high
    adc  r21, r15               ; r[25] + carry
    mul  r4, r11                ; A[16]·B[7] → r[23]
    add  r17, r0                ; r[23] + low
    adc  r23, r1                ; r[24] + high
    adc  r21, r15               ; r[25] + carry
    mul  r5, r12                ; A[17]·B[6] → r[23]
    add  r17, r0                ; r[23] + low
    adc  r23, r1                ; r[24] + high
    adc  r21, r15               ; r[25] + carry
    mul  r10, r18               ; A[18]·B[5] → r[23]
    add  r17, r0                ; r[23] + low
    adc  r23, r1                ; r[24] + high
    adc  r21, r15               ; r[25] + carry
    mul  r25, r20               ; A[19]·B[4] → r[23]
    add  r17, r0                ; r[23] + low
    adc  r23, r1                ; r[24] + high
    adc  r21, r15               ; r[25] + carry
    std  Y+23, r17              ; r[23]
    ldd  r20, Y+24              ; r[24]
    ldd  r0, Y+25               ; r[25]
    clr  r17
    add  r23, r20               ; r[24] + r[24]
    adc  r21, r0                ; r[25] + r[25]
    adc  r17, r15               ; r[26] + carry
    ldd  r20, Z+14              ; B[14]
    mul  r2, r20                ; A[10]·B[14] → r[24]
    add  r23, r0                ; r[24] + low
    adc  r21, r1                ; r[25] + high
    adc  r17, r15               ; r[26] + carry
    mul  r24, r14               ; A[11]·B[13] → r[24]
    add  r23, r0                ; r[24] + low
    adc  r21, r1                ; r[25] + high
    adc  r17, r15               ; r[26] + carry
    mul  r6, r9                 ; A[12]·B[12] → r[24]
    add  r23, r0                ; r[24] + low
    adc  r21, r1                ; r[25] + high
    adc  r17, r15               ; r[26] + carry
    mul  r8, r3                 ; A[13]·B[11] → r[24]
    add  r23, r0                ; r[24] + low
    adc  r21, r1                ; r[25] + high
    adc  r17, r15               ; r[26] + carry
    mul  r22, r7                ; A[14]·B[10] → r[24]
    add  r23, r0                ; r[24] + low
    adc  r21, r1                ; r[25] + high
    adc  r17, r15               ; r[26] + carry
    mul  r19, r13               ; A[15]·B[9] → r[24]
    add  r23, r0                ; r[24] + low
    adc  r21, r1                ; r[25] + high
    adc  r17, r15               ; r[26] + carry
    mul  r4, r16                ; A[16]·B[8] → r[24]
    add  r23, r0                ; r[24] + low
    adc  r21, r1                ; r[25] + high
    adc  r17, r15               ; r[26] + carry
    mul  r5, r11                ; A[17]·B[7] → r[24]
    add  r23, r0                ; r[24] + low
    adc  r21, r1                ; r[25] + high
    adc  r17, r15               ; r[26] + carry
    mul  r10, r12               ; A[18]·B[6] → r[24]
    add  r23, r0                ; r[24] + low
    adc  r21, r1                ; r[25] + high
    adc  r17, r15               ; r[26] + carry
    mul  r25, r18               ; A[19]·B[5] → r[24]
    add  r23, r0                ; r[24] + low
    adc  r21, r1                ; r[25] + high
    adc  r17, r15               ; r[26] + carry
    std  Y+24, r23              ; r[24]
    ldd  r18, Z+15              ; B[15]
    mul  r2, r18                ; A[10]·B[15] → r[25]
    clr  r23
    add  r21, r0                ; r[25] + low
    adc  r17, r1                ; r[26] + high
    adc  r23, r15               ; r[27] + carry
    mul  r24, r20               ; A[11]·B[14] → r[25]
    add  r21, r0                ; r[25] + low
    adc  r17, r1                ; r[26] + high
    adc  r23, r15               ; r[27] + carry
    mul  r6, r14                ; A[12]·B[13] → r[25]
    add  r21, r0                ; r[25] + low
    adc  r17, r1                ; r[26] + high
    adc  r23, r15               ; r[27] + carry
    mul  r8, r9                 ; A[13]·B[12] → r[25]
    add  r21, r0                ; r[25] + low
    adc  r17, r1                ; r[26] + high
    adc  r23, r15               ; r[27] + carry
    mul  r22, r3                ; A[14]·B[11] → r[25]
    add  r21, r0                ; r[25] + low
    adc  r17, r1                ; r[26] + high
    adc  r23, r15               ; r[27] + carry
    mul  r19, r7                ; A[15]·B[10] → r[25]
    add  r21, r0                ; r[25] + low
    adc  r17, r1                ; r[26] + high
    adc  r23, r15               ; r[27] + carry
    mul  r4, r13                ; A[16]·B[9] → r[25]
    add  r21, r0                ; r[25] + low
    adc  r17, r1                ; r[26] + high
    adc  r23, r15               ; r[27] + carry
    mul  r5, r16                ; A[17]·B[8] → r[25]
    add  r21, r0                ; r[25] + low
    adc  r17, r1                ; r[26] + high
    adc  r23, r15               ; r[27] + carry
    mul  r10, r11               ; A[18]·B[7] → r[25]
    add  r21, r0                ; r[25] + low
    adc  r17, r1                ; r[26] + high
    adc  r23, r15               ; r[27] + carry
    mul  r25, r12               ; A[19]·B[6] → r[25]
    add  r21, r0                ; r[25] + low
    adc  r17, r1                ; r[26] + high
    adc  r23, r15               ; r[27] + carry
    std  Y+25, r21              ; r[25]
    ldd  r12, Y+26              ; r[26]
    ldd  r0, Y+27               ; r[27]
    clr  r21
    add  r17, r12               ; r[26] + r[26]
    adc  r23, r0                ; r[27] + r[27]
    adc  r21, r15               ; r[28] + carry
    ldd  r12, Z+16              ; B[16]
    mul  r2, r12                ; A[10]·B[16] → r[26]
    add  r17, r0                ; r[26] + low
    adc  r23, r1                ; r[27] + high
    adc  r21, r15               ; r[28] + carry
    mul  r24, r18               ; A[11]·B[15] → r[26]
    add  r17, r0                ; r[26] + low
    adc  r23, r1                ; r[27] + high
    adc  r21, r15               ; r[28] + carry
    mul  r6, r20                ; A[12]·B[14] → r[26]
    add  r17, r0                ; r[26] + low
    adc  r23, r1                ; r[27] + high
    adc  r21, r15               ; r[28] + carry
    mul  r8, r14                ; A[13]·B[13] → r[26]
    add  r17, r0                ; r[26] + low
    adc  r23, r1                ; r[27] + high
    adc  r21, r15               ; r[28] + carry
    mul  r22, r9                ; A[14]·B[12] → r[26]
    add  r17, r0                ; r[26] + low
    adc  r23, r1                ; r[27] + high
    adc  r21, r15               ; r[28] + carry
    mul  r19, r3                ; A[15]·B[11] → r[26]
    add  r17, r0                ; r[26] + low
    adc  r23, r1                ; r[27] + high
    adc  r21, r15               ; r[28] + carry
    mul  r4, r7                 ; A[16]·B[10] → r[26]
    add  r17, r0                ; r[26] + low
    adc  r23, r1                ; r[27] + high
    adc  r21, r15               ; r[28] + carry
    mul  r5, r13                ; A[17]·B[9] → r[26]
    add  r17, r0                ; r[26] + low
    adc  r23, r1                ; r[27] + high
    adc  r21, r15               ; r[28] + carry
    mul  r10, r16               ; A[18]·B[8] → r[26]
    add  r17, r0                ; r[26] + low
    adc  r23, r1                ; r[27] + high
    adc  r21, r15               ; r[28] + carry
    mul  r25, r11               ; A[19]·B[7] → r[26]
    add  r17, r0                ; r[26] + low
    adc  r23, r1                ; r[27] + high
    adc  r21, r15               ; r[28] + carry
    std  Y+26, r17              ; r[26]
    ldd  r11, Z+17              ; B[17]
    mul  r2, r11                ; A[10]·B[17] → r[27]
    clr  r2
    add  r23, r0                ; r[27] + low
    adc  r21, r1                ; r[28] + high
    adc  r2, r15                ; r[29] + carry
    mul  r24, r12               ; A[11]·B[16] → r[27]
    add  r23, r0                ; r[27] + low
    adc  r21, r1                ; r[28] + high
    adc  r2, r15                ; r[29] + carry
    mul  r6, r18                ; A[12]·B[15] → r[27]
    add  r23, r0                ; r[27] + low
    adc  r21, r1                ; r[28] + high
    adc  r2, r15                ; r[29] + carry
    mul  r8, r20                ; A[13]·B[14] → r[27]
    add  r23, r0                ; r[27] + low
    adc  r21, r1                ; r[28] + high
    adc  r2, r15                ; r[29] + carry
    mul  r22, r14               ; A[14]·B[13] → r[27]
    add  r23, r0                ; r[27] + low
    adc  r21, r1                ; r[28] + high
    adc  r2, r15                ; r[29] + carry
    mul  r19, r9                ; A[15]·B[12] → r[27]
    add  r23, r0                ; r[27] + low
    adc  r21, r1                ; r[28] + high
    adc  r2, r15                ; r[29] + carry
    mul  r4, r3                 ; A[16]·B[11] → r[27]
    add  r23, r0                ; r[27] + low
    adc  r21, r1                ; r[28] + high
    adc  r2, r15                ; r[29] + carry
    mul  r5, r7                 ; A[17]·B[10] → r[27]
    add  r23, r0                ; r[27] + low
    adc  r21, r1                ; r[28] + high
    adc  r2, r15                ; r[29] + carry
    mul  r10, r13               ; A[18]·B[9] → r[27]
    add  r23, r0                ; r[27] + low
    adc  r21, r1                ; r[28] + high
    adc  r2, r15                ; r[29] + carry
    mul  r25, r16               ; A[19]·B[8] → r[27]
    add  r23, r0                ; r[27] + low
    adc  r21, r1                ; r[28] + high
    adc  r2, r15                ; r[29] + carry
    std  Y+27, r23              ; r[27]
    ldd  r0, Y+28               ; r[28]
    ldd  r23, Y+29              ; r[29]
    clr  r17
    add  r21, r0                ; r[28] + r[28]
    adc  r2, r23                ; r[29] + r[29]
    adc  r17, r15               ; r[30] + carry
    mul  r24, r11               ; A[11]·B[17] → r[28]
    add  r21, r0                ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r17, r15               ; r[30] + carry
    mul  r6, r12                ; A[12]·B[16] → r[28]
    add  r21, r0                ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r17, r15               ; r[30] + carry
    mul  r8, r18                ; A[13]·B[15] → r[28]
    add  r21, r0                ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r17, r15               ; r[30] + carry
    mul  r22, r20               ; A[14]·B[14] → r[28]
    add  r21, r0                ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r17, r15               ; r[30] + carry
    mul  r19, r14               ; A[15]·B[13] → r[28]
    add  r21, r0                ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r17, r15               ; r[30] + carry
    mul  r4, r9                 ; A[16]·B[12] → r[28]
    add  r21, r0                ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r17, r15               ; r[30] + carry
    mul  r5, r3                 ; A[17]·B[11] → r[28]
    add  r21, r0                ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r17, r15               ; r[30] + carry
    mul  r10, r7                ; A[18]·B[10] → r[28]
    add  r21, r0                ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r17, r15               ; r[30] + carry
    mul  r25, r13               ; A[19]·B[9] → r[28]
    add  r21, r0                ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r17, r15               ; r[30] + carry
    ld   r23, X+                ; A[20]
    mul  r23, r16               ; A[20]·B[8] → r[28]
    add  r21, r0                ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r17, r15               ; r[30] + carry
    std  Y+28, r21              ; r[28]
    mul  r6, r11                ; A[12]·B[17] → r[29]
    clr  r6
    add  r2, r0                 ; r[29] + low
    adc  r17, r1                ; r[30] + high
    adc  r6, r15                ; r[31] + carry
    mul  r8, r12                ; A[13]·B[16] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r17, r1                ; r[30] + high
    adc  r6, r15                ; r[31] + carry
    mul  r22, r18               ; A[14]·B[15] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r17, r1                ; r[30] + high
    adc  r6, r15                ; r[31] + carry
    mul  r19, r20               ; A[15]·B[14] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r17, r1                ; r[30] + high
    adc  r6, r15                ; r[31] + carry
    mul  r4, r14                ; A[16]·B[13] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r17, r1                ; r[30] + high
    adc  r6, r15                ; r[31] + carry
    mul  r5, r9                 ; A[17]·B[12] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r17, r1                ; r[30] + high
    adc  r6, r15                ; r[31] + carry
    mul  r10, r3                ; A[18]·B[11] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r17, r1                ; r[30] + high
    adc  r6, r15                ; r[31] + carry
    mul  r25, r7                ; A[19]·B[10] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r17, r1                ; r[30] + high
    adc  r6, r15                ; r[31] + carry
    mul  r23, r13               ; A[20]·B[9] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r17, r1                ; r[30] + high
    adc  r6, r15                ; r[31] + carry
    ld   r21, X+                ; A[21]
    mul  r21, r16               ; A[21]·B[8] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r17, r1                ; r[30] + high
    adc  r6, r15                ; r[31] + carry
    std  Y+29, r2               ; r[29]
    ldd  r0, Y+30               ; r[30]
    ldd  r24, Y+31              ; r[31]
    clr  r2
    add  r17, r0                ; r[30] + r[30]
    adc  r6, r24                ; r[31] + r[31]
    adc  r2, r15                ; r[32] + carry
    mul  r8, r11                ; A[13]·B[17] → r[30]
    add  r17, r0                ; r[30] + low
    adc  r6, r1                 ; r[31] + high
    adc  r2, r15                ; r[32] + carry
    mul  r22, r12               ; A[14]·B[16] → r[30]
    add  r17, r0                ; r[30] + low
    adc  r6, r1                 ; r[31] + high
    adc  r2, r15                ; r[32] + carry
    mul  r19, r18               ; A[15]·B[15] → r[30]
    add  r17, r0                ; r[30] + low
    adc  r6, r1                 ; r[31] + high
    adc  r2, r15                ; r[32] + carry
    mul  r4, r20                ; A[16]·B[14] → r[30]
    add  r17, r0                ; r[30] + low
    adc  r6, r1                 ; r[31] + high
    adc  r2, r15                ; r[32] + carry
    mul  r5, r14                ; A[17]·B[13] → r[30]
    add  r17, r0                ; r[30] + low
    adc  r6, r1                 ; r[31] + high
    adc  r2, r15                ; r[32] + carry
    mul  r10, r9                ; A[18]·B[12] → r[30]
    add  r17, r0                ; r[30] + low
    adc  r6, r1                 ; r[31] + high
    adc  r2, r15                ; r[32] + carry
    mul  r25, r3                ; A[19]·B[11] → r[30]
    add  r17, r0                ; r[30] + low
    adc  r6, r1                 ; r[31] + high
    adc  r2, r15                ; r[32] + carry
    mul  r23, r7                ; A[20]·B[10] → r[30]
    add  r17, r0                ; r[30] + low
    adc  r6, r1                 ; r[31] + high
    adc  r2, r15                ; r[32] + carry
    mul  r21, r13               ; A[21]·B[9] → r[30]
    add  r17, r0                ; r[30] + low
    adc  r6, r1                 ; r[31] + high
    adc  r2, r15                ; r[32] + carry
    ld   r8, X+                 ; A[22]
    mul  r8, r16                ; A[22]·B[8] → r[30]
    add  r17, r0                ; r[30] + low
    adc  r6, r1                 ; r[31] + high
    adc  r2, r15                ; r[32] + carry
    std  Y+30, r17              ; r[30]
    mul  r22, r11               ; A[14]·B[17] → r[31]
    clr  r22
    add  r6, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r22, r15               ; r[33] + carry
    mul  r19, r12               ; A[15]·B[16] → r[31]
    add  r6, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r22, r15               ; r[33] + carry
    mul  r4, r18                ; A[16]·B[15] → r[31]
    add  r6, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r22, r15               ; r[33] + carry
    mul  r5, r20                ; A[17]·B[14] → r[31]
    add  r6, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r22, r15               ; r[33] + carry
    mul  r10, r14               ; A[18]·B[13] → r[31]
    add  r6, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r22, r15               ; r[33] + carry
    mul  r25, r9                ; A[19]·B[12] → r[31]
    add  r6, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r22, r15               ; r[33] + carry
    mul  r23, r3                ; A[20]·B[11] → r[31]
    add  r6, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r22, r15               ; r[33] + carry
    mul  r21, r7                ; A[21]·B[10] → r[31]
    add  r6, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r22, r15               ; r[33] + carry
    mul  r8, r13                ; A[22]·B[9] → r[31]
    add  r6, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r22, r15               ; r[33] + carry
    ld   r17, X+                ; A[23]
    mul  r17, r16               ; A[23]·B[8] → r[31]
    add  r6, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r22, r15               ; r[33] + carry
    std  Y+31, r6               ; r[31]
    ldd  r0, Y+32               ; r[32]
    ldd  r24, Y+33              ; r[33]
    clr  r6
    add  r2, r0                 ; r[32] + r[32]
    adc  r22, r24               ; r[33] + r[33]
    adc  r6, r15                ; r[34] + carry
    mul  r19, r11               ; A[15]·B[17] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r22, r1                ; r[33] + high
    adc  r6, r15                ; r[34] + carry
    mul  r4, r12                ; A[16]·B[16] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r22, r1                ; r[33] + high
    adc  r6, r15                ; r[34] + carry
    mul  r5, r18                ; A[17]·B[15] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r22, r1                ; r[33] + high
    adc  r6, r15                ; r[34] + carry
    mul  r10, r20               ; A[18]·B[14] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r22, r1                ; r[33] + high
    adc  r6, r15                ; r[34] + carry
    mul  r25, r14               ; A[19]·B[13] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r22, r1                ; r[33] + high
    adc  r6, r15                ; r[34] + carry
    mul  r23, r9                ; A[20]·B[12] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r22, r1                ; r[33] + high
    adc  r6, r15                ; r[34] + carry
    mul  r21, r3                ; A[21]·B[11] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r22, r1                ; r[33] + high
    adc  r6, r15                ; r[34] + carry
    mul  r8, r7                 ; A[22]·B[10] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r22, r1                ; r[33] + high
    adc  r6, r15                ; r[34] + carry
    mul  r17, r13               ; A[23]·B[9] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r22, r1                ; r[33] + high
    adc  r6, r15                ; r[34] + carry
    ld   r19, X+                ; A[24]
    mul  r19, r16               ; A[24]·B[8] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r22, r1                ; r[33] + high
    adc  r6, r15                ; r[34] + carry
    std  Y+32, r2               ; r[32]
    mul  r4, r11                ; A[16]·B[17] → r[33]
    clr  r2
    add  r22, r0                ; r[33] + low
    adc  r6, r1                 ; r[34] + high
    adc  r2, r15                ; r[35] + carry
    mul  r5, r12                ; A[17]·B[16] → r[33]
    add  r22, r0                ; r[33] + low
    adc  r6, r1                 ; r[34] + high
    adc  r2, r15                ; r[35] + carry
    mul  r10, r18               ; A[18]·B[15] → r[33]
    add  r22, r0                ; r[33] + low
    adc  r6, r1                 ; r[34] + high
    adc  r2, r15                ; r[35] + carry
    mul  r25, r20               ; A[19]·B[14] → r[33]
    add  r22, r0                ; r[33] + low
    adc  r6, r1                 ; r[34] + high
    adc  r2, r15                ; r[35] + carry
    mul  r23, r14               ; A[20]·B[13] → r[33]
    add  r22, r0                ; r[33] + low
    adc  r6, r1                 ; r[34] + high
    adc  r2, r15                ; r[35] + carry
    mul  r21, r9                ; A[21]·B[12] → r[33]
    add  r22, r0                ; r[33] + low
    adc  r6, r1                 ; r[34] + high
    adc  r2, r15                ; r[35] + carry
    mul  r8, r3                 ; A[22]·B[11] → r[33]
    add  r22, r0                ; r[33] + low
    adc  r6, r1                 ; r[34] + high
    adc  r2, r15                ; r[35] + carry
    mul  r17, r7                ; A[23]·B[10] → r[33]
    add  r22, r0                ; r[33] + low
    adc  r6, r1                 ; r[34] + high
    adc  r2, r15                ; r[35] + carry
    mul  r19, r13               ; A[24]·B[9] → r[33]
    add  r22, r0                ; r[33] + low
    adc  r6, r1                 ; r[34] + high
    adc  r2, r15                ; r[35] + carry
    ld   r4, X+                 ; A[25]
    mul  r4, r16                ; A[25]·B[8] → r[33]
    add  r22, r0                ; r[33] + low
    adc  r6, r1                 ; r[34] + high
    adc  r2, r15                ; r[35] + carry
    std  Y+33, r22              ; r[33]
    ldd  r0, Y+34               ; r[34]
    ldd  r24, Y+35              ; r[35]
    clr  r22
    add  r6, r0                 ; r[34] + r[34]
    adc  r2, r24                ; r[35] + r[35]
    adc  r22, r15               ; r[36] + carry
    mul  r5, r11                ; A[17]·B[17] → r[34]
    add  r6, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r22, r15               ; r[36] + carry
    mul  r10, r12               ; A[18]·B[16] → r[34]
    add  r6, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r22, r15               ; r[36] + carry
    mul  r25, r18               ; A[19]·B[15] → r[34]
    add  r6, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r22, r15               ; r[36] + carry
    mul  r23, r20               ; A[20]·B[14] → r[34]
    add  r6, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r22, r15               ; r[36] + carry
    mul  r21, r14               ; A[21]·B[13] → r[34]
    add  r6, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r22, r15               ; r[36] + carry
    mul  r8, r9                 ; A[22]·B[12] → r[34]
    add  r6, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r22, r15               ; r[36] + carry
    mul  r17, r3                ; A[23]·B[11] → r[34]
    add  r6, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r22, r15               ; r[36] + carry
    mul  r19, r7                ; A[24]·B[10] → r[34]
    add  r6, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r22, r15               ; r[36] + carry
    mul  r4, r13                ; A[25]·B[9] → r[34]
    add  r6, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r22, r15               ; r[36] + carry
    ld   r5, X+                 ; A[26]
    mul  r5, r16                ; A[26]·B[8] → r[34]
    add  r6, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r22, r15               ; r[36] + carry
    std  Y+34, r6               ; r[34]
    mul  r10, r11               ; A[18]·B[17] → r[35]
    clr  r6
    add  r2, r0                 ; r[35] + low
    adc  r22, r1                ; r[36] + high
    adc  r6, r15                ; r[37] + carry
    mul  r25, r12               ; A[19]·B[16] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r22, r1                ; r[36] + high
    adc  r6, r15                ; r[37] + carry
    mul  r23, r18               ; A[20]·B[15] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r22, r1                ; r[36] + high
    adc  r6, r15                ; r[37] + carry
    mul  r21, r20               ; A[21]·B[14] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r22, r1                ; r[36] + high
    adc  r6, r15                ; r[37] + carry
    mul  r8, r14                ; A[22]·B[13] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r22, r1                ; r[36] + high
    adc  r6, r15                ; r[37] + carry
    mul  r17, r9                ; A[23]·B[12] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r22, r1                ; r[36] + high
    adc  r6, r15                ; r[37] + carry
    mul  r19, r3                ; A[24]·B[11] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r22, r1                ; r[36] + high
    adc  r6, r15                ; r[37] + carry
    mul  r4, r7                 ; A[25]·B[10] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r22, r1                ; r[36] + high
    adc  r6, r15                ; r[37] + carry
    mul  r5, r13                ; A[26]·B[9] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r22, r1                ; r[36] + high
    adc  r6, r15                ; r[37] + carry
    ld   r10, X+                ; A[27]
    mul  r10, r16               ; A[27]·B[8] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r22, r1                ; r[36] + high
    adc  r6, r15                ; r[37] + carry
    std  Y+35, r2               ; r[35]
    ldd  r2, Y+36               ; r[36]
    ldd  r16, Y+37              ; r[37]
    clr  r24
    add  r22, r2                ; r[36] + r[36]
    adc  r6, r16                ; r[37] + r[37]
    adc  r24, r15               ; r[38] + carry
    mul  r25, r11               ; A[19]·B[17] → r[36]
    add  r22, r0                ; r[36] + low
    adc  r6, r1                 ; r[37] + high
    adc  r24, r15               ; r[38] + carry
    mul  r23, r12               ; A[20]·B[16] → r[36]
    add  r22, r0                ; r[36] + low
    adc  r6, r1                 ; r[37] + high
    adc  r24, r15               ; r[38] + carry
    mul  r21, r18               ; A[21]·B[15] → r[36]
    add  r22, r0                ; r[36] + low
    adc  r6, r1                 ; r[37] + high
    adc  r24, r15               ; r[38] + carry
    mul  r8, r20                ; A[22]·B[14] → r[36]
    add  r22, r0                ; r[36] + low
    adc  r6, r1                 ; r[37] + high
    adc  r24, r15               ; r[38] + carry
    mul  r17, r14               ; A[23]·B[13] → r[36]
    add  r22, r0                ; r[36] + low
    adc  r6, r1                 ; r[37] + high
    adc  r24, r15               ; r[38] + carry
    mul  r19, r9                ; A[24]·B[12] → r[36]
    add  r22, r0                ; r[36] + low
    adc  r6, r1                 ; r[37] + high
    adc  r24, r15               ; r[38] + carry
    mul  r4, r3                 ; A[25]·B[11] → r[36]
    add  r22, r0                ; r[36] + low
    adc  r6, r1                 ; r[37] + high
    adc  r24, r15               ; r[38] + carry
    mul  r5, r7                 ; A[26]·B[10] → r[36]
    add  r22, r0                ; r[36] + low
    adc  r6, r1                 ; r[37] + high
    adc  r24, r15               ; r[38] + carry
    mul  r10, r13               ; A[27]·B[9] → r[36]
    add  r22, r0                ; r[36] + low
    adc  r6, r1                 ; r[37] + high
    adc  r24, r15               ; r[38] + carry
    std  Y+36, r22              ; r[36]
    mul  r23, r11               ; A[20]·B[17] → r[37]
    clr  r2
    add  r6, r0                 ; r[37] + low
    adc  r24, r1                ; r[38] + high
    adc  r2, r15                ; r[39] + carry
    mul  r21, r12               ; A[21]·B[16] → r[37]
    add  r6, r0                 ; r[37] + low
    adc  r24, r1                ; r[38] + high
    adc  r2, r15                ; r[39] + carry
    mul  r8, r18                ; A[22]·B[15] → r[37]
    add  r6, r0                 ; r[37] + low
    adc  r24, r1                ; r[38] + high
    adc  r2, r15                ; r[39] + carry
    mul  r17, r20               ; A[23]·B[14] → r[37]
    add  r6, r0                 ; r[37] + low
    adc  r24, r1                ; r[38] + high
    adc  r2, r15                ; r[39] + carry
    mul  r19, r14               ; A[24]·B[13] → r[37]
    add  r6, r0                 ; r[37] + low
    adc  r24, r1                ; r[38] + high
    adc  r2, r15                ; r[39] + carry
    mul  r4, r9                 ; A[25]·B[12] → r[37]
    add  r6, r0                 ; r[37] + low
    adc  r24, r1                ; r[38] + high
    adc  r2, r15                ; r[39] + carry
    mul  r5, r3                 ; A[26]·B[11] → r[37]
    add  r6, r0                 ; r[37] + low
    adc  r24, r1                ; r[38] + high
    adc  r2, r15                ; r[39] + carry
    mul  r10, r7                ; A[27]·B[10] → r[37]
    add  r6, r0                 ; r[37] + low
    adc  r24, r1                ; r[38] + high
    adc  r2, r15                ; r[39] + carry
    std  Y+37, r6               ; r[37]
    ldd  r6, Y+38               ; r[38]
    ldd  r13, Y+39              ; r[39]
    clr  r16
    add  r24, r6                ; r[38] + r[38]
    adc  r2, r13                ; r[39] + r[39]
    adc  r16, r15               ; r[40] + carry
    ldd  r6, Z+18               ; B[18]
    mul  r23, r6                ; A[20]·B[18] → r[38]
    add  r24, r0                ; r[38] + low
    adc  r2, r1                 ; r[39] + high
    adc  r16, r15               ; r[40] + carry
    mul  r21, r11               ; A[21]·B[17] → r[38]
    add  r24, r0                ; r[38] + low
    adc  r2, r1                 ; r[39] + high
    adc  r16, r15               ; r[40] + carry
    mul  r8, r12                ; A[22]·B[16] → r[38]
    add  r24, r0                ; r[38] + low
    adc  r2, r1                 ; r[39] + high
    adc  r16, r15               ; r[40] + carry
    mul  r17, r18               ; A[23]·B[15] → r[38]
    add  r24, r0                ; r[38] + low
    adc  r2, r1                 ; r[39] + high
    adc  r16, r15               ; r[40] + carry
    mul  r19, r20               ; A[24]·B[14] → r[38]
    add  r24, r0                ; r[38] + low
    adc  r2, r1                 ; r[39] + high
    adc  r16, r15               ; r[40] + carry
    mul  r4, r14                ; A[25]·B[13] → r[38]
    add  r24, r0                ; r[38] + low
    adc  r2, r1                 ; r[39] + high
    adc  r16, r15               ; r[40] + carry
    mul  r5, r9                 ; A[26]·B[12] → r[38]
    add  r24, r0                ; r[38] + low
    adc  r2, r1                 ; r[39] + high
    adc  r16, r15               ; r[40] + carry
    mul  r10, r3                ; A[27]·B[11] → r[38]
    add  r24, r0                ; r[38] + low
    adc  r2, r1                 ; r[39] + high
    adc  r16, r15               ; r[40] + carry
    std  Y+38, r24              ; r[38]
    ldd  r3, Z+19               ; B[19]
    mul  r23, r3                ; A[20]·B[19] → r[39]
    clr  r13
    add  r2, r0                 ; r[39] + low
    adc  r16, r1                ; r[40] + high
    adc  r13, r15               ; r[41] + carry
    mul  r21, r6                ; A[21]·B[18] → r[39]
    add  r2, r0                 ; r[39] + low
    adc  r16, r1                ; r[40] + high
    adc  r13, r15               ; r[41] + carry
    mul  r8, r11                ; A[22]·B[17] → r[39]
    add  r2, r0                 ; r[39] + low
    adc  r16, r1                ; r[40] + high
    adc  r13, r15               ; r[41] + carry
    mul  r17, r12               ; A[23]·B[16] → r[39]
    add  r2, r0                 ; r[39] + low
    adc  r16, r1                ; r[40] + high
    adc  r13, r15               ; r[41] + carry
    mul  r19, r18               ; A[24]·B[15] → r[39]
    add  r2, r0                 ; r[39] + low
    adc  r16, r1                ; r[40] + high
    adc  r13, r15               ; r[41] + carry
    mul  r4, r20                ; A[25]·B[14] → r[39]
    add  r2, r0                 ; r[39] + low
    adc  r16, r1                ; r[40] + high
    adc  r13, r15               ; r[41] + carry
    mul  r5, r14                ; A[26]·B[13] → r[39]
    add  r2, r0                 ; r[39] + low
    adc  r16, r1                ; r[40] + high
    adc  r13, r15               ; r[41] + carry
    mul  r10, r9                ; A[27]·B[12] → r[39]
    add  r2, r0                 ; r[39] + low
    adc  r16, r1                ; r[40] + high
    adc  r13, r15               ; r[41] + carry
    std  Y+39, r2               ; r[39]
    ldd  r2, Y+40               ; r[40]
    ldd  r9, Y+41               ; r[41]
    clr  r22
    add  r16, r2                ; r[40] + r[40]
    adc  r13, r9                ; r[41] + r[41]
    adc  r22, r15               ; r[42] + carry
    ldd  r2, Z+20               ; B[20]
    mul  r23, r2                ; A[20]·B[20] → r[40]
    add  r16, r0                ; r[40] + low
    adc  r13, r1                ; r[41] + high
    adc  r22, r15               ; r[42] + carry
    mul  r21, r3                ; A[21]·B[19] → r[40]
    add  r16, r0                ; r[40] + low
    adc  r13, r1                ; r[41] + high
    adc  r22, r15               ; r[42] + carry
    mul  r8, r6                 ; A[22]·B[18] → r[40]
    add  r16, r0                ; r[40] + low
    adc  r13, r1                ; r[41] + high
    adc  r22, r15               ; r[42] + carry
    mul  r17, r11               ; A[23]·B[17] → r[40]
    add  r16, r0                ; r[40] + low
    adc  r13, r1                ; r[41] + high
    adc  r22, r15               ; r[42] + carry
    mul  r19, r12               ; A[24]·B[16] → r[40]
    add  r16, r0                ; r[40] + low
    adc  r13, r1                ; r[41] + high
    adc  r22, r15               ; r[42] + carry
    mul  r4, r18                ; A[25]·B[15] → r[40]
    add  r16, r0                ; r[40] + low
    adc  r13, r1                ; r[41] + high
    adc  r22, r15               ; r[42] + carry
    mul  r5, r20                ; A[26]·B[14] → r[40]
    add  r16, r0                ; r[40] + low
    adc  r13, r1                ; r[41] + high
    adc  r22, r15               ; r[42] + carry
    mul  r10, r14               ; A[27]·B[13] → r[40]
    add  r16, r0                ; r[40] + low
    adc  r13, r1                ; r[41] + high
    adc  r22, r15               ; r[42] + carry
    std  Y+40, r16              ; r[40]
    ldd  r9, Z+21               ; B[21]
    mul  r23, r9                ; A[20]·B[21] → r[41]
    clr  r7
    add  r13, r0                ; r[41] + low
    adc  r22, r1                ; r[42] + high
    adc  r7, r15                ; r[43] + carry
    mul  r21, r2                ; A[21]·B[20] → r[41]
    add  r13, r0                ; r[41] + low
    adc  r22, r1                ; r[42] + high
    adc  r7, r15                ; r[43] + carry
    mul  r8, r3                 ; A[22]·B[19] → r[41]
    add  r13, r0                ; r[41] + low
    adc  r22, r1                ; r[42] + high
    adc  r7, r15                ; r[43] + carry
    mul  r17, r6                ; A[23]·B[18] → r[41]
    add  r13, r0                ; r[41] + low
    adc  r22, r1                ; r[42] + high
    adc  r7, r15                ; r[43] + carry
    mul  r19, r11               ; A[24]·B[17] → r[41]
    add  r13, r0                ; r[41] + low
    adc  r22, r1                ; r[42] + high
    adc  r7, r15                ; r[43] + carry
    mul  r4, r12                ; A[25]·B[16] → r[41]
    add  r13, r0                ; r[41] + low
    adc  r22, r1                ; r[42] + high
    adc  r7, r15                ; r[43] + carry
    mul  r5, r18                ; A[26]·B[15] → r[41]
    add  r13, r0                ; r[41] + low
    adc  r22, r1                ; r[42] + high
    adc  r7, r15                ; r[43] + carry
    mul  r10, r20               ; A[27]·B[14] → r[41]
    add  r13, r0                ; r[41] + low
    adc  r22, r1                ; r[42] + high
    adc  r7, r15                ; r[43] + carry
    std  Y+41, r13              ; r[41]
    ldd  r20, Y+42              ; r[42]
    ldd  r13, Y+43              ; r[43]
    clr  r14
    add  r22, r20               ; r[42] + r[42]
    adc  r7, r13                ; r[43] + r[43]
    adc  r14, r15               ; r[44] + carry
    ldd  r20, Z+22              ; B[22]
    mul  r23, r20               ; A[20]·B[22] → r[42]
    add  r22, r0                ; r[42] + low
    adc  r7, r1                 ; r[43] + high
    adc  r14, r15               ; r[44] + carry
    mul  r21, r9                ; A[21]·B[21] → r[42]
    add  r22, r0                ; r[42] + low
    adc  r7, r1                 ; r[43] + high
    adc  r14, r15               ; r[44] + carry
    mul  r8, r2                 ; A[22]·B[20] → r[42]
    add  r22, r0                ; r[42] + low
    adc  r7, r1                 ; r[43] + high
    adc  r14, r15               ; r[44] + carry
    mul  r17, r3                ; A[23]·B[19] → r[42]
    add  r22, r0                ; r[42] + low
    adc  r7, r1                 ; r[43] + high
    adc  r14, r15               ; r[44] + carry
    mul  r19, r6                ; A[24]·B[18] → r[42]
    add  r22, r0                ; r[42] + low
    adc  r7, r1                 ; r[43] + high
    adc  r14, r15               ; r[44] + carry
    mul  r4, r11                ; A[25]·B[17] → r[42]
    add  r22, r0                ; r[42] + low
    adc  r7, r1                 ; r[43] + high
    adc  r14, r15               ; r[44] + carry
    mul  r5, r12                ; A[26]·B[16] → r[42]
    add  r22, r0                ; r[42] + low
    adc  r7, r1                 ; r[43] + high
    adc  r14, r15               ; r[44] + carry
    mul  r10, r18               ; A[27]·B[15] → r[42]
    add  r22, r0                ; r[42] + low
    adc  r7, r1                 ; r[43] + high
    adc  r14, r15               ; r[44] + carry
    std  Y+42, r22              ; r[42]
    ldd  r22, Z+23              ; B[23]
    mul  r23, r22               ; A[20]·B[23] → r[43]
    clr  r13
    add  r7, r0                 ; r[43] + low
    adc  r14, r1                ; r[44] + high
    adc  r13, r15               ; r[45] + carry
    mul  r21, r20               ; A[21]·B[22] → r[43]
    add  r7, r0                 ; r[43] + low
    adc  r14, r1                ; r[44] + high
    adc  r13, r15               ; r[45] + carry
    mul  r8, r9                 ; A[22]·B[21] → r[43]
    add  r7, r0                 ; r[43] + low
    adc  r14, r1                ; r[44] + high
    adc  r13, r15               ; r[45] + carry
    mul  r17, r2                ; A[23]·B[20] → r[43]
    add  r7, r0                 ; r[43] + low
    adc  r14, r1                ; r[44] + high
    adc  r13, r15               ; r[45] + carry
    mul  r19, r3                ; A[24]·B[19] → r[43]
    add  r7, r0                 ; r[43] + low
    adc  r14, r1                ; r[44] + high
    adc  r13, r15               ; r[45] + carry
    mul  r4, r6                 ; A[25]·B[18] → r[43]
    add  r7, r0                 ; r[43] + low
    adc  r14, r1                ; r[44] + high
    adc  r13, r15               ; r[45] + carry
    mul  r5, r11                ; A[26]·B[17] → r[43]
    add  r7, r0                 ; r[43] + low
    adc  r14, r1                ; r[44] + high
    adc  r13, r15               ; r[45] + carry
    mul  r10, r12               ; A[27]·B[16] → r[43]
    add  r7, r0                 ; r[43] + low
    adc  r14, r1                ; r[44] + high
    adc  r13, r15               ; r[45] + carry
    std  Y+43, r7               ; r[43]
    ldd  r7, Y+44               ; r[44]
    ldd  r12, Y+45              ; r[45]
    clr  r16
    add  r14, r7                ; r[44] + r[44]
    adc  r13, r12               ; r[45] + r[45]
    adc  r16, r15               ; r[46] + carry
    ldd  r7, Z+24               ; B[24]
    mul  r23, r7                ; A[20]·B[24] → r[44]
    add  r14, r0                ; r[44] + low
    adc  r13, r1                ; r[45] + high
    adc  r16, r15               ; r[46] + carry
    mul  r21, r22               ; A[21]·B[23] → r[44]
    add  r14, r0                ; r[44] + low
    adc  r13, r1                ; r[45] + high
    adc  r16, r15               ; r[46] + carry
    mul  r8, r20                ; A[22]·B[22] → r[44]
    add  r14, r0                ; r[44] + low
    adc  r13, r1                ; r[45] + high
    adc  r16, r15               ; r[46] + carry
    mul  r17, r9                ; A[23]·B[21] → r[44]
    add  r14, r0                ; r[44] + low
    adc  r13, r1                ; r[45] + high
    adc  r16, r15               ; r[46] + carry
    mul  r19, r2                ; A[24]·B[20] → r[44]
    add  r14, r0                ; r[44] + low
    adc  r13, r1                ; r[45] + high
    adc  r16, r15               ; r[46] + carry
    mul  r4, r3                 ; A[25]·B[19] → r[44]
    add  r14, r0                ; r[44] + low
    adc  r13, r1                ; r[45] + high
    adc  r16, r15               ; r[46] + carry
    mul  r5, r6                 ; A[26]·B[18] → r[44]
    add  r14, r0                ; r[44] + low
    adc  r13, r1                ; r[45] + high
    adc  r16, r15               ; r[46] + carry
    mul  r10, r11               ; A[27]·B[17] → r[44]
    add  r14, r0                ; r[44] + low
    adc  r13, r1                ; r[45] + high
    adc  r16, r15               ; r[46] + carry
    std  Y+44, r14              ; r[44]
    ldd  r11, Z+25              ; B[25]
    mul  r23, r11               ; A[20]·B[25] → r[45]
    clr  r12
    add  r13, r0                ; r[45] + low
    adc  r16, r1                ; r[46] + high
    adc  r12, r15               ; r[47] + carry
    mul  r21, r7                ; A[21]·B[24] → r[45]
    add  r13, r0                ; r[45] + low
    adc  r16, r1                ; r[46] + high
    adc  r12, r15               ; r[47] + carry
    mul  r8, r22                ; A[22]·B[23] → r[45]
    add  r13, r0                ; r[45] + low
    adc  r16, r1                ; r[46] + high
    adc  r12, r15               ; r[47] + carry
    mul  r17, r20               ; A[23]·B[22] → r[45]
    add  r13, r0                ; r[45] + low
    adc  r16, r1                ; r[46] + high
    adc  r12, r15               ; r[47] + carry
    mul  r19, r9                ; A[24]·B[21] → r[45]
    add  r13, r0                ; r[45] + low
    adc  r16, r1                ; r[46] + high
    adc  r12, r15               ; r[47] + carry
    mul  r4, r2                 ; A[25]·B[20] → r[45]
    add  r13, r0                ; r[45] + low
    adc  r16, r1                ; r[46] + high
    adc  r12, r15               ; r[47] + carry
    mul  r5, r3                 ; A[26]·B[19] → r[45]
    add  r13, r0                ; r[45] + low
    adc  r16, r1                ; r[46] + high
    adc  r12, r15               ; r[47] + carry
    mul  r10, r6                ; A[27]·B[18] → r[45]
    add  r13, r0                ; r[45] + low
    adc  r16, r1                ; r[46] + high
    adc  r12, r15               ; r[47] + carry
    std  Y+45, r13              ; r[45]
    ldd  r6, Y+46               ; r[46]
    ldd  r13, Y+47              ; r[47]
    clr  r14
    add  r16, r6                ; r[46] + r[46]
    adc  r12, r13               ; r[47] + r[47]
    adc  r14, r15               ; r[48] + carry
    ldd  r6, Z+26               ; B[26]
    mul  r23, r6                ; A[20]·B[26] → r[46]
    add  r16, r0                ; r[46] + low
    adc  r12, r1                ; r[47] + high
    adc  r14, r15               ; r[48] + carry
    mul  r21, r11               ; A[21]·B[25] → r[46]
    add  r16, r0                ; r[46] + low
    adc  r12, r1                ; r[47] + high
    adc  r14, r15               ; r[48] + carry
    mul  r8, r7                 ; A[22]·B[24] → r[46]
    add  r16, r0                ; r[46] + low
    adc  r12, r1                ; r[47] + high
    adc  r14, r15               ; r[48] + carry
    mul  r17, r22               ; A[23]·B[23] → r[46]
    add  r16, r0                ; r[46] + low
    adc  r12, r1                ; r[47] + high
    adc  r14, r15               ; r[48] + carry
    mul  r19, r20               ; A[24]·B[22] → r[46]
    add  r16, r0                ; r[46] + low
    adc  r12, r1                ; r[47] + high
    adc  r14, r15               ; r[48] + carry
    mul  r4, r9                 ; A[25]·B[21] → r[46]
    add  r16, r0                ; r[46] + low
    adc  r12, r1                ; r[47] + high
    adc  r14, r15               ; r[48] + carry
    mul  r5, r2                 ; A[26]·B[20] → r[46]
    add  r16, r0                ; r[46] + low
    adc  r12, r1                ; r[47] + high
    adc  r14, r15               ; r[48] + carry
    mul  r10, r3                ; A[27]·B[19] → r[46]
    add  r16, r0                ; r[46] + low
    adc  r12, r1                ; r[47] + high
    adc  r14, r15               ; r[48] + carry
    std  Y+46, r16              ; r[46]
    ldd  r3, Z+27               ; B[27]
    mul  r23, r3                ; A[20]·B[27] → r[47]
    clr  r13
    add  r12, r0                ; r[47] + low
    adc  r14, r1                ; r[48] + high
    adc  r13, r15               ; r[49] + carry
    mul  r21, r6                ; A[21]·B[26] → r[47]
    add  r12, r0                ; r[47] + low
    adc  r14, r1                ; r[48] + high
    adc  r13, r15               ; r[49] + carry
    mul  r8, r11                ; A[22]·B[25] → r[47]
    add  r12, r0                ; r[47] + low
    adc  r14, r1                ; r[48] + high
    adc  r13, r15               ; r[49] + carry
    mul  r17, r7                ; A[23]·B[24] → r[47]
    add  r12, r0                ; r[47] + low
    adc  r14, r1                ; r[48] + high
    adc  r13, r15               ; r[49] + carry
    mul  r19, r22               ; A[24]·B[23] → r[47]
    add  r12, r0                ; r[47] + low
    adc  r14, r1                ; r[48] + high
    adc  r13, r15               ; r[49] + carry
    mul  r4, r20                ; A[25]·B[22] → r[47]
    add  r12, r0                ; r[47] + low
    adc  r14, r1                ; r[48] + high
    adc  r13, r15               ; r[49] + carry
    mul  r5, r9                 ; A[26]·B[21] → r[47]
    add  r12, r0                ; r[47] + low
    adc  r14, r1                ; r[48] + high
    adc  r13, r15               ; r[49] + carry
    mul  r10, r2                ; A[27]·B[20] → r[47]
    add  r12, r0                ; r[47] + low
    adc  r14, r1                ; r[48] + high
    adc  r13, r15               ; r[49] + carry
    std  Y+47, r12              ; r[47]
    mul  r21, r3                ; A[21]·B[27] → r[48]
    clr  r2
    add  r14, r0                ; r[48] + low
    adc  r13, r1                ; r[49] + high
    adc  r2, r15                ; r[50] + carry
    mul  r8, r6                 ; A[22]·B[26] → r[48]
    add  r14, r0                ; r[48] + low
    adc  r13, r1                ; r[49] + high
    adc  r2, r15                ; r[50] + carry
    mul  r17, r11               ; A[23]·B[25] → r[48]
    add  r14, r0                ; r[48] + low
    adc  r13, r1                ; r[49] + high
    adc  r2, r15                ; r[50] + carry
    mul  r19, r7                ; A[24]·B[24] → r[48]
    add  r14, r0                ; r[48] + low
    adc  r13, r1                ; r[49] + high
    adc  r2, r15                ; r[50] + carry
    mul  r4, r22                ; A[25]·B[23] → r[48]
    add  r14, r0                ; r[48] + low
    adc  r13, r1                ; r[49] + high
    adc  r2, r15                ; r[50] + carry
    mul  r5, r20                ; A[26]·B[22] → r[48]
    add  r14, r0                ; r[48] + low
    adc  r13, r1                ; r[49] + high
    adc  r2, r15                ; r[50] + carry
    mul  r10, r9                ; A[27]·B[21] → r[48]
    add  r14, r0                ; r[48] + low
    adc  r13, r1                ; r[49] + high
    adc  r2, r15                ; r[50] + carry
    std  Y+48, r14              ; r[48]
    mul  r8, r3                 ; A[22]·B[27] → r[49]
    clr  r9
    add  r13, r0                ; r[49] + low
    adc  r2, r1                 ; r[50] + high
    adc  r9, r15                ; r[51] + carry
    mul  r17, r6                ; A[23]·B[26] → r[49]
    add  r13, r0                ; r[49] + low
    adc  r2, r1                 ; r[50] + high
    adc  r9, r15                ; r[51] + carry
    mul  r19, r11               ; A[24]·B[25] → r[49]
    add  r13, r0                ; r[49] + low
    adc  r2, r1                 ; r[50] + high
    adc  r9, r15                ; r[51] + carry
    mul  r4, r7                 ; A[25]·B[24] → r[49]
    add  r13, r0                ; r[49] + low
    adc  r2, r1                 ; r[50] + high
    adc  r9, r15                ; r[51] + carry
    mul  r5, r22                ; A[26]·B[23] → r[49]
    add  r13, r0                ; r[49] + low
    adc  r2, r1                 ; r[50] + high
    adc  r9, r15                ; r[51] + carry
    mul  r10, r20               ; A[27]·B[22] → r[49]
    add  r13, r0                ; r[49] + low
    adc  r2, r1                 ; r[50] + high
    adc  r9, r15                ; r[51] + carry
    std  Y+49, r13              ; r[49]
    mul  r17, r3                ; A[23]·B[27] → r[50]
    clr  r20
    add  r2, r0                 ; r[50] + low
    adc  r9, r1                 ; r[51] + high
    adc  r20, r15               ; r[52] + carry
    mul  r19, r6                ; A[24]·B[26] → r[50]
    add  r2, r0                 ; r[50] + low
    adc  r9, r1                 ; r[51] + high
    adc  r20, r15               ; r[52] + carry
    mul  r4, r11                ; A[25]·B[25] → r[50]
    add  r2, r0                 ; r[50] + low
    adc  r9, r1                 ; r[51] + high
    adc  r20, r15               ; r[52] + carry
    mul  r5, r7                 ; A[26]·B[24] → r[50]
    add  r2, r0                 ; r[50] + low
    adc  r9, r1                 ; r[51] + high
    adc  r20, r15               ; r[52] + carry
    mul  r10, r22               ; A[27]·B[23] → r[50]
    add  r2, r0                 ; r[50] + low
    adc  r9, r1                 ; r[51] + high
    adc  r20, r15               ; r[52] + carry
    std  Y+50, r2               ; r[50]
    mul  r19, r3                ; A[24]·B[27] → r[51]
    clr  r2
    add  r9, r0                 ; r[51] + low
    adc  r20, r1                ; r[52] + high
    adc  r2, r15                ; r[53] + carry
    mul  r4, r6                 ; A[25]·B[26] → r[51]
    add  r9, r0                 ; r[51] + low
    adc  r20, r1                ; r[52] + high
    adc  r2, r15                ; r[53] + carry
    mul  r5, r11                ; A[26]·B[25] → r[51]
    add  r9, r0                 ; r[51] + low
    adc  r20, r1                ; r[52] + high
    adc  r2, r15                ; r[53] + carry
    mul  r10, r7                ; A[27]·B[24] → r[51]
    add  r9, r0                 ; r[51] + low
    adc  r20, r1                ; r[52] + high
    adc  r2, r15                ; r[53] + carry
    std  Y+51, r9               ; r[51]
    mul  r4, r3                 ; A[25]·B[27] → r[52]
    clr  r9
    add  r20, r0                ; r[52] + low
    adc  r2, r1                 ; r[53] + high
    adc  r9, r15                ; r[54] + carry
    mul  r5, r6                 ; A[26]·B[26] → r[52]
    add  r20, r0                ; r[52] + low
    adc  r2, r1                 ; r[53] + high
    adc  r9, r15                ; r[54] + carry
    mul  r10, r11               ; A[27]·B[25] → r[52]
    add  r20, r0                ; r[52] + low
    adc  r2, r1                 ; r[53] + high
    adc  r9, r15                ; r[54] + carry
    std  Y+52, r20              ; r[52]
    mul  r5, r3                 ; A[26]·B[27] → r[53]
    clr  r14
    add  r2, r0                 ; r[53] + low
    adc  r9, r1                 ; r[54] + high
    adc  r14, r15               ; r[55] + carry
    mul  r10, r6                ; A[27]·B[26] → r[53]
    add  r2, r0                 ; r[53] + low
    adc  r9, r1                 ; r[54] + high
    adc  r14, r15               ; r[55] + carry
    std  Y+53, r2               ; r[53]
    mul  r10, r3                ; A[27]·B[27] → r[54]
    add  r9, r0                 ; r[54] + low
    adc  r14, r1                ; r[55] + high
    std  Y+54, r9               ; r[54]
    std  Y+55, r14              ; r[55]
mp224_mul_coc.leave:            ; restore the caller’s registers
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
    .size mp224_mul_coc, . - mp224_mul_coc
