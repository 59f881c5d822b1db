/** The rhombus diagram: where each MUL of a call lies among the byte products A[i]·B[j]. */
import type { Call } from '../../run/record';
import type { Run } from '../../run/run';
import { groupBy, lastAtOrBefore, range } from '../../lib/collections';
import { type Flow, flowOf, type Moment, type Multiplication, registerOrigins } from '../dataflow/flow';
import { nameOf, type Origin } from '../dataflow/origin';
import { innermostAt, phaseSpansOf } from '../base/phases';
import { memoize } from '../../lib/memoize';

export interface Dot extends Multiplication {
  /** Which MUL of the call this dot is, counted from 0. */
  number: number;
  i: number;
  j: number;
  /** The Karatsuba depth: how many times the factors are differences of halves. It is 0 for a plain byte product. */
  depth: number;
  /** The innermost phase around the MUL. After the first pass of a loop, the number of the pass is added. */
  block: string;
  /** How many of the two factors were loaded for this MUL, and not left in a register by an earlier one. */
  loaded: number;
}

/** An operand along one edge of the rhombus. */
export interface Edge {
  name: string;
  /** For each byte of the operand, every load of that byte. */
  loads: Moment[][];
}

export interface Rhombus {
  flow: Flow;
  /** Bytes in each operand. */
  size: number;
  /** Both factors are one operand, so that only i ≥ j occurs. */
  isSquare: boolean;
  /** Some dots are products of differences. */
  isKaratsuba: boolean;
  dots: Dot[];
  blocks: Map<string, Dot[]>;
  edges: Edge[];
}

const highest = (origin: Origin): number => Math.max(...origin.map(({ index }) => index));
const lowest = (origin: Origin): number => Math.min(...origin.map(({ index }) => index));

/** A product of differences goes at (highest a, lowest b): the cross product that it stands in for. */
function cellOf(factors: Origin[], [a, b = a]: string[]): Pick<Dot, 'i' | 'j' | 'depth'> | undefined {
  const isFrom = (origin: Origin, operand: string): boolean =>
    origin.length > 0 && origin.every(({ name }) => name === operand);
  const [x, y] = factors.toSorted((p, q) => highest(q) - highest(p));
  const fit = [
    [x, y],
    [y, x],
  ].find(([p, q]) => isFrom(p, a) && isFrom(q, b));
  return fit && { i: highest(fit[0]), j: lowest(fit[1]), depth: Math.ceil(Math.log2(fit[0].length)) };
}

export const rhombusOf = memoize((run: Run, call: Call): Rhombus => {
  const flow = flowOf(run, call);
  const { inputs } = flow.kernel;
  const names = inputs.map(({ name }) => name);
  const spans = phaseSpansOf(run, call);

  const loads = groupBy(flow.loads, ({ origin }) => (origin.length === 1 ? nameOf(origin[0]) : ''));
  const lastUse = new Map<string, number>();
  const isFresh = (origin: Origin, cycle: number): boolean => {
    if (origin.length !== 1) return false;
    const name = nameOf(origin[0]);
    const since = lastUse.get(name) ?? -1;
    lastUse.set(name, cycle);
    const loadsOfByte = loads.get(name) ?? [];
    const latest: Moment | undefined = loadsOfByte[lastAtOrBefore(loadsOfByte, cycle, (load) => load.cycle)];
    return latest !== undefined && since < latest.cycle;
  };

  const passes = new Map<number, number>();
  const dots = flow.multiplications.flatMap((multiplication, number): Dot[] => {
    const origins = multiplication.factors.map(({ origin }) => origin);
    const cell = cellOf(origins, names);
    const pass = (passes.get(multiplication.pc) ?? 0) + 1;
    passes.set(multiplication.pc, pass);
    const path = innermostAt(spans, multiplication.cycle)?.phase.path ?? '';
    const block = path && pass > 1 ? `${path}, pass ${pass}` : path;
    const loaded = origins.filter((origin) => isFresh(origin, multiplication.cycle)).length;
    if (!cell) return [];
    // The dot is built member by member, since spreading is slow and there can be 65,536 dots.
    const { cycle, pc, factors, doubledAt } = multiplication;
    return [
      { cycle, pc, factors, doubledAt, i: cell.i, j: cell.j, depth: cell.depth, number, block, loaded },
    ];
  });
  const edges = inputs.map(({ name, size }) => ({
    name,
    loads: range(size).map((index) => loads.get(nameOf({ name, index })) ?? []),
  }));
  return {
    flow,
    size: inputs[0].size,
    isSquare: inputs.length === 1,
    isKaratsuba: dots.some(({ depth }) => depth > 0),
    dots,
    blocks: groupBy(dots, (dot) => dot.block),
    edges,
  };
});

/** The operand bytes in registers at the cursor, by name: as they are, or only within a difference. */
export function bytesInRegisters({ flow }: Rhombus, cursor: number): Map<string, 'plain' | 'difference'> {
  const origins = registerOrigins(flow, cursor).toSorted((p, q) => q.length - p.length);
  return new Map(
    origins.flatMap((origin) =>
      origin.map((term) => [nameOf(term), origin.length === 1 ? 'plain' : 'difference'] as const),
    ),
  );
}
