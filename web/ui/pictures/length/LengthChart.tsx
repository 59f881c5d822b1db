import { scaleLog } from 'd3-scale';
import type { JSX } from 'react';
import { LENGTHS, RANGES } from '../../../catalog/kernels/opf/params';
import type { Sample, Series } from '../../../run/lengths';
import { Chart } from '../../kit/charts/Chart';
import { markerPath } from '../../kit/charts/markers';

const MARGIN = { left: 52, right: 14 };
const LENGTH_TICKS = LENGTHS.filter((bits) => Number.isInteger(Math.log2(bits)));

/** A series with its style: its colour class, and its marker's shape as `markerPath` numbers them. */
export type StyledSeries = Series & { title: string; tint: string; shape: number };

interface Props {
  title: string;
  all: StyledSeries[];
  valueOf(sample: Sample): number;
  /** The length that is marked. */
  bits: number;
  onPoint(bits?: number): void;
  onPick?(bits: number): void;
}

/** The length whose point is nearest on a logarithmic axis. */
function nearestLength(bits: number): number {
  const distance = (length: number): number => Math.abs(Math.log(length / bits));
  return LENGTHS.reduce((best, length) => (distance(length) < distance(best) ? length : best));
}

/** Plots one figure against the operand length. Both axes are logarithmic, so a slope is an exponent. */
export function LengthChart({ title, all, valueOf, bits, onPoint, onPick }: Props): JSX.Element {
  const values = all.flatMap(({ samples }) => samples.map(valueOf));
  const domain: [number, number] = [Math.min(...values) / 1.5, Math.max(...values) * 1.5];
  const ticks = scaleLog()
    .domain(domain)
    .ticks()
    .filter((tick) => /^[13]0*$/.test(`${tick}`));
  return (
    <Chart
      className="chart"
      label={`${title} against length`}
      margin={MARGIN}
      x={{
        title: 'length in bits',
        domain: [RANGES.bits.min, RANGES.bits.max],
        isLogarithmic: true,
        ticks: LENGTH_TICKS,
      }}
      y={{ title: '', domain, isLogarithmic: true, ticks }}
      onHover={(length) => onPoint(length && nearestLength(length))}
      onPick={onPick && ((length) => onPick(nearestLength(length)))}
    >
      {(x, y, { left, top, bottom }) => {
        const at = (sample: Sample): [number, number] => [x(sample.bits), y(valueOf(sample))];
        return (
          <>
            <text className="chart-title" x={left} y={12}>
              {title}
            </text>
            <path className="marked" d={`M${x(bits)},${top}V${bottom}`} />
            {all.map(({ name, isRolled, samples, tint, shape }) => (
              <g key={name} className={`series ${tint}`} data-series={name}>
                <polyline
                  className={isRolled ? undefined : 'is-unrolled'}
                  points={samples.map(at).join(' ')}
                />
                <path
                  d={samples
                    .filter(
                      (sample) => !isRolled || sample.bits === bits || LENGTH_TICKS.includes(sample.bits),
                    )
                    .map((sample) => markerPath(shape, 3, at(sample)))
                    .join('')}
                />
              </g>
            ))}
          </>
        );
      }}
    </Chart>
  );
}
