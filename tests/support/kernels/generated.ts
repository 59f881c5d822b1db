/** The generators' output, assembled by avr-gcc. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generate } from '../../../avr-src/gen/emit/routine';
import { methodRoutine, problemWith } from '../../../avr-src/gen/integer/methods';
import { tool } from '../../../scripts/firmware/tools';
import { range } from '../../../web/lib/collections';
import { readElf } from '../../../web/avr/formats/elf';
import { withCaller } from '../../../web/run/caller';

/** Every setting that a method allows at a size. One without a parameter has just `undefined`. */
export const settingsOf = (name, bytes) =>
  [undefined, ...range(33)].filter((setting) => !problemWith(name, bytes, setting));

export function assembled(folder, name, bytes, setting, effort) {
  const routine = methodRoutine(name, bytes, setting);
  writeFileSync(join(folder, 'f.s'), generate(routine, effort));
  tool('avr-gcc', ['-mmcu=atmega128', '-nostdlib', 'f.s', '-o', 'f.elf'], folder);
  return withCaller(readElf(readFileSync(join(folder, 'f.elf'))), routine.symbol);
}
