import { algebraOf } from '../catalog/model/algebra';
import { curveOf, fieldOf } from '../catalog/model/curves';
import { pointsOf } from '../catalog/model/domain';
import type { Values } from '../catalog/model/operand';
import { operationOf, type Specification } from '../catalog/model/specification';
import type { Reference } from '../catalog/reference/reference';
import { fromLittleEndian } from '../lib/bigint';

export const MAX_SEED = 2 ** 32 - 1;

/** Bytes from Tommy Ettinger's Mulberry32. They are repeatable, and must never be used for real keys. */
export function seededBytes(seed: number): (count: number) => Uint8Array {
  let state = seed;
  const next = (): number => {
    state = (state + 0x6d2b79f5) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), state | 1);
    const again = mixed ^ (mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61));
    return again ^ (again >>> 14);
  };
  return (count) => {
    const bytes = new Uint8Array(count);
    for (let i = 0; i < count; i++) bytes[i] = next();
    return bytes;
  };
}

/** Valid inputs, which are the same for the same seed. A signature among them verifies. */
export function randomInputs(kernel: Specification, seed: number, reference: Reference): Values {
  const bytes = seededBytes(seed);
  const between1And = (limit: bigint): bigint =>
    1n + (fromLittleEndian(bytes(kernel.family.bytes + 8)) % (limit - 1n));

  const element = (): bigint => {
    const algebra = algebraOf(fieldOf(kernel));
    return algebra.element(between1And(algebra.size));
  };
  const scalar = (): bigint => between1And(curveOf(kernel).n);

  const inputs: Values = {};
  for (const { name, role, size, below, mayBeZero } of kernel.inputs) {
    if (role === 'integer' || mayBeZero)
      inputs[name] = fromLittleEndian(bytes(size)) % (below ?? 1n << BigInt(8 * size));
    else if (role === 'scalar' || role === 'blind') inputs[name] = below ? between1And(below) : scalar();
    else if (role !== 'coordinate') inputs[name] = element();
  }
  let privateKey: bigint | undefined;
  for (const [x, y] of pointsOf(kernel)) {
    const curve = curveOf(kernel);
    privateKey = scalar();
    const point = reference.multiplyPoint(curve, privateKey, curve.generator) ?? curve.generator;
    inputs[x] = point.x;
    if (y in kernel.example) inputs[y] = point.y;
  }
  const { completeRandom } = operationOf(kernel);
  return completeRandom?.(kernel.family, inputs, { element, scalar, privateKey }, reference) ?? inputs;
}
