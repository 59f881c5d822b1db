import { JOBS } from '../../web/catalog/jobs';
import { type Command, EXIT, expectNoArguments, json, JSON_FLAG, parseFlags } from '../command';
import { table } from '../table';

export const jobs: Command = {
  usage: 'jobs [--json]',
  summary: 'List the ready-made sets of kernels for "compare --job"',
  run(args, { print }) {
    const { values: flags, positionals } = parseFlags(args, JSON_FLAG);
    expectNoArguments(positionals);
    const all = JOBS.map(({ id, question, kernels }) => ({
      id,
      question,
      kernels: kernels.map((kernel) => kernel.id),
    }));
    const rows = all.map(({ id, question, kernels }) => [id, `${kernels.length}`, question]);
    print(flags.json ? json(all) : table(['job', 'kernels', 'question'], rows));
    return Promise.resolve(EXIT.success);
  },
};
