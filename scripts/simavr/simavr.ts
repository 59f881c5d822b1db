import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { RAM_END } from '../../web/avr/chip';
import type { State } from '../../web/avr/machine';
import type { Program } from '../../web/avr/program';
import { RETURN_PC } from '../../web/run/call';

export type Simavr = (
  program: Program,
  start: State,
) => { data: Uint8Array; cycles: number; milliseconds: number };

/** Compiles the runner into a folder. That needs a C compiler and libsimavr. */
export function buildSimavr(folder: string): Simavr {
  const [source, runner] = [fileURLToPath(new URL('runner.c', import.meta.url)), join(folder, 'simavr')];
  execFileSync('cc', ['-O2', '-Wall', '-Wextra', '-Werror', source, '-lsimavr', '-o', runner]);
  return (program, { pc, data }) => {
    const input = Buffer.concat([new Uint8Array(program.flash.buffer), data]);
    const output = execFileSync(runner, [`${pc}`, `${RETURN_PC}`], { input });
    const [cycles, milliseconds] = output.subarray(RAM_END).toString().split(' ').map(Number);
    return { data: new Uint8Array(output.subarray(0, RAM_END)), cycles, milliseconds };
  };
}
