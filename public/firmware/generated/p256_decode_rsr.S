; p256_decode_rsr: r = A / 2^128 mod p, below p, for p = 2^256 − 2^224 + 2^192 + 2^96 − 1.
; r, A and B are 32 bytes, little-endian, at r25:r24, r23:r22 and r21:r20. r may alias an input.
; Values may exceed p unless said otherwise. Branch-free. Not re-entrant: the scratch is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 12
    .section .text.p256_decode_rsr, "ax", @progbits
    .global p256_decode_rsr
    .type p256_decode_rsr, @function
p256_decode_rsr:
p256_decode_rsr.enter:          ; save the caller’s registers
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
    sts  scratch.spill+0, r24   ; pointer to r
    sts  scratch.spill+1, r25
    sts  scratch.spill+2, r30   ; pointer to A
    sts  scratch.spill+3, r31
p256_decode_rsr.shift:          ; divide by 2^128
p256_decode_rsr.shift.part1:    ; words 0 to 3
    ldd  r2, Z+16               ; A[16]
    ldd  r3, Z+4                ; A[4]
    add  r2, r3                 ; + (a1, a2, a3, a1)
    ldd  r4, Z+17               ; A[17]
    ldd  r5, Z+5                ; A[5]
    adc  r4, r5                 ; A[17] + A[5]
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Z+6                ; A[6]
    adc  r6, r7                 ; A[18] + A[6]
    ldd  r8, Z+19               ; A[19]
    ldd  r9, Z+7                ; A[7]
    adc  r8, r9                 ; A[19] + A[7]
    ldd  r10, Z+20              ; A[20]
    ldd  r11, Z+8               ; A[8]
    adc  r10, r11               ; A[20] + A[8]
    sts  scratch.spill+4, r10   ; sum[4]
    ldd  r12, Z+21              ; A[21]
    ldd  r13, Z+9               ; A[9]
    adc  r12, r13               ; A[21] + A[9]
    sts  scratch.spill+5, r12   ; sum[5]
    ldd  r14, Z+22              ; A[22]
    ldd  r15, Z+10              ; A[10]
    adc  r14, r15               ; A[22] + A[10]
    sts  scratch.spill+6, r14   ; sum[6]
    ldd  r16, Z+23              ; A[23]
    ldd  r17, Z+11              ; A[11]
    adc  r16, r17               ; A[23] + A[11]
    sts  scratch.spill+7, r16   ; sum[7]
    ldd  r18, Z+24              ; A[24]
    ldd  r19, Z+12              ; A[12]
    adc  r18, r19               ; A[24] + A[12]
    ldd  r20, Z+25              ; A[25]
    ldd  r21, Z+13              ; A[13]
    adc  r20, r21               ; A[25] + A[13]
    ldd  r22, Z+26              ; A[26]
    ldd  r23, Z+14              ; A[14]
    adc  r22, r23               ; A[26] + A[14]
    ldd  r26, Z+27              ; A[27]
    ldd  r27, Z+15              ; A[15]
    adc  r26, r27               ; A[27] + A[15]
    ldd  r0, Z+28               ; A[28]
    adc  r0, r3                 ; A[28] + A[4]
    ldd  r10, Z+29              ; A[29]
    adc  r10, r5                ; A[29] + A[5]
    ldd  r12, Z+30              ; A[30]
    adc  r12, r7                ; A[30] + A[6]
    ldd  r1, Z+31               ; A[31]
    adc  r1, r9                 ; A[31] + A[7]
    clr  r24
    clr  r25                    ; zero
    adc  r24, r25               ; count the carry
    ldd  r29, Z+0               ; A[0]
    add  r18, r29               ; + (0, 0, a0, 0)
    ldd  r14, Z+1               ; A[1]
    adc  r20, r14               ; sum[9] + A[1]
    ldd  r28, Z+2               ; A[2]
    adc  r22, r28               ; sum[10] + A[2]
    ldd  r31, Z+3               ; A[3]
    adc  r26, r31               ; sum[11] + A[3]
    adc  r0, r25                ; sum[12] + carry
    adc  r10, r25               ; sum[13] + carry
    adc  r12, r25               ; sum[14] + carry
    adc  r1, r25                ; sum[15] + carry
    adc  r24, r25               ; count the carry
    add  r18, r29               ; + (0, 0, a0, 0)
    adc  r20, r14               ; sum[9] + A[1]
    adc  r22, r28               ; sum[10] + A[2]
    adc  r26, r31               ; sum[11] + A[3]
    adc  r0, r25                ; sum[12] + carry
    adc  r10, r25               ; sum[13] + carry
    adc  r12, r25               ; sum[14] + carry
    adc  r1, r25                ; sum[15] + carry
    adc  r24, r25               ; count the carry
    sub  r0, r29                ; − (0, 0, 0, a0)
    sts  scratch.spill+8, r0    ; sum[12]
    sbc  r10, r14               ; sum[13] − A[1]
    sts  scratch.spill+9, r10   ; sum[13]
    sbc  r12, r28               ; sum[14] − A[2]
    sts  scratch.spill+10, r12  ; sum[14]
    sbc  r1, r31                ; sum[15] − A[3]
    sts  scratch.spill+11, r1   ; sum[15]
    clr  r30
    adc  r30, r25               ; count the borrow
p256_decode_rsr.shift.part2:    ; words 4 to 7
    mov  r16, r29               ; copy A[0]
    add  r16, r11               ; + (a2, a3, 0, a0)
    mov  r1, r14                ; copy A[1]
    adc  r1, r13                ; A[1] + A[9]
    mov  r12, r28               ; copy A[2]
    adc  r12, r15               ; A[2] + A[10]
    mov  r10, r31               ; copy A[3]
    adc  r10, r17               ; A[3] + A[11]
    adc  r3, r19                ; A[4] + A[12]
    adc  r5, r21                ; A[5] + A[13]
    adc  r7, r23                ; A[6] + A[14]
    adc  r9, r27                ; A[7] + A[15]
    adc  r11, r25               ; A[8] + carry
    adc  r13, r25               ; A[9] + carry
    adc  r15, r25               ; A[10] + carry
    adc  r17, r25               ; A[11] + carry
    adc  r19, r29               ; A[12] + A[0]
    adc  r21, r14               ; A[13] + A[1]
    adc  r23, r28               ; A[14] + A[2]
    adc  r27, r31               ; A[15] + A[3]
    clr  r0
    adc  r0, r25                ; count the carry
    add  r16, r24               ; + (carries, a0, 0, 0)
    adc  r1, r25                ; sum[17] + carry
    adc  r12, r25               ; sum[18] + carry
    adc  r10, r25               ; sum[19] + carry
    adc  r3, r29                ; sum[20] + A[0]
    adc  r5, r14                ; sum[21] + A[1]
    adc  r7, r28                ; sum[22] + A[2]
    adc  r9, r31                ; sum[23] + A[3]
    adc  r11, r25               ; sum[24] + carry
    adc  r13, r25               ; sum[25] + carry
    adc  r15, r25               ; sum[26] + carry
    adc  r17, r25               ; sum[27] + carry
    adc  r19, r25               ; sum[28] + carry
    adc  r21, r25               ; sum[29] + carry
    adc  r23, r25               ; sum[30] + carry
    adc  r27, r25               ; sum[31] + carry
    adc  r0, r25                ; count the carry
    mov  r24, r30               ; borrows
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r28, Z+4               ; A[4]
    sub  r16, r28               ; − (a1, a2, a3, 0)
    ldd  r28, Z+5               ; A[5]
    sbc  r1, r28                ; sum[17] − A[5]
    ldd  r28, Z+6               ; A[6]
    sbc  r12, r28               ; sum[18] − A[6]
    ldd  r28, Z+7               ; A[7]
    sbc  r10, r28               ; sum[19] − A[7]
    ldd  r28, Z+8               ; A[8]
    sbc  r3, r28                ; sum[20] − A[8]
    ldd  r28, Z+9               ; A[9]
    sbc  r5, r28                ; sum[21] − A[9]
    ldd  r28, Z+10              ; A[10]
    sbc  r7, r28                ; sum[22] − A[10]
    ldd  r28, Z+11              ; A[11]
    sbc  r9, r28                ; sum[23] − A[11]
    ldd  r28, Z+12              ; A[12]
    sbc  r11, r28               ; sum[24] − A[12]
    ldd  r28, Z+13              ; A[13]
    sbc  r13, r28               ; sum[25] − A[13]
    ldd  r28, Z+14              ; A[14]
    sbc  r15, r28               ; sum[26] − A[14]
    ldd  r28, Z+15              ; A[15]
    sbc  r17, r28               ; sum[27] − A[15]
    sbc  r19, r25               ; sum[28] − borrow
    sbc  r21, r25               ; sum[29] − borrow
    sbc  r23, r25               ; sum[30] − borrow
    sbc  r27, r25               ; sum[31] − borrow
    sbc  r0, r25                ; count the borrow
    sub  r16, r24               ; − (borrows, 0, a0, 0)
    sbc  r1, r25                ; sum[17] − borrow
    sbc  r12, r25               ; sum[18] − borrow
    sbc  r10, r25               ; sum[19] − borrow
    sbc  r3, r25                ; sum[20] − borrow
    sbc  r5, r25                ; sum[21] − borrow
    sbc  r7, r25                ; sum[22] − borrow
    sbc  r9, r25                ; sum[23] − borrow
    sbc  r11, r29               ; sum[24] − A[0]
    sbc  r13, r14               ; sum[25] − A[1]
    ldd  r28, Z+2               ; A[2]
    sbc  r15, r28               ; sum[26] − A[2]
    ldd  r28, Z+3               ; A[3]
    sbc  r17, r28               ; sum[27] − A[3]
    sbc  r19, r25               ; sum[28] − borrow
    sbc  r21, r25               ; sum[29] − borrow
    sbc  r23, r25               ; sum[30] − borrow
    sbc  r27, r25               ; sum[31] − borrow
    sbc  r0, r25                ; count the borrow
p256_decode_rsr.subtract:       ; subtract p
    clr  r28
    dec  r28
    clr  r30
    inc  r30
    sub  r2, r28                ; sum[0] − p’s FF
    sbc  r4, r28                ; sum[1] − p’s FF
    sbc  r6, r28                ; sum[2] − p’s FF
    sbc  r8, r28                ; sum[3] − p’s FF
    lds  r29, scratch.spill+4   ; sum[4]
    sbc  r29, r28               ; sum[4] − p’s FF
    lds  r24, scratch.spill+5   ; sum[5]
    sbc  r24, r28               ; sum[5] − p’s FF
    lds  r14, scratch.spill+6   ; sum[6]
    sbc  r14, r28               ; sum[6] − p’s FF
    lds  r31, scratch.spill+7   ; sum[7]
    sbc  r31, r28               ; sum[7] − p’s FF
    sbc  r18, r28               ; sum[8] − p’s FF
    sbc  r20, r28               ; sum[9] − p’s FF
    sbc  r22, r28               ; sum[10] − p’s FF
    sbc  r26, r28               ; sum[11] − p’s FF
    sts  scratch.spill+2, r26   ; sum[11]
    lds  r26, scratch.spill+8   ; sum[12]
    sbc  r26, r25               ; sum[12] − borrow
    sts  scratch.spill+3, r26   ; sum[12]
    lds  r26, scratch.spill+9   ; sum[13]
    sbc  r26, r25               ; sum[13] − borrow
    sts  scratch.spill+4, r26   ; sum[13]
    lds  r26, scratch.spill+10  ; sum[14]
    sbc  r26, r25               ; sum[14] − borrow
    sts  scratch.spill+5, r26   ; sum[14]
    lds  r26, scratch.spill+11  ; sum[15]
    sbc  r26, r25               ; sum[15] − borrow
    sbc  r16, r25               ; sum[16] − borrow
    sbc  r1, r25                ; sum[17] − borrow
    sbc  r12, r25               ; sum[18] − borrow
    sbc  r10, r25               ; sum[19] − borrow
    sbc  r3, r25                ; sum[20] − borrow
    sbc  r5, r25                ; sum[21] − borrow
    sbc  r7, r25                ; sum[22] − borrow
    sbc  r9, r25                ; sum[23] − borrow
    sbc  r11, r30               ; sum[24] − p’s 01
    sbc  r13, r25               ; sum[25] − borrow
    sbc  r15, r25               ; sum[26] − borrow
    sbc  r17, r25               ; sum[27] − borrow
    sbc  r19, r28               ; sum[28] − p’s FF
    sbc  r21, r28               ; sum[29] − p’s FF
    sbc  r23, r28               ; sum[30] − p’s FF
    sbc  r27, r28               ; sum[31] − p’s FF
    sbc  r0, r25                ; FF if all 257 bits were below p
p256_decode_rsr.restore:        ; add p or 0 back, and store
    mov  r28, r0                ; copy p’s FF
    neg  r28
    add  r2, r0                 ; sum[0] + p’s FF
    mov  r25, r31               ; sum[7]
    lds  r30, scratch.spill+0   ; pointer to r
    lds  r31, scratch.spill+1
    std  Z+0, r2                ; r[0]
    adc  r4, r0                 ; sum[1] + p’s FF
    std  Z+1, r4                ; r[1]
    adc  r6, r0                 ; sum[2] + p’s FF
    std  Z+2, r6                ; r[2]
    adc  r8, r0                 ; sum[3] + p’s FF
    std  Z+3, r8                ; r[3]
    adc  r29, r0                ; sum[4] + p’s FF
    std  Z+4, r29               ; r[4]
    adc  r24, r0                ; sum[5] + p’s FF
    std  Z+5, r24               ; r[5]
    adc  r14, r0                ; sum[6] + p’s FF
    std  Z+6, r14               ; r[6]
    adc  r25, r0                ; sum[7] + p’s FF
    std  Z+7, r25               ; r[7]
    adc  r18, r0                ; sum[8] + p’s FF
    std  Z+8, r18               ; r[8]
    adc  r20, r0                ; sum[9] + p’s FF
    std  Z+9, r20               ; r[9]
    adc  r22, r0                ; sum[10] + p’s FF
    std  Z+10, r22              ; r[10]
    lds  r2, scratch.spill+2    ; sum[11]
    adc  r2, r0                 ; sum[11] + p’s FF
    std  Z+11, r2               ; r[11]
    lds  r2, scratch.spill+3    ; sum[12]
    clr  r4                     ; zero
    adc  r2, r4                 ; sum[12] + carry
    std  Z+12, r2               ; r[12]
    lds  r2, scratch.spill+4    ; sum[13]
    adc  r2, r4                 ; sum[13] + carry
    std  Z+13, r2               ; r[13]
    lds  r2, scratch.spill+5    ; sum[14]
    adc  r2, r4                 ; sum[14] + carry
    std  Z+14, r2               ; r[14]
    adc  r26, r4                ; sum[15] + carry
    std  Z+15, r26              ; r[15]
    adc  r16, r4                ; sum[16] + carry
    std  Z+16, r16              ; r[16]
    adc  r1, r4                 ; sum[17] + carry
    std  Z+17, r1               ; r[17]
    adc  r12, r4                ; sum[18] + carry
    std  Z+18, r12              ; r[18]
    adc  r10, r4                ; sum[19] + carry
    std  Z+19, r10              ; r[19]
    adc  r3, r4                 ; sum[20] + carry
    std  Z+20, r3               ; r[20]
    adc  r5, r4                 ; sum[21] + carry
    std  Z+21, r5               ; r[21]
    adc  r7, r4                 ; sum[22] + carry
    std  Z+22, r7               ; r[22]
    adc  r9, r4                 ; sum[23] + carry
    std  Z+23, r9               ; r[23]
    adc  r11, r28               ; sum[24] + p’s 01
    std  Z+24, r11              ; r[24]
    adc  r13, r4                ; sum[25] + carry
    std  Z+25, r13              ; r[25]
    adc  r15, r4                ; sum[26] + carry
    std  Z+26, r15              ; r[26]
    adc  r17, r4                ; sum[27] + carry
    std  Z+27, r17              ; r[27]
    adc  r19, r0                ; sum[28] + p’s FF
    std  Z+28, r19              ; r[28]
    adc  r21, r0                ; sum[29] + p’s FF
    std  Z+29, r21              ; r[29]
    adc  r23, r0                ; sum[30] + p’s FF
    std  Z+30, r23              ; r[30]
    adc  r27, r0                ; sum[31] + p’s FF
    std  Z+31, r27              ; r[31]
p256_decode_rsr.leave:          ; restore the caller’s registers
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
    .size p256_decode_rsr, . - p256_decode_rsr
