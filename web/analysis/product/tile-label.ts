import { toHex } from '../../lib/bigint';
import { signedName } from '../dataflow/origin';
import type { Tile } from './reduction';

/** A tile with no source word holds counted carries, or only pads its chain with 00 or a sign. */
export function tileLabel({ terms, hasCarries, sign, value = 0n }: Tile, wordBytes: number): string {
  const plus = sign > 0 ? '+' : '−';
  if (terms.length > 0) return terms.map(signedName).join('') + (hasCarries ? ' +cy' : '');
  if (value === 0n && !hasCarries) return '0';
  return value < 16 ? `${plus}${value}` : `${sign > 0 ? '' : plus}${toHex(value, wordBytes)}`;
}
