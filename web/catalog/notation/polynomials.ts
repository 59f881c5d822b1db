/** Polynomials as people type them: `3X^10 + X − 1`, or a list of coefficients with the constant one first. */
import { coefficientsOf, withCoefficients } from '../model/algebra';
import { isBinary, type PolynomialField } from '../model/curves';
import { checkLength, NotationError, normalizeOperators } from './numbers';

const NUMBER = '0x[0-9a-f]+|\\d+';
const TERM = new RegExp(`^(?:(${NUMBER})|(?:(${NUMBER})\\s*\\*?\\s*)?x(?:\\s*\\^\\s*(\\d+))?)$`, 'i');

/** Whether the text has an X outside the prefix 0x, or a power. */
export const looksLikeTerms = (text: string): boolean => /(?<!\b0)x|\^/i.test(text);
export const looksLikeList = (text: string): boolean => /[[,]/.test(text);

const quoted = (text: string): string => `"${text.length > 24 ? `${text.slice(0, 24)}…` : text}"`;

function coefficientOf({ p }: PolynomialField, digits: string, sign: string): bigint {
  const value = BigInt(digits);
  if (value >= p)
    throw new NotationError(`has the coefficient ${quoted(digits)}, which is not below p = ${p}`);
  return sign === '-' ? -value : value;
}

/** Parses a sum of terms. They may come in any order, and terms of the same degree are added. */
export function parseTerms(field: PolynomialField, text: string): bigint {
  checkLength(text);
  const { degree } = field.polynomials;
  const plain = normalizeOperators(text).trim();
  if (!plain) throw new NotationError('has no terms');
  const pieces = (/^[+-]/.test(plain) ? plain : `+${plain}`).split(/([+-])/).slice(1);

  const coefficients = Array<bigint>(degree).fill(0n);
  for (let i = 0; i < pieces.length; i += 2) {
    const [sign, term] = [pieces[i], pieces[i + 1].trim()];
    if (!term) throw new NotationError(`has a "${sign}" with no term after it`);
    const match = TERM.exec(term);
    if (!match) throw new NotationError(`has ${quoted(term)}, which is not a term such as X^2`);
    const [, constant, factor = '1', exponent = '1'] = match;
    const power = constant ? 0 : Number(exponent);
    if (power >= degree)
      throw new NotationError(`has ${quoted(term)}, but its degree must be below ${degree}`);
    coefficients[power] += coefficientOf(field, constant || factor, sign);
  }
  return withCoefficients(field, coefficients);
}

/** Parses coefficients separated by commas or spaces, with optional brackets. Missing ones at the end are 0. */
export function parseCoefficients(field: PolynomialField, text: string): bigint {
  checkLength(text);
  const { degree } = field.polynomials;
  const inner = text
    .trim()
    .replace(/^\[(.*)\]$|^\((.*)\)$/s, '$1$2')
    .replace(/,\s*$/, '')
    .trim();
  if (!inner) throw new NotationError('has no coefficients');
  const items = inner.split(/\s*,\s*|\s+/);
  const coefficients = items.map((item) => {
    const match = new RegExp(`^(-?)(${NUMBER})$`, 'i').exec(item.replace('−', '-'));
    if (match) return coefficientOf(field, match[2], match[1]);
    throw new NotationError(
      item ? `has ${quoted(item)}, which is not a coefficient` : 'has an empty coefficient',
    );
  });
  if (items.length > degree)
    throw new NotationError(`has ${items.length} coefficients, but may have at most ${degree}`);
  return withCoefficients(field, coefficients);
}

/** Formats a polynomial as terms, with the highest power first. */
export function formatTerms(field: PolynomialField, value: bigint): string {
  const terms = coefficientsOf(field, value).flatMap((coefficient, power) => {
    const x = ['', 'X'].at(power) ?? `X^${power}`;
    return coefficient === 0 ? [] : [coefficient === 1 && x ? x : `${coefficient}${x}`];
  });
  return terms.reverse().join(' + ') || '0';
}

export const formatCoefficients = (field: PolynomialField, value: bigint): string =>
  `[${coefficientsOf(field, value).join(isBinary(field) ? ',' : ', ')}]`;
