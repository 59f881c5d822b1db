; mp192_mul_coc: r = A·B, with e = 10.
; A and B are 24 bytes at r23:r22 and r21:r20, and r is 48 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .section .text.mp192_mul_coc, "ax", @progbits
    .global mp192_mul_coc
    .type mp192_mul_coc, @function
mp192_mul_coc:
mp192_mul_coc.enter:            ; save the caller’s registers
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
mp192_mul_coc.row0:             ; the top corner: A[20..23]·B[0..3]
    adiw r26, 20                ; to A[20]
    ld   r8, X+                 ; A[20]
    ld   r9, X+                 ; A[21]
    ld   r2, X+                 ; A[22]
    ld   r3, X+                 ; A[23]
    ldd  r6, Z+0                ; B[0]
    mul  r8, r6                 ; A[20]·B[0] → r[20]
    movw r22, r0                ; park it
    std  Y+20, r22              ; r[20]
    ldd  r7, Z+1                ; B[1]
    mul  r8, r7                 ; A[20]·B[1] → r[21]
    clr  r4
    add  r23, r0                ; r[21] + low
    adc  r4, r1                 ; r[22] + high
    mul  r9, r6                 ; A[21]·B[0] → r[21]
    clr  r10
    add  r23, r0                ; r[21] + low
    adc  r4, r1                 ; r[22] + high
    clr  r5                     ; zero
    adc  r10, r5                ; r[23] + carry
    std  Y+21, r23              ; r[21]
    ldd  r15, Z+2               ; B[2]
    mul  r8, r15                ; A[20]·B[2] → r[22]
    add  r4, r0                 ; r[22] + low
    adc  r10, r1                ; r[23] + high
    mul  r9, r7                 ; A[21]·B[1] → r[22]
    clr  r12
    add  r4, r0                 ; r[22] + low
    adc  r10, r1                ; r[23] + high
    adc  r12, r5                ; r[24] + carry
    mul  r2, r6                 ; A[22]·B[0] → r[22]
    add  r4, r0                 ; r[22] + low
    adc  r10, r1                ; r[23] + high
    adc  r12, r5                ; r[24] + carry
    std  Y+22, r4               ; r[22]
    ldd  r14, Z+3               ; B[3]
    mul  r8, r14                ; A[20]·B[3] → r[23]
    clr  r8
    add  r10, r0                ; r[23] + low
    adc  r12, r1                ; r[24] + high
    adc  r8, r5                 ; r[25] + carry
    mul  r9, r15                ; A[21]·B[2] → r[23]
    add  r10, r0                ; r[23] + low
    adc  r12, r1                ; r[24] + high
    adc  r8, r5                 ; r[25] + carry
    mul  r2, r7                 ; A[22]·B[1] → r[23]
    add  r10, r0                ; r[23] + low
    adc  r12, r1                ; r[24] + high
    adc  r8, r5                 ; r[25] + carry
    mul  r3, r6                 ; A[23]·B[0] → r[23]
    add  r10, r0                ; r[23] + low
    adc  r12, r1                ; r[24] + high
    adc  r8, r5                 ; r[25] + carry
    std  Y+23, r10              ; r[23]
    mul  r9, r14                ; A[21]·B[3] → r[24]
    clr  r9
    add  r12, r0                ; r[24] + low
    adc  r8, r1                 ; r[25] + high
    adc  r9, r5                 ; r[26] + carry
    mul  r2, r15                ; A[22]·B[2] → r[24]
    add  r12, r0                ; r[24] + low
    adc  r8, r1                 ; r[25] + high
    adc  r9, r5                 ; r[26] + carry
    mul  r3, r7                 ; A[23]·B[1] → r[24]
    add  r12, r0                ; r[24] + low
    adc  r8, r1                 ; r[25] + high
    adc  r9, r5                 ; r[26] + carry
    std  Y+24, r12              ; r[24]
    mul  r2, r14                ; A[22]·B[3] → r[25]
    clr  r2
    add  r8, r0                 ; r[25] + low
    adc  r9, r1                 ; r[26] + high
    adc  r2, r5                 ; r[27] + carry
    mul  r3, r15                ; A[23]·B[2] → r[25]
    add  r8, r0                 ; r[25] + low
    adc  r9, r1                 ; r[26] + high
    adc  r2, r5                 ; r[27] + carry
    std  Y+25, r8               ; r[25]
    mul  r3, r14                ; A[23]·B[3] → r[26]
    add  r9, r0                 ; r[26] + low
    adc  r2, r1                 ; r[27] + high
    std  Y+26, r9               ; r[26]
    std  Y+27, r2               ; r[27]
mp192_mul_coc.row1:             ; A[0..9] cached, then A[10..19]
    sbiw r26, 24                ; to A[0]
    ld   r4, X+                 ; A[0]
    ld   r18, X+                ; A[1]
    ld   r19, X+                ; A[2]
    ld   r2, X+                 ; A[3]
    ld   r3, X+                 ; A[4]
    ld   r10, X+                ; A[5]
    ld   r11, X+                ; A[6]
    ld   r20, X+                ; A[7]
    ld   r21, X+                ; A[8]
    ld   r16, X+                ; A[9]
    mul  r4, r6                 ; A[0]·B[0] → r[0]
    movw r12, r0                ; park it
    std  Y+0, r12               ; r[0]
    mul  r4, r7                 ; A[0]·B[1] → r[1]
    clr  r17
    add  r13, r0                ; r[1] + low
    adc  r17, r1                ; r[2] + high
    mul  r18, r6                ; A[1]·B[0] → r[1]
    clr  r8
    add  r13, r0                ; r[1] + low
    adc  r17, r1                ; r[2] + high
    adc  r8, r5                 ; r[3] + carry
    std  Y+1, r13               ; r[1]
    mul  r4, r15                ; A[0]·B[2] → r[2]
    add  r17, r0                ; r[2] + low
    adc  r8, r1                 ; r[3] + high
    mul  r18, r7                ; A[1]·B[1] → r[2]
    clr  r9
    add  r17, r0                ; r[2] + low
    adc  r8, r1                 ; r[3] + high
    adc  r9, r5                 ; r[4] + carry
    mul  r19, r6                ; A[2]·B[0] → r[2]
    add  r17, r0                ; r[2] + low
    adc  r8, r1                 ; r[3] + high
    adc  r9, r5                 ; r[4] + carry
    std  Y+2, r17               ; r[2]
    mul  r4, r14                ; A[0]·B[3] → r[3]
    clr  r17
    add  r8, r0                 ; r[3] + low
    adc  r9, r1                 ; r[4] + high
    adc  r17, r5                ; r[5] + carry
    mul  r18, r15               ; A[1]·B[2] → r[3]
    add  r8, r0                 ; r[3] + low
    adc  r9, r1                 ; r[4] + high
    adc  r17, r5                ; r[5] + carry
    mul  r19, r7                ; A[2]·B[1] → r[3]
    add  r8, r0                 ; r[3] + low
    adc  r9, r1                 ; r[4] + high
    adc  r17, r5                ; r[5] + carry
    mul  r2, r6                 ; A[3]·B[0] → r[3]
    add  r8, r0                 ; r[3] + low
    adc  r9, r1                 ; r[4] + high
    adc  r17, r5                ; r[5] + carry
    std  Y+3, r8                ; r[3]
    ldd  r8, Z+4                ; B[4]
    mul  r4, r8                 ; A[0]·B[4] → r[4]
    clr  r12
    add  r9, r0                 ; r[4] + low
    adc  r17, r1                ; r[5] + high
    adc  r12, r5                ; r[6] + carry
    mul  r18, r14               ; A[1]·B[3] → r[4]
    add  r9, r0                 ; r[4] + low
    adc  r17, r1                ; r[5] + high
    adc  r12, r5                ; r[6] + carry
    mul  r19, r15               ; A[2]·B[2] → r[4]
    add  r9, r0                 ; r[4] + low
    adc  r17, r1                ; r[5] + high
    adc  r12, r5                ; r[6] + carry
    mul  r2, r7                 ; A[3]·B[1] → r[4]
    add  r9, r0                 ; r[4] + low
    adc  r17, r1                ; r[5] + high
    adc  r12, r5                ; r[6] + carry
    mul  r3, r6                 ; A[4]·B[0] → r[4]
    add  r9, r0                 ; r[4] + low
    adc  r17, r1                ; r[5] + high
    adc  r12, r5                ; r[6] + carry
    std  Y+4, r9                ; r[4]
    ldd  r9, Z+5                ; B[5]
    mul  r4, r9                 ; A[0]·B[5] → r[5]
    clr  r13
    add  r17, r0                ; r[5] + low
    adc  r12, r1                ; r[6] + high
    adc  r13, r5                ; r[7] + carry
    mul  r18, r8                ; A[1]·B[4] → r[5]
    add  r17, r0                ; r[5] + low
    adc  r12, r1                ; r[6] + high
    adc  r13, r5                ; r[7] + carry
    mul  r19, r14               ; A[2]·B[3] → r[5]
    add  r17, r0                ; r[5] + low
    adc  r12, r1                ; r[6] + high
    adc  r13, r5                ; r[7] + carry
    mul  r2, r15                ; A[3]·B[2] → r[5]
    add  r17, r0                ; r[5] + low
    adc  r12, r1                ; r[6] + high
    adc  r13, r5                ; r[7] + carry
    mul  r3, r7                 ; A[4]·B[1] → r[5]
    add  r17, r0                ; r[5] + low
    adc  r12, r1                ; r[6] + high
    adc  r13, r5                ; r[7] + carry
    mul  r10, r6                ; A[5]·B[0] → r[5]
    add  r17, r0                ; r[5] + low
    adc  r12, r1                ; r[6] + high
    adc  r13, r5                ; r[7] + carry
    std  Y+5, r17               ; r[5]
    ldd  r17, Z+6               ; B[6]
    mul  r4, r17                ; A[0]·B[6] → r[6]
    clr  r22
    add  r12, r0                ; r[6] + low
    adc  r13, r1                ; r[7] + high
    adc  r22, r5                ; r[8] + carry
    mul  r18, r9                ; A[1]·B[5] → r[6]
    add  r12, r0                ; r[6] + low
    adc  r13, r1                ; r[7] + high
    adc  r22, r5                ; r[8] + carry
    mul  r19, r8                ; A[2]·B[4] → r[6]
    add  r12, r0                ; r[6] + low
    adc  r13, r1                ; r[7] + high
    adc  r22, r5                ; r[8] + carry
    mul  r2, r14                ; A[3]·B[3] → r[6]
    add  r12, r0                ; r[6] + low
    adc  r13, r1                ; r[7] + high
    adc  r22, r5                ; r[8] + carry
    mul  r3, r15                ; A[4]·B[2] → r[6]
    add  r12, r0                ; r[6] + low
    adc  r13, r1                ; r[7] + high
    adc  r22, r5                ; r[8] + carry
    mul  r10, r7                ; A[5]·B[1] → r[6]
    add  r12, r0                ; r[6] + low
    adc  r13, r1                ; r[7] + high
    adc  r22, r5                ; r[8] + carry
    mul  r11, r6                ; A[6]·B[0] → r[6]
    add  r12, r0                ; r[6] + low
    adc  r13, r1                ; r[7] + high
    adc  r22, r5                ; r[8] + carry
    std  Y+6, r12               ; r[6]
    ldd  r12, Z+7               ; B[7]
    mul  r4, r12                ; A[0]·B[7] → r[7]
    clr  r23
    add  r13, r0                ; r[7] + low
    adc  r22, r1                ; r[8] + high
    adc  r23, r5                ; r[9] + carry
    mul  r18, r17               ; A[1]·B[6] → r[7]
    add  r13, r0                ; r[7] + low
    adc  r22, r1                ; r[8] + high
    adc  r23, r5                ; r[9] + carry
    mul  r19, r9                ; A[2]·B[5] → r[7]
    add  r13, r0                ; r[7] + low
    adc  r22, r1                ; r[8] + high
    adc  r23, r5                ; r[9] + carry
    mul  r2, r8                 ; A[3]·B[4] → r[7]
    add  r13, r0                ; r[7] + low
    adc  r22, r1                ; r[8] + high
    adc  r23, r5                ; r[9] + carry
    mul  r3, r14                ; A[4]·B[3] → r[7]
    add  r13, r0                ; r[7] + low
    adc  r22, r1                ; r[8] + high
    adc  r23, r5                ; r[9] + carry
    mul  r10, r15               ; A[5]·B[2] → r[7]
    add  r13, r0                ; r[7] + low
    adc  r22, r1                ; r[8] + high
    adc  r23, r5                ; r[9] + carry
    mul  r11, r7                ; A[6]·B[1] → r[7]
    add  r13, r0                ; r[7] + low
    adc  r22, r1                ; r[8] + high
    adc  r23, r5                ; r[9] + carry
    mul  r20, r6                ; A[7]·B[0] → r[7]
    add  r13, r0                ; r[7] + low
    adc  r22, r1                ; r[8] + high
    adc  r23, r5                ; r[9] + carry
    std  Y+7, r13               ; r[7]
    ldd  r13, Z+8               ; B[8]
    mul  r4, r13                ; A[0]·B[8] → r[8]
    clr  r24
    add  r22, r0                ; r[8] + low
    adc  r23, r1                ; r[9] + high
    adc  r24, r5                ; r[10] + carry
    mul  r18, r12               ; A[1]·B[7] → r[8]
    add  r22, r0                ; r[8] + low
    adc  r23, r1                ; r[9] + high
    adc  r24, r5                ; r[10] + carry
    mul  r19, r17               ; A[2]·B[6] → r[8]
    add  r22, r0                ; r[8] + low
    adc  r23, r1                ; r[9] + high
    adc  r24, r5                ; r[10] + carry
    mul  r2, r9                 ; A[3]·B[5] → r[8]
    add  r22, r0                ; r[8] + low
    adc  r23, r1                ; r[9] + high
    adc  r24, r5                ; r[10] + carry
    mul  r3, r8                 ; A[4]·B[4] → r[8]
    add  r22, r0                ; r[8] + low
    adc  r23, r1                ; r[9] + high
    adc  r24, r5                ; r[10] + carry
    mul  r10, r14               ; A[5]·B[3] → r[8]
    add  r22, r0                ; r[8] + low
    adc  r23, r1                ; r[9] + high
    adc  r24, r5                ; r[10] + carry
    mul  r11, r15               ; A[6]·B[2] → r[8]
    add  r22, r0                ; r[8] + low
    adc  r23, r1                ; r[9] + high
    adc  r24, r5                ; r[10] + carry
    mul  r20, r7                ; A[7]·B[1] → r[8]
    add  r22, r0                ; r[8] + low
    adc  r23, r1                ; r[9] + high
    adc  r24, r5                ; r[10] + carry
    mul  r21, r6                ; A[8]·B[0] → r[8]
    add  r22, r0                ; r[8] + low
    adc  r23, r1                ; r[9] + high
    adc  r24, r5                ; r[10] + carry
    std  Y+8, r22               ; r[8]
    ldd  r22, Z+9               ; B[9]
    mul  r4, r22                ; A[0]·B[9] → r[9]
    clr  r25
    add  r23, r0                ; r[9] + low
    adc  r24, r1                ; r[10] + high
    adc  r25, r5                ; r[11] + carry
    mul  r18, r13               ; A[1]·B[8] → r[9]
    add  r23, r0                ; r[9] + low
    adc  r24, r1                ; r[10] + high
    adc  r25, r5                ; r[11] + carry
    mul  r19, r12               ; A[2]·B[7] → r[9]
    add  r23, r0                ; r[9] + low
    adc  r24, r1                ; r[10] + high
    adc  r25, r5                ; r[11] + carry
    mul  r2, r17                ; A[3]·B[6] → r[9]
    add  r23, r0                ; r[9] + low
    adc  r24, r1                ; r[10] + high
    adc  r25, r5                ; r[11] + carry
    mul  r3, r9                 ; A[4]·B[5] → r[9]
    add  r23, r0                ; r[9] + low
    adc  r24, r1                ; r[10] + high
    adc  r25, r5                ; r[11] + carry
    mul  r10, r8                ; A[5]·B[4] → r[9]
    add  r23, r0                ; r[9] + low
    adc  r24, r1                ; r[10] + high
    adc  r25, r5                ; r[11] + carry
    mul  r11, r14               ; A[6]·B[3] → r[9]
    add  r23, r0                ; r[9] + low
    adc  r24, r1                ; r[10] + high
    adc  r25, r5                ; r[11] + carry
    mul  r20, r15               ; A[7]·B[2] → r[9]
    add  r23, r0                ; r[9] + low
    adc  r24, r1                ; r[10] + high
    adc  r25, r5                ; r[11] + carry
    mul  r21, r7                ; A[8]·B[1] → r[9]
    add  r23, r0                ; r[9] + low
    adc  r24, r1                ; r[10] + high
    adc  r25, r5                ; r[11] + carry
    mul  r16, r6                ; A[9]·B[0] → r[9]
    add  r23, r0                ; r[9] + low
    adc  r24, r1                ; r[10] + high
    adc  r25, r5                ; r[11] + carry
    std  Y+9, r23               ; r[9]
    ldd  r6, Z+10               ; B[10]
    mul  r4, r6                 ; A[0]·B[10] → r[10]
    clr  r23
    add  r24, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r23, r5                ; r[12] + carry
    mul  r18, r22               ; A[1]·B[9] → r[10]
    add  r24, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r23, r5                ; r[12] + carry
    mul  r19, r13               ; A[2]·B[8] → r[10]
    add  r24, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r23, r5                ; r[12] + carry
    mul  r2, r12                ; A[3]·B[7] → r[10]
    add  r24, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r23, r5                ; r[12] + carry
    mul  r3, r17                ; A[4]·B[6] → r[10]
    add  r24, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r23, r5                ; r[12] + carry
    mul  r10, r9                ; A[5]·B[5] → r[10]
    add  r24, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r23, r5                ; r[12] + carry
    mul  r11, r8                ; A[6]·B[4] → r[10]
    add  r24, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r23, r5                ; r[12] + carry
    mul  r20, r14               ; A[7]·B[3] → r[10]
    add  r24, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r23, r5                ; r[12] + carry
    mul  r21, r15               ; A[8]·B[2] → r[10]
    add  r24, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r23, r5                ; r[12] + carry
    mul  r16, r7                ; A[9]·B[1] → r[10]
    add  r24, r0                ; r[10] + low
    adc  r25, r1                ; r[11] + high
    adc  r23, r5                ; r[12] + carry
    std  Y+10, r24              ; r[10]
    ldd  r7, Z+11               ; B[11]
    mul  r4, r7                 ; A[0]·B[11] → r[11]
    clr  r24
    add  r25, r0                ; r[11] + low
    adc  r23, r1                ; r[12] + high
    adc  r24, r5                ; r[13] + carry
    mul  r18, r6                ; A[1]·B[10] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r23, r1                ; r[12] + high
    adc  r24, r5                ; r[13] + carry
    mul  r19, r22               ; A[2]·B[9] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r23, r1                ; r[12] + high
    adc  r24, r5                ; r[13] + carry
    mul  r2, r13                ; A[3]·B[8] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r23, r1                ; r[12] + high
    adc  r24, r5                ; r[13] + carry
    mul  r3, r12                ; A[4]·B[7] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r23, r1                ; r[12] + high
    adc  r24, r5                ; r[13] + carry
    mul  r10, r17               ; A[5]·B[6] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r23, r1                ; r[12] + high
    adc  r24, r5                ; r[13] + carry
    mul  r11, r9                ; A[6]·B[5] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r23, r1                ; r[12] + high
    adc  r24, r5                ; r[13] + carry
    mul  r20, r8                ; A[7]·B[4] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r23, r1                ; r[12] + high
    adc  r24, r5                ; r[13] + carry
    mul  r21, r14               ; A[8]·B[3] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r23, r1                ; r[12] + high
    adc  r24, r5                ; r[13] + carry
    mul  r16, r15               ; A[9]·B[2] → r[11]
    add  r25, r0                ; r[11] + low
    adc  r23, r1                ; r[12] + high
    adc  r24, r5                ; r[13] + carry
    std  Y+11, r25              ; r[11]
    ldd  r15, Z+12              ; B[12]
    mul  r4, r15                ; A[0]·B[12] → r[12]
    clr  r25
    add  r23, r0                ; r[12] + low
    adc  r24, r1                ; r[13] + high
    adc  r25, r5                ; r[14] + carry
    mul  r18, r7                ; A[1]·B[11] → r[12]
    add  r23, r0                ; r[12] + low
    adc  r24, r1                ; r[13] + high
    adc  r25, r5                ; r[14] + carry
    mul  r19, r6                ; A[2]·B[10] → r[12]
    add  r23, r0                ; r[12] + low
    adc  r24, r1                ; r[13] + high
    adc  r25, r5                ; r[14] + carry
    mul  r2, r22                ; A[3]·B[9] → r[12]
    add  r23, r0                ; r[12] + low
    adc  r24, r1                ; r[13] + high
    adc  r25, r5                ; r[14] + carry
    mul  r3, r13                ; A[4]·B[8] → r[12]
    add  r23, r0                ; r[12] + low
    adc  r24, r1                ; r[13] + high
    adc  r25, r5                ; r[14] + carry
    mul  r10, r12               ; A[5]·B[7] → r[12]
    add  r23, r0                ; r[12] + low
    adc  r24, r1                ; r[13] + high
    adc  r25, r5                ; r[14] + carry
    mul  r11, r17               ; A[6]·B[6] → r[12]
    add  r23, r0                ; r[12] + low
    adc  r24, r1                ; r[13] + high
    adc  r25, r5                ; r[14] + carry
    mul  r20, r9                ; A[7]·B[5] → r[12]
    add  r23, r0                ; r[12] + low
    adc  r24, r1                ; r[13] + high
    adc  r25, r5                ; r[14] + carry
    mul  r21, r8                ; A[8]·B[4] → r[12]
    add  r23, r0                ; r[12] + low
    adc  r24, r1                ; r[13] + high
    adc  r25, r5                ; r[14] + carry
    mul  r16, r14               ; A[9]·B[3] → r[12]
    add  r23, r0                ; r[12] + low
    adc  r24, r1                ; r[13] + high
    adc  r25, r5                ; r[14] + carry
    std  Y+12, r23              ; r[12]
    ldd  r14, Z+13              ; B[13]
    mul  r4, r14                ; A[0]·B[13] → r[13]
    clr  r23
    add  r24, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r23, r5                ; r[15] + carry
    mul  r18, r15               ; A[1]·B[12] → r[13]
    add  r24, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r23, r5                ; r[15] + carry
    mul  r19, r7                ; A[2]·B[11] → r[13]
    add  r24, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r23, r5                ; r[15] + carry
    mul  r2, r6                 ; A[3]·B[10] → r[13]
    add  r24, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r23, r5                ; r[15] + carry
    mul  r3, r22                ; A[4]·B[9] → r[13]
    add  r24, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r23, r5                ; r[15] + carry
    mul  r10, r13               ; A[5]·B[8] → r[13]
    add  r24, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r23, r5                ; r[15] + carry
    mul  r11, r12               ; A[6]·B[7] → r[13]
    add  r24, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r23, r5                ; r[15] + carry
    mul  r20, r17               ; A[7]·B[6] → r[13]
    add  r24, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r23, r5                ; r[15] + carry
    mul  r21, r9                ; A[8]·B[5] → r[13]
    add  r24, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r23, r5                ; r[15] + carry
    mul  r16, r8                ; A[9]·B[4] → r[13]
    add  r24, r0                ; r[13] + low
    adc  r25, r1                ; r[14] + high
    adc  r23, r5                ; r[15] + carry
    std  Y+13, r24              ; r[13]
    ldd  r8, Z+14               ; B[14]
    mul  r4, r8                 ; A[0]·B[14] → r[14]
    clr  r24
    add  r25, r0                ; r[14] + low
    adc  r23, r1                ; r[15] + high
    adc  r24, r5                ; r[16] + carry
    mul  r18, r14               ; A[1]·B[13] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r23, r1                ; r[15] + high
    adc  r24, r5                ; r[16] + carry
    mul  r19, r15               ; A[2]·B[12] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r23, r1                ; r[15] + high
    adc  r24, r5                ; r[16] + carry
    mul  r2, r7                 ; A[3]·B[11] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r23, r1                ; r[15] + high
    adc  r24, r5                ; r[16] + carry
    mul  r3, r6                 ; A[4]·B[10] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r23, r1                ; r[15] + high
    adc  r24, r5                ; r[16] + carry
    mul  r10, r22               ; A[5]·B[9] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r23, r1                ; r[15] + high
    adc  r24, r5                ; r[16] + carry
    mul  r11, r13               ; A[6]·B[8] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r23, r1                ; r[15] + high
    adc  r24, r5                ; r[16] + carry
    mul  r20, r12               ; A[7]·B[7] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r23, r1                ; r[15] + high
    adc  r24, r5                ; r[16] + carry
    mul  r21, r17               ; A[8]·B[6] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r23, r1                ; r[15] + high
    adc  r24, r5                ; r[16] + carry
    mul  r16, r9                ; A[9]·B[5] → r[14]
    add  r25, r0                ; r[14] + low
    adc  r23, r1                ; r[15] + high
    adc  r24, r5                ; r[16] + carry
    std  Y+14, r25              ; r[14]
    ldd  r9, Z+15               ; B[15]
    mul  r4, r9                 ; A[0]·B[15] → r[15]
    clr  r25
    add  r23, r0                ; r[15] + low
    adc  r24, r1                ; r[16] + high
    adc  r25, r5                ; r[17] + carry
    mul  r18, r8                ; A[1]·B[14] → r[15]
    add  r23, r0                ; r[15] + low
    adc  r24, r1                ; r[16] + high
    adc  r25, r5                ; r[17] + carry
    mul  r19, r14               ; A[2]·B[13] → r[15]
    add  r23, r0                ; r[15] + low
    adc  r24, r1                ; r[16] + high
    adc  r25, r5                ; r[17] + carry
    mul  r2, r15                ; A[3]·B[12] → r[15]
    add  r23, r0                ; r[15] + low
    adc  r24, r1                ; r[16] + high
    adc  r25, r5                ; r[17] + carry
    mul  r3, r7                 ; A[4]·B[11] → r[15]
    add  r23, r0                ; r[15] + low
    adc  r24, r1                ; r[16] + high
    adc  r25, r5                ; r[17] + carry
    mul  r10, r6                ; A[5]·B[10] → r[15]
    add  r23, r0                ; r[15] + low
    adc  r24, r1                ; r[16] + high
    adc  r25, r5                ; r[17] + carry
    mul  r11, r22               ; A[6]·B[9] → r[15]
    add  r23, r0                ; r[15] + low
    adc  r24, r1                ; r[16] + high
    adc  r25, r5                ; r[17] + carry
    mul  r20, r13               ; A[7]·B[8] → r[15]
    add  r23, r0                ; r[15] + low
    adc  r24, r1                ; r[16] + high
    adc  r25, r5                ; r[17] + carry
    mul  r21, r12               ; A[8]·B[7] → r[15]
    add  r23, r0                ; r[15] + low
    adc  r24, r1                ; r[16] + high
    adc  r25, r5                ; r[17] + carry
    mul  r16, r17               ; A[9]·B[6] → r[15]
    add  r23, r0                ; r[15] + low
    adc  r24, r1                ; r[16] + high
    adc  r25, r5                ; r[17] + carry
    std  Y+15, r23              ; r[15]
    ldd  r17, Z+16              ; B[16]
    mul  r4, r17                ; A[0]·B[16] → r[16]
    clr  r23
    add  r24, r0                ; r[16] + low
    adc  r25, r1                ; r[17] + high
    adc  r23, r5                ; r[18] + carry
    mul  r18, r9                ; A[1]·B[15] → r[16]
    add  r24, r0                ; r[16] + low
    adc  r25, r1                ; r[17] + high
    adc  r23, r5                ; r[18] + carry
    mul  r19, r8                ; A[2]·B[14] → r[16]
    add  r24, r0                ; r[16] + low
    adc  r25, r1                ; r[17] + high
    adc  r23, r5                ; r[18] + carry
    mul  r2, r14                ; A[3]·B[13] → r[16]
    add  r24, r0                ; r[16] + low
    adc  r25, r1                ; r[17] + high
    adc  r23, r5                ; r[18] + carry
    mul  r3, r15                ; A[4]·B[12] → r[16]
    add  r24, r0                ; r[16] + low
    adc  r25, r1                ; r[17] + high
    adc  r23, r5                ; r[18] + carry
    mul  r10, r7                ; A[5]·B[11] → r[16]
    add  r24, r0                ; r[16] + low
    adc  r25, r1                ; r[17] + high
    adc  r23, r5                ; r[18] + carry
    mul  r11, r6                ; A[6]·B[10] → r[16]
    add  r24, r0                ; r[16] + low
    adc  r25, r1                ; r[17] + high
    adc  r23, r5                ; r[18] + carry
    mul  r20, r22               ; A[7]·B[9] → r[16]
    add  r24, r0                ; r[16] + low
    adc  r25, r1                ; r[17] + high
    adc  r23, r5                ; r[18] + carry
    mul  r21, r13               ; A[8]·B[8] → r[16]
    add  r24, r0                ; r[16] + low
    adc  r25, r1                ; r[17] + high
    adc  r23, r5                ; r[18] + carry
    mul  r16, r12               ; A[9]·B[7] → r[16]
    add  r24, r0                ; r[16] + low
    adc  r25, r1                ; r[17] + high
    adc  r23, r5                ; r[18] + carry
    std  Y+16, r24              ; r[16]
    ldd  r12, Z+17              ; B[17]
    mul  r4, r12                ; A[0]·B[17] → r[17]
    clr  r24
    add  r25, r0                ; r[17] + low
    adc  r23, r1                ; r[18] + high
    adc  r24, r5                ; r[19] + carry
    mul  r18, r17               ; A[1]·B[16] → r[17]
    add  r25, r0                ; r[17] + low
    adc  r23, r1                ; r[18] + high
    adc  r24, r5                ; r[19] + carry
    mul  r19, r9                ; A[2]·B[15] → r[17]
    add  r25, r0                ; r[17] + low
    adc  r23, r1                ; r[18] + high
    adc  r24, r5                ; r[19] + carry
    mul  r2, r8                 ; A[3]·B[14] → r[17]
    add  r25, r0                ; r[17] + low
    adc  r23, r1                ; r[18] + high
    adc  r24, r5                ; r[19] + carry
    mul  r3, r14                ; A[4]·B[13] → r[17]
    add  r25, r0                ; r[17] + low
    adc  r23, r1                ; r[18] + high
    adc  r24, r5                ; r[19] + carry
    mul  r10, r15               ; A[5]·B[12] → r[17]
    add  r25, r0                ; r[17] + low
    adc  r23, r1                ; r[18] + high
    adc  r24, r5                ; r[19] + carry
    mul  r11, r7                ; A[6]·B[11] → r[17]
    add  r25, r0                ; r[17] + low
    adc  r23, r1                ; r[18] + high
    adc  r24, r5                ; r[19] + carry
    mul  r20, r6                ; A[7]·B[10] → r[17]
    add  r25, r0                ; r[17] + low
    adc  r23, r1                ; r[18] + high
    adc  r24, r5                ; r[19] + carry
    mul  r21, r22               ; A[8]·B[9] → r[17]
    add  r25, r0                ; r[17] + low
    adc  r23, r1                ; r[18] + high
    adc  r24, r5                ; r[19] + carry
    mul  r16, r13               ; A[9]·B[8] → r[17]
    add  r25, r0                ; r[17] + low
    adc  r23, r1                ; r[18] + high
    adc  r24, r5                ; r[19] + carry
    std  Y+17, r25              ; r[17]
    ldd  r13, Z+18              ; B[18]
    mul  r4, r13                ; A[0]·B[18] → r[18]
    clr  r25
    add  r23, r0                ; r[18] + low
    adc  r24, r1                ; r[19] + high
    adc  r25, r5                ; r[20] + carry
    mul  r18, r12               ; A[1]·B[17] → r[18]
    add  r23, r0                ; r[18] + low
    adc  r24, r1                ; r[19] + high
    adc  r25, r5                ; r[20] + carry
    mul  r19, r17               ; A[2]·B[16] → r[18]
    add  r23, r0                ; r[18] + low
    adc  r24, r1                ; r[19] + high
    adc  r25, r5                ; r[20] + carry
    mul  r2, r9                 ; A[3]·B[15] → r[18]
    add  r23, r0                ; r[18] + low
    adc  r24, r1                ; r[19] + high
    adc  r25, r5                ; r[20] + carry
    mul  r3, r8                 ; A[4]·B[14] → r[18]
    add  r23, r0                ; r[18] + low
    adc  r24, r1                ; r[19] + high
    adc  r25, r5                ; r[20] + carry
    mul  r10, r14               ; A[5]·B[13] → r[18]
    add  r23, r0                ; r[18] + low
    adc  r24, r1                ; r[19] + high
    adc  r25, r5                ; r[20] + carry
    mul  r11, r15               ; A[6]·B[12] → r[18]
    add  r23, r0                ; r[18] + low
    adc  r24, r1                ; r[19] + high
    adc  r25, r5                ; r[20] + carry
    mul  r20, r7                ; A[7]·B[11] → r[18]
    add  r23, r0                ; r[18] + low
    adc  r24, r1                ; r[19] + high
    adc  r25, r5                ; r[20] + carry
    mul  r21, r6                ; A[8]·B[10] → r[18]
    add  r23, r0                ; r[18] + low
    adc  r24, r1                ; r[19] + high
    adc  r25, r5                ; r[20] + carry
    mul  r16, r22               ; A[9]·B[9] → r[18]
    add  r23, r0                ; r[18] + low
    adc  r24, r1                ; r[19] + high
    adc  r25, r5                ; r[20] + carry
    std  Y+18, r23              ; r[18]
    ldd  r22, Z+19              ; B[19]
    mul  r4, r22                ; A[0]·B[19] → r[19]
    clr  r23
    add  r24, r0                ; r[19] + low
    adc  r25, r1                ; r[20] + high
    adc  r23, r5                ; r[21] + carry
    mul  r18, r13               ; A[1]·B[18] → r[19]
    add  r24, r0                ; r[19] + low
    adc  r25, r1                ; r[20] + high
    adc  r23, r5                ; r[21] + carry
    mul  r19, r12               ; A[2]·B[17] → r[19]
    add  r24, r0                ; r[19] + low
    adc  r25, r1                ; r[20] + high
    adc  r23, r5                ; r[21] + carry
    mul  r2, r17                ; A[3]·B[16] → r[19]
    add  r24, r0                ; r[19] + low
    adc  r25, r1                ; r[20] + high
    adc  r23, r5                ; r[21] + carry
    mul  r3, r9                 ; A[4]·B[15] → r[19]
    add  r24, r0                ; r[19] + low
    adc  r25, r1                ; r[20] + high
    adc  r23, r5                ; r[21] + carry
    mul  r10, r8                ; A[5]·B[14] → r[19]
    add  r24, r0                ; r[19] + low
    adc  r25, r1                ; r[20] + high
    adc  r23, r5                ; r[21] + carry
    mul  r11, r14               ; A[6]·B[13] → r[19]
    add  r24, r0                ; r[19] + low
    adc  r25, r1                ; r[20] + high
    adc  r23, r5                ; r[21] + carry
    mul  r20, r15               ; A[7]·B[12] → r[19]
    add  r24, r0                ; r[19] + low
    adc  r25, r1                ; r[20] + high
    adc  r23, r5                ; r[21] + carry
    mul  r21, r7                ; A[8]·B[11] → r[19]
    add  r24, r0                ; r[19] + low
    adc  r25, r1                ; r[20] + high
    adc  r23, r5                ; r[21] + carry
    mul  r16, r6                ; A[9]·B[10] → r[19]
    add  r24, r0                ; r[19] + low
    adc  r25, r1                ; r[20] + high
    adc  r23, r5                ; r[21] + carry
    std  Y+19, r24              ; r[19]
    ldd  r6, Y+20               ; r[20]
    ldd  r0, Y+21               ; r[21]
    clr  r24
    add  r25, r6                ; r[20] + r[20]
    adc  r23, r0                ; r[21] + r[21]
    adc  r24, r5                ; r[22] + carry
    ldd  r6, Z+20               ; B[20]
    mul  r4, r6                 ; A[0]·B[20] → r[20]
    add  r25, r0                ; r[20] + low
    adc  r23, r1                ; r[21] + high
    adc  r24, r5                ; r[22] + carry
    mul  r18, r22               ; A[1]·B[19] → r[20]
    add  r25, r0                ; r[20] + low
    adc  r23, r1                ; r[21] + high
    adc  r24, r5                ; r[22] + carry
    mul  r19, r13               ; A[2]·B[18] → r[20]
    add  r25, r0                ; r[20] + low
    adc  r23, r1                ; r[21] + high
    adc  r24, r5                ; r[22] + carry
    mul  r2, r12                ; A[3]·B[17] → r[20]
    add  r25, r0                ; r[20] + low
    adc  r23, r1                ; r[21] + high
    adc  r24, r5                ; r[22] + carry
    mul  r3, r17                ; A[4]·B[16] → r[20]
    add  r25, r0                ; r[20] + low
    adc  r23, r1                ; r[21] + high
    adc  r24, r5                ; r[22] + carry
    mul  r10, r9                ; A[5]·B[15] → r[20]
    add  r25, r0                ; r[20] + low
    adc  r23, r1                ; r[21] + high
    adc  r24, r5                ; r[22] + carry
    mul  r11, r8                ; A[6]·B[14] → r[20]
    add  r25, r0                ; r[20] + low
    adc  r23, r1                ; r[21] + high
    adc  r24, r5                ; r[22] + carry
    mul  r20, r14               ; A[7]·B[13] → r[20]
    add  r25, r0                ; r[20] + low
    adc  r23, r1                ; r[21] + high
    adc  r24, r5                ; r[22] + carry
    mul  r21, r15               ; A[8]·B[12] → r[20]
    add  r25, r0                ; r[20] + low
    adc  r23, r1                ; r[21] + high
    adc  r24, r5                ; r[22] + carry
    mul  r16, r7                ; A[9]·B[11] → r[20]
    add  r25, r0                ; r[20] + low
    adc  r23, r1                ; r[21] + high
    adc  r24, r5                ; r[22] + carry
    std  Y+20, r25              ; r[20]
    ldd  r7, Z+21               ; B[21]
    mul  r4, r7                 ; A[0]·B[21] → r[21]
    clr  r25
    add  r23, r0                ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r25, r5                ; r[23] + carry
    mul  r18, r6                ; A[1]·B[20] → r[21]
    add  r23, r0                ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r25, r5                ; r[23] + carry
    mul  r19, r22               ; A[2]·B[19] → r[21]
    add  r23, r0                ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r25, r5                ; r[23] + carry
    mul  r2, r13                ; A[3]·B[18] → r[21]
    add  r23, r0                ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r25, r5                ; r[23] + carry
    mul  r3, r12                ; A[4]·B[17] → r[21]
    add  r23, r0                ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r25, r5                ; r[23] + carry
    mul  r10, r17               ; A[5]·B[16] → r[21]
    add  r23, r0                ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r25, r5                ; r[23] + carry
    mul  r11, r9                ; A[6]·B[15] → r[21]
    add  r23, r0                ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r25, r5                ; r[23] + carry
    mul  r20, r8                ; A[7]·B[14] → r[21]
    add  r23, r0                ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r25, r5                ; r[23] + carry
    mul  r21, r14               ; A[8]·B[13] → r[21]
    add  r23, r0                ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r25, r5                ; r[23] + carry
    mul  r16, r15               ; A[9]·B[12] → r[21]
    add  r23, r0                ; r[21] + low
    adc  r24, r1                ; r[22] + high
    adc  r25, r5                ; r[23] + carry
    std  Y+21, r23              ; r[21]
    ldd  r15, Y+22              ; r[22]
    ldd  r0, Y+23               ; r[23]
    clr  r23
    add  r24, r15               ; r[22] + r[22]
    adc  r25, r0                ; r[23] + r[23]
    adc  r23, r5                ; r[24] + carry
    ldd  r15, Z+22              ; B[22]
    mul  r4, r15                ; A[0]·B[22] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r25, r1                ; r[23] + high
    adc  r23, r5                ; r[24] + carry
    mul  r18, r7                ; A[1]·B[21] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r25, r1                ; r[23] + high
    adc  r23, r5                ; r[24] + carry
    mul  r19, r6                ; A[2]·B[20] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r25, r1                ; r[23] + high
    adc  r23, r5                ; r[24] + carry
    mul  r2, r22                ; A[3]·B[19] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r25, r1                ; r[23] + high
    adc  r23, r5                ; r[24] + carry
    mul  r3, r13                ; A[4]·B[18] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r25, r1                ; r[23] + high
    adc  r23, r5                ; r[24] + carry
    mul  r10, r12               ; A[5]·B[17] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r25, r1                ; r[23] + high
    adc  r23, r5                ; r[24] + carry
    mul  r11, r17               ; A[6]·B[16] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r25, r1                ; r[23] + high
    adc  r23, r5                ; r[24] + carry
    mul  r20, r9                ; A[7]·B[15] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r25, r1                ; r[23] + high
    adc  r23, r5                ; r[24] + carry
    mul  r21, r8                ; A[8]·B[14] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r25, r1                ; r[23] + high
    adc  r23, r5                ; r[24] + carry
    mul  r16, r14               ; A[9]·B[13] → r[22]
    add  r24, r0                ; r[22] + low
    adc  r25, r1                ; r[23] + high
    adc  r23, r5                ; r[24] + carry
    std  Y+22, r24              ; r[22]
    ldd  r14, Z+23              ; B[23]
    mul  r4, r14                ; A[0]·B[23] → r[23]
    clr  r4
    add  r25, r0                ; r[23] + low
    adc  r23, r1                ; r[24] + high
    adc  r4, r5                 ; r[25] + carry
    mul  r18, r15               ; A[1]·B[22] → r[23]
    add  r25, r0                ; r[23] + low
    adc  r23, r1                ; r[24] + high
    adc  r4, r5                 ; r[25] + carry
    mul  r19, r7                ; A[2]·B[21] → r[23]
    add  r25, r0                ; r[23] + low
    adc  r23, r1                ; r[24] + high
    adc  r4, r5                 ; r[25] + carry
    mul  r2, r6                 ; A[3]·B[20] → r[23]
    add  r25, r0                ; r[23] + low
    adc  r23, r1                ; r[24] + high
    adc  r4, r5                 ; r[25] + carry
    mul  r3, r22                ; A[4]·B[19] → r[23]
    add  r25, r0                ; r[23] + low
    adc  r23, r1                ; r[24] + high
    adc  r4, r5                 ; r[25] + carry
    mul  r10, r13               ; A[5]·B[18] → r[23]
    add  r25, r0                ; r[23] + low
    adc  r23, r1                ; r[24] + high
    adc  r4, r5                 ; r[25] + carry
    mul  r11, r12               ; A[6]·B[17] → r[23]
    add  r25, r0                ; r[23] + low
    adc  r23, r1                ; r[24] + high
    adc  r4, r5                 ; r[25] + carry
    mul  r20, r17               ; A[7]·B[16] → r[23]
    add  r25, r0                ; r[23] + low
    adc  r23, r1                ; r[24] + high
    adc  r4, r5                 ; r[25] + carry
    mul  r21, r9                ; A[8]·B[15] → r[23]
    add  r25, r0                ; r[23] + low
    adc  r23, r1                ; r[24] + high
    adc  r4, r5                 ; r[25] + carry
    mul  r16, r8                ; A[9]·B[14] → r[23]
    add  r25, r0                ; r[23] + low
    adc  r23, r1                ; r[24] + high
    adc  r4, r5                 ; r[25] + carry
    std  Y+23, r25              ; r[23]
    ldd  r0, Y+24               ; r[24]
    ldd  r25, Y+25              ; r[25]
    clr  r24
    add  r23, r0                ; r[24] + r[24]
    adc  r4, r25                ; r[25] + r[25]
    adc  r24, r5                ; r[26] + carry
    mul  r18, r14               ; A[1]·B[23] → r[24]
    add  r23, r0                ; r[24] + low
    adc  r4, r1                 ; r[25] + high
    adc  r24, r5                ; r[26] + carry
    mul  r19, r15               ; A[2]·B[22] → r[24]
    add  r23, r0                ; r[24] + low
    adc  r4, r1                 ; r[25] + high
    adc  r24, r5                ; r[26] + carry
    mul  r2, r7                 ; A[3]·B[21] → r[24]
    add  r23, r0                ; r[24] + low
    adc  r4, r1                 ; r[25] + high
    adc  r24, r5                ; r[26] + carry
    mul  r3, r6                 ; A[4]·B[20] → r[24]
    add  r23, r0                ; r[24] + low
    adc  r4, r1                 ; r[25] + high
    adc  r24, r5                ; r[26] + carry
    mul  r10, r22               ; A[5]·B[19] → r[24]
    add  r23, r0                ; r[24] + low
    adc  r4, r1                 ; r[25] + high
    adc  r24, r5                ; r[26] + carry
    mul  r11, r13               ; A[6]·B[18] → r[24]
    add  r23, r0                ; r[24] + low
    adc  r4, r1                 ; r[25] + high
    adc  r24, r5                ; r[26] + carry
    mul  r20, r12               ; A[7]·B[17] → r[24]
    add  r23, r0                ; r[24] + low
    adc  r4, r1                 ; r[25] + high
    adc  r24, r5                ; r[26] + carry
    mul  r21, r17               ; A[8]·B[16] → r[24]
    add  r23, r0                ; r[24] + low
    adc  r4, r1                 ; r[25] + high
    adc  r24, r5                ; r[26] + carry
    mul  r16, r9                ; A[9]·B[15] → r[24]
    add  r23, r0                ; r[24] + low
    adc  r4, r1                 ; r[25] + high
    adc  r24, r5                ; r[26] + carry
    ld   r18, X+                ; A[10]
    mul  r18, r8                ; A[10]·B[14] → r[24]
    add  r23, r0                ; r[24] + low
    adc  r4, r1                 ; r[25] + high
    adc  r24, r5                ; r[26] + carry
    std  Y+24, r23              ; r[24]
    mul  r19, r14               ; A[2]·B[23] → r[25]
    clr  r19
    add  r4, r0                 ; r[25] + low
    adc  r24, r1                ; r[26] + high
    adc  r19, r5                ; r[27] + carry
    mul  r2, r15                ; A[3]·B[22] → r[25]
    add  r4, r0                 ; r[25] + low
    adc  r24, r1                ; r[26] + high
    adc  r19, r5                ; r[27] + carry
    mul  r3, r7                 ; A[4]·B[21] → r[25]
    add  r4, r0                 ; r[25] + low
    adc  r24, r1                ; r[26] + high
    adc  r19, r5                ; r[27] + carry
    mul  r10, r6                ; A[5]·B[20] → r[25]
    add  r4, r0                 ; r[25] + low
    adc  r24, r1                ; r[26] + high
    adc  r19, r5                ; r[27] + carry
    mul  r11, r22               ; A[6]·B[19] → r[25]
    add  r4, r0                 ; r[25] + low
    adc  r24, r1                ; r[26] + high
    adc  r19, r5                ; r[27] + carry
    mul  r20, r13               ; A[7]·B[18] → r[25]
    add  r4, r0                 ; r[25] + low
    adc  r24, r1                ; r[26] + high
    adc  r19, r5                ; r[27] + carry
    mul  r21, r12               ; A[8]·B[17] → r[25]
    add  r4, r0                 ; r[25] + low
    adc  r24, r1                ; r[26] + high
    adc  r19, r5                ; r[27] + carry
    mul  r16, r17               ; A[9]·B[16] → r[25]
    add  r4, r0                 ; r[25] + low
    adc  r24, r1                ; r[26] + high
    adc  r19, r5                ; r[27] + carry
    mul  r18, r9                ; A[10]·B[15] → r[25]
    add  r4, r0                 ; r[25] + low
    adc  r24, r1                ; r[26] + high
    adc  r19, r5                ; r[27] + carry
    ld   r23, X+                ; A[11]
    mul  r23, r8                ; A[11]·B[14] → r[25]
    add  r4, r0                 ; r[25] + low
    adc  r24, r1                ; r[26] + high
    adc  r19, r5                ; r[27] + carry
    std  Y+25, r4               ; r[25]
    ldd  r0, Y+26               ; r[26]
    ldd  r25, Y+27              ; r[27]
    clr  r4
    add  r24, r0                ; r[26] + r[26]
    adc  r19, r25               ; r[27] + r[27]
    adc  r4, r5                 ; r[28] + carry
    mul  r2, r14                ; A[3]·B[23] → r[26]
    add  r24, r0                ; r[26] + low
    adc  r19, r1                ; r[27] + high
    adc  r4, r5                 ; r[28] + carry
    mul  r3, r15                ; A[4]·B[22] → r[26]
    add  r24, r0                ; r[26] + low
    adc  r19, r1                ; r[27] + high
    adc  r4, r5                 ; r[28] + carry
    mul  r10, r7                ; A[5]·B[21] → r[26]
    add  r24, r0                ; r[26] + low
    adc  r19, r1                ; r[27] + high
    adc  r4, r5                 ; r[28] + carry
    mul  r11, r6                ; A[6]·B[20] → r[26]
    add  r24, r0                ; r[26] + low
    adc  r19, r1                ; r[27] + high
    adc  r4, r5                 ; r[28] + carry
    mul  r20, r22               ; A[7]·B[19] → r[26]
    add  r24, r0                ; r[26] + low
    adc  r19, r1                ; r[27] + high
    adc  r4, r5                 ; r[28] + carry
    mul  r21, r13               ; A[8]·B[18] → r[26]
    add  r24, r0                ; r[26] + low
    adc  r19, r1                ; r[27] + high
    adc  r4, r5                 ; r[28] + carry
    mul  r16, r12               ; A[9]·B[17] → r[26]
    add  r24, r0                ; r[26] + low
    adc  r19, r1                ; r[27] + high
    adc  r4, r5                 ; r[28] + carry
    mul  r18, r17               ; A[10]·B[16] → r[26]
    add  r24, r0                ; r[26] + low
    adc  r19, r1                ; r[27] + high
    adc  r4, r5                 ; r[28] + carry
    mul  r23, r9                ; A[11]·B[15] → r[26]
    add  r24, r0                ; r[26] + low
    adc  r19, r1                ; r[27] + high
    adc  r4, r5                 ; r[28] + carry
    ld   r2, X+                 ; A[12]
    mul  r2, r8                 ; A[12]·B[14] → r[26]
    add  r24, r0                ; r[26] + low
    adc  r19, r1                ; r[27] + high
    adc  r4, r5                 ; r[28] + carry
    std  Y+26, r24              ; r[26]
    mul  r3, r14                ; A[4]·B[23] → r[27]
    clr  r3
    add  r19, r0                ; r[27] + low
    adc  r4, r1                 ; r[28] + high
    adc  r3, r5                 ; r[29] + carry
    mul  r10, r15               ; A[5]·B[22] → r[27]
    add  r19, r0                ; r[27] + low
    adc  r4, r1                 ; r[28] + high
    adc  r3, r5                 ; r[29] + carry
    mul  r11, r7                ; A[6]·B[21] → r[27]
    add  r19, r0                ; r[27] + low
    adc  r4, r1                 ; r[28] + high
    adc  r3, r5                 ; r[29] + carry
    mul  r20, r6                ; A[7]·B[20] → r[27]
    add  r19, r0                ; r[27] + low
    adc  r4, r1                 ; r[28] + high
    adc  r3, r5                 ; r[29] + carry
    mul  r21, r22               ; A[8]·B[19] → r[27]
    add  r19, r0                ; r[27] + low
    adc  r4, r1                 ; r[28] + high
    adc  r3, r5                 ; r[29] + carry
    mul  r16, r13               ; A[9]·B[18] → r[27]
    add  r19, r0                ; r[27] + low
    adc  r4, r1                 ; r[28] + high
    adc  r3, r5                 ; r[29] + carry
    mul  r18, r12               ; A[10]·B[17] → r[27]
    add  r19, r0                ; r[27] + low
    adc  r4, r1                 ; r[28] + high
    adc  r3, r5                 ; r[29] + carry
    mul  r23, r17               ; A[11]·B[16] → r[27]
    add  r19, r0                ; r[27] + low
    adc  r4, r1                 ; r[28] + high
    adc  r3, r5                 ; r[29] + carry
    mul  r2, r9                 ; A[12]·B[15] → r[27]
    add  r19, r0                ; r[27] + low
    adc  r4, r1                 ; r[28] + high
    adc  r3, r5                 ; r[29] + carry
    ld   r24, X+                ; A[13]
    mul  r24, r8                ; A[13]·B[14] → r[27]
    add  r19, r0                ; r[27] + low
    adc  r4, r1                 ; r[28] + high
    adc  r3, r5                 ; r[29] + carry
    std  Y+27, r19              ; r[27]
    mul  r10, r14               ; A[5]·B[23] → r[28]
    clr  r19
    add  r4, r0                 ; r[28] + low
    adc  r3, r1                 ; r[29] + high
    adc  r19, r5                ; r[30] + carry
    mul  r11, r15               ; A[6]·B[22] → r[28]
    add  r4, r0                 ; r[28] + low
    adc  r3, r1                 ; r[29] + high
    adc  r19, r5                ; r[30] + carry
    mul  r20, r7                ; A[7]·B[21] → r[28]
    add  r4, r0                 ; r[28] + low
    adc  r3, r1                 ; r[29] + high
    adc  r19, r5                ; r[30] + carry
    mul  r21, r6                ; A[8]·B[20] → r[28]
    add  r4, r0                 ; r[28] + low
    adc  r3, r1                 ; r[29] + high
    adc  r19, r5                ; r[30] + carry
    mul  r16, r22               ; A[9]·B[19] → r[28]
    add  r4, r0                 ; r[28] + low
    adc  r3, r1                 ; r[29] + high
    adc  r19, r5                ; r[30] + carry
    mul  r18, r13               ; A[10]·B[18] → r[28]
    add  r4, r0                 ; r[28] + low
    adc  r3, r1                 ; r[29] + high
    adc  r19, r5                ; r[30] + carry
    mul  r23, r12               ; A[11]·B[17] → r[28]
    add  r4, r0                 ; r[28] + low
    adc  r3, r1                 ; r[29] + high
    adc  r19, r5                ; r[30] + carry
    mul  r2, r17                ; A[12]·B[16] → r[28]
    add  r4, r0                 ; r[28] + low
    adc  r3, r1                 ; r[29] + high
    adc  r19, r5                ; r[30] + carry
    mul  r24, r9                ; A[13]·B[15] → r[28]
    add  r4, r0                 ; r[28] + low
    adc  r3, r1                 ; r[29] + high
    adc  r19, r5                ; r[30] + carry
    ld   r10, X+                ; A[14]
    mul  r10, r8                ; A[14]·B[14] → r[28]
    add  r4, r0                 ; r[28] + low
    adc  r3, r1                 ; r[29] + high
    adc  r19, r5                ; r[30] + carry
    std  Y+28, r4               ; r[28]
    mul  r11, r14               ; A[6]·B[23] → r[29]
    clr  r4
    add  r3, r0                 ; r[29] + low
    adc  r19, r1                ; r[30] + high
    adc  r4, r5                 ; r[31] + carry
    mul  r20, r15               ; A[7]·B[22] → r[29]
    add  r3, r0                 ; r[29] + low
    adc  r19, r1                ; r[30] + high
    adc  r4, r5                 ; r[31] + carry
    mul  r21, r7                ; A[8]·B[21] → r[29]
    add  r3, r0                 ; r[29] + low
    adc  r19, r1                ; r[30] + high
    adc  r4, r5                 ; r[31] + carry
    mul  r16, r6                ; A[9]·B[20] → r[29]
    add  r3, r0                 ; r[29] + low
    adc  r19, r1                ; r[30] + high
    adc  r4, r5                 ; r[31] + carry
    mul  r18, r22               ; A[10]·B[19] → r[29]
    add  r3, r0                 ; r[29] + low
    adc  r19, r1                ; r[30] + high
    adc  r4, r5                 ; r[31] + carry
    mul  r23, r13               ; A[11]·B[18] → r[29]
    add  r3, r0                 ; r[29] + low
    adc  r19, r1                ; r[30] + high
    adc  r4, r5                 ; r[31] + carry
    mul  r2, r12                ; A[12]·B[17] → r[29]
    add  r3, r0                 ; r[29] + low
    adc  r19, r1                ; r[30] + high
    adc  r4, r5                 ; r[31] + carry
    mul  r24, r17               ; A[13]·B[16] → r[29]
    add  r3, r0                 ; r[29] + low
    adc  r19, r1                ; r[30] + high
    adc  r4, r5                 ; r[31] + carry
    mul  r10, r9                ; A[14]·B[15] → r[29]
    add  r3, r0                 ; r[29] + low
    adc  r19, r1                ; r[30] + high
    adc  r4, r5                 ; r[31] + carry
    ld   r11, X+                ; A[15]
    mul  r11, r8                ; A[15]·B[14] → r[29]
    add  r3, r0                 ; r[29] + low
    adc  r19, r1                ; r[30] + high
    adc  r4, r5                 ; r[31] + carry
    std  Y+29, r3               ; r[29]
    mul  r20, r14               ; A[7]·B[23] → r[30]
    clr  r3
    add  r19, r0                ; r[30] + low
    adc  r4, r1                 ; r[31] + high
    adc  r3, r5                 ; r[32] + carry
    mul  r21, r15               ; A[8]·B[22] → r[30]
    add  r19, r0                ; r[30] + low
    adc  r4, r1                 ; r[31] + high
    adc  r3, r5                 ; r[32] + carry
    mul  r16, r7                ; A[9]·B[21] → r[30]
    add  r19, r0                ; r[30] + low
    adc  r4, r1                 ; r[31] + high
    adc  r3, r5                 ; r[32] + carry
    mul  r18, r6                ; A[10]·B[20] → r[30]
    add  r19, r0                ; r[30] + low
    adc  r4, r1                 ; r[31] + high
    adc  r3, r5                 ; r[32] + carry
    mul  r23, r22               ; A[11]·B[19] → r[30]
    add  r19, r0                ; r[30] + low
    adc  r4, r1                 ; r[31] + high
    adc  r3, r5                 ; r[32] + carry
    mul  r2, r13                ; A[12]·B[18] → r[30]
    add  r19, r0                ; r[30] + low
    adc  r4, r1                 ; r[31] + high
    adc  r3, r5                 ; r[32] + carry
    mul  r24, r12               ; A[13]·B[17] → r[30]
    add  r19, r0                ; r[30] + low
    adc  r4, r1                 ; r[31] + high
    adc  r3, r5                 ; r[32] + carry
    mul  r10, r17               ; A[14]·B[16] → r[30]
    add  r19, r0                ; r[30] + low
    adc  r4, r1                 ; r[31] + high
    adc  r3, r5                 ; r[32] + carry
    mul  r11, r9                ; A[15]·B[15] → r[30]
    add  r19, r0                ; r[30] + low
    adc  r4, r1                 ; r[31] + high
    adc  r3, r5                 ; r[32] + carry
    ld   r20, X+                ; A[16]
    mul  r20, r8                ; A[16]·B[14] → r[30]
    add  r19, r0                ; r[30] + low
    adc  r4, r1                 ; r[31] + high
    adc  r3, r5                 ; r[32] + carry
    std  Y+30, r19              ; r[30]
    mul  r21, r14               ; A[8]·B[23] → r[31]
    clr  r19
    add  r4, r0                 ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r19, r5                ; r[33] + carry
    mul  r16, r15               ; A[9]·B[22] → r[31]
    add  r4, r0                 ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r19, r5                ; r[33] + carry
    mul  r18, r7                ; A[10]·B[21] → r[31]
    add  r4, r0                 ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r19, r5                ; r[33] + carry
    mul  r23, r6                ; A[11]·B[20] → r[31]
    add  r4, r0                 ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r19, r5                ; r[33] + carry
    mul  r2, r22                ; A[12]·B[19] → r[31]
    add  r4, r0                 ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r19, r5                ; r[33] + carry
    mul  r24, r13               ; A[13]·B[18] → r[31]
    add  r4, r0                 ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r19, r5                ; r[33] + carry
    mul  r10, r12               ; A[14]·B[17] → r[31]
    add  r4, r0                 ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r19, r5                ; r[33] + carry
    mul  r11, r17               ; A[15]·B[16] → r[31]
    add  r4, r0                 ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r19, r5                ; r[33] + carry
    mul  r20, r9                ; A[16]·B[15] → r[31]
    add  r4, r0                 ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r19, r5                ; r[33] + carry
    ld   r21, X+                ; A[17]
    mul  r21, r8                ; A[17]·B[14] → r[31]
    add  r4, r0                 ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r19, r5                ; r[33] + carry
    std  Y+31, r4               ; r[31]
    mul  r16, r14               ; A[9]·B[23] → r[32]
    clr  r4
    add  r3, r0                 ; r[32] + low
    adc  r19, r1                ; r[33] + high
    adc  r4, r5                 ; r[34] + carry
    mul  r18, r15               ; A[10]·B[22] → r[32]
    add  r3, r0                 ; r[32] + low
    adc  r19, r1                ; r[33] + high
    adc  r4, r5                 ; r[34] + carry
    mul  r23, r7                ; A[11]·B[21] → r[32]
    add  r3, r0                 ; r[32] + low
    adc  r19, r1                ; r[33] + high
    adc  r4, r5                 ; r[34] + carry
    mul  r2, r6                 ; A[12]·B[20] → r[32]
    add  r3, r0                 ; r[32] + low
    adc  r19, r1                ; r[33] + high
    adc  r4, r5                 ; r[34] + carry
    mul  r24, r22               ; A[13]·B[19] → r[32]
    add  r3, r0                 ; r[32] + low
    adc  r19, r1                ; r[33] + high
    adc  r4, r5                 ; r[34] + carry
    mul  r10, r13               ; A[14]·B[18] → r[32]
    add  r3, r0                 ; r[32] + low
    adc  r19, r1                ; r[33] + high
    adc  r4, r5                 ; r[34] + carry
    mul  r11, r12               ; A[15]·B[17] → r[32]
    add  r3, r0                 ; r[32] + low
    adc  r19, r1                ; r[33] + high
    adc  r4, r5                 ; r[34] + carry
    mul  r20, r17               ; A[16]·B[16] → r[32]
    add  r3, r0                 ; r[32] + low
    adc  r19, r1                ; r[33] + high
    adc  r4, r5                 ; r[34] + carry
    mul  r21, r9                ; A[17]·B[15] → r[32]
    add  r3, r0                 ; r[32] + low
    adc  r19, r1                ; r[33] + high
    adc  r4, r5                 ; r[34] + carry
    ld   r16, X+                ; A[18]
    mul  r16, r8                ; A[18]·B[14] → r[32]
    add  r3, r0                 ; r[32] + low
    adc  r19, r1                ; r[33] + high
    adc  r4, r5                 ; r[34] + carry
    std  Y+32, r3               ; r[32]
    mul  r18, r14               ; A[10]·B[23] → r[33]
    clr  r3
    add  r19, r0                ; r[33] + low
    adc  r4, r1                 ; r[34] + high
    adc  r3, r5                 ; r[35] + carry
    mul  r23, r15               ; A[11]·B[22] → r[33]
    add  r19, r0                ; r[33] + low
    adc  r4, r1                 ; r[34] + high
    adc  r3, r5                 ; r[35] + carry
    mul  r2, r7                 ; A[12]·B[21] → r[33]
    add  r19, r0                ; r[33] + low
    adc  r4, r1                 ; r[34] + high
    adc  r3, r5                 ; r[35] + carry
    mul  r24, r6                ; A[13]·B[20] → r[33]
    add  r19, r0                ; r[33] + low
    adc  r4, r1                 ; r[34] + high
    adc  r3, r5                 ; r[35] + carry
    mul  r10, r22               ; A[14]·B[19] → r[33]
    add  r19, r0                ; r[33] + low
    adc  r4, r1                 ; r[34] + high
    adc  r3, r5                 ; r[35] + carry
    mul  r11, r13               ; A[15]·B[18] → r[33]
    add  r19, r0                ; r[33] + low
    adc  r4, r1                 ; r[34] + high
    adc  r3, r5                 ; r[35] + carry
    mul  r20, r12               ; A[16]·B[17] → r[33]
    add  r19, r0                ; r[33] + low
    adc  r4, r1                 ; r[34] + high
    adc  r3, r5                 ; r[35] + carry
    mul  r21, r17               ; A[17]·B[16] → r[33]
    add  r19, r0                ; r[33] + low
    adc  r4, r1                 ; r[34] + high
    adc  r3, r5                 ; r[35] + carry
    mul  r16, r9                ; A[18]·B[15] → r[33]
    add  r19, r0                ; r[33] + low
    adc  r4, r1                 ; r[34] + high
    adc  r3, r5                 ; r[35] + carry
    ld   r25, X+                ; A[19]
    mul  r25, r8                ; A[19]·B[14] → r[33]
    add  r19, r0                ; r[33] + low
    adc  r4, r1                 ; r[34] + high
    adc  r3, r5                 ; r[35] + carry
    std  Y+33, r19              ; r[33]
    mul  r23, r14               ; A[11]·B[23] → r[34]
    clr  r19
    add  r4, r0                 ; r[34] + low
    adc  r3, r1                 ; r[35] + high
    adc  r19, r5                ; r[36] + carry
    mul  r2, r15                ; A[12]·B[22] → r[34]
    add  r4, r0                 ; r[34] + low
    adc  r3, r1                 ; r[35] + high
    adc  r19, r5                ; r[36] + carry
    mul  r24, r7                ; A[13]·B[21] → r[34]
    add  r4, r0                 ; r[34] + low
    adc  r3, r1                 ; r[35] + high
    adc  r19, r5                ; r[36] + carry
    mul  r10, r6                ; A[14]·B[20] → r[34]
    add  r4, r0                 ; r[34] + low
    adc  r3, r1                 ; r[35] + high
    adc  r19, r5                ; r[36] + carry
    mul  r11, r22               ; A[15]·B[19] → r[34]
    add  r4, r0                 ; r[34] + low
    adc  r3, r1                 ; r[35] + high
    adc  r19, r5                ; r[36] + carry
    mul  r20, r13               ; A[16]·B[18] → r[34]
    add  r4, r0                 ; r[34] + low
    adc  r3, r1                 ; r[35] + high
    adc  r19, r5                ; r[36] + carry
    mul  r21, r12               ; A[17]·B[17] → r[34]
    add  r4, r0                 ; r[34] + low
    adc  r3, r1                 ; r[35] + high
    adc  r19, r5                ; r[36] + carry
    mul  r16, r17               ; A[18]·B[16] → r[34]
    add  r4, r0                 ; r[34] + low
    adc  r3, r1                 ; r[35] + high
    adc  r19, r5                ; r[36] + carry
    mul  r25, r9                ; A[19]·B[15] → r[34]
    add  r4, r0                 ; r[34] + low
    adc  r3, r1                 ; r[35] + high
    adc  r19, r5                ; r[36] + carry
    std  Y+34, r4               ; r[34]
    mul  r2, r14                ; A[12]·B[23] → r[35]
    clr  r4
    add  r3, r0                 ; r[35] + low
    adc  r19, r1                ; r[36] + high
    adc  r4, r5                 ; r[37] + carry
    mul  r24, r15               ; A[13]·B[22] → r[35]
    add  r3, r0                 ; r[35] + low
    adc  r19, r1                ; r[36] + high
    adc  r4, r5                 ; r[37] + carry
    mul  r10, r7                ; A[14]·B[21] → r[35]
    add  r3, r0                 ; r[35] + low
    adc  r19, r1                ; r[36] + high
    adc  r4, r5                 ; r[37] + carry
    mul  r11, r6                ; A[15]·B[20] → r[35]
    add  r3, r0                 ; r[35] + low
    adc  r19, r1                ; r[36] + high
    adc  r4, r5                 ; r[37] + carry
    mul  r20, r22               ; A[16]·B[19] → r[35]
    add  r3, r0                 ; r[35] + low
    adc  r19, r1                ; r[36] + high
    adc  r4, r5                 ; r[37] + carry
    mul  r21, r13               ; A[17]·B[18] → r[35]
    add  r3, r0                 ; r[35] + low
    adc  r19, r1                ; r[36] + high
    adc  r4, r5                 ; r[37] + carry
    mul  r16, r12               ; A[18]·B[17] → r[35]
    add  r3, r0                 ; r[35] + low
    adc  r19, r1                ; r[36] + high
    adc  r4, r5                 ; r[37] + carry
    mul  r25, r17               ; A[19]·B[16] → r[35]
    add  r3, r0                 ; r[35] + low
    adc  r19, r1                ; r[36] + high
    adc  r4, r5                 ; r[37] + carry
    std  Y+35, r3               ; r[35]
    mul  r24, r14               ; A[13]·B[23] → r[36]
    clr  r3
    add  r19, r0                ; r[36] + low
    adc  r4, r1                 ; r[37] + high
    adc  r3, r5                 ; r[38] + carry
    mul  r10, r15               ; A[14]·B[22] → r[36]
    add  r19, r0                ; r[36] + low
    adc  r4, r1                 ; r[37] + high
    adc  r3, r5                 ; r[38] + carry
    mul  r11, r7                ; A[15]·B[21] → r[36]
    add  r19, r0                ; r[36] + low
    adc  r4, r1                 ; r[37] + high
    adc  r3, r5                 ; r[38] + carry
    mul  r20, r6                ; A[16]·B[20] → r[36]
    add  r19, r0                ; r[36] + low
    adc  r4, r1                 ; r[37] + high
    adc  r3, r5                 ; r[38] + carry
    mul  r21, r22               ; A[17]·B[19] → r[36]
    add  r19, r0                ; r[36] + low
    adc  r4, r1                 ; r[37] + high
    adc  r3, r5                 ; r[38] + carry
    mul  r16, r13               ; A[18]·B[18] → r[36]
    add  r19, r0                ; r[36] + low
    adc  r4, r1                 ; r[37] + high
    adc  r3, r5                 ; r[38] + carry
    mul  r25, r12               ; A[19]·B[17] → r[36]
    add  r19, r0                ; r[36] + low
    adc  r4, r1                 ; r[37] + high
    adc  r3, r5                 ; r[38] + carry
    std  Y+36, r19              ; r[36]
    mul  r10, r14               ; A[14]·B[23] → r[37]
    clr  r9
    add  r4, r0                 ; r[37] + low
    adc  r3, r1                 ; r[38] + high
    adc  r9, r5                 ; r[39] + carry
    mul  r11, r15               ; A[15]·B[22] → r[37]
    add  r4, r0                 ; r[37] + low
    adc  r3, r1                 ; r[38] + high
    adc  r9, r5                 ; r[39] + carry
    mul  r20, r7                ; A[16]·B[21] → r[37]
    add  r4, r0                 ; r[37] + low
    adc  r3, r1                 ; r[38] + high
    adc  r9, r5                 ; r[39] + carry
    mul  r21, r6                ; A[17]·B[20] → r[37]
    add  r4, r0                 ; r[37] + low
    adc  r3, r1                 ; r[38] + high
    adc  r9, r5                 ; r[39] + carry
    mul  r16, r22               ; A[18]·B[19] → r[37]
    add  r4, r0                 ; r[37] + low
    adc  r3, r1                 ; r[38] + high
    adc  r9, r5                 ; r[39] + carry
    mul  r25, r13               ; A[19]·B[18] → r[37]
    add  r4, r0                 ; r[37] + low
    adc  r3, r1                 ; r[38] + high
    adc  r9, r5                 ; r[39] + carry
    std  Y+37, r4               ; r[37]
    mul  r11, r14               ; A[15]·B[23] → r[38]
    clr  r12
    add  r3, r0                 ; r[38] + low
    adc  r9, r1                 ; r[39] + high
    adc  r12, r5                ; r[40] + carry
    mul  r20, r15               ; A[16]·B[22] → r[38]
    add  r3, r0                 ; r[38] + low
    adc  r9, r1                 ; r[39] + high
    adc  r12, r5                ; r[40] + carry
    mul  r21, r7                ; A[17]·B[21] → r[38]
    add  r3, r0                 ; r[38] + low
    adc  r9, r1                 ; r[39] + high
    adc  r12, r5                ; r[40] + carry
    mul  r16, r6                ; A[18]·B[20] → r[38]
    add  r3, r0                 ; r[38] + low
    adc  r9, r1                 ; r[39] + high
    adc  r12, r5                ; r[40] + carry
    mul  r25, r22               ; A[19]·B[19] → r[38]
    add  r3, r0                 ; r[38] + low
    adc  r9, r1                 ; r[39] + high
    adc  r12, r5                ; r[40] + carry
    std  Y+38, r3               ; r[38]
    mul  r20, r14               ; A[16]·B[23] → r[39]
    clr  r3
    add  r9, r0                 ; r[39] + low
    adc  r12, r1                ; r[40] + high
    adc  r3, r5                 ; r[41] + carry
    mul  r21, r15               ; A[17]·B[22] → r[39]
    add  r9, r0                 ; r[39] + low
    adc  r12, r1                ; r[40] + high
    adc  r3, r5                 ; r[41] + carry
    mul  r16, r7                ; A[18]·B[21] → r[39]
    add  r9, r0                 ; r[39] + low
    adc  r12, r1                ; r[40] + high
    adc  r3, r5                 ; r[41] + carry
    mul  r25, r6                ; A[19]·B[20] → r[39]
    add  r9, r0                 ; r[39] + low
    adc  r12, r1                ; r[40] + high
    adc  r3, r5                 ; r[41] + carry
    std  Y+39, r9               ; r[39]
    mul  r21, r14               ; A[17]·B[23] → r[40]
    clr  r9
    add  r12, r0                ; r[40] + low
    adc  r3, r1                 ; r[41] + high
    adc  r9, r5                 ; r[42] + carry
    mul  r16, r15               ; A[18]·B[22] → r[40]
    add  r12, r0                ; r[40] + low
    adc  r3, r1                 ; r[41] + high
    adc  r9, r5                 ; r[42] + carry
    mul  r25, r7                ; A[19]·B[21] → r[40]
    add  r12, r0                ; r[40] + low
    adc  r3, r1                 ; r[41] + high
    adc  r9, r5                 ; r[42] + carry
    std  Y+40, r12              ; r[40]
    mul  r16, r14               ; A[18]·B[23] → r[41]
    clr  r12
    add  r3, r0                 ; r[41] + low
    adc  r9, r1                 ; r[42] + high
    adc  r12, r5                ; r[43] + carry
    mul  r25, r15               ; A[19]·B[22] → r[41]
    add  r3, r0                 ; r[41] + low
    adc  r9, r1                 ; r[42] + high
    adc  r12, r5                ; r[43] + carry
    std  Y+41, r3               ; r[41]
    mul  r25, r14               ; A[19]·B[23] → r[42]
    add  r9, r0                 ; r[42] + low
    adc  r12, r1                ; r[43] + high
    std  Y+42, r9               ; r[42]
    std  Y+43, r12              ; r[43]
mp192_mul_coc.row2:             ; A[10..19] cached, then A[20..23]
    ldd  r3, Y+10               ; r[10]
    ldd  r13, Y+11              ; r[11]
    ldd  r12, Z+0               ; B[0]
    mul  r18, r12               ; A[10]·B[0] → r[10]
    clr  r17
    add  r3, r0                 ; r[10] + low
    adc  r13, r1                ; r[11] + high
    adc  r17, r5                ; r[12] + carry
    std  Y+10, r3               ; r[10]
    ldd  r3, Z+1                ; B[1]
    mul  r18, r3                ; A[10]·B[1] → r[11]
    add  r13, r0                ; r[11] + low
    adc  r17, r1                ; r[12] + high
    mul  r23, r12               ; A[11]·B[0] → r[11]
    clr  r22
    add  r13, r0                ; r[11] + low
    adc  r17, r1                ; r[12] + high
    adc  r22, r5                ; r[13] + carry
    std  Y+11, r13              ; r[11]
    ldd  r13, Y+12              ; r[12]
    ldd  r6, Y+13               ; r[13]
    clr  r7
    add  r17, r13               ; r[12] + r[12]
    adc  r22, r6                ; r[13] + r[13]
    adc  r7, r5                 ; r[14] + carry
    ldd  r13, Z+2               ; B[2]
    mul  r18, r13               ; A[10]·B[2] → r[12]
    add  r17, r0                ; r[12] + low
    adc  r22, r1                ; r[13] + high
    adc  r7, r5                 ; r[14] + carry
    mul  r23, r3                ; A[11]·B[1] → r[12]
    add  r17, r0                ; r[12] + low
    adc  r22, r1                ; r[13] + high
    adc  r7, r5                 ; r[14] + carry
    mul  r2, r12                ; A[12]·B[0] → r[12]
    add  r17, r0                ; r[12] + low
    adc  r22, r1                ; r[13] + high
    adc  r7, r5                 ; r[14] + carry
    std  Y+12, r17              ; r[12]
    ldd  r6, Z+3                ; B[3]
    mul  r18, r6                ; A[10]·B[3] → r[13]
    clr  r17
    add  r22, r0                ; r[13] + low
    adc  r7, r1                 ; r[14] + high
    adc  r17, r5                ; r[15] + carry
    mul  r23, r13               ; A[11]·B[2] → r[13]
    add  r22, r0                ; r[13] + low
    adc  r7, r1                 ; r[14] + high
    adc  r17, r5                ; r[15] + carry
    mul  r2, r3                 ; A[12]·B[1] → r[13]
    add  r22, r0                ; r[13] + low
    adc  r7, r1                 ; r[14] + high
    adc  r17, r5                ; r[15] + carry
    mul  r24, r12               ; A[13]·B[0] → r[13]
    add  r22, r0                ; r[13] + low
    adc  r7, r1                 ; r[14] + high
    adc  r17, r5                ; r[15] + carry
    std  Y+13, r22              ; r[13]
    ldd  r22, Y+14              ; r[14]
    ldd  r8, Y+15               ; r[15]
    clr  r9
    add  r7, r22                ; r[14] + r[14]
    adc  r17, r8                ; r[15] + r[15]
    adc  r9, r5                 ; r[16] + carry
    ldd  r8, Z+4                ; B[4]
    mul  r18, r8                ; A[10]·B[4] → r[14]
    add  r7, r0                 ; r[14] + low
    adc  r17, r1                ; r[15] + high
    adc  r9, r5                 ; r[16] + carry
    mul  r23, r6                ; A[11]·B[3] → r[14]
    add  r7, r0                 ; r[14] + low
    adc  r17, r1                ; r[15] + high
    adc  r9, r5                 ; r[16] + carry
    mul  r2, r13                ; A[12]·B[2] → r[14]
    add  r7, r0                 ; r[14] + low
    adc  r17, r1                ; r[15] + high
    adc  r9, r5                 ; r[16] + carry
    mul  r24, r3                ; A[13]·B[1] → r[14]
    add  r7, r0                 ; r[14] + low
    adc  r17, r1                ; r[15] + high
    adc  r9, r5                 ; r[16] + carry
    mul  r10, r12               ; A[14]·B[0] → r[14]
    add  r7, r0                 ; r[14] + low
    adc  r17, r1                ; r[15] + high
    adc  r9, r5                 ; r[16] + carry
    std  Y+14, r7               ; r[14]
    ldd  r7, Z+5                ; B[5]
    mul  r18, r7                ; A[10]·B[5] → r[15]
    clr  r22
    add  r17, r0                ; r[15] + low
    adc  r9, r1                 ; r[16] + high
    adc  r22, r5                ; r[17] + carry
    mul  r23, r8                ; A[11]·B[4] → r[15]
    add  r17, r0                ; r[15] + low
    adc  r9, r1                 ; r[16] + high
    adc  r22, r5                ; r[17] + carry
    mul  r2, r6                 ; A[12]·B[3] → r[15]
    add  r17, r0                ; r[15] + low
    adc  r9, r1                 ; r[16] + high
    adc  r22, r5                ; r[17] + carry
    mul  r24, r13               ; A[13]·B[2] → r[15]
    add  r17, r0                ; r[15] + low
    adc  r9, r1                 ; r[16] + high
    adc  r22, r5                ; r[17] + carry
    mul  r10, r3                ; A[14]·B[1] → r[15]
    add  r17, r0                ; r[15] + low
    adc  r9, r1                 ; r[16] + high
    adc  r22, r5                ; r[17] + carry
    mul  r11, r12               ; A[15]·B[0] → r[15]
    add  r17, r0                ; r[15] + low
    adc  r9, r1                 ; r[16] + high
    adc  r22, r5                ; r[17] + carry
    std  Y+15, r17              ; r[15]
    ldd  r17, Y+16              ; r[16]
    ldd  r4, Y+17               ; r[17]
    clr  r19
    add  r9, r17                ; r[16] + r[16]
    adc  r22, r4                ; r[17] + r[17]
    adc  r19, r5                ; r[18] + carry
    ldd  r17, Z+6               ; B[6]
    mul  r18, r17               ; A[10]·B[6] → r[16]
    add  r9, r0                 ; r[16] + low
    adc  r22, r1                ; r[17] + high
    adc  r19, r5                ; r[18] + carry
    mul  r23, r7                ; A[11]·B[5] → r[16]
    add  r9, r0                 ; r[16] + low
    adc  r22, r1                ; r[17] + high
    adc  r19, r5                ; r[18] + carry
    mul  r2, r8                 ; A[12]·B[4] → r[16]
    add  r9, r0                 ; r[16] + low
    adc  r22, r1                ; r[17] + high
    adc  r19, r5                ; r[18] + carry
    mul  r24, r6                ; A[13]·B[3] → r[16]
    add  r9, r0                 ; r[16] + low
    adc  r22, r1                ; r[17] + high
    adc  r19, r5                ; r[18] + carry
    mul  r10, r13               ; A[14]·B[2] → r[16]
    add  r9, r0                 ; r[16] + low
    adc  r22, r1                ; r[17] + high
    adc  r19, r5                ; r[18] + carry
    mul  r11, r3                ; A[15]·B[1] → r[16]
    add  r9, r0                 ; r[16] + low
    adc  r22, r1                ; r[17] + high
    adc  r19, r5                ; r[18] + carry
    mul  r20, r12               ; A[16]·B[0] → r[16]
    add  r9, r0                 ; r[16] + low
    adc  r22, r1                ; r[17] + high
    adc  r19, r5                ; r[18] + carry
    std  Y+16, r9               ; r[16]
    ldd  r9, Z+7                ; B[7]
    mul  r18, r9                ; A[10]·B[7] → r[17]
    clr  r4
    add  r22, r0                ; r[17] + low
    adc  r19, r1                ; r[18] + high
    adc  r4, r5                 ; r[19] + carry
    mul  r23, r17               ; A[11]·B[6] → r[17]
    add  r22, r0                ; r[17] + low
    adc  r19, r1                ; r[18] + high
    adc  r4, r5                 ; r[19] + carry
    mul  r2, r7                 ; A[12]·B[5] → r[17]
    add  r22, r0                ; r[17] + low
    adc  r19, r1                ; r[18] + high
    adc  r4, r5                 ; r[19] + carry
    mul  r24, r8                ; A[13]·B[4] → r[17]
    add  r22, r0                ; r[17] + low
    adc  r19, r1                ; r[18] + high
    adc  r4, r5                 ; r[19] + carry
    mul  r10, r6                ; A[14]·B[3] → r[17]
    add  r22, r0                ; r[17] + low
    adc  r19, r1                ; r[18] + high
    adc  r4, r5                 ; r[19] + carry
    mul  r11, r13               ; A[15]·B[2] → r[17]
    add  r22, r0                ; r[17] + low
    adc  r19, r1                ; r[18] + high
    adc  r4, r5                 ; r[19] + carry
    mul  r20, r3                ; A[16]·B[1] → r[17]
    add  r22, r0                ; r[17] + low
    adc  r19, r1                ; r[18] + high
    adc  r4, r5                 ; r[19] + carry
    mul  r21, r12               ; A[17]·B[0] → r[17]
    add  r22, r0                ; r[17] + low
    adc  r19, r1                ; r[18] + high
    adc  r4, r5                 ; r[19] + carry
    std  Y+17, r22              ; r[17]
    ldd  r22, Y+18              ; r[18]
    ldd  r14, Y+19              ; r[19]
    clr  r15
    add  r19, r22               ; r[18] + r[18]
    adc  r4, r14                ; r[19] + r[19]
    adc  r15, r5                ; r[20] + carry
    ldd  r14, Z+8               ; B[8]
    mul  r18, r14               ; A[10]·B[8] → r[18]
    add  r19, r0                ; r[18] + low
    adc  r4, r1                 ; r[19] + high
    adc  r15, r5                ; r[20] + carry
    mul  r23, r9                ; A[11]·B[7] → r[18]
    add  r19, r0                ; r[18] + low
    adc  r4, r1                 ; r[19] + high
    adc  r15, r5                ; r[20] + carry
    mul  r2, r17                ; A[12]·B[6] → r[18]
    add  r19, r0                ; r[18] + low
    adc  r4, r1                 ; r[19] + high
    adc  r15, r5                ; r[20] + carry
    mul  r24, r7                ; A[13]·B[5] → r[18]
    add  r19, r0                ; r[18] + low
    adc  r4, r1                 ; r[19] + high
    adc  r15, r5                ; r[20] + carry
    mul  r10, r8                ; A[14]·B[4] → r[18]
    add  r19, r0                ; r[18] + low
    adc  r4, r1                 ; r[19] + high
    adc  r15, r5                ; r[20] + carry
    mul  r11, r6                ; A[15]·B[3] → r[18]
    add  r19, r0                ; r[18] + low
    adc  r4, r1                 ; r[19] + high
    adc  r15, r5                ; r[20] + carry
    mul  r20, r13               ; A[16]·B[2] → r[18]
    add  r19, r0                ; r[18] + low
    adc  r4, r1                 ; r[19] + high
    adc  r15, r5                ; r[20] + carry
    mul  r21, r3                ; A[17]·B[1] → r[18]
    add  r19, r0                ; r[18] + low
    adc  r4, r1                 ; r[19] + high
    adc  r15, r5                ; r[20] + carry
    mul  r16, r12               ; A[18]·B[0] → r[18]
    add  r19, r0                ; r[18] + low
    adc  r4, r1                 ; r[19] + high
    adc  r15, r5                ; r[20] + carry
    std  Y+18, r19              ; r[18]
    ldd  r19, Z+9               ; B[9]
    mul  r18, r19               ; A[10]·B[9] → r[19]
    clr  r22
    add  r4, r0                 ; r[19] + low
    adc  r15, r1                ; r[20] + high
    adc  r22, r5                ; r[21] + carry
    mul  r23, r14               ; A[11]·B[8] → r[19]
    add  r4, r0                 ; r[19] + low
    adc  r15, r1                ; r[20] + high
    adc  r22, r5                ; r[21] + carry
    mul  r2, r9                 ; A[12]·B[7] → r[19]
    add  r4, r0                 ; r[19] + low
    adc  r15, r1                ; r[20] + high
    adc  r22, r5                ; r[21] + carry
    mul  r24, r17               ; A[13]·B[6] → r[19]
    add  r4, r0                 ; r[19] + low
    adc  r15, r1                ; r[20] + high
    adc  r22, r5                ; r[21] + carry
    mul  r10, r7                ; A[14]·B[5] → r[19]
    add  r4, r0                 ; r[19] + low
    adc  r15, r1                ; r[20] + high
    adc  r22, r5                ; r[21] + carry
    mul  r11, r8                ; A[15]·B[4] → r[19]
    add  r4, r0                 ; r[19] + low
    adc  r15, r1                ; r[20] + high
    adc  r22, r5                ; r[21] + carry
    mul  r20, r6                ; A[16]·B[3] → r[19]
    add  r4, r0                 ; r[19] + low
    adc  r15, r1                ; r[20] + high
    adc  r22, r5                ; r[21] + carry
    mul  r21, r13               ; A[17]·B[2] → r[19]
    add  r4, r0                 ; r[19] + low
    adc  r15, r1                ; r[20] + high
    adc  r22, r5                ; r[21] + carry
    mul  r16, r3                ; A[18]·B[1] → r[19]
    add  r4, r0                 ; r[19] + low
    adc  r15, r1                ; r[20] + high
    adc  r22, r5                ; r[21] + carry
    mul  r25, r12               ; A[19]·B[0] → r[19]
    add  r4, r0                 ; r[19] + low
    adc  r15, r1                ; r[20] + high
    adc  r22, r5                ; r[21] + carry
    std  Y+19, r4               ; r[19]
    ldd  r12, Y+20              ; r[20]
    ldd  r0, Y+21               ; r[21]
    clr  r4
    add  r15, r12               ; r[20] + r[20]
    adc  r22, r0                ; r[21] + r[21]
    adc  r4, r5                 ; r[22] + carry
    ldd  r12, Z+10              ; B[10]
    mul  r18, r12               ; A[10]·B[10] → r[20]
    add  r15, r0                ; r[20] + low
    adc  r22, r1                ; r[21] + high
    adc  r4, r5                 ; r[22] + carry
    mul  r23, r19               ; A[11]·B[9] → r[20]
    add  r15, r0                ; r[20] + low
    adc  r22, r1                ; r[21] + high
    adc  r4, r5                 ; r[22] + carry
    mul  r2, r14                ; A[12]·B[8] → r[20]
    add  r15, r0                ; r[20] + low
    adc  r22, r1                ; r[21] + high
    adc  r4, r5                 ; r[22] + carry
    mul  r24, r9                ; A[13]·B[7] → r[20]
    add  r15, r0                ; r[20] + low
    adc  r22, r1                ; r[21] + high
    adc  r4, r5                 ; r[22] + carry
    mul  r10, r17               ; A[14]·B[6] → r[20]
    add  r15, r0                ; r[20] + low
    adc  r22, r1                ; r[21] + high
    adc  r4, r5                 ; r[22] + carry
    mul  r11, r7                ; A[15]·B[5] → r[20]
    add  r15, r0                ; r[20] + low
    adc  r22, r1                ; r[21] + high
    adc  r4, r5                 ; r[22] + carry
    mul  r20, r8                ; A[16]·B[4] → r[20]
    add  r15, r0                ; r[20] + low
    adc  r22, r1                ; r[21] + high
    adc  r4, r5                 ; r[22] + carry
    mul  r21, r6                ; A[17]·B[3] → r[20]
    add  r15, r0                ; r[20] + low
    adc  r22, r1                ; r[21] + high
    adc  r4, r5                 ; r[22] + carry
    mul  r16, r13               ; A[18]·B[2] → r[20]
    add  r15, r0                ; r[20] + low
    adc  r22, r1                ; r[21] + high
    adc  r4, r5                 ; r[22] + carry
    mul  r25, r3                ; A[19]·B[1] → r[20]
    add  r15, r0                ; r[20] + low
    adc  r22, r1                ; r[21] + high
    adc  r4, r5                 ; r[22] + carry
    std  Y+20, r15              ; r[20]
    ldd  r3, Z+11               ; B[11]
    mul  r18, r3                ; A[10]·B[11] → r[21]
    clr  r15
    add  r22, r0                ; r[21] + low
    adc  r4, r1                 ; r[22] + high
    adc  r15, r5                ; r[23] + carry
    mul  r23, r12               ; A[11]·B[10] → r[21]
    add  r22, r0                ; r[21] + low
    adc  r4, r1                 ; r[22] + high
    adc  r15, r5                ; r[23] + carry
    mul  r2, r19                ; A[12]·B[9] → r[21]
    add  r22, r0                ; r[21] + low
    adc  r4, r1                 ; r[22] + high
    adc  r15, r5                ; r[23] + carry
    mul  r24, r14               ; A[13]·B[8] → r[21]
    add  r22, r0                ; r[21] + low
    adc  r4, r1                 ; r[22] + high
    adc  r15, r5                ; r[23] + carry
    mul  r10, r9                ; A[14]·B[7] → r[21]
    add  r22, r0                ; r[21] + low
    adc  r4, r1                 ; r[22] + high
    adc  r15, r5                ; r[23] + carry
    mul  r11, r17               ; A[15]·B[6] → r[21]
    add  r22, r0                ; r[21] + low
    adc  r4, r1                 ; r[22] + high
    adc  r15, r5                ; r[23] + carry
    mul  r20, r7                ; A[16]·B[5] → r[21]
    add  r22, r0                ; r[21] + low
    adc  r4, r1                 ; r[22] + high
    adc  r15, r5                ; r[23] + carry
    mul  r21, r8                ; A[17]·B[4] → r[21]
    add  r22, r0                ; r[21] + low
    adc  r4, r1                 ; r[22] + high
    adc  r15, r5                ; r[23] + carry
    mul  r16, r6                ; A[18]·B[3] → r[21]
    add  r22, r0                ; r[21] + low
    adc  r4, r1                 ; r[22] + high
    adc  r15, r5                ; r[23] + carry
    mul  r25, r13               ; A[19]·B[2] → r[21]
    add  r22, r0                ; r[21] + low
    adc  r4, r1                 ; r[22] + high
    adc  r15, r5                ; r[23] + carry
    std  Y+21, r22              ; r[21]
    ldd  r13, Y+22              ; r[22]
    ldd  r0, Y+23               ; r[23]
    clr  r22
    add  r4, r13                ; r[22] + r[22]
    adc  r15, r0                ; r[23] + r[23]
    adc  r22, r5                ; r[24] + carry
    ldd  r13, Z+12              ; B[12]
    mul  r18, r13               ; A[10]·B[12] → r[22]
    add  r4, r0                 ; r[22] + low
    adc  r15, r1                ; r[23] + high
    adc  r22, r5                ; r[24] + carry
    mul  r23, r3                ; A[11]·B[11] → r[22]
    add  r4, r0                 ; r[22] + low
    adc  r15, r1                ; r[23] + high
    adc  r22, r5                ; r[24] + carry
    mul  r2, r12                ; A[12]·B[10] → r[22]
    add  r4, r0                 ; r[22] + low
    adc  r15, r1                ; r[23] + high
    adc  r22, r5                ; r[24] + carry
    mul  r24, r19               ; A[13]·B[9] → r[22]
    add  r4, r0                 ; r[22] + low
    adc  r15, r1                ; r[23] + high
    adc  r22, r5                ; r[24] + carry
    mul  r10, r14               ; A[14]·B[8] → r[22]
    add  r4, r0                 ; r[22] + low
    adc  r15, r1                ; r[23] + high
    adc  r22, r5                ; r[24] + carry
    mul  r11, r9                ; A[15]·B[7] → r[22]
    add  r4, r0                 ; r[22] + low
    adc  r15, r1                ; r[23] + high
    adc  r22, r5                ; r[24] + carry
    mul  r20, r17               ; A[16]·B[6] → r[22]
    add  r4, r0                 ; r[22] + low
    adc  r15, r1                ; r[23] + high
    adc  r22, r5                ; r[24] + carry
    mul  r21, r7                ; A[17]·B[5] → r[22]
    add  r4, r0                 ; r[22] + low
    adc  r15, r1                ; r[23] + high
    adc  r22, r5                ; r[24] + carry
    mul  r16, r8                ; A[18]·B[4] → r[22]
    add  r4, r0                 ; r[22] + low
    adc  r15, r1                ; r[23] + high
    adc  r22, r5                ; r[24] + carry
    mul  r25, r6                ; A[19]·B[3] → r[22]
    add  r4, r0                 ; r[22] + low
    adc  r15, r1                ; r[23] + high
    adc  r22, r5                ; r[24] + carry
    std  Y+22, r4               ; r[22]
    ldd  r6, Z+13               ; B[13]
    mul  r18, r6                ; A[10]·B[13] → r[23]
    clr  r4
    add  r15, r0                ; r[23] + low
    adc  r22, r1                ; r[24] + high
    adc  r4, r5                 ; r[25] + carry
    mul  r23, r13               ; A[11]·B[12] → r[23]
    add  r15, r0                ; r[23] + low
    adc  r22, r1                ; r[24] + high
    adc  r4, r5                 ; r[25] + carry
    mul  r2, r3                 ; A[12]·B[11] → r[23]
    add  r15, r0                ; r[23] + low
    adc  r22, r1                ; r[24] + high
    adc  r4, r5                 ; r[25] + carry
    mul  r24, r12               ; A[13]·B[10] → r[23]
    add  r15, r0                ; r[23] + low
    adc  r22, r1                ; r[24] + high
    adc  r4, r5                 ; r[25] + carry
    mul  r10, r19               ; A[14]·B[9] → r[23]
    add  r15, r0                ; r[23] + low
    adc  r22, r1                ; r[24] + high
    adc  r4, r5                 ; r[25] + carry
    mul  r11, r14               ; A[15]·B[8] → r[23]
    add  r15, r0                ; r[23] + low
    adc  r22, r1                ; r[24] + high
    adc  r4, r5                 ; r[25] + carry
    mul  r20, r9                ; A[16]·B[7] → r[23]
    add  r15, r0                ; r[23] + low
    adc  r22, r1                ; r[24] + high
    adc  r4, r5                 ; r[25] + carry
    mul  r21, r17               ; A[17]·B[6] → r[23]
    add  r15, r0                ; r[23] + low
    adc  r22, r1                ; r[24] + high
    adc  r4, r5                 ; r[25] + carry
    mul  r16, r7                ; A[18]·B[5] → r[23]
    add  r15, r0                ; r[23] + low
    adc  r22, r1                ; r[24] + high
    adc  r4, r5                 ; r[25] + carry
    mul  r25, r8                ; A[19]·B[4] → r[23]
    add  r15, r0                ; r[23] + low
    adc  r22, r1                ; r[24] + high
    adc  r4, r5                 ; r[25] + carry
    std  Y+23, r15              ; r[23]
    ldd  r0, Y+24               ; r[24]
    ldd  r15, Y+25              ; r[25]
    clr  r18
    add  r22, r0                ; r[24] + r[24]
    adc  r4, r15                ; r[25] + r[25]
    adc  r18, r5                ; r[26] + carry
    mul  r23, r6                ; A[11]·B[13] → r[24]
    add  r22, r0                ; r[24] + low
    adc  r4, r1                 ; r[25] + high
    adc  r18, r5                ; r[26] + carry
    mul  r2, r13                ; A[12]·B[12] → r[24]
    add  r22, r0                ; r[24] + low
    adc  r4, r1                 ; r[25] + high
    adc  r18, r5                ; r[26] + carry
    mul  r24, r3                ; A[13]·B[11] → r[24]
    add  r22, r0                ; r[24] + low
    adc  r4, r1                 ; r[25] + high
    adc  r18, r5                ; r[26] + carry
    mul  r10, r12               ; A[14]·B[10] → r[24]
    add  r22, r0                ; r[24] + low
    adc  r4, r1                 ; r[25] + high
    adc  r18, r5                ; r[26] + carry
    mul  r11, r19               ; A[15]·B[9] → r[24]
    add  r22, r0                ; r[24] + low
    adc  r4, r1                 ; r[25] + high
    adc  r18, r5                ; r[26] + carry
    mul  r20, r14               ; A[16]·B[8] → r[24]
    add  r22, r0                ; r[24] + low
    adc  r4, r1                 ; r[25] + high
    adc  r18, r5                ; r[26] + carry
    mul  r21, r9                ; A[17]·B[7] → r[24]
    add  r22, r0                ; r[24] + low
    adc  r4, r1                 ; r[25] + high
    adc  r18, r5                ; r[26] + carry
    mul  r16, r17               ; A[18]·B[6] → r[24]
    add  r22, r0                ; r[24] + low
    adc  r4, r1                 ; r[25] + high
    adc  r18, r5                ; r[26] + carry
    mul  r25, r7                ; A[19]·B[5] → r[24]
    add  r22, r0                ; r[24] + low
    adc  r4, r1                 ; r[25] + high
    adc  r18, r5                ; r[26] + carry
    ld   r15, X+                ; A[20]
    mul  r15, r8                ; A[20]·B[4] → r[24]
    add  r22, r0                ; r[24] + low
    adc  r4, r1                 ; r[25] + high
    adc  r18, r5                ; r[26] + carry
    std  Y+24, r22              ; r[24]
    mul  r2, r6                 ; A[12]·B[13] → r[25]
    clr  r2
    add  r4, r0                 ; r[25] + low
    adc  r18, r1                ; r[26] + high
    adc  r2, r5                 ; r[27] + carry
    mul  r24, r13               ; A[13]·B[12] → r[25]
    add  r4, r0                 ; r[25] + low
    adc  r18, r1                ; r[26] + high
    adc  r2, r5                 ; r[27] + carry
    mul  r10, r3                ; A[14]·B[11] → r[25]
    add  r4, r0                 ; r[25] + low
    adc  r18, r1                ; r[26] + high
    adc  r2, r5                 ; r[27] + carry
    mul  r11, r12               ; A[15]·B[10] → r[25]
    add  r4, r0                 ; r[25] + low
    adc  r18, r1                ; r[26] + high
    adc  r2, r5                 ; r[27] + carry
    mul  r20, r19               ; A[16]·B[9] → r[25]
    add  r4, r0                 ; r[25] + low
    adc  r18, r1                ; r[26] + high
    adc  r2, r5                 ; r[27] + carry
    mul  r21, r14               ; A[17]·B[8] → r[25]
    add  r4, r0                 ; r[25] + low
    adc  r18, r1                ; r[26] + high
    adc  r2, r5                 ; r[27] + carry
    mul  r16, r9                ; A[18]·B[7] → r[25]
    add  r4, r0                 ; r[25] + low
    adc  r18, r1                ; r[26] + high
    adc  r2, r5                 ; r[27] + carry
    mul  r25, r17               ; A[19]·B[6] → r[25]
    add  r4, r0                 ; r[25] + low
    adc  r18, r1                ; r[26] + high
    adc  r2, r5                 ; r[27] + carry
    mul  r15, r7                ; A[20]·B[5] → r[25]
    add  r4, r0                 ; r[25] + low
    adc  r18, r1                ; r[26] + high
    adc  r2, r5                 ; r[27] + carry
    ld   r22, X+                ; A[21]
    mul  r22, r8                ; A[21]·B[4] → r[25]
    add  r4, r0                 ; r[25] + low
    adc  r18, r1                ; r[26] + high
    adc  r2, r5                 ; r[27] + carry
    std  Y+25, r4               ; r[25]
    ldd  r0, Y+26               ; r[26]
    ldd  r23, Y+27              ; r[27]
    clr  r4
    add  r18, r0                ; r[26] + r[26]
    adc  r2, r23                ; r[27] + r[27]
    adc  r4, r5                 ; r[28] + carry
    mul  r24, r6                ; A[13]·B[13] → r[26]
    add  r18, r0                ; r[26] + low
    adc  r2, r1                 ; r[27] + high
    adc  r4, r5                 ; r[28] + carry
    mul  r10, r13               ; A[14]·B[12] → r[26]
    add  r18, r0                ; r[26] + low
    adc  r2, r1                 ; r[27] + high
    adc  r4, r5                 ; r[28] + carry
    mul  r11, r3                ; A[15]·B[11] → r[26]
    add  r18, r0                ; r[26] + low
    adc  r2, r1                 ; r[27] + high
    adc  r4, r5                 ; r[28] + carry
    mul  r20, r12               ; A[16]·B[10] → r[26]
    add  r18, r0                ; r[26] + low
    adc  r2, r1                 ; r[27] + high
    adc  r4, r5                 ; r[28] + carry
    mul  r21, r19               ; A[17]·B[9] → r[26]
    add  r18, r0                ; r[26] + low
    adc  r2, r1                 ; r[27] + high
    adc  r4, r5                 ; r[28] + carry
    mul  r16, r14               ; A[18]·B[8] → r[26]
    add  r18, r0                ; r[26] + low
    adc  r2, r1                 ; r[27] + high
    adc  r4, r5                 ; r[28] + carry
    mul  r25, r9                ; A[19]·B[7] → r[26]
    add  r18, r0                ; r[26] + low
    adc  r2, r1                 ; r[27] + high
    adc  r4, r5                 ; r[28] + carry
    mul  r15, r17               ; A[20]·B[6] → r[26]
    add  r18, r0                ; r[26] + low
    adc  r2, r1                 ; r[27] + high
    adc  r4, r5                 ; r[28] + carry
    mul  r22, r7                ; A[21]·B[5] → r[26]
    add  r18, r0                ; r[26] + low
    adc  r2, r1                 ; r[27] + high
    adc  r4, r5                 ; r[28] + carry
    ld   r23, X+                ; A[22]
    mul  r23, r8                ; A[22]·B[4] → r[26]
    add  r18, r0                ; r[26] + low
    adc  r2, r1                 ; r[27] + high
    adc  r4, r5                 ; r[28] + carry
    std  Y+26, r18              ; r[26]
    mul  r10, r6                ; A[14]·B[13] → r[27]
    clr  r10
    add  r2, r0                 ; r[27] + low
    adc  r4, r1                 ; r[28] + high
    adc  r10, r5                ; r[29] + carry
    mul  r11, r13               ; A[15]·B[12] → r[27]
    add  r2, r0                 ; r[27] + low
    adc  r4, r1                 ; r[28] + high
    adc  r10, r5                ; r[29] + carry
    mul  r20, r3                ; A[16]·B[11] → r[27]
    add  r2, r0                 ; r[27] + low
    adc  r4, r1                 ; r[28] + high
    adc  r10, r5                ; r[29] + carry
    mul  r21, r12               ; A[17]·B[10] → r[27]
    add  r2, r0                 ; r[27] + low
    adc  r4, r1                 ; r[28] + high
    adc  r10, r5                ; r[29] + carry
    mul  r16, r19               ; A[18]·B[9] → r[27]
    add  r2, r0                 ; r[27] + low
    adc  r4, r1                 ; r[28] + high
    adc  r10, r5                ; r[29] + carry
    mul  r25, r14               ; A[19]·B[8] → r[27]
    add  r2, r0                 ; r[27] + low
    adc  r4, r1                 ; r[28] + high
    adc  r10, r5                ; r[29] + carry
    mul  r15, r9                ; A[20]·B[7] → r[27]
    add  r2, r0                 ; r[27] + low
    adc  r4, r1                 ; r[28] + high
    adc  r10, r5                ; r[29] + carry
    mul  r22, r17               ; A[21]·B[6] → r[27]
    add  r2, r0                 ; r[27] + low
    adc  r4, r1                 ; r[28] + high
    adc  r10, r5                ; r[29] + carry
    mul  r23, r7                ; A[22]·B[5] → r[27]
    add  r2, r0                 ; r[27] + low
    adc  r4, r1                 ; r[28] + high
    adc  r10, r5                ; r[29] + carry
    ld   r18, X+                ; A[23]
    mul  r18, r8                ; A[23]·B[4] → r[27]
    add  r2, r0                 ; r[27] + low
    adc  r4, r1                 ; r[28] + high
    adc  r10, r5                ; r[29] + carry
    std  Y+27, r2               ; r[27]
    ldd  r2, Y+28               ; r[28]
    ldd  r8, Y+29               ; r[29]
    clr  r24
    add  r4, r2                 ; r[28] + r[28]
    adc  r10, r8                ; r[29] + r[29]
    adc  r24, r5                ; r[30] + carry
    mul  r11, r6                ; A[15]·B[13] → r[28]
    add  r4, r0                 ; r[28] + low
    adc  r10, r1                ; r[29] + high
    adc  r24, r5                ; r[30] + carry
    mul  r20, r13               ; A[16]·B[12] → r[28]
    add  r4, r0                 ; r[28] + low
    adc  r10, r1                ; r[29] + high
    adc  r24, r5                ; r[30] + carry
    mul  r21, r3                ; A[17]·B[11] → r[28]
    add  r4, r0                 ; r[28] + low
    adc  r10, r1                ; r[29] + high
    adc  r24, r5                ; r[30] + carry
    mul  r16, r12               ; A[18]·B[10] → r[28]
    add  r4, r0                 ; r[28] + low
    adc  r10, r1                ; r[29] + high
    adc  r24, r5                ; r[30] + carry
    mul  r25, r19               ; A[19]·B[9] → r[28]
    add  r4, r0                 ; r[28] + low
    adc  r10, r1                ; r[29] + high
    adc  r24, r5                ; r[30] + carry
    mul  r15, r14               ; A[20]·B[8] → r[28]
    add  r4, r0                 ; r[28] + low
    adc  r10, r1                ; r[29] + high
    adc  r24, r5                ; r[30] + carry
    mul  r22, r9                ; A[21]·B[7] → r[28]
    add  r4, r0                 ; r[28] + low
    adc  r10, r1                ; r[29] + high
    adc  r24, r5                ; r[30] + carry
    mul  r23, r17               ; A[22]·B[6] → r[28]
    add  r4, r0                 ; r[28] + low
    adc  r10, r1                ; r[29] + high
    adc  r24, r5                ; r[30] + carry
    mul  r18, r7                ; A[23]·B[5] → r[28]
    add  r4, r0                 ; r[28] + low
    adc  r10, r1                ; r[29] + high
    adc  r24, r5                ; r[30] + carry
    std  Y+28, r4               ; r[28]
    mul  r20, r6                ; A[16]·B[13] → r[29]
    clr  r2
    add  r10, r0                ; r[29] + low
    adc  r24, r1                ; r[30] + high
    adc  r2, r5                 ; r[31] + carry
    mul  r21, r13               ; A[17]·B[12] → r[29]
    add  r10, r0                ; r[29] + low
    adc  r24, r1                ; r[30] + high
    adc  r2, r5                 ; r[31] + carry
    mul  r16, r3                ; A[18]·B[11] → r[29]
    add  r10, r0                ; r[29] + low
    adc  r24, r1                ; r[30] + high
    adc  r2, r5                 ; r[31] + carry
    mul  r25, r12               ; A[19]·B[10] → r[29]
    add  r10, r0                ; r[29] + low
    adc  r24, r1                ; r[30] + high
    adc  r2, r5                 ; r[31] + carry
    mul  r15, r19               ; A[20]·B[9] → r[29]
    add  r10, r0                ; r[29] + low
    adc  r24, r1                ; r[30] + high
    adc  r2, r5                 ; r[31] + carry
    mul  r22, r14               ; A[21]·B[8] → r[29]
    add  r10, r0                ; r[29] + low
    adc  r24, r1                ; r[30] + high
    adc  r2, r5                 ; r[31] + carry
    mul  r23, r9                ; A[22]·B[7] → r[29]
    add  r10, r0                ; r[29] + low
    adc  r24, r1                ; r[30] + high
    adc  r2, r5                 ; r[31] + carry
    mul  r18, r17               ; A[23]·B[6] → r[29]
    add  r10, r0                ; r[29] + low
    adc  r24, r1                ; r[30] + high
    adc  r2, r5                 ; r[31] + carry
    std  Y+29, r10              ; r[29]
    ldd  r4, Y+30               ; r[30]
    ldd  r7, Y+31               ; r[31]
    clr  r8
    add  r24, r4                ; r[30] + r[30]
    adc  r2, r7                 ; r[31] + r[31]
    adc  r8, r5                 ; r[32] + carry
    mul  r21, r6                ; A[17]·B[13] → r[30]
    add  r24, r0                ; r[30] + low
    adc  r2, r1                 ; r[31] + high
    adc  r8, r5                 ; r[32] + carry
    mul  r16, r13               ; A[18]·B[12] → r[30]
    add  r24, r0                ; r[30] + low
    adc  r2, r1                 ; r[31] + high
    adc  r8, r5                 ; r[32] + carry
    mul  r25, r3                ; A[19]·B[11] → r[30]
    add  r24, r0                ; r[30] + low
    adc  r2, r1                 ; r[31] + high
    adc  r8, r5                 ; r[32] + carry
    mul  r15, r12               ; A[20]·B[10] → r[30]
    add  r24, r0                ; r[30] + low
    adc  r2, r1                 ; r[31] + high
    adc  r8, r5                 ; r[32] + carry
    mul  r22, r19               ; A[21]·B[9] → r[30]
    add  r24, r0                ; r[30] + low
    adc  r2, r1                 ; r[31] + high
    adc  r8, r5                 ; r[32] + carry
    mul  r23, r14               ; A[22]·B[8] → r[30]
    add  r24, r0                ; r[30] + low
    adc  r2, r1                 ; r[31] + high
    adc  r8, r5                 ; r[32] + carry
    mul  r18, r9                ; A[23]·B[7] → r[30]
    add  r24, r0                ; r[30] + low
    adc  r2, r1                 ; r[31] + high
    adc  r8, r5                 ; r[32] + carry
    std  Y+30, r24              ; r[30]
    mul  r16, r6                ; A[18]·B[13] → r[31]
    clr  r4
    add  r2, r0                 ; r[31] + low
    adc  r8, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    mul  r25, r13               ; A[19]·B[12] → r[31]
    add  r2, r0                 ; r[31] + low
    adc  r8, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    mul  r15, r3                ; A[20]·B[11] → r[31]
    add  r2, r0                 ; r[31] + low
    adc  r8, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    mul  r22, r12               ; A[21]·B[10] → r[31]
    add  r2, r0                 ; r[31] + low
    adc  r8, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    mul  r23, r19               ; A[22]·B[9] → r[31]
    add  r2, r0                 ; r[31] + low
    adc  r8, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    mul  r18, r14               ; A[23]·B[8] → r[31]
    add  r2, r0                 ; r[31] + low
    adc  r8, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    std  Y+31, r2               ; r[31]
    ldd  r2, Y+32               ; r[32]
    ldd  r7, Y+33               ; r[33]
    clr  r9
    add  r8, r2                 ; r[32] + r[32]
    adc  r4, r7                 ; r[33] + r[33]
    adc  r9, r5                 ; r[34] + carry
    mul  r25, r6                ; A[19]·B[13] → r[32]
    add  r8, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r9, r5                 ; r[34] + carry
    mul  r15, r13               ; A[20]·B[12] → r[32]
    add  r8, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r9, r5                 ; r[34] + carry
    mul  r22, r3                ; A[21]·B[11] → r[32]
    add  r8, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r9, r5                 ; r[34] + carry
    mul  r23, r12               ; A[22]·B[10] → r[32]
    add  r8, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r9, r5                 ; r[34] + carry
    mul  r18, r19               ; A[23]·B[9] → r[32]
    add  r8, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r9, r5                 ; r[34] + carry
    std  Y+32, r8               ; r[32]
    mul  r15, r6                ; A[20]·B[13] → r[33]
    clr  r2
    add  r4, r0                 ; r[33] + low
    adc  r9, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    mul  r22, r13               ; A[21]·B[12] → r[33]
    add  r4, r0                 ; r[33] + low
    adc  r9, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    mul  r23, r3                ; A[22]·B[11] → r[33]
    add  r4, r0                 ; r[33] + low
    adc  r9, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    mul  r18, r12               ; A[23]·B[10] → r[33]
    add  r4, r0                 ; r[33] + low
    adc  r9, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    std  Y+33, r4               ; r[33]
    ldd  r4, Y+34               ; r[34]
    ldd  r7, Y+35               ; r[35]
    clr  r8
    add  r9, r4                 ; r[34] + r[34]
    adc  r2, r7                 ; r[35] + r[35]
    adc  r8, r5                 ; r[36] + carry
    ldd  r4, Z+14               ; B[14]
    mul  r15, r4                ; A[20]·B[14] → r[34]
    add  r9, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r8, r5                 ; r[36] + carry
    mul  r22, r6                ; A[21]·B[13] → r[34]
    add  r9, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r8, r5                 ; r[36] + carry
    mul  r23, r13               ; A[22]·B[12] → r[34]
    add  r9, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r8, r5                 ; r[36] + carry
    mul  r18, r3                ; A[23]·B[11] → r[34]
    add  r9, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r8, r5                 ; r[36] + carry
    std  Y+34, r9               ; r[34]
    ldd  r3, Z+15               ; B[15]
    mul  r15, r3                ; A[20]·B[15] → r[35]
    clr  r7
    add  r2, r0                 ; r[35] + low
    adc  r8, r1                 ; r[36] + high
    adc  r7, r5                 ; r[37] + carry
    mul  r22, r4                ; A[21]·B[14] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r8, r1                 ; r[36] + high
    adc  r7, r5                 ; r[37] + carry
    mul  r23, r6                ; A[22]·B[13] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r8, r1                 ; r[36] + high
    adc  r7, r5                 ; r[37] + carry
    mul  r18, r13               ; A[23]·B[12] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r8, r1                 ; r[36] + high
    adc  r7, r5                 ; r[37] + carry
    std  Y+35, r2               ; r[35]
    ldd  r2, Y+36               ; r[36]
    ldd  r11, Y+37              ; r[37]
    clr  r9
    add  r8, r2                 ; r[36] + r[36]
    adc  r7, r11                ; r[37] + r[37]
    adc  r9, r5                 ; r[38] + carry
    ldd  r2, Z+16               ; B[16]
    mul  r15, r2                ; A[20]·B[16] → r[36]
    add  r8, r0                 ; r[36] + low
    adc  r7, r1                 ; r[37] + high
    adc  r9, r5                 ; r[38] + carry
    mul  r22, r3                ; A[21]·B[15] → r[36]
    add  r8, r0                 ; r[36] + low
    adc  r7, r1                 ; r[37] + high
    adc  r9, r5                 ; r[38] + carry
    mul  r23, r4                ; A[22]·B[14] → r[36]
    add  r8, r0                 ; r[36] + low
    adc  r7, r1                 ; r[37] + high
    adc  r9, r5                 ; r[38] + carry
    mul  r18, r6                ; A[23]·B[13] → r[36]
    add  r8, r0                 ; r[36] + low
    adc  r7, r1                 ; r[37] + high
    adc  r9, r5                 ; r[38] + carry
    std  Y+36, r8               ; r[36]
    ldd  r11, Z+17              ; B[17]
    mul  r15, r11               ; A[20]·B[17] → r[37]
    clr  r6
    add  r7, r0                 ; r[37] + low
    adc  r9, r1                 ; r[38] + high
    adc  r6, r5                 ; r[39] + carry
    mul  r22, r2                ; A[21]·B[16] → r[37]
    add  r7, r0                 ; r[37] + low
    adc  r9, r1                 ; r[38] + high
    adc  r6, r5                 ; r[39] + carry
    mul  r23, r3                ; A[22]·B[15] → r[37]
    add  r7, r0                 ; r[37] + low
    adc  r9, r1                 ; r[38] + high
    adc  r6, r5                 ; r[39] + carry
    mul  r18, r4                ; A[23]·B[14] → r[37]
    add  r7, r0                 ; r[37] + low
    adc  r9, r1                 ; r[38] + high
    adc  r6, r5                 ; r[39] + carry
    std  Y+37, r7               ; r[37]
    ldd  r4, Y+38               ; r[38]
    ldd  r7, Y+39               ; r[39]
    clr  r8
    add  r9, r4                 ; r[38] + r[38]
    adc  r6, r7                 ; r[39] + r[39]
    adc  r8, r5                 ; r[40] + carry
    ldd  r4, Z+18               ; B[18]
    mul  r15, r4                ; A[20]·B[18] → r[38]
    add  r9, r0                 ; r[38] + low
    adc  r6, r1                 ; r[39] + high
    adc  r8, r5                 ; r[40] + carry
    mul  r22, r11               ; A[21]·B[17] → r[38]
    add  r9, r0                 ; r[38] + low
    adc  r6, r1                 ; r[39] + high
    adc  r8, r5                 ; r[40] + carry
    mul  r23, r2                ; A[22]·B[16] → r[38]
    add  r9, r0                 ; r[38] + low
    adc  r6, r1                 ; r[39] + high
    adc  r8, r5                 ; r[40] + carry
    mul  r18, r3                ; A[23]·B[15] → r[38]
    add  r9, r0                 ; r[38] + low
    adc  r6, r1                 ; r[39] + high
    adc  r8, r5                 ; r[40] + carry
    std  Y+38, r9               ; r[38]
    ldd  r3, Z+19               ; B[19]
    mul  r15, r3                ; A[20]·B[19] → r[39]
    clr  r7
    add  r6, r0                 ; r[39] + low
    adc  r8, r1                 ; r[40] + high
    adc  r7, r5                 ; r[41] + carry
    mul  r22, r4                ; A[21]·B[18] → r[39]
    add  r6, r0                 ; r[39] + low
    adc  r8, r1                 ; r[40] + high
    adc  r7, r5                 ; r[41] + carry
    mul  r23, r11               ; A[22]·B[17] → r[39]
    add  r6, r0                 ; r[39] + low
    adc  r8, r1                 ; r[40] + high
    adc  r7, r5                 ; r[41] + carry
    mul  r18, r2                ; A[23]·B[16] → r[39]
    add  r6, r0                 ; r[39] + low
    adc  r8, r1                 ; r[40] + high
    adc  r7, r5                 ; r[41] + carry
    std  Y+39, r6               ; r[39]
    ldd  r2, Y+40               ; r[40]
    ldd  r6, Y+41               ; r[41]
    clr  r9
    add  r8, r2                 ; r[40] + r[40]
    adc  r7, r6                 ; r[41] + r[41]
    adc  r9, r5                 ; r[42] + carry
    ldd  r2, Z+20               ; B[20]
    mul  r15, r2                ; A[20]·B[20] → r[40]
    add  r8, r0                 ; r[40] + low
    adc  r7, r1                 ; r[41] + high
    adc  r9, r5                 ; r[42] + carry
    mul  r22, r3                ; A[21]·B[19] → r[40]
    add  r8, r0                 ; r[40] + low
    adc  r7, r1                 ; r[41] + high
    adc  r9, r5                 ; r[42] + carry
    mul  r23, r4                ; A[22]·B[18] → r[40]
    add  r8, r0                 ; r[40] + low
    adc  r7, r1                 ; r[41] + high
    adc  r9, r5                 ; r[42] + carry
    mul  r18, r11               ; A[23]·B[17] → r[40]
    add  r8, r0                 ; r[40] + low
    adc  r7, r1                 ; r[41] + high
    adc  r9, r5                 ; r[42] + carry
    std  Y+40, r8               ; r[40]
    ldd  r11, Z+21              ; B[21]
    mul  r15, r11               ; A[20]·B[21] → r[41]
    clr  r6
    add  r7, r0                 ; r[41] + low
    adc  r9, r1                 ; r[42] + high
    adc  r6, r5                 ; r[43] + carry
    mul  r22, r2                ; A[21]·B[20] → r[41]
    add  r7, r0                 ; r[41] + low
    adc  r9, r1                 ; r[42] + high
    adc  r6, r5                 ; r[43] + carry
    mul  r23, r3                ; A[22]·B[19] → r[41]
    add  r7, r0                 ; r[41] + low
    adc  r9, r1                 ; r[42] + high
    adc  r6, r5                 ; r[43] + carry
    mul  r18, r4                ; A[23]·B[18] → r[41]
    add  r7, r0                 ; r[41] + low
    adc  r9, r1                 ; r[42] + high
    adc  r6, r5                 ; r[43] + carry
    std  Y+41, r7               ; r[41]
    ldd  r4, Y+42               ; r[42]
    ldd  r7, Y+43               ; r[43]
    clr  r8
    add  r9, r4                 ; r[42] + r[42]
    adc  r6, r7                 ; r[43] + r[43]
    adc  r8, r5                 ; r[44] + carry
    ldd  r4, Z+22               ; B[22]
    mul  r15, r4                ; A[20]·B[22] → r[42]
    add  r9, r0                 ; r[42] + low
    adc  r6, r1                 ; r[43] + high
    adc  r8, r5                 ; r[44] + carry
    mul  r22, r11               ; A[21]·B[21] → r[42]
    add  r9, r0                 ; r[42] + low
    adc  r6, r1                 ; r[43] + high
    adc  r8, r5                 ; r[44] + carry
    mul  r23, r2                ; A[22]·B[20] → r[42]
    add  r9, r0                 ; r[42] + low
    adc  r6, r1                 ; r[43] + high
    adc  r8, r5                 ; r[44] + carry
    mul  r18, r3                ; A[23]·B[19] → r[42]
    add  r9, r0                 ; r[42] + low
    adc  r6, r1                 ; r[43] + high
    adc  r8, r5                 ; r[44] + carry
    std  Y+42, r9               ; r[42]
    ldd  r3, Z+23               ; B[23]
    mul  r15, r3                ; A[20]·B[23] → r[43]
    clr  r7
    add  r6, r0                 ; r[43] + low
    adc  r8, r1                 ; r[44] + high
    adc  r7, r5                 ; r[45] + carry
    mul  r22, r4                ; A[21]·B[22] → r[43]
    add  r6, r0                 ; r[43] + low
    adc  r8, r1                 ; r[44] + high
    adc  r7, r5                 ; r[45] + carry
    mul  r23, r11               ; A[22]·B[21] → r[43]
    add  r6, r0                 ; r[43] + low
    adc  r8, r1                 ; r[44] + high
    adc  r7, r5                 ; r[45] + carry
    mul  r18, r2                ; A[23]·B[20] → r[43]
    add  r6, r0                 ; r[43] + low
    adc  r8, r1                 ; r[44] + high
    adc  r7, r5                 ; r[45] + carry
    std  Y+43, r6               ; r[43]
    mul  r22, r3                ; A[21]·B[23] → r[44]
    clr  r2
    add  r8, r0                 ; r[44] + low
    adc  r7, r1                 ; r[45] + high
    adc  r2, r5                 ; r[46] + carry
    mul  r23, r4                ; A[22]·B[22] → r[44]
    add  r8, r0                 ; r[44] + low
    adc  r7, r1                 ; r[45] + high
    adc  r2, r5                 ; r[46] + carry
    mul  r18, r11               ; A[23]·B[21] → r[44]
    add  r8, r0                 ; r[44] + low
    adc  r7, r1                 ; r[45] + high
    adc  r2, r5                 ; r[46] + carry
    std  Y+44, r8               ; r[44]
    mul  r23, r3                ; A[22]·B[23] → r[45]
    clr  r11
    add  r7, r0                 ; r[45] + low
    adc  r2, r1                 ; r[46] + high
    adc  r11, r5                ; r[47] + carry
    mul  r18, r4                ; A[23]·B[22] → r[45]
    add  r7, r0                 ; r[45] + low
    adc  r2, r1                 ; r[46] + high
    adc  r11, r5                ; r[47] + carry
    std  Y+45, r7               ; r[45]
    mul  r18, r3                ; A[23]·B[23] → r[46]
    add  r2, r0                 ; r[46] + low
    adc  r11, r1                ; r[47] + high
    std  Y+46, r2               ; r[46]
    std  Y+47, r11              ; r[47]
mp192_mul_coc.leave:            ; restore the caller’s registers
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
    .size mp192_mul_coc, . - mp192_mul_coc
