/** The double rhombus of a Montgomery product: the byte products of A·B, and below them those of Q·M. */
import { opfOf } from '../../catalog/model/curves';
import { memoize } from '../../lib/memoize';
import type { Call } from '../../run/record';
import type { Span } from '../../run/replay';
import type { Run } from '../../run/run';
import { contains } from '../base/calls';
import { innermostAt, type PhaseSpan, phaseSpansOf } from '../base/phases';
import { type Flow, type Moment, type Multiplication, QUOTIENT } from '../dataflow/flow';
import type { Origin } from '../dataflow/origin';
import { type Rhombus, rhombusOf } from './rhombus';

/** A[i]·B[j]; Q[i] times a byte of u, at M[j]; or Q[i] added, for M[0] = 1. */
export type ProductKind = 'product' | 'times-u' | 'addition';

export interface RhombusPoint extends Moment {
  work: ProductKind;
  i: number;
  j: number;
  /** Which of CIOC’s two parts the point is in, if the method has parts. */
  part?: number;
  /** The two factors, or the addend. */
  values: number[];
  /** Which MUL of the call this point is, and that MUL. An addition has neither. */
  number?: number;
  multiplication?: Multiplication;
}

/** Consecutive points of one kind within one span of a phase. A stretch lasts until the next begins. */
export interface Stretch extends Span {
  work: ProductKind;
  /** The path of that phase. */
  phase: string;
  points: RhombusPoint[];
}

export interface DoubleRhombus {
  upper: Rhombus;
  /** The points in the order in which they ran. */
  points: RhombusPoint[];
  stretches: Stretch[];
}

/** The double rhombus is drawn from annotations, so it needs a listing that has them. */
export const hasDoubleRhombus = (run: Run): boolean =>
  opfOf(run.kernel) !== undefined && !run.kernel.hints?.reducesSeparately && !run.kernel.hints?.isOpaque;

/** The MULs of byte i of Q by byte j of u. `number` counts all the MULs of the call. */
export function productsWithU({ multiplications }: Flow): { number: number; i: number; j: number }[] {
  const isByteOf = (name: string, origin: Origin): boolean => origin.length === 1 && origin[0].name === name;
  const found = [];
  for (let number = 0; number < multiplications.length; number++) {
    const { factors } = multiplications[number];
    const first = isByteOf(QUOTIENT, factors[0].origin) ? 0 : 1;
    const [q, u] = [factors[first].origin, factors[1 - first].origin];
    if (isByteOf(QUOTIENT, q) && isByteOf('u', u)) found.push({ number, i: q[0].index, j: u[0].index });
  }
  return found;
}

function pointsOf({ dots, flow, size }: Rhombus): RhombusPoint[] {
  const placed = (work: ProductKind, number: number, i: number, j: number): RhombusPoint => {
    const multiplication = flow.multiplications[number];
    const { cycle, pc, factors } = multiplication;
    return { cycle, pc, work, i, j, number, multiplication, values: factors.map(({ value }) => value) };
  };
  const byU = productsWithU(flow).map(({ number, i, j }) => placed('times-u', number, i, size - 2 + j));
  const additions = flow.quotientAdditions.map(({ cycle, pc, index, value }): RhombusPoint => ({
    cycle,
    pc,
    work: 'addition',
    i: index,
    j: 0,
    values: [value],
  }));
  return [...dots.map(({ number, i, j }) => placed('product', number, i, j)), ...byU, ...additions].sort(
    (p, q) => p.cycle - q.cycle,
  );
}

/** The number N of the outermost phase `partN`, if the span is in one. */
const partOf = (span?: PhaseSpan): number | undefined =>
  Number(/^part(\d)/.exec(span?.phase.path ?? '')?.[1]) || undefined;

export const doubleRhombusOf = memoize((run: Run, call: Call): DoubleRhombus => {
  const upper = rhombusOf(run, call);
  const points = pointsOf(upper);
  const spans = phaseSpansOf(run, call);
  const stretches: Stretch[] = [];
  let stay: PhaseSpan | undefined;

  for (const point of points) {
    const { work, cycle } = point;
    const [last, span] = [stretches.at(-1), innermostAt(spans, cycle)];
    point.part = partOf(span);
    if (last) last.end = cycle;
    if (last?.work === work && span === stay) last.points.push(point);
    else stretches.push({ start: cycle, end: cycle, work, phase: span?.phase.path ?? '', points: [point] });
    stay = span;
  }
  return { upper, points, stretches };
});

/** The loads and stores of a call within one of its outermost phases, and in all the rest. */
export function trafficOf(run: Run, call: Call, name: string): Record<'loads' | 'stores', [number, number]> {
  const { loads, stores } = rhombusOf(run, call).flow;
  const phaseSpans = phaseSpansOf(run, call).filter(({ phase }) => phase.path === name);
  const split = (moments: Moment[]): [number, number] => {
    const within = moments.filter(({ cycle }) => phaseSpans.some((span) => contains(span, cycle))).length;
    return [within, moments.length - within];
  };
  return { loads: split(loads), stores: split(stores) };
}
