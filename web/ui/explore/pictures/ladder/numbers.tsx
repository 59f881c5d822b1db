import type { JSX } from 'react';
import { toHex } from '../../../../catalog/arithmetic';
import { abridged } from '../../../shared/text';

/** As in `5·P`, or `0x1a2b3…4c5d6·P`. */
export const multipleOf = (m: bigint, point: string): string =>
  `${m < 10n ** 9n ? m : `0x${abridged(m.toString(16), 5)}`}·${point}`;

/** A table cell with the two ends of a coordinate. The point at infinity has none. */
export function Coordinate({ value, bytes }: { value?: bigint; bytes: number }): JSX.Element {
  const digits = value === undefined ? 'none' : toHex(value, bytes);
  return (
    <td title={digits}>
      <code>{abridged(digits, 6)}</code>
    </td>
  );
}
