/** Describes, builds and judges a user's kernel. */
import { CHIP_IDS } from '../web/avr/isa/chips';
import type { Description } from '../web/catalog/user/build';
import type { Built } from '../web/lab/build';
import { descriptionSchema, type Work, WORK_SUFFIX, workText } from '../web/lab/work';
import { writeAll } from './disk';
import { badInput, oneOf, withInputErrors } from './errors';
import { validateProofSeconds, validateSeed } from './inputs';
import { judgeAndProve, type Judged } from './judge';
import { readKernelFiles } from './kernel-file';
import { isWorkPath, type Runner } from './runner';
import type { VerifyOptions } from './types';

const changesSchema = descriptionSchema.partial().strict();

/** The options override a saved description. With another `as`, only its entry point is kept. */
function describe(saved: Description, options: object): Description {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const { data: changes, error } = changesSchema.safeParse(Object.fromEntries(given));
  if (error) throw badInput(`${error.issues[0].path.join('.') || 'the options'}: ${error.issues[0].message}`);
  const description = { ...(changes.as === undefined ? saved : { entry: saved.entry, as: '' }), ...changes };
  if (!description.as)
    throw badInput('say what the kernel computes, such as --as mp256/mul or --as p256/sqr');
  return description;
}

/** A work that is named beside a program lends the program its description, so that a rebuilt program is judged. */
function readWork(paths: readonly string[], { chip, defines, includeFolders }: VerifyOptions): Work {
  const [works, program] = [paths.filter(isWorkPath), paths.filter((path) => !isWorkPath(path))];
  if (paths.length === 0)
    throw badInput('name a file: ELF, Intel HEX, assembly, a curve program, or a kernel saved by the Lab');
  if (works.length > 1) throw badInput('name one saved work at a time');
  const settings = { chip: chip && oneOf('chip', chip, CHIP_IDS), defines, includeFolders };
  if (works.length === 0 || program.length === 0) return readKernelFiles(paths, settings);
  const saved = readKernelFiles(works, { ...settings, includeFolders: undefined });
  const { source } = readKernelFiles(program, {
    ...settings,
    ...(saved.source.kind !== 'generator' && { chip: saved.source.chip }),
    ...(saved.source.kind === 'assembly' &&
      /\.(s|sx|asm)$/i.test(program[0]) && { defines: saved.source.defines }),
  });
  return { ...saved, source };
}

type FileOptions = Omit<VerifyOptions, 'engine' | 'seed' | 'proofSeconds' | 'noProof'>;

/** Builds the kernel in these files, examines it, and then saves it as a work if the options ask for that. */
export function withKernelOfFiles<T>(
  runner: Runner,
  paths: readonly string[],
  options: FileOptions,
  examine: (built: Built) => Promise<T>,
): Promise<T> {
  const { chip, defines, includeFolders, symbol: entry, save, force = false, ...rest } = options;
  return withInputErrors(async () => {
    if (save !== undefined && !isWorkPath(save))
      throw badInput(`the name of a saved work must end in .json, as in mul${WORK_SUFFIX}`);
    const work = readWork(paths, { chip, defines, includeFolders });
    const built = await runner.build('lab/file', {
      ...work,
      description: describe(work.description, { entry, ...rest }),
    });
    const result = await examine(built);
    const { description } = built.build;
    if (save !== undefined) await writeAll([[save, workText({ ...work, description })]], force);
    return result;
  });
}

export async function verifyFiles(
  runner: Runner,
  paths: readonly string[],
  { seed, proofSeconds, noProof, ...options }: Omit<VerifyOptions, 'engine'>,
): Promise<Judged> {
  validateSeed(seed);
  validateProofSeconds(proofSeconds);
  return withKernelOfFiles(runner, paths, options, (built) =>
    judgeAndProve(runner.assets, built, { seed, proofSeconds, noProof, engine: runner.engine }),
  );
}
