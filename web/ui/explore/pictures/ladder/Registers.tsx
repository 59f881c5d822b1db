import { type JSX, memo } from 'react';
import { checkStep, type LadderStep } from '../../../../analysis/ladder';
import type { Run } from '../../../../run/run';
import { Verdict } from '../../../shared/Verdict';
import { Coordinate, multipleOf } from './numbers';

/** R0 and R1 once this bit is done. */
export const Registers = memo(function Registers({ run, step }: { run: Run; step: LadderStep }): JSX.Element {
  const { registers, matches, invariantHolds } = checkStep(run, step);
  const cell = (value?: bigint): JSX.Element => <Coordinate value={value} bytes={run.kernel.family.bytes} />;
  return (
    <div className="ladder-registers">
      <table className="data">
        <thead>
          <tr>
            <th>After this bit</th>
            <th>X in RAM</th>
            <th>Y in RAM</th>
            <th title="X / Z², with Z fitted, as the ladder never computes it">affine x</th>
            <th>reference x</th>
          </tr>
        </thead>
        <tbody>
          {registers.map(({ stored, affine, expected }, i) => (
            <tr key={i}>
              <td title={`0x${(step.multiple + BigInt(i)).toString(16)}·P`}>
                <b>R{i}</b> = {multipleOf(step.multiple + BigInt(i), 'P')}
              </td>
              {cell(stored.x)}
              {cell(stored.y)}
              {cell(affine?.x)}
              {cell(expected?.x)}
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        <Verdict ok={invariantHolds}>R1 − R0 {invariantHolds ? '=' : '≠'} P</Verdict>
        <Verdict ok={matches}>
          {matches ? 'bit and points match the reference' : 'bit or points differ from the reference'}
        </Verdict>
      </p>
    </div>
  );
});
