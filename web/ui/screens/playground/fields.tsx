/** The playground's input fields. Each writes to the route. */
import type { JSX } from 'react';
import { isSamePoint } from '../../../playground/chip';
import { coordinatesOf, type Group } from '../../../playground/group';
import {
  type PlanePoint,
  PRIMES,
  type SmallCurve,
  WHOLE_RANGES,
  type WholeName,
} from '../../../playground/settings';
import type { ToyRoute } from '../../../routes/route';
import { NumberField } from '../../kit/forms/NumberField';
import { pushRoute } from '../../state/navigation';

export interface StageProps {
  route: ToyRoute;
  group: Group;
}

interface WholeFieldProps {
  route: ToyRoute;
  name: WholeName;
  label?: string;
  /** What else changes with this number. */
  along?(value: number): Partial<ToyRoute>;
}

export function WholeField({ route, name, label = name, along }: WholeFieldProps): JSX.Element {
  const [min, max] = WHOLE_RANGES[name];
  const commit = (value: number): void => {
    if (value !== route[name]) pushRoute({ ...route, ...along?.(value), [name]: value, cursor: undefined });
  };
  return <NumberField label={label} value={route[name]} min={min} max={max} onCommit={commit} />;
}

/** The points of one curve are not on another. */
const NO_POINTS = { first: undefined, second: undefined, cursor: undefined };

export function CurveFields({ route }: { route: ToyRoute }): JSX.Element {
  return (
    <div className="controls curve-fields">
      <b>y² = x³ + ax + b modulo p</b>
      {(['a', 'b'] satisfies (keyof SmallCurve)[]).map((name) => (
        <WholeField key={name} route={route} name={name} along={() => NO_POINTS} />
      ))}
      <label>
        p
        <select
          value={route.p}
          onChange={({ target }) => pushRoute({ ...route, ...NO_POINTS, p: Number(target.value) })}
        >
          {PRIMES.map((prime) => (
            <option key={prime}>{prime}</option>
          ))}
        </select>
      </label>
    </div>
  );
}

interface PointFieldProps {
  label: string;
  group: Group;
  point: PlanePoint;
  onChange(point: PlanePoint): void;
}

export function PointField({ label, group: { points }, point, onChange }: PointFieldProps): JSX.Element {
  return (
    <label>
      {label}
      <select
        value={points.findIndex((one) => isSamePoint(one, point))}
        onChange={({ target }) => onChange(points[Number(target.value)])}
      >
        {points.map((one, i) => (
          <option key={i} value={i}>
            {coordinatesOf(one)}
          </option>
        ))}
      </select>
    </label>
  );
}
