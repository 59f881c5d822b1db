import { type JSX, useMemo } from 'react';
import { contains } from '../../../analysis/base/calls';
import { isFocused } from '../../../analysis/dataflow/focus';
import { formatOrigin } from '../../../analysis/dataflow/origin';
import { type Dot, type Rhombus, rhombusOf } from '../../../analysis/product/rhombus';
import { rhombusTables } from '../../../analysis/product/tables';
import { lastAtOrBefore } from '../../../lib/collections';
import { hex, several } from '../../../lib/format';
import { AutoSizer } from '../../kit/charts/AutoSizer';
import { LegendMarker } from '../../kit/charts/LegendMarker';
import { markerPath } from '../../kit/charts/markers';
import type { Size } from '../../kit/hooks/useSize';
import { useHover } from '../../state/cursor/hover';
import type { Inspection } from '../../state/cursor/inspection';
import { Figure } from '../Figure';
import { Readout } from '../Readout';
import { productShown } from '../calls';
import { Backdrop } from './Backdrop';
import { BlockLabels } from './Blocks';
import { CoverageLegend, CoverageMarks } from './CoverageMarks';
import { Dots, Pointer } from './Dots';
import { EdgeLegend, Edges } from './Edges';
import { showsValues, Values } from './Values';
import { geometryOf } from './geometry';
import './rhombus.css';

const DEPTH_TITLES = ['plain bytes', 'differences', 'of depth 2', 'of depth 3'];

function describe({ factors, number, block, i, j, depth }: Dot, total: number): string {
  const names = factors.map(({ origin }) =>
    origin.length > 1 ? `(${formatOrigin(origin)})` : formatOrigin(origin),
  );
  const [x, y] = factors.map(({ value }) => value);
  const where = [block && `in ${block}`, depth === 0 && `for C[${i + j}]`].filter(Boolean).join(', ');
  return `MUL ${number + 1} of ${total}${where && ', '}${where}: ${names.join('·')} = 0x${hex(x, 2)}·0x${hex(y, 2)} = 0x${hex(x * y, 4)}`;
}

function titleOf({ dots, size, edges }: Rhombus): string {
  const muls = several(dots.length, 'MUL');
  if (dots.length < size * size) return `${muls} for ${several(size * size, 'byte product')}`;
  return `${muls}, fed by ${several(edges.flatMap(({ loads }) => loads.flat()).length, 'load')} of operand bytes`;
}

function captionOf({ isSquare, isKaratsuba }: Rhombus): string {
  if (isSquare)
    return 'Each dot is one MUL. A square needs only half the rhombus, as each A[i]·A[j] is doubled to stand for A[j]·A[i].';
  if (isKaratsuba)
    return 'Each dot is one MUL, above the result byte that it feeds. Karatsuba multiplies differences, and so needs fewer.';
  return 'Each dot is one MUL, above the result byte that it feeds. Their order, outlined here, decides the number of loads.';
}

function DotReadout({ rhombus: { dots, flow }, current }: { rhombus: Rhombus; current?: Dot }): JSX.Element {
  const dot = useHover((focus) => dots.find((one) => isFocused(focus, one))) ?? current;
  return (
    <Readout
      text={dot && describe(dot, flow.multiplications.length)}
      hint="Point at a dot to see its product; click to go to its MUL."
    />
  );
}

interface DrawingProps extends Size {
  at: Inspection;
  rhombus: Rhombus;
  /** The index of the dot at or before the cursor. */
  reached: number;
  current?: Dot;
}

function Drawing({ at, rhombus, reached, current, width, height }: DrawingProps): JSX.Element {
  const geometry = useMemo(() => geometryOf(rhombus, { width, height }), [rhombus, width, height]);
  const doubled = rhombus.dots.filter(({ doubledAt = Infinity }) => doubledAt < at.cursor).length;
  return (
    <svg width={width} height={height} role="img" aria-label="The rhombus of byte products">
      <Backdrop rhombus={rhombus} geometry={geometry} />
      <Edges rhombus={rhombus} geometry={geometry} cursor={at.cursor} />
      <Dots
        run={at.run}
        rhombus={rhombus}
        geometry={geometry}
        reached={reached}
        doubled={doubled}
        current={current}
      />
      <BlockLabels rhombus={rhombus} geometry={geometry} />
      <CoverageMarks rhombus={rhombus} geometry={geometry} />
      {showsValues(rhombus) && <Values at={at} rhombus={rhombus} geometry={geometry} />}
      {current && <Pointer dot={current} rhombus={rhombus} geometry={geometry} />}
    </svg>
  );
}

export function RhombusView({ at }: { at: Inspection }): JSX.Element {
  const call = productShown(at);
  const rhombus = rhombusOf(at.run, call);
  const { dots, isSquare, isKaratsuba } = rhombus;
  const reached = lastAtOrBefore(dots, at.cursor, (dot) => dot.cycle);
  const isMultiplying =
    dots.length > 0 && contains({ start: dots[0].cycle, end: dots[dots.length - 1].cycle + 2 }, at.cursor);
  const current = isMultiplying ? dots[reached] : undefined;
  const depths = [...new Set(dots.map(({ depth }) => depth))].sort();

  return (
    <Figure
      asTables={() => rhombusTables(rhombus)}
      title={titleOf(rhombus)}
      of={{ at, call }}
      caption={captionOf(rhombus)}
      legend={
        <>
          {depths.map((depth) => (
            <LegendMarker key={depth} shape={markerPath(depth, 4)} className={`dot is-done depth-${depth}`}>
              {DEPTH_TITLES[depth] ?? `of depth ${depth}`}
            </LegendMarker>
          ))}
          <LegendMarker shape={markerPath(0, 4)} className="dot is-pending depth-0">
            to come
          </LegendMarker>
          {isSquare && (
            <LegendMarker shape={`${markerPath(0, 4)}${markerPath(0, 1.5)}`} className="dot is-done depth-0">
              doubled
            </LegendMarker>
          )}
          {isKaratsuba && (
            <LegendMarker shape={markerPath(0, 1.2)} className="cells">
              saved
            </LegendMarker>
          )}
          <CoverageLegend rhombus={rhombus} />
          <EdgeLegend />
          {!isKaratsuba && (
            <LegendMarker shape={markerPath(0, 4)} className="loaded tint-load">
              needed a load
            </LegendMarker>
          )}
        </>
      }
    >
      <AutoSizer className="rhombus">
        {(room) => <Drawing at={at} rhombus={rhombus} reached={reached} current={current} {...room} />}
      </AutoSizer>
      <DotReadout rhombus={rhombus} current={current} />
    </Figure>
  );
}
