; gf167_sqr_table: r = A² in GF(2)[X] / (X^167 + X^6 + 1).
; r, A and B are 21 bytes, little-endian, at r25:r24, r23:r22 and r21:r20. r may alias an input.
; Bit i is the coefficient of X^i, and bit 167 is 0. Constant time. Not re-entrant.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .section .rodata.gf167_sqr_table, "a", @progbits
    .p2align 6
    .type constant.spread, @object
    .size constant.spread, 16
constant.spread:
    .byte 0, 1, 4, 5, 16, 17, 20, 21, 64, 65, 68, 69, 80, 81, 84, 85
    .type constant.folded_low, @object
    .size constant.folded_low, 16
constant.folded_low:
    .byte 0, 130, 8, 138, 32, 162, 40, 170, 128, 2, 136, 10, 160, 34, 168, 42
    .type constant.folded_high, @object
    .size constant.folded_high, 16
constant.folded_high:
    .byte 0, 0, 2, 2, 8, 8, 10, 10, 32, 32, 34, 34, 40, 40, 42, 42
    .section .text.gf167_sqr_table, "ax", @progbits
    .global gf167_sqr_table
    .type gf167_sqr_table, @function
gf167_sqr_table:
gf167_sqr_table.enter:          ; save the caller’s registers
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
    movw r26, r22               ; pointer to A
    ldi  r31, hi8(constant.spread) ; the tables’ page
gf167_sqr_table.spread:         ; the lower 21 nibbles each become a byte
    ld   r18, X+                ; A[0]
    mov  r30, r18
    andi r30, 0x0f              ; u, its low nibble @r30=digit[0]
    subi r30, lo8(-(constant.spread))
    ldd  r20, Z+0               ; u² @r20=C[0]
    mov  r30, r18
    swap r30
    andi r30, 0x0f              ; u, its high nibble @r30=digit[1]
    subi r30, lo8(-(constant.spread))
    ldd  r21, Z+0               ; u² @r21=C[1]
    ld   r18, X+                ; A[1]
    mov  r30, r18
    andi r30, 0x0f              ; u, its low nibble @r30=digit[2]
    subi r30, lo8(-(constant.spread))
    ldd  r22, Z+0               ; u² @r22=C[2]
    mov  r30, r18
    swap r30
    andi r30, 0x0f              ; u, its high nibble @r30=digit[3]
    subi r30, lo8(-(constant.spread))
    ldd  r23, Z+0               ; u² @r23=C[3]
    ld   r18, X+                ; A[2]
    mov  r30, r18
    andi r30, 0x0f              ; u, its low nibble @r30=digit[4]
    subi r30, lo8(-(constant.spread))
    ldd  r2, Z+0                ; u² @r2=C[4]
    mov  r30, r18
    swap r30
    andi r30, 0x0f              ; u, its high nibble @r30=digit[5]
    subi r30, lo8(-(constant.spread))
    ldd  r3, Z+0                ; u² @r3=C[5]
    ld   r18, X+                ; A[3]
    mov  r30, r18
    andi r30, 0x0f              ; u, its low nibble @r30=digit[6]
    subi r30, lo8(-(constant.spread))
    ldd  r4, Z+0                ; u² @r4=C[6]
    mov  r30, r18
    swap r30
    andi r30, 0x0f              ; u, its high nibble @r30=digit[7]
    subi r30, lo8(-(constant.spread))
    ldd  r5, Z+0                ; u² @r5=C[7]
    ld   r18, X+                ; A[4]
    mov  r30, r18
    andi r30, 0x0f              ; u, its low nibble @r30=digit[8]
    subi r30, lo8(-(constant.spread))
    ldd  r6, Z+0                ; u² @r6=C[8]
    mov  r30, r18
    swap r30
    andi r30, 0x0f              ; u, its high nibble @r30=digit[9]
    subi r30, lo8(-(constant.spread))
    ldd  r7, Z+0                ; u² @r7=C[9]
    ld   r18, X+                ; A[5]
    mov  r30, r18
    andi r30, 0x0f              ; u, its low nibble @r30=digit[10]
    subi r30, lo8(-(constant.spread))
    ldd  r8, Z+0                ; u² @r8=C[10]
    mov  r30, r18
    swap r30
    andi r30, 0x0f              ; u, its high nibble @r30=digit[11]
    subi r30, lo8(-(constant.spread))
    ldd  r9, Z+0                ; u² @r9=C[11]
    ld   r18, X+                ; A[6]
    mov  r30, r18
    andi r30, 0x0f              ; u, its low nibble @r30=digit[12]
    subi r30, lo8(-(constant.spread))
    ldd  r10, Z+0               ; u² @r10=C[12]
    mov  r30, r18
    swap r30
    andi r30, 0x0f              ; u, its high nibble @r30=digit[13]
    subi r30, lo8(-(constant.spread))
    ldd  r11, Z+0               ; u² @r11=C[13]
    ld   r18, X+                ; A[7]
    mov  r30, r18
    andi r30, 0x0f              ; u, its low nibble @r30=digit[14]
    subi r30, lo8(-(constant.spread))
    ldd  r12, Z+0               ; u² @r12=C[14]
    mov  r30, r18
    swap r30
    andi r30, 0x0f              ; u, its high nibble @r30=digit[15]
    subi r30, lo8(-(constant.spread))
    ldd  r13, Z+0               ; u² @r13=C[15]
    ld   r18, X+                ; A[8]
    mov  r30, r18
    andi r30, 0x0f              ; u, its low nibble @r30=digit[16]
    subi r30, lo8(-(constant.spread))
    ldd  r14, Z+0               ; u² @r14=C[16]
    mov  r30, r18
    swap r30
    andi r30, 0x0f              ; u, its high nibble @r30=digit[17]
    subi r30, lo8(-(constant.spread))
    ldd  r15, Z+0               ; u² @r15=C[17]
    ld   r18, X+                ; A[9]
    mov  r30, r18
    andi r30, 0x0f              ; u, its low nibble @r30=digit[18]
    subi r30, lo8(-(constant.spread))
    ldd  r16, Z+0               ; u² @r16=C[18]
    mov  r30, r18
    swap r30
    andi r30, 0x0f              ; u, its high nibble @r30=digit[19]
    subi r30, lo8(-(constant.spread))
    ldd  r17, Z+0               ; u² @r17=C[19]
    ld   r18, X+                ; A[10]
    mov  r30, r18
    andi r30, 0x0f              ; u, its low nibble @r30=digit[20]
    subi r30, lo8(-(constant.spread))
    ldd  r28, Z+0               ; u² @r28=C[20]
gf167_sqr_table.fold:           ; the upper 21 are spread and reduced in one look-up
    mov  r30, r18
    swap r30
    andi r30, 0x0f              ; u, its high nibble @r30=digit[21]
    subi r30, lo8(-(constant.spread))
    ldd  r0, Z+16               ; u²·(X^7 + X), low byte
    eor  r20, r0                ; @r20=C[0]
    ldd  r0, Z+32               ; u²·(X^7 + X), high byte
    eor  r21, r0                ; @r21=C[1]
    ld   r18, X+                ; A[11]
    mov  r30, r18
    andi r30, 0x0f              ; u, its low nibble @r30=digit[22]
    subi r30, lo8(-(constant.spread))
    ldd  r0, Z+16               ; u²·(X^7 + X), low byte
    eor  r21, r0                ; @r21=C[1]
    ldd  r0, Z+32               ; u²·(X^7 + X), high byte
    eor  r22, r0                ; @r22=C[2]
    mov  r30, r18
    swap r30
    andi r30, 0x0f              ; u, its high nibble @r30=digit[23]
    subi r30, lo8(-(constant.spread))
    ldd  r0, Z+16               ; u²·(X^7 + X), low byte
    eor  r22, r0                ; @r22=C[2]
    ldd  r0, Z+32               ; u²·(X^7 + X), high byte
    eor  r23, r0                ; @r23=C[3]
    ld   r18, X+                ; A[12]
    mov  r30, r18
    andi r30, 0x0f              ; u, its low nibble @r30=digit[24]
    subi r30, lo8(-(constant.spread))
    ldd  r0, Z+16               ; u²·(X^7 + X), low byte
    eor  r23, r0                ; @r23=C[3]
    ldd  r0, Z+32               ; u²·(X^7 + X), high byte
    eor  r2, r0                 ; @r2=C[4]
    mov  r30, r18
    swap r30
    andi r30, 0x0f              ; u, its high nibble @r30=digit[25]
    subi r30, lo8(-(constant.spread))
    ldd  r0, Z+16               ; u²·(X^7 + X), low byte
    eor  r2, r0                 ; @r2=C[4]
    ldd  r0, Z+32               ; u²·(X^7 + X), high byte
    eor  r3, r0                 ; @r3=C[5]
    ld   r18, X+                ; A[13]
    mov  r30, r18
    andi r30, 0x0f              ; u, its low nibble @r30=digit[26]
    subi r30, lo8(-(constant.spread))
    ldd  r0, Z+16               ; u²·(X^7 + X), low byte
    eor  r3, r0                 ; @r3=C[5]
    ldd  r0, Z+32               ; u²·(X^7 + X), high byte
    eor  r4, r0                 ; @r4=C[6]
    mov  r30, r18
    swap r30
    andi r30, 0x0f              ; u, its high nibble @r30=digit[27]
    subi r30, lo8(-(constant.spread))
    ldd  r0, Z+16               ; u²·(X^7 + X), low byte
    eor  r4, r0                 ; @r4=C[6]
    ldd  r0, Z+32               ; u²·(X^7 + X), high byte
    eor  r5, r0                 ; @r5=C[7]
    ld   r18, X+                ; A[14]
    mov  r30, r18
    andi r30, 0x0f              ; u, its low nibble @r30=digit[28]
    subi r30, lo8(-(constant.spread))
    ldd  r0, Z+16               ; u²·(X^7 + X), low byte
    eor  r5, r0                 ; @r5=C[7]
    ldd  r0, Z+32               ; u²·(X^7 + X), high byte
    eor  r6, r0                 ; @r6=C[8]
    mov  r30, r18
    swap r30
    andi r30, 0x0f              ; u, its high nibble @r30=digit[29]
    subi r30, lo8(-(constant.spread))
    ldd  r0, Z+16               ; u²·(X^7 + X), low byte
    eor  r6, r0                 ; @r6=C[8]
    ldd  r0, Z+32               ; u²·(X^7 + X), high byte
    eor  r7, r0                 ; @r7=C[9]
    ld   r18, X+                ; A[15]
    mov  r30, r18
    andi r30, 0x0f              ; u, its low nibble @r30=digit[30]
    subi r30, lo8(-(constant.spread))
    ldd  r0, Z+16               ; u²·(X^7 + X), low byte
    eor  r7, r0                 ; @r7=C[9]
    ldd  r0, Z+32               ; u²·(X^7 + X), high byte
    eor  r8, r0                 ; @r8=C[10]
    mov  r30, r18
    swap r30
    andi r30, 0x0f              ; u, its high nibble @r30=digit[31]
    subi r30, lo8(-(constant.spread))
    ldd  r0, Z+16               ; u²·(X^7 + X), low byte
    eor  r8, r0                 ; @r8=C[10]
    ldd  r0, Z+32               ; u²·(X^7 + X), high byte
    eor  r9, r0                 ; @r9=C[11]
    ld   r18, X+                ; A[16]
    mov  r30, r18
    andi r30, 0x0f              ; u, its low nibble @r30=digit[32]
    subi r30, lo8(-(constant.spread))
    ldd  r0, Z+16               ; u²·(X^7 + X), low byte
    eor  r9, r0                 ; @r9=C[11]
    ldd  r0, Z+32               ; u²·(X^7 + X), high byte
    eor  r10, r0                ; @r10=C[12]
    mov  r30, r18
    swap r30
    andi r30, 0x0f              ; u, its high nibble @r30=digit[33]
    subi r30, lo8(-(constant.spread))
    ldd  r0, Z+16               ; u²·(X^7 + X), low byte
    eor  r10, r0                ; @r10=C[12]
    ldd  r0, Z+32               ; u²·(X^7 + X), high byte
    eor  r11, r0                ; @r11=C[13]
    ld   r18, X+                ; A[17]
    mov  r30, r18
    andi r30, 0x0f              ; u, its low nibble @r30=digit[34]
    subi r30, lo8(-(constant.spread))
    ldd  r0, Z+16               ; u²·(X^7 + X), low byte
    eor  r11, r0                ; @r11=C[13]
    ldd  r0, Z+32               ; u²·(X^7 + X), high byte
    eor  r12, r0                ; @r12=C[14]
    mov  r30, r18
    swap r30
    andi r30, 0x0f              ; u, its high nibble @r30=digit[35]
    subi r30, lo8(-(constant.spread))
    ldd  r0, Z+16               ; u²·(X^7 + X), low byte
    eor  r12, r0                ; @r12=C[14]
    ldd  r0, Z+32               ; u²·(X^7 + X), high byte
    eor  r13, r0                ; @r13=C[15]
    ld   r18, X+                ; A[18]
    mov  r30, r18
    andi r30, 0x0f              ; u, its low nibble @r30=digit[36]
    subi r30, lo8(-(constant.spread))
    ldd  r0, Z+16               ; u²·(X^7 + X), low byte
    eor  r13, r0                ; @r13=C[15]
    ldd  r0, Z+32               ; u²·(X^7 + X), high byte
    eor  r14, r0                ; @r14=C[16]
    mov  r30, r18
    swap r30
    andi r30, 0x0f              ; u, its high nibble @r30=digit[37]
    subi r30, lo8(-(constant.spread))
    ldd  r0, Z+16               ; u²·(X^7 + X), low byte
    eor  r14, r0                ; @r14=C[16]
    ldd  r0, Z+32               ; u²·(X^7 + X), high byte
    eor  r15, r0                ; @r15=C[17]
    ld   r18, X+                ; A[19]
    mov  r30, r18
    andi r30, 0x0f              ; u, its low nibble @r30=digit[38]
    subi r30, lo8(-(constant.spread))
    ldd  r0, Z+16               ; u²·(X^7 + X), low byte
    eor  r15, r0                ; @r15=C[17]
    ldd  r0, Z+32               ; u²·(X^7 + X), high byte
    eor  r16, r0                ; @r16=C[18]
    mov  r30, r18
    swap r30
    andi r30, 0x0f              ; u, its high nibble @r30=digit[39]
    subi r30, lo8(-(constant.spread))
    ldd  r0, Z+16               ; u²·(X^7 + X), low byte
    eor  r16, r0                ; @r16=C[18]
    ldd  r0, Z+32               ; u²·(X^7 + X), high byte
    eor  r17, r0                ; @r17=C[19]
    ld   r18, X+                ; A[20]
    mov  r30, r18
    andi r30, 0x0f              ; u, its low nibble @r30=digit[40]
    subi r30, lo8(-(constant.spread))
    ldd  r0, Z+16               ; u²·(X^7 + X), low byte
    eor  r17, r0                ; @r17=C[19]
    ldd  r0, Z+32               ; u²·(X^7 + X), high byte
    eor  r28, r0                ; @r28=C[20]
    mov  r30, r18
    swap r30
    andi r30, 0x0f              ; u, its high nibble @r30=digit[41]
    subi r30, lo8(-(constant.spread))
    ldd  r0, Z+16               ; u²·(X^7 + X), low byte
    eor  r28, r0                ; @r28=C[20]
    ldd  r29, Z+32              ; u²·(X^7 + X), high byte @r29=C[21]
gf167_sqr_table.store:          ; fold X^167 and up by X^167 = X^6 + 1, and store
    lsl  r28
    rol  r29                    ; the terms from X^167 up
    lsr  r28                    ; @r28=C[20]
    eor  r20, r29               ; times 1 @r20=C[0]
    clr  r0
    lsr  r29                    ; times X^6 = X^8 / X^2
    ror  r0
    lsr  r29
    ror  r0
    eor  r20, r0                ; @r20=C[0]
    eor  r21, r29               ; @r21=C[1]
    movw r30, r24               ; pointer to r
    std  Z+0, r20               ; r[0]
    std  Z+1, r21               ; r[1]
    std  Z+2, r22               ; r[2]
    std  Z+3, r23               ; r[3]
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
gf167_sqr_table.leave:          ; restore the caller’s registers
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
    ret
    .size gf167_sqr_table, . - gf167_sqr_table
