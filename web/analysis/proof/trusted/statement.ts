/** What is proved of a kernel: its inputs as variables, and the claims about the bytes that it leaves. */
import { isField } from '../../../catalog/model/curves';
import { isPlain } from '../../../catalog/model/encoding';
import type { Kernel } from '../../../catalog/model/kernel';
import type { Operand } from '../../../catalog/model/operand';
import type { Term } from '../../../catalog/operations/operation';
import { divide, mod } from '../../../lib/bigint';
import { range } from '../../../lib/collections';
import { byteAddressesOf, callingConventionOf, type OperandLayout } from '../../../run/call';
import { C } from './arithmetic';
import type { Claim } from './checker';
import {
  combine,
  constant,
  minus,
  multiply,
  type Polynomial,
  polynomialOf,
  type Variable,
} from './polynomial';
import type { State } from './state';
import type { System } from './system';
import { lift } from './table';

export interface Statement {
  kernel: Kernel;
  /** The result, as a sum of terms over the inputs' values. */
  terms: readonly Term[];
  /** The bounds on the stored field elements that go in and come out. Without one, an element may fill its bytes. */
  inputsBelow?: bigint;
  resultBelow?: bigint;
}

export interface Input {
  operand: Operand;
  /** The stored number is below this. */
  limit: bigint;
  /** The least significant comes first. */
  bytes: readonly Variable[];
}

const capacityOf = ({ size }: Operand): bigint => 1n << BigInt(8 * size);

export function limitOf({ family }: Kernel, operand: Operand, elementsBelow?: bigint): bigint {
  const limits = [
    operand.below,
    operand.isBit ? 2n : undefined,
    operand.role === 'element' ? elementsBelow : undefined,
    operand.reduced && isField(family) ? family.p : undefined,
  ];
  return limits.reduce<bigint>(
    (least, one) => (one !== undefined && one < least ? one : least),
    capacityOf(operand),
  );
}

/** An input below a limit is one variable of that range, and its bytes are that variable's digits. */
export function declareInputs({ kernel, inputsBelow }: Statement, system: System): Input[] {
  return kernel.inputs.map((operand) => {
    const limit = limitOf(kernel, operand, inputsBelow);
    const shape = range(operand.size).map((i) => {
      const weight = 1n << BigInt(8 * i);
      const most = (limit - 1n) / weight;
      return { weight, lo: 0n, hi: most < 255n ? most : 255n };
    });
    const isPowerOfTwo = (limit & (limit - 1n)) === 0n;
    const bytes = isPowerOfTwo
      ? shape.map(({ hi }) => system.free(0, hi))
      : system.define('input', polynomialOf(system.free(0, limit - 1n)), shape).digits;
    return { operand, limit, bytes };
  });
}

const numberOf = (bytes: readonly Polynomial[]): Polynomial =>
  combine(...bytes.map((byte, i): [bigint, Polynomial] => [1n << BigInt(8 * i), byte]));

const shiftOf = (operand: Operand): bigint => BigInt(isPlain(operand) ? 0 : operand.shift);

/** What must hold of the state in which the call returns. */
export function claimsOf(
  { kernel, terms, resultBelow }: Statement,
  inputs: readonly Input[],
  { pointers }: OperandLayout,
  state: State,
): Claim[] {
  const { family, outputs } = kernel;
  const byteAt = (address: number): Polynomial => lift(state.alu.unsigned(state.read(address)).value);
  const stored = outputs.map((output) =>
    output.passing === 'carry-flag'
      ? lift(state.flags[C]())
      : numberOf(byteAddressesOf(output, pointers).map(byteAt)),
  );

  // An integer result and its carry are the low bits of the exact one. All of its bits fit if it is a product.
  const r = outputs.findIndex(({ isBit }) => !isBit);
  const carry = stored.find((_, i) => i !== r);
  const capacity = capacityOf(outputs[r]);
  const modulus = isField(family) ? family.p : carry ? 2n * capacity : capacity;
  const result = carry ? combine([1, stored[r]], [capacity, carry]) : stored[r];
  const expected = terms.map(([coefficient, ...names]): [bigint, Polynomial] => {
    const factors = names.map((name) => inputs.find(({ operand }) => operand.name === name) as Input);
    const product = factors
      .map(({ bytes }) => numberOf(bytes.map(polynomialOf)))
      .reduce(multiply, constant(1));
    const shift = factors.reduce((sum, { operand }) => sum - shiftOf(operand), shiftOf(outputs[r]));
    const weight =
      shift < 0n ? divide(coefficient, 1n << -shift, modulus) : mod(coefficient << shift, modulus);
    return [2n * weight > modulus ? weight - modulus : weight, product];
  });

  const claims: Claim[] = [{ polynomial: minus(result, combine(...expected)), modulus }];
  outputs.forEach((output, i) => {
    const limit = limitOf(kernel, output, resultBelow);
    const fitsAnyway = limit === capacityOf(output) || output.passing === 'carry-flag';
    if (!fitsAnyway) claims.push({ polynomial: stored[i], most: limit - 1n });
  });
  if (kernel.returnsStatus) {
    const success = BigInt(kernel.success ?? 0);
    claims.push({
      polynomial: byteAt(callingConventionOf(kernel).returnRegister),
      least: success,
      most: success,
    });
  }
  return claims;
}
