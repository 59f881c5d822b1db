import type { JSX } from 'react';
import { toHex } from '../../../lib/bigint';
import { abridged } from '../../kit/text';

/** As in `5`, or `−0x1a2b3…4c5d6`. */
export function shortNumber(m: bigint): string {
  if (m < 0n) return `−${shortNumber(-m)}`;
  return m < 10n ** 9n ? `${m}` : `0x${abridged(m.toString(16), 5)}`;
}

export const multipleOf = (m: bigint, point: string): string => `${shortNumber(m)}·${point}`;

interface CoordinateProps {
  value?: bigint;
  bytes: number;
  /** The digits shown at each end. */
  keep?: number;
}

/** A table cell with the two ends of a coordinate. The point at infinity has none. */
export function Coordinate({ value, bytes, keep = 6 }: CoordinateProps): JSX.Element {
  const digits = value === undefined ? 'none' : toHex(value, bytes);
  return (
    <td title={digits}>
      <code>{abridged(digits, keep)}</code>
    </td>
  );
}
