import { basename, join } from 'node:path';
import type { ImageRecipe } from '../../avr-src/images';
import { mergeAssembly } from '../../web/export/merge';
import { CHIP, tool, WARNINGS } from './tools';

/** Tail calls are disabled, so that every call stays a CALL and a RET and the run shows the program's structure. */
const cFlagsOf = ({ name }: ImageRecipe): string[] => [
  ...WARNINGS,
  '-O2',
  '-fno-optimize-sibling-calls',
  '-ffunction-sections',
  '-fdata-sections',
  `-DFIELD="../../generated/${name}.h"`,
];

/** The image's C and hand-written assembly as one file of plain assembly, or an empty string if it has none. */
export function compiledListing(recipe: ImageRecipe, folder: string): string {
  const listings = recipe.sources
    .filter((file) => basename(file) !== 'main.c')
    .map((file) => {
      const flags = file.endsWith('.S') ? ['-E', '-P'] : [...cFlagsOf(recipe), '-S'];
      return `; From avr-src/${file}\n${tool('avr-gcc', [CHIP, ...flags, file, '-o', '-'], folder)}`;
    });
  return mergeAssembly(listings);
}

/**
 * Compiles an image from the listings in `folder`, and links it there.
 * Objects go to `scratch`. No absolute path reaches the ELF file, so any checkout builds the same one.
 */
export function buildImage(recipe: ImageRecipe, folder: string, scratch: string): void {
  const { name, routines, sources } = recipe;
  const debug = ['-gdwarf-2', '-gno-record-gcc-switches', `-fdebug-prefix-map=${folder}=.`];
  const assemblyFlags = [`-Wa,--debug-prefix-map,${folder}=.`];
  const files = [...routines.map(({ symbol }) => `generated/${symbol}.S`), ...sources];
  const objects = files.map((file) => {
    const object = `${basename(file)}.o`;
    const flags = file.endsWith('.S') ? assemblyFlags : cFlagsOf(recipe);
    tool('avr-gcc', [CHIP, ...debug, ...flags, '-c', file, '-o', join(scratch, object)], folder);
    return object;
  });
  // The linker records the objects' paths as they are given, so it runs in `scratch` with relative ones.
  tool('avr-gcc', [CHIP, ...objects, '-o', join(folder, `${name}.elf`)], scratch);
}
