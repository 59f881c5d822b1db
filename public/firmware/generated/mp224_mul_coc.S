; mp224_mul_coc: R = A·B, with e = 10.
; A and B are 28 bytes at r23:r22 and r21:r20, and R is 56 bytes at r25:r24, all little-endian.
; R must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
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
    movw r28, r24               ; pointer to R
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
    mul  r2, r20                ; A[20]·B[0] → C[20]
    movw r22, r0                ; park it
    std  Y+20, r22              ; R[20]
    ldd  r21, Z+1               ; B[1]
    mul  r2, r21                ; A[20]·B[1] → C[21]
    clr  r12
    add  r23, r0                ; C[21] + low
    adc  r12, r1                ; C[22] + high
    mul  r3, r20                ; A[21]·B[0] → C[21]
    clr  r14
    add  r23, r0                ; C[21] + low
    adc  r12, r1                ; C[22] + high
    clr  r15                    ; zero
    adc  r14, r15               ; C[23] + carry
    std  Y+21, r23              ; R[21]
    ldd  r13, Z+2               ; B[2]
    mul  r2, r13                ; A[20]·B[2] → C[22]
    add  r12, r0                ; C[22] + low
    adc  r14, r1                ; C[23] + high
    mul  r3, r21                ; A[21]·B[1] → C[22]
    clr  r16
    add  r12, r0                ; C[22] + low
    adc  r14, r1                ; C[23] + high
    adc  r16, r15               ; C[24] + carry
    mul  r4, r20                ; A[22]·B[0] → C[22]
    add  r12, r0                ; C[22] + low
    adc  r14, r1                ; C[23] + high
    adc  r16, r15               ; C[24] + carry
    std  Y+22, r12              ; R[22]
    ldd  r12, Z+3               ; B[3]
    mul  r2, r12                ; A[20]·B[3] → C[23]
    clr  r17
    add  r14, r0                ; C[23] + low
    adc  r16, r1                ; C[24] + high
    adc  r17, r15               ; C[25] + carry
    mul  r3, r13                ; A[21]·B[2] → C[23]
    add  r14, r0                ; C[23] + low
    adc  r16, r1                ; C[24] + high
    adc  r17, r15               ; C[25] + carry
    mul  r4, r21                ; A[22]·B[1] → C[23]
    add  r14, r0                ; C[23] + low
    adc  r16, r1                ; C[24] + high
    adc  r17, r15               ; C[25] + carry
    mul  r5, r20                ; A[23]·B[0] → C[23]
    add  r14, r0                ; C[23] + low
    adc  r16, r1                ; C[24] + high
    adc  r17, r15               ; C[25] + carry
    std  Y+23, r14              ; R[23]
    ldd  r14, Z+4               ; B[4]
    mul  r2, r14                ; A[20]·B[4] → C[24]
    clr  r18
    add  r16, r0                ; C[24] + low
    adc  r17, r1                ; C[25] + high
    adc  r18, r15               ; C[26] + carry
    mul  r3, r12                ; A[21]·B[3] → C[24]
    add  r16, r0                ; C[24] + low
    adc  r17, r1                ; C[25] + high
    adc  r18, r15               ; C[26] + carry
    mul  r4, r13                ; A[22]·B[2] → C[24]
    add  r16, r0                ; C[24] + low
    adc  r17, r1                ; C[25] + high
    adc  r18, r15               ; C[26] + carry
    mul  r5, r21                ; A[23]·B[1] → C[24]
    add  r16, r0                ; C[24] + low
    adc  r17, r1                ; C[25] + high
    adc  r18, r15               ; C[26] + carry
    mul  r6, r20                ; A[24]·B[0] → C[24]
    add  r16, r0                ; C[24] + low
    adc  r17, r1                ; C[25] + high
    adc  r18, r15               ; C[26] + carry
    std  Y+24, r16              ; R[24]
    ldd  r16, Z+5               ; B[5]
    mul  r2, r16                ; A[20]·B[5] → C[25]
    clr  r19
    add  r17, r0                ; C[25] + low
    adc  r18, r1                ; C[26] + high
    adc  r19, r15               ; C[27] + carry
    mul  r3, r14                ; A[21]·B[4] → C[25]
    add  r17, r0                ; C[25] + low
    adc  r18, r1                ; C[26] + high
    adc  r19, r15               ; C[27] + carry
    mul  r4, r12                ; A[22]·B[3] → C[25]
    add  r17, r0                ; C[25] + low
    adc  r18, r1                ; C[26] + high
    adc  r19, r15               ; C[27] + carry
    mul  r5, r13                ; A[23]·B[2] → C[25]
    add  r17, r0                ; C[25] + low
    adc  r18, r1                ; C[26] + high
    adc  r19, r15               ; C[27] + carry
    mul  r6, r21                ; A[24]·B[1] → C[25]
    add  r17, r0                ; C[25] + low
    adc  r18, r1                ; C[26] + high
    adc  r19, r15               ; C[27] + carry
    mul  r7, r20                ; A[25]·B[0] → C[25]
    add  r17, r0                ; C[25] + low
    adc  r18, r1                ; C[26] + high
    adc  r19, r15               ; C[27] + carry
    std  Y+25, r17              ; R[25]
    ldd  r17, Z+6               ; B[6]
    mul  r2, r17                ; A[20]·B[6] → C[26]
    clr  r10
    add  r18, r0                ; C[26] + low
    adc  r19, r1                ; C[27] + high
    adc  r10, r15               ; C[28] + carry
    mul  r3, r16                ; A[21]·B[5] → C[26]
    add  r18, r0                ; C[26] + low
    adc  r19, r1                ; C[27] + high
    adc  r10, r15               ; C[28] + carry
    mul  r4, r14                ; A[22]·B[4] → C[26]
    add  r18, r0                ; C[26] + low
    adc  r19, r1                ; C[27] + high
    adc  r10, r15               ; C[28] + carry
    mul  r5, r12                ; A[23]·B[3] → C[26]
    add  r18, r0                ; C[26] + low
    adc  r19, r1                ; C[27] + high
    adc  r10, r15               ; C[28] + carry
    mul  r6, r13                ; A[24]·B[2] → C[26]
    add  r18, r0                ; C[26] + low
    adc  r19, r1                ; C[27] + high
    adc  r10, r15               ; C[28] + carry
    mul  r7, r21                ; A[25]·B[1] → C[26]
    add  r18, r0                ; C[26] + low
    adc  r19, r1                ; C[27] + high
    adc  r10, r15               ; C[28] + carry
    mul  r8, r20                ; A[26]·B[0] → C[26]
    add  r18, r0                ; C[26] + low
    adc  r19, r1                ; C[27] + high
    adc  r10, r15               ; C[28] + carry
    std  Y+26, r18              ; R[26]
    ldd  r18, Z+7               ; B[7]
    mul  r2, r18                ; A[20]·B[7] → C[27]
    clr  r2
    add  r19, r0                ; C[27] + low
    adc  r10, r1                ; C[28] + high
    adc  r2, r15                ; C[29] + carry
    mul  r3, r17                ; A[21]·B[6] → C[27]
    add  r19, r0                ; C[27] + low
    adc  r10, r1                ; C[28] + high
    adc  r2, r15                ; C[29] + carry
    mul  r4, r16                ; A[22]·B[5] → C[27]
    add  r19, r0                ; C[27] + low
    adc  r10, r1                ; C[28] + high
    adc  r2, r15                ; C[29] + carry
    mul  r5, r14                ; A[23]·B[4] → C[27]
    add  r19, r0                ; C[27] + low
    adc  r10, r1                ; C[28] + high
    adc  r2, r15                ; C[29] + carry
    mul  r6, r12                ; A[24]·B[3] → C[27]
    add  r19, r0                ; C[27] + low
    adc  r10, r1                ; C[28] + high
    adc  r2, r15                ; C[29] + carry
    mul  r7, r13                ; A[25]·B[2] → C[27]
    add  r19, r0                ; C[27] + low
    adc  r10, r1                ; C[28] + high
    adc  r2, r15                ; C[29] + carry
    mul  r8, r21                ; A[26]·B[1] → C[27]
    add  r19, r0                ; C[27] + low
    adc  r10, r1                ; C[28] + high
    adc  r2, r15                ; C[29] + carry
    mul  r9, r20                ; A[27]·B[0] → C[27]
    add  r19, r0                ; C[27] + low
    adc  r10, r1                ; C[28] + high
    adc  r2, r15                ; C[29] + carry
    std  Y+27, r19              ; R[27]
    mul  r3, r18                ; A[21]·B[7] → C[28]
    clr  r3
    add  r10, r0                ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r3, r15                ; C[30] + carry
    mul  r4, r17                ; A[22]·B[6] → C[28]
    add  r10, r0                ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r3, r15                ; C[30] + carry
    mul  r5, r16                ; A[23]·B[5] → C[28]
    add  r10, r0                ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r3, r15                ; C[30] + carry
    mul  r6, r14                ; A[24]·B[4] → C[28]
    add  r10, r0                ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r3, r15                ; C[30] + carry
    mul  r7, r12                ; A[25]·B[3] → C[28]
    add  r10, r0                ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r3, r15                ; C[30] + carry
    mul  r8, r13                ; A[26]·B[2] → C[28]
    add  r10, r0                ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r3, r15                ; C[30] + carry
    mul  r9, r21                ; A[27]·B[1] → C[28]
    add  r10, r0                ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r3, r15                ; C[30] + carry
    std  Y+28, r10              ; R[28]
    mul  r4, r18                ; A[22]·B[7] → C[29]
    clr  r4
    add  r2, r0                 ; C[29] + low
    adc  r3, r1                 ; C[30] + high
    adc  r4, r15                ; C[31] + carry
    mul  r5, r17                ; A[23]·B[6] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r3, r1                 ; C[30] + high
    adc  r4, r15                ; C[31] + carry
    mul  r6, r16                ; A[24]·B[5] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r3, r1                 ; C[30] + high
    adc  r4, r15                ; C[31] + carry
    mul  r7, r14                ; A[25]·B[4] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r3, r1                 ; C[30] + high
    adc  r4, r15                ; C[31] + carry
    mul  r8, r12                ; A[26]·B[3] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r3, r1                 ; C[30] + high
    adc  r4, r15                ; C[31] + carry
    mul  r9, r13                ; A[27]·B[2] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r3, r1                 ; C[30] + high
    adc  r4, r15                ; C[31] + carry
    std  Y+29, r2               ; R[29]
    mul  r5, r18                ; A[23]·B[7] → C[30]
    clr  r2
    add  r3, r0                 ; C[30] + low
    adc  r4, r1                 ; C[31] + high
    adc  r2, r15                ; C[32] + carry
    mul  r6, r17                ; A[24]·B[6] → C[30]
    add  r3, r0                 ; C[30] + low
    adc  r4, r1                 ; C[31] + high
    adc  r2, r15                ; C[32] + carry
    mul  r7, r16                ; A[25]·B[5] → C[30]
    add  r3, r0                 ; C[30] + low
    adc  r4, r1                 ; C[31] + high
    adc  r2, r15                ; C[32] + carry
    mul  r8, r14                ; A[26]·B[4] → C[30]
    add  r3, r0                 ; C[30] + low
    adc  r4, r1                 ; C[31] + high
    adc  r2, r15                ; C[32] + carry
    mul  r9, r12                ; A[27]·B[3] → C[30]
    add  r3, r0                 ; C[30] + low
    adc  r4, r1                 ; C[31] + high
    adc  r2, r15                ; C[32] + carry
    std  Y+30, r3               ; R[30]
    mul  r6, r18                ; A[24]·B[7] → C[31]
    clr  r3
    add  r4, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r3, r15                ; C[33] + carry
    mul  r7, r17                ; A[25]·B[6] → C[31]
    add  r4, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r3, r15                ; C[33] + carry
    mul  r8, r16                ; A[26]·B[5] → C[31]
    add  r4, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r3, r15                ; C[33] + carry
    mul  r9, r14                ; A[27]·B[4] → C[31]
    add  r4, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r3, r15                ; C[33] + carry
    std  Y+31, r4               ; R[31]
    mul  r7, r18                ; A[25]·B[7] → C[32]
    clr  r19
    add  r2, r0                 ; C[32] + low
    adc  r3, r1                 ; C[33] + high
    adc  r19, r15               ; C[34] + carry
    mul  r8, r17                ; A[26]·B[6] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r3, r1                 ; C[33] + high
    adc  r19, r15               ; C[34] + carry
    mul  r9, r16                ; A[27]·B[5] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r3, r1                 ; C[33] + high
    adc  r19, r15               ; C[34] + carry
    std  Y+32, r2               ; R[32]
    mul  r8, r18                ; A[26]·B[7] → C[33]
    clr  r2
    add  r3, r0                 ; C[33] + low
    adc  r19, r1                ; C[34] + high
    adc  r2, r15                ; C[35] + carry
    mul  r9, r17                ; A[27]·B[6] → C[33]
    add  r3, r0                 ; C[33] + low
    adc  r19, r1                ; C[34] + high
    adc  r2, r15                ; C[35] + carry
    std  Y+33, r3               ; R[33]
    mul  r9, r18                ; A[27]·B[7] → C[34]
    add  r19, r0                ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    std  Y+34, r19              ; R[34]
    std  Y+35, r2               ; R[35]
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
    mul  r19, r20               ; A[0]·B[0] → C[0]
    movw r8, r0                 ; park it
    std  Y+0, r8                ; R[0]
    mul  r19, r21               ; A[0]·B[1] → C[1]
    clr  r11
    add  r9, r0                 ; C[1] + low
    adc  r11, r1                ; C[2] + high
    mul  r2, r20                ; A[1]·B[0] → C[1]
    clr  r8
    add  r9, r0                 ; C[1] + low
    adc  r11, r1                ; C[2] + high
    adc  r8, r15                ; C[3] + carry
    std  Y+1, r9                ; R[1]
    mul  r19, r13               ; A[0]·B[2] → C[2]
    add  r11, r0                ; C[2] + low
    adc  r8, r1                 ; C[3] + high
    mul  r2, r21                ; A[1]·B[1] → C[2]
    clr  r9
    add  r11, r0                ; C[2] + low
    adc  r8, r1                 ; C[3] + high
    adc  r9, r15                ; C[4] + carry
    mul  r3, r20                ; A[2]·B[0] → C[2]
    add  r11, r0                ; C[2] + low
    adc  r8, r1                 ; C[3] + high
    adc  r9, r15                ; C[4] + carry
    std  Y+2, r11               ; R[2]
    mul  r19, r12               ; A[0]·B[3] → C[3]
    clr  r11
    add  r8, r0                 ; C[3] + low
    adc  r9, r1                 ; C[4] + high
    adc  r11, r15               ; C[5] + carry
    mul  r2, r13                ; A[1]·B[2] → C[3]
    add  r8, r0                 ; C[3] + low
    adc  r9, r1                 ; C[4] + high
    adc  r11, r15               ; C[5] + carry
    mul  r3, r21                ; A[2]·B[1] → C[3]
    add  r8, r0                 ; C[3] + low
    adc  r9, r1                 ; C[4] + high
    adc  r11, r15               ; C[5] + carry
    mul  r6, r20                ; A[3]·B[0] → C[3]
    add  r8, r0                 ; C[3] + low
    adc  r9, r1                 ; C[4] + high
    adc  r11, r15               ; C[5] + carry
    std  Y+3, r8                ; R[3]
    mul  r19, r14               ; A[0]·B[4] → C[4]
    clr  r8
    add  r9, r0                 ; C[4] + low
    adc  r11, r1                ; C[5] + high
    adc  r8, r15                ; C[6] + carry
    mul  r2, r12                ; A[1]·B[3] → C[4]
    add  r9, r0                 ; C[4] + low
    adc  r11, r1                ; C[5] + high
    adc  r8, r15                ; C[6] + carry
    mul  r3, r13                ; A[2]·B[2] → C[4]
    add  r9, r0                 ; C[4] + low
    adc  r11, r1                ; C[5] + high
    adc  r8, r15                ; C[6] + carry
    mul  r6, r21                ; A[3]·B[1] → C[4]
    add  r9, r0                 ; C[4] + low
    adc  r11, r1                ; C[5] + high
    adc  r8, r15                ; C[6] + carry
    mul  r7, r20                ; A[4]·B[0] → C[4]
    add  r9, r0                 ; C[4] + low
    adc  r11, r1                ; C[5] + high
    adc  r8, r15                ; C[6] + carry
    std  Y+4, r9                ; R[4]
    mul  r19, r16               ; A[0]·B[5] → C[5]
    clr  r9
    add  r11, r0                ; C[5] + low
    adc  r8, r1                 ; C[6] + high
    adc  r9, r15                ; C[7] + carry
    mul  r2, r14                ; A[1]·B[4] → C[5]
    add  r11, r0                ; C[5] + low
    adc  r8, r1                 ; C[6] + high
    adc  r9, r15                ; C[7] + carry
    mul  r3, r12                ; A[2]·B[3] → C[5]
    add  r11, r0                ; C[5] + low
    adc  r8, r1                 ; C[6] + high
    adc  r9, r15                ; C[7] + carry
    mul  r6, r13                ; A[3]·B[2] → C[5]
    add  r11, r0                ; C[5] + low
    adc  r8, r1                 ; C[6] + high
    adc  r9, r15                ; C[7] + carry
    mul  r7, r21                ; A[4]·B[1] → C[5]
    add  r11, r0                ; C[5] + low
    adc  r8, r1                 ; C[6] + high
    adc  r9, r15                ; C[7] + carry
    mul  r22, r20               ; A[5]·B[0] → C[5]
    add  r11, r0                ; C[5] + low
    adc  r8, r1                 ; C[6] + high
    adc  r9, r15                ; C[7] + carry
    std  Y+5, r11               ; R[5]
    mul  r19, r17               ; A[0]·B[6] → C[6]
    clr  r11
    add  r8, r0                 ; C[6] + low
    adc  r9, r1                 ; C[7] + high
    adc  r11, r15               ; C[8] + carry
    mul  r2, r16                ; A[1]·B[5] → C[6]
    add  r8, r0                 ; C[6] + low
    adc  r9, r1                 ; C[7] + high
    adc  r11, r15               ; C[8] + carry
    mul  r3, r14                ; A[2]·B[4] → C[6]
    add  r8, r0                 ; C[6] + low
    adc  r9, r1                 ; C[7] + high
    adc  r11, r15               ; C[8] + carry
    mul  r6, r12                ; A[3]·B[3] → C[6]
    add  r8, r0                 ; C[6] + low
    adc  r9, r1                 ; C[7] + high
    adc  r11, r15               ; C[8] + carry
    mul  r7, r13                ; A[4]·B[2] → C[6]
    add  r8, r0                 ; C[6] + low
    adc  r9, r1                 ; C[7] + high
    adc  r11, r15               ; C[8] + carry
    mul  r22, r21               ; A[5]·B[1] → C[6]
    add  r8, r0                 ; C[6] + low
    adc  r9, r1                 ; C[7] + high
    adc  r11, r15               ; C[8] + carry
    mul  r23, r20               ; A[6]·B[0] → C[6]
    add  r8, r0                 ; C[6] + low
    adc  r9, r1                 ; C[7] + high
    adc  r11, r15               ; C[8] + carry
    std  Y+6, r8                ; R[6]
    mul  r19, r18               ; A[0]·B[7] → C[7]
    clr  r8
    add  r9, r0                 ; C[7] + low
    adc  r11, r1                ; C[8] + high
    adc  r8, r15                ; C[9] + carry
    mul  r2, r17                ; A[1]·B[6] → C[7]
    add  r9, r0                 ; C[7] + low
    adc  r11, r1                ; C[8] + high
    adc  r8, r15                ; C[9] + carry
    mul  r3, r16                ; A[2]·B[5] → C[7]
    add  r9, r0                 ; C[7] + low
    adc  r11, r1                ; C[8] + high
    adc  r8, r15                ; C[9] + carry
    mul  r6, r14                ; A[3]·B[4] → C[7]
    add  r9, r0                 ; C[7] + low
    adc  r11, r1                ; C[8] + high
    adc  r8, r15                ; C[9] + carry
    mul  r7, r12                ; A[4]·B[3] → C[7]
    add  r9, r0                 ; C[7] + low
    adc  r11, r1                ; C[8] + high
    adc  r8, r15                ; C[9] + carry
    mul  r22, r13               ; A[5]·B[2] → C[7]
    add  r9, r0                 ; C[7] + low
    adc  r11, r1                ; C[8] + high
    adc  r8, r15                ; C[9] + carry
    mul  r23, r21               ; A[6]·B[1] → C[7]
    add  r9, r0                 ; C[7] + low
    adc  r11, r1                ; C[8] + high
    adc  r8, r15                ; C[9] + carry
    mul  r4, r20                ; A[7]·B[0] → C[7]
    add  r9, r0                 ; C[7] + low
    adc  r11, r1                ; C[8] + high
    adc  r8, r15                ; C[9] + carry
    std  Y+7, r9                ; R[7]
    ldd  r9, Z+8                ; B[8]
    mul  r19, r9                ; A[0]·B[8] → C[8]
    clr  r24
    add  r11, r0                ; C[8] + low
    adc  r8, r1                 ; C[9] + high
    adc  r24, r15               ; C[10] + carry
    mul  r2, r18                ; A[1]·B[7] → C[8]
    add  r11, r0                ; C[8] + low
    adc  r8, r1                 ; C[9] + high
    adc  r24, r15               ; C[10] + carry
    mul  r3, r17                ; A[2]·B[6] → C[8]
    add  r11, r0                ; C[8] + low
    adc  r8, r1                 ; C[9] + high
    adc  r24, r15               ; C[10] + carry
    mul  r6, r16                ; A[3]·B[5] → C[8]
    add  r11, r0                ; C[8] + low
    adc  r8, r1                 ; C[9] + high
    adc  r24, r15               ; C[10] + carry
    mul  r7, r14                ; A[4]·B[4] → C[8]
    add  r11, r0                ; C[8] + low
    adc  r8, r1                 ; C[9] + high
    adc  r24, r15               ; C[10] + carry
    mul  r22, r12               ; A[5]·B[3] → C[8]
    add  r11, r0                ; C[8] + low
    adc  r8, r1                 ; C[9] + high
    adc  r24, r15               ; C[10] + carry
    mul  r23, r13               ; A[6]·B[2] → C[8]
    add  r11, r0                ; C[8] + low
    adc  r8, r1                 ; C[9] + high
    adc  r24, r15               ; C[10] + carry
    mul  r4, r21                ; A[7]·B[1] → C[8]
    add  r11, r0                ; C[8] + low
    adc  r8, r1                 ; C[9] + high
    adc  r24, r15               ; C[10] + carry
    mul  r5, r20                ; A[8]·B[0] → C[8]
    add  r11, r0                ; C[8] + low
    adc  r8, r1                 ; C[9] + high
    adc  r24, r15               ; C[10] + carry
    std  Y+8, r11               ; R[8]
    ldd  r11, Z+9               ; B[9]
    mul  r19, r11               ; A[0]·B[9] → C[9]
    clr  r25
    add  r8, r0                 ; C[9] + low
    adc  r24, r1                ; C[10] + high
    adc  r25, r15               ; C[11] + carry
    mul  r2, r9                 ; A[1]·B[8] → C[9]
    add  r8, r0                 ; C[9] + low
    adc  r24, r1                ; C[10] + high
    adc  r25, r15               ; C[11] + carry
    mul  r3, r18                ; A[2]·B[7] → C[9]
    add  r8, r0                 ; C[9] + low
    adc  r24, r1                ; C[10] + high
    adc  r25, r15               ; C[11] + carry
    mul  r6, r17                ; A[3]·B[6] → C[9]
    add  r8, r0                 ; C[9] + low
    adc  r24, r1                ; C[10] + high
    adc  r25, r15               ; C[11] + carry
    mul  r7, r16                ; A[4]·B[5] → C[9]
    add  r8, r0                 ; C[9] + low
    adc  r24, r1                ; C[10] + high
    adc  r25, r15               ; C[11] + carry
    mul  r22, r14               ; A[5]·B[4] → C[9]
    add  r8, r0                 ; C[9] + low
    adc  r24, r1                ; C[10] + high
    adc  r25, r15               ; C[11] + carry
    mul  r23, r12               ; A[6]·B[3] → C[9]
    add  r8, r0                 ; C[9] + low
    adc  r24, r1                ; C[10] + high
    adc  r25, r15               ; C[11] + carry
    mul  r4, r13                ; A[7]·B[2] → C[9]
    add  r8, r0                 ; C[9] + low
    adc  r24, r1                ; C[10] + high
    adc  r25, r15               ; C[11] + carry
    mul  r5, r21                ; A[8]·B[1] → C[9]
    add  r8, r0                 ; C[9] + low
    adc  r24, r1                ; C[10] + high
    adc  r25, r15               ; C[11] + carry
    mul  r10, r20               ; A[9]·B[0] → C[9]
    add  r8, r0                 ; C[9] + low
    adc  r24, r1                ; C[10] + high
    adc  r25, r15               ; C[11] + carry
    std  Y+9, r8                ; R[9]
    ldd  r20, Z+10              ; B[10]
    mul  r19, r20               ; A[0]·B[10] → C[10]
    clr  r8
    add  r24, r0                ; C[10] + low
    adc  r25, r1                ; C[11] + high
    adc  r8, r15                ; C[12] + carry
    mul  r2, r11                ; A[1]·B[9] → C[10]
    add  r24, r0                ; C[10] + low
    adc  r25, r1                ; C[11] + high
    adc  r8, r15                ; C[12] + carry
    mul  r3, r9                 ; A[2]·B[8] → C[10]
    add  r24, r0                ; C[10] + low
    adc  r25, r1                ; C[11] + high
    adc  r8, r15                ; C[12] + carry
    mul  r6, r18                ; A[3]·B[7] → C[10]
    add  r24, r0                ; C[10] + low
    adc  r25, r1                ; C[11] + high
    adc  r8, r15                ; C[12] + carry
    mul  r7, r17                ; A[4]·B[6] → C[10]
    add  r24, r0                ; C[10] + low
    adc  r25, r1                ; C[11] + high
    adc  r8, r15                ; C[12] + carry
    mul  r22, r16               ; A[5]·B[5] → C[10]
    add  r24, r0                ; C[10] + low
    adc  r25, r1                ; C[11] + high
    adc  r8, r15                ; C[12] + carry
    mul  r23, r14               ; A[6]·B[4] → C[10]
    add  r24, r0                ; C[10] + low
    adc  r25, r1                ; C[11] + high
    adc  r8, r15                ; C[12] + carry
    mul  r4, r12                ; A[7]·B[3] → C[10]
    add  r24, r0                ; C[10] + low
    adc  r25, r1                ; C[11] + high
    adc  r8, r15                ; C[12] + carry
    mul  r5, r13                ; A[8]·B[2] → C[10]
    add  r24, r0                ; C[10] + low
    adc  r25, r1                ; C[11] + high
    adc  r8, r15                ; C[12] + carry
    mul  r10, r21               ; A[9]·B[1] → C[10]
    add  r24, r0                ; C[10] + low
    adc  r25, r1                ; C[11] + high
    adc  r8, r15                ; C[12] + carry
    std  Y+10, r24              ; R[10]
    ldd  r21, Z+11              ; B[11]
    mul  r19, r21               ; A[0]·B[11] → C[11]
    clr  r24
    add  r25, r0                ; C[11] + low
    adc  r8, r1                 ; C[12] + high
    adc  r24, r15               ; C[13] + carry
    mul  r2, r20                ; A[1]·B[10] → C[11]
    add  r25, r0                ; C[11] + low
    adc  r8, r1                 ; C[12] + high
    adc  r24, r15               ; C[13] + carry
    mul  r3, r11                ; A[2]·B[9] → C[11]
    add  r25, r0                ; C[11] + low
    adc  r8, r1                 ; C[12] + high
    adc  r24, r15               ; C[13] + carry
    mul  r6, r9                 ; A[3]·B[8] → C[11]
    add  r25, r0                ; C[11] + low
    adc  r8, r1                 ; C[12] + high
    adc  r24, r15               ; C[13] + carry
    mul  r7, r18                ; A[4]·B[7] → C[11]
    add  r25, r0                ; C[11] + low
    adc  r8, r1                 ; C[12] + high
    adc  r24, r15               ; C[13] + carry
    mul  r22, r17               ; A[5]·B[6] → C[11]
    add  r25, r0                ; C[11] + low
    adc  r8, r1                 ; C[12] + high
    adc  r24, r15               ; C[13] + carry
    mul  r23, r16               ; A[6]·B[5] → C[11]
    add  r25, r0                ; C[11] + low
    adc  r8, r1                 ; C[12] + high
    adc  r24, r15               ; C[13] + carry
    mul  r4, r14                ; A[7]·B[4] → C[11]
    add  r25, r0                ; C[11] + low
    adc  r8, r1                 ; C[12] + high
    adc  r24, r15               ; C[13] + carry
    mul  r5, r12                ; A[8]·B[3] → C[11]
    add  r25, r0                ; C[11] + low
    adc  r8, r1                 ; C[12] + high
    adc  r24, r15               ; C[13] + carry
    mul  r10, r13               ; A[9]·B[2] → C[11]
    add  r25, r0                ; C[11] + low
    adc  r8, r1                 ; C[12] + high
    adc  r24, r15               ; C[13] + carry
    std  Y+11, r25              ; R[11]
    ldd  r13, Z+12              ; B[12]
    mul  r19, r13               ; A[0]·B[12] → C[12]
    clr  r25
    add  r8, r0                 ; C[12] + low
    adc  r24, r1                ; C[13] + high
    adc  r25, r15               ; C[14] + carry
    mul  r2, r21                ; A[1]·B[11] → C[12]
    add  r8, r0                 ; C[12] + low
    adc  r24, r1                ; C[13] + high
    adc  r25, r15               ; C[14] + carry
    mul  r3, r20                ; A[2]·B[10] → C[12]
    add  r8, r0                 ; C[12] + low
    adc  r24, r1                ; C[13] + high
    adc  r25, r15               ; C[14] + carry
    mul  r6, r11                ; A[3]·B[9] → C[12]
    add  r8, r0                 ; C[12] + low
    adc  r24, r1                ; C[13] + high
    adc  r25, r15               ; C[14] + carry
    mul  r7, r9                 ; A[4]·B[8] → C[12]
    add  r8, r0                 ; C[12] + low
    adc  r24, r1                ; C[13] + high
    adc  r25, r15               ; C[14] + carry
    mul  r22, r18               ; A[5]·B[7] → C[12]
    add  r8, r0                 ; C[12] + low
    adc  r24, r1                ; C[13] + high
    adc  r25, r15               ; C[14] + carry
    mul  r23, r17               ; A[6]·B[6] → C[12]
    add  r8, r0                 ; C[12] + low
    adc  r24, r1                ; C[13] + high
    adc  r25, r15               ; C[14] + carry
    mul  r4, r16                ; A[7]·B[5] → C[12]
    add  r8, r0                 ; C[12] + low
    adc  r24, r1                ; C[13] + high
    adc  r25, r15               ; C[14] + carry
    mul  r5, r14                ; A[8]·B[4] → C[12]
    add  r8, r0                 ; C[12] + low
    adc  r24, r1                ; C[13] + high
    adc  r25, r15               ; C[14] + carry
    mul  r10, r12               ; A[9]·B[3] → C[12]
    add  r8, r0                 ; C[12] + low
    adc  r24, r1                ; C[13] + high
    adc  r25, r15               ; C[14] + carry
    std  Y+12, r8               ; R[12]
    ldd  r12, Z+13              ; B[13]
    mul  r19, r12               ; A[0]·B[13] → C[13]
    clr  r8
    add  r24, r0                ; C[13] + low
    adc  r25, r1                ; C[14] + high
    adc  r8, r15                ; C[15] + carry
    mul  r2, r13                ; A[1]·B[12] → C[13]
    add  r24, r0                ; C[13] + low
    adc  r25, r1                ; C[14] + high
    adc  r8, r15                ; C[15] + carry
    mul  r3, r21                ; A[2]·B[11] → C[13]
    add  r24, r0                ; C[13] + low
    adc  r25, r1                ; C[14] + high
    adc  r8, r15                ; C[15] + carry
    mul  r6, r20                ; A[3]·B[10] → C[13]
    add  r24, r0                ; C[13] + low
    adc  r25, r1                ; C[14] + high
    adc  r8, r15                ; C[15] + carry
    mul  r7, r11                ; A[4]·B[9] → C[13]
    add  r24, r0                ; C[13] + low
    adc  r25, r1                ; C[14] + high
    adc  r8, r15                ; C[15] + carry
    mul  r22, r9                ; A[5]·B[8] → C[13]
    add  r24, r0                ; C[13] + low
    adc  r25, r1                ; C[14] + high
    adc  r8, r15                ; C[15] + carry
    mul  r23, r18               ; A[6]·B[7] → C[13]
    add  r24, r0                ; C[13] + low
    adc  r25, r1                ; C[14] + high
    adc  r8, r15                ; C[15] + carry
    mul  r4, r17                ; A[7]·B[6] → C[13]
    add  r24, r0                ; C[13] + low
    adc  r25, r1                ; C[14] + high
    adc  r8, r15                ; C[15] + carry
    mul  r5, r16                ; A[8]·B[5] → C[13]
    add  r24, r0                ; C[13] + low
    adc  r25, r1                ; C[14] + high
    adc  r8, r15                ; C[15] + carry
    mul  r10, r14               ; A[9]·B[4] → C[13]
    add  r24, r0                ; C[13] + low
    adc  r25, r1                ; C[14] + high
    adc  r8, r15                ; C[15] + carry
    std  Y+13, r24              ; R[13]
    ldd  r14, Z+14              ; B[14]
    mul  r19, r14               ; A[0]·B[14] → C[14]
    clr  r24
    add  r25, r0                ; C[14] + low
    adc  r8, r1                 ; C[15] + high
    adc  r24, r15               ; C[16] + carry
    mul  r2, r12                ; A[1]·B[13] → C[14]
    add  r25, r0                ; C[14] + low
    adc  r8, r1                 ; C[15] + high
    adc  r24, r15               ; C[16] + carry
    mul  r3, r13                ; A[2]·B[12] → C[14]
    add  r25, r0                ; C[14] + low
    adc  r8, r1                 ; C[15] + high
    adc  r24, r15               ; C[16] + carry
    mul  r6, r21                ; A[3]·B[11] → C[14]
    add  r25, r0                ; C[14] + low
    adc  r8, r1                 ; C[15] + high
    adc  r24, r15               ; C[16] + carry
    mul  r7, r20                ; A[4]·B[10] → C[14]
    add  r25, r0                ; C[14] + low
    adc  r8, r1                 ; C[15] + high
    adc  r24, r15               ; C[16] + carry
    mul  r22, r11               ; A[5]·B[9] → C[14]
    add  r25, r0                ; C[14] + low
    adc  r8, r1                 ; C[15] + high
    adc  r24, r15               ; C[16] + carry
    mul  r23, r9                ; A[6]·B[8] → C[14]
    add  r25, r0                ; C[14] + low
    adc  r8, r1                 ; C[15] + high
    adc  r24, r15               ; C[16] + carry
    mul  r4, r18                ; A[7]·B[7] → C[14]
    add  r25, r0                ; C[14] + low
    adc  r8, r1                 ; C[15] + high
    adc  r24, r15               ; C[16] + carry
    mul  r5, r17                ; A[8]·B[6] → C[14]
    add  r25, r0                ; C[14] + low
    adc  r8, r1                 ; C[15] + high
    adc  r24, r15               ; C[16] + carry
    mul  r10, r16               ; A[9]·B[5] → C[14]
    add  r25, r0                ; C[14] + low
    adc  r8, r1                 ; C[15] + high
    adc  r24, r15               ; C[16] + carry
    std  Y+14, r25              ; R[14]
    ldd  r16, Z+15              ; B[15]
    mul  r19, r16               ; A[0]·B[15] → C[15]
    clr  r25
    add  r8, r0                 ; C[15] + low
    adc  r24, r1                ; C[16] + high
    adc  r25, r15               ; C[17] + carry
    mul  r2, r14                ; A[1]·B[14] → C[15]
    add  r8, r0                 ; C[15] + low
    adc  r24, r1                ; C[16] + high
    adc  r25, r15               ; C[17] + carry
    mul  r3, r12                ; A[2]·B[13] → C[15]
    add  r8, r0                 ; C[15] + low
    adc  r24, r1                ; C[16] + high
    adc  r25, r15               ; C[17] + carry
    mul  r6, r13                ; A[3]·B[12] → C[15]
    add  r8, r0                 ; C[15] + low
    adc  r24, r1                ; C[16] + high
    adc  r25, r15               ; C[17] + carry
    mul  r7, r21                ; A[4]·B[11] → C[15]
    add  r8, r0                 ; C[15] + low
    adc  r24, r1                ; C[16] + high
    adc  r25, r15               ; C[17] + carry
    mul  r22, r20               ; A[5]·B[10] → C[15]
    add  r8, r0                 ; C[15] + low
    adc  r24, r1                ; C[16] + high
    adc  r25, r15               ; C[17] + carry
    mul  r23, r11               ; A[6]·B[9] → C[15]
    add  r8, r0                 ; C[15] + low
    adc  r24, r1                ; C[16] + high
    adc  r25, r15               ; C[17] + carry
    mul  r4, r9                 ; A[7]·B[8] → C[15]
    add  r8, r0                 ; C[15] + low
    adc  r24, r1                ; C[16] + high
    adc  r25, r15               ; C[17] + carry
    mul  r5, r18                ; A[8]·B[7] → C[15]
    add  r8, r0                 ; C[15] + low
    adc  r24, r1                ; C[16] + high
    adc  r25, r15               ; C[17] + carry
    mul  r10, r17               ; A[9]·B[6] → C[15]
    add  r8, r0                 ; C[15] + low
    adc  r24, r1                ; C[16] + high
    adc  r25, r15               ; C[17] + carry
    std  Y+15, r8               ; R[15]
    ldd  r17, Z+16              ; B[16]
    mul  r19, r17               ; A[0]·B[16] → C[16]
    clr  r8
    add  r24, r0                ; C[16] + low
    adc  r25, r1                ; C[17] + high
    adc  r8, r15                ; C[18] + carry
    mul  r2, r16                ; A[1]·B[15] → C[16]
    add  r24, r0                ; C[16] + low
    adc  r25, r1                ; C[17] + high
    adc  r8, r15                ; C[18] + carry
    mul  r3, r14                ; A[2]·B[14] → C[16]
    add  r24, r0                ; C[16] + low
    adc  r25, r1                ; C[17] + high
    adc  r8, r15                ; C[18] + carry
    mul  r6, r12                ; A[3]·B[13] → C[16]
    add  r24, r0                ; C[16] + low
    adc  r25, r1                ; C[17] + high
    adc  r8, r15                ; C[18] + carry
    mul  r7, r13                ; A[4]·B[12] → C[16]
    add  r24, r0                ; C[16] + low
    adc  r25, r1                ; C[17] + high
    adc  r8, r15                ; C[18] + carry
    mul  r22, r21               ; A[5]·B[11] → C[16]
    add  r24, r0                ; C[16] + low
    adc  r25, r1                ; C[17] + high
    adc  r8, r15                ; C[18] + carry
    mul  r23, r20               ; A[6]·B[10] → C[16]
    add  r24, r0                ; C[16] + low
    adc  r25, r1                ; C[17] + high
    adc  r8, r15                ; C[18] + carry
    mul  r4, r11                ; A[7]·B[9] → C[16]
    add  r24, r0                ; C[16] + low
    adc  r25, r1                ; C[17] + high
    adc  r8, r15                ; C[18] + carry
    mul  r5, r9                 ; A[8]·B[8] → C[16]
    add  r24, r0                ; C[16] + low
    adc  r25, r1                ; C[17] + high
    adc  r8, r15                ; C[18] + carry
    mul  r10, r18               ; A[9]·B[7] → C[16]
    add  r24, r0                ; C[16] + low
    adc  r25, r1                ; C[17] + high
    adc  r8, r15                ; C[18] + carry
    std  Y+16, r24              ; R[16]
    ldd  r18, Z+17              ; B[17]
    mul  r19, r18               ; A[0]·B[17] → C[17]
    clr  r24
    add  r25, r0                ; C[17] + low
    adc  r8, r1                 ; C[18] + high
    adc  r24, r15               ; C[19] + carry
    mul  r2, r17                ; A[1]·B[16] → C[17]
    add  r25, r0                ; C[17] + low
    adc  r8, r1                 ; C[18] + high
    adc  r24, r15               ; C[19] + carry
    mul  r3, r16                ; A[2]·B[15] → C[17]
    add  r25, r0                ; C[17] + low
    adc  r8, r1                 ; C[18] + high
    adc  r24, r15               ; C[19] + carry
    mul  r6, r14                ; A[3]·B[14] → C[17]
    add  r25, r0                ; C[17] + low
    adc  r8, r1                 ; C[18] + high
    adc  r24, r15               ; C[19] + carry
    mul  r7, r12                ; A[4]·B[13] → C[17]
    add  r25, r0                ; C[17] + low
    adc  r8, r1                 ; C[18] + high
    adc  r24, r15               ; C[19] + carry
    mul  r22, r13               ; A[5]·B[12] → C[17]
    add  r25, r0                ; C[17] + low
    adc  r8, r1                 ; C[18] + high
    adc  r24, r15               ; C[19] + carry
    mul  r23, r21               ; A[6]·B[11] → C[17]
    add  r25, r0                ; C[17] + low
    adc  r8, r1                 ; C[18] + high
    adc  r24, r15               ; C[19] + carry
    mul  r4, r20                ; A[7]·B[10] → C[17]
    add  r25, r0                ; C[17] + low
    adc  r8, r1                 ; C[18] + high
    adc  r24, r15               ; C[19] + carry
    mul  r5, r11                ; A[8]·B[9] → C[17]
    add  r25, r0                ; C[17] + low
    adc  r8, r1                 ; C[18] + high
    adc  r24, r15               ; C[19] + carry
    mul  r10, r9                ; A[9]·B[8] → C[17]
    add  r25, r0                ; C[17] + low
    adc  r8, r1                 ; C[18] + high
    adc  r24, r15               ; C[19] + carry
    std  Y+17, r25              ; R[17]
    ldd  r9, Z+18               ; B[18]
    mul  r19, r9                ; A[0]·B[18] → C[18]
    clr  r25
    add  r8, r0                 ; C[18] + low
    adc  r24, r1                ; C[19] + high
    adc  r25, r15               ; C[20] + carry
    mul  r2, r18                ; A[1]·B[17] → C[18]
    add  r8, r0                 ; C[18] + low
    adc  r24, r1                ; C[19] + high
    adc  r25, r15               ; C[20] + carry
    mul  r3, r17                ; A[2]·B[16] → C[18]
    add  r8, r0                 ; C[18] + low
    adc  r24, r1                ; C[19] + high
    adc  r25, r15               ; C[20] + carry
    mul  r6, r16                ; A[3]·B[15] → C[18]
    add  r8, r0                 ; C[18] + low
    adc  r24, r1                ; C[19] + high
    adc  r25, r15               ; C[20] + carry
    mul  r7, r14                ; A[4]·B[14] → C[18]
    add  r8, r0                 ; C[18] + low
    adc  r24, r1                ; C[19] + high
    adc  r25, r15               ; C[20] + carry
    mul  r22, r12               ; A[5]·B[13] → C[18]
    add  r8, r0                 ; C[18] + low
    adc  r24, r1                ; C[19] + high
    adc  r25, r15               ; C[20] + carry
    mul  r23, r13               ; A[6]·B[12] → C[18]
    add  r8, r0                 ; C[18] + low
    adc  r24, r1                ; C[19] + high
    adc  r25, r15               ; C[20] + carry
    mul  r4, r21                ; A[7]·B[11] → C[18]
    add  r8, r0                 ; C[18] + low
    adc  r24, r1                ; C[19] + high
    adc  r25, r15               ; C[20] + carry
    mul  r5, r20                ; A[8]·B[10] → C[18]
    add  r8, r0                 ; C[18] + low
    adc  r24, r1                ; C[19] + high
    adc  r25, r15               ; C[20] + carry
    mul  r10, r11               ; A[9]·B[9] → C[18]
    add  r8, r0                 ; C[18] + low
    adc  r24, r1                ; C[19] + high
    adc  r25, r15               ; C[20] + carry
    std  Y+18, r8               ; R[18]
    ldd  r11, Z+19              ; B[19]
    mul  r19, r11               ; A[0]·B[19] → C[19]
    clr  r8
    add  r24, r0                ; C[19] + low
    adc  r25, r1                ; C[20] + high
    adc  r8, r15                ; C[21] + carry
    mul  r2, r9                 ; A[1]·B[18] → C[19]
    add  r24, r0                ; C[19] + low
    adc  r25, r1                ; C[20] + high
    adc  r8, r15                ; C[21] + carry
    mul  r3, r18                ; A[2]·B[17] → C[19]
    add  r24, r0                ; C[19] + low
    adc  r25, r1                ; C[20] + high
    adc  r8, r15                ; C[21] + carry
    mul  r6, r17                ; A[3]·B[16] → C[19]
    add  r24, r0                ; C[19] + low
    adc  r25, r1                ; C[20] + high
    adc  r8, r15                ; C[21] + carry
    mul  r7, r16                ; A[4]·B[15] → C[19]
    add  r24, r0                ; C[19] + low
    adc  r25, r1                ; C[20] + high
    adc  r8, r15                ; C[21] + carry
    mul  r22, r14               ; A[5]·B[14] → C[19]
    add  r24, r0                ; C[19] + low
    adc  r25, r1                ; C[20] + high
    adc  r8, r15                ; C[21] + carry
    mul  r23, r12               ; A[6]·B[13] → C[19]
    add  r24, r0                ; C[19] + low
    adc  r25, r1                ; C[20] + high
    adc  r8, r15                ; C[21] + carry
    mul  r4, r13                ; A[7]·B[12] → C[19]
    add  r24, r0                ; C[19] + low
    adc  r25, r1                ; C[20] + high
    adc  r8, r15                ; C[21] + carry
    mul  r5, r21                ; A[8]·B[11] → C[19]
    add  r24, r0                ; C[19] + low
    adc  r25, r1                ; C[20] + high
    adc  r8, r15                ; C[21] + carry
    mul  r10, r20               ; A[9]·B[10] → C[19]
    add  r24, r0                ; C[19] + low
    adc  r25, r1                ; C[20] + high
    adc  r8, r15                ; C[21] + carry
    std  Y+19, r24              ; R[19]
    ldd  r20, Y+20              ; R[20]
    ldd  r0, Y+21               ; R[21]
    clr  r24
    add  r25, r20               ; C[20] + R[20]
    adc  r8, r0                 ; C[21] + R[21]
    adc  r24, r15               ; C[22] + carry
    ldd  r20, Z+20              ; B[20]
    mul  r19, r20               ; A[0]·B[20] → C[20]
    add  r25, r0                ; C[20] + low
    adc  r8, r1                 ; C[21] + high
    adc  r24, r15               ; C[22] + carry
    mul  r2, r11                ; A[1]·B[19] → C[20]
    add  r25, r0                ; C[20] + low
    adc  r8, r1                 ; C[21] + high
    adc  r24, r15               ; C[22] + carry
    mul  r3, r9                 ; A[2]·B[18] → C[20]
    add  r25, r0                ; C[20] + low
    adc  r8, r1                 ; C[21] + high
    adc  r24, r15               ; C[22] + carry
    mul  r6, r18                ; A[3]·B[17] → C[20]
    add  r25, r0                ; C[20] + low
    adc  r8, r1                 ; C[21] + high
    adc  r24, r15               ; C[22] + carry
    mul  r7, r17                ; A[4]·B[16] → C[20]
    add  r25, r0                ; C[20] + low
    adc  r8, r1                 ; C[21] + high
    adc  r24, r15               ; C[22] + carry
    mul  r22, r16               ; A[5]·B[15] → C[20]
    add  r25, r0                ; C[20] + low
    adc  r8, r1                 ; C[21] + high
    adc  r24, r15               ; C[22] + carry
    mul  r23, r14               ; A[6]·B[14] → C[20]
    add  r25, r0                ; C[20] + low
    adc  r8, r1                 ; C[21] + high
    adc  r24, r15               ; C[22] + carry
    mul  r4, r12                ; A[7]·B[13] → C[20]
    add  r25, r0                ; C[20] + low
    adc  r8, r1                 ; C[21] + high
    adc  r24, r15               ; C[22] + carry
    mul  r5, r13                ; A[8]·B[12] → C[20]
    add  r25, r0                ; C[20] + low
    adc  r8, r1                 ; C[21] + high
    adc  r24, r15               ; C[22] + carry
    mul  r10, r21               ; A[9]·B[11] → C[20]
    add  r25, r0                ; C[20] + low
    adc  r8, r1                 ; C[21] + high
    adc  r24, r15               ; C[22] + carry
    std  Y+20, r25              ; R[20]
    ldd  r21, Z+21              ; B[21]
    mul  r19, r21               ; A[0]·B[21] → C[21]
    clr  r25
    add  r8, r0                 ; C[21] + low
    adc  r24, r1                ; C[22] + high
    adc  r25, r15               ; C[23] + carry
    mul  r2, r20                ; A[1]·B[20] → C[21]
    add  r8, r0                 ; C[21] + low
    adc  r24, r1                ; C[22] + high
    adc  r25, r15               ; C[23] + carry
    mul  r3, r11                ; A[2]·B[19] → C[21]
    add  r8, r0                 ; C[21] + low
    adc  r24, r1                ; C[22] + high
    adc  r25, r15               ; C[23] + carry
    mul  r6, r9                 ; A[3]·B[18] → C[21]
    add  r8, r0                 ; C[21] + low
    adc  r24, r1                ; C[22] + high
    adc  r25, r15               ; C[23] + carry
    mul  r7, r18                ; A[4]·B[17] → C[21]
    add  r8, r0                 ; C[21] + low
    adc  r24, r1                ; C[22] + high
    adc  r25, r15               ; C[23] + carry
    mul  r22, r17               ; A[5]·B[16] → C[21]
    add  r8, r0                 ; C[21] + low
    adc  r24, r1                ; C[22] + high
    adc  r25, r15               ; C[23] + carry
    mul  r23, r16               ; A[6]·B[15] → C[21]
    add  r8, r0                 ; C[21] + low
    adc  r24, r1                ; C[22] + high
    adc  r25, r15               ; C[23] + carry
    mul  r4, r14                ; A[7]·B[14] → C[21]
    add  r8, r0                 ; C[21] + low
    adc  r24, r1                ; C[22] + high
    adc  r25, r15               ; C[23] + carry
    mul  r5, r12                ; A[8]·B[13] → C[21]
    add  r8, r0                 ; C[21] + low
    adc  r24, r1                ; C[22] + high
    adc  r25, r15               ; C[23] + carry
    mul  r10, r13               ; A[9]·B[12] → C[21]
    add  r8, r0                 ; C[21] + low
    adc  r24, r1                ; C[22] + high
    adc  r25, r15               ; C[23] + carry
    std  Y+21, r8               ; R[21]
    ldd  r13, Y+22              ; R[22]
    ldd  r0, Y+23               ; R[23]
    clr  r8
    add  r24, r13               ; C[22] + R[22]
    adc  r25, r0                ; C[23] + R[23]
    adc  r8, r15                ; C[24] + carry
    ldd  r13, Z+22              ; B[22]
    mul  r19, r13               ; A[0]·B[22] → C[22]
    add  r24, r0                ; C[22] + low
    adc  r25, r1                ; C[23] + high
    adc  r8, r15                ; C[24] + carry
    mul  r2, r21                ; A[1]·B[21] → C[22]
    add  r24, r0                ; C[22] + low
    adc  r25, r1                ; C[23] + high
    adc  r8, r15                ; C[24] + carry
    mul  r3, r20                ; A[2]·B[20] → C[22]
    add  r24, r0                ; C[22] + low
    adc  r25, r1                ; C[23] + high
    adc  r8, r15                ; C[24] + carry
    mul  r6, r11                ; A[3]·B[19] → C[22]
    add  r24, r0                ; C[22] + low
    adc  r25, r1                ; C[23] + high
    adc  r8, r15                ; C[24] + carry
    mul  r7, r9                 ; A[4]·B[18] → C[22]
    add  r24, r0                ; C[22] + low
    adc  r25, r1                ; C[23] + high
    adc  r8, r15                ; C[24] + carry
    mul  r22, r18               ; A[5]·B[17] → C[22]
    add  r24, r0                ; C[22] + low
    adc  r25, r1                ; C[23] + high
    adc  r8, r15                ; C[24] + carry
    mul  r23, r17               ; A[6]·B[16] → C[22]
    add  r24, r0                ; C[22] + low
    adc  r25, r1                ; C[23] + high
    adc  r8, r15                ; C[24] + carry
    mul  r4, r16                ; A[7]·B[15] → C[22]
    add  r24, r0                ; C[22] + low
    adc  r25, r1                ; C[23] + high
    adc  r8, r15                ; C[24] + carry
    mul  r5, r14                ; A[8]·B[14] → C[22]
    add  r24, r0                ; C[22] + low
    adc  r25, r1                ; C[23] + high
    adc  r8, r15                ; C[24] + carry
    mul  r10, r12               ; A[9]·B[13] → C[22]
    add  r24, r0                ; C[22] + low
    adc  r25, r1                ; C[23] + high
    adc  r8, r15                ; C[24] + carry
    std  Y+22, r24              ; R[22]
    ldd  r12, Z+23              ; B[23]
    mul  r19, r12               ; A[0]·B[23] → C[23]
    clr  r24
    add  r25, r0                ; C[23] + low
    adc  r8, r1                 ; C[24] + high
    adc  r24, r15               ; C[25] + carry
    mul  r2, r13                ; A[1]·B[22] → C[23]
    add  r25, r0                ; C[23] + low
    adc  r8, r1                 ; C[24] + high
    adc  r24, r15               ; C[25] + carry
    mul  r3, r21                ; A[2]·B[21] → C[23]
    add  r25, r0                ; C[23] + low
    adc  r8, r1                 ; C[24] + high
    adc  r24, r15               ; C[25] + carry
    mul  r6, r20                ; A[3]·B[20] → C[23]
    add  r25, r0                ; C[23] + low
    adc  r8, r1                 ; C[24] + high
    adc  r24, r15               ; C[25] + carry
    mul  r7, r11                ; A[4]·B[19] → C[23]
    add  r25, r0                ; C[23] + low
    adc  r8, r1                 ; C[24] + high
    adc  r24, r15               ; C[25] + carry
    mul  r22, r9                ; A[5]·B[18] → C[23]
    add  r25, r0                ; C[23] + low
    adc  r8, r1                 ; C[24] + high
    adc  r24, r15               ; C[25] + carry
    mul  r23, r18               ; A[6]·B[17] → C[23]
    add  r25, r0                ; C[23] + low
    adc  r8, r1                 ; C[24] + high
    adc  r24, r15               ; C[25] + carry
    mul  r4, r17                ; A[7]·B[16] → C[23]
    add  r25, r0                ; C[23] + low
    adc  r8, r1                 ; C[24] + high
    adc  r24, r15               ; C[25] + carry
    mul  r5, r16                ; A[8]·B[15] → C[23]
    add  r25, r0                ; C[23] + low
    adc  r8, r1                 ; C[24] + high
    adc  r24, r15               ; C[25] + carry
    mul  r10, r14               ; A[9]·B[14] → C[23]
    add  r25, r0                ; C[23] + low
    adc  r8, r1                 ; C[24] + high
    adc  r24, r15               ; C[25] + carry
    std  Y+23, r25              ; R[23]
    ldd  r14, Y+24              ; R[24]
    ldd  r0, Y+25               ; R[25]
    clr  r25
    add  r8, r14                ; C[24] + R[24]
    adc  r24, r0                ; C[25] + R[25]
    adc  r25, r15               ; C[26] + carry
    ldd  r14, Z+24              ; B[24]
    mul  r19, r14               ; A[0]·B[24] → C[24]
    add  r8, r0                 ; C[24] + low
    adc  r24, r1                ; C[25] + high
    adc  r25, r15               ; C[26] + carry
    mul  r2, r12                ; A[1]·B[23] → C[24]
    add  r8, r0                 ; C[24] + low
    adc  r24, r1                ; C[25] + high
    adc  r25, r15               ; C[26] + carry
    mul  r3, r13                ; A[2]·B[22] → C[24]
    add  r8, r0                 ; C[24] + low
    adc  r24, r1                ; C[25] + high
    adc  r25, r15               ; C[26] + carry
    mul  r6, r21                ; A[3]·B[21] → C[24]
    add  r8, r0                 ; C[24] + low
    adc  r24, r1                ; C[25] + high
    adc  r25, r15               ; C[26] + carry
    mul  r7, r20                ; A[4]·B[20] → C[24]
    add  r8, r0                 ; C[24] + low
    adc  r24, r1                ; C[25] + high
    adc  r25, r15               ; C[26] + carry
    mul  r22, r11               ; A[5]·B[19] → C[24]
    add  r8, r0                 ; C[24] + low
    adc  r24, r1                ; C[25] + high
    adc  r25, r15               ; C[26] + carry
    mul  r23, r9                ; A[6]·B[18] → C[24]
    add  r8, r0                 ; C[24] + low
    adc  r24, r1                ; C[25] + high
    adc  r25, r15               ; C[26] + carry
    mul  r4, r18                ; A[7]·B[17] → C[24]
    add  r8, r0                 ; C[24] + low
    adc  r24, r1                ; C[25] + high
    adc  r25, r15               ; C[26] + carry
    mul  r5, r17                ; A[8]·B[16] → C[24]
    add  r8, r0                 ; C[24] + low
    adc  r24, r1                ; C[25] + high
    adc  r25, r15               ; C[26] + carry
    mul  r10, r16               ; A[9]·B[15] → C[24]
    add  r8, r0                 ; C[24] + low
    adc  r24, r1                ; C[25] + high
    adc  r25, r15               ; C[26] + carry
    std  Y+24, r8               ; R[24]
    ldd  r16, Z+25              ; B[25]
    mul  r19, r16               ; A[0]·B[25] → C[25]
    clr  r8
    add  r24, r0                ; C[25] + low
    adc  r25, r1                ; C[26] + high
    adc  r8, r15                ; C[27] + carry
    mul  r2, r14                ; A[1]·B[24] → C[25]
    add  r24, r0                ; C[25] + low
    adc  r25, r1                ; C[26] + high
    adc  r8, r15                ; C[27] + carry
    mul  r3, r12                ; A[2]·B[23] → C[25]
    add  r24, r0                ; C[25] + low
    adc  r25, r1                ; C[26] + high
    adc  r8, r15                ; C[27] + carry
    mul  r6, r13                ; A[3]·B[22] → C[25]
    add  r24, r0                ; C[25] + low
    adc  r25, r1                ; C[26] + high
    adc  r8, r15                ; C[27] + carry
    mul  r7, r21                ; A[4]·B[21] → C[25]
    add  r24, r0                ; C[25] + low
    adc  r25, r1                ; C[26] + high
    adc  r8, r15                ; C[27] + carry
    mul  r22, r20               ; A[5]·B[20] → C[25]
    add  r24, r0                ; C[25] + low
    adc  r25, r1                ; C[26] + high
    adc  r8, r15                ; C[27] + carry
    mul  r23, r11               ; A[6]·B[19] → C[25]
    add  r24, r0                ; C[25] + low
    adc  r25, r1                ; C[26] + high
    adc  r8, r15                ; C[27] + carry
    mul  r4, r9                 ; A[7]·B[18] → C[25]
    add  r24, r0                ; C[25] + low
    adc  r25, r1                ; C[26] + high
    adc  r8, r15                ; C[27] + carry
    mul  r5, r18                ; A[8]·B[17] → C[25]
    add  r24, r0                ; C[25] + low
    adc  r25, r1                ; C[26] + high
    adc  r8, r15                ; C[27] + carry
    mul  r10, r17               ; A[9]·B[16] → C[25]
    add  r24, r0                ; C[25] + low
    adc  r25, r1                ; C[26] + high
    adc  r8, r15                ; C[27] + carry
    std  Y+25, r24              ; R[25]
    ldd  r17, Y+26              ; R[26]
    ldd  r0, Y+27               ; R[27]
    clr  r24
    add  r25, r17               ; C[26] + R[26]
    adc  r8, r0                 ; C[27] + R[27]
    adc  r24, r15               ; C[28] + carry
    ldd  r17, Z+26              ; B[26]
    mul  r19, r17               ; A[0]·B[26] → C[26]
    add  r25, r0                ; C[26] + low
    adc  r8, r1                 ; C[27] + high
    adc  r24, r15               ; C[28] + carry
    mul  r2, r16                ; A[1]·B[25] → C[26]
    add  r25, r0                ; C[26] + low
    adc  r8, r1                 ; C[27] + high
    adc  r24, r15               ; C[28] + carry
    mul  r3, r14                ; A[2]·B[24] → C[26]
    add  r25, r0                ; C[26] + low
    adc  r8, r1                 ; C[27] + high
    adc  r24, r15               ; C[28] + carry
    mul  r6, r12                ; A[3]·B[23] → C[26]
    add  r25, r0                ; C[26] + low
    adc  r8, r1                 ; C[27] + high
    adc  r24, r15               ; C[28] + carry
    mul  r7, r13                ; A[4]·B[22] → C[26]
    add  r25, r0                ; C[26] + low
    adc  r8, r1                 ; C[27] + high
    adc  r24, r15               ; C[28] + carry
    mul  r22, r21               ; A[5]·B[21] → C[26]
    add  r25, r0                ; C[26] + low
    adc  r8, r1                 ; C[27] + high
    adc  r24, r15               ; C[28] + carry
    mul  r23, r20               ; A[6]·B[20] → C[26]
    add  r25, r0                ; C[26] + low
    adc  r8, r1                 ; C[27] + high
    adc  r24, r15               ; C[28] + carry
    mul  r4, r11                ; A[7]·B[19] → C[26]
    add  r25, r0                ; C[26] + low
    adc  r8, r1                 ; C[27] + high
    adc  r24, r15               ; C[28] + carry
    mul  r5, r9                 ; A[8]·B[18] → C[26]
    add  r25, r0                ; C[26] + low
    adc  r8, r1                 ; C[27] + high
    adc  r24, r15               ; C[28] + carry
    mul  r10, r18               ; A[9]·B[17] → C[26]
    add  r25, r0                ; C[26] + low
    adc  r8, r1                 ; C[27] + high
    adc  r24, r15               ; C[28] + carry
    std  Y+26, r25              ; R[26]
    ldd  r18, Z+27              ; B[27]
    mul  r19, r18               ; A[0]·B[27] → C[27]
    clr  r19
    add  r8, r0                 ; C[27] + low
    adc  r24, r1                ; C[28] + high
    adc  r19, r15               ; C[29] + carry
    mul  r2, r17                ; A[1]·B[26] → C[27]
    add  r8, r0                 ; C[27] + low
    adc  r24, r1                ; C[28] + high
    adc  r19, r15               ; C[29] + carry
    mul  r3, r16                ; A[2]·B[25] → C[27]
    add  r8, r0                 ; C[27] + low
    adc  r24, r1                ; C[28] + high
    adc  r19, r15               ; C[29] + carry
    mul  r6, r14                ; A[3]·B[24] → C[27]
    add  r8, r0                 ; C[27] + low
    adc  r24, r1                ; C[28] + high
    adc  r19, r15               ; C[29] + carry
    mul  r7, r12                ; A[4]·B[23] → C[27]
    add  r8, r0                 ; C[27] + low
    adc  r24, r1                ; C[28] + high
    adc  r19, r15               ; C[29] + carry
    mul  r22, r13               ; A[5]·B[22] → C[27]
    add  r8, r0                 ; C[27] + low
    adc  r24, r1                ; C[28] + high
    adc  r19, r15               ; C[29] + carry
    mul  r23, r21               ; A[6]·B[21] → C[27]
    add  r8, r0                 ; C[27] + low
    adc  r24, r1                ; C[28] + high
    adc  r19, r15               ; C[29] + carry
    mul  r4, r20                ; A[7]·B[20] → C[27]
    add  r8, r0                 ; C[27] + low
    adc  r24, r1                ; C[28] + high
    adc  r19, r15               ; C[29] + carry
    mul  r5, r11                ; A[8]·B[19] → C[27]
    add  r8, r0                 ; C[27] + low
    adc  r24, r1                ; C[28] + high
    adc  r19, r15               ; C[29] + carry
    mul  r10, r9                ; A[9]·B[18] → C[27]
    add  r8, r0                 ; C[27] + low
    adc  r24, r1                ; C[28] + high
    adc  r19, r15               ; C[29] + carry
    std  Y+27, r8               ; R[27]
    ldd  r0, Y+28               ; R[28]
    ldd  r25, Y+29              ; R[29]
    clr  r8
    add  r24, r0                ; C[28] + R[28]
    adc  r19, r25               ; C[29] + R[29]
    adc  r8, r15                ; C[30] + carry
    mul  r2, r18                ; A[1]·B[27] → C[28]
    add  r24, r0                ; C[28] + low
    adc  r19, r1                ; C[29] + high
    adc  r8, r15                ; C[30] + carry
    mul  r3, r17                ; A[2]·B[26] → C[28]
    add  r24, r0                ; C[28] + low
    adc  r19, r1                ; C[29] + high
    adc  r8, r15                ; C[30] + carry
    mul  r6, r16                ; A[3]·B[25] → C[28]
    add  r24, r0                ; C[28] + low
    adc  r19, r1                ; C[29] + high
    adc  r8, r15                ; C[30] + carry
    mul  r7, r14                ; A[4]·B[24] → C[28]
    add  r24, r0                ; C[28] + low
    adc  r19, r1                ; C[29] + high
    adc  r8, r15                ; C[30] + carry
    mul  r22, r12               ; A[5]·B[23] → C[28]
    add  r24, r0                ; C[28] + low
    adc  r19, r1                ; C[29] + high
    adc  r8, r15                ; C[30] + carry
    mul  r23, r13               ; A[6]·B[22] → C[28]
    add  r24, r0                ; C[28] + low
    adc  r19, r1                ; C[29] + high
    adc  r8, r15                ; C[30] + carry
    mul  r4, r21                ; A[7]·B[21] → C[28]
    add  r24, r0                ; C[28] + low
    adc  r19, r1                ; C[29] + high
    adc  r8, r15                ; C[30] + carry
    mul  r5, r20                ; A[8]·B[20] → C[28]
    add  r24, r0                ; C[28] + low
    adc  r19, r1                ; C[29] + high
    adc  r8, r15                ; C[30] + carry
    mul  r10, r11               ; A[9]·B[19] → C[28]
    add  r24, r0                ; C[28] + low
    adc  r19, r1                ; C[29] + high
    adc  r8, r15                ; C[30] + carry
    ld   r2, X+                 ; A[10]
    mul  r2, r9                 ; A[10]·B[18] → C[28]
    add  r24, r0                ; C[28] + low
    adc  r19, r1                ; C[29] + high
    adc  r8, r15                ; C[30] + carry
    std  Y+28, r24              ; R[28]
    mul  r3, r18                ; A[2]·B[27] → C[29]
    clr  r3
    add  r19, r0                ; C[29] + low
    adc  r8, r1                 ; C[30] + high
    adc  r3, r15                ; C[31] + carry
    mul  r6, r17                ; A[3]·B[26] → C[29]
    add  r19, r0                ; C[29] + low
    adc  r8, r1                 ; C[30] + high
    adc  r3, r15                ; C[31] + carry
    mul  r7, r16                ; A[4]·B[25] → C[29]
    add  r19, r0                ; C[29] + low
    adc  r8, r1                 ; C[30] + high
    adc  r3, r15                ; C[31] + carry
    mul  r22, r14               ; A[5]·B[24] → C[29]
    add  r19, r0                ; C[29] + low
    adc  r8, r1                 ; C[30] + high
    adc  r3, r15                ; C[31] + carry
    mul  r23, r12               ; A[6]·B[23] → C[29]
    add  r19, r0                ; C[29] + low
    adc  r8, r1                 ; C[30] + high
    adc  r3, r15                ; C[31] + carry
    mul  r4, r13                ; A[7]·B[22] → C[29]
    add  r19, r0                ; C[29] + low
    adc  r8, r1                 ; C[30] + high
    adc  r3, r15                ; C[31] + carry
    mul  r5, r21                ; A[8]·B[21] → C[29]
    add  r19, r0                ; C[29] + low
    adc  r8, r1                 ; C[30] + high
    adc  r3, r15                ; C[31] + carry
    mul  r10, r20               ; A[9]·B[20] → C[29]
    add  r19, r0                ; C[29] + low
    adc  r8, r1                 ; C[30] + high
    adc  r3, r15                ; C[31] + carry
    mul  r2, r11                ; A[10]·B[19] → C[29]
    add  r19, r0                ; C[29] + low
    adc  r8, r1                 ; C[30] + high
    adc  r3, r15                ; C[31] + carry
    ld   r24, X+                ; A[11]
    mul  r24, r9                ; A[11]·B[18] → C[29]
    add  r19, r0                ; C[29] + low
    adc  r8, r1                 ; C[30] + high
    adc  r3, r15                ; C[31] + carry
    std  Y+29, r19              ; R[29]
    ldd  r0, Y+30               ; R[30]
    ldd  r25, Y+31              ; R[31]
    clr  r19
    add  r8, r0                 ; C[30] + R[30]
    adc  r3, r25                ; C[31] + R[31]
    adc  r19, r15               ; C[32] + carry
    mul  r6, r18                ; A[3]·B[27] → C[30]
    add  r8, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r19, r15               ; C[32] + carry
    mul  r7, r17                ; A[4]·B[26] → C[30]
    add  r8, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r19, r15               ; C[32] + carry
    mul  r22, r16               ; A[5]·B[25] → C[30]
    add  r8, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r19, r15               ; C[32] + carry
    mul  r23, r14               ; A[6]·B[24] → C[30]
    add  r8, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r19, r15               ; C[32] + carry
    mul  r4, r12                ; A[7]·B[23] → C[30]
    add  r8, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r19, r15               ; C[32] + carry
    mul  r5, r13                ; A[8]·B[22] → C[30]
    add  r8, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r19, r15               ; C[32] + carry
    mul  r10, r21               ; A[9]·B[21] → C[30]
    add  r8, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r19, r15               ; C[32] + carry
    mul  r2, r20                ; A[10]·B[20] → C[30]
    add  r8, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r19, r15               ; C[32] + carry
    mul  r24, r11               ; A[11]·B[19] → C[30]
    add  r8, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r19, r15               ; C[32] + carry
    ld   r6, X+                 ; A[12]
    mul  r6, r9                 ; A[12]·B[18] → C[30]
    add  r8, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r19, r15               ; C[32] + carry
    std  Y+30, r8               ; R[30]
    mul  r7, r18                ; A[4]·B[27] → C[31]
    clr  r7
    add  r3, r0                 ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r7, r15                ; C[33] + carry
    mul  r22, r17               ; A[5]·B[26] → C[31]
    add  r3, r0                 ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r7, r15                ; C[33] + carry
    mul  r23, r16               ; A[6]·B[25] → C[31]
    add  r3, r0                 ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r7, r15                ; C[33] + carry
    mul  r4, r14                ; A[7]·B[24] → C[31]
    add  r3, r0                 ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r7, r15                ; C[33] + carry
    mul  r5, r12                ; A[8]·B[23] → C[31]
    add  r3, r0                 ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r7, r15                ; C[33] + carry
    mul  r10, r13               ; A[9]·B[22] → C[31]
    add  r3, r0                 ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r7, r15                ; C[33] + carry
    mul  r2, r21                ; A[10]·B[21] → C[31]
    add  r3, r0                 ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r7, r15                ; C[33] + carry
    mul  r24, r20               ; A[11]·B[20] → C[31]
    add  r3, r0                 ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r7, r15                ; C[33] + carry
    mul  r6, r11                ; A[12]·B[19] → C[31]
    add  r3, r0                 ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r7, r15                ; C[33] + carry
    ld   r8, X+                 ; A[13]
    mul  r8, r9                 ; A[13]·B[18] → C[31]
    add  r3, r0                 ; C[31] + low
    adc  r19, r1                ; C[32] + high
    adc  r7, r15                ; C[33] + carry
    std  Y+31, r3               ; R[31]
    ldd  r0, Y+32               ; R[32]
    ldd  r25, Y+33              ; R[33]
    clr  r3
    add  r19, r0                ; C[32] + R[32]
    adc  r7, r25                ; C[33] + R[33]
    adc  r3, r15                ; C[34] + carry
    mul  r22, r18               ; A[5]·B[27] → C[32]
    add  r19, r0                ; C[32] + low
    adc  r7, r1                 ; C[33] + high
    adc  r3, r15                ; C[34] + carry
    mul  r23, r17               ; A[6]·B[26] → C[32]
    add  r19, r0                ; C[32] + low
    adc  r7, r1                 ; C[33] + high
    adc  r3, r15                ; C[34] + carry
    mul  r4, r16                ; A[7]·B[25] → C[32]
    add  r19, r0                ; C[32] + low
    adc  r7, r1                 ; C[33] + high
    adc  r3, r15                ; C[34] + carry
    mul  r5, r14                ; A[8]·B[24] → C[32]
    add  r19, r0                ; C[32] + low
    adc  r7, r1                 ; C[33] + high
    adc  r3, r15                ; C[34] + carry
    mul  r10, r12               ; A[9]·B[23] → C[32]
    add  r19, r0                ; C[32] + low
    adc  r7, r1                 ; C[33] + high
    adc  r3, r15                ; C[34] + carry
    mul  r2, r13                ; A[10]·B[22] → C[32]
    add  r19, r0                ; C[32] + low
    adc  r7, r1                 ; C[33] + high
    adc  r3, r15                ; C[34] + carry
    mul  r24, r21               ; A[11]·B[21] → C[32]
    add  r19, r0                ; C[32] + low
    adc  r7, r1                 ; C[33] + high
    adc  r3, r15                ; C[34] + carry
    mul  r6, r20                ; A[12]·B[20] → C[32]
    add  r19, r0                ; C[32] + low
    adc  r7, r1                 ; C[33] + high
    adc  r3, r15                ; C[34] + carry
    mul  r8, r11                ; A[13]·B[19] → C[32]
    add  r19, r0                ; C[32] + low
    adc  r7, r1                 ; C[33] + high
    adc  r3, r15                ; C[34] + carry
    ld   r22, X+                ; A[14]
    mul  r22, r9                ; A[14]·B[18] → C[32]
    add  r19, r0                ; C[32] + low
    adc  r7, r1                 ; C[33] + high
    adc  r3, r15                ; C[34] + carry
    std  Y+32, r19              ; R[32]
    mul  r23, r18               ; A[6]·B[27] → C[33]
    clr  r23
    add  r7, r0                 ; C[33] + low
    adc  r3, r1                 ; C[34] + high
    adc  r23, r15               ; C[35] + carry
    mul  r4, r17                ; A[7]·B[26] → C[33]
    add  r7, r0                 ; C[33] + low
    adc  r3, r1                 ; C[34] + high
    adc  r23, r15               ; C[35] + carry
    mul  r5, r16                ; A[8]·B[25] → C[33]
    add  r7, r0                 ; C[33] + low
    adc  r3, r1                 ; C[34] + high
    adc  r23, r15               ; C[35] + carry
    mul  r10, r14               ; A[9]·B[24] → C[33]
    add  r7, r0                 ; C[33] + low
    adc  r3, r1                 ; C[34] + high
    adc  r23, r15               ; C[35] + carry
    mul  r2, r12                ; A[10]·B[23] → C[33]
    add  r7, r0                 ; C[33] + low
    adc  r3, r1                 ; C[34] + high
    adc  r23, r15               ; C[35] + carry
    mul  r24, r13               ; A[11]·B[22] → C[33]
    add  r7, r0                 ; C[33] + low
    adc  r3, r1                 ; C[34] + high
    adc  r23, r15               ; C[35] + carry
    mul  r6, r21                ; A[12]·B[21] → C[33]
    add  r7, r0                 ; C[33] + low
    adc  r3, r1                 ; C[34] + high
    adc  r23, r15               ; C[35] + carry
    mul  r8, r20                ; A[13]·B[20] → C[33]
    add  r7, r0                 ; C[33] + low
    adc  r3, r1                 ; C[34] + high
    adc  r23, r15               ; C[35] + carry
    mul  r22, r11               ; A[14]·B[19] → C[33]
    add  r7, r0                 ; C[33] + low
    adc  r3, r1                 ; C[34] + high
    adc  r23, r15               ; C[35] + carry
    ld   r19, X+                ; A[15]
    mul  r19, r9                ; A[15]·B[18] → C[33]
    add  r7, r0                 ; C[33] + low
    adc  r3, r1                 ; C[34] + high
    adc  r23, r15               ; C[35] + carry
    std  Y+33, r7               ; R[33]
    ldd  r0, Y+34               ; R[34]
    ldd  r25, Y+35              ; R[35]
    clr  r7
    add  r3, r0                 ; C[34] + R[34]
    adc  r23, r25               ; C[35] + R[35]
    adc  r7, r15                ; C[36] + carry
    mul  r4, r18                ; A[7]·B[27] → C[34]
    add  r3, r0                 ; C[34] + low
    adc  r23, r1                ; C[35] + high
    adc  r7, r15                ; C[36] + carry
    mul  r5, r17                ; A[8]·B[26] → C[34]
    add  r3, r0                 ; C[34] + low
    adc  r23, r1                ; C[35] + high
    adc  r7, r15                ; C[36] + carry
    mul  r10, r16               ; A[9]·B[25] → C[34]
    add  r3, r0                 ; C[34] + low
    adc  r23, r1                ; C[35] + high
    adc  r7, r15                ; C[36] + carry
    mul  r2, r14                ; A[10]·B[24] → C[34]
    add  r3, r0                 ; C[34] + low
    adc  r23, r1                ; C[35] + high
    adc  r7, r15                ; C[36] + carry
    mul  r24, r12               ; A[11]·B[23] → C[34]
    add  r3, r0                 ; C[34] + low
    adc  r23, r1                ; C[35] + high
    adc  r7, r15                ; C[36] + carry
    mul  r6, r13                ; A[12]·B[22] → C[34]
    add  r3, r0                 ; C[34] + low
    adc  r23, r1                ; C[35] + high
    adc  r7, r15                ; C[36] + carry
    mul  r8, r21                ; A[13]·B[21] → C[34]
    add  r3, r0                 ; C[34] + low
    adc  r23, r1                ; C[35] + high
    adc  r7, r15                ; C[36] + carry
    mul  r22, r20               ; A[14]·B[20] → C[34]
    add  r3, r0                 ; C[34] + low
    adc  r23, r1                ; C[35] + high
    adc  r7, r15                ; C[36] + carry
    mul  r19, r11               ; A[15]·B[19] → C[34]
    add  r3, r0                 ; C[34] + low
    adc  r23, r1                ; C[35] + high
    adc  r7, r15                ; C[36] + carry
    ld   r4, X+                 ; A[16]
    mul  r4, r9                 ; A[16]·B[18] → C[34]
    add  r3, r0                 ; C[34] + low
    adc  r23, r1                ; C[35] + high
    adc  r7, r15                ; C[36] + carry
    std  Y+34, r3               ; R[34]
    mul  r5, r18                ; A[8]·B[27] → C[35]
    clr  r3
    add  r23, r0                ; C[35] + low
    adc  r7, r1                 ; C[36] + high
    adc  r3, r15                ; C[37] + carry
    mul  r10, r17               ; A[9]·B[26] → C[35]
    add  r23, r0                ; C[35] + low
    adc  r7, r1                 ; C[36] + high
    adc  r3, r15                ; C[37] + carry
    mul  r2, r16                ; A[10]·B[25] → C[35]
    add  r23, r0                ; C[35] + low
    adc  r7, r1                 ; C[36] + high
    adc  r3, r15                ; C[37] + carry
    mul  r24, r14               ; A[11]·B[24] → C[35]
    add  r23, r0                ; C[35] + low
    adc  r7, r1                 ; C[36] + high
    adc  r3, r15                ; C[37] + carry
    mul  r6, r12                ; A[12]·B[23] → C[35]
    add  r23, r0                ; C[35] + low
    adc  r7, r1                 ; C[36] + high
    adc  r3, r15                ; C[37] + carry
    mul  r8, r13                ; A[13]·B[22] → C[35]
    add  r23, r0                ; C[35] + low
    adc  r7, r1                 ; C[36] + high
    adc  r3, r15                ; C[37] + carry
    mul  r22, r21               ; A[14]·B[21] → C[35]
    add  r23, r0                ; C[35] + low
    adc  r7, r1                 ; C[36] + high
    adc  r3, r15                ; C[37] + carry
    mul  r19, r20               ; A[15]·B[20] → C[35]
    add  r23, r0                ; C[35] + low
    adc  r7, r1                 ; C[36] + high
    adc  r3, r15                ; C[37] + carry
    mul  r4, r11                ; A[16]·B[19] → C[35]
    add  r23, r0                ; C[35] + low
    adc  r7, r1                 ; C[36] + high
    adc  r3, r15                ; C[37] + carry
    ld   r5, X+                 ; A[17]
    mul  r5, r9                 ; A[17]·B[18] → C[35]
    add  r23, r0                ; C[35] + low
    adc  r7, r1                 ; C[36] + high
    adc  r3, r15                ; C[37] + carry
    std  Y+35, r23              ; R[35]
    mul  r10, r18               ; A[9]·B[27] → C[36]
    clr  r23
    add  r7, r0                 ; C[36] + low
    adc  r3, r1                 ; C[37] + high
    adc  r23, r15               ; C[38] + carry
    mul  r2, r17                ; A[10]·B[26] → C[36]
    add  r7, r0                 ; C[36] + low
    adc  r3, r1                 ; C[37] + high
    adc  r23, r15               ; C[38] + carry
    mul  r24, r16               ; A[11]·B[25] → C[36]
    add  r7, r0                 ; C[36] + low
    adc  r3, r1                 ; C[37] + high
    adc  r23, r15               ; C[38] + carry
    mul  r6, r14                ; A[12]·B[24] → C[36]
    add  r7, r0                 ; C[36] + low
    adc  r3, r1                 ; C[37] + high
    adc  r23, r15               ; C[38] + carry
    mul  r8, r12                ; A[13]·B[23] → C[36]
    add  r7, r0                 ; C[36] + low
    adc  r3, r1                 ; C[37] + high
    adc  r23, r15               ; C[38] + carry
    mul  r22, r13               ; A[14]·B[22] → C[36]
    add  r7, r0                 ; C[36] + low
    adc  r3, r1                 ; C[37] + high
    adc  r23, r15               ; C[38] + carry
    mul  r19, r21               ; A[15]·B[21] → C[36]
    add  r7, r0                 ; C[36] + low
    adc  r3, r1                 ; C[37] + high
    adc  r23, r15               ; C[38] + carry
    mul  r4, r20                ; A[16]·B[20] → C[36]
    add  r7, r0                 ; C[36] + low
    adc  r3, r1                 ; C[37] + high
    adc  r23, r15               ; C[38] + carry
    mul  r5, r11                ; A[17]·B[19] → C[36]
    add  r7, r0                 ; C[36] + low
    adc  r3, r1                 ; C[37] + high
    adc  r23, r15               ; C[38] + carry
    ld   r10, X+                ; A[18]
    mul  r10, r9                ; A[18]·B[18] → C[36]
    add  r7, r0                 ; C[36] + low
    adc  r3, r1                 ; C[37] + high
    adc  r23, r15               ; C[38] + carry
    std  Y+36, r7               ; R[36]
    mul  r2, r18                ; A[10]·B[27] → C[37]
    clr  r7
    add  r3, r0                 ; C[37] + low
    adc  r23, r1                ; C[38] + high
    adc  r7, r15                ; C[39] + carry
    mul  r24, r17               ; A[11]·B[26] → C[37]
    add  r3, r0                 ; C[37] + low
    adc  r23, r1                ; C[38] + high
    adc  r7, r15                ; C[39] + carry
    mul  r6, r16                ; A[12]·B[25] → C[37]
    add  r3, r0                 ; C[37] + low
    adc  r23, r1                ; C[38] + high
    adc  r7, r15                ; C[39] + carry
    mul  r8, r14                ; A[13]·B[24] → C[37]
    add  r3, r0                 ; C[37] + low
    adc  r23, r1                ; C[38] + high
    adc  r7, r15                ; C[39] + carry
    mul  r22, r12               ; A[14]·B[23] → C[37]
    add  r3, r0                 ; C[37] + low
    adc  r23, r1                ; C[38] + high
    adc  r7, r15                ; C[39] + carry
    mul  r19, r13               ; A[15]·B[22] → C[37]
    add  r3, r0                 ; C[37] + low
    adc  r23, r1                ; C[38] + high
    adc  r7, r15                ; C[39] + carry
    mul  r4, r21                ; A[16]·B[21] → C[37]
    add  r3, r0                 ; C[37] + low
    adc  r23, r1                ; C[38] + high
    adc  r7, r15                ; C[39] + carry
    mul  r5, r20                ; A[17]·B[20] → C[37]
    add  r3, r0                 ; C[37] + low
    adc  r23, r1                ; C[38] + high
    adc  r7, r15                ; C[39] + carry
    mul  r10, r11               ; A[18]·B[19] → C[37]
    add  r3, r0                 ; C[37] + low
    adc  r23, r1                ; C[38] + high
    adc  r7, r15                ; C[39] + carry
    ld   r25, X+                ; A[19]
    mul  r25, r9                ; A[19]·B[18] → C[37]
    add  r3, r0                 ; C[37] + low
    adc  r23, r1                ; C[38] + high
    adc  r7, r15                ; C[39] + carry
    std  Y+37, r3               ; R[37]
    mul  r24, r18               ; A[11]·B[27] → C[38]
    clr  r3
    add  r23, r0                ; C[38] + low
    adc  r7, r1                 ; C[39] + high
    adc  r3, r15                ; C[40] + carry
    mul  r6, r17                ; A[12]·B[26] → C[38]
    add  r23, r0                ; C[38] + low
    adc  r7, r1                 ; C[39] + high
    adc  r3, r15                ; C[40] + carry
    mul  r8, r16                ; A[13]·B[25] → C[38]
    add  r23, r0                ; C[38] + low
    adc  r7, r1                 ; C[39] + high
    adc  r3, r15                ; C[40] + carry
    mul  r22, r14               ; A[14]·B[24] → C[38]
    add  r23, r0                ; C[38] + low
    adc  r7, r1                 ; C[39] + high
    adc  r3, r15                ; C[40] + carry
    mul  r19, r12               ; A[15]·B[23] → C[38]
    add  r23, r0                ; C[38] + low
    adc  r7, r1                 ; C[39] + high
    adc  r3, r15                ; C[40] + carry
    mul  r4, r13                ; A[16]·B[22] → C[38]
    add  r23, r0                ; C[38] + low
    adc  r7, r1                 ; C[39] + high
    adc  r3, r15                ; C[40] + carry
    mul  r5, r21                ; A[17]·B[21] → C[38]
    add  r23, r0                ; C[38] + low
    adc  r7, r1                 ; C[39] + high
    adc  r3, r15                ; C[40] + carry
    mul  r10, r20               ; A[18]·B[20] → C[38]
    add  r23, r0                ; C[38] + low
    adc  r7, r1                 ; C[39] + high
    adc  r3, r15                ; C[40] + carry
    mul  r25, r11               ; A[19]·B[19] → C[38]
    add  r23, r0                ; C[38] + low
    adc  r7, r1                 ; C[39] + high
    adc  r3, r15                ; C[40] + carry
    std  Y+38, r23              ; R[38]
    mul  r6, r18                ; A[12]·B[27] → C[39]
    clr  r9
    add  r7, r0                 ; C[39] + low
    adc  r3, r1                 ; C[40] + high
    adc  r9, r15                ; C[41] + carry
    mul  r8, r17                ; A[13]·B[26] → C[39]
    add  r7, r0                 ; C[39] + low
    adc  r3, r1                 ; C[40] + high
    adc  r9, r15                ; C[41] + carry
    mul  r22, r16               ; A[14]·B[25] → C[39]
    add  r7, r0                 ; C[39] + low
    adc  r3, r1                 ; C[40] + high
    adc  r9, r15                ; C[41] + carry
    mul  r19, r14               ; A[15]·B[24] → C[39]
    add  r7, r0                 ; C[39] + low
    adc  r3, r1                 ; C[40] + high
    adc  r9, r15                ; C[41] + carry
    mul  r4, r12                ; A[16]·B[23] → C[39]
    add  r7, r0                 ; C[39] + low
    adc  r3, r1                 ; C[40] + high
    adc  r9, r15                ; C[41] + carry
    mul  r5, r13                ; A[17]·B[22] → C[39]
    add  r7, r0                 ; C[39] + low
    adc  r3, r1                 ; C[40] + high
    adc  r9, r15                ; C[41] + carry
    mul  r10, r21               ; A[18]·B[21] → C[39]
    add  r7, r0                 ; C[39] + low
    adc  r3, r1                 ; C[40] + high
    adc  r9, r15                ; C[41] + carry
    mul  r25, r20               ; A[19]·B[20] → C[39]
    add  r7, r0                 ; C[39] + low
    adc  r3, r1                 ; C[40] + high
    adc  r9, r15                ; C[41] + carry
    std  Y+39, r7               ; R[39]
    mul  r8, r18                ; A[13]·B[27] → C[40]
    clr  r7
    add  r3, r0                 ; C[40] + low
    adc  r9, r1                 ; C[41] + high
    adc  r7, r15                ; C[42] + carry
    mul  r22, r17               ; A[14]·B[26] → C[40]
    add  r3, r0                 ; C[40] + low
    adc  r9, r1                 ; C[41] + high
    adc  r7, r15                ; C[42] + carry
    mul  r19, r16               ; A[15]·B[25] → C[40]
    add  r3, r0                 ; C[40] + low
    adc  r9, r1                 ; C[41] + high
    adc  r7, r15                ; C[42] + carry
    mul  r4, r14                ; A[16]·B[24] → C[40]
    add  r3, r0                 ; C[40] + low
    adc  r9, r1                 ; C[41] + high
    adc  r7, r15                ; C[42] + carry
    mul  r5, r12                ; A[17]·B[23] → C[40]
    add  r3, r0                 ; C[40] + low
    adc  r9, r1                 ; C[41] + high
    adc  r7, r15                ; C[42] + carry
    mul  r10, r13               ; A[18]·B[22] → C[40]
    add  r3, r0                 ; C[40] + low
    adc  r9, r1                 ; C[41] + high
    adc  r7, r15                ; C[42] + carry
    mul  r25, r21               ; A[19]·B[21] → C[40]
    add  r3, r0                 ; C[40] + low
    adc  r9, r1                 ; C[41] + high
    adc  r7, r15                ; C[42] + carry
    std  Y+40, r3               ; R[40]
    mul  r22, r18               ; A[14]·B[27] → C[41]
    clr  r3
    add  r9, r0                 ; C[41] + low
    adc  r7, r1                 ; C[42] + high
    adc  r3, r15                ; C[43] + carry
    mul  r19, r17               ; A[15]·B[26] → C[41]
    add  r9, r0                 ; C[41] + low
    adc  r7, r1                 ; C[42] + high
    adc  r3, r15                ; C[43] + carry
    mul  r4, r16                ; A[16]·B[25] → C[41]
    add  r9, r0                 ; C[41] + low
    adc  r7, r1                 ; C[42] + high
    adc  r3, r15                ; C[43] + carry
    mul  r5, r14                ; A[17]·B[24] → C[41]
    add  r9, r0                 ; C[41] + low
    adc  r7, r1                 ; C[42] + high
    adc  r3, r15                ; C[43] + carry
    mul  r10, r12               ; A[18]·B[23] → C[41]
    add  r9, r0                 ; C[41] + low
    adc  r7, r1                 ; C[42] + high
    adc  r3, r15                ; C[43] + carry
    mul  r25, r13               ; A[19]·B[22] → C[41]
    add  r9, r0                 ; C[41] + low
    adc  r7, r1                 ; C[42] + high
    adc  r3, r15                ; C[43] + carry
    std  Y+41, r9               ; R[41]
    mul  r19, r18               ; A[15]·B[27] → C[42]
    clr  r9
    add  r7, r0                 ; C[42] + low
    adc  r3, r1                 ; C[43] + high
    adc  r9, r15                ; C[44] + carry
    mul  r4, r17                ; A[16]·B[26] → C[42]
    add  r7, r0                 ; C[42] + low
    adc  r3, r1                 ; C[43] + high
    adc  r9, r15                ; C[44] + carry
    mul  r5, r16                ; A[17]·B[25] → C[42]
    add  r7, r0                 ; C[42] + low
    adc  r3, r1                 ; C[43] + high
    adc  r9, r15                ; C[44] + carry
    mul  r10, r14               ; A[18]·B[24] → C[42]
    add  r7, r0                 ; C[42] + low
    adc  r3, r1                 ; C[43] + high
    adc  r9, r15                ; C[44] + carry
    mul  r25, r12               ; A[19]·B[23] → C[42]
    add  r7, r0                 ; C[42] + low
    adc  r3, r1                 ; C[43] + high
    adc  r9, r15                ; C[44] + carry
    std  Y+42, r7               ; R[42]
    mul  r4, r18                ; A[16]·B[27] → C[43]
    clr  r7
    add  r3, r0                 ; C[43] + low
    adc  r9, r1                 ; C[44] + high
    adc  r7, r15                ; C[45] + carry
    mul  r5, r17                ; A[17]·B[26] → C[43]
    add  r3, r0                 ; C[43] + low
    adc  r9, r1                 ; C[44] + high
    adc  r7, r15                ; C[45] + carry
    mul  r10, r16               ; A[18]·B[25] → C[43]
    add  r3, r0                 ; C[43] + low
    adc  r9, r1                 ; C[44] + high
    adc  r7, r15                ; C[45] + carry
    mul  r25, r14               ; A[19]·B[24] → C[43]
    add  r3, r0                 ; C[43] + low
    adc  r9, r1                 ; C[44] + high
    adc  r7, r15                ; C[45] + carry
    std  Y+43, r3               ; R[43]
    mul  r5, r18                ; A[17]·B[27] → C[44]
    clr  r3
    add  r9, r0                 ; C[44] + low
    adc  r7, r1                 ; C[45] + high
    adc  r3, r15                ; C[46] + carry
    mul  r10, r17               ; A[18]·B[26] → C[44]
    add  r9, r0                 ; C[44] + low
    adc  r7, r1                 ; C[45] + high
    adc  r3, r15                ; C[46] + carry
    mul  r25, r16               ; A[19]·B[25] → C[44]
    add  r9, r0                 ; C[44] + low
    adc  r7, r1                 ; C[45] + high
    adc  r3, r15                ; C[46] + carry
    std  Y+44, r9               ; R[44]
    mul  r10, r18               ; A[18]·B[27] → C[45]
    clr  r9
    add  r7, r0                 ; C[45] + low
    adc  r3, r1                 ; C[46] + high
    adc  r9, r15                ; C[47] + carry
    mul  r25, r17               ; A[19]·B[26] → C[45]
    add  r7, r0                 ; C[45] + low
    adc  r3, r1                 ; C[46] + high
    adc  r9, r15                ; C[47] + carry
    std  Y+45, r7               ; R[45]
    mul  r25, r18               ; A[19]·B[27] → C[46]
    add  r3, r0                 ; C[46] + low
    adc  r9, r1                 ; C[47] + high
    std  Y+46, r3               ; R[46]
    std  Y+47, r9               ; R[47]
mp224_mul_coc.row2:             ; A[10..19] cached, then A[20..27]
    ldd  r3, Y+10               ; C[10]
    ldd  r9, Y+11               ; C[11]
    ldd  r7, Z+0                ; B[0]
    mul  r2, r7                 ; A[10]·B[0] → C[10]
    clr  r14
    add  r3, r0                 ; C[10] + low
    adc  r9, r1                 ; C[11] + high
    adc  r14, r15               ; C[12] + carry
    std  Y+10, r3               ; R[10]
    ldd  r3, Z+1                ; B[1]
    mul  r2, r3                 ; A[10]·B[1] → C[11]
    add  r9, r0                 ; C[11] + low
    adc  r14, r1                ; C[12] + high
    mul  r24, r7                ; A[11]·B[0] → C[11]
    clr  r18
    add  r9, r0                 ; C[11] + low
    adc  r14, r1                ; C[12] + high
    adc  r18, r15               ; C[13] + carry
    std  Y+11, r9               ; R[11]
    ldd  r9, Y+12               ; R[12]
    ldd  r21, Y+13              ; R[13]
    clr  r23
    add  r14, r9                ; C[12] + R[12]
    adc  r18, r21               ; C[13] + R[13]
    adc  r23, r15               ; C[14] + carry
    ldd  r9, Z+2                ; B[2]
    mul  r2, r9                 ; A[10]·B[2] → C[12]
    add  r14, r0                ; C[12] + low
    adc  r18, r1                ; C[13] + high
    adc  r23, r15               ; C[14] + carry
    mul  r24, r3                ; A[11]·B[1] → C[12]
    add  r14, r0                ; C[12] + low
    adc  r18, r1                ; C[13] + high
    adc  r23, r15               ; C[14] + carry
    mul  r6, r7                 ; A[12]·B[0] → C[12]
    add  r14, r0                ; C[12] + low
    adc  r18, r1                ; C[13] + high
    adc  r23, r15               ; C[14] + carry
    std  Y+12, r14              ; R[12]
    ldd  r14, Z+3               ; B[3]
    mul  r2, r14                ; A[10]·B[3] → C[13]
    clr  r21
    add  r18, r0                ; C[13] + low
    adc  r23, r1                ; C[14] + high
    adc  r21, r15               ; C[15] + carry
    mul  r24, r9                ; A[11]·B[2] → C[13]
    add  r18, r0                ; C[13] + low
    adc  r23, r1                ; C[14] + high
    adc  r21, r15               ; C[15] + carry
    mul  r6, r3                 ; A[12]·B[1] → C[13]
    add  r18, r0                ; C[13] + low
    adc  r23, r1                ; C[14] + high
    adc  r21, r15               ; C[15] + carry
    mul  r8, r7                 ; A[13]·B[0] → C[13]
    add  r18, r0                ; C[13] + low
    adc  r23, r1                ; C[14] + high
    adc  r21, r15               ; C[15] + carry
    std  Y+13, r18              ; R[13]
    ldd  r18, Y+14              ; R[14]
    ldd  r20, Y+15              ; R[15]
    clr  r11
    add  r23, r18               ; C[14] + R[14]
    adc  r21, r20               ; C[15] + R[15]
    adc  r11, r15               ; C[16] + carry
    ldd  r20, Z+4               ; B[4]
    mul  r2, r20                ; A[10]·B[4] → C[14]
    add  r23, r0                ; C[14] + low
    adc  r21, r1                ; C[15] + high
    adc  r11, r15               ; C[16] + carry
    mul  r24, r14               ; A[11]·B[3] → C[14]
    add  r23, r0                ; C[14] + low
    adc  r21, r1                ; C[15] + high
    adc  r11, r15               ; C[16] + carry
    mul  r6, r9                 ; A[12]·B[2] → C[14]
    add  r23, r0                ; C[14] + low
    adc  r21, r1                ; C[15] + high
    adc  r11, r15               ; C[16] + carry
    mul  r8, r3                 ; A[13]·B[1] → C[14]
    add  r23, r0                ; C[14] + low
    adc  r21, r1                ; C[15] + high
    adc  r11, r15               ; C[16] + carry
    mul  r22, r7                ; A[14]·B[0] → C[14]
    add  r23, r0                ; C[14] + low
    adc  r21, r1                ; C[15] + high
    adc  r11, r15               ; C[16] + carry
    std  Y+14, r23              ; R[14]
    ldd  r18, Z+5               ; B[5]
    mul  r2, r18                ; A[10]·B[5] → C[15]
    clr  r23
    add  r21, r0                ; C[15] + low
    adc  r11, r1                ; C[16] + high
    adc  r23, r15               ; C[17] + carry
    mul  r24, r20               ; A[11]·B[4] → C[15]
    add  r21, r0                ; C[15] + low
    adc  r11, r1                ; C[16] + high
    adc  r23, r15               ; C[17] + carry
    mul  r6, r14                ; A[12]·B[3] → C[15]
    add  r21, r0                ; C[15] + low
    adc  r11, r1                ; C[16] + high
    adc  r23, r15               ; C[17] + carry
    mul  r8, r9                 ; A[13]·B[2] → C[15]
    add  r21, r0                ; C[15] + low
    adc  r11, r1                ; C[16] + high
    adc  r23, r15               ; C[17] + carry
    mul  r22, r3                ; A[14]·B[1] → C[15]
    add  r21, r0                ; C[15] + low
    adc  r11, r1                ; C[16] + high
    adc  r23, r15               ; C[17] + carry
    mul  r19, r7                ; A[15]·B[0] → C[15]
    add  r21, r0                ; C[15] + low
    adc  r11, r1                ; C[16] + high
    adc  r23, r15               ; C[17] + carry
    std  Y+15, r21              ; R[15]
    ldd  r21, Y+16              ; R[16]
    ldd  r12, Y+17              ; R[17]
    clr  r13
    add  r11, r21               ; C[16] + R[16]
    adc  r23, r12               ; C[17] + R[17]
    adc  r13, r15               ; C[18] + carry
    ldd  r12, Z+6               ; B[6]
    mul  r2, r12                ; A[10]·B[6] → C[16]
    add  r11, r0                ; C[16] + low
    adc  r23, r1                ; C[17] + high
    adc  r13, r15               ; C[18] + carry
    mul  r24, r18               ; A[11]·B[5] → C[16]
    add  r11, r0                ; C[16] + low
    adc  r23, r1                ; C[17] + high
    adc  r13, r15               ; C[18] + carry
    mul  r6, r20                ; A[12]·B[4] → C[16]
    add  r11, r0                ; C[16] + low
    adc  r23, r1                ; C[17] + high
    adc  r13, r15               ; C[18] + carry
    mul  r8, r14                ; A[13]·B[3] → C[16]
    add  r11, r0                ; C[16] + low
    adc  r23, r1                ; C[17] + high
    adc  r13, r15               ; C[18] + carry
    mul  r22, r9                ; A[14]·B[2] → C[16]
    add  r11, r0                ; C[16] + low
    adc  r23, r1                ; C[17] + high
    adc  r13, r15               ; C[18] + carry
    mul  r19, r3                ; A[15]·B[1] → C[16]
    add  r11, r0                ; C[16] + low
    adc  r23, r1                ; C[17] + high
    adc  r13, r15               ; C[18] + carry
    mul  r4, r7                 ; A[16]·B[0] → C[16]
    add  r11, r0                ; C[16] + low
    adc  r23, r1                ; C[17] + high
    adc  r13, r15               ; C[18] + carry
    std  Y+16, r11              ; R[16]
    ldd  r11, Z+7               ; B[7]
    mul  r2, r11                ; A[10]·B[7] → C[17]
    clr  r21
    add  r23, r0                ; C[17] + low
    adc  r13, r1                ; C[18] + high
    adc  r21, r15               ; C[19] + carry
    mul  r24, r12               ; A[11]·B[6] → C[17]
    add  r23, r0                ; C[17] + low
    adc  r13, r1                ; C[18] + high
    adc  r21, r15               ; C[19] + carry
    mul  r6, r18                ; A[12]·B[5] → C[17]
    add  r23, r0                ; C[17] + low
    adc  r13, r1                ; C[18] + high
    adc  r21, r15               ; C[19] + carry
    mul  r8, r20                ; A[13]·B[4] → C[17]
    add  r23, r0                ; C[17] + low
    adc  r13, r1                ; C[18] + high
    adc  r21, r15               ; C[19] + carry
    mul  r22, r14               ; A[14]·B[3] → C[17]
    add  r23, r0                ; C[17] + low
    adc  r13, r1                ; C[18] + high
    adc  r21, r15               ; C[19] + carry
    mul  r19, r9                ; A[15]·B[2] → C[17]
    add  r23, r0                ; C[17] + low
    adc  r13, r1                ; C[18] + high
    adc  r21, r15               ; C[19] + carry
    mul  r4, r3                 ; A[16]·B[1] → C[17]
    add  r23, r0                ; C[17] + low
    adc  r13, r1                ; C[18] + high
    adc  r21, r15               ; C[19] + carry
    mul  r5, r7                 ; A[17]·B[0] → C[17]
    add  r23, r0                ; C[17] + low
    adc  r13, r1                ; C[18] + high
    adc  r21, r15               ; C[19] + carry
    std  Y+17, r23              ; R[17]
    ldd  r23, Y+18              ; R[18]
    ldd  r16, Y+19              ; R[19]
    clr  r17
    add  r13, r23               ; C[18] + R[18]
    adc  r21, r16               ; C[19] + R[19]
    adc  r17, r15               ; C[20] + carry
    ldd  r16, Z+8               ; B[8]
    mul  r2, r16                ; A[10]·B[8] → C[18]
    add  r13, r0                ; C[18] + low
    adc  r21, r1                ; C[19] + high
    adc  r17, r15               ; C[20] + carry
    mul  r24, r11               ; A[11]·B[7] → C[18]
    add  r13, r0                ; C[18] + low
    adc  r21, r1                ; C[19] + high
    adc  r17, r15               ; C[20] + carry
    mul  r6, r12                ; A[12]·B[6] → C[18]
    add  r13, r0                ; C[18] + low
    adc  r21, r1                ; C[19] + high
    adc  r17, r15               ; C[20] + carry
    mul  r8, r18                ; A[13]·B[5] → C[18]
    add  r13, r0                ; C[18] + low
    adc  r21, r1                ; C[19] + high
    adc  r17, r15               ; C[20] + carry
    mul  r22, r20               ; A[14]·B[4] → C[18]
    add  r13, r0                ; C[18] + low
    adc  r21, r1                ; C[19] + high
    adc  r17, r15               ; C[20] + carry
    mul  r19, r14               ; A[15]·B[3] → C[18]
    add  r13, r0                ; C[18] + low
    adc  r21, r1                ; C[19] + high
    adc  r17, r15               ; C[20] + carry
    mul  r4, r9                 ; A[16]·B[2] → C[18]
    add  r13, r0                ; C[18] + low
    adc  r21, r1                ; C[19] + high
    adc  r17, r15               ; C[20] + carry
    mul  r5, r3                 ; A[17]·B[1] → C[18]
    add  r13, r0                ; C[18] + low
    adc  r21, r1                ; C[19] + high
    adc  r17, r15               ; C[20] + carry
    mul  r10, r7                ; A[18]·B[0] → C[18]
    add  r13, r0                ; C[18] + low
    adc  r21, r1                ; C[19] + high
    adc  r17, r15               ; C[20] + carry
    std  Y+18, r13              ; R[18]
    ldd  r13, Z+9               ; B[9]
    mul  r2, r13                ; A[10]·B[9] → C[19]
    clr  r23
    add  r21, r0                ; C[19] + low
    adc  r17, r1                ; C[20] + high
    adc  r23, r15               ; C[21] + carry
    mul  r24, r16               ; A[11]·B[8] → C[19]
    add  r21, r0                ; C[19] + low
    adc  r17, r1                ; C[20] + high
    adc  r23, r15               ; C[21] + carry
    mul  r6, r11                ; A[12]·B[7] → C[19]
    add  r21, r0                ; C[19] + low
    adc  r17, r1                ; C[20] + high
    adc  r23, r15               ; C[21] + carry
    mul  r8, r12                ; A[13]·B[6] → C[19]
    add  r21, r0                ; C[19] + low
    adc  r17, r1                ; C[20] + high
    adc  r23, r15               ; C[21] + carry
    mul  r22, r18               ; A[14]·B[5] → C[19]
    add  r21, r0                ; C[19] + low
    adc  r17, r1                ; C[20] + high
    adc  r23, r15               ; C[21] + carry
    mul  r19, r20               ; A[15]·B[4] → C[19]
    add  r21, r0                ; C[19] + low
    adc  r17, r1                ; C[20] + high
    adc  r23, r15               ; C[21] + carry
    mul  r4, r14                ; A[16]·B[3] → C[19]
    add  r21, r0                ; C[19] + low
    adc  r17, r1                ; C[20] + high
    adc  r23, r15               ; C[21] + carry
    mul  r5, r9                 ; A[17]·B[2] → C[19]
    add  r21, r0                ; C[19] + low
    adc  r17, r1                ; C[20] + high
    adc  r23, r15               ; C[21] + carry
    mul  r10, r3                ; A[18]·B[1] → C[19]
    add  r21, r0                ; C[19] + low
    adc  r17, r1                ; C[20] + high
    adc  r23, r15               ; C[21] + carry
    mul  r25, r7                ; A[19]·B[0] → C[19]
    add  r21, r0                ; C[19] + low
    adc  r17, r1                ; C[20] + high
    adc  r23, r15               ; C[21] + carry
    std  Y+19, r21              ; R[19]
    ldd  r7, Y+20               ; R[20]
    ldd  r0, Y+21               ; R[21]
    clr  r21
    add  r17, r7                ; C[20] + R[20]
    adc  r23, r0                ; C[21] + R[21]
    adc  r21, r15               ; C[22] + carry
    ldd  r7, Z+10               ; B[10]
    mul  r2, r7                 ; A[10]·B[10] → C[20]
    add  r17, r0                ; C[20] + low
    adc  r23, r1                ; C[21] + high
    adc  r21, r15               ; C[22] + carry
    mul  r24, r13               ; A[11]·B[9] → C[20]
    add  r17, r0                ; C[20] + low
    adc  r23, r1                ; C[21] + high
    adc  r21, r15               ; C[22] + carry
    mul  r6, r16                ; A[12]·B[8] → C[20]
    add  r17, r0                ; C[20] + low
    adc  r23, r1                ; C[21] + high
    adc  r21, r15               ; C[22] + carry
    mul  r8, r11                ; A[13]·B[7] → C[20]
    add  r17, r0                ; C[20] + low
    adc  r23, r1                ; C[21] + high
    adc  r21, r15               ; C[22] + carry
    mul  r22, r12               ; A[14]·B[6] → C[20]
    add  r17, r0                ; C[20] + low
    adc  r23, r1                ; C[21] + high
    adc  r21, r15               ; C[22] + carry
    mul  r19, r18               ; A[15]·B[5] → C[20]
    add  r17, r0                ; C[20] + low
    adc  r23, r1                ; C[21] + high
    adc  r21, r15               ; C[22] + carry
    mul  r4, r20                ; A[16]·B[4] → C[20]
    add  r17, r0                ; C[20] + low
    adc  r23, r1                ; C[21] + high
    adc  r21, r15               ; C[22] + carry
    mul  r5, r14                ; A[17]·B[3] → C[20]
    add  r17, r0                ; C[20] + low
    adc  r23, r1                ; C[21] + high
    adc  r21, r15               ; C[22] + carry
    mul  r10, r9                ; A[18]·B[2] → C[20]
    add  r17, r0                ; C[20] + low
    adc  r23, r1                ; C[21] + high
    adc  r21, r15               ; C[22] + carry
    mul  r25, r3                ; A[19]·B[1] → C[20]
    add  r17, r0                ; C[20] + low
    adc  r23, r1                ; C[21] + high
    adc  r21, r15               ; C[22] + carry
    std  Y+20, r17              ; R[20]
    ldd  r3, Z+11               ; B[11]
    mul  r2, r3                 ; A[10]·B[11] → C[21]
    clr  r17
    add  r23, r0                ; C[21] + low
    adc  r21, r1                ; C[22] + high
    adc  r17, r15               ; C[23] + carry
    mul  r24, r7                ; A[11]·B[10] → C[21]
    add  r23, r0                ; C[21] + low
    adc  r21, r1                ; C[22] + high
    adc  r17, r15               ; C[23] + carry
    mul  r6, r13                ; A[12]·B[9] → C[21]
    add  r23, r0                ; C[21] + low
    adc  r21, r1                ; C[22] + high
    adc  r17, r15               ; C[23] + carry
    mul  r8, r16                ; A[13]·B[8] → C[21]
    add  r23, r0                ; C[21] + low
    adc  r21, r1                ; C[22] + high
    adc  r17, r15               ; C[23] + carry
    mul  r22, r11               ; A[14]·B[7] → C[21]
    add  r23, r0                ; C[21] + low
    adc  r21, r1                ; C[22] + high
    adc  r17, r15               ; C[23] + carry
    mul  r19, r12               ; A[15]·B[6] → C[21]
    add  r23, r0                ; C[21] + low
    adc  r21, r1                ; C[22] + high
    adc  r17, r15               ; C[23] + carry
    mul  r4, r18                ; A[16]·B[5] → C[21]
    add  r23, r0                ; C[21] + low
    adc  r21, r1                ; C[22] + high
    adc  r17, r15               ; C[23] + carry
    mul  r5, r20                ; A[17]·B[4] → C[21]
    add  r23, r0                ; C[21] + low
    adc  r21, r1                ; C[22] + high
    adc  r17, r15               ; C[23] + carry
    mul  r10, r14               ; A[18]·B[3] → C[21]
    add  r23, r0                ; C[21] + low
    adc  r21, r1                ; C[22] + high
    adc  r17, r15               ; C[23] + carry
    mul  r25, r9                ; A[19]·B[2] → C[21]
    add  r23, r0                ; C[21] + low
    adc  r21, r1                ; C[22] + high
    adc  r17, r15               ; C[23] + carry
    std  Y+21, r23              ; R[21]
    ldd  r9, Y+22               ; R[22]
    ldd  r0, Y+23               ; R[23]
    clr  r23
    add  r21, r9                ; C[22] + R[22]
    adc  r17, r0                ; C[23] + R[23]
    adc  r23, r15               ; C[24] + carry
    ldd  r9, Z+12               ; B[12]
    mul  r2, r9                 ; A[10]·B[12] → C[22]
    add  r21, r0                ; C[22] + low
    adc  r17, r1                ; C[23] + high
    adc  r23, r15               ; C[24] + carry
    mul  r24, r3                ; A[11]·B[11] → C[22]
    add  r21, r0                ; C[22] + low
    adc  r17, r1                ; C[23] + high
    adc  r23, r15               ; C[24] + carry
    mul  r6, r7                 ; A[12]·B[10] → C[22]
    add  r21, r0                ; C[22] + low
    adc  r17, r1                ; C[23] + high
    adc  r23, r15               ; C[24] + carry
    mul  r8, r13                ; A[13]·B[9] → C[22]
    add  r21, r0                ; C[22] + low
    adc  r17, r1                ; C[23] + high
    adc  r23, r15               ; C[24] + carry
    mul  r22, r16               ; A[14]·B[8] → C[22]
    add  r21, r0                ; C[22] + low
    adc  r17, r1                ; C[23] + high
    adc  r23, r15               ; C[24] + carry
    mul  r19, r11               ; A[15]·B[7] → C[22]
    add  r21, r0                ; C[22] + low
    adc  r17, r1                ; C[23] + high
    adc  r23, r15               ; C[24] + carry
    mul  r4, r12                ; A[16]·B[6] → C[22]
    add  r21, r0                ; C[22] + low
    adc  r17, r1                ; C[23] + high
    adc  r23, r15               ; C[24] + carry
    mul  r5, r18                ; A[17]·B[5] → C[22]
    add  r21, r0                ; C[22] + low
    adc  r17, r1                ; C[23] + high
    adc  r23, r15               ; C[24] + carry
    mul  r10, r20               ; A[18]·B[4] → C[22]
    add  r21, r0                ; C[22] + low
    adc  r17, r1                ; C[23] + high
    adc  r23, r15               ; C[24] + carry
    mul  r25, r14               ; A[19]·B[3] → C[22]
    add  r21, r0                ; C[22] + low
    adc  r17, r1                ; C[23] + high
    adc  r23, r15               ; C[24] + carry
    std  Y+22, r21              ; R[22]
    ldd  r14, Z+13              ; B[13]
    mul  r2, r14                ; A[10]·B[13] → C[23]
    clr  r21
    add  r17, r0                ; C[23] + low
    adc  r23, r1                ; C[24] + high
    adc  r21, r15               ; C[25] + carry
    mul  r24, r9                ; A[11]·B[12] → C[23]
    add  r17, r0                ; C[23] + low
    adc  r23, r1                ; C[24] + high
    adc  r21, r15               ; C[25] + carry
    mul  r6, r3                 ; A[12]·B[11] → C[23]
    add  r17, r0                ; C[23] + low
    adc  r23, r1                ; C[24] + high
    adc  r21, r15               ; C[25] + carry
    mul  r8, r7                 ; A[13]·B[10] → C[23]
    add  r17, r0                ; C[23] + low
    adc  r23, r1                ; C[24] + high
    adc  r21, r15               ; C[25] + carry
    mul  r22, r13               ; A[14]·B[9] → C[23]
    add  r17, r0                ; C[23] + low
    adc  r23, r1                ; C[24] + high
    adc  r21, r15               ; C[25] + carry
    mul  r19, r16               ; A[15]·B[8] → C[23]
    add  r17, r0                ; C[23] + low
    adc  r23, r1                ; C[24] + high
    adc  r21, r15               ; C[25] + carry
    mul  r4, r11                ; A[16]·B[7] → C[23]
    add  r17, r0                ; C[23] + low
    adc  r23, r1                ; C[24] + high
    adc  r21, r15               ; C[25] + carry
    mul  r5, r12                ; A[17]·B[6] → C[23]
    add  r17, r0                ; C[23] + low
    adc  r23, r1                ; C[24] + high
    adc  r21, r15               ; C[25] + carry
    mul  r10, r18               ; A[18]·B[5] → C[23]
    add  r17, r0                ; C[23] + low
    adc  r23, r1                ; C[24] + high
    adc  r21, r15               ; C[25] + carry
    mul  r25, r20               ; A[19]·B[4] → C[23]
    add  r17, r0                ; C[23] + low
    adc  r23, r1                ; C[24] + high
    adc  r21, r15               ; C[25] + carry
    std  Y+23, r17              ; R[23]
    ldd  r20, Y+24              ; R[24]
    ldd  r0, Y+25               ; R[25]
    clr  r17
    add  r23, r20               ; C[24] + R[24]
    adc  r21, r0                ; C[25] + R[25]
    adc  r17, r15               ; C[26] + carry
    ldd  r20, Z+14              ; B[14]
    mul  r2, r20                ; A[10]·B[14] → C[24]
    add  r23, r0                ; C[24] + low
    adc  r21, r1                ; C[25] + high
    adc  r17, r15               ; C[26] + carry
    mul  r24, r14               ; A[11]·B[13] → C[24]
    add  r23, r0                ; C[24] + low
    adc  r21, r1                ; C[25] + high
    adc  r17, r15               ; C[26] + carry
    mul  r6, r9                 ; A[12]·B[12] → C[24]
    add  r23, r0                ; C[24] + low
    adc  r21, r1                ; C[25] + high
    adc  r17, r15               ; C[26] + carry
    mul  r8, r3                 ; A[13]·B[11] → C[24]
    add  r23, r0                ; C[24] + low
    adc  r21, r1                ; C[25] + high
    adc  r17, r15               ; C[26] + carry
    mul  r22, r7                ; A[14]·B[10] → C[24]
    add  r23, r0                ; C[24] + low
    adc  r21, r1                ; C[25] + high
    adc  r17, r15               ; C[26] + carry
    mul  r19, r13               ; A[15]·B[9] → C[24]
    add  r23, r0                ; C[24] + low
    adc  r21, r1                ; C[25] + high
    adc  r17, r15               ; C[26] + carry
    mul  r4, r16                ; A[16]·B[8] → C[24]
    add  r23, r0                ; C[24] + low
    adc  r21, r1                ; C[25] + high
    adc  r17, r15               ; C[26] + carry
    mul  r5, r11                ; A[17]·B[7] → C[24]
    add  r23, r0                ; C[24] + low
    adc  r21, r1                ; C[25] + high
    adc  r17, r15               ; C[26] + carry
    mul  r10, r12               ; A[18]·B[6] → C[24]
    add  r23, r0                ; C[24] + low
    adc  r21, r1                ; C[25] + high
    adc  r17, r15               ; C[26] + carry
    mul  r25, r18               ; A[19]·B[5] → C[24]
    add  r23, r0                ; C[24] + low
    adc  r21, r1                ; C[25] + high
    adc  r17, r15               ; C[26] + carry
    std  Y+24, r23              ; R[24]
    ldd  r18, Z+15              ; B[15]
    mul  r2, r18                ; A[10]·B[15] → C[25]
    clr  r23
    add  r21, r0                ; C[25] + low
    adc  r17, r1                ; C[26] + high
    adc  r23, r15               ; C[27] + carry
    mul  r24, r20               ; A[11]·B[14] → C[25]
    add  r21, r0                ; C[25] + low
    adc  r17, r1                ; C[26] + high
    adc  r23, r15               ; C[27] + carry
    mul  r6, r14                ; A[12]·B[13] → C[25]
    add  r21, r0                ; C[25] + low
    adc  r17, r1                ; C[26] + high
    adc  r23, r15               ; C[27] + carry
    mul  r8, r9                 ; A[13]·B[12] → C[25]
    add  r21, r0                ; C[25] + low
    adc  r17, r1                ; C[26] + high
    adc  r23, r15               ; C[27] + carry
    mul  r22, r3                ; A[14]·B[11] → C[25]
    add  r21, r0                ; C[25] + low
    adc  r17, r1                ; C[26] + high
    adc  r23, r15               ; C[27] + carry
    mul  r19, r7                ; A[15]·B[10] → C[25]
    add  r21, r0                ; C[25] + low
    adc  r17, r1                ; C[26] + high
    adc  r23, r15               ; C[27] + carry
    mul  r4, r13                ; A[16]·B[9] → C[25]
    add  r21, r0                ; C[25] + low
    adc  r17, r1                ; C[26] + high
    adc  r23, r15               ; C[27] + carry
    mul  r5, r16                ; A[17]·B[8] → C[25]
    add  r21, r0                ; C[25] + low
    adc  r17, r1                ; C[26] + high
    adc  r23, r15               ; C[27] + carry
    mul  r10, r11               ; A[18]·B[7] → C[25]
    add  r21, r0                ; C[25] + low
    adc  r17, r1                ; C[26] + high
    adc  r23, r15               ; C[27] + carry
    mul  r25, r12               ; A[19]·B[6] → C[25]
    add  r21, r0                ; C[25] + low
    adc  r17, r1                ; C[26] + high
    adc  r23, r15               ; C[27] + carry
    std  Y+25, r21              ; R[25]
    ldd  r12, Y+26              ; R[26]
    ldd  r0, Y+27               ; R[27]
    clr  r21
    add  r17, r12               ; C[26] + R[26]
    adc  r23, r0                ; C[27] + R[27]
    adc  r21, r15               ; C[28] + carry
    ldd  r12, Z+16              ; B[16]
    mul  r2, r12                ; A[10]·B[16] → C[26]
    add  r17, r0                ; C[26] + low
    adc  r23, r1                ; C[27] + high
    adc  r21, r15               ; C[28] + carry
    mul  r24, r18               ; A[11]·B[15] → C[26]
    add  r17, r0                ; C[26] + low
    adc  r23, r1                ; C[27] + high
    adc  r21, r15               ; C[28] + carry
    mul  r6, r20                ; A[12]·B[14] → C[26]
    add  r17, r0                ; C[26] + low
    adc  r23, r1                ; C[27] + high
    adc  r21, r15               ; C[28] + carry
    mul  r8, r14                ; A[13]·B[13] → C[26]
    add  r17, r0                ; C[26] + low
    adc  r23, r1                ; C[27] + high
    adc  r21, r15               ; C[28] + carry
    mul  r22, r9                ; A[14]·B[12] → C[26]
    add  r17, r0                ; C[26] + low
    adc  r23, r1                ; C[27] + high
    adc  r21, r15               ; C[28] + carry
    mul  r19, r3                ; A[15]·B[11] → C[26]
    add  r17, r0                ; C[26] + low
    adc  r23, r1                ; C[27] + high
    adc  r21, r15               ; C[28] + carry
    mul  r4, r7                 ; A[16]·B[10] → C[26]
    add  r17, r0                ; C[26] + low
    adc  r23, r1                ; C[27] + high
    adc  r21, r15               ; C[28] + carry
    mul  r5, r13                ; A[17]·B[9] → C[26]
    add  r17, r0                ; C[26] + low
    adc  r23, r1                ; C[27] + high
    adc  r21, r15               ; C[28] + carry
    mul  r10, r16               ; A[18]·B[8] → C[26]
    add  r17, r0                ; C[26] + low
    adc  r23, r1                ; C[27] + high
    adc  r21, r15               ; C[28] + carry
    mul  r25, r11               ; A[19]·B[7] → C[26]
    add  r17, r0                ; C[26] + low
    adc  r23, r1                ; C[27] + high
    adc  r21, r15               ; C[28] + carry
    std  Y+26, r17              ; R[26]
    ldd  r11, Z+17              ; B[17]
    mul  r2, r11                ; A[10]·B[17] → C[27]
    clr  r2
    add  r23, r0                ; C[27] + low
    adc  r21, r1                ; C[28] + high
    adc  r2, r15                ; C[29] + carry
    mul  r24, r12               ; A[11]·B[16] → C[27]
    add  r23, r0                ; C[27] + low
    adc  r21, r1                ; C[28] + high
    adc  r2, r15                ; C[29] + carry
    mul  r6, r18                ; A[12]·B[15] → C[27]
    add  r23, r0                ; C[27] + low
    adc  r21, r1                ; C[28] + high
    adc  r2, r15                ; C[29] + carry
    mul  r8, r20                ; A[13]·B[14] → C[27]
    add  r23, r0                ; C[27] + low
    adc  r21, r1                ; C[28] + high
    adc  r2, r15                ; C[29] + carry
    mul  r22, r14               ; A[14]·B[13] → C[27]
    add  r23, r0                ; C[27] + low
    adc  r21, r1                ; C[28] + high
    adc  r2, r15                ; C[29] + carry
    mul  r19, r9                ; A[15]·B[12] → C[27]
    add  r23, r0                ; C[27] + low
    adc  r21, r1                ; C[28] + high
    adc  r2, r15                ; C[29] + carry
    mul  r4, r3                 ; A[16]·B[11] → C[27]
    add  r23, r0                ; C[27] + low
    adc  r21, r1                ; C[28] + high
    adc  r2, r15                ; C[29] + carry
    mul  r5, r7                 ; A[17]·B[10] → C[27]
    add  r23, r0                ; C[27] + low
    adc  r21, r1                ; C[28] + high
    adc  r2, r15                ; C[29] + carry
    mul  r10, r13               ; A[18]·B[9] → C[27]
    add  r23, r0                ; C[27] + low
    adc  r21, r1                ; C[28] + high
    adc  r2, r15                ; C[29] + carry
    mul  r25, r16               ; A[19]·B[8] → C[27]
    add  r23, r0                ; C[27] + low
    adc  r21, r1                ; C[28] + high
    adc  r2, r15                ; C[29] + carry
    std  Y+27, r23              ; R[27]
    ldd  r0, Y+28               ; R[28]
    ldd  r23, Y+29              ; R[29]
    clr  r17
    add  r21, r0                ; C[28] + R[28]
    adc  r2, r23                ; C[29] + R[29]
    adc  r17, r15               ; C[30] + carry
    mul  r24, r11               ; A[11]·B[17] → C[28]
    add  r21, r0                ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r17, r15               ; C[30] + carry
    mul  r6, r12                ; A[12]·B[16] → C[28]
    add  r21, r0                ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r17, r15               ; C[30] + carry
    mul  r8, r18                ; A[13]·B[15] → C[28]
    add  r21, r0                ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r17, r15               ; C[30] + carry
    mul  r22, r20               ; A[14]·B[14] → C[28]
    add  r21, r0                ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r17, r15               ; C[30] + carry
    mul  r19, r14               ; A[15]·B[13] → C[28]
    add  r21, r0                ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r17, r15               ; C[30] + carry
    mul  r4, r9                 ; A[16]·B[12] → C[28]
    add  r21, r0                ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r17, r15               ; C[30] + carry
    mul  r5, r3                 ; A[17]·B[11] → C[28]
    add  r21, r0                ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r17, r15               ; C[30] + carry
    mul  r10, r7                ; A[18]·B[10] → C[28]
    add  r21, r0                ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r17, r15               ; C[30] + carry
    mul  r25, r13               ; A[19]·B[9] → C[28]
    add  r21, r0                ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r17, r15               ; C[30] + carry
    ld   r23, X+                ; A[20]
    mul  r23, r16               ; A[20]·B[8] → C[28]
    add  r21, r0                ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r17, r15               ; C[30] + carry
    std  Y+28, r21              ; R[28]
    mul  r6, r11                ; A[12]·B[17] → C[29]
    clr  r6
    add  r2, r0                 ; C[29] + low
    adc  r17, r1                ; C[30] + high
    adc  r6, r15                ; C[31] + carry
    mul  r8, r12                ; A[13]·B[16] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r17, r1                ; C[30] + high
    adc  r6, r15                ; C[31] + carry
    mul  r22, r18               ; A[14]·B[15] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r17, r1                ; C[30] + high
    adc  r6, r15                ; C[31] + carry
    mul  r19, r20               ; A[15]·B[14] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r17, r1                ; C[30] + high
    adc  r6, r15                ; C[31] + carry
    mul  r4, r14                ; A[16]·B[13] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r17, r1                ; C[30] + high
    adc  r6, r15                ; C[31] + carry
    mul  r5, r9                 ; A[17]·B[12] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r17, r1                ; C[30] + high
    adc  r6, r15                ; C[31] + carry
    mul  r10, r3                ; A[18]·B[11] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r17, r1                ; C[30] + high
    adc  r6, r15                ; C[31] + carry
    mul  r25, r7                ; A[19]·B[10] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r17, r1                ; C[30] + high
    adc  r6, r15                ; C[31] + carry
    mul  r23, r13               ; A[20]·B[9] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r17, r1                ; C[30] + high
    adc  r6, r15                ; C[31] + carry
    ld   r21, X+                ; A[21]
    mul  r21, r16               ; A[21]·B[8] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r17, r1                ; C[30] + high
    adc  r6, r15                ; C[31] + carry
    std  Y+29, r2               ; R[29]
    ldd  r0, Y+30               ; R[30]
    ldd  r24, Y+31              ; R[31]
    clr  r2
    add  r17, r0                ; C[30] + R[30]
    adc  r6, r24                ; C[31] + R[31]
    adc  r2, r15                ; C[32] + carry
    mul  r8, r11                ; A[13]·B[17] → C[30]
    add  r17, r0                ; C[30] + low
    adc  r6, r1                 ; C[31] + high
    adc  r2, r15                ; C[32] + carry
    mul  r22, r12               ; A[14]·B[16] → C[30]
    add  r17, r0                ; C[30] + low
    adc  r6, r1                 ; C[31] + high
    adc  r2, r15                ; C[32] + carry
    mul  r19, r18               ; A[15]·B[15] → C[30]
    add  r17, r0                ; C[30] + low
    adc  r6, r1                 ; C[31] + high
    adc  r2, r15                ; C[32] + carry
    mul  r4, r20                ; A[16]·B[14] → C[30]
    add  r17, r0                ; C[30] + low
    adc  r6, r1                 ; C[31] + high
    adc  r2, r15                ; C[32] + carry
    mul  r5, r14                ; A[17]·B[13] → C[30]
    add  r17, r0                ; C[30] + low
    adc  r6, r1                 ; C[31] + high
    adc  r2, r15                ; C[32] + carry
    mul  r10, r9                ; A[18]·B[12] → C[30]
    add  r17, r0                ; C[30] + low
    adc  r6, r1                 ; C[31] + high
    adc  r2, r15                ; C[32] + carry
    mul  r25, r3                ; A[19]·B[11] → C[30]
    add  r17, r0                ; C[30] + low
    adc  r6, r1                 ; C[31] + high
    adc  r2, r15                ; C[32] + carry
    mul  r23, r7                ; A[20]·B[10] → C[30]
    add  r17, r0                ; C[30] + low
    adc  r6, r1                 ; C[31] + high
    adc  r2, r15                ; C[32] + carry
    mul  r21, r13               ; A[21]·B[9] → C[30]
    add  r17, r0                ; C[30] + low
    adc  r6, r1                 ; C[31] + high
    adc  r2, r15                ; C[32] + carry
    ld   r8, X+                 ; A[22]
    mul  r8, r16                ; A[22]·B[8] → C[30]
    add  r17, r0                ; C[30] + low
    adc  r6, r1                 ; C[31] + high
    adc  r2, r15                ; C[32] + carry
    std  Y+30, r17              ; R[30]
    mul  r22, r11               ; A[14]·B[17] → C[31]
    clr  r22
    add  r6, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r22, r15               ; C[33] + carry
    mul  r19, r12               ; A[15]·B[16] → C[31]
    add  r6, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r22, r15               ; C[33] + carry
    mul  r4, r18                ; A[16]·B[15] → C[31]
    add  r6, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r22, r15               ; C[33] + carry
    mul  r5, r20                ; A[17]·B[14] → C[31]
    add  r6, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r22, r15               ; C[33] + carry
    mul  r10, r14               ; A[18]·B[13] → C[31]
    add  r6, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r22, r15               ; C[33] + carry
    mul  r25, r9                ; A[19]·B[12] → C[31]
    add  r6, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r22, r15               ; C[33] + carry
    mul  r23, r3                ; A[20]·B[11] → C[31]
    add  r6, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r22, r15               ; C[33] + carry
    mul  r21, r7                ; A[21]·B[10] → C[31]
    add  r6, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r22, r15               ; C[33] + carry
    mul  r8, r13                ; A[22]·B[9] → C[31]
    add  r6, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r22, r15               ; C[33] + carry
    ld   r17, X+                ; A[23]
    mul  r17, r16               ; A[23]·B[8] → C[31]
    add  r6, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r22, r15               ; C[33] + carry
    std  Y+31, r6               ; R[31]
    ldd  r0, Y+32               ; R[32]
    ldd  r24, Y+33              ; R[33]
    clr  r6
    add  r2, r0                 ; C[32] + R[32]
    adc  r22, r24               ; C[33] + R[33]
    adc  r6, r15                ; C[34] + carry
    mul  r19, r11               ; A[15]·B[17] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r22, r1                ; C[33] + high
    adc  r6, r15                ; C[34] + carry
    mul  r4, r12                ; A[16]·B[16] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r22, r1                ; C[33] + high
    adc  r6, r15                ; C[34] + carry
    mul  r5, r18                ; A[17]·B[15] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r22, r1                ; C[33] + high
    adc  r6, r15                ; C[34] + carry
    mul  r10, r20               ; A[18]·B[14] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r22, r1                ; C[33] + high
    adc  r6, r15                ; C[34] + carry
    mul  r25, r14               ; A[19]·B[13] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r22, r1                ; C[33] + high
    adc  r6, r15                ; C[34] + carry
    mul  r23, r9                ; A[20]·B[12] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r22, r1                ; C[33] + high
    adc  r6, r15                ; C[34] + carry
    mul  r21, r3                ; A[21]·B[11] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r22, r1                ; C[33] + high
    adc  r6, r15                ; C[34] + carry
    mul  r8, r7                 ; A[22]·B[10] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r22, r1                ; C[33] + high
    adc  r6, r15                ; C[34] + carry
    mul  r17, r13               ; A[23]·B[9] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r22, r1                ; C[33] + high
    adc  r6, r15                ; C[34] + carry
    ld   r19, X+                ; A[24]
    mul  r19, r16               ; A[24]·B[8] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r22, r1                ; C[33] + high
    adc  r6, r15                ; C[34] + carry
    std  Y+32, r2               ; R[32]
    mul  r4, r11                ; A[16]·B[17] → C[33]
    clr  r2
    add  r22, r0                ; C[33] + low
    adc  r6, r1                 ; C[34] + high
    adc  r2, r15                ; C[35] + carry
    mul  r5, r12                ; A[17]·B[16] → C[33]
    add  r22, r0                ; C[33] + low
    adc  r6, r1                 ; C[34] + high
    adc  r2, r15                ; C[35] + carry
    mul  r10, r18               ; A[18]·B[15] → C[33]
    add  r22, r0                ; C[33] + low
    adc  r6, r1                 ; C[34] + high
    adc  r2, r15                ; C[35] + carry
    mul  r25, r20               ; A[19]·B[14] → C[33]
    add  r22, r0                ; C[33] + low
    adc  r6, r1                 ; C[34] + high
    adc  r2, r15                ; C[35] + carry
    mul  r23, r14               ; A[20]·B[13] → C[33]
    add  r22, r0                ; C[33] + low
    adc  r6, r1                 ; C[34] + high
    adc  r2, r15                ; C[35] + carry
    mul  r21, r9                ; A[21]·B[12] → C[33]
    add  r22, r0                ; C[33] + low
    adc  r6, r1                 ; C[34] + high
    adc  r2, r15                ; C[35] + carry
    mul  r8, r3                 ; A[22]·B[11] → C[33]
    add  r22, r0                ; C[33] + low
    adc  r6, r1                 ; C[34] + high
    adc  r2, r15                ; C[35] + carry
    mul  r17, r7                ; A[23]·B[10] → C[33]
    add  r22, r0                ; C[33] + low
    adc  r6, r1                 ; C[34] + high
    adc  r2, r15                ; C[35] + carry
    mul  r19, r13               ; A[24]·B[9] → C[33]
    add  r22, r0                ; C[33] + low
    adc  r6, r1                 ; C[34] + high
    adc  r2, r15                ; C[35] + carry
    ld   r4, X+                 ; A[25]
    mul  r4, r16                ; A[25]·B[8] → C[33]
    add  r22, r0                ; C[33] + low
    adc  r6, r1                 ; C[34] + high
    adc  r2, r15                ; C[35] + carry
    std  Y+33, r22              ; R[33]
    ldd  r0, Y+34               ; R[34]
    ldd  r24, Y+35              ; R[35]
    clr  r22
    add  r6, r0                 ; C[34] + R[34]
    adc  r2, r24                ; C[35] + R[35]
    adc  r22, r15               ; C[36] + carry
    mul  r5, r11                ; A[17]·B[17] → C[34]
    add  r6, r0                 ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    adc  r22, r15               ; C[36] + carry
    mul  r10, r12               ; A[18]·B[16] → C[34]
    add  r6, r0                 ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    adc  r22, r15               ; C[36] + carry
    mul  r25, r18               ; A[19]·B[15] → C[34]
    add  r6, r0                 ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    adc  r22, r15               ; C[36] + carry
    mul  r23, r20               ; A[20]·B[14] → C[34]
    add  r6, r0                 ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    adc  r22, r15               ; C[36] + carry
    mul  r21, r14               ; A[21]·B[13] → C[34]
    add  r6, r0                 ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    adc  r22, r15               ; C[36] + carry
    mul  r8, r9                 ; A[22]·B[12] → C[34]
    add  r6, r0                 ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    adc  r22, r15               ; C[36] + carry
    mul  r17, r3                ; A[23]·B[11] → C[34]
    add  r6, r0                 ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    adc  r22, r15               ; C[36] + carry
    mul  r19, r7                ; A[24]·B[10] → C[34]
    add  r6, r0                 ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    adc  r22, r15               ; C[36] + carry
    mul  r4, r13                ; A[25]·B[9] → C[34]
    add  r6, r0                 ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    adc  r22, r15               ; C[36] + carry
    ld   r5, X+                 ; A[26]
    mul  r5, r16                ; A[26]·B[8] → C[34]
    add  r6, r0                 ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    adc  r22, r15               ; C[36] + carry
    std  Y+34, r6               ; R[34]
    mul  r10, r11               ; A[18]·B[17] → C[35]
    clr  r6
    add  r2, r0                 ; C[35] + low
    adc  r22, r1                ; C[36] + high
    adc  r6, r15                ; C[37] + carry
    mul  r25, r12               ; A[19]·B[16] → C[35]
    add  r2, r0                 ; C[35] + low
    adc  r22, r1                ; C[36] + high
    adc  r6, r15                ; C[37] + carry
    mul  r23, r18               ; A[20]·B[15] → C[35]
    add  r2, r0                 ; C[35] + low
    adc  r22, r1                ; C[36] + high
    adc  r6, r15                ; C[37] + carry
    mul  r21, r20               ; A[21]·B[14] → C[35]
    add  r2, r0                 ; C[35] + low
    adc  r22, r1                ; C[36] + high
    adc  r6, r15                ; C[37] + carry
    mul  r8, r14                ; A[22]·B[13] → C[35]
    add  r2, r0                 ; C[35] + low
    adc  r22, r1                ; C[36] + high
    adc  r6, r15                ; C[37] + carry
    mul  r17, r9                ; A[23]·B[12] → C[35]
    add  r2, r0                 ; C[35] + low
    adc  r22, r1                ; C[36] + high
    adc  r6, r15                ; C[37] + carry
    mul  r19, r3                ; A[24]·B[11] → C[35]
    add  r2, r0                 ; C[35] + low
    adc  r22, r1                ; C[36] + high
    adc  r6, r15                ; C[37] + carry
    mul  r4, r7                 ; A[25]·B[10] → C[35]
    add  r2, r0                 ; C[35] + low
    adc  r22, r1                ; C[36] + high
    adc  r6, r15                ; C[37] + carry
    mul  r5, r13                ; A[26]·B[9] → C[35]
    add  r2, r0                 ; C[35] + low
    adc  r22, r1                ; C[36] + high
    adc  r6, r15                ; C[37] + carry
    ld   r10, X+                ; A[27]
    mul  r10, r16               ; A[27]·B[8] → C[35]
    add  r2, r0                 ; C[35] + low
    adc  r22, r1                ; C[36] + high
    adc  r6, r15                ; C[37] + carry
    std  Y+35, r2               ; R[35]
    ldd  r2, Y+36               ; R[36]
    ldd  r16, Y+37              ; R[37]
    clr  r24
    add  r22, r2                ; C[36] + R[36]
    adc  r6, r16                ; C[37] + R[37]
    adc  r24, r15               ; C[38] + carry
    mul  r25, r11               ; A[19]·B[17] → C[36]
    add  r22, r0                ; C[36] + low
    adc  r6, r1                 ; C[37] + high
    adc  r24, r15               ; C[38] + carry
    mul  r23, r12               ; A[20]·B[16] → C[36]
    add  r22, r0                ; C[36] + low
    adc  r6, r1                 ; C[37] + high
    adc  r24, r15               ; C[38] + carry
    mul  r21, r18               ; A[21]·B[15] → C[36]
    add  r22, r0                ; C[36] + low
    adc  r6, r1                 ; C[37] + high
    adc  r24, r15               ; C[38] + carry
    mul  r8, r20                ; A[22]·B[14] → C[36]
    add  r22, r0                ; C[36] + low
    adc  r6, r1                 ; C[37] + high
    adc  r24, r15               ; C[38] + carry
    mul  r17, r14               ; A[23]·B[13] → C[36]
    add  r22, r0                ; C[36] + low
    adc  r6, r1                 ; C[37] + high
    adc  r24, r15               ; C[38] + carry
    mul  r19, r9                ; A[24]·B[12] → C[36]
    add  r22, r0                ; C[36] + low
    adc  r6, r1                 ; C[37] + high
    adc  r24, r15               ; C[38] + carry
    mul  r4, r3                 ; A[25]·B[11] → C[36]
    add  r22, r0                ; C[36] + low
    adc  r6, r1                 ; C[37] + high
    adc  r24, r15               ; C[38] + carry
    mul  r5, r7                 ; A[26]·B[10] → C[36]
    add  r22, r0                ; C[36] + low
    adc  r6, r1                 ; C[37] + high
    adc  r24, r15               ; C[38] + carry
    mul  r10, r13               ; A[27]·B[9] → C[36]
    add  r22, r0                ; C[36] + low
    adc  r6, r1                 ; C[37] + high
    adc  r24, r15               ; C[38] + carry
    std  Y+36, r22              ; R[36]
    mul  r23, r11               ; A[20]·B[17] → C[37]
    clr  r2
    add  r6, r0                 ; C[37] + low
    adc  r24, r1                ; C[38] + high
    adc  r2, r15                ; C[39] + carry
    mul  r21, r12               ; A[21]·B[16] → C[37]
    add  r6, r0                 ; C[37] + low
    adc  r24, r1                ; C[38] + high
    adc  r2, r15                ; C[39] + carry
    mul  r8, r18                ; A[22]·B[15] → C[37]
    add  r6, r0                 ; C[37] + low
    adc  r24, r1                ; C[38] + high
    adc  r2, r15                ; C[39] + carry
    mul  r17, r20               ; A[23]·B[14] → C[37]
    add  r6, r0                 ; C[37] + low
    adc  r24, r1                ; C[38] + high
    adc  r2, r15                ; C[39] + carry
    mul  r19, r14               ; A[24]·B[13] → C[37]
    add  r6, r0                 ; C[37] + low
    adc  r24, r1                ; C[38] + high
    adc  r2, r15                ; C[39] + carry
    mul  r4, r9                 ; A[25]·B[12] → C[37]
    add  r6, r0                 ; C[37] + low
    adc  r24, r1                ; C[38] + high
    adc  r2, r15                ; C[39] + carry
    mul  r5, r3                 ; A[26]·B[11] → C[37]
    add  r6, r0                 ; C[37] + low
    adc  r24, r1                ; C[38] + high
    adc  r2, r15                ; C[39] + carry
    mul  r10, r7                ; A[27]·B[10] → C[37]
    add  r6, r0                 ; C[37] + low
    adc  r24, r1                ; C[38] + high
    adc  r2, r15                ; C[39] + carry
    std  Y+37, r6               ; R[37]
    ldd  r6, Y+38               ; R[38]
    ldd  r13, Y+39              ; R[39]
    clr  r16
    add  r24, r6                ; C[38] + R[38]
    adc  r2, r13                ; C[39] + R[39]
    adc  r16, r15               ; C[40] + carry
    ldd  r6, Z+18               ; B[18]
    mul  r23, r6                ; A[20]·B[18] → C[38]
    add  r24, r0                ; C[38] + low
    adc  r2, r1                 ; C[39] + high
    adc  r16, r15               ; C[40] + carry
    mul  r21, r11               ; A[21]·B[17] → C[38]
    add  r24, r0                ; C[38] + low
    adc  r2, r1                 ; C[39] + high
    adc  r16, r15               ; C[40] + carry
    mul  r8, r12                ; A[22]·B[16] → C[38]
    add  r24, r0                ; C[38] + low
    adc  r2, r1                 ; C[39] + high
    adc  r16, r15               ; C[40] + carry
    mul  r17, r18               ; A[23]·B[15] → C[38]
    add  r24, r0                ; C[38] + low
    adc  r2, r1                 ; C[39] + high
    adc  r16, r15               ; C[40] + carry
    mul  r19, r20               ; A[24]·B[14] → C[38]
    add  r24, r0                ; C[38] + low
    adc  r2, r1                 ; C[39] + high
    adc  r16, r15               ; C[40] + carry
    mul  r4, r14                ; A[25]·B[13] → C[38]
    add  r24, r0                ; C[38] + low
    adc  r2, r1                 ; C[39] + high
    adc  r16, r15               ; C[40] + carry
    mul  r5, r9                 ; A[26]·B[12] → C[38]
    add  r24, r0                ; C[38] + low
    adc  r2, r1                 ; C[39] + high
    adc  r16, r15               ; C[40] + carry
    mul  r10, r3                ; A[27]·B[11] → C[38]
    add  r24, r0                ; C[38] + low
    adc  r2, r1                 ; C[39] + high
    adc  r16, r15               ; C[40] + carry
    std  Y+38, r24              ; R[38]
    ldd  r3, Z+19               ; B[19]
    mul  r23, r3                ; A[20]·B[19] → C[39]
    clr  r13
    add  r2, r0                 ; C[39] + low
    adc  r16, r1                ; C[40] + high
    adc  r13, r15               ; C[41] + carry
    mul  r21, r6                ; A[21]·B[18] → C[39]
    add  r2, r0                 ; C[39] + low
    adc  r16, r1                ; C[40] + high
    adc  r13, r15               ; C[41] + carry
    mul  r8, r11                ; A[22]·B[17] → C[39]
    add  r2, r0                 ; C[39] + low
    adc  r16, r1                ; C[40] + high
    adc  r13, r15               ; C[41] + carry
    mul  r17, r12               ; A[23]·B[16] → C[39]
    add  r2, r0                 ; C[39] + low
    adc  r16, r1                ; C[40] + high
    adc  r13, r15               ; C[41] + carry
    mul  r19, r18               ; A[24]·B[15] → C[39]
    add  r2, r0                 ; C[39] + low
    adc  r16, r1                ; C[40] + high
    adc  r13, r15               ; C[41] + carry
    mul  r4, r20                ; A[25]·B[14] → C[39]
    add  r2, r0                 ; C[39] + low
    adc  r16, r1                ; C[40] + high
    adc  r13, r15               ; C[41] + carry
    mul  r5, r14                ; A[26]·B[13] → C[39]
    add  r2, r0                 ; C[39] + low
    adc  r16, r1                ; C[40] + high
    adc  r13, r15               ; C[41] + carry
    mul  r10, r9                ; A[27]·B[12] → C[39]
    add  r2, r0                 ; C[39] + low
    adc  r16, r1                ; C[40] + high
    adc  r13, r15               ; C[41] + carry
    std  Y+39, r2               ; R[39]
    ldd  r2, Y+40               ; R[40]
    ldd  r9, Y+41               ; R[41]
    clr  r22
    add  r16, r2                ; C[40] + R[40]
    adc  r13, r9                ; C[41] + R[41]
    adc  r22, r15               ; C[42] + carry
    ldd  r2, Z+20               ; B[20]
    mul  r23, r2                ; A[20]·B[20] → C[40]
    add  r16, r0                ; C[40] + low
    adc  r13, r1                ; C[41] + high
    adc  r22, r15               ; C[42] + carry
    mul  r21, r3                ; A[21]·B[19] → C[40]
    add  r16, r0                ; C[40] + low
    adc  r13, r1                ; C[41] + high
    adc  r22, r15               ; C[42] + carry
    mul  r8, r6                 ; A[22]·B[18] → C[40]
    add  r16, r0                ; C[40] + low
    adc  r13, r1                ; C[41] + high
    adc  r22, r15               ; C[42] + carry
    mul  r17, r11               ; A[23]·B[17] → C[40]
    add  r16, r0                ; C[40] + low
    adc  r13, r1                ; C[41] + high
    adc  r22, r15               ; C[42] + carry
    mul  r19, r12               ; A[24]·B[16] → C[40]
    add  r16, r0                ; C[40] + low
    adc  r13, r1                ; C[41] + high
    adc  r22, r15               ; C[42] + carry
    mul  r4, r18                ; A[25]·B[15] → C[40]
    add  r16, r0                ; C[40] + low
    adc  r13, r1                ; C[41] + high
    adc  r22, r15               ; C[42] + carry
    mul  r5, r20                ; A[26]·B[14] → C[40]
    add  r16, r0                ; C[40] + low
    adc  r13, r1                ; C[41] + high
    adc  r22, r15               ; C[42] + carry
    mul  r10, r14               ; A[27]·B[13] → C[40]
    add  r16, r0                ; C[40] + low
    adc  r13, r1                ; C[41] + high
    adc  r22, r15               ; C[42] + carry
    std  Y+40, r16              ; R[40]
    ldd  r9, Z+21               ; B[21]
    mul  r23, r9                ; A[20]·B[21] → C[41]
    clr  r7
    add  r13, r0                ; C[41] + low
    adc  r22, r1                ; C[42] + high
    adc  r7, r15                ; C[43] + carry
    mul  r21, r2                ; A[21]·B[20] → C[41]
    add  r13, r0                ; C[41] + low
    adc  r22, r1                ; C[42] + high
    adc  r7, r15                ; C[43] + carry
    mul  r8, r3                 ; A[22]·B[19] → C[41]
    add  r13, r0                ; C[41] + low
    adc  r22, r1                ; C[42] + high
    adc  r7, r15                ; C[43] + carry
    mul  r17, r6                ; A[23]·B[18] → C[41]
    add  r13, r0                ; C[41] + low
    adc  r22, r1                ; C[42] + high
    adc  r7, r15                ; C[43] + carry
    mul  r19, r11               ; A[24]·B[17] → C[41]
    add  r13, r0                ; C[41] + low
    adc  r22, r1                ; C[42] + high
    adc  r7, r15                ; C[43] + carry
    mul  r4, r12                ; A[25]·B[16] → C[41]
    add  r13, r0                ; C[41] + low
    adc  r22, r1                ; C[42] + high
    adc  r7, r15                ; C[43] + carry
    mul  r5, r18                ; A[26]·B[15] → C[41]
    add  r13, r0                ; C[41] + low
    adc  r22, r1                ; C[42] + high
    adc  r7, r15                ; C[43] + carry
    mul  r10, r20               ; A[27]·B[14] → C[41]
    add  r13, r0                ; C[41] + low
    adc  r22, r1                ; C[42] + high
    adc  r7, r15                ; C[43] + carry
    std  Y+41, r13              ; R[41]
    ldd  r20, Y+42              ; R[42]
    ldd  r13, Y+43              ; R[43]
    clr  r14
    add  r22, r20               ; C[42] + R[42]
    adc  r7, r13                ; C[43] + R[43]
    adc  r14, r15               ; C[44] + carry
    ldd  r20, Z+22              ; B[22]
    mul  r23, r20               ; A[20]·B[22] → C[42]
    add  r22, r0                ; C[42] + low
    adc  r7, r1                 ; C[43] + high
    adc  r14, r15               ; C[44] + carry
    mul  r21, r9                ; A[21]·B[21] → C[42]
    add  r22, r0                ; C[42] + low
    adc  r7, r1                 ; C[43] + high
    adc  r14, r15               ; C[44] + carry
    mul  r8, r2                 ; A[22]·B[20] → C[42]
    add  r22, r0                ; C[42] + low
    adc  r7, r1                 ; C[43] + high
    adc  r14, r15               ; C[44] + carry
    mul  r17, r3                ; A[23]·B[19] → C[42]
    add  r22, r0                ; C[42] + low
    adc  r7, r1                 ; C[43] + high
    adc  r14, r15               ; C[44] + carry
    mul  r19, r6                ; A[24]·B[18] → C[42]
    add  r22, r0                ; C[42] + low
    adc  r7, r1                 ; C[43] + high
    adc  r14, r15               ; C[44] + carry
    mul  r4, r11                ; A[25]·B[17] → C[42]
    add  r22, r0                ; C[42] + low
    adc  r7, r1                 ; C[43] + high
    adc  r14, r15               ; C[44] + carry
    mul  r5, r12                ; A[26]·B[16] → C[42]
    add  r22, r0                ; C[42] + low
    adc  r7, r1                 ; C[43] + high
    adc  r14, r15               ; C[44] + carry
    mul  r10, r18               ; A[27]·B[15] → C[42]
    add  r22, r0                ; C[42] + low
    adc  r7, r1                 ; C[43] + high
    adc  r14, r15               ; C[44] + carry
    std  Y+42, r22              ; R[42]
    ldd  r22, Z+23              ; B[23]
    mul  r23, r22               ; A[20]·B[23] → C[43]
    clr  r13
    add  r7, r0                 ; C[43] + low
    adc  r14, r1                ; C[44] + high
    adc  r13, r15               ; C[45] + carry
    mul  r21, r20               ; A[21]·B[22] → C[43]
    add  r7, r0                 ; C[43] + low
    adc  r14, r1                ; C[44] + high
    adc  r13, r15               ; C[45] + carry
    mul  r8, r9                 ; A[22]·B[21] → C[43]
    add  r7, r0                 ; C[43] + low
    adc  r14, r1                ; C[44] + high
    adc  r13, r15               ; C[45] + carry
    mul  r17, r2                ; A[23]·B[20] → C[43]
    add  r7, r0                 ; C[43] + low
    adc  r14, r1                ; C[44] + high
    adc  r13, r15               ; C[45] + carry
    mul  r19, r3                ; A[24]·B[19] → C[43]
    add  r7, r0                 ; C[43] + low
    adc  r14, r1                ; C[44] + high
    adc  r13, r15               ; C[45] + carry
    mul  r4, r6                 ; A[25]·B[18] → C[43]
    add  r7, r0                 ; C[43] + low
    adc  r14, r1                ; C[44] + high
    adc  r13, r15               ; C[45] + carry
    mul  r5, r11                ; A[26]·B[17] → C[43]
    add  r7, r0                 ; C[43] + low
    adc  r14, r1                ; C[44] + high
    adc  r13, r15               ; C[45] + carry
    mul  r10, r12               ; A[27]·B[16] → C[43]
    add  r7, r0                 ; C[43] + low
    adc  r14, r1                ; C[44] + high
    adc  r13, r15               ; C[45] + carry
    std  Y+43, r7               ; R[43]
    ldd  r7, Y+44               ; R[44]
    ldd  r12, Y+45              ; R[45]
    clr  r16
    add  r14, r7                ; C[44] + R[44]
    adc  r13, r12               ; C[45] + R[45]
    adc  r16, r15               ; C[46] + carry
    ldd  r7, Z+24               ; B[24]
    mul  r23, r7                ; A[20]·B[24] → C[44]
    add  r14, r0                ; C[44] + low
    adc  r13, r1                ; C[45] + high
    adc  r16, r15               ; C[46] + carry
    mul  r21, r22               ; A[21]·B[23] → C[44]
    add  r14, r0                ; C[44] + low
    adc  r13, r1                ; C[45] + high
    adc  r16, r15               ; C[46] + carry
    mul  r8, r20                ; A[22]·B[22] → C[44]
    add  r14, r0                ; C[44] + low
    adc  r13, r1                ; C[45] + high
    adc  r16, r15               ; C[46] + carry
    mul  r17, r9                ; A[23]·B[21] → C[44]
    add  r14, r0                ; C[44] + low
    adc  r13, r1                ; C[45] + high
    adc  r16, r15               ; C[46] + carry
    mul  r19, r2                ; A[24]·B[20] → C[44]
    add  r14, r0                ; C[44] + low
    adc  r13, r1                ; C[45] + high
    adc  r16, r15               ; C[46] + carry
    mul  r4, r3                 ; A[25]·B[19] → C[44]
    add  r14, r0                ; C[44] + low
    adc  r13, r1                ; C[45] + high
    adc  r16, r15               ; C[46] + carry
    mul  r5, r6                 ; A[26]·B[18] → C[44]
    add  r14, r0                ; C[44] + low
    adc  r13, r1                ; C[45] + high
    adc  r16, r15               ; C[46] + carry
    mul  r10, r11               ; A[27]·B[17] → C[44]
    add  r14, r0                ; C[44] + low
    adc  r13, r1                ; C[45] + high
    adc  r16, r15               ; C[46] + carry
    std  Y+44, r14              ; R[44]
    ldd  r11, Z+25              ; B[25]
    mul  r23, r11               ; A[20]·B[25] → C[45]
    clr  r12
    add  r13, r0                ; C[45] + low
    adc  r16, r1                ; C[46] + high
    adc  r12, r15               ; C[47] + carry
    mul  r21, r7                ; A[21]·B[24] → C[45]
    add  r13, r0                ; C[45] + low
    adc  r16, r1                ; C[46] + high
    adc  r12, r15               ; C[47] + carry
    mul  r8, r22                ; A[22]·B[23] → C[45]
    add  r13, r0                ; C[45] + low
    adc  r16, r1                ; C[46] + high
    adc  r12, r15               ; C[47] + carry
    mul  r17, r20               ; A[23]·B[22] → C[45]
    add  r13, r0                ; C[45] + low
    adc  r16, r1                ; C[46] + high
    adc  r12, r15               ; C[47] + carry
    mul  r19, r9                ; A[24]·B[21] → C[45]
    add  r13, r0                ; C[45] + low
    adc  r16, r1                ; C[46] + high
    adc  r12, r15               ; C[47] + carry
    mul  r4, r2                 ; A[25]·B[20] → C[45]
    add  r13, r0                ; C[45] + low
    adc  r16, r1                ; C[46] + high
    adc  r12, r15               ; C[47] + carry
    mul  r5, r3                 ; A[26]·B[19] → C[45]
    add  r13, r0                ; C[45] + low
    adc  r16, r1                ; C[46] + high
    adc  r12, r15               ; C[47] + carry
    mul  r10, r6                ; A[27]·B[18] → C[45]
    add  r13, r0                ; C[45] + low
    adc  r16, r1                ; C[46] + high
    adc  r12, r15               ; C[47] + carry
    std  Y+45, r13              ; R[45]
    ldd  r6, Y+46               ; R[46]
    ldd  r13, Y+47              ; R[47]
    clr  r14
    add  r16, r6                ; C[46] + R[46]
    adc  r12, r13               ; C[47] + R[47]
    adc  r14, r15               ; C[48] + carry
    ldd  r6, Z+26               ; B[26]
    mul  r23, r6                ; A[20]·B[26] → C[46]
    add  r16, r0                ; C[46] + low
    adc  r12, r1                ; C[47] + high
    adc  r14, r15               ; C[48] + carry
    mul  r21, r11               ; A[21]·B[25] → C[46]
    add  r16, r0                ; C[46] + low
    adc  r12, r1                ; C[47] + high
    adc  r14, r15               ; C[48] + carry
    mul  r8, r7                 ; A[22]·B[24] → C[46]
    add  r16, r0                ; C[46] + low
    adc  r12, r1                ; C[47] + high
    adc  r14, r15               ; C[48] + carry
    mul  r17, r22               ; A[23]·B[23] → C[46]
    add  r16, r0                ; C[46] + low
    adc  r12, r1                ; C[47] + high
    adc  r14, r15               ; C[48] + carry
    mul  r19, r20               ; A[24]·B[22] → C[46]
    add  r16, r0                ; C[46] + low
    adc  r12, r1                ; C[47] + high
    adc  r14, r15               ; C[48] + carry
    mul  r4, r9                 ; A[25]·B[21] → C[46]
    add  r16, r0                ; C[46] + low
    adc  r12, r1                ; C[47] + high
    adc  r14, r15               ; C[48] + carry
    mul  r5, r2                 ; A[26]·B[20] → C[46]
    add  r16, r0                ; C[46] + low
    adc  r12, r1                ; C[47] + high
    adc  r14, r15               ; C[48] + carry
    mul  r10, r3                ; A[27]·B[19] → C[46]
    add  r16, r0                ; C[46] + low
    adc  r12, r1                ; C[47] + high
    adc  r14, r15               ; C[48] + carry
    std  Y+46, r16              ; R[46]
    ldd  r3, Z+27               ; B[27]
    mul  r23, r3                ; A[20]·B[27] → C[47]
    clr  r13
    add  r12, r0                ; C[47] + low
    adc  r14, r1                ; C[48] + high
    adc  r13, r15               ; C[49] + carry
    mul  r21, r6                ; A[21]·B[26] → C[47]
    add  r12, r0                ; C[47] + low
    adc  r14, r1                ; C[48] + high
    adc  r13, r15               ; C[49] + carry
    mul  r8, r11                ; A[22]·B[25] → C[47]
    add  r12, r0                ; C[47] + low
    adc  r14, r1                ; C[48] + high
    adc  r13, r15               ; C[49] + carry
    mul  r17, r7                ; A[23]·B[24] → C[47]
    add  r12, r0                ; C[47] + low
    adc  r14, r1                ; C[48] + high
    adc  r13, r15               ; C[49] + carry
    mul  r19, r22               ; A[24]·B[23] → C[47]
    add  r12, r0                ; C[47] + low
    adc  r14, r1                ; C[48] + high
    adc  r13, r15               ; C[49] + carry
    mul  r4, r20                ; A[25]·B[22] → C[47]
    add  r12, r0                ; C[47] + low
    adc  r14, r1                ; C[48] + high
    adc  r13, r15               ; C[49] + carry
    mul  r5, r9                 ; A[26]·B[21] → C[47]
    add  r12, r0                ; C[47] + low
    adc  r14, r1                ; C[48] + high
    adc  r13, r15               ; C[49] + carry
    mul  r10, r2                ; A[27]·B[20] → C[47]
    add  r12, r0                ; C[47] + low
    adc  r14, r1                ; C[48] + high
    adc  r13, r15               ; C[49] + carry
    std  Y+47, r12              ; R[47]
    mul  r21, r3                ; A[21]·B[27] → C[48]
    clr  r2
    add  r14, r0                ; C[48] + low
    adc  r13, r1                ; C[49] + high
    adc  r2, r15                ; C[50] + carry
    mul  r8, r6                 ; A[22]·B[26] → C[48]
    add  r14, r0                ; C[48] + low
    adc  r13, r1                ; C[49] + high
    adc  r2, r15                ; C[50] + carry
    mul  r17, r11               ; A[23]·B[25] → C[48]
    add  r14, r0                ; C[48] + low
    adc  r13, r1                ; C[49] + high
    adc  r2, r15                ; C[50] + carry
    mul  r19, r7                ; A[24]·B[24] → C[48]
    add  r14, r0                ; C[48] + low
    adc  r13, r1                ; C[49] + high
    adc  r2, r15                ; C[50] + carry
    mul  r4, r22                ; A[25]·B[23] → C[48]
    add  r14, r0                ; C[48] + low
    adc  r13, r1                ; C[49] + high
    adc  r2, r15                ; C[50] + carry
    mul  r5, r20                ; A[26]·B[22] → C[48]
    add  r14, r0                ; C[48] + low
    adc  r13, r1                ; C[49] + high
    adc  r2, r15                ; C[50] + carry
    mul  r10, r9                ; A[27]·B[21] → C[48]
    add  r14, r0                ; C[48] + low
    adc  r13, r1                ; C[49] + high
    adc  r2, r15                ; C[50] + carry
    std  Y+48, r14              ; R[48]
    mul  r8, r3                 ; A[22]·B[27] → C[49]
    clr  r9
    add  r13, r0                ; C[49] + low
    adc  r2, r1                 ; C[50] + high
    adc  r9, r15                ; C[51] + carry
    mul  r17, r6                ; A[23]·B[26] → C[49]
    add  r13, r0                ; C[49] + low
    adc  r2, r1                 ; C[50] + high
    adc  r9, r15                ; C[51] + carry
    mul  r19, r11               ; A[24]·B[25] → C[49]
    add  r13, r0                ; C[49] + low
    adc  r2, r1                 ; C[50] + high
    adc  r9, r15                ; C[51] + carry
    mul  r4, r7                 ; A[25]·B[24] → C[49]
    add  r13, r0                ; C[49] + low
    adc  r2, r1                 ; C[50] + high
    adc  r9, r15                ; C[51] + carry
    mul  r5, r22                ; A[26]·B[23] → C[49]
    add  r13, r0                ; C[49] + low
    adc  r2, r1                 ; C[50] + high
    adc  r9, r15                ; C[51] + carry
    mul  r10, r20               ; A[27]·B[22] → C[49]
    add  r13, r0                ; C[49] + low
    adc  r2, r1                 ; C[50] + high
    adc  r9, r15                ; C[51] + carry
    std  Y+49, r13              ; R[49]
    mul  r17, r3                ; A[23]·B[27] → C[50]
    clr  r20
    add  r2, r0                 ; C[50] + low
    adc  r9, r1                 ; C[51] + high
    adc  r20, r15               ; C[52] + carry
    mul  r19, r6                ; A[24]·B[26] → C[50]
    add  r2, r0                 ; C[50] + low
    adc  r9, r1                 ; C[51] + high
    adc  r20, r15               ; C[52] + carry
    mul  r4, r11                ; A[25]·B[25] → C[50]
    add  r2, r0                 ; C[50] + low
    adc  r9, r1                 ; C[51] + high
    adc  r20, r15               ; C[52] + carry
    mul  r5, r7                 ; A[26]·B[24] → C[50]
    add  r2, r0                 ; C[50] + low
    adc  r9, r1                 ; C[51] + high
    adc  r20, r15               ; C[52] + carry
    mul  r10, r22               ; A[27]·B[23] → C[50]
    add  r2, r0                 ; C[50] + low
    adc  r9, r1                 ; C[51] + high
    adc  r20, r15               ; C[52] + carry
    std  Y+50, r2               ; R[50]
    mul  r19, r3                ; A[24]·B[27] → C[51]
    clr  r2
    add  r9, r0                 ; C[51] + low
    adc  r20, r1                ; C[52] + high
    adc  r2, r15                ; C[53] + carry
    mul  r4, r6                 ; A[25]·B[26] → C[51]
    add  r9, r0                 ; C[51] + low
    adc  r20, r1                ; C[52] + high
    adc  r2, r15                ; C[53] + carry
    mul  r5, r11                ; A[26]·B[25] → C[51]
    add  r9, r0                 ; C[51] + low
    adc  r20, r1                ; C[52] + high
    adc  r2, r15                ; C[53] + carry
    mul  r10, r7                ; A[27]·B[24] → C[51]
    add  r9, r0                 ; C[51] + low
    adc  r20, r1                ; C[52] + high
    adc  r2, r15                ; C[53] + carry
    std  Y+51, r9               ; R[51]
    mul  r4, r3                 ; A[25]·B[27] → C[52]
    clr  r9
    add  r20, r0                ; C[52] + low
    adc  r2, r1                 ; C[53] + high
    adc  r9, r15                ; C[54] + carry
    mul  r5, r6                 ; A[26]·B[26] → C[52]
    add  r20, r0                ; C[52] + low
    adc  r2, r1                 ; C[53] + high
    adc  r9, r15                ; C[54] + carry
    mul  r10, r11               ; A[27]·B[25] → C[52]
    add  r20, r0                ; C[52] + low
    adc  r2, r1                 ; C[53] + high
    adc  r9, r15                ; C[54] + carry
    std  Y+52, r20              ; R[52]
    mul  r5, r3                 ; A[26]·B[27] → C[53]
    clr  r14
    add  r2, r0                 ; C[53] + low
    adc  r9, r1                 ; C[54] + high
    adc  r14, r15               ; C[55] + carry
    mul  r10, r6                ; A[27]·B[26] → C[53]
    add  r2, r0                 ; C[53] + low
    adc  r9, r1                 ; C[54] + high
    adc  r14, r15               ; C[55] + carry
    std  Y+53, r2               ; R[53]
    mul  r10, r3                ; A[27]·B[27] → C[54]
    add  r9, r0                 ; C[54] + low
    adc  r14, r1                ; C[55] + high
    std  Y+54, r9               ; R[54]
    std  Y+55, r14              ; R[55]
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
