; mp128_sqr_product_scanning: r = A².
; A is 16 bytes at r23:r22, and r is 32 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .section .text.mp128_sqr_product_scanning, "ax", @progbits
    .global mp128_sqr_product_scanning
    .type mp128_sqr_product_scanning, @function
mp128_sqr_product_scanning:
mp128_sqr_product_scanning.enter: ; save the caller’s registers
    push r2
    push r3
    push r4
    push r5
    push r6
    push r7
    push r8
    push r9
    movw r26, r24               ; pointer to r
    movw r30, r22               ; pointer to A
mp128_sqr_product_scanning.column0: ; the products that belong at r[0]
    ldd  r2, Z+0                ; A[0]
    mul  r2, r2                 ; A[0]·A[0] → r[0]
    movw r2, r0                 ; park it
    st   X+, r2                 ; r[0]
mp128_sqr_product_scanning.column1: ; the products that belong at r[1]
    ldd  r2, Z+1                ; A[1]
    ldd  r4, Z+0                ; A[0]
    mul  r2, r4                 ; A[1]·A[0] → r[1]
    movw r4, r0                 ; park it
    clr  r2
    lsl  r4                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r5
    rol  r2
    clr  r6
    clr  r7
    add  r3, r4                 ; r[1] + r[1]
    adc  r6, r5                 ; r[2] + r[2]
    adc  r7, r2                 ; r[3] + r[3]
    st   X+, r3                 ; r[1]
mp128_sqr_product_scanning.column2: ; the products that belong at r[2]
    ldd  r2, Z+2                ; A[2]
    ldd  r3, Z+0                ; A[0]
    mul  r2, r3                 ; A[2]·A[0] → r[2]
    movw r2, r0                 ; park it
    clr  r4
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r4
    clr  r5
    add  r6, r2                 ; r[2] + r[2]
    adc  r7, r3                 ; r[3] + r[3]
    adc  r5, r4                 ; r[4] + r[4]
    ldd  r4, Z+1                ; A[1]
    mul  r4, r4                 ; A[1]·A[1] → r[2]
    add  r6, r0                 ; r[2] + low
    adc  r7, r1                 ; r[3] + high
    clr  r4                     ; zero
    adc  r5, r4                 ; r[4] + carry
    st   X+, r6                 ; r[2]
mp128_sqr_product_scanning.column3: ; the products that belong at r[3]
    ldd  r6, Z+3                ; A[3]
    ldd  r2, Z+0                ; A[0]
    mul  r6, r2                 ; A[3]·A[0] → r[3]
    movw r2, r0                 ; park it
    ldd  r6, Z+2                ; A[2]
    ldd  r8, Z+1                ; A[1]
    mul  r6, r8                 ; A[2]·A[1] → r[3]
    clr  r6
    add  r2, r0                 ; r[3] + low
    adc  r3, r1                 ; r[4] + high
    adc  r6, r4                 ; r[5] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r6
    clr  r8
    add  r7, r2                 ; r[3] + r[3]
    adc  r5, r3                 ; r[4] + r[4]
    adc  r8, r6                 ; r[5] + r[5]
    st   X+, r7                 ; r[3]
mp128_sqr_product_scanning.column4: ; the products that belong at r[4]
    ldd  r9, Z+4                ; A[4]
    ldd  r2, Z+0                ; A[0]
    mul  r9, r2                 ; A[4]·A[0] → r[4]
    movw r2, r0                 ; park it
    ldd  r9, Z+3                ; A[3]
    ldd  r6, Z+1                ; A[1]
    mul  r9, r6                 ; A[3]·A[1] → r[4]
    clr  r9
    add  r2, r0                 ; r[4] + low
    adc  r3, r1                 ; r[5] + high
    adc  r9, r4                 ; r[6] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r9
    clr  r6
    add  r5, r2                 ; r[4] + r[4]
    adc  r8, r3                 ; r[5] + r[5]
    adc  r6, r9                 ; r[6] + r[6]
    ldd  r7, Z+2                ; A[2]
    mul  r7, r7                 ; A[2]·A[2] → r[4]
    add  r5, r0                 ; r[4] + low
    adc  r8, r1                 ; r[5] + high
    adc  r6, r4                 ; r[6] + carry
    st   X+, r5                 ; r[4]
mp128_sqr_product_scanning.column5: ; the products that belong at r[5]
    ldd  r5, Z+5                ; A[5]
    ldd  r7, Z+0                ; A[0]
    mul  r5, r7                 ; A[5]·A[0] → r[5]
    movw r2, r0                 ; park it
    ldd  r5, Z+4                ; A[4]
    ldd  r7, Z+1                ; A[1]
    mul  r5, r7                 ; A[4]·A[1] → r[5]
    clr  r5
    add  r2, r0                 ; r[5] + low
    adc  r3, r1                 ; r[6] + high
    adc  r5, r4                 ; r[7] + carry
    ldd  r7, Z+3                ; A[3]
    ldd  r9, Z+2                ; A[2]
    mul  r7, r9                 ; A[3]·A[2] → r[5]
    add  r2, r0                 ; r[5] + low
    adc  r3, r1                 ; r[6] + high
    adc  r5, r4                 ; r[7] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r7
    add  r8, r2                 ; r[5] + r[5]
    adc  r6, r3                 ; r[6] + r[6]
    adc  r7, r5                 ; r[7] + r[7]
    st   X+, r8                 ; r[5]
mp128_sqr_product_scanning.column6: ; the products that belong at r[6]
    ldd  r5, Z+6                ; A[6]
    ldd  r2, Z+0                ; A[0]
    mul  r5, r2                 ; A[6]·A[0] → r[6]
    movw r2, r0                 ; park it
    ldd  r5, Z+5                ; A[5]
    ldd  r8, Z+1                ; A[1]
    mul  r5, r8                 ; A[5]·A[1] → r[6]
    clr  r5
    add  r2, r0                 ; r[6] + low
    adc  r3, r1                 ; r[7] + high
    adc  r5, r4                 ; r[8] + carry
    ldd  r8, Z+4                ; A[4]
    ldd  r9, Z+2                ; A[2]
    mul  r8, r9                 ; A[4]·A[2] → r[6]
    add  r2, r0                 ; r[6] + low
    adc  r3, r1                 ; r[7] + high
    adc  r5, r4                 ; r[8] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r8
    add  r6, r2                 ; r[6] + r[6]
    adc  r7, r3                 ; r[7] + r[7]
    adc  r8, r5                 ; r[8] + r[8]
    ldd  r5, Z+3                ; A[3]
    mul  r5, r5                 ; A[3]·A[3] → r[6]
    add  r6, r0                 ; r[6] + low
    adc  r7, r1                 ; r[7] + high
    adc  r8, r4                 ; r[8] + carry
    st   X+, r6                 ; r[6]
mp128_sqr_product_scanning.column7: ; the products that belong at r[7]
    ldd  r5, Z+7                ; A[7]
    ldd  r6, Z+0                ; A[0]
    mul  r5, r6                 ; A[7]·A[0] → r[7]
    movw r2, r0                 ; park it
    ldd  r5, Z+6                ; A[6]
    ldd  r6, Z+1                ; A[1]
    mul  r5, r6                 ; A[6]·A[1] → r[7]
    clr  r5
    add  r2, r0                 ; r[7] + low
    adc  r3, r1                 ; r[8] + high
    adc  r5, r4                 ; r[9] + carry
    ldd  r6, Z+5                ; A[5]
    ldd  r9, Z+2                ; A[2]
    mul  r6, r9                 ; A[5]·A[2] → r[7]
    add  r2, r0                 ; r[7] + low
    adc  r3, r1                 ; r[8] + high
    adc  r5, r4                 ; r[9] + carry
    ldd  r6, Z+4                ; A[4]
    ldd  r9, Z+3                ; A[3]
    mul  r6, r9                 ; A[4]·A[3] → r[7]
    add  r2, r0                 ; r[7] + low
    adc  r3, r1                 ; r[8] + high
    adc  r5, r4                 ; r[9] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r6
    add  r7, r2                 ; r[7] + r[7]
    adc  r8, r3                 ; r[8] + r[8]
    adc  r6, r5                 ; r[9] + r[9]
    st   X+, r7                 ; r[7]
mp128_sqr_product_scanning.column8: ; the products that belong at r[8]
    ldd  r5, Z+8                ; A[8]
    ldd  r7, Z+0                ; A[0]
    mul  r5, r7                 ; A[8]·A[0] → r[8]
    movw r2, r0                 ; park it
    ldd  r5, Z+7                ; A[7]
    ldd  r7, Z+1                ; A[1]
    mul  r5, r7                 ; A[7]·A[1] → r[8]
    clr  r5
    add  r2, r0                 ; r[8] + low
    adc  r3, r1                 ; r[9] + high
    adc  r5, r4                 ; r[10] + carry
    ldd  r7, Z+6                ; A[6]
    ldd  r9, Z+2                ; A[2]
    mul  r7, r9                 ; A[6]·A[2] → r[8]
    add  r2, r0                 ; r[8] + low
    adc  r3, r1                 ; r[9] + high
    adc  r5, r4                 ; r[10] + carry
    ldd  r7, Z+5                ; A[5]
    ldd  r9, Z+3                ; A[3]
    mul  r7, r9                 ; A[5]·A[3] → r[8]
    add  r2, r0                 ; r[8] + low
    adc  r3, r1                 ; r[9] + high
    adc  r5, r4                 ; r[10] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r7
    add  r8, r2                 ; r[8] + r[8]
    adc  r6, r3                 ; r[9] + r[9]
    adc  r7, r5                 ; r[10] + r[10]
    ldd  r5, Z+4                ; A[4]
    mul  r5, r5                 ; A[4]·A[4] → r[8]
    add  r8, r0                 ; r[8] + low
    adc  r6, r1                 ; r[9] + high
    adc  r7, r4                 ; r[10] + carry
    st   X+, r8                 ; r[8]
mp128_sqr_product_scanning.column9: ; the products that belong at r[9]
    ldd  r5, Z+9                ; A[9]
    ldd  r2, Z+0                ; A[0]
    mul  r5, r2                 ; A[9]·A[0] → r[9]
    movw r2, r0                 ; park it
    ldd  r5, Z+8                ; A[8]
    ldd  r8, Z+1                ; A[1]
    mul  r5, r8                 ; A[8]·A[1] → r[9]
    clr  r5
    add  r2, r0                 ; r[9] + low
    adc  r3, r1                 ; r[10] + high
    adc  r5, r4                 ; r[11] + carry
    ldd  r8, Z+7                ; A[7]
    ldd  r9, Z+2                ; A[2]
    mul  r8, r9                 ; A[7]·A[2] → r[9]
    add  r2, r0                 ; r[9] + low
    adc  r3, r1                 ; r[10] + high
    adc  r5, r4                 ; r[11] + carry
    ldd  r8, Z+6                ; A[6]
    ldd  r9, Z+3                ; A[3]
    mul  r8, r9                 ; A[6]·A[3] → r[9]
    add  r2, r0                 ; r[9] + low
    adc  r3, r1                 ; r[10] + high
    adc  r5, r4                 ; r[11] + carry
    ldd  r8, Z+5                ; A[5]
    ldd  r9, Z+4                ; A[4]
    mul  r8, r9                 ; A[5]·A[4] → r[9]
    add  r2, r0                 ; r[9] + low
    adc  r3, r1                 ; r[10] + high
    adc  r5, r4                 ; r[11] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r8
    add  r6, r2                 ; r[9] + r[9]
    adc  r7, r3                 ; r[10] + r[10]
    adc  r8, r5                 ; r[11] + r[11]
    st   X+, r6                 ; r[9]
mp128_sqr_product_scanning.column10: ; the products that belong at r[10]
    ldd  r5, Z+10               ; A[10]
    ldd  r6, Z+0                ; A[0]
    mul  r5, r6                 ; A[10]·A[0] → r[10]
    movw r2, r0                 ; park it
    ldd  r5, Z+9                ; A[9]
    ldd  r6, Z+1                ; A[1]
    mul  r5, r6                 ; A[9]·A[1] → r[10]
    clr  r5
    add  r2, r0                 ; r[10] + low
    adc  r3, r1                 ; r[11] + high
    adc  r5, r4                 ; r[12] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r9, Z+2                ; A[2]
    mul  r6, r9                 ; A[8]·A[2] → r[10]
    add  r2, r0                 ; r[10] + low
    adc  r3, r1                 ; r[11] + high
    adc  r5, r4                 ; r[12] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r9, Z+3                ; A[3]
    mul  r6, r9                 ; A[7]·A[3] → r[10]
    add  r2, r0                 ; r[10] + low
    adc  r3, r1                 ; r[11] + high
    adc  r5, r4                 ; r[12] + carry
    ldd  r6, Z+6                ; A[6]
    ldd  r9, Z+4                ; A[4]
    mul  r6, r9                 ; A[6]·A[4] → r[10]
    add  r2, r0                 ; r[10] + low
    adc  r3, r1                 ; r[11] + high
    adc  r5, r4                 ; r[12] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r6
    add  r7, r2                 ; r[10] + r[10]
    adc  r8, r3                 ; r[11] + r[11]
    adc  r6, r5                 ; r[12] + r[12]
    ldd  r5, Z+5                ; A[5]
    mul  r5, r5                 ; A[5]·A[5] → r[10]
    add  r7, r0                 ; r[10] + low
    adc  r8, r1                 ; r[11] + high
    adc  r6, r4                 ; r[12] + carry
    st   X+, r7                 ; r[10]
mp128_sqr_product_scanning.column11: ; the products that belong at r[11]
    ldd  r5, Z+11               ; A[11]
    ldd  r7, Z+0                ; A[0]
    mul  r5, r7                 ; A[11]·A[0] → r[11]
    movw r2, r0                 ; park it
    ldd  r5, Z+10               ; A[10]
    ldd  r7, Z+1                ; A[1]
    mul  r5, r7                 ; A[10]·A[1] → r[11]
    clr  r5
    add  r2, r0                 ; r[11] + low
    adc  r3, r1                 ; r[12] + high
    adc  r5, r4                 ; r[13] + carry
    ldd  r7, Z+9                ; A[9]
    ldd  r9, Z+2                ; A[2]
    mul  r7, r9                 ; A[9]·A[2] → r[11]
    add  r2, r0                 ; r[11] + low
    adc  r3, r1                 ; r[12] + high
    adc  r5, r4                 ; r[13] + carry
    ldd  r7, Z+8                ; A[8]
    ldd  r9, Z+3                ; A[3]
    mul  r7, r9                 ; A[8]·A[3] → r[11]
    add  r2, r0                 ; r[11] + low
    adc  r3, r1                 ; r[12] + high
    adc  r5, r4                 ; r[13] + carry
    ldd  r7, Z+7                ; A[7]
    ldd  r9, Z+4                ; A[4]
    mul  r7, r9                 ; A[7]·A[4] → r[11]
    add  r2, r0                 ; r[11] + low
    adc  r3, r1                 ; r[12] + high
    adc  r5, r4                 ; r[13] + carry
    ldd  r7, Z+6                ; A[6]
    ldd  r9, Z+5                ; A[5]
    mul  r7, r9                 ; A[6]·A[5] → r[11]
    add  r2, r0                 ; r[11] + low
    adc  r3, r1                 ; r[12] + high
    adc  r5, r4                 ; r[13] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r7
    add  r8, r2                 ; r[11] + r[11]
    adc  r6, r3                 ; r[12] + r[12]
    adc  r7, r5                 ; r[13] + r[13]
    st   X+, r8                 ; r[11]
mp128_sqr_product_scanning.column12: ; the products that belong at r[12]
    ldd  r5, Z+12               ; A[12]
    ldd  r2, Z+0                ; A[0]
    mul  r5, r2                 ; A[12]·A[0] → r[12]
    movw r2, r0                 ; park it
    ldd  r5, Z+11               ; A[11]
    ldd  r8, Z+1                ; A[1]
    mul  r5, r8                 ; A[11]·A[1] → r[12]
    clr  r5
    add  r2, r0                 ; r[12] + low
    adc  r3, r1                 ; r[13] + high
    adc  r5, r4                 ; r[14] + carry
    ldd  r8, Z+10               ; A[10]
    ldd  r9, Z+2                ; A[2]
    mul  r8, r9                 ; A[10]·A[2] → r[12]
    add  r2, r0                 ; r[12] + low
    adc  r3, r1                 ; r[13] + high
    adc  r5, r4                 ; r[14] + carry
    ldd  r8, Z+9                ; A[9]
    ldd  r9, Z+3                ; A[3]
    mul  r8, r9                 ; A[9]·A[3] → r[12]
    add  r2, r0                 ; r[12] + low
    adc  r3, r1                 ; r[13] + high
    adc  r5, r4                 ; r[14] + carry
    ldd  r8, Z+8                ; A[8]
    ldd  r9, Z+4                ; A[4]
    mul  r8, r9                 ; A[8]·A[4] → r[12]
    add  r2, r0                 ; r[12] + low
    adc  r3, r1                 ; r[13] + high
    adc  r5, r4                 ; r[14] + carry
    ldd  r8, Z+7                ; A[7]
    ldd  r9, Z+5                ; A[5]
    mul  r8, r9                 ; A[7]·A[5] → r[12]
    add  r2, r0                 ; r[12] + low
    adc  r3, r1                 ; r[13] + high
    adc  r5, r4                 ; r[14] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r8
    add  r6, r2                 ; r[12] + r[12]
    adc  r7, r3                 ; r[13] + r[13]
    adc  r8, r5                 ; r[14] + r[14]
    ldd  r5, Z+6                ; A[6]
    mul  r5, r5                 ; A[6]·A[6] → r[12]
    add  r6, r0                 ; r[12] + low
    adc  r7, r1                 ; r[13] + high
    adc  r8, r4                 ; r[14] + carry
    st   X+, r6                 ; r[12]
mp128_sqr_product_scanning.column13: ; the products that belong at r[13]
    ldd  r5, Z+13               ; A[13]
    ldd  r6, Z+0                ; A[0]
    mul  r5, r6                 ; A[13]·A[0] → r[13]
    movw r2, r0                 ; park it
    ldd  r5, Z+12               ; A[12]
    ldd  r6, Z+1                ; A[1]
    mul  r5, r6                 ; A[12]·A[1] → r[13]
    clr  r5
    add  r2, r0                 ; r[13] + low
    adc  r3, r1                 ; r[14] + high
    adc  r5, r4                 ; r[15] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r9, Z+2                ; A[2]
    mul  r6, r9                 ; A[11]·A[2] → r[13]
    add  r2, r0                 ; r[13] + low
    adc  r3, r1                 ; r[14] + high
    adc  r5, r4                 ; r[15] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r9, Z+3                ; A[3]
    mul  r6, r9                 ; A[10]·A[3] → r[13]
    add  r2, r0                 ; r[13] + low
    adc  r3, r1                 ; r[14] + high
    adc  r5, r4                 ; r[15] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r9, Z+4                ; A[4]
    mul  r6, r9                 ; A[9]·A[4] → r[13]
    add  r2, r0                 ; r[13] + low
    adc  r3, r1                 ; r[14] + high
    adc  r5, r4                 ; r[15] + carry
    ldd  r6, Z+8                ; A[8]
    ldd  r9, Z+5                ; A[5]
    mul  r6, r9                 ; A[8]·A[5] → r[13]
    add  r2, r0                 ; r[13] + low
    adc  r3, r1                 ; r[14] + high
    adc  r5, r4                 ; r[15] + carry
    ldd  r6, Z+7                ; A[7]
    ldd  r9, Z+6                ; A[6]
    mul  r6, r9                 ; A[7]·A[6] → r[13]
    add  r2, r0                 ; r[13] + low
    adc  r3, r1                 ; r[14] + high
    adc  r5, r4                 ; r[15] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r6
    add  r7, r2                 ; r[13] + r[13]
    adc  r8, r3                 ; r[14] + r[14]
    adc  r6, r5                 ; r[15] + r[15]
    st   X+, r7                 ; r[13]
mp128_sqr_product_scanning.column14: ; the products that belong at r[14]
    ldd  r5, Z+14               ; A[14]
    ldd  r7, Z+0                ; A[0]
    mul  r5, r7                 ; A[14]·A[0] → r[14]
    movw r2, r0                 ; park it
    ldd  r5, Z+13               ; A[13]
    ldd  r7, Z+1                ; A[1]
    mul  r5, r7                 ; A[13]·A[1] → r[14]
    clr  r5
    add  r2, r0                 ; r[14] + low
    adc  r3, r1                 ; r[15] + high
    adc  r5, r4                 ; r[16] + carry
    ldd  r7, Z+12               ; A[12]
    ldd  r9, Z+2                ; A[2]
    mul  r7, r9                 ; A[12]·A[2] → r[14]
    add  r2, r0                 ; r[14] + low
    adc  r3, r1                 ; r[15] + high
    adc  r5, r4                 ; r[16] + carry
    ldd  r7, Z+11               ; A[11]
    ldd  r9, Z+3                ; A[3]
    mul  r7, r9                 ; A[11]·A[3] → r[14]
    add  r2, r0                 ; r[14] + low
    adc  r3, r1                 ; r[15] + high
    adc  r5, r4                 ; r[16] + carry
    ldd  r7, Z+10               ; A[10]
    ldd  r9, Z+4                ; A[4]
    mul  r7, r9                 ; A[10]·A[4] → r[14]
    add  r2, r0                 ; r[14] + low
    adc  r3, r1                 ; r[15] + high
    adc  r5, r4                 ; r[16] + carry
    ldd  r7, Z+9                ; A[9]
    ldd  r9, Z+5                ; A[5]
    mul  r7, r9                 ; A[9]·A[5] → r[14]
    add  r2, r0                 ; r[14] + low
    adc  r3, r1                 ; r[15] + high
    adc  r5, r4                 ; r[16] + carry
    ldd  r7, Z+8                ; A[8]
    ldd  r9, Z+6                ; A[6]
    mul  r7, r9                 ; A[8]·A[6] → r[14]
    add  r2, r0                 ; r[14] + low
    adc  r3, r1                 ; r[15] + high
    adc  r5, r4                 ; r[16] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r7
    add  r8, r2                 ; r[14] + r[14]
    adc  r6, r3                 ; r[15] + r[15]
    adc  r7, r5                 ; r[16] + r[16]
    ldd  r5, Z+7                ; A[7]
    mul  r5, r5                 ; A[7]·A[7] → r[14]
    add  r8, r0                 ; r[14] + low
    adc  r6, r1                 ; r[15] + high
    adc  r7, r4                 ; r[16] + carry
    st   X+, r8                 ; r[14]
mp128_sqr_product_scanning.column15: ; the products that belong at r[15]
    ldd  r5, Z+15               ; A[15]
    ldd  r2, Z+0                ; A[0]
    mul  r5, r2                 ; A[15]·A[0] → r[15]
    movw r2, r0                 ; park it
    ldd  r5, Z+14               ; A[14]
    ldd  r8, Z+1                ; A[1]
    mul  r5, r8                 ; A[14]·A[1] → r[15]
    clr  r5
    add  r2, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r5, r4                 ; r[17] + carry
    ldd  r8, Z+13               ; A[13]
    ldd  r9, Z+2                ; A[2]
    mul  r8, r9                 ; A[13]·A[2] → r[15]
    add  r2, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r5, r4                 ; r[17] + carry
    ldd  r8, Z+12               ; A[12]
    ldd  r9, Z+3                ; A[3]
    mul  r8, r9                 ; A[12]·A[3] → r[15]
    add  r2, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r5, r4                 ; r[17] + carry
    ldd  r8, Z+11               ; A[11]
    ldd  r9, Z+4                ; A[4]
    mul  r8, r9                 ; A[11]·A[4] → r[15]
    add  r2, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r5, r4                 ; r[17] + carry
    ldd  r8, Z+10               ; A[10]
    ldd  r9, Z+5                ; A[5]
    mul  r8, r9                 ; A[10]·A[5] → r[15]
    add  r2, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r5, r4                 ; r[17] + carry
    ldd  r8, Z+9                ; A[9]
    ldd  r9, Z+6                ; A[6]
    mul  r8, r9                 ; A[9]·A[6] → r[15]
    add  r2, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r5, r4                 ; r[17] + carry
    ldd  r8, Z+8                ; A[8]
    ldd  r9, Z+7                ; A[7]
    mul  r8, r9                 ; A[8]·A[7] → r[15]
    add  r2, r0                 ; r[15] + low
    adc  r3, r1                 ; r[16] + high
    adc  r5, r4                 ; r[17] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r8
    add  r6, r2                 ; r[15] + r[15]
    adc  r7, r3                 ; r[16] + r[16]
    adc  r8, r5                 ; r[17] + r[17]
    st   X+, r6                 ; r[15]
mp128_sqr_product_scanning.column16: ; the products that belong at r[16]
    ldd  r5, Z+15               ; A[15]
    ldd  r6, Z+1                ; A[1]
    mul  r5, r6                 ; A[15]·A[1] → r[16]
    movw r2, r0                 ; park it
    ldd  r5, Z+14               ; A[14]
    ldd  r6, Z+2                ; A[2]
    mul  r5, r6                 ; A[14]·A[2] → r[16]
    clr  r5
    add  r2, r0                 ; r[16] + low
    adc  r3, r1                 ; r[17] + high
    adc  r5, r4                 ; r[18] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r9, Z+3                ; A[3]
    mul  r6, r9                 ; A[13]·A[3] → r[16]
    add  r2, r0                 ; r[16] + low
    adc  r3, r1                 ; r[17] + high
    adc  r5, r4                 ; r[18] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r9, Z+4                ; A[4]
    mul  r6, r9                 ; A[12]·A[4] → r[16]
    add  r2, r0                 ; r[16] + low
    adc  r3, r1                 ; r[17] + high
    adc  r5, r4                 ; r[18] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r9, Z+5                ; A[5]
    mul  r6, r9                 ; A[11]·A[5] → r[16]
    add  r2, r0                 ; r[16] + low
    adc  r3, r1                 ; r[17] + high
    adc  r5, r4                 ; r[18] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r9, Z+6                ; A[6]
    mul  r6, r9                 ; A[10]·A[6] → r[16]
    add  r2, r0                 ; r[16] + low
    adc  r3, r1                 ; r[17] + high
    adc  r5, r4                 ; r[18] + carry
    ldd  r6, Z+9                ; A[9]
    ldd  r9, Z+7                ; A[7]
    mul  r6, r9                 ; A[9]·A[7] → r[16]
    add  r2, r0                 ; r[16] + low
    adc  r3, r1                 ; r[17] + high
    adc  r5, r4                 ; r[18] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r6
    add  r7, r2                 ; r[16] + r[16]
    adc  r8, r3                 ; r[17] + r[17]
    adc  r6, r5                 ; r[18] + r[18]
    ldd  r5, Z+8                ; A[8]
    mul  r5, r5                 ; A[8]·A[8] → r[16]
    add  r7, r0                 ; r[16] + low
    adc  r8, r1                 ; r[17] + high
    adc  r6, r4                 ; r[18] + carry
    st   X+, r7                 ; r[16]
mp128_sqr_product_scanning.column17: ; the products that belong at r[17]
    ldd  r5, Z+15               ; A[15]
    ldd  r7, Z+2                ; A[2]
    mul  r5, r7                 ; A[15]·A[2] → r[17]
    movw r2, r0                 ; park it
    ldd  r5, Z+14               ; A[14]
    ldd  r7, Z+3                ; A[3]
    mul  r5, r7                 ; A[14]·A[3] → r[17]
    clr  r5
    add  r2, r0                 ; r[17] + low
    adc  r3, r1                 ; r[18] + high
    adc  r5, r4                 ; r[19] + carry
    ldd  r7, Z+13               ; A[13]
    ldd  r9, Z+4                ; A[4]
    mul  r7, r9                 ; A[13]·A[4] → r[17]
    add  r2, r0                 ; r[17] + low
    adc  r3, r1                 ; r[18] + high
    adc  r5, r4                 ; r[19] + carry
    ldd  r7, Z+12               ; A[12]
    ldd  r9, Z+5                ; A[5]
    mul  r7, r9                 ; A[12]·A[5] → r[17]
    add  r2, r0                 ; r[17] + low
    adc  r3, r1                 ; r[18] + high
    adc  r5, r4                 ; r[19] + carry
    ldd  r7, Z+11               ; A[11]
    ldd  r9, Z+6                ; A[6]
    mul  r7, r9                 ; A[11]·A[6] → r[17]
    add  r2, r0                 ; r[17] + low
    adc  r3, r1                 ; r[18] + high
    adc  r5, r4                 ; r[19] + carry
    ldd  r7, Z+10               ; A[10]
    ldd  r9, Z+7                ; A[7]
    mul  r7, r9                 ; A[10]·A[7] → r[17]
    add  r2, r0                 ; r[17] + low
    adc  r3, r1                 ; r[18] + high
    adc  r5, r4                 ; r[19] + carry
    ldd  r7, Z+9                ; A[9]
    ldd  r9, Z+8                ; A[8]
    mul  r7, r9                 ; A[9]·A[8] → r[17]
    add  r2, r0                 ; r[17] + low
    adc  r3, r1                 ; r[18] + high
    adc  r5, r4                 ; r[19] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r7
    add  r8, r2                 ; r[17] + r[17]
    adc  r6, r3                 ; r[18] + r[18]
    adc  r7, r5                 ; r[19] + r[19]
    st   X+, r8                 ; r[17]
mp128_sqr_product_scanning.column18: ; the products that belong at r[18]
    ldd  r5, Z+15               ; A[15]
    ldd  r2, Z+3                ; A[3]
    mul  r5, r2                 ; A[15]·A[3] → r[18]
    movw r2, r0                 ; park it
    ldd  r5, Z+14               ; A[14]
    ldd  r8, Z+4                ; A[4]
    mul  r5, r8                 ; A[14]·A[4] → r[18]
    clr  r5
    add  r2, r0                 ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r5, r4                 ; r[20] + carry
    ldd  r8, Z+13               ; A[13]
    ldd  r9, Z+5                ; A[5]
    mul  r8, r9                 ; A[13]·A[5] → r[18]
    add  r2, r0                 ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r5, r4                 ; r[20] + carry
    ldd  r8, Z+12               ; A[12]
    ldd  r9, Z+6                ; A[6]
    mul  r8, r9                 ; A[12]·A[6] → r[18]
    add  r2, r0                 ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r5, r4                 ; r[20] + carry
    ldd  r8, Z+11               ; A[11]
    ldd  r9, Z+7                ; A[7]
    mul  r8, r9                 ; A[11]·A[7] → r[18]
    add  r2, r0                 ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r5, r4                 ; r[20] + carry
    ldd  r8, Z+10               ; A[10]
    ldd  r9, Z+8                ; A[8]
    mul  r8, r9                 ; A[10]·A[8] → r[18]
    add  r2, r0                 ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r5, r4                 ; r[20] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r8
    add  r6, r2                 ; r[18] + r[18]
    adc  r7, r3                 ; r[19] + r[19]
    adc  r8, r5                 ; r[20] + r[20]
    ldd  r5, Z+9                ; A[9]
    mul  r5, r5                 ; A[9]·A[9] → r[18]
    add  r6, r0                 ; r[18] + low
    adc  r7, r1                 ; r[19] + high
    adc  r8, r4                 ; r[20] + carry
    st   X+, r6                 ; r[18]
mp128_sqr_product_scanning.column19: ; the products that belong at r[19]
    ldd  r5, Z+15               ; A[15]
    ldd  r6, Z+4                ; A[4]
    mul  r5, r6                 ; A[15]·A[4] → r[19]
    movw r2, r0                 ; park it
    ldd  r5, Z+14               ; A[14]
    ldd  r6, Z+5                ; A[5]
    mul  r5, r6                 ; A[14]·A[5] → r[19]
    clr  r5
    add  r2, r0                 ; r[19] + low
    adc  r3, r1                 ; r[20] + high
    adc  r5, r4                 ; r[21] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r9, Z+6                ; A[6]
    mul  r6, r9                 ; A[13]·A[6] → r[19]
    add  r2, r0                 ; r[19] + low
    adc  r3, r1                 ; r[20] + high
    adc  r5, r4                 ; r[21] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r9, Z+7                ; A[7]
    mul  r6, r9                 ; A[12]·A[7] → r[19]
    add  r2, r0                 ; r[19] + low
    adc  r3, r1                 ; r[20] + high
    adc  r5, r4                 ; r[21] + carry
    ldd  r6, Z+11               ; A[11]
    ldd  r9, Z+8                ; A[8]
    mul  r6, r9                 ; A[11]·A[8] → r[19]
    add  r2, r0                 ; r[19] + low
    adc  r3, r1                 ; r[20] + high
    adc  r5, r4                 ; r[21] + carry
    ldd  r6, Z+10               ; A[10]
    ldd  r9, Z+9                ; A[9]
    mul  r6, r9                 ; A[10]·A[9] → r[19]
    add  r2, r0                 ; r[19] + low
    adc  r3, r1                 ; r[20] + high
    adc  r5, r4                 ; r[21] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r6
    add  r7, r2                 ; r[19] + r[19]
    adc  r8, r3                 ; r[20] + r[20]
    adc  r6, r5                 ; r[21] + r[21]
    st   X+, r7                 ; r[19]
mp128_sqr_product_scanning.column20: ; the products that belong at r[20]
    ldd  r5, Z+15               ; A[15]
    ldd  r7, Z+5                ; A[5]
    mul  r5, r7                 ; A[15]·A[5] → r[20]
    movw r2, r0                 ; park it
    ldd  r5, Z+14               ; A[14]
    ldd  r7, Z+6                ; A[6]
    mul  r5, r7                 ; A[14]·A[6] → r[20]
    clr  r5
    add  r2, r0                 ; r[20] + low
    adc  r3, r1                 ; r[21] + high
    adc  r5, r4                 ; r[22] + carry
    ldd  r7, Z+13               ; A[13]
    ldd  r9, Z+7                ; A[7]
    mul  r7, r9                 ; A[13]·A[7] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r3, r1                 ; r[21] + high
    adc  r5, r4                 ; r[22] + carry
    ldd  r7, Z+12               ; A[12]
    ldd  r9, Z+8                ; A[8]
    mul  r7, r9                 ; A[12]·A[8] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r3, r1                 ; r[21] + high
    adc  r5, r4                 ; r[22] + carry
    ldd  r7, Z+11               ; A[11]
    ldd  r9, Z+9                ; A[9]
    mul  r7, r9                 ; A[11]·A[9] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r3, r1                 ; r[21] + high
    adc  r5, r4                 ; r[22] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r7
    add  r8, r2                 ; r[20] + r[20]
    adc  r6, r3                 ; r[21] + r[21]
    adc  r7, r5                 ; r[22] + r[22]
    ldd  r5, Z+10               ; A[10]
    mul  r5, r5                 ; A[10]·A[10] → r[20]
    add  r8, r0                 ; r[20] + low
    adc  r6, r1                 ; r[21] + high
    adc  r7, r4                 ; r[22] + carry
    st   X+, r8                 ; r[20]
mp128_sqr_product_scanning.column21: ; the products that belong at r[21]
    ldd  r5, Z+15               ; A[15]
    ldd  r2, Z+6                ; A[6]
    mul  r5, r2                 ; A[15]·A[6] → r[21]
    movw r2, r0                 ; park it
    ldd  r5, Z+14               ; A[14]
    ldd  r8, Z+7                ; A[7]
    mul  r5, r8                 ; A[14]·A[7] → r[21]
    clr  r5
    add  r2, r0                 ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r5, r4                 ; r[23] + carry
    ldd  r8, Z+13               ; A[13]
    ldd  r9, Z+8                ; A[8]
    mul  r8, r9                 ; A[13]·A[8] → r[21]
    add  r2, r0                 ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r5, r4                 ; r[23] + carry
    ldd  r8, Z+12               ; A[12]
    ldd  r9, Z+9                ; A[9]
    mul  r8, r9                 ; A[12]·A[9] → r[21]
    add  r2, r0                 ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r5, r4                 ; r[23] + carry
    ldd  r8, Z+11               ; A[11]
    ldd  r9, Z+10               ; A[10]
    mul  r8, r9                 ; A[11]·A[10] → r[21]
    add  r2, r0                 ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r5, r4                 ; r[23] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r8
    add  r6, r2                 ; r[21] + r[21]
    adc  r7, r3                 ; r[22] + r[22]
    adc  r8, r5                 ; r[23] + r[23]
    st   X+, r6                 ; r[21]
mp128_sqr_product_scanning.column22: ; the products that belong at r[22]
    ldd  r5, Z+15               ; A[15]
    ldd  r6, Z+7                ; A[7]
    mul  r5, r6                 ; A[15]·A[7] → r[22]
    movw r2, r0                 ; park it
    ldd  r5, Z+14               ; A[14]
    ldd  r6, Z+8                ; A[8]
    mul  r5, r6                 ; A[14]·A[8] → r[22]
    clr  r5
    add  r2, r0                 ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    adc  r5, r4                 ; r[24] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r9, Z+9                ; A[9]
    mul  r6, r9                 ; A[13]·A[9] → r[22]
    add  r2, r0                 ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    adc  r5, r4                 ; r[24] + carry
    ldd  r6, Z+12               ; A[12]
    ldd  r9, Z+10               ; A[10]
    mul  r6, r9                 ; A[12]·A[10] → r[22]
    add  r2, r0                 ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    adc  r5, r4                 ; r[24] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r6
    add  r7, r2                 ; r[22] + r[22]
    adc  r8, r3                 ; r[23] + r[23]
    adc  r6, r5                 ; r[24] + r[24]
    ldd  r5, Z+11               ; A[11]
    mul  r5, r5                 ; A[11]·A[11] → r[22]
    add  r7, r0                 ; r[22] + low
    adc  r8, r1                 ; r[23] + high
    adc  r6, r4                 ; r[24] + carry
    st   X+, r7                 ; r[22]
mp128_sqr_product_scanning.column23: ; the products that belong at r[23]
    ldd  r5, Z+15               ; A[15]
    ldd  r7, Z+8                ; A[8]
    mul  r5, r7                 ; A[15]·A[8] → r[23]
    movw r2, r0                 ; park it
    ldd  r5, Z+14               ; A[14]
    ldd  r7, Z+9                ; A[9]
    mul  r5, r7                 ; A[14]·A[9] → r[23]
    clr  r5
    add  r2, r0                 ; r[23] + low
    adc  r3, r1                 ; r[24] + high
    adc  r5, r4                 ; r[25] + carry
    ldd  r7, Z+13               ; A[13]
    ldd  r9, Z+10               ; A[10]
    mul  r7, r9                 ; A[13]·A[10] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r3, r1                 ; r[24] + high
    adc  r5, r4                 ; r[25] + carry
    ldd  r7, Z+12               ; A[12]
    ldd  r9, Z+11               ; A[11]
    mul  r7, r9                 ; A[12]·A[11] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r3, r1                 ; r[24] + high
    adc  r5, r4                 ; r[25] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r7
    add  r8, r2                 ; r[23] + r[23]
    adc  r6, r3                 ; r[24] + r[24]
    adc  r7, r5                 ; r[25] + r[25]
    st   X+, r8                 ; r[23]
mp128_sqr_product_scanning.column24: ; the products that belong at r[24]
    ldd  r5, Z+15               ; A[15]
    ldd  r2, Z+9                ; A[9]
    mul  r5, r2                 ; A[15]·A[9] → r[24]
    movw r2, r0                 ; park it
    ldd  r5, Z+14               ; A[14]
    ldd  r8, Z+10               ; A[10]
    mul  r5, r8                 ; A[14]·A[10] → r[24]
    clr  r5
    add  r2, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r5, r4                 ; r[26] + carry
    ldd  r8, Z+13               ; A[13]
    ldd  r9, Z+11               ; A[11]
    mul  r8, r9                 ; A[13]·A[11] → r[24]
    add  r2, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r5, r4                 ; r[26] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r8
    add  r6, r2                 ; r[24] + r[24]
    adc  r7, r3                 ; r[25] + r[25]
    adc  r8, r5                 ; r[26] + r[26]
    ldd  r5, Z+12               ; A[12]
    mul  r5, r5                 ; A[12]·A[12] → r[24]
    add  r6, r0                 ; r[24] + low
    adc  r7, r1                 ; r[25] + high
    adc  r8, r4                 ; r[26] + carry
    st   X+, r6                 ; r[24]
mp128_sqr_product_scanning.column25: ; the products that belong at r[25]
    ldd  r5, Z+15               ; A[15]
    ldd  r6, Z+10               ; A[10]
    mul  r5, r6                 ; A[15]·A[10] → r[25]
    movw r2, r0                 ; park it
    ldd  r5, Z+14               ; A[14]
    ldd  r6, Z+11               ; A[11]
    mul  r5, r6                 ; A[14]·A[11] → r[25]
    clr  r5
    add  r2, r0                 ; r[25] + low
    adc  r3, r1                 ; r[26] + high
    adc  r5, r4                 ; r[27] + carry
    ldd  r6, Z+13               ; A[13]
    ldd  r9, Z+12               ; A[12]
    mul  r6, r9                 ; A[13]·A[12] → r[25]
    add  r2, r0                 ; r[25] + low
    adc  r3, r1                 ; r[26] + high
    adc  r5, r4                 ; r[27] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r6
    add  r7, r2                 ; r[25] + r[25]
    adc  r8, r3                 ; r[26] + r[26]
    adc  r6, r5                 ; r[27] + r[27]
    st   X+, r7                 ; r[25]
mp128_sqr_product_scanning.column26: ; the products that belong at r[26]
    ldd  r5, Z+15               ; A[15]
    ldd  r7, Z+11               ; A[11]
    mul  r5, r7                 ; A[15]·A[11] → r[26]
    movw r2, r0                 ; park it
    ldd  r5, Z+14               ; A[14]
    ldd  r7, Z+12               ; A[12]
    mul  r5, r7                 ; A[14]·A[12] → r[26]
    clr  r5
    add  r2, r0                 ; r[26] + low
    adc  r3, r1                 ; r[27] + high
    adc  r5, r4                 ; r[28] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r7
    add  r8, r2                 ; r[26] + r[26]
    adc  r6, r3                 ; r[27] + r[27]
    adc  r7, r5                 ; r[28] + r[28]
    ldd  r5, Z+13               ; A[13]
    mul  r5, r5                 ; A[13]·A[13] → r[26]
    add  r8, r0                 ; r[26] + low
    adc  r6, r1                 ; r[27] + high
    adc  r7, r4                 ; r[28] + carry
    st   X+, r8                 ; r[26]
mp128_sqr_product_scanning.column27: ; the products that belong at r[27]
    ldd  r5, Z+15               ; A[15]
    ldd  r2, Z+12               ; A[12]
    mul  r5, r2                 ; A[15]·A[12] → r[27]
    movw r2, r0                 ; park it
    ldd  r5, Z+14               ; A[14]
    ldd  r8, Z+13               ; A[13]
    mul  r5, r8                 ; A[14]·A[13] → r[27]
    clr  r5
    add  r2, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r5, r4                 ; r[29] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r8
    add  r6, r2                 ; r[27] + r[27]
    adc  r7, r3                 ; r[28] + r[28]
    adc  r8, r5                 ; r[29] + r[29]
    st   X+, r6                 ; r[27]
mp128_sqr_product_scanning.column28: ; the products that belong at r[28]
    ldd  r5, Z+15               ; A[15]
    ldd  r6, Z+13               ; A[13]
    mul  r5, r6                 ; A[15]·A[13] → r[28]
    movw r2, r0                 ; park it
    clr  r5
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r6
    add  r7, r2                 ; r[28] + r[28]
    adc  r8, r3                 ; r[29] + r[29]
    adc  r6, r5                 ; r[30] + r[30]
    ldd  r5, Z+14               ; A[14]
    mul  r5, r5                 ; A[14]·A[14] → r[28]
    add  r7, r0                 ; r[28] + low
    adc  r8, r1                 ; r[29] + high
    adc  r6, r4                 ; r[30] + carry
    st   X+, r7                 ; r[28]
mp128_sqr_product_scanning.column29: ; the products that belong at r[29]
    ldd  r7, Z+15               ; A[15]
    ldd  r9, Z+14               ; A[14]
    mul  r7, r9                 ; A[15]·A[14] → r[29]
    movw r2, r0                 ; park it
    clr  r7
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r7
    clr  r9
    add  r8, r2                 ; r[29] + r[29]
    adc  r6, r3                 ; r[30] + r[30]
    adc  r9, r7                 ; r[31] + r[31]
    st   X+, r8                 ; r[29]
mp128_sqr_product_scanning.column30: ; the products that belong at r[30]
    ldd  r7, Z+15               ; A[15]
    mul  r7, r7                 ; A[15]·A[15] → r[30]
    add  r6, r0                 ; r[30] + low
    adc  r9, r1                 ; r[31] + high
    st   X+, r6                 ; r[30]
    st   X+, r9                 ; r[31]
mp128_sqr_product_scanning.leave: ; restore the caller’s registers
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
    .size mp128_sqr_product_scanning, . - mp128_sqr_product_scanning
