import { Pause, Play, SkipBack, SkipForward } from 'lucide-react';
import { type JSX, useState } from 'react';
import { count } from '../../lib/format';
import { CLOCK_HZ } from '../../avr/isa/chip';
import { CursorAnnouncer } from './CursorAnnouncer';
import { IconButton } from './IconButton';
import { NumberField } from './forms/NumberField';
import { speedChoices } from './speeds';
import { useAnimationFrames } from './hooks/useAnimationFrames';
import { useHotkeys } from './hooks/useHotkeys';

interface Props {
  cursor: number;
  end: number;
  /** The speeds on offer and the selected speed, in cycles per second. */
  speeds: number[];
  speed: number;
  /** The number of cycles by which an arrow key moves the cursor. */
  stride?: number;
  onMove(cycle: number): void;
  onSpeed(speed: number): void;
}

/** Play, pause and seek controls for a cursor that several runs share. */
export function PlaybackControls({
  cursor,
  end,
  speeds,
  speed,
  stride = 1,
  onMove,
  onSpeed,
}: Props): JSX.Element {
  const [isPlaying, setIsPlaying] = useState(false);
  useAnimationFrames(isPlaying, (remainder, seconds) => {
    const wanted = Math.min(end, cursor + remainder + seconds * speed);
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
  useHotkeys({
    ' ': toggle,
    Home: () => jump(0),
    End: () => jump(end),
    ArrowLeft: () => jump(cursor - stride),
    ArrowRight: () => jump(cursor + stride),
  });

  return (
    <div className="controls playback-controls">
      <IconButton icon={SkipBack} label="To the start (Home)" onClick={() => jump(0)} />
      <button type="button" className="button primary play" title="Space" onClick={toggle}>
        {isPlaying ? <Pause size={15} /> : <Play size={15} />} {isPlaying ? 'Pause' : 'Play'}
      </button>
      <IconButton icon={SkipForward} label="To the end (End)" onClick={() => jump(end)} />
      <select aria-label="Speed" value={speed} onChange={(event) => onSpeed(Number(event.target.value))}>
        {speedChoices(speeds, speed).map((value) => (
          <option key={value} value={value}>
            {value === CLOCK_HZ ? 'Real time' : `${count(value)} cycles/s`}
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
      <NumberField label="Cycle" value={cursor} max={end} onCommit={jump} />
      <CursorAnnouncer cursor={cursor} describe={() => `Cycle ${count(cursor)} of ${count(end)}.`} />
    </div>
  );
}
