#!/usr/bin/env node
import { assetsIn } from '../library/assets';
import { EXIT } from './command';
import { causeOf } from '../library/disk';
import { main } from './dispatch';

const output = new AbortController();

// A reader such as `head` may close the pipe early. The command still finishes, so that its exit status is right.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return output.abort();
  console.error(`avr-ecc: cannot write to standard output: ${causeOf(error)}`);
  process.exit(EXIT.badInput);
});

/** Node does not report a write that a full disk cuts short, only the next one. So the newline is a second write. */
function print(line: string): void {
  if (output.signal.aborted) return;
  process.stdout.write(line);
  process.stdout.write('\n');
}

process.exitCode = await main(process.argv.slice(2), {
  assets: assetsIn(),
  input: process.stdin,
  print,
  printError: console.error,
  outputClosed: output.signal,
});
