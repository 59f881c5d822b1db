/** The user's choice of engine. It changes no result, so it is not part of a link. */
import { create } from 'zustand';
import { ENGINE_CHOICES, type EngineChoice } from '../../avr/sim/engine/choice';
import type { EngineReport } from '../../avr/sim/engine/engine';
import { showNotice } from '../kit/notices';
import { storeChoice, storedChoice } from './preferences';

export const useEngine = create<EngineChoice>(() => storedChoice('engine', ENGINE_CHOICES) ?? 'auto');

let hasWarned = false;

export function chooseEngine(choice: EngineChoice): void {
  hasWarned = false;
  storeChoice('engine', choice);
  useEngine.setState(choice, true);
}

/** Shows a notice the first time that a run falls back from WebAssembly to avr8js. */
export function warnOfFallback({ failure }: EngineReport): void {
  if (failure === undefined || hasWarned) return;
  hasWarned = true;
  showNotice(
    'WebAssembly could not be compiled, so avr8js ran instead. It is slower, but gives the same results.',
  );
}
