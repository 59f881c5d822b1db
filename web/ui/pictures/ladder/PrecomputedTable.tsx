import { type JSX, memo } from 'react';
import { range } from '../../../lib/collections';
import { signedCount } from '../../../lib/format';
import { type DigitStep, methodOf, placesOf, digitStepsOf } from '../../../analysis/scalar/digits';
import { checkDigits, checkEntry, checkSum, checkTable } from '../../../analysis/scalar/digit-check';
import type { Run } from '../../../run/run';
import { Powers } from '../../kit/kernels/Powers';
import { Verdict } from '../../kit/Verdict';
import { Coordinate, multipleOf } from './numbers';

interface Props {
  run: Run;
  step: DigitStep;
}

/** As in `−7`, or `(+1, 0)`. */
export const digitsText = (digits: number[]): string =>
  digits.length === 1 ? signedCount(digits[0]) : `(${digits.map(signedCount).join(', ')})`;

/** As in `−T3`. */
export const takenText = ({ taken }: DigitStep): string =>
  taken ? `${taken.isNegated ? '−' : '+'}T${taken.entry}` : '';

const MOST_ROWS = 8;

/** All of a short table. Of a long one, the entries of this step and its neighbours. */
function entriesShown(run: Run, step: DigitStep): number[] {
  const { length } = methodOf(run).entries;
  if (length <= MOST_ROWS) return range(length);
  const steps = digitStepsOf(run);
  const first = Math.min(steps.indexOf(step) - (steps.indexOf(step) % MOST_ROWS), steps.length - MOST_ROWS);
  const near = steps.slice(Math.max(0, first)).slice(0, MOST_ROWS);
  return [...new Set(near.flatMap(({ taken }) => taken?.entry ?? []))].sort((a, b) => a - b);
}

/** The table as it lies in memory, with the entry that this step takes. */
export const WalkTable = memo(function WalkTable({ run, step }: Props): JSX.Element {
  const { bytes } = run.kernel.family;
  const { entries } = methodOf(run);
  const shown = entriesShown(run, step);
  const memories = [...new Set(placesOf(run).map(({ isInFlash }) => (isInFlash ? 'flash' : 'RAM')))].join(
    ' or ',
  );
  const soFar = digitStepsOf(run).filter(({ index }) => index >= step.index);
  return (
    <table className="data walk-table" aria-label="The table">
      <thead>
        <tr>
          <th>
            {shown.length < entries.length ? `Entry: ${shown.length} of ${entries.length}, in use` : 'Entry'}
          </th>
          <th>for digit</th>
          <th>x in {memories}</th>
          <th>y in {memories}</th>
          <th>taken so far</th>
          <th>now</th>
        </tr>
      </thead>
      <tbody>
        {shown.map((i) => {
          const { name, digits } = entries[i];
          const { stored, expected, matches } = checkEntry(run, i);
          const isTaken = step.taken?.entry === i;
          return (
            <tr key={i} aria-current={isTaken || undefined}>
              <td>
                <b>T{i}</b> = <Powers text={name} /> {!expected && '= ∞, never added'}
                {!matches && <Verdict ok={false}>differs</Verdict>}
              </td>
              <td>±{digitsText(digits).replaceAll('+', '')}</td>
              <Coordinate value={expected && stored.x} bytes={bytes} />
              <Coordinate value={expected && stored.y} bytes={bytes} />
              <td>{soFar.filter(({ taken }) => taken?.entry === i).length}</td>
              <td>{isTaken && <b>◀ {step.taken?.isNegated ? 'negated' : 'as it is'}</b>}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
});

/** The sum once this step is done, and the reference's verdicts. */
export const WalkSum = memo(function WalkSum({ run, step }: Props): JSX.Element {
  const { affine, matches } = checkSum(run, step);
  const isTableRight = checkTable(run).every((entry) => entry.matches);
  const spelling = checkDigits(run);
  const terms = methodOf(run).bases.map((base, i) => multipleOf(step.multiples[i], base));
  return (
    <p className="walk-sum">
      <span title={affine && `X/Z² = ${affine.x.toString(16)}`}>
        Then <b>R</b> = {terms.join(' + ').replace('+ −', '− ')} {!affine && '= ∞'}
      </span>
      <Verdict ok={matches && isTableRight}>
        {matches && isTableRight
          ? 'R and the table match the reference'
          : 'R or the table differs from the reference'}
      </Verdict>
      <Verdict ok={spelling.matches}>
        the digits {spelling.matches ? 'make' : 'do not make'} {spelling.names.join(' and ')}
      </Verdict>
    </p>
  );
});
