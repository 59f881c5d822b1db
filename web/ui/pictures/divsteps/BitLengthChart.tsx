import { scaleLinear } from 'd3-scale';
import type { JSX, MouseEvent } from 'react';
import type { Batch, Inversion } from '../../../analysis/inverse/divsteps';
import { bitLength } from '../../../lib/bigint';
import { count } from '../../../lib/format';
import { Axes, plotAreaOf } from '../../kit/charts/Axes';
import type { Size } from '../../kit/hooks/useSize';
import { pointIn } from '../../kit/pointer';
import { useDebuggerActions } from '../../state/cursor/actions';

export const bitsOf = (value: bigint): number => (value === 0n ? 0 : bitLength(value < 0n ? -value : value));

export const TINTS = { f: 'tint-a', g: 'tint-b' };

interface Props extends Size {
  inversion: Inversion;
  batch: Batch;
  /** No input needs more steps than this. */
  bound: number;
}

/** The lengths of f and g after each batch. */
export function Shrinking({ inversion: { a, modulus, batches }, batch, bound, ...size }: Props): JSX.Element {
  const { moveCursor } = useDebuggerActions();
  const frame = plotAreaOf(size);
  const states = [{ steps: 0, f: modulus, g: a }, ...batches];
  const x = scaleLinear([0, states[batches.length].steps], [frame.left, frame.right]);
  const y = scaleLinear([0, bitsOf(modulus)], [frame.bottom, frame.top]);
  const width = x(batches[0].steps) - x(0);
  const pick = (event: MouseEvent<SVGSVGElement>): void => {
    const steps = x.invert(pointIn(event.currentTarget, event).x);
    moveCursor((batches.find((one) => one.steps >= steps) ?? batches[batches.length - 1]).start);
  };
  return (
    <svg
      {...size}
      role="img"
      aria-label="The lengths of f and g, batch by batch"
      cursor="pointer"
      onClick={pick}
    >
      <rect
        className="band"
        x={x(batch.steps) - width}
        y={frame.top}
        width={width}
        height={frame.bottom - frame.top}
      />
      <Axes
        {...frame}
        x={{ at: x, ticks: x.ticks(6), title: 'division steps', format: count }}
        y={{
          at: y,
          ticks: [0, 64, 128, 192, 256].filter((bits) => bits <= bitsOf(modulus)),
          title: 'length in bits',
          format: count,
        }}
      />
      <path className="rule" d={`M${x(bound)},${frame.top}V${frame.bottom}`} />
      <text className="point-label" x={x(bound) - 5} y={frame.top + 14} textAnchor="end">
        no input needs more than {bound}
      </text>
      {(['f', 'g'] as const).map((name) => (
        <g key={name} className={TINTS[name]} data-series={name}>
          <polyline
            className="joining"
            points={states.map((one) => [x(one.steps), y(bitsOf(one[name]))]).join(' ')}
          />
          {states.map(({ steps, [name]: value }) => (
            <circle
              key={steps}
              className="plotted"
              cx={x(steps)}
              cy={y(bitsOf(value))}
              r={steps === batch.steps ? 4 : 2}
            />
          ))}
        </g>
      ))}
    </svg>
  );
}
