import { type JSX, memo } from 'react';
import type { AttackResult } from '../../../../analysis/leaks/attack';
import { groupTables, pointOfInterestTables } from '../../../../analysis/leaks/picture-tables';
import { type PointOfInterest, pointsOfInterestOf } from '../../../../analysis/leaks/points-of-interest';
import { describeTraceSettings } from '../../../../analysis/leaks/settings';
import { splitOffset } from '../../../../avr/formats/program';
import { hex, several } from '../../../../lib/format';
import { leaksRoute } from '../../../../routes/route';
import type { Run } from '../../../../run/run';
import { Swatch } from '../../../kit/charts/Legend';
import { Card } from '../../../save/Card';
import { RouteLink } from '../../../state/RouteLink';
import { paddedDomain, Chart } from '../../../kit/charts/Chart';

const TINTS = ['tint-multiply', 'tint-h'];

/** Two sums, of which only the second overflows: the mask is 00 in one run, and FF in the other. */
const MASK_EXAMPLE = {
  ...leaksRoute('p256/add/masked'),
  view: 'pair',
  raw: true,
  inputs: { a: 1n << 254n, b: 1n << 254n },
  other: { a: 1n << 255n, b: 1n << 255n },
  span: { start: 214, end: 258 },
} as const;

function Cause({ site, addresses }: PointOfInterest): JSX.Element {
  const [zero, one] = addresses.map((address) => `0x${hex(address, 4)}`);
  return (
    <>
      The cause, which the attack does not see: <code>{site.instruction}</code> in {splitOffset(site.at)[0]}
      {site.file?.endsWith('.py') && `, for line ${site.line},`}{' '}
      {zero === one
        ? 'handles different values in the two groups.'
        : `uses address ${zero} for a 0, and ${one} for a 1.`}{' '}
      <RouteLink className="no-export" to={MASK_EXAMPLE}>
        See how masks of 00 and FF leak too.
      </RouteLink>
    </>
  );
}

/** Plots the two clusters of ladder steps, and their mean power at the points of interest, where they differ most. */
export const StepClusters = memo(function Groups({
  run,
  attacked,
}: {
  run: Run;
  attacked: AttackResult;
}): JSX.Element | null {
  const { reading, marks, trace } = attacked;
  const pointsOfInterest = pointsOfInterestOf(run, attacked);
  if (!pointsOfInterest) return null;
  const { offset, curves } = pointsOfInterest;
  const sign = marks.isFlipped ? -1 : 1;
  const saved = { subject: `${run.kernel.title}. ${describeTraceSettings(trace.settings)}` };
  return (
    <div className="plots groups">
      <Card
        title="The steps fall into two groups"
        caption={`Each step’s score on the ${several(reading.offsets.length, 'cycle that separates', 'cycles that separate')} the groups. Two clear bands mean that a single bit decides each step’s power.`}
        exportOptions={{ ...saved, name: `${run.kernel.id}-groups`, asTables: () => groupTables(attacked) }}
      >
        <Chart
          x={{ title: 'step', domain: [0, reading.bits.length] }}
          y={{
            title: 'score',
            domain: paddedDomain(
              reading.bits.map(({ evidence }) => sign * evidence),
              0.1,
            ),
            format: String,
          }}
        >
          {(x, y, { left, right }) => (
            <>
              <path className="rule" d={`M${left},${y(sign * reading.threshold)}H${right}`} />
              {reading.bits.map(({ bit, evidence }, n) => (
                <circle
                  key={n}
                  className={`filled dot ${TINTS[bit ^ Number(marks.isFlipped)]}`}
                  cx={x(n + 0.5)}
                  cy={y(sign * evidence)}
                  r={2.5}
                />
              ))}
            </>
          )}
        </Chart>
      </Card>
      <Card
        title="Where they differ most"
        caption={<Cause {...pointsOfInterest} />}
        exportOptions={{
          ...saved,
          name: `${run.kernel.id}-telling`,
          asTables: () => pointOfInterestTables(pointsOfInterest),
        }}
      >
        <p className="legend">
          <Swatch tint={TINTS[0]}>steps read as 0</Swatch>
          <Swatch tint={TINTS[1]}>steps read as 1</Swatch>
        </p>
        <Chart
          x={{ title: 'cycles into the step', domain: [offset, offset + curves[0].length] }}
          y={{ title: 'mean modelled power', domain: paddedDomain(curves.flat()) }}
        >
          {(x, y) =>
            curves.map((curve, group) => (
              <path
                key={group}
                className={`trace is-close ${TINTS[group]}`}
                d={`M${x(offset)},${curve.map((mean, i) => `${y(mean)}H${x(offset + i + 1)}`).join('V')}`}
              />
            ))
          }
        </Chart>
      </Card>
    </div>
  );
});
