/** The curve playground's first curve, y² = x³ − 3x + 14 modulo 61. Every value on it can be checked by hand. */
import { type CurveWithExample, defineCurve } from './curve';

export const TOY: CurveWithExample = defineCurve({
  id: 'toy',
  title: 'Toy curve',
  bytes: 1,
  wordBytes: 1,
  p: 61n,
  a: 58n,
  b: 14n,
  n: 67n,
  cofactor: 1,
  generator: { x: 17n, y: 39n },
  examplePoint: { x: 2n, y: 4n },
});
