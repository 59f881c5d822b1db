; mp192_sqr_karatsuba: r = A², with levels = 1.
; A is 24 bytes at r23:r22, and r is 48 bytes at r25:r24, all little-endian.
; r must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 32
    .comm scratch.L, 24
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
    sts  scratch.spill+0, r24   ; pointer to r
    sts  scratch.spill+1, r25
    sts  scratch.spill+2, r30   ; pointer to A
mp192_sqr_karatsuba.L:          ; L = A[0..11]²
    ldd  r18, Z+0               ; A[0]
    ldd  r9, Z+1                ; A[1]
    mul  r18, r9                ; A[0]·A[1] → L[1]
    movw r24, r0                ; place it in two empty bytes
    ldd  r16, Z+3               ; A[3]
    mul  r18, r16               ; A[0]·A[3] → L[3]
    movw r2, r0                 ; place it in two empty bytes
    ldd  r21, Z+5               ; A[5]
    mul  r18, r21               ; A[0]·A[5] → L[5]
    movw r4, r0                 ; place it in two empty bytes
    ldd  r28, Z+7               ; A[7]
    mul  r18, r28               ; A[0]·A[7] → L[7]
    movw r26, r0                ; place it in two empty bytes
    ldd  r15, Z+9               ; A[9]
    mul  r18, r15               ; A[0]·A[9] → L[9]
    mov  r8, r0                 ; place it in two empty bytes
    mov  r29, r1
    ldd  r14, Z+11              ; A[11]
    mul  r18, r14               ; A[0]·A[11] → L[11]
    movw r12, r0                ; place it in two empty bytes
    ldd  r17, Z+2               ; A[2]
    mul  r18, r17               ; A[0]·A[2] → L[2]
    add  r25, r0                ; L[2] + low
    adc  r2, r1                 ; L[3] + high
    clr  r23                    ; zero
    adc  r3, r23                ; L[4] + carry
    ldd  r22, Z+4               ; A[4]
    mul  r18, r22               ; A[0]·A[4] → L[4]
    add  r3, r0                 ; L[4] + low
    adc  r4, r1                 ; L[5] + high
    adc  r5, r23                ; L[6] + carry
    ldd  r20, Z+6               ; A[6]
    mul  r18, r20               ; A[0]·A[6] → L[6]
    add  r5, r0                 ; L[6] + low
    adc  r26, r1                ; L[7] + high
    adc  r27, r23               ; L[8] + carry
    ldd  r11, Z+8               ; A[8]
    mul  r18, r11               ; A[0]·A[8] → L[8]
    add  r27, r0                ; L[8] + low
    adc  r8, r1                 ; L[9] + high
    adc  r29, r23               ; L[10] + carry
    ldd  r10, Z+10              ; A[10]
    mul  r18, r10               ; A[0]·A[10] → L[10]
    add  r29, r0                ; L[10] + low
    adc  r12, r1                ; L[11] + high
    adc  r13, r23               ; L[12] + carry
    mul  r9, r22                ; A[1]·A[4] → L[5]
    movw r6, r0                 ; park it
    mul  r9, r17                ; A[1]·A[2] → L[3]
    add  r2, r0                 ; L[3] + low
    adc  r3, r1                 ; L[4] + high
    adc  r4, r6                 ; L[5] + parked low
    adc  r7, r23                ; parked high + carry
    mul  r9, r16                ; A[1]·A[3] → L[4]
    add  r3, r0                 ; L[4] + low
    sts  scratch.spill+3, r3    ; L[4]
    adc  r4, r1                 ; L[5] + high
    adc  r7, r23                ; parked high + carry
    mul  r9, r28                ; A[1]·A[7] → L[8]
    mov  r18, r0                ; park it
    mov  r3, r1
    mul  r9, r21                ; A[1]·A[5] → L[6]
    add  r5, r0                 ; L[6] + low
    adc  r26, r1                ; L[7] + high
    adc  r27, r18               ; L[8] + parked low
    adc  r3, r23                ; parked high + carry
    mul  r9, r20                ; A[1]·A[6] → L[7]
    add  r5, r7                 ; L[6] + parked high
    adc  r26, r0                ; L[7] + low
    adc  r27, r1                ; L[8] + high
    adc  r3, r23                ; parked high + carry
    mul  r9, r14                ; A[1]·A[11] → L[12]
    movw r18, r0                ; park it
    mul  r9, r11                ; A[1]·A[8] → L[9]
    movw r6, r0                 ; park it
    mul  r9, r10                ; A[1]·A[10] → L[11]
    add  r8, r6                 ; L[9] + parked low
    adc  r29, r7                ; L[10] + parked high
    adc  r12, r0                ; L[11] + low
    adc  r13, r1                ; L[12] + high
    adc  r19, r23               ; parked high + carry
    mul  r9, r15                ; A[1]·A[9] → L[10]
    add  r3, r8                 ; L[9] + parked high
    adc  r29, r0                ; L[10] + low
    adc  r12, r1                ; L[11] + high
    adc  r18, r13               ; L[12] + parked low
    adc  r19, r23               ; parked high + carry
    mul  r17, r21               ; A[2]·A[5] → L[7]
    movw r8, r0                 ; park it
    mul  r17, r16               ; A[2]·A[3] → L[5]
    add  r4, r0                 ; L[5] + low
    adc  r5, r1                 ; L[6] + high
    adc  r8, r26                ; L[7] + parked low
    adc  r9, r23                ; parked high + carry
    mul  r17, r22               ; A[2]·A[4] → L[6]
    add  r5, r0                 ; L[6] + low
    adc  r8, r1                 ; L[7] + high
    adc  r9, r23                ; parked high + carry
    mul  r17, r11               ; A[2]·A[8] → L[10]
    movw r6, r0                 ; park it
    mul  r17, r20               ; A[2]·A[6] → L[8]
    add  r27, r0                ; L[8] + low
    adc  r3, r1                 ; L[9] + high
    adc  r29, r6                ; L[10] + parked low
    adc  r7, r23                ; parked high + carry
    mul  r17, r28               ; A[2]·A[7] → L[9]
    add  r9, r27                ; L[8] + parked high
    adc  r3, r0                 ; L[9] + low
    adc  r29, r1                ; L[10] + high
    adc  r7, r23                ; parked high + carry
    mul  r17, r14               ; A[2]·A[11] → L[13]
    movw r26, r0                ; park it
    mul  r17, r15               ; A[2]·A[9] → L[11]
    add  r12, r0                ; L[11] + low
    adc  r18, r1                ; L[12] + high
    adc  r19, r26               ; L[13] + parked low
    adc  r27, r23               ; parked high + carry
    mul  r17, r10               ; A[2]·A[10] → L[12]
    add  r12, r7                ; L[11] + parked high
    adc  r18, r0                ; L[12] + low
    adc  r19, r1                ; L[13] + high
    adc  r27, r23               ; parked high + carry
    mul  r16, r20               ; A[3]·A[6] → L[9]
    mov  r6, r0                 ; park it
    mov  r13, r1
    mul  r16, r22               ; A[3]·A[4] → L[7]
    add  r8, r0                 ; L[7] + low
    adc  r9, r1                 ; L[8] + high
    adc  r3, r6                 ; L[9] + parked low
    adc  r13, r23               ; parked high + carry
    mul  r16, r21               ; A[3]·A[5] → L[8]
    add  r9, r0                 ; L[8] + low
    adc  r3, r1                 ; L[9] + high
    adc  r13, r23               ; parked high + carry
    mul  r16, r14               ; A[3]·A[11] → L[14]
    mov  r17, r0                ; park it
    mov  r26, r1
    mul  r16, r28               ; A[3]·A[7] → L[10]
    movw r6, r0                 ; park it
    mul  r16, r15               ; A[3]·A[9] → L[12]
    add  r29, r6                ; L[10] + parked low
    adc  r12, r7                ; L[11] + parked high
    adc  r18, r0                ; L[12] + low
    adc  r19, r1                ; L[13] + high
    adc  r27, r17               ; L[14] + parked low
    adc  r26, r23               ; parked high + carry
    mul  r16, r11               ; A[3]·A[8] → L[11]
    movw r6, r0                 ; park it
    mul  r16, r10               ; A[3]·A[10] → L[13]
    add  r29, r13               ; L[10] + parked high
    adc  r6, r12                ; L[11] + parked low
    adc  r18, r7                ; L[12] + parked high
    adc  r19, r0                ; L[13] + low
    adc  r27, r1                ; L[14] + high
    adc  r26, r23               ; parked high + carry
    mul  r22, r28               ; A[4]·A[7] → L[11]
    movw r12, r0                ; park it
    mul  r22, r21               ; A[4]·A[5] → L[9]
    add  r3, r0                 ; L[9] + low
    adc  r29, r1                ; L[10] + high
    adc  r6, r12                ; L[11] + parked low
    adc  r13, r23               ; parked high + carry
    mul  r22, r20               ; A[4]·A[6] → L[10]
    add  r29, r0                ; L[10] + low
    adc  r6, r1                 ; L[11] + high
    adc  r13, r23               ; parked high + carry
    mul  r22, r14               ; A[4]·A[11] → L[15]
    mov  r12, r0                ; park it
    mov  r7, r1
    mul  r22, r11               ; A[4]·A[8] → L[12]
    movw r16, r0                ; park it
    mul  r22, r10               ; A[4]·A[10] → L[14]
    add  r18, r16               ; L[12] + parked low
    adc  r19, r17               ; L[13] + parked high
    adc  r27, r0                ; L[14] + low
    adc  r26, r1                ; L[15] + high
    adc  r7, r23                ; parked high + carry
    mul  r22, r15               ; A[4]·A[9] → L[13]
    add  r18, r13               ; L[12] + parked high
    adc  r19, r0                ; L[13] + low
    adc  r27, r1                ; L[14] + high
    adc  r26, r12               ; L[15] + parked low
    adc  r7, r23                ; parked high + carry
    mul  r21, r11               ; A[5]·A[8] → L[13]
    movw r16, r0                ; park it
    mul  r21, r20               ; A[5]·A[6] → L[11]
    add  r6, r0                 ; L[11] + low
    adc  r18, r1                ; L[12] + high
    adc  r19, r16               ; L[13] + parked low
    adc  r17, r23               ; parked high + carry
    mul  r21, r28               ; A[5]·A[7] → L[12]
    add  r18, r0                ; L[12] + low
    adc  r19, r1                ; L[13] + high
    adc  r17, r23               ; parked high + carry
    mul  r21, r14               ; A[5]·A[11] → L[16]
    movw r12, r0                ; park it
    mul  r21, r15               ; A[5]·A[9] → L[14]
    add  r27, r0                ; L[14] + low
    adc  r26, r1                ; L[15] + high
    adc  r7, r12                ; L[16] + parked low
    adc  r13, r23               ; parked high + carry
    mul  r21, r10               ; A[5]·A[10] → L[15]
    add  r27, r17               ; L[14] + parked high
    adc  r26, r0                ; L[15] + low
    adc  r7, r1                 ; L[16] + high
    adc  r13, r23               ; parked high + carry
    mul  r20, r14               ; A[6]·A[11] → L[17]
    movw r16, r0                ; park it
    mul  r20, r28               ; A[6]·A[7] → L[13]
    mov  r12, r0                ; park it
    mov  r21, r1
    mul  r20, r15               ; A[6]·A[9] → L[15]
    add  r19, r12               ; L[13] + parked low
    adc  r27, r21               ; L[14] + parked high
    adc  r26, r0                ; L[15] + low
    adc  r7, r1                 ; L[16] + high
    adc  r16, r13               ; L[17] + parked low
    adc  r17, r23               ; parked high + carry
    mul  r20, r11               ; A[6]·A[8] → L[14]
    movw r12, r0                ; park it
    mul  r20, r10               ; A[6]·A[10] → L[16]
    add  r27, r12               ; L[14] + parked low
    adc  r26, r13               ; L[15] + parked high
    adc  r7, r0                 ; L[16] + low
    adc  r16, r1                ; L[17] + high
    adc  r17, r23               ; parked high + carry
    mul  r28, r14               ; A[7]·A[11] → L[18]
    movw r20, r0                ; park it
    mul  r28, r11               ; A[7]·A[8] → L[15]
    movw r12, r0                ; park it
    mul  r28, r10               ; A[7]·A[10] → L[17]
    add  r26, r12               ; L[15] + parked low
    adc  r7, r13                ; L[16] + parked high
    adc  r16, r0                ; L[17] + low
    adc  r17, r1                ; L[18] + high
    adc  r21, r23               ; parked high + carry
    mul  r28, r15               ; A[7]·A[9] → L[16]
    add  r7, r0                 ; L[16] + low
    adc  r16, r1                ; L[17] + high
    adc  r17, r20               ; L[18] + parked low
    adc  r21, r23               ; parked high + carry
    mul  r11, r14               ; A[8]·A[11] → L[19]
    movw r12, r0                ; park it
    mul  r11, r15               ; A[8]·A[9] → L[17]
    add  r16, r0                ; L[17] + low
    adc  r17, r1                ; L[18] + high
    adc  r12, r21               ; L[19] + parked low
    adc  r13, r23               ; parked high + carry
    mul  r11, r10               ; A[8]·A[10] → L[18]
    add  r17, r0                ; L[18] + low
    adc  r12, r1                ; L[19] + high
    adc  r13, r23               ; parked high + carry
    mul  r15, r14               ; A[9]·A[11] → L[20]
    movw r20, r0                ; park it
    mul  r15, r10               ; A[9]·A[10] → L[19]
    add  r12, r0                ; L[19] + low
    adc  r13, r1                ; L[20] + high
    adc  r21, r23               ; parked high + carry
    add  r13, r20               ; L[20] + parked low
    adc  r21, r23               ; parked high + carry
    mul  r10, r14               ; A[10]·A[11] → L[21]
    movw r14, r0                ; park it
    add  r14, r21               ; L[21] + parked low
    adc  r15, r23               ; parked high + carry
    ldd  r20, Z+0               ; A[0]
    mul  r20, r20               ; A[0]² → L[0]
    movw r10, r0                ; park it @r10=L[0] @r10=Z[0]
    sts  scratch.L+0, r10       ; Z[0]
    ldd  r0, Z+1                ; A[1]
    mul  r0, r0                 ; A[1]² → L[2]
    movw r20, r0                ; park it
    ldd  r10, Z+2               ; A[2]
    mul  r10, r10               ; A[2]² → L[4]
    lsl  r24                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r25
    rol  r2
    adc  r0, r23                ; low + carry
    add  r24, r11               ; L[1] + parked high @r24=L[1] @r24=Z[1]
    sts  scratch.L+1, r24       ; Z[1]
    adc  r20, r25               ; L[2] + parked low @r20=L[2] @r20=Z[2]
    sts  scratch.L+2, r20       ; Z[2]
    adc  r21, r2                ; L[3] + parked high @r21=L[3] @r21=Z[3]
    sts  scratch.L+3, r21       ; Z[3]
    adc  r0, r23                ; + carry
    movw r24, r0                ; park it
    ldd  r21, Z+3               ; A[3]
    mul  r21, r21               ; A[3]² → L[6]
    movw r10, r0                ; park it
    mul  r22, r22               ; A[4]² → L[8]
    lds  r22, scratch.spill+3   ; L[4]
    lsl  r22                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r4
    rol  r5
    rol  r8
    adc  r0, r23                ; low + carry
    add  r24, r22               ; L[4] + parked low @r24=L[4] @r24=Z[4]
    sts  scratch.L+4, r24       ; Z[4]
    adc  r4, r25                ; L[5] + parked high @r4=L[5] @r4=Z[5]
    sts  scratch.L+5, r4        ; Z[5]
    adc  r5, r10                ; L[6] + parked low @r5=L[6] @r5=Z[6]
    sts  scratch.L+6, r5        ; Z[6]
    adc  r8, r11                ; L[7] + parked high @r8=L[7] @r8=Z[7]
    sts  scratch.L+7, r8        ; Z[7]
    adc  r0, r23                ; + carry
    movw r20, r0                ; park it
    ldd  r2, Z+5                ; A[5]
    mul  r2, r2                 ; A[5]² → L[10]
    movw r4, r0                 ; park it
    ldd  r25, Z+6               ; A[6]
    mul  r25, r25               ; A[6]² → L[12]
    lsl  r9                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    rol  r29
    rol  r6
    adc  r0, r23                ; low + carry
    add  r9, r20                ; L[8] + parked low @r9=L[8] @r9=Z[8]
    sts  scratch.L+8, r9        ; Z[8]
    adc  r21, r3                ; L[9] + parked high @r21=L[9] @r21=Z[9]
    sts  scratch.L+9, r21       ; Z[9]
    adc  r29, r4                ; L[10] + parked low @r29=L[10] @r29=Z[10]
    sts  scratch.L+10, r29      ; Z[10]
    adc  r6, r5                 ; L[11] + parked high @r6=L[11] @r6=Z[11]
    sts  scratch.L+11, r6       ; Z[11]
    adc  r0, r23                ; + carry
    movw r8, r0                 ; park it
    mul  r28, r28               ; A[7]² → L[14]
    movw r4, r0                 ; park it
    ldd  r0, Z+8                ; A[8]
    mul  r0, r0                 ; A[8]² → L[16]
    lsl  r18                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r19
    rol  r27
    rol  r26
    adc  r0, r23                ; low + carry
    add  r8, r18                ; L[12] + parked low @r8=L[12]
    adc  r9, r19                ; L[13] + parked high @r9=L[13]
    adc  r27, r4                ; L[14] + parked low @r27=L[14]
    adc  r26, r5                ; L[15] + parked high @r26=L[15]
    adc  r0, r23                ; + carry
    movw r28, r0                ; park it
    ldd  r2, Z+9                ; A[9]
    mul  r2, r2                 ; A[9]² → L[18]
    movw r20, r0                ; park it
    ldd  r0, Z+10               ; A[10]
    mul  r0, r0                 ; A[10]² → L[20]
    lsl  r7                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r16
    rol  r17
    rol  r12
    adc  r0, r23                ; low + carry
    add  r7, r28                ; L[16] + parked low @r7=L[16]
    sts  scratch.L+16, r7       ; L[16]
    adc  r16, r29               ; L[17] + parked high @r16=L[17]
    sts  scratch.L+17, r16      ; L[17]
    adc  r17, r20               ; L[18] + parked low @r17=L[18]
    sts  scratch.L+18, r17      ; L[18]
    adc  r12, r21               ; L[19] + parked high @r12=L[19]
    sts  scratch.L+19, r12      ; L[19]
    adc  r0, r23                ; + carry
    movw r16, r0                ; park it
    ldd  r2, Z+11               ; A[11]
    mul  r2, r2                 ; A[11]² → L[22]
    clr  r12
    lsl  r13                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r14
    rol  r15
    rol  r12
    add  r13, r16               ; L[20] + parked low @r13=L[20]
    sts  scratch.L+20, r13      ; L[20]
    adc  r17, r14               ; L[21] + parked high @r17=L[21]
    sts  scratch.L+21, r17      ; L[21]
    adc  r15, r0                ; L[22] + low @r15=L[22]
    sts  scratch.L+22, r15      ; L[22]
    adc  r12, r1                ; L[23] + high @r12=L[23]
    sts  scratch.L+23, r12      ; L[23]
mp192_sqr_karatsuba.H:          ; H′ = A[12..23]² + high half of L
    ldd  r4, Z+12               ; A[12]
    ldd  r28, Z+13              ; A[13]
    mul  r4, r28                ; A[12]·A[13] → H[1]
    movw r20, r0                ; place it in two empty bytes
    sts  scratch.spill+3, r20   ; H[1]
    ldd  r18, Z+15              ; A[15]
    mul  r4, r18                ; A[12]·A[15] → H[3]
    movw r6, r0                 ; place it in two empty bytes
    ldd  r17, Z+17              ; A[17]
    mul  r4, r17                ; A[12]·A[17] → H[5]
    movw r10, r0                ; place it in two empty bytes
    ldd  r16, Z+19              ; A[19]
    mul  r4, r16                ; A[12]·A[19] → H[7]
    movw r14, r0                ; place it in two empty bytes
    ldd  r12, Z+21              ; A[21]
    mul  r4, r12                ; A[12]·A[21] → H[9]
    mov  r2, r0                 ; place it in two empty bytes
    mov  r29, r1
    ldd  r22, Z+23              ; A[23]
    mul  r4, r22                ; A[12]·A[23] → H[11]
    movw r24, r0                ; place it in two empty bytes
    ldd  r3, Z+14               ; A[14]
    mul  r4, r3                 ; A[12]·A[14] → H[2]
    add  r21, r0                ; H[2] + low
    sts  scratch.spill+4, r21   ; H[2]
    adc  r6, r1                 ; H[3] + high
    adc  r7, r23                ; H[4] + carry
    ldd  r21, Z+16              ; A[16]
    mul  r4, r21                ; A[12]·A[16] → H[4]
    add  r7, r0                 ; H[4] + low
    adc  r10, r1                ; H[5] + high
    adc  r11, r23               ; H[6] + carry
    ldd  r20, Z+18              ; A[18]
    mul  r4, r20                ; A[12]·A[18] → H[6]
    add  r11, r0                ; H[6] + low
    adc  r14, r1                ; H[7] + high
    adc  r15, r23               ; H[8] + carry
    ldd  r13, Z+20              ; A[20]
    mul  r4, r13                ; A[12]·A[20] → H[8]
    add  r15, r0                ; H[8] + low
    adc  r2, r1                 ; H[9] + high
    adc  r29, r23               ; H[10] + carry
    ldd  r30, Z+22              ; A[22]
    mul  r4, r30                ; A[12]·A[22] → H[10]
    add  r29, r0                ; H[10] + low
    adc  r24, r1                ; H[11] + high
    adc  r25, r23               ; H[12] + carry
    mul  r28, r21               ; A[13]·A[16] → H[5]
    movw r4, r0                 ; park it
    mul  r28, r3                ; A[13]·A[14] → H[3]
    add  r6, r0                 ; H[3] + low
    sts  scratch.spill+5, r6    ; H[3]
    adc  r7, r1                 ; H[4] + high
    adc  r4, r10                ; H[5] + parked low
    adc  r5, r23                ; parked high + carry
    mul  r28, r18               ; A[13]·A[15] → H[4]
    add  r7, r0                 ; H[4] + low
    sts  scratch.spill+6, r7    ; H[4]
    adc  r4, r1                 ; H[5] + high
    adc  r5, r23                ; parked high + carry
    mul  r28, r16               ; A[13]·A[19] → H[8]
    movw r6, r0                 ; park it
    mul  r28, r17               ; A[13]·A[17] → H[6]
    add  r11, r0                ; H[6] + low
    adc  r14, r1                ; H[7] + high
    adc  r15, r6                ; H[8] + parked low
    adc  r7, r23                ; parked high + carry
    mul  r28, r20               ; A[13]·A[18] → H[7]
    add  r5, r11                ; H[6] + parked high
    adc  r14, r0                ; H[7] + low
    adc  r15, r1                ; H[8] + high
    adc  r7, r23                ; parked high + carry
    mul  r28, r22               ; A[13]·A[23] → H[12]
    movw r10, r0                ; park it
    mul  r28, r13               ; A[13]·A[20] → H[9]
    mov  r6, r0                 ; park it
    mov  r19, r1
    mul  r28, r30               ; A[13]·A[22] → H[11]
    add  r2, r6                 ; H[9] + parked low
    adc  r19, r29               ; H[10] + parked high
    adc  r24, r0                ; H[11] + low
    adc  r25, r1                ; H[12] + high
    adc  r11, r23               ; parked high + carry
    mul  r28, r12               ; A[13]·A[21] → H[10]
    add  r2, r7                 ; H[9] + parked high
    adc  r19, r0                ; H[10] + low
    adc  r24, r1                ; H[11] + high
    adc  r10, r25               ; H[12] + parked low
    adc  r11, r23               ; parked high + carry
    mul  r3, r17                ; A[14]·A[17] → H[7]
    movw r6, r0                 ; park it
    mul  r3, r18                ; A[14]·A[15] → H[5]
    add  r4, r0                 ; H[5] + low
    adc  r5, r1                 ; H[6] + high
    adc  r6, r14                ; H[7] + parked low
    adc  r7, r23                ; parked high + carry
    mul  r3, r21                ; A[14]·A[16] → H[6]
    add  r5, r0                 ; H[6] + low
    adc  r6, r1                 ; H[7] + high
    adc  r7, r23                ; parked high + carry
    mul  r3, r13                ; A[14]·A[20] → H[10]
    movw r28, r0                ; park it
    mul  r3, r20                ; A[14]·A[18] → H[8]
    add  r15, r0                ; H[8] + low
    adc  r2, r1                 ; H[9] + high
    adc  r19, r28               ; H[10] + parked low
    adc  r29, r23               ; parked high + carry
    mul  r3, r16                ; A[14]·A[19] → H[9]
    add  r7, r15                ; H[8] + parked high
    adc  r2, r0                 ; H[9] + low
    adc  r19, r1                ; H[10] + high
    adc  r29, r23               ; parked high + carry
    mul  r3, r22                ; A[14]·A[23] → H[13]
    movw r14, r0                ; park it
    mul  r3, r12                ; A[14]·A[21] → H[11]
    add  r24, r0                ; H[11] + low
    adc  r10, r1                ; H[12] + high
    adc  r11, r14               ; H[13] + parked low
    adc  r15, r23               ; parked high + carry
    mul  r3, r30                ; A[14]·A[22] → H[12]
    add  r29, r24               ; H[11] + parked high
    adc  r10, r0                ; H[12] + low
    adc  r11, r1                ; H[13] + high
    adc  r15, r23               ; parked high + carry
    mul  r18, r20               ; A[15]·A[18] → H[9]
    movw r24, r0                ; park it
    mul  r18, r21               ; A[15]·A[16] → H[7]
    add  r6, r0                 ; H[7] + low
    adc  r7, r1                 ; H[8] + high
    adc  r24, r2                ; H[9] + parked low
    adc  r25, r23               ; parked high + carry
    mul  r18, r17               ; A[15]·A[17] → H[8]
    add  r7, r0                 ; H[8] + low
    adc  r24, r1                ; H[9] + high
    adc  r25, r23               ; parked high + carry
    mul  r18, r22               ; A[15]·A[23] → H[14]
    mov  r28, r0                ; park it
    mov  r14, r1
    mul  r18, r16               ; A[15]·A[19] → H[10]
    movw r2, r0                 ; park it
    mul  r18, r12               ; A[15]·A[21] → H[12]
    add  r2, r19                ; H[10] + parked low
    adc  r3, r29                ; H[11] + parked high
    adc  r10, r0                ; H[12] + low
    adc  r11, r1                ; H[13] + high
    adc  r15, r28               ; H[14] + parked low
    adc  r14, r23               ; parked high + carry
    mul  r18, r13               ; A[15]·A[20] → H[11]
    movw r28, r0                ; park it
    mul  r18, r30               ; A[15]·A[22] → H[13]
    add  r2, r25                ; H[10] + parked high
    adc  r3, r28                ; H[11] + parked low
    adc  r10, r29               ; H[12] + parked high
    adc  r11, r0                ; H[13] + low
    adc  r15, r1                ; H[14] + high
    adc  r14, r23               ; parked high + carry
    mul  r21, r16               ; A[16]·A[19] → H[11]
    movw r18, r0                ; park it
    mul  r21, r17               ; A[16]·A[17] → H[9]
    add  r24, r0                ; H[9] + low
    adc  r2, r1                 ; H[10] + high
    adc  r3, r18                ; H[11] + parked low
    adc  r19, r23               ; parked high + carry
    mul  r21, r20               ; A[16]·A[18] → H[10]
    add  r2, r0                 ; H[10] + low
    adc  r3, r1                 ; H[11] + high
    adc  r19, r23               ; parked high + carry
    mul  r21, r22               ; A[16]·A[23] → H[15]
    mov  r18, r0                ; park it
    mov  r25, r1
    mul  r21, r13               ; A[16]·A[20] → H[12]
    movw r28, r0                ; park it
    mul  r21, r30               ; A[16]·A[22] → H[14]
    add  r28, r10               ; H[12] + parked low
    adc  r29, r11               ; H[13] + parked high
    adc  r15, r0                ; H[14] + low
    adc  r14, r1                ; H[15] + high
    adc  r25, r23               ; parked high + carry
    mul  r21, r12               ; A[16]·A[21] → H[13]
    add  r28, r19               ; H[12] + parked high
    adc  r29, r0                ; H[13] + low
    adc  r15, r1                ; H[14] + high
    adc  r14, r18               ; H[15] + parked low
    adc  r25, r23               ; parked high + carry
    mul  r17, r13               ; A[17]·A[20] → H[13]
    movw r10, r0                ; park it
    mul  r17, r20               ; A[17]·A[18] → H[11]
    add  r3, r0                 ; H[11] + low
    adc  r28, r1                ; H[12] + high
    adc  r29, r10               ; H[13] + parked low
    adc  r11, r23               ; parked high + carry
    mul  r17, r16               ; A[17]·A[19] → H[12]
    add  r28, r0                ; H[12] + low
    adc  r29, r1                ; H[13] + high
    adc  r11, r23               ; parked high + carry
    mul  r17, r22               ; A[17]·A[23] → H[16]
    movw r18, r0                ; park it
    mul  r17, r12               ; A[17]·A[21] → H[14]
    add  r15, r0                ; H[14] + low
    adc  r14, r1                ; H[15] + high
    adc  r18, r25               ; H[16] + parked low
    adc  r19, r23               ; parked high + carry
    mul  r17, r30               ; A[17]·A[22] → H[15]
    add  r15, r11               ; H[14] + parked high
    adc  r14, r0                ; H[15] + low
    adc  r18, r1                ; H[16] + high
    adc  r19, r23               ; parked high + carry
    mul  r20, r22               ; A[18]·A[23] → H[17]
    mov  r25, r0                ; park it
    mov  r17, r1
    mul  r20, r16               ; A[18]·A[19] → H[13]
    movw r10, r0                ; park it
    mul  r20, r12               ; A[18]·A[21] → H[15]
    add  r29, r10               ; H[13] + parked low
    adc  r15, r11               ; H[14] + parked high
    adc  r14, r0                ; H[15] + low
    adc  r18, r1                ; H[16] + high
    adc  r25, r19               ; H[17] + parked low
    adc  r17, r23               ; parked high + carry
    mul  r20, r13               ; A[18]·A[20] → H[14]
    movw r10, r0                ; park it
    mul  r20, r30               ; A[18]·A[22] → H[16]
    add  r15, r10               ; H[14] + parked low
    adc  r14, r11               ; H[15] + parked high
    adc  r18, r0                ; H[16] + low
    adc  r25, r1                ; H[17] + high
    adc  r17, r23               ; parked high + carry
    mul  r16, r22               ; A[19]·A[23] → H[18]
    mov  r20, r0                ; park it
    mov  r19, r1
    mul  r16, r13               ; A[19]·A[20] → H[15]
    movw r10, r0                ; park it
    mul  r16, r30               ; A[19]·A[22] → H[17]
    add  r14, r10               ; H[15] + parked low
    adc  r18, r11               ; H[16] + parked high
    adc  r25, r0                ; H[17] + low
    adc  r17, r1                ; H[18] + high
    adc  r19, r23               ; parked high + carry
    mul  r16, r12               ; A[19]·A[21] → H[16]
    add  r18, r0                ; H[16] + low
    adc  r25, r1                ; H[17] + high
    adc  r20, r17               ; H[18] + parked low
    adc  r19, r23               ; parked high + carry
    mul  r13, r22               ; A[20]·A[23] → H[19]
    movw r16, r0                ; park it
    mul  r13, r12               ; A[20]·A[21] → H[17]
    add  r25, r0                ; H[17] + low
    adc  r20, r1                ; H[18] + high
    adc  r19, r16               ; H[19] + parked low
    adc  r17, r23               ; parked high + carry
    mul  r13, r30               ; A[20]·A[22] → H[18]
    add  r20, r0                ; H[18] + low
    adc  r19, r1                ; H[19] + high
    adc  r17, r23               ; parked high + carry
    mul  r12, r22               ; A[21]·A[23] → H[20]
    movw r10, r0                ; park it
    mul  r12, r30               ; A[21]·A[22] → H[19]
    add  r19, r0                ; H[19] + low
    adc  r17, r1                ; H[20] + high
    adc  r11, r23               ; parked high + carry
    add  r10, r17               ; H[20] + parked low
    adc  r11, r23               ; parked high + carry
    mul  r30, r22               ; A[22]·A[23] → H[21]
    movw r16, r0                ; park it
    add  r11, r16               ; H[21] + parked low
    adc  r17, r23               ; parked high + carry
    sts  scratch.spill+7, r17   ; H[22]
    lds  r30, scratch.spill+2   ; pointer to A
    ldd  r16, Z+12              ; A[12]
    mul  r16, r16               ; A[12]² → H[0]
    movw r16, r0                ; park it
    ldd  r22, Z+13              ; A[13]
    mul  r22, r22               ; A[13]² → H[2]
    movw r12, r0                ; park it
    ldd  r22, Z+14              ; A[14]
    mul  r22, r22               ; A[14]² → H[4]
    add  r16, r8                ; parked low + L[12] @r16=H′[0]
    sts  scratch.spill+2, r16   ; H′[0]
    adc  r17, r9                ; parked high + L[13]
    adc  r12, r27               ; parked low + L[14]
    adc  r13, r26               ; parked high + L[15]
    adc  r0, r23                ; low + carry
    lds  r26, scratch.spill+3   ; H[1]
    lsl  r26                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r16, scratch.spill+4   ; H[2]
    rol  r16
    lds  r27, scratch.spill+5   ; H[3]
    rol  r27
    adc  r0, r23                ; + carry
    add  r26, r17               ; @r26=H′[1]
    sts  scratch.spill+3, r26   ; H′[1]
    adc  r16, r12               ; @r16=H′[2]
    sts  scratch.spill+4, r16   ; H′[2]
    adc  r13, r27               ; @r13=H′[3]
    sts  scratch.spill+5, r13   ; H′[3]
    adc  r0, r23                ; + carry
    movw r12, r0                ; park it
    ldd  r26, Z+15              ; A[15]
    mul  r26, r26               ; A[15]² → H[6]
    movw r16, r0                ; park it
    mul  r21, r21               ; A[16]² → H[8]
    lds  r9, scratch.L+16       ; L[16]
    add  r12, r9                ; parked low + L[16]
    lds  r9, scratch.L+17       ; L[17]
    adc  r13, r9                ; parked high + L[17]
    lds  r9, scratch.L+18       ; L[18]
    adc  r16, r9                ; parked low + L[18]
    lds  r9, scratch.L+19       ; L[19]
    adc  r17, r9                ; parked high + L[19]
    adc  r0, r23                ; low + carry
    lds  r9, scratch.spill+6    ; H[4]
    lsl  r9                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r4
    rol  r5
    rol  r6
    adc  r0, r23                ; + carry
    add  r9, r12                ; @r9=H′[4]
    sts  scratch.spill+6, r9    ; H′[4]
    adc  r4, r13                ; @r4=H′[5]
    sts  scratch.spill+8, r4    ; H′[5]
    adc  r5, r16                ; @r5=H′[6]
    sts  scratch.spill+9, r5    ; H′[6]
    adc  r6, r17                ; @r6=H′[7]
    sts  scratch.spill+10, r6   ; H′[7]
    adc  r0, r23                ; + carry
    movw r4, r0                 ; park it
    ldd  r8, Z+17               ; A[17]
    mul  r8, r8                 ; A[17]² → H[10]
    movw r12, r0                ; park it
    ldd  r9, Z+18               ; A[18]
    mul  r9, r9                 ; A[18]² → H[12]
    lds  r6, scratch.L+20       ; L[20]
    add  r4, r6                 ; parked low + L[20]
    lds  r6, scratch.L+21       ; L[21]
    adc  r5, r6                 ; parked high + L[21]
    lds  r6, scratch.L+22       ; L[22]
    adc  r12, r6                ; parked low + L[22]
    lds  r6, scratch.L+23       ; L[23]
    adc  r13, r6                ; parked high + L[23]
    adc  r0, r23                ; low + carry
    lsl  r7                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r24
    rol  r2
    rol  r3
    adc  r0, r23                ; + carry
    add  r4, r7                 ; @r4=H′[8]
    sts  scratch.spill+11, r4   ; H′[8]
    adc  r24, r5                ; @r24=H′[9]
    sts  scratch.spill+12, r24  ; H′[9]
    adc  r12, r2                ; @r12=H′[10]
    sts  scratch.spill+13, r12  ; H′[10]
    adc  r3, r13                ; @r3=H′[11]
    sts  scratch.spill+14, r3   ; H′[11]
    adc  r0, r23                ; + carry
    movw r16, r0                ; park it
    ldd  r12, Z+19              ; A[19]
    mul  r12, r12               ; A[19]² → H[14]
    movw r4, r0                 ; park it
    ldd  r13, Z+20              ; A[20]
    mul  r13, r13               ; A[20]² → H[16]
    lsl  r28                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r29
    rol  r15
    rol  r14
    adc  r0, r23                ; low + carry
    add  r16, r28               ; H[12] + parked low @r16=H′[12]
    sts  scratch.spill+15, r16  ; H′[12]
    adc  r17, r29               ; H[13] + parked high @r17=H′[13]
    sts  scratch.spill+16, r17  ; H′[13]
    adc  r15, r4                ; H[14] + parked low @r15=H′[14]
    sts  scratch.spill+17, r15  ; H′[14]
    adc  r5, r14                ; H[15] + parked high @r5=H′[15]
    sts  scratch.spill+18, r5   ; H′[15]
    adc  r0, r23                ; + carry
    movw r4, r0                 ; park it
    ldd  r14, Z+21              ; A[21]
    mul  r14, r14               ; A[21]² → H[18]
    movw r2, r0                 ; park it
    ldd  r16, Z+22              ; A[22]
    mul  r16, r16               ; A[22]² → H[20]
    lsl  r18                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r25
    rol  r20
    rol  r19
    adc  r0, r23                ; low + carry
    add  r18, r4                ; H[16] + parked low @r18=H′[16]
    sts  scratch.spill+19, r18  ; H′[16]
    adc  r25, r5                ; H[17] + parked high @r25=H′[17]
    sts  scratch.spill+20, r25  ; H′[17]
    adc  r20, r2                ; H[18] + parked low @r20=H′[18]
    sts  scratch.spill+21, r20  ; H′[18]
    adc  r3, r19                ; H[19] + parked high @r3=H′[19]
    sts  scratch.spill+22, r3   ; H′[19]
    adc  r0, r23                ; + carry
    movw r18, r0                ; park it
    ldd  r29, Z+23              ; A[23]
    mul  r29, r29               ; A[23]² → H[22]
    clr  r17
    lsl  r10                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r11
    lds  r2, scratch.spill+7    ; H[22]
    rol  r2
    rol  r17
    add  r18, r10               ; H[20] + parked low @r18=H′[20]
    sts  scratch.spill+7, r18   ; H′[20]
    adc  r11, r19               ; H[21] + parked high @r11=H′[21]
    sts  scratch.spill+23, r11  ; H′[21]
    adc  r2, r0                 ; H[22] + low @r2=H′[22]
    sts  scratch.spill+24, r2   ; H′[22]
    adc  r17, r1                ; H[23] + high @r17=H′[23]
    sts  scratch.spill+25, r17  ; H′[23]
mp192_sqr_karatsuba.differences: ; |low half − high half|
    ldd  r10, Z+0               ; A[0]
    ldd  r17, Z+12              ; A[12]
    sub  r10, r17               ; A[0] − A[12]
    ldd  r11, Z+1               ; A[1]
    ldd  r0, Z+13               ; A[13]
    sbc  r11, r0                ; A[1] − A[13]
    ldd  r25, Z+2               ; A[2]
    sbc  r25, r22               ; A[2] − A[14]
    ldd  r24, Z+3               ; A[3]
    sbc  r24, r26               ; A[3] − A[15]
    ldd  r26, Z+4               ; A[4]
    sbc  r26, r21               ; A[4] − A[16]
    ldd  r2, Z+5                ; A[5]
    sbc  r2, r8                 ; A[5] − A[17]
    ldd  r20, Z+6               ; A[6]
    sbc  r20, r9                ; A[6] − A[18]
    ldd  r27, Z+7               ; A[7]
    sbc  r27, r12               ; A[7] − A[19]
    ldd  r8, Z+8                ; A[8]
    sbc  r8, r13                ; A[8] − A[20]
    ldd  r9, Z+9                ; A[9]
    sbc  r9, r14                ; A[9] − A[21]
    ldd  r22, Z+10              ; A[10]
    sbc  r22, r16               ; A[10] − A[22]
    ldd  r3, Z+11               ; A[11]
    sbc  r3, r29                ; A[11] − A[23]
    sbc  r19, r19               ; FF if that was negative
    eor  r10, r19               ; if so, negate: flip the bits and subtract −1
    sub  r10, r19               ; − mask
    eor  r11, r19               ; ⊕ mask
    sbc  r11, r19               ; − mask
    eor  r25, r19               ; ⊕ mask
    sbc  r25, r19               ; − mask
    eor  r24, r19               ; ⊕ mask
    sbc  r24, r19               ; − mask
    eor  r26, r19               ; ⊕ mask
    sbc  r26, r19               ; − mask
    eor  r2, r19                ; ⊕ mask
    sbc  r2, r19                ; − mask
    eor  r20, r19               ; ⊕ mask
    sbc  r20, r19               ; − mask
    eor  r27, r19               ; ⊕ mask
    sbc  r27, r19               ; − mask
    eor  r8, r19                ; ⊕ mask
    sbc  r8, r19                ; − mask
    eor  r9, r19                ; ⊕ mask
    sbc  r9, r19                ; − mask
    eor  r22, r19               ; ⊕ mask
    sbc  r22, r19               ; − mask
    eor  r3, r19                ; ⊕ mask
    sbc  r3, r19                ; − mask
mp192_sqr_karatsuba.M:          ; M = dA[0..11]²
    mul  r10, r11               ; dA[0]·dA[1] → M[1]
    movw r14, r0                ; place it in two empty bytes
    mul  r10, r24               ; dA[0]·dA[3] → M[3]
    movw r16, r0                ; place it in two empty bytes
    mul  r10, r2                ; dA[0]·dA[5] → M[5]
    movw r18, r0                ; place it in two empty bytes
    mul  r10, r27               ; dA[0]·dA[7] → M[7]
    movw r4, r0                 ; place it in two empty bytes
    mul  r10, r9                ; dA[0]·dA[9] → M[9]
    movw r28, r0                ; place it in two empty bytes
    mul  r10, r3                ; dA[0]·dA[11] → M[11]
    movw r30, r0                ; place it in two empty bytes
    mul  r10, r25               ; dA[0]·dA[2] → M[2]
    add  r15, r0                ; M[2] + low
    adc  r16, r1                ; M[3] + high
    adc  r17, r23               ; M[4] + carry
    mul  r10, r26               ; dA[0]·dA[4] → M[4]
    add  r17, r0                ; M[4] + low
    adc  r18, r1                ; M[5] + high
    adc  r19, r23               ; M[6] + carry
    mul  r10, r20               ; dA[0]·dA[6] → M[6]
    add  r19, r0                ; M[6] + low
    adc  r4, r1                 ; M[7] + high
    adc  r5, r23                ; M[8] + carry
    mul  r10, r8                ; dA[0]·dA[8] → M[8]
    add  r5, r0                 ; M[8] + low
    adc  r28, r1                ; M[9] + high
    adc  r29, r23               ; M[10] + carry
    mul  r10, r22               ; dA[0]·dA[10] → M[10]
    add  r29, r0                ; M[10] + low
    adc  r30, r1                ; M[11] + high
    adc  r31, r23               ; M[12] + carry
    mul  r11, r26               ; dA[1]·dA[4] → M[5]
    movw r12, r0                ; park it
    mul  r11, r25               ; dA[1]·dA[2] → M[3]
    add  r16, r0                ; M[3] + low
    adc  r17, r1                ; M[4] + high
    adc  r18, r12               ; M[5] + parked low
    adc  r13, r23               ; parked high + carry
    mul  r11, r24               ; dA[1]·dA[3] → M[4]
    add  r17, r0                ; M[4] + low
    adc  r18, r1                ; M[5] + high
    adc  r13, r23               ; parked high + carry
    mul  r11, r27               ; dA[1]·dA[7] → M[8]
    mov  r6, r0                 ; park it
    mov  r21, r1
    mul  r11, r2                ; dA[1]·dA[5] → M[6]
    add  r19, r0                ; M[6] + low
    adc  r4, r1                 ; M[7] + high
    adc  r5, r6                 ; M[8] + parked low
    adc  r21, r23               ; parked high + carry
    mul  r11, r20               ; dA[1]·dA[6] → M[7]
    add  r19, r13               ; M[6] + parked high
    adc  r4, r0                 ; M[7] + low
    adc  r5, r1                 ; M[8] + high
    adc  r21, r23               ; parked high + carry
    mul  r11, r3                ; dA[1]·dA[11] → M[12]
    movw r12, r0                ; park it
    mul  r11, r8                ; dA[1]·dA[8] → M[9]
    movw r6, r0                 ; park it
    mul  r11, r22               ; dA[1]·dA[10] → M[11]
    add  r6, r28                ; M[9] + parked low
    adc  r7, r29                ; M[10] + parked high
    adc  r30, r0                ; M[11] + low
    adc  r31, r1                ; M[12] + high
    adc  r13, r23               ; parked high + carry
    mul  r11, r9                ; dA[1]·dA[9] → M[10]
    add  r21, r6                ; M[9] + parked high
    adc  r7, r0                 ; M[10] + low
    adc  r30, r1                ; M[11] + high
    adc  r12, r31               ; M[12] + parked low
    adc  r13, r23               ; parked high + carry
    mul  r25, r2                ; dA[2]·dA[5] → M[7]
    mov  r28, r0                ; park it
    mov  r31, r1
    mul  r25, r24               ; dA[2]·dA[3] → M[5]
    add  r18, r0                ; M[5] + low
    adc  r19, r1                ; M[6] + high
    adc  r4, r28                ; M[7] + parked low
    adc  r31, r23               ; parked high + carry
    mul  r25, r26               ; dA[2]·dA[4] → M[6]
    add  r19, r0                ; M[6] + low
    adc  r4, r1                 ; M[7] + high
    adc  r31, r23               ; parked high + carry
    mul  r25, r8                ; dA[2]·dA[8] → M[10]
    movw r28, r0                ; park it
    mul  r25, r20               ; dA[2]·dA[6] → M[8]
    add  r5, r0                 ; M[8] + low
    adc  r21, r1                ; M[9] + high
    adc  r28, r7                ; M[10] + parked low
    adc  r29, r23               ; parked high + carry
    mul  r25, r27               ; dA[2]·dA[7] → M[9]
    add  r5, r31                ; M[8] + parked high
    adc  r21, r0                ; M[9] + low
    adc  r28, r1                ; M[10] + high
    adc  r29, r23               ; parked high + carry
    mul  r25, r3                ; dA[2]·dA[11] → M[13]
    movw r6, r0                 ; park it
    mul  r25, r9                ; dA[2]·dA[9] → M[11]
    add  r30, r0                ; M[11] + low
    adc  r12, r1                ; M[12] + high
    adc  r13, r6                ; M[13] + parked low
    adc  r7, r23                ; parked high + carry
    mul  r25, r22               ; dA[2]·dA[10] → M[12]
    add  r29, r30               ; M[11] + parked high
    adc  r12, r0                ; M[12] + low
    adc  r13, r1                ; M[13] + high
    adc  r7, r23                ; parked high + carry
    mul  r24, r20               ; dA[3]·dA[6] → M[9]
    mov  r30, r0                ; park it
    mov  r6, r1
    mul  r24, r26               ; dA[3]·dA[4] → M[7]
    add  r4, r0                 ; M[7] + low
    sts  scratch.spill+26, r4   ; M[7]
    adc  r5, r1                 ; M[8] + high
    adc  r21, r30               ; M[9] + parked low
    adc  r6, r23                ; parked high + carry
    mul  r24, r2                ; dA[3]·dA[5] → M[8]
    add  r5, r0                 ; M[8] + low
    sts  scratch.spill+27, r5   ; M[8]
    adc  r21, r1                ; M[9] + high
    adc  r6, r23                ; parked high + carry
    mul  r24, r3                ; dA[3]·dA[11] → M[14]
    movw r30, r0                ; park it
    mul  r24, r27               ; dA[3]·dA[7] → M[10]
    movw r4, r0                 ; park it
    mul  r24, r9                ; dA[3]·dA[9] → M[12]
    add  r4, r28                ; M[10] + parked low
    adc  r5, r29                ; M[11] + parked high
    adc  r12, r0                ; M[12] + low
    adc  r13, r1                ; M[13] + high
    adc  r30, r7                ; M[14] + parked low
    adc  r31, r23               ; parked high + carry
    mul  r24, r8                ; dA[3]·dA[8] → M[11]
    movw r28, r0                ; park it
    mul  r24, r22               ; dA[3]·dA[10] → M[13]
    add  r6, r4                 ; M[10] + parked high
    adc  r5, r28                ; M[11] + parked low
    adc  r12, r29               ; M[12] + parked high
    adc  r13, r0                ; M[13] + low
    adc  r30, r1                ; M[14] + high
    adc  r31, r23               ; parked high + carry
    mul  r26, r27               ; dA[4]·dA[7] → M[11]
    movw r28, r0                ; park it
    mul  r26, r2                ; dA[4]·dA[5] → M[9]
    add  r21, r0                ; M[9] + low
    adc  r6, r1                 ; M[10] + high
    adc  r28, r5                ; M[11] + parked low
    adc  r29, r23               ; parked high + carry
    mul  r26, r20               ; dA[4]·dA[6] → M[10]
    add  r6, r0                 ; M[10] + low
    sts  scratch.spill+28, r6   ; M[10]
    adc  r28, r1                ; M[11] + high
    adc  r29, r23               ; parked high + carry
    mul  r26, r3                ; dA[4]·dA[11] → M[15]
    movw r4, r0                 ; park it
    mul  r26, r8                ; dA[4]·dA[8] → M[12]
    movw r6, r0                 ; park it
    mul  r26, r22               ; dA[4]·dA[10] → M[14]
    add  r6, r12                ; M[12] + parked low
    adc  r7, r13                ; M[13] + parked high
    adc  r30, r0                ; M[14] + low
    adc  r31, r1                ; M[15] + high
    adc  r5, r23                ; parked high + carry
    mul  r26, r9                ; dA[4]·dA[9] → M[13]
    add  r6, r29                ; M[12] + parked high
    adc  r7, r0                 ; M[13] + low
    adc  r30, r1                ; M[14] + high
    adc  r31, r4                ; M[15] + parked low
    adc  r5, r23                ; parked high + carry
    mul  r2, r8                 ; dA[5]·dA[8] → M[13]
    movw r12, r0                ; park it
    mul  r2, r20                ; dA[5]·dA[6] → M[11]
    add  r28, r0                ; M[11] + low
    adc  r6, r1                 ; M[12] + high
    adc  r12, r7                ; M[13] + parked low
    adc  r13, r23               ; parked high + carry
    mul  r2, r27                ; dA[5]·dA[7] → M[12]
    add  r6, r0                 ; M[12] + low
    sts  scratch.spill+29, r6   ; M[12]
    adc  r12, r1                ; M[13] + high
    adc  r13, r23               ; parked high + carry
    mul  r2, r3                 ; dA[5]·dA[11] → M[16]
    movw r6, r0                 ; park it
    mul  r2, r9                 ; dA[5]·dA[9] → M[14]
    add  r30, r0                ; M[14] + low
    adc  r31, r1                ; M[15] + high
    adc  r6, r5                 ; M[16] + parked low
    adc  r7, r23                ; parked high + carry
    mul  r2, r22                ; dA[5]·dA[10] → M[15]
    add  r13, r30               ; M[14] + parked high
    adc  r31, r0                ; M[15] + low
    adc  r6, r1                 ; M[16] + high
    adc  r7, r23                ; parked high + carry
    mul  r20, r3                ; dA[6]·dA[11] → M[17]
    mov  r30, r0                ; park it
    mov  r29, r1
    mul  r20, r27               ; dA[6]·dA[7] → M[13]
    movw r4, r0                 ; park it
    mul  r20, r9                ; dA[6]·dA[9] → M[15]
    add  r4, r12                ; M[13] + parked low
    adc  r13, r5                ; M[14] + parked high
    adc  r31, r0                ; M[15] + low
    adc  r6, r1                 ; M[16] + high
    adc  r7, r30                ; M[17] + parked low
    adc  r29, r23               ; parked high + carry
    mul  r20, r8                ; dA[6]·dA[8] → M[14]
    mov  r12, r0                ; park it
    mov  r5, r1
    mul  r20, r22               ; dA[6]·dA[10] → M[16]
    add  r13, r12               ; M[14] + parked low
    sts  scratch.spill+30, r13  ; M[14]
    adc  r5, r31                ; M[15] + parked high
    adc  r6, r0                 ; M[16] + low
    adc  r7, r1                 ; M[17] + high
    adc  r29, r23               ; parked high + carry
    mul  r27, r3                ; dA[7]·dA[11] → M[18]
    movw r30, r0                ; park it
    mul  r27, r8                ; dA[7]·dA[8] → M[15]
    movw r12, r0                ; park it
    mul  r27, r22               ; dA[7]·dA[10] → M[17]
    add  r5, r12                ; M[15] + parked low
    adc  r6, r13                ; M[16] + parked high
    adc  r7, r0                 ; M[17] + low
    adc  r29, r1                ; M[18] + high
    adc  r31, r23               ; parked high + carry
    mul  r27, r9                ; dA[7]·dA[9] → M[16]
    add  r6, r0                 ; M[16] + low
    adc  r7, r1                 ; M[17] + high
    adc  r30, r29               ; M[18] + parked low
    adc  r31, r23               ; parked high + carry
    mul  r8, r3                 ; dA[8]·dA[11] → M[19]
    movw r12, r0                ; park it
    mul  r8, r9                 ; dA[8]·dA[9] → M[17]
    add  r7, r0                 ; M[17] + low
    adc  r30, r1                ; M[18] + high
    adc  r31, r12               ; M[19] + parked low
    adc  r13, r23               ; parked high + carry
    mul  r8, r22                ; dA[8]·dA[10] → M[18]
    add  r30, r0                ; M[18] + low
    adc  r31, r1                ; M[19] + high
    adc  r13, r23               ; parked high + carry
    mul  r9, r3                 ; dA[9]·dA[11] → M[20]
    mov  r12, r0                ; park it
    mov  r29, r1
    mul  r9, r22                ; dA[9]·dA[10] → M[19]
    add  r31, r0                ; M[19] + low
    adc  r13, r1                ; M[20] + high
    adc  r29, r23               ; parked high + carry
    add  r13, r12               ; M[20] + parked low
    sts  scratch.spill+31, r13  ; M[20]
    adc  r29, r23               ; parked high + carry
    mul  r22, r3                ; dA[10]·dA[11] → M[21]
    movw r12, r0                ; park it
    add  r12, r29               ; M[21] + parked low
    adc  r13, r23               ; parked high + carry
    mul  r10, r10               ; dA[0]² → M[0]
    mov  r10, r0                ; park it @r10=M[0]
    mov  r29, r1
    sts  scratch.M+0, r10       ; M[0]
    mul  r11, r11               ; dA[1]² → M[2]
    movw r10, r0                ; park it
    mul  r25, r25               ; dA[2]² → M[4]
    lsl  r14                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r15
    rol  r16
    adc  r0, r23                ; low + carry
    add  r29, r14               ; M[1] + parked high @r29=M[1]
    adc  r15, r10               ; M[2] + parked low @r15=M[2]
    adc  r16, r11               ; M[3] + parked high @r16=M[3]
    adc  r0, r23                ; + carry
    movw r10, r0                ; park it
    mul  r24, r24               ; dA[3]² → M[6]
    movw r24, r0                ; park it
    mul  r26, r26               ; dA[4]² → M[8]
    lsl  r17                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r18
    rol  r19
    lds  r14, scratch.spill+26  ; M[7]
    rol  r14
    adc  r0, r23                ; low + carry
    add  r17, r10               ; M[4] + parked low @r17=M[4]
    adc  r18, r11               ; M[5] + parked high @r18=M[5]
    adc  r19, r24               ; M[6] + parked low @r19=M[6]
    adc  r14, r25               ; M[7] + parked high @r14=M[7]
    adc  r0, r23                ; + carry
    movw r24, r0                ; park it
    mul  r2, r2                 ; dA[5]² → M[10]
    movw r10, r0                ; park it
    mul  r20, r20               ; dA[6]² → M[12]
    lds  r2, scratch.spill+27   ; M[8]
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r21
    lds  r20, scratch.spill+28  ; M[10]
    rol  r20
    rol  r28
    adc  r0, r23                ; low + carry
    add  r2, r24                ; M[8] + parked low @r2=M[8]
    adc  r21, r25               ; M[9] + parked high @r21=M[9]
    adc  r20, r10               ; M[10] + parked low @r20=M[10]
    adc  r28, r11               ; M[11] + parked high @r28=M[11]
    adc  r0, r23                ; + carry
    movw r10, r0                ; park it
    mul  r27, r27               ; dA[7]² → M[14]
    movw r24, r0                ; park it
    mul  r8, r8                 ; dA[8]² → M[16]
    lds  r8, scratch.spill+29   ; M[12]
    lsl  r8                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r4
    lds  r26, scratch.spill+30  ; M[14]
    rol  r26
    rol  r5
    adc  r0, r23                ; low + carry
    add  r8, r10                ; M[12] + parked low @r8=M[12]
    adc  r4, r11                ; M[13] + parked high @r4=M[13]
    adc  r26, r24               ; M[14] + parked low @r26=M[14]
    adc  r5, r25                ; M[15] + parked high @r5=M[15]
    adc  r0, r23                ; + carry
    movw r10, r0                ; park it
    mul  r9, r9                 ; dA[9]² → M[18]
    movw r24, r0                ; park it
    mul  r22, r22               ; dA[10]² → M[20]
    lsl  r6                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r7
    rol  r30
    rol  r31
    adc  r0, r23                ; low + carry
    add  r6, r10                ; M[16] + parked low @r6=M[16]
    adc  r7, r11                ; M[17] + parked high @r7=M[17]
    adc  r24, r30               ; M[18] + parked low @r24=M[18]
    adc  r25, r31               ; M[19] + parked high @r25=M[19]
    adc  r0, r23                ; + carry
    movw r30, r0                ; park it
    mul  r3, r3                 ; dA[11]² → M[22]
    clr  r9
    lds  r11, scratch.spill+31  ; M[20]
    lsl  r11                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r12
    rol  r13
    rol  r9
    add  r11, r30               ; M[20] + parked low @r11=M[20]
    adc  r12, r31               ; M[21] + parked high @r12=M[21]
    adc  r13, r0                ; M[22] + low @r13=M[22]
    adc  r9, r1                 ; M[23] + high @r9=M[23]
mp192_sqr_karatsuba.combine:    ; L + H − M in the middle
    lds  r3, scratch.L+0        ; Z[0]
    lds  r30, scratch.spill+0   ; pointer to r
    lds  r31, scratch.spill+1
    std  Z+0, r3                ; r[0]
    lds  r27, scratch.M+0       ; M[0]
    sub  r3, r27                ; U − M
    lds  r27, scratch.L+1       ; Z[1]
    std  Z+1, r27               ; r[1]
    sbc  r27, r29               ; L[1] − M[1]
    lds  r29, scratch.L+2       ; Z[2]
    std  Z+2, r29               ; r[2]
    sbc  r29, r15               ; L[2] − M[2]
    lds  r15, scratch.L+3       ; Z[3]
    std  Z+3, r15               ; r[3]
    sbc  r15, r16               ; L[3] − M[3]
    lds  r16, scratch.L+4       ; Z[4]
    std  Z+4, r16               ; r[4]
    sbc  r16, r17               ; L[4] − M[4]
    lds  r10, scratch.L+5       ; Z[5]
    std  Z+5, r10               ; r[5]
    sbc  r10, r18               ; L[5] − M[5]
    lds  r22, scratch.L+6       ; Z[6]
    std  Z+6, r22               ; r[6]
    sbc  r22, r19               ; L[6] − M[6]
    lds  r23, scratch.L+7       ; Z[7]
    std  Z+7, r23               ; r[7]
    sbc  r23, r14               ; L[7] − M[7]
    lds  r19, scratch.L+8       ; Z[8]
    std  Z+8, r19               ; r[8]
    sbc  r19, r2                ; L[8] − M[8]
    lds  r18, scratch.L+9       ; Z[9]
    std  Z+9, r18               ; r[9]
    sbc  r18, r21               ; L[9] − M[9]
    lds  r2, scratch.L+10       ; Z[10]
    std  Z+10, r2               ; r[10]
    sbc  r2, r20                ; L[10] − M[10]
    lds  r20, scratch.L+11      ; Z[11]
    std  Z+11, r20              ; r[11]
    sbc  r20, r28               ; L[11] − M[11]
    lds  r28, scratch.spill+2   ; H′[0]
    sbc  r28, r8                ; H′[0] − M[12]
    lds  r8, scratch.spill+3    ; H′[1]
    sbc  r8, r4                 ; H′[1] − M[13]
    lds  r4, scratch.spill+4    ; H′[2]
    sbc  r4, r26                ; H′[2] − M[14]
    lds  r14, scratch.spill+5   ; H′[3]
    sbc  r14, r5                ; H′[3] − M[15]
    lds  r17, scratch.spill+6   ; H′[4]
    sbc  r17, r6                ; H′[4] − M[16]
    lds  r6, scratch.spill+8    ; H′[5]
    sbc  r6, r7                 ; H′[5] − M[17]
    lds  r5, scratch.spill+9    ; H′[6]
    sbc  r5, r24                ; H′[6] − M[18]
    lds  r24, scratch.spill+10  ; H′[7]
    sbc  r24, r25               ; H′[7] − M[19]
    lds  r25, scratch.spill+11  ; H′[8]
    sbc  r25, r11               ; H′[8] − M[20]
    lds  r7, scratch.spill+12   ; H′[9]
    sbc  r7, r12                ; H′[9] − M[21]
    lds  r11, scratch.spill+13  ; H′[10]
    sbc  r11, r13               ; H′[10] − M[22]
    lds  r21, scratch.spill+14  ; H′[11]
    sbc  r21, r9                ; H′[11] − M[23]
    sbc  r26, r26
    lds  r9, scratch.spill+2    ; H′[0]
    add  r3, r9                 ; + H′, and the carries into its high half @r3=Z[12]
    std  Z+12, r3               ; r[12]
    lds  r3, scratch.spill+3    ; H′[1]
    adc  r27, r3                ; + H′[1] @r27=Z[13]
    std  Z+13, r27              ; r[13]
    lds  r13, scratch.spill+4   ; H′[2]
    adc  r29, r13               ; + H′[2] @r29=Z[14]
    std  Z+14, r29              ; r[14]
    lds  r13, scratch.spill+5   ; H′[3]
    adc  r15, r13               ; + H′[3] @r15=Z[15]
    std  Z+15, r15              ; r[15]
    lds  r13, scratch.spill+6   ; H′[4]
    adc  r16, r13               ; + H′[4] @r16=Z[16]
    std  Z+16, r16              ; r[16]
    lds  r16, scratch.spill+8   ; H′[5]
    adc  r10, r16               ; + H′[5] @r10=Z[17]
    std  Z+17, r10              ; r[17]
    lds  r16, scratch.spill+9   ; H′[6]
    adc  r22, r16               ; + H′[6] @r22=Z[18]
    std  Z+18, r22              ; r[18]
    lds  r12, scratch.spill+10  ; H′[7]
    adc  r23, r12               ; + H′[7] @r23=Z[19]
    std  Z+19, r23              ; r[19]
    lds  r12, scratch.spill+11  ; H′[8]
    adc  r19, r12               ; + H′[8] @r19=Z[20]
    std  Z+20, r19              ; r[20]
    lds  r12, scratch.spill+12  ; H′[9]
    adc  r18, r12               ; + H′[9] @r18=Z[21]
    std  Z+21, r18              ; r[21]
    lds  r3, scratch.spill+13   ; H′[10]
    adc  r2, r3                 ; + H′[10] @r2=Z[22]
    std  Z+22, r2               ; r[22]
    lds  r9, scratch.spill+14   ; H′[11]
    adc  r20, r9                ; + H′[11] @r20=Z[23]
    std  Z+23, r20              ; r[23]
    lds  r9, scratch.spill+15   ; H′[12]
    adc  r28, r9                ; + H′[12] @r28=Z[24]
    std  Z+24, r28              ; r[24]
    lds  r16, scratch.spill+16  ; H′[13]
    adc  r8, r16                ; + H′[13] @r8=Z[25]
    std  Z+25, r8               ; r[25]
    lds  r13, scratch.spill+17  ; H′[14]
    adc  r4, r13                ; + H′[14] @r4=Z[26]
    std  Z+26, r4               ; r[26]
    lds  r2, scratch.spill+18   ; H′[15]
    adc  r14, r2                ; + H′[15] @r14=Z[27]
    std  Z+27, r14              ; r[27]
    lds  r12, scratch.spill+19  ; H′[16]
    adc  r17, r12               ; + H′[16] @r17=Z[28]
    std  Z+28, r17              ; r[28]
    lds  r14, scratch.spill+20  ; H′[17]
    adc  r6, r14                ; + H′[17] @r6=Z[29]
    std  Z+29, r6               ; r[29]
    lds  r8, scratch.spill+21   ; H′[18]
    adc  r5, r8                 ; + H′[18] @r5=Z[30]
    std  Z+30, r5               ; r[30]
    lds  r18, scratch.spill+22  ; H′[19]
    adc  r24, r18               ; + H′[19] @r24=Z[31]
    std  Z+31, r24              ; r[31]
    lds  r17, scratch.spill+7   ; H′[20]
    adc  r25, r17               ; + H′[20] @r25=Z[32]
    std  Z+32, r25              ; r[32]
    lds  r29, scratch.spill+23  ; H′[21]
    adc  r7, r29                ; + H′[21] @r7=Z[33]
    std  Z+33, r7               ; r[33]
    lds  r3, scratch.spill+24   ; H′[22]
    adc  r11, r3                ; + H′[22] @r11=Z[34]
    std  Z+34, r11              ; r[34]
    lds  r28, scratch.spill+25  ; H′[23]
    adc  r21, r28               ; + H′[23] @r21=Z[35]
    std  Z+35, r21              ; r[35]
    adc  r9, r26                ; H′[12] + mask @r9=Z[36]
    std  Z+36, r9               ; r[36]
    adc  r16, r26               ; H′[13] + mask @r16=Z[37]
    std  Z+37, r16              ; r[37]
    adc  r13, r26               ; H′[14] + mask @r13=Z[38]
    std  Z+38, r13              ; r[38]
    adc  r2, r26                ; H′[15] + mask @r2=Z[39]
    std  Z+39, r2               ; r[39]
    adc  r12, r26               ; H′[16] + mask @r12=Z[40]
    std  Z+40, r12              ; r[40]
    adc  r14, r26               ; H′[17] + mask @r14=Z[41]
    std  Z+41, r14              ; r[41]
    adc  r8, r26                ; H′[18] + mask @r8=Z[42]
    std  Z+42, r8               ; r[42]
    adc  r18, r26               ; H′[19] + mask @r18=Z[43]
    std  Z+43, r18              ; r[43]
    adc  r17, r26               ; H′[20] + mask @r17=Z[44]
    std  Z+44, r17              ; r[44]
    adc  r29, r26               ; H′[21] + mask @r29=Z[45]
    std  Z+45, r29              ; r[45]
    adc  r3, r26                ; H′[22] + mask @r3=Z[46]
    std  Z+46, r3               ; r[46]
    adc  r28, r26               ; H′[23] + mask @r28=Z[47]
    std  Z+47, r28              ; r[47]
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
