import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { fromLittleEndian } from '../../../web/lib/bigint';
import { isField } from '../../../web/catalog/model/curves';

export const SEED = 256;

/** Runs of 00, 01 and FF among random bytes. Uniform operands do not find dropped carries. */
export function carryHeavy(size) {
  const run = fc.tuple(
    fc.oneof(fc.constantFrom(0, 1, 255, 255), fc.constantFrom(0, 255), fc.nat(255)),
    fc.constantFrom(1, 2, 4, 8),
  );
  return fc
    .array(run, { minLength: size, maxLength: size })
    .map((runs) =>
      fromLittleEndian(runs.flatMap(([byte, length]) => Array(length).fill(byte)).slice(0, size)),
    );
}

const toValues = (object) =>
  Object.fromEntries(Object.entries(object).map(([name, hex]) => [name, BigInt(`0x${hex}`)]));

const onXAlone = (values) =>
  typeof values === 'object' ? { ...(values.k && { k: values.k }), x: values.x } : values;

/** Inputs that reach rare carries and exceptional scalars. */
export function directedCases({ family, operation, example, params }) {
  if (!isField(family) || params) return [];
  return readFileSync(new URL(`../../fixtures/directed/${family.id}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .map((one) =>
      one.op === 'smul' && operation === 'xmul'
        ? { ...one, op: 'xmul', in: onXAlone(one.in), out: onXAlone(one.out) }
        : one,
    )
    .filter(({ op }) => op === operation)
    .map((vector) => ({
      name: vector.why ?? 'typical',
      inputs: { ...example, ...toValues(vector.in) },
      raw: vector.raw ?? false,
      outputs: typeof vector.out === 'object' ? toValues(vector.out) : undefined,
      isRefused: vector.out === 'refused',
    }));
}
