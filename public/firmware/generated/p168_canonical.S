; p168_canonical: r = A mod p, below p, for p = 2^168 − 2^8 − 1.
; r, A and B are 21 bytes, little-endian, at r25:r24, r23:r22 and r21:r20. r may alias an input.
; Values may exceed p unless said otherwise. Branch-free. Not re-entrant: the scratch is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .section .text.p168_canonical, "ax", @progbits
    .global p168_canonical
    .type p168_canonical, @function
p168_canonical:
p168_canonical.enter:           ; save the caller’s registers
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
    movw r30, r22               ; pointer to A
p168_canonical.subtract:        ; subtract p
    clr  r2
    dec  r2
    mov  r3, r2                 ; copy p’s FF
    lsl  r3                     ; FE, or 00
    ldd  r4, Z+0                ; A[0]
    sub  r4, r2                 ; A[0] − p’s FF
    ldd  r5, Z+1                ; A[1]
    sbc  r5, r3                 ; A[1] − p’s FE
    ldd  r3, Z+2                ; A[2]
    sbc  r3, r2                 ; A[2] − p’s FF
    ldd  r6, Z+3                ; A[3]
    sbc  r6, r2                 ; A[3] − p’s FF
    ldd  r7, Z+4                ; A[4]
    sbc  r7, r2                 ; A[4] − p’s FF
    ldd  r8, Z+5                ; A[5]
    sbc  r8, r2                 ; A[5] − p’s FF
    ldd  r9, Z+6                ; A[6]
    sbc  r9, r2                 ; A[6] − p’s FF
    ldd  r10, Z+7               ; A[7]
    sbc  r10, r2                ; A[7] − p’s FF
    ldd  r11, Z+8               ; A[8]
    sbc  r11, r2                ; A[8] − p’s FF
    ldd  r12, Z+9               ; A[9]
    sbc  r12, r2                ; A[9] − p’s FF
    ldd  r13, Z+10              ; A[10]
    sbc  r13, r2                ; A[10] − p’s FF
    ldd  r14, Z+11              ; A[11]
    sbc  r14, r2                ; A[11] − p’s FF
    ldd  r15, Z+12              ; A[12]
    sbc  r15, r2                ; A[12] − p’s FF
    ldd  r16, Z+13              ; A[13]
    sbc  r16, r2                ; A[13] − p’s FF
    ldd  r17, Z+14              ; A[14]
    sbc  r17, r2                ; A[14] − p’s FF
    ldd  r18, Z+15              ; A[15]
    sbc  r18, r2                ; A[15] − p’s FF
    ldd  r19, Z+16              ; A[16]
    sbc  r19, r2                ; A[16] − p’s FF
    ldd  r20, Z+17              ; A[17]
    sbc  r20, r2                ; A[17] − p’s FF
    ldd  r21, Z+18              ; A[18]
    sbc  r21, r2                ; A[18] − p’s FF
    ldd  r22, Z+19              ; A[19]
    sbc  r22, r2                ; A[19] − p’s FF
    ldd  r23, Z+20              ; A[20]
    sbc  r23, r2                ; A[20] − p’s FF
p168_canonical.restore:         ; add p back if A was below it, and store
    sbc  r2, r2                 ; FF after an overflow, else 00
    mov  r26, r2                ; copy p’s FF
    lsl  r26                    ; FE, or 00
    add  r4, r2                 ; sum[0] + p’s FF
    movw r30, r24               ; pointer to r
    std  Z+0, r4                ; r[0]
    adc  r5, r26                ; sum[1] + p’s FE
    std  Z+1, r5                ; r[1]
    adc  r3, r2                 ; sum[2] + p’s FF
    std  Z+2, r3                ; r[2]
    adc  r6, r2                 ; sum[3] + p’s FF
    std  Z+3, r6                ; r[3]
    adc  r7, r2                 ; sum[4] + p’s FF
    std  Z+4, r7                ; r[4]
    adc  r8, r2                 ; sum[5] + p’s FF
    std  Z+5, r8                ; r[5]
    adc  r9, r2                 ; sum[6] + p’s FF
    std  Z+6, r9                ; r[6]
    adc  r10, r2                ; sum[7] + p’s FF
    std  Z+7, r10               ; r[7]
    adc  r11, r2                ; sum[8] + p’s FF
    std  Z+8, r11               ; r[8]
    adc  r12, r2                ; sum[9] + p’s FF
    std  Z+9, r12               ; r[9]
    adc  r13, r2                ; sum[10] + p’s FF
    std  Z+10, r13              ; r[10]
    adc  r14, r2                ; sum[11] + p’s FF
    std  Z+11, r14              ; r[11]
    adc  r15, r2                ; sum[12] + p’s FF
    std  Z+12, r15              ; r[12]
    adc  r16, r2                ; sum[13] + p’s FF
    std  Z+13, r16              ; r[13]
    adc  r17, r2                ; sum[14] + p’s FF
    std  Z+14, r17              ; r[14]
    adc  r18, r2                ; sum[15] + p’s FF
    std  Z+15, r18              ; r[15]
    adc  r19, r2                ; sum[16] + p’s FF
    std  Z+16, r19              ; r[16]
    adc  r20, r2                ; sum[17] + p’s FF
    std  Z+17, r20              ; r[17]
    adc  r21, r2                ; sum[18] + p’s FF
    std  Z+18, r21              ; r[18]
    adc  r22, r2                ; sum[19] + p’s FF
    std  Z+19, r22              ; r[19]
    adc  r23, r2                ; sum[20] + p’s FF
    std  Z+20, r23              ; r[20]
p168_canonical.leave:           ; restore the caller’s registers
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
    .size p168_canonical, . - p168_canonical
