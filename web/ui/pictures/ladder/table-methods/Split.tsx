import { type JSX, memo } from 'react';
import { count } from '../../../../lib/format';
import { checkSplit } from '../../../../analysis/scalar/digit-check';
import { bitLength } from '../../../../lib/bigint';
import type { Run } from '../../../../run/run';
import { Verdict } from '../../../kit/Verdict';
import { shortNumber } from '../numbers';

function Scalar({ name, value }: { name: string; value: bigint }): JSX.Element {
  const size = value < 0n ? -value : value;
  return (
    <span title={`${value < 0n ? '−' : ''}0x${size.toString(16)}`}>
      <b>{name}</b> = {shortNumber(value)} <span className="muted">({size ? bitLength(size) : 0} bits)</span>
    </span>
  );
}

/** Shows the GLV decomposition of the scalar, if the kernel made one. */
export const Split = memo(function Split({ run }: { run: Run }): JSX.Element | null {
  const split = checkSplit(run);
  if (!split) return null;
  return (
    <p className="running-sum" role="group" aria-label="The split scalar">
      <Scalar name="k1" value={split.k1} />
      <Scalar name="k2" value={split.k2} />
      <span title={`The chip took ${count(split.cycles)} cycles to find them`}>
        <Verdict ok={split.matches}>k {split.matches ? '=' : '≠'} k1 + k2·λ mod n</Verdict>
      </span>
    </p>
  );
});
