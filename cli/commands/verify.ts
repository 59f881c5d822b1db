import { badInput } from '../../library/errors';
import { reportOf } from '../../library/report';
import { isWorkPath, Runner } from '../../library/runner';
import type { Chip, VerifyOptions } from '../../library/types';
import { verifyFiles } from '../../library/verify';
import { RunError } from '../../web/catalog/model/errors';
import { type Command, type Context, EXIT, type ExitStatus, json, JSON_FLAG, parseFlags } from '../command';
import { describingOptions, DESCRIPTION_FLAGS } from '../description-flags';
import { SEED_FLAG, seedOf } from '../requests';
import { ENGINE_FLAG } from '../runner';
import { verdictText } from '../verdict-report';

const FLAGS = {
  ...JSON_FLAG,
  ...ENGINE_FLAG,
  ...SEED_FLAG,
  ...DESCRIPTION_FLAGS,
  chip: { type: 'string' },
  define: { type: 'string', short: 'D', multiple: true },
  include: { type: 'string', short: 'I', multiple: true },
  save: { type: 'string' },
  force: { type: 'boolean' },
} as const;

/** The flags that mean the same for every work of a library. */
const FOR_SEVERAL = ['json', 'engine', 'seed', 'budget', 'max-cycles', 'chip', 'define', 'include'];

/** Judges each work, also after one that cannot be built. Any other files are the program that they all describe. */
async function verifyEach(
  runner: Runner,
  paths: string[],
  options: VerifyOptions,
  { print, printError, isJson }: Pick<Context, 'print' | 'printError'> & { isJson?: boolean },
): Promise<ExitStatus> {
  const program = paths.filter((path) => !isWorkPath(path));
  const reports: object[] = [];
  const statuses: ExitStatus[] = [];
  for (const work of paths.filter(isWorkPath)) {
    try {
      const judged = await verifyFiles(runner, [work, ...program], options);
      statuses.push(judged.verdict.isRight ? EXIT.success : EXIT.failedCheck);
      if (isJson) reports.push({ work, ...reportOf(judged) });
      else print(`${work}\n${verdictText(judged.run, judged.verdict)}\n`);
    } catch (error) {
      if (!(error instanceof RunError)) throw error;
      statuses.push(EXIT.badInput);
      reports.push({ work, code: error.code, error: error.message });
      printError(`avr-ecc: ${work}: ${error.message}`);
    }
  }
  const passed = statuses.filter((status) => status === EXIT.success).length;
  print(isJson ? json(reports) : `${passed} of ${statuses.length} works pass.`);
  return Math.max(...statuses) as ExitStatus;
}

export const verify: Command = {
  usage:
    'verify FILE… [--symbol NAME|ADDRESS] --as FAMILY/OP [--modulus P] [--constant C] [--shift N] [--args out:r,a,b,…] ' +
    '[--byte-order little|big] [--success N|none] [--convention avr-gcc|iar|custom] [--registers r=24,a=22,…] ' +
    '[--inputs-below BOUND] [--result-below BOUND] [--may-overlap] [--caller-checks] [--chip CHIP] [-D NAME[=VALUE]] [-I FOLDER] ' +
    '[--budget CYCLES] [--max-cycles CYCLES] [--vectors FILE] [--save WORK] [--force] [--seed N] [--engine ENGINE] [--json]',
  summary:
    'Test a kernel of your own in ELF, Intel HEX or assembly, or several saved works. Exit status 1 if one is wrong',
  async run(args, context) {
    const { values: flags, positionals: paths } = parseFlags(args, FLAGS);
    const runner = new Runner(context, flags.engine);
    const options: VerifyOptions = {
      ...describingOptions(flags),
      chip: flags.chip?.toLowerCase() as Chip | undefined,
      defines: flags.define,
      includeFolders: flags.include,
      seed: seedOf(flags),
      save: flags.save,
      force: flags.force,
    };
    if (paths.filter(isWorkPath).length > 1) {
      const forOne = Object.keys(flags).find((name) => !FOR_SEVERAL.includes(name));
      if (forOne) throw badInput(`--${forOne} is for one kernel, and several works are named`);
      return verifyEach(runner, paths, options, { ...context, isJson: flags.json });
    }
    const judged = await verifyFiles(runner, paths, options);
    context.print(flags.json ? json(reportOf(judged)) : verdictText(judged.run, judged.verdict));
    return judged.verdict.isRight ? EXIT.success : EXIT.failedCheck;
  },
};
