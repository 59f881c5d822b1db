/** One level of Karatsuba as a worked example: the halves, the three products, and the sum that they make. */
import { fromLittleEndian } from '../../lib/bigint';
import type { Run } from '../../run/run';
import { rootOf } from '../base/calls';
import type { Flow } from '../dataflow/flow';
import { agrees, type KaratsubaNode, nodesOf, type Sign, valueOf } from './karatsuba';

export interface CutFactor {
  low: bigint;
  high: bigint;
  /** low − high, or low + high at an additive level. M multiplies the absolute values of these. */
  combined: bigint;
}

export interface LevelProduct {
  name: 'L' | 'H' | 'M';
  node: KaratsubaNode;
  /** The chip's value if the listing names it, and otherwise the product of the node's factors. */
  value: bigint;
  isWrong: boolean;
}

export interface LevelTerm {
  product: LevelProduct;
  sign: Sign;
  /** How many halves the term is shifted to the left. */
  shift: 0 | 1 | 2;
}

export interface KaratsubaLevel {
  node: KaratsubaNode;
  halfBytes: number;
  isSquare: boolean;
  isOfSums: boolean;
  /** The factors are the operands in a form such as Montgomery's, and so differ from the values that were typed. */
  isOfStoredForms: boolean;
  factors: CutFactor[];
  l: LevelProduct;
  h: LevelProduct;
  m: LevelProduct;
  /** The cycle from which the differences, and so the sign of M, are known. */
  signCycle: number;
  /** The five terms, from the lowest shift to the highest. */
  terms: LevelTerm[];
  /** The level's own product, and when it is complete. It is undefined if the kernel reduces the terms without adding them. */
  total?: { value: bigint; cycle: number; isWrong: boolean };
}

export const sumOfTerms = (terms: LevelTerm[], halfBytes: number): bigint =>
  terms.reduce(
    (sum, { product, sign, shift }) =>
      sum + ((sign === '+' ? product.value : -product.value) << BigInt(8 * halfBytes * shift)),
    0n,
  );

/** The node's value on the chip, if the listing names all of its bytes. */
const chipValue = ({ value, block }: KaratsubaNode): bigint | undefined =>
  value && value.bytes.length >= 2 * block.size ? valueOf(value) : undefined;

function productsOf([l, h, m]: KaratsubaNode[], [x, y]: CutFactor[]): LevelProduct[] {
  const halfBits = 8 * l.block.size;
  const product = (
    name: LevelProduct['name'],
    node: KaratsubaNode,
    value: bigint | undefined,
  ): LevelProduct => ({
    name,
    node,
    value: value ?? node.factors[0] * node.factors[1],
    isWrong: !nodesOf(node).every(agrees),
  });
  const low = product('L', l, chipValue(l));
  // H′ is H with the high half of L already added.
  const [high, merged] = [chipValue(h), h.part === 'H′' ? low.value >> BigInt(halfBits) : 0n];
  return [
    low,
    product('H', h, high === undefined ? undefined : BigInt.asUintN(2 * halfBits, high - merged)),
    product('M', m, m.isOfSums ? x.combined * y.combined : chipValue(m)),
  ];
}

function totalOf(run: Run, flow: Flow, node: KaratsubaNode, sum: bigint): KaratsubaLevel['total'] {
  const [x, y] = node.factors;
  const total = (value: bigint, cycle: number): KaratsubaLevel['total'] => ({
    value,
    cycle,
    isWrong: value !== x * y,
  });
  const named = chipValue(node);
  if (node.path) return total(node.part === 'H′' ? sum : (named ?? sum), node.end);
  if (flow.resultBytes.length === 2 * node.block.size)
    return total(fromLittleEndian(flow.resultBytes), (flow.stores.at(-1)?.cycle ?? node.start) + 1);
  if (node.value && named !== undefined)
    return total(named, 1 + Math.max(...node.value.bytes.flatMap(({ cycle }) => cycle)));
  if (flow.values.has('T')) return undefined;
  // The product is not named, so only the result can tell whether the kernel added the terms correctly.
  return { value: sum, cycle: node.end, isWrong: flow.call === rootOf(run) && !run.matches };
}

/** @param node a node that has children */
export function levelOf(run: Run, flow: Flow, node: KaratsubaNode): KaratsubaLevel {
  const halfBytes = node.block.size / 2;
  const { isOfSums = false, sign } = node.children[2];
  const factors = node.factors.map((factor) => {
    const [low, high] = [BigInt.asUintN(8 * halfBytes, factor), factor >> BigInt(8 * halfBytes)];
    return { low, high, combined: isOfSums ? low + high : low - high };
  });
  const [l, h, m] = productsOf(node.children, factors);
  const outerSign = isOfSums ? '−' : '+';
  const terms: LevelTerm[] = [
    { product: l, sign: '+', shift: 0 },
    { product: l, sign: outerSign, shift: 1 },
    { product: h, sign: outerSign, shift: 1 },
    { product: m, sign: sign?.found ?? '−', shift: 1 },
    { product: h, sign: '+', shift: 2 },
  ];
  return {
    node,
    halfBytes,
    isSquare: flow.kernel.inputs.length === 1,
    isOfSums,
    isOfStoredForms: node.path === '' && flow.kernel.inputs[0].shift !== 0,
    factors,
    l,
    h,
    m,
    signCycle: sign?.cycle ?? m.node.start,
    terms,
    total: totalOf(run, flow, node, sumOfTerms(terms, halfBytes)),
  };
}
