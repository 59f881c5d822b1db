import type { JSX } from 'react';
import './plots.css';
import type { Size } from '../hooks/useSize';

export interface Scale {
  at(value: number): number;
  ticks: number[];
  title: string;
  format(value: number): string;
}

export type PlotArea = Record<'left' | 'right' | 'top' | 'bottom', number>;

/** The pixels at either side of the plot area. The left margin holds the labels of the y axis. */
export interface Margin {
  left: number;
  right: number;
}

/** These margins leave room for tick labels of six digits. */
export const NARROW_MARGIN: Margin = { left: 62, right: 12 };

/** The rectangle inside the axes, in which the data is drawn. */
export const plotAreaOf = ({ width, height }: Size, margin: Margin): PlotArea => ({
  left: margin.left,
  right: width - margin.right,
  top: 20,
  bottom: height - 34,
});

const CHARACTER_WIDTH = 7;

/** Drops each tick whose label would touch that of the previous tick. */
function nonOverlappingTicks({ ticks, at, format }: Scale): number[] {
  const halfWidth = (tick: number): number => (CHARACTER_WIDTH * format(tick).length) / 2 + 1;
  return ticks.reduce<number[]>((kept, tick) => {
    const last = kept.at(-1);
    return last === undefined || Math.abs(at(tick) - at(last)) >= halfWidth(tick) + halfWidth(last)
      ? [...kept, tick]
      : kept;
  }, []);
}

export function Axes({ x, y, left, right, bottom }: PlotArea & { x: Scale; y: Scale }): JSX.Element {
  return (
    <g className="tick">
      <text x={0} y={10}>
        {y.title}
      </text>
      {y.ticks.map((tick) => (
        <g key={tick}>
          <path d={`M${left},${y.at(tick)}H${right}`} />
          <text x={left - 6} y={y.at(tick) + 4} textAnchor="end">
            {y.format(tick)}
          </text>
        </g>
      ))}
      <path d={`M${left},${bottom}H${right}`} />
      {nonOverlappingTicks(x).map((tick) => (
        <text key={tick} x={x.at(tick)} y={bottom + 14} textAnchor="middle">
          {x.format(tick)}
        </text>
      ))}
      <text x={(left + right) / 2} y={bottom + 29} textAnchor="middle">
        {x.title}
      </text>
    </g>
  );
}
