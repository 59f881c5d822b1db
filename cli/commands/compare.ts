import { differenceOf } from '../../web/analysis/compare/difference';
import {
  type ComparisonRow,
  createBench,
  isRight,
  referenceTo,
  survey,
} from '../../web/analysis/compare/survey';
import { differenceTables, entryTable, leaksOf } from '../../web/analysis/compare/tables';
import { parseTyped } from '../../web/analysis/compare/typed';
import { CLASS_TITLES, CYCLE_CLASSES } from '../../web/avr/isa/instructions';
import { BUILT_IN } from '../../web/catalog/catalog';
import { type Job, JOBS, pickedJob } from '../../web/catalog/jobs';
import { mapOperands } from '../../web/catalog/model/encoding';
import type { Kernel } from '../../web/catalog/model/kernel';
import { toHex } from '../../web/lib/bigint';
import { count, duration, energy } from '../../web/lib/format';
import { validateRequest } from '../../web/run/execute';
import { openRun } from '../../web/run/run';
import { badInput, type Command, EXIT, json, JSON_FLAG, lookUpChoice, parseFlags } from '../command';
import { FORMAT_FLAG, printerFor, textOfTable } from '../formats';
import {
  inputTexts,
  PARAM_FLAGS,
  paramsOf,
  parseInputs,
  SEED_FLAG,
  seedOf,
  splitArguments,
  statusOf,
} from '../requests';
import { ENGINE_FLAG, Runner } from '../runner';
import { table } from '../table';

type Row = [title: string, cell: (entry: ComparisonRow) => string];

const ROWS: Row[] = [
  ['cycles', (m) => count(m.cycles)],
  ...(['mean', 'min', 'max'] as const).map((name): Row => [
    `  ${name}`,
    ({ spread }) => (spread ? count(spread[name]) : ''),
  ]),
  ['body cycles', (m) => count(m.bodyCycles)],
  ...CYCLE_CLASSES.map((name): Row => [`  ${CLASS_TITLES[name]}`, (m) => count(m.bodyByClass[name])]),
  ['published', ({ published }) => (published ? `${count(published.cycles)} (${published.source})` : '')],
  ['ours / published', ({ published }) => published?.ratio.toFixed(3) ?? ''],
  ['MULs', (m) => count(m.muls)],
  ['loads', (m) => count(m.loads)],
  ['stores', (m) => count(m.stores)],
  ['flash bytes', (m) => count(m.flashBytes)],
  ['stack bytes', (m) => count(m.stackBytes)],
  ['time at 7.37 MHz', (m) => duration(m.seconds)],
  ['energy at 24 mW', (m) => energy(m.millijoules)],
  ['timing', (m) => m.timing],
  ['leaks', leaksOf],
  ['reference', (m) => (isRight(m) ? 'match' : 'mismatch')],
];

function sideBySide(entries: ComparisonRow[]): string {
  const rows = ROWS.map(([title, cell]) => [title, ...entries.map(cell)]).filter(([, ...cells]) =>
    cells.some(Boolean),
  );
  return table(['', ...entries.map(({ kernel }) => kernel)], rows, 1);
}

/** A row as JSON, with its inputs in the form that `batch` takes. */
const rowJson = (entry: ComparisonRow, { inputs, params }: Kernel): object => ({
  ...entry,
  params,
  inputs: mapOperands(inputs, ({ name, size }) => toHex(entry.inputs[name], size)),
  engine: undefined,
  details: undefined,
});

function jobFromArguments(words: string[], flags: { job?: string; bits?: string; u?: string }): Job {
  if (flags.job !== undefined) {
    if (words.some((word) => !word.includes('=')) || (flags.bits ?? flags.u) !== undefined)
      throw badInput('--job chooses the kernels and their sizes, so do not name any');
    return lookUpChoice(
      'job',
      flags.job,
      JOBS.map((job): [string, Job] => [job.id, job]),
    );
  }
  const { kernels, inputs } = splitArguments(words, paramsOf(flags));
  // A kernel that is named must accept every given value. A kernel of a job may fall back to its own inputs.
  for (const kernel of kernels)
    validateRequest(
      {
        kernel: kernel.id,
        params: kernel.params,
        inputs: parseInputs(kernel, inputs),
        raw: false,
      },
      BUILT_IN,
    );
  return pickedJob(kernels);
}

export const compare: Command = {
  usage:
    'compare (ID… | --job JOB) [name=VALUE …] [--seed N] [--why] [--bits N] [--u N] [--engine ENGINE] [--json | --format FORMAT]',
  summary: 'Compare kernels on the same inputs. With --why, explain the difference between two',
  async run(args, context) {
    const { assets, print } = context;
    const { values: flags, positionals } = parseFlags(args, {
      ...JSON_FLAG,
      ...ENGINE_FLAG,
      ...PARAM_FLAGS,
      ...SEED_FLAG,
      ...FORMAT_FLAG,
      job: { type: 'string' },
      why: { type: 'boolean' },
    });
    const runner = new Runner(context, flags.engine);
    const printTable = printerFor(context, flags);
    const { id, question, kernels } = jobFromArguments(positionals, flags);
    const setting = { seed: seedOf(flags), typed: parseTyped(kernels, inputTexts(positionals)) };
    const bench = createBench(assets, (request) => runner.request(request), BUILT_IN);

    if (flags.why) {
      if (kernels.length !== 2 || printTable) throw badInput('--why takes two kernels, and no --format');
      const trials = await bench.plan(kernels.map(referenceTo), setting);
      const runs = await Promise.all(
        trials.map(async ({ request }) => openRun(assets, await runner.request(request))),
      );
      const difference = differenceOf(runs);
      const tables = differenceTables(kernels, difference).map(textOfTable);
      print(flags.json ? json(difference) : [difference.sentence, ...tables].join('\n\n'));
      return statusOf(...runs);
    }

    const entries = await survey(bench, kernels, setting, BUILT_IN);
    const fullTable = entryTable(id, question, entries, setting, [], BUILT_IN);
    if (printTable) await printTable(fullTable, setting.seed);
    else if (flags.json) print(json(entries.map((entry, i) => rowJson(entry, kernels[i]))));
    else
      print(flags.job === undefined ? sideBySide(entries) : `${textOfTable(fullTable)}\n\n${fullTable.note}`);
    return entries.every(isRight) ? EXIT.success : EXIT.failedCheck;
  },
};
