; mp256_mul_product_scanning: r = A·B.
; A and B are 32 bytes at r23:r22 and r21:r20, and r is 64 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .section .text.mp256_mul_product_scanning, "ax", @progbits
    .global mp256_mul_product_scanning
    .type mp256_mul_product_scanning, @function
mp256_mul_product_scanning:
mp256_mul_product_scanning.enter: ; save the caller’s registers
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
mp256_mul_product_scanning.column0: ; the products that belong at r[0]
    ldd  r2, Z+0                ; A[0]
    ldd  r3, Y+0                ; B[0]
    mul  r2, r3                 ; A[0]·B[0] → r[0]
    movw r2, r0                 ; park it
    st   X+, r2                 ; r[0]
mp256_mul_product_scanning.column1: ; the products that belong at r[1]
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
mp256_mul_product_scanning.column2: ; the products that belong at r[2]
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
mp256_mul_product_scanning.column3: ; the products that belong at r[3]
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
mp256_mul_product_scanning.column4: ; the products that belong at r[4]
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
mp256_mul_product_scanning.column5: ; the products that belong at r[5]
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
mp256_mul_product_scanning.column6: ; the products that belong at r[6]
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
mp256_mul_product_scanning.column7: ; the products that belong at r[7]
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
mp256_mul_product_scanning.column8: ; the products that belong at r[8]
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
mp256_mul_product_scanning.column9: ; the products that belong at r[9]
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
mp256_mul_product_scanning.column10: ; the products that belong at r[10]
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
mp256_mul_product_scanning.column11: ; the products that belong at r[11]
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
mp256_mul_product_scanning.column12: ; the products that belong at r[12]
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
mp256_mul_product_scanning.column13: ; the products that belong at r[13]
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
mp256_mul_product_scanning.column14: ; the products that belong at r[14]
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
mp256_mul_product_scanning.column15: ; the products that belong at r[15]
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
mp256_mul_product_scanning.column16: ; the products that belong at r[16]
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
mp256_mul_product_scanning.column17: ; the products that belong at r[17]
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
mp256_mul_product_scanning.column18: ; the products that belong at r[18]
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
mp256_mul_product_scanning.column19: ; the products that belong at r[19]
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
mp256_mul_product_scanning.column20: ; the products that belong at r[20]
    ldd  r3, Z+0                ; A[0]
    ldd  r6, Y+20               ; B[20]
    mul  r3, r6                 ; A[0]·B[20] → r[20]
    clr  r3
    add  r2, r0                 ; r[20] + low
    adc  r4, r1                 ; r[21] + high
    adc  r3, r5                 ; r[22] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[1]·B[19] → r[20]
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
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[20]·B[0] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r4, r1                 ; r[21] + high
    adc  r3, r5                 ; r[22] + carry
    st   X+, r2                 ; r[20]
mp256_mul_product_scanning.column21: ; the products that belong at r[21]
    ldd  r2, Z+0                ; A[0]
    ldd  r6, Y+21               ; B[21]
    mul  r2, r6                 ; A[0]·B[21] → r[21]
    clr  r2
    add  r4, r0                 ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r2, r5                 ; r[23] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[1]·B[20] → r[21]
    add  r4, r0                 ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r2, r5                 ; r[23] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[2]·B[19] → r[21]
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
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[20]·B[1] → r[21]
    add  r4, r0                 ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r2, r5                 ; r[23] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[21]·B[0] → r[21]
    add  r4, r0                 ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r2, r5                 ; r[23] + carry
    st   X+, r4                 ; r[21]
mp256_mul_product_scanning.column22: ; the products that belong at r[22]
    ldd  r4, Z+0                ; A[0]
    ldd  r6, Y+22               ; B[22]
    mul  r4, r6                 ; A[0]·B[22] → r[22]
    clr  r4
    add  r3, r0                 ; r[22] + low
    adc  r2, r1                 ; r[23] + high
    adc  r4, r5                 ; r[24] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[1]·B[21] → r[22]
    add  r3, r0                 ; r[22] + low
    adc  r2, r1                 ; r[23] + high
    adc  r4, r5                 ; r[24] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[2]·B[20] → r[22]
    add  r3, r0                 ; r[22] + low
    adc  r2, r1                 ; r[23] + high
    adc  r4, r5                 ; r[24] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[3]·B[19] → r[22]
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
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[20]·B[2] → r[22]
    add  r3, r0                 ; r[22] + low
    adc  r2, r1                 ; r[23] + high
    adc  r4, r5                 ; r[24] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[21]·B[1] → r[22]
    add  r3, r0                 ; r[22] + low
    adc  r2, r1                 ; r[23] + high
    adc  r4, r5                 ; r[24] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[22]·B[0] → r[22]
    add  r3, r0                 ; r[22] + low
    adc  r2, r1                 ; r[23] + high
    adc  r4, r5                 ; r[24] + carry
    st   X+, r3                 ; r[22]
mp256_mul_product_scanning.column23: ; the products that belong at r[23]
    ldd  r3, Z+0                ; A[0]
    ldd  r6, Y+23               ; B[23]
    mul  r3, r6                 ; A[0]·B[23] → r[23]
    clr  r3
    add  r2, r0                 ; r[23] + low
    adc  r4, r1                 ; r[24] + high
    adc  r3, r5                 ; r[25] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[1]·B[22] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r4, r1                 ; r[24] + high
    adc  r3, r5                 ; r[25] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[2]·B[21] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r4, r1                 ; r[24] + high
    adc  r3, r5                 ; r[25] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[3]·B[20] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r4, r1                 ; r[24] + high
    adc  r3, r5                 ; r[25] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[4]·B[19] → r[23]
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
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[20]·B[3] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r4, r1                 ; r[24] + high
    adc  r3, r5                 ; r[25] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[21]·B[2] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r4, r1                 ; r[24] + high
    adc  r3, r5                 ; r[25] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[22]·B[1] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r4, r1                 ; r[24] + high
    adc  r3, r5                 ; r[25] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[23]·B[0] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r4, r1                 ; r[24] + high
    adc  r3, r5                 ; r[25] + carry
    st   X+, r2                 ; r[23]
mp256_mul_product_scanning.column24: ; the products that belong at r[24]
    ldd  r2, Z+0                ; A[0]
    ldd  r6, Y+24               ; B[24]
    mul  r2, r6                 ; A[0]·B[24] → r[24]
    clr  r2
    add  r4, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r2, r5                 ; r[26] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[1]·B[23] → r[24]
    add  r4, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r2, r5                 ; r[26] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[2]·B[22] → r[24]
    add  r4, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r2, r5                 ; r[26] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[3]·B[21] → r[24]
    add  r4, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r2, r5                 ; r[26] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[4]·B[20] → r[24]
    add  r4, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r2, r5                 ; r[26] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[5]·B[19] → r[24]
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
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[20]·B[4] → r[24]
    add  r4, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r2, r5                 ; r[26] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[21]·B[3] → r[24]
    add  r4, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r2, r5                 ; r[26] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[22]·B[2] → r[24]
    add  r4, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r2, r5                 ; r[26] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[23]·B[1] → r[24]
    add  r4, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r2, r5                 ; r[26] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[24]·B[0] → r[24]
    add  r4, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r2, r5                 ; r[26] + carry
    st   X+, r4                 ; r[24]
mp256_mul_product_scanning.column25: ; the products that belong at r[25]
    ldd  r4, Z+0                ; A[0]
    ldd  r6, Y+25               ; B[25]
    mul  r4, r6                 ; A[0]·B[25] → r[25]
    clr  r4
    add  r3, r0                 ; r[25] + low
    adc  r2, r1                 ; r[26] + high
    adc  r4, r5                 ; r[27] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[1]·B[24] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r2, r1                 ; r[26] + high
    adc  r4, r5                 ; r[27] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[2]·B[23] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r2, r1                 ; r[26] + high
    adc  r4, r5                 ; r[27] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[3]·B[22] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r2, r1                 ; r[26] + high
    adc  r4, r5                 ; r[27] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[4]·B[21] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r2, r1                 ; r[26] + high
    adc  r4, r5                 ; r[27] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[5]·B[20] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r2, r1                 ; r[26] + high
    adc  r4, r5                 ; r[27] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[6]·B[19] → r[25]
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
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[20]·B[5] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r2, r1                 ; r[26] + high
    adc  r4, r5                 ; r[27] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[21]·B[4] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r2, r1                 ; r[26] + high
    adc  r4, r5                 ; r[27] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[22]·B[3] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r2, r1                 ; r[26] + high
    adc  r4, r5                 ; r[27] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[23]·B[2] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r2, r1                 ; r[26] + high
    adc  r4, r5                 ; r[27] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[24]·B[1] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r2, r1                 ; r[26] + high
    adc  r4, r5                 ; r[27] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[25]·B[0] → r[25]
    add  r3, r0                 ; r[25] + low
    adc  r2, r1                 ; r[26] + high
    adc  r4, r5                 ; r[27] + carry
    st   X+, r3                 ; r[25]
mp256_mul_product_scanning.column26: ; the products that belong at r[26]
    ldd  r3, Z+0                ; A[0]
    ldd  r6, Y+26               ; B[26]
    mul  r3, r6                 ; A[0]·B[26] → r[26]
    clr  r3
    add  r2, r0                 ; r[26] + low
    adc  r4, r1                 ; r[27] + high
    adc  r3, r5                 ; r[28] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[1]·B[25] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r4, r1                 ; r[27] + high
    adc  r3, r5                 ; r[28] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[2]·B[24] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r4, r1                 ; r[27] + high
    adc  r3, r5                 ; r[28] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[3]·B[23] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r4, r1                 ; r[27] + high
    adc  r3, r5                 ; r[28] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[4]·B[22] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r4, r1                 ; r[27] + high
    adc  r3, r5                 ; r[28] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[5]·B[21] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r4, r1                 ; r[27] + high
    adc  r3, r5                 ; r[28] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[6]·B[20] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r4, r1                 ; r[27] + high
    adc  r3, r5                 ; r[28] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[7]·B[19] → r[26]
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
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[20]·B[6] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r4, r1                 ; r[27] + high
    adc  r3, r5                 ; r[28] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[21]·B[5] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r4, r1                 ; r[27] + high
    adc  r3, r5                 ; r[28] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[22]·B[4] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r4, r1                 ; r[27] + high
    adc  r3, r5                 ; r[28] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[23]·B[3] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r4, r1                 ; r[27] + high
    adc  r3, r5                 ; r[28] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[24]·B[2] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r4, r1                 ; r[27] + high
    adc  r3, r5                 ; r[28] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[25]·B[1] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r4, r1                 ; r[27] + high
    adc  r3, r5                 ; r[28] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[26]·B[0] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r4, r1                 ; r[27] + high
    adc  r3, r5                 ; r[28] + carry
    st   X+, r2                 ; r[26]
mp256_mul_product_scanning.column27: ; the products that belong at r[27]
    ldd  r2, Z+0                ; A[0]
    ldd  r6, Y+27               ; B[27]
    mul  r2, r6                 ; A[0]·B[27] → r[27]
    clr  r2
    add  r4, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r2, r5                 ; r[29] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[1]·B[26] → r[27]
    add  r4, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r2, r5                 ; r[29] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[2]·B[25] → r[27]
    add  r4, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r2, r5                 ; r[29] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[3]·B[24] → r[27]
    add  r4, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r2, r5                 ; r[29] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[4]·B[23] → r[27]
    add  r4, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r2, r5                 ; r[29] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[5]·B[22] → r[27]
    add  r4, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r2, r5                 ; r[29] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[6]·B[21] → r[27]
    add  r4, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r2, r5                 ; r[29] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[7]·B[20] → r[27]
    add  r4, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r2, r5                 ; r[29] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[8]·B[19] → r[27]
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
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[20]·B[7] → r[27]
    add  r4, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r2, r5                 ; r[29] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[21]·B[6] → r[27]
    add  r4, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r2, r5                 ; r[29] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[22]·B[5] → r[27]
    add  r4, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r2, r5                 ; r[29] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[23]·B[4] → r[27]
    add  r4, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r2, r5                 ; r[29] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[24]·B[3] → r[27]
    add  r4, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r2, r5                 ; r[29] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[25]·B[2] → r[27]
    add  r4, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r2, r5                 ; r[29] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[26]·B[1] → r[27]
    add  r4, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r2, r5                 ; r[29] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[27]·B[0] → r[27]
    add  r4, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r2, r5                 ; r[29] + carry
    st   X+, r4                 ; r[27]
mp256_mul_product_scanning.column28: ; the products that belong at r[28]
    ldd  r4, Z+0                ; A[0]
    ldd  r6, Y+28               ; B[28]
    mul  r4, r6                 ; A[0]·B[28] → r[28]
    clr  r4
    add  r3, r0                 ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r4, r5                 ; r[30] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+27               ; B[27]
    mul  r6, r7                 ; A[1]·B[27] → r[28]
    add  r3, r0                 ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r4, r5                 ; r[30] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[2]·B[26] → r[28]
    add  r3, r0                 ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r4, r5                 ; r[30] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[3]·B[25] → r[28]
    add  r3, r0                 ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r4, r5                 ; r[30] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[4]·B[24] → r[28]
    add  r3, r0                 ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r4, r5                 ; r[30] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[5]·B[23] → r[28]
    add  r3, r0                 ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r4, r5                 ; r[30] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[6]·B[22] → r[28]
    add  r3, r0                 ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r4, r5                 ; r[30] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[7]·B[21] → r[28]
    add  r3, r0                 ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r4, r5                 ; r[30] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[8]·B[20] → r[28]
    add  r3, r0                 ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r4, r5                 ; r[30] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[9]·B[19] → r[28]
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
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[20]·B[8] → r[28]
    add  r3, r0                 ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r4, r5                 ; r[30] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[21]·B[7] → r[28]
    add  r3, r0                 ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r4, r5                 ; r[30] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[22]·B[6] → r[28]
    add  r3, r0                 ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r4, r5                 ; r[30] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[23]·B[5] → r[28]
    add  r3, r0                 ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r4, r5                 ; r[30] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[24]·B[4] → r[28]
    add  r3, r0                 ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r4, r5                 ; r[30] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[25]·B[3] → r[28]
    add  r3, r0                 ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r4, r5                 ; r[30] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[26]·B[2] → r[28]
    add  r3, r0                 ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r4, r5                 ; r[30] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[27]·B[1] → r[28]
    add  r3, r0                 ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r4, r5                 ; r[30] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[28]·B[0] → r[28]
    add  r3, r0                 ; r[28] + low
    adc  r2, r1                 ; r[29] + high
    adc  r4, r5                 ; r[30] + carry
    st   X+, r3                 ; r[28]
mp256_mul_product_scanning.column29: ; the products that belong at r[29]
    ldd  r3, Z+0                ; A[0]
    ldd  r6, Y+29               ; B[29]
    mul  r3, r6                 ; A[0]·B[29] → r[29]
    clr  r3
    add  r2, r0                 ; r[29] + low
    adc  r4, r1                 ; r[30] + high
    adc  r3, r5                 ; r[31] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+28               ; B[28]
    mul  r6, r7                 ; A[1]·B[28] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r4, r1                 ; r[30] + high
    adc  r3, r5                 ; r[31] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+27               ; B[27]
    mul  r6, r7                 ; A[2]·B[27] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r4, r1                 ; r[30] + high
    adc  r3, r5                 ; r[31] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[3]·B[26] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r4, r1                 ; r[30] + high
    adc  r3, r5                 ; r[31] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[4]·B[25] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r4, r1                 ; r[30] + high
    adc  r3, r5                 ; r[31] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[5]·B[24] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r4, r1                 ; r[30] + high
    adc  r3, r5                 ; r[31] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[6]·B[23] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r4, r1                 ; r[30] + high
    adc  r3, r5                 ; r[31] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[7]·B[22] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r4, r1                 ; r[30] + high
    adc  r3, r5                 ; r[31] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[8]·B[21] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r4, r1                 ; r[30] + high
    adc  r3, r5                 ; r[31] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[9]·B[20] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r4, r1                 ; r[30] + high
    adc  r3, r5                 ; r[31] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[10]·B[19] → r[29]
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
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[20]·B[9] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r4, r1                 ; r[30] + high
    adc  r3, r5                 ; r[31] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[21]·B[8] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r4, r1                 ; r[30] + high
    adc  r3, r5                 ; r[31] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[22]·B[7] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r4, r1                 ; r[30] + high
    adc  r3, r5                 ; r[31] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[23]·B[6] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r4, r1                 ; r[30] + high
    adc  r3, r5                 ; r[31] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[24]·B[5] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r4, r1                 ; r[30] + high
    adc  r3, r5                 ; r[31] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[25]·B[4] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r4, r1                 ; r[30] + high
    adc  r3, r5                 ; r[31] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[26]·B[3] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r4, r1                 ; r[30] + high
    adc  r3, r5                 ; r[31] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[27]·B[2] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r4, r1                 ; r[30] + high
    adc  r3, r5                 ; r[31] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[28]·B[1] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r4, r1                 ; r[30] + high
    adc  r3, r5                 ; r[31] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[29]·B[0] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r4, r1                 ; r[30] + high
    adc  r3, r5                 ; r[31] + carry
    st   X+, r2                 ; r[29]
mp256_mul_product_scanning.column30: ; the products that belong at r[30]
    ldd  r2, Z+0                ; A[0]
    ldd  r6, Y+30               ; B[30]
    mul  r2, r6                 ; A[0]·B[30] → r[30]
    clr  r2
    add  r4, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r2, r5                 ; r[32] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+29               ; B[29]
    mul  r6, r7                 ; A[1]·B[29] → r[30]
    add  r4, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r2, r5                 ; r[32] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+28               ; B[28]
    mul  r6, r7                 ; A[2]·B[28] → r[30]
    add  r4, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r2, r5                 ; r[32] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+27               ; B[27]
    mul  r6, r7                 ; A[3]·B[27] → r[30]
    add  r4, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r2, r5                 ; r[32] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[4]·B[26] → r[30]
    add  r4, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r2, r5                 ; r[32] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[5]·B[25] → r[30]
    add  r4, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r2, r5                 ; r[32] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[6]·B[24] → r[30]
    add  r4, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r2, r5                 ; r[32] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[7]·B[23] → r[30]
    add  r4, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r2, r5                 ; r[32] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[8]·B[22] → r[30]
    add  r4, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r2, r5                 ; r[32] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[9]·B[21] → r[30]
    add  r4, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r2, r5                 ; r[32] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[10]·B[20] → r[30]
    add  r4, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r2, r5                 ; r[32] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[11]·B[19] → r[30]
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
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[20]·B[10] → r[30]
    add  r4, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r2, r5                 ; r[32] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[21]·B[9] → r[30]
    add  r4, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r2, r5                 ; r[32] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[22]·B[8] → r[30]
    add  r4, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r2, r5                 ; r[32] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[23]·B[7] → r[30]
    add  r4, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r2, r5                 ; r[32] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[24]·B[6] → r[30]
    add  r4, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r2, r5                 ; r[32] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[25]·B[5] → r[30]
    add  r4, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r2, r5                 ; r[32] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[26]·B[4] → r[30]
    add  r4, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r2, r5                 ; r[32] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[27]·B[3] → r[30]
    add  r4, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r2, r5                 ; r[32] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[28]·B[2] → r[30]
    add  r4, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r2, r5                 ; r[32] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[29]·B[1] → r[30]
    add  r4, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r2, r5                 ; r[32] + carry
    ldd  r6, Z+30               ; A[30]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[30]·B[0] → r[30]
    add  r4, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r2, r5                 ; r[32] + carry
    st   X+, r4                 ; r[30]
mp256_mul_product_scanning.column31: ; the products that belong at r[31]
    ldd  r4, Z+0                ; A[0]
    ldd  r6, Y+31               ; B[31]
    mul  r4, r6                 ; A[0]·B[31] → r[31]
    clr  r4
    add  r3, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+30               ; B[30]
    mul  r6, r7                 ; A[1]·B[30] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+29               ; B[29]
    mul  r6, r7                 ; A[2]·B[29] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+28               ; B[28]
    mul  r6, r7                 ; A[3]·B[28] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+27               ; B[27]
    mul  r6, r7                 ; A[4]·B[27] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[5]·B[26] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[6]·B[25] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[7]·B[24] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[8]·B[23] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[9]·B[22] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[10]·B[21] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[11]·B[20] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[12]·B[19] → r[31]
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
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[20]·B[11] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[21]·B[10] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[22]·B[9] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[23]·B[8] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[24]·B[7] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[25]·B[6] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[26]·B[5] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[27]·B[4] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[28]·B[3] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[29]·B[2] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    ldd  r6, Z+30               ; A[30]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[30]·B[1] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    ldd  r6, Z+31               ; A[31]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[31]·B[0] → r[31]
    add  r3, r0                 ; r[31] + low
    adc  r2, r1                 ; r[32] + high
    adc  r4, r5                 ; r[33] + carry
    st   X+, r3                 ; r[31]
mp256_mul_product_scanning.column32: ; the products that belong at r[32]
    ldd  r3, Z+1                ; A[1]
    ldd  r6, Y+31               ; B[31]
    mul  r3, r6                 ; A[1]·B[31] → r[32]
    clr  r3
    add  r2, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r3, r5                 ; r[34] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+30               ; B[30]
    mul  r6, r7                 ; A[2]·B[30] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r3, r5                 ; r[34] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+29               ; B[29]
    mul  r6, r7                 ; A[3]·B[29] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r3, r5                 ; r[34] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+28               ; B[28]
    mul  r6, r7                 ; A[4]·B[28] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r3, r5                 ; r[34] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+27               ; B[27]
    mul  r6, r7                 ; A[5]·B[27] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r3, r5                 ; r[34] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[6]·B[26] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r3, r5                 ; r[34] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[7]·B[25] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r3, r5                 ; r[34] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[8]·B[24] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r3, r5                 ; r[34] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[9]·B[23] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r3, r5                 ; r[34] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[10]·B[22] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r3, r5                 ; r[34] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[11]·B[21] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r3, r5                 ; r[34] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[12]·B[20] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r3, r5                 ; r[34] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[13]·B[19] → r[32]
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
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[20]·B[12] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r3, r5                 ; r[34] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[21]·B[11] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r3, r5                 ; r[34] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[22]·B[10] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r3, r5                 ; r[34] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[23]·B[9] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r3, r5                 ; r[34] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[24]·B[8] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r3, r5                 ; r[34] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[25]·B[7] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r3, r5                 ; r[34] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[26]·B[6] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r3, r5                 ; r[34] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[27]·B[5] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r3, r5                 ; r[34] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[28]·B[4] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r3, r5                 ; r[34] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[29]·B[3] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r3, r5                 ; r[34] + carry
    ldd  r6, Z+30               ; A[30]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[30]·B[2] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r3, r5                 ; r[34] + carry
    ldd  r6, Z+31               ; A[31]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[31]·B[1] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r4, r1                 ; r[33] + high
    adc  r3, r5                 ; r[34] + carry
    st   X+, r2                 ; r[32]
mp256_mul_product_scanning.column33: ; the products that belong at r[33]
    ldd  r2, Z+2                ; A[2]
    ldd  r6, Y+31               ; B[31]
    mul  r2, r6                 ; A[2]·B[31] → r[33]
    clr  r2
    add  r4, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+30               ; B[30]
    mul  r6, r7                 ; A[3]·B[30] → r[33]
    add  r4, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+29               ; B[29]
    mul  r6, r7                 ; A[4]·B[29] → r[33]
    add  r4, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+28               ; B[28]
    mul  r6, r7                 ; A[5]·B[28] → r[33]
    add  r4, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+27               ; B[27]
    mul  r6, r7                 ; A[6]·B[27] → r[33]
    add  r4, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[7]·B[26] → r[33]
    add  r4, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[8]·B[25] → r[33]
    add  r4, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[9]·B[24] → r[33]
    add  r4, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[10]·B[23] → r[33]
    add  r4, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[11]·B[22] → r[33]
    add  r4, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[12]·B[21] → r[33]
    add  r4, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[13]·B[20] → r[33]
    add  r4, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[14]·B[19] → r[33]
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
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[20]·B[13] → r[33]
    add  r4, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[21]·B[12] → r[33]
    add  r4, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[22]·B[11] → r[33]
    add  r4, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[23]·B[10] → r[33]
    add  r4, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[24]·B[9] → r[33]
    add  r4, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[25]·B[8] → r[33]
    add  r4, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[26]·B[7] → r[33]
    add  r4, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[27]·B[6] → r[33]
    add  r4, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[28]·B[5] → r[33]
    add  r4, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[29]·B[4] → r[33]
    add  r4, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    ldd  r6, Z+30               ; A[30]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[30]·B[3] → r[33]
    add  r4, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    ldd  r6, Z+31               ; A[31]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[31]·B[2] → r[33]
    add  r4, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r2, r5                 ; r[35] + carry
    st   X+, r4                 ; r[33]
mp256_mul_product_scanning.column34: ; the products that belong at r[34]
    ldd  r4, Z+3                ; A[3]
    ldd  r6, Y+31               ; B[31]
    mul  r4, r6                 ; A[3]·B[31] → r[34]
    clr  r4
    add  r3, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r4, r5                 ; r[36] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+30               ; B[30]
    mul  r6, r7                 ; A[4]·B[30] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r4, r5                 ; r[36] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+29               ; B[29]
    mul  r6, r7                 ; A[5]·B[29] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r4, r5                 ; r[36] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+28               ; B[28]
    mul  r6, r7                 ; A[6]·B[28] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r4, r5                 ; r[36] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+27               ; B[27]
    mul  r6, r7                 ; A[7]·B[27] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r4, r5                 ; r[36] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[8]·B[26] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r4, r5                 ; r[36] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[9]·B[25] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r4, r5                 ; r[36] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[10]·B[24] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r4, r5                 ; r[36] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[11]·B[23] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r4, r5                 ; r[36] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[12]·B[22] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r4, r5                 ; r[36] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[13]·B[21] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r4, r5                 ; r[36] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[14]·B[20] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r4, r5                 ; r[36] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[15]·B[19] → r[34]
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
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[20]·B[14] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r4, r5                 ; r[36] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[21]·B[13] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r4, r5                 ; r[36] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[22]·B[12] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r4, r5                 ; r[36] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[23]·B[11] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r4, r5                 ; r[36] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[24]·B[10] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r4, r5                 ; r[36] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[25]·B[9] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r4, r5                 ; r[36] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[26]·B[8] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r4, r5                 ; r[36] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[27]·B[7] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r4, r5                 ; r[36] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[28]·B[6] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r4, r5                 ; r[36] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[29]·B[5] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r4, r5                 ; r[36] + carry
    ldd  r6, Z+30               ; A[30]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[30]·B[4] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r4, r5                 ; r[36] + carry
    ldd  r6, Z+31               ; A[31]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[31]·B[3] → r[34]
    add  r3, r0                 ; r[34] + low
    adc  r2, r1                 ; r[35] + high
    adc  r4, r5                 ; r[36] + carry
    st   X+, r3                 ; r[34]
mp256_mul_product_scanning.column35: ; the products that belong at r[35]
    ldd  r3, Z+4                ; A[4]
    ldd  r6, Y+31               ; B[31]
    mul  r3, r6                 ; A[4]·B[31] → r[35]
    clr  r3
    add  r2, r0                 ; r[35] + low
    adc  r4, r1                 ; r[36] + high
    adc  r3, r5                 ; r[37] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+30               ; B[30]
    mul  r6, r7                 ; A[5]·B[30] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r4, r1                 ; r[36] + high
    adc  r3, r5                 ; r[37] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+29               ; B[29]
    mul  r6, r7                 ; A[6]·B[29] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r4, r1                 ; r[36] + high
    adc  r3, r5                 ; r[37] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+28               ; B[28]
    mul  r6, r7                 ; A[7]·B[28] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r4, r1                 ; r[36] + high
    adc  r3, r5                 ; r[37] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+27               ; B[27]
    mul  r6, r7                 ; A[8]·B[27] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r4, r1                 ; r[36] + high
    adc  r3, r5                 ; r[37] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[9]·B[26] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r4, r1                 ; r[36] + high
    adc  r3, r5                 ; r[37] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[10]·B[25] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r4, r1                 ; r[36] + high
    adc  r3, r5                 ; r[37] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[11]·B[24] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r4, r1                 ; r[36] + high
    adc  r3, r5                 ; r[37] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[12]·B[23] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r4, r1                 ; r[36] + high
    adc  r3, r5                 ; r[37] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[13]·B[22] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r4, r1                 ; r[36] + high
    adc  r3, r5                 ; r[37] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[14]·B[21] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r4, r1                 ; r[36] + high
    adc  r3, r5                 ; r[37] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[15]·B[20] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r4, r1                 ; r[36] + high
    adc  r3, r5                 ; r[37] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[16]·B[19] → r[35]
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
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[20]·B[15] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r4, r1                 ; r[36] + high
    adc  r3, r5                 ; r[37] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[21]·B[14] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r4, r1                 ; r[36] + high
    adc  r3, r5                 ; r[37] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[22]·B[13] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r4, r1                 ; r[36] + high
    adc  r3, r5                 ; r[37] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[23]·B[12] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r4, r1                 ; r[36] + high
    adc  r3, r5                 ; r[37] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[24]·B[11] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r4, r1                 ; r[36] + high
    adc  r3, r5                 ; r[37] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[25]·B[10] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r4, r1                 ; r[36] + high
    adc  r3, r5                 ; r[37] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[26]·B[9] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r4, r1                 ; r[36] + high
    adc  r3, r5                 ; r[37] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[27]·B[8] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r4, r1                 ; r[36] + high
    adc  r3, r5                 ; r[37] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[28]·B[7] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r4, r1                 ; r[36] + high
    adc  r3, r5                 ; r[37] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[29]·B[6] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r4, r1                 ; r[36] + high
    adc  r3, r5                 ; r[37] + carry
    ldd  r6, Z+30               ; A[30]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[30]·B[5] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r4, r1                 ; r[36] + high
    adc  r3, r5                 ; r[37] + carry
    ldd  r6, Z+31               ; A[31]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[31]·B[4] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r4, r1                 ; r[36] + high
    adc  r3, r5                 ; r[37] + carry
    st   X+, r2                 ; r[35]
mp256_mul_product_scanning.column36: ; the products that belong at r[36]
    ldd  r2, Z+5                ; A[5]
    ldd  r6, Y+31               ; B[31]
    mul  r2, r6                 ; A[5]·B[31] → r[36]
    clr  r2
    add  r4, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r2, r5                 ; r[38] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+30               ; B[30]
    mul  r6, r7                 ; A[6]·B[30] → r[36]
    add  r4, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r2, r5                 ; r[38] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+29               ; B[29]
    mul  r6, r7                 ; A[7]·B[29] → r[36]
    add  r4, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r2, r5                 ; r[38] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+28               ; B[28]
    mul  r6, r7                 ; A[8]·B[28] → r[36]
    add  r4, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r2, r5                 ; r[38] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+27               ; B[27]
    mul  r6, r7                 ; A[9]·B[27] → r[36]
    add  r4, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r2, r5                 ; r[38] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[10]·B[26] → r[36]
    add  r4, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r2, r5                 ; r[38] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[11]·B[25] → r[36]
    add  r4, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r2, r5                 ; r[38] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[12]·B[24] → r[36]
    add  r4, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r2, r5                 ; r[38] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[13]·B[23] → r[36]
    add  r4, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r2, r5                 ; r[38] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[14]·B[22] → r[36]
    add  r4, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r2, r5                 ; r[38] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[15]·B[21] → r[36]
    add  r4, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r2, r5                 ; r[38] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[16]·B[20] → r[36]
    add  r4, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r2, r5                 ; r[38] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[17]·B[19] → r[36]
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
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[20]·B[16] → r[36]
    add  r4, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r2, r5                 ; r[38] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[21]·B[15] → r[36]
    add  r4, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r2, r5                 ; r[38] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[22]·B[14] → r[36]
    add  r4, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r2, r5                 ; r[38] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[23]·B[13] → r[36]
    add  r4, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r2, r5                 ; r[38] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[24]·B[12] → r[36]
    add  r4, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r2, r5                 ; r[38] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[25]·B[11] → r[36]
    add  r4, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r2, r5                 ; r[38] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[26]·B[10] → r[36]
    add  r4, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r2, r5                 ; r[38] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[27]·B[9] → r[36]
    add  r4, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r2, r5                 ; r[38] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[28]·B[8] → r[36]
    add  r4, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r2, r5                 ; r[38] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[29]·B[7] → r[36]
    add  r4, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r2, r5                 ; r[38] + carry
    ldd  r6, Z+30               ; A[30]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[30]·B[6] → r[36]
    add  r4, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r2, r5                 ; r[38] + carry
    ldd  r6, Z+31               ; A[31]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[31]·B[5] → r[36]
    add  r4, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r2, r5                 ; r[38] + carry
    st   X+, r4                 ; r[36]
mp256_mul_product_scanning.column37: ; the products that belong at r[37]
    ldd  r4, Z+6                ; A[6]
    ldd  r6, Y+31               ; B[31]
    mul  r4, r6                 ; A[6]·B[31] → r[37]
    clr  r4
    add  r3, r0                 ; r[37] + low
    adc  r2, r1                 ; r[38] + high
    adc  r4, r5                 ; r[39] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+30               ; B[30]
    mul  r6, r7                 ; A[7]·B[30] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r2, r1                 ; r[38] + high
    adc  r4, r5                 ; r[39] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+29               ; B[29]
    mul  r6, r7                 ; A[8]·B[29] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r2, r1                 ; r[38] + high
    adc  r4, r5                 ; r[39] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+28               ; B[28]
    mul  r6, r7                 ; A[9]·B[28] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r2, r1                 ; r[38] + high
    adc  r4, r5                 ; r[39] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+27               ; B[27]
    mul  r6, r7                 ; A[10]·B[27] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r2, r1                 ; r[38] + high
    adc  r4, r5                 ; r[39] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[11]·B[26] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r2, r1                 ; r[38] + high
    adc  r4, r5                 ; r[39] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[12]·B[25] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r2, r1                 ; r[38] + high
    adc  r4, r5                 ; r[39] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[13]·B[24] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r2, r1                 ; r[38] + high
    adc  r4, r5                 ; r[39] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[14]·B[23] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r2, r1                 ; r[38] + high
    adc  r4, r5                 ; r[39] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[15]·B[22] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r2, r1                 ; r[38] + high
    adc  r4, r5                 ; r[39] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[16]·B[21] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r2, r1                 ; r[38] + high
    adc  r4, r5                 ; r[39] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[17]·B[20] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r2, r1                 ; r[38] + high
    adc  r4, r5                 ; r[39] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[18]·B[19] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r2, r1                 ; r[38] + high
    adc  r4, r5                 ; r[39] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[19]·B[18] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r2, r1                 ; r[38] + high
    adc  r4, r5                 ; r[39] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[20]·B[17] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r2, r1                 ; r[38] + high
    adc  r4, r5                 ; r[39] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[21]·B[16] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r2, r1                 ; r[38] + high
    adc  r4, r5                 ; r[39] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[22]·B[15] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r2, r1                 ; r[38] + high
    adc  r4, r5                 ; r[39] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[23]·B[14] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r2, r1                 ; r[38] + high
    adc  r4, r5                 ; r[39] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[24]·B[13] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r2, r1                 ; r[38] + high
    adc  r4, r5                 ; r[39] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[25]·B[12] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r2, r1                 ; r[38] + high
    adc  r4, r5                 ; r[39] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[26]·B[11] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r2, r1                 ; r[38] + high
    adc  r4, r5                 ; r[39] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[27]·B[10] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r2, r1                 ; r[38] + high
    adc  r4, r5                 ; r[39] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[28]·B[9] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r2, r1                 ; r[38] + high
    adc  r4, r5                 ; r[39] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[29]·B[8] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r2, r1                 ; r[38] + high
    adc  r4, r5                 ; r[39] + carry
    ldd  r6, Z+30               ; A[30]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[30]·B[7] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r2, r1                 ; r[38] + high
    adc  r4, r5                 ; r[39] + carry
    ldd  r6, Z+31               ; A[31]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[31]·B[6] → r[37]
    add  r3, r0                 ; r[37] + low
    adc  r2, r1                 ; r[38] + high
    adc  r4, r5                 ; r[39] + carry
    st   X+, r3                 ; r[37]
mp256_mul_product_scanning.column38: ; the products that belong at r[38]
    ldd  r3, Z+7                ; A[7]
    ldd  r6, Y+31               ; B[31]
    mul  r3, r6                 ; A[7]·B[31] → r[38]
    clr  r3
    add  r2, r0                 ; r[38] + low
    adc  r4, r1                 ; r[39] + high
    adc  r3, r5                 ; r[40] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+30               ; B[30]
    mul  r6, r7                 ; A[8]·B[30] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r4, r1                 ; r[39] + high
    adc  r3, r5                 ; r[40] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+29               ; B[29]
    mul  r6, r7                 ; A[9]·B[29] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r4, r1                 ; r[39] + high
    adc  r3, r5                 ; r[40] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+28               ; B[28]
    mul  r6, r7                 ; A[10]·B[28] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r4, r1                 ; r[39] + high
    adc  r3, r5                 ; r[40] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+27               ; B[27]
    mul  r6, r7                 ; A[11]·B[27] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r4, r1                 ; r[39] + high
    adc  r3, r5                 ; r[40] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[12]·B[26] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r4, r1                 ; r[39] + high
    adc  r3, r5                 ; r[40] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[13]·B[25] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r4, r1                 ; r[39] + high
    adc  r3, r5                 ; r[40] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[14]·B[24] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r4, r1                 ; r[39] + high
    adc  r3, r5                 ; r[40] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[15]·B[23] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r4, r1                 ; r[39] + high
    adc  r3, r5                 ; r[40] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[16]·B[22] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r4, r1                 ; r[39] + high
    adc  r3, r5                 ; r[40] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[17]·B[21] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r4, r1                 ; r[39] + high
    adc  r3, r5                 ; r[40] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[18]·B[20] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r4, r1                 ; r[39] + high
    adc  r3, r5                 ; r[40] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[19]·B[19] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r4, r1                 ; r[39] + high
    adc  r3, r5                 ; r[40] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[20]·B[18] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r4, r1                 ; r[39] + high
    adc  r3, r5                 ; r[40] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[21]·B[17] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r4, r1                 ; r[39] + high
    adc  r3, r5                 ; r[40] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[22]·B[16] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r4, r1                 ; r[39] + high
    adc  r3, r5                 ; r[40] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[23]·B[15] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r4, r1                 ; r[39] + high
    adc  r3, r5                 ; r[40] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[24]·B[14] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r4, r1                 ; r[39] + high
    adc  r3, r5                 ; r[40] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[25]·B[13] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r4, r1                 ; r[39] + high
    adc  r3, r5                 ; r[40] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[26]·B[12] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r4, r1                 ; r[39] + high
    adc  r3, r5                 ; r[40] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[27]·B[11] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r4, r1                 ; r[39] + high
    adc  r3, r5                 ; r[40] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[28]·B[10] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r4, r1                 ; r[39] + high
    adc  r3, r5                 ; r[40] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[29]·B[9] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r4, r1                 ; r[39] + high
    adc  r3, r5                 ; r[40] + carry
    ldd  r6, Z+30               ; A[30]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[30]·B[8] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r4, r1                 ; r[39] + high
    adc  r3, r5                 ; r[40] + carry
    ldd  r6, Z+31               ; A[31]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[31]·B[7] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r4, r1                 ; r[39] + high
    adc  r3, r5                 ; r[40] + carry
    st   X+, r2                 ; r[38]
mp256_mul_product_scanning.column39: ; the products that belong at r[39]
    ldd  r2, Z+8                ; A[8]
    ldd  r6, Y+31               ; B[31]
    mul  r2, r6                 ; A[8]·B[31] → r[39]
    clr  r2
    add  r4, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r2, r5                 ; r[41] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+30               ; B[30]
    mul  r6, r7                 ; A[9]·B[30] → r[39]
    add  r4, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r2, r5                 ; r[41] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+29               ; B[29]
    mul  r6, r7                 ; A[10]·B[29] → r[39]
    add  r4, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r2, r5                 ; r[41] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+28               ; B[28]
    mul  r6, r7                 ; A[11]·B[28] → r[39]
    add  r4, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r2, r5                 ; r[41] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+27               ; B[27]
    mul  r6, r7                 ; A[12]·B[27] → r[39]
    add  r4, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r2, r5                 ; r[41] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[13]·B[26] → r[39]
    add  r4, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r2, r5                 ; r[41] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[14]·B[25] → r[39]
    add  r4, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r2, r5                 ; r[41] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[15]·B[24] → r[39]
    add  r4, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r2, r5                 ; r[41] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[16]·B[23] → r[39]
    add  r4, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r2, r5                 ; r[41] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[17]·B[22] → r[39]
    add  r4, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r2, r5                 ; r[41] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[18]·B[21] → r[39]
    add  r4, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r2, r5                 ; r[41] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[19]·B[20] → r[39]
    add  r4, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r2, r5                 ; r[41] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[20]·B[19] → r[39]
    add  r4, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r2, r5                 ; r[41] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[21]·B[18] → r[39]
    add  r4, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r2, r5                 ; r[41] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[22]·B[17] → r[39]
    add  r4, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r2, r5                 ; r[41] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[23]·B[16] → r[39]
    add  r4, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r2, r5                 ; r[41] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[24]·B[15] → r[39]
    add  r4, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r2, r5                 ; r[41] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[25]·B[14] → r[39]
    add  r4, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r2, r5                 ; r[41] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[26]·B[13] → r[39]
    add  r4, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r2, r5                 ; r[41] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[27]·B[12] → r[39]
    add  r4, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r2, r5                 ; r[41] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[28]·B[11] → r[39]
    add  r4, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r2, r5                 ; r[41] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[29]·B[10] → r[39]
    add  r4, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r2, r5                 ; r[41] + carry
    ldd  r6, Z+30               ; A[30]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[30]·B[9] → r[39]
    add  r4, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r2, r5                 ; r[41] + carry
    ldd  r6, Z+31               ; A[31]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[31]·B[8] → r[39]
    add  r4, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r2, r5                 ; r[41] + carry
    st   X+, r4                 ; r[39]
mp256_mul_product_scanning.column40: ; the products that belong at r[40]
    ldd  r4, Z+9                ; A[9]
    ldd  r6, Y+31               ; B[31]
    mul  r4, r6                 ; A[9]·B[31] → r[40]
    clr  r4
    add  r3, r0                 ; r[40] + low
    adc  r2, r1                 ; r[41] + high
    adc  r4, r5                 ; r[42] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+30               ; B[30]
    mul  r6, r7                 ; A[10]·B[30] → r[40]
    add  r3, r0                 ; r[40] + low
    adc  r2, r1                 ; r[41] + high
    adc  r4, r5                 ; r[42] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+29               ; B[29]
    mul  r6, r7                 ; A[11]·B[29] → r[40]
    add  r3, r0                 ; r[40] + low
    adc  r2, r1                 ; r[41] + high
    adc  r4, r5                 ; r[42] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+28               ; B[28]
    mul  r6, r7                 ; A[12]·B[28] → r[40]
    add  r3, r0                 ; r[40] + low
    adc  r2, r1                 ; r[41] + high
    adc  r4, r5                 ; r[42] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+27               ; B[27]
    mul  r6, r7                 ; A[13]·B[27] → r[40]
    add  r3, r0                 ; r[40] + low
    adc  r2, r1                 ; r[41] + high
    adc  r4, r5                 ; r[42] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[14]·B[26] → r[40]
    add  r3, r0                 ; r[40] + low
    adc  r2, r1                 ; r[41] + high
    adc  r4, r5                 ; r[42] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[15]·B[25] → r[40]
    add  r3, r0                 ; r[40] + low
    adc  r2, r1                 ; r[41] + high
    adc  r4, r5                 ; r[42] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[16]·B[24] → r[40]
    add  r3, r0                 ; r[40] + low
    adc  r2, r1                 ; r[41] + high
    adc  r4, r5                 ; r[42] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[17]·B[23] → r[40]
    add  r3, r0                 ; r[40] + low
    adc  r2, r1                 ; r[41] + high
    adc  r4, r5                 ; r[42] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[18]·B[22] → r[40]
    add  r3, r0                 ; r[40] + low
    adc  r2, r1                 ; r[41] + high
    adc  r4, r5                 ; r[42] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[19]·B[21] → r[40]
    add  r3, r0                 ; r[40] + low
    adc  r2, r1                 ; r[41] + high
    adc  r4, r5                 ; r[42] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[20]·B[20] → r[40]
    add  r3, r0                 ; r[40] + low
    adc  r2, r1                 ; r[41] + high
    adc  r4, r5                 ; r[42] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[21]·B[19] → r[40]
    add  r3, r0                 ; r[40] + low
    adc  r2, r1                 ; r[41] + high
    adc  r4, r5                 ; r[42] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[22]·B[18] → r[40]
    add  r3, r0                 ; r[40] + low
    adc  r2, r1                 ; r[41] + high
    adc  r4, r5                 ; r[42] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[23]·B[17] → r[40]
    add  r3, r0                 ; r[40] + low
    adc  r2, r1                 ; r[41] + high
    adc  r4, r5                 ; r[42] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[24]·B[16] → r[40]
    add  r3, r0                 ; r[40] + low
    adc  r2, r1                 ; r[41] + high
    adc  r4, r5                 ; r[42] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[25]·B[15] → r[40]
    add  r3, r0                 ; r[40] + low
    adc  r2, r1                 ; r[41] + high
    adc  r4, r5                 ; r[42] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[26]·B[14] → r[40]
    add  r3, r0                 ; r[40] + low
    adc  r2, r1                 ; r[41] + high
    adc  r4, r5                 ; r[42] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[27]·B[13] → r[40]
    add  r3, r0                 ; r[40] + low
    adc  r2, r1                 ; r[41] + high
    adc  r4, r5                 ; r[42] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[28]·B[12] → r[40]
    add  r3, r0                 ; r[40] + low
    adc  r2, r1                 ; r[41] + high
    adc  r4, r5                 ; r[42] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[29]·B[11] → r[40]
    add  r3, r0                 ; r[40] + low
    adc  r2, r1                 ; r[41] + high
    adc  r4, r5                 ; r[42] + carry
    ldd  r6, Z+30               ; A[30]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[30]·B[10] → r[40]
    add  r3, r0                 ; r[40] + low
    adc  r2, r1                 ; r[41] + high
    adc  r4, r5                 ; r[42] + carry
    ldd  r6, Z+31               ; A[31]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[31]·B[9] → r[40]
    add  r3, r0                 ; r[40] + low
    adc  r2, r1                 ; r[41] + high
    adc  r4, r5                 ; r[42] + carry
    st   X+, r3                 ; r[40]
mp256_mul_product_scanning.column41: ; the products that belong at r[41]
    ldd  r3, Z+10               ; A[10]
    ldd  r6, Y+31               ; B[31]
    mul  r3, r6                 ; A[10]·B[31] → r[41]
    clr  r3
    add  r2, r0                 ; r[41] + low
    adc  r4, r1                 ; r[42] + high
    adc  r3, r5                 ; r[43] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+30               ; B[30]
    mul  r6, r7                 ; A[11]·B[30] → r[41]
    add  r2, r0                 ; r[41] + low
    adc  r4, r1                 ; r[42] + high
    adc  r3, r5                 ; r[43] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+29               ; B[29]
    mul  r6, r7                 ; A[12]·B[29] → r[41]
    add  r2, r0                 ; r[41] + low
    adc  r4, r1                 ; r[42] + high
    adc  r3, r5                 ; r[43] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+28               ; B[28]
    mul  r6, r7                 ; A[13]·B[28] → r[41]
    add  r2, r0                 ; r[41] + low
    adc  r4, r1                 ; r[42] + high
    adc  r3, r5                 ; r[43] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+27               ; B[27]
    mul  r6, r7                 ; A[14]·B[27] → r[41]
    add  r2, r0                 ; r[41] + low
    adc  r4, r1                 ; r[42] + high
    adc  r3, r5                 ; r[43] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[15]·B[26] → r[41]
    add  r2, r0                 ; r[41] + low
    adc  r4, r1                 ; r[42] + high
    adc  r3, r5                 ; r[43] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[16]·B[25] → r[41]
    add  r2, r0                 ; r[41] + low
    adc  r4, r1                 ; r[42] + high
    adc  r3, r5                 ; r[43] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[17]·B[24] → r[41]
    add  r2, r0                 ; r[41] + low
    adc  r4, r1                 ; r[42] + high
    adc  r3, r5                 ; r[43] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[18]·B[23] → r[41]
    add  r2, r0                 ; r[41] + low
    adc  r4, r1                 ; r[42] + high
    adc  r3, r5                 ; r[43] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[19]·B[22] → r[41]
    add  r2, r0                 ; r[41] + low
    adc  r4, r1                 ; r[42] + high
    adc  r3, r5                 ; r[43] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[20]·B[21] → r[41]
    add  r2, r0                 ; r[41] + low
    adc  r4, r1                 ; r[42] + high
    adc  r3, r5                 ; r[43] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[21]·B[20] → r[41]
    add  r2, r0                 ; r[41] + low
    adc  r4, r1                 ; r[42] + high
    adc  r3, r5                 ; r[43] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[22]·B[19] → r[41]
    add  r2, r0                 ; r[41] + low
    adc  r4, r1                 ; r[42] + high
    adc  r3, r5                 ; r[43] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[23]·B[18] → r[41]
    add  r2, r0                 ; r[41] + low
    adc  r4, r1                 ; r[42] + high
    adc  r3, r5                 ; r[43] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[24]·B[17] → r[41]
    add  r2, r0                 ; r[41] + low
    adc  r4, r1                 ; r[42] + high
    adc  r3, r5                 ; r[43] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[25]·B[16] → r[41]
    add  r2, r0                 ; r[41] + low
    adc  r4, r1                 ; r[42] + high
    adc  r3, r5                 ; r[43] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[26]·B[15] → r[41]
    add  r2, r0                 ; r[41] + low
    adc  r4, r1                 ; r[42] + high
    adc  r3, r5                 ; r[43] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[27]·B[14] → r[41]
    add  r2, r0                 ; r[41] + low
    adc  r4, r1                 ; r[42] + high
    adc  r3, r5                 ; r[43] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[28]·B[13] → r[41]
    add  r2, r0                 ; r[41] + low
    adc  r4, r1                 ; r[42] + high
    adc  r3, r5                 ; r[43] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[29]·B[12] → r[41]
    add  r2, r0                 ; r[41] + low
    adc  r4, r1                 ; r[42] + high
    adc  r3, r5                 ; r[43] + carry
    ldd  r6, Z+30               ; A[30]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[30]·B[11] → r[41]
    add  r2, r0                 ; r[41] + low
    adc  r4, r1                 ; r[42] + high
    adc  r3, r5                 ; r[43] + carry
    ldd  r6, Z+31               ; A[31]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[31]·B[10] → r[41]
    add  r2, r0                 ; r[41] + low
    adc  r4, r1                 ; r[42] + high
    adc  r3, r5                 ; r[43] + carry
    st   X+, r2                 ; r[41]
mp256_mul_product_scanning.column42: ; the products that belong at r[42]
    ldd  r2, Z+11               ; A[11]
    ldd  r6, Y+31               ; B[31]
    mul  r2, r6                 ; A[11]·B[31] → r[42]
    clr  r2
    add  r4, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r2, r5                 ; r[44] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+30               ; B[30]
    mul  r6, r7                 ; A[12]·B[30] → r[42]
    add  r4, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r2, r5                 ; r[44] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+29               ; B[29]
    mul  r6, r7                 ; A[13]·B[29] → r[42]
    add  r4, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r2, r5                 ; r[44] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+28               ; B[28]
    mul  r6, r7                 ; A[14]·B[28] → r[42]
    add  r4, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r2, r5                 ; r[44] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+27               ; B[27]
    mul  r6, r7                 ; A[15]·B[27] → r[42]
    add  r4, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r2, r5                 ; r[44] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[16]·B[26] → r[42]
    add  r4, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r2, r5                 ; r[44] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[17]·B[25] → r[42]
    add  r4, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r2, r5                 ; r[44] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[18]·B[24] → r[42]
    add  r4, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r2, r5                 ; r[44] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[19]·B[23] → r[42]
    add  r4, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r2, r5                 ; r[44] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[20]·B[22] → r[42]
    add  r4, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r2, r5                 ; r[44] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[21]·B[21] → r[42]
    add  r4, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r2, r5                 ; r[44] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[22]·B[20] → r[42]
    add  r4, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r2, r5                 ; r[44] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[23]·B[19] → r[42]
    add  r4, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r2, r5                 ; r[44] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[24]·B[18] → r[42]
    add  r4, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r2, r5                 ; r[44] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[25]·B[17] → r[42]
    add  r4, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r2, r5                 ; r[44] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[26]·B[16] → r[42]
    add  r4, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r2, r5                 ; r[44] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[27]·B[15] → r[42]
    add  r4, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r2, r5                 ; r[44] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[28]·B[14] → r[42]
    add  r4, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r2, r5                 ; r[44] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[29]·B[13] → r[42]
    add  r4, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r2, r5                 ; r[44] + carry
    ldd  r6, Z+30               ; A[30]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[30]·B[12] → r[42]
    add  r4, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r2, r5                 ; r[44] + carry
    ldd  r6, Z+31               ; A[31]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[31]·B[11] → r[42]
    add  r4, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r2, r5                 ; r[44] + carry
    st   X+, r4                 ; r[42]
mp256_mul_product_scanning.column43: ; the products that belong at r[43]
    ldd  r4, Z+12               ; A[12]
    ldd  r6, Y+31               ; B[31]
    mul  r4, r6                 ; A[12]·B[31] → r[43]
    clr  r4
    add  r3, r0                 ; r[43] + low
    adc  r2, r1                 ; r[44] + high
    adc  r4, r5                 ; r[45] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+30               ; B[30]
    mul  r6, r7                 ; A[13]·B[30] → r[43]
    add  r3, r0                 ; r[43] + low
    adc  r2, r1                 ; r[44] + high
    adc  r4, r5                 ; r[45] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+29               ; B[29]
    mul  r6, r7                 ; A[14]·B[29] → r[43]
    add  r3, r0                 ; r[43] + low
    adc  r2, r1                 ; r[44] + high
    adc  r4, r5                 ; r[45] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+28               ; B[28]
    mul  r6, r7                 ; A[15]·B[28] → r[43]
    add  r3, r0                 ; r[43] + low
    adc  r2, r1                 ; r[44] + high
    adc  r4, r5                 ; r[45] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+27               ; B[27]
    mul  r6, r7                 ; A[16]·B[27] → r[43]
    add  r3, r0                 ; r[43] + low
    adc  r2, r1                 ; r[44] + high
    adc  r4, r5                 ; r[45] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[17]·B[26] → r[43]
    add  r3, r0                 ; r[43] + low
    adc  r2, r1                 ; r[44] + high
    adc  r4, r5                 ; r[45] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[18]·B[25] → r[43]
    add  r3, r0                 ; r[43] + low
    adc  r2, r1                 ; r[44] + high
    adc  r4, r5                 ; r[45] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[19]·B[24] → r[43]
    add  r3, r0                 ; r[43] + low
    adc  r2, r1                 ; r[44] + high
    adc  r4, r5                 ; r[45] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[20]·B[23] → r[43]
    add  r3, r0                 ; r[43] + low
    adc  r2, r1                 ; r[44] + high
    adc  r4, r5                 ; r[45] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[21]·B[22] → r[43]
    add  r3, r0                 ; r[43] + low
    adc  r2, r1                 ; r[44] + high
    adc  r4, r5                 ; r[45] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[22]·B[21] → r[43]
    add  r3, r0                 ; r[43] + low
    adc  r2, r1                 ; r[44] + high
    adc  r4, r5                 ; r[45] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[23]·B[20] → r[43]
    add  r3, r0                 ; r[43] + low
    adc  r2, r1                 ; r[44] + high
    adc  r4, r5                 ; r[45] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[24]·B[19] → r[43]
    add  r3, r0                 ; r[43] + low
    adc  r2, r1                 ; r[44] + high
    adc  r4, r5                 ; r[45] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[25]·B[18] → r[43]
    add  r3, r0                 ; r[43] + low
    adc  r2, r1                 ; r[44] + high
    adc  r4, r5                 ; r[45] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[26]·B[17] → r[43]
    add  r3, r0                 ; r[43] + low
    adc  r2, r1                 ; r[44] + high
    adc  r4, r5                 ; r[45] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[27]·B[16] → r[43]
    add  r3, r0                 ; r[43] + low
    adc  r2, r1                 ; r[44] + high
    adc  r4, r5                 ; r[45] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[28]·B[15] → r[43]
    add  r3, r0                 ; r[43] + low
    adc  r2, r1                 ; r[44] + high
    adc  r4, r5                 ; r[45] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[29]·B[14] → r[43]
    add  r3, r0                 ; r[43] + low
    adc  r2, r1                 ; r[44] + high
    adc  r4, r5                 ; r[45] + carry
    ldd  r6, Z+30               ; A[30]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[30]·B[13] → r[43]
    add  r3, r0                 ; r[43] + low
    adc  r2, r1                 ; r[44] + high
    adc  r4, r5                 ; r[45] + carry
    ldd  r6, Z+31               ; A[31]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[31]·B[12] → r[43]
    add  r3, r0                 ; r[43] + low
    adc  r2, r1                 ; r[44] + high
    adc  r4, r5                 ; r[45] + carry
    st   X+, r3                 ; r[43]
mp256_mul_product_scanning.column44: ; the products that belong at r[44]
    ldd  r3, Z+13               ; A[13]
    ldd  r6, Y+31               ; B[31]
    mul  r3, r6                 ; A[13]·B[31] → r[44]
    clr  r3
    add  r2, r0                 ; r[44] + low
    adc  r4, r1                 ; r[45] + high
    adc  r3, r5                 ; r[46] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+30               ; B[30]
    mul  r6, r7                 ; A[14]·B[30] → r[44]
    add  r2, r0                 ; r[44] + low
    adc  r4, r1                 ; r[45] + high
    adc  r3, r5                 ; r[46] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+29               ; B[29]
    mul  r6, r7                 ; A[15]·B[29] → r[44]
    add  r2, r0                 ; r[44] + low
    adc  r4, r1                 ; r[45] + high
    adc  r3, r5                 ; r[46] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+28               ; B[28]
    mul  r6, r7                 ; A[16]·B[28] → r[44]
    add  r2, r0                 ; r[44] + low
    adc  r4, r1                 ; r[45] + high
    adc  r3, r5                 ; r[46] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+27               ; B[27]
    mul  r6, r7                 ; A[17]·B[27] → r[44]
    add  r2, r0                 ; r[44] + low
    adc  r4, r1                 ; r[45] + high
    adc  r3, r5                 ; r[46] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[18]·B[26] → r[44]
    add  r2, r0                 ; r[44] + low
    adc  r4, r1                 ; r[45] + high
    adc  r3, r5                 ; r[46] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[19]·B[25] → r[44]
    add  r2, r0                 ; r[44] + low
    adc  r4, r1                 ; r[45] + high
    adc  r3, r5                 ; r[46] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[20]·B[24] → r[44]
    add  r2, r0                 ; r[44] + low
    adc  r4, r1                 ; r[45] + high
    adc  r3, r5                 ; r[46] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[21]·B[23] → r[44]
    add  r2, r0                 ; r[44] + low
    adc  r4, r1                 ; r[45] + high
    adc  r3, r5                 ; r[46] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[22]·B[22] → r[44]
    add  r2, r0                 ; r[44] + low
    adc  r4, r1                 ; r[45] + high
    adc  r3, r5                 ; r[46] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[23]·B[21] → r[44]
    add  r2, r0                 ; r[44] + low
    adc  r4, r1                 ; r[45] + high
    adc  r3, r5                 ; r[46] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[24]·B[20] → r[44]
    add  r2, r0                 ; r[44] + low
    adc  r4, r1                 ; r[45] + high
    adc  r3, r5                 ; r[46] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[25]·B[19] → r[44]
    add  r2, r0                 ; r[44] + low
    adc  r4, r1                 ; r[45] + high
    adc  r3, r5                 ; r[46] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[26]·B[18] → r[44]
    add  r2, r0                 ; r[44] + low
    adc  r4, r1                 ; r[45] + high
    adc  r3, r5                 ; r[46] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[27]·B[17] → r[44]
    add  r2, r0                 ; r[44] + low
    adc  r4, r1                 ; r[45] + high
    adc  r3, r5                 ; r[46] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[28]·B[16] → r[44]
    add  r2, r0                 ; r[44] + low
    adc  r4, r1                 ; r[45] + high
    adc  r3, r5                 ; r[46] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[29]·B[15] → r[44]
    add  r2, r0                 ; r[44] + low
    adc  r4, r1                 ; r[45] + high
    adc  r3, r5                 ; r[46] + carry
    ldd  r6, Z+30               ; A[30]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[30]·B[14] → r[44]
    add  r2, r0                 ; r[44] + low
    adc  r4, r1                 ; r[45] + high
    adc  r3, r5                 ; r[46] + carry
    ldd  r6, Z+31               ; A[31]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[31]·B[13] → r[44]
    add  r2, r0                 ; r[44] + low
    adc  r4, r1                 ; r[45] + high
    adc  r3, r5                 ; r[46] + carry
    st   X+, r2                 ; r[44]
mp256_mul_product_scanning.column45: ; the products that belong at r[45]
    ldd  r2, Z+14               ; A[14]
    ldd  r6, Y+31               ; B[31]
    mul  r2, r6                 ; A[14]·B[31] → r[45]
    clr  r2
    add  r4, r0                 ; r[45] + low
    adc  r3, r1                 ; r[46] + high
    adc  r2, r5                 ; r[47] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+30               ; B[30]
    mul  r6, r7                 ; A[15]·B[30] → r[45]
    add  r4, r0                 ; r[45] + low
    adc  r3, r1                 ; r[46] + high
    adc  r2, r5                 ; r[47] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+29               ; B[29]
    mul  r6, r7                 ; A[16]·B[29] → r[45]
    add  r4, r0                 ; r[45] + low
    adc  r3, r1                 ; r[46] + high
    adc  r2, r5                 ; r[47] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+28               ; B[28]
    mul  r6, r7                 ; A[17]·B[28] → r[45]
    add  r4, r0                 ; r[45] + low
    adc  r3, r1                 ; r[46] + high
    adc  r2, r5                 ; r[47] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+27               ; B[27]
    mul  r6, r7                 ; A[18]·B[27] → r[45]
    add  r4, r0                 ; r[45] + low
    adc  r3, r1                 ; r[46] + high
    adc  r2, r5                 ; r[47] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[19]·B[26] → r[45]
    add  r4, r0                 ; r[45] + low
    adc  r3, r1                 ; r[46] + high
    adc  r2, r5                 ; r[47] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[20]·B[25] → r[45]
    add  r4, r0                 ; r[45] + low
    adc  r3, r1                 ; r[46] + high
    adc  r2, r5                 ; r[47] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[21]·B[24] → r[45]
    add  r4, r0                 ; r[45] + low
    adc  r3, r1                 ; r[46] + high
    adc  r2, r5                 ; r[47] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[22]·B[23] → r[45]
    add  r4, r0                 ; r[45] + low
    adc  r3, r1                 ; r[46] + high
    adc  r2, r5                 ; r[47] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[23]·B[22] → r[45]
    add  r4, r0                 ; r[45] + low
    adc  r3, r1                 ; r[46] + high
    adc  r2, r5                 ; r[47] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[24]·B[21] → r[45]
    add  r4, r0                 ; r[45] + low
    adc  r3, r1                 ; r[46] + high
    adc  r2, r5                 ; r[47] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[25]·B[20] → r[45]
    add  r4, r0                 ; r[45] + low
    adc  r3, r1                 ; r[46] + high
    adc  r2, r5                 ; r[47] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[26]·B[19] → r[45]
    add  r4, r0                 ; r[45] + low
    adc  r3, r1                 ; r[46] + high
    adc  r2, r5                 ; r[47] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[27]·B[18] → r[45]
    add  r4, r0                 ; r[45] + low
    adc  r3, r1                 ; r[46] + high
    adc  r2, r5                 ; r[47] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[28]·B[17] → r[45]
    add  r4, r0                 ; r[45] + low
    adc  r3, r1                 ; r[46] + high
    adc  r2, r5                 ; r[47] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[29]·B[16] → r[45]
    add  r4, r0                 ; r[45] + low
    adc  r3, r1                 ; r[46] + high
    adc  r2, r5                 ; r[47] + carry
    ldd  r6, Z+30               ; A[30]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[30]·B[15] → r[45]
    add  r4, r0                 ; r[45] + low
    adc  r3, r1                 ; r[46] + high
    adc  r2, r5                 ; r[47] + carry
    ldd  r6, Z+31               ; A[31]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[31]·B[14] → r[45]
    add  r4, r0                 ; r[45] + low
    adc  r3, r1                 ; r[46] + high
    adc  r2, r5                 ; r[47] + carry
    st   X+, r4                 ; r[45]
mp256_mul_product_scanning.column46: ; the products that belong at r[46]
    ldd  r4, Z+15               ; A[15]
    ldd  r6, Y+31               ; B[31]
    mul  r4, r6                 ; A[15]·B[31] → r[46]
    clr  r4
    add  r3, r0                 ; r[46] + low
    adc  r2, r1                 ; r[47] + high
    adc  r4, r5                 ; r[48] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+30               ; B[30]
    mul  r6, r7                 ; A[16]·B[30] → r[46]
    add  r3, r0                 ; r[46] + low
    adc  r2, r1                 ; r[47] + high
    adc  r4, r5                 ; r[48] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+29               ; B[29]
    mul  r6, r7                 ; A[17]·B[29] → r[46]
    add  r3, r0                 ; r[46] + low
    adc  r2, r1                 ; r[47] + high
    adc  r4, r5                 ; r[48] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+28               ; B[28]
    mul  r6, r7                 ; A[18]·B[28] → r[46]
    add  r3, r0                 ; r[46] + low
    adc  r2, r1                 ; r[47] + high
    adc  r4, r5                 ; r[48] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+27               ; B[27]
    mul  r6, r7                 ; A[19]·B[27] → r[46]
    add  r3, r0                 ; r[46] + low
    adc  r2, r1                 ; r[47] + high
    adc  r4, r5                 ; r[48] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[20]·B[26] → r[46]
    add  r3, r0                 ; r[46] + low
    adc  r2, r1                 ; r[47] + high
    adc  r4, r5                 ; r[48] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[21]·B[25] → r[46]
    add  r3, r0                 ; r[46] + low
    adc  r2, r1                 ; r[47] + high
    adc  r4, r5                 ; r[48] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[22]·B[24] → r[46]
    add  r3, r0                 ; r[46] + low
    adc  r2, r1                 ; r[47] + high
    adc  r4, r5                 ; r[48] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[23]·B[23] → r[46]
    add  r3, r0                 ; r[46] + low
    adc  r2, r1                 ; r[47] + high
    adc  r4, r5                 ; r[48] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[24]·B[22] → r[46]
    add  r3, r0                 ; r[46] + low
    adc  r2, r1                 ; r[47] + high
    adc  r4, r5                 ; r[48] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[25]·B[21] → r[46]
    add  r3, r0                 ; r[46] + low
    adc  r2, r1                 ; r[47] + high
    adc  r4, r5                 ; r[48] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[26]·B[20] → r[46]
    add  r3, r0                 ; r[46] + low
    adc  r2, r1                 ; r[47] + high
    adc  r4, r5                 ; r[48] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[27]·B[19] → r[46]
    add  r3, r0                 ; r[46] + low
    adc  r2, r1                 ; r[47] + high
    adc  r4, r5                 ; r[48] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[28]·B[18] → r[46]
    add  r3, r0                 ; r[46] + low
    adc  r2, r1                 ; r[47] + high
    adc  r4, r5                 ; r[48] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[29]·B[17] → r[46]
    add  r3, r0                 ; r[46] + low
    adc  r2, r1                 ; r[47] + high
    adc  r4, r5                 ; r[48] + carry
    ldd  r6, Z+30               ; A[30]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[30]·B[16] → r[46]
    add  r3, r0                 ; r[46] + low
    adc  r2, r1                 ; r[47] + high
    adc  r4, r5                 ; r[48] + carry
    ldd  r6, Z+31               ; A[31]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[31]·B[15] → r[46]
    add  r3, r0                 ; r[46] + low
    adc  r2, r1                 ; r[47] + high
    adc  r4, r5                 ; r[48] + carry
    st   X+, r3                 ; r[46]
mp256_mul_product_scanning.column47: ; the products that belong at r[47]
    ldd  r3, Z+16               ; A[16]
    ldd  r6, Y+31               ; B[31]
    mul  r3, r6                 ; A[16]·B[31] → r[47]
    clr  r3
    add  r2, r0                 ; r[47] + low
    adc  r4, r1                 ; r[48] + high
    adc  r3, r5                 ; r[49] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+30               ; B[30]
    mul  r6, r7                 ; A[17]·B[30] → r[47]
    add  r2, r0                 ; r[47] + low
    adc  r4, r1                 ; r[48] + high
    adc  r3, r5                 ; r[49] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+29               ; B[29]
    mul  r6, r7                 ; A[18]·B[29] → r[47]
    add  r2, r0                 ; r[47] + low
    adc  r4, r1                 ; r[48] + high
    adc  r3, r5                 ; r[49] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+28               ; B[28]
    mul  r6, r7                 ; A[19]·B[28] → r[47]
    add  r2, r0                 ; r[47] + low
    adc  r4, r1                 ; r[48] + high
    adc  r3, r5                 ; r[49] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+27               ; B[27]
    mul  r6, r7                 ; A[20]·B[27] → r[47]
    add  r2, r0                 ; r[47] + low
    adc  r4, r1                 ; r[48] + high
    adc  r3, r5                 ; r[49] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[21]·B[26] → r[47]
    add  r2, r0                 ; r[47] + low
    adc  r4, r1                 ; r[48] + high
    adc  r3, r5                 ; r[49] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[22]·B[25] → r[47]
    add  r2, r0                 ; r[47] + low
    adc  r4, r1                 ; r[48] + high
    adc  r3, r5                 ; r[49] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[23]·B[24] → r[47]
    add  r2, r0                 ; r[47] + low
    adc  r4, r1                 ; r[48] + high
    adc  r3, r5                 ; r[49] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[24]·B[23] → r[47]
    add  r2, r0                 ; r[47] + low
    adc  r4, r1                 ; r[48] + high
    adc  r3, r5                 ; r[49] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[25]·B[22] → r[47]
    add  r2, r0                 ; r[47] + low
    adc  r4, r1                 ; r[48] + high
    adc  r3, r5                 ; r[49] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[26]·B[21] → r[47]
    add  r2, r0                 ; r[47] + low
    adc  r4, r1                 ; r[48] + high
    adc  r3, r5                 ; r[49] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[27]·B[20] → r[47]
    add  r2, r0                 ; r[47] + low
    adc  r4, r1                 ; r[48] + high
    adc  r3, r5                 ; r[49] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[28]·B[19] → r[47]
    add  r2, r0                 ; r[47] + low
    adc  r4, r1                 ; r[48] + high
    adc  r3, r5                 ; r[49] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[29]·B[18] → r[47]
    add  r2, r0                 ; r[47] + low
    adc  r4, r1                 ; r[48] + high
    adc  r3, r5                 ; r[49] + carry
    ldd  r6, Z+30               ; A[30]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[30]·B[17] → r[47]
    add  r2, r0                 ; r[47] + low
    adc  r4, r1                 ; r[48] + high
    adc  r3, r5                 ; r[49] + carry
    ldd  r6, Z+31               ; A[31]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[31]·B[16] → r[47]
    add  r2, r0                 ; r[47] + low
    adc  r4, r1                 ; r[48] + high
    adc  r3, r5                 ; r[49] + carry
    st   X+, r2                 ; r[47]
mp256_mul_product_scanning.column48: ; the products that belong at r[48]
    ldd  r2, Z+17               ; A[17]
    ldd  r6, Y+31               ; B[31]
    mul  r2, r6                 ; A[17]·B[31] → r[48]
    clr  r2
    add  r4, r0                 ; r[48] + low
    adc  r3, r1                 ; r[49] + high
    adc  r2, r5                 ; r[50] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+30               ; B[30]
    mul  r6, r7                 ; A[18]·B[30] → r[48]
    add  r4, r0                 ; r[48] + low
    adc  r3, r1                 ; r[49] + high
    adc  r2, r5                 ; r[50] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+29               ; B[29]
    mul  r6, r7                 ; A[19]·B[29] → r[48]
    add  r4, r0                 ; r[48] + low
    adc  r3, r1                 ; r[49] + high
    adc  r2, r5                 ; r[50] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+28               ; B[28]
    mul  r6, r7                 ; A[20]·B[28] → r[48]
    add  r4, r0                 ; r[48] + low
    adc  r3, r1                 ; r[49] + high
    adc  r2, r5                 ; r[50] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+27               ; B[27]
    mul  r6, r7                 ; A[21]·B[27] → r[48]
    add  r4, r0                 ; r[48] + low
    adc  r3, r1                 ; r[49] + high
    adc  r2, r5                 ; r[50] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[22]·B[26] → r[48]
    add  r4, r0                 ; r[48] + low
    adc  r3, r1                 ; r[49] + high
    adc  r2, r5                 ; r[50] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[23]·B[25] → r[48]
    add  r4, r0                 ; r[48] + low
    adc  r3, r1                 ; r[49] + high
    adc  r2, r5                 ; r[50] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[24]·B[24] → r[48]
    add  r4, r0                 ; r[48] + low
    adc  r3, r1                 ; r[49] + high
    adc  r2, r5                 ; r[50] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[25]·B[23] → r[48]
    add  r4, r0                 ; r[48] + low
    adc  r3, r1                 ; r[49] + high
    adc  r2, r5                 ; r[50] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[26]·B[22] → r[48]
    add  r4, r0                 ; r[48] + low
    adc  r3, r1                 ; r[49] + high
    adc  r2, r5                 ; r[50] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[27]·B[21] → r[48]
    add  r4, r0                 ; r[48] + low
    adc  r3, r1                 ; r[49] + high
    adc  r2, r5                 ; r[50] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[28]·B[20] → r[48]
    add  r4, r0                 ; r[48] + low
    adc  r3, r1                 ; r[49] + high
    adc  r2, r5                 ; r[50] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[29]·B[19] → r[48]
    add  r4, r0                 ; r[48] + low
    adc  r3, r1                 ; r[49] + high
    adc  r2, r5                 ; r[50] + carry
    ldd  r6, Z+30               ; A[30]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[30]·B[18] → r[48]
    add  r4, r0                 ; r[48] + low
    adc  r3, r1                 ; r[49] + high
    adc  r2, r5                 ; r[50] + carry
    ldd  r6, Z+31               ; A[31]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[31]·B[17] → r[48]
    add  r4, r0                 ; r[48] + low
    adc  r3, r1                 ; r[49] + high
    adc  r2, r5                 ; r[50] + carry
    st   X+, r4                 ; r[48]
mp256_mul_product_scanning.column49: ; the products that belong at r[49]
    ldd  r4, Z+18               ; A[18]
    ldd  r6, Y+31               ; B[31]
    mul  r4, r6                 ; A[18]·B[31] → r[49]
    clr  r4
    add  r3, r0                 ; r[49] + low
    adc  r2, r1                 ; r[50] + high
    adc  r4, r5                 ; r[51] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+30               ; B[30]
    mul  r6, r7                 ; A[19]·B[30] → r[49]
    add  r3, r0                 ; r[49] + low
    adc  r2, r1                 ; r[50] + high
    adc  r4, r5                 ; r[51] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+29               ; B[29]
    mul  r6, r7                 ; A[20]·B[29] → r[49]
    add  r3, r0                 ; r[49] + low
    adc  r2, r1                 ; r[50] + high
    adc  r4, r5                 ; r[51] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+28               ; B[28]
    mul  r6, r7                 ; A[21]·B[28] → r[49]
    add  r3, r0                 ; r[49] + low
    adc  r2, r1                 ; r[50] + high
    adc  r4, r5                 ; r[51] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+27               ; B[27]
    mul  r6, r7                 ; A[22]·B[27] → r[49]
    add  r3, r0                 ; r[49] + low
    adc  r2, r1                 ; r[50] + high
    adc  r4, r5                 ; r[51] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[23]·B[26] → r[49]
    add  r3, r0                 ; r[49] + low
    adc  r2, r1                 ; r[50] + high
    adc  r4, r5                 ; r[51] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[24]·B[25] → r[49]
    add  r3, r0                 ; r[49] + low
    adc  r2, r1                 ; r[50] + high
    adc  r4, r5                 ; r[51] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[25]·B[24] → r[49]
    add  r3, r0                 ; r[49] + low
    adc  r2, r1                 ; r[50] + high
    adc  r4, r5                 ; r[51] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[26]·B[23] → r[49]
    add  r3, r0                 ; r[49] + low
    adc  r2, r1                 ; r[50] + high
    adc  r4, r5                 ; r[51] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[27]·B[22] → r[49]
    add  r3, r0                 ; r[49] + low
    adc  r2, r1                 ; r[50] + high
    adc  r4, r5                 ; r[51] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[28]·B[21] → r[49]
    add  r3, r0                 ; r[49] + low
    adc  r2, r1                 ; r[50] + high
    adc  r4, r5                 ; r[51] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[29]·B[20] → r[49]
    add  r3, r0                 ; r[49] + low
    adc  r2, r1                 ; r[50] + high
    adc  r4, r5                 ; r[51] + carry
    ldd  r6, Z+30               ; A[30]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[30]·B[19] → r[49]
    add  r3, r0                 ; r[49] + low
    adc  r2, r1                 ; r[50] + high
    adc  r4, r5                 ; r[51] + carry
    ldd  r6, Z+31               ; A[31]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[31]·B[18] → r[49]
    add  r3, r0                 ; r[49] + low
    adc  r2, r1                 ; r[50] + high
    adc  r4, r5                 ; r[51] + carry
    st   X+, r3                 ; r[49]
mp256_mul_product_scanning.column50: ; the products that belong at r[50]
    ldd  r3, Z+19               ; A[19]
    ldd  r6, Y+31               ; B[31]
    mul  r3, r6                 ; A[19]·B[31] → r[50]
    clr  r3
    add  r2, r0                 ; r[50] + low
    adc  r4, r1                 ; r[51] + high
    adc  r3, r5                 ; r[52] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+30               ; B[30]
    mul  r6, r7                 ; A[20]·B[30] → r[50]
    add  r2, r0                 ; r[50] + low
    adc  r4, r1                 ; r[51] + high
    adc  r3, r5                 ; r[52] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+29               ; B[29]
    mul  r6, r7                 ; A[21]·B[29] → r[50]
    add  r2, r0                 ; r[50] + low
    adc  r4, r1                 ; r[51] + high
    adc  r3, r5                 ; r[52] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+28               ; B[28]
    mul  r6, r7                 ; A[22]·B[28] → r[50]
    add  r2, r0                 ; r[50] + low
    adc  r4, r1                 ; r[51] + high
    adc  r3, r5                 ; r[52] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+27               ; B[27]
    mul  r6, r7                 ; A[23]·B[27] → r[50]
    add  r2, r0                 ; r[50] + low
    adc  r4, r1                 ; r[51] + high
    adc  r3, r5                 ; r[52] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[24]·B[26] → r[50]
    add  r2, r0                 ; r[50] + low
    adc  r4, r1                 ; r[51] + high
    adc  r3, r5                 ; r[52] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[25]·B[25] → r[50]
    add  r2, r0                 ; r[50] + low
    adc  r4, r1                 ; r[51] + high
    adc  r3, r5                 ; r[52] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[26]·B[24] → r[50]
    add  r2, r0                 ; r[50] + low
    adc  r4, r1                 ; r[51] + high
    adc  r3, r5                 ; r[52] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[27]·B[23] → r[50]
    add  r2, r0                 ; r[50] + low
    adc  r4, r1                 ; r[51] + high
    adc  r3, r5                 ; r[52] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[28]·B[22] → r[50]
    add  r2, r0                 ; r[50] + low
    adc  r4, r1                 ; r[51] + high
    adc  r3, r5                 ; r[52] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[29]·B[21] → r[50]
    add  r2, r0                 ; r[50] + low
    adc  r4, r1                 ; r[51] + high
    adc  r3, r5                 ; r[52] + carry
    ldd  r6, Z+30               ; A[30]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[30]·B[20] → r[50]
    add  r2, r0                 ; r[50] + low
    adc  r4, r1                 ; r[51] + high
    adc  r3, r5                 ; r[52] + carry
    ldd  r6, Z+31               ; A[31]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[31]·B[19] → r[50]
    add  r2, r0                 ; r[50] + low
    adc  r4, r1                 ; r[51] + high
    adc  r3, r5                 ; r[52] + carry
    st   X+, r2                 ; r[50]
mp256_mul_product_scanning.column51: ; the products that belong at r[51]
    ldd  r2, Z+20               ; A[20]
    ldd  r6, Y+31               ; B[31]
    mul  r2, r6                 ; A[20]·B[31] → r[51]
    clr  r2
    add  r4, r0                 ; r[51] + low
    adc  r3, r1                 ; r[52] + high
    adc  r2, r5                 ; r[53] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+30               ; B[30]
    mul  r6, r7                 ; A[21]·B[30] → r[51]
    add  r4, r0                 ; r[51] + low
    adc  r3, r1                 ; r[52] + high
    adc  r2, r5                 ; r[53] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+29               ; B[29]
    mul  r6, r7                 ; A[22]·B[29] → r[51]
    add  r4, r0                 ; r[51] + low
    adc  r3, r1                 ; r[52] + high
    adc  r2, r5                 ; r[53] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+28               ; B[28]
    mul  r6, r7                 ; A[23]·B[28] → r[51]
    add  r4, r0                 ; r[51] + low
    adc  r3, r1                 ; r[52] + high
    adc  r2, r5                 ; r[53] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+27               ; B[27]
    mul  r6, r7                 ; A[24]·B[27] → r[51]
    add  r4, r0                 ; r[51] + low
    adc  r3, r1                 ; r[52] + high
    adc  r2, r5                 ; r[53] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[25]·B[26] → r[51]
    add  r4, r0                 ; r[51] + low
    adc  r3, r1                 ; r[52] + high
    adc  r2, r5                 ; r[53] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[26]·B[25] → r[51]
    add  r4, r0                 ; r[51] + low
    adc  r3, r1                 ; r[52] + high
    adc  r2, r5                 ; r[53] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[27]·B[24] → r[51]
    add  r4, r0                 ; r[51] + low
    adc  r3, r1                 ; r[52] + high
    adc  r2, r5                 ; r[53] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[28]·B[23] → r[51]
    add  r4, r0                 ; r[51] + low
    adc  r3, r1                 ; r[52] + high
    adc  r2, r5                 ; r[53] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[29]·B[22] → r[51]
    add  r4, r0                 ; r[51] + low
    adc  r3, r1                 ; r[52] + high
    adc  r2, r5                 ; r[53] + carry
    ldd  r6, Z+30               ; A[30]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[30]·B[21] → r[51]
    add  r4, r0                 ; r[51] + low
    adc  r3, r1                 ; r[52] + high
    adc  r2, r5                 ; r[53] + carry
    ldd  r6, Z+31               ; A[31]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[31]·B[20] → r[51]
    add  r4, r0                 ; r[51] + low
    adc  r3, r1                 ; r[52] + high
    adc  r2, r5                 ; r[53] + carry
    st   X+, r4                 ; r[51]
mp256_mul_product_scanning.column52: ; the products that belong at r[52]
    ldd  r4, Z+21               ; A[21]
    ldd  r6, Y+31               ; B[31]
    mul  r4, r6                 ; A[21]·B[31] → r[52]
    clr  r4
    add  r3, r0                 ; r[52] + low
    adc  r2, r1                 ; r[53] + high
    adc  r4, r5                 ; r[54] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+30               ; B[30]
    mul  r6, r7                 ; A[22]·B[30] → r[52]
    add  r3, r0                 ; r[52] + low
    adc  r2, r1                 ; r[53] + high
    adc  r4, r5                 ; r[54] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+29               ; B[29]
    mul  r6, r7                 ; A[23]·B[29] → r[52]
    add  r3, r0                 ; r[52] + low
    adc  r2, r1                 ; r[53] + high
    adc  r4, r5                 ; r[54] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+28               ; B[28]
    mul  r6, r7                 ; A[24]·B[28] → r[52]
    add  r3, r0                 ; r[52] + low
    adc  r2, r1                 ; r[53] + high
    adc  r4, r5                 ; r[54] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+27               ; B[27]
    mul  r6, r7                 ; A[25]·B[27] → r[52]
    add  r3, r0                 ; r[52] + low
    adc  r2, r1                 ; r[53] + high
    adc  r4, r5                 ; r[54] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[26]·B[26] → r[52]
    add  r3, r0                 ; r[52] + low
    adc  r2, r1                 ; r[53] + high
    adc  r4, r5                 ; r[54] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[27]·B[25] → r[52]
    add  r3, r0                 ; r[52] + low
    adc  r2, r1                 ; r[53] + high
    adc  r4, r5                 ; r[54] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[28]·B[24] → r[52]
    add  r3, r0                 ; r[52] + low
    adc  r2, r1                 ; r[53] + high
    adc  r4, r5                 ; r[54] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[29]·B[23] → r[52]
    add  r3, r0                 ; r[52] + low
    adc  r2, r1                 ; r[53] + high
    adc  r4, r5                 ; r[54] + carry
    ldd  r6, Z+30               ; A[30]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[30]·B[22] → r[52]
    add  r3, r0                 ; r[52] + low
    adc  r2, r1                 ; r[53] + high
    adc  r4, r5                 ; r[54] + carry
    ldd  r6, Z+31               ; A[31]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[31]·B[21] → r[52]
    add  r3, r0                 ; r[52] + low
    adc  r2, r1                 ; r[53] + high
    adc  r4, r5                 ; r[54] + carry
    st   X+, r3                 ; r[52]
mp256_mul_product_scanning.column53: ; the products that belong at r[53]
    ldd  r3, Z+22               ; A[22]
    ldd  r6, Y+31               ; B[31]
    mul  r3, r6                 ; A[22]·B[31] → r[53]
    clr  r3
    add  r2, r0                 ; r[53] + low
    adc  r4, r1                 ; r[54] + high
    adc  r3, r5                 ; r[55] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+30               ; B[30]
    mul  r6, r7                 ; A[23]·B[30] → r[53]
    add  r2, r0                 ; r[53] + low
    adc  r4, r1                 ; r[54] + high
    adc  r3, r5                 ; r[55] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+29               ; B[29]
    mul  r6, r7                 ; A[24]·B[29] → r[53]
    add  r2, r0                 ; r[53] + low
    adc  r4, r1                 ; r[54] + high
    adc  r3, r5                 ; r[55] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+28               ; B[28]
    mul  r6, r7                 ; A[25]·B[28] → r[53]
    add  r2, r0                 ; r[53] + low
    adc  r4, r1                 ; r[54] + high
    adc  r3, r5                 ; r[55] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+27               ; B[27]
    mul  r6, r7                 ; A[26]·B[27] → r[53]
    add  r2, r0                 ; r[53] + low
    adc  r4, r1                 ; r[54] + high
    adc  r3, r5                 ; r[55] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[27]·B[26] → r[53]
    add  r2, r0                 ; r[53] + low
    adc  r4, r1                 ; r[54] + high
    adc  r3, r5                 ; r[55] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[28]·B[25] → r[53]
    add  r2, r0                 ; r[53] + low
    adc  r4, r1                 ; r[54] + high
    adc  r3, r5                 ; r[55] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[29]·B[24] → r[53]
    add  r2, r0                 ; r[53] + low
    adc  r4, r1                 ; r[54] + high
    adc  r3, r5                 ; r[55] + carry
    ldd  r6, Z+30               ; A[30]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[30]·B[23] → r[53]
    add  r2, r0                 ; r[53] + low
    adc  r4, r1                 ; r[54] + high
    adc  r3, r5                 ; r[55] + carry
    ldd  r6, Z+31               ; A[31]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[31]·B[22] → r[53]
    add  r2, r0                 ; r[53] + low
    adc  r4, r1                 ; r[54] + high
    adc  r3, r5                 ; r[55] + carry
    st   X+, r2                 ; r[53]
mp256_mul_product_scanning.column54: ; the products that belong at r[54]
    ldd  r2, Z+23               ; A[23]
    ldd  r6, Y+31               ; B[31]
    mul  r2, r6                 ; A[23]·B[31] → r[54]
    clr  r2
    add  r4, r0                 ; r[54] + low
    adc  r3, r1                 ; r[55] + high
    adc  r2, r5                 ; r[56] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+30               ; B[30]
    mul  r6, r7                 ; A[24]·B[30] → r[54]
    add  r4, r0                 ; r[54] + low
    adc  r3, r1                 ; r[55] + high
    adc  r2, r5                 ; r[56] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+29               ; B[29]
    mul  r6, r7                 ; A[25]·B[29] → r[54]
    add  r4, r0                 ; r[54] + low
    adc  r3, r1                 ; r[55] + high
    adc  r2, r5                 ; r[56] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+28               ; B[28]
    mul  r6, r7                 ; A[26]·B[28] → r[54]
    add  r4, r0                 ; r[54] + low
    adc  r3, r1                 ; r[55] + high
    adc  r2, r5                 ; r[56] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+27               ; B[27]
    mul  r6, r7                 ; A[27]·B[27] → r[54]
    add  r4, r0                 ; r[54] + low
    adc  r3, r1                 ; r[55] + high
    adc  r2, r5                 ; r[56] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[28]·B[26] → r[54]
    add  r4, r0                 ; r[54] + low
    adc  r3, r1                 ; r[55] + high
    adc  r2, r5                 ; r[56] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[29]·B[25] → r[54]
    add  r4, r0                 ; r[54] + low
    adc  r3, r1                 ; r[55] + high
    adc  r2, r5                 ; r[56] + carry
    ldd  r6, Z+30               ; A[30]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[30]·B[24] → r[54]
    add  r4, r0                 ; r[54] + low
    adc  r3, r1                 ; r[55] + high
    adc  r2, r5                 ; r[56] + carry
    ldd  r6, Z+31               ; A[31]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[31]·B[23] → r[54]
    add  r4, r0                 ; r[54] + low
    adc  r3, r1                 ; r[55] + high
    adc  r2, r5                 ; r[56] + carry
    st   X+, r4                 ; r[54]
mp256_mul_product_scanning.column55: ; the products that belong at r[55]
    ldd  r4, Z+24               ; A[24]
    ldd  r6, Y+31               ; B[31]
    mul  r4, r6                 ; A[24]·B[31] → r[55]
    clr  r4
    add  r3, r0                 ; r[55] + low
    adc  r2, r1                 ; r[56] + high
    adc  r4, r5                 ; r[57] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+30               ; B[30]
    mul  r6, r7                 ; A[25]·B[30] → r[55]
    add  r3, r0                 ; r[55] + low
    adc  r2, r1                 ; r[56] + high
    adc  r4, r5                 ; r[57] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+29               ; B[29]
    mul  r6, r7                 ; A[26]·B[29] → r[55]
    add  r3, r0                 ; r[55] + low
    adc  r2, r1                 ; r[56] + high
    adc  r4, r5                 ; r[57] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+28               ; B[28]
    mul  r6, r7                 ; A[27]·B[28] → r[55]
    add  r3, r0                 ; r[55] + low
    adc  r2, r1                 ; r[56] + high
    adc  r4, r5                 ; r[57] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r7, Y+27               ; B[27]
    mul  r6, r7                 ; A[28]·B[27] → r[55]
    add  r3, r0                 ; r[55] + low
    adc  r2, r1                 ; r[56] + high
    adc  r4, r5                 ; r[57] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[29]·B[26] → r[55]
    add  r3, r0                 ; r[55] + low
    adc  r2, r1                 ; r[56] + high
    adc  r4, r5                 ; r[57] + carry
    ldd  r6, Z+30               ; A[30]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[30]·B[25] → r[55]
    add  r3, r0                 ; r[55] + low
    adc  r2, r1                 ; r[56] + high
    adc  r4, r5                 ; r[57] + carry
    ldd  r6, Z+31               ; A[31]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[31]·B[24] → r[55]
    add  r3, r0                 ; r[55] + low
    adc  r2, r1                 ; r[56] + high
    adc  r4, r5                 ; r[57] + carry
    st   X+, r3                 ; r[55]
mp256_mul_product_scanning.column56: ; the products that belong at r[56]
    ldd  r3, Z+25               ; A[25]
    ldd  r6, Y+31               ; B[31]
    mul  r3, r6                 ; A[25]·B[31] → r[56]
    clr  r3
    add  r2, r0                 ; r[56] + low
    adc  r4, r1                 ; r[57] + high
    adc  r3, r5                 ; r[58] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+30               ; B[30]
    mul  r6, r7                 ; A[26]·B[30] → r[56]
    add  r2, r0                 ; r[56] + low
    adc  r4, r1                 ; r[57] + high
    adc  r3, r5                 ; r[58] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+29               ; B[29]
    mul  r6, r7                 ; A[27]·B[29] → r[56]
    add  r2, r0                 ; r[56] + low
    adc  r4, r1                 ; r[57] + high
    adc  r3, r5                 ; r[58] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r7, Y+28               ; B[28]
    mul  r6, r7                 ; A[28]·B[28] → r[56]
    add  r2, r0                 ; r[56] + low
    adc  r4, r1                 ; r[57] + high
    adc  r3, r5                 ; r[58] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r7, Y+27               ; B[27]
    mul  r6, r7                 ; A[29]·B[27] → r[56]
    add  r2, r0                 ; r[56] + low
    adc  r4, r1                 ; r[57] + high
    adc  r3, r5                 ; r[58] + carry
    ldd  r6, Z+30               ; A[30]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[30]·B[26] → r[56]
    add  r2, r0                 ; r[56] + low
    adc  r4, r1                 ; r[57] + high
    adc  r3, r5                 ; r[58] + carry
    ldd  r6, Z+31               ; A[31]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[31]·B[25] → r[56]
    add  r2, r0                 ; r[56] + low
    adc  r4, r1                 ; r[57] + high
    adc  r3, r5                 ; r[58] + carry
    st   X+, r2                 ; r[56]
mp256_mul_product_scanning.column57: ; the products that belong at r[57]
    ldd  r2, Z+26               ; A[26]
    ldd  r6, Y+31               ; B[31]
    mul  r2, r6                 ; A[26]·B[31] → r[57]
    clr  r2
    add  r4, r0                 ; r[57] + low
    adc  r3, r1                 ; r[58] + high
    adc  r2, r5                 ; r[59] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+30               ; B[30]
    mul  r6, r7                 ; A[27]·B[30] → r[57]
    add  r4, r0                 ; r[57] + low
    adc  r3, r1                 ; r[58] + high
    adc  r2, r5                 ; r[59] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r7, Y+29               ; B[29]
    mul  r6, r7                 ; A[28]·B[29] → r[57]
    add  r4, r0                 ; r[57] + low
    adc  r3, r1                 ; r[58] + high
    adc  r2, r5                 ; r[59] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r7, Y+28               ; B[28]
    mul  r6, r7                 ; A[29]·B[28] → r[57]
    add  r4, r0                 ; r[57] + low
    adc  r3, r1                 ; r[58] + high
    adc  r2, r5                 ; r[59] + carry
    ldd  r6, Z+30               ; A[30]
    ldd  r7, Y+27               ; B[27]
    mul  r6, r7                 ; A[30]·B[27] → r[57]
    add  r4, r0                 ; r[57] + low
    adc  r3, r1                 ; r[58] + high
    adc  r2, r5                 ; r[59] + carry
    ldd  r6, Z+31               ; A[31]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[31]·B[26] → r[57]
    add  r4, r0                 ; r[57] + low
    adc  r3, r1                 ; r[58] + high
    adc  r2, r5                 ; r[59] + carry
    st   X+, r4                 ; r[57]
mp256_mul_product_scanning.column58: ; the products that belong at r[58]
    ldd  r4, Z+27               ; A[27]
    ldd  r6, Y+31               ; B[31]
    mul  r4, r6                 ; A[27]·B[31] → r[58]
    clr  r4
    add  r3, r0                 ; r[58] + low
    adc  r2, r1                 ; r[59] + high
    adc  r4, r5                 ; r[60] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r7, Y+30               ; B[30]
    mul  r6, r7                 ; A[28]·B[30] → r[58]
    add  r3, r0                 ; r[58] + low
    adc  r2, r1                 ; r[59] + high
    adc  r4, r5                 ; r[60] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r7, Y+29               ; B[29]
    mul  r6, r7                 ; A[29]·B[29] → r[58]
    add  r3, r0                 ; r[58] + low
    adc  r2, r1                 ; r[59] + high
    adc  r4, r5                 ; r[60] + carry
    ldd  r6, Z+30               ; A[30]
    ldd  r7, Y+28               ; B[28]
    mul  r6, r7                 ; A[30]·B[28] → r[58]
    add  r3, r0                 ; r[58] + low
    adc  r2, r1                 ; r[59] + high
    adc  r4, r5                 ; r[60] + carry
    ldd  r6, Z+31               ; A[31]
    ldd  r7, Y+27               ; B[27]
    mul  r6, r7                 ; A[31]·B[27] → r[58]
    add  r3, r0                 ; r[58] + low
    adc  r2, r1                 ; r[59] + high
    adc  r4, r5                 ; r[60] + carry
    st   X+, r3                 ; r[58]
mp256_mul_product_scanning.column59: ; the products that belong at r[59]
    ldd  r3, Z+28               ; A[28]
    ldd  r6, Y+31               ; B[31]
    mul  r3, r6                 ; A[28]·B[31] → r[59]
    clr  r3
    add  r2, r0                 ; r[59] + low
    adc  r4, r1                 ; r[60] + high
    adc  r3, r5                 ; r[61] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r7, Y+30               ; B[30]
    mul  r6, r7                 ; A[29]·B[30] → r[59]
    add  r2, r0                 ; r[59] + low
    adc  r4, r1                 ; r[60] + high
    adc  r3, r5                 ; r[61] + carry
    ldd  r6, Z+30               ; A[30]
    ldd  r7, Y+29               ; B[29]
    mul  r6, r7                 ; A[30]·B[29] → r[59]
    add  r2, r0                 ; r[59] + low
    adc  r4, r1                 ; r[60] + high
    adc  r3, r5                 ; r[61] + carry
    ldd  r6, Z+31               ; A[31]
    ldd  r7, Y+28               ; B[28]
    mul  r6, r7                 ; A[31]·B[28] → r[59]
    add  r2, r0                 ; r[59] + low
    adc  r4, r1                 ; r[60] + high
    adc  r3, r5                 ; r[61] + carry
    st   X+, r2                 ; r[59]
mp256_mul_product_scanning.column60: ; the products that belong at r[60]
    ldd  r2, Z+29               ; A[29]
    ldd  r6, Y+31               ; B[31]
    mul  r2, r6                 ; A[29]·B[31] → r[60]
    clr  r2
    add  r4, r0                 ; r[60] + low
    adc  r3, r1                 ; r[61] + high
    adc  r2, r5                 ; r[62] + carry
    ldd  r6, Z+30               ; A[30]
    ldd  r7, Y+30               ; B[30]
    mul  r6, r7                 ; A[30]·B[30] → r[60]
    add  r4, r0                 ; r[60] + low
    adc  r3, r1                 ; r[61] + high
    adc  r2, r5                 ; r[62] + carry
    ldd  r6, Z+31               ; A[31]
    ldd  r7, Y+29               ; B[29]
    mul  r6, r7                 ; A[31]·B[29] → r[60]
    add  r4, r0                 ; r[60] + low
    adc  r3, r1                 ; r[61] + high
    adc  r2, r5                 ; r[62] + carry
    st   X+, r4                 ; r[60]
mp256_mul_product_scanning.column61: ; the products that belong at r[61]
    ldd  r4, Z+30               ; A[30]
    ldd  r6, Y+31               ; B[31]
    mul  r4, r6                 ; A[30]·B[31] → r[61]
    clr  r4
    add  r3, r0                 ; r[61] + low
    adc  r2, r1                 ; r[62] + high
    adc  r4, r5                 ; r[63] + carry
    ldd  r6, Z+31               ; A[31]
    ldd  r7, Y+30               ; B[30]
    mul  r6, r7                 ; A[31]·B[30] → r[61]
    add  r3, r0                 ; r[61] + low
    adc  r2, r1                 ; r[62] + high
    adc  r4, r5                 ; r[63] + carry
    st   X+, r3                 ; r[61]
mp256_mul_product_scanning.column62: ; the products that belong at r[62]
    ldd  r3, Z+31               ; A[31]
    ldd  r5, Y+31               ; B[31]
    mul  r3, r5                 ; A[31]·B[31] → r[62]
    add  r2, r0                 ; r[62] + low
    adc  r4, r1                 ; r[63] + high
    st   X+, r2                 ; r[62]
    st   X+, r4                 ; r[63]
mp256_mul_product_scanning.leave: ; restore the caller’s registers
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
    .size mp256_mul_product_scanning, . - mp256_mul_product_scanning
