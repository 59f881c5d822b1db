import { expect } from 'vitest';
import { pointWithX } from '../../web/catalog/model/roots';
import { specialCases } from '../../web/lab/verdict/inputs/required';
import { fromLittleEndian } from '../../web/lib/bigint';
import { runAgain } from './runs';

/** The status of avr-src/ec/status.h for a signature in which r or s is 0. */
const SIGNATURE_HAS_ZERO = 7;

const numberAt = (data, address, size) => fromLittleEndian(data.subarray(address, address + size));

const specialInputs = ({ kernel, reference }, start) =>
  specialCases(kernel, reference).find(({ name }) => name.startsWith(start)).inputs;

/** The first call that the kernel itself makes of a function. */
const callOf = ({ recording, program }, name) =>
  recording.calls.find(
    ({ target, parent }) => parent === 0 && name.test(program.functionAt(target)?.name ?? ''),
  );

/** The numbers to which some arguments point, when a function is called or when it has returned. */
function argumentsOf(run, name, indices, when = 'start') {
  const call = callOf(run, name);
  const { data } = run.timeline.stateAt(call[when]);
  return indices.map((i) => numberAt(data, call.pointers[i], run.kernel.family.bytes));
}

const INVERSION = /_(order_inv_fast|euclid)$/;
const DOUBLE_MULTIPLE = { p256: [/_wnaf_fast$/, [0, 1]], p192: [/_jsf$/, [1, 2]] };

/** An x that is 0 modulo n is 0 or n, which leaves at most two points and their negatives. */
function confirmFewPoints({ kernel: { family } }) {
  expect(2n * family.n).toBeGreaterThan(family.p);
  const points = [0n, family.n].flatMap((x) => pointWithX(family, x) ?? []);
  expect(points.map(({ x }) => x)).not.toContain(family.generator.x);
}

/**
 * The checks whose removal no test can notice. Each has its reason, and `confirm` checks the facts that the reason
 * rests on, in the mutant. The two that need a discrete logarithm are not harmless in principle, only out of reach.
 */
const HARMLESS = [
  {
    mutants: /sign.* k > 0/,
    reason: 'the inverse of 0 comes out as 0, so k = 0 gives s = 0 for any key and hash, and that is refused',
    async confirm(run) {
      const signed = await runAgain(run, { ...run.request.inputs, k: 0n });
      expect(argumentsOf(signed, INVERSION, [0], 'end')).toEqual([0n]);
      expect(signed.recording.final.data[24]).toBe(SIGNATURE_HAS_ZERO);
    },
  },
  {
    mutants: /sign.* r ≠ 0/,
    reason: 'a nonce with r = 0 is the discrete logarithm of a point whose x is 0 or n',
    confirm: confirmFewPoints,
  },
  {
    mutants: /verify.* r > 0/,
    reason:
      'with r = 0 the sum is (e/s)·G, so e/s would be the discrete logarithm of a point whose x is 0 or n',
    async confirm(run) {
      const verified = await runAgain(run, { r: 0n });
      expect(argumentsOf(verified, ...DOUBLE_MULTIPLE[run.kernel.family.id])[1]).toBe(0n);
      confirmFewPoints(run);
    },
  },
  {
    mutants: /verify.* s > 0/,
    reason: 'the inverse of 0 comes out as 0, so both scalars are 0, and the sum at infinity is rejected',
    async confirm(run) {
      const verified = await runAgain(run, { s: 0n });
      expect(argumentsOf(verified, INVERSION, [0], 'end')).toEqual([0n]);
      expect(argumentsOf(verified, ...DOUBLE_MULTIPLE[run.kernel.family.id])).toEqual([0n, 0n]);
      expect(verified.outputs.values.valid).toBe(0n);
    },
  },
  {
    mutants: /p192.verify.* r < n/,
    reason: 'r is compared with an x that has been reduced modulo n, so a larger r never matches',
    async confirm(run) {
      const { n } = run.kernel.family;
      const inputs = specialInputs(run, 'r + n in place of a valid r');
      const verified = await runAgain(run, inputs);
      const last = verified.recording.calls.findLast(({ parent }) => parent === 0);
      const { data } = verified.timeline.stateAt(last.start);
      expect([0, 1].map((i) => numberAt(data, last.pointers[i], 24))).toEqual([inputs.r - n, inputs.r]);
      expect(verified.outputs.values.valid).toBe(0n);
    },
  },
  {
    mutants: /p256.verify.* the sum is finite/,
    reason: 'a sum at infinity is left with Z = 0 and X ≠ 0, so that X = x·Z² holds for no x',
    async confirm(run) {
      const { p, bytes } = run.kernel.family;
      const inputs = specialInputs(run, 'a sum of two opposite multiples');
      const { recording, program } = await runAgain(run, inputs);
      const sum = program.parts.objects.find(({ name }) => name.includes('walk_sum')).address;
      const [x, z] = [0, 2].map((i) => numberAt(recording.final.data, sum + i * bytes, bytes) % p);
      expect([x === 0n, z === 0n]).toEqual([false, true]);
    },
  },
];

export const harmlessnessOf = ({ id, check }) =>
  HARMLESS.find(({ mutants }) => mutants.test(`${id} ${check}`));
