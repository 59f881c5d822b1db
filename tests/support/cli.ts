import { Readable } from 'node:stream';
import { main } from '../../cli/dispatch';
import { assets } from './runs';

/** Carries out a command line in this process. */
export async function cli(line, input = '', firmware = assets) {
  const [out, err] = [[], []];
  const context = {
    assets: firmware,
    input: Readable.from([Buffer.from(input)]),
    print: (text) => out.push(text),
    printError: (text) => err.push(text),
  };
  const status = await main(line.split(' '), context);
  return { status, out: out.join('\n'), err: err.join('\n') };
}
