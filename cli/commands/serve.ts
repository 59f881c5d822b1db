import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { builtSite } from '../../library/assets';
import { badInput } from '../../library/errors';
import { type Command, EXIT, expectNoArguments, parseFlags } from '../command';

const LOOPBACK = '127.0.0.1';
const DEFAULT_PORT = '8128';

export const serve: Command = {
  usage: 'serve [--port N]',
  summary: `Serve the explorer on this computer, at port ${DEFAULT_PORT} by default; port 0 picks any free port`,
  async run(args, { print }) {
    const { values: flags, positionals } = parseFlags(args, {
      port: { type: 'string', default: DEFAULT_PORT },
    });
    expectNoArguments(positionals);
    if (!/^\d+$/.test(flags.port) || Number(flags.port) > 65535) {
      throw badInput(`the port must be a number from 0 to 65535, not "${flags.port}"`);
    }

    const sendFile = sirv(builtSite(), { dev: true, etag: true });
    const server = createServer((request, response) => {
      // A server may ignore Range. The page never sends it, and sirv throws on a range that runs backwards.
      delete request.headers.range;
      sendFile(request, response);
    });
    try {
      await once(server.listen(Number(flags.port), LOOPBACK), 'listening');
    } catch (error) {
      const reason =
        (error as NodeJS.ErrnoException).code === 'EADDRINUSE' ? 'is in use' : 'cannot be opened';
      throw badInput(`port ${flags.port} ${reason}; choose another with --port`);
    }
    print(
      `AVR ECC Explorer is at http://${LOOPBACK}:${(server.address() as AddressInfo).port}/ (Ctrl+C stops it)`,
    );
    return EXIT.success;
  },
};
