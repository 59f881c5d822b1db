import { algebraOf } from '../catalog/model/algebra';
import { fromLittleEndian } from '../lib/bigint';
import { curveOf, fieldOf } from '../catalog/model/curves';
import { pointsOf, refusalOf } from '../catalog/model/domain';
import type { Kernel, Values } from '../catalog/model/kernel';
import type { Reference } from '../catalog/reference/reference';

export const MAX_SEED = 2 ** 32 - 1;

/** Bytes from Tommy Ettinger's Mulberry32. Repeatable, and no good for keys. */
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

/** Valid inputs, the same for the same seed. A signature among them is a true one. */
export function randomInputs(kernel: Kernel, seed: number, reference: Reference): Values {
  const bytes = seededBytes(seed);
  const between1And = (limit: bigint): bigint =>
    1n + (fromLittleEndian(bytes(kernel.family.bytes + 8)) % (limit - 1n));

  const element = (): bigint => {
    const algebra = algebraOf(fieldOf(kernel));
    return algebra.element(between1And(algebra.size));
  };

  const inputs: Values = {};
  for (const { name, role, size } of kernel.inputs) {
    if (role === 'integer') inputs[name] = fromLittleEndian(bytes(size));
    else if (role === 'scalar' || role === 'blind') inputs[name] = between1And(curveOf(kernel).n);
    else if (role !== 'coordinate') inputs[name] = element();
  }
  while (kernel.operation === 'inv' && refusalOf(kernel, inputs, false)) inputs.a = element();
  for (const [x, y] of pointsOf(kernel)) {
    const curve = curveOf(kernel);
    const d = between1And(curve.n);
    const point = reference.multiplyPoint(curve, d, curve.generator) ?? curve.generator;
    inputs[x] = point.x;
    if (y in kernel.example) inputs[y] = point.y;
    if (kernel.operation === 'verify')
      Object.assign(inputs, reference.sign(curve, d, inputs.e, between1And(curve.n)).values);
  }
  return inputs;
}
