import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exerciseWork, isAttemptAt } from '../../web/lessons/exercise';
import { parseLesson } from '../../web/lessons/lesson';
import { cli } from '../support/cli';
import { scratchFolder } from '../support/scratch';

const PATH = 'tests/fixtures/lesson-v2-programs.md';
const TEXT = readFileSync(PATH, 'utf8');
const [, doubling, ladder] = parseLesson(TEXT).steps;
const folder = scratchFolder();

test('a lesson sets curve programs, whose solutions pass and whose starting code does not', async () => {
  expect(await cli(`lessons ${PATH}`)).toMatchObject({
    status: 0,
    out: 'programs: 0 questions, 2 exercises, all work',
  });
});

test('grade judges them on correctness, operation counts, cycles and leaks', async () => {
  const answers = {
    right: [doubling.exercise.solution, ladder.exercise.solution],
    slow: [`${doubling.exercise.start}# mine\n`, `${ladder.exercise.start}# mine\n`],
    wrong: [
      doubling.exercise.solution.replace('8 *', '4 *'),
      'def xmul(k, x):\n    while k:\n        pass\n',
    ],
  };
  for (const [student, codes] of Object.entries(answers)) {
    const steps = [doubling, ladder].map(({ id }, i) => ({ id, predictions: [], code: codes[i] }));
    const handIn = {
      format: 'avr-ecc-explorer/hand-in',
      version: 1,
      student,
      firmware: '',
      lessons: [{ id: 'programs', steps }],
    };
    writeFileSync(join(folder, `${student}.json`), JSON.stringify(handIn));
  }
  const rows = (await cli(`grade ${folder} --lesson ${PATH} --steps`)).out
    .split(/\r?\n/)
    .filter((row) => row.includes('exercise'));
  expect(rows).toEqual([
    expect.stringMatching(/right.*a-cheaper-doubling.*right/),
    expect.stringMatching(/right.*no-branch.*right/),
    expect.stringMatching(
      /slow.*wrong.*Not met: At most 8 products and squares; Fewer cycles than at the start/,
    ),
    expect.stringMatching(/slow.*wrong.*Not met: No secret branch or address/),
    expect.stringMatching(/a-cheaper-doubling.*wrong.*\by\b/),
    expect.stringMatching(/no-branch.*wrong.*Line 2: while is not part of curve programs/),
  ]);
});

test('a program is still the answer while it is tried on another curve, but not as another operation', () => {
  const { exercise } = ladder;
  const work = exerciseWork('', exercise, exercise.start);
  const described = (as) => ({ ...work, description: { ...work.description, as } });
  expect(work.source).toMatchObject({ kind: 'program', files: [{ name: 'xmul.py' }] });
  expect(['toy/xmul', 'p160/xmul', 'toy/smul'].map((as) => isAttemptAt(exercise, described(as)))).toEqual([
    true,
    true,
    false,
  ]);
  expect(isAttemptAt(exercise, { ...work, source: { ...work.source, kind: 'assembly' } })).toBe(false);
});

test.each([
  ['python solution', 'asm solution', 'has code in both asm and python'],
  ['python solution', 'python', 'needs all three of the blocks exercise, python start and python solution'],
  ['coordinates: jacobian', 'coordinates: polar', 'it takes affine, homogeneous'],
])('a lesson in which %s becomes %s is refused', (before, after, message) => {
  expect(() => parseLesson(TEXT.replace(before, after))).toThrow(message);
});

test('a version 1 lesson only shows a block of Python', () => {
  const text =
    '---\nformat: 1\nid: a\ntitle: A\nminutes: 1\noutcomes: [b]\n---\n## C\n\n```python start\nx = 1\n```\n';
  expect(parseLesson(text).steps[1].text).toContain('x = 1');
});
