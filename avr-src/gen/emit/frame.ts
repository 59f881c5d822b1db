/** GNU assembly text, and the avr-gcc calling convention that surrounds every routine. */
import { isCalleeSaved, POINTERS } from '../../../web/avr/isa/chip';

const withComment = (code: string, comment?: string): string =>
  comment ? `${code.padEnd(31)} ; ${comment}` : code;

export const instruction = (mnemonic: string, operands: string[], comment?: string): string =>
  withComment(`    ${mnemonic.padEnd(5)}${operands.join(', ')}`.trimEnd(), comment);

export const phaseLabel = (symbol: string, path: string, title?: string): string =>
  withComment(`${symbol}.${path}:`, title);

export const scratchDirective = (buffer: string, size: number): string =>
  `    .comm scratch.${buffer}, ${size}`;

/** Bytes that the start-up code copies to RAM. */
export const constantDirectives = (name: string, values: readonly number[]): string[] => [
  `    .type constant.${name}, @object`,
  `    .size constant.${name}, ${values.length}`,
  `constant.${name}:`,
  `    .byte ${values.join(', ')}`,
];

export interface RoutineText {
  /** The directives for its scratch memory and constants. */
  data: readonly string[];
  body: readonly string[];
  /** The registers that the body changes. */
  used: ReadonlySet<number>;
}

export function frame(
  symbol: string,
  contract: readonly string[],
  { data, body, used }: RoutineText,
  isBare = false,
): string {
  const saved = [...used]
    .filter((register) => isCalleeSaved(register) && (!isBare || register >= POINTERS.Y))
    .sort((a, b) => a - b);
  return [
    ...contract.map((text) => `; ${text}`),
    '; Generated from avr-src/gen. An annotation such as @r4=L[0] says that r4 now holds byte 0 of L.',
    '',
    ...data,
    `    .section .text.${symbol}, "ax", @progbits`,
    `    .global ${symbol}`,
    `    .type ${symbol}, @function`,
    `${symbol}:`,
    phaseLabel(symbol, 'enter', 'save the caller’s registers'),
    ...saved.map((register) => instruction('push', [`r${register}`])),
    ...body,
    phaseLabel(symbol, 'leave', 'restore the caller’s registers'),
    ...saved.toReversed().map((register) => instruction('pop', [`r${register}`])),
    ...(used.has(1) ? [instruction('clr', ['r1'], 'C code expects r1 = 0')] : []),
    instruction('ret', []),
    `    .size ${symbol}, . - ${symbol}`,
    '',
  ].join('\n');
}
