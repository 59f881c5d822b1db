import type { JSX } from 'react';
import type { Rhombus } from '../../../analysis/product/rhombus';
import { LegendMarker } from '../../kit/charts/LegendMarker';
import { markerPath } from '../../kit/charts/markers';
import { CoverageLegend } from './CoverageMarks';
import { EdgeLegend } from './Edges';
import { showsValues } from './geometry';

const DEPTH_TITLES = ['plain bytes', 'differences', 'of depth 2', 'of depth 3'];

export function RhombusLegend({
  rhombus,
  marksWrongBytes,
}: {
  rhombus: Rhombus;
  marksWrongBytes: boolean;
}): JSX.Element {
  const { dots, isSquare, isKaratsuba } = rhombus;
  const depths = [...new Set(dots.map(({ depth }) => depth))].sort();
  return (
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
      {marksWrongBytes && (
        <LegendMarker shape="M-3,-3l6,6m0,-6l-6,6" className="coverage-mark">
          in the bottom row, a wrong byte
        </LegendMarker>
      )}
      <EdgeLegend />
      {!isKaratsuba && (
        <LegendMarker shape={markerPath(0, 4)} className="loaded tint-load">
          needed a load
        </LegendMarker>
      )}
      {showsValues(rhombus) && <span>values in hex</span>}
    </>
  );
}
