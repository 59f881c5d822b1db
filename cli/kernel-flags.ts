/** The flags that `verify` and `prove` share: how to build a user's kernel, describe it, prove it and save it. */
import { validateProofSeconds } from '../library/inputs';
import type { Chip, VerifyOptions } from '../library/types';
import { JSON_FLAG, type parseFlags } from './command';
import { describingOptions, DESCRIPTION_FLAGS } from './description-flags';
import { SEED_FLAG, seedOf } from './requests';
import { ENGINE_FLAG } from './runner';

export const PROOF_SECONDS_FLAG = { 'proof-seconds': { type: 'string' } } as const;

/** Text that is not a number of seconds becomes NaN, which the range check then refuses. */
export const proofSecondsOf = ({
  'proof-seconds': text,
}: {
  'proof-seconds'?: string;
}): number | undefined =>
  text === undefined ? undefined : validateProofSeconds(Number(/^\s*(\d*\.?\d+)\s*s?\s*$/.exec(text)?.[1]));

export const KERNEL_FLAGS = {
  ...JSON_FLAG,
  ...ENGINE_FLAG,
  ...SEED_FLAG,
  ...DESCRIPTION_FLAGS,
  chip: { type: 'string' },
  define: { type: 'string', short: 'D', multiple: true },
  include: { type: 'string', short: 'I', multiple: true },
  save: { type: 'string' },
  force: { type: 'boolean' },
  ...PROOF_SECONDS_FLAG,
} as const;

type Flags = ReturnType<typeof parseFlags<typeof KERNEL_FLAGS>>['values'];

export const kernelOptions = (flags: Flags): Omit<VerifyOptions, 'noProof'> => ({
  ...describingOptions(flags),
  chip: flags.chip?.toLowerCase() as Chip | undefined,
  defines: flags.define,
  includeFolders: flags.include,
  seed: seedOf(flags),
  save: flags.save,
  force: flags.force,
  proofSeconds: proofSecondsOf(flags),
});
