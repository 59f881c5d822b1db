/** Which inputs a kernel accepts. The caller checks these, uncounted, as in the papers. */
import { isOnCurve } from './curves';
import type { Kernel, Operand, Values } from './kernel';

export interface Refusal {
  /** The input that is at fault. */
  input: string;
  message: string;
}

/** The pairs of inputs that are points: x with y, x2 with y2. */
export function pointsOf({ inputs }: Kernel): [x: string, y: string][] {
  const xs = inputs.filter(({ role, name }) => role === 'coordinate' && name.startsWith('x'));
  return xs.map(({ name }) => [name, name.replace('x', 'y')]);
}

/** Why the kernel cannot take these inputs, if it cannot. */
export function refusalOf(kernel: Kernel, inputs: Values, raw: boolean): Refusal | undefined {
  const { curve, operation } = kernel;
  for (const operand of kernel.inputs) {
    const message = rangeProblem(kernel, operand, inputs[operand.name], raw);
    if (message) return { input: operand.name, message };
  }
  for (const [x, y] of pointsOf(kernel)) {
    if (!isOnCurve(curve, { x: inputs[x], y: inputs[y] })) {
      return { input: y, message: `(${x}, ${y}) is not a point on ${curve.title}` };
    }
  }
  if (operation === 'inv' && inputs.a % curve.p === 0n) {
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
  { curve }: Kernel,
  { name, role, size }: Operand,
  value: bigint,
  raw: boolean,
): string | undefined {
  if (role === 'scalar')
    return value >= 1n && value < curve.n ? undefined : `${name} must be between 1 and n-1`;
  if (value >> BigInt(8 * size)) return `${name} does not fit in ${size} bytes`;
  if (value < curve.p || (raw && role === 'element')) return undefined;
  return `${name} must be below p${role === 'element' ? ', unless it is given raw, as stored bytes' : ''}`;
}
