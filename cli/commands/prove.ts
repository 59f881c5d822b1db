import { proofReportOf } from '../../library/proof-report';
import { proveNamed } from '../../library/prove';
import { isWorkPath, Runner } from '../../library/runner';
import { type Command, EXIT, json, parseFlags } from '../command';
import { KERNEL_FLAGS, kernelOptions } from '../kernel-flags';
import { proofText } from '../proof-text';
import { PARAM_FLAGS, paramsOf } from '../requests';

/** The flags that leave a saved work as it is. */
const NEUTRAL = ['engine', 'seed', 'proof-seconds', 'carries', 'budget', 'vectors'];

export const prove: Command = {
  usage:
    'prove (ID [--bits N] [--u N] | FILE… [the flags of verify]) [--proof-seconds N] [--seed N] [--carries] [--json]',
  summary:
    'Prove integer or prime-field arithmetic right for all inputs, or find an input that it gets wrong. Exit status 0 only if it is proved',
  async run(args, context) {
    const { values: flags, positionals: names } = parseFlags(args, {
      ...KERNEL_FLAGS,
      ...PARAM_FLAGS,
      carries: { type: 'boolean' },
    });
    const options = { ...kernelOptions(flags), ...paramsOf(flags) };
    const attempted = await proveNamed(new Runner(context, flags.engine), names, options);
    const { kernel } = attempted.run;
    // A work that is named beside a program or a new description is not the kernel that was tried.
    const isWorkAsSaved =
      names.length === 1 &&
      isWorkPath(names[0]) &&
      Object.keys(flags).every((name) => NEUTRAL.includes(name));
    const runnable = kernel.build ? (flags.save ?? (isWorkAsSaved ? names[0] : undefined)) : kernel.id;
    context.print(
      flags.json
        ? json(proofReportOf(attempted))
        : proofText(attempted, { runnable, listsAllCarries: flags.carries }),
    );
    return attempted.proof.outcome === 'proved' ? EXIT.success : EXIT.failedCheck;
  },
};
