/** The tables of the three kinds of field: the race, and the instruction counts. */
import { rootOf } from '../../web/analysis/base/calls';
import { sum } from '../../web/lib/collections';
import { count } from '../../web/lib/format';
import { type Counts, instructionCountsOf } from '../../web/analysis/cost/instruction-counts';
import { type RaceLane, laneOf } from '../../web/analysis/cost/race';
import { KIND_TITLES } from '../../web/catalog/papers/citations';
import type { Run } from '../../web/run/run';
import { withPublished, markdownTable } from '../markdown';

function raceTable(lanes: RaceLane[]): string {
  const rows: Record<string, (lane: RaceLane) => string> = {
    Multiplication: ({ parts }) => count(parts.M.each),
    Squaring: ({ parts }) => count(parts.S.each),
    'A key bit takes': ({ parts: { M, S, A } }) => `${M.perBit}M + ${S.perBit}S + ${A.perBit}A`,
    'Cycles for a key bit': ({ bit }) => count(bit.cycles),
    'Key bits': ({ bits }) => count(bits),
    Ladder: ({ run }) => withPublished(run.cycles, run.kernel.published?.cycles),
    Flash: ({ run }) => withPublished(run.figures.flashBytes, run.kernel.published?.flashBytes),
  };
  return markdownTable(
    ['', ...lanes.map(({ run }) => run.kernel.family.title)],
    Object.entries(rows).map(([title, cell]) => [title, ...lanes.map(cell)]),
  );
}

function countTables(run: Run): string[] {
  const found = instructionCountsOf(run, rootOf(run));
  if (!found) return [];
  const { table, covered, total, beyond } = found;
  const row = (name: string, { counts, cycles, published }: Counts, theirCycles?: number): string[] => [
    name,
    ...counts.map((ours, i) => withPublished(ours, published?.[i])),
    withPublished(sum(counts), published && sum(published)),
    withPublished(cycles, theirCycles),
  ];
  const phases = (rows: typeof covered): string[][] => rows.map((one) => row(one.phase.name, one));
  return [
    markdownTable(
      [`\`${run.kernel.id}\``, ...table.kinds.map((kind) => KIND_TITLES[kind]), 'All', 'Cycles'],
      [...phases(covered), row('**Total**', total, table.cycles), ...phases(beyond)],
    ),
  ];
}

/** `runs` are those of every kernel over the four fields. */
export function fieldTables(runs: Run[]): Record<string, string> {
  const lanes = runs.filter(({ kernel }) => kernel.operation === 'xmul').map((run) => laneOf(run));
  return {
    race: raceTable(lanes),
    'field-kernels': markdownTable(
      ['Kernel', 'Cycles', 'Flash', 'Static RAM', 'Stack'],
      runs.map(({ kernel, cycles, figures, recording }) => [
        `\`${kernel.id}\``,
        withPublished(cycles, kernel.published?.cycles),
        ...[figures.flashBytes, figures.staticRamBytes, recording.stackBytes].map(count),
      ]),
    ),
    instructions: runs.flatMap(countTables).join('\n\n'),
  };
}
