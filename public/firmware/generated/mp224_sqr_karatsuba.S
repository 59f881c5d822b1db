; mp224_sqr_karatsuba: R = A², with levels = 1.
; A is 28 bytes at r23:r22, and R is 56 bytes at r25:r24, all little-endian.
; R must not overlap an input. Branch-free. Not re-entrant if it has scratch, which is static.
; Generated from avr-src/gen. A mark such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.spill, 43
    .comm scratch.L, 28
    .comm scratch.H, 4
    .comm scratch.M, 4
    .section .text.mp224_sqr_karatsuba, "ax", @progbits
    .global mp224_sqr_karatsuba
    .type mp224_sqr_karatsuba, @function
mp224_sqr_karatsuba:
mp224_sqr_karatsuba.enter:      ; save the caller’s registers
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
mp224_sqr_karatsuba.L:          ; L = A[0..13]²
    ldd  r10, Z+0               ; A[0]
    ldd  r11, Z+1               ; A[1]
    mul  r10, r11               ; A[0]·A[1] → L[1]
    movw r6, r0                 ; place it in two empty bytes
    ldd  r20, Z+3               ; A[3]
    mul  r10, r20               ; A[0]·A[3] → L[3]
    movw r2, r0                 ; place it in two empty bytes
    ldd  r21, Z+5               ; A[5]
    mul  r10, r21               ; A[0]·A[5] → L[5]
    movw r18, r0                ; place it in two empty bytes
    ldd  r27, Z+7               ; A[7]
    mul  r10, r27               ; A[0]·A[7] → L[7]
    movw r28, r0                ; place it in two empty bytes
    ldd  r8, Z+9                ; A[9]
    mul  r10, r8                ; A[0]·A[9] → L[9]
    movw r24, r0                ; place it in two empty bytes
    ldd  r5, Z+11               ; A[11]
    mul  r10, r5                ; A[0]·A[11] → L[11]
    movw r14, r0                ; place it in two empty bytes
    ldd  r9, Z+13               ; A[13]
    mul  r10, r9                ; A[0]·A[13] → L[13]
    movw r22, r0                ; place it in two empty bytes
    ldd  r12, Z+2               ; A[2]
    mul  r10, r12               ; A[0]·A[2] → L[2]
    add  r7, r0                 ; L[2] + low
    sts  scratch.spill+4, r7    ; L[2]
    adc  r2, r1                 ; L[3] + high
    clr  r13                    ; zero
    adc  r3, r13                ; L[4] + carry
    ldd  r26, Z+4               ; A[4]
    mul  r10, r26               ; A[0]·A[4] → L[4]
    add  r3, r0                 ; L[4] + low
    adc  r18, r1                ; L[5] + high
    adc  r19, r13               ; L[6] + carry
    ldd  r17, Z+6               ; A[6]
    mul  r10, r17               ; A[0]·A[6] → L[6]
    add  r19, r0                ; L[6] + low
    adc  r28, r1                ; L[7] + high
    adc  r29, r13               ; L[8] + carry
    ldd  r4, Z+8                ; A[8]
    mul  r10, r4                ; A[0]·A[8] → L[8]
    add  r29, r0                ; L[8] + low
    adc  r24, r1                ; L[9] + high
    adc  r25, r13               ; L[10] + carry
    ldd  r7, Z+10               ; A[10]
    mul  r10, r7                ; A[0]·A[10] → L[10]
    add  r25, r0                ; L[10] + low
    adc  r14, r1                ; L[11] + high
    adc  r15, r13               ; L[12] + carry
    ldd  r16, Z+12              ; A[12]
    mul  r10, r16               ; A[0]·A[12] → L[12]
    add  r15, r0                ; L[12] + low
    adc  r22, r1                ; L[13] + high
    adc  r23, r13               ; L[14] + carry
    mul  r11, r26               ; A[1]·A[4] → L[5]
    movw r30, r0                ; park it
    mul  r11, r12               ; A[1]·A[2] → L[3]
    add  r2, r0                 ; L[3] + low
    sts  scratch.spill+5, r2    ; L[3]
    adc  r3, r1                 ; L[4] + high
    adc  r30, r18               ; L[5] + parked low
    adc  r31, r13               ; parked high + carry
    mul  r11, r20               ; A[1]·A[3] → L[4]
    add  r3, r0                 ; L[4] + low
    sts  scratch.spill+6, r3    ; L[4]
    adc  r30, r1                ; L[5] + high
    adc  r31, r13               ; parked high + carry
    mul  r11, r27               ; A[1]·A[7] → L[8]
    movw r2, r0                 ; park it
    mul  r11, r21               ; A[1]·A[5] → L[6]
    add  r19, r0                ; L[6] + low
    adc  r28, r1                ; L[7] + high
    adc  r29, r2                ; L[8] + parked low
    adc  r3, r13                ; parked high + carry
    mul  r11, r17               ; A[1]·A[6] → L[7]
    add  r31, r19               ; L[6] + parked high
    adc  r28, r0                ; L[7] + low
    adc  r29, r1                ; L[8] + high
    adc  r3, r13                ; parked high + carry
    mul  r11, r7                ; A[1]·A[10] → L[11]
    movw r18, r0                ; park it
    mul  r11, r4                ; A[1]·A[8] → L[9]
    add  r24, r0                ; L[9] + low
    adc  r25, r1                ; L[10] + high
    adc  r14, r18               ; L[11] + parked low
    adc  r19, r13               ; parked high + carry
    mul  r11, r8                ; A[1]·A[9] → L[10]
    add  r24, r3                ; L[9] + parked high
    adc  r25, r0                ; L[10] + low
    adc  r14, r1                ; L[11] + high
    adc  r19, r13               ; parked high + carry
    mul  r11, r9                ; A[1]·A[13] → L[14]
    mov  r2, r0                 ; park it
    mov  r18, r1
    mul  r11, r5                ; A[1]·A[11] → L[12]
    add  r15, r0                ; L[12] + low
    adc  r22, r1                ; L[13] + high
    adc  r23, r2                ; L[14] + parked low
    adc  r18, r13               ; parked high + carry
    mul  r11, r16               ; A[1]·A[12] → L[13]
    add  r19, r15               ; L[12] + parked high
    adc  r22, r0                ; L[13] + low
    adc  r23, r1                ; L[14] + high
    adc  r18, r13               ; parked high + carry
    mul  r12, r21               ; A[2]·A[5] → L[7]
    movw r2, r0                 ; park it
    mul  r12, r20               ; A[2]·A[3] → L[5]
    add  r30, r0                ; L[5] + low
    sts  scratch.spill+7, r30   ; L[5]
    adc  r31, r1                ; L[6] + high
    adc  r28, r2                ; L[7] + parked low
    adc  r3, r13                ; parked high + carry
    mul  r12, r26               ; A[2]·A[4] → L[6]
    add  r31, r0                ; L[6] + low
    sts  scratch.spill+8, r31   ; L[6]
    adc  r28, r1                ; L[7] + high
    adc  r3, r13                ; parked high + carry
    mul  r12, r4                ; A[2]·A[8] → L[10]
    movw r30, r0                ; park it
    mul  r12, r17               ; A[2]·A[6] → L[8]
    add  r29, r0                ; L[8] + low
    adc  r24, r1                ; L[9] + high
    adc  r25, r30               ; L[10] + parked low
    adc  r31, r13               ; parked high + carry
    mul  r12, r27               ; A[2]·A[7] → L[9]
    add  r29, r3                ; L[8] + parked high
    adc  r24, r0                ; L[9] + low
    adc  r25, r1                ; L[10] + high
    adc  r31, r13               ; parked high + carry
    mul  r12, r9                ; A[2]·A[13] → L[15]
    movw r2, r0                 ; park it
    mul  r12, r8                ; A[2]·A[9] → L[11]
    mov  r30, r0                ; park it
    mov  r15, r1
    mul  r12, r5                ; A[2]·A[11] → L[13]
    add  r14, r30               ; L[11] + parked low
    adc  r15, r19               ; L[12] + parked high
    adc  r22, r0                ; L[13] + low
    adc  r23, r1                ; L[14] + high
    adc  r2, r18                ; L[15] + parked low
    adc  r3, r13                ; parked high + carry
    mul  r12, r7                ; A[2]·A[10] → L[12]
    movw r18, r0                ; park it
    mul  r12, r16               ; A[2]·A[12] → L[14]
    add  r14, r31               ; L[11] + parked high
    adc  r15, r18               ; L[12] + parked low
    adc  r22, r19               ; L[13] + parked high
    adc  r23, r0                ; L[14] + low
    adc  r2, r1                 ; L[15] + high
    adc  r3, r13                ; parked high + carry
    mul  r20, r17               ; A[3]·A[6] → L[9]
    movw r30, r0                ; park it
    mul  r20, r26               ; A[3]·A[4] → L[7]
    add  r28, r0                ; L[7] + low
    adc  r29, r1                ; L[8] + high
    adc  r24, r30               ; L[9] + parked low
    adc  r31, r13               ; parked high + carry
    mul  r20, r21               ; A[3]·A[5] → L[8]
    add  r29, r0                ; L[8] + low
    sts  scratch.spill+9, r29   ; L[8]
    adc  r24, r1                ; L[9] + high
    adc  r31, r13               ; parked high + carry
    mul  r20, r8                ; A[3]·A[9] → L[12]
    movw r18, r0                ; park it
    mul  r20, r27               ; A[3]·A[7] → L[10]
    add  r25, r0                ; L[10] + low
    adc  r14, r1                ; L[11] + high
    adc  r15, r18               ; L[12] + parked low
    adc  r19, r13               ; parked high + carry
    mul  r20, r4                ; A[3]·A[8] → L[11]
    add  r25, r31               ; L[10] + parked high
    adc  r14, r0                ; L[11] + low
    adc  r15, r1                ; L[12] + high
    adc  r19, r13               ; parked high + carry
    mul  r20, r9                ; A[3]·A[13] → L[16]
    mov  r18, r0                ; park it
    mov  r29, r1
    mul  r20, r7                ; A[3]·A[10] → L[13]
    movw r30, r0                ; park it
    mul  r20, r16               ; A[3]·A[12] → L[15]
    add  r30, r22               ; L[13] + parked low
    adc  r31, r23               ; L[14] + parked high
    adc  r2, r0                 ; L[15] + low
    adc  r3, r1                 ; L[16] + high
    adc  r29, r13               ; parked high + carry
    mul  r20, r5                ; A[3]·A[11] → L[14]
    add  r30, r19               ; L[13] + parked high
    adc  r31, r0                ; L[14] + low
    adc  r2, r1                 ; L[15] + high
    adc  r3, r18                ; L[16] + parked low
    adc  r29, r13               ; parked high + carry
    mul  r26, r27               ; A[4]·A[7] → L[11]
    movw r18, r0                ; park it
    mul  r26, r21               ; A[4]·A[5] → L[9]
    add  r24, r0                ; L[9] + low
    adc  r25, r1                ; L[10] + high
    adc  r18, r14               ; L[11] + parked low
    adc  r19, r13               ; parked high + carry
    mul  r26, r17               ; A[4]·A[6] → L[10]
    add  r25, r0                ; L[10] + low
    adc  r18, r1                ; L[11] + high
    adc  r19, r13               ; parked high + carry
    mul  r26, r7                ; A[4]·A[10] → L[14]
    movw r22, r0                ; park it
    mul  r26, r4                ; A[4]·A[8] → L[12]
    add  r15, r0                ; L[12] + low
    adc  r30, r1                ; L[13] + high
    adc  r31, r22               ; L[14] + parked low
    adc  r23, r13               ; parked high + carry
    mul  r26, r8                ; A[4]·A[9] → L[13]
    add  r19, r15               ; L[12] + parked high
    adc  r30, r0                ; L[13] + low
    adc  r31, r1                ; L[14] + high
    adc  r23, r13               ; parked high + carry
    mul  r26, r9                ; A[4]·A[13] → L[17]
    movw r14, r0                ; park it
    mul  r26, r5                ; A[4]·A[11] → L[15]
    add  r2, r0                 ; L[15] + low
    adc  r3, r1                 ; L[16] + high
    adc  r14, r29               ; L[17] + parked low
    adc  r15, r13               ; parked high + carry
    mul  r26, r16               ; A[4]·A[12] → L[16]
    add  r2, r23                ; L[15] + parked high
    adc  r3, r0                 ; L[16] + low
    adc  r14, r1                ; L[17] + high
    adc  r15, r13               ; parked high + carry
    mul  r21, r4                ; A[5]·A[8] → L[13]
    movw r22, r0                ; park it
    mul  r21, r17               ; A[5]·A[6] → L[11]
    add  r18, r0                ; L[11] + low
    sts  scratch.spill+10, r18  ; L[11]
    adc  r19, r1                ; L[12] + high
    adc  r30, r22               ; L[13] + parked low
    adc  r23, r13               ; parked high + carry
    mul  r21, r27               ; A[5]·A[7] → L[12]
    add  r19, r0                ; L[12] + low
    sts  scratch.spill+11, r19  ; L[12]
    adc  r30, r1                ; L[13] + high
    adc  r23, r13               ; parked high + carry
    mul  r21, r9                ; A[5]·A[13] → L[18]
    mov  r22, r0                ; park it
    mov  r29, r1
    mul  r21, r8                ; A[5]·A[9] → L[14]
    movw r18, r0                ; park it
    mul  r21, r5                ; A[5]·A[11] → L[16]
    add  r31, r18               ; L[14] + parked low
    adc  r2, r19                ; L[15] + parked high
    adc  r3, r0                 ; L[16] + low
    adc  r14, r1                ; L[17] + high
    adc  r15, r22               ; L[18] + parked low
    adc  r29, r13               ; parked high + carry
    mul  r21, r7                ; A[5]·A[10] → L[15]
    movw r18, r0                ; park it
    mul  r21, r16               ; A[5]·A[12] → L[17]
    add  r31, r23               ; L[14] + parked high
    adc  r18, r2                ; L[15] + parked low
    adc  r19, r3                ; L[16] + parked high
    adc  r14, r0                ; L[17] + low
    adc  r15, r1                ; L[18] + high
    adc  r29, r13               ; parked high + carry
    mul  r17, r8                ; A[6]·A[9] → L[15]
    movw r2, r0                 ; park it
    mul  r17, r27               ; A[6]·A[7] → L[13]
    add  r30, r0                ; L[13] + low
    adc  r31, r1                ; L[14] + high
    adc  r2, r18                ; L[15] + parked low
    adc  r3, r13                ; parked high + carry
    mul  r17, r4                ; A[6]·A[8] → L[14]
    add  r31, r0                ; L[14] + low
    sts  scratch.spill+12, r31  ; L[14]
    adc  r2, r1                 ; L[15] + high
    adc  r3, r13                ; parked high + carry
    mul  r17, r9                ; A[6]·A[13] → L[19]
    mov  r18, r0                ; park it
    mov  r31, r1
    mul  r17, r7                ; A[6]·A[10] → L[16]
    movw r22, r0                ; park it
    mul  r17, r16               ; A[6]·A[12] → L[18]
    add  r22, r19               ; L[16] + parked low
    adc  r23, r14               ; L[17] + parked high
    adc  r15, r0                ; L[18] + low
    adc  r29, r1                ; L[19] + high
    adc  r31, r13               ; parked high + carry
    mul  r17, r5                ; A[6]·A[11] → L[17]
    add  r22, r3                ; L[16] + parked high
    adc  r23, r0                ; L[17] + low
    adc  r15, r1                ; L[18] + high
    adc  r29, r18               ; L[19] + parked low
    adc  r31, r13               ; parked high + carry
    mul  r27, r7                ; A[7]·A[10] → L[17]
    movw r18, r0                ; park it
    mul  r27, r4                ; A[7]·A[8] → L[15]
    add  r2, r0                 ; L[15] + low
    adc  r22, r1                ; L[16] + high
    adc  r18, r23               ; L[17] + parked low
    adc  r19, r13               ; parked high + carry
    mul  r27, r8                ; A[7]·A[9] → L[16]
    add  r22, r0                ; L[16] + low
    sts  scratch.spill+13, r22  ; L[16]
    adc  r18, r1                ; L[17] + high
    adc  r19, r13               ; parked high + carry
    mul  r27, r9                ; A[7]·A[13] → L[20]
    movw r22, r0                ; park it
    mul  r27, r5                ; A[7]·A[11] → L[18]
    add  r15, r0                ; L[18] + low
    adc  r29, r1                ; L[19] + high
    adc  r31, r22               ; L[20] + parked low
    adc  r23, r13               ; parked high + carry
    mul  r27, r16               ; A[7]·A[12] → L[19]
    add  r19, r15               ; L[18] + parked high
    adc  r29, r0                ; L[19] + low
    adc  r31, r1                ; L[20] + high
    adc  r23, r13               ; parked high + carry
    mul  r4, r9                 ; A[8]·A[13] → L[21]
    movw r14, r0                ; park it
    mul  r4, r8                 ; A[8]·A[9] → L[17]
    mov  r3, r0                 ; park it
    mov  r22, r1
    mul  r4, r5                 ; A[8]·A[11] → L[19]
    add  r3, r18                ; L[17] + parked low
    adc  r19, r22               ; L[18] + parked high
    adc  r29, r0                ; L[19] + low
    adc  r31, r1                ; L[20] + high
    adc  r14, r23               ; L[21] + parked low
    adc  r15, r13               ; parked high + carry
    mul  r4, r7                 ; A[8]·A[10] → L[18]
    movw r22, r0                ; park it
    mul  r4, r16                ; A[8]·A[12] → L[20]
    add  r19, r22               ; L[18] + parked low
    sts  scratch.spill+14, r19  ; L[18]
    adc  r29, r23               ; L[19] + parked high
    adc  r31, r0                ; L[20] + low
    adc  r14, r1                ; L[21] + high
    adc  r15, r13               ; parked high + carry
    mul  r8, r9                 ; A[9]·A[13] → L[22]
    movw r18, r0                ; park it
    mul  r8, r7                 ; A[9]·A[10] → L[19]
    movw r22, r0                ; park it
    mul  r8, r16                ; A[9]·A[12] → L[21]
    add  r29, r22               ; L[19] + parked low
    adc  r31, r23               ; L[20] + parked high
    adc  r14, r0                ; L[21] + low
    adc  r15, r1                ; L[22] + high
    adc  r19, r13               ; parked high + carry
    mul  r8, r5                 ; A[9]·A[11] → L[20]
    add  r31, r0                ; L[20] + low
    adc  r14, r1                ; L[21] + high
    adc  r18, r15               ; L[22] + parked low
    adc  r19, r13               ; parked high + carry
    mul  r7, r9                 ; A[10]·A[13] → L[23]
    movw r22, r0                ; park it
    mul  r7, r5                 ; A[10]·A[11] → L[21]
    add  r14, r0                ; L[21] + low
    adc  r18, r1                ; L[22] + high
    adc  r19, r22               ; L[23] + parked low
    adc  r23, r13               ; parked high + carry
    mul  r7, r16                ; A[10]·A[12] → L[22]
    add  r18, r0                ; L[22] + low
    adc  r19, r1                ; L[23] + high
    adc  r23, r13               ; parked high + carry
    mul  r5, r9                 ; A[11]·A[13] → L[24]
    mov  r22, r0                ; park it
    mov  r15, r1
    mul  r5, r16                ; A[11]·A[12] → L[23]
    add  r19, r0                ; L[23] + low
    adc  r23, r1                ; L[24] + high
    adc  r15, r13               ; parked high + carry
    add  r23, r22               ; L[24] + parked low
    sts  scratch.spill+15, r23  ; L[24]
    adc  r15, r13               ; parked high + carry
    mul  r16, r9                ; A[12]·A[13] → L[25]
    movw r22, r0                ; park it
    add  r15, r22               ; L[25] + parked low
    adc  r23, r13               ; parked high + carry
    sts  scratch.spill+16, r23  ; L[26]
    mul  r10, r10               ; A[0]² → L[0]
    movw r22, r0                ; park it @r22=L[0] @r22=Z[0]
    sts  scratch.L+0, r22       ; Z[0]
    mul  r11, r11               ; A[1]² → L[2]
    movw r10, r0                ; park it
    mul  r12, r12               ; A[2]² → L[4]
    lsl  r6                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r12, scratch.spill+4   ; L[2]
    rol  r12
    lds  r22, scratch.spill+5   ; L[3]
    rol  r22
    adc  r0, r13                ; low + carry
    add  r23, r6                ; L[1] + parked high @r23=L[1] @r23=Z[1]
    sts  scratch.L+1, r23       ; Z[1]
    adc  r12, r10               ; L[2] + parked low @r12=L[2] @r12=Z[2]
    sts  scratch.L+2, r12       ; Z[2]
    adc  r22, r11               ; L[3] + parked high @r22=L[3] @r22=Z[3]
    sts  scratch.L+3, r22       ; Z[3]
    adc  r0, r13                ; + carry
    movw r22, r0                ; park it
    mul  r20, r20               ; A[3]² → L[6]
    movw r10, r0                ; park it
    mul  r26, r26               ; A[4]² → L[8]
    lds  r6, scratch.spill+6    ; L[4]
    lsl  r6                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r12, scratch.spill+7   ; L[5]
    rol  r12
    lds  r20, scratch.spill+8   ; L[6]
    rol  r20
    rol  r28
    adc  r0, r13                ; low + carry
    add  r22, r6                ; L[4] + parked low @r22=L[4] @r22=Z[4]
    sts  scratch.L+4, r22       ; Z[4]
    adc  r12, r23               ; L[5] + parked high @r12=L[5] @r12=Z[5]
    sts  scratch.L+5, r12       ; Z[5]
    adc  r20, r10               ; L[6] + parked low @r20=L[6] @r20=Z[6]
    sts  scratch.L+6, r20       ; Z[6]
    adc  r28, r11               ; L[7] + parked high @r28=L[7] @r28=Z[7]
    sts  scratch.L+7, r28       ; Z[7]
    adc  r0, r13                ; + carry
    movw r22, r0                ; park it
    mul  r21, r21               ; A[5]² → L[10]
    movw r20, r0                ; park it
    mul  r17, r17               ; A[6]² → L[12]
    lds  r26, scratch.spill+9   ; L[8]
    lsl  r26                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r24
    rol  r25
    lds  r10, scratch.spill+10  ; L[11]
    rol  r10
    adc  r0, r13                ; low + carry
    add  r22, r26               ; L[8] + parked low @r22=L[8] @r22=Z[8]
    sts  scratch.L+8, r22       ; Z[8]
    adc  r24, r23               ; L[9] + parked high @r24=L[9] @r24=Z[9]
    sts  scratch.L+9, r24       ; Z[9]
    adc  r20, r25               ; L[10] + parked low @r20=L[10] @r20=Z[10]
    sts  scratch.L+10, r20      ; Z[10]
    adc  r10, r21               ; L[11] + parked high @r10=L[11] @r10=Z[11]
    sts  scratch.L+11, r10      ; Z[11]
    adc  r0, r13                ; + carry
    movw r22, r0                ; park it
    mul  r27, r27               ; A[7]² → L[14]
    movw r26, r0                ; park it
    mul  r4, r4                 ; A[8]² → L[16]
    lds  r24, scratch.spill+11  ; L[12]
    lsl  r24                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r30
    lds  r11, scratch.spill+12  ; L[14]
    rol  r11
    rol  r2
    adc  r0, r13                ; low + carry
    add  r22, r24               ; L[12] + parked low @r22=L[12] @r22=Z[12]
    sts  scratch.L+12, r22      ; Z[12]
    adc  r30, r23               ; L[13] + parked high @r30=L[13] @r30=Z[13]
    sts  scratch.L+13, r30      ; Z[13]
    adc  r11, r26               ; L[14] + parked low @r11=L[14]
    sts  scratch.L+14, r11      ; L[14]
    adc  r2, r27                ; L[15] + parked high @r2=L[15]
    sts  scratch.L+15, r2       ; L[15]
    adc  r0, r13                ; + carry
    movw r22, r0                ; park it
    mul  r8, r8                 ; A[9]² → L[18]
    movw r26, r0                ; park it
    mul  r7, r7                 ; A[10]² → L[20]
    lds  r28, scratch.spill+13  ; L[16]
    lsl  r28                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r3
    lds  r10, scratch.spill+14  ; L[18]
    rol  r10
    rol  r29
    adc  r0, r13                ; low + carry
    add  r28, r22               ; L[16] + parked low @r28=L[16]
    sts  scratch.L+16, r28      ; L[16]
    adc  r3, r23                ; L[17] + parked high @r3=L[17]
    sts  scratch.L+17, r3       ; L[17]
    adc  r10, r26               ; L[18] + parked low @r10=L[18]
    sts  scratch.L+18, r10      ; L[18]
    adc  r29, r27               ; L[19] + parked high @r29=L[19]
    sts  scratch.L+19, r29      ; L[19]
    adc  r0, r13                ; + carry
    movw r26, r0                ; park it
    mul  r5, r5                 ; A[11]² → L[22]
    movw r22, r0                ; park it
    mul  r16, r16               ; A[12]² → L[24]
    lsl  r31                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r14
    rol  r18
    rol  r19
    adc  r0, r13                ; low + carry
    add  r31, r26               ; L[20] + parked low @r31=L[20]
    sts  scratch.L+20, r31      ; L[20]
    adc  r14, r27               ; L[21] + parked high @r14=L[21]
    sts  scratch.L+21, r14      ; L[21]
    adc  r22, r18               ; L[22] + parked low @r22=L[22]
    sts  scratch.L+22, r22      ; L[22]
    adc  r23, r19               ; L[23] + parked high @r23=L[23]
    sts  scratch.L+23, r23      ; L[23]
    adc  r0, r13                ; + carry
    movw r26, r0                ; park it
    mul  r9, r9                 ; A[13]² → L[26]
    clr  r23
    lds  r28, scratch.spill+15  ; L[24]
    lsl  r28                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r15
    lds  r14, scratch.spill+16  ; L[26]
    rol  r14
    rol  r23
    add  r28, r26               ; L[24] + parked low @r28=L[24]
    sts  scratch.L+24, r28      ; L[24]
    adc  r15, r27               ; L[25] + parked high @r15=L[25]
    sts  scratch.L+25, r15      ; L[25]
    adc  r14, r0                ; L[26] + low @r14=L[26]
    sts  scratch.L+26, r14      ; L[26]
    adc  r23, r1                ; L[27] + high @r23=L[27]
    sts  scratch.L+27, r23      ; L[27]
mp224_sqr_karatsuba.H:          ; H = A[14..27]²
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r5, Z+14               ; A[14]
    ldd  r11, Z+15              ; A[15]
    mul  r5, r11                ; A[14]·A[15] → H[1]
    movw r26, r0                ; place it in two empty bytes
    ldd  r10, Z+17              ; A[17]
    mul  r5, r10                ; A[14]·A[17] → H[3]
    movw r2, r0                 ; place it in two empty bytes
    ldd  r28, Z+19              ; A[19]
    mul  r5, r28                ; A[14]·A[19] → H[5]
    movw r14, r0                ; place it in two empty bytes
    ldd  r21, Z+21              ; A[21]
    mul  r5, r21                ; A[14]·A[21] → H[7]
    movw r24, r0                ; place it in two empty bytes
    ldd  r20, Z+23              ; A[23]
    mul  r5, r20                ; A[14]·A[23] → H[9]
    movw r6, r0                 ; place it in two empty bytes
    ldd  r18, Z+25              ; A[25]
    mul  r5, r18                ; A[14]·A[25] → H[11]
    movw r16, r0                ; place it in two empty bytes
    ldd  r12, Z+27              ; A[27]
    mul  r5, r12                ; A[14]·A[27] → H[13]
    movw r8, r0                 ; place it in two empty bytes
    ldd  r19, Z+16              ; A[16]
    mul  r5, r19                ; A[14]·A[16] → H[2]
    add  r27, r0                ; H[2] + low
    sts  scratch.spill+4, r27   ; H[2]
    adc  r2, r1                 ; H[3] + high
    adc  r3, r13                ; H[4] + carry
    ldd  r23, Z+18              ; A[18]
    mul  r5, r23                ; A[14]·A[18] → H[4]
    add  r3, r0                 ; H[4] + low
    adc  r14, r1                ; H[5] + high
    adc  r15, r13               ; H[6] + carry
    ldd  r4, Z+20               ; A[20]
    mul  r5, r4                 ; A[14]·A[20] → H[6]
    add  r15, r0                ; H[6] + low
    adc  r24, r1                ; H[7] + high
    adc  r25, r13               ; H[8] + carry
    ldd  r29, Z+22              ; A[22]
    mul  r5, r29                ; A[14]·A[22] → H[8]
    add  r25, r0                ; H[8] + low
    adc  r6, r1                 ; H[9] + high
    adc  r7, r13                ; H[10] + carry
    ldd  r27, Z+24              ; A[24]
    mul  r5, r27                ; A[14]·A[24] → H[10]
    add  r7, r0                 ; H[10] + low
    adc  r16, r1                ; H[11] + high
    adc  r17, r13               ; H[12] + carry
    ldd  r22, Z+26              ; A[26]
    mul  r5, r22                ; A[14]·A[26] → H[12]
    add  r17, r0                ; H[12] + low
    adc  r8, r1                 ; H[13] + high
    adc  r9, r13                ; H[14] + carry
    mul  r11, r23               ; A[15]·A[18] → H[5]
    movw r30, r0                ; park it
    mul  r11, r19               ; A[15]·A[16] → H[3]
    add  r2, r0                 ; H[3] + low
    sts  scratch.spill+5, r2    ; H[3]
    adc  r3, r1                 ; H[4] + high
    adc  r14, r30               ; H[5] + parked low
    adc  r31, r13               ; parked high + carry
    mul  r11, r10               ; A[15]·A[17] → H[4]
    add  r3, r0                 ; H[4] + low
    sts  scratch.spill+6, r3    ; H[4]
    adc  r14, r1                ; H[5] + high
    adc  r31, r13               ; parked high + carry
    mul  r11, r21               ; A[15]·A[21] → H[8]
    movw r2, r0                 ; park it
    mul  r11, r28               ; A[15]·A[19] → H[6]
    add  r15, r0                ; H[6] + low
    adc  r24, r1                ; H[7] + high
    adc  r25, r2                ; H[8] + parked low
    adc  r3, r13                ; parked high + carry
    mul  r11, r4                ; A[15]·A[20] → H[7]
    add  r15, r31               ; H[6] + parked high
    adc  r24, r0                ; H[7] + low
    adc  r25, r1                ; H[8] + high
    adc  r3, r13                ; parked high + carry
    mul  r11, r27               ; A[15]·A[24] → H[11]
    movw r30, r0                ; park it
    mul  r11, r29               ; A[15]·A[22] → H[9]
    add  r6, r0                 ; H[9] + low
    adc  r7, r1                 ; H[10] + high
    adc  r30, r16               ; H[11] + parked low
    adc  r31, r13               ; parked high + carry
    mul  r11, r20               ; A[15]·A[23] → H[10]
    add  r6, r3                 ; H[9] + parked high
    adc  r7, r0                 ; H[10] + low
    adc  r30, r1                ; H[11] + high
    adc  r31, r13               ; parked high + carry
    mul  r11, r12               ; A[15]·A[27] → H[14]
    movw r2, r0                 ; park it
    mul  r11, r18               ; A[15]·A[25] → H[12]
    add  r17, r0                ; H[12] + low
    adc  r8, r1                 ; H[13] + high
    adc  r2, r9                 ; H[14] + parked low
    adc  r3, r13                ; parked high + carry
    mul  r11, r22               ; A[15]·A[26] → H[13]
    add  r31, r17               ; H[12] + parked high
    adc  r8, r0                 ; H[13] + low
    adc  r2, r1                 ; H[14] + high
    adc  r3, r13                ; parked high + carry
    mul  r19, r28               ; A[16]·A[19] → H[7]
    movw r16, r0                ; park it
    mul  r19, r10               ; A[16]·A[17] → H[5]
    add  r14, r0                ; H[5] + low
    sts  scratch.spill+7, r14   ; H[5]
    adc  r15, r1                ; H[6] + high
    adc  r16, r24               ; H[7] + parked low
    adc  r17, r13               ; parked high + carry
    mul  r19, r23               ; A[16]·A[18] → H[6]
    add  r15, r0                ; H[6] + low
    sts  scratch.spill+8, r15   ; H[6]
    adc  r16, r1                ; H[7] + high
    adc  r17, r13               ; parked high + carry
    mul  r19, r29               ; A[16]·A[22] → H[10]
    movw r14, r0                ; park it
    mul  r19, r4                ; A[16]·A[20] → H[8]
    add  r25, r0                ; H[8] + low
    adc  r6, r1                 ; H[9] + high
    adc  r7, r14                ; H[10] + parked low
    adc  r15, r13               ; parked high + carry
    mul  r19, r21               ; A[16]·A[21] → H[9]
    add  r17, r25               ; H[8] + parked high
    adc  r6, r0                 ; H[9] + low
    adc  r7, r1                 ; H[10] + high
    adc  r15, r13               ; parked high + carry
    mul  r19, r12               ; A[16]·A[27] → H[15]
    mov  r14, r0                ; park it
    mov  r9, r1
    mul  r19, r20               ; A[16]·A[23] → H[11]
    movw r24, r0                ; park it
    mul  r19, r18               ; A[16]·A[25] → H[13]
    add  r30, r24               ; H[11] + parked low
    adc  r31, r25               ; H[12] + parked high
    adc  r8, r0                 ; H[13] + low
    adc  r2, r1                 ; H[14] + high
    adc  r3, r14                ; H[15] + parked low
    adc  r9, r13                ; parked high + carry
    mul  r19, r27               ; A[16]·A[24] → H[12]
    movw r24, r0                ; park it
    mul  r19, r22               ; A[16]·A[26] → H[14]
    add  r30, r15               ; H[11] + parked high
    adc  r31, r24               ; H[12] + parked low
    adc  r8, r25                ; H[13] + parked high
    adc  r2, r0                 ; H[14] + low
    adc  r3, r1                 ; H[15] + high
    adc  r9, r13                ; parked high + carry
    mul  r10, r4                ; A[17]·A[20] → H[9]
    movw r14, r0                ; park it
    mul  r10, r23               ; A[17]·A[18] → H[7]
    add  r16, r0                ; H[7] + low
    adc  r17, r1                ; H[8] + high
    adc  r6, r14                ; H[9] + parked low
    adc  r15, r13               ; parked high + carry
    mul  r10, r28               ; A[17]·A[19] → H[8]
    add  r17, r0                ; H[8] + low
    sts  scratch.spill+9, r17   ; H[8]
    adc  r6, r1                 ; H[9] + high
    adc  r15, r13               ; parked high + carry
    mul  r10, r20               ; A[17]·A[23] → H[12]
    mov  r14, r0                ; park it
    mov  r17, r1
    mul  r10, r21               ; A[17]·A[21] → H[10]
    add  r7, r0                 ; H[10] + low
    adc  r30, r1                ; H[11] + high
    adc  r31, r14               ; H[12] + parked low
    adc  r17, r13               ; parked high + carry
    mul  r10, r29               ; A[17]·A[22] → H[11]
    add  r7, r15                ; H[10] + parked high
    adc  r30, r0                ; H[11] + low
    adc  r31, r1                ; H[12] + high
    adc  r17, r13               ; parked high + carry
    mul  r10, r12               ; A[17]·A[27] → H[16]
    movw r14, r0                ; park it
    mul  r10, r27               ; A[17]·A[24] → H[13]
    movw r24, r0                ; park it
    mul  r10, r22               ; A[17]·A[26] → H[15]
    add  r8, r24                ; H[13] + parked low
    adc  r2, r25                ; H[14] + parked high
    adc  r3, r0                 ; H[15] + low
    adc  r9, r1                 ; H[16] + high
    adc  r15, r13               ; parked high + carry
    mul  r10, r18               ; A[17]·A[25] → H[14]
    add  r17, r8                ; H[13] + parked high
    adc  r2, r0                 ; H[14] + low
    adc  r3, r1                 ; H[15] + high
    adc  r14, r9                ; H[16] + parked low
    adc  r15, r13               ; parked high + carry
    mul  r23, r21               ; A[18]·A[21] → H[11]
    movw r24, r0                ; park it
    mul  r23, r28               ; A[18]·A[19] → H[9]
    add  r6, r0                 ; H[9] + low
    adc  r7, r1                 ; H[10] + high
    adc  r24, r30               ; H[11] + parked low
    adc  r25, r13               ; parked high + carry
    mul  r23, r4                ; A[18]·A[20] → H[10]
    add  r7, r0                 ; H[10] + low
    adc  r24, r1                ; H[11] + high
    adc  r25, r13               ; parked high + carry
    mul  r23, r27               ; A[18]·A[24] → H[14]
    movw r8, r0                 ; park it
    mul  r23, r29               ; A[18]·A[22] → H[12]
    add  r31, r0                ; H[12] + low
    adc  r17, r1                ; H[13] + high
    adc  r8, r2                 ; H[14] + parked low
    adc  r9, r13                ; parked high + carry
    mul  r23, r20               ; A[18]·A[23] → H[13]
    add  r25, r31               ; H[12] + parked high
    adc  r17, r0                ; H[13] + low
    adc  r8, r1                 ; H[14] + high
    adc  r9, r13                ; parked high + carry
    mul  r23, r12               ; A[18]·A[27] → H[17]
    movw r30, r0                ; park it
    mul  r23, r18               ; A[18]·A[25] → H[15]
    add  r3, r0                 ; H[15] + low
    adc  r14, r1                ; H[16] + high
    adc  r30, r15               ; H[17] + parked low
    adc  r31, r13               ; parked high + carry
    mul  r23, r22               ; A[18]·A[26] → H[16]
    add  r9, r3                 ; H[15] + parked high
    adc  r14, r0                ; H[16] + low
    adc  r30, r1                ; H[17] + high
    adc  r31, r13               ; parked high + carry
    mul  r28, r29               ; A[19]·A[22] → H[13]
    movw r2, r0                 ; park it
    mul  r28, r4                ; A[19]·A[20] → H[11]
    add  r24, r0                ; H[11] + low
    sts  scratch.spill+10, r24  ; H[11]
    adc  r25, r1                ; H[12] + high
    adc  r17, r2                ; H[13] + parked low
    adc  r3, r13                ; parked high + carry
    mul  r28, r21               ; A[19]·A[21] → H[12]
    add  r25, r0                ; H[12] + low
    sts  scratch.spill+11, r25  ; H[12]
    adc  r17, r1                ; H[13] + high
    adc  r3, r13                ; parked high + carry
    mul  r28, r12               ; A[19]·A[27] → H[18]
    mov  r2, r0                 ; park it
    mov  r15, r1
    mul  r28, r20               ; A[19]·A[23] → H[14]
    movw r24, r0                ; park it
    mul  r28, r18               ; A[19]·A[25] → H[16]
    add  r8, r24                ; H[14] + parked low
    adc  r9, r25                ; H[15] + parked high
    adc  r14, r0                ; H[16] + low
    adc  r30, r1                ; H[17] + high
    adc  r2, r31                ; H[18] + parked low
    adc  r15, r13               ; parked high + carry
    mul  r28, r27               ; A[19]·A[24] → H[15]
    movw r24, r0                ; park it
    mul  r28, r22               ; A[19]·A[26] → H[17]
    add  r8, r3                 ; H[14] + parked high
    adc  r9, r24                ; H[15] + parked low
    adc  r14, r25               ; H[16] + parked high
    adc  r30, r0                ; H[17] + low
    adc  r2, r1                 ; H[18] + high
    adc  r15, r13               ; parked high + carry
    mul  r4, r20                ; A[20]·A[23] → H[15]
    movw r24, r0                ; park it
    mul  r4, r21                ; A[20]·A[21] → H[13]
    add  r17, r0                ; H[13] + low
    adc  r8, r1                 ; H[14] + high
    adc  r24, r9                ; H[15] + parked low
    adc  r25, r13               ; parked high + carry
    mul  r4, r29                ; A[20]·A[22] → H[14]
    add  r8, r0                 ; H[14] + low
    sts  scratch.spill+12, r8   ; H[14]
    adc  r24, r1                ; H[15] + high
    adc  r25, r13               ; parked high + carry
    mul  r4, r12                ; A[20]·A[27] → H[19]
    mov  r31, r0                ; park it
    mov  r3, r1
    mul  r4, r27                ; A[20]·A[24] → H[16]
    movw r8, r0                 ; park it
    mul  r4, r22                ; A[20]·A[26] → H[18]
    add  r8, r14                ; H[16] + parked low
    adc  r9, r30                ; H[17] + parked high
    adc  r2, r0                 ; H[18] + low
    adc  r15, r1                ; H[19] + high
    adc  r3, r13                ; parked high + carry
    mul  r4, r18                ; A[20]·A[25] → H[17]
    add  r8, r25                ; H[16] + parked high
    adc  r9, r0                 ; H[17] + low
    adc  r2, r1                 ; H[18] + high
    adc  r15, r31               ; H[19] + parked low
    adc  r3, r13                ; parked high + carry
    mul  r21, r27               ; A[21]·A[24] → H[17]
    movw r30, r0                ; park it
    mul  r21, r29               ; A[21]·A[22] → H[15]
    add  r24, r0                ; H[15] + low
    adc  r8, r1                 ; H[16] + high
    adc  r9, r30                ; H[17] + parked low
    adc  r31, r13               ; parked high + carry
    mul  r21, r20               ; A[21]·A[23] → H[16]
    add  r8, r0                 ; H[16] + low
    sts  scratch.spill+13, r8   ; H[16]
    adc  r9, r1                 ; H[17] + high
    adc  r31, r13               ; parked high + carry
    mul  r21, r12               ; A[21]·A[27] → H[20]
    mov  r14, r0                ; park it
    mov  r25, r1
    mul  r21, r18               ; A[21]·A[25] → H[18]
    add  r2, r0                 ; H[18] + low
    adc  r15, r1                ; H[19] + high
    adc  r14, r3                ; H[20] + parked low
    adc  r25, r13               ; parked high + carry
    mul  r21, r22               ; A[21]·A[26] → H[19]
    add  r31, r2                ; H[18] + parked high
    adc  r15, r0                ; H[19] + low
    adc  r14, r1                ; H[20] + high
    adc  r25, r13               ; parked high + carry
    mul  r29, r12               ; A[22]·A[27] → H[21]
    mov  r30, r0                ; park it
    mov  r8, r1
    mul  r29, r20               ; A[22]·A[23] → H[17]
    movw r2, r0                 ; park it
    mul  r29, r18               ; A[22]·A[25] → H[19]
    add  r9, r2                 ; H[17] + parked low
    adc  r3, r31                ; H[18] + parked high
    adc  r15, r0                ; H[19] + low
    adc  r14, r1                ; H[20] + high
    adc  r25, r30               ; H[21] + parked low
    adc  r8, r13                ; parked high + carry
    mul  r29, r27               ; A[22]·A[24] → H[18]
    movw r30, r0                ; park it
    mul  r29, r22               ; A[22]·A[26] → H[20]
    add  r3, r30                ; H[18] + parked low
    sts  scratch.spill+14, r3   ; H[18]
    adc  r15, r31               ; H[19] + parked high
    adc  r14, r0                ; H[20] + low
    adc  r25, r1                ; H[21] + high
    adc  r8, r13                ; parked high + carry
    mul  r20, r12               ; A[23]·A[27] → H[22]
    movw r30, r0                ; park it
    mul  r20, r27               ; A[23]·A[24] → H[19]
    movw r2, r0                 ; park it
    mul  r20, r22               ; A[23]·A[26] → H[21]
    add  r15, r2                ; H[19] + parked low
    adc  r14, r3                ; H[20] + parked high
    adc  r25, r0                ; H[21] + low
    adc  r8, r1                 ; H[22] + high
    adc  r31, r13               ; parked high + carry
    mul  r20, r18               ; A[23]·A[25] → H[20]
    add  r14, r0                ; H[20] + low
    adc  r25, r1                ; H[21] + high
    adc  r30, r8                ; H[22] + parked low
    adc  r31, r13               ; parked high + carry
    mul  r27, r12               ; A[24]·A[27] → H[23]
    movw r2, r0                 ; park it
    mul  r27, r18               ; A[24]·A[25] → H[21]
    add  r25, r0                ; H[21] + low
    adc  r30, r1                ; H[22] + high
    adc  r31, r2                ; H[23] + parked low
    adc  r3, r13                ; parked high + carry
    mul  r27, r22               ; A[24]·A[26] → H[22]
    add  r30, r0                ; H[22] + low
    adc  r31, r1                ; H[23] + high
    adc  r3, r13                ; parked high + carry
    mul  r18, r12               ; A[25]·A[27] → H[24]
    mov  r2, r0                 ; park it
    mov  r8, r1
    mul  r18, r22               ; A[25]·A[26] → H[23]
    add  r31, r0                ; H[23] + low
    adc  r3, r1                 ; H[24] + high
    adc  r8, r13                ; parked high + carry
    add  r2, r3                 ; H[24] + parked low
    sts  scratch.spill+15, r2   ; H[24]
    adc  r8, r13                ; parked high + carry
    mul  r22, r12               ; A[26]·A[27] → H[25]
    movw r2, r0                 ; park it
    add  r8, r2                 ; H[25] + parked low
    adc  r3, r13                ; parked high + carry
    sts  scratch.spill+16, r3   ; H[26]
    mul  r5, r5                 ; A[14]² → H[0]
    mov  r2, r0                 ; park it @r2=H[0]
    mov  r5, r1
    sts  scratch.H+0, r2        ; H[0]
    mul  r11, r11               ; A[15]² → H[2]
    movw r2, r0                 ; park it
    mul  r19, r19               ; A[16]² → H[4]
    lsl  r26                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r19, scratch.spill+4   ; H[2]
    rol  r19
    lds  r11, scratch.spill+5   ; H[3]
    rol  r11
    adc  r0, r13                ; low + carry
    add  r26, r5                ; H[1] + parked high @r26=H[1]
    adc  r19, r2                ; H[2] + parked low @r19=H[2]
    sts  scratch.H+2, r19       ; H[2]
    adc  r11, r3                ; H[3] + parked high @r11=H[3]
    sts  scratch.H+3, r11       ; H[3]
    adc  r0, r13                ; + carry
    movw r2, r0                 ; park it
    mul  r10, r10               ; A[17]² → H[6]
    movw r10, r0                ; park it
    mul  r23, r23               ; A[18]² → H[8]
    lds  r23, scratch.spill+6   ; H[4]
    lsl  r23                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r5, scratch.spill+7    ; H[5]
    rol  r5
    lds  r19, scratch.spill+8   ; H[6]
    rol  r19
    rol  r16
    adc  r0, r13                ; low + carry
    add  r23, r2                ; H[4] + parked low @r23=H[4]
    adc  r5, r3                 ; H[5] + parked high @r5=H[5]
    adc  r19, r10               ; H[6] + parked low @r19=H[6]
    adc  r16, r11               ; H[7] + parked high @r16=H[7]
    adc  r0, r13                ; + carry
    movw r2, r0                 ; park it
    mul  r28, r28               ; A[19]² → H[10]
    movw r10, r0                ; park it
    mul  r4, r4                 ; A[20]² → H[12]
    lds  r4, scratch.spill+9    ; H[8]
    lsl  r4                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r6
    rol  r7
    lds  r28, scratch.spill+10  ; H[11]
    rol  r28
    adc  r0, r13                ; low + carry
    add  r4, r2                 ; H[8] + parked low @r4=H[8]
    adc  r6, r3                 ; H[9] + parked high @r6=H[9]
    adc  r7, r10                ; H[10] + parked low @r7=H[10]
    adc  r28, r11               ; H[11] + parked high @r28=H[11]
    adc  r0, r13                ; + carry
    movw r10, r0                ; park it
    mul  r21, r21               ; A[21]² → H[14]
    movw r2, r0                 ; park it
    mul  r29, r29               ; A[22]² → H[16]
    lds  r29, scratch.spill+11  ; H[12]
    lsl  r29                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r17
    lds  r21, scratch.spill+12  ; H[14]
    rol  r21
    rol  r24
    adc  r0, r13                ; low + carry
    add  r29, r10               ; H[12] + parked low @r29=H[12]
    adc  r17, r11               ; H[13] + parked high @r17=H[13]
    adc  r21, r2                ; H[14] + parked low @r21=H[14]
    adc  r24, r3                ; H[15] + parked high @r24=H[15]
    adc  r0, r13                ; + carry
    movw r2, r0                 ; park it
    mul  r20, r20               ; A[23]² → H[18]
    movw r10, r0                ; park it
    mul  r27, r27               ; A[24]² → H[20]
    lds  r27, scratch.spill+13  ; H[16]
    lsl  r27                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r9
    lds  r20, scratch.spill+14  ; H[18]
    rol  r20
    rol  r15
    adc  r0, r13                ; low + carry
    add  r27, r2                ; H[16] + parked low @r27=H[16]
    adc  r9, r3                 ; H[17] + parked high @r9=H[17]
    adc  r20, r10               ; H[18] + parked low @r20=H[18]
    adc  r15, r11               ; H[19] + parked high @r15=H[19]
    adc  r0, r13                ; + carry
    movw r10, r0                ; park it
    mul  r18, r18               ; A[25]² → H[22]
    movw r2, r0                 ; park it
    mul  r22, r22               ; A[26]² → H[24]
    lsl  r14                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r25
    rol  r30
    rol  r31
    adc  r0, r13                ; low + carry
    add  r14, r10               ; H[20] + parked low @r14=H[20]
    adc  r25, r11               ; H[21] + parked high @r25=H[21]
    adc  r30, r2                ; H[22] + parked low @r30=H[22]
    adc  r3, r31                ; H[23] + parked high @r3=H[23]
    adc  r0, r13                ; + carry
    movw r10, r0                ; park it
    mul  r12, r12               ; A[27]² → H[26]
    clr  r31
    lds  r2, scratch.spill+15   ; H[24]
    lsl  r2                     ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r8
    lds  r12, scratch.spill+16  ; H[26]
    rol  r12
    rol  r31
    add  r10, r2                ; H[24] + parked low @r10=H[24]
    adc  r8, r11                ; H[25] + parked high @r8=H[25]
    adc  r12, r0                ; H[26] + low @r12=H[26]
    adc  r31, r1                ; H[27] + high @r31=H[27]
mp224_sqr_karatsuba.merge:      ; H′ = H + high half of L
    lds  r11, scratch.H+0       ; H[0]
    lds  r2, scratch.L+14       ; L[14]
    add  r11, r2                ; H[0] + L[14]
    sts  scratch.spill+4, r11   ; H′[0]
    lds  r2, scratch.L+15       ; L[15]
    adc  r26, r2                ; H[1] + L[15]
    sts  scratch.spill+5, r26   ; H′[1]
    lds  r2, scratch.H+2        ; H[2]
    lds  r0, scratch.L+16       ; L[16]
    adc  r2, r0                 ; H[2] + L[16]
    sts  scratch.spill+6, r2    ; H′[2]
    lds  r26, scratch.H+3       ; H[3]
    lds  r1, scratch.L+17       ; L[17]
    adc  r26, r1                ; H[3] + L[17]
    sts  scratch.spill+7, r26   ; H′[3]
    lds  r1, scratch.L+18       ; L[18]
    adc  r23, r1                ; H[4] + L[18]
    sts  scratch.spill+8, r23   ; H′[4]
    lds  r1, scratch.L+19       ; L[19]
    adc  r5, r1                 ; H[5] + L[19]
    sts  scratch.spill+9, r5    ; H′[5]
    lds  r1, scratch.L+20       ; L[20]
    adc  r19, r1                ; H[6] + L[20]
    sts  scratch.spill+10, r19  ; H′[6]
    lds  r1, scratch.L+21       ; L[21]
    adc  r16, r1                ; H[7] + L[21]
    sts  scratch.spill+11, r16  ; H′[7]
    lds  r1, scratch.L+22       ; L[22]
    adc  r4, r1                 ; H[8] + L[22]
    sts  scratch.spill+12, r4   ; H′[8]
    lds  r1, scratch.L+23       ; L[23]
    adc  r6, r1                 ; H[9] + L[23]
    sts  scratch.spill+13, r6   ; H′[9]
    lds  r1, scratch.L+24       ; L[24]
    adc  r7, r1                 ; H[10] + L[24]
    sts  scratch.spill+14, r7   ; H′[10]
    lds  r1, scratch.L+25       ; L[25]
    adc  r28, r1                ; H[11] + L[25]
    sts  scratch.spill+15, r28  ; H′[11]
    lds  r1, scratch.L+26       ; L[26]
    adc  r29, r1                ; H[12] + L[26]
    sts  scratch.spill+16, r29  ; H′[12]
    lds  r1, scratch.L+27       ; L[27]
    adc  r17, r1                ; H[13] + L[27]
    sts  scratch.spill+17, r17  ; H′[13]
    adc  r21, r13               ; H[14] + carry
    sts  scratch.spill+18, r21  ; H′[14]
    adc  r24, r13               ; H[15] + carry
    sts  scratch.spill+19, r24  ; H′[15]
    adc  r27, r13               ; H[16] + carry
    sts  scratch.spill+20, r27  ; H′[16]
    adc  r9, r13                ; H[17] + carry
    sts  scratch.spill+21, r9   ; H′[17]
    adc  r20, r13               ; H[18] + carry
    sts  scratch.spill+22, r20  ; H′[18]
    adc  r15, r13               ; H[19] + carry
    sts  scratch.spill+23, r15  ; H′[19]
    adc  r14, r13               ; H[20] + carry
    sts  scratch.spill+24, r14  ; H′[20]
    adc  r25, r13               ; H[21] + carry
    sts  scratch.spill+25, r25  ; H′[21]
    adc  r30, r13               ; H[22] + carry
    sts  scratch.spill+26, r30  ; H′[22]
    adc  r3, r13                ; H[23] + carry
    sts  scratch.spill+27, r3   ; H′[23]
    adc  r10, r13               ; H[24] + carry
    sts  scratch.spill+28, r10  ; H′[24]
    adc  r8, r13                ; H[25] + carry
    sts  scratch.spill+29, r8   ; H′[25]
    adc  r12, r13               ; H[26] + carry
    sts  scratch.spill+30, r12  ; H′[26]
    adc  r31, r13               ; H[27] + carry
    sts  scratch.spill+31, r31  ; H′[27]
mp224_sqr_karatsuba.differences: ; |low half − high half|
    lds  r30, scratch.spill+2   ; pointer to A
    lds  r31, scratch.spill+3
    ldd  r8, Z+0                ; A[0]
    ldd  r17, Z+14              ; A[14]
    sub  r8, r17                ; A[0] − A[14]
    ldd  r9, Z+1                ; A[1]
    ldd  r1, Z+15               ; A[15]
    sbc  r9, r1                 ; A[1] − A[15]
    ldd  r12, Z+2               ; A[2]
    ldd  r19, Z+16              ; A[16]
    sbc  r12, r19               ; A[2] − A[16]
    ldd  r15, Z+3               ; A[3]
    ldd  r5, Z+17               ; A[17]
    sbc  r15, r5                ; A[3] − A[17]
    ldd  r4, Z+4                ; A[4]
    ldd  r5, Z+18               ; A[18]
    sbc  r4, r5                 ; A[4] − A[18]
    ldd  r29, Z+5               ; A[5]
    ldd  r27, Z+19              ; A[19]
    sbc  r29, r27               ; A[5] − A[19]
    ldd  r23, Z+6               ; A[6]
    ldd  r20, Z+20              ; A[20]
    sbc  r23, r20               ; A[6] − A[20]
    ldd  r28, Z+7               ; A[7]
    ldd  r16, Z+21              ; A[21]
    sbc  r28, r16               ; A[7] − A[21]
    ldd  r25, Z+8               ; A[8]
    ldd  r16, Z+22              ; A[22]
    sbc  r25, r16               ; A[8] − A[22]
    ldd  r5, Z+9                ; A[9]
    ldd  r19, Z+23              ; A[23]
    sbc  r5, r19                ; A[9] − A[23]
    ldd  r24, Z+10              ; A[10]
    ldd  r10, Z+24              ; A[24]
    sbc  r24, r10               ; A[10] − A[24]
    ldd  r6, Z+11               ; A[11]
    sbc  r6, r18                ; A[11] − A[25]
    ldd  r7, Z+12               ; A[12]
    sbc  r7, r22                ; A[12] − A[26]
    ldd  r14, Z+13              ; A[13]
    ldd  r0, Z+27               ; A[27]
    sbc  r14, r0                ; A[13] − A[27]
    sbc  r0, r0                 ; FF if that was negative
    eor  r8, r0                 ; if so, negate: flip the bits and subtract −1
    sub  r8, r0                 ; − mask
    eor  r9, r0                 ; ⊕ mask
    sbc  r9, r0                 ; − mask
    eor  r12, r0                ; ⊕ mask
    sbc  r12, r0                ; − mask
    eor  r15, r0                ; ⊕ mask
    sbc  r15, r0                ; − mask
    eor  r4, r0                 ; ⊕ mask
    sbc  r4, r0                 ; − mask
    eor  r29, r0                ; ⊕ mask
    sbc  r29, r0                ; − mask
    eor  r23, r0                ; ⊕ mask
    sbc  r23, r0                ; − mask
    eor  r28, r0                ; ⊕ mask
    sbc  r28, r0                ; − mask
    eor  r25, r0                ; ⊕ mask
    sbc  r25, r0                ; − mask
    eor  r5, r0                 ; ⊕ mask
    sbc  r5, r0                 ; − mask
    eor  r24, r0                ; ⊕ mask
    sbc  r24, r0                ; − mask
    eor  r6, r0                 ; ⊕ mask
    sbc  r6, r0                 ; − mask
    eor  r7, r0                 ; ⊕ mask
    sbc  r7, r0                 ; − mask
    eor  r14, r0                ; ⊕ mask
    sbc  r14, r0                ; − mask
mp224_sqr_karatsuba.M:          ; M = dA[0..13]²
    mul  r8, r9                 ; dA[0]·dA[1] → M[1]
    mov  r22, r0                ; place it in two empty bytes
    mov  r3, r1
    mul  r8, r15                ; dA[0]·dA[3] → M[3]
    movw r20, r0                ; place it in two empty bytes
    mul  r8, r29                ; dA[0]·dA[5] → M[5]
    movw r16, r0                ; place it in two empty bytes
    mul  r8, r28                ; dA[0]·dA[7] → M[7]
    movw r10, r0                ; place it in two empty bytes
    mul  r8, r5                 ; dA[0]·dA[9] → M[9]
    movw r26, r0                ; place it in two empty bytes
    mul  r8, r6                 ; dA[0]·dA[11] → M[11]
    movw r30, r0                ; place it in two empty bytes
    mul  r8, r14                ; dA[0]·dA[13] → M[13]
    movw r18, r0                ; place it in two empty bytes
    mul  r8, r12                ; dA[0]·dA[2] → M[2]
    add  r3, r0                 ; M[2] + low
    sts  scratch.spill+2, r3    ; M[2]
    adc  r20, r1                ; M[3] + high
    adc  r21, r13               ; M[4] + carry
    mul  r8, r4                 ; dA[0]·dA[4] → M[4]
    add  r21, r0                ; M[4] + low
    adc  r16, r1                ; M[5] + high
    adc  r17, r13               ; M[6] + carry
    mul  r8, r23                ; dA[0]·dA[6] → M[6]
    add  r17, r0                ; M[6] + low
    adc  r10, r1                ; M[7] + high
    adc  r11, r13               ; M[8] + carry
    mul  r8, r25                ; dA[0]·dA[8] → M[8]
    add  r11, r0                ; M[8] + low
    adc  r26, r1                ; M[9] + high
    adc  r27, r13               ; M[10] + carry
    mul  r8, r24                ; dA[0]·dA[10] → M[10]
    add  r27, r0                ; M[10] + low
    adc  r30, r1                ; M[11] + high
    adc  r31, r13               ; M[12] + carry
    mul  r8, r7                 ; dA[0]·dA[12] → M[12]
    add  r31, r0                ; M[12] + low
    adc  r18, r1                ; M[13] + high
    adc  r19, r13               ; M[14] + carry
    mul  r9, r4                 ; dA[1]·dA[4] → M[5]
    movw r2, r0                 ; park it
    mul  r9, r12                ; dA[1]·dA[2] → M[3]
    add  r20, r0                ; M[3] + low
    sts  scratch.spill+3, r20   ; M[3]
    adc  r21, r1                ; M[4] + high
    adc  r16, r2                ; M[5] + parked low
    adc  r3, r13                ; parked high + carry
    mul  r9, r15                ; dA[1]·dA[3] → M[4]
    add  r21, r0                ; M[4] + low
    sts  scratch.spill+32, r21  ; M[4]
    adc  r16, r1                ; M[5] + high
    adc  r3, r13                ; parked high + carry
    mul  r9, r28                ; dA[1]·dA[7] → M[8]
    movw r20, r0                ; park it
    mul  r9, r29                ; dA[1]·dA[5] → M[6]
    add  r17, r0                ; M[6] + low
    adc  r10, r1                ; M[7] + high
    adc  r11, r20               ; M[8] + parked low
    adc  r21, r13               ; parked high + carry
    mul  r9, r23                ; dA[1]·dA[6] → M[7]
    add  r17, r3                ; M[6] + parked high
    adc  r10, r0                ; M[7] + low
    adc  r11, r1                ; M[8] + high
    adc  r21, r13               ; parked high + carry
    mul  r9, r24                ; dA[1]·dA[10] → M[11]
    movw r2, r0                 ; park it
    mul  r9, r25                ; dA[1]·dA[8] → M[9]
    add  r26, r0                ; M[9] + low
    adc  r27, r1                ; M[10] + high
    adc  r2, r30                ; M[11] + parked low
    adc  r3, r13                ; parked high + carry
    mul  r9, r5                 ; dA[1]·dA[9] → M[10]
    add  r26, r21               ; M[9] + parked high
    adc  r27, r0                ; M[10] + low
    adc  r2, r1                 ; M[11] + high
    adc  r3, r13                ; parked high + carry
    mul  r9, r14                ; dA[1]·dA[13] → M[14]
    movw r20, r0                ; park it
    mul  r9, r6                 ; dA[1]·dA[11] → M[12]
    add  r31, r0                ; M[12] + low
    adc  r18, r1                ; M[13] + high
    adc  r19, r20               ; M[14] + parked low
    adc  r21, r13               ; parked high + carry
    mul  r9, r7                 ; dA[1]·dA[12] → M[13]
    add  r3, r31                ; M[12] + parked high
    adc  r18, r0                ; M[13] + low
    adc  r19, r1                ; M[14] + high
    adc  r21, r13               ; parked high + carry
    mul  r12, r29               ; dA[2]·dA[5] → M[7]
    movw r30, r0                ; park it
    mul  r12, r15               ; dA[2]·dA[3] → M[5]
    add  r16, r0                ; M[5] + low
    sts  scratch.spill+33, r16  ; M[5]
    adc  r17, r1                ; M[6] + high
    adc  r10, r30               ; M[7] + parked low
    adc  r31, r13               ; parked high + carry
    mul  r12, r4                ; dA[2]·dA[4] → M[6]
    add  r17, r0                ; M[6] + low
    sts  scratch.spill+34, r17  ; M[6]
    adc  r10, r1                ; M[7] + high
    adc  r31, r13               ; parked high + carry
    mul  r12, r25               ; dA[2]·dA[8] → M[10]
    movw r16, r0                ; park it
    mul  r12, r23               ; dA[2]·dA[6] → M[8]
    add  r11, r0                ; M[8] + low
    adc  r26, r1                ; M[9] + high
    adc  r27, r16               ; M[10] + parked low
    adc  r17, r13               ; parked high + carry
    mul  r12, r28               ; dA[2]·dA[7] → M[9]
    add  r11, r31               ; M[8] + parked high
    adc  r26, r0                ; M[9] + low
    adc  r27, r1                ; M[10] + high
    adc  r17, r13               ; parked high + carry
    mul  r12, r14               ; dA[2]·dA[13] → M[15]
    movw r30, r0                ; park it
    mul  r12, r5                ; dA[2]·dA[9] → M[11]
    mov  r16, r0                ; park it
    mov  r20, r1
    mul  r12, r6                ; dA[2]·dA[11] → M[13]
    add  r2, r16                ; M[11] + parked low
    adc  r3, r20                ; M[12] + parked high
    adc  r18, r0                ; M[13] + low
    adc  r19, r1                ; M[14] + high
    adc  r30, r21               ; M[15] + parked low
    adc  r31, r13               ; parked high + carry
    mul  r12, r24               ; dA[2]·dA[10] → M[12]
    movw r20, r0                ; park it
    mul  r12, r7                ; dA[2]·dA[12] → M[14]
    add  r17, r2                ; M[11] + parked high
    adc  r20, r3                ; M[12] + parked low
    adc  r18, r21               ; M[13] + parked high
    adc  r19, r0                ; M[14] + low
    adc  r30, r1                ; M[15] + high
    adc  r31, r13               ; parked high + carry
    mul  r15, r23               ; dA[3]·dA[6] → M[9]
    movw r2, r0                 ; park it
    mul  r15, r4                ; dA[3]·dA[4] → M[7]
    add  r10, r0                ; M[7] + low
    adc  r11, r1                ; M[8] + high
    adc  r26, r2                ; M[9] + parked low
    adc  r3, r13                ; parked high + carry
    mul  r15, r29               ; dA[3]·dA[5] → M[8]
    add  r11, r0                ; M[8] + low
    sts  scratch.spill+35, r11  ; M[8]
    adc  r26, r1                ; M[9] + high
    adc  r3, r13                ; parked high + carry
    mul  r15, r5                ; dA[3]·dA[9] → M[12]
    mov  r2, r0                 ; park it
    mov  r11, r1
    mul  r15, r28               ; dA[3]·dA[7] → M[10]
    add  r27, r0                ; M[10] + low
    adc  r17, r1                ; M[11] + high
    adc  r20, r2                ; M[12] + parked low
    adc  r11, r13               ; parked high + carry
    mul  r15, r25               ; dA[3]·dA[8] → M[11]
    add  r27, r3                ; M[10] + parked high
    adc  r17, r0                ; M[11] + low
    adc  r20, r1                ; M[12] + high
    adc  r11, r13               ; parked high + carry
    mul  r15, r14               ; dA[3]·dA[13] → M[16]
    movw r2, r0                 ; park it
    mul  r15, r24               ; dA[3]·dA[10] → M[13]
    mov  r16, r0                ; park it
    mov  r21, r1
    mul  r15, r7                ; dA[3]·dA[12] → M[15]
    add  r18, r16               ; M[13] + parked low
    adc  r21, r19               ; M[14] + parked high
    adc  r30, r0                ; M[15] + low
    adc  r31, r1                ; M[16] + high
    adc  r3, r13                ; parked high + carry
    mul  r15, r6                ; dA[3]·dA[11] → M[14]
    add  r11, r18               ; M[13] + parked high
    adc  r21, r0                ; M[14] + low
    adc  r30, r1                ; M[15] + high
    adc  r2, r31                ; M[16] + parked low
    adc  r3, r13                ; parked high + carry
    mul  r4, r28                ; dA[4]·dA[7] → M[11]
    movw r18, r0                ; park it
    mul  r4, r29                ; dA[4]·dA[5] → M[9]
    add  r26, r0                ; M[9] + low
    adc  r27, r1                ; M[10] + high
    adc  r18, r17               ; M[11] + parked low
    adc  r19, r13               ; parked high + carry
    mul  r4, r23                ; dA[4]·dA[6] → M[10]
    add  r27, r0                ; M[10] + low
    adc  r18, r1                ; M[11] + high
    adc  r19, r13               ; parked high + carry
    mul  r4, r24                ; dA[4]·dA[10] → M[14]
    movw r16, r0                ; park it
    mul  r4, r25                ; dA[4]·dA[8] → M[12]
    add  r20, r0                ; M[12] + low
    adc  r11, r1                ; M[13] + high
    adc  r16, r21               ; M[14] + parked low
    adc  r17, r13               ; parked high + carry
    mul  r4, r5                 ; dA[4]·dA[9] → M[13]
    add  r19, r20               ; M[12] + parked high
    adc  r11, r0                ; M[13] + low
    adc  r16, r1                ; M[14] + high
    adc  r17, r13               ; parked high + carry
    mul  r4, r14                ; dA[4]·dA[13] → M[17]
    movw r20, r0                ; park it
    mul  r4, r6                 ; dA[4]·dA[11] → M[15]
    add  r30, r0                ; M[15] + low
    adc  r2, r1                 ; M[16] + high
    adc  r3, r20                ; M[17] + parked low
    adc  r21, r13               ; parked high + carry
    mul  r4, r7                 ; dA[4]·dA[12] → M[16]
    add  r17, r30               ; M[15] + parked high
    adc  r2, r0                 ; M[16] + low
    adc  r3, r1                 ; M[17] + high
    adc  r21, r13               ; parked high + carry
    mul  r29, r25               ; dA[5]·dA[8] → M[13]
    mov  r30, r0                ; park it
    mov  r20, r1
    mul  r29, r23               ; dA[5]·dA[6] → M[11]
    add  r18, r0                ; M[11] + low
    sts  scratch.spill+36, r18  ; M[11]
    adc  r19, r1                ; M[12] + high
    adc  r11, r30               ; M[13] + parked low
    adc  r20, r13               ; parked high + carry
    mul  r29, r28               ; dA[5]·dA[7] → M[12]
    add  r19, r0                ; M[12] + low
    sts  scratch.spill+37, r19  ; M[12]
    adc  r11, r1                ; M[13] + high
    adc  r20, r13               ; parked high + carry
    mul  r29, r14               ; dA[5]·dA[13] → M[18]
    movw r30, r0                ; park it
    mul  r29, r5                ; dA[5]·dA[9] → M[14]
    movw r18, r0                ; park it
    mul  r29, r6                ; dA[5]·dA[11] → M[16]
    add  r16, r18               ; M[14] + parked low
    adc  r17, r19               ; M[15] + parked high
    adc  r2, r0                 ; M[16] + low
    adc  r3, r1                 ; M[17] + high
    adc  r30, r21               ; M[18] + parked low
    adc  r31, r13               ; parked high + carry
    mul  r29, r24               ; dA[5]·dA[10] → M[15]
    movw r18, r0                ; park it
    mul  r29, r7                ; dA[5]·dA[12] → M[17]
    add  r20, r16               ; M[14] + parked high
    adc  r18, r17               ; M[15] + parked low
    adc  r2, r19                ; M[16] + parked high
    adc  r3, r0                 ; M[17] + low
    adc  r30, r1                ; M[18] + high
    adc  r31, r13               ; parked high + carry
    mul  r23, r5                ; dA[6]·dA[9] → M[15]
    movw r16, r0                ; park it
    mul  r23, r28               ; dA[6]·dA[7] → M[13]
    add  r11, r0                ; M[13] + low
    adc  r20, r1                ; M[14] + high
    adc  r18, r16               ; M[15] + parked low
    adc  r17, r13               ; parked high + carry
    mul  r23, r25               ; dA[6]·dA[8] → M[14]
    add  r20, r0                ; M[14] + low
    sts  scratch.spill+38, r20  ; M[14]
    adc  r18, r1                ; M[15] + high
    adc  r17, r13               ; parked high + carry
    mul  r23, r14               ; dA[6]·dA[13] → M[19]
    movw r20, r0                ; park it
    mul  r23, r24               ; dA[6]·dA[10] → M[16]
    mov  r16, r0                ; park it
    mov  r19, r1
    mul  r23, r7                ; dA[6]·dA[12] → M[18]
    add  r2, r16                ; M[16] + parked low
    adc  r19, r3                ; M[17] + parked high
    adc  r30, r0                ; M[18] + low
    adc  r31, r1                ; M[19] + high
    adc  r21, r13               ; parked high + carry
    mul  r23, r6                ; dA[6]·dA[11] → M[17]
    add  r17, r2                ; M[16] + parked high
    adc  r19, r0                ; M[17] + low
    adc  r30, r1                ; M[18] + high
    adc  r20, r31               ; M[19] + parked low
    adc  r21, r13               ; parked high + carry
    mul  r28, r24               ; dA[7]·dA[10] → M[17]
    movw r2, r0                 ; park it
    mul  r28, r25               ; dA[7]·dA[8] → M[15]
    add  r18, r0                ; M[15] + low
    adc  r17, r1                ; M[16] + high
    adc  r19, r2                ; M[17] + parked low
    adc  r3, r13                ; parked high + carry
    mul  r28, r5                ; dA[7]·dA[9] → M[16]
    add  r17, r0                ; M[16] + low
    sts  scratch.spill+39, r17  ; M[16]
    adc  r19, r1                ; M[17] + high
    adc  r3, r13                ; parked high + carry
    mul  r28, r14               ; dA[7]·dA[13] → M[20]
    movw r16, r0                ; park it
    mul  r28, r6                ; dA[7]·dA[11] → M[18]
    add  r30, r0                ; M[18] + low
    adc  r20, r1                ; M[19] + high
    adc  r16, r21               ; M[20] + parked low
    adc  r17, r13               ; parked high + carry
    mul  r28, r7                ; dA[7]·dA[12] → M[19]
    add  r3, r30                ; M[18] + parked high
    adc  r20, r0                ; M[19] + low
    adc  r16, r1                ; M[20] + high
    adc  r17, r13               ; parked high + carry
    mul  r25, r14               ; dA[8]·dA[13] → M[21]
    mov  r2, r0                 ; park it
    mov  r21, r1
    mul  r25, r5                ; dA[8]·dA[9] → M[17]
    movw r30, r0                ; park it
    mul  r25, r6                ; dA[8]·dA[11] → M[19]
    add  r19, r30               ; M[17] + parked low
    adc  r3, r31                ; M[18] + parked high
    adc  r20, r0                ; M[19] + low
    adc  r16, r1                ; M[20] + high
    adc  r17, r2                ; M[21] + parked low
    adc  r21, r13               ; parked high + carry
    mul  r25, r24               ; dA[8]·dA[10] → M[18]
    movw r30, r0                ; park it
    mul  r25, r7                ; dA[8]·dA[12] → M[20]
    add  r3, r30                ; M[18] + parked low
    sts  scratch.spill+40, r3   ; M[18]
    adc  r20, r31               ; M[19] + parked high
    adc  r16, r0                ; M[20] + low
    adc  r17, r1                ; M[21] + high
    adc  r21, r13               ; parked high + carry
    mul  r5, r14                ; dA[9]·dA[13] → M[22]
    movw r30, r0                ; park it
    mul  r5, r24                ; dA[9]·dA[10] → M[19]
    movw r2, r0                 ; park it
    mul  r5, r7                 ; dA[9]·dA[12] → M[21]
    add  r20, r2                ; M[19] + parked low
    adc  r16, r3                ; M[20] + parked high
    adc  r17, r0                ; M[21] + low
    adc  r21, r1                ; M[22] + high
    adc  r31, r13               ; parked high + carry
    mul  r5, r6                 ; dA[9]·dA[11] → M[20]
    add  r16, r0                ; M[20] + low
    adc  r17, r1                ; M[21] + high
    adc  r21, r30               ; M[22] + parked low
    adc  r31, r13               ; parked high + carry
    mul  r24, r14               ; dA[10]·dA[13] → M[23]
    movw r2, r0                 ; park it
    mul  r24, r6                ; dA[10]·dA[11] → M[21]
    add  r17, r0                ; M[21] + low
    adc  r21, r1                ; M[22] + high
    adc  r31, r2                ; M[23] + parked low
    adc  r3, r13                ; parked high + carry
    mul  r24, r7                ; dA[10]·dA[12] → M[22]
    add  r21, r0                ; M[22] + low
    adc  r31, r1                ; M[23] + high
    adc  r3, r13                ; parked high + carry
    mul  r6, r14                ; dA[11]·dA[13] → M[24]
    mov  r2, r0                 ; park it
    mov  r30, r1
    mul  r6, r7                 ; dA[11]·dA[12] → M[23]
    add  r31, r0                ; M[23] + low
    adc  r3, r1                 ; M[24] + high
    adc  r30, r13               ; parked high + carry
    add  r3, r2                 ; M[24] + parked low
    sts  scratch.spill+41, r3   ; M[24]
    adc  r30, r13               ; parked high + carry
    mul  r7, r14                ; dA[12]·dA[13] → M[25]
    movw r2, r0                 ; park it
    add  r30, r2                ; M[25] + parked low
    adc  r3, r13                ; parked high + carry
    sts  scratch.spill+42, r3   ; M[26]
    mul  r8, r8                 ; dA[0]² → M[0]
    movw r2, r0                 ; park it @r2=M[0]
    sts  scratch.M+0, r2        ; M[0]
    mul  r9, r9                 ; dA[1]² → M[2]
    movw r8, r0                 ; park it
    mul  r12, r12               ; dA[2]² → M[4]
    lsl  r22                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r2, scratch.spill+2    ; M[2]
    rol  r2
    lds  r12, scratch.spill+3   ; M[3]
    rol  r12
    adc  r0, r13                ; low + carry
    add  r22, r3                ; M[1] + parked high @r22=M[1]
    adc  r2, r8                 ; M[2] + parked low @r2=M[2]
    sts  scratch.M+2, r2        ; M[2]
    adc  r9, r12                ; M[3] + parked high @r9=M[3]
    sts  scratch.M+3, r9        ; M[3]
    adc  r0, r13                ; + carry
    movw r8, r0                 ; park it
    mul  r15, r15               ; dA[3]² → M[6]
    movw r2, r0                 ; park it
    mul  r4, r4                 ; dA[4]² → M[8]
    lds  r12, scratch.spill+32  ; M[4]
    lsl  r12                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    lds  r15, scratch.spill+33  ; M[5]
    rol  r15
    lds  r4, scratch.spill+34   ; M[6]
    rol  r4
    rol  r10
    adc  r0, r13                ; low + carry
    add  r12, r8                ; M[4] + parked low @r12=M[4]
    adc  r15, r9                ; M[5] + parked high @r15=M[5]
    adc  r4, r2                 ; M[6] + parked low @r4=M[6]
    adc  r10, r3                ; M[7] + parked high @r10=M[7]
    adc  r0, r13                ; + carry
    movw r8, r0                 ; park it
    mul  r29, r29               ; dA[5]² → M[10]
    movw r2, r0                 ; park it
    mul  r23, r23               ; dA[6]² → M[12]
    lds  r29, scratch.spill+35  ; M[8]
    lsl  r29                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r26
    rol  r27
    lds  r23, scratch.spill+36  ; M[11]
    rol  r23
    adc  r0, r13                ; low + carry
    add  r29, r8                ; M[8] + parked low @r29=M[8]
    adc  r26, r9                ; M[9] + parked high @r26=M[9]
    adc  r27, r2                ; M[10] + parked low @r27=M[10]
    adc  r23, r3                ; M[11] + parked high @r23=M[11]
    adc  r0, r13                ; + carry
    movw r2, r0                 ; park it
    mul  r28, r28               ; dA[7]² → M[14]
    movw r8, r0                 ; park it
    mul  r25, r25               ; dA[8]² → M[16]
    lds  r25, scratch.spill+37  ; M[12]
    lsl  r25                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r11
    lds  r28, scratch.spill+38  ; M[14]
    rol  r28
    rol  r18
    adc  r0, r13                ; low + carry
    add  r25, r2                ; M[12] + parked low @r25=M[12]
    adc  r11, r3                ; M[13] + parked high @r11=M[13]
    adc  r28, r8                ; M[14] + parked low @r28=M[14]
    adc  r18, r9                ; M[15] + parked high @r18=M[15]
    adc  r0, r13                ; + carry
    movw r8, r0                 ; park it
    mul  r5, r5                 ; dA[9]² → M[18]
    movw r2, r0                 ; park it
    mul  r24, r24               ; dA[10]² → M[20]
    lds  r24, scratch.spill+39  ; M[16]
    lsl  r24                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r19
    lds  r5, scratch.spill+40   ; M[18]
    rol  r5
    rol  r20
    adc  r0, r13                ; low + carry
    add  r24, r8                ; M[16] + parked low @r24=M[16]
    adc  r19, r9                ; M[17] + parked high @r19=M[17]
    adc  r5, r2                 ; M[18] + parked low @r5=M[18]
    adc  r20, r3                ; M[19] + parked high @r20=M[19]
    adc  r0, r13                ; + carry
    movw r8, r0                 ; park it
    mul  r6, r6                 ; dA[11]² → M[22]
    movw r2, r0                 ; park it
    mul  r7, r7                 ; dA[12]² → M[24]
    lsl  r16                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r17
    rol  r21
    rol  r31
    adc  r0, r13                ; low + carry
    add  r8, r16                ; M[20] + parked low @r8=M[20]
    adc  r17, r9                ; M[21] + parked high @r17=M[21]
    adc  r21, r2                ; M[22] + parked low @r21=M[22]
    adc  r3, r31                ; M[23] + parked high @r3=M[23]
    adc  r0, r13                ; + carry
    movw r6, r0                 ; park it
    mul  r14, r14               ; dA[13]² → M[26]
    clr  r2
    lds  r13, scratch.spill+41  ; M[24]
    lsl  r13                    ; double: A[i]·A[j] also stands for A[j]·A[i]
    rol  r30
    lds  r9, scratch.spill+42   ; M[26]
    rol  r9
    rol  r2
    add  r13, r6                ; M[24] + parked low @r13=M[24]
    adc  r30, r7                ; M[25] + parked high @r30=M[25]
    adc  r9, r0                 ; M[26] + low @r9=M[26]
    adc  r2, r1                 ; M[27] + high @r2=M[27]
mp224_sqr_karatsuba.combine:    ; L + H − M in the middle
    lds  r16, scratch.L+0       ; Z[0]
    mov  r6, r30                ; M[25]
    lds  r30, scratch.spill+0   ; pointer to R
    lds  r31, scratch.spill+1
    std  Z+0, r16               ; R[0]
    lds  r14, scratch.M+0       ; M[0]
    sub  r16, r14               ; U − M
    lds  r14, scratch.L+1       ; Z[1]
    std  Z+1, r14               ; R[1]
    sbc  r14, r22               ; L[1] − M[1]
    lds  r22, scratch.L+2       ; Z[2]
    std  Z+2, r22               ; R[2]
    lds  r7, scratch.M+2        ; M[2]
    sbc  r22, r7                ; L[2] − M[2]
    lds  r7, scratch.L+3        ; Z[3]
    std  Z+3, r7                ; R[3]
    lds  r0, scratch.M+3        ; M[3]
    sbc  r7, r0                 ; L[3] − M[3]
    lds  r0, scratch.L+4        ; Z[4]
    std  Z+4, r0                ; R[4]
    sbc  r0, r12                ; L[4] − M[4]
    lds  r12, scratch.L+5       ; Z[5]
    std  Z+5, r12               ; R[5]
    sbc  r12, r15               ; L[5] − M[5]
    lds  r15, scratch.L+6       ; Z[6]
    std  Z+6, r15               ; R[6]
    sbc  r15, r4                ; L[6] − M[6]
    lds  r4, scratch.L+7        ; Z[7]
    std  Z+7, r4                ; R[7]
    sbc  r4, r10                ; L[7] − M[7]
    lds  r10, scratch.L+8       ; Z[8]
    std  Z+8, r10               ; R[8]
    sbc  r10, r29               ; L[8] − M[8]
    lds  r29, scratch.L+9       ; Z[9]
    std  Z+9, r29               ; R[9]
    sbc  r29, r26               ; L[9] − M[9]
    lds  r26, scratch.L+10      ; Z[10]
    std  Z+10, r26              ; R[10]
    sbc  r26, r27               ; L[10] − M[10]
    lds  r27, scratch.L+11      ; Z[11]
    std  Z+11, r27              ; R[11]
    sbc  r27, r23               ; L[11] − M[11]
    lds  r23, scratch.L+12      ; Z[12]
    std  Z+12, r23              ; R[12]
    sbc  r23, r25               ; L[12] − M[12]
    lds  r25, scratch.L+13      ; Z[13]
    std  Z+13, r25              ; R[13]
    sbc  r25, r11               ; L[13] − M[13]
    lds  r11, scratch.spill+4   ; H′[0]
    sbc  r11, r28               ; H′[0] − M[14]
    lds  r28, scratch.spill+5   ; H′[1]
    sbc  r28, r18               ; H′[1] − M[15]
    lds  r18, scratch.spill+6   ; H′[2]
    sbc  r18, r24               ; H′[2] − M[16]
    lds  r24, scratch.spill+7   ; H′[3]
    sbc  r24, r19               ; H′[3] − M[17]
    lds  r19, scratch.spill+8   ; H′[4]
    sbc  r19, r5                ; H′[4] − M[18]
    lds  r5, scratch.spill+9    ; H′[5]
    sbc  r5, r20                ; H′[5] − M[19]
    lds  r20, scratch.spill+10  ; H′[6]
    sbc  r20, r8                ; H′[6] − M[20]
    lds  r8, scratch.spill+11   ; H′[7]
    sbc  r8, r17                ; H′[7] − M[21]
    lds  r17, scratch.spill+12  ; H′[8]
    sbc  r17, r21               ; H′[8] − M[22]
    lds  r21, scratch.spill+13  ; H′[9]
    sbc  r21, r3                ; H′[9] − M[23]
    lds  r3, scratch.spill+14   ; H′[10]
    sbc  r3, r13                ; H′[10] − M[24]
    lds  r13, scratch.spill+15  ; H′[11]
    sbc  r13, r6                ; H′[11] − M[25]
    lds  r6, scratch.spill+16   ; H′[12]
    sbc  r6, r9                 ; H′[12] − M[26]
    lds  r9, scratch.spill+17   ; H′[13]
    sbc  r9, r2                 ; H′[13] − M[27]
    sbc  r2, r2
    lds  r1, scratch.spill+4    ; H′[0]
    add  r16, r1                ; + H′, and the carries into its high half @r16=Z[14]
    std  Z+14, r16              ; R[14]
    lds  r16, scratch.spill+5   ; H′[1]
    adc  r14, r16               ; + H′[1] @r14=Z[15]
    std  Z+15, r14              ; R[15]
    lds  r16, scratch.spill+6   ; H′[2]
    adc  r22, r16               ; + H′[2] @r22=Z[16]
    std  Z+16, r22              ; R[16]
    lds  r22, scratch.spill+7   ; H′[3]
    adc  r7, r22                ; + H′[3] @r7=Z[17]
    std  Z+17, r7               ; R[17]
    lds  r22, scratch.spill+8   ; H′[4]
    adc  r0, r22                ; + H′[4] @r0=Z[18]
    std  Z+18, r0               ; R[18]
    lds  r22, scratch.spill+9   ; H′[5]
    adc  r12, r22               ; + H′[5] @r12=Z[19]
    std  Z+19, r12              ; R[19]
    lds  r22, scratch.spill+10  ; H′[6]
    adc  r15, r22               ; + H′[6] @r15=Z[20]
    std  Z+20, r15              ; R[20]
    lds  r15, scratch.spill+11  ; H′[7]
    adc  r4, r15                ; + H′[7] @r4=Z[21]
    std  Z+21, r4               ; R[21]
    lds  r15, scratch.spill+12  ; H′[8]
    adc  r10, r15               ; + H′[8] @r10=Z[22]
    std  Z+22, r10              ; R[22]
    lds  r14, scratch.spill+13  ; H′[9]
    adc  r29, r14               ; + H′[9] @r29=Z[23]
    std  Z+23, r29              ; R[23]
    lds  r14, scratch.spill+14  ; H′[10]
    adc  r26, r14               ; + H′[10] @r26=Z[24]
    std  Z+24, r26              ; R[24]
    lds  r16, scratch.spill+15  ; H′[11]
    adc  r27, r16               ; + H′[11] @r27=Z[25]
    std  Z+25, r27              ; R[25]
    lds  r16, scratch.spill+16  ; H′[12]
    adc  r23, r16               ; + H′[12] @r23=Z[26]
    std  Z+26, r23              ; R[26]
    lds  r26, scratch.spill+17  ; H′[13]
    adc  r25, r26               ; + H′[13] @r25=Z[27]
    std  Z+27, r25              ; R[27]
    lds  r15, scratch.spill+18  ; H′[14]
    adc  r11, r15               ; + H′[14] @r11=Z[28]
    std  Z+28, r11              ; R[28]
    lds  r4, scratch.spill+19   ; H′[15]
    adc  r28, r4                ; + H′[15] @r28=Z[29]
    std  Z+29, r28              ; R[29]
    lds  r10, scratch.spill+20  ; H′[16]
    adc  r18, r10               ; + H′[16] @r18=Z[30]
    std  Z+30, r18              ; R[30]
    lds  r23, scratch.spill+21  ; H′[17]
    adc  r24, r23               ; + H′[17] @r24=Z[31]
    std  Z+31, r24              ; R[31]
    lds  r25, scratch.spill+22  ; H′[18]
    adc  r19, r25               ; + H′[18] @r19=Z[32]
    std  Z+32, r19              ; R[32]
    lds  r12, scratch.spill+23  ; H′[19]
    adc  r5, r12                ; + H′[19] @r5=Z[33]
    std  Z+33, r5               ; R[33]
    lds  r26, scratch.spill+24  ; H′[20]
    adc  r20, r26               ; + H′[20] @r20=Z[34]
    std  Z+34, r20              ; R[34]
    lds  r22, scratch.spill+25  ; H′[21]
    adc  r8, r22                ; + H′[21] @r8=Z[35]
    std  Z+35, r8               ; R[35]
    lds  r8, scratch.spill+26   ; H′[22]
    adc  r17, r8                ; + H′[22] @r17=Z[36]
    std  Z+36, r17              ; R[36]
    lds  r20, scratch.spill+27  ; H′[23]
    adc  r21, r20               ; + H′[23] @r21=Z[37]
    std  Z+37, r21              ; R[37]
    lds  r29, scratch.spill+28  ; H′[24]
    adc  r3, r29                ; + H′[24] @r3=Z[38]
    std  Z+38, r3               ; R[38]
    lds  r21, scratch.spill+29  ; H′[25]
    adc  r13, r21               ; + H′[25] @r13=Z[39]
    std  Z+39, r13              ; R[39]
    lds  r27, scratch.spill+30  ; H′[26]
    adc  r6, r27                ; + H′[26] @r6=Z[40]
    std  Z+40, r6               ; R[40]
    lds  r7, scratch.spill+31   ; H′[27]
    adc  r9, r7                 ; + H′[27] @r9=Z[41]
    std  Z+41, r9               ; R[41]
    adc  r15, r2                ; H′[14] + mask @r15=Z[42]
    std  Z+42, r15              ; R[42]
    adc  r4, r2                 ; H′[15] + mask @r4=Z[43]
    std  Z+43, r4               ; R[43]
    adc  r10, r2                ; H′[16] + mask @r10=Z[44]
    std  Z+44, r10              ; R[44]
    adc  r23, r2                ; H′[17] + mask @r23=Z[45]
    std  Z+45, r23              ; R[45]
    adc  r25, r2                ; H′[18] + mask @r25=Z[46]
    std  Z+46, r25              ; R[46]
    adc  r12, r2                ; H′[19] + mask @r12=Z[47]
    std  Z+47, r12              ; R[47]
    adc  r26, r2                ; H′[20] + mask @r26=Z[48]
    std  Z+48, r26              ; R[48]
    adc  r22, r2                ; H′[21] + mask @r22=Z[49]
    std  Z+49, r22              ; R[49]
    adc  r8, r2                 ; H′[22] + mask @r8=Z[50]
    std  Z+50, r8               ; R[50]
    adc  r20, r2                ; H′[23] + mask @r20=Z[51]
    std  Z+51, r20              ; R[51]
    adc  r29, r2                ; H′[24] + mask @r29=Z[52]
    std  Z+52, r29              ; R[52]
    adc  r21, r2                ; H′[25] + mask @r21=Z[53]
    std  Z+53, r21              ; R[53]
    adc  r27, r2                ; H′[26] + mask @r27=Z[54]
    std  Z+54, r27              ; R[54]
    adc  r7, r2                 ; H′[27] + mask @r7=Z[55]
    std  Z+55, r7               ; R[55]
mp224_sqr_karatsuba.leave:      ; restore the caller’s registers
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
    .size mp224_sqr_karatsuba, . - mp224_sqr_karatsuba
