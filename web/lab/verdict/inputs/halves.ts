/**
 * Operands that are special deep inside Karatsuba's method. Each of its levels splits an operand into a low half, a
 * high half and their difference or sum, so a pattern in the operand itself rarely reaches the levels below.
 */
import { bitLength } from '../../../lib/bigint';
import type { Draw, Patterns } from './patterns';

/** One level down: the size of the low half, and which of the numbers at that level to go on with. */
interface Split {
  lowSize: number;
  part: 'low' | 'high' | 'difference' | 'sum';
}

const PARTS = ['low', 'high', 'high', 'difference', 'difference', 'sum'] as const;

const powerOf256 = (exponent: number): bigint => 1n << BigInt(8 * exponent);

const splitOf = (size: number, part: Split['part'], patterns: Patterns): Split => ({
  lowSize: patterns.pick([Math.ceil(size / 2), Math.floor(size / 2)]),
  part,
});

const partSizeOf = (size: number, { lowSize, part }: Split): number =>
  part === 'high' ? size - lowSize : lowSize;

/** A way down from an operand to one of its parts, of at least two bytes if the operand has that many. */
export interface Path {
  size: number;
  splits: Split[];
  partSize: number;
}

export function drawPath(size: number, patterns: Patterns): Path {
  const path: Path = { size, splits: [], partSize: size };
  const levels = patterns.below(Math.max(1, Math.floor(Math.log2(size)) - 1));
  while (path.splits.length < levels) {
    const split = splitOf(path.partSize, patterns.pick(PARTS), patterns);
    path.splits.push(split);
    path.partSize = partSizeOf(path.partSize, split);
  }
  return path;
}

/** An operand that has this part at the end of the path. `fill` draws whatever that leaves free. */
export function withPart(
  { size, splits }: Omit<Path, 'partSize'>,
  value: bigint,
  fill: Draw,
  patterns: Patterns,
): bigint {
  if (splits.length === 0) return value;
  const [{ lowSize, part }, ...below] = splits;
  const inner = withPart({ size: partSizeOf(size, splits[0]), splits: below }, value, fill, patterns);
  const base = powerOf256(lowSize);
  const join = (low: bigint, high: bigint): bigint => (low + high * base) % powerOf256(size);
  if (part === 'low') return join(inner, fill(size - lowSize));
  if (part === 'high') return join(fill(lowSize), inner);
  // The smaller half leaves room for the difference, which would otherwise wrap around.
  const half = fill(lowSize) % (part === 'sum' ? base : base - inner);
  if (part === 'sum') return join(half, (base + inner - half) % base);
  return patterns.pick([true, false]) ? join(half, half + inner) : join(half + inner, half);
}

/** A number whose halves agree in their low bytes, in their high bytes, or in all but one. */
export function closeHalves(size: number, fill: Draw, patterns: Patterns): bigint {
  if (size < 2) return fill(size);
  const split = splitOf(size, 'difference', patterns);
  const agreeing = patterns.pick([split.lowSize - 1, patterns.below(split.lowSize)]);
  const rest = patterns.pick([() => 1n, patterns.uniform, patterns.runs()])(split.lowSize - agreeing);
  const difference = patterns.below(4) === 0 ? rest : rest * powerOf256(agreeing);
  return withPart({ size, splits: [split] }, difference, fill, patterns);
}

function wholeSquareRoot(square: bigint): bigint {
  let root = 1n << BigInt((bitLength(square) + 1) >> 1);
  while (root * root > square) root = (root + square / root) / 2n;
  return root;
}

/**
 * Two factors, or one for a square, whose product has a run of FF or of 00 in its upper half. A carry that is added
 * to the lower half, or a borrow, then runs through all of it.
 */
export function factorsOfRun(size: number, count: number, patterns: Patterns): bigint[] {
  const first = patterns.uniform(size) | (powerOf256(size) >> 1n);
  const place = powerOf256(patterns.pick([2 * size - 1, size + patterns.below(size)]));
  const near = first * (count === 1 ? first : patterns.uniform(size));
  const product = near > place ? near - (near % place) : place;
  const below = count === 1 ? wholeSquareRoot(product - 1n) : (product - 1n) / first;
  const last = (below + patterns.pick([0n, 0n, 1n])) % powerOf256(size);
  return count === 1
    ? [last]
    : patterns.pick([
        [first, last],
        [last, first],
      ]);
}
