/** Values typed for several kernels at once. */
import { RunError } from '../../catalog/model/errors';
import type { Kernel } from '../../catalog/model/kernel';
import type { Values } from '../../catalog/model/operand';
import { NotationError } from '../../catalog/notation/numbers';
import { attempt, readInput } from '../../catalog/reader/read-input';
import type { Reading } from '../../catalog/reader/reading';
import { withTyped } from './inputs';

const badRequest = (message: string): RunError => new RunError('bad-request', message);

export const inputNamesOf = (kernels: readonly Kernel[]): string[] => [
  ...new Set(kernels.flatMap(({ inputs }) => inputs.map(({ name }) => name))),
];

/** Whether the kernel's operands have room for the values, whatever their range. */
const fits = ({ inputs }: Kernel, { values }: Reading): boolean =>
  inputs.every(({ name, size }) => (values[name] ?? 0n) >> BigInt(8 * size) === 0n);

/**
 * Reads one text for all the kernels that have this input. A plain number or polynomial is read by the first kernel
 * that has room for it. Any other text must mean the same to every kernel that can read it, which `p - 1` may not.
 */
export function readTyped(kernels: readonly Kernel[], name: string, text: string): Reading {
  const takers = kernels.filter(({ example }) => Object.hasOwn(example, name));
  if (takers.length === 0)
    throw badRequest(`no kernel here has an input "${name}"; they take ${inputNamesOf(kernels).join(', ')}`);
  const outcomes = takers.map((kernel) => attempt(() => readInput(kernel, name, text)));
  const readings = outcomes.filter(
    (outcome, i): outcome is Reading => !(outcome instanceof NotationError) && fits(takers[i], outcome),
  );
  if (readings.length === 0) {
    const [first] = outcomes;
    if (first instanceof NotationError) throw badRequest(`${name} ${first.message}`);
    return first;
  }
  const plain = readings.find(({ how }) => how === undefined);
  if (plain) return plain;
  const sizeOf = ({ values }: Reading): number => Object.keys(values).length;
  const [fullest] = readings.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  const agrees = ({ values }: Reading): boolean =>
    Object.entries(values).every(([key, value]) => fullest.values[key] === value);
  if (readings.every(agrees)) return fullest;
  throw badRequest(
    `${name} is ambiguous, since these kernels differ in their field or curve; give it in hex`,
  );
}

/** Throws if a text cannot be read, or if none of the kernels can take its value. */
export function parseTyped(
  kernels: readonly Kernel[],
  texts: readonly [name: string, text: string][],
): Values {
  const typed: Values = {};
  const entries = texts.flatMap(([name, text]) => Object.entries(readTyped(kernels, name, text).values));
  for (const [name, value] of entries) {
    if (name in typed) throw badRequest(`${name} is given twice`);
    typed[name] = value;
  }
  for (const name of Object.keys(typed)) {
    const outcomes = kernels
      .filter(({ example }) => name in example)
      .map((kernel) => withTyped(kernel, {}, typed));
    if (!outcomes.some(({ inputs }) => name in inputs))
      throw new RunError('refused', `no kernel here can take this ${name}: ${outcomes[0].refusals[name]}`);
  }
  return typed;
}
