import type { JSX } from 'react';
import { sourceAt } from '../../../analysis/base/source';
import {
  functionShownAt,
  listingOf,
  type ListingRow,
  rolledSharesOf,
} from '../../../analysis/debugger/listing';
import { explain } from '../../../avr/isa/disassemble';
import { classes } from '../../kit/classes';
import { useHotkeys } from '../../kit/hooks/useHotkeys';
import { useDebuggerActions } from '../../state/cursor/actions';
import { useHover } from '../../state/cursor/hover';
import type { Inspection } from '../../state/cursor/inspection';
import { CycleShareBar } from './CycleShareBar';
import { InstructionLine, PhaseLine } from './ListingLines';
import { isAt, useFolds } from './useFolds';
import { ROW_HEIGHT, useFollowedRows } from './useFollowedRows';
import './debugger.css';
import './listing.css';

/** Explains the instruction under the pointer, or else the one at the cursor. */
function Explanation({ at: { run, state, cursor } }: { at: Inspection }): JSX.Element {
  const pc = useHover((focus) => focus.pcs[0]) ?? (cursor < run.cycles ? state.pc : undefined);
  const instruction = pc === undefined ? undefined : run.program.at(pc);
  const source = instruction && sourceAt(run, instruction.pc);
  const where = `${source?.file.split('/').at(-1)}:${source?.line}`;
  return (
    <p className="explanation">
      {instruction
        ? explain(instruction)
        : run.trap
          ? 'The chip has stopped here. Step backwards to see why.'
          : 'The kernel has returned. Open a row to read its instructions, or press Play.'}{' '}
      {source &&
        (run.kernel.build ? (
          <span className="muted">{where}</span>
        ) : (
          <a href={`firmware/${source.file}`} download title="Save this source file">
            {where}
          </a>
        ))}
    </p>
  );
}

export function Listing({ at, breakpoints }: { at: Inspection; breakpoints: string[] }): JSX.Element {
  const { toggleBreakpoint } = useDebuggerActions();
  const { run, state } = at;
  const symbol = functionShownAt(run, state.pc);
  const all = listingOf(run, symbol);
  const shares = rolledSharesOf(run, symbol);
  const { rows, here, isOpen, toggle } = useFolds(run.program, all, state.pc);
  const current = rows.findLastIndex((row) => isAt(row, state.pc));
  const breakpointPcs = breakpoints.map((name) => run.program.codeNamed(name));
  useHotkeys({ b: () => toggleBreakpoint(run, state.pc) });

  const { ref, onScroll, indices } = useFollowedRows(rows.length, current, `${symbol.name} ${at.cursor}`);

  const line = (row: ListingRow, isCurrent: boolean): JSX.Element => {
    if (row.kind === 'instruction') {
      return (
        <InstructionLine
          key={row.instruction.pc}
          row={row}
          run={run}
          flow={at.flow}
          isRolled={Boolean(shares)}
          isCurrent={isCurrent}
          hasBreakpoint={breakpointPcs.includes(row.instruction.pc)}
        />
      );
    }
    return (
      <PhaseLine
        row={row}
        whole={shares && all[all.length - 1].total}
        isOpen={isOpen(row.phase)}
        isCurrent={isCurrent}
        onToggle={() => toggle(row.phase)}
      />
    );
  };

  return (
    <section className={classes('listing', shares && 'is-rolled')} aria-label="Listing">
      <header className="pane-header line">
        <h2>
          {symbol.name}{' '}
          <span className="muted">{here?.kind === 'phase' && here.phase.path.replaceAll('.', ' › ')}</span>
        </h2>
        <span title="Cycles for one execution of the instruction">cy</span>
        {shares ? (
          <>
            <span title="Times executed in one call of this function; the mean, if its calls differ">
              passes
            </span>
            <span title="Cycles for all those executions together">total</span>
          </>
        ) : (
          <>
            <span title="Times executed in the whole run">runs</span>
            <span title="Running total for one call of this function">total</span>
          </>
        )}
      </header>
      {shares && <CycleShareBar shares={shares} />}
      <div
        ref={ref}
        onScroll={onScroll}
        className="scroller"
        tabIndex={0}
        role="group"
        aria-label="Instructions"
      >
        <div style={{ height: rows.length * ROW_HEIGHT }}>
          {indices.map((index) => (
            <div key={index} className="slot" style={{ top: index * ROW_HEIGHT, height: ROW_HEIGHT }}>
              {line(rows[index], index === current)}
            </div>
          ))}
        </div>
      </div>
      <Explanation at={at} />
    </section>
  );
}
