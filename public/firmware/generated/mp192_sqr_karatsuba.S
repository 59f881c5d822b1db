; mp192_sqr_karatsuba: R = A², with levels = 1.
; A is 24 bytes at r23:r22, and R is 48 bytes at r25:r24, all little-endian.
; R must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. A mark such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 32
    .comm scratch.L, 24
    .comm scratch.H, 1
    .comm scratch.M, 1
    .section .text.mp192_sqr_karatsuba, "ax", @progbits
    .global mp192_sqr_karatsuba
    .type mp192_sqr_karatsuba, @function
mp192_sqr_karatsuba:
mp192_sqr_karatsuba.enter:      ; save the caller’s registers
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
mp192_sqr_karatsuba.L:          ; L = A[0..11]²
    ldd  r8, Z+0                ; A[0]
    ldd  r9, Z+1                ; A[1]
    mul  r8, r9                 ; A[0]·A[1] → L[1]
    movw r26, r0                ; place it in two empty bytes
    ldd  r20, Z+3               ; A[3]
    mul  r8, r20                ; A[0]·A[3] → L[3]
    movw r6, r0                 ; place it in two empty bytes
    ldd  r19, Z+5               ; A[5]
    mul  r8, r19                ; A[0]·A[5] → L[5]
    movw r28, r0                ; place it in two empty bytes
    ldd  r22, Z+7               ; A[7]
    mul  r8, r22                ; A[0]·A[7] → L[7]
    movw r12, r0                ; place it in two empty bytes
    ldd  r23, Z+9               ; A[9]
    mul  r8, r23                ; A[0]·A[9] → L[9]
    movw r2, r0                 ; place it in two empty bytes
    ldd  r4, Z+11               ; A[11]
    mul  r8, r4                 ; A[0]·A[11] → L[11]
    movw r16, r0                ; place it in two empty bytes
    ldd  r21, Z+2               ; A[2]
    mul  r8, r21                ; A[0]·A[2] → L[2]
    add  r27, r0                ; L[2] + low
    adc  r6, r1                 ; L[3] + high
    clr  r10                    ; zero
    adc  r7, r10                ; L[4] + carry
    ldd  r15, Z+4               ; A[4]
    mul  r8, r15                ; A[0]·A[4] → L[4]
    add  r7, r0                 ; L[4] + low
    adc  r28, r1                ; L[5] + high
    adc  r29, r10               ; L[6] + carry
    ldd  r18, Z+6               ; A[6]
    mul  r8, r18                ; A[0]·A[6] → L[6]
    add  r29, r0                ; L[6] + low
    adc  r12, r1                ; L[7] + high
    adc  r13, r10               ; L[8] + carry
    ldd  r5, Z+8                ; A[8]
    mul  r8, r5                 ; A[0]·A[8] → L[8]
    add  r13, r0                ; L[8] + low
    adc  r2, r1                 ; L[9] + high
    adc  r3, r10                ; L[10] + carry
    ldd  r14, Z+10              ; A[10]
    mul  r8, r14                ; A[0]·A[10] → L[10]
    add  r3, r0                 ; L[10] + low
    adc  r16, r1                ; L[11] + high
    adc  r17, r10               ; L[12] + carry
    mul  r9, r15                ; A[1]·A[4] → L[5]
    movw r30, r0                ; park it
    mul  r9, r21                ; A[1]·A[2] → L[3]
    add  r6, r0                 ; L[3] + low
    adc  r7, r1                 ; L[4] + high
    adc  r28, r30               ; L[5] + parked low
    adc  r31, r10               ; parked high + carry
    mul  r9, r20                ; A[1]·A[3] → L[4]
    add  r7, r0                 ; L[4] + low
    adc  r28, r1                ; L[5] + high
    adc  r31, r10               ; parked high + carry
    mul  r9, r22                ; A[1]·A[7] → L[8]
    movw r24, r0                ; park it
    mul  r9, r19                ; A[1]·A[5] → L[6]
    add  r29, r0                ; L[6] + low
    adc  r12, r1                ; L[7] + high
    adc  r13, r24               ; L[8] + parked low
    adc  r25, r10               ; parked high + carry
    mul  r9, r18                ; A[1]·A[6] → L[7]
    add  r29, r31               ; L[6] + parked high
    adc  r12, r0                ; L[7] + low
    adc  r13, r1                ; L[8] + high
    adc  r25, r10               ; parked high + carry
    mul  r9, r4                 ; A[1]·A[11] → L[12]
    mov  r24, r0                ; park it
    mov  r11, r1
    mul  r9, r5                 ; A[1]·A[8] → L[9]
    movw r30, r0                ; park it
    mul  r9, r14                ; A[1]·A[10] → L[11]
    add  r2, r30                ; L[9] + parked low
    adc  r3, r31                ; L[10] + parked high
    adc  r16, r0                ; L[11] + low
    adc  r17, r1                ; L[12] + high
    adc  r11, r10               ; parked high + carry
    mul  r9, r23                ; A[1]·A[9] → L[10]
    add  r2, r25                ; L[9] + parked high
    adc  r3, r0                 ; L[10] + low
    adc  r16, r1                ; L[11] + high
    adc  r17, r24               ; L[12] + parked low
    adc  r11, r10               ; parked high + carry
    mul  r21, r19               ; A[2]·A[5] → L[7]
    movw r30, r0                ; park it
    mul  r21, r20               ; A[2]·A[3] → L[5]
    add  r28, r0                ; L[5] + low
    adc  r29, r1                ; L[6] + high
    adc  r30, r12               ; L[7] + parked low
    adc  r31, r10               ; parked high + carry
    mul  r21, r15               ; A[2]·A[4] → L[6]
    add  r29, r0                ; L[6] + low
    adc  r30, r1                ; L[7] + high
    adc  r31, r10               ; parked high + carry
    mul  r21, r5                ; A[2]·A[8] → L[10]
    movw r24, r0                ; park it
    mul  r21, r18               ; A[2]·A[6] → L[8]
    add  r13, r0                ; L[8] + low
    adc  r2, r1                 ; L[9] + high
    adc  r3, r24                ; L[10] + parked low
    adc  r25, r10               ; parked high + carry
    mul  r21, r22               ; A[2]·A[7] → L[9]
    add  r31, r13               ; L[8] + parked high
    adc  r2, r0                 ; L[9] + low
    adc  r3, r1                 ; L[10] + high
    adc  r25, r10               ; parked high + carry
    mul  r21, r4                ; A[2]·A[11] → L[13]
    movw r12, r0                ; park it
    mul  r21, r23               ; A[2]·A[9] → L[11]
    add  r16, r0                ; L[11] + low
    adc  r17, r1                ; L[12] + high
    adc  r11, r12               ; L[13] + parked low
    adc  r13, r10               ; parked high + carry
    mul  r21, r14               ; A[2]·A[10] → L[12]
    add  r16, r25               ; L[11] + parked high
    adc  r17, r0                ; L[12] + low
    adc  r11, r1                ; L[13] + high
    adc  r13, r10               ; parked high + carry
    mul  r20, r18               ; A[3]·A[6] → L[9]
    movw r24, r0                ; park it
    mul  r20, r15               ; A[3]·A[4] → L[7]
    add  r30, r0                ; L[7] + low
    sts  scratch.spill+4, r30   ; L[7]
    adc  r31, r1                ; L[8] + high
    adc  r24, r2                ; L[9] + parked low
    adc  r25, r10               ; parked high + carry
    mul  r20, r19               ; A[3]·A[5] → L[8]
    add  r31, r0                ; L[8] + low
    sts  scratch.spill+5, r31   ; L[8]
    adc  r24, r1                ; L[9] + high
    adc  r25, r10               ; parked high + carry
    mul  r20, r4                ; A[3]·A[11] → L[14]
    movw r30, r0                ; park it
    mul  r20, r22               ; A[3]·A[7] → L[10]
    mov  r2, r0                 ; park it
    mov  r12, r1
    mul  r20, r23               ; A[3]·A[9] → L[12]
    add  r3, r2                 ; L[10] + parked low
    adc  r16, r12               ; L[11] + parked high
    adc  r17, r0                ; L[12] + low
    adc  r11, r1                ; L[13] + high
    adc  r30, r13               ; L[14] + parked low
    adc  r31, r10               ; parked high + carry
    mul  r20, r5                ; A[3]·A[8] → L[11]
    movw r12, r0                ; park it
    mul  r20, r14               ; A[3]·A[10] → L[13]
    add  r25, r3                ; L[10] + parked high
    adc  r12, r16               ; L[11] + parked low
    adc  r13, r17               ; L[12] + parked high
    adc  r11, r0                ; L[13] + low
    adc  r30, r1                ; L[14] + high
    adc  r31, r10               ; parked high + carry
    mul  r15, r22               ; A[4]·A[7] → L[11]
    movw r2, r0                 ; park it
    mul  r15, r19               ; A[4]·A[5] → L[9]
    add  r24, r0                ; L[9] + low
    adc  r25, r1                ; L[10] + high
    adc  r12, r2                ; L[11] + parked low
    adc  r3, r10                ; parked high + carry
    mul  r15, r18               ; A[4]·A[6] → L[10]
    add  r25, r0                ; L[10] + low
    sts  scratch.spill+6, r25   ; L[10]
    adc  r12, r1                ; L[11] + high
    adc  r3, r10                ; parked high + carry
    mul  r15, r4                ; A[4]·A[11] → L[15]
    mov  r2, r0                 ; park it
    mov  r25, r1
    mul  r15, r5                ; A[4]·A[8] → L[12]
    movw r16, r0                ; park it
    mul  r15, r14               ; A[4]·A[10] → L[14]
    add  r13, r16               ; L[12] + parked low
    adc  r11, r17               ; L[13] + parked high
    adc  r30, r0                ; L[14] + low
    adc  r31, r1                ; L[15] + high
    adc  r25, r10               ; parked high + carry
    mul  r15, r23               ; A[4]·A[9] → L[13]
    add  r13, r3                ; L[12] + parked high
    adc  r11, r0                ; L[13] + low
    adc  r30, r1                ; L[14] + high
    adc  r31, r2                ; L[15] + parked low
    adc  r25, r10               ; parked high + carry
    mul  r19, r5                ; A[5]·A[8] → L[13]
    movw r16, r0                ; park it
    mul  r19, r18               ; A[5]·A[6] → L[11]
    add  r12, r0                ; L[11] + low
    adc  r13, r1                ; L[12] + high
    adc  r11, r16               ; L[13] + parked low
    adc  r17, r10               ; parked high + carry
    mul  r19, r22               ; A[5]·A[7] → L[12]
    add  r13, r0                ; L[12] + low
    sts  scratch.spill+7, r13   ; L[12]
    adc  r11, r1                ; L[13] + high
    adc  r17, r10               ; parked high + carry
    mul  r19, r4                ; A[5]·A[11] → L[16]
    mov  r2, r0                 ; park it
    mov  r13, r1
    mul  r19, r23               ; A[5]·A[9] → L[14]
    add  r30, r0                ; L[14] + low
    adc  r31, r1                ; L[15] + high
    adc  r25, r2                ; L[16] + parked low
    adc  r13, r10               ; parked high + carry
    mul  r19, r14               ; A[5]·A[10] → L[15]
    add  r30, r17               ; L[14] + parked high
    adc  r31, r0                ; L[15] + low
    adc  r25, r1                ; L[16] + high
    adc  r13, r10               ; parked high + carry
    mul  r18, r4                ; A[6]·A[11] → L[17]
    movw r2, r0                 ; park it
    mul  r18, r22               ; A[6]·A[7] → L[13]
    movw r16, r0                ; park it
    mul  r18, r23               ; A[6]·A[9] → L[15]
    add  r11, r16               ; L[13] + parked low
    adc  r30, r17               ; L[14] + parked high
    adc  r31, r0                ; L[15] + low
    adc  r25, r1                ; L[16] + high
    adc  r2, r13                ; L[17] + parked low
    adc  r3, r10                ; parked high + carry
    mul  r18, r5                ; A[6]·A[8] → L[14]
    movw r16, r0                ; park it
    mul  r18, r14               ; A[6]·A[10] → L[16]
    add  r16, r30               ; L[14] + parked low
    sts  scratch.spill+8, r16   ; L[14]
    adc  r31, r17               ; L[15] + parked high
    adc  r25, r0                ; L[16] + low
    adc  r2, r1                 ; L[17] + high
    adc  r3, r10                ; parked high + carry
    mul  r22, r4                ; A[7]·A[11] → L[18]
    mov  r30, r0                ; park it
    mov  r13, r1
    mul  r22, r5                ; A[7]·A[8] → L[15]
    movw r16, r0                ; park it
    mul  r22, r14               ; A[7]·A[10] → L[17]
    add  r16, r31               ; L[15] + parked low
    adc  r25, r17               ; L[16] + parked high
    adc  r2, r0                 ; L[17] + low
    adc  r3, r1                 ; L[18] + high
    adc  r13, r10               ; parked high + carry
    mul  r22, r23               ; A[7]·A[9] → L[16]
    add  r25, r0                ; L[16] + low
    adc  r2, r1                 ; L[17] + high
    adc  r3, r30                ; L[18] + parked low
    adc  r13, r10               ; parked high + carry
    mul  r5, r4                 ; A[8]·A[11] → L[19]
    movw r30, r0                ; park it
    mul  r5, r23                ; A[8]·A[9] → L[17]
    add  r2, r0                 ; L[17] + low
    adc  r3, r1                 ; L[18] + high
    adc  r13, r30               ; L[19] + parked low
    adc  r31, r10               ; parked high + carry
    mul  r5, r14                ; A[8]·A[10] → L[18]
    add  r3, r0                 ; L[18] + low
    adc  r13, r1                ; L[19] + high
    adc  r31, r10               ; parked high + carry
    mul  r23, r4                ; A[9]·A[11] → L[20]
    mov  r30, r0                ; park it
    mov  r17, r1
    mul  r23, r14               ; A[9]·A[10] → L[19]
    add  r13, r0                ; L[19] + low
    adc  r31, r1                ; L[20] + high
    adc  r17, r10               ; parked high + carry
    add  r31, r30               ; L[20] + parked low
    sts  scratch.spill+9, r31   ; L[20]
    adc  r17, r10               ; parked high + carry
    mul  r14, r4                ; A[10]·A[11] → L[21]
    movw r30, r0                ; park it
    add  r17, r30               ; L[21] + parked low
    adc  r31, r10               ; parked high + carry
    mul  r8, r8                 ; A[0]² → L[0]
    mov  r8, r0                 ; park it @r8=L[0] @r8=Z[0]
    mov  r30, r1
    sts  scratch.L+0, r8        ; Z[0]
    mul  r9, r9                 ; A[1]² → L[2]
    movw r8, r0                 ; park it
    mul  r21, r21               ; A[2]² → L[4]
    lsl  r26                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r27
    rol  r6
    adc  r0, r10                ; low + carry
    add  r30, r26               ; L[1] + parked high @r30=L[1] @r30=Z[1]
    sts  scratch.L+1, r30       ; Z[1]
    adc  r27, r8                ; L[2] + parked low @r27=L[2] @r27=Z[2]
    sts  scratch.L+2, r27       ; Z[2]
    adc  r6, r9                 ; L[3] + parked high @r6=L[3] @r6=Z[3]
    sts  scratch.L+3, r6        ; Z[3]
    adc  r0, r10                ; + carry
    movw r8, r0                 ; park it
    mul  r20, r20               ; A[3]² → L[6]
    movw r26, r0                ; park it
    mul  r15, r15               ; A[4]² → L[8]
    lsl  r7                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r28
    rol  r29
    lds  r6, scratch.spill+4    ; L[7]
    rol  r6
    adc  r0, r10                ; low + carry
    add  r7, r8                 ; L[4] + parked low @r7=L[4] @r7=Z[4]
    sts  scratch.L+4, r7        ; Z[4]
    adc  r28, r9                ; L[5] + parked high @r28=L[5] @r28=Z[5]
    sts  scratch.L+5, r28       ; Z[5]
    adc  r29, r26               ; L[6] + parked low @r29=L[6] @r29=Z[6]
    sts  scratch.L+6, r29       ; Z[6]
    adc  r27, r6                ; L[7] + parked high @r27=L[7] @r27=Z[7]
    sts  scratch.L+7, r27       ; Z[7]
    adc  r0, r10                ; + carry
    movw r20, r0                ; park it
    mul  r19, r19               ; A[5]² → L[10]
    movw r6, r0                 ; park it
    mul  r18, r18               ; A[6]² → L[12]
    lds  r30, scratch.spill+5   ; L[8]
    lsl  r30                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r24
    lds  r19, scratch.spill+6   ; L[10]
    rol  r19
    rol  r12
    adc  r0, r10                ; low + carry
    add  r20, r30               ; L[8] + parked low @r20=L[8] @r20=Z[8]
    sts  scratch.L+8, r20       ; Z[8]
    adc  r21, r24               ; L[9] + parked high @r21=L[9] @r21=Z[9]
    sts  scratch.L+9, r21       ; Z[9]
    adc  r19, r6                ; L[10] + parked low @r19=L[10] @r19=Z[10]
    sts  scratch.L+10, r19      ; Z[10]
    adc  r12, r7                ; L[11] + parked high @r12=L[11] @r12=Z[11]
    sts  scratch.L+11, r12      ; Z[11]
    adc  r0, r10                ; + carry
    movw r18, r0                ; park it
    mul  r22, r22               ; A[7]² → L[14]
    movw r6, r0                 ; park it
    mul  r5, r5                 ; A[8]² → L[16]
    lds  r8, scratch.spill+7    ; L[12]
    lsl  r8                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r11
    lds  r5, scratch.spill+8    ; L[14]
    rol  r5
    rol  r16
    adc  r0, r10                ; low + carry
    add  r8, r18                ; L[12] + parked low @r8=L[12]
    sts  scratch.L+12, r8       ; L[12]
    adc  r19, r11               ; L[13] + parked high @r19=L[13]
    sts  scratch.L+13, r19      ; L[13]
    adc  r5, r6                 ; L[14] + parked low @r5=L[14]
    sts  scratch.L+14, r5       ; L[14]
    adc  r16, r7                ; L[15] + parked high @r16=L[15]
    sts  scratch.L+15, r16      ; L[15]
    adc  r0, r10                ; + carry
    movw r20, r0                ; park it
    mul  r23, r23               ; A[9]² → L[18]
    movw r6, r0                 ; park it
    mul  r14, r14               ; A[10]² → L[20]
    lsl  r25                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r2
    rol  r3
    rol  r13
    adc  r0, r10                ; low + carry
    add  r20, r25               ; L[16] + parked low @r20=L[16]
    sts  scratch.L+16, r20      ; L[16]
    adc  r2, r21                ; L[17] + parked high @r2=L[17]
    sts  scratch.L+17, r2       ; L[17]
    adc  r3, r6                 ; L[18] + parked low @r3=L[18]
    sts  scratch.L+18, r3       ; L[18]
    adc  r13, r7                ; L[19] + parked high @r13=L[19]
    sts  scratch.L+19, r13      ; L[19]
    adc  r0, r10                ; + carry
    movw r28, r0                ; park it
    mul  r4, r4                 ; A[11]² → L[22]
    clr  r4
    lds  r18, scratch.spill+9   ; L[20]
    lsl  r18                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r17
    rol  r31
    rol  r4
    add  r28, r18               ; L[20] + parked low @r28=L[20]
    sts  scratch.L+20, r28      ; L[20]
    adc  r17, r29               ; L[21] + parked high @r17=L[21]
    sts  scratch.L+21, r17      ; L[21]
    adc  r31, r0                ; L[22] + low @r31=L[22]
    sts  scratch.L+22, r31      ; L[22]
    adc  r4, r1                 ; L[23] + high @r4=L[23]
    sts  scratch.L+23, r4       ; L[23]
mp192_sqr_karatsuba.H:          ; H = A[12..23]²
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r15, Z+12              ; A[12]
    ldd  r13, Z+13              ; A[13]
    mul  r15, r13               ; A[12]·A[13] → H[1]
    movw r26, r0                ; place it in two empty bytes
    ldd  r12, Z+15              ; A[15]
    mul  r15, r12               ; A[12]·A[15] → H[3]
    movw r22, r0                ; place it in two empty bytes
    ldd  r2, Z+17               ; A[17]
    mul  r15, r2                ; A[12]·A[17] → H[5]
    movw r4, r0                 ; place it in two empty bytes
    ldd  r3, Z+19               ; A[19]
    mul  r15, r3                ; A[12]·A[19] → H[7]
    movw r24, r0                ; place it in two empty bytes
    ldd  r11, Z+21              ; A[21]
    mul  r15, r11               ; A[12]·A[21] → H[9]
    movw r16, r0                ; place it in two empty bytes
    ldd  r28, Z+23              ; A[23]
    mul  r15, r28               ; A[12]·A[23] → H[11]
    movw r6, r0                 ; place it in two empty bytes
    ldd  r21, Z+14              ; A[14]
    mul  r15, r21               ; A[12]·A[14] → H[2]
    add  r27, r0                ; H[2] + low
    adc  r22, r1                ; H[3] + high
    adc  r23, r10               ; H[4] + carry
    ldd  r29, Z+16              ; A[16]
    mul  r15, r29               ; A[12]·A[16] → H[4]
    add  r23, r0                ; H[4] + low
    adc  r4, r1                 ; H[5] + high
    adc  r5, r10                ; H[6] + carry
    ldd  r9, Z+18               ; A[18]
    mul  r15, r9                ; A[12]·A[18] → H[6]
    add  r5, r0                 ; H[6] + low
    adc  r24, r1                ; H[7] + high
    adc  r25, r10               ; H[8] + carry
    ldd  r8, Z+20               ; A[20]
    mul  r15, r8                ; A[12]·A[20] → H[8]
    add  r25, r0                ; H[8] + low
    adc  r16, r1                ; H[9] + high
    adc  r17, r10               ; H[10] + carry
    ldd  r20, Z+22              ; A[22]
    mul  r15, r20               ; A[12]·A[22] → H[10]
    add  r17, r0                ; H[10] + low
    adc  r6, r1                 ; H[11] + high
    adc  r7, r10                ; H[12] + carry
    mul  r13, r29               ; A[13]·A[16] → H[5]
    movw r18, r0                ; park it
    mul  r13, r21               ; A[13]·A[14] → H[3]
    add  r22, r0                ; H[3] + low
    adc  r23, r1                ; H[4] + high
    adc  r4, r18                ; H[5] + parked low
    adc  r19, r10               ; parked high + carry
    mul  r13, r12               ; A[13]·A[15] → H[4]
    add  r23, r0                ; H[4] + low
    adc  r4, r1                 ; H[5] + high
    adc  r19, r10               ; parked high + carry
    mul  r13, r3                ; A[13]·A[19] → H[8]
    movw r30, r0                ; park it
    mul  r13, r2                ; A[13]·A[17] → H[6]
    add  r5, r0                 ; H[6] + low
    adc  r24, r1                ; H[7] + high
    adc  r30, r25               ; H[8] + parked low
    adc  r31, r10               ; parked high + carry
    mul  r13, r9                ; A[13]·A[18] → H[7]
    add  r5, r19                ; H[6] + parked high
    adc  r24, r0                ; H[7] + low
    adc  r30, r1                ; H[8] + high
    adc  r31, r10               ; parked high + carry
    mul  r13, r28               ; A[13]·A[23] → H[12]
    mov  r25, r0                ; park it
    mov  r14, r1
    mul  r13, r8                ; A[13]·A[20] → H[9]
    movw r18, r0                ; park it
    mul  r13, r20               ; A[13]·A[22] → H[11]
    add  r16, r18               ; H[9] + parked low
    adc  r17, r19               ; H[10] + parked high
    adc  r6, r0                 ; H[11] + low
    adc  r7, r1                 ; H[12] + high
    adc  r14, r10               ; parked high + carry
    mul  r13, r11               ; A[13]·A[21] → H[10]
    add  r16, r31               ; H[9] + parked high
    adc  r17, r0                ; H[10] + low
    adc  r6, r1                 ; H[11] + high
    adc  r7, r25                ; H[12] + parked low
    adc  r14, r10               ; parked high + carry
    mul  r21, r2                ; A[14]·A[17] → H[7]
    movw r18, r0                ; park it
    mul  r21, r12               ; A[14]·A[15] → H[5]
    add  r4, r0                 ; H[5] + low
    adc  r5, r1                 ; H[6] + high
    adc  r18, r24               ; H[7] + parked low
    adc  r19, r10               ; parked high + carry
    mul  r21, r29               ; A[14]·A[16] → H[6]
    add  r5, r0                 ; H[6] + low
    adc  r18, r1                ; H[7] + high
    adc  r19, r10               ; parked high + carry
    mul  r21, r8                ; A[14]·A[20] → H[10]
    movw r24, r0                ; park it
    mul  r21, r9                ; A[14]·A[18] → H[8]
    add  r30, r0                ; H[8] + low
    adc  r16, r1                ; H[9] + high
    adc  r17, r24               ; H[10] + parked low
    adc  r25, r10               ; parked high + carry
    mul  r21, r3                ; A[14]·A[19] → H[9]
    add  r19, r30               ; H[8] + parked high
    adc  r16, r0                ; H[9] + low
    adc  r17, r1                ; H[10] + high
    adc  r25, r10               ; parked high + carry
    mul  r21, r28               ; A[14]·A[23] → H[13]
    movw r30, r0                ; park it
    mul  r21, r11               ; A[14]·A[21] → H[11]
    add  r6, r0                 ; H[11] + low
    adc  r7, r1                 ; H[12] + high
    adc  r14, r30               ; H[13] + parked low
    adc  r31, r10               ; parked high + carry
    mul  r21, r20               ; A[14]·A[22] → H[12]
    add  r6, r25                ; H[11] + parked high
    adc  r7, r0                 ; H[12] + low
    adc  r14, r1                ; H[13] + high
    adc  r31, r10               ; parked high + carry
    mul  r12, r9                ; A[15]·A[18] → H[9]
    movw r24, r0                ; park it
    mul  r12, r29               ; A[15]·A[16] → H[7]
    add  r18, r0                ; H[7] + low
    sts  scratch.spill+4, r18   ; H[7]
    adc  r19, r1                ; H[8] + high
    adc  r16, r24               ; H[9] + parked low
    adc  r25, r10               ; parked high + carry
    mul  r12, r2                ; A[15]·A[17] → H[8]
    add  r19, r0                ; H[8] + low
    sts  scratch.spill+5, r19   ; H[8]
    adc  r16, r1                ; H[9] + high
    adc  r25, r10               ; parked high + carry
    mul  r12, r28               ; A[15]·A[23] → H[14]
    mov  r24, r0                ; park it
    mov  r30, r1
    mul  r12, r3                ; A[15]·A[19] → H[10]
    movw r18, r0                ; park it
    mul  r12, r11               ; A[15]·A[21] → H[12]
    add  r17, r18               ; H[10] + parked low
    adc  r6, r19                ; H[11] + parked high
    adc  r7, r0                 ; H[12] + low
    adc  r14, r1                ; H[13] + high
    adc  r31, r24               ; H[14] + parked low
    adc  r30, r10               ; parked high + carry
    mul  r12, r8                ; A[15]·A[20] → H[11]
    movw r18, r0                ; park it
    mul  r12, r20               ; A[15]·A[22] → H[13]
    add  r25, r17               ; H[10] + parked high
    adc  r6, r18                ; H[11] + parked low
    adc  r19, r7                ; H[12] + parked high
    adc  r14, r0                ; H[13] + low
    adc  r31, r1                ; H[14] + high
    adc  r30, r10               ; parked high + carry
    mul  r29, r3                ; A[16]·A[19] → H[11]
    mov  r17, r0                ; park it
    mov  r18, r1
    mul  r29, r2                ; A[16]·A[17] → H[9]
    add  r16, r0                ; H[9] + low
    adc  r25, r1                ; H[10] + high
    adc  r17, r6                ; H[11] + parked low
    adc  r18, r10               ; parked high + carry
    mul  r29, r9                ; A[16]·A[18] → H[10]
    add  r25, r0                ; H[10] + low
    sts  scratch.spill+6, r25   ; H[10]
    adc  r17, r1                ; H[11] + high
    adc  r18, r10               ; parked high + carry
    mul  r29, r28               ; A[16]·A[23] → H[15]
    movw r6, r0                 ; park it
    mul  r29, r8                ; A[16]·A[20] → H[12]
    movw r24, r0                ; park it
    mul  r29, r20               ; A[16]·A[22] → H[14]
    add  r24, r19               ; H[12] + parked low
    adc  r25, r14               ; H[13] + parked high
    adc  r31, r0                ; H[14] + low
    adc  r30, r1                ; H[15] + high
    adc  r7, r10                ; parked high + carry
    mul  r29, r11               ; A[16]·A[21] → H[13]
    add  r24, r18               ; H[12] + parked high
    adc  r25, r0                ; H[13] + low
    adc  r31, r1                ; H[14] + high
    adc  r30, r6                ; H[15] + parked low
    adc  r7, r10                ; parked high + carry
    mul  r2, r8                 ; A[17]·A[20] → H[13]
    movw r18, r0                ; park it
    mul  r2, r9                 ; A[17]·A[18] → H[11]
    add  r17, r0                ; H[11] + low
    adc  r24, r1                ; H[12] + high
    adc  r25, r18               ; H[13] + parked low
    adc  r19, r10               ; parked high + carry
    mul  r2, r3                 ; A[17]·A[19] → H[12]
    add  r24, r0                ; H[12] + low
    sts  scratch.spill+7, r24   ; H[12]
    adc  r25, r1                ; H[13] + high
    adc  r19, r10               ; parked high + carry
    mul  r2, r28                ; A[17]·A[23] → H[16]
    mov  r14, r0                ; park it
    mov  r24, r1
    mul  r2, r11                ; A[17]·A[21] → H[14]
    add  r31, r0                ; H[14] + low
    adc  r30, r1                ; H[15] + high
    adc  r14, r7                ; H[16] + parked low
    adc  r24, r10               ; parked high + carry
    mul  r2, r20                ; A[17]·A[22] → H[15]
    add  r31, r19               ; H[14] + parked high
    adc  r30, r0                ; H[15] + low
    adc  r14, r1                ; H[16] + high
    adc  r24, r10               ; parked high + carry
    mul  r9, r28                ; A[18]·A[23] → H[17]
    movw r18, r0                ; park it
    mul  r9, r3                 ; A[18]·A[19] → H[13]
    movw r6, r0                 ; park it
    mul  r9, r11                ; A[18]·A[21] → H[15]
    add  r25, r6                ; H[13] + parked low
    adc  r7, r31                ; H[14] + parked high
    adc  r30, r0                ; H[15] + low
    adc  r14, r1                ; H[16] + high
    adc  r24, r18               ; H[17] + parked low
    adc  r19, r10               ; parked high + carry
    mul  r9, r8                 ; A[18]·A[20] → H[14]
    mov  r6, r0                 ; park it
    mov  r18, r1
    mul  r9, r20                ; A[18]·A[22] → H[16]
    add  r7, r6                 ; H[14] + parked low
    sts  scratch.spill+8, r7    ; H[14]
    adc  r18, r30               ; H[15] + parked high
    adc  r14, r0                ; H[16] + low
    adc  r24, r1                ; H[17] + high
    adc  r19, r10               ; parked high + carry
    mul  r3, r28                ; A[19]·A[23] → H[18]
    movw r6, r0                 ; park it
    mul  r3, r8                 ; A[19]·A[20] → H[15]
    movw r30, r0                ; park it
    mul  r3, r20                ; A[19]·A[22] → H[17]
    add  r30, r18               ; H[15] + parked low
    adc  r31, r14               ; H[16] + parked high
    adc  r24, r0                ; H[17] + low
    adc  r19, r1                ; H[18] + high
    adc  r7, r10                ; parked high + carry
    mul  r3, r11                ; A[19]·A[21] → H[16]
    add  r31, r0                ; H[16] + low
    adc  r24, r1                ; H[17] + high
    adc  r6, r19                ; H[18] + parked low
    adc  r7, r10                ; parked high + carry
    mul  r8, r28                ; A[20]·A[23] → H[19]
    movw r18, r0                ; park it
    mul  r8, r11                ; A[20]·A[21] → H[17]
    add  r24, r0                ; H[17] + low
    adc  r6, r1                 ; H[18] + high
    adc  r7, r18                ; H[19] + parked low
    adc  r19, r10               ; parked high + carry
    mul  r8, r20                ; A[20]·A[22] → H[18]
    add  r6, r0                 ; H[18] + low
    adc  r7, r1                 ; H[19] + high
    adc  r19, r10               ; parked high + carry
    mul  r11, r28               ; A[21]·A[23] → H[20]
    mov  r18, r0                ; park it
    mov  r14, r1
    mul  r11, r20               ; A[21]·A[22] → H[19]
    add  r7, r0                 ; H[19] + low
    adc  r19, r1                ; H[20] + high
    adc  r14, r10               ; parked high + carry
    add  r18, r19               ; H[20] + parked low
    sts  scratch.spill+9, r18   ; H[20]
    adc  r14, r10               ; parked high + carry
    mul  r20, r28               ; A[22]·A[23] → H[21]
    movw r18, r0                ; park it
    add  r18, r14               ; H[21] + parked low
    adc  r19, r10               ; parked high + carry
    mul  r15, r15               ; A[12]² → H[0]
    movw r14, r0                ; park it @r14=H[0]
    sts  scratch.H+0, r14       ; H[0]
    mul  r13, r13               ; A[13]² → H[2]
    mov  r14, r0                ; park it
    mov  r13, r1
    mul  r21, r21               ; A[14]² → H[4]
    lsl  r26                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r27
    rol  r22
    adc  r0, r10                ; low + carry
    add  r26, r15               ; H[1] + parked high @r26=H[1]
    adc  r27, r14               ; H[2] + parked low @r27=H[2]
    adc  r22, r13               ; H[3] + parked high @r22=H[3]
    adc  r0, r10                ; + carry
    movw r14, r0                ; park it
    mul  r12, r12               ; A[15]² → H[6]
    movw r12, r0                ; park it
    mul  r29, r29               ; A[16]² → H[8]
    lsl  r23                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r4
    rol  r5
    lds  r29, scratch.spill+4   ; H[7]
    rol  r29
    adc  r0, r10                ; low + carry
    add  r23, r14               ; H[4] + parked low @r23=H[4]
    adc  r4, r15                ; H[5] + parked high @r4=H[5]
    adc  r5, r12                ; H[6] + parked low @r5=H[6]
    adc  r29, r13               ; H[7] + parked high @r29=H[7]
    adc  r0, r10                ; + carry
    movw r14, r0                ; park it
    mul  r2, r2                 ; A[17]² → H[10]
    movw r12, r0                ; park it
    mul  r9, r9                 ; A[18]² → H[12]
    lds  r9, scratch.spill+5    ; H[8]
    lsl  r9                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r16
    lds  r2, scratch.spill+6    ; H[10]
    rol  r2
    rol  r17
    adc  r0, r10                ; low + carry
    add  r9, r14                ; H[8] + parked low @r9=H[8]
    adc  r16, r15               ; H[9] + parked high @r16=H[9]
    adc  r2, r12                ; H[10] + parked low @r2=H[10]
    adc  r17, r13               ; H[11] + parked high @r17=H[11]
    adc  r0, r10                ; + carry
    movw r12, r0                ; park it
    mul  r3, r3                 ; A[19]² → H[14]
    movw r14, r0                ; park it
    mul  r8, r8                 ; A[20]² → H[16]
    lds  r8, scratch.spill+7    ; H[12]
    lsl  r8                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r25
    lds  r3, scratch.spill+8    ; H[14]
    rol  r3
    rol  r30
    adc  r0, r10                ; low + carry
    add  r8, r12                ; H[12] + parked low @r8=H[12]
    adc  r25, r13               ; H[13] + parked high @r25=H[13]
    adc  r3, r14                ; H[14] + parked low @r3=H[14]
    adc  r30, r15               ; H[15] + parked high @r30=H[15]
    adc  r0, r10                ; + carry
    movw r12, r0                ; park it
    mul  r11, r11               ; A[21]² → H[18]
    movw r14, r0                ; park it
    mul  r20, r20               ; A[22]² → H[20]
    lsl  r31                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r24
    rol  r6
    rol  r7
    adc  r0, r10                ; low + carry
    add  r31, r12               ; H[16] + parked low @r31=H[16]
    adc  r24, r13               ; H[17] + parked high @r24=H[17]
    adc  r6, r14                ; H[18] + parked low @r6=H[18]
    adc  r7, r15                ; H[19] + parked high @r7=H[19]
    adc  r0, r10                ; + carry
    movw r14, r0                ; park it
    mul  r28, r28               ; A[23]² → H[22]
    clr  r12
    lds  r13, scratch.spill+9   ; H[20]
    lsl  r13                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r18
    rol  r19
    rol  r12
    add  r13, r14               ; H[20] + parked low @r13=H[20]
    adc  r18, r15               ; H[21] + parked high @r18=H[21]
    adc  r19, r0                ; H[22] + low @r19=H[22]
    adc  r12, r1                ; H[23] + high @r12=H[23]
mp192_sqr_karatsuba.merge:      ; H′ = H + high half of L
    lds  r14, scratch.H+0       ; H[0]
    lds  r15, scratch.L+12      ; L[12]
    add  r14, r15               ; H[0] + L[12]
    sts  scratch.spill+4, r14   ; H′[0]
    lds  r15, scratch.L+13      ; L[13]
    adc  r26, r15               ; H[1] + L[13]
    sts  scratch.spill+5, r26   ; H′[1]
    lds  r15, scratch.L+14      ; L[14]
    adc  r27, r15               ; H[2] + L[14]
    sts  scratch.spill+6, r27   ; H′[2]
    lds  r27, scratch.L+15      ; L[15]
    adc  r22, r27               ; H[3] + L[15]
    sts  scratch.spill+7, r22   ; H′[3]
    lds  r27, scratch.L+16      ; L[16]
    adc  r23, r27               ; H[4] + L[16]
    sts  scratch.spill+8, r23   ; H′[4]
    lds  r23, scratch.L+17      ; L[17]
    adc  r4, r23                ; H[5] + L[17]
    sts  scratch.spill+9, r4    ; H′[5]
    lds  r23, scratch.L+18      ; L[18]
    adc  r5, r23                ; H[6] + L[18]
    sts  scratch.spill+10, r5   ; H′[6]
    lds  r5, scratch.L+19       ; L[19]
    adc  r29, r5                ; H[7] + L[19]
    sts  scratch.spill+11, r29  ; H′[7]
    lds  r29, scratch.L+20      ; L[20]
    adc  r9, r29                ; H[8] + L[20]
    sts  scratch.spill+12, r9   ; H′[8]
    lds  r29, scratch.L+21      ; L[21]
    adc  r16, r29               ; H[9] + L[21]
    sts  scratch.spill+13, r16  ; H′[9]
    lds  r29, scratch.L+22      ; L[22]
    adc  r2, r29                ; H[10] + L[22]
    sts  scratch.spill+14, r2   ; H′[10]
    lds  r29, scratch.L+23      ; L[23]
    adc  r17, r29               ; H[11] + L[23]
    sts  scratch.spill+15, r17  ; H′[11]
    adc  r8, r10                ; H[12] + carry
    sts  scratch.spill+16, r8   ; H′[12]
    adc  r25, r10               ; H[13] + carry
    sts  scratch.spill+17, r25  ; H′[13]
    adc  r3, r10                ; H[14] + carry
    sts  scratch.spill+18, r3   ; H′[14]
    adc  r30, r10               ; H[15] + carry
    sts  scratch.spill+19, r30  ; H′[15]
    adc  r31, r10               ; H[16] + carry
    sts  scratch.spill+20, r31  ; H′[16]
    adc  r24, r10               ; H[17] + carry
    sts  scratch.spill+21, r24  ; H′[17]
    adc  r6, r10                ; H[18] + carry
    sts  scratch.spill+22, r6   ; H′[18]
    adc  r7, r10                ; H[19] + carry
    sts  scratch.spill+23, r7   ; H′[19]
    adc  r13, r10               ; H[20] + carry
    sts  scratch.spill+24, r13  ; H′[20]
    adc  r18, r10               ; H[21] + carry
    sts  scratch.spill+25, r18  ; H′[21]
    adc  r19, r10               ; H[22] + carry
    sts  scratch.spill+26, r19  ; H′[22]
    adc  r12, r10               ; H[23] + carry
    sts  scratch.spill+27, r12  ; H′[23]
mp192_sqr_karatsuba.differences: ; |low half − high half|
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r3, Z+0                ; A[0]
    ldd  r24, Z+12              ; A[12]
    sub  r3, r24                ; A[0] − A[12]
    ldd  r9, Z+1                ; A[1]
    ldd  r2, Z+13               ; A[13]
    sbc  r9, r2                 ; A[1] − A[13]
    ldd  r12, Z+2               ; A[2]
    sbc  r12, r21               ; A[2] − A[14]
    ldd  r13, Z+3               ; A[3]
    ldd  r27, Z+15              ; A[15]
    sbc  r13, r27               ; A[3] − A[15]
    ldd  r7, Z+4                ; A[4]
    ldd  r2, Z+16               ; A[16]
    sbc  r7, r2                 ; A[4] − A[16]
    ldd  r8, Z+5                ; A[5]
    ldd  r4, Z+17               ; A[17]
    sbc  r8, r4                 ; A[5] − A[17]
    ldd  r6, Z+6                ; A[6]
    ldd  r17, Z+18              ; A[18]
    sbc  r6, r17                ; A[6] − A[18]
    ldd  r23, Z+7               ; A[7]
    ldd  r2, Z+19               ; A[19]
    sbc  r23, r2                ; A[7] − A[19]
    ldd  r22, Z+8               ; A[8]
    ldd  r1, Z+20               ; A[20]
    sbc  r22, r1                ; A[8] − A[20]
    ldd  r2, Z+9                ; A[9]
    sbc  r2, r11                ; A[9] − A[21]
    ldd  r21, Z+10              ; A[10]
    sbc  r21, r20               ; A[10] − A[22]
    ldd  r20, Z+11              ; A[11]
    sbc  r20, r28               ; A[11] − A[23]
    sbc  r1, r1                 ; FF if that was negative
    eor  r3, r1                 ; if so, negate: flip the bits and subtract −1
    sub  r3, r1                 ; − mask
    eor  r9, r1                 ; ⊕ mask
    sbc  r9, r1                 ; − mask
    eor  r12, r1                ; ⊕ mask
    sbc  r12, r1                ; − mask
    eor  r13, r1                ; ⊕ mask
    sbc  r13, r1                ; − mask
    eor  r7, r1                 ; ⊕ mask
    sbc  r7, r1                 ; − mask
    eor  r8, r1                 ; ⊕ mask
    sbc  r8, r1                 ; − mask
    eor  r6, r1                 ; ⊕ mask
    sbc  r6, r1                 ; − mask
    eor  r23, r1                ; ⊕ mask
    sbc  r23, r1                ; − mask
    eor  r22, r1                ; ⊕ mask
    sbc  r22, r1                ; − mask
    eor  r2, r1                 ; ⊕ mask
    sbc  r2, r1                 ; − mask
    eor  r21, r1                ; ⊕ mask
    sbc  r21, r1                ; − mask
    eor  r20, r1                ; ⊕ mask
    sbc  r20, r1                ; − mask
mp192_sqr_karatsuba.M:          ; M = dA[0..11]²
    mul  r3, r9                 ; dA[0]·dA[1] → M[1]
    movw r28, r0                ; place it in two empty bytes
    mul  r3, r13                ; dA[0]·dA[3] → M[3]
    movw r26, r0                ; place it in two empty bytes
    mul  r3, r8                 ; dA[0]·dA[5] → M[5]
    movw r30, r0                ; place it in two empty bytes
    mul  r3, r23                ; dA[0]·dA[7] → M[7]
    movw r16, r0                ; place it in two empty bytes
    mul  r3, r2                 ; dA[0]·dA[9] → M[9]
    movw r18, r0                ; place it in two empty bytes
    mul  r3, r20                ; dA[0]·dA[11] → M[11]
    movw r24, r0                ; place it in two empty bytes
    mul  r3, r12                ; dA[0]·dA[2] → M[2]
    add  r29, r0                ; M[2] + low
    adc  r26, r1                ; M[3] + high
    adc  r27, r10               ; M[4] + carry
    mul  r3, r7                 ; dA[0]·dA[4] → M[4]
    add  r27, r0                ; M[4] + low
    adc  r30, r1                ; M[5] + high
    adc  r31, r10               ; M[6] + carry
    mul  r3, r6                 ; dA[0]·dA[6] → M[6]
    add  r31, r0                ; M[6] + low
    adc  r16, r1                ; M[7] + high
    adc  r17, r10               ; M[8] + carry
    mul  r3, r22                ; dA[0]·dA[8] → M[8]
    add  r17, r0                ; M[8] + low
    adc  r18, r1                ; M[9] + high
    adc  r19, r10               ; M[10] + carry
    mul  r3, r21                ; dA[0]·dA[10] → M[10]
    add  r19, r0                ; M[10] + low
    adc  r24, r1                ; M[11] + high
    adc  r25, r10               ; M[12] + carry
    mul  r9, r7                 ; dA[1]·dA[4] → M[5]
    movw r14, r0                ; park it
    mul  r9, r12                ; dA[1]·dA[2] → M[3]
    add  r26, r0                ; M[3] + low
    adc  r27, r1                ; M[4] + high
    adc  r14, r30               ; M[5] + parked low
    adc  r15, r10               ; parked high + carry
    mul  r9, r13                ; dA[1]·dA[3] → M[4]
    add  r27, r0                ; M[4] + low
    adc  r14, r1                ; M[5] + high
    adc  r15, r10               ; parked high + carry
    mul  r9, r23                ; dA[1]·dA[7] → M[8]
    mov  r30, r0                ; park it
    mov  r11, r1
    mul  r9, r8                 ; dA[1]·dA[5] → M[6]
    add  r31, r0                ; M[6] + low
    adc  r16, r1                ; M[7] + high
    adc  r17, r30               ; M[8] + parked low
    adc  r11, r10               ; parked high + carry
    mul  r9, r6                 ; dA[1]·dA[6] → M[7]
    add  r15, r31               ; M[6] + parked high
    adc  r16, r0                ; M[7] + low
    adc  r17, r1                ; M[8] + high
    adc  r11, r10               ; parked high + carry
    mul  r9, r20                ; dA[1]·dA[11] → M[12]
    movw r30, r0                ; park it
    mul  r9, r22                ; dA[1]·dA[8] → M[9]
    movw r4, r0                 ; park it
    mul  r9, r21                ; dA[1]·dA[10] → M[11]
    add  r18, r4                ; M[9] + parked low
    adc  r19, r5                ; M[10] + parked high
    adc  r24, r0                ; M[11] + low
    adc  r25, r1                ; M[12] + high
    adc  r31, r10               ; parked high + carry
    mul  r9, r2                 ; dA[1]·dA[9] → M[10]
    add  r11, r18               ; M[9] + parked high
    adc  r19, r0                ; M[10] + low
    adc  r24, r1                ; M[11] + high
    adc  r30, r25               ; M[12] + parked low
    adc  r31, r10               ; parked high + carry
    mul  r12, r8                ; dA[2]·dA[5] → M[7]
    mov  r18, r0                ; park it
    mov  r25, r1
    mul  r12, r13               ; dA[2]·dA[3] → M[5]
    add  r14, r0                ; M[5] + low
    adc  r15, r1                ; M[6] + high
    adc  r16, r18               ; M[7] + parked low
    adc  r25, r10               ; parked high + carry
    mul  r12, r7                ; dA[2]·dA[4] → M[6]
    add  r15, r0                ; M[6] + low
    adc  r16, r1                ; M[7] + high
    adc  r25, r10               ; parked high + carry
    mul  r12, r22               ; dA[2]·dA[8] → M[10]
    movw r4, r0                 ; park it
    mul  r12, r6                ; dA[2]·dA[6] → M[8]
    add  r17, r0                ; M[8] + low
    adc  r11, r1                ; M[9] + high
    adc  r4, r19                ; M[10] + parked low
    adc  r5, r10                ; parked high + carry
    mul  r12, r23               ; dA[2]·dA[7] → M[9]
    add  r17, r25               ; M[8] + parked high
    adc  r11, r0                ; M[9] + low
    adc  r4, r1                 ; M[10] + high
    adc  r5, r10                ; parked high + carry
    mul  r12, r20               ; dA[2]·dA[11] → M[13]
    mov  r18, r0                ; park it
    mov  r25, r1
    mul  r12, r2                ; dA[2]·dA[9] → M[11]
    add  r24, r0                ; M[11] + low
    adc  r30, r1                ; M[12] + high
    adc  r31, r18               ; M[13] + parked low
    adc  r25, r10               ; parked high + carry
    mul  r12, r21               ; dA[2]·dA[10] → M[12]
    add  r24, r5                ; M[11] + parked high
    adc  r30, r0                ; M[12] + low
    adc  r31, r1                ; M[13] + high
    adc  r25, r10               ; parked high + carry
    mul  r13, r6                ; dA[3]·dA[6] → M[9]
    mov  r18, r0                ; park it
    mov  r5, r1
    mul  r13, r7                ; dA[3]·dA[4] → M[7]
    add  r16, r0                ; M[7] + low
    sts  scratch.spill+2, r16   ; M[7]
    adc  r17, r1                ; M[8] + high
    adc  r11, r18               ; M[9] + parked low
    adc  r5, r10                ; parked high + carry
    mul  r13, r8                ; dA[3]·dA[5] → M[8]
    add  r17, r0                ; M[8] + low
    sts  scratch.spill+3, r17   ; M[8]
    adc  r11, r1                ; M[9] + high
    adc  r5, r10                ; parked high + carry
    mul  r13, r20               ; dA[3]·dA[11] → M[14]
    movw r16, r0                ; park it
    mul  r13, r23               ; dA[3]·dA[7] → M[10]
    movw r18, r0                ; park it
    mul  r13, r2                ; dA[3]·dA[9] → M[12]
    add  r4, r18                ; M[10] + parked low
    adc  r19, r24               ; M[11] + parked high
    adc  r30, r0                ; M[12] + low
    adc  r31, r1                ; M[13] + high
    adc  r16, r25               ; M[14] + parked low
    adc  r17, r10               ; parked high + carry
    mul  r13, r22               ; dA[3]·dA[8] → M[11]
    movw r24, r0                ; park it
    mul  r13, r21               ; dA[3]·dA[10] → M[13]
    add  r4, r5                 ; M[10] + parked high
    adc  r24, r19               ; M[11] + parked low
    adc  r30, r25               ; M[12] + parked high
    adc  r31, r0                ; M[13] + low
    adc  r16, r1                ; M[14] + high
    adc  r17, r10               ; parked high + carry
    mul  r7, r23                ; dA[4]·dA[7] → M[11]
    movw r18, r0                ; park it
    mul  r7, r8                 ; dA[4]·dA[5] → M[9]
    add  r11, r0                ; M[9] + low
    adc  r4, r1                 ; M[10] + high
    adc  r18, r24               ; M[11] + parked low
    adc  r19, r10               ; parked high + carry
    mul  r7, r6                 ; dA[4]·dA[6] → M[10]
    add  r4, r0                 ; M[10] + low
    sts  scratch.spill+28, r4   ; M[10]
    adc  r18, r1                ; M[11] + high
    adc  r19, r10               ; parked high + carry
    mul  r7, r20                ; dA[4]·dA[11] → M[15]
    movw r24, r0                ; park it
    mul  r7, r22                ; dA[4]·dA[8] → M[12]
    movw r4, r0                 ; park it
    mul  r7, r21                ; dA[4]·dA[10] → M[14]
    add  r4, r30                ; M[12] + parked low
    adc  r5, r31                ; M[13] + parked high
    adc  r16, r0                ; M[14] + low
    adc  r17, r1                ; M[15] + high
    adc  r25, r10               ; parked high + carry
    mul  r7, r2                 ; dA[4]·dA[9] → M[13]
    add  r4, r19                ; M[12] + parked high
    adc  r5, r0                 ; M[13] + low
    adc  r16, r1                ; M[14] + high
    adc  r24, r17               ; M[15] + parked low
    adc  r25, r10               ; parked high + carry
    mul  r8, r22                ; dA[5]·dA[8] → M[13]
    movw r30, r0                ; park it
    mul  r8, r6                 ; dA[5]·dA[6] → M[11]
    add  r18, r0                ; M[11] + low
    adc  r4, r1                 ; M[12] + high
    adc  r5, r30                ; M[13] + parked low
    adc  r31, r10               ; parked high + carry
    mul  r8, r23                ; dA[5]·dA[7] → M[12]
    add  r4, r0                 ; M[12] + low
    sts  scratch.spill+29, r4   ; M[12]
    adc  r5, r1                 ; M[13] + high
    adc  r31, r10               ; parked high + carry
    mul  r8, r20                ; dA[5]·dA[11] → M[16]
    mov  r4, r0                 ; park it
    mov  r17, r1
    mul  r8, r2                 ; dA[5]·dA[9] → M[14]
    add  r16, r0                ; M[14] + low
    adc  r24, r1                ; M[15] + high
    adc  r25, r4                ; M[16] + parked low
    adc  r17, r10               ; parked high + carry
    mul  r8, r21                ; dA[5]·dA[10] → M[15]
    add  r16, r31               ; M[14] + parked high
    adc  r24, r0                ; M[15] + low
    adc  r25, r1                ; M[16] + high
    adc  r17, r10               ; parked high + carry
    mul  r6, r20                ; dA[6]·dA[11] → M[17]
    mov  r4, r0                 ; park it
    mov  r19, r1
    mul  r6, r23                ; dA[6]·dA[7] → M[13]
    movw r30, r0                ; park it
    mul  r6, r2                 ; dA[6]·dA[9] → M[15]
    add  r5, r30                ; M[13] + parked low
    adc  r16, r31               ; M[14] + parked high
    adc  r24, r0                ; M[15] + low
    adc  r25, r1                ; M[16] + high
    adc  r4, r17                ; M[17] + parked low
    adc  r19, r10               ; parked high + carry
    mul  r6, r22                ; dA[6]·dA[8] → M[14]
    movw r30, r0                ; park it
    mul  r6, r21                ; dA[6]·dA[10] → M[16]
    add  r16, r30               ; M[14] + parked low
    sts  scratch.spill+30, r16  ; M[14]
    adc  r24, r31               ; M[15] + parked high
    adc  r25, r0                ; M[16] + low
    adc  r4, r1                 ; M[17] + high
    adc  r19, r10               ; parked high + carry
    mul  r23, r20               ; dA[7]·dA[11] → M[18]
    movw r16, r0                ; park it
    mul  r23, r22               ; dA[7]·dA[8] → M[15]
    movw r30, r0                ; park it
    mul  r23, r21               ; dA[7]·dA[10] → M[17]
    add  r30, r24               ; M[15] + parked low
    adc  r31, r25               ; M[16] + parked high
    adc  r4, r0                 ; M[17] + low
    adc  r19, r1                ; M[18] + high
    adc  r17, r10               ; parked high + carry
    mul  r23, r2                ; dA[7]·dA[9] → M[16]
    add  r31, r0                ; M[16] + low
    adc  r4, r1                 ; M[17] + high
    adc  r19, r16               ; M[18] + parked low
    adc  r17, r10               ; parked high + carry
    mul  r22, r20               ; dA[8]·dA[11] → M[19]
    movw r24, r0                ; park it
    mul  r22, r2                ; dA[8]·dA[9] → M[17]
    add  r4, r0                 ; M[17] + low
    adc  r19, r1                ; M[18] + high
    adc  r24, r17               ; M[19] + parked low
    adc  r25, r10               ; parked high + carry
    mul  r22, r21               ; dA[8]·dA[10] → M[18]
    add  r19, r0                ; M[18] + low
    adc  r24, r1                ; M[19] + high
    adc  r25, r10               ; parked high + carry
    mul  r2, r20                ; dA[9]·dA[11] → M[20]
    movw r16, r0                ; park it
    mul  r2, r21                ; dA[9]·dA[10] → M[19]
    add  r24, r0                ; M[19] + low
    adc  r25, r1                ; M[20] + high
    adc  r17, r10               ; parked high + carry
    add  r25, r16               ; M[20] + parked low
    sts  scratch.spill+31, r25  ; M[20]
    adc  r17, r10               ; parked high + carry
    mul  r21, r20               ; dA[10]·dA[11] → M[21]
    mov  r16, r0                ; park it
    mov  r25, r1
    add  r17, r16               ; M[21] + parked low
    adc  r25, r10               ; parked high + carry
    mul  r3, r3                 ; dA[0]² → M[0]
    mov  r16, r0                ; park it @r16=M[0]
    mov  r3, r1
    sts  scratch.M+0, r16       ; M[0]
    mul  r9, r9                 ; dA[1]² → M[2]
    mov  r16, r0                ; park it
    mov  r9, r1
    mul  r12, r12               ; dA[2]² → M[4]
    lsl  r28                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r29
    rol  r26
    adc  r0, r10                ; low + carry
    add  r3, r28                ; M[1] + parked high @r3=M[1]
    adc  r29, r16               ; M[2] + parked low @r29=M[2]
    adc  r26, r9                ; M[3] + parked high @r26=M[3]
    adc  r0, r10                ; + carry
    mov  r28, r0                ; park it
    mov  r9, r1
    mul  r13, r13               ; dA[3]² → M[6]
    movw r12, r0                ; park it
    mul  r7, r7                 ; dA[4]² → M[8]
    lsl  r27                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r14
    rol  r15
    lds  r16, scratch.spill+2   ; M[7]
    rol  r16
    adc  r0, r10                ; low + carry
    add  r28, r27               ; M[4] + parked low @r28=M[4]
    adc  r14, r9                ; M[5] + parked high @r14=M[5]
    adc  r15, r12               ; M[6] + parked low @r15=M[6]
    adc  r16, r13               ; M[7] + parked high @r16=M[7]
    adc  r0, r10                ; + carry
    movw r12, r0                ; park it
    mul  r8, r8                 ; dA[5]² → M[10]
    movw r8, r0                 ; park it
    mul  r6, r6                 ; dA[6]² → M[12]
    lds  r6, scratch.spill+3    ; M[8]
    lsl  r6                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r11
    lds  r27, scratch.spill+28  ; M[10]
    rol  r27
    rol  r18
    adc  r0, r10                ; low + carry
    add  r12, r6                ; M[8] + parked low @r12=M[8]
    adc  r13, r11               ; M[9] + parked high @r13=M[9]
    adc  r27, r8                ; M[10] + parked low @r27=M[10]
    adc  r18, r9                ; M[11] + parked high @r18=M[11]
    adc  r0, r10                ; + carry
    movw r8, r0                 ; park it
    mul  r23, r23               ; dA[7]² → M[14]
    movw r6, r0                 ; park it
    mul  r22, r22               ; dA[8]² → M[16]
    lds  r11, scratch.spill+29  ; M[12]
    lsl  r11                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r5
    lds  r22, scratch.spill+30  ; M[14]
    rol  r22
    rol  r30
    adc  r0, r10                ; low + carry
    add  r11, r8                ; M[12] + parked low @r11=M[12]
    adc  r5, r9                 ; M[13] + parked high @r5=M[13]
    adc  r6, r22                ; M[14] + parked low @r6=M[14]
    adc  r7, r30                ; M[15] + parked high @r7=M[15]
    adc  r0, r10                ; + carry
    movw r22, r0                ; park it
    mul  r2, r2                 ; dA[9]² → M[18]
    movw r8, r0                 ; park it
    mul  r21, r21               ; dA[10]² → M[20]
    lsl  r31                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r4
    rol  r19
    rol  r24
    adc  r0, r10                ; low + carry
    add  r22, r31               ; M[16] + parked low @r22=M[16]
    adc  r23, r4                ; M[17] + parked high @r23=M[17]
    adc  r19, r8                ; M[18] + parked low @r19=M[18]
    adc  r24, r9                ; M[19] + parked high @r24=M[19]
    adc  r0, r10                ; + carry
    movw r8, r0                 ; park it
    mul  r20, r20               ; dA[11]² → M[22]
    clr  r4
    lds  r20, scratch.spill+31  ; M[20]
    lsl  r20                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r17
    rol  r25
    rol  r4
    add  r20, r8                ; M[20] + parked low @r20=M[20]
    adc  r9, r17                ; M[21] + parked high @r9=M[21]
    adc  r25, r0                ; M[22] + low @r25=M[22]
    adc  r4, r1                 ; M[23] + high @r4=M[23]
mp192_sqr_karatsuba.combine:    ; L + H − M in the middle
    lds  r2, scratch.L+0        ; Z[0]
    lds  r30, scratch.spill+0   ; pointer to R
    lds  r31, scratch.spill+1
    std  Z+0, r2                ; R[0]
    lds  r10, scratch.M+0       ; M[0]
    sub  r2, r10                ; U − M
    lds  r10, scratch.L+1       ; Z[1]
    std  Z+1, r10               ; R[1]
    sbc  r10, r3                ; L[1] − M[1]
    lds  r17, scratch.L+2       ; Z[2]
    std  Z+2, r17               ; R[2]
    sbc  r17, r29               ; L[2] − M[2]
    lds  r21, scratch.L+3       ; Z[3]
    std  Z+3, r21               ; R[3]
    sbc  r21, r26               ; L[3] − M[3]
    lds  r29, scratch.L+4       ; Z[4]
    std  Z+4, r29               ; R[4]
    sbc  r29, r28               ; L[4] − M[4]
    lds  r3, scratch.L+5        ; Z[5]
    std  Z+5, r3                ; R[5]
    sbc  r3, r14                ; L[5] − M[5]
    lds  r14, scratch.L+6       ; Z[6]
    std  Z+6, r14               ; R[6]
    sbc  r14, r15               ; L[6] − M[6]
    lds  r28, scratch.L+7       ; Z[7]
    std  Z+7, r28               ; R[7]
    sbc  r28, r16               ; L[7] − M[7]
    lds  r8, scratch.L+8        ; Z[8]
    std  Z+8, r8                ; R[8]
    sbc  r8, r12                ; L[8] − M[8]
    lds  r12, scratch.L+9       ; Z[9]
    std  Z+9, r12               ; R[9]
    sbc  r12, r13               ; L[9] − M[9]
    lds  r15, scratch.L+10      ; Z[10]
    std  Z+10, r15              ; R[10]
    sbc  r15, r27               ; L[10] − M[10]
    lds  r27, scratch.L+11      ; Z[11]
    std  Z+11, r27              ; R[11]
    sbc  r27, r18               ; L[11] − M[11]
    lds  r26, scratch.spill+4   ; H′[0]
    sbc  r26, r11               ; H′[0] − M[12]
    lds  r16, scratch.spill+5   ; H′[1]
    sbc  r16, r5                ; H′[1] − M[13]
    lds  r11, scratch.spill+6   ; H′[2]
    sbc  r11, r6                ; H′[2] − M[14]
    lds  r18, scratch.spill+7   ; H′[3]
    sbc  r18, r7                ; H′[3] − M[15]
    lds  r6, scratch.spill+8    ; H′[4]
    sbc  r6, r22                ; H′[4] − M[16]
    lds  r22, scratch.spill+9   ; H′[5]
    sbc  r22, r23               ; H′[5] − M[17]
    lds  r23, scratch.spill+10  ; H′[6]
    sbc  r23, r19               ; H′[6] − M[18]
    lds  r13, scratch.spill+11  ; H′[7]
    sbc  r13, r24               ; H′[7] − M[19]
    lds  r5, scratch.spill+12   ; H′[8]
    sbc  r5, r20                ; H′[8] − M[20]
    lds  r24, scratch.spill+13  ; H′[9]
    sbc  r24, r9                ; H′[9] − M[21]
    lds  r9, scratch.spill+14   ; H′[10]
    sbc  r9, r25                ; H′[10] − M[22]
    lds  r19, scratch.spill+15  ; H′[11]
    sbc  r19, r4                ; H′[11] − M[23]
    sbc  r20, r20
    lds  r25, scratch.spill+4   ; H′[0]
    add  r2, r25                ; + H′, and the carries into its high half @r2=Z[12]
    std  Z+12, r2               ; R[12]
    lds  r7, scratch.spill+5    ; H′[1]
    adc  r10, r7                ; + H′[1] @r10=Z[13]
    std  Z+13, r10              ; R[13]
    lds  r7, scratch.spill+6    ; H′[2]
    adc  r17, r7                ; + H′[2] @r17=Z[14]
    std  Z+14, r17              ; R[14]
    lds  r2, scratch.spill+7    ; H′[3]
    adc  r21, r2                ; + H′[3] @r21=Z[15]
    std  Z+15, r21              ; R[15]
    lds  r2, scratch.spill+8    ; H′[4]
    adc  r29, r2                ; + H′[4] @r29=Z[16]
    std  Z+16, r29              ; R[16]
    lds  r2, scratch.spill+9    ; H′[5]
    adc  r3, r2                 ; + H′[5] @r3=Z[17]
    std  Z+17, r3               ; R[17]
    lds  r3, scratch.spill+10   ; H′[6]
    adc  r14, r3                ; + H′[6] @r14=Z[18]
    std  Z+18, r14              ; R[18]
    lds  r29, scratch.spill+11  ; H′[7]
    adc  r28, r29               ; + H′[7] @r28=Z[19]
    std  Z+19, r28              ; R[19]
    lds  r29, scratch.spill+12  ; H′[8]
    adc  r8, r29                ; + H′[8] @r8=Z[20]
    std  Z+20, r8               ; R[20]
    lds  r29, scratch.spill+13  ; H′[9]
    adc  r12, r29               ; + H′[9] @r12=Z[21]
    std  Z+21, r12              ; R[21]
    lds  r29, scratch.spill+14  ; H′[10]
    adc  r15, r29               ; + H′[10] @r15=Z[22]
    std  Z+22, r15              ; R[22]
    lds  r25, scratch.spill+15  ; H′[11]
    adc  r27, r25               ; + H′[11] @r27=Z[23]
    std  Z+23, r27              ; R[23]
    lds  r15, scratch.spill+16  ; H′[12]
    adc  r26, r15               ; + H′[12] @r26=Z[24]
    std  Z+24, r26              ; R[24]
    lds  r26, scratch.spill+17  ; H′[13]
    adc  r16, r26               ; + H′[13] @r16=Z[25]
    std  Z+25, r16              ; R[25]
    lds  r8, scratch.spill+18   ; H′[14]
    adc  r11, r8                ; + H′[14] @r11=Z[26]
    std  Z+26, r11              ; R[26]
    lds  r29, scratch.spill+19  ; H′[15]
    adc  r18, r29               ; + H′[15] @r18=Z[27]
    std  Z+27, r18              ; R[27]
    lds  r7, scratch.spill+20   ; H′[16]
    adc  r6, r7                 ; + H′[16] @r6=Z[28]
    std  Z+28, r6               ; R[28]
    lds  r6, scratch.spill+21   ; H′[17]
    adc  r22, r6                ; + H′[17] @r22=Z[29]
    std  Z+29, r22              ; R[29]
    lds  r25, scratch.spill+22  ; H′[18]
    adc  r23, r25               ; + H′[18] @r23=Z[30]
    std  Z+30, r23              ; R[30]
    lds  r27, scratch.spill+23  ; H′[19]
    adc  r13, r27               ; + H′[19] @r13=Z[31]
    std  Z+31, r13              ; R[31]
    lds  r18, scratch.spill+24  ; H′[20]
    adc  r5, r18                ; + H′[20] @r5=Z[32]
    std  Z+32, r5               ; R[32]
    lds  r12, scratch.spill+25  ; H′[21]
    adc  r24, r12               ; + H′[21] @r24=Z[33]
    std  Z+33, r24              ; R[33]
    lds  r14, scratch.spill+26  ; H′[22]
    adc  r9, r14                ; + H′[22] @r9=Z[34]
    std  Z+34, r9               ; R[34]
    lds  r22, scratch.spill+27  ; H′[23]
    adc  r19, r22               ; + H′[23] @r19=Z[35]
    std  Z+35, r19              ; R[35]
    adc  r15, r20               ; H′[12] + mask @r15=Z[36]
    std  Z+36, r15              ; R[36]
    adc  r26, r20               ; H′[13] + mask @r26=Z[37]
    std  Z+37, r26              ; R[37]
    adc  r8, r20                ; H′[14] + mask @r8=Z[38]
    std  Z+38, r8               ; R[38]
    adc  r29, r20               ; H′[15] + mask @r29=Z[39]
    std  Z+39, r29              ; R[39]
    adc  r7, r20                ; H′[16] + mask @r7=Z[40]
    std  Z+40, r7               ; R[40]
    adc  r6, r20                ; H′[17] + mask @r6=Z[41]
    std  Z+41, r6               ; R[41]
    adc  r25, r20               ; H′[18] + mask @r25=Z[42]
    std  Z+42, r25              ; R[42]
    adc  r27, r20               ; H′[19] + mask @r27=Z[43]
    std  Z+43, r27              ; R[43]
    adc  r18, r20               ; H′[20] + mask @r18=Z[44]
    std  Z+44, r18              ; R[44]
    adc  r12, r20               ; H′[21] + mask @r12=Z[45]
    std  Z+45, r12              ; R[45]
    adc  r14, r20               ; H′[22] + mask @r14=Z[46]
    std  Z+46, r14              ; R[46]
    adc  r22, r20               ; H′[23] + mask @r22=Z[47]
    std  Z+47, r22              ; R[47]
mp192_sqr_karatsuba.leave:      ; restore the caller’s registers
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
    .size mp192_sqr_karatsuba, . - mp192_sqr_karatsuba
