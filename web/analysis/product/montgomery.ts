/** The double rhombus of a Montgomery product: the byte products of A·B, and below them those of Q·p. */
import { opfOf } from '../../catalog/model/curves';
import { memoize } from '../../lib/memoize';
import type { Call } from '../../run/record';
import type { Span } from '../../run/replay';
import type { Run } from '../../run/run';
import { contains, kernelOf } from '../base/calls';
import { isInPhase, type Phase, phasesOf, phaseSpansOf } from '../base/phases';
import { type Flow, flowOf, type Moment, type Multiplication, QUOTIENT } from '../dataflow/flow';

/** A[i]·B[j]; Q[i] times a byte of u, at p[j]; or Q[i] added, for p[0] = 1. */
export type ProductKind = 'product' | 'times-u' | 'addition';

/** There can be 66,000 points, so each is one small object, and shares its MUL with the flow. */
export interface RhombusPoint extends Moment {
  work: ProductKind;
  i: number;
  j: number;
  /** Which of CIOC’s two parts the point is in, if the method has parts. */
  part?: number;
  /** Which MUL of the call this point is, and that MUL. An addition has neither, but has its addend. */
  number?: number;
  multiplication?: Multiplication;
  addend?: number;
}

/** The two factors of a point, or its addend. */
export const valuesOf = ({ multiplication, addend = 0 }: RhombusPoint): number[] =>
  multiplication?.factors.map(({ value }) => value) ?? [addend];

/** Consecutive points of one kind within one phase. A stretch lasts until the next begins. */
export interface Stretch extends Span {
  work: ProductKind;
  /** The path of that phase. */
  phase: string;
  points: RhombusPoint[];
}

export interface DoubleRhombus {
  flow: Flow;
  /** Bytes in each operand. */
  size: number;
  isSquare: boolean;
  /** The points in the order in which they ran. */
  points: RhombusPoint[];
  stretches: Stretch[];
}

/**
 * The double rhombus is drawn from annotations, so it needs a listing that has them.
 * @param call the product that is meant, since a curve program's products and squares may differ in their method
 */
export function hasDoubleRhombus(run: Run, call?: Call): boolean {
  const { hints } = (call && kernelOf(run, call)) ?? run.kernel;
  return opfOf(run.kernel) !== undefined && !hints?.reducesSeparately && !run.kernel.hints?.isOpaque;
}

/** The point of a MUL, if its factors are one byte each of A and B, or of Q and u. */
function pointOf({ multiplications, kernel }: Flow, number: number): RhombusPoint | undefined {
  const multiplication = multiplications[number];
  const { cycle, pc, factors } = multiplication;
  if (factors[0].origin.length !== 1 || factors[1].origin.length !== 1) return undefined;
  const { inputs } = kernel;
  const [a, b] = [inputs[0].name, inputs[inputs.length - 1].name];
  const one = factors[0].origin[0];
  const other = factors[1].origin[0];
  const isSwapped = one.name === other.name ? one.index < other.index : one.name === b || one.name === 'u';
  const first = isSwapped ? other : one;
  const second = isSwapped ? one : other;
  const isProduct = first.name === a && second.name === b;
  if (!isProduct && !(first.name === QUOTIENT && second.name === 'u')) return undefined;
  const j = isProduct ? second.index : inputs[0].size - 2 + second.index;
  const work = isProduct ? 'product' : 'times-u';
  return { cycle, pc, work, i: first.index, j, part: undefined, number, multiplication };
}

/** The points of a call, in the order in which they ran. */
export const pointsOf = memoize((flow: Flow): RhombusPoint[] => {
  const points: RhombusPoint[] = [];
  const additions = flow.quotientAdditions;
  let added = 0;
  const addUpTo = (limit: number): void => {
    for (; added < additions.length && additions[added].cycle < limit; added++) {
      const { cycle, pc, index, value } = additions[added];
      points.push({ cycle, pc, work: 'addition', i: index, j: 0, addend: value });
    }
  };
  for (let number = 0; number < flow.multiplications.length; number++) {
    const point = pointOf(flow, number);
    if (!point) continue;
    addUpTo(point.cycle);
    points.push(point);
  }
  addUpTo(Infinity);
  return points;
});

/** The number N of the outermost phase `partN`, if the phase is in one. */
const partOf = (phase?: Phase): number | undefined =>
  Number(/^part(\d)/.exec(phase?.path ?? '')?.[1]) || undefined;

export const doubleRhombusOf = memoize((run: Run, call: Call): DoubleRhombus => {
  const flow = flowOf(run, call);
  const points = pointsOf(flow);
  const symbol = run.program.functionAt(call.target);
  const phases = symbol ? phasesOf(run, symbol) : [];
  // A phase is found from the pc. Finding it from the cycle would take a replay of the whole call.
  const phaseByPc = new Map<number, Phase | undefined>();
  const stretches: Stretch[] = [];
  let last: (Stretch & { within?: Phase; part?: number }) | undefined;

  for (const point of points) {
    const { work, cycle, pc } = point;
    if (!phaseByPc.has(pc))
      phaseByPc.set(
        pc,
        phases.findLast((phase) => isInPhase(phase, pc)),
      );
    const within = phaseByPc.get(pc);
    if (last) last.end = cycle;
    if (last?.work !== work || last.within !== within) {
      const phase = within?.path ?? '';
      last = { start: cycle, end: cycle, work, phase, points: [], within, part: partOf(within) };
      stretches.push(last);
    }
    point.part = last.part;
    last.points.push(point);
  }
  const { inputs } = flow.kernel;
  return { flow, size: inputs[0].size, isSquare: inputs.length === 1, points, stretches };
});

/** The loads and stores of a call within one of its outermost phases, and in all the rest. */
export function trafficOf(run: Run, call: Call, name: string): Record<'loads' | 'stores', [number, number]> {
  const { loads, stores } = flowOf(run, call);
  const phaseSpans = phaseSpansOf(run, call).filter(({ phase }) => phase.path === name);
  const split = (moments: Moment[]): [number, number] => {
    const within = moments.filter(({ cycle }) => phaseSpans.some((span) => contains(span, cycle))).length;
    return [within, moments.length - within];
  };
  return { loads: split(loads), stores: split(stores) };
}
