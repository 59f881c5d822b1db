; gf167_mul_shift_and_add: r = A·B in GF(2)[X] / (X^167 + X^6 + 1).
; r, A and B are 21 bytes, little-endian, at r25:r24, r23:r22 and r21:r20. r may alias an input.
; Bit i is the coefficient of X^i, and bit 167 is 0. The time depends on A. Not re-entrant.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.pointer_r, 2
    .section .text.gf167_mul_shift_and_add, "ax", @progbits
    .global gf167_mul_shift_and_add
    .type gf167_mul_shift_and_add, @function
gf167_mul_shift_and_add:
gf167_mul_shift_and_add.enter:  ; save the caller’s registers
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
    movw r26, r22               ; pointer to A
    movw r30, r20               ; pointer to B
    sts  scratch.pointer_r+0, r24 ; pointer to r
    sts  scratch.pointer_r+1, r25
gf167_mul_shift_and_add.clear:  ; C = 0
    clr  r2
    clr  r3
    movw r4, r2
    movw r6, r2
    movw r8, r2
    movw r10, r2
    movw r12, r2
    movw r14, r2
    movw r16, r2
    movw r22, r2
    movw r24, r2
    clr  r28                    ; @r22=C[0] @r23=C[1] @r24=C[2] @r25=C[3] @r2=C[4] @r3=C[5] @r4=C[6] @r5=C[7] @r6=C[8] @r7=C[9] @r8=C[10] @r9=C[11] @r10=C[12] @r11=C[13] @r12=C[14] @r13=C[15] @r14=C[16] @r15=C[17] @r16=C[18] @r17=C[19] @r28=C[20]
    adiw r26, 21                ; past the end of A
    ldi  r21, 21                ; bytes of A left @loop
1:
gf167_mul_shift_and_add.fetch:  ; the next byte of A
    ld   r18, -X                ; A[i]
    ldi  r19, 8                 ; bits left @loop
gf167_mul_shift_and_add.shift:  ; C = C·X
2:
    lsl  r22                    ; C·X @r22=C[0]
    rol  r23                    ; @r23=C[1]
    rol  r24                    ; @r24=C[2]
    rol  r25                    ; @r25=C[3]
    rol  r2                     ; @r2=C[4]
    rol  r3                     ; @r3=C[5]
    rol  r4                     ; @r4=C[6]
    rol  r5                     ; @r5=C[7]
    rol  r6                     ; @r6=C[8]
    rol  r7                     ; @r7=C[9]
    rol  r8                     ; @r8=C[10]
    rol  r9                     ; @r9=C[11]
    rol  r10                    ; @r10=C[12]
    rol  r11                    ; @r11=C[13]
    rol  r12                    ; @r12=C[14]
    rol  r13                    ; @r13=C[15]
    rol  r14                    ; @r14=C[16]
    rol  r15                    ; @r15=C[17]
    rol  r16                    ; @r16=C[18]
    rol  r17                    ; @r17=C[19]
    rol  r28                    ; @r28=C[20]
    sbc  r20, r20
    andi r20, 0x82              ; X^7 + X if X^168 came out
    eor  r22, r20               ; @r22=C[0]
gf167_mul_shift_and_add.add:    ; C += B if the next bit of A is 1
    lsl  r18                    ; the bit @r18=digit
    brcc 3f                     ; nothing to add for a 0
    ldd  r0, Z+0                ; B[0]
    eor  r22, r0                ; @r22=C[0]
    ldd  r0, Z+1                ; B[1]
    eor  r23, r0                ; @r23=C[1]
    ldd  r0, Z+2                ; B[2]
    eor  r24, r0                ; @r24=C[2]
    ldd  r0, Z+3                ; B[3]
    eor  r25, r0                ; @r25=C[3]
    ldd  r0, Z+4                ; B[4]
    eor  r2, r0                 ; @r2=C[4]
    ldd  r0, Z+5                ; B[5]
    eor  r3, r0                 ; @r3=C[5]
    ldd  r0, Z+6                ; B[6]
    eor  r4, r0                 ; @r4=C[6]
    ldd  r0, Z+7                ; B[7]
    eor  r5, r0                 ; @r5=C[7]
    ldd  r0, Z+8                ; B[8]
    eor  r6, r0                 ; @r6=C[8]
    ldd  r0, Z+9                ; B[9]
    eor  r7, r0                 ; @r7=C[9]
    ldd  r0, Z+10               ; B[10]
    eor  r8, r0                 ; @r8=C[10]
    ldd  r0, Z+11               ; B[11]
    eor  r9, r0                 ; @r9=C[11]
    ldd  r0, Z+12               ; B[12]
    eor  r10, r0                ; @r10=C[12]
    ldd  r0, Z+13               ; B[13]
    eor  r11, r0                ; @r11=C[13]
    ldd  r0, Z+14               ; B[14]
    eor  r12, r0                ; @r12=C[14]
    ldd  r0, Z+15               ; B[15]
    eor  r13, r0                ; @r13=C[15]
    ldd  r0, Z+16               ; B[16]
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+17               ; B[17]
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+18               ; B[18]
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+19               ; B[19]
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+20               ; B[20]
    eor  r28, r0                ; @r28=C[20]
3:
    dec  r19                    ; @loop
    breq 4f                     ; @loop
    rjmp 2b                     ; the next bit @loop
4:
    dec  r21                    ; @loop
    breq 9f                     ; @loop
    rjmp 1b                     ; the next byte of A @loop
9:
    clr  r20
gf167_mul_shift_and_add.store:  ; fold X^167 and up by X^167 = X^6 + 1, and store
    lsl  r28
    rol  r20                    ; the terms from X^167 up
    lsr  r28                    ; @r28=C[20]
    eor  r22, r20               ; times 1 @r22=C[0]
    clr  r0
    lsr  r20                    ; times X^6 = X^8 / X^2
    ror  r0
    lsr  r20
    ror  r0
    eor  r22, r0                ; @r22=C[0]
    eor  r23, r20               ; @r23=C[1]
    lds  r30, scratch.pointer_r+0 ; pointer to r
    lds  r31, scratch.pointer_r+1
    std  Z+0, r22               ; r[0]
    std  Z+1, r23               ; r[1]
    std  Z+2, r24               ; r[2]
    std  Z+3, r25               ; r[3]
    std  Z+4, r2                ; r[4]
    std  Z+5, r3                ; r[5]
    std  Z+6, r4                ; r[6]
    std  Z+7, r5                ; r[7]
    std  Z+8, r6                ; r[8]
    std  Z+9, r7                ; r[9]
    std  Z+10, r8               ; r[10]
    std  Z+11, r9               ; r[11]
    std  Z+12, r10              ; r[12]
    std  Z+13, r11              ; r[13]
    std  Z+14, r12              ; r[14]
    std  Z+15, r13              ; r[15]
    std  Z+16, r14              ; r[16]
    std  Z+17, r15              ; r[17]
    std  Z+18, r16              ; r[18]
    std  Z+19, r17              ; r[19]
    std  Z+20, r28              ; r[20]
gf167_mul_shift_and_add.leave:  ; restore the caller’s registers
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
    ret
    .size gf167_mul_shift_and_add, . - gf167_mul_shift_and_add
