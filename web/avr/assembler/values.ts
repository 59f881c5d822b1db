/** The values of expressions, before and after the sections have their addresses. */
import { SourceError } from './problems';

/** An offset into a section. */
export interface Address {
  section: { address?: number };
  offset: bigint;
}

/** A value that waits for a symbol that is defined further on, or for the address of a section. */
export interface Pending {
  waitsFor?: string;
  retry(depth: number): ExpressionValue;
}

export type ExpressionValue = bigint | Address | Pending;

const DEEPEST = 1000;

export const isAddress = (value: ExpressionValue): value is Address =>
  typeof value === 'object' && 'section' in value;
export const isPending = (value: ExpressionValue): value is Pending =>
  typeof value === 'object' && 'retry' in value;

/** Resolves a value as far as the symbols and addresses known so far allow. */
export function resolve(value: ExpressionValue, depth = 0): ExpressionValue {
  if (depth > DEEPEST)
    throw new SourceError('a symbol here is defined by itself, or through too many others');
  if (isPending(value)) return value.retry(depth + 1);
  const start = isAddress(value) ? value.section.address : undefined;
  return isAddress(value) && start !== undefined ? BigInt(start) + value.offset : value;
}

/** Arithmetic is on 64 bits, and wraps. */
export function applyOperator(
  compute: (a: bigint, b: bigint) => bigint,
  a: ExpressionValue,
  b: ExpressionValue = 0n,
): ExpressionValue {
  if (typeof a === 'bigint' && typeof b === 'bigint') return BigInt.asIntN(64, compute(a, b));
  return {
    waitsFor: [a, b].find((one): one is Pending => isPending(one) && one.waitsFor !== undefined)?.waitsFor,
    retry: (depth) => applyOperator(compute, resolve(a, depth), resolve(b, depth)),
  };
}

/** A sum or a difference. The difference of two addresses in one section is known before linking. */
export function offsetBy(a: ExpressionValue, sign: 1n | -1n, b: ExpressionValue): ExpressionValue {
  if (typeof a === 'bigint' && typeof b === 'bigint') return BigInt.asIntN(64, a + sign * b);
  if (isAddress(a) && typeof b === 'bigint') return { ...a, offset: a.offset + sign * b };
  if (isAddress(a) && isAddress(b) && sign < 0 && a.section === b.section) return a.offset - b.offset;
  return {
    ...(applyOperator((x) => x, a, b) as Pending),
    retry: (depth) => offsetBy(resolve(a, depth), sign, resolve(b, depth)),
  };
}

/** Requires a value now. A value that decides the layout, or names a register, cannot wait for linking. */
export function requireConstant(value: ExpressionValue, what: string): bigint {
  const now = resolve(value);
  if (typeof now === 'bigint') return now;
  const name = isPending(now) && now.waitsFor;
  throw new SourceError(
    `${what} must be a constant, ${name ? `and ${name} is not defined above` : 'not an address'}`,
  );
}
