; oef176_mul_catchers: r = A·B in F_p[X] / (X^11 − 3), for p = 2^16 − 129.
; r, A and B are 22 bytes, little-endian, at r25:r24, r23:r22 and r21:r20. r may alias an input.
; They are 11 coefficients below p; a(i) is that of X^i, and a(0) comes first. Constant time. Not re-entrant.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.pointer_r, 2
    .comm scratch.rest, 6
    .section .text.oef176_mul_catchers, "ax", @progbits
    .global oef176_mul_catchers
    .type oef176_mul_catchers, @function
oef176_mul_catchers:
oef176_mul_catchers.enter:      ; save the caller’s registers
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
    movw r28, r20               ; pointer to B
    sts  scratch.pointer_r+0, r24 ; pointer to r
    sts  scratch.pointer_r+1, r25
    clr  r21                    ; zero @r22=sum0 @r23=sum1 @r24=sum2 @r25=sum3 @r20=sum4 @r26=catcher2 @r27=catcher3
oef176_mul_catchers.load:       ; 8 coefficients of A stay in registers; copy the rest
    ldd  r2, Z+0                ; a(0)
    ldd  r3, Z+1
    ldd  r4, Z+2                ; a(1)
    ldd  r5, Z+3
    ldd  r6, Z+4                ; a(2)
    ldd  r7, Z+5
    ldd  r8, Z+6                ; a(3)
    ldd  r9, Z+7
    ldd  r10, Z+8               ; a(4)
    ldd  r11, Z+9
    ldd  r12, Z+10              ; a(5)
    ldd  r13, Z+11
    ldd  r14, Z+12              ; a(6)
    ldd  r15, Z+13
    ldd  r16, Z+14              ; a(7)
    ldd  r17, Z+15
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
    sbiw r28, 20                ; Y = the address of b(k − 10) @loop
    ldi  r19, 11                ; k + 11 @loop
oef176_mul_catchers.wrap:       ; a(i)·b(j) for i + j = k + 11, which X^11 = 3 wraps round
1:
    clr  r20                    ; clear the sum and its carry catchers
    movw r22, r20
    movw r24, r20
    movw r26, r20
    ldi  r30, pm_lo8(2f - 22)   ; to this column’s first product @loop
    add  r30, r19               ; @loop
    ldi  r31, pm_hi8(2f)        ; @loop
    ijmp                        ; @loop
101:
    ldd  r30, Y+40              ; b(k+10)
    ldd  r31, Y+41
    mul  r4, r30                ; a(1).low·b(k+10).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r4, r31                ; a(1).low·b(k+10).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r5, r30                ; a(1).high·b(k+10).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r5, r31                ; a(1).high·b(k+10).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
102:
    ldd  r30, Y+38              ; b(k+9)
    ldd  r31, Y+39
    mul  r6, r30                ; a(2).low·b(k+9).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r6, r31                ; a(2).low·b(k+9).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r7, r30                ; a(2).high·b(k+9).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r7, r31                ; a(2).high·b(k+9).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
103:
    ldd  r30, Y+36              ; b(k+8)
    ldd  r31, Y+37
    mul  r8, r30                ; a(3).low·b(k+8).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r8, r31                ; a(3).low·b(k+8).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r9, r30                ; a(3).high·b(k+8).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r9, r31                ; a(3).high·b(k+8).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
104:
    ldd  r30, Y+34              ; b(k+7)
    ldd  r31, Y+35
    mul  r10, r30               ; a(4).low·b(k+7).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r10, r31               ; a(4).low·b(k+7).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r11, r30               ; a(4).high·b(k+7).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r11, r31               ; a(4).high·b(k+7).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
105:
    ldd  r30, Y+32              ; b(k+6)
    ldd  r31, Y+33
    mul  r12, r30               ; a(5).low·b(k+6).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r12, r31               ; a(5).low·b(k+6).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r13, r30               ; a(5).high·b(k+6).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r13, r31               ; a(5).high·b(k+6).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
106:
    ldd  r30, Y+30              ; b(k+5)
    ldd  r31, Y+31
    mul  r14, r30               ; a(6).low·b(k+5).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r14, r31               ; a(6).low·b(k+5).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r15, r30               ; a(6).high·b(k+5).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r15, r31               ; a(6).high·b(k+5).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
107:
    ldd  r30, Y+28              ; b(k+4)
    ldd  r31, Y+29
    mul  r16, r30               ; a(7).low·b(k+4).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r16, r31               ; a(7).low·b(k+4).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r17, r30               ; a(7).high·b(k+4).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r17, r31               ; a(7).high·b(k+4).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
108:
    ldd  r30, Y+26              ; b(k+3)
    ldd  r31, Y+27
    lds  r18, scratch.rest+0    ; a(8)
    mul  r18, r30               ; a(8).low·b(k+3).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r18, r31               ; a(8).low·b(k+3).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    lds  r18, scratch.rest+1
    mul  r18, r30               ; a(8).high·b(k+3).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r18, r31               ; a(8).high·b(k+3).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
109:
    ldd  r30, Y+24              ; b(k+2)
    ldd  r31, Y+25
    lds  r18, scratch.rest+2    ; a(9)
    mul  r18, r30               ; a(9).low·b(k+2).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r18, r31               ; a(9).low·b(k+2).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    lds  r18, scratch.rest+3
    mul  r18, r30               ; a(9).high·b(k+2).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r18, r31               ; a(9).high·b(k+2).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
110:
    ldd  r30, Y+22              ; b(k+1)
    ldd  r31, Y+23
    lds  r18, scratch.rest+4    ; a(10)
    mul  r18, r30               ; a(10).low·b(k+1).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r18, r31               ; a(10).low·b(k+1).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    lds  r18, scratch.rest+5
    mul  r18, r30               ; a(10).high·b(k+1).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r18, r31               ; a(10).high·b(k+1).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
oef176_mul_catchers.triple:     ; multiply their sum by 3
    add  r24, r26               ; add the caught carries
    adc  r25, r27
    adc  r20, r21
    clr  r26
    clr  r27
    movw r0, r22
    movw r30, r24
    mov  r18, r20
    lsl  r0                     ; twice the sum
    rol  r1
    rol  r30
    rol  r31
    rol  r18
    add  r22, r0                ; three times
    adc  r23, r1
    adc  r24, r30
    adc  r25, r31
    adc  r20, r18
oef176_mul_catchers.plain:      ; a(i)·b(j) for i + j = k
    ldi  r30, pm_lo8(3f - 22)   ; to this column’s first product @loop
    add  r30, r19               ; @loop
    ldi  r31, pm_hi8(3f)        ; @loop
    ijmp                        ; @loop
204:
    ldd  r30, Y+12              ; b(k−4)
    ldd  r31, Y+13
    mul  r10, r30               ; a(4).low·b(k−4).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r10, r31               ; a(4).low·b(k−4).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r11, r30               ; a(4).high·b(k−4).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r11, r31               ; a(4).high·b(k−4).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
203:
    ldd  r30, Y+14              ; b(k−3)
    ldd  r31, Y+15
    mul  r8, r30                ; a(3).low·b(k−3).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r8, r31                ; a(3).low·b(k−3).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r9, r30                ; a(3).high·b(k−3).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r9, r31                ; a(3).high·b(k−3).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
202:
    ldd  r30, Y+16              ; b(k−2)
    ldd  r31, Y+17
    mul  r6, r30                ; a(2).low·b(k−2).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r6, r31                ; a(2).low·b(k−2).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r7, r30                ; a(2).high·b(k−2).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r7, r31                ; a(2).high·b(k−2).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
201:
    ldd  r30, Y+18              ; b(k−1)
    ldd  r31, Y+19
    mul  r4, r30                ; a(1).low·b(k−1).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r4, r31                ; a(1).low·b(k−1).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r5, r30                ; a(1).high·b(k−1).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r5, r31                ; a(1).high·b(k−1).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
200:
    ldd  r30, Y+20              ; b(k)
    ldd  r31, Y+21
    mul  r2, r30                ; a(0).low·b(k).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r2, r31                ; a(0).low·b(k).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r3, r30                ; a(0).high·b(k).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r3, r31                ; a(0).high·b(k).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
oef176_mul_catchers.reduce:     ; the sum modulo p is coefficient k
    add  r24, r26               ; add the caught carries
    adc  r25, r27
    adc  r20, r21
    ldi  r18, 129               ; 2^16 mod p
    mul  r25, r18               ; first fold: 129·the upper three bytes
    movw r30, r0
    mul  r24, r18
    add  r22, r0
    adc  r23, r1
    adc  r31, r21
    mul  r20, r18
    add  r23, r30
    adc  r0, r31
    adc  r1, r21
    movw r26, r0
    mul  r27, r18               ; second fold
    movw r30, r0
    mul  r26, r18
    add  r22, r0
    adc  r23, r1
    adc  r31, r21
    add  r23, r30
    adc  r31, r21
    inc  r31                    ; third fold, with 129 more: that carries if p must go
    mul  r31, r18
    add  r22, r0
    adc  r23, r1
    sbc  r24, r24
    com  r24                    ; FF if it did not carry
    and  r24, r18
    sub  r22, r24               ; if so, take the 129 off again @next=C
    sbc  r23, r21               ; @next=C
    push r22
    push r23
    adiw r28, 2                 ; @loop
    inc  r19                    ; @loop
    sbrs r19, 4                 ; @loop
    rjmp 1b                     ; the next column @loop
    rjmp 4f                     ; @loop
oef176_mul_catchers.jump:       ; for each pass, its first product in each run
    .p2align 5
2:
    rjmp 101b                   ; k = 0 @loop
    rjmp 102b                   ; k = 1 @loop
    rjmp 103b                   ; k = 2 @loop
    rjmp 104b                   ; k = 3 @loop
    rjmp 105b                   ; k = 4 @loop
3:
    rjmp 200b                   ; k = 0 @loop
    rjmp 201b                   ; k = 1 @loop
    rjmp 202b                   ; k = 2 @loop
    rjmp 203b                   ; k = 3 @loop
    rjmp 204b                   ; k = 4 @loop
4:
oef176_mul_catchers.column5:    ; the coefficient of X^5
oef176_mul_catchers.column5.wrap: ; a(i)·b(j) for i + j = 16
    clr  r20                    ; clear the sum and its carry catchers
    movw r22, r20
    movw r24, r20
    movw r26, r20
    ldd  r30, Y+30              ; b(10)
    ldd  r31, Y+31
    mul  r14, r30               ; a(6).low·b(10).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r14, r31               ; a(6).low·b(10).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r15, r30               ; a(6).high·b(10).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r15, r31               ; a(6).high·b(10).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+28              ; b(9)
    ldd  r31, Y+29
    mul  r16, r30               ; a(7).low·b(9).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r16, r31               ; a(7).low·b(9).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r17, r30               ; a(7).high·b(9).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r17, r31               ; a(7).high·b(9).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+26              ; b(8)
    ldd  r31, Y+27
    lds  r18, scratch.rest+0    ; a(8)
    mul  r18, r30               ; a(8).low·b(8).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r18, r31               ; a(8).low·b(8).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    lds  r18, scratch.rest+1
    mul  r18, r30               ; a(8).high·b(8).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r18, r31               ; a(8).high·b(8).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+24              ; b(7)
    ldd  r31, Y+25
    lds  r18, scratch.rest+2    ; a(9)
    mul  r18, r30               ; a(9).low·b(7).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r18, r31               ; a(9).low·b(7).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    lds  r18, scratch.rest+3
    mul  r18, r30               ; a(9).high·b(7).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r18, r31               ; a(9).high·b(7).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+22              ; b(6)
    ldd  r31, Y+23
    lds  r18, scratch.rest+4    ; a(10)
    mul  r18, r30               ; a(10).low·b(6).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r18, r31               ; a(10).low·b(6).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    lds  r18, scratch.rest+5
    mul  r18, r30               ; a(10).high·b(6).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r18, r31               ; a(10).high·b(6).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
oef176_mul_catchers.column5.triple: ; multiply their sum by 3
    add  r24, r26               ; add the caught carries
    adc  r25, r27
    adc  r20, r21
    clr  r26
    clr  r27
    movw r0, r22
    movw r30, r24
    mov  r18, r20
    lsl  r0                     ; twice the sum
    rol  r1
    rol  r30
    rol  r31
    rol  r18
    add  r22, r0                ; three times
    adc  r23, r1
    adc  r24, r30
    adc  r25, r31
    adc  r20, r18
oef176_mul_catchers.column5.plain: ; a(i)·b(j) for i + j = 5
    ldd  r30, Y+20              ; b(5)
    ldd  r31, Y+21
    mul  r2, r30                ; a(0).low·b(5).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r2, r31                ; a(0).low·b(5).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r3, r30                ; a(0).high·b(5).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r3, r31                ; a(0).high·b(5).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+18              ; b(4)
    ldd  r31, Y+19
    mul  r4, r30                ; a(1).low·b(4).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r4, r31                ; a(1).low·b(4).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r5, r30                ; a(1).high·b(4).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r5, r31                ; a(1).high·b(4).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+16              ; b(3)
    ldd  r31, Y+17
    mul  r6, r30                ; a(2).low·b(3).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r6, r31                ; a(2).low·b(3).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r7, r30                ; a(2).high·b(3).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r7, r31                ; a(2).high·b(3).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+14              ; b(2)
    ldd  r31, Y+15
    mul  r8, r30                ; a(3).low·b(2).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r8, r31                ; a(3).low·b(2).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r9, r30                ; a(3).high·b(2).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r9, r31                ; a(3).high·b(2).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+12              ; b(1)
    ldd  r31, Y+13
    mul  r10, r30               ; a(4).low·b(1).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r10, r31               ; a(4).low·b(1).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r11, r30               ; a(4).high·b(1).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r11, r31               ; a(4).high·b(1).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+10              ; b(0)
    ldd  r31, Y+11
    mul  r12, r30               ; a(5).low·b(0).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r12, r31               ; a(5).low·b(0).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r13, r30               ; a(5).high·b(0).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r13, r31               ; a(5).high·b(0).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
oef176_mul_catchers.column5.reduce: ; the sum modulo p is coefficient k
    add  r24, r26               ; add the caught carries
    adc  r25, r27
    adc  r20, r21
    ldi  r18, 129               ; 2^16 mod p
    mul  r25, r18               ; first fold: 129·the upper three bytes
    movw r30, r0
    mul  r24, r18
    add  r22, r0
    adc  r23, r1
    adc  r31, r21
    mul  r20, r18
    add  r23, r30
    adc  r0, r31
    adc  r1, r21
    movw r26, r0
    mul  r27, r18               ; second fold
    movw r30, r0
    mul  r26, r18
    add  r22, r0
    adc  r23, r1
    adc  r31, r21
    add  r23, r30
    adc  r31, r21
    inc  r31                    ; third fold, with 129 more: that carries if p must go
    mul  r31, r18
    add  r22, r0
    adc  r23, r1
    sbc  r24, r24
    com  r24                    ; FF if it did not carry
    and  r24, r18
    sub  r22, r24               ; if so, take the 129 off again @next=C
    sbc  r23, r21               ; @next=C
    push r22
    push r23
oef176_mul_catchers.column6:    ; the coefficient of X^6
oef176_mul_catchers.column6.wrap: ; a(i)·b(j) for i + j = 17
    clr  r20                    ; clear the sum and its carry catchers
    movw r22, r20
    movw r24, r20
    movw r26, r20
    ldd  r30, Y+30              ; b(10)
    ldd  r31, Y+31
    mul  r16, r30               ; a(7).low·b(10).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r16, r31               ; a(7).low·b(10).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r17, r30               ; a(7).high·b(10).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r17, r31               ; a(7).high·b(10).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+28              ; b(9)
    ldd  r31, Y+29
    lds  r18, scratch.rest+0    ; a(8)
    mul  r18, r30               ; a(8).low·b(9).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r18, r31               ; a(8).low·b(9).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    lds  r18, scratch.rest+1
    mul  r18, r30               ; a(8).high·b(9).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r18, r31               ; a(8).high·b(9).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+26              ; b(8)
    ldd  r31, Y+27
    lds  r18, scratch.rest+2    ; a(9)
    mul  r18, r30               ; a(9).low·b(8).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r18, r31               ; a(9).low·b(8).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    lds  r18, scratch.rest+3
    mul  r18, r30               ; a(9).high·b(8).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r18, r31               ; a(9).high·b(8).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+24              ; b(7)
    ldd  r31, Y+25
    lds  r18, scratch.rest+4    ; a(10)
    mul  r18, r30               ; a(10).low·b(7).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r18, r31               ; a(10).low·b(7).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    lds  r18, scratch.rest+5
    mul  r18, r30               ; a(10).high·b(7).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r18, r31               ; a(10).high·b(7).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
oef176_mul_catchers.column6.triple: ; multiply their sum by 3
    add  r24, r26               ; add the caught carries
    adc  r25, r27
    adc  r20, r21
    clr  r26
    clr  r27
    movw r0, r22
    movw r30, r24
    mov  r18, r20
    lsl  r0                     ; twice the sum
    rol  r1
    rol  r30
    rol  r31
    rol  r18
    add  r22, r0                ; three times
    adc  r23, r1
    adc  r24, r30
    adc  r25, r31
    adc  r20, r18
oef176_mul_catchers.column6.plain: ; a(i)·b(j) for i + j = 6
    ldd  r30, Y+22              ; b(6)
    ldd  r31, Y+23
    mul  r2, r30                ; a(0).low·b(6).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r2, r31                ; a(0).low·b(6).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r3, r30                ; a(0).high·b(6).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r3, r31                ; a(0).high·b(6).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+20              ; b(5)
    ldd  r31, Y+21
    mul  r4, r30                ; a(1).low·b(5).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r4, r31                ; a(1).low·b(5).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r5, r30                ; a(1).high·b(5).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r5, r31                ; a(1).high·b(5).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+18              ; b(4)
    ldd  r31, Y+19
    mul  r6, r30                ; a(2).low·b(4).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r6, r31                ; a(2).low·b(4).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r7, r30                ; a(2).high·b(4).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r7, r31                ; a(2).high·b(4).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+16              ; b(3)
    ldd  r31, Y+17
    mul  r8, r30                ; a(3).low·b(3).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r8, r31                ; a(3).low·b(3).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r9, r30                ; a(3).high·b(3).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r9, r31                ; a(3).high·b(3).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+14              ; b(2)
    ldd  r31, Y+15
    mul  r10, r30               ; a(4).low·b(2).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r10, r31               ; a(4).low·b(2).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r11, r30               ; a(4).high·b(2).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r11, r31               ; a(4).high·b(2).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+12              ; b(1)
    ldd  r31, Y+13
    mul  r12, r30               ; a(5).low·b(1).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r12, r31               ; a(5).low·b(1).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r13, r30               ; a(5).high·b(1).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r13, r31               ; a(5).high·b(1).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+10              ; b(0)
    ldd  r31, Y+11
    mul  r14, r30               ; a(6).low·b(0).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r14, r31               ; a(6).low·b(0).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r15, r30               ; a(6).high·b(0).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r15, r31               ; a(6).high·b(0).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
oef176_mul_catchers.column6.reduce: ; the sum modulo p is coefficient k
    add  r24, r26               ; add the caught carries
    adc  r25, r27
    adc  r20, r21
    ldi  r18, 129               ; 2^16 mod p
    mul  r25, r18               ; first fold: 129·the upper three bytes
    movw r30, r0
    mul  r24, r18
    add  r22, r0
    adc  r23, r1
    adc  r31, r21
    mul  r20, r18
    add  r23, r30
    adc  r0, r31
    adc  r1, r21
    movw r26, r0
    mul  r27, r18               ; second fold
    movw r30, r0
    mul  r26, r18
    add  r22, r0
    adc  r23, r1
    adc  r31, r21
    add  r23, r30
    adc  r31, r21
    inc  r31                    ; third fold, with 129 more: that carries if p must go
    mul  r31, r18
    add  r22, r0
    adc  r23, r1
    sbc  r24, r24
    com  r24                    ; FF if it did not carry
    and  r24, r18
    sub  r22, r24               ; if so, take the 129 off again @next=C
    sbc  r23, r21               ; @next=C
    push r22
    push r23
oef176_mul_catchers.column7:    ; the coefficient of X^7
oef176_mul_catchers.column7.wrap: ; a(i)·b(j) for i + j = 18
    clr  r20                    ; clear the sum and its carry catchers
    movw r22, r20
    movw r24, r20
    movw r26, r20
    ldd  r30, Y+30              ; b(10)
    ldd  r31, Y+31
    lds  r18, scratch.rest+0    ; a(8)
    mul  r18, r30               ; a(8).low·b(10).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r18, r31               ; a(8).low·b(10).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    lds  r18, scratch.rest+1
    mul  r18, r30               ; a(8).high·b(10).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r18, r31               ; a(8).high·b(10).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+28              ; b(9)
    ldd  r31, Y+29
    lds  r18, scratch.rest+2    ; a(9)
    mul  r18, r30               ; a(9).low·b(9).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r18, r31               ; a(9).low·b(9).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    lds  r18, scratch.rest+3
    mul  r18, r30               ; a(9).high·b(9).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r18, r31               ; a(9).high·b(9).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+26              ; b(8)
    ldd  r31, Y+27
    lds  r18, scratch.rest+4    ; a(10)
    mul  r18, r30               ; a(10).low·b(8).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r18, r31               ; a(10).low·b(8).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    lds  r18, scratch.rest+5
    mul  r18, r30               ; a(10).high·b(8).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r18, r31               ; a(10).high·b(8).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
oef176_mul_catchers.column7.triple: ; multiply their sum by 3
    add  r24, r26               ; add the caught carries
    adc  r25, r27
    adc  r20, r21
    clr  r26
    clr  r27
    movw r0, r22
    movw r30, r24
    mov  r18, r20
    lsl  r0                     ; twice the sum
    rol  r1
    rol  r30
    rol  r31
    rol  r18
    add  r22, r0                ; three times
    adc  r23, r1
    adc  r24, r30
    adc  r25, r31
    adc  r20, r18
oef176_mul_catchers.column7.plain: ; a(i)·b(j) for i + j = 7
    ldd  r30, Y+24              ; b(7)
    ldd  r31, Y+25
    mul  r2, r30                ; a(0).low·b(7).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r2, r31                ; a(0).low·b(7).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r3, r30                ; a(0).high·b(7).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r3, r31                ; a(0).high·b(7).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+22              ; b(6)
    ldd  r31, Y+23
    mul  r4, r30                ; a(1).low·b(6).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r4, r31                ; a(1).low·b(6).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r5, r30                ; a(1).high·b(6).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r5, r31                ; a(1).high·b(6).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+20              ; b(5)
    ldd  r31, Y+21
    mul  r6, r30                ; a(2).low·b(5).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r6, r31                ; a(2).low·b(5).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r7, r30                ; a(2).high·b(5).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r7, r31                ; a(2).high·b(5).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+18              ; b(4)
    ldd  r31, Y+19
    mul  r8, r30                ; a(3).low·b(4).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r8, r31                ; a(3).low·b(4).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r9, r30                ; a(3).high·b(4).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r9, r31                ; a(3).high·b(4).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+16              ; b(3)
    ldd  r31, Y+17
    mul  r10, r30               ; a(4).low·b(3).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r10, r31               ; a(4).low·b(3).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r11, r30               ; a(4).high·b(3).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r11, r31               ; a(4).high·b(3).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+14              ; b(2)
    ldd  r31, Y+15
    mul  r12, r30               ; a(5).low·b(2).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r12, r31               ; a(5).low·b(2).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r13, r30               ; a(5).high·b(2).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r13, r31               ; a(5).high·b(2).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+12              ; b(1)
    ldd  r31, Y+13
    mul  r14, r30               ; a(6).low·b(1).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r14, r31               ; a(6).low·b(1).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r15, r30               ; a(6).high·b(1).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r15, r31               ; a(6).high·b(1).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+10              ; b(0)
    ldd  r31, Y+11
    mul  r16, r30               ; a(7).low·b(0).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r16, r31               ; a(7).low·b(0).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r17, r30               ; a(7).high·b(0).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r17, r31               ; a(7).high·b(0).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
oef176_mul_catchers.column7.reduce: ; the sum modulo p is coefficient k
    add  r24, r26               ; add the caught carries
    adc  r25, r27
    adc  r20, r21
    ldi  r18, 129               ; 2^16 mod p
    mul  r25, r18               ; first fold: 129·the upper three bytes
    movw r30, r0
    mul  r24, r18
    add  r22, r0
    adc  r23, r1
    adc  r31, r21
    mul  r20, r18
    add  r23, r30
    adc  r0, r31
    adc  r1, r21
    movw r26, r0
    mul  r27, r18               ; second fold
    movw r30, r0
    mul  r26, r18
    add  r22, r0
    adc  r23, r1
    adc  r31, r21
    add  r23, r30
    adc  r31, r21
    inc  r31                    ; third fold, with 129 more: that carries if p must go
    mul  r31, r18
    add  r22, r0
    adc  r23, r1
    sbc  r24, r24
    com  r24                    ; FF if it did not carry
    and  r24, r18
    sub  r22, r24               ; if so, take the 129 off again @next=C
    sbc  r23, r21               ; @next=C
    push r22
    push r23
oef176_mul_catchers.column8:    ; the coefficient of X^8
oef176_mul_catchers.column8.wrap: ; a(i)·b(j) for i + j = 19
    clr  r20                    ; clear the sum and its carry catchers
    movw r22, r20
    movw r24, r20
    movw r26, r20
    ldd  r30, Y+30              ; b(10)
    ldd  r31, Y+31
    lds  r18, scratch.rest+2    ; a(9)
    mul  r18, r30               ; a(9).low·b(10).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r18, r31               ; a(9).low·b(10).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    lds  r18, scratch.rest+3
    mul  r18, r30               ; a(9).high·b(10).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r18, r31               ; a(9).high·b(10).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+28              ; b(9)
    ldd  r31, Y+29
    lds  r18, scratch.rest+4    ; a(10)
    mul  r18, r30               ; a(10).low·b(9).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r18, r31               ; a(10).low·b(9).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    lds  r18, scratch.rest+5
    mul  r18, r30               ; a(10).high·b(9).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r18, r31               ; a(10).high·b(9).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
oef176_mul_catchers.column8.triple: ; multiply their sum by 3
    add  r24, r26               ; add the caught carries
    adc  r25, r27
    adc  r20, r21
    clr  r26
    clr  r27
    movw r0, r22
    movw r30, r24
    mov  r18, r20
    lsl  r0                     ; twice the sum
    rol  r1
    rol  r30
    rol  r31
    rol  r18
    add  r22, r0                ; three times
    adc  r23, r1
    adc  r24, r30
    adc  r25, r31
    adc  r20, r18
oef176_mul_catchers.column8.plain: ; a(i)·b(j) for i + j = 8
    ldd  r30, Y+26              ; b(8)
    ldd  r31, Y+27
    mul  r2, r30                ; a(0).low·b(8).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r2, r31                ; a(0).low·b(8).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r3, r30                ; a(0).high·b(8).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r3, r31                ; a(0).high·b(8).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+24              ; b(7)
    ldd  r31, Y+25
    mul  r4, r30                ; a(1).low·b(7).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r4, r31                ; a(1).low·b(7).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r5, r30                ; a(1).high·b(7).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r5, r31                ; a(1).high·b(7).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+22              ; b(6)
    ldd  r31, Y+23
    mul  r6, r30                ; a(2).low·b(6).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r6, r31                ; a(2).low·b(6).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r7, r30                ; a(2).high·b(6).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r7, r31                ; a(2).high·b(6).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+20              ; b(5)
    ldd  r31, Y+21
    mul  r8, r30                ; a(3).low·b(5).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r8, r31                ; a(3).low·b(5).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r9, r30                ; a(3).high·b(5).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r9, r31                ; a(3).high·b(5).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+18              ; b(4)
    ldd  r31, Y+19
    mul  r10, r30               ; a(4).low·b(4).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r10, r31               ; a(4).low·b(4).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r11, r30               ; a(4).high·b(4).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r11, r31               ; a(4).high·b(4).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+16              ; b(3)
    ldd  r31, Y+17
    mul  r12, r30               ; a(5).low·b(3).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r12, r31               ; a(5).low·b(3).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r13, r30               ; a(5).high·b(3).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r13, r31               ; a(5).high·b(3).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+14              ; b(2)
    ldd  r31, Y+15
    mul  r14, r30               ; a(6).low·b(2).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r14, r31               ; a(6).low·b(2).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r15, r30               ; a(6).high·b(2).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r15, r31               ; a(6).high·b(2).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+12              ; b(1)
    ldd  r31, Y+13
    mul  r16, r30               ; a(7).low·b(1).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r16, r31               ; a(7).low·b(1).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r17, r30               ; a(7).high·b(1).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r17, r31               ; a(7).high·b(1).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+10              ; b(0)
    ldd  r31, Y+11
    lds  r18, scratch.rest+0    ; a(8)
    mul  r18, r30               ; a(8).low·b(0).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r18, r31               ; a(8).low·b(0).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    lds  r18, scratch.rest+1
    mul  r18, r30               ; a(8).high·b(0).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r18, r31               ; a(8).high·b(0).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
oef176_mul_catchers.column8.reduce: ; the sum modulo p is coefficient k
    add  r24, r26               ; add the caught carries
    adc  r25, r27
    adc  r20, r21
    ldi  r18, 129               ; 2^16 mod p
    mul  r25, r18               ; first fold: 129·the upper three bytes
    movw r30, r0
    mul  r24, r18
    add  r22, r0
    adc  r23, r1
    adc  r31, r21
    mul  r20, r18
    add  r23, r30
    adc  r0, r31
    adc  r1, r21
    movw r26, r0
    mul  r27, r18               ; second fold
    movw r30, r0
    mul  r26, r18
    add  r22, r0
    adc  r23, r1
    adc  r31, r21
    add  r23, r30
    adc  r31, r21
    inc  r31                    ; third fold, with 129 more: that carries if p must go
    mul  r31, r18
    add  r22, r0
    adc  r23, r1
    sbc  r24, r24
    com  r24                    ; FF if it did not carry
    and  r24, r18
    sub  r22, r24               ; if so, take the 129 off again @next=C
    sbc  r23, r21               ; @next=C
    push r22
    push r23
oef176_mul_catchers.column9:    ; the coefficient of X^9
oef176_mul_catchers.column9.wrap: ; a(i)·b(j) for i + j = 20
    clr  r20                    ; clear the sum and its carry catchers
    movw r22, r20
    movw r24, r20
    movw r26, r20
    ldd  r30, Y+30              ; b(10)
    ldd  r31, Y+31
    lds  r18, scratch.rest+4    ; a(10)
    mul  r18, r30               ; a(10).low·b(10).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r18, r31               ; a(10).low·b(10).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    lds  r18, scratch.rest+5
    mul  r18, r30               ; a(10).high·b(10).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r18, r31               ; a(10).high·b(10).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
oef176_mul_catchers.column9.triple: ; multiply their sum by 3
    add  r24, r26               ; add the caught carries
    adc  r25, r27
    adc  r20, r21
    clr  r26
    clr  r27
    movw r0, r22
    movw r30, r24
    mov  r18, r20
    lsl  r0                     ; twice the sum
    rol  r1
    rol  r30
    rol  r31
    rol  r18
    add  r22, r0                ; three times
    adc  r23, r1
    adc  r24, r30
    adc  r25, r31
    adc  r20, r18
oef176_mul_catchers.column9.plain: ; a(i)·b(j) for i + j = 9
    ldd  r30, Y+28              ; b(9)
    ldd  r31, Y+29
    mul  r2, r30                ; a(0).low·b(9).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r2, r31                ; a(0).low·b(9).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r3, r30                ; a(0).high·b(9).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r3, r31                ; a(0).high·b(9).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+26              ; b(8)
    ldd  r31, Y+27
    mul  r4, r30                ; a(1).low·b(8).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r4, r31                ; a(1).low·b(8).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r5, r30                ; a(1).high·b(8).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r5, r31                ; a(1).high·b(8).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+24              ; b(7)
    ldd  r31, Y+25
    mul  r6, r30                ; a(2).low·b(7).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r6, r31                ; a(2).low·b(7).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r7, r30                ; a(2).high·b(7).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r7, r31                ; a(2).high·b(7).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+22              ; b(6)
    ldd  r31, Y+23
    mul  r8, r30                ; a(3).low·b(6).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r8, r31                ; a(3).low·b(6).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r9, r30                ; a(3).high·b(6).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r9, r31                ; a(3).high·b(6).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+20              ; b(5)
    ldd  r31, Y+21
    mul  r10, r30               ; a(4).low·b(5).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r10, r31               ; a(4).low·b(5).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r11, r30               ; a(4).high·b(5).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r11, r31               ; a(4).high·b(5).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+18              ; b(4)
    ldd  r31, Y+19
    mul  r12, r30               ; a(5).low·b(4).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r12, r31               ; a(5).low·b(4).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r13, r30               ; a(5).high·b(4).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r13, r31               ; a(5).high·b(4).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+16              ; b(3)
    ldd  r31, Y+17
    mul  r14, r30               ; a(6).low·b(3).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r14, r31               ; a(6).low·b(3).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r15, r30               ; a(6).high·b(3).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r15, r31               ; a(6).high·b(3).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+14              ; b(2)
    ldd  r31, Y+15
    mul  r16, r30               ; a(7).low·b(2).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r16, r31               ; a(7).low·b(2).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r17, r30               ; a(7).high·b(2).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r17, r31               ; a(7).high·b(2).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+12              ; b(1)
    ldd  r31, Y+13
    lds  r18, scratch.rest+0    ; a(8)
    mul  r18, r30               ; a(8).low·b(1).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r18, r31               ; a(8).low·b(1).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    lds  r18, scratch.rest+1
    mul  r18, r30               ; a(8).high·b(1).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r18, r31               ; a(8).high·b(1).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+10              ; b(0)
    ldd  r31, Y+11
    lds  r18, scratch.rest+2    ; a(9)
    mul  r18, r30               ; a(9).low·b(0).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r18, r31               ; a(9).low·b(0).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    lds  r18, scratch.rest+3
    mul  r18, r30               ; a(9).high·b(0).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r18, r31               ; a(9).high·b(0).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
oef176_mul_catchers.column9.reduce: ; the sum modulo p is coefficient k
    add  r24, r26               ; add the caught carries
    adc  r25, r27
    adc  r20, r21
    ldi  r18, 129               ; 2^16 mod p
    mul  r25, r18               ; first fold: 129·the upper three bytes
    movw r30, r0
    mul  r24, r18
    add  r22, r0
    adc  r23, r1
    adc  r31, r21
    mul  r20, r18
    add  r23, r30
    adc  r0, r31
    adc  r1, r21
    movw r26, r0
    mul  r27, r18               ; second fold
    movw r30, r0
    mul  r26, r18
    add  r22, r0
    adc  r23, r1
    adc  r31, r21
    add  r23, r30
    adc  r31, r21
    inc  r31                    ; third fold, with 129 more: that carries if p must go
    mul  r31, r18
    add  r22, r0
    adc  r23, r1
    sbc  r24, r24
    com  r24                    ; FF if it did not carry
    and  r24, r18
    sub  r22, r24               ; if so, take the 129 off again @next=C
    sbc  r23, r21               ; @next=C
    push r22
    push r23
oef176_mul_catchers.column10:   ; the coefficient of X^10
oef176_mul_catchers.column10.plain: ; a(i)·b(j) for i + j = 10
    clr  r20                    ; clear the sum and its carry catchers
    movw r22, r20
    movw r24, r20
    movw r26, r20
    ldd  r30, Y+30              ; b(10)
    ldd  r31, Y+31
    mul  r2, r30                ; a(0).low·b(10).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r2, r31                ; a(0).low·b(10).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r3, r30                ; a(0).high·b(10).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r3, r31                ; a(0).high·b(10).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+28              ; b(9)
    ldd  r31, Y+29
    mul  r4, r30                ; a(1).low·b(9).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r4, r31                ; a(1).low·b(9).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r5, r30                ; a(1).high·b(9).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r5, r31                ; a(1).high·b(9).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+26              ; b(8)
    ldd  r31, Y+27
    mul  r6, r30                ; a(2).low·b(8).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r6, r31                ; a(2).low·b(8).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r7, r30                ; a(2).high·b(8).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r7, r31                ; a(2).high·b(8).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+24              ; b(7)
    ldd  r31, Y+25
    mul  r8, r30                ; a(3).low·b(7).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r8, r31                ; a(3).low·b(7).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r9, r30                ; a(3).high·b(7).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r9, r31                ; a(3).high·b(7).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+22              ; b(6)
    ldd  r31, Y+23
    mul  r10, r30               ; a(4).low·b(6).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r10, r31               ; a(4).low·b(6).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r11, r30               ; a(4).high·b(6).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r11, r31               ; a(4).high·b(6).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+20              ; b(5)
    ldd  r31, Y+21
    mul  r12, r30               ; a(5).low·b(5).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r12, r31               ; a(5).low·b(5).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r13, r30               ; a(5).high·b(5).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r13, r31               ; a(5).high·b(5).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+18              ; b(4)
    ldd  r31, Y+19
    mul  r14, r30               ; a(6).low·b(4).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r14, r31               ; a(6).low·b(4).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r15, r30               ; a(6).high·b(4).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r15, r31               ; a(6).high·b(4).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+16              ; b(3)
    ldd  r31, Y+17
    mul  r16, r30               ; a(7).low·b(3).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r16, r31               ; a(7).low·b(3).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r17, r30               ; a(7).high·b(3).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r17, r31               ; a(7).high·b(3).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+14              ; b(2)
    ldd  r31, Y+15
    lds  r18, scratch.rest+0    ; a(8)
    mul  r18, r30               ; a(8).low·b(2).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r18, r31               ; a(8).low·b(2).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    lds  r18, scratch.rest+1
    mul  r18, r30               ; a(8).high·b(2).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r18, r31               ; a(8).high·b(2).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+12              ; b(1)
    ldd  r31, Y+13
    lds  r18, scratch.rest+2    ; a(9)
    mul  r18, r30               ; a(9).low·b(1).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r18, r31               ; a(9).low·b(1).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    lds  r18, scratch.rest+3
    mul  r18, r30               ; a(9).high·b(1).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r18, r31               ; a(9).high·b(1).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
    ldd  r30, Y+10              ; b(0)
    ldd  r31, Y+11
    lds  r18, scratch.rest+4    ; a(10)
    mul  r18, r30               ; a(10).low·b(0).low
    add  r22, r0
    adc  r23, r1
    adc  r26, r21               ; catch the carry into byte 2
    mul  r18, r31               ; a(10).low·b(0).high
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    lds  r18, scratch.rest+5
    mul  r18, r30               ; a(10).high·b(0).low
    add  r23, r0
    adc  r24, r1
    adc  r27, r21               ; catch the carry into byte 3
    mul  r18, r31               ; a(10).high·b(0).high
    add  r24, r0
    adc  r25, r1
    adc  r20, r21
oef176_mul_catchers.column10.reduce: ; the sum modulo p is coefficient k
    add  r24, r26               ; add the caught carries
    adc  r25, r27
    adc  r20, r21
    ldi  r18, 129               ; 2^16 mod p
    mul  r25, r18               ; first fold: 129·the upper three bytes
    movw r30, r0
    mul  r24, r18
    add  r22, r0
    adc  r23, r1
    adc  r31, r21
    mul  r20, r18
    add  r23, r30
    adc  r0, r31
    adc  r1, r21
    movw r26, r0
    mul  r27, r18               ; second fold
    movw r30, r0
    mul  r26, r18
    add  r22, r0
    adc  r23, r1
    adc  r31, r21
    add  r23, r30
    adc  r31, r21
    inc  r31                    ; third fold, with 129 more: that carries if p must go
    mul  r31, r18
    add  r22, r0
    adc  r23, r1
    sbc  r24, r24
    com  r24                    ; FF if it did not carry
    and  r24, r18
    sub  r22, r24               ; if so, take the 129 off again @next=C
    sbc  r23, r21               ; @next=C
    push r22
    push r23
oef176_mul_catchers.store:      ; from the stack, since r may be B
    lds  r30, scratch.pointer_r+0 ; pointer to r
    lds  r31, scratch.pointer_r+1
    pop  r0
    std  Z+21, r0               ; r(10)
    pop  r0
    std  Z+20, r0
    pop  r0
    std  Z+19, r0               ; r(9)
    pop  r0
    std  Z+18, r0
    pop  r0
    std  Z+17, r0               ; r(8)
    pop  r0
    std  Z+16, r0
    pop  r0
    std  Z+15, r0               ; r(7)
    pop  r0
    std  Z+14, r0
    pop  r0
    std  Z+13, r0               ; r(6)
    pop  r0
    std  Z+12, r0
    pop  r0
    std  Z+11, r0               ; r(5)
    pop  r0
    std  Z+10, r0
    pop  r0
    std  Z+9, r0                ; r(4)
    pop  r0
    std  Z+8, r0
    pop  r0
    std  Z+7, r0                ; r(3)
    pop  r0
    std  Z+6, r0
    pop  r0
    std  Z+5, r0                ; r(2)
    pop  r0
    std  Z+4, r0
    pop  r0
    std  Z+3, r0                ; r(1)
    pop  r0
    std  Z+2, r0
    pop  r0
    std  Z+1, r0                ; r(0)
    pop  r0
    std  Z+0, r0
oef176_mul_catchers.leave:      ; restore the caller’s registers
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
    .size oef176_mul_catchers, . - oef176_mul_catchers
