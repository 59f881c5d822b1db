; mp224_mul_product_scanning: R = A·B.
; A and B are 28 bytes at r23:r22 and r21:r20, and R is 56 bytes at r25:r24, all little-endian.
; R must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .section .text.mp224_mul_product_scanning, "ax", @progbits
    .global mp224_mul_product_scanning
    .type mp224_mul_product_scanning, @function
mp224_mul_product_scanning:
mp224_mul_product_scanning.enter: ; save the caller’s registers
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
mp224_mul_product_scanning.column0: ; the products that belong at C[0]
    ldd  r2, Z+0                ; A[0]
    ldd  r3, Y+0                ; B[0]
    mul  r2, r3                 ; A[0]·B[0] → C[0]
    movw r2, r0                 ; park it
    st   X+, r2                 ; R[0]
mp224_mul_product_scanning.column1: ; the products that belong at C[1]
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
mp224_mul_product_scanning.column2: ; the products that belong at C[2]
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
mp224_mul_product_scanning.column3: ; the products that belong at C[3]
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
mp224_mul_product_scanning.column4: ; the products that belong at C[4]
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
mp224_mul_product_scanning.column5: ; the products that belong at C[5]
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
mp224_mul_product_scanning.column6: ; the products that belong at C[6]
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
mp224_mul_product_scanning.column7: ; the products that belong at C[7]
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
mp224_mul_product_scanning.column8: ; the products that belong at C[8]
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
mp224_mul_product_scanning.column9: ; the products that belong at C[9]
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
mp224_mul_product_scanning.column10: ; the products that belong at C[10]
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
mp224_mul_product_scanning.column11: ; the products that belong at C[11]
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
mp224_mul_product_scanning.column12: ; the products that belong at C[12]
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
mp224_mul_product_scanning.column13: ; the products that belong at C[13]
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
mp224_mul_product_scanning.column14: ; the products that belong at C[14]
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
mp224_mul_product_scanning.column15: ; the products that belong at C[15]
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
mp224_mul_product_scanning.column16: ; the products that belong at C[16]
    ldd  r4, Z+0                ; A[0]
    ldd  r6, Y+16               ; B[16]
    mul  r4, r6                 ; A[0]·B[16] → C[16]
    clr  r4
    add  r3, r0                 ; C[16] + low
    adc  r2, r1                 ; C[17] + high
    adc  r4, r5                 ; C[18] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[1]·B[15] → C[16]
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
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[16]·B[0] → C[16]
    add  r3, r0                 ; C[16] + low
    adc  r2, r1                 ; C[17] + high
    adc  r4, r5                 ; C[18] + carry
    st   X+, r3                 ; R[16]
mp224_mul_product_scanning.column17: ; the products that belong at C[17]
    ldd  r3, Z+0                ; A[0]
    ldd  r6, Y+17               ; B[17]
    mul  r3, r6                 ; A[0]·B[17] → C[17]
    clr  r3
    add  r2, r0                 ; C[17] + low
    adc  r4, r1                 ; C[18] + high
    adc  r3, r5                 ; C[19] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[1]·B[16] → C[17]
    add  r2, r0                 ; C[17] + low
    adc  r4, r1                 ; C[18] + high
    adc  r3, r5                 ; C[19] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[2]·B[15] → C[17]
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
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[16]·B[1] → C[17]
    add  r2, r0                 ; C[17] + low
    adc  r4, r1                 ; C[18] + high
    adc  r3, r5                 ; C[19] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[17]·B[0] → C[17]
    add  r2, r0                 ; C[17] + low
    adc  r4, r1                 ; C[18] + high
    adc  r3, r5                 ; C[19] + carry
    st   X+, r2                 ; R[17]
mp224_mul_product_scanning.column18: ; the products that belong at C[18]
    ldd  r2, Z+0                ; A[0]
    ldd  r6, Y+18               ; B[18]
    mul  r2, r6                 ; A[0]·B[18] → C[18]
    clr  r2
    add  r4, r0                 ; C[18] + low
    adc  r3, r1                 ; C[19] + high
    adc  r2, r5                 ; C[20] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[1]·B[17] → C[18]
    add  r4, r0                 ; C[18] + low
    adc  r3, r1                 ; C[19] + high
    adc  r2, r5                 ; C[20] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[2]·B[16] → C[18]
    add  r4, r0                 ; C[18] + low
    adc  r3, r1                 ; C[19] + high
    adc  r2, r5                 ; C[20] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[3]·B[15] → C[18]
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
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[16]·B[2] → C[18]
    add  r4, r0                 ; C[18] + low
    adc  r3, r1                 ; C[19] + high
    adc  r2, r5                 ; C[20] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[17]·B[1] → C[18]
    add  r4, r0                 ; C[18] + low
    adc  r3, r1                 ; C[19] + high
    adc  r2, r5                 ; C[20] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[18]·B[0] → C[18]
    add  r4, r0                 ; C[18] + low
    adc  r3, r1                 ; C[19] + high
    adc  r2, r5                 ; C[20] + carry
    st   X+, r4                 ; R[18]
mp224_mul_product_scanning.column19: ; the products that belong at C[19]
    ldd  r4, Z+0                ; A[0]
    ldd  r6, Y+19               ; B[19]
    mul  r4, r6                 ; A[0]·B[19] → C[19]
    clr  r4
    add  r3, r0                 ; C[19] + low
    adc  r2, r1                 ; C[20] + high
    adc  r4, r5                 ; C[21] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[1]·B[18] → C[19]
    add  r3, r0                 ; C[19] + low
    adc  r2, r1                 ; C[20] + high
    adc  r4, r5                 ; C[21] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[2]·B[17] → C[19]
    add  r3, r0                 ; C[19] + low
    adc  r2, r1                 ; C[20] + high
    adc  r4, r5                 ; C[21] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[3]·B[16] → C[19]
    add  r3, r0                 ; C[19] + low
    adc  r2, r1                 ; C[20] + high
    adc  r4, r5                 ; C[21] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[4]·B[15] → C[19]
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
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[16]·B[3] → C[19]
    add  r3, r0                 ; C[19] + low
    adc  r2, r1                 ; C[20] + high
    adc  r4, r5                 ; C[21] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[17]·B[2] → C[19]
    add  r3, r0                 ; C[19] + low
    adc  r2, r1                 ; C[20] + high
    adc  r4, r5                 ; C[21] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[18]·B[1] → C[19]
    add  r3, r0                 ; C[19] + low
    adc  r2, r1                 ; C[20] + high
    adc  r4, r5                 ; C[21] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[19]·B[0] → C[19]
    add  r3, r0                 ; C[19] + low
    adc  r2, r1                 ; C[20] + high
    adc  r4, r5                 ; C[21] + carry
    st   X+, r3                 ; R[19]
mp224_mul_product_scanning.column20: ; the products that belong at C[20]
    ldd  r3, Z+0                ; A[0]
    ldd  r6, Y+20               ; B[20]
    mul  r3, r6                 ; A[0]·B[20] → C[20]
    clr  r3
    add  r2, r0                 ; C[20] + low
    adc  r4, r1                 ; C[21] + high
    adc  r3, r5                 ; C[22] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[1]·B[19] → C[20]
    add  r2, r0                 ; C[20] + low
    adc  r4, r1                 ; C[21] + high
    adc  r3, r5                 ; C[22] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[2]·B[18] → C[20]
    add  r2, r0                 ; C[20] + low
    adc  r4, r1                 ; C[21] + high
    adc  r3, r5                 ; C[22] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[3]·B[17] → C[20]
    add  r2, r0                 ; C[20] + low
    adc  r4, r1                 ; C[21] + high
    adc  r3, r5                 ; C[22] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[4]·B[16] → C[20]
    add  r2, r0                 ; C[20] + low
    adc  r4, r1                 ; C[21] + high
    adc  r3, r5                 ; C[22] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[5]·B[15] → C[20]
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
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[16]·B[4] → C[20]
    add  r2, r0                 ; C[20] + low
    adc  r4, r1                 ; C[21] + high
    adc  r3, r5                 ; C[22] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[17]·B[3] → C[20]
    add  r2, r0                 ; C[20] + low
    adc  r4, r1                 ; C[21] + high
    adc  r3, r5                 ; C[22] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[18]·B[2] → C[20]
    add  r2, r0                 ; C[20] + low
    adc  r4, r1                 ; C[21] + high
    adc  r3, r5                 ; C[22] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[19]·B[1] → C[20]
    add  r2, r0                 ; C[20] + low
    adc  r4, r1                 ; C[21] + high
    adc  r3, r5                 ; C[22] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[20]·B[0] → C[20]
    add  r2, r0                 ; C[20] + low
    adc  r4, r1                 ; C[21] + high
    adc  r3, r5                 ; C[22] + carry
    st   X+, r2                 ; R[20]
mp224_mul_product_scanning.column21: ; the products that belong at C[21]
    ldd  r2, Z+0                ; A[0]
    ldd  r6, Y+21               ; B[21]
    mul  r2, r6                 ; A[0]·B[21] → C[21]
    clr  r2
    add  r4, r0                 ; C[21] + low
    adc  r3, r1                 ; C[22] + high
    adc  r2, r5                 ; C[23] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[1]·B[20] → C[21]
    add  r4, r0                 ; C[21] + low
    adc  r3, r1                 ; C[22] + high
    adc  r2, r5                 ; C[23] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[2]·B[19] → C[21]
    add  r4, r0                 ; C[21] + low
    adc  r3, r1                 ; C[22] + high
    adc  r2, r5                 ; C[23] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[3]·B[18] → C[21]
    add  r4, r0                 ; C[21] + low
    adc  r3, r1                 ; C[22] + high
    adc  r2, r5                 ; C[23] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[4]·B[17] → C[21]
    add  r4, r0                 ; C[21] + low
    adc  r3, r1                 ; C[22] + high
    adc  r2, r5                 ; C[23] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[5]·B[16] → C[21]
    add  r4, r0                 ; C[21] + low
    adc  r3, r1                 ; C[22] + high
    adc  r2, r5                 ; C[23] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[6]·B[15] → C[21]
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
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[16]·B[5] → C[21]
    add  r4, r0                 ; C[21] + low
    adc  r3, r1                 ; C[22] + high
    adc  r2, r5                 ; C[23] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[17]·B[4] → C[21]
    add  r4, r0                 ; C[21] + low
    adc  r3, r1                 ; C[22] + high
    adc  r2, r5                 ; C[23] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[18]·B[3] → C[21]
    add  r4, r0                 ; C[21] + low
    adc  r3, r1                 ; C[22] + high
    adc  r2, r5                 ; C[23] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[19]·B[2] → C[21]
    add  r4, r0                 ; C[21] + low
    adc  r3, r1                 ; C[22] + high
    adc  r2, r5                 ; C[23] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[20]·B[1] → C[21]
    add  r4, r0                 ; C[21] + low
    adc  r3, r1                 ; C[22] + high
    adc  r2, r5                 ; C[23] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[21]·B[0] → C[21]
    add  r4, r0                 ; C[21] + low
    adc  r3, r1                 ; C[22] + high
    adc  r2, r5                 ; C[23] + carry
    st   X+, r4                 ; R[21]
mp224_mul_product_scanning.column22: ; the products that belong at C[22]
    ldd  r4, Z+0                ; A[0]
    ldd  r6, Y+22               ; B[22]
    mul  r4, r6                 ; A[0]·B[22] → C[22]
    clr  r4
    add  r3, r0                 ; C[22] + low
    adc  r2, r1                 ; C[23] + high
    adc  r4, r5                 ; C[24] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[1]·B[21] → C[22]
    add  r3, r0                 ; C[22] + low
    adc  r2, r1                 ; C[23] + high
    adc  r4, r5                 ; C[24] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[2]·B[20] → C[22]
    add  r3, r0                 ; C[22] + low
    adc  r2, r1                 ; C[23] + high
    adc  r4, r5                 ; C[24] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[3]·B[19] → C[22]
    add  r3, r0                 ; C[22] + low
    adc  r2, r1                 ; C[23] + high
    adc  r4, r5                 ; C[24] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[4]·B[18] → C[22]
    add  r3, r0                 ; C[22] + low
    adc  r2, r1                 ; C[23] + high
    adc  r4, r5                 ; C[24] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[5]·B[17] → C[22]
    add  r3, r0                 ; C[22] + low
    adc  r2, r1                 ; C[23] + high
    adc  r4, r5                 ; C[24] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[6]·B[16] → C[22]
    add  r3, r0                 ; C[22] + low
    adc  r2, r1                 ; C[23] + high
    adc  r4, r5                 ; C[24] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[7]·B[15] → C[22]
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
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[16]·B[6] → C[22]
    add  r3, r0                 ; C[22] + low
    adc  r2, r1                 ; C[23] + high
    adc  r4, r5                 ; C[24] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[17]·B[5] → C[22]
    add  r3, r0                 ; C[22] + low
    adc  r2, r1                 ; C[23] + high
    adc  r4, r5                 ; C[24] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[18]·B[4] → C[22]
    add  r3, r0                 ; C[22] + low
    adc  r2, r1                 ; C[23] + high
    adc  r4, r5                 ; C[24] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[19]·B[3] → C[22]
    add  r3, r0                 ; C[22] + low
    adc  r2, r1                 ; C[23] + high
    adc  r4, r5                 ; C[24] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[20]·B[2] → C[22]
    add  r3, r0                 ; C[22] + low
    adc  r2, r1                 ; C[23] + high
    adc  r4, r5                 ; C[24] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[21]·B[1] → C[22]
    add  r3, r0                 ; C[22] + low
    adc  r2, r1                 ; C[23] + high
    adc  r4, r5                 ; C[24] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[22]·B[0] → C[22]
    add  r3, r0                 ; C[22] + low
    adc  r2, r1                 ; C[23] + high
    adc  r4, r5                 ; C[24] + carry
    st   X+, r3                 ; R[22]
mp224_mul_product_scanning.column23: ; the products that belong at C[23]
    ldd  r3, Z+0                ; A[0]
    ldd  r6, Y+23               ; B[23]
    mul  r3, r6                 ; A[0]·B[23] → C[23]
    clr  r3
    add  r2, r0                 ; C[23] + low
    adc  r4, r1                 ; C[24] + high
    adc  r3, r5                 ; C[25] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[1]·B[22] → C[23]
    add  r2, r0                 ; C[23] + low
    adc  r4, r1                 ; C[24] + high
    adc  r3, r5                 ; C[25] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[2]·B[21] → C[23]
    add  r2, r0                 ; C[23] + low
    adc  r4, r1                 ; C[24] + high
    adc  r3, r5                 ; C[25] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[3]·B[20] → C[23]
    add  r2, r0                 ; C[23] + low
    adc  r4, r1                 ; C[24] + high
    adc  r3, r5                 ; C[25] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[4]·B[19] → C[23]
    add  r2, r0                 ; C[23] + low
    adc  r4, r1                 ; C[24] + high
    adc  r3, r5                 ; C[25] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[5]·B[18] → C[23]
    add  r2, r0                 ; C[23] + low
    adc  r4, r1                 ; C[24] + high
    adc  r3, r5                 ; C[25] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[6]·B[17] → C[23]
    add  r2, r0                 ; C[23] + low
    adc  r4, r1                 ; C[24] + high
    adc  r3, r5                 ; C[25] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[7]·B[16] → C[23]
    add  r2, r0                 ; C[23] + low
    adc  r4, r1                 ; C[24] + high
    adc  r3, r5                 ; C[25] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[8]·B[15] → C[23]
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
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[16]·B[7] → C[23]
    add  r2, r0                 ; C[23] + low
    adc  r4, r1                 ; C[24] + high
    adc  r3, r5                 ; C[25] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[17]·B[6] → C[23]
    add  r2, r0                 ; C[23] + low
    adc  r4, r1                 ; C[24] + high
    adc  r3, r5                 ; C[25] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[18]·B[5] → C[23]
    add  r2, r0                 ; C[23] + low
    adc  r4, r1                 ; C[24] + high
    adc  r3, r5                 ; C[25] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[19]·B[4] → C[23]
    add  r2, r0                 ; C[23] + low
    adc  r4, r1                 ; C[24] + high
    adc  r3, r5                 ; C[25] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[20]·B[3] → C[23]
    add  r2, r0                 ; C[23] + low
    adc  r4, r1                 ; C[24] + high
    adc  r3, r5                 ; C[25] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[21]·B[2] → C[23]
    add  r2, r0                 ; C[23] + low
    adc  r4, r1                 ; C[24] + high
    adc  r3, r5                 ; C[25] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[22]·B[1] → C[23]
    add  r2, r0                 ; C[23] + low
    adc  r4, r1                 ; C[24] + high
    adc  r3, r5                 ; C[25] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[23]·B[0] → C[23]
    add  r2, r0                 ; C[23] + low
    adc  r4, r1                 ; C[24] + high
    adc  r3, r5                 ; C[25] + carry
    st   X+, r2                 ; R[23]
mp224_mul_product_scanning.column24: ; the products that belong at C[24]
    ldd  r2, Z+0                ; A[0]
    ldd  r6, Y+24               ; B[24]
    mul  r2, r6                 ; A[0]·B[24] → C[24]
    clr  r2
    add  r4, r0                 ; C[24] + low
    adc  r3, r1                 ; C[25] + high
    adc  r2, r5                 ; C[26] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[1]·B[23] → C[24]
    add  r4, r0                 ; C[24] + low
    adc  r3, r1                 ; C[25] + high
    adc  r2, r5                 ; C[26] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[2]·B[22] → C[24]
    add  r4, r0                 ; C[24] + low
    adc  r3, r1                 ; C[25] + high
    adc  r2, r5                 ; C[26] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[3]·B[21] → C[24]
    add  r4, r0                 ; C[24] + low
    adc  r3, r1                 ; C[25] + high
    adc  r2, r5                 ; C[26] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[4]·B[20] → C[24]
    add  r4, r0                 ; C[24] + low
    adc  r3, r1                 ; C[25] + high
    adc  r2, r5                 ; C[26] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[5]·B[19] → C[24]
    add  r4, r0                 ; C[24] + low
    adc  r3, r1                 ; C[25] + high
    adc  r2, r5                 ; C[26] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[6]·B[18] → C[24]
    add  r4, r0                 ; C[24] + low
    adc  r3, r1                 ; C[25] + high
    adc  r2, r5                 ; C[26] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[7]·B[17] → C[24]
    add  r4, r0                 ; C[24] + low
    adc  r3, r1                 ; C[25] + high
    adc  r2, r5                 ; C[26] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[8]·B[16] → C[24]
    add  r4, r0                 ; C[24] + low
    adc  r3, r1                 ; C[25] + high
    adc  r2, r5                 ; C[26] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[9]·B[15] → C[24]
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
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[16]·B[8] → C[24]
    add  r4, r0                 ; C[24] + low
    adc  r3, r1                 ; C[25] + high
    adc  r2, r5                 ; C[26] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[17]·B[7] → C[24]
    add  r4, r0                 ; C[24] + low
    adc  r3, r1                 ; C[25] + high
    adc  r2, r5                 ; C[26] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[18]·B[6] → C[24]
    add  r4, r0                 ; C[24] + low
    adc  r3, r1                 ; C[25] + high
    adc  r2, r5                 ; C[26] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[19]·B[5] → C[24]
    add  r4, r0                 ; C[24] + low
    adc  r3, r1                 ; C[25] + high
    adc  r2, r5                 ; C[26] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[20]·B[4] → C[24]
    add  r4, r0                 ; C[24] + low
    adc  r3, r1                 ; C[25] + high
    adc  r2, r5                 ; C[26] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[21]·B[3] → C[24]
    add  r4, r0                 ; C[24] + low
    adc  r3, r1                 ; C[25] + high
    adc  r2, r5                 ; C[26] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[22]·B[2] → C[24]
    add  r4, r0                 ; C[24] + low
    adc  r3, r1                 ; C[25] + high
    adc  r2, r5                 ; C[26] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[23]·B[1] → C[24]
    add  r4, r0                 ; C[24] + low
    adc  r3, r1                 ; C[25] + high
    adc  r2, r5                 ; C[26] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[24]·B[0] → C[24]
    add  r4, r0                 ; C[24] + low
    adc  r3, r1                 ; C[25] + high
    adc  r2, r5                 ; C[26] + carry
    st   X+, r4                 ; R[24]
mp224_mul_product_scanning.column25: ; the products that belong at C[25]
    ldd  r4, Z+0                ; A[0]
    ldd  r6, Y+25               ; B[25]
    mul  r4, r6                 ; A[0]·B[25] → C[25]
    clr  r4
    add  r3, r0                 ; C[25] + low
    adc  r2, r1                 ; C[26] + high
    adc  r4, r5                 ; C[27] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[1]·B[24] → C[25]
    add  r3, r0                 ; C[25] + low
    adc  r2, r1                 ; C[26] + high
    adc  r4, r5                 ; C[27] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[2]·B[23] → C[25]
    add  r3, r0                 ; C[25] + low
    adc  r2, r1                 ; C[26] + high
    adc  r4, r5                 ; C[27] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[3]·B[22] → C[25]
    add  r3, r0                 ; C[25] + low
    adc  r2, r1                 ; C[26] + high
    adc  r4, r5                 ; C[27] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[4]·B[21] → C[25]
    add  r3, r0                 ; C[25] + low
    adc  r2, r1                 ; C[26] + high
    adc  r4, r5                 ; C[27] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[5]·B[20] → C[25]
    add  r3, r0                 ; C[25] + low
    adc  r2, r1                 ; C[26] + high
    adc  r4, r5                 ; C[27] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[6]·B[19] → C[25]
    add  r3, r0                 ; C[25] + low
    adc  r2, r1                 ; C[26] + high
    adc  r4, r5                 ; C[27] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[7]·B[18] → C[25]
    add  r3, r0                 ; C[25] + low
    adc  r2, r1                 ; C[26] + high
    adc  r4, r5                 ; C[27] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[8]·B[17] → C[25]
    add  r3, r0                 ; C[25] + low
    adc  r2, r1                 ; C[26] + high
    adc  r4, r5                 ; C[27] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[9]·B[16] → C[25]
    add  r3, r0                 ; C[25] + low
    adc  r2, r1                 ; C[26] + high
    adc  r4, r5                 ; C[27] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[10]·B[15] → C[25]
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
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[16]·B[9] → C[25]
    add  r3, r0                 ; C[25] + low
    adc  r2, r1                 ; C[26] + high
    adc  r4, r5                 ; C[27] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[17]·B[8] → C[25]
    add  r3, r0                 ; C[25] + low
    adc  r2, r1                 ; C[26] + high
    adc  r4, r5                 ; C[27] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[18]·B[7] → C[25]
    add  r3, r0                 ; C[25] + low
    adc  r2, r1                 ; C[26] + high
    adc  r4, r5                 ; C[27] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[19]·B[6] → C[25]
    add  r3, r0                 ; C[25] + low
    adc  r2, r1                 ; C[26] + high
    adc  r4, r5                 ; C[27] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[20]·B[5] → C[25]
    add  r3, r0                 ; C[25] + low
    adc  r2, r1                 ; C[26] + high
    adc  r4, r5                 ; C[27] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[21]·B[4] → C[25]
    add  r3, r0                 ; C[25] + low
    adc  r2, r1                 ; C[26] + high
    adc  r4, r5                 ; C[27] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[22]·B[3] → C[25]
    add  r3, r0                 ; C[25] + low
    adc  r2, r1                 ; C[26] + high
    adc  r4, r5                 ; C[27] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[23]·B[2] → C[25]
    add  r3, r0                 ; C[25] + low
    adc  r2, r1                 ; C[26] + high
    adc  r4, r5                 ; C[27] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[24]·B[1] → C[25]
    add  r3, r0                 ; C[25] + low
    adc  r2, r1                 ; C[26] + high
    adc  r4, r5                 ; C[27] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[25]·B[0] → C[25]
    add  r3, r0                 ; C[25] + low
    adc  r2, r1                 ; C[26] + high
    adc  r4, r5                 ; C[27] + carry
    st   X+, r3                 ; R[25]
mp224_mul_product_scanning.column26: ; the products that belong at C[26]
    ldd  r3, Z+0                ; A[0]
    ldd  r6, Y+26               ; B[26]
    mul  r3, r6                 ; A[0]·B[26] → C[26]
    clr  r3
    add  r2, r0                 ; C[26] + low
    adc  r4, r1                 ; C[27] + high
    adc  r3, r5                 ; C[28] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[1]·B[25] → C[26]
    add  r2, r0                 ; C[26] + low
    adc  r4, r1                 ; C[27] + high
    adc  r3, r5                 ; C[28] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[2]·B[24] → C[26]
    add  r2, r0                 ; C[26] + low
    adc  r4, r1                 ; C[27] + high
    adc  r3, r5                 ; C[28] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[3]·B[23] → C[26]
    add  r2, r0                 ; C[26] + low
    adc  r4, r1                 ; C[27] + high
    adc  r3, r5                 ; C[28] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[4]·B[22] → C[26]
    add  r2, r0                 ; C[26] + low
    adc  r4, r1                 ; C[27] + high
    adc  r3, r5                 ; C[28] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[5]·B[21] → C[26]
    add  r2, r0                 ; C[26] + low
    adc  r4, r1                 ; C[27] + high
    adc  r3, r5                 ; C[28] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[6]·B[20] → C[26]
    add  r2, r0                 ; C[26] + low
    adc  r4, r1                 ; C[27] + high
    adc  r3, r5                 ; C[28] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[7]·B[19] → C[26]
    add  r2, r0                 ; C[26] + low
    adc  r4, r1                 ; C[27] + high
    adc  r3, r5                 ; C[28] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[8]·B[18] → C[26]
    add  r2, r0                 ; C[26] + low
    adc  r4, r1                 ; C[27] + high
    adc  r3, r5                 ; C[28] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[9]·B[17] → C[26]
    add  r2, r0                 ; C[26] + low
    adc  r4, r1                 ; C[27] + high
    adc  r3, r5                 ; C[28] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[10]·B[16] → C[26]
    add  r2, r0                 ; C[26] + low
    adc  r4, r1                 ; C[27] + high
    adc  r3, r5                 ; C[28] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[11]·B[15] → C[26]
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
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[16]·B[10] → C[26]
    add  r2, r0                 ; C[26] + low
    adc  r4, r1                 ; C[27] + high
    adc  r3, r5                 ; C[28] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[17]·B[9] → C[26]
    add  r2, r0                 ; C[26] + low
    adc  r4, r1                 ; C[27] + high
    adc  r3, r5                 ; C[28] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[18]·B[8] → C[26]
    add  r2, r0                 ; C[26] + low
    adc  r4, r1                 ; C[27] + high
    adc  r3, r5                 ; C[28] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[19]·B[7] → C[26]
    add  r2, r0                 ; C[26] + low
    adc  r4, r1                 ; C[27] + high
    adc  r3, r5                 ; C[28] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[20]·B[6] → C[26]
    add  r2, r0                 ; C[26] + low
    adc  r4, r1                 ; C[27] + high
    adc  r3, r5                 ; C[28] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[21]·B[5] → C[26]
    add  r2, r0                 ; C[26] + low
    adc  r4, r1                 ; C[27] + high
    adc  r3, r5                 ; C[28] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[22]·B[4] → C[26]
    add  r2, r0                 ; C[26] + low
    adc  r4, r1                 ; C[27] + high
    adc  r3, r5                 ; C[28] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[23]·B[3] → C[26]
    add  r2, r0                 ; C[26] + low
    adc  r4, r1                 ; C[27] + high
    adc  r3, r5                 ; C[28] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[24]·B[2] → C[26]
    add  r2, r0                 ; C[26] + low
    adc  r4, r1                 ; C[27] + high
    adc  r3, r5                 ; C[28] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[25]·B[1] → C[26]
    add  r2, r0                 ; C[26] + low
    adc  r4, r1                 ; C[27] + high
    adc  r3, r5                 ; C[28] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[26]·B[0] → C[26]
    add  r2, r0                 ; C[26] + low
    adc  r4, r1                 ; C[27] + high
    adc  r3, r5                 ; C[28] + carry
    st   X+, r2                 ; R[26]
mp224_mul_product_scanning.column27: ; the products that belong at C[27]
    ldd  r2, Z+0                ; A[0]
    ldd  r6, Y+27               ; B[27]
    mul  r2, r6                 ; A[0]·B[27] → C[27]
    clr  r2
    add  r4, r0                 ; C[27] + low
    adc  r3, r1                 ; C[28] + high
    adc  r2, r5                 ; C[29] + carry
    ldd  r6, Z+1                ; A[1]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[1]·B[26] → C[27]
    add  r4, r0                 ; C[27] + low
    adc  r3, r1                 ; C[28] + high
    adc  r2, r5                 ; C[29] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[2]·B[25] → C[27]
    add  r4, r0                 ; C[27] + low
    adc  r3, r1                 ; C[28] + high
    adc  r2, r5                 ; C[29] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[3]·B[24] → C[27]
    add  r4, r0                 ; C[27] + low
    adc  r3, r1                 ; C[28] + high
    adc  r2, r5                 ; C[29] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[4]·B[23] → C[27]
    add  r4, r0                 ; C[27] + low
    adc  r3, r1                 ; C[28] + high
    adc  r2, r5                 ; C[29] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[5]·B[22] → C[27]
    add  r4, r0                 ; C[27] + low
    adc  r3, r1                 ; C[28] + high
    adc  r2, r5                 ; C[29] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[6]·B[21] → C[27]
    add  r4, r0                 ; C[27] + low
    adc  r3, r1                 ; C[28] + high
    adc  r2, r5                 ; C[29] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[7]·B[20] → C[27]
    add  r4, r0                 ; C[27] + low
    adc  r3, r1                 ; C[28] + high
    adc  r2, r5                 ; C[29] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[8]·B[19] → C[27]
    add  r4, r0                 ; C[27] + low
    adc  r3, r1                 ; C[28] + high
    adc  r2, r5                 ; C[29] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[9]·B[18] → C[27]
    add  r4, r0                 ; C[27] + low
    adc  r3, r1                 ; C[28] + high
    adc  r2, r5                 ; C[29] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[10]·B[17] → C[27]
    add  r4, r0                 ; C[27] + low
    adc  r3, r1                 ; C[28] + high
    adc  r2, r5                 ; C[29] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[11]·B[16] → C[27]
    add  r4, r0                 ; C[27] + low
    adc  r3, r1                 ; C[28] + high
    adc  r2, r5                 ; C[29] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[12]·B[15] → C[27]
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
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[16]·B[11] → C[27]
    add  r4, r0                 ; C[27] + low
    adc  r3, r1                 ; C[28] + high
    adc  r2, r5                 ; C[29] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[17]·B[10] → C[27]
    add  r4, r0                 ; C[27] + low
    adc  r3, r1                 ; C[28] + high
    adc  r2, r5                 ; C[29] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[18]·B[9] → C[27]
    add  r4, r0                 ; C[27] + low
    adc  r3, r1                 ; C[28] + high
    adc  r2, r5                 ; C[29] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[19]·B[8] → C[27]
    add  r4, r0                 ; C[27] + low
    adc  r3, r1                 ; C[28] + high
    adc  r2, r5                 ; C[29] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[20]·B[7] → C[27]
    add  r4, r0                 ; C[27] + low
    adc  r3, r1                 ; C[28] + high
    adc  r2, r5                 ; C[29] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[21]·B[6] → C[27]
    add  r4, r0                 ; C[27] + low
    adc  r3, r1                 ; C[28] + high
    adc  r2, r5                 ; C[29] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[22]·B[5] → C[27]
    add  r4, r0                 ; C[27] + low
    adc  r3, r1                 ; C[28] + high
    adc  r2, r5                 ; C[29] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[23]·B[4] → C[27]
    add  r4, r0                 ; C[27] + low
    adc  r3, r1                 ; C[28] + high
    adc  r2, r5                 ; C[29] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[24]·B[3] → C[27]
    add  r4, r0                 ; C[27] + low
    adc  r3, r1                 ; C[28] + high
    adc  r2, r5                 ; C[29] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[25]·B[2] → C[27]
    add  r4, r0                 ; C[27] + low
    adc  r3, r1                 ; C[28] + high
    adc  r2, r5                 ; C[29] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[26]·B[1] → C[27]
    add  r4, r0                 ; C[27] + low
    adc  r3, r1                 ; C[28] + high
    adc  r2, r5                 ; C[29] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+0                ; B[0]
    mul  r6, r7                 ; A[27]·B[0] → C[27]
    add  r4, r0                 ; C[27] + low
    adc  r3, r1                 ; C[28] + high
    adc  r2, r5                 ; C[29] + carry
    st   X+, r4                 ; R[27]
mp224_mul_product_scanning.column28: ; the products that belong at C[28]
    ldd  r4, Z+1                ; A[1]
    ldd  r6, Y+27               ; B[27]
    mul  r4, r6                 ; A[1]·B[27] → C[28]
    clr  r4
    add  r3, r0                 ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r4, r5                 ; C[30] + carry
    ldd  r6, Z+2                ; A[2]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[2]·B[26] → C[28]
    add  r3, r0                 ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r4, r5                 ; C[30] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[3]·B[25] → C[28]
    add  r3, r0                 ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r4, r5                 ; C[30] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[4]·B[24] → C[28]
    add  r3, r0                 ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r4, r5                 ; C[30] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[5]·B[23] → C[28]
    add  r3, r0                 ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r4, r5                 ; C[30] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[6]·B[22] → C[28]
    add  r3, r0                 ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r4, r5                 ; C[30] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[7]·B[21] → C[28]
    add  r3, r0                 ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r4, r5                 ; C[30] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[8]·B[20] → C[28]
    add  r3, r0                 ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r4, r5                 ; C[30] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[9]·B[19] → C[28]
    add  r3, r0                 ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r4, r5                 ; C[30] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[10]·B[18] → C[28]
    add  r3, r0                 ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r4, r5                 ; C[30] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[11]·B[17] → C[28]
    add  r3, r0                 ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r4, r5                 ; C[30] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[12]·B[16] → C[28]
    add  r3, r0                 ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r4, r5                 ; C[30] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[13]·B[15] → C[28]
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
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[16]·B[12] → C[28]
    add  r3, r0                 ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r4, r5                 ; C[30] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[17]·B[11] → C[28]
    add  r3, r0                 ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r4, r5                 ; C[30] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[18]·B[10] → C[28]
    add  r3, r0                 ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r4, r5                 ; C[30] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[19]·B[9] → C[28]
    add  r3, r0                 ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r4, r5                 ; C[30] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[20]·B[8] → C[28]
    add  r3, r0                 ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r4, r5                 ; C[30] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[21]·B[7] → C[28]
    add  r3, r0                 ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r4, r5                 ; C[30] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[22]·B[6] → C[28]
    add  r3, r0                 ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r4, r5                 ; C[30] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[23]·B[5] → C[28]
    add  r3, r0                 ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r4, r5                 ; C[30] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[24]·B[4] → C[28]
    add  r3, r0                 ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r4, r5                 ; C[30] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[25]·B[3] → C[28]
    add  r3, r0                 ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r4, r5                 ; C[30] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[26]·B[2] → C[28]
    add  r3, r0                 ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r4, r5                 ; C[30] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+1                ; B[1]
    mul  r6, r7                 ; A[27]·B[1] → C[28]
    add  r3, r0                 ; C[28] + low
    adc  r2, r1                 ; C[29] + high
    adc  r4, r5                 ; C[30] + carry
    st   X+, r3                 ; R[28]
mp224_mul_product_scanning.column29: ; the products that belong at C[29]
    ldd  r3, Z+2                ; A[2]
    ldd  r6, Y+27               ; B[27]
    mul  r3, r6                 ; A[2]·B[27] → C[29]
    clr  r3
    add  r2, r0                 ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r3, r5                 ; C[31] + carry
    ldd  r6, Z+3                ; A[3]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[3]·B[26] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r3, r5                 ; C[31] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[4]·B[25] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r3, r5                 ; C[31] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[5]·B[24] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r3, r5                 ; C[31] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[6]·B[23] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r3, r5                 ; C[31] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[7]·B[22] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r3, r5                 ; C[31] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[8]·B[21] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r3, r5                 ; C[31] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[9]·B[20] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r3, r5                 ; C[31] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[10]·B[19] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r3, r5                 ; C[31] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[11]·B[18] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r3, r5                 ; C[31] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[12]·B[17] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r3, r5                 ; C[31] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[13]·B[16] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r3, r5                 ; C[31] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[14]·B[15] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r3, r5                 ; C[31] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[15]·B[14] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r3, r5                 ; C[31] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[16]·B[13] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r3, r5                 ; C[31] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[17]·B[12] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r3, r5                 ; C[31] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[18]·B[11] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r3, r5                 ; C[31] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[19]·B[10] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r3, r5                 ; C[31] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[20]·B[9] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r3, r5                 ; C[31] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[21]·B[8] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r3, r5                 ; C[31] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[22]·B[7] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r3, r5                 ; C[31] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[23]·B[6] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r3, r5                 ; C[31] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[24]·B[5] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r3, r5                 ; C[31] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[25]·B[4] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r3, r5                 ; C[31] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[26]·B[3] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r3, r5                 ; C[31] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+2                ; B[2]
    mul  r6, r7                 ; A[27]·B[2] → C[29]
    add  r2, r0                 ; C[29] + low
    adc  r4, r1                 ; C[30] + high
    adc  r3, r5                 ; C[31] + carry
    st   X+, r2                 ; R[29]
mp224_mul_product_scanning.column30: ; the products that belong at C[30]
    ldd  r2, Z+3                ; A[3]
    ldd  r6, Y+27               ; B[27]
    mul  r2, r6                 ; A[3]·B[27] → C[30]
    clr  r2
    add  r4, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r2, r5                 ; C[32] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[4]·B[26] → C[30]
    add  r4, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r2, r5                 ; C[32] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[5]·B[25] → C[30]
    add  r4, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r2, r5                 ; C[32] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[6]·B[24] → C[30]
    add  r4, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r2, r5                 ; C[32] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[7]·B[23] → C[30]
    add  r4, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r2, r5                 ; C[32] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[8]·B[22] → C[30]
    add  r4, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r2, r5                 ; C[32] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[9]·B[21] → C[30]
    add  r4, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r2, r5                 ; C[32] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[10]·B[20] → C[30]
    add  r4, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r2, r5                 ; C[32] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[11]·B[19] → C[30]
    add  r4, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r2, r5                 ; C[32] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[12]·B[18] → C[30]
    add  r4, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r2, r5                 ; C[32] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[13]·B[17] → C[30]
    add  r4, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r2, r5                 ; C[32] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[14]·B[16] → C[30]
    add  r4, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r2, r5                 ; C[32] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[15]·B[15] → C[30]
    add  r4, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r2, r5                 ; C[32] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[16]·B[14] → C[30]
    add  r4, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r2, r5                 ; C[32] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[17]·B[13] → C[30]
    add  r4, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r2, r5                 ; C[32] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[18]·B[12] → C[30]
    add  r4, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r2, r5                 ; C[32] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[19]·B[11] → C[30]
    add  r4, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r2, r5                 ; C[32] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[20]·B[10] → C[30]
    add  r4, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r2, r5                 ; C[32] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[21]·B[9] → C[30]
    add  r4, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r2, r5                 ; C[32] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[22]·B[8] → C[30]
    add  r4, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r2, r5                 ; C[32] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[23]·B[7] → C[30]
    add  r4, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r2, r5                 ; C[32] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[24]·B[6] → C[30]
    add  r4, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r2, r5                 ; C[32] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[25]·B[5] → C[30]
    add  r4, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r2, r5                 ; C[32] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[26]·B[4] → C[30]
    add  r4, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r2, r5                 ; C[32] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+3                ; B[3]
    mul  r6, r7                 ; A[27]·B[3] → C[30]
    add  r4, r0                 ; C[30] + low
    adc  r3, r1                 ; C[31] + high
    adc  r2, r5                 ; C[32] + carry
    st   X+, r4                 ; R[30]
mp224_mul_product_scanning.column31: ; the products that belong at C[31]
    ldd  r4, Z+4                ; A[4]
    ldd  r6, Y+27               ; B[27]
    mul  r4, r6                 ; A[4]·B[27] → C[31]
    clr  r4
    add  r3, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r4, r5                 ; C[33] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[5]·B[26] → C[31]
    add  r3, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r4, r5                 ; C[33] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[6]·B[25] → C[31]
    add  r3, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r4, r5                 ; C[33] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[7]·B[24] → C[31]
    add  r3, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r4, r5                 ; C[33] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[8]·B[23] → C[31]
    add  r3, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r4, r5                 ; C[33] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[9]·B[22] → C[31]
    add  r3, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r4, r5                 ; C[33] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[10]·B[21] → C[31]
    add  r3, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r4, r5                 ; C[33] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[11]·B[20] → C[31]
    add  r3, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r4, r5                 ; C[33] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[12]·B[19] → C[31]
    add  r3, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r4, r5                 ; C[33] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[13]·B[18] → C[31]
    add  r3, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r4, r5                 ; C[33] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[14]·B[17] → C[31]
    add  r3, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r4, r5                 ; C[33] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[15]·B[16] → C[31]
    add  r3, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r4, r5                 ; C[33] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[16]·B[15] → C[31]
    add  r3, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r4, r5                 ; C[33] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[17]·B[14] → C[31]
    add  r3, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r4, r5                 ; C[33] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[18]·B[13] → C[31]
    add  r3, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r4, r5                 ; C[33] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[19]·B[12] → C[31]
    add  r3, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r4, r5                 ; C[33] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[20]·B[11] → C[31]
    add  r3, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r4, r5                 ; C[33] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[21]·B[10] → C[31]
    add  r3, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r4, r5                 ; C[33] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[22]·B[9] → C[31]
    add  r3, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r4, r5                 ; C[33] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[23]·B[8] → C[31]
    add  r3, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r4, r5                 ; C[33] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[24]·B[7] → C[31]
    add  r3, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r4, r5                 ; C[33] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[25]·B[6] → C[31]
    add  r3, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r4, r5                 ; C[33] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[26]·B[5] → C[31]
    add  r3, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r4, r5                 ; C[33] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+4                ; B[4]
    mul  r6, r7                 ; A[27]·B[4] → C[31]
    add  r3, r0                 ; C[31] + low
    adc  r2, r1                 ; C[32] + high
    adc  r4, r5                 ; C[33] + carry
    st   X+, r3                 ; R[31]
mp224_mul_product_scanning.column32: ; the products that belong at C[32]
    ldd  r3, Z+5                ; A[5]
    ldd  r6, Y+27               ; B[27]
    mul  r3, r6                 ; A[5]·B[27] → C[32]
    clr  r3
    add  r2, r0                 ; C[32] + low
    adc  r4, r1                 ; C[33] + high
    adc  r3, r5                 ; C[34] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[6]·B[26] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r4, r1                 ; C[33] + high
    adc  r3, r5                 ; C[34] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[7]·B[25] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r4, r1                 ; C[33] + high
    adc  r3, r5                 ; C[34] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[8]·B[24] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r4, r1                 ; C[33] + high
    adc  r3, r5                 ; C[34] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[9]·B[23] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r4, r1                 ; C[33] + high
    adc  r3, r5                 ; C[34] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[10]·B[22] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r4, r1                 ; C[33] + high
    adc  r3, r5                 ; C[34] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[11]·B[21] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r4, r1                 ; C[33] + high
    adc  r3, r5                 ; C[34] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[12]·B[20] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r4, r1                 ; C[33] + high
    adc  r3, r5                 ; C[34] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[13]·B[19] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r4, r1                 ; C[33] + high
    adc  r3, r5                 ; C[34] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[14]·B[18] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r4, r1                 ; C[33] + high
    adc  r3, r5                 ; C[34] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[15]·B[17] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r4, r1                 ; C[33] + high
    adc  r3, r5                 ; C[34] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[16]·B[16] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r4, r1                 ; C[33] + high
    adc  r3, r5                 ; C[34] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[17]·B[15] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r4, r1                 ; C[33] + high
    adc  r3, r5                 ; C[34] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[18]·B[14] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r4, r1                 ; C[33] + high
    adc  r3, r5                 ; C[34] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[19]·B[13] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r4, r1                 ; C[33] + high
    adc  r3, r5                 ; C[34] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[20]·B[12] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r4, r1                 ; C[33] + high
    adc  r3, r5                 ; C[34] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[21]·B[11] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r4, r1                 ; C[33] + high
    adc  r3, r5                 ; C[34] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[22]·B[10] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r4, r1                 ; C[33] + high
    adc  r3, r5                 ; C[34] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[23]·B[9] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r4, r1                 ; C[33] + high
    adc  r3, r5                 ; C[34] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[24]·B[8] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r4, r1                 ; C[33] + high
    adc  r3, r5                 ; C[34] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[25]·B[7] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r4, r1                 ; C[33] + high
    adc  r3, r5                 ; C[34] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[26]·B[6] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r4, r1                 ; C[33] + high
    adc  r3, r5                 ; C[34] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+5                ; B[5]
    mul  r6, r7                 ; A[27]·B[5] → C[32]
    add  r2, r0                 ; C[32] + low
    adc  r4, r1                 ; C[33] + high
    adc  r3, r5                 ; C[34] + carry
    st   X+, r2                 ; R[32]
mp224_mul_product_scanning.column33: ; the products that belong at C[33]
    ldd  r2, Z+6                ; A[6]
    ldd  r6, Y+27               ; B[27]
    mul  r2, r6                 ; A[6]·B[27] → C[33]
    clr  r2
    add  r4, r0                 ; C[33] + low
    adc  r3, r1                 ; C[34] + high
    adc  r2, r5                 ; C[35] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[7]·B[26] → C[33]
    add  r4, r0                 ; C[33] + low
    adc  r3, r1                 ; C[34] + high
    adc  r2, r5                 ; C[35] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[8]·B[25] → C[33]
    add  r4, r0                 ; C[33] + low
    adc  r3, r1                 ; C[34] + high
    adc  r2, r5                 ; C[35] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[9]·B[24] → C[33]
    add  r4, r0                 ; C[33] + low
    adc  r3, r1                 ; C[34] + high
    adc  r2, r5                 ; C[35] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[10]·B[23] → C[33]
    add  r4, r0                 ; C[33] + low
    adc  r3, r1                 ; C[34] + high
    adc  r2, r5                 ; C[35] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[11]·B[22] → C[33]
    add  r4, r0                 ; C[33] + low
    adc  r3, r1                 ; C[34] + high
    adc  r2, r5                 ; C[35] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[12]·B[21] → C[33]
    add  r4, r0                 ; C[33] + low
    adc  r3, r1                 ; C[34] + high
    adc  r2, r5                 ; C[35] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[13]·B[20] → C[33]
    add  r4, r0                 ; C[33] + low
    adc  r3, r1                 ; C[34] + high
    adc  r2, r5                 ; C[35] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[14]·B[19] → C[33]
    add  r4, r0                 ; C[33] + low
    adc  r3, r1                 ; C[34] + high
    adc  r2, r5                 ; C[35] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[15]·B[18] → C[33]
    add  r4, r0                 ; C[33] + low
    adc  r3, r1                 ; C[34] + high
    adc  r2, r5                 ; C[35] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[16]·B[17] → C[33]
    add  r4, r0                 ; C[33] + low
    adc  r3, r1                 ; C[34] + high
    adc  r2, r5                 ; C[35] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[17]·B[16] → C[33]
    add  r4, r0                 ; C[33] + low
    adc  r3, r1                 ; C[34] + high
    adc  r2, r5                 ; C[35] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[18]·B[15] → C[33]
    add  r4, r0                 ; C[33] + low
    adc  r3, r1                 ; C[34] + high
    adc  r2, r5                 ; C[35] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[19]·B[14] → C[33]
    add  r4, r0                 ; C[33] + low
    adc  r3, r1                 ; C[34] + high
    adc  r2, r5                 ; C[35] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[20]·B[13] → C[33]
    add  r4, r0                 ; C[33] + low
    adc  r3, r1                 ; C[34] + high
    adc  r2, r5                 ; C[35] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[21]·B[12] → C[33]
    add  r4, r0                 ; C[33] + low
    adc  r3, r1                 ; C[34] + high
    adc  r2, r5                 ; C[35] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[22]·B[11] → C[33]
    add  r4, r0                 ; C[33] + low
    adc  r3, r1                 ; C[34] + high
    adc  r2, r5                 ; C[35] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[23]·B[10] → C[33]
    add  r4, r0                 ; C[33] + low
    adc  r3, r1                 ; C[34] + high
    adc  r2, r5                 ; C[35] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[24]·B[9] → C[33]
    add  r4, r0                 ; C[33] + low
    adc  r3, r1                 ; C[34] + high
    adc  r2, r5                 ; C[35] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[25]·B[8] → C[33]
    add  r4, r0                 ; C[33] + low
    adc  r3, r1                 ; C[34] + high
    adc  r2, r5                 ; C[35] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[26]·B[7] → C[33]
    add  r4, r0                 ; C[33] + low
    adc  r3, r1                 ; C[34] + high
    adc  r2, r5                 ; C[35] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+6                ; B[6]
    mul  r6, r7                 ; A[27]·B[6] → C[33]
    add  r4, r0                 ; C[33] + low
    adc  r3, r1                 ; C[34] + high
    adc  r2, r5                 ; C[35] + carry
    st   X+, r4                 ; R[33]
mp224_mul_product_scanning.column34: ; the products that belong at C[34]
    ldd  r4, Z+7                ; A[7]
    ldd  r6, Y+27               ; B[27]
    mul  r4, r6                 ; A[7]·B[27] → C[34]
    clr  r4
    add  r3, r0                 ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    adc  r4, r5                 ; C[36] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[8]·B[26] → C[34]
    add  r3, r0                 ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    adc  r4, r5                 ; C[36] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[9]·B[25] → C[34]
    add  r3, r0                 ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    adc  r4, r5                 ; C[36] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[10]·B[24] → C[34]
    add  r3, r0                 ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    adc  r4, r5                 ; C[36] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[11]·B[23] → C[34]
    add  r3, r0                 ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    adc  r4, r5                 ; C[36] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[12]·B[22] → C[34]
    add  r3, r0                 ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    adc  r4, r5                 ; C[36] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[13]·B[21] → C[34]
    add  r3, r0                 ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    adc  r4, r5                 ; C[36] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[14]·B[20] → C[34]
    add  r3, r0                 ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    adc  r4, r5                 ; C[36] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[15]·B[19] → C[34]
    add  r3, r0                 ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    adc  r4, r5                 ; C[36] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[16]·B[18] → C[34]
    add  r3, r0                 ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    adc  r4, r5                 ; C[36] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[17]·B[17] → C[34]
    add  r3, r0                 ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    adc  r4, r5                 ; C[36] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[18]·B[16] → C[34]
    add  r3, r0                 ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    adc  r4, r5                 ; C[36] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[19]·B[15] → C[34]
    add  r3, r0                 ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    adc  r4, r5                 ; C[36] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[20]·B[14] → C[34]
    add  r3, r0                 ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    adc  r4, r5                 ; C[36] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[21]·B[13] → C[34]
    add  r3, r0                 ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    adc  r4, r5                 ; C[36] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[22]·B[12] → C[34]
    add  r3, r0                 ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    adc  r4, r5                 ; C[36] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[23]·B[11] → C[34]
    add  r3, r0                 ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    adc  r4, r5                 ; C[36] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[24]·B[10] → C[34]
    add  r3, r0                 ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    adc  r4, r5                 ; C[36] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[25]·B[9] → C[34]
    add  r3, r0                 ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    adc  r4, r5                 ; C[36] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[26]·B[8] → C[34]
    add  r3, r0                 ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    adc  r4, r5                 ; C[36] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+7                ; B[7]
    mul  r6, r7                 ; A[27]·B[7] → C[34]
    add  r3, r0                 ; C[34] + low
    adc  r2, r1                 ; C[35] + high
    adc  r4, r5                 ; C[36] + carry
    st   X+, r3                 ; R[34]
mp224_mul_product_scanning.column35: ; the products that belong at C[35]
    ldd  r3, Z+8                ; A[8]
    ldd  r6, Y+27               ; B[27]
    mul  r3, r6                 ; A[8]·B[27] → C[35]
    clr  r3
    add  r2, r0                 ; C[35] + low
    adc  r4, r1                 ; C[36] + high
    adc  r3, r5                 ; C[37] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[9]·B[26] → C[35]
    add  r2, r0                 ; C[35] + low
    adc  r4, r1                 ; C[36] + high
    adc  r3, r5                 ; C[37] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[10]·B[25] → C[35]
    add  r2, r0                 ; C[35] + low
    adc  r4, r1                 ; C[36] + high
    adc  r3, r5                 ; C[37] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[11]·B[24] → C[35]
    add  r2, r0                 ; C[35] + low
    adc  r4, r1                 ; C[36] + high
    adc  r3, r5                 ; C[37] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[12]·B[23] → C[35]
    add  r2, r0                 ; C[35] + low
    adc  r4, r1                 ; C[36] + high
    adc  r3, r5                 ; C[37] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[13]·B[22] → C[35]
    add  r2, r0                 ; C[35] + low
    adc  r4, r1                 ; C[36] + high
    adc  r3, r5                 ; C[37] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[14]·B[21] → C[35]
    add  r2, r0                 ; C[35] + low
    adc  r4, r1                 ; C[36] + high
    adc  r3, r5                 ; C[37] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[15]·B[20] → C[35]
    add  r2, r0                 ; C[35] + low
    adc  r4, r1                 ; C[36] + high
    adc  r3, r5                 ; C[37] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[16]·B[19] → C[35]
    add  r2, r0                 ; C[35] + low
    adc  r4, r1                 ; C[36] + high
    adc  r3, r5                 ; C[37] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[17]·B[18] → C[35]
    add  r2, r0                 ; C[35] + low
    adc  r4, r1                 ; C[36] + high
    adc  r3, r5                 ; C[37] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[18]·B[17] → C[35]
    add  r2, r0                 ; C[35] + low
    adc  r4, r1                 ; C[36] + high
    adc  r3, r5                 ; C[37] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[19]·B[16] → C[35]
    add  r2, r0                 ; C[35] + low
    adc  r4, r1                 ; C[36] + high
    adc  r3, r5                 ; C[37] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[20]·B[15] → C[35]
    add  r2, r0                 ; C[35] + low
    adc  r4, r1                 ; C[36] + high
    adc  r3, r5                 ; C[37] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[21]·B[14] → C[35]
    add  r2, r0                 ; C[35] + low
    adc  r4, r1                 ; C[36] + high
    adc  r3, r5                 ; C[37] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[22]·B[13] → C[35]
    add  r2, r0                 ; C[35] + low
    adc  r4, r1                 ; C[36] + high
    adc  r3, r5                 ; C[37] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[23]·B[12] → C[35]
    add  r2, r0                 ; C[35] + low
    adc  r4, r1                 ; C[36] + high
    adc  r3, r5                 ; C[37] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[24]·B[11] → C[35]
    add  r2, r0                 ; C[35] + low
    adc  r4, r1                 ; C[36] + high
    adc  r3, r5                 ; C[37] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[25]·B[10] → C[35]
    add  r2, r0                 ; C[35] + low
    adc  r4, r1                 ; C[36] + high
    adc  r3, r5                 ; C[37] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[26]·B[9] → C[35]
    add  r2, r0                 ; C[35] + low
    adc  r4, r1                 ; C[36] + high
    adc  r3, r5                 ; C[37] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+8                ; B[8]
    mul  r6, r7                 ; A[27]·B[8] → C[35]
    add  r2, r0                 ; C[35] + low
    adc  r4, r1                 ; C[36] + high
    adc  r3, r5                 ; C[37] + carry
    st   X+, r2                 ; R[35]
mp224_mul_product_scanning.column36: ; the products that belong at C[36]
    ldd  r2, Z+9                ; A[9]
    ldd  r6, Y+27               ; B[27]
    mul  r2, r6                 ; A[9]·B[27] → C[36]
    clr  r2
    add  r4, r0                 ; C[36] + low
    adc  r3, r1                 ; C[37] + high
    adc  r2, r5                 ; C[38] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[10]·B[26] → C[36]
    add  r4, r0                 ; C[36] + low
    adc  r3, r1                 ; C[37] + high
    adc  r2, r5                 ; C[38] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[11]·B[25] → C[36]
    add  r4, r0                 ; C[36] + low
    adc  r3, r1                 ; C[37] + high
    adc  r2, r5                 ; C[38] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[12]·B[24] → C[36]
    add  r4, r0                 ; C[36] + low
    adc  r3, r1                 ; C[37] + high
    adc  r2, r5                 ; C[38] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[13]·B[23] → C[36]
    add  r4, r0                 ; C[36] + low
    adc  r3, r1                 ; C[37] + high
    adc  r2, r5                 ; C[38] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[14]·B[22] → C[36]
    add  r4, r0                 ; C[36] + low
    adc  r3, r1                 ; C[37] + high
    adc  r2, r5                 ; C[38] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[15]·B[21] → C[36]
    add  r4, r0                 ; C[36] + low
    adc  r3, r1                 ; C[37] + high
    adc  r2, r5                 ; C[38] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[16]·B[20] → C[36]
    add  r4, r0                 ; C[36] + low
    adc  r3, r1                 ; C[37] + high
    adc  r2, r5                 ; C[38] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[17]·B[19] → C[36]
    add  r4, r0                 ; C[36] + low
    adc  r3, r1                 ; C[37] + high
    adc  r2, r5                 ; C[38] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[18]·B[18] → C[36]
    add  r4, r0                 ; C[36] + low
    adc  r3, r1                 ; C[37] + high
    adc  r2, r5                 ; C[38] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[19]·B[17] → C[36]
    add  r4, r0                 ; C[36] + low
    adc  r3, r1                 ; C[37] + high
    adc  r2, r5                 ; C[38] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[20]·B[16] → C[36]
    add  r4, r0                 ; C[36] + low
    adc  r3, r1                 ; C[37] + high
    adc  r2, r5                 ; C[38] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[21]·B[15] → C[36]
    add  r4, r0                 ; C[36] + low
    adc  r3, r1                 ; C[37] + high
    adc  r2, r5                 ; C[38] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[22]·B[14] → C[36]
    add  r4, r0                 ; C[36] + low
    adc  r3, r1                 ; C[37] + high
    adc  r2, r5                 ; C[38] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[23]·B[13] → C[36]
    add  r4, r0                 ; C[36] + low
    adc  r3, r1                 ; C[37] + high
    adc  r2, r5                 ; C[38] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[24]·B[12] → C[36]
    add  r4, r0                 ; C[36] + low
    adc  r3, r1                 ; C[37] + high
    adc  r2, r5                 ; C[38] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[25]·B[11] → C[36]
    add  r4, r0                 ; C[36] + low
    adc  r3, r1                 ; C[37] + high
    adc  r2, r5                 ; C[38] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[26]·B[10] → C[36]
    add  r4, r0                 ; C[36] + low
    adc  r3, r1                 ; C[37] + high
    adc  r2, r5                 ; C[38] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+9                ; B[9]
    mul  r6, r7                 ; A[27]·B[9] → C[36]
    add  r4, r0                 ; C[36] + low
    adc  r3, r1                 ; C[37] + high
    adc  r2, r5                 ; C[38] + carry
    st   X+, r4                 ; R[36]
mp224_mul_product_scanning.column37: ; the products that belong at C[37]
    ldd  r4, Z+10               ; A[10]
    ldd  r6, Y+27               ; B[27]
    mul  r4, r6                 ; A[10]·B[27] → C[37]
    clr  r4
    add  r3, r0                 ; C[37] + low
    adc  r2, r1                 ; C[38] + high
    adc  r4, r5                 ; C[39] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[11]·B[26] → C[37]
    add  r3, r0                 ; C[37] + low
    adc  r2, r1                 ; C[38] + high
    adc  r4, r5                 ; C[39] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[12]·B[25] → C[37]
    add  r3, r0                 ; C[37] + low
    adc  r2, r1                 ; C[38] + high
    adc  r4, r5                 ; C[39] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[13]·B[24] → C[37]
    add  r3, r0                 ; C[37] + low
    adc  r2, r1                 ; C[38] + high
    adc  r4, r5                 ; C[39] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[14]·B[23] → C[37]
    add  r3, r0                 ; C[37] + low
    adc  r2, r1                 ; C[38] + high
    adc  r4, r5                 ; C[39] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[15]·B[22] → C[37]
    add  r3, r0                 ; C[37] + low
    adc  r2, r1                 ; C[38] + high
    adc  r4, r5                 ; C[39] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[16]·B[21] → C[37]
    add  r3, r0                 ; C[37] + low
    adc  r2, r1                 ; C[38] + high
    adc  r4, r5                 ; C[39] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[17]·B[20] → C[37]
    add  r3, r0                 ; C[37] + low
    adc  r2, r1                 ; C[38] + high
    adc  r4, r5                 ; C[39] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[18]·B[19] → C[37]
    add  r3, r0                 ; C[37] + low
    adc  r2, r1                 ; C[38] + high
    adc  r4, r5                 ; C[39] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[19]·B[18] → C[37]
    add  r3, r0                 ; C[37] + low
    adc  r2, r1                 ; C[38] + high
    adc  r4, r5                 ; C[39] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[20]·B[17] → C[37]
    add  r3, r0                 ; C[37] + low
    adc  r2, r1                 ; C[38] + high
    adc  r4, r5                 ; C[39] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[21]·B[16] → C[37]
    add  r3, r0                 ; C[37] + low
    adc  r2, r1                 ; C[38] + high
    adc  r4, r5                 ; C[39] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[22]·B[15] → C[37]
    add  r3, r0                 ; C[37] + low
    adc  r2, r1                 ; C[38] + high
    adc  r4, r5                 ; C[39] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[23]·B[14] → C[37]
    add  r3, r0                 ; C[37] + low
    adc  r2, r1                 ; C[38] + high
    adc  r4, r5                 ; C[39] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[24]·B[13] → C[37]
    add  r3, r0                 ; C[37] + low
    adc  r2, r1                 ; C[38] + high
    adc  r4, r5                 ; C[39] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[25]·B[12] → C[37]
    add  r3, r0                 ; C[37] + low
    adc  r2, r1                 ; C[38] + high
    adc  r4, r5                 ; C[39] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[26]·B[11] → C[37]
    add  r3, r0                 ; C[37] + low
    adc  r2, r1                 ; C[38] + high
    adc  r4, r5                 ; C[39] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+10               ; B[10]
    mul  r6, r7                 ; A[27]·B[10] → C[37]
    add  r3, r0                 ; C[37] + low
    adc  r2, r1                 ; C[38] + high
    adc  r4, r5                 ; C[39] + carry
    st   X+, r3                 ; R[37]
mp224_mul_product_scanning.column38: ; the products that belong at C[38]
    ldd  r3, Z+11               ; A[11]
    ldd  r6, Y+27               ; B[27]
    mul  r3, r6                 ; A[11]·B[27] → C[38]
    clr  r3
    add  r2, r0                 ; C[38] + low
    adc  r4, r1                 ; C[39] + high
    adc  r3, r5                 ; C[40] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[12]·B[26] → C[38]
    add  r2, r0                 ; C[38] + low
    adc  r4, r1                 ; C[39] + high
    adc  r3, r5                 ; C[40] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[13]·B[25] → C[38]
    add  r2, r0                 ; C[38] + low
    adc  r4, r1                 ; C[39] + high
    adc  r3, r5                 ; C[40] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[14]·B[24] → C[38]
    add  r2, r0                 ; C[38] + low
    adc  r4, r1                 ; C[39] + high
    adc  r3, r5                 ; C[40] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[15]·B[23] → C[38]
    add  r2, r0                 ; C[38] + low
    adc  r4, r1                 ; C[39] + high
    adc  r3, r5                 ; C[40] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[16]·B[22] → C[38]
    add  r2, r0                 ; C[38] + low
    adc  r4, r1                 ; C[39] + high
    adc  r3, r5                 ; C[40] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[17]·B[21] → C[38]
    add  r2, r0                 ; C[38] + low
    adc  r4, r1                 ; C[39] + high
    adc  r3, r5                 ; C[40] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[18]·B[20] → C[38]
    add  r2, r0                 ; C[38] + low
    adc  r4, r1                 ; C[39] + high
    adc  r3, r5                 ; C[40] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[19]·B[19] → C[38]
    add  r2, r0                 ; C[38] + low
    adc  r4, r1                 ; C[39] + high
    adc  r3, r5                 ; C[40] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[20]·B[18] → C[38]
    add  r2, r0                 ; C[38] + low
    adc  r4, r1                 ; C[39] + high
    adc  r3, r5                 ; C[40] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[21]·B[17] → C[38]
    add  r2, r0                 ; C[38] + low
    adc  r4, r1                 ; C[39] + high
    adc  r3, r5                 ; C[40] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[22]·B[16] → C[38]
    add  r2, r0                 ; C[38] + low
    adc  r4, r1                 ; C[39] + high
    adc  r3, r5                 ; C[40] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[23]·B[15] → C[38]
    add  r2, r0                 ; C[38] + low
    adc  r4, r1                 ; C[39] + high
    adc  r3, r5                 ; C[40] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[24]·B[14] → C[38]
    add  r2, r0                 ; C[38] + low
    adc  r4, r1                 ; C[39] + high
    adc  r3, r5                 ; C[40] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[25]·B[13] → C[38]
    add  r2, r0                 ; C[38] + low
    adc  r4, r1                 ; C[39] + high
    adc  r3, r5                 ; C[40] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[26]·B[12] → C[38]
    add  r2, r0                 ; C[38] + low
    adc  r4, r1                 ; C[39] + high
    adc  r3, r5                 ; C[40] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+11               ; B[11]
    mul  r6, r7                 ; A[27]·B[11] → C[38]
    add  r2, r0                 ; C[38] + low
    adc  r4, r1                 ; C[39] + high
    adc  r3, r5                 ; C[40] + carry
    st   X+, r2                 ; R[38]
mp224_mul_product_scanning.column39: ; the products that belong at C[39]
    ldd  r2, Z+12               ; A[12]
    ldd  r6, Y+27               ; B[27]
    mul  r2, r6                 ; A[12]·B[27] → C[39]
    clr  r2
    add  r4, r0                 ; C[39] + low
    adc  r3, r1                 ; C[40] + high
    adc  r2, r5                 ; C[41] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[13]·B[26] → C[39]
    add  r4, r0                 ; C[39] + low
    adc  r3, r1                 ; C[40] + high
    adc  r2, r5                 ; C[41] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[14]·B[25] → C[39]
    add  r4, r0                 ; C[39] + low
    adc  r3, r1                 ; C[40] + high
    adc  r2, r5                 ; C[41] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[15]·B[24] → C[39]
    add  r4, r0                 ; C[39] + low
    adc  r3, r1                 ; C[40] + high
    adc  r2, r5                 ; C[41] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[16]·B[23] → C[39]
    add  r4, r0                 ; C[39] + low
    adc  r3, r1                 ; C[40] + high
    adc  r2, r5                 ; C[41] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[17]·B[22] → C[39]
    add  r4, r0                 ; C[39] + low
    adc  r3, r1                 ; C[40] + high
    adc  r2, r5                 ; C[41] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[18]·B[21] → C[39]
    add  r4, r0                 ; C[39] + low
    adc  r3, r1                 ; C[40] + high
    adc  r2, r5                 ; C[41] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[19]·B[20] → C[39]
    add  r4, r0                 ; C[39] + low
    adc  r3, r1                 ; C[40] + high
    adc  r2, r5                 ; C[41] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[20]·B[19] → C[39]
    add  r4, r0                 ; C[39] + low
    adc  r3, r1                 ; C[40] + high
    adc  r2, r5                 ; C[41] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[21]·B[18] → C[39]
    add  r4, r0                 ; C[39] + low
    adc  r3, r1                 ; C[40] + high
    adc  r2, r5                 ; C[41] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[22]·B[17] → C[39]
    add  r4, r0                 ; C[39] + low
    adc  r3, r1                 ; C[40] + high
    adc  r2, r5                 ; C[41] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[23]·B[16] → C[39]
    add  r4, r0                 ; C[39] + low
    adc  r3, r1                 ; C[40] + high
    adc  r2, r5                 ; C[41] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[24]·B[15] → C[39]
    add  r4, r0                 ; C[39] + low
    adc  r3, r1                 ; C[40] + high
    adc  r2, r5                 ; C[41] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[25]·B[14] → C[39]
    add  r4, r0                 ; C[39] + low
    adc  r3, r1                 ; C[40] + high
    adc  r2, r5                 ; C[41] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[26]·B[13] → C[39]
    add  r4, r0                 ; C[39] + low
    adc  r3, r1                 ; C[40] + high
    adc  r2, r5                 ; C[41] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+12               ; B[12]
    mul  r6, r7                 ; A[27]·B[12] → C[39]
    add  r4, r0                 ; C[39] + low
    adc  r3, r1                 ; C[40] + high
    adc  r2, r5                 ; C[41] + carry
    st   X+, r4                 ; R[39]
mp224_mul_product_scanning.column40: ; the products that belong at C[40]
    ldd  r4, Z+13               ; A[13]
    ldd  r6, Y+27               ; B[27]
    mul  r4, r6                 ; A[13]·B[27] → C[40]
    clr  r4
    add  r3, r0                 ; C[40] + low
    adc  r2, r1                 ; C[41] + high
    adc  r4, r5                 ; C[42] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[14]·B[26] → C[40]
    add  r3, r0                 ; C[40] + low
    adc  r2, r1                 ; C[41] + high
    adc  r4, r5                 ; C[42] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[15]·B[25] → C[40]
    add  r3, r0                 ; C[40] + low
    adc  r2, r1                 ; C[41] + high
    adc  r4, r5                 ; C[42] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[16]·B[24] → C[40]
    add  r3, r0                 ; C[40] + low
    adc  r2, r1                 ; C[41] + high
    adc  r4, r5                 ; C[42] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[17]·B[23] → C[40]
    add  r3, r0                 ; C[40] + low
    adc  r2, r1                 ; C[41] + high
    adc  r4, r5                 ; C[42] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[18]·B[22] → C[40]
    add  r3, r0                 ; C[40] + low
    adc  r2, r1                 ; C[41] + high
    adc  r4, r5                 ; C[42] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[19]·B[21] → C[40]
    add  r3, r0                 ; C[40] + low
    adc  r2, r1                 ; C[41] + high
    adc  r4, r5                 ; C[42] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[20]·B[20] → C[40]
    add  r3, r0                 ; C[40] + low
    adc  r2, r1                 ; C[41] + high
    adc  r4, r5                 ; C[42] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[21]·B[19] → C[40]
    add  r3, r0                 ; C[40] + low
    adc  r2, r1                 ; C[41] + high
    adc  r4, r5                 ; C[42] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[22]·B[18] → C[40]
    add  r3, r0                 ; C[40] + low
    adc  r2, r1                 ; C[41] + high
    adc  r4, r5                 ; C[42] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[23]·B[17] → C[40]
    add  r3, r0                 ; C[40] + low
    adc  r2, r1                 ; C[41] + high
    adc  r4, r5                 ; C[42] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[24]·B[16] → C[40]
    add  r3, r0                 ; C[40] + low
    adc  r2, r1                 ; C[41] + high
    adc  r4, r5                 ; C[42] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[25]·B[15] → C[40]
    add  r3, r0                 ; C[40] + low
    adc  r2, r1                 ; C[41] + high
    adc  r4, r5                 ; C[42] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[26]·B[14] → C[40]
    add  r3, r0                 ; C[40] + low
    adc  r2, r1                 ; C[41] + high
    adc  r4, r5                 ; C[42] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+13               ; B[13]
    mul  r6, r7                 ; A[27]·B[13] → C[40]
    add  r3, r0                 ; C[40] + low
    adc  r2, r1                 ; C[41] + high
    adc  r4, r5                 ; C[42] + carry
    st   X+, r3                 ; R[40]
mp224_mul_product_scanning.column41: ; the products that belong at C[41]
    ldd  r3, Z+14               ; A[14]
    ldd  r6, Y+27               ; B[27]
    mul  r3, r6                 ; A[14]·B[27] → C[41]
    clr  r3
    add  r2, r0                 ; C[41] + low
    adc  r4, r1                 ; C[42] + high
    adc  r3, r5                 ; C[43] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[15]·B[26] → C[41]
    add  r2, r0                 ; C[41] + low
    adc  r4, r1                 ; C[42] + high
    adc  r3, r5                 ; C[43] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[16]·B[25] → C[41]
    add  r2, r0                 ; C[41] + low
    adc  r4, r1                 ; C[42] + high
    adc  r3, r5                 ; C[43] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[17]·B[24] → C[41]
    add  r2, r0                 ; C[41] + low
    adc  r4, r1                 ; C[42] + high
    adc  r3, r5                 ; C[43] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[18]·B[23] → C[41]
    add  r2, r0                 ; C[41] + low
    adc  r4, r1                 ; C[42] + high
    adc  r3, r5                 ; C[43] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[19]·B[22] → C[41]
    add  r2, r0                 ; C[41] + low
    adc  r4, r1                 ; C[42] + high
    adc  r3, r5                 ; C[43] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[20]·B[21] → C[41]
    add  r2, r0                 ; C[41] + low
    adc  r4, r1                 ; C[42] + high
    adc  r3, r5                 ; C[43] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[21]·B[20] → C[41]
    add  r2, r0                 ; C[41] + low
    adc  r4, r1                 ; C[42] + high
    adc  r3, r5                 ; C[43] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[22]·B[19] → C[41]
    add  r2, r0                 ; C[41] + low
    adc  r4, r1                 ; C[42] + high
    adc  r3, r5                 ; C[43] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[23]·B[18] → C[41]
    add  r2, r0                 ; C[41] + low
    adc  r4, r1                 ; C[42] + high
    adc  r3, r5                 ; C[43] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[24]·B[17] → C[41]
    add  r2, r0                 ; C[41] + low
    adc  r4, r1                 ; C[42] + high
    adc  r3, r5                 ; C[43] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[25]·B[16] → C[41]
    add  r2, r0                 ; C[41] + low
    adc  r4, r1                 ; C[42] + high
    adc  r3, r5                 ; C[43] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[26]·B[15] → C[41]
    add  r2, r0                 ; C[41] + low
    adc  r4, r1                 ; C[42] + high
    adc  r3, r5                 ; C[43] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+14               ; B[14]
    mul  r6, r7                 ; A[27]·B[14] → C[41]
    add  r2, r0                 ; C[41] + low
    adc  r4, r1                 ; C[42] + high
    adc  r3, r5                 ; C[43] + carry
    st   X+, r2                 ; R[41]
mp224_mul_product_scanning.column42: ; the products that belong at C[42]
    ldd  r2, Z+15               ; A[15]
    ldd  r6, Y+27               ; B[27]
    mul  r2, r6                 ; A[15]·B[27] → C[42]
    clr  r2
    add  r4, r0                 ; C[42] + low
    adc  r3, r1                 ; C[43] + high
    adc  r2, r5                 ; C[44] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[16]·B[26] → C[42]
    add  r4, r0                 ; C[42] + low
    adc  r3, r1                 ; C[43] + high
    adc  r2, r5                 ; C[44] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[17]·B[25] → C[42]
    add  r4, r0                 ; C[42] + low
    adc  r3, r1                 ; C[43] + high
    adc  r2, r5                 ; C[44] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[18]·B[24] → C[42]
    add  r4, r0                 ; C[42] + low
    adc  r3, r1                 ; C[43] + high
    adc  r2, r5                 ; C[44] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[19]·B[23] → C[42]
    add  r4, r0                 ; C[42] + low
    adc  r3, r1                 ; C[43] + high
    adc  r2, r5                 ; C[44] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[20]·B[22] → C[42]
    add  r4, r0                 ; C[42] + low
    adc  r3, r1                 ; C[43] + high
    adc  r2, r5                 ; C[44] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[21]·B[21] → C[42]
    add  r4, r0                 ; C[42] + low
    adc  r3, r1                 ; C[43] + high
    adc  r2, r5                 ; C[44] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[22]·B[20] → C[42]
    add  r4, r0                 ; C[42] + low
    adc  r3, r1                 ; C[43] + high
    adc  r2, r5                 ; C[44] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[23]·B[19] → C[42]
    add  r4, r0                 ; C[42] + low
    adc  r3, r1                 ; C[43] + high
    adc  r2, r5                 ; C[44] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[24]·B[18] → C[42]
    add  r4, r0                 ; C[42] + low
    adc  r3, r1                 ; C[43] + high
    adc  r2, r5                 ; C[44] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[25]·B[17] → C[42]
    add  r4, r0                 ; C[42] + low
    adc  r3, r1                 ; C[43] + high
    adc  r2, r5                 ; C[44] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[26]·B[16] → C[42]
    add  r4, r0                 ; C[42] + low
    adc  r3, r1                 ; C[43] + high
    adc  r2, r5                 ; C[44] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+15               ; B[15]
    mul  r6, r7                 ; A[27]·B[15] → C[42]
    add  r4, r0                 ; C[42] + low
    adc  r3, r1                 ; C[43] + high
    adc  r2, r5                 ; C[44] + carry
    st   X+, r4                 ; R[42]
mp224_mul_product_scanning.column43: ; the products that belong at C[43]
    ldd  r4, Z+16               ; A[16]
    ldd  r6, Y+27               ; B[27]
    mul  r4, r6                 ; A[16]·B[27] → C[43]
    clr  r4
    add  r3, r0                 ; C[43] + low
    adc  r2, r1                 ; C[44] + high
    adc  r4, r5                 ; C[45] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[17]·B[26] → C[43]
    add  r3, r0                 ; C[43] + low
    adc  r2, r1                 ; C[44] + high
    adc  r4, r5                 ; C[45] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[18]·B[25] → C[43]
    add  r3, r0                 ; C[43] + low
    adc  r2, r1                 ; C[44] + high
    adc  r4, r5                 ; C[45] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[19]·B[24] → C[43]
    add  r3, r0                 ; C[43] + low
    adc  r2, r1                 ; C[44] + high
    adc  r4, r5                 ; C[45] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[20]·B[23] → C[43]
    add  r3, r0                 ; C[43] + low
    adc  r2, r1                 ; C[44] + high
    adc  r4, r5                 ; C[45] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[21]·B[22] → C[43]
    add  r3, r0                 ; C[43] + low
    adc  r2, r1                 ; C[44] + high
    adc  r4, r5                 ; C[45] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[22]·B[21] → C[43]
    add  r3, r0                 ; C[43] + low
    adc  r2, r1                 ; C[44] + high
    adc  r4, r5                 ; C[45] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[23]·B[20] → C[43]
    add  r3, r0                 ; C[43] + low
    adc  r2, r1                 ; C[44] + high
    adc  r4, r5                 ; C[45] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[24]·B[19] → C[43]
    add  r3, r0                 ; C[43] + low
    adc  r2, r1                 ; C[44] + high
    adc  r4, r5                 ; C[45] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[25]·B[18] → C[43]
    add  r3, r0                 ; C[43] + low
    adc  r2, r1                 ; C[44] + high
    adc  r4, r5                 ; C[45] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[26]·B[17] → C[43]
    add  r3, r0                 ; C[43] + low
    adc  r2, r1                 ; C[44] + high
    adc  r4, r5                 ; C[45] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+16               ; B[16]
    mul  r6, r7                 ; A[27]·B[16] → C[43]
    add  r3, r0                 ; C[43] + low
    adc  r2, r1                 ; C[44] + high
    adc  r4, r5                 ; C[45] + carry
    st   X+, r3                 ; R[43]
mp224_mul_product_scanning.column44: ; the products that belong at C[44]
    ldd  r3, Z+17               ; A[17]
    ldd  r6, Y+27               ; B[27]
    mul  r3, r6                 ; A[17]·B[27] → C[44]
    clr  r3
    add  r2, r0                 ; C[44] + low
    adc  r4, r1                 ; C[45] + high
    adc  r3, r5                 ; C[46] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[18]·B[26] → C[44]
    add  r2, r0                 ; C[44] + low
    adc  r4, r1                 ; C[45] + high
    adc  r3, r5                 ; C[46] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[19]·B[25] → C[44]
    add  r2, r0                 ; C[44] + low
    adc  r4, r1                 ; C[45] + high
    adc  r3, r5                 ; C[46] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[20]·B[24] → C[44]
    add  r2, r0                 ; C[44] + low
    adc  r4, r1                 ; C[45] + high
    adc  r3, r5                 ; C[46] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[21]·B[23] → C[44]
    add  r2, r0                 ; C[44] + low
    adc  r4, r1                 ; C[45] + high
    adc  r3, r5                 ; C[46] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[22]·B[22] → C[44]
    add  r2, r0                 ; C[44] + low
    adc  r4, r1                 ; C[45] + high
    adc  r3, r5                 ; C[46] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[23]·B[21] → C[44]
    add  r2, r0                 ; C[44] + low
    adc  r4, r1                 ; C[45] + high
    adc  r3, r5                 ; C[46] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[24]·B[20] → C[44]
    add  r2, r0                 ; C[44] + low
    adc  r4, r1                 ; C[45] + high
    adc  r3, r5                 ; C[46] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[25]·B[19] → C[44]
    add  r2, r0                 ; C[44] + low
    adc  r4, r1                 ; C[45] + high
    adc  r3, r5                 ; C[46] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[26]·B[18] → C[44]
    add  r2, r0                 ; C[44] + low
    adc  r4, r1                 ; C[45] + high
    adc  r3, r5                 ; C[46] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+17               ; B[17]
    mul  r6, r7                 ; A[27]·B[17] → C[44]
    add  r2, r0                 ; C[44] + low
    adc  r4, r1                 ; C[45] + high
    adc  r3, r5                 ; C[46] + carry
    st   X+, r2                 ; R[44]
mp224_mul_product_scanning.column45: ; the products that belong at C[45]
    ldd  r2, Z+18               ; A[18]
    ldd  r6, Y+27               ; B[27]
    mul  r2, r6                 ; A[18]·B[27] → C[45]
    clr  r2
    add  r4, r0                 ; C[45] + low
    adc  r3, r1                 ; C[46] + high
    adc  r2, r5                 ; C[47] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[19]·B[26] → C[45]
    add  r4, r0                 ; C[45] + low
    adc  r3, r1                 ; C[46] + high
    adc  r2, r5                 ; C[47] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[20]·B[25] → C[45]
    add  r4, r0                 ; C[45] + low
    adc  r3, r1                 ; C[46] + high
    adc  r2, r5                 ; C[47] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[21]·B[24] → C[45]
    add  r4, r0                 ; C[45] + low
    adc  r3, r1                 ; C[46] + high
    adc  r2, r5                 ; C[47] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[22]·B[23] → C[45]
    add  r4, r0                 ; C[45] + low
    adc  r3, r1                 ; C[46] + high
    adc  r2, r5                 ; C[47] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[23]·B[22] → C[45]
    add  r4, r0                 ; C[45] + low
    adc  r3, r1                 ; C[46] + high
    adc  r2, r5                 ; C[47] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[24]·B[21] → C[45]
    add  r4, r0                 ; C[45] + low
    adc  r3, r1                 ; C[46] + high
    adc  r2, r5                 ; C[47] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[25]·B[20] → C[45]
    add  r4, r0                 ; C[45] + low
    adc  r3, r1                 ; C[46] + high
    adc  r2, r5                 ; C[47] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[26]·B[19] → C[45]
    add  r4, r0                 ; C[45] + low
    adc  r3, r1                 ; C[46] + high
    adc  r2, r5                 ; C[47] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+18               ; B[18]
    mul  r6, r7                 ; A[27]·B[18] → C[45]
    add  r4, r0                 ; C[45] + low
    adc  r3, r1                 ; C[46] + high
    adc  r2, r5                 ; C[47] + carry
    st   X+, r4                 ; R[45]
mp224_mul_product_scanning.column46: ; the products that belong at C[46]
    ldd  r4, Z+19               ; A[19]
    ldd  r6, Y+27               ; B[27]
    mul  r4, r6                 ; A[19]·B[27] → C[46]
    clr  r4
    add  r3, r0                 ; C[46] + low
    adc  r2, r1                 ; C[47] + high
    adc  r4, r5                 ; C[48] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[20]·B[26] → C[46]
    add  r3, r0                 ; C[46] + low
    adc  r2, r1                 ; C[47] + high
    adc  r4, r5                 ; C[48] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[21]·B[25] → C[46]
    add  r3, r0                 ; C[46] + low
    adc  r2, r1                 ; C[47] + high
    adc  r4, r5                 ; C[48] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[22]·B[24] → C[46]
    add  r3, r0                 ; C[46] + low
    adc  r2, r1                 ; C[47] + high
    adc  r4, r5                 ; C[48] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[23]·B[23] → C[46]
    add  r3, r0                 ; C[46] + low
    adc  r2, r1                 ; C[47] + high
    adc  r4, r5                 ; C[48] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[24]·B[22] → C[46]
    add  r3, r0                 ; C[46] + low
    adc  r2, r1                 ; C[47] + high
    adc  r4, r5                 ; C[48] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[25]·B[21] → C[46]
    add  r3, r0                 ; C[46] + low
    adc  r2, r1                 ; C[47] + high
    adc  r4, r5                 ; C[48] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[26]·B[20] → C[46]
    add  r3, r0                 ; C[46] + low
    adc  r2, r1                 ; C[47] + high
    adc  r4, r5                 ; C[48] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+19               ; B[19]
    mul  r6, r7                 ; A[27]·B[19] → C[46]
    add  r3, r0                 ; C[46] + low
    adc  r2, r1                 ; C[47] + high
    adc  r4, r5                 ; C[48] + carry
    st   X+, r3                 ; R[46]
mp224_mul_product_scanning.column47: ; the products that belong at C[47]
    ldd  r3, Z+20               ; A[20]
    ldd  r6, Y+27               ; B[27]
    mul  r3, r6                 ; A[20]·B[27] → C[47]
    clr  r3
    add  r2, r0                 ; C[47] + low
    adc  r4, r1                 ; C[48] + high
    adc  r3, r5                 ; C[49] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[21]·B[26] → C[47]
    add  r2, r0                 ; C[47] + low
    adc  r4, r1                 ; C[48] + high
    adc  r3, r5                 ; C[49] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[22]·B[25] → C[47]
    add  r2, r0                 ; C[47] + low
    adc  r4, r1                 ; C[48] + high
    adc  r3, r5                 ; C[49] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[23]·B[24] → C[47]
    add  r2, r0                 ; C[47] + low
    adc  r4, r1                 ; C[48] + high
    adc  r3, r5                 ; C[49] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[24]·B[23] → C[47]
    add  r2, r0                 ; C[47] + low
    adc  r4, r1                 ; C[48] + high
    adc  r3, r5                 ; C[49] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[25]·B[22] → C[47]
    add  r2, r0                 ; C[47] + low
    adc  r4, r1                 ; C[48] + high
    adc  r3, r5                 ; C[49] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[26]·B[21] → C[47]
    add  r2, r0                 ; C[47] + low
    adc  r4, r1                 ; C[48] + high
    adc  r3, r5                 ; C[49] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+20               ; B[20]
    mul  r6, r7                 ; A[27]·B[20] → C[47]
    add  r2, r0                 ; C[47] + low
    adc  r4, r1                 ; C[48] + high
    adc  r3, r5                 ; C[49] + carry
    st   X+, r2                 ; R[47]
mp224_mul_product_scanning.column48: ; the products that belong at C[48]
    ldd  r2, Z+21               ; A[21]
    ldd  r6, Y+27               ; B[27]
    mul  r2, r6                 ; A[21]·B[27] → C[48]
    clr  r2
    add  r4, r0                 ; C[48] + low
    adc  r3, r1                 ; C[49] + high
    adc  r2, r5                 ; C[50] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[22]·B[26] → C[48]
    add  r4, r0                 ; C[48] + low
    adc  r3, r1                 ; C[49] + high
    adc  r2, r5                 ; C[50] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[23]·B[25] → C[48]
    add  r4, r0                 ; C[48] + low
    adc  r3, r1                 ; C[49] + high
    adc  r2, r5                 ; C[50] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[24]·B[24] → C[48]
    add  r4, r0                 ; C[48] + low
    adc  r3, r1                 ; C[49] + high
    adc  r2, r5                 ; C[50] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[25]·B[23] → C[48]
    add  r4, r0                 ; C[48] + low
    adc  r3, r1                 ; C[49] + high
    adc  r2, r5                 ; C[50] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[26]·B[22] → C[48]
    add  r4, r0                 ; C[48] + low
    adc  r3, r1                 ; C[49] + high
    adc  r2, r5                 ; C[50] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+21               ; B[21]
    mul  r6, r7                 ; A[27]·B[21] → C[48]
    add  r4, r0                 ; C[48] + low
    adc  r3, r1                 ; C[49] + high
    adc  r2, r5                 ; C[50] + carry
    st   X+, r4                 ; R[48]
mp224_mul_product_scanning.column49: ; the products that belong at C[49]
    ldd  r4, Z+22               ; A[22]
    ldd  r6, Y+27               ; B[27]
    mul  r4, r6                 ; A[22]·B[27] → C[49]
    clr  r4
    add  r3, r0                 ; C[49] + low
    adc  r2, r1                 ; C[50] + high
    adc  r4, r5                 ; C[51] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[23]·B[26] → C[49]
    add  r3, r0                 ; C[49] + low
    adc  r2, r1                 ; C[50] + high
    adc  r4, r5                 ; C[51] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[24]·B[25] → C[49]
    add  r3, r0                 ; C[49] + low
    adc  r2, r1                 ; C[50] + high
    adc  r4, r5                 ; C[51] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[25]·B[24] → C[49]
    add  r3, r0                 ; C[49] + low
    adc  r2, r1                 ; C[50] + high
    adc  r4, r5                 ; C[51] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[26]·B[23] → C[49]
    add  r3, r0                 ; C[49] + low
    adc  r2, r1                 ; C[50] + high
    adc  r4, r5                 ; C[51] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+22               ; B[22]
    mul  r6, r7                 ; A[27]·B[22] → C[49]
    add  r3, r0                 ; C[49] + low
    adc  r2, r1                 ; C[50] + high
    adc  r4, r5                 ; C[51] + carry
    st   X+, r3                 ; R[49]
mp224_mul_product_scanning.column50: ; the products that belong at C[50]
    ldd  r3, Z+23               ; A[23]
    ldd  r6, Y+27               ; B[27]
    mul  r3, r6                 ; A[23]·B[27] → C[50]
    clr  r3
    add  r2, r0                 ; C[50] + low
    adc  r4, r1                 ; C[51] + high
    adc  r3, r5                 ; C[52] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[24]·B[26] → C[50]
    add  r2, r0                 ; C[50] + low
    adc  r4, r1                 ; C[51] + high
    adc  r3, r5                 ; C[52] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[25]·B[25] → C[50]
    add  r2, r0                 ; C[50] + low
    adc  r4, r1                 ; C[51] + high
    adc  r3, r5                 ; C[52] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[26]·B[24] → C[50]
    add  r2, r0                 ; C[50] + low
    adc  r4, r1                 ; C[51] + high
    adc  r3, r5                 ; C[52] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+23               ; B[23]
    mul  r6, r7                 ; A[27]·B[23] → C[50]
    add  r2, r0                 ; C[50] + low
    adc  r4, r1                 ; C[51] + high
    adc  r3, r5                 ; C[52] + carry
    st   X+, r2                 ; R[50]
mp224_mul_product_scanning.column51: ; the products that belong at C[51]
    ldd  r2, Z+24               ; A[24]
    ldd  r6, Y+27               ; B[27]
    mul  r2, r6                 ; A[24]·B[27] → C[51]
    clr  r2
    add  r4, r0                 ; C[51] + low
    adc  r3, r1                 ; C[52] + high
    adc  r2, r5                 ; C[53] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[25]·B[26] → C[51]
    add  r4, r0                 ; C[51] + low
    adc  r3, r1                 ; C[52] + high
    adc  r2, r5                 ; C[53] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[26]·B[25] → C[51]
    add  r4, r0                 ; C[51] + low
    adc  r3, r1                 ; C[52] + high
    adc  r2, r5                 ; C[53] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+24               ; B[24]
    mul  r6, r7                 ; A[27]·B[24] → C[51]
    add  r4, r0                 ; C[51] + low
    adc  r3, r1                 ; C[52] + high
    adc  r2, r5                 ; C[53] + carry
    st   X+, r4                 ; R[51]
mp224_mul_product_scanning.column52: ; the products that belong at C[52]
    ldd  r4, Z+25               ; A[25]
    ldd  r6, Y+27               ; B[27]
    mul  r4, r6                 ; A[25]·B[27] → C[52]
    clr  r4
    add  r3, r0                 ; C[52] + low
    adc  r2, r1                 ; C[53] + high
    adc  r4, r5                 ; C[54] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[26]·B[26] → C[52]
    add  r3, r0                 ; C[52] + low
    adc  r2, r1                 ; C[53] + high
    adc  r4, r5                 ; C[54] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+25               ; B[25]
    mul  r6, r7                 ; A[27]·B[25] → C[52]
    add  r3, r0                 ; C[52] + low
    adc  r2, r1                 ; C[53] + high
    adc  r4, r5                 ; C[54] + carry
    st   X+, r3                 ; R[52]
mp224_mul_product_scanning.column53: ; the products that belong at C[53]
    ldd  r3, Z+26               ; A[26]
    ldd  r6, Y+27               ; B[27]
    mul  r3, r6                 ; A[26]·B[27] → C[53]
    clr  r3
    add  r2, r0                 ; C[53] + low
    adc  r4, r1                 ; C[54] + high
    adc  r3, r5                 ; C[55] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r7, Y+26               ; B[26]
    mul  r6, r7                 ; A[27]·B[26] → C[53]
    add  r2, r0                 ; C[53] + low
    adc  r4, r1                 ; C[54] + high
    adc  r3, r5                 ; C[55] + carry
    st   X+, r2                 ; R[53]
mp224_mul_product_scanning.column54: ; the products that belong at C[54]
    ldd  r2, Z+27               ; A[27]
    ldd  r5, Y+27               ; B[27]
    mul  r2, r5                 ; A[27]·B[27] → C[54]
    add  r4, r0                 ; C[54] + low
    adc  r3, r1                 ; C[55] + high
    st   X+, r4                 ; R[54]
    st   X+, r3                 ; R[55]
mp224_mul_product_scanning.leave: ; restore the caller’s registers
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
    .size mp224_mul_product_scanning, . - mp224_mul_product_scanning
