import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { readKernelFiles } from '../../library/kernel-file';
import { defaultEntryOf, entriesOf, imageOf } from '../../web/lab/image';
import { workText } from '../../web/lab/work';
import { bytesOf, hexFile, hexOf } from '../support/lab';
import { scratchFolder } from '../support/scratch';

const folder = scratchFolder();

function written(name, text) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const PATHS = [
  written(
    'src/f.S',
    '#include <sizes.h>\n#include CONFIG\nhelper_mul: ret\n.global f\nf: ldi r16, SIZE + N\nrjmp _g',
  ),
  written('lib/g.S', '#include "own.h"\n.global _g\n_g: ldi r17, OWN + EXTRA'),
];
written('include/sizes.h', '#include "more/extra.h"\n#define SIZE 4');
written('include/more/extra.h', '#define UNUSED');
written('include/config.h', '#define CONFIGURED');
written('lib/own.h', '#define OWN 9');

const SETTINGS = {
  chip: 'atmega328p',
  defines: ['N=1', 'EXTRA', 'CONFIG="config.h"'],
  includeFolders: [join(folder, 'include')],
};

const flashOf = ({ source }) => bytesOf(imageOf(source).program.parts);
const expected = (first) => hexOf(`ret\nldi r16, ${first}\nrjmp .\nldi r17, 10`);

test('several files are linked, with macros and folders, and their names start from the first one’s folder', () => {
  const work = readKernelFiles(PATHS, SETTINGS);
  expect(flashOf(work)).toBe(expected(5));
  expect(work.source).toMatchObject({ units: ['f.S', '../lib/g.S'], includeFolders: ['../include'] });
});

test('the one global symbol is the entry, and comes before a likelier name that is local', () => {
  const image = imageOf(readKernelFiles(PATHS, SETTINGS).source);
  expect([defaultEntryOf(image), entriesOf(image)]).toEqual(['f', ['f', 'helper_mul']]);
});

test('a saved work builds the same, and a macro or a chip that is given overrides its own', () => {
  const saved = [written('elsewhere/f.avrlab.json', workText(readKernelFiles(PATHS, SETTINGS)))];
  expect(flashOf(readKernelFiles(saved))).toBe(expected(5));
  const changed = readKernelFiles(saved, { defines: ['N=3'], chip: 'atmega2560' });
  expect([flashOf(changed), changed.source.chip]).toEqual([expected(7), 'atmega2560']);
});

test.each([
  [
    [written('k.hex', hexFile([0, [8, 0x95]]))],
    { defines: ['N'] },
    'k.hex is built already, so -D cannot change it',
  ],
  [PATHS, { includeFolders: [join(folder, 'nowhere')] }, 'nowhere, which is no folder'],
  [[PATHS[0], join(folder, 'none.S')], {}, 'there is no such file'],
])('what cannot apply is refused: %#', (paths, settings, message) => {
  expect(() => readKernelFiles(paths, settings)).toThrow(message);
});
