import { Runner } from '../../library/runner';
import { profileOf } from '../../web/analysis/cost/profile';
import { CLASS_TITLES, CYCLE_CLASSES } from '../../web/avr/isa/instructions';
import { count, percent } from '../../web/lib/format';
import { type Command, json, parseFlags } from '../command';
import { answerOf, statusOf } from '../requests';
import { openNamed, RUN_FLAGS } from '../runner';
import { table } from '../table';

export const profile: Command = {
  usage: 'profile ID [name=VALUE …] [--seed N] [--raw] [--bits N] [--u N] [--engine ENGINE] [--json]',
  summary: 'Break a run’s cycles down by instruction class, function, phase and opcode',
  async run(args, context) {
    const { print } = context;
    const { values: flags, positionals } = parseFlags(args, RUN_FLAGS);
    const run = await openNamed(new Runner(context, flags.engine), positionals, flags);
    const totals = profileOf(run);
    if (flags.json) {
      print(json({ ...answerOf(run), ...totals }));
      return statusOf(run);
    }

    const { classes, functions, phases, opcodes, fieldOperations, stackBytes, loopCycles } = totals;
    const spent = (cycles: number): string[] => [count(cycles), percent(cycles / run.cycles)];
    const sections = [
      `${run.kernel.title}: ${count(run.cycles)} cycles, ${count(stackBytes)} bytes of stack` +
        `${fieldOperations && `, ${fieldOperations}`}; reference: ${answerOf(run).reference}`,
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
