/** Which inputs a kernel accepts. The caller checks these, uncounted, unless the kernel does so itself. */
import { curveOf, type Family, isOnCurve } from './curves';
import type { Kernel, Operand, Values } from './kernel';

export interface Refusal {
  /** The input that is at fault. */
  input: string;
  message: string;
}

const outOfRange = (input: string): Refusal => ({ input, message: `${input} must be between 1 and n-1` });
const notBelowP = (input: string, hint = ''): Refusal => ({
  input,
  message: `${input} must be below p${hint}`,
});

const offCurve = ({ title }: Family, x: string, y: string): Refusal => ({
  input: y,
  message: `(${x}, ${y}) is not a point on ${title}`,
});

/** What the statuses of avr-src/ec/status.h mean, from 1 up. */
const CHIP_REFUSALS: ((family: Family) => Refusal)[] = [
  () => outOfRange('k'),
  () => outOfRange('d'),
  () => notBelowP('x'),
  () => notBelowP('y'),
  (family) => offCurve(family, 'x', 'y'),
  () => ({ input: 'l', message: 'k·G + l·Q is the point at infinity, which has no coordinates' }),
  () => ({ input: 'k', message: 'this k makes r or s 0; take another' }),
];

export function refusalOfStatus({ family }: Kernel, status: number): Refusal | undefined {
  if (status === 0) return undefined;
  return CHIP_REFUSALS.at(status - 1)?.(family) ?? { input: '', message: `the kernel returned ${status}` };
}

/** The pairs of inputs that are points: x with y, x2 with y2. */
export function pointsOf({ inputs }: Kernel): [x: string, y: string][] {
  const xs = inputs.filter(({ role, name }) => role === 'coordinate' && name.startsWith('x'));
  return xs.map(({ name }) => [name, name.replace('x', 'y')]);
}

/** Why the kernel cannot be called with these inputs, if it cannot. */
export function refusalOf(kernel: Kernel, inputs: Values, raw: boolean): Refusal | undefined {
  const { operation } = kernel;
  for (const operand of kernel.inputs) {
    const refusal = rangeProblem(kernel, operand, inputs[operand.name], raw);
    if (refusal) return refusal;
  }
  for (const [x, y] of kernel.checksInputs ? [] : pointsOf(kernel)) {
    if (!isOnCurve(curveOf(kernel), { x: inputs[x], y: inputs[y] })) return offCurve(kernel.family, x, y);
  }
  if (operation === 'inv' && inputs.a % curveOf(kernel).p === 0n) {
    return { input: 'a', message: 'a is 0 mod p, which has no inverse' };
  }
  if (operation === 'point-add' && inputs.x === inputs.x2) {
    return {
      input: 'x2',
      message: 'x2 must differ from x: this formula cannot add a point to itself or its negative',
    };
  }
  return undefined;
}

function rangeProblem(
  kernel: Kernel,
  { name, role, size }: Operand,
  value: bigint,
  raw: boolean,
): Refusal | undefined {
  const isLeftToChip = kernel.checksInputs && role !== 'blind';
  if (!isLeftToChip && (role === 'scalar' || role === 'blind'))
    return value >= 1n && value < curveOf(kernel).n ? undefined : outOfRange(name);
  if (value >> BigInt(8 * size)) return { input: name, message: `${name} does not fit in ${size} bytes` };
  if (isLeftToChip || role === 'integer' || (raw && role === 'element')) return undefined;
  if (role === 'z' && value === 0n)
    return { input: name, message: `${name} must not be 0, which is the point at infinity` };
  if (value < curveOf(kernel).p) return undefined;
  return notBelowP(name, role === 'element' ? ', unless it is given raw, as stored bytes' : '');
}
