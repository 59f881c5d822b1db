/** Which of a kernel's inputs a key, a point or a signature fills. */
import { bytesToNumberBE } from '@noble/curves/utils.js';
import { bitLength } from '../../lib/bigint';
import { type Curve, curveOf, isCurve, type Point } from '../model/curves';
import { pointsOf } from '../model/domain';
import type { Values } from '../model/operand';
import { operationOf } from '../model/specification';
import { NotationError } from '../notation/numbers';
import { checkCurve } from './curve-names';
import { decodePoint } from './points';
import type { Contents, Reading, Target } from './reading';

/** The names of the point that the input is a coordinate of, if it is one. */
export const pointNamesOf = ({ kernel, name }: Target): [x: string, y: string] | undefined =>
  pointsOf(kernel).find((pair) => pair.includes(name));

export const isSignaturePart = ({ kernel, name }: Target): boolean =>
  Boolean(operationOf(kernel).checksSignature) && (name === 'r' || name === 's');

/** The k of a signature is its nonce, and no key. */
const privateKeyNamesOf = ({ kernel }: Target): string[] =>
  operationOf(kernel).hasNonce
    ? ['d']
    : kernel.inputs.filter(({ role }) => role === 'scalar').map(({ name }) => name);

/** A reading that a form shows as its values. It names them, unless it sets only the target. */
export function compound({ name }: Target, values: Values, how: string): Reading {
  const names = Object.keys(values).join(' and ');
  return { values, how: names === name ? how : `${how}, which sets ${names}`, isCompound: true };
}

/** For a target that is a coordinate. An x-only kernel takes no y. */
export function assignPoint(target: Target, { x, y }: Point, how: string): Reading {
  const [xName, yName] = pointNamesOf(target) as [string, string];
  return compound(target, { [xName]: x, ...(yName in target.kernel.example && { [yName]: y }) }, how);
}

function privateKeyValue({ n, title }: Curve, key: Uint8Array): bigint {
  // Some tools drop leading zero bytes, and some add one.
  const excess = key.length - Math.ceil(bitLength(n) / 8);
  if (excess < -2 || excess > 1)
    throw new NotationError(
      `is a private key of ${8 * key.length} bits, and one for ${title} has ${bitLength(n)}`,
    );
  return bytesToNumberBE(key);
}

function assignSignature(target: Target, { r, s }: { r: bigint; s: bigint }, format: string): Reading {
  const curve = curveOf(target.kernel);
  const bytes = Math.ceil(bitLength(r | s) / 8);
  if (bytes > curve.bytes)
    throw new NotationError(
      `is a signature for a longer curve than ${curve.title}: its r and s take ${8 * bytes} bits`,
    );
  return compound(target, { r, s }, `a signature in ${format}`);
}

function misplaced(target: Target, { privateKey, publicKey, signature }: Contents): NotationError {
  const { kernel } = target;
  if (!privateKey && !publicKey && !signature) return new NotationError('holds no key');
  if (privateKey && pointNamesOf(target))
    return new NotationError('is a private key without its public key; "openssl pkey -pubout" gives that');
  const homes = [
    privateKey && privateKeyNamesOf(target).at(0),
    publicKey && pointsOf(kernel).at(0)?.[0],
    signature && operationOf(kernel).checksSignature && 'r',
  ].filter(Boolean);
  const what = signature ? 'a signature' : privateKey ? 'a private key' : 'a public key';
  return new NotationError(
    `is ${what}, which ${homes.length > 0 ? `belongs in ${homes.join(' or ')}` : 'this kernel does not take'}`,
  );
}

/** A key pair gives its private key to a scalar, and its public key to a point. */
export function assignContents(target: Target, contents: Contents): Reading {
  const { format, privateKey, publicKey, signature } = contents;
  if (!isCurve(target.kernel.family))
    throw new NotationError(`is a ${signature ? 'signature' : 'key'}, and this kernel has no curve`);
  const curve = curveOf(target.kernel);
  if (contents.curve !== undefined) checkCurve(curve, contents.curve);
  if (signature && isSignaturePart(target)) return assignSignature(target, signature, format);
  if (publicKey && pointNamesOf(target))
    return assignPoint(target, decodePoint(curve, publicKey), `the public key in ${format}`);
  if (privateKey && privateKeyNamesOf(target).includes(target.name))
    return compound(
      target,
      { [target.name]: privateKeyValue(curve, privateKey) },
      `the private key in ${format}`,
    );
  throw misplaced(target, contents);
}
