import { describe, expect, test } from 'vitest';
import { costOf, fieldCallAt, productNear, rootOf } from '../../../web/analysis/base/calls';
import { sum } from '../../../web/lib/collections';
import { flamesOf } from '../../../web/analysis/cost/flame';
import { agrees, karatsubaOf, nodesOf } from '../../../web/analysis/product/karatsuba';
import { ladderOf } from '../../../web/analysis/scalar/ladder';
import { checkStep } from '../../../web/analysis/scalar/ladder-check';
import { listingOf } from '../../../web/analysis/debugger/listing';
import { regionsAt } from '../../../web/analysis/debugger/memory';
import { profileOf } from '../../../web/analysis/cost/profile';
import { partsOf, scopesAt, stepAt } from '../../../web/analysis/base/scopes';
import { executionNear, step } from '../../../web/analysis/debugger/stepping';
import { classStrip } from '../../../web/analysis/debugger/strip';
import { P256 } from '../../../web/catalog/model/curves';
import { directedCases } from '../../support/kernels/operands';
import { rerunPatched, runOf } from '../../support/runs';

const run = await runOf('p256/smul/coz-ladder');
const steps = ladderOf(run);
const bit100 = steps.find(({ index }) => index === 100);
const isRight = (one, ladderStep) => {
  const { matches, invariantHolds } = checkStep(one, ladderStep);
  return matches && invariantHolds;
};

test('the bits read from the run spell the padded scalar', () => {
  const { k } = run.inputs.values;
  expect(steps).toHaveLength(258);
  expect(steps.at(-1).multiple).toBe((k < P256.n - k ? k : P256.n - k) + 3n * P256.n);
});

test('every bit between the first and the last costs 9M + 5S + 18A', () => {
  expect(new Set(steps.slice(1, -1).map((one) => costOf(run, one)))).toEqual(new Set(['9M + 5S + 18A']));
});

test('every bit between the first and the last takes the same cycles, whatever its value', () => {
  expect(new Set(steps.slice(1, -1).map(({ start, end }) => end - start)).size).toBe(1);
});

test('R0 and R1 in RAM are the reference’s points at every bit', () => {
  expect(steps.filter((one) => !isRight(run, one))).toEqual([]);
});

test('the check holds where a register has x = 0, and where R1 = −R0', async () => {
  const cases = directedCases(run.kernel).filter(
    ({ name }) => name === 'result has x = 0' || name === 'k = (n-1)/2',
  );
  const zero = cases.find(({ name }) => name.includes('x = 0'));
  const origin = run.reference.multiplyPoint(P256, zero.inputs.k, zero.inputs);
  // With P = −2Q and k = (n − 1)/2, the last registers are Q and −Q, both with x = 0.
  const both = { k: (P256.n - 1n) / 2n, ...run.reference.multiplyPoint(P256, P256.n - 2n, origin) };
  for (const inputs of [zero.inputs, both]) {
    const special = await runOf('p256/smul/coz-ladder-karatsuba', inputs);
    expect([special.matches, special.outputs.values.x, isRight(special, ladderOf(special).at(-1))]).toEqual([
      true,
      0n,
      true,
    ]);
  }
});

test('the check fails from the first bit on when a formula is broken', () => {
  const [add, sub] = ['p256_add_masked', 'p256_sub_masked'].map(
    (name) => run.program.functionNamed(name).start,
  );
  const lastCall = run.program
    .instructionsOf(run.program.functionNamed('p256_coz_add_rsr'))
    .findLast(({ k, words }) => words === 2 && k === sub);
  const broken = rerunPatched(run, (flash) => (flash[lastCall.pc + 1] = add));
  const [setUp, first] = ladderOf(broken);
  expect(isRight(broken, setUp)).toBe(true);
  expect(checkStep(broken, first)).toMatchObject({ matches: false, invariantHolds: false });
});

describe('zooming', () => {
  const multiplication = productNear(run, bit100.start + 8000);
  const inside = multiplication.start + 100;

  test('leads from the run through a bit and a formula to a field call', () => {
    expect(scopesAt(run, inside).map(({ label }) => label)).toEqual([
      'ladder',
      'bit 100',
      'coz_add_conjugate',
      'mul',
    ]);
    expect(scopesAt(run, inside).map((scope) => partsOf(run, scope).length)).toEqual([259, 2, 19, 11]);
    expect(fieldCallAt(run, inside)).toBe(multiplication);
    expect(fieldCallAt(run, bit100.start)).toBeUndefined();
  });

  test('checks that call’s intermediates on the operands that it found in RAM', () => {
    const nodes = nodesOf(karatsubaOf(run, multiplication).root);
    expect(nodes.filter(agrees)).toHaveLength(40);
  });

  test('names its operands first, and then the ladder’s registers', () => {
    const names = regionsAt(run, inside, 0x1000).map(({ name }) => name);
    expect(names.slice(0, 10)).toEqual(['a', 'b', 'r', 'R0.X', 'R0.Y', 'R1.X', 'R1.Y', 'L', 'H', 'M']);
  });

  test('shows phases in the flame chart only once they are wide enough', () => {
    const hasPhases = (span) => flamesOf(run, span, 0.001).some(({ isPhase }) => isPhase);
    expect([hasPhases(rootOf(run)), hasPhases(multiplication)]).toEqual([false, true]);
  });
});

describe('stepping', () => {
  const [formula] = bit100.calls;

  test('over a call lands after it, and back again', () => {
    expect(step(run, formula.start, 'over', 1)).toBe(formula.end);
    expect(step(run, formula.end, 'over', -1)).toBe(formula.start);
    expect(step(run, formula.start, 'instruction', 1)).toBe(formula.start + 4);
  });

  test('out of a call lands after it, or on its CALL', () => {
    expect([1, -1].map((direction) => step(run, formula.start + 4, 'out', direction))).toEqual([
      formula.end,
      formula.start,
    ]);
  });

  test('by key bit visits the next, and stops at the ends', () => {
    expect(
      [1, -1].map((direction) => stepAt(steps, step(run, bit100.start, 'bit', direction)).index),
    ).toEqual([99, 101]);
    expect([step(run, 0, 'bit', -1), step(run, steps.at(-1).start, 'bit', 1)]).toEqual([0, run.cycles]);
  });

  test('to a line of the loop finds its next turn', () => {
    expect(executionNear(run, formula.end, formula.site)).toBe(steps.find(({ index }) => index === 99).start);
    const before = step(run, formula.start, 'instruction', -1);
    const again = executionNear(run, formula.end, run.timeline.stateAt(before).pc);
    expect(again).toBe(step(run, bit100.end, 'instruction', -1));
  });
});

test('every breakdown of the profile adds up to the run', () => {
  const { classes, functions, opcodes, fieldOperations } = profileOf(run);
  const totals = [
    Object.values(classes).map(({ cycles }) => cycles),
    functions.map(({ selfCycles }) => selfCycles),
    opcodes.map(({ cycles }) => cycles),
    classStrip(run, rootOf(run), 200).flatMap(({ cycles }) => cycles),
  ];
  expect(totals.map(sum)).toEqual(Array(4).fill(run.cycles));
  expect(fieldOperations).toBe('2334M + 1549S + 4643A');
});

test('C is listed line by line with its instructions, and its total includes what it calls', () => {
  const rows = listingOf(run, run.program.functionNamed('p256_coz_add_rsr'));
  const line = rows.findIndex(({ phase }) => phase?.title.includes('B = X1·A'));
  expect(rows[line]).toMatchObject({ isC: true, cycles: expect.closeTo(5100, -2) });
  expect(rows.slice(line).find(({ mnemonic }) => mnemonic === 'call')).toMatchObject({
    operands: 'p256_mul_rsr',
    count: 257,
    cycles: 4,
  });
  expect(rows.at(-1).total).toBe(bit100.calls[1].end - bit100.calls[1].start);
});
