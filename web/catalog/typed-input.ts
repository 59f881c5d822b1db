/** A kernel's operands as text. */
import { isPolynomial, type PolynomialField } from './curves';
import { pointsOf } from './domain';
import type { Kernel, Operand, Values } from './kernel';
import { formatNumber, NUMBER_NOTATIONS, type NumberNotation, parseNumber, parsePoint } from './notation';
import {
  formatCoefficients,
  formatTerms,
  looksLikeList,
  looksLikeTerms,
  parseCoefficients,
  parseTerms,
} from './polynomial-notation';

export const NOTATIONS = {
  polynomial: 'Polynomial',
  coefficients: 'Coefficients, constant first',
  ...NUMBER_NOTATIONS,
} as const;
export type Notation = keyof typeof NOTATIONS;

export const isForNumbers = (notation: Notation): notation is NumberNotation => notation in NUMBER_NOTATIONS;

export const notationsOf = ({ family }: Kernel): Notation[] =>
  (Object.keys(NOTATIONS) as Notation[]).filter((notation) => isPolynomial(family) || isForNumbers(notation));

/** Links leave this one out, so it never changes. A point would take too many lines as polynomials. */
export const usualNotationOf = (kernel: Kernel): Notation =>
  isPolynomial(kernel.family) && pointsOf(kernel).length === 0 ? 'polynomial' : 'hex';

/** Undefined unless the operand is a polynomial. A scalar is a number in any field. */
export const polynomialFieldOf = ({ family }: Kernel, operand?: Operand): PolynomialField | undefined =>
  isPolynomial(family) && operand?.role !== 'scalar' ? family : undefined;

/**
 * What the text for one input sets: that input, or each coordinate that the kernel takes if it is a whole point.
 * A polynomial or a list is known by its looks, in any notation.
 */
export function parseInput(kernel: Kernel, name: string, text: string, notation: Notation = 'hex'): Values {
  const field = polynomialFieldOf(
    kernel,
    kernel.inputs.find((input) => input.name === name),
  );
  if (field && looksLikeTerms(text)) return { [name]: parseTerms(field, text) };
  if (field && looksLikeList(text)) return { [name]: parseCoefficients(field, text) };

  const asNumber = isForNumbers(notation) ? notation : 'hex';
  const names = pointsOf(kernel).find((pair) => pair.includes(name));
  const mayBePoint = isForNumbers(notation) || /^\s*(0x)?0[04]/i.test(text);
  const point = names && mayBePoint && parsePoint(text, kernel.family.bytes, asNumber);
  if (point) return { [names[0]]: point.x, ...(names[1] in kernel.example && { [names[1]]: point.y }) };
  if (!field || isForNumbers(notation)) return { [name]: parseNumber(text, asNumber) };
  return { [name]: (notation === 'polynomial' ? parseTerms : parseCoefficients)(field, text) };
}

/** Without an operand, the value is an element of the kernel's field. */
export function formatOperand(kernel: Kernel, value: bigint, notation: Notation, operand?: Operand): string {
  const size = operand?.size ?? kernel.family.bytes;
  const field = polynomialFieldOf(kernel, operand);
  if (isForNumbers(notation)) return formatNumber(value, size, notation);
  if (!field) return formatNumber(value, size);
  return (notation === 'polynomial' ? formatTerms : formatCoefficients)(field, value);
}
