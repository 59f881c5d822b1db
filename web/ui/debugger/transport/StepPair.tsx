import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { JSX } from 'react';
import type { Direction } from '../../../analysis/debugger/stepping';
import { IconButton } from '../../kit/IconButton';
import { useHotkeys } from '../../kit/hooks/useHotkeys';

interface Props {
  kind: string;
  label: string;
  back: string;
  forward: string;
  shortcut: string;
  onStep(direction: Direction): void;
}

/** The two buttons of one kind of step. Its key steps forwards, and with Shift backwards. */
export function StepPair({ kind, label, back, forward, shortcut, onStep }: Props): JSX.Element {
  const key = shortcut.toUpperCase();
  useHotkeys({ [shortcut]: () => onStep(1), [key]: () => onStep(-1) });
  return (
    <span className={`step-pair is-${kind}`}>
      <IconButton icon={ChevronLeft} label={`${back} (Shift+${key})`} onClick={() => onStep(-1)} />
      <span aria-hidden>{label}</span>
      <IconButton icon={ChevronRight} label={`${forward} (${key})`} onClick={() => onStep(1)} />
    </span>
  );
}
