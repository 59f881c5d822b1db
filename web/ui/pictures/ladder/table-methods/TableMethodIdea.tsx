import { type JSX, memo } from 'react';
import { checkRecoding, checkSum } from '../../../../analysis/scalar/digit-check';
import { type DigitStep, digitStepsOf, methodOf } from '../../../../analysis/scalar/digits';
import { type Reading, readingsOf } from '../../../../analysis/scalar/readings';
import { readingTables } from '../../../../analysis/scalar/tables';
import type { Run } from '../../../../run/run';
import { AutoSizer } from '../../../kit/charts/AutoSizer';
import { Swatch } from '../../../kit/charts/Legend';
import type { Size } from '../../../kit/hooks/useSize';
import { Figure } from '../../Figure';
import type { PictureProps } from '../../picture';
import { CombGrid, combEms } from './CombGrid';
import { EntryTable, tableEms } from './EntryTable';
import { StepCards } from '../StepCards';
import { cardsOf, textsOf } from './table-texts';
import { Tape, tapeEms } from './Tape';
import '../idea.css';
import './table-idea.css';

const isComb = (run: Run): boolean => methodOf(run).entries[0].teeth !== undefined;

/** The scalar above, the table below, and an arrow from the step's digit to its entry. */
const Drawing = memo(function Drawing({
  run,
  reading,
  ...size
}: { run: Run; reading: Reading } & Size): JSX.Element {
  const { width, height } = size;
  const [Scalar, scalarEms] = isComb(run) ? [CombGrid, combEms(run)] : [Tape, tapeEms(run)];
  const ems = scalarEms + tableEms;
  const em = Math.min(height / ems, Math.max(12, width / 42), 26);
  // Spare height goes into the drawing, up to a point, and the rest around it.
  const unit = Math.min(height / ems, 1.45 * em);
  return (
    <svg {...size} className="table-idea" fontSize={em} role="group" aria-label="The scalar and the table">
      <g transform={`translate(0,${(height - ems * unit) / 2})`}>
        <Scalar run={run} reading={reading} width={width} height={scalarEms * unit} em={em}>
          {(from) => (
            <EntryTable
              run={run}
              reading={reading}
              from={from}
              top={scalarEms * unit}
              width={width}
              unit={unit}
              em={em}
            />
          )}
        </Scalar>
      </g>
    </svg>
  );
});

/** The digits must make the scalars. Checking the sum takes long, so it is done only when the result is wrong. */
function checkOf(run: Run, step: DigitStep): { isRight: boolean; text: string } {
  const { names, matches } = checkRecoding(run);
  if (!matches) return { isRight: false, text: `the digits do not make ${names.join(', ')}` };
  if (run.matches || checkSum(run, step).matches)
    return { isRight: true, text: `digits make ${names.join(', ')}` };
  return { isRight: false, text: 'R differs from the reference' };
}

/** The comb or the window on the scalar, and the table entry that it selects. */
export function TableMethodIdea({ at, viewForScope, step }: PictureProps & { step: DigitStep }): JSX.Element {
  const { run } = at;
  const reading = readingsOf(run)[digitStepsOf(run).indexOf(step)];
  const { names } = checkRecoding(run);
  const hasSigns = names.length === 1;
  return (
    <Figure
      hasDetail
      asTables={() => readingTables(run)}
      {...textsOf(run)}
      legend={
        <>
          <Swatch tint="tint-plus">{hasSigns ? '+ for a bit of 1' : 'a positive digit'}</Swatch>
          <Swatch tint="tint-minus">{hasSigns ? '− for a bit of 0' : 'a negative digit'}</Swatch>
          <span>R: the running sum</span>
          {names[0] === 'n − k' && <span>k is even, so n − k is used, and the result negated</span>}
          {names[0] === 'e/s' && <span>e/s multiplies G, and r/s the public key Q</span>}
        </>
      }
    >
      <div className="ladder scalar-idea">
        <AutoSizer className="scalar-drawing">
          {(size) => <Drawing {...size} run={run} reading={reading} />}
        </AutoSizer>
        <StepCards
          at={at}
          viewForScope={viewForScope}
          step={step}
          cards={cardsOf(run, reading)}
          check={checkOf(run, step)}
        />
      </div>
    </Figure>
  );
}
