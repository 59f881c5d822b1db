import { scaleLog } from 'd3-scale';
import type { JSX, MouseEvent } from 'react';
import { count } from '../../../lib/format';
import { LENGTHS, RANGES } from '../../../catalog/kernels/opf/params';
import type { Sample, Series } from '../../../run/lengths';
import type { Size } from '../../kit/hooks/useSize';
import { shapeOf } from '../rhombus/geometry';
import { pointIn } from '../../kit/pointer';

const MARGIN = { left: 52, right: 14, top: 20, bottom: 34 };
const LENGTH_TICKS = LENGTHS.filter((bits) => Number.isInteger(Math.log2(bits)));

/** A series with how it is drawn: its class, and the shape of its samples as `shapeOf` numbers them. */
export type Styled = Series & { title: string; tint: string; shape: number };

interface Props extends Size {
  title: string;
  all: Styled[];
  valueOf(sample: Sample): number;
  /** The length that is marked. */
  bits: number;
  onPoint(bits?: number): void;
  onPick?(bits: number): void;
}

/** One figure against the length. Both axes are logarithmic, so a slope is an exponent. */
export function Chart({ title, all, valueOf, bits, onPoint, onPick, width, height }: Props): JSX.Element {
  const values = all.flatMap(({ samples }) => samples.map(valueOf));
  const bottom = height - MARGIN.bottom;
  const x = scaleLog([RANGES.bits.least, RANGES.bits.most], [MARGIN.left, width - MARGIN.right]);
  const y = scaleLog([Math.min(...values) / 1.5, Math.max(...values) * 1.5], [bottom, MARGIN.top]);
  const at = (sample: Sample): [number, number] => [x(sample.bits), y(valueOf(sample))];
  const lengthAt = (event: MouseEvent<SVGSVGElement>): number => {
    const distance = (length: number): number => Math.abs(x(length) - pointIn(event.currentTarget, event).x);
    return LENGTHS.reduce((best, length) => (distance(length) < distance(best) ? length : best));
  };

  return (
    <svg
      width={width}
      height={height}
      role="img"
      aria-label={`${title} against length`}
      cursor={onPick && 'pointer'}
      onPointerMove={(event) => onPoint(lengthAt(event))}
      onPointerLeave={() => onPoint()}
      onClick={(event) => onPick?.(lengthAt(event))}
    >
      <text className="chart-title" x={MARGIN.left} y={12}>
        {title}
      </text>
      {y
        .ticks()
        .filter((tick) => /^[13]0*$/.test(`${tick}`))
        .map((tick) => (
          <g key={tick} className="tick">
            <path d={`M${MARGIN.left},${y(tick)}H${width - MARGIN.right}`} />
            <text x={MARGIN.left - 6} y={y(tick) + 4} textAnchor="end">
              {count(tick)}
            </text>
          </g>
        ))}
      <g className="tick" textAnchor="middle">
        {LENGTH_TICKS.map((tick) => (
          <text key={tick} x={x(tick)} y={bottom + 14}>
            {count(tick)}
          </text>
        ))}
        <text x={(MARGIN.left + width - MARGIN.right) / 2} y={bottom + 28}>
          length in bits
        </text>
      </g>
      <path className="marked" d={`M${x(bits)},${MARGIN.top}V${bottom}`} />
      {all.map(({ name, isRolled, samples, tint, shape }) => (
        <g key={name} className={`series ${tint}`} data-series={name}>
          <polyline className={isRolled ? undefined : 'is-unrolled'} points={samples.map(at).join(' ')} />
          <path
            d={samples
              .filter((sample) => !isRolled || sample.bits === bits || LENGTH_TICKS.includes(sample.bits))
              .map((sample) => shapeOf(shape, 3, at(sample)))
              .join('')}
          />
        </g>
      ))}
    </svg>
  );
}
