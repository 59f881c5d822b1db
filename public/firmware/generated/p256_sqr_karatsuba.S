; p256_sqr_karatsuba: R = A² mod p, for p = 2^256 − 2^224 + 2^192 + 2^96 − 1.
; R, A and B are 32 bytes, little-endian, at r25:r24, r23:r22 and r21:r20. R may alias an input.
; Values may exceed p unless said otherwise. Branch-free. Not re-entrant: the scratch is static.
; Generated from avr-src/gen. A mark such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 60
    .comm scratch.L, 32
    .comm scratch.H, 8
    .comm scratch.M, 8
    .comm scratch.Z, 64
    .section .text.p256_sqr_karatsuba, "ax", @progbits
    .global p256_sqr_karatsuba
    .type p256_sqr_karatsuba, @function
p256_sqr_karatsuba:
p256_sqr_karatsuba.enter:       ; save the caller’s registers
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
    push r28
    push r29
    movw r30, r22               ; pointer to A
    sts  scratch.spill+0, r24   ; pointer to R
    sts  scratch.spill+1, r25
    sts  scratch.spill+2, r30   ; pointer to A
    sts  scratch.spill+3, r31
p256_sqr_karatsuba.L:           ; L = A[0..15]²
p256_sqr_karatsuba.L.L:         ; L = A[0..7]²
    ldd  r4, Z+0                ; A[0]
    ldd  r17, Z+1               ; A[1]
    ldd  r25, Z+2               ; A[2]
    ldd  r20, Z+3               ; A[3]
    ldd  r16, Z+4               ; A[4]
    ldd  r27, Z+5               ; A[5]
    ldd  r26, Z+6               ; A[6]
    ldd  r21, Z+7               ; A[7]
    mul  r4, r17                ; A[0]·A[1] → L.L[1]
    movw r2, r0                 ; place it in two empty bytes
    mul  r4, r20                ; A[0]·A[3] → L.L[3]
    movw r14, r0                ; place it in two empty bytes
    mul  r25, r20               ; A[2]·A[3] → L.L[5]
    movw r6, r0                 ; place it in two empty bytes
    mul  r17, r20               ; A[1]·A[3] → L.L[4]
    movw r12, r0                ; park it
    mul  r17, r25               ; A[1]·A[2] → L.L[3]
    add  r14, r0                ; L.L[3] + low
    adc  r12, r1                ; parked low + high
    clr  r5                     ; zero
    adc  r13, r5                ; parked high + carry
    mul  r4, r25                ; A[0]·A[2] → L.L[2]
    add  r3, r0                 ; L.L[2] + low
    adc  r14, r1                ; L.L[3] + high
    adc  r15, r12               ; L.L[4] + parked low
    adc  r6, r13                ; L.L[5] + parked high
    adc  r7, r5                 ; L.L[6] + carry
    mul  r4, r26                ; A[0]·A[6] → L.L[6]
    movw r10, r0                ; park it
    mul  r4, r16                ; A[0]·A[4] → L.L[4]
    add  r15, r0                ; L.L[4] + low
    adc  r6, r1                 ; L.L[5] + high
    adc  r7, r10                ; L.L[6] + parked low
    adc  r11, r5                ; parked high + carry
    mul  r4, r27                ; A[0]·A[5] → L.L[5]
    add  r6, r0                 ; L.L[5] + low
    adc  r7, r1                 ; L.L[6] + high
    adc  r11, r5                ; parked high + carry
    mul  r17, r21               ; A[1]·A[7] → L.L[8]
    movw r22, r0                ; place it in two empty bytes
    mul  r4, r21                ; A[0]·A[7] → L.L[7]
    movw r28, r0                ; park it
    mul  r17, r16               ; A[1]·A[4] → L.L[5]
    add  r6, r0                 ; L.L[5] + low
    adc  r7, r1                 ; L.L[6] + high
    adc  r11, r28               ; L.L[7] + parked low
    adc  r29, r5                ; parked high + carry
    mul  r17, r27               ; A[1]·A[5] → L.L[6]
    add  r7, r0                 ; L.L[6] + low
    adc  r11, r1                ; L.L[7] + high
    adc  r29, r5                ; parked high + carry
    mul  r25, r21               ; A[2]·A[7] → L.L[9]
    clr  r10
    add  r22, r29               ; L.L[8] + parked high
    adc  r23, r0                ; L.L[9] + low
    adc  r10, r1                ; + high
    mul  r25, r26               ; A[2]·A[6] → L.L[8]
    movw r8, r0                 ; park it
    mul  r25, r16               ; A[2]·A[4] → L.L[6]
    add  r7, r0                 ; L.L[6] + low
    adc  r11, r1                ; L.L[7] + high
    adc  r22, r8                ; L.L[8] + parked low
    adc  r9, r5                 ; parked high + carry
    mul  r17, r26               ; A[1]·A[6] → L.L[7]
    add  r11, r0                ; L.L[7] + low
    adc  r22, r1                ; L.L[8] + high
    adc  r9, r5                 ; parked high + carry
    mul  r20, r21               ; A[3]·A[7] → L.L[10]
    clr  r24
    add  r23, r9                ; L.L[9] + parked high
    adc  r10, r0                ; L.L[10] + low
    adc  r24, r1                ; + high
    mul  r20, r27               ; A[3]·A[5] → L.L[8]
    movw r8, r0                 ; park it
    mul  r25, r27               ; A[2]·A[5] → L.L[7]
    add  r11, r0                ; L.L[7] + low
    adc  r8, r1                 ; parked low + high
    adc  r9, r5                 ; parked high + carry
    mul  r20, r16               ; A[3]·A[4] → L.L[7]
    add  r11, r0                ; L.L[7] + low
    adc  r8, r1                 ; parked low + high
    adc  r9, r5                 ; parked high + carry
    mul  r20, r26               ; A[3]·A[6] → L.L[9]
    add  r22, r8                ; L.L[8] + parked low
    adc  r0, r9                 ; low + parked high
    adc  r1, r5                 ; high + carry
    add  r23, r0                ; L.L[9] + low
    adc  r10, r1                ; L.L[10] + high
    adc  r24, r5                ; L.L[11] + carry
    mul  r16, r27               ; A[4]·A[5] → L.L[9]
    movw r18, r0                ; place it in two empty bytes
    mul  r16, r21               ; A[4]·A[7] → L.L[11]
    movw r12, r0                ; place it in two empty bytes
    mul  r26, r21               ; A[6]·A[7] → L.L[13]
    movw r28, r0                ; place it in two empty bytes
    mul  r27, r21               ; A[5]·A[7] → L.L[12]
    movw r8, r0                 ; park it
    mul  r27, r26               ; A[5]·A[6] → L.L[11]
    add  r12, r0                ; L.L[11] + low
    adc  r8, r1                 ; parked low + high
    adc  r9, r5                 ; parked high + carry
    mul  r16, r26               ; A[4]·A[6] → L.L[10]
    add  r19, r0                ; L.L[10] + low
    adc  r12, r1                ; L.L[11] + high
    adc  r13, r8                ; L.L[12] + parked low
    adc  r28, r9                ; L.L[13] + parked high
    adc  r29, r5                ; L.L[14] + carry
    add  r18, r23               ; L.L[9] + L.L[9]
    adc  r19, r10               ; L.L[10] + L.L[10]
    adc  r12, r24               ; L.L[11] + L.L[11]
    adc  r13, r5                ; L.L[12] + carry
    adc  r28, r5                ; L.L[13] + carry
    adc  r29, r5                ; L.L[14] + carry
    clr  r10
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r14
    rol  r15
    rol  r6
    rol  r7
    rol  r11
    rol  r22
    rol  r18
    rol  r19
    rol  r12
    rol  r13
    rol  r28
    rol  r29
    rol  r10
    mul  r4, r4                 ; A[0]·A[0] → L.L[0]
    movw r8, r0                 ; park it @r8=L.L[0] @r8=L[0] @r8=Z[0]
    sts  scratch.L+0, r8        ; Z[0]
    mul  r17, r17               ; A[1]·A[1] → L.L[2]
    mov  r8, r0                 ; park it
    mov  r23, r1
    mul  r25, r25               ; A[2]·A[2] → L.L[4]
    movw r24, r0                ; park it
    mul  r20, r20               ; A[3]·A[3] → L.L[6]
    add  r2, r9                 ; + parked high @r2=L.L[1] @r2=L[1] @r2=Z[1]
    sts  scratch.L+1, r2        ; Z[1]
    adc  r3, r8                 ; + parked low @r3=L.L[2] @r3=L[2] @r3=Z[2]
    sts  scratch.L+2, r3        ; Z[2]
    adc  r14, r23               ; + parked high @r14=L.L[3] @r14=L[3] @r14=Z[3]
    sts  scratch.L+3, r14       ; Z[3]
    adc  r15, r24               ; + parked low @r15=L.L[4] @r15=L[4] @r15=Z[4]
    sts  scratch.L+4, r15       ; Z[4]
    adc  r6, r25                ; + parked high @r6=L.L[5] @r6=L[5] @r6=Z[5]
    sts  scratch.L+5, r6        ; Z[5]
    adc  r7, r0                 ; + low @r7=L.L[6] @r7=L[6] @r7=Z[6]
    sts  scratch.L+6, r7        ; Z[6]
    adc  r11, r1                ; + high @r11=L.L[7] @r11=L[7] @r11=Z[7]
    sts  scratch.L+7, r11       ; Z[7]
    sbc  r23, r23               ; keep the carry across the MULs
    mul  r16, r16               ; A[4]·A[4] → L.L[8]
    movw r8, r0                 ; park it
    mul  r27, r27               ; A[5]·A[5] → L.L[10]
    movw r24, r0                ; park it
    mul  r26, r26               ; A[6]·A[6] → L.L[12]
    movw r16, r0                ; park it
    mul  r21, r21               ; A[7]·A[7] → L.L[14]
    asr  r23
    adc  r22, r8                ; + parked low @r22=L.L[8]
    adc  r18, r9                ; + parked high @r18=L.L[9]
    adc  r19, r24               ; + parked low @r19=L.L[10]
    sts  scratch.spill+4, r19   ; L.L[10]
    adc  r12, r25               ; + parked high @r12=L.L[11]
    sts  scratch.spill+5, r12   ; L.L[11]
    adc  r13, r16               ; + parked low @r13=L.L[12]
    sts  scratch.spill+6, r13   ; L.L[12]
    adc  r28, r17               ; + parked high @r28=L.L[13]
    sts  scratch.spill+7, r28   ; L.L[13]
    adc  r29, r0                ; + low @r29=L.L[14]
    sts  scratch.spill+8, r29   ; L.L[14]
    adc  r10, r1                ; + high @r10=L.L[15]
    sts  scratch.spill+9, r10   ; L.L[15]
p256_sqr_karatsuba.L.H:         ; H = A[8..15]²
    ldd  r4, Z+8                ; A[8]
    ldd  r29, Z+9               ; A[9]
    ldd  r28, Z+10              ; A[10]
    ldd  r23, Z+11              ; A[11]
    ldd  r19, Z+12              ; A[12]
    ldd  r6, Z+13               ; A[13]
    ldd  r7, Z+14               ; A[14]
    ldd  r0, Z+15               ; A[15]
    mov  r10, r0                ; A[15]
    mul  r4, r29                ; A[8]·A[9] → L.H[1]
    movw r26, r0                ; place it in two empty bytes
    mul  r4, r23                ; A[8]·A[11] → L.H[3]
    movw r14, r0                ; place it in two empty bytes
    mul  r28, r23               ; A[10]·A[11] → L.H[5]
    movw r30, r0                ; place it in two empty bytes
    mul  r29, r23               ; A[9]·A[11] → L.H[4]
    movw r16, r0                ; park it
    mul  r29, r28               ; A[9]·A[10] → L.H[3]
    add  r14, r0                ; L.H[3] + low
    adc  r16, r1                ; parked low + high
    adc  r17, r5                ; parked high + carry
    mul  r4, r28                ; A[8]·A[10] → L.H[2]
    add  r27, r0                ; L.H[2] + low
    adc  r14, r1                ; L.H[3] + high
    adc  r15, r16               ; L.H[4] + parked low
    adc  r30, r17               ; L.H[5] + parked high
    adc  r31, r5                ; L.H[6] + carry
    mul  r4, r7                 ; A[8]·A[14] → L.H[6]
    movw r20, r0                ; park it
    mul  r4, r19                ; A[8]·A[12] → L.H[4]
    add  r15, r0                ; L.H[4] + low
    adc  r30, r1                ; L.H[5] + high
    adc  r31, r20               ; L.H[6] + parked low
    adc  r21, r5                ; parked high + carry
    mul  r4, r6                 ; A[8]·A[13] → L.H[5]
    add  r30, r0                ; L.H[5] + low
    adc  r31, r1                ; L.H[6] + high
    adc  r21, r5                ; parked high + carry
    mul  r29, r10               ; A[9]·A[15] → L.H[8]
    movw r8, r0                 ; place it in two empty bytes
    mul  r4, r10                ; A[8]·A[15] → L.H[7]
    movw r24, r0                ; park it
    mul  r29, r19               ; A[9]·A[12] → L.H[5]
    add  r30, r0                ; L.H[5] + low
    adc  r31, r1                ; L.H[6] + high
    adc  r21, r24               ; L.H[7] + parked low
    adc  r25, r5                ; parked high + carry
    mul  r29, r6                ; A[9]·A[13] → L.H[6]
    add  r31, r0                ; L.H[6] + low
    adc  r21, r1                ; L.H[7] + high
    adc  r25, r5                ; parked high + carry
    mul  r28, r10               ; A[10]·A[15] → L.H[9]
    clr  r20
    add  r8, r25                ; L.H[8] + parked high
    adc  r9, r0                 ; L.H[9] + low
    adc  r20, r1                ; + high
    mul  r28, r7                ; A[10]·A[14] → L.H[8]
    movw r12, r0                ; park it
    mul  r28, r19               ; A[10]·A[12] → L.H[6]
    add  r31, r0                ; L.H[6] + low
    adc  r21, r1                ; L.H[7] + high
    adc  r8, r12                ; L.H[8] + parked low
    adc  r13, r5                ; parked high + carry
    mul  r29, r7                ; A[9]·A[14] → L.H[7]
    add  r21, r0                ; L.H[7] + low
    adc  r8, r1                 ; L.H[8] + high
    adc  r13, r5                ; parked high + carry
    mul  r23, r10               ; A[11]·A[15] → L.H[10]
    clr  r11
    add  r9, r13                ; L.H[9] + parked high
    adc  r20, r0                ; L.H[10] + low
    adc  r11, r1                ; + high
    mul  r23, r6                ; A[11]·A[13] → L.H[8]
    movw r2, r0                 ; park it
    mul  r28, r6                ; A[10]·A[13] → L.H[7]
    add  r21, r0                ; L.H[7] + low
    adc  r2, r1                 ; parked low + high
    adc  r3, r5                 ; parked high + carry
    mul  r23, r19               ; A[11]·A[12] → L.H[7]
    add  r21, r0                ; L.H[7] + low
    adc  r2, r1                 ; parked low + high
    adc  r3, r5                 ; parked high + carry
    mul  r23, r7                ; A[11]·A[14] → L.H[9]
    add  r8, r2                 ; L.H[8] + parked low
    adc  r0, r3                 ; low + parked high
    adc  r1, r5                 ; high + carry
    add  r9, r0                 ; L.H[9] + low
    adc  r20, r1                ; L.H[10] + high
    adc  r11, r5                ; L.H[11] + carry
    mul  r19, r6                ; A[12]·A[13] → L.H[9]
    movw r16, r0                ; place it in two empty bytes
    mul  r19, r10               ; A[12]·A[15] → L.H[11]
    movw r2, r0                 ; place it in two empty bytes
    mul  r7, r10                ; A[14]·A[15] → L.H[13]
    movw r12, r0                ; place it in two empty bytes
    mul  r6, r10                ; A[13]·A[15] → L.H[12]
    movw r24, r0                ; park it
    mul  r6, r7                 ; A[13]·A[14] → L.H[11]
    add  r2, r0                 ; L.H[11] + low
    adc  r24, r1                ; parked low + high
    adc  r25, r5                ; parked high + carry
    mul  r19, r7                ; A[12]·A[14] → L.H[10]
    add  r17, r0                ; L.H[10] + low
    adc  r2, r1                 ; L.H[11] + high
    adc  r3, r24                ; L.H[12] + parked low
    adc  r12, r25               ; L.H[13] + parked high
    adc  r13, r5                ; L.H[14] + carry
    add  r16, r9                ; L.H[9] + L.H[9]
    adc  r17, r20               ; L.H[10] + L.H[10]
    adc  r2, r11                ; L.H[11] + L.H[11]
    adc  r3, r5                 ; L.H[12] + carry
    adc  r12, r5                ; L.H[13] + carry
    adc  r13, r5                ; L.H[14] + carry
    clr  r9
    lsl  r26                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r27
    rol  r14
    rol  r15
    rol  r30
    rol  r31
    rol  r21
    rol  r8
    rol  r16
    rol  r17
    rol  r2
    rol  r3
    rol  r12
    rol  r13
    rol  r9
    mul  r4, r4                 ; A[8]·A[8] → L.H[0]
    mov  r20, r0                ; park it @r20=L.H[0]
    mov  r11, r1
    mul  r29, r29               ; A[9]·A[9] → L.H[2]
    movw r24, r0                ; park it
    mul  r28, r28               ; A[10]·A[10] → L.H[4]
    movw r28, r0                ; park it
    mul  r23, r23               ; A[11]·A[11] → L.H[6]
    add  r26, r11               ; + parked high @r26=L.H[1]
    adc  r27, r24               ; + parked low @r27=L.H[2]
    adc  r14, r25               ; + parked high @r14=L.H[3]
    adc  r15, r28               ; + parked low @r15=L.H[4]
    adc  r30, r29               ; + parked high @r30=L.H[5]
    adc  r31, r0                ; + low @r31=L.H[6]
    adc  r21, r1                ; + high @r21=L.H[7]
    sbc  r11, r11               ; keep the carry across the MULs
    mul  r19, r19               ; A[12]·A[12] → L.H[8]
    movw r24, r0                ; park it
    mul  r6, r6                 ; A[13]·A[13] → L.H[10]
    movw r28, r0                ; park it
    mul  r7, r7                 ; A[14]·A[14] → L.H[12]
    movw r6, r0                 ; park it
    mul  r10, r10               ; A[15]·A[15] → L.H[14]
    asr  r11
    adc  r8, r24                ; + parked low @r8=L.H[8]
    adc  r16, r25               ; + parked high @r16=L.H[9]
    adc  r17, r28               ; + parked low @r17=L.H[10]
    adc  r2, r29                ; + parked high @r2=L.H[11]
    adc  r3, r6                 ; + parked low @r3=L.H[12]
    adc  r12, r7                ; + parked high @r12=L.H[13]
    adc  r13, r0                ; + low @r13=L.H[14]
    adc  r9, r1                 ; + high @r9=L.H[15]
p256_sqr_karatsuba.L.merge:     ; H′ = H + high half of L
    add  r20, r22               ; L.H[0] + L.L[8]
    adc  r26, r18               ; L.H[1] + L.L[9]
    lds  r7, scratch.spill+4    ; L.L[10]
    adc  r27, r7                ; L.H[2] + L.L[10]
    sts  scratch.spill+4, r27   ; L.H′[2]
    lds  r29, scratch.spill+5   ; L.L[11]
    adc  r14, r29               ; L.H[3] + L.L[11]
    sts  scratch.spill+5, r14   ; L.H′[3]
    lds  r29, scratch.spill+6   ; L.L[12]
    adc  r15, r29               ; L.H[4] + L.L[12]
    sts  scratch.spill+6, r15   ; L.H′[4]
    lds  r11, scratch.spill+7   ; L.L[13]
    adc  r30, r11               ; L.H[5] + L.L[13]
    sts  scratch.spill+7, r30   ; L.H′[5]
    lds  r11, scratch.spill+8   ; L.L[14]
    adc  r31, r11               ; L.H[6] + L.L[14]
    sts  scratch.spill+8, r31   ; L.H′[6]
    lds  r25, scratch.spill+9   ; L.L[15]
    adc  r21, r25               ; L.H[7] + L.L[15]
    sts  scratch.spill+9, r21   ; L.H′[7]
    adc  r8, r5                 ; L.H[8] + carry
    sts  scratch.spill+10, r8   ; L.H′[8]
    adc  r16, r5                ; L.H[9] + carry
    sts  scratch.spill+11, r16  ; L.H′[9]
    adc  r17, r5                ; L.H[10] + carry
    sts  scratch.spill+12, r17  ; L.H′[10]
    adc  r2, r5                 ; L.H[11] + carry
    sts  scratch.spill+13, r2   ; L.H′[11]
    adc  r3, r5                 ; L.H[12] + carry
    sts  scratch.spill+14, r3   ; L.H′[12]
    adc  r12, r5                ; L.H[13] + carry
    sts  scratch.spill+15, r12  ; L.H′[13]
    adc  r13, r5                ; L.H[14] + carry
    sts  scratch.spill+16, r13  ; L.H′[14]
    adc  r9, r5                 ; L.H[15] + carry
    sts  scratch.spill+17, r9   ; L.H′[15]
p256_sqr_karatsuba.L.differences: ; |low half − high half|
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r6, Z+0                ; A[0]
    sub  r6, r4                 ; A[0] − A[8]
    ldd  r25, Z+1               ; A[1]
    ldd  r29, Z+9               ; A[9]
    sbc  r25, r29               ; A[1] − A[9]
    ldd  r7, Z+2                ; A[2]
    ldd  r12, Z+10              ; A[10]
    sbc  r7, r12                ; A[2] − A[10]
    ldd  r4, Z+3                ; A[3]
    sbc  r4, r23                ; A[3] − A[11]
    ldd  r9, Z+4                ; A[4]
    sbc  r9, r19                ; A[4] − A[12]
    ldd  r0, Z+5                ; A[5]
    ldd  r1, Z+13               ; A[13]
    sbc  r0, r1                 ; A[5] − A[13]
    ldd  r1, Z+6                ; A[6]
    ldd  r19, Z+14              ; A[14]
    sbc  r1, r19                ; A[6] − A[14]
    ldd  r27, Z+7               ; A[7]
    sbc  r27, r10               ; A[7] − A[15]
    sbc  r12, r12               ; FF if that was negative
    eor  r6, r12                ; if so, negate: flip the bits and subtract −1
    sub  r6, r12                ; − mask
    eor  r25, r12               ; ⊕ mask
    sbc  r25, r12               ; − mask
    eor  r7, r12                ; ⊕ mask
    sbc  r7, r12                ; − mask
    eor  r4, r12                ; ⊕ mask
    sbc  r4, r12                ; − mask
    eor  r9, r12                ; ⊕ mask
    sbc  r9, r12                ; − mask
    eor  r0, r12                ; ⊕ mask
    sbc  r0, r12                ; − mask
    eor  r1, r12                ; ⊕ mask
    sbc  r1, r12                ; − mask
    eor  r27, r12               ; ⊕ mask
    sbc  r27, r12               ; − mask
p256_sqr_karatsuba.L.M:         ; M = dA[0..7]²
    mov  r8, r0                 ; dA[5]
    mov  r21, r1                ; dA[6]
    mul  r6, r25                ; dA[0]·dA[1] → L.M[1]
    movw r28, r0                ; place it in two empty bytes
    mul  r6, r4                 ; dA[0]·dA[3] → L.M[3]
    movw r16, r0                ; place it in two empty bytes
    mul  r7, r4                 ; dA[2]·dA[3] → L.M[5]
    movw r30, r0                ; place it in two empty bytes
    mul  r25, r4                ; dA[1]·dA[3] → L.M[4]
    movw r12, r0                ; park it
    mul  r25, r7                ; dA[1]·dA[2] → L.M[3]
    add  r16, r0                ; L.M[3] + low
    adc  r12, r1                ; parked low + high
    adc  r13, r5                ; parked high + carry
    mul  r6, r7                 ; dA[0]·dA[2] → L.M[2]
    add  r29, r0                ; L.M[2] + low
    adc  r16, r1                ; L.M[3] + high
    adc  r17, r12               ; L.M[4] + parked low
    adc  r30, r13               ; L.M[5] + parked high
    adc  r31, r5                ; L.M[6] + carry
    mul  r6, r21                ; dA[0]·dA[6] → L.M[6]
    movw r22, r0                ; park it
    mul  r6, r9                 ; dA[0]·dA[4] → L.M[4]
    add  r17, r0                ; L.M[4] + low
    adc  r30, r1                ; L.M[5] + high
    adc  r31, r22               ; L.M[6] + parked low
    adc  r23, r5                ; parked high + carry
    mul  r6, r8                 ; dA[0]·dA[5] → L.M[5]
    add  r30, r0                ; L.M[5] + low
    adc  r31, r1                ; L.M[6] + high
    adc  r23, r5                ; parked high + carry
    mul  r25, r27               ; dA[1]·dA[7] → L.M[8]
    movw r2, r0                 ; place it in two empty bytes
    mul  r6, r27                ; dA[0]·dA[7] → L.M[7]
    movw r10, r0                ; park it
    mul  r25, r9                ; dA[1]·dA[4] → L.M[5]
    add  r30, r0                ; L.M[5] + low
    adc  r31, r1                ; L.M[6] + high
    adc  r23, r10               ; L.M[7] + parked low
    adc  r11, r5                ; parked high + carry
    mul  r25, r8                ; dA[1]·dA[5] → L.M[6]
    add  r31, r0                ; L.M[6] + low
    adc  r23, r1                ; L.M[7] + high
    adc  r11, r5                ; parked high + carry
    mul  r7, r27                ; dA[2]·dA[7] → L.M[9]
    clr  r24
    add  r2, r11                ; L.M[8] + parked high
    adc  r3, r0                 ; L.M[9] + low
    adc  r24, r1                ; + high
    mul  r7, r21                ; dA[2]·dA[6] → L.M[8]
    movw r12, r0                ; park it
    mul  r7, r9                 ; dA[2]·dA[4] → L.M[6]
    add  r31, r0                ; L.M[6] + low
    adc  r23, r1                ; L.M[7] + high
    adc  r2, r12                ; L.M[8] + parked low
    adc  r13, r5                ; parked high + carry
    mul  r25, r21               ; dA[1]·dA[6] → L.M[7]
    add  r23, r0                ; L.M[7] + low
    adc  r2, r1                 ; L.M[8] + high
    adc  r13, r5                ; parked high + carry
    mul  r4, r27                ; dA[3]·dA[7] → L.M[10]
    clr  r22
    add  r3, r13                ; L.M[9] + parked high
    adc  r24, r0                ; L.M[10] + low
    adc  r22, r1                ; + high
    mul  r4, r8                 ; dA[3]·dA[5] → L.M[8]
    movw r10, r0                ; park it
    mul  r7, r8                 ; dA[2]·dA[5] → L.M[7]
    add  r23, r0                ; L.M[7] + low
    adc  r10, r1                ; parked low + high
    adc  r11, r5                ; parked high + carry
    mul  r4, r9                 ; dA[3]·dA[4] → L.M[7]
    add  r23, r0                ; L.M[7] + low
    adc  r10, r1                ; parked low + high
    adc  r11, r5                ; parked high + carry
    mul  r4, r21                ; dA[3]·dA[6] → L.M[9]
    add  r2, r10                ; L.M[8] + parked low
    adc  r0, r11                ; low + parked high
    adc  r1, r5                 ; high + carry
    add  r3, r0                 ; L.M[9] + low
    adc  r24, r1                ; L.M[10] + high
    adc  r22, r5                ; L.M[11] + carry
    mul  r9, r8                 ; dA[4]·dA[5] → L.M[9]
    movw r18, r0                ; place it in two empty bytes
    mul  r9, r27                ; dA[4]·dA[7] → L.M[11]
    movw r12, r0                ; place it in two empty bytes
    mul  r21, r27               ; dA[6]·dA[7] → L.M[13]
    movw r14, r0                ; place it in two empty bytes
    mul  r8, r27                ; dA[5]·dA[7] → L.M[12]
    movw r10, r0                ; park it
    mul  r8, r21                ; dA[5]·dA[6] → L.M[11]
    add  r12, r0                ; L.M[11] + low
    adc  r10, r1                ; parked low + high
    adc  r11, r5                ; parked high + carry
    mul  r9, r21                ; dA[4]·dA[6] → L.M[10]
    add  r19, r0                ; L.M[10] + low
    adc  r12, r1                ; L.M[11] + high
    adc  r13, r10               ; L.M[12] + parked low
    adc  r14, r11               ; L.M[13] + parked high
    adc  r15, r5                ; L.M[14] + carry
    add  r18, r3                ; L.M[9] + L.M[9]
    adc  r19, r24               ; L.M[10] + L.M[10]
    adc  r12, r22               ; L.M[11] + L.M[11]
    adc  r13, r5                ; L.M[12] + carry
    adc  r14, r5                ; L.M[13] + carry
    adc  r15, r5                ; L.M[14] + carry
    clr  r3
    lsl  r28                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r29
    rol  r16
    rol  r17
    rol  r30
    rol  r31
    rol  r23
    rol  r2
    rol  r18
    rol  r19
    rol  r12
    rol  r13
    rol  r14
    rol  r15
    rol  r3
    mul  r6, r6                 ; dA[0]·dA[0] → L.M[0]
    movw r10, r0                ; park it @r10=L.M[0]
    mul  r25, r25               ; dA[1]·dA[1] → L.M[2]
    movw r24, r0                ; park it
    mul  r7, r7                 ; dA[2]·dA[2] → L.M[4]
    movw r6, r0                 ; park it
    mul  r4, r4                 ; dA[3]·dA[3] → L.M[6]
    add  r28, r11               ; + parked high @r28=L.M[1]
    adc  r29, r24               ; + parked low @r29=L.M[2]
    adc  r16, r25               ; + parked high @r16=L.M[3]
    adc  r17, r6                ; + parked low @r17=L.M[4]
    adc  r30, r7                ; + parked high @r30=L.M[5]
    adc  r31, r0                ; + low @r31=L.M[6]
    adc  r23, r1                ; + high @r23=L.M[7]
    sbc  r11, r11               ; keep the carry across the MULs
    mul  r9, r9                 ; dA[4]·dA[4] → L.M[8]
    movw r24, r0                ; park it
    mul  r8, r8                 ; dA[5]·dA[5] → L.M[10]
    movw r6, r0                 ; park it
    mul  r21, r21               ; dA[6]·dA[6] → L.M[12]
    movw r8, r0                 ; park it
    mul  r27, r27               ; dA[7]·dA[7] → L.M[14]
    asr  r11
    adc  r2, r24                ; + parked low @r2=L.M[8]
    adc  r18, r25               ; + parked high @r18=L.M[9]
    adc  r19, r6                ; + parked low @r19=L.M[10]
    adc  r12, r7                ; + parked high @r12=L.M[11]
    adc  r13, r8                ; + parked low @r13=L.M[12]
    adc  r14, r9                ; + parked high @r14=L.M[13]
    adc  r15, r0                ; + low @r15=L.M[14]
    adc  r3, r1                 ; + high @r3=L.M[15]
p256_sqr_karatsuba.L.combine:   ; L + H − M in the middle
    lds  r9, scratch.L+0        ; Z[0]
    sub  r9, r10                ; U − M
    lds  r6, scratch.L+1        ; Z[1]
    sbc  r6, r28                ; L.L[1] − L.M[1]
    lds  r4, scratch.L+2        ; Z[2]
    sbc  r4, r29                ; L.L[2] − L.M[2]
    lds  r10, scratch.L+3       ; Z[3]
    sbc  r10, r16               ; L.L[3] − L.M[3]
    lds  r8, scratch.L+4        ; Z[4]
    sbc  r8, r17                ; L.L[4] − L.M[4]
    lds  r25, scratch.L+5       ; Z[5]
    sbc  r25, r30               ; L.L[5] − L.M[5]
    lds  r22, scratch.L+6       ; Z[6]
    sbc  r22, r31               ; L.L[6] − L.M[6]
    lds  r27, scratch.L+7       ; Z[7]
    sbc  r27, r23               ; L.L[7] − L.M[7]
    mov  r11, r20               ; copy L.H′[0]
    sbc  r11, r2                ; L.H′[0] − L.M[8]
    mov  r2, r26                ; copy L.H′[1]
    sbc  r2, r18                ; L.H′[1] − L.M[9]
    lds  r21, scratch.spill+4   ; L.H′[2]
    mov  r24, r21               ; copy L.H′[2]
    sbc  r24, r19               ; L.H′[2] − L.M[10]
    lds  r30, scratch.spill+5   ; L.H′[3]
    mov  r31, r30               ; copy L.H′[3]
    sbc  r31, r12               ; L.H′[3] − L.M[11]
    lds  r28, scratch.spill+6   ; L.H′[4]
    mov  r18, r28               ; copy L.H′[4]
    sbc  r18, r13               ; L.H′[4] − L.M[12]
    lds  r16, scratch.spill+7   ; L.H′[5]
    mov  r7, r16                ; copy L.H′[5]
    sbc  r7, r14                ; L.H′[5] − L.M[13]
    lds  r12, scratch.spill+8   ; L.H′[6]
    mov  r14, r12               ; copy L.H′[6]
    sbc  r14, r15               ; L.H′[6] − L.M[14]
    lds  r23, scratch.spill+9   ; L.H′[7]
    mov  r15, r23               ; copy L.H′[7]
    sbc  r15, r3                ; L.H′[7] − L.M[15]
    sbc  r19, r19
    add  r9, r20                ; + H′, and the carries into its high half @r9=L[8] @r9=Z[8]
    sts  scratch.L+8, r9        ; Z[8]
    adc  r6, r26                ; + L.H′[1] @r6=L[9] @r6=Z[9]
    sts  scratch.L+9, r6        ; Z[9]
    adc  r4, r21                ; + L.H′[2] @r4=L[10] @r4=Z[10]
    sts  scratch.L+10, r4       ; Z[10]
    adc  r10, r30               ; + L.H′[3] @r10=L[11] @r10=Z[11]
    sts  scratch.L+11, r10      ; Z[11]
    adc  r8, r28                ; + L.H′[4] @r8=L[12] @r8=Z[12]
    sts  scratch.L+12, r8       ; Z[12]
    adc  r25, r16               ; + L.H′[5] @r25=L[13] @r25=Z[13]
    sts  scratch.L+13, r25      ; Z[13]
    adc  r22, r12               ; + L.H′[6] @r22=L[14] @r22=Z[14]
    sts  scratch.L+14, r22      ; Z[14]
    adc  r27, r23               ; + L.H′[7] @r27=L[15] @r27=Z[15]
    sts  scratch.L+15, r27      ; Z[15]
    lds  r21, scratch.spill+10  ; L.H′[8]
    adc  r11, r21               ; + L.H′[8] @r11=L[16]
    sts  scratch.L+16, r11      ; L[16]
    lds  r29, scratch.spill+11  ; L.H′[9]
    adc  r2, r29                ; + L.H′[9] @r2=L[17]
    sts  scratch.L+17, r2       ; L[17]
    lds  r25, scratch.spill+12  ; L.H′[10]
    adc  r24, r25               ; + L.H′[10] @r24=L[18]
    sts  scratch.L+18, r24      ; L[18]
    lds  r16, scratch.spill+13  ; L.H′[11]
    adc  r31, r16               ; + L.H′[11] @r31=L[19]
    sts  scratch.L+19, r31      ; L[19]
    lds  r8, scratch.spill+14   ; L.H′[12]
    adc  r18, r8                ; + L.H′[12] @r18=L[20]
    sts  scratch.L+20, r18      ; L[20]
    lds  r17, scratch.spill+15  ; L.H′[13]
    adc  r7, r17                ; + L.H′[13] @r7=L[21]
    sts  scratch.L+21, r7       ; L[21]
    lds  r26, scratch.spill+16  ; L.H′[14]
    adc  r14, r26               ; + L.H′[14] @r14=L[22]
    sts  scratch.L+22, r14      ; L[22]
    lds  r22, scratch.spill+17  ; L.H′[15]
    adc  r15, r22               ; + L.H′[15] @r15=L[23]
    sts  scratch.L+23, r15      ; L[23]
    adc  r21, r19               ; L.H′[8] + mask @r21=L[24]
    sts  scratch.L+24, r21      ; L[24]
    adc  r29, r19               ; L.H′[9] + mask @r29=L[25]
    sts  scratch.L+25, r29      ; L[25]
    adc  r25, r19               ; L.H′[10] + mask @r25=L[26]
    sts  scratch.L+26, r25      ; L[26]
    adc  r16, r19               ; L.H′[11] + mask @r16=L[27]
    sts  scratch.L+27, r16      ; L[27]
    adc  r8, r19                ; L.H′[12] + mask @r8=L[28]
    sts  scratch.L+28, r8       ; L[28]
    adc  r17, r19               ; L.H′[13] + mask @r17=L[29]
    sts  scratch.L+29, r17      ; L[29]
    adc  r26, r19               ; L.H′[14] + mask @r26=L[30]
    sts  scratch.L+30, r26      ; L[30]
    adc  r22, r19               ; L.H′[15] + mask @r22=L[31]
    sts  scratch.L+31, r22      ; L[31]
p256_sqr_karatsuba.H:           ; H = A[16..31]²
p256_sqr_karatsuba.H.L:         ; L = A[16..23]²
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r22, Z+16              ; A[16]
    ldd  r8, Z+17               ; A[17]
    ldd  r23, Z+18              ; A[18]
    ldd  r0, Z+19               ; A[19]
    ldd  r1, Z+20               ; A[20]
    ldd  r16, Z+21              ; A[21]
    ldd  r12, Z+22              ; A[22]
    ldd  r13, Z+23              ; A[23]
    mov  r4, r0                 ; A[19]
    mov  r17, r1                ; A[20]
    mul  r22, r8                ; A[16]·A[17] → H.L[1]
    movw r18, r0                ; place it in two empty bytes
    mul  r22, r4                ; A[16]·A[19] → H.L[3]
    movw r2, r0                 ; place it in two empty bytes
    mul  r23, r4                ; A[18]·A[19] → H.L[5]
    movw r20, r0                ; place it in two empty bytes
    mul  r8, r4                 ; A[17]·A[19] → H.L[4]
    movw r6, r0                 ; park it
    mul  r8, r23                ; A[17]·A[18] → H.L[3]
    add  r2, r0                 ; H.L[3] + low
    adc  r6, r1                 ; parked low + high
    adc  r7, r5                 ; parked high + carry
    mul  r22, r23               ; A[16]·A[18] → H.L[2]
    add  r19, r0                ; H.L[2] + low
    adc  r2, r1                 ; H.L[3] + high
    adc  r3, r6                 ; H.L[4] + parked low
    adc  r20, r7                ; H.L[5] + parked high
    adc  r21, r5                ; H.L[6] + carry
    mul  r22, r12               ; A[16]·A[22] → H.L[6]
    movw r10, r0                ; park it
    mul  r22, r17               ; A[16]·A[20] → H.L[4]
    add  r3, r0                 ; H.L[4] + low
    adc  r20, r1                ; H.L[5] + high
    adc  r21, r10               ; H.L[6] + parked low
    adc  r11, r5                ; parked high + carry
    mul  r22, r16               ; A[16]·A[21] → H.L[5]
    add  r20, r0                ; H.L[5] + low
    adc  r21, r1                ; H.L[6] + high
    adc  r11, r5                ; parked high + carry
    mul  r8, r13                ; A[17]·A[23] → H.L[8]
    movw r26, r0                ; place it in two empty bytes
    mul  r22, r13               ; A[16]·A[23] → H.L[7]
    movw r28, r0                ; park it
    mul  r8, r17                ; A[17]·A[20] → H.L[5]
    add  r20, r0                ; H.L[5] + low
    adc  r21, r1                ; H.L[6] + high
    adc  r11, r28               ; H.L[7] + parked low
    adc  r29, r5                ; parked high + carry
    mul  r8, r16                ; A[17]·A[21] → H.L[6]
    add  r21, r0                ; H.L[6] + low
    adc  r11, r1                ; H.L[7] + high
    adc  r29, r5                ; parked high + carry
    mul  r23, r13               ; A[18]·A[23] → H.L[9]
    clr  r9
    add  r26, r29               ; H.L[8] + parked high
    adc  r27, r0                ; H.L[9] + low
    adc  r9, r1                 ; + high
    mul  r23, r12               ; A[18]·A[22] → H.L[8]
    movw r14, r0                ; park it
    mul  r23, r17               ; A[18]·A[20] → H.L[6]
    add  r21, r0                ; H.L[6] + low
    adc  r11, r1                ; H.L[7] + high
    adc  r26, r14               ; H.L[8] + parked low
    adc  r15, r5                ; parked high + carry
    mul  r8, r12                ; A[17]·A[22] → H.L[7]
    add  r11, r0                ; H.L[7] + low
    adc  r26, r1                ; H.L[8] + high
    adc  r15, r5                ; parked high + carry
    mul  r4, r13                ; A[19]·A[23] → H.L[10]
    clr  r10
    add  r27, r15               ; H.L[9] + parked high
    adc  r9, r0                 ; H.L[10] + low
    adc  r10, r1                ; + high
    mul  r4, r16                ; A[19]·A[21] → H.L[8]
    movw r6, r0                 ; park it
    mul  r23, r16               ; A[18]·A[21] → H.L[7]
    add  r11, r0                ; H.L[7] + low
    adc  r6, r1                 ; parked low + high
    adc  r7, r5                 ; parked high + carry
    mul  r4, r17                ; A[19]·A[20] → H.L[7]
    add  r11, r0                ; H.L[7] + low
    adc  r6, r1                 ; parked low + high
    adc  r7, r5                 ; parked high + carry
    mul  r4, r12                ; A[19]·A[22] → H.L[9]
    add  r26, r6                ; H.L[8] + parked low
    adc  r0, r7                 ; low + parked high
    adc  r1, r5                 ; high + carry
    add  r27, r0                ; H.L[9] + low
    adc  r9, r1                 ; H.L[10] + high
    adc  r10, r5                ; H.L[11] + carry
    mul  r17, r16               ; A[20]·A[21] → H.L[9]
    movw r6, r0                 ; place it in two empty bytes
    mul  r17, r13               ; A[20]·A[23] → H.L[11]
    movw r28, r0                ; place it in two empty bytes
    mul  r12, r13               ; A[22]·A[23] → H.L[13]
    movw r24, r0                ; place it in two empty bytes
    mul  r16, r13               ; A[21]·A[23] → H.L[12]
    movw r14, r0                ; park it
    mul  r16, r12               ; A[21]·A[22] → H.L[11]
    add  r28, r0                ; H.L[11] + low
    adc  r14, r1                ; parked low + high
    adc  r15, r5                ; parked high + carry
    mul  r17, r12               ; A[20]·A[22] → H.L[10]
    add  r7, r0                 ; H.L[10] + low
    adc  r28, r1                ; H.L[11] + high
    adc  r29, r14               ; H.L[12] + parked low
    adc  r24, r15               ; H.L[13] + parked high
    adc  r25, r5                ; H.L[14] + carry
    add  r6, r27                ; H.L[9] + H.L[9]
    adc  r7, r9                 ; H.L[10] + H.L[10]
    adc  r28, r10               ; H.L[11] + H.L[11]
    adc  r29, r5                ; H.L[12] + carry
    adc  r24, r5                ; H.L[13] + carry
    adc  r25, r5                ; H.L[14] + carry
    clr  r27
    lsl  r18                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r19
    rol  r2
    rol  r3
    rol  r20
    rol  r21
    rol  r11
    rol  r26
    rol  r6
    rol  r7
    rol  r28
    rol  r29
    rol  r24
    rol  r25
    rol  r27
    mul  r22, r22               ; A[16]·A[16] → H.L[0]
    movw r14, r0                ; park it @r14=H.L[0] @r14=H[0]
    sts  scratch.H+0, r14       ; H[0]
    mul  r8, r8                 ; A[17]·A[17] → H.L[2]
    movw r8, r0                 ; park it
    mul  r23, r23               ; A[18]·A[18] → H.L[4]
    movw r22, r0                ; park it
    mul  r4, r4                 ; A[19]·A[19] → H.L[6]
    add  r18, r15               ; + parked high @r18=H.L[1] @r18=H[1]
    sts  scratch.H+1, r18       ; H[1]
    adc  r19, r8                ; + parked low @r19=H.L[2] @r19=H[2]
    sts  scratch.H+2, r19       ; H[2]
    adc  r2, r9                 ; + parked high @r2=H.L[3] @r2=H[3]
    sts  scratch.H+3, r2        ; H[3]
    adc  r3, r22                ; + parked low @r3=H.L[4] @r3=H[4]
    sts  scratch.H+4, r3        ; H[4]
    adc  r20, r23               ; + parked high @r20=H.L[5] @r20=H[5]
    sts  scratch.H+5, r20       ; H[5]
    adc  r21, r0                ; + low @r21=H.L[6] @r21=H[6]
    sts  scratch.H+6, r21       ; H[6]
    adc  r11, r1                ; + high @r11=H.L[7] @r11=H[7]
    sts  scratch.H+7, r11       ; H[7]
    sbc  r9, r9                 ; keep the carry across the MULs
    mul  r17, r17               ; A[20]·A[20] → H.L[8]
    movw r22, r0                ; park it
    mul  r16, r16               ; A[21]·A[21] → H.L[10]
    movw r16, r0                ; park it
    mul  r12, r12               ; A[22]·A[22] → H.L[12]
    movw r14, r0                ; park it
    mul  r13, r13               ; A[23]·A[23] → H.L[14]
    asr  r9
    adc  r26, r22               ; + parked low @r26=H.L[8]
    adc  r6, r23                ; + parked high @r6=H.L[9]
    adc  r7, r16                ; + parked low @r7=H.L[10]
    sts  scratch.spill+4, r7    ; H.L[10]
    adc  r28, r17               ; + parked high @r28=H.L[11]
    sts  scratch.spill+5, r28   ; H.L[11]
    adc  r29, r14               ; + parked low @r29=H.L[12]
    sts  scratch.spill+6, r29   ; H.L[12]
    adc  r24, r15               ; + parked high @r24=H.L[13]
    sts  scratch.spill+7, r24   ; H.L[13]
    adc  r25, r0                ; + low @r25=H.L[14]
    sts  scratch.spill+8, r25   ; H.L[14]
    adc  r27, r1                ; + high @r27=H.L[15]
    sts  scratch.spill+9, r27   ; H.L[15]
p256_sqr_karatsuba.H.H:         ; H = A[24..31]²
    ldd  r4, Z+24               ; A[24]
    ldd  r18, Z+25              ; A[25]
    ldd  r19, Z+26              ; A[26]
    ldd  r7, Z+27               ; A[27]
    ldd  r29, Z+28              ; A[28]
    ldd  r2, Z+29               ; A[29]
    ldd  r3, Z+30               ; A[30]
    ldd  r0, Z+31               ; A[31]
    mov  r28, r0                ; A[31]
    mul  r4, r18                ; A[24]·A[25] → H.H[1]
    movw r14, r0                ; place it in two empty bytes
    mul  r4, r7                 ; A[24]·A[27] → H.H[3]
    movw r22, r0                ; place it in two empty bytes
    mul  r19, r7                ; A[26]·A[27] → H.H[5]
    movw r8, r0                 ; place it in two empty bytes
    mul  r18, r7                ; A[25]·A[27] → H.H[4]
    movw r20, r0                ; park it
    mul  r18, r19               ; A[25]·A[26] → H.H[3]
    add  r22, r0                ; H.H[3] + low
    adc  r20, r1                ; parked low + high
    adc  r21, r5                ; parked high + carry
    mul  r4, r19                ; A[24]·A[26] → H.H[2]
    add  r15, r0                ; H.H[2] + low
    adc  r22, r1                ; H.H[3] + high
    adc  r23, r20               ; H.H[4] + parked low
    adc  r8, r21                ; H.H[5] + parked high
    adc  r9, r5                 ; H.H[6] + carry
    mul  r4, r3                 ; A[24]·A[30] → H.H[6]
    movw r20, r0                ; park it
    mul  r4, r29                ; A[24]·A[28] → H.H[4]
    add  r23, r0                ; H.H[4] + low
    adc  r8, r1                 ; H.H[5] + high
    adc  r9, r20                ; H.H[6] + parked low
    adc  r21, r5                ; parked high + carry
    mul  r4, r2                 ; A[24]·A[29] → H.H[5]
    add  r8, r0                 ; H.H[5] + low
    adc  r9, r1                 ; H.H[6] + high
    adc  r21, r5                ; parked high + carry
    mul  r18, r28               ; A[25]·A[31] → H.H[8]
    mov  r20, r0                ; place it in two empty bytes
    mov  r27, r1
    mul  r4, r28                ; A[24]·A[31] → H.H[7]
    movw r24, r0                ; park it
    mul  r18, r29               ; A[25]·A[28] → H.H[5]
    add  r8, r0                 ; H.H[5] + low
    adc  r9, r1                 ; H.H[6] + high
    adc  r21, r24               ; H.H[7] + parked low
    adc  r25, r5                ; parked high + carry
    mul  r18, r2                ; A[25]·A[29] → H.H[6]
    add  r9, r0                 ; H.H[6] + low
    adc  r21, r1                ; H.H[7] + high
    adc  r25, r5                ; parked high + carry
    mul  r19, r28               ; A[26]·A[31] → H.H[9]
    clr  r30
    add  r20, r25               ; H.H[8] + parked high
    adc  r27, r0                ; H.H[9] + low
    adc  r30, r1                ; + high
    mul  r19, r3                ; A[26]·A[30] → H.H[8]
    movw r16, r0                ; park it
    mul  r19, r29               ; A[26]·A[28] → H.H[6]
    add  r9, r0                 ; H.H[6] + low
    adc  r21, r1                ; H.H[7] + high
    adc  r20, r16               ; H.H[8] + parked low
    adc  r17, r5                ; parked high + carry
    mul  r18, r3                ; A[25]·A[30] → H.H[7]
    add  r21, r0                ; H.H[7] + low
    adc  r20, r1                ; H.H[8] + high
    adc  r17, r5                ; parked high + carry
    mul  r7, r28                ; A[27]·A[31] → H.H[10]
    clr  r31
    add  r27, r17               ; H.H[9] + parked high
    adc  r30, r0                ; H.H[10] + low
    adc  r31, r1                ; + high
    mul  r7, r2                 ; A[27]·A[29] → H.H[8]
    movw r10, r0                ; park it
    mul  r19, r2                ; A[26]·A[29] → H.H[7]
    add  r21, r0                ; H.H[7] + low
    adc  r10, r1                ; parked low + high
    adc  r11, r5                ; parked high + carry
    mul  r7, r29                ; A[27]·A[28] → H.H[7]
    add  r21, r0                ; H.H[7] + low
    adc  r10, r1                ; parked low + high
    adc  r11, r5                ; parked high + carry
    mul  r7, r3                 ; A[27]·A[30] → H.H[9]
    add  r20, r10               ; H.H[8] + parked low
    adc  r0, r11                ; low + parked high
    adc  r1, r5                 ; high + carry
    add  r27, r0                ; H.H[9] + low
    adc  r30, r1                ; H.H[10] + high
    adc  r31, r5                ; H.H[11] + carry
    mul  r29, r2                ; A[28]·A[29] → H.H[9]
    movw r16, r0                ; place it in two empty bytes
    mul  r29, r28               ; A[28]·A[31] → H.H[11]
    movw r12, r0                ; place it in two empty bytes
    mul  r3, r28                ; A[30]·A[31] → H.H[13]
    movw r10, r0                ; place it in two empty bytes
    mul  r2, r28                ; A[29]·A[31] → H.H[12]
    movw r24, r0                ; park it
    mul  r2, r3                 ; A[29]·A[30] → H.H[11]
    add  r12, r0                ; H.H[11] + low
    adc  r24, r1                ; parked low + high
    adc  r25, r5                ; parked high + carry
    mul  r29, r3                ; A[28]·A[30] → H.H[10]
    add  r17, r0                ; H.H[10] + low
    adc  r12, r1                ; H.H[11] + high
    adc  r13, r24               ; H.H[12] + parked low
    adc  r10, r25               ; H.H[13] + parked high
    adc  r11, r5                ; H.H[14] + carry
    add  r16, r27               ; H.H[9] + H.H[9]
    adc  r17, r30               ; H.H[10] + H.H[10]
    adc  r12, r31               ; H.H[11] + H.H[11]
    adc  r13, r5                ; H.H[12] + carry
    adc  r10, r5                ; H.H[13] + carry
    adc  r11, r5                ; H.H[14] + carry
    clr  r27
    lsl  r14                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r15
    rol  r22
    rol  r23
    rol  r8
    rol  r9
    rol  r21
    rol  r20
    rol  r16
    rol  r17
    rol  r12
    rol  r13
    rol  r10
    rol  r11
    rol  r27
    mul  r4, r4                 ; A[24]·A[24] → H.H[0]
    movw r24, r0                ; park it @r24=H.H[0]
    mul  r18, r18               ; A[25]·A[25] → H.H[2]
    movw r30, r0                ; park it
    mul  r19, r19               ; A[26]·A[26] → H.H[4]
    movw r18, r0                ; park it
    mul  r7, r7                 ; A[27]·A[27] → H.H[6]
    add  r14, r25               ; + parked high @r14=H.H[1]
    adc  r15, r30               ; + parked low @r15=H.H[2]
    adc  r22, r31               ; + parked high @r22=H.H[3]
    adc  r23, r18               ; + parked low @r23=H.H[4]
    adc  r8, r19                ; + parked high @r8=H.H[5]
    adc  r9, r0                 ; + low @r9=H.H[6]
    adc  r21, r1                ; + high @r21=H.H[7]
    sbc  r25, r25               ; keep the carry across the MULs
    mul  r29, r29               ; A[28]·A[28] → H.H[8]
    movw r18, r0                ; park it
    mul  r2, r2                 ; A[29]·A[29] → H.H[10]
    movw r30, r0                ; park it
    mul  r3, r3                 ; A[30]·A[30] → H.H[12]
    movw r2, r0                 ; park it
    mul  r28, r28               ; A[31]·A[31] → H.H[14]
    asr  r25
    adc  r20, r18               ; + parked low @r20=H.H[8]
    adc  r16, r19               ; + parked high @r16=H.H[9]
    adc  r17, r30               ; + parked low @r17=H.H[10]
    adc  r12, r31               ; + parked high @r12=H.H[11]
    adc  r13, r2                ; + parked low @r13=H.H[12]
    adc  r10, r3                ; + parked high @r10=H.H[13]
    adc  r11, r0                ; + low @r11=H.H[14]
    adc  r27, r1                ; + high @r27=H.H[15]
p256_sqr_karatsuba.H.merge:     ; H′ = H + high half of L
    add  r24, r26               ; H.H[0] + H.L[8]
    adc  r14, r6                ; H.H[1] + H.L[9]
    lds  r3, scratch.spill+4    ; H.L[10]
    adc  r15, r3                ; H.H[2] + H.L[10]
    sts  scratch.spill+4, r15   ; H.H′[2]
    lds  r3, scratch.spill+5    ; H.L[11]
    adc  r22, r3                ; H.H[3] + H.L[11]
    sts  scratch.spill+5, r22   ; H.H′[3]
    lds  r6, scratch.spill+6    ; H.L[12]
    adc  r23, r6                ; H.H[4] + H.L[12]
    sts  scratch.spill+6, r23   ; H.H′[4]
    lds  r6, scratch.spill+7    ; H.L[13]
    adc  r8, r6                 ; H.H[5] + H.L[13]
    sts  scratch.spill+7, r8    ; H.H′[5]
    lds  r31, scratch.spill+8   ; H.L[14]
    adc  r9, r31                ; H.H[6] + H.L[14]
    sts  scratch.spill+8, r9    ; H.H′[6]
    lds  r25, scratch.spill+9   ; H.L[15]
    adc  r21, r25               ; H.H[7] + H.L[15]
    sts  scratch.spill+9, r21   ; H.H′[7]
    adc  r20, r5                ; H.H[8] + carry
    sts  scratch.spill+10, r20  ; H.H′[8]
    adc  r16, r5                ; H.H[9] + carry
    sts  scratch.spill+11, r16  ; H.H′[9]
    adc  r17, r5                ; H.H[10] + carry
    sts  scratch.spill+12, r17  ; H.H′[10]
    adc  r12, r5                ; H.H[11] + carry
    sts  scratch.spill+13, r12  ; H.H′[11]
    adc  r13, r5                ; H.H[12] + carry
    sts  scratch.spill+14, r13  ; H.H′[12]
    adc  r10, r5                ; H.H[13] + carry
    sts  scratch.spill+15, r10  ; H.H′[13]
    adc  r11, r5                ; H.H[14] + carry
    sts  scratch.spill+16, r11  ; H.H′[14]
    adc  r27, r5                ; H.H[15] + carry
    sts  scratch.spill+17, r27  ; H.H′[15]
p256_sqr_karatsuba.H.differences: ; |low half − high half|
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r11, Z+16              ; A[16]
    sub  r11, r4                ; A[16] − A[24]
    ldd  r23, Z+17              ; A[17]
    ldd  r17, Z+25              ; A[25]
    sbc  r23, r17               ; A[17] − A[25]
    ldd  r22, Z+18              ; A[18]
    ldd  r13, Z+26              ; A[26]
    sbc  r22, r13               ; A[18] − A[26]
    ldd  r25, Z+19              ; A[19]
    sbc  r25, r7                ; A[19] − A[27]
    ldd  r7, Z+20               ; A[20]
    sbc  r7, r29                ; A[20] − A[28]
    ldd  r0, Z+21               ; A[21]
    ldd  r1, Z+29               ; A[29]
    sbc  r0, r1                 ; A[21] − A[29]
    ldd  r1, Z+22               ; A[22]
    ldd  r10, Z+30              ; A[30]
    sbc  r1, r10                ; A[22] − A[30]
    ldd  r4, Z+23               ; A[23]
    sbc  r4, r28                ; A[23] − A[31]
    sbc  r26, r26               ; FF if that was negative
    eor  r11, r26               ; if so, negate: flip the bits and subtract −1
    sub  r11, r26               ; − mask
    eor  r23, r26               ; ⊕ mask
    sbc  r23, r26               ; − mask
    eor  r22, r26               ; ⊕ mask
    sbc  r22, r26               ; − mask
    eor  r25, r26               ; ⊕ mask
    sbc  r25, r26               ; − mask
    eor  r7, r26                ; ⊕ mask
    sbc  r7, r26                ; − mask
    eor  r0, r26                ; ⊕ mask
    sbc  r0, r26                ; − mask
    eor  r1, r26                ; ⊕ mask
    sbc  r1, r26                ; − mask
    eor  r4, r26                ; ⊕ mask
    sbc  r4, r26                ; − mask
p256_sqr_karatsuba.H.M:         ; M = dA[0..7]²
    mov  r6, r0                 ; dA[5]
    mov  r15, r1                ; dA[6]
    mul  r11, r23               ; dA[0]·dA[1] → H.M[1]
    movw r26, r0                ; place it in two empty bytes
    mul  r11, r25               ; dA[0]·dA[3] → H.M[3]
    movw r20, r0                ; place it in two empty bytes
    mul  r22, r25               ; dA[2]·dA[3] → H.M[5]
    movw r12, r0                ; place it in two empty bytes
    mul  r23, r25               ; dA[1]·dA[3] → H.M[4]
    movw r16, r0                ; park it
    mul  r23, r22               ; dA[1]·dA[2] → H.M[3]
    add  r20, r0                ; H.M[3] + low
    adc  r16, r1                ; parked low + high
    adc  r17, r5                ; parked high + carry
    mul  r11, r22               ; dA[0]·dA[2] → H.M[2]
    add  r27, r0                ; H.M[2] + low
    adc  r20, r1                ; H.M[3] + high
    adc  r21, r16               ; H.M[4] + parked low
    adc  r12, r17               ; H.M[5] + parked high
    adc  r13, r5                ; H.M[6] + carry
    mul  r11, r15               ; dA[0]·dA[6] → H.M[6]
    movw r2, r0                 ; park it
    mul  r11, r7                ; dA[0]·dA[4] → H.M[4]
    add  r21, r0                ; H.M[4] + low
    adc  r12, r1                ; H.M[5] + high
    adc  r13, r2                ; H.M[6] + parked low
    adc  r3, r5                 ; parked high + carry
    mul  r11, r6                ; dA[0]·dA[5] → H.M[5]
    add  r12, r0                ; H.M[5] + low
    adc  r13, r1                ; H.M[6] + high
    adc  r3, r5                 ; parked high + carry
    mul  r23, r4                ; dA[1]·dA[7] → H.M[8]
    movw r8, r0                 ; place it in two empty bytes
    mul  r11, r4                ; dA[0]·dA[7] → H.M[7]
    movw r18, r0                ; park it
    mul  r23, r7                ; dA[1]·dA[4] → H.M[5]
    add  r12, r0                ; H.M[5] + low
    adc  r13, r1                ; H.M[6] + high
    adc  r3, r18                ; H.M[7] + parked low
    adc  r19, r5                ; parked high + carry
    mul  r23, r6                ; dA[1]·dA[5] → H.M[6]
    add  r13, r0                ; H.M[6] + low
    adc  r3, r1                 ; H.M[7] + high
    adc  r19, r5                ; parked high + carry
    mul  r22, r4                ; dA[2]·dA[7] → H.M[9]
    clr  r10
    add  r8, r19                ; H.M[8] + parked high
    adc  r9, r0                 ; H.M[9] + low
    adc  r10, r1                ; + high
    mul  r22, r15               ; dA[2]·dA[6] → H.M[8]
    movw r16, r0                ; park it
    mul  r22, r7                ; dA[2]·dA[4] → H.M[6]
    add  r13, r0                ; H.M[6] + low
    adc  r3, r1                 ; H.M[7] + high
    adc  r8, r16                ; H.M[8] + parked low
    adc  r17, r5                ; parked high + carry
    mul  r23, r15               ; dA[1]·dA[6] → H.M[7]
    add  r3, r0                 ; H.M[7] + low
    adc  r8, r1                 ; H.M[8] + high
    adc  r17, r5                ; parked high + carry
    mul  r25, r4                ; dA[3]·dA[7] → H.M[10]
    clr  r2
    add  r9, r17                ; H.M[9] + parked high
    adc  r10, r0                ; H.M[10] + low
    adc  r2, r1                 ; + high
    mul  r25, r6                ; dA[3]·dA[5] → H.M[8]
    movw r16, r0                ; park it
    mul  r22, r6                ; dA[2]·dA[5] → H.M[7]
    add  r3, r0                 ; H.M[7] + low
    adc  r16, r1                ; parked low + high
    adc  r17, r5                ; parked high + carry
    mul  r25, r7                ; dA[3]·dA[4] → H.M[7]
    add  r3, r0                 ; H.M[7] + low
    adc  r16, r1                ; parked low + high
    adc  r17, r5                ; parked high + carry
    mul  r25, r15               ; dA[3]·dA[6] → H.M[9]
    add  r8, r16                ; H.M[8] + parked low
    adc  r0, r17                ; low + parked high
    adc  r1, r5                 ; high + carry
    add  r9, r0                 ; H.M[9] + low
    adc  r10, r1                ; H.M[10] + high
    adc  r2, r5                 ; H.M[11] + carry
    mul  r7, r6                 ; dA[4]·dA[5] → H.M[9]
    movw r28, r0                ; place it in two empty bytes
    mul  r7, r4                 ; dA[4]·dA[7] → H.M[11]
    movw r16, r0                ; place it in two empty bytes
    mul  r15, r4                ; dA[6]·dA[7] → H.M[13]
    movw r30, r0                ; place it in two empty bytes
    mul  r6, r4                 ; dA[5]·dA[7] → H.M[12]
    movw r18, r0                ; park it
    mul  r6, r15                ; dA[5]·dA[6] → H.M[11]
    add  r16, r0                ; H.M[11] + low
    adc  r18, r1                ; parked low + high
    adc  r19, r5                ; parked high + carry
    mul  r7, r15                ; dA[4]·dA[6] → H.M[10]
    add  r29, r0                ; H.M[10] + low
    adc  r16, r1                ; H.M[11] + high
    adc  r17, r18               ; H.M[12] + parked low
    adc  r30, r19               ; H.M[13] + parked high
    adc  r31, r5                ; H.M[14] + carry
    add  r28, r9                ; H.M[9] + H.M[9]
    adc  r29, r10               ; H.M[10] + H.M[10]
    adc  r16, r2                ; H.M[11] + H.M[11]
    adc  r17, r5                ; H.M[12] + carry
    adc  r30, r5                ; H.M[13] + carry
    adc  r31, r5                ; H.M[14] + carry
    clr  r2
    lsl  r26                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r27
    rol  r20
    rol  r21
    rol  r12
    rol  r13
    rol  r3
    rol  r8
    rol  r28
    rol  r29
    rol  r16
    rol  r17
    rol  r30
    rol  r31
    rol  r2
    mul  r11, r11               ; dA[0]·dA[0] → H.M[0]
    movw r10, r0                ; park it @r10=H.M[0]
    mul  r23, r23               ; dA[1]·dA[1] → H.M[2]
    movw r18, r0                ; park it
    mul  r22, r22               ; dA[2]·dA[2] → H.M[4]
    movw r22, r0                ; park it
    mul  r25, r25               ; dA[3]·dA[3] → H.M[6]
    add  r26, r11               ; + parked high @r26=H.M[1]
    adc  r27, r18               ; + parked low @r27=H.M[2]
    adc  r20, r19               ; + parked high @r20=H.M[3]
    adc  r21, r22               ; + parked low @r21=H.M[4]
    adc  r12, r23               ; + parked high @r12=H.M[5]
    adc  r13, r0                ; + low @r13=H.M[6]
    adc  r3, r1                 ; + high @r3=H.M[7]
    sbc  r9, r9                 ; keep the carry across the MULs
    mul  r7, r7                 ; dA[4]·dA[4] → H.M[8]
    movw r18, r0                ; park it
    mul  r6, r6                 ; dA[5]·dA[5] → H.M[10]
    movw r22, r0                ; park it
    mul  r15, r15               ; dA[6]·dA[6] → H.M[12]
    movw r6, r0                 ; park it
    mul  r4, r4                 ; dA[7]·dA[7] → H.M[14]
    asr  r9
    adc  r8, r18                ; + parked low @r8=H.M[8]
    adc  r28, r19               ; + parked high @r28=H.M[9]
    adc  r29, r22               ; + parked low @r29=H.M[10]
    adc  r16, r23               ; + parked high @r16=H.M[11]
    adc  r17, r6                ; + parked low @r17=H.M[12]
    adc  r30, r7                ; + parked high @r30=H.M[13]
    adc  r31, r0                ; + low @r31=H.M[14]
    adc  r2, r1                 ; + high @r2=H.M[15]
p256_sqr_karatsuba.H.combine:   ; L + H − M in the middle
    lds  r23, scratch.H+0       ; H[0]
    sub  r23, r10               ; U − M
    lds  r6, scratch.H+1        ; H[1]
    sbc  r6, r26                ; H.L[1] − H.M[1]
    lds  r19, scratch.H+2       ; H[2]
    sbc  r19, r27               ; H.L[2] − H.M[2]
    lds  r15, scratch.H+3       ; H[3]
    sbc  r15, r20               ; H.L[3] − H.M[3]
    lds  r26, scratch.H+4       ; H[4]
    sbc  r26, r21               ; H.L[4] − H.M[4]
    lds  r7, scratch.H+5        ; H[5]
    sbc  r7, r12                ; H.L[5] − H.M[5]
    lds  r18, scratch.H+6       ; H[6]
    sbc  r18, r13               ; H.L[6] − H.M[6]
    lds  r12, scratch.H+7       ; H[7]
    sbc  r12, r3                ; H.L[7] − H.M[7]
    mov  r10, r24               ; copy H.H′[0]
    sbc  r10, r8                ; H.H′[0] − H.M[8]
    mov  r3, r14                ; copy H.H′[1]
    sbc  r3, r28                ; H.H′[1] − H.M[9]
    lds  r20, scratch.spill+4   ; H.H′[2]
    mov  r4, r20                ; copy H.H′[2]
    sbc  r4, r29                ; H.H′[2] − H.M[10]
    lds  r22, scratch.spill+5   ; H.H′[3]
    mov  r25, r22               ; copy H.H′[3]
    sbc  r25, r16               ; H.H′[3] − H.M[11]
    lds  r9, scratch.spill+6    ; H.H′[4]
    mov  r8, r9                 ; copy H.H′[4]
    sbc  r8, r17                ; H.H′[4] − H.M[12]
    lds  r21, scratch.spill+7   ; H.H′[5]
    mov  r11, r21               ; copy H.H′[5]
    sbc  r11, r30               ; H.H′[5] − H.M[13]
    lds  r13, scratch.spill+8   ; H.H′[6]
    mov  r16, r13               ; copy H.H′[6]
    sbc  r16, r31               ; H.H′[6] − H.M[14]
    lds  r17, scratch.spill+9   ; H.H′[7]
    mov  r29, r17               ; copy H.H′[7]
    sbc  r29, r2                ; H.H′[7] − H.M[15]
    sbc  r30, r30
    add  r23, r24               ; + H′, and the carries into its high half @r23=H[8]
    adc  r6, r14                ; + H.H′[1] @r6=H[9]
    adc  r19, r20               ; + H.H′[2] @r19=H[10]
    adc  r15, r22               ; + H.H′[3] @r15=H[11]
    adc  r26, r9                ; + H.H′[4] @r26=H[12]
    adc  r7, r21                ; + H.H′[5] @r7=H[13]
    adc  r18, r13               ; + H.H′[6] @r18=H[14]
    adc  r12, r17               ; + H.H′[7] @r12=H[15]
    lds  r14, scratch.spill+10  ; H.H′[8]
    adc  r10, r14               ; + H.H′[8] @r10=H[16]
    lds  r31, scratch.spill+11  ; H.H′[9]
    adc  r3, r31                ; + H.H′[9] @r3=H[17]
    lds  r9, scratch.spill+12   ; H.H′[10]
    adc  r4, r9                 ; + H.H′[10] @r4=H[18]
    lds  r28, scratch.spill+13  ; H.H′[11]
    adc  r25, r28               ; + H.H′[11] @r25=H[19]
    lds  r13, scratch.spill+14  ; H.H′[12]
    adc  r8, r13                ; + H.H′[12] @r8=H[20]
    lds  r21, scratch.spill+15  ; H.H′[13]
    adc  r11, r21               ; + H.H′[13] @r11=H[21]
    lds  r27, scratch.spill+16  ; H.H′[14]
    adc  r16, r27               ; + H.H′[14] @r16=H[22]
    lds  r20, scratch.spill+17  ; H.H′[15]
    adc  r29, r20               ; + H.H′[15] @r29=H[23]
    adc  r14, r30               ; H.H′[8] + mask @r14=H[24]
    adc  r31, r30               ; H.H′[9] + mask @r31=H[25]
    adc  r9, r30                ; H.H′[10] + mask @r9=H[26]
    adc  r28, r30               ; H.H′[11] + mask @r28=H[27]
    adc  r13, r30               ; H.H′[12] + mask @r13=H[28]
    adc  r21, r30               ; H.H′[13] + mask @r21=H[29]
    adc  r27, r30               ; H.H′[14] + mask @r27=H[30]
    adc  r20, r30               ; H.H′[15] + mask @r20=H[31]
p256_sqr_karatsuba.merge:       ; H′ = H + high half of L
    lds  r2, scratch.H+0        ; H[0]
    lds  r17, scratch.L+16      ; L[16]
    add  r2, r17                ; H[0] + L[16]
    sts  scratch.spill+4, r2    ; H′[0]
    lds  r17, scratch.H+1       ; H[1]
    lds  r24, scratch.L+17      ; L[17]
    adc  r17, r24               ; H[1] + L[17]
    sts  scratch.spill+5, r17   ; H′[1]
    lds  r24, scratch.H+2       ; H[2]
    lds  r22, scratch.L+18      ; L[18]
    adc  r24, r22               ; H[2] + L[18]
    sts  scratch.spill+6, r24   ; H′[2]
    lds  r22, scratch.H+3       ; H[3]
    lds  r30, scratch.L+19      ; L[19]
    adc  r22, r30               ; H[3] + L[19]
    sts  scratch.spill+7, r22   ; H′[3]
    lds  r30, scratch.H+4       ; H[4]
    lds  r0, scratch.L+20       ; L[20]
    adc  r30, r0                ; H[4] + L[20]
    sts  scratch.spill+8, r30   ; H′[4]
    lds  r0, scratch.H+5        ; H[5]
    lds  r1, scratch.L+21       ; L[21]
    adc  r0, r1                 ; H[5] + L[21]
    sts  scratch.spill+9, r0    ; H′[5]
    lds  r1, scratch.H+6        ; H[6]
    lds  r0, scratch.L+22       ; L[22]
    adc  r1, r0                 ; H[6] + L[22]
    sts  scratch.spill+10, r1   ; H′[6]
    lds  r0, scratch.H+7        ; H[7]
    lds  r1, scratch.L+23       ; L[23]
    adc  r0, r1                 ; H[7] + L[23]
    sts  scratch.spill+11, r0   ; H′[7]
    lds  r1, scratch.L+24       ; L[24]
    adc  r23, r1                ; H[8] + L[24]
    sts  scratch.spill+12, r23  ; H′[8]
    lds  r1, scratch.L+25       ; L[25]
    adc  r6, r1                 ; H[9] + L[25]
    sts  scratch.spill+13, r6   ; H′[9]
    lds  r1, scratch.L+26       ; L[26]
    adc  r19, r1                ; H[10] + L[26]
    sts  scratch.spill+14, r19  ; H′[10]
    lds  r1, scratch.L+27       ; L[27]
    adc  r15, r1                ; H[11] + L[27]
    sts  scratch.spill+15, r15  ; H′[11]
    lds  r1, scratch.L+28       ; L[28]
    adc  r26, r1                ; H[12] + L[28]
    sts  scratch.spill+16, r26  ; H′[12]
    lds  r1, scratch.L+29       ; L[29]
    adc  r7, r1                 ; H[13] + L[29]
    sts  scratch.spill+17, r7   ; H′[13]
    lds  r1, scratch.L+30       ; L[30]
    adc  r18, r1                ; H[14] + L[30]
    sts  scratch.spill+18, r18  ; H′[14]
    lds  r1, scratch.L+31       ; L[31]
    adc  r12, r1                ; H[15] + L[31]
    sts  scratch.spill+19, r12  ; H′[15]
    adc  r10, r5                ; H[16] + carry
    sts  scratch.spill+20, r10  ; H′[16]
    adc  r3, r5                 ; H[17] + carry
    sts  scratch.spill+21, r3   ; H′[17]
    adc  r4, r5                 ; H[18] + carry
    sts  scratch.spill+22, r4   ; H′[18]
    adc  r25, r5                ; H[19] + carry
    sts  scratch.spill+23, r25  ; H′[19]
    adc  r8, r5                 ; H[20] + carry
    sts  scratch.spill+24, r8   ; H′[20]
    adc  r11, r5                ; H[21] + carry
    sts  scratch.spill+25, r11  ; H′[21]
    adc  r16, r5                ; H[22] + carry
    sts  scratch.spill+26, r16  ; H′[22]
    adc  r29, r5                ; H[23] + carry
    sts  scratch.spill+27, r29  ; H′[23]
    adc  r14, r5                ; H[24] + carry
    sts  scratch.spill+28, r14  ; H′[24]
    adc  r31, r5                ; H[25] + carry
    sts  scratch.spill+29, r31  ; H′[25]
    adc  r9, r5                 ; H[26] + carry
    sts  scratch.spill+30, r9   ; H′[26]
    adc  r28, r5                ; H[27] + carry
    sts  scratch.spill+31, r28  ; H′[27]
    adc  r13, r5                ; H[28] + carry
    sts  scratch.spill+32, r13  ; H′[28]
    adc  r21, r5                ; H[29] + carry
    sts  scratch.spill+33, r21  ; H′[29]
    adc  r27, r5                ; H[30] + carry
    sts  scratch.spill+34, r27  ; H′[30]
    adc  r20, r5                ; H[31] + carry
    sts  scratch.spill+35, r20  ; H′[31]
p256_sqr_karatsuba.differences: ; |low half − high half|
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r27, Z+0               ; A[0]
    ldd  r3, Z+16               ; A[16]
    sub  r27, r3                ; A[0] − A[16]
    ldd  r12, Z+1               ; A[1]
    ldd  r11, Z+17              ; A[17]
    sbc  r12, r11               ; A[1] − A[17]
    ldd  r13, Z+2               ; A[2]
    ldd  r9, Z+18               ; A[18]
    sbc  r13, r9                ; A[2] − A[18]
    ldd  r11, Z+3               ; A[3]
    ldd  r6, Z+19               ; A[19]
    sbc  r11, r6                ; A[3] − A[19]
    ldd  r4, Z+4                ; A[4]
    ldd  r10, Z+20              ; A[20]
    sbc  r4, r10                ; A[4] − A[20]
    ldd  r24, Z+5               ; A[5]
    ldd  r15, Z+21              ; A[21]
    sbc  r24, r15               ; A[5] − A[21]
    ldd  r15, Z+6               ; A[6]
    ldd  r3, Z+22               ; A[22]
    sbc  r15, r3                ; A[6] − A[22]
    ldd  r10, Z+7               ; A[7]
    ldd  r17, Z+23              ; A[23]
    sbc  r10, r17               ; A[7] − A[23]
    ldd  r25, Z+8               ; A[8]
    ldd  r7, Z+24               ; A[24]
    sbc  r25, r7                ; A[8] − A[24]
    ldd  r14, Z+9               ; A[9]
    ldd  r26, Z+25              ; A[25]
    sbc  r14, r26               ; A[9] − A[25]
    ldd  r26, Z+10              ; A[10]
    ldd  r6, Z+26               ; A[26]
    sbc  r26, r6                ; A[10] − A[26]
    ldd  r6, Z+11               ; A[11]
    ldd  r28, Z+27              ; A[27]
    sbc  r6, r28                ; A[11] − A[27]
    ldd  r28, Z+12              ; A[12]
    ldd  r20, Z+28              ; A[28]
    sbc  r28, r20               ; A[12] − A[28]
    ldd  r20, Z+13              ; A[13]
    ldd  r21, Z+29              ; A[29]
    sbc  r20, r21               ; A[13] − A[29]
    ldd  r21, Z+14              ; A[14]
    ldd  r9, Z+30               ; A[30]
    sbc  r21, r9                ; A[14] − A[30]
    ldd  r9, Z+15               ; A[15]
    ldd  r8, Z+31               ; A[31]
    sbc  r9, r8                 ; A[15] − A[31]
    sbc  r8, r8                 ; FF if that was negative
    eor  r27, r8                ; if so, negate: flip the bits and subtract −1
    sub  r27, r8                ; − mask
    sts  scratch.spill+2, r27   ; dA[0]
    eor  r12, r8                ; ⊕ mask
    sbc  r12, r8                ; − mask
    sts  scratch.spill+3, r12   ; dA[1]
    eor  r13, r8                ; ⊕ mask
    sbc  r13, r8                ; − mask
    sts  scratch.spill+36, r13  ; dA[2]
    eor  r11, r8                ; ⊕ mask
    sbc  r11, r8                ; − mask
    sts  scratch.spill+37, r11  ; dA[3]
    eor  r4, r8                 ; ⊕ mask
    sbc  r4, r8                 ; − mask
    sts  scratch.spill+38, r4   ; dA[4]
    eor  r24, r8                ; ⊕ mask
    sbc  r24, r8                ; − mask
    sts  scratch.spill+39, r24  ; dA[5]
    eor  r15, r8                ; ⊕ mask
    sbc  r15, r8                ; − mask
    sts  scratch.spill+40, r15  ; dA[6]
    eor  r10, r8                ; ⊕ mask
    sbc  r10, r8                ; − mask
    sts  scratch.spill+41, r10  ; dA[7]
    eor  r25, r8                ; ⊕ mask
    sbc  r25, r8                ; − mask
    eor  r14, r8                ; ⊕ mask
    sbc  r14, r8                ; − mask
    sts  scratch.spill+42, r14  ; dA[9]
    eor  r26, r8                ; ⊕ mask
    sbc  r26, r8                ; − mask
    sts  scratch.spill+43, r26  ; dA[10]
    eor  r6, r8                 ; ⊕ mask
    sbc  r6, r8                 ; − mask
    sts  scratch.spill+44, r6   ; dA[11]
    eor  r28, r8                ; ⊕ mask
    sbc  r28, r8                ; − mask
    sts  scratch.spill+45, r28  ; dA[12]
    eor  r20, r8                ; ⊕ mask
    sbc  r20, r8                ; − mask
    sts  scratch.spill+46, r20  ; dA[13]
    eor  r21, r8                ; ⊕ mask
    sbc  r21, r8                ; − mask
    sts  scratch.spill+47, r21  ; dA[14]
    eor  r9, r8                 ; ⊕ mask
    sbc  r9, r8                 ; − mask
    sts  scratch.spill+48, r9   ; dA[15]
p256_sqr_karatsuba.M:           ; M = dA[0..15]²
p256_sqr_karatsuba.M.L:         ; L = dA[0..7]²
    mul  r27, r12               ; dA[0]·dA[1] → M.L[1]
    movw r2, r0                 ; place it in two empty bytes
    mul  r27, r11               ; dA[0]·dA[3] → M.L[3]
    movw r6, r0                 ; place it in two empty bytes
    mul  r13, r11               ; dA[2]·dA[3] → M.L[5]
    movw r22, r0                ; place it in two empty bytes
    mul  r12, r11               ; dA[1]·dA[3] → M.L[4]
    movw r28, r0                ; park it
    mul  r12, r13               ; dA[1]·dA[2] → M.L[3]
    add  r6, r0                 ; M.L[3] + low
    adc  r28, r1                ; parked low + high
    adc  r29, r5                ; parked high + carry
    mul  r27, r13               ; dA[0]·dA[2] → M.L[2]
    add  r3, r0                 ; M.L[2] + low
    adc  r6, r1                 ; M.L[3] + high
    adc  r7, r28                ; M.L[4] + parked low
    adc  r22, r29               ; M.L[5] + parked high
    adc  r23, r5                ; M.L[6] + carry
    mul  r27, r15               ; dA[0]·dA[6] → M.L[6]
    movw r8, r0                 ; park it
    mul  r27, r4                ; dA[0]·dA[4] → M.L[4]
    add  r7, r0                 ; M.L[4] + low
    adc  r22, r1                ; M.L[5] + high
    adc  r23, r8                ; M.L[6] + parked low
    adc  r9, r5                 ; parked high + carry
    mul  r27, r24               ; dA[0]·dA[5] → M.L[5]
    add  r22, r0                ; M.L[5] + low
    adc  r23, r1                ; M.L[6] + high
    adc  r9, r5                 ; parked high + carry
    mul  r12, r10               ; dA[1]·dA[7] → M.L[8]
    movw r30, r0                ; place it in two empty bytes
    mul  r27, r10               ; dA[0]·dA[7] → M.L[7]
    movw r18, r0                ; park it
    mul  r12, r4                ; dA[1]·dA[4] → M.L[5]
    add  r22, r0                ; M.L[5] + low
    adc  r23, r1                ; M.L[6] + high
    adc  r9, r18                ; M.L[7] + parked low
    adc  r19, r5                ; parked high + carry
    mul  r12, r24               ; dA[1]·dA[5] → M.L[6]
    add  r23, r0                ; M.L[6] + low
    adc  r9, r1                 ; M.L[7] + high
    adc  r19, r5                ; parked high + carry
    mul  r13, r10               ; dA[2]·dA[7] → M.L[9]
    clr  r8
    add  r30, r19               ; M.L[8] + parked high
    adc  r31, r0                ; M.L[9] + low
    adc  r8, r1                 ; + high
    mul  r13, r15               ; dA[2]·dA[6] → M.L[8]
    movw r20, r0                ; park it
    mul  r13, r4                ; dA[2]·dA[4] → M.L[6]
    add  r23, r0                ; M.L[6] + low
    adc  r9, r1                 ; M.L[7] + high
    adc  r30, r20               ; M.L[8] + parked low
    adc  r21, r5                ; parked high + carry
    mul  r12, r15               ; dA[1]·dA[6] → M.L[7]
    add  r9, r0                 ; M.L[7] + low
    adc  r30, r1                ; M.L[8] + high
    adc  r21, r5                ; parked high + carry
    mul  r11, r10               ; dA[3]·dA[7] → M.L[10]
    clr  r26
    add  r31, r21               ; M.L[9] + parked high
    adc  r8, r0                 ; M.L[10] + low
    adc  r26, r1                ; + high
    mul  r11, r24               ; dA[3]·dA[5] → M.L[8]
    movw r16, r0                ; park it
    mul  r13, r24               ; dA[2]·dA[5] → M.L[7]
    add  r9, r0                 ; M.L[7] + low
    adc  r16, r1                ; parked low + high
    adc  r17, r5                ; parked high + carry
    mul  r11, r4                ; dA[3]·dA[4] → M.L[7]
    add  r9, r0                 ; M.L[7] + low
    adc  r16, r1                ; parked low + high
    adc  r17, r5                ; parked high + carry
    mul  r11, r15               ; dA[3]·dA[6] → M.L[9]
    add  r30, r16               ; M.L[8] + parked low
    adc  r0, r17                ; low + parked high
    adc  r1, r5                 ; high + carry
    add  r31, r0                ; M.L[9] + low
    adc  r8, r1                 ; M.L[10] + high
    adc  r26, r5                ; M.L[11] + carry
    mul  r4, r24                ; dA[4]·dA[5] → M.L[9]
    movw r18, r0                ; place it in two empty bytes
    mul  r4, r10                ; dA[4]·dA[7] → M.L[11]
    movw r16, r0                ; place it in two empty bytes
    mul  r15, r10               ; dA[6]·dA[7] → M.L[13]
    movw r28, r0                ; place it in two empty bytes
    mul  r24, r10               ; dA[5]·dA[7] → M.L[12]
    movw r20, r0                ; park it
    mul  r24, r15               ; dA[5]·dA[6] → M.L[11]
    add  r16, r0                ; M.L[11] + low
    adc  r20, r1                ; parked low + high
    adc  r21, r5                ; parked high + carry
    mul  r4, r15                ; dA[4]·dA[6] → M.L[10]
    add  r19, r0                ; M.L[10] + low
    adc  r16, r1                ; M.L[11] + high
    adc  r17, r20               ; M.L[12] + parked low
    adc  r28, r21               ; M.L[13] + parked high
    adc  r29, r5                ; M.L[14] + carry
    add  r18, r31               ; M.L[9] + M.L[9]
    adc  r19, r8                ; M.L[10] + M.L[10]
    adc  r16, r26               ; M.L[11] + M.L[11]
    adc  r17, r5                ; M.L[12] + carry
    adc  r28, r5                ; M.L[13] + carry
    adc  r29, r5                ; M.L[14] + carry
    clr  r8
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r6
    rol  r7
    rol  r22
    rol  r23
    rol  r9
    rol  r30
    rol  r18
    rol  r19
    rol  r16
    rol  r17
    rol  r28
    rol  r29
    rol  r8
    mul  r27, r27               ; dA[0]·dA[0] → M.L[0]
    movw r20, r0                ; park it @r20=M.L[0] @r20=M[0]
    sts  scratch.M+0, r20       ; M[0]
    mul  r12, r12               ; dA[1]·dA[1] → M.L[2]
    movw r26, r0                ; park it
    mul  r13, r13               ; dA[2]·dA[2] → M.L[4]
    movw r12, r0                ; park it
    mul  r11, r11               ; dA[3]·dA[3] → M.L[6]
    add  r2, r21                ; + parked high @r2=M.L[1] @r2=M[1]
    sts  scratch.M+1, r2        ; M[1]
    adc  r3, r26                ; + parked low @r3=M.L[2] @r3=M[2]
    sts  scratch.M+2, r3        ; M[2]
    adc  r6, r27                ; + parked high @r6=M.L[3] @r6=M[3]
    sts  scratch.M+3, r6        ; M[3]
    adc  r7, r12                ; + parked low @r7=M.L[4] @r7=M[4]
    sts  scratch.M+4, r7        ; M[4]
    adc  r22, r13               ; + parked high @r22=M.L[5] @r22=M[5]
    sts  scratch.M+5, r22       ; M[5]
    adc  r23, r0                ; + low @r23=M.L[6] @r23=M[6]
    sts  scratch.M+6, r23       ; M[6]
    adc  r9, r1                 ; + high @r9=M.L[7] @r9=M[7]
    sts  scratch.M+7, r9        ; M[7]
    sbc  r23, r23               ; keep the carry across the MULs
    mul  r4, r4                 ; dA[4]·dA[4] → M.L[8]
    movw r26, r0                ; park it
    mul  r24, r24               ; dA[5]·dA[5] → M.L[10]
    movw r2, r0                 ; park it
    mul  r15, r15               ; dA[6]·dA[6] → M.L[12]
    movw r20, r0                ; park it
    mul  r10, r10               ; dA[7]·dA[7] → M.L[14]
    asr  r23
    adc  r30, r26               ; + parked low @r30=M.L[8]
    adc  r18, r27               ; + parked high @r18=M.L[9]
    adc  r19, r2                ; + parked low @r19=M.L[10]
    sts  scratch.spill+49, r19  ; M.L[10]
    adc  r16, r3                ; + parked high @r16=M.L[11]
    sts  scratch.spill+50, r16  ; M.L[11]
    adc  r17, r20               ; + parked low @r17=M.L[12]
    sts  scratch.spill+51, r17  ; M.L[12]
    adc  r28, r21               ; + parked high @r28=M.L[13]
    sts  scratch.spill+52, r28  ; M.L[13]
    adc  r29, r0                ; + low @r29=M.L[14]
    sts  scratch.spill+53, r29  ; M.L[14]
    adc  r8, r1                 ; + high @r8=M.L[15]
    sts  scratch.spill+54, r8   ; M.L[15]
p256_sqr_karatsuba.M.H:         ; H = dA[8..15]²
    lds  r22, scratch.spill+43  ; dA[10]
    lds  r24, scratch.spill+44  ; dA[11]
    lds  r31, scratch.spill+45  ; dA[12]
    lds  r28, scratch.spill+46  ; dA[13]
    lds  r29, scratch.spill+47  ; dA[14]
    lds  r4, scratch.spill+48   ; dA[15]
    mul  r25, r14               ; dA[8]·dA[9] → M.H[1]
    movw r8, r0                 ; place it in two empty bytes
    mul  r25, r24               ; dA[8]·dA[11] → M.H[3]
    movw r2, r0                 ; place it in two empty bytes
    mul  r22, r24               ; dA[10]·dA[11] → M.H[5]
    movw r10, r0                ; place it in two empty bytes
    mul  r14, r24               ; dA[9]·dA[11] → M.H[4]
    movw r6, r0                 ; park it
    mul  r14, r22               ; dA[9]·dA[10] → M.H[3]
    add  r2, r0                 ; M.H[3] + low
    adc  r6, r1                 ; parked low + high
    adc  r7, r5                 ; parked high + carry
    mul  r25, r22               ; dA[8]·dA[10] → M.H[2]
    add  r9, r0                 ; M.H[2] + low
    adc  r2, r1                 ; M.H[3] + high
    adc  r3, r6                 ; M.H[4] + parked low
    adc  r10, r7                ; M.H[5] + parked high
    adc  r11, r5                ; M.H[6] + carry
    mul  r25, r29               ; dA[8]·dA[14] → M.H[6]
    movw r16, r0                ; park it
    mul  r25, r31               ; dA[8]·dA[12] → M.H[4]
    add  r3, r0                 ; M.H[4] + low
    adc  r10, r1                ; M.H[5] + high
    adc  r11, r16               ; M.H[6] + parked low
    adc  r17, r5                ; parked high + carry
    mul  r25, r28               ; dA[8]·dA[13] → M.H[5]
    add  r10, r0                ; M.H[5] + low
    adc  r11, r1                ; M.H[6] + high
    adc  r17, r5                ; parked high + carry
    mul  r14, r4                ; dA[9]·dA[15] → M.H[8]
    mov  r19, r0                ; place it in two empty bytes
    mov  r23, r1
    mul  r25, r4                ; dA[8]·dA[15] → M.H[7]
    movw r20, r0                ; park it
    mul  r14, r31               ; dA[9]·dA[12] → M.H[5]
    add  r10, r0                ; M.H[5] + low
    adc  r11, r1                ; M.H[6] + high
    adc  r17, r20               ; M.H[7] + parked low
    adc  r21, r5                ; parked high + carry
    mul  r14, r28               ; dA[9]·dA[13] → M.H[6]
    add  r11, r0                ; M.H[6] + low
    adc  r17, r1                ; M.H[7] + high
    adc  r21, r5                ; parked high + carry
    mul  r22, r4                ; dA[10]·dA[15] → M.H[9]
    clr  r15
    add  r19, r21               ; M.H[8] + parked high
    adc  r23, r0                ; M.H[9] + low
    adc  r15, r1                ; + high
    mul  r22, r29               ; dA[10]·dA[14] → M.H[8]
    movw r12, r0                ; park it
    mul  r22, r31               ; dA[10]·dA[12] → M.H[6]
    add  r11, r0                ; M.H[6] + low
    adc  r17, r1                ; M.H[7] + high
    adc  r19, r12               ; M.H[8] + parked low
    adc  r13, r5                ; parked high + carry
    mul  r14, r29               ; dA[9]·dA[14] → M.H[7]
    add  r17, r0                ; M.H[7] + low
    adc  r19, r1                ; M.H[8] + high
    adc  r13, r5                ; parked high + carry
    mul  r24, r4                ; dA[11]·dA[15] → M.H[10]
    clr  r16
    add  r23, r13               ; M.H[9] + parked high
    adc  r15, r0                ; M.H[10] + low
    adc  r16, r1                ; + high
    mul  r24, r28               ; dA[11]·dA[13] → M.H[8]
    movw r6, r0                 ; park it
    mul  r22, r28               ; dA[10]·dA[13] → M.H[7]
    add  r17, r0                ; M.H[7] + low
    adc  r6, r1                 ; parked low + high
    adc  r7, r5                 ; parked high + carry
    mul  r24, r31               ; dA[11]·dA[12] → M.H[7]
    add  r17, r0                ; M.H[7] + low
    adc  r6, r1                 ; parked low + high
    adc  r7, r5                 ; parked high + carry
    mul  r24, r29               ; dA[11]·dA[14] → M.H[9]
    add  r19, r6                ; M.H[8] + parked low
    adc  r0, r7                 ; low + parked high
    adc  r1, r5                 ; high + carry
    add  r23, r0                ; M.H[9] + low
    adc  r15, r1                ; M.H[10] + high
    adc  r16, r5                ; M.H[11] + carry
    mul  r31, r28               ; dA[12]·dA[13] → M.H[9]
    movw r20, r0                ; place it in two empty bytes
    mul  r31, r4                ; dA[12]·dA[15] → M.H[11]
    movw r12, r0                ; place it in two empty bytes
    mul  r29, r4                ; dA[14]·dA[15] → M.H[13]
    movw r6, r0                 ; place it in two empty bytes
    mul  r28, r4                ; dA[13]·dA[15] → M.H[12]
    movw r26, r0                ; park it
    mul  r28, r29               ; dA[13]·dA[14] → M.H[11]
    add  r12, r0                ; M.H[11] + low
    adc  r26, r1                ; parked low + high
    adc  r27, r5                ; parked high + carry
    mul  r31, r29               ; dA[12]·dA[14] → M.H[10]
    add  r21, r0                ; M.H[10] + low
    adc  r12, r1                ; M.H[11] + high
    adc  r13, r26               ; M.H[12] + parked low
    adc  r6, r27                ; M.H[13] + parked high
    adc  r7, r5                 ; M.H[14] + carry
    add  r20, r23               ; M.H[9] + M.H[9]
    adc  r21, r15               ; M.H[10] + M.H[10]
    adc  r12, r16               ; M.H[11] + M.H[11]
    adc  r13, r5                ; M.H[12] + carry
    adc  r6, r5                 ; M.H[13] + carry
    adc  r7, r5                 ; M.H[14] + carry
    clr  r16
    lsl  r8                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r9
    rol  r2
    rol  r3
    rol  r10
    rol  r11
    rol  r17
    rol  r19
    rol  r20
    rol  r21
    rol  r12
    rol  r13
    rol  r6
    rol  r7
    rol  r16
    mul  r25, r25               ; dA[8]·dA[8] → M.H[0]
    movw r26, r0                ; park it @r26=M.H[0]
    mul  r14, r14               ; dA[9]·dA[9] → M.H[2]
    movw r14, r0                ; park it
    mul  r22, r22               ; dA[10]·dA[10] → M.H[4]
    movw r22, r0                ; park it
    mul  r24, r24               ; dA[11]·dA[11] → M.H[6]
    add  r8, r27                ; + parked high @r8=M.H[1]
    adc  r9, r14                ; + parked low @r9=M.H[2]
    adc  r2, r15                ; + parked high @r2=M.H[3]
    adc  r3, r22                ; + parked low @r3=M.H[4]
    adc  r10, r23               ; + parked high @r10=M.H[5]
    adc  r11, r0                ; + low @r11=M.H[6]
    adc  r17, r1                ; + high @r17=M.H[7]
    sbc  r27, r27               ; keep the carry across the MULs
    mul  r31, r31               ; dA[12]·dA[12] → M.H[8]
    movw r22, r0                ; park it
    mul  r28, r28               ; dA[13]·dA[13] → M.H[10]
    movw r14, r0                ; park it
    mul  r29, r29               ; dA[14]·dA[14] → M.H[12]
    movw r28, r0                ; park it
    mul  r4, r4                 ; dA[15]·dA[15] → M.H[14]
    asr  r27
    adc  r19, r22               ; + parked low @r19=M.H[8]
    adc  r20, r23               ; + parked high @r20=M.H[9]
    adc  r21, r14               ; + parked low @r21=M.H[10]
    adc  r12, r15               ; + parked high @r12=M.H[11]
    adc  r13, r28               ; + parked low @r13=M.H[12]
    adc  r6, r29                ; + parked high @r6=M.H[13]
    adc  r7, r0                 ; + low @r7=M.H[14]
    adc  r16, r1                ; + high @r16=M.H[15]
p256_sqr_karatsuba.M.merge:     ; H′ = H + high half of L
    add  r26, r30               ; M.H[0] + M.L[8]
    adc  r8, r18                ; M.H[1] + M.L[9]
    lds  r22, scratch.spill+49  ; M.L[10]
    adc  r9, r22                ; M.H[2] + M.L[10]
    sts  scratch.spill+44, r9   ; M.H′[2]
    lds  r22, scratch.spill+50  ; M.L[11]
    adc  r2, r22                ; M.H[3] + M.L[11]
    sts  scratch.spill+45, r2   ; M.H′[3]
    lds  r27, scratch.spill+51  ; M.L[12]
    adc  r3, r27                ; M.H[4] + M.L[12]
    sts  scratch.spill+48, r3   ; M.H′[4]
    lds  r27, scratch.spill+52  ; M.L[13]
    adc  r10, r27               ; M.H[5] + M.L[13]
    sts  scratch.spill+49, r10  ; M.H′[5]
    lds  r27, scratch.spill+53  ; M.L[14]
    adc  r11, r27               ; M.H[6] + M.L[14]
    sts  scratch.spill+50, r11  ; M.H′[6]
    lds  r11, scratch.spill+54  ; M.L[15]
    adc  r17, r11               ; M.H[7] + M.L[15]
    sts  scratch.spill+51, r17  ; M.H′[7]
    adc  r19, r5                ; M.H[8] + carry
    sts  scratch.spill+52, r19  ; M.H′[8]
    adc  r20, r5                ; M.H[9] + carry
    sts  scratch.spill+53, r20  ; M.H′[9]
    adc  r21, r5                ; M.H[10] + carry
    sts  scratch.spill+54, r21  ; M.H′[10]
    adc  r12, r5                ; M.H[11] + carry
    sts  scratch.spill+55, r12  ; M.H′[11]
    adc  r13, r5                ; M.H[12] + carry
    sts  scratch.spill+56, r13  ; M.H′[12]
    adc  r6, r5                 ; M.H[13] + carry
    sts  scratch.spill+57, r6   ; M.H′[13]
    adc  r7, r5                 ; M.H[14] + carry
    sts  scratch.spill+58, r7   ; M.H′[14]
    adc  r16, r5                ; M.H[15] + carry
    sts  scratch.spill+59, r16  ; M.H′[15]
p256_sqr_karatsuba.M.differences: ; |low half − high half|
    lds  r19, scratch.spill+2   ; dA[0]
    sub  r19, r25               ; dA[0] − dA[8]
    lds  r18, scratch.spill+3   ; dA[1]
    lds  r13, scratch.spill+42  ; dA[9]
    sbc  r18, r13               ; dA[1] − dA[9]
    lds  r9, scratch.spill+36   ; dA[2]
    lds  r14, scratch.spill+43  ; dA[10]
    sbc  r9, r14                ; dA[2] − dA[10]
    lds  r17, scratch.spill+37  ; dA[3]
    sbc  r17, r24               ; dA[3] − dA[11]
    lds  r3, scratch.spill+38   ; dA[4]
    sbc  r3, r31                ; dA[4] − dA[12]
    lds  r2, scratch.spill+39   ; dA[5]
    lds  r14, scratch.spill+46  ; dA[13]
    sbc  r2, r14                ; dA[5] − dA[13]
    lds  r16, scratch.spill+40  ; dA[6]
    lds  r20, scratch.spill+47  ; dA[14]
    sbc  r16, r20               ; dA[6] − dA[14]
    lds  r27, scratch.spill+41  ; dA[7]
    sbc  r27, r4                ; dA[7] − dA[15]
    sbc  r31, r31               ; FF if that was negative
    eor  r19, r31               ; if so, negate: flip the bits and subtract −1
    sub  r19, r31               ; − mask
    eor  r18, r31               ; ⊕ mask
    sbc  r18, r31               ; − mask
    eor  r9, r31                ; ⊕ mask
    sbc  r9, r31                ; − mask
    eor  r17, r31               ; ⊕ mask
    sbc  r17, r31               ; − mask
    eor  r3, r31                ; ⊕ mask
    sbc  r3, r31                ; − mask
    eor  r2, r31                ; ⊕ mask
    sbc  r2, r31                ; − mask
    eor  r16, r31               ; ⊕ mask
    sbc  r16, r31               ; − mask
    eor  r27, r31               ; ⊕ mask
    sbc  r27, r31               ; − mask
p256_sqr_karatsuba.M.M:         ; M = ddA[0..7]²
    mul  r19, r18               ; ddA[0]·ddA[1] → M.M[1]
    movw r30, r0                ; place it in two empty bytes
    mul  r19, r17               ; ddA[0]·ddA[3] → M.M[3]
    movw r28, r0                ; place it in two empty bytes
    mul  r9, r17                ; ddA[2]·ddA[3] → M.M[5]
    movw r22, r0                ; place it in two empty bytes
    mul  r18, r17               ; ddA[1]·ddA[3] → M.M[4]
    movw r14, r0                ; park it
    mul  r18, r9                ; ddA[1]·ddA[2] → M.M[3]
    add  r28, r0                ; M.M[3] + low
    adc  r14, r1                ; parked low + high
    adc  r15, r5                ; parked high + carry
    mul  r19, r9                ; ddA[0]·ddA[2] → M.M[2]
    add  r31, r0                ; M.M[2] + low
    adc  r28, r1                ; M.M[3] + high
    adc  r29, r14               ; M.M[4] + parked low
    adc  r22, r15               ; M.M[5] + parked high
    adc  r23, r5                ; M.M[6] + carry
    mul  r19, r16               ; ddA[0]·ddA[6] → M.M[6]
    movw r10, r0                ; park it
    mul  r19, r3                ; ddA[0]·ddA[4] → M.M[4]
    add  r29, r0                ; M.M[4] + low
    adc  r22, r1                ; M.M[5] + high
    adc  r23, r10               ; M.M[6] + parked low
    adc  r11, r5                ; parked high + carry
    mul  r19, r2                ; ddA[0]·ddA[5] → M.M[5]
    add  r22, r0                ; M.M[5] + low
    adc  r23, r1                ; M.M[6] + high
    adc  r11, r5                ; parked high + carry
    mul  r18, r27               ; ddA[1]·ddA[7] → M.M[8]
    movw r14, r0                ; place it in two empty bytes
    mul  r19, r27               ; ddA[0]·ddA[7] → M.M[7]
    movw r12, r0                ; park it
    mul  r18, r3                ; ddA[1]·ddA[4] → M.M[5]
    add  r22, r0                ; M.M[5] + low
    adc  r23, r1                ; M.M[6] + high
    adc  r11, r12               ; M.M[7] + parked low
    adc  r13, r5                ; parked high + carry
    mul  r18, r2                ; ddA[1]·ddA[5] → M.M[6]
    add  r23, r0                ; M.M[6] + low
    adc  r11, r1                ; M.M[7] + high
    adc  r13, r5                ; parked high + carry
    mul  r9, r27                ; ddA[2]·ddA[7] → M.M[9]
    clr  r10
    add  r14, r13               ; M.M[8] + parked high
    adc  r15, r0                ; M.M[9] + low
    adc  r10, r1                ; + high
    mul  r9, r16                ; ddA[2]·ddA[6] → M.M[8]
    movw r20, r0                ; park it
    mul  r9, r3                 ; ddA[2]·ddA[4] → M.M[6]
    add  r23, r0                ; M.M[6] + low
    adc  r11, r1                ; M.M[7] + high
    adc  r14, r20               ; M.M[8] + parked low
    adc  r21, r5                ; parked high + carry
    mul  r18, r16               ; ddA[1]·ddA[6] → M.M[7]
    add  r11, r0                ; M.M[7] + low
    adc  r14, r1                ; M.M[8] + high
    adc  r21, r5                ; parked high + carry
    mul  r17, r27               ; ddA[3]·ddA[7] → M.M[10]
    clr  r4
    add  r15, r21               ; M.M[9] + parked high
    adc  r10, r0                ; M.M[10] + low
    adc  r4, r1                 ; + high
    mul  r17, r2                ; ddA[3]·ddA[5] → M.M[8]
    movw r6, r0                 ; park it
    mul  r9, r2                 ; ddA[2]·ddA[5] → M.M[7]
    add  r11, r0                ; M.M[7] + low
    adc  r6, r1                 ; parked low + high
    adc  r7, r5                 ; parked high + carry
    mul  r17, r3                ; ddA[3]·ddA[4] → M.M[7]
    add  r11, r0                ; M.M[7] + low
    adc  r6, r1                 ; parked low + high
    adc  r7, r5                 ; parked high + carry
    mul  r17, r16               ; ddA[3]·ddA[6] → M.M[9]
    add  r14, r6                ; M.M[8] + parked low
    adc  r0, r7                 ; low + parked high
    adc  r1, r5                 ; high + carry
    add  r15, r0                ; M.M[9] + low
    adc  r10, r1                ; M.M[10] + high
    adc  r4, r5                 ; M.M[11] + carry
    mul  r3, r2                 ; ddA[4]·ddA[5] → M.M[9]
    movw r12, r0                ; place it in two empty bytes
    mul  r3, r27                ; ddA[4]·ddA[7] → M.M[11]
    movw r6, r0                 ; place it in two empty bytes
    mul  r16, r27               ; ddA[6]·ddA[7] → M.M[13]
    movw r24, r0                ; place it in two empty bytes
    mul  r2, r27                ; ddA[5]·ddA[7] → M.M[12]
    movw r20, r0                ; park it
    mul  r2, r16                ; ddA[5]·ddA[6] → M.M[11]
    add  r6, r0                 ; M.M[11] + low
    adc  r20, r1                ; parked low + high
    adc  r21, r5                ; parked high + carry
    mul  r3, r16                ; ddA[4]·ddA[6] → M.M[10]
    add  r13, r0                ; M.M[10] + low
    adc  r6, r1                 ; M.M[11] + high
    adc  r7, r20                ; M.M[12] + parked low
    adc  r24, r21               ; M.M[13] + parked high
    adc  r25, r5                ; M.M[14] + carry
    add  r12, r15               ; M.M[9] + M.M[9]
    adc  r13, r10               ; M.M[10] + M.M[10]
    adc  r6, r4                 ; M.M[11] + M.M[11]
    adc  r7, r5                 ; M.M[12] + carry
    adc  r24, r5                ; M.M[13] + carry
    adc  r25, r5                ; M.M[14] + carry
    clr  r10
    lsl  r30                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r31
    rol  r28
    rol  r29
    rol  r22
    rol  r23
    rol  r11
    rol  r14
    rol  r12
    rol  r13
    rol  r6
    rol  r7
    rol  r24
    rol  r25
    rol  r10
    mul  r19, r19               ; ddA[0]·ddA[0] → M.M[0]
    movw r4, r0                 ; park it @r4=M.M[0]
    mul  r18, r18               ; ddA[1]·ddA[1] → M.M[2]
    movw r18, r0                ; park it
    mul  r9, r9                 ; ddA[2]·ddA[2] → M.M[4]
    movw r20, r0                ; park it
    mul  r17, r17               ; ddA[3]·ddA[3] → M.M[6]
    add  r30, r5                ; + parked high @r30=M.M[1]
    adc  r31, r18               ; + parked low @r31=M.M[2]
    adc  r28, r19               ; + parked high @r28=M.M[3]
    adc  r29, r20               ; + parked low @r29=M.M[4]
    adc  r22, r21               ; + parked high @r22=M.M[5]
    adc  r23, r0                ; + low @r23=M.M[6]
    adc  r11, r1                ; + high @r11=M.M[7]
    sbc  r5, r5                 ; keep the carry across the MULs
    mul  r3, r3                 ; ddA[4]·ddA[4] → M.M[8]
    movw r20, r0                ; park it
    mul  r2, r2                 ; ddA[5]·ddA[5] → M.M[10]
    movw r2, r0                 ; park it
    mul  r16, r16               ; ddA[6]·ddA[6] → M.M[12]
    movw r16, r0                ; park it
    mul  r27, r27               ; ddA[7]·ddA[7] → M.M[14]
    asr  r5
    adc  r14, r20               ; + parked low @r14=M.M[8]
    adc  r12, r21               ; + parked high @r12=M.M[9]
    adc  r13, r2                ; + parked low @r13=M.M[10]
    adc  r6, r3                 ; + parked high @r6=M.M[11]
    adc  r7, r16                ; + parked low @r7=M.M[12]
    adc  r24, r17               ; + parked high @r24=M.M[13]
    adc  r25, r0                ; + low @r25=M.M[14]
    adc  r10, r1                ; + high @r10=M.M[15]
p256_sqr_karatsuba.M.combine:   ; L + H − M in the middle
    lds  r21, scratch.M+0       ; M[0]
    sub  r21, r4                ; U − M
    lds  r2, scratch.M+1        ; M[1]
    sbc  r2, r30                ; M.L[1] − M.M[1]
    lds  r3, scratch.M+2        ; M[2]
    sbc  r3, r31                ; M.L[2] − M.M[2]
    lds  r27, scratch.M+3       ; M[3]
    sbc  r27, r28               ; M.L[3] − M.M[3]
    lds  r20, scratch.M+4       ; M[4]
    sbc  r20, r29               ; M.L[4] − M.M[4]
    lds  r30, scratch.M+5       ; M[5]
    sbc  r30, r22               ; M.L[5] − M.M[5]
    lds  r28, scratch.M+6       ; M[6]
    sbc  r28, r23               ; M.L[6] − M.M[6]
    lds  r16, scratch.M+7       ; M[7]
    sbc  r16, r11               ; M.L[7] − M.M[7]
    mov  r31, r26               ; copy M.H′[0]
    sbc  r31, r14               ; M.H′[0] − M.M[8]
    mov  r5, r8                 ; copy M.H′[1]
    sbc  r5, r12                ; M.H′[1] − M.M[9]
    lds  r4, scratch.spill+44   ; M.H′[2]
    mov  r29, r4                ; copy M.H′[2]
    sbc  r29, r13               ; M.H′[2] − M.M[10]
    lds  r13, scratch.spill+45  ; M.H′[3]
    mov  r22, r13               ; copy M.H′[3]
    sbc  r22, r6                ; M.H′[3] − M.M[11]
    lds  r15, scratch.spill+48  ; M.H′[4]
    mov  r23, r15               ; copy M.H′[4]
    sbc  r23, r7                ; M.H′[4] − M.M[12]
    lds  r18, scratch.spill+49  ; M.H′[5]
    mov  r7, r18                ; copy M.H′[5]
    sbc  r7, r24                ; M.H′[5] − M.M[13]
    lds  r14, scratch.spill+50  ; M.H′[6]
    mov  r11, r14               ; copy M.H′[6]
    sbc  r11, r25               ; M.H′[6] − M.M[14]
    lds  r25, scratch.spill+51  ; M.H′[7]
    mov  r6, r25                ; copy M.H′[7]
    sbc  r6, r10                ; M.H′[7] − M.M[15]
    sbc  r17, r17
    add  r21, r26               ; + H′, and the carries into its high half @r21=M[8]
    adc  r2, r8                 ; + M.H′[1] @r2=M[9]
    adc  r3, r4                 ; + M.H′[2] @r3=M[10]
    adc  r27, r13               ; + M.H′[3] @r27=M[11]
    adc  r20, r15               ; + M.H′[4] @r20=M[12]
    adc  r30, r18               ; + M.H′[5] @r30=M[13]
    adc  r28, r14               ; + M.H′[6] @r28=M[14]
    adc  r16, r25               ; + M.H′[7] @r16=M[15]
    lds  r19, scratch.spill+52  ; M.H′[8]
    adc  r31, r19               ; + M.H′[8] @r31=M[16]
    lds  r25, scratch.spill+53  ; M.H′[9]
    adc  r5, r25                ; + M.H′[9] @r5=M[17]
    lds  r24, scratch.spill+54  ; M.H′[10]
    adc  r29, r24               ; + M.H′[10] @r29=M[18]
    lds  r18, scratch.spill+55  ; M.H′[11]
    adc  r22, r18               ; + M.H′[11] @r22=M[19]
    lds  r12, scratch.spill+56  ; M.H′[12]
    adc  r23, r12               ; + M.H′[12] @r23=M[20]
    lds  r13, scratch.spill+57  ; M.H′[13]
    adc  r7, r13                ; + M.H′[13] @r7=M[21]
    lds  r15, scratch.spill+58  ; M.H′[14]
    adc  r11, r15               ; + M.H′[14] @r11=M[22]
    lds  r26, scratch.spill+59  ; M.H′[15]
    adc  r6, r26                ; + M.H′[15] @r6=M[23]
    adc  r19, r17               ; M.H′[8] + mask @r19=M[24]
    adc  r25, r17               ; M.H′[9] + mask @r25=M[25]
    adc  r24, r17               ; M.H′[10] + mask @r24=M[26]
    adc  r18, r17               ; M.H′[11] + mask @r18=M[27]
    adc  r12, r17               ; M.H′[12] + mask @r12=M[28]
    adc  r13, r17               ; M.H′[13] + mask @r13=M[29]
    adc  r15, r17               ; M.H′[14] + mask @r15=M[30]
    adc  r26, r17               ; M.H′[15] + mask @r26=M[31]
p256_sqr_karatsuba.combine:     ; L + H − M in the middle
    lds  r14, scratch.L+0       ; Z[0]
    lds  r9, scratch.M+0        ; M[0]
    sub  r14, r9                ; U − M
    lds  r9, scratch.L+1        ; Z[1]
    lds  r8, scratch.M+1        ; M[1]
    sbc  r9, r8                 ; L[1] − M[1]
    lds  r8, scratch.L+2        ; Z[2]
    lds  r4, scratch.M+2        ; M[2]
    sbc  r8, r4                 ; L[2] − M[2]
    lds  r4, scratch.L+3        ; Z[3]
    lds  r17, scratch.M+3       ; M[3]
    sbc  r4, r17                ; L[3] − M[3]
    lds  r17, scratch.L+4       ; Z[4]
    lds  r0, scratch.M+4        ; M[4]
    sbc  r17, r0                ; L[4] − M[4]
    lds  r0, scratch.L+5        ; Z[5]
    lds  r1, scratch.M+5        ; M[5]
    sbc  r0, r1                 ; L[5] − M[5]
    lds  r1, scratch.L+6        ; Z[6]
    lds  r10, scratch.M+6       ; M[6]
    sbc  r1, r10                ; L[6] − M[6]
    sts  scratch.spill+2, r1
    lds  r10, scratch.L+7       ; Z[7]
    lds  r1, scratch.M+7        ; M[7]
    sbc  r10, r1                ; L[7] − M[7]
    lds  r1, scratch.L+8        ; Z[8]
    sbc  r1, r21                ; L[8] − M[8]
    lds  r21, scratch.L+9       ; Z[9]
    sbc  r21, r2                ; L[9] − M[9]
    lds  r2, scratch.L+10       ; Z[10]
    sbc  r2, r3                 ; L[10] − M[10]
    lds  r3, scratch.L+11       ; Z[11]
    sbc  r3, r27                ; L[11] − M[11]
    lds  r27, scratch.L+12      ; Z[12]
    sbc  r27, r20               ; L[12] − M[12]
    lds  r20, scratch.L+13      ; Z[13]
    sbc  r20, r30               ; L[13] − M[13]
    lds  r30, scratch.L+14      ; Z[14]
    sbc  r30, r28               ; L[14] − M[14]
    lds  r28, scratch.L+15      ; Z[15]
    sbc  r28, r16               ; L[15] − M[15]
    lds  r16, scratch.spill+4   ; H′[0]
    sbc  r16, r31               ; H′[0] − M[16]
    lds  r31, scratch.spill+5   ; H′[1]
    sbc  r31, r5                ; H′[1] − M[17]
    lds  r5, scratch.spill+6    ; H′[2]
    sbc  r5, r29                ; H′[2] − M[18]
    lds  r29, scratch.spill+7   ; H′[3]
    sbc  r29, r22               ; H′[3] − M[19]
    lds  r22, scratch.spill+8   ; H′[4]
    sbc  r22, r23               ; H′[4] − M[20]
    lds  r23, scratch.spill+9   ; H′[5]
    sbc  r23, r7                ; H′[5] − M[21]
    lds  r7, scratch.spill+10   ; H′[6]
    sbc  r7, r11                ; H′[6] − M[22]
    lds  r11, scratch.spill+11  ; H′[7]
    sbc  r11, r6                ; H′[7] − M[23]
    lds  r6, scratch.spill+12   ; H′[8]
    sbc  r6, r19                ; H′[8] − M[24]
    lds  r19, scratch.spill+13  ; H′[9]
    sbc  r19, r25               ; H′[9] − M[25]
    lds  r25, scratch.spill+14  ; H′[10]
    sbc  r25, r24               ; H′[10] − M[26]
    lds  r24, scratch.spill+15  ; H′[11]
    sbc  r24, r18               ; H′[11] − M[27]
    lds  r18, scratch.spill+16  ; H′[12]
    sbc  r18, r12               ; H′[12] − M[28]
    lds  r12, scratch.spill+17  ; H′[13]
    sbc  r12, r13               ; H′[13] − M[29]
    lds  r13, scratch.spill+18  ; H′[14]
    sbc  r13, r15               ; H′[14] − M[30]
    lds  r15, scratch.spill+19  ; H′[15]
    sbc  r15, r26               ; H′[15] − M[31]
    sbc  r26, r26
    sts  scratch.spill+3, r26   ; mask
    lds  r26, scratch.spill+4   ; H′[0]
    add  r14, r26               ; + H′, and the carries into its high half @r14=Z[16]
    sts  scratch.Z+16, r14      ; Z[16]
    lds  r26, scratch.spill+5   ; H′[1]
    adc  r9, r26                ; + H′[1] @r9=Z[17]
    sts  scratch.Z+17, r9       ; Z[17]
    lds  r26, scratch.spill+6   ; H′[2]
    adc  r8, r26                ; + H′[2] @r8=Z[18]
    sts  scratch.Z+18, r8       ; Z[18]
    lds  r26, scratch.spill+7   ; H′[3]
    adc  r4, r26                ; + H′[3] @r4=Z[19]
    sts  scratch.Z+19, r4       ; Z[19]
    lds  r26, scratch.spill+8   ; H′[4]
    adc  r17, r26               ; + H′[4] @r17=Z[20]
    sts  scratch.Z+20, r17      ; Z[20]
    lds  r26, scratch.spill+9   ; H′[5]
    adc  r0, r26                ; + H′[5] @r0=Z[21]
    sts  scratch.Z+21, r0       ; Z[21]
    lds  r26, scratch.spill+2
    lds  r0, scratch.spill+10   ; H′[6]
    adc  r26, r0                ; + H′[6] @r26=Z[22]
    sts  scratch.Z+22, r26      ; Z[22]
    lds  r0, scratch.spill+11   ; H′[7]
    adc  r10, r0                ; + H′[7] @r10=Z[23]
    sts  scratch.Z+23, r10      ; Z[23]
    lds  r0, scratch.spill+12   ; H′[8]
    adc  r1, r0                 ; + H′[8] @r1=Z[24]
    sts  scratch.Z+24, r1       ; Z[24]
    lds  r0, scratch.spill+13   ; H′[9]
    adc  r21, r0                ; + H′[9] @r21=Z[25]
    sts  scratch.Z+25, r21      ; Z[25]
    lds  r0, scratch.spill+14   ; H′[10]
    adc  r2, r0                 ; + H′[10] @r2=Z[26]
    sts  scratch.Z+26, r2       ; Z[26]
    lds  r0, scratch.spill+15   ; H′[11]
    adc  r3, r0                 ; + H′[11] @r3=Z[27]
    sts  scratch.Z+27, r3       ; Z[27]
    lds  r0, scratch.spill+16   ; H′[12]
    adc  r27, r0                ; + H′[12] @r27=Z[28]
    sts  scratch.Z+28, r27      ; Z[28]
    lds  r0, scratch.spill+17   ; H′[13]
    adc  r20, r0                ; + H′[13] @r20=Z[29]
    sts  scratch.Z+29, r20      ; Z[29]
    lds  r0, scratch.spill+18   ; H′[14]
    adc  r30, r0                ; + H′[14] @r30=Z[30]
    sts  scratch.Z+30, r30      ; Z[30]
    lds  r0, scratch.spill+19   ; H′[15]
    adc  r28, r0                ; + H′[15] @r28=Z[31]
    sts  scratch.Z+31, r28      ; Z[31]
    lds  r0, scratch.spill+20   ; H′[16]
    adc  r16, r0                ; + H′[16] @r16=Z[32]
    sts  scratch.Z+32, r16      ; Z[32]
    lds  r17, scratch.spill+21  ; H′[17]
    adc  r31, r17               ; + H′[17] @r31=Z[33]
    sts  scratch.Z+33, r31      ; Z[33]
    lds  r4, scratch.spill+22   ; H′[18]
    adc  r5, r4                 ; + H′[18] @r5=Z[34]
    sts  scratch.Z+34, r5       ; Z[34]
    lds  r9, scratch.spill+23   ; H′[19]
    adc  r29, r9                ; + H′[19] @r29=Z[35]
    sts  scratch.Z+35, r29      ; Z[35]
    lds  r30, scratch.spill+24  ; H′[20]
    adc  r22, r30               ; + H′[20] @r22=Z[36]
    sts  scratch.Z+36, r22      ; Z[36]
    lds  r14, scratch.spill+25  ; H′[21]
    adc  r23, r14               ; + H′[21] @r23=Z[37]
    sts  scratch.Z+37, r23      ; Z[37]
    lds  r20, scratch.spill+26  ; H′[22]
    adc  r7, r20                ; + H′[22] @r7=Z[38]
    sts  scratch.Z+38, r7       ; Z[38]
    lds  r3, scratch.spill+27   ; H′[23]
    adc  r11, r3                ; + H′[23] @r11=Z[39]
    sts  scratch.Z+39, r11      ; Z[39]
    lds  r1, scratch.spill+28   ; H′[24]
    adc  r6, r1                 ; + H′[24] @r6=Z[40]
    sts  scratch.Z+40, r6       ; Z[40]
    lds  r21, scratch.spill+29  ; H′[25]
    adc  r19, r21               ; + H′[25] @r19=Z[41]
    sts  scratch.Z+41, r19      ; Z[41]
    lds  r27, scratch.spill+30  ; H′[26]
    adc  r25, r27               ; + H′[26] @r25=Z[42]
    sts  scratch.Z+42, r25      ; Z[42]
    lds  r26, scratch.spill+31  ; H′[27]
    adc  r24, r26               ; + H′[27] @r24=Z[43]
    sts  scratch.Z+43, r24      ; Z[43]
    lds  r8, scratch.spill+32   ; H′[28]
    adc  r18, r8                ; + H′[28] @r18=Z[44]
    sts  scratch.Z+44, r18      ; Z[44]
    lds  r28, scratch.spill+33  ; H′[29]
    adc  r12, r28               ; + H′[29] @r12=Z[45]
    sts  scratch.Z+45, r12      ; Z[45]
    lds  r10, scratch.spill+34  ; H′[30]
    adc  r13, r10               ; + H′[30] @r13=Z[46]
    sts  scratch.Z+46, r13      ; Z[46]
    lds  r2, scratch.spill+35   ; H′[31]
    adc  r15, r2                ; + H′[31] @r15=Z[47]
    sts  scratch.Z+47, r15      ; Z[47]
    lds  r15, scratch.spill+3   ; mask
    adc  r0, r15                ; H′[16] + mask @r0=Z[48]
    adc  r17, r15               ; H′[17] + mask @r17=Z[49]
    adc  r4, r15                ; H′[18] + mask @r4=Z[50]
    sts  scratch.Z+50, r4       ; Z[50]
    adc  r9, r15                ; H′[19] + mask @r9=Z[51]
    sts  scratch.Z+51, r9       ; Z[51]
    adc  r30, r15               ; H′[20] + mask @r30=Z[52]
    sts  scratch.Z+52, r30      ; Z[52]
    adc  r14, r15               ; H′[21] + mask @r14=Z[53]
    sts  scratch.Z+53, r14      ; Z[53]
    adc  r20, r15               ; H′[22] + mask @r20=Z[54]
    sts  scratch.Z+54, r20      ; Z[54]
    adc  r3, r15                ; H′[23] + mask @r3=Z[55]
    sts  scratch.Z+55, r3       ; Z[55]
    adc  r1, r15                ; H′[24] + mask @r1=Z[56]
    adc  r21, r15               ; H′[25] + mask @r21=Z[57]
    adc  r27, r15               ; H′[26] + mask @r27=Z[58]
    adc  r26, r15               ; H′[27] + mask @r26=Z[59]
    sts  scratch.Z+59, r26      ; Z[59]
    adc  r8, r15                ; H′[28] + mask @r8=Z[60]
    sts  scratch.Z+60, r8       ; Z[60]
    adc  r28, r15               ; H′[29] + mask @r28=Z[61]
    sts  scratch.Z+61, r28      ; Z[61]
    adc  r10, r15               ; H′[30] + mask @r10=Z[62]
    sts  scratch.Z+62, r10      ; Z[62]
    adc  r2, r15                ; H′[31] + mask @r2=Z[63]
    sts  scratch.Z+63, r2       ; Z[63]
p256_sqr_karatsuba.reduce:      ; NIST reduction
p256_sqr_karatsuba.reduce.part1: ; words 0 to 1
    lds  r10, scratch.L+0       ; Z[0]
    add  r10, r16               ; + (z8, z9)
    lds  r15, scratch.L+1       ; Z[1]
    adc  r15, r31               ; Z[1] + Z[33]
    lds  r26, scratch.L+2       ; Z[2]
    adc  r26, r5                ; Z[2] + Z[34]
    lds  r2, scratch.L+3        ; Z[3]
    adc  r2, r29                ; Z[3] + Z[35]
    lds  r16, scratch.L+4       ; Z[4]
    adc  r16, r22               ; Z[4] + Z[36]
    lds  r31, scratch.L+5       ; Z[5]
    adc  r31, r23               ; Z[5] + Z[37]
    lds  r29, scratch.L+6       ; Z[6]
    adc  r29, r7                ; Z[6] + Z[38]
    lds  r8, scratch.L+7        ; Z[7]
    adc  r8, r11                ; Z[7] + Z[39]
    clr  r28
    clr  r5                     ; zero
    adc  r28, r5                ; count the carry
    add  r10, r22               ; + (z9, z10)
    adc  r15, r23               ; sum[1] + Z[37]
    adc  r26, r7                ; sum[2] + Z[38]
    adc  r2, r11                ; sum[3] + Z[39]
    adc  r16, r6                ; sum[4] + Z[40]
    adc  r31, r19               ; sum[5] + Z[41]
    adc  r29, r25               ; sum[6] + Z[42]
    adc  r8, r24                ; sum[7] + Z[43]
    adc  r28, r5                ; count the carry
    sub  r10, r18               ; − (z11, z12)
    sbc  r15, r12               ; sum[1] − Z[45]
    sbc  r26, r13               ; sum[2] − Z[46]
    lds  r11, scratch.Z+47      ; Z[47]
    sbc  r2, r11                ; sum[3] − Z[47]
    sbc  r16, r0                ; sum[4] − Z[48]
    sbc  r31, r17               ; sum[5] − Z[49]
    sbc  r29, r4                ; sum[6] − Z[50]
    sbc  r8, r9                 ; sum[7] − Z[51]
    clr  r7
    adc  r7, r5                 ; count the borrow
    sub  r10, r0                ; − (z12, z13)
    sbc  r15, r17               ; sum[1] − Z[49]
    sbc  r26, r4                ; sum[2] − Z[50]
    sbc  r2, r9                 ; sum[3] − Z[51]
    sbc  r16, r30               ; sum[4] − Z[52]
    sbc  r31, r14               ; sum[5] − Z[53]
    sbc  r29, r20               ; sum[6] − Z[54]
    sbc  r8, r3                 ; sum[7] − Z[55]
    adc  r7, r5                 ; count the borrow
    sub  r10, r30               ; − (z13, z14)
    sbc  r15, r14               ; sum[1] − Z[53]
    sbc  r26, r20               ; sum[2] − Z[54]
    sbc  r2, r3                 ; sum[3] − Z[55]
    sbc  r16, r1                ; sum[4] − Z[56]
    sbc  r31, r21               ; sum[5] − Z[57]
    sbc  r29, r27               ; sum[6] − Z[58]
    lds  r23, scratch.Z+59      ; Z[59]
    sbc  r8, r23                ; sum[7] − Z[59]
    adc  r7, r5                 ; count the borrow
    sub  r10, r1                ; − (z14, z15)
    sts  scratch.spill+2, r10   ; sum[0]
    sbc  r15, r21               ; sum[1] − Z[57]
    sts  scratch.spill+3, r15   ; sum[1]
    sbc  r26, r27               ; sum[2] − Z[58]
    sts  scratch.spill+4, r26   ; sum[2]
    sbc  r2, r23                ; sum[3] − Z[59]
    sts  scratch.spill+5, r2    ; sum[3]
    lds  r15, scratch.Z+60      ; Z[60]
    sbc  r16, r15               ; sum[4] − Z[60]
    sts  scratch.spill+6, r16   ; sum[4]
    lds  r2, scratch.Z+61       ; Z[61]
    sbc  r31, r2                ; sum[5] − Z[61]
    sts  scratch.spill+7, r31   ; sum[5]
    lds  r31, scratch.Z+62      ; Z[62]
    sbc  r29, r31               ; sum[6] − Z[62]
    sts  scratch.spill+8, r29   ; sum[6]
    lds  r26, scratch.Z+63      ; Z[63]
    sbc  r8, r26                ; sum[7] − Z[63]
    sts  scratch.spill+9, r8    ; sum[7]
    adc  r7, r5                 ; count the borrow
    sts  scratch.spill+10, r7   ; borrows
p256_sqr_karatsuba.reduce.part2: ; words 2 to 3
    lds  r29, scratch.L+8       ; Z[8]
    add  r29, r6                ; + (z10, z11)
    lds  r6, scratch.L+9        ; Z[9]
    adc  r6, r19                ; Z[9] + Z[41]
    lds  r10, scratch.L+10      ; Z[10]
    adc  r10, r25               ; Z[10] + Z[42]
    lds  r19, scratch.L+11      ; Z[11]
    adc  r19, r24               ; Z[11] + Z[43]
    lds  r7, scratch.L+12       ; Z[12]
    adc  r7, r18                ; Z[12] + Z[44]
    lds  r24, scratch.L+13      ; Z[13]
    adc  r24, r12               ; Z[13] + Z[45]
    lds  r8, scratch.L+14       ; Z[14]
    adc  r8, r13                ; Z[14] + Z[46]
    lds  r16, scratch.L+15      ; Z[15]
    adc  r16, r11               ; Z[15] + Z[47]
    clr  r25
    adc  r25, r5                ; count the carry
    add  r29, r18               ; + (z11, z11)
    adc  r6, r12                ; sum[9] + Z[45]
    adc  r10, r13               ; sum[10] + Z[46]
    adc  r19, r11               ; sum[11] + Z[47]
    adc  r7, r18                ; sum[12] + Z[44]
    adc  r24, r12               ; sum[13] + Z[45]
    adc  r8, r13                ; sum[14] + Z[46]
    adc  r16, r11               ; sum[15] + Z[47]
    adc  r25, r5                ; count the carry
    add  r29, r28               ; + (carries, z12)
    adc  r6, r5                 ; sum[9] + carry
    adc  r10, r5                ; sum[10] + carry
    adc  r19, r5                ; sum[11] + carry
    adc  r7, r0                 ; sum[12] + Z[48]
    adc  r24, r17               ; sum[13] + Z[49]
    adc  r8, r4                 ; sum[14] + Z[50]
    adc  r16, r9                ; sum[15] + Z[51]
    adc  r25, r5                ; count the carry
    add  r7, r0                 ; + (0, z12)
    adc  r24, r17               ; sum[13] + Z[49]
    adc  r8, r4                 ; sum[14] + Z[50]
    adc  r16, r9                ; sum[15] + Z[51]
    adc  r25, r5                ; count the carry
    add  r7, r30                ; + (0, z13)
    adc  r24, r14               ; sum[13] + Z[53]
    adc  r8, r20                ; sum[14] + Z[54]
    adc  r16, r3                ; sum[15] + Z[55]
    adc  r25, r5                ; count the carry
    sts  scratch.spill+11, r25  ; carries
    sub  r29, r30               ; − (z13, z15)
    sbc  r6, r14                ; sum[9] − Z[53]
    sbc  r10, r20               ; sum[10] − Z[54]
    sbc  r19, r3                ; sum[11] − Z[55]
    sbc  r7, r15                ; sum[12] − Z[60]
    sbc  r24, r2                ; sum[13] − Z[61]
    sbc  r8, r31                ; sum[14] − Z[62]
    sbc  r16, r26               ; sum[15] − Z[63]
    clr  r25
    adc  r25, r5                ; count the borrow
    sub  r29, r1                ; − (z14, z8)
    sbc  r6, r21                ; sum[9] − Z[57]
    sbc  r10, r27               ; sum[10] − Z[58]
    sbc  r19, r23               ; sum[11] − Z[59]
    lds  r18, scratch.Z+32      ; Z[32]
    sbc  r7, r18                ; sum[12] − Z[32]
    lds  r28, scratch.Z+33      ; Z[33]
    sbc  r24, r28               ; sum[13] − Z[33]
    lds  r12, scratch.Z+34      ; Z[34]
    sbc  r8, r12                ; sum[14] − Z[34]
    lds  r11, scratch.Z+35      ; Z[35]
    sbc  r16, r11               ; sum[15] − Z[35]
    adc  r25, r5                ; count the borrow
    sub  r29, r15               ; − (z15, z9)
    sbc  r6, r2                 ; sum[9] − Z[61]
    sbc  r10, r31               ; sum[10] − Z[62]
    sbc  r19, r26               ; sum[11] − Z[63]
    sbc  r7, r22                ; sum[12] − Z[36]
    lds  r11, scratch.Z+37      ; Z[37]
    sbc  r24, r11               ; sum[13] − Z[37]
    lds  r11, scratch.Z+38      ; Z[38]
    sbc  r8, r11                ; sum[14] − Z[38]
    lds  r11, scratch.Z+39      ; Z[39]
    sbc  r16, r11               ; sum[15] − Z[39]
    adc  r25, r5                ; count the borrow
    lds  r11, scratch.spill+10  ; borrows
    sub  r29, r11               ; − (borrows, 0)
    sts  scratch.spill+10, r29  ; sum[8]
    sbc  r6, r5                 ; sum[9] − borrow
    sts  scratch.spill+12, r6   ; sum[9]
    sbc  r10, r5                ; sum[10] − borrow
    sts  scratch.spill+13, r10  ; sum[10]
    sbc  r19, r5                ; sum[11] − borrow
    sts  scratch.spill+14, r19  ; sum[11]
    sbc  r7, r5                 ; sum[12] − borrow
    sts  scratch.spill+15, r7   ; sum[12]
    sbc  r24, r5                ; sum[13] − borrow
    sts  scratch.spill+16, r24  ; sum[13]
    sbc  r8, r5                 ; sum[14] − borrow
    sts  scratch.spill+17, r8   ; sum[14]
    sbc  r16, r5                ; sum[15] − borrow
    sts  scratch.spill+18, r16  ; sum[15]
    adc  r25, r5                ; count the borrow
    sts  scratch.spill+19, r25  ; borrows
p256_sqr_karatsuba.reduce.part3: ; words 4 to 7
    lds  r22, scratch.Z+16      ; Z[16]
    add  r22, r0                ; + (z12, z13, z13, z15)
    lds  r12, scratch.Z+17      ; Z[17]
    adc  r12, r17               ; Z[17] + Z[49]
    lds  r6, scratch.Z+18       ; Z[18]
    adc  r6, r4                 ; Z[18] + Z[50]
    lds  r8, scratch.Z+19       ; Z[19]
    adc  r8, r9                 ; Z[19] + Z[51]
    lds  r24, scratch.Z+20      ; Z[20]
    adc  r24, r30               ; Z[20] + Z[52]
    lds  r18, scratch.Z+21      ; Z[21]
    adc  r18, r14               ; Z[21] + Z[53]
    lds  r29, scratch.Z+22      ; Z[22]
    adc  r29, r20               ; Z[22] + Z[54]
    lds  r13, scratch.Z+23      ; Z[23]
    adc  r13, r3                ; Z[23] + Z[55]
    lds  r16, scratch.Z+24      ; Z[24]
    adc  r16, r30               ; Z[24] + Z[52]
    lds  r28, scratch.Z+25      ; Z[25]
    adc  r28, r14               ; Z[25] + Z[53]
    lds  r19, scratch.Z+26      ; Z[26]
    adc  r19, r20               ; Z[26] + Z[54]
    lds  r7, scratch.Z+27       ; Z[27]
    adc  r7, r3                 ; Z[27] + Z[55]
    lds  r10, scratch.Z+28      ; Z[28]
    adc  r10, r15               ; Z[28] + Z[60]
    lds  r11, scratch.Z+29      ; Z[29]
    adc  r11, r2                ; Z[29] + Z[61]
    lds  r25, scratch.Z+30      ; Z[30]
    adc  r25, r31               ; Z[30] + Z[62]
    lds  r31, scratch.Z+31      ; Z[31]
    adc  r31, r26               ; Z[31] + Z[63]
    clr  r26
    adc  r26, r5                ; count the carry
    add  r22, r0                ; + (z12, z13, z14, z15)
    adc  r12, r17               ; sum[17] + Z[49]
    adc  r6, r4                 ; sum[18] + Z[50]
    adc  r8, r9                 ; sum[19] + Z[51]
    adc  r24, r30               ; sum[20] + Z[52]
    adc  r18, r14               ; sum[21] + Z[53]
    adc  r29, r20               ; sum[22] + Z[54]
    adc  r13, r3                ; sum[23] + Z[55]
    adc  r16, r1                ; sum[24] + Z[56]
    adc  r28, r21               ; sum[25] + Z[57]
    adc  r19, r27               ; sum[26] + Z[58]
    adc  r7, r23                ; sum[27] + Z[59]
    adc  r10, r15               ; sum[28] + Z[60]
    adc  r11, r2                ; sum[29] + Z[61]
    lds  r9, scratch.Z+62       ; Z[62]
    adc  r25, r9                ; sum[30] + Z[62]
    lds  r4, scratch.Z+63       ; Z[63]
    adc  r31, r4                ; sum[31] + Z[63]
    adc  r26, r5                ; count the carry
    add  r22, r30               ; + (z13, z14, z14, z15)
    adc  r12, r14               ; sum[17] + Z[53]
    adc  r6, r20                ; sum[18] + Z[54]
    adc  r8, r3                 ; sum[19] + Z[55]
    adc  r24, r1                ; sum[20] + Z[56]
    adc  r18, r21               ; sum[21] + Z[57]
    adc  r29, r27               ; sum[22] + Z[58]
    adc  r13, r23               ; sum[23] + Z[59]
    adc  r16, r1                ; sum[24] + Z[56]
    adc  r28, r21               ; sum[25] + Z[57]
    adc  r19, r27               ; sum[26] + Z[58]
    adc  r7, r23                ; sum[27] + Z[59]
    adc  r10, r15               ; sum[28] + Z[60]
    adc  r11, r2                ; sum[29] + Z[61]
    adc  r25, r9                ; sum[30] + Z[62]
    adc  r31, r4                ; sum[31] + Z[63]
    adc  r26, r5                ; count the carry
    add  r22, r30               ; + (z13, z14, z14, z8)
    adc  r12, r14               ; sum[17] + Z[53]
    adc  r6, r20                ; sum[18] + Z[54]
    adc  r8, r3                 ; sum[19] + Z[55]
    adc  r24, r1                ; sum[20] + Z[56]
    adc  r18, r21               ; sum[21] + Z[57]
    adc  r29, r27               ; sum[22] + Z[58]
    adc  r13, r23               ; sum[23] + Z[59]
    adc  r16, r1                ; sum[24] + Z[56]
    adc  r28, r21               ; sum[25] + Z[57]
    adc  r19, r27               ; sum[26] + Z[58]
    adc  r7, r23                ; sum[27] + Z[59]
    lds  r3, scratch.Z+32       ; Z[32]
    adc  r10, r3                ; sum[28] + Z[32]
    lds  r20, scratch.Z+33      ; Z[33]
    adc  r11, r20               ; sum[29] + Z[33]
    lds  r14, scratch.Z+34      ; Z[34]
    adc  r25, r14               ; sum[30] + Z[34]
    lds  r30, scratch.Z+35      ; Z[35]
    adc  r31, r30               ; sum[31] + Z[35]
    adc  r26, r5                ; count the carry
    add  r22, r1                ; + (z14, z15, z15, 0)
    adc  r12, r21               ; sum[17] + Z[57]
    adc  r6, r27                ; sum[18] + Z[58]
    adc  r8, r23                ; sum[19] + Z[59]
    adc  r24, r15               ; sum[20] + Z[60]
    adc  r18, r2                ; sum[21] + Z[61]
    adc  r29, r9                ; sum[22] + Z[62]
    adc  r13, r4                ; sum[23] + Z[63]
    adc  r16, r15               ; sum[24] + Z[60]
    adc  r28, r2                ; sum[25] + Z[61]
    adc  r19, r9                ; sum[26] + Z[62]
    adc  r7, r4                 ; sum[27] + Z[63]
    adc  r10, r5                ; sum[28] + carry
    adc  r11, r5                ; sum[29] + carry
    adc  r25, r5                ; sum[30] + carry
    adc  r31, r5                ; sum[31] + carry
    adc  r26, r5                ; count the carry
    lds  r21, scratch.spill+11  ; carries
    add  r22, r21               ; + (carries, 0, z15, 0)
    adc  r12, r5                ; sum[17] + carry
    adc  r6, r5                 ; sum[18] + carry
    adc  r8, r5                 ; sum[19] + carry
    adc  r24, r5                ; sum[20] + carry
    adc  r18, r5                ; sum[21] + carry
    adc  r29, r5                ; sum[22] + carry
    adc  r13, r5                ; sum[23] + carry
    adc  r16, r15               ; sum[24] + Z[60]
    adc  r28, r2                ; sum[25] + Z[61]
    adc  r19, r9                ; sum[26] + Z[62]
    adc  r7, r4                 ; sum[27] + Z[63]
    adc  r10, r5                ; sum[28] + carry
    adc  r11, r5                ; sum[29] + carry
    adc  r25, r5                ; sum[30] + carry
    adc  r31, r5                ; sum[31] + carry
    adc  r26, r5                ; count the carry
    lds  r4, scratch.Z+36       ; Z[36]
    sub  r22, r4                ; − (z9, z10, z8, z10)
    lds  r27, scratch.Z+37      ; Z[37]
    sbc  r12, r27               ; sum[17] − Z[37]
    lds  r2, scratch.Z+38       ; Z[38]
    sbc  r6, r2                 ; sum[18] − Z[38]
    lds  r23, scratch.Z+39      ; Z[39]
    sbc  r8, r23                ; sum[19] − Z[39]
    lds  r21, scratch.Z+40      ; Z[40]
    sbc  r24, r21               ; sum[20] − Z[40]
    lds  r15, scratch.Z+41      ; Z[41]
    sbc  r18, r15               ; sum[21] − Z[41]
    lds  r9, scratch.Z+42       ; Z[42]
    sbc  r29, r9                ; sum[22] − Z[42]
    lds  r1, scratch.Z+43       ; Z[43]
    sbc  r13, r1                ; sum[23] − Z[43]
    sbc  r16, r3                ; sum[24] − Z[32]
    sbc  r28, r20               ; sum[25] − Z[33]
    sbc  r19, r14               ; sum[26] − Z[34]
    sbc  r7, r30                ; sum[27] − Z[35]
    sbc  r10, r21               ; sum[28] − Z[40]
    sbc  r11, r15               ; sum[29] − Z[41]
    sbc  r25, r9                ; sum[30] − Z[42]
    sbc  r31, r1                ; sum[31] − Z[43]
    sbc  r26, r5                ; count the borrow
    sub  r22, r21               ; − (z10, z11, z9, z11)
    sbc  r12, r15               ; sum[17] − Z[41]
    sbc  r6, r9                 ; sum[18] − Z[42]
    sbc  r8, r1                 ; sum[19] − Z[43]
    lds  r9, scratch.Z+44       ; Z[44]
    sbc  r24, r9                ; sum[20] − Z[44]
    lds  r30, scratch.Z+45      ; Z[45]
    sbc  r18, r30               ; sum[21] − Z[45]
    lds  r20, scratch.Z+46      ; Z[46]
    sbc  r29, r20               ; sum[22] − Z[46]
    lds  r21, scratch.Z+47      ; Z[47]
    sbc  r13, r21               ; sum[23] − Z[47]
    sbc  r16, r4                ; sum[24] − Z[36]
    sbc  r28, r27               ; sum[25] − Z[37]
    sbc  r19, r2                ; sum[26] − Z[38]
    sbc  r7, r23                ; sum[27] − Z[39]
    sbc  r10, r9                ; sum[28] − Z[44]
    sbc  r11, r30               ; sum[29] − Z[45]
    sbc  r25, r20               ; sum[30] − Z[46]
    sbc  r31, r21               ; sum[31] − Z[47]
    sbc  r26, r5                ; count the borrow
    lds  r2, scratch.spill+19   ; borrows
    sub  r22, r2                ; − (borrows, 0, 0, z12)
    sbc  r12, r5                ; sum[17] − borrow
    sbc  r6, r5                 ; sum[18] − borrow
    sbc  r8, r5                 ; sum[19] − borrow
    sbc  r24, r5                ; sum[20] − borrow
    sbc  r18, r5                ; sum[21] − borrow
    sbc  r29, r5                ; sum[22] − borrow
    sbc  r13, r5                ; sum[23] − borrow
    sbc  r16, r5                ; sum[24] − borrow
    sbc  r28, r5                ; sum[25] − borrow
    sbc  r19, r5                ; sum[26] − borrow
    sbc  r7, r5                 ; sum[27] − borrow
    sbc  r10, r0                ; sum[28] − Z[48]
    sbc  r11, r17               ; sum[29] − Z[49]
    lds  r2, scratch.Z+50       ; Z[50]
    sbc  r25, r2                ; sum[30] − Z[50]
    lds  r2, scratch.Z+51       ; Z[51]
    sbc  r31, r2                ; sum[31] − Z[51]
    sbc  r26, r5                ; count the borrow
    lds  r2, scratch.Z+52       ; Z[52]
    sub  r10, r2                ; − (0, 0, 0, z13)
    lds  r2, scratch.Z+53       ; Z[53]
    sbc  r11, r2                ; sum[29] − Z[53]
    lds  r2, scratch.Z+54       ; Z[54]
    sbc  r25, r2                ; sum[30] − Z[54]
    lds  r2, scratch.Z+55       ; Z[55]
    sbc  r31, r2                ; sum[31] − Z[55]
    sbc  r26, r5                ; count the borrow @r26=c[0]
p256_sqr_karatsuba.fold1:       ; fold the carry back in
    mov  r2, r26                ; copy c[0]
    lsl  r2                     ; FF if c < 0
    sbc  r30, r30
    mov  r23, r26               ; copy c[0]
    neg  r23
    mov  r20, r23               ; copy it
    lsl  r20                    ; FF if c > 0
    sbc  r20, r20
    mov  r21, r23               ; copy it
    add  r21, r30               ; + mask
    add  r23, r20               ; + mask
    mov  r2, r26                ; copy c[0]
    add  r2, r20                ; c[0] + mask
    lds  r9, scratch.spill+2    ; sum[0]
    add  r9, r26                ; +c in words 0 and 7, −c in words 3 and 6
    lds  r14, scratch.spill+3   ; sum[1]
    adc  r14, r30               ; sum[1] + mask
    lds  r26, scratch.spill+4   ; sum[2]
    adc  r26, r30               ; sum[2] + mask
    lds  r4, scratch.spill+5    ; sum[3]
    adc  r4, r30                ; sum[3] + mask
    lds  r15, scratch.spill+6   ; sum[4]
    adc  r15, r30               ; sum[4] + mask
    lds  r27, scratch.spill+7   ; sum[5]
    adc  r27, r30               ; sum[5] + mask
    lds  r17, scratch.spill+8   ; sum[6]
    adc  r17, r30               ; sum[6] + mask
    lds  r3, scratch.spill+9    ; sum[7]
    adc  r3, r30                ; sum[7] + mask
    lds  r0, scratch.spill+10   ; sum[8]
    adc  r0, r30                ; sum[8] + mask
    lds  r1, scratch.spill+12   ; sum[9]
    adc  r1, r30                ; sum[9] + mask
    sts  scratch.spill+2, r1    ; sum[9]
    lds  r1, scratch.spill+13   ; sum[10]
    adc  r1, r30                ; sum[10] + mask
    sts  scratch.spill+3, r1    ; sum[10]
    lds  r1, scratch.spill+14   ; sum[11]
    adc  r1, r30                ; sum[11] + mask
    sts  scratch.spill+4, r1    ; sum[11]
    lds  r1, scratch.spill+15   ; sum[12]
    adc  r1, r21
    lds  r21, scratch.spill+16  ; sum[13]
    adc  r21, r20               ; sum[13] + mask
    sts  scratch.spill+5, r21   ; sum[13]
    lds  r21, scratch.spill+17  ; sum[14]
    adc  r21, r20               ; sum[14] + mask
    sts  scratch.spill+6, r21   ; sum[14]
    lds  r21, scratch.spill+18  ; sum[15]
    adc  r21, r20               ; sum[15] + mask
    adc  r22, r20               ; sum[16] + mask
    adc  r12, r20               ; sum[17] + mask
    adc  r6, r20                ; sum[18] + mask
    adc  r8, r20                ; sum[19] + mask
    adc  r24, r20               ; sum[20] + mask
    adc  r18, r20               ; sum[21] + mask
    adc  r29, r20               ; sum[22] + mask
    adc  r13, r20               ; sum[23] + mask
    adc  r16, r23
    adc  r28, r20               ; sum[25] + mask
    adc  r19, r20               ; sum[26] + mask
    adc  r7, r20                ; sum[27] + mask
    adc  r10, r2
    adc  r11, r30               ; sum[29] + mask
    adc  r25, r30               ; sum[30] + mask
    sts  scratch.spill+7, r25   ; sum[30]
    adc  r31, r30               ; sum[31] + mask
    sts  scratch.spill+8, r31   ; sum[31]
    adc  r30, r5                ; mask + carry @r30=c′[0]
p256_sqr_karatsuba.fold2:       ; fold the carry of the first fold, and store
    mov  r5, r30                ; copy c′[0]
    lsl  r5                     ; FF if c′ < 0
    sbc  r5, r5
    mov  r23, r30               ; copy c′[0]
    neg  r23
    mov  r2, r23                ; copy it
    lsl  r2                     ; FF if c′ > 0
    sbc  r2, r2
    mov  r31, r23               ; copy it
    add  r31, r5                ; + mask
    add  r23, r2                ; + mask
    mov  r25, r30               ; copy c′[0]
    add  r25, r2                ; c′[0] + mask
    add  r9, r30                ; +c′ in words 0 and 7, −c′ in words 3 and 6
    mov  r20, r31
    lds  r30, scratch.spill+0   ; pointer to R
    lds  r31, scratch.spill+1
    std  Z+0, r9                ; R[0]
    adc  r14, r5                ; sum[1] + mask
    std  Z+1, r14               ; R[1]
    adc  r26, r5                ; sum[2] + mask
    std  Z+2, r26               ; R[2]
    adc  r4, r5                 ; sum[3] + mask
    std  Z+3, r4                ; R[3]
    adc  r15, r5                ; sum[4] + mask
    std  Z+4, r15               ; R[4]
    adc  r27, r5                ; sum[5] + mask
    std  Z+5, r27               ; R[5]
    adc  r17, r5                ; sum[6] + mask
    std  Z+6, r17               ; R[6]
    adc  r3, r5                 ; sum[7] + mask
    std  Z+7, r3                ; R[7]
    adc  r0, r5                 ; sum[8] + mask
    std  Z+8, r0                ; R[8]
    lds  r9, scratch.spill+2    ; sum[9]
    adc  r9, r5                 ; sum[9] + mask
    std  Z+9, r9                ; R[9]
    lds  r9, scratch.spill+3    ; sum[10]
    adc  r9, r5                 ; sum[10] + mask
    std  Z+10, r9               ; R[10]
    lds  r9, scratch.spill+4    ; sum[11]
    adc  r9, r5                 ; sum[11] + mask
    std  Z+11, r9               ; R[11]
    adc  r1, r20
    std  Z+12, r1               ; R[12]
    lds  r17, scratch.spill+5   ; sum[13]
    adc  r17, r2                ; sum[13] + mask
    std  Z+13, r17              ; R[13]
    lds  r17, scratch.spill+6   ; sum[14]
    adc  r17, r2                ; sum[14] + mask
    std  Z+14, r17              ; R[14]
    adc  r21, r2                ; sum[15] + mask
    std  Z+15, r21              ; R[15]
    adc  r22, r2                ; sum[16] + mask
    std  Z+16, r22              ; R[16]
    adc  r12, r2                ; sum[17] + mask
    std  Z+17, r12              ; R[17]
    adc  r6, r2                 ; sum[18] + mask
    std  Z+18, r6               ; R[18]
    adc  r8, r2                 ; sum[19] + mask
    std  Z+19, r8               ; R[19]
    adc  r24, r2                ; sum[20] + mask
    std  Z+20, r24              ; R[20]
    adc  r18, r2                ; sum[21] + mask
    std  Z+21, r18              ; R[21]
    adc  r29, r2                ; sum[22] + mask
    std  Z+22, r29              ; R[22]
    adc  r13, r2                ; sum[23] + mask
    std  Z+23, r13              ; R[23]
    adc  r16, r23
    std  Z+24, r16              ; R[24]
    adc  r28, r2                ; sum[25] + mask
    std  Z+25, r28              ; R[25]
    adc  r19, r2                ; sum[26] + mask
    std  Z+26, r19              ; R[26]
    adc  r7, r2                 ; sum[27] + mask
    std  Z+27, r7               ; R[27]
    adc  r10, r25
    std  Z+28, r10              ; R[28]
    adc  r11, r5                ; sum[29] + mask
    std  Z+29, r11              ; R[29]
    lds  r12, scratch.spill+7   ; sum[30]
    adc  r12, r5                ; sum[30] + mask
    std  Z+30, r12              ; R[30]
    lds  r12, scratch.spill+8   ; sum[31]
    adc  r12, r5                ; sum[31] + mask
    std  Z+31, r12              ; R[31]
p256_sqr_karatsuba.leave:       ; restore the caller’s registers
    pop  r29
    pop  r28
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
    clr  r1                     ; C code expects r1 = 0
    ret
    .size p256_sqr_karatsuba, . - p256_sqr_karatsuba
