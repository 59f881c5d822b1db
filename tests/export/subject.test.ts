import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { describeRequest } from '../../web/analysis/base/describe';
import { BUILT_IN } from '../../web/catalog/catalog';
import { TABLE_FORMATS } from '../../web/export/tables';
import { TRACE_FORMATS, traceNotes } from '../../web/export/trace';
import { decodeUrl } from '../../web/routes/url';
import { describeRoute, seedAt } from '../../web/ui/save/subject';

const FROM = { version: '0.1.0', firmware: '0a4a5163', seed: 1 };
const subject = 'Inputs: a = 0x1, b = 0x2; the rest from seed 1.';
const table = { name: 't', title: 'T', columns: [{ key: 'n', title: 'n' }], rows: [[1]], subject };

test.each(Object.values(TABLE_FORMATS))('a table in $title names its subject', ({ write }) => {
  expect(write(table, FROM).split(subject)).toHaveLength(2);
});

test('a subject that the note already gives is not printed twice', () => {
  expect(
    TABLE_FORMATS.markdown.write({ ...table, note: `${subject} More.` }, FROM).split(subject),
  ).toHaveLength(2);
});

test('a trace names its inputs in its first row, and in the notes for its .npy', () => {
  const settings = { model: 'weight', sigma: 2, seed: 5 };
  const file = { kernel: 'k', subject, power: new Uint8Array(2), settings, span: { start: 0, end: 2 } };
  const { data, errors } = Papa.parse([...TRACE_FORMATS.csv(file, FROM)].join('').trim(), { header: true });
  expect([errors, data.map((row) => row.subject)]).toEqual([[], [subject, '']]);
  expect(traceNotes(file, FROM)).toMatch(/a = 0x1.*cycles 0 to 1.*σ = 2 from seed 5.*0a4a5163/s);
});

test.each([
  ['p256/mul/rsr', 'p256/mul/rsr on its example'],
  ['p256/mul/rsr?in.a=1', 'p256/mul/rsr on a = 0x1 and the rest of its example'],
  ['p256/mul/rsr?in.a=1&in.b=ff&raw=1', 'p256/mul/rsr on the stored bytes a = 0x1, b = 0xff'],
  ['opf/mul/fips?bits=96&u=50001', 'opf/mul/fips at 96 bits with u = 50001 on its example'],
])('the run %s is described whole', (link, words) => {
  const { route } = decodeUrl(`#/explore/${link}`);
  expect(describeRequest(route, BUILT_IN.resolve(route), BUILT_IN)).toBe(words);
});

test.each([
  ['compare?seed=1&in.a=1', 1, 'Job: rsr. Inputs: a = 0x1; the rest from seed 1.'],
  [
    'compare?kernels=p256/mul/rsr,p192/mul/rsr&view=trade-offs',
    undefined,
    'Kernels: p256/mul/rsr, p192/mul/rsr.',
  ],
  ['leaks?in.k=c0ffee&view=attack', 1, 'p256/smul/double-and-add on k = 0xc0ffee'],
  ['leaks?in.k=5&other.k=6&view=pair&seed=3', 3, 'k = 0x5 and the rest of its example, against k = 0x6'],
  ['protocols?ecdh=flipped&received=No&volts=3.3', undefined, /P-256.*flipped.*Received: “No”.*3\.3 V/],
])('a file from %s says what it is of', (link, seed, words) => {
  const { route } = decodeUrl(`#/${link}`);
  expect(describeRoute(route, BUILT_IN)).toMatch(words);
  expect(seedAt(route)).toBe(seed);
});

test('the record’s files do not claim the seed or the typed inputs, which its runs do not use', () => {
  const { route } = decodeUrl('#/compare?view=record&seed=4&in.a=1');
  expect([describeRoute(route, BUILT_IN), seedAt(route)]).toEqual([undefined, undefined]);
});
