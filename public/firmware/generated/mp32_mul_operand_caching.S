; mp32_mul_operand_caching: r = A·B, with e = 4.
; A and B are 4 bytes at r23:r22 and r21:r20, and r is 8 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .section .text.mp32_mul_operand_caching, "ax", @progbits
    .global mp32_mul_operand_caching
    .type mp32_mul_operand_caching, @function
mp32_mul_operand_caching:
mp32_mul_operand_caching.enter: ; save the caller’s registers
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
    push r28
    push r29
    movw r26, r22               ; pointer to A
    movw r30, r20               ; pointer to B
    movw r28, r24               ; pointer to r
mp32_mul_operand_caching.row0:  ; A[0..3]·B[0..3]
    ld   r2, X+                 ; A[0]
    ld   r3, X+                 ; A[1]
    ld   r4, X+                 ; A[2]
    ld   r5, X+                 ; A[3]
    ldd  r6, Z+0                ; B[0]
    mul  r2, r6                 ; A[0]·B[0] → r[0]
    movw r8, r0                 ; park it
    std  Y+0, r8                ; r[0]
    ldd  r7, Z+1                ; B[1]
    mul  r2, r7                 ; A[0]·B[1] → r[1]
    clr  r8
    add  r9, r0                 ; r[1] + low
    adc  r8, r1                 ; r[2] + high
    mul  r3, r6                 ; A[1]·B[0] → r[1]
    clr  r10
    add  r9, r0                 ; r[1] + low
    adc  r8, r1                 ; r[2] + high
    clr  r11                    ; zero
    adc  r10, r11               ; r[3] + carry
    std  Y+1, r9                ; r[1]
    ldd  r9, Z+2                ; B[2]
    mul  r2, r9                 ; A[0]·B[2] → r[2]
    add  r8, r0                 ; r[2] + low
    adc  r10, r1                ; r[3] + high
    mul  r3, r7                 ; A[1]·B[1] → r[2]
    clr  r12
    add  r8, r0                 ; r[2] + low
    adc  r10, r1                ; r[3] + high
    adc  r12, r11               ; r[4] + carry
    mul  r4, r6                 ; A[2]·B[0] → r[2]
    add  r8, r0                 ; r[2] + low
    adc  r10, r1                ; r[3] + high
    adc  r12, r11               ; r[4] + carry
    std  Y+2, r8                ; r[2]
    ldd  r8, Z+3                ; B[3]
    mul  r2, r8                 ; A[0]·B[3] → r[3]
    clr  r2
    add  r10, r0                ; r[3] + low
    adc  r12, r1                ; r[4] + high
    adc  r2, r11                ; r[5] + carry
    mul  r3, r9                 ; A[1]·B[2] → r[3]
    add  r10, r0                ; r[3] + low
    adc  r12, r1                ; r[4] + high
    adc  r2, r11                ; r[5] + carry
    mul  r4, r7                 ; A[2]·B[1] → r[3]
    add  r10, r0                ; r[3] + low
    adc  r12, r1                ; r[4] + high
    adc  r2, r11                ; r[5] + carry
    mul  r5, r6                 ; A[3]·B[0] → r[3]
    add  r10, r0                ; r[3] + low
    adc  r12, r1                ; r[4] + high
    adc  r2, r11                ; r[5] + carry
    std  Y+3, r10               ; r[3]
    mul  r3, r8                 ; A[1]·B[3] → r[4]
    clr  r3
    add  r12, r0                ; r[4] + low
    adc  r2, r1                 ; r[5] + high
    adc  r3, r11                ; r[6] + carry
    mul  r4, r9                 ; A[2]·B[2] → r[4]
    add  r12, r0                ; r[4] + low
    adc  r2, r1                 ; r[5] + high
    adc  r3, r11                ; r[6] + carry
    mul  r5, r7                 ; A[3]·B[1] → r[4]
    add  r12, r0                ; r[4] + low
    adc  r2, r1                 ; r[5] + high
    adc  r3, r11                ; r[6] + carry
    std  Y+4, r12               ; r[4]
    mul  r4, r8                 ; A[2]·B[3] → r[5]
    clr  r4
    add  r2, r0                 ; r[5] + low
    adc  r3, r1                 ; r[6] + high
    adc  r4, r11                ; r[7] + carry
    mul  r5, r9                 ; A[3]·B[2] → r[5]
    add  r2, r0                 ; r[5] + low
    adc  r3, r1                 ; r[6] + high
    adc  r4, r11                ; r[7] + carry
    std  Y+5, r2                ; r[5]
    mul  r5, r8                 ; A[3]·B[3] → r[6]
    add  r3, r0                 ; r[6] + low
    adc  r4, r1                 ; r[7] + high
    std  Y+6, r3                ; r[6]
    std  Y+7, r4                ; r[7]
mp32_mul_operand_caching.leave: ; restore the caller’s registers
    pop  r29
    pop  r28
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
    .size mp32_mul_operand_caching, . - mp32_mul_operand_caching
