import { type JSX, type MouseEvent, useMemo, useState } from 'react';
import { focusOnInstruction } from '../../../analysis/dataflow/focus';
import { formatOrigin } from '../../../analysis/dataflow/origin';
import {
  type DoubleRhombus,
  doubleRhombusOf,
  type ProductKind,
  type RhombusPoint,
  valuesOf,
} from '../../../analysis/product/montgomery';
import { type Rhombus, rhombusOf } from '../../../analysis/product/rhombus';
import { doubleRhombusTables } from '../../../analysis/product/tables';
import { lastAtOrBefore } from '../../../lib/collections';
import { count, hex, several } from '../../../lib/format';
import { AutoSizer } from '../../kit/charts/AutoSizer';
import { LegendMarker } from '../../kit/charts/LegendMarker';
import { markerPath } from '../../kit/charts/markers';
import type { Size } from '../../kit/hooks/useSize';
import { pointerPosition } from '../../kit/pointer';
import { useDebuggerActions } from '../../state/cursor/actions';
import { clearHover, setHover } from '../../state/cursor/hover';
import type { Inspection } from '../../state/cursor/inspection';
import { Figure } from '../Figure';
import { Readout } from '../Readout';
import { productShown } from '../calls';
import { CoverageLegend, CoverageMarks } from '../rhombus/CoverageMarks';
import { EdgeLegend, Edges } from '../rhombus/Edges';
import { Frames, PartLabels } from './Frames';
import { Magnifier } from './Magnifier';
import { Order } from './Order';
import { PartTraffic } from './PartTraffic';
import { Hops, HighlightedSpots, Spots } from './Spots';
import { cellBytesOf, layoutOf, SHAPES, spotNear } from './layout';
import '../rhombus/rhombus.css';
import './montgomery.css';

const WORK_TITLES: Record<ProductKind, string> = {
  product: 'operand product',
  'times-u': 'Q times u',
  addition: 'Q added, no MUL',
};

/** In a lower drawing, the table of loads and stores would cover the lower rhombus. */
const LEAST_HEIGHT_FOR_TRAFFIC = 320;

function describe(point: RhombusPoint, total: number): string {
  const { i, j, number = 0, multiplication } = point;
  const [x, y] = valuesOf(point);
  if (!multiplication) return `Q${i} = 0x${hex(x, 2)} is added to column ${i}, and cancels it.`;
  const names = multiplication.factors.map(({ origin }) => formatOrigin(origin)).join('·');
  return `MUL ${count(number + 1)} of ${count(total)}, for column ${i + j}: ${names} = 0x${hex(x, 2)}·0x${hex(y, 2)} = 0x${hex(x * y, 4)}`;
}

function titleOf({ stretches, isSquare }: DoubleRhombus): string {
  const of = (work: ProductKind, noun: string): string =>
    several(
      stretches.reduce((total, one) => total + (one.work === work ? one.points.length : 0), 0),
      noun,
    );
  return `${of('product', 'MUL')} for ${isSquare ? 'A²' : 'A·B'}; for Q·p, ${of('times-u', 'MUL')} and ${of('addition', 'addition')}`;
}

interface DrawingProps extends Size {
  at: Inspection;
  double: DoubleRhombus;
  /** The plain rhombus of A·B, where its edges or its coverage are drawn. */
  rhombus?: Rhombus;
  current?: RhombusPoint;
  hovered?: RhombusPoint;
  onHover(point?: RhombusPoint): void;
}

function Drawing({
  at,
  double,
  rhombus,
  current,
  hovered,
  onHover,
  width,
  height,
}: DrawingProps): JSX.Element {
  const { moveCursor } = useDebuggerActions();
  const { run, cursor } = at;
  const layout = useMemo(() => layoutOf(double, { width, height }), [double, width, height]);
  const { grain, spots, upper } = layout;
  const doublings = useMemo(
    () => (grain === 1 ? double.points.flatMap(({ multiplication }) => multiplication?.doubledAt ?? []) : []),
    [double, grain],
  );
  const pointAt = (event: MouseEvent<SVGSVGElement>): RhombusPoint | undefined => {
    const { x, y } = pointerPosition(event.currentTarget, event);
    return spotNear(layout, x, y)?.points[0];
  };
  const leave = (): void => {
    if (hovered) onHover(undefined);
    clearHover();
  };
  const hover = (event: MouseEvent<SVGSVGElement>): void => {
    const point = pointAt(event);
    if (!point) return leave();
    if (point === hovered) return;
    onHover(point);
    setHover(event.currentTarget, focusOnInstruction(run, double.flow, point.pc, point.cycle));
  };
  const pick = (point?: RhombusPoint): void => point && moveCursor(point.cycle);
  const [ringed, shown] = [current, hovered].map((point) => point && layout.spotOf(point));
  const magnified = shown ?? ringed;
  const [ring, light] = [ringed, shown].map((spot) => spot && layout.centreOf(spot));

  return (
    <svg
      width={width}
      height={height}
      role="img"
      aria-label="The double rhombus of byte products"
      cursor={hovered && 'pointer'}
      onPointerMove={hover}
      onPointerLeave={leave}
      onClick={(event) => pick(pointAt(event))}
    >
      {grain === 1 && rhombus && <Edges rhombus={rhombus} geometry={upper} cursor={cursor} />}
      <Hops
        double={double}
        layout={layout}
        reached={lastAtOrBefore(double.stretches, cursor, ({ start }) => start)}
      />
      <Frames double={double} layout={layout} />
      <Spots
        layout={layout}
        done={lastAtOrBefore(spots, cursor, ({ points }) => points[0].cycle) + 1}
        doubledBy={Math.max(-1, ...doublings.filter((cycle) => cycle < cursor))}
      />
      {light ? (
        <circle className="lit" cx={light[0]} cy={light[1]} r={upper.radius + 2} />
      ) : (
        <HighlightedSpots layout={layout} />
      )}
      {rhombus && <CoverageMarks rhombus={rhombus} geometry={upper} grain={grain} />}
      <PartLabels double={double} layout={layout} />
      {ring && (
        <g className="pointer">
          <circle cx={ring[0]} cy={ring[1]} r={upper.radius + 3.5} />
          <path d={`M${ring[0]},${ring[1] + upper.radius + 3.5}V${upper.resultY + 3}`} />
        </g>
      )}
      {grain > 1 && magnified && (
        <Magnifier spot={magnified} cursor={cursor} x={width - 48} y={upper.resultY - 28} />
      )}
    </svg>
  );
}

export function DoubleRhombusView({ at }: { at: Inspection }): JSX.Element {
  const call = productShown(at);
  const double = doubleRhombusOf(at.run, call);
  const { points, flow, isSquare } = double;
  const [pointed, setPointed] = useState<{ double: DoubleRhombus; point?: RhombusPoint }>();
  const hovered = pointed?.double === double ? pointed.point : undefined;
  const isOver = at.cursor > (points.at(-1)?.cycle ?? 0) + 1;
  const current = isOver ? undefined : points[lastAtOrBefore(points, at.cursor, ({ cycle }) => cycle)];
  const shown = hovered ?? current;
  const isByBytes = cellBytesOf(double) === 1;
  // Building it takes long at 2,048 bits, where only a user's kernel needs it.
  const rhombus = isByBytes || flow.kernel.build ? rhombusOf(at.run, call) : undefined;
  return (
    <Figure
      asTables={() => doubleRhombusTables(double)}
      title={titleOf(double)}
      of={{ at, call }}
      caption={`Above: the product, by columns or rows. Below: Q times the modulus p. Lines mark each switch between them. ${isByBytes ? '' : 'A dot is 4×4 bytes.'}`}
      legend={
        <>
          {(Object.keys(WORK_TITLES) as ProductKind[]).map((work) => (
            <LegendMarker
              key={work}
              shape={markerPath(SHAPES[work], 4)}
              className={`spot is-done work-${work}`}
            >
              {WORK_TITLES[work]}
            </LegendMarker>
          ))}
          <LegendMarker shape={markerPath(0, 4)} className="spot is-pending work-product">
            to come
          </LegendMarker>
          {isByBytes && isSquare && (
            <LegendMarker shape={markerPath(0, 4) + markerPath(0, 1.5)} className="spot is-done work-product">
              doubled
            </LegendMarker>
          )}
          {rhombus && <CoverageLegend rhombus={rhombus} />}
          {isByBytes && <EdgeLegend />}
        </>
      }
    >
      <AutoSizer className="rhombus double">
        {(room) => (
          <>
            <Drawing
              at={at}
              double={double}
              rhombus={rhombus}
              current={current}
              hovered={hovered}
              onHover={(point) => setPointed({ double, point })}
              {...room}
            />
            {room.height >= LEAST_HEIGHT_FOR_TRAFFIC && <PartTraffic run={at.run} call={call} />}
          </>
        )}
      </AutoSizer>
      <Order double={double} cursor={at.cursor} />
      <Readout
        text={shown && describe(shown, flow.multiplications.length)}
        hint="Point at a dot to see its product; click to go to its instruction."
      />
    </Figure>
  );
}
