import { expect, test } from 'vitest';
import { randomInputs } from '../../web/run/random';
import { built, judged } from '../support/lab';
import { programWork, runnerOf } from '../support/programs';
import { assets } from '../support/runs';

const xmul = (body, before = '') => `${before}\ndef xmul(k, x):\n${body.replace(/^/gm, '    ')}\n`;

/** With k = 45, which is 101101 in binary, and x = 2, modulo 61. */
test.each([
  ['return 3*x^2 + 1', 13],
  ['return -x^2', 57],
  ['return x^-1 + x**-2', 16],
  ['return x^(curve.p - 2)', 31],
  ['return 1/2 + x/4', 1],
  ['return x / (x - 2)', 0],
  ['return 3·x² − x', 10],
  ['Z = 3\nreturn Z^2 + x', 11],
  ['c = bit(k, 0)\nreturn c ^ 1 + 2', 2],
  ['c = 0\nfor i in range(4):\n    c ^= bit(k, i)\nreturn c', 1],
  ['return 2 ** bits(k, 0, 3) + bits(k, 0, 2) ** 3', 33],
  ['return (not bit(k, 1) and 0) + (not x == 2 or 5)', 5],
  ['return (x, 1) == (2, 1)', 1],
  ['a = b = x\na += 1\nreturn a * b', 6],
  ['for i in range(5):\n    t = i * x\nreturn t + i', 12],
  ['i = 7\nfor i in range(bit(k, 1)):\n    pass\nreturn i', 7],
  ['for i in range(9):\n    if not bit(k, i):\n        return i\nreturn 60', 1],
  ['T = [1, 2, 3]\nU = T\nU[-1] = x * 5\nreturn T[2] + len(T)', 13],
  ['T = [x * j for j in range(1, 9, 2)]\nu, v, w, z = T\nreturn z - v', 8],
  ['[u, v] = cswap(bit(k, 0), [x, 1], [5, 6])\nreturn u[1] * v[0]', 12],
  [
    'A, B = table(x), table(x + 1)\nfill(A)\nreturn A[0] + A[1] + B[1]',
    18,
    'def table(x):\n    return [x, x^2]\ndef fill(T):\n    T[0] = 5',
  ],
  [
    'return T[bits(k, 0, 2)][1] + C * T[0][0]',
    40,
    'C = 1/curve.gx\nT = [curve.multiple(m) for m in range(1, 69, 67)]',
  ],
  ['"""Doc: it’s (fine."""\nu: int = 4; v = (u +  # why (\n     x)\nreturn v', 6],
  [
    'λ = r24(x)\nreturn toy_mul(λ)',
    16,
    'def r24(X):\n    return X * X\ndef toy_mul(AVR):\n    return AVR * AVR',
  ],
])('%j gives %i', async (body, expected, before) => {
  const { run } = await runnerOf(programWork(xmul(body, before), 'toy/xmul'));
  const { trap, outputs } = await run({ k: 45n, x: 2n });
  expect([trap, outputs.values.x]).toEqual([undefined, BigInt(expected)]);
});

const SQUARE = 'def sqr(a):\n    if 1:\n        a = a * a\n    return a\n';

test.each([
  ['Windows line ends and a byte-order mark', `\ufeff${SQUARE.replaceAll('\n', '\r\n')}`],
  ['tabs', SQUARE.replaceAll('    ', '\t')],
  ['no-break spaces', SQUARE.replaceAll(' ', '\u00a0')],
  ['an indent on every line', SQUARE.replace(/^/gm, '      ')],
  [
    'trailing blanks, comments and no last line end',
    `# é\n${SQUARE.replaceAll('\n', '  \n  # c\n\n').trimEnd()}`,
  ],
])('a text with %s compiles to the same code', async (_, text) => {
  const flashOf = async (one) => (await built(programWork(one, 'toy/sqr'))).build.parts.flash;
  expect(
    Buffer.compare(
      ...(await Promise.all([text, SQUARE].map(async (one) => Buffer.from((await flashOf(one)).buffer)))),
    ),
  ).toBe(0);
});

async function countsOf(work) {
  const { build, run } = await built(work);
  const counts = {};
  for (const { pc, letter } of build.curveProgram.operations)
    counts[letter] = (counts[letter] ?? 0) + run.recording.counts[pc];
  return counts;
}

test.each([
  ['return x * x', { S: 1 }],
  ['return (x + 1) * (x + 1)', { A: 2, M: 1 }],
  ['return 8 * x + x * 3', { A: 6 }],
  ['return 65 * x', { M: 1 }],
  ['return curve.a * x + 3 * curve.b', { M: 1, A: 3 }],
  ['unused = x * curve.b\nreturn x^5', { M: 2, S: 2 }],
  ['return 1 / x + x / x', { I: 2, M: 1, A: 1 }],
  ['return select(x == curve.a, x, bits(k, 0, 3))', {}],
  ['return f(x, x) + f(x, 1) + f(x, 0)', { M: 3, A: 2 }, 'def f(X, Z):\n    return X * Z'],
])('%j costs what is written: %j', async (body, counts, before) => {
  expect(await countsOf(programWork(xmul(body, before), 'toy/xmul'))).toEqual(counts);
});

test('dead values share their RAM, whatever their names', async () => {
  const chain = Array.from({ length: 300 }, (_, i) => `t${i + 1} = t${i} + x`).join('\n');
  const { build } = await built(programWork(xmul(`t0 = x\n${chain}\nreturn t300`), 'p160/xmul'));
  expect(build.parts.objects.filter(({ name }) => name.startsWith('element.'))).toHaveLength(1);
});

test.each([
  ['if bit(k, 0):\n    x = x + 1', [3], 0],
  ['c = bit(k, 0) and bit(k, 1)', [3], 0],
  ['for i in range(bits(k, 0, 2)):\n    pass', [3], 0],
  ['T = [x, 1]\nx = T[bit(k, 0)]', [], 1],
  ['if random() == 1:\n    pass', [3], 0],
  ['for i in range(3):\n    if i == 1 and x == 0:\n        x = x + 1', [], 0],
  ['d = bits(k, 0, 5) - 9\nd = (d * d // 3 % 7 << (d & 3)) >> 1\nx = select(d < 3, x * d, 1 / x)', [], 0],
  ['h = 3 * k + random_bits(9) * curve.n - 1\nx = select(h < k, x, select(bits(h, 3, 2) >> 1, 2, 3))', [], 0],
])('the leaks of %j are the user’s own', async (body, lines, addresses) => {
  const { tracking, build, run } = await built(programWork(xmul(`${body}\nreturn x`), 'toy/xmul'));
  expect(run.trap).toBeUndefined();
  expect([...new Set(tracking.branches.map(({ pc }) => build.parts.lines.get(pc).line))]).toEqual(lines);
  expect(Math.sign(tracking.addresses.length)).toBe(addresses);
});

test('each draw gets a random value of its own from the seed', async () => {
  const body = 'for i in range(3):\n    x = 2 * x + draw()\nreturn x + bits(random_bits(3), 0, 8)';
  const { kernel, run } = await runnerOf(
    programWork(xmul(body, 'def draw():\n    return random()'), 'p256/xmul'),
  );
  const drawn = new Set();
  for (let seed = 0; seed < 12; seed++) {
    const inputs = randomInputs(kernel, seed, await assets.reference());
    const { x, random1, random2, random3, random4 } = inputs;
    expect((await run(inputs)).outputs.values.x).toBe(
      (8n * x + 4n * random1 + 2n * random2 + random3 + random4) % kernel.family.p,
    );
    drawn.add(random4);
  }
  expect([drawn.has(0n), drawn.size > 3, [...drawn].every((one) => one < 8n)]).toEqual([true, true, true]);
  await expect(run({ random1: 0n })).rejects.toThrow('random1 must be from 1 to');
});

/** Each is written in the style of the Explicit-Formulas Database, with its names and its indent. */
const FORMULAS = [
  [
    'jacobian',
    'toy/point-dbl',
    'source the tangent rule: by hand\nassume Z1 = 1\nparameter half\nassume 2*half = 1\ncompute M = half(3 X1^2+a)\ncompute S = X1 Y1^2\ncompute X3 = M^2-2 S\ncompute Z3 = Y1\ncompute Y3 = (S-X3)M-(Y1^2)(Y1^2)',
  ],
  ['affine', 'toy/point-add', 'l = (y2-y1)/(x2-x1)\nx3 = l^2-x1-x2\ny3 = l*(x1-x3)-y1'],
  ['affine', 'mont160/point-dbl', 'l = (3*x1^2+2*a*x1+1)/(2*b*y1)\nx3 = b*l^2-a-2*x1\ny3 = l*(x1-x3)-y1'],
  [
    'homogeneous',
    'toy/point-dbl',
    'w = a*Z1^2+3*X1^2\ns = Y1*Z1\nB = X1*Y1*s\nh = w^2-8*B\nX3 = 2*h*s\nY3 = w*(4*B-h)-8*(Y1*s)^2\nZ3 = 8*s^3',
  ],
  [
    'jacobian',
    'p192/point-add',
    'Z2 = 1\nH = X2*Z1^2-X1*Z2^2\nr = Y2*Z1^3-Y1\nX3 = r^2-H^3-2*X1*H^2\nY3 = r*(X1*H^2-X3)-Y1*H^3\nZ3 = Z1*H',
  ],
  [
    'jacobian',
    'toy/point-add',
    'H = X2-X1\nr = Y2-Y1\nX3 = r^2-(X1+X2)*H^2\nY3 = r*(X1*H^2-X3)-Y1*H^3\nZ3 = H',
  ],
  [
    'co-z',
    'toy/point-add',
    'Z1 = Z2\nH = X2-X1\nr = Y2-Y1\nX3 = r^2-(X1+X2)*H^2\nY3 = r*(X1*H^2-X3)-Y1*H^3\nZ3 = Z1*H',
  ],
  ['co-z', 'p192/point-add', 'H = X1-X2\nr = Y1-Y2\nX3 = r^2-(X1+X2)*H^2\nY3 = r*(X1*H^2-X3)-Y1*H^3'],
  ['x-only', 'toy/point-dbl', 'X3 = (X1^2-a*Z1^2)^2-2*b4*X1*Z1^3\nZ3 = 4*Z1*(X1^3+a*X1*Z1^2+b*Z1^3)'],
  [
    'x-only',
    'mont160/point-add',
    'X5 = Z1*(X2*X3-Z2*Z3)^2\nZ5 = X1*(X2*Z3-Z2*X3)^2\nE = 4*X2*Z2\nZ4 = E*((X2-Z2)^2+a24*E)\nX4 = (X2^2-Z2^2)^2',
  ],
];

test.each(FORMULAS)(
  'bare lines in %s coordinates pass as %s, and fail with one sign flipped',
  async (coordinates, as, lines) => {
    const verdictOn = async (text) =>
      (await judged(programWork(text.replace(/^/gm, '      '), as, { coordinates, budget: 1_000_000 })))
        .isRight;
    expect(await verdictOn(lines)).toBe(true);
    expect(await verdictOn(lines.replace(/-([^-]*)$/, '+$1'))).toBe(false);
  },
);

test.each([
  ['toy/inv', 'def f(a):\n    return a^59'],
  ['p256/mul', 'def f(a, b):\n    return ((a + b)^2 - (a - b)^2) / 4'],
])('a program passes as the arithmetic %s', async (as, text) => {
  expect((await judged(programWork(text, as, { budget: 1_000_000 }))).isRight).toBe(true);
});

test('a description’s field that does not apply is refused, not ignored', async () => {
  await expect(built(programWork(SQUARE, 'toy/sqr', { shift: 8 }))).rejects.toThrow(
    'a curve program takes no "shift"',
  );
});
