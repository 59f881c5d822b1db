import { Readable } from 'node:stream';
import { main } from '../../cli/dispatch';
import { library } from './runs';

/** Carries out a command line in this process. */
export async function cli(line, input = '', firmware = library) {
  const [out, err] = [[], []];
  const context = {
    library: firmware,
    input: Readable.from([Buffer.from(input)]),
    print: (text) => out.push(text),
    complain: (text) => err.push(text),
  };
  const status = await main(line.split(' '), context);
  return { status, out: out.join('\n'), err: err.join('\n') };
}
