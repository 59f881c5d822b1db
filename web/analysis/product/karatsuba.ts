/** The Karatsuba tree of L, H and M, read from the run and compared with the reference. */
import { toLittleEndian } from '../../lib/bigint';
import { memoize } from '../../lib/memoize';
import type { Call } from '../../run/record';
import type { Span } from '../../run/replay';
import type { Run } from '../../run/run';
import { contains } from '../base/calls';
import { phaseSpansOf } from '../base/phases';
import { flowOf, type NamedByte } from '../dataflow/flow';

export interface Intermediate {
  /** The name in the listing's annotations, such as `M.L` or `M.L.H′`. */
  name: string;
  /** The bytes, lowest first. */
  bytes: NamedByte[];
  expected: Uint8Array;
  /** The lowest byte that differs from the reference's; −1 if none does. */
  firstWrong: number;
}

export interface KaratsubaNode extends Span {
  /** The phase that computes this node. It is empty for the whole product. */
  path: string;
  /** L, H, H′ or M. */
  part: string;
  /** The bytes in each of the node's factors. */
  factorBytes: number;
  /** The node's value. The whole product has none if the kernel reduces it without ever forming it. */
  value?: Intermediate;
  /** For M: whether this run added it to its parent or subtracted it, and what the reference says. */
  sign?: { found: '+' | '−'; expected: '+' | '−' };
  muls: number;
  /** L, H and M. A schoolbook block has no children. */
  children: KaratsubaNode[];
}

export interface KaratsubaTree {
  root: KaratsubaNode;
  /** T = LA + LB + HA + HB, where the kernel computes it. */
  t?: Intermediate;
}

export const karatsubaOf = memoize((run: Run, call: Call): KaratsubaTree => {
  const { reference } = run;
  const flow = flowOf(run, call);
  const spans = phaseSpansOf(run, call);

  const intermediate = (name: string, value: bigint): Intermediate | undefined => {
    const bytes = flow.values.get(name);
    if (!bytes) return undefined;
    const expected = toLittleEndian(value, bytes.length);
    return { name, bytes, expected, firstWrong: expected.findIndex((byte, i) => byte !== bytes[i]?.value) };
  };

  const node = (
    path: string,
    a: bigint,
    b: bigint,
    factorBytes: number,
    value?: Intermediate,
  ): KaratsubaNode => {
    const { start, end } = spans.find(({ phase }) => phase.path === path) ?? call;
    const muls = flow.multiplications.filter(({ cycle }) => contains({ start, end }, cycle)).length;
    const part = value && path ? value.name.slice(path.length - 1) : '';
    return {
      path,
      part,
      factorBytes,
      value,
      muls,
      start,
      end,
      children: childrenOf(path, a, b, factorBytes),
    };
  };

  const childrenOf = (parent: string, a: bigint, b: bigint, factorBytes: number): KaratsubaNode[] => {
    const [l, h, m] = ['L', 'H', 'M'].map((part) => (parent ? `${parent}.${part}` : part));
    if (!flow.values.has(l)) return [];
    const half = factorBytes / 2;
    const level = reference.karatsuba(a, b, 8 * half);
    // A square has no flag: its M is always subtracted.
    const isAdded = flow.values.get(`${m}.subtract`)?.[0].value === 0;
    return [
      node(l, level.aLow, level.bLow, half, intermediate(l, level.l)),
      node(
        h,
        level.aHigh,
        level.bHigh,
        half,
        intermediate(h, level.h) ?? intermediate(`${h}′`, level.hMerged),
      ),
      {
        ...node(m, level.aDifference, level.bDifference, half, intermediate(m, level.m)),
        sign: { found: isAdded ? '+' : '−', expected: level.subtract ? '−' : '+' },
      },
    ];
  };

  const { a, b = a } = flow.inputs;
  const { size } = flow.kernel.inputs[0];
  return {
    root: node('', a, b, size, intermediate('Z', reference.product(a, b))),
    t: intermediate('T', reference.karatsuba(a, b, 4 * size).t),
  };
});

/** A node and all below it, each before its children. */
export const nodesOf = (node: KaratsubaNode): KaratsubaNode[] => [node, ...node.children.flatMap(nodesOf)];

export const agrees = ({ value, sign }: KaratsubaNode): boolean =>
  (value?.firstWrong ?? -1) < 0 && sign?.found === sign?.expected;
