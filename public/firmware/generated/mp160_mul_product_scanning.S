; mp160_mul_product_scanning: r = A·B.
; A and B are 20 bytes at r23:r22 and r21:r20, and r is 40 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .section .text.mp160_mul_product_scanning, "ax", @progbits
    .global mp160_mul_product_scanning
    .type mp160_mul_product_scanning, @function
mp160_mul_product_scanning:
mp160_mul_product_scanning.enter: ; save the caller’s registers
    push r2
    push r3
    push r4
    push r5
    push r6
    push r7
    push r28
    push r29
    movw r26, r24               ; pointer to r
    movw r30, r22               ; pointer to A
    movw r28, r20               ; pointer to B
mp160_mul_product_scanning.column0: ; the products that belong at r[0]
    ldd  r2, Z+0                ; A[0]
    ldd  r3, Y+0                ; B[0]
    mul  r2, r3                 ; A[0]·B[0] → r[0]
    movw r2, r0                 ; park it
    st   X+, r2                 ; r[0]
mp160_mul_product_scanning.column1: ; the products that belong at r[1]
    ldd  r2, Z+0                ; A[0]
    ldd  r4, Y+1                ; B[1]
    mul  r2, r4                 ; A[0]·B[1] → r[1]
    clr  r2
    add  r3, r0                 ; r[1] + low
    adc  r2, r1                 ; r[2] + high
    ldd  r4, Z+1                ; A[1]
    ldd  r5, Y+0                ; B[0]
    mul  r4, r5                 ; A[1]·B[0] → r[1]
    clr  r4
    add  r3, r0                 ; r[1] + low
    adc  r2, r1                 ; r[2] + high
    clr  r5                     ; zero
    adc  r4, r5                 ; r[3] + carry
    st   X+, r3                 ; r[1]
mp160_mul_product_scanning.column2: ; the products that belong at r[2]
    ldd  r3, Z+0                ; A[0]
    ldd  r6, Y+2                ; B[2]
    mul  r3, r6                 ; A[0]·B[2] → r[2]
    add  r2, r0                 ; r[2] + low
    adc  r4, r1                 ; r[3] + high
    ldd  r3, Z+1                ; A[1]
    ldd  r6, Y+1                ; B[1]
    mul  r3, r6                 ; A[1]·B[1] → r[2]
    clr  r3
    add  r2, r0                 ; r[2] + low
    adc  r4, r1                 ; r[3] + high
    adc  r3, r5                 ; r[4] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[2]·B[0] → r[2]
    add  r2, r0                 ; r[2] + low
    adc  r4, r1                 ; r[3] + high
    adc  r3, r5                 ; r[4] + carry
    st   X+, r2                 ; r[2]
mp160_mul_product_scanning.column3: ; the products that belong at r[3]
    ldd  r2, Z+0                ; A[0]
    ldd  r6, Y+3                ; B[3]
    mul  r2, r6                 ; A[0]·B[3] → r[3]
    clr  r2
    add  r4, r0                 ; r[3] + low
    adc  r3, r1                 ; r[4] + high
    adc  r2, r5                 ; r[5] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[1]·B[2] → r[3]
    add  r4, r0                 ; r[3] + low
    adc  r3, r1                 ; r[4] + high
    adc  r2, r5                 ; r[5] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[2]·B[1] → r[3]
    add  r4, r0                 ; r[3] + low
    adc  r3, r1                 ; r[4] + high
    adc  r2, r5                 ; r[5] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[3]·B[0] → r[3]
    add  r4, r0                 ; r[3] + low
    adc  r3, r1                 ; r[4] + high
    adc  r2, r5                 ; r[5] + carry
    st   X+, r4                 ; r[3]
mp160_mul_product_scanning.column4: ; the products that belong at r[4]
    ldd  r4, Z+0                ; A[0]
    ldd  r6, Y+4                ; B[4]
    mul  r4, r6                 ; A[0]·B[4] → r[4]
    clr  r4
    add  r3, r0                 ; r[4] + low
    adc  r2, r1                 ; r[5] + high
    adc  r4, r5                 ; r[6] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[1]·B[3] → r[4]
    add  r3, r0                 ; r[4] + low
    adc  r2, r1                 ; r[5] + high
    adc  r4, r5                 ; r[6] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[2]·B[2] → r[4]
    add  r3, r0                 ; r[4] + low
    adc  r2, r1                 ; r[5] + high
    adc  r4, r5                 ; r[6] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[3]·B[1] → r[4]
    add  r3, r0                 ; r[4] + low
    adc  r2, r1                 ; r[5] + high
    adc  r4, r5                 ; r[6] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[4]·B[0] → r[4]
    add  r3, r0                 ; r[4] + low
    adc  r2, r1                 ; r[5] + high
    adc  r4, r5                 ; r[6] + carry
    st   X+, r3                 ; r[4]
mp160_mul_product_scanning.column5: ; the products that belong at r[5]
    ldd  r3, Z+0                ; A[0]
    ldd  r6, Y+5                ; B[5]
    mul  r3, r6                 ; A[0]·B[5] → r[5]
    clr  r3
    add  r2, r0                 ; r[5] + low
    adc  r4, r1                 ; r[6] + high
    adc  r3, r5                 ; r[7] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[1]·B[4] → r[5]
    add  r2, r0                 ; r[5] + low
    adc  r4, r1                 ; r[6] + high
    adc  r3, r5                 ; r[7] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[2]·B[3] → r[5]
    add  r2, r0                 ; r[5] + low
    adc  r4, r1                 ; r[6] + high
    adc  r3, r5                 ; r[7] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[3]·B[2] → r[5]
    add  r2, r0                 ; r[5] + low
    adc  r4, r1                 ; r[6] + high
    adc  r3, r5                 ; r[7] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[4]·B[1] → r[5]
    add  r2, r0                 ; r[5] + low
    adc  r4, r1                 ; r[6] + high
    adc  r3, r5                 ; r[7] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[5]·B[0] → r[5]
    add  r2, r0                 ; r[5] + low
    adc  r4, r1                 ; r[6] + high
    adc  r3, r5                 ; r[7] + carry
    st   X+, r2                 ; r[5]
mp160_mul_product_scanning.column6: ; the products that belong at r[6]
    ldd  r2, Z+0                ; A[0]
    ldd  r6, Y+6                ; B[6]
    mul  r2, r6                 ; A[0]·B[6] → r[6]
    clr  r2
    add  r4, r0                 ; r[6] + low
    adc  r3, r1                 ; r[7] + high
    adc  r2, r5                 ; r[8] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[1]·B[5] → r[6]
    add  r4, r0                 ; r[6] + low
    adc  r3, r1                 ; r[7] + high
    adc  r2, r5                 ; r[8] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[2]·B[4] → r[6]
    add  r4, r0                 ; r[6] + low
    adc  r3, r1                 ; r[7] + high
    adc  r2, r5                 ; r[8] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[3]·B[3] → r[6]
    add  r4, r0                 ; r[6] + low
    adc  r3, r1                 ; r[7] + high
    adc  r2, r5                 ; r[8] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[4]·B[2] → r[6]
    add  r4, r0                 ; r[6] + low
    adc  r3, r1                 ; r[7] + high
    adc  r2, r5                 ; r[8] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[5]·B[1] → r[6]
    add  r4, r0                 ; r[6] + low
    adc  r3, r1                 ; r[7] + high
    adc  r2, r5                 ; r[8] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[6]·B[0] → r[6]
    add  r4, r0                 ; r[6] + low
    adc  r3, r1                 ; r[7] + high
    adc  r2, r5                 ; r[8] + carry
    st   X+, r4                 ; r[6]
mp160_mul_product_scanning.column7: ; the products that belong at r[7]
    ldd  r4, Z+0                ; A[0]
    ldd  r6, Y+7                ; B[7]
    mul  r4, r6                 ; A[0]·B[7] → r[7]
    clr  r4
    add  r3, r0                 ; r[7] + low
    adc  r2, r1                 ; r[8] + high
    adc  r4, r5                 ; r[9] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[1]·B[6] → r[7]
    add  r3, r0                 ; r[7] + low
    adc  r2, r1                 ; r[8] + high
    adc  r4, r5                 ; r[9] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[2]·B[5] → r[7]
    add  r3, r0                 ; r[7] + low
    adc  r2, r1                 ; r[8] + high
    adc  r4, r5                 ; r[9] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[3]·B[4] → r[7]
    add  r3, r0                 ; r[7] + low
    adc  r2, r1                 ; r[8] + high
    adc  r4, r5                 ; r[9] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[4]·B[3] → r[7]
    add  r3, r0                 ; r[7] + low
    adc  r2, r1                 ; r[8] + high
    adc  r4, r5                 ; r[9] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[5]·B[2] → r[7]
    add  r3, r0                 ; r[7] + low
    adc  r2, r1                 ; r[8] + high
    adc  r4, r5                 ; r[9] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[6]·B[1] → r[7]
    add  r3, r0                 ; r[7] + low
    adc  r2, r1                 ; r[8] + high
    adc  r4, r5                 ; r[9] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[7]·B[0] → r[7]
    add  r3, r0                 ; r[7] + low
    adc  r2, r1                 ; r[8] + high
    adc  r4, r5                 ; r[9] + carry
    st   X+, r3                 ; r[7]
mp160_mul_product_scanning.column8: ; the products that belong at r[8]
    ldd  r3, Z+0                ; A[0]
    ldd  r6, Y+8                ; B[8]
    mul  r3, r6                 ; A[0]·B[8] → r[8]
    clr  r3
    add  r2, r0                 ; r[8] + low
    adc  r4, r1                 ; r[9] + high
    adc  r3, r5                 ; r[10] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[1]·B[7] → r[8]
    add  r2, r0                 ; r[8] + low
    adc  r4, r1                 ; r[9] + high
    adc  r3, r5                 ; r[10] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[2]·B[6] → r[8]
    add  r2, r0                 ; r[8] + low
    adc  r4, r1                 ; r[9] + high
    adc  r3, r5                 ; r[10] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[3]·B[5] → r[8]
    add  r2, r0                 ; r[8] + low
    adc  r4, r1                 ; r[9] + high
    adc  r3, r5                 ; r[10] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[4]·B[4] → r[8]
    add  r2, r0                 ; r[8] + low
    adc  r4, r1                 ; r[9] + high
    adc  r3, r5                 ; r[10] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[5]·B[3] → r[8]
    add  r2, r0                 ; r[8] + low
    adc  r4, r1                 ; r[9] + high
    adc  r3, r5                 ; r[10] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[6]·B[2] → r[8]
    add  r2, r0                 ; r[8] + low
    adc  r4, r1                 ; r[9] + high
    adc  r3, r5                 ; r[10] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[7]·B[1] → r[8]
    add  r2, r0                 ; r[8] + low
    adc  r4, r1                 ; r[9] + high
    adc  r3, r5                 ; r[10] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[8]·B[0] → r[8]
    add  r2, r0                 ; r[8] + low
    adc  r4, r1                 ; r[9] + high
    adc  r3, r5                 ; r[10] + carry
    st   X+, r2                 ; r[8]
mp160_mul_product_scanning.column9: ; the products that belong at r[9]
    ldd  r2, Z+0                ; A[0]
    ldd  r6, Y+9                ; B[9]
    mul  r2, r6                 ; A[0]·B[9] → r[9]
    clr  r2
    add  r4, r0                 ; r[9] + low
    adc  r3, r1                 ; r[10] + high
    adc  r2, r5                 ; r[11] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[1]·B[8] → r[9]
    add  r4, r0                 ; r[9] + low
    adc  r3, r1                 ; r[10] + high
    adc  r2, r5                 ; r[11] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[2]·B[7] → r[9]
    add  r4, r0                 ; r[9] + low
    adc  r3, r1                 ; r[10] + high
    adc  r2, r5                 ; r[11] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[3]·B[6] → r[9]
    add  r4, r0                 ; r[9] + low
    adc  r3, r1                 ; r[10] + high
    adc  r2, r5                 ; r[11] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[4]·B[5] → r[9]
    add  r4, r0                 ; r[9] + low
    adc  r3, r1                 ; r[10] + high
    adc  r2, r5                 ; r[11] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[5]·B[4] → r[9]
    add  r4, r0                 ; r[9] + low
    adc  r3, r1                 ; r[10] + high
    adc  r2, r5                 ; r[11] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[6]·B[3] → r[9]
    add  r4, r0                 ; r[9] + low
    adc  r3, r1                 ; r[10] + high
    adc  r2, r5                 ; r[11] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[7]·B[2] → r[9]
    add  r4, r0                 ; r[9] + low
    adc  r3, r1                 ; r[10] + high
    adc  r2, r5                 ; r[11] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[8]·B[1] → r[9]
    add  r4, r0                 ; r[9] + low
    adc  r3, r1                 ; r[10] + high
    adc  r2, r5                 ; r[11] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[9]·B[0] → r[9]
    add  r4, r0                 ; r[9] + low
    adc  r3, r1                 ; r[10] + high
    adc  r2, r5                 ; r[11] + carry
    st   X+, r4                 ; r[9]
mp160_mul_product_scanning.column10: ; the products that belong at r[10]
    ldd  r4, Z+0                ; A[0]
    ldd  r6, Y+10               ; B[10]
    mul  r4, r6                 ; A[0]·B[10] → r[10]
    clr  r4
    add  r3, r0                 ; r[10] + low
    adc  r2, r1                 ; r[11] + high
    adc  r4, r5                 ; r[12] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[1]·B[9] → r[10]
    add  r3, r0                 ; r[10] + low
    adc  r2, r1                 ; r[11] + high
    adc  r4, r5                 ; r[12] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[2]·B[8] → r[10]
    add  r3, r0                 ; r[10] + low
    adc  r2, r1                 ; r[11] + high
    adc  r4, r5                 ; r[12] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[3]·B[7] → r[10]
    add  r3, r0                 ; r[10] + low
    adc  r2, r1                 ; r[11] + high
    adc  r4, r5                 ; r[12] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[4]·B[6] → r[10]
    add  r3, r0                 ; r[10] + low
    adc  r2, r1                 ; r[11] + high
    adc  r4, r5                 ; r[12] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[5]·B[5] → r[10]
    add  r3, r0                 ; r[10] + low
    adc  r2, r1                 ; r[11] + high
    adc  r4, r5                 ; r[12] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[6]·B[4] → r[10]
    add  r3, r0                 ; r[10] + low
    adc  r2, r1                 ; r[11] + high
    adc  r4, r5                 ; r[12] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[7]·B[3] → r[10]
    add  r3, r0                 ; r[10] + low
    adc  r2, r1                 ; r[11] + high
    adc  r4, r5                 ; r[12] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[8]·B[2] → r[10]
    add  r3, r0                 ; r[10] + low
    adc  r2, r1                 ; r[11] + high
    adc  r4, r5                 ; r[12] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[9]·B[1] → r[10]
    add  r3, r0                 ; r[10] + low
    adc  r2, r1                 ; r[11] + high
    adc  r4, r5                 ; r[12] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[10]·B[0] → r[10]
    add  r3, r0                 ; r[10] + low
    adc  r2, r1                 ; r[11] + high
    adc  r4, r5                 ; r[12] + carry
    st   X+, r3                 ; r[10]
mp160_mul_product_scanning.column11: ; the products that belong at r[11]
    ldd  r3, Z+0                ; A[0]
    ldd  r6, Y+11               ; B[11]
    mul  r3, r6                 ; A[0]·B[11] → r[11]
    clr  r3
    add  r2, r0                 ; r[11] + low
    adc  r4, r1                 ; r[12] + high
    adc  r3, r5                 ; r[13] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[1]·B[10] → r[11]
    add  r2, r0                 ; r[11] + low
    adc  r4, r1                 ; r[12] + high
    adc  r3, r5                 ; r[13] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[2]·B[9] → r[11]
    add  r2, r0                 ; r[11] + low
    adc  r4, r1                 ; r[12] + high
    adc  r3, r5                 ; r[13] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[3]·B[8] → r[11]
    add  r2, r0                 ; r[11] + low
    adc  r4, r1                 ; r[12] + high
    adc  r3, r5                 ; r[13] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[4]·B[7] → r[11]
    add  r2, r0                 ; r[11] + low
    adc  r4, r1                 ; r[12] + high
    adc  r3, r5                 ; r[13] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[5]·B[6] → r[11]
    add  r2, r0                 ; r[11] + low
    adc  r4, r1                 ; r[12] + high
    adc  r3, r5                 ; r[13] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[6]·B[5] → r[11]
    add  r2, r0                 ; r[11] + low
    adc  r4, r1                 ; r[12] + high
    adc  r3, r5                 ; r[13] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[7]·B[4] → r[11]
    add  r2, r0                 ; r[11] + low
    adc  r4, r1                 ; r[12] + high
    adc  r3, r5                 ; r[13] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[8]·B[3] → r[11]
    add  r2, r0                 ; r[11] + low
    adc  r4, r1                 ; r[12] + high
    adc  r3, r5                 ; r[13] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[9]·B[2] → r[11]
    add  r2, r0                 ; r[11] + low
    adc  r4, r1                 ; r[12] + high
    adc  r3, r5                 ; r[13] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[10]·B[1] → r[11]
    add  r2, r0                 ; r[11] + low
    adc  r4, r1                 ; r[12] + high
    adc  r3, r5                 ; r[13] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[11]·B[0] → r[11]
    add  r2, r0                 ; r[11] + low
    adc  r4, r1                 ; r[12] + high
    adc  r3, r5                 ; r[13] + carry
    st   X+, r2                 ; r[11]
mp160_mul_product_scanning.column12: ; the products that belong at r[12]
    ldd  r2, Z+0                ; A[0]
    ldd  r6, Y+12               ; B[12]
    mul  r2, r6                 ; A[0]·B[12] → r[12]
    clr  r2
    add  r4, r0                 ; r[12] + low
    adc  r3, r1                 ; r[13] + high
    adc  r2, r5                 ; r[14] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[1]·B[11] → r[12]
    add  r4, r0                 ; r[12] + low
    adc  r3, r1                 ; r[13] + high
    adc  r2, r5                 ; r[14] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[2]·B[10] → r[12]
    add  r4, r0                 ; r[12] + low
    adc  r3, r1                 ; r[13] + high
    adc  r2, r5                 ; r[14] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[3]·B[9] → r[12]
    add  r4, r0                 ; r[12] + low
    adc  r3, r1                 ; r[13] + high
    adc  r2, r5                 ; r[14] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[4]·B[8] → r[12]
    add  r4, r0                 ; r[12] + low
    adc  r3, r1                 ; r[13] + high
    adc  r2, r5                 ; r[14] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[5]·B[7] → r[12]
    add  r4, r0                 ; r[12] + low
    adc  r3, r1                 ; r[13] + high
    adc  r2, r5                 ; r[14] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[6]·B[6] → r[12]
    add  r4, r0                 ; r[12] + low
    adc  r3, r1                 ; r[13] + high
    adc  r2, r5                 ; r[14] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[7]·B[5] → r[12]
    add  r4, r0                 ; r[12] + low
    adc  r3, r1                 ; r[13] + high
    adc  r2, r5                 ; r[14] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[8]·B[4] → r[12]
    add  r4, r0                 ; r[12] + low
    adc  r3, r1                 ; r[13] + high
    adc  r2, r5                 ; r[14] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[9]·B[3] → r[12]
    add  r4, r0                 ; r[12] + low
    adc  r3, r1                 ; r[13] + high
    adc  r2, r5                 ; r[14] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[10]·B[2] → r[12]
    add  r4, r0                 ; r[12] + low
    adc  r3, r1                 ; r[13] + high
    adc  r2, r5                 ; r[14] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[11]·B[1] → r[12]
    add  r4, r0                 ; r[12] + low
    adc  r3, r1                 ; r[13] + high
    adc  r2, r5                 ; r[14] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[12]·B[0] → r[12]
    add  r4, r0                 ; r[12] + low
    adc  r3, r1                 ; r[13] + high
    adc  r2, r5                 ; r[14] + carry
    st   X+, r4                 ; r[12]
mp160_mul_product_scanning.column13: ; the products that belong at r[13]
    ldd  r4, Z+0                ; A[0]
    ldd  r6, Y+13               ; B[13]
    mul  r4, r6                 ; A[0]·B[13] → r[13]
    clr  r4
    add  r3, r0                 ; r[13] + low
    adc  r2, r1                 ; r[14] + high
    adc  r4, r5                 ; r[15] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[1]·B[12] → r[13]
    add  r3, r0                 ; r[13] + low
    adc  r2, r1                 ; r[14] + high
    adc  r4, r5                 ; r[15] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[2]·B[11] → r[13]
    add  r3, r0                 ; r[13] + low
    adc  r2, r1                 ; r[14] + high
    adc  r4, r5                 ; r[15] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[3]·B[10] → r[13]
    add  r3, r0                 ; r[13] + low
    adc  r2, r1                 ; r[14] + high
    adc  r4, r5                 ; r[15] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[4]·B[9] → r[13]
    add  r3, r0                 ; r[13] + low
    adc  r2, r1                 ; r[14] + high
    adc  r4, r5                 ; r[15] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[5]·B[8] → r[13]
    add  r3, r0                 ; r[13] + low
    adc  r2, r1                 ; r[14] + high
    adc  r4, r5                 ; r[15] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[6]·B[7] → r[13]
    add  r3, r0                 ; r[13] + low
    adc  r2, r1                 ; r[14] + high
    adc  r4, r5                 ; r[15] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[7]·B[6] → r[13]
    add  r3, r0                 ; r[13] + low
    adc  r2, r1                 ; r[14] + high
    adc  r4, r5                 ; r[15] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[8]·B[5] → r[13]
    add  r3, r0                 ; r[13] + low
    adc  r2, r1                 ; r[14] + high
    adc  r4, r5                 ; r[15] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[9]·B[4] → r[13]
    add  r3, r0                 ; r[13] + low
    adc  r2, r1                 ; r[14] + high
    adc  r4, r5                 ; r[15] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[10]·B[3] → r[13]
    add  r3, r0                 ; r[13] + low
    adc  r2, r1                 ; r[14] + high
    adc  r4, r5                 ; r[15] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[11]·B[2] → r[13]
    add  r3, r0                 ; r[13] + low
    adc  r2, r1                 ; r[14] + high
    adc  r4, r5                 ; r[15] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[12]·B[1] → r[13]
    add  r3, r0                 ; r[13] + low
    adc  r2, r1                 ; r[14] + high
    adc  r4, r5                 ; r[15] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[13]·B[0] → r[13]
    add  r3, r0                 ; r[13] + low
    adc  r2, r1                 ; r[14] + high
    adc  r4, r5                 ; r[15] + carry
    st   X+, r3                 ; r[13]
mp160_mul_product_scanning.column14: ; the products that belong at r[14]
    ldd  r3, Z+0                ; A[0]
    ldd  r6, Y+14               ; B[14]
    mul  r3, r6                 ; A[0]·B[14] → r[14]
    clr  r3
    add  r2, r0                 ; r[14] + low
    adc  r4, r1                 ; r[15] + high
    adc  r3, r5                 ; r[16] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[1]·B[13] → r[14]
    add  r2, r0                 ; r[14] + low
    adc  r4, r1                 ; r[15] + high
    adc  r3, r5                 ; r[16] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[2]·B[12] → r[14]
    add  r2, r0                 ; r[14] + low
    adc  r4, r1                 ; r[15] + high
    adc  r3, r5                 ; r[16] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[3]·B[11] → r[14]
    add  r2, r0                 ; r[14] + low
    adc  r4, r1                 ; r[15] + high
    adc  r3, r5                 ; r[16] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[4]·B[10] → r[14]
    add  r2, r0                 ; r[14] + low
    adc  r4, r1                 ; r[15] + high
    adc  r3, r5                 ; r[16] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[5]·B[9] → r[14]
    add  r2, r0                 ; r[14] + low
    adc  r4, r1                 ; r[15] + high
    adc  r3, r5                 ; r[16] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[6]·B[8] → r[14]
    add  r2, r0                 ; r[14] + low
    adc  r4, r1                 ; r[15] + high
    adc  r3, r5                 ; r[16] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[7]·B[7] → r[14]
    add  r2, r0                 ; r[14] + low
    adc  r4, r1                 ; r[15] + high
    adc  r3, r5                 ; r[16] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[8]·B[6] → r[14]
    add  r2, r0                 ; r[14] + low
    adc  r4, r1                 ; r[15] + high
    adc  r3, r5                 ; r[16] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[9]·B[5] → r[14]
    add  r2, r0                 ; r[14] + low
    adc  r4, r1                 ; r[15] + high
    adc  r3, r5                 ; r[16] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[10]·B[4] → r[14]
    add  r2, r0                 ; r[14] + low
    adc  r4, r1                 ; r[15] + high
    adc  r3, r5                 ; r[16] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[11]·B[3] → r[14]
    add  r2, r0                 ; r[14] + low
    adc  r4, r1                 ; r[15] + high
    adc  r3, r5                 ; r[16] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[12]·B[2] → r[14]
    add  r2, r0                 ; r[14] + low
    adc  r4, r1                 ; r[15] + high
    adc  r3, r5                 ; r[16] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[13]·B[1] → r[14]
    add  r2, r0                 ; r[14] + low
    adc  r4, r1                 ; r[15] + high
    adc  r3, r5                 ; r[16] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[14]·B[0] → r[14]
    add  r2, r0                 ; r[14] + low
    adc  r4, r1                 ; r[15] + high
    adc  r3, r5                 ; r[16] + carry
    st   X+, r2                 ; r[14]
mp160_mul_product_scanning.column15: ; the products that belong at r[15]
    ldd  r2, Z+0                ; A[0]
    ldd  r6, Y+15               ; B[15]
    mul  r2, r6                 ; A[0]·B[15] → r[15]
    clr  r2
    add  r4, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r2, r5                 ; r[17] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[1]·B[14] → r[15]
    add  r4, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r2, r5                 ; r[17] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[2]·B[13] → r[15]
    add  r4, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r2, r5                 ; r[17] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[3]·B[12] → r[15]
    add  r4, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r2, r5                 ; r[17] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[4]·B[11] → r[15]
    add  r4, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r2, r5                 ; r[17] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[5]·B[10] → r[15]
    add  r4, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r2, r5                 ; r[17] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[6]·B[9] → r[15]
    add  r4, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r2, r5                 ; r[17] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[7]·B[8] → r[15]
    add  r4, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r2, r5                 ; r[17] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[8]·B[7] → r[15]
    add  r4, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r2, r5                 ; r[17] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[9]·B[6] → r[15]
    add  r4, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r2, r5                 ; r[17] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[10]·B[5] → r[15]
    add  r4, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r2, r5                 ; r[17] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[11]·B[4] → r[15]
    add  r4, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r2, r5                 ; r[17] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[12]·B[3] → r[15]
    add  r4, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r2, r5                 ; r[17] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[13]·B[2] → r[15]
    add  r4, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r2, r5                 ; r[17] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[14]·B[1] → r[15]
    add  r4, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r2, r5                 ; r[17] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[15]·B[0] → r[15]
    add  r4, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r2, r5                 ; r[17] + carry
    st   X+, r4                 ; r[15]
mp160_mul_product_scanning.column16: ; the products that belong at r[16]
    ldd  r4, Z+0                ; A[0]
    ldd  r6, Y+16               ; B[16]
    mul  r4, r6                 ; A[0]·B[16] → r[16]
    clr  r4
    add  r3, r0                 ; r[16] + low
    adc  r2, r1                 ; r[17] + high
    adc  r4, r5                 ; r[18] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[1]·B[15] → r[16]
    add  r3, r0                 ; r[16] + low
    adc  r2, r1                 ; r[17] + high
    adc  r4, r5                 ; r[18] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[2]·B[14] → r[16]
    add  r3, r0                 ; r[16] + low
    adc  r2, r1                 ; r[17] + high
    adc  r4, r5                 ; r[18] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[3]·B[13] → r[16]
    add  r3, r0                 ; r[16] + low
    adc  r2, r1                 ; r[17] + high
    adc  r4, r5                 ; r[18] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[4]·B[12] → r[16]
    add  r3, r0                 ; r[16] + low
    adc  r2, r1                 ; r[17] + high
    adc  r4, r5                 ; r[18] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[5]·B[11] → r[16]
    add  r3, r0                 ; r[16] + low
    adc  r2, r1                 ; r[17] + high
    adc  r4, r5                 ; r[18] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[6]·B[10] → r[16]
    add  r3, r0                 ; r[16] + low
    adc  r2, r1                 ; r[17] + high
    adc  r4, r5                 ; r[18] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[7]·B[9] → r[16]
    add  r3, r0                 ; r[16] + low
    adc  r2, r1                 ; r[17] + high
    adc  r4, r5                 ; r[18] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[8]·B[8] → r[16]
    add  r3, r0                 ; r[16] + low
    adc  r2, r1                 ; r[17] + high
    adc  r4, r5                 ; r[18] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[9]·B[7] → r[16]
    add  r3, r0                 ; r[16] + low
    adc  r2, r1                 ; r[17] + high
    adc  r4, r5                 ; r[18] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[10]·B[6] → r[16]
    add  r3, r0                 ; r[16] + low
    adc  r2, r1                 ; r[17] + high
    adc  r4, r5                 ; r[18] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[11]·B[5] → r[16]
    add  r3, r0                 ; r[16] + low
    adc  r2, r1                 ; r[17] + high
    adc  r4, r5                 ; r[18] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[12]·B[4] → r[16]
    add  r3, r0                 ; r[16] + low
    adc  r2, r1                 ; r[17] + high
    adc  r4, r5                 ; r[18] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[13]·B[3] → r[16]
    add  r3, r0                 ; r[16] + low
    adc  r2, r1                 ; r[17] + high
    adc  r4, r5                 ; r[18] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[14]·B[2] → r[16]
    add  r3, r0                 ; r[16] + low
    adc  r2, r1                 ; r[17] + high
    adc  r4, r5                 ; r[18] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[15]·B[1] → r[16]
    add  r3, r0                 ; r[16] + low
    adc  r2, r1                 ; r[17] + high
    adc  r4, r5                 ; r[18] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[16]·B[0] → r[16]
    add  r3, r0                 ; r[16] + low
    adc  r2, r1                 ; r[17] + high
    adc  r4, r5                 ; r[18] + carry
    st   X+, r3                 ; r[16]
mp160_mul_product_scanning.column17: ; the products that belong at r[17]
    ldd  r3, Z+0                ; A[0]
    ldd  r6, Y+17               ; B[17]
    mul  r3, r6                 ; A[0]·B[17] → r[17]
    clr  r3
    add  r2, r0                 ; r[17] + low
    adc  r4, r1                 ; r[18] + high
    adc  r3, r5                 ; r[19] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[1]·B[16] → r[17]
    add  r2, r0                 ; r[17] + low
    adc  r4, r1                 ; r[18] + high
    adc  r3, r5                 ; r[19] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[2]·B[15] → r[17]
    add  r2, r0                 ; r[17] + low
    adc  r4, r1                 ; r[18] + high
    adc  r3, r5                 ; r[19] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[3]·B[14] → r[17]
    add  r2, r0                 ; r[17] + low
    adc  r4, r1                 ; r[18] + high
    adc  r3, r5                 ; r[19] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[4]·B[13] → r[17]
    add  r2, r0                 ; r[17] + low
    adc  r4, r1                 ; r[18] + high
    adc  r3, r5                 ; r[19] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[5]·B[12] → r[17]
    add  r2, r0                 ; r[17] + low
    adc  r4, r1                 ; r[18] + high
    adc  r3, r5                 ; r[19] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[6]·B[11] → r[17]
    add  r2, r0                 ; r[17] + low
    adc  r4, r1                 ; r[18] + high
    adc  r3, r5                 ; r[19] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[7]·B[10] → r[17]
    add  r2, r0                 ; r[17] + low
    adc  r4, r1                 ; r[18] + high
    adc  r3, r5                 ; r[19] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[8]·B[9] → r[17]
    add  r2, r0                 ; r[17] + low
    adc  r4, r1                 ; r[18] + high
    adc  r3, r5                 ; r[19] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[9]·B[8] → r[17]
    add  r2, r0                 ; r[17] + low
    adc  r4, r1                 ; r[18] + high
    adc  r3, r5                 ; r[19] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[10]·B[7] → r[17]
    add  r2, r0                 ; r[17] + low
    adc  r4, r1                 ; r[18] + high
    adc  r3, r5                 ; r[19] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[11]·B[6] → r[17]
    add  r2, r0                 ; r[17] + low
    adc  r4, r1                 ; r[18] + high
    adc  r3, r5                 ; r[19] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[12]·B[5] → r[17]
    add  r2, r0                 ; r[17] + low
    adc  r4, r1                 ; r[18] + high
    adc  r3, r5                 ; r[19] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[13]·B[4] → r[17]
    add  r2, r0                 ; r[17] + low
    adc  r4, r1                 ; r[18] + high
    adc  r3, r5                 ; r[19] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[14]·B[3] → r[17]
    add  r2, r0                 ; r[17] + low
    adc  r4, r1                 ; r[18] + high
    adc  r3, r5                 ; r[19] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[15]·B[2] → r[17]
    add  r2, r0                 ; r[17] + low
    adc  r4, r1                 ; r[18] + high
    adc  r3, r5                 ; r[19] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[16]·B[1] → r[17]
    add  r2, r0                 ; r[17] + low
    adc  r4, r1                 ; r[18] + high
    adc  r3, r5                 ; r[19] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[17]·B[0] → r[17]
    add  r2, r0                 ; r[17] + low
    adc  r4, r1                 ; r[18] + high
    adc  r3, r5                 ; r[19] + carry
    st   X+, r2                 ; r[17]
mp160_mul_product_scanning.column18: ; the products that belong at r[18]
    ldd  r2, Z+0                ; A[0]
    ldd  r6, Y+18               ; B[18]
    mul  r2, r6                 ; A[0]·B[18] → r[18]
    clr  r2
    add  r4, r0                 ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r2, r5                 ; r[20] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[1]·B[17] → r[18]
    add  r4, r0                 ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r2, r5                 ; r[20] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[2]·B[16] → r[18]
    add  r4, r0                 ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r2, r5                 ; r[20] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[3]·B[15] → r[18]
    add  r4, r0                 ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r2, r5                 ; r[20] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[4]·B[14] → r[18]
    add  r4, r0                 ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r2, r5                 ; r[20] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[5]·B[13] → r[18]
    add  r4, r0                 ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r2, r5                 ; r[20] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[6]·B[12] → r[18]
    add  r4, r0                 ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r2, r5                 ; r[20] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[7]·B[11] → r[18]
    add  r4, r0                 ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r2, r5                 ; r[20] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[8]·B[10] → r[18]
    add  r4, r0                 ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r2, r5                 ; r[20] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[9]·B[9] → r[18]
    add  r4, r0                 ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r2, r5                 ; r[20] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[10]·B[8] → r[18]
    add  r4, r0                 ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r2, r5                 ; r[20] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[11]·B[7] → r[18]
    add  r4, r0                 ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r2, r5                 ; r[20] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[12]·B[6] → r[18]
    add  r4, r0                 ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r2, r5                 ; r[20] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[13]·B[5] → r[18]
    add  r4, r0                 ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r2, r5                 ; r[20] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[14]·B[4] → r[18]
    add  r4, r0                 ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r2, r5                 ; r[20] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[15]·B[3] → r[18]
    add  r4, r0                 ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r2, r5                 ; r[20] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[16]·B[2] → r[18]
    add  r4, r0                 ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r2, r5                 ; r[20] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[17]·B[1] → r[18]
    add  r4, r0                 ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r2, r5                 ; r[20] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[18]·B[0] → r[18]
    add  r4, r0                 ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r2, r5                 ; r[20] + carry
    st   X+, r4                 ; r[18]
mp160_mul_product_scanning.column19: ; the products that belong at r[19]
    ldd  r4, Z+0                ; A[0]
    ldd  r6, Y+19               ; B[19]
    mul  r4, r6                 ; A[0]·B[19] → r[19]
    clr  r4
    add  r3, r0                 ; r[19] + low
    adc  r2, r1                 ; r[20] + high
    adc  r4, r5                 ; r[21] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[1]·B[18] → r[19]
    add  r3, r0                 ; r[19] + low
    adc  r2, r1                 ; r[20] + high
    adc  r4, r5                 ; r[21] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[2]·B[17] → r[19]
    add  r3, r0                 ; r[19] + low
    adc  r2, r1                 ; r[20] + high
    adc  r4, r5                 ; r[21] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[3]·B[16] → r[19]
    add  r3, r0                 ; r[19] + low
    adc  r2, r1                 ; r[20] + high
    adc  r4, r5                 ; r[21] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[4]·B[15] → r[19]
    add  r3, r0                 ; r[19] + low
    adc  r2, r1                 ; r[20] + high
    adc  r4, r5                 ; r[21] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[5]·B[14] → r[19]
    add  r3, r0                 ; r[19] + low
    adc  r2, r1                 ; r[20] + high
    adc  r4, r5                 ; r[21] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[6]·B[13] → r[19]
    add  r3, r0                 ; r[19] + low
    adc  r2, r1                 ; r[20] + high
    adc  r4, r5                 ; r[21] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[7]·B[12] → r[19]
    add  r3, r0                 ; r[19] + low
    adc  r2, r1                 ; r[20] + high
    adc  r4, r5                 ; r[21] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[8]·B[11] → r[19]
    add  r3, r0                 ; r[19] + low
    adc  r2, r1                 ; r[20] + high
    adc  r4, r5                 ; r[21] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[9]·B[10] → r[19]
    add  r3, r0                 ; r[19] + low
    adc  r2, r1                 ; r[20] + high
    adc  r4, r5                 ; r[21] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[10]·B[9] → r[19]
    add  r3, r0                 ; r[19] + low
    adc  r2, r1                 ; r[20] + high
    adc  r4, r5                 ; r[21] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[11]·B[8] → r[19]
    add  r3, r0                 ; r[19] + low
    adc  r2, r1                 ; r[20] + high
    adc  r4, r5                 ; r[21] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[12]·B[7] → r[19]
    add  r3, r0                 ; r[19] + low
    adc  r2, r1                 ; r[20] + high
    adc  r4, r5                 ; r[21] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[13]·B[6] → r[19]
    add  r3, r0                 ; r[19] + low
    adc  r2, r1                 ; r[20] + high
    adc  r4, r5                 ; r[21] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[14]·B[5] → r[19]
    add  r3, r0                 ; r[19] + low
    adc  r2, r1                 ; r[20] + high
    adc  r4, r5                 ; r[21] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[15]·B[4] → r[19]
    add  r3, r0                 ; r[19] + low
    adc  r2, r1                 ; r[20] + high
    adc  r4, r5                 ; r[21] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[16]·B[3] → r[19]
    add  r3, r0                 ; r[19] + low
    adc  r2, r1                 ; r[20] + high
    adc  r4, r5                 ; r[21] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[17]·B[2] → r[19]
    add  r3, r0                 ; r[19] + low
    adc  r2, r1                 ; r[20] + high
    adc  r4, r5                 ; r[21] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[18]·B[1] → r[19]
    add  r3, r0                 ; r[19] + low
    adc  r2, r1                 ; r[20] + high
    adc  r4, r5                 ; r[21] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[19]·B[0] → r[19]
    add  r3, r0                 ; r[19] + low
    adc  r2, r1                 ; r[20] + high
    adc  r4, r5                 ; r[21] + carry
    st   X+, r3                 ; r[19]
mp160_mul_product_scanning.column20: ; the products that belong at r[20]
    ldd  r3, Z+1                ; A[1]
    ldd  r6, Y+19               ; B[19]
    mul  r3, r6                 ; A[1]·B[19] → r[20]
    clr  r3
    add  r2, r0                 ; r[20] + low
    adc  r4, r1                 ; r[21] + high
    adc  r3, r5                 ; r[22] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[2]·B[18] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r4, r1                 ; r[21] + high
    adc  r3, r5                 ; r[22] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[3]·B[17] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r4, r1                 ; r[21] + high
    adc  r3, r5                 ; r[22] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[4]·B[16] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r4, r1                 ; r[21] + high
    adc  r3, r5                 ; r[22] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[5]·B[15] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r4, r1                 ; r[21] + high
    adc  r3, r5                 ; r[22] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[6]·B[14] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r4, r1                 ; r[21] + high
    adc  r3, r5                 ; r[22] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[7]·B[13] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r4, r1                 ; r[21] + high
    adc  r3, r5                 ; r[22] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[8]·B[12] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r4, r1                 ; r[21] + high
    adc  r3, r5                 ; r[22] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[9]·B[11] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r4, r1                 ; r[21] + high
    adc  r3, r5                 ; r[22] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[10]·B[10] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r4, r1                 ; r[21] + high
    adc  r3, r5                 ; r[22] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[11]·B[9] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r4, r1                 ; r[21] + high
    adc  r3, r5                 ; r[22] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[12]·B[8] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r4, r1                 ; r[21] + high
    adc  r3, r5                 ; r[22] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[13]·B[7] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r4, r1                 ; r[21] + high
    adc  r3, r5                 ; r[22] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[14]·B[6] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r4, r1                 ; r[21] + high
    adc  r3, r5                 ; r[22] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[15]·B[5] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r4, r1                 ; r[21] + high
    adc  r3, r5                 ; r[22] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[16]·B[4] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r4, r1                 ; r[21] + high
    adc  r3, r5                 ; r[22] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[17]·B[3] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r4, r1                 ; r[21] + high
    adc  r3, r5                 ; r[22] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[18]·B[2] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r4, r1                 ; r[21] + high
    adc  r3, r5                 ; r[22] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[19]·B[1] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r4, r1                 ; r[21] + high
    adc  r3, r5                 ; r[22] + carry
    st   X+, r2                 ; r[20]
mp160_mul_product_scanning.column21: ; the products that belong at r[21]
    ldd  r2, Z+2                ; A[2]
    ldd  r6, Y+19               ; B[19]
    mul  r2, r6                 ; A[2]·B[19] → r[21]
    clr  r2
    add  r4, r0                 ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r2, r5                 ; r[23] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[3]·B[18] → r[21]
    add  r4, r0                 ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r2, r5                 ; r[23] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[4]·B[17] → r[21]
    add  r4, r0                 ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r2, r5                 ; r[23] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[5]·B[16] → r[21]
    add  r4, r0                 ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r2, r5                 ; r[23] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[6]·B[15] → r[21]
    add  r4, r0                 ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r2, r5                 ; r[23] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[7]·B[14] → r[21]
    add  r4, r0                 ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r2, r5                 ; r[23] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[8]·B[13] → r[21]
    add  r4, r0                 ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r2, r5                 ; r[23] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[9]·B[12] → r[21]
    add  r4, r0                 ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r2, r5                 ; r[23] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[10]·B[11] → r[21]
    add  r4, r0                 ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r2, r5                 ; r[23] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[11]·B[10] → r[21]
    add  r4, r0                 ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r2, r5                 ; r[23] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[12]·B[9] → r[21]
    add  r4, r0                 ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r2, r5                 ; r[23] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[13]·B[8] → r[21]
    add  r4, r0                 ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r2, r5                 ; r[23] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[14]·B[7] → r[21]
    add  r4, r0                 ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r2, r5                 ; r[23] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[15]·B[6] → r[21]
    add  r4, r0                 ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r2, r5                 ; r[23] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[16]·B[5] → r[21]
    add  r4, r0                 ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r2, r5                 ; r[23] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[17]·B[4] → r[21]
    add  r4, r0                 ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r2, r5                 ; r[23] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[18]·B[3] → r[21]
    add  r4, r0                 ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r2, r5                 ; r[23] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[19]·B[2] → r[21]
    add  r4, r0                 ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r2, r5                 ; r[23] + carry
    st   X+, r4                 ; r[21]
mp160_mul_product_scanning.column22: ; the products that belong at r[22]
    ldd  r4, Z+3                ; A[3]
    ldd  r6, Y+19               ; B[19]
    mul  r4, r6                 ; A[3]·B[19] → r[22]
    clr  r4
    add  r3, r0                 ; r[22] + low
    adc  r2, r1                 ; r[23] + high
    adc  r4, r5                 ; r[24] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[4]·B[18] → r[22]
    add  r3, r0                 ; r[22] + low
    adc  r2, r1                 ; r[23] + high
    adc  r4, r5                 ; r[24] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[5]·B[17] → r[22]
    add  r3, r0                 ; r[22] + low
    adc  r2, r1                 ; r[23] + high
    adc  r4, r5                 ; r[24] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[6]·B[16] → r[22]
    add  r3, r0                 ; r[22] + low
    adc  r2, r1                 ; r[23] + high
    adc  r4, r5                 ; r[24] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[7]·B[15] → r[22]
    add  r3, r0                 ; r[22] + low
    adc  r2, r1                 ; r[23] + high
    adc  r4, r5                 ; r[24] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[8]·B[14] → r[22]
    add  r3, r0                 ; r[22] + low
    adc  r2, r1                 ; r[23] + high
    adc  r4, r5                 ; r[24] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[9]·B[13] → r[22]
    add  r3, r0                 ; r[22] + low
    adc  r2, r1                 ; r[23] + high
    adc  r4, r5                 ; r[24] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[10]·B[12] → r[22]
    add  r3, r0                 ; r[22] + low
    adc  r2, r1                 ; r[23] + high
    adc  r4, r5                 ; r[24] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[11]·B[11] → r[22]
    add  r3, r0                 ; r[22] + low
    adc  r2, r1                 ; r[23] + high
    adc  r4, r5                 ; r[24] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[12]·B[10] → r[22]
    add  r3, r0                 ; r[22] + low
    adc  r2, r1                 ; r[23] + high
    adc  r4, r5                 ; r[24] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[13]·B[9] → r[22]
    add  r3, r0                 ; r[22] + low
    adc  r2, r1                 ; r[23] + high
    adc  r4, r5                 ; r[24] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[14]·B[8] → r[22]
    add  r3, r0                 ; r[22] + low
    adc  r2, r1                 ; r[23] + high
    adc  r4, r5                 ; r[24] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[15]·B[7] → r[22]
    add  r3, r0                 ; r[22] + low
    adc  r2, r1                 ; r[23] + high
    adc  r4, r5                 ; r[24] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[16]·B[6] → r[22]
    add  r3, r0                 ; r[22] + low
    adc  r2, r1                 ; r[23] + high
    adc  r4, r5                 ; r[24] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[17]·B[5] → r[22]
    add  r3, r0                 ; r[22] + low
    adc  r2, r1                 ; r[23] + high
    adc  r4, r5                 ; r[24] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[18]·B[4] → r[22]
    add  r3, r0                 ; r[22] + low
    adc  r2, r1                 ; r[23] + high
    adc  r4, r5                 ; r[24] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[19]·B[3] → r[22]
    add  r3, r0                 ; r[22] + low
    adc  r2, r1                 ; r[23] + high
    adc  r4, r5                 ; r[24] + carry
    st   X+, r3                 ; r[22]
mp160_mul_product_scanning.column23: ; the products that belong at r[23]
    ldd  r3, Z+4                ; A[4]
    ldd  r6, Y+19               ; B[19]
    mul  r3, r6                 ; A[4]·B[19] → r[23]
    clr  r3
    add  r2, r0                 ; r[23] + low
    adc  r4, r1                 ; r[24] + high
    adc  r3, r5                 ; r[25] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[5]·B[18] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r4, r1                 ; r[24] + high
    adc  r3, r5                 ; r[25] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[6]·B[17] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r4, r1                 ; r[24] + high
    adc  r3, r5                 ; r[25] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[7]·B[16] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r4, r1                 ; r[24] + high
    adc  r3, r5                 ; r[25] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[8]·B[15] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r4, r1                 ; r[24] + high
    adc  r3, r5                 ; r[25] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[9]·B[14] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r4, r1                 ; r[24] + high
    adc  r3, r5                 ; r[25] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[10]·B[13] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r4, r1                 ; r[24] + high
    adc  r3, r5                 ; r[25] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[11]·B[12] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r4, r1                 ; r[24] + high
    adc  r3, r5                 ; r[25] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[12]·B[11] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r4, r1                 ; r[24] + high
    adc  r3, r5                 ; r[25] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[13]·B[10] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r4, r1                 ; r[24] + high
    adc  r3, r5                 ; r[25] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[14]·B[9] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r4, r1                 ; r[24] + high
    adc  r3, r5                 ; r[25] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[15]·B[8] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r4, r1                 ; r[24] + high
    adc  r3, r5                 ; r[25] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[16]·B[7] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r4, r1                 ; r[24] + high
    adc  r3, r5                 ; r[25] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[17]·B[6] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r4, r1                 ; r[24] + high
    adc  r3, r5                 ; r[25] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[18]·B[5] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r4, r1                 ; r[24] + high
    adc  r3, r5                 ; r[25] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[19]·B[4] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r4, r1                 ; r[24] + high
    adc  r3, r5                 ; r[25] + carry
    st   X+, r2                 ; r[23]
mp160_mul_product_scanning.column24: ; the products that belong at r[24]
    ldd  r2, Z+5                ; A[5]
    ldd  r6, Y+19               ; B[19]
    mul  r2, r6                 ; A[5]·B[19] → r[24]
    clr  r2
    add  r4, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r2, r5                 ; r[26] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[6]·B[18] → r[24]
    add  r4, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r2, r5                 ; r[26] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[7]·B[17] → r[24]
    add  r4, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r2, r5                 ; r[26] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[8]·B[16] → r[24]
    add  r4, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r2, r5                 ; r[26] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[9]·B[15] → r[24]
    add  r4, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r2, r5                 ; r[26] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[10]·B[14] → r[24]
    add  r4, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r2, r5                 ; r[26] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[11]·B[13] → r[24]
    add  r4, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r2, r5                 ; r[26] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[12]·B[12] → r[24]
    add  r4, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r2, r5                 ; r[26] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[13]·B[11] → r[24]
    add  r4, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r2, r5                 ; r[26] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[14]·B[10] → r[24]
    add  r4, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r2, r5                 ; r[26] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[15]·B[9] → r[24]
    add  r4, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r2, r5                 ; r[26] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[16]·B[8] → r[24]
    add  r4, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r2, r5                 ; r[26] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[17]·B[7] → r[24]
    add  r4, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r2, r5                 ; r[26] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[18]·B[6] → r[24]
    add  r4, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r2, r5                 ; r[26] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[19]·B[5] → r[24]
    add  r4, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r2, r5                 ; r[26] + carry
    st   X+, r4                 ; r[24]
mp160_mul_product_scanning.column25: ; the products that belong at r[25]
    ldd  r4, Z+6                ; A[6]
    ldd  r6, Y+19               ; B[19]
    mul  r4, r6                 ; A[6]·B[19] → r[25]
    clr  r4
    add  r3, r0                 ; r[25] + low
    adc  r2, r1                 ; r[26] + high
    adc  r4, r5                 ; r[27] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[7]·B[18] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r2, r1                 ; r[26] + high
    adc  r4, r5                 ; r[27] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[8]·B[17] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r2, r1                 ; r[26] + high
    adc  r4, r5                 ; r[27] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[9]·B[16] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r2, r1                 ; r[26] + high
    adc  r4, r5                 ; r[27] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[10]·B[15] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r2, r1                 ; r[26] + high
    adc  r4, r5                 ; r[27] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[11]·B[14] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r2, r1                 ; r[26] + high
    adc  r4, r5                 ; r[27] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[12]·B[13] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r2, r1                 ; r[26] + high
    adc  r4, r5                 ; r[27] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[13]·B[12] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r2, r1                 ; r[26] + high
    adc  r4, r5                 ; r[27] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[14]·B[11] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r2, r1                 ; r[26] + high
    adc  r4, r5                 ; r[27] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[15]·B[10] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r2, r1                 ; r[26] + high
    adc  r4, r5                 ; r[27] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[16]·B[9] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r2, r1                 ; r[26] + high
    adc  r4, r5                 ; r[27] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[17]·B[8] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r2, r1                 ; r[26] + high
    adc  r4, r5                 ; r[27] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[18]·B[7] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r2, r1                 ; r[26] + high
    adc  r4, r5                 ; r[27] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[19]·B[6] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r2, r1                 ; r[26] + high
    adc  r4, r5                 ; r[27] + carry
    st   X+, r3                 ; r[25]
mp160_mul_product_scanning.column26: ; the products that belong at r[26]
    ldd  r3, Z+7                ; A[7]
    ldd  r6, Y+19               ; B[19]
    mul  r3, r6                 ; A[7]·B[19] → r[26]
    clr  r3
    add  r2, r0                 ; r[26] + low
    adc  r4, r1                 ; r[27] + high
    adc  r3, r5                 ; r[28] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[8]·B[18] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r4, r1                 ; r[27] + high
    adc  r3, r5                 ; r[28] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[9]·B[17] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r4, r1                 ; r[27] + high
    adc  r3, r5                 ; r[28] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[10]·B[16] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r4, r1                 ; r[27] + high
    adc  r3, r5                 ; r[28] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[11]·B[15] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r4, r1                 ; r[27] + high
    adc  r3, r5                 ; r[28] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[12]·B[14] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r4, r1                 ; r[27] + high
    adc  r3, r5                 ; r[28] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[13]·B[13] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r4, r1                 ; r[27] + high
    adc  r3, r5                 ; r[28] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[14]·B[12] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r4, r1                 ; r[27] + high
    adc  r3, r5                 ; r[28] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[15]·B[11] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r4, r1                 ; r[27] + high
    adc  r3, r5                 ; r[28] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[16]·B[10] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r4, r1                 ; r[27] + high
    adc  r3, r5                 ; r[28] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[17]·B[9] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r4, r1                 ; r[27] + high
    adc  r3, r5                 ; r[28] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[18]·B[8] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r4, r1                 ; r[27] + high
    adc  r3, r5                 ; r[28] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[19]·B[7] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r4, r1                 ; r[27] + high
    adc  r3, r5                 ; r[28] + carry
    st   X+, r2                 ; r[26]
mp160_mul_product_scanning.column27: ; the products that belong at r[27]
    ldd  r2, Z+8                ; A[8]
    ldd  r6, Y+19               ; B[19]
    mul  r2, r6                 ; A[8]·B[19] → r[27]
    clr  r2
    add  r4, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r2, r5                 ; r[29] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[9]·B[18] → r[27]
    add  r4, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r2, r5                 ; r[29] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[10]·B[17] → r[27]
    add  r4, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r2, r5                 ; r[29] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[11]·B[16] → r[27]
    add  r4, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r2, r5                 ; r[29] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[12]·B[15] → r[27]
    add  r4, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r2, r5                 ; r[29] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[13]·B[14] → r[27]
    add  r4, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r2, r5                 ; r[29] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[14]·B[13] → r[27]
    add  r4, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r2, r5                 ; r[29] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[15]·B[12] → r[27]
    add  r4, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r2, r5                 ; r[29] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[16]·B[11] → r[27]
    add  r4, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r2, r5                 ; r[29] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[17]·B[10] → r[27]
    add  r4, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r2, r5                 ; r[29] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[18]·B[9] → r[27]
    add  r4, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r2, r5                 ; r[29] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[19]·B[8] → r[27]
    add  r4, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r2, r5                 ; r[29] + carry
    st   X+, r4                 ; r[27]
mp160_mul_product_scanning.column28: ; the products that belong at r[28]
    ldd  r4, Z+9                ; A[9]
    ldd  r6, Y+19               ; B[19]
    mul  r4, r6                 ; A[9]·B[19] → r[28]
    clr  r4
    add  r3, r0                 ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r4, r5                 ; r[30] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[10]·B[18] → r[28]
    add  r3, r0                 ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r4, r5                 ; r[30] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[11]·B[17] → r[28]
    add  r3, r0                 ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r4, r5                 ; r[30] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[12]·B[16] → r[28]
    add  r3, r0                 ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r4, r5                 ; r[30] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[13]·B[15] → r[28]
    add  r3, r0                 ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r4, r5                 ; r[30] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[14]·B[14] → r[28]
    add  r3, r0                 ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r4, r5                 ; r[30] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[15]·B[13] → r[28]
    add  r3, r0                 ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r4, r5                 ; r[30] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[16]·B[12] → r[28]
    add  r3, r0                 ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r4, r5                 ; r[30] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[17]·B[11] → r[28]
    add  r3, r0                 ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r4, r5                 ; r[30] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[18]·B[10] → r[28]
    add  r3, r0                 ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r4, r5                 ; r[30] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[19]·B[9] → r[28]
    add  r3, r0                 ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r4, r5                 ; r[30] + carry
    st   X+, r3                 ; r[28]
mp160_mul_product_scanning.column29: ; the products that belong at r[29]
    ldd  r3, Z+10               ; A[10]
    ldd  r6, Y+19               ; B[19]
    mul  r3, r6                 ; A[10]·B[19] → r[29]
    clr  r3
    add  r2, r0                 ; r[29] + low
    adc  r4, r1                 ; r[30] + high
    adc  r3, r5                 ; r[31] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[11]·B[18] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r4, r1                 ; r[30] + high
    adc  r3, r5                 ; r[31] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[12]·B[17] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r4, r1                 ; r[30] + high
    adc  r3, r5                 ; r[31] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[13]·B[16] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r4, r1                 ; r[30] + high
    adc  r3, r5                 ; r[31] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[14]·B[15] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r4, r1                 ; r[30] + high
    adc  r3, r5                 ; r[31] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[15]·B[14] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r4, r1                 ; r[30] + high
    adc  r3, r5                 ; r[31] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[16]·B[13] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r4, r1                 ; r[30] + high
    adc  r3, r5                 ; r[31] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[17]·B[12] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r4, r1                 ; r[30] + high
    adc  r3, r5                 ; r[31] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[18]·B[11] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r4, r1                 ; r[30] + high
    adc  r3, r5                 ; r[31] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[19]·B[10] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r4, r1                 ; r[30] + high
    adc  r3, r5                 ; r[31] + carry
    st   X+, r2                 ; r[29]
mp160_mul_product_scanning.column30: ; the products that belong at r[30]
    ldd  r2, Z+11               ; A[11]
    ldd  r6, Y+19               ; B[19]
    mul  r2, r6                 ; A[11]·B[19] → r[30]
    clr  r2
    add  r4, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r2, r5                 ; r[32] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[12]·B[18] → r[30]
    add  r4, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r2, r5                 ; r[32] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[13]·B[17] → r[30]
    add  r4, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r2, r5                 ; r[32] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[14]·B[16] → r[30]
    add  r4, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r2, r5                 ; r[32] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[15]·B[15] → r[30]
    add  r4, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r2, r5                 ; r[32] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[16]·B[14] → r[30]
    add  r4, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r2, r5                 ; r[32] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[17]·B[13] → r[30]
    add  r4, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r2, r5                 ; r[32] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[18]·B[12] → r[30]
    add  r4, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r2, r5                 ; r[32] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[19]·B[11] → r[30]
    add  r4, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r2, r5                 ; r[32] + carry
    st   X+, r4                 ; r[30]
mp160_mul_product_scanning.column31: ; the products that belong at r[31]
    ldd  r4, Z+12               ; A[12]
    ldd  r6, Y+19               ; B[19]
    mul  r4, r6                 ; A[12]·B[19] → r[31]
    clr  r4
    add  r3, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[13]·B[18] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[14]·B[17] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[15]·B[16] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[16]·B[15] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[17]·B[14] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[18]·B[13] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[19]·B[12] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    st   X+, r3                 ; r[31]
mp160_mul_product_scanning.column32: ; the products that belong at r[32]
    ldd  r3, Z+13               ; A[13]
    ldd  r6, Y+19               ; B[19]
    mul  r3, r6                 ; A[13]·B[19] → r[32]
    clr  r3
    add  r2, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r3, r5                 ; r[34] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[14]·B[18] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r3, r5                 ; r[34] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[15]·B[17] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r3, r5                 ; r[34] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[16]·B[16] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r3, r5                 ; r[34] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[17]·B[15] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r3, r5                 ; r[34] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[18]·B[14] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r3, r5                 ; r[34] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[19]·B[13] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r3, r5                 ; r[34] + carry
    st   X+, r2                 ; r[32]
mp160_mul_product_scanning.column33: ; the products that belong at r[33]
    ldd  r2, Z+14               ; A[14]
    ldd  r6, Y+19               ; B[19]
    mul  r2, r6                 ; A[14]·B[19] → r[33]
    clr  r2
    add  r4, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[15]·B[18] → r[33]
    add  r4, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[16]·B[17] → r[33]
    add  r4, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[17]·B[16] → r[33]
    add  r4, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[18]·B[15] → r[33]
    add  r4, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[19]·B[14] → r[33]
    add  r4, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    st   X+, r4                 ; r[33]
mp160_mul_product_scanning.column34: ; the products that belong at r[34]
    ldd  r4, Z+15               ; A[15]
    ldd  r6, Y+19               ; B[19]
    mul  r4, r6                 ; A[15]·B[19] → r[34]
    clr  r4
    add  r3, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r4, r5                 ; r[36] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[16]·B[18] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r4, r5                 ; r[36] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[17]·B[17] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r4, r5                 ; r[36] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[18]·B[16] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r4, r5                 ; r[36] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[19]·B[15] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r4, r5                 ; r[36] + carry
    st   X+, r3                 ; r[34]
mp160_mul_product_scanning.column35: ; the products that belong at r[35]
    ldd  r3, Z+16               ; A[16]
    ldd  r6, Y+19               ; B[19]
    mul  r3, r6                 ; A[16]·B[19] → r[35]
    clr  r3
    add  r2, r0                 ; r[35] + low
    adc  r4, r1                 ; r[36] + high
    adc  r3, r5                 ; r[37] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[17]·B[18] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r4, r1                 ; r[36] + high
    adc  r3, r5                 ; r[37] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[18]·B[17] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r4, r1                 ; r[36] + high
    adc  r3, r5                 ; r[37] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[19]·B[16] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r4, r1                 ; r[36] + high
    adc  r3, r5                 ; r[37] + carry
    st   X+, r2                 ; r[35]
mp160_mul_product_scanning.column36: ; the products that belong at r[36]
    ldd  r2, Z+17               ; A[17]
    ldd  r6, Y+19               ; B[19]
    mul  r2, r6                 ; A[17]·B[19] → r[36]
    clr  r2
    add  r4, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r2, r5                 ; r[38] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[18]·B[18] → r[36]
    add  r4, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r2, r5                 ; r[38] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[19]·B[17] → r[36]
    add  r4, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r2, r5                 ; r[38] + carry
    st   X+, r4                 ; r[36]
mp160_mul_product_scanning.column37: ; the products that belong at r[37]
    ldd  r4, Z+18               ; A[18]
    ldd  r6, Y+19               ; B[19]
    mul  r4, r6                 ; A[18]·B[19] → r[37]
    clr  r4
    add  r3, r0                 ; r[37] + low
    adc  r2, r1                 ; r[38] + high
    adc  r4, r5                 ; r[39] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[19]·B[18] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r2, r1                 ; r[38] + high
    adc  r4, r5                 ; r[39] + carry
    st   X+, r3                 ; r[37]
mp160_mul_product_scanning.column38: ; the products that belong at r[38]
    ldd  r3, Z+19               ; A[19]
    ldd  r5, Y+19               ; B[19]
    mul  r3, r5                 ; A[19]·B[19] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r4, r1                 ; r[39] + high
    st   X+, r2                 ; r[38]
    st   X+, r4                 ; r[39]
mp160_mul_product_scanning.leave: ; restore the caller’s registers
    pop  r29
    pop  r28
    pop  r7
    pop  r6
    pop  r5
    pop  r4
    pop  r3
    pop  r2
    clr  r1                     ; C code expects r1 = 0
    ret
    .size mp160_mul_product_scanning, . - mp160_mul_product_scanning
