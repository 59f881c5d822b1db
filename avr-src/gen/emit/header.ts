/** Generated C headers, which give the curve code the constants of one curve. */
import { bitLength, toLittleEndian } from '../../../web/lib/bigint';
import type { Curve } from '../../curves/curve';

/** The bytes of a number as a list for C or assembly, lowest first. */
export const byteList = (value: bigint, size = Math.ceil(bitLength(value) / 8)): string =>
  Array.from(toLittleEndian(value, size), (byte) => `0x${byte.toString(16)}`).join(',');

/** A number as a C initialiser, lowest byte first. */
export const initialiser = (value: bigint, size?: number): string => `{${byteList(value, size)}}`;

export type HeaderMacro = [name: string, value: string | number, meaning: string];

/**
 * @param field the header in avr-src/ec/field that implements the field interface, and is included last
 * @param variant a suffix for every symbol, where one curve has several builds of the same C code
 */
export function curveHeader(curve: Curve, field: string, macros: HeaderMacro[], variant?: string): string {
  const all: HeaderMacro[] = [
    ['FIELD_SYMBOL(name)', `${curve.id}_##name${variant ? `##_${variant}` : ''}`, 'See ec/field/field.h'],
    ['FE_BYTES', curve.bytes, 'The length of a field element'],
    ['SCALAR_BITS', curve.scalarBits, 'The length of a scalar'],
    ...macros,
  ];
  return [
    `/* The constants of ${curve.title}. Generated from its record in avr-src/curves. */`,
    ...all.map(([name, value, meaning]) => `/* ${meaning} */\n#define ${name} ${value}`),
    `#include "../ec/field/${field}"\n`,
  ].join('\n\n');
}
