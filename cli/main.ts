#!/usr/bin/env node
import { libraryIn } from './assets';
import { main } from './dispatch';

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

const context = { library: libraryIn(), input: process.stdin, print: console.log, complain: console.error };
process.exitCode = await main(process.argv.slice(2), context);
