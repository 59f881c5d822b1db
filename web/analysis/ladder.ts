/** A ladder's run, key bit by key bit. The bits are read from which register each step was given. */
import { curveOf, type Point } from '../catalog/curves';
import type { LadderShape } from '../catalog/kernel';
import type { AnyPoint, LadderState } from '../run/reference';
import type { Run } from '../run/run';
import { childrenOf, contains, rootOf } from './calls';
import { remember } from './remember';
import { elementsAt, roleOf, samePoint, type Step } from './step';

/** Its index is the bit's place in the padded scalar. */
export interface LadderStep extends Step {
  bit: number;
  /** After this step R0 = multiple·P. */
  multiple: bigint;
}

/** From the top bit down. The first step is the set-up, whose doubling stands for a leading 1. */
export const ladderOf = remember((run: Run): LadderStep[] => {
  const shape = run.kernel.ladder;
  if (!shape) return [];
  const calls = childrenOf(run, rootOf(run));
  const opening = calls.filter((call) => roleOf(run, call) === 'opens');
  const closing = calls.filter((call) => roleOf(run, call) === 'closes');
  const r0 = run.program.addressOf(shape.registers);
  const bits = [1, ...opening.map(({ pointers }) => (pointers[0] === r0 ? 0 : 1))];
  const starts = [0, ...opening.map(({ start }) => start)];
  const settled = [starts[1], ...closing.map(({ end }) => end)];

  let multiple = 0n;
  return bits.map((bit, n) => {
    multiple = 2n * multiple + BigInt(bit);
    const span = { start: starts[n], end: starts[n + 1] ?? settled[n] };
    const own = calls.filter((call) => contains(span, call.start));
    const index = bits.length - 1 - n;
    return {
      ...span,
      index,
      label: `bit ${index}`,
      digits: [bit],
      bit,
      multiple,
      calls: own,
      settled: settled[n],
    };
  });
});

export interface LadderRegister {
  /** X and Y as they lie in RAM. */
  stored: Point;
  /** The point that they stand for, and the reference's. */
  affine: AnyPoint;
  expected: AnyPoint;
}

export interface LadderCheck {
  registers: LadderRegister[];
  /** The key bit and both points are the reference's. */
  matches: boolean;
  /** R1 − R0 = P, by the reference's group law on the points from RAM. */
  invariantHolds: boolean;
}

const expectedStates = remember(({ reference, kernel, inputs }: Run): LadderState[] => {
  const { k, x, y } = inputs.values;
  return reference.ladder(curveOf(kernel), k, { x, y });
});

export const checkStep = remember((run: Run, step: LadderStep): LadderCheck => {
  const { reference, kernel } = run;
  const curve = curveOf(kernel);
  const shape = kernel.ladder as LadderShape;
  const coordinates = elementsAt(run, step.settled, shape.registers, 4);
  const stored = [0, 2].map((n) => ({ x: coordinates[n], y: coordinates[n + 1] }));

  const state = expectedStates(run).at(-1 - step.index);
  const expected = [state?.r0, state?.r1];
  const affine = unscaled(run, stored, expected, shape.shift);
  const { x, y } = run.inputs.values;
  return {
    registers: stored.map((point, i) => ({ stored: point, affine: affine[i], expected: expected[i] })),
    matches: state?.bit === step.bit && affine.every((point, i) => point && samePoint(point, expected[i])),
    invariantHolds:
      affine.every(Boolean) && samePoint(reference.subtractPoints(curve, affine[1], affine[0]), { x, y }),
  };
});

/**
 * The ladder never computes Z, so it is fitted: from X = x·Z² and Y = y·Z³ of one expected point,
 * Z = Y·x / (X·y). Four coordinates must then agree for that one unknown.
 */
function unscaled(
  { reference, kernel }: Run,
  stored: Point[],
  expected: AnyPoint[],
  shift: number,
): AnyPoint[] {
  const { p } = curveOf(kernel);
  const times = (...factors: bigint[]): bigint => factors.reduce((a, b) => reference.mul(a, b, p));
  const radix = 1n << BigInt(shift);
  const known = expected.findIndex((point) => point?.x !== 0n);
  const [point, from] = [expected.at(known), stored.at(known)];
  if (!point || !from) return [undefined, undefined];

  // If both points have x = 0, Z² cannot be found. Nor is it needed: any Z² takes 0 to 0.
  const z = point.x === 0n ? 1n : (reference.div(times(from.y, point.x), times(from.x, point.y), p) ?? 0n);
  const yScale = point.x === 0n ? (reference.div(from.y, point.y, p) ?? 0n) : times(z, z, z, radix);
  return stored.map((jacobian) => {
    const x = reference.div(jacobian.x, times(z, z, radix), p);
    const y = reference.div(jacobian.y, yScale, p);
    return x === undefined || y === undefined ? undefined : { x, y };
  });
}
