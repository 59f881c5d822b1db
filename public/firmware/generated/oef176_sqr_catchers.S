; oef176_sqr_catchers: r = A² in F_p[X] / (X^11 − 3), for p = 2^16 − 129.
; r, A and B are 22 bytes, little-endian, at r25:r24, r23:r22 and r21:r20. r may alias an input.
; They are 11 coefficients below p; a(i) is that of X^i, and a(0) comes first. Constant time. Not re-entrant.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.pointer_r, 2
    .comm scratch.rest, 6
    .section .text.oef176_sqr_catchers, "ax", @progbits
    .global oef176_sqr_catchers
    .type oef176_sqr_catchers, @function
oef176_sqr_catchers:
oef176_sqr_catchers.enter:      ; save the caller’s registers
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
    sts  scratch.pointer_r+0, r24 ; pointer to r
    sts  scratch.pointer_r+1, r25
    clr  r23                    ; zero @r24=sum0 @r25=sum1 @r26=sum2 @r27=sum3 @r22=sum4 @r2=catcher2 @r3=catcher3
oef176_sqr_catchers.load:       ; 8 coefficients of A stay in registers; copy the rest
    ldd  r4, Z+0                ; a(0)
    ldd  r5, Z+1
    ldd  r6, Z+2                ; a(1)
    ldd  r7, Z+3
    ldd  r8, Z+4                ; a(2)
    ldd  r9, Z+5
    ldd  r10, Z+6               ; a(3)
    ldd  r11, Z+7
    ldd  r12, Z+8               ; a(4)
    ldd  r13, Z+9
    ldd  r14, Z+10              ; a(5)
    ldd  r15, Z+11
    ldd  r16, Z+12              ; a(6)
    ldd  r17, Z+13
    ldd  r28, Z+14              ; a(7)
    ldd  r29, Z+15
    ldd  r0, Z+16               ; a(8)
    sts  scratch.rest+0, r0
    ldd  r0, Z+17
    sts  scratch.rest+1, r0
    ldd  r0, Z+18               ; a(9)
    sts  scratch.rest+2, r0
    ldd  r0, Z+19
    sts  scratch.rest+3, r0
    ldd  r0, Z+20               ; a(10)
    sts  scratch.rest+4, r0
    ldd  r0, Z+21
    sts  scratch.rest+5, r0
    lds  r30, scratch.pointer_r+0 ; pointer to r
    lds  r31, scratch.pointer_r+1
oef176_sqr_catchers.column0:    ; the coefficient of X^0
    clr  r22                    ; clear the sum and its carry catchers
    movw r2, r22
    movw r24, r22
    movw r26, r22
oef176_sqr_catchers.column0.wrap: ; a(i)·a(j) for i + j = 11, i > j
    mul  r16, r14               ; a(6).low·a(5).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r16, r15               ; a(6).low·a(5).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r17, r14               ; a(6).high·a(5).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r17, r15               ; a(6).high·a(5).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    mul  r28, r12               ; a(7).low·a(4).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r28, r13               ; a(7).low·a(4).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r29, r12               ; a(7).high·a(4).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r29, r13               ; a(7).high·a(4).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    lds  r18, scratch.rest+0    ; a(8)
    mul  r18, r10               ; a(8).low·a(3).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r18, r11               ; a(8).low·a(3).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    lds  r18, scratch.rest+1
    mul  r18, r10               ; a(8).high·a(3).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r18, r11               ; a(8).high·a(3).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    lds  r18, scratch.rest+2    ; a(9)
    mul  r18, r8                ; a(9).low·a(2).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r18, r9                ; a(9).low·a(2).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    lds  r18, scratch.rest+3
    mul  r18, r8                ; a(9).high·a(2).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r18, r9                ; a(9).high·a(2).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    lds  r18, scratch.rest+4    ; a(10)
    mul  r18, r6                ; a(10).low·a(1).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r18, r7                ; a(10).low·a(1).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    lds  r18, scratch.rest+5
    mul  r18, r6                ; a(10).high·a(1).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r18, r7                ; a(10).high·a(1).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
oef176_sqr_catchers.column0.triple: ; multiply their sum by 3
    add  r26, r2                ; add the caught carries
    adc  r27, r3
    adc  r22, r23
    clr  r2
    clr  r3
    movw r0, r24
    movw r20, r26
    mov  r18, r22
    lsl  r0                     ; twice the sum
    rol  r1
    rol  r20
    rol  r21
    rol  r18
    add  r24, r0                ; three times
    adc  r25, r1
    adc  r26, r20
    adc  r27, r21
    adc  r22, r18
oef176_sqr_catchers.column0.double: ; double the sum, and add the square
    add  r26, r2                ; add the caught carries
    adc  r27, r3
    adc  r22, r23
    mul  r4, r4                 ; a(0).low²
    movw r18, r0
    mul  r5, r5                 ; a(0).high²
    movw r20, r0
    mul  r5, r4                 ; a(0).high·a(0).low, which counts twice
    add  r19, r0
    adc  r20, r1
    adc  r21, r23
    add  r19, r0
    adc  r20, r1
    adc  r21, r23
    lsl  r24                    ; double: a(i)·a(j) also stands for a(j)·a(i)
    rol  r25
    rol  r26
    rol  r27
    rol  r22
    add  r24, r18               ; the square
    adc  r25, r19
    adc  r26, r20
    adc  r27, r21
    adc  r22, r23
oef176_sqr_catchers.column0.reduce: ; the sum modulo p
    ldi  r18, 129               ; 2^16 mod p
    mul  r27, r18               ; first fold: 129·the upper three bytes
    movw r20, r0
    mul  r26, r18
    add  r24, r0
    adc  r25, r1
    adc  r21, r23
    mul  r22, r18
    add  r25, r20
    adc  r0, r21
    adc  r1, r23
    movw r2, r0
    mul  r3, r18                ; second fold
    movw r20, r0
    mul  r2, r18
    add  r24, r0
    adc  r25, r1
    adc  r21, r23
    add  r25, r20
    adc  r21, r23
    inc  r21                    ; third fold, with 129 more: that carries if p must go
    mul  r21, r18
    add  r24, r0
    adc  r25, r1
    sbc  r26, r26
    com  r26                    ; FF if it did not carry
    and  r26, r18
    sub  r24, r26               ; if so, take the 129 off again @next=C
    sbc  r25, r23               ; @next=C
    std  Z+0, r24               ; r(0)
    std  Z+1, r25
oef176_sqr_catchers.column1:    ; the coefficient of X^1
    clr  r22                    ; clear the sum and its carry catchers
    movw r2, r22
    movw r24, r22
    movw r26, r22
oef176_sqr_catchers.column1.wrap: ; a(i)·a(j) for i + j = 12, i > j
    mul  r28, r14               ; a(7).low·a(5).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r28, r15               ; a(7).low·a(5).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r29, r14               ; a(7).high·a(5).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r29, r15               ; a(7).high·a(5).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    lds  r18, scratch.rest+0    ; a(8)
    mul  r18, r12               ; a(8).low·a(4).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r18, r13               ; a(8).low·a(4).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    lds  r18, scratch.rest+1
    mul  r18, r12               ; a(8).high·a(4).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r18, r13               ; a(8).high·a(4).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    lds  r18, scratch.rest+2    ; a(9)
    mul  r18, r10               ; a(9).low·a(3).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r18, r11               ; a(9).low·a(3).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    lds  r18, scratch.rest+3
    mul  r18, r10               ; a(9).high·a(3).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r18, r11               ; a(9).high·a(3).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    lds  r18, scratch.rest+4    ; a(10)
    mul  r18, r8                ; a(10).low·a(2).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r18, r9                ; a(10).low·a(2).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    lds  r18, scratch.rest+5
    mul  r18, r8                ; a(10).high·a(2).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r18, r9                ; a(10).high·a(2).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
oef176_sqr_catchers.column1.triple: ; multiply their sum by 3
    add  r26, r2                ; add the caught carries
    adc  r27, r3
    adc  r22, r23
    clr  r2
    clr  r3
    movw r0, r24
    movw r20, r26
    mov  r18, r22
    lsl  r0                     ; twice the sum
    rol  r1
    rol  r20
    rol  r21
    rol  r18
    add  r24, r0                ; three times
    adc  r25, r1
    adc  r26, r20
    adc  r27, r21
    adc  r22, r18
oef176_sqr_catchers.column1.plain: ; a(i)·a(j) for i + j = 1, i > j
    mul  r6, r4                 ; a(1).low·a(0).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r6, r5                 ; a(1).low·a(0).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r7, r4                 ; a(1).high·a(0).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r7, r5                 ; a(1).high·a(0).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
oef176_sqr_catchers.column1.double: ; double the sum, and add the square
    add  r26, r2                ; add the caught carries
    adc  r27, r3
    adc  r22, r23
    mul  r16, r16               ; a(6).low²
    movw r18, r0
    mul  r17, r17               ; a(6).high²
    movw r20, r0
    mul  r17, r16               ; a(6).high·a(6).low, which counts twice
    add  r19, r0
    adc  r20, r1
    adc  r21, r23
    add  r19, r0
    adc  r20, r1
    adc  r21, r23
    add  r24, r18               ; it wraps round, so twice here and once more below
    adc  r25, r19
    adc  r26, r20
    adc  r27, r21
    adc  r22, r23
    lsl  r24                    ; double: a(i)·a(j) also stands for a(j)·a(i)
    rol  r25
    rol  r26
    rol  r27
    rol  r22
    add  r24, r18               ; the square
    adc  r25, r19
    adc  r26, r20
    adc  r27, r21
    adc  r22, r23
oef176_sqr_catchers.column1.reduce: ; the sum modulo p
    ldi  r18, 129               ; 2^16 mod p
    mul  r27, r18               ; first fold: 129·the upper three bytes
    movw r20, r0
    mul  r26, r18
    add  r24, r0
    adc  r25, r1
    adc  r21, r23
    mul  r22, r18
    add  r25, r20
    adc  r0, r21
    adc  r1, r23
    movw r2, r0
    mul  r3, r18                ; second fold
    movw r20, r0
    mul  r2, r18
    add  r24, r0
    adc  r25, r1
    adc  r21, r23
    add  r25, r20
    adc  r21, r23
    inc  r21                    ; third fold, with 129 more: that carries if p must go
    mul  r21, r18
    add  r24, r0
    adc  r25, r1
    sbc  r26, r26
    com  r26                    ; FF if it did not carry
    and  r26, r18
    sub  r24, r26               ; if so, take the 129 off again @next=C
    sbc  r25, r23               ; @next=C
    std  Z+2, r24               ; r(1)
    std  Z+3, r25
oef176_sqr_catchers.column2:    ; the coefficient of X^2
    clr  r22                    ; clear the sum and its carry catchers
    movw r2, r22
    movw r24, r22
    movw r26, r22
oef176_sqr_catchers.column2.wrap: ; a(i)·a(j) for i + j = 13, i > j
    mul  r28, r16               ; a(7).low·a(6).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r28, r17               ; a(7).low·a(6).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r29, r16               ; a(7).high·a(6).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r29, r17               ; a(7).high·a(6).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    lds  r18, scratch.rest+0    ; a(8)
    mul  r18, r14               ; a(8).low·a(5).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r18, r15               ; a(8).low·a(5).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    lds  r18, scratch.rest+1
    mul  r18, r14               ; a(8).high·a(5).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r18, r15               ; a(8).high·a(5).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    lds  r18, scratch.rest+2    ; a(9)
    mul  r18, r12               ; a(9).low·a(4).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r18, r13               ; a(9).low·a(4).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    lds  r18, scratch.rest+3
    mul  r18, r12               ; a(9).high·a(4).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r18, r13               ; a(9).high·a(4).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    lds  r18, scratch.rest+4    ; a(10)
    mul  r18, r10               ; a(10).low·a(3).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r18, r11               ; a(10).low·a(3).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    lds  r18, scratch.rest+5
    mul  r18, r10               ; a(10).high·a(3).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r18, r11               ; a(10).high·a(3).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
oef176_sqr_catchers.column2.triple: ; multiply their sum by 3
    add  r26, r2                ; add the caught carries
    adc  r27, r3
    adc  r22, r23
    clr  r2
    clr  r3
    movw r0, r24
    movw r20, r26
    mov  r18, r22
    lsl  r0                     ; twice the sum
    rol  r1
    rol  r20
    rol  r21
    rol  r18
    add  r24, r0                ; three times
    adc  r25, r1
    adc  r26, r20
    adc  r27, r21
    adc  r22, r18
oef176_sqr_catchers.column2.plain: ; a(i)·a(j) for i + j = 2, i > j
    mul  r8, r4                 ; a(2).low·a(0).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r8, r5                 ; a(2).low·a(0).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r9, r4                 ; a(2).high·a(0).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r9, r5                 ; a(2).high·a(0).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
oef176_sqr_catchers.column2.double: ; double the sum, and add the square
    add  r26, r2                ; add the caught carries
    adc  r27, r3
    adc  r22, r23
    mul  r6, r6                 ; a(1).low²
    movw r18, r0
    mul  r7, r7                 ; a(1).high²
    movw r20, r0
    mul  r7, r6                 ; a(1).high·a(1).low, which counts twice
    add  r19, r0
    adc  r20, r1
    adc  r21, r23
    add  r19, r0
    adc  r20, r1
    adc  r21, r23
    lsl  r24                    ; double: a(i)·a(j) also stands for a(j)·a(i)
    rol  r25
    rol  r26
    rol  r27
    rol  r22
    add  r24, r18               ; the square
    adc  r25, r19
    adc  r26, r20
    adc  r27, r21
    adc  r22, r23
oef176_sqr_catchers.column2.reduce: ; the sum modulo p
    ldi  r18, 129               ; 2^16 mod p
    mul  r27, r18               ; first fold: 129·the upper three bytes
    movw r20, r0
    mul  r26, r18
    add  r24, r0
    adc  r25, r1
    adc  r21, r23
    mul  r22, r18
    add  r25, r20
    adc  r0, r21
    adc  r1, r23
    movw r2, r0
    mul  r3, r18                ; second fold
    movw r20, r0
    mul  r2, r18
    add  r24, r0
    adc  r25, r1
    adc  r21, r23
    add  r25, r20
    adc  r21, r23
    inc  r21                    ; third fold, with 129 more: that carries if p must go
    mul  r21, r18
    add  r24, r0
    adc  r25, r1
    sbc  r26, r26
    com  r26                    ; FF if it did not carry
    and  r26, r18
    sub  r24, r26               ; if so, take the 129 off again @next=C
    sbc  r25, r23               ; @next=C
    std  Z+4, r24               ; r(2)
    std  Z+5, r25
oef176_sqr_catchers.column3:    ; the coefficient of X^3
    clr  r22                    ; clear the sum and its carry catchers
    movw r2, r22
    movw r24, r22
    movw r26, r22
oef176_sqr_catchers.column3.wrap: ; a(i)·a(j) for i + j = 14, i > j
    lds  r18, scratch.rest+0    ; a(8)
    mul  r18, r16               ; a(8).low·a(6).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r18, r17               ; a(8).low·a(6).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    lds  r18, scratch.rest+1
    mul  r18, r16               ; a(8).high·a(6).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r18, r17               ; a(8).high·a(6).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    lds  r18, scratch.rest+2    ; a(9)
    mul  r18, r14               ; a(9).low·a(5).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r18, r15               ; a(9).low·a(5).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    lds  r18, scratch.rest+3
    mul  r18, r14               ; a(9).high·a(5).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r18, r15               ; a(9).high·a(5).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    lds  r18, scratch.rest+4    ; a(10)
    mul  r18, r12               ; a(10).low·a(4).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r18, r13               ; a(10).low·a(4).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    lds  r18, scratch.rest+5
    mul  r18, r12               ; a(10).high·a(4).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r18, r13               ; a(10).high·a(4).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
oef176_sqr_catchers.column3.triple: ; multiply their sum by 3
    add  r26, r2                ; add the caught carries
    adc  r27, r3
    adc  r22, r23
    clr  r2
    clr  r3
    movw r0, r24
    movw r20, r26
    mov  r18, r22
    lsl  r0                     ; twice the sum
    rol  r1
    rol  r20
    rol  r21
    rol  r18
    add  r24, r0                ; three times
    adc  r25, r1
    adc  r26, r20
    adc  r27, r21
    adc  r22, r18
oef176_sqr_catchers.column3.plain: ; a(i)·a(j) for i + j = 3, i > j
    mul  r8, r6                 ; a(2).low·a(1).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r8, r7                 ; a(2).low·a(1).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r9, r6                 ; a(2).high·a(1).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r9, r7                 ; a(2).high·a(1).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    mul  r10, r4                ; a(3).low·a(0).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r10, r5                ; a(3).low·a(0).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r11, r4                ; a(3).high·a(0).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r11, r5                ; a(3).high·a(0).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
oef176_sqr_catchers.column3.double: ; double the sum, and add the square
    add  r26, r2                ; add the caught carries
    adc  r27, r3
    adc  r22, r23
    mul  r28, r28               ; a(7).low²
    movw r18, r0
    mul  r29, r29               ; a(7).high²
    movw r20, r0
    mul  r29, r28               ; a(7).high·a(7).low, which counts twice
    add  r19, r0
    adc  r20, r1
    adc  r21, r23
    add  r19, r0
    adc  r20, r1
    adc  r21, r23
    add  r24, r18               ; it wraps round, so twice here and once more below
    adc  r25, r19
    adc  r26, r20
    adc  r27, r21
    adc  r22, r23
    lsl  r24                    ; double: a(i)·a(j) also stands for a(j)·a(i)
    rol  r25
    rol  r26
    rol  r27
    rol  r22
    add  r24, r18               ; the square
    adc  r25, r19
    adc  r26, r20
    adc  r27, r21
    adc  r22, r23
oef176_sqr_catchers.column3.reduce: ; the sum modulo p
    ldi  r18, 129               ; 2^16 mod p
    mul  r27, r18               ; first fold: 129·the upper three bytes
    movw r20, r0
    mul  r26, r18
    add  r24, r0
    adc  r25, r1
    adc  r21, r23
    mul  r22, r18
    add  r25, r20
    adc  r0, r21
    adc  r1, r23
    movw r2, r0
    mul  r3, r18                ; second fold
    movw r20, r0
    mul  r2, r18
    add  r24, r0
    adc  r25, r1
    adc  r21, r23
    add  r25, r20
    adc  r21, r23
    inc  r21                    ; third fold, with 129 more: that carries if p must go
    mul  r21, r18
    add  r24, r0
    adc  r25, r1
    sbc  r26, r26
    com  r26                    ; FF if it did not carry
    and  r26, r18
    sub  r24, r26               ; if so, take the 129 off again @next=C
    sbc  r25, r23               ; @next=C
    std  Z+6, r24               ; r(3)
    std  Z+7, r25
oef176_sqr_catchers.column4:    ; the coefficient of X^4
    clr  r22                    ; clear the sum and its carry catchers
    movw r2, r22
    movw r24, r22
    movw r26, r22
oef176_sqr_catchers.column4.wrap: ; a(i)·a(j) for i + j = 15, i > j
    lds  r18, scratch.rest+0    ; a(8)
    mul  r18, r28               ; a(8).low·a(7).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r18, r29               ; a(8).low·a(7).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    lds  r18, scratch.rest+1
    mul  r18, r28               ; a(8).high·a(7).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r18, r29               ; a(8).high·a(7).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    lds  r18, scratch.rest+2    ; a(9)
    mul  r18, r16               ; a(9).low·a(6).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r18, r17               ; a(9).low·a(6).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    lds  r18, scratch.rest+3
    mul  r18, r16               ; a(9).high·a(6).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r18, r17               ; a(9).high·a(6).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    lds  r18, scratch.rest+4    ; a(10)
    mul  r18, r14               ; a(10).low·a(5).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r18, r15               ; a(10).low·a(5).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    lds  r18, scratch.rest+5
    mul  r18, r14               ; a(10).high·a(5).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r18, r15               ; a(10).high·a(5).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
oef176_sqr_catchers.column4.triple: ; multiply their sum by 3
    add  r26, r2                ; add the caught carries
    adc  r27, r3
    adc  r22, r23
    clr  r2
    clr  r3
    movw r0, r24
    movw r20, r26
    mov  r18, r22
    lsl  r0                     ; twice the sum
    rol  r1
    rol  r20
    rol  r21
    rol  r18
    add  r24, r0                ; three times
    adc  r25, r1
    adc  r26, r20
    adc  r27, r21
    adc  r22, r18
oef176_sqr_catchers.column4.plain: ; a(i)·a(j) for i + j = 4, i > j
    mul  r10, r6                ; a(3).low·a(1).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r10, r7                ; a(3).low·a(1).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r11, r6                ; a(3).high·a(1).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r11, r7                ; a(3).high·a(1).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    mul  r12, r4                ; a(4).low·a(0).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r12, r5                ; a(4).low·a(0).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r13, r4                ; a(4).high·a(0).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r13, r5                ; a(4).high·a(0).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
oef176_sqr_catchers.column4.double: ; double the sum, and add the square
    add  r26, r2                ; add the caught carries
    adc  r27, r3
    adc  r22, r23
    mul  r8, r8                 ; a(2).low²
    movw r18, r0
    mul  r9, r9                 ; a(2).high²
    movw r20, r0
    mul  r9, r8                 ; a(2).high·a(2).low, which counts twice
    add  r19, r0
    adc  r20, r1
    adc  r21, r23
    add  r19, r0
    adc  r20, r1
    adc  r21, r23
    lsl  r24                    ; double: a(i)·a(j) also stands for a(j)·a(i)
    rol  r25
    rol  r26
    rol  r27
    rol  r22
    add  r24, r18               ; the square
    adc  r25, r19
    adc  r26, r20
    adc  r27, r21
    adc  r22, r23
oef176_sqr_catchers.column4.reduce: ; the sum modulo p
    ldi  r18, 129               ; 2^16 mod p
    mul  r27, r18               ; first fold: 129·the upper three bytes
    movw r20, r0
    mul  r26, r18
    add  r24, r0
    adc  r25, r1
    adc  r21, r23
    mul  r22, r18
    add  r25, r20
    adc  r0, r21
    adc  r1, r23
    movw r2, r0
    mul  r3, r18                ; second fold
    movw r20, r0
    mul  r2, r18
    add  r24, r0
    adc  r25, r1
    adc  r21, r23
    add  r25, r20
    adc  r21, r23
    inc  r21                    ; third fold, with 129 more: that carries if p must go
    mul  r21, r18
    add  r24, r0
    adc  r25, r1
    sbc  r26, r26
    com  r26                    ; FF if it did not carry
    and  r26, r18
    sub  r24, r26               ; if so, take the 129 off again @next=C
    sbc  r25, r23               ; @next=C
    std  Z+8, r24               ; r(4)
    std  Z+9, r25
oef176_sqr_catchers.column5:    ; the coefficient of X^5
    clr  r22                    ; clear the sum and its carry catchers
    movw r2, r22
    movw r24, r22
    movw r26, r22
oef176_sqr_catchers.column5.wrap: ; a(i)·a(j) for i + j = 16, i > j
    lds  r18, scratch.rest+2    ; a(9)
    mul  r18, r28               ; a(9).low·a(7).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r18, r29               ; a(9).low·a(7).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    lds  r18, scratch.rest+3
    mul  r18, r28               ; a(9).high·a(7).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r18, r29               ; a(9).high·a(7).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    lds  r18, scratch.rest+4    ; a(10)
    mul  r18, r16               ; a(10).low·a(6).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r18, r17               ; a(10).low·a(6).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    lds  r18, scratch.rest+5
    mul  r18, r16               ; a(10).high·a(6).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r18, r17               ; a(10).high·a(6).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
oef176_sqr_catchers.column5.triple: ; multiply their sum by 3
    add  r26, r2                ; add the caught carries
    adc  r27, r3
    adc  r22, r23
    clr  r2
    clr  r3
    movw r0, r24
    movw r20, r26
    mov  r18, r22
    lsl  r0                     ; twice the sum
    rol  r1
    rol  r20
    rol  r21
    rol  r18
    add  r24, r0                ; three times
    adc  r25, r1
    adc  r26, r20
    adc  r27, r21
    adc  r22, r18
oef176_sqr_catchers.column5.plain: ; a(i)·a(j) for i + j = 5, i > j
    mul  r10, r8                ; a(3).low·a(2).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r10, r9                ; a(3).low·a(2).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r11, r8                ; a(3).high·a(2).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r11, r9                ; a(3).high·a(2).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    mul  r12, r6                ; a(4).low·a(1).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r12, r7                ; a(4).low·a(1).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r13, r6                ; a(4).high·a(1).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r13, r7                ; a(4).high·a(1).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    mul  r14, r4                ; a(5).low·a(0).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r14, r5                ; a(5).low·a(0).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r15, r4                ; a(5).high·a(0).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r15, r5                ; a(5).high·a(0).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
oef176_sqr_catchers.column5.double: ; double the sum, and add the square
    add  r26, r2                ; add the caught carries
    adc  r27, r3
    adc  r22, r23
    lds  r2, scratch.rest+0     ; a(8)
    lds  r3, scratch.rest+1
    mul  r2, r2                 ; a(8).low²
    movw r18, r0
    mul  r3, r3                 ; a(8).high²
    movw r20, r0
    mul  r3, r2                 ; a(8).high·a(8).low, which counts twice
    add  r19, r0
    adc  r20, r1
    adc  r21, r23
    add  r19, r0
    adc  r20, r1
    adc  r21, r23
    add  r24, r18               ; it wraps round, so twice here and once more below
    adc  r25, r19
    adc  r26, r20
    adc  r27, r21
    adc  r22, r23
    lsl  r24                    ; double: a(i)·a(j) also stands for a(j)·a(i)
    rol  r25
    rol  r26
    rol  r27
    rol  r22
    add  r24, r18               ; the square
    adc  r25, r19
    adc  r26, r20
    adc  r27, r21
    adc  r22, r23
oef176_sqr_catchers.column5.reduce: ; the sum modulo p
    ldi  r18, 129               ; 2^16 mod p
    mul  r27, r18               ; first fold: 129·the upper three bytes
    movw r20, r0
    mul  r26, r18
    add  r24, r0
    adc  r25, r1
    adc  r21, r23
    mul  r22, r18
    add  r25, r20
    adc  r0, r21
    adc  r1, r23
    movw r2, r0
    mul  r3, r18                ; second fold
    movw r20, r0
    mul  r2, r18
    add  r24, r0
    adc  r25, r1
    adc  r21, r23
    add  r25, r20
    adc  r21, r23
    inc  r21                    ; third fold, with 129 more: that carries if p must go
    mul  r21, r18
    add  r24, r0
    adc  r25, r1
    sbc  r26, r26
    com  r26                    ; FF if it did not carry
    and  r26, r18
    sub  r24, r26               ; if so, take the 129 off again @next=C
    sbc  r25, r23               ; @next=C
    std  Z+10, r24              ; r(5)
    std  Z+11, r25
oef176_sqr_catchers.column6:    ; the coefficient of X^6
    clr  r22                    ; clear the sum and its carry catchers
    movw r2, r22
    movw r24, r22
    movw r26, r22
oef176_sqr_catchers.column6.wrap: ; a(i)·a(j) for i + j = 17, i > j
    lds  r20, scratch.rest+0    ; a(8)
    lds  r21, scratch.rest+1
    lds  r18, scratch.rest+2    ; a(9)
    mul  r18, r20               ; a(9).low·a(8).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r18, r21               ; a(9).low·a(8).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    lds  r18, scratch.rest+3
    mul  r18, r20               ; a(9).high·a(8).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r18, r21               ; a(9).high·a(8).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    lds  r18, scratch.rest+4    ; a(10)
    mul  r18, r28               ; a(10).low·a(7).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r18, r29               ; a(10).low·a(7).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    lds  r18, scratch.rest+5
    mul  r18, r28               ; a(10).high·a(7).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r18, r29               ; a(10).high·a(7).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
oef176_sqr_catchers.column6.triple: ; multiply their sum by 3
    add  r26, r2                ; add the caught carries
    adc  r27, r3
    adc  r22, r23
    clr  r2
    clr  r3
    movw r0, r24
    movw r20, r26
    mov  r18, r22
    lsl  r0                     ; twice the sum
    rol  r1
    rol  r20
    rol  r21
    rol  r18
    add  r24, r0                ; three times
    adc  r25, r1
    adc  r26, r20
    adc  r27, r21
    adc  r22, r18
oef176_sqr_catchers.column6.plain: ; a(i)·a(j) for i + j = 6, i > j
    mul  r12, r8                ; a(4).low·a(2).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r12, r9                ; a(4).low·a(2).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r13, r8                ; a(4).high·a(2).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r13, r9                ; a(4).high·a(2).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    mul  r14, r6                ; a(5).low·a(1).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r14, r7                ; a(5).low·a(1).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r15, r6                ; a(5).high·a(1).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r15, r7                ; a(5).high·a(1).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    mul  r16, r4                ; a(6).low·a(0).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r16, r5                ; a(6).low·a(0).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r17, r4                ; a(6).high·a(0).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r17, r5                ; a(6).high·a(0).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
oef176_sqr_catchers.column6.double: ; double the sum, and add the square
    add  r26, r2                ; add the caught carries
    adc  r27, r3
    adc  r22, r23
    mul  r10, r10               ; a(3).low²
    movw r18, r0
    mul  r11, r11               ; a(3).high²
    movw r20, r0
    mul  r11, r10               ; a(3).high·a(3).low, which counts twice
    add  r19, r0
    adc  r20, r1
    adc  r21, r23
    add  r19, r0
    adc  r20, r1
    adc  r21, r23
    lsl  r24                    ; double: a(i)·a(j) also stands for a(j)·a(i)
    rol  r25
    rol  r26
    rol  r27
    rol  r22
    add  r24, r18               ; the square
    adc  r25, r19
    adc  r26, r20
    adc  r27, r21
    adc  r22, r23
oef176_sqr_catchers.column6.reduce: ; the sum modulo p
    ldi  r18, 129               ; 2^16 mod p
    mul  r27, r18               ; first fold: 129·the upper three bytes
    movw r20, r0
    mul  r26, r18
    add  r24, r0
    adc  r25, r1
    adc  r21, r23
    mul  r22, r18
    add  r25, r20
    adc  r0, r21
    adc  r1, r23
    movw r2, r0
    mul  r3, r18                ; second fold
    movw r20, r0
    mul  r2, r18
    add  r24, r0
    adc  r25, r1
    adc  r21, r23
    add  r25, r20
    adc  r21, r23
    inc  r21                    ; third fold, with 129 more: that carries if p must go
    mul  r21, r18
    add  r24, r0
    adc  r25, r1
    sbc  r26, r26
    com  r26                    ; FF if it did not carry
    and  r26, r18
    sub  r24, r26               ; if so, take the 129 off again @next=C
    sbc  r25, r23               ; @next=C
    std  Z+12, r24              ; r(6)
    std  Z+13, r25
oef176_sqr_catchers.column7:    ; the coefficient of X^7
    clr  r22                    ; clear the sum and its carry catchers
    movw r2, r22
    movw r24, r22
    movw r26, r22
oef176_sqr_catchers.column7.wrap: ; a(i)·a(j) for i + j = 18, i > j
    lds  r20, scratch.rest+0    ; a(8)
    lds  r21, scratch.rest+1
    lds  r18, scratch.rest+4    ; a(10)
    mul  r18, r20               ; a(10).low·a(8).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r18, r21               ; a(10).low·a(8).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    lds  r18, scratch.rest+5
    mul  r18, r20               ; a(10).high·a(8).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r18, r21               ; a(10).high·a(8).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
oef176_sqr_catchers.column7.triple: ; multiply their sum by 3
    add  r26, r2                ; add the caught carries
    adc  r27, r3
    adc  r22, r23
    clr  r2
    clr  r3
    movw r0, r24
    movw r20, r26
    mov  r18, r22
    lsl  r0                     ; twice the sum
    rol  r1
    rol  r20
    rol  r21
    rol  r18
    add  r24, r0                ; three times
    adc  r25, r1
    adc  r26, r20
    adc  r27, r21
    adc  r22, r18
oef176_sqr_catchers.column7.plain: ; a(i)·a(j) for i + j = 7, i > j
    mul  r12, r10               ; a(4).low·a(3).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r12, r11               ; a(4).low·a(3).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r13, r10               ; a(4).high·a(3).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r13, r11               ; a(4).high·a(3).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    mul  r14, r8                ; a(5).low·a(2).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r14, r9                ; a(5).low·a(2).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r15, r8                ; a(5).high·a(2).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r15, r9                ; a(5).high·a(2).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    mul  r16, r6                ; a(6).low·a(1).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r16, r7                ; a(6).low·a(1).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r17, r6                ; a(6).high·a(1).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r17, r7                ; a(6).high·a(1).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    mul  r28, r4                ; a(7).low·a(0).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r28, r5                ; a(7).low·a(0).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r29, r4                ; a(7).high·a(0).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r29, r5                ; a(7).high·a(0).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
oef176_sqr_catchers.column7.double: ; double the sum, and add the square
    add  r26, r2                ; add the caught carries
    adc  r27, r3
    adc  r22, r23
    lds  r2, scratch.rest+2     ; a(9)
    lds  r3, scratch.rest+3
    mul  r2, r2                 ; a(9).low²
    movw r18, r0
    mul  r3, r3                 ; a(9).high²
    movw r20, r0
    mul  r3, r2                 ; a(9).high·a(9).low, which counts twice
    add  r19, r0
    adc  r20, r1
    adc  r21, r23
    add  r19, r0
    adc  r20, r1
    adc  r21, r23
    add  r24, r18               ; it wraps round, so twice here and once more below
    adc  r25, r19
    adc  r26, r20
    adc  r27, r21
    adc  r22, r23
    lsl  r24                    ; double: a(i)·a(j) also stands for a(j)·a(i)
    rol  r25
    rol  r26
    rol  r27
    rol  r22
    add  r24, r18               ; the square
    adc  r25, r19
    adc  r26, r20
    adc  r27, r21
    adc  r22, r23
oef176_sqr_catchers.column7.reduce: ; the sum modulo p
    ldi  r18, 129               ; 2^16 mod p
    mul  r27, r18               ; first fold: 129·the upper three bytes
    movw r20, r0
    mul  r26, r18
    add  r24, r0
    adc  r25, r1
    adc  r21, r23
    mul  r22, r18
    add  r25, r20
    adc  r0, r21
    adc  r1, r23
    movw r2, r0
    mul  r3, r18                ; second fold
    movw r20, r0
    mul  r2, r18
    add  r24, r0
    adc  r25, r1
    adc  r21, r23
    add  r25, r20
    adc  r21, r23
    inc  r21                    ; third fold, with 129 more: that carries if p must go
    mul  r21, r18
    add  r24, r0
    adc  r25, r1
    sbc  r26, r26
    com  r26                    ; FF if it did not carry
    and  r26, r18
    sub  r24, r26               ; if so, take the 129 off again @next=C
    sbc  r25, r23               ; @next=C
    std  Z+14, r24              ; r(7)
    std  Z+15, r25
oef176_sqr_catchers.column8:    ; the coefficient of X^8
    clr  r22                    ; clear the sum and its carry catchers
    movw r2, r22
    movw r24, r22
    movw r26, r22
oef176_sqr_catchers.column8.wrap: ; a(i)·a(j) for i + j = 19, i > j
    lds  r20, scratch.rest+2    ; a(9)
    lds  r21, scratch.rest+3
    lds  r18, scratch.rest+4    ; a(10)
    mul  r18, r20               ; a(10).low·a(9).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r18, r21               ; a(10).low·a(9).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    lds  r18, scratch.rest+5
    mul  r18, r20               ; a(10).high·a(9).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r18, r21               ; a(10).high·a(9).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
oef176_sqr_catchers.column8.triple: ; multiply their sum by 3
    add  r26, r2                ; add the caught carries
    adc  r27, r3
    adc  r22, r23
    clr  r2
    clr  r3
    movw r0, r24
    movw r20, r26
    mov  r18, r22
    lsl  r0                     ; twice the sum
    rol  r1
    rol  r20
    rol  r21
    rol  r18
    add  r24, r0                ; three times
    adc  r25, r1
    adc  r26, r20
    adc  r27, r21
    adc  r22, r18
oef176_sqr_catchers.column8.plain: ; a(i)·a(j) for i + j = 8, i > j
    mul  r14, r10               ; a(5).low·a(3).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r14, r11               ; a(5).low·a(3).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r15, r10               ; a(5).high·a(3).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r15, r11               ; a(5).high·a(3).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    mul  r16, r8                ; a(6).low·a(2).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r16, r9                ; a(6).low·a(2).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r17, r8                ; a(6).high·a(2).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r17, r9                ; a(6).high·a(2).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    mul  r28, r6                ; a(7).low·a(1).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r28, r7                ; a(7).low·a(1).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r29, r6                ; a(7).high·a(1).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r29, r7                ; a(7).high·a(1).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    lds  r18, scratch.rest+0    ; a(8)
    mul  r18, r4                ; a(8).low·a(0).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r18, r5                ; a(8).low·a(0).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    lds  r18, scratch.rest+1
    mul  r18, r4                ; a(8).high·a(0).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r18, r5                ; a(8).high·a(0).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
oef176_sqr_catchers.column8.double: ; double the sum, and add the square
    add  r26, r2                ; add the caught carries
    adc  r27, r3
    adc  r22, r23
    mul  r12, r12               ; a(4).low²
    movw r18, r0
    mul  r13, r13               ; a(4).high²
    movw r20, r0
    mul  r13, r12               ; a(4).high·a(4).low, which counts twice
    add  r19, r0
    adc  r20, r1
    adc  r21, r23
    add  r19, r0
    adc  r20, r1
    adc  r21, r23
    lsl  r24                    ; double: a(i)·a(j) also stands for a(j)·a(i)
    rol  r25
    rol  r26
    rol  r27
    rol  r22
    add  r24, r18               ; the square
    adc  r25, r19
    adc  r26, r20
    adc  r27, r21
    adc  r22, r23
oef176_sqr_catchers.column8.reduce: ; the sum modulo p
    ldi  r18, 129               ; 2^16 mod p
    mul  r27, r18               ; first fold: 129·the upper three bytes
    movw r20, r0
    mul  r26, r18
    add  r24, r0
    adc  r25, r1
    adc  r21, r23
    mul  r22, r18
    add  r25, r20
    adc  r0, r21
    adc  r1, r23
    movw r2, r0
    mul  r3, r18                ; second fold
    movw r20, r0
    mul  r2, r18
    add  r24, r0
    adc  r25, r1
    adc  r21, r23
    add  r25, r20
    adc  r21, r23
    inc  r21                    ; third fold, with 129 more: that carries if p must go
    mul  r21, r18
    add  r24, r0
    adc  r25, r1
    sbc  r26, r26
    com  r26                    ; FF if it did not carry
    and  r26, r18
    sub  r24, r26               ; if so, take the 129 off again @next=C
    sbc  r25, r23               ; @next=C
    std  Z+16, r24              ; r(8)
    std  Z+17, r25
oef176_sqr_catchers.column9:    ; the coefficient of X^9
    clr  r22                    ; clear the sum and its carry catchers
    movw r2, r22
    movw r24, r22
    movw r26, r22
oef176_sqr_catchers.column9.plain: ; a(i)·a(j) for i + j = 9, i > j
    mul  r14, r12               ; a(5).low·a(4).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r14, r13               ; a(5).low·a(4).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r15, r12               ; a(5).high·a(4).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r15, r13               ; a(5).high·a(4).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    mul  r16, r10               ; a(6).low·a(3).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r16, r11               ; a(6).low·a(3).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r17, r10               ; a(6).high·a(3).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r17, r11               ; a(6).high·a(3).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    mul  r28, r8                ; a(7).low·a(2).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r28, r9                ; a(7).low·a(2).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r29, r8                ; a(7).high·a(2).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r29, r9                ; a(7).high·a(2).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    lds  r18, scratch.rest+0    ; a(8)
    mul  r18, r6                ; a(8).low·a(1).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r18, r7                ; a(8).low·a(1).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    lds  r18, scratch.rest+1
    mul  r18, r6                ; a(8).high·a(1).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r18, r7                ; a(8).high·a(1).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    lds  r18, scratch.rest+2    ; a(9)
    mul  r18, r4                ; a(9).low·a(0).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r18, r5                ; a(9).low·a(0).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    lds  r18, scratch.rest+3
    mul  r18, r4                ; a(9).high·a(0).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r18, r5                ; a(9).high·a(0).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
oef176_sqr_catchers.column9.double: ; double the sum, and add the square
    add  r26, r2                ; add the caught carries
    adc  r27, r3
    adc  r22, r23
    lds  r2, scratch.rest+4     ; a(10)
    lds  r3, scratch.rest+5
    mul  r2, r2                 ; a(10).low²
    movw r18, r0
    mul  r3, r3                 ; a(10).high²
    movw r20, r0
    mul  r3, r2                 ; a(10).high·a(10).low, which counts twice
    add  r19, r0
    adc  r20, r1
    adc  r21, r23
    add  r19, r0
    adc  r20, r1
    adc  r21, r23
    add  r24, r18               ; it wraps round, so twice here and once more below
    adc  r25, r19
    adc  r26, r20
    adc  r27, r21
    adc  r22, r23
    lsl  r24                    ; double: a(i)·a(j) also stands for a(j)·a(i)
    rol  r25
    rol  r26
    rol  r27
    rol  r22
    add  r24, r18               ; the square
    adc  r25, r19
    adc  r26, r20
    adc  r27, r21
    adc  r22, r23
oef176_sqr_catchers.column9.reduce: ; the sum modulo p
    ldi  r18, 129               ; 2^16 mod p
    mul  r27, r18               ; first fold: 129·the upper three bytes
    movw r20, r0
    mul  r26, r18
    add  r24, r0
    adc  r25, r1
    adc  r21, r23
    mul  r22, r18
    add  r25, r20
    adc  r0, r21
    adc  r1, r23
    movw r2, r0
    mul  r3, r18                ; second fold
    movw r20, r0
    mul  r2, r18
    add  r24, r0
    adc  r25, r1
    adc  r21, r23
    add  r25, r20
    adc  r21, r23
    inc  r21                    ; third fold, with 129 more: that carries if p must go
    mul  r21, r18
    add  r24, r0
    adc  r25, r1
    sbc  r26, r26
    com  r26                    ; FF if it did not carry
    and  r26, r18
    sub  r24, r26               ; if so, take the 129 off again @next=C
    sbc  r25, r23               ; @next=C
    std  Z+18, r24              ; r(9)
    std  Z+19, r25
oef176_sqr_catchers.column10:   ; the coefficient of X^10
    clr  r22                    ; clear the sum and its carry catchers
    movw r2, r22
    movw r24, r22
    movw r26, r22
oef176_sqr_catchers.column10.plain: ; a(i)·a(j) for i + j = 10, i > j
    mul  r16, r12               ; a(6).low·a(4).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r16, r13               ; a(6).low·a(4).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r17, r12               ; a(6).high·a(4).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r17, r13               ; a(6).high·a(4).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    mul  r28, r10               ; a(7).low·a(3).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r28, r11               ; a(7).low·a(3).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r29, r10               ; a(7).high·a(3).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r29, r11               ; a(7).high·a(3).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    lds  r18, scratch.rest+0    ; a(8)
    mul  r18, r8                ; a(8).low·a(2).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r18, r9                ; a(8).low·a(2).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    lds  r18, scratch.rest+1
    mul  r18, r8                ; a(8).high·a(2).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r18, r9                ; a(8).high·a(2).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    lds  r18, scratch.rest+2    ; a(9)
    mul  r18, r6                ; a(9).low·a(1).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r18, r7                ; a(9).low·a(1).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    lds  r18, scratch.rest+3
    mul  r18, r6                ; a(9).high·a(1).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r18, r7                ; a(9).high·a(1).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
    lds  r18, scratch.rest+4    ; a(10)
    mul  r18, r4                ; a(10).low·a(0).low
    add  r24, r0
    adc  r25, r1
    adc  r2, r23                ; catch the carry into byte 2
    mul  r18, r5                ; a(10).low·a(0).high
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    lds  r18, scratch.rest+5
    mul  r18, r4                ; a(10).high·a(0).low
    add  r25, r0
    adc  r26, r1
    adc  r3, r23                ; catch the carry into byte 3
    mul  r18, r5                ; a(10).high·a(0).high
    add  r26, r0
    adc  r27, r1
    adc  r22, r23
oef176_sqr_catchers.column10.double: ; double the sum, and add the square
    add  r26, r2                ; add the caught carries
    adc  r27, r3
    adc  r22, r23
    mul  r14, r14               ; a(5).low²
    movw r18, r0
    mul  r15, r15               ; a(5).high²
    movw r20, r0
    mul  r15, r14               ; a(5).high·a(5).low, which counts twice
    add  r19, r0
    adc  r20, r1
    adc  r21, r23
    add  r19, r0
    adc  r20, r1
    adc  r21, r23
    lsl  r24                    ; double: a(i)·a(j) also stands for a(j)·a(i)
    rol  r25
    rol  r26
    rol  r27
    rol  r22
    add  r24, r18               ; the square
    adc  r25, r19
    adc  r26, r20
    adc  r27, r21
    adc  r22, r23
oef176_sqr_catchers.column10.reduce: ; the sum modulo p
    ldi  r18, 129               ; 2^16 mod p
    mul  r27, r18               ; first fold: 129·the upper three bytes
    movw r20, r0
    mul  r26, r18
    add  r24, r0
    adc  r25, r1
    adc  r21, r23
    mul  r22, r18
    add  r25, r20
    adc  r0, r21
    adc  r1, r23
    movw r2, r0
    mul  r3, r18                ; second fold
    movw r20, r0
    mul  r2, r18
    add  r24, r0
    adc  r25, r1
    adc  r21, r23
    add  r25, r20
    adc  r21, r23
    inc  r21                    ; third fold, with 129 more: that carries if p must go
    mul  r21, r18
    add  r24, r0
    adc  r25, r1
    sbc  r26, r26
    com  r26                    ; FF if it did not carry
    and  r26, r18
    sub  r24, r26               ; if so, take the 129 off again @next=C
    sbc  r25, r23               ; @next=C
    std  Z+20, r24              ; r(10)
    std  Z+21, r25
oef176_sqr_catchers.leave:      ; restore the caller’s registers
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
    .size oef176_sqr_catchers, . - oef176_sqr_catchers
