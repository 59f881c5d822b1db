; oef176_times_mod_p: returns a·b mod p, for p = 2^16 − 129.
; a and the result are in r25:r24, and b is in r23:r22. Constant time.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .section .text.oef176_times_mod_p, "ax", @progbits
    .global oef176_times_mod_p
    .type oef176_times_mod_p, @function
oef176_times_mod_p:
oef176_times_mod_p.enter:       ; save the caller’s registers
    push r2
    push r3
    push r4
    push r5
    clr  r21                    ; zero @r26=sum0 @r27=sum1 @r2=sum2 @r3=sum3 @r20=sum4 @r4=catcher2 @r5=catcher3
oef176_times_mod_p.product:     ; a·b
    clr  r20                    ; clear the sum and its carry catchers
    movw r2, r20
    movw r4, r20
    movw r26, r20
    mul  r24, r22               ; a.low·b.low
    add  r26, r0
    adc  r27, r1
    adc  r4, r21                ; catch the carry into byte 2
    mul  r24, r23               ; a.low·b.high
    add  r27, r0
    adc  r2, r1
    adc  r5, r21                ; catch the carry into byte 3
    mul  r25, r22               ; a.high·b.low
    add  r27, r0
    adc  r2, r1
    adc  r5, r21                ; catch the carry into byte 3
    mul  r25, r23               ; a.high·b.high
    add  r2, r0
    adc  r3, r1
    adc  r20, r21
oef176_times_mod_p.reduce:      ; the product modulo p
    add  r2, r4                 ; add the caught carries
    adc  r3, r5
    adc  r20, r21
    ldi  r18, 129               ; 2^16 mod p
    mul  r3, r18                ; first fold: 129·the upper three bytes
    movw r22, r0
    mul  r2, r18
    add  r26, r0
    adc  r27, r1
    adc  r23, r21
    mul  r20, r18
    add  r27, r22
    adc  r0, r23
    adc  r1, r21
    movw r4, r0
    mul  r5, r18                ; second fold
    movw r22, r0
    mul  r4, r18
    add  r26, r0
    adc  r27, r1
    adc  r23, r21
    add  r27, r22
    adc  r23, r21
    inc  r23                    ; third fold, with 129 more: that carries if p must go
    mul  r23, r18
    add  r26, r0
    adc  r27, r1
    sbc  r2, r2
    com  r2                     ; FF if it did not carry
    and  r2, r18
    sub  r26, r2                ; if so, take the 129 off again @next=C
    sbc  r27, r21               ; @next=C
    movw r24, r26               ; return it
oef176_times_mod_p.leave:       ; restore the caller’s registers
    pop  r5
    pop  r4
    pop  r3
    pop  r2
    clr  r1                     ; C code expects r1 = 0
    ret
    .size oef176_times_mod_p, . - oef176_times_mod_p
