import { Fragment, type JSX } from 'react';
import { contains, kernelOf } from '../../../analysis/base/calls';
import { phaseSpansOf } from '../../../analysis/base/phases';
import {
  type Counts,
  type InstructionCounts,
  instructionCountsOf,
} from '../../../analysis/cost/instruction-counts';
import { KIND_TITLES } from '../../../catalog/papers/citations';
import { sum } from '../../../lib/collections';
import { count, signedCount } from '../../../lib/format';
import { Powers } from '../../kit/kernels/Powers';
import { useDebuggerActions } from '../../state/cursor/actions';
import type { Inspection } from '../../state/cursor/inspection';
import { Figure } from '../Figure';
import { multiplicationShown } from '../calls';
import './counts.css';

function Cells({ counts, cycles }: { counts: number[]; cycles?: number }): JSX.Element {
  return (
    <>
      {[...counts, sum(counts)].map((one, i) => (
        <td key={i}>{count(one)}</td>
      ))}
      <td>{cycles !== undefined && count(cycles)}</td>
    </>
  );
}

/** The row below ours, where the paper has one. */
function Published({
  row,
  title,
  cycles,
}: {
  row: Counts;
  title: string;
  cycles?: number;
}): JSX.Element | undefined {
  return (
    row.published && (
      <tr className="published">
        <th scope="row">{title}</th>
        <Cells counts={row.published} cycles={cycles} />
      </tr>
    )
  );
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
  const phaseRows = (rows: InstructionCounts['covered']): JSX.Element[] =>
    rows.map((row) => {
      const own = spans.filter(({ phase }) => phase.name === row.phase.name);
      return (
        <Fragment key={row.phase.name}>
          <tr aria-current={own.some((span) => contains(span, cursor)) || undefined}>
            <th scope="row" title={row.phase.title}>
              <button type="button" className="link" onClick={() => moveCursor(own[0].start)}>
                {row.phase.name}
              </button>{' '}
              <span className="muted">
                <Powers text={row.phase.name === 'enter' ? 'set up the pointers' : row.phase.title} />
              </span>
            </th>
            <Cells {...row} />
          </tr>
          <Published row={row} title={table.title} />
        </Fragment>
      );
    });
  const differences = total.counts.map((ours, i) => ours - table.total[i]);

  return (
    <Figure
      asTables={undefined}
      title={`Instructions executed in each phase, beside ${table.title} of ${paper}`}
      of={{ at, call }}
      reading="Loads, stores and MULs take two cycles, and most others one. Click a phase to go to it."
      legend={
        <>
          <span>measured here</span>
          <span className="published">published</span>
          <span>Shift takes in rotations and SWAP; Add takes in subtractions.</span>
        </>
      }
    >
      <table className="data counts">
        <thead>
          <tr>
            <th>Phase</th>
            {[...table.kinds.map((kind) => KIND_TITLES[kind]), 'All', 'Cycles'].map((title) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>{phaseRows(covered)}</tbody>
        <tbody className="total">
          <tr className="strong">
            <th scope="row">Total</th>
            <Cells {...total} />
          </tr>
          <Published row={total} title={table.title} cycles={table.cycles} />
          <tr>
            <th scope="row">Difference</th>
            {[...differences, sum(differences), total.cycles - table.cycles].map((difference, i) => (
              <td key={i}>{signedCount(difference)}</td>
            ))}
          </tr>
        </tbody>
        <tbody>
          {phaseRows(beyond)}
          <tr>
            <th scope="row" colSpan={table.kinds.length + 2}>
              <span className="muted">the call, and saving registers</span>
            </th>
            <td>{count(conventionCycles)}</td>
          </tr>
          <tr className="strong">
            <th scope="row" colSpan={table.kinds.length + 2}>
              The whole call
            </th>
            <td>{count(call.end - call.start)}</td>
          </tr>
        </tbody>
      </table>
    </Figure>
  );
}
