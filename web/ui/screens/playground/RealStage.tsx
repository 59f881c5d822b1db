import { type JSX, useMemo } from 'react';
import { decimals } from '../../../lib/format';
import { listed } from '../../../lib/table';
import { addReal, isSingular, nearestTo, piecesOf, VIEW } from '../../../playground/reals';
import { type PlanePoint, REAL_RANGES } from '../../../playground/settings';
import { equationOf, formatPoint, workRealSum } from '../../../playground/working';
import type { ToyRoute } from '../../../routes/route';
import { Hint } from '../../kit/Hint';
import { pushRoute, replaceRoute } from '../../state/navigation';
import { Board } from './Board';
import { RealPlot } from './RealPlot';
import { SumLegend } from './SumLegend';

const rounded = ({ x, y }: PlanePoint): PlanePoint => ({ x: Number(x.toFixed(4)), y: Number(y.toFixed(4)) });

function Coefficient({ route, name }: { route: ToyRoute; name: keyof typeof REAL_RANGES }): JSX.Element {
  const [min, max] = REAL_RANGES[name];
  return (
    <label>
      {name[1]}
      <input
        type="range"
        min={min}
        max={max}
        step={0.1}
        value={route[name]}
        onChange={({ target }) => replaceRoute({ ...route, [name]: Number(target.value) })}
      />
      <span className="coefficient" aria-hidden>
        {decimals(1)(route[name]).replace('-', '−')}
      </span>
    </label>
  );
}

/** Adds two points of a curve over the real numbers, by the chord or the tangent. */
export function RealStage({ route }: { route: ToyRoute }): JSX.Element {
  const { ra: a, rb: b } = route;
  const pieces = useMemo(() => piecesOf({ a, b }), [a, b]);
  const [first, second] = [route.realFirst, route.realSecond].map((target) =>
    nearestTo(target, pieces.flat()),
  );
  const operation = addReal({ a, b }, first, second);
  const { sum } = operation;
  const isOutside = sum && (sum.x > VIEW.right || Math.abs(sum.y) > VIEW.top);
  const placed = (one: PlanePoint, other: PlanePoint): ToyRoute => ({
    ...route,
    realFirst: rounded(one),
    realSecond: rounded(other),
  });
  const points = Object.entries({ P: first, Q: second, 'P + Q': sum });
  return (
    <>
      <div className="controls curve-fields">
        <b>y² = x³ + ax + b</b>
        <Coefficient route={route} name="ra" />
        <Coefficient route={route} name="rb" />
      </div>
      <Board
        title={`Adding two points of ${equationOf({ a, b })}`}
        caption={
          <>
            The line through P and Q meets the curve once more, and the mirror image of that point is their
            sum. <Hint>Drag P and Q.</Hint>
          </>
        }
        plot={(size) => (
          <RealPlot
            pieces={pieces}
            operation={operation}
            onMove={(one, other) => replaceRoute(placed(one, other))}
            {...size}
          />
        )}
        legend={<SumLegend />}
        fields={
          <>
            <button type="button" className="button" onClick={() => pushRoute(placed(first, first))}>
              Put Q on P
            </button>
            <button
              type="button"
              className="button"
              onClick={() => pushRoute(placed(first, { x: first.x, y: -first.y }))}
            >
              Put Q on P’s mirror image
            </button>
          </>
        }
        steps={[
          {
            title: 'Choose two points',
            lines: [`P = (x₁, y₁) ≈ ${formatPoint(first)}`, `Q = (x₂, y₂) ≈ ${formatPoint(second)}`],
          },
          ...workRealSum({ a, b }, operation),
        ]}
        pointTable={listed('The points', points, {
          Point: ([name]) => name,
          x: ([, point]) => point?.x ?? '∞',
          y: ([, point]) => point?.y ?? '∞',
        })}
      >
        {isSingular({ a, b }) && (
          <p className="reminder">
            Here 4a³ + 27b² = 0. One point has no tangent, so this is no elliptic curve.
          </p>
        )}
        {isOutside && <p className="muted">The line is so steep that the sum lies outside the picture.</p>}
      </Board>
    </>
  );
}
