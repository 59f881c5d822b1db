/** What a program needs of its field elements beside the field kernels. */
import type { Curve } from '../../../catalog/model/curves';
import { toLittleEndian } from '../../../lib/bigint';
import { hex } from '../../../lib/format';
import { POINTERS, type Routines } from './parts';

export function elements({ p, bytes }: Curve): Routines {
  const eachByteOfP = (code: string): string =>
    `\n.irp byte, ${[...toLittleEndian(p, bytes)].map((byte) => `0x${hex(byte, 2)}`).join(', ')}${code}\n.endr`;
  return {
    element_reduce: [
      'r = a mod p, for a below 2p',
      `${POINTERS}
    clc${eachByteOfP(`
    ld   r20, Z+
    sbci r20, \\byte`)}
    sbc  r18, r18
    com  r18                ; FF if a is at least p
    movw r30, r22
    clc${eachByteOfP(`
    ld   r20, Z+
    ldi  r21, \\byte
    and  r21, r18
    sbc  r20, r21
    st   X+, r20`)}`,
    ],
    element_is_zero: [
      'r22 = 1 if a is 0 or p, and else 0',
      `
    movw r30, r24
    ldi  r18, 0             ; the bits in which a differs from 0
    ldi  r19, 0             ; and from p${eachByteOfP(`
    ld   r20, Z+
    or   r18, r20
    subi r20, \\byte
    or   r19, r20`)}
    ldi  r22, 0
    cpi  r18, 1
    adc  r22, r1
    cpi  r19, 1
    adc  r22, r1`,
    ],
  };
}
