/** Copying values, and choosing between them by masks. */
import type { Kind } from '../../ir';
import { POINTERS, type Routines, withY } from './parts';

export const moves = (kind: Kind, bytes: number): Routines => ({
  [`${kind}_copy`]: [
    'r = a',
    `${POINTERS}
.rept ${bytes}
    ld   r0, Z+
    st   X+, r0
.endr`,
  ],
  [`${kind}_select`]: [
    'r = u if the bit in r18 is 1, and v if it is 0',
    withY(`${POINTERS}
    neg  r18                ; a mask of FF or 00
.rept ${bytes}
    ld   r20, Z+
    ld   r21, Y+
    eor  r20, r21
    and  r20, r18
    eor  r20, r21
    st   X+, r20
.endr`),
  ],
  [`${kind}_swap`]: [
    'exchanges u and v if the bit in r18 is 1',
    `${POINTERS}
    neg  r18                ; a mask of FF or 00
.rept ${bytes}
    ld   r20, X
    ld   r21, Z
    mov  r0, r20
    eor  r0, r21
    and  r0, r18
    eor  r20, r0
    eor  r21, r0
    st   X+, r20
    st   Z+, r21
.endr`,
  ],
});
