import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openFiles } from '../../web/lab/files';
import { imageOf } from '../../web/lab/image';
import { SMALL_WORK } from '../../web/lab/starts';
import { parseWork, workText } from '../../web/lab/work';
import { parseHandIn } from '../../web/lessons/hand-in';
import { decodeText } from '../../web/lib/text';
import { cli } from '../support/cli';
import { bytesOf, file, flashOf, hexFile, hexOf, textOf, withText } from '../support/lab';
import { scratchFolder } from '../support/scratch';

const SOURCE = textOf(SMALL_WORK);
const HAND_IN = JSON.parse(readFileSync('tests/fixtures/hand-in-v1.json', 'utf8'));
const scratch = scratchFolder();

const marked = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
const fromLatin1 = (text) => decodeText(Buffer.from(text, 'latin1'));
const flashOfFile = (...files) => bytesOf(imageOf(openFiles(files).source).program.parts);

describe.each([
  ['UTF-8', (text) => Buffer.from(marked(text))],
  ['UTF-16LE', (text) => Buffer.from(marked(text), 'utf16le')],
  ['UTF-16BE', (text) => Buffer.from(marked(text), 'utf16le').swap16()],
])('%s with a byte-order mark and CRLF', (_, saved) => {
  test('gives the same program, from assembly, HEX or a work', () => {
    expect(flashOfFile(file('a.S', saved(SOURCE)))).toBe(hexOf(SOURCE));
    expect(flashOfFile(file('a.hex', saved(hexFile([0, flashOf(SOURCE)]))))).toBe(hexOf(SOURCE));
    const work = { ...SMALL_WORK, name: 'Größe' };
    expect(openFiles([file('a.json', saved(workText(work)))])).toEqual({ work });
  });

  test('is read in a file that verify includes', async () => {
    writeFileSync(join(scratch, 'main.S'), saved('#include "kernel.inc"\n'));
    writeFileSync(join(scratch, 'kernel.inc'), saved(SOURCE));
    const { entry, as } = SMALL_WORK.description;
    expect(await cli(`verify ${scratch}/main.S --symbol ${entry} --as ${as}`)).toMatchObject({ status: 0 });
  });

  test('is read by batch', async () => {
    const request = '{"kernel":"p256/add/masked","inputs":{"a":"2","b":"3"}}\n';
    const { out } = await cli('batch', saved(request.repeat(2)));
    expect(out.split('\n').map((line) => Number(JSON.parse(line).outputs.r))).toEqual([5, 5]);
  });
});

describe('bytes that are not UTF-8', () => {
  test.each(['; Größe', '// Größe', '/* Größe */', '# Größe', '.ident "Größe"', '.if 0\nGröße\n.endif'])(
    'are harmless in %j',
    (line) => expect(hexOf(fromLatin1(`${line}\nret`))).toBe('0895'),
  );

  test.each(['.ascii "Größe"', 'größe: ret', "ldi r16, 'ö'", '.ifc ä,ö\n.endif', '#include "größe.h"'])(
    'are named as the cause in %j',
    (line) => expect(hexOf(fromLatin1(line))).toMatch(/^1: .* is not text in UTF-8/),
  );

  test('are named as the cause in a name, a prediction or a request', async () => {
    const lessons = [{ id: 'a', steps: [{ id: 'b', predictions: ['größer'] }] }];
    for (const change of [{ student: 'é' }, { lessons }])
      expect(() => parseHandIn(fromLatin1(JSON.stringify({ ...HAND_IN, ...change })))).toThrow('UTF-8');
    expect(() => parseWork(fromLatin1(workText({ ...SMALL_WORK, name: 'Größe' })))).toThrow('UTF-8');
    expect((await cli('batch', Buffer.from('{"kernel":"ö"}', 'latin1'))).out).toContain('UTF-8');
  });

  test('do not keep a saved work or a hand-in from opening, where they were in its code', () => {
    const code = `; Gr\uFFFDe\n${SOURCE}`;
    expect(textOf(parseWork(workText(withText(SMALL_WORK, code))))).toBe(code);
    const lessons = [{ id: 'a', steps: [{ id: 'b', predictions: [], code }] }];
    expect(parseHandIn(JSON.stringify({ ...HAND_IN, lessons })).lessons).toEqual(lessons);
  });
});

test('UTF-16 without a byte-order mark is named as the cause', () => {
  const unmarked = Buffer.from(JSON.stringify(HAND_IN), 'utf16le');
  expect(() => parseHandIn(decodeText(unmarked))).toThrow('not text in UTF-8');
});

test('more than a million lines are refused, in any kind of source', () => {
  const blank = '\n'.repeat(1_000_000);
  const message = 'more than 1,000,000 lines';
  expect(() => openFiles([file('a.S', `ret${blank}`)])).toThrow(message);
  expect(() => openFiles([file('a.hex', `:00000001FF${blank}`)])).toThrow(message);
  expect(() => imageOf(withText(SMALL_WORK, `ret${blank}`).source)).toThrow(message);
});
