import { type JSX, useEffect, useRef } from 'react';
import { sourceOfLine } from '../../../analysis/program/line-table';
import { TRACE_LIMITS, traceOf } from '../../../analysis/program/trace';
import { type FrameRows, frameRowsAt } from '../../../analysis/program/variable-rows';
import { isTraced } from '../../../analysis/program/variables';
import { count } from '../../../lib/format';
import { isUnfolded, toggleFold } from '../../../routes/folds';
import type { Run } from '../../../run/run';
import { useDebuggerActions } from '../../state/cursor/actions';
import type { Inspection } from '../../state/cursor/inspection';
import { useDebuggerState } from '../../state/cursor/useDebuggerState';
import { NumberLine } from './NumberLine';
import '../panes/debugger.css';
import './variables.css';

/** A longer variable shows only so many numbers, and those that have just changed, until the user asks for all. */
const FIRST_ROWS = 12;

/** A frame's heading stays over its rows while they scroll. */
const HEADING_HEIGHT = 38;

function FrameVariables({ run, frame }: { run: Run; frame: FrameRows }): JSX.Element {
  const { replaceDebuggerRoute } = useDebuggerActions();
  const folds = { folded: useDebuggerState('folded'), unfolded: useDebuggerState('unfolded') };
  const text = frame.line && sourceOfLine(run, frame.line);
  return (
    <section aria-label={`Variables of ${frame.name}`}>
      <header>
        <h3>
          {frame.name}
          {frame.line && <span className="muted">, line {frame.line}</span>}
        </h3>
        <code className="source-line" title={text || undefined}>
          {text}
        </code>
      </header>
      <ul>
        {frame.variables.flatMap(({ name, line, cycle, rows }) => {
          const foldOfAll = `${frame.name}:${name}[]`;
          const showsAll = isUnfolded(folds, foldOfAll, false);
          const changed = rows.filter(({ isChanged }) => isChanged).slice(0, FIRST_ROWS);
          const shown = showsAll ? rows : rows.filter((row, i) => i < FIRST_ROWS || changed.includes(row));
          return [
            ...shown.map((row) => {
              const fold = `${frame.name}:${row.name}`;
              const isOpen = isUnfolded(folds, fold, false);
              return (
                <NumberLine
                  key={row.name}
                  run={run}
                  {...row}
                  fold={fold}
                  origin={isOpen ? { line, cycle } : undefined}
                />
              );
            }),
            rows.length > FIRST_ROWS && (
              <li key={foldOfAll}>
                <button
                  type="button"
                  className="link"
                  aria-expanded={showsAll}
                  onClick={() => replaceDebuggerRoute(toggleFold(folds, foldOfAll, false))}
                >
                  {showsAll ? `Show fewer of ${name}` : `Show all ${count(rows.length)} of ${name}`}
                </button>
              </li>
            ),
          ];
        })}
      </ul>
    </section>
  );
}

/** The variables of each function that is under way, innermost first, with their values at the cursor. */
export function Variables({ at: { run, cursor, state } }: { at: Inspection }): JSX.Element {
  const frames = frameRowsAt(run, cursor, state.pc);
  const scroller = useRef<HTMLDivElement>(null);
  // The last change is kept in sight. That waits for a pause, since it needs a layout, which would slow a drag.
  useEffect(() => {
    const timer = setTimeout(() => {
      const pane = scroller.current;
      const row = [...(pane?.querySelectorAll<HTMLElement>('.is-changed') ?? [])].at(-1);
      if (!pane || !row) return;
      const lowest = row.offsetTop + row.offsetHeight - pane.clientHeight;
      if (pane.scrollTop < lowest || pane.scrollTop > row.offsetTop - HEADING_HEIGHT)
        pane.scrollTo({ top: lowest });
    }, 50);
    return () => clearTimeout(timer);
  }, [cursor]);
  return (
    <section className="variables" aria-label="Variables">
      <header className="pane-header">
        <h2>Variables</h2>
        <span className="muted">● last changed</span>
      </header>
      <div ref={scroller} className="scroller" tabIndex={0} role="group" aria-label="Values">
        {!isTraced(run, cursor) && (
          <p role="note">
            The trace stops at cycle {count(traceOf(run).stopsAt ?? 0)}, so no later value is known. It holds
            at most {count(TRACE_LIMITS.events)} events and {TRACE_LIMITS.bytes >> 20} MB.
          </p>
        )}
        {frames.map((frame) => (
          <FrameVariables key={frame.name} run={run} frame={frame} />
        ))}
      </div>
    </section>
  );
}
