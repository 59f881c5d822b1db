import { join } from 'node:path';
import type { ImageRecipe } from '../../avr-src/images';
import type { Kernel } from '../../web/catalog/kernel';
import type { KernelFigures } from '../../web/run/manifest';
import { tool, WARNINGS } from './tools';

export type Sizes = Omit<KernelFigures, 'exampleCycles'>;

const CHIP = '-mmcu=atmega128';

/**
 * Compiles an image from the listings in `folder`, links it there, and measures each of its kernels.
 * Objects go to `scratch`. No absolute path reaches the ELF file, so any checkout builds the same one.
 */
export function buildImage(
  { name, routines, sources, field }: ImageRecipe,
  kernels: readonly Kernel[],
  folder: string,
  scratch: string,
): Record<string, Sizes> {
  const debug = ['-gdwarf-2', '-gno-record-gcc-switches', `-fdebug-prefix-map=${folder}=.`];
  const assemblyFlags = [`-Wa,--debug-prefix-map,${folder}=.`];
  // Every call stays a CALL and a RET, so that the run shows the program's structure.
  const cFlags = [...WARNINGS, '-O2', '-fno-optimize-sibling-calls'];
  const sections = ['-ffunction-sections', '-fdata-sections'];

  const files = [
    ...routines.map(({ symbol }) => `generated/${symbol}.S`),
    ...sources.map((file) => `ec/${file}`),
  ];
  const objects = files.map((file) => {
    const object = join(scratch, `${name}-${file.replace(/\W/g, '-')}.o`);
    const flags = file.endsWith('.S') ? assemblyFlags : [...cFlags, ...sections, `-DFIELD="${field}"`];
    tool('avr-gcc', [CHIP, ...debug, ...flags, '-c', file, '-o', object], folder);
    return object;
  });
  tool('avr-gcc', [CHIP, ...objects, '-o', `${name}.elf`], folder);

  const alone = join(scratch, 'alone.elf');
  const sizesOf = ({ symbol }: Kernel): Sizes => {
    tool(
      'avr-gcc',
      [CHIP, '-nostartfiles', `-Wl,--gc-sections,-e,${symbol}`, ...objects, '-o', alone],
      folder,
    );
    const [text, data, bss] = tool('avr-size', [alone], folder)
      .split('\n')[1]
      .trim()
      .split(/\s+/)
      .map(Number);
    return { flashBytes: text + data, staticRamBytes: data + bss };
  };
  return Object.fromEntries(kernels.map((kernel) => [kernel.id, sizesOf(kernel)]));
}
