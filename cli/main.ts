#!/usr/bin/env node
import { assetsIn } from './assets';
import { EXIT } from './command';
import { causeOf } from './disk';
import { main } from './dispatch';

const output = new AbortController();

// A reader that has seen enough, such as `head`, closes the pipe. The command still finishes, to give its exit status.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return output.abort();
  console.error(`avr-ecc: cannot write to standard output: ${causeOf(error)}`);
  process.exit(EXIT.badInput);
});

/** Node does not report a write that a full disk cuts short, but it does report the write after it. */
function print(line: string): void {
  if (output.signal.aborted) return;
  process.stdout.write(line);
  process.stdout.write('\n');
}

process.exitCode = await main(process.argv.slice(2), {
  assets: assetsIn(),
  input: process.stdin,
  print,
  complain: console.error,
  outputClosed: output.signal,
});
