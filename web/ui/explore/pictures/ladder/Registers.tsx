import { type JSX, memo } from 'react';
import { checkStep, type LadderStep } from '../../../../analysis/ladder';
import { toHex } from '../../../../catalog/arithmetic';
import type { Run } from '../../../../run/run';
import { abridged } from '../../../shared/text';
import { Verdict } from '../../../shared/Verdict';

const multipleOf = (m: bigint): string => `${m < 10n ** 9n ? m : `0x${abridged(m.toString(16), 5)}`}·P`;

/** R0 and R1 once this bit is done. */
export const Registers = memo(function Registers({ run, step }: { run: Run; step: LadderStep }): JSX.Element {
  const { registers, matches, invariantHolds } = checkStep(run, step);
  const cell = (value: bigint | undefined): JSX.Element => {
    const digits = value === undefined ? 'none' : toHex(value, run.kernel.curve.bytes);
    return (
      <td title={digits}>
        <code>{abridged(digits, 6)}</code>
      </td>
    );
  };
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
                <b>R{i}</b> = {multipleOf(step.multiple + BigInt(i))}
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
