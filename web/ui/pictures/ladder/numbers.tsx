import { toHex } from '../../../lib/bigint';
import type { DataColumn } from '../../kit/tables/DataTable';
import { abbreviate } from '../../kit/text';

/** Formats a small number in decimal and a large one in abbreviated hex, such as `5` or `−0x1a2b3…4c5d6`. */
export function shortNumber(m: bigint): string {
  if (m < 0n) return `−${shortNumber(-m)}`;
  return m < 10n ** 9n ? `${m}` : `0x${abbreviate(m.toString(16), 5)}`;
}

export const multipleOf = (m: bigint, point: string): string => `${shortNumber(m)}·${point}`;

/**
 * A column that shows the two ends of a coordinate. The point at infinity has no coordinates.
 * @param keep the number of hex digits shown at each end
 */
export function coordinateColumn<T>(
  title: string,
  valueOf: (item: T) => bigint | undefined,
  bytes: number,
  keep = 6,
): DataColumn<T> {
  const digitsOf = (item: T): string => {
    const value = valueOf(item);
    return value === undefined ? 'none' : toHex(value, bytes);
  };
  return {
    title,
    cell: (item) => abbreviate(digitsOf(item), keep),
    cellProps: (item) => ({ title: digitsOf(item) }),
    render: (_, text) => <code>{text}</code>,
  };
}
