import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readHex } from '../../web/avr/formats/hex';
import { remapBreakpoints } from '../../web/lab/breakpoints';
import { checkSize, loadedWork, openFiles } from '../../web/lab/files';
import { entriesOf, imageOf } from '../../web/lab/image';
import { packWork, unpackWork } from '../../web/lab/link';
import { placeOpened } from '../../web/lab/reload';
import { SMALL_WORK, withGuesses } from '../../web/lab/starts';
import { parseWork, workText } from '../../web/lab/work';
import version1 from '../fixtures/lab-v1.json';
import version2 from '../fixtures/lab-v2.json';
import {
  built,
  copyOf,
  file,
  flashOf,
  hexFile,
  judged,
  loaded,
  smallWith,
  textOf,
  withText,
} from '../support/lab';

const ELF = readFileSync('public/firmware/mp32-mul-karatsuba.elf');
const SMALL = flashOf(textOf(SMALL_WORK));
const HEX = hexFile([0, SMALL]);
const AS_SMALL = { entry: '0x0', as: 'mp32/mul' };

/** With its checksum. */
function record(digits) {
  const total = [...Buffer.from(digits, 'hex')].reduce((a, b) => a + b);
  return `:${digits}${(-total & 255).toString(16).padStart(2, '0')}`;
}

describe('Intel HEX', () => {
  test.each([
    ['CRLF, a byte-order mark and blank lines', `\uFEFF${HEX.replaceAll('\n', '\r\n\r\n')}\r\n`],
    ['lower case, and spaces around', HEX.toLowerCase().replaceAll('\n', ' \n\t')],
    ['records 03 and 05', `${record('0400000300000000')}\n${record('0400000500000000')}\n${HEX}`],
    ['EEPROM', hexFile([0, SMALL], [0x810000, [1, 2]])],
  ])('may have %s', async (_, text) => {
    expect((await built(loaded(AS_SMALL, file('a.hex', text)))).run.matches).toBe(true);
  });

  test.each([
    ['04', hexFile([0x10000, SMALL])],
    [
      '02',
      `${record('020000021000')}\n${HEX.split('\n')
        .filter((line) => !line.startsWith(':02000004'))
        .join('\n')}`,
    ],
  ])('puts code above 64 KiB by record %s', async (_, text) => {
    const work = loaded({ ...AS_SMALL, entry: '0x10000' }, file('a.hex', text));
    expect(entriesOf(imageOf(work.source))).toEqual(['0x10000']);
    expect(await judged(work)).toMatchObject({
      isRight: true,
      products: { missing: [] },
      cost: { flashBytes: SMALL.length },
    });
  });

  test('keeps the operands clear of the variables that the code names', async () => {
    const code = flashOf(textOf(smallWith('clr  ZERO', 'clr ZERO $ sts 0x10a, ZERO')));
    expect((await judged(loaded(AS_SMALL, file('a.hex', hexFile([0, code]))))).isRight).toBe(true);
  });

  test('has erased flash where it has no record', () => {
    expect([...readHex(hexFile([2, [8, 0x95]])).flash.subarray(0, 3)]).toEqual([0xffff, 0x9508, 0xffff]);
  });
});

const lines = HEX.split('\n');

test.each([
  [
    'a.hex',
    `\n${lines
      .with(
        2,
        lines[2].replace(/.$/, (digit) => (digit === '0' ? '1' : '0')),
      )
      .join('\n')}`,
    'line 4: its checksum is wrong',
  ],
  ['a.hex', lines.slice(0, -1).join('\n'), 'there is no end record, so the file is cut short'],
  ['a.hex', HEX.slice(0, 101), 'cut short'],
  ['a.hex', HEX.slice(0, 102), 'cut short'],
  ['a.hex', 'nop', 'line 1 is not a whole HEX record'],
  ['a.hex', `${record('00000006')}\n${HEX}`, 'line 1: it is no record of type 00 to 05'],
  ['a.hex', `${lines[1]}\n${HEX}`, 'two records fill the same address'],
  ['a.hex', hexFile([0x3fffe, [0, 0, 0, 0]]), 'larger than the ATmega128’s 128 KB of flash'],
  ['a.hex', ':00000001FF', 'it holds nothing for flash'],
  ['a.elf', ELF.subarray(0, 900), 'the file is cut short'],
  ['a.elf', ELF.with(18, 40), 'is for ARM, machine type 40, not the AVR'],
  ['a.o', ELF.with(16, 1), 'is not linked'],
  ['a.elf', ELF.with(36, 107), 'is for the XMEGA'],
  ['a.elf', 'nop', 'this is not an ELF file'],
  ['lib.a', '!<arch>\n', 'an archive of unlinked objects'],
  ['a.bin', [0x0c, 0x94, 0, 0], 'neither ELF nor text'],
  ['a.S', ' \n', 'the file is empty'],
  ['a.json', '{"a": 1}', 'not a kernel saved by the Lab'],
  ['a.json', workText(SMALL_WORK).slice(0, 200), 'may be cut short'],
  ['a.json', workText(SMALL_WORK).replace('"version": 2', '"version": 3'), 'saved by a newer explorer'],
  ['a.json', workText({ ...SMALL_WORK, breakpoints: 3 }), 'damaged at "breakpoints"'],
])('%s is refused by name, with the cause: %#', (name, contents, message) => {
  expect(() => openFiles([file(name, contents)])).toThrow(new RegExp(`^${name}: .*${message}`));
});

test('files are refused by their size, before they are read', () => {
  expect(() => checkSize([{ name: 'a.S', size: 2 ** 24 }])).not.toThrow();
  expect(() =>
    checkSize([
      { name: 'a.S', size: 2 ** 24 },
      { name: 'b.h', size: 1 },
    ]),
  ).toThrow('a.S: 17 MB is more than the limit of 16 MB');
});

test('of several files, those that no other includes are assembled', () => {
  const files = [
    file('part.S', 'ret'),
    file('names.h', '#define A r1'),
    file('main.S', '#include "parts/part.S"'),
  ];
  expect(openFiles(files).source.files.map(({ name }) => name)).toEqual(['main.S', 'part.S', 'names.h']);
  expect(openFiles([...files, file('other.S', 'nop')]).source.units).toEqual(['main.S', 'other.S']);
  expect(() => openFiles([file('a.elf', ELF), file('b.elf', ELF)])).toThrow(
    'a.elf and b.elf are two programs',
  );
  expect(() => openFiles([...files, files[0]])).toThrow('two of the files are called');
});

test('an image of the catalogue is known by its symbol, and has its lines without their text', async () => {
  const work = loadedWork(openFiles([file('k.elf', ELF)]).source);
  const description = withGuesses(work.description, entriesOf(imageOf(work.source)));
  expect(description).toEqual({ entry: 'mp32_mul_karatsuba', as: 'mp32/mul/karatsuba' });
  const { run } = await built({ ...work, description });
  expect(run.matches).toBe(true);
  expect(run.sources.get('generated/mp32_mul_karatsuba.S')).toEqual([]);
});

describe('opening a file again', () => {
  const entry = (work) => ({ id: 'lab/a', work: { ...work, description: AS_SMALL, breakpoints: ['f+2'] } });
  const open = (works, ...files) => placeOpened(openFiles(files), works, 'lab/a');

  test.each([
    ['k.hex', HEX, hexFile([0, [0, 0, ...SMALL]])],
    ['k.S', 'nop', 'ret'],
  ])('replaces %s, and keeps the description and the breakpoints', (name, before, after) => {
    const old = entry(loaded({}, file(name, before)));
    expect(open([old], file(name, after))).toEqual({
      id: 'lab/a',
      work: { ...old.work, source: loaded({}, file(name, after)).source },
    });
    expect(open([old], file(`other-${name}`, after)).id).toBeUndefined();
  });

  test('one unit of several replaces its own file, and a new set of units replaces the old', () => {
    const work = loaded({}, file('a.S', 'nop'), file('b.S', 'nop'), file('n.h', '#define N 1'));
    const settings = { chip: 'atmega2560', defines: ['ON'] };
    const old = entry({ ...work, source: { ...work.source, ...settings } });
    expect(open([old], file('b.S', 'ret'))).toMatchObject({
      id: 'lab/a',
      work: {
        source: {
          ...settings,
          units: ['a.S', 'b.S'],
          files: [{ text: 'nop' }, { text: 'ret' }, { name: 'n.h' }],
        },
      },
    });
    expect(open([old], file('a.S', 'ret'), file('c.S', 'ret')).work.source).toMatchObject({
      units: ['a.S', 'c.S'],
      files: [{ name: 'a.S' }, { name: 'n.h' }, { name: 'c.S' }],
    });
  });

  test('never replaces what was typed', () => {
    const { id, work } = open([entry(SMALL_WORK)], file('multiply.S', 'ret'));
    expect(id).toBeUndefined();
    expect(work).toMatchObject({
      name: 'My small multiplication (from disk)',
      description: AS_SMALL,
      breakpoints: ['f+2'],
    });
  });

  test('a header joins the work on the screen, and C alone must be compiled', () => {
    const { id, work } = open([entry(SMALL_WORK)], file('names.h', '#define A 1'));
    expect([id, ...work.source.files.map(({ name }) => name)]).toEqual(['lab/a', 'multiply.S', 'names.h']);
    expect(() => open([], file('mul.c', 'int x;'))).toThrow('mul.c must be compiled first');
  });

  test('an exported work is opened as a new one, unless just the same is there', () => {
    const old = entry(SMALL_WORK);
    expect(open([old], file('a.json', workText(old.work))).id).toBe('lab/a');
    expect(open([old], file('a.json', workText(withText(old.work, 'nop')))).id).toBeUndefined();
  });
});

test('a breakpoint stays at its line when code is added above it', async () => {
  const [{ run: before }, { run: after }] = [
    await built(SMALL_WORK),
    await built(smallWith('    push YL', 'nop\nlds r0, 0x108\n    push YL')),
  ];
  expect(remapBreakpoints(['multiply+2', 'multiply+24', 'gone+2'], before, after)).toEqual([
    'multiply+8',
    'multiply+30',
    'gone+2',
  ]);
});

test.each([...version1, ...version2])(
  'a version $file.version work opens whole, from its file and from its link: $file.name',
  async ({ file: stored, link, cycles }) => {
    const { format, version, ...work } = stored;
    expect([format, version]).toEqual([
      'avr-ecc-explorer/lab',
      version1.some((one) => one.file === stored) ? 1 : 2,
    ]);
    expect(parseWork(JSON.stringify(stored))).toEqual(work);
    expect(unpackWork(link)).toEqual(work);
    expect(unpackWork(packWork(work))).toEqual(work);
    const { run } = await built(work);
    expect(run.matches).toBe(true);
    expect(run.cycles).toBeLessThanOrEqual(cycles);
  },
);

test('a large work does not fit in a link', async () => {
  expect(packWork(await copyOf('p256/mul/rsr'))).toBeUndefined();
});
