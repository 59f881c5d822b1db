/** A curve small enough to draw in full, and its firmware. Its arithmetic is neither fast nor constant time. */

/** y² = x³ − 3x + b mod p. It has 67 points including ∞. As 67 is prime, every finite point generates them all. */
export const TOY = { p: 61, b: 14, base: { x: 17, y: 39 } };

/** The x of the point at infinity, and the slope where there is no line to draw. */
export const NONE = 0xff;

export const TOY_SOURCE = String.raw`
    .equ P, ${TOY.p}
    .equ B, ${TOY.b}
    .equ NONE, ${NONE}

; A point is a pair of registers, x and then y.
#define BASE r2
#define ACC r4
#define NEXT r6
#define KEY r16
#define LEFT r17
#define SLOPE r20

.macro addmod to, from
    add  \to, \from
    cpi  \to, P
    brlo 9f
    subi \to, P
9:
.endm

.macro submod to, from
    sub  \to, \from
    brcc 9f
    subi \to, -P
9:
.endm

.macro sum to, first, second
    movw r24, \first
    movw r22, \second
    rcall point_add
    movw \to, r24
.endm

; r18 = r18·r19 mod P
multiply:
    mul  r18, r19
    movw r26, r0
1:  sbiw r26, P
    brcc 1b
    adiw r26, P
    mov  r18, r26
    ret

; SLOPE = r18 / r19 mod P, by trying each quotient in turn
divide:
    clr  SLOPE
    clr  r21
1:  cp   r21, r18
    breq 2f
    inc  SLOPE
    addmod r21, r19
    rjmp 1b
2:  ret

; r18 = x² − r21 mod P, for the x in r24
square_less:
    mov  r18, r24
    mov  r19, r24
    rcall multiply
    submod r18, r21
    ret

; r24 = 0 if the point in r24 is on the curve
off_curve:
    ldi  r21, 3
    rcall square_less
    rcall multiply              ; (x² − 3)·x
    ldi  r24, B
    addmod r24, r18
    mov  r18, r25
    mov  r19, r25
    rcall multiply              ; y²
    sub  r24, r18
    ret

; The point in r24, plus the point in r22. SLOPE is left with that of their line.
point_add:
    ldi  SLOPE, NONE
    cpi  r22, NONE
    breq done
    cpi  r24, NONE
    brne finite
    movw r24, r22
done:
    ret
finite:
    cp   r24, r22
    brne chord
    cp   r25, r23
    breq tangent
    ldi  r24, NONE              ; a point and its mirror image
    ret
tangent:
    ldi  r21, 1
    rcall square_less
    ldi  r19, 3
    rcall multiply              ; 3x² − 3
    mov  r19, r25
    addmod r19, r25             ; 2y
    rjmp third
chord:
    mov  r18, r23
    submod r18, r25             ; y2 − y1
    mov  r19, r22
    submod r19, r24             ; x2 − x1
third:
    rcall divide
    mov  r18, SLOPE
    mov  r19, SLOPE
    rcall multiply
    submod r18, r24
    submod r18, r22             ; x3 = slope² − x1 − x2
    mov  r19, r24
    submod r19, r18
    mov  r24, r18
    mov  r18, SLOPE
    rcall multiply
    submod r18, r25             ; y3 = slope·(x1 − x3) − y1
    mov  r25, r18
    ret

; Each of the three methods gives ACC = KEY·BASE, for a KEY that is not 0.
count:
    movw ACC, BASE
1:  dec  KEY
    breq 2f
    sum  ACC, ACC, BASE
    rjmp 1b
2:  ret

; Shifts KEY's leading 1 out, and starts ACC with it. LEFT is one more than the bits after it.
leading_one:
    movw ACC, BASE
    ldi  LEFT, 9
1:  dec  LEFT
    lsl  KEY
    brcc 1b
    ret

double_and_add:
    rcall leading_one
1:  dec  LEFT
    breq 2f
    sum  ACC, ACC, ACC
    lsl  KEY
    brcc 1b
    sum  ACC, ACC, BASE
    rjmp 1b
2:  ret

ladder:
    rcall leading_one
    sum  NEXT, BASE, BASE       ; NEXT − ACC = BASE, now and after each bit
1:  dec  LEFT
    breq 3f
    lsl  KEY
    brcs 2f
    sum  NEXT, ACC, NEXT
    sum  ACC, ACC, ACC
    rjmp 1b
2:  sum  ACC, ACC, NEXT
    sum  NEXT, NEXT, NEXT
    rjmp 1b
3:  ret
`;
