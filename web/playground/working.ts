/** The playground's sums and protocols, worked line by line with their numbers. */
import type { PointSum } from './chip';
import { coordinatesOf, factorsOf, type Group } from './group';
import { shortestStep } from './lines';
import type { Exchange, Signing } from './protocols';
import type { RealCurve, RealSum } from './reals';
import type { PlanePoint, PlaygroundSettings } from './settings';

export interface WorkedStep {
  /** What the step does, in words. */
  title: string;
  lines: string[];
  /** The step's point, if it gives one that is marked in the plot. */
  role?: Role;
}

/** What a marked point stands for, which decides its colour. */
export type Role = 'given' | 'line' | 'first' | 'second' | 'result' | 'rejected';

const number = (value: number): string => `${Number(value.toFixed(2))}`.replace('-', '−');
const term = (value: number): string =>
  number(value).startsWith('−') ? `(${number(value)})` : number(value);

export const formatPoint = ({ x, y }: PlanePoint): string => `(${number(x)}, ${number(y)})`;

export function equationOf({ a, b }: RealCurve): string {
  const signed = (value: number, power: string): string =>
    value === 0
      ? ''
      : ` ${value < 0 ? '−' : '+'} ${Math.abs(value) === 1 && power ? '' : number(Math.abs(value))}${power}`;
  return `y² = x³${signed(a, 'x')}${signed(b, '')}`;
}

const VERTICAL: WorkedStep[] = [
  {
    title: 'The line is vertical, and meets no third point',
    lines: ['The sum is the point at infinity, ∞.', 'That point acts as zero.'],
    role: 'result',
  },
];

/** Works a sum of two finite points whose line is not vertical. `equals` is ≈ or ≡. */
function chordAndTangent(
  a: number,
  equals: string,
  one: Required<RealSum>,
  division: string[] = [],
): WorkedStep[] {
  const { first, second, sum, slope, isDoubling } = one;
  const [x1, y1, x2, y2, x3] = [first.x, first.y, second.x, second.y, sum.x].map(term);
  const quotient = isDoubling
    ? ['λ = (3x₁² + a) / (2y₁)', `(3·${x1}² + ${term(a)}) / (2·${y1})`]
    : ['λ = (y₂ − y₁) / (x₂ − x₁)', `(${y2} − ${y1}) / (${x2} − ${x1})`];
  return [
    {
      title: isDoubling
        ? 'A point is added to itself, so take the slope of its tangent'
        : 'Take the slope of the line through both points',
      lines: [
        quotient[0],
        `${equals} ${quotient[1]}`,
        ...(division.length > 0 ? division : [`${equals} ${number(slope)}`]),
      ],
      role: 'line',
    },
    {
      title: 'The line meets the curve in a third point',
      lines: ['x₃ = λ² − x₁ − x₂', `${equals} ${term(slope)}² − ${x1} − ${x2} ${equals} ${number(sum.x)}`],
    },
    {
      title: 'Its mirror image is the sum',
      lines: [
        'y₃ = λ·(x₁ − x₃) − y₁',
        `${equals} ${term(slope)}·(${x1} − ${x3}) − ${y1} ${equals} ${number(sum.y)}`,
      ],
      role: 'result',
    },
  ];
}

export const workRealSum = ({ a }: RealCurve, { slope, sum, ...given }: RealSum): WorkedStep[] =>
  sum && slope !== undefined ? chordAndTangent(a, '≈', { ...given, slope, sum }) : VERTICAL;

export function workSum({ a, p }: Group, { first, second, sum, slope, isDoubling }: PointSum): WorkedStep[] {
  if (!first || !second)
    return [
      { title: 'Adding ∞ changes nothing', lines: [`The sum is ${coordinatesOf(sum)}.`], role: 'result' },
    ];
  if (!slope || !sum) return VERTICAL;
  const { rise, run, value } = slope;
  const division = [
    `≡ ${rise} / ${run} ≡ ${value}, as ${value}·${run} = ${Math.floor((value * run) / p)}·${p} + ${rise}`,
  ];
  return chordAndTangent(a, '≡', { first, second, sum, slope: value, isDoubling }, division);
}

/** Says along which direction a line of this slope is drawn. */
export function describeDirection(slope: number, p: number): string {
  const { x, y } = shortestStep(slope, p);
  const fraction = x === 1 ? number(y) : `${number(y)}/${x}`;
  const congruence = fraction === `${slope}` ? '' : `Modulo ${p}, ${slope} is ${fraction}. `;
  return `${congruence}The line goes ${Math.abs(y)} ${y < 0 ? 'down' : 'up'} for every ${x} across, and wraps round the edges.`;
}

export function describeOrder({ points, order }: Group): string {
  const factors = factorsOf(order);
  return `With ∞, the ${points.length === 1 ? 'one point makes' : `${points.length} points make`} a group of order ${order}${factors.length > 1 ? ` = ${factors.join('·')}` : ', a prime'}.`;
}

const generatorStep = ({ generator, n }: Group): WorkedStep => ({
  title: 'Everyone knows the generator, and its prime order',
  lines: [`G = ${coordinatesOf(generator)}, n = ${n}`],
  role: 'given',
});

export function workExchange(group: Group, { da, db }: PlaygroundSettings, exchange: Exchange): WorkedStep[] {
  const [publicA, publicB, atA, atB] = [
    exchange.publicA,
    exchange.publicB,
    exchange.sharedAtA,
    exchange.sharedAtB,
  ].map(coordinatesOf);
  return [
    generatorStep(group),
    {
      title: `A keeps ${da} secret, and sends a public key`,
      lines: [`Q₁ = ${da}·G = ${publicA}`],
      role: 'first',
    },
    {
      title: `B keeps ${db} secret, and sends a public key`,
      lines: [`Q₂ = ${db}·G = ${publicB}`],
      role: 'second',
    },
    {
      title: 'Each multiplies the other’s point by their own secret',
      lines: [`A: S = ${da}·Q₂ = ${atA}`, `B: S = ${db}·Q₁ = ${atB}`],
      role: 'result',
    },
    {
      title: 'Both have reached the same multiple of G',
      lines: [`S = (${da}·${db})·G = ${(da * db) % group.n}·G`],
    },
  ];
}

export function workSignature(group: Group, settings: PlaygroundSettings, signing: Signing): WorkedStep[] {
  const { da, nonce, sent, received } = settings;
  const { publicKey, noncePoint, r, s, verification } = signing;
  const { n } = group;
  const steps: WorkedStep[] = [
    generatorStep(group),
    {
      title: 'A has the private key d, and publishes Q',
      lines: [`Q = d·G = ${da}·G = ${coordinatesOf(publicKey)}`],
      role: 'first',
    },
    {
      title: 'A signs the hash e with a secret nonce k, and sends r and s',
      lines: [
        `R = k·G = ${nonce}·G = ${coordinatesOf(noncePoint)}`,
        `r = x of R ≡ ${r} (mod ${n})`,
        ...(r === 0 ? [] : ['s = (e + r·d) / k', `≡ (${sent} + ${r}·${da}) / ${nonce} ≡ ${s} (mod ${n})`]),
      ],
      role: 'second',
    },
  ];
  if (!verification) return steps;
  const { u1, u2, point, isValid } = verification;
  return [
    ...steps,
    {
      title: 'B rebuilds R from the hash e′ that arrived, without d or k',
      lines: [
        `u₁ = e′/s ≡ ${received}/${s} ≡ ${u1}, u₂ = r/s ≡ ${r}/${s} ≡ ${u2}`,
        `R′ = u₁·G + u₂·Q = ${coordinatesOf(point)}`,
        ...(point ? [`x of R′ ≡ ${point.x % n} ${isValid ? '=' : '≠'} r`] : []),
      ],
      role: isValid ? 'result' : 'rejected',
    },
  ];
}
