import { expect, test } from 'vitest';
import { failureLines } from '../../../cli/report-lines';
import { failureReportOf } from '../../../library/failure-report';
import { wrongStepOf } from '../../../web/analysis/program/wrong-step';
import { wrongStepText } from '../../../web/analysis/program/wrong-step-text';
import { AFFINE_ADD, AFFINE_DOUBLE } from '../../../web/lab/shelf/formulas';
import { judged, textOf } from '../../support/lab';
import { ASSUMES_TOP_BIT, BRANCHING, RIGHT_TO_LEFT, SHAMIR, TWO_LOOPS } from '../../support/program-texts';
import { fromShelf, mutantOf, programWork, runOf, runWith } from '../../support/programs';

/** What is said of a run with this key, and the text of the line that is named. */
async function blameOf(work, inputs) {
  const run = await runWith(await runOf(work), inputs);
  const wrong = wrongStepOf(run);
  expect(run.timeline.stateAt(wrong.site.cycle).pc).toBe(wrong.site.pc);
  const { line } = run.program.parts.lines.get(wrong.site.pc);
  return [wrongStepText(run, wrong), textOf(work).split('\n')[line - 1].trim()];
}

const NO_MULTIPLE = 'no multiple of P that doubling and adding the earlier points was found to give.';
const AFTER_IT = 'So the mistake comes after it, as in the conversion to affine coordinates.';

test.each([
  [
    'a flipped sign',
    'ladder',
    ['K * L + J', 'K * L - J'],
    'After bit 5, R1 is not on the curve.',
    'R0 = plus(R0, R0)',
  ],
  [
    'a missing swap',
    'ladder',
    ['        R0, R1 = cswap(c, R0, R1)\n    X', '    X'],
    /^It computes \d+P instead of 45P. After bit 4, R0 = 4P and R1 = 3P, but the bits so far make 2P.$/,
    'R1 = plus(R0, R1)',
  ],
  [
    'a range that ends early',
    'ladder',
    ['range(curve.bits)', 'range(1, curve.bits)'],
    'It computes 22P instead of 45P. The loop ends with R0 = 22P. That follows the bits that it reads, but they do not make the scalar. Bit 0 is never read.',
    'for i in reversed(range(1, curve.bits)):',
  ],
  [
    'the other point',
    'ladder',
    ['X, Y, Z = R0', 'X, Y, Z = R1'],
    'It computes 46P instead of 45P. The loop ends with R0 = 45P, but the result is made from R1.',
    'X, Y, Z = R1',
  ],
  [
    'a wrong conversion, after dummy sums that are no points',
    'add-always',
    ['Y * square * inverse', 'Y * square'],
    `The loop ends with (X, Y, Z) = 45P, which is right. ${AFTER_IT}`,
    'return affine(X, Y, Z)',
  ],
  [
    'a subtraction',
    'double-and-add',
    ['= add_to(R, x, y)', '= add_to(R, x, -y)'],
    'It computes −45P instead of 45P. After bit 5, R = −P, but the bits so far make P.',
    'R = add_to(R, x, -y)',
  ],
  [
    'an addition to infinity',
    'double-and-add',
    ['select(Z == 0, (x, y, 1), S)', 'S'],
    /^After bit 5, R is all zeros/,
    'R = add_to(R, x, y)',
  ],
  [
    'a wrong table',
    'window',
    ['dbl(x, y, 1)', 'dbl(x, x, 1)'],
    'Before the loop, T[2] is not on the curve.',
    'T[2] = dbl(x, x, 1)',
  ],
  [
    'a wrong x-only sum',
    'x-only-weierstrass',
    ['- xd * Z3', '+ xd * Z3'],
    `After bit 6, R1 is ${NO_MULTIPLE}`,
    'X1, Z1, X0, Z0 = step(',
  ],
  [
    'a lost sign',
    'coz-ladder',
    ['last ^ negate', 'last'],
    `It computes −45P instead of 45P. The loop ends with R1 = 223P, which is right up to its sign. ${AFTER_IT}`,
    'X, Y = select(last, R1, R0)',
  ],
  [
    'an unsigned digit',
    'naf',
    ['minus_y = -y', 'minus_y = y'],
    /After digit 4, R = 5P, but the digits so far make 3P.$/,
    'R = add_to(R, x, minus_y)',
  ],
])('%s in %s is traced to its step and line', async (_, id, edit, message, line) => {
  const [found, named] = await blameOf(mutantOf(fromShelf(id, 'toy'), edit), { k: 45n });
  expect([found, named]).toEqual([
    message instanceof RegExp ? expect.stringMatching(message) : message,
    line,
  ]);
});

test('a program that takes the top bit to be set departs before its loop', async () => {
  const work = programWork(ASSUMES_TOP_BIT);
  expect(await blameOf(work, { k: 2n })).toEqual([
    'It computes 66P instead of 2P. Before the loop, (X, Y, Z) = P, but the bits above its first are all 0. Bit 6 is never read.',
    'X, Y, Z = x, y, 1',
  ]);
  expect(wrongStepOf(await runWith(await runOf(work), { k: 65n }))).toBeUndefined();
});

test('for a long key, the multiple that is computed is written in terms of k', async () => {
  const [message] = await blameOf(programWork(ASSUMES_TOP_BIT, 'p160/smul'), { k: 3n ** 90n });
  expect(message).toMatch(/^It computes \(k \+ 2¹⁶⁰\)·P instead of k·P\. /);
});

test('a sum that starts as all zeros, and stays so, is named', async () => {
  const [message] = await blameOf(mutantOf(programWork(BRANCHING), ['0, 1, 0', '0, 0, 0']), { k: 45n });
  expect(message).toMatch(/\(u, v, w\) is all zeros/);
});

test('a loop from the bottom, and one over two scalars, are followed too', async () => {
  const [upwards] = await blameOf(mutantOf(programWork(RIGHT_TO_LEFT), ['plus(D, D)', 'plus(D, S)']), {
    k: 12n,
  });
  expect(upwards).toMatch(/After bit 2, S = P and D = 2P, but the bits so far make 4P/);
  const [joint] = await blameOf(mutantOf(programWork(SHAMIR, 'toy/double'), ['G, Q, plus', 'Q, G, plus']), {
    k: 1n,
    l: 6n,
  });
  expect(joint).toBe('It computes 6G+Q instead of G+6Q. After bit 2, R = G, but the bits so far make Q.');
});

test('a mistake after two loops is laid on neither', async () => {
  const work = mutantOf(programWork(TWO_LOOPS, 'toy/double'), ['Y / Z', 'Y * Z']);
  expect((await blameOf(work, { k: 45n, l: 6n }))[0]).toBe(
    `The loop ends with R = 6Q, which is right. ${AFTER_IT}`,
  );
});

test('on a full-size curve, a co-Z point that is no multiple is named in its first step', async () => {
  const work = mutantOf(fromShelf('coz-ladder', 'p160'), ['D^2 - B - C', 'D^2 - B + C']);
  expect(await blameOf(work, {})).toEqual([
    `After bit 160, R0 is ${NO_MULTIPLE}`,
    'X0, Y0, X1, Y1 = add(XS, YS, XD, YD)',
  ]);
});

test('the verdict finds a formula that fails only for k = n − 1, and reports its step', async () => {
  const work = mutantOf(
    fromShelf('ladder'),
    ['R1 = plus(R0, R1)', 'S = plus(R0, R1)\n        R1 = select(S[2] == 0, (0, 0, 0), S)'],
    ['X, Y, Z = R0', 'X, Y, Z = plus(R1, (x, -y, 1))'],
  );
  const { run, results } = await judged(work);
  const { failure } = results;
  expect(failure.inputs.k).toBe(66n);
  expect(failureReportOf(run, failure)).toMatchObject({
    message: expect.stringMatching(/After bit 0, R1 is all zeros/),
    wrongStep: {
      kind: 'point',
      step: 'bit 0',
      variable: 'R1',
      at: expect.stringMatching(/^ladder\.py:\d+$/),
    },
  });
  expect(failureLines(run, failure, 'WRONG')[1]).toMatch(/See ladder\.py:\d+, cycle [\d,]+\.$/);
});

const AFFINE_WITH_A_WRONG_SIGN = `def multiply(k, x, y):
    R, P, is_empty = (0, 0), (x, y), 1
    for i in range(curve.bits):
        if bit(k, i):
            R = select(is_empty, P, add(R[0], R[1], P[0], P[1]))
            is_empty = 0
        P = dbl(P[0], P[1])
    return R
${AFFINE_ADD.replace('- y1\n', '+ y1\n')}
${AFFINE_DOUBLE}`;

test.each([12n, 14n, 44n])(
  'an affine point off the curve is not taken for a lone co-Z or x-only one, with k = %i',
  async (k) => {
    const [text] = await blameOf(programWork(AFFINE_WITH_A_WRONG_SIGN), { k });
    expect(text).toMatch(/^After bit \d, R is not on the curve\.$/);
  },
);

test('a program’s verdict does not speak of carries, which are not its author’s', async () => {
  expect((await judged(fromShelf('affine-add'))).results.carries).toBeUndefined();
});
