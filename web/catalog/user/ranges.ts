/** Reads the ranges that a description states for stored field elements. */
import { isField, isPolynomial } from '../model/curves';
import type { Specification } from '../model/specification';
import type { Description } from './build';
import { DescriptionError } from './error';
import { parseModulus } from './modulus';

type Ranges = Pick<Specification, 'inputsBelow' | 'resultBelow' | 'mayOverlap'>;
type Signature = Pick<Specification, 'family' | 'inputs' | 'outputs'>;

export const takesRanges = ({ family, outputs }: Signature): boolean =>
  isField(family) && !isPolynomial(family) && outputs.some(({ role }) => role === 'element');

function parseBound(signature: Signature, text: string, what: string): bigint {
  const { family } = signature;
  if (!isField(family) || !takesRanges(signature))
    throw new DescriptionError('only arithmetic modulo a number takes ranges');
  const times = /^\s*(\d{0,9})\s*[*·]?\s*p\s*$/i.exec(text)?.[1];
  const bound = times === undefined ? parseModulus(text) : BigInt(times || 1) * family.p;
  if (bound === undefined)
    throw new DescriptionError(
      `the bound on ${what} must be p, a multiple such as 2p, or a number such as 2^256`,
    );
  if (bound < family.p) throw new DescriptionError(`the bound on ${what} must be at least p`);
  const limit = 1n << BigInt(8 * family.bytes);
  return bound < limit ? bound : limit;
}

export function rangesOf(
  signature: Signature,
  { inputsBelow, resultBelow, mayOverlap }: Description,
): Ranges {
  return {
    ...(inputsBelow && { inputsBelow: parseBound(signature, inputsBelow, 'the inputs') }),
    ...(resultBelow && { resultBelow: parseBound(signature, resultBelow, 'the result') }),
    mayOverlap,
  };
}
