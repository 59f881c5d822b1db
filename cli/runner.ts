import { badInput } from '../library/errors';
import type { Runner } from '../library/runner';
import type { Run } from '../web/run/run';
import { JSON_FLAG } from './command';
import { inputTexts, kernelsIn, PARAM_FLAGS, paramsOf, SEED_FLAG, seedOf } from './requests';

export const ENGINE_FLAG = { engine: { type: 'string' } } as const;

/** The flags of a command that makes one run with `openNamed`. */
export const RUN_FLAGS = {
  ...JSON_FLAG,
  ...ENGINE_FLAG,
  ...PARAM_FLAGS,
  ...SEED_FLAG,
  raw: { type: 'boolean' },
} as const;

/** Runs the one kernel that a command line names. */
export async function openNamed(
  runner: Runner,
  words: string[],
  flags: { raw?: boolean; bits?: string; u?: string; seed?: string },
): Promise<Run> {
  const [kernel, ...others] = await kernelsIn(runner, words, paramsOf(flags));
  if (others.length > 0) throw badInput('name one kernel; "compare" takes several');
  return runner.open(await runner.run(kernel, inputTexts(words), { seed: seedOf(flags), raw: flags.raw }));
}
