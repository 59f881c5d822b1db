import { join } from 'node:path';
import { oneOf } from '../../library/errors';
import { count } from '../../web/lib/format';
import { parseSetting } from '../../web/analysis/cost/mote';
import { CHIP_IDS } from '../../web/avr/isa/chips';
import { BAUD, BOARDS } from '../../web/export/board/image';
import { exportForBoard, profileFile } from '../../web/export/files';
import { provenanceOf } from '../../web/export/provenance';
import { type Command, json, parseFlags } from '../command';
import { writeAll } from '../../library/disk';
import { answerOf, seedOf, statusOf } from '../requests';
import { openNamed, RUN_FLAGS, runnerFor } from '../runner';

export const exportKernel: Command = {
  usage:
    'export ID [name=VALUE …] [--seed N] [--raw] [--bits N] [--u N] [--chip CHIP] [--mhz N] [--out FOLDER] [--force] [--engine ENGINE] [--json]',
  summary: 'Write a kernel’s assembly and header, a HEX image that runs it on a board, and its profile',
  async run(args, context) {
    const { assets, print } = context;
    const { values: flags, positionals } = parseFlags(args, {
      ...RUN_FLAGS,
      chip: { type: 'string' },
      mhz: { type: 'string' },
      out: { type: 'string', default: '.' },
      force: { type: 'boolean', default: false },
    });
    const chip = flags.chip === undefined ? undefined : oneOf('chip', flags.chip.toLowerCase(), CHIP_IDS);
    const runner = runnerFor(context, positionals, flags, true);
    const original = await openNamed(runner, positionals, flags);
    const provenance = provenanceOf(await assets.manifest(), seedOf(flags));
    const megahertz = flags.mhz === undefined ? undefined : (parseSetting(flags.mhz) ?? NaN);
    const exported = await exportForBoard(assets, original, provenance, { chip, megahertz });
    const { run, notes } = exported;
    const { title, sendingPin } = BOARDS[exported.chip];
    const all = { ...exported.files, ...profileFile(run, provenance, runner.catalog) };
    const files = Object.keys(all).map((name) => join(flags.out, name));
    await writeAll(
      Object.values(all).map((text, i) => [files[i], text]),
      flags.force,
    );
    const answer = answerOf(run);
    const summary = [
      `${run.kernel.title}: ${count(run.cycles)} cycles on the ${run.program.chip.title}; reference: ${answer.reference}`,
      ...files.map((path) => `  ${path}`),
      ...notes,
      `On a board such as the ${title}, at ${exported.megahertz} MHz, the image prints on UART0 (pin ${sendingPin}) at ${BAUD} baud, 8N1.`,
      'Such images have been simulated, not run on silicon.',
    ];
    print(
      flags.json
        ? json({ ...answer, ...provenance, chip: exported.chip, megahertz: exported.megahertz, files, notes })
        : summary.join('\n'),
    );
    return statusOf(run);
  },
};
