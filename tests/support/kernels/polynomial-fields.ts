/** The two polynomial fields and their curves, from the definitions, with no code or method of the project's. */
import { invert, mod } from '@noble/curves/abstract/modular.js';

const P = 65407;
const DEGREE = 11;
const unpack = (x) => Array.from({ length: DEGREE }, (_, i) => Number((x >> BigInt(16 * i)) & 0xffffn));
const pack = (cs) => cs.reduceRight((x, c) => (x << 16n) + BigInt(((c % P) + P) % P), 0n);

/** Multiplying by x is a linear map. Column j of its matrix is x·X^j. */
const matrixOf = (x) => {
  const cs = unpack(x);
  return cs.map((_, k) => cs.map((_, j) => (j <= k ? cs[k - j] : 3 * cs[k - j + DEGREE])));
};

/** x / y, by Gaussian elimination. */
function solve(x, y) {
  const rows = matrixOf(y).map((row, k) => [...row, unpack(x)[k]].map((c) => c % P));
  for (let j = 0; j < DEGREE; j++) {
    const found = rows.findIndex((row, k) => k >= j && row[j] !== 0);
    [rows[j], rows[found]] = [rows[found], rows[j]];
    const factor = Number(invert(mod(BigInt(rows[j][j]), BigInt(P)), BigInt(P)));
    const pivot = (rows[j] = rows[j].map((c) => (c * factor) % P));
    for (let k = 0; k < DEGREE; k++) {
      const times = k === j ? 0 : rows[k][j];
      for (let i = j; times && i <= DEGREE; i++) rows[k][i] = (rows[k][i] - times * pivot[i]) % P;
    }
  }
  return pack(rows.map((row) => row[DEGREE]));
}

const termwise = (sign) => (x, y) => {
  const ys = unpack(y);
  return pack(unpack(x).map((c, i) => c + sign * ys[i]));
};

const extension = {
  add: termwise(1),
  sub: termwise(-1),
  mul(x, y) {
    const ys = unpack(y);
    return pack(matrixOf(x).map((row) => row.reduce((sum, c, j) => sum + c * ys[j], 0)));
  },
  div: solve,
};

const F = (1n << 167n) | 0x41n;
const xor = (x, y) => x ^ y;
const halve = (x) => (x & 1n ? x ^ F : x) >> 1n;

const binary = {
  add: xor,
  sub: xor,
  mul(x, y) {
    let product = 0n;
    for (; y; y >>= 1n, x <<= 1n) if (y & 1n) product ^= x;
    for (let high; (high = product >> 167n);) product ^= (high << 167n) ^ (high << 6n) ^ high;
    return product;
  },
  /** Shantz's binary division. */
  div(x, y) {
    let [u, v, g, h] = [y, F, x, 0n];
    while (u !== 1n) {
      if (u & 1n) {
        if (u < v) [u, v, g, h] = [v, u, h, g];
        [u, g] = [u ^ v, g ^ h];
      }
      [u, g] = [u >> 1n, halve(g)];
    }
    return g;
  },
};

export const POLYNOMIAL_FIELDS = { oef176: extension, gf167: binary };

/** The chord-and-tangent law. Undefined is the point at infinity. */
export function groupOf({ id, a, b }) {
  const { add, sub, mul, div } = POLYNOMIAL_FIELDS[id];
  const isBinary = id === 'gf167';
  const square = (x) => mul(x, x);

  function sum(p, q) {
    if (!p || !q) return p ?? q;
    if (p.x === q.x && p.y !== q.y) return undefined;
    const tangent = () =>
      isBinary ? add(p.x, div(p.y, p.x)) : div(add(mul(3n, square(p.x)), a), add(p.y, p.y));
    const slope = p.x === q.x ? tangent() : div(sub(q.y, p.y), sub(q.x, p.x));
    const x = [p.x, q.x, isBinary ? add(slope, a) : 0n].reduce(sub, square(slope));
    return { x, y: [p.y, isBinary ? x : 0n].reduce(sub, mul(slope, sub(p.x, x))) };
  }

  /** A point with this x: by the half-trace, or as the number of elements is 3 mod 4, by a power. */
  function pointAt(x) {
    if (isBinary) {
      const c = add(add(x, a), div(b, square(x)));
      let z = 0n;
      for (let i = 0; i <= 83; i++) z = add(square(square(z)), c);
      return { x, y: mul(x, z) };
    }
    const right = add(mul(add(square(x), a), x), b);
    const bits = [...((BigInt(P) ** 11n + 1n) / 4n).toString(2)];
    return { x, y: bits.reduce((y, bit) => (bit === '1' ? mul(square(y), right) : square(y)), 1n) };
  }

  const times = (k, p) =>
    [...k.toString(2)].reduce((q, bit) => sum(sum(q, q), bit === '1' ? p : undefined), undefined);
  return { sum, times, pointAt };
}
