import { KERNELS } from '../../web/catalog/kernels/kernels';
import { count } from '../../web/lib/format';
import { type Command, EXIT, expectNoArguments, json, JSON_FLAG, parseFlags } from '../command';
import { table } from '../table';

export const list: Command = {
  usage: 'list [--json]',
  summary: 'List the catalogue of kernels',
  async run(args, { assets, print }) {
    const { values: flags, positionals } = parseFlags(args, JSON_FLAG);
    expectNoArguments(positionals);
    const manifest = await assets.manifest();
    const entries = KERNELS.map(
      ({ id, title, equation, symbol, inputs, outputs, timing, params, published }) => ({
        id,
        title,
        equation,
        symbol,
        inputs: inputs.map(({ name }) => name),
        outputs: outputs.map(({ name }) => name),
        timing,
        params,
        ...manifest.kernels[id],
        published: published && {
          cycles: published.cycles,
          counts: published.counts,
          source: published.paper.short,
        },
      }),
    );
    const rows = entries.map((entry) => [
      entry.id,
      entry.inputs.join(' '),
      count(entry.exampleCycles),
      entry.title,
    ]);
    print(flags.json ? json(entries) : table(['kernel', 'inputs', 'cycles', 'what it is'], rows));
    return EXIT.success;
  },
};
