import { Pause, Play, SkipBack, SkipForward, StepBack, StepForward, X } from 'lucide-react';
import { type JSX, memo, Suspense } from 'react';
import { productNear } from '../../../analysis/base/calls';
import { hasDigits, restingPoint, stepsOf } from '../../../analysis/base/scopes';
import { type Direction, step, type StepKind } from '../../../analysis/debugger/stepping';
import { CLOCK_HZ } from '../../../avr/isa/chip';
import { isBinary } from '../../../catalog/model/curves';
import { shortCount } from '../../../lib/format';
import type { Run } from '../../../run/run';
import { IconButton } from '../../kit/IconButton';
import { useHotkeys } from '../../kit/hooks/useHotkeys';
import { lazyComponent } from '../../kit/lazy';
import { showToast } from '../../kit/notices';
import { speedChoices } from '../../kit/speeds';
import { useDebuggerActions } from '../../state/cursor/actions';
import type { Inspection } from '../../state/cursor/inspection';
import { searchForStop, stopsOf } from '../../state/cursor/search';
import { DIGIT_STEPS, NAMED_STEPS } from '../keys';
import { StepPair } from './StepPair';
import { type Playback, SPEEDS } from './usePlayback';

const LineSteps = lazyComponent(async () => (await import('../program/LineSteps')).LineSteps);

const speedTitle = (speed: number): string =>
  speed === 0 ? 'Speed: fitted' : speed === CLOCK_HZ ? 'Real time' : `${shortCount(speed)} cycles/s`;

interface Props {
  run: Run;
  /** A getter for everything that changes with the cursor, so that the buttons do not render again at every step. */
  latest(): { at: Inspection; playback: Playback; jump(cycle: number): void };
  isPlaying: boolean;
  speed: number;
  stopCount: number;
}

/** The buttons that move the cursor, and their keyboard shortcuts. */
export const StepButtons = memo(function StepButtons(props: Props): JSX.Element {
  const { run, latest, isPlaying, speed, stopCount } = props;
  const debuggerActions = useDebuggerActions();
  const stepBy = (kind: StepKind, direction: Direction): void =>
    latest().jump(step(run, latest().at.cursor, kind, direction));
  const continueTo = (direction: Direction): void => {
    const { at, playback } = latest();
    playback.pause();
    if (stopCount === 0)
      return showToast(
        'Set a breakpoint first, by clicking to the left of a line. You can also select a byte and press Watch.',
      );
    const ifNone = `No breakpoint or watchpoint is hit ${direction > 0 ? 'after' : 'before'} here.`;
    searchForStop(
      debuggerActions,
      run,
      at.cursor,
      direction,
      stopsOf(run, debuggerActions.currentRoute()),
      ifNone,
    );
  };
  const actions = {
    Home: () => latest().jump(latest().at.scope.start),
    ArrowLeft: () => stepBy('instruction', -1),
    ' ': () => latest().playback.toggle(),
    ArrowRight: () => stepBy('instruction', 1),
    End: () => latest().jump(restingPoint(run, latest().at.scope)),
    b: () => debuggerActions.toggleBreakpoint(run, latest().at.state.pc),
  };
  useHotkeys(actions);
  const program = run.kernel.build?.curveProgram;
  const fits = ({ kind }: { kind: StepKind }): boolean => {
    if (kind === 'bit') return stepsOf(run).length > 0;
    if (kind === 'mul' && program) return program.operations.some(({ letter }) => letter !== 'A');
    if (kind === 'mul') return Boolean(productNear(run, 0)) && !isBinary(run.kernel.family);
    return kind === 'phase' || !program;
  };

  return (
    <div className="controls">
      <span className="button-group">
        <IconButton icon={SkipBack} label="To the start (Home)" onClick={actions.Home} />
        <IconButton icon={StepBack} label="Previous instruction (←)" onClick={actions.ArrowLeft} />
        <button type="button" className="button primary play" title="Space" onClick={actions[' ']}>
          {isPlaying ? <Pause size={15} /> : <Play size={15} />} {isPlaying ? 'Pause' : 'Play'}
        </button>
        <IconButton icon={StepForward} label="Next instruction (→)" onClick={actions.ArrowRight} />
        <IconButton icon={SkipForward} label="To the end (End)" onClick={actions.End} />
      </span>
      <select
        aria-label="Speed"
        value={speed}
        onChange={(event) =>
          debuggerActions.replaceDebuggerRoute({ speed: Number(event.target.value) || undefined })
        }
      >
        {speedChoices(SPEEDS, speed).map((value) => (
          <option key={value} value={value}>
            {speedTitle(value)}
          </option>
        ))}
      </select>
      <Suspense>{program && <LineSteps latest={latest} />}</Suspense>
      {(hasDigits(run) ? DIGIT_STEPS : NAMED_STEPS).filter(fits).map(({ kind, key, ...names }) => (
        <StepPair
          key={kind}
          kind={kind}
          {...names}
          shortcut={key}
          onStep={(direction) => stepBy(kind, direction)}
        />
      ))}
      <StepPair
        kind="stop"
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
          onClick={() => debuggerActions.replaceDebuggerRoute({ breakpoints: [], watchpoints: [] })}
        />
      )}
    </div>
  );
});
