import { scaleLinear, scaleLog } from 'd3-scale';
import type { JSX } from 'react';
import type { ComparisonRow } from '../../../../analysis/compare/entry';
import { range } from '../../../../lib/collections';
import { Axes, plotAreaOf, type Scale } from '../../../kit/charts/Axes';
import { Sized } from '../../../kit/charts/AutoSizer';
import { classes } from '../../../kit/classes';
import type { Size } from '../../../kit/hooks/useSize';
import { shapeOf } from '../../../pictures/rhombus/geometry';
import { useCatalog } from '../../../state/catalog';
import { exploring } from '../../../state/compare-selection';
import { RouteLink } from '../../../state/RouteLink';
import { placeLabels } from './labels';

export interface PlotPoint {
  x: number;
  y: number;
  entry: ComparisonRow;
  label?: string;
}

export interface PlotSeries {
  tint: string;
  /** As `shapeOf` numbers them. */
  shape: number;
  /** Without one, its points are hollow. */
  line?: 'straight' | 'steps';
  points: PlotPoint[];
}

interface Axis {
  title: string;
  format(value: number): string;
  /** Without them, round numbers. */
  ticks?: number[];
}

interface Props {
  x: Axis;
  y: Axis;
  all: PlotSeries[];
  /** A stretch of x to shade, and a y to rule. */
  band?: [number, number];
  rule?: number;
}

/** Values further apart than this get a logarithmic axis. */
const LOGARITHMIC_FROM = 7;

function scaleFor(values: number[], room: number[], { title, ticks, format }: Axis): Scale {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  if (least <= 0 || most < LOGARITHMIC_FROM * least) {
    const pad = 0.08 * (most - least || most || 1);
    const at = scaleLinear([Math.max(0, least - pad), most + pad], room);
    return { at, ticks: ticks ?? at.ticks(5), title, format };
  }
  const pad = (most / least) ** 0.05;
  const at = scaleLog([least / pad, most * pad], room);
  const [from, to] = at.domain();
  const powers = range(Math.ceil(Math.log10(to / from)) + 1).map(
    (n) => 10 ** (n + Math.floor(Math.log10(from))),
  );
  const round = powers.flatMap((power) => (to > 1000 * from ? [1] : [1, 2, 5]).map((digit) => digit * power));
  return {
    at,
    ticks: ticks ?? round.filter((tick) => from <= tick && tick <= to),
    title: `${title}, logarithmic`,
    format,
  };
}

function Drawing({ all, band, rule, width, height, ...axes }: Props & Size): JSX.Element {
  const catalog = useCatalog();
  const points = all.flatMap((series) => series.points);
  const frame = plotAreaOf({ width, height });
  const { left, right, top, bottom } = frame;
  const x = scaleFor(
    points.map((point) => point.x),
    [left, right],
    axes.x,
  );
  const y = scaleFor([...points.map((point) => point.y), ...(rule ? [rule] : [])], [bottom, top], axes.y);
  const placed = (point: PlotPoint): PlotPoint => ({ ...point, x: x.at(point.x), y: y.at(point.y) });
  const pathOf = ({ points, line }: PlotSeries): string =>
    points
      .map(placed)
      .map(({ x, y }, i) => (i === 0 ? `M${x},${y}` : line === 'steps' ? `H${x}V${y}` : `L${x},${y}`))
      .join('');
  const labels = placeLabels(points.map(placed), {
    x: left,
    y: top - 4,
    width: width - left,
    height: bottom - top + 4,
  });

  return (
    <svg width={width} height={height} role="group" aria-label={`${axes.y.title} against ${axes.x.title}`}>
      {band && (
        <rect
          className="band"
          x={x.at(band[0])}
          y={top}
          width={x.at(band[1]) - x.at(band[0])}
          height={bottom - top}
        />
      )}
      <Axes x={x} y={y} {...frame} />
      {rule && <path className="rule" d={`M${left},${y.at(rule)}H${right}`} />}
      {all.toReversed().map((series, i) => (
        <g key={i} className={classes('plotted', series.tint, !series.line && 'is-hollow')}>
          {series.line && <path className="joining" d={pathOf(series)} />}
          {series.points.map((point) => {
            const { kernel, inputs } = point.entry;
            return (
              <RouteLink key={kernel} to={exploring(catalog.get(kernel), inputs)}>
                <title>{`${kernel}: ${axes.y.format(point.y)}, at ${axes.x.format(point.x)}`}</title>
                <path d={shapeOf(series.shape, 3.5, [x.at(point.x), y.at(point.y)])} />
              </RouteLink>
            );
          })}
        </g>
      ))}
      {labels.map(({ x, y, label }) => (
        <text key={`${x} ${y}`} className="point-label" x={x} y={y}>
          {label}
        </text>
      ))}
    </svg>
  );
}

/** Kernels as points, each of which leads to Explore. */
export function Plot(props: Props): JSX.Element {
  return (
    <Sized className="plot">
      {(room) => props.all.some(({ points }) => points.length > 0) && <Drawing {...props} {...room} />}
    </Sized>
  );
}
