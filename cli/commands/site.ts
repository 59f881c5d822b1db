import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { zipSync } from 'fflate';
import { count } from '../../web/lib/format';
import { builtSite } from '../../library/assets';
import { type Command, EXIT, expectNoArguments, parseFlags } from '../command';
import { writeAll } from '../../library/disk';

/** Every file gets this date, so that the same site always gives the same zip. */
const DATE = '2000-01-01T12:00';

export const site: Command = {
  usage: 'site [--out FILE] [--force]',
  summary: 'Write the whole explorer as a zip, to unpack into any folder of a course site',
  async run(args, { print }) {
    const { values: flags, positionals } = parseFlags(args, {
      out: { type: 'string', default: 'avr-ecc-explorer.zip' },
      force: { type: 'boolean', default: false },
    });
    expectNoArguments(positionals);
    const folder = builtSite();
    const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => join(parentPath, name))
      .sort();
    const files = paths.map((path) => [relative(folder, path).replaceAll(sep, '/'), readFileSync(path)]);
    const zip = zipSync(Object.fromEntries(files), { mtime: DATE });
    await writeAll([[flags.out, zip]], flags.force);
    print(
      `${flags.out}: ${count(paths.length)} files in ${count(zip.length)} bytes. Its start page is index.html.`,
    );
    return EXIT.success;
  },
};
