; p160_mul_hybrid: r = A·B mod p, for p = 2^160 − 2^31 − 1.
; r, A and B are 20 bytes, little-endian, at r25:r24, r23:r22 and r21:r20. r may alias an input.
; Values may exceed p unless said otherwise. Constant time. Not re-entrant: the scratch is static.
; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.

    .comm scratch.Z, 40
    .section .text.p160_mul_hybrid, "ax", @progbits
    .global p160_mul_hybrid
    .type p160_mul_hybrid, @function
p160_mul_hybrid:
p160_mul_hybrid.enter:          ; save the caller’s registers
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
p160_mul_hybrid.column0:        ; the blocks that belong at C[0]
    clr  r3                     ; clear the sum’s new bytes, and the carry catchers
    movw r4, r2
    movw r6, r2
    movw r8, r2
    movw r20, r2
    movw r22, r2
    movw r26, r2
p160_mul_hybrid.column0.block0: ; A[0..3]·B[0..3]
    ldd  r10, Y+0               ; B[0]
    ldd  r11, Y+1               ; B[1]
    ldd  r12, Y+2               ; B[2]
    ldd  r13, Y+3               ; B[3]
    ldd  r14, Z+0               ; A[0]
    mul  r14, r10               ; A[0]·B[0] → C[0]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[0]·B[2] → C[2]
    add  r20, r18
    adc  r21, r19
    adc  r22, r0
    adc  r23, r1
    adc  r6, r2                 ; catch the carry into C[4]
    mul  r14, r11               ; A[0]·B[1] → C[1]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[0]·B[3] → C[3]
    add  r21, r18
    adc  r22, r19
    adc  r23, r0
    adc  r26, r1
    adc  r7, r2                 ; catch the carry into C[5]
    ldd  r14, Z+1               ; A[1]
    mul  r14, r10               ; A[1]·B[0] → C[1]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[1]·B[2] → C[3]
    add  r21, r18
    adc  r22, r19
    adc  r23, r0
    adc  r26, r1
    adc  r7, r2                 ; catch the carry into C[5]
    mul  r14, r11               ; A[1]·B[1] → C[2]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[1]·B[3] → C[4]
    add  r22, r18
    adc  r23, r19
    adc  r26, r0
    adc  r27, r1
    adc  r8, r2                 ; catch the carry into C[6]
    ldd  r14, Z+2               ; A[2]
    mul  r14, r10               ; A[2]·B[0] → C[2]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[2]·B[2] → C[4]
    add  r22, r18
    adc  r23, r19
    adc  r26, r0
    adc  r27, r1
    adc  r8, r2                 ; catch the carry into C[6]
    mul  r14, r11               ; A[2]·B[1] → C[3]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[2]·B[3] → C[5]
    add  r23, r18
    adc  r26, r19
    adc  r27, r0
    adc  r4, r1
    adc  r9, r2                 ; catch the carry into C[7]
    ldd  r14, Z+3               ; A[3]
    mul  r14, r10               ; A[3]·B[0] → C[3]
    movw r18, r0                ; park it
    mul  r14, r12               ; A[3]·B[2] → C[5]
    add  r23, r18
    adc  r26, r19
    adc  r27, r0
    adc  r4, r1
    adc  r9, r2                 ; catch the carry into C[7]
    mul  r14, r11               ; A[3]·B[1] → C[4]
    movw r18, r0                ; park it
    mul  r14, r13               ; A[3]·B[3] → C[6]
    add  r26, r18
    adc  r27, r19
    adc  r4, r0
    adc  r5, r1
    adc  r3, r2                 ; catch the carry into C[8]
    add  r26, r6                ; add the caught carries
    adc  r27, r7
    adc  r4, r8
    adc  r5, r9
    adc  r3, r2                 ; @r20=Z[0] @r21=Z[1] @r22=Z[2] @r23=Z[3]
    sts  scratch.Z+0, r20       ; Z[0]
    sts  scratch.Z+1, r21       ; Z[1]
    sts  scratch.Z+2, r22       ; Z[2]
    sts  scratch.Z+3, r23       ; Z[3]
p160_mul_hybrid.column1:        ; the blocks that belong at C[4]
    clr  r6                     ; clear the sum’s new bytes, and the carry catchers
    clr  r7
    movw r8, r6
    movw r20, r6
    movw r22, r6
p160_mul_hybrid.column1.blocks: ; 2 blocks A[i..i+3]·B[j..j+3], from A[0..3]·B[4..7]
    adiw r28, 8                 ; to B[8] @loop
    mov  r16, r30               ; where A’s pointer will end @loop
    subi r16, -8                ; @loop
1:
    ld   r17, -Y                ; B[j+3]
    ld   r10, -Y                ; B[j+2]
    ld   r11, -Y                ; B[j+1]
    ld   r12, -Y                ; B[j]
    ld   r13, Z+                ; A[i]
    mul  r13, r12               ; A[i]·B[j] → C[4]
    movw r18, r0                ; park it
    mul  r13, r10               ; A[i]·B[j+2] → C[6]
    add  r26, r18
    adc  r27, r19
    adc  r4, r0
    adc  r5, r1
    adc  r6, r2                 ; catch the carry into C[8]
    mul  r13, r11               ; A[i]·B[j+1] → C[5]
    movw r18, r0                ; park it
    mul  r13, r17               ; A[i]·B[j+3] → C[7]
    add  r27, r18
    adc  r4, r19
    adc  r5, r0
    adc  r3, r1
    adc  r7, r2                 ; catch the carry into C[9]
    ld   r13, Z+                ; A[i+1]
    mul  r13, r12               ; A[i+1]·B[j] → C[5]
    movw r18, r0                ; park it
    mul  r13, r10               ; A[i+1]·B[j+2] → C[7]
    add  r27, r18
    adc  r4, r19
    adc  r5, r0
    adc  r3, r1
    adc  r7, r2                 ; catch the carry into C[9]
    mul  r13, r11               ; A[i+1]·B[j+1] → C[6]
    movw r18, r0                ; park it
    mul  r13, r17               ; A[i+1]·B[j+3] → C[8]
    add  r4, r18
    adc  r5, r19
    adc  r3, r0
    adc  r20, r1
    adc  r8, r2                 ; catch the carry into C[10]
    ld   r13, Z+                ; A[i+2]
    mul  r13, r12               ; A[i+2]·B[j] → C[6]
    movw r18, r0                ; park it
    mul  r13, r10               ; A[i+2]·B[j+2] → C[8]
    add  r4, r18
    adc  r5, r19
    adc  r3, r0
    adc  r20, r1
    adc  r8, r2                 ; catch the carry into C[10]
    mul  r13, r11               ; A[i+2]·B[j+1] → C[7]
    movw r18, r0                ; park it
    mul  r13, r17               ; A[i+2]·B[j+3] → C[9]
    add  r5, r18
    adc  r3, r19
    adc  r20, r0
    adc  r21, r1
    adc  r9, r2                 ; catch the carry into C[11]
    ld   r13, Z+                ; A[i+3]
    mul  r13, r12               ; A[i+3]·B[j] → C[7]
    movw r18, r0                ; park it
    mul  r13, r10               ; A[i+3]·B[j+2] → C[9]
    add  r5, r18
    adc  r3, r19
    adc  r20, r0
    adc  r21, r1
    adc  r9, r2                 ; catch the carry into C[11]
    mul  r13, r11               ; A[i+3]·B[j+1] → C[8]
    movw r18, r0                ; park it
    mul  r13, r17               ; A[i+3]·B[j+3] → C[10]
    add  r3, r18
    adc  r20, r19
    adc  r21, r0
    adc  r22, r1
    adc  r23, r2                ; catch the carry into C[12]
    cpse r30, r16               ; @loop
    rjmp 1b                     ; i + 4 and j − 4 @loop
    add  r3, r6                 ; add the caught carries
    adc  r20, r7
    adc  r21, r8
    adc  r22, r9
    adc  r23, r2                ; @r26=Z[4] @r27=Z[5] @r4=Z[6] @r5=Z[7]
    sts  scratch.Z+4, r26       ; Z[4]
    sts  scratch.Z+5, r27       ; Z[5]
    sts  scratch.Z+6, r4        ; Z[6]
    sts  scratch.Z+7, r5        ; Z[7]
p160_mul_hybrid.column2:        ; the blocks that belong at C[8]
    clr  r4                     ; clear the sum’s new bytes, and the carry catchers
    clr  r5
    movw r6, r4
    movw r8, r4
    movw r26, r4
p160_mul_hybrid.column2.blocks: ; 3 blocks A[i..i+3]·B[j..j+3], from A[0..3]·B[8..11]
    sbiw r30, 8                 ; to A[0] @loop
    adiw r28, 12                ; to B[12] @loop
    mov  r16, r30               ; where A’s pointer will end @loop
    subi r16, -12               ; @loop
1:
    ld   r17, -Y                ; B[j+3]
    ld   r10, -Y                ; B[j+2]
    ld   r11, -Y                ; B[j+1]
    ld   r12, -Y                ; B[j]
    ld   r13, Z+                ; A[i]
    mul  r13, r12               ; A[i]·B[j] → C[8]
    movw r18, r0                ; park it
    mul  r13, r10               ; A[i]·B[j+2] → C[10]
    add  r3, r18
    adc  r20, r19
    adc  r21, r0
    adc  r22, r1
    adc  r6, r2                 ; catch the carry into C[12]
    mul  r13, r11               ; A[i]·B[j+1] → C[9]
    movw r18, r0                ; park it
    mul  r13, r17               ; A[i]·B[j+3] → C[11]
    add  r20, r18
    adc  r21, r19
    adc  r22, r0
    adc  r23, r1
    adc  r7, r2                 ; catch the carry into C[13]
    ld   r13, Z+                ; A[i+1]
    mul  r13, r12               ; A[i+1]·B[j] → C[9]
    movw r18, r0                ; park it
    mul  r13, r10               ; A[i+1]·B[j+2] → C[11]
    add  r20, r18
    adc  r21, r19
    adc  r22, r0
    adc  r23, r1
    adc  r7, r2                 ; catch the carry into C[13]
    mul  r13, r11               ; A[i+1]·B[j+1] → C[10]
    movw r18, r0                ; park it
    mul  r13, r17               ; A[i+1]·B[j+3] → C[12]
    add  r21, r18
    adc  r22, r19
    adc  r23, r0
    adc  r26, r1
    adc  r8, r2                 ; catch the carry into C[14]
    ld   r13, Z+                ; A[i+2]
    mul  r13, r12               ; A[i+2]·B[j] → C[10]
    movw r18, r0                ; park it
    mul  r13, r10               ; A[i+2]·B[j+2] → C[12]
    add  r21, r18
    adc  r22, r19
    adc  r23, r0
    adc  r26, r1
    adc  r8, r2                 ; catch the carry into C[14]
    mul  r13, r11               ; A[i+2]·B[j+1] → C[11]
    movw r18, r0                ; park it
    mul  r13, r17               ; A[i+2]·B[j+3] → C[13]
    add  r22, r18
    adc  r23, r19
    adc  r26, r0
    adc  r27, r1
    adc  r9, r2                 ; catch the carry into C[15]
    ld   r13, Z+                ; A[i+3]
    mul  r13, r12               ; A[i+3]·B[j] → C[11]
    movw r18, r0                ; park it
    mul  r13, r10               ; A[i+3]·B[j+2] → C[13]
    add  r22, r18
    adc  r23, r19
    adc  r26, r0
    adc  r27, r1
    adc  r9, r2                 ; catch the carry into C[15]
    mul  r13, r11               ; A[i+3]·B[j+1] → C[12]
    movw r18, r0                ; park it
    mul  r13, r17               ; A[i+3]·B[j+3] → C[14]
    add  r23, r18
    adc  r26, r19
    adc  r27, r0
    adc  r4, r1
    adc  r5, r2                 ; catch the carry into C[16]
    cpse r30, r16               ; @loop
    rjmp 1b                     ; i + 4 and j − 4 @loop
    add  r23, r6                ; add the caught carries
    adc  r26, r7
    adc  r27, r8
    adc  r4, r9
    adc  r5, r2                 ; @r3=Z[8] @r20=Z[9] @r21=Z[10] @r22=Z[11]
    sts  scratch.Z+8, r3        ; Z[8]
    sts  scratch.Z+9, r20       ; Z[9]
    sts  scratch.Z+10, r21      ; Z[10]
    sts  scratch.Z+11, r22      ; Z[11]
p160_mul_hybrid.column3:        ; the blocks that belong at C[12]
    clr  r3                     ; clear the sum’s new bytes, and the carry catchers
    movw r6, r2
    movw r8, r2
    movw r20, r2
    clr  r22
p160_mul_hybrid.column3.blocks: ; 4 blocks A[i..i+3]·B[j..j+3], from A[0..3]·B[12..15]
    sbiw r30, 12                ; to A[0] @loop
    adiw r28, 16                ; to B[16] @loop
    mov  r16, r30               ; where A’s pointer will end @loop
    subi r16, -16               ; @loop
1:
    ld   r17, -Y                ; B[j+3]
    ld   r10, -Y                ; B[j+2]
    ld   r11, -Y                ; B[j+1]
    ld   r12, -Y                ; B[j]
    ld   r13, Z+                ; A[i]
    mul  r13, r12               ; A[i]·B[j] → C[12]
    movw r18, r0                ; park it
    mul  r13, r10               ; A[i]·B[j+2] → C[14]
    add  r23, r18
    adc  r26, r19
    adc  r27, r0
    adc  r4, r1
    adc  r6, r2                 ; catch the carry into C[16]
    mul  r13, r11               ; A[i]·B[j+1] → C[13]
    movw r18, r0                ; park it
    mul  r13, r17               ; A[i]·B[j+3] → C[15]
    add  r26, r18
    adc  r27, r19
    adc  r4, r0
    adc  r5, r1
    adc  r7, r2                 ; catch the carry into C[17]
    ld   r13, Z+                ; A[i+1]
    mul  r13, r12               ; A[i+1]·B[j] → C[13]
    movw r18, r0                ; park it
    mul  r13, r10               ; A[i+1]·B[j+2] → C[15]
    add  r26, r18
    adc  r27, r19
    adc  r4, r0
    adc  r5, r1
    adc  r7, r2                 ; catch the carry into C[17]
    mul  r13, r11               ; A[i+1]·B[j+1] → C[14]
    movw r18, r0                ; park it
    mul  r13, r17               ; A[i+1]·B[j+3] → C[16]
    add  r27, r18
    adc  r4, r19
    adc  r5, r0
    adc  r20, r1
    adc  r8, r2                 ; catch the carry into C[18]
    ld   r13, Z+                ; A[i+2]
    mul  r13, r12               ; A[i+2]·B[j] → C[14]
    movw r18, r0                ; park it
    mul  r13, r10               ; A[i+2]·B[j+2] → C[16]
    add  r27, r18
    adc  r4, r19
    adc  r5, r0
    adc  r20, r1
    adc  r8, r2                 ; catch the carry into C[18]
    mul  r13, r11               ; A[i+2]·B[j+1] → C[15]
    movw r18, r0                ; park it
    mul  r13, r17               ; A[i+2]·B[j+3] → C[17]
    add  r4, r18
    adc  r5, r19
    adc  r20, r0
    adc  r21, r1
    adc  r9, r2                 ; catch the carry into C[19]
    ld   r13, Z+                ; A[i+3]
    mul  r13, r12               ; A[i+3]·B[j] → C[15]
    movw r18, r0                ; park it
    mul  r13, r10               ; A[i+3]·B[j+2] → C[17]
    add  r4, r18
    adc  r5, r19
    adc  r20, r0
    adc  r21, r1
    adc  r9, r2                 ; catch the carry into C[19]
    mul  r13, r11               ; A[i+3]·B[j+1] → C[16]
    movw r18, r0                ; park it
    mul  r13, r17               ; A[i+3]·B[j+3] → C[18]
    add  r5, r18
    adc  r20, r19
    adc  r21, r0
    adc  r22, r1
    adc  r3, r2                 ; catch the carry into C[20]
    cpse r30, r16               ; @loop
    rjmp 1b                     ; i + 4 and j − 4 @loop
    add  r5, r6                 ; add the caught carries
    adc  r20, r7
    adc  r21, r8
    adc  r22, r9
    adc  r3, r2                 ; @r23=Z[12] @r26=Z[13] @r27=Z[14] @r4=Z[15]
    sts  scratch.Z+12, r23      ; Z[12]
    sts  scratch.Z+13, r26      ; Z[13]
    sts  scratch.Z+14, r27      ; Z[14]
    sts  scratch.Z+15, r4       ; Z[15]
p160_mul_hybrid.column4:        ; the blocks that belong at C[16]
    clr  r4                     ; clear the sum’s new bytes, and the carry catchers
    clr  r6
    clr  r7
    movw r8, r6
    clr  r23
    movw r26, r6
p160_mul_hybrid.column4.blocks: ; 5 blocks A[i..i+3]·B[j..j+3], from A[0..3]·B[16..19]
    sbiw r30, 16                ; to A[0] @loop
    adiw r28, 20                ; to B[20] @loop
    mov  r16, r30               ; where A’s pointer will end @loop
    subi r16, -20               ; @loop
1:
    ld   r17, -Y                ; B[j+3]
    ld   r10, -Y                ; B[j+2]
    ld   r11, -Y                ; B[j+1]
    ld   r12, -Y                ; B[j]
    ld   r13, Z+                ; A[i]
    mul  r13, r12               ; A[i]·B[j] → C[16]
    movw r18, r0                ; park it
    mul  r13, r10               ; A[i]·B[j+2] → C[18]
    add  r5, r18
    adc  r20, r19
    adc  r21, r0
    adc  r22, r1
    adc  r6, r2                 ; catch the carry into C[20]
    mul  r13, r11               ; A[i]·B[j+1] → C[17]
    movw r18, r0                ; park it
    mul  r13, r17               ; A[i]·B[j+3] → C[19]
    add  r20, r18
    adc  r21, r19
    adc  r22, r0
    adc  r3, r1
    adc  r7, r2                 ; catch the carry into C[21]
    ld   r13, Z+                ; A[i+1]
    mul  r13, r12               ; A[i+1]·B[j] → C[17]
    movw r18, r0                ; park it
    mul  r13, r10               ; A[i+1]·B[j+2] → C[19]
    add  r20, r18
    adc  r21, r19
    adc  r22, r0
    adc  r3, r1
    adc  r7, r2                 ; catch the carry into C[21]
    mul  r13, r11               ; A[i+1]·B[j+1] → C[18]
    movw r18, r0                ; park it
    mul  r13, r17               ; A[i+1]·B[j+3] → C[20]
    add  r21, r18
    adc  r22, r19
    adc  r3, r0
    adc  r26, r1
    adc  r8, r2                 ; catch the carry into C[22]
    ld   r13, Z+                ; A[i+2]
    mul  r13, r12               ; A[i+2]·B[j] → C[18]
    movw r18, r0                ; park it
    mul  r13, r10               ; A[i+2]·B[j+2] → C[20]
    add  r21, r18
    adc  r22, r19
    adc  r3, r0
    adc  r26, r1
    adc  r8, r2                 ; catch the carry into C[22]
    mul  r13, r11               ; A[i+2]·B[j+1] → C[19]
    movw r18, r0                ; park it
    mul  r13, r17               ; A[i+2]·B[j+3] → C[21]
    add  r22, r18
    adc  r3, r19
    adc  r26, r0
    adc  r27, r1
    adc  r9, r2                 ; catch the carry into C[23]
    ld   r13, Z+                ; A[i+3]
    mul  r13, r12               ; A[i+3]·B[j] → C[19]
    movw r18, r0                ; park it
    mul  r13, r10               ; A[i+3]·B[j+2] → C[21]
    add  r22, r18
    adc  r3, r19
    adc  r26, r0
    adc  r27, r1
    adc  r9, r2                 ; catch the carry into C[23]
    mul  r13, r11               ; A[i+3]·B[j+1] → C[20]
    movw r18, r0                ; park it
    mul  r13, r17               ; A[i+3]·B[j+3] → C[22]
    add  r3, r18
    adc  r26, r19
    adc  r27, r0
    adc  r23, r1
    adc  r4, r2                 ; catch the carry into C[24]
    cpse r30, r16               ; @loop
    rjmp 1b                     ; i + 4 and j − 4 @loop
    add  r3, r6                 ; add the caught carries
    adc  r26, r7
    adc  r27, r8
    adc  r23, r9
    adc  r4, r2                 ; @r5=Z[16] @r20=Z[17] @r21=Z[18] @r22=Z[19]
    sts  scratch.Z+16, r5       ; Z[16]
    sts  scratch.Z+17, r20      ; Z[17]
    sts  scratch.Z+18, r21      ; Z[18]
    sts  scratch.Z+19, r22      ; Z[19]
p160_mul_hybrid.column5:        ; the blocks that belong at C[20]
    clr  r5                     ; clear the sum’s new bytes, and the carry catchers
    clr  r6
    clr  r7
    movw r8, r6
    movw r20, r6
    clr  r22
p160_mul_hybrid.column5.blocks: ; 4 blocks A[i..i+3]·B[j..j+3], from A[4..7]·B[16..19]
    sbiw r30, 16                ; to A[4] @loop
    adiw r28, 20                ; to B[20] @loop
    mov  r16, r30               ; where A’s pointer will end @loop
    subi r16, -16               ; @loop
1:
    ld   r17, -Y                ; B[j+3]
    ld   r10, -Y                ; B[j+2]
    ld   r11, -Y                ; B[j+1]
    ld   r12, -Y                ; B[j]
    ld   r13, Z+                ; A[i]
    mul  r13, r12               ; A[i]·B[j] → C[20]
    movw r18, r0                ; park it
    mul  r13, r10               ; A[i]·B[j+2] → C[22]
    add  r3, r18
    adc  r26, r19
    adc  r27, r0
    adc  r23, r1
    adc  r6, r2                 ; catch the carry into C[24]
    mul  r13, r11               ; A[i]·B[j+1] → C[21]
    movw r18, r0                ; park it
    mul  r13, r17               ; A[i]·B[j+3] → C[23]
    add  r26, r18
    adc  r27, r19
    adc  r23, r0
    adc  r4, r1
    adc  r7, r2                 ; catch the carry into C[25]
    ld   r13, Z+                ; A[i+1]
    mul  r13, r12               ; A[i+1]·B[j] → C[21]
    movw r18, r0                ; park it
    mul  r13, r10               ; A[i+1]·B[j+2] → C[23]
    add  r26, r18
    adc  r27, r19
    adc  r23, r0
    adc  r4, r1
    adc  r7, r2                 ; catch the carry into C[25]
    mul  r13, r11               ; A[i+1]·B[j+1] → C[22]
    movw r18, r0                ; park it
    mul  r13, r17               ; A[i+1]·B[j+3] → C[24]
    add  r27, r18
    adc  r23, r19
    adc  r4, r0
    adc  r20, r1
    adc  r8, r2                 ; catch the carry into C[26]
    ld   r13, Z+                ; A[i+2]
    mul  r13, r12               ; A[i+2]·B[j] → C[22]
    movw r18, r0                ; park it
    mul  r13, r10               ; A[i+2]·B[j+2] → C[24]
    add  r27, r18
    adc  r23, r19
    adc  r4, r0
    adc  r20, r1
    adc  r8, r2                 ; catch the carry into C[26]
    mul  r13, r11               ; A[i+2]·B[j+1] → C[23]
    movw r18, r0                ; park it
    mul  r13, r17               ; A[i+2]·B[j+3] → C[25]
    add  r23, r18
    adc  r4, r19
    adc  r20, r0
    adc  r21, r1
    adc  r9, r2                 ; catch the carry into C[27]
    ld   r13, Z+                ; A[i+3]
    mul  r13, r12               ; A[i+3]·B[j] → C[23]
    movw r18, r0                ; park it
    mul  r13, r10               ; A[i+3]·B[j+2] → C[25]
    add  r23, r18
    adc  r4, r19
    adc  r20, r0
    adc  r21, r1
    adc  r9, r2                 ; catch the carry into C[27]
    mul  r13, r11               ; A[i+3]·B[j+1] → C[24]
    movw r18, r0                ; park it
    mul  r13, r17               ; A[i+3]·B[j+3] → C[26]
    add  r4, r18
    adc  r20, r19
    adc  r21, r0
    adc  r22, r1
    adc  r5, r2                 ; catch the carry into C[28]
    cpse r30, r16               ; @loop
    rjmp 1b                     ; i + 4 and j − 4 @loop
    add  r4, r6                 ; add the caught carries
    adc  r20, r7
    adc  r21, r8
    adc  r22, r9
    adc  r5, r2                 ; @r3=Z[20] @r26=Z[21] @r27=Z[22] @r23=Z[23]
    sts  scratch.Z+20, r3       ; Z[20]
    sts  scratch.Z+21, r26      ; Z[21]
    sts  scratch.Z+22, r27      ; Z[22]
    sts  scratch.Z+23, r23      ; Z[23]
p160_mul_hybrid.column6:        ; the blocks that belong at C[24]
    clr  r3                     ; clear the sum’s new bytes, and the carry catchers
    movw r6, r2
    movw r8, r2
    clr  r23
    movw r26, r2
p160_mul_hybrid.column6.blocks: ; 3 blocks A[i..i+3]·B[j..j+3], from A[8..11]·B[16..19]
    sbiw r30, 12                ; to A[8] @loop
    adiw r28, 16                ; to B[20] @loop
    mov  r16, r30               ; where A’s pointer will end @loop
    subi r16, -12               ; @loop
1:
    ld   r17, -Y                ; B[j+3]
    ld   r10, -Y                ; B[j+2]
    ld   r11, -Y                ; B[j+1]
    ld   r12, -Y                ; B[j]
    ld   r13, Z+                ; A[i]
    mul  r13, r12               ; A[i]·B[j] → C[24]
    movw r18, r0                ; park it
    mul  r13, r10               ; A[i]·B[j+2] → C[26]
    add  r4, r18
    adc  r20, r19
    adc  r21, r0
    adc  r22, r1
    adc  r6, r2                 ; catch the carry into C[28]
    mul  r13, r11               ; A[i]·B[j+1] → C[25]
    movw r18, r0                ; park it
    mul  r13, r17               ; A[i]·B[j+3] → C[27]
    add  r20, r18
    adc  r21, r19
    adc  r22, r0
    adc  r5, r1
    adc  r7, r2                 ; catch the carry into C[29]
    ld   r13, Z+                ; A[i+1]
    mul  r13, r12               ; A[i+1]·B[j] → C[25]
    movw r18, r0                ; park it
    mul  r13, r10               ; A[i+1]·B[j+2] → C[27]
    add  r20, r18
    adc  r21, r19
    adc  r22, r0
    adc  r5, r1
    adc  r7, r2                 ; catch the carry into C[29]
    mul  r13, r11               ; A[i+1]·B[j+1] → C[26]
    movw r18, r0                ; park it
    mul  r13, r17               ; A[i+1]·B[j+3] → C[28]
    add  r21, r18
    adc  r22, r19
    adc  r5, r0
    adc  r26, r1
    adc  r8, r2                 ; catch the carry into C[30]
    ld   r13, Z+                ; A[i+2]
    mul  r13, r12               ; A[i+2]·B[j] → C[26]
    movw r18, r0                ; park it
    mul  r13, r10               ; A[i+2]·B[j+2] → C[28]
    add  r21, r18
    adc  r22, r19
    adc  r5, r0
    adc  r26, r1
    adc  r8, r2                 ; catch the carry into C[30]
    mul  r13, r11               ; A[i+2]·B[j+1] → C[27]
    movw r18, r0                ; park it
    mul  r13, r17               ; A[i+2]·B[j+3] → C[29]
    add  r22, r18
    adc  r5, r19
    adc  r26, r0
    adc  r27, r1
    adc  r9, r2                 ; catch the carry into C[31]
    ld   r13, Z+                ; A[i+3]
    mul  r13, r12               ; A[i+3]·B[j] → C[27]
    movw r18, r0                ; park it
    mul  r13, r10               ; A[i+3]·B[j+2] → C[29]
    add  r22, r18
    adc  r5, r19
    adc  r26, r0
    adc  r27, r1
    adc  r9, r2                 ; catch the carry into C[31]
    mul  r13, r11               ; A[i+3]·B[j+1] → C[28]
    movw r18, r0                ; park it
    mul  r13, r17               ; A[i+3]·B[j+3] → C[30]
    add  r5, r18
    adc  r26, r19
    adc  r27, r0
    adc  r23, r1
    adc  r3, r2                 ; catch the carry into C[32]
    cpse r30, r16               ; @loop
    rjmp 1b                     ; i + 4 and j − 4 @loop
    add  r5, r6                 ; add the caught carries
    adc  r26, r7
    adc  r27, r8
    adc  r23, r9
    adc  r3, r2                 ; @r4=Z[24] @r20=Z[25] @r21=Z[26] @r22=Z[27]
    sts  scratch.Z+24, r4       ; Z[24]
    sts  scratch.Z+25, r20      ; Z[25]
    sts  scratch.Z+26, r21      ; Z[26]
    sts  scratch.Z+27, r22      ; Z[27]
p160_mul_hybrid.column7:        ; the blocks that belong at C[28]
    clr  r4                     ; clear the sum’s new bytes, and the carry catchers
    clr  r6
    clr  r7
    movw r8, r6
    movw r20, r6
    clr  r22
p160_mul_hybrid.column7.blocks: ; 2 blocks A[i..i+3]·B[j..j+3], from A[12..15]·B[16..19]
    sbiw r30, 8                 ; to A[12] @loop
    adiw r28, 12                ; to B[20] @loop
    mov  r16, r30               ; where A’s pointer will end @loop
    subi r16, -8                ; @loop
1:
    ld   r17, -Y                ; B[j+3]
    ld   r10, -Y                ; B[j+2]
    ld   r11, -Y                ; B[j+1]
    ld   r12, -Y                ; B[j]
    ld   r13, Z+                ; A[i]
    mul  r13, r12               ; A[i]·B[j] → C[28]
    movw r18, r0                ; park it
    mul  r13, r10               ; A[i]·B[j+2] → C[30]
    add  r5, r18
    adc  r26, r19
    adc  r27, r0
    adc  r23, r1
    adc  r6, r2                 ; catch the carry into C[32]
    mul  r13, r11               ; A[i]·B[j+1] → C[29]
    movw r18, r0                ; park it
    mul  r13, r17               ; A[i]·B[j+3] → C[31]
    add  r26, r18
    adc  r27, r19
    adc  r23, r0
    adc  r3, r1
    adc  r7, r2                 ; catch the carry into C[33]
    ld   r13, Z+                ; A[i+1]
    mul  r13, r12               ; A[i+1]·B[j] → C[29]
    movw r18, r0                ; park it
    mul  r13, r10               ; A[i+1]·B[j+2] → C[31]
    add  r26, r18
    adc  r27, r19
    adc  r23, r0
    adc  r3, r1
    adc  r7, r2                 ; catch the carry into C[33]
    mul  r13, r11               ; A[i+1]·B[j+1] → C[30]
    movw r18, r0                ; park it
    mul  r13, r17               ; A[i+1]·B[j+3] → C[32]
    add  r27, r18
    adc  r23, r19
    adc  r3, r0
    adc  r20, r1
    adc  r8, r2                 ; catch the carry into C[34]
    ld   r13, Z+                ; A[i+2]
    mul  r13, r12               ; A[i+2]·B[j] → C[30]
    movw r18, r0                ; park it
    mul  r13, r10               ; A[i+2]·B[j+2] → C[32]
    add  r27, r18
    adc  r23, r19
    adc  r3, r0
    adc  r20, r1
    adc  r8, r2                 ; catch the carry into C[34]
    mul  r13, r11               ; A[i+2]·B[j+1] → C[31]
    movw r18, r0                ; park it
    mul  r13, r17               ; A[i+2]·B[j+3] → C[33]
    add  r23, r18
    adc  r3, r19
    adc  r20, r0
    adc  r21, r1
    adc  r9, r2                 ; catch the carry into C[35]
    ld   r13, Z+                ; A[i+3]
    mul  r13, r12               ; A[i+3]·B[j] → C[31]
    movw r18, r0                ; park it
    mul  r13, r10               ; A[i+3]·B[j+2] → C[33]
    add  r23, r18
    adc  r3, r19
    adc  r20, r0
    adc  r21, r1
    adc  r9, r2                 ; catch the carry into C[35]
    mul  r13, r11               ; A[i+3]·B[j+1] → C[32]
    movw r18, r0                ; park it
    mul  r13, r17               ; A[i+3]·B[j+3] → C[34]
    add  r3, r18
    adc  r20, r19
    adc  r21, r0
    adc  r22, r1
    adc  r4, r2                 ; catch the carry into C[36]
    cpse r30, r16               ; @loop
    rjmp 1b                     ; i + 4 and j − 4 @loop
    add  r3, r6                 ; add the caught carries
    adc  r20, r7
    adc  r21, r8
    adc  r22, r9
    adc  r4, r2                 ; @r5=Z[28] @r26=Z[29] @r27=Z[30] @r23=Z[31]
    sts  scratch.Z+28, r5       ; Z[28]
    sts  scratch.Z+29, r26      ; Z[29]
    sts  scratch.Z+30, r27      ; Z[30]
    sts  scratch.Z+31, r23      ; Z[31]
p160_mul_hybrid.column8:        ; the blocks that belong at C[32]
    clr  r6                     ; clear the sum’s new bytes, and the carry catchers
    clr  r7
    movw r8, r6
    clr  r23
    movw r26, r6
p160_mul_hybrid.column8.block4: ; A[16..19]·B[16..19]
    ldd  r5, Y+4                ; B[16]
    ldd  r10, Y+5               ; B[17]
    ldd  r11, Y+6               ; B[18]
    ldd  r12, Y+7               ; B[19]
    sbiw r30, 20                ; to A[0] @loop
    ldd  r13, Z+16              ; A[16]
    mul  r13, r5                ; A[16]·B[16] → C[32]
    movw r18, r0                ; park it
    mul  r13, r11               ; A[16]·B[18] → C[34]
    add  r3, r18
    adc  r20, r19
    adc  r21, r0
    adc  r22, r1
    adc  r6, r2                 ; catch the carry into C[36]
    mul  r13, r10               ; A[16]·B[17] → C[33]
    movw r18, r0                ; park it
    mul  r13, r12               ; A[16]·B[19] → C[35]
    add  r20, r18
    adc  r21, r19
    adc  r22, r0
    adc  r4, r1
    adc  r7, r2                 ; catch the carry into C[37]
    ldd  r13, Z+17              ; A[17]
    mul  r13, r5                ; A[17]·B[16] → C[33]
    movw r18, r0                ; park it
    mul  r13, r11               ; A[17]·B[18] → C[35]
    add  r20, r18
    adc  r21, r19
    adc  r22, r0
    adc  r4, r1
    adc  r7, r2                 ; catch the carry into C[37]
    mul  r13, r10               ; A[17]·B[17] → C[34]
    movw r18, r0                ; park it
    mul  r13, r12               ; A[17]·B[19] → C[36]
    add  r21, r18
    adc  r22, r19
    adc  r4, r0
    adc  r26, r1
    adc  r8, r2                 ; catch the carry into C[38]
    ldd  r13, Z+18              ; A[18]
    mul  r13, r5                ; A[18]·B[16] → C[34]
    movw r18, r0                ; park it
    mul  r13, r11               ; A[18]·B[18] → C[36]
    add  r21, r18
    adc  r22, r19
    adc  r4, r0
    adc  r26, r1
    adc  r8, r2                 ; catch the carry into C[38]
    mul  r13, r10               ; A[18]·B[17] → C[35]
    movw r18, r0                ; park it
    mul  r13, r12               ; A[18]·B[19] → C[37]
    add  r22, r18
    adc  r4, r19
    adc  r26, r0
    adc  r27, r1
    adc  r9, r2                 ; catch the carry into C[39]
    ldd  r13, Z+19              ; A[19]
    mul  r13, r5                ; A[19]·B[16] → C[35]
    movw r18, r0                ; park it
    mul  r13, r11               ; A[19]·B[18] → C[37]
    add  r22, r18
    adc  r4, r19
    adc  r26, r0
    adc  r27, r1
    adc  r9, r2                 ; catch the carry into C[39]
    mul  r13, r10               ; A[19]·B[17] → C[36]
    movw r18, r0                ; park it
    mul  r13, r12               ; A[19]·B[19] → C[38]
    add  r4, r18
    adc  r26, r19
    adc  r27, r0
    adc  r23, r1
    add  r4, r6                 ; add the caught carries
    adc  r26, r7
    adc  r27, r8
    adc  r23, r9                ; @r3=Z[32] @r20=Z[33] @r21=Z[34] @r22=Z[35] @r4=Z[36] @r26=Z[37] @r27=Z[38] @r23=Z[39]
    sts  scratch.Z+32, r3       ; Z[32]
    sts  scratch.Z+33, r20      ; Z[33]
    sts  scratch.Z+34, r21      ; Z[34]
    sts  scratch.Z+35, r22      ; Z[35]
    sts  scratch.Z+36, r4       ; Z[36]
    sts  scratch.Z+37, r26      ; Z[37]
    sts  scratch.Z+38, r27      ; Z[38]
    sts  scratch.Z+39, r23      ; Z[39]
p160_mul_hybrid.fold1:          ; first fold: low half + (2^31 + 1)·high half
    movw r30, r24               ; pointer to r
    lds  r18, scratch.Z+20      ; Z[20]
    lds  r19, scratch.Z+21      ; Z[21]
    lds  r20, scratch.Z+22      ; Z[22]
    lds  r21, scratch.Z+23      ; Z[23]
    lds  r22, scratch.Z+24      ; Z[24]
    lds  r23, scratch.Z+25      ; Z[25]
    lds  r24, scratch.Z+26      ; Z[26]
    lds  r25, scratch.Z+27      ; Z[27]
    lds  r26, scratch.Z+28      ; Z[28]
    lds  r27, scratch.Z+29      ; Z[29]
    lds  r4, scratch.Z+30       ; Z[30]
    lds  r5, scratch.Z+31       ; Z[31]
    lds  r6, scratch.Z+32       ; Z[32]
    lds  r7, scratch.Z+33       ; Z[33]
    lds  r8, scratch.Z+34       ; Z[34]
    lds  r9, scratch.Z+35       ; Z[35]
    lds  r10, scratch.Z+36      ; Z[36]
    lds  r11, scratch.Z+37      ; Z[37]
    lds  r12, scratch.Z+38      ; Z[38]
    lds  r13, scratch.Z+39      ; Z[39]
    clr  r3
    lsr  r13                    ; 2^31 = 2^32 / 2
    ror  r12
    ror  r11
    ror  r10
    ror  r9
    ror  r8
    ror  r7
    ror  r6
    ror  r5
    ror  r4
    ror  r27
    ror  r26
    ror  r25
    ror  r24
    ror  r23
    ror  r22
    ror  r21
    ror  r20
    ror  r19
    ror  r18
    ror  r3                     ; @r3=S[3] @r18=S[4] @r19=S[5] @r20=S[6] @r21=S[7] @r22=S[8] @r23=S[9] @r24=S[10] @r25=S[11] @r26=S[12] @r27=S[13] @r4=S[14] @r5=S[15] @r6=S[16] @r7=S[17] @r8=S[18] @r9=S[19] @r10=S[20] @r11=S[21] @r12=S[22] @r13=S[23]
    clr  r14                    ; S = 2^31·high half
    clr  r15
    clr  r16
    lds  r0, scratch.Z+20       ; Z[20]
    add  r14, r0
    lds  r0, scratch.Z+21       ; Z[21]
    adc  r15, r0
    lds  r0, scratch.Z+22       ; Z[22]
    adc  r16, r0
    lds  r0, scratch.Z+23       ; Z[23]
    adc  r3, r0
    lds  r0, scratch.Z+24       ; Z[24]
    adc  r18, r0
    lds  r0, scratch.Z+25       ; Z[25]
    adc  r19, r0
    lds  r0, scratch.Z+26       ; Z[26]
    adc  r20, r0
    lds  r0, scratch.Z+27       ; Z[27]
    adc  r21, r0
    lds  r0, scratch.Z+28       ; Z[28]
    adc  r22, r0
    lds  r0, scratch.Z+29       ; Z[29]
    adc  r23, r0
    lds  r0, scratch.Z+30       ; Z[30]
    adc  r24, r0
    lds  r0, scratch.Z+31       ; Z[31]
    adc  r25, r0
    lds  r0, scratch.Z+32       ; Z[32]
    adc  r26, r0
    lds  r0, scratch.Z+33       ; Z[33]
    adc  r27, r0
    lds  r0, scratch.Z+34       ; Z[34]
    adc  r4, r0
    lds  r0, scratch.Z+35       ; Z[35]
    adc  r5, r0
    lds  r0, scratch.Z+36       ; Z[36]
    adc  r6, r0
    lds  r0, scratch.Z+37       ; Z[37]
    adc  r7, r0
    lds  r0, scratch.Z+38       ; Z[38]
    adc  r8, r0
    lds  r0, scratch.Z+39       ; Z[39]
    adc  r9, r0
    adc  r10, r2
    adc  r11, r2
    adc  r12, r2
    adc  r13, r2
    lds  r0, scratch.Z+0        ; Z[0]
    add  r14, r0
    lds  r0, scratch.Z+1        ; Z[1]
    adc  r15, r0
    lds  r0, scratch.Z+2        ; Z[2]
    adc  r16, r0
    lds  r0, scratch.Z+3        ; Z[3]
    adc  r3, r0
    lds  r0, scratch.Z+4        ; Z[4]
    adc  r18, r0
    lds  r0, scratch.Z+5        ; Z[5]
    adc  r19, r0
    lds  r0, scratch.Z+6        ; Z[6]
    adc  r20, r0
    lds  r0, scratch.Z+7        ; Z[7]
    adc  r21, r0
    lds  r0, scratch.Z+8        ; Z[8]
    adc  r22, r0
    lds  r0, scratch.Z+9        ; Z[9]
    adc  r23, r0
    lds  r0, scratch.Z+10       ; Z[10]
    adc  r24, r0
    lds  r0, scratch.Z+11       ; Z[11]
    adc  r25, r0
    lds  r0, scratch.Z+12       ; Z[12]
    adc  r26, r0
    lds  r0, scratch.Z+13       ; Z[13]
    adc  r27, r0
    lds  r0, scratch.Z+14       ; Z[14]
    adc  r4, r0
    lds  r0, scratch.Z+15       ; Z[15]
    adc  r5, r0
    lds  r0, scratch.Z+16       ; Z[16]
    adc  r6, r0
    lds  r0, scratch.Z+17       ; Z[17]
    adc  r7, r0
    lds  r0, scratch.Z+18       ; Z[18]
    adc  r8, r0
    lds  r0, scratch.Z+19       ; Z[19]
    adc  r9, r0
    adc  r10, r2
    adc  r11, r2
    adc  r12, r2
    adc  r13, r2
p160_mul_hybrid.fold2:          ; second fold: (2^31 + 1)·what lies above 160 bits
    movw r28, r10
    movw r0, r12
    clr  r17
    lsr  r1                     ; 2^31 = 2^32 / 2
    ror  r0
    ror  r29
    ror  r28
    ror  r17
    add  r17, r13
    adc  r28, r2
    adc  r29, r2
    adc  r0, r2
    adc  r1, r2                 ; @r10=U[0] @r11=U[1] @r12=U[2] @r17=U[3] @r28=U[4] @r29=U[5] @r0=U[6] @r1=U[7]
    add  r14, r10               ; + U
    adc  r15, r11
    adc  r16, r12
    adc  r3, r17
    adc  r18, r28
    adc  r19, r29
    adc  r20, r0
    adc  r21, r1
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
p160_mul_hybrid.fold3:          ; third fold: 2^31 + 1 if that carried, else 0; and store
    clr  r17
    adc  r17, r2                ; the carry
    mov  r10, r17
    clr  r11
    lsr  r10                    ; 2^31 = 2^32 / 2
    ror  r11                    ; @r17=V[0] @r11=V[3] @r10=V[4]
    add  r14, r17               ; + V
    adc  r15, r2
    adc  r16, r2
    adc  r3, r11
    adc  r18, r10
    adc  r19, r2
    adc  r20, r2
    adc  r21, r2
    std  Z+0, r14               ; r[0]
    std  Z+1, r15               ; r[1]
    std  Z+2, r16               ; r[2]
    std  Z+3, r3                ; r[3]
    std  Z+4, r18               ; r[4]
    std  Z+5, r19               ; r[5]
    std  Z+6, r20               ; r[6]
    std  Z+7, r21               ; r[7]
    std  Z+8, r22               ; r[8]
    std  Z+9, r23               ; r[9]
    std  Z+10, r24              ; r[10]
    std  Z+11, r25              ; r[11]
    std  Z+12, r26              ; r[12]
    std  Z+13, r27              ; r[13]
    std  Z+14, r4               ; r[14]
    std  Z+15, r5               ; r[15]
    std  Z+16, r6               ; r[16]
    std  Z+17, r7               ; r[17]
    std  Z+18, r8               ; r[18]
    std  Z+19, r9               ; r[19]
p160_mul_hybrid.leave:          ; restore the caller’s registers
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
    .size p160_mul_hybrid, . - p160_mul_hybrid
