; gf167_add_xor: r = A + B in GF(2)[X] / (X^167 + X^6 + 1).
; r, A and B are 21 bytes, little-endian, at r25:r24, r23:r22 and r21:r20. r may alias an input.
; Bit i is the coefficient of X^i, and bit 167 is 0. Constant time. Not re-entrant.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .section .text.gf167_add_xor, "ax", @progbits
    .global gf167_add_xor
    .type gf167_add_xor, @function
gf167_add_xor:
gf167_add_xor.enter:            ; save the caller’s registers
    push r28
    push r29
    movw r26, r24               ; pointer to r
    movw r28, r22               ; pointer to A
    movw r30, r20               ; pointer to B
gf167_add_xor.sum:              ; A ⊕ B: there are no carries, and nothing to reduce
    ldd  r18, Y+0               ; A[0]
    ldd  r0, Z+0                ; B[0]
    eor  r18, r0
    st   X+, r18                ; r[0]
    ldd  r18, Y+1               ; A[1]
    ldd  r0, Z+1                ; B[1]
    eor  r18, r0
    st   X+, r18                ; r[1]
    ldd  r18, Y+2               ; A[2]
    ldd  r0, Z+2                ; B[2]
    eor  r18, r0
    st   X+, r18                ; r[2]
    ldd  r18, Y+3               ; A[3]
    ldd  r0, Z+3                ; B[3]
    eor  r18, r0
    st   X+, r18                ; r[3]
    ldd  r18, Y+4               ; A[4]
    ldd  r0, Z+4                ; B[4]
    eor  r18, r0
    st   X+, r18                ; r[4]
    ldd  r18, Y+5               ; A[5]
    ldd  r0, Z+5                ; B[5]
    eor  r18, r0
    st   X+, r18                ; r[5]
    ldd  r18, Y+6               ; A[6]
    ldd  r0, Z+6                ; B[6]
    eor  r18, r0
    st   X+, r18                ; r[6]
    ldd  r18, Y+7               ; A[7]
    ldd  r0, Z+7                ; B[7]
    eor  r18, r0
    st   X+, r18                ; r[7]
    ldd  r18, Y+8               ; A[8]
    ldd  r0, Z+8                ; B[8]
    eor  r18, r0
    st   X+, r18                ; r[8]
    ldd  r18, Y+9               ; A[9]
    ldd  r0, Z+9                ; B[9]
    eor  r18, r0
    st   X+, r18                ; r[9]
    ldd  r18, Y+10              ; A[10]
    ldd  r0, Z+10               ; B[10]
    eor  r18, r0
    st   X+, r18                ; r[10]
    ldd  r18, Y+11              ; A[11]
    ldd  r0, Z+11               ; B[11]
    eor  r18, r0
    st   X+, r18                ; r[11]
    ldd  r18, Y+12              ; A[12]
    ldd  r0, Z+12               ; B[12]
    eor  r18, r0
    st   X+, r18                ; r[12]
    ldd  r18, Y+13              ; A[13]
    ldd  r0, Z+13               ; B[13]
    eor  r18, r0
    st   X+, r18                ; r[13]
    ldd  r18, Y+14              ; A[14]
    ldd  r0, Z+14               ; B[14]
    eor  r18, r0
    st   X+, r18                ; r[14]
    ldd  r18, Y+15              ; A[15]
    ldd  r0, Z+15               ; B[15]
    eor  r18, r0
    st   X+, r18                ; r[15]
    ldd  r18, Y+16              ; A[16]
    ldd  r0, Z+16               ; B[16]
    eor  r18, r0
    st   X+, r18                ; r[16]
    ldd  r18, Y+17              ; A[17]
    ldd  r0, Z+17               ; B[17]
    eor  r18, r0
    st   X+, r18                ; r[17]
    ldd  r18, Y+18              ; A[18]
    ldd  r0, Z+18               ; B[18]
    eor  r18, r0
    st   X+, r18                ; r[18]
    ldd  r18, Y+19              ; A[19]
    ldd  r0, Z+19               ; B[19]
    eor  r18, r0
    st   X+, r18                ; r[19]
    ldd  r18, Y+20              ; A[20]
    ldd  r0, Z+20               ; B[20]
    eor  r18, r0
    st   X+, r18                ; r[20]
gf167_add_xor.leave:            ; restore the caller’s registers
    pop  r29
    pop  r28
    ret
    .size gf167_add_xor, . - gf167_add_xor
