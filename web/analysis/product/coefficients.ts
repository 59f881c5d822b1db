/** A product in an extension field, by coefficient: which MULs went into which coefficient of the result. */
import { groupBy, lastAtOrBefore, range } from '../../lib/collections';
import { memoize } from '../../lib/memoize';
import type { Call } from '../../run/record';
import type { Span } from '../../run/replay';
import type { Run } from '../../run/run';
import { type PhaseSpan, phaseSpansOf } from '../base/phases';
import type { Flow } from '../dataflow/flow';
import { type Dot, type Rhombus, rhombusOf } from './rhombus';

const COEFFICIENT_BYTES = 2;

/** a[i]·b[j], which takes four MULs, or three for a square. */
export interface CoefficientProduct {
  i: number;
  j: number;
  dots: Dot[];
  /**
   * The result's coefficient that was being summed when this product ran. If that is not i + j, the product wrapped
   * round.
   */
  column: number;
}

/** The computation of one coefficient of the result. */
export interface CoefficientColumn extends Span {
  index: number;
  value: number;
  products: CoefficientProduct[];
  /** When the sum was multiplied by the constant that X^degree reduces to, if it was. */
  tripling?: PhaseSpan;
}

export interface CoefficientSheet {
  rhombus: Rhombus;
  degree: number;
  columns: CoefficientColumn[];
  /** The registers of the 40-bit sum, and of the carry catchers for its bytes 2 and 3. */
  sum: number[];
  catchers: number[];
}

const registersNamed = ({ marks }: Flow, prefix: string): number[] =>
  marks.filter(({ name }) => name.startsWith(prefix)).map(({ register }) => register);

export const coefficientSheetOf = memoize((run: Run, call: Call): CoefficientSheet => {
  const rhombus = rhombusOf(run, call);
  const { flow, dots, size } = rhombus;
  const degree = size / COEFFICIENT_BYTES;
  const bytes = flow.values.get('C') ?? [];
  const ends = range(degree).map((k) => bytes[COEFFICIENT_BYTES * k + 1].cycle + 1);
  const columnAt = (cycle: number): number => lastAtOrBefore(ends, cycle, (end) => end) + 1;

  const products = [...groupBy(dots, ({ i, j }) => `${i >> 1} ${j >> 1}`).values()].map(
    (productDots): CoefficientProduct => ({
      i: productDots[0].i >> 1,
      j: productDots[0].j >> 1,
      dots: productDots,
      column: columnAt(productDots[0].cycle),
    }),
  );
  const triplings = phaseSpansOf(run, call).filter(({ phase }) => phase.name === 'triple');
  const columns = ends.map((end, index) => ({
    index,
    start: ends[index - 1] ?? dots[0].cycle,
    end,
    value: bytes[COEFFICIENT_BYTES * index].value + 256 * bytes[COEFFICIENT_BYTES * index + 1].value,
    products: products.filter(({ column }) => column === index),
    tripling: triplings.find(({ start }) => columnAt(start) === index),
  }));
  return {
    rhombus,
    degree,
    columns,
    sum: registersNamed(flow, 'sum'),
    catchers: registersNamed(flow, 'catcher'),
  };
});

export const wrapsRound = ({ i, j, column }: CoefficientProduct): boolean => i + j !== column;
