import { scaleLinear } from 'd3-scale';
import { type JSX, memo, type MouseEvent } from 'react';
import { stepsOf } from '../../../analysis/base/scopes';
import { cursorFor, pageOf } from '../../../analysis/scalar/shown';
import { roleOf, type ScalarStep } from '../../../analysis/scalar/step';
import type { Run } from '../../../run/run';
import { AutoSizer } from '../../kit/charts/AutoSizer';
import type { Size } from '../../kit/hooks/useSize';
import { useDebuggerActions } from '../../state/cursor/actions';

/** The height of the row of digits for one scalar. */
const DIGITS_HEIGHT = 12;

const Stacks = memo(function Stacks({ run, width, height }: { run: Run } & Size): JSX.Element {
  const steps = stepsOf(run);
  const pitch = width / steps.length;
  const bar = (n: number, from: number, to: number): string =>
    `M${n * pitch},${from}V${to}h${0.72 * pitch}V${from}z`;

  const all = steps.flatMap(({ digits }) => digits);
  const largest = Math.max(1, ...all.map(Math.abs));
  const digitY = scaleLinear([run.kernel.hints?.ladder ? 0 : -largest, largest], [DIGITS_HEIGHT, 0]);
  const digitBar = (n: number, row: number, digit: number): string => {
    const top = row * (DIGITS_HEIGHT + 2);
    return bar(n, top + digitY(0), top + digitY(digit) - (digit === 0 ? 1 : 0));
  };

  // The last step may hold an inversion or a spare doubling, and is allowed to run off the top.
  const usual = Math.max(
    ...steps.slice(0, Math.max(1, steps.length - 1)).map(({ start, end }) => end - start),
  );
  const y = scaleLinear([0, 1.2 * usual], [height, steps[0].digits.length * (DIGITS_HEIGHT + 2) + 2]).clamp(
    true,
  );
  const stack = (role: string): string =>
    steps
      .flatMap(({ calls, start }, n) =>
        calls
          .filter((call) => roleOf(run, call) === role)
          .map((call) => bar(n, y(call.start - start), y(call.end - start))),
      )
      .join('');
  return (
    <>
      <path
        className="bits"
        d={steps.flatMap(({ digits }, n) => digits.map((digit, row) => digitBar(n, row, digit))).join('')}
      />
      {['opens', 'closes', 'none'].map((role) => (
        <path key={role} className={`filled tint-${role}`} d={stack(role)} />
      ))}
    </>
  );
});

/**
 * An overview of all steps. The upper bars are the bits or digits, and the lower bars are the cycles of the point
 * operations.
 */
export const StepOverview = memo(function StepOverview({
  run,
  step,
  framed,
  isAtRest,
}: {
  run: Run;
  step: ScalarStep;
  /** The frame holds this many steps. */
  framed: number;
  /** The cursor is in no step, so none is paled as still to come. */
  isAtRest: boolean;
}): JSX.Element {
  const { moveCursor } = useDebuggerActions();
  const steps = stepsOf(run);
  const page = pageOf(steps, step, framed);
  const noun = run.kernel.hints?.ladder ? 'bits' : 'digits';
  const pick = (event: MouseEvent<SVGSVGElement>): void => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const picked = steps.at(Math.floor(((event.clientX - left) / width) * steps.length));
    if (picked) moveCursor(cursorFor(picked));
  };
  return (
    <div className="bit-overview">
      <span className="muted">
        <span>{noun}</span>
        <span>cycles</span>
      </span>
      <AutoSizer className="bars">
        {({ width, height }) => {
          const pitch = width / steps.length;
          const next = isAtRest ? width : (steps.indexOf(step) + 1) * pitch;
          return (
            <svg
              width={width}
              height={height}
              role="img"
              aria-label={`All key ${noun} and their cycles`}
              onClick={pick}
            >
              <Stacks run={run} width={width} height={height} />
              <rect className="to-come" x={next} width={Math.max(0, width - next)} height={height} />
              <rect
                className="page"
                x={steps.indexOf(page[0]) * pitch - 1}
                y={-2}
                width={page.length * pitch + 1}
                height={height + 4}
                rx={2}
              />
            </svg>
          );
        }}
      </AutoSizer>
    </div>
  );
});
