import { type JSX, memo } from 'react';
import type { LadderStep } from '../../../analysis/scalar/ladder';
import { checkStep, FORMS } from '../../../analysis/scalar/ladder-check';
import type { LadderHints } from '../../../catalog/model/hints';
import type { Run } from '../../../run/run';
import { Verdict } from '../../kit/Verdict';
import { Coordinate, multipleOf } from './numbers';

function affineTitle({ form, powers }: LadderHints): string {
  if (form === 'co-z') return 'X / Z², with Z fitted, as the ladder never computes it';
  return powers?.[0] === 2 ? 'X / Z²' : 'X / Z';
}

/** The ladder's points once this bit is done. */
export const Registers = memo(function Registers({ run, step }: { run: Run; step: LadderStep }): JSX.Element {
  const { registers, matches, invariantHolds } = checkStep(run, step);
  const shape = run.kernel.hints?.ladder as LadderHints;
  const { bytes } = run.kernel.family;
  const points = registers.length > 1 ? 'points' : 'point';
  return (
    <div className="ladder-registers">
      <table className="data">
        <thead>
          <tr>
            <th>After this bit</th>
            {FORMS[shape.form].names.map((name) => (
              <th key={name}>{name} in RAM</th>
            ))}
            <th title={affineTitle(shape)}>affine x</th>
            <th>reference x</th>
          </tr>
        </thead>
        <tbody>
          {registers.map(({ stored, x, expected }, i) => (
            <tr key={i}>
              <td title={`0x${(step.multiple + BigInt(i)).toString(16)}·P`}>
                <b>{registers.length > 1 ? `R${i}` : 'Q'}</b> = {multipleOf(step.multiple + BigInt(i), 'P')}
              </td>
              {[...stored, x, expected].map((value, n) => (
                <Coordinate key={n} value={value} bytes={bytes} keep={stored.length > 2 ? 4 : 6} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        {invariantHolds !== undefined && (
          <Verdict ok={invariantHolds}>
            R1 − R0 {invariantHolds ? '=' : '≠'} P{shape.form === 'x-only' && ', up to signs'}
          </Verdict>
        )}
        <Verdict ok={matches}>
          {matches ? `bit and ${points} match the reference` : `bit or ${points} differ from the reference`}
        </Verdict>
      </p>
    </div>
  );
});
