; p168_mul_hybrid: r = A·B mod p, for p = 2^168 − 2^8 − 1.
; r, A and B are 21 bytes, little-endian, at r25:r24, r23:r22 and r21:r20. r may alias an input.
; Values may exceed p unless said otherwise. Constant time. Not re-entrant: the scratch is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.pointer_r, 2
    .comm scratch.Z, 42
    .section .text.p168_mul_hybrid, "ax", @progbits
    .global p168_mul_hybrid
    .type p168_mul_hybrid, @function
p168_mul_hybrid:
p168_mul_hybrid.enter:          ; save the caller’s registers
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
    movw r28, r20               ; pointer to B
    clr  r2                     ; zero
    sts  scratch.pointer_r+0, r24 ; pointer to r
    sts  scratch.pointer_r+1, r25
p168_mul_hybrid.column0:        ; the blocks that belong at C[0]
    clr  r3                     ; clear the sum’s new bytes, and the carry catchers
    movw r4, r2
    movw r6, r2
    movw r20, r2
    movw r22, r2
    movw r24, r2
    movw r26, r2
p168_mul_hybrid.column0.block0: ; A[0..3]·B[0..3]
    ldd  r8, Y+0                ; B[0]
    ldd  r9, Y+1                ; B[1]
    ldd  r10, Y+2               ; B[2]
    ldd  r11, Y+3               ; B[3]
    ldd  r12, Z+0               ; A[0]
    mul  r12, r8                ; A[0]·B[0] → C[0]
    movw r18, r0                ; park it
    mul  r12, r10               ; A[0]·B[2] → C[2]
    add  r20, r18
    adc  r21, r19
    adc  r22, r0
    adc  r23, r1
    adc  r4, r2                 ; catch the carry into C[4]
    mul  r12, r9                ; A[0]·B[1] → C[1]
    movw r18, r0                ; park it
    mul  r12, r11               ; A[0]·B[3] → C[3]
    add  r21, r18
    adc  r22, r19
    adc  r23, r0
    adc  r24, r1
    adc  r5, r2                 ; catch the carry into C[5]
    ldd  r12, Z+1               ; A[1]
    mul  r12, r8                ; A[1]·B[0] → C[1]
    movw r18, r0                ; park it
    mul  r12, r10               ; A[1]·B[2] → C[3]
    add  r21, r18
    adc  r22, r19
    adc  r23, r0
    adc  r24, r1
    adc  r5, r2                 ; catch the carry into C[5]
    mul  r12, r9                ; A[1]·B[1] → C[2]
    movw r18, r0                ; park it
    mul  r12, r11               ; A[1]·B[3] → C[4]
    add  r22, r18
    adc  r23, r19
    adc  r24, r0
    adc  r25, r1
    adc  r6, r2                 ; catch the carry into C[6]
    ldd  r12, Z+2               ; A[2]
    mul  r12, r8                ; A[2]·B[0] → C[2]
    movw r18, r0                ; park it
    mul  r12, r10               ; A[2]·B[2] → C[4]
    add  r22, r18
    adc  r23, r19
    adc  r24, r0
    adc  r25, r1
    adc  r6, r2                 ; catch the carry into C[6]
    mul  r12, r9                ; A[2]·B[1] → C[3]
    movw r18, r0                ; park it
    mul  r12, r11               ; A[2]·B[3] → C[5]
    add  r23, r18
    adc  r24, r19
    adc  r25, r0
    adc  r26, r1
    adc  r7, r2                 ; catch the carry into C[7]
    ldd  r12, Z+3               ; A[3]
    mul  r12, r8                ; A[3]·B[0] → C[3]
    movw r18, r0                ; park it
    mul  r12, r10               ; A[3]·B[2] → C[5]
    add  r23, r18
    adc  r24, r19
    adc  r25, r0
    adc  r26, r1
    adc  r7, r2                 ; catch the carry into C[7]
    mul  r12, r9                ; A[3]·B[1] → C[4]
    movw r18, r0                ; park it
    mul  r12, r11               ; A[3]·B[3] → C[6]
    add  r24, r18
    adc  r25, r19
    adc  r26, r0
    adc  r27, r1
    adc  r3, r2                 ; catch the carry into C[8]
    add  r24, r4                ; add the caught carries
    adc  r25, r5
    adc  r26, r6
    adc  r27, r7
    adc  r3, r2                 ; @r20=Z[0] @r21=Z[1] @r22=Z[2] @r23=Z[3]
    sts  scratch.Z+0, r20       ; Z[0]
    sts  scratch.Z+1, r21       ; Z[1]
    sts  scratch.Z+2, r22       ; Z[2]
    sts  scratch.Z+3, r23       ; Z[3]
p168_mul_hybrid.column1:        ; the blocks that belong at C[4]
    clr  r4                     ; clear the sum’s new bytes, and the carry catchers
    clr  r5
    movw r6, r4
    movw r20, r4
    movw r22, r4
p168_mul_hybrid.column1.block0: ; A[0..3]·B[4..7]
    ldd  r8, Y+4                ; B[4]
    ldd  r9, Y+5                ; B[5]
    ldd  r10, Y+6               ; B[6]
    ldd  r11, Y+7               ; B[7]
    ldd  r12, Z+0               ; A[0]
    mul  r12, r8                ; A[0]·B[4] → C[4]
    movw r18, r0                ; park it
    mul  r12, r10               ; A[0]·B[6] → C[6]
    add  r24, r18
    adc  r25, r19
    adc  r26, r0
    adc  r27, r1
    adc  r4, r2                 ; catch the carry into C[8]
    mul  r12, r9                ; A[0]·B[5] → C[5]
    movw r18, r0                ; park it
    mul  r12, r11               ; A[0]·B[7] → C[7]
    add  r25, r18
    adc  r26, r19
    adc  r27, r0
    adc  r3, r1
    adc  r5, r2                 ; catch the carry into C[9]
    ldd  r12, Z+1               ; A[1]
    mul  r12, r8                ; A[1]·B[4] → C[5]
    movw r18, r0                ; park it
    mul  r12, r10               ; A[1]·B[6] → C[7]
    add  r25, r18
    adc  r26, r19
    adc  r27, r0
    adc  r3, r1
    adc  r5, r2                 ; catch the carry into C[9]
    mul  r12, r9                ; A[1]·B[5] → C[6]
    movw r18, r0                ; park it
    mul  r12, r11               ; A[1]·B[7] → C[8]
    add  r26, r18
    adc  r27, r19
    adc  r3, r0
    adc  r20, r1
    adc  r6, r2                 ; catch the carry into C[10]
    ldd  r12, Z+2               ; A[2]
    mul  r12, r8                ; A[2]·B[4] → C[6]
    movw r18, r0                ; park it
    mul  r12, r10               ; A[2]·B[6] → C[8]
    add  r26, r18
    adc  r27, r19
    adc  r3, r0
    adc  r20, r1
    adc  r6, r2                 ; catch the carry into C[10]
    mul  r12, r9                ; A[2]·B[5] → C[7]
    movw r18, r0                ; park it
    mul  r12, r11               ; A[2]·B[7] → C[9]
    add  r27, r18
    adc  r3, r19
    adc  r20, r0
    adc  r21, r1
    adc  r7, r2                 ; catch the carry into C[11]
    ldd  r12, Z+3               ; A[3]
    mul  r12, r8                ; A[3]·B[4] → C[7]
    movw r18, r0                ; park it
    mul  r12, r10               ; A[3]·B[6] → C[9]
    add  r27, r18
    adc  r3, r19
    adc  r20, r0
    adc  r21, r1
    adc  r7, r2                 ; catch the carry into C[11]
    mul  r12, r9                ; A[3]·B[5] → C[8]
    movw r18, r0                ; park it
    mul  r12, r11               ; A[3]·B[7] → C[10]
    add  r3, r18
    adc  r20, r19
    adc  r21, r0
    adc  r22, r1
    adc  r23, r2                ; catch the carry into C[12]
p168_mul_hybrid.column1.block1: ; A[4..7]·B[0..3]
    ldd  r8, Y+0                ; B[0]
    ldd  r9, Y+1                ; B[1]
    ldd  r10, Y+2               ; B[2]
    ldd  r11, Y+3               ; B[3]
    ldd  r12, Z+4               ; A[4]
    mul  r12, r8                ; A[4]·B[0] → C[4]
    movw r18, r0                ; park it
    mul  r12, r10               ; A[4]·B[2] → C[6]
    add  r24, r18
    adc  r25, r19
    adc  r26, r0
    adc  r27, r1
    adc  r4, r2                 ; catch the carry into C[8]
    mul  r12, r9                ; A[4]·B[1] → C[5]
    movw r18, r0                ; park it
    mul  r12, r11               ; A[4]·B[3] → C[7]
    add  r25, r18
    adc  r26, r19
    adc  r27, r0
    adc  r3, r1
    adc  r5, r2                 ; catch the carry into C[9]
    ldd  r12, Z+5               ; A[5]
    mul  r12, r8                ; A[5]·B[0] → C[5]
    movw r18, r0                ; park it
    mul  r12, r10               ; A[5]·B[2] → C[7]
    add  r25, r18
    adc  r26, r19
    adc  r27, r0
    adc  r3, r1
    adc  r5, r2                 ; catch the carry into C[9]
    mul  r12, r9                ; A[5]·B[1] → C[6]
    movw r18, r0                ; park it
    mul  r12, r11               ; A[5]·B[3] → C[8]
    add  r26, r18
    adc  r27, r19
    adc  r3, r0
    adc  r20, r1
    adc  r6, r2                 ; catch the carry into C[10]
    ldd  r12, Z+6               ; A[6]
    mul  r12, r8                ; A[6]·B[0] → C[6]
    movw r18, r0                ; park it
    mul  r12, r10               ; A[6]·B[2] → C[8]
    add  r26, r18
    adc  r27, r19
    adc  r3, r0
    adc  r20, r1
    adc  r6, r2                 ; catch the carry into C[10]
    mul  r12, r9                ; A[6]·B[1] → C[7]
    movw r18, r0                ; park it
    mul  r12, r11               ; A[6]·B[3] → C[9]
    add  r27, r18
    adc  r3, r19
    adc  r20, r0
    adc  r21, r1
    adc  r7, r2                 ; catch the carry into C[11]
    ldd  r12, Z+7               ; A[7]
    mul  r12, r8                ; A[7]·B[0] → C[7]
    movw r18, r0                ; park it
    mul  r12, r10               ; A[7]·B[2] → C[9]
    add  r27, r18
    adc  r3, r19
    adc  r20, r0
    adc  r21, r1
    adc  r7, r2                 ; catch the carry into C[11]
    mul  r12, r9                ; A[7]·B[1] → C[8]
    movw r18, r0                ; park it
    mul  r12, r11               ; A[7]·B[3] → C[10]
    add  r3, r18
    adc  r20, r19
    adc  r21, r0
    adc  r22, r1
    adc  r23, r2                ; catch the carry into C[12]
    add  r3, r4                 ; add the caught carries
    adc  r20, r5
    adc  r21, r6
    adc  r22, r7
    adc  r23, r2                ; @r24=Z[4] @r25=Z[5] @r26=Z[6] @r27=Z[7]
    sts  scratch.Z+4, r24       ; Z[4]
    sts  scratch.Z+5, r25       ; Z[5]
    sts  scratch.Z+6, r26       ; Z[6]
    sts  scratch.Z+7, r27       ; Z[7]
p168_mul_hybrid.column2:        ; the blocks that belong at C[8]
    clr  r4                     ; clear the sum’s new bytes, and the carry catchers
    clr  r5
    movw r6, r4
    movw r24, r4
    movw r26, r4
p168_mul_hybrid.column2.blocks: ; 3 blocks A[i..i+3]·B[j..j+3], from A[0..3]·B[8..11]
    adiw r28, 12                ; to B[12] @loop
    mov  r16, r30               ; where A’s pointer will end @loop
    subi r16, -12               ; @loop
1:
    ld   r17, -Y                ; B[j+3]
    ld   r8, -Y                 ; B[j+2]
    ld   r9, -Y                 ; B[j+1]
    ld   r10, -Y                ; B[j]
    ld   r11, Z+                ; A[i]
    mul  r11, r10               ; A[i]·B[j] → C[8]
    movw r18, r0                ; park it
    mul  r11, r8                ; A[i]·B[j+2] → C[10]
    add  r3, r18
    adc  r20, r19
    adc  r21, r0
    adc  r22, r1
    adc  r4, r2                 ; catch the carry into C[12]
    mul  r11, r9                ; A[i]·B[j+1] → C[9]
    movw r18, r0                ; park it
    mul  r11, r17               ; A[i]·B[j+3] → C[11]
    add  r20, r18
    adc  r21, r19
    adc  r22, r0
    adc  r23, r1
    adc  r5, r2                 ; catch the carry into C[13]
    ld   r11, Z+                ; A[i+1]
    mul  r11, r10               ; A[i+1]·B[j] → C[9]
    movw r18, r0                ; park it
    mul  r11, r8                ; A[i+1]·B[j+2] → C[11]
    add  r20, r18
    adc  r21, r19
    adc  r22, r0
    adc  r23, r1
    adc  r5, r2                 ; catch the carry into C[13]
    mul  r11, r9                ; A[i+1]·B[j+1] → C[10]
    movw r18, r0                ; park it
    mul  r11, r17               ; A[i+1]·B[j+3] → C[12]
    add  r21, r18
    adc  r22, r19
    adc  r23, r0
    adc  r24, r1
    adc  r6, r2                 ; catch the carry into C[14]
    ld   r11, Z+                ; A[i+2]
    mul  r11, r10               ; A[i+2]·B[j] → C[10]
    movw r18, r0                ; park it
    mul  r11, r8                ; A[i+2]·B[j+2] → C[12]
    add  r21, r18
    adc  r22, r19
    adc  r23, r0
    adc  r24, r1
    adc  r6, r2                 ; catch the carry into C[14]
    mul  r11, r9                ; A[i+2]·B[j+1] → C[11]
    movw r18, r0                ; park it
    mul  r11, r17               ; A[i+2]·B[j+3] → C[13]
    add  r22, r18
    adc  r23, r19
    adc  r24, r0
    adc  r25, r1
    adc  r7, r2                 ; catch the carry into C[15]
    ld   r11, Z+                ; A[i+3]
    mul  r11, r10               ; A[i+3]·B[j] → C[11]
    movw r18, r0                ; park it
    mul  r11, r8                ; A[i+3]·B[j+2] → C[13]
    add  r22, r18
    adc  r23, r19
    adc  r24, r0
    adc  r25, r1
    adc  r7, r2                 ; catch the carry into C[15]
    mul  r11, r9                ; A[i+3]·B[j+1] → C[12]
    movw r18, r0                ; park it
    mul  r11, r17               ; A[i+3]·B[j+3] → C[14]
    add  r23, r18
    adc  r24, r19
    adc  r25, r0
    adc  r26, r1
    adc  r27, r2                ; catch the carry into C[16]
    cpse r30, r16               ; @loop
    rjmp 1b                     ; i + 4 and j − 4 @loop
    add  r23, r4                ; add the caught carries
    adc  r24, r5
    adc  r25, r6
    adc  r26, r7
    adc  r27, r2                ; @r3=Z[8] @r20=Z[9] @r21=Z[10] @r22=Z[11]
    sts  scratch.Z+8, r3        ; Z[8]
    sts  scratch.Z+9, r20       ; Z[9]
    sts  scratch.Z+10, r21      ; Z[10]
    sts  scratch.Z+11, r22      ; Z[11]
p168_mul_hybrid.column3:        ; the blocks that belong at C[12]
    clr  r3                     ; clear the sum’s new bytes, and the carry catchers
    movw r4, r2
    movw r6, r2
    movw r20, r2
    clr  r22
p168_mul_hybrid.column3.blocks: ; 4 blocks A[i..i+3]·B[j..j+3], from A[0..3]·B[12..15]
    sbiw r30, 12                ; to A[0] @loop
    adiw r28, 16                ; to B[16] @loop
    mov  r16, r30               ; where A’s pointer will end @loop
    subi r16, -16               ; @loop
1:
    ld   r17, -Y                ; B[j+3]
    ld   r8, -Y                 ; B[j+2]
    ld   r9, -Y                 ; B[j+1]
    ld   r10, -Y                ; B[j]
    ld   r11, Z+                ; A[i]
    mul  r11, r10               ; A[i]·B[j] → C[12]
    movw r18, r0                ; park it
    mul  r11, r8                ; A[i]·B[j+2] → C[14]
    add  r23, r18
    adc  r24, r19
    adc  r25, r0
    adc  r26, r1
    adc  r4, r2                 ; catch the carry into C[16]
    mul  r11, r9                ; A[i]·B[j+1] → C[13]
    movw r18, r0                ; park it
    mul  r11, r17               ; A[i]·B[j+3] → C[15]
    add  r24, r18
    adc  r25, r19
    adc  r26, r0
    adc  r27, r1
    adc  r5, r2                 ; catch the carry into C[17]
    ld   r11, Z+                ; A[i+1]
    mul  r11, r10               ; A[i+1]·B[j] → C[13]
    movw r18, r0                ; park it
    mul  r11, r8                ; A[i+1]·B[j+2] → C[15]
    add  r24, r18
    adc  r25, r19
    adc  r26, r0
    adc  r27, r1
    adc  r5, r2                 ; catch the carry into C[17]
    mul  r11, r9                ; A[i+1]·B[j+1] → C[14]
    movw r18, r0                ; park it
    mul  r11, r17               ; A[i+1]·B[j+3] → C[16]
    add  r25, r18
    adc  r26, r19
    adc  r27, r0
    adc  r20, r1
    adc  r6, r2                 ; catch the carry into C[18]
    ld   r11, Z+                ; A[i+2]
    mul  r11, r10               ; A[i+2]·B[j] → C[14]
    movw r18, r0                ; park it
    mul  r11, r8                ; A[i+2]·B[j+2] → C[16]
    add  r25, r18
    adc  r26, r19
    adc  r27, r0
    adc  r20, r1
    adc  r6, r2                 ; catch the carry into C[18]
    mul  r11, r9                ; A[i+2]·B[j+1] → C[15]
    movw r18, r0                ; park it
    mul  r11, r17               ; A[i+2]·B[j+3] → C[17]
    add  r26, r18
    adc  r27, r19
    adc  r20, r0
    adc  r21, r1
    adc  r7, r2                 ; catch the carry into C[19]
    ld   r11, Z+                ; A[i+3]
    mul  r11, r10               ; A[i+3]·B[j] → C[15]
    movw r18, r0                ; park it
    mul  r11, r8                ; A[i+3]·B[j+2] → C[17]
    add  r26, r18
    adc  r27, r19
    adc  r20, r0
    adc  r21, r1
    adc  r7, r2                 ; catch the carry into C[19]
    mul  r11, r9                ; A[i+3]·B[j+1] → C[16]
    movw r18, r0                ; park it
    mul  r11, r17               ; A[i+3]·B[j+3] → C[18]
    add  r27, r18
    adc  r20, r19
    adc  r21, r0
    adc  r22, r1
    adc  r3, r2                 ; catch the carry into C[20]
    cpse r30, r16               ; @loop
    rjmp 1b                     ; i + 4 and j − 4 @loop
    add  r27, r4                ; add the caught carries
    adc  r20, r5
    adc  r21, r6
    adc  r22, r7
    adc  r3, r2                 ; @r23=Z[12] @r24=Z[13] @r25=Z[14] @r26=Z[15]
    sts  scratch.Z+12, r23      ; Z[12]
    sts  scratch.Z+13, r24      ; Z[13]
    sts  scratch.Z+14, r25      ; Z[14]
    sts  scratch.Z+15, r26      ; Z[15]
p168_mul_hybrid.column4:        ; the blocks that belong at C[16]
    clr  r4                     ; clear the sum’s new bytes, and the carry catchers
    clr  r5
    movw r6, r4
    movw r8, r4
    movw r10, r4
    movw r24, r4
p168_mul_hybrid.column4.block0: ; A[0..3]·B[16..20]
    sbiw r30, 16                ; to A[0] @loop
    ldd  r23, Z+0               ; A[0]
    ldd  r26, Z+1               ; A[1]
    ldd  r12, Z+2               ; A[2]
    ldd  r13, Z+3               ; A[3]
    ldd  r14, Y+16              ; B[16]
    mul  r14, r23               ; B[16]·A[0] → C[16]
    movw r18, r0                ; park it
    mul  r14, r12               ; B[16]·A[2] → C[18]
    add  r27, r18
    adc  r20, r19
    adc  r21, r0
    adc  r22, r1
    adc  r6, r2                 ; catch the carry into C[20]
    mul  r14, r26               ; B[16]·A[1] → C[17]
    movw r18, r0                ; park it
    mul  r14, r13               ; B[16]·A[3] → C[19]
    add  r20, r18
    adc  r21, r19
    adc  r22, r0
    adc  r3, r1
    adc  r7, r2                 ; catch the carry into C[21]
    ldd  r14, Y+17              ; B[17]
    mul  r14, r23               ; B[17]·A[0] → C[17]
    movw r18, r0                ; park it
    mul  r14, r12               ; B[17]·A[2] → C[19]
    add  r20, r18
    adc  r21, r19
    adc  r22, r0
    adc  r3, r1
    adc  r7, r2                 ; catch the carry into C[21]
    mul  r14, r26               ; B[17]·A[1] → C[18]
    movw r18, r0                ; park it
    mul  r14, r13               ; B[17]·A[3] → C[20]
    add  r21, r18
    adc  r22, r19
    adc  r3, r0
    adc  r24, r1
    adc  r8, r2                 ; catch the carry into C[22]
    ldd  r14, Y+18              ; B[18]
    mul  r14, r23               ; B[18]·A[0] → C[18]
    movw r18, r0                ; park it
    mul  r14, r12               ; B[18]·A[2] → C[20]
    add  r21, r18
    adc  r22, r19
    adc  r3, r0
    adc  r24, r1
    adc  r8, r2                 ; catch the carry into C[22]
    mul  r14, r26               ; B[18]·A[1] → C[19]
    movw r18, r0                ; park it
    mul  r14, r13               ; B[18]·A[3] → C[21]
    add  r22, r18
    adc  r3, r19
    adc  r24, r0
    adc  r25, r1
    adc  r9, r2                 ; catch the carry into C[23]
    ldd  r14, Y+19              ; B[19]
    mul  r14, r23               ; B[19]·A[0] → C[19]
    movw r18, r0                ; park it
    mul  r14, r12               ; B[19]·A[2] → C[21]
    add  r22, r18
    adc  r3, r19
    adc  r24, r0
    adc  r25, r1
    adc  r9, r2                 ; catch the carry into C[23]
    mul  r14, r26               ; B[19]·A[1] → C[20]
    movw r18, r0                ; park it
    mul  r14, r13               ; B[19]·A[3] → C[22]
    add  r3, r18
    adc  r24, r19
    adc  r25, r0
    adc  r4, r1
    adc  r10, r2                ; catch the carry into C[24]
    ldd  r14, Y+20              ; B[20]
    mul  r14, r23               ; B[20]·A[0] → C[20]
    movw r18, r0                ; park it
    mul  r14, r12               ; B[20]·A[2] → C[22]
    add  r3, r18
    adc  r24, r19
    adc  r25, r0
    adc  r4, r1
    adc  r10, r2                ; catch the carry into C[24]
    mul  r14, r26               ; B[20]·A[1] → C[21]
    movw r18, r0                ; park it
    mul  r14, r13               ; B[20]·A[3] → C[23]
    add  r24, r18
    adc  r25, r19
    adc  r4, r0
    adc  r5, r1
    adc  r11, r2                ; catch the carry into C[25]
p168_mul_hybrid.column4.blocks: ; 3 blocks A[i..i+3]·B[j..j+3], from A[4..7]·B[12..15]
    adiw r30, 4                 ; to A[4] @loop
    adiw r28, 16                ; to B[16] @loop
    mov  r23, r30               ; where A’s pointer will end @loop
    subi r23, -12               ; @loop
1:
    ld   r26, -Y                ; B[j+3]
    ld   r12, -Y                ; B[j+2]
    ld   r13, -Y                ; B[j+1]
    ld   r14, -Y                ; B[j]
    ld   r15, Z+                ; A[i]
    mul  r15, r14               ; A[i]·B[j] → C[16]
    movw r18, r0                ; park it
    mul  r15, r12               ; A[i]·B[j+2] → C[18]
    add  r27, r18
    adc  r20, r19
    adc  r21, r0
    adc  r22, r1
    adc  r6, r2                 ; catch the carry into C[20]
    mul  r15, r13               ; A[i]·B[j+1] → C[17]
    movw r18, r0                ; park it
    mul  r15, r26               ; A[i]·B[j+3] → C[19]
    add  r20, r18
    adc  r21, r19
    adc  r22, r0
    adc  r3, r1
    adc  r7, r2                 ; catch the carry into C[21]
    ld   r15, Z+                ; A[i+1]
    mul  r15, r14               ; A[i+1]·B[j] → C[17]
    movw r18, r0                ; park it
    mul  r15, r12               ; A[i+1]·B[j+2] → C[19]
    add  r20, r18
    adc  r21, r19
    adc  r22, r0
    adc  r3, r1
    adc  r7, r2                 ; catch the carry into C[21]
    mul  r15, r13               ; A[i+1]·B[j+1] → C[18]
    movw r18, r0                ; park it
    mul  r15, r26               ; A[i+1]·B[j+3] → C[20]
    add  r21, r18
    adc  r22, r19
    adc  r3, r0
    adc  r24, r1
    adc  r8, r2                 ; catch the carry into C[22]
    ld   r15, Z+                ; A[i+2]
    mul  r15, r14               ; A[i+2]·B[j] → C[18]
    movw r18, r0                ; park it
    mul  r15, r12               ; A[i+2]·B[j+2] → C[20]
    add  r21, r18
    adc  r22, r19
    adc  r3, r0
    adc  r24, r1
    adc  r8, r2                 ; catch the carry into C[22]
    mul  r15, r13               ; A[i+2]·B[j+1] → C[19]
    movw r18, r0                ; park it
    mul  r15, r26               ; A[i+2]·B[j+3] → C[21]
    add  r22, r18
    adc  r3, r19
    adc  r24, r0
    adc  r25, r1
    adc  r9, r2                 ; catch the carry into C[23]
    ld   r15, Z+                ; A[i+3]
    mul  r15, r14               ; A[i+3]·B[j] → C[19]
    movw r18, r0                ; park it
    mul  r15, r12               ; A[i+3]·B[j+2] → C[21]
    add  r22, r18
    adc  r3, r19
    adc  r24, r0
    adc  r25, r1
    adc  r9, r2                 ; catch the carry into C[23]
    mul  r15, r13               ; A[i+3]·B[j+1] → C[20]
    movw r18, r0                ; park it
    mul  r15, r26               ; A[i+3]·B[j+3] → C[22]
    add  r3, r18
    adc  r24, r19
    adc  r25, r0
    adc  r4, r1
    adc  r10, r2                ; catch the carry into C[24]
    cpse r30, r23               ; @loop
    rjmp 1b                     ; i + 4 and j − 4 @loop
p168_mul_hybrid.column4.block4: ; A[16..20]·B[0..3]
    sbiw r28, 4                 ; to B[0] @loop
    ldd  r23, Y+0               ; B[0]
    ldd  r26, Y+1               ; B[1]
    ldd  r12, Y+2               ; B[2]
    ldd  r13, Y+3               ; B[3]
    ldd  r14, Z+0               ; A[16]
    mul  r14, r23               ; A[16]·B[0] → C[16]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[16]·B[2] → C[18]
    add  r27, r18
    adc  r20, r19
    adc  r21, r0
    adc  r22, r1
    adc  r6, r2                 ; catch the carry into C[20]
    mul  r14, r26               ; A[16]·B[1] → C[17]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[16]·B[3] → C[19]
    add  r20, r18
    adc  r21, r19
    adc  r22, r0
    adc  r3, r1
    adc  r7, r2                 ; catch the carry into C[21]
    ldd  r14, Z+1               ; A[17]
    mul  r14, r23               ; A[17]·B[0] → C[17]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[17]·B[2] → C[19]
    add  r20, r18
    adc  r21, r19
    adc  r22, r0
    adc  r3, r1
    adc  r7, r2                 ; catch the carry into C[21]
    mul  r14, r26               ; A[17]·B[1] → C[18]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[17]·B[3] → C[20]
    add  r21, r18
    adc  r22, r19
    adc  r3, r0
    adc  r24, r1
    adc  r8, r2                 ; catch the carry into C[22]
    ldd  r14, Z+2               ; A[18]
    mul  r14, r23               ; A[18]·B[0] → C[18]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[18]·B[2] → C[20]
    add  r21, r18
    adc  r22, r19
    adc  r3, r0
    adc  r24, r1
    adc  r8, r2                 ; catch the carry into C[22]
    mul  r14, r26               ; A[18]·B[1] → C[19]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[18]·B[3] → C[21]
    add  r22, r18
    adc  r3, r19
    adc  r24, r0
    adc  r25, r1
    adc  r9, r2                 ; catch the carry into C[23]
    ldd  r14, Z+3               ; A[19]
    mul  r14, r23               ; A[19]·B[0] → C[19]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[19]·B[2] → C[21]
    add  r22, r18
    adc  r3, r19
    adc  r24, r0
    adc  r25, r1
    adc  r9, r2                 ; catch the carry into C[23]
    mul  r14, r26               ; A[19]·B[1] → C[20]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[19]·B[3] → C[22]
    add  r3, r18
    adc  r24, r19
    adc  r25, r0
    adc  r4, r1
    adc  r10, r2                ; catch the carry into C[24]
    ldd  r14, Z+4               ; A[20]
    mul  r14, r23               ; A[20]·B[0] → C[20]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[20]·B[2] → C[22]
    add  r3, r18
    adc  r24, r19
    adc  r25, r0
    adc  r4, r1
    adc  r10, r2                ; catch the carry into C[24]
    mul  r14, r26               ; A[20]·B[1] → C[21]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[20]·B[3] → C[23]
    add  r24, r18
    adc  r25, r19
    adc  r4, r0
    adc  r5, r1
    adc  r11, r2                ; catch the carry into C[25]
    add  r3, r6                 ; add the caught carries
    adc  r24, r7
    adc  r25, r8
    adc  r4, r9
    adc  r5, r10
    adc  r11, r2                ; @r27=Z[16] @r20=Z[17] @r21=Z[18] @r22=Z[19]
    sts  scratch.Z+16, r27      ; Z[16]
    sts  scratch.Z+17, r20      ; Z[17]
    sts  scratch.Z+18, r21      ; Z[18]
    sts  scratch.Z+19, r22      ; Z[19]
p168_mul_hybrid.column5:        ; the blocks that belong at C[20]
    clr  r6                     ; clear the sum’s new bytes, and the carry catchers
    clr  r7
    clr  r10
    movw r20, r6
    movw r22, r6
    movw r26, r6
p168_mul_hybrid.column5.block1: ; A[4..7]·B[16..20]
    sbiw r30, 16                ; to A[0] @loop
    ldd  r8, Z+4                ; A[4]
    ldd  r9, Z+5                ; A[5]
    ldd  r12, Z+6               ; A[6]
    ldd  r13, Z+7               ; A[7]
    ldd  r14, Y+16              ; B[16]
    mul  r14, r8                ; B[16]·A[4] → C[20]
    movw r18, r0                ; park it
    mul  r14, r12               ; B[16]·A[6] → C[22]
    add  r3, r18
    adc  r24, r19
    adc  r25, r0
    adc  r4, r1
    adc  r22, r2                ; catch the carry into C[24]
    mul  r14, r9                ; B[16]·A[5] → C[21]
    movw r18, r0                ; park it
    mul  r14, r13               ; B[16]·A[7] → C[23]
    add  r24, r18
    adc  r25, r19
    adc  r4, r0
    adc  r5, r1
    adc  r23, r2                ; catch the carry into C[25]
    ldd  r14, Y+17              ; B[17]
    mul  r14, r8                ; B[17]·A[4] → C[21]
    movw r18, r0                ; park it
    mul  r14, r12               ; B[17]·A[6] → C[23]
    add  r24, r18
    adc  r25, r19
    adc  r4, r0
    adc  r5, r1
    adc  r23, r2                ; catch the carry into C[25]
    mul  r14, r9                ; B[17]·A[5] → C[22]
    movw r18, r0                ; park it
    mul  r14, r13               ; B[17]·A[7] → C[24]
    add  r25, r18
    adc  r4, r19
    adc  r5, r0
    adc  r11, r1
    adc  r26, r2                ; catch the carry into C[26]
    ldd  r14, Y+18              ; B[18]
    mul  r14, r8                ; B[18]·A[4] → C[22]
    movw r18, r0                ; park it
    mul  r14, r12               ; B[18]·A[6] → C[24]
    add  r25, r18
    adc  r4, r19
    adc  r5, r0
    adc  r11, r1
    adc  r26, r2                ; catch the carry into C[26]
    mul  r14, r9                ; B[18]·A[5] → C[23]
    movw r18, r0                ; park it
    mul  r14, r13               ; B[18]·A[7] → C[25]
    add  r4, r18
    adc  r5, r19
    adc  r11, r0
    adc  r20, r1
    adc  r27, r2                ; catch the carry into C[27]
    ldd  r14, Y+19              ; B[19]
    mul  r14, r8                ; B[19]·A[4] → C[23]
    movw r18, r0                ; park it
    mul  r14, r12               ; B[19]·A[6] → C[25]
    add  r4, r18
    adc  r5, r19
    adc  r11, r0
    adc  r20, r1
    adc  r27, r2                ; catch the carry into C[27]
    mul  r14, r9                ; B[19]·A[5] → C[24]
    movw r18, r0                ; park it
    mul  r14, r13               ; B[19]·A[7] → C[26]
    add  r5, r18
    adc  r11, r19
    adc  r20, r0
    adc  r21, r1
    adc  r6, r2                 ; catch the carry into C[28]
    ldd  r14, Y+20              ; B[20]
    mul  r14, r8                ; B[20]·A[4] → C[24]
    movw r18, r0                ; park it
    mul  r14, r12               ; B[20]·A[6] → C[26]
    add  r5, r18
    adc  r11, r19
    adc  r20, r0
    adc  r21, r1
    adc  r6, r2                 ; catch the carry into C[28]
    mul  r14, r9                ; B[20]·A[5] → C[25]
    movw r18, r0                ; park it
    mul  r14, r13               ; B[20]·A[7] → C[27]
    add  r11, r18
    adc  r20, r19
    adc  r21, r0
    adc  r10, r1
    adc  r7, r2                 ; catch the carry into C[29]
p168_mul_hybrid.column5.block2: ; A[8..11]·B[12..15]
    ldd  r8, Y+12               ; B[12]
    ldd  r9, Y+13               ; B[13]
    ldd  r12, Y+14              ; B[14]
    ldd  r13, Y+15              ; B[15]
    ldd  r14, Z+8               ; A[8]
    mul  r14, r8                ; A[8]·B[12] → C[20]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[8]·B[14] → C[22]
    add  r3, r18
    adc  r24, r19
    adc  r25, r0
    adc  r4, r1
    adc  r22, r2                ; catch the carry into C[24]
    mul  r14, r9                ; A[8]·B[13] → C[21]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[8]·B[15] → C[23]
    add  r24, r18
    adc  r25, r19
    adc  r4, r0
    adc  r5, r1
    adc  r23, r2                ; catch the carry into C[25]
    ldd  r14, Z+9               ; A[9]
    mul  r14, r8                ; A[9]·B[12] → C[21]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[9]·B[14] → C[23]
    add  r24, r18
    adc  r25, r19
    adc  r4, r0
    adc  r5, r1
    adc  r23, r2                ; catch the carry into C[25]
    mul  r14, r9                ; A[9]·B[13] → C[22]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[9]·B[15] → C[24]
    add  r25, r18
    adc  r4, r19
    adc  r5, r0
    adc  r11, r1
    adc  r26, r2                ; catch the carry into C[26]
    ldd  r14, Z+10              ; A[10]
    mul  r14, r8                ; A[10]·B[12] → C[22]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[10]·B[14] → C[24]
    add  r25, r18
    adc  r4, r19
    adc  r5, r0
    adc  r11, r1
    adc  r26, r2                ; catch the carry into C[26]
    mul  r14, r9                ; A[10]·B[13] → C[23]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[10]·B[15] → C[25]
    add  r4, r18
    adc  r5, r19
    adc  r11, r0
    adc  r20, r1
    adc  r27, r2                ; catch the carry into C[27]
    ldd  r14, Z+11              ; A[11]
    mul  r14, r8                ; A[11]·B[12] → C[23]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[11]·B[14] → C[25]
    add  r4, r18
    adc  r5, r19
    adc  r11, r0
    adc  r20, r1
    adc  r27, r2                ; catch the carry into C[27]
    mul  r14, r9                ; A[11]·B[13] → C[24]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[11]·B[15] → C[26]
    add  r5, r18
    adc  r11, r19
    adc  r20, r0
    adc  r21, r1
    adc  r6, r2                 ; catch the carry into C[28]
p168_mul_hybrid.column5.block3: ; A[12..15]·B[8..11]
    ldd  r8, Y+8                ; B[8]
    ldd  r9, Y+9                ; B[9]
    ldd  r12, Y+10              ; B[10]
    ldd  r13, Y+11              ; B[11]
    ldd  r14, Z+12              ; A[12]
    mul  r14, r8                ; A[12]·B[8] → C[20]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[12]·B[10] → C[22]
    add  r3, r18
    adc  r24, r19
    adc  r25, r0
    adc  r4, r1
    adc  r22, r2                ; catch the carry into C[24]
    mul  r14, r9                ; A[12]·B[9] → C[21]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[12]·B[11] → C[23]
    add  r24, r18
    adc  r25, r19
    adc  r4, r0
    adc  r5, r1
    adc  r23, r2                ; catch the carry into C[25]
    ldd  r14, Z+13              ; A[13]
    mul  r14, r8                ; A[13]·B[8] → C[21]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[13]·B[10] → C[23]
    add  r24, r18
    adc  r25, r19
    adc  r4, r0
    adc  r5, r1
    adc  r23, r2                ; catch the carry into C[25]
    mul  r14, r9                ; A[13]·B[9] → C[22]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[13]·B[11] → C[24]
    add  r25, r18
    adc  r4, r19
    adc  r5, r0
    adc  r11, r1
    adc  r26, r2                ; catch the carry into C[26]
    ldd  r14, Z+14              ; A[14]
    mul  r14, r8                ; A[14]·B[8] → C[22]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[14]·B[10] → C[24]
    add  r25, r18
    adc  r4, r19
    adc  r5, r0
    adc  r11, r1
    adc  r26, r2                ; catch the carry into C[26]
    mul  r14, r9                ; A[14]·B[9] → C[23]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[14]·B[11] → C[25]
    add  r4, r18
    adc  r5, r19
    adc  r11, r0
    adc  r20, r1
    adc  r27, r2                ; catch the carry into C[27]
    ldd  r14, Z+15              ; A[15]
    mul  r14, r8                ; A[15]·B[8] → C[23]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[15]·B[10] → C[25]
    add  r4, r18
    adc  r5, r19
    adc  r11, r0
    adc  r20, r1
    adc  r27, r2                ; catch the carry into C[27]
    mul  r14, r9                ; A[15]·B[9] → C[24]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[15]·B[11] → C[26]
    add  r5, r18
    adc  r11, r19
    adc  r20, r0
    adc  r21, r1
    adc  r6, r2                 ; catch the carry into C[28]
p168_mul_hybrid.column5.block4: ; A[16..20]·B[4..7]
    ldd  r8, Y+4                ; B[4]
    ldd  r9, Y+5                ; B[5]
    ldd  r12, Y+6               ; B[6]
    ldd  r13, Y+7               ; B[7]
    ldd  r14, Z+16              ; A[16]
    mul  r14, r8                ; A[16]·B[4] → C[20]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[16]·B[6] → C[22]
    add  r3, r18
    adc  r24, r19
    adc  r25, r0
    adc  r4, r1
    adc  r22, r2                ; catch the carry into C[24]
    mul  r14, r9                ; A[16]·B[5] → C[21]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[16]·B[7] → C[23]
    add  r24, r18
    adc  r25, r19
    adc  r4, r0
    adc  r5, r1
    adc  r23, r2                ; catch the carry into C[25]
    ldd  r14, Z+17              ; A[17]
    mul  r14, r8                ; A[17]·B[4] → C[21]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[17]·B[6] → C[23]
    add  r24, r18
    adc  r25, r19
    adc  r4, r0
    adc  r5, r1
    adc  r23, r2                ; catch the carry into C[25]
    mul  r14, r9                ; A[17]·B[5] → C[22]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[17]·B[7] → C[24]
    add  r25, r18
    adc  r4, r19
    adc  r5, r0
    adc  r11, r1
    adc  r26, r2                ; catch the carry into C[26]
    ldd  r14, Z+18              ; A[18]
    mul  r14, r8                ; A[18]·B[4] → C[22]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[18]·B[6] → C[24]
    add  r25, r18
    adc  r4, r19
    adc  r5, r0
    adc  r11, r1
    adc  r26, r2                ; catch the carry into C[26]
    mul  r14, r9                ; A[18]·B[5] → C[23]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[18]·B[7] → C[25]
    add  r4, r18
    adc  r5, r19
    adc  r11, r0
    adc  r20, r1
    adc  r27, r2                ; catch the carry into C[27]
    ldd  r14, Z+19              ; A[19]
    mul  r14, r8                ; A[19]·B[4] → C[23]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[19]·B[6] → C[25]
    add  r4, r18
    adc  r5, r19
    adc  r11, r0
    adc  r20, r1
    adc  r27, r2                ; catch the carry into C[27]
    mul  r14, r9                ; A[19]·B[5] → C[24]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[19]·B[7] → C[26]
    add  r5, r18
    adc  r11, r19
    adc  r20, r0
    adc  r21, r1
    adc  r6, r2                 ; catch the carry into C[28]
    ldd  r14, Z+20              ; A[20]
    mul  r14, r8                ; A[20]·B[4] → C[24]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[20]·B[6] → C[26]
    add  r5, r18
    adc  r11, r19
    adc  r20, r0
    adc  r21, r1
    adc  r6, r2                 ; catch the carry into C[28]
    mul  r14, r9                ; A[20]·B[5] → C[25]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[20]·B[7] → C[27]
    add  r11, r18
    adc  r20, r19
    adc  r21, r0
    adc  r10, r1
    adc  r7, r2                 ; catch the carry into C[29]
    add  r5, r22                ; add the caught carries
    adc  r11, r23
    adc  r20, r26
    adc  r21, r27
    adc  r10, r6
    adc  r7, r2                 ; @r3=Z[20] @r24=Z[21] @r25=Z[22] @r4=Z[23]
    sts  scratch.Z+20, r3       ; Z[20]
    sts  scratch.Z+21, r24      ; Z[21]
    sts  scratch.Z+22, r25      ; Z[22]
    sts  scratch.Z+23, r4       ; Z[23]
p168_mul_hybrid.column6:        ; the blocks that belong at C[24]
    clr  r3                     ; clear the sum’s new bytes, and the carry catchers
    movw r8, r2
    movw r22, r2
    movw r24, r2
    movw r26, r2
p168_mul_hybrid.column6.block2: ; A[8..11]·B[16..20]
    ldd  r4, Z+8                ; A[8]
    ldd  r6, Z+9                ; A[9]
    ldd  r12, Z+10              ; A[10]
    ldd  r13, Z+11              ; A[11]
    ldd  r14, Y+16              ; B[16]
    mul  r14, r4                ; B[16]·A[8] → C[24]
    movw r18, r0                ; park it
    mul  r14, r12               ; B[16]·A[10] → C[26]
    add  r5, r18
    adc  r11, r19
    adc  r20, r0
    adc  r21, r1
    adc  r24, r2                ; catch the carry into C[28]
    mul  r14, r6                ; B[16]·A[9] → C[25]
    movw r18, r0                ; park it
    mul  r14, r13               ; B[16]·A[11] → C[27]
    add  r11, r18
    adc  r20, r19
    adc  r21, r0
    adc  r10, r1
    adc  r25, r2                ; catch the carry into C[29]
    ldd  r14, Y+17              ; B[17]
    mul  r14, r4                ; B[17]·A[8] → C[25]
    movw r18, r0                ; park it
    mul  r14, r12               ; B[17]·A[10] → C[27]
    add  r11, r18
    adc  r20, r19
    adc  r21, r0
    adc  r10, r1
    adc  r25, r2                ; catch the carry into C[29]
    mul  r14, r6                ; B[17]·A[9] → C[26]
    movw r18, r0                ; park it
    mul  r14, r13               ; B[17]·A[11] → C[28]
    add  r20, r18
    adc  r21, r19
    adc  r10, r0
    adc  r7, r1
    adc  r26, r2                ; catch the carry into C[30]
    ldd  r14, Y+18              ; B[18]
    mul  r14, r4                ; B[18]·A[8] → C[26]
    movw r18, r0                ; park it
    mul  r14, r12               ; B[18]·A[10] → C[28]
    add  r20, r18
    adc  r21, r19
    adc  r10, r0
    adc  r7, r1
    adc  r26, r2                ; catch the carry into C[30]
    mul  r14, r6                ; B[18]·A[9] → C[27]
    movw r18, r0                ; park it
    mul  r14, r13               ; B[18]·A[11] → C[29]
    add  r21, r18
    adc  r10, r19
    adc  r7, r0
    adc  r22, r1
    adc  r27, r2                ; catch the carry into C[31]
    ldd  r14, Y+19              ; B[19]
    mul  r14, r4                ; B[19]·A[8] → C[27]
    movw r18, r0                ; park it
    mul  r14, r12               ; B[19]·A[10] → C[29]
    add  r21, r18
    adc  r10, r19
    adc  r7, r0
    adc  r22, r1
    adc  r27, r2                ; catch the carry into C[31]
    mul  r14, r6                ; B[19]·A[9] → C[28]
    movw r18, r0                ; park it
    mul  r14, r13               ; B[19]·A[11] → C[30]
    add  r10, r18
    adc  r7, r19
    adc  r22, r0
    adc  r23, r1
    adc  r8, r2                 ; catch the carry into C[32]
    ldd  r14, Y+20              ; B[20]
    mul  r14, r4                ; B[20]·A[8] → C[28]
    movw r18, r0                ; park it
    mul  r14, r12               ; B[20]·A[10] → C[30]
    add  r10, r18
    adc  r7, r19
    adc  r22, r0
    adc  r23, r1
    adc  r8, r2                 ; catch the carry into C[32]
    mul  r14, r6                ; B[20]·A[9] → C[29]
    movw r18, r0                ; park it
    mul  r14, r13               ; B[20]·A[11] → C[31]
    add  r7, r18
    adc  r22, r19
    adc  r23, r0
    adc  r3, r1
    adc  r9, r2                 ; catch the carry into C[33]
p168_mul_hybrid.column6.block3: ; A[12..15]·B[12..15]
    ldd  r4, Y+12               ; B[12]
    ldd  r6, Y+13               ; B[13]
    ldd  r12, Y+14              ; B[14]
    ldd  r13, Y+15              ; B[15]
    ldd  r14, Z+12              ; A[12]
    mul  r14, r4                ; A[12]·B[12] → C[24]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[12]·B[14] → C[26]
    add  r5, r18
    adc  r11, r19
    adc  r20, r0
    adc  r21, r1
    adc  r24, r2                ; catch the carry into C[28]
    mul  r14, r6                ; A[12]·B[13] → C[25]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[12]·B[15] → C[27]
    add  r11, r18
    adc  r20, r19
    adc  r21, r0
    adc  r10, r1
    adc  r25, r2                ; catch the carry into C[29]
    ldd  r14, Z+13              ; A[13]
    mul  r14, r4                ; A[13]·B[12] → C[25]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[13]·B[14] → C[27]
    add  r11, r18
    adc  r20, r19
    adc  r21, r0
    adc  r10, r1
    adc  r25, r2                ; catch the carry into C[29]
    mul  r14, r6                ; A[13]·B[13] → C[26]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[13]·B[15] → C[28]
    add  r20, r18
    adc  r21, r19
    adc  r10, r0
    adc  r7, r1
    adc  r26, r2                ; catch the carry into C[30]
    ldd  r14, Z+14              ; A[14]
    mul  r14, r4                ; A[14]·B[12] → C[26]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[14]·B[14] → C[28]
    add  r20, r18
    adc  r21, r19
    adc  r10, r0
    adc  r7, r1
    adc  r26, r2                ; catch the carry into C[30]
    mul  r14, r6                ; A[14]·B[13] → C[27]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[14]·B[15] → C[29]
    add  r21, r18
    adc  r10, r19
    adc  r7, r0
    adc  r22, r1
    adc  r27, r2                ; catch the carry into C[31]
    ldd  r14, Z+15              ; A[15]
    mul  r14, r4                ; A[15]·B[12] → C[27]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[15]·B[14] → C[29]
    add  r21, r18
    adc  r10, r19
    adc  r7, r0
    adc  r22, r1
    adc  r27, r2                ; catch the carry into C[31]
    mul  r14, r6                ; A[15]·B[13] → C[28]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[15]·B[15] → C[30]
    add  r10, r18
    adc  r7, r19
    adc  r22, r0
    adc  r23, r1
    adc  r8, r2                 ; catch the carry into C[32]
p168_mul_hybrid.column6.block4: ; A[16..20]·B[8..11]
    ldd  r4, Y+8                ; B[8]
    ldd  r6, Y+9                ; B[9]
    ldd  r12, Y+10              ; B[10]
    ldd  r13, Y+11              ; B[11]
    ldd  r14, Z+16              ; A[16]
    mul  r14, r4                ; A[16]·B[8] → C[24]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[16]·B[10] → C[26]
    add  r5, r18
    adc  r11, r19
    adc  r20, r0
    adc  r21, r1
    adc  r24, r2                ; catch the carry into C[28]
    mul  r14, r6                ; A[16]·B[9] → C[25]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[16]·B[11] → C[27]
    add  r11, r18
    adc  r20, r19
    adc  r21, r0
    adc  r10, r1
    adc  r25, r2                ; catch the carry into C[29]
    ldd  r14, Z+17              ; A[17]
    mul  r14, r4                ; A[17]·B[8] → C[25]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[17]·B[10] → C[27]
    add  r11, r18
    adc  r20, r19
    adc  r21, r0
    adc  r10, r1
    adc  r25, r2                ; catch the carry into C[29]
    mul  r14, r6                ; A[17]·B[9] → C[26]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[17]·B[11] → C[28]
    add  r20, r18
    adc  r21, r19
    adc  r10, r0
    adc  r7, r1
    adc  r26, r2                ; catch the carry into C[30]
    ldd  r14, Z+18              ; A[18]
    mul  r14, r4                ; A[18]·B[8] → C[26]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[18]·B[10] → C[28]
    add  r20, r18
    adc  r21, r19
    adc  r10, r0
    adc  r7, r1
    adc  r26, r2                ; catch the carry into C[30]
    mul  r14, r6                ; A[18]·B[9] → C[27]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[18]·B[11] → C[29]
    add  r21, r18
    adc  r10, r19
    adc  r7, r0
    adc  r22, r1
    adc  r27, r2                ; catch the carry into C[31]
    ldd  r14, Z+19              ; A[19]
    mul  r14, r4                ; A[19]·B[8] → C[27]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[19]·B[10] → C[29]
    add  r21, r18
    adc  r10, r19
    adc  r7, r0
    adc  r22, r1
    adc  r27, r2                ; catch the carry into C[31]
    mul  r14, r6                ; A[19]·B[9] → C[28]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[19]·B[11] → C[30]
    add  r10, r18
    adc  r7, r19
    adc  r22, r0
    adc  r23, r1
    adc  r8, r2                 ; catch the carry into C[32]
    ldd  r14, Z+20              ; A[20]
    mul  r14, r4                ; A[20]·B[8] → C[28]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[20]·B[10] → C[30]
    add  r10, r18
    adc  r7, r19
    adc  r22, r0
    adc  r23, r1
    adc  r8, r2                 ; catch the carry into C[32]
    mul  r14, r6                ; A[20]·B[9] → C[29]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[20]·B[11] → C[31]
    add  r7, r18
    adc  r22, r19
    adc  r23, r0
    adc  r3, r1
    adc  r9, r2                 ; catch the carry into C[33]
    add  r10, r24               ; add the caught carries
    adc  r7, r25
    adc  r22, r26
    adc  r23, r27
    adc  r3, r8
    adc  r9, r2                 ; @r5=Z[24] @r11=Z[25] @r20=Z[26] @r21=Z[27]
    sts  scratch.Z+24, r5       ; Z[24]
    sts  scratch.Z+25, r11      ; Z[25]
    sts  scratch.Z+26, r20      ; Z[26]
    sts  scratch.Z+27, r21      ; Z[27]
p168_mul_hybrid.column7:        ; the blocks that belong at C[28]
    clr  r4                     ; clear the sum’s new bytes, and the carry catchers
    clr  r5
    clr  r6
    movw r20, r4
    movw r24, r4
    movw r26, r4
p168_mul_hybrid.column7.block3: ; A[12..15]·B[16..20]
    ldd  r8, Z+12               ; A[12]
    ldd  r11, Z+13              ; A[13]
    ldd  r12, Z+14              ; A[14]
    ldd  r13, Z+15              ; A[15]
    ldd  r14, Y+16              ; B[16]
    mul  r14, r8                ; B[16]·A[12] → C[28]
    movw r18, r0                ; park it
    mul  r14, r12               ; B[16]·A[14] → C[30]
    add  r10, r18
    adc  r7, r19
    adc  r22, r0
    adc  r23, r1
    adc  r24, r2                ; catch the carry into C[32]
    mul  r14, r11               ; B[16]·A[13] → C[29]
    movw r18, r0                ; park it
    mul  r14, r13               ; B[16]·A[15] → C[31]
    add  r7, r18
    adc  r22, r19
    adc  r23, r0
    adc  r3, r1
    adc  r25, r2                ; catch the carry into C[33]
    ldd  r14, Y+17              ; B[17]
    mul  r14, r8                ; B[17]·A[12] → C[29]
    movw r18, r0                ; park it
    mul  r14, r12               ; B[17]·A[14] → C[31]
    add  r7, r18
    adc  r22, r19
    adc  r23, r0
    adc  r3, r1
    adc  r25, r2                ; catch the carry into C[33]
    mul  r14, r11               ; B[17]·A[13] → C[30]
    movw r18, r0                ; park it
    mul  r14, r13               ; B[17]·A[15] → C[32]
    add  r22, r18
    adc  r23, r19
    adc  r3, r0
    adc  r9, r1
    adc  r26, r2                ; catch the carry into C[34]
    ldd  r14, Y+18              ; B[18]
    mul  r14, r8                ; B[18]·A[12] → C[30]
    movw r18, r0                ; park it
    mul  r14, r12               ; B[18]·A[14] → C[32]
    add  r22, r18
    adc  r23, r19
    adc  r3, r0
    adc  r9, r1
    adc  r26, r2                ; catch the carry into C[34]
    mul  r14, r11               ; B[18]·A[13] → C[31]
    movw r18, r0                ; park it
    mul  r14, r13               ; B[18]·A[15] → C[33]
    add  r23, r18
    adc  r3, r19
    adc  r9, r0
    adc  r20, r1
    adc  r27, r2                ; catch the carry into C[35]
    ldd  r14, Y+19              ; B[19]
    mul  r14, r8                ; B[19]·A[12] → C[31]
    movw r18, r0                ; park it
    mul  r14, r12               ; B[19]·A[14] → C[33]
    add  r23, r18
    adc  r3, r19
    adc  r9, r0
    adc  r20, r1
    adc  r27, r2                ; catch the carry into C[35]
    mul  r14, r11               ; B[19]·A[13] → C[32]
    movw r18, r0                ; park it
    mul  r14, r13               ; B[19]·A[15] → C[34]
    add  r3, r18
    adc  r9, r19
    adc  r20, r0
    adc  r21, r1
    adc  r4, r2                 ; catch the carry into C[36]
    ldd  r14, Y+20              ; B[20]
    mul  r14, r8                ; B[20]·A[12] → C[32]
    movw r18, r0                ; park it
    mul  r14, r12               ; B[20]·A[14] → C[34]
    add  r3, r18
    adc  r9, r19
    adc  r20, r0
    adc  r21, r1
    adc  r4, r2                 ; catch the carry into C[36]
    mul  r14, r11               ; B[20]·A[13] → C[33]
    movw r18, r0                ; park it
    mul  r14, r13               ; B[20]·A[15] → C[35]
    add  r9, r18
    adc  r20, r19
    adc  r21, r0
    adc  r6, r1
    adc  r5, r2                 ; catch the carry into C[37]
p168_mul_hybrid.column7.block4: ; A[16..20]·B[12..15]
    ldd  r8, Y+12               ; B[12]
    ldd  r11, Y+13              ; B[13]
    ldd  r12, Y+14              ; B[14]
    ldd  r13, Y+15              ; B[15]
    ldd  r14, Z+16              ; A[16]
    mul  r14, r8                ; A[16]·B[12] → C[28]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[16]·B[14] → C[30]
    add  r10, r18
    adc  r7, r19
    adc  r22, r0
    adc  r23, r1
    adc  r24, r2                ; catch the carry into C[32]
    mul  r14, r11               ; A[16]·B[13] → C[29]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[16]·B[15] → C[31]
    add  r7, r18
    adc  r22, r19
    adc  r23, r0
    adc  r3, r1
    adc  r25, r2                ; catch the carry into C[33]
    ldd  r14, Z+17              ; A[17]
    mul  r14, r8                ; A[17]·B[12] → C[29]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[17]·B[14] → C[31]
    add  r7, r18
    adc  r22, r19
    adc  r23, r0
    adc  r3, r1
    adc  r25, r2                ; catch the carry into C[33]
    mul  r14, r11               ; A[17]·B[13] → C[30]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[17]·B[15] → C[32]
    add  r22, r18
    adc  r23, r19
    adc  r3, r0
    adc  r9, r1
    adc  r26, r2                ; catch the carry into C[34]
    ldd  r14, Z+18              ; A[18]
    mul  r14, r8                ; A[18]·B[12] → C[30]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[18]·B[14] → C[32]
    add  r22, r18
    adc  r23, r19
    adc  r3, r0
    adc  r9, r1
    adc  r26, r2                ; catch the carry into C[34]
    mul  r14, r11               ; A[18]·B[13] → C[31]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[18]·B[15] → C[33]
    add  r23, r18
    adc  r3, r19
    adc  r9, r0
    adc  r20, r1
    adc  r27, r2                ; catch the carry into C[35]
    ldd  r14, Z+19              ; A[19]
    mul  r14, r8                ; A[19]·B[12] → C[31]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[19]·B[14] → C[33]
    add  r23, r18
    adc  r3, r19
    adc  r9, r0
    adc  r20, r1
    adc  r27, r2                ; catch the carry into C[35]
    mul  r14, r11               ; A[19]·B[13] → C[32]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[19]·B[15] → C[34]
    add  r3, r18
    adc  r9, r19
    adc  r20, r0
    adc  r21, r1
    adc  r4, r2                 ; catch the carry into C[36]
    ldd  r14, Z+20              ; A[20]
    mul  r14, r8                ; A[20]·B[12] → C[32]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[20]·B[14] → C[34]
    add  r3, r18
    adc  r9, r19
    adc  r20, r0
    adc  r21, r1
    adc  r4, r2                 ; catch the carry into C[36]
    mul  r14, r11               ; A[20]·B[13] → C[33]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[20]·B[15] → C[35]
    add  r9, r18
    adc  r20, r19
    adc  r21, r0
    adc  r6, r1
    adc  r5, r2                 ; catch the carry into C[37]
    add  r3, r24                ; add the caught carries
    adc  r9, r25
    adc  r20, r26
    adc  r21, r27
    adc  r6, r4
    adc  r5, r2                 ; @r10=Z[28] @r7=Z[29] @r22=Z[30] @r23=Z[31]
    sts  scratch.Z+28, r10      ; Z[28]
    sts  scratch.Z+29, r7       ; Z[29]
    sts  scratch.Z+30, r22      ; Z[30]
    sts  scratch.Z+31, r23      ; Z[31]
p168_mul_hybrid.column8:        ; the blocks that belong at C[32]
    clr  r10                    ; clear the sum’s new bytes, and the carry catchers
    clr  r11
    movw r12, r10
    movw r22, r10
    movw r24, r10
    movw r26, r10
p168_mul_hybrid.column8.block4: ; A[16..20]·B[16..20]
    ldd  r4, Y+16               ; B[16]
    ldd  r7, Y+17               ; B[17]
    ldd  r8, Y+18               ; B[18]
    ldd  r14, Y+19              ; B[19]
    ldd  r15, Y+20              ; B[20]
    ldd  r16, Z+16              ; A[16]
    mul  r16, r4                ; A[16]·B[16] → C[32]
    movw r18, r0                ; park it
    mul  r16, r8                ; A[16]·B[18] → C[34]
    add  r3, r18
    adc  r9, r19
    adc  r20, r0
    adc  r21, r1
    adc  r26, r2                ; catch the carry into C[36]
    mul  r16, r7                ; A[16]·B[17] → C[33]
    movw r18, r0                ; park it
    mul  r16, r14               ; A[16]·B[19] → C[35]
    add  r9, r18
    adc  r20, r19
    adc  r21, r0
    adc  r6, r1
    adc  r27, r2                ; catch the carry into C[37]
    mul  r16, r15               ; A[16]·B[20] → C[36]
    add  r6, r0
    adc  r5, r1
    adc  r10, r2                ; catch the carry into C[38]
    ldd  r16, Z+17              ; A[17]
    mul  r16, r4                ; A[17]·B[16] → C[33]
    movw r18, r0                ; park it
    mul  r16, r8                ; A[17]·B[18] → C[35]
    add  r9, r18
    adc  r20, r19
    adc  r21, r0
    adc  r6, r1
    adc  r27, r2                ; catch the carry into C[37]
    mul  r16, r7                ; A[17]·B[17] → C[34]
    movw r18, r0                ; park it
    mul  r16, r14               ; A[17]·B[19] → C[36]
    add  r20, r18
    adc  r21, r19
    adc  r6, r0
    adc  r5, r1
    adc  r10, r2                ; catch the carry into C[38]
    mul  r16, r15               ; A[17]·B[20] → C[37]
    add  r5, r0
    adc  r22, r1
    adc  r11, r2                ; catch the carry into C[39]
    ldd  r16, Z+18              ; A[18]
    mul  r16, r4                ; A[18]·B[16] → C[34]
    movw r18, r0                ; park it
    mul  r16, r8                ; A[18]·B[18] → C[36]
    add  r20, r18
    adc  r21, r19
    adc  r6, r0
    adc  r5, r1
    adc  r10, r2                ; catch the carry into C[38]
    mul  r16, r7                ; A[18]·B[17] → C[35]
    movw r18, r0                ; park it
    mul  r16, r14               ; A[18]·B[19] → C[37]
    add  r21, r18
    adc  r6, r19
    adc  r5, r0
    adc  r22, r1
    adc  r11, r2                ; catch the carry into C[39]
    mul  r16, r15               ; A[18]·B[20] → C[38]
    add  r22, r0
    adc  r23, r1
    adc  r12, r2                ; catch the carry into C[40]
    ldd  r16, Z+19              ; A[19]
    mul  r16, r4                ; A[19]·B[16] → C[35]
    movw r18, r0                ; park it
    mul  r16, r8                ; A[19]·B[18] → C[37]
    add  r21, r18
    adc  r6, r19
    adc  r5, r0
    adc  r22, r1
    adc  r11, r2                ; catch the carry into C[39]
    mul  r16, r7                ; A[19]·B[17] → C[36]
    movw r18, r0                ; park it
    mul  r16, r14               ; A[19]·B[19] → C[38]
    add  r6, r18
    adc  r5, r19
    adc  r22, r0
    adc  r23, r1
    adc  r12, r2                ; catch the carry into C[40]
    mul  r16, r15               ; A[19]·B[20] → C[39]
    add  r23, r0
    adc  r24, r1
    adc  r13, r2                ; catch the carry into C[41]
    ldd  r16, Z+20              ; A[20]
    mul  r16, r4                ; A[20]·B[16] → C[36]
    movw r18, r0                ; park it
    mul  r16, r8                ; A[20]·B[18] → C[38]
    add  r6, r18
    adc  r5, r19
    adc  r22, r0
    adc  r23, r1
    adc  r12, r2                ; catch the carry into C[40]
    mul  r16, r7                ; A[20]·B[17] → C[37]
    movw r18, r0                ; park it
    mul  r16, r14               ; A[20]·B[19] → C[39]
    add  r5, r18
    adc  r22, r19
    adc  r23, r0
    adc  r24, r1
    adc  r13, r2                ; catch the carry into C[41]
    mul  r16, r15               ; A[20]·B[20] → C[40]
    add  r24, r0
    adc  r25, r1
    add  r6, r26                ; add the caught carries
    adc  r5, r27
    adc  r22, r10
    adc  r23, r11
    adc  r24, r12
    adc  r25, r13               ; @r3=Z[32] @r9=Z[33] @r20=Z[34] @r21=Z[35] @r6=Z[36] @r5=Z[37] @r22=Z[38] @r23=Z[39] @r24=Z[40] @r25=Z[41]
    sts  scratch.Z+32, r3       ; Z[32]
    sts  scratch.Z+33, r9       ; Z[33]
    sts  scratch.Z+34, r20      ; Z[34]
    sts  scratch.Z+35, r21      ; Z[35]
    sts  scratch.Z+36, r6       ; Z[36]
    sts  scratch.Z+37, r5       ; Z[37]
    sts  scratch.Z+38, r22      ; Z[38]
    sts  scratch.Z+39, r23      ; Z[39]
    sts  scratch.Z+40, r24      ; Z[40]
    sts  scratch.Z+41, r25      ; Z[41]
p168_mul_hybrid.fold1:          ; first fold: low half + (2^8 + 1)·high half
    lds  r30, scratch.pointer_r+0 ; pointer to r
    lds  r31, scratch.pointer_r+1
    lds  r18, scratch.Z+21      ; Z[21]
    lds  r19, scratch.Z+22      ; Z[22]
    lds  r20, scratch.Z+23      ; Z[23]
    lds  r21, scratch.Z+24      ; Z[24]
    lds  r22, scratch.Z+25      ; Z[25]
    lds  r23, scratch.Z+26      ; Z[26]
    lds  r24, scratch.Z+27      ; Z[27]
    lds  r25, scratch.Z+28      ; Z[28]
    lds  r26, scratch.Z+29      ; Z[29]
    lds  r27, scratch.Z+30      ; Z[30]
    lds  r4, scratch.Z+31       ; Z[31]
    lds  r5, scratch.Z+32       ; Z[32]
    lds  r6, scratch.Z+33       ; Z[33]
    lds  r7, scratch.Z+34       ; Z[34]
    lds  r8, scratch.Z+35       ; Z[35]
    lds  r9, scratch.Z+36       ; Z[36]
    lds  r10, scratch.Z+37      ; Z[37]
    lds  r11, scratch.Z+38      ; Z[38]
    lds  r12, scratch.Z+39      ; Z[39]
    lds  r13, scratch.Z+40      ; Z[40]
    lds  r3, scratch.Z+41       ; Z[41] @r18=S[1] @r19=S[2] @r20=S[3] @r21=S[4] @r22=S[5] @r23=S[6] @r24=S[7] @r25=S[8] @r26=S[9] @r27=S[10] @r4=S[11] @r5=S[12] @r6=S[13] @r7=S[14] @r8=S[15] @r9=S[16] @r10=S[17] @r11=S[18] @r12=S[19] @r13=S[20] @r3=S[21]
    clr  r14                    ; S = 2^8·high half
    clr  r15
    lds  r0, scratch.Z+21       ; Z[21]
    add  r14, r0
    lds  r0, scratch.Z+22       ; Z[22]
    adc  r18, r0
    lds  r0, scratch.Z+23       ; Z[23]
    adc  r19, r0
    lds  r0, scratch.Z+24       ; Z[24]
    adc  r20, r0
    lds  r0, scratch.Z+25       ; Z[25]
    adc  r21, r0
    lds  r0, scratch.Z+26       ; Z[26]
    adc  r22, r0
    lds  r0, scratch.Z+27       ; Z[27]
    adc  r23, r0
    lds  r0, scratch.Z+28       ; Z[28]
    adc  r24, r0
    lds  r0, scratch.Z+29       ; Z[29]
    adc  r25, r0
    lds  r0, scratch.Z+30       ; Z[30]
    adc  r26, r0
    lds  r0, scratch.Z+31       ; Z[31]
    adc  r27, r0
    lds  r0, scratch.Z+32       ; Z[32]
    adc  r4, r0
    lds  r0, scratch.Z+33       ; Z[33]
    adc  r5, r0
    lds  r0, scratch.Z+34       ; Z[34]
    adc  r6, r0
    lds  r0, scratch.Z+35       ; Z[35]
    adc  r7, r0
    lds  r0, scratch.Z+36       ; Z[36]
    adc  r8, r0
    lds  r0, scratch.Z+37       ; Z[37]
    adc  r9, r0
    lds  r0, scratch.Z+38       ; Z[38]
    adc  r10, r0
    lds  r0, scratch.Z+39       ; Z[39]
    adc  r11, r0
    lds  r0, scratch.Z+40       ; Z[40]
    adc  r12, r0
    lds  r0, scratch.Z+41       ; Z[41]
    adc  r13, r0
    adc  r3, r2
    adc  r15, r2
    lds  r0, scratch.Z+0        ; Z[0]
    add  r14, r0
    lds  r0, scratch.Z+1        ; Z[1]
    adc  r18, r0
    lds  r0, scratch.Z+2        ; Z[2]
    adc  r19, r0
    lds  r0, scratch.Z+3        ; Z[3]
    adc  r20, r0
    lds  r0, scratch.Z+4        ; Z[4]
    adc  r21, r0
    lds  r0, scratch.Z+5        ; Z[5]
    adc  r22, r0
    lds  r0, scratch.Z+6        ; Z[6]
    adc  r23, r0
    lds  r0, scratch.Z+7        ; Z[7]
    adc  r24, r0
    lds  r0, scratch.Z+8        ; Z[8]
    adc  r25, r0
    lds  r0, scratch.Z+9        ; Z[9]
    adc  r26, r0
    lds  r0, scratch.Z+10       ; Z[10]
    adc  r27, r0
    lds  r0, scratch.Z+11       ; Z[11]
    adc  r4, r0
    lds  r0, scratch.Z+12       ; Z[12]
    adc  r5, r0
    lds  r0, scratch.Z+13       ; Z[13]
    adc  r6, r0
    lds  r0, scratch.Z+14       ; Z[14]
    adc  r7, r0
    lds  r0, scratch.Z+15       ; Z[15]
    adc  r8, r0
    lds  r0, scratch.Z+16       ; Z[16]
    adc  r9, r0
    lds  r0, scratch.Z+17       ; Z[17]
    adc  r10, r0
    lds  r0, scratch.Z+18       ; Z[18]
    adc  r11, r0
    lds  r0, scratch.Z+19       ; Z[19]
    adc  r12, r0
    lds  r0, scratch.Z+20       ; Z[20]
    adc  r13, r0
    adc  r3, r2
    adc  r15, r2
p168_mul_hybrid.fold2:          ; second fold: (2^8 + 1)·what lies above 168 bits
    mov  r16, r3
    mov  r17, r15
    add  r16, r15
    adc  r17, r2                ; @r3=U[0] @r16=U[1] @r17=U[2]
    add  r14, r3                ; + U
    adc  r18, r16
    adc  r19, r17
    adc  r20, r2
    adc  r21, r2
    adc  r22, r2
    adc  r23, r2
    adc  r24, r2
    adc  r25, r2
    adc  r26, r2
    adc  r27, r2
    adc  r4, r2
    adc  r5, r2
    adc  r6, r2
    adc  r7, r2
    adc  r8, r2
    adc  r9, r2
    adc  r10, r2
    adc  r11, r2
    adc  r12, r2
    adc  r13, r2
p168_mul_hybrid.fold3:          ; third fold: 2^8 + 1 if that carried, else 0; and store
    clr  r3
    adc  r3, r2                 ; the carry
    mov  r15, r3                ; @r3=V[0] @r15=V[1]
    add  r14, r3                ; + V
    adc  r18, r15
    adc  r19, r2
    std  Z+0, r14               ; r[0]
    std  Z+1, r18               ; r[1]
    std  Z+2, r19               ; r[2]
    std  Z+3, r20               ; r[3]
    std  Z+4, r21               ; r[4]
    std  Z+5, r22               ; r[5]
    std  Z+6, r23               ; r[6]
    std  Z+7, r24               ; r[7]
    std  Z+8, r25               ; r[8]
    std  Z+9, r26               ; r[9]
    std  Z+10, r27              ; r[10]
    std  Z+11, r4               ; r[11]
    std  Z+12, r5               ; r[12]
    std  Z+13, r6               ; r[13]
    std  Z+14, r7               ; r[14]
    std  Z+15, r8               ; r[15]
    std  Z+16, r9               ; r[16]
    std  Z+17, r10              ; r[17]
    std  Z+18, r11              ; r[18]
    std  Z+19, r12              ; r[19]
    std  Z+20, r13              ; r[20]
p168_mul_hybrid.leave:          ; restore the caller’s registers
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
    .size p168_mul_hybrid, . - p168_mul_hybrid
