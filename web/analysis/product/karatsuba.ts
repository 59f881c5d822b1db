/**
 * The Karatsuba tree of L, H and M. Its shape is read from the listing's annotations, or else from the factors of the
 * MULs. Its values are compared with the reference's.
 */
import { fromLittleEndian, toLittleEndian } from '../../lib/bigint';
import { memoize } from '../../lib/memoize';
import type { Call } from '../../run/record';
import type { Span } from '../../run/replay';
import type { Run } from '../../run/run';
import { contains } from '../base/calls';
import { phaseSpansOf } from '../base/phases';
import type { NamedByte } from '../dataflow/flow';
import { type Block, dotsIn, isSplit, partsOf, wholeBlock } from './coverage';
import { type Dot, rhombusOf } from './rhombus';

export interface Intermediate {
  /** The name in the listing's annotations, such as `M.L` or `M.L.H′`. */
  name: string;
  /** The bytes, lowest first. */
  bytes: NamedByte[];
  expected: Uint8Array;
  /** The lowest byte that differs from the reference's; −1 if none does. */
  firstWrong: number;
}

export type Sign = '+' | '−';

export interface KaratsubaNode extends Span {
  /** The phase that computes this node. It is empty for the whole product. */
  path: string;
  /** L, H, H′ or M. */
  part: string;
  /** Where the node lies in the rhombus. Its size is the number of bytes in each factor. */
  block: Block;
  factors: [bigint, bigint];
  /** The node's value, if the listing names it. A kernel may also reduce the whole product without ever forming it. */
  value?: Intermediate;
  /** For M: whether this run added it to its parent or subtracted it, what the reference says, and when it was settled. */
  sign?: { found: Sign; expected: Sign; cycle: number };
  /** M multiplies the sums of the halves, and not their differences. */
  isOfSums?: boolean;
  muls: number;
  dots: Dot[];
  /** In a block that is not split again, a MUL is missing or has other factors than the formula gives it. */
  hasWrongMuls: boolean;
  /** L, H and M. A schoolbook block has no children. */
  children: KaratsubaNode[];
}

export interface KaratsubaTree {
  root: KaratsubaNode;
  /** T = LA + LB + HA + HB, where the kernel computes it. */
  t?: Intermediate;
}

const MUL_CYCLES = 2;

export const valueOf = ({ bytes }: Intermediate): bigint =>
  fromLittleEndian(Array.from(bytes, (byte: NamedByte | undefined) => byte?.value ?? 0));

/** In a sum of halves, two bytes that are half a factor apart have the same sign. */
function multipliesSums([dot]: Dot[], half: number): boolean {
  const terms = dot?.factors[0].origin.toSorted((p, q) => p.index - q.index) ?? [];
  return terms.some(({ index, times }) => index === terms[0].index + half && times === terms[0].times);
}

function hasWrongMuls(dots: Dot[], { i, j, size }: Block, factors: bigint[], isSquare: boolean): boolean {
  const [x, y] = factors.map((factor) => toLittleEndian(factor, size));
  const isWrong = ({ factors: [p, q], ...dot }: Dot): boolean => {
    // A square may double a factor first, which also brings in a bit of the byte below.
    const isDoubled = [...p.origin, ...q.origin].some(({ times }) => Math.abs(times) > 1);
    return !isDoubled && p.value * q.value !== x[dot.i - i] * y[dot.j - j];
  };
  return dots.length < (isSquare ? (size * (size + 1)) / 2 : size * size) || dots.some(isWrong);
}

export const karatsubaOf = memoize((run: Run, call: Call): KaratsubaTree => {
  const { reference } = run;
  const rhombus = rhombusOf(run, call);
  const { flow, size, isSquare } = rhombus;
  const spans = phaseSpansOf(run, call);
  const spanOf = (path: string): Span | undefined => spans.find(({ phase }) => phase.path === path);
  const inside = (parent: string, name: string): string => (parent ? `${parent}.${name}` : name);

  const intermediate = (name: string, value: bigint): Intermediate | undefined => {
    const bytes = flow.values.get(name);
    if (!bytes) return undefined;
    const expected = toLittleEndian(value, bytes.length);
    return { name, bytes, expected, firstWrong: expected.findIndex((byte, i) => byte !== bytes[i]?.value) };
  };

  const node = (
    path: string,
    block: Block,
    factors: [bigint, bigint],
    value?: Intermediate,
  ): KaratsubaNode => {
    const dots = dotsIn(rhombus, block);
    const phase = path ? spanOf(path) : call;
    const last = dots.at(-1);
    const { start, end } = phase ?? (last ? { start: dots[0].cycle, end: last.cycle + MUL_CYCLES } : call);
    const isNamed = flow.values.has(inside(path, 'L'));
    const children =
      block.size % 2 === 0 && (isNamed || isSplit(dots, block)) ? childrenOf(path, block, factors) : [];
    return {
      path,
      part: path && (value?.name ?? path).slice(path.length - 1),
      block,
      factors,
      value,
      muls: phase ? flow.multiplications.filter(({ cycle }) => contains(phase, cycle)).length : dots.length,
      dots,
      // A named value is checked itself, however the kernel came by it.
      hasWrongMuls: !value && children.length === 0 && hasWrongMuls(dots, block, factors, isSquare),
      start,
      end,
      children,
    };
  };

  const childrenOf = (parent: string, block: Block, [a, b]: bigint[]): KaratsubaNode[] => {
    const [l, h, m] = ['L', 'H', 'M'].map((part) => inside(parent, part));
    const [lBlock, hBlock, mBlock] = partsOf(block);
    const halfBits = 4 * block.size;
    const level = reference.karatsuba(a, b, halfBits);
    const isOfSums = multipliesSums(dotsIn(rhombus, mBlock), mBlock.size);
    const [aSum, bSum] = [level.aLow + level.aHigh, level.bLow + level.bHigh];
    // The MULs of an additive level take each sum without its carry.
    const middle = isOfSums
      ? node(
          m,
          mBlock,
          [BigInt.asUintN(halfBits, aSum), BigInt.asUintN(halfBits, bSum)],
          intermediate(m, aSum * bSum),
        )
      : node(m, mBlock, [level.aDifference, level.bDifference], intermediate(m, level.m));
    const expected = level.subtract && !isOfSums ? '−' : '+';
    // A square has no flag, since its M is always subtracted. Neither has a kernel without annotations.
    const flag = flow.values.get(`${m}.subtract`)?.[0];
    const found = flag ? (flag.value === 0 ? '+' : '−') : expected;
    const cycle = spanOf(inside(parent, 'differences'))?.end ?? middle.start;
    return [
      node(l, lBlock, [level.aLow, level.bLow], intermediate(l, level.l)),
      node(
        h,
        hBlock,
        [level.aHigh, level.bHigh],
        intermediate(h, level.h) ?? intermediate(`${h}′`, level.hMerged),
      ),
      { ...middle, isOfSums, sign: { found, expected, cycle } },
    ];
  };

  const [a, b = a] = flow.kernel.inputs.map(({ name }) => flow.inputs[name]);
  return {
    root: node('', wholeBlock(rhombus), [a, b], intermediate('Z', reference.product(a, b))),
    t: intermediate('T', reference.karatsuba(a, b, 4 * size).t),
  };
});

/** A node and all below it, each before its children. */
export const nodesOf = (node: KaratsubaNode): KaratsubaNode[] => [node, ...node.children.flatMap(nodesOf)];

export const agrees = ({ value, sign, hasWrongMuls }: KaratsubaNode): boolean =>
  (value?.firstWrong ?? -1) < 0 && sign?.found === sign?.expected && !hasWrongMuls;
