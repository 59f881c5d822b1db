/** Marks the byte products that a user kernel leaves out, or computes twice. */
import type { JSX } from 'react';
import { type Coverage, coverageOf, type Product, productName } from '../../../analysis/product/coverage';
import type { Rhombus } from '../../../analysis/product/rhombus';
import { LegendMarker } from '../../kit/charts/LegendMarker';
import { markerPath } from '../../kit/charts/markers';
import type { Geometry } from './geometry';

const cross = (r: number, [x, y]: [number, number] = [0, 0]): string =>
  `M${x - r},${y - r}l${2 * r},${2 * r}m0,${-2 * r}l${-2 * r},${2 * r}`;

const coverageErrorsOf = (rhombus: Rhombus): Pick<Coverage, 'missing' | 'repeated'> =>
  (rhombus.flow.kernel.build && coverageOf(rhombus)) ?? { missing: [], repeated: [] };

interface Props {
  rhombus: Rhombus;
  geometry: Geometry;
  /** The bytes along each side of a cell. */
  grain?: number;
}

export function CoverageMarks({ rhombus, geometry: { at, radius }, grain = 1 }: Props): JSX.Element {
  const { missing, repeated } = coverageErrorsOf(rhombus);
  const centre = ({ i, j }: Product): [number, number] => at(Math.floor(i / grain), Math.floor(j / grain));
  const mark = (product: Product, n: number, kind: string, shape: string): JSX.Element => (
    <path
      key={kind + n}
      className={`coverage-mark is-${kind}`}
      data-cell={`${product.i},${product.j}`}
      d={shape}
    >
      <title>{`${productName(product, rhombus.isSquare)} is ${kind}`}</title>
    </path>
  );
  return (
    <>
      {missing.map((product, n) => mark(product, n, 'missing', cross(Math.max(radius, 4), centre(product))))}
      {repeated.map((dot, n) => mark(dot, n, 'repeated', markerPath(0, radius + 3, centre(dot))))}
    </>
  );
}

export function CoverageLegend({ rhombus }: { rhombus: Rhombus }): JSX.Element {
  const { missing, repeated } = coverageErrorsOf(rhombus);
  return (
    <>
      {missing.length > 0 && (
        <LegendMarker shape={cross(4)} className="coverage-mark">
          missing
        </LegendMarker>
      )}
      {repeated.length > 0 && (
        <LegendMarker shape={markerPath(0, 4.5)} className="coverage-mark">
          repeated
        </LegendMarker>
      )}
    </>
  );
}
