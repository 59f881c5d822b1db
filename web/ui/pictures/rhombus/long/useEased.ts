import { useState } from 'react';
import { useAnimationFrames } from '../../../kit/hooks/useAnimationFrames';

const SECONDS = 0.9;

/** A number that moves smoothly to 1 while `isOn`, and back to 0 otherwise. */
export function useEased(isOn: boolean): number {
  const target = Number(isOn);
  const [progress, setProgress] = useState(target);
  useAnimationFrames(progress !== target, (_, seconds) => {
    setProgress((old) => Math.max(0, Math.min(1, old + (isOn ? seconds : -seconds) / SECONDS)));
    return 0;
  });
  return progress * progress * (3 - 2 * progress);
}
