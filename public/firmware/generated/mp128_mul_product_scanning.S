; mp128_mul_product_scanning: R = A·B.
; A and B are 16 bytes at r23:r22 and r21:r20, and R is 32 bytes at r25:r24, all little-endian.
; R must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .section .text.mp128_mul_product_scanning, "ax", @progbits
    .global mp128_mul_product_scanning
    .type mp128_mul_product_scanning, @function
mp128_mul_product_scanning:
mp128_mul_product_scanning.enter: ; save the caller’s registers
    push r2
    push r3
    push r4
    push r5
    push r6
    push r7
    push r28
    push r29
    movw r26, r24               ; pointer to R
    movw r30, r22               ; pointer to A
    movw r28, r20               ; pointer to B
mp128_mul_product_scanning.column0: ; the products that belong at C[0]
    ldd  r2, Z+0                ; A[0]
    ldd  r3, Y+0                ; B[0]
    mul  r2, r3                 ; A[0]·B[0] → C[0]
    movw r2, r0                 ; park it
    st   X+, r2                 ; R[0]
mp128_mul_product_scanning.column1: ; the products that belong at C[1]
    ldd  r2, Z+0                ; A[0]
    ldd  r4, Y+1                ; B[1]
    mul  r2, r4                 ; A[0]·B[1] → C[1]
    clr  r2
    add  r3, r0                 ; C[1] + low
    adc  r2, r1                 ; C[2] + high
    ldd  r4, Z+1                ; A[1]
    ldd  r5, Y+0                ; B[0]
    mul  r4, r5                 ; A[1]·B[0] → C[1]
    clr  r4
    add  r3, r0                 ; C[1] + low
    adc  r2, r1                 ; C[2] + high
    clr  r5                     ; zero
    adc  r4, r5                 ; C[3] + carry
    st   X+, r3                 ; R[1]
mp128_mul_product_scanning.column2: ; the products that belong at C[2]
    ldd  r3, Z+0                ; A[0]
    ldd  r6, Y+2                ; B[2]
    mul  r3, r6                 ; A[0]·B[2] → C[2]
    add  r2, r0                 ; C[2] + low
    adc  r4, r1                 ; C[3] + high
    ldd  r3, Z+1                ; A[1]
    ldd  r6, Y+1                ; B[1]
    mul  r3, r6                 ; A[1]·B[1] → C[2]
    clr  r3
    add  r2, r0                 ; C[2] + low
    adc  r4, r1                 ; C[3] + high
    adc  r3, r5                 ; C[4] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[2]·B[0] → C[2]
    add  r2, r0                 ; C[2] + low
    adc  r4, r1                 ; C[3] + high
    adc  r3, r5                 ; C[4] + carry
    st   X+, r2                 ; R[2]
mp128_mul_product_scanning.column3: ; the products that belong at C[3]
    ldd  r2, Z+0                ; A[0]
    ldd  r6, Y+3                ; B[3]
    mul  r2, r6                 ; A[0]·B[3] → C[3]
    clr  r2
    add  r4, r0                 ; C[3] + low
    adc  r3, r1                 ; C[4] + high
    adc  r2, r5                 ; C[5] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[1]·B[2] → C[3]
    add  r4, r0                 ; C[3] + low
    adc  r3, r1                 ; C[4] + high
    adc  r2, r5                 ; C[5] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[2]·B[1] → C[3]
    add  r4, r0                 ; C[3] + low
    adc  r3, r1                 ; C[4] + high
    adc  r2, r5                 ; C[5] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[3]·B[0] → C[3]
    add  r4, r0                 ; C[3] + low
    adc  r3, r1                 ; C[4] + high
    adc  r2, r5                 ; C[5] + carry
    st   X+, r4                 ; R[3]
mp128_mul_product_scanning.column4: ; the products that belong at C[4]
    ldd  r4, Z+0                ; A[0]
    ldd  r6, Y+4                ; B[4]
    mul  r4, r6                 ; A[0]·B[4] → C[4]
    clr  r4
    add  r3, r0                 ; C[4] + low
    adc  r2, r1                 ; C[5] + high
    adc  r4, r5                 ; C[6] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[1]·B[3] → C[4]
    add  r3, r0                 ; C[4] + low
    adc  r2, r1                 ; C[5] + high
    adc  r4, r5                 ; C[6] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[2]·B[2] → C[4]
    add  r3, r0                 ; C[4] + low
    adc  r2, r1                 ; C[5] + high
    adc  r4, r5                 ; C[6] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[3]·B[1] → C[4]
    add  r3, r0                 ; C[4] + low
    adc  r2, r1                 ; C[5] + high
    adc  r4, r5                 ; C[6] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[4]·B[0] → C[4]
    add  r3, r0                 ; C[4] + low
    adc  r2, r1                 ; C[5] + high
    adc  r4, r5                 ; C[6] + carry
    st   X+, r3                 ; R[4]
mp128_mul_product_scanning.column5: ; the products that belong at C[5]
    ldd  r3, Z+0                ; A[0]
    ldd  r6, Y+5                ; B[5]
    mul  r3, r6                 ; A[0]·B[5] → C[5]
    clr  r3
    add  r2, r0                 ; C[5] + low
    adc  r4, r1                 ; C[6] + high
    adc  r3, r5                 ; C[7] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[1]·B[4] → C[5]
    add  r2, r0                 ; C[5] + low
    adc  r4, r1                 ; C[6] + high
    adc  r3, r5                 ; C[7] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[2]·B[3] → C[5]
    add  r2, r0                 ; C[5] + low
    adc  r4, r1                 ; C[6] + high
    adc  r3, r5                 ; C[7] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[3]·B[2] → C[5]
    add  r2, r0                 ; C[5] + low
    adc  r4, r1                 ; C[6] + high
    adc  r3, r5                 ; C[7] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[4]·B[1] → C[5]
    add  r2, r0                 ; C[5] + low
    adc  r4, r1                 ; C[6] + high
    adc  r3, r5                 ; C[7] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[5]·B[0] → C[5]
    add  r2, r0                 ; C[5] + low
    adc  r4, r1                 ; C[6] + high
    adc  r3, r5                 ; C[7] + carry
    st   X+, r2                 ; R[5]
mp128_mul_product_scanning.column6: ; the products that belong at C[6]
    ldd  r2, Z+0                ; A[0]
    ldd  r6, Y+6                ; B[6]
    mul  r2, r6                 ; A[0]·B[6] → C[6]
    clr  r2
    add  r4, r0                 ; C[6] + low
    adc  r3, r1                 ; C[7] + high
    adc  r2, r5                 ; C[8] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[1]·B[5] → C[6]
    add  r4, r0                 ; C[6] + low
    adc  r3, r1                 ; C[7] + high
    adc  r2, r5                 ; C[8] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[2]·B[4] → C[6]
    add  r4, r0                 ; C[6] + low
    adc  r3, r1                 ; C[7] + high
    adc  r2, r5                 ; C[8] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[3]·B[3] → C[6]
    add  r4, r0                 ; C[6] + low
    adc  r3, r1                 ; C[7] + high
    adc  r2, r5                 ; C[8] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[4]·B[2] → C[6]
    add  r4, r0                 ; C[6] + low
    adc  r3, r1                 ; C[7] + high
    adc  r2, r5                 ; C[8] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[5]·B[1] → C[6]
    add  r4, r0                 ; C[6] + low
    adc  r3, r1                 ; C[7] + high
    adc  r2, r5                 ; C[8] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[6]·B[0] → C[6]
    add  r4, r0                 ; C[6] + low
    adc  r3, r1                 ; C[7] + high
    adc  r2, r5                 ; C[8] + carry
    st   X+, r4                 ; R[6]
mp128_mul_product_scanning.column7: ; the products that belong at C[7]
    ldd  r4, Z+0                ; A[0]
    ldd  r6, Y+7                ; B[7]
    mul  r4, r6                 ; A[0]·B[7] → C[7]
    clr  r4
    add  r3, r0                 ; C[7] + low
    adc  r2, r1                 ; C[8] + high
    adc  r4, r5                 ; C[9] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[1]·B[6] → C[7]
    add  r3, r0                 ; C[7] + low
    adc  r2, r1                 ; C[8] + high
    adc  r4, r5                 ; C[9] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[2]·B[5] → C[7]
    add  r3, r0                 ; C[7] + low
    adc  r2, r1                 ; C[8] + high
    adc  r4, r5                 ; C[9] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[3]·B[4] → C[7]
    add  r3, r0                 ; C[7] + low
    adc  r2, r1                 ; C[8] + high
    adc  r4, r5                 ; C[9] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[4]·B[3] → C[7]
    add  r3, r0                 ; C[7] + low
    adc  r2, r1                 ; C[8] + high
    adc  r4, r5                 ; C[9] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[5]·B[2] → C[7]
    add  r3, r0                 ; C[7] + low
    adc  r2, r1                 ; C[8] + high
    adc  r4, r5                 ; C[9] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[6]·B[1] → C[7]
    add  r3, r0                 ; C[7] + low
    adc  r2, r1                 ; C[8] + high
    adc  r4, r5                 ; C[9] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[7]·B[0] → C[7]
    add  r3, r0                 ; C[7] + low
    adc  r2, r1                 ; C[8] + high
    adc  r4, r5                 ; C[9] + carry
    st   X+, r3                 ; R[7]
mp128_mul_product_scanning.column8: ; the products that belong at C[8]
    ldd  r3, Z+0                ; A[0]
    ldd  r6, Y+8                ; B[8]
    mul  r3, r6                 ; A[0]·B[8] → C[8]
    clr  r3
    add  r2, r0                 ; C[8] + low
    adc  r4, r1                 ; C[9] + high
    adc  r3, r5                 ; C[10] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[1]·B[7] → C[8]
    add  r2, r0                 ; C[8] + low
    adc  r4, r1                 ; C[9] + high
    adc  r3, r5                 ; C[10] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[2]·B[6] → C[8]
    add  r2, r0                 ; C[8] + low
    adc  r4, r1                 ; C[9] + high
    adc  r3, r5                 ; C[10] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[3]·B[5] → C[8]
    add  r2, r0                 ; C[8] + low
    adc  r4, r1                 ; C[9] + high
    adc  r3, r5                 ; C[10] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[4]·B[4] → C[8]
    add  r2, r0                 ; C[8] + low
    adc  r4, r1                 ; C[9] + high
    adc  r3, r5                 ; C[10] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[5]·B[3] → C[8]
    add  r2, r0                 ; C[8] + low
    adc  r4, r1                 ; C[9] + high
    adc  r3, r5                 ; C[10] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[6]·B[2] → C[8]
    add  r2, r0                 ; C[8] + low
    adc  r4, r1                 ; C[9] + high
    adc  r3, r5                 ; C[10] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[7]·B[1] → C[8]
    add  r2, r0                 ; C[8] + low
    adc  r4, r1                 ; C[9] + high
    adc  r3, r5                 ; C[10] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[8]·B[0] → C[8]
    add  r2, r0                 ; C[8] + low
    adc  r4, r1                 ; C[9] + high
    adc  r3, r5                 ; C[10] + carry
    st   X+, r2                 ; R[8]
mp128_mul_product_scanning.column9: ; the products that belong at C[9]
    ldd  r2, Z+0                ; A[0]
    ldd  r6, Y+9                ; B[9]
    mul  r2, r6                 ; A[0]·B[9] → C[9]
    clr  r2
    add  r4, r0                 ; C[9] + low
    adc  r3, r1                 ; C[10] + high
    adc  r2, r5                 ; C[11] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[1]·B[8] → C[9]
    add  r4, r0                 ; C[9] + low
    adc  r3, r1                 ; C[10] + high
    adc  r2, r5                 ; C[11] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[2]·B[7] → C[9]
    add  r4, r0                 ; C[9] + low
    adc  r3, r1                 ; C[10] + high
    adc  r2, r5                 ; C[11] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[3]·B[6] → C[9]
    add  r4, r0                 ; C[9] + low
    adc  r3, r1                 ; C[10] + high
    adc  r2, r5                 ; C[11] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[4]·B[5] → C[9]
    add  r4, r0                 ; C[9] + low
    adc  r3, r1                 ; C[10] + high
    adc  r2, r5                 ; C[11] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[5]·B[4] → C[9]
    add  r4, r0                 ; C[9] + low
    adc  r3, r1                 ; C[10] + high
    adc  r2, r5                 ; C[11] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[6]·B[3] → C[9]
    add  r4, r0                 ; C[9] + low
    adc  r3, r1                 ; C[10] + high
    adc  r2, r5                 ; C[11] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[7]·B[2] → C[9]
    add  r4, r0                 ; C[9] + low
    adc  r3, r1                 ; C[10] + high
    adc  r2, r5                 ; C[11] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[8]·B[1] → C[9]
    add  r4, r0                 ; C[9] + low
    adc  r3, r1                 ; C[10] + high
    adc  r2, r5                 ; C[11] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[9]·B[0] → C[9]
    add  r4, r0                 ; C[9] + low
    adc  r3, r1                 ; C[10] + high
    adc  r2, r5                 ; C[11] + carry
    st   X+, r4                 ; R[9]
mp128_mul_product_scanning.column10: ; the products that belong at C[10]
    ldd  r4, Z+0                ; A[0]
    ldd  r6, Y+10               ; B[10]
    mul  r4, r6                 ; A[0]·B[10] → C[10]
    clr  r4
    add  r3, r0                 ; C[10] + low
    adc  r2, r1                 ; C[11] + high
    adc  r4, r5                 ; C[12] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[1]·B[9] → C[10]
    add  r3, r0                 ; C[10] + low
    adc  r2, r1                 ; C[11] + high
    adc  r4, r5                 ; C[12] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[2]·B[8] → C[10]
    add  r3, r0                 ; C[10] + low
    adc  r2, r1                 ; C[11] + high
    adc  r4, r5                 ; C[12] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[3]·B[7] → C[10]
    add  r3, r0                 ; C[10] + low
    adc  r2, r1                 ; C[11] + high
    adc  r4, r5                 ; C[12] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[4]·B[6] → C[10]
    add  r3, r0                 ; C[10] + low
    adc  r2, r1                 ; C[11] + high
    adc  r4, r5                 ; C[12] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[5]·B[5] → C[10]
    add  r3, r0                 ; C[10] + low
    adc  r2, r1                 ; C[11] + high
    adc  r4, r5                 ; C[12] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[6]·B[4] → C[10]
    add  r3, r0                 ; C[10] + low
    adc  r2, r1                 ; C[11] + high
    adc  r4, r5                 ; C[12] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[7]·B[3] → C[10]
    add  r3, r0                 ; C[10] + low
    adc  r2, r1                 ; C[11] + high
    adc  r4, r5                 ; C[12] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[8]·B[2] → C[10]
    add  r3, r0                 ; C[10] + low
    adc  r2, r1                 ; C[11] + high
    adc  r4, r5                 ; C[12] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[9]·B[1] → C[10]
    add  r3, r0                 ; C[10] + low
    adc  r2, r1                 ; C[11] + high
    adc  r4, r5                 ; C[12] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[10]·B[0] → C[10]
    add  r3, r0                 ; C[10] + low
    adc  r2, r1                 ; C[11] + high
    adc  r4, r5                 ; C[12] + carry
    st   X+, r3                 ; R[10]
mp128_mul_product_scanning.column11: ; the products that belong at C[11]
    ldd  r3, Z+0                ; A[0]
    ldd  r6, Y+11               ; B[11]
    mul  r3, r6                 ; A[0]·B[11] → C[11]
    clr  r3
    add  r2, r0                 ; C[11] + low
    adc  r4, r1                 ; C[12] + high
    adc  r3, r5                 ; C[13] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[1]·B[10] → C[11]
    add  r2, r0                 ; C[11] + low
    adc  r4, r1                 ; C[12] + high
    adc  r3, r5                 ; C[13] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[2]·B[9] → C[11]
    add  r2, r0                 ; C[11] + low
    adc  r4, r1                 ; C[12] + high
    adc  r3, r5                 ; C[13] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[3]·B[8] → C[11]
    add  r2, r0                 ; C[11] + low
    adc  r4, r1                 ; C[12] + high
    adc  r3, r5                 ; C[13] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[4]·B[7] → C[11]
    add  r2, r0                 ; C[11] + low
    adc  r4, r1                 ; C[12] + high
    adc  r3, r5                 ; C[13] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[5]·B[6] → C[11]
    add  r2, r0                 ; C[11] + low
    adc  r4, r1                 ; C[12] + high
    adc  r3, r5                 ; C[13] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[6]·B[5] → C[11]
    add  r2, r0                 ; C[11] + low
    adc  r4, r1                 ; C[12] + high
    adc  r3, r5                 ; C[13] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[7]·B[4] → C[11]
    add  r2, r0                 ; C[11] + low
    adc  r4, r1                 ; C[12] + high
    adc  r3, r5                 ; C[13] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[8]·B[3] → C[11]
    add  r2, r0                 ; C[11] + low
    adc  r4, r1                 ; C[12] + high
    adc  r3, r5                 ; C[13] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[9]·B[2] → C[11]
    add  r2, r0                 ; C[11] + low
    adc  r4, r1                 ; C[12] + high
    adc  r3, r5                 ; C[13] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[10]·B[1] → C[11]
    add  r2, r0                 ; C[11] + low
    adc  r4, r1                 ; C[12] + high
    adc  r3, r5                 ; C[13] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[11]·B[0] → C[11]
    add  r2, r0                 ; C[11] + low
    adc  r4, r1                 ; C[12] + high
    adc  r3, r5                 ; C[13] + carry
    st   X+, r2                 ; R[11]
mp128_mul_product_scanning.column12: ; the products that belong at C[12]
    ldd  r2, Z+0                ; A[0]
    ldd  r6, Y+12               ; B[12]
    mul  r2, r6                 ; A[0]·B[12] → C[12]
    clr  r2
    add  r4, r0                 ; C[12] + low
    adc  r3, r1                 ; C[13] + high
    adc  r2, r5                 ; C[14] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[1]·B[11] → C[12]
    add  r4, r0                 ; C[12] + low
    adc  r3, r1                 ; C[13] + high
    adc  r2, r5                 ; C[14] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[2]·B[10] → C[12]
    add  r4, r0                 ; C[12] + low
    adc  r3, r1                 ; C[13] + high
    adc  r2, r5                 ; C[14] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[3]·B[9] → C[12]
    add  r4, r0                 ; C[12] + low
    adc  r3, r1                 ; C[13] + high
    adc  r2, r5                 ; C[14] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[4]·B[8] → C[12]
    add  r4, r0                 ; C[12] + low
    adc  r3, r1                 ; C[13] + high
    adc  r2, r5                 ; C[14] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[5]·B[7] → C[12]
    add  r4, r0                 ; C[12] + low
    adc  r3, r1                 ; C[13] + high
    adc  r2, r5                 ; C[14] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[6]·B[6] → C[12]
    add  r4, r0                 ; C[12] + low
    adc  r3, r1                 ; C[13] + high
    adc  r2, r5                 ; C[14] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[7]·B[5] → C[12]
    add  r4, r0                 ; C[12] + low
    adc  r3, r1                 ; C[13] + high
    adc  r2, r5                 ; C[14] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[8]·B[4] → C[12]
    add  r4, r0                 ; C[12] + low
    adc  r3, r1                 ; C[13] + high
    adc  r2, r5                 ; C[14] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[9]·B[3] → C[12]
    add  r4, r0                 ; C[12] + low
    adc  r3, r1                 ; C[13] + high
    adc  r2, r5                 ; C[14] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[10]·B[2] → C[12]
    add  r4, r0                 ; C[12] + low
    adc  r3, r1                 ; C[13] + high
    adc  r2, r5                 ; C[14] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[11]·B[1] → C[12]
    add  r4, r0                 ; C[12] + low
    adc  r3, r1                 ; C[13] + high
    adc  r2, r5                 ; C[14] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[12]·B[0] → C[12]
    add  r4, r0                 ; C[12] + low
    adc  r3, r1                 ; C[13] + high
    adc  r2, r5                 ; C[14] + carry
    st   X+, r4                 ; R[12]
mp128_mul_product_scanning.column13: ; the products that belong at C[13]
    ldd  r4, Z+0                ; A[0]
    ldd  r6, Y+13               ; B[13]
    mul  r4, r6                 ; A[0]·B[13] → C[13]
    clr  r4
    add  r3, r0                 ; C[13] + low
    adc  r2, r1                 ; C[14] + high
    adc  r4, r5                 ; C[15] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[1]·B[12] → C[13]
    add  r3, r0                 ; C[13] + low
    adc  r2, r1                 ; C[14] + high
    adc  r4, r5                 ; C[15] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[2]·B[11] → C[13]
    add  r3, r0                 ; C[13] + low
    adc  r2, r1                 ; C[14] + high
    adc  r4, r5                 ; C[15] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[3]·B[10] → C[13]
    add  r3, r0                 ; C[13] + low
    adc  r2, r1                 ; C[14] + high
    adc  r4, r5                 ; C[15] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[4]·B[9] → C[13]
    add  r3, r0                 ; C[13] + low
    adc  r2, r1                 ; C[14] + high
    adc  r4, r5                 ; C[15] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[5]·B[8] → C[13]
    add  r3, r0                 ; C[13] + low
    adc  r2, r1                 ; C[14] + high
    adc  r4, r5                 ; C[15] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[6]·B[7] → C[13]
    add  r3, r0                 ; C[13] + low
    adc  r2, r1                 ; C[14] + high
    adc  r4, r5                 ; C[15] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[7]·B[6] → C[13]
    add  r3, r0                 ; C[13] + low
    adc  r2, r1                 ; C[14] + high
    adc  r4, r5                 ; C[15] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[8]·B[5] → C[13]
    add  r3, r0                 ; C[13] + low
    adc  r2, r1                 ; C[14] + high
    adc  r4, r5                 ; C[15] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[9]·B[4] → C[13]
    add  r3, r0                 ; C[13] + low
    adc  r2, r1                 ; C[14] + high
    adc  r4, r5                 ; C[15] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[10]·B[3] → C[13]
    add  r3, r0                 ; C[13] + low
    adc  r2, r1                 ; C[14] + high
    adc  r4, r5                 ; C[15] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[11]·B[2] → C[13]
    add  r3, r0                 ; C[13] + low
    adc  r2, r1                 ; C[14] + high
    adc  r4, r5                 ; C[15] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[12]·B[1] → C[13]
    add  r3, r0                 ; C[13] + low
    adc  r2, r1                 ; C[14] + high
    adc  r4, r5                 ; C[15] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[13]·B[0] → C[13]
    add  r3, r0                 ; C[13] + low
    adc  r2, r1                 ; C[14] + high
    adc  r4, r5                 ; C[15] + carry
    st   X+, r3                 ; R[13]
mp128_mul_product_scanning.column14: ; the products that belong at C[14]
    ldd  r3, Z+0                ; A[0]
    ldd  r6, Y+14               ; B[14]
    mul  r3, r6                 ; A[0]·B[14] → C[14]
    clr  r3
    add  r2, r0                 ; C[14] + low
    adc  r4, r1                 ; C[15] + high
    adc  r3, r5                 ; C[16] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[1]·B[13] → C[14]
    add  r2, r0                 ; C[14] + low
    adc  r4, r1                 ; C[15] + high
    adc  r3, r5                 ; C[16] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[2]·B[12] → C[14]
    add  r2, r0                 ; C[14] + low
    adc  r4, r1                 ; C[15] + high
    adc  r3, r5                 ; C[16] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[3]·B[11] → C[14]
    add  r2, r0                 ; C[14] + low
    adc  r4, r1                 ; C[15] + high
    adc  r3, r5                 ; C[16] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[4]·B[10] → C[14]
    add  r2, r0                 ; C[14] + low
    adc  r4, r1                 ; C[15] + high
    adc  r3, r5                 ; C[16] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[5]·B[9] → C[14]
    add  r2, r0                 ; C[14] + low
    adc  r4, r1                 ; C[15] + high
    adc  r3, r5                 ; C[16] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[6]·B[8] → C[14]
    add  r2, r0                 ; C[14] + low
    adc  r4, r1                 ; C[15] + high
    adc  r3, r5                 ; C[16] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[7]·B[7] → C[14]
    add  r2, r0                 ; C[14] + low
    adc  r4, r1                 ; C[15] + high
    adc  r3, r5                 ; C[16] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[8]·B[6] → C[14]
    add  r2, r0                 ; C[14] + low
    adc  r4, r1                 ; C[15] + high
    adc  r3, r5                 ; C[16] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[9]·B[5] → C[14]
    add  r2, r0                 ; C[14] + low
    adc  r4, r1                 ; C[15] + high
    adc  r3, r5                 ; C[16] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[10]·B[4] → C[14]
    add  r2, r0                 ; C[14] + low
    adc  r4, r1                 ; C[15] + high
    adc  r3, r5                 ; C[16] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[11]·B[3] → C[14]
    add  r2, r0                 ; C[14] + low
    adc  r4, r1                 ; C[15] + high
    adc  r3, r5                 ; C[16] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[12]·B[2] → C[14]
    add  r2, r0                 ; C[14] + low
    adc  r4, r1                 ; C[15] + high
    adc  r3, r5                 ; C[16] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[13]·B[1] → C[14]
    add  r2, r0                 ; C[14] + low
    adc  r4, r1                 ; C[15] + high
    adc  r3, r5                 ; C[16] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[14]·B[0] → C[14]
    add  r2, r0                 ; C[14] + low
    adc  r4, r1                 ; C[15] + high
    adc  r3, r5                 ; C[16] + carry
    st   X+, r2                 ; R[14]
mp128_mul_product_scanning.column15: ; the products that belong at C[15]
    ldd  r2, Z+0                ; A[0]
    ldd  r6, Y+15               ; B[15]
    mul  r2, r6                 ; A[0]·B[15] → C[15]
    clr  r2
    add  r4, r0                 ; C[15] + low
    adc  r3, r1                 ; C[16] + high
    adc  r2, r5                 ; C[17] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[1]·B[14] → C[15]
    add  r4, r0                 ; C[15] + low
    adc  r3, r1                 ; C[16] + high
    adc  r2, r5                 ; C[17] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[2]·B[13] → C[15]
    add  r4, r0                 ; C[15] + low
    adc  r3, r1                 ; C[16] + high
    adc  r2, r5                 ; C[17] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[3]·B[12] → C[15]
    add  r4, r0                 ; C[15] + low
    adc  r3, r1                 ; C[16] + high
    adc  r2, r5                 ; C[17] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[4]·B[11] → C[15]
    add  r4, r0                 ; C[15] + low
    adc  r3, r1                 ; C[16] + high
    adc  r2, r5                 ; C[17] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[5]·B[10] → C[15]
    add  r4, r0                 ; C[15] + low
    adc  r3, r1                 ; C[16] + high
    adc  r2, r5                 ; C[17] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[6]·B[9] → C[15]
    add  r4, r0                 ; C[15] + low
    adc  r3, r1                 ; C[16] + high
    adc  r2, r5                 ; C[17] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[7]·B[8] → C[15]
    add  r4, r0                 ; C[15] + low
    adc  r3, r1                 ; C[16] + high
    adc  r2, r5                 ; C[17] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[8]·B[7] → C[15]
    add  r4, r0                 ; C[15] + low
    adc  r3, r1                 ; C[16] + high
    adc  r2, r5                 ; C[17] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[9]·B[6] → C[15]
    add  r4, r0                 ; C[15] + low
    adc  r3, r1                 ; C[16] + high
    adc  r2, r5                 ; C[17] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[10]·B[5] → C[15]
    add  r4, r0                 ; C[15] + low
    adc  r3, r1                 ; C[16] + high
    adc  r2, r5                 ; C[17] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[11]·B[4] → C[15]
    add  r4, r0                 ; C[15] + low
    adc  r3, r1                 ; C[16] + high
    adc  r2, r5                 ; C[17] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[12]·B[3] → C[15]
    add  r4, r0                 ; C[15] + low
    adc  r3, r1                 ; C[16] + high
    adc  r2, r5                 ; C[17] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[13]·B[2] → C[15]
    add  r4, r0                 ; C[15] + low
    adc  r3, r1                 ; C[16] + high
    adc  r2, r5                 ; C[17] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[14]·B[1] → C[15]
    add  r4, r0                 ; C[15] + low
    adc  r3, r1                 ; C[16] + high
    adc  r2, r5                 ; C[17] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[15]·B[0] → C[15]
    add  r4, r0                 ; C[15] + low
    adc  r3, r1                 ; C[16] + high
    adc  r2, r5                 ; C[17] + carry
    st   X+, r4                 ; R[15]
mp128_mul_product_scanning.column16: ; the products that belong at C[16]
    ldd  r4, Z+1                ; A[1]
    ldd  r6, Y+15               ; B[15]
    mul  r4, r6                 ; A[1]·B[15] → C[16]
    clr  r4
    add  r3, r0                 ; C[16] + low
    adc  r2, r1                 ; C[17] + high
    adc  r4, r5                 ; C[18] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[2]·B[14] → C[16]
    add  r3, r0                 ; C[16] + low
    adc  r2, r1                 ; C[17] + high
    adc  r4, r5                 ; C[18] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[3]·B[13] → C[16]
    add  r3, r0                 ; C[16] + low
    adc  r2, r1                 ; C[17] + high
    adc  r4, r5                 ; C[18] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[4]·B[12] → C[16]
    add  r3, r0                 ; C[16] + low
    adc  r2, r1                 ; C[17] + high
    adc  r4, r5                 ; C[18] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[5]·B[11] → C[16]
    add  r3, r0                 ; C[16] + low
    adc  r2, r1                 ; C[17] + high
    adc  r4, r5                 ; C[18] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[6]·B[10] → C[16]
    add  r3, r0                 ; C[16] + low
    adc  r2, r1                 ; C[17] + high
    adc  r4, r5                 ; C[18] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[7]·B[9] → C[16]
    add  r3, r0                 ; C[16] + low
    adc  r2, r1                 ; C[17] + high
    adc  r4, r5                 ; C[18] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[8]·B[8] → C[16]
    add  r3, r0                 ; C[16] + low
    adc  r2, r1                 ; C[17] + high
    adc  r4, r5                 ; C[18] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[9]·B[7] → C[16]
    add  r3, r0                 ; C[16] + low
    adc  r2, r1                 ; C[17] + high
    adc  r4, r5                 ; C[18] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[10]·B[6] → C[16]
    add  r3, r0                 ; C[16] + low
    adc  r2, r1                 ; C[17] + high
    adc  r4, r5                 ; C[18] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[11]·B[5] → C[16]
    add  r3, r0                 ; C[16] + low
    adc  r2, r1                 ; C[17] + high
    adc  r4, r5                 ; C[18] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[12]·B[4] → C[16]
    add  r3, r0                 ; C[16] + low
    adc  r2, r1                 ; C[17] + high
    adc  r4, r5                 ; C[18] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[13]·B[3] → C[16]
    add  r3, r0                 ; C[16] + low
    adc  r2, r1                 ; C[17] + high
    adc  r4, r5                 ; C[18] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[14]·B[2] → C[16]
    add  r3, r0                 ; C[16] + low
    adc  r2, r1                 ; C[17] + high
    adc  r4, r5                 ; C[18] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[15]·B[1] → C[16]
    add  r3, r0                 ; C[16] + low
    adc  r2, r1                 ; C[17] + high
    adc  r4, r5                 ; C[18] + carry
    st   X+, r3                 ; R[16]
mp128_mul_product_scanning.column17: ; the products that belong at C[17]
    ldd  r3, Z+2                ; A[2]
    ldd  r6, Y+15               ; B[15]
    mul  r3, r6                 ; A[2]·B[15] → C[17]
    clr  r3
    add  r2, r0                 ; C[17] + low
    adc  r4, r1                 ; C[18] + high
    adc  r3, r5                 ; C[19] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[3]·B[14] → C[17]
    add  r2, r0                 ; C[17] + low
    adc  r4, r1                 ; C[18] + high
    adc  r3, r5                 ; C[19] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[4]·B[13] → C[17]
    add  r2, r0                 ; C[17] + low
    adc  r4, r1                 ; C[18] + high
    adc  r3, r5                 ; C[19] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[5]·B[12] → C[17]
    add  r2, r0                 ; C[17] + low
    adc  r4, r1                 ; C[18] + high
    adc  r3, r5                 ; C[19] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[6]·B[11] → C[17]
    add  r2, r0                 ; C[17] + low
    adc  r4, r1                 ; C[18] + high
    adc  r3, r5                 ; C[19] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[7]·B[10] → C[17]
    add  r2, r0                 ; C[17] + low
    adc  r4, r1                 ; C[18] + high
    adc  r3, r5                 ; C[19] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[8]·B[9] → C[17]
    add  r2, r0                 ; C[17] + low
    adc  r4, r1                 ; C[18] + high
    adc  r3, r5                 ; C[19] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[9]·B[8] → C[17]
    add  r2, r0                 ; C[17] + low
    adc  r4, r1                 ; C[18] + high
    adc  r3, r5                 ; C[19] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[10]·B[7] → C[17]
    add  r2, r0                 ; C[17] + low
    adc  r4, r1                 ; C[18] + high
    adc  r3, r5                 ; C[19] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[11]·B[6] → C[17]
    add  r2, r0                 ; C[17] + low
    adc  r4, r1                 ; C[18] + high
    adc  r3, r5                 ; C[19] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[12]·B[5] → C[17]
    add  r2, r0                 ; C[17] + low
    adc  r4, r1                 ; C[18] + high
    adc  r3, r5                 ; C[19] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[13]·B[4] → C[17]
    add  r2, r0                 ; C[17] + low
    adc  r4, r1                 ; C[18] + high
    adc  r3, r5                 ; C[19] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[14]·B[3] → C[17]
    add  r2, r0                 ; C[17] + low
    adc  r4, r1                 ; C[18] + high
    adc  r3, r5                 ; C[19] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[15]·B[2] → C[17]
    add  r2, r0                 ; C[17] + low
    adc  r4, r1                 ; C[18] + high
    adc  r3, r5                 ; C[19] + carry
    st   X+, r2                 ; R[17]
mp128_mul_product_scanning.column18: ; the products that belong at C[18]
    ldd  r2, Z+3                ; A[3]
    ldd  r6, Y+15               ; B[15]
    mul  r2, r6                 ; A[3]·B[15] → C[18]
    clr  r2
    add  r4, r0                 ; C[18] + low
    adc  r3, r1                 ; C[19] + high
    adc  r2, r5                 ; C[20] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[4]·B[14] → C[18]
    add  r4, r0                 ; C[18] + low
    adc  r3, r1                 ; C[19] + high
    adc  r2, r5                 ; C[20] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[5]·B[13] → C[18]
    add  r4, r0                 ; C[18] + low
    adc  r3, r1                 ; C[19] + high
    adc  r2, r5                 ; C[20] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[6]·B[12] → C[18]
    add  r4, r0                 ; C[18] + low
    adc  r3, r1                 ; C[19] + high
    adc  r2, r5                 ; C[20] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[7]·B[11] → C[18]
    add  r4, r0                 ; C[18] + low
    adc  r3, r1                 ; C[19] + high
    adc  r2, r5                 ; C[20] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[8]·B[10] → C[18]
    add  r4, r0                 ; C[18] + low
    adc  r3, r1                 ; C[19] + high
    adc  r2, r5                 ; C[20] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[9]·B[9] → C[18]
    add  r4, r0                 ; C[18] + low
    adc  r3, r1                 ; C[19] + high
    adc  r2, r5                 ; C[20] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[10]·B[8] → C[18]
    add  r4, r0                 ; C[18] + low
    adc  r3, r1                 ; C[19] + high
    adc  r2, r5                 ; C[20] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[11]·B[7] → C[18]
    add  r4, r0                 ; C[18] + low
    adc  r3, r1                 ; C[19] + high
    adc  r2, r5                 ; C[20] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[12]·B[6] → C[18]
    add  r4, r0                 ; C[18] + low
    adc  r3, r1                 ; C[19] + high
    adc  r2, r5                 ; C[20] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[13]·B[5] → C[18]
    add  r4, r0                 ; C[18] + low
    adc  r3, r1                 ; C[19] + high
    adc  r2, r5                 ; C[20] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[14]·B[4] → C[18]
    add  r4, r0                 ; C[18] + low
    adc  r3, r1                 ; C[19] + high
    adc  r2, r5                 ; C[20] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[15]·B[3] → C[18]
    add  r4, r0                 ; C[18] + low
    adc  r3, r1                 ; C[19] + high
    adc  r2, r5                 ; C[20] + carry
    st   X+, r4                 ; R[18]
mp128_mul_product_scanning.column19: ; the products that belong at C[19]
    ldd  r4, Z+4                ; A[4]
    ldd  r6, Y+15               ; B[15]
    mul  r4, r6                 ; A[4]·B[15] → C[19]
    clr  r4
    add  r3, r0                 ; C[19] + low
    adc  r2, r1                 ; C[20] + high
    adc  r4, r5                 ; C[21] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[5]·B[14] → C[19]
    add  r3, r0                 ; C[19] + low
    adc  r2, r1                 ; C[20] + high
    adc  r4, r5                 ; C[21] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[6]·B[13] → C[19]
    add  r3, r0                 ; C[19] + low
    adc  r2, r1                 ; C[20] + high
    adc  r4, r5                 ; C[21] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[7]·B[12] → C[19]
    add  r3, r0                 ; C[19] + low
    adc  r2, r1                 ; C[20] + high
    adc  r4, r5                 ; C[21] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[8]·B[11] → C[19]
    add  r3, r0                 ; C[19] + low
    adc  r2, r1                 ; C[20] + high
    adc  r4, r5                 ; C[21] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[9]·B[10] → C[19]
    add  r3, r0                 ; C[19] + low
    adc  r2, r1                 ; C[20] + high
    adc  r4, r5                 ; C[21] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[10]·B[9] → C[19]
    add  r3, r0                 ; C[19] + low
    adc  r2, r1                 ; C[20] + high
    adc  r4, r5                 ; C[21] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[11]·B[8] → C[19]
    add  r3, r0                 ; C[19] + low
    adc  r2, r1                 ; C[20] + high
    adc  r4, r5                 ; C[21] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[12]·B[7] → C[19]
    add  r3, r0                 ; C[19] + low
    adc  r2, r1                 ; C[20] + high
    adc  r4, r5                 ; C[21] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[13]·B[6] → C[19]
    add  r3, r0                 ; C[19] + low
    adc  r2, r1                 ; C[20] + high
    adc  r4, r5                 ; C[21] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[14]·B[5] → C[19]
    add  r3, r0                 ; C[19] + low
    adc  r2, r1                 ; C[20] + high
    adc  r4, r5                 ; C[21] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[15]·B[4] → C[19]
    add  r3, r0                 ; C[19] + low
    adc  r2, r1                 ; C[20] + high
    adc  r4, r5                 ; C[21] + carry
    st   X+, r3                 ; R[19]
mp128_mul_product_scanning.column20: ; the products that belong at C[20]
    ldd  r3, Z+5                ; A[5]
    ldd  r6, Y+15               ; B[15]
    mul  r3, r6                 ; A[5]·B[15] → C[20]
    clr  r3
    add  r2, r0                 ; C[20] + low
    adc  r4, r1                 ; C[21] + high
    adc  r3, r5                 ; C[22] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[6]·B[14] → C[20]
    add  r2, r0                 ; C[20] + low
    adc  r4, r1                 ; C[21] + high
    adc  r3, r5                 ; C[22] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[7]·B[13] → C[20]
    add  r2, r0                 ; C[20] + low
    adc  r4, r1                 ; C[21] + high
    adc  r3, r5                 ; C[22] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[8]·B[12] → C[20]
    add  r2, r0                 ; C[20] + low
    adc  r4, r1                 ; C[21] + high
    adc  r3, r5                 ; C[22] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[9]·B[11] → C[20]
    add  r2, r0                 ; C[20] + low
    adc  r4, r1                 ; C[21] + high
    adc  r3, r5                 ; C[22] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[10]·B[10] → C[20]
    add  r2, r0                 ; C[20] + low
    adc  r4, r1                 ; C[21] + high
    adc  r3, r5                 ; C[22] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[11]·B[9] → C[20]
    add  r2, r0                 ; C[20] + low
    adc  r4, r1                 ; C[21] + high
    adc  r3, r5                 ; C[22] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[12]·B[8] → C[20]
    add  r2, r0                 ; C[20] + low
    adc  r4, r1                 ; C[21] + high
    adc  r3, r5                 ; C[22] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[13]·B[7] → C[20]
    add  r2, r0                 ; C[20] + low
    adc  r4, r1                 ; C[21] + high
    adc  r3, r5                 ; C[22] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[14]·B[6] → C[20]
    add  r2, r0                 ; C[20] + low
    adc  r4, r1                 ; C[21] + high
    adc  r3, r5                 ; C[22] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[15]·B[5] → C[20]
    add  r2, r0                 ; C[20] + low
    adc  r4, r1                 ; C[21] + high
    adc  r3, r5                 ; C[22] + carry
    st   X+, r2                 ; R[20]
mp128_mul_product_scanning.column21: ; the products that belong at C[21]
    ldd  r2, Z+6                ; A[6]
    ldd  r6, Y+15               ; B[15]
    mul  r2, r6                 ; A[6]·B[15] → C[21]
    clr  r2
    add  r4, r0                 ; C[21] + low
    adc  r3, r1                 ; C[22] + high
    adc  r2, r5                 ; C[23] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[7]·B[14] → C[21]
    add  r4, r0                 ; C[21] + low
    adc  r3, r1                 ; C[22] + high
    adc  r2, r5                 ; C[23] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[8]·B[13] → C[21]
    add  r4, r0                 ; C[21] + low
    adc  r3, r1                 ; C[22] + high
    adc  r2, r5                 ; C[23] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[9]·B[12] → C[21]
    add  r4, r0                 ; C[21] + low
    adc  r3, r1                 ; C[22] + high
    adc  r2, r5                 ; C[23] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[10]·B[11] → C[21]
    add  r4, r0                 ; C[21] + low
    adc  r3, r1                 ; C[22] + high
    adc  r2, r5                 ; C[23] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[11]·B[10] → C[21]
    add  r4, r0                 ; C[21] + low
    adc  r3, r1                 ; C[22] + high
    adc  r2, r5                 ; C[23] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[12]·B[9] → C[21]
    add  r4, r0                 ; C[21] + low
    adc  r3, r1                 ; C[22] + high
    adc  r2, r5                 ; C[23] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[13]·B[8] → C[21]
    add  r4, r0                 ; C[21] + low
    adc  r3, r1                 ; C[22] + high
    adc  r2, r5                 ; C[23] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[14]·B[7] → C[21]
    add  r4, r0                 ; C[21] + low
    adc  r3, r1                 ; C[22] + high
    adc  r2, r5                 ; C[23] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[15]·B[6] → C[21]
    add  r4, r0                 ; C[21] + low
    adc  r3, r1                 ; C[22] + high
    adc  r2, r5                 ; C[23] + carry
    st   X+, r4                 ; R[21]
mp128_mul_product_scanning.column22: ; the products that belong at C[22]
    ldd  r4, Z+7                ; A[7]
    ldd  r6, Y+15               ; B[15]
    mul  r4, r6                 ; A[7]·B[15] → C[22]
    clr  r4
    add  r3, r0                 ; C[22] + low
    adc  r2, r1                 ; C[23] + high
    adc  r4, r5                 ; C[24] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[8]·B[14] → C[22]
    add  r3, r0                 ; C[22] + low
    adc  r2, r1                 ; C[23] + high
    adc  r4, r5                 ; C[24] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[9]·B[13] → C[22]
    add  r3, r0                 ; C[22] + low
    adc  r2, r1                 ; C[23] + high
    adc  r4, r5                 ; C[24] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[10]·B[12] → C[22]
    add  r3, r0                 ; C[22] + low
    adc  r2, r1                 ; C[23] + high
    adc  r4, r5                 ; C[24] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[11]·B[11] → C[22]
    add  r3, r0                 ; C[22] + low
    adc  r2, r1                 ; C[23] + high
    adc  r4, r5                 ; C[24] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[12]·B[10] → C[22]
    add  r3, r0                 ; C[22] + low
    adc  r2, r1                 ; C[23] + high
    adc  r4, r5                 ; C[24] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[13]·B[9] → C[22]
    add  r3, r0                 ; C[22] + low
    adc  r2, r1                 ; C[23] + high
    adc  r4, r5                 ; C[24] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[14]·B[8] → C[22]
    add  r3, r0                 ; C[22] + low
    adc  r2, r1                 ; C[23] + high
    adc  r4, r5                 ; C[24] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[15]·B[7] → C[22]
    add  r3, r0                 ; C[22] + low
    adc  r2, r1                 ; C[23] + high
    adc  r4, r5                 ; C[24] + carry
    st   X+, r3                 ; R[22]
mp128_mul_product_scanning.column23: ; the products that belong at C[23]
    ldd  r3, Z+8                ; A[8]
    ldd  r6, Y+15               ; B[15]
    mul  r3, r6                 ; A[8]·B[15] → C[23]
    clr  r3
    add  r2, r0                 ; C[23] + low
    adc  r4, r1                 ; C[24] + high
    adc  r3, r5                 ; C[25] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[9]·B[14] → C[23]
    add  r2, r0                 ; C[23] + low
    adc  r4, r1                 ; C[24] + high
    adc  r3, r5                 ; C[25] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[10]·B[13] → C[23]
    add  r2, r0                 ; C[23] + low
    adc  r4, r1                 ; C[24] + high
    adc  r3, r5                 ; C[25] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[11]·B[12] → C[23]
    add  r2, r0                 ; C[23] + low
    adc  r4, r1                 ; C[24] + high
    adc  r3, r5                 ; C[25] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[12]·B[11] → C[23]
    add  r2, r0                 ; C[23] + low
    adc  r4, r1                 ; C[24] + high
    adc  r3, r5                 ; C[25] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[13]·B[10] → C[23]
    add  r2, r0                 ; C[23] + low
    adc  r4, r1                 ; C[24] + high
    adc  r3, r5                 ; C[25] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[14]·B[9] → C[23]
    add  r2, r0                 ; C[23] + low
    adc  r4, r1                 ; C[24] + high
    adc  r3, r5                 ; C[25] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[15]·B[8] → C[23]
    add  r2, r0                 ; C[23] + low
    adc  r4, r1                 ; C[24] + high
    adc  r3, r5                 ; C[25] + carry
    st   X+, r2                 ; R[23]
mp128_mul_product_scanning.column24: ; the products that belong at C[24]
    ldd  r2, Z+9                ; A[9]
    ldd  r6, Y+15               ; B[15]
    mul  r2, r6                 ; A[9]·B[15] → C[24]
    clr  r2
    add  r4, r0                 ; C[24] + low
    adc  r3, r1                 ; C[25] + high
    adc  r2, r5                 ; C[26] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[10]·B[14] → C[24]
    add  r4, r0                 ; C[24] + low
    adc  r3, r1                 ; C[25] + high
    adc  r2, r5                 ; C[26] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[11]·B[13] → C[24]
    add  r4, r0                 ; C[24] + low
    adc  r3, r1                 ; C[25] + high
    adc  r2, r5                 ; C[26] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[12]·B[12] → C[24]
    add  r4, r0                 ; C[24] + low
    adc  r3, r1                 ; C[25] + high
    adc  r2, r5                 ; C[26] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[13]·B[11] → C[24]
    add  r4, r0                 ; C[24] + low
    adc  r3, r1                 ; C[25] + high
    adc  r2, r5                 ; C[26] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[14]·B[10] → C[24]
    add  r4, r0                 ; C[24] + low
    adc  r3, r1                 ; C[25] + high
    adc  r2, r5                 ; C[26] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[15]·B[9] → C[24]
    add  r4, r0                 ; C[24] + low
    adc  r3, r1                 ; C[25] + high
    adc  r2, r5                 ; C[26] + carry
    st   X+, r4                 ; R[24]
mp128_mul_product_scanning.column25: ; the products that belong at C[25]
    ldd  r4, Z+10               ; A[10]
    ldd  r6, Y+15               ; B[15]
    mul  r4, r6                 ; A[10]·B[15] → C[25]
    clr  r4
    add  r3, r0                 ; C[25] + low
    adc  r2, r1                 ; C[26] + high
    adc  r4, r5                 ; C[27] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[11]·B[14] → C[25]
    add  r3, r0                 ; C[25] + low
    adc  r2, r1                 ; C[26] + high
    adc  r4, r5                 ; C[27] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[12]·B[13] → C[25]
    add  r3, r0                 ; C[25] + low
    adc  r2, r1                 ; C[26] + high
    adc  r4, r5                 ; C[27] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[13]·B[12] → C[25]
    add  r3, r0                 ; C[25] + low
    adc  r2, r1                 ; C[26] + high
    adc  r4, r5                 ; C[27] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[14]·B[11] → C[25]
    add  r3, r0                 ; C[25] + low
    adc  r2, r1                 ; C[26] + high
    adc  r4, r5                 ; C[27] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[15]·B[10] → C[25]
    add  r3, r0                 ; C[25] + low
    adc  r2, r1                 ; C[26] + high
    adc  r4, r5                 ; C[27] + carry
    st   X+, r3                 ; R[25]
mp128_mul_product_scanning.column26: ; the products that belong at C[26]
    ldd  r3, Z+11               ; A[11]
    ldd  r6, Y+15               ; B[15]
    mul  r3, r6                 ; A[11]·B[15] → C[26]
    clr  r3
    add  r2, r0                 ; C[26] + low
    adc  r4, r1                 ; C[27] + high
    adc  r3, r5                 ; C[28] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[12]·B[14] → C[26]
    add  r2, r0                 ; C[26] + low
    adc  r4, r1                 ; C[27] + high
    adc  r3, r5                 ; C[28] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[13]·B[13] → C[26]
    add  r2, r0                 ; C[26] + low
    adc  r4, r1                 ; C[27] + high
    adc  r3, r5                 ; C[28] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[14]·B[12] → C[26]
    add  r2, r0                 ; C[26] + low
    adc  r4, r1                 ; C[27] + high
    adc  r3, r5                 ; C[28] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[15]·B[11] → C[26]
    add  r2, r0                 ; C[26] + low
    adc  r4, r1                 ; C[27] + high
    adc  r3, r5                 ; C[28] + carry
    st   X+, r2                 ; R[26]
mp128_mul_product_scanning.column27: ; the products that belong at C[27]
    ldd  r2, Z+12               ; A[12]
    ldd  r6, Y+15               ; B[15]
    mul  r2, r6                 ; A[12]·B[15] → C[27]
    clr  r2
    add  r4, r0                 ; C[27] + low
    adc  r3, r1                 ; C[28] + high
    adc  r2, r5                 ; C[29] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[13]·B[14] → C[27]
    add  r4, r0                 ; C[27] + low
    adc  r3, r1                 ; C[28] + high
    adc  r2, r5                 ; C[29] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[14]·B[13] → C[27]
    add  r4, r0                 ; C[27] + low
    adc  r3, r1                 ; C[28] + high
    adc  r2, r5                 ; C[29] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[15]·B[12] → C[27]
    add  r4, r0                 ; C[27] + low
    adc  r3, r1                 ; C[28] + high
    adc  r2, r5                 ; C[29] + carry
    st   X+, r4                 ; R[27]
mp128_mul_product_scanning.column28: ; the products that belong at C[28]
    ldd  r4, Z+13               ; A[13]
    ldd  r6, Y+15               ; B[15]
    mul  r4, r6                 ; A[13]·B[15] → C[28]
    clr  r4
    add  r3, r0                 ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r4, r5                 ; C[30] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[14]·B[14] → C[28]
    add  r3, r0                 ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r4, r5                 ; C[30] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[15]·B[13] → C[28]
    add  r3, r0                 ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r4, r5                 ; C[30] + carry
    st   X+, r3                 ; R[28]
mp128_mul_product_scanning.column29: ; the products that belong at C[29]
    ldd  r3, Z+14               ; A[14]
    ldd  r6, Y+15               ; B[15]
    mul  r3, r6                 ; A[14]·B[15] → C[29]
    clr  r3
    add  r2, r0                 ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r3, r5                 ; C[31] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[15]·B[14] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r3, r5                 ; C[31] + carry
    st   X+, r2                 ; R[29]
mp128_mul_product_scanning.column30: ; the products that belong at C[30]
    ldd  r2, Z+15               ; A[15]
    ldd  r5, Y+15               ; B[15]
    mul  r2, r5                 ; A[15]·B[15] → C[30]
    add  r4, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    st   X+, r4                 ; R[30]
    st   X+, r3                 ; R[31]
mp128_mul_product_scanning.leave: ; restore the caller’s registers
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
    .size mp128_mul_product_scanning, . - mp128_mul_product_scanning
