import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { count } from '../../web/analysis/format';
import { MICAZ, parseSetting } from '../../web/analysis/mote';
import { BAUD } from '../../web/export/board';
import { boardFiles, type Files, profileFile } from '../../web/export/files';
import { provenanceOf } from '../../web/export/provenance';
import { messageOf } from '../../web/run/errors';
import { badInput, type Command, json, JSON_FLAG, parseFlags } from '../command';
import { answerOf, PARAM_FLAGS, SEED_FLAG, seedOf, statusOf } from '../requests';
import { ENGINE_FLAG, Runner } from '../runner';

/** Writes none of them if any would replace a different one. Gives their paths. */
async function writeAll(folder: string, files: Files, mayReplace: boolean): Promise<string[]> {
  const all = Object.entries(files).map(([name, text]) => ({ path: join(folder, name), text }));
  for (const { path, text } of mayReplace ? [] : all) {
    const old = await readFile(path, 'utf8').catch(() => text);
    if (old !== text)
      throw badInput(`${path} is there already, and differs; give another --out, or --force to replace it`);
  }
  try {
    await mkdir(folder, { recursive: true });
    for (const { path, text } of all) await writeFile(path, text);
  } catch (error) {
    throw badInput(`cannot write to ${folder}: ${messageOf(error)}`);
  }
  return all.map(({ path }) => path);
}

export const exportKernel: Command = {
  usage:
    'export ID [name=HEX …] [--seed N] [--raw] [--bits N] [--u N] [--mhz N] [--out FOLDER] [--force] [--engine ENGINE] [--json]',
  summary: 'A kernel as assembly with a header, a HEX image that runs it on a board, and its profile',
  async run(args, context) {
    const { library, print } = context;
    const { values: flags, positionals } = parseFlags(args, {
      ...JSON_FLAG,
      ...ENGINE_FLAG,
      ...PARAM_FLAGS,
      ...SEED_FLAG,
      raw: { type: 'boolean' },
      mhz: { type: 'string', default: `${MICAZ.megahertz}` },
      out: { type: 'string', default: '.' },
      force: { type: 'boolean', default: false },
    });
    const run = await new Runner(context, flags.engine).openNamed(positionals, flags);
    const provenance = provenanceOf(await library.manifest(), seedOf(flags));
    const megahertz = parseSetting(flags.mhz) ?? NaN;
    const all = {
      ...(await boardFiles(library, run, provenance, megahertz)),
      ...profileFile(run, provenance),
    };
    const files = await writeAll(flags.out, all, flags.force);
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
