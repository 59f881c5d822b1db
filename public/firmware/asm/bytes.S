; Little-endian numbers of any length, in place. They are declared in ec/bytes.h.
; A length counts words of four bytes, and each pass of a loop handles one. The time depends only on the length.

; a += b, with a, b and the length in r25:r24, r23:r22 and r20. Returns the carry.
    .section .text.bytes_add, "ax", @progbits
    .global bytes_add
    .type bytes_add, @function
bytes_add:
    movw r26, r24               ; X = a
    movw r30, r22               ; Z = b
    sub  r24, r24               ; clears the carry, and the answer
1:
    ld   r0, X
    ld   r18, Z+
    adc  r0, r18
    st   X+, r0
    ld   r0, X
    ld   r18, Z+
    adc  r0, r18
    st   X+, r0
    ld   r0, X
    ld   r18, Z+
    adc  r0, r18
    st   X+, r0
    ld   r0, X
    ld   r18, Z+
    adc  r0, r18
    st   X+, r0
    dec  r20                    ; one word less; keeps the carry @loop
    brne 1b                     ; @loop
    rol  r24                    ; the carry
    ret
    .size bytes_add, . - bytes_add

; a −= b, with the same arguments. Returns the borrow.
    .section .text.bytes_sub, "ax", @progbits
    .global bytes_sub
    .type bytes_sub, @function
bytes_sub:
    movw r26, r24               ; X = a
    movw r30, r22               ; Z = b
    sub  r24, r24               ; clears the carry, and the answer
1:
    ld   r0, X
    ld   r18, Z+
    sbc  r0, r18
    st   X+, r0
    ld   r0, X
    ld   r18, Z+
    sbc  r0, r18
    st   X+, r0
    ld   r0, X
    ld   r18, Z+
    sbc  r0, r18
    st   X+, r0
    ld   r0, X
    ld   r18, Z+
    sbc  r0, r18
    st   X+, r0
    dec  r20                    ; one word less; keeps the carry @loop
    brne 1b                     ; @loop
    rol  r24                    ; the borrow
    ret
    .size bytes_sub, . - bytes_sub

; a = (a + top·2^(32·length)) / 2, with a, the bit `top` and the length in r25:r24, r22 and r20.
    .section .text.bytes_halve, "ax", @progbits
    .global bytes_halve
    .type bytes_halve, @function
bytes_halve:
    ldi  r18, 4
    mul  r20, r18
    movw r30, r24
    add  r30, r0
    adc  r31, r1                ; Z = the end of a
    clr  r1
    lsr  r22                    ; the top bit, as the carry
1:
    ld   r0, -Z
    ror  r0
    st   Z, r0
    ld   r0, -Z
    ror  r0
    st   Z, r0
    ld   r0, -Z
    ror  r0
    st   Z, r0
    ld   r0, -Z
    ror  r0
    st   Z, r0
    dec  r20                    ; one word less; keeps the carry @loop
    brne 1b                     ; @loop
    ret
    .size bytes_halve, . - bytes_halve
