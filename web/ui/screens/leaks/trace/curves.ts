import { overlaps } from '../../../../analysis/leaks/lanes';
import type { Stretch } from '../../../../analysis/leaks/stretches';
import {
  alignedColumnsOf,
  columnsOf,
  cyclesPerColumn,
  type PixelColumn,
  type Trace,
} from '../../../../analysis/leaks/trace';
import type { Span } from '../../../../run/replay';

export interface Curve {
  tint: string;
  columns: PixelColumn[];
  /** The second formula of a step is shaded, so that colour is not all that tells the two apart. */
  shaded?: Span;
}

/** With fewer columns than this, a formula has no shape to show. */
const COLUMNS_PER_FORMULA = 4;

/** A formula's shape is clearer in columns of this many times the usual width, unless single cycles can be shown. */
const FORMULA_COARSENING = 2;

/**
 * The lines to draw over a span, in at most about `most` columns: one for each trace, or one for each point formula.
 * `each` is the number of cycles in a column.
 */
export function curvesOf(
  { traces, stretches = [] }: { traces: { trace: Trace; tint: string }[]; stretches?: Stretch[] },
  span: Span,
  most: number,
): { curves: Curve[]; each: number } {
  const usual = cyclesPerColumn(span, most);
  const each = usual === 1 ? 1 : FORMULA_COARSENING * usual;
  const visible = stretches.filter((stretch) => overlaps(stretch, span));
  const formulas = visible.filter(({ role }) => role !== 'none');
  if (formulas.length === 0 || formulas.some(({ start, end }) => end - start < COLUMNS_PER_FORMULA * each))
    return {
      each: usual,
      curves: traces.map(({ trace, tint }) => ({ tint, columns: columnsOf(trace, span, most) })),
    };
  // The few cycles between two formulas are too short for a column of their own.
  const curves = visible
    .filter(({ start, end }) => end - start >= each / 2)
    .map((stretch) => ({
      tint: `tint-${stretch.role}`,
      columns: alignedColumnsOf(traces[0].trace, stretch, each, span),
      shaded: stretch.role === 'closes' ? stretch : undefined,
    }));
  return { each, curves };
}
