; r = the result − p if it has n + 1 bits, and else − 0. Its top word and that bit are in T, and the rest
; is on the stack. From the top, the stack holds: the longest column's LEN, that rest, Q's lowest word,
; u's low byte, and r's address.
    pop  LEN                    ; the bytes below the top word
    in   ZL, _SFR_IO_ADDR(SPL)
    in   ZH, _SFR_IO_ADDR(SPH)
    add  ZL, LEN
    adc  ZH, ZERO
    adiw ZL, 1                  ; just past the result’s lowest byte
    movw YL, ZL
    ldd  XL, Z+5                ; X = r
    ldd  XH, Z+6
    add  LEN, XL                ; where r’s top word begins
    neg  T4                     ; a mask, FF or 00; the borrow stands for p’s 1
    mov  T5, T4
    and  T4, U0                 ; u, or 0
    and  T5, U1
1:
    ld   r0, -Z                 ; a word of the result
    sbc  r0, ZERO               ; − the borrow
    st   X+, r0                 ; into r
    ld   r0, -Z
    sbc  r0, ZERO
    st   X+, r0
    ld   r0, -Z
    sbc  r0, ZERO
    st   X+, r0
    ld   r0, -Z
    sbc  r0, ZERO
    st   X+, r0
    cpse XL, LEN                ; keeps the borrow @loop
    rjmp 1b                     ; @loop
    sbc  T0, ZERO               ; the top word
    sbc  T1, ZERO
    sbc  T2, T4                 ; − u
    sbc  T3, T5
    st   X+, T0
    st   X+, T1
    st   X+, T2
    st   X+, T3
    adiw YL, 6                  ; give the stack back
#include "set_stack.S"
