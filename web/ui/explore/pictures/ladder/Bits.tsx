import { scaleLinear } from 'd3-scale';
import { type JSX, memo, type MouseEvent } from 'react';
import { count } from '../../../../analysis/format';
import { ladderOf, type LadderStep, roleOf } from '../../../../analysis/ladder';
import { stepScope } from '../../../../analysis/scopes';
import type { Run } from '../../../../run/run';
import { classes } from '../../../shared/classes';
import { Sized } from '../../../shared/Sized';
import { moveCursor, zoomTo } from '../../actions';

interface Props {
  run: Run;
  step: LadderStep;
}

const COLUMNS = 16;
const BITS_HEIGHT = 12;

/** The steps shown in detail: a page of them, so that the columns do not slide with every bit. */
function pageOf(steps: LadderStep[], step: LadderStep): LadderStep[] {
  const first = Math.min(
    Math.floor(steps.indexOf(step) / COLUMNS) * COLUMNS,
    Math.max(0, steps.length - COLUMNS),
  );
  return steps.slice(first, first + COLUMNS);
}

const Stacks = memo(function Stacks({
  run,
  width,
  height,
}: {
  run: Run;
  width: number;
  height: number;
}): JSX.Element {
  const steps = ladderOf(run);
  const pitch = width / steps.length;
  const usual = steps[1].end - steps[1].start;
  // The last bit holds the inversion, and runs off the top.
  const y = scaleLinear([0, 1.2 * usual], [height, BITS_HEIGHT + 4]).clamp(true);
  const bar = (n: number, from: number, to: number): string =>
    `M${n * pitch},${from}V${to}h${0.72 * pitch}V${from}z`;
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
        d={steps.map(({ bit }, n) => bar(n, BITS_HEIGHT, bit ? 0 : BITS_HEIGHT - 2)).join('')}
      />
      {['opens', 'closes', 'none'].map((role) => (
        <path key={role} className={`filled tint-${role}`} d={stack(role)} />
      ))}
    </>
  );
});

/** Every key bit: its value on top, tall for a 1, and below it the cycles of its operations. */
export const BitOverview = memo(function BitOverview({ run, step }: Props): JSX.Element {
  const steps = ladderOf(run);
  const page = pageOf(steps, step);
  const pick = (event: MouseEvent<SVGSVGElement>): void => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const picked = steps.at(Math.floor(((event.clientX - left) / width) * steps.length));
    if (picked) moveCursor(picked.start);
  };
  return (
    <div className="bit-overview">
      <span className="muted">
        <span>bits</span>
        <span>cycles</span>
      </span>
      <Sized className="bars">
        {({ width, height }) => {
          const pitch = width / steps.length;
          const next = (steps.indexOf(step) + 1) * pitch;
          return (
            <svg
              width={width}
              height={height}
              role="img"
              aria-label="All key bits and their cycles"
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
      </Sized>
    </div>
  );
});

const thousands = (cycles: number): string =>
  cycles < 1e6 ? `${(cycles / 1e3).toFixed(1)}k` : `${(cycles / 1e6).toFixed(2)}M`;

/** The bits in the overview's frame. */
export const BitColumns = memo(function BitColumns({ run, step }: Props): JSX.Element {
  return (
    <div className="bit-columns">
      {pageOf(ladderOf(run), step).map((own) => {
        const cyclesIn = (role: string): number =>
          own.calls
            .filter((call) => roleOf(run, call) === role)
            .reduce((total, { start, end }) => total + end - start, 0);
        return (
          <button
            key={own.index}
            type="button"
            className={classes(
              own === step ? 'is-current' : own.index > step.index ? 'is-done' : 'is-pending',
            )}
            aria-label={`Key bit ${own.index} is ${own.bit}`}
            title={`${count(own.end - own.start)} cycles`}
            onClick={() => zoomTo(run, stepScope(own), own.start)}
          >
            <span className="muted">{own.index}</span>
            <b>{own.bit}</b>
            {['none', 'closes', 'opens'].filter(cyclesIn).map((role) => (
              <span key={role} className={`operation tint-${role}`}>
                {thousands(cyclesIn(role))}
              </span>
            ))}
          </button>
        );
      })}
    </div>
  );
});
