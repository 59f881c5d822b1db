; void divsteps(batch *state, uint16_t f, uint16_t g), from ec/inverse/safegcd.c. Branch-free but for its loop.
;
; Fifteen division steps on the low bits of an odd f and of g:
;   g odd and delta > 0:   delta, f, g = 1 − delta, g, (g − f) / 2
;   otherwise:             delta, f, g = 1 + delta, f, (g + f·(g mod 2)) / 2
; It updates zeta = −(delta + 1/2), and stores the matrix for which 2^15·(f, g) becomes (u·f + v·g, q·f + r·g).
; In each row the magnitudes add up to at most 2^15, and no entry is −2^15.

#define u_lo r8
#define u_hi r9
#define v_lo r10
#define v_hi r11
#define q_lo r12
#define q_hi r13
#define r_lo r14
#define r_hi r15
#define zeta_lo r16
#define zeta_hi r17
#define odd r18
#define swaps r19
#define g_lo r20
#define g_hi r21
#define f_lo r22
#define f_hi r23
#define t_lo r24
#define t_hi r25
#define count r26

    .section .text.divsteps, "ax", @progbits
    .global divsteps
    .type divsteps, @function
divsteps:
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
    ld   zeta_lo, Z
    ldd  zeta_hi, Z+1
    ldi  t_lo, 1
    clr  t_hi
    movw u_lo, t_lo
    movw r_lo, t_lo
    clr  t_lo
    movw v_lo, t_lo
    movw q_lo, t_lo
    ldi  count, 15
divsteps.step:                  ; one division step
    mov  odd, g_lo
    lsr  odd
    sbc  odd, odd               ; FF if g is odd
    mov  swaps, zeta_hi
    lsl  swaps
    sbc  swaps, swaps
    and  swaps, odd             ; FF if delta > 0 as well
    eor  zeta_lo, swaps
    eor  zeta_hi, swaps
    subi zeta_lo, 1
    sbci zeta_hi, 0
    movw t_lo, f_lo
    and  t_lo, odd
    and  t_hi, odd
    eor  t_lo, swaps
    eor  t_hi, swaps
    cp   r1, swaps              ; a carry of 1 completes the negation
    adc  g_lo, t_lo             ; if g is odd, g − f or g + f
    adc  g_hi, t_hi
    movw t_lo, g_lo
    and  t_lo, swaps
    and  t_hi, swaps
    add  f_lo, t_lo             ; in a swap, f + (g − f) is the old g
    adc  f_hi, t_hi
    movw t_lo, u_lo
    and  t_lo, odd
    and  t_hi, odd
    eor  t_lo, swaps
    eor  t_hi, swaps
    cp   r1, swaps              ; a carry of 1 completes the negation
    adc  q_lo, t_lo             ; if g is odd, q − u or q + u
    adc  q_hi, t_hi
    movw t_lo, q_lo
    and  t_lo, swaps
    and  t_hi, swaps
    add  u_lo, t_lo             ; in a swap, u + (q − u) is the old q
    adc  u_hi, t_hi
    movw t_lo, v_lo
    and  t_lo, odd
    and  t_hi, odd
    eor  t_lo, swaps
    eor  t_hi, swaps
    cp   r1, swaps              ; a carry of 1 completes the negation
    adc  r_lo, t_lo             ; if g is odd, r − v or r + v
    adc  r_hi, t_hi
    movw t_lo, r_lo
    and  t_lo, swaps
    and  t_hi, swaps
    add  v_lo, t_lo             ; in a swap, v + (r − v) is the old r
    adc  v_hi, t_hi
    lsr  g_hi                   ; halve g
    ror  g_lo
    lsl  u_lo                   ; which is to double the other row
    rol  u_hi
    lsl  v_lo
    rol  v_hi
    dec  count                  ; @loop
    brne divsteps.step          ; @loop
divsteps.matrix:                ; store each entry as its size and its sign; 8000 is +2^15
    st   Z, zeta_lo
    std  Z+1, zeta_hi
    movw t_lo, u_lo
    sbiw t_lo, 1
    lsl  t_hi
    sbc  odd, odd               ; the sign of u − 1
    eor  u_lo, odd
    eor  u_hi, odd
    sub  u_lo, odd
    sbc  u_hi, odd
    std  Z+2, u_lo
    std  Z+3, u_hi
    std  Z+4, odd
    movw t_lo, v_lo
    sbiw t_lo, 1
    lsl  t_hi
    sbc  odd, odd               ; the sign of v − 1
    eor  v_lo, odd
    eor  v_hi, odd
    sub  v_lo, odd
    sbc  v_hi, odd
    std  Z+5, v_lo
    std  Z+6, v_hi
    std  Z+7, odd
    movw t_lo, q_lo
    sbiw t_lo, 1
    lsl  t_hi
    sbc  odd, odd               ; the sign of q − 1
    eor  q_lo, odd
    eor  q_hi, odd
    sub  q_lo, odd
    sbc  q_hi, odd
    std  Z+8, q_lo
    std  Z+9, q_hi
    std  Z+10, odd
    movw t_lo, r_lo
    sbiw t_lo, 1
    lsl  t_hi
    sbc  odd, odd               ; the sign of r − 1
    eor  r_lo, odd
    eor  r_hi, odd
    sub  r_lo, odd
    sbc  r_hi, odd
    std  Z+11, r_lo
    std  Z+12, r_hi
    std  Z+13, odd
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
    ret
    .size divsteps, . - divsteps
