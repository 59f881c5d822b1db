import { join } from 'node:path';
import { Runner } from '../../library/runner';
import { count } from '../../web/lib/format';
import { MICAZ, parseSetting } from '../../web/analysis/cost/mote';
import { BAUD } from '../../web/export/board';
import { boardFiles, profileFile } from '../../web/export/files';
import { provenanceOf } from '../../web/export/provenance';
import { type Command, json, parseFlags } from '../command';
import { writeAll } from '../../library/disk';
import { answerOf, seedOf, statusOf } from '../requests';
import { openNamed, RUN_FLAGS } from '../runner';

export const exportKernel: Command = {
  usage:
    'export ID [name=VALUE …] [--seed N] [--raw] [--bits N] [--u N] [--mhz N] [--out FOLDER] [--force] [--engine ENGINE] [--json]',
  summary: 'Write a kernel’s assembly and header, a HEX image that runs it on a board, and its profile',
  async run(args, context) {
    const { assets, print } = context;
    const { values: flags, positionals } = parseFlags(args, {
      ...RUN_FLAGS,
      mhz: { type: 'string', default: `${MICAZ.megahertz}` },
      out: { type: 'string', default: '.' },
      force: { type: 'boolean', default: false },
    });
    const run = await openNamed(new Runner(context, flags.engine), positionals, flags);
    const provenance = provenanceOf(await assets.manifest(), seedOf(flags));
    const megahertz = parseSetting(flags.mhz) ?? NaN;
    const all = {
      ...(await boardFiles(assets, run, provenance, megahertz)),
      ...profileFile(run, provenance),
    };
    const files = Object.keys(all).map((name) => join(flags.out, name));
    await writeAll(
      Object.values(all).map((text, i) => [files[i], text]),
      flags.force,
    );
    const answer = answerOf(run);
    const summary = [
      `${run.kernel.title}: ${count(run.cycles)} cycles; reference: ${answer.reference}`,
      ...files.map((path) => `  ${path}`),
      `At ${megahertz} MHz the image prints on UART0 at ${BAUD} baud, 8N1. Such images have been simulated, not run on silicon.`,
    ];
    print(flags.json ? json({ ...answer, ...provenance, files }) : summary.join('\n'));
    return statusOf(run);
  },
};
