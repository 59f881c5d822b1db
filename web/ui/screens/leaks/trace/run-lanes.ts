import { levelsIn } from '../../../../analysis/leaks/lanes';
import { range } from '../../../../lib/collections';
import type { Span } from '../../../../run/replay';
import type { Run } from '../../../../run/run';
import { tintOf } from '../../../kit/classes';
import type { TraceLane } from './TracePlot';

/** Lanes for the `rows` innermost levels of calls, phases and instructions. `tint` gives all their boxes one colour. */
export function lanesOfRun(
  run: Run,
  span: Span,
  width: number,
  rows: number,
  title = '',
  tint?: string,
): TraceLane[] {
  const levels = span.start < run.cycles ? levelsIn(run, span, width).slice(-rows) : [];
  return range(rows).map((row) => ({
    title: row === 0 ? title : '',
    boxes: (levels.at(row) ?? []).map((scope) => ({
      ...scope,
      tint: tint ?? tintOf(scope.label.split(' ')[0]),
    })),
  }));
}
