import { Pause, Play, SkipBack, SkipForward } from 'lucide-react';
import { type JSX, useState } from 'react';
import { count } from '../../analysis/format';
import { IconButton } from '../shared/IconButton';
import { NumberField } from '../shared/NumberField';
import { useFrames } from '../shared/useFrames';
import { useKeys } from '../shared/useKeys';

/** Cycles a second. */
const SPEEDS = [30, 120, 500, 2000];

interface Props {
  cursor: number;
  end: number;
  onMove(cycle: number): void;
}

/** One cursor for several runs. */
export function Clock({ cursor, end, onMove }: Props): JSX.Element {
  const [isPlaying, setIsPlaying] = useState(false);
  const [speed, setSpeed] = useState(500);
  useFrames(isPlaying, (owed, seconds) => {
    const wanted = Math.min(end, cursor + owed + seconds * speed);
    if (wanted === end) setIsPlaying(false);
    if (Math.floor(wanted) > cursor) onMove(Math.floor(wanted));
    return wanted % 1;
  });
  const jump = (cycle: number): void => {
    setIsPlaying(false);
    onMove(Math.max(0, Math.min(cycle, end)));
  };
  const toggle = (): void => {
    if (!isPlaying && cursor >= end) onMove(0);
    setIsPlaying(!isPlaying);
  };
  useKeys({
    ' ': toggle,
    Home: () => jump(0),
    End: () => jump(end),
    ArrowLeft: () => jump(cursor - 1),
    ArrowRight: () => jump(cursor + 1),
  });

  return (
    <div className="controls clock">
      <IconButton icon={SkipBack} label="To the start (Home)" onClick={() => jump(0)} />
      <button type="button" className="button primary play" title="Space" onClick={toggle}>
        {isPlaying ? <Pause size={15} /> : <Play size={15} />} {isPlaying ? 'Pause' : 'Play'}
      </button>
      <IconButton icon={SkipForward} label="To the end (End)" onClick={() => jump(end)} />
      <select aria-label="Speed" value={speed} onChange={(event) => setSpeed(Number(event.target.value))}>
        {SPEEDS.map((value) => (
          <option key={value} value={value}>
            {count(value)} cycles/s
          </option>
        ))}
      </select>
      <input
        type="range"
        aria-label="Cursor"
        max={end}
        value={cursor}
        onChange={(event) => jump(Number(event.target.value))}
      />
      <NumberField label="Cycle" value={cursor} most={end} onCommit={jump} />
    </div>
  );
}
