; r = A ± B over the whole length, by the instruction FIRST. MASK is then FF if that overflowed.
    mov  COUNT, WORDS
    clc
1:
    ld   r0, X+                 ; a word of A, and of B
    ld   r20, Y+
    FIRST r0, r20
    st   Z+, r0
    ld   r0, X+
    ld   r20, Y+
    FIRST r0, r20
    st   Z+, r0
    ld   r0, X+
    ld   r20, Y+
    FIRST r0, r20
    st   Z+, r0
    ld   r0, X+
    ld   r20, Y+
    FIRST r0, r20
    st   Z+, r0
    dec  COUNT                  ; one word less; keeps the carry @loop
    brne 1b                     ; @loop
    sbc  MASK, MASK             ; FF after an overflow, else 00
