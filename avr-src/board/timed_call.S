; The parts of the board harness that cannot be written in C. They are declared in harness.c.
#include <avr/io.h>

    .section .vectors, "ax", @progbits
    .global board_start
    .type board_start, @function
board_start:
    clr  r1
    out  _SFR_IO_ADDR(SREG), r1 ; interrupts stay off
    ldi  r24, lo8(RAMEND)
    ldi  r25, hi8(RAMEND)
    out  _SFR_IO_ADDR(SPH), r25
    out  _SFR_IO_ADDR(SPL), r24
    jmp  run_job
    .size board_start, . - board_start

    .text
    .global timed_call
timed_call:
    .irp n, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 28, 29
    push r\n
    .endr
    movw YL, r24                ; Y = the reading, which the kernel must preserve
    movw XL, r22
    movw ZL, r20
    .irp n, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25
    lpm  r\n, Z+
    .endr
    movw ZL, XL
    sts  TCNT3H, r1             ; a 16-bit register is written high byte first
    sts  TCNT3L, r1
    sts  TCNT1H, r1
    sts  TCNT1L, r1
    icall
    lds  r18, TCNT1L            ; and read low byte first
    lds  r19, TCNT1H
    lds  r20, TCNT3L
    lds  r21, TCNT3H
    st   Y+, r18
    st   Y+, r19
    st   Y+, r20
    st   Y+, r21
    st   Y, r24
    .irp n, 29, 28, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8
    pop  r\n
    .endr
    .global nothing
nothing:
    ret
