/** What the routines of the runtime have in common. */

export type Routines = Record<string, [purpose: string, code: string]>;

/** The two pointers in r25:r24 and r23:r22 go to X and Z. */
export const POINTERS = `
    movw r26, r24
    movw r30, r22`;

/** A third pointer, in r21:r20, goes to Y, which belongs to the caller. */
export const withY = (code: string): string => `
    push r28
    push r29
    movw r28, r20${code}
    pop  r29
    pop  r28`;

export const functionLines = (symbol: string, code: readonly string[]): string[] => [
  `    .section .text.${symbol}, "ax", @progbits`,
  `    .type ${symbol}, @function`,
  `${symbol}:`,
  ...code,
  `    .size ${symbol}, . - ${symbol}`,
];
