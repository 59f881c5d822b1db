import { type JSX, memo } from 'react';
import { type Focus, highlightsMultiplication } from '../../../analysis/dataflow/focus';
import type { DoubleRhombus, RhombusPoint } from '../../../analysis/product/montgomery';
import { groupBy, range } from '../../../lib/collections';
import { markerPath } from '../../kit/charts/markers';
import { useHover } from '../../state/cursor/hover';
import { type DoubleRhombusLayout, SHAPES, type Spot, tintOfWork } from './layout';

/** The lower rhombus is flatter, so its dots are closer. */
const LOWER_SCALE = 0.8;

const pathOf = ({ centreOf }: DoubleRhombusLayout, spots: Spot[], radius: number): string =>
  spots
    .map((spot) =>
      markerPath(SHAPES[spot.work], (spot.work === 'product' ? 1 : LOWER_SCALE) * radius, centreOf(spot)),
    )
    .join('');

/** Spots are drawn in batches, since thousands of elements, or one path with thousands of shapes, are slow to redraw. */
const SPOTS_IN_A_BATCH = 128;

interface BatchProps {
  layout: DoubleRhombusLayout;
  first: number;
  /** The number of this batch's spots that have been reached, and the last cycle whose doubling is shown. */
  done: number;
  doubledBy: number;
}

const Batch = memo(function Batch({ layout, first, done, doubledBy }: BatchProps): JSX.Element {
  const batch = layout.spots.slice(first, first + SPOTS_IN_A_BATCH);
  const { radius } = layout.upper;
  const isDoubled = ({ points }: Spot): boolean =>
    (points[0].multiplication?.doubledAt ?? Infinity) <= doubledBy;
  const draw = (spots: Spot[], progress: string): JSX.Element[] =>
    [...groupBy(spots, ({ points }) => tintOfWork(points[0]))].map(([tint, some]) => (
      <path
        key={tint + progress}
        className={`spot ${progress} ${tint}`}
        data-count={some.length}
        d={pathOf(layout, some, radius) + pathOf(layout, some.filter(isDoubled), 0.42 * radius)}
      />
    ));
  return <>{[...draw(batch.slice(0, done), 'is-done'), ...draw(batch.slice(done), 'is-pending')]}</>;
});

/** `done` counts the spots that have been reached. */
export function Spots({ layout, done, doubledBy }: Omit<BatchProps, 'first'>): JSX.Element {
  const firsts = range(Math.ceil(layout.spots.length / SPOTS_IN_A_BATCH)).map((n) => n * SPOTS_IN_A_BATCH);
  return (
    <>
      {firsts.map((first) => (
        <Batch
          key={first}
          layout={layout}
          first={first}
          done={Math.max(0, Math.min(done - first, SPOTS_IN_A_BATCH))}
          doubledBy={doubledBy}
        />
      ))}
    </>
  );
}

const isHighlighted = (focus: Focus, { pc, multiplication, number = 0 }: RhombusPoint): boolean =>
  multiplication ? highlightsMultiplication(focus, multiplication, number) : focus.pcs.includes(pc);

/** Highlights the dots of the line or byte under the pointer. A line in a loop has one dot for each iteration. */
export function HighlightedSpots({ layout }: { layout: DoubleRhombusLayout }): JSX.Element | null {
  const focus = useHover();
  if (focus.pcs.length + focus.uses.length === 0) return null;
  const lit = layout.spots.filter(({ points }) => points.some((point) => isHighlighted(focus, point)));
  return <path className="lit" d={pathOf(layout, lit, layout.upper.radius + 1)} />;
}

/** With more lines than this, they would hide the dots, so only the latest are drawn. */
const MAX_HOPS = 40;

/** Draws a line for each switch between the two rhombuses, from the last dot before it to the first dot after it. */
export const Hops = memo(function Hops({
  double: { stretches },
  layout,
  reached,
}: {
  double: DoubleRhombus;
  layout: DoubleRhombusLayout;
  /** The index of the stretch at or before the cursor. */
  reached: number;
}): JSX.Element {
  const hops = stretches.slice(1, reached + 1).flatMap(({ work, points }, n) => {
    const before = stretches[n];
    const ends = [before.points[before.points.length - 1], points[0]].map((point) =>
      layout.centreOf(layout.spotOf(point)),
    );
    return (work === 'product') === (before.work === 'product') ? [] : [`M${ends.join('L')}`];
  });
  return (
    <>
      <path className="tour" d={hops.slice(hops.length > MAX_HOPS ? -4 : 0, -1).join('')} />
      <path className="trail" d={hops.at(-1)} />
    </>
  );
});
