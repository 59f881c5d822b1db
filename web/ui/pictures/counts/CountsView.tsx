import type { JSX, ReactNode } from 'react';
import { contains, kernelOf } from '../../../analysis/base/calls';
import { phaseSpansOf } from '../../../analysis/base/phases';
import {
  type Counts,
  type InstructionCounts,
  instructionCountsOf,
} from '../../../analysis/cost/instruction-counts';
import { KIND_TITLES } from '../../../catalog/papers/citations';
import { sum } from '../../../lib/collections';
import { signedCount } from '../../../lib/format';
import { Powers } from '../../kit/kernels/Powers';
import { type DataColumn, DataTable } from '../../kit/tables/DataTable';
import { useDebuggerActions } from '../../state/cursor/actions';
import type { Inspection } from '../../state/cursor/inspection';
import { Figure } from '../Figure';
import { multiplicationShown } from '../calls';
import './counts.css';

interface Row {
  /** The phases that the paper's table covers come first, then their total, and then the rest of the call. */
  group: 'covered' | 'total' | 'beyond';
  name: string;
  /** Drawn in place of the name. */
  label?: ReactNode;
  tooltip?: string;
  /** By kind of instruction. A row without them has only cycles. */
  counts?: number[];
  cycles?: number;
  isDifference?: boolean;
  isCurrent?: boolean;
  className?: string;
}

function columnsFor(kinds: InstructionCounts['table']['kinds']): DataColumn<Row>[] {
  const figureColumn = (title: string, cell: (row: Row) => number | undefined): DataColumn<Row> => ({
    title,
    cell,
    render: (row, text) => (row.isDifference ? signedCount(cell(row) ?? 0) : text),
  });
  return [
    {
      title: 'Phase',
      cell: ({ name }) => name,
      render: ({ name, label = name }) => label,
      cellProps: ({ tooltip, counts }) => ({
        scope: 'row',
        title: tooltip,
        colSpan: counts ? undefined : kinds.length + 2,
      }),
    },
    ...kinds.map((kind, i) => figureColumn(KIND_TITLES[kind], ({ counts }) => counts?.[i])),
    figureColumn('All', ({ counts }) => counts && sum(counts)),
    figureColumn('Cycles', ({ cycles }) => cycles),
  ];
}

export function CountsView({ at }: { at: Inspection }): JSX.Element {
  const { moveCursor } = useDebuggerActions();
  const { run, cursor } = at;
  const call = multiplicationShown(at);
  const { table, covered, total, beyond, conventionCycles } = instructionCountsOf(
    run,
    call,
  ) as InstructionCounts;
  const paper = kernelOf(run, call)?.published?.paper.short;
  const spans = phaseSpansOf(run, call);
  const publishedRows = (group: Row['group'], { published }: Counts, cycles?: number): Row[] =>
    published ? [{ group, name: table.title, counts: published, cycles, className: 'published' }] : [];
  const phaseRows = (group: Row['group'], row: InstructionCounts['covered'][number]): Row[] => {
    const { phase, counts, cycles } = row;
    const phaseSpans = spans.filter((span) => span.phase.name === phase.name);
    const description = phase.name === 'enter' ? 'set up the pointers' : phase.title;
    const label = (
      <>
        <button type="button" className="link" onClick={() => moveCursor(phaseSpans[0].start)}>
          {phase.name}
        </button>{' '}
        <span className="muted">
          <Powers text={description} />
        </span>
      </>
    );
    const name = `${phase.name} ${description}`.trim();
    const isCurrent = phaseSpans.some((span) => contains(span, cursor));
    return [
      { group, name, label, tooltip: phase.title, counts, cycles, isCurrent },
      ...publishedRows(group, row),
    ];
  };
  const convention = 'the call, and saving registers';
  const rows: Row[] = [
    ...covered.flatMap((row) => phaseRows('covered', row)),
    { group: 'total', name: 'Total', counts: total.counts, cycles: total.cycles, className: 'strong' },
    ...publishedRows('total', total, table.cycles),
    {
      group: 'total',
      name: 'Difference',
      counts: total.counts.map((ours, i) => ours - table.total[i]),
      cycles: total.cycles - table.cycles,
      isDifference: true,
    },
    ...beyond.flatMap((row) => phaseRows('beyond', row)),
    {
      group: 'beyond',
      name: convention,
      label: <span className="muted">{convention}</span>,
      cycles: conventionCycles,
    },
    { group: 'beyond', name: 'The whole call', cycles: call.end - call.start, className: 'strong' },
  ];
  return (
    <Figure
      asTables={undefined}
      title={`Instructions executed in each phase, beside ${table.title} of ${paper}`}
      of={{ at, call }}
      caption="Loads, stores and MULs take two cycles, and most others one."
      hint="Click a phase to go to it."
      legend={
        <>
          <span>measured here</span>
          <span className="published">published</span>
          <span>Shift includes rotations and SWAP; Add includes subtractions.</span>
        </>
      }
    >
      <DataTable
        className="counts"
        columns={columnsFor(table.kinds)}
        items={rows}
        groupOf={({ group }) => group}
        rowProps={({ className, isCurrent }) => ({ className, 'aria-current': isCurrent || undefined })}
      />
    </Figure>
  );
}
