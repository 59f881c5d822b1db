import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { decimals } from '../../web/lib/format';
import { STUDIES } from '../../web/catalog/papers/studies';
import { escapeLatex } from '../../web/export/latex';
import { TABLE_FORMATS } from '../../web/export/tables';
import { SEED } from '../support/kernels/operands';

const FROM = { version: '0.1.0', firmware: '0a4a5163', seed: 7 };
const TABLE = {
  name: 'sample',
  title: 'Products, 2^8 × 2^8',
  note: 'Ours over theirs.',
  columns: [
    { key: 'kernel', title: 'Kernel' },
    { key: 'cycles', title: 'Cycles' },
    { key: 'mean', title: 'Mean' },
    { key: 'ratio', title: 'Ratio', format: decimals(2) },
  ],
  rows: [
    ['p256_mul, "RSR"', 5089, undefined, 0.9348],
    ['Großschädl & 100% | <b>', -1270, undefined, undefined],
  ],
};

const holding = (text) => ({
  name: 'x',
  title: text,
  note: text,
  columns: [
    { key: 'text', title: text },
    { key: 'n', title: 'n' },
  ],
  rows: [[text, 1]],
});
const written = (format, text) => TABLE_FORMATS[format].write(holding(text), FROM);
const anyText = fc.string({
  unit: fc.oneof(
    fc.constantFrom(...'\\{}$&#%_^~|<>[]*`",;\n\r\t=+-@!'),
    fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }),
  ),
  minLength: 1,
});
const forAnyText = (check) => fc.assert(fc.property(anyText, check), { seed: SEED, numRuns: 300 });

test.each(Object.values(TABLE_FORMATS))('$title is written as in version 1', ({ extension, write }) => {
  const mark = extension === 'csv' ? '\uFEFF' : '';
  expect(write(TABLE, FROM)).toBe(mark + readFileSync(`tests/fixtures/table-v1.${extension}`, 'utf8'));
});

test('CSV gives back any text, and never as a formula', () => {
  forAnyText((text) => {
    const [row] = Papa.parse(written('csv', text), { header: true, newline: '\r\n', delimiter: ',' }).data;
    expect(row).toMatchObject({ n: '1', seed: '7' });
    expect(row.text.replaceAll("'", '')).toBe(text.replaceAll("'", ''));
    if (!/[=+\-@\t\r]/.test(text)) expect(row.text).toBe(text);
    expect(written('csv', text)).not.toMatch(/[;\t\r\n][ "]*[=+\-@]/);
  });
});

test.each([
  ['=1+1', `"'=1+1"`],
  ['a;=1+1', `"a;'=1+1"`],
  ['a; b', '"a; b"'],
  ['double-and-add', 'double-and-add'],
])('in CSV, %j is %s', (text, cell) => {
  expect(written('csv', text)).toContain(`\r\n${cell},1,`);
});

test('in Markdown no text adds a cell, a line or any markup', () => {
  forAnyText((text) => {
    const lines = written('markdown', text).split('\n');
    expect(lines).toHaveLength(9);
    expect(lines[4].replace(/\\./g, '')).toMatch(/^\|[^|<>*_`[\]\\]*\| 1 \|$/);
  });
});

test('in LaTeX no text leaves a special character bare, or brings a command of its own', () => {
  const ours =
    /\\text(backslash|asciicircum|asciitilde|less|greater|bar)\{\}|\\(dots|ss)\{\}|\\[#$%&_{}"']|\{[[*]\}|\$(\^\{?\d+\}?|[-']|\\[a-z]+)\$/g;
  forAnyText((text) => {
    expect(escapeLatex(text).replace(ours, '')).toMatch(/^[^\\{}$&#%_^~[*\n]*$/);
    expect(escapeLatex(text)).toMatch(/^[ -~]*$/);
  });
  expect(escapeLatex('\\input{/etc/passwd}')).toBe('\\textbackslash{}input\\{/etc/passwd\\}');
});

test('LaTeX knows every character of the papers’ tables and corrections', () => {
  expect(
    escapeLatex(
      JSON.stringify(STUDIES.map(({ by, tables, corrections }) => [by, tables, corrections])),
    ).match(/\(U\+\w+\)/g),
  ).toBeNull();
});
