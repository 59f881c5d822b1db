import { profileOf } from '../../web/analysis/cost/profile';
import { lineCostsOf, operationCountsOf } from '../../web/analysis/program/line-costs';
import { lineTableOf, sourceOfLine } from '../../web/analysis/program/line-table';
import { programOf } from '../../web/analysis/program/values';
import { CLASS_TITLES, CYCLE_CLASSES } from '../../web/avr/isa/instructions';
import { linesOf } from '../../web/export/tables';
import { count, percent } from '../../web/lib/format';
import type { Run } from '../../web/run/run';
import { type Command, json, parseFlags } from '../command';
import { answerOf, statusOf } from '../requests';
import { openNamed, RUN_FLAGS, runnerFor } from '../runner';
import { table } from '../table';

const lineFields = (run: Run): object => ({
  operations: operationCountsOf(run),
  lines: lineCostsOf(run).map((cost) => ({ ...cost, source: sourceOfLine(run, cost.line) })),
});

function lineText(run: Run): string {
  const costs = lineTableOf(run);
  const [header, ...rows] = linesOf(costs);
  const titles = header.map((title) => title.toLowerCase());
  return `${table(titles, rows)}\n${costs.note}`;
}

export const profile: Command = {
  usage: 'profile ID [name=VALUE …] [--seed N] [--raw] [--bits N] [--u N] [--engine ENGINE] [--json]',
  summary:
    'Break a run’s cycles down by instruction class, function, phase and opcode, and a curve program’s by line',
  async run(args, context) {
    const { print } = context;
    const { values: flags, positionals } = parseFlags(args, RUN_FLAGS);
    const run = await openNamed(runnerFor(context, positionals, flags), positionals, flags);
    const totals = profileOf(run);
    if (flags.json) {
      print(json({ ...answerOf(run), ...totals, ...(programOf(run) && lineFields(run)) }));
      return statusOf(run);
    }

    const { classes, functions, phases, opcodes, fieldOperations, stackBytes, loopCycles } = totals;
    const spent = (cycles: number): string[] => [count(cycles), percent(cycles / run.cycles)];
    const sections = [
      `${run.kernel.title}: ${count(run.cycles)} cycles, ${count(stackBytes)} bytes of stack` +
        `${fieldOperations && `, ${fieldOperations}`}; reference: ${answerOf(run).reference}`,
      ...(programOf(run) ? [lineText(run)] : []),
      table(
        ['class', 'executed', 'cycles', 'share'],
        [
          ...CYCLE_CLASSES.map((name) => [
            CLASS_TITLES[name],
            count(classes[name].count),
            ...spent(classes[name].cycles),
          ]),
          ...(loopCycles ? [['of these, loop overhead', '', ...spent(loopCycles)]] : []),
        ],
      ),
      table(
        ['function', 'calls', 'with callees', 'own cycles', 'share'],
        functions.map((row) => [row.name, count(row.calls), count(row.cycles), ...spent(row.selfCycles)]),
      ),
      table(
        ['function', 'phase', 'cycles', 'share'],
        phases.map((row) => [row.function, row.phase, ...spent(row.cycles)]),
      ),
      table(
        ['opcode', 'executed', 'cycles', 'share'],
        opcodes.map((row) => [row.mnemonic, count(row.count), ...spent(row.cycles)]),
      ),
    ];
    print(sections.join('\n\n'));
    return statusOf(run);
  },
};
