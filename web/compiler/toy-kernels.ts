/** The field kernels of the toy curve. An element is one byte below p = 61, and no routine branches. */
import { functionLines } from './emit/runtime/parts';

const LOAD = `
    movw r26, r24           ; X = r
    movw r30, r22
    ld   r22, Z             ; a
    movw r30, r20
    ld   r20, Z             ; b`;

const CORRECT_AND_STORE = `
    sbc  r23, r23           ; FF after a borrow
    andi r23, 61
    add  r22, r23           ; add p back
    st   X, r22
    ret`;

const REDUCE = `
    movw r22, r0
.rept 2                     ; 64 is 3 modulo 61, so 64·h + l becomes 3·h + l
    mov  r24, r22
    lsl  r24
    rol  r23
    lsl  r24
    rol  r23                ; h
    andi r22, 63            ; l
    add  r22, r23
    lsl  r23
    add  r22, r23
    ldi  r23, 0
.endr
    clr  r1
    subi r22, 61${CORRECT_AND_STORE}`;

const ROUTINES = {
  toy_add: `${LOAD}
    add  r22, r20
    subi r22, 61${CORRECT_AND_STORE}`,
  toy_sub: `${LOAD}
    sub  r22, r20${CORRECT_AND_STORE}`,
  toy_mul: `${LOAD}
    mul  r22, r20${REDUCE}`,
  toy_sqr: `
    movw r26, r24           ; X = r
    movw r30, r22
    ld   r22, Z             ; a
    mul  r22, r22${REDUCE}`,
};

export const TOY_KERNELS = Object.entries(ROUTINES).flatMap(([symbol, code]) =>
  functionLines(symbol, code.split('\n').slice(1)),
);
