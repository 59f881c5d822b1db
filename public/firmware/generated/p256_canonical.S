; p256_canonical: r = A mod p, below p, for p = 2^256 − 2^224 + 2^192 + 2^96 − 1.
; r, A and B are 32 bytes, little-endian, at r25:r24, r23:r22 and r21:r20. r may alias an input.
; Values may exceed p unless said otherwise. Branch-free. Not re-entrant: the scratch is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 6
    .section .text.p256_canonical, "ax", @progbits
    .global p256_canonical
    .type p256_canonical, @function
p256_canonical:
p256_canonical.enter:           ; save the caller’s registers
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
p256_canonical.subtract:        ; subtract p
    clr  r2
    dec  r2
    clr  r3
    inc  r3
    ldd  r4, Z+0                ; A[0]
    sub  r4, r2                 ; A[0] − p’s FF
    ldd  r5, Z+1                ; A[1]
    sbc  r5, r2                 ; A[1] − p’s FF
    ldd  r6, Z+2                ; A[2]
    sbc  r6, r2                 ; A[2] − p’s FF
    ldd  r7, Z+3                ; A[3]
    sbc  r7, r2                 ; A[3] − p’s FF
    ldd  r8, Z+4                ; A[4]
    sbc  r8, r2                 ; A[4] − p’s FF
    ldd  r9, Z+5                ; A[5]
    sbc  r9, r2                 ; A[5] − p’s FF
    ldd  r10, Z+6               ; A[6]
    sbc  r10, r2                ; A[6] − p’s FF
    ldd  r11, Z+7               ; A[7]
    sbc  r11, r2                ; A[7] − p’s FF
    ldd  r12, Z+8               ; A[8]
    sbc  r12, r2                ; A[8] − p’s FF
    ldd  r13, Z+9               ; A[9]
    sbc  r13, r2                ; A[9] − p’s FF
    ldd  r14, Z+10              ; A[10]
    sbc  r14, r2                ; A[10] − p’s FF
    ldd  r15, Z+11              ; A[11]
    sbc  r15, r2                ; A[11] − p’s FF
    ldd  r16, Z+12              ; A[12]
    clr  r17                    ; zero
    sbc  r16, r17               ; A[12] − borrow
    ldd  r18, Z+13              ; A[13]
    sbc  r18, r17               ; A[13] − borrow
    ldd  r19, Z+14              ; A[14]
    sbc  r19, r17               ; A[14] − borrow
    ldd  r20, Z+15              ; A[15]
    sbc  r20, r17               ; A[15] − borrow
    ldd  r21, Z+16              ; A[16]
    sbc  r21, r17               ; A[16] − borrow
    ldd  r22, Z+17              ; A[17]
    sbc  r22, r17               ; A[17] − borrow
    ldd  r23, Z+18              ; A[18]
    sbc  r23, r17               ; A[18] − borrow
    ldd  r26, Z+19              ; A[19]
    sbc  r26, r17               ; A[19] − borrow
    ldd  r27, Z+20              ; A[20]
    sbc  r27, r17               ; A[20] − borrow
    ldd  r28, Z+21              ; A[21]
    sbc  r28, r17               ; A[21] − borrow
    ldd  r29, Z+22              ; A[22]
    sbc  r29, r17               ; A[22] − borrow
    ldd  r0, Z+23               ; A[23]
    sbc  r0, r17                ; A[23] − borrow
    ldd  r1, Z+24               ; A[24]
    sbc  r1, r3                 ; A[24] − p’s 01
    ldd  r3, Z+25               ; A[25]
    sbc  r3, r17                ; A[25] − borrow
    sts  scratch.spill+0, r3    ; sum[25]
    ldd  r3, Z+26               ; A[26]
    sbc  r3, r17                ; A[26] − borrow
    sts  scratch.spill+1, r3    ; sum[26]
    ldd  r3, Z+27               ; A[27]
    sbc  r3, r17                ; A[27] − borrow
    sts  scratch.spill+2, r3    ; sum[27]
    ldd  r3, Z+28               ; A[28]
    sbc  r3, r2                 ; A[28] − p’s FF
    sts  scratch.spill+3, r3    ; sum[28]
    ldd  r3, Z+29               ; A[29]
    sbc  r3, r2                 ; A[29] − p’s FF
    sts  scratch.spill+4, r3    ; sum[29]
    ldd  r3, Z+30               ; A[30]
    sbc  r3, r2                 ; A[30] − p’s FF
    sts  scratch.spill+5, r3    ; sum[30]
    ldd  r3, Z+31               ; A[31]
    sbc  r3, r2                 ; A[31] − p’s FF
    sbc  r17, r17               ; FF if all 257 bits were below p
p256_canonical.restore:         ; add p or 0 back, and store
    mov  r2, r17                ; copy p’s FF
    neg  r2
    add  r4, r17                ; sum[0] + p’s FF
    movw r30, r24               ; pointer to r
    std  Z+0, r4                ; r[0]
    adc  r5, r17                ; sum[1] + p’s FF
    std  Z+1, r5                ; r[1]
    adc  r6, r17                ; sum[2] + p’s FF
    std  Z+2, r6                ; r[2]
    adc  r7, r17                ; sum[3] + p’s FF
    std  Z+3, r7                ; r[3]
    adc  r8, r17                ; sum[4] + p’s FF
    std  Z+4, r8                ; r[4]
    adc  r9, r17                ; sum[5] + p’s FF
    std  Z+5, r9                ; r[5]
    adc  r10, r17               ; sum[6] + p’s FF
    std  Z+6, r10               ; r[6]
    adc  r11, r17               ; sum[7] + p’s FF
    std  Z+7, r11               ; r[7]
    adc  r12, r17               ; sum[8] + p’s FF
    std  Z+8, r12               ; r[8]
    adc  r13, r17               ; sum[9] + p’s FF
    std  Z+9, r13               ; r[9]
    adc  r14, r17               ; sum[10] + p’s FF
    std  Z+10, r14              ; r[10]
    adc  r15, r17               ; sum[11] + p’s FF
    std  Z+11, r15              ; r[11]
    clr  r4                     ; zero
    adc  r16, r4                ; sum[12] + carry
    std  Z+12, r16              ; r[12]
    adc  r18, r4                ; sum[13] + carry
    std  Z+13, r18              ; r[13]
    adc  r19, r4                ; sum[14] + carry
    std  Z+14, r19              ; r[14]
    adc  r20, r4                ; sum[15] + carry
    std  Z+15, r20              ; r[15]
    adc  r21, r4                ; sum[16] + carry
    std  Z+16, r21              ; r[16]
    adc  r22, r4                ; sum[17] + carry
    std  Z+17, r22              ; r[17]
    adc  r23, r4                ; sum[18] + carry
    std  Z+18, r23              ; r[18]
    adc  r26, r4                ; sum[19] + carry
    std  Z+19, r26              ; r[19]
    adc  r27, r4                ; sum[20] + carry
    std  Z+20, r27              ; r[20]
    adc  r28, r4                ; sum[21] + carry
    std  Z+21, r28              ; r[21]
    adc  r29, r4                ; sum[22] + carry
    std  Z+22, r29              ; r[22]
    adc  r0, r4                 ; sum[23] + carry
    std  Z+23, r0               ; r[23]
    adc  r1, r2                 ; sum[24] + p’s 01
    std  Z+24, r1               ; r[24]
    lds  r2, scratch.spill+0    ; sum[25]
    adc  r2, r4                 ; sum[25] + carry
    std  Z+25, r2               ; r[25]
    lds  r2, scratch.spill+1    ; sum[26]
    adc  r2, r4                 ; sum[26] + carry
    std  Z+26, r2               ; r[26]
    lds  r2, scratch.spill+2    ; sum[27]
    adc  r2, r4                 ; sum[27] + carry
    std  Z+27, r2               ; r[27]
    lds  r2, scratch.spill+3    ; sum[28]
    adc  r2, r17                ; sum[28] + p’s FF
    std  Z+28, r2               ; r[28]
    lds  r2, scratch.spill+4    ; sum[29]
    adc  r2, r17                ; sum[29] + p’s FF
    std  Z+29, r2               ; r[29]
    lds  r2, scratch.spill+5    ; sum[30]
    adc  r2, r17                ; sum[30] + p’s FF
    std  Z+30, r2               ; r[30]
    adc  r3, r17                ; sum[31] + p’s FF
    std  Z+31, r3               ; r[31]
p256_canonical.leave:           ; restore the caller’s registers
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
    .size p256_canonical, . - p256_canonical
