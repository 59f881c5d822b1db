import type { JSX } from 'react';
import './plots.css';
import type { Size } from './useSize';

export interface Scale {
  at(value: number): number;
  ticks: number[];
  title: string;
  format(value: number): string;
}

export type Frame = Record<'left' | 'right' | 'top' | 'bottom', number>;

/** The part of a plot that its axes leave free. */
export const frameOf = ({ width, height }: Size): Frame => ({
  left: 62,
  right: width - 12,
  top: 20,
  bottom: height - 34,
});

export function Axes({ x, y, left, right, bottom }: Frame & { x: Scale; y: Scale }): JSX.Element {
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
      {x.ticks.map((tick) => (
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
