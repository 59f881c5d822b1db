/** The settings of the curve playground, and their URL parameters. */
import { range } from '../lib/collections';
import type { Query, QueryFields } from '../run/query';

export const STAGES = {
  reals: 'Real numbers',
  sum: 'Modulo p',
  multiples: 'Multiples',
  exchange: 'Key exchange',
  signature: 'Signature',
};
export type Stage = keyof typeof STAGES;

export const METHODS = { count: 'One at a time', 'double-and-add': 'Double-and-add', ladder: 'Ladder' };
export type Method = keyof typeof METHODS;

/** A finite point. Undefined stands for the point at infinity. */
export interface PlanePoint {
  x: number;
  y: number;
}

/** y² = x³ + a·x + b modulo p. The coefficients are as typed, so they may be negative. */
export interface SmallCurve {
  a: number;
  b: number;
  p: number;
}

/** By Hasse's bound, no curve modulo 223 has more than 253 points, so the order of a group fits in a byte too. */
const MAX_PRIME = 223;
export const MAX_BYTE = 255;

export const PRIMES = range(MAX_PRIME + 1).filter(
  (n) => n >= 5 && range(n - 2).every((i) => n % (i + 2) !== 0),
);

/** The least and the greatest value of each whole number, by its name in the settings and in a URL. */
export const WHOLE_RANGES = {
  a: [-MAX_BYTE, MAX_BYTE],
  b: [-MAX_BYTE, MAX_BYTE],
  k: [1, MAX_BYTE],
  /** The private keys of A and B. A also signs. */
  da: [1, MAX_BYTE],
  db: [1, MAX_BYTE],
  nonce: [1, MAX_BYTE],
  /** The hash that A signs, and the one that B checks the signature against. */
  sent: [0, MAX_BYTE],
  received: [0, MAX_BYTE],
} as const;
export type WholeName = keyof typeof WHOLE_RANGES;

/** The coefficients of the curve over the reals. */
export const REAL_RANGES = { ra: [-4, 3], rb: [-3, 5] } as const;

export interface PlaygroundSettings extends SmallCurve, Record<WholeName | keyof typeof REAL_RANGES, number> {
  stage: Stage;
  method: Method;
  /** P and Q modulo p. The defaults depend on the curve. */
  first?: PlanePoint;
  second?: PlanePoint;
  /** P and Q over the reals are the points of the curve nearest to these. */
  realFirst: PlanePoint;
  realSecond: PlanePoint;
}

/** Links omit values that equal these defaults, so they must never change. */
export const DEFAULT_PLAYGROUND: PlaygroundSettings = {
  stage: 'multiples',
  method: 'count',
  k: 3,
  a: -3,
  b: 14,
  p: 61,
  da: 11,
  db: 29,
  nonce: 19,
  sent: 42,
  received: 42,
  ra: -2,
  rb: 2,
  realFirst: { x: -1.5, y: 1.27 },
  realSecond: { x: -0.3, y: 1.6 },
};

const POINT_FIELDS = { first: 'P', second: 'Q', realFirst: 'rP', realSecond: 'rQ' } as const;
const NUMBER_RANGES = { ...WHOLE_RANGES, ...REAL_RANGES };
const NUMBER_NAMES = Object.keys(NUMBER_RANGES) as (keyof typeof NUMBER_RANGES)[];

function allFields(settings: PlaygroundSettings): QueryFields {
  const points = Object.entries(POINT_FIELDS).map(([name, field]) => {
    const point = settings[name as keyof typeof POINT_FIELDS];
    return [field, point && `${point.x},${point.y}`];
  });
  const numbers = NUMBER_NAMES.map((name) => [name, settings[name]]);
  return { stage: settings.stage, p: settings.p, ...Object.fromEntries([...numbers, ...points]) };
}

export function playgroundFields(settings: PlaygroundSettings): QueryFields {
  const defaults = allFields(DEFAULT_PLAYGROUND);
  const changed = Object.entries(allFields(settings)).filter(([name, value]) => value !== defaults[name]);
  return { method: settings.method, k: settings.k, ...Object.fromEntries(changed) };
}

const parseNumber = (text: string): number => (/^-?\d{1,3}(\.\d+)?$/.test(text) ? Number(text) : NaN);

function parsePoint(text: string): PlanePoint | undefined {
  const [x, y, ...others] = text.split(',').map(parseNumber);
  return Number.isFinite(x + y) && others.length === 0 ? { x, y } : undefined;
}

const isOnCurve = ({ a, b, p }: SmallCurve, { x, y }: PlanePoint): boolean =>
  [x, y].every((value) => range(p).includes(value)) && (x ** 3 + a * x + b - y * y) % p === 0;

export function readPlayground(query: Query): PlaygroundSettings {
  const settings = { ...DEFAULT_PLAYGROUND };
  settings.stage = query.oneOf('stage', Object.keys(STAGES) as Stage[]) ?? settings.stage;
  settings.method = query.oneOf('method', Object.keys(METHODS) as Method[]) ?? settings.method;
  settings.p = query.oneOf('p', PRIMES) ?? settings.p;
  for (const name of NUMBER_NAMES) {
    const [min, max] = NUMBER_RANGES[name];
    const fits = (value: number): boolean =>
      value >= min && value <= max && (name in REAL_RANGES || Number.isInteger(value));
    settings[name] = query.read(name, (text) => [parseNumber(text)].find(fits)) ?? settings[name];
  }
  for (const name of ['first', 'second'] as const)
    settings[name] = query.read(POINT_FIELDS[name], (text) =>
      [parsePoint(text)].find((point) => point && isOnCurve(settings, point)),
    );
  for (const name of ['realFirst', 'realSecond'] as const)
    settings[name] = query.read(POINT_FIELDS[name], parsePoint) ?? settings[name];
  return settings;
}
