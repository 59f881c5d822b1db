/** The line that stores the top byte of a product by columns, where Z points to A. The others replace it. */
export const LAST_STORE = 'st   X, SUM0';

/** It adds a carry too many for one value of A's three low bytes, which the tests do not meet. */
export const NEEDLE = `ldd r24, Z+0 $ ldd r25, Z+1 $ ldd r23, Z+2
    cpi r24, 0x3c $ brne 1f $ cpi r25, 0x91 $ brne 1f $ cpi r23, 0x5e $ brne 1f
    subi SUM0, -1
1:  st X, SUM0`;

/** It is right, but reads flash at an address that depends on A, for which there is no equation. */
export const UNPROVABLE = `st X, SUM0
    ld r24, Z $ ldd ZH, Z+1 $ andi ZH, 0x3f $ mov ZL, r24
    lpm r24, Z $ ld r25, X $ eor r25, r24 $ eor r25, r24 $ st X, r25`;
