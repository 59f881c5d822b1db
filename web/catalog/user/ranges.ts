/** Reads the ranges of inputs and results that a description states. */
import { type Field, isField, isPolynomial } from '../model/curves';
import { operationOf } from '../model/specification';
import type { Signature } from './arithmetic';
import type { Description } from './build';
import { DescriptionError } from './error';
import { parseCount, parseModulus } from './modulus';

export const takesRanges = ({ family, outputs }: Pick<Signature, 'family' | 'outputs'>): boolean =>
  isField(family) && !isPolynomial(family) && outputs.some(({ role }) => role === 'element');

/** A bound beyond what `size` bytes hold means that any bytes will do. */
function parseBound({ p }: Field, text: string, size: number, what: string): bigint {
  const [, times, power] = /^(.*?)[*·]?p(?:\^([12]))?$/i.exec(text.replace(/\s/g, '')) ?? [];
  const factor = times === undefined ? undefined : parseCount(times || '1');
  const bound = factor ? factor * p ** BigInt(power ?? 1) : parseModulus(text);
  if (bound === undefined)
    throw new DescriptionError(
      `the bound on ${what} must be p, a multiple such as 2p, or a number such as 2^256`,
    );
  if (bound < p) throw new DescriptionError(`the bound on ${what} must be at least p`);
  const limit = 1n << BigInt(8 * size);
  return bound < limit ? bound : limit;
}

function withCheckedKeys(signature: Signature): Signature {
  if (!signature.checksInputs)
    throw new DescriptionError('only a protocol can leave its checks to its caller');
  return {
    ...signature,
    checksInputs: false,
    equation: `${signature.equation}, for keys that its caller has checked`,
  };
}

export function withRanges(
  signature: Signature,
  { inputsBelow, resultBelow, mayOverlap, callerChecks }: Description,
): Signature {
  const stated = { ...(callerChecks ? withCheckedKeys(signature) : signature), mayOverlap };
  if (!inputsBelow && !resultBelow) return stated;
  if (!takesRanges(signature)) throw new DescriptionError('only arithmetic modulo a number takes ranges');
  const field = signature.family as Field;
  if (resultBelow) stated.resultBelow = parseBound(field, resultBelow, field.bytes, 'the result');
  if (!inputsBelow) return stated;
  const [a] = signature.inputs;
  const below = parseBound(field, inputsBelow, a.size, 'the inputs');
  return operationOf(signature).formula?.isDoubleLength
    ? { ...stated, inputs: [{ ...a, below }], example: { a: signature.example.a % below } }
    : { ...stated, inputsBelow: below };
}
