/** The steps of a regular trace, aligned as the rows of a matrix. */
import { gapsOf, isNear, type Periodicity } from './period';
import type { Samples } from './recovered-key';
import { average, bestOf, correlationWith, rangeFrom } from './signal';

/** Steps of one length, one after another. */
export interface Grid {
  starts: number[];
  period: number;
}

/** Finds the period to the cycle. The marks give it roughly, and correlation on the full trace refines it. */
export function gridOf(samples: Samples, { marks, gaps, stride }: Periodicity): Grid {
  const usual = bestOf(gaps, (gap) => gapsOf(marks).filter((other) => isNear(other, gap)).length);
  const regular = marks.filter((mark, i) => isNear(marks[i + 1] - mark, usual));
  const [first, middle, last] = [0, regular.length >> 1, regular.length - 1].map((i) => stride * regular[i]);
  const likeness = correlationWith(samples.subarray(middle, middle + stride * usual), samples);
  const period = bestOf(rangeFrom(stride * (usual - 2), stride * (usual + 2)), (lag) =>
    likeness(middle + lag),
  );
  const count = Math.round((last - first) / period) + 1;
  const starts = rangeFrom(0, count).map((n) => first + n * period);
  return { starts: starts.filter((start) => start + period <= samples.length), period };
}

/** A guess at the two groups: 1 or −1 for each step, and 0 for one that is left out. */
export type Sides = Int8Array;

/** UNIT is one standard deviation in a row's fixed-point units. Values are clipped at CLIP standard deviations. */
export const UNIT = 48;
const CLIP = 2.5;

/**
 * Steps as rows and their cycles as columns. Each column has a mean of 0 and a variance of about 1. Rare values are
 * clipped, so that a few odd steps cannot outvote the rest.
 */
export class Steps {
  readonly means: Samples;
  readonly rows: Int8Array[];
  private readonly scales: Samples;

  constructor(
    private readonly samples: Samples,
    readonly grid: Grid,
  ) {
    const { starts, period } = grid;
    const means = (this.means = average(samples, starts, period));
    const squares = new Float32Array(period);
    for (const start of starts)
      for (let i = 0; i < period; i++) squares[i] += (samples[start + i] - means[i]) ** 2;
    this.scales = squares.map((total) => (total > 1e-3 ? Math.sqrt(starts.length / total) : 0));
    this.rows = starts.map((start) => this.rowAt(start));
  }

  /** Standardises the samples from any start on, as the rows are. */
  rowAt(start: number): Int8Array {
    const { samples, means, scales } = this;
    const row = new Int8Array(means.length);
    for (let i = Math.max(0, -start), end = Math.min(row.length, samples.length - start); i < end; i++) {
      const value = (samples[start + i] - means[i]) * scales[i];
      row[i] = UNIT * (value > CLIP ? CLIP : value < -CLIP ? -CLIP : value);
    }
    return row;
  }

  /** For each column, the sum of the rows on one side less the sum of those on the other. */
  contrasts(sides: Sides): Int32Array {
    const totals = new Int32Array(this.means.length);
    for (const [n, row] of this.rows.entries()) addTo(totals, row, sides[n]);
    return totals;
  }

  correlations(sides: Sides): Float64Array {
    return Float64Array.from(this.contrasts(sides)).map((total) => total / (UNIT * sides.length));
  }

  /**
   * Each row's score on these columns. A row's own share is taken out of the contrasts, so that it cannot vote for
   * itself.
   */
  votes(sides: Sides, contrasts: Int32Array, start: number, end: number): number[] {
    return this.rows.map((row, n) => {
      const side = sides[n];
      let total = 0;
      for (let i = start; i < end; i++) total += Math.imul(contrasts[i] - side * row[i], row[i]);
      return total;
    });
  }
}

function addTo(totals: Int32Array, row: Int8Array, times: number): void {
  for (let i = 0; i < row.length; i++) totals[i] += times * row[i];
}
