; mp256_sqr_karatsuba: r = A², with levels = 2.
; A is 32 bytes at r23:r22, and r is 64 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 55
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
    sts  scratch.spill+0, r24   ; pointer to r
    sts  scratch.spill+1, r25
    sts  scratch.spill+2, r30   ; pointer to A
    sts  scratch.spill+3, r31
mp256_sqr_karatsuba.L:          ; L = A[0..15]²
mp256_sqr_karatsuba.L.L:        ; L = A[0..7]²
    ldd  r10, Z+0               ; A[0]
    ldd  r15, Z+1               ; A[1]
    mul  r10, r15               ; A[0]·A[1] → L.L[1]
    movw r8, r0                 ; place it in two empty bytes
    ldd  r6, Z+3                ; A[3]
    mul  r10, r6                ; A[0]·A[3] → L.L[3]
    movw r2, r0                 ; place it in two empty bytes
    ldd  r19, Z+5               ; A[5]
    mul  r10, r19               ; A[0]·A[5] → L.L[5]
    movw r12, r0                ; place it in two empty bytes
    ldd  r14, Z+7               ; A[7]
    mul  r10, r14               ; A[0]·A[7] → L.L[7]
    movw r24, r0                ; place it in two empty bytes
    ldd  r27, Z+2               ; A[2]
    mul  r10, r27               ; A[0]·A[2] → L.L[2]
    add  r9, r0                 ; L.L[2] + low
    adc  r2, r1                 ; L.L[3] + high
    clr  r7                     ; zero
    adc  r3, r7                 ; L.L[4] + carry
    ldd  r26, Z+4               ; A[4]
    mul  r10, r26               ; A[0]·A[4] → L.L[4]
    add  r3, r0                 ; L.L[4] + low
    adc  r12, r1                ; L.L[5] + high
    adc  r13, r7                ; L.L[6] + carry
    ldd  r18, Z+6               ; A[6]
    mul  r10, r18               ; A[0]·A[6] → L.L[6]
    add  r13, r0                ; L.L[6] + low
    adc  r24, r1                ; L.L[7] + high
    adc  r25, r7                ; L.L[8] + carry
    mul  r15, r26               ; A[1]·A[4] → L.L[5]
    movw r4, r0                 ; park it
    mul  r15, r27               ; A[1]·A[2] → L.L[3]
    add  r2, r0                 ; L.L[3] + low
    adc  r3, r1                 ; L.L[4] + high
    adc  r12, r4                ; L.L[5] + parked low
    adc  r5, r7                 ; parked high + carry
    mul  r15, r6                ; A[1]·A[3] → L.L[4]
    add  r3, r0                 ; L.L[4] + low
    adc  r12, r1                ; L.L[5] + high
    adc  r5, r7                 ; parked high + carry
    mul  r15, r14               ; A[1]·A[7] → L.L[8]
    movw r22, r0                ; park it
    mul  r15, r19               ; A[1]·A[5] → L.L[6]
    add  r13, r0                ; L.L[6] + low
    adc  r24, r1                ; L.L[7] + high
    adc  r25, r22               ; L.L[8] + parked low
    adc  r23, r7                ; parked high + carry
    mul  r15, r18               ; A[1]·A[6] → L.L[7]
    add  r13, r5                ; L.L[6] + parked high
    adc  r24, r0                ; L.L[7] + low
    adc  r25, r1                ; L.L[8] + high
    adc  r23, r7                ; parked high + carry
    mul  r27, r14               ; A[2]·A[7] → L.L[9]
    movw r16, r0                ; park it
    mul  r27, r6                ; A[2]·A[3] → L.L[5]
    movw r28, r0                ; park it
    mul  r27, r19               ; A[2]·A[5] → L.L[7]
    add  r12, r28               ; L.L[5] + parked low
    adc  r13, r29               ; L.L[6] + parked high
    adc  r24, r0                ; L.L[7] + low
    adc  r25, r1                ; L.L[8] + high
    adc  r16, r23               ; L.L[9] + parked low
    adc  r17, r7                ; parked high + carry
    mul  r27, r26               ; A[2]·A[4] → L.L[6]
    movw r22, r0                ; park it
    mul  r27, r18               ; A[2]·A[6] → L.L[8]
    add  r13, r22               ; L.L[6] + parked low
    adc  r24, r23               ; L.L[7] + parked high
    adc  r25, r0                ; L.L[8] + low
    adc  r16, r1                ; L.L[9] + high
    adc  r17, r7                ; parked high + carry
    mul  r6, r14                ; A[3]·A[7] → L.L[10]
    movw r4, r0                 ; park it
    mul  r6, r26                ; A[3]·A[4] → L.L[7]
    movw r28, r0                ; park it
    mul  r6, r18                ; A[3]·A[6] → L.L[9]
    add  r28, r24               ; L.L[7] + parked low
    adc  r25, r29               ; L.L[8] + parked high
    adc  r16, r0                ; L.L[9] + low
    adc  r17, r1                ; L.L[10] + high
    adc  r5, r7                 ; parked high + carry
    mul  r6, r19                ; A[3]·A[5] → L.L[8]
    add  r25, r0                ; L.L[8] + low
    adc  r16, r1                ; L.L[9] + high
    adc  r17, r4                ; L.L[10] + parked low
    adc  r5, r7                 ; parked high + carry
    mul  r26, r14               ; A[4]·A[7] → L.L[11]
    movw r22, r0                ; park it
    mul  r26, r19               ; A[4]·A[5] → L.L[9]
    add  r16, r0                ; L.L[9] + low
    adc  r17, r1                ; L.L[10] + high
    adc  r22, r5                ; L.L[11] + parked low
    adc  r23, r7                ; parked high + carry
    mul  r26, r18               ; A[4]·A[6] → L.L[10]
    add  r17, r0                ; L.L[10] + low
    adc  r22, r1                ; L.L[11] + high
    adc  r23, r7                ; parked high + carry
    mul  r19, r14               ; A[5]·A[7] → L.L[12]
    movw r4, r0                 ; park it
    mul  r19, r18               ; A[5]·A[6] → L.L[11]
    add  r22, r0                ; L.L[11] + low
    adc  r23, r1                ; L.L[12] + high
    adc  r5, r7                 ; parked high + carry
    add  r23, r4                ; L.L[12] + parked low
    adc  r5, r7                 ; parked high + carry
    mul  r18, r14               ; A[6]·A[7] → L.L[13]
    movw r20, r0                ; park it
    add  r20, r5                ; L.L[13] + parked low
    adc  r21, r7                ; parked high + carry
    mul  r10, r10               ; A[0]² → L.L[0]
    movw r10, r0                ; park it @r10=L.L[0] @r10=L[0] @r10=Z[0]
    sts  scratch.L+0, r10       ; Z[0]
    mul  r15, r15               ; A[1]² → L.L[2]
    movw r4, r0                 ; park it
    mul  r27, r27               ; A[2]² → L.L[4]
    lsl  r8                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r9
    rol  r2
    adc  r0, r7                 ; low + carry
    add  r8, r11                ; L.L[1] + parked high @r8=L.L[1] @r8=L[1] @r8=Z[1]
    sts  scratch.L+1, r8        ; Z[1]
    adc  r9, r4                 ; L.L[2] + parked low @r9=L.L[2] @r9=L[2] @r9=Z[2]
    sts  scratch.L+2, r9        ; Z[2]
    adc  r2, r5                 ; L.L[3] + parked high @r2=L.L[3] @r2=L[3] @r2=Z[3]
    sts  scratch.L+3, r2        ; Z[3]
    adc  r0, r7                 ; + carry
    movw r10, r0                ; park it
    mul  r6, r6                 ; A[3]² → L.L[6]
    movw r8, r0                 ; park it
    mul  r26, r26               ; A[4]² → L.L[8]
    lsl  r3                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r12
    rol  r13
    rol  r28
    adc  r0, r7                 ; low + carry
    add  r3, r10                ; L.L[4] + parked low @r3=L.L[4] @r3=L[4] @r3=Z[4]
    sts  scratch.L+4, r3        ; Z[4]
    adc  r12, r11               ; L.L[5] + parked high @r12=L.L[5] @r12=L[5] @r12=Z[5]
    sts  scratch.L+5, r12       ; Z[5]
    adc  r8, r13                ; L.L[6] + parked low @r8=L.L[6] @r8=L[6] @r8=Z[6]
    sts  scratch.L+6, r8        ; Z[6]
    adc  r28, r9                ; L.L[7] + parked high @r28=L.L[7] @r28=L[7] @r28=Z[7]
    sts  scratch.L+7, r28       ; Z[7]
    adc  r0, r7                 ; + carry
    movw r26, r0                ; park it
    mul  r19, r19               ; A[5]² → L.L[10]
    movw r2, r0                 ; park it
    mul  r18, r18               ; A[6]² → L.L[12]
    lsl  r25                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r16
    rol  r17
    rol  r22
    adc  r0, r7                 ; low + carry
    add  r26, r25               ; L.L[8] + parked low @r26=L.L[8]
    adc  r27, r16               ; L.L[9] + parked high @r27=L.L[9]
    adc  r2, r17                ; L.L[10] + parked low @r2=L.L[10]
    adc  r3, r22                ; L.L[11] + parked high @r3=L.L[11]
    adc  r0, r7                 ; + carry
    movw r10, r0                ; park it
    mul  r14, r14               ; A[7]² → L.L[14]
    clr  r22
    lsl  r23                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r20
    rol  r21
    rol  r22
    add  r23, r10               ; L.L[12] + parked low @r23=L.L[12]
    adc  r20, r11               ; L.L[13] + parked high @r20=L.L[13]
    adc  r21, r0                ; L.L[14] + low @r21=L.L[14]
    adc  r22, r1                ; L.L[15] + high @r22=L.L[15]
mp256_sqr_karatsuba.L.H:        ; H′ = A[8..15]² + high half of L
    ldd  r25, Z+8               ; A[8]
    ldd  r24, Z+9               ; A[9]
    mul  r25, r24               ; A[8]·A[9] → L.H[1]
    movw r28, r0                ; place it in two empty bytes
    ldd  r6, Z+11               ; A[11]
    mul  r25, r6                ; A[8]·A[11] → L.H[3]
    movw r4, r0                 ; place it in two empty bytes
    ldd  r14, Z+13              ; A[13]
    mul  r25, r14               ; A[8]·A[13] → L.H[5]
    movw r18, r0                ; place it in two empty bytes
    ldd  r12, Z+15              ; A[15]
    mul  r25, r12               ; A[8]·A[15] → L.H[7]
    movw r8, r0                 ; place it in two empty bytes
    ldd  r17, Z+10              ; A[10]
    mul  r25, r17               ; A[8]·A[10] → L.H[2]
    add  r29, r0                ; L.H[2] + low
    adc  r4, r1                 ; L.H[3] + high
    adc  r5, r7                 ; L.H[4] + carry
    ldd  r16, Z+12              ; A[12]
    mul  r25, r16               ; A[8]·A[12] → L.H[4]
    add  r5, r0                 ; L.H[4] + low
    adc  r18, r1                ; L.H[5] + high
    adc  r19, r7                ; L.H[6] + carry
    ldd  r13, Z+14              ; A[14]
    mul  r25, r13               ; A[8]·A[14] → L.H[6]
    add  r19, r0                ; L.H[6] + low
    adc  r8, r1                 ; L.H[7] + high
    adc  r9, r7                 ; L.H[8] + carry
    mul  r24, r16               ; A[9]·A[12] → L.H[5]
    movw r30, r0                ; park it
    mul  r24, r17               ; A[9]·A[10] → L.H[3]
    add  r4, r0                 ; L.H[3] + low
    adc  r5, r1                 ; L.H[4] + high
    adc  r30, r18               ; L.H[5] + parked low
    adc  r31, r7                ; parked high + carry
    mul  r24, r6                ; A[9]·A[11] → L.H[4]
    add  r5, r0                 ; L.H[4] + low
    adc  r30, r1                ; L.H[5] + high
    adc  r31, r7                ; parked high + carry
    mul  r24, r12               ; A[9]·A[15] → L.H[8]
    mov  r10, r0                ; park it
    mov  r15, r1
    mul  r24, r14               ; A[9]·A[13] → L.H[6]
    add  r19, r0                ; L.H[6] + low
    adc  r8, r1                 ; L.H[7] + high
    adc  r9, r10                ; L.H[8] + parked low
    adc  r15, r7                ; parked high + carry
    mul  r24, r13               ; A[9]·A[14] → L.H[7]
    add  r31, r19               ; L.H[6] + parked high
    adc  r8, r0                 ; L.H[7] + low
    adc  r9, r1                 ; L.H[8] + high
    adc  r15, r7                ; parked high + carry
    mul  r17, r12               ; A[10]·A[15] → L.H[9]
    movw r18, r0                ; park it
    mul  r17, r6                ; A[10]·A[11] → L.H[5]
    movw r10, r0                ; park it
    mul  r17, r14               ; A[10]·A[13] → L.H[7]
    add  r30, r10               ; L.H[5] + parked low
    adc  r31, r11               ; L.H[6] + parked high
    adc  r8, r0                 ; L.H[7] + low
    adc  r9, r1                 ; L.H[8] + high
    adc  r15, r18               ; L.H[9] + parked low
    adc  r19, r7                ; parked high + carry
    mul  r17, r16               ; A[10]·A[12] → L.H[6]
    movw r10, r0                ; park it
    mul  r17, r13               ; A[10]·A[14] → L.H[8]
    add  r31, r10               ; L.H[6] + parked low
    sts  scratch.spill+4, r31   ; L.H[6]
    adc  r8, r11                ; L.H[7] + parked high
    adc  r9, r0                 ; L.H[8] + low
    adc  r15, r1                ; L.H[9] + high
    adc  r19, r7                ; parked high + carry
    mul  r6, r12                ; A[11]·A[15] → L.H[10]
    mov  r18, r0                ; park it
    mov  r31, r1
    mul  r6, r16                ; A[11]·A[12] → L.H[7]
    movw r10, r0                ; park it
    mul  r6, r13                ; A[11]·A[14] → L.H[9]
    add  r10, r8                ; L.H[7] + parked low
    adc  r11, r9                ; L.H[8] + parked high
    adc  r15, r0                ; L.H[9] + low
    adc  r19, r1                ; L.H[10] + high
    adc  r31, r7                ; parked high + carry
    mul  r6, r14                ; A[11]·A[13] → L.H[8]
    add  r11, r0                ; L.H[8] + low
    adc  r15, r1                ; L.H[9] + high
    adc  r19, r18               ; L.H[10] + parked low
    adc  r31, r7                ; parked high + carry
    mul  r16, r12               ; A[12]·A[15] → L.H[11]
    mov  r8, r0                 ; park it
    mov  r18, r1
    mul  r16, r14               ; A[12]·A[13] → L.H[9]
    add  r15, r0                ; L.H[9] + low
    adc  r19, r1                ; L.H[10] + high
    adc  r31, r8                ; L.H[11] + parked low
    adc  r18, r7                ; parked high + carry
    mul  r16, r13               ; A[12]·A[14] → L.H[10]
    add  r19, r0                ; L.H[10] + low
    adc  r31, r1                ; L.H[11] + high
    adc  r18, r7                ; parked high + carry
    mul  r14, r12               ; A[13]·A[15] → L.H[12]
    movw r8, r0                 ; park it
    mul  r14, r13               ; A[13]·A[14] → L.H[11]
    add  r31, r0                ; L.H[11] + low
    adc  r18, r1                ; L.H[12] + high
    adc  r9, r7                 ; parked high + carry
    add  r18, r8                ; L.H[12] + parked low
    adc  r9, r7                 ; parked high + carry
    mul  r13, r12               ; A[14]·A[15] → L.H[13]
    movw r12, r0                ; park it
    add  r12, r9                ; L.H[13] + parked low
    adc  r13, r7                ; parked high + carry
    mul  r25, r25               ; A[8]² → L.H[0]
    movw r8, r0                 ; park it
    mul  r24, r24               ; A[9]² → L.H[2]
    movw r24, r0                ; park it
    mul  r17, r17               ; A[10]² → L.H[4]
    add  r8, r26                ; parked low + L.L[8] @r8=L.H′[0]
    adc  r9, r27                ; parked high + L.L[9]
    adc  r24, r2                ; parked low + L.L[10]
    adc  r25, r3                ; parked high + L.L[11]
    adc  r0, r7                 ; low + carry
    lsl  r28                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r29
    rol  r4
    adc  r0, r7                 ; + carry
    add  r28, r9                ; @r28=L.H′[1]
    adc  r29, r24               ; @r29=L.H′[2]
    adc  r4, r25                ; @r4=L.H′[3]
    adc  r0, r7                 ; + carry
    movw r26, r0                ; park it
    mul  r6, r6                 ; A[11]² → L.H[6]
    movw r24, r0                ; park it
    mul  r16, r16               ; A[12]² → L.H[8]
    add  r26, r23               ; parked low + L.L[12]
    adc  r27, r20               ; parked high + L.L[13]
    adc  r24, r21               ; parked low + L.L[14]
    adc  r25, r22               ; parked high + L.L[15]
    adc  r0, r7                 ; low + carry
    lsl  r5                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r30
    lds  r2, scratch.spill+4    ; L.H[6]
    rol  r2
    rol  r10
    adc  r0, r7                 ; + carry
    add  r5, r26                ; @r5=L.H′[4]
    adc  r30, r27               ; @r30=L.H′[5]
    sts  scratch.spill+4, r30   ; L.H′[5]
    adc  r24, r2                ; @r24=L.H′[6]
    sts  scratch.spill+5, r24   ; L.H′[6]
    adc  r10, r25               ; @r10=L.H′[7]
    sts  scratch.spill+6, r10   ; L.H′[7]
    adc  r0, r7                 ; + carry
    movw r24, r0                ; park it
    mul  r14, r14               ; A[13]² → L.H[10]
    movw r26, r0                ; park it
    mov  r9, r31                ; L.H[11]
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r3, Z+14               ; A[14]
    mul  r3, r3                 ; A[14]² → L.H[12]
    lsl  r11                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r15
    rol  r19
    rol  r9
    adc  r0, r7                 ; low + carry
    add  r24, r11               ; L.H[8] + parked low @r24=L.H′[8]
    sts  scratch.spill+7, r24   ; L.H′[8]
    adc  r15, r25               ; L.H[9] + parked high @r15=L.H′[9]
    sts  scratch.spill+8, r15   ; L.H′[9]
    adc  r19, r26               ; L.H[10] + parked low @r19=L.H′[10]
    sts  scratch.spill+9, r19   ; L.H′[10]
    adc  r27, r9                ; L.H[11] + parked high @r27=L.H′[11]
    sts  scratch.spill+10, r27  ; L.H′[11]
    adc  r0, r7                 ; + carry
    movw r24, r0                ; park it
    ldd  r27, Z+15              ; A[15]
    mul  r27, r27               ; A[15]² → L.H[14]
    clr  r23
    lsl  r18                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r12
    rol  r13
    rol  r23
    add  r18, r24               ; L.H[12] + parked low @r18=L.H′[12]
    sts  scratch.spill+11, r18  ; L.H′[12]
    adc  r12, r25               ; L.H[13] + parked high @r12=L.H′[13]
    sts  scratch.spill+12, r12  ; L.H′[13]
    adc  r13, r0                ; L.H[14] + low @r13=L.H′[14]
    sts  scratch.spill+13, r13  ; L.H′[14]
    adc  r23, r1                ; L.H[15] + high @r23=L.H′[15]
    sts  scratch.spill+14, r23  ; L.H′[15]
mp256_sqr_karatsuba.L.differences: ; |low half − high half|
    ldd  r11, Z+0               ; A[0]
    ldd  r22, Z+8               ; A[8]
    sub  r11, r22               ; A[0] − A[8]
    ldd  r13, Z+1               ; A[1]
    ldd  r2, Z+9                ; A[9]
    sbc  r13, r2                ; A[1] − A[9]
    ldd  r23, Z+2               ; A[2]
    sbc  r23, r17               ; A[2] − A[10]
    ldd  r18, Z+3               ; A[3]
    sbc  r18, r6                ; A[3] − A[11]
    ldd  r22, Z+4               ; A[4]
    sbc  r22, r16               ; A[4] − A[12]
    ldd  r6, Z+5                ; A[5]
    sbc  r6, r14                ; A[5] − A[13]
    ldd  r19, Z+6               ; A[6]
    sbc  r19, r3                ; A[6] − A[14]
    ldd  r9, Z+7                ; A[7]
    sbc  r9, r27                ; A[7] − A[15]
    sbc  r10, r10               ; FF if that was negative
    eor  r11, r10               ; if so, negate: flip the bits and subtract −1
    sub  r11, r10               ; − mask
    eor  r13, r10               ; ⊕ mask
    sbc  r13, r10               ; − mask
    eor  r23, r10               ; ⊕ mask
    sbc  r23, r10               ; − mask
    eor  r18, r10               ; ⊕ mask
    sbc  r18, r10               ; − mask
    eor  r22, r10               ; ⊕ mask
    sbc  r22, r10               ; − mask
    eor  r6, r10                ; ⊕ mask
    sbc  r6, r10                ; − mask
    eor  r19, r10               ; ⊕ mask
    sbc  r19, r10               ; − mask
    eor  r9, r10                ; ⊕ mask
    sbc  r9, r10                ; − mask
mp256_sqr_karatsuba.L.M:        ; M = dA[0..7]²
    mul  r11, r13               ; dA[0]·dA[1] → L.M[1]
    movw r26, r0                ; place it in two empty bytes
    mul  r11, r18               ; dA[0]·dA[3] → L.M[3]
    movw r24, r0                ; place it in two empty bytes
    mul  r11, r6                ; dA[0]·dA[5] → L.M[5]
    movw r14, r0                ; place it in two empty bytes
    mul  r11, r9                ; dA[0]·dA[7] → L.M[7]
    movw r20, r0                ; place it in two empty bytes
    mul  r11, r23               ; dA[0]·dA[2] → L.M[2]
    add  r27, r0                ; L.M[2] + low
    adc  r24, r1                ; L.M[3] + high
    adc  r25, r7                ; L.M[4] + carry
    mul  r11, r22               ; dA[0]·dA[4] → L.M[4]
    add  r25, r0                ; L.M[4] + low
    adc  r14, r1                ; L.M[5] + high
    adc  r15, r7                ; L.M[6] + carry
    mul  r11, r19               ; dA[0]·dA[6] → L.M[6]
    add  r15, r0                ; L.M[6] + low
    adc  r20, r1                ; L.M[7] + high
    adc  r21, r7                ; L.M[8] + carry
    mul  r13, r22               ; dA[1]·dA[4] → L.M[5]
    movw r2, r0                 ; park it
    mul  r13, r23               ; dA[1]·dA[2] → L.M[3]
    add  r24, r0                ; L.M[3] + low
    adc  r25, r1                ; L.M[4] + high
    adc  r14, r2                ; L.M[5] + parked low
    adc  r3, r7                 ; parked high + carry
    mul  r13, r18               ; dA[1]·dA[3] → L.M[4]
    add  r25, r0                ; L.M[4] + low
    adc  r14, r1                ; L.M[5] + high
    adc  r3, r7                 ; parked high + carry
    mul  r13, r9                ; dA[1]·dA[7] → L.M[8]
    movw r30, r0                ; park it
    mul  r13, r6                ; dA[1]·dA[5] → L.M[6]
    add  r15, r0                ; L.M[6] + low
    adc  r20, r1                ; L.M[7] + high
    adc  r21, r30               ; L.M[8] + parked low
    adc  r31, r7                ; parked high + carry
    mul  r13, r19               ; dA[1]·dA[6] → L.M[7]
    add  r15, r3                ; L.M[6] + parked high
    adc  r20, r0                ; L.M[7] + low
    adc  r21, r1                ; L.M[8] + high
    adc  r31, r7                ; parked high + carry
    mul  r23, r9                ; dA[2]·dA[7] → L.M[9]
    movw r2, r0                 ; park it
    mul  r23, r18               ; dA[2]·dA[3] → L.M[5]
    movw r16, r0                ; park it
    mul  r23, r6                ; dA[2]·dA[5] → L.M[7]
    add  r16, r14               ; L.M[5] + parked low
    adc  r17, r15               ; L.M[6] + parked high
    adc  r20, r0                ; L.M[7] + low
    adc  r21, r1                ; L.M[8] + high
    adc  r2, r31                ; L.M[9] + parked low
    adc  r3, r7                 ; parked high + carry
    mul  r23, r22               ; dA[2]·dA[4] → L.M[6]
    movw r30, r0                ; park it
    mul  r23, r19               ; dA[2]·dA[6] → L.M[8]
    add  r17, r30               ; L.M[6] + parked low
    adc  r20, r31               ; L.M[7] + parked high
    adc  r21, r0                ; L.M[8] + low
    adc  r2, r1                 ; L.M[9] + high
    adc  r3, r7                 ; parked high + carry
    mul  r18, r9                ; dA[3]·dA[7] → L.M[10]
    movw r30, r0                ; park it
    mul  r18, r22               ; dA[3]·dA[4] → L.M[7]
    movw r14, r0                ; park it
    mul  r18, r19               ; dA[3]·dA[6] → L.M[9]
    add  r20, r14               ; L.M[7] + parked low
    adc  r21, r15               ; L.M[8] + parked high
    adc  r2, r0                 ; L.M[9] + low
    adc  r3, r1                 ; L.M[10] + high
    adc  r31, r7                ; parked high + carry
    mul  r18, r6                ; dA[3]·dA[5] → L.M[8]
    add  r21, r0                ; L.M[8] + low
    adc  r2, r1                 ; L.M[9] + high
    adc  r3, r30                ; L.M[10] + parked low
    adc  r31, r7                ; parked high + carry
    mul  r22, r9                ; dA[4]·dA[7] → L.M[11]
    movw r14, r0                ; park it
    mul  r22, r6                ; dA[4]·dA[5] → L.M[9]
    add  r2, r0                 ; L.M[9] + low
    adc  r3, r1                 ; L.M[10] + high
    adc  r31, r14               ; L.M[11] + parked low
    adc  r15, r7                ; parked high + carry
    mul  r22, r19               ; dA[4]·dA[6] → L.M[10]
    add  r3, r0                 ; L.M[10] + low
    adc  r31, r1                ; L.M[11] + high
    adc  r15, r7                ; parked high + carry
    mul  r6, r9                 ; dA[5]·dA[7] → L.M[12]
    mov  r30, r0                ; park it
    mov  r10, r1
    mul  r6, r19                ; dA[5]·dA[6] → L.M[11]
    add  r31, r0                ; L.M[11] + low
    adc  r15, r1                ; L.M[12] + high
    adc  r10, r7                ; parked high + carry
    add  r30, r15               ; L.M[12] + parked low
    adc  r10, r7                ; parked high + carry
    mul  r19, r9                ; dA[6]·dA[7] → L.M[13]
    movw r14, r0                ; park it
    add  r14, r10               ; L.M[13] + parked low
    adc  r15, r7                ; parked high + carry
    mul  r11, r11               ; dA[0]² → L.M[0]
    movw r10, r0                ; park it @r10=L.M[0]
    mul  r13, r13               ; dA[1]² → L.M[2]
    movw r12, r0                ; park it
    mul  r23, r23               ; dA[2]² → L.M[4]
    lsl  r26                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r27
    rol  r24
    adc  r0, r7                 ; low + carry
    add  r26, r11               ; L.M[1] + parked high @r26=L.M[1]
    adc  r27, r12               ; L.M[2] + parked low @r27=L.M[2]
    adc  r24, r13               ; L.M[3] + parked high @r24=L.M[3]
    adc  r0, r7                 ; + carry
    movw r12, r0                ; park it
    mul  r18, r18               ; dA[3]² → L.M[6]
    mov  r18, r0                ; park it
    mov  r23, r1
    mul  r22, r22               ; dA[4]² → L.M[8]
    lsl  r25                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r16
    rol  r17
    rol  r20
    adc  r0, r7                 ; low + carry
    add  r25, r12               ; L.M[4] + parked low @r25=L.M[4]
    adc  r16, r13               ; L.M[5] + parked high @r16=L.M[5]
    adc  r18, r17               ; L.M[6] + parked low @r18=L.M[6]
    adc  r20, r23               ; L.M[7] + parked high @r20=L.M[7]
    adc  r0, r7                 ; + carry
    movw r12, r0                ; park it
    mul  r6, r6                 ; dA[5]² → L.M[10]
    movw r22, r0                ; park it
    mul  r19, r19               ; dA[6]² → L.M[12]
    lsl  r21                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r2
    rol  r3
    rol  r31
    adc  r0, r7                 ; low + carry
    add  r21, r12               ; L.M[8] + parked low @r21=L.M[8]
    adc  r2, r13                ; L.M[9] + parked high @r2=L.M[9]
    adc  r3, r22                ; L.M[10] + parked low @r3=L.M[10]
    adc  r31, r23               ; L.M[11] + parked high @r31=L.M[11]
    adc  r0, r7                 ; + carry
    movw r22, r0                ; park it
    mul  r9, r9                 ; dA[7]² → L.M[14]
    clr  r6
    lsl  r30                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r14
    rol  r15
    rol  r6
    add  r30, r22               ; L.M[12] + parked low @r30=L.M[12]
    adc  r14, r23               ; L.M[13] + parked high @r14=L.M[13]
    adc  r15, r0                ; L.M[14] + low @r15=L.M[14]
    adc  r6, r1                 ; L.M[15] + high @r6=L.M[15]
mp256_sqr_karatsuba.L.combine:  ; L + H − M in the middle
    lds  r17, scratch.L+0       ; Z[0]
    sub  r17, r10               ; U − M
    lds  r11, scratch.L+1       ; Z[1]
    sbc  r11, r26               ; L.L[1] − L.M[1]
    lds  r13, scratch.L+2       ; Z[2]
    sbc  r13, r27               ; L.L[2] − L.M[2]
    lds  r26, scratch.L+3       ; Z[3]
    sbc  r26, r24               ; L.L[3] − L.M[3]
    lds  r24, scratch.L+4       ; Z[4]
    sbc  r24, r25               ; L.L[4] − L.M[4]
    lds  r27, scratch.L+5       ; Z[5]
    sbc  r27, r16               ; L.L[5] − L.M[5]
    lds  r12, scratch.L+6       ; Z[6]
    sbc  r12, r18               ; L.L[6] − L.M[6]
    lds  r10, scratch.L+7       ; Z[7]
    sbc  r10, r20               ; L.L[7] − L.M[7]
    mov  r18, r8                ; copy L.H′[0]
    sbc  r18, r21               ; L.H′[0] − L.M[8]
    mov  r9, r28                ; copy L.H′[1]
    sbc  r9, r2                 ; L.H′[1] − L.M[9]
    mov  r16, r29               ; copy L.H′[2]
    sbc  r16, r3                ; L.H′[2] − L.M[10]
    mov  r20, r4                ; copy L.H′[3]
    sbc  r20, r31               ; L.H′[3] − L.M[11]
    mov  r19, r5                ; copy L.H′[4]
    sbc  r19, r30               ; L.H′[4] − L.M[12]
    lds  r25, scratch.spill+4   ; L.H′[5]
    mov  r31, r25               ; copy L.H′[5]
    sbc  r31, r14               ; L.H′[5] − L.M[13]
    lds  r30, scratch.spill+5   ; L.H′[6]
    mov  r23, r30               ; copy L.H′[6]
    sbc  r23, r15               ; L.H′[6] − L.M[14]
    lds  r15, scratch.spill+6   ; L.H′[7]
    mov  r2, r15                ; copy L.H′[7]
    sbc  r2, r6                 ; L.H′[7] − L.M[15]
    sbc  r14, r14
    add  r17, r8                ; + H′, and the carries into its high half @r17=L[8] @r17=Z[8]
    sts  scratch.L+8, r17       ; Z[8]
    adc  r11, r28               ; + L.H′[1] @r11=L[9] @r11=Z[9]
    sts  scratch.L+9, r11       ; Z[9]
    adc  r13, r29               ; + L.H′[2] @r13=L[10] @r13=Z[10]
    sts  scratch.L+10, r13      ; Z[10]
    adc  r26, r4                ; + L.H′[3] @r26=L[11] @r26=Z[11]
    sts  scratch.L+11, r26      ; Z[11]
    adc  r24, r5                ; + L.H′[4] @r24=L[12] @r24=Z[12]
    sts  scratch.L+12, r24      ; Z[12]
    adc  r27, r25               ; + L.H′[5] @r27=L[13] @r27=Z[13]
    sts  scratch.L+13, r27      ; Z[13]
    adc  r12, r30               ; + L.H′[6] @r12=L[14] @r12=Z[14]
    sts  scratch.L+14, r12      ; Z[14]
    adc  r10, r15               ; + L.H′[7] @r10=L[15] @r10=Z[15]
    sts  scratch.L+15, r10      ; Z[15]
    lds  r10, scratch.spill+7   ; L.H′[8]
    adc  r18, r10               ; + L.H′[8] @r18=L[16]
    sts  scratch.L+16, r18      ; L[16]
    lds  r13, scratch.spill+8   ; L.H′[9]
    adc  r9, r13                ; + L.H′[9] @r9=L[17]
    sts  scratch.L+17, r9       ; L[17]
    lds  r30, scratch.spill+9   ; L.H′[10]
    adc  r16, r30               ; + L.H′[10] @r16=L[18]
    sts  scratch.L+18, r16      ; L[18]
    lds  r21, scratch.spill+10  ; L.H′[11]
    adc  r20, r21               ; + L.H′[11] @r20=L[19]
    sts  scratch.L+19, r20      ; L[19]
    lds  r27, scratch.spill+11  ; L.H′[12]
    adc  r19, r27               ; + L.H′[12] @r19=L[20]
    sts  scratch.L+20, r19      ; L[20]
    lds  r4, scratch.spill+12   ; L.H′[13]
    adc  r31, r4                ; + L.H′[13] @r31=L[21]
    sts  scratch.L+21, r31      ; L[21]
    lds  r17, scratch.spill+13  ; L.H′[14]
    adc  r23, r17               ; + L.H′[14] @r23=L[22]
    sts  scratch.L+22, r23      ; L[22]
    lds  r9, scratch.spill+14   ; L.H′[15]
    adc  r2, r9                 ; + L.H′[15] @r2=L[23]
    sts  scratch.L+23, r2       ; L[23]
    adc  r10, r14               ; L.H′[8] + mask @r10=L[24]
    sts  scratch.L+24, r10      ; L[24]
    adc  r13, r14               ; L.H′[9] + mask @r13=L[25]
    sts  scratch.L+25, r13      ; L[25]
    adc  r30, r14               ; L.H′[10] + mask @r30=L[26]
    sts  scratch.L+26, r30      ; L[26]
    adc  r21, r14               ; L.H′[11] + mask @r21=L[27]
    sts  scratch.L+27, r21      ; L[27]
    adc  r27, r14               ; L.H′[12] + mask @r27=L[28]
    sts  scratch.L+28, r27      ; L[28]
    adc  r4, r14                ; L.H′[13] + mask @r4=L[29]
    sts  scratch.L+29, r4       ; L[29]
    adc  r17, r14               ; L.H′[14] + mask @r17=L[30]
    sts  scratch.L+30, r17      ; L[30]
    adc  r9, r14                ; L.H′[15] + mask @r9=L[31]
    sts  scratch.L+31, r9       ; L[31]
mp256_sqr_karatsuba.H:          ; H = A[16..31]²
mp256_sqr_karatsuba.H.L:        ; L = A[16..23]²
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r27, Z+16              ; A[16]
    ldd  r23, Z+17              ; A[17]
    mul  r27, r23               ; A[16]·A[17] → H.L[1]
    movw r2, r0                 ; place it in two empty bytes
    ldd  r8, Z+19               ; A[19]
    mul  r27, r8                ; A[16]·A[19] → H.L[3]
    movw r4, r0                 ; place it in two empty bytes
    ldd  r9, Z+21               ; A[21]
    mul  r27, r9                ; A[16]·A[21] → H.L[5]
    movw r14, r0                ; place it in two empty bytes
    ldd  r16, Z+23              ; A[23]
    mul  r27, r16               ; A[16]·A[23] → H.L[7]
    movw r20, r0                ; place it in two empty bytes
    ldd  r22, Z+18              ; A[18]
    mul  r27, r22               ; A[16]·A[18] → H.L[2]
    add  r3, r0                 ; H.L[2] + low
    adc  r4, r1                 ; H.L[3] + high
    adc  r5, r7                 ; H.L[4] + carry
    ldd  r10, Z+20              ; A[20]
    mul  r27, r10               ; A[16]·A[20] → H.L[4]
    add  r5, r0                 ; H.L[4] + low
    adc  r14, r1                ; H.L[5] + high
    adc  r15, r7                ; H.L[6] + carry
    ldd  r17, Z+22              ; A[22]
    mul  r27, r17               ; A[16]·A[22] → H.L[6]
    add  r15, r0                ; H.L[6] + low
    adc  r20, r1                ; H.L[7] + high
    adc  r21, r7                ; H.L[8] + carry
    mul  r23, r10               ; A[17]·A[20] → H.L[5]
    movw r24, r0                ; park it
    mul  r23, r22               ; A[17]·A[18] → H.L[3]
    add  r4, r0                 ; H.L[3] + low
    adc  r5, r1                 ; H.L[4] + high
    adc  r14, r24               ; H.L[5] + parked low
    adc  r25, r7                ; parked high + carry
    mul  r23, r8                ; A[17]·A[19] → H.L[4]
    add  r5, r0                 ; H.L[4] + low
    adc  r14, r1                ; H.L[5] + high
    adc  r25, r7                ; parked high + carry
    mul  r23, r16               ; A[17]·A[23] → H.L[8]
    movw r12, r0                ; park it
    mul  r23, r9                ; A[17]·A[21] → H.L[6]
    add  r15, r0                ; H.L[6] + low
    adc  r20, r1                ; H.L[7] + high
    adc  r21, r12               ; H.L[8] + parked low
    adc  r13, r7                ; parked high + carry
    mul  r23, r17               ; A[17]·A[22] → H.L[7]
    add  r15, r25               ; H.L[6] + parked high
    adc  r20, r0                ; H.L[7] + low
    adc  r21, r1                ; H.L[8] + high
    adc  r13, r7                ; parked high + carry
    mul  r22, r16               ; A[18]·A[23] → H.L[9]
    movw r24, r0                ; park it
    mul  r22, r8                ; A[18]·A[19] → H.L[5]
    movw r18, r0                ; park it
    mul  r22, r9                ; A[18]·A[21] → H.L[7]
    add  r18, r14               ; H.L[5] + parked low
    adc  r19, r15               ; H.L[6] + parked high
    adc  r20, r0                ; H.L[7] + low
    adc  r21, r1                ; H.L[8] + high
    adc  r24, r13               ; H.L[9] + parked low
    adc  r25, r7                ; parked high + carry
    mul  r22, r10               ; A[18]·A[20] → H.L[6]
    movw r12, r0                ; park it
    mul  r22, r17               ; A[18]·A[22] → H.L[8]
    add  r19, r12               ; H.L[6] + parked low
    adc  r20, r13               ; H.L[7] + parked high
    adc  r21, r0                ; H.L[8] + low
    adc  r24, r1                ; H.L[9] + high
    adc  r25, r7                ; parked high + carry
    mul  r8, r16                ; A[19]·A[23] → H.L[10]
    movw r28, r0                ; park it
    mul  r8, r10                ; A[19]·A[20] → H.L[7]
    movw r14, r0                ; park it
    mul  r8, r17                ; A[19]·A[22] → H.L[9]
    add  r20, r14               ; H.L[7] + parked low
    adc  r21, r15               ; H.L[8] + parked high
    adc  r24, r0                ; H.L[9] + low
    adc  r25, r1                ; H.L[10] + high
    adc  r29, r7                ; parked high + carry
    mul  r8, r9                 ; A[19]·A[21] → H.L[8]
    add  r21, r0                ; H.L[8] + low
    adc  r24, r1                ; H.L[9] + high
    adc  r25, r28               ; H.L[10] + parked low
    adc  r29, r7                ; parked high + carry
    mul  r10, r16               ; A[20]·A[23] → H.L[11]
    movw r14, r0                ; park it
    mul  r10, r9                ; A[20]·A[21] → H.L[9]
    add  r24, r0                ; H.L[9] + low
    adc  r25, r1                ; H.L[10] + high
    adc  r14, r29               ; H.L[11] + parked low
    adc  r15, r7                ; parked high + carry
    mul  r10, r17               ; A[20]·A[22] → H.L[10]
    add  r25, r0                ; H.L[10] + low
    adc  r14, r1                ; H.L[11] + high
    adc  r15, r7                ; parked high + carry
    mul  r9, r16                ; A[21]·A[23] → H.L[12]
    movw r28, r0                ; park it
    mul  r9, r17                ; A[21]·A[22] → H.L[11]
    add  r14, r0                ; H.L[11] + low
    adc  r15, r1                ; H.L[12] + high
    adc  r29, r7                ; parked high + carry
    add  r28, r15               ; H.L[12] + parked low
    adc  r29, r7                ; parked high + carry
    mul  r17, r16               ; A[22]·A[23] → H.L[13]
    mov  r26, r0                ; park it
    mov  r15, r1
    add  r29, r26               ; H.L[13] + parked low
    adc  r15, r7                ; parked high + carry
    mul  r27, r27               ; A[16]² → H.L[0]
    movw r12, r0                ; park it @r12=H.L[0] @r12=H[0]
    sts  scratch.H+0, r12       ; H[0]
    mul  r23, r23               ; A[17]² → H.L[2]
    movw r26, r0                ; park it
    mul  r22, r22               ; A[18]² → H.L[4]
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r4
    adc  r0, r7                 ; low + carry
    add  r2, r13                ; H.L[1] + parked high @r2=H.L[1] @r2=H[1]
    sts  scratch.H+1, r2        ; H[1]
    adc  r3, r26                ; H.L[2] + parked low @r3=H.L[2] @r3=H[2]
    sts  scratch.H+2, r3        ; H[2]
    adc  r4, r27                ; H.L[3] + parked high @r4=H.L[3] @r4=H[3]
    sts  scratch.H+3, r4        ; H[3]
    adc  r0, r7                 ; + carry
    movw r26, r0                ; park it
    mul  r8, r8                 ; A[19]² → H.L[6]
    movw r2, r0                 ; park it
    mul  r10, r10               ; A[20]² → H.L[8]
    lsl  r5                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r18
    rol  r19
    rol  r20
    adc  r0, r7                 ; low + carry
    add  r5, r26                ; H.L[4] + parked low @r5=H.L[4] @r5=H[4]
    sts  scratch.H+4, r5        ; H[4]
    adc  r18, r27               ; H.L[5] + parked high @r18=H.L[5] @r18=H[5]
    sts  scratch.H+5, r18       ; H[5]
    adc  r19, r2                ; H.L[6] + parked low @r19=H.L[6] @r19=H[6]
    sts  scratch.H+6, r19       ; H[6]
    adc  r20, r3                ; H.L[7] + parked high @r20=H.L[7] @r20=H[7]
    sts  scratch.H+7, r20       ; H[7]
    adc  r0, r7                 ; + carry
    movw r10, r0                ; park it
    mul  r9, r9                 ; A[21]² → H.L[10]
    movw r12, r0                ; park it
    mul  r17, r17               ; A[22]² → H.L[12]
    lsl  r21                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r24
    rol  r25
    rol  r14
    adc  r0, r7                 ; low + carry
    add  r21, r10               ; H.L[8] + parked low @r21=H.L[8]
    adc  r24, r11               ; H.L[9] + parked high @r24=H.L[9]
    adc  r25, r12               ; H.L[10] + parked low @r25=H.L[10]
    adc  r14, r13               ; H.L[11] + parked high @r14=H.L[11]
    adc  r0, r7                 ; + carry
    movw r8, r0                 ; park it
    mul  r16, r16               ; A[23]² → H.L[14]
    clr  r17
    lsl  r28                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r29
    rol  r15
    rol  r17
    add  r28, r8                ; H.L[12] + parked low @r28=H.L[12]
    adc  r29, r9                ; H.L[13] + parked high @r29=H.L[13]
    adc  r15, r0                ; H.L[14] + low @r15=H.L[14]
    adc  r17, r1                ; H.L[15] + high @r17=H.L[15]
mp256_sqr_karatsuba.H.H:        ; H′ = A[24..31]² + high half of L
    ldd  r9, Z+24               ; A[24]
    ldd  r20, Z+25              ; A[25]
    mul  r9, r20                ; A[24]·A[25] → H.H[1]
    movw r26, r0                ; place it in two empty bytes
    ldd  r13, Z+27              ; A[27]
    mul  r9, r13                ; A[24]·A[27] → H.H[3]
    movw r2, r0                 ; place it in two empty bytes
    ldd  r5, Z+29               ; A[29]
    mul  r9, r5                 ; A[24]·A[29] → H.H[5]
    movw r18, r0                ; place it in two empty bytes
    ldd  r8, Z+31               ; A[31]
    mul  r9, r8                 ; A[24]·A[31] → H.H[7]
    movw r10, r0                ; place it in two empty bytes
    ldd  r4, Z+26               ; A[26]
    mul  r9, r4                 ; A[24]·A[26] → H.H[2]
    add  r27, r0                ; H.H[2] + low
    adc  r2, r1                 ; H.H[3] + high
    adc  r3, r7                 ; H.H[4] + carry
    ldd  r6, Z+28               ; A[28]
    mul  r9, r6                 ; A[24]·A[28] → H.H[4]
    add  r3, r0                 ; H.H[4] + low
    adc  r18, r1                ; H.H[5] + high
    adc  r19, r7                ; H.H[6] + carry
    ldd  r30, Z+30              ; A[30]
    mul  r9, r30                ; A[24]·A[30] → H.H[6]
    add  r19, r0                ; H.H[6] + low
    adc  r10, r1                ; H.H[7] + high
    adc  r11, r7                ; H.H[8] + carry
    mul  r20, r6                ; A[25]·A[28] → H.H[5]
    mov  r16, r0                ; park it
    mov  r22, r1
    mul  r20, r4                ; A[25]·A[26] → H.H[3]
    add  r2, r0                 ; H.H[3] + low
    adc  r3, r1                 ; H.H[4] + high
    adc  r16, r18               ; H.H[5] + parked low
    adc  r22, r7                ; parked high + carry
    mul  r20, r13               ; A[25]·A[27] → H.H[4]
    add  r3, r0                 ; H.H[4] + low
    adc  r16, r1                ; H.H[5] + high
    adc  r22, r7                ; parked high + carry
    mul  r20, r8                ; A[25]·A[31] → H.H[8]
    mov  r31, r0                ; park it
    mov  r23, r1
    mul  r20, r5                ; A[25]·A[29] → H.H[6]
    add  r19, r0                ; H.H[6] + low
    adc  r10, r1                ; H.H[7] + high
    adc  r11, r31               ; H.H[8] + parked low
    adc  r23, r7                ; parked high + carry
    mul  r20, r30               ; A[25]·A[30] → H.H[7]
    add  r22, r19               ; H.H[6] + parked high
    adc  r10, r0                ; H.H[7] + low
    adc  r11, r1                ; H.H[8] + high
    adc  r23, r7                ; parked high + carry
    mul  r4, r8                 ; A[26]·A[31] → H.H[9]
    mov  r12, r0                ; park it
    mov  r31, r1
    mul  r4, r13                ; A[26]·A[27] → H.H[5]
    movw r18, r0                ; park it
    mul  r4, r5                 ; A[26]·A[29] → H.H[7]
    add  r16, r18               ; H.H[5] + parked low
    adc  r19, r22               ; H.H[6] + parked high
    adc  r10, r0                ; H.H[7] + low
    adc  r11, r1                ; H.H[8] + high
    adc  r12, r23               ; H.H[9] + parked low
    adc  r31, r7                ; parked high + carry
    mul  r4, r6                 ; A[26]·A[28] → H.H[6]
    movw r22, r0                ; park it
    mul  r4, r30                ; A[26]·A[30] → H.H[8]
    add  r19, r22               ; H.H[6] + parked low
    sts  scratch.spill+4, r19   ; H.H[6]
    adc  r10, r23               ; H.H[7] + parked high
    adc  r11, r0                ; H.H[8] + low
    adc  r12, r1                ; H.H[9] + high
    adc  r31, r7                ; parked high + carry
    mul  r13, r8                ; A[27]·A[31] → H.H[10]
    movw r18, r0                ; park it
    mul  r13, r6                ; A[27]·A[28] → H.H[7]
    movw r22, r0                ; park it
    mul  r13, r30               ; A[27]·A[30] → H.H[9]
    add  r10, r22               ; H.H[7] + parked low
    adc  r11, r23               ; H.H[8] + parked high
    adc  r12, r0                ; H.H[9] + low
    adc  r31, r1                ; H.H[10] + high
    adc  r19, r7                ; parked high + carry
    mul  r13, r5                ; A[27]·A[29] → H.H[8]
    add  r11, r0                ; H.H[8] + low
    adc  r12, r1                ; H.H[9] + high
    adc  r31, r18               ; H.H[10] + parked low
    adc  r19, r7                ; parked high + carry
    mul  r6, r8                 ; A[28]·A[31] → H.H[11]
    movw r22, r0                ; park it
    mul  r6, r5                 ; A[28]·A[29] → H.H[9]
    add  r12, r0                ; H.H[9] + low
    adc  r31, r1                ; H.H[10] + high
    adc  r22, r19               ; H.H[11] + parked low
    adc  r23, r7                ; parked high + carry
    mul  r6, r30                ; A[28]·A[30] → H.H[10]
    add  r31, r0                ; H.H[10] + low
    adc  r22, r1                ; H.H[11] + high
    adc  r23, r7                ; parked high + carry
    mul  r5, r8                 ; A[29]·A[31] → H.H[12]
    movw r18, r0                ; park it
    mul  r5, r30                ; A[29]·A[30] → H.H[11]
    add  r22, r0                ; H.H[11] + low
    adc  r23, r1                ; H.H[12] + high
    adc  r19, r7                ; parked high + carry
    add  r23, r18               ; H.H[12] + parked low
    adc  r19, r7                ; parked high + carry
    mul  r30, r8                ; A[30]·A[31] → H.H[13]
    mov  r30, r0                ; park it
    mov  r18, r1
    add  r19, r30               ; H.H[13] + parked low
    adc  r18, r7                ; parked high + carry
    mul  r9, r9                 ; A[24]² → H.H[0]
    movw r8, r0                 ; park it
    mul  r20, r20               ; A[25]² → H.H[2]
    mov  r20, r0                ; park it
    mov  r30, r1
    mul  r4, r4                 ; A[26]² → H.H[4]
    add  r8, r21                ; parked low + H.L[8] @r8=H.H′[0]
    adc  r9, r24                ; parked high + H.L[9]
    adc  r20, r25               ; parked low + H.L[10]
    adc  r30, r14               ; parked high + H.L[11]
    adc  r0, r7                 ; low + carry
    lsl  r26                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r27
    rol  r2
    adc  r0, r7                 ; + carry
    add  r26, r9                ; @r26=H.H′[1]
    adc  r27, r20               ; @r27=H.H′[2]
    adc  r2, r30                ; @r2=H.H′[3]
    adc  r0, r7                 ; + carry
    movw r20, r0                ; park it
    mul  r13, r13               ; A[27]² → H.H[6]
    movw r24, r0                ; park it
    mul  r6, r6                 ; A[28]² → H.H[8]
    add  r20, r28               ; parked low + H.L[12]
    adc  r21, r29               ; parked high + H.L[13]
    adc  r24, r15               ; parked low + H.L[14]
    adc  r25, r17               ; parked high + H.L[15]
    adc  r0, r7                 ; low + carry
    lsl  r3                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r16
    lds  r29, scratch.spill+4   ; H.H[6]
    rol  r29
    rol  r10
    adc  r0, r7                 ; + carry
    add  r3, r20                ; @r3=H.H′[4]
    adc  r21, r16               ; @r21=H.H′[5]
    sts  scratch.spill+4, r21   ; H.H′[5]
    adc  r29, r24               ; @r29=H.H′[6]
    sts  scratch.spill+5, r29   ; H.H′[6]
    adc  r10, r25               ; @r10=H.H′[7]
    sts  scratch.spill+6, r10   ; H.H′[7]
    adc  r0, r7                 ; + carry
    movw r28, r0                ; park it
    mul  r5, r5                 ; A[29]² → H.H[10]
    movw r14, r0                ; park it
    mov  r21, r31               ; H.H[10]
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r25, Z+30              ; A[30]
    mul  r25, r25               ; A[30]² → H.H[12]
    lsl  r11                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r12
    rol  r21
    rol  r22
    adc  r0, r7                 ; low + carry
    add  r11, r28               ; H.H[8] + parked low @r11=H.H′[8]
    sts  scratch.spill+7, r11   ; H.H′[8]
    adc  r12, r29               ; H.H[9] + parked high @r12=H.H′[9]
    sts  scratch.spill+8, r12   ; H.H′[9]
    adc  r21, r14               ; H.H[10] + parked low @r21=H.H′[10]
    sts  scratch.spill+9, r21   ; H.H′[10]
    adc  r22, r15               ; H.H[11] + parked high @r22=H.H′[11]
    sts  scratch.spill+10, r22  ; H.H′[11]
    adc  r0, r7                 ; + carry
    movw r10, r0                ; park it
    ldd  r28, Z+31              ; A[31]
    mul  r28, r28               ; A[31]² → H.H[14]
    clr  r17
    lsl  r23                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r19
    rol  r18
    rol  r17
    add  r23, r10               ; H.H[12] + parked low @r23=H.H′[12]
    sts  scratch.spill+11, r23  ; H.H′[12]
    adc  r19, r11               ; H.H[13] + parked high @r19=H.H′[13]
    sts  scratch.spill+12, r19  ; H.H′[13]
    adc  r18, r0                ; H.H[14] + low @r18=H.H′[14]
    sts  scratch.spill+13, r18  ; H.H′[14]
    adc  r17, r1                ; H.H[15] + high @r17=H.H′[15]
    sts  scratch.spill+14, r17  ; H.H′[15]
mp256_sqr_karatsuba.H.differences: ; |low half − high half|
    ldd  r16, Z+16              ; A[16]
    ldd  r23, Z+24              ; A[24]
    sub  r16, r23               ; A[16] − A[24]
    ldd  r17, Z+17              ; A[17]
    ldd  r24, Z+25              ; A[25]
    sbc  r17, r24               ; A[17] − A[25]
    ldd  r19, Z+18              ; A[18]
    sbc  r19, r4                ; A[18] − A[26]
    ldd  r18, Z+19              ; A[19]
    sbc  r18, r13               ; A[19] − A[27]
    ldd  r11, Z+20              ; A[20]
    sbc  r11, r6                ; A[20] − A[28]
    ldd  r6, Z+21               ; A[21]
    sbc  r6, r5                 ; A[21] − A[29]
    ldd  r9, Z+22               ; A[22]
    sbc  r9, r25                ; A[22] − A[30]
    ldd  r10, Z+23              ; A[23]
    sbc  r10, r28               ; A[23] − A[31]
    sbc  r30, r30               ; FF if that was negative
    eor  r16, r30               ; if so, negate: flip the bits and subtract −1
    sub  r16, r30               ; − mask
    eor  r17, r30               ; ⊕ mask
    sbc  r17, r30               ; − mask
    eor  r19, r30               ; ⊕ mask
    sbc  r19, r30               ; − mask
    eor  r18, r30               ; ⊕ mask
    sbc  r18, r30               ; − mask
    eor  r11, r30               ; ⊕ mask
    sbc  r11, r30               ; − mask
    eor  r6, r30                ; ⊕ mask
    sbc  r6, r30                ; − mask
    eor  r9, r30                ; ⊕ mask
    sbc  r9, r30                ; − mask
    eor  r10, r30               ; ⊕ mask
    sbc  r10, r30               ; − mask
mp256_sqr_karatsuba.H.M:        ; M = dA[0..7]²
    mul  r16, r17               ; dA[0]·dA[1] → H.M[1]
    movw r30, r0                ; place it in two empty bytes
    mul  r16, r18               ; dA[0]·dA[3] → H.M[3]
    movw r20, r0                ; place it in two empty bytes
    mul  r16, r6                ; dA[0]·dA[5] → H.M[5]
    movw r28, r0                ; place it in two empty bytes
    mul  r16, r10               ; dA[0]·dA[7] → H.M[7]
    movw r12, r0                ; place it in two empty bytes
    mul  r16, r19               ; dA[0]·dA[2] → H.M[2]
    add  r31, r0                ; H.M[2] + low
    adc  r20, r1                ; H.M[3] + high
    adc  r21, r7                ; H.M[4] + carry
    mul  r16, r11               ; dA[0]·dA[4] → H.M[4]
    add  r21, r0                ; H.M[4] + low
    adc  r28, r1                ; H.M[5] + high
    adc  r29, r7                ; H.M[6] + carry
    mul  r16, r9                ; dA[0]·dA[6] → H.M[6]
    add  r29, r0                ; H.M[6] + low
    adc  r12, r1                ; H.M[7] + high
    adc  r13, r7                ; H.M[8] + carry
    mul  r17, r11               ; dA[1]·dA[4] → H.M[5]
    movw r4, r0                 ; park it
    mul  r17, r19               ; dA[1]·dA[2] → H.M[3]
    add  r20, r0                ; H.M[3] + low
    adc  r21, r1                ; H.M[4] + high
    adc  r28, r4                ; H.M[5] + parked low
    adc  r5, r7                 ; parked high + carry
    mul  r17, r18               ; dA[1]·dA[3] → H.M[4]
    add  r21, r0                ; H.M[4] + low
    adc  r28, r1                ; H.M[5] + high
    adc  r5, r7                 ; parked high + carry
    mul  r17, r10               ; dA[1]·dA[7] → H.M[8]
    movw r24, r0                ; park it
    mul  r17, r6                ; dA[1]·dA[5] → H.M[6]
    add  r29, r0                ; H.M[6] + low
    adc  r12, r1                ; H.M[7] + high
    adc  r13, r24               ; H.M[8] + parked low
    adc  r25, r7                ; parked high + carry
    mul  r17, r9                ; dA[1]·dA[6] → H.M[7]
    add  r29, r5                ; H.M[6] + parked high
    adc  r12, r0                ; H.M[7] + low
    adc  r13, r1                ; H.M[8] + high
    adc  r25, r7                ; parked high + carry
    mul  r19, r10               ; dA[2]·dA[7] → H.M[9]
    movw r14, r0                ; park it
    mul  r19, r18               ; dA[2]·dA[3] → H.M[5]
    movw r4, r0                 ; park it
    mul  r19, r6                ; dA[2]·dA[5] → H.M[7]
    add  r28, r4                ; H.M[5] + parked low
    adc  r29, r5                ; H.M[6] + parked high
    adc  r12, r0                ; H.M[7] + low
    adc  r13, r1                ; H.M[8] + high
    adc  r14, r25               ; H.M[9] + parked low
    adc  r15, r7                ; parked high + carry
    mul  r19, r11               ; dA[2]·dA[4] → H.M[6]
    movw r4, r0                 ; park it
    mul  r19, r9                ; dA[2]·dA[6] → H.M[8]
    add  r29, r4                ; H.M[6] + parked low
    adc  r12, r5                ; H.M[7] + parked high
    adc  r13, r0                ; H.M[8] + low
    adc  r14, r1                ; H.M[9] + high
    adc  r15, r7                ; parked high + carry
    mul  r18, r10               ; dA[3]·dA[7] → H.M[10]
    movw r22, r0                ; park it
    mul  r18, r11               ; dA[3]·dA[4] → H.M[7]
    movw r24, r0                ; park it
    mul  r18, r9                ; dA[3]·dA[6] → H.M[9]
    add  r12, r24               ; H.M[7] + parked low
    adc  r13, r25               ; H.M[8] + parked high
    adc  r14, r0                ; H.M[9] + low
    adc  r15, r1                ; H.M[10] + high
    adc  r23, r7                ; parked high + carry
    mul  r18, r6                ; dA[3]·dA[5] → H.M[8]
    add  r13, r0                ; H.M[8] + low
    adc  r14, r1                ; H.M[9] + high
    adc  r15, r22               ; H.M[10] + parked low
    adc  r23, r7                ; parked high + carry
    mul  r11, r10               ; dA[4]·dA[7] → H.M[11]
    movw r4, r0                 ; park it
    mul  r11, r6                ; dA[4]·dA[5] → H.M[9]
    add  r14, r0                ; H.M[9] + low
    adc  r15, r1                ; H.M[10] + high
    adc  r4, r23                ; H.M[11] + parked low
    adc  r5, r7                 ; parked high + carry
    mul  r11, r9                ; dA[4]·dA[6] → H.M[10]
    add  r15, r0                ; H.M[10] + low
    adc  r4, r1                 ; H.M[11] + high
    adc  r5, r7                 ; parked high + carry
    mul  r6, r10                ; dA[5]·dA[7] → H.M[12]
    movw r24, r0                ; park it
    mul  r6, r9                 ; dA[5]·dA[6] → H.M[11]
    add  r4, r0                 ; H.M[11] + low
    adc  r5, r1                 ; H.M[12] + high
    adc  r25, r7                ; parked high + carry
    add  r5, r24                ; H.M[12] + parked low
    adc  r25, r7                ; parked high + carry
    mul  r9, r10                ; dA[6]·dA[7] → H.M[13]
    movw r22, r0                ; park it
    add  r22, r25               ; H.M[13] + parked low
    adc  r23, r7                ; parked high + carry
    mul  r16, r16               ; dA[0]² → H.M[0]
    movw r24, r0                ; park it @r24=H.M[0]
    mul  r17, r17               ; dA[1]² → H.M[2]
    movw r16, r0                ; park it
    mul  r19, r19               ; dA[2]² → H.M[4]
    lsl  r30                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r31
    rol  r20
    adc  r0, r7                 ; low + carry
    add  r30, r25               ; H.M[1] + parked high @r30=H.M[1]
    adc  r31, r16               ; H.M[2] + parked low @r31=H.M[2]
    adc  r20, r17               ; H.M[3] + parked high @r20=H.M[3]
    adc  r0, r7                 ; + carry
    movw r16, r0                ; park it
    mul  r18, r18               ; dA[3]² → H.M[6]
    movw r18, r0                ; park it
    mul  r11, r11               ; dA[4]² → H.M[8]
    lsl  r21                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r28
    rol  r29
    rol  r12
    adc  r0, r7                 ; low + carry
    add  r21, r16               ; H.M[4] + parked low @r21=H.M[4]
    adc  r28, r17               ; H.M[5] + parked high @r28=H.M[5]
    adc  r29, r18               ; H.M[6] + parked low @r29=H.M[6]
    adc  r12, r19               ; H.M[7] + parked high @r12=H.M[7]
    adc  r0, r7                 ; + carry
    movw r18, r0                ; park it
    mul  r6, r6                 ; dA[5]² → H.M[10]
    movw r16, r0                ; park it
    mul  r9, r9                 ; dA[6]² → H.M[12]
    lsl  r13                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r14
    rol  r15
    rol  r4
    adc  r0, r7                 ; low + carry
    add  r13, r18               ; H.M[8] + parked low @r13=H.M[8]
    adc  r14, r19               ; H.M[9] + parked high @r14=H.M[9]
    adc  r15, r16               ; H.M[10] + parked low @r15=H.M[10]
    adc  r4, r17                ; H.M[11] + parked high @r4=H.M[11]
    adc  r0, r7                 ; + carry
    movw r16, r0                ; park it
    mul  r10, r10               ; dA[7]² → H.M[14]
    clr  r9
    lsl  r5                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r22
    rol  r23
    rol  r9
    add  r5, r16                ; H.M[12] + parked low @r5=H.M[12]
    adc  r22, r17               ; H.M[13] + parked high @r22=H.M[13]
    adc  r23, r0                ; H.M[14] + low @r23=H.M[14]
    adc  r9, r1                 ; H.M[15] + high @r9=H.M[15]
mp256_sqr_karatsuba.H.combine:  ; L + H − M in the middle
    lds  r16, scratch.H+0       ; H[0]
    sub  r16, r24               ; U − M
    lds  r24, scratch.H+1       ; H[1]
    sbc  r24, r30               ; H.L[1] − H.M[1]
    lds  r30, scratch.H+2       ; H[2]
    sbc  r30, r31               ; H.L[2] − H.M[2]
    lds  r6, scratch.H+3        ; H[3]
    sbc  r6, r20                ; H.L[3] − H.M[3]
    lds  r31, scratch.H+4       ; H[4]
    sbc  r31, r21               ; H.L[4] − H.M[4]
    lds  r21, scratch.H+5       ; H[5]
    sbc  r21, r28               ; H.L[5] − H.M[5]
    lds  r0, scratch.H+6        ; H[6]
    sbc  r0, r29                ; H.L[6] − H.M[6]
    lds  r20, scratch.H+7       ; H[7]
    sbc  r20, r12               ; H.L[7] − H.M[7]
    mov  r10, r8                ; copy H.H′[0]
    sbc  r10, r13               ; H.H′[0] − H.M[8]
    mov  r13, r26               ; copy H.H′[1]
    sbc  r13, r14               ; H.H′[1] − H.M[9]
    mov  r28, r27               ; copy H.H′[2]
    sbc  r28, r15               ; H.H′[2] − H.M[10]
    mov  r14, r2                ; copy H.H′[3]
    sbc  r14, r4                ; H.H′[3] − H.M[11]
    mov  r4, r3                 ; copy H.H′[4]
    sbc  r4, r5                 ; H.H′[4] − H.M[12]
    lds  r29, scratch.spill+4   ; H.H′[5]
    mov  r12, r29               ; copy H.H′[5]
    sbc  r12, r22               ; H.H′[5] − H.M[13]
    lds  r22, scratch.spill+5   ; H.H′[6]
    mov  r18, r22               ; copy H.H′[6]
    sbc  r18, r23               ; H.H′[6] − H.M[14]
    lds  r15, scratch.spill+6   ; H.H′[7]
    mov  r23, r15               ; copy H.H′[7]
    sbc  r23, r9                ; H.H′[7] − H.M[15]
    sbc  r25, r25
    add  r16, r8                ; + H′, and the carries into its high half @r16=H[8]
    adc  r24, r26               ; + H.H′[1] @r24=H[9]
    adc  r30, r27               ; + H.H′[2] @r30=H[10]
    adc  r6, r2                 ; + H.H′[3] @r6=H[11]
    adc  r31, r3                ; + H.H′[4] @r31=H[12]
    adc  r21, r29               ; + H.H′[5] @r21=H[13]
    adc  r0, r22                ; + H.H′[6] @r0=H[14]
    adc  r20, r15               ; + H.H′[7] @r20=H[15]
    lds  r3, scratch.spill+7    ; H.H′[8]
    adc  r10, r3                ; + H.H′[8] @r10=H[16]
    lds  r9, scratch.spill+8    ; H.H′[9]
    adc  r13, r9                ; + H.H′[9] @r13=H[17]
    lds  r15, scratch.spill+9   ; H.H′[10]
    adc  r28, r15               ; + H.H′[10] @r28=H[18]
    lds  r22, scratch.spill+10  ; H.H′[11]
    adc  r14, r22               ; + H.H′[11] @r14=H[19]
    lds  r5, scratch.spill+11   ; H.H′[12]
    adc  r4, r5                 ; + H.H′[12] @r4=H[20]
    lds  r19, scratch.spill+12  ; H.H′[13]
    adc  r12, r19               ; + H.H′[13] @r12=H[21]
    lds  r8, scratch.spill+13   ; H.H′[14]
    adc  r18, r8                ; + H.H′[14] @r18=H[22]
    lds  r26, scratch.spill+14  ; H.H′[15]
    adc  r23, r26               ; + H.H′[15] @r23=H[23]
    adc  r3, r25                ; H.H′[8] + mask @r3=H[24]
    adc  r9, r25                ; H.H′[9] + mask @r9=H[25]
    adc  r15, r25               ; H.H′[10] + mask @r15=H[26]
    adc  r22, r25               ; H.H′[11] + mask @r22=H[27]
    adc  r5, r25                ; H.H′[12] + mask @r5=H[28]
    adc  r19, r25               ; H.H′[13] + mask @r19=H[29]
    adc  r8, r25                ; H.H′[14] + mask @r8=H[30]
    adc  r26, r25               ; H.H′[15] + mask @r26=H[31]
mp256_sqr_karatsuba.merge:      ; H′ = H + high half of L
    lds  r17, scratch.H+0       ; H[0]
    lds  r27, scratch.L+16      ; L[16]
    add  r17, r27               ; H[0] + L[16]
    sts  scratch.spill+4, r17   ; H′[0]
    lds  r27, scratch.H+1       ; H[1]
    lds  r25, scratch.L+17      ; L[17]
    adc  r27, r25               ; H[1] + L[17]
    sts  scratch.spill+5, r27   ; H′[1]
    lds  r25, scratch.H+2       ; H[2]
    lds  r2, scratch.L+18       ; L[18]
    adc  r25, r2                ; H[2] + L[18]
    sts  scratch.spill+6, r25   ; H′[2]
    lds  r1, scratch.H+3        ; H[3]
    lds  r29, scratch.L+19      ; L[19]
    adc  r1, r29                ; H[3] + L[19]
    sts  scratch.spill+7, r1    ; H′[3]
    lds  r29, scratch.H+4       ; H[4]
    lds  r11, scratch.L+20      ; L[20]
    adc  r29, r11               ; H[4] + L[20]
    sts  scratch.spill+8, r29   ; H′[4]
    lds  r11, scratch.H+5       ; H[5]
    lds  r2, scratch.L+21       ; L[21]
    adc  r11, r2                ; H[5] + L[21]
    sts  scratch.spill+9, r11   ; H′[5]
    lds  r2, scratch.H+6        ; H[6]
    lds  r11, scratch.L+22      ; L[22]
    adc  r2, r11                ; H[6] + L[22]
    sts  scratch.spill+10, r2   ; H′[6]
    lds  r25, scratch.H+7       ; H[7]
    lds  r2, scratch.L+23       ; L[23]
    adc  r25, r2                ; H[7] + L[23]
    sts  scratch.spill+11, r25  ; H′[7]
    lds  r2, scratch.L+24       ; L[24]
    adc  r16, r2                ; H[8] + L[24]
    sts  scratch.spill+12, r16  ; H′[8]
    lds  r27, scratch.L+25      ; L[25]
    adc  r24, r27               ; H[9] + L[25]
    sts  scratch.spill+13, r24  ; H′[9]
    lds  r27, scratch.L+26      ; L[26]
    adc  r30, r27               ; H[10] + L[26]
    sts  scratch.spill+14, r30  ; H′[10]
    lds  r17, scratch.L+27      ; L[27]
    adc  r6, r17                ; H[11] + L[27]
    sts  scratch.spill+15, r6   ; H′[11]
    lds  r17, scratch.L+28      ; L[28]
    adc  r31, r17               ; H[12] + L[28]
    sts  scratch.spill+16, r31  ; H′[12]
    lds  r17, scratch.L+29      ; L[29]
    adc  r21, r17               ; H[13] + L[29]
    sts  scratch.spill+17, r21  ; H′[13]
    lds  r11, scratch.L+30      ; L[30]
    adc  r0, r11                ; H[14] + L[30]
    sts  scratch.spill+18, r0   ; H′[14]
    lds  r11, scratch.L+31      ; L[31]
    adc  r20, r11               ; H[15] + L[31]
    sts  scratch.spill+19, r20  ; H′[15]
    adc  r10, r7                ; H[16] + carry
    sts  scratch.spill+20, r10  ; H′[16]
    adc  r13, r7                ; H[17] + carry
    sts  scratch.spill+21, r13  ; H′[17]
    adc  r28, r7                ; H[18] + carry
    sts  scratch.spill+22, r28  ; H′[18]
    adc  r14, r7                ; H[19] + carry
    sts  scratch.spill+23, r14  ; H′[19]
    adc  r4, r7                 ; H[20] + carry
    sts  scratch.spill+24, r4   ; H′[20]
    adc  r12, r7                ; H[21] + carry
    sts  scratch.spill+25, r12  ; H′[21]
    adc  r18, r7                ; H[22] + carry
    sts  scratch.spill+26, r18  ; H′[22]
    adc  r23, r7                ; H[23] + carry
    sts  scratch.spill+27, r23  ; H′[23]
    adc  r3, r7                 ; H[24] + carry
    sts  scratch.spill+28, r3   ; H′[24]
    adc  r9, r7                 ; H[25] + carry
    sts  scratch.spill+29, r9   ; H′[25]
    adc  r15, r7                ; H[26] + carry
    sts  scratch.spill+30, r15  ; H′[26]
    adc  r22, r7                ; H[27] + carry
    sts  scratch.spill+31, r22  ; H′[27]
    adc  r5, r7                 ; H[28] + carry
    sts  scratch.spill+32, r5   ; H′[28]
    adc  r19, r7                ; H[29] + carry
    sts  scratch.spill+33, r19  ; H′[29]
    adc  r8, r7                 ; H[30] + carry
    sts  scratch.spill+34, r8   ; H′[30]
    adc  r26, r7                ; H[31] + carry
    sts  scratch.spill+35, r26  ; H′[31]
mp256_sqr_karatsuba.differences: ; |low half − high half|
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r9, Z+0                ; A[0]
    ldd  r21, Z+16              ; A[16]
    sub  r9, r21                ; A[0] − A[16]
    ldd  r5, Z+1                ; A[1]
    ldd  r22, Z+17              ; A[17]
    sbc  r5, r22                ; A[1] − A[17]
    ldd  r19, Z+2               ; A[2]
    ldd  r2, Z+18               ; A[18]
    sbc  r19, r2                ; A[2] − A[18]
    ldd  r4, Z+3                ; A[3]
    ldd  r18, Z+19              ; A[19]
    sbc  r4, r18                ; A[3] − A[19]
    ldd  r20, Z+4               ; A[4]
    ldd  r15, Z+20              ; A[20]
    sbc  r20, r15               ; A[4] − A[20]
    ldd  r26, Z+5               ; A[5]
    ldd  r17, Z+21              ; A[21]
    sbc  r26, r17               ; A[5] − A[21]
    ldd  r18, Z+6               ; A[6]
    ldd  r11, Z+22              ; A[22]
    sbc  r18, r11               ; A[6] − A[22]
    ldd  r27, Z+7               ; A[7]
    ldd  r23, Z+23              ; A[23]
    sbc  r27, r23               ; A[7] − A[23]
    ldd  r17, Z+8               ; A[8]
    ldd  r29, Z+24              ; A[24]
    sbc  r17, r29               ; A[8] − A[24]
    ldd  r16, Z+9               ; A[9]
    ldd  r21, Z+25              ; A[25]
    sbc  r16, r21               ; A[9] − A[25]
    ldd  r13, Z+10              ; A[10]
    ldd  r29, Z+26              ; A[26]
    sbc  r13, r29               ; A[10] − A[26]
    ldd  r21, Z+11              ; A[11]
    ldd  r15, Z+27              ; A[27]
    sbc  r21, r15               ; A[11] − A[27]
    ldd  r15, Z+12              ; A[12]
    ldd  r12, Z+28              ; A[28]
    sbc  r15, r12               ; A[12] − A[28]
    ldd  r6, Z+13               ; A[13]
    ldd  r12, Z+29              ; A[29]
    sbc  r6, r12                ; A[13] − A[29]
    ldd  r28, Z+14              ; A[14]
    ldd  r8, Z+30               ; A[30]
    sbc  r28, r8                ; A[14] − A[30]
    ldd  r12, Z+15              ; A[15]
    ldd  r0, Z+31               ; A[31]
    sbc  r12, r0                ; A[15] − A[31]
    sbc  r0, r0                 ; FF if that was negative
    eor  r9, r0                 ; if so, negate: flip the bits and subtract −1
    sub  r9, r0                 ; − mask
    sts  scratch.spill+2, r9    ; dA[0]
    eor  r5, r0                 ; ⊕ mask
    sbc  r5, r0                 ; − mask
    sts  scratch.spill+3, r5    ; dA[1]
    eor  r19, r0                ; ⊕ mask
    sbc  r19, r0                ; − mask
    sts  scratch.spill+36, r19  ; dA[2]
    eor  r4, r0                 ; ⊕ mask
    sbc  r4, r0                 ; − mask
    sts  scratch.spill+37, r4   ; dA[3]
    eor  r20, r0                ; ⊕ mask
    sbc  r20, r0                ; − mask
    sts  scratch.spill+38, r20  ; dA[4]
    eor  r26, r0                ; ⊕ mask
    sbc  r26, r0                ; − mask
    sts  scratch.spill+39, r26  ; dA[5]
    eor  r18, r0                ; ⊕ mask
    sbc  r18, r0                ; − mask
    sts  scratch.spill+40, r18  ; dA[6]
    eor  r27, r0                ; ⊕ mask
    sbc  r27, r0                ; − mask
    sts  scratch.spill+41, r27  ; dA[7]
    eor  r17, r0                ; ⊕ mask
    sbc  r17, r0                ; − mask
    sts  scratch.spill+42, r17  ; dA[8]
    eor  r16, r0                ; ⊕ mask
    sbc  r16, r0                ; − mask
    sts  scratch.spill+43, r16  ; dA[9]
    eor  r13, r0                ; ⊕ mask
    sbc  r13, r0                ; − mask
    eor  r21, r0                ; ⊕ mask
    sbc  r21, r0                ; − mask
    eor  r15, r0                ; ⊕ mask
    sbc  r15, r0                ; − mask
    sts  scratch.spill+44, r15  ; dA[12]
    eor  r6, r0                 ; ⊕ mask
    sbc  r6, r0                 ; − mask
    eor  r28, r0                ; ⊕ mask
    sbc  r28, r0                ; − mask
    sts  scratch.spill+45, r28  ; dA[14]
    eor  r12, r0                ; ⊕ mask
    sbc  r12, r0                ; − mask
mp256_sqr_karatsuba.M:          ; M = dA[0..15]²
mp256_sqr_karatsuba.M.L:        ; L = dA[0..7]²
    mul  r9, r5                 ; dA[0]·dA[1] → M.L[1]
    movw r10, r0                ; place it in two empty bytes
    mul  r9, r4                 ; dA[0]·dA[3] → M.L[3]
    movw r22, r0                ; place it in two empty bytes
    mul  r9, r26                ; dA[0]·dA[5] → M.L[5]
    movw r28, r0                ; place it in two empty bytes
    mul  r9, r27                ; dA[0]·dA[7] → M.L[7]
    movw r30, r0                ; place it in two empty bytes
    mul  r9, r19                ; dA[0]·dA[2] → M.L[2]
    add  r11, r0                ; M.L[2] + low
    adc  r22, r1                ; M.L[3] + high
    adc  r23, r7                ; M.L[4] + carry
    mul  r9, r20                ; dA[0]·dA[4] → M.L[4]
    add  r23, r0                ; M.L[4] + low
    adc  r28, r1                ; M.L[5] + high
    adc  r29, r7                ; M.L[6] + carry
    mul  r9, r18                ; dA[0]·dA[6] → M.L[6]
    add  r29, r0                ; M.L[6] + low
    adc  r30, r1                ; M.L[7] + high
    adc  r31, r7                ; M.L[8] + carry
    mul  r5, r20                ; dA[1]·dA[4] → M.L[5]
    movw r24, r0                ; park it
    mul  r5, r19                ; dA[1]·dA[2] → M.L[3]
    add  r22, r0                ; M.L[3] + low
    adc  r23, r1                ; M.L[4] + high
    adc  r28, r24               ; M.L[5] + parked low
    adc  r25, r7                ; parked high + carry
    mul  r5, r4                 ; dA[1]·dA[3] → M.L[4]
    add  r23, r0                ; M.L[4] + low
    adc  r28, r1                ; M.L[5] + high
    adc  r25, r7                ; parked high + carry
    mul  r5, r27                ; dA[1]·dA[7] → M.L[8]
    movw r14, r0                ; park it
    mul  r5, r26                ; dA[1]·dA[5] → M.L[6]
    add  r29, r0                ; M.L[6] + low
    adc  r30, r1                ; M.L[7] + high
    adc  r31, r14               ; M.L[8] + parked low
    adc  r15, r7                ; parked high + carry
    mul  r5, r18                ; dA[1]·dA[6] → M.L[7]
    add  r29, r25               ; M.L[6] + parked high
    adc  r30, r0                ; M.L[7] + low
    adc  r31, r1                ; M.L[8] + high
    adc  r15, r7                ; parked high + carry
    mul  r19, r27               ; dA[2]·dA[7] → M.L[9]
    movw r24, r0                ; park it
    mul  r19, r4                ; dA[2]·dA[3] → M.L[5]
    movw r2, r0                 ; park it
    mul  r19, r26               ; dA[2]·dA[5] → M.L[7]
    add  r28, r2                ; M.L[5] + parked low
    adc  r29, r3                ; M.L[6] + parked high
    adc  r30, r0                ; M.L[7] + low
    adc  r31, r1                ; M.L[8] + high
    adc  r24, r15               ; M.L[9] + parked low
    adc  r25, r7                ; parked high + carry
    mul  r19, r20               ; dA[2]·dA[4] → M.L[6]
    movw r14, r0                ; park it
    mul  r19, r18               ; dA[2]·dA[6] → M.L[8]
    add  r29, r14               ; M.L[6] + parked low
    adc  r30, r15               ; M.L[7] + parked high
    adc  r31, r0                ; M.L[8] + low
    adc  r24, r1                ; M.L[9] + high
    adc  r25, r7                ; parked high + carry
    mul  r4, r27                ; dA[3]·dA[7] → M.L[10]
    movw r2, r0                 ; park it
    mul  r4, r20                ; dA[3]·dA[4] → M.L[7]
    movw r14, r0                ; park it
    mul  r4, r18                ; dA[3]·dA[6] → M.L[9]
    add  r30, r14               ; M.L[7] + parked low
    adc  r31, r15               ; M.L[8] + parked high
    adc  r24, r0                ; M.L[9] + low
    adc  r25, r1                ; M.L[10] + high
    adc  r3, r7                 ; parked high + carry
    mul  r4, r26                ; dA[3]·dA[5] → M.L[8]
    add  r31, r0                ; M.L[8] + low
    adc  r24, r1                ; M.L[9] + high
    adc  r25, r2                ; M.L[10] + parked low
    adc  r3, r7                 ; parked high + carry
    mul  r20, r27               ; dA[4]·dA[7] → M.L[11]
    movw r14, r0                ; park it
    mul  r20, r26               ; dA[4]·dA[5] → M.L[9]
    add  r24, r0                ; M.L[9] + low
    adc  r25, r1                ; M.L[10] + high
    adc  r14, r3                ; M.L[11] + parked low
    adc  r15, r7                ; parked high + carry
    mul  r20, r18               ; dA[4]·dA[6] → M.L[10]
    add  r25, r0                ; M.L[10] + low
    adc  r14, r1                ; M.L[11] + high
    adc  r15, r7                ; parked high + carry
    mul  r26, r27               ; dA[5]·dA[7] → M.L[12]
    mov  r2, r0                 ; park it
    mov  r8, r1
    mul  r26, r18               ; dA[5]·dA[6] → M.L[11]
    add  r14, r0                ; M.L[11] + low
    adc  r15, r1                ; M.L[12] + high
    adc  r8, r7                 ; parked high + carry
    add  r15, r2                ; M.L[12] + parked low
    adc  r8, r7                 ; parked high + carry
    mul  r18, r27               ; dA[6]·dA[7] → M.L[13]
    movw r2, r0                 ; park it
    add  r2, r8                 ; M.L[13] + parked low
    adc  r3, r7                 ; parked high + carry
    mul  r9, r9                 ; dA[0]² → M.L[0]
    movw r8, r0                 ; park it @r8=M.L[0] @r8=M[0]
    sts  scratch.M+0, r8        ; M[0]
    mul  r5, r5                 ; dA[1]² → M.L[2]
    mov  r8, r0                 ; park it
    mov  r5, r1
    mul  r19, r19               ; dA[2]² → M.L[4]
    lsl  r10                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r11
    rol  r22
    adc  r0, r7                 ; low + carry
    add  r10, r9                ; M.L[1] + parked high @r10=M.L[1] @r10=M[1]
    sts  scratch.M+1, r10       ; M[1]
    adc  r11, r8                ; M.L[2] + parked low @r11=M.L[2] @r11=M[2]
    sts  scratch.M+2, r11       ; M[2]
    adc  r22, r5                ; M.L[3] + parked high @r22=M.L[3] @r22=M[3]
    sts  scratch.M+3, r22       ; M[3]
    adc  r0, r7                 ; + carry
    movw r8, r0                 ; park it
    mul  r4, r4                 ; dA[3]² → M.L[6]
    movw r10, r0                ; park it
    mul  r20, r20               ; dA[4]² → M.L[8]
    lsl  r23                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r28
    rol  r29
    rol  r30
    adc  r0, r7                 ; low + carry
    add  r23, r8                ; M.L[4] + parked low @r23=M.L[4] @r23=M[4]
    sts  scratch.M+4, r23       ; M[4]
    adc  r9, r28                ; M.L[5] + parked high @r9=M.L[5] @r9=M[5]
    sts  scratch.M+5, r9        ; M[5]
    adc  r29, r10               ; M.L[6] + parked low @r29=M.L[6] @r29=M[6]
    sts  scratch.M+6, r29       ; M[6]
    adc  r11, r30               ; M.L[7] + parked high @r11=M.L[7] @r11=M[7]
    sts  scratch.M+7, r11       ; M[7]
    adc  r0, r7                 ; + carry
    movw r8, r0                 ; park it
    mul  r26, r26               ; dA[5]² → M.L[10]
    movw r10, r0                ; park it
    mul  r18, r18               ; dA[6]² → M.L[12]
    lsl  r31                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r24
    rol  r25
    rol  r14
    adc  r0, r7                 ; low + carry
    add  r31, r8                ; M.L[8] + parked low @r31=M.L[8]
    adc  r24, r9                ; M.L[9] + parked high @r24=M.L[9]
    adc  r25, r10               ; M.L[10] + parked low @r25=M.L[10]
    adc  r14, r11               ; M.L[11] + parked high @r14=M.L[11]
    adc  r0, r7                 ; + carry
    movw r22, r0                ; park it
    mul  r27, r27               ; dA[7]² → M.L[14]
    clr  r30
    lsl  r15                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r2
    rol  r3
    rol  r30
    add  r22, r15               ; M.L[12] + parked low @r22=M.L[12]
    adc  r23, r2                ; M.L[13] + parked high @r23=M.L[13]
    adc  r3, r0                 ; M.L[14] + low @r3=M.L[14]
    adc  r30, r1                ; M.L[15] + high @r30=M.L[15]
mp256_sqr_karatsuba.M.H:        ; H′ = dA[8..15]² + high half of L
    mul  r17, r16               ; dA[8]·dA[9] → M.H[1]
    movw r26, r0                ; place it in two empty bytes
    mul  r17, r21               ; dA[8]·dA[11] → M.H[3]
    movw r10, r0                ; place it in two empty bytes
    mul  r17, r6                ; dA[8]·dA[13] → M.H[5]
    movw r18, r0                ; place it in two empty bytes
    mul  r17, r12               ; dA[8]·dA[15] → M.H[7]
    movw r8, r0                 ; place it in two empty bytes
    mul  r17, r13               ; dA[8]·dA[10] → M.H[2]
    add  r27, r0                ; M.H[2] + low
    adc  r10, r1                ; M.H[3] + high
    adc  r11, r7                ; M.H[4] + carry
    lds  r15, scratch.spill+44  ; dA[12]
    mul  r17, r15               ; dA[8]·dA[12] → M.H[4]
    add  r11, r0                ; M.H[4] + low
    adc  r18, r1                ; M.H[5] + high
    adc  r19, r7                ; M.H[6] + carry
    lds  r2, scratch.spill+45   ; dA[14]
    mul  r17, r2                ; dA[8]·dA[14] → M.H[6]
    add  r19, r0                ; M.H[6] + low
    adc  r8, r1                 ; M.H[7] + high
    adc  r9, r7                 ; M.H[8] + carry
    mul  r16, r15               ; dA[9]·dA[12] → M.H[5]
    movw r28, r0                ; park it
    mul  r16, r13               ; dA[9]·dA[10] → M.H[3]
    add  r10, r0                ; M.H[3] + low
    adc  r11, r1                ; M.H[4] + high
    adc  r18, r28               ; M.H[5] + parked low
    adc  r29, r7                ; parked high + carry
    mul  r16, r21               ; dA[9]·dA[11] → M.H[4]
    add  r11, r0                ; M.H[4] + low
    adc  r18, r1                ; M.H[5] + high
    adc  r29, r7                ; parked high + carry
    mul  r16, r12               ; dA[9]·dA[15] → M.H[8]
    movw r4, r0                 ; park it
    mul  r16, r6                ; dA[9]·dA[13] → M.H[6]
    add  r19, r0                ; M.H[6] + low
    adc  r8, r1                 ; M.H[7] + high
    adc  r4, r9                 ; M.H[8] + parked low
    adc  r5, r7                 ; parked high + carry
    mul  r16, r2                ; dA[9]·dA[14] → M.H[7]
    add  r19, r29               ; M.H[6] + parked high
    adc  r8, r0                 ; M.H[7] + low
    adc  r4, r1                 ; M.H[8] + high
    adc  r5, r7                 ; parked high + carry
    mul  r13, r12               ; dA[10]·dA[15] → M.H[9]
    mov  r9, r0                 ; park it
    mov  r20, r1
    mul  r13, r21               ; dA[10]·dA[11] → M.H[5]
    movw r28, r0                ; park it
    mul  r13, r6                ; dA[10]·dA[13] → M.H[7]
    add  r28, r18               ; M.H[5] + parked low
    adc  r19, r29               ; M.H[6] + parked high
    adc  r8, r0                 ; M.H[7] + low
    adc  r4, r1                 ; M.H[8] + high
    adc  r5, r9                 ; M.H[9] + parked low
    adc  r20, r7                ; parked high + carry
    mul  r13, r15               ; dA[10]·dA[12] → M.H[6]
    mov  r18, r0                ; park it
    mov  r29, r1
    mul  r13, r2                ; dA[10]·dA[14] → M.H[8]
    add  r19, r18               ; M.H[6] + parked low
    sts  scratch.spill+44, r19  ; M.H[6]
    adc  r29, r8                ; M.H[7] + parked high
    adc  r4, r0                 ; M.H[8] + low
    adc  r5, r1                 ; M.H[9] + high
    adc  r20, r7                ; parked high + carry
    mul  r21, r12               ; dA[11]·dA[15] → M.H[10]
    movw r18, r0                ; park it
    mul  r21, r15               ; dA[11]·dA[12] → M.H[7]
    movw r8, r0                 ; park it
    mul  r21, r2                ; dA[11]·dA[14] → M.H[9]
    add  r29, r8                ; M.H[7] + parked low
    adc  r4, r9                 ; M.H[8] + parked high
    adc  r5, r0                 ; M.H[9] + low
    adc  r20, r1                ; M.H[10] + high
    adc  r19, r7                ; parked high + carry
    mul  r21, r6                ; dA[11]·dA[13] → M.H[8]
    add  r4, r0                 ; M.H[8] + low
    adc  r5, r1                 ; M.H[9] + high
    adc  r20, r18               ; M.H[10] + parked low
    adc  r19, r7                ; parked high + carry
    mul  r15, r12               ; dA[12]·dA[15] → M.H[11]
    movw r8, r0                 ; park it
    mul  r15, r6                ; dA[12]·dA[13] → M.H[9]
    add  r5, r0                 ; M.H[9] + low
    adc  r20, r1                ; M.H[10] + high
    adc  r8, r19                ; M.H[11] + parked low
    adc  r9, r7                 ; parked high + carry
    mul  r15, r2                ; dA[12]·dA[14] → M.H[10]
    add  r20, r0                ; M.H[10] + low
    adc  r8, r1                 ; M.H[11] + high
    adc  r9, r7                 ; parked high + carry
    mul  r6, r12                ; dA[13]·dA[15] → M.H[12]
    movw r18, r0                ; park it
    mul  r6, r2                 ; dA[13]·dA[14] → M.H[11]
    add  r8, r0                 ; M.H[11] + low
    adc  r9, r1                 ; M.H[12] + high
    adc  r19, r7                ; parked high + carry
    add  r18, r9                ; M.H[12] + parked low
    adc  r19, r7                ; parked high + carry
    mul  r2, r12                ; dA[14]·dA[15] → M.H[13]
    mov  r2, r0                 ; park it
    mov  r9, r1
    add  r19, r2                ; M.H[13] + parked low
    adc  r9, r7                 ; parked high + carry
    sts  scratch.spill+46, r9   ; M.H[14]
    mul  r17, r17               ; dA[8]² → M.H[0]
    mov  r2, r0                 ; park it
    mov  r9, r1
    mul  r16, r16               ; dA[9]² → M.H[2]
    movw r16, r0                ; park it
    mul  r13, r13               ; dA[10]² → M.H[4]
    add  r2, r31                ; parked low + M.L[8] @r2=M.H′[0]
    adc  r9, r24                ; parked high + M.L[9]
    adc  r16, r25               ; parked low + M.L[10]
    adc  r17, r14               ; parked high + M.L[11]
    adc  r0, r7                 ; low + carry
    lsl  r26                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r27
    rol  r10
    adc  r0, r7                 ; + carry
    add  r26, r9                ; @r26=M.H′[1]
    adc  r27, r16               ; @r27=M.H′[2]
    adc  r10, r17               ; @r10=M.H′[3]
    adc  r0, r7                 ; + carry
    movw r16, r0                ; park it
    mul  r21, r21               ; dA[11]² → M.H[6]
    movw r24, r0                ; park it
    mul  r15, r15               ; dA[12]² → M.H[8]
    add  r16, r22               ; parked low + M.L[12]
    adc  r17, r23               ; parked high + M.L[13]
    adc  r24, r3                ; parked low + M.L[14]
    adc  r25, r30               ; parked high + M.L[15]
    adc  r0, r7                 ; low + carry
    lsl  r11                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r28
    lds  r9, scratch.spill+44   ; M.H[6]
    rol  r9
    rol  r29
    adc  r0, r7                 ; + carry
    add  r11, r16               ; @r11=M.H′[4]
    adc  r28, r17               ; @r28=M.H′[5]
    sts  scratch.spill+44, r28  ; M.H′[5]
    adc  r24, r9                ; @r24=M.H′[6]
    sts  scratch.spill+47, r24  ; M.H′[6]
    adc  r25, r29               ; @r25=M.H′[7]
    sts  scratch.spill+48, r25  ; M.H′[7]
    adc  r0, r7                 ; + carry
    movw r22, r0                ; park it
    mul  r6, r6                 ; dA[13]² → M.H[10]
    movw r24, r0                ; park it
    lds  r17, scratch.spill+45  ; dA[14]
    mul  r17, r17               ; dA[14]² → M.H[12]
    lsl  r4                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r5
    rol  r20
    rol  r8
    adc  r0, r7                 ; low + carry
    add  r4, r22                ; M.H[8] + parked low @r4=M.H′[8]
    sts  scratch.spill+45, r4   ; M.H′[8]
    adc  r23, r5                ; M.H[9] + parked high @r23=M.H′[9]
    sts  scratch.spill+49, r23  ; M.H′[9]
    adc  r20, r24               ; M.H[10] + parked low @r20=M.H′[10]
    sts  scratch.spill+50, r20  ; M.H′[10]
    adc  r8, r25                ; M.H[11] + parked high @r8=M.H′[11]
    sts  scratch.spill+51, r8   ; M.H′[11]
    adc  r0, r7                 ; + carry
    movw r28, r0                ; park it
    mul  r12, r12               ; dA[15]² → M.H[14]
    clr  r25
    lsl  r18                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r19
    lds  r16, scratch.spill+46  ; M.H[14]
    rol  r16
    rol  r25
    add  r18, r28               ; M.H[12] + parked low @r18=M.H′[12]
    sts  scratch.spill+46, r18  ; M.H′[12]
    adc  r19, r29               ; M.H[13] + parked high @r19=M.H′[13]
    sts  scratch.spill+52, r19  ; M.H′[13]
    adc  r16, r0                ; M.H[14] + low @r16=M.H′[14]
    sts  scratch.spill+53, r16  ; M.H′[14]
    adc  r25, r1                ; M.H[15] + high @r25=M.H′[15]
    sts  scratch.spill+54, r25  ; M.H′[15]
mp256_sqr_karatsuba.M.differences: ; |low half − high half|
    lds  r4, scratch.spill+2    ; dA[0]
    lds  r9, scratch.spill+42   ; dA[8]
    sub  r4, r9                 ; dA[0] − dA[8]
    lds  r5, scratch.spill+3    ; dA[1]
    lds  r9, scratch.spill+43   ; dA[9]
    sbc  r5, r9                 ; dA[1] − dA[9]
    lds  r9, scratch.spill+36   ; dA[2]
    sbc  r9, r13                ; dA[2] − dA[10]
    lds  r25, scratch.spill+37  ; dA[3]
    sbc  r25, r21               ; dA[3] − dA[11]
    lds  r19, scratch.spill+38  ; dA[4]
    sbc  r19, r15               ; dA[4] − dA[12]
    lds  r24, scratch.spill+39  ; dA[5]
    sbc  r24, r6                ; dA[5] − dA[13]
    lds  r6, scratch.spill+40   ; dA[6]
    sbc  r6, r17                ; dA[6] − dA[14]
    lds  r18, scratch.spill+41  ; dA[7]
    sbc  r18, r12               ; dA[7] − dA[15]
    sbc  r8, r8                 ; FF if that was negative
    eor  r4, r8                 ; if so, negate: flip the bits and subtract −1
    sub  r4, r8                 ; − mask
    eor  r5, r8                 ; ⊕ mask
    sbc  r5, r8                 ; − mask
    eor  r9, r8                 ; ⊕ mask
    sbc  r9, r8                 ; − mask
    eor  r25, r8                ; ⊕ mask
    sbc  r25, r8                ; − mask
    eor  r19, r8                ; ⊕ mask
    sbc  r19, r8                ; − mask
    eor  r24, r8                ; ⊕ mask
    sbc  r24, r8                ; − mask
    eor  r6, r8                 ; ⊕ mask
    sbc  r6, r8                 ; − mask
    eor  r18, r8                ; ⊕ mask
    sbc  r18, r8                ; − mask
mp256_sqr_karatsuba.M.M:        ; M = ddA[0..7]²
    mul  r4, r5                 ; ddA[0]·ddA[1] → M.M[1]
    mov  r8, r0                 ; place it in two empty bytes
    mov  r3, r1
    mul  r4, r25                ; ddA[0]·ddA[3] → M.M[3]
    movw r20, r0                ; place it in two empty bytes
    mul  r4, r24                ; ddA[0]·ddA[5] → M.M[5]
    movw r12, r0                ; place it in two empty bytes
    mul  r4, r18                ; ddA[0]·ddA[7] → M.M[7]
    movw r30, r0                ; place it in two empty bytes
    mul  r4, r9                 ; ddA[0]·ddA[2] → M.M[2]
    add  r3, r0                 ; M.M[2] + low
    adc  r20, r1                ; M.M[3] + high
    adc  r21, r7                ; M.M[4] + carry
    mul  r4, r19                ; ddA[0]·ddA[4] → M.M[4]
    add  r21, r0                ; M.M[4] + low
    adc  r12, r1                ; M.M[5] + high
    adc  r13, r7                ; M.M[6] + carry
    mul  r4, r6                 ; ddA[0]·ddA[6] → M.M[6]
    add  r13, r0                ; M.M[6] + low
    adc  r30, r1                ; M.M[7] + high
    adc  r31, r7                ; M.M[8] + carry
    mul  r5, r19                ; ddA[1]·ddA[4] → M.M[5]
    movw r14, r0                ; park it
    mul  r5, r9                 ; ddA[1]·ddA[2] → M.M[3]
    add  r20, r0                ; M.M[3] + low
    adc  r21, r1                ; M.M[4] + high
    adc  r14, r12               ; M.M[5] + parked low
    adc  r15, r7                ; parked high + carry
    mul  r5, r25                ; ddA[1]·ddA[3] → M.M[4]
    add  r21, r0                ; M.M[4] + low
    adc  r14, r1                ; M.M[5] + high
    adc  r15, r7                ; parked high + carry
    mul  r5, r18                ; ddA[1]·ddA[7] → M.M[8]
    movw r16, r0                ; park it
    mul  r5, r24                ; ddA[1]·ddA[5] → M.M[6]
    add  r13, r0                ; M.M[6] + low
    adc  r30, r1                ; M.M[7] + high
    adc  r31, r16               ; M.M[8] + parked low
    adc  r17, r7                ; parked high + carry
    mul  r5, r6                 ; ddA[1]·ddA[6] → M.M[7]
    add  r15, r13               ; M.M[6] + parked high
    adc  r30, r0                ; M.M[7] + low
    adc  r31, r1                ; M.M[8] + high
    adc  r17, r7                ; parked high + carry
    mul  r9, r18                ; ddA[2]·ddA[7] → M.M[9]
    movw r12, r0                ; park it
    mul  r9, r25                ; ddA[2]·ddA[3] → M.M[5]
    movw r28, r0                ; park it
    mul  r9, r24                ; ddA[2]·ddA[5] → M.M[7]
    add  r28, r14               ; M.M[5] + parked low
    adc  r29, r15               ; M.M[6] + parked high
    adc  r30, r0                ; M.M[7] + low
    adc  r31, r1                ; M.M[8] + high
    adc  r12, r17               ; M.M[9] + parked low
    adc  r13, r7                ; parked high + carry
    mul  r9, r19                ; ddA[2]·ddA[4] → M.M[6]
    movw r16, r0                ; park it
    mul  r9, r6                 ; ddA[2]·ddA[6] → M.M[8]
    add  r29, r16               ; M.M[6] + parked low
    adc  r30, r17               ; M.M[7] + parked high
    adc  r31, r0                ; M.M[8] + low
    adc  r12, r1                ; M.M[9] + high
    adc  r13, r7                ; parked high + carry
    mul  r25, r18               ; ddA[3]·ddA[7] → M.M[10]
    movw r16, r0                ; park it
    mul  r25, r19               ; ddA[3]·ddA[4] → M.M[7]
    movw r14, r0                ; park it
    mul  r25, r6                ; ddA[3]·ddA[6] → M.M[9]
    add  r30, r14               ; M.M[7] + parked low
    adc  r31, r15               ; M.M[8] + parked high
    adc  r12, r0                ; M.M[9] + low
    adc  r13, r1                ; M.M[10] + high
    adc  r17, r7                ; parked high + carry
    mul  r25, r24               ; ddA[3]·ddA[5] → M.M[8]
    add  r31, r0                ; M.M[8] + low
    adc  r12, r1                ; M.M[9] + high
    adc  r13, r16               ; M.M[10] + parked low
    adc  r17, r7                ; parked high + carry
    mul  r19, r18               ; ddA[4]·ddA[7] → M.M[11]
    movw r14, r0                ; park it
    mul  r19, r24               ; ddA[4]·ddA[5] → M.M[9]
    add  r12, r0                ; M.M[9] + low
    adc  r13, r1                ; M.M[10] + high
    adc  r17, r14               ; M.M[11] + parked low
    adc  r15, r7                ; parked high + carry
    mul  r19, r6                ; ddA[4]·ddA[6] → M.M[10]
    add  r13, r0                ; M.M[10] + low
    adc  r17, r1                ; M.M[11] + high
    adc  r15, r7                ; parked high + carry
    mul  r24, r18               ; ddA[5]·ddA[7] → M.M[12]
    mov  r16, r0                ; park it
    mov  r23, r1
    mul  r24, r6                ; ddA[5]·ddA[6] → M.M[11]
    add  r17, r0                ; M.M[11] + low
    adc  r15, r1                ; M.M[12] + high
    adc  r23, r7                ; parked high + carry
    add  r16, r15               ; M.M[12] + parked low
    adc  r23, r7                ; parked high + carry
    mul  r6, r18                ; ddA[6]·ddA[7] → M.M[13]
    movw r14, r0                ; park it
    add  r14, r23               ; M.M[13] + parked low
    adc  r15, r7                ; parked high + carry
    mul  r4, r4                 ; ddA[0]² → M.M[0]
    movw r22, r0                ; park it @r22=M.M[0]
    mul  r5, r5                 ; ddA[1]² → M.M[2]
    movw r4, r0                 ; park it
    mul  r9, r9                 ; ddA[2]² → M.M[4]
    lsl  r8                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r20
    adc  r0, r7                 ; low + carry
    add  r23, r8                ; M.M[1] + parked high @r23=M.M[1]
    adc  r3, r4                 ; M.M[2] + parked low @r3=M.M[2]
    adc  r20, r5                ; M.M[3] + parked high @r20=M.M[3]
    adc  r0, r7                 ; + carry
    movw r8, r0                 ; park it
    mul  r25, r25               ; ddA[3]² → M.M[6]
    movw r4, r0                 ; park it
    mul  r19, r19               ; ddA[4]² → M.M[8]
    lsl  r21                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r28
    rol  r29
    rol  r30
    adc  r0, r7                 ; low + carry
    add  r21, r8                ; M.M[4] + parked low @r21=M.M[4]
    adc  r28, r9                ; M.M[5] + parked high @r28=M.M[5]
    adc  r4, r29                ; M.M[6] + parked low @r4=M.M[6]
    adc  r30, r5                ; M.M[7] + parked high @r30=M.M[7]
    adc  r0, r7                 ; + carry
    movw r8, r0                 ; park it
    mul  r24, r24               ; ddA[5]² → M.M[10]
    movw r24, r0                ; park it
    mul  r6, r6                 ; ddA[6]² → M.M[12]
    lsl  r31                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r12
    rol  r13
    rol  r17
    adc  r0, r7                 ; low + carry
    add  r31, r8                ; M.M[8] + parked low @r31=M.M[8]
    adc  r12, r9                ; M.M[9] + parked high @r12=M.M[9]
    adc  r13, r24               ; M.M[10] + parked low @r13=M.M[10]
    adc  r25, r17               ; M.M[11] + parked high @r25=M.M[11]
    adc  r0, r7                 ; + carry
    movw r6, r0                 ; park it
    mul  r18, r18               ; ddA[7]² → M.M[14]
    clr  r5
    lsl  r16                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r14
    rol  r15
    rol  r5
    add  r16, r6                ; M.M[12] + parked low @r16=M.M[12]
    adc  r14, r7                ; M.M[13] + parked high @r14=M.M[13]
    adc  r15, r0                ; M.M[14] + low @r15=M.M[14]
    adc  r5, r1                 ; M.M[15] + high @r5=M.M[15]
mp256_sqr_karatsuba.M.combine:  ; L + H − M in the middle
    lds  r18, scratch.M+0       ; M[0]
    sub  r18, r22               ; U − M
    lds  r6, scratch.M+1        ; M[1]
    sbc  r6, r23                ; M.L[1] − M.M[1]
    lds  r19, scratch.M+2       ; M[2]
    sbc  r19, r3                ; M.L[2] − M.M[2]
    lds  r23, scratch.M+3       ; M[3]
    sbc  r23, r20               ; M.L[3] − M.M[3]
    lds  r17, scratch.M+4       ; M[4]
    sbc  r17, r21               ; M.L[4] − M.M[4]
    lds  r8, scratch.M+5        ; M[5]
    sbc  r8, r28                ; M.L[5] − M.M[5]
    lds  r9, scratch.M+6        ; M[6]
    sbc  r9, r4                 ; M.L[6] − M.M[6]
    lds  r20, scratch.M+7       ; M[7]
    sbc  r20, r30               ; M.L[7] − M.M[7]
    mov  r4, r2                 ; copy M.H′[0]
    sbc  r4, r31                ; M.H′[0] − M.M[8]
    mov  r22, r26               ; copy M.H′[1]
    sbc  r22, r12               ; M.H′[1] − M.M[9]
    mov  r3, r27                ; copy M.H′[2]
    sbc  r3, r13                ; M.H′[2] − M.M[10]
    mov  r28, r10               ; copy M.H′[3]
    sbc  r28, r25               ; M.H′[3] − M.M[11]
    mov  r12, r11               ; copy M.H′[4]
    sbc  r12, r16               ; M.H′[4] − M.M[12]
    lds  r31, scratch.spill+44  ; M.H′[5]
    mov  r29, r31               ; copy M.H′[5]
    sbc  r29, r14               ; M.H′[5] − M.M[13]
    lds  r7, scratch.spill+47   ; M.H′[6]
    mov  r14, r7                ; copy M.H′[6]
    sbc  r14, r15               ; M.H′[6] − M.M[14]
    lds  r15, scratch.spill+48  ; M.H′[7]
    mov  r21, r15               ; copy M.H′[7]
    sbc  r21, r5                ; M.H′[7] − M.M[15]
    sbc  r30, r30
    add  r18, r2                ; + H′, and the carries into its high half @r18=M[8]
    adc  r6, r26                ; + M.H′[1] @r6=M[9]
    adc  r19, r27               ; + M.H′[2] @r19=M[10]
    adc  r23, r10               ; + M.H′[3] @r23=M[11]
    adc  r17, r11               ; + M.H′[4] @r17=M[12]
    adc  r8, r31                ; + M.H′[5] @r8=M[13]
    adc  r9, r7                 ; + M.H′[6] @r9=M[14]
    adc  r20, r15               ; + M.H′[7] @r20=M[15]
    lds  r24, scratch.spill+45  ; M.H′[8]
    adc  r4, r24                ; + M.H′[8] @r4=M[16]
    lds  r13, scratch.spill+49  ; M.H′[9]
    adc  r22, r13               ; + M.H′[9] @r22=M[17]
    lds  r7, scratch.spill+50   ; M.H′[10]
    adc  r3, r7                 ; + M.H′[10] @r3=M[18]
    lds  r10, scratch.spill+51  ; M.H′[11]
    adc  r28, r10               ; + M.H′[11] @r28=M[19]
    lds  r27, scratch.spill+46  ; M.H′[12]
    adc  r12, r27               ; + M.H′[12] @r12=M[20]
    lds  r11, scratch.spill+52  ; M.H′[13]
    adc  r29, r11               ; + M.H′[13] @r29=M[21]
    lds  r2, scratch.spill+53   ; M.H′[14]
    adc  r14, r2                ; + M.H′[14] @r14=M[22]
    lds  r5, scratch.spill+54   ; M.H′[15]
    adc  r21, r5                ; + M.H′[15] @r21=M[23]
    adc  r24, r30               ; M.H′[8] + mask @r24=M[24]
    adc  r13, r30               ; M.H′[9] + mask @r13=M[25]
    adc  r7, r30                ; M.H′[10] + mask @r7=M[26]
    adc  r10, r30               ; M.H′[11] + mask @r10=M[27]
    adc  r27, r30               ; M.H′[12] + mask @r27=M[28]
    adc  r11, r30               ; M.H′[13] + mask @r11=M[29]
    adc  r2, r30                ; M.H′[14] + mask @r2=M[30]
    adc  r5, r30                ; M.H′[15] + mask @r5=M[31]
mp256_sqr_karatsuba.combine:    ; L + H − M in the middle
    lds  r26, scratch.L+0       ; Z[0]
    lds  r30, scratch.spill+0   ; pointer to r
    lds  r31, scratch.spill+1
    std  Z+0, r26               ; r[0]
    lds  r25, scratch.M+0       ; M[0]
    sub  r26, r25               ; U − M
    lds  r25, scratch.L+1       ; Z[1]
    std  Z+1, r25               ; r[1]
    lds  r16, scratch.M+1       ; M[1]
    sbc  r25, r16               ; L[1] − M[1]
    lds  r16, scratch.L+2       ; Z[2]
    std  Z+2, r16               ; r[2]
    lds  r15, scratch.M+2       ; M[2]
    sbc  r16, r15               ; L[2] − M[2]
    lds  r15, scratch.L+3       ; Z[3]
    std  Z+3, r15               ; r[3]
    lds  r0, scratch.M+3        ; M[3]
    sbc  r15, r0                ; L[3] − M[3]
    lds  r0, scratch.L+4        ; Z[4]
    std  Z+4, r0                ; r[4]
    lds  r1, scratch.M+4        ; M[4]
    sbc  r0, r1                 ; L[4] − M[4]
    sts  scratch.spill+0, r0
    lds  r1, scratch.L+5        ; Z[5]
    std  Z+5, r1                ; r[5]
    lds  r0, scratch.M+5        ; M[5]
    sbc  r1, r0                 ; L[5] − M[5]
    sts  scratch.spill+1, r1
    lds  r0, scratch.L+6        ; Z[6]
    std  Z+6, r0                ; r[6]
    lds  r1, scratch.M+6        ; M[6]
    sbc  r0, r1                 ; L[6] − M[6]
    sts  scratch.spill+2, r0
    lds  r1, scratch.L+7        ; Z[7]
    std  Z+7, r1                ; r[7]
    lds  r0, scratch.M+7        ; M[7]
    sbc  r1, r0                 ; L[7] − M[7]
    lds  r0, scratch.L+8        ; Z[8]
    std  Z+8, r0                ; r[8]
    sbc  r0, r18                ; L[8] − M[8]
    lds  r18, scratch.L+9       ; Z[9]
    std  Z+9, r18               ; r[9]
    sbc  r18, r6                ; L[9] − M[9]
    lds  r6, scratch.L+10       ; Z[10]
    std  Z+10, r6               ; r[10]
    sbc  r6, r19                ; L[10] − M[10]
    lds  r19, scratch.L+11      ; Z[11]
    std  Z+11, r19              ; r[11]
    sbc  r19, r23               ; L[11] − M[11]
    lds  r23, scratch.L+12      ; Z[12]
    std  Z+12, r23              ; r[12]
    sbc  r23, r17               ; L[12] − M[12]
    lds  r17, scratch.L+13      ; Z[13]
    std  Z+13, r17              ; r[13]
    sbc  r17, r8                ; L[13] − M[13]
    lds  r8, scratch.L+14       ; Z[14]
    std  Z+14, r8               ; r[14]
    sbc  r8, r9                 ; L[14] − M[14]
    lds  r9, scratch.L+15       ; Z[15]
    std  Z+15, r9               ; r[15]
    sbc  r9, r20                ; L[15] − M[15]
    lds  r20, scratch.spill+4   ; H′[0]
    sbc  r20, r4                ; H′[0] − M[16]
    lds  r4, scratch.spill+5    ; H′[1]
    sbc  r4, r22                ; H′[1] − M[17]
    lds  r22, scratch.spill+6   ; H′[2]
    sbc  r22, r3                ; H′[2] − M[18]
    lds  r3, scratch.spill+7    ; H′[3]
    sbc  r3, r28                ; H′[3] − M[19]
    lds  r28, scratch.spill+8   ; H′[4]
    sbc  r28, r12               ; H′[4] − M[20]
    lds  r12, scratch.spill+9   ; H′[5]
    sbc  r12, r29               ; H′[5] − M[21]
    lds  r29, scratch.spill+10  ; H′[6]
    sbc  r29, r14               ; H′[6] − M[22]
    lds  r14, scratch.spill+11  ; H′[7]
    sbc  r14, r21               ; H′[7] − M[23]
    lds  r21, scratch.spill+12  ; H′[8]
    sbc  r21, r24               ; H′[8] − M[24]
    lds  r24, scratch.spill+13  ; H′[9]
    sbc  r24, r13               ; H′[9] − M[25]
    lds  r13, scratch.spill+14  ; H′[10]
    sbc  r13, r7                ; H′[10] − M[26]
    lds  r7, scratch.spill+15   ; H′[11]
    sbc  r7, r10                ; H′[11] − M[27]
    lds  r10, scratch.spill+16  ; H′[12]
    sbc  r10, r27               ; H′[12] − M[28]
    lds  r27, scratch.spill+17  ; H′[13]
    sbc  r27, r11               ; H′[13] − M[29]
    lds  r11, scratch.spill+18  ; H′[14]
    sbc  r11, r2                ; H′[14] − M[30]
    lds  r2, scratch.spill+19   ; H′[15]
    sbc  r2, r5                 ; H′[15] − M[31]
    sbc  r5, r5
    sts  scratch.spill+3, r5    ; mask
    lds  r5, scratch.spill+4    ; H′[0]
    add  r26, r5                ; + H′, and the carries into its high half @r26=Z[16]
    std  Z+16, r26              ; r[16]
    lds  r5, scratch.spill+5    ; H′[1]
    adc  r25, r5                ; + H′[1] @r25=Z[17]
    std  Z+17, r25              ; r[17]
    lds  r5, scratch.spill+6    ; H′[2]
    adc  r16, r5                ; + H′[2] @r16=Z[18]
    std  Z+18, r16              ; r[18]
    lds  r16, scratch.spill+7   ; H′[3]
    adc  r15, r16               ; + H′[3] @r15=Z[19]
    std  Z+19, r15              ; r[19]
    lds  r16, scratch.spill+0
    lds  r25, scratch.spill+8   ; H′[4]
    adc  r16, r25               ; + H′[4] @r16=Z[20]
    std  Z+20, r16              ; r[20]
    lds  r16, scratch.spill+1
    lds  r25, scratch.spill+9   ; H′[5]
    adc  r16, r25               ; + H′[5] @r16=Z[21]
    std  Z+21, r16              ; r[21]
    lds  r16, scratch.spill+2
    lds  r25, scratch.spill+10  ; H′[6]
    adc  r16, r25               ; + H′[6] @r16=Z[22]
    std  Z+22, r16              ; r[22]
    lds  r16, scratch.spill+11  ; H′[7]
    adc  r1, r16                ; + H′[7] @r1=Z[23]
    std  Z+23, r1               ; r[23]
    lds  r16, scratch.spill+12  ; H′[8]
    adc  r0, r16                ; + H′[8] @r0=Z[24]
    std  Z+24, r0               ; r[24]
    lds  r16, scratch.spill+13  ; H′[9]
    adc  r18, r16               ; + H′[9] @r18=Z[25]
    std  Z+25, r18              ; r[25]
    lds  r26, scratch.spill+14  ; H′[10]
    adc  r6, r26                ; + H′[10] @r6=Z[26]
    std  Z+26, r6               ; r[26]
    lds  r15, scratch.spill+15  ; H′[11]
    adc  r19, r15               ; + H′[11] @r19=Z[27]
    std  Z+27, r19              ; r[27]
    lds  r25, scratch.spill+16  ; H′[12]
    adc  r23, r25               ; + H′[12] @r23=Z[28]
    std  Z+28, r23              ; r[28]
    lds  r23, scratch.spill+17  ; H′[13]
    adc  r17, r23               ; + H′[13] @r17=Z[29]
    std  Z+29, r17              ; r[29]
    lds  r23, scratch.spill+18  ; H′[14]
    adc  r8, r23                ; + H′[14] @r8=Z[30]
    std  Z+30, r8               ; r[30]
    lds  r17, scratch.spill+19  ; H′[15]
    adc  r9, r17                ; + H′[15] @r9=Z[31]
    std  Z+31, r9               ; r[31]
    lds  r16, scratch.spill+20  ; H′[16]
    adc  r20, r16               ; + H′[16] @r20=Z[32]
    std  Z+32, r20              ; r[32]
    lds  r8, scratch.spill+21   ; H′[17]
    adc  r4, r8                 ; + H′[17] @r4=Z[33]
    std  Z+33, r4               ; r[33]
    lds  r9, scratch.spill+22   ; H′[18]
    adc  r22, r9                ; + H′[18] @r22=Z[34]
    std  Z+34, r22              ; r[34]
    lds  r5, scratch.spill+23   ; H′[19]
    adc  r3, r5                 ; + H′[19] @r3=Z[35]
    std  Z+35, r3               ; r[35]
    lds  r26, scratch.spill+24  ; H′[20]
    adc  r28, r26               ; + H′[20] @r28=Z[36]
    std  Z+36, r28              ; r[36]
    lds  r4, scratch.spill+25   ; H′[21]
    adc  r12, r4                ; + H′[21] @r12=Z[37]
    std  Z+37, r12              ; r[37]
    lds  r15, scratch.spill+26  ; H′[22]
    adc  r29, r15               ; + H′[22] @r29=Z[38]
    std  Z+38, r29              ; r[38]
    lds  r20, scratch.spill+27  ; H′[23]
    adc  r14, r20               ; + H′[23] @r14=Z[39]
    std  Z+39, r14              ; r[39]
    lds  r6, scratch.spill+28   ; H′[24]
    adc  r21, r6                ; + H′[24] @r21=Z[40]
    std  Z+40, r21              ; r[40]
    lds  r18, scratch.spill+29  ; H′[25]
    adc  r24, r18               ; + H′[25] @r24=Z[41]
    std  Z+41, r24              ; r[41]
    lds  r29, scratch.spill+30  ; H′[26]
    adc  r13, r29               ; + H′[26] @r13=Z[42]
    std  Z+42, r13              ; r[42]
    lds  r19, scratch.spill+31  ; H′[27]
    adc  r7, r19                ; + H′[27] @r7=Z[43]
    std  Z+43, r7               ; r[43]
    lds  r28, scratch.spill+32  ; H′[28]
    adc  r10, r28               ; + H′[28] @r10=Z[44]
    std  Z+44, r10              ; r[44]
    lds  r21, scratch.spill+33  ; H′[29]
    adc  r27, r21               ; + H′[29] @r27=Z[45]
    std  Z+45, r27              ; r[45]
    lds  r25, scratch.spill+34  ; H′[30]
    adc  r11, r25               ; + H′[30] @r11=Z[46]
    std  Z+46, r11              ; r[46]
    lds  r10, scratch.spill+35  ; H′[31]
    adc  r2, r10                ; + H′[31] @r2=Z[47]
    std  Z+47, r2               ; r[47]
    lds  r2, scratch.spill+3    ; mask
    adc  r16, r2                ; H′[16] + mask @r16=Z[48]
    std  Z+48, r16              ; r[48]
    adc  r8, r2                 ; H′[17] + mask @r8=Z[49]
    std  Z+49, r8               ; r[49]
    adc  r9, r2                 ; H′[18] + mask @r9=Z[50]
    std  Z+50, r9               ; r[50]
    adc  r5, r2                 ; H′[19] + mask @r5=Z[51]
    std  Z+51, r5               ; r[51]
    adc  r26, r2                ; H′[20] + mask @r26=Z[52]
    std  Z+52, r26              ; r[52]
    adc  r4, r2                 ; H′[21] + mask @r4=Z[53]
    std  Z+53, r4               ; r[53]
    adc  r15, r2                ; H′[22] + mask @r15=Z[54]
    std  Z+54, r15              ; r[54]
    adc  r20, r2                ; H′[23] + mask @r20=Z[55]
    std  Z+55, r20              ; r[55]
    adc  r6, r2                 ; H′[24] + mask @r6=Z[56]
    std  Z+56, r6               ; r[56]
    adc  r18, r2                ; H′[25] + mask @r18=Z[57]
    std  Z+57, r18              ; r[57]
    adc  r29, r2                ; H′[26] + mask @r29=Z[58]
    std  Z+58, r29              ; r[58]
    adc  r19, r2                ; H′[27] + mask @r19=Z[59]
    std  Z+59, r19              ; r[59]
    adc  r28, r2                ; H′[28] + mask @r28=Z[60]
    std  Z+60, r28              ; r[60]
    adc  r21, r2                ; H′[29] + mask @r21=Z[61]
    std  Z+61, r21              ; r[61]
    adc  r25, r2                ; H′[30] + mask @r25=Z[62]
    std  Z+62, r25              ; r[62]
    adc  r10, r2                ; H′[31] + mask @r10=Z[63]
    std  Z+63, r10              ; r[63]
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
