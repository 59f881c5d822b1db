import { scaleLinear } from 'd3-scale';
import type { JSX } from 'react';
import { range } from '../../../lib/collections';
import { TOY } from '../../../lessons/toy/curve';
import {
  isSamePoint,
  nameOfPoint,
  type ToyOperation,
  type ToyPoint,
  toyPoints,
} from '../../../lessons/toy/walk';
import { Swatch } from '../../kit/charts/Legend';
import type { Size } from '../../kit/hooks/useSize';

const MARGIN = { left: 30, right: 34, top: 26, bottom: 24 };
const { p, base } = TOY;

const negate = ({ x, y }: ToyPoint): ToyPoint => ({ x, y: (p - y) % p });

/**
 * The segments of a line modulo p, which wraps round the square. The slope nearest to 0 is used, as it gives the
 * fewest.
 */
function strokesOf({ x, y }: ToyPoint, slope: number): [ToyPoint, ToyPoint][] {
  const rise = slope > p / 2 ? slope - p : slope;
  const start = (((y - rise * x) % p) + p) % p;
  if (rise === 0)
    return [
      [
        { x: 0, y },
        { x: p, y },
      ],
    ];
  return range(Math.abs(rise) + 1).map((turn) => {
    const offset = start - Math.sign(rise) * turn * p;
    const ends = [0, p].map((edge) => Math.max(0, Math.min(p, (edge - offset) / rise)));
    const [from, to] = ends.map((end) => ({ x: end, y: offset + rise * end }));
    return [from, to];
  });
}

export function ToyLegend(): JSX.Element {
  return (
    <p className="legend">
      <Swatch tint="tint-none">point</Swatch>
      <Swatch tint="tint-multiply">reached so far</Swatch>
      <Swatch tint="tint-load">added last, and their line</Swatch>
      <Swatch tint="tint-right">their sum</Swatch>
      <span>○ third point</span>
    </p>
  );
}

export function ToyPlot({ done, width, height }: { done: ToyOperation[] } & Size): JSX.Element {
  const side = Math.max(0, Math.min(width - MARGIN.left - MARGIN.right, height - MARGIN.top - MARGIN.bottom));
  const left = MARGIN.left + (width - MARGIN.left - MARGIN.right - side) / 2;
  const x = scaleLinear([0, p], [left, left + side]);
  const y = scaleLinear([0, p], [MARGIN.top + side, MARGIN.top]);
  /** The point at infinity is drawn above the grid. */
  const at = (point?: ToyPoint): { cx: number; cy: number } =>
    point ? { cx: x(point.x), cy: y(point.y) } : { cx: x(p), cy: MARGIN.top - 14 };
  const line = (from: ToyPoint, to: ToyPoint): string => `M${x(from.x)},${y(from.y)}L${x(to.x)},${y(to.y)}`;
  const radius = Math.max(2.5, side / 130);
  const last = done.at(-1);
  const { first, second, sum, slope } = last ?? { first: base, second: base };
  const isVertical = last && first && second && !sum;
  const third = sum && slope !== undefined ? negate(sum) : undefined;
  const marked = [
    ...(isSamePoint(first, second) ? [first] : [first, second]).map((point) => ({
      point,
      tint: 'tint-load',
    })),
    ...(last ? [{ point: sum, tint: 'tint-right' }] : []),
  ];

  return (
    <svg
      width={width}
      height={height}
      role="img"
      aria-label={`The ${toyPoints().length} points of the curve`}
    >
      <rect className="frame" x={x(0)} y={y(p)} width={side} height={side} />
      <path className="mirror" d={line({ x: 0, y: p / 2 }, { x: p, y: p / 2 })} />
      {x.ticks(6).map((tick) => (
        <g key={tick}>
          <text className="muted" x={x(tick)} y={y(0) + 15} textAnchor="middle">
            {tick}
          </text>
          <text className="muted" x={x(0) - 6} y={y(tick) + 4} textAnchor="end">
            {tick}
          </text>
        </g>
      ))}
      <text className="muted" x={x(p) + 14} y={y(0) + 4}>
        x
      </text>
      <text className="muted" x={x(0) - 3} y={y(p) - 8}>
        y
      </text>
      {first && slope !== undefined && (
        <path
          className="chord tint-load"
          d={strokesOf(first, slope)
            .map(([from, to]) => line(from, to))
            .join('')}
        />
      )}
      {isVertical && (
        <path className="chord tint-load" d={line({ x: first.x, y: 0 }, { x: first.x, y: p })} />
      )}
      {third && sum && <path className="reflection" d={line(third, sum)} />}
      {toyPoints().map((point, n) => {
        const isReached = isSamePoint(point, base) || done.some((one) => isSamePoint(one.sum, point));
        return (
          <circle
            key={n}
            className={`filled ${isReached ? 'tint-multiply' : 'tint-none'}`}
            {...at(point)}
            r={isReached ? 1.3 * radius : radius}
          >
            <title>{`(${point.x}, ${point.y})`}</title>
          </circle>
        );
      })}
      {third && <circle className="third" {...at(third)} r={2.2 * radius} />}
      {marked.map(({ point, tint }, n) => (
        <g key={n} className={tint}>
          <circle className="filled" {...at(point)} r={1.8 * radius} />
          <text className="name" x={at(point).cx + 2.4 * radius} y={at(point).cy + 5}>
            {nameOfPoint(point)}
          </text>
        </g>
      ))}
    </svg>
  );
}
