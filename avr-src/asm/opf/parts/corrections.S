; Twice: r ∓= p AND MASK, by the instruction UNDO. Between p's 1 and its u there is only a carry to pass on.
    dec  WORDS                  ; the top word is handled apart @loop
    ldi  ROUNDS, 2              ; @loop
1:
    movw ZL, r24                ; Z = r @loop
    mov  COUNT, WORDS           ; @loop
    movw XL, r16
    and  XL, MASK               ; u, or 0
    and  XH, MASK
    ldi  r20, 1
    and  r20, MASK              ; p’s 1, or 0
    clc
2:
    ld   r0, Z                  ; a word of r
    UNDO r0, r20                ; p’s 1 in the first pass
    st   Z+, r0
    ld   r0, Z
    UNDO r0, r1                 ; only the carry
    st   Z+, r0
    ld   r0, Z
    UNDO r0, r1
    st   Z+, r0
    ld   r0, Z
    UNDO r0, r1
    st   Z+, r0
    clr  r20                    ; the words between are 0 @loop
    dec  COUNT                  ; one word less; keeps the carry @loop
    brne 2b                     ; @loop
    ld   r0, Z                  ; the top word
    UNDO r0, r1
    st   Z+, r0
    ld   r0, Z
    UNDO r0, r1
    st   Z+, r0
    ld   r0, Z
    UNDO r0, XL                 ; u[0]
    st   Z+, r0
    ld   r0, Z
    UNDO r0, XH                 ; u[1]
    st   Z+, r0
    adc  MASK, r1               ; if that wrapped back into range, FF becomes 00
    dec  ROUNDS                 ; @loop
    brne 1b                     ; @loop
