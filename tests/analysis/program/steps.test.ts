import { describe, expect, test } from 'vitest';
import { rootOf } from '../../../web/analysis/base/calls';
import { partsOf, scopesAt, stepsOf } from '../../../web/analysis/base/scopes';
import { step as stepFrom } from '../../../web/analysis/debugger/stepping';
import { multipleText } from '../../../web/analysis/program/multiple-text';
import { carriedAt, otherPointsAt } from '../../../web/analysis/program/points';
import { programRailsOf, railLabels } from '../../../web/analysis/program/rails';
import { wrongStepOf } from '../../../web/analysis/program/wrong-step';
import { TOY } from '../../../avr-src/curves/toy';
import { multipleOfGenerator } from '../../../web/catalog/programs/multiples';
import { range } from '../../../web/lib/collections';
import { SHELF_MULTIPLICATIONS } from '../../../web/lab/shelf/shelf';
import * as texts from '../../support/program-texts';
import { fromShelf, onCurve, programWork, runOf, runWith } from '../../support/programs';

const onToy = (id) => (texts[id] ? onCurve(texts[id]) : fromShelf(id, 'toy'));

const textsOf = (run, all) => all.map(({ multiple }) => multiple && multipleText(run, multiple.times));
const railsOf = (run) => stepsOf(run).map((step) => textsOf(run, carriedAt(run, step).after).join(' '));

const ONE_RAIL = ['∞', 'P', '2P', '5P', '11P', '22P', '45P'];
const TWO_RAILS = ['∞ P', 'P 2P', '2P 3P', '5P 6P', '11P 12P', '22P 23P', '45P 46P'];
const BITS = [0, 1, 0, 1, 1, 0, 1];
const SIGNED = [
  [0, 1, 0, -1, 0, -1, 0, 1],
  ['∞', 'P', '2P', '3P', '6P', '11P', '22P', '45P'],
];

describe('with k = 45 on the toy curve', () => {
  test.each([
    ['double-and-add', 'R jacobian', BITS, ONE_RAIL],
    ['add-always', 'X, Y, Z jacobian', BITS, ONE_RAIL],
    ['ladder', 'R0 homogeneous; R1 homogeneous', BITS, TWO_RAILS],
    ['x-only-weierstrass', 'R0 x-only; R1 x-only', BITS, TWO_RAILS],
    // It reads 4n − k = 223, and swaps its points back only when it must.
    [
      'coz-ladder',
      'R0 co-z; R1 co-z',
      [1, 0, 1, 1, 1, 1, 1],
      ['4P 3P', '6P 7P', '14P 13P', '28P 27P', '56P 55P', '112P 111P', '224P 223P'],
    ],
    [
      'INLINE_LADDER',
      'x_2, z_2 x-only; x_3, z_3 x-only',
      BITS,
      ['∞ P', '2P P', '2P 3P', '6P 5P', '12P 11P', '22P 23P', '46P 45P'],
    ],
    ['window', 'R jacobian', [2, 13], ['2P', '45P']],
    ['comb', 'R jacobian', [6, 3], ['20G', '45G']],
    ['naf', 'R jacobian', ...SIGNED],
    ['RECODED', 'R homogeneous', ...SIGNED],
    ['LOOSE_LADDER', 'X0, Y0, Z0 homogeneous; X1, Y1, Z1 homogeneous', BITS, TWO_RAILS],
    ['LIST_LADDER', 'R[0] homogeneous; R[1] homogeneous', BITS, TWO_RAILS],
    ['BRANCHING', 'u, v, w homogeneous', BITS, ONE_RAIL],
    ['INNER_LOOP', 'R homogeneous', BITS, ONE_RAIL],
    ['AFFINE', 'u, v affine', BITS, ['', ...ONE_RAIL.slice(1)]],
    [
      'RIGHT_TO_LEFT',
      'S homogeneous; D homogeneous',
      BITS.toReversed(),
      ['P 2P', 'P 4P', '5P 8P', '13P 16P', '13P 32P', '45P 64P', '45P 128P'],
    ],
  ])('%s holds its multiples in %s', async (id, variables, digits, rails) => {
    const run = await runWith(await runOf(onToy(id)), { k: 45n });
    const { before } = carriedAt(run, stepsOf(run)[0]);
    expect(before.map(({ variable }) => `${variable.name} ${variable.form}`).join('; ')).toBe(variables);
    expect(stepsOf(run).flatMap((step) => step.digits)).toEqual(digits);
    expect(railsOf(run)).toEqual(rails);
  });

  test('k·G + l·Q is followed in one loop, and in two calls of one', async () => {
    const [joint, apart] = await Promise.all(
      ['SHAMIR', 'TWO_LOOPS'].map(async (id) => runWith(await runOf(onToy(id)), { k: 45n, l: 6n })),
    );
    expect(railsOf(joint).slice(-3)).toEqual(['11G+Q', '22G+3Q', '45G+6Q']);
    expect(stepsOf(joint)[4].digits).toEqual([1, 1]);
    expect([6, 13].map((n) => railsOf(apart)[n])).toEqual(['45G', '6Q']);
  });

  test('a table’s entries and a dummy sum are points too', async () => {
    const othersOf = async (id, n) => {
      const run = await runWith(await runOf(onToy(id)), { k: 45n });
      const others = otherPointsAt(run, stepsOf(run)[n], false);
      return Object.fromEntries(textsOf(run, others).map((text, i) => [others[i].variable.name, text]));
    };
    expect(await othersOf('window', 1)).toMatchObject({
      'T[7]': '7P',
      'T[15]': '15P',
      Q: '13P',
      'x, y': 'P',
    });
    expect(await othersOf('add-always', 5)).toMatchObject({ S: '23P' });
  });

  test('zooming and stepping go by the passes, also of a loop in a called function', async () => {
    const run = await runOf(onToy('INNER_LOOP'));
    const steps = stepsOf(run);
    const labels = partsOf(run, { call: rootOf(run) }).map(({ label }) => label);
    expect(labels.filter((label) => /^(bit|times|plus)/.test(label))).toEqual(
      range(7).map((i) => `bit ${6 - i}`),
    );
    const inPlus = steps[2].calls[0].start + 8;
    expect(scopesAt(run, inPlus).map(({ label }) => label)).toEqual(['multiply', 'bit 4', 'plus']);
    expect(stepFrom(run, inPlus, 'bit', 1)).toBe(steps[3].start);
  });
});

const RIGHT = [
  ...SHELF_MULTIPLICATIONS.filter(({ suits }) => suits(TOY)).map(({ id }) => id),
  ...Object.keys(texts).filter((name) => name !== 'ASSUMES_TOP_BIT'),
];

/** The affine point that coordinates stand for, worked out apart from the analysis. A co-Z point tells too little. */
const AFFINE_X = {
  affine: ([X]) => [X, 1n],
  jacobian: ([X, , Z]) => [X, Z * Z],
  homogeneous: ([X, , Z]) => [X, Z],
  'x-only': ([X, Z]) => [X, Z],
};

test.each(RIGHT)('%s is accused for no key, and each multiple that is found is true', async (id) => {
  const example = await runOf(onToy(id));
  const hasPoint = example.kernel.inputs.some(({ name }) => name === 'x');
  const { x, y } = multipleOfGenerator(TOY, 9n);
  const point = hasPoint && { x, ...('y' in example.kernel.example && { y }) };
  for (const k of [1n, 2n, 21n, 32n, 34n, 64n, 65n, 66n]) {
    const run = await runWith(example, { k, ...point });
    expect([k, run.matches, wrongStepOf(run)?.kind]).toEqual([k, true, undefined]);
    const all = stepsOf(run).flatMap((step) => carriedAt(run, step).after);
    expect(all.filter(({ problem }) => problem && !(id === 'AFFINE' && problem === 'void'))).toEqual([]);
    for (const { variable, values, multiple } of all.filter(
      (held) => held.multiple && AFFINE_X[held.variable.form],
    )) {
      const [ofG, ofP] =
        multiple.times.length > 1
          ? multiple.times
          : hasPoint
            ? [0n, multiple.times[0]]
            : [multiple.times[0], 0n];
      const truth = multipleOfGenerator(TOY, ofG + 9n * ofP);
      const [above, below] = AFFINE_X[variable.form](values);
      expect(truth ? (above - truth.x * below) % 61n : below).toBe(0n);
    }
  }
});

test('on a Montgomery curve, late multiples are written in terms of an earlier one', async () => {
  const run = await runOf(fromShelf('x-only-ladder'));
  const steps = stepsOf(run);
  const { k } = run.inputs.values;
  expect(carriedAt(run, steps.at(-1)).after.map(({ multiple }) => multiple.times[0])).toEqual([k, k + 1n]);
  const one = steps.findLast(({ digits }) => digits[0] === 1);
  const [rail] = programRailsOf(run, [one]);
  const { labelOf } = railLabels(run, [rail]);
  expect([...rail.before, ...rail.after].map((held) => labelOf(held))).toEqual([
    'mP',
    '(m+1)P',
    '(2m+1)P',
    '(2m+2)P',
  ]);
  expect(rail.derivations).toEqual([
    { from: 0, factor: 1, plusRail: 1 },
    { from: 1, factor: 2 },
  ]);
});

test('a program that reads no bit, or takes no scalar, has no steps', async () => {
  const loop = 'for i in range(3):\n        x = x * x\n    return x';
  expect(stepsOf(await runOf(programWork(`def f(k, x):\n    ${loop}`, 'toy/xmul')))).toEqual([]);
  expect(stepsOf(await runOf(programWork(`def f(x):\n    ${loop}`, 'toy/sqr')))).toEqual([]);
});
