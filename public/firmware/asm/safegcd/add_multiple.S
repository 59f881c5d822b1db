; uint8_t add_multiple(uint8_t *a, const uint8_t *b, uint8_t factor, uint8_t length), from ec/inverse/safegcd.c.
; a += factor·b, and returns the byte that this carries out. The time depends on the length alone.

    .section .text.add_multiple, "ax", @progbits
    .global add_multiple
    .type add_multiple, @function
add_multiple:
    movw r26, r24               ; X = a
    movw r30, r22               ; Z = b
    clr  r24                    ; the carry byte
    clr  r25                    ; zero
1:
    ld   r0, Z+
    mul  r0, r20                ; at most FE01, which has room for two more bytes
    ld   r19, X
    add  r0, r19
    adc  r1, r25
    add  r0, r24
    adc  r1, r25
    st   X+, r0
    mov  r24, r1
    dec  r18                    ; @loop
    brne 1b                     ; @loop
    clr  r1
    ret
    .size add_multiple, . - add_multiple
