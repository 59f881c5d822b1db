import { listKernels } from '../../library/list';
import { proofStatusOf } from '../../web/catalog/model/figures';
import { count } from '../../web/lib/format';
import { type Command, EXIT, expectNoArguments, json, JSON_FLAG, parseFlags } from '../command';
import { table } from '../table';

export const list: Command = {
  usage: 'list [--json]',
  summary: 'List the catalogue of kernels',
  async run(args, { assets, print }) {
    const { values: flags, positionals } = parseFlags(args, JSON_FLAG);
    expectNoArguments(positionals);
    const entries = await listKernels(assets);
    const rows = entries.map((entry) => [
      entry.id,
      entry.inputs.join(' '),
      count(entry.exampleCycles),
      proofStatusOf(entry),
      entry.title,
    ]);
    print(flags.json ? json(entries) : table(['kernel', 'inputs', 'cycles', 'proof', 'what it is'], rows));
    return EXIT.success;
  },
};
