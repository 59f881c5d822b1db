import type { JSX } from 'react';
import { signatureOutcome } from '../../../analysis/protocols/signature';
import type { Run } from '../../../run/run';
import { classes } from '../../kit/classes';
import { useIsOutdated } from '../../kit/outdated';

/** Says whether a signature was accepted. "Matches the reference" is not enough, since both may reject it. */
export function SignatureOutcome({ run }: { run: Run }): JSX.Element | null {
  const outcome = signatureOutcome(run);
  if (useIsOutdated() || !outcome) return null;
  return <b className={classes('verdict', outcome === 'rejected' && 'is-wrong')}>signature {outcome}</b>;
}
