/** The values of expressions. As in an object file, a value is a number, or an address plus a number. */
import { SourceError } from './problems';

/** What an address is counted from: a section, or a symbol that the unit uses but does not define. */
export interface Base {
  name: string;
  isExternal?: boolean;
}

export interface Address {
  base: Base;
  offset: bigint;
  /** The symbol by which the address was reached. If that is weak, the linker may take another unit's instead. */
  symbol?: string;
}

/** A value that waits for a symbol that is defined further on. */
export interface Pending {
  waitsFor?: string;
  retry(depth: number): ExpressionValue;
}

export type ExpressionValue = bigint | Address | Pending;

const DEEPEST = 1000;

export const isAddress = (value: ExpressionValue): value is Address =>
  typeof value === 'object' && 'base' in value;
export const isPending = (value: ExpressionValue): value is Pending =>
  typeof value === 'object' && 'retry' in value;

export function checkNesting(depth: number): void {
  if (depth > DEEPEST)
    throw new SourceError('a symbol here is defined by itself, or through too many others');
}

/** Resolves a value as far as the symbols known so far allow. */
export function resolve(value: ExpressionValue, depth = 0): ExpressionValue {
  checkNesting(depth);
  return isPending(value) ? value.retry(depth + 1) : value;
}

function refusal(operator: string, operands: ExpressionValue[]): SourceError {
  const external = operands.filter(isAddress).find(({ base }) => base.isExternal);
  if (external)
    return new SourceError(
      `${external.base.name} is not defined in this file, so only a constant can be added to it`,
    );
  const hint =
    operator === '-'
      ? '; subtract labels of one section, or write lo8(-(label))'
      : /[>/]/.test(operator)
        ? '; for its word address write pm_lo8(label) or pm(label)'
        : '';
  return new SourceError(
    `the linker can only add a constant to an address, so "${operator}" cannot take this one${hint}`,
  );
}

/**
 * Arithmetic is on 64 bits, and wraps. A constant can be added to an address or subtracted from it, and two addresses
 * in one section can be subtracted or compared.
 */
export function applyOperator(
  operator: string,
  compute: (a: bigint, b: bigint) => bigint,
  a: ExpressionValue,
  b: ExpressionValue,
): ExpressionValue {
  if (typeof a === 'bigint' && typeof b === 'bigint') return BigInt.asIntN(64, compute(a, b));
  if (isPending(a) || isPending(b))
    return {
      waitsFor: [a, b].find(isPending)?.waitsFor,
      retry: (depth) => applyOperator(operator, compute, resolve(a, depth), resolve(b, depth)),
    };
  if (isAddress(a) && isAddress(b)) {
    if (a.base === b.base && /^(-|[=!]=|<>|[<>]=?)$/.test(operator)) return compute(a.offset, b.offset);
  } else if (isAddress(a) && (operator === '+' || operator === '-'))
    return { ...a, offset: compute(a.offset, b as bigint) };
  else if (isAddress(b) && operator === '+') return { ...b, offset: compute(a as bigint, b.offset) };
  throw refusal(operator, [a, b]);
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
