import type { JSX } from 'react';
import type { ComparisonRow } from '../../../../analysis/compare/survey';
import { range } from '../../../../lib/collections';
import { NARROW_MARGIN } from '../../../kit/charts/Axes';
import { type Axis, Chart } from '../../../kit/charts/Chart';
import { markerPath } from '../../../kit/charts/markers';
import { classes } from '../../../kit/classes';
import { RouteLink } from '../../../state/RouteLink';
import { useCatalog } from '../../../state/catalog';
import { exploreRouteFor } from '../../../state/compare-selection';
import { placeLabels } from './labels';

export interface PlotPoint {
  x: number;
  y: number;
  entry: ComparisonRow;
  label?: string;
}

export interface PlotSeries {
  tint: string;
  /** The marker's shape, as `markerPath` numbers them. */
  shape: number;
  /** How the points are joined. A series without a line has hollow markers. */
  line?: 'straight' | 'steps';
  points: PlotPoint[];
}

/** The domain follows from the points. */
interface AxisLabels {
  title: string;
  format(value: number): string;
  ticks?: number[];
}

interface Props {
  x: AxisLabels;
  y: AxisLabels;
  all: PlotSeries[];
  /** `band` is a range of x to shade, and `rule` is a y at which to draw a dashed line. */
  band?: [number, number];
  rule?: number;
}

/** An axis is logarithmic if its largest value is at least this many times its smallest. */
const LOGARITHMIC_FROM = 7;

function axisFor(values: number[], { title, ticks, format }: AxisLabels): Axis {
  const [min, max] = [Math.min(...values), Math.max(...values)];
  if (min <= 0 || max < LOGARITHMIC_FROM * min) {
    const padding = 0.08 * (max - min || max || 1);
    return { title, format, domain: [Math.max(0, min - padding), max + padding], ticks: ticks ?? 5 };
  }
  const padding = (max / min) ** 0.05;
  const [from, to] = [min / padding, max * padding];
  const powers = range(Math.ceil(Math.log10(to / from)) + 1).map(
    (n) => 10 ** (n + Math.floor(Math.log10(from))),
  );
  const round = powers.flatMap((power) => (to > 1000 * from ? [1] : [1, 2, 5]).map((digit) => digit * power));
  return {
    title: `${title}, logarithmic`,
    format,
    domain: [from, to],
    isLogarithmic: true,
    ticks: ticks ?? round.filter((tick) => from <= tick && tick <= to),
  };
}

function pathOf(points: PlotPoint[], line: PlotSeries['line']): string {
  return points
    .map(({ x, y }, i) => (i === 0 ? `M${x},${y}` : line === 'steps' ? `H${x}V${y}` : `L${x},${y}`))
    .join('');
}

/** A scatter plot of kernels. Each point is a link to its run in Explore. */
export function KernelPlot({ all, band, rule, ...axes }: Props): JSX.Element {
  const catalog = useCatalog();
  const points = all.flatMap((series) => series.points);
  if (points.length === 0) return <div className="plot" />;
  return (
    <Chart
      role="group"
      label={`${axes.y.title} against ${axes.x.title}`}
      margin={NARROW_MARGIN}
      x={axisFor(
        points.map(({ x }) => x),
        axes.x,
      )}
      y={axisFor([...points.map(({ y }) => y), ...(rule ? [rule] : [])], axes.y)}
      band={band}
    >
      {(x, y, { left, right, top, bottom }, { width }) => {
        const inPixels = (point: PlotPoint): PlotPoint => ({ ...point, x: x(point.x), y: y(point.y) });
        const labels = placeLabels(points.map(inPixels), {
          x: left,
          y: top - 4,
          width: width - left,
          height: bottom - top + 4,
        });
        return (
          <>
            {rule && <path className="rule" d={`M${left},${y(rule)}H${right}`} />}
            {all.toReversed().map((series, i) => (
              <g key={i} className={classes('plotted', series.tint, !series.line && 'is-hollow')}>
                {series.line && (
                  <path className="joining" d={pathOf(series.points.map(inPixels), series.line)} />
                )}
                {series.points.map((point) => {
                  const { kernel, inputs } = point.entry;
                  return (
                    <RouteLink key={kernel} to={exploreRouteFor(catalog.get(kernel), inputs)}>
                      <title>{`${kernel}: ${axes.y.format(point.y)}, at ${axes.x.format(point.x)}`}</title>
                      <path d={markerPath(series.shape, 3.5, [x(point.x), y(point.y)])} />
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
          </>
        );
      }}
    </Chart>
  );
}
