import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { cli } from '../support/cli';
import { scratchFolder } from '../support/scratch';

const HAND_IN = readFileSync('tests/fixtures/hand-in-v1.json', 'utf8');
const LESSON = 'tests/fixtures/lesson-v1.md';
const scratch = scratchFolder();
let folders = 0;

function folderOf(files) {
  const folder = join(scratch, `${++folders}`);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

const rowsOf = (csv) => Papa.parse(csv.trim(), { header: true }).data;
const changed = (change) => JSON.stringify({ ...JSON.parse(HAND_IN), ...change });

test('a version 1 hand-in is marked whole: first predictions count, and its code is run again', async () => {
  const folder = folderOf({ 'one.json': HAND_IN });
  const { status, out } = await cli(`grade ${folder} --lesson ${LESSON} --steps`);
  expect(status).toBe(0);
  const given = rowsOf(out).filter(({ result }) => result && result !== 'missing');
  expect(
    given.map(({ lesson, step, result, given, cycles }) =>
      [lesson, step, result, given || cycles].join(' | '),
    ),
  ).toEqual([
    'doubling | twice-as-long | wrong | 32',
    'doubling | which-is-faster | right | The short one',
    'doubling | clean-up | right | 22',
    'rhombus | the-first-column | right | 0xF4',
    'rhombus | how-it-grows | right | 1,024',
  ]);
  expect(rowsOf((await cli(`grade ${folder} --lesson ${LESSON}`)).out)).toMatchObject([
    {
      student: 'Student 1',
      lesson: 'doubling',
      questions: '2',
      answered: '2',
      right: '1',
      exercises: '1',
      passed: '1',
    },
    { lesson: 'rhombus', questions: '4', answered: '2', right: '2', exercises: '1', passed: '0' },
  ]);
});

test('a mark that a hand-in gives itself counts for nothing, and other firmware is noted', async () => {
  const lessons = [
    { id: 'chip', steps: [{ id: 'your-first-kernel', code: 'multiply: ret', isPassed: true }] },
  ];
  const { out } = await cli(`grade ${folderOf({ 'a.json': changed({ lessons, firmware: 'older' }) })}`);
  expect(rowsOf(out)).toMatchObject([{ passed: '0', problem: expect.stringContaining('on firmware older') }]);
});

test('spaces around a name do not reach the CSV', async () => {
  const folder = folderOf({ 'a.json': changed({ student: '  Student 7 ' }) });
  const { out } = await cli(`grade ${folder} --lesson ${LESSON}`);
  expect(rowsOf(out).map(({ student }) => student)).toEqual(['Student 7', 'Student 7']);
});

test('each file that cannot be marked gets a row with the cause, and the rest are marked', async () => {
  const folder = folderOf({
    'a/cut.json': HAND_IN.slice(0, 200),
    'a/._cut.json': 'from macOS',
    'b/latin.json': Buffer.from(changed({ student: 'é' }), 'latin1'),
    'b/newer.json': changed({ version: 2 }),
    'b/other.json': '{}',
    'c/wide.JSON': Buffer.from(`\uFEFF${changed({ student: '=1+1' })}`, 'utf16le'),
    'notes.txt': 'no hand-in',
  });
  const { status, out, err } = await cli(`grade ${folder}`);
  expect(status).toBe(1);
  expect(
    rowsOf(out).map(({ file, student, right, problem }) => [file, student, right || problem].join(' | ')),
  ).toEqual([
    expect.stringMatching(/^a.cut.json .*cut short/),
    expect.stringMatching(/^b.latin.json .*not text in UTF-8/),
    expect.stringMatching(/^b.newer.json .*newer explorer/),
    expect.stringMatching(/^b.other.json .*not a hand-in/),
    expect.stringMatching(/^c.wide.JSON \| '=1\+1 .*give its file with --lesson/),
    expect.stringMatching(/^c.wide.JSON \| '=1\+1 \| 2$/),
  ]);
  expect(err.split('\n')).toHaveLength(5);
});

test('the CSV goes to a file, but never over a different one', async () => {
  const folder = folderOf({ 'one.json': HAND_IN, 'kept.csv': 'marks' });
  const line = `grade ${folder} --lesson ${LESSON} --out ${folder}/kept.csv`;
  expect(await cli(line)).toMatchObject({ status: 2, err: expect.stringContaining('is there already') });
  expect(readFileSync(`${folder}/kept.csv`, 'utf8')).toBe('marks');
  await cli(`${line} --force`);
  expect(rowsOf(readFileSync(`${folder}/kept.csv`, 'utf8'))).toHaveLength(2);
});

test.each([
  ['grade', 'name one folder'],
  ['grade nowhere', 'no such file or folder'],
  [`grade ${LESSON}`, 'it is not a folder'],
  ['grade docs', 'there is no hand-in in docs'],
  ['lessons README.md', 'README.md: it is no lesson'],
  ['lessons docs', 'it is not a file'],
])('%s is bad input', async (line, message) => {
  expect(await cli(line)).toMatchObject({ status: 2, err: expect.stringContaining(message) });
});

test('lessons says whether a lecturer’s file works', async () => {
  expect(await cli(`lessons ${LESSON}`)).toMatchObject({
    status: 0,
    out: 'doubling: 2 questions, 1 exercise, all work',
  });
  const folder = folderOf({ 'own.md': readFileSync(LESSON, 'utf8').replace('long.muls', 'long.mulls') });
  expect(await cli(`lessons ${folder}/own.md`)).toMatchObject({
    status: 1,
    out: expect.stringContaining('"mulls"'),
  });
});
