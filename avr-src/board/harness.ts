/**
 * The harness that runs one kernel on a board, times it, and reports on UART0. It is assembled for each export, with a
 * file `job.inc` that web/export/board/job.ts writes.
 */

/** Once the kernel has returned, the harness needs at most this much stack. It has no static variables. */
export const HARNESS_STACK_BYTES = 32;

/** The most cycles that the three timers can count together, less a margin for their uncertainty. */
export const MAX_CYCLES = 2 ** 26 - 4096;

export const HARNESS = String.raw`
#include <avr/io.h>

; The job defines HARNESS_AT, KERNEL, BAUD_DIVISOR, CALL_AND_RET, INITIAL_EIND and INITIAL_R16, and the macros
; load_ram, load_registers, save_results, report and ram_contents.
#include "job.inc"

.macro put_in address, value
    ldi  r16, \value
    sts  \address, r16
.endm

.macro load_pair low, value
    ldi  \low, lo8(\value)
    ldi  \low + 1, hi8(\value)
.endm

; Copies bytes from flash to RAM.
.macro copy to, from, count
    load_pair 26, \to
    load_pair 30, \from
    load_pair 24, \count
#ifdef RAMPZ
    put_in RAMPZ, hh8(\from)
1:  elpm r0, Z+
#else
1:  lpm  r0, Z+
#endif
    st   X+, r0
    sbiw r24, 1
    brne 1b
.endm

; Calls a function between a reset and a reading of the timers, and leaves the count in r21:r18.
.macro timed_call function
    ldi  r16, 0
    sts  TCNT1H, r16            ; a 16-bit register is written high byte first
    sts  TCNT1L, r16
    sts  TCNT2, r16
    sts  TCNT0, r16
    ldi  r16, INITIAL_R16
    call \function
    save_results
    lds  r22, TCNT0
    lds  r23, TCNT2
    lds  r18, TCNT1L            ; and read low byte first
    lds  r19, TCNT1H
    call combine_timers
.endm

.macro print_text characters:vararg
  .irp character, \characters
    ldi  r24, \character
    call put
  .endr
.endm

; Prints bytes in hex. The step is 1 or −1.
.macro print_hex first, count, step
    load_pair 26, \first
    load_pair 28, \count
1:  ld   r24, X
    call put_hex
    subi r26, lo8(-(\step))
    sbci r27, hi8(-(\step))
    sbiw r28, 1
    brne 1b
.endm

; Prints 01 if these bits of a byte have this value, and otherwise 00.
.macro print_test address, mask, value
    lds  r25, \address
    andi r25, \mask
    clr  r24
    cpi  r25, \value
    brne 1f
    inc  r24
1:  call put_hex
.endm

.macro print_byte address
    lds  r18, \address
    clr  r19
    clr  r20
    clr  r21
    call put_decimal
.endm

.macro print_cycles
    movw r18, r2
    movw r20, r4
    call put_decimal
.endm

    .text
    .org HARNESS_AT
    cli
    put_in SPH, hi8(RAMEND)
    put_in SPL, lo8(RAMEND)

    ; The kernel finds the chip as it does in the explorer, where all that its caller does not set is 0.
    load_pair 26, RAMSTART
    load_pair 24, RAMEND + 1 - RAMSTART
    clr  r1
1:  st   X+, r1
    sbiw r24, 1
    brne 1b
    load_ram
#ifdef RAMPZ
    put_in RAMPZ, 0
#endif
#ifdef EIND
    put_in EIND, INITIAL_EIND
#endif

    ; Timer 0 counts every cycle, timer 2 every 64th, and timer 1 every 1,024th. Between them they tell how often
    ; each has overflowed, so no interrupt has to disturb the kernel.
#ifdef TCCR0B
    put_in TCCR0A, 0
    put_in TCCR0B, 1 << CS00
    put_in TCCR2A, 0
    put_in TCCR2B, 1 << CS22
#else
    put_in TCCR0, 1 << CS00
    put_in TCCR2, (1 << CS21) | (1 << CS20)
#endif
    put_in TCCR1A, 0
    put_in TCCR1B, (1 << CS12) | (1 << CS10)

    put_in SREG, 0
    load_registers
    timed_call KERNEL
    movw r2, r18
    movw r4, r20
    timed_call nothing          ; which measures all but the kernel, and a call and a return besides
    subi r18, CALL_AND_RET
    sub  r2, r18
    sbc  r3, r19
    sbc  r4, r20
    sbc  r5, r21

    put_in UBRR0H, hi8(BAUD_DIVISOR)
    put_in UBRR0L, lo8(BAUD_DIVISOR)
    put_in UCSR0A, 1 << U2X0
    put_in UCSR0C, (1 << UCSZ01) | (1 << UCSZ00)
    put_in UCSR0B, 1 << TXEN0
    report

1:  lds  r16, UCSR0A            ; until all is sent
    sbrs r16, TXC0
    rjmp 1b
#ifdef SMCR
    put_in SMCR, 1 << SE
#else
    put_in MCUCR, 1 << SE
#endif
1:  sleep
    rjmp 1b

; r21:r18 = the cycles, from timer 1 in r19:r18, timer 2 in r23 and timer 0 in r22.
combine_timers:
    cli                         ; in case the kernel has allowed interrupts
    clr  r20
    clr  r21
    ldi  r24, 4                 ; 1,024 = 64·2^4
    rcall refine
    mov  r23, r22
    ldi  r24, 6                 ; 64 = 2^6

; Multiplies the count by 2^r24, and moves it to the nearest number whose low byte is r23.
refine:
    lsl  r18
    rol  r19
    rol  r20
    rol  r21
    dec  r24
    brne refine
    sub  r23, r18               ; the correction, from −128 to 127
    sbrc r23, 7
    dec  r24                    ; its sign
    add  r18, r23
    adc  r19, r24
    adc  r20, r24
    adc  r21, r24
nothing:
    ret

; Prints r21:r18 in decimal.
put_decimal:
    ldi  r24, 10                ; which is no digit, and marks the end
1:  push r24
    clr  r24
    ldi  r25, 32
2:  lsl  r18                    ; a long division by 10, which leaves the next digit in r24
    rol  r19
    rol  r20
    rol  r21
    rol  r24
    cpi  r24, 10
    brlo 3f
    subi r24, 10
    inc  r18
3:  dec  r25
    brne 2b
    cp   r18, r25
    cpc  r19, r25
    cpc  r20, r25
    cpc  r21, r25
    brne 1b
4:  rcall put_digit
    pop  r24
    cpi  r24, 10
    brne 4b
    ret

; Prints r24 as two hex digits.
put_hex:
    mov  r25, r24
    swap r24
    rcall put_digit
    mov  r24, r25

; Prints the low four bits of r24.
put_digit:
    andi r24, 15
    cpi  r24, 10
    brlo 1f
    subi r24, 0x3a - 0x61       ; from just past the digits to the letter a
1:  subi r24, -0x30

; Prints the character in r24.
put:
    lds  r16, UCSR0A
    sbrs r16, UDRE0
    rjmp put
    put_in UCSR0A, (1 << U2X0) | (1 << TXC0)    ; writing 1 clears "all sent"
    sts  UDR0, r24
    ret

    ram_contents
`;
