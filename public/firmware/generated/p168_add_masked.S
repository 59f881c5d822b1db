; p168_add_masked: r = A + B mod p, for p = 2^168 − 2^8 − 1.
; r, A and B are 21 bytes, little-endian, at r25:r24, r23:r22 and r21:r20. r may alias an input.
; Values may exceed p unless said otherwise. Branch-free. Not re-entrant: the scratch is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .section .text.p168_add_masked, "ax", @progbits
    .global p168_add_masked
    .type p168_add_masked, @function
p168_add_masked:
p168_add_masked.enter:          ; save the caller’s registers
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
p168_add_masked.sum:            ; A + B
    ldd  r2, Z+0                ; A[0]
    ldd  r3, Y+0                ; B[0]
    add  r2, r3                 ; A[0] + B[0]
    ldd  r3, Z+1                ; A[1]
    ldd  r4, Y+1                ; B[1]
    adc  r3, r4                 ; A[1] + B[1]
    ldd  r4, Z+2                ; A[2]
    ldd  r5, Y+2                ; B[2]
    adc  r4, r5                 ; A[2] + B[2]
    ldd  r5, Z+3                ; A[3]
    ldd  r6, Y+3                ; B[3]
    adc  r5, r6                 ; A[3] + B[3]
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+4                ; B[4]
    adc  r6, r7                 ; A[4] + B[4]
    ldd  r7, Z+5                ; A[5]
    ldd  r8, Y+5                ; B[5]
    adc  r7, r8                 ; A[5] + B[5]
    ldd  r8, Z+6                ; A[6]
    ldd  r9, Y+6                ; B[6]
    adc  r8, r9                 ; A[6] + B[6]
    ldd  r9, Z+7                ; A[7]
    ldd  r10, Y+7               ; B[7]
    adc  r9, r10                ; A[7] + B[7]
    ldd  r10, Z+8               ; A[8]
    ldd  r11, Y+8               ; B[8]
    adc  r10, r11               ; A[8] + B[8]
    ldd  r11, Z+9               ; A[9]
    ldd  r12, Y+9               ; B[9]
    adc  r11, r12               ; A[9] + B[9]
    ldd  r12, Z+10              ; A[10]
    ldd  r13, Y+10              ; B[10]
    adc  r12, r13               ; A[10] + B[10]
    ldd  r13, Z+11              ; A[11]
    ldd  r14, Y+11              ; B[11]
    adc  r13, r14               ; A[11] + B[11]
    ldd  r14, Z+12              ; A[12]
    ldd  r15, Y+12              ; B[12]
    adc  r14, r15               ; A[12] + B[12]
    ldd  r15, Z+13              ; A[13]
    ldd  r16, Y+13              ; B[13]
    adc  r15, r16               ; A[13] + B[13]
    ldd  r16, Z+14              ; A[14]
    ldd  r17, Y+14              ; B[14]
    adc  r16, r17               ; A[14] + B[14]
    ldd  r17, Z+15              ; A[15]
    ldd  r18, Y+15              ; B[15]
    adc  r17, r18               ; A[15] + B[15]
    ldd  r18, Z+16              ; A[16]
    ldd  r19, Y+16              ; B[16]
    adc  r18, r19               ; A[16] + B[16]
    ldd  r19, Z+17              ; A[17]
    ldd  r20, Y+17              ; B[17]
    adc  r19, r20               ; A[17] + B[17]
    ldd  r20, Z+18              ; A[18]
    ldd  r21, Y+18              ; B[18]
    adc  r20, r21               ; A[18] + B[18]
    ldd  r21, Z+19              ; A[19]
    ldd  r22, Y+19              ; B[19]
    adc  r21, r22               ; A[19] + B[19]
    ldd  r22, Z+20              ; A[20]
    ldd  r23, Y+20              ; B[20]
    adc  r22, r23               ; A[20] + B[20]
p168_add_masked.correct1:       ; subtract p if that overflowed, else 0
    sbc  r26, r26               ; FF after an overflow, else 00
    mov  r23, r26               ; copy p’s FF
    lsl  r23                    ; FE, or 00
    sub  r2, r26                ; sum[0] − p’s FF
    sbc  r3, r23                ; sum[1] − p’s FE
    sbc  r4, r26                ; sum[2] − p’s FF
    sbc  r5, r26                ; sum[3] − p’s FF
    sbc  r6, r26                ; sum[4] − p’s FF
    sbc  r7, r26                ; sum[5] − p’s FF
    sbc  r8, r26                ; sum[6] − p’s FF
    sbc  r9, r26                ; sum[7] − p’s FF
    sbc  r10, r26               ; sum[8] − p’s FF
    sbc  r11, r26               ; sum[9] − p’s FF
    sbc  r12, r26               ; sum[10] − p’s FF
    sbc  r13, r26               ; sum[11] − p’s FF
    sbc  r14, r26               ; sum[12] − p’s FF
    sbc  r15, r26               ; sum[13] − p’s FF
    sbc  r16, r26               ; sum[14] − p’s FF
    sbc  r17, r26               ; sum[15] − p’s FF
    sbc  r18, r26               ; sum[16] − p’s FF
    sbc  r19, r26               ; sum[17] − p’s FF
    sbc  r20, r26               ; sum[18] − p’s FF
    sbc  r21, r26               ; sum[19] − p’s FF
    sbc  r22, r26               ; sum[20] − p’s FF
p168_add_masked.correct2:       ; subtract p again if still out of range, and store
    clr  r23                    ; zero
    adc  r26, r23               ; if the correction wrapped back into range, FF becomes 00
    mov  r23, r26               ; copy p’s FF
    lsl  r23                    ; FE, or 00
    sub  r2, r26                ; sum[0] − p’s FF
    movw r30, r24               ; pointer to r
    std  Z+0, r2                ; r[0]
    sbc  r3, r23                ; sum[1] − p’s FE
    std  Z+1, r3                ; r[1]
    sbc  r4, r26                ; sum[2] − p’s FF
    std  Z+2, r4                ; r[2]
    sbc  r5, r26                ; sum[3] − p’s FF
    std  Z+3, r5                ; r[3]
    sbc  r6, r26                ; sum[4] − p’s FF
    std  Z+4, r6                ; r[4]
    sbc  r7, r26                ; sum[5] − p’s FF
    std  Z+5, r7                ; r[5]
    sbc  r8, r26                ; sum[6] − p’s FF
    std  Z+6, r8                ; r[6]
    sbc  r9, r26                ; sum[7] − p’s FF
    std  Z+7, r9                ; r[7]
    sbc  r10, r26               ; sum[8] − p’s FF
    std  Z+8, r10               ; r[8]
    sbc  r11, r26               ; sum[9] − p’s FF
    std  Z+9, r11               ; r[9]
    sbc  r12, r26               ; sum[10] − p’s FF
    std  Z+10, r12              ; r[10]
    sbc  r13, r26               ; sum[11] − p’s FF
    std  Z+11, r13              ; r[11]
    sbc  r14, r26               ; sum[12] − p’s FF
    std  Z+12, r14              ; r[12]
    sbc  r15, r26               ; sum[13] − p’s FF
    std  Z+13, r15              ; r[13]
    sbc  r16, r26               ; sum[14] − p’s FF
    std  Z+14, r16              ; r[14]
    sbc  r17, r26               ; sum[15] − p’s FF
    std  Z+15, r17              ; r[15]
    sbc  r18, r26               ; sum[16] − p’s FF
    std  Z+16, r18              ; r[16]
    sbc  r19, r26               ; sum[17] − p’s FF
    std  Z+17, r19              ; r[17]
    sbc  r20, r26               ; sum[18] − p’s FF
    std  Z+18, r20              ; r[18]
    sbc  r21, r26               ; sum[19] − p’s FF
    std  Z+19, r21              ; r[19]
    sbc  r22, r26               ; sum[20] − p’s FF
    std  Z+20, r22              ; r[20]
p168_add_masked.leave:          ; restore the caller’s registers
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
    ret
    .size p168_add_masked, . - p168_add_masked
