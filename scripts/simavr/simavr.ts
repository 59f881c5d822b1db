import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { ChipId } from '../../web/avr/isa/chips';
import type { State } from '../../web/avr/sim/machine';
import type { Program } from '../../web/avr/formats/program';
import { returnPcOf } from '../../web/run/caller';

export type Simavr = (
  program: Program,
  start: State,
) => { data: Uint8Array; cycles: number; milliseconds: number };

/** Compiles a runner into a folder. That needs a C compiler and libsimavr. */
function compile(name: string, folder: string): string {
  const [source, runner] = [fileURLToPath(new URL(`${name}.c`, import.meta.url)), join(folder, name)];
  execFileSync('cc', ['-O2', '-Wall', '-Wextra', '-Werror', source, '-lsimavr', '-o', runner]);
  return runner;
}

/** Returns a function that runs a HEX file, and gives its output on UART0 and the cycles that each bit takes. */
export function buildBoard(
  folder: string,
): (chip: ChipId, path: string) => { sent: string; cyclesPerBit: number } {
  const runner = compile('board', folder);
  return (chip, path) => {
    const [, sent, divisor, isDoubled] = /^(.*?)(\d+) (\d)$/s.exec(
      execFileSync(runner, [chip, path], { encoding: 'utf8' }),
    ) as string[];
    return { sent, cyclesPerBit: (isDoubled === '1' ? 8 : 16) * (Number(divisor) + 1) };
  };
}

export function buildSimavr(folder: string): Simavr {
  const runner = compile('runner', folder);
  return (program, { pc, data }) => {
    const { chip } = program;
    const input = Buffer.concat([new Uint8Array(program.flash.buffer), data]);
    const output = execFileSync(runner, [chip.id, `${pc}`, `${returnPcOf(chip)}`], { input });
    const [cycles, milliseconds] = output.subarray(chip.ramEnd).toString().split(' ').map(Number);
    return { data: new Uint8Array(output.subarray(0, chip.ramEnd)), cycles, milliseconds };
  };
}
