/** Generated C headers of constants. */
import { range } from '../integer/chains';

export const bitLength = (value: bigint): number => value.toString(2).length;

/** A C initialiser, lowest byte first. */
export function bytesOf(value: bigint, size = Math.ceil(bitLength(value) / 8)): string {
  return `{${range(0, size).map((i) => `0x${((value >> BigInt(8 * i)) & 0xffn).toString(16)}`)}}`;
}

export type Constant = [name: string, value: string | number, meaning: string];

/** `folder` is the generator's own. The header ends by including `base`, from avr-src/ec/field. */
export function headerOf(
  curve: string,
  folder: string,
  constants: Constant[],
  base: string,
  suffix = '',
): string {
  const all: Constant[] = [
    ['FIELD_SYMBOL(name)', `${curve}_##name${suffix && `##${suffix}`}`, 'See field.h'],
    ...constants,
  ];
  return [
    `/* The constants of ${curve}. Generated from avr-src/gen/${folder}. */`,
    ...all.map(([name, value, meaning]) => `/* ${meaning} */\n#define ${name} ${value}`),
    `#include "../ec/field/${base}"\n`,
  ].join('\n\n');
}
