import { join } from 'node:path';
import { HARNESS_AT, JOB_AT } from '../../avr-src/board/layout';
import { CHIP, tool, WARNINGS } from './tools';

/** Builds the harness that runs a kernel on a board, as the bytes that go at HARNESS_AT. */
export function buildHarness(sources: string, folder: string, scratch: string): void {
  const elf = join(scratch, 'harness.elf');
  const placing = `-Wl,-Ttext=${HARNESS_AT.toString(16)},--defsym=job=${JOB_AT}`;
  tool(
    'avr-gcc',
    [CHIP, ...WARNINGS, '-Os', '-nostartfiles', placing, 'timed_call.S', 'harness.c', '-o', elf],
    sources,
  );
  tool('avr-objcopy', ['-O', 'binary', elf, join(folder, 'harness.bin')], scratch);
}
