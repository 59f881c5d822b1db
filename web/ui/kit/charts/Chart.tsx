import { scaleLinear } from 'd3-scale';
import type { JSX, ReactNode } from 'react';
import { count } from '../../../lib/format';
import { Axes, type PlotArea, plotAreaOf, type Scale } from './Axes';
import { Sized } from './AutoSizer';

interface Axis {
  title: string;
  domain: [number, number];
  /** Without one, it counts things, and only whole numbers get a tick. */
  format?(value: number): string;
}

type At = Scale['at'];

/** The values with a little room on either side. */
export function around(values: readonly number[], least = 1): [number, number] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const pad = Math.max(least, 0.06 * (high - low));
  return [low - pad, high + pad];
}

function scaleOf({ title, domain, format }: Axis, room: [number, number], gap: number): Scale {
  const at = scaleLinear(domain, room);
  const all = at.ticks(Math.max(3, Math.abs(room[1] - room[0]) / gap));
  return { at, title, ticks: format ? all : all.filter(Number.isInteger), format: format ?? count };
}

/** Linear axes around whatever is drawn in them. */
export function Chart({
  x,
  y,
  children,
}: {
  x: Axis;
  y: Axis;
  children(x: At, y: At, frame: PlotArea): ReactNode;
}): JSX.Element {
  return (
    <Sized className="plot">
      {(size) => {
        const frame = { ...plotAreaOf(size), left: 70, right: size.width - 28 };
        const scales = {
          x: scaleOf(x, [frame.left, frame.right], 120),
          y: scaleOf(y, [frame.bottom, frame.top], 50),
        };
        return (
          <svg {...size} role="img" aria-label={`${y.title} against ${x.title}`}>
            <Axes {...scales} {...frame} />
            {children(scales.x.at, scales.y.at, frame)}
          </svg>
        );
      }}
    </Sized>
  );
}
