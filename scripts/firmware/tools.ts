import { execFileSync } from 'node:child_process';

/** Runs a program of the tool chain, and returns what it printed. */
export function tool(name: string, args: string[], cwd: string): string {
  try {
    return execFileSync(name, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    throw new Error(
      `${name} is not installed; building the firmware needs gcc-avr, avr-libc, emscripten and binaryen`,
      {
        cause: error,
      },
    );
  }
}

export const WARNINGS = ['-std=c11', '-Wall', '-Wextra', '-Werror'];

export const CHIP = '-mmcu=atmega128';
