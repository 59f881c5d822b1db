; void divsteps_apply(const batch *state, uint8_t *x, uint8_t *y, uint8_t length), from ec/inverse/safegcd.c.
; The time depends on the length alone.
;
; (x, y) = (u·x + v·y, q·x + r·y) in two's complement, in place, with the sign extended by two more bytes.
; For a negative entry m, m·x = |m|·(NOT x) + |m|. The magnitudes in a row of the matrix add up to at most
; 2^15, so a column's sum is at most 2^23.

#define u_lo r2
#define u_hi r3
#define v_lo r4
#define v_hi r5
#define q_lo r6
#define q_hi r7
#define r_lo r8
#define r_hi r9
#define u_sign r10
#define v_sign r11
#define q_sign r12
#define r_sign r13
#define x_sum_lo r14
#define x_sum_hi r15
#define y_sum_lo r16
#define y_sum_hi r17
#define count r18
#define zero r19
#define x_byte r22
#define y_byte r23
#define low r24

    .section .text.divsteps_apply, "ax", @progbits
    .global divsteps_apply
    .type divsteps_apply, @function
divsteps_apply:
    push r2
    push r3
    push r4
    push r5
    push r6
    push r7
    push r8
    push r9
    push r10
    push r11
    push r12
    push r13
    push r14
    push r15
    push r16
    push r17
    movw r30, r24
    ldd  u_lo, Z+2
    ldd  u_hi, Z+3
    ldd  u_sign, Z+4
    ldd  v_lo, Z+5
    ldd  v_hi, Z+6
    ldd  v_sign, Z+7
    ldd  q_lo, Z+8
    ldd  q_hi, Z+9
    ldd  q_sign, Z+10
    ldd  r_lo, Z+11
    ldd  r_hi, Z+12
    ldd  r_sign, Z+13
    movw r26, r22               ; X = x
    movw r30, r20               ; Z = y
    clr  zero
    movw x_sum_lo, u_lo
    and  x_sum_lo, u_sign
    and  x_sum_hi, u_sign
    movw r0, v_lo
    and  r0, v_sign
    and  r1, v_sign
    add  x_sum_lo, r0
    adc  x_sum_hi, r1
    movw y_sum_lo, q_lo
    and  y_sum_lo, q_sign
    and  y_sum_hi, q_sign
    movw r0, r_lo
    and  r0, r_sign
    and  r1, r_sign
    add  y_sum_lo, r0
    adc  y_sum_hi, r1
    eor  q_sign, u_sign         ; what takes a byte from one row's form to the other's
    eor  r_sign, v_sign
divsteps_apply.column:          ; one byte of each
    ld   x_byte, X
    ld   y_byte, Z
    eor  x_byte, u_sign
    eor  y_byte, v_sign
    mul  u_hi, x_byte
    add  r0, x_sum_hi
    adc  r1, zero
    mov  low, x_sum_lo
    movw x_sum_lo, r0
    mul  v_hi, y_byte
    add  x_sum_lo, r0
    adc  x_sum_hi, r1
    mul  u_lo, x_byte
    add  low, r0
    adc  x_sum_lo, r1
    adc  x_sum_hi, zero
    mul  v_lo, y_byte
    add  low, r0
    adc  x_sum_lo, r1
    adc  x_sum_hi, zero
    st   X+, low                ; u·x + v·y
    eor  x_byte, q_sign
    eor  y_byte, r_sign
    mul  q_hi, x_byte
    add  r0, y_sum_hi
    adc  r1, zero
    mov  low, y_sum_lo
    movw y_sum_lo, r0
    mul  r_hi, y_byte
    add  y_sum_lo, r0
    adc  y_sum_hi, r1
    mul  q_lo, x_byte
    add  low, r0
    adc  y_sum_lo, r1
    adc  y_sum_hi, zero
    mul  r_lo, y_byte
    add  low, r0
    adc  y_sum_lo, r1
    adc  y_sum_hi, zero
    st   Z+, low                ; q·x + r·y
    dec  count                  ; @loop
    brne divsteps_apply.column  ; @loop
divsteps_apply.extend:          ; extend the signs
    ld   low, -X
    adiw r26, 1
    lsl  low
    sbc  low, low
    st   X+, low
    st   X, low
    ld   low, -Z
    adiw r30, 1
    lsl  low
    sbc  low, low
    st   Z+, low
    st   Z, low
    pop  r17
    pop  r16
    pop  r15
    pop  r14
    pop  r13
    pop  r12
    pop  r11
    pop  r10
    pop  r9
    pop  r8
    pop  r7
    pop  r6
    pop  r5
    pop  r4
    pop  r3
    pop  r2
    clr  r1
    ret
    .size divsteps_apply, . - divsteps_apply
