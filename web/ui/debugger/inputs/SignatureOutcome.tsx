import type { JSX } from 'react';
import { signatureOutcome } from '../../../analysis/protocols/signature';
import type { Run } from '../../../run/run';
import { classes } from '../../kit/classes';
import { useIsOutdated } from '../../kit/outdated';

/** A verification's answer in words. That the reference agrees says nothing about whether the signature is good. */
export function SignatureOutcome({ run }: { run: Run }): JSX.Element | null {
  const outcome = signatureOutcome(run);
  if (useIsOutdated() || !outcome) return null;
  return <b className={classes('verdict', outcome === 'rejected' && 'is-wrong')}>signature {outcome}</b>;
}
