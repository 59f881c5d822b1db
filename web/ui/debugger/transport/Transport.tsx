import type { JSX } from 'react';
import { siteAt } from '../../../analysis/leaks/findings';
import { count } from '../../../lib/format';
import { CursorAnnouncer } from '../../kit/CursorAnnouncer';
import { NumberField } from '../../kit/forms/NumberField';
import { useLatest } from '../../kit/hooks/useLatest';
import { useDebuggerActions } from '../../state/cursor/actions';
import type { Inspection } from '../../state/cursor/inspection';
import { cancelSearch, useSearch } from '../../state/cursor/search';
import { Breadcrumb } from './Breadcrumb';
import { StepButtons } from './StepButtons';
import { TimelineBar } from './TimelineBar';
import { usePlayback } from './usePlayback';
import './transport.css';

function describeCursor({ run, cursor, state, scopes }: Inspection): string {
  if (cursor >= run.cycles) return `Cycle ${count(cursor)}, the end of the run.`;
  const { instruction, at, line } = siteAt(run, state);
  const step = scopes.findLast((scope) => scope.step)?.step;
  const ofProgram = line && run.kernel.build?.curveProgram ? `, line ${line}` : '';
  return `Cycle ${count(cursor)}${step ? `, ${step.label}` : ''}${ofProgram}. Next: ${instruction}, in ${at}.`;
}

interface Props {
  at: Inspection;
  speed?: number;
  stopCount: number;
}

export function Transport({ at, speed = 0, stopCount }: Props): JSX.Element {
  const { moveCursor } = useDebuggerActions();
  const playback = usePlayback(at, speed);
  const reached = useSearch((state) => state.reached);
  const jump = (cycle: number): void => {
    playback.pause();
    moveCursor(cycle);
  };
  const latest = useLatest({ at, playback, jump });

  return (
    <section className="transport" aria-label="Timeline and stepping">
      <div className="top-row">
        <StepButtons
          run={at.run}
          latest={latest}
          isPlaying={playback.isPlaying}
          speed={speed}
          stopCount={stopCount}
        />
        <span className="position">
          {reached === undefined ? (
            <NumberField label="Cycle" value={at.cursor} max={at.run.cycles} onCommit={jump} />
          ) : (
            <button
              type="button"
              className="button"
              title={`The search is at cycle ${count(reached)}`}
              onClick={cancelSearch}
            >
              <progress value={reached} max={at.run.cycles} /> Cancel
            </button>
          )}
        </span>
      </div>
      <TimelineBar at={at} onSeek={jump} />
      <Breadcrumb at={at} />
      <CursorAnnouncer cursor={at.cursor} describe={() => describeCursor(at)} />
    </section>
  );
}
