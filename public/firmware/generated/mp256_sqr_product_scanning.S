; mp256_sqr_product_scanning: r = A².
; A is 32 bytes at r23:r22, and r is 64 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .section .text.mp256_sqr_product_scanning, "ax", @progbits
    .global mp256_sqr_product_scanning
    .type mp256_sqr_product_scanning, @function
mp256_sqr_product_scanning:
mp256_sqr_product_scanning.enter: ; save the caller’s registers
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
mp256_sqr_product_scanning.column0: ; the products that belong at r[0]
    ldd  r2, Z+0                ; A[0]
    mul  r2, r2                 ; A[0]·A[0] → r[0]
    movw r2, r0                 ; park it
    st   X+, r2                 ; r[0]
mp256_sqr_product_scanning.column1: ; the products that belong at r[1]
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
mp256_sqr_product_scanning.column2: ; the products that belong at r[2]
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
mp256_sqr_product_scanning.column3: ; the products that belong at r[3]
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
mp256_sqr_product_scanning.column4: ; the products that belong at r[4]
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
mp256_sqr_product_scanning.column5: ; the products that belong at r[5]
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
mp256_sqr_product_scanning.column6: ; the products that belong at r[6]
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
mp256_sqr_product_scanning.column7: ; the products that belong at r[7]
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
mp256_sqr_product_scanning.column8: ; the products that belong at r[8]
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
mp256_sqr_product_scanning.column9: ; the products that belong at r[9]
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
mp256_sqr_product_scanning.column10: ; the products that belong at r[10]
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
mp256_sqr_product_scanning.column11: ; the products that belong at r[11]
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
mp256_sqr_product_scanning.column12: ; the products that belong at r[12]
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
mp256_sqr_product_scanning.column13: ; the products that belong at r[13]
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
mp256_sqr_product_scanning.column14: ; the products that belong at r[14]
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
mp256_sqr_product_scanning.column15: ; the products that belong at r[15]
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
mp256_sqr_product_scanning.column16: ; the products that belong at r[16]
    ldd  r5, Z+16               ; A[16]
    ldd  r6, Z+0                ; A[0]
    mul  r5, r6                 ; A[16]·A[0] → r[16]
    movw r2, r0                 ; park it
    ldd  r5, Z+15               ; A[15]
    ldd  r6, Z+1                ; A[1]
    mul  r5, r6                 ; A[15]·A[1] → r[16]
    clr  r5
    add  r2, r0                 ; r[16] + low
    adc  r3, r1                 ; r[17] + high
    adc  r5, r4                 ; r[18] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r9, Z+2                ; A[2]
    mul  r6, r9                 ; A[14]·A[2] → r[16]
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
mp256_sqr_product_scanning.column17: ; the products that belong at r[17]
    ldd  r5, Z+17               ; A[17]
    ldd  r7, Z+0                ; A[0]
    mul  r5, r7                 ; A[17]·A[0] → r[17]
    movw r2, r0                 ; park it
    ldd  r5, Z+16               ; A[16]
    ldd  r7, Z+1                ; A[1]
    mul  r5, r7                 ; A[16]·A[1] → r[17]
    clr  r5
    add  r2, r0                 ; r[17] + low
    adc  r3, r1                 ; r[18] + high
    adc  r5, r4                 ; r[19] + carry
    ldd  r7, Z+15               ; A[15]
    ldd  r9, Z+2                ; A[2]
    mul  r7, r9                 ; A[15]·A[2] → r[17]
    add  r2, r0                 ; r[17] + low
    adc  r3, r1                 ; r[18] + high
    adc  r5, r4                 ; r[19] + carry
    ldd  r7, Z+14               ; A[14]
    ldd  r9, Z+3                ; A[3]
    mul  r7, r9                 ; A[14]·A[3] → r[17]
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
mp256_sqr_product_scanning.column18: ; the products that belong at r[18]
    ldd  r5, Z+18               ; A[18]
    ldd  r2, Z+0                ; A[0]
    mul  r5, r2                 ; A[18]·A[0] → r[18]
    movw r2, r0                 ; park it
    ldd  r5, Z+17               ; A[17]
    ldd  r8, Z+1                ; A[1]
    mul  r5, r8                 ; A[17]·A[1] → r[18]
    clr  r5
    add  r2, r0                 ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r5, r4                 ; r[20] + carry
    ldd  r8, Z+16               ; A[16]
    ldd  r9, Z+2                ; A[2]
    mul  r8, r9                 ; A[16]·A[2] → r[18]
    add  r2, r0                 ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r5, r4                 ; r[20] + carry
    ldd  r8, Z+15               ; A[15]
    ldd  r9, Z+3                ; A[3]
    mul  r8, r9                 ; A[15]·A[3] → r[18]
    add  r2, r0                 ; r[18] + low
    adc  r3, r1                 ; r[19] + high
    adc  r5, r4                 ; r[20] + carry
    ldd  r8, Z+14               ; A[14]
    ldd  r9, Z+4                ; A[4]
    mul  r8, r9                 ; A[14]·A[4] → r[18]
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
mp256_sqr_product_scanning.column19: ; the products that belong at r[19]
    ldd  r5, Z+19               ; A[19]
    ldd  r6, Z+0                ; A[0]
    mul  r5, r6                 ; A[19]·A[0] → r[19]
    movw r2, r0                 ; park it
    ldd  r5, Z+18               ; A[18]
    ldd  r6, Z+1                ; A[1]
    mul  r5, r6                 ; A[18]·A[1] → r[19]
    clr  r5
    add  r2, r0                 ; r[19] + low
    adc  r3, r1                 ; r[20] + high
    adc  r5, r4                 ; r[21] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r9, Z+2                ; A[2]
    mul  r6, r9                 ; A[17]·A[2] → r[19]
    add  r2, r0                 ; r[19] + low
    adc  r3, r1                 ; r[20] + high
    adc  r5, r4                 ; r[21] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r9, Z+3                ; A[3]
    mul  r6, r9                 ; A[16]·A[3] → r[19]
    add  r2, r0                 ; r[19] + low
    adc  r3, r1                 ; r[20] + high
    adc  r5, r4                 ; r[21] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r9, Z+4                ; A[4]
    mul  r6, r9                 ; A[15]·A[4] → r[19]
    add  r2, r0                 ; r[19] + low
    adc  r3, r1                 ; r[20] + high
    adc  r5, r4                 ; r[21] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r9, Z+5                ; A[5]
    mul  r6, r9                 ; A[14]·A[5] → r[19]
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
mp256_sqr_product_scanning.column20: ; the products that belong at r[20]
    ldd  r5, Z+20               ; A[20]
    ldd  r7, Z+0                ; A[0]
    mul  r5, r7                 ; A[20]·A[0] → r[20]
    movw r2, r0                 ; park it
    ldd  r5, Z+19               ; A[19]
    ldd  r7, Z+1                ; A[1]
    mul  r5, r7                 ; A[19]·A[1] → r[20]
    clr  r5
    add  r2, r0                 ; r[20] + low
    adc  r3, r1                 ; r[21] + high
    adc  r5, r4                 ; r[22] + carry
    ldd  r7, Z+18               ; A[18]
    ldd  r9, Z+2                ; A[2]
    mul  r7, r9                 ; A[18]·A[2] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r3, r1                 ; r[21] + high
    adc  r5, r4                 ; r[22] + carry
    ldd  r7, Z+17               ; A[17]
    ldd  r9, Z+3                ; A[3]
    mul  r7, r9                 ; A[17]·A[3] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r3, r1                 ; r[21] + high
    adc  r5, r4                 ; r[22] + carry
    ldd  r7, Z+16               ; A[16]
    ldd  r9, Z+4                ; A[4]
    mul  r7, r9                 ; A[16]·A[4] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r3, r1                 ; r[21] + high
    adc  r5, r4                 ; r[22] + carry
    ldd  r7, Z+15               ; A[15]
    ldd  r9, Z+5                ; A[5]
    mul  r7, r9                 ; A[15]·A[5] → r[20]
    add  r2, r0                 ; r[20] + low
    adc  r3, r1                 ; r[21] + high
    adc  r5, r4                 ; r[22] + carry
    ldd  r7, Z+14               ; A[14]
    ldd  r9, Z+6                ; A[6]
    mul  r7, r9                 ; A[14]·A[6] → r[20]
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
mp256_sqr_product_scanning.column21: ; the products that belong at r[21]
    ldd  r5, Z+21               ; A[21]
    ldd  r2, Z+0                ; A[0]
    mul  r5, r2                 ; A[21]·A[0] → r[21]
    movw r2, r0                 ; park it
    ldd  r5, Z+20               ; A[20]
    ldd  r8, Z+1                ; A[1]
    mul  r5, r8                 ; A[20]·A[1] → r[21]
    clr  r5
    add  r2, r0                 ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r5, r4                 ; r[23] + carry
    ldd  r8, Z+19               ; A[19]
    ldd  r9, Z+2                ; A[2]
    mul  r8, r9                 ; A[19]·A[2] → r[21]
    add  r2, r0                 ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r5, r4                 ; r[23] + carry
    ldd  r8, Z+18               ; A[18]
    ldd  r9, Z+3                ; A[3]
    mul  r8, r9                 ; A[18]·A[3] → r[21]
    add  r2, r0                 ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r5, r4                 ; r[23] + carry
    ldd  r8, Z+17               ; A[17]
    ldd  r9, Z+4                ; A[4]
    mul  r8, r9                 ; A[17]·A[4] → r[21]
    add  r2, r0                 ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r5, r4                 ; r[23] + carry
    ldd  r8, Z+16               ; A[16]
    ldd  r9, Z+5                ; A[5]
    mul  r8, r9                 ; A[16]·A[5] → r[21]
    add  r2, r0                 ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r5, r4                 ; r[23] + carry
    ldd  r8, Z+15               ; A[15]
    ldd  r9, Z+6                ; A[6]
    mul  r8, r9                 ; A[15]·A[6] → r[21]
    add  r2, r0                 ; r[21] + low
    adc  r3, r1                 ; r[22] + high
    adc  r5, r4                 ; r[23] + carry
    ldd  r8, Z+14               ; A[14]
    ldd  r9, Z+7                ; A[7]
    mul  r8, r9                 ; A[14]·A[7] → r[21]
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
mp256_sqr_product_scanning.column22: ; the products that belong at r[22]
    ldd  r5, Z+22               ; A[22]
    ldd  r6, Z+0                ; A[0]
    mul  r5, r6                 ; A[22]·A[0] → r[22]
    movw r2, r0                 ; park it
    ldd  r5, Z+21               ; A[21]
    ldd  r6, Z+1                ; A[1]
    mul  r5, r6                 ; A[21]·A[1] → r[22]
    clr  r5
    add  r2, r0                 ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    adc  r5, r4                 ; r[24] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r9, Z+2                ; A[2]
    mul  r6, r9                 ; A[20]·A[2] → r[22]
    add  r2, r0                 ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    adc  r5, r4                 ; r[24] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r9, Z+3                ; A[3]
    mul  r6, r9                 ; A[19]·A[3] → r[22]
    add  r2, r0                 ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    adc  r5, r4                 ; r[24] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r9, Z+4                ; A[4]
    mul  r6, r9                 ; A[18]·A[4] → r[22]
    add  r2, r0                 ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    adc  r5, r4                 ; r[24] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r9, Z+5                ; A[5]
    mul  r6, r9                 ; A[17]·A[5] → r[22]
    add  r2, r0                 ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    adc  r5, r4                 ; r[24] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r9, Z+6                ; A[6]
    mul  r6, r9                 ; A[16]·A[6] → r[22]
    add  r2, r0                 ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    adc  r5, r4                 ; r[24] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r9, Z+7                ; A[7]
    mul  r6, r9                 ; A[15]·A[7] → r[22]
    add  r2, r0                 ; r[22] + low
    adc  r3, r1                 ; r[23] + high
    adc  r5, r4                 ; r[24] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r9, Z+8                ; A[8]
    mul  r6, r9                 ; A[14]·A[8] → r[22]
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
mp256_sqr_product_scanning.column23: ; the products that belong at r[23]
    ldd  r5, Z+23               ; A[23]
    ldd  r7, Z+0                ; A[0]
    mul  r5, r7                 ; A[23]·A[0] → r[23]
    movw r2, r0                 ; park it
    ldd  r5, Z+22               ; A[22]
    ldd  r7, Z+1                ; A[1]
    mul  r5, r7                 ; A[22]·A[1] → r[23]
    clr  r5
    add  r2, r0                 ; r[23] + low
    adc  r3, r1                 ; r[24] + high
    adc  r5, r4                 ; r[25] + carry
    ldd  r7, Z+21               ; A[21]
    ldd  r9, Z+2                ; A[2]
    mul  r7, r9                 ; A[21]·A[2] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r3, r1                 ; r[24] + high
    adc  r5, r4                 ; r[25] + carry
    ldd  r7, Z+20               ; A[20]
    ldd  r9, Z+3                ; A[3]
    mul  r7, r9                 ; A[20]·A[3] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r3, r1                 ; r[24] + high
    adc  r5, r4                 ; r[25] + carry
    ldd  r7, Z+19               ; A[19]
    ldd  r9, Z+4                ; A[4]
    mul  r7, r9                 ; A[19]·A[4] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r3, r1                 ; r[24] + high
    adc  r5, r4                 ; r[25] + carry
    ldd  r7, Z+18               ; A[18]
    ldd  r9, Z+5                ; A[5]
    mul  r7, r9                 ; A[18]·A[5] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r3, r1                 ; r[24] + high
    adc  r5, r4                 ; r[25] + carry
    ldd  r7, Z+17               ; A[17]
    ldd  r9, Z+6                ; A[6]
    mul  r7, r9                 ; A[17]·A[6] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r3, r1                 ; r[24] + high
    adc  r5, r4                 ; r[25] + carry
    ldd  r7, Z+16               ; A[16]
    ldd  r9, Z+7                ; A[7]
    mul  r7, r9                 ; A[16]·A[7] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r3, r1                 ; r[24] + high
    adc  r5, r4                 ; r[25] + carry
    ldd  r7, Z+15               ; A[15]
    ldd  r9, Z+8                ; A[8]
    mul  r7, r9                 ; A[15]·A[8] → r[23]
    add  r2, r0                 ; r[23] + low
    adc  r3, r1                 ; r[24] + high
    adc  r5, r4                 ; r[25] + carry
    ldd  r7, Z+14               ; A[14]
    ldd  r9, Z+9                ; A[9]
    mul  r7, r9                 ; A[14]·A[9] → r[23]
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
mp256_sqr_product_scanning.column24: ; the products that belong at r[24]
    ldd  r5, Z+24               ; A[24]
    ldd  r2, Z+0                ; A[0]
    mul  r5, r2                 ; A[24]·A[0] → r[24]
    movw r2, r0                 ; park it
    ldd  r5, Z+23               ; A[23]
    ldd  r8, Z+1                ; A[1]
    mul  r5, r8                 ; A[23]·A[1] → r[24]
    clr  r5
    add  r2, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r5, r4                 ; r[26] + carry
    ldd  r8, Z+22               ; A[22]
    ldd  r9, Z+2                ; A[2]
    mul  r8, r9                 ; A[22]·A[2] → r[24]
    add  r2, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r5, r4                 ; r[26] + carry
    ldd  r8, Z+21               ; A[21]
    ldd  r9, Z+3                ; A[3]
    mul  r8, r9                 ; A[21]·A[3] → r[24]
    add  r2, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r5, r4                 ; r[26] + carry
    ldd  r8, Z+20               ; A[20]
    ldd  r9, Z+4                ; A[4]
    mul  r8, r9                 ; A[20]·A[4] → r[24]
    add  r2, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r5, r4                 ; r[26] + carry
    ldd  r8, Z+19               ; A[19]
    ldd  r9, Z+5                ; A[5]
    mul  r8, r9                 ; A[19]·A[5] → r[24]
    add  r2, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r5, r4                 ; r[26] + carry
    ldd  r8, Z+18               ; A[18]
    ldd  r9, Z+6                ; A[6]
    mul  r8, r9                 ; A[18]·A[6] → r[24]
    add  r2, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r5, r4                 ; r[26] + carry
    ldd  r8, Z+17               ; A[17]
    ldd  r9, Z+7                ; A[7]
    mul  r8, r9                 ; A[17]·A[7] → r[24]
    add  r2, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r5, r4                 ; r[26] + carry
    ldd  r8, Z+16               ; A[16]
    ldd  r9, Z+8                ; A[8]
    mul  r8, r9                 ; A[16]·A[8] → r[24]
    add  r2, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r5, r4                 ; r[26] + carry
    ldd  r8, Z+15               ; A[15]
    ldd  r9, Z+9                ; A[9]
    mul  r8, r9                 ; A[15]·A[9] → r[24]
    add  r2, r0                 ; r[24] + low
    adc  r3, r1                 ; r[25] + high
    adc  r5, r4                 ; r[26] + carry
    ldd  r8, Z+14               ; A[14]
    ldd  r9, Z+10               ; A[10]
    mul  r8, r9                 ; A[14]·A[10] → r[24]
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
mp256_sqr_product_scanning.column25: ; the products that belong at r[25]
    ldd  r5, Z+25               ; A[25]
    ldd  r6, Z+0                ; A[0]
    mul  r5, r6                 ; A[25]·A[0] → r[25]
    movw r2, r0                 ; park it
    ldd  r5, Z+24               ; A[24]
    ldd  r6, Z+1                ; A[1]
    mul  r5, r6                 ; A[24]·A[1] → r[25]
    clr  r5
    add  r2, r0                 ; r[25] + low
    adc  r3, r1                 ; r[26] + high
    adc  r5, r4                 ; r[27] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r9, Z+2                ; A[2]
    mul  r6, r9                 ; A[23]·A[2] → r[25]
    add  r2, r0                 ; r[25] + low
    adc  r3, r1                 ; r[26] + high
    adc  r5, r4                 ; r[27] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r9, Z+3                ; A[3]
    mul  r6, r9                 ; A[22]·A[3] → r[25]
    add  r2, r0                 ; r[25] + low
    adc  r3, r1                 ; r[26] + high
    adc  r5, r4                 ; r[27] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r9, Z+4                ; A[4]
    mul  r6, r9                 ; A[21]·A[4] → r[25]
    add  r2, r0                 ; r[25] + low
    adc  r3, r1                 ; r[26] + high
    adc  r5, r4                 ; r[27] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r9, Z+5                ; A[5]
    mul  r6, r9                 ; A[20]·A[5] → r[25]
    add  r2, r0                 ; r[25] + low
    adc  r3, r1                 ; r[26] + high
    adc  r5, r4                 ; r[27] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r9, Z+6                ; A[6]
    mul  r6, r9                 ; A[19]·A[6] → r[25]
    add  r2, r0                 ; r[25] + low
    adc  r3, r1                 ; r[26] + high
    adc  r5, r4                 ; r[27] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r9, Z+7                ; A[7]
    mul  r6, r9                 ; A[18]·A[7] → r[25]
    add  r2, r0                 ; r[25] + low
    adc  r3, r1                 ; r[26] + high
    adc  r5, r4                 ; r[27] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r9, Z+8                ; A[8]
    mul  r6, r9                 ; A[17]·A[8] → r[25]
    add  r2, r0                 ; r[25] + low
    adc  r3, r1                 ; r[26] + high
    adc  r5, r4                 ; r[27] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r9, Z+9                ; A[9]
    mul  r6, r9                 ; A[16]·A[9] → r[25]
    add  r2, r0                 ; r[25] + low
    adc  r3, r1                 ; r[26] + high
    adc  r5, r4                 ; r[27] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r9, Z+10               ; A[10]
    mul  r6, r9                 ; A[15]·A[10] → r[25]
    add  r2, r0                 ; r[25] + low
    adc  r3, r1                 ; r[26] + high
    adc  r5, r4                 ; r[27] + carry
    ldd  r6, Z+14               ; A[14]
    ldd  r9, Z+11               ; A[11]
    mul  r6, r9                 ; A[14]·A[11] → r[25]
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
mp256_sqr_product_scanning.column26: ; the products that belong at r[26]
    ldd  r5, Z+26               ; A[26]
    ldd  r7, Z+0                ; A[0]
    mul  r5, r7                 ; A[26]·A[0] → r[26]
    movw r2, r0                 ; park it
    ldd  r5, Z+25               ; A[25]
    ldd  r7, Z+1                ; A[1]
    mul  r5, r7                 ; A[25]·A[1] → r[26]
    clr  r5
    add  r2, r0                 ; r[26] + low
    adc  r3, r1                 ; r[27] + high
    adc  r5, r4                 ; r[28] + carry
    ldd  r7, Z+24               ; A[24]
    ldd  r9, Z+2                ; A[2]
    mul  r7, r9                 ; A[24]·A[2] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r3, r1                 ; r[27] + high
    adc  r5, r4                 ; r[28] + carry
    ldd  r7, Z+23               ; A[23]
    ldd  r9, Z+3                ; A[3]
    mul  r7, r9                 ; A[23]·A[3] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r3, r1                 ; r[27] + high
    adc  r5, r4                 ; r[28] + carry
    ldd  r7, Z+22               ; A[22]
    ldd  r9, Z+4                ; A[4]
    mul  r7, r9                 ; A[22]·A[4] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r3, r1                 ; r[27] + high
    adc  r5, r4                 ; r[28] + carry
    ldd  r7, Z+21               ; A[21]
    ldd  r9, Z+5                ; A[5]
    mul  r7, r9                 ; A[21]·A[5] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r3, r1                 ; r[27] + high
    adc  r5, r4                 ; r[28] + carry
    ldd  r7, Z+20               ; A[20]
    ldd  r9, Z+6                ; A[6]
    mul  r7, r9                 ; A[20]·A[6] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r3, r1                 ; r[27] + high
    adc  r5, r4                 ; r[28] + carry
    ldd  r7, Z+19               ; A[19]
    ldd  r9, Z+7                ; A[7]
    mul  r7, r9                 ; A[19]·A[7] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r3, r1                 ; r[27] + high
    adc  r5, r4                 ; r[28] + carry
    ldd  r7, Z+18               ; A[18]
    ldd  r9, Z+8                ; A[8]
    mul  r7, r9                 ; A[18]·A[8] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r3, r1                 ; r[27] + high
    adc  r5, r4                 ; r[28] + carry
    ldd  r7, Z+17               ; A[17]
    ldd  r9, Z+9                ; A[9]
    mul  r7, r9                 ; A[17]·A[9] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r3, r1                 ; r[27] + high
    adc  r5, r4                 ; r[28] + carry
    ldd  r7, Z+16               ; A[16]
    ldd  r9, Z+10               ; A[10]
    mul  r7, r9                 ; A[16]·A[10] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r3, r1                 ; r[27] + high
    adc  r5, r4                 ; r[28] + carry
    ldd  r7, Z+15               ; A[15]
    ldd  r9, Z+11               ; A[11]
    mul  r7, r9                 ; A[15]·A[11] → r[26]
    add  r2, r0                 ; r[26] + low
    adc  r3, r1                 ; r[27] + high
    adc  r5, r4                 ; r[28] + carry
    ldd  r7, Z+14               ; A[14]
    ldd  r9, Z+12               ; A[12]
    mul  r7, r9                 ; A[14]·A[12] → r[26]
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
mp256_sqr_product_scanning.column27: ; the products that belong at r[27]
    ldd  r5, Z+27               ; A[27]
    ldd  r2, Z+0                ; A[0]
    mul  r5, r2                 ; A[27]·A[0] → r[27]
    movw r2, r0                 ; park it
    ldd  r5, Z+26               ; A[26]
    ldd  r8, Z+1                ; A[1]
    mul  r5, r8                 ; A[26]·A[1] → r[27]
    clr  r5
    add  r2, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r5, r4                 ; r[29] + carry
    ldd  r8, Z+25               ; A[25]
    ldd  r9, Z+2                ; A[2]
    mul  r8, r9                 ; A[25]·A[2] → r[27]
    add  r2, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r5, r4                 ; r[29] + carry
    ldd  r8, Z+24               ; A[24]
    ldd  r9, Z+3                ; A[3]
    mul  r8, r9                 ; A[24]·A[3] → r[27]
    add  r2, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r5, r4                 ; r[29] + carry
    ldd  r8, Z+23               ; A[23]
    ldd  r9, Z+4                ; A[4]
    mul  r8, r9                 ; A[23]·A[4] → r[27]
    add  r2, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r5, r4                 ; r[29] + carry
    ldd  r8, Z+22               ; A[22]
    ldd  r9, Z+5                ; A[5]
    mul  r8, r9                 ; A[22]·A[5] → r[27]
    add  r2, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r5, r4                 ; r[29] + carry
    ldd  r8, Z+21               ; A[21]
    ldd  r9, Z+6                ; A[6]
    mul  r8, r9                 ; A[21]·A[6] → r[27]
    add  r2, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r5, r4                 ; r[29] + carry
    ldd  r8, Z+20               ; A[20]
    ldd  r9, Z+7                ; A[7]
    mul  r8, r9                 ; A[20]·A[7] → r[27]
    add  r2, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r5, r4                 ; r[29] + carry
    ldd  r8, Z+19               ; A[19]
    ldd  r9, Z+8                ; A[8]
    mul  r8, r9                 ; A[19]·A[8] → r[27]
    add  r2, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r5, r4                 ; r[29] + carry
    ldd  r8, Z+18               ; A[18]
    ldd  r9, Z+9                ; A[9]
    mul  r8, r9                 ; A[18]·A[9] → r[27]
    add  r2, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r5, r4                 ; r[29] + carry
    ldd  r8, Z+17               ; A[17]
    ldd  r9, Z+10               ; A[10]
    mul  r8, r9                 ; A[17]·A[10] → r[27]
    add  r2, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r5, r4                 ; r[29] + carry
    ldd  r8, Z+16               ; A[16]
    ldd  r9, Z+11               ; A[11]
    mul  r8, r9                 ; A[16]·A[11] → r[27]
    add  r2, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r5, r4                 ; r[29] + carry
    ldd  r8, Z+15               ; A[15]
    ldd  r9, Z+12               ; A[12]
    mul  r8, r9                 ; A[15]·A[12] → r[27]
    add  r2, r0                 ; r[27] + low
    adc  r3, r1                 ; r[28] + high
    adc  r5, r4                 ; r[29] + carry
    ldd  r8, Z+14               ; A[14]
    ldd  r9, Z+13               ; A[13]
    mul  r8, r9                 ; A[14]·A[13] → r[27]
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
mp256_sqr_product_scanning.column28: ; the products that belong at r[28]
    ldd  r5, Z+28               ; A[28]
    ldd  r6, Z+0                ; A[0]
    mul  r5, r6                 ; A[28]·A[0] → r[28]
    movw r2, r0                 ; park it
    ldd  r5, Z+27               ; A[27]
    ldd  r6, Z+1                ; A[1]
    mul  r5, r6                 ; A[27]·A[1] → r[28]
    clr  r5
    add  r2, r0                 ; r[28] + low
    adc  r3, r1                 ; r[29] + high
    adc  r5, r4                 ; r[30] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r9, Z+2                ; A[2]
    mul  r6, r9                 ; A[26]·A[2] → r[28]
    add  r2, r0                 ; r[28] + low
    adc  r3, r1                 ; r[29] + high
    adc  r5, r4                 ; r[30] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r9, Z+3                ; A[3]
    mul  r6, r9                 ; A[25]·A[3] → r[28]
    add  r2, r0                 ; r[28] + low
    adc  r3, r1                 ; r[29] + high
    adc  r5, r4                 ; r[30] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r9, Z+4                ; A[4]
    mul  r6, r9                 ; A[24]·A[4] → r[28]
    add  r2, r0                 ; r[28] + low
    adc  r3, r1                 ; r[29] + high
    adc  r5, r4                 ; r[30] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r9, Z+5                ; A[5]
    mul  r6, r9                 ; A[23]·A[5] → r[28]
    add  r2, r0                 ; r[28] + low
    adc  r3, r1                 ; r[29] + high
    adc  r5, r4                 ; r[30] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r9, Z+6                ; A[6]
    mul  r6, r9                 ; A[22]·A[6] → r[28]
    add  r2, r0                 ; r[28] + low
    adc  r3, r1                 ; r[29] + high
    adc  r5, r4                 ; r[30] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r9, Z+7                ; A[7]
    mul  r6, r9                 ; A[21]·A[7] → r[28]
    add  r2, r0                 ; r[28] + low
    adc  r3, r1                 ; r[29] + high
    adc  r5, r4                 ; r[30] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r9, Z+8                ; A[8]
    mul  r6, r9                 ; A[20]·A[8] → r[28]
    add  r2, r0                 ; r[28] + low
    adc  r3, r1                 ; r[29] + high
    adc  r5, r4                 ; r[30] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r9, Z+9                ; A[9]
    mul  r6, r9                 ; A[19]·A[9] → r[28]
    add  r2, r0                 ; r[28] + low
    adc  r3, r1                 ; r[29] + high
    adc  r5, r4                 ; r[30] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r9, Z+10               ; A[10]
    mul  r6, r9                 ; A[18]·A[10] → r[28]
    add  r2, r0                 ; r[28] + low
    adc  r3, r1                 ; r[29] + high
    adc  r5, r4                 ; r[30] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r9, Z+11               ; A[11]
    mul  r6, r9                 ; A[17]·A[11] → r[28]
    add  r2, r0                 ; r[28] + low
    adc  r3, r1                 ; r[29] + high
    adc  r5, r4                 ; r[30] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r9, Z+12               ; A[12]
    mul  r6, r9                 ; A[16]·A[12] → r[28]
    add  r2, r0                 ; r[28] + low
    adc  r3, r1                 ; r[29] + high
    adc  r5, r4                 ; r[30] + carry
    ldd  r6, Z+15               ; A[15]
    ldd  r9, Z+13               ; A[13]
    mul  r6, r9                 ; A[15]·A[13] → r[28]
    add  r2, r0                 ; r[28] + low
    adc  r3, r1                 ; r[29] + high
    adc  r5, r4                 ; r[30] + carry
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
mp256_sqr_product_scanning.column29: ; the products that belong at r[29]
    ldd  r5, Z+29               ; A[29]
    ldd  r7, Z+0                ; A[0]
    mul  r5, r7                 ; A[29]·A[0] → r[29]
    movw r2, r0                 ; park it
    ldd  r5, Z+28               ; A[28]
    ldd  r7, Z+1                ; A[1]
    mul  r5, r7                 ; A[28]·A[1] → r[29]
    clr  r5
    add  r2, r0                 ; r[29] + low
    adc  r3, r1                 ; r[30] + high
    adc  r5, r4                 ; r[31] + carry
    ldd  r7, Z+27               ; A[27]
    ldd  r9, Z+2                ; A[2]
    mul  r7, r9                 ; A[27]·A[2] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r3, r1                 ; r[30] + high
    adc  r5, r4                 ; r[31] + carry
    ldd  r7, Z+26               ; A[26]
    ldd  r9, Z+3                ; A[3]
    mul  r7, r9                 ; A[26]·A[3] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r3, r1                 ; r[30] + high
    adc  r5, r4                 ; r[31] + carry
    ldd  r7, Z+25               ; A[25]
    ldd  r9, Z+4                ; A[4]
    mul  r7, r9                 ; A[25]·A[4] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r3, r1                 ; r[30] + high
    adc  r5, r4                 ; r[31] + carry
    ldd  r7, Z+24               ; A[24]
    ldd  r9, Z+5                ; A[5]
    mul  r7, r9                 ; A[24]·A[5] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r3, r1                 ; r[30] + high
    adc  r5, r4                 ; r[31] + carry
    ldd  r7, Z+23               ; A[23]
    ldd  r9, Z+6                ; A[6]
    mul  r7, r9                 ; A[23]·A[6] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r3, r1                 ; r[30] + high
    adc  r5, r4                 ; r[31] + carry
    ldd  r7, Z+22               ; A[22]
    ldd  r9, Z+7                ; A[7]
    mul  r7, r9                 ; A[22]·A[7] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r3, r1                 ; r[30] + high
    adc  r5, r4                 ; r[31] + carry
    ldd  r7, Z+21               ; A[21]
    ldd  r9, Z+8                ; A[8]
    mul  r7, r9                 ; A[21]·A[8] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r3, r1                 ; r[30] + high
    adc  r5, r4                 ; r[31] + carry
    ldd  r7, Z+20               ; A[20]
    ldd  r9, Z+9                ; A[9]
    mul  r7, r9                 ; A[20]·A[9] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r3, r1                 ; r[30] + high
    adc  r5, r4                 ; r[31] + carry
    ldd  r7, Z+19               ; A[19]
    ldd  r9, Z+10               ; A[10]
    mul  r7, r9                 ; A[19]·A[10] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r3, r1                 ; r[30] + high
    adc  r5, r4                 ; r[31] + carry
    ldd  r7, Z+18               ; A[18]
    ldd  r9, Z+11               ; A[11]
    mul  r7, r9                 ; A[18]·A[11] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r3, r1                 ; r[30] + high
    adc  r5, r4                 ; r[31] + carry
    ldd  r7, Z+17               ; A[17]
    ldd  r9, Z+12               ; A[12]
    mul  r7, r9                 ; A[17]·A[12] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r3, r1                 ; r[30] + high
    adc  r5, r4                 ; r[31] + carry
    ldd  r7, Z+16               ; A[16]
    ldd  r9, Z+13               ; A[13]
    mul  r7, r9                 ; A[16]·A[13] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r3, r1                 ; r[30] + high
    adc  r5, r4                 ; r[31] + carry
    ldd  r7, Z+15               ; A[15]
    ldd  r9, Z+14               ; A[14]
    mul  r7, r9                 ; A[15]·A[14] → r[29]
    add  r2, r0                 ; r[29] + low
    adc  r3, r1                 ; r[30] + high
    adc  r5, r4                 ; r[31] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r7
    add  r8, r2                 ; r[29] + r[29]
    adc  r6, r3                 ; r[30] + r[30]
    adc  r7, r5                 ; r[31] + r[31]
    st   X+, r8                 ; r[29]
mp256_sqr_product_scanning.column30: ; the products that belong at r[30]
    ldd  r5, Z+30               ; A[30]
    ldd  r2, Z+0                ; A[0]
    mul  r5, r2                 ; A[30]·A[0] → r[30]
    movw r2, r0                 ; park it
    ldd  r5, Z+29               ; A[29]
    ldd  r8, Z+1                ; A[1]
    mul  r5, r8                 ; A[29]·A[1] → r[30]
    clr  r5
    add  r2, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r5, r4                 ; r[32] + carry
    ldd  r8, Z+28               ; A[28]
    ldd  r9, Z+2                ; A[2]
    mul  r8, r9                 ; A[28]·A[2] → r[30]
    add  r2, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r5, r4                 ; r[32] + carry
    ldd  r8, Z+27               ; A[27]
    ldd  r9, Z+3                ; A[3]
    mul  r8, r9                 ; A[27]·A[3] → r[30]
    add  r2, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r5, r4                 ; r[32] + carry
    ldd  r8, Z+26               ; A[26]
    ldd  r9, Z+4                ; A[4]
    mul  r8, r9                 ; A[26]·A[4] → r[30]
    add  r2, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r5, r4                 ; r[32] + carry
    ldd  r8, Z+25               ; A[25]
    ldd  r9, Z+5                ; A[5]
    mul  r8, r9                 ; A[25]·A[5] → r[30]
    add  r2, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r5, r4                 ; r[32] + carry
    ldd  r8, Z+24               ; A[24]
    ldd  r9, Z+6                ; A[6]
    mul  r8, r9                 ; A[24]·A[6] → r[30]
    add  r2, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r5, r4                 ; r[32] + carry
    ldd  r8, Z+23               ; A[23]
    ldd  r9, Z+7                ; A[7]
    mul  r8, r9                 ; A[23]·A[7] → r[30]
    add  r2, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r5, r4                 ; r[32] + carry
    ldd  r8, Z+22               ; A[22]
    ldd  r9, Z+8                ; A[8]
    mul  r8, r9                 ; A[22]·A[8] → r[30]
    add  r2, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r5, r4                 ; r[32] + carry
    ldd  r8, Z+21               ; A[21]
    ldd  r9, Z+9                ; A[9]
    mul  r8, r9                 ; A[21]·A[9] → r[30]
    add  r2, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r5, r4                 ; r[32] + carry
    ldd  r8, Z+20               ; A[20]
    ldd  r9, Z+10               ; A[10]
    mul  r8, r9                 ; A[20]·A[10] → r[30]
    add  r2, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r5, r4                 ; r[32] + carry
    ldd  r8, Z+19               ; A[19]
    ldd  r9, Z+11               ; A[11]
    mul  r8, r9                 ; A[19]·A[11] → r[30]
    add  r2, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r5, r4                 ; r[32] + carry
    ldd  r8, Z+18               ; A[18]
    ldd  r9, Z+12               ; A[12]
    mul  r8, r9                 ; A[18]·A[12] → r[30]
    add  r2, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r5, r4                 ; r[32] + carry
    ldd  r8, Z+17               ; A[17]
    ldd  r9, Z+13               ; A[13]
    mul  r8, r9                 ; A[17]·A[13] → r[30]
    add  r2, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r5, r4                 ; r[32] + carry
    ldd  r8, Z+16               ; A[16]
    ldd  r9, Z+14               ; A[14]
    mul  r8, r9                 ; A[16]·A[14] → r[30]
    add  r2, r0                 ; r[30] + low
    adc  r3, r1                 ; r[31] + high
    adc  r5, r4                 ; r[32] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r8
    add  r6, r2                 ; r[30] + r[30]
    adc  r7, r3                 ; r[31] + r[31]
    adc  r8, r5                 ; r[32] + r[32]
    ldd  r5, Z+15               ; A[15]
    mul  r5, r5                 ; A[15]·A[15] → r[30]
    add  r6, r0                 ; r[30] + low
    adc  r7, r1                 ; r[31] + high
    adc  r8, r4                 ; r[32] + carry
    st   X+, r6                 ; r[30]
mp256_sqr_product_scanning.column31: ; the products that belong at r[31]
    ldd  r5, Z+31               ; A[31]
    ldd  r6, Z+0                ; A[0]
    mul  r5, r6                 ; A[31]·A[0] → r[31]
    movw r2, r0                 ; park it
    ldd  r5, Z+30               ; A[30]
    ldd  r6, Z+1                ; A[1]
    mul  r5, r6                 ; A[30]·A[1] → r[31]
    clr  r5
    add  r2, r0                 ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r5, r4                 ; r[33] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r9, Z+2                ; A[2]
    mul  r6, r9                 ; A[29]·A[2] → r[31]
    add  r2, r0                 ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r5, r4                 ; r[33] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r9, Z+3                ; A[3]
    mul  r6, r9                 ; A[28]·A[3] → r[31]
    add  r2, r0                 ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r5, r4                 ; r[33] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r9, Z+4                ; A[4]
    mul  r6, r9                 ; A[27]·A[4] → r[31]
    add  r2, r0                 ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r5, r4                 ; r[33] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r9, Z+5                ; A[5]
    mul  r6, r9                 ; A[26]·A[5] → r[31]
    add  r2, r0                 ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r5, r4                 ; r[33] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r9, Z+6                ; A[6]
    mul  r6, r9                 ; A[25]·A[6] → r[31]
    add  r2, r0                 ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r5, r4                 ; r[33] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r9, Z+7                ; A[7]
    mul  r6, r9                 ; A[24]·A[7] → r[31]
    add  r2, r0                 ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r5, r4                 ; r[33] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r9, Z+8                ; A[8]
    mul  r6, r9                 ; A[23]·A[8] → r[31]
    add  r2, r0                 ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r5, r4                 ; r[33] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r9, Z+9                ; A[9]
    mul  r6, r9                 ; A[22]·A[9] → r[31]
    add  r2, r0                 ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r5, r4                 ; r[33] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r9, Z+10               ; A[10]
    mul  r6, r9                 ; A[21]·A[10] → r[31]
    add  r2, r0                 ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r5, r4                 ; r[33] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r9, Z+11               ; A[11]
    mul  r6, r9                 ; A[20]·A[11] → r[31]
    add  r2, r0                 ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r5, r4                 ; r[33] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r9, Z+12               ; A[12]
    mul  r6, r9                 ; A[19]·A[12] → r[31]
    add  r2, r0                 ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r5, r4                 ; r[33] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r9, Z+13               ; A[13]
    mul  r6, r9                 ; A[18]·A[13] → r[31]
    add  r2, r0                 ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r5, r4                 ; r[33] + carry
    ldd  r6, Z+17               ; A[17]
    ldd  r9, Z+14               ; A[14]
    mul  r6, r9                 ; A[17]·A[14] → r[31]
    add  r2, r0                 ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r5, r4                 ; r[33] + carry
    ldd  r6, Z+16               ; A[16]
    ldd  r9, Z+15               ; A[15]
    mul  r6, r9                 ; A[16]·A[15] → r[31]
    add  r2, r0                 ; r[31] + low
    adc  r3, r1                 ; r[32] + high
    adc  r5, r4                 ; r[33] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r6
    add  r7, r2                 ; r[31] + r[31]
    adc  r8, r3                 ; r[32] + r[32]
    adc  r6, r5                 ; r[33] + r[33]
    st   X+, r7                 ; r[31]
mp256_sqr_product_scanning.column32: ; the products that belong at r[32]
    ldd  r5, Z+31               ; A[31]
    ldd  r7, Z+1                ; A[1]
    mul  r5, r7                 ; A[31]·A[1] → r[32]
    movw r2, r0                 ; park it
    ldd  r5, Z+30               ; A[30]
    ldd  r7, Z+2                ; A[2]
    mul  r5, r7                 ; A[30]·A[2] → r[32]
    clr  r5
    add  r2, r0                 ; r[32] + low
    adc  r3, r1                 ; r[33] + high
    adc  r5, r4                 ; r[34] + carry
    ldd  r7, Z+29               ; A[29]
    ldd  r9, Z+3                ; A[3]
    mul  r7, r9                 ; A[29]·A[3] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r3, r1                 ; r[33] + high
    adc  r5, r4                 ; r[34] + carry
    ldd  r7, Z+28               ; A[28]
    ldd  r9, Z+4                ; A[4]
    mul  r7, r9                 ; A[28]·A[4] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r3, r1                 ; r[33] + high
    adc  r5, r4                 ; r[34] + carry
    ldd  r7, Z+27               ; A[27]
    ldd  r9, Z+5                ; A[5]
    mul  r7, r9                 ; A[27]·A[5] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r3, r1                 ; r[33] + high
    adc  r5, r4                 ; r[34] + carry
    ldd  r7, Z+26               ; A[26]
    ldd  r9, Z+6                ; A[6]
    mul  r7, r9                 ; A[26]·A[6] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r3, r1                 ; r[33] + high
    adc  r5, r4                 ; r[34] + carry
    ldd  r7, Z+25               ; A[25]
    ldd  r9, Z+7                ; A[7]
    mul  r7, r9                 ; A[25]·A[7] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r3, r1                 ; r[33] + high
    adc  r5, r4                 ; r[34] + carry
    ldd  r7, Z+24               ; A[24]
    ldd  r9, Z+8                ; A[8]
    mul  r7, r9                 ; A[24]·A[8] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r3, r1                 ; r[33] + high
    adc  r5, r4                 ; r[34] + carry
    ldd  r7, Z+23               ; A[23]
    ldd  r9, Z+9                ; A[9]
    mul  r7, r9                 ; A[23]·A[9] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r3, r1                 ; r[33] + high
    adc  r5, r4                 ; r[34] + carry
    ldd  r7, Z+22               ; A[22]
    ldd  r9, Z+10               ; A[10]
    mul  r7, r9                 ; A[22]·A[10] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r3, r1                 ; r[33] + high
    adc  r5, r4                 ; r[34] + carry
    ldd  r7, Z+21               ; A[21]
    ldd  r9, Z+11               ; A[11]
    mul  r7, r9                 ; A[21]·A[11] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r3, r1                 ; r[33] + high
    adc  r5, r4                 ; r[34] + carry
    ldd  r7, Z+20               ; A[20]
    ldd  r9, Z+12               ; A[12]
    mul  r7, r9                 ; A[20]·A[12] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r3, r1                 ; r[33] + high
    adc  r5, r4                 ; r[34] + carry
    ldd  r7, Z+19               ; A[19]
    ldd  r9, Z+13               ; A[13]
    mul  r7, r9                 ; A[19]·A[13] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r3, r1                 ; r[33] + high
    adc  r5, r4                 ; r[34] + carry
    ldd  r7, Z+18               ; A[18]
    ldd  r9, Z+14               ; A[14]
    mul  r7, r9                 ; A[18]·A[14] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r3, r1                 ; r[33] + high
    adc  r5, r4                 ; r[34] + carry
    ldd  r7, Z+17               ; A[17]
    ldd  r9, Z+15               ; A[15]
    mul  r7, r9                 ; A[17]·A[15] → r[32]
    add  r2, r0                 ; r[32] + low
    adc  r3, r1                 ; r[33] + high
    adc  r5, r4                 ; r[34] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r7
    add  r8, r2                 ; r[32] + r[32]
    adc  r6, r3                 ; r[33] + r[33]
    adc  r7, r5                 ; r[34] + r[34]
    ldd  r5, Z+16               ; A[16]
    mul  r5, r5                 ; A[16]·A[16] → r[32]
    add  r8, r0                 ; r[32] + low
    adc  r6, r1                 ; r[33] + high
    adc  r7, r4                 ; r[34] + carry
    st   X+, r8                 ; r[32]
mp256_sqr_product_scanning.column33: ; the products that belong at r[33]
    ldd  r5, Z+31               ; A[31]
    ldd  r2, Z+2                ; A[2]
    mul  r5, r2                 ; A[31]·A[2] → r[33]
    movw r2, r0                 ; park it
    ldd  r5, Z+30               ; A[30]
    ldd  r8, Z+3                ; A[3]
    mul  r5, r8                 ; A[30]·A[3] → r[33]
    clr  r5
    add  r2, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r5, r4                 ; r[35] + carry
    ldd  r8, Z+29               ; A[29]
    ldd  r9, Z+4                ; A[4]
    mul  r8, r9                 ; A[29]·A[4] → r[33]
    add  r2, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r5, r4                 ; r[35] + carry
    ldd  r8, Z+28               ; A[28]
    ldd  r9, Z+5                ; A[5]
    mul  r8, r9                 ; A[28]·A[5] → r[33]
    add  r2, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r5, r4                 ; r[35] + carry
    ldd  r8, Z+27               ; A[27]
    ldd  r9, Z+6                ; A[6]
    mul  r8, r9                 ; A[27]·A[6] → r[33]
    add  r2, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r5, r4                 ; r[35] + carry
    ldd  r8, Z+26               ; A[26]
    ldd  r9, Z+7                ; A[7]
    mul  r8, r9                 ; A[26]·A[7] → r[33]
    add  r2, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r5, r4                 ; r[35] + carry
    ldd  r8, Z+25               ; A[25]
    ldd  r9, Z+8                ; A[8]
    mul  r8, r9                 ; A[25]·A[8] → r[33]
    add  r2, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r5, r4                 ; r[35] + carry
    ldd  r8, Z+24               ; A[24]
    ldd  r9, Z+9                ; A[9]
    mul  r8, r9                 ; A[24]·A[9] → r[33]
    add  r2, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r5, r4                 ; r[35] + carry
    ldd  r8, Z+23               ; A[23]
    ldd  r9, Z+10               ; A[10]
    mul  r8, r9                 ; A[23]·A[10] → r[33]
    add  r2, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r5, r4                 ; r[35] + carry
    ldd  r8, Z+22               ; A[22]
    ldd  r9, Z+11               ; A[11]
    mul  r8, r9                 ; A[22]·A[11] → r[33]
    add  r2, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r5, r4                 ; r[35] + carry
    ldd  r8, Z+21               ; A[21]
    ldd  r9, Z+12               ; A[12]
    mul  r8, r9                 ; A[21]·A[12] → r[33]
    add  r2, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r5, r4                 ; r[35] + carry
    ldd  r8, Z+20               ; A[20]
    ldd  r9, Z+13               ; A[13]
    mul  r8, r9                 ; A[20]·A[13] → r[33]
    add  r2, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r5, r4                 ; r[35] + carry
    ldd  r8, Z+19               ; A[19]
    ldd  r9, Z+14               ; A[14]
    mul  r8, r9                 ; A[19]·A[14] → r[33]
    add  r2, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r5, r4                 ; r[35] + carry
    ldd  r8, Z+18               ; A[18]
    ldd  r9, Z+15               ; A[15]
    mul  r8, r9                 ; A[18]·A[15] → r[33]
    add  r2, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r5, r4                 ; r[35] + carry
    ldd  r8, Z+17               ; A[17]
    ldd  r9, Z+16               ; A[16]
    mul  r8, r9                 ; A[17]·A[16] → r[33]
    add  r2, r0                 ; r[33] + low
    adc  r3, r1                 ; r[34] + high
    adc  r5, r4                 ; r[35] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r8
    add  r6, r2                 ; r[33] + r[33]
    adc  r7, r3                 ; r[34] + r[34]
    adc  r8, r5                 ; r[35] + r[35]
    st   X+, r6                 ; r[33]
mp256_sqr_product_scanning.column34: ; the products that belong at r[34]
    ldd  r5, Z+31               ; A[31]
    ldd  r6, Z+3                ; A[3]
    mul  r5, r6                 ; A[31]·A[3] → r[34]
    movw r2, r0                 ; park it
    ldd  r5, Z+30               ; A[30]
    ldd  r6, Z+4                ; A[4]
    mul  r5, r6                 ; A[30]·A[4] → r[34]
    clr  r5
    add  r2, r0                 ; r[34] + low
    adc  r3, r1                 ; r[35] + high
    adc  r5, r4                 ; r[36] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r9, Z+5                ; A[5]
    mul  r6, r9                 ; A[29]·A[5] → r[34]
    add  r2, r0                 ; r[34] + low
    adc  r3, r1                 ; r[35] + high
    adc  r5, r4                 ; r[36] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r9, Z+6                ; A[6]
    mul  r6, r9                 ; A[28]·A[6] → r[34]
    add  r2, r0                 ; r[34] + low
    adc  r3, r1                 ; r[35] + high
    adc  r5, r4                 ; r[36] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r9, Z+7                ; A[7]
    mul  r6, r9                 ; A[27]·A[7] → r[34]
    add  r2, r0                 ; r[34] + low
    adc  r3, r1                 ; r[35] + high
    adc  r5, r4                 ; r[36] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r9, Z+8                ; A[8]
    mul  r6, r9                 ; A[26]·A[8] → r[34]
    add  r2, r0                 ; r[34] + low
    adc  r3, r1                 ; r[35] + high
    adc  r5, r4                 ; r[36] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r9, Z+9                ; A[9]
    mul  r6, r9                 ; A[25]·A[9] → r[34]
    add  r2, r0                 ; r[34] + low
    adc  r3, r1                 ; r[35] + high
    adc  r5, r4                 ; r[36] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r9, Z+10               ; A[10]
    mul  r6, r9                 ; A[24]·A[10] → r[34]
    add  r2, r0                 ; r[34] + low
    adc  r3, r1                 ; r[35] + high
    adc  r5, r4                 ; r[36] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r9, Z+11               ; A[11]
    mul  r6, r9                 ; A[23]·A[11] → r[34]
    add  r2, r0                 ; r[34] + low
    adc  r3, r1                 ; r[35] + high
    adc  r5, r4                 ; r[36] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r9, Z+12               ; A[12]
    mul  r6, r9                 ; A[22]·A[12] → r[34]
    add  r2, r0                 ; r[34] + low
    adc  r3, r1                 ; r[35] + high
    adc  r5, r4                 ; r[36] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r9, Z+13               ; A[13]
    mul  r6, r9                 ; A[21]·A[13] → r[34]
    add  r2, r0                 ; r[34] + low
    adc  r3, r1                 ; r[35] + high
    adc  r5, r4                 ; r[36] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r9, Z+14               ; A[14]
    mul  r6, r9                 ; A[20]·A[14] → r[34]
    add  r2, r0                 ; r[34] + low
    adc  r3, r1                 ; r[35] + high
    adc  r5, r4                 ; r[36] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r9, Z+15               ; A[15]
    mul  r6, r9                 ; A[19]·A[15] → r[34]
    add  r2, r0                 ; r[34] + low
    adc  r3, r1                 ; r[35] + high
    adc  r5, r4                 ; r[36] + carry
    ldd  r6, Z+18               ; A[18]
    ldd  r9, Z+16               ; A[16]
    mul  r6, r9                 ; A[18]·A[16] → r[34]
    add  r2, r0                 ; r[34] + low
    adc  r3, r1                 ; r[35] + high
    adc  r5, r4                 ; r[36] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r6
    add  r7, r2                 ; r[34] + r[34]
    adc  r8, r3                 ; r[35] + r[35]
    adc  r6, r5                 ; r[36] + r[36]
    ldd  r5, Z+17               ; A[17]
    mul  r5, r5                 ; A[17]·A[17] → r[34]
    add  r7, r0                 ; r[34] + low
    adc  r8, r1                 ; r[35] + high
    adc  r6, r4                 ; r[36] + carry
    st   X+, r7                 ; r[34]
mp256_sqr_product_scanning.column35: ; the products that belong at r[35]
    ldd  r5, Z+31               ; A[31]
    ldd  r7, Z+4                ; A[4]
    mul  r5, r7                 ; A[31]·A[4] → r[35]
    movw r2, r0                 ; park it
    ldd  r5, Z+30               ; A[30]
    ldd  r7, Z+5                ; A[5]
    mul  r5, r7                 ; A[30]·A[5] → r[35]
    clr  r5
    add  r2, r0                 ; r[35] + low
    adc  r3, r1                 ; r[36] + high
    adc  r5, r4                 ; r[37] + carry
    ldd  r7, Z+29               ; A[29]
    ldd  r9, Z+6                ; A[6]
    mul  r7, r9                 ; A[29]·A[6] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r3, r1                 ; r[36] + high
    adc  r5, r4                 ; r[37] + carry
    ldd  r7, Z+28               ; A[28]
    ldd  r9, Z+7                ; A[7]
    mul  r7, r9                 ; A[28]·A[7] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r3, r1                 ; r[36] + high
    adc  r5, r4                 ; r[37] + carry
    ldd  r7, Z+27               ; A[27]
    ldd  r9, Z+8                ; A[8]
    mul  r7, r9                 ; A[27]·A[8] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r3, r1                 ; r[36] + high
    adc  r5, r4                 ; r[37] + carry
    ldd  r7, Z+26               ; A[26]
    ldd  r9, Z+9                ; A[9]
    mul  r7, r9                 ; A[26]·A[9] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r3, r1                 ; r[36] + high
    adc  r5, r4                 ; r[37] + carry
    ldd  r7, Z+25               ; A[25]
    ldd  r9, Z+10               ; A[10]
    mul  r7, r9                 ; A[25]·A[10] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r3, r1                 ; r[36] + high
    adc  r5, r4                 ; r[37] + carry
    ldd  r7, Z+24               ; A[24]
    ldd  r9, Z+11               ; A[11]
    mul  r7, r9                 ; A[24]·A[11] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r3, r1                 ; r[36] + high
    adc  r5, r4                 ; r[37] + carry
    ldd  r7, Z+23               ; A[23]
    ldd  r9, Z+12               ; A[12]
    mul  r7, r9                 ; A[23]·A[12] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r3, r1                 ; r[36] + high
    adc  r5, r4                 ; r[37] + carry
    ldd  r7, Z+22               ; A[22]
    ldd  r9, Z+13               ; A[13]
    mul  r7, r9                 ; A[22]·A[13] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r3, r1                 ; r[36] + high
    adc  r5, r4                 ; r[37] + carry
    ldd  r7, Z+21               ; A[21]
    ldd  r9, Z+14               ; A[14]
    mul  r7, r9                 ; A[21]·A[14] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r3, r1                 ; r[36] + high
    adc  r5, r4                 ; r[37] + carry
    ldd  r7, Z+20               ; A[20]
    ldd  r9, Z+15               ; A[15]
    mul  r7, r9                 ; A[20]·A[15] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r3, r1                 ; r[36] + high
    adc  r5, r4                 ; r[37] + carry
    ldd  r7, Z+19               ; A[19]
    ldd  r9, Z+16               ; A[16]
    mul  r7, r9                 ; A[19]·A[16] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r3, r1                 ; r[36] + high
    adc  r5, r4                 ; r[37] + carry
    ldd  r7, Z+18               ; A[18]
    ldd  r9, Z+17               ; A[17]
    mul  r7, r9                 ; A[18]·A[17] → r[35]
    add  r2, r0                 ; r[35] + low
    adc  r3, r1                 ; r[36] + high
    adc  r5, r4                 ; r[37] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r7
    add  r8, r2                 ; r[35] + r[35]
    adc  r6, r3                 ; r[36] + r[36]
    adc  r7, r5                 ; r[37] + r[37]
    st   X+, r8                 ; r[35]
mp256_sqr_product_scanning.column36: ; the products that belong at r[36]
    ldd  r5, Z+31               ; A[31]
    ldd  r2, Z+5                ; A[5]
    mul  r5, r2                 ; A[31]·A[5] → r[36]
    movw r2, r0                 ; park it
    ldd  r5, Z+30               ; A[30]
    ldd  r8, Z+6                ; A[6]
    mul  r5, r8                 ; A[30]·A[6] → r[36]
    clr  r5
    add  r2, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r5, r4                 ; r[38] + carry
    ldd  r8, Z+29               ; A[29]
    ldd  r9, Z+7                ; A[7]
    mul  r8, r9                 ; A[29]·A[7] → r[36]
    add  r2, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r5, r4                 ; r[38] + carry
    ldd  r8, Z+28               ; A[28]
    ldd  r9, Z+8                ; A[8]
    mul  r8, r9                 ; A[28]·A[8] → r[36]
    add  r2, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r5, r4                 ; r[38] + carry
    ldd  r8, Z+27               ; A[27]
    ldd  r9, Z+9                ; A[9]
    mul  r8, r9                 ; A[27]·A[9] → r[36]
    add  r2, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r5, r4                 ; r[38] + carry
    ldd  r8, Z+26               ; A[26]
    ldd  r9, Z+10               ; A[10]
    mul  r8, r9                 ; A[26]·A[10] → r[36]
    add  r2, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r5, r4                 ; r[38] + carry
    ldd  r8, Z+25               ; A[25]
    ldd  r9, Z+11               ; A[11]
    mul  r8, r9                 ; A[25]·A[11] → r[36]
    add  r2, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r5, r4                 ; r[38] + carry
    ldd  r8, Z+24               ; A[24]
    ldd  r9, Z+12               ; A[12]
    mul  r8, r9                 ; A[24]·A[12] → r[36]
    add  r2, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r5, r4                 ; r[38] + carry
    ldd  r8, Z+23               ; A[23]
    ldd  r9, Z+13               ; A[13]
    mul  r8, r9                 ; A[23]·A[13] → r[36]
    add  r2, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r5, r4                 ; r[38] + carry
    ldd  r8, Z+22               ; A[22]
    ldd  r9, Z+14               ; A[14]
    mul  r8, r9                 ; A[22]·A[14] → r[36]
    add  r2, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r5, r4                 ; r[38] + carry
    ldd  r8, Z+21               ; A[21]
    ldd  r9, Z+15               ; A[15]
    mul  r8, r9                 ; A[21]·A[15] → r[36]
    add  r2, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r5, r4                 ; r[38] + carry
    ldd  r8, Z+20               ; A[20]
    ldd  r9, Z+16               ; A[16]
    mul  r8, r9                 ; A[20]·A[16] → r[36]
    add  r2, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r5, r4                 ; r[38] + carry
    ldd  r8, Z+19               ; A[19]
    ldd  r9, Z+17               ; A[17]
    mul  r8, r9                 ; A[19]·A[17] → r[36]
    add  r2, r0                 ; r[36] + low
    adc  r3, r1                 ; r[37] + high
    adc  r5, r4                 ; r[38] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r8
    add  r6, r2                 ; r[36] + r[36]
    adc  r7, r3                 ; r[37] + r[37]
    adc  r8, r5                 ; r[38] + r[38]
    ldd  r5, Z+18               ; A[18]
    mul  r5, r5                 ; A[18]·A[18] → r[36]
    add  r6, r0                 ; r[36] + low
    adc  r7, r1                 ; r[37] + high
    adc  r8, r4                 ; r[38] + carry
    st   X+, r6                 ; r[36]
mp256_sqr_product_scanning.column37: ; the products that belong at r[37]
    ldd  r5, Z+31               ; A[31]
    ldd  r6, Z+6                ; A[6]
    mul  r5, r6                 ; A[31]·A[6] → r[37]
    movw r2, r0                 ; park it
    ldd  r5, Z+30               ; A[30]
    ldd  r6, Z+7                ; A[7]
    mul  r5, r6                 ; A[30]·A[7] → r[37]
    clr  r5
    add  r2, r0                 ; r[37] + low
    adc  r3, r1                 ; r[38] + high
    adc  r5, r4                 ; r[39] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r9, Z+8                ; A[8]
    mul  r6, r9                 ; A[29]·A[8] → r[37]
    add  r2, r0                 ; r[37] + low
    adc  r3, r1                 ; r[38] + high
    adc  r5, r4                 ; r[39] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r9, Z+9                ; A[9]
    mul  r6, r9                 ; A[28]·A[9] → r[37]
    add  r2, r0                 ; r[37] + low
    adc  r3, r1                 ; r[38] + high
    adc  r5, r4                 ; r[39] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r9, Z+10               ; A[10]
    mul  r6, r9                 ; A[27]·A[10] → r[37]
    add  r2, r0                 ; r[37] + low
    adc  r3, r1                 ; r[38] + high
    adc  r5, r4                 ; r[39] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r9, Z+11               ; A[11]
    mul  r6, r9                 ; A[26]·A[11] → r[37]
    add  r2, r0                 ; r[37] + low
    adc  r3, r1                 ; r[38] + high
    adc  r5, r4                 ; r[39] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r9, Z+12               ; A[12]
    mul  r6, r9                 ; A[25]·A[12] → r[37]
    add  r2, r0                 ; r[37] + low
    adc  r3, r1                 ; r[38] + high
    adc  r5, r4                 ; r[39] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r9, Z+13               ; A[13]
    mul  r6, r9                 ; A[24]·A[13] → r[37]
    add  r2, r0                 ; r[37] + low
    adc  r3, r1                 ; r[38] + high
    adc  r5, r4                 ; r[39] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r9, Z+14               ; A[14]
    mul  r6, r9                 ; A[23]·A[14] → r[37]
    add  r2, r0                 ; r[37] + low
    adc  r3, r1                 ; r[38] + high
    adc  r5, r4                 ; r[39] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r9, Z+15               ; A[15]
    mul  r6, r9                 ; A[22]·A[15] → r[37]
    add  r2, r0                 ; r[37] + low
    adc  r3, r1                 ; r[38] + high
    adc  r5, r4                 ; r[39] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r9, Z+16               ; A[16]
    mul  r6, r9                 ; A[21]·A[16] → r[37]
    add  r2, r0                 ; r[37] + low
    adc  r3, r1                 ; r[38] + high
    adc  r5, r4                 ; r[39] + carry
    ldd  r6, Z+20               ; A[20]
    ldd  r9, Z+17               ; A[17]
    mul  r6, r9                 ; A[20]·A[17] → r[37]
    add  r2, r0                 ; r[37] + low
    adc  r3, r1                 ; r[38] + high
    adc  r5, r4                 ; r[39] + carry
    ldd  r6, Z+19               ; A[19]
    ldd  r9, Z+18               ; A[18]
    mul  r6, r9                 ; A[19]·A[18] → r[37]
    add  r2, r0                 ; r[37] + low
    adc  r3, r1                 ; r[38] + high
    adc  r5, r4                 ; r[39] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r6
    add  r7, r2                 ; r[37] + r[37]
    adc  r8, r3                 ; r[38] + r[38]
    adc  r6, r5                 ; r[39] + r[39]
    st   X+, r7                 ; r[37]
mp256_sqr_product_scanning.column38: ; the products that belong at r[38]
    ldd  r5, Z+31               ; A[31]
    ldd  r7, Z+7                ; A[7]
    mul  r5, r7                 ; A[31]·A[7] → r[38]
    movw r2, r0                 ; park it
    ldd  r5, Z+30               ; A[30]
    ldd  r7, Z+8                ; A[8]
    mul  r5, r7                 ; A[30]·A[8] → r[38]
    clr  r5
    add  r2, r0                 ; r[38] + low
    adc  r3, r1                 ; r[39] + high
    adc  r5, r4                 ; r[40] + carry
    ldd  r7, Z+29               ; A[29]
    ldd  r9, Z+9                ; A[9]
    mul  r7, r9                 ; A[29]·A[9] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r3, r1                 ; r[39] + high
    adc  r5, r4                 ; r[40] + carry
    ldd  r7, Z+28               ; A[28]
    ldd  r9, Z+10               ; A[10]
    mul  r7, r9                 ; A[28]·A[10] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r3, r1                 ; r[39] + high
    adc  r5, r4                 ; r[40] + carry
    ldd  r7, Z+27               ; A[27]
    ldd  r9, Z+11               ; A[11]
    mul  r7, r9                 ; A[27]·A[11] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r3, r1                 ; r[39] + high
    adc  r5, r4                 ; r[40] + carry
    ldd  r7, Z+26               ; A[26]
    ldd  r9, Z+12               ; A[12]
    mul  r7, r9                 ; A[26]·A[12] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r3, r1                 ; r[39] + high
    adc  r5, r4                 ; r[40] + carry
    ldd  r7, Z+25               ; A[25]
    ldd  r9, Z+13               ; A[13]
    mul  r7, r9                 ; A[25]·A[13] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r3, r1                 ; r[39] + high
    adc  r5, r4                 ; r[40] + carry
    ldd  r7, Z+24               ; A[24]
    ldd  r9, Z+14               ; A[14]
    mul  r7, r9                 ; A[24]·A[14] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r3, r1                 ; r[39] + high
    adc  r5, r4                 ; r[40] + carry
    ldd  r7, Z+23               ; A[23]
    ldd  r9, Z+15               ; A[15]
    mul  r7, r9                 ; A[23]·A[15] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r3, r1                 ; r[39] + high
    adc  r5, r4                 ; r[40] + carry
    ldd  r7, Z+22               ; A[22]
    ldd  r9, Z+16               ; A[16]
    mul  r7, r9                 ; A[22]·A[16] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r3, r1                 ; r[39] + high
    adc  r5, r4                 ; r[40] + carry
    ldd  r7, Z+21               ; A[21]
    ldd  r9, Z+17               ; A[17]
    mul  r7, r9                 ; A[21]·A[17] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r3, r1                 ; r[39] + high
    adc  r5, r4                 ; r[40] + carry
    ldd  r7, Z+20               ; A[20]
    ldd  r9, Z+18               ; A[18]
    mul  r7, r9                 ; A[20]·A[18] → r[38]
    add  r2, r0                 ; r[38] + low
    adc  r3, r1                 ; r[39] + high
    adc  r5, r4                 ; r[40] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r7
    add  r8, r2                 ; r[38] + r[38]
    adc  r6, r3                 ; r[39] + r[39]
    adc  r7, r5                 ; r[40] + r[40]
    ldd  r5, Z+19               ; A[19]
    mul  r5, r5                 ; A[19]·A[19] → r[38]
    add  r8, r0                 ; r[38] + low
    adc  r6, r1                 ; r[39] + high
    adc  r7, r4                 ; r[40] + carry
    st   X+, r8                 ; r[38]
mp256_sqr_product_scanning.column39: ; the products that belong at r[39]
    ldd  r5, Z+31               ; A[31]
    ldd  r2, Z+8                ; A[8]
    mul  r5, r2                 ; A[31]·A[8] → r[39]
    movw r2, r0                 ; park it
    ldd  r5, Z+30               ; A[30]
    ldd  r8, Z+9                ; A[9]
    mul  r5, r8                 ; A[30]·A[9] → r[39]
    clr  r5
    add  r2, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r5, r4                 ; r[41] + carry
    ldd  r8, Z+29               ; A[29]
    ldd  r9, Z+10               ; A[10]
    mul  r8, r9                 ; A[29]·A[10] → r[39]
    add  r2, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r5, r4                 ; r[41] + carry
    ldd  r8, Z+28               ; A[28]
    ldd  r9, Z+11               ; A[11]
    mul  r8, r9                 ; A[28]·A[11] → r[39]
    add  r2, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r5, r4                 ; r[41] + carry
    ldd  r8, Z+27               ; A[27]
    ldd  r9, Z+12               ; A[12]
    mul  r8, r9                 ; A[27]·A[12] → r[39]
    add  r2, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r5, r4                 ; r[41] + carry
    ldd  r8, Z+26               ; A[26]
    ldd  r9, Z+13               ; A[13]
    mul  r8, r9                 ; A[26]·A[13] → r[39]
    add  r2, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r5, r4                 ; r[41] + carry
    ldd  r8, Z+25               ; A[25]
    ldd  r9, Z+14               ; A[14]
    mul  r8, r9                 ; A[25]·A[14] → r[39]
    add  r2, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r5, r4                 ; r[41] + carry
    ldd  r8, Z+24               ; A[24]
    ldd  r9, Z+15               ; A[15]
    mul  r8, r9                 ; A[24]·A[15] → r[39]
    add  r2, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r5, r4                 ; r[41] + carry
    ldd  r8, Z+23               ; A[23]
    ldd  r9, Z+16               ; A[16]
    mul  r8, r9                 ; A[23]·A[16] → r[39]
    add  r2, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r5, r4                 ; r[41] + carry
    ldd  r8, Z+22               ; A[22]
    ldd  r9, Z+17               ; A[17]
    mul  r8, r9                 ; A[22]·A[17] → r[39]
    add  r2, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r5, r4                 ; r[41] + carry
    ldd  r8, Z+21               ; A[21]
    ldd  r9, Z+18               ; A[18]
    mul  r8, r9                 ; A[21]·A[18] → r[39]
    add  r2, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r5, r4                 ; r[41] + carry
    ldd  r8, Z+20               ; A[20]
    ldd  r9, Z+19               ; A[19]
    mul  r8, r9                 ; A[20]·A[19] → r[39]
    add  r2, r0                 ; r[39] + low
    adc  r3, r1                 ; r[40] + high
    adc  r5, r4                 ; r[41] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r8
    add  r6, r2                 ; r[39] + r[39]
    adc  r7, r3                 ; r[40] + r[40]
    adc  r8, r5                 ; r[41] + r[41]
    st   X+, r6                 ; r[39]
mp256_sqr_product_scanning.column40: ; the products that belong at r[40]
    ldd  r5, Z+31               ; A[31]
    ldd  r6, Z+9                ; A[9]
    mul  r5, r6                 ; A[31]·A[9] → r[40]
    movw r2, r0                 ; park it
    ldd  r5, Z+30               ; A[30]
    ldd  r6, Z+10               ; A[10]
    mul  r5, r6                 ; A[30]·A[10] → r[40]
    clr  r5
    add  r2, r0                 ; r[40] + low
    adc  r3, r1                 ; r[41] + high
    adc  r5, r4                 ; r[42] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r9, Z+11               ; A[11]
    mul  r6, r9                 ; A[29]·A[11] → r[40]
    add  r2, r0                 ; r[40] + low
    adc  r3, r1                 ; r[41] + high
    adc  r5, r4                 ; r[42] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r9, Z+12               ; A[12]
    mul  r6, r9                 ; A[28]·A[12] → r[40]
    add  r2, r0                 ; r[40] + low
    adc  r3, r1                 ; r[41] + high
    adc  r5, r4                 ; r[42] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r9, Z+13               ; A[13]
    mul  r6, r9                 ; A[27]·A[13] → r[40]
    add  r2, r0                 ; r[40] + low
    adc  r3, r1                 ; r[41] + high
    adc  r5, r4                 ; r[42] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r9, Z+14               ; A[14]
    mul  r6, r9                 ; A[26]·A[14] → r[40]
    add  r2, r0                 ; r[40] + low
    adc  r3, r1                 ; r[41] + high
    adc  r5, r4                 ; r[42] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r9, Z+15               ; A[15]
    mul  r6, r9                 ; A[25]·A[15] → r[40]
    add  r2, r0                 ; r[40] + low
    adc  r3, r1                 ; r[41] + high
    adc  r5, r4                 ; r[42] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r9, Z+16               ; A[16]
    mul  r6, r9                 ; A[24]·A[16] → r[40]
    add  r2, r0                 ; r[40] + low
    adc  r3, r1                 ; r[41] + high
    adc  r5, r4                 ; r[42] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r9, Z+17               ; A[17]
    mul  r6, r9                 ; A[23]·A[17] → r[40]
    add  r2, r0                 ; r[40] + low
    adc  r3, r1                 ; r[41] + high
    adc  r5, r4                 ; r[42] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r9, Z+18               ; A[18]
    mul  r6, r9                 ; A[22]·A[18] → r[40]
    add  r2, r0                 ; r[40] + low
    adc  r3, r1                 ; r[41] + high
    adc  r5, r4                 ; r[42] + carry
    ldd  r6, Z+21               ; A[21]
    ldd  r9, Z+19               ; A[19]
    mul  r6, r9                 ; A[21]·A[19] → r[40]
    add  r2, r0                 ; r[40] + low
    adc  r3, r1                 ; r[41] + high
    adc  r5, r4                 ; r[42] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r6
    add  r7, r2                 ; r[40] + r[40]
    adc  r8, r3                 ; r[41] + r[41]
    adc  r6, r5                 ; r[42] + r[42]
    ldd  r5, Z+20               ; A[20]
    mul  r5, r5                 ; A[20]·A[20] → r[40]
    add  r7, r0                 ; r[40] + low
    adc  r8, r1                 ; r[41] + high
    adc  r6, r4                 ; r[42] + carry
    st   X+, r7                 ; r[40]
mp256_sqr_product_scanning.column41: ; the products that belong at r[41]
    ldd  r5, Z+31               ; A[31]
    ldd  r7, Z+10               ; A[10]
    mul  r5, r7                 ; A[31]·A[10] → r[41]
    movw r2, r0                 ; park it
    ldd  r5, Z+30               ; A[30]
    ldd  r7, Z+11               ; A[11]
    mul  r5, r7                 ; A[30]·A[11] → r[41]
    clr  r5
    add  r2, r0                 ; r[41] + low
    adc  r3, r1                 ; r[42] + high
    adc  r5, r4                 ; r[43] + carry
    ldd  r7, Z+29               ; A[29]
    ldd  r9, Z+12               ; A[12]
    mul  r7, r9                 ; A[29]·A[12] → r[41]
    add  r2, r0                 ; r[41] + low
    adc  r3, r1                 ; r[42] + high
    adc  r5, r4                 ; r[43] + carry
    ldd  r7, Z+28               ; A[28]
    ldd  r9, Z+13               ; A[13]
    mul  r7, r9                 ; A[28]·A[13] → r[41]
    add  r2, r0                 ; r[41] + low
    adc  r3, r1                 ; r[42] + high
    adc  r5, r4                 ; r[43] + carry
    ldd  r7, Z+27               ; A[27]
    ldd  r9, Z+14               ; A[14]
    mul  r7, r9                 ; A[27]·A[14] → r[41]
    add  r2, r0                 ; r[41] + low
    adc  r3, r1                 ; r[42] + high
    adc  r5, r4                 ; r[43] + carry
    ldd  r7, Z+26               ; A[26]
    ldd  r9, Z+15               ; A[15]
    mul  r7, r9                 ; A[26]·A[15] → r[41]
    add  r2, r0                 ; r[41] + low
    adc  r3, r1                 ; r[42] + high
    adc  r5, r4                 ; r[43] + carry
    ldd  r7, Z+25               ; A[25]
    ldd  r9, Z+16               ; A[16]
    mul  r7, r9                 ; A[25]·A[16] → r[41]
    add  r2, r0                 ; r[41] + low
    adc  r3, r1                 ; r[42] + high
    adc  r5, r4                 ; r[43] + carry
    ldd  r7, Z+24               ; A[24]
    ldd  r9, Z+17               ; A[17]
    mul  r7, r9                 ; A[24]·A[17] → r[41]
    add  r2, r0                 ; r[41] + low
    adc  r3, r1                 ; r[42] + high
    adc  r5, r4                 ; r[43] + carry
    ldd  r7, Z+23               ; A[23]
    ldd  r9, Z+18               ; A[18]
    mul  r7, r9                 ; A[23]·A[18] → r[41]
    add  r2, r0                 ; r[41] + low
    adc  r3, r1                 ; r[42] + high
    adc  r5, r4                 ; r[43] + carry
    ldd  r7, Z+22               ; A[22]
    ldd  r9, Z+19               ; A[19]
    mul  r7, r9                 ; A[22]·A[19] → r[41]
    add  r2, r0                 ; r[41] + low
    adc  r3, r1                 ; r[42] + high
    adc  r5, r4                 ; r[43] + carry
    ldd  r7, Z+21               ; A[21]
    ldd  r9, Z+20               ; A[20]
    mul  r7, r9                 ; A[21]·A[20] → r[41]
    add  r2, r0                 ; r[41] + low
    adc  r3, r1                 ; r[42] + high
    adc  r5, r4                 ; r[43] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r7
    add  r8, r2                 ; r[41] + r[41]
    adc  r6, r3                 ; r[42] + r[42]
    adc  r7, r5                 ; r[43] + r[43]
    st   X+, r8                 ; r[41]
mp256_sqr_product_scanning.column42: ; the products that belong at r[42]
    ldd  r5, Z+31               ; A[31]
    ldd  r2, Z+11               ; A[11]
    mul  r5, r2                 ; A[31]·A[11] → r[42]
    movw r2, r0                 ; park it
    ldd  r5, Z+30               ; A[30]
    ldd  r8, Z+12               ; A[12]
    mul  r5, r8                 ; A[30]·A[12] → r[42]
    clr  r5
    add  r2, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r5, r4                 ; r[44] + carry
    ldd  r8, Z+29               ; A[29]
    ldd  r9, Z+13               ; A[13]
    mul  r8, r9                 ; A[29]·A[13] → r[42]
    add  r2, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r5, r4                 ; r[44] + carry
    ldd  r8, Z+28               ; A[28]
    ldd  r9, Z+14               ; A[14]
    mul  r8, r9                 ; A[28]·A[14] → r[42]
    add  r2, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r5, r4                 ; r[44] + carry
    ldd  r8, Z+27               ; A[27]
    ldd  r9, Z+15               ; A[15]
    mul  r8, r9                 ; A[27]·A[15] → r[42]
    add  r2, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r5, r4                 ; r[44] + carry
    ldd  r8, Z+26               ; A[26]
    ldd  r9, Z+16               ; A[16]
    mul  r8, r9                 ; A[26]·A[16] → r[42]
    add  r2, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r5, r4                 ; r[44] + carry
    ldd  r8, Z+25               ; A[25]
    ldd  r9, Z+17               ; A[17]
    mul  r8, r9                 ; A[25]·A[17] → r[42]
    add  r2, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r5, r4                 ; r[44] + carry
    ldd  r8, Z+24               ; A[24]
    ldd  r9, Z+18               ; A[18]
    mul  r8, r9                 ; A[24]·A[18] → r[42]
    add  r2, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r5, r4                 ; r[44] + carry
    ldd  r8, Z+23               ; A[23]
    ldd  r9, Z+19               ; A[19]
    mul  r8, r9                 ; A[23]·A[19] → r[42]
    add  r2, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r5, r4                 ; r[44] + carry
    ldd  r8, Z+22               ; A[22]
    ldd  r9, Z+20               ; A[20]
    mul  r8, r9                 ; A[22]·A[20] → r[42]
    add  r2, r0                 ; r[42] + low
    adc  r3, r1                 ; r[43] + high
    adc  r5, r4                 ; r[44] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r8
    add  r6, r2                 ; r[42] + r[42]
    adc  r7, r3                 ; r[43] + r[43]
    adc  r8, r5                 ; r[44] + r[44]
    ldd  r5, Z+21               ; A[21]
    mul  r5, r5                 ; A[21]·A[21] → r[42]
    add  r6, r0                 ; r[42] + low
    adc  r7, r1                 ; r[43] + high
    adc  r8, r4                 ; r[44] + carry
    st   X+, r6                 ; r[42]
mp256_sqr_product_scanning.column43: ; the products that belong at r[43]
    ldd  r5, Z+31               ; A[31]
    ldd  r6, Z+12               ; A[12]
    mul  r5, r6                 ; A[31]·A[12] → r[43]
    movw r2, r0                 ; park it
    ldd  r5, Z+30               ; A[30]
    ldd  r6, Z+13               ; A[13]
    mul  r5, r6                 ; A[30]·A[13] → r[43]
    clr  r5
    add  r2, r0                 ; r[43] + low
    adc  r3, r1                 ; r[44] + high
    adc  r5, r4                 ; r[45] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r9, Z+14               ; A[14]
    mul  r6, r9                 ; A[29]·A[14] → r[43]
    add  r2, r0                 ; r[43] + low
    adc  r3, r1                 ; r[44] + high
    adc  r5, r4                 ; r[45] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r9, Z+15               ; A[15]
    mul  r6, r9                 ; A[28]·A[15] → r[43]
    add  r2, r0                 ; r[43] + low
    adc  r3, r1                 ; r[44] + high
    adc  r5, r4                 ; r[45] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r9, Z+16               ; A[16]
    mul  r6, r9                 ; A[27]·A[16] → r[43]
    add  r2, r0                 ; r[43] + low
    adc  r3, r1                 ; r[44] + high
    adc  r5, r4                 ; r[45] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r9, Z+17               ; A[17]
    mul  r6, r9                 ; A[26]·A[17] → r[43]
    add  r2, r0                 ; r[43] + low
    adc  r3, r1                 ; r[44] + high
    adc  r5, r4                 ; r[45] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r9, Z+18               ; A[18]
    mul  r6, r9                 ; A[25]·A[18] → r[43]
    add  r2, r0                 ; r[43] + low
    adc  r3, r1                 ; r[44] + high
    adc  r5, r4                 ; r[45] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r9, Z+19               ; A[19]
    mul  r6, r9                 ; A[24]·A[19] → r[43]
    add  r2, r0                 ; r[43] + low
    adc  r3, r1                 ; r[44] + high
    adc  r5, r4                 ; r[45] + carry
    ldd  r6, Z+23               ; A[23]
    ldd  r9, Z+20               ; A[20]
    mul  r6, r9                 ; A[23]·A[20] → r[43]
    add  r2, r0                 ; r[43] + low
    adc  r3, r1                 ; r[44] + high
    adc  r5, r4                 ; r[45] + carry
    ldd  r6, Z+22               ; A[22]
    ldd  r9, Z+21               ; A[21]
    mul  r6, r9                 ; A[22]·A[21] → r[43]
    add  r2, r0                 ; r[43] + low
    adc  r3, r1                 ; r[44] + high
    adc  r5, r4                 ; r[45] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r6
    add  r7, r2                 ; r[43] + r[43]
    adc  r8, r3                 ; r[44] + r[44]
    adc  r6, r5                 ; r[45] + r[45]
    st   X+, r7                 ; r[43]
mp256_sqr_product_scanning.column44: ; the products that belong at r[44]
    ldd  r5, Z+31               ; A[31]
    ldd  r7, Z+13               ; A[13]
    mul  r5, r7                 ; A[31]·A[13] → r[44]
    movw r2, r0                 ; park it
    ldd  r5, Z+30               ; A[30]
    ldd  r7, Z+14               ; A[14]
    mul  r5, r7                 ; A[30]·A[14] → r[44]
    clr  r5
    add  r2, r0                 ; r[44] + low
    adc  r3, r1                 ; r[45] + high
    adc  r5, r4                 ; r[46] + carry
    ldd  r7, Z+29               ; A[29]
    ldd  r9, Z+15               ; A[15]
    mul  r7, r9                 ; A[29]·A[15] → r[44]
    add  r2, r0                 ; r[44] + low
    adc  r3, r1                 ; r[45] + high
    adc  r5, r4                 ; r[46] + carry
    ldd  r7, Z+28               ; A[28]
    ldd  r9, Z+16               ; A[16]
    mul  r7, r9                 ; A[28]·A[16] → r[44]
    add  r2, r0                 ; r[44] + low
    adc  r3, r1                 ; r[45] + high
    adc  r5, r4                 ; r[46] + carry
    ldd  r7, Z+27               ; A[27]
    ldd  r9, Z+17               ; A[17]
    mul  r7, r9                 ; A[27]·A[17] → r[44]
    add  r2, r0                 ; r[44] + low
    adc  r3, r1                 ; r[45] + high
    adc  r5, r4                 ; r[46] + carry
    ldd  r7, Z+26               ; A[26]
    ldd  r9, Z+18               ; A[18]
    mul  r7, r9                 ; A[26]·A[18] → r[44]
    add  r2, r0                 ; r[44] + low
    adc  r3, r1                 ; r[45] + high
    adc  r5, r4                 ; r[46] + carry
    ldd  r7, Z+25               ; A[25]
    ldd  r9, Z+19               ; A[19]
    mul  r7, r9                 ; A[25]·A[19] → r[44]
    add  r2, r0                 ; r[44] + low
    adc  r3, r1                 ; r[45] + high
    adc  r5, r4                 ; r[46] + carry
    ldd  r7, Z+24               ; A[24]
    ldd  r9, Z+20               ; A[20]
    mul  r7, r9                 ; A[24]·A[20] → r[44]
    add  r2, r0                 ; r[44] + low
    adc  r3, r1                 ; r[45] + high
    adc  r5, r4                 ; r[46] + carry
    ldd  r7, Z+23               ; A[23]
    ldd  r9, Z+21               ; A[21]
    mul  r7, r9                 ; A[23]·A[21] → r[44]
    add  r2, r0                 ; r[44] + low
    adc  r3, r1                 ; r[45] + high
    adc  r5, r4                 ; r[46] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r7
    add  r8, r2                 ; r[44] + r[44]
    adc  r6, r3                 ; r[45] + r[45]
    adc  r7, r5                 ; r[46] + r[46]
    ldd  r5, Z+22               ; A[22]
    mul  r5, r5                 ; A[22]·A[22] → r[44]
    add  r8, r0                 ; r[44] + low
    adc  r6, r1                 ; r[45] + high
    adc  r7, r4                 ; r[46] + carry
    st   X+, r8                 ; r[44]
mp256_sqr_product_scanning.column45: ; the products that belong at r[45]
    ldd  r5, Z+31               ; A[31]
    ldd  r2, Z+14               ; A[14]
    mul  r5, r2                 ; A[31]·A[14] → r[45]
    movw r2, r0                 ; park it
    ldd  r5, Z+30               ; A[30]
    ldd  r8, Z+15               ; A[15]
    mul  r5, r8                 ; A[30]·A[15] → r[45]
    clr  r5
    add  r2, r0                 ; r[45] + low
    adc  r3, r1                 ; r[46] + high
    adc  r5, r4                 ; r[47] + carry
    ldd  r8, Z+29               ; A[29]
    ldd  r9, Z+16               ; A[16]
    mul  r8, r9                 ; A[29]·A[16] → r[45]
    add  r2, r0                 ; r[45] + low
    adc  r3, r1                 ; r[46] + high
    adc  r5, r4                 ; r[47] + carry
    ldd  r8, Z+28               ; A[28]
    ldd  r9, Z+17               ; A[17]
    mul  r8, r9                 ; A[28]·A[17] → r[45]
    add  r2, r0                 ; r[45] + low
    adc  r3, r1                 ; r[46] + high
    adc  r5, r4                 ; r[47] + carry
    ldd  r8, Z+27               ; A[27]
    ldd  r9, Z+18               ; A[18]
    mul  r8, r9                 ; A[27]·A[18] → r[45]
    add  r2, r0                 ; r[45] + low
    adc  r3, r1                 ; r[46] + high
    adc  r5, r4                 ; r[47] + carry
    ldd  r8, Z+26               ; A[26]
    ldd  r9, Z+19               ; A[19]
    mul  r8, r9                 ; A[26]·A[19] → r[45]
    add  r2, r0                 ; r[45] + low
    adc  r3, r1                 ; r[46] + high
    adc  r5, r4                 ; r[47] + carry
    ldd  r8, Z+25               ; A[25]
    ldd  r9, Z+20               ; A[20]
    mul  r8, r9                 ; A[25]·A[20] → r[45]
    add  r2, r0                 ; r[45] + low
    adc  r3, r1                 ; r[46] + high
    adc  r5, r4                 ; r[47] + carry
    ldd  r8, Z+24               ; A[24]
    ldd  r9, Z+21               ; A[21]
    mul  r8, r9                 ; A[24]·A[21] → r[45]
    add  r2, r0                 ; r[45] + low
    adc  r3, r1                 ; r[46] + high
    adc  r5, r4                 ; r[47] + carry
    ldd  r8, Z+23               ; A[23]
    ldd  r9, Z+22               ; A[22]
    mul  r8, r9                 ; A[23]·A[22] → r[45]
    add  r2, r0                 ; r[45] + low
    adc  r3, r1                 ; r[46] + high
    adc  r5, r4                 ; r[47] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r8
    add  r6, r2                 ; r[45] + r[45]
    adc  r7, r3                 ; r[46] + r[46]
    adc  r8, r5                 ; r[47] + r[47]
    st   X+, r6                 ; r[45]
mp256_sqr_product_scanning.column46: ; the products that belong at r[46]
    ldd  r5, Z+31               ; A[31]
    ldd  r6, Z+15               ; A[15]
    mul  r5, r6                 ; A[31]·A[15] → r[46]
    movw r2, r0                 ; park it
    ldd  r5, Z+30               ; A[30]
    ldd  r6, Z+16               ; A[16]
    mul  r5, r6                 ; A[30]·A[16] → r[46]
    clr  r5
    add  r2, r0                 ; r[46] + low
    adc  r3, r1                 ; r[47] + high
    adc  r5, r4                 ; r[48] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r9, Z+17               ; A[17]
    mul  r6, r9                 ; A[29]·A[17] → r[46]
    add  r2, r0                 ; r[46] + low
    adc  r3, r1                 ; r[47] + high
    adc  r5, r4                 ; r[48] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r9, Z+18               ; A[18]
    mul  r6, r9                 ; A[28]·A[18] → r[46]
    add  r2, r0                 ; r[46] + low
    adc  r3, r1                 ; r[47] + high
    adc  r5, r4                 ; r[48] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r9, Z+19               ; A[19]
    mul  r6, r9                 ; A[27]·A[19] → r[46]
    add  r2, r0                 ; r[46] + low
    adc  r3, r1                 ; r[47] + high
    adc  r5, r4                 ; r[48] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r9, Z+20               ; A[20]
    mul  r6, r9                 ; A[26]·A[20] → r[46]
    add  r2, r0                 ; r[46] + low
    adc  r3, r1                 ; r[47] + high
    adc  r5, r4                 ; r[48] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r9, Z+21               ; A[21]
    mul  r6, r9                 ; A[25]·A[21] → r[46]
    add  r2, r0                 ; r[46] + low
    adc  r3, r1                 ; r[47] + high
    adc  r5, r4                 ; r[48] + carry
    ldd  r6, Z+24               ; A[24]
    ldd  r9, Z+22               ; A[22]
    mul  r6, r9                 ; A[24]·A[22] → r[46]
    add  r2, r0                 ; r[46] + low
    adc  r3, r1                 ; r[47] + high
    adc  r5, r4                 ; r[48] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r6
    add  r7, r2                 ; r[46] + r[46]
    adc  r8, r3                 ; r[47] + r[47]
    adc  r6, r5                 ; r[48] + r[48]
    ldd  r5, Z+23               ; A[23]
    mul  r5, r5                 ; A[23]·A[23] → r[46]
    add  r7, r0                 ; r[46] + low
    adc  r8, r1                 ; r[47] + high
    adc  r6, r4                 ; r[48] + carry
    st   X+, r7                 ; r[46]
mp256_sqr_product_scanning.column47: ; the products that belong at r[47]
    ldd  r5, Z+31               ; A[31]
    ldd  r7, Z+16               ; A[16]
    mul  r5, r7                 ; A[31]·A[16] → r[47]
    movw r2, r0                 ; park it
    ldd  r5, Z+30               ; A[30]
    ldd  r7, Z+17               ; A[17]
    mul  r5, r7                 ; A[30]·A[17] → r[47]
    clr  r5
    add  r2, r0                 ; r[47] + low
    adc  r3, r1                 ; r[48] + high
    adc  r5, r4                 ; r[49] + carry
    ldd  r7, Z+29               ; A[29]
    ldd  r9, Z+18               ; A[18]
    mul  r7, r9                 ; A[29]·A[18] → r[47]
    add  r2, r0                 ; r[47] + low
    adc  r3, r1                 ; r[48] + high
    adc  r5, r4                 ; r[49] + carry
    ldd  r7, Z+28               ; A[28]
    ldd  r9, Z+19               ; A[19]
    mul  r7, r9                 ; A[28]·A[19] → r[47]
    add  r2, r0                 ; r[47] + low
    adc  r3, r1                 ; r[48] + high
    adc  r5, r4                 ; r[49] + carry
    ldd  r7, Z+27               ; A[27]
    ldd  r9, Z+20               ; A[20]
    mul  r7, r9                 ; A[27]·A[20] → r[47]
    add  r2, r0                 ; r[47] + low
    adc  r3, r1                 ; r[48] + high
    adc  r5, r4                 ; r[49] + carry
    ldd  r7, Z+26               ; A[26]
    ldd  r9, Z+21               ; A[21]
    mul  r7, r9                 ; A[26]·A[21] → r[47]
    add  r2, r0                 ; r[47] + low
    adc  r3, r1                 ; r[48] + high
    adc  r5, r4                 ; r[49] + carry
    ldd  r7, Z+25               ; A[25]
    ldd  r9, Z+22               ; A[22]
    mul  r7, r9                 ; A[25]·A[22] → r[47]
    add  r2, r0                 ; r[47] + low
    adc  r3, r1                 ; r[48] + high
    adc  r5, r4                 ; r[49] + carry
    ldd  r7, Z+24               ; A[24]
    ldd  r9, Z+23               ; A[23]
    mul  r7, r9                 ; A[24]·A[23] → r[47]
    add  r2, r0                 ; r[47] + low
    adc  r3, r1                 ; r[48] + high
    adc  r5, r4                 ; r[49] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r7
    add  r8, r2                 ; r[47] + r[47]
    adc  r6, r3                 ; r[48] + r[48]
    adc  r7, r5                 ; r[49] + r[49]
    st   X+, r8                 ; r[47]
mp256_sqr_product_scanning.column48: ; the products that belong at r[48]
    ldd  r5, Z+31               ; A[31]
    ldd  r2, Z+17               ; A[17]
    mul  r5, r2                 ; A[31]·A[17] → r[48]
    movw r2, r0                 ; park it
    ldd  r5, Z+30               ; A[30]
    ldd  r8, Z+18               ; A[18]
    mul  r5, r8                 ; A[30]·A[18] → r[48]
    clr  r5
    add  r2, r0                 ; r[48] + low
    adc  r3, r1                 ; r[49] + high
    adc  r5, r4                 ; r[50] + carry
    ldd  r8, Z+29               ; A[29]
    ldd  r9, Z+19               ; A[19]
    mul  r8, r9                 ; A[29]·A[19] → r[48]
    add  r2, r0                 ; r[48] + low
    adc  r3, r1                 ; r[49] + high
    adc  r5, r4                 ; r[50] + carry
    ldd  r8, Z+28               ; A[28]
    ldd  r9, Z+20               ; A[20]
    mul  r8, r9                 ; A[28]·A[20] → r[48]
    add  r2, r0                 ; r[48] + low
    adc  r3, r1                 ; r[49] + high
    adc  r5, r4                 ; r[50] + carry
    ldd  r8, Z+27               ; A[27]
    ldd  r9, Z+21               ; A[21]
    mul  r8, r9                 ; A[27]·A[21] → r[48]
    add  r2, r0                 ; r[48] + low
    adc  r3, r1                 ; r[49] + high
    adc  r5, r4                 ; r[50] + carry
    ldd  r8, Z+26               ; A[26]
    ldd  r9, Z+22               ; A[22]
    mul  r8, r9                 ; A[26]·A[22] → r[48]
    add  r2, r0                 ; r[48] + low
    adc  r3, r1                 ; r[49] + high
    adc  r5, r4                 ; r[50] + carry
    ldd  r8, Z+25               ; A[25]
    ldd  r9, Z+23               ; A[23]
    mul  r8, r9                 ; A[25]·A[23] → r[48]
    add  r2, r0                 ; r[48] + low
    adc  r3, r1                 ; r[49] + high
    adc  r5, r4                 ; r[50] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r8
    add  r6, r2                 ; r[48] + r[48]
    adc  r7, r3                 ; r[49] + r[49]
    adc  r8, r5                 ; r[50] + r[50]
    ldd  r5, Z+24               ; A[24]
    mul  r5, r5                 ; A[24]·A[24] → r[48]
    add  r6, r0                 ; r[48] + low
    adc  r7, r1                 ; r[49] + high
    adc  r8, r4                 ; r[50] + carry
    st   X+, r6                 ; r[48]
mp256_sqr_product_scanning.column49: ; the products that belong at r[49]
    ldd  r5, Z+31               ; A[31]
    ldd  r6, Z+18               ; A[18]
    mul  r5, r6                 ; A[31]·A[18] → r[49]
    movw r2, r0                 ; park it
    ldd  r5, Z+30               ; A[30]
    ldd  r6, Z+19               ; A[19]
    mul  r5, r6                 ; A[30]·A[19] → r[49]
    clr  r5
    add  r2, r0                 ; r[49] + low
    adc  r3, r1                 ; r[50] + high
    adc  r5, r4                 ; r[51] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r9, Z+20               ; A[20]
    mul  r6, r9                 ; A[29]·A[20] → r[49]
    add  r2, r0                 ; r[49] + low
    adc  r3, r1                 ; r[50] + high
    adc  r5, r4                 ; r[51] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r9, Z+21               ; A[21]
    mul  r6, r9                 ; A[28]·A[21] → r[49]
    add  r2, r0                 ; r[49] + low
    adc  r3, r1                 ; r[50] + high
    adc  r5, r4                 ; r[51] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r9, Z+22               ; A[22]
    mul  r6, r9                 ; A[27]·A[22] → r[49]
    add  r2, r0                 ; r[49] + low
    adc  r3, r1                 ; r[50] + high
    adc  r5, r4                 ; r[51] + carry
    ldd  r6, Z+26               ; A[26]
    ldd  r9, Z+23               ; A[23]
    mul  r6, r9                 ; A[26]·A[23] → r[49]
    add  r2, r0                 ; r[49] + low
    adc  r3, r1                 ; r[50] + high
    adc  r5, r4                 ; r[51] + carry
    ldd  r6, Z+25               ; A[25]
    ldd  r9, Z+24               ; A[24]
    mul  r6, r9                 ; A[25]·A[24] → r[49]
    add  r2, r0                 ; r[49] + low
    adc  r3, r1                 ; r[50] + high
    adc  r5, r4                 ; r[51] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r6
    add  r7, r2                 ; r[49] + r[49]
    adc  r8, r3                 ; r[50] + r[50]
    adc  r6, r5                 ; r[51] + r[51]
    st   X+, r7                 ; r[49]
mp256_sqr_product_scanning.column50: ; the products that belong at r[50]
    ldd  r5, Z+31               ; A[31]
    ldd  r7, Z+19               ; A[19]
    mul  r5, r7                 ; A[31]·A[19] → r[50]
    movw r2, r0                 ; park it
    ldd  r5, Z+30               ; A[30]
    ldd  r7, Z+20               ; A[20]
    mul  r5, r7                 ; A[30]·A[20] → r[50]
    clr  r5
    add  r2, r0                 ; r[50] + low
    adc  r3, r1                 ; r[51] + high
    adc  r5, r4                 ; r[52] + carry
    ldd  r7, Z+29               ; A[29]
    ldd  r9, Z+21               ; A[21]
    mul  r7, r9                 ; A[29]·A[21] → r[50]
    add  r2, r0                 ; r[50] + low
    adc  r3, r1                 ; r[51] + high
    adc  r5, r4                 ; r[52] + carry
    ldd  r7, Z+28               ; A[28]
    ldd  r9, Z+22               ; A[22]
    mul  r7, r9                 ; A[28]·A[22] → r[50]
    add  r2, r0                 ; r[50] + low
    adc  r3, r1                 ; r[51] + high
    adc  r5, r4                 ; r[52] + carry
    ldd  r7, Z+27               ; A[27]
    ldd  r9, Z+23               ; A[23]
    mul  r7, r9                 ; A[27]·A[23] → r[50]
    add  r2, r0                 ; r[50] + low
    adc  r3, r1                 ; r[51] + high
    adc  r5, r4                 ; r[52] + carry
    ldd  r7, Z+26               ; A[26]
    ldd  r9, Z+24               ; A[24]
    mul  r7, r9                 ; A[26]·A[24] → r[50]
    add  r2, r0                 ; r[50] + low
    adc  r3, r1                 ; r[51] + high
    adc  r5, r4                 ; r[52] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r7
    add  r8, r2                 ; r[50] + r[50]
    adc  r6, r3                 ; r[51] + r[51]
    adc  r7, r5                 ; r[52] + r[52]
    ldd  r5, Z+25               ; A[25]
    mul  r5, r5                 ; A[25]·A[25] → r[50]
    add  r8, r0                 ; r[50] + low
    adc  r6, r1                 ; r[51] + high
    adc  r7, r4                 ; r[52] + carry
    st   X+, r8                 ; r[50]
mp256_sqr_product_scanning.column51: ; the products that belong at r[51]
    ldd  r5, Z+31               ; A[31]
    ldd  r2, Z+20               ; A[20]
    mul  r5, r2                 ; A[31]·A[20] → r[51]
    movw r2, r0                 ; park it
    ldd  r5, Z+30               ; A[30]
    ldd  r8, Z+21               ; A[21]
    mul  r5, r8                 ; A[30]·A[21] → r[51]
    clr  r5
    add  r2, r0                 ; r[51] + low
    adc  r3, r1                 ; r[52] + high
    adc  r5, r4                 ; r[53] + carry
    ldd  r8, Z+29               ; A[29]
    ldd  r9, Z+22               ; A[22]
    mul  r8, r9                 ; A[29]·A[22] → r[51]
    add  r2, r0                 ; r[51] + low
    adc  r3, r1                 ; r[52] + high
    adc  r5, r4                 ; r[53] + carry
    ldd  r8, Z+28               ; A[28]
    ldd  r9, Z+23               ; A[23]
    mul  r8, r9                 ; A[28]·A[23] → r[51]
    add  r2, r0                 ; r[51] + low
    adc  r3, r1                 ; r[52] + high
    adc  r5, r4                 ; r[53] + carry
    ldd  r8, Z+27               ; A[27]
    ldd  r9, Z+24               ; A[24]
    mul  r8, r9                 ; A[27]·A[24] → r[51]
    add  r2, r0                 ; r[51] + low
    adc  r3, r1                 ; r[52] + high
    adc  r5, r4                 ; r[53] + carry
    ldd  r8, Z+26               ; A[26]
    ldd  r9, Z+25               ; A[25]
    mul  r8, r9                 ; A[26]·A[25] → r[51]
    add  r2, r0                 ; r[51] + low
    adc  r3, r1                 ; r[52] + high
    adc  r5, r4                 ; r[53] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r8
    add  r6, r2                 ; r[51] + r[51]
    adc  r7, r3                 ; r[52] + r[52]
    adc  r8, r5                 ; r[53] + r[53]
    st   X+, r6                 ; r[51]
mp256_sqr_product_scanning.column52: ; the products that belong at r[52]
    ldd  r5, Z+31               ; A[31]
    ldd  r6, Z+21               ; A[21]
    mul  r5, r6                 ; A[31]·A[21] → r[52]
    movw r2, r0                 ; park it
    ldd  r5, Z+30               ; A[30]
    ldd  r6, Z+22               ; A[22]
    mul  r5, r6                 ; A[30]·A[22] → r[52]
    clr  r5
    add  r2, r0                 ; r[52] + low
    adc  r3, r1                 ; r[53] + high
    adc  r5, r4                 ; r[54] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r9, Z+23               ; A[23]
    mul  r6, r9                 ; A[29]·A[23] → r[52]
    add  r2, r0                 ; r[52] + low
    adc  r3, r1                 ; r[53] + high
    adc  r5, r4                 ; r[54] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r9, Z+24               ; A[24]
    mul  r6, r9                 ; A[28]·A[24] → r[52]
    add  r2, r0                 ; r[52] + low
    adc  r3, r1                 ; r[53] + high
    adc  r5, r4                 ; r[54] + carry
    ldd  r6, Z+27               ; A[27]
    ldd  r9, Z+25               ; A[25]
    mul  r6, r9                 ; A[27]·A[25] → r[52]
    add  r2, r0                 ; r[52] + low
    adc  r3, r1                 ; r[53] + high
    adc  r5, r4                 ; r[54] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r6
    add  r7, r2                 ; r[52] + r[52]
    adc  r8, r3                 ; r[53] + r[53]
    adc  r6, r5                 ; r[54] + r[54]
    ldd  r5, Z+26               ; A[26]
    mul  r5, r5                 ; A[26]·A[26] → r[52]
    add  r7, r0                 ; r[52] + low
    adc  r8, r1                 ; r[53] + high
    adc  r6, r4                 ; r[54] + carry
    st   X+, r7                 ; r[52]
mp256_sqr_product_scanning.column53: ; the products that belong at r[53]
    ldd  r5, Z+31               ; A[31]
    ldd  r7, Z+22               ; A[22]
    mul  r5, r7                 ; A[31]·A[22] → r[53]
    movw r2, r0                 ; park it
    ldd  r5, Z+30               ; A[30]
    ldd  r7, Z+23               ; A[23]
    mul  r5, r7                 ; A[30]·A[23] → r[53]
    clr  r5
    add  r2, r0                 ; r[53] + low
    adc  r3, r1                 ; r[54] + high
    adc  r5, r4                 ; r[55] + carry
    ldd  r7, Z+29               ; A[29]
    ldd  r9, Z+24               ; A[24]
    mul  r7, r9                 ; A[29]·A[24] → r[53]
    add  r2, r0                 ; r[53] + low
    adc  r3, r1                 ; r[54] + high
    adc  r5, r4                 ; r[55] + carry
    ldd  r7, Z+28               ; A[28]
    ldd  r9, Z+25               ; A[25]
    mul  r7, r9                 ; A[28]·A[25] → r[53]
    add  r2, r0                 ; r[53] + low
    adc  r3, r1                 ; r[54] + high
    adc  r5, r4                 ; r[55] + carry
    ldd  r7, Z+27               ; A[27]
    ldd  r9, Z+26               ; A[26]
    mul  r7, r9                 ; A[27]·A[26] → r[53]
    add  r2, r0                 ; r[53] + low
    adc  r3, r1                 ; r[54] + high
    adc  r5, r4                 ; r[55] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r7
    add  r8, r2                 ; r[53] + r[53]
    adc  r6, r3                 ; r[54] + r[54]
    adc  r7, r5                 ; r[55] + r[55]
    st   X+, r8                 ; r[53]
mp256_sqr_product_scanning.column54: ; the products that belong at r[54]
    ldd  r5, Z+31               ; A[31]
    ldd  r2, Z+23               ; A[23]
    mul  r5, r2                 ; A[31]·A[23] → r[54]
    movw r2, r0                 ; park it
    ldd  r5, Z+30               ; A[30]
    ldd  r8, Z+24               ; A[24]
    mul  r5, r8                 ; A[30]·A[24] → r[54]
    clr  r5
    add  r2, r0                 ; r[54] + low
    adc  r3, r1                 ; r[55] + high
    adc  r5, r4                 ; r[56] + carry
    ldd  r8, Z+29               ; A[29]
    ldd  r9, Z+25               ; A[25]
    mul  r8, r9                 ; A[29]·A[25] → r[54]
    add  r2, r0                 ; r[54] + low
    adc  r3, r1                 ; r[55] + high
    adc  r5, r4                 ; r[56] + carry
    ldd  r8, Z+28               ; A[28]
    ldd  r9, Z+26               ; A[26]
    mul  r8, r9                 ; A[28]·A[26] → r[54]
    add  r2, r0                 ; r[54] + low
    adc  r3, r1                 ; r[55] + high
    adc  r5, r4                 ; r[56] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r8
    add  r6, r2                 ; r[54] + r[54]
    adc  r7, r3                 ; r[55] + r[55]
    adc  r8, r5                 ; r[56] + r[56]
    ldd  r5, Z+27               ; A[27]
    mul  r5, r5                 ; A[27]·A[27] → r[54]
    add  r6, r0                 ; r[54] + low
    adc  r7, r1                 ; r[55] + high
    adc  r8, r4                 ; r[56] + carry
    st   X+, r6                 ; r[54]
mp256_sqr_product_scanning.column55: ; the products that belong at r[55]
    ldd  r5, Z+31               ; A[31]
    ldd  r6, Z+24               ; A[24]
    mul  r5, r6                 ; A[31]·A[24] → r[55]
    movw r2, r0                 ; park it
    ldd  r5, Z+30               ; A[30]
    ldd  r6, Z+25               ; A[25]
    mul  r5, r6                 ; A[30]·A[25] → r[55]
    clr  r5
    add  r2, r0                 ; r[55] + low
    adc  r3, r1                 ; r[56] + high
    adc  r5, r4                 ; r[57] + carry
    ldd  r6, Z+29               ; A[29]
    ldd  r9, Z+26               ; A[26]
    mul  r6, r9                 ; A[29]·A[26] → r[55]
    add  r2, r0                 ; r[55] + low
    adc  r3, r1                 ; r[56] + high
    adc  r5, r4                 ; r[57] + carry
    ldd  r6, Z+28               ; A[28]
    ldd  r9, Z+27               ; A[27]
    mul  r6, r9                 ; A[28]·A[27] → r[55]
    add  r2, r0                 ; r[55] + low
    adc  r3, r1                 ; r[56] + high
    adc  r5, r4                 ; r[57] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r6
    add  r7, r2                 ; r[55] + r[55]
    adc  r8, r3                 ; r[56] + r[56]
    adc  r6, r5                 ; r[57] + r[57]
    st   X+, r7                 ; r[55]
mp256_sqr_product_scanning.column56: ; the products that belong at r[56]
    ldd  r5, Z+31               ; A[31]
    ldd  r7, Z+25               ; A[25]
    mul  r5, r7                 ; A[31]·A[25] → r[56]
    movw r2, r0                 ; park it
    ldd  r5, Z+30               ; A[30]
    ldd  r7, Z+26               ; A[26]
    mul  r5, r7                 ; A[30]·A[26] → r[56]
    clr  r5
    add  r2, r0                 ; r[56] + low
    adc  r3, r1                 ; r[57] + high
    adc  r5, r4                 ; r[58] + carry
    ldd  r7, Z+29               ; A[29]
    ldd  r9, Z+27               ; A[27]
    mul  r7, r9                 ; A[29]·A[27] → r[56]
    add  r2, r0                 ; r[56] + low
    adc  r3, r1                 ; r[57] + high
    adc  r5, r4                 ; r[58] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r7
    add  r8, r2                 ; r[56] + r[56]
    adc  r6, r3                 ; r[57] + r[57]
    adc  r7, r5                 ; r[58] + r[58]
    ldd  r5, Z+28               ; A[28]
    mul  r5, r5                 ; A[28]·A[28] → r[56]
    add  r8, r0                 ; r[56] + low
    adc  r6, r1                 ; r[57] + high
    adc  r7, r4                 ; r[58] + carry
    st   X+, r8                 ; r[56]
mp256_sqr_product_scanning.column57: ; the products that belong at r[57]
    ldd  r5, Z+31               ; A[31]
    ldd  r2, Z+26               ; A[26]
    mul  r5, r2                 ; A[31]·A[26] → r[57]
    movw r2, r0                 ; park it
    ldd  r5, Z+30               ; A[30]
    ldd  r8, Z+27               ; A[27]
    mul  r5, r8                 ; A[30]·A[27] → r[57]
    clr  r5
    add  r2, r0                 ; r[57] + low
    adc  r3, r1                 ; r[58] + high
    adc  r5, r4                 ; r[59] + carry
    ldd  r8, Z+29               ; A[29]
    ldd  r9, Z+28               ; A[28]
    mul  r8, r9                 ; A[29]·A[28] → r[57]
    add  r2, r0                 ; r[57] + low
    adc  r3, r1                 ; r[58] + high
    adc  r5, r4                 ; r[59] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r8
    add  r6, r2                 ; r[57] + r[57]
    adc  r7, r3                 ; r[58] + r[58]
    adc  r8, r5                 ; r[59] + r[59]
    st   X+, r6                 ; r[57]
mp256_sqr_product_scanning.column58: ; the products that belong at r[58]
    ldd  r5, Z+31               ; A[31]
    ldd  r6, Z+27               ; A[27]
    mul  r5, r6                 ; A[31]·A[27] → r[58]
    movw r2, r0                 ; park it
    ldd  r5, Z+30               ; A[30]
    ldd  r6, Z+28               ; A[28]
    mul  r5, r6                 ; A[30]·A[28] → r[58]
    clr  r5
    add  r2, r0                 ; r[58] + low
    adc  r3, r1                 ; r[59] + high
    adc  r5, r4                 ; r[60] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r6
    add  r7, r2                 ; r[58] + r[58]
    adc  r8, r3                 ; r[59] + r[59]
    adc  r6, r5                 ; r[60] + r[60]
    ldd  r5, Z+29               ; A[29]
    mul  r5, r5                 ; A[29]·A[29] → r[58]
    add  r7, r0                 ; r[58] + low
    adc  r8, r1                 ; r[59] + high
    adc  r6, r4                 ; r[60] + carry
    st   X+, r7                 ; r[58]
mp256_sqr_product_scanning.column59: ; the products that belong at r[59]
    ldd  r5, Z+31               ; A[31]
    ldd  r7, Z+28               ; A[28]
    mul  r5, r7                 ; A[31]·A[28] → r[59]
    movw r2, r0                 ; park it
    ldd  r5, Z+30               ; A[30]
    ldd  r7, Z+29               ; A[29]
    mul  r5, r7                 ; A[30]·A[29] → r[59]
    clr  r5
    add  r2, r0                 ; r[59] + low
    adc  r3, r1                 ; r[60] + high
    adc  r5, r4                 ; r[61] + carry
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r7
    add  r8, r2                 ; r[59] + r[59]
    adc  r6, r3                 ; r[60] + r[60]
    adc  r7, r5                 ; r[61] + r[61]
    st   X+, r8                 ; r[59]
mp256_sqr_product_scanning.column60: ; the products that belong at r[60]
    ldd  r5, Z+31               ; A[31]
    ldd  r2, Z+29               ; A[29]
    mul  r5, r2                 ; A[31]·A[29] → r[60]
    movw r2, r0                 ; park it
    clr  r5
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r5
    clr  r8
    add  r6, r2                 ; r[60] + r[60]
    adc  r7, r3                 ; r[61] + r[61]
    adc  r8, r5                 ; r[62] + r[62]
    ldd  r5, Z+30               ; A[30]
    mul  r5, r5                 ; A[30]·A[30] → r[60]
    add  r6, r0                 ; r[60] + low
    adc  r7, r1                 ; r[61] + high
    adc  r8, r4                 ; r[62] + carry
    st   X+, r6                 ; r[60]
mp256_sqr_product_scanning.column61: ; the products that belong at r[61]
    ldd  r6, Z+31               ; A[31]
    ldd  r9, Z+30               ; A[30]
    mul  r6, r9                 ; A[31]·A[30] → r[61]
    movw r2, r0                 ; park it
    clr  r6
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r6
    clr  r9
    add  r7, r2                 ; r[61] + r[61]
    adc  r8, r3                 ; r[62] + r[62]
    adc  r9, r6                 ; r[63] + r[63]
    st   X+, r7                 ; r[61]
mp256_sqr_product_scanning.column62: ; the products that belong at r[62]
    ldd  r2, Z+31               ; A[31]
    mul  r2, r2                 ; A[31]·A[31] → r[62]
    add  r8, r0                 ; r[62] + low
    adc  r9, r1                 ; r[63] + high
    st   X+, r8                 ; r[62]
    st   X+, r9                 ; r[63]
mp256_sqr_product_scanning.leave: ; restore the caller’s registers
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
    .size mp256_sqr_product_scanning, . - mp256_sqr_product_scanning
