; mp256_sqr_karatsuba: R = A², with levels = 2.
; A is 32 bytes at r23:r22, and R is 64 bytes at r25:r24, all little-endian.
; R must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. A mark such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 56
    .comm scratch.L, 32
    .comm scratch.H, 8
    .comm scratch.M, 8
    .section .text.mp256_sqr_karatsuba, "ax", @progbits
    .global mp256_sqr_karatsuba
    .type mp256_sqr_karatsuba, @function
mp256_sqr_karatsuba:
mp256_sqr_karatsuba.enter:      ; save the caller’s registers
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
mp256_sqr_karatsuba.L:          ; L = A[0..15]²
mp256_sqr_karatsuba.L.L:        ; L = A[0..7]²
    ldd  r14, Z+0               ; A[0]
    ldd  r15, Z+1               ; A[1]
    mul  r14, r15               ; A[0]·A[1] → L.L[1]
    movw r12, r0                ; place it in two empty bytes
    ldd  r26, Z+3               ; A[3]
    mul  r14, r26               ; A[0]·A[3] → L.L[3]
    movw r6, r0                 ; place it in two empty bytes
    ldd  r27, Z+5               ; A[5]
    mul  r14, r27               ; A[0]·A[5] → L.L[5]
    movw r28, r0                ; place it in two empty bytes
    ldd  r24, Z+7               ; A[7]
    mul  r14, r24               ; A[0]·A[7] → L.L[7]
    movw r4, r0                 ; place it in two empty bytes
    ldd  r16, Z+2               ; A[2]
    mul  r14, r16               ; A[0]·A[2] → L.L[2]
    add  r13, r0                ; L.L[2] + low
    adc  r6, r1                 ; L.L[3] + high
    clr  r19                    ; zero
    adc  r7, r19                ; L.L[4] + carry
    ldd  r25, Z+4               ; A[4]
    mul  r14, r25               ; A[0]·A[4] → L.L[4]
    add  r7, r0                 ; L.L[4] + low
    adc  r28, r1                ; L.L[5] + high
    adc  r29, r19               ; L.L[6] + carry
    ldd  r18, Z+6               ; A[6]
    mul  r14, r18               ; A[0]·A[6] → L.L[6]
    add  r29, r0                ; L.L[6] + low
    adc  r4, r1                 ; L.L[7] + high
    adc  r5, r19                ; L.L[8] + carry
    mul  r15, r25               ; A[1]·A[4] → L.L[5]
    movw r2, r0                 ; park it
    mul  r15, r16               ; A[1]·A[2] → L.L[3]
    add  r6, r0                 ; L.L[3] + low
    adc  r7, r1                 ; L.L[4] + high
    adc  r2, r28                ; L.L[5] + parked low
    adc  r3, r19                ; parked high + carry
    mul  r15, r26               ; A[1]·A[3] → L.L[4]
    add  r7, r0                 ; L.L[4] + low
    adc  r2, r1                 ; L.L[5] + high
    adc  r3, r19                ; parked high + carry
    mul  r15, r24               ; A[1]·A[7] → L.L[8]
    movw r8, r0                 ; park it
    mul  r15, r27               ; A[1]·A[5] → L.L[6]
    add  r29, r0                ; L.L[6] + low
    adc  r4, r1                 ; L.L[7] + high
    adc  r5, r8                 ; L.L[8] + parked low
    adc  r9, r19                ; parked high + carry
    mul  r15, r18               ; A[1]·A[6] → L.L[7]
    add  r3, r29                ; L.L[6] + parked high
    adc  r4, r0                 ; L.L[7] + low
    adc  r5, r1                 ; L.L[8] + high
    adc  r9, r19                ; parked high + carry
    mul  r16, r24               ; A[2]·A[7] → L.L[9]
    movw r10, r0                ; park it
    mul  r16, r26               ; A[2]·A[3] → L.L[5]
    movw r20, r0                ; park it
    mul  r16, r27               ; A[2]·A[5] → L.L[7]
    add  r20, r2                ; L.L[5] + parked low
    adc  r21, r3                ; L.L[6] + parked high
    adc  r4, r0                 ; L.L[7] + low
    adc  r5, r1                 ; L.L[8] + high
    adc  r9, r10                ; L.L[9] + parked low
    adc  r11, r19               ; parked high + carry
    mul  r16, r25               ; A[2]·A[4] → L.L[6]
    movw r22, r0                ; park it
    mul  r16, r18               ; A[2]·A[6] → L.L[8]
    add  r21, r22               ; L.L[6] + parked low
    adc  r4, r23                ; L.L[7] + parked high
    adc  r5, r0                 ; L.L[8] + low
    adc  r9, r1                 ; L.L[9] + high
    adc  r11, r19               ; parked high + carry
    mul  r26, r24               ; A[3]·A[7] → L.L[10]
    movw r22, r0                ; park it
    mul  r26, r25               ; A[3]·A[4] → L.L[7]
    movw r2, r0                 ; park it
    mul  r26, r18               ; A[3]·A[6] → L.L[9]
    add  r4, r2                 ; L.L[7] + parked low
    adc  r5, r3                 ; L.L[8] + parked high
    adc  r9, r0                 ; L.L[9] + low
    adc  r11, r1                ; L.L[10] + high
    adc  r23, r19               ; parked high + carry
    mul  r26, r27               ; A[3]·A[5] → L.L[8]
    add  r5, r0                 ; L.L[8] + low
    adc  r9, r1                 ; L.L[9] + high
    adc  r11, r22               ; L.L[10] + parked low
    adc  r23, r19               ; parked high + carry
    mul  r25, r24               ; A[4]·A[7] → L.L[11]
    movw r28, r0                ; park it
    mul  r25, r27               ; A[4]·A[5] → L.L[9]
    add  r9, r0                 ; L.L[9] + low
    adc  r11, r1                ; L.L[10] + high
    adc  r28, r23               ; L.L[11] + parked low
    adc  r29, r19               ; parked high + carry
    mul  r25, r18               ; A[4]·A[6] → L.L[10]
    add  r11, r0                ; L.L[10] + low
    adc  r28, r1                ; L.L[11] + high
    adc  r29, r19               ; parked high + carry
    mul  r27, r24               ; A[5]·A[7] → L.L[12]
    movw r22, r0                ; park it
    mul  r27, r18               ; A[5]·A[6] → L.L[11]
    add  r28, r0                ; L.L[11] + low
    adc  r29, r1                ; L.L[12] + high
    adc  r23, r19               ; parked high + carry
    add  r29, r22               ; L.L[12] + parked low
    adc  r23, r19               ; parked high + carry
    mul  r18, r24               ; A[6]·A[7] → L.L[13]
    movw r2, r0                 ; park it
    add  r2, r23                ; L.L[13] + parked low
    adc  r3, r19                ; parked high + carry
    mul  r14, r14               ; A[0]² → L.L[0]
    movw r22, r0                ; park it @r22=L.L[0] @r22=L[0] @r22=Z[0]
    sts  scratch.L+0, r22       ; Z[0]
    mul  r15, r15               ; A[1]² → L.L[2]
    movw r14, r0                ; park it
    mul  r16, r16               ; A[2]² → L.L[4]
    lsl  r12                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r13
    rol  r6
    adc  r0, r19                ; low + carry
    add  r12, r23               ; L.L[1] + parked high @r12=L.L[1] @r12=L[1] @r12=Z[1]
    sts  scratch.L+1, r12       ; Z[1]
    adc  r13, r14               ; L.L[2] + parked low @r13=L.L[2] @r13=L[2] @r13=Z[2]
    sts  scratch.L+2, r13       ; Z[2]
    adc  r6, r15                ; L.L[3] + parked high @r6=L.L[3] @r6=L[3] @r6=Z[3]
    sts  scratch.L+3, r6        ; Z[3]
    adc  r0, r19                ; + carry
    movw r14, r0                ; park it
    mul  r26, r26               ; A[3]² → L.L[6]
    movw r16, r0                ; park it
    mul  r25, r25               ; A[4]² → L.L[8]
    lsl  r7                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r20
    rol  r21
    rol  r4
    adc  r0, r19                ; low + carry
    add  r7, r14                ; L.L[4] + parked low @r7=L.L[4] @r7=L[4] @r7=Z[4]
    sts  scratch.L+4, r7        ; Z[4]
    adc  r20, r15               ; L.L[5] + parked high @r20=L.L[5] @r20=L[5] @r20=Z[5]
    sts  scratch.L+5, r20       ; Z[5]
    adc  r16, r21               ; L.L[6] + parked low @r16=L.L[6] @r16=L[6] @r16=Z[6]
    sts  scratch.L+6, r16       ; Z[6]
    adc  r4, r17                ; L.L[7] + parked high @r4=L.L[7] @r4=L[7] @r4=Z[7]
    sts  scratch.L+7, r4        ; Z[7]
    adc  r0, r19                ; + carry
    movw r16, r0                ; park it
    mul  r27, r27               ; A[5]² → L.L[10]
    movw r12, r0                ; park it
    mul  r18, r18               ; A[6]² → L.L[12]
    lsl  r5                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r9
    rol  r11
    rol  r28
    adc  r0, r19                ; low + carry
    add  r5, r16                ; L.L[8] + parked low @r5=L.L[8]
    adc  r17, r9                ; L.L[9] + parked high @r17=L.L[9]
    adc  r12, r11               ; L.L[10] + parked low @r12=L.L[10]
    adc  r13, r28               ; L.L[11] + parked high @r13=L.L[11]
    adc  r0, r19                ; + carry
    movw r10, r0                ; park it
    mul  r24, r24               ; A[7]² → L.L[14]
    clr  r25
    lsl  r29                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r2
    rol  r3
    rol  r25
    add  r29, r10               ; L.L[12] + parked low @r29=L.L[12]
    adc  r2, r11                ; L.L[13] + parked high @r2=L.L[13]
    sts  scratch.spill+4, r2    ; L.L[13]
    adc  r3, r0                 ; L.L[14] + low @r3=L.L[14]
    sts  scratch.spill+5, r3    ; L.L[14]
    adc  r25, r1                ; L.L[15] + high @r25=L.L[15]
    sts  scratch.spill+6, r25   ; L.L[15]
mp256_sqr_karatsuba.L.H:        ; H = A[8..15]²
    ldd  r18, Z+8               ; A[8]
    ldd  r11, Z+9               ; A[9]
    mul  r18, r11               ; A[8]·A[9] → L.H[1]
    movw r6, r0                 ; place it in two empty bytes
    ldd  r10, Z+11              ; A[11]
    mul  r18, r10               ; A[8]·A[11] → L.H[3]
    movw r8, r0                 ; place it in two empty bytes
    ldd  r2, Z+13               ; A[13]
    mul  r18, r2                ; A[8]·A[13] → L.H[5]
    movw r26, r0                ; place it in two empty bytes
    ldd  r16, Z+15              ; A[15]
    mul  r18, r16               ; A[8]·A[15] → L.H[7]
    movw r22, r0                ; place it in two empty bytes
    ldd  r28, Z+10              ; A[10]
    mul  r18, r28               ; A[8]·A[10] → L.H[2]
    add  r7, r0                 ; L.H[2] + low
    adc  r8, r1                 ; L.H[3] + high
    adc  r9, r19                ; L.H[4] + carry
    ldd  r3, Z+12               ; A[12]
    mul  r18, r3                ; A[8]·A[12] → L.H[4]
    add  r9, r0                 ; L.H[4] + low
    adc  r26, r1                ; L.H[5] + high
    adc  r27, r19               ; L.H[6] + carry
    ldd  r4, Z+14               ; A[14]
    mul  r18, r4                ; A[8]·A[14] → L.H[6]
    add  r27, r0                ; L.H[6] + low
    adc  r22, r1                ; L.H[7] + high
    adc  r23, r19               ; L.H[8] + carry
    mul  r11, r3                ; A[9]·A[12] → L.H[5]
    movw r30, r0                ; park it
    mul  r11, r28               ; A[9]·A[10] → L.H[3]
    add  r8, r0                 ; L.H[3] + low
    adc  r9, r1                 ; L.H[4] + high
    adc  r26, r30               ; L.H[5] + parked low
    adc  r31, r19               ; parked high + carry
    mul  r11, r10               ; A[9]·A[11] → L.H[4]
    add  r9, r0                 ; L.H[4] + low
    adc  r26, r1                ; L.H[5] + high
    adc  r31, r19               ; parked high + carry
    mul  r11, r16               ; A[9]·A[15] → L.H[8]
    movw r24, r0                ; park it
    mul  r11, r2                ; A[9]·A[13] → L.H[6]
    add  r27, r0                ; L.H[6] + low
    adc  r22, r1                ; L.H[7] + high
    adc  r23, r24               ; L.H[8] + parked low
    adc  r25, r19               ; parked high + carry
    mul  r11, r4                ; A[9]·A[14] → L.H[7]
    add  r27, r31               ; L.H[6] + parked high
    adc  r22, r0                ; L.H[7] + low
    adc  r23, r1                ; L.H[8] + high
    adc  r25, r19               ; parked high + carry
    mul  r28, r16               ; A[10]·A[15] → L.H[9]
    movw r14, r0                ; park it
    mul  r28, r10               ; A[10]·A[11] → L.H[5]
    movw r20, r0                ; park it
    mul  r28, r2                ; A[10]·A[13] → L.H[7]
    add  r26, r20               ; L.H[5] + parked low
    adc  r27, r21               ; L.H[6] + parked high
    adc  r22, r0                ; L.H[7] + low
    adc  r23, r1                ; L.H[8] + high
    adc  r14, r25               ; L.H[9] + parked low
    adc  r15, r19               ; parked high + carry
    mul  r28, r3                ; A[10]·A[12] → L.H[6]
    movw r20, r0                ; park it
    mul  r28, r4                ; A[10]·A[14] → L.H[8]
    add  r27, r20               ; L.H[6] + parked low
    adc  r22, r21               ; L.H[7] + parked high
    adc  r23, r0                ; L.H[8] + low
    adc  r14, r1                ; L.H[9] + high
    adc  r15, r19               ; parked high + carry
    mul  r10, r16               ; A[11]·A[15] → L.H[10]
    movw r24, r0                ; park it
    mul  r10, r3                ; A[11]·A[12] → L.H[7]
    movw r30, r0                ; park it
    mul  r10, r4                ; A[11]·A[14] → L.H[9]
    add  r22, r30               ; L.H[7] + parked low
    adc  r23, r31               ; L.H[8] + parked high
    adc  r14, r0                ; L.H[9] + low
    adc  r15, r1                ; L.H[10] + high
    adc  r25, r19               ; parked high + carry
    mul  r10, r2                ; A[11]·A[13] → L.H[8]
    add  r23, r0                ; L.H[8] + low
    adc  r14, r1                ; L.H[9] + high
    adc  r24, r15               ; L.H[10] + parked low
    adc  r25, r19               ; parked high + carry
    mul  r3, r16                ; A[12]·A[15] → L.H[11]
    movw r20, r0                ; park it
    mul  r3, r2                 ; A[12]·A[13] → L.H[9]
    add  r14, r0                ; L.H[9] + low
    adc  r24, r1                ; L.H[10] + high
    adc  r25, r20               ; L.H[11] + parked low
    adc  r21, r19               ; parked high + carry
    mul  r3, r4                 ; A[12]·A[14] → L.H[10]
    add  r24, r0                ; L.H[10] + low
    adc  r25, r1                ; L.H[11] + high
    adc  r21, r19               ; parked high + carry
    mul  r2, r16                ; A[13]·A[15] → L.H[12]
    movw r30, r0                ; park it
    mul  r2, r4                 ; A[13]·A[14] → L.H[11]
    add  r25, r0                ; L.H[11] + low
    adc  r21, r1                ; L.H[12] + high
    adc  r31, r19               ; parked high + carry
    add  r21, r30               ; L.H[12] + parked low
    adc  r31, r19               ; parked high + carry
    mul  r4, r16                ; A[14]·A[15] → L.H[13]
    mov  r20, r0                ; park it
    mov  r15, r1
    add  r20, r31               ; L.H[13] + parked low
    adc  r15, r19               ; parked high + carry
    mul  r18, r18               ; A[8]² → L.H[0]
    mov  r18, r0                ; park it @r18=L.H[0]
    mov  r31, r1
    mul  r11, r11               ; A[9]² → L.H[2]
    mov  r30, r0                ; park it
    mov  r11, r1
    mul  r28, r28               ; A[10]² → L.H[4]
    lsl  r6                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r7
    rol  r8
    adc  r0, r19                ; low + carry
    add  r6, r31                ; L.H[1] + parked high @r6=L.H[1]
    adc  r7, r30                ; L.H[2] + parked low @r7=L.H[2]
    adc  r8, r11                ; L.H[3] + parked high @r8=L.H[3]
    adc  r0, r19                ; + carry
    movw r30, r0                ; park it
    mul  r10, r10               ; A[11]² → L.H[6]
    movw r10, r0                ; park it
    mul  r3, r3                 ; A[12]² → L.H[8]
    lsl  r9                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r26
    rol  r27
    rol  r22
    adc  r0, r19                ; low + carry
    add  r9, r30                ; L.H[4] + parked low @r9=L.H[4]
    adc  r26, r31               ; L.H[5] + parked high @r26=L.H[5]
    adc  r27, r10               ; L.H[6] + parked low @r27=L.H[6]
    adc  r22, r11               ; L.H[7] + parked high @r22=L.H[7]
    adc  r0, r19                ; + carry
    movw r10, r0                ; park it
    mul  r2, r2                 ; A[13]² → L.H[10]
    movw r30, r0                ; park it
    mul  r4, r4                 ; A[14]² → L.H[12]
    lsl  r23                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r14
    rol  r24
    rol  r25
    adc  r0, r19                ; low + carry
    add  r23, r10               ; L.H[8] + parked low @r23=L.H[8]
    adc  r14, r11               ; L.H[9] + parked high @r14=L.H[9]
    adc  r24, r30               ; L.H[10] + parked low @r24=L.H[10]
    adc  r25, r31               ; L.H[11] + parked high @r25=L.H[11]
    adc  r0, r19                ; + carry
    movw r10, r0                ; park it
    mul  r16, r16               ; A[15]² → L.H[14]
    clr  r30
    lsl  r21                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r20
    rol  r15
    rol  r30
    add  r21, r10               ; L.H[12] + parked low @r21=L.H[12]
    adc  r20, r11               ; L.H[13] + parked high @r20=L.H[13]
    adc  r15, r0                ; L.H[14] + low @r15=L.H[14]
    adc  r30, r1                ; L.H[15] + high @r30=L.H[15]
mp256_sqr_karatsuba.L.merge:    ; H′ = H + high half of L
    add  r18, r5                ; L.H[0] + L.L[8]
    adc  r6, r17                ; L.H[1] + L.L[9]
    adc  r7, r12                ; L.H[2] + L.L[10]
    adc  r8, r13                ; L.H[3] + L.L[11]
    adc  r9, r29                ; L.H[4] + L.L[12]
    lds  r29, scratch.spill+4   ; L.L[13]
    adc  r26, r29               ; L.H[5] + L.L[13]
    sts  scratch.spill+4, r26   ; L.H′[5]
    lds  r29, scratch.spill+5   ; L.L[14]
    adc  r27, r29               ; L.H[6] + L.L[14]
    sts  scratch.spill+5, r27   ; L.H′[6]
    lds  r11, scratch.spill+6   ; L.L[15]
    adc  r22, r11               ; L.H[7] + L.L[15]
    sts  scratch.spill+6, r22   ; L.H′[7]
    adc  r23, r19               ; L.H[8] + carry
    sts  scratch.spill+7, r23   ; L.H′[8]
    adc  r14, r19               ; L.H[9] + carry
    sts  scratch.spill+8, r14   ; L.H′[9]
    adc  r24, r19               ; L.H[10] + carry
    sts  scratch.spill+9, r24   ; L.H′[10]
    adc  r25, r19               ; L.H[11] + carry
    sts  scratch.spill+10, r25  ; L.H′[11]
    adc  r21, r19               ; L.H[12] + carry
    sts  scratch.spill+11, r21  ; L.H′[12]
    adc  r20, r19               ; L.H[13] + carry
    sts  scratch.spill+12, r20  ; L.H′[13]
    adc  r15, r19               ; L.H[14] + carry
    sts  scratch.spill+13, r15  ; L.H′[14]
    adc  r30, r19               ; L.H[15] + carry
    sts  scratch.spill+14, r30  ; L.H′[15]
mp256_sqr_karatsuba.L.differences: ; |low half − high half|
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r21, Z+0               ; A[0]
    ldd  r17, Z+8               ; A[8]
    sub  r21, r17               ; A[0] − A[8]
    ldd  r5, Z+1                ; A[1]
    ldd  r12, Z+9               ; A[9]
    sbc  r5, r12                ; A[1] − A[9]
    ldd  r20, Z+2               ; A[2]
    sbc  r20, r28               ; A[2] − A[10]
    ldd  r24, Z+3               ; A[3]
    ldd  r0, Z+11               ; A[11]
    sbc  r24, r0                ; A[3] − A[11]
    ldd  r28, Z+4               ; A[4]
    sbc  r28, r3                ; A[4] − A[12]
    ldd  r29, Z+5               ; A[5]
    sbc  r29, r2                ; A[5] − A[13]
    ldd  r2, Z+6                ; A[6]
    sbc  r2, r4                 ; A[6] − A[14]
    ldd  r25, Z+7               ; A[7]
    sbc  r25, r16               ; A[7] − A[15]
    sbc  r14, r14               ; FF if that was negative
    eor  r21, r14               ; if so, negate: flip the bits and subtract −1
    sub  r21, r14               ; − mask
    eor  r5, r14                ; ⊕ mask
    sbc  r5, r14                ; − mask
    eor  r20, r14               ; ⊕ mask
    sbc  r20, r14               ; − mask
    eor  r24, r14               ; ⊕ mask
    sbc  r24, r14               ; − mask
    eor  r28, r14               ; ⊕ mask
    sbc  r28, r14               ; − mask
    eor  r29, r14               ; ⊕ mask
    sbc  r29, r14               ; − mask
    eor  r2, r14                ; ⊕ mask
    sbc  r2, r14                ; − mask
    eor  r25, r14               ; ⊕ mask
    sbc  r25, r14               ; − mask
mp256_sqr_karatsuba.L.M:        ; M = dA[0..7]²
    mul  r21, r5                ; dA[0]·dA[1] → L.M[1]
    movw r14, r0                ; place it in two empty bytes
    mul  r21, r24               ; dA[0]·dA[3] → L.M[3]
    movw r26, r0                ; place it in two empty bytes
    mul  r21, r29               ; dA[0]·dA[5] → L.M[5]
    movw r16, r0                ; place it in two empty bytes
    mul  r21, r25               ; dA[0]·dA[7] → L.M[7]
    movw r12, r0                ; place it in two empty bytes
    mul  r21, r20               ; dA[0]·dA[2] → L.M[2]
    add  r15, r0                ; L.M[2] + low
    adc  r26, r1                ; L.M[3] + high
    adc  r27, r19               ; L.M[4] + carry
    mul  r21, r28               ; dA[0]·dA[4] → L.M[4]
    add  r27, r0                ; L.M[4] + low
    adc  r16, r1                ; L.M[5] + high
    adc  r17, r19               ; L.M[6] + carry
    mul  r21, r2                ; dA[0]·dA[6] → L.M[6]
    add  r17, r0                ; L.M[6] + low
    adc  r12, r1                ; L.M[7] + high
    adc  r13, r19               ; L.M[8] + carry
    mul  r5, r28                ; dA[1]·dA[4] → L.M[5]
    movw r10, r0                ; park it
    mul  r5, r20                ; dA[1]·dA[2] → L.M[3]
    add  r26, r0                ; L.M[3] + low
    adc  r27, r1                ; L.M[4] + high
    adc  r10, r16               ; L.M[5] + parked low
    adc  r11, r19               ; parked high + carry
    mul  r5, r24                ; dA[1]·dA[3] → L.M[4]
    add  r27, r0                ; L.M[4] + low
    adc  r10, r1                ; L.M[5] + high
    adc  r11, r19               ; parked high + carry
    mul  r5, r25                ; dA[1]·dA[7] → L.M[8]
    mov  r30, r0                ; park it
    mov  r3, r1
    mul  r5, r29                ; dA[1]·dA[5] → L.M[6]
    add  r17, r0                ; L.M[6] + low
    adc  r12, r1                ; L.M[7] + high
    adc  r13, r30               ; L.M[8] + parked low
    adc  r3, r19                ; parked high + carry
    mul  r5, r2                 ; dA[1]·dA[6] → L.M[7]
    add  r11, r17               ; L.M[6] + parked high
    adc  r12, r0                ; L.M[7] + low
    adc  r13, r1                ; L.M[8] + high
    adc  r3, r19                ; parked high + carry
    mul  r20, r25               ; dA[2]·dA[7] → L.M[9]
    movw r16, r0                ; park it
    mul  r20, r24               ; dA[2]·dA[3] → L.M[5]
    movw r22, r0                ; park it
    mul  r20, r29               ; dA[2]·dA[5] → L.M[7]
    add  r22, r10               ; L.M[5] + parked low
    adc  r23, r11               ; L.M[6] + parked high
    adc  r12, r0                ; L.M[7] + low
    adc  r13, r1                ; L.M[8] + high
    adc  r3, r16                ; L.M[9] + parked low
    adc  r17, r19               ; parked high + carry
    mul  r20, r28               ; dA[2]·dA[4] → L.M[6]
    movw r30, r0                ; park it
    mul  r20, r2                ; dA[2]·dA[6] → L.M[8]
    add  r23, r30               ; L.M[6] + parked low
    adc  r12, r31               ; L.M[7] + parked high
    adc  r13, r0                ; L.M[8] + low
    adc  r3, r1                 ; L.M[9] + high
    adc  r17, r19               ; parked high + carry
    mul  r24, r25               ; dA[3]·dA[7] → L.M[10]
    movw r10, r0                ; park it
    mul  r24, r28               ; dA[3]·dA[4] → L.M[7]
    movw r30, r0                ; park it
    mul  r24, r2                ; dA[3]·dA[6] → L.M[9]
    add  r12, r30               ; L.M[7] + parked low
    adc  r13, r31               ; L.M[8] + parked high
    adc  r3, r0                 ; L.M[9] + low
    adc  r17, r1                ; L.M[10] + high
    adc  r11, r19               ; parked high + carry
    mul  r24, r29               ; dA[3]·dA[5] → L.M[8]
    add  r13, r0                ; L.M[8] + low
    adc  r3, r1                 ; L.M[9] + high
    adc  r10, r17               ; L.M[10] + parked low
    adc  r11, r19               ; parked high + carry
    mul  r28, r25               ; dA[4]·dA[7] → L.M[11]
    movw r30, r0                ; park it
    mul  r28, r29               ; dA[4]·dA[5] → L.M[9]
    add  r3, r0                 ; L.M[9] + low
    adc  r10, r1                ; L.M[10] + high
    adc  r11, r30               ; L.M[11] + parked low
    adc  r31, r19               ; parked high + carry
    mul  r28, r2                ; dA[4]·dA[6] → L.M[10]
    add  r10, r0                ; L.M[10] + low
    adc  r11, r1                ; L.M[11] + high
    adc  r31, r19               ; parked high + carry
    mul  r29, r25               ; dA[5]·dA[7] → L.M[12]
    movw r16, r0                ; park it
    mul  r29, r2                ; dA[5]·dA[6] → L.M[11]
    add  r11, r0                ; L.M[11] + low
    adc  r31, r1                ; L.M[12] + high
    adc  r17, r19               ; parked high + carry
    add  r16, r31               ; L.M[12] + parked low
    adc  r17, r19               ; parked high + carry
    mul  r2, r25                ; dA[6]·dA[7] → L.M[13]
    movw r30, r0                ; park it
    add  r17, r30               ; L.M[13] + parked low
    adc  r31, r19               ; parked high + carry
    mul  r21, r21               ; dA[0]² → L.M[0]
    mov  r30, r0                ; park it @r30=L.M[0]
    mov  r21, r1
    mul  r5, r5                 ; dA[1]² → L.M[2]
    movw r4, r0                 ; park it
    mul  r20, r20               ; dA[2]² → L.M[4]
    lsl  r14                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r15
    rol  r26
    adc  r0, r19                ; low + carry
    add  r14, r21               ; L.M[1] + parked high @r14=L.M[1]
    adc  r15, r4                ; L.M[2] + parked low @r15=L.M[2]
    adc  r26, r5                ; L.M[3] + parked high @r26=L.M[3]
    adc  r0, r19                ; + carry
    movw r4, r0                 ; park it
    mul  r24, r24               ; dA[3]² → L.M[6]
    movw r20, r0                ; park it
    mul  r28, r28               ; dA[4]² → L.M[8]
    lsl  r27                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r22
    rol  r23
    rol  r12
    adc  r0, r19                ; low + carry
    add  r27, r4                ; L.M[4] + parked low @r27=L.M[4]
    adc  r22, r5                ; L.M[5] + parked high @r22=L.M[5]
    adc  r23, r20               ; L.M[6] + parked low @r23=L.M[6]
    adc  r12, r21               ; L.M[7] + parked high @r12=L.M[7]
    adc  r0, r19                ; + carry
    movw r20, r0                ; park it
    mul  r29, r29               ; dA[5]² → L.M[10]
    movw r28, r0                ; park it
    mul  r2, r2                 ; dA[6]² → L.M[12]
    lsl  r13                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r10
    rol  r11
    adc  r0, r19                ; low + carry
    add  r13, r20               ; L.M[8] + parked low @r13=L.M[8]
    adc  r3, r21                ; L.M[9] + parked high @r3=L.M[9]
    adc  r28, r10               ; L.M[10] + parked low @r28=L.M[10]
    adc  r29, r11               ; L.M[11] + parked high @r29=L.M[11]
    adc  r0, r19                ; + carry
    movw r4, r0                 ; park it
    mul  r25, r25               ; dA[7]² → L.M[14]
    clr  r25
    lsl  r16                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r17
    rol  r31
    rol  r25
    add  r16, r4                ; L.M[12] + parked low @r16=L.M[12]
    adc  r5, r17                ; L.M[13] + parked high @r5=L.M[13]
    adc  r31, r0                ; L.M[14] + low @r31=L.M[14]
    adc  r25, r1                ; L.M[15] + high @r25=L.M[15]
mp256_sqr_karatsuba.L.combine:  ; L + H − M in the middle
    lds  r4, scratch.L+0        ; Z[0]
    sub  r4, r30                ; U − M
    lds  r30, scratch.L+1       ; Z[1]
    sbc  r30, r14               ; L.L[1] − L.M[1]
    lds  r17, scratch.L+2       ; Z[2]
    sbc  r17, r15               ; L.L[2] − L.M[2]
    lds  r21, scratch.L+3       ; Z[3]
    sbc  r21, r26               ; L.L[3] − L.M[3]
    lds  r26, scratch.L+4       ; Z[4]
    sbc  r26, r27               ; L.L[4] − L.M[4]
    lds  r20, scratch.L+5       ; Z[5]
    sbc  r20, r22               ; L.L[5] − L.M[5]
    lds  r15, scratch.L+6       ; Z[6]
    sbc  r15, r23               ; L.L[6] − L.M[6]
    lds  r23, scratch.L+7       ; Z[7]
    sbc  r23, r12               ; L.L[7] − L.M[7]
    mov  r22, r18               ; copy L.H′[0]
    sbc  r22, r13               ; L.H′[0] − L.M[8]
    mov  r12, r6                ; copy L.H′[1]
    sbc  r12, r3                ; L.H′[1] − L.M[9]
    mov  r13, r7                ; copy L.H′[2]
    sbc  r13, r28               ; L.H′[2] − L.M[10]
    mov  r28, r8                ; copy L.H′[3]
    sbc  r28, r29               ; L.H′[3] − L.M[11]
    mov  r11, r9                ; copy L.H′[4]
    sbc  r11, r16               ; L.H′[4] − L.M[12]
    lds  r2, scratch.spill+4    ; L.H′[5]
    mov  r14, r2                ; copy L.H′[5]
    sbc  r14, r5                ; L.H′[5] − L.M[13]
    lds  r3, scratch.spill+5    ; L.H′[6]
    mov  r5, r3                 ; copy L.H′[6]
    sbc  r5, r31                ; L.H′[6] − L.M[14]
    lds  r24, scratch.spill+6   ; L.H′[7]
    mov  r29, r24               ; copy L.H′[7]
    sbc  r29, r25               ; L.H′[7] − L.M[15]
    sbc  r27, r27
    add  r4, r18                ; + H′, and the carries into its high half @r4=L[8] @r4=Z[8]
    sts  scratch.L+8, r4        ; Z[8]
    adc  r30, r6                ; + L.H′[1] @r30=L[9] @r30=Z[9]
    sts  scratch.L+9, r30       ; Z[9]
    adc  r17, r7                ; + L.H′[2] @r17=L[10] @r17=Z[10]
    sts  scratch.L+10, r17      ; Z[10]
    adc  r21, r8                ; + L.H′[3] @r21=L[11] @r21=Z[11]
    sts  scratch.L+11, r21      ; Z[11]
    adc  r26, r9                ; + L.H′[4] @r26=L[12] @r26=Z[12]
    sts  scratch.L+12, r26      ; Z[12]
    adc  r20, r2                ; + L.H′[5] @r20=L[13] @r20=Z[13]
    sts  scratch.L+13, r20      ; Z[13]
    adc  r15, r3                ; + L.H′[6] @r15=L[14] @r15=Z[14]
    sts  scratch.L+14, r15      ; Z[14]
    adc  r23, r24               ; + L.H′[7] @r23=L[15] @r23=Z[15]
    sts  scratch.L+15, r23      ; Z[15]
    lds  r21, scratch.spill+7   ; L.H′[8]
    adc  r22, r21               ; + L.H′[8] @r22=L[16]
    sts  scratch.L+16, r22      ; L[16]
    lds  r9, scratch.spill+8    ; L.H′[9]
    adc  r12, r9                ; + L.H′[9] @r12=L[17]
    sts  scratch.L+17, r12      ; L[17]
    lds  r20, scratch.spill+9   ; L.H′[10]
    adc  r13, r20               ; + L.H′[10] @r13=L[18]
    sts  scratch.L+18, r13      ; L[18]
    lds  r16, scratch.spill+10  ; L.H′[11]
    adc  r28, r16               ; + L.H′[11] @r28=L[19]
    sts  scratch.L+19, r28      ; L[19]
    lds  r26, scratch.spill+11  ; L.H′[12]
    adc  r11, r26               ; + L.H′[12] @r11=L[20]
    sts  scratch.L+20, r11      ; L[20]
    lds  r12, scratch.spill+12  ; L.H′[13]
    adc  r14, r12               ; + L.H′[13] @r14=L[21]
    sts  scratch.L+21, r14      ; L[21]
    lds  r18, scratch.spill+13  ; L.H′[14]
    adc  r5, r18                ; + L.H′[14] @r5=L[22]
    sts  scratch.L+22, r5       ; L[22]
    lds  r7, scratch.spill+14   ; L.H′[15]
    adc  r29, r7                ; + L.H′[15] @r29=L[23]
    sts  scratch.L+23, r29      ; L[23]
    adc  r21, r27               ; L.H′[8] + mask @r21=L[24]
    sts  scratch.L+24, r21      ; L[24]
    adc  r9, r27                ; L.H′[9] + mask @r9=L[25]
    sts  scratch.L+25, r9       ; L[25]
    adc  r20, r27               ; L.H′[10] + mask @r20=L[26]
    sts  scratch.L+26, r20      ; L[26]
    adc  r16, r27               ; L.H′[11] + mask @r16=L[27]
    sts  scratch.L+27, r16      ; L[27]
    adc  r26, r27               ; L.H′[12] + mask @r26=L[28]
    sts  scratch.L+28, r26      ; L[28]
    adc  r12, r27               ; L.H′[13] + mask @r12=L[29]
    sts  scratch.L+29, r12      ; L[29]
    adc  r18, r27               ; L.H′[14] + mask @r18=L[30]
    sts  scratch.L+30, r18      ; L[30]
    adc  r7, r27                ; L.H′[15] + mask @r7=L[31]
    sts  scratch.L+31, r7       ; L[31]
mp256_sqr_karatsuba.H:          ; H = A[16..31]²
mp256_sqr_karatsuba.H.L:        ; L = A[16..23]²
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r5, Z+16               ; A[16]
    ldd  r17, Z+17              ; A[17]
    mul  r5, r17                ; A[16]·A[17] → H.L[1]
    movw r2, r0                 ; place it in two empty bytes
    ldd  r25, Z+19              ; A[19]
    mul  r5, r25                ; A[16]·A[19] → H.L[3]
    movw r14, r0                ; place it in two empty bytes
    ldd  r7, Z+21               ; A[21]
    mul  r5, r7                 ; A[16]·A[21] → H.L[5]
    movw r10, r0                ; place it in two empty bytes
    ldd  r4, Z+23               ; A[23]
    mul  r5, r4                 ; A[16]·A[23] → H.L[7]
    movw r26, r0                ; place it in two empty bytes
    ldd  r24, Z+18              ; A[18]
    mul  r5, r24                ; A[16]·A[18] → H.L[2]
    add  r3, r0                 ; H.L[2] + low
    adc  r14, r1                ; H.L[3] + high
    adc  r15, r19               ; H.L[4] + carry
    ldd  r6, Z+20               ; A[20]
    mul  r5, r6                 ; A[16]·A[20] → H.L[4]
    add  r15, r0                ; H.L[4] + low
    adc  r10, r1                ; H.L[5] + high
    adc  r11, r19               ; H.L[6] + carry
    ldd  r18, Z+22              ; A[22]
    mul  r5, r18                ; A[16]·A[22] → H.L[6]
    add  r11, r0                ; H.L[6] + low
    adc  r26, r1                ; H.L[7] + high
    adc  r27, r19               ; H.L[8] + carry
    mul  r17, r6                ; A[17]·A[20] → H.L[5]
    movw r8, r0                 ; park it
    mul  r17, r24               ; A[17]·A[18] → H.L[3]
    add  r14, r0                ; H.L[3] + low
    adc  r15, r1                ; H.L[4] + high
    adc  r10, r8                ; H.L[5] + parked low
    adc  r9, r19                ; parked high + carry
    mul  r17, r25               ; A[17]·A[19] → H.L[4]
    add  r15, r0                ; H.L[4] + low
    adc  r10, r1                ; H.L[5] + high
    adc  r9, r19                ; parked high + carry
    mul  r17, r4                ; A[17]·A[23] → H.L[8]
    movw r28, r0                ; park it
    mul  r17, r7                ; A[17]·A[21] → H.L[6]
    add  r11, r0                ; H.L[6] + low
    adc  r26, r1                ; H.L[7] + high
    adc  r27, r28               ; H.L[8] + parked low
    adc  r29, r19               ; parked high + carry
    mul  r17, r18               ; A[17]·A[22] → H.L[7]
    add  r11, r9                ; H.L[6] + parked high
    adc  r26, r0                ; H.L[7] + low
    adc  r27, r1                ; H.L[8] + high
    adc  r29, r19               ; parked high + carry
    mul  r24, r4                ; A[18]·A[23] → H.L[9]
    movw r22, r0                ; park it
    mul  r24, r25               ; A[18]·A[19] → H.L[5]
    movw r20, r0                ; park it
    mul  r24, r7                ; A[18]·A[21] → H.L[7]
    add  r10, r20               ; H.L[5] + parked low
    adc  r11, r21               ; H.L[6] + parked high
    adc  r26, r0                ; H.L[7] + low
    adc  r27, r1                ; H.L[8] + high
    adc  r22, r29               ; H.L[9] + parked low
    adc  r23, r19               ; parked high + carry
    mul  r24, r6                ; A[18]·A[20] → H.L[6]
    movw r20, r0                ; park it
    mul  r24, r18               ; A[18]·A[22] → H.L[8]
    add  r11, r20               ; H.L[6] + parked low
    adc  r26, r21               ; H.L[7] + parked high
    adc  r27, r0                ; H.L[8] + low
    adc  r22, r1                ; H.L[9] + high
    adc  r23, r19               ; parked high + carry
    mul  r25, r4                ; A[19]·A[23] → H.L[10]
    movw r28, r0                ; park it
    mul  r25, r6                ; A[19]·A[20] → H.L[7]
    movw r12, r0                ; park it
    mul  r25, r18               ; A[19]·A[22] → H.L[9]
    add  r12, r26               ; H.L[7] + parked low
    adc  r13, r27               ; H.L[8] + parked high
    adc  r22, r0                ; H.L[9] + low
    adc  r23, r1                ; H.L[10] + high
    adc  r29, r19               ; parked high + carry
    mul  r25, r7                ; A[19]·A[21] → H.L[8]
    add  r13, r0                ; H.L[8] + low
    adc  r22, r1                ; H.L[9] + high
    adc  r28, r23               ; H.L[10] + parked low
    adc  r29, r19               ; parked high + carry
    mul  r6, r4                 ; A[20]·A[23] → H.L[11]
    movw r8, r0                 ; park it
    mul  r6, r7                 ; A[20]·A[21] → H.L[9]
    add  r22, r0                ; H.L[9] + low
    adc  r28, r1                ; H.L[10] + high
    adc  r29, r8                ; H.L[11] + parked low
    adc  r9, r19                ; parked high + carry
    mul  r6, r18                ; A[20]·A[22] → H.L[10]
    add  r28, r0                ; H.L[10] + low
    adc  r29, r1                ; H.L[11] + high
    adc  r9, r19                ; parked high + carry
    mul  r7, r4                 ; A[21]·A[23] → H.L[12]
    movw r26, r0                ; park it
    mul  r7, r18                ; A[21]·A[22] → H.L[11]
    add  r29, r0                ; H.L[11] + low
    adc  r9, r1                 ; H.L[12] + high
    adc  r27, r19               ; parked high + carry
    add  r26, r9                ; H.L[12] + parked low
    adc  r27, r19               ; parked high + carry
    mul  r18, r4                ; A[22]·A[23] → H.L[13]
    movw r8, r0                 ; park it
    add  r27, r8                ; H.L[13] + parked low
    adc  r9, r19                ; parked high + carry
    mul  r5, r5                 ; A[16]² → H.L[0]
    movw r20, r0                ; park it @r20=H.L[0] @r20=H[0]
    sts  scratch.H+0, r20       ; H[0]
    mul  r17, r17               ; A[17]² → H.L[2]
    movw r16, r0                ; park it
    mul  r24, r24               ; A[18]² → H.L[4]
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r14
    adc  r0, r19                ; low + carry
    add  r2, r21                ; H.L[1] + parked high @r2=H.L[1] @r2=H[1]
    sts  scratch.H+1, r2        ; H[1]
    adc  r16, r3                ; H.L[2] + parked low @r16=H.L[2] @r16=H[2]
    sts  scratch.H+2, r16       ; H[2]
    adc  r14, r17               ; H.L[3] + parked high @r14=H.L[3] @r14=H[3]
    sts  scratch.H+3, r14       ; H[3]
    adc  r0, r19                ; + carry
    movw r20, r0                ; park it
    mul  r25, r25               ; A[19]² → H.L[6]
    movw r2, r0                 ; park it
    mul  r6, r6                 ; A[20]² → H.L[8]
    lsl  r15                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r10
    rol  r11
    rol  r12
    adc  r0, r19                ; low + carry
    add  r15, r20               ; H.L[4] + parked low @r15=H.L[4] @r15=H[4]
    sts  scratch.H+4, r15       ; H[4]
    adc  r10, r21               ; H.L[5] + parked high @r10=H.L[5] @r10=H[5]
    sts  scratch.H+5, r10       ; H[5]
    adc  r11, r2                ; H.L[6] + parked low @r11=H.L[6] @r11=H[6]
    sts  scratch.H+6, r11       ; H[6]
    adc  r12, r3                ; H.L[7] + parked high @r12=H.L[7] @r12=H[7]
    sts  scratch.H+7, r12       ; H[7]
    adc  r0, r19                ; + carry
    movw r2, r0                 ; park it
    mul  r7, r7                 ; A[21]² → H.L[10]
    movw r10, r0                ; park it
    mul  r18, r18               ; A[22]² → H.L[12]
    lsl  r13                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r22
    rol  r28
    rol  r29
    adc  r0, r19                ; low + carry
    add  r13, r2                ; H.L[8] + parked low @r13=H.L[8]
    adc  r22, r3                ; H.L[9] + parked high @r22=H.L[9]
    adc  r28, r10               ; H.L[10] + parked low @r28=H.L[10]
    adc  r29, r11               ; H.L[11] + parked high @r29=H.L[11]
    adc  r0, r19                ; + carry
    movw r14, r0                ; park it
    mul  r4, r4                 ; A[23]² → H.L[14]
    clr  r25
    lsl  r26                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r27
    rol  r9
    rol  r25
    add  r26, r14               ; H.L[12] + parked low @r26=H.L[12]
    adc  r15, r27               ; H.L[13] + parked high @r15=H.L[13]
    sts  scratch.spill+4, r15   ; H.L[13]
    adc  r9, r0                 ; H.L[14] + low @r9=H.L[14]
    sts  scratch.spill+5, r9    ; H.L[14]
    adc  r25, r1                ; H.L[15] + high @r25=H.L[15]
    sts  scratch.spill+6, r25   ; H.L[15]
mp256_sqr_karatsuba.H.H:        ; H = A[24..31]²
    ldd  r18, Z+24              ; A[24]
    ldd  r14, Z+25              ; A[25]
    mul  r18, r14               ; A[24]·A[25] → H.H[1]
    movw r6, r0                 ; place it in two empty bytes
    ldd  r15, Z+27              ; A[27]
    mul  r18, r15               ; A[24]·A[27] → H.H[3]
    movw r2, r0                 ; place it in two empty bytes
    ldd  r23, Z+29              ; A[29]
    mul  r18, r23               ; A[24]·A[29] → H.H[5]
    movw r20, r0                ; place it in two empty bytes
    ldd  r9, Z+31               ; A[31]
    mul  r18, r9                ; A[24]·A[31] → H.H[7]
    movw r16, r0                ; place it in two empty bytes
    ldd  r8, Z+26               ; A[26]
    mul  r18, r8                ; A[24]·A[26] → H.H[2]
    add  r7, r0                 ; H.H[2] + low
    adc  r2, r1                 ; H.H[3] + high
    adc  r3, r19                ; H.H[4] + carry
    ldd  r12, Z+28              ; A[28]
    mul  r18, r12               ; A[24]·A[28] → H.H[4]
    add  r3, r0                 ; H.H[4] + low
    adc  r20, r1                ; H.H[5] + high
    adc  r21, r19               ; H.H[6] + carry
    ldd  r27, Z+30              ; A[30]
    mul  r18, r27               ; A[24]·A[30] → H.H[6]
    add  r21, r0                ; H.H[6] + low
    adc  r16, r1                ; H.H[7] + high
    adc  r17, r19               ; H.H[8] + carry
    mul  r14, r12               ; A[25]·A[28] → H.H[5]
    movw r24, r0                ; park it
    mul  r14, r8                ; A[25]·A[26] → H.H[3]
    add  r2, r0                 ; H.H[3] + low
    adc  r3, r1                 ; H.H[4] + high
    adc  r24, r20               ; H.H[5] + parked low
    adc  r25, r19               ; parked high + carry
    mul  r14, r15               ; A[25]·A[27] → H.H[4]
    add  r3, r0                 ; H.H[4] + low
    adc  r24, r1                ; H.H[5] + high
    adc  r25, r19               ; parked high + carry
    mul  r14, r9                ; A[25]·A[31] → H.H[8]
    movw r30, r0                ; park it
    mul  r14, r23               ; A[25]·A[29] → H.H[6]
    add  r21, r0                ; H.H[6] + low
    adc  r16, r1                ; H.H[7] + high
    adc  r17, r30               ; H.H[8] + parked low
    adc  r31, r19               ; parked high + carry
    mul  r14, r27               ; A[25]·A[30] → H.H[7]
    add  r25, r21               ; H.H[6] + parked high
    adc  r16, r0                ; H.H[7] + low
    adc  r17, r1                ; H.H[8] + high
    adc  r31, r19               ; parked high + carry
    mul  r8, r9                 ; A[26]·A[31] → H.H[9]
    movw r4, r0                 ; park it
    mul  r8, r15                ; A[26]·A[27] → H.H[5]
    movw r10, r0                ; park it
    mul  r8, r23                ; A[26]·A[29] → H.H[7]
    add  r10, r24               ; H.H[5] + parked low
    adc  r11, r25               ; H.H[6] + parked high
    adc  r16, r0                ; H.H[7] + low
    adc  r17, r1                ; H.H[8] + high
    adc  r4, r31                ; H.H[9] + parked low
    adc  r5, r19                ; parked high + carry
    mul  r8, r12                ; A[26]·A[28] → H.H[6]
    movw r30, r0                ; park it
    mul  r8, r27                ; A[26]·A[30] → H.H[8]
    add  r11, r30               ; H.H[6] + parked low
    adc  r16, r31               ; H.H[7] + parked high
    adc  r17, r0                ; H.H[8] + low
    adc  r4, r1                 ; H.H[9] + high
    adc  r5, r19                ; parked high + carry
    mul  r15, r9                ; A[27]·A[31] → H.H[10]
    movw r30, r0                ; park it
    mul  r15, r12               ; A[27]·A[28] → H.H[7]
    movw r20, r0                ; park it
    mul  r15, r27               ; A[27]·A[30] → H.H[9]
    add  r20, r16               ; H.H[7] + parked low
    adc  r21, r17               ; H.H[8] + parked high
    adc  r4, r0                 ; H.H[9] + low
    adc  r5, r1                 ; H.H[10] + high
    adc  r31, r19               ; parked high + carry
    mul  r15, r23               ; A[27]·A[29] → H.H[8]
    add  r21, r0                ; H.H[8] + low
    adc  r4, r1                 ; H.H[9] + high
    adc  r5, r30                ; H.H[10] + parked low
    adc  r31, r19               ; parked high + carry
    mul  r12, r9                ; A[28]·A[31] → H.H[11]
    movw r16, r0                ; park it
    mul  r12, r23               ; A[28]·A[29] → H.H[9]
    add  r4, r0                 ; H.H[9] + low
    adc  r5, r1                 ; H.H[10] + high
    adc  r16, r31               ; H.H[11] + parked low
    adc  r17, r19               ; parked high + carry
    mul  r12, r27               ; A[28]·A[30] → H.H[10]
    add  r5, r0                 ; H.H[10] + low
    adc  r16, r1                ; H.H[11] + high
    adc  r17, r19               ; parked high + carry
    mul  r23, r9                ; A[29]·A[31] → H.H[12]
    movw r24, r0                ; park it
    mul  r23, r27               ; A[29]·A[30] → H.H[11]
    add  r16, r0                ; H.H[11] + low
    adc  r17, r1                ; H.H[12] + high
    adc  r25, r19               ; parked high + carry
    add  r17, r24               ; H.H[12] + parked low
    adc  r25, r19               ; parked high + carry
    mul  r27, r9                ; A[30]·A[31] → H.H[13]
    movw r30, r0                ; park it
    add  r30, r25               ; H.H[13] + parked low
    adc  r31, r19               ; parked high + carry
    mul  r18, r18               ; A[24]² → H.H[0]
    movw r24, r0                ; park it @r24=H.H[0]
    mul  r14, r14               ; A[25]² → H.H[2]
    mov  r18, r0                ; park it
    mov  r14, r1
    mul  r8, r8                 ; A[26]² → H.H[4]
    lsl  r6                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r7
    rol  r2
    adc  r0, r19                ; low + carry
    add  r25, r6                ; H.H[1] + parked high @r25=H.H[1]
    adc  r18, r7                ; H.H[2] + parked low @r18=H.H[2]
    adc  r2, r14                ; H.H[3] + parked high @r2=H.H[3]
    adc  r0, r19                ; + carry
    movw r6, r0                 ; park it
    mul  r15, r15               ; A[27]² → H.H[6]
    movw r14, r0                ; park it
    mul  r12, r12               ; A[28]² → H.H[8]
    lsl  r3                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r10
    rol  r11
    rol  r20
    adc  r0, r19                ; low + carry
    add  r3, r6                 ; H.H[4] + parked low @r3=H.H[4]
    adc  r10, r7                ; H.H[5] + parked high @r10=H.H[5]
    adc  r11, r14               ; H.H[6] + parked low @r11=H.H[6]
    adc  r20, r15               ; H.H[7] + parked high @r20=H.H[7]
    adc  r0, r19                ; + carry
    movw r14, r0                ; park it
    mul  r23, r23               ; A[29]² → H.H[10]
    movw r6, r0                 ; park it
    mul  r27, r27               ; A[30]² → H.H[12]
    lsl  r21                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r4
    rol  r5
    rol  r16
    adc  r0, r19                ; low + carry
    add  r21, r14               ; H.H[8] + parked low @r21=H.H[8]
    adc  r4, r15                ; H.H[9] + parked high @r4=H.H[9]
    adc  r5, r6                 ; H.H[10] + parked low @r5=H.H[10]
    adc  r16, r7                ; H.H[11] + parked high @r16=H.H[11]
    adc  r0, r19                ; + carry
    movw r14, r0                ; park it
    mul  r9, r9                 ; A[31]² → H.H[14]
    clr  r6
    lsl  r17                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r30
    rol  r31
    rol  r6
    add  r17, r14               ; H.H[12] + parked low @r17=H.H[12]
    adc  r30, r15               ; H.H[13] + parked high @r30=H.H[13]
    adc  r31, r0                ; H.H[14] + low @r31=H.H[14]
    adc  r6, r1                 ; H.H[15] + high @r6=H.H[15]
mp256_sqr_karatsuba.H.merge:    ; H′ = H + high half of L
    add  r24, r13               ; H.H[0] + H.L[8]
    adc  r25, r22               ; H.H[1] + H.L[9]
    adc  r18, r28               ; H.H[2] + H.L[10]
    adc  r2, r29                ; H.H[3] + H.L[11]
    adc  r3, r26                ; H.H[4] + H.L[12]
    lds  r22, scratch.spill+4   ; H.L[13]
    adc  r10, r22               ; H.H[5] + H.L[13]
    sts  scratch.spill+4, r10   ; H.H′[5]
    lds  r14, scratch.spill+5   ; H.L[14]
    adc  r11, r14               ; H.H[6] + H.L[14]
    sts  scratch.spill+5, r11   ; H.H′[6]
    lds  r14, scratch.spill+6   ; H.L[15]
    adc  r20, r14               ; H.H[7] + H.L[15]
    sts  scratch.spill+6, r20   ; H.H′[7]
    adc  r21, r19               ; H.H[8] + carry
    sts  scratch.spill+7, r21   ; H.H′[8]
    adc  r4, r19                ; H.H[9] + carry
    sts  scratch.spill+8, r4    ; H.H′[9]
    adc  r5, r19                ; H.H[10] + carry
    sts  scratch.spill+9, r5    ; H.H′[10]
    adc  r16, r19               ; H.H[11] + carry
    sts  scratch.spill+10, r16  ; H.H′[11]
    adc  r17, r19               ; H.H[12] + carry
    sts  scratch.spill+11, r17  ; H.H′[12]
    adc  r30, r19               ; H.H[13] + carry
    sts  scratch.spill+12, r30  ; H.H′[13]
    adc  r31, r19               ; H.H[14] + carry
    sts  scratch.spill+13, r31  ; H.H′[14]
    adc  r6, r19                ; H.H[15] + carry
    sts  scratch.spill+14, r6   ; H.H′[15]
mp256_sqr_karatsuba.H.differences: ; |low half − high half|
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r29, Z+16              ; A[16]
    ldd  r6, Z+24               ; A[24]
    sub  r29, r6                ; A[16] − A[24]
    ldd  r28, Z+17              ; A[17]
    ldd  r17, Z+25              ; A[25]
    sbc  r28, r17               ; A[17] − A[25]
    ldd  r6, Z+18               ; A[18]
    sbc  r6, r8                 ; A[18] − A[26]
    ldd  r7, Z+19               ; A[19]
    ldd  r0, Z+27               ; A[27]
    sbc  r7, r0                 ; A[19] − A[27]
    ldd  r22, Z+20              ; A[20]
    sbc  r22, r12               ; A[20] − A[28]
    ldd  r10, Z+21              ; A[21]
    sbc  r10, r23               ; A[21] − A[29]
    ldd  r23, Z+22              ; A[22]
    sbc  r23, r27               ; A[22] − A[30]
    ldd  r11, Z+23              ; A[23]
    sbc  r11, r9                ; A[23] − A[31]
    sbc  r5, r5                 ; FF if that was negative
    eor  r29, r5                ; if so, negate: flip the bits and subtract −1
    sub  r29, r5                ; − mask
    eor  r28, r5                ; ⊕ mask
    sbc  r28, r5                ; − mask
    eor  r6, r5                 ; ⊕ mask
    sbc  r6, r5                 ; − mask
    eor  r7, r5                 ; ⊕ mask
    sbc  r7, r5                 ; − mask
    eor  r22, r5                ; ⊕ mask
    sbc  r22, r5                ; − mask
    eor  r10, r5                ; ⊕ mask
    sbc  r10, r5                ; − mask
    eor  r23, r5                ; ⊕ mask
    sbc  r23, r5                ; − mask
    eor  r11, r5                ; ⊕ mask
    sbc  r11, r5                ; − mask
mp256_sqr_karatsuba.H.M:        ; M = dA[0..7]²
    mul  r29, r28               ; dA[0]·dA[1] → H.M[1]
    movw r8, r0                 ; place it in two empty bytes
    mul  r29, r7                ; dA[0]·dA[3] → H.M[3]
    movw r30, r0                ; place it in two empty bytes
    mul  r29, r10               ; dA[0]·dA[5] → H.M[5]
    movw r12, r0                ; place it in two empty bytes
    mul  r29, r11               ; dA[0]·dA[7] → H.M[7]
    movw r26, r0                ; place it in two empty bytes
    mul  r29, r6                ; dA[0]·dA[2] → H.M[2]
    add  r9, r0                 ; H.M[2] + low
    adc  r30, r1                ; H.M[3] + high
    adc  r31, r19               ; H.M[4] + carry
    mul  r29, r22               ; dA[0]·dA[4] → H.M[4]
    add  r31, r0                ; H.M[4] + low
    adc  r12, r1                ; H.M[5] + high
    adc  r13, r19               ; H.M[6] + carry
    mul  r29, r23               ; dA[0]·dA[6] → H.M[6]
    add  r13, r0                ; H.M[6] + low
    adc  r26, r1                ; H.M[7] + high
    adc  r27, r19               ; H.M[8] + carry
    mul  r28, r22               ; dA[1]·dA[4] → H.M[5]
    movw r16, r0                ; park it
    mul  r28, r6                ; dA[1]·dA[2] → H.M[3]
    add  r30, r0                ; H.M[3] + low
    adc  r31, r1                ; H.M[4] + high
    adc  r12, r16               ; H.M[5] + parked low
    adc  r17, r19               ; parked high + carry
    mul  r28, r7                ; dA[1]·dA[3] → H.M[4]
    add  r31, r0                ; H.M[4] + low
    adc  r12, r1                ; H.M[5] + high
    adc  r17, r19               ; parked high + carry
    mul  r28, r11               ; dA[1]·dA[7] → H.M[8]
    movw r14, r0                ; park it
    mul  r28, r10               ; dA[1]·dA[5] → H.M[6]
    add  r13, r0                ; H.M[6] + low
    adc  r26, r1                ; H.M[7] + high
    adc  r27, r14               ; H.M[8] + parked low
    adc  r15, r19               ; parked high + carry
    mul  r28, r23               ; dA[1]·dA[6] → H.M[7]
    add  r13, r17               ; H.M[6] + parked high
    adc  r26, r0                ; H.M[7] + low
    adc  r27, r1                ; H.M[8] + high
    adc  r15, r19               ; parked high + carry
    mul  r6, r11                ; dA[2]·dA[7] → H.M[9]
    movw r4, r0                 ; park it
    mul  r6, r7                 ; dA[2]·dA[3] → H.M[5]
    movw r16, r0                ; park it
    mul  r6, r10                ; dA[2]·dA[5] → H.M[7]
    add  r16, r12               ; H.M[5] + parked low
    adc  r17, r13               ; H.M[6] + parked high
    adc  r26, r0                ; H.M[7] + low
    adc  r27, r1                ; H.M[8] + high
    adc  r4, r15                ; H.M[9] + parked low
    adc  r5, r19                ; parked high + carry
    mul  r6, r22                ; dA[2]·dA[4] → H.M[6]
    movw r12, r0                ; park it
    mul  r6, r23                ; dA[2]·dA[6] → H.M[8]
    add  r12, r17               ; H.M[6] + parked low
    adc  r13, r26               ; H.M[7] + parked high
    adc  r27, r0                ; H.M[8] + low
    adc  r4, r1                 ; H.M[9] + high
    adc  r5, r19                ; parked high + carry
    mul  r7, r11                ; dA[3]·dA[7] → H.M[10]
    movw r14, r0                ; park it
    mul  r7, r22                ; dA[3]·dA[4] → H.M[7]
    movw r20, r0                ; park it
    mul  r7, r23                ; dA[3]·dA[6] → H.M[9]
    add  r13, r20               ; H.M[7] + parked low
    adc  r21, r27               ; H.M[8] + parked high
    adc  r4, r0                 ; H.M[9] + low
    adc  r5, r1                 ; H.M[10] + high
    adc  r15, r19               ; parked high + carry
    mul  r7, r10                ; dA[3]·dA[5] → H.M[8]
    add  r21, r0                ; H.M[8] + low
    adc  r4, r1                 ; H.M[9] + high
    adc  r5, r14                ; H.M[10] + parked low
    adc  r15, r19               ; parked high + carry
    mul  r22, r11               ; dA[4]·dA[7] → H.M[11]
    movw r26, r0                ; park it
    mul  r22, r10               ; dA[4]·dA[5] → H.M[9]
    add  r4, r0                 ; H.M[9] + low
    adc  r5, r1                 ; H.M[10] + high
    adc  r26, r15               ; H.M[11] + parked low
    adc  r27, r19               ; parked high + carry
    mul  r22, r23               ; dA[4]·dA[6] → H.M[10]
    add  r5, r0                 ; H.M[10] + low
    adc  r26, r1                ; H.M[11] + high
    adc  r27, r19               ; parked high + carry
    mul  r10, r11               ; dA[5]·dA[7] → H.M[12]
    movw r14, r0                ; park it
    mul  r10, r23               ; dA[5]·dA[6] → H.M[11]
    add  r26, r0                ; H.M[11] + low
    adc  r27, r1                ; H.M[12] + high
    adc  r15, r19               ; parked high + carry
    add  r14, r27               ; H.M[12] + parked low
    adc  r15, r19               ; parked high + carry
    mul  r23, r11               ; dA[6]·dA[7] → H.M[13]
    mov  r20, r0                ; park it
    mov  r17, r1
    add  r15, r20               ; H.M[13] + parked low
    adc  r17, r19               ; parked high + carry
    mul  r29, r29               ; dA[0]² → H.M[0]
    mov  r20, r0                ; park it @r20=H.M[0]
    mov  r29, r1
    mul  r28, r28               ; dA[1]² → H.M[2]
    mov  r28, r0                ; park it
    mov  r27, r1
    mul  r6, r6                 ; dA[2]² → H.M[4]
    lsl  r8                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r9
    rol  r30
    adc  r0, r19                ; low + carry
    add  r8, r29                ; H.M[1] + parked high @r8=H.M[1]
    adc  r9, r28                ; H.M[2] + parked low @r9=H.M[2]
    adc  r27, r30               ; H.M[3] + parked high @r27=H.M[3]
    adc  r0, r19                ; + carry
    movw r28, r0                ; park it
    mul  r7, r7                 ; dA[3]² → H.M[6]
    movw r6, r0                 ; park it
    mul  r22, r22               ; dA[4]² → H.M[8]
    lsl  r31                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r16
    rol  r12
    rol  r13
    adc  r0, r19                ; low + carry
    add  r31, r28               ; H.M[4] + parked low @r31=H.M[4]
    adc  r16, r29               ; H.M[5] + parked high @r16=H.M[5]
    adc  r6, r12                ; H.M[6] + parked low @r6=H.M[6]
    adc  r7, r13                ; H.M[7] + parked high @r7=H.M[7]
    adc  r0, r19                ; + carry
    movw r12, r0                ; park it
    mul  r10, r10               ; dA[5]² → H.M[10]
    movw r28, r0                ; park it
    mul  r23, r23               ; dA[6]² → H.M[12]
    lsl  r21                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r4
    rol  r5
    rol  r26
    adc  r0, r19                ; low + carry
    add  r21, r12               ; H.M[8] + parked low @r21=H.M[8]
    adc  r4, r13                ; H.M[9] + parked high @r4=H.M[9]
    adc  r5, r28                ; H.M[10] + parked low @r5=H.M[10]
    adc  r26, r29               ; H.M[11] + parked high @r26=H.M[11]
    adc  r0, r19                ; + carry
    movw r12, r0                ; park it
    mul  r11, r11               ; dA[7]² → H.M[14]
    clr  r22
    lsl  r14                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r15
    rol  r17
    rol  r22
    add  r12, r14               ; H.M[12] + parked low @r12=H.M[12]
    adc  r13, r15               ; H.M[13] + parked high @r13=H.M[13]
    adc  r17, r0                ; H.M[14] + low @r17=H.M[14]
    adc  r22, r1                ; H.M[15] + high @r22=H.M[15]
mp256_sqr_karatsuba.H.combine:  ; L + H − M in the middle
    lds  r23, scratch.H+0       ; H[0]
    sub  r23, r20               ; U − M
    lds  r15, scratch.H+1       ; H[1]
    sbc  r15, r8                ; H.L[1] − H.M[1]
    lds  r10, scratch.H+2       ; H[2]
    sbc  r10, r9                ; H.L[2] − H.M[2]
    lds  r28, scratch.H+3       ; H[3]
    sbc  r28, r27               ; H.L[3] − H.M[3]
    lds  r9, scratch.H+4        ; H[4]
    sbc  r9, r31                ; H.L[4] − H.M[4]
    lds  r29, scratch.H+5       ; H[5]
    sbc  r29, r16               ; H.L[5] − H.M[5]
    lds  r0, scratch.H+6        ; H[6]
    sbc  r0, r6                 ; H.L[6] − H.M[6]
    lds  r11, scratch.H+7       ; H[7]
    sbc  r11, r7                ; H.L[7] − H.M[7]
    mov  r20, r24               ; copy H.H′[0]
    sbc  r20, r21               ; H.H′[0] − H.M[8]
    mov  r7, r25                ; copy H.H′[1]
    sbc  r7, r4                 ; H.H′[1] − H.M[9]
    mov  r31, r18               ; copy H.H′[2]
    sbc  r31, r5                ; H.H′[2] − H.M[10]
    mov  r8, r2                 ; copy H.H′[3]
    sbc  r8, r26                ; H.H′[3] − H.M[11]
    mov  r5, r3                 ; copy H.H′[4]
    sbc  r5, r12                ; H.H′[4] − H.M[12]
    lds  r12, scratch.spill+4   ; H.H′[5]
    mov  r26, r12               ; copy H.H′[5]
    sbc  r26, r13               ; H.H′[5] − H.M[13]
    lds  r6, scratch.spill+5    ; H.H′[6]
    mov  r16, r6                ; copy H.H′[6]
    sbc  r16, r17               ; H.H′[6] − H.M[14]
    lds  r17, scratch.spill+6   ; H.H′[7]
    mov  r4, r17                ; copy H.H′[7]
    sbc  r4, r22                ; H.H′[7] − H.M[15]
    sbc  r22, r22
    add  r23, r24               ; + H′, and the carries into its high half @r23=H[8]
    adc  r15, r25               ; + H.H′[1] @r15=H[9]
    adc  r10, r18               ; + H.H′[2] @r10=H[10]
    adc  r28, r2                ; + H.H′[3] @r28=H[11]
    adc  r9, r3                 ; + H.H′[4] @r9=H[12]
    adc  r29, r12               ; + H.H′[5] @r29=H[13]
    adc  r0, r6                 ; + H.H′[6] @r0=H[14]
    adc  r11, r17               ; + H.H′[7] @r11=H[15]
    lds  r13, scratch.spill+7   ; H.H′[8]
    adc  r20, r13               ; + H.H′[8] @r20=H[16]
    lds  r14, scratch.spill+8   ; H.H′[9]
    adc  r7, r14                ; + H.H′[9] @r7=H[17]
    lds  r2, scratch.spill+9    ; H.H′[10]
    adc  r31, r2                ; + H.H′[10] @r31=H[18]
    lds  r30, scratch.spill+10  ; H.H′[11]
    adc  r8, r30                ; + H.H′[11] @r8=H[19]
    lds  r17, scratch.spill+11  ; H.H′[12]
    adc  r5, r17                ; + H.H′[12] @r5=H[20]
    lds  r18, scratch.spill+12  ; H.H′[13]
    adc  r26, r18               ; + H.H′[13] @r26=H[21]
    lds  r6, scratch.spill+13   ; H.H′[14]
    adc  r16, r6                ; + H.H′[14] @r16=H[22]
    lds  r25, scratch.spill+14  ; H.H′[15]
    adc  r4, r25                ; + H.H′[15] @r4=H[23]
    adc  r13, r22               ; H.H′[8] + mask @r13=H[24]
    adc  r14, r22               ; H.H′[9] + mask @r14=H[25]
    adc  r2, r22                ; H.H′[10] + mask @r2=H[26]
    adc  r30, r22               ; H.H′[11] + mask @r30=H[27]
    adc  r17, r22               ; H.H′[12] + mask @r17=H[28]
    adc  r18, r22               ; H.H′[13] + mask @r18=H[29]
    adc  r6, r22                ; H.H′[14] + mask @r6=H[30]
    adc  r25, r22               ; H.H′[15] + mask @r25=H[31]
mp256_sqr_karatsuba.merge:      ; H′ = H + high half of L
    lds  r3, scratch.H+0        ; H[0]
    lds  r22, scratch.L+16      ; L[16]
    add  r3, r22                ; H[0] + L[16]
    sts  scratch.spill+4, r3    ; H′[0]
    lds  r22, scratch.H+1       ; H[1]
    lds  r24, scratch.L+17      ; L[17]
    adc  r22, r24               ; H[1] + L[17]
    sts  scratch.spill+5, r22   ; H′[1]
    lds  r24, scratch.H+2       ; H[2]
    lds  r12, scratch.L+18      ; L[18]
    adc  r24, r12               ; H[2] + L[18]
    sts  scratch.spill+6, r24   ; H′[2]
    lds  r1, scratch.H+3        ; H[3]
    lds  r27, scratch.L+19      ; L[19]
    adc  r1, r27                ; H[3] + L[19]
    sts  scratch.spill+7, r1    ; H′[3]
    lds  r27, scratch.H+4       ; H[4]
    lds  r21, scratch.L+20      ; L[20]
    adc  r27, r21               ; H[4] + L[20]
    sts  scratch.spill+8, r27   ; H′[4]
    lds  r21, scratch.H+5       ; H[5]
    lds  r12, scratch.L+21      ; L[21]
    adc  r21, r12               ; H[5] + L[21]
    sts  scratch.spill+9, r21   ; H′[5]
    lds  r12, scratch.H+6       ; H[6]
    lds  r21, scratch.L+22      ; L[22]
    adc  r12, r21               ; H[6] + L[22]
    sts  scratch.spill+10, r12  ; H′[6]
    lds  r21, scratch.H+7       ; H[7]
    lds  r24, scratch.L+23      ; L[23]
    adc  r21, r24               ; H[7] + L[23]
    sts  scratch.spill+11, r21  ; H′[7]
    lds  r24, scratch.L+24      ; L[24]
    adc  r23, r24               ; H[8] + L[24]
    sts  scratch.spill+12, r23  ; H′[8]
    lds  r23, scratch.L+25      ; L[25]
    adc  r15, r23               ; H[9] + L[25]
    sts  scratch.spill+13, r15  ; H′[9]
    lds  r3, scratch.L+26       ; L[26]
    adc  r10, r3                ; H[10] + L[26]
    sts  scratch.spill+14, r10  ; H′[10]
    lds  r12, scratch.L+27      ; L[27]
    adc  r28, r12               ; H[11] + L[27]
    sts  scratch.spill+15, r28  ; H′[11]
    lds  r12, scratch.L+28      ; L[28]
    adc  r9, r12                ; H[12] + L[28]
    sts  scratch.spill+16, r9   ; H′[12]
    lds  r12, scratch.L+29      ; L[29]
    adc  r29, r12               ; H[13] + L[29]
    sts  scratch.spill+17, r29  ; H′[13]
    lds  r28, scratch.L+30      ; L[30]
    adc  r0, r28                ; H[14] + L[30]
    sts  scratch.spill+18, r0   ; H′[14]
    lds  r28, scratch.L+31      ; L[31]
    adc  r11, r28               ; H[15] + L[31]
    sts  scratch.spill+19, r11  ; H′[15]
    adc  r20, r19               ; H[16] + carry
    sts  scratch.spill+20, r20  ; H′[16]
    adc  r7, r19                ; H[17] + carry
    sts  scratch.spill+21, r7   ; H′[17]
    adc  r31, r19               ; H[18] + carry
    sts  scratch.spill+22, r31  ; H′[18]
    adc  r8, r19                ; H[19] + carry
    sts  scratch.spill+23, r8   ; H′[19]
    adc  r5, r19                ; H[20] + carry
    sts  scratch.spill+24, r5   ; H′[20]
    adc  r26, r19               ; H[21] + carry
    sts  scratch.spill+25, r26  ; H′[21]
    adc  r16, r19               ; H[22] + carry
    sts  scratch.spill+26, r16  ; H′[22]
    adc  r4, r19                ; H[23] + carry
    sts  scratch.spill+27, r4   ; H′[23]
    adc  r13, r19               ; H[24] + carry
    sts  scratch.spill+28, r13  ; H′[24]
    adc  r14, r19               ; H[25] + carry
    sts  scratch.spill+29, r14  ; H′[25]
    adc  r2, r19                ; H[26] + carry
    sts  scratch.spill+30, r2   ; H′[26]
    adc  r30, r19               ; H[27] + carry
    sts  scratch.spill+31, r30  ; H′[27]
    adc  r17, r19               ; H[28] + carry
    sts  scratch.spill+32, r17  ; H′[28]
    adc  r18, r19               ; H[29] + carry
    sts  scratch.spill+33, r18  ; H′[29]
    adc  r6, r19                ; H[30] + carry
    sts  scratch.spill+34, r6   ; H′[30]
    adc  r25, r19               ; H[31] + carry
    sts  scratch.spill+35, r25  ; H′[31]
mp256_sqr_karatsuba.differences: ; |low half − high half|
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r25, Z+0               ; A[0]
    ldd  r17, Z+16              ; A[16]
    sub  r25, r17               ; A[0] − A[16]
    ldd  r7, Z+1                ; A[1]
    ldd  r10, Z+17              ; A[17]
    sbc  r7, r10                ; A[1] − A[17]
    ldd  r3, Z+2                ; A[2]
    ldd  r20, Z+18              ; A[18]
    sbc  r3, r20                ; A[2] − A[18]
    ldd  r9, Z+3                ; A[3]
    ldd  r5, Z+19               ; A[19]
    sbc  r9, r5                 ; A[3] − A[19]
    ldd  r29, Z+4               ; A[4]
    ldd  r14, Z+20              ; A[20]
    sbc  r29, r14               ; A[4] − A[20]
    ldd  r6, Z+5                ; A[5]
    ldd  r16, Z+21              ; A[21]
    sbc  r6, r16                ; A[5] − A[21]
    ldd  r28, Z+6               ; A[6]
    ldd  r18, Z+22              ; A[22]
    sbc  r28, r18               ; A[6] − A[22]
    ldd  r8, Z+7                ; A[7]
    ldd  r24, Z+23              ; A[23]
    sbc  r8, r24                ; A[7] − A[23]
    ldd  r15, Z+8               ; A[8]
    ldd  r22, Z+24              ; A[24]
    sbc  r15, r22               ; A[8] − A[24]
    ldd  r14, Z+9               ; A[9]
    ldd  r12, Z+25              ; A[25]
    sbc  r14, r12               ; A[9] − A[25]
    ldd  r26, Z+10              ; A[10]
    ldd  r17, Z+26              ; A[26]
    sbc  r26, r17               ; A[10] − A[26]
    ldd  r2, Z+11               ; A[11]
    ldd  r13, Z+27              ; A[27]
    sbc  r2, r13                ; A[11] − A[27]
    ldd  r5, Z+12               ; A[12]
    ldd  r4, Z+28               ; A[28]
    sbc  r5, r4                 ; A[12] − A[28]
    ldd  r18, Z+13              ; A[13]
    ldd  r27, Z+29              ; A[29]
    sbc  r18, r27               ; A[13] − A[29]
    ldd  r17, Z+14              ; A[14]
    ldd  r20, Z+30              ; A[30]
    sbc  r17, r20               ; A[14] − A[30]
    ldd  r27, Z+15              ; A[15]
    ldd  r0, Z+31               ; A[31]
    sbc  r27, r0                ; A[15] − A[31]
    sbc  r0, r0                 ; FF if that was negative
    eor  r25, r0                ; if so, negate: flip the bits and subtract −1
    sub  r25, r0                ; − mask
    sts  scratch.spill+2, r25   ; dA[0]
    eor  r7, r0                 ; ⊕ mask
    sbc  r7, r0                 ; − mask
    sts  scratch.spill+3, r7    ; dA[1]
    eor  r3, r0                 ; ⊕ mask
    sbc  r3, r0                 ; − mask
    sts  scratch.spill+36, r3   ; dA[2]
    eor  r9, r0                 ; ⊕ mask
    sbc  r9, r0                 ; − mask
    sts  scratch.spill+37, r9   ; dA[3]
    eor  r29, r0                ; ⊕ mask
    sbc  r29, r0                ; − mask
    sts  scratch.spill+38, r29  ; dA[4]
    eor  r6, r0                 ; ⊕ mask
    sbc  r6, r0                 ; − mask
    sts  scratch.spill+39, r6   ; dA[5]
    eor  r28, r0                ; ⊕ mask
    sbc  r28, r0                ; − mask
    sts  scratch.spill+40, r28  ; dA[6]
    eor  r8, r0                 ; ⊕ mask
    sbc  r8, r0                 ; − mask
    sts  scratch.spill+41, r8   ; dA[7]
    eor  r15, r0                ; ⊕ mask
    sbc  r15, r0                ; − mask
    sts  scratch.spill+42, r15  ; dA[8]
    eor  r14, r0                ; ⊕ mask
    sbc  r14, r0                ; − mask
    sts  scratch.spill+43, r14  ; dA[9]
    eor  r26, r0                ; ⊕ mask
    sbc  r26, r0                ; − mask
    eor  r2, r0                 ; ⊕ mask
    sbc  r2, r0                 ; − mask
    sts  scratch.spill+44, r2   ; dA[11]
    eor  r5, r0                 ; ⊕ mask
    sbc  r5, r0                 ; − mask
    sts  scratch.spill+45, r5   ; dA[12]
    eor  r18, r0                ; ⊕ mask
    sbc  r18, r0                ; − mask
    eor  r17, r0                ; ⊕ mask
    sbc  r17, r0                ; − mask
    sts  scratch.spill+46, r17  ; dA[14]
    eor  r27, r0                ; ⊕ mask
    sbc  r27, r0                ; − mask
mp256_sqr_karatsuba.M:          ; M = dA[0..15]²
mp256_sqr_karatsuba.M.L:        ; L = dA[0..7]²
    mul  r25, r7                ; dA[0]·dA[1] → M.L[1]
    movw r12, r0                ; place it in two empty bytes
    mul  r25, r9                ; dA[0]·dA[3] → M.L[3]
    movw r4, r0                 ; place it in two empty bytes
    mul  r25, r6                ; dA[0]·dA[5] → M.L[5]
    movw r30, r0                ; place it in two empty bytes
    mul  r25, r8                ; dA[0]·dA[7] → M.L[7]
    movw r22, r0                ; place it in two empty bytes
    mul  r25, r3                ; dA[0]·dA[2] → M.L[2]
    add  r13, r0                ; M.L[2] + low
    adc  r4, r1                 ; M.L[3] + high
    adc  r5, r19                ; M.L[4] + carry
    mul  r25, r29               ; dA[0]·dA[4] → M.L[4]
    add  r5, r0                 ; M.L[4] + low
    adc  r30, r1                ; M.L[5] + high
    adc  r31, r19               ; M.L[6] + carry
    mul  r25, r28               ; dA[0]·dA[6] → M.L[6]
    add  r31, r0                ; M.L[6] + low
    adc  r22, r1                ; M.L[7] + high
    adc  r23, r19               ; M.L[8] + carry
    mul  r7, r29                ; dA[1]·dA[4] → M.L[5]
    movw r20, r0                ; park it
    mul  r7, r3                 ; dA[1]·dA[2] → M.L[3]
    add  r4, r0                 ; M.L[3] + low
    adc  r5, r1                 ; M.L[4] + high
    adc  r30, r20               ; M.L[5] + parked low
    adc  r21, r19               ; parked high + carry
    mul  r7, r9                 ; dA[1]·dA[3] → M.L[4]
    add  r5, r0                 ; M.L[4] + low
    adc  r30, r1                ; M.L[5] + high
    adc  r21, r19               ; parked high + carry
    mul  r7, r8                 ; dA[1]·dA[7] → M.L[8]
    movw r10, r0                ; park it
    mul  r7, r6                 ; dA[1]·dA[5] → M.L[6]
    add  r31, r0                ; M.L[6] + low
    adc  r22, r1                ; M.L[7] + high
    adc  r23, r10               ; M.L[8] + parked low
    adc  r11, r19               ; parked high + carry
    mul  r7, r28                ; dA[1]·dA[6] → M.L[7]
    add  r31, r21               ; M.L[6] + parked high
    adc  r22, r0                ; M.L[7] + low
    adc  r23, r1                ; M.L[8] + high
    adc  r11, r19               ; parked high + carry
    mul  r3, r8                 ; dA[2]·dA[7] → M.L[9]
    movw r20, r0                ; park it
    mul  r3, r9                 ; dA[2]·dA[3] → M.L[5]
    movw r16, r0                ; park it
    mul  r3, r6                 ; dA[2]·dA[5] → M.L[7]
    add  r16, r30               ; M.L[5] + parked low
    adc  r17, r31               ; M.L[6] + parked high
    adc  r22, r0                ; M.L[7] + low
    adc  r23, r1                ; M.L[8] + high
    adc  r20, r11               ; M.L[9] + parked low
    adc  r21, r19               ; parked high + carry
    mul  r3, r29                ; dA[2]·dA[4] → M.L[6]
    movw r30, r0                ; park it
    mul  r3, r28                ; dA[2]·dA[6] → M.L[8]
    add  r17, r30               ; M.L[6] + parked low
    adc  r22, r31               ; M.L[7] + parked high
    adc  r23, r0                ; M.L[8] + low
    adc  r20, r1                ; M.L[9] + high
    adc  r21, r19               ; parked high + carry
    mul  r9, r8                 ; dA[3]·dA[7] → M.L[10]
    movw r10, r0                ; park it
    mul  r9, r29                ; dA[3]·dA[4] → M.L[7]
    movw r30, r0                ; park it
    mul  r9, r28                ; dA[3]·dA[6] → M.L[9]
    add  r22, r30               ; M.L[7] + parked low
    adc  r23, r31               ; M.L[8] + parked high
    adc  r20, r0                ; M.L[9] + low
    adc  r21, r1                ; M.L[10] + high
    adc  r11, r19               ; parked high + carry
    mul  r9, r6                 ; dA[3]·dA[5] → M.L[8]
    add  r23, r0                ; M.L[8] + low
    adc  r20, r1                ; M.L[9] + high
    adc  r21, r10               ; M.L[10] + parked low
    adc  r11, r19               ; parked high + carry
    mul  r29, r8                ; dA[4]·dA[7] → M.L[11]
    movw r30, r0                ; park it
    mul  r29, r6                ; dA[4]·dA[5] → M.L[9]
    add  r20, r0                ; M.L[9] + low
    adc  r21, r1                ; M.L[10] + high
    adc  r30, r11               ; M.L[11] + parked low
    adc  r31, r19               ; parked high + carry
    mul  r29, r28               ; dA[4]·dA[6] → M.L[10]
    add  r21, r0                ; M.L[10] + low
    adc  r30, r1                ; M.L[11] + high
    adc  r31, r19               ; parked high + carry
    mul  r6, r8                 ; dA[5]·dA[7] → M.L[12]
    mov  r10, r0                ; park it
    mov  r24, r1
    mul  r6, r28                ; dA[5]·dA[6] → M.L[11]
    add  r30, r0                ; M.L[11] + low
    adc  r31, r1                ; M.L[12] + high
    adc  r24, r19               ; parked high + carry
    add  r31, r10               ; M.L[12] + parked low
    adc  r24, r19               ; parked high + carry
    mul  r28, r8                ; dA[6]·dA[7] → M.L[13]
    movw r10, r0                ; park it
    add  r10, r24               ; M.L[13] + parked low
    adc  r11, r19               ; parked high + carry
    mul  r25, r25               ; dA[0]² → M.L[0]
    movw r24, r0                ; park it @r24=M.L[0] @r24=M[0]
    sts  scratch.M+0, r24       ; M[0]
    mul  r7, r7                 ; dA[1]² → M.L[2]
    mov  r24, r0                ; park it
    mov  r7, r1
    mul  r3, r3                 ; dA[2]² → M.L[4]
    lsl  r12                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r13
    rol  r4
    adc  r0, r19                ; low + carry
    add  r12, r25               ; M.L[1] + parked high @r12=M.L[1] @r12=M[1]
    sts  scratch.M+1, r12       ; M[1]
    adc  r24, r13               ; M.L[2] + parked low @r24=M.L[2] @r24=M[2]
    sts  scratch.M+2, r24       ; M[2]
    adc  r4, r7                 ; M.L[3] + parked high @r4=M.L[3] @r4=M[3]
    sts  scratch.M+3, r4        ; M[3]
    adc  r0, r19                ; + carry
    movw r12, r0                ; park it
    mul  r9, r9                 ; dA[3]² → M.L[6]
    movw r24, r0                ; park it
    mul  r29, r29               ; dA[4]² → M.L[8]
    lsl  r5                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r16
    rol  r17
    rol  r22
    adc  r0, r19                ; low + carry
    add  r5, r12                ; M.L[4] + parked low @r5=M.L[4] @r5=M[4]
    sts  scratch.M+4, r5        ; M[4]
    adc  r16, r13               ; M.L[5] + parked high @r16=M.L[5] @r16=M[5]
    sts  scratch.M+5, r16       ; M[5]
    adc  r17, r24               ; M.L[6] + parked low @r17=M.L[6] @r17=M[6]
    sts  scratch.M+6, r17       ; M[6]
    adc  r22, r25               ; M.L[7] + parked high @r22=M.L[7] @r22=M[7]
    sts  scratch.M+7, r22       ; M[7]
    adc  r0, r19                ; + carry
    movw r16, r0                ; park it
    mul  r6, r6                 ; dA[5]² → M.L[10]
    movw r4, r0                 ; park it
    mul  r28, r28               ; dA[6]² → M.L[12]
    lsl  r23                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r20
    rol  r21
    rol  r30
    adc  r0, r19                ; low + carry
    add  r23, r16               ; M.L[8] + parked low @r23=M.L[8]
    adc  r20, r17               ; M.L[9] + parked high @r20=M.L[9]
    adc  r21, r4                ; M.L[10] + parked low @r21=M.L[10]
    adc  r5, r30                ; M.L[11] + parked high @r5=M.L[11]
    adc  r0, r19                ; + carry
    movw r6, r0                 ; park it
    mul  r8, r8                 ; dA[7]² → M.L[14]
    clr  r24
    lsl  r31                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r10
    rol  r11
    rol  r24
    add  r6, r31                ; M.L[12] + parked low @r6=M.L[12]
    adc  r10, r7                ; M.L[13] + parked high @r10=M.L[13]
    sts  scratch.spill+47, r10  ; M.L[13]
    adc  r11, r0                ; M.L[14] + low @r11=M.L[14]
    sts  scratch.spill+48, r11  ; M.L[14]
    adc  r24, r1                ; M.L[15] + high @r24=M.L[15]
    sts  scratch.spill+49, r24  ; M.L[15]
mp256_sqr_karatsuba.M.H:        ; H = dA[8..15]²
    mul  r15, r14               ; dA[8]·dA[9] → M.H[1]
    movw r30, r0                ; place it in two empty bytes
    mul  r15, r2                ; dA[8]·dA[11] → M.H[3]
    movw r10, r0                ; place it in two empty bytes
    mul  r15, r18               ; dA[8]·dA[13] → M.H[5]
    movw r12, r0                ; place it in two empty bytes
    mul  r15, r27               ; dA[8]·dA[15] → M.H[7]
    movw r28, r0                ; place it in two empty bytes
    mul  r15, r26               ; dA[8]·dA[10] → M.H[2]
    add  r31, r0                ; M.H[2] + low
    adc  r10, r1                ; M.H[3] + high
    adc  r11, r19               ; M.H[4] + carry
    lds  r22, scratch.spill+45  ; dA[12]
    mul  r15, r22               ; dA[8]·dA[12] → M.H[4]
    add  r11, r0                ; M.H[4] + low
    adc  r12, r1                ; M.H[5] + high
    adc  r13, r19               ; M.H[6] + carry
    lds  r4, scratch.spill+46   ; dA[14]
    mul  r15, r4                ; dA[8]·dA[14] → M.H[6]
    add  r13, r0                ; M.H[6] + low
    adc  r28, r1                ; M.H[7] + high
    adc  r29, r19               ; M.H[8] + carry
    mul  r14, r22               ; dA[9]·dA[12] → M.H[5]
    movw r8, r0                 ; park it
    mul  r14, r26               ; dA[9]·dA[10] → M.H[3]
    add  r10, r0                ; M.H[3] + low
    adc  r11, r1                ; M.H[4] + high
    adc  r8, r12                ; M.H[5] + parked low
    adc  r9, r19                ; parked high + carry
    mul  r14, r2                ; dA[9]·dA[11] → M.H[4]
    add  r11, r0                ; M.H[4] + low
    adc  r8, r1                 ; M.H[5] + high
    adc  r9, r19                ; parked high + carry
    mul  r14, r27               ; dA[9]·dA[15] → M.H[8]
    movw r16, r0                ; park it
    mul  r14, r18               ; dA[9]·dA[13] → M.H[6]
    add  r13, r0                ; M.H[6] + low
    adc  r28, r1                ; M.H[7] + high
    adc  r29, r16               ; M.H[8] + parked low
    adc  r17, r19               ; parked high + carry
    mul  r14, r4                ; dA[9]·dA[14] → M.H[7]
    add  r9, r13                ; M.H[6] + parked high
    adc  r28, r0                ; M.H[7] + low
    adc  r29, r1                ; M.H[8] + high
    adc  r17, r19               ; parked high + carry
    mul  r26, r27               ; dA[10]·dA[15] → M.H[9]
    movw r24, r0                ; park it
    mul  r26, r2                ; dA[10]·dA[11] → M.H[5]
    movw r12, r0                ; park it
    mul  r26, r18               ; dA[10]·dA[13] → M.H[7]
    add  r12, r8                ; M.H[5] + parked low
    adc  r13, r9                ; M.H[6] + parked high
    adc  r28, r0                ; M.H[7] + low
    adc  r29, r1                ; M.H[8] + high
    adc  r17, r24               ; M.H[9] + parked low
    adc  r25, r19               ; parked high + carry
    mul  r26, r22               ; dA[10]·dA[12] → M.H[6]
    movw r8, r0                 ; park it
    mul  r26, r4                ; dA[10]·dA[14] → M.H[8]
    add  r13, r8                ; M.H[6] + parked low
    adc  r28, r9                ; M.H[7] + parked high
    adc  r29, r0                ; M.H[8] + low
    adc  r17, r1                ; M.H[9] + high
    adc  r25, r19               ; parked high + carry
    mul  r2, r27                ; dA[11]·dA[15] → M.H[10]
    mov  r16, r0                ; park it
    mov  r7, r1
    mul  r2, r22                ; dA[11]·dA[12] → M.H[7]
    movw r8, r0                 ; park it
    mul  r2, r4                 ; dA[11]·dA[14] → M.H[9]
    add  r28, r8                ; M.H[7] + parked low
    adc  r29, r9                ; M.H[8] + parked high
    adc  r17, r0                ; M.H[9] + low
    adc  r25, r1                ; M.H[10] + high
    adc  r7, r19                ; parked high + carry
    mul  r2, r18                ; dA[11]·dA[13] → M.H[8]
    add  r29, r0                ; M.H[8] + low
    adc  r17, r1                ; M.H[9] + high
    adc  r16, r25               ; M.H[10] + parked low
    adc  r7, r19                ; parked high + carry
    mul  r22, r27               ; dA[12]·dA[15] → M.H[11]
    movw r8, r0                 ; park it
    mul  r22, r18               ; dA[12]·dA[13] → M.H[9]
    add  r17, r0                ; M.H[9] + low
    adc  r16, r1                ; M.H[10] + high
    adc  r8, r7                 ; M.H[11] + parked low
    adc  r9, r19                ; parked high + carry
    mul  r22, r4                ; dA[12]·dA[14] → M.H[10]
    add  r16, r0                ; M.H[10] + low
    adc  r8, r1                 ; M.H[11] + high
    adc  r9, r19                ; parked high + carry
    mul  r18, r27               ; dA[13]·dA[15] → M.H[12]
    movw r24, r0                ; park it
    mul  r18, r4                ; dA[13]·dA[14] → M.H[11]
    add  r8, r0                 ; M.H[11] + low
    adc  r9, r1                 ; M.H[12] + high
    adc  r25, r19               ; parked high + carry
    add  r9, r24                ; M.H[12] + parked low
    adc  r25, r19               ; parked high + carry
    mul  r4, r27                ; dA[14]·dA[15] → M.H[13]
    mov  r24, r0                ; park it
    mov  r7, r1
    add  r25, r24               ; M.H[13] + parked low
    adc  r7, r19                ; parked high + carry
    mul  r15, r15               ; dA[8]² → M.H[0]
    mov  r24, r0                ; park it @r24=M.H[0]
    mov  r3, r1
    mul  r14, r14               ; dA[9]² → M.H[2]
    movw r14, r0                ; park it
    mul  r26, r26               ; dA[10]² → M.H[4]
    lsl  r30                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r31
    rol  r10
    adc  r0, r19                ; low + carry
    add  r30, r3                ; M.H[1] + parked high @r30=M.H[1]
    adc  r31, r14               ; M.H[2] + parked low @r31=M.H[2]
    adc  r10, r15               ; M.H[3] + parked high @r10=M.H[3]
    adc  r0, r19                ; + carry
    movw r14, r0                ; park it
    mul  r2, r2                 ; dA[11]² → M.H[6]
    movw r2, r0                 ; park it
    mul  r22, r22               ; dA[12]² → M.H[8]
    lsl  r11                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r12
    rol  r13
    rol  r28
    adc  r0, r19                ; low + carry
    add  r11, r14               ; M.H[4] + parked low @r11=M.H[4]
    adc  r12, r15               ; M.H[5] + parked high @r12=M.H[5]
    adc  r13, r2                ; M.H[6] + parked low @r13=M.H[6]
    adc  r28, r3                ; M.H[7] + parked high @r28=M.H[7]
    adc  r0, r19                ; + carry
    movw r14, r0                ; park it
    mul  r18, r18               ; dA[13]² → M.H[10]
    movw r2, r0                 ; park it
    mul  r4, r4                 ; dA[14]² → M.H[12]
    lsl  r29                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r17
    rol  r16
    rol  r8
    adc  r0, r19                ; low + carry
    add  r29, r14               ; M.H[8] + parked low @r29=M.H[8]
    adc  r17, r15               ; M.H[9] + parked high @r17=M.H[9]
    adc  r2, r16                ; M.H[10] + parked low @r2=M.H[10]
    adc  r8, r3                 ; M.H[11] + parked high @r8=M.H[11]
    adc  r0, r19                ; + carry
    movw r14, r0                ; park it
    mul  r27, r27               ; dA[15]² → M.H[14]
    clr  r16
    lsl  r9                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r25
    rol  r7
    rol  r16
    add  r9, r14                ; M.H[12] + parked low @r9=M.H[12]
    adc  r25, r15               ; M.H[13] + parked high @r25=M.H[13]
    adc  r7, r0                 ; M.H[14] + low @r7=M.H[14]
    adc  r16, r1                ; M.H[15] + high @r16=M.H[15]
mp256_sqr_karatsuba.M.merge:    ; H′ = H + high half of L
    add  r24, r23               ; M.H[0] + M.L[8]
    adc  r30, r20               ; M.H[1] + M.L[9]
    adc  r31, r21               ; M.H[2] + M.L[10]
    adc  r10, r5                ; M.H[3] + M.L[11]
    adc  r11, r6                ; M.H[4] + M.L[12]
    lds  r23, scratch.spill+47  ; M.L[13]
    adc  r12, r23               ; M.H[5] + M.L[13]
    sts  scratch.spill+45, r12  ; M.H′[5]
    lds  r23, scratch.spill+48  ; M.L[14]
    adc  r13, r23               ; M.H[6] + M.L[14]
    sts  scratch.spill+46, r13  ; M.H′[6]
    lds  r5, scratch.spill+49   ; M.L[15]
    adc  r28, r5                ; M.H[7] + M.L[15]
    sts  scratch.spill+47, r28  ; M.H′[7]
    adc  r29, r19               ; M.H[8] + carry
    sts  scratch.spill+48, r29  ; M.H′[8]
    adc  r17, r19               ; M.H[9] + carry
    sts  scratch.spill+49, r17  ; M.H′[9]
    adc  r2, r19                ; M.H[10] + carry
    sts  scratch.spill+50, r2   ; M.H′[10]
    adc  r8, r19                ; M.H[11] + carry
    sts  scratch.spill+51, r8   ; M.H′[11]
    adc  r9, r19                ; M.H[12] + carry
    sts  scratch.spill+52, r9   ; M.H′[12]
    adc  r25, r19               ; M.H[13] + carry
    sts  scratch.spill+53, r25  ; M.H′[13]
    adc  r7, r19                ; M.H[14] + carry
    sts  scratch.spill+54, r7   ; M.H′[14]
    adc  r16, r19               ; M.H[15] + carry
    sts  scratch.spill+55, r16  ; M.H′[15]
mp256_sqr_karatsuba.M.differences: ; |low half − high half|
    lds  r7, scratch.spill+2    ; dA[0]
    lds  r14, scratch.spill+42  ; dA[8]
    sub  r7, r14                ; dA[0] − dA[8]
    lds  r9, scratch.spill+3    ; dA[1]
    lds  r14, scratch.spill+43  ; dA[9]
    sbc  r9, r14                ; dA[1] − dA[9]
    lds  r13, scratch.spill+36  ; dA[2]
    sbc  r13, r26               ; dA[2] − dA[10]
    lds  r6, scratch.spill+37   ; dA[3]
    lds  r14, scratch.spill+44  ; dA[11]
    sbc  r6, r14                ; dA[3] − dA[11]
    lds  r12, scratch.spill+38  ; dA[4]
    sbc  r12, r22               ; dA[4] − dA[12]
    lds  r25, scratch.spill+39  ; dA[5]
    sbc  r25, r18               ; dA[5] − dA[13]
    lds  r26, scratch.spill+40  ; dA[6]
    sbc  r26, r4                ; dA[6] − dA[14]
    lds  r18, scratch.spill+41  ; dA[7]
    sbc  r18, r27               ; dA[7] − dA[15]
    sbc  r5, r5                 ; FF if that was negative
    eor  r7, r5                 ; if so, negate: flip the bits and subtract −1
    sub  r7, r5                 ; − mask
    eor  r9, r5                 ; ⊕ mask
    sbc  r9, r5                 ; − mask
    eor  r13, r5                ; ⊕ mask
    sbc  r13, r5                ; − mask
    eor  r6, r5                 ; ⊕ mask
    sbc  r6, r5                 ; − mask
    eor  r12, r5                ; ⊕ mask
    sbc  r12, r5                ; − mask
    eor  r25, r5                ; ⊕ mask
    sbc  r25, r5                ; − mask
    eor  r26, r5                ; ⊕ mask
    sbc  r26, r5                ; − mask
    eor  r18, r5                ; ⊕ mask
    sbc  r18, r5                ; − mask
mp256_sqr_karatsuba.M.M:        ; M = ddA[0..7]²
    mul  r7, r9                 ; ddA[0]·ddA[1] → M.M[1]
    movw r16, r0                ; place it in two empty bytes
    mul  r7, r6                 ; ddA[0]·ddA[3] → M.M[3]
    movw r22, r0                ; place it in two empty bytes
    mul  r7, r25                ; ddA[0]·ddA[5] → M.M[5]
    movw r20, r0                ; place it in two empty bytes
    mul  r7, r18                ; ddA[0]·ddA[7] → M.M[7]
    movw r14, r0                ; place it in two empty bytes
    mul  r7, r13                ; ddA[0]·ddA[2] → M.M[2]
    add  r17, r0                ; M.M[2] + low
    adc  r22, r1                ; M.M[3] + high
    adc  r23, r19               ; M.M[4] + carry
    mul  r7, r12                ; ddA[0]·ddA[4] → M.M[4]
    add  r23, r0                ; M.M[4] + low
    adc  r20, r1                ; M.M[5] + high
    adc  r21, r19               ; M.M[6] + carry
    mul  r7, r26                ; ddA[0]·ddA[6] → M.M[6]
    add  r21, r0                ; M.M[6] + low
    adc  r14, r1                ; M.M[7] + high
    adc  r15, r19               ; M.M[8] + carry
    mul  r9, r12                ; ddA[1]·ddA[4] → M.M[5]
    movw r4, r0                 ; park it
    mul  r9, r13                ; ddA[1]·ddA[2] → M.M[3]
    add  r22, r0                ; M.M[3] + low
    adc  r23, r1                ; M.M[4] + high
    adc  r20, r4                ; M.M[5] + parked low
    adc  r5, r19                ; parked high + carry
    mul  r9, r6                 ; ddA[1]·ddA[3] → M.M[4]
    add  r23, r0                ; M.M[4] + low
    adc  r20, r1                ; M.M[5] + high
    adc  r5, r19                ; parked high + carry
    mul  r9, r18                ; ddA[1]·ddA[7] → M.M[8]
    mov  r4, r0                 ; park it
    mov  r27, r1
    mul  r9, r25                ; ddA[1]·ddA[5] → M.M[6]
    add  r21, r0                ; M.M[6] + low
    adc  r14, r1                ; M.M[7] + high
    adc  r15, r4                ; M.M[8] + parked low
    adc  r27, r19               ; parked high + carry
    mul  r9, r26                ; ddA[1]·ddA[6] → M.M[7]
    add  r21, r5                ; M.M[6] + parked high
    adc  r14, r0                ; M.M[7] + low
    adc  r15, r1                ; M.M[8] + high
    adc  r27, r19               ; parked high + carry
    mul  r13, r18               ; ddA[2]·ddA[7] → M.M[9]
    movw r4, r0                 ; park it
    mul  r13, r6                ; ddA[2]·ddA[3] → M.M[5]
    movw r28, r0                ; park it
    mul  r13, r25               ; ddA[2]·ddA[5] → M.M[7]
    add  r20, r28               ; M.M[5] + parked low
    adc  r29, r21               ; M.M[6] + parked high
    adc  r14, r0                ; M.M[7] + low
    adc  r15, r1                ; M.M[8] + high
    adc  r27, r4                ; M.M[9] + parked low
    adc  r5, r19                ; parked high + carry
    mul  r13, r12               ; ddA[2]·ddA[4] → M.M[6]
    mov  r4, r0                 ; park it
    mov  r21, r1
    mul  r13, r26               ; ddA[2]·ddA[6] → M.M[8]
    add  r4, r29                ; M.M[6] + parked low
    adc  r14, r21               ; M.M[7] + parked high
    adc  r15, r0                ; M.M[8] + low
    adc  r27, r1                ; M.M[9] + high
    adc  r5, r19                ; parked high + carry
    mul  r6, r18                ; ddA[3]·ddA[7] → M.M[10]
    movw r2, r0                 ; park it
    mul  r6, r12                ; ddA[3]·ddA[4] → M.M[7]
    movw r28, r0                ; park it
    mul  r6, r26                ; ddA[3]·ddA[6] → M.M[9]
    add  r28, r14               ; M.M[7] + parked low
    adc  r29, r15               ; M.M[8] + parked high
    adc  r27, r0                ; M.M[9] + low
    adc  r5, r1                 ; M.M[10] + high
    adc  r3, r19                ; parked high + carry
    mul  r6, r25                ; ddA[3]·ddA[5] → M.M[8]
    add  r29, r0                ; M.M[8] + low
    adc  r27, r1                ; M.M[9] + high
    adc  r5, r2                 ; M.M[10] + parked low
    adc  r3, r19                ; parked high + carry
    mul  r12, r18               ; ddA[4]·ddA[7] → M.M[11]
    movw r14, r0                ; park it
    mul  r12, r25               ; ddA[4]·ddA[5] → M.M[9]
    add  r27, r0                ; M.M[9] + low
    adc  r5, r1                 ; M.M[10] + high
    adc  r14, r3                ; M.M[11] + parked low
    adc  r15, r19               ; parked high + carry
    mul  r12, r26               ; ddA[4]·ddA[6] → M.M[10]
    add  r5, r0                 ; M.M[10] + low
    adc  r14, r1                ; M.M[11] + high
    adc  r15, r19               ; parked high + carry
    mul  r25, r18               ; ddA[5]·ddA[7] → M.M[12]
    mov  r2, r0                 ; park it
    mov  r21, r1
    mul  r25, r26               ; ddA[5]·ddA[6] → M.M[11]
    add  r14, r0                ; M.M[11] + low
    adc  r15, r1                ; M.M[12] + high
    adc  r21, r19               ; parked high + carry
    add  r15, r2                ; M.M[12] + parked low
    adc  r21, r19               ; parked high + carry
    mul  r26, r18               ; ddA[6]·ddA[7] → M.M[13]
    movw r2, r0                 ; park it
    add  r21, r2                ; M.M[13] + parked low
    adc  r3, r19                ; parked high + carry
    mul  r7, r7                 ; ddA[0]² → M.M[0]
    mov  r2, r0                 ; park it @r2=M.M[0]
    mov  r7, r1
    mul  r9, r9                 ; ddA[1]² → M.M[2]
    movw r8, r0                 ; park it
    mul  r13, r13               ; ddA[2]² → M.M[4]
    lsl  r16                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r17
    rol  r22
    adc  r0, r19                ; low + carry
    add  r16, r7                ; M.M[1] + parked high @r16=M.M[1]
    adc  r17, r8                ; M.M[2] + parked low @r17=M.M[2]
    adc  r22, r9                ; M.M[3] + parked high @r22=M.M[3]
    adc  r0, r19                ; + carry
    movw r8, r0                 ; park it
    mul  r6, r6                 ; ddA[3]² → M.M[6]
    movw r6, r0                 ; park it
    mul  r12, r12               ; ddA[4]² → M.M[8]
    lsl  r23                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r20
    rol  r4
    rol  r28
    adc  r0, r19                ; low + carry
    add  r23, r8                ; M.M[4] + parked low @r23=M.M[4]
    adc  r20, r9                ; M.M[5] + parked high @r20=M.M[5]
    adc  r6, r4                 ; M.M[6] + parked low @r6=M.M[6]
    adc  r7, r28                ; M.M[7] + parked high @r7=M.M[7]
    adc  r0, r19                ; + carry
    movw r12, r0                ; park it
    mul  r25, r25               ; ddA[5]² → M.M[10]
    movw r8, r0                 ; park it
    mul  r26, r26               ; ddA[6]² → M.M[12]
    lsl  r29                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r27
    rol  r5
    rol  r14
    adc  r0, r19                ; low + carry
    add  r29, r12               ; M.M[8] + parked low @r29=M.M[8]
    adc  r27, r13               ; M.M[9] + parked high @r27=M.M[9]
    adc  r5, r8                 ; M.M[10] + parked low @r5=M.M[10]
    adc  r14, r9                ; M.M[11] + parked high @r14=M.M[11]
    adc  r0, r19                ; + carry
    movw r8, r0                 ; park it
    mul  r18, r18               ; ddA[7]² → M.M[14]
    clr  r26
    lsl  r15                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r21
    rol  r3
    rol  r26
    add  r15, r8                ; M.M[12] + parked low @r15=M.M[12]
    adc  r21, r9                ; M.M[13] + parked high @r21=M.M[13]
    adc  r3, r0                 ; M.M[14] + low @r3=M.M[14]
    adc  r26, r1                ; M.M[15] + high @r26=M.M[15]
mp256_sqr_karatsuba.M.combine:  ; L + H − M in the middle
    lds  r19, scratch.M+0       ; M[0]
    sub  r19, r2                ; U − M
    lds  r28, scratch.M+1       ; M[1]
    sbc  r28, r16               ; M.L[1] − M.M[1]
    lds  r4, scratch.M+2        ; M[2]
    sbc  r4, r17                ; M.L[2] − M.M[2]
    lds  r13, scratch.M+3       ; M[3]
    sbc  r13, r22               ; M.L[3] − M.M[3]
    lds  r12, scratch.M+4       ; M[4]
    sbc  r12, r23               ; M.L[4] − M.M[4]
    lds  r2, scratch.M+5        ; M[5]
    sbc  r2, r20                ; M.L[5] − M.M[5]
    lds  r8, scratch.M+6        ; M[6]
    sbc  r8, r6                 ; M.L[6] − M.M[6]
    lds  r9, scratch.M+7        ; M[7]
    sbc  r9, r7                 ; M.L[7] − M.M[7]
    mov  r20, r24               ; copy M.H′[0]
    sbc  r20, r29               ; M.H′[0] − M.M[8]
    mov  r18, r30               ; copy M.H′[1]
    sbc  r18, r27               ; M.H′[1] − M.M[9]
    mov  r17, r31               ; copy M.H′[2]
    sbc  r17, r5                ; M.H′[2] − M.M[10]
    mov  r5, r10                ; copy M.H′[3]
    sbc  r5, r14                ; M.H′[3] − M.M[11]
    mov  r29, r11               ; copy M.H′[4]
    sbc  r29, r15               ; M.H′[4] − M.M[12]
    lds  r23, scratch.spill+45  ; M.H′[5]
    mov  r27, r23               ; copy M.H′[5]
    sbc  r27, r21               ; M.H′[5] − M.M[13]
    lds  r22, scratch.spill+46  ; M.H′[6]
    mov  r15, r22               ; copy M.H′[6]
    sbc  r15, r3                ; M.H′[6] − M.M[14]
    lds  r21, scratch.spill+47  ; M.H′[7]
    mov  r6, r21                ; copy M.H′[7]
    sbc  r6, r26                ; M.H′[7] − M.M[15]
    sbc  r26, r26
    add  r19, r24               ; + H′, and the carries into its high half @r19=M[8]
    adc  r28, r30               ; + M.H′[1] @r28=M[9]
    adc  r4, r31                ; + M.H′[2] @r4=M[10]
    adc  r13, r10               ; + M.H′[3] @r13=M[11]
    adc  r12, r11               ; + M.H′[4] @r12=M[12]
    adc  r2, r23                ; + M.H′[5] @r2=M[13]
    adc  r8, r22                ; + M.H′[6] @r8=M[14]
    adc  r9, r21                ; + M.H′[7] @r9=M[15]
    lds  r25, scratch.spill+48  ; M.H′[8]
    adc  r20, r25               ; + M.H′[8] @r20=M[16]
    lds  r11, scratch.spill+49  ; M.H′[9]
    adc  r18, r11               ; + M.H′[9] @r18=M[17]
    lds  r23, scratch.spill+50  ; M.H′[10]
    adc  r17, r23               ; + M.H′[10] @r17=M[18]
    lds  r21, scratch.spill+51  ; M.H′[11]
    adc  r5, r21                ; + M.H′[11] @r5=M[19]
    lds  r10, scratch.spill+52  ; M.H′[12]
    adc  r29, r10               ; + M.H′[12] @r29=M[20]
    lds  r24, scratch.spill+53  ; M.H′[13]
    adc  r27, r24               ; + M.H′[13] @r27=M[21]
    lds  r7, scratch.spill+54   ; M.H′[14]
    adc  r15, r7                ; + M.H′[14] @r15=M[22]
    lds  r14, scratch.spill+55  ; M.H′[15]
    adc  r6, r14                ; + M.H′[15] @r6=M[23]
    adc  r25, r26               ; M.H′[8] + mask @r25=M[24]
    adc  r11, r26               ; M.H′[9] + mask @r11=M[25]
    adc  r23, r26               ; M.H′[10] + mask @r23=M[26]
    adc  r21, r26               ; M.H′[11] + mask @r21=M[27]
    adc  r10, r26               ; M.H′[12] + mask @r10=M[28]
    adc  r24, r26               ; M.H′[13] + mask @r24=M[29]
    adc  r7, r26                ; M.H′[14] + mask @r7=M[30]
    adc  r14, r26               ; M.H′[15] + mask @r14=M[31]
mp256_sqr_karatsuba.combine:    ; L + H − M in the middle
    lds  r16, scratch.L+0       ; Z[0]
    lds  r30, scratch.spill+0   ; pointer to R
    lds  r31, scratch.spill+1
    std  Z+0, r16               ; R[0]
    lds  r26, scratch.M+0       ; M[0]
    sub  r16, r26               ; U − M
    lds  r26, scratch.L+1       ; Z[1]
    std  Z+1, r26               ; R[1]
    lds  r22, scratch.M+1       ; M[1]
    sbc  r26, r22               ; L[1] − M[1]
    lds  r22, scratch.L+2       ; Z[2]
    std  Z+2, r22               ; R[2]
    lds  r3, scratch.M+2        ; M[2]
    sbc  r22, r3                ; L[2] − M[2]
    lds  r3, scratch.L+3        ; Z[3]
    std  Z+3, r3                ; R[3]
    lds  r0, scratch.M+3        ; M[3]
    sbc  r3, r0                 ; L[3] − M[3]
    lds  r0, scratch.L+4        ; Z[4]
    std  Z+4, r0                ; R[4]
    lds  r1, scratch.M+4        ; M[4]
    sbc  r0, r1                 ; L[4] − M[4]
    sts  scratch.spill+0, r0
    lds  r1, scratch.L+5        ; Z[5]
    std  Z+5, r1                ; R[5]
    lds  r0, scratch.M+5        ; M[5]
    sbc  r1, r0                 ; L[5] − M[5]
    sts  scratch.spill+1, r1
    lds  r0, scratch.L+6        ; Z[6]
    std  Z+6, r0                ; R[6]
    lds  r1, scratch.M+6        ; M[6]
    sbc  r0, r1                 ; L[6] − M[6]
    sts  scratch.spill+2, r0
    lds  r1, scratch.L+7        ; Z[7]
    std  Z+7, r1                ; R[7]
    lds  r0, scratch.M+7        ; M[7]
    sbc  r1, r0                 ; L[7] − M[7]
    lds  r0, scratch.L+8        ; Z[8]
    std  Z+8, r0                ; R[8]
    sbc  r0, r19                ; L[8] − M[8]
    lds  r19, scratch.L+9       ; Z[9]
    std  Z+9, r19               ; R[9]
    sbc  r19, r28               ; L[9] − M[9]
    lds  r28, scratch.L+10      ; Z[10]
    std  Z+10, r28              ; R[10]
    sbc  r28, r4                ; L[10] − M[10]
    lds  r4, scratch.L+11       ; Z[11]
    std  Z+11, r4               ; R[11]
    sbc  r4, r13                ; L[11] − M[11]
    lds  r13, scratch.L+12      ; Z[12]
    std  Z+12, r13              ; R[12]
    sbc  r13, r12               ; L[12] − M[12]
    lds  r12, scratch.L+13      ; Z[13]
    std  Z+13, r12              ; R[13]
    sbc  r12, r2                ; L[13] − M[13]
    lds  r2, scratch.L+14       ; Z[14]
    std  Z+14, r2               ; R[14]
    sbc  r2, r8                 ; L[14] − M[14]
    lds  r8, scratch.L+15       ; Z[15]
    std  Z+15, r8               ; R[15]
    sbc  r8, r9                 ; L[15] − M[15]
    lds  r9, scratch.spill+4    ; H′[0]
    sbc  r9, r20                ; H′[0] − M[16]
    lds  r20, scratch.spill+5   ; H′[1]
    sbc  r20, r18               ; H′[1] − M[17]
    lds  r18, scratch.spill+6   ; H′[2]
    sbc  r18, r17               ; H′[2] − M[18]
    lds  r17, scratch.spill+7   ; H′[3]
    sbc  r17, r5                ; H′[3] − M[19]
    lds  r5, scratch.spill+8    ; H′[4]
    sbc  r5, r29                ; H′[4] − M[20]
    lds  r29, scratch.spill+9   ; H′[5]
    sbc  r29, r27               ; H′[5] − M[21]
    lds  r27, scratch.spill+10  ; H′[6]
    sbc  r27, r15               ; H′[6] − M[22]
    lds  r15, scratch.spill+11  ; H′[7]
    sbc  r15, r6                ; H′[7] − M[23]
    lds  r6, scratch.spill+12   ; H′[8]
    sbc  r6, r25                ; H′[8] − M[24]
    lds  r25, scratch.spill+13  ; H′[9]
    sbc  r25, r11               ; H′[9] − M[25]
    lds  r11, scratch.spill+14  ; H′[10]
    sbc  r11, r23               ; H′[10] − M[26]
    lds  r23, scratch.spill+15  ; H′[11]
    sbc  r23, r21               ; H′[11] − M[27]
    lds  r21, scratch.spill+16  ; H′[12]
    sbc  r21, r10               ; H′[12] − M[28]
    lds  r10, scratch.spill+17  ; H′[13]
    sbc  r10, r24               ; H′[13] − M[29]
    lds  r24, scratch.spill+18  ; H′[14]
    sbc  r24, r7                ; H′[14] − M[30]
    lds  r7, scratch.spill+19   ; H′[15]
    sbc  r7, r14                ; H′[15] − M[31]
    sbc  r14, r14
    sts  scratch.spill+3, r14   ; mask
    lds  r14, scratch.spill+4   ; H′[0]
    add  r16, r14               ; + H′, and the carries into its high half @r16=Z[16]
    std  Z+16, r16              ; R[16]
    lds  r14, scratch.spill+5   ; H′[1]
    adc  r26, r14               ; + H′[1] @r26=Z[17]
    std  Z+17, r26              ; R[17]
    lds  r14, scratch.spill+6   ; H′[2]
    adc  r22, r14               ; + H′[2] @r22=Z[18]
    std  Z+18, r22              ; R[18]
    lds  r14, scratch.spill+7   ; H′[3]
    adc  r3, r14                ; + H′[3] @r3=Z[19]
    std  Z+19, r3               ; R[19]
    lds  r3, scratch.spill+0
    lds  r26, scratch.spill+8   ; H′[4]
    adc  r3, r26                ; + H′[4] @r3=Z[20]
    std  Z+20, r3               ; R[20]
    lds  r3, scratch.spill+1
    lds  r26, scratch.spill+9   ; H′[5]
    adc  r3, r26                ; + H′[5] @r3=Z[21]
    std  Z+21, r3               ; R[21]
    lds  r3, scratch.spill+2
    lds  r26, scratch.spill+10  ; H′[6]
    adc  r3, r26                ; + H′[6] @r3=Z[22]
    std  Z+22, r3               ; R[22]
    lds  r3, scratch.spill+11   ; H′[7]
    adc  r1, r3                 ; + H′[7] @r1=Z[23]
    std  Z+23, r1               ; R[23]
    lds  r3, scratch.spill+12   ; H′[8]
    adc  r0, r3                 ; + H′[8] @r0=Z[24]
    std  Z+24, r0               ; R[24]
    lds  r3, scratch.spill+13   ; H′[9]
    adc  r19, r3                ; + H′[9] @r19=Z[25]
    std  Z+25, r19              ; R[25]
    lds  r3, scratch.spill+14   ; H′[10]
    adc  r28, r3                ; + H′[10] @r28=Z[26]
    std  Z+26, r28              ; R[26]
    lds  r26, scratch.spill+15  ; H′[11]
    adc  r4, r26                ; + H′[11] @r4=Z[27]
    std  Z+27, r4               ; R[27]
    lds  r4, scratch.spill+16   ; H′[12]
    adc  r13, r4                ; + H′[12] @r13=Z[28]
    std  Z+28, r13              ; R[28]
    lds  r4, scratch.spill+17   ; H′[13]
    adc  r12, r4                ; + H′[13] @r12=Z[29]
    std  Z+29, r12              ; R[29]
    lds  r3, scratch.spill+18   ; H′[14]
    adc  r2, r3                 ; + H′[14] @r2=Z[30]
    std  Z+30, r2               ; R[30]
    lds  r12, scratch.spill+19  ; H′[15]
    adc  r8, r12                ; + H′[15] @r8=Z[31]
    std  Z+31, r8               ; R[31]
    lds  r19, scratch.spill+20  ; H′[16]
    adc  r9, r19                ; + H′[16] @r9=Z[32]
    std  Z+32, r9               ; R[32]
    lds  r28, scratch.spill+21  ; H′[17]
    adc  r20, r28               ; + H′[17] @r20=Z[33]
    std  Z+33, r20              ; R[33]
    lds  r20, scratch.spill+22  ; H′[18]
    adc  r18, r20               ; + H′[18] @r18=Z[34]
    std  Z+34, r18              ; R[34]
    lds  r13, scratch.spill+23  ; H′[19]
    adc  r17, r13               ; + H′[19] @r17=Z[35]
    std  Z+35, r17              ; R[35]
    lds  r4, scratch.spill+24   ; H′[20]
    adc  r5, r4                 ; + H′[20] @r5=Z[36]
    std  Z+36, r5               ; R[36]
    lds  r16, scratch.spill+25  ; H′[21]
    adc  r29, r16               ; + H′[21] @r29=Z[37]
    std  Z+37, r29              ; R[37]
    lds  r17, scratch.spill+26  ; H′[22]
    adc  r27, r17               ; + H′[22] @r27=Z[38]
    std  Z+38, r27              ; R[38]
    lds  r22, scratch.spill+27  ; H′[23]
    adc  r15, r22               ; + H′[23] @r15=Z[39]
    std  Z+39, r15              ; R[39]
    lds  r27, scratch.spill+28  ; H′[24]
    adc  r6, r27                ; + H′[24] @r6=Z[40]
    std  Z+40, r6               ; R[40]
    lds  r18, scratch.spill+29  ; H′[25]
    adc  r25, r18               ; + H′[25] @r25=Z[41]
    std  Z+41, r25              ; R[41]
    lds  r5, scratch.spill+30   ; H′[26]
    adc  r11, r5                ; + H′[26] @r11=Z[42]
    std  Z+42, r11              ; R[42]
    lds  r12, scratch.spill+31  ; H′[27]
    adc  r23, r12               ; + H′[27] @r23=Z[43]
    std  Z+43, r23              ; R[43]
    lds  r6, scratch.spill+32   ; H′[28]
    adc  r21, r6                ; + H′[28] @r21=Z[44]
    std  Z+44, r21              ; R[44]
    lds  r14, scratch.spill+33  ; H′[29]
    adc  r10, r14               ; + H′[29] @r10=Z[45]
    std  Z+45, r10              ; R[45]
    lds  r26, scratch.spill+34  ; H′[30]
    adc  r24, r26               ; + H′[30] @r24=Z[46]
    std  Z+46, r24              ; R[46]
    lds  r11, scratch.spill+35  ; H′[31]
    adc  r7, r11                ; + H′[31] @r7=Z[47]
    std  Z+47, r7               ; R[47]
    lds  r21, scratch.spill+3   ; mask
    adc  r19, r21               ; H′[16] + mask @r19=Z[48]
    std  Z+48, r19              ; R[48]
    adc  r28, r21               ; H′[17] + mask @r28=Z[49]
    std  Z+49, r28              ; R[49]
    adc  r20, r21               ; H′[18] + mask @r20=Z[50]
    std  Z+50, r20              ; R[50]
    adc  r13, r21               ; H′[19] + mask @r13=Z[51]
    std  Z+51, r13              ; R[51]
    adc  r4, r21                ; H′[20] + mask @r4=Z[52]
    std  Z+52, r4               ; R[52]
    adc  r16, r21               ; H′[21] + mask @r16=Z[53]
    std  Z+53, r16              ; R[53]
    adc  r17, r21               ; H′[22] + mask @r17=Z[54]
    std  Z+54, r17              ; R[54]
    adc  r22, r21               ; H′[23] + mask @r22=Z[55]
    std  Z+55, r22              ; R[55]
    adc  r27, r21               ; H′[24] + mask @r27=Z[56]
    std  Z+56, r27              ; R[56]
    adc  r18, r21               ; H′[25] + mask @r18=Z[57]
    std  Z+57, r18              ; R[57]
    adc  r5, r21                ; H′[26] + mask @r5=Z[58]
    std  Z+58, r5               ; R[58]
    adc  r12, r21               ; H′[27] + mask @r12=Z[59]
    std  Z+59, r12              ; R[59]
    adc  r6, r21                ; H′[28] + mask @r6=Z[60]
    std  Z+60, r6               ; R[60]
    adc  r14, r21               ; H′[29] + mask @r14=Z[61]
    std  Z+61, r14              ; R[61]
    adc  r26, r21               ; H′[30] + mask @r26=Z[62]
    std  Z+62, r26              ; R[62]
    adc  r11, r21               ; H′[31] + mask @r11=Z[63]
    std  Z+63, r11              ; R[63]
mp256_sqr_karatsuba.leave:      ; restore the caller’s registers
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
    .size mp256_sqr_karatsuba, . - mp256_sqr_karatsuba
