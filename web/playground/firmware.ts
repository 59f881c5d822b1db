/** The firmware of the curve playground, for any curve modulo a prime of one byte. It is neither fast nor constant time. */

/** The x of the point at infinity, and the slope where there is no line to draw. */
export const NONE = 0xff;

/** The registers of the routines' arguments and results. A point is a pair of registers, x and then y. */
export const REGISTERS = {
  BASE: 2,
  ACC: 4,
  NEXT: 6,
  MODULUS: 8,
  COEFF_A: 9,
  COEFF_B: 10,
  KEY: 16,
  LEFT: 17,
  SLOPE: 20,
};

export const FIRMWARE_SOURCE = String.raw`
    .equ NONE, ${NONE}
${Object.entries(REGISTERS)
  .map(([name, register]) => `#define ${name} r${register}`)
  .join('\n')}

.macro addmod to, from
    add  \to, \from
    brcs 8f
    cp   \to, MODULUS
    brlo 9f
8:  sub  \to, MODULUS
9:
.endm

.macro submod to, from
    sub  \to, \from
    brcc 9f
    add  \to, MODULUS
9:
.endm

.macro sum to, first, second
    movw r24, \first
    movw r22, \second
    rcall point_add
    movw \to, r24
.endm

; r18 = r18 + r19 mod MODULUS
add_mod:
    addmod r18, r19
    ret

; r18 = r18·r19 mod MODULUS, one bit of r19 at a time
multiply:
    mov  r26, r18
    mov  r27, r19
    clr  r18
1:  lsr  r27
    brcc 2f
    addmod r18, r26
2:  addmod r26, r26
    tst  r27
    brne 1b
    ret

; SLOPE = r18 / r19 mod MODULUS, by trying each quotient in turn. r19 is not 0.
divide:
    clr  SLOPE
    clr  r21
1:  cp   r21, r18
    breq 2f
    inc  SLOPE
    addmod r21, r19
    rjmp 1b
2:  ret

; r18 = r24² mod MODULUS
square:
    mov  r18, r24
    mov  r19, r24
    rjmp multiply

; r18 = x³ + a·x + b mod MODULUS, for the x in r24
right_side:
    rcall square
    addmod r18, COEFF_A
    rcall multiply
    addmod r18, COEFF_B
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
    brne vertical               ; a point and its mirror image
    tst  r25
    brne tangent
vertical:
    ldi  r24, NONE
    ret
tangent:
    rcall square
    ldi  r19, 3
    rcall multiply
    addmod r18, COEFF_A         ; 3x² + a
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
