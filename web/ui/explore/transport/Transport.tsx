import {
  ChevronLeft,
  ChevronRight,
  Pause,
  Play,
  SkipBack,
  SkipForward,
  StepBack,
  StepForward,
  X,
} from 'lucide-react';
import { type JSX, useState } from 'react';
import { productNear } from '../../../analysis/calls';
import { count, shortCount } from '../../../analysis/format';
import { restingPoint } from '../../../analysis/scopes';
import { type Direction, step, type StepKind } from '../../../analysis/stepping';
import { CLOCK_HZ } from '../../../avr/chip';
import { IconButton } from '../../shared/IconButton';
import { NumberField } from '../../shared/NumberField';
import { useKeys } from '../../shared/useKeys';
import { mention } from '../../shell/notices';
import { adjustPlace, moveCursor } from '../actions';
import type { Inspection } from '../inspection';
import { NAMED_STEPS } from '../keys';
import { cancelSearch, searchFor, stopsOf, useSearch } from '../search';
import { Breadcrumb } from './Breadcrumb';
import { TimelineBar } from './TimelineBar';
import './transport.css';
import { SPEEDS, usePlayback } from './usePlayback';

interface PairProps {
  label: string;
  back: string;
  forward: string;
  shortcut: string;
  onStep(direction: Direction): void;
}

function StepPair({ label, back, forward, shortcut, onStep }: PairProps): JSX.Element {
  const key = shortcut.toUpperCase();
  useKeys({ [shortcut]: () => onStep(1), [key]: () => onStep(-1) });
  return (
    <span className="step-pair">
      <IconButton icon={ChevronLeft} label={`${back} (Shift+${key})`} onClick={() => onStep(-1)} />
      <span aria-hidden>{label}</span>
      <IconButton icon={ChevronRight} label={`${forward} (${key})`} onClick={() => onStep(1)} />
    </span>
  );
}

const speedTitle = (speed: number): string =>
  speed === 0 ? 'Speed: fitted' : speed === CLOCK_HZ ? 'Real time' : `${shortCount(speed)} cycles/s`;

export function Transport({ at, stopCount }: { at: Inspection; stopCount: number }): JSX.Element {
  const { run, cursor, scope } = at;
  const [speed, setSpeed] = useState(0);
  const { isPlaying, toggle, pause } = usePlayback(at, speed);
  const reached = useSearch((state) => state.reached);

  const jump = (cycle: number): void => {
    pause();
    moveCursor(cycle);
  };
  const take = (kind: StepKind, direction: Direction): void => jump(step(run, cursor, kind, direction));
  const continueTo = (direction: Direction): void => {
    pause();
    if (stopCount === 0)
      return mention('Set a breakpoint first: click to the left of a line. Or watch a byte.');
    searchFor(
      run,
      cursor,
      direction,
      stopsOf(run),
      `No breakpoint or watchpoint is hit ${direction > 0 ? 'after' : 'before'} here.`,
    );
  };
  const actions = {
    Home: () => jump(scope.start),
    ArrowLeft: () => take('instruction', -1),
    ' ': toggle,
    ArrowRight: () => take('instruction', 1),
    End: () => jump(restingPoint(run, scope)),
  };
  useKeys(actions);
  const fits = ({ kind }: { kind: StepKind }): boolean =>
    kind === 'bit' ? Boolean(run.kernel.ladder) : kind !== 'mul' || Boolean(productNear(run, 0));

  return (
    <section className="transport" aria-label="Timeline and stepping">
      <div className="controls">
        <span className="together">
          <IconButton icon={SkipBack} label="To the start (Home)" onClick={actions.Home} />
          <IconButton icon={StepBack} label="Previous instruction (←)" onClick={actions.ArrowLeft} />
          <button type="button" className="button primary play" title="Space" onClick={toggle}>
            {isPlaying ? <Pause size={15} /> : <Play size={15} />} {isPlaying ? 'Pause' : 'Play'}
          </button>
          <IconButton icon={StepForward} label="Next instruction (→)" onClick={actions.ArrowRight} />
          <IconButton icon={SkipForward} label="To the end (End)" onClick={actions.End} />
        </span>
        <select aria-label="Speed" value={speed} onChange={(event) => setSpeed(Number(event.target.value))}>
          {SPEEDS.map((value) => (
            <option key={value} value={value}>
              {speedTitle(value)}
            </option>
          ))}
        </select>
        {NAMED_STEPS.filter(fits).map(({ kind, key, ...names }) => (
          <StepPair key={kind} {...names} shortcut={key} onStep={(direction) => take(kind, direction)} />
        ))}
        <StepPair
          label={stopCount ? `Stops: ${stopCount}` : 'Stop'}
          back="Back to a breakpoint or watchpoint"
          forward="Continue to a breakpoint or watchpoint"
          shortcut="c"
          onStep={continueTo}
        />
        {stopCount > 0 && (
          <IconButton
            icon={X}
            label="Remove all breakpoints and watchpoints"
            onClick={() => adjustPlace({ breakpoints: [], watchpoints: [] })}
          />
        )}
        <span className="position">
          {reached === undefined ? (
            <NumberField label="Cycle" value={cursor} most={run.cycles} onCommit={jump} />
          ) : (
            <button type="button" className="button" onClick={cancelSearch}>
              Cancel search, at {count(reached)}
            </button>
          )}
        </span>
      </div>
      <TimelineBar at={at} onSeek={jump} />
      <Breadcrumb at={at} />
    </section>
  );
}
