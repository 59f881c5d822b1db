import { describe, expect, test } from 'vitest';
import { benchOn, survey } from '../../../web/analysis/compare/entry';
import { filled, flattened, isPairing, paperComparisonsOf } from '../../../web/analysis/compare/studies';
import { builtInKernel } from '../../../web/catalog/catalog';
import { KERNELS } from '../../../web/catalog/kernels/kernels';
import { STUDY_IDS, ZHOU } from '../../../web/catalog/papers/citations';
import { kernelsIn, STUDIES } from '../../../web/catalog/papers/studies';
import { sum } from '../../../web/lib/collections';
import { execute } from '../../../web/run/execute';
import { assets } from '../../support/runs';

const all = STUDIES.flatMap(({ tables }) => tables);

/** Spreads have their own tests, and take long. Here each is a stand-in whose mean no run would give. */
const bench = {
  ...benchOn(assets, (request) => execute(assets, request)),
  spread: async ({ kernel }) => ({ mean: (await assets.manifest()).kernels[kernel].exampleCycles + 0.5 }),
};
const entries = await survey(bench, kernelsIn(all).map(builtInKernel), { typed: {} });

const studyOf = (id) => STUDIES.find((study) => study.id === id);
const tableOf = (id, name, measured = entries) =>
  filled(
    studyOf(id).tables.find((table) => table.name === name),
    measured,
  );

test('there is a page for each id that a link may name', () => {
  expect(STUDIES.map(({ id }) => id)).toEqual(STUDY_IDS);
});

test('every published figure of the catalogue stands on a page, but that Zhou’s are only quoted', () => {
  const missing = KERNELS.filter(({ id, published }) => published && !kernelsIn(all).includes(id));
  expect(missing.map(({ published }) => published.paper)).toEqual([ZHOU, ZHOU, ZHOU]);
});

describe.each(STUDIES)('$id', (study) => {
  test.each(study.tables)(
    '$name has a cell in each column, and a figure of ours in each pairing',
    (table) => {
      const result = filled(table, entries);
      for (const row of result.rows) expect(row, row[0]).toHaveLength(table.columns.length);
      const pairings = result.rows.flat().filter(isPairing);
      expect(pairings).not.toEqual([]);
      for (const { ours, theirs, ratio = 1, kind } of pairings) {
        // A phase that the paper has no row for may lack a kind of instruction.
        expect(ours).toBeGreaterThan(theirs === undefined ? -1 : 0);
        // A wrong unit, or the wrong kernel, would be far out. But micro-ecc signs on P-256 without a comb.
        const most = table.name === 'micro-ecc-protocols' && theirs === 37.438 ? 16 : 4;
        if (kind !== 'count') expect(Math.abs(Math.log(ratio))).toBeLessThan(Math.log(most));
      }
      const keys = flattened(study, result).columns.map(({ key }) => key);
      expect(new Set(keys).size).toBe(keys.length);
    },
  );
});

test('the rows of the comb’s instructions add up to their total, theirs and ours', () => {
  const { rows } = tableOf('fields', 'table-3');
  const at = rows.findIndex(([label]) => label === 'Total');
  for (const side of ['theirs', 'ours']) {
    const figures = rows.map((row) => row.slice(1).map((cell) => cell[side] ?? 0));
    expect(figures[at].map((_, i) => sum(figures.slice(0, at).map((row) => row[i])))).toEqual(figures[at]);
  }
  expect(rows[at].at(-1)).toMatchObject({ theirs: 3456, ours: 3137 });
});

test('in a table of several works, only the paper’s own rows have ours beside them', () => {
  for (const table of all.filter(({ columns }) => columns[0] === 'Work'))
    for (const [label, ...cells] of table.rows)
      expect(cells.some(isPairing), label).toBe(label.startsWith('This paper'));
});

test('a figure stands beside the count that it compares with, in its own unit', () => {
  const [, add, , , , invert] = tableOf('p256', 'table-2').rows[1];
  expect([add.ours, invert.ours]).toEqual([336, 959_694]);
  const ecdh = tableOf('p192', 'table-3').rows.at(-1)[5];
  expect(ecdh).toMatchObject({
    theirs: 1.75,
    isMean: true,
    ours: expect.closeTo((3_415_889.5 + 7_962_931.5) / 7_372_800, 9),
  });
  expect(tableOf('p192', 'memory').rows.map(([, { ours }]) => ours)).toEqual([18_220, 1248]);
  expect(
    tableOf('cioc', 'table-2')
      .rows[0].slice(1)
      .map(({ ours }) => ours),
  ).toEqual([54, 36, 90]);
  expect(
    tableOf('fields', 'table-3')
      .rows.at(-1)
      .slice(1)
      .map(({ ours }) => ours),
  ).toEqual([2766, 1219, 231, 305, 4521]);
});

test('a saving is the share of cycles that a squaring spares, and a smaller one is the worse', () => {
  expect(tableOf('fields', 'squaring').rows.map(([, cell]) => cell)).toMatchObject([
    { theirs: 26, ours: expect.closeTo(100 * (1 - 1900 / 3042)), worse: undefined },
    { theirs: 26, ours: expect.closeTo(100 * (1 - 1996 / 3197)), worse: undefined },
    { theirs: 46, ours: expect.closeTo(100 * (1 - 2336 / 4062)), worse: 'smaller' },
  ]);
  expect(tableOf('p192', 'squaring').rows[0][1]).toMatchObject({ theirs: 2064, ours: 1920 });
});

test('a mean is left blank until all of it has been measured', () => {
  const early = entries.map((entry) => ({ ...entry, spread: undefined }));
  expect(tableOf('opf', 'table-1', early).rows.map(([, { ours }]) => ours)).toEqual([
    431,
    431,
    3229,
    2384,
    783,
    undefined,
  ]);
});

test('where ours is slower, the finding says so and names each figure', () => {
  expect(paperComparisonsOf([tableOf('others', 'oseid')])).toEqual([
    {
      text: 'Speed: of 4 figures, ours is faster in 3 and slower in 1.',
      shortfalls: ['OsEID · Multiply · 256 bits: 4,742 against 4,592'],
    },
  ]);
});
