; mp48_mul_operand_caching: r = A·B, with e = 6.
; A and B are 6 bytes at r23:r22 and r21:r20, and r is 12 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .section .text.mp48_mul_operand_caching, "ax", @progbits
    .global mp48_mul_operand_caching
    .type mp48_mul_operand_caching, @function
mp48_mul_operand_caching:
mp48_mul_operand_caching.enter: ; save the caller’s registers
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
    push r28
    push r29
    movw r26, r22               ; pointer to A
    movw r30, r20               ; pointer to B
    movw r28, r24               ; pointer to r
mp48_mul_operand_caching.row0:  ; A[0..5]·B[0..5]
    ld   r2, X+                 ; A[0]
    ld   r3, X+                 ; A[1]
    ld   r4, X+                 ; A[2]
    ld   r5, X+                 ; A[3]
    ld   r6, X+                 ; A[4]
    ld   r7, X+                 ; A[5]
    ldd  r8, Z+0                ; B[0]
    mul  r2, r8                 ; A[0]·B[0] → r[0]
    movw r10, r0                ; park it
    std  Y+0, r10               ; r[0]
    ldd  r9, Z+1                ; B[1]
    mul  r2, r9                 ; A[0]·B[1] → r[1]
    clr  r10
    add  r11, r0                ; r[1] + low
    adc  r10, r1                ; r[2] + high
    mul  r3, r8                 ; A[1]·B[0] → r[1]
    clr  r12
    add  r11, r0                ; r[1] + low
    adc  r10, r1                ; r[2] + high
    clr  r13                    ; zero
    adc  r12, r13               ; r[3] + carry
    std  Y+1, r11               ; r[1]
    ldd  r11, Z+2               ; B[2]
    mul  r2, r11                ; A[0]·B[2] → r[2]
    add  r10, r0                ; r[2] + low
    adc  r12, r1                ; r[3] + high
    mul  r3, r9                 ; A[1]·B[1] → r[2]
    clr  r14
    add  r10, r0                ; r[2] + low
    adc  r12, r1                ; r[3] + high
    adc  r14, r13               ; r[4] + carry
    mul  r4, r8                 ; A[2]·B[0] → r[2]
    add  r10, r0                ; r[2] + low
    adc  r12, r1                ; r[3] + high
    adc  r14, r13               ; r[4] + carry
    std  Y+2, r10               ; r[2]
    ldd  r10, Z+3               ; B[3]
    mul  r2, r10                ; A[0]·B[3] → r[3]
    clr  r15
    add  r12, r0                ; r[3] + low
    adc  r14, r1                ; r[4] + high
    adc  r15, r13               ; r[5] + carry
    mul  r3, r11                ; A[1]·B[2] → r[3]
    add  r12, r0                ; r[3] + low
    adc  r14, r1                ; r[4] + high
    adc  r15, r13               ; r[5] + carry
    mul  r4, r9                 ; A[2]·B[1] → r[3]
    add  r12, r0                ; r[3] + low
    adc  r14, r1                ; r[4] + high
    adc  r15, r13               ; r[5] + carry
    mul  r5, r8                 ; A[3]·B[0] → r[3]
    add  r12, r0                ; r[3] + low
    adc  r14, r1                ; r[4] + high
    adc  r15, r13               ; r[5] + carry
    std  Y+3, r12               ; r[3]
    ldd  r12, Z+4               ; B[4]
    mul  r2, r12                ; A[0]·B[4] → r[4]
    clr  r16
    add  r14, r0                ; r[4] + low
    adc  r15, r1                ; r[5] + high
    adc  r16, r13               ; r[6] + carry
    mul  r3, r10                ; A[1]·B[3] → r[4]
    add  r14, r0                ; r[4] + low
    adc  r15, r1                ; r[5] + high
    adc  r16, r13               ; r[6] + carry
    mul  r4, r11                ; A[2]·B[2] → r[4]
    add  r14, r0                ; r[4] + low
    adc  r15, r1                ; r[5] + high
    adc  r16, r13               ; r[6] + carry
    mul  r5, r9                 ; A[3]·B[1] → r[4]
    add  r14, r0                ; r[4] + low
    adc  r15, r1                ; r[5] + high
    adc  r16, r13               ; r[6] + carry
    mul  r6, r8                 ; A[4]·B[0] → r[4]
    add  r14, r0                ; r[4] + low
    adc  r15, r1                ; r[5] + high
    adc  r16, r13               ; r[6] + carry
    std  Y+4, r14               ; r[4]
    ldd  r14, Z+5               ; B[5]
    mul  r2, r14                ; A[0]·B[5] → r[5]
    clr  r2
    add  r15, r0                ; r[5] + low
    adc  r16, r1                ; r[6] + high
    adc  r2, r13                ; r[7] + carry
    mul  r3, r12                ; A[1]·B[4] → r[5]
    add  r15, r0                ; r[5] + low
    adc  r16, r1                ; r[6] + high
    adc  r2, r13                ; r[7] + carry
    mul  r4, r10                ; A[2]·B[3] → r[5]
    add  r15, r0                ; r[5] + low
    adc  r16, r1                ; r[6] + high
    adc  r2, r13                ; r[7] + carry
    mul  r5, r11                ; A[3]·B[2] → r[5]
    add  r15, r0                ; r[5] + low
    adc  r16, r1                ; r[6] + high
    adc  r2, r13                ; r[7] + carry
    mul  r6, r9                 ; A[4]·B[1] → r[5]
    add  r15, r0                ; r[5] + low
    adc  r16, r1                ; r[6] + high
    adc  r2, r13                ; r[7] + carry
    mul  r7, r8                 ; A[5]·B[0] → r[5]
    add  r15, r0                ; r[5] + low
    adc  r16, r1                ; r[6] + high
    adc  r2, r13                ; r[7] + carry
    std  Y+5, r15               ; r[5]
    mul  r3, r14                ; A[1]·B[5] → r[6]
    clr  r3
    add  r16, r0                ; r[6] + low
    adc  r2, r1                 ; r[7] + high
    adc  r3, r13                ; r[8] + carry
    mul  r4, r12                ; A[2]·B[4] → r[6]
    add  r16, r0                ; r[6] + low
    adc  r2, r1                 ; r[7] + high
    adc  r3, r13                ; r[8] + carry
    mul  r5, r10                ; A[3]·B[3] → r[6]
    add  r16, r0                ; r[6] + low
    adc  r2, r1                 ; r[7] + high
    adc  r3, r13                ; r[8] + carry
    mul  r6, r11                ; A[4]·B[2] → r[6]
    add  r16, r0                ; r[6] + low
    adc  r2, r1                 ; r[7] + high
    adc  r3, r13                ; r[8] + carry
    mul  r7, r9                 ; A[5]·B[1] → r[6]
    add  r16, r0                ; r[6] + low
    adc  r2, r1                 ; r[7] + high
    adc  r3, r13                ; r[8] + carry
    std  Y+6, r16               ; r[6]
    mul  r4, r14                ; A[2]·B[5] → r[7]
    clr  r4
    add  r2, r0                 ; r[7] + low
    adc  r3, r1                 ; r[8] + high
    adc  r4, r13                ; r[9] + carry
    mul  r5, r12                ; A[3]·B[4] → r[7]
    add  r2, r0                 ; r[7] + low
    adc  r3, r1                 ; r[8] + high
    adc  r4, r13                ; r[9] + carry
    mul  r6, r10                ; A[4]·B[3] → r[7]
    add  r2, r0                 ; r[7] + low
    adc  r3, r1                 ; r[8] + high
    adc  r4, r13                ; r[9] + carry
    mul  r7, r11                ; A[5]·B[2] → r[7]
    add  r2, r0                 ; r[7] + low
    adc  r3, r1                 ; r[8] + high
    adc  r4, r13                ; r[9] + carry
    std  Y+7, r2                ; r[7]
    mul  r5, r14                ; A[3]·B[5] → r[8]
    clr  r2
    add  r3, r0                 ; r[8] + low
    adc  r4, r1                 ; r[9] + high
    adc  r2, r13                ; r[10] + carry
    mul  r6, r12                ; A[4]·B[4] → r[8]
    add  r3, r0                 ; r[8] + low
    adc  r4, r1                 ; r[9] + high
    adc  r2, r13                ; r[10] + carry
    mul  r7, r10                ; A[5]·B[3] → r[8]
    add  r3, r0                 ; r[8] + low
    adc  r4, r1                 ; r[9] + high
    adc  r2, r13                ; r[10] + carry
    std  Y+8, r3                ; r[8]
    mul  r6, r14                ; A[4]·B[5] → r[9]
    clr  r3
    add  r4, r0                 ; r[9] + low
    adc  r2, r1                 ; r[10] + high
    adc  r3, r13                ; r[11] + carry
    mul  r7, r12                ; A[5]·B[4] → r[9]
    add  r4, r0                 ; r[9] + low
    adc  r2, r1                 ; r[10] + high
    adc  r3, r13                ; r[11] + carry
    std  Y+9, r4                ; r[9]
    mul  r7, r14                ; A[5]·B[5] → r[10]
    add  r2, r0                 ; r[10] + low
    adc  r3, r1                 ; r[11] + high
    std  Y+10, r2               ; r[10]
    std  Y+11, r3               ; r[11]
mp48_mul_operand_caching.leave: ; restore the caller’s registers
    pop  r29
    pop  r28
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
    .size mp48_mul_operand_caching, . - mp48_mul_operand_caching
