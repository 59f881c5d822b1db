import { type Description, USER_PREFIX } from '../../web/catalog/user/build';
import { DescriptionError } from '../../web/catalog/user/error';
import { buildKernel } from '../../web/lab/build';
import { defaultEntryOf, imageOf } from '../../web/lab/image';
import { DEFAULT_SEED, judge } from '../../web/lab/verdict/verdict';
import { FormatError } from '../../web/lib/errors';
import {
  badInput,
  type Command,
  type Context,
  EXIT,
  type ExitStatus,
  json,
  JSON_FLAG,
  parseFlags,
} from '../command';
import { readKernelFiles } from '../kernel-file';
import { SEED_FLAG, seedOf } from '../requests';
import { ENGINE_FLAG, engineNamed } from '../runner';
import { verdictFields, verdictText } from '../verdict-report';

const TEXT = { type: 'string' } as const;
const FLAGS = {
  ...JSON_FLAG,
  ...ENGINE_FLAG,
  ...SEED_FLAG,
  symbol: TEXT,
  as: TEXT,
  modulus: TEXT,
  shift: TEXT,
  registers: TEXT,
};

function parseRegisters(text: string): Description['registers'] {
  return Object.fromEntries(
    text.split(',').map((part) => {
      const [, name, register] = /^\s*(\w+)=r?(\d+)\s*$/i.exec(part) ?? [];
      if (!name)
        throw badInput('--registers takes the lower register of each pointer, such as r=24,a=22,b=20');
      return [name, Number(register)];
    }),
  );
}

type Flags = Partial<Record<'symbol' | 'as' | 'modulus' | 'shift' | 'registers', string>>;

/** Flags override the description in a saved Lab kernel. With `--as`, only its entry symbol is kept. */
function descriptionFrom({ symbol, as, modulus, shift, registers }: Flags, saved: Description): Description {
  const kept = as === undefined ? saved : { entry: saved.entry, as };
  if (!kept.as) throw badInput('say what the kernel computes, such as --as mp256/mul or --as p256/sqr');
  return {
    ...kept,
    ...(symbol !== undefined && { entry: symbol }),
    ...(modulus !== undefined && { modulus }),
    ...(shift !== undefined && { shift: /^\d+$/.test(shift) ? Number(shift) : NaN }),
    ...(registers !== undefined && { registers: parseRegisters(registers) }),
  };
}

async function verifyFile(args: string[], { assets, print, printError }: Context): Promise<ExitStatus> {
  const { values: flags, positionals } = parseFlags(args, FLAGS);
  if (positionals.length !== 1)
    throw badInput('name one file: ELF, Intel HEX, assembly, or a kernel saved by the Lab');
  const engine = engineNamed(flags.engine);
  const seed = seedOf(flags) ?? DEFAULT_SEED;
  const work = readKernelFiles(positionals);
  const description = descriptionFrom(flags, work.description);
  const image = imageOf(work.source);
  for (const note of image.notes) printError(`avr-ecc: ${work.name}: ${note}`);
  description.entry ||= defaultEntryOf(image) ?? '';

  const built = await buildKernel(assets, `${USER_PREFIX}file`, { ...work, description }, image, engine);
  const verdict = await judge(assets, built, { seed, engine });
  print(
    flags.json
      ? json({ as: description.as, ...verdictFields(built.run, verdict) })
      : verdictText(built.run, verdict),
  );
  return verdict.isRight ? EXIT.success : EXIT.failedCheck;
}

export const verify: Command = {
  usage:
    'verify FILE [--symbol NAME|ADDRESS] --as FAMILY/OP [--modulus P] [--shift N] [--registers r=24,a=22,…] ' +
    '[--seed N] [--engine ENGINE] [--json]',
  summary: 'Test a kernel of your own, in ELF, Intel HEX or assembly. Exit status 1 if it is wrong',
  run: (args, context) =>
    verifyFile(args, context).catch((error: unknown) => {
      throw error instanceof FormatError || error instanceof DescriptionError
        ? badInput(error.message)
        : error;
    }),
};
