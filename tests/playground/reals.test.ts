import { expect, test } from 'vitest';
import { range } from '../../web/lib/collections';
import { addReal, nearestTo, piecesOf } from '../../web/playground/reals';
import { REAL_RANGES } from '../../web/playground/settings';
import { decodeUrl, encodeUrl } from '../../web/routes/url';

const within = ([min, max]) => range(max - min + 1).map((i) => min + i);
const CURVES = within(REAL_RANGES.ra).flatMap((a) => within(REAL_RANGES.rb).map((b) => ({ a, b })));

const errorOf = ({ a, b }, { x, y }) => Math.abs(x ** 3 + a * x + b - y * y) / (1 + y * y);

test('a curve has two pieces if its cubic has three roots, and its points and their sums lie on it', () => {
  for (const curve of CURVES) {
    const pieces = piecesOf(curve);
    const discriminant = 4 * curve.a ** 3 + 27 * curve.b ** 2;
    if (discriminant !== 0) expect(pieces).toHaveLength(discriminant < 0 ? 2 : 1);
    const points = pieces.flat();
    const some = points.filter((_, i) => i % 97 === 0);
    const sums = some.flatMap((first) => some.flatMap((second) => addReal(curve, first, second).sum ?? []));
    expect(sums.length).toBeGreaterThan(some.length);
    expect(Math.max(...[...points, ...sums].map((point) => errorOf(curve, point)))).toBeLessThan(1e-6);
  }
});

test('a point and its mirror image add up to ∞, and so does the double of a point on the x axis', () => {
  const curve = { a: -2, b: 2 };
  const on = (x, y) => nearestTo({ x, y }, piecesOf(curve).flat());
  expect(addReal(curve, on(1, 1), on(1, -1)).sum).toBeUndefined();
  expect(addReal(curve, on(-3, 0), on(-3, 0)).sum).toBeUndefined();
  expect(addReal(curve, on(1, 1), on(1, 1))).toMatchObject({ slope: 0.5, sum: { x: -1.75, y: 0.375 } });
});

test('a link holds the whole playground, and names what is wrong with it', () => {
  const url = '#/toy?v=1&method=count&k=3&stage=sum&p=97&a=2&b=3&da=5&ra=-0.5&P=3,6&rQ=1.25,-2';
  const { route, problems } = decodeUrl(url);
  expect([encodeUrl(route), problems]).toEqual([url, []]);
  expect(route).toMatchObject({ first: { x: 3, y: 6 }, realSecond: { x: 1.25, y: -2 }, ra: -0.5 });
  for (const field of ['p=91', 'P=1,1', 'P=78,39', 'k=1.5', 'ra=9', 'rP=1', 'da=0'])
    expect(decodeUrl(`#/toy?${field}`).problems, field).toHaveLength(1);
});
